pogo-replay 2
recording rules=2 ticks=287 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=7020a7e5d977d7ce ode=bb85c73917633a6b
rules 2
# Thrown at 45 degrees and 16 m/s, the key is back at its height 12.8 m on, after 1.13 s.
level maps/fair.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

teleport 0,0,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
1 plant throw pitch=45
135 plant
expect key.x > 14.15
expect key.x < 14.45

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:0
event 152 throw prop:0
pose rider position 0:0,0,0
pose rider spring 0:0 287:0.03
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2 60:1.5,0,0.2 64:1.49,0,0.29 67:1.49,0,0.45 74:1.5,0,1.01 78:1.5,0,1.21 85:1.5,0,1.35 107:1.5,0,1.4
pose prop:0 position 151:1.5,0,1.4 162:2.54,0,2.35 172:3.48,0,3.06 182:4.42,0,3.63 192:5.37,0,4.07 202:6.31,0,4.37 212:7.25,0,4.52
pose prop:0 position 221:8.1,0,4.55 231:9.04,0,4.44 241:9.99,0,4.2 252:11.02,0,3.77 262:11.97,0,3.23 272:12.91,0,2.56 282:13.85,0,1.74
pose prop:0 position 287:14.32,0,1.28
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:0 held 0:0 60:0 61:1 151:1 152:0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 287:0.5904,0,0,0.8071
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 287:107.6
check all 0 +rpA.Bl.E/lnATuD.+j-PY/jyCCPsTzvj$EFChGdBVtxHhFmZ?hdgZyB/P*TdEHjREXpv;;!R.@UPnDrtYFKveLsx/@gtBzXCjSQFm;H?ueXGP&;yfTThCUy
check all 40 %+JU@CwBylm.-mb.;$BXibUzdlxrD?iSifMloOHqAZi*nrQOHkkNfEh**ajWOihFdSYMFUOmse*.??Ix%MC*;hK@qbMCdZwzHfOpXJeEF-F$KcAcB!vRw%uo
check all 80 NELnbICOp?Rv&OHpp&zMThc*KR&hzA@S/zCsXUAuo$SGNxrHrSCOsjU.bFpzJ*gUYWLZ@jfmx!fFycrtfclNYQMpd;$Aj@;kpfsrZwoKMGRoM;b%kMRQba*L
check all 120 vuo$wlq/OmOveuMtXXgmy/clW;/FGSmMfv&+iSrWe&/QH.KZBX+UV.LbI?dZ-QNVzfuzCSV&dcC?PhVmuoGEjbF?vqneMYOdBowwrCkpwEwCFuyPZ?sgvsHW
check all 160 YF;GyuFDplgAIE/WAdpn.uAvqjEQ?P&JeiRx+?/SwupIWjzotuZ*L/?WEZx+TmQj%nvqPR?b*-EOtJInLwGJ+JOcL&pPRLaoGvt!RQx%K!.KtqP?uMPZY+FI
check all 200 O*JAF?JZjQUeI?OUuaen.P.c*UvwV.OAqrMgqf+Moc/aKUz-%u@fN!UrdhYCxipmrnATR.thl*jCRtCGnn&h@JYkEt.k$qULg/z?-hLoL&?VO&HL&Pq;-Oup
check all 240 ;*&LlCLwfJVmQ.qN./NfOw+-WSFX+P%REcunUgZE!tanlWaIz%os?BEC+MnkGTw*zi?Bz@BtuLumoy!zX?qHFRMELqlQCtJC?IwCQ;Hlcbj&UGyNhkIW@SmH
check all 280 DlH+g?AxYJCjeXg%uphsP;C-
check input 0 qbM58;M89%X
check rider 0 dxW;KFGr+diZzYAcOXp+-uxghtWXYiXCa&sb1z*m$!ALGq&a*gZfZ*uhzDpeY*hGPNi&ew!OKQWOdpe;A?ImvLr;*H@mOP%dT$mUYT;GykPanYBysCljzbvR
check rider 120 ?jCx?KxzYGyjBzf;czfbEWpgP.fE?r-BbNaV*1$1nOv;bxKbA&x;$;?BFAUqZtaRFEOiLjLYH?lOUdvuXAvwUXTYi/YDaYpRxsByJrAZ?zSIUz1c%FAKv@N.
check rider 240 Lc%bT;HXmQfevNiFkdDYsPAWfzV+yRXJ.NSrwPkRvMlsYKA-
check timing 0 bKatD*xVuvRVqkX!lWx+epcBxgFyhS&A$Mhor&mfKpzMNAPrcy/;kZgyKQoO;+/fLiRbabV$RCZnWaxDlNpNgBe&R$PNdl-Z/@AxMcIB$kXY+xbPjUsQ/wuq
check timing 120 W&yfxo;ATFPVusk+MDG+fHK$?TjoatgcUxpQa*tgP&PF%jdzp$?aZVLpw-zn/HY@tnM$a-U&*Lu*@?W.o;TOk;&tYKIUOGkheK?H*@mqpQjV;DtZXwghLjBA
check timing 240 +?x/K$DgWA!fowUvy/eLpgcAFyo!vU$cXeJlz/ZjINxNuGji
check grabber 0 A60/M%YNiSyRhdhYQUGJYANFLqyt?jp&aReYINkW1?kKz-X!L;KzuxhQ/-uoTYHgE@LcuNR-aWa/!%wg&@QJrMg*eE;?D$A
check race 0 CF
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e50kRjn-qOEaVIE+pVjQ$&Tp?.uqc/XY&l?;IRyTh%Hcx.vQwXwykKTQ?*cFL?g*BFHZ&GKSpQ&SE*S-h?xRiJ?vJWo$-wf!PIv1!Ox/gK.eo%
check prop:0 168 jTCX-SHxsGV&QR+Y!p%Qzp+Bi/d!G1fGme+D@Zavz%K%rXFlMv/NY&HMS;LDsMSBJ%?a&Mk1nbdA%vEowSolvGQwsrc;D&CtZ*pY1%RzbITxB@wrARVC?FRQ
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end f2cbeb8c90e3617d
