pogo-replay 2
recording rules=2 ticks=221 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=17bd9b45ebdf14ba ode=bb85c73917633a6b
rules 2
# Grabbing works in a hop, and the prop keeps up with a Power bounce that it does not lift.
level maps/vault.map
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
set grip 150
set upright_torque 30000

30 pitch=-40
1 grab
expect key.grabbed
expect player.z > 0.7
5 pitch=0
96 charge
89
expect player.apex == 5 +- 0.005
expect key.z == 6.4 +- 0.1
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 bounce default
event 31 grab prop:0
event 69 bounce default
event 137 bounce power meter=1 released=-4
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 147:0,0,1.11 157:0,0,2.08 167:0,0,2.91
pose rider position 176:0,0,3.54 186:0,0,4.11 196:0,0,4.54 207:0,0,4.85 217:0,0,4.99 221:0,0,5
pose rider meter 0:0 36:0 132:1 133:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25 30:2,0,0.25 34:1.96,0,0.33 38:1.84,0,0.54 42:1.74,0,0.86 47:1.64,0,1.32 52:1.57,0,1.62 56:1.53,0,1.71
pose prop:0 position 61:1.51,0,1.66 68:1.5,0,1.43 69:1.5,0,1.38 78:1.5,0,1.77 88:1.5,0,2.05 99:1.5,0,2.2 110:1.5,0,2.17 119:1.5,0,2.03
pose prop:0 position 130:1.5,0,1.7 137:1.5,0,1.4 146:1.5,0,2.41 157:1.5,0,3.49 168:1.5,0,4.39 178:1.5,0,5.07 189:1.5,0,5.66
pose prop:0 position 199:1.5,0,6.04 209:1.5,0,6.29 219:1.5,0,6.4 221:1.5,0,6.41
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 30:0 31:1
check all 0 LKjp!Z*VhCDf!YnzBtPbKNBoA*DX*nhiv++NeEL;u@IOBIFjefmZUpUA!A%!@.!ka@DEIDlTNjZ%EB*CFa/wZ%+g.fi!LkM-S&&XlXS*NixALg?Plf/*gjf!
check all 40 rZoYDpntInq@ZUuLoFe!JmaNCx*rrwGDia.kEwqsIhSfTrtgivulWIU&HIFIcsBPrTHibf.DSVK;lhRzmZcQKoabdK./osVM*ceukeHg?K;uovA-cqSXejip
check all 80 UIvyT?/@@XmzHJ@WWVSovmb+ptALqjySMd??N?.*BajPFxRTdwsiEUeVDd.b*yRnBG$NaveagbSnlXWl&CeH&RalrUX$VqTPKcCMSb;wIhKeTJDIqSaiSNaz
check all 120 JTWixBTwdtaE-KeSqsy!keYN/@W/?RqSEr;$t@PjaJLbkxos.rTx&W*;*y+QfKqM;@JVKwRptprdIulEOLFAqZCycDPFrApGp$.dF/$zIedR.KZAh-CvLNur
check all 160 V-Buq%Vp?UvTYmSayR&M$aU?AUCYLAB$AQ%ivuAcTBBAY/*TGM@f$c$vDclHwpAaChqr+@wUptUwKDYy%MqrmYzPHnrAsOph@n.$W!IvtOTxydzVagJeNMo%
check all 200 CuGlzRWEHvmai;QcPNFncmHH-!X*To*hs$dLMr.cYprV-J&oRDBP/WUB+ddnDgGh?n
check input 0 qU29hq4&O94q
check rider 0 m?P/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDgcMP%pnWGNxsajc1hFMP/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDg
check rider 120 cMP%pnWGNxsajc1hFPFlFct.qbIA+.MYm/&BjqxRvx&x!yL1jncwMnYUB$%dNMW;EK;hZoYaXg@A-vXGWtXKk-ZlOhudFawVCneJhB
check timing 0 bcfyG*AC?qh!EX23vbIH%wpZXYpasTaMIhmN*VgqwA%bjLPvDLpgCAoOPGvqAHLt$BqU/YgI%nplPieYBF1lkGm.vFCU1u1!d!Jn-jdIcrycpecHzD*W+
check grabber 0 A30YMJTJuBa*wVpv%o.f1bz-SJT*?DpSCnre$O!cz;UXCcL+qpqSwtgXtW;iwHyr.cQOuYWJMJTJuBa*wVpv%o.f1bz-SJT*?DpSCnre$O!cz;xtMjO?&nDp
check grabber 148 tqamxdTMWn1qyRcNlNuDWJ!$y1i.oV1vwOlxaeagR*nmrelom/bQhkaqX+-ePZS%o+tFp+tCFD
check race 0 Cx67Z
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%20r%HoXSeR*REwU&bGfNB*mByqu.jw@VgcE?uRt/PAenLzptXuDnFhM%OocO+GOAljYtN%s&zn.DOMvUfvhX@Nv.tjSIpRSV?ElYt1!+BL@Pq
check prop:0 138 $ma1dBGLsEKf*acO+&*Qz*o@E-SXfvB-ca.kTcNuSAa$Lnmd!r-anz/lxA%&FWHA-gUGfW@aRUk@tuwtYFao
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end 37e2df2353a8b2a1
