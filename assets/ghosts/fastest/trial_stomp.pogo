pogo-replay 2
recording rules=2 ticks=1650 finish=1650 carrots=0 facing=0 marks=autopilot
identity name=trial_stomp map=b62fdf88b6ad8174 tuning=1b33dbbd1ffb509e inputs=b3fd6a75c9a4353c ode=bb85c73917633a6b seal=16664c257b3763ab
rules 2
level trial_stomp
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

1 move=0,0.1
4 move=0,-0.05
4
4 move=0,0.05
4
8 move=0,0.05
4
4 move=0,0.05
4 charge move=0,0.05
4 charge
8 charge move=0,0.05
4 charge
4 charge move=0,0.05
4 charge
6 charge move=0,0.05
2 charge
4 charge move=0,0.05
4 charge
8 charge move=0,0.05
4 charge
8 charge move=0,0.05
4 charge
12 charge move=0,0.05
4 charge
17 charge move=0,0.05
2 charge move=0,1
1 move=0,1
83 move=0,0.05
77 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=24
4 charge move=0.05,0.05 yaw=29
8 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=30
1 charge stomp move=-0.05,-0.05
6 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
80 move=0,0.05
68 move=0,0.1
1 move=0,0.15
31 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=-0.05,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.55
4 charge move=-0.1,0.6 yaw=22
4 charge move=-0.2,0.65 yaw=14
4 charge move=-0.3,0.65 yaw=6
4 charge move=-0.35,0.6 yaw=358
4 charge move=-0.45,0.55 yaw=350
1 charge move=-0.5,0.45 yaw=342
1 charge stomp move=-0.5,0.45
2 charge move=-0.5,0.45
8 charge yaw=335
2 charge move=0,0.85
1 move=0,0.85
4 move=-0.05,-0.35
192 move=0,0.05
60 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=336
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=328
4 charge move=-0.05,0.05 yaw=320
4 charge move=-0.05,0.1 yaw=312
4 charge move=-0.05,0.1 yaw=304
4 charge move=-0.05,0.1 yaw=296
4 charge move=-0.05,0.1 yaw=295
1 charge stomp move=-0.05,0.1
3 charge move=-0.05,0.1
7 charge
2 charge move=0,0.8
1 move=0,0.8
4 move=0,-0.45
189 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=303
4 charge move=0,0.05 yaw=311
4 charge move=0,0.05 yaw=319
4 charge move=0,-0.05 yaw=327
4 charge move=0,-0.05 yaw=335
4 charge move=0,-0.05 yaw=343
1 charge move=0,-0.05 yaw=350
1 charge stomp move=0,-0.05
2 charge move=0,-0.05
8 charge
2 charge move=0,0.85
1 move=0,0.85
4 move=0,-0.55
173 move=0,0.05
75 charge move=0,0.05
4 charge move=-0.05,-0.05
25 charge move=0,0.05
1 charge stomp move=0,0.05
2 charge move=0,0.05
7 charge
2 charge move=0,0.75
1 move=-0.05,1
8 charge move=0.05,0.95 yaw=353
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1 yaw=352
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
2 charge move=0,1 yaw=353

event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 325 stomp
event 334 slam
event 334 bounce power meter=1 combo=1
event 588 stomp
event 601 slam
event 601 bounce power meter=1 combo=2
event 902 stomp
event 915 slam
event 915 bounce power meter=1 combo=3
event 1213 stomp
event 1226 slam
event 1226 bounce power meter=1 combo=3
event 1508 stomp
event 1520 slam
event 1520 bounce power meter=1 combo=3
event 1650 finish
pose rider position 0:-0.5,0,16 1:-0.5,0,16 10:-0.47,0,16.37 21:-0.43,0,16.67 32:-0.39,0,16.8 43:-0.35,0,16.76 54:-0.31,0,16.55
pose rider position 64:-0.28,0,16.22 69:-0.26,0,16 78:-0.23,0,16.37 89:-0.19,0,16.67 100:-0.15,0,16.8 111:-0.11,0,16.76
pose rider position 122:-0.07,0,16.55 132:-0.02,0,16.22 137:0.01,0,16 147:0.76,0,17.11 157:1.51,0,18.08 167:2.26,0,18.91
pose rider position 176:2.93,0,19.54 186:3.68,0,20.11 196:4.43,0,20.54 207:5.26,0,20.85 217:6.01,0,20.99 228:6.83,0,20.98
pose rider position 239:7.66,0,20.8 249:8.41,0,20.49 259:9.16,0,20.04 269:9.91,0,19.46 279:10.66,0,18.73 289:11.41,0,17.87
pose rider position 299:12.16,0,16.87 310:12.98,0,15.61 321:13.8,0,14.18 324:14.02,0,13.76 333:14.02,0,12.11 334:14.02,0,12
pose rider position 344:14.74,0.41,13.43 353:15.38,0.78,14.6 363:16.09,1.2,15.77 373:16.81,1.61,16.8 384:17.59,2.06,17.77
pose rider position 395:18.38,2.52,18.57 405:19.09,2.93,19.15 415:19.81,3.34,19.6 425:20.52,3.75,19.9 435:21.24,4.17,20.07
pose rider position 445:21.95,4.58,20.1 456:22.74,5.03,19.97 467:23.52,5.49,19.67 477:24.24,5.9,19.25 487:24.95,6.31,18.7
pose rider position 497:25.67,6.72,18 507:26.38,7.14,17.17 517:27.1,7.55,16.2 528:27.88,8,14.97 539:28.67,8.46,13.57 549:29.38,8.87,12.15
pose rider position 559:30.1,9.28,10.6 569:30.81,9.7,8.9 579:31.52,10.11,7.07 587:32.09,10.44,5.5 600:32.09,10.44,3.12 601:32.09,10.44,3
pose rider position 611:32.76,10.13,5 622:33.5,9.79,7.04 633:34.23,9.46,8.91 644:34.97,9.12,10.61 654:35.64,8.81,12.01 664:36.3,8.5,13.27
pose rider position 673:36.9,8.22,14.29 684:37.64,7.88,15.38 694:38.31,7.57,16.22 703:38.91,7.29,16.87 714:39.64,6.95,17.5
pose rider position 724:40.31,6.65,17.93 735:41.05,6.31,18.24 745:41.71,6,18.38 756:42.45,5.66,18.37 767:43.18,5.32,18.19
pose rider position 777:43.85,5.01,17.88 787:44.52,4.7,17.43 797:45.19,4.39,16.85 808:45.92,4.05,16.05 818:46.59,3.74,15.17
pose rider position 828:47.26,3.43,14.15 838:47.92,3.12,13 849:48.66,2.78,11.57 860:49.39,2.44,9.97 870:50.06,2.14,8.37
pose rider position 880:50.73,1.83,6.63 890:51.4,1.53,4.76 901:52.14,1.2,2.53 914:52.14,1.2,0.15 915:52.14,1.2,0 925:52.46,0.52,2.08
pose rider position 936:52.8,-0.22,4.2 946:53.11,-0.89,5.98 956:53.43,-1.57,7.63 966:53.74,-2.24,9.13 977:54.09,-2.98,10.63
pose rider position 987:54.4,-3.65,11.84 997:54.72,-4.33,12.91 1006:55,-4.93,13.76 1015:55.28,-5.54,14.5 1026:55.63,-6.28,15.25
pose rider position 1036:55.94,-6.95,15.78 1047:56.28,-7.69,16.21 1057:56.6,-8.36,16.45 1067:56.91,-9.04,16.55 1077:57.23,-9.71,16.51
pose rider position 1087:57.54,-10.38,16.34 1097:57.85,-11.06,16.02 1107:58.17,-11.73,15.57 1117:58.48,-12.4,14.98 1128:58.82,-13.14,14.17
pose rider position 1139:59.17,-13.87,13.19 1150:59.51,-14.61,12.04 1160:59.82,-15.28,10.85 1170:60.14,-15.95,9.52 1180:60.45,-16.62,8.06
pose rider position 1191:60.79,-17.35,6.28 1201:61.1,-18.02,4.52 1211:61.4,-18.68,2.63 1212:61.43,-18.75,2.43 1225:61.43,-18.75,0.04
pose rider position 1226:61.43,-18.75,0 1237:62.29,-18.9,2.16 1248:63.13,-19.05,4.14 1258:63.91,-19.19,5.8 1268:64.68,-19.32,7.32
pose rider position 1278:65.45,-19.46,8.7 1287:66.14,-19.58,9.83 1298:66.99,-19.73,11.05 1308:67.76,-19.87,12.01 1318:68.53,-20,12.84
pose rider position 1329:69.38,-20.15,13.59 1340:70.23,-20.3,14.17 1351:71.08,-20.45,14.58 1361:71.85,-20.59,14.81 1372:72.69,-20.74,14.9
pose rider position 1382:73.47,-20.87,14.83 1391:74.16,-20.99,14.66 1401:74.93,-21.13,14.33 1411:75.7,-21.27,13.87 1421:76.47,-21.4,13.26
pose rider position 1432:77.32,-21.55,12.44 1442:78.09,-21.69,11.54 1452:78.86,-21.82,10.5 1462:79.63,-21.96,9.33 1473:80.48,-22.11,7.88
pose rider position 1484:81.33,-22.26,6.26 1495:82.17,-22.4,4.47 1505:82.94,-22.54,2.7 1507:83.1,-22.56,2.33 1519:83.1,-22.56,0.13
pose rider position 1520:83.1,-22.56,0 1530:84.06,-22.69,1.86 1539:84.93,-22.8,3.42 1550:86,-22.94,5.17 1561:87.06,-23.08,6.75
pose rider position 1572:88.12,-23.22,8.16 1582:89.09,-23.35,9.3 1593:90.15,-23.49,10.39 1603:91.12,-23.62,11.23 1612:91.99,-23.73,11.88
pose rider position 1622:92.96,-23.86,12.46 1632:93.92,-23.99,12.9 1642:94.89,-24.12,13.21 1650:95.66,-24.22,13.35
pose rider meter 0:0 33:0 130:1 136:1 137:0 220:0 317:1 333:1 334:0 483:0 580:1 600:1 601:0 797:0 894:1 914:1 915:0 1108:0
pose rider meter 1205:1 1225:1 1226:0 1403:0 1500:1 1519:1 1520:0 1617:1
pose rider stomping 0:0 324:0 325:1 333:1 334:0 587:0 588:1 600:1 601:0 901:0 902:1 914:1 915:0 1212:0 1213:1 1225:1 1226:0
pose rider stomping 1507:0 1508:1 1519:1 1520:0
check all 0 YgsnpHgPsNsg@+aUqI.-ExQz&fqK&GwfKjuYRl.q*@jjAkXY$sB%?RHgP?Yw%W.gmDy@u@ctT+TUlMsNlyHJY+WfgnCtOJkQfLSCLYuquIPEaUtJ?FWSwQEt
check all 40 DQmaIOzCUkvw-?qfeYPcQxa&.Zh-jSevqaAaIzaIPg&gySGi$tivux!WDIOEV-wkqmGvhH?fGK*KWMPTjoXqisJ%krwtuAl@IehjHQe&h/l?VKeceqaj;Ab-
check all 80 $AkUzCSp.?LLo*Ct%So*.Bwe*W$CDxhffeik;JkkMvOs$-CFYbKRZNoDOoWv-QkNuIwieYDCMch%kvqdEYqHe$dDCzgDcQHDikih.gjQ-o%QX?kKKJ!nwXkj
check all 120 Rw!zPjMU?keLfAd+OqUELiu&lYrJbmK&zSfx@YBbwjIt*wmaCHfvrzjSs.WuuPIS@fYUFgEr!*sr$mB@HG!NUptYDrwty+BlD-hmmJll*jAzNmvyKMuij&Zz
check all 160 NiO+pv-+LNp.GukWpiYgGUxZhwnmnyYZzQrIelGXCX*WDVwss/tmG$?ZGmtOGVQrq?WYVTzCnYjLFrbQidfID;jixbk@kXm;PB@%seKCYMNxBWncRvXsxQD-
check all 200 $&ZQa;yxt!lOVB;@iBiQeuYaNNAllzGlg&JXtcrp;Ch+XbqPa@?&EMDCxD@B%q$tpQbY%xBlHwOxH*NB?roxrrCm$kUA@izcK/&TSkjCxfbqxWZX++GsbuYJ
check all 240 ?YHsCdLY/UDR@k%-z**BriHB@%Fe+$aJaVIFpzHWW$WGhd$cmeIDjvSxSCmDGiOqRyd.hMgW!HqKsJS&nsO$keKXQHscze.+wbnk*.EYzaCsVPoiQtEYOE.a
check all 280 uL%khQjRvkveVdmYowzGDrvMigjoFWEbgGRGsyCG;tTwvFSVjGkMyk!ir/S+x.$&!DVdl%ga%$rwP/tODwSBVT%Pm%vy@N;UxnRblhc-Zng+tFlMbMc;VzKH
check all 320 b+T%dBN*gXOHIgElo-b*HaxtzdPlKQWNCBrr$qx$jswhgpDrnikU?gY+Tu.r/jZU;%mFbkOsD;iNzjNIodYEzG-%@AfPMuornvAqD@GPKMCCS.pfs%CFQNks
check all 360 d@CmKgzPnMJCdw*aB!/!piJjxqmqvdG;Z/KTZ@FkB%NCeOela.$omqlUY&AAOSCyPLUsPHcAmM+Poe!BJLv..o;.ZY+lVjZS/EuXLCj&oHPl.kDPZFY*cP&n
check all 400 ?TaFeO?eAKMLMXoOtq/DOjEJ.DGTx?Qc-k+cdTycd?vWzVGqBupkuLjdxNEIba-yiFwXYIvHBh!iDvFd+kdWSJwew-vjsQY;++dZdGFxlq$bq?Bb+EpsHajr
check all 440 Ct.D?iPcYZrEkfpI!LMeQGBn*H%niEjZVdKmxTu;zT+?+fwV/oZCJ+Krgyk.c&C/cTKWcyfHyFwvNvJ!LsFXDjyrTeYA;skBYEAEj?KvxquBFLgjIQ@yWi%h
check all 480 HYtqZlH?NTAs&Ogt!%AhtMFJr@aZ$ht!ZCJRvyWsvcjAVXfgg@nTkdMTGxY;AKCl%&ImVTB+Rp!gNueI.CGiAJ%@kubVDfBGr-NfK+cXFAuiCl+L-vhH?GhS
check all 520 /zv;FnN+l?LxuCD;wIJQ-UKNGAsv&*f?/qAqoDOABxxG&HftaSJiLWQ$w*Q@Xg@BaVl$spti/!bTQk%cJjLL!JJp.rLxdk!JAcx&k@qk..hDS.NqUW+Tuc%u
check all 560 g*Mw-Zz+*NaySu!sRksr%*Vt;vSY.?cDMsFessVuFXPob-@lNOQviKVYIs?ivFGvh!G%H.nkG?BeN&&b?iYWRQYnlT.gZgBiPm&-?UWCwSlWUwC;d*zVgmI-
check all 600 HCRYN&PoihB!nikpPXZ$OxEO$KHMLvYT!NybaIV!fUep@?pFAc-TQakeU/ndpcGscxjVLsQh$AJFKNDTRL%tPcfE@CBDClDgsCINIkuLC%gAn&adidUWtJY&
check all 640 LnuIbWCotILV*vGBgdCs*VRXm$$.jV*PVFDQb*YSsj/%c.xBXeQo$NEnZwKFUHcRTCpg-C?AhicZfPKYTZSHhBYN@qvcVJNsqQzNJwcd$tiFb&hVLrB&yIll
check all 680 strYCoKlPDFAKKU.nd$eh+N.XX.-vVMOTbC%yOtbrPq/waQ%-&$rTSWmRhQXQmJqnr%pmuqZFX%hFwHcY/MlrA&@-YbVjENmd&RVCs*QtLtfnTazFdp@@GOK
check all 720 hc.tPGiE+FPXmffGR&mxS/J-VcEMpP.ryaXu/Zt%yByajWF;r.YkSUXyiHKFxZtMiwBCNl.ZNx$%GjGeggCASHYvkVWhlun&Uw!cFYKU-EgFr;c$okRpzQoQ
check all 760 wWFVv%W!IFZP$BE!Q*.!ppa/Yoo/iQa&dNIdkjYB-Z-eGB+&?VC-l.u/NxFEY/nFM-Mw.nAk*?C&hF!HvNaHpRVqndslwUE$.wrWwHoRLdK.o;M+XLOOUBw?
check all 800 eekpyMQyCkzUYEB&/lPwmJn;j$YgHBgVDOjoY$c&ZuEs-?dzKp+q/kfZ-oaM;KPFgQA-gcZwntCbRiVYjmcJTuTWySM+$hH!YTg-wBIPZCgTj!y--cOHwflP
check all 840 nCiqDOO$rGGSt/OF;Veg.w&ivjeDU%BZ-MGU.A?e@qobufHGr*HjTxEcUauMOzFflInonmHWEEPR?@&EM?%@K/h!wRhB;Jwc&!E/R;Mvbq?UWz&faA-rZbOP
check all 880 Jz/agZqhReD;tUxlEwyPFPmac+MOZt$xpAlccHSWP;@k.oteO%af-kUiEv@%@$q;!%tZCrLkDN-U$PM?+XJ&kF$Vsjpn*sidPw*YUNnATZxnr$fr@/g$ycYm
check all 920 %++-fZvrivt!RxNvBeyRam;GXRaFM/IVR%IuL?kbGXhl$/*f+w-z$&UgnqfpE/*ab/VCzAKO;e-ZATSvJMrnJM/BSmAt@E!@/d&;Ujzn&&HrQyzPjhKFv-Wx
check all 960 ZXaZ@fJ?WjQhRfZ/xZwQjHcs+azztZGMhPAXC%vWRQQC!X$YyohGn&I;G-LdpXP%+-wr&VOuyigcbB!B!WVjDtfy$zXdvdsdV/*z/u*TyM-+/Ui$qM@va%X?
check all 1000 PMZm;FiUNmONUGfUKuhbPUmppeGfL-wLmulClN/TRCqKVK*TsDI$Oc?mRI.WPsV@q*sLvu!NxCNqTGE$HuvwTZhlkyfgk.$icrTQIDDzhCK;GKBekT.*@wZp
check all 1040 ArhI+RYTy-*Y&FrYhFpUD$HTnQoheDOv$*ZFDa*$OmjIJkhf-;TDxC*WAGUvluHYeOW?Nn$jutZPFtprOhns.vz+wLnyrZi.nn-foVBOnde?KPnlvVMTXRjG
check all 1080 GFtE+HO?g&TTIl+O!hC*DmLYJoYjui.KQ*eONlhYGtWxvHfW+shaYemPa;QTHLDdGt&haztaomyBHnYwvN.o;YslbyO;R&pIZAcW&gJ!v*mLjRi&!.uxyc.d
check all 1120 XiVZQet%rnguiSbEuHHWg.tnWo*%sguCC$YPptlmx;slev/UPslqropOLZNDiDJPVEwSRq%rVXFLrUPpCAK*G@-*hfnTYlEIYIOMLtQrbYL;vRYzMU$.MayT
check all 1160 D.@?w$wIuJVPSE%Ui;@&?;dzfC%vWi.$TmkkZgtk?HEjfyzZ$JOxyXCLBCvsoT+dQkDi%RDxEVw/wst/Z+*dxfTMlx/!FzcqkdKnEFGbEfIaOd*dFaE*kQB&
check all 1200 HsxCvfUIE%Quh!Ft@M$aeIGVT?SY+YDJYvdJmzDYWJvlfTSQ@mybWXBTnuwJCadfc.%*Bi/bXzrg$Ca*VAihb.-H-/?j?xEenJ-ELq!MDzTGtVjKJflu?fYL
check all 1240 itdrBaH.F;!.RwypTDFVfu$k&DvUS$HIeLSxC-pSbQrIgyvgIRneZh/aUK*oy$vLkl/%YEBJyZZ@vUM-Q@vRR$sFOPQpPqTHgc;z%m?H;-hMIpgPG*T*sdDL
check all 1280 yAI$cXc;eGuC+uosKs!WcOKuRxwtsjMX!np*GWQ@ehulbM+nk*rGd$VOZBhiy*ZvLrTqzSMcuZee*JqY;nJw/CLPun+ok@VPoiytzGr.dyKn!LlHqz!IBLNe
check all 1320 %sOnG$QsGvactoiW-QAeTYE?Spw+$wy!Ma!xYEG+GoDAcmjXraCmlyKXAZfLJue/f*doPAItYyiaRZGBURZ;IDpb;asm*dwDHDW/GwMZMdYDt*QnOeuVNku-
check all 1360 rDJGgy;Jy&cWyPYhq+h*hOHG@nIVwy?quwQraSkdjKkqEsaiUwrj$MX!xYc$rg.*/IEwO@e.iACldwvy/Mw-sWCxY.E;vfHDVrDwny&T&J.JCWP+AysH;TTx
check all 1400 Go?ZTzWvV?mcJiJ$iDG%ANThNrVmIsfgHlcg?ivQT?ILa/X@zrVP*?qZgDhzyDL;up*tjGu%RLWqgrXMwQfKu+x+@-xkTyOjByhuzlATJLVeRNIltZN$HVMz
check all 1440 +wKnUFdFoLc@d+-iDYrNI+oFY%vLlDzTlWE;?%dXbzdqz-U%pU+Sn?UF.lGySi%LYUGr+UIc*KAurNIW&egSiLMOmk*eZG+/xaF;.qOdt;hmltwlzSNKFJdY
check all 1480 wg;y!d&FlUGaAQc!lScoyn-nVF/mzgCfvlk*svs-sM.KpLnwFDgx*/Fw%QjBU;/rnucS?QPeB;;dd!-h-pa**-DOmnhaIjpngP.Tl$ccIA%aPL?&Li$CUQn&
check all 1520 xI!$VF.CuerIw!zCvI.TtIeZ/dRDAbuPJ&FPhv*qZbOg&-vhK?-$FcNzfkiN$+@Q;sEEMIS$qv?A$rspzE@!tprpaURv.gP/Cd.pX%.BzMSH-&B?FMXulEMy
check all 1560 vhlUWI!V*yuOeD%JBjPOF/IDhI%XtFj!h%Uq&wdh$-Y%CxcRB!c@$vfGmtkQ&a;SZ@uD+PfY%f.GW.GeMoZquynXh?hLvkjclTWZDK-trGh?VMedupjteSxE
check all 1600 cW?b!rRN%.Y**N;gmOUQh-uiC+zuok%mqiDhMevU@IfLc+LLNqQKYC-QkN.cu!Ytso%e*ihAVXjeM$$rVFW;@I$ERADK@oMksnM-u*UxryoAB$YdsrYsvaX.
check all 1640 @.MPisCg&j&-k@dynd@.DVWh;ihqpmQRa
check input 0 qOM3q3K3q3K7q3K3hG2O3G7O3G3O3G5O1G3O3G7O3G7O3G11O3G16Z1zK82hG75X3p3o3r3X7o2Ao5Z1+i79*67wSc29*15b11S3R3X3G3s3@3$3i3Z3G3S3L
check input 588 HL1e7b1xF3M191t-58%3r11%3v3.3m3A3b3U3kU2b6H1mx3Q188oh1Y3h55t3h11e3L3u3S3I3F3+C+1y7*1F@3I172qE73S3E24*E1y6G1Z1o6l3;19l3;19l
check input 1581 +27%3+15%3+11%3;
check rider 0 TjxJEGzIcXkS!vlkQIeKJ?yXuYvlvV-xVYpDzq1fu1Ay!JmYcXi*+bQPcMJ1MeLvkH@lHfqaWzkj?ryNpTs.u+ENFQE*+b-nmw-Hjpg*IyP1M-j%L$qXGnNv
check rider 120 &MS/+q&GUqv$qsnWtxuHc-MPvnT&s!wuUnL+Z&hlF?uJcnwLBkYblRpSoS!1nOHsiHw$*e*-%ojuC.mrM!FST-mAzjVZrOIEA%LfhyzVYDCkIz*ZHjNrzGRK
check rider 240 S*P*aWnahir%D/!JHiBLOV;@Ln$ik+UFRajFHh+lRYfieGOgr.erIRfaK1&W+A1SRsXxsBD-SFH!KEp%&FL@FeGT-HmSv;Nw%P*orGH!kirMe!&RN$TEFXmW
check rider 360 &DUYdZOrCZNfv+NH!?1L+.fXGv!l-;pIqEB.eiYznj;NMyJBJLXmT!DzqUT;xING!XdhxAYqFfFXkl$G*xF*u%pf.PcGi*dXN/on/DEMt1.XO@xs/Vn!cN*s
check rider 480 FrgQ@+Jo+LyGfXygo%LsKdLqP/NvjIZ!lW&/R;Xgzjde.@l1?OUZ-CWXAPNRQ.IWVjQX$fDezOaZ+e-w;v%G$Ju!NVkMcdxSmzD@QtgwoWQYk1FK-pM!ZA1l
check rider 600 P;eKY?DPRU1?suv%ujvWbc!iRUq1xNdRMiEKj/ZGov&H-K?Il+%aOvJqShJjGW1EAmvSspZokpRNSYGzadcG+Z!zL;StV%iZvNa;rcxv;Bit$;FcptSbP%vL
check rider 720 tBZDAkbAP;HPXsQlCIB-C%S/SCckOHbS!YPhuq@z%JCRNYlpjt-zTpnBbfNWziLJat$DXhFD.hVFgsokAalNmEg.H-1V!AmV1B.KaLUiT.-!Z&G+ixi?Bzjw
check rider 840 of?vDWxEQ&ygZe+vxzxW*f/xKDMRMvjrA$HDNtO*kZuMcd;%Ox*yR!ZnkC*q$T?;FlT-YqoGMRuEzwa@CDe1?j.V?HtlkDbGILvOStMBv%ODKe?Vobpnayby
check rider 960 C1$CrWYPiQzleKAdKZTuegHkBlait&/LGIEsD%nAsXt.Dg&MS!UHZdzrMyzkTuqaNsGejnzbwErdlItIUmdRCxevML/-yBiB&N%*o.JiUaEIDO-EcKz+*cmw
check rider 1080 ZBZiMzCQ+eZfCG%LqwSqmK$?UC&+xPKiHU+dz%nmqbcCOiz%k;DxK/eYu&Q?TNEzDCA;PemkuMuau-Jk1J1;hM&$ATg!XFa+h/YmEKUR-;+Se$bvwi?L$*A1W
check rider 1201 zpEyCmZMYKxX.HLebUKJ-@Z%pFZHlbNq&T+SFZDilLf%UB.IsO+Gc/l!&cysIfa$lVcPAzr-tb%Nb$fjKwAhO1gsLzGr1xQxRB+%+YhcAar/cTxhghdvXl-.
check rider 1321 syiBWFqYoCGm%L/QoN%SG-Im?%B1cbmhkGNEN!.D?&CdK@-OU-D1fP.t+YGZGq*cfXn&Pe?PM.gJGuGUhQgYwWQgtzjY;AYCK1mv-Mtg$@TjAflzkwm.uBy1;
check rider 1442 CgjwzTyYcTQk%ZOAqJxIL@dTvO?qC+&xmawnKLZrJEDIvDhqTL$iL%/an+sK1VMtyMoZPZ1bDaA?t@CaBWzRijG+qArWIpB!UH?@K/$;Acpslf&L+KPJEOuq
check rider 1562 lvywlaYeRs.qblOecMRl;U1&Qd/wfAWIQnHD?YBt*RwD%XEyOFEb@HdaQ!r1secQYCn1ey/%$yw/Q@ou$doSNZ.IE
check timing 0 bmkeyNWz?ZMCV&20zn;1*Mcnsx@bzV1plH%E%S1WxjN;dOuLzdEmleD$Gf/zY!klO;.$zViTkRD&d.rwta;UtFZ@iIDb+itGZRSKa&hy-Mq+dezU7x83%Z@O
check timing 225 ANxaw+GULkDITFZRsk1QVoP*ifPNsMxJpHoX%nlPfkyqmO*JXNvDPHeQinVId*QH+Z%Dr-OXYPOQ.Sgr%zBVFJwjf@g-17x149VW%KXufXi*%m.rA$ZPFJSg
check timing 506 -Fw!S?xXGUw-&U+$ieUC?nYQUYghABkDM!TeGqyN?RaiLvWqHav&OEklL+G.Bkj*oOdnrqIQPX21C196gQaLgRKmG%VAJimrQx%xTdTtdIcU*FwZi&Net+;o
check timing 838 rBasx+%uTifIBoROPmBRuDlZGkERZXnNrv-DRoaMqby!GPasUNZbgt!z21D193cunNB*TvSua/Rv?HBDHpoaXkzLOUjPQCuV1&HtpEKvBqRjaJQ+U@yZ$rVq
check timing 1167 fzfgxnEfg;hYdnGVmY1sXLlrOZbsSx-rb-+.z!21M177CgJ+OJpUEwSiUxnRHztgjq*v!Z%tjha.RZgbp/*NC-qND-fX-yY!@f.?UG%1Rror$+y?AemXBxfx
check timing 1480 *wD.epB*batxn1FSIowM20GFasRxO/RkCS/GmJH-$dYwREBR$;gRXege/JVgSb1Mr;W@Knq$!ZxGc+gbIbx$bRpXmLwF;PFGaW+cBypjeAzxKDntxkIlnPN
check grabber 0 A
check race 0 ;f67H67O463P313Z310E293s129Z
end bc2d189416a99344
