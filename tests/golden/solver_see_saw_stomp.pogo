pogo-replay 2
recording rules=2 ticks=482 finish=0 carrots=0 facing=0 marks=tuned
identity name=joints map=9dff1022ad530912 tuning=7c251d774a79435a inputs=d4049921952c74d2 ode=bb85c73917633a6b
rules 2
# A stomp on the high end throws the key more than 6 m.
level maps/joints.map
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

360 plant
expect plank.angle > -12.2
expect plank.angle < -11.8
teleport 2.5,20,6
22 stomp
100
expect key.z > 7

entity mover:0 "plank" kind=body
entity mover:1 "pad" kind=body
entity mover:2 "bob" kind=body
entity mover:3 "load" kind=body
entity prop:0 key
event 1 plant
event 361 stomp
event 382 slam
event 382 bounce default
pose rider position 0:0,0,0 360:0,0,0 361:2.5,20,5.82 381:2.5,20,2.15 382:2.5,20,2.02 385:2.49,20,1.78 389:2.46,20,1.22
pose rider position 390:2.43,20,1.09 391:2.39,20,1 410:2.13,20,1.06 415:2.08,20,1.43 426:1.97,20,2.06 436:1.88,20,2.49 446:1.79,20,2.79
pose rider position 456:1.7,20,2.94 466:1.6,20,2.96 477:1.49,20,2.82 482:1.45,20,2.7
pose rider spring 0:0 381:0 382:0.05 384:0.24 386:0.3 390:0.25 391:0.29 394:0.58 399:0.55 406:0.26 410:-0.03 425:0
pose rider standing 0:0 1:1 360:1 361:0
pose mover:0 offset 0:0,0,0 20:0,0,0 95:0,0,-0.04 383:0,0,-0.04 393:0,0,0.04 438:0,0,0.04 482:0,0,0
pose mover:1 offset 0:0,0,0 40:0,0,-0.09 482:0,0,-0.1
pose mover:2 offset 0:0,0,0 25:-0.07,0,-0.01 56:-0.32,0,-0.04 110:-0.85,0,-0.02 139:-0.99,0,0 159:-0.99,0,0 187:-0.84,0,-0.02
pose mover:2 offset 254:-0.19,0,-0.03 283:-0.02,0,0 308:-0.01,0,0 337:-0.17,0,-0.02 403:-0.81,0,-0.03 429:-0.97,0,0 456:-0.99,0,0
pose mover:2 offset 482:-0.86,0,-0.02
pose mover:3 offset 0:0,0,0 27:-0.08,0,-0.01 65:-0.41,0,-0.04 109:-0.85,0,-0.02 137:-0.99,0,0 158:-0.99,0,0 188:-0.82,0,-0.03
pose mover:3 offset 259:-0.13,0,-0.02 286:-0.01,0,0 305:-0.01,0,0 334:-0.17,0,-0.02 400:-0.82,0,-0.03 428:-0.98,0,0 456:-0.98,0,0
pose mover:3 offset 482:-0.82,0,-0.03
pose prop:0 position 0:-2.6,20,1.7 23:-2.61,20,1.62 47:-2.62,20,1.37 61:-2.61,20,1.15 381:-2.61,20,1.15 383:-2.61,20,1.23
pose prop:0 position 385:-2.62,20,1.41 391:-2.57,20,2.29 401:-2.43,20,3.73 412:-2.29,20,5.15 423:-2.14,20,6.4 434:-1.99,20,7.48
pose prop:0 position 444:-1.86,20,8.32 455:-1.71,20,9.08 465:-1.57,20,9.62 474:-1.45,20,10 482:-1.35,20,10.23
pose prop:0 turn 0:1,0,0,0 53:0.997,0,-0.081,0 107:0.995,0,-0.105,0 381:0.995,0,-0.105,0 386:1,0,-0.031,0 400:0.931,0,0.365,0
pose prop:0 turn 415:0.691,0,0.723,0 430:0.323,0,0.947,0 443:-0.048,0,0.999,0 457:-0.438,0,0.899,0 472:-0.775,0,0.632,0
pose prop:0 turn 482:-0.923,0,0.384,0
pose rider stomping 0:0 360:0 361:1 381:1 382:0
pose mover:0 turn 0:1,0,0,0 11:1,0,-0.0037,0 22:0.9999,0,-0.0143,0 33:0.9995,0,-0.0317,0 44:0.9984,0,-0.0559,0 56:0.9959,0,-0.0901,0
pose mover:0 turn 60:0.9947,0,-0.1032,0 63:0.9945,0,-0.1045,0 381:0.9945,0,-0.1045,0 382:0.995,0,-0.1001,0 383:0.996,0,-0.089,0
pose mover:0 turn 384:0.9972,0,-0.0744,0 385:0.9985,0,-0.0552,0 386:0.9995,0,-0.0311,0 389:0.9985,0,0.0556,0 390:0.9964,0,0.0845,0
pose mover:0 turn 391:0.9945,0,0.1045,0 411:0.9945,0,0.1045,0 425:0.995,0,0.0998,0 439:0.9962,0,0.0875,0 453:0.9977,0,0.0674,0
pose mover:0 turn 467:0.9992,0,0.0396,0 481:1,0,0.0038,0 482:1,0,0.0009,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0 14:1,0,0.0038,0 29:0.9999,0,0.0155,0 47:0.9993,0,0.0382,0 76:0.9963,0,0.0863,0 101:0.9919,0,0.1272,0
pose mover:2 turn 118:0.9889,0,0.1485,0 133:0.9871,0,0.1603,0 147:0.9864,0,0.1644,0 161:0.9869,0,0.1614,0 176:0.9886,0,0.1506,0
pose mover:2 turn 193:0.9915,0,0.1303,0 217:0.9958,0,0.0918,0 248:0.9992,0,0.04,0 266:0.9999,0,0.0167,0 281:1,0,0.0045,0
pose mover:2 turn 295:1,0,0,0 309:1,0,0.0028,0 324:0.9999,0,0.0134,0 341:0.9994,0,0.0337,0 365:0.9974,0,0.0721,0 396:0.9923,0,0.124,0
pose mover:2 turn 414:0.9891,0,0.1472,0 429:0.9872,0,0.1596,0 443:0.9864,0,0.1643,0 458:0.9869,0,0.1615,0 473:0.9886,0,0.1508,0
pose mover:2 turn 482:0.99,0,0.141,0
pose mover:3 turn 0:1,0,0,0
pose mover:0 angle 0:0 24:-1.9 49:-7.9 62:-12 381:-12 383:-10.2 385:-6.3 390:9.7 391:12 414:12 444:9.3 473:2.9 482:0.1
check all 0 yFhZAZTpTXKRl+sKAm;+bx?u-ZXfne@C-clpx%CV-hmynu;Zsk/k;AkFwyiixAXCbsU.;rX@iLuibJJwsklU/pDdsePb$WnqY!mDU;pJF?E.?vwgMpPHMrns
check all 40 UCYJfGPIsWWX;w*swYXw%KdwSreIlVdHDLYS*kgVzyYMfbTFNMNTUlWQ.zSsMQmPa-tSoNQL;V;StgYtVptTrwonYgLrGBPaAOcX$TxoeTMzlOlHR&*tjk@n
check all 80 ekk$quVHOFV%cJeqGhMqr?SxNTfG/qMtB@EKxEJp./r.nyxV%EL?ivhg?bQCOTg@lqE?VvwyA;V!iHAbSn&aZvJV@UVsYyYeWQsFvjn-uJW&zv.OG;KNbWqT
check all 120 !le;kzy$nLYDTBn/u$?u%*kWU!uBDvJ?;?EGQgGMTWgyM.%lVnWvV*&pKFHPGNiokDgRyDdoBHXzF%b%E?yM%SPT/qD*GXerQobo&c!QSwpmhvsm.Ie$fK-*
check all 160 !YBHaze*ObexAiVrEaH/ub+uPkmEv-p&!H/-l*bn/v.MlgC*cuZ*JpwCjJVidZT/qxKgwct;;HM+VNwj+aFP@rh+MXBM/n-cQzgv%t!LuqImrVZgDbAC@PQD
check all 200 D!vkvr*?SltKo@nhhMIQPI@LoMnTmamyThr-&%s.I%I%i;p$+BZB!Kmgd.O-BtkxOifrSrADQ*ujoEZbOtMRp$$?syTB-SHzHPLwdY.OnG?.q-@L!xCB/rzi
check all 240 %@L$GGvNpuODRax.lci%coW%yD?ygjuj!xaSGtU?&/cRUUCNNQtAXBGk*CQBJiUrcfD!!oxQ*FqM;R%&RAyGuz%H%rIwRntLLnZECQ.yI$!TpdIPUgPtJJLJ
check all 280 -V*nzvcqE$$nvXSo-r%gFMDMmye!ugIszCH+TXZl+x%MricGFixbXF&BXEQJyVJ.agoXIlWakRDJB+XT!aHkOZlW-+UgsAoNyug&Jt.BPKLkNjx;xyga!fYu
check all 320 ionkgmWnZ*IMJopfksusVPo/oX/qnb&iBvgwLN+dVSaIjRBngA$I.e$DeM/mXTVFjUHgQfKPArAyYTm*Cvn.sKcKMi.Mzz+Q*c/Qo-QB/OUtUq;nHhctsSgV
check all 360 xtiIORF&HnXpg/D@Y.eDuFK+ThhIkFkQCbDWmAiM@J&oXX$?UBEtafBMz?NIzpjZZ+cBjBXGAw+NULCtCMzD-TLD+ng-e%+Q*OeuvcHtB?ExQOm&Cid;uNz@
check all 400 C;ih*yDFtjyxZbIwy*LMGbnSOKbYR$&jqfkz.bI&bcXa?wgfQj?MauugX.qgGtrptvJRCYy@FYLKZp+lAjvcPo$htCJ+KA%smf$Q-fAS%hzIDeFWdNzg*FSg
check all 440 &.CFvr;S*XcKphai;%oVF&%-de!vjKiuR-BmpU@Grmqt;@oTa%XN&L%ZYuL%ji&IhmxMkbZJL/pgcr@CHbJhm+ExoCw?$??JTpUjPB&B**KJkIpyzeccYB.$
check all 480 dAg@a%JgN
check input 0 qbM358-b20q
check rider 0 dxSIYUSm?E-KGkORK@IZNrftwZzBtk&qZ?k@Df;K!c/DpkebxruQ1LQNTVJminWfmv?JcCSLMZbVP$FOAB-ZL.TLqHuyiwP%q&J/+xuXJUcQX*qdvehoyRsJ
check rider 120 K/m@VwMOvqe@fXAVSiI&hC1jktymP%mf;hxa;QovbfO-jDKYHnVTq$.lUIJHZxPCJIXTgxTUyDdaUm$x?ncLT$GRVj/wv?e1wdNLutwgR+r+tPfHnse+@mw*
check rider 240 D%KiPUQ-KZ$yegIgxgzNyhPTLFJGzTUHb$&j.M;dV&MqPcC%b!-VmqlgWgL$on*kKXrcLqusxjXzoUaLvdmRroh/Wgje.1j%;lY%zuLS&uMGqWaq/-;XK-wS
check rider 360 eGY!lPo1avjLiRXalTL?gSjdVpfNWsY&uLKOvVNqnDA?eiXyetdHMw.c;Nr!CmvK/FG-y%WKQ!yQxFPBbTrAtjqxfxn&@.Y*YSBw.fBZCxL&$?NXoKZDKxHQ
check rider 480 %vg
check timing 0 bK.YwLefWGpUdh*dSNwlXBsEUAj$o+WaGEZidiPsB$gu&o@fACxHFsbRwgOkS&TJpoF;XK?zYFNw/vKUSFBph/rdyCNA;BAdU%1rhX+orZ;E!C?Nbl!na+*s
check timing 120 hJhqQ&PTpMPkTBCN%EbRWoGOuME;S1QVECuXafKahCUM1sl$Jy!Kr+go.NxKFrTb.xFLSjr1BignzbRcjR;fawCM-hdM.UzqUgJun/skPmMIa$J?.qGbsTnm
check timing 240 ORscVtgdk!%!ms+/cFvJX.hYTOFGbyijyo+RdMIhndM&XxBguDzuGPm!DepJL$FBglYIDn&fztLf$kVBHEnR+n/Qg!G?Krq-*PlG@*I&msnPqo1@XTedKyxT
check timing 360 db20v;At?LrYDOt1q
check grabber 0 A
check race 0 CF
check mover:0 0 wzHe%uO.TBNR%bIElWfdUTodqV+ZykbNbiGFABPc?+IRh+WbjziNF;mvTvl/NHQtiz;*@ky!*C$mAxaEr?KzWbCBE/lcnHqu+Aks$H@sdqok$dWsOKxbIEGL
check mover:0 120 !UE%vGaT!X.$!QYkogSuHu@h!C!oBwd&jLfpn+L%xDaS%dMbJ1nLHwlKuf%ghF200Pkd.FhPtWEztMw&v.KQDnaQ&xIlSYHEO%Rf!$LZ/H*xyJZo$urHe/WL
check mover:0 437 IdJ!oNmHq&vprDgbn*dko@$a!flaN1!uMsPQ*RxWl@Rm!O
check mover:1 0 n+Cbn$X&c/Nc/G?E%y&BW1w.CGjfzDKc@pCYSwnIBvtGKQWaJWLpUHOkNzaEQMhamid!SY*LwyC/CyvSyTO;KHZC;anIY@oWKwr?jdSkPMxZrub1*rV*UHbI
check mover:1 120 uPNpBEj/OQUWhCZN*QVi/1vhZsDwAaAqDxszGF
check mover:2 0 p.FKyvY1qL&1G%No$jq+$/meOtleNcVLYqz@pVJyQUqAQWvERBQkyOCkATDsWJu@r+r+rkGFPho?S?XdA&mip;@jYjODeOpEpi$eHjUBV1;BKdEKuX/HA$pF
check mover:2 120 dIA%okCAKwx.;$wLZ?HCW1YrPJ;!CATMCtUhYUhQAcSuFUpf?EpRv*Nz?El$w-zbZ&k+FDRigU*Mykez!LIrzCu+hSLgnHlSNWXxCeOEdO*n+%.&UHESCTQc
check mover:2 240 jX/ILU+OGLz&njvQkGX*L+ZONyj?Y*zTLimBmnjzOLkiXcJzBFpFB@ms*f./vqIrula1KWJ?N+-jrYMgnVCd!Ncl@bJNGoclmFmuPdRXI+xlwhpMJaNTmlBy
check mover:2 360 G/zaBGS-I!@!azhAQ-ozHas*/MR@KLyeCV.voYz@LrLPvJ$UEjiFGXedCT&a*RioCejsrUjzWdQRlz@gr+OpX.Qit!xBTOpCZKrWL$YA-PXiFPbuwMhrKBSF
check mover:2 480 CN-
check mover:3 0 ;*.$Z;GjIJ.sU!Nn%dj*ToPBwkznUYUfnfvbteS@-tg$fokqc+IyiT@mlaGgj?iSnDGkrQsFUhKfAQJQWFGNzU;a-rHrQJGM?AkjgHl-v?ivohGLAPBXKEOb
check mover:3 120 %&XIUguKUDK&G$PDFvsufbgkOY!&$lQWdM/Ru.-&/bgok%XMsE./LRsB/FQysEjKrNup*UNyqMRilMR&S1w$TmoU.BlsCTYZ;1BnURWIH*iJyjzTIQSUPxHu
check mover:3 240 DHBMs/vcjY$xufAYv&FaDl@C%ALgnHbU1F&?/W*yLOC$VM?KivUPypwLjDC./?@wbPHrhYzXxnhLr?YfKyopenHFKQjosBCrakfT-fbK/%+tUjfwZxtoYUQJ
check mover:3 360 hehDMUThXpuVwF@zI-cCQpOpnUJ%yrS$EJR/st$vWhZGhBvBzQZuR%Sqfy%fRoPia%Lizs;&ZE/*SKNT?TZ$bU.wGDdHt-o;AwLtieYWCv!hbZxbiOrIrB$!
check mover:3 480 .gH
check prop:0 0 T1RF.wOcwFmRPMs/KrLDzPRoL?;Eg.$Nj+pGs!InPa!BcDb?qNJn-LYMsnkdA-1Wk%Q*m$sSRSZ&OHMKZKhvpCGEhGKH.mRcvaNe%xCuoh?tjs+sHUvkNkTh
check prop:0 120 oITo+b@lX-sndxa@ijC/BJy&CG/.ckQfpQItgj?xSvnw?*R+@W1e+apC%eu1sbI-eJQ*.KF191%B;E.@sjKj+nQBPDcO$F.GmgUNk1!rKNw?gk*fP;a%C*rQ
check prop:0 428 APB1qu+l/NvYQbvWJBJcXRDNQWZTloE-sYVmRuQpXsjUvYcWDF/O$Lf
end d563409549eb8188
