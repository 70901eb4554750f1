pogo-replay 2
recording rules=2 ticks=1232 finish=1232 carrots=0 facing=0 marks=autopilot
identity name=trial_cogs map=617ff431affbcf2e tuning=1b33dbbd1ffb509e inputs=7103c96905886540 ode=bb85c73917633a6b seal=c1526946113385aa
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

1 move=0.05,1
6 move=0,1 yaw=357
6 charge move=0,1
4 charge move=-0.35,0.95
4 charge move=-0.35,0.95 yaw=359
4 charge move=-0.3,0.95 yaw=1
4 charge move=-0.3,0.95 yaw=2
4 charge move=-0.25,0.95 yaw=4
4 charge move=-0.25,0.95 yaw=5
4 charge move=-0.2,1 yaw=7
4 charge move=-0.2,1 yaw=8
4 charge move=-0.2,1 yaw=9
4 charge move=-0.15,1 yaw=10
4 charge move=-0.15,1 yaw=11
8 charge move=-0.15,1 yaw=12
3 charge move=-0.1,1 yaw=13
1 move=0.25,0.95 yaw=14
4 move=1,0.1 yaw=5
4 move=0.45,0.55 yaw=359
4 move=0.2,0.8 yaw=358
4 move=0.1,0.9 yaw=357
4 move=0.05,0.95
12 move=0,1
4 move=0.05,1
5 move=0,1
19 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1 yaw=356
4 charge move=-0.05,1
8 charge move=0,1 yaw=357
4 charge move=0.05,1
1 move=-0.55,0.85
4 move=0.9,0.4 yaw=13
4 move=1,0.1 yaw=27
4 move=1,0.1 yaw=24
4 move=0.85,0.15 yaw=21
4 move=0.3,0.7 yaw=19
4 move=0.05,0.95 yaw=18
4 move=-0.1,0.9
4 move=-0.15,0.85
4 move=-0.2,0.8 yaw=19
4 move=-0.15,0.85
8 move=-0.15,0.85 yaw=20
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=21
4 move=0.05,0.95
4 move=0.1,0.9
4 charge move=0.2,0.8 yaw=20
4 charge move=0.3,0.7
4 charge move=0.5,0.5 yaw=19
4 charge move=0.75,0.25 yaw=18
4 charge move=1,0.1 yaw=15
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=10
4 charge move=1,0.1 yaw=7
4 charge move=0.7,0.3 yaw=4
4 charge move=0.4,0.6 yaw=2
4 charge move=0.3,0.7 yaw=1
4 charge move=0.2,0.8 yaw=0
4 charge move=0.2,0.8 yaw=359
4 charge move=0.15,0.85
4 charge move=0.15,0.85 yaw=358
4 charge move=0.2,0.8
4 charge move=0.15,0.85 yaw=357
4 charge move=0.2,0.8
8 charge move=0.2,0.8 yaw=356
4 charge move=0.15,0.85 yaw=355
4 charge move=0.2,0.8
2 charge move=0.2,0.8 yaw=354
1 move=0.25,0.95
4 move=1,0.1 yaw=1
4 move=1,0.1 yaw=358
4 move=1,0.1 yaw=355
4 move=1,0.1 yaw=352
4 move=1,0.1 yaw=350
4 move=1,0.1 yaw=347
4 move=1,0.1 yaw=344
4 move=0.6,0.4 yaw=342
4 move=0.35,0.65 yaw=340
4 move=0.15,0.85 yaw=339
4 move=-1,0.1
4 move=-1,0.1 yaw=342
4 move=-1,0.1 yaw=344
4 move=-1,0.1 yaw=347
4 move=-1,0.1 yaw=350
4 move=-1,0.1 yaw=352
4 move=-1,0.1 yaw=355
4 move=-1,0.1 yaw=358
4 move=-1,0.1 yaw=0
4 move=-1,0.1 yaw=3
4 move=-1,0.1 yaw=6
4 move=-1,0.1 yaw=8
4 move=-1,0.1 yaw=11
4 move=-0.75,0.25 yaw=14
4 move=-0.55,0.45 yaw=16
4 move=-0.45,0.55 yaw=17
4 charge move=-0.45,0.55 yaw=18
4 charge move=-0.4,0.6 yaw=19
4 charge move=-0.4,0.6 yaw=20
4 charge move=-0.4,0.6 yaw=22
4 charge move=-0.35,0.6 yaw=23
4 charge move=-0.4,0.6 yaw=24
4 charge move=-0.4,0.6 yaw=25
4 charge move=-0.4,0.6 yaw=26
4 charge move=-0.4,0.6 yaw=27
4 charge move=-0.4,0.6 yaw=28
4 charge move=-0.4,0.6 yaw=29
4 charge move=-0.4,0.6 yaw=30
1 charge move=-0.4,0.6 yaw=31
1 move=0.75,0.7
4 move=-0.75,0.65 yaw=15
4 move=-0.95,0.35 yaw=359
4 move=-1,0.1 yaw=347
4 move=-1,0.1 yaw=350
4 move=0.3,0.7 yaw=353
4 move=-0.9,0.4 yaw=352
4 move=-0.9,0.45 yaw=354
4 move=-0.9,0.45 yaw=357
4 move=-0.85,0.5 yaw=359
4 move=-0.85,0.5 yaw=2
4 move=-0.85,0.55 yaw=4
4 move=-0.85,0.55 yaw=6
4 move=-0.8,0.6 yaw=9
4 move=-0.8,0.6 yaw=11
4 move=-0.8,0.65 yaw=13
4 move=-0.75,0.65 yaw=15
4 move=-0.75,0.65 yaw=17
4 move=-0.75,0.7 yaw=19
4 move=-1,0.1 yaw=21
4 move=-1,0.1 yaw=24
4 move=-1,0.1 yaw=27
4 move=-1,0.1 yaw=30
4 move=-1,0.1 yaw=32
2 move=-1,0.1 yaw=35
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=38
4 charge move=-1,0.1 yaw=41
1 charge move=-1,0.1 yaw=44
1 move=0.1,1
4 move=-1,0.1 yaw=49
4 move=-0.7,0.3 yaw=51
4 move=-0.45,0.55 yaw=53
4 move=-0.2,0.8 yaw=54
4 move=0,1
4 move=0.15,0.85
4 move=0.35,0.65
4 move=0.6,0.4 yaw=53
4 move=0.85,0.15 yaw=52
4 move=1,0.1 yaw=50
4 move=1,0.1 yaw=48
4 move=-1,0.1 yaw=46
3 move=-1,0.1 yaw=48
1 charge move=-1,0.1
4 charge move=-1,0.1 yaw=50
1 charge move=-1,0.1 yaw=53
1 move=-0.15,1
4 charge move=1,0.25 yaw=69
4 charge move=1,0.1 yaw=74
4 charge move=1,0.1 yaw=72
4 charge move=1,0.1 yaw=70
4 charge move=1,0.1 yaw=69
4 charge move=1,0.1 yaw=67
4 charge move=1,0.1 yaw=65
4 charge move=1,0.1 yaw=63
4 charge move=1,0.1 yaw=62
4 charge move=1,0.1 yaw=60
4 charge move=1,0.1 yaw=58
4 charge move=1,0.1 yaw=56
4 charge move=1,0.1 yaw=55
4 charge move=1,0.1 yaw=53
4 charge move=0.7,-0.7 yaw=51
4 charge move=0.65,-0.75 yaw=50
4 charge move=0.65,-0.75 yaw=48
4 charge move=0.65,-0.75 yaw=47
4 charge move=0.65,-0.8 yaw=46
4 charge move=0.65,-0.75 yaw=44
4 charge move=0.65,-0.75 yaw=43
3 charge move=0.65,-0.75 yaw=41
1 charge move=-0.75,0.65
1 charge move=-0.65,0.8
1 charge move=-0.4,0.9 yaw=57
1 move=-0.4,0.9
4 move=-0.4,0.9 yaw=56
4 move=-0.35,0.95 yaw=59
4 move=-0.3,0.95 yaw=62
4 move=-0.3,0.95 yaw=64
4 move=-0.25,0.95 yaw=65
4 move=-0.25,0.95 yaw=67
4 move=-0.25,0.95 yaw=68
4 move=-0.25,0.95 yaw=69
4 move=-0.2,1 yaw=71
4 move=-0.2,1 yaw=72
4 move=-0.2,1 yaw=73
4 move=-0.2,1 yaw=74
4 move=-0.2,1 yaw=75
4 move=-0.2,1 yaw=76
4 move=-0.25,0.95 yaw=77
4 move=-0.3,0.95 yaw=78
4 move=-0.4,0.9 yaw=80
88 move=0,1 yaw=82
8 move=-0.05,1
36 move=0,1 yaw=83
12 move=-0.05,1
12 move=0,1 yaw=84
12 move=-0.05,1
8 move=0,1 yaw=85
16 move=-0.05,1
16 move=-0.05,1 yaw=86
8 move=-0.05,1 yaw=87
4 move=-0.1,1
2 move=-0.1,1 yaw=88
1 charge move=-0.1,1
1 move=-0.5,0.85
4 charge move=0.95,0.3 yaw=104
4 charge move=1,0.1 yaw=111
4 charge move=1,0.1 yaw=109
4 charge move=1,0.1 yaw=106
4 charge move=1,0.1 yaw=104
4 charge move=1,0.1 yaw=101
4 charge move=1,0.1 yaw=98
4 charge move=1,0.1 yaw=96
4 charge move=1,0.1 yaw=93
4 charge move=1,0.1 yaw=91
4 charge move=1,0.1 yaw=88
4 charge move=0.8,0.2 yaw=86
4 charge move=0.45,0.55 yaw=84
4 charge move=0.25,0.75 yaw=83
4 charge move=0.15,0.85 yaw=82
8 charge move=0.05,0.95
16 charge move=0,1 yaw=81
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1 yaw=82
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,0.95
16 charge move=-0.05,0.95
8 charge move=-0.1,0.9
4 charge move=-0.15,0.85 yaw=83
4 charge move=-0.2,0.8
4 charge move=-0.4,0.6 yaw=84
4 charge move=-1,0.1 yaw=85
4 charge move=-0.3,-0.95 yaw=87
4 charge move=-0.15,-1 yaw=88
4 charge move=-0.1,-1
10 charge move=-0.1,-1 yaw=89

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
event 69 bounce power meter=0.64
event 202 bounce power meter=0.95 combo=1
event 357 bounce power meter=0.94 combo=2
event 511 bounce power meter=0.51 combo=3
event 617 bounce power meter=0.11 combo=3
event 675 bounce power meter=0.06 combo=3
event 763 bounce default
event 766 post_coyote_bounce power meter=0.94 released=3 combo=3
event 1058 bounce power meter=0.01 combo=3
event 1232 finish
pose rider position 0:-2,0,0 1:-2,0,0 10:-1.62,-0.02,0.37 21:-1.17,-0.03,0.67 32:-0.71,0,0.8 43:-0.25,0.05,0.76 54:0.2,0.13,0.55
pose rider position 64:0.61,0.22,0.22 69:0.81,0.26,0 79:1.49,0.26,0.85 89:2.17,0.22,1.57 100:2.92,0.17,2.19 110:3.6,0.13,2.61
pose rider position 120:4.28,0.09,2.89 129:4.9,0.06,3.03 140:5.65,0.01,3.04 150:6.33,-0.03,2.9 160:7.01,-0.07,2.63 171:7.76,-0.11,2.17
pose rider position 182:8.51,-0.16,1.54 192:9.19,-0.2,0.82 202:9.87,-0.24,-0.03 212:10.82,-0.17,1.04 222:11.81,-0.1,1.98
pose rider position 232:12.79,0.03,2.77 242:13.76,0.25,3.43 253:14.79,0.6,3.99 264:15.78,1.05,4.38 274:16.64,1.52,4.59 284:17.48,2.02,4.66
pose rider position 294:18.31,2.49,4.6 304:19.1,2.94,4.39 314:19.86,3.4,4.05 325:20.65,3.95,3.51 336:21.4,4.54,2.8 346:22.08,5.06,2.01
pose rider position 356:22.76,5.56,1.08 357:22.82,5.61,1.03 366:23.85,5.67,2 375:24.86,5.57,2.85 384:25.84,5.32,3.59 394:26.89,4.88,4.28
pose rider position 405:27.99,4.32,4.88 416:29.08,3.77,5.31 426:30.04,3.3,5.55 436:30.97,2.86,5.66 447:31.94,2.4,5.62 458:32.86,2.01,5.41
pose rider position 469:33.77,1.68,5.03 480:34.66,1.4,4.48 490:35.45,1.18,3.84 501:36.3,0.99,2.97 511:37.05,0.84,2.06 520:37.92,0.79,2.76
pose rider position 529:38.8,0.87,3.34 538:39.67,1.06,3.81 547:40.53,1.38,4.16 556:41.36,1.84,4.4 566:42.24,2.47,4.54 576:43.1,3.19,4.54
pose rider position 586:43.94,3.98,4.4 597:44.82,4.96,4.09 607:45.56,5.93,3.65 617:46.23,6.99,3.1 626:46.85,7.86,3.54 636:47.42,8.91,3.89
pose rider position 645:47.86,9.88,4.1 655:48.31,10.97,4.19 666:48.76,12.15,4.14 674:48.98,13.08,3.99 675:48.99,13.19,4
pose rider position 686:49.6,14.33,4.48 696:50.16,15.38,4.77 706:50.74,16.43,4.93 717:51.37,17.59,4.94 728:52.01,18.73,4.78
pose rider position 738:52.56,19.73,4.49 749:53.04,20.73,4.01 759:53.37,21.52,3.43 763:53.47,21.79,3.17 765:53.49,21.88,3.38
pose rider position 773:53.67,22.36,4.98 781:53.87,23.01,6.48 790:54.11,23.87,8.07 800:54.38,24.97,9.7 810:54.65,26.19,11.19
pose rider position 821:54.94,27.66,12.67 831:55.21,29.11,13.87 842:55.49,30.81,15.03 853:55.79,32.6,16.02 863:56.08,34.29,16.77
pose rider position 873:56.36,36.02,17.39 884:56.68,37.91,17.91 895:57,39.81,18.26 906:57.32,41.71,18.44 916:57.61,43.43,18.46
pose rider position 927:57.93,45.33,18.32 938:58.24,47.22,18.01 948:58.52,48.95,17.58 957:58.78,50.5,17.08 966:59.04,52.05,16.47
pose rider position 977:59.35,53.95,15.57 987:59.62,55.68,14.6 997:59.9,57.4,13.49 1007:60.17,59.13,12.25 1018:60.47,61.03,10.72
pose rider position 1028:60.73,62.75,9.18 1038:60.99,64.48,7.51 1048:61.24,66.21,5.69 1057:61.47,67.76,3.94 1058:61.48,67.89,3.94
pose rider position 1068:61.23,69.15,5.29 1078:61.09,70.53,6.5 1088:61.07,72.02,7.57 1098:61.16,73.6,8.51 1108:61.36,75.23,9.3
pose rider position 1118:61.63,76.92,9.96 1128:61.91,78.66,10.48 1139:62.22,80.6,10.89 1150:62.55,82.57,11.13 1160:62.83,84.35,11.2
pose rider position 1170:63.12,86.14,11.14 1180:63.41,87.93,10.93 1190:63.68,89.72,10.59 1200:63.95,91.51,10.11 1211:64.21,93.48,9.42
pose rider position 1220:64.37,95.01,8.73 1229:64.52,96.41,7.92 1232:64.56,96.84,7.63
pose rider meter 0:0 9:0.02 68:0.64 69:0 110:0 201:0.95 202:0 266:0 356:0.94 357:0 461:0 510:0.51 511:0 605:0 616:0.11
pose rider meter 617:0 668:0 674:0.06 675:0 765:0.94 766:0 1056:0 1117:0.61 1156:1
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
pose mover:0 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1232:0.3214,0,0,-0.9469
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
pose mover:1 turn 1151:-0.0041,0,0,1 1172:0.0817,0,0,0.9967 1194:0.171,0,0,0.9853 1216:0.2588,0,0,0.9659 1232:0.3214,0,0,0.9469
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
pose mover:2 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1232:0.3214,0,0,-0.9469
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
pose mover:3 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1232:0.3214,0,0,-0.9469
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
pose mover:4 turn 1151:-0.0041,0,0,-1 1172:0.0817,0,0,-0.9967 1194:0.171,0,0,-0.9853 1216:0.2588,0,0,-0.9659 1232:0.3214,0,0,-0.9469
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
pose mover:5 turn 1174:-0.1383,0.9753,-0.1723,0 1197:-0.0491,0.9836,-0.1737,0 1220:0.0405,0.9839,-0.1738,0 1232:0.0871,0.981,-0.1733,0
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
pose mover:6 turn 1168:-0.1614,0.9863,0.0346,0 1191:-0.0724,0.9968,0.0349,0 1213:0.0132,0.9993,0.035,0 1232:0.0871,0.9956,0.0349,0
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
pose mover:7 turn 1174:-0.1383,0.9753,-0.1723,0 1197:-0.0491,0.9836,-0.1737,0 1220:0.0405,0.9839,-0.1738,0 1232:0.0871,0.981,-0.1733,0
pose mover:8 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:8 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:8 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:8 turn 456:0.0785,0,0,0.9969 483:-0.0098,0,0,1 510:-0.098,0,0,0.9952 537:-0.1855,0,0,0.9827 565:-0.2746,0,0,0.9616
pose mover:8 turn 593:-0.3614,0,0,0.9324 621:-0.4452,0,0,0.8954 650:-0.5281,0,0,0.8492 680:-0.6088,0,0,0.7934 711:-0.686,0,0,0.7276
pose mover:8 turn 743:-0.7583,0,0,0.6519 773:-0.8185,0,0,0.5745 802:-0.8693,0,0,0.4943 831:-0.9122,0,0,0.4097 859:-0.9459,0,0,0.3245
pose mover:8 turn 887:-0.9716,0,0,0.2366 914:-0.9887,0,0,0.15 941:-0.9981,0,0,0.0621 968:-0.9997,0,0,-0.0262 995:-0.9934,0,0,-0.1143
pose mover:8 turn 1022:-0.9795,0,0,-0.2015 1049:-0.9579,0,0,-0.2872 1077:-0.9276,0,0,-0.3736 1105:-0.8895,0,0,-0.4569
pose mover:8 turn 1134:-0.8422,0,0,-0.5391 1164:-0.7853,0,0,-0.6191 1195:-0.7186,0,0,-0.6954 1226:-0.6445,0,0,-0.7646
pose mover:8 turn 1232:-0.6293,0,0,-0.7771
pose mover:0 angle 0:0 1232:577.5
pose mover:1 angle 0:0 1232:-577.5
pose mover:2 angle 0:0 1232:577.5
pose mover:3 angle 0:0 1232:577.5
pose mover:4 angle 0:0 1232:577.5
pose mover:5 angle 0:0 1232:550
pose mover:6 angle 0:0 1232:550
pose mover:7 angle 0:0 1232:550
pose mover:8 angle 0:0 1232:462
check all 0 fhXe/Ak%U@+UrYM&gNnXbgBn--h?JtAAFR;kd!@BWI;+mGmPGDgIp-HIx.Do+RiYMIOfRYdzHS/wmCVGFGiFUAgd@;kOO+HHfly@wfXMGuaSoflyKCN;hfMA
check all 40 %BPxJvSqmSot+iDiX;xAyLGqGr@AWt&-NXtPv+;F/z$OXdU+wwNJWhpzp&YNJKRhpD@qHWoYRfV@qJytc%AAUZjpKxgx.oG&e-zZRlzf.Yb&hfwvPiG.BQvy
check all 80 OWooDHw&q?Uy-Sx?SBPrHOBahxaH;JD@fiURgP!;J?wrMIcsL-GUVAoI/bDwBV+dvWKK!+AxNJuk?NXvc!PMTpecuuZxRKSwXUHucB/@vNXfKdk$f$HyisXf
check all 120 !sqM&..s+DD/jtfqhrqXAa*%/gvnEHBeeOqO&oHsWjdTBlkpvwXRzWDAa/dzR*Sj/Dd/VAYENNMseMD??rG*p!&a%trLqydmxduoEU%Zo&w-kbbemGDggSPq
check all 160 BD;nT@+$hwQF%cZ-J+jS&dJi&.FZD+k.vtQle&y!MCLpRfQ-IAyb.zf+MN$IGZR$X/ZbVlTmjroJJBhfQjcPp$vvxZfNMu-X;Pc.v+v-cNBgPmUJUC%w.GXS
check all 200 RXMBjL!ZopvlW;/OdbJjOvVeuZgNvnxsV?vet!BPEM%pEr?x-?@exFG-zQqMmxAe?RFrJjmBSpgGsGcq@V!xo.!QmxVYcdiMtXCepdoRRfIB;ovqzQ.jw.Yf
check all 240 E/yuuVAGlFXLaPa!zMa--CTAq&kilBLWnuyLETSCeyeTxAQxChhMluVFNRhI;onXAlVW!M-hMtYNEiaXcwTM*ad+c-qdMQsQ!Ec+dhd;YYiQYHV@nJI-k-;z
check all 280 lFFSqTT*svIAAMqRZoRSkSr*IHSOc!BzPEVPX+F!XFVs%WkiZEfcJZuHOxcZZR*JuBUi/IWvDfBKULE?K+ZO;uUEXsGIEstgF-Stteu.RigF@bd!qJjcPLcp
check all 320 c-j%xX$pnja&f+%e$AQtXgSN;QeNxfw;BbUkYki+FFPfi?auY?ppdQIj?G&IJpY;wi&NBs;uNjhFAvJWppuxXdn.;iiTwZz+GSn.*-v?NhtL.%crSYVjZkA&
check all 360 GA$E$cSnyEo%DVkgBkblRAEqPQVuKZAATxJ;WoLUq$g@LRqLrpUtt+&-CfC-z&JvzPcn.e;v%.kQsQBYrLymP!p??pjmhfNXxcjhNpLNmETH%KEFsWoMD;fm
check all 400 oz@uw--sI/byQwdmgb%iJ%-T@mxI!!tJFMYFiXpi@tJ-oVmVEqE-O.uwCGtP-aTdNA;XweQM;PuiZoN&zENstOi*AcPLq+C.Aeo@DW$bUQedOx&NMJpCOzFL
check all 440 v;o*LAnQbjb-cmejTBs$@%KHheXXpSZg?uY;xJeMzsJULESaMqtA-YnYUgNwjLHC!HjtynlYSUx*DM@%l!qp$&YF%ufYsW$QY@QRY.-TSbZjSlws*CyPM%sW
check all 480 pn*cREgiPMWksnzZIw$JHWGMiSEiz@tBE%h.A$dmoTFPDfb.zL+u/*Lq&MWk.nr%npr$-CgR@Da*&vzTH.NdbeAGPZ&Ug*$STwL@ARXfmrcG!cAfi-CwFvRo
check all 520 -E+IlQazaIHi!?j@*I*IvdU@hdn!FbDbJEsosWEfzzH%%uwiDAJcJ*?BvoJ%CkIPb%C@YCohYClvQ!@-%rNkzzfOkA-vgnbM&j$CyVqmpsdTSc!nFUMLzqsJ
check all 560 OqNjBcrxr@+!HAt*v?Ujv&P$.Z&mvYqP-xkgyt!DsLO&Gv$yIh*/?PSdLj/lqMLHzLMZCjTP%S!/uCztyFQO$MotY+Y%ErhBHQcBYYJUt$+VYLbTQ-frNnen
check all 600 oTyNYXhq$Ga&DqwpCpdDJkCtIiP?XUdCXU!wFLETZ$%CxeSRwaHR&DWWfyHDj@QgtWUist&YR.$PKKg/n*ChZYdwQw!YgZbTpS@ZdFLv-Zihdc.QQJ.ToWJ!
check all 640 ZZaWpoiaM+oI!H+HfPEdY?hGuVMQH/FF-m?p@HeGZwuW--RjOYBIVcZERLOkPjKE;hIFU@Ky%QcMxh!fcA-JBcmZCsEBu-?GTHW+r;HpELXrG-w*ySC/teyP
check all 680 oTd?dHZeX;kK/VgbbTuBTn?LeemxHSSaN%VsfmGwITInedYdfF;V/kWJbvb-p&!NaOw@eyei;%rAZf@el-gYAtPRX%zPbEmBYCbanJeBxnMqeYgjb&ym@ewX
check all 720 -i?d-@@+dLhk.&D&wm/qnAIwdzxnfzYkCLhbqo+Ufuoj/+eCDNwb+z/A+I*crKgCQHdr!jxTPaLJyUxpKbrqMXehpI?FTfZUS?RnfpDfh/FVOEdBDfqfe?eD
check all 760 ;bVptEaazdfH%TMCoGa+F*ONJ@AownL&hH@*j!*WEJFHssZrveJUSpkeyCXXeCfyMhjYe&zsnaQXxroR$?&kCGKHI$QPQwp&aI.dbiG*N-LO@$LDzlg-RGUM
check all 800 cZV!CG??-wCyn$RrJbZxi!XeULIpcpDD?DnvL!R%@Svof!Ru?jhMkeJF@FUI$@oxBSuRzGw%;nuGicTcuXsPnfCOsHKGx&o%Wwf@EP.Xs%FugbORO/DRzLVy
check all 840 AzzB/Zky/qqAn&bKvG+FgOVmbn./O!n%@nRcXlRlL%xwm%egEJLZuN/TtNazQi%C&Wc&+d-CVOCqkLWBEEEICdkd@pMx+NnF.OJ@HLeAe*bXtRRgW+P;zwTE
check all 880 @y-S!kBN;YwANovt@EAkbhDPpEjSa-hqO@vAAa&plEVDh&v.Xq!ypa!WVZvET-!UIhyPbRZmpgLi+*zcc&-qrlJvHbzcpcPH/XWvq/GW+qGI@H.ybgLfbdg&
check all 920 +ywg!/.hjT.bJ@CkL+E/%iIAZaK$Ex;WDD-dnaqyIhdn;@M.BhoC%i-GsZE/QKXDmgtYHMCT/qmHD--sU.AR+mk/FhAFnUDTY!HmmvhAz+AsLRtJdhgR@USa
check all 960 YZ+diyz?mXz;-ECgulbrZXWP/?UFCL&RPlX@O*gGD*BhH/QGhH@n.XP/-C+C@DuStV!Af%XoUgV@Y+q.BDl;xYMaJmFVe.wK-WYH-%JBH/IhFiBw+sSXKl*l
check all 1000 &tmWjlxms?GDLzP*ZqvGJMRGMO-cRpOlO%-n.vk/dn-Hztd$I&AJZuTCnFBpD%tCoKySBHNc%RbsJRwPTNbhlXbtZVAje!bdyANe-adQ?lXVC@QqeaRD/@pE
check all 1040 qmliIVP&%IRt&hVXiQTV/FNMQXMIbE;yHqJnFheMK?C%PbtIPFIjbscaiuU+BTtcEbfs.ochsaBP@vLDeM?JEROhqVqg/tBuRnB.W*EOrlz*dOYUjizT/YhI
check all 1080 NUiMPbqmr;KzBEF?fUwHJTsslPxv$pILZ@/YwgtnJgMKlUdRjxmcTmiYQAIWr&Pse&R/qgSHCFuUH-Ce/SV%VU.catIIUKt;JKmxFSUb!/!;&!fJy-vr/V%t
check all 1120 ezOdB.in/yc$O.bg.roua+xZ*$M+D.itv$StwDx*/sKk!Qs$S!nCbzMsxSe-Qs;/Fgwtf-PRLuf*bxxqZZltKyie%woU--UDfIViNHbZlpf!pmOuNZg&QlzO
check all 1160 FCW!%ODsw&uB-hePyF+AQwXPnN!Q%YFH.tXHcB*BTsfWOlCJEnnI.KD*rmfh-GXh+Sci&+XE%$-X&khikRvDQ.Y-QGGA/IP?&QCDCI.;;nN.YkvSpaEAdaR&
check all 1200 VO&KYVNTEwYQudVYGc+e&yi@Z@baECDVJVGzLaHU+Q+;oON&RcH?HkldXqGaJVsWFfEGwUc/vg.Z+xRLW+PAqdBX-fB+VuDV$PJ
check input 0 qbc5Lj4o3s3@3A3$3p3!3a3G3@3b3E7!2GA3I3y3t3R3c11b3c4Lj17V3j19V3j15V3l7!3j7V3/v3-3T3r3I3/3X3!3x3v3e7x3F7v3yc2b3?3-3*3-3%3Z
check input 299 %3e3F3m3$3F3W3c3Q3K3Y7a3%3?1wo3+3S3Y3B3%3O3f3G3j3x3n3;7X3P3S3j3m3c3!3F3+3&3c3r3Gh2g3k3Z3B3@3I3a3d3E3B3U3But3L3;3X3G3B3T3t
check input 544 !3t3l3I3s3d3v3t3J3$3G3V3w3&3m3%1$rW3b3x-B3G3c3f3d3z3W3x3D3O3W3u3m2sf3&pO?2n3$3Q3X3!3@3B3K3g3X3K3d3a3d3l3b3n3;3n3p3q2X?ga
check input 767 Y3@3g3K3%3n3+3V3b3d3p3Q3?3a3f3W3h3w87h7d35R11A11T11E7y15i15p7o3T1eGBO2A3.3n3.3p3z3H3-3z3C3f3Z3Y3%3B7c15P3c3U3E3h3n3h3n15@
check input 1195 n3R3O3&3M3Y3C3y
check rider 0 bv.O1@+JgnkB?bjCK&-UT*lUh.!d*mlUMqx+UF*@Um%xB$IpNCECre;sTBZ;CISoTjhgdY-HoLu;IhgQRoqRtNzlJ+KZ.wP$rwTnpLT$b*RlI;uJVtLwXbHX
check rider 120 Wcgm/Jt-*X.Rkt-+tc1Jjim.nMcGTi*IZ%.Ywc!gE?&DuZnxUnm+OjKxGU+sCK!le&M?hLHk!pchCNxVZrR/.acZEjmMC;T-*RQa?C-WceOJCbCxdTbCSy/G
check rider 240 Fjce?cQTRuCjUDNgflJv%yMHTpJ-rHFzA1xiC+U.;Md%FtwJzoTFoVwLiGOMikEh@f1$w%@MVbUGMnysqFiPZOlN?ZIhUJjz%MXvht&YOqE?-u*JmfY1ZLYW
check rider 360 GVm@N@kOpzxqZSPxmKbOfdqQzqiU&?frj/-OSqjc$FGJLTVPbvk$n$?zNtTkqQ&dH&VyflUcsKsfWHkQPboBe;Us%+sWenYzY?VsqgVseWtutHnxvTwdDNBP
check rider 480 @CW/yYKuh;ogU+NqKXx?%gte-Ufo;JbRzWxnzlmOvJuHiP&oXdyFWLxEoegRCl-kiG+PiHEk.yzGKbm*-gx-?HblWpHLonb?QARSK;LCQBYiFG/DxKku/kHn
check rider 600 EgXO+vEmDV@LX*lD-O@hJihoL+QNE.C$LpCRqoGI&Q*Nq-X@lge*Zbj?&hAxyZdcIjUyRKb+Gk.VUcdrjZMEg.WZeKO?U&C.vdyvV%k+uNT+ErEOT1bfmRX$
check rider 720 fxU?IEetxn;hB$aJwpOUn+HIt@wjcEukjdAyJmhAYjp$?MI@!awkNZ!pihNUhnpAZGPn$IzPex$?ObsonuLO*!EMr*+.IfK.E/*?r-vUprJ$bsIkyHeWI&kZ
check rider 840 hY!+.sntPptdxvp%uc/Beo-J+aZ.@E1Ds!xVXAxNpLKtdBXska;rEqok.$JaW+I@M.b@cXxjoPRKFKYjeMzBKeR@;TEqoQJwEmHkXp$Mn?BWYmRil%SNwNT%
check rider 960 rM1-rxesLSKOIs?&Sdg%Fw?&uW$m+jR?aveO/am.WHjqb&bMuFZhm-?C-$El@*RK@hHapRlvASN*H@OX@lb&ZXrfSFaoyu%TRAzJwNd!1a?xB$Ye/SNczqrq
check rider 1080 p+HmwDGFM+fqekWVnhkz;Rcmr@!MpvUasEQc1bLM;inKtFe-Xsx.@iRCjTShdowjM1$hFVo-aKljEkJhe+dBQR/ySmo.zLPekcMr$QaS&hTjtkQ+x-BI*iGx
check rider 1200 Fr%bsh*IsS.VFJYN*ScOl.tH-QEz!Yn-Q
check timing 0 bAmCM*OMdLU%JMVHlfWiugpDKnPwush;BYGmam&-QoBeovOg!ZDuPQxZEewaQu;tyAiIMl41s1uBaJV+O.o/dJ-tWHVXiNHSRjQb?s;CYryK$RxM+?&;Vb?R
check timing 159 jwS-%G%qb-!qAP1.@K$qIJxq1SJaSECTXE.dHuHGTNiJ64hCn;q*Uy-BcQeIZYcMcZeEQRNeR%C1B&RmL.DEAZrcJnfVNamPUc%p.k?&.pnNy$wMuMekAS?*
check timing 341 MaXHMdEQ-gqTPyCYr104d;ugU?FAe-qOsirZ;d@iYCN/p1hjp+csLBfSbzeb.fBKdx!a?i94QDIE%pZt-/Gs51v!$?Y1%gdofcDIzMCmAXnin*lHEm1jWS&G
check timing 703 Yz?H&kyXT+Y@dPoy1fs@NG!YBKEw.cOeFIL1%ovws.rf&bRxghECGBCd/y@hKrGo290HG1KF$UWOw?HvkwkjOGaZrdlex/G.BTKhmSVPVTW@UjpZgd*vK%Qy
check timing 1110 x!ZrzM!xngBUV;ohFqMmWJPJyj*1s-N$QoBAHdrko!RtP
check grabber 0 A
check race 0 c;67.1162*
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
end 7f4a266d7a656a85
