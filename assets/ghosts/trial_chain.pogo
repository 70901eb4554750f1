pogo-replay 2
recording rules=2 ticks=2069 finish=2069 carrots=0 facing=0 marks=autopilot
identity name=trial_chain map=7fff1ecf99425848 tuning=1b33dbbd1ffb509e inputs=91bf12896633fe1d ode=bb85c73917633a6b seal=d50ac372ad4b427e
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

1 move=0,0.35
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.7
1 move=0,1
4 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
62 move=0,0.05
62 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
53 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,-0.05 yaw=14
12 charge move=0,0.05
3 charge move=0,0.05 yaw=15
2 charge move=-0.2,0.9
1 move=-0.2,0.9
4 move=0.05,-1
4 move=0.05,-0.15
73 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0 yaw=23
4 charge move=0,0.05 yaw=31
11 charge move=0.05,-0.05 yaw=34
1 charge move=-0.3,0.8
1 charge move=-0.3,0.8 yaw=35
1 move=-0.3,0.75
4 move=0.25,-0.95
4 move=0.1,-0.1
60 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05
51 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=43
4 charge move=0,0.05 yaw=51
11 charge move=0.1,0 yaw=54
1 charge move=-0.35,0.9
1 charge move=-0.35,0.9 yaw=55
1 move=-0.3,0.9
4 move=0,-1
12 move=0,0.05
4 move=0,-0.05
61 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=47
4 charge move=0,0.05 yaw=39
4 charge move=-0.05,-0.05 yaw=32
7 charge move=-0.05,-0.05 yaw=31
1 charge move=0.4,0.9
1 charge move=0.4,0.9 yaw=30
1 move=0.4,0.75
4 move=-0.25,-0.95
4 move=-0.1,-0.1
20 move=0,0.05
4 move=-0.05,-0.05
49 move=0,0.05
23 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.1 yaw=22
4 charge move=-0.05,0.1 yaw=14
4 charge move=-0.05,0.1 yaw=6
7 charge move=-0.05,0.1 yaw=1
1 charge move=0.45,0.9
1 charge move=0.45,0.9 yaw=0
1 move=0.45,0.9
4 move=-0.1,-1
4 move=-0.05,-0.05
73 move=0,0.05
19 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=352
4 charge move=-0.05,0 yaw=344
4 charge move=-0.05,0 yaw=336
7 charge move=-0.05,0 yaw=331
1 charge move=0.5,0.9
1 charge move=0.45,0.9 yaw=330
1 move=0.45,0.7
4 move=-0.1,-0.85
4 move=-0.05,-0.05
73 move=0,0.05
43 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=322
4 charge move=-0.05,-0.05 yaw=314
11 charge move=0,0.05 yaw=311
1 charge move=0.35,0.4
1 charge move=0.3,0.4 yaw=310
1 move=0.3,0.5
4 move=0,-0.85
36 move=0,0.05
4 move=0,-0.05
37 move=0,0.05
39 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
11 charge move=0.05,0
2 charge move=0,0.1
1 move=0,0.1
4 move=-0.1,-0.75
32 move=0,0.05
4 move=-0.05,-0.05
104 move=0,0.05
4 move=-0.05,0
24 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0 yaw=311
4 move=0,0.05 yaw=310
14 move=-0.05,0
3 move=0.05,0.5
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
1 move=0,-0.1

event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 315 bounce power meter=1 combo=1
event 501 bounce power meter=1 combo=2
event 687 bounce power meter=1 combo=3
event 873 bounce power meter=1 combo=3
event 1059 bounce power meter=1 combo=3
event 1245 bounce power meter=1 combo=3
event 1431 bounce power meter=1 combo=3
event 1617 bounce power meter=1 combo=3
event 1803 bounce power meter=1 combo=3
event 2020 bounce default
event 2069 finish
pose rider position 0:-2,0,20 1:-2,0,20 10:-1.86,0,20.37 21:-1.7,0,20.67 32:-1.53,0,20.8 43:-1.37,0,20.76 54:-1.2,0,20.55
pose rider position 64:-1.05,0,20.22 69:-0.98,0,20 78:-0.85,0,20.37 89:-0.69,0,20.67 100:-0.53,0,20.8 111:-0.36,0,20.76
pose rider position 122:-0.21,0,20.55 132:-0.06,0,20.22 137:0.02,0,20 147:0.67,0,21.11 157:1.29,0,22.08 167:1.91,0,22.91
pose rider position 176:2.46,0,23.54 186:3.08,0,24.11 196:3.7,0,24.54 207:4.37,0,24.85 217:4.99,0,24.99 228:5.67,0,24.98
pose rider position 239:6.35,0,24.8 249:6.96,0,24.49 259:7.58,0,24.04 269:8.2,0,23.46 279:8.81,0,22.73 289:9.43,0,21.87
pose rider position 299:10.04,0,20.87 310:10.71,0,19.61 315:11.02,0,19 325:11.76,0,20.11 335:12.49,0,21.08 345:13.22,0,21.91
pose rider position 354:13.88,0,22.54 364:14.61,0,23.11 374:15.34,0,23.54 385:16.14,0,23.85 395:16.87,0,23.99 406:17.67,0,23.98
pose rider position 417:18.47,0,23.8 427:19.2,0,23.49 437:19.92,0,23.04 447:20.65,0,22.46 457:21.38,0,21.73 467:22.1,0,20.87
pose rider position 477:22.83,0,19.87 488:23.62,0,18.61 499:24.42,0,17.18 500:24.49,0,17.04 501:24.56,0,17 511:25.35,0.22,18.11
pose rider position 521:26.13,0.43,19.08 531:26.91,0.64,19.91 540:27.61,0.83,20.54 550:28.39,1.04,21.11 560:29.17,1.25,21.54
pose rider position 571:30.03,1.48,21.85 581:30.8,1.69,21.99 592:31.66,1.93,21.98 603:32.52,2.16,21.8 613:33.3,2.37,21.49
pose rider position 623:34.07,2.58,21.04 633:34.85,2.79,20.46 643:35.63,3,19.73 653:36.41,3.2,18.87 663:37.18,3.41,17.87
pose rider position 674:38.04,3.64,16.61 685:38.89,3.86,15.18 686:38.96,3.88,15.04 687:39.04,3.9,15 697:39.78,4.43,16.11
pose rider position 707:40.5,4.94,17.08 717:41.23,5.45,17.91 726:41.88,5.91,18.54 736:42.61,6.43,19.11 746:43.33,6.94,19.54
pose rider position 757:44.13,7.5,19.85 767:44.86,8.01,19.99 778:45.65,8.57,19.98 789:46.45,9.13,19.8 799:47.18,9.64,19.49
pose rider position 809:47.9,10.15,19.04 819:48.62,10.66,18.46 829:49.35,11.16,17.73 839:50.08,11.67,16.87 849:50.8,12.18,15.87
pose rider position 860:51.6,12.73,14.61 871:52.41,13.28,13.18 872:52.48,13.33,13.04 873:52.55,13.38,13 883:53.07,14.12,14.11
pose rider position 893:53.58,14.85,15.08 903:54.09,15.58,15.91 912:54.55,16.23,16.54 922:55.06,16.96,17.11 932:55.57,17.69,17.54
pose rider position 943:56.13,18.49,17.85 953:56.64,19.22,17.99 964:57.2,20.02,17.98 975:57.76,20.82,17.8 985:58.27,21.54,17.49
pose rider position 995:58.78,22.27,17.04 1005:59.29,23,16.46 1015:59.79,23.72,15.73 1025:60.3,24.45,14.87 1035:60.8,25.17,13.87
pose rider position 1046:61.36,25.97,12.61 1057:61.91,26.77,11.18 1058:61.96,26.84,11.04 1059:62.01,26.91,11 1069:62.79,27.35,12.11
pose rider position 1079:63.57,27.79,13.08 1089:64.34,28.23,13.91 1098:65.03,28.63,14.54 1108:65.8,29.07,15.11 1118:66.57,29.51,15.54
pose rider position 1129:67.41,29.99,15.85 1139:68.18,30.43,15.99 1150:69.02,30.92,15.98 1161:69.87,31.4,15.8 1171:70.64,31.84,15.49
pose rider position 1181:71.4,32.29,15.04 1191:72.17,32.73,14.46 1201:72.94,33.17,13.73 1211:73.7,33.62,12.87 1221:74.47,34.06,11.87
pose rider position 1232:75.31,34.56,10.61 1243:76.15,35.05,9.18 1244:76.23,35.09,9.04 1245:76.3,35.13,9 1255:77.21,35.13,10.11
pose rider position 1265:78.09,35.12,11.08 1275:78.98,35.12,11.91 1284:79.78,35.12,12.54 1294:80.67,35.11,13.11 1304:81.56,35.11,13.54
pose rider position 1315:82.54,35.11,13.85 1325:83.43,35.1,13.99 1336:84.4,35.1,13.98 1347:85.38,35.1,13.8 1357:86.27,35.1,13.49
pose rider position 1367:87.15,35.1,13.04 1377:88.04,35.09,12.46 1387:88.92,35.09,11.73 1397:89.81,35.09,10.87 1407:90.69,35.1,9.87
pose rider position 1418:91.67,35.1,8.61 1429:92.64,35.11,7.18 1430:92.73,35.11,7.04 1431:92.82,35.11,7 1441:93.6,34.65,8.11
pose rider position 1451:94.38,34.19,9.08 1461:95.16,33.74,9.91 1470:95.86,33.33,10.54 1480:96.64,32.88,11.11 1490:97.42,32.43,11.54
pose rider position 1501:98.28,31.93,11.85 1511:99.05,31.47,11.99 1522:99.91,30.98,11.98 1533:100.77,30.48,11.8 1543:101.55,30.02,11.49
pose rider position 1553:102.32,29.57,11.04 1563:103.1,29.12,10.46 1573:103.88,28.67,9.73 1583:104.66,28.22,8.87 1593:105.44,27.77,7.87
pose rider position 1604:106.3,27.28,6.61 1615:107.16,26.79,5.18 1616:107.24,26.74,5.04 1617:107.32,26.7,5 1627:107.9,26,6.11
pose rider position 1637:108.48,25.31,7.08 1647:109.07,24.61,7.91 1656:109.59,23.99,8.54 1666:110.17,23.3,9.11 1676:110.75,22.61,9.54
pose rider position 1687:111.39,21.85,9.85 1697:111.97,21.16,9.99 1708:112.6,20.4,9.98 1719:113.24,19.64,9.8 1729:113.82,18.95,9.49
pose rider position 1739:114.4,18.27,9.04 1749:114.98,17.58,8.46 1759:115.55,16.89,7.73 1769:116.13,16.2,6.87 1779:116.7,15.51,5.87
pose rider position 1790:117.33,14.75,4.61 1801:117.96,14,3.18 1802:118.02,13.93,3.04 1803:118.07,13.86,3 1813:118.66,13.15,4.11
pose rider position 1823:119.25,12.45,5.08 1833:119.83,11.75,5.91 1842:120.35,11.12,6.54 1852:120.94,10.42,7.11 1862:121.52,9.72,7.54
pose rider position 1873:122.16,8.96,7.85 1883:122.75,8.26,7.99 1894:123.39,7.49,7.98 1905:124.03,6.72,7.8 1915:124.61,6.03,7.49
pose rider position 1925:125.2,5.33,7.04 1935:125.78,4.63,6.46 1945:126.36,3.93,5.73 1955:126.95,3.24,4.87 1965:127.53,2.54,3.87
pose rider position 1976:128.17,1.78,2.61 1987:128.82,1.01,1.18 1998:129.46,0.25,-0.42 2009:130.11,-0.51,-2.19 2019:130.7,-1.2,-3.94
pose rider position 2020:130.76,-1.27,-4 2029:130.94,-1.48,-3.63 2040:131.13,-1.71,-3.33 2051:131.33,-1.94,-3.2 2062:131.52,-2.17,-3.24
pose rider position 2069:131.64,-2.32,-3.36
pose rider meter 0:0 33:0 130:1 136:1 137:0 211:0 308:1 314:1 315:0 396:0 493:1 500:1 501:0 582:0 679:1 686:1 687:0 768:0
pose rider meter 865:1 872:1 873:0 954:0 1051:1 1058:1 1059:0 1140:0 1237:1 1244:1 1245:0 1326:0 1423:1 1430:1 1431:0
pose rider meter 1512:0 1609:1 1616:1 1617:0 1698:0 1795:1 1802:1 1803:0
check all 0 MBhJc-PPvFqjOEFR/?QGR-y?-XO*ur-?O-P%cRxuLajrANLjP!qhXtcbx+Gefy;!rMHN!+eiu;xFuxOM!tDpguwOeqiBV-D.F!zyjhmfMDUYRZtBscT.MHU-
check all 40 /?JA?yBileh%TxFeqN?sP*wLU@YZp?bqe;iISdsYWoic!DcoeYRpqBZb?fP$Cv.y!bekaC!PZb+vjCVUsF.K&PcL/jbXw?RkAIZ+NCTgnsGq+%TbSM!o*Czd
check all 80 LTfw-nITdfzp;Dx+ZAxWkQSj+hnhnpD?HBGwv.ycOXtm?rQXHhJvkod$QvPJl@alk!-GNXxyJnGHWeIntoinGnSr!JQdBpbT?pLGDnWqF$ZZaZrBTHCr!GKk
check all 120 HRhq%aJJiZxN&MoP&+tv%wNuM?$$jagZ.Tsfx*lzcJjrsQP$NCVBHkOnx*AkIprjq/Okn?j$m%b?WRCRIMQp$Qfrc+sQ@dZ+nE$tm?;dELk@zjpDkdeRS/-.
check all 160 oaus;sjZSmuKrnOlt+UZKUYPo%zqDAHm@w&dU$&wUMXqpnHmWkovXsKAhVWZEcO/CbLssytBwgsAqo@OQAVACPjbhfp*avI/jJeh.GR@Q?YbujNJxhVkY-OL
check all 200 gCk&Hn%Xa;bEDTf?GW@QXUlaeaWAlU!tL?gAWwVK;IZQvKvFI%m?UmWe!WM+i*NR!XWuOzFjs.NdzZjDOAqbvuOHxPuX$GcOz&QIA;cgWXIvYAspcU-$.j?c
check all 240 *&el*vwsmpLxlqCQYUL+x-iHyFGXwtCKeunEbQm$OALYtA;/wUpsTBUy?Uo;yNQiNlguG;xwgvuvho+k*BUFFcwRuCbfQcvIlcTvTojRThc;YKxFMPuMkvYv
check all 280 N/bmLVH%UE%MF-t*-GdGD&/Qn+ZqJ/-/bF@K$k*KcmVaZaAVDZfP?OK?WFD?qE?BkQDA&!wX!YE&uKTnoZwHzrmE/+MoLnv/kIxXjaXkT-BJ@heiq+Zc&@cc
check all 320 zRo%MxeU?+m?mWqBV+*ZAN-lbi-fbTvpXX$JfjeEOsg!NAivLsZeBMOVB@Iwx;MLO/mI!UTirZewJOH&P!KRvWw;jXux*pwgBY*XDZBSC%mKEf%PTLXlFLZa
check all 360 AXdJ?WZfWBTUHzVMzO!++K%YW.?L@athZaGuB&ItHaUvL-omSFOA?@Y-hAcwhpkwX&vzpbLCfp.jUPuSg%aehalWrX?NY+!%KzuO.lt.RopyuZqa+WbZPxrI
check all 400 O;kyhBwhNQCcx.Hs/jxCo%+pRE+SWqnueHTmXgr?.&yKsTnHreNpmLxPey/pkD-KfTO@o&UpF%U$BuGlXVWCI.PKx.qM/WqX%oy?*GpoynmYKDCAqkJ/t@cP
check all 440 n@U++OwvsOm%xXMmsFlQEuB?GFdCDiTs&JApbCk?vbSatSnqqfGtNZy.Bt&oP$;LCK;sX-Ya%hA!mwdOX$&%XfWFDPptUDdLEVNYjcYLWRMi+EUgVmjrCUxb
check all 480 ?pjyFTFP!RrFazYpXXaverLvG+fwoScHremwupEa-;cKfZbBj+fwxUBcSpTDVhNtSN/ZNBTGHOqtYkiyUorvTd/BtqiRBOhozs/WUcEFiHq?pdmYY$MIPLYK
check all 520 oBcqxBd?Bfd/B!EHa!PBPG.N!hGvaOUX+y!RPrpW./V$ZKlLJwdIdVNzi%y@!rdKU@Olw*S!D/+CbWLaVtx.bC;iK!?wxU+lIVWWIF+LrM@wR$IVyvIOuegj
check all 560 Tkq?WbhKbGruGNHcHt+oGAhM/bFDBMO+ywW.E&CEPpkm+sRD+p/uT@gEjT-I/YqGNEvx$vJ*GS?HidCmbmYySKiwwfwTV-H@Cwd&McLbUKdDSnFdH.ncrNmN
check all 600 a/Jz!jxetCuheJk;bFmJAm@&fxe?BHGVgWiHXAfeNRqlqdtcjvOuwN/c$$dVYfL-rLqed.CSbRzApv.Dtpn.Wb@B!OAoLLffKsGYYEeJ+EgO+%xKZh?%W+ky
check all 640 MgxYrY-QQv%%IOMI?%AYeqo+QsMU?u$U.Dk*ZnHBHGyq%zlCT@sjKj$kzdCkeoZ&KC.XdXEldWN/ZOAOsq..vPbjugfm-XbcKrei@GSHhSbIfKMGtM;zp!D!
check all 680 @Js;G;rPmvKMbV%HtP/Dy&Sd?HoosBhHrhxqLUPXgCmUcepPHf+@ckL@WFyVPIqdw*Q*ErQfvXETHjxO&i;mxpqW;dLc/Ela&ko+JImSvYYpsli@&IzGrQmz
check all 720 !$MePDw+eqcCzHDqBnGL*dwnQkTwLpz&UHxPUvZX!G;whHyn!GhCF@@lESjcP@g+i;N-/STJpE%On+ZyoYJjw*/?GNIMO.WUNI+HJAzgb/UrlHYPcu/-o!mX
check all 760 EQtokaUClxZS+R.odFZmck-jVlKM-@YIZf+xDd@VTN+H&hS/h//$NONTwEAYHKCcwaJxulcnBUbH+&VpjtJvb+U-cJVUuokgev;&OCEgKHDGByQBYRXhkG+&
check all 800 ?Szcg-oV*PLXd-u?sYxybE+kT&CIw*-U$*/$DPaZlwjfN!ElG*HCaeuhKmt@.cyYVupV&k?LmJvHzt.oLn$NKDMNyvVhhDryDnL&OhqfIf?XKkrCAu!hW&Ag
check all 840 T@SW+?czys/.QYeaC-xpAY.TJQ!dD$KY%ZSXvHw!GXu?k-&%Y*AotqPxyoB/&V??pDliebZz/O;Iya*$qwZBvS?R%J-lag@-;v&vTAPPQPoiGMynIjNnLYvm
check all 880 Iyi*p&e%sF$hKwVWBxaNkGWhsHDH!YrapDqZFTMimaRYUEpFQwZy!vZtqyYlYr@UC--%S+SkICweVDdVYK%wXG-CTEVoJQFMSu;a%lXvvoZeEdV@!sGKWy/r
check all 920 kGHaK+&*Up&$A?UudrTA/HyUw*?BMA%pKigwnj?kxmwmjUuuPPFx;uc*mVgJ$E@a?-e&Vqb$iNM$yNG$RLXRw$zQFRzFaujvM$LF*NGmGPEnIRhNpbHwsIsJ
check all 960 !PEcZocRXtdU!&g*dvqfmYDYrr@-rfNhFYLeN&TFoqArR%FtqzR$DYRF!QfElwwhmpPLCH%tMDI+BoGs$H/BK;fLia@aTvDWDAUW%LHojdtXFCIFn+zjckmu
check all 1000 K.DPKMKnC&*i$LOZpVP%e%$pjEoNFyl?Rjlwe?G+C&qQGXKzMCgZ@XJp@BW$L+S&?&vNN%.TjCUTE&UAIBF+dmew+*FApqVNfrrirnOl%X$!TfLZbWl%cb!i
check all 1040 ZimHIPUe$f*N@oaYcZ%axfVWzjw-mELLRf@iSDsI$/AAqq&sprmW!xpInyiOMg+Nee!r@H;UvzHbhS;QzYLW-$HE%kv@z-iatQgx&vdtZzrTfEt!YqgiAlKs
check all 1080 wUMAm$fBDwaL!?PQOOWCxXS@RzGOPOj;P%AyVByP$cM%ZWv+JOg?EUL-d-dTdV&uxvhcbJIbpzK!$$pnXXVDuXyxLVggwOnX-CWrbug.zniGtzqnOErNk%z@
check all 1120 JYgHpOCCykjewtDIp%hHImn-TFJUcW&SktehzZMh@esngEL?Hd@t@./YsDxf*d*TA-btDIMBoHAfrWC&lkuoca@?Yh*w%QGVJa/KDUDTS%SKZF;WaSTBLS$m
check all 1160 sKR%FMd%FA/Sb-vOuMge-@JA&TudwHpzG+icgQw%E?sdlkPkKi+XLPu*EzZHWaIW$?HdiuWKzX/ry*Av/tJHnUf+aQtwVlfz!z&mbIlZ;XLUP;?ZudRLLT?v
check all 1200 zwjZFuWxxfYxocnQR$omczmCIM.+/tsxpbittf!*%bbdMulLTkdOuIF-G+LjKuZvqqfEDQC+QED;TB./qpBkVbjaWD@Apfxk?XmslZhHnHM?jbwz;?VJkvc;
check all 1240 bchrnwMnT@QdPKK+K%BHusVW*ziILOVBEcdK+KiTPd@zck.bs*zWKLU-MEwBD$YVasnXeWRV@$v;/EvZ!.HmPzKsiHNVJG@NAJ/VZqkWZ@YcwfUY/C&W?XrO
check all 1280 Kxjy;AiaFHj%DjTBQMjohmlaAVk?iDxg!kRKT;;cc..vmyh;Mj!Fa%f$;LUHVUFjfFvjNH&-fowmCI%S+fRkplQoTcr$ScRiQdCYH;;IGrD;$L+Fu@UP%RZT
check all 1320 Ih!F@A.&IVGVPBpt&tI?wOnU?%pjOJBS*I/icnJPnDTBnK?XYnDdvV/ZaYgrSGgniY*G?ODSJp*.@&hNqmEW.?WSx%C+!oARkfsjzbCpz-+AazMJi*EDOXfc
check all 1360 SCQcVHIzlZYWkOSyPqlZhcozUP;DpoXqUdwGtDH.$%wDsnvgv&UoG+NeF-FzSVrDFwuUF$CZK?jMYBGIVxOsYSI/RnChN@DFf+I+%MPLoaIddz.$lQeW/GIv
check all 1400 YXEu&iPS!AIvKMH&U/sqruYZze%yf!*+CPQbxfOytHKmyQSwPTs.YB$bSooWvQMJ%;JrVWFBOybJl@IvkwcB.tWUkLcILndq.*$CH$dpmgotmPxN*uZuUe;y
check all 1440 J.NG/XpJYhBx!jZtNrJoRKj$PoxYD;lWgLl-jPCUZNZacFVL&kjEdID$hMCs/jx*..Fz&B!zRf@vbgPgYKkfM+Ll*LB+OeERvLiSSQiH&DA&FhdXqLPG;fFU
check all 1480 !mgUvusYUp!yz?%jvRFi$$%S-vU*of$M!NKWiwdbYhWllsDuJhoxt!gk-ddBrItd&HuvFLSlJDVbXC-aDQa+DidyRgO@XANL%m.Tw.BhqgtjKC;&xZri.Egj
check all 1520 VMyzX@gItrGzxjDR!!.NwoN$iYIIPK-V?i&.Bne+DdnXEx$AfFe;jSeWopFVCKX+kK&hVa.Am.GVtS%qefAi?ff+Rr?XNwoWyt&FkmrJkluc!ePrdwZIAj.q
check all 1560 puhzj%omx&S-P+XqKaXXDoykcZ;wPHnIvgqwMxmplAK!WGxzhqedho&xEOewP&HNSlkAPB.wDk-RTYWkIWMDHyYnSx?.qvNTe+%mQL@sqRycaaooj?!m@JcK
check all 1600 PF!HUBbznu$nNZ!Lc%Y@NoR/FB;t/pDJ;/DinDKoAorIJ$z-K$dYV*B;Fto?Hrnp&iNU!FtWxQjOFyydOvslVh@HFzJKCghn;De?JTosG!Ho?.Qrg$V@qCnl
check all 1640 *CDUeQsY%oR@F*yTRqbE?nzKN%QeGz;K?zPxo+GshPSu/pYYvUaaNG*vEjVwm.eeNY&WsdB+.o&gRyIXvqv.f+eBlPV.WHb+aDWYWjfXXtjnfriOXmYkbdfe
check all 1680 gAIphaWDN*@wvCqUa/KkA+pCe%ymwQd-L&kttngLOOAgKgsCkkG;sHWbldaHEePIqSazN;KtjqGw@h;UwHSg*AiGUHr$yx%IimSqHzbXEAOoWjUynmfCQG?w
check all 1720 FKkAniPyyeHhY-DjXvHOBhOoqIfDg?O$*jUlFzwNFL!wT-mZ$K%pEUmyz-ZKGixTuDB@v&eeDiDn$@bNnp@Q-dYncdgImfI+FMl*m%-K+ZxUjiz.*PmIsIJy
check all 1760 sM/!s.X+P!hpWg*b@/wjKdiZw*YqckEKWtil+uVq$+$-skoOukmXfCf&aGFuOxEUE-QuqfCv?Fzf;be.eX*yZEIGLAZJGQZ%SWxgQV*jdgyP!eS.wRwgxBC.
check all 1800 RwIDds$b.-pygpwgaZM.%XHH;-+JVqD+sbL&RkC$Aj;vquwpdCZVDauBRbOiUFixNGRM@nJtXFxkt@Fl$/fTBWyES!xLAdPWF;?pRNRElSAtkx/tAcpM+.i@
check all 1840 ;PkRMh+Mp+j;Geu?QOF+faKayGT;o%aZUIgpc-!@khqjJtXOsExvl&a%Jf+bceNCWxyCjMNhH*X.NZ.jpWtsPU!GECNEpz!ocS*gEx*mB;YWqxzN&hJO@bK!
check all 1880 bttdQzsYX*!eQZU+xQGtTYIdt%ynq;TJ&p+;k@xaFvuz+u&tGxOu@RJpL;vzigCrutN*wVJ$bGo$CYcbNbn-vCwbh/&bio&fZY+MUdiMWb?aPw*s?L%NRLQN
check all 1920 DacM%@XeH+JPrZEDfNR;gUVox-;qkQvdAy%m%@R-xR$-zNFNYSpFIVp-IZDdIwFqB?CRXB$;BAsD&!NLWLIte+dcVh!OjQ%xBhgOXomanpnbCCEtYiBURTiK
check all 1960 -sSXvlhlotHvM.ZWQPmEKS+tYGpNgXcwvgBbzfePI@FgMbcRMzajNtslYVD.-$Ltz*PI.KmOJebyKgM$A-V&n%Zg$wanPaA$FUFoSUUGjIk?YPQXxmsQ-sPS
check all 2000 NfZaZXwASQkzFI!spYdFpz/ojZJuWsw@LsWXr-&hi/-l@+scI?Yl/CIu?l.JyaXTZA!hiegSTDZJUAco*ta-bxa?*i;+G!!e?OgcZ/?icnvtkr-zTZuL-n;h
check all 2040 bIVrK/LlUr?wrDs&fMehNI&f/mT;rpnkEkxsAvBQCcs/FREzBPVM&JjhaXCxaNlW%pWc+;W@!uR.pSBn;?+AgWDkXq
check input 0 qK4M3K7Y3K11wk2G7e3G7k3G5O1G15k3G7e3G7k3G7k3G8L1zj3@3C3K61hG60e3G19e3G10Z1zj3C3K15M3K52hG41e3G31X3J3O11@2J1rk3h3k72n@45d
check input 634 @31N3P3f10LdHL3X3-59+3-8HA49P3A15P3A7e3V3w10u;BV3x11e3x60US29O3S47U3&3Z3w6eDjI3d3i19h3i48HI21s3I23Z3I11Z3I7Z3U3w3k3H6EFs
check input 1246 f3;3K72hG17s3G39R3G7R3G3$3@3l3i6cJ-n3v3u72KR41Z3R19Z3R7Z3C3U3L10j@i*3F35q3F36%o37Q3o39Q3o3r10A1Vd3F31Z3F103i3F23i3F15u3F
check input 2004 i13.2f3t3?3F7q3F7?3F11?
check rider 0 tMkP.OtKvRr%Y-l!Ay$vSTYxm$UBbimQWZGy;rhSl&mBTnGnZCvyELgXRb;m+krqLTkB*hR?b*1T!o.oE*Fad&K1oEg@OALqzmeKuTS?bA*d@twkMDxBp$IM
check rider 120 /hN*;hD%hFR.YNFoz.!SsThWgsk/rxpcAkPxroV1I+SV*KUVk.@jC$iMjncxXvLhTNHBLyjHBPh+sQSi!npbCIjCAfYBVPK*Z?gkyu!eXJcZrv.Cpl&SDeoH
check rider 240 L*;oFqbstViOCNxcFp;+1vMAFm?%fKeOEB@PsIqb&hvYAGFZP-MqdJ*.$UrPg-Fwb;-;vWy/v*eMzVhKLEoPG1erb;XWRZMVpKQDQ.*tBevMVLGDvB*ktwIe
check rider 360 hHYzTji@IKFvHP1xBsMp$ZG@PYp@s+.v+wJe1ibjZXMUGepkiqvjG;CSO@NE!aZEHfmsZnu+xfH;qxgAfwsmWOlN./iAjhpkxCmB+nl*AKMxJ$EshiRCURoO
check rider 480 d&AKYa&ghRh!VSkDrjUL!XUDu-xgYM&YAsX*YIQSyx&G%THckF$S@Lh+%Grm?&fWUAgnpiJflXJPMCXRuxh$mBcx.C1dh*T.!WPm*IEXijb+S.mcqycfLvWK
check rider 600 p;-wvuVmSJMLa+hLp.%jY-x-utNTogedP.Vmt?bjgUxS/E1*uaYhcU-r@Wutv1zd-ryMcVE!AOPiAxWU?.@erK$di;EhgPVM!+mpkOvkuIEMQ.RUx@hsTp?N
check rider 720 neP$vVKF!qaksWDd&iCiXur@PN-CsUn/RJDSORZWlU?ps1.+YHfxRhVU.S%m/BMjQKd?1A+ulycM*MG$klxyj@SUN/UCzJYHiSr;TPvxL.@FaTuEblvch.w?
check rider 840 sTlzd!XDHdkGB@Y@H1-eXDcEqxdSyvGN.knEmQ@iWDv$IceYEPzJrgB;CQ$yqZH-.fJz?s?&Q$NHDs-/wTWmgKyqygYMfEapBTk1xU&gb.dzQlnpTJECSoAE
check rider 960 xebScMv.UcPyRWGTy%A%AsqKe/+rQqTbRi@sMiqpDFocW1SWTHRD;uYfWFkPMVN/*Wl+VzvxMhY!wVczBbV-uj!IdKSEsQLVkmsIFUsS*f!Vnzjw;c$OKHLb
check rider 1080 SB*zn?eNwYqHri@Xl+CwdsGvzQsNSUJkjNq$yaiWLVn/-KxAZSACfP$xuTHXBRIPoMc+zGPxEsD/E%OLJb!UzmLgGID&z;.VLmoj%jTNG@KvXLmDv%RBwaYX
check rider 1200 .hLDjy/%-F$ry%pUt/&dSK$u*NcSOXgCVbz&/ichl@M1Hy.OQxRmxAENnNo!UY%tqZLIqdviSZXmE@ixMEghGpwfUdUDHBz$axZwrTD@yI?e%U?T+JevNMjx
check rider 1320 oslnkvf1rFhRusguZH1n-@HGlS1%sG%ZkZ!/RZA+razbD1;&P-TgYBUKCAFAbDXy2LA*h!Uti+Q/ZWDt+!RrDVWmHBcIf-zR1wxJFimUTWTyqpouBU.G/On-
check rider 1441 hZBTB*P-foH%1;gvUa*?$lLMsGL.&+mBJ&PLXJE%/lk/IAWeluQx!HWC%lUlT1wCbzTqgTI$-XZ$ePMwKR?sNXlyztakvQzyWnCAN$onEO%;tbsBDixTbgBY
check rider 1561 QDrB-TmLObQSlVFzuJqajHDhSHDY?-.Rg*foTlmeZDXaid@?ghuAv1&ZORPF.$uaoGxgC/LVZM$OPEb$ZhnXUyLB%Rx@*o$1QAX.C/*UxlSGEBEYr!psOidN
check rider 1681 g/X&bzkIQ-l-CgNLjKydBLHmyWFPEzhCgRTcbHxzB@MdZHPipnvczvon.o@fAaMIeayGvt@WRrRY$Amy$as?.NuqEC.O@kKeRGnuaLMa*oFdZwNin@LtpyKf
check rider 1801 tHDcT@?xY%wCfpqBYPw@+ipfxKdYU&HsJY;QtHlPjBe;GnsXKJIp;jWXls&TwQ/asM?koTrv%*c?GFDGKaj@.l.b%FoO.pJ/fbEkFyA.*A;bkwKdlYfnk&?X
check rider 1921 FDJDiZvacbSPZxNPxS1YxNA.!qTWxChNMnsJb@usOHApiAFTnAIhaSJwTBStrTXBy?N/R*s1-Q!mJtBjC/xXM*T-%Pa&wn1O@JMuDF-NOS;vm$e!N*b%cTRU
check rider 2041 bm+RkQr1tci@B%STiKw;ZKDledNPN
check timing 0 bwita;t?@DAlZw20ka;iOAOgGDdYCAtYzpbOkPEQ;QjfDgyVeUE@cti!aXDpaXe;e!@R@sL+@QD@x/C/mfA;fC?Y/dhAOF&O.tg+v/d-CaLSpLZB7e74?HJA
check timing 216 K+!HWPrDZieYueUzIlpto@-hq/t+BjYEfXx!HJgP1$!DZ-$;JN?FSp!rkgrX1dbUHrAQldBkBN+O/AtKZ+VzwqPUk;kI7K81tC?BTkPzFdFgQaDGlK?$FWgq
check timing 421 kOPr!jbRzpih&tpPg-emX-hBve1!q*FvO;YxNw.AudbyEs?mIeaUVjBveQljiknIoyXKnK%i8O81WmUxydCrLhezC+MsU?TM-gMK@NiykLxuebJrM$BOfb&R
check timing 627 +pUlA/A!wX%V-uI/x1%wFSj;*VmsimUD*Bifk/jtY1gDKaO!EgWb8@81dWkd$FDvHVk$JfH?Mke@MAPwbiGzaX-eyZiblsWfG-wo&AlOw/mIQSfvo/LMr-Ss
check timing 833 yhG.@!A%-JSbhRnyQpv$-GsFI%fk+r$f8B81&-IxUM!HzeFL$PD?fpk*geOSkardk.qZzx+QhqeN+U.hwBlNbMheG+1.;vLdkZEjRgBNF&s;tC@ylc-ILfB-
check timing 1039 .STmdUuY!oUS8v81MZXmPURSYi!YuIhStvj@ZbJ?.tg1hGOXQ.%HJ;mSCQTIbUeXmG!nStVvRbiU%TJArTNHr;tKcrdcXQUfHIO*kJHLASHKD+be8i81YWB$
check timing 1331 cV@LR/v+MUbkP.KB/evIBxtht&OhF&J@n@WjcLqHTs&Wecd@ZNOHP.Gw!YzhoYBj&1KWMmkmjwu-F-atH+S&nUal@SxM8Z81E-TnWfPeEwQsGQwAebMG;zEV
check timing 1537 g;eXwSDm?+DLQu?cGMrDwv@eadJermpai1SBXWNJoh;tDdc-NnCFnpEtJkSfqTa@rg/xFamy8l81yVjknI/UoQSUje$B?kgz@;y*odDTqpla-MNMTm.n/M1O
check timing 1743 kumZxCX*V;Dzo-O$pr&1HOgInsNX@P+IzJO-eRoFrDLBWVr1jT.Y8H216.TvVhosRWyx@&
check grabber 0 A
check race 0 iz67G67R177N185g185e185V185J185Z185v185H185U216s48!
end df7d8f61fb57172e
