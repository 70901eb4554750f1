pogo-replay 1
recording rules=1 ticks=421 finish=389 carrots=1 facing=0
identity name=course map=ff6ae36d1fdfcffa tuning=8500ec11abfbbd80 inputs=8a491d3e5efca615 ode=bb85c73917633a6b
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
check all 0 nGg;SgC@ycACUP$uz$+/Tsz&$nICdUE.%aVJIucXDzs$otr/YBWaBFEy!iRviQNhGV;XqyFYzVjA;VEM!JcSwqW@.OjiSR$wAkM/xrFGn@%xWX$Bhb/mlqB*
check all 40 bKv@AAsnkDZeRyKbUEjipmBFCTPJzRUWCifn&uwY$KGMz-D*?.ylMuWbP+Sh?tUSqPuyp;zsc&HlYI-$DGvDYQCKjGsED-th/z&yAdqTK&yY+B*gmVXtJuVJ
check all 80 snnX**ORLcKDdZKv&nMMaRN&MmbXqRO.;C$bwX@KOJ*nMM?IAwyxhxMHBMCblegwl$Mh/&!?yKglQ*;YuIiTKriMlRPWW&QiQicRABe%sYUKtGLjU-sJyuM;
check all 120 /dHWhrr&QNoDhAZo*?*OdGMhG%*oKZfhY$ooHMO-k&Zln%vBTZ!qDRmu-.AtJwYaK!n$;fwfdfZD&dmmUm?T?D!EQo&jLjFhuyiyspvE?Tz-F$yEqIHFoeFH
check all 160 !-HgTb$m!-?RKDCXzivJbRc$+rN%oWxBCEg;rmQdswmmEU;cdz$bK!r&tIcmtd/&dJ-@uJpR?H+!;tF&Stpkyyva*msDcbPHVBafxVfU;YgD@HDY-VaJUPrc
check all 200 $t+HcEANprQttGGk.uYNj$r$LcYYCZ?FgwBTyXAMR/I@@*m@tRmleVENRth/OcrIzg%F&Ch&*mUfJJQutuhVk-caBF$DL*OWTY$.W;qSEUoRxR%prQSCOTID
check all 240 icQomqKOpPtvpylC@EKW@YSWTpTKft!kGVdSr/$mBmde/FfyUUcP-UEfByx&DsspL%Kw*nhNZ*Au?O.pAoXhertgZ@LeqSGRNiEIqgP.+%T%ewE;ZCaJCMTY
check all 280 XZS-v%/.dqRiRvrN@C.OGHPLNLMmTnjAKeoriD+REOql%/fbbE&jybpZQoKNGPf&o%uB$SykUG&lx@iYSuZRNRNbTyCG@cNm?oqNgSt!L@pUzOawEbc;rcH/
check all 320 Ce;KXrPiOd;JE.EExcPWv*brOtQBqFIT?BjgT!J*FEKy%xtw%/DxQgxLAbZBB*@N@nb-?vzGdi;Rc;d.nblSXVfYM!gVKDf-VuaCTVWym?O-WictPpNjXXa@
check all 360 JHLZ+%Aot$XKZ%d$AOpxnx/uVMnBrpaBClZeqjYzVFfLoRIRW&QxFaxL&db$zj?ZIwMAGLnDYdRtsusVTBy/@dVTAQVOF%!&NC.O/MCTBCwCp&fM?kfWOvwj
check all 400 t.!jP*ewaGC@hYeit+pei--/TX-zQFOqzzBUSHjz-UPD$yMngvdir;ErzAkmbeSqwx
check input 0 qz59?z
check rider 0 .XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL1XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL
check rider 121 Gz*iNs.EU*GCG&rc;bdbOSwW%/CLYoQoOJ-Fc-SeXzu@jBE*LfwhYDigHSQH.Hz*&J?ukNgBGZ$%eJ?Cl+nBSUjrTHU+Da;%cQDF+Bx.Q;nh$J.SMJHx1rt&
check rider 241 WhGiXhRdxqjRFvF+g.T?ZGK;%wX%BfWvWTN*lt+jaI@vjRCnSYU?f*KuWRyoT+hSC?RU?N*-PT*;c+omXrqpkc;nLW;oUP&LR.-X*r$vE&QX!ehDYtHqsPcC
check rider 361 OFlYeRJmCl?bJV$N+sYZk$gzW1oe*a;wO@QMp$WCZFzrp.vpi+OQm%ERlfOS?
check timing 0 b*bKn1e/WCOwgy47PBIU?Jpi?P*Ve55PaJeiqG%WqE&q55X-wi*W&Dr%hnE55y$DV$pOdU%Xpo55MWCZrF.t.koAE55C-QgYpoua!nsa
check grabber 0 A
check race 0 CQ49I9q67g67q67G67M55e11R
end ce7995275d25ffde
