pogo-replay 2
recording rules=2 ticks=452 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=f9ccadc5a46d2686 ode=bb85c73917633a6b
rules 2
# The step is solid once the heart is within 6 m of it.
level maps/fair.map
mode custom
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

teleport 30,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
60 move=0,1
60 plant
1 grab plant
180 plant
teleport 39,40,2 at 332
expect player.z > 0.99
expect player.z < 1.01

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
event 61 grab prop:5
event 152 bounce default
event 166 appear mover:0
event 219 plant
event 272 release prop:5
event 370 plant
pose rider position 0:0,0,0 1:30,40,0 151:30,40,0 160:30.38,40,0.37 171:30.83,40,0.67 182:31.29,40,0.8 193:31.75,40,0.76
pose rider position 204:32.21,40,0.55 214:32.62,40,0.22 219:32.8,40,0 332:32.8,40,0 333:39,40,2 343:39,40,1.92 353:39,40,1.69
pose rider position 362:39,40,1.37 370:39,40,1
pose rider standing 0:0 1:1 151:1 152:0 218:0 219:1 332:1 333:0 369:0 370:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2 60:31.5,40,0.2 64:31.49,40,0.29 68:31.49,40,0.52 74:31.5,40,1.01 78:31.5,40,1.21 84:31.5,40,1.34
pose prop:5 position 101:31.5,40,1.4 151:31.5,40,1.4 161:31.92,40,1.81 172:32.37,40,2.09 182:32.79,40,2.2 192:33.21,40,2.17
pose prop:5 position 201:33.58,40,2.03 212:34.04,40,1.7 219:34.3,40,1.4 273:34.3,40,1.4 284:34.3,40,1.28 295:34.3,40,0.99
pose prop:5 position 306:34.3,40,0.53 312:34.3,40,0.21 452:34.3,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:5 held 0:0 60:0 61:1 271:1 272:0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 452:0.0915,0,0,0.9958
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1 165:1 166:0
pose mover:3 angle 0:0 452:169.5
check all 0 @usqL&hOeKzVtmiZ@F?XxPW+czyMynDrH@zRUlYufQ;Ok;Zwb;OQmcPlQ*fu/GDX$LcyPnUTctuw-lUMXbKuMrW;LdYB$&V.MhknP+p-yLw%EakcoO+?.bnl
check all 40 hyXm!ViSFmsoBPDoQ$o%;Zyymm*fRbObqs/aRt@e*WF%SfsQd*YI%PrqCZbUUGdJ.!uFDf$HtY;t?rgZwU+%Rh+R/PpanGW@soZ;ASdiH@n?RLA?*mpPa@E$
check all 80 wH.XGLoGbV-BFwsbCGYT*yTOtcBYJGbXzcSNSLoVU%z.duV-zToz?$P$bcUXu+F.ThzoK;hVVFT%OgGJuzI!j;DgJW.dEZ@lw.LpqEVCpjBpfUvowsi//k-w
check all 120 Mu@EiQGN.BUCZNMBW&;kvbRUsQGQGH%GuFGxYiZnhhOTPmq@?VA-@qD$Vc?!sjomns??V&i-a?YTpkqU+OdJL*ZvXM&Y/xnjLaKD%?ks&LpZsvYvMyALtthh
check all 160 MEX&FxUh+oKNK*siS*E*IxdXIdud?TvH-WDD&bCh@pRj+fAGS/@YjHnWrbaIqMt?%?m/qtwhDgKsbF!ciYBhO!mDJnRaDtZZ+IbvaSkkkj!+U-YTikkzjt/y
check all 200 &H;AMd-*dnztxYDu%nZ+FoWropifxpv%HXTkfrI%WAlaxAXCaX%TR.TFNqyOPVSYpgXrCI+xhM/dATo.W&q!hbZeWLlSTSC&jqH.Uqk-qSOuSheEOFapluCG
check all 240 Vj$%JMJbzQKpmpnMl$cGPAWcV$CfpX!Np/YDHzg$OkK&mEpXR-?;yhN@avhgblU/.W+vvLtZL$FQ?soex+uyGDPwJw*vdSAp+!B!s?FmObF;wc.En%!zqm?k
check all 280 vvZhaoqFDfechKkQ!V;y&AFighWGDInDTFr!LHlm*rlGKjqnvjr$AIr$CcN*?tIlXLe-kTDldwz!d?!$vjptpUM.$cXGDfxoo*r%vgSflyh-unKiGeQy@NLc
check all 320 tyX$CnUxVRv/;.UdSsshjtekGWmEhoJcOC.HzAvZO/+O-T@ztU+aWJ!vq$LJhoMdhvo--dSnNjXoaB;+ajSFZC-TxbRolLYjSTFyj/fllvIw!YV$kdncFsUz
check all 360 XBDmJ!xF?JePafJh$qi/rLyLtKeQCGdP+z@BaOtK*YxCxL?Wrg%-EEonvetkmzcU*@;bR+zbiOg!mmnowwcXw$fhTDiv+D%DkTa*MjHq?mPySzJL&Du-Lj.L
check all 400 *&B?+Fq&NfhQOzuVkbfUkhvGNOhzOuLOLGotYbTxr-YILWQsf!V-cLmrElk.@GkgmIdg;jAy$!dIhikkIXvt;+QWUGUCLhwSgdRjcv&Q?RhlDY@MSsaHFPSR
check all 440 zsuD+tendkn.ncmW/PExUekS$vR$XxYoMntfsZ?
check input 0 qbM58;M89z59bM58DM
check rider 0 ml59P90S;*%moaG?QgX$ht/&!IBweJBRPtAyONB;EoureKF$ruWX-aKf%1J*JQ1KxfJBf*gvzZ-52b60zmqBHLiWjldfTCI.if.jugsHNoCEcIakBHrIWk
check timing 0 bE150WkfqevZs+UIDb54B113b36e
check grabber 0 A60-S89l!@djDT%I/US.zi$;DWExfI1lb-GifDe$.&M1@V?aIxc;KAtpdCdNVjpWrIYQKco!&?!S51A
check race 0 C@217F
check mover:0 0 l165F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG50EOER*OVbH-oIZS*$C?Mhm?yAfJpViOpmSo@nILrb&;oVqe+QlBcuUK$;EnUR.r1wOWnK;BRI@HJoTklHFiab!Kz;!Ca/?%ogitp1gxQ-j.k
check prop:5 168 fIEdjWVAtNKZ1/&OdEZJ/RGXu!nug+D$.R1A.g.CVewIf/O.I/tHCZ;pTPF1wx!RByvIqK&MSOLSUDNzCqYTq+.uZxj1Uo;.MxKwfHxewnd!&+OPxbVgtGTF
check prop:5 288 /L!Uc1TLxhqltY?pZl%zushc%t%fLPNpgbBijXtMqAGBxA
end 81837d4b444465d1
