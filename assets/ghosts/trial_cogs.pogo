pogo-replay 2
recording rules=2 ticks=1765 finish=1765 carrots=0 facing=0 marks=autopilot
identity name=trial_cogs map=617ff431affbcf2e tuning=1b33dbbd1ffb509e inputs=ec823da5bea7a5e8 ode=bb85c73917633a6b seal=dd31f68bce0b709e
rules 2
level trial_cogs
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

1 move=0,0.65
4 move=0,-0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.5
4 move=0,-0.6
44 move=0,0.05
4 move=0,-0.05
14 move=0,0.05
58 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=23
4 charge move=0,-0.05
4 charge move=0,0.05
7 charge move=0,-0.1 yaw=24
1 charge move=-0.3,0.85
1 charge move=-0.3,0.85 yaw=25
1 move=-0.3,0.8
4 move=0,-1
4 move=0.1,-1
4 move=0.35,-0.95
4 move=0.65,-0.75
4 move=0.65,-0.15
4 move=0.65,-0.05
4 move=0.65,0.05 yaw=24
4 move=0.6,0.1
4 move=0.65,0.15
4 move=0.65,0.2
4 move=0.65,0.3
4 move=0.65,0.4
4 move=0.75,0.5
4 move=0.7,0.5 yaw=23
1 move=0.7,0.45
11 charge move=0.7,0.45
12 charge move=0.65,0.45 yaw=22
4 charge move=0.65,0.45 yaw=21
4 charge move=0.6,0.45
4 charge move=0.6,0.45 yaw=20
4 charge move=0.6,0.45 yaw=19
4 charge move=0.55,0.45
4 charge move=0.55,0.5 yaw=18
4 charge move=0.55,0.5 yaw=17
4 charge move=0.5,0.5 yaw=16
4 charge move=0.45,0.55 yaw=14
4 charge move=0.5,0.55 yaw=13
4 charge move=0.45,0.55 yaw=11
4 charge move=0.4,0.6 yaw=9
4 charge move=0.35,0.6 yaw=7
4 charge move=0.3,0.65 yaw=5
4 charge move=0.25,0.65 yaw=2
4 charge move=0.25,0.65 yaw=359
4 charge move=0.15,0.7 yaw=356
4 charge move=0.2,0.65 yaw=353
4 charge move=0.15,0.7 yaw=349
3 charge move=0.1,0.7 yaw=346
1 charge move=0.7,0.65
1 charge move=0.65,0.7 yaw=342
1 move=0.65,0.7
4 move=-0.25,0.9 yaw=336
4 move=-0.15,0.8
4 move=-0.25,0.85
4 move=-0.35,0.75
4 move=-0.4,0.7
4 move=-0.5,0.65
8 move=-0.55,0.6
4 move=-0.6,0.55
4 move=-0.65,0.55
4 move=-0.65,0.55 yaw=337
8 move=-0.7,0.6
4 move=-0.7,0.65
8 charge move=-0.75,0.65
4 charge move=-0.8,0.6
4 charge move=-0.8,0.6 yaw=338
4 charge move=-0.75,0.55
4 charge move=-0.8,0.55
4 charge move=-0.75,0.5
12 charge move=-0.75,0.5 yaw=339
4 charge move=-0.7,0.5 yaw=340
4 charge move=-0.7,0.45
4 charge move=-0.7,0.45 yaw=341
4 charge move=-0.65,0.5
4 charge move=-0.65,0.5 yaw=342
4 charge move=-0.6,0.5 yaw=343
4 charge move=-0.6,0.5 yaw=344
4 charge move=-0.55,0.55 yaw=346
4 charge move=-0.5,0.55 yaw=347
4 charge move=-0.5,0.55 yaw=349
4 charge move=-0.4,0.6 yaw=351
4 charge move=-0.25,0.65 yaw=353
4 charge move=-0.2,0.65 yaw=356
4 charge move=-0.15,0.7 yaw=359
4 charge move=-0.1,0.7 yaw=3
2 charge move=-0.05,0.7 yaw=7
2 charge move=-0.8,0.3
1 move=-0.75,0.35 yaw=12
4 move=0.5,0.85 yaw=20
4 move=0.45,0.75 yaw=23
4 move=0.45,0.65
4 move=0.5,0.6
4 move=0.55,0.55
4 move=0.55,0.5
8 move=0.6,0.45
8 move=0.65,0.45 yaw=22
4 move=0.7,0.45
4 move=0.7,0.5
4 move=0.7,0.55
4 move=0.75,0.6
1 move=0.75,0.65
3 charge move=0.75,0.65
4 charge move=0.75,0.6
4 charge move=0.75,0.6 yaw=21
4 charge move=0.75,0.55
4 charge move=0.8,0.55
4 charge move=0.75,0.5
12 charge move=0.75,0.5 yaw=20
4 charge move=0.7,0.5 yaw=19
4 charge move=0.7,0.45
4 charge move=0.65,0.5 yaw=18
4 charge move=0.65,0.45
4 charge move=0.65,0.45 yaw=17
4 charge move=0.6,0.5 yaw=16
4 charge move=0.6,0.5 yaw=15
4 charge move=0.55,0.5 yaw=14
4 charge move=0.5,0.55 yaw=13
4 charge move=0.5,0.55 yaw=11
4 charge move=0.4,0.6 yaw=9
4 charge move=0.25,0.65 yaw=7
4 charge move=0.25,0.65 yaw=5
4 charge move=0.15,0.7 yaw=2
4 charge move=0.2,0.65 yaw=359
4 charge move=0.15,0.7 yaw=356
2 charge move=0.1,0.7 yaw=352
2 charge move=-0.85,0.35
1 move=-0.75,0.2 yaw=347
4 move=1,-0.15 yaw=355
4 move=1,-0.05 yaw=3
4 move=1,0.1 yaw=11
4 move=0.95,0.25 yaw=19
4 move=0.95,0.25 yaw=27
4 move=0.85,0.15 yaw=35
4 move=0.75,0.1 yaw=40
4 move=0.7,0.1
4 move=0.7,0.15
4 move=0.7,0.2 yaw=39
4 move=0.7,0.25
4 move=0.7,0.3
4 move=0.7,0.35
4 move=0.7,0.45
1 move=0.75,0.55
7 charge move=0.75,0.55
4 charge move=0.75,0.55 yaw=38
8 charge move=0.75,0.5
4 charge move=0.7,0.5
4 charge move=0.7,0.5 yaw=37
8 charge move=0.7,0.45
4 charge move=0.7,0.45 yaw=36
4 charge move=0.65,0.45
4 charge move=0.6,0.5 yaw=35
4 charge move=0.65,0.5 yaw=34
4 charge move=0.6,0.5
4 charge move=0.6,0.5 yaw=33
4 charge move=0.55,0.5 yaw=32
4 charge move=0.5,0.55 yaw=30
4 charge move=0.5,0.55 yaw=29
4 charge move=0.5,0.55 yaw=27
4 charge move=0.45,0.6 yaw=25
4 charge move=0.4,0.6 yaw=23
4 charge move=0.35,0.6 yaw=21
4 charge move=0.3,0.65 yaw=18
4 charge move=0.25,0.65 yaw=15
4 charge move=0.2,0.7 yaw=11
2 charge move=0.15,0.7 yaw=7
2 charge move=-0.95,0.3
1 move=-0.95,0.25 yaw=2
4 move=1,0.05 yaw=10
4 move=1,0.1 yaw=18
4 move=0.95,0.25 yaw=26
4 move=0.95,0.35 yaw=34
4 move=0.9,0.4 yaw=42
4 move=0.75,0.25 yaw=50
4 move=0.75,0.15 yaw=58
4 move=0.7,0.1 yaw=63
4 move=0.7,0.15
4 move=0.7,0.2
4 move=0.65,0.25
4 move=0.7,0.3
4 move=0.7,0.4 yaw=62
4 move=0.7,0.5
1 move=0.75,0.55
3 charge move=0.75,0.55
4 charge move=0.7,0.55
8 charge move=0.75,0.5
12 charge move=0.7,0.5 yaw=61
4 charge move=0.7,0.5 yaw=60
4 charge move=0.7,0.45
4 charge move=0.65,0.5
4 charge move=0.65,0.5 yaw=59
8 charge move=0.6,0.5 yaw=58
4 charge move=0.6,0.5 yaw=57
4 charge move=0.5,0.55 yaw=56
4 charge move=0.4,0.6 yaw=55
4 charge move=0.3,0.65 yaw=54
4 charge move=0.3,0.65 yaw=53
4 charge move=0.25,0.65 yaw=51
4 charge move=0.25,0.65 yaw=50
4 charge move=0.25,0.65 yaw=48
4 charge move=0.2,0.7 yaw=46
4 charge move=0.15,0.7 yaw=44
4 charge move=0.2,0.7 yaw=42
4 charge move=0.15,0.7 yaw=39
3 charge move=0.1,0.7 yaw=35
1 charge move=-0.35,0.25
1 charge move=-0.4,0.25 yaw=31
1 move=-0.35,0.2
4 move=0.25,0.95 yaw=39
4 move=-0.15,0.7 yaw=47
4 move=-0.1,0.7 yaw=55
4 move=-0.05,0.7 yaw=63
4 move=0.05,0.7 yaw=71
8 move=0.1,0.7 yaw=76
8 move=0.15,0.7
4 move=0.15,0.65
4 move=0.1,0.35
4 move=0.1,0.05
4 move=0.1,-0.2
12 move=0.05,-0.3
12 move=0.05,-0.25
4 move=0.05,-0.2
8 move=0.05,-0.15
4 move=0.05,-0.1
2 move=0.05,-0.05
2 charge move=0.05,-0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=84
4 charge move=0,-0.1 yaw=91
4 charge move=0,-0.1 yaw=92
2 charge move=-0.3,0.85
1 move=-0.3,0.8
4 move=-0.2,0.45
4 move=-0.1,0.15
4 move=-0.05,-0.25
4 move=0,-0.4
12 move=0,-0.45
4 move=0,-0.4
8 move=0,-0.35
4 move=-0.05,-0.3
4 move=0,-0.3
4 move=0,-0.25
9 move=0,0.05
23 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,-0.05 yaw=84
4 charge move=0,-0.05 yaw=81
3 charge move=0,-0.05 yaw=80
2 charge move=0.2,1
1 move=0.2,0.85
4 move=0.5,-0.15
4 move=0.25,-0.35
4 move=0.1,-0.45
8 move=0.05,-0.5
8 move=0,-0.45
4 move=0,-0.4
12 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.25
4 move=0,-0.15
4 move=0,-0.05
56 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0
4 move=0,0.05
10 move=0.1,0
3 move=-0.05,0.2
4 move=0.05,-1
4 move=0,0.3
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
1 move=0,0.05

event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce power meter=1
event 375 bounce power meter=1 combo=1
event 537 bounce power meter=1 combo=2
event 698 bounce power meter=1 combo=3
event 859 bounce power meter=1 combo=3
event 1020 bounce power meter=1 combo=3
event 1182 bounce power meter=1 combo=3
event 1381 bounce power meter=1 combo=3
event 1547 bounce power meter=1 combo=3
event 1716 bounce default
event 1765 finish
pose rider position 0:-2,0,0 1:-2,0,0 10:-1.76,0,0.37 21:-1.46,0,0.67 32:-1.16,0,0.8 43:-0.86,0,0.76 54:-0.55,0,0.55 64:-0.28,0,0.22
pose rider position 69:-0.15,0,0 78:0.09,0,0.37 89:0.39,0,0.67 100:0.69,0,0.8 111:0.99,0,0.76 122:1.29,0,0.55 132:1.56,0,0.22
pose rider position 137:1.69,0,0 146:1.93,0,0.37 157:2.23,0,0.67 168:2.52,0,0.8 179:2.82,0,0.76 190:3.11,0,0.55 200:3.38,0,0.22
pose rider position 205:3.52,0,0 215:4.14,0,1.11 225:4.76,0,2.08 235:5.39,0,2.91 244:5.94,0,3.54 254:6.57,0,4.11 264:7.18,0,4.54
pose rider position 275:7.86,0,4.85 285:8.48,0,4.99 296:9.16,0,4.98 307:9.84,0,4.8 317:10.46,0,4.49 327:11.08,0,4.04 337:11.69,0,3.46
pose rider position 347:12.31,0,2.73 357:12.92,0,1.87 367:13.53,0,0.87 374:13.96,0,0.08 375:14.02,0.01,0.03 384:14.75,0.38,1.04
pose rider position 394:15.43,0.75,2.02 404:16.07,1.1,2.87 415:16.76,1.48,3.64 426:17.44,1.85,4.24 437:18.08,2.21,4.67 448:18.69,2.58,4.94
pose rider position 458:19.21,2.92,5.03 469:19.74,3.3,4.98 480:20.23,3.7,4.75 490:20.64,4.09,4.4 499:20.98,4.45,3.97 510:21.35,4.91,3.29
pose rider position 521:21.73,5.37,2.44 532:22.1,5.83,1.42 536:22.24,5.99,1.01 537:22.27,6.03,0.97 547:23.04,5.67,2.08 557:23.81,5.29,3.05
pose rider position 568:24.68,4.85,3.96 579:25.55,4.4,4.7 590:26.42,3.96,5.27 601:27.28,3.52,5.67 611:28.05,3.12,5.89 621:28.79,2.72,5.97
pose rider position 631:29.51,2.33,5.91 641:30.2,1.93,5.72 652:30.91,1.48,5.34 662:31.52,1.06,4.85 671:32.03,0.67,4.29 681:32.58,0.22,3.54
pose rider position 691:33.12,-0.23,2.65 697:33.45,-0.5,2.05 698:33.5,-0.54,2 708:34.25,-0.18,3.11 718:35.01,0.19,4.08 728:35.78,0.57,4.91
pose rider position 737:36.47,0.91,5.54 747:37.25,1.29,6.11 757:38.01,1.67,6.54 768:38.84,2.08,6.85 778:39.57,2.44,6.99
pose rider position 789:40.34,2.85,6.98 800:41.07,3.26,6.8 810:41.7,3.64,6.49 820:42.29,4.03,6.04 830:42.84,4.45,5.46 840:43.38,4.86,4.73
pose rider position 850:43.92,5.27,3.87 858:44.36,5.6,3.08 859:44.41,5.64,3.03 868:44.96,6.25,4.04 878:45.52,6.85,5.02 888:46.09,7.41,5.87
pose rider position 899:46.73,8.02,6.64 910:47.36,8.62,7.24 921:47.97,9.2,7.67 932:48.56,9.77,7.94 942:49.07,10.28,8.03
pose rider position 953:49.6,10.84,7.98 964:50.1,11.38,7.75 974:50.51,11.88,7.4 983:50.84,12.33,6.97 994:51.21,12.88,6.29
pose rider position 1005:51.53,13.44,5.44 1016:51.8,14.02,4.42 1020:51.88,14.24,4.03 1029:52.14,15,5.04 1039:52.41,15.75,6.02
pose rider position 1049:52.71,16.49,6.87 1060:53.04,17.28,7.64 1071:53.37,18.06,8.24 1082:53.69,18.82,8.67 1093:53.99,19.56,8.94
pose rider position 1103:54.25,20.21,9.03 1114:54.5,20.91,8.98 1125:54.73,21.59,8.75 1135:54.9,22.19,8.4 1144:55.06,22.72,7.97
pose rider position 1155:55.26,23.36,7.29 1166:55.46,24.01,6.44 1177:55.66,24.65,5.42 1182:55.75,24.95,4.91 1192:55.94,25.82,6.22
pose rider position 1202:56.16,26.78,7.39 1211:56.37,27.72,8.33 1222:56.66,28.95,9.32 1232:56.95,30.13,10.07 1241:57.21,31.21,10.64
pose rider position 1252:57.53,32.52,11.17 1262:57.82,33.71,11.51 1273:58.14,35.01,11.72 1283:58.43,36.18,11.77 1294:58.75,37.47,11.66
pose rider position 1304:59.04,38.64,11.41 1314:59.34,39.81,11.03 1324:59.63,40.98,10.51 1334:59.92,42.15,9.85 1345:60.24,43.44,8.96
pose rider position 1355:60.53,44.6,8.01 1366:60.85,45.88,6.8 1376:61.15,47.05,5.55 1380:61.26,47.51,5.02 1381:61.29,47.63,4.98
pose rider position 1390:61.25,48.92,5.96 1401:61.19,50.55,7.01 1412:61.13,52.18,7.88 1422:61.08,53.64,8.53 1432:61.03,55.1,9.04
pose rider position 1442:60.98,56.53,9.42 1453:60.92,58.11,9.67 1464:60.86,59.7,9.75 1475:60.81,61.27,9.66 1485:60.75,62.71,9.44
pose rider position 1496:60.7,64.28,9.03 1506:60.64,65.72,8.51 1516:60.59,67.15,7.86 1526:60.54,68.58,7.06 1536:60.49,70.01,6.13
pose rider position 1546:60.44,71.44,5.06 1547:60.43,71.58,5.03 1556:60.64,72.86,6.03 1567:60.92,74.44,7.1 1577:61.17,75.87,7.92
pose rider position 1587:61.42,77.29,8.6 1597:61.67,78.7,9.15 1607:61.92,80.09,9.55 1618:62.18,81.62,9.84 1628:62.43,83,9.95
pose rider position 1639:62.7,84.53,9.92 1650:62.97,86.06,9.71 1660:63.21,87.44,9.38 1670:63.46,88.83,8.91 1679:63.68,90.07,8.37
pose rider position 1690:63.95,91.59,7.56 1700:64.2,92.98,6.67 1711:64.48,94.5,5.54 1715:64.58,95.05,5.08 1716:64.6,95.19,5
pose rider position 1725:64.66,95.47,5.37 1736:64.72,95.82,5.67 1747:64.78,96.18,5.8 1758:64.85,96.54,5.76 1765:64.89,96.77,5.64
pose rider meter 0:0 101:0 198:1 204:1 205:0 271:0 368:1 374:1 375:0 432:0 529:1 536:1 537:0 593:0 690:1 697:1 698:0
pose rider meter 755:0 852:1 858:1 859:0 916:0 1013:1 1019:1 1020:0 1077:0 1174:1 1181:1 1182:0 1276:0 1373:1 1380:1
pose rider meter 1381:0 1442:0 1539:1 1546:1 1547:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:0 turn 0:1,0,0,0 22:0.996,0,0,0.0899 43:0.9846,0,0,0.175 65:0.9649,0,0,0.2628 87:0.9373,0,0,0.3484 109:0.9022,0,0,0.4312
pose mover:0 turn 131:0.8598,0,0,0.5106 154:0.8081,0,0,0.5891 179:0.7437,0,0,0.6685 204:0.6716,0,0,0.741 228:0.5957,0,0,0.8032
pose mover:0 turn 251:0.5176,0,0,0.8556 274:0.4349,0,0,0.9005 296:0.3523,0,0,0.9359 318:0.2667,0,0,0.9638 340:0.179,0,0,0.9838
pose mover:0 turn 361:0.0939,0,0,0.9956 383:0.0041,0,0,1 404:-0.0817,0,0,0.9967 426:-0.171,0,0,0.9853 448:-0.2588,0,0,0.9659
pose mover:0 turn 470:-0.3446,0,0,0.9388 492:-0.4276,0,0,0.904 515:-0.5106,0,0,0.8598 538:-0.5891,0,0,0.8081 563:-0.6685,0,0,0.7437
pose mover:0 turn 588:-0.741,0,0,0.6716 612:-0.8032,0,0,0.5957 635:-0.8556,0,0,0.5176 658:-0.9005,0,0,0.4349 680:-0.9359,0,0,0.3523
pose mover:0 turn 702:-0.9638,0,0,0.2667 724:-0.9838,0,0,0.179 745:-0.9956,0,0,0.0939 767:-1,0,0,0.0041 788:-0.9967,0,0,-0.0817
pose mover:0 turn 810:-0.9853,0,0,-0.171 832:-0.9659,0,0,-0.2588 854:-0.9388,0,0,-0.3446 876:-0.904,0,0,-0.4276 899:-0.8598,0,0,-0.5106
pose mover:0 turn 922:-0.8081,0,0,-0.5891 947:-0.7437,0,0,-0.6685 972:-0.6716,0,0,-0.741 996:-0.5957,0,0,-0.8032 1019:-0.5176,0,0,-0.8556
pose mover:0 turn 1042:-0.4349,0,0,-0.9005 1064:-0.3523,0,0,-0.9359 1086:-0.2667,0,0,-0.9638 1108:-0.179,0,0,-0.9838 1129:-0.0939,0,0,-0.9956
pose mover:0 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1238:0.3446,0,0,-0.9388
pose mover:0 turn 1260:0.4276,0,0,-0.904 1283:0.5106,0,0,-0.8598 1306:0.5891,0,0,-0.8081 1331:0.6685,0,0,-0.7437 1356:0.741,0,0,-0.6716
pose mover:0 turn 1380:0.8032,0,0,-0.5957 1403:0.8556,0,0,-0.5176 1426:0.9005,0,0,-0.4349 1448:0.9359,0,0,-0.3523 1470:0.9638,0,0,-0.2667
pose mover:0 turn 1492:0.9838,0,0,-0.179 1513:0.9956,0,0,-0.0939 1535:1,0,0,-0.0041 1556:0.9967,0,0,0.0817 1578:0.9853,0,0,0.171
pose mover:0 turn 1600:0.9659,0,0,0.2588 1622:0.9388,0,0,0.3446 1644:0.904,0,0,0.4276 1667:0.8598,0,0,0.5106 1690:0.8081,0,0,0.5891
pose mover:0 turn 1715:0.7437,0,0,0.6685 1740:0.6716,0,0,0.741 1764:0.5957,0,0,0.8032 1765:0.5924,0,0,0.8056
pose mover:1 turn 0:1,0,0,0 22:0.996,0,0,-0.0899 43:0.9846,0,0,-0.175 65:0.9649,0,0,-0.2628 87:0.9373,0,0,-0.3484 109:0.9022,0,0,-0.4312
pose mover:1 turn 131:0.8598,0,0,-0.5106 154:0.8081,0,0,-0.5891 179:0.7437,0,0,-0.6685 204:0.6716,0,0,-0.741 228:0.5957,0,0,-0.8032
pose mover:1 turn 251:0.5176,0,0,-0.8556 274:0.4349,0,0,-0.9005 296:0.3523,0,0,-0.9359 318:0.2667,0,0,-0.9638 340:0.179,0,0,-0.9838
pose mover:1 turn 361:0.0939,0,0,-0.9956 383:0.0041,0,0,-1 404:-0.0817,0,0,-0.9967 426:-0.171,0,0,-0.9853 448:-0.2588,0,0,-0.9659
pose mover:1 turn 470:-0.3446,0,0,-0.9388 492:-0.4276,0,0,-0.904 515:-0.5106,0,0,-0.8598 538:-0.5891,0,0,-0.8081 563:-0.6685,0,0,-0.7437
pose mover:1 turn 588:-0.741,0,0,-0.6716 612:-0.8032,0,0,-0.5957 635:-0.8556,0,0,-0.5176 658:-0.9005,0,0,-0.4349 680:-0.9359,0,0,-0.3523
pose mover:1 turn 702:-0.9638,0,0,-0.2667 724:-0.9838,0,0,-0.179 745:-0.9956,0,0,-0.0939 767:-1,0,0,-0.0041 788:-0.9967,0,0,0.0817
pose mover:1 turn 810:-0.9853,0,0,0.171 832:-0.9659,0,0,0.2588 854:-0.9388,0,0,0.3446 876:-0.904,0,0,0.4276 899:-0.8598,0,0,0.5106
pose mover:1 turn 922:-0.8081,0,0,0.5891 947:-0.7437,0,0,0.6685 972:-0.6716,0,0,0.741 996:-0.5957,0,0,0.8032 1019:-0.5176,0,0,0.8556
pose mover:1 turn 1042:-0.4349,0,0,0.9005 1064:-0.3523,0,0,0.9359 1086:-0.2667,0,0,0.9638 1108:-0.179,0,0,0.9838 1129:-0.0939,0,0,0.9956
pose mover:1 turn 1151:-0.0041,0,0,1 1172:0.0817,0,0,0.9967 1194:0.171,0,0,0.9853 1216:0.2588,0,0,0.9659 1238:0.3446,0,0,0.9388
pose mover:1 turn 1260:0.4276,0,0,0.904 1283:0.5106,0,0,0.8598 1306:0.5891,0,0,0.8081 1331:0.6685,0,0,0.7437 1356:0.741,0,0,0.6716
pose mover:1 turn 1380:0.8032,0,0,0.5957 1403:0.8556,0,0,0.5176 1426:0.9005,0,0,0.4349 1448:0.9359,0,0,0.3523 1470:0.9638,0,0,0.2667
pose mover:1 turn 1492:0.9838,0,0,0.179 1513:0.9956,0,0,0.0939 1535:1,0,0,0.0041 1556:0.9967,0,0,-0.0817 1578:0.9853,0,0,-0.171
pose mover:1 turn 1600:0.9659,0,0,-0.2588 1622:0.9388,0,0,-0.3446 1644:0.904,0,0,-0.4276 1667:0.8598,0,0,-0.5106 1690:0.8081,0,0,-0.5891
pose mover:1 turn 1715:0.7437,0,0,-0.6685 1740:0.6716,0,0,-0.741 1764:0.5957,0,0,-0.8032 1765:0.5924,0,0,-0.8056
pose mover:2 turn 0:1,0,0,0 22:0.996,0,0,0.0899 43:0.9846,0,0,0.175 65:0.9649,0,0,0.2628 87:0.9373,0,0,0.3484 109:0.9022,0,0,0.4312
pose mover:2 turn 131:0.8598,0,0,0.5106 154:0.8081,0,0,0.5891 179:0.7437,0,0,0.6685 204:0.6716,0,0,0.741 228:0.5957,0,0,0.8032
pose mover:2 turn 251:0.5176,0,0,0.8556 274:0.4349,0,0,0.9005 296:0.3523,0,0,0.9359 318:0.2667,0,0,0.9638 340:0.179,0,0,0.9838
pose mover:2 turn 361:0.0939,0,0,0.9956 383:0.0041,0,0,1 404:-0.0817,0,0,0.9967 426:-0.171,0,0,0.9853 448:-0.2588,0,0,0.9659
pose mover:2 turn 470:-0.3446,0,0,0.9388 492:-0.4276,0,0,0.904 515:-0.5106,0,0,0.8598 538:-0.5891,0,0,0.8081 563:-0.6685,0,0,0.7437
pose mover:2 turn 588:-0.741,0,0,0.6716 612:-0.8032,0,0,0.5957 635:-0.8556,0,0,0.5176 658:-0.9005,0,0,0.4349 680:-0.9359,0,0,0.3523
pose mover:2 turn 702:-0.9638,0,0,0.2667 724:-0.9838,0,0,0.179 745:-0.9956,0,0,0.0939 767:-1,0,0,0.0041 788:-0.9967,0,0,-0.0817
pose mover:2 turn 810:-0.9853,0,0,-0.171 832:-0.9659,0,0,-0.2588 854:-0.9388,0,0,-0.3446 876:-0.904,0,0,-0.4276 899:-0.8598,0,0,-0.5106
pose mover:2 turn 922:-0.8081,0,0,-0.5891 947:-0.7437,0,0,-0.6685 972:-0.6716,0,0,-0.741 996:-0.5957,0,0,-0.8032 1019:-0.5176,0,0,-0.8556
pose mover:2 turn 1042:-0.4349,0,0,-0.9005 1064:-0.3523,0,0,-0.9359 1086:-0.2667,0,0,-0.9638 1108:-0.179,0,0,-0.9838 1129:-0.0939,0,0,-0.9956
pose mover:2 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1238:0.3446,0,0,-0.9388
pose mover:2 turn 1260:0.4276,0,0,-0.904 1283:0.5106,0,0,-0.8598 1306:0.5891,0,0,-0.8081 1331:0.6685,0,0,-0.7437 1356:0.741,0,0,-0.6716
pose mover:2 turn 1380:0.8032,0,0,-0.5957 1403:0.8556,0,0,-0.5176 1426:0.9005,0,0,-0.4349 1448:0.9359,0,0,-0.3523 1470:0.9638,0,0,-0.2667
pose mover:2 turn 1492:0.9838,0,0,-0.179 1513:0.9956,0,0,-0.0939 1535:1,0,0,-0.0041 1556:0.9967,0,0,0.0817 1578:0.9853,0,0,0.171
pose mover:2 turn 1600:0.9659,0,0,0.2588 1622:0.9388,0,0,0.3446 1644:0.904,0,0,0.4276 1667:0.8598,0,0,0.5106 1690:0.8081,0,0,0.5891
pose mover:2 turn 1715:0.7437,0,0,0.6685 1740:0.6716,0,0,0.741 1764:0.5957,0,0,0.8032 1765:0.5924,0,0,0.8056
pose mover:3 turn 0:1,0,0,0 22:0.996,0,0,0.0899 43:0.9846,0,0,0.175 65:0.9649,0,0,0.2628 87:0.9373,0,0,0.3484 109:0.9022,0,0,0.4312
pose mover:3 turn 131:0.8598,0,0,0.5106 154:0.8081,0,0,0.5891 179:0.7437,0,0,0.6685 204:0.6716,0,0,0.741 228:0.5957,0,0,0.8032
pose mover:3 turn 251:0.5176,0,0,0.8556 274:0.4349,0,0,0.9005 296:0.3523,0,0,0.9359 318:0.2667,0,0,0.9638 340:0.179,0,0,0.9838
pose mover:3 turn 361:0.0939,0,0,0.9956 383:0.0041,0,0,1 404:-0.0817,0,0,0.9967 426:-0.171,0,0,0.9853 448:-0.2588,0,0,0.9659
pose mover:3 turn 470:-0.3446,0,0,0.9388 492:-0.4276,0,0,0.904 515:-0.5106,0,0,0.8598 538:-0.5891,0,0,0.8081 563:-0.6685,0,0,0.7437
pose mover:3 turn 588:-0.741,0,0,0.6716 612:-0.8032,0,0,0.5957 635:-0.8556,0,0,0.5176 658:-0.9005,0,0,0.4349 680:-0.9359,0,0,0.3523
pose mover:3 turn 702:-0.9638,0,0,0.2667 724:-0.9838,0,0,0.179 745:-0.9956,0,0,0.0939 767:-1,0,0,0.0041 788:-0.9967,0,0,-0.0817
pose mover:3 turn 810:-0.9853,0,0,-0.171 832:-0.9659,0,0,-0.2588 854:-0.9388,0,0,-0.3446 876:-0.904,0,0,-0.4276 899:-0.8598,0,0,-0.5106
pose mover:3 turn 922:-0.8081,0,0,-0.5891 947:-0.7437,0,0,-0.6685 972:-0.6716,0,0,-0.741 996:-0.5957,0,0,-0.8032 1019:-0.5176,0,0,-0.8556
pose mover:3 turn 1042:-0.4349,0,0,-0.9005 1064:-0.3523,0,0,-0.9359 1086:-0.2667,0,0,-0.9638 1108:-0.179,0,0,-0.9838 1129:-0.0939,0,0,-0.9956
pose mover:3 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1238:0.3446,0,0,-0.9388
pose mover:3 turn 1260:0.4276,0,0,-0.904 1283:0.5106,0,0,-0.8598 1306:0.5891,0,0,-0.8081 1331:0.6685,0,0,-0.7437 1356:0.741,0,0,-0.6716
pose mover:3 turn 1380:0.8032,0,0,-0.5957 1403:0.8556,0,0,-0.5176 1426:0.9005,0,0,-0.4349 1448:0.9359,0,0,-0.3523 1470:0.9638,0,0,-0.2667
pose mover:3 turn 1492:0.9838,0,0,-0.179 1513:0.9956,0,0,-0.0939 1535:1,0,0,-0.0041 1556:0.9967,0,0,0.0817 1578:0.9853,0,0,0.171
pose mover:3 turn 1600:0.9659,0,0,0.2588 1622:0.9388,0,0,0.3446 1644:0.904,0,0,0.4276 1667:0.8598,0,0,0.5106 1690:0.8081,0,0,0.5891
pose mover:3 turn 1715:0.7437,0,0,0.6685 1740:0.6716,0,0,0.741 1764:0.5957,0,0,0.8032 1765:0.5924,0,0,0.8056
pose mover:4 turn 0:1,0,0,0 22:0.996,0,0,0.0899 43:0.9846,0,0,0.175 65:0.9649,0,0,0.2628 87:0.9373,0,0,0.3484 109:0.9022,0,0,0.4312
pose mover:4 turn 131:0.8598,0,0,0.5106 154:0.8081,0,0,0.5891 179:0.7437,0,0,0.6685 204:0.6716,0,0,0.741 228:0.5957,0,0,0.8032
pose mover:4 turn 251:0.5176,0,0,0.8556 274:0.4349,0,0,0.9005 296:0.3523,0,0,0.9359 318:0.2667,0,0,0.9638 340:0.179,0,0,0.9838
pose mover:4 turn 361:0.0939,0,0,0.9956 383:0.0041,0,0,1 404:-0.0817,0,0,0.9967 426:-0.171,0,0,0.9853 448:-0.2588,0,0,0.9659
pose mover:4 turn 470:-0.3446,0,0,0.9388 492:-0.4276,0,0,0.904 515:-0.5106,0,0,0.8598 538:-0.5891,0,0,0.8081 563:-0.6685,0,0,0.7437
pose mover:4 turn 588:-0.741,0,0,0.6716 612:-0.8032,0,0,0.5957 635:-0.8556,0,0,0.5176 658:-0.9005,0,0,0.4349 680:-0.9359,0,0,0.3523
pose mover:4 turn 702:-0.9638,0,0,0.2667 724:-0.9838,0,0,0.179 745:-0.9956,0,0,0.0939 767:-1,0,0,0.0041 788:-0.9967,0,0,-0.0817
pose mover:4 turn 810:-0.9853,0,0,-0.171 832:-0.9659,0,0,-0.2588 854:-0.9388,0,0,-0.3446 876:-0.904,0,0,-0.4276 899:-0.8598,0,0,-0.5106
pose mover:4 turn 922:-0.8081,0,0,-0.5891 947:-0.7437,0,0,-0.6685 972:-0.6716,0,0,-0.741 996:-0.5957,0,0,-0.8032 1019:-0.5176,0,0,-0.8556
pose mover:4 turn 1042:-0.4349,0,0,-0.9005 1064:-0.3523,0,0,-0.9359 1086:-0.2667,0,0,-0.9638 1108:-0.179,0,0,-0.9838 1129:-0.0939,0,0,-0.9956
pose mover:4 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1238:0.3446,0,0,-0.9388
pose mover:4 turn 1260:0.4276,0,0,-0.904 1283:0.5106,0,0,-0.8598 1306:0.5891,0,0,-0.8081 1331:0.6685,0,0,-0.7437 1356:0.741,0,0,-0.6716
pose mover:4 turn 1380:0.8032,0,0,-0.5957 1403:0.8556,0,0,-0.5176 1426:0.9005,0,0,-0.4349 1448:0.9359,0,0,-0.3523 1470:0.9638,0,0,-0.2667
pose mover:4 turn 1492:0.9838,0,0,-0.179 1513:0.9956,0,0,-0.0939 1535:1,0,0,-0.0041 1556:0.9967,0,0,0.0817 1578:0.9853,0,0,0.171
pose mover:4 turn 1600:0.9659,0,0,0.2588 1622:0.9388,0,0,0.3446 1644:0.904,0,0,0.4276 1667:0.8598,0,0,0.5106 1690:0.8081,0,0,0.5891
pose mover:4 turn 1715:0.7437,0,0,0.6685 1740:0.6716,0,0,0.741 1764:0.5957,0,0,0.8032 1765:0.5924,0,0,0.8056
pose mover:5 turn 0:1,0,0,0 23:0.996,-0.0881,0.0156,0 46:0.984,-0.1755,0.031,0 69:0.9641,-0.2615,0.0462,0 92:0.9365,-0.3454,0.061,0
pose mover:5 turn 116:0.8996,-0.43,0.076,0 140:0.8549,-0.5109,0.0902,0 165:0.8004,-0.5903,0.1043,0 191:0.7357,-0.667,0.1178,0
pose mover:5 turn 218:0.6605,-0.7394,0.1306,0 244:0.5812,-0.8013,0.1416,0 268:0.5027,-0.8513,0.1504,0 292:0.4198,-0.8938,0.1579,0
pose mover:5 turn 316:0.3332,-0.9285,0.164,0 340:0.2437,-0.9551,0.1687,0 363:0.156,-0.9727,0.1718,0 385:0.0709,-0.9823,0.1735,0
pose mover:5 turn 408:-0.0187,-0.9846,0.1739,0 431:-0.1081,-0.979,0.1729,0 454:-0.1966,-0.9655,0.1706,0 477:-0.2836,-0.9443,0.1668,0
pose mover:5 turn 500:-0.3682,-0.9156,0.1617,0 524:-0.4534,-0.8777,0.155,0 548:-0.5347,-0.8322,0.147,0 573:-0.6143,-0.777,0.1373,0
pose mover:5 turn 599:-0.6909,-0.7119,0.1258,0 625:-0.7605,-0.6394,0.113,0 651:-0.8223,-0.5604,0.099,0 676:-0.8737,-0.479,0.0846,0
pose mover:5 turn 700:-0.9153,-0.3966,0.0701,0 723:-0.9477,-0.3144,0.0555,0 746:-0.9724,-0.2296,0.0406,0 768:-0.9888,-0.1468,0.0259,0
pose mover:5 turn 790:-0.998,-0.0629,0.0111,0 813:-0.9997,0.0253,-0.0045,0 836:-0.9934,0.1133,-0.02,0 859:-0.9791,0.2004,-0.0354,0
pose mover:5 turn 882:-0.9569,0.2858,-0.0505,0 905:-0.9271,0.369,-0.0652,0 928:-0.8899,0.4492,-0.0794,0 952:-0.8434,0.5291,-0.0935,0
pose mover:5 turn 977:-0.7872,0.6073,-0.1073,0 1003:-0.7208,0.6826,-0.1206,0 1030:-0.644,0.7534,-0.1331,0 1056:-0.5633,0.8136,-0.1437,0
pose mover:5 turn 1080:-0.4837,0.8619,-0.1522,0 1104:-0.3999,0.9026,-0.1594,0 1128:-0.3126,0.9354,-0.1652,0 1151:-0.2264,0.9592,-0.1694,0
pose mover:5 turn 1174:-0.1383,0.9753,-0.1723,0 1197:-0.0491,0.9836,-0.1737,0 1220:0.0405,0.9839,-0.1738,0 1242:0.1259,0.9769,-0.1726,0
pose mover:5 turn 1265:0.2141,0.9619,-0.1699,0 1288:0.3007,0.9392,-0.1659,0 1311:0.3848,0.9089,-0.1606,0 1335:0.4693,0.8696,-0.1536,0
pose mover:5 turn 1360:0.5529,0.8205,-0.1449,0 1386:0.6344,0.7613,-0.1345,0 1413:0.712,0.6915,-0.1221,0 1439:0.7794,0.617,-0.109,0
pose mover:5 turn 1464:0.8366,0.5395,-0.0953,0 1488:0.8841,0.4602,-0.0813,0 1512:0.9239,0.3769,-0.0666,0 1536:0.9556,0.2903,-0.0513,0
pose mover:5 turn 1559:0.9781,0.2049,-0.0362,0 1582:0.9928,0.1179,-0.0208,0 1604:0.9994,0.0338,-0.006,0 1627:0.9985,-0.0544,0.0096,0
pose mover:5 turn 1650:0.9895,-0.1422,0.0251,0 1672:0.9735,-0.2251,0.0398,0 1695:0.9492,-0.3099,0.0548,0 1718:0.9172,-0.3923,0.0693,0
pose mover:5 turn 1742:0.876,-0.475,0.0839,0 1765:0.8293,-0.5502,0.0972,0
pose mover:6 turn 0:1,0,0,0 23:0.996,-0.0894,-0.0031,0 46:0.984,-0.1781,-0.0062,0 69:0.9641,-0.2654,-0.0093,0 92:0.9365,-0.3506,-0.0123,0
pose mover:6 turn 116:0.8996,-0.4364,-0.0153,0 140:0.8549,-0.5185,-0.0182,0 165:0.8004,-0.5991,-0.021,0 191:0.7357,-0.6769,-0.0237,0
pose mover:6 turn 217:0.6634,-0.7478,-0.0262,0 243:0.5844,-0.811,-0.0284,0 268:0.5027,-0.8639,-0.0303,0 292:0.4198,-0.9071,-0.0318,0
pose mover:6 turn 316:0.3332,-0.9423,-0.033,0 339:0.2475,-0.9683,-0.0339,0 362:0.1598,-0.9865,-0.0346,0 384:0.0747,-0.9966,-0.0349,0
pose mover:6 turn 407:-0.0148,-0.9993,-0.035,0 429:-0.1003,-0.9943,-0.0348,0 451:-0.1851,-0.9821,-0.0344,0 474:-0.2723,-0.9616,-0.0337,0
pose mover:6 turn 497:-0.3573,-0.9334,-0.0327,0 521:-0.443,-0.896,-0.0314,0 545:-0.5247,-0.8507,-0.0298,0 569:-0.6019,-0.7981,-0.028,0
pose mover:6 turn 595:-0.6796,-0.7331,-0.0257,0 622:-0.7529,-0.6578,-0.023,0 647:-0.8133,-0.5815,-0.0204,0 672:-0.866,-0.4997,-0.0175,0
pose mover:6 turn 696:-0.9089,-0.4167,-0.0146,0 719:-0.9426,-0.3338,-0.0117,0 742:-0.9687,-0.2481,-0.0087,0 765:-0.987,-0.1605,-0.0056,0
pose mover:6 turn 787:-0.9971,-0.0755,-0.0026,0 809:-0.9999,0.0101,0.0004,0 831:-0.9954,0.0956,0.0033,0 854:-0.9829,0.1842,0.0065,0
pose mover:6 turn 877:-0.9624,0.2714,0.0095,0 900:-0.9343,0.3564,0.0125,0 924:-0.8969,0.442,0.0155,0 948:-0.8517,0.5237,0.0183,0
pose mover:6 turn 973:-0.7967,0.604,0.0212,0 999:-0.7315,0.6814,0.0239,0 1025:-0.6588,0.7519,0.0263,0 1051:-0.5793,0.8146,0.0285,0
pose mover:6 turn 1075:-0.5007,0.8651,0.0303,0 1099:-0.4177,0.908,0.0318,0 1122:-0.3347,0.9417,0.033,0 1145:-0.2491,0.9679,0.0339,0
pose mover:6 turn 1168:-0.1614,0.9863,0.0346,0 1191:-0.0724,0.9968,0.0349,0 1213:0.0132,0.9993,0.035,0 1235:0.0988,0.9945,0.0348,0
pose mover:6 turn 1258:0.1874,0.9817,0.0344,0 1281:0.2746,0.961,0.0337,0 1304:0.3595,0.9326,0.0327,0 1328:0.445,0.895,0.0314,0
pose mover:6 turn 1353:0.53,0.8475,0.0297,0 1378:0.61,0.7919,0.0277,0 1403:0.6841,0.7289,0.0255,0 1429:0.7544,0.656,0.023,0
pose mover:6 turn 1455:0.8169,0.5764,0.0202,0 1480:0.8691,0.4943,0.0173,0 1504:0.9115,0.4111,0.0144,0 1527:0.9446,0.3279,0.0115,0
pose mover:6 turn 1550:0.9702,0.2421,0.0085,0 1573:0.988,0.1544,0.0054,0 1596:0.9979,0.0654,0.0023,0 1619:0.9997,-0.0241,-0.0008,0
pose mover:6 turn 1641:0.994,-0.1095,-0.0038,0 1664:0.9802,-0.198,-0.0069,0 1687:0.9585,-0.2848,-0.01,0 1710:0.9292,-0.3694,-0.0129,0
pose mover:6 turn 1734:0.8906,-0.4545,-0.0159,0 1758:0.8443,-0.5356,-0.0188,0 1765:0.8293,-0.5584,-0.0196,0
pose mover:7 turn 0:1,0,0,0 23:0.996,-0.0881,0.0156,0 46:0.984,-0.1755,0.031,0 69:0.9641,-0.2615,0.0462,0 92:0.9365,-0.3454,0.061,0
pose mover:7 turn 116:0.8996,-0.43,0.076,0 140:0.8549,-0.5109,0.0902,0 165:0.8004,-0.5903,0.1043,0 191:0.7357,-0.667,0.1178,0
pose mover:7 turn 218:0.6605,-0.7394,0.1306,0 244:0.5812,-0.8013,0.1416,0 268:0.5027,-0.8513,0.1504,0 292:0.4198,-0.8938,0.1579,0
pose mover:7 turn 316:0.3332,-0.9285,0.164,0 340:0.2437,-0.9551,0.1687,0 363:0.156,-0.9727,0.1718,0 385:0.0709,-0.9823,0.1735,0
pose mover:7 turn 408:-0.0187,-0.9846,0.1739,0 431:-0.1081,-0.979,0.1729,0 454:-0.1966,-0.9655,0.1706,0 477:-0.2836,-0.9443,0.1668,0
pose mover:7 turn 500:-0.3682,-0.9156,0.1617,0 524:-0.4534,-0.8777,0.155,0 548:-0.5347,-0.8322,0.147,0 573:-0.6143,-0.777,0.1373,0
pose mover:7 turn 599:-0.6909,-0.7119,0.1258,0 625:-0.7605,-0.6394,0.113,0 651:-0.8223,-0.5604,0.099,0 676:-0.8737,-0.479,0.0846,0
pose mover:7 turn 700:-0.9153,-0.3966,0.0701,0 723:-0.9477,-0.3144,0.0555,0 746:-0.9724,-0.2296,0.0406,0 768:-0.9888,-0.1468,0.0259,0
pose mover:7 turn 790:-0.998,-0.0629,0.0111,0 813:-0.9997,0.0253,-0.0045,0 836:-0.9934,0.1133,-0.02,0 859:-0.9791,0.2004,-0.0354,0
pose mover:7 turn 882:-0.9569,0.2858,-0.0505,0 905:-0.9271,0.369,-0.0652,0 928:-0.8899,0.4492,-0.0794,0 952:-0.8434,0.5291,-0.0935,0
pose mover:7 turn 977:-0.7872,0.6073,-0.1073,0 1003:-0.7208,0.6826,-0.1206,0 1030:-0.644,0.7534,-0.1331,0 1056:-0.5633,0.8136,-0.1437,0
pose mover:7 turn 1080:-0.4837,0.8619,-0.1522,0 1104:-0.3999,0.9026,-0.1594,0 1128:-0.3126,0.9354,-0.1652,0 1151:-0.2264,0.9592,-0.1694,0
pose mover:7 turn 1174:-0.1383,0.9753,-0.1723,0 1197:-0.0491,0.9836,-0.1737,0 1220:0.0405,0.9839,-0.1738,0 1242:0.1259,0.9769,-0.1726,0
pose mover:7 turn 1265:0.2141,0.9619,-0.1699,0 1288:0.3007,0.9392,-0.1659,0 1311:0.3848,0.9089,-0.1606,0 1335:0.4693,0.8696,-0.1536,0
pose mover:7 turn 1360:0.5529,0.8205,-0.1449,0 1386:0.6344,0.7613,-0.1345,0 1413:0.712,0.6915,-0.1221,0 1439:0.7794,0.617,-0.109,0
pose mover:7 turn 1464:0.8366,0.5395,-0.0953,0 1488:0.8841,0.4602,-0.0813,0 1512:0.9239,0.3769,-0.0666,0 1536:0.9556,0.2903,-0.0513,0
pose mover:7 turn 1559:0.9781,0.2049,-0.0362,0 1582:0.9928,0.1179,-0.0208,0 1604:0.9994,0.0338,-0.006,0 1627:0.9985,-0.0544,0.0096,0
pose mover:7 turn 1650:0.9895,-0.1422,0.0251,0 1672:0.9735,-0.2251,0.0398,0 1695:0.9492,-0.3099,0.0548,0 1718:0.9172,-0.3923,0.0693,0
pose mover:7 turn 1742:0.876,-0.475,0.0839,0 1765:0.8293,-0.5502,0.0972,0
pose mover:8 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:8 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:8 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:8 turn 456:0.0785,0,0,0.9969 483:-0.0098,0,0,1 510:-0.098,0,0,0.9952 537:-0.1855,0,0,0.9827 565:-0.2746,0,0,0.9616
pose mover:8 turn 593:-0.3614,0,0,0.9324 621:-0.4452,0,0,0.8954 650:-0.5281,0,0,0.8492 680:-0.6088,0,0,0.7934 711:-0.686,0,0,0.7276
pose mover:8 turn 743:-0.7583,0,0,0.6519 773:-0.8185,0,0,0.5745 802:-0.8693,0,0,0.4943 831:-0.9122,0,0,0.4097 859:-0.9459,0,0,0.3245
pose mover:8 turn 887:-0.9716,0,0,0.2366 914:-0.9887,0,0,0.15 941:-0.9981,0,0,0.0621 968:-0.9997,0,0,-0.0262 995:-0.9934,0,0,-0.1143
pose mover:8 turn 1022:-0.9795,0,0,-0.2015 1049:-0.9579,0,0,-0.2872 1077:-0.9276,0,0,-0.3736 1105:-0.8895,0,0,-0.4569
pose mover:8 turn 1134:-0.8422,0,0,-0.5391 1164:-0.7853,0,0,-0.6191 1195:-0.7186,0,0,-0.6954 1226:-0.6445,0,0,-0.7646
pose mover:8 turn 1256:-0.5664,0,0,-0.8241 1285:-0.4858,0,0,-0.8741 1314:-0.4007,0,0,-0.9162 1342:-0.3152,0,0,-0.949 1369:-0.2303,0,0,-0.9731
pose mover:8 turn 1396:-0.1435,0,0,-0.9897 1423:-0.0556,0,0,-0.9985 1450:0.0327,0,0,-0.9995 1477:0.1208,0,0,-0.9927 1504:0.2079,0,0,-0.9781
pose mover:8 turn 1531:0.2934,0,0,-0.956 1559:0.3797,0,0,-0.9251 1587:0.4627,0,0,-0.8865 1616:0.5446,0,0,-0.8387 1646:0.6242,0,0,-0.7812
pose mover:8 turn 1677:0.7001,0,0,-0.714 1708:0.7688,0,0,-0.6394 1738:0.8278,0,0,-0.561 1765:0.8741,0,0,-0.4858
pose mover:0 angle 0:0 1765:827.3
pose mover:1 angle 0:0 1765:-827.3
pose mover:2 angle 0:0 1765:827.3
pose mover:3 angle 0:0 1765:827.3
pose mover:4 angle 0:0 1765:827.3
pose mover:5 angle 0:0 1765:787.9
pose mover:6 angle 0:0 1765:787.9
pose mover:7 angle 0:0 1765:787.9
pose mover:8 angle 0:0 1765:661.9
check all 0 fhX+MPOnTcIvZ&R!;jm*Wpg/zrb$lEAyTehkljVqFxkJhnsO.X&*mz%CEWvgUyPsGK;lyN;ifsEykTZ-WSXAb!MBd?peUN!FvqPmc?VGC-vZ$cqSg!Grt&FF
check all 40 iIwDpvTSIlQy*ddaSKcObVr+?Yrf%+EbMRLp/czbcIPOGpk+G@?A$DEkuepK*sZlJtzjgjYsVldB.NEVaHfo*&NxJ?tdhaWuG-yoF/$jc$PoB$daHx*XR/?+
check all 80 FLQeDAJa!u-ZEewwvqe/*LpybqZADnHopX.-yvLbbkubg.-W@HXOhoz*kSTkXw&ph%PFNxJjht;JmfyO/S.&/JfHwhWcZ*lm%UA-SV!yLiBxjTkaJdYki!dx
check all 120 jzKGBEmtQA.!uDzoTlJWS.l&lSPBYp&QSrcMG&mHiCkSu.DbXBlBO*h.rD*;Td.MxJyHjkgQcYX;XGxoJSk&s;BdgqE?qcH+$SYTR@z&;GulypWmca!fdfQU
check all 160 jBRzJaE?bWE!Bu;KX&?.pHcMe*z%.eoeAydmSBHKAU.pBYaPrUd?p?QSR-i+mPtvuM%OIVVwaFrcymL+SOaUsh-wJJCXSbLiJcZefe*CC+xtafDtUnaPp*LO
check all 200 zph!NNdwN+;VX.EsEtH!+xXp%HHnWQUbRVFN-TJQceKdjNbOk&dwwdkxVJQxKfvq-qWXymByAHU/DfyROsqOcLyo;XXGZuGuyEYeAS*R%G;Co-w@AgH?BlnD
check all 240 +rrImJMU?gG/jNaDB@Hx.uBn%hWeNY*EAqDQl-IE!%EVs*qrIxEAFVPzpfeIhRrFUb*s/k+YOtWO;NvOPdIJy*Kch$gtxkxuWQbqmksheHp?QYqRIgqBg-vx
check all 280 GPJ+I!D?EkqwTw%-*QFVjL/KlIOcPzEKEWhyURqdwR.uD*lWW%iEBiRCH$kaDX!fJqsmkfNLKIaCLKVhUiZl@&zt*zREFfPb@vYy%kmGVmVTGp?spinbsY-d
check all 320 %ecT?nkoUi+hUF@ByVR/$w;pc@akuJZzRBJwqoISfXONYU;atXZ$RC+YtLwoKxeiypVZr;WyiHbIPZsWvM;tIvlsz-uVD++kYH!cBQDovsXGiyo@;TmP%K!T
check all 360 jfwsvFcao?.j?XbS?N/tzn;+b/uiV?dAb-xZu$OaAwXfY&BvwhrQ;LLMK.yAj;rX&JtNfnLgStw.YtYwmRJyQQItvWI$VX&NBExy%E*r+Caghe;OxZW!sjmA
check all 400 qVa/+NxvoWbNrktOGZaXy-KLoJk@RgigSVP;!OEzi$qtUheWmqYQA!iRmd.&?GrkiYFHE@c$pky%FoQfFqrXlFiyc$Fyib?CcSfVoN/fCOyiJvWCFUwamMs?
check all 440 io$ZGQbFIiU?dOnIXg/Obf?mOYmjCXqnHzlB$;FzC!pg@qSt%ZBRohzKKm&/iMeInDdBmFC!vlIJBWIEvDHthV;C!;;wZ!gagwqYQXMHeMYKpVuWEQiLmhnj
check all 480 ;pvxQHH;xgHhmaKU-@M-Ixwr!+pMHiK%eV*LcZbe?llNQWrchBNsbuSjaLtLg/uohI-x!&*ZevMgiwehv/u?lgsZVYodc.swWvTGNV.FODKmcejxj.D.oqOo
check all 520 m$wO@fPk&m%!gUtjEZr$OR*YTinhvi/%QVQCmhdmrtq*nx?G-a@Wre/wqyjnHQPa/XciUKL!BUiznQmtR$RdOP%vweIH$x%c%eTudSUG-qRHvaSBwq?WbjQk
check all 560 JeAoSuCaawVn-lC/bhtcvKow+-sY!*ixFphd@iqYGwW;bh+SnC$his.UqyPdOc!XHlnPQpZLfVgOiRFKv/v!DfntQemuCZwXV?/Z%kJMbt%acW&$$+gmkVLR
check all 600 psSX-mQ-a@W+*f/uW;YR&VHb+MRoKsKgIB?$/jbFTYzPy/TQNnx.-mWLW&&?Q.WB.-bLpioEdnWWcoECbpJidLjIEQpBis&k$/XFIMfkztqpElhw.Iu-@k.t
check all 640 ;naSKpVRSsAbTj.YqodnsR.ERnhZZPxz/RJdUySnxHJOaBNCOOuQbWvHbRxVV;QCSSvruSWWb;rsaOyhnzDtsHG%kxFoQmEOY/rbf..+qsXIyVKUjQ;nXOvz
check all 680 em+-/OhkCGhoHmDhypDsXhPWM$-czDcvsOWY;$;xoNQZoKjNPOY/O$*kTkTGeDSmt%o.pDW!IFYuw&PpcNBsAaReMiU.iieoxGLvXOXn!JNfxEajjUqqPdvI
check all 720 tT;RYS--&?W?.?icyD?BTUA%xmbg@VSbO%GiauvV@zdhGK?GMkIPM*&Wujd$JEy*UJnc!!K?IAAdbI$pFUOvlFqDpoGQUetvDManB?dMxu+QPuOG!CG@ZBGq
check all 760 GplkMl+v+tTNaXjzcaraXVc.AW&/ijy&MHPbaJj@gMn.PvrwQ;b+KLK&uSak;ECb&$$+iGIx*&&dzYb!wY@X.YU!DtwDmiRO;pBFwcYivge!O/%QlOdJmGFg
check all 800 *l-mjp@xXSw.azDF&RiytI+w.z$QvFXO.$JMy?h.QjbFJbdmaFt%s?ufaAthgjU*YIuRylA!FozEjqhXvd*CNHN+e%BbHmX&ZGmImSVqlyeClSwsTYjrA;de
check all 840 eZlmSavaPP-TckOWkrBhPkYplW/vB*qYs?Ff!@Fx$a;wq*WCYudm%ApKABE%DTsLg-Ttv@+s!!Kypj+iaKyVXPkrtRSC/YjKZbe;QFqTjtlpQ$SAunY?FFKD
check all 880 YWOLe-n/Af/kPooDzVvLz%hUYn@@Q.vk.RskEuM@mgR;@giPiRz$YxokmhtO;BFdw.Q.?*E..fD%g@W+w&ifGBRfQJBfC%k&EqzIFJyoqlZPWiOLTM@wMUpD
check all 920 VzgtlPw?%xLEJvj?Q/MUHoN/mZWkey?HGXyWP+Vb*fxEJQr-MYiJKhO&LpAq*Iq.rPYkWwhzSrldBmG;qD-FMKVbcr!KQIaDE?bk;!KYdI@wvkX/b*dMll?F
check all 960 J%pU/caqYWaQ@*rRPRAy+;P.X?-Bqb?t/iR?eNSQRxp%VMwOA$TnOt-RpcTdxx??dnPUk+nFYHq.%zN@?e*d&zuEqyHwGlEtX!gmP+-?KXg&ZTd*ugOJ!XyA
check all 1000 GuGrzlF*-*pPHV?jZ*&!SLRPGqIP/g$rTEg;aUlo!u&owkWMOVCul@iZ&$w@QZu.xRAu*Y%%blYRGKpA%eJfpsl@LorPreYNGv%s;Slt@CJjXM*tswRUUVCy
check all 1040 zw?jqEzYYtGaAdjMFyQlx*dn@!qxirikU$dtyWyQcVsU;ZqPwyaL!uH?ZF?jtcl?LizvxXIo*MqGnkE/xj-CzAEQ%EbLacHUoYwi;mBhkGPpv?dexLmqPcC/
check all 1080 ofqMr!;ypaorX!h@qN;+@!%iCzni%ogFyyXGfp@pzWKhplLaCGnRk.e/i/$Oh$f$GMxZwz$fFeeRllv;kvrHvRJpRg%FcC.Wkk@w?ZWbrpgNub/P;Mc&Gnzo
check all 1120 T/ldjar?bPATt@RnNnw.I;-!;jMkDmP$ifZhOzyTfA+/INCveoEckK.NKddhE%%H/t@u%F@@OKAGlOGaKrTAlwI@YmqvswfOdPFEnGKvTcHtRepFDh;Vq;bA
check all 1160 wF?ok*CoFg.MXzR.HEDGTZ.XcoEp@MHou.pm%mQgr;/jQ*ebdikG&ywHFCDd;tozRL%!?b.ynCmhiDV;NXaqdfQ;$-x@!tD-ufvQCETgBJA-OGLF*VSG/Cxq
check all 1200 uEiNCa;xJUn!jpcSqUYNPrJYasTw-t@mRbqhA%*TdPmS?yfIPAIrH%jjNah;Osk;lFV?CjenbZnaEFcTeOT?g*MSSuFHAsLMAyEVTvLtsrBcmEeHXgVEMD%+
check all 1240 YhVAVKH?TezzqhGG!L;GOjWkTU-sIvoNXopO@y.sgCDzPiGR;d/OUKdzFp*TQuFeDbN?wfXFYIV?jCJTDRsqHunGdXafe-kvzGMHJRVNAw*gy*BA+A@Sr*FE
check all 1280 /$HBZZ!E;heWzFdJVQvt&rGd-cifI&D+XIdm.EqdJECxaaOJ-XIXA?X&M!Ucm@qfib-*dOfHvXmaUrdWTvgt%I;@M;pQ/FDfoVBeDpz&EcByl%UspwGWjglJ
check all 1320 T*F*K.sC%xoxslVe;svydzjSc?u$ZKphlmvjt%mTQkBfDGIa*%iMDlTv@ucof-sezM!FE.ri;TAb&/EEl!IBz;E%izyeWKpvQG*tjJFD;pZvHiMdWEvNbzUh
check all 1360 $P.+wOq&GanZEFboPBYegj-cBUOsFGFvqRBMdSNUJslCxud.RZ!zNguv;.utN$eekuNv.gMmLI*XFeP?E!Cm;d*aEK&fAaejacOr-VM$p&QDc*r;M@P%fblt
check all 1400 glTz*I$sOasj&Fdws!X$&Fjv*Xr*CSvkYmyBoTNjOVVR;l-ountp*lr/jihCmllo.A*DlDzDjBoxIc!S$M-btTs$u?c!JGJFThrCrpgvJLqd.ksJe&+!XYVz
check all 1440 @QzgpLIWDUizZ%pWzgfd;ppSQAbYWmcJfz;ONlY?CaV;//BhtrQ@?WKaaQ?r&zK.?OF;KVcTZcPk&DpMzRRMXWudkrbfAaYhZ&i$LL?D-&.pq@wMVK@EsGyu
check all 1480 -+&C-@DPPioUCIJ%Cj$f/+msAq-Err-ePro!rOYySNtsn-mznBvgV+ait%IwM%$F&**gkk!uaPDkRllVTiFbRNPA-Gjn/fGZ/eymmJ%qc+U/zZ.XQ+KslDaB
check all 1520 $+tEgvoprm@cBuGTy$SXKMv%WpaX-l.nWVYMRT!SyF?JCdTs*@GM/;mq*yhRpXnvjmeMKN-*r/?svIGNbZxHlXotdwp?DVZaXoOfZRxSjFd@Ayo?qT;ID;?+
check all 1560 eFf&mycciebGBJ&MaFb;LvdvrC&jwUg-Yf&dkWPxAefEfyvkOr@N;$hW@OaVnnxlX.PhaFucI@;mMLRdsEeVWC@ocFLZAHq/hu%Be+Ymt!R?Ol?N/;@fuhpL
check all 1600 MGQfQIXVnasziT.erxRBVLNeClNVawF?!RjFwyRdfO?xjpAW%CpvPnCH!+X?Le?NJJAcUUXoIKbSS%OeNlVecnEnvqsDFV*RrFe$@ZXmOeDrnbMxfG+GEYmC
check all 1640 kfrjKPiRKDvxEVZZ-RSTuLBDUE+;ezruxktlb/htH!XXUcFBAr*jVghIQJPE%$x!gMswJakv*TWfC.bjWybGLiHapcLxorVO$ARII-i;@vhe-tVein*kZLJU
check all 1680 xvNOeelmTyIDt;hwL!+PjSN;UhOLr+NbBR+Ooan*yh.GKr%Z?/JMGlIig.zszgHVnzOF%VHvZEd;FUjshCRv@GGkxGT?HGUlvI/ZwRG+/-saG$gRsOr+BIwz
check all 1720 wcOnNLhYFoGdtohAHzTCNusHDlYxVqiOYKdjLEKoImmahcMu-$X$$knM/+QYGbC+pvIWKU/w;GlpLOpx/*U+BSsS$mdw*!CNmsNfcW$OMXDPyqmgpkyAesPw
check all 1760 &DxK/iGEgoocouSl!y
check input 0 qaY3K19M3K3M3K7M3K3M3K7Y1q1O3K15M3K7wk2G7e3G7k3G5O1&3G15e3G3e3G3e3G3e3G3e3G8;1f@3K43M3K13hG56e3G11X3p3@3x3@3t6JOim7n3&3J
check input 396 /3P3S3r3T3Y3E3l3H3!H;9r11N3C3g3?3@3T3q3Y3P3v3w3T3W3q3B3A3?3U3I3f2axNw3G3X3L3p3j3-7P3J3X3E7F3Dl6Y3Z3%3H3r3v11I3v3q3D3m3?3y
check input 662 J3C3o3N3A3H3R3n3O1I1fz3p3N3W3w3G3k7w7/3b3@3A3kyi5Z3F3&3W3d11S3t3R3$3.3e3l3i3v3$3T3Y3j3Q3P3?3e1V1TJ3h3H3F3@3s3V3F3d3W3L3h
check input 908 !3H3hwK5F3P7B3X3/7x3!3H3@3$3l3!3q3.3l3v3o3i3A3D3a3$1S1YC3$3P3m3H3/3c3/3*3W3v3U7l3ehJ1@3m7%11U3w3q3*3+7K3T3x3h3z3t3e3i3X7.
check input 1173 t3r2ePD%3m3x3z3N3R7u7w3q3!3U3o11j11n3T7u3L1QAY3.3Y3.7Y3.3A3.3Y3.7+3.7Y3.3A3.3Y3.3A3J3U3m3Z1JP3G3&3P3+11P3Z7Y3Z3/3!8a.21k
check input 1470 .47k3.11h3L3;2G1bY3G3l3i7O7S3e11Y3I3N3w3c55B3c27K3c3K9Q2J3q3P3k3c15w3c7w3c
check rider 0 biQ&f+H1sVP+jS!zEDjXzKaSJk;VdSls.Q1xDZMeWy!uSrqHqruIxwkpePIpe%.&jRlqXbDj%&fUE%EwlBSTWS&d-OULWBaMWOs%fUlWihcDOtuaGdBasPXu
check rider 120 asAU/GSs?;CXZBTKDLvIPSDETbalgD-*gn-.JHUVrx%qrgywp.MfBAW;v/grN;1yexihr;uEW@Y.?-RMj@*uB-vCqoaOi$XrQOWX+@cQJieJ*RqoSvRhW1l;
check rider 240 HMPz-tX.y-jE?nFlCpNWsl!-CQt@rSHmSBKLC*j$lZYKY.i?e;rXjlEg@i$;z+$dKIOFnp1UV@&wzWUnv.QvMqo?k!Uoe&SY+qIPkRs/aj+-CsR.kUOM/IhV
check rider 361 dwCwBInwPMs@moI@YLeW.ve1L!tMKWJt/WLZquyTL&*IFWMuVBU.zJ@uK?qj$NyOsDCfgtxh-SJ%oumI!apu;acytrKGB%wX?T@iwLtczyG$G.LMn*k&faXt
check rider 481 vwQYWsVT$LBEDSKZVDd+QXy1UslohM?Ve@;F$FZ%cvkWvM&N1sw.RVaWZ$P/!XohDgMujIbdLPz*zFKYwgAfjrN.$EjBCMGuqPNPgI+nivEDpdhEuvhsTdn.
check rider 601 @!$LXYRXFI$&m%CcL.ujES-eZv-Bpvx/bgphqZFgYhKuxL/g%J!BqYiWhW&so+QmiIcY.sDf*tCB@;xeJ;Mz$G/Dh@+kBuMlWwer&iZTarMw%jkIRz+!L+NY
check rider 721 .f/*Mydz$g$A.gQvmya?ErkNXhihXEdqaSWeBIwaYWw.-swKMAoE@T$DRcpI+gcYcICwoG/FsMWQ*jV!b.twIl?denuwn*ocXan1Ox!CPKC?QM&wfCwjVJXx
check rider 841 &SIfLnvaPqVThx?c!/BVvnZV%OmBbUvE1Kf$QzczGH%JsWX&UYiK.-!Gt+MY?Wnq+DiJIgs@nDNTkZz%K+rsB+d!PCfl/jo1z&slVLTvkhDJ*.m&QGwlgcOu
check rider 961 G.euVWER-&BIiB;CpoA$wipeChvkMhxQ%SsnT@EAgiBU.P/$B;LCOIDQB1lkuqOlwdpSrECOjU+!?+MtURe;mFL.lKWpe;aVFK.n&mfu?f*Sq/crWK-iPv!Q
check rider 1082 Cua@nNxSLIiSOjSAoy!e$N*MD&tcCJZUDyqmQDXP?c&mGYPiK%tyI!WaNDPpTX;&qTdfXbQNYZPsz$QMcLY&1ufH.xHNtShz/apQyzEi.ldNkXm$mkbcv%+p
check rider 1202 qNi*SYEhbDNx;&.ukQbCUX-@%HFRUTqHoRcgW$OiaW/FZdZnPwljL%dkNsWDRXI*Xk+DRJ;!RiRvTBNu@$tO@asGEfouvKrmzmNtw?ont.VfdFU?xVWqnmSN
check rider 1322 c;EaT-*DaJWjKdLY+k/s.RKFoX-AnxT$-Oht;yueHmjwlxcsWy&yl@yze.yoEXZ*nre@PfWz!fTZrjkYRDqmKuZqIOgXOC&Fg$!/.gVeHMlLXjBRbEKsCVoQ
check rider 1442 GAFASI+XQTg?+yEMLlYcs.zd&@!Up;1bRCRtgtkWEdGqz-uEPAb?lN-JZV*c$@gDcrX%*bAcEKLI%x*J-QLIdeYv&F%BldzpBHrouO@scwb@/B@gp%CplRsK
check rider 1562 UMt-PUmAU?$xPep*JNWlS*ABqHeZ-Z*wcZh$jkaswGn/HyB?.CaYUOk@WoXtciA&*v$HnjMEIHSOScu@Q*g1S@vs1ex%@Oi&keA1bp;*Zexr1MD+rME!Mi&Z
check rider 1682 !TG;FRl.AG?HrgYng-h$W1QjyN-hOuO?UqTZkbvuZl@LBF;W%WftTaOP1MC*pfuj?tFAPcGBf1SXobZSGzSi
check timing 0 b*yAnMBXQHMc;H55gO.L$M&HpdeFj20&/t@&W$ZWwjMXI!dl1jA%fCyfXjo.loVjHxHa1gl%nOkRgcIvyAy.UNZMx;R.!OAf&;HcSkV&JrBnt-!-KpF1zvGv
check timing 191 Xadzp?e7+66i@TkmG&MaJPIZ;OrMlsgzFNOMyhjfmLViaBk@XBZgZRLM@It$v-?JBLDJhgWfk?hT%JV*ZVk+neXCsugCigJQIyIDP?Us&Dl7k57R?VFm%@Pu
check timing 442 v?kuHnKrb;T/VfoP$SF&;jdyWrM1+c*yW%*?wF&IN%.OChpB!ZGg/-JO?tLpBcvEZh.w!cJyeWwhuV+Fd/nMLU;8S56+N+I-/myoYHqGlgykQOBjZSCADOt-
check timing 623 oh;@sxUHtBa-dnQfLRBeRTCI+$WviKqcUFdh@sEP$JWtj-LmhDHZHMm*ftvAvYakBia8S57pyjEUJItyFZNBUT+B@xrO&Hr/DJeKr%;IZhC!Xg.YIuLS!cT$
check timing 805 fulRY-1j;qKiRmCsvyBrcVWtEpiHrog?Lse@YmOzNDw1rtT7Z57dUpTuAlt;*KXU-Nc1MEX1kpAY!ICEfqvF@MXQTeZUPq.$CkixLn-oBEuPw&UiH+IcgOYA
check timing 986 IfFnUCLaHyTPN/Wcv*CFKvq&@-U7n57uPUJMp$xBkoTLUsAoxI-Fva$OywP1k-ZLAhUVwen*e;znLgW.jaCLrDNfBzNU@+g1sqRjkWVDhCHNbNfDxMj@-zwI
check timing 1167 !yE$Uav8Z94MJAPKCDUvOrYQ;-lpfEAEkZ.o@CJAc$BpZ!*XhfdAuJDE@H+ITdTbHORKN*MPez*d&;ib;UiyanVvMouo.%nL%oaFloc;OX/8V61vbTdm$fly
check timing 1452 xVRsBiYLoPq@CJo@cV?GQNmnTcIp$XZ?z;$utxc+Tn!*bEucEl1-pUNdtP@a*@oJon+F%XqAFXgnb!*RxTUsw&w8R168;P*%ArHNiOX;L
check grabber 0 A
check race 0 ct67P67y67v1510m48g
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
end c044895dc9dde1a3
