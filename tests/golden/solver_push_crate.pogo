pogo-replay 1
recording rules=1 ticks=230 finish=0 carrots=0 facing=0
identity name=crates map=80125a735b50e2c6 tuning=807933dae4eec651 inputs=757df108c52af66e ode=48fa687e4a7b8696
# Contact joints alone push a crate.
level maps/crates.map
mode solver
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

30 plant
200 move=0,1
expect crate.x > 3.1
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 plant
event 31 bounce default
event 90 bounce default
event 106 bounce default
event 147 bounce default
event 174 bounce default
pose rider position 0:0,0,0 31:0.01,0,0 36:0.19,0,0 37:0.23,0,0 41:0.4,0,0.22 53:0.9,0,0.6 63:1.31,0,0.76 72:1.69,0,0.8
pose rider position 82:2.1,0,0.7 91:2.4,0,0.52 99:2.53,0,0.27 106:2.72,0,0 120:3.31,0,0 128:3.64,0,0.34 139:4.1,0,0.65 150:4.53,0,0.84
pose rider position 161:4.95,0,0.98 171:5.49,0,1.03 176:5.77,0,1.01 190:6.36,0,0.97 193:6.49,0,1.16 204:6.95,0,1.5 215:7.42,0,1.69
pose rider position 225:7.84,0,1.71 230:8.05,0,1.67
pose rider spring 0:0 35:0.04 37:-0.04 43:0.01 106:0.01 112:0.19 117:0.13 120:-0.01 149:0.03 180:0.02 188:0.06 190:-0.05
pose rider spring 195:0.01 230:0
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 84:3.02,0,0.52 89:3.14,0,0.61 95:3.41,0,0.7 108:4.12,0,0.69 118:4.64,0,0.56 120:4.74,0,0.52
pose prop:0 position 132:4.96,0,0.67 150:5.29,0,0.7 160:5.58,0,0.6 165:5.73,0,0.49 179:5.73,0,0.51 230:5.72,0,0.5
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 230:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 84:1,0,0.016,0 95:0.96,0,0.281,0 104:0.911,0,0.413,0 122:0.656,0,0.755,0 146:0.371,0,0.929,0
pose prop:0 turn 158:0.163,0,0.987,0 166:-0.01,0,1,0 230:0,0,1,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 jFzvhjPiM+OTOnuWa/Nuh$a&n*LddKsiMjUDorduSUD??QEYrnbpOP%boCNV+ry+GPdXc-TVY.x%IUKgMW&PZthwKLfONOa@YNwO$SmUC?!FEPiWUM.OGDJ%
check all 40 H+l?NokJGwDmO$rTzDIEaLRRWkLBHhw$-ucR-TSuDRARVw*hiSZ+AH/JZBt?VYzRo!Sjiv%afweoP+l+Rd%jv*%u&TwdvbPcvqLCXJa*yDl-/*N@F;ftBKsu
check all 80 L$gVU%MZ;oYoJ$fmppHd-e!+DSUEkmB-sSFq$bDDwl.h!Hvz@rNv/$WcrU%H+h@TMKs??@+IjWa@!!ZpdC$BX&$qewzxmUfaysajOirJtC/lF$/bLQST$doP
check all 120 iu$dy+Tx.mRXXfXsTOImeAVRUuRljeDXAbZzAxvcDTnbnWwh$l!YWdRNf!DusSHUCrWzzDmcpetbz&vaYgyoPrFKQ/xSWYrXXNFaqrvItMUCG!H!W%MHCqfE
check all 160 &r-ckyQPChrNFMYIWQB&O%&rAaVkPJsLqCDYdciah+vRznXIASZ+auVSOix?LsYCPbVbgzRwyyIJ%ODUX?/jVQif+OIUGxFJ$*ts;IALRLJgZAUx@wBAdkK.
check all 200 cumlFN;NQTeCNb-CNQWhRNDEGQdwxsaJ@bvMYStZHnL!/O-TkpT@xf;pEZitMdE&F.CIie!;oG;Mz*BOJobRQEgQepIhw
check input 0 qbM28z
check rider 0 %VIUk!uBaum+IFbtwyjl@BRxObBKkamkU*xZ@;.UuGycY*oSAyUQkuzao-OWBDH@DJOT+B!t&cOIH*h/.vCktl;UVEwkR-UOk/vDkGc@mf/!gqVw@MlNYpfL
check rider 120 F/xwvTwG!BqJKzjKPRoxpkgBuXO1&.XT*BPuqRjWwimuLxBjg1RpqZJnLzHmPyO;beoUmKe&?aN/CSgFvRf%U;ow/I@tVYMfXv!Yf&w&R/dQEC%
check timing 0 bK.YwLefWGpUdh*dSNwlXBsEUAj$o+WaLhAqHv52Npb13jXf&vIsKnbcD*28$y25DAw?UElT?KCkd
check grabber 0 A
check race 0 CF104-
check prop:0 0 v.%Z&@fc/zs70cjMVHByG;mVQqeiWyNARaKJT!RlO@.oAIqIqX@tnMr?yHSI1hRurNpUt@CsoM&uQFTr@*fui!Yks;GCSXd%BkyhRH*FRgnlSuMTRdHIFsPS
check prop:0 188 dmBt?;Tg.vUH.sH
check prop:1 0 XOtTX1JPapZ?GlTZ
check prop:2 0 pM%-@!?*VCyvJQ.e
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukhR!s1FwMuJqkHvkaqYWH
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bsY!aTcFY+bK
check prop:5 0 RTQVlT-k-FQ
end 6d56da32cf3c78d3
