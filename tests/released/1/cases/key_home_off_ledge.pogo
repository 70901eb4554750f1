pogo-replay 1
recording rules=1 ticks=1667 finish=0 carrots=0 facing=0
identity name=key_home_off_ledge map=88c44e181dd99b23 tuning=f3a607abfcd6fa55 inputs=ff9b8cb3222a0ca8 ode=bb85c73917633a6b
level key_home_off_ledge.map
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
set grip 250
set upright_torque 30000

60 plant pitch=-25
1 grab plant
60 plant pitch=0
345 move=0,1
1 respawn
1200 plant

entity prop:0 key
event 9 plant
event 61 grab prop:0
event 122 bounce default
event 189 bounce default
event 257 bounce default
event 326 bounce default
event 339 checkpoint 0
event 394 bounce default
event 462 bounce default
event 467 respawn
event 467 prop_returned prop:0
event 467 release prop:0
event 471 plant
event 614 prop_returned prop:0
event 762 prop_returned prop:0
event 910 prop_returned prop:0
event 1058 prop_returned prop:0
event 1206 prop_returned prop:0
event 1354 prop_returned prop:0
event 1502 prop_returned prop:0
event 1650 prop_returned prop:0
pose rider position 0:1.6,0,0.05 16:1.6,0,0 121:1.6,0,0 130:1.98,0,0.37 141:2.43,0,0.67 152:2.89,0,0.8 163:3.35,0,0.76 174:3.81,0,0.55
pose rider position 184:4.22,0,0.22 189:4.43,0,0 198:4.81,0,0.37 209:5.27,0,0.67 220:5.73,0,0.8 231:6.18,0,0.76 242:6.64,0,0.55
pose rider position 252:7.06,0,0.22 257:7.27,0,0 266:7.64,0,0.37 277:8.1,0,0.67 288:8.56,0,0.8 299:9.02,0,0.76 310:9.48,0,0.55
pose rider position 320:9.89,0,0.22 325:10.1,0,0 326:10.14,0,-0.02 336:10.56,0,0.39 347:11.02,0,0.67 357:11.43,0,0.78 368:11.89,0,0.74
pose rider position 378:12.31,0,0.56 389:12.77,0,0.2 394:12.97,0,0 405:13.43,0,0.44 415:13.85,0,0.69 426:14.31,0,0.8 436:14.72,0,0.76
pose rider position 447:15.18,0,0.55 457:15.6,0,0.22 462:15.81,0,0 466:15.97,0,0.18 467:10.14,0,-0.02 1667:10.14,0,-0.03
pose rider standing 0:0 8:0 9:1 121:1 122:0 470:0 471:1
pose prop:0 position 0:3.6,0,0.25 60:3.6,0,0.25 64:3.56,0,0.34 68:3.41,0,0.57 73:3.26,0,0.97 77:3.18,0,1.19 83:3.13,0,1.33
pose prop:0 position 98:3.1,0,1.4 121:3.1,0,1.4 131:3.52,0,1.81 142:3.98,0,2.09 152:4.39,0,2.2 162:4.81,0,2.17 171:5.18,0,2.03
pose prop:0 position 182:5.64,0,1.7 189:5.93,0,1.4 199:6.35,0,1.81 210:6.81,0,2.09 220:7.23,0,2.2 230:7.64,0,2.17 239:8.02,0,2.03
pose prop:0 position 250:8.48,0,1.7 257:8.77,0,1.4 267:9.18,0,1.81 278:9.64,0,2.09 288:10.06,0,2.2 298:10.48,0,2.17 307:10.85,0,2.03
pose prop:0 position 318:11.31,0,1.7 326:11.64,0,1.35 334:11.97,0,1.71 343:12.35,0,1.99 353:12.77,0,2.15 362:13.14,0,2.19
pose prop:0 position 373:13.6,0,2.07 384:14.06,0,1.79 394:14.47,0,1.38 403:14.85,0,1.77 413:15.27,0,2.05 423:15.68,0,2.19
pose prop:0 position 433:16.1,0,2.19 444:16.56,0,2.03 455:17.02,0,1.7 462:17.31,0,1.4 466:17.47,0,1.58 467:10.14,0,0.47 478:10.14,0,0.36
pose prop:0 position 485:10.15,0,0.23 497:10.26,0,0.13 507:10.35,0,-0.09 517:10.43,0,-0.44 528:10.53,0,-0.99 539:10.63,0,-1.71
pose prop:0 position 549:10.72,0,-2.51 559:10.8,0,-3.45 569:10.89,0,-4.52 580:10.99,0,-5.87 590:11.08,0,-7.24 599:11.16,0,-8.59
pose prop:0 position 609:11.24,0,-10.22 613:11.28,0,-10.91 614:10.14,0,0.47 625:10.14,0,0.38 633:10.15,0,0.23 645:10.26,0,0.13
pose prop:0 position 655:10.35,0,-0.09 665:10.43,0,-0.44 676:10.53,0,-0.99 687:10.63,0,-1.71 697:10.72,0,-2.51 707:10.81,0,-3.45
pose prop:0 position 717:10.89,0,-4.52 728:10.99,0,-5.87 739:11.09,0,-7.38 750:11.18,0,-9.06 761:11.28,0,-10.91 762:10.14,0,0.47
pose prop:0 position 773:10.14,0,0.38 781:10.15,0,0.23 793:10.26,0,0.13 803:10.35,0,-0.09 813:10.43,0,-0.44 824:10.53,0,-0.99
pose prop:0 position 835:10.63,0,-1.71 845:10.72,0,-2.51 855:10.81,0,-3.45 864:10.88,0,-4.41 875:10.98,0,-5.74 885:11.07,0,-7.1
pose prop:0 position 895:11.16,0,-8.59 906:11.26,0,-10.39 909:11.28,0,-10.91 910:10.14,0,0.47 921:10.14,0,0.38 929:10.15,0,0.23
pose prop:0 position 941:10.26,0,0.13 951:10.35,0,-0.09 961:10.43,0,-0.44 972:10.53,0,-0.99 983:10.63,0,-1.71 994:10.73,0,-2.6
pose prop:0 position 1004:10.81,0,-3.55 1015:10.91,0,-4.76 1025:11,0,-6 1036:11.1,0,-7.53 1047:11.19,0,-9.23 1057:11.28,0,-10.92
pose prop:0 position 1058:10.14,0,0.47 1069:10.14,0,0.38 1077:10.15,0,0.23 1089:10.26,0,0.13 1099:10.35,0,-0.09 1109:10.43,0,-0.44
pose prop:0 position 1120:10.53,0,-0.99 1131:10.63,0,-1.71 1141:10.72,0,-2.51 1151:10.81,0,-3.45 1161:10.89,0,-4.52 1172:10.99,0,-5.87
pose prop:0 position 1182:11.08,0,-7.24 1191:11.16,0,-8.59 1201:11.25,0,-10.22 1205:11.28,0,-10.91 1206:10.14,0,0.47 1217:10.14,0,0.38
pose prop:0 position 1225:10.15,0,0.23 1237:10.26,0,0.13 1247:10.35,0,-0.09 1257:10.43,0,-0.44 1268:10.53,0,-0.99 1279:10.63,0,-1.71
pose prop:0 position 1289:10.72,0,-2.51 1299:10.8,0,-3.45 1309:10.89,0,-4.52 1320:10.99,0,-5.87 1331:11.09,0,-7.38 1342:11.18,0,-9.06
pose prop:0 position 1353:11.28,0,-10.91 1354:10.14,0,0.47 1365:10.14,0,0.38 1373:10.15,0,0.23 1385:10.26,0,0.13 1395:10.35,0,-0.09
pose prop:0 position 1405:10.43,0,-0.44 1416:10.53,0,-0.99 1427:10.63,0,-1.71 1437:10.72,0,-2.51 1447:10.81,0,-3.45 1456:10.88,0,-4.41
pose prop:0 position 1467:10.98,0,-5.74 1477:11.07,0,-7.1 1487:11.16,0,-8.59 1498:11.26,0,-10.39 1501:11.28,0,-10.91 1502:10.14,0,0.47
pose prop:0 position 1513:10.14,0,0.38 1521:10.15,0,0.23 1533:10.26,0,0.13 1543:10.35,0,-0.09 1553:10.43,0,-0.44 1564:10.53,0,-0.99
pose prop:0 position 1575:10.63,0,-1.71 1585:10.72,0,-2.51 1595:10.81,0,-3.45 1604:10.88,0,-4.41 1615:10.98,0,-5.74 1625:11.07,0,-7.1
pose prop:0 position 1635:11.16,0,-8.59 1646:11.26,0,-10.39 1649:11.28,0,-10.91 1650:10.14,0,0.47 1661:10.14,0,0.38 1667:10.14,0,0.25
pose prop:0 turn 0:1,0,0,0 484:1,0,0,0 499:0.941,0,0.339,0 514:0.721,0,0.693,0 529:0.376,0,0.926,0 543:-0.006,0,1,0 557:-0.387,0,0.922,0
pose prop:0 turn 572:-0.729,0,0.685,0 587:-0.945,0,0.328,0 601:-0.998,0,-0.057,0 613:-0.924,0,-0.383,0 614:1,0,0,0 632:1,0,0,0
pose prop:0 turn 647:0.941,0,0.339,0 662:0.722,0,0.692,0 677:0.378,0,0.926,0 691:-0.003,0,1,0 705:-0.384,0,0.923,0 720:-0.727,0,0.687,0
pose prop:0 turn 735:-0.943,0,0.332,0 749:-0.999,0,-0.052,0 761:-0.926,0,-0.378,0 762:1,0,0,0 780:1,0,0,0 795:0.941,0,0.339,0
pose prop:0 turn 810:0.722,-0.001,0.692,-0.001 825:0.379,-0.003,0.925,-0.002 839:-0.001,-0.003,1,-0.002 853:-0.381,-0.003,0.924,-0.002
pose prop:0 turn 868:-0.724,-0.003,0.69,-0.002 883:-0.942,-0.002,0.337,-0.001 897:-0.999,-0.001,-0.047,-0.001 909:-0.928,0,-0.372,0
pose prop:0 turn 910:1,0,0,0 928:1,0,0,0 943:0.941,0,0.339,0 958:0.724,0.004,0.69,0.002 973:0.382,0.007,0.924,0.004 987:0.004,0.008,1,0.005
pose prop:0 turn 1001:-0.376,0.009,0.927,0.006 1016:-0.718,0.008,0.695,0.005 1031:-0.938,0.006,0.345,0.004 1045:-0.999,0.003,-0.036,0.002
pose prop:0 turn 1057:-0.933,0,-0.361,0 1058:1,0,0,0 1076:1,0,0,0 1091:0.941,0,0.338,0 1106:0.722,-0.001,0.692,0 1121:0.378,-0.001,0.926,-0.001
pose prop:0 turn 1135:-0.004,-0.002,1,-0.001 1149:-0.385,-0.002,0.923,-0.001 1164:-0.727,-0.001,0.686,-0.001 1179:-0.944,-0.001,0.331,0
pose prop:0 turn 1193:-0.999,0,-0.054,0 1205:-0.925,0,-0.38,0 1206:1,0,0,0 1224:1,0,0,0 1239:0.941,0,0.339,0 1254:0.721,0,0.693,0
pose prop:0 turn 1269:0.377,0,0.926,0 1283:-0.005,0,1,0 1297:-0.386,0,0.922,0 1312:-0.728,0,0.685,0 1327:-0.944,0,0.329,0
pose prop:0 turn 1341:-0.998,0,-0.056,0 1353:-0.924,0,-0.381,0 1354:1,0,0,0 1372:1,0,0,0 1387:0.941,0,0.339,0 1402:0.722,-0.001,0.692,-0.001
pose prop:0 turn 1417:0.379,-0.003,0.925,-0.002 1431:-0.001,-0.003,1,-0.002 1445:-0.381,-0.003,0.924,-0.002 1460:-0.724,-0.003,0.69,-0.002
pose prop:0 turn 1475:-0.942,-0.002,0.337,-0.001 1489:-0.999,-0.001,-0.047,-0.001 1501:-0.928,0,-0.372,0 1502:1,0,0,0
pose prop:0 turn 1520:1,0,0,0 1535:0.941,0,0.339,0 1550:0.722,-0.001,0.692,-0.001 1565:0.379,-0.002,0.925,-0.002 1579:-0.001,-0.003,1,-0.002
pose prop:0 turn 1593:-0.381,-0.003,0.924,-0.002 1608:-0.724,-0.003,0.69,-0.002 1623:-0.942,-0.002,0.337,-0.001 1637:-0.999,-0.001,-0.047,-0.001
pose prop:0 turn 1649:-0.928,0,-0.372,0 1650:1,0,0,0
pose prop:0 held 0:0 60:0 61:1 466:1 467:0
check all 0 UuIsC*sKhTEAgp.-*I-@Xro/ibU;C-aYyrzXQhc+%cYZdxets%nSjr;gPDbe$c*+NQhZs@-?fyTuAuCG+EBWHzQ.$@rqIY@ihJm@$h-SAVl;GClBwKcwrIXi
check all 40 YnGtNW@rV?Ht/GRKLFsBbPLA+mw$Z$yyk?dbAJQr-wXe*xS&N.MAjldmsc;FnmP!vgWLKvDLufbRpJOvk+A*QxGp/NpMAnkVa%BOroz!tbyxJEl%F$%VD&R+
check all 80 bvL%.&tRvmP+uGyuOK/X;-jT.e!thdq&J+B?bUwFPrcRFytySzcsq/x;QVnZmNvfb?HohgVAZs&XZz!GpY&;dR%&xbj.MaA.gESeAtDwU.xtZ?lmAA?q+QeG
check all 120 Lju-ayI*l-/EtfQny-NXrHhtqAPWuFjqUgm&Fq@*y?s@SgPG*D$!ECfrcDV@D!?/od*WuLRNevcKG%W&@SaMmJDf*fAxgMLp&sr.VmeqFpSJuLt+vVW!j@lW
check all 160 rKVhcYvjTTMwjS;uzB$qwHkjH*ZV/*MaQQr.JzduzSAa;I.ChmEWa$V+O-?WTaruD@NIXxX+PZbw$PJ+n&/jjIih&uIHsyV-PF/TxVO$DL&sU*TiIqyYOTYD
check all 200 ?W.HTyLTADjgqD&l;x?BU!nrCZPJKYIQgWSjwHK*sCeoGlsNBHy%C+e+Ic;%RLmoondwJUC.LRSGruQwcboIog;*Q+R@iEqk&!x*vPP?hmFPoETWABfp-tWo
check all 240 rvowH?bNiOwxvK;;aYOhlAX./M@MLKvwRzcWjjPVdaFC.JGJ?dIXdn*IL$uaCKz&fm;ehkplDnGKi*fIIWhiRYwHgYzTkAsFW$!/kOdt-YmPd*Guq%EeuCZH
check all 280 geBMiBzT+UkM;otR+XHIBTdYCARTeK/kw.+z%Q%dEAATPFE!h.qxsNtD-Mq/hB/ubgUY%IDAktJpmSjXcHZUWSQ!!QQNU&XVhPRZcOT$%AVtILrijeveMdEl
check all 320 SsA$x%ICdSv-gWmTM$vLR%zw@Mtt&xQW+YOKWcNWIV+BZvePpzghtQYmzUFolfxfyU%NZYj/GoXNW;BTp;HeNtGI.KL+O.hdB$HjVmp;Kum;w.r.pnMWiGJz
check all 360 fUefedcHijufh-e*lbIrt;azGvxXMJortIgg!A;rAqx.GAcWzBbKjJnSEp*Jvw-o@xvHlngC&IVkUDMj;WjYTrT*v.vIsTt?YvfA.gDiiPNuwfQJhXOPxIDf
check all 400 sAotjNWG-d;zMFWWBVcJH/jydx/HBX;af;oV-Meg.ax/m+vq&B;unbagAgOFNRkQ*tme$kF+YnZxAtog*T!jfQ!vUhPkpsJG$NH-m;TtCkk**DJpCxinncqS
check all 440 l!gLDMRpqcSIZltE?-H-MVNKGZwtjY$WQk*kAZq/QAcWUcwmleJ$D-?ItjKGdsojgD*AhGeDc@Ha+pV.vm&L.UVcyffeCA+c%fTxlnh?OokS&aG-yiGfW.Ou
check all 480 YBXLarfRSJ&lbRl$DM-m;DJeCXSePNhse/d&RDyl*yHrqf*szZ/?Q*m%Y?I%P?B/L?vTwd*JLsknv.tP%JNwzyHnGy.uEG!avEVz.BGs*$/WqlGPTxda.ABz
check all 520 YJBFKaIUluC?S%zvK&!JVqw.Ptxy;Ad.xngamrwUZOUwcO-WuPfxpNMbwXlE%zSEtAlJHU&oAObPyDa-kasv-tNW+ZGxxOotV.LDZLVqKNHOLBfBQRcMEEmn
check all 560 CNPnG&bmQRKiXxNMHi&/o/nruPlv?!dI/CGrsFcKJLRweAEMkgpnmmFyP&gOHhBdXMvillRIomosZXJzMpQlhMntA@RTX;jbyega%xYUM$a+RQMyqH+aIqB$
check all 600 o@SvS*XB%td%XnOBX&pEc+a!MiWlTs+NxE-VgTPcgurQoswkDQ/tR?gzXWxFHVUZ-Gyximi.qFVV*$.JFoJ$dpMSdNg+hv*WxeUYspcJKjSkEpDqf?NzlDpy
check all 640 IGf-M?!l?$+y@-n$bYFiQGvzyQUCwh*otHoPp/sRc&yAQct+;UbuBG/xtV$/dYOn/r%yLlJwzJF+S&.H@GO@Mq;wbl?wevDaYvvmhpszdXBUhc/EjY%hHyG&
check all 680 !RSSijIRpSo&.D;eeNJ?MGiA-L.QJ?DQdeIrQgOihVA;Idm/Mfpu+zGQTL!nOhHFpQO@D+IcxNV;;/iraIYnWvvpzmGyEBBARPK+IpWZkQAVquNalCNHmxdb
check all 720 J%x;;lF-ZFppYde&.BG+zrIIVKKlFJC+oV+%RngkylJIpOgJzaaQg-FwPU!sVWVXO&r/&HD&RdmtM;RPW-n$Y$P%NffEdf@HUDL?+OxUUhdCQV%!?JNdJrhZ
check all 760 .SOY*bpMuhbS+mxZulGhYb?IgreVD*t.Xo-!IxaqC.$UfL%scm*HC!ZYi!fgzoMbDS;AOvlr!lpFgkKgcbb;K;BZapOJ&@%iI%N+a&@op-.%FO.F&nMlROTu
check all 800 Bt;%xTWai?jgY+irNXvsUJI.hSrGKGW+nCMt*pUEyPuRX+wcDQv$hRo/Nb&/vpl@U+-V!MozxsnkZh/rhGxyAm&y;MbbU+JGx@?p*bhfzroyeT+j@EwQaD!/
check all 840 iGowZyHS!*CFRkW/mJxmYDfhMpnYCzseGC.MYO.pJfmVejfFBeo%Nxveaj+d.JJm;?DaTnJ/wX%IIx&gbwxgER!gy&ubmG?RZcBsnIV;l@LujVkpQa*?m$iR
check all 880 /BC*uyPEWHD&!AgYXM%+Cch$m;$kWQ-oyzGGthZq@!*gd%DWfZcyNvVlxU@UpeMEQ@SPs.V&@zbnlAVMN&VyTTj/Xyut+aJaime/+$VtT+ugviv!R/wJVlG@
check all 920 u+%VbLGgDYDcqnfqiAv!FNpZ&a-?UL!hQDlTlGfv@j@$ag.d?V-l@YhG+SoNlafOOGU/WhKicGeZnGW*w;K/c?fodlAfcQ-?OfMRr.EHDUaaRNufcADkS;*K
check all 960 r/Cs%ndc*-LydWROsRm!gjimdYTf!NRFJ/l?GhXR/K+RTqC&UoBfSXk.wh?Cld*nxyBeZjyh.Cd@HXqIZWKY+s+*NNia+e-yntOKG?&zK!R&AoLKa*PmX;Dd
check all 1000 @sDDEneEaRzFhTpzsRXKKD@AJK;M?%/Q*o$c!lEqyDKLzT%pOD-T-nqSIoSUMP*bwl!JMJzcmM+sn;HaDMCWFr%$@JS%@rntu&rTtcx..oA@Q$SecXqmOQbs
check all 1040 yyP!oaZmGa*sqY&!R*Gkz-T&ySLlWlJbZ.wcq+B@P/wuljIP/OHBB;tOGaxzYhYgwG?f.KNA&D&DKMTufRI%Kh&!zh.SOyhjHphOVZl+R&xbioUb$p?z*%uI
check all 1080 JJIynFzBRWm+*.hPQFMmeKHt*XfPqgEar@!Ab-!yngTaCpnct;TkwlkW+f$uDkO?xxLfO!xKVjbh.zLL+GR-gcU%-Q@m+vyV;mRwBL&S.!MlishkAGYbP&Ry
check all 1120 BKhpKNTJbK@Um-QtEaWKNFA;wguBSDt@b%??T-LimzVGNBNGvsAAVlKI.cT&nS&RqW!f%Awg&UAPlS!xkoeLoNCWS-DRD%BCVAUsn%csjT/L&z/i!DHX/Tmq
check all 1160 TRDDmVx!V%g&%Fa/VJCDJ$rIFWbXiaGDG%OeY%QpXlVgOBGBPz$gFYyNc@$Mp&A@lCEexVIay-M.OxXIFAOpysJHPKRthP-!$Hd!+lZTB?.OKmPB@Y-yjHnt
check all 1200 bvX-rVhNggcrmxs%Rl/M+AfF&EF*?ilNj&/cqmT;V+huP@gTkXC.jIw@L@C.-$svxkkziV.QpWr-N-qWZI*V@kpoWB@Y@e%JgdaT@WDc@Osy*wRvqUODGQmh
check all 1240 JfwMcCiTlENixR+pLqvIZFTOWLuLWEfYGoiUjVZB-%drkPdIBCO&WqSz@XQAxO%Ndeb*mkBaKxLm*AHDW%EGlY@ZRs&?T+zmOECVWTj&x/qv%KlxY@wItwKu
check all 1280 $!zdv!YqTU+himUtkzMTs-TUUArO$J-@KqyifyM/TYpTh.wfDQi+H@p;GS!-qOzncPiVHSUkD;IOp;K;QLg$&@OEpXdudH-CEupMFH/gXyAVd+ArBtMKs.GP
check all 1320 KlEBZKNGnhcQtBBibYN-fi@BUC+BFIzvC.JMFDTMq-eDbpjfv?QIo-i!oOfnFsu.RvNEg--dfxD!AMQea$An!bq;L+zhyxefehsqZqp!ORg.ThFFnZ!dOqlr
check all 1360 o$pfwdV;bT!VK/c+n$HELUf!f*sdTILGxPuzLeiBhKyPkYkx!J@g&gd&$Ey/TzgKXk$vo;PsLLJWMNn*zxn*pqgE.MM+iZ.FPAMUOdaAooDCZnuFsyoM;X*R
check all 1400 W.!vnA-l/wJ.%iyXe!idIZeLzAQCKGcOElipZhmTdPvEd+PUyXaqn!JohwVvwXdhas%LGKdSMhtAYEg@cu.mJGKy/mPX?C@/oOLBmHqmZAnatWnTiCeYJsF!
check all 1440 EFLe+CYXeRA$LIkg?Ac/rHr;lOgosPA@%d//uHPMpW+fl?;lf*E/mgfnFfXFmS!hWwoGmq&S!yo&I!cCyHks?utml%ZRgeDxPpafLh+hULriT.n$*jydurIu
check all 1480 tjib&xI.-HFTs$LMeRXR.eWyPqdwP/U&oi-rWNWpUL-!DrEtr-iM/u@opRpWu;CVPfzBH$ll--s!JzvbzotlXt.UWKp&iWqgJKbYE.kP@QvZ%-xEUfr-+zqg
check all 1520 yxHzn@/p+E/a?Uupp%AE!u-MBlgG*dITNt*sxg/WowxnB;mtO%RjGe/lURgYb-TCNsbTtbWpgZ/;ZHONsAQzeHwx.Xdo;hZzl%xOFXSasoyVF!d-xb;Yngyb
check all 1560 $EhBPW/tb+@?RwYqOW!pSxsqHNCfz-&O.ewnZiQHSOltWDPzwda/$w;RdKMreNNwa$RFM?KVvLSq..NbdwjA-DshOiMWq;!giKfuelvRJk!YeUx@RZeziUiv
check all 1600 gs@QPReXJkO-iRwYJ@@GAYs&UEF.oRrydKUKv;FwsjINg.zZTyQ?APVchv?wUzxKXYBdLrSakxShR+b;pi*Tjmh&&ewhh+kOVrWJ%buDIyuS@oc!kPwRR$+D
check all 1640 Px$?MHXltL$yrSXZK;Amgd/*VuizCKPbgz+KTd$.xgEh.@QnUNae;vfg/VcWfkMc;TQ@hX-+DXxZ-vXtyn/W
check input 0 q-I58SM59z344qbM
check rider 0 iZcYMgkAvQ112BYy2dNxhLmdqbknoLSOx;CihSYLmv%?U@zX!xOgGeNQA;1HP+PdPrFrift%Lpl!VqgBlBOCa&wlvVy%ow$ptx-mGCzFqARfmEtY?.HkQjvV
check rider 230 %DaWD;J+F&1n%ruD+HzpY-P?t&Uzu-g*1D?Afoa-.bURIhDJ1TEogdVrpRHYTF!glPwk!r@-In&TIZ@Ikrgag*q*-xeSXngcOLzixTn&SMpzyNHXopWb/L+G
check rider 350 dvejCb%KZx-D%XL$W.LkmWT?uwvJ@yHq1fnSZysTrExH?%!rIOTI*h?h%/cTB.zljZthju!izjT!PpSXk;J/w?&xAHKYtT@-Yyi%BPGv-LNbZe+iaxwx-&T;
check rider 470 Lk
check timing 0 b8M112%.uciwGM.pmAH54sh+sSpalbaU?j55;DcHhcspNhV/x56VjSM1UBg*qTiF55P*CMF&rZ;?F1g55&iqY+b3n
check grabber 0 A60On59*W-srGWnjU%@&Kp1Su.dxFCXt-AQyXDA$B@zNr+W&1@SxughjivQNzJAmsFdtIyzZmkH*G-VrAWJjU%@&Kp1SugoxFMYlmdxmdGQjy.SUi&C1cozd
check grabber 235 zhnHr%JNXJYm?FZtjyLZjkt*D-!ruWhjV%F&LphS/goxFMYlmdxmdGQjy.SUi&C1cozdzhnHr%mNEJumzFdtIyzZmkHI*G-VrAWJjU%@&Kp1Su.dxFCYtmAx
check grabber 355 ydDQ$y@SNi+C&c@zxYlEjH1mNEJumzFdtIyzZmkH*G-VrAWJjU%@&Kp1SuvOxFoY;mWxjdmQEy&Smi$CgcOzXzcvYrcmkEluDzAdJI/zFm$HiGJVA
check race 0 K8l179p67J68D12T54O67A4v3t
check prop:0 0 GPo+&Z!-Cse50wrJTDOTQDOu@Mf;&Gy/%K+vQ+ZupvNiXPzB!&V!-qaQtQlZAftf-PTVmDgWuJudqFrXV!sNqngNCaRHSElmhHDX!?hliw&b@XKshByTxFAb
check prop:0 168 hDF%Ite*H!JaJVLObPT?p1YJ%djkTetbOuX/kswECio%S1*PIFciO;AdaPj?CMXAMtZE-x$y;?aROFxA!&OXMiCMAwdqPrY+Vz%TwhUS;K?DSMVJz*DlRkgW
check prop:0 288 qx-Py+zjDiC&;xhcJYeNOKPTbnFpkRq+mptvMfrBOJX@i&H.dkstz1oQ/$hCsveMHVJObyEq+.dJ1v*LZiX1Uhm-YCf1epiYNeEKIgBG-Y$%MoRWJrQplJjL
check prop:0 408 eg*gnjk%ipvA?$T&+c%yidxvsAH&O+guSOtQJinJSnId/SPhyHYehGkwc$y+1!/lqwsIjpG$;c*UMoh;ycf/hHujyVRHsvd%du*JleFZrlfoQKxBm*?!kLg-
check prop:0 528 Nm?N!dIxmw+FfyuVGVRhqclIRCE+/V.xvS*C@o&!-dA/@YxJ&YAc/A2RA!HE&pHYOeuzx/WlPpOJi$DQ@Q-fBr+1!/lqwsIjpG$;c*UMk@L1$S/xZGH1A$tV
check prop:0 649 s-Uoi&nRw!1ynWDbATdtyb*$Q?u?JwGhXA+oCLAPSl-Rt+C@MeKxuRCy;oKPXL;ke!Rmotn$n+yc*CgP.hAr?okWyd&!TDz&$k+1y*%jxehVbt!ier+1!/lq
check prop:0 769 wsIjpG$;c*UMlOCzVMWjN-DELhgSz&/WE@dOzLMd.X+!*Pcaxv*Mo-kpvH?RIaDvy%LMJCsE@ef%Xs!jrlZcw$pYZ;CaCnh*f+sqoBcWkrCDeHroykdPHprM
check prop:0 889 EyctyO?Cu1QX?*oWHYoFRr+1!/lqwsIjpG$;c*UMaeIHDMKTVAPEdAlmIAiZBEO@BKfHqfjcSux%eXiLE%Ys%h+1RcbPFT/$G/OHMoDR;NybzvICd1L%QZnc
check prop:0 1009 LIAObGVkCJvJZ%uFODC$p@dIAZ%-W.ql@-XHi+cMKRW$1MJm?r+1!/lqwsIjpG$;c*UMcOzP+s/zq&+tk*MJ-$.QRSJsySub-NkWBLN$OuRiYQ.?Rrqev$tq
check prop:0 1129 nGY*Q!wvWVuUDMefx%WkP$Ue*YrRtjz!;J%Q1cl*MNDe@jfRCzZN?qc.zkhuM/ohwhd$eQrifFiACr+1!/lqwsIjpG$;c*UMH@AVJ*mEMh/*?Mgu;Hck-MbZ
check prop:0 1249 E*APoP$/?1*+LPsOYEswIHQWhB;&u%flv-PywSwWPXCt%Jk%*QaUztdMxweFBm+azmKr/PhuKRl?wPL;$Fkcrgl%phiHs%nq!aebTLAy;r+1!/lqwsIjpG$;
check prop:0 1369 c*UMt.xvSoEQlviIR*ousLBGMr!yjFgytSE!KQ@.bVMjQTZF/zV!tLqs;!Nhb/E.ae.FejeUA$+fl;$zQVF;cXFUxN1wIpu@DTi/gJW!hm!hDMa;eb%c1Vg/
check prop:0 1489 CiBy!D%;v&YApr+1!/lqwsIjpG$;c*UMWyNLZ+.ndwKd$vT;WOBu$oXg?.gU-$/wN-ntVXv%WkQBSJlgOUmSKUi;?J!Q%XFSs$FbCiUEFrG1+M@z?UHVk;gX
check prop:0 1609 ms/$u;F+1OAm*Revx1wrUpF/bL*kmy.lA@WNkEqQr1+1!/lqwsIjpG$;c*U
end b34552701a91d719
