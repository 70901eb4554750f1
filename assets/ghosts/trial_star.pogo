pogo-replay 2
recording rules=2 ticks=1826 finish=1826 carrots=0 facing=0 marks=autopilot
identity name=trial_star map=ba2c4cab032b390b tuning=1b33dbbd1ffb509e inputs=02351f80db86a95b ode=bb85c73917633a6b seal=61982526fd67b71c
rules 2
level trial_star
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

1 move=0.3,0.95 pitch=-4
1 grab move=0.3,0.65 pitch=-8
3 move=0.3,0.65
4 move=0.15,0.7 yaw=352 pitch=0
4 move=0.05,0.7 yaw=344
16 move=0,0.7 yaw=342
4 move=0.1,0.7 yaw=350
4 move=0.2,0.65 yaw=358
4 move=0.3,0.65 yaw=6
4 move=0.3,0.65 yaw=7
4 move=0.3,0.65 yaw=8
4 move=-0.9,-0.5 yaw=9
4 move=-0.9,-0.4 yaw=10
4 move=-0.95,-0.3
4 move=-0.75,-0.05 yaw=11
2 move=-0.4,0
6 move=-0.05,0
16 move=0,0.05
4 move=-0.05,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=12
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=4
2 charge move=0,0.05 yaw=1
2 charge
4 charge move=-0.05,0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=0
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0.1,1
1 move=0.05,1
4 charge move=0.1,-0.95
4 charge move=0,-0.05
88 charge move=0,0.05
4 move=0,1
8 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
80 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0.05,-0.05 yaw=16
4 charge move=0,0.05 yaw=24
4 charge move=0.05,-0.05 yaw=32
8 charge move=0.05,0.05 yaw=33
2 charge move=0.05,0.05 yaw=34
2 charge move=-0.45,0.9
1 move=-0.4,0.85 yaw=35
16 charge move=0,-1
4 charge move=0.05,-1
4 charge move=0,-1
4 charge move=0.05,-0.7
4 charge move=0,-0.2
64 charge move=0,0.05
4 move=0,0.05
4 move=0,-0.6
4 move=0,-0.15
4 move=0,-0.05
30 move=0,0.05
50 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=43
4 charge move=0,0.05 yaw=51
4 charge move=0,-0.05 yaw=59
4 charge move=0.05,0.05 yaw=67
4 charge move=0,-0.05 yaw=73
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=74
4 charge move=0.05,0.05
4 charge move=0,-0.1
4 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=75
2 charge move=-0.3,0.9
1 move=-0.25,0.95
12 charge move=0,-1
4 charge move=0,-0.55
4 charge move=0,-0.1
80 charge move=0,0.05
4 charge move=-0.05,-0.2
4 charge move=0,-0.15
1 charge move=0,-0.2
3 move=0,1
16 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
36 move=0,0.05
4 move=0,-0.05
37 move=0,0.05
43 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=83
4 charge move=0,0.05 yaw=91
4 charge move=0,0.05 yaw=99
4 charge move=0.05,0.05 yaw=107
4 charge move=-0.05,-0.05 yaw=115
4 charge move=-0.05,-0.05 yaw=118
3 charge move=-0.05,-0.05 yaw=119
1 charge move=-0.45,0.9
1 charge move=-0.45,0.9 yaw=120
1 move=-0.45,0.7
4 charge move=0,-1
8 charge move=0.05,-1
4 charge move=0,-1
12 charge move=0.05,-1
4 charge move=0,-0.8
4 charge move=0,-0.2
60 charge move=0,0.05
4 move=0,0.05
4 move=0,-0.6
4 move=0,-0.2
28 move=0,0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=128
4 charge move=0,0.05 yaw=136
4 charge move=0,0.05 yaw=144
4 charge move=0.05,0.05 yaw=152
8 charge move=0.05,0.05 yaw=158
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=159
4 charge move=0,-0.05
8 charge move=0.05,0.05
1 charge move=0.05,0.05 yaw=160
2 charge move=-0.3,0.75
1 move=-0.25,0.75
4 charge move=0,-1
4 charge move=-0.05,-1
4 charge move=-0.05,-0.95
4 charge move=0,-0.2
4 charge move=0,-0.05
80 charge move=0,0.05
8 charge move=0,-0.2
4 charge move=0,-0.15
4 charge move=0,-0.2
3 charge move=0,-0.15
1 move=0,0.95
16 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
36 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
52 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=168
4 charge move=-0.05,-0.05 yaw=176
4 charge move=0,0.05 yaw=184
4 charge move=0.05,0.05 yaw=192
4 charge move=0.05,0.05 yaw=200
4 charge move=0.05,0.05 yaw=208
2 charge move=0.05,0.05 yaw=209
2 charge move=-0.5,0.85
1 move=-0.5,0.85 yaw=210
4 charge move=0.05,-1
4 charge move=0,-1
8 charge move=0.05,-1
4 charge move=0,-1
4 charge move=0.05,-1
4 charge move=0,-0.6
4 charge move=0,-0.15
4 charge move=0,-0.05
60 charge move=0,0.05
4 move=0,0.95
28 move=0,-1
4 move=0,-0.85
4 move=0,-0.25
4 move=0.05,-0.05
63 move=0,0.05

entity prop:0 star
event 1 mover_started mover:0
event 1 bounce default
event 2 grab prop:0
event 69 bounce default
event 137 bounce default
event 205 bounce power meter=1
event 302 bounce power meter=1 combo=1
event 506 bounce power meter=1 combo=2
event 603 bounce power meter=1 combo=3
event 752 bounce power meter=1 combo=3
event 862 bounce power meter=1 combo=3
event 1070 bounce power meter=1 combo=3
event 1167 bounce power meter=1 combo=3
event 1310 bounce power meter=1 combo=3
event 1430 bounce power meter=1 combo=3
event 1623 bounce power meter=1 combo=3
event 1720 bounce power meter=1 combo=3
event 1826 finish
pose rider position 0:-6,0,0 1:-6,0,0 10:-5.64,-0.12,0.37 21:-5.21,-0.26,0.67 32:-4.77,-0.41,0.8 43:-4.34,-0.55,0.76 54:-3.92,-0.68,0.55
pose rider position 64:-3.63,-0.72,0.22 69:-3.5,-0.7,0 78:-3.27,-0.66,0.37 89:-2.98,-0.61,0.67 100:-2.69,-0.55,0.8 111:-2.41,-0.49,0.76
pose rider position 122:-2.12,-0.43,0.55 132:-1.86,-0.38,0.22 137:-1.73,-0.36,0 146:-1.5,-0.31,0.37 157:-1.22,-0.25,0.67
pose rider position 168:-0.93,-0.19,0.8 179:-0.65,-0.13,0.76 190:-0.37,-0.08,0.55 200:-0.12,-0.03,0.22 205:0.02,0,0 215:0.7,0,1.11
pose rider position 225:1.36,0,2.08 235:2.03,0,2.91 244:2.63,0.01,3.54 254:3.3,0.01,4.11 264:3.97,0.01,4.54 275:4.7,0.01,4.85
pose rider position 285:5.37,0.01,4.99 296:6.1,0.01,4.98 301:6.44,0.02,4.92 312:7.3,0.02,6.13 322:7.97,0.02,7.08 331:8.56,0.02,7.83
pose rider position 342:9.28,0.02,8.58 353:10.01,0.02,9.17 363:10.67,0.02,9.55 373:11.32,0.02,9.8 383:11.98,0.02,9.91 393:12.64,0.02,9.88
pose rider position 404:13.36,0.02,9.69 415:14.09,0.02,9.33 426:14.81,0.02,8.8 437:15.53,0.02,8.1 447:16.19,0.02,7.32 457:16.84,0.02,6.4
pose rider position 467:17.5,0.02,5.34 477:18.15,0.02,4.15 488:18.87,0.01,2.67 499:19.59,0.01,1.03 505:19.98,0.01,0.06 506:20.04,0.01,0
pose rider position 516:20.69,0.47,1.11 526:21.2,0.83,2.08 536:21.58,1.1,2.91 545:21.89,1.32,3.54 555:22.24,1.57,4.11 565:22.59,1.81,4.54
pose rider position 576:22.97,2.08,4.85 586:23.31,2.32,4.99 597:23.7,2.59,4.98 602:23.87,2.71,4.92 613:24.27,2.99,6.13 623:24.62,3.24,7.08
pose rider position 632:24.93,3.45,7.83 643:25.3,3.72,8.58 654:25.68,3.98,9.17 664:26.02,4.22,9.55 674:26.37,4.46,9.8 684:26.71,4.7,9.91
pose rider position 694:27.05,4.95,9.88 705:27.43,5.21,9.69 716:27.8,5.47,9.33 727:28.18,5.73,8.8 738:28.55,5.99,8.1 748:28.89,6.23,7.32
pose rider position 751:28.99,6.3,7.06 752:29.02,6.33,7 761:29.23,7.09,8.01 772:29.44,7.87,9.08 782:29.63,8.56,9.91 791:29.8,9.18,10.54
pose rider position 801:29.98,9.87,11.11 811:30.17,10.56,11.54 822:30.37,11.32,11.85 832:30.56,12.01,11.99 843:30.77,12.77,11.98
pose rider position 854:30.97,13.53,11.8 861:31.1,14,11.6 871:31.34,14.9,12.71 881:31.53,15.64,13.68 891:31.71,16.28,14.51
pose rider position 901:31.88,16.92,15.2 911:32.05,17.56,15.75 921:32.22,18.19,16.17 931:32.39,18.83,16.44 941:32.55,19.46,16.58
pose rider position 951:32.72,20.09,16.58 962:32.91,20.79,16.42 973:33.1,21.48,16.09 984:33.28,22.18,15.59 995:33.47,22.88,14.92
pose rider position 1005:33.64,23.51,14.17 1016:33.82,24.2,13.18 1026:33.99,24.83,12.14 1037:34.17,25.53,10.83 1047:34.34,26.16,9.49
pose rider position 1057:34.5,26.79,8.02 1068:34.68,27.47,6.24 1069:34.7,27.53,6.07 1070:34.71,27.6,6 1080:34.26,28.34,7.11
pose rider position 1090:33.91,28.94,8.08 1099:33.66,29.36,8.84 1109:33.44,29.74,9.54 1119:33.23,30.11,10.11 1129:33.02,30.48,10.54
pose rider position 1140:32.78,30.88,10.85 1150:32.57,31.25,10.99 1161:32.33,31.65,10.98 1166:32.23,31.84,10.92 1177:31.98,32.27,12.13
pose rider position 1187:31.77,32.63,13.08 1196:31.58,32.96,13.83 1207:31.34,33.36,14.58 1218:31.11,33.76,15.17 1228:30.9,34.12,15.55
pose rider position 1238:30.69,34.49,15.8 1248:30.48,34.85,15.91 1258:30.27,35.21,15.88 1269:30.04,35.61,15.69 1280:29.81,36.01,15.33
pose rider position 1291:29.58,36.41,14.8 1302:29.36,36.8,14.1 1310:29.19,37.09,13.5 1319:28.45,37.36,14.51 1330:27.67,37.65,15.58
pose rider position 1340:26.97,37.9,16.41 1349:26.34,38.13,17.04 1359:25.64,38.39,17.61 1369:24.94,38.64,18.04 1380:24.17,38.92,18.35
pose rider position 1390:23.47,39.18,18.49 1401:22.7,39.46,18.48 1412:21.93,39.74,18.3 1422:21.25,39.99,17.99 1429:20.8,40.15,17.69
pose rider position 1438:20.03,40.43,18.7 1448:19.32,40.69,19.68 1458:18.69,40.92,20.53 1469:18.01,41.17,21.3 1480:17.33,41.42,21.9
pose rider position 1491:16.64,41.67,22.33 1501:16.02,41.89,22.58 1512:15.34,42.14,22.69 1522:14.73,42.37,22.65 1533:14.04,42.61,22.44
pose rider position 1543:13.43,42.84,22.1 1553:12.81,43.06,21.63 1564:12.13,43.31,20.95 1575:11.45,43.56,20.1 1586:10.77,43.81,19.08
pose rider position 1596:10.16,44.03,18.01 1607:9.48,44.27,16.67 1618:8.81,44.52,15.16 1622:8.56,44.6,14.57 1623:8.5,44.62,14.5
pose rider position 1633:7.75,44.18,15.61 1643:7.15,43.82,16.58 1653:6.68,43.55,17.41 1662:6.28,43.32,18.04 1672:5.84,43.06,18.61
pose rider position 1682:5.41,42.81,19.04 1693:4.93,42.53,19.35 1703:4.49,42.27,19.49 1714:4.01,41.99,19.48 1719:3.79,41.87,19.42
pose rider position 1730:2.91,41.35,20.63 1740:2.24,40.97,21.58 1749:1.77,40.69,22.33 1760:1.33,40.44,23.08 1771:0.91,40.2,23.67
pose rider position 1781:0.54,39.98,24.05 1791:0.17,39.77,24.3 1801:-0.21,39.55,24.41 1811:-0.58,39.34,24.38 1822:-0.99,39.1,24.19
pose rider position 1826:-1.14,39.02,24.08
pose rider meter 0:0 101:0 198:1 204:1 205:0 301:1 302:0 401:0 498:1 505:1 506:0 602:1 603:0 648:0 745:1 751:1 752:0
pose rider meter 849:1 861:1 862:0 965:0 1062:1 1069:1 1070:0 1166:1 1167:0 1206:0 1303:1 1309:1 1310:0 1407:1 1429:1
pose rider meter 1430:0 1518:0 1615:1 1622:1 1623:0 1719:1 1720:0
pose mover:0 offset 0:0,0,0
pose prop:0 position 0:-3,0,0.31 4:-3.06,-0.04,0.36 8:-3.26,-0.13,0.54 12:-3.42,-0.28,0.83 17:-3.53,-0.48,1.35 22:-3.54,-0.65,1.78
pose prop:0 position 26:-3.49,-0.75,2 30:-3.37,-0.81,2.12 34:-3.2,-0.77,2.17 42:-2.89,-0.53,2.16 47:-2.7,-0.46,2.1 57:-2.34,-0.47,1.87
pose prop:0 position 68:-2.05,-0.43,1.45 69:-2.02,-0.43,1.4 79:-1.77,-0.37,1.81 90:-1.48,-0.31,2.09 100:-1.23,-0.25,2.2 110:-0.97,-0.19,2.17
pose prop:0 position 119:-0.73,-0.14,2.03 130:-0.44,-0.09,1.7 137:-0.24,-0.23,1.4 146:0,-0.26,1.77 156:0.26,-0.23,2.05 167:0.54,-0.17,2.2
pose prop:0 position 178:0.82,-0.13,2.17 187:1.05,-0.09,2.03 198:1.33,-0.04,1.7 205:1.51,0,1.4 214:2.13,0,2.41 225:2.86,0,3.49
pose prop:0 position 236:3.6,0.01,4.39 246:4.27,0.01,5.07 257:5,0.01,5.66 267:5.67,0.01,6.04 277:6.33,0.01,6.29 287:7,0.01,6.4
pose prop:0 position 297:7.67,0.01,6.37 302:8,0.02,6.3 309:8.58,0.02,7.18 317:9.14,0.02,8.02 327:9.8,0.02,8.91 336:10.39,0.02,9.59
pose prop:0 position 346:11.05,0.02,10.22 356:11.7,0.02,10.7 366:12.36,0.02,11.05 377:13.09,0.02,11.27 388:13.81,0.02,11.32
pose prop:0 position 399:14.54,0.02,11.2 409:15.19,0.02,10.95 420:15.92,0.02,10.51 430:16.57,0.02,9.97 441:17.29,0.02,9.21
pose prop:0 position 451:17.95,0.02,8.37 461:18.6,0.02,7.4 472:19.32,0.02,6.17 478:19.71,0.03,5.42 483:20.02,0.18,4.77 493:20.54,0.62,3.35
pose prop:0 position 497:20.75,0.75,2.74 506:21.28,0.84,1.3 514:21.81,1.24,2.28 524:22.34,1.63,3.3 534:22.75,1.92,4.16 545:23.12,2.18,4.95
pose prop:0 position 555:23.47,2.43,5.51 564:23.78,2.64,5.91 575:24.16,2.91,6.23 585:24.51,3.16,6.38 594:24.82,3.38,6.4 603:25.13,3.59,6.3
pose prop:0 position 610:25.4,3.78,7.18 618:25.68,3.98,8.02 628:26.02,4.22,8.91 637:26.33,4.43,9.59 647:26.67,4.67,10.22
pose prop:0 position 657:27.01,4.92,10.7 667:27.35,5.16,11.05 678:27.73,5.42,11.27 689:28.11,5.69,11.32 700:28.49,5.95,11.2
pose prop:0 position 707:28.71,6.13,11.04 713:28.78,6.42,10.85 720:28.77,6.8,10.56 726:28.74,7.07,10.26 733:28.84,7.3,9.84
pose prop:0 position 743:29.14,7.55,9.13 752:29.42,7.77,8.37 760:29.6,8.46,9.3 770:29.79,9.19,10.3 780:29.98,9.87,11.16 791:30.18,10.63,11.95
pose prop:0 position 801:30.37,11.32,12.51 810:30.54,11.94,12.91 821:30.74,12.7,13.23 831:30.93,13.39,13.38 840:31.1,14.01,13.4
pose prop:0 position 851:31.3,14.77,13.27 862:31.5,15.52,12.97 869:31.68,16.18,13.85 877:31.85,16.82,14.7 886:32.01,17.42,15.51
pose prop:0 position 895:32.16,17.99,16.2 904:32.32,18.56,16.78 914:32.49,19.2,17.3 925:32.67,19.9,17.7 935:32.84,20.53,17.92
pose prop:0 position 945:33.01,21.16,18 955:33.18,21.79,17.94 965:33.35,22.43,17.75 976:33.54,23.12,17.37 987:33.72,23.82,16.83
pose prop:0 position 997:33.89,24.45,16.18 1006:34.04,25.02,15.49 1017:34.23,25.71,14.49 1028:34.41,26.41,13.32 1039:34.59,27.1,11.98
pose prop:0 position 1042:34.61,27.31,11.58 1048:34.5,27.71,10.76 1059:34.14,28.33,9.11 1065:34.02,28.63,8.14 1070:34.01,28.91,7.3
pose prop:0 position 1078:33.6,29.51,8.28 1088:33.22,30.14,9.3 1098:32.93,30.63,10.16 1109:32.69,31.04,10.95 1119:32.48,31.41,11.51
pose prop:0 position 1128:32.29,31.74,11.91 1139:32.05,32.14,12.23 1149:31.84,32.51,12.38 1158:31.65,32.84,12.4 1167:31.45,33.17,12.3
pose prop:0 position 1174:31.29,33.46,13.18 1182:31.12,33.75,14.02 1192:30.91,34.11,14.91 1201:30.72,34.44,15.59 1211:30.51,34.8,16.22
pose prop:0 position 1221:30.3,35.17,16.7 1231:30.09,35.53,17.05 1242:29.85,35.93,17.27 1253:29.62,36.33,17.32 1263:29.41,36.68,17.22
pose prop:0 position 1270:29.07,36.79,17.07 1280:28.55,36.79,16.73 1285:28.37,36.84,16.51 1295:28.11,37.11,15.97 1306:27.88,37.49,15.21
pose prop:0 position 1310:27.78,37.61,14.89 1319:27.03,37.88,15.91 1330:26.26,38.16,16.99 1341:25.49,38.44,17.89 1351:24.79,38.7,18.57
pose prop:0 position 1362:24.02,38.98,19.16 1372:23.32,39.23,19.54 1382:22.62,39.49,19.79 1392:21.92,39.74,19.9 1402:21.22,40,19.87
pose prop:0 position 1412:20.52,40.25,19.7 1421:19.91,40.48,19.43 1430:19.32,40.69,19.05 1437:18.7,40.92,19.94 1445:18.1,41.14,20.79
pose prop:0 position 1455:17.47,41.37,21.69 1466:16.79,41.61,22.51 1476:16.17,41.84,23.1 1487:15.48,42.09,23.6 1498:14.8,42.34,23.92
pose prop:0 position 1508:14.18,42.56,24.07 1517:13.62,42.77,24.09 1528:12.94,43.01,23.96 1539:12.26,43.26,23.66 1550:11.58,43.51,23.19
pose prop:0 position 1560:10.96,43.74,22.62 1571:10.28,43.98,21.83 1581:9.67,44.21,20.97 1592:8.99,44.45,19.86 1596:8.73,44.51,19.41
pose prop:0 position 1602:8.31,44.44,18.7 1612:7.72,44.17,17.41 1620:7.34,43.97,16.27 1623:7.18,43.95,15.82 1630:6.65,43.57,16.67
pose prop:0 position 1639:6.07,43.21,17.61 1648:5.59,42.93,18.42 1659:5.11,42.64,19.25 1669:4.68,42.39,19.86 1680:4.2,42.11,20.37
pose prop:0 position 1691:3.72,41.83,20.71 1701:3.28,41.57,20.87 1711:2.84,41.32,20.9 1720:2.45,41.09,20.8 1727:1.84,40.74,21.68
pose prop:0 position 1735:1.25,40.4,22.52 1745:0.66,40.05,23.41 1754:0.25,39.81,24.09 1764:-0.13,39.6,24.72 1774:-0.5,39.38,25.2
pose prop:0 position 1784:-0.87,39.17,25.55 1795:-1.28,38.93,25.77 1806:-1.7,38.7,25.82 1817:-2.11,38.46,25.7 1826:-2.44,38.27,25.48
pose prop:0 turn 0:1,0,0,0 10:0.999,0,0,-0.036 27:0.991,0,0,-0.135 37:0.996,0,0,-0.086 53:0.999,0,0,0.041 91:0.996,0,0,0.095
pose prop:0 turn 132:0.996,0,0,0.085 156:1,0,0,0.015 480:1,0,0,0.019 501:0.972,0,0,0.235 529:0.955,0,0,0.297 709:0.948,0,0,0.319
pose prop:0 turn 732:0.835,0,0,0.55 770:0.794,0,0,0.607 1044:0.779,0,0,0.628 1069:0.558,0,0,0.83 1100:0.502,0,0,0.865
pose prop:0 turn 1265:0.484,0,0,0.875 1289:0.24,0,0,0.971 1325:0.176,0,0,0.984 1597:0.155,0,0,0.988 1614:-0.057,0,0,0.998
pose prop:0 turn 1626:-0.198,0,0,0.98 1655:-0.256,0,0,0.967 1826:-0.259,0,0,0.966
pose prop:0 held 0:0 1:0 2:1
pose rider spent 0:0 301:0 302:1 505:1 506:0 602:0 603:1 751:1 752:0 861:0 862:1 1069:1 1070:0 1166:0 1167:1 1309:1 1310:0
pose rider spent 1429:0 1430:1 1622:1 1623:0 1719:0 1720:1
pose mover:0 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:0 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:0 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:0 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:0 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:0 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:0 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:0 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:0 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1826:-0.6659,0,0,-0.7461
pose mover:0 angle 0:0 1826:456.5
check all 0 !j/GNLegIzBx*@RclfZn&&wF-NucMtSCBHgmJ+zXCq/*?k-TTOqXTkrVB@dLQBOXrRO.qx?SQKqZ%ECn;oOY/Ih!d/S?qYVb+LfmvxNEpdepqwJNleRW/%%B
check all 40 MeaFtYRfSOjbl!-DwKbUHsrZk?w$q+MAaNwapWaHZeq@!IZilLiYhVOZ?%Ss.i.UfY@S/ytHW!d;eyVQTvhDAfbSOJz!EYZAZ$sfHT$PpzfbO!yUs;szuFUK
check all 80 fcUpZhXIiXSR@UtkNRK@GwgLA?mQ@Zdxyv!A.nhoBOtS*&sdrCeVm*PYJQkqpdY*Fsuu;ihoan@ea;CLsMB+C*-l/cMqVqhYzaGVSMt?EBhM@m?yHhsgve!!
check all 120 aVaNI-UI+GMTFEleK!?DE?iTatajzC;M;kvSRGeGaEBjxiVIMOS*i-CPFbgGy%tlQeuGa?$RDhZ@Gn*EcczcJiIK@.TnEiiV-uayHocXG/gT!TE*jj?PMyc@
check all 160 ta&iH.apeamgLcE;bM&n;f%regOaZjfjmHe//ZJeIsqG;I!nG;IJuhV&OJWHflYn&%hyt-EMaOEeP*V&ZbHkshzMbe*DAPU%sB;CrhwrlsBcuSeXjrzZvcte
check all 200 AflB-kLtrrjFd+TgzYcKYPh*sbgvJqUxvKkcGeuSvownc?.ag.NL;acry+!Iv*QCbSjiKqkA*MxIbYWlbTjK@xPnj?-;wHUewda%sibYORW&b.dtOkVL@rVe
check all 240 nXbekJNIkn/KuKhXSSAxgShs&U/HRM?@JtZERl;uX*gTG/XIvcWz!$o%XjaziItxLPufazTHnsjiMCG$Q@mwHy;e!gynuk&VQj+KfQuZrClCJxPo*zQZYM?$
check all 280 /dd$ZtayqQIIv*Nt*ny$%BA&;QRX*mn/@K&IHXGfoLhqkhDjfSKkGcWpX&dZhFQ+KO.GQc.!S@Jq$cN?pwl.+h+tYUMhSuHhvWEstgYuQ*VZbqmM?EZ;XiaD
check all 320 *.ndegy!tfCL!eKsY*HwGJB-EQWRyCWJvcQFYy.LVTrmYRzKpxr-@wDtK%sMoDxnZx@s;CGsF+biz$sjX/jot/oa!xAhk$R*V&-QsXvbC;d.Bf;k;/nYADOZ
check all 360 usAFUNFHfOefojbIKDfZNoPk%enjZifBb*SuK.%tAwx;BYsXvYAvg;KbTKV?fzX%JC?K&CEOietY.OdeUaRt.qVo&/buVdcLwCK@ZCY/pSfX!leJ$t/H!Tlj
check all 400 uhLLKznqP&yx@YLV.BtuzXPyLls-yhaQ;TGEIqPsPDvNXSemHS!KFw!L?yzZD+Dq?zA$OJfDuxkKDS/oEf;bXYSfAYBFGreIyp@-eY@xkhEyozNRJ.KqP/TA
check all 440 DKaLRvU%z..s!EYQMLW%??IHYzxC*ul-jSbxrGK%NxreC.NQu;Oo@+?w%jQjgZli-Gc+M@;*s$l&?.wS!?+aTsIzKfN%MwUtFfdEyN@ga?ylgCTtcckGSoo/
check all 480 DiYX/@MDLPXzotMFVWt?YoYZcGQvo;/klooWUuJc!EhzUgO?rQtCkjFn;stKnaxurx-YENTgWCK*lYHWCUHggXBkK.lkRrdxe$hePK/PNlLoGrTqzeCgkJju
check all 520 vjMXB*hUF.nRLyevh@RInD!iL?m-uaAgu&./d$GlCKQQal/zCtKPlKCjg!waoNcLCS-hxbj.asCGcTU.g$gT*F;VL.w&aVFFY?Nl&LJxCRkzU*A;XTbkWycG
check all 560 AtXEggOp$onwH;FaxIldesGmzWgEQFp.;f*Kuylf/ziRG;f%$usRwQU&LSPmPcuvvspMkSLnmHoJhSyJdLuOKQz*MvKMPEXekB$nd!VZsdz-!Pr;x!?KK*H.
check all 600 F?raI$?+ueHTCJO@.pP-aeez.!FQcAvRXh.iMlhcz!Pw?mcoLGfovx+*aYg@lBkezqiLmaZn/TNSJrekkB.FSDFdhbI+YCllnFZehbMXiG/xezjYIF@BiLmo
check all 640 aTlcAqk.?qTjTln$YQIFVgTywEUXcnCOXvqY?YrRGEDb!DyyC*Jco/+qp.doaXpwZjhXQvCLa%Yi%W*sOpOTClb/*FMrsVAPSTthgpQ&r?mzrjwaTKL$wUgZ
check all 680 /*M/aQ$qylyVbd**-&@mohum*JLOnVGtNXvcFQEfO*ynYIydqf&CU?aZ*&QTpaG+sgA+Snj-wSqM/Cl-!!c-pv.PWl@dcIb$lwH&$X-pxxF$rvcobK+P*up-
check all 720 qDywz/zSadiR*dTr%bzuaD$QLVdezQUf/.bmb*dNRlEYGVlA*jmVFfdy*aWJDkIxr*nSRifMHLLPJLqhb;-c?kaHjspchmEHbJgsLWzM?jNdkrTdXzkAckuK
check all 760 &@my%fJd%Ny;wWrSNaisNCNz/jCZbUgX?McDfnQvLF-VnG$FHfTgczBRtutabZwDa.KrYg@TXzEpH$STZbISKdxyUhE+Tx&UfeYXWRjDWQm/YIlZN+ItVjAy
check all 800 x*+e/SkPUuKZOYadJ.L*PBt/SXQPHel*PLhjaEqSpb/QC/%Cj&-Kqhy+g?-a+YeORXdyB$wb-/!&Sr;c;q@Bb./Gxv&ADCa;nlPOyBeU&d&ueJiXesD.hS*t
check all 840 fTKIUDwUX!$jv!pB$kVIOouRKVJrDxfMwnRTRuvFBq&+rP/yLcxMHih$*dbF?HXLm;uVed.W?pmg&kfzEflsx.ww!nqZcaS?KADfmDfMgGV/QpGNFPoBFnY!
check all 880 fkfwBjDuwLGJibsZq;DAoGmT&?v@Rz?%KcJ;R-FNYXs&.VPzXygcHJocgkugAOd$IzAIM-xAn@$BhpulkjjT!ySNFVYAcQ$.EAU-Y?nUHSgxTnXMfmhpi@-r
check all 920 yUilAklAaaX!Jmp*g.nHmm+rlM$hyeevaIV;;RHvmKT+?LOntCl+lhkJRNtCtwebJblWuf+LjwX-+sRJdgNp..kS%Jm.ZEZ;YZbmURVNKy!taaMklTWE@T!i
check all 960 etyJhL.@y%nE!CHRIrQDBRjlTJoj!AXgjcKLpVZwaHV;.Qe/oJxFPGh$b?%XDiJUYUZMpYkJHnj$C+Ca$&ZJ@e;!UNFMXDMdkN%MV&+JtxVWUP@;$CLbdH!i
check all 1000 gBlY?&tOm;i.GpyeU;t;GmiHZWu!f;ipNVl+v*D@u;PZeUEEAJr-gRxr*pmFumvK-w.FSu*f-GvHD;dzUHt+torMRLwkpG;.;kli.Ek@F&/%hLIjsUK$++M;
check all 1040 ik@Jq-uumHGJKIla?O.;KHZUJT$g*Owd/nCI$ia&t+IUM/!Ey@AT;MpzRo.RvogA.&MANDXttC@yg&BoMLmAYvzmVNYbFkxENsVlnE?&PhHAMdJtlJ;SxRCm
check all 1080 F!tQShNo+FEw+DwJAYLUZi!.$QPPWrc&v@sHy*ft*+LNGCOwe@xLDhrtIBJByc.NwliMPcEeO+C$ZIOIcPUdFIwm.M@;TtF/DH;DCw%xdxtw%N&YaekhMe?;
check all 1120 zXaymX/SWf+Oor.CcdL*cjJKlC*cJ@bP?&X+yuSiDqCuyCFNERkbdJD!cY/s+v+r+ejT*iKJZLctqhWqAgVn.++FemOUIjI@U$CMUUy$mXxuG$bnWjlbUzFG
check all 1160 m;Pcgly*-xyU..Ww?Hloo@@+cYyTIY&yuD/MhT-apPYQ!oiKg-ddBS/EyRqzi.*O@f+Uf&sHSEl@wUTkP+DUgcJ;.MVb+A?MF+W/G&syvjm@FkrjaaPz@+bE
check all 1200 %./O*wQ.zoVsDBYZaw*HRrr$?I$iP!tQ+ql;;u-UE+%jr/+A+hhNeHVgsFcDXWmxeqPVTovwZYVGzwkUAuxQY*JcnvVVqclVeimlNSA.mnpbIJu-X/@*L+Xl
check all 1240 hvMiu$rgzQMD%nte?gPHMjUPZOmyhOibxc.faMATz+ID@w$UGwKIB.DdAWa&ZyI-MyrymxaMEmZzFDNy&HonkTE/;B*@Es;fXWpVZOCxOJqfl&zZTv?nyL.e
check all 1280 $+p$ynV!XHEwyeh!%%bUzw!FilQsXPLKgDucjXgESCt&!!AdkZTWkZUwVqbi/uZy?j/w;.vqB?.%tQ$uuTQ@DMgySqD+N?zmqn?m;U@DKVHUgbf?EFsEbLrY
check all 1320 RqU+wDE*NB$Yjzx-re/JIDMoIjCcZomF?jqplqnoEUp@IeAg!!YM!fiu/FIf*DgzohO+foCNrB!FlDy!I&Cohvg*Q-rotoQdvevTAJkauvO/GyLaQlV@;!jJ
check all 1360 TI?qpqq-/b+GNgowXmtKIwSDE-yQ/rbX-Zz%HgsTtnXsWaSlqWxrlWdEJ/Ohs?SvSkPtllbxnjYaO-+ggi?ipPguBKPXNtFnGXTP?YuIRboTZk*hxEYZAOc@
check all 1400 oAaZGJFtBnYjXrwF.?sDlDF$qRrUhpJMficJ/Pc%.JlRM%+/sZ?FDTMpyPolX*YrUJOFqZUIQn;@dr?w$-qVxSRGuAMVvzSGV@.Kvs-vZtAMPDC+BkYXqXJk
check all 1440 ek;!&ZC/tmcrDDb;dvvht%DuHUwfcvaRdy$PW;IoZUP-!FrftVPE&aXqpOP%!MB?ugfV;mninwE%G?OqvvNdb/b@AIyWI$VGHh?!s*KGYp.tldT.%ApU!rx/
check all 1480 pxrb!laECv@xlcYavJlAovynAZhmyEqz&nAvvHKN.W@o%pnAyVuyVzn$HSK+Vd+jiwTY/FNE/YeQZRumJMF/@VhLOxn;A?GY$*M+*vFODUude.M!SQStxb/M
check all 1520 cIYroxTX+JOLhGcEjJ&iebE&cs&a-XJWcpC$RevIRoVxKx?PZWD!RcWfV?v/;BfGqXVfqjvDHb/cv+PSybpzF%uwfpctKfLJ%%gczkedS%NwXopFfW;yqwlS
check all 1560 n&%SVxC/EQmmYXTLpXLDsTh&*IT?exAuiexqNzdxD+KKWhBifW.!FOLOoRe.K+Wxb&u!ARnHnWBZCfXg;wP.!apRKNdXulo$Di-HswTL-mUZrCwSENVDJDjq
check all 1600 knavrqPBjdCqInOWtEFvv@F&UgTfScEhdlTnHMLMqQGerVYQh-RxACqUVtqBiudBliVO%Zh;fhRTxTjwlOwKPrHFJJ+pjZpJ;+-tuSGI$evrD-epRmsXWajH
check all 1640 vbjAocYVgKs@*.gjNw;%FBND%PnIM.JvxRKdA*Z.YkKVOG$++Fb&IRTuVSOQChgXF@xPsvUyFk;&E?E!CSZUMC&pQuv+Fs;IBLXUjnHJnTg%uAv@h*uDLB$v
check all 1680 vs/vl;es?eWbyfJh.keK?YpGuL;w%wGCl@PEqo?XUgGxPaz!bs.j-rG&LJua*uLFuQa/XuWZ.K%&hhH-kvpup@zXCPaYYwTSujrmbjp;vdCKDjpJMGg.iCV?
check all 1720 ;;l;JMMaARoNwsVsDg+-w;iB/qIZN&sp?IvtAs@ZFnYkHbQVN?Z.iDqog*HBEgVElYq&?uyqMfvPje?%KrQIMsa*!/VrkO!u/oA-XPU/fbqMixUy%j$U+Syd
check all 1760 ;IwmgWZ@Hfg+P@+pn%f-hEj!BTzz$pEoLziKoSC@KC!?lhyFYlwn&k&Cqn-w@&XN.epnfQcbR+cYPcRBG?aGeArX*R$qX.G@/Yw+.;iB@%gIBykPn?pyIpSo
check all 1800 YE&jfSwATVLX!HuNmUWWnS;.LTWGqm&llAFCVpxKv+DZ?Cc%W&lI@$Qx&sGUKbaF&QTaO@KDTztLMILAt
check input 0 qiPp2D3K3F15X3U3J3S3U3i3@3q3F3V1*5;15Z3;3E3/k2@3k11@3k3j3w1q1H3w11M3w7M3w3e3G3e3G3k3G8l1bUD2e3G87z3j7Y7K79hG14y3G55X3P3I
check input 490 T3+7c1h1a/J14.3J3+3d3A63-3A3T3C3-29HA48?3A3O3V3Q3W3d3?3P3r3D3r3Q2o2!o10B3v3w79N3K3ZB2y15-7u35x3u36Kw41h3w27u3T3F3q3V3D3O
check input 1068 AINXl2g7l3g11?3*3$59Q3U3M3Q27T$34&3$15S3@3z3N3/7;3Q3/3Q7kH1uz!2c3@3L3Q3z79L7y3L3y2CP15W3;3k35w3k23lz50Q3z19G3K3B3w3O3!3H
check input 1621 f1NK$2m3$7m3$3X3m3n3E59c3s27o3$3O3z
check rider 0 -rHWwPgYZJ1nfBNcr;GT/rgrJ%zDqcKNUgW.WEzbCfk@jXym@nkuUdJ;XN;DWKJzHBlyTr!rAPm%@C&E.yoqkPsREmk@rxInfBKCP%PSQHlSJS$KZ*gZgvM/
check rider 120 GgSxEP1A.sM!G/ItFa+o?ey+-ZHLHo1lu%oPIjS1$LAg&Was-jmArMAFs&h%-DmY/XAxrM-sb1QsNXO;jB?zoJYSJSWJ;OnqQ@%*DYhFJ+xUjEegob%ZnKlV
check rider 240 cqA/MtzmgesG@kA+KMP$-AgTMEcC;EZLgzCURUTWEMd.jM1V$qDUwfWuB?BRit1qfSWJom*vYs1lIxhesj&sOLo$b-XdwdPtgCsy@G&NYjax/z+MB?vjOl*y
check rider 360 nayd$!eogHxf!bQYAaGM&goR?nljSJcfEKR*F@D+!&OkM@xc?1VpOHDdjKvZyUziqa%lW@UPqiCG1pynUM;Dtwg/E;!mulsQGNYyS?RyOoK!.+vBOU;?fwQm
check rider 480 nknqZrPZ-P*yzHoRakicjWsf%p*h&RFRcgSHSKt&QS@MndZqSaSZxbQvscbcNam;lLbvGzn1VI1uRIUJVoAi-;I-qguc.gIO&NZGhW@oY*-mfhZcL-q.q-&Y
check rider 600 @Vk1N?/jiT*qauL-$Hh!GHw-UpkpluxwdG-IjyuO*@OI/yVKNDTJER%/PfP;JIACKUnD!vflXFWUzgraHJVxzJL;%NfO@/lE?MWzag$/.Y*eyakpaC?Ew.Oq
check rider 720 Bp@NvFIlNh%LFGJtGPqC.qzI%+ObZaVunyPqNsBncBTc*$gWHojSV@dA@MxAahV;cEcxQPT?tTr&.uthnwSPirwUJrcgINSj$K@*fZwhxtgwEsv.GTQ!ialh
check rider 840 AutIf/BKW/RCJfB-gafxjLuMtcgRGxYqLrov!m*bcCut/iECBRB.H@G%/k&TwLYdAoFslQFXWUaTzUbXPIEIKiq$zNZ$LHOrkVGPghdaKdmtD@We.uhXCXdW
check rider 960 eFMZVQpo?U%DqmrMjKcCFaCDtjksY$ZH&awV*ALVnxgKx;dGMeQOZ-@Z%B%UpDUySFpoPCsHelZB.KjIcwfh&JsWk&wPGpl%CEItFmNDXeXCq1xhoE$hjr$/
check rider 1080 $RNOeV$o1Zjlvyw1Kh;?X/J$jq&KMDG/MZ-@dQfQDXV/PshYwFW;iChxn1LfVE1FRC-FtKx@;mk%VHlrfBwF?b1;%L+IwfvR1wWI-bKha+yc*1bfoPJSjd+x
check rider 1200 Ju/CH1XI*AFnRca.NmjQWkBe&?;smrVmDPvh*wzOgcCEzdRjDacZ-ulQwcXyh.YLdG%PEMZtbEAnJTBRWSXSnSUjy-AQBGdTUIyQWDW%am;Jxqxm;wTyaCS;
check rider 1320 JfpqZyjpEApgKAQx!QROTPA/B&ca-eTD$pIzlyLJpyYXtCw$EX!GpQm%fk@AkuLdQqcwXYyRDoF;&!FdiNS-nvEMrfgU*Q*GcC$dbUSTbA@wNP.*r-vrIHzs
check rider 1440 h!Wj+eRtesbzLWDX&/bRLPQ%naeM!GIEB$AZq?bFjXzP*JE*yWUqp1vtEvLiJDzx*GQcni1L/bFJ$y?@zl/NhXt*a&k@kK+LgF*SZi!T*XcgUI/VFWNSzguw
check rider 1560 DSDQjAg+DRih+-TabSKAsbsU$fkoJTO*oAQK1dHtfiU.SwjKAIwFV+VX1w;dFDtA%PWU.&yKwNgQXZeJq?/f-P1Ge+RkZ1?*1!YzT!X%G?nud&iKWuW-ScYW
check rider 1680 jF.hFhwnHWQJhdkof%&?*YXu;fsG/TsW;&fDZEAR/VBP&KIJwNZrIckLCGMgVfROVsI!Ce%G@G$YgUqmwdFTP?NDPhkCq@uoBsDl%*%whZiSp?yPfRjdtlz;
check rider 1800 $BaHuAjVKxQe$;azlK!y*tJPWT/
check timing 0 bEXnSsOLY-*fSw55RS1jq%Xbv/Gbr20DrYiI!aGWaRqy@hKjPoCSJNXoah@RiKVL*m1s@byP1HgfSE%jWpJAeYTGBofDbaLa%Ggp%kBzY@wYjfxeiVI%Xd&X
check timing 191 gNax-Nt7VCwNos.nMV+-aecI%/.@gmwpx1VEX1wi;q-VbgOKREhIO;HmoB+EQizgIgZtDuHMEVp-zy/1A@fjQFw!H;F1eg?mrn+jMGQriw99Q.Ym*icEz;Bi
check timing 414 vlakY?rT$LGpZoKTR/chJqBnA*$Wg*aHONCkQiviWc+B?%tDLJ-ZJHuDvALeCUfhBOayfcwMkTcs?$GUMwG?8CZf/zpcO%iCaYDc%GZs*$LMeMRKleKLCUMy
check timing 541 HDSj@cw$dGzFqeRTsFQmv@PlhSOQYvJOYHrZDEKNr@COZbg&Ww&DzcsZP@mZK&i45hWphR.cx.$.rtXcxtEghDktf+IJUNn-RfFh*yWLNuDIPAE!r-.Z;m.S
check timing 704 Ae-H/r-G.UQxV?F$YEhme!D&SLWtunxwJaxeBeaLW7MbQdNvl%Ijm$*yTJEYenMJOEX1lmT;h1;qKwImB;j/ltzBdL1eJMIuG?JF/JuIJik$XB;lxg@DZ+*j
check timing 830 z/wnIAHbZjcJr1%fIdi13e103/sJQKiPH&f%!XMpXpkZG%v*ZJdrF&xq*UIlkN&fwj?pbmLTr!L-KcTxShnHpGvtyPicNg$Wt%E!Q@y.SV+nEz*cti%cGr@t
check timing 1061 i8J.LN/crV@+Z!Frpxbdocp1R1QJfxOcDr?FHC*IkQ+kzV@U$fbDwCRGFMVF$rwdM%AEx?mzLwGTQ/&pJ/1KuZLGiNf&EIX$&rbs39;RY$DmHM;ZSFh*x@n&
check timing 1225 eneBF%DAftxKgFPps$MK@BR!?lWue1qIU@J+.BhwfXItK$JXyz*EchjL*jDtH?uPorC.CQFBQJkXFx7hzc?A&pk$s+ly@1yQwksZc1ytIyH*gWL*xgtjyTLZ
check timing 1351 ABkJidrk/pCjxawZqhRqSJcU+j;*GQ+&cgKNMxW?yIznbC%v?V*lvcF+23I88YUNPQfm.TkC+skmtGYkEdci.U%r%@nmGPNUXrNpkLZGJ/Fj-H!m%.q!n*Ql
check timing 1578 OSJZjoI.h-X;CrL/%s?QiENOTwpRrLQxU@;CT8fRKFKZ+vy!GIcRaAogT&?&urRYhqcfwiS?MXhcPf*upFD@vSfb&UhK/qbdK.*;gki?pRA.@CBZcScxZ&bQ
check timing 1705 KlCRvKr-MlwGDrea
check grabber 0 A1S?ti1qP/*XUe;!Wi!K!SJ/CL.ORFhjN&XR*IoaPSv+WFsSZgDgo@djqMEJR.+?zlzLQU/KgMdYoa@aVaBC+TrP*wtWaioABwbwyp$1YRn%!&uqagp*tzb!
check grabber 120 QHQjLeCr%w.?UVC+tXdlrdNw$;dScCxZ!ipTbTPsrtf;QrvwPDTrFPcqZJKdvhq%jlkGoROocFtcHYHp&kyoDlYrILcrkKtNvW+Wmb/dHLRfu-*qUXDxW&/&
check grabber 240 r%TlRZ/fH.ikw/+gePgkyi?HxNzrUBMGwz-x?PjVA?cnbmd&I/hTyCkdJwx&wbM;ewbhMG?Mc-e.kWUqNYgC*lxals;ITaS;ebOiLoRVvmgfYpqNz.eUEv!w
check grabber 360 JARaAS?CtwhTWdB@yBD@nXklLk!1kWz.OJ+xJp&nIHS*p$&J!FEWJc*bnZBnLwIJfARz1+vkQ!xyCkpbePGhveh1&+vhO.U@WgpJ%uvHsFiPXm+YG*iOn/Y.
check grabber 480 iSh*1uTA&@ce.aAhoDUgofCI;E%aj*dUDhOgD*wOqleRiW%sWhP.t/;YW*XFdvXNYj/fUi&J%JfXGjOBVevGzKzqysKF.ac!Vexw&Jb*CYjMlF*wFpd?pt!@
check grabber 600 %.WXIAMcj.Yc?A!1j!w1+tbFA&;CsperjJd/QAXxPF!sIYBlsmHKPujXy@DZ*dYz1miw.*b%fq%BDT.ATB/AXcKdrZxl/eb$dTwvO$KQqbKTNs&ZIoxHCFiz
check grabber 720 TsuMxykBTN-NvUNiOG/aL@xKpBxUcY1;K?VW$dWbe.b1DAP@SpF.*giy?gPVFcP%jUTSXwRsXjeRZDZVR/GlHigFcsyl%WjVIXku?yTOJHK!/B-*1RuQ.GaB
check grabber 840 iOg$k@au$epDAZIO.LJ$pAgY;Mft+sXlWEPZDVdek%eBHrH;C&1vesaTHsUIsjLsjzqLMw1bWsEYRQZQl?@%t$.he;BHiRbWcg-w!H*1hfcfaqgR+akhLsTP
check grabber 960 cxfyqtVtKdxoK@RXoJ!Rx.@$A%@U&/BJsihvX!+Fr.BfuRL@uhDN%ObhEhynHbHW+ybFNYrXfzNLZFMa+NX1MQZpqic*!Q!*A%NJ%v.v&dEalcuNzulgwdvg
check grabber 1080 ytQMbn1r1.XT*bkNd-SxhtyP1?.na+lTuK1+/SXMk%iGDVjdCF.qmNS$.IGJV.igtV-;!HDy.HuKfZHoJfMx-Cui?VnXKSMm?I?uFYWTRaomVlBsTMSgNy.W
check grabber 1200 &W&TZt;HyW*WOvqwQYZwCSo.mJG$e$FCEPhp.u&KtOF&hJ!Mab;B.RZSUT-YeE%rnlDt1NKtXo$G/u.piD*hg*Qe@s1gsDIGth!&!1BvSa$XP%xIKeYK@Lvg
check grabber 1320 bFYbpZL$x$U+Zc/UDUGsC?plVo$J1EJSlEm%e+/*A!zVWV@kErg*ED&kiT1;TVubpJdmQYv%yMJVF!tj!/VgA$@wQxviUzpERe?yAEwD*XaNhFYG%ucOF!aE
check grabber 1440 YzAkWLPcBMfxiHobgNYuptWhm.h&IQrmj;E/XqIuR&WF1+JA@pEUvh/BHdPTJsCK?pGMeVuAPwx.*agsI$KZjxEQunbcVavFpH$+Rm-kpcQSlj+/KjHTnAe!
check grabber 1560 R1bdHSPm;rhVFA$P?DZGqArn?onbX@pmO1CANR?K;?hW1O*LG%eKVWLKcBYSuoAUFyfJjXraAR!zjAsStMkZ1txD.Vf%FR%fA1;QgdyNISRpcflKuvWB.s?m
check grabber 1680 ?-BjeSQxhvtmWBrFpEIYjdX$j1XKIvTV%GZtuo+ny@NIfkbgc;iGES;Zxyv&eAUlbHfnb;*iPE-wzoz&eOml%zmva$-kg*dqMC-?hHjT*gd/$*aJscZWGVkh
check grabber 1800 Bgu.Jzxq-ehDBOv@rx;MfRUJpRG
check race 0 oP67c67D67F300z245K317%239Q312l202a
check mover:0 0 FK
check prop:0 0 .;qI$OI?eYV/;AaXxZ-;*jJuDIsZP1Vd*;1x!tnq-bxXGaYT&v/TVoB$Vx!dhMls+Mb;POAGmyVmzVk*jSZ.Ku.mkzivNfDHY-$gk%fYDctJQ!wLmXnyvJ1I
check prop:0 120 /tbBtjIqPMzKQ*.Dk!@S-xat!po?tF$m/OKDmU!&YWACQip;zYGr@NovoXA!AR1DwoCA;poaGRAuhMjId?jlCqH@PxiVCm&UnBl.uAL.abwkFbCA?WJE-KCr
check prop:0 240 ZwE%;w&vdekDs&CQC.XutBlRIoSfO!aWqlAQIDySCNUhBlDYegbvaonWzkjEVHR?qfwNGoDqA1mUdY1NuP/mdgSudeg&rE;xAshtOaI/TjY@URONcueVyLA*
check prop:0 360 GCEvC+;GC&$A+Y&PxyoYA?1lbso+v%EHABCMJnCPUDgD;YOnTwl+GQJohHtMkzArAMXkv&SdLTIVLzaInpZjxHi%&+XgN?%AtW*s!*wQ?phn@xKa%hRrjxBL
check prop:0 480 ?eh$aTbmS+LFu@!g.xV+-;QzVyudNh%hcJOrKP$1I+QR;i1swlunaEIjX;ruf$dqaJemvJqCLIc/AtZoyuK1V*xX@KVeDUmXb;GsahlIpmMxNihbH.YdJIE?
check prop:0 600 fc*Bl;vp-sJ/Q.XQdC@smA!ovxZdpcMH&yK-RsiAvcSji&ErzYALQdC-OIZB!nxyA+jfsxsHwWHnzgNnOz*hzXpq!/Z.AZlNqjRo?S-qHko?jP!.t@OK-F.c
check prop:0 720 jU.@No!TzNuMLHqs!-a*YNU&MlfKxrfZoA/.zMWr*BU/gbA&Ly%ycdemCITyLzL!PDGrYKPEGoZOik-rZBXo*C?+XogBviLStQbGy@.fbRQfKseUBCw/f/@x
check prop:0 840 FKsP*h-M.aNkPnwPX%sYk&eXgb%qyXElfZaP$R&ZQGDgeE+LVB1XMKgSamt1i;EjEblWN*MH1mC;WF$KJy&r@LO/gY.-H$u!.LyOklhfBPADrBqWcyCuvfd1P
check prop:0 961 QRAv;@C-SxSRzm?Vg$Zo@.lqxVY1F/$NWceiMdx/rebvuAsWEtBkHyis-.vWyVJa-njCPACOsb?yEqf!rK@DBSFKd;AcSPoRcO*O1KW1fJrxg;j&hdkG.l%q
check prop:0 1081 PeiPVwgvdyU?%t!GMrpDFD*CfGYoLpEY@HUrfRewD$uNK?p/Ej$ho+Vz@YNFJ-tcmMUAT1Z1bga.E/U*nJgxPMPu&WDMam@o&G%Y-bwTE+?GqtFy.X?EfLwx
check prop:0 1201 Miamr%QSjnvyMENK*liMIxQoFMA%giZ*a@c!-Qcxy*qN-rOj&hrLZw!IfSK/e@ZEwH;C*VdAQK$&?HgLQ+j&MUnpHp.T;!.t$jGUfonAM!d1M$mfrEu?$KAj
check prop:0 1321 phj.w%*1DNeOtNsNRWX1!IUqbRvY.Mde!VlFzrkhJ&WTKXhYKWClfQlvAcCDlnzOvkUcDzAYKuXsY%g-+%MyH;1&iDoGp.dcEjBhmaE;dOqzSwGfed%+!pkX
check prop:0 1441 UhL.W%JIdTdbOFK!lwlxH1kpHFN?JKQLcsVE?OqsEC*UO?JmH$BCfpY.bvCGIlGP$r@jhAFBT*s/ylqR*$+jwb&zHZdhg&J1BLTYpqbOF$oRCjnQgdTuUwC@
check prop:0 1561 vLxWh%ML%+jELNxLtPL@rgrWZ&w&;K;1%dYS1ZohtEPi/UKQ?mMjymTSqhShoRtHIfs+vJOkv*YmMlIO&oj*?HjXAFBES-AXW*JBSZvmFBb-jA-y*@W%AlJ*
check prop:0 1681 CULXioe+OD/1VdOLPliJE$P@xqFRa%d*+VSTSW%LkTawVjq?1kbvUIFa!eYTeF$v$vSK$XNyJn+!W!ykd!om@FiPAN;ZBv$xd&RPR@LjuEWJPrZvi*BSpx+%
check prop:0 1801 qVvHvcsAk$+GeptSY-@unLw&Zl
end 83084f949ab6931f
