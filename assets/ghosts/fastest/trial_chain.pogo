pogo-replay 2
recording rules=2 ticks=1668 finish=1668 carrots=0 facing=0 marks=autopilot
identity name=trial_chain map=7fff1ecf99425848 tuning=1b33dbbd1ffb509e inputs=f5a36808084d61f1 ode=bb85c73917633a6b seal=fb20f4e4417d8bc3
rules 2
level trial_chain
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

13 move=0,1
55 charge move=0,1
1 move=-0.1,1
4 charge move=0.05,0.95 yaw=4
12 charge move=0,0.95 yaw=3
52 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.9,0.1
4 charge move=0.35,0.65 yaw=0
4 charge move=0.15,0.85 yaw=359
8 charge move=0.05,0.95 yaw=358
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
1 move=-0.1,1
4 move=-0.1,0.9 yaw=1
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=2
64 move=0,1
4 move=0.05,1
28 move=0,1
4 move=0.05,1
3 move=0,1
13 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=5
4 charge move=-1,0.1 yaw=7
4 charge move=-1,0.1 yaw=10
4 charge move=-0.8,0.2 yaw=13
4 charge move=-0.4,0.6 yaw=15
4 charge move=-0.2,0.8 yaw=17
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=18
9 charge move=0,1
1 move=0.05,1
16 charge move=0,0.05 yaw=16
56 charge move=0,0.1
20 charge move=0,0.15
4 charge move=-0.05,0.15
4 charge move=0,0.15
4 charge move=0,0.2
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1 yaw=17
4 charge move=0.05,1
12 charge move=0,1 yaw=16
4 charge move=-0.05,0.95
1 move=-0.35,0.95 yaw=17
4 move=-0.7,0.3 yaw=28
4 move=-0.35,0.65 yaw=30
4 move=-0.2,0.8 yaw=31
4 move=-0.15,0.85
4 move=-0.05,0.9 yaw=32
8 move=-0.05,0.95
32 move=0,1
4 move=-0.05,1
40 move=0,1
4 move=-0.05,1
17 move=0,1
3 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=35
4 charge move=-1,0.1 yaw=37
4 charge move=-1,0.1 yaw=40
4 charge move=-1,0.1 yaw=42
4 charge move=-0.95,0.1 yaw=45
4 charge move=-0.6,0.4 yaw=47
4 charge move=-0.35,0.65 yaw=48
4 charge move=-0.2,0.8 yaw=49
8 charge move=-0.1,0.9 yaw=50
1 charge move=-0.05,0.95
1 move=0.05,1
4 move=0.05,0.95 yaw=49
4 move=0.05,0.95 yaw=48
60 move=0,1
2 move=-0.05,1
2 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=46
4 charge move=1,0.1 yaw=43
4 charge move=1,0.1 yaw=41
4 charge move=1,0.1 yaw=39
4 charge move=1,0.1 yaw=36
2 charge move=1,0.1 yaw=34
1 move=0.25,0.95
8 charge move=0.05,0.95 yaw=26
68 charge move=0,1 yaw=25
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
3 charge move=1,0.1 yaw=26
1 move=0.4,0.9
4 move=1,0.1 yaw=16
4 move=1,0.1 yaw=14
4 move=1,0.1 yaw=12
4 move=1,0.1 yaw=10
4 move=1,0.1 yaw=8
4 move=1,0.1 yaw=6
4 move=0.7,0.3 yaw=4
4 move=0.5,0.5 yaw=2
4 move=0.35,0.65 yaw=1
4 move=0.25,0.75
4 move=0.15,0.85 yaw=0
7 move=0.1,0.9
1 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=359
28 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=357
4 charge move=1,0.1 yaw=355
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=351
4 charge move=1,0.1 yaw=349
2 charge move=1,0.1 yaw=347
1 move=0.55,0.85 yaw=346
4 move=-0.4,0.6 yaw=330
4 move=-0.25,0.75 yaw=331
4 move=-0.15,0.85
8 move=-0.1,0.9 yaw=332
8 move=-0.05,0.95
12 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
7 move=0,1
9 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=330
4 charge move=1,0.1 yaw=328
4 charge move=1,0.1 yaw=326
4 charge move=1,0.1 yaw=324
4 charge move=1,0.1 yaw=322
4 charge move=0.9,0.1 yaw=320
1 move=0.2,1
4 charge move=0.35,0.65 yaw=313
4 charge move=0.2,0.8
4 charge move=0.15,0.85 yaw=312
4 charge move=0.1,0.9
4 charge move=0.05,0.95
8 charge move=0.05,0.95 yaw=311
24 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.3,0.7
4 charge move=0.2,0.8 yaw=310
8 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=309
56 charge move=0,1
1 move=-0.15,1
4 charge move=0.1,0.9 yaw=313
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
20 charge move=0,1
4 charge move=0.4,0.6
4 charge move=0.25,0.75 yaw=312
4 charge move=0.2,0.85
4 charge move=0.1,0.9 yaw=311
12 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1 yaw=310
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1 yaw=311
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,0.95
1 charge move=0.05,0.95 yaw=310

event 1 bounce default
event 69 bounce power meter=0.57
event 206 bounce power meter=1 combo=1
event 392 bounce power meter=0.73 combo=2
event 553 bounce power meter=1 combo=3
event 739 bounce power meter=0.63 combo=3
event 890 bounce power meter=0.83 combo=3
event 1062 bounce power meter=1 combo=3
event 1177 bounce power meter=0.66 combo=3
event 1330 bounce power meter=0.51 combo=3
event 1471 bounce power meter=1 combo=3
event 1668 finish
pose rider position 0:-2,0,20 1:-2,0,20 10:-1.62,0,20.37 21:-1.17,0,20.67 32:-0.71,0,20.8 43:-0.25,0,20.76 54:0.21,0,20.55
pose rider position 64:0.63,0,20.22 69:0.83,0,20 79:1.5,0.04,20.81 90:2.24,0.08,21.54 101:2.97,0.13,22.1 112:3.71,0.17,22.49
pose rider position 123:4.44,0.21,22.71 134:5.18,0.25,22.77 144:5.84,0.28,22.67 154:6.51,0.26,22.44 165:7.25,0.24,22.02
pose rider position 176:7.98,0.21,21.43 187:8.72,0.18,20.68 197:9.39,0.15,19.84 206:9.99,0.13,19 216:10.81,0.15,20.11 226:11.64,0.17,21.08
pose rider position 236:12.46,0.2,21.91 245:13.2,0.22,22.54 255:14.03,0.25,23.11 265:14.85,0.27,23.54 276:15.76,0.3,23.85
pose rider position 286:16.59,0.33,23.99 297:17.49,0.36,23.98 308:18.4,0.39,23.8 318:19.22,0.41,23.49 328:20.05,0.44,23.04
pose rider position 338:20.87,0.46,22.46 348:21.7,0.51,21.73 358:22.51,0.65,20.87 368:23.3,0.87,19.87 379:24.17,1.14,18.61
pose rider position 390:25.03,1.42,17.18 391:25.11,1.44,17.04 392:25.19,1.47,17 402:26,1.7,17.92 413:26.89,1.97,18.77 424:27.78,2.23,19.45
pose rider position 434:28.58,2.46,19.92 444:29.39,2.7,20.26 454:30.2,2.94,20.45 464:31.01,3.17,20.51 474:31.81,3.41,20.43
pose rider position 484:32.62,3.65,20.2 493:33.35,3.86,19.89 504:34.23,4.13,19.35 515:35.12,4.39,18.64 526:36.01,4.65,17.76
pose rider position 536:36.82,4.89,16.81 545:37.54,5.1,15.85 552:38.11,5.27,15.02 553:38.19,5.3,15 563:39.03,5.79,16.11
pose rider position 573:39.86,6.3,17.08 583:40.69,6.81,17.91 592:41.43,7.28,18.54 602:42.26,7.8,19.11 612:43.09,8.31,19.54
pose rider position 623:43.99,8.88,19.85 633:44.82,9.4,19.99 644:45.73,9.97,19.98 655:46.64,10.54,19.8 665:47.46,11.06,19.49
pose rider position 675:48.29,11.58,19.04 685:49.11,12.1,18.46 695:49.93,12.62,17.73 705:50.71,13.21,16.87 715:51.43,13.87,15.87
pose rider position 726:52.14,14.67,14.61 737:52.84,15.49,13.18 738:52.9,15.57,13.04 739:52.96,15.64,13 749:53.6,16.36,13.85
pose rider position 759:54.24,17.08,14.55 770:54.94,17.87,15.17 780:55.58,18.58,15.58 790:56.22,19.3,15.85 800:56.86,20.02,15.99
pose rider position 811:57.57,20.81,15.98 822:58.27,21.6,15.8 832:58.91,22.31,15.49 842:59.55,23.03,15.04 852:60.19,23.75,14.46
pose rider position 863:60.89,24.54,13.65 874:61.64,25.28,12.68 884:62.4,25.88,11.64 889:62.8,26.14,11.08 890:62.88,26.19,11
pose rider position 900:63.74,26.61,11.99 910:64.61,27.02,12.85 920:65.47,27.43,13.56 930:66.34,27.84,14.13 940:67.21,28.25,14.57
pose rider position 951:68.16,28.7,14.89 962:69.11,29.15,15.04 972:69.98,29.56,15.03 982:70.84,29.97,14.88 992:71.71,30.38,14.6
pose rider position 1003:72.66,30.83,14.12 1014:73.61,31.28,13.48 1024:74.48,31.69,12.75 1035:75.43,32.14,11.78 1045:76.3,32.55,10.76
pose rider position 1055:77.16,32.96,9.6 1061:77.68,33.2,8.83 1062:77.77,33.24,8.79 1073:79.05,33.53,9.4 1083:80.23,33.68,9.8
pose rider position 1094:81.53,33.74,10.09 1104:82.72,33.75,10.2 1114:83.91,33.74,10.17 1124:85.1,33.72,10.01 1135:86.41,33.7,9.67
pose rider position 1146:87.72,33.68,9.16 1157:89.02,33.64,8.48 1167:90.2,33.49,7.72 1176:91.25,33.27,6.91 1177:91.35,33.23,6.86
pose rider position 1187:92.35,32.68,7.72 1196:93.26,32.19,8.38 1206:94.27,31.66,8.99 1217:95.39,31.07,9.49 1227:96.4,30.54,9.8
pose rider position 1237:97.41,30.01,9.97 1247:98.43,29.47,10 1257:99.44,28.94,9.9 1268:100.56,28.36,9.62 1278:101.57,27.83,9.22
pose rider position 1288:102.59,27.3,8.69 1298:103.6,26.77,8.01 1309:104.7,26.15,7.11 1319:105.64,25.5,6.14 1329:106.52,24.77,5.03
pose rider position 1330:106.61,24.69,4.99 1339:107.27,23.96,5.68 1348:107.93,23.22,6.27 1359:108.73,22.31,6.82 1369:109.46,21.49,7.18
pose rider position 1379:110.18,20.66,7.4 1389:110.91,19.83,7.49 1400:111.7,18.91,7.42 1411:112.47,17.98,7.18 1421:113.17,17.13,6.82
pose rider position 1432:113.94,16.19,6.26 1443:114.7,15.25,5.53 1453:115.4,14.4,4.72 1463:116.09,13.55,3.78 1470:116.58,12.95,3.03
pose rider position 1471:116.65,12.87,3 1481:117.39,12.08,4.11 1491:118.13,11.28,5.08 1501:118.86,10.49,5.91 1510:119.53,9.78,6.54
pose rider position 1520:120.24,8.97,7.11 1530:120.95,8.15,7.54 1541:121.72,7.25,7.85 1551:122.43,6.42,7.99 1562:123.2,5.52,7.98
pose rider position 1573:123.97,4.61,7.8 1583:124.67,3.79,7.49 1593:125.37,2.96,7.04 1603:126.07,2.14,6.46 1613:126.78,1.32,5.73
pose rider position 1623:127.48,0.49,4.87 1633:128.18,-0.33,3.87 1644:128.96,-1.23,2.61 1655:129.73,-2.14,1.18 1666:130.5,-3.04,-0.42
pose rider position 1668:130.64,-3.2,-0.73
pose rider meter 0:0 13:0 68:0.57 69:0 166:1 205:1 206:0 321:0 391:0.73 392:0 489:1 552:1 553:0 678:0 738:0.63 739:0
pose rider meter 809:0 889:0.83 890:0 987:1 1061:1 1062:0 1113:0 1176:0.66 1177:0 1280:0 1329:0.51 1330:0 1427:1 1470:1
pose rider meter 1471:0 1568:1
check all 0 MBhQmFyJAfWcsK+x;a/pRg%hSsSl-NSg@bCDdEw&HXf&/vEYMKuRg&LG;KnB!.QYY%;jSb.A$&H&XPt@!/@L*ijJzwr@f!MZflblaU+U$Xwl?*TEInEkHbMM
check all 40 !fUpEphGvxGlDuDws$Fh@WwrD;IsYvsd-w.aBUgvAMCOjPtcxTLGjeWM?cE.!BpSDvO@!Io?NuaH&HzcHtlcrSXvwbws*jmMRcOgZP*bKGgSdjJbg*EMqpWq
check all 80 gXBjVs%APvb-mmXcaIAIr@h;zxV?kiNSKDZ/uemvQlgnju$OJ;N?%C;UO+QdXdWFWYquIJIeel$q!GFgrB+SIl?z-ChTP$vNXy!lW.WoImUgUQiOKj$URoan
check all 120 YCZkTHyIz+Mw$jISpPpOeRqUG%n;o-jD*fAHXU!MmGdFv!x$iTLP@GBrnykWc$NeWx!l.j/cUrRjz*SRMhDE@f@;N.$csD$mPkKwpUpOUyONL;hmX?K!pm?*
check all 160 sD-Z@TPKSNzsgUydNGkNYn@;O*.hKY?iPvj%G%.-w?yyy@h*uvXaZylmywEIFW!.zeuNhrVJX$aX&dLP*bseCO&lLI-r+gvXTg!mspD$&MW*nO.LYrdyZtdL
check all 200 %CxbKTcRA!Z+?ZIMWlLfRG$gAjVvaJoKULwAo&LymSPaUPM%yn&GqfRWvtAGuJHMJU.!.lBs/UNG%YKNdP&$Xaq%ZTwwrvTD*oTCX-ohRjDu*lVRx!.nPct&
check all 240 uMzx@PFCKzs&&sNpffkDKbJbvo@urYIPGlMB/nKC-QFU%pRfwOCDaarmvcyAwYrPWmpRSYCl.DhV!o*ZaK!A-N?WKhnGj@-ZxLc;d?Muvb;ioMNgoS%Q;xp&
check all 280 *-Jw*-RT&!%MfRFUuymh?vG?@Wy;e-FKupW@?zekxRGeR+AFjLP*PBrfYzGSOV*&?xJHTdRMuwysgTD$&@/!$fqFxUaAoULWYToygg-ZuSIQS.cAWaqTGfc$
check all 320 a@.!cJbYz@o.pzYWNUtlcmwtj-xNW&LqBuo.o&XIytY*P!CdnR!&ITBMiwC&ShqAYRsLBkQsCcpwVTT-!UORwnytqcU*grebKf@*nMF;WMR;J-VBBIjQinVe
check all 360 U@;jjEbSWr*XpOhKdalEILWjDNTrUu%Bjeb@L.zvGynvEv/$HCCFBBdrnoRh;WmKriLbPJ?BWs$PVV?O;zZZSLScRWdgHtEeV-WjrRln!KzfG$kGsI+&ybDF
check all 400 %FOA&!W$P+nhynID?wBflb.Y&NTH&Zp/oNMBqQA@?uXgji$NQOPSkMf.Y*KSAFbJrDmtrDAa?rxLHl+L?AYmzVoZf!@RuWLUdWsZ@osxhfKftCeTYz?drUX?
check all 440 iGzYdAPz%G$?lOJnH&ohXDdj*JS+btoj?H/vQneQgX@.LHuip&pY+c&wPxhPLeACpGIQqQM*d;K&BBlSkz&XLS%MLymxh.uWMAaK%&AoyrSMbwt*AZOpwYoJ
check all 480 veOTOPofpJ/*SS;HLVHi&YQVYuTZ!LoDkhk!bU$/*nkyRu.JByZcAVI.rj*oqok@hBjJVSJ!!BBO;BlTKShOaoZD$Dc-&Lqa?%uYhlCe+keozur!hm&QHxfA
check all 520 YuDBpjoO**oH/Jzu$d?T-.hBRQ*?AhJMnirXOsbs&-koe@INCsHyufRG$L$?FnNe-?L-Mql+fMZuqL*/?DbY&v;sNjmmtXBwboAyRIAMK@/WyuepKirn.nI&
check all 560 mmLk.+WLXeQszJESfK%*P//XWHMcecKLChcSDRBI@V.R;ASV?O/LahVtEu-l/dfp!zgBAIIu$ngJN$X@Hz@IQ/KVYtkRmOVxq*X;woqJN+P&jcupexK.w&cN
check all 600 uqENpdZWcoZQ+hvX@uv@N$RE/RhiTDpbXsw+tmesdN&HxU-cjCvTHE.TuS$&VCW?rgR*DPudoUSWpnJjrE$eXGRqvnV.Q+qJtnarzf.!xEfASQhvFumq-seT
check all 640 P&ULfLr&obAU$yGzwHEAuWRk-/CKf.oXuY/IA$$A/O!wHRCnID/MxQuLN*TFybkSQmJhOnIE&bXD?hYzuLgSu-fUMQr+BHyI&auz@n&s-bRqe&hsgv.Z%&N-
check all 680 jBYcFe?aiHE@vz!Kb!gZKCjALIs&cYFkznGHYWgB*JCyHTBBHdvPHwGdlfpe@L-d/o!ptZIINcZhhVagSG;OcVXb/pZ;dUC%KwAqvD$/;eBDZj?CT!a$mLxd
check all 720 TCTmFjJR;!ss?n?Bb&$YCN!Z&uQCl;*LUSPGCCGq*MzF!Ozoyugs@/Fd!%DL&swVHL/*TwQ!txOsbhbOn*.U*Gg;gFGH.+X$uicrHmGZoDt?SW+wjexJyy;/
check all 760 NNFRfWuEGIOZrPqPkq/u;hsJJa.dUePiHgS;CBDXdz@nCGAE-QMunqzuS.PH*!HFk?Uy;@kg%HENIsYfPfcIemaTo@o&JBMlxI@&ZFY&bdLL+qDCRPoxXwu&
check all 800 PgFzkMiW-Ei/kX@JT/zwEKEoEapbDZQftAOWvU@nnn.dH*&PAcBmaGMMWyKEN/Ub!nQ*DTaIK+OrnmaZFz$.WL$mO*LACYsMb%D$LXuKIdriffO&W;SLfG+s
check all 840 %X+CaJmsiduaLSUq-v;@uOvxYlIq%OcY@zkWrSxaIZHVYuvPi+b$P@QfWaILQqotiuUhubPDK*m.ptWW!WiN?kSr;SG$uEWivmvIS-zS+xvZlJ!$cyNUMl+*
check all 880 C;vLffCF!Vt@FL%zxExz$&t&WvQvHhIshEGu-HdGU@ypmreCRXVRx@NB&WZ;.IwuAUjCAU!KmJV?BB$ZNboHHFlDpJhNntlCQla;&QMxkPz*scfsiMWG-!@/
check all 920 V?YQDmNXX*fx.cLOihzdwnp?UXwFCSTPeX&g?JGDGC%BuGVZBJ@ASv@gQHeBn-holn?FQ/XtqfeYhbcpYciF;f$JqN/yOrKAGcv!iCcuop-TvdmvCpVy@$yu
check all 960 QRCfc*/IP%vSuTzAlnxWLoomTHsHoZA!j/hNguAppEeGPotYSbSv.lcrLLPX%E$opb.+Wlux@CtIBTzicdy?+TtaU@iwwKKcVMjg%.Yxmc;XYhGdmvYAObP-
check all 1000 @hWGm*WPqgr;rOfa/XYvB?SCl&.m;YDGl!B%E@BJEDGXqzq$lNfkg@ykIx+/cxVf/l&$gyQqfW@PxLkKm*$F*.w&oMemvTx&bRjaRP*/btg$IJLUn!YyFhJ*
check all 1040 fiz/?NyOskOM!z-$oNGt;M?nP%tzd&xJ%YXcBl%P&WL+XvamhhRq-feZOqc&XOGKxNpku@/$fS+HSGwiVf+NlLPys@Dvj-;MM;KtNpu-Td!Icf!g!&c%khXm
check all 1080 IlT-&@wA?jyUd;PIx!*I?dDn!Td%QCeipRvb.ZI&OYJJFB;nEjPybz$pOxnWHVPnAp!ggPyWEg@/ZGvZCGSTN&?wnUopeqsEUVjHtmEswsuHL-sW-UZAaHnZ
check all 1120 ;wvZWg%l/Gs.&/HiYcbUCL-CSAPGG%&*Wx+&QnU;WJwhP%Kn.q/tCQZbcdQOSXzK!-%mQjYJZNZaYMOg@Zt;xylR$Tp/oEpIjsrj?rM$J%OcCTwKf?gi;/uY
check all 1160 RJ/XRCjTFNGO%JC$cTxNuG;amF?MGiWapNfqWLaoSF.-lw&ZwxNZVzNgtC?O?&twrPpIJRNjT*mWXfBN-Wjjf@;yYJ/ye.D!uo!X?TmjKuI*Yuqhw@gdAfWj
check all 1200 $VTt!kiHh!iKhW.l;Ui-knbjlOZlzOqB*KdMekSCxsPhcw-HHwMeKRWXTaCLrUBcBp?ocFffoAwOci*m;HfkT!iZHu.m@!HNiMTzawYSprYxwoIpXn@nkpHk
check all 1240 qGlsFaF*ZDHhYGS%QrziWWbf.sC-vAv.FBmd*.ofc$vKA%!zSqXxOJoEVC+*x-Sn?UmJ!NEENhl.J/XShWbVyJ?HgPcOlwwvBcawS/nJNjnJLeU*l-HGgZi;
check all 1280 J-G@Sv*+-UA?DukNjL;?SJyamszjVXURxc$dkZXPx.dConb%/?y!msvmqG;*r!I-pDEd$lxjWkZDJblGZvlIV+KoDJzocL!*alMDBooD.big?YpP?!jTEHDZ
check all 1320 MuKblcd+yWyoe!&RUGaSNpbZTKnE-FnO!fD*.r-SG%QLsJl&x$FrU+Fh-JFHZmfpho?cnE@K+@w?jC$nF@I%BqtOow?bKPsohvb?-cM+;osFyZ@AVFMJEMzF
check all 1360 .EY;RzbLp$OjHm+J.yytN*&qZvouV&EJabzucE%YEv@XqPtqJ?@FxKxvU;*?Ch+gO+veBH!*VaHwbR.Qt&meSEA%ZFLgbPQQRuG%yBXOlS/PaUDJ.m$aNBws
check all 1400 D$tc++dMQKVsnkNp&*OTuvRurkWLz%VCMzIUYhK*CItsNrc-qRHm?fZCzynyrtiDp*E;zHoolm$ONLrIuarrUj@D$bWr/LiG?tgsbQ**IdtGbvI;Jtrs.+Eh
check all 1440 P%LbERjNMhCGHKKKX$fr-hlgrIBDqLfQYqW&ucXSARiyyYxFUfLUasHXZQA+eiEr.%fFSE%NtjjOn;**i-b-.*gu-Wwrf/YpCseD-f&zaZRi$QcF&p/FXGUt
check all 1480 VkaqDnlQeS&YelfiWXX!FBZIU%OZf/YuwB;oppHZ@IPiGTOmthuK@rtt&uuAyppTNf;ccvDaeU$Mh@UA@SkyWRDbOt%iVY%CaIW&!@J;upfoKRVb%+T?-GfI
check all 1520 OjSEQxKyLC&ZVQgA-F;.hqVMuyZCnFGSlWUoeQfDLvhafF@SY%PfeX%jyKW@J$V.z/Nf*adlLsINL+X.*ptkasUUVxLVIVyrypCSYi/EtTc%Gb*@U?D.Nlqs
check all 1560 ?ooKNbPIR?QPCKk$rw.enbxjpl!$uq/KFdkrvOYnBtwshvAruYPhNH+%xmYEv&*bGs&EWSCpz;i@G-VP&YXcdJRRZ@oyyW!uXwz!gWgbZcBtsGbH!cg&xg$$
check all 1600 r!bu!DZMkJMsJnrTNqKbLKIp?RPtZFia;+ZMc!vH&tsYffUYR;S/Awwmw-@?rqIPl?vxn-+!++ZvKJmps;u.qSbXj+X+nQmE-oQQBNv%lAVmTjpMGAmp-GDr
check all 1640 GkPY?BbRnkh.*/Gb;yyVmdTdAFjKl*mNA+oIxgwig/XgkiZfArD?WXrTot-yEFGyHhMdPrYSJDEM@Vt?qUlG?++
check input 0 qz12sZ53MSM2F11I51d3a3w3F3G7L19Z3L19;F3Z3V3*63n3*27n3*2Yk11v3k3A3U3@3i3E3V3K3V3z3a3P8&cp14M55*19M3*3F3O15-3k15E3O11G3TO3N
check input 562 v3l3o3D7d31C3d39C3d16+x1r3x3&3E3r3%7g3Z3z3N3Z3U7A!%3A3x59R1/bP23b3P11b3P7C3K3R3X3q3/3q1o!z6v67!3v23!3v23!3v15!3v7!3y2oc3&
check input 1071 t3x3t3i3s3v3o3u3T3a6&.7e27h3P3$3t3l3i3D1RY3v3x3X7n7z11m3z23m3z19m3z6Ue7O3e7q3J3C3H3&3C3c3vgv2R3x3c3k3z7o23z3o3z3k3Y3M7b3z
check input 1471 q!3C3Y3C3Y19F3X3x3i3z11o3q3P27Y3P19Y3P15Y3o27q3o11z3e
check rider 0 trq*fBr1G.HIKgIhlaZkcQZFKhc.v?H*nXxNgUqGwvoT*EuLabMDlarjnXjlM%IJgrgiloCPYizozLUYj?YUCI-UhBTyYi-hkfoq;QG+LSs%KsodOUip*g+s
check rider 120 &!mz/JC$qA+&*iOeThXLZHnKtV@ZNynvDEragqgp1cYH-!b1QwlBDZUKaKonG/!ZcOyYd-GZAM+P-%?bSTPaSJVIM-fWqyCDMXSV/JS@-Rjyenw1Mvt/Sa%z
check rider 240 nvj-bpBAaPoab&T+&XQlbLmB@vy$IxB1ockiXV/LVg$toq%I;PB-%NZaEQH%@fDc@ED-/lyNEQOWIxPTyLy-.!%VJl*iD;YKG/!NxXteklegaPWcIjwHwIiQ
check rider 360 by1BiwB-V!RrZQDXqXdjJHaON$ybIJDAiBVuXSvPmI@WNYZNGOAXa/@TsPa/UoRaL/-Z@tO/kAJztrOliwa$FvHQ$Jea/I1bdl-IOWT;U@kLEFZMVeJzvFz!
check rider 480 GK/kIrvfEhScyNQrx+IO;c*rlzDKJ+bARLh-panEFCD;SP;zAFi!RnemcYU-YbMWaI$mPDx$foC@%nfqYkp1y$wNLWZAJ*Tf/dGiF!LFS.EGWHbkqN*N*@Ir
check rider 600 VB/i&UntBluhUMb*S&-VJ*N@lcWb.XCrkPKx;-wiT?cmHDcI+ygc./cN.ofXgf?nTbFWHivGO;uVPE?C!HvrnZ/zgRWBKzI?Fv.jc*v/tnM!c!I%vuapXvEd
check rider 720 lDAFmt?LEClQr+bYNJ@eJlVrLhbv$p.&wTfhJH@DFMsdQE/dAzOMUM*RI&tqSikCQOipA?q+tFKSEZedL&jSVDZCd+YZV-&rTlUSJKZVwbh;?*Af-BJ&N.cD
check rider 840 UbrFHCbuFQMXGfCV*olx-LRSorJ1K&!WpUY%jAg?/oCGuicSMIsWMSuQaFs%+CRLKOgBUE?GHvZlK*ucOz+&@RNWEf/@$UpjPo!tbnfNnsy/oZCrj/bmQ./h
check rider 960 rZkvU;FIpgXJC/R;g-UzkKbQackx*ImfVcgvMEXRhP-h$qva%oytxMTZRLFmQClyIq.uF+Fp+qIZdZh.UKFJLXdTwLKGC@IG&Lyd%*ljGcuhXe%$LYfm;X$T
check rider 1080 M;%N*PBFXcTvb*a1w$e@N1DmMPCapIqYxs?.Uuy%NOyd!ZPVJUryLTJuj/cL/.FDjDf/hE&edeq%Aco@ATi&kHZnhQrcLd!DIjSBKe&rE&rk$LCsb?g-Wd-v
check rider 1200 FN+rI%HtkEob&L$@L%qDBlgZk/;.kW-GsS@gmk/?%O@AtEWlP+R!IpiMTWdyGN.Ci?+KBjWYwNlr;M.RYF@R%RhuQtfRzgCMG*eSpMmIPrc%rN1F&?X*Pf1R
check rider 1320 lm@-.eQuE%hmWDt?Z.nHMQVjoDUPQ;-.-JHetiUL?bXV;/-FHYEij%of$ndBXPYV!lPRPLQGA?Cis&e%IMYnME.FI-;FgeMAhIg-Z%YqesNMsq.aKf-g;XF@
check rider 1440 dG1;VmvQOsCRIBaE1cQ*%d&mG?P1$hBiwG;uMjvbvh&clca&oJ%@oPUTS?E!w/SqgYDcDHvHlEs;!S$!?;HWIYjosNYDqteyVnsbzc?hPktKUu;QdHxGL.IC
check rider 1560 jw$*YfPF/p1u!ai?c$uvPTVvUE$G-GZes-hAFY?K$D&A@pyjTMOTXgT!i%cEi1fVs1bsM;v$Sh!lnPSaT.o/imL*DUPSHy$1fp&+iGEB1-Hus
check timing 0 bCREgO!nD1C&vF!EA$pxI;O&OsvipHu!a@xMO&RUq%RGgK%oiaxAjFn%r;%aI-bBK.?T*REOcGQsi?Sw;e!stxTSlVLy1mdjXtzZU+jLgN?FRDf*GAIrQNdx
check timing 120 zs.bSm%AMBS-sfDYTV$UBECERu+CUWGuFo1*dfDaS!PvWq40?115IzdR.vmcpFwIO%+C/-kqwnpIkqXcoyDmhi+ZDVMB/YNUgVfMy!VREW1fwBfnayJUboKu
check timing 390 kXiu.RIWtZuFKgSePwI.TdkmA1s/$guE$HrHKsSW%b/QBMr-UqX1e1cIikhYIB+o1sN@jyRclS1Zx+;HyekeahCEwcrFrCv$scL64%125oUaMf!ejHCRAq+l
check timing 694 esaL!W%fhHy.ZinjpmNnuYus!cUeX&pfENcziF@1*WJUp&70gDtYEbmf+RGMrVwgOdBONWZiCsPFwprJ;%1Fvibx*;yOhbS-pMhj&c*sNXY%MiZFiFyqHrsl
check timing 882 N+Kug;VazNOfCDKDOJ?pjqJAiVcDt/ONEfsw+nJP@HhQxotybH&e*kr&p1*@q+AChlEVARgDEeIHWRhCdX+X!WFRwF%L&?dR*W*xKmQUY75Q51Wz+ZfEGZWZ
check timing 1124 bLW.Z@+%eL;iVLx*T;QGyObgA$mW-oONDOs*XvJiy?;mGVk?cOtF@?103eQl1YNVyf$yYUQCrpvD&p+Ls%heGzxU$fFPjdHbMI.vAM%nuAaUQ.ND;l&zB1.C
check timing 1344 brVxt*NIr!HYI+1@PYG.hHgvVh@+bIr$.pG;1cNH+!Dn*;FfCVML%AlMjAkIMp?U.qUOa&IbeUVcyg@gy&d44z1%OX;XtLWvlfgLQh%HuD;tYO$d;sRcaq;@
check timing 1506 hWgNgEyGwXsHnbeCnp-UEmwCP+uMy+b1pnW+SZj/krt!1;zewL;d*WJO%LvP/T
check grabber 0 A
check race 0 is67&136;185o160b185-150R286Q152T140C196d
end 7ad5732ca45fb4a9
