pogo-replay 1
recording rules=1 ticks=421 finish=389 carrots=1 facing=0
identity name=course map=ff6ae36d1fdfcffa tuning=8500ec11abfbbd80 inputs=8a491d3e5efca615 ode=48fa687e4a7b8696
# The clock runs on through a respawn: 60 lost ticks add half a second to the 2.73 s of a straight run.
level maps/course.map
mode custom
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

60 move=0,1
1 respawn move=0,1
360 move=0,1
expect events.respawn == 1
expect finish.time == 3.23 +- 0.02
expect always_true

event 1 bounce default
event 51 carrot 0
event 61 respawn
event 61 bounce default
event 129 bounce default
event 197 bounce default
event 197 checkpoint 0
event 265 bounce default
event 333 bounce default
event 389 finish
event 401 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 60:2.46,0,0.37
pose rider position 61:0,0,0 70:0.38,0,0.37 81:0.83,0,0.67 92:1.29,0,0.8 103:1.75,0,0.76 114:2.21,0,0.55 124:2.63,0,0.22
pose rider position 129:2.83,0,0 138:3.21,0,0.37 149:3.67,0,0.67 160:4.13,0,0.8 171:4.58,0,0.76 182:5.04,0,0.55 192:5.46,0,0.22
pose rider position 197:5.67,0,0 206:6.04,0,0.37 217:6.5,0,0.67 228:6.96,0,0.8 239:7.42,0,0.76 250:7.88,0,0.55 260:8.29,0,0.22
pose rider position 265:8.5,0,0 274:8.88,0,0.37 285:9.33,0,0.67 296:9.79,0,0.8 307:10.25,0,0.76 318:10.71,0,0.55 328:11.13,0,0.22
pose rider position 333:11.33,0,0 342:11.71,0,0.37 353:12.17,0,0.67 364:12.63,0,0.8 375:13.08,0,0.76 386:13.54,0,0.55 396:13.96,0,0.22
pose rider position 401:14.17,0,0 410:14.54,0,0.37 421:15,0,0.67
check all 0 kh-rEdgQcd/*-%h&$lcGDDlzrm&yWTKkYGAUgjQ.;P$PRzliB+FfkvUgSC?+c.x?GScQ;BvlcHiMVBCT@zEFvCUcG!&NZAvr.EhZ@!iZ+qini-*;vyXHA!fb
check all 40 QSecaGCj/OnR&aku;zfZ!B+!yLZDdGsK?TYsZvwBmuCmK+h*iI;GFowmMbEhZz/bg*IzzGHn$lQFfYgdxLIOaHSx$VS-;IxwT;OK*EAZ!AprDR*O@avNeazB
check all 80 DVsgWjZDSwkXfhpve;UZuBhQUmaFke%b-itdKMvvgwiQxSMa-?h;xC&?kumsHQq.vTpSSXoi*BjEu.Nqhx%GCjkv&VjIQFtHAj-SYQxR+WEFykrufGpF!@MD
check all 120 SqJYDvf*/vHLM*!xuhzAUs.G./zZ*G@bUtZfaEFnK//.gD/r!IVRMmj!YxpdVk&QBRJPRX$oju.KKf?vcw@DbEzrJOtfndsBOXFNbv@a$AchBpr*YHT-Hi.E
check all 160 !UevTNYZ!?Ye%pGxn-+YrmHhXmsErrwFZFnJgnTB;U;zloUcQyThiVUZGzWp&uqvY&?rBJut-EFzt!Js/ARW.eAmkghoHQ?g!MicVjvPsYZIwGfd-Mn*MmXm
check all 200 !ZOxSh@;pDzUoXUO/sS*CxQSMTO;NX!VAR@ZS.UMoYyyGPxyH%pjvDjzDg@ZTGnLWR$sHY-MUfrt*$X%OJrbwvfXveudYMiQqMHwYrnl&OEbuWdMpBAP-+jw
check all 240 ykvBsaGH!RaLjaQXGXE?nyE@Rngp@GJm/veBwhKWFxe+a!jJsQ$y@BVObISdFP*fZF%JCPIZdC-RWDpZ;-NjVCoyqlBZvnQkcHRgfeA;Z?W-VYPW*FVxH-@I
check all 280 HiJyxYAX@yo*b+bYkcbkyI-r*cb-sW%.m/HvUx$EumEPyQYRBBSbS/kBk@Iao!!rBPXVHbmIaM@TqLn%Fx-vrZ@xK$mcpvDRx?Bxj&YQ+U*iO+DRje%;%E$V
check all 320 CYEYf+*ztEj.ArX-+Pd-uNQtMwN;a%zHrgtboQaW+qPX*B%kMzPQ.sVNW*YvofE-$Xl.oai/R%M@pYh-*bI+ALHfS/m!.$cBEIVwZSExP!yPs%*q-jvSe&vm
check all 360 SBPsnnJSw;;.qYGNjRq/aKYhsRf&$rBk-EaTS+UY-loWH!ZUjpwh+R%NAe%c.fBONAEJIsztliOF*GMZcgeCupSzex+bE%!B?-@aTkxLBqxAXDBy.Jg.SjbO
check all 400 cop.m$LhM$lPbcSQ;v&H%iIwLd.B@;jU?;fSLs?%L;dHs-HeXnbIiSfxBFy;zbwMXz
check input 0 qz59?z
check rider 0 .XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL1XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL
check rider 121 Gz*iNs.EU*GCG&rc;bdbOSwW%/CLYoQoOJ-Fc-SeXzu@jBE*LfwhYDigHSQH.Hz*&J?ukNgBGZ$%eJ?Cl+nBSUjrTHU+Da;%cQDF+Bx.Q;nh$J.SMJHx1rt&
check rider 241 WhGiXhRdxqjRFvF+g.T?ZGK;%wX%BfWvWTN*lt+jaI@vjRCnSYU?f*KuWRyoT+hSC?RU?N*-PT*;c+omXrqpkc;nLW;oUP&LR.-X*r$vE&QX!ehDYtHqsPcC
check rider 361 OFlYeRJmCl?bJV$N+sYZk$gzW1oe*a;wO@QMp$WCZFzrp.vpi+OQm%ERlfOS?
check timing 0 b*bKn1e/WCOwgy47PBIU?Jpi?P*Ve55PaJeiqG%WqE&q55X-wi*W&Dr%hnE55y$DV$pOdU%Xpo55MWCZrF.t.koAE55C-QgYpoua!nsa
check grabber 0 A
check race 0 CQ49I9q67g67q67G67M55e11R
end 08d0eb9490a6e186
