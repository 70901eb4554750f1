pogo-replay 2
recording rules=2 ticks=2293 finish=2293 carrots=0 facing=0 marks=autopilot
identity name=trial_lantern map=02d8fd62a0abb9ac tuning=1b33dbbd1ffb509e inputs=2d6f0c24e144b515 ode=bb85c73917633a6b seal=3987142ceb8e11bd
rules 2
level trial_lantern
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

1 move=0.05,1 yaw=4 pitch=-4
1 move=0.2,0.7 yaw=8 pitch=-8
1 grab move=0.25,0.65 yaw=12 pitch=-12
2 move=0.25,0.65
4 move=0.05,0.7 yaw=4 pitch=-4
24 move=0,0.7 yaw=0 pitch=0
4 move=0,-0.7
4 move=0,-0.2
4 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
40
17 plant
11 plant move=0,0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
17 plant pitch=9
1 plant throw
19 plant
1 move=0,0.35 pitch=1
4 move=0,-0.05 pitch=0
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
5 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.75
1 move=0,1
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
68 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
7 move=0,-0.1
3 move=0,1
1 move=0.05,-1 yaw=357 pitch=-4
1 grab move=0.05,-1 pitch=-8
2 move=0.05,-1
4 move=0,-1 yaw=0 pitch=0
4 move=0,-0.65
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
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
4 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=-0.05,-0.7
40 move=0,0.05
4 move=-0.05,-0.05
76 move=0,0.05
8 move=0,0.05 yaw=356
4 move=0,-0.05 yaw=355
8 move=0,0.05
4 move=-0.05,-0.05 yaw=354
4 move=0,0.05 yaw=353
4 move=0,0.05 yaw=352
2 move=0,0.05 yaw=351
2 move=0.25,-0.85
1 move=0.25,-0.8 yaw=349
4 move=-0.15,0.2
4 move=-0.05,0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
12 plant move=-0.05,-0.05
1 yaw=357
4 yaw=5
4 yaw=13
4 yaw=21
27 yaw=25
28 plant
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
17 plant pitch=9
1 plant throw
19 plant
1 move=0,0.35 pitch=1
4 move=0,-0.05 pitch=0
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.1
1 charge move=0,0.05
2 charge
20 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.75
1 move=0,0.95
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
64 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
3 move=0,0.95
1 move=0,-1 yaw=26 pitch=-4
1 grab move=0,-1 pitch=-8
2 move=0,-1
4 move=0,-1 yaw=25 pitch=0
4 move=0,-0.65
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0,-0.8
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0.05,-0.05 yaw=31
4 move=0,0.05
8 move=0,0.05 yaw=32
4 move=0,0.05 yaw=33
4 move=0.05,-0.05 yaw=34
4 move=0,0.05 yaw=35
4 move=0,0.05 yaw=37
2 move=0,0.05 yaw=39
2 move=-0.35,-0.9
1 move=-0.35,-0.85
4 move=0.3,0.25
4 move=0.05,0.05
20 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 yaw=31
4 yaw=23
4 yaw=15
4 yaw=7
4 yaw=359
4 yaw=351
16 yaw=350
3 move=0.05,0
1 plant move=0.05,0
4 plant
4 plant move=0.05,-0.05
4 plant
4 plant move=0.05,-0.05
11 plant move=0.05,0
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
17 plant pitch=9
1 plant throw
19 plant
1 move=0,0.35 pitch=1
4 move=0,-0.05 pitch=0
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
5 charge move=0,0.05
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
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
143 move=0,0.05
3 move=0,0.65
1 move=-0.05,-1 yaw=354 pitch=-4
1 move=-0.15,-1 yaw=358 pitch=-8
1 move=-0.2,-1 yaw=1 pitch=-12
1 grab move=-0.2,-1 yaw=2 pitch=-16
4 move=-0.05,-1 yaw=354 pitch=-8
4 move=0,-0.65 yaw=350 pitch=0
4 move=0,-0.2
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
3 move=0,-0.1
1 charge move=0,-0.1
10 charge move=0,0.05
1 charge
1 move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,1
8 charge move=0,1 yaw=349
4 charge move=-0.05,1
8 charge move=0,1 yaw=350
4 charge move=0.05,0.95
4 charge move=0.75,0.25 yaw=349
4 charge move=0.2,0.8 yaw=346
4 charge move=0.05,0.95 yaw=345
9 charge move=0,1
1 move=-0.1,1
4 charge move=0.1,0.9 yaw=348
64 charge move=0,1
4 charge move=0.05,1
23 charge move=0,1

entity mover:0 "" kind=phantom
entity mover:1 "" kind=phantom
entity mover:2 "" kind=phantom
entity mover:3 "" kind=phantom
entity mover:4 "" kind=phantom
entity mover:5 "" kind=phantom
entity mover:6 "" kind=phantom
entity mover:7 "" kind=phantom
entity mover:8 "" kind=phantom
entity mover:9 "" kind=phantom
entity mover:10 "" kind=phantom
entity mover:11 "" kind=phantom
entity mover:12 "" kind=phantom
entity mover:13 "" kind=phantom
entity mover:14 "" kind=phantom
entity mover:15 "" kind=phantom
entity mover:16 "" kind=phantom
entity mover:17 "" kind=phantom
entity prop:0 heart
event 1 appear mover:0
event 1 bounce default
event 3 grab prop:0
event 23 appear mover:1
event 69 bounce default
event 137 plant
event 138 bounce default
event 205 plant
event 227 throw prop:0
event 247 bounce default
event 252 appear mover:2
event 277 appear mover:4
event 277 appear mover:5
event 285 fade mover:1
event 289 fade mover:0
event 290 appear mover:3
event 314 bounce default
event 382 bounce power meter=0.79
event 540 bounce default
event 542 grab prop:0
event 608 bounce default
event 676 bounce power meter=1
event 728 fade mover:2
event 729 fade mover:5
event 730 fade mover:4
event 743 fade mover:3
event 775 appear mover:7
event 796 appear mover:6
event 837 bounce default
event 905 plant
event 906 bounce default
event 973 plant
event 995 throw prop:0
event 1015 bounce default
event 1020 appear mover:8
event 1044 appear mover:10
event 1044 appear mover:11
event 1054 fade mover:7
event 1057 fade mover:6
event 1058 appear mover:9
event 1082 bounce default
event 1150 bounce power meter=0.79
event 1308 bounce default
event 1310 grab prop:0
event 1376 bounce default
event 1444 bounce power meter=1
event 1495 fade mover:8
event 1501 fade mover:10
event 1501 fade mover:11
event 1511 fade mover:9
event 1531 appear mover:13
event 1558 appear mover:12
event 1605 bounce default
event 1673 plant
event 1674 bounce default
event 1741 plant
event 1763 throw prop:0
event 1783 bounce default
event 1788 appear mover:14
event 1810 appear mover:16
event 1810 appear mover:17
event 1821 fade mover:13
event 1825 fade mover:12
event 1826 appear mover:15
event 1850 bounce default
event 1918 bounce power meter=0.79
event 2076 bounce default
event 2080 grab prop:0
event 2144 bounce power meter=0.13
event 2198 bounce power meter=0.55 combo=1
event 2235 fade mover:14
event 2238 fade mover:17
event 2240 fade mover:16
event 2245 fade mover:15
event 2293 finish
pose rider position 0:-5.5,0,0 1:-5.5,0,0 10:-5.12,0,0.37 21:-4.67,0,0.67 32:-4.21,0,0.8 43:-3.79,0,0.76 54:-3.4,0,0.55
pose rider position 64:-3.05,0,0.22 69:-2.87,0,0 78:-2.56,0,0.37 89:-2.17,0,0.67 100:-1.78,0,0.8 111:-1.4,0,0.76 122:-1.01,0,0.55
pose rider position 132:-0.67,0,0.22 137:-0.5,0,0 146:-0.5,0,0.37 157:-0.5,0,0.67 168:-0.5,0,0.8 179:-0.5,0,0.76 190:-0.5,0,0.55
pose rider position 200:-0.5,0,0.22 205:-0.5,0,0 246:-0.5,0,0 255:-0.36,0,0.37 266:-0.2,0,0.67 277:-0.03,0,0.8 288:0.13,0,0.76
pose rider position 299:0.3,0,0.55 309:0.44,0,0.22 314:0.52,0,0 323:0.65,0,0.37 334:0.81,0,0.67 345:0.97,0,0.8 356:1.13,0,0.76
pose rider position 367:1.29,0,0.55 377:1.43,0,0.22 382:1.51,0,0 391:2.07,0,0.87 401:2.68,0,1.71 411:3.28,0,2.41 422:3.94,0,3.02
pose rider position 432:4.55,0,3.42 442:5.15,0,3.69 452:5.75,0,3.82 463:6.42,0,3.8 473:7.02,0,3.64 484:7.68,0,3.3 495:8.34,0,2.79
pose rider position 505:8.94,0,2.18 515:9.54,0,1.43 525:10.13,0,0.55 535:10.73,0,-0.48 539:10.96,0,-0.93 540:11.02,0,-1
pose rider position 549:11.28,0,-0.63 560:11.48,0,-0.33 571:11.68,0,-0.2 582:11.88,0,-0.24 593:12.07,0,-0.45 603:12.25,0,-0.78
pose rider position 608:12.33,0,-1 617:12.49,0,-0.63 628:12.68,0,-0.33 639:12.87,0,-0.2 650:13.06,0,-0.24 661:13.25,0,-0.45
pose rider position 671:13.42,0,-0.78 676:13.51,0,-1 686:14.06,0,0.11 696:14.61,0,1.08 706:15.15,-0.01,1.91 715:15.65,-0.01,2.54
pose rider position 725:16.19,-0.01,3.11 735:16.74,-0.01,3.54 746:17.33,-0.01,3.85 756:17.88,-0.01,3.99 767:18.47,-0.01,3.98
pose rider position 778:19.07,-0.01,3.8 788:19.62,-0.01,3.49 798:20.16,-0.01,3.04 808:20.7,-0.01,2.46 818:21.24,-0.01,1.73
pose rider position 828:21.78,0,0.87 837:22.25,0,0 846:22.39,-0.03,0.37 857:22.56,-0.07,0.67 868:22.73,-0.1,0.8 879:22.9,-0.14,0.76
pose rider position 890:23.07,-0.17,0.55 900:23.22,-0.2,0.22 905:23.3,-0.21,0 914:23.3,-0.21,0.37 925:23.3,-0.21,0.67 936:23.3,-0.21,0.8
pose rider position 947:23.3,-0.21,0.76 958:23.3,-0.21,0.55 968:23.3,-0.21,0.22 973:23.3,-0.21,0 1014:23.3,-0.21,0 1023:23.42,-0.15,0.37
pose rider position 1034:23.57,-0.08,0.67 1045:23.72,-0.01,0.8 1056:23.87,0.06,0.76 1067:24.02,0.13,0.55 1077:24.15,0.19,0.22
pose rider position 1082:24.22,0.22,0 1091:24.34,0.27,0.37 1102:24.48,0.34,0.67 1113:24.63,0.41,0.8 1124:24.78,0.48,0.76
pose rider position 1135:24.92,0.55,0.55 1145:25.05,0.61,0.22 1150:25.12,0.64,0 1159:25.63,0.88,0.87 1169:26.18,1.13,1.71
pose rider position 1179:26.73,1.39,2.41 1190:27.33,1.67,3.02 1200:27.87,1.92,3.42 1210:28.42,2.18,3.69 1220:28.97,2.43,3.82
pose rider position 1231:29.57,2.71,3.8 1241:30.11,2.97,3.64 1252:30.71,3.25,3.3 1263:31.31,3.52,2.79 1273:31.85,3.78,2.18
pose rider position 1283:32.39,4.03,1.43 1293:32.93,4.28,0.55 1303:33.47,4.53,-0.48 1307:33.69,4.63,-0.93 1308:33.74,4.66,-1
pose rider position 1317:33.98,4.77,-0.63 1328:34.16,4.85,-0.33 1339:34.34,4.94,-0.2 1350:34.52,5.02,-0.24 1361:34.69,5.1,-0.45
pose rider position 1371:34.85,5.17,-0.78 1376:34.93,5.21,-1 1385:35.07,5.27,-0.63 1396:35.25,5.35,-0.33 1407:35.42,5.44,-0.2
pose rider position 1418:35.59,5.52,-0.24 1429:35.76,5.6,-0.45 1439:35.92,5.67,-0.78 1444:36,5.71,-1 1454:36.5,5.95,0.11
pose rider position 1464:37,6.18,1.08 1474:37.49,6.41,1.91 1483:37.93,6.62,2.54 1493:38.43,6.85,3.11 1503:38.92,7.08,3.54
pose rider position 1514:39.46,7.33,3.85 1524:39.96,7.56,3.99 1535:40.5,7.82,3.98 1546:41.04,8.07,3.8 1556:41.53,8.3,3.49
pose rider position 1566:42.02,8.53,3.04 1576:42.51,8.76,2.46 1586:43,8.99,1.73 1596:43.49,9.21,0.87 1605:43.91,9.41,0 1614:43.99,9.49,0.37
pose rider position 1625:44.09,9.59,0.67 1636:44.2,9.69,0.8 1647:44.31,9.79,0.76 1658:44.42,9.89,0.55 1668:44.51,9.98,0.22
pose rider position 1673:44.56,10.02,0 1682:44.56,10.02,0.37 1693:44.56,10.02,0.67 1704:44.56,10.02,0.8 1715:44.56,10.02,0.76
pose rider position 1726:44.56,10.02,0.55 1736:44.56,10.02,0.22 1741:44.56,10.02,0 1782:44.56,10.02,0 1791:44.69,9.99,0.37
pose rider position 1802:44.85,9.97,0.67 1813:45.02,9.94,0.8 1824:45.18,9.91,0.76 1835:45.34,9.88,0.55 1845:45.49,9.85,0.22
pose rider position 1850:45.56,9.84,0 1859:45.69,9.82,0.37 1870:45.85,9.79,0.67 1881:46.01,9.76,0.8 1892:46.17,9.73,0.76
pose rider position 1903:46.32,9.71,0.55 1913:46.46,9.68,0.22 1918:46.54,9.67,0 1927:47.1,9.57,0.87 1937:47.69,9.46,1.71
pose rider position 1947:48.28,9.36,2.41 1958:48.93,9.25,3.02 1968:49.53,9.14,3.42 1978:50.12,9.04,3.69 1988:50.71,8.93,3.82
pose rider position 1999:51.36,8.82,3.8 2009:51.95,8.71,3.64 2020:52.6,8.6,3.3 2031:53.25,8.49,2.79 2041:53.84,8.38,2.18
pose rider position 2051:54.43,8.28,1.43 2061:55.02,8.17,0.55 2071:55.61,8.07,-0.48 2075:55.85,8.03,-0.93 2076:55.91,8.02,-1
pose rider position 2085:56.16,7.97,-0.63 2096:56.36,7.93,-0.33 2107:56.56,7.9,-0.2 2118:56.75,7.86,-0.24 2129:56.94,7.83,-0.45
pose rider position 2139:57.11,7.8,-0.78 2144:57.2,7.78,-1 2154:57.72,7.69,-0.51 2163:58.2,7.6,-0.19 2172:58.67,7.51,0.02
pose rider position 2182:59.19,7.4,0.13 2193:59.76,7.25,0.08 2198:60.02,7.18,0 2208:60.73,7.03,0.79 2218:61.45,6.87,1.45
pose rider position 2229:62.23,6.7,2.01 2240:63.02,6.54,2.4 2251:63.81,6.37,2.62 2261:64.52,6.21,2.67 2271:65.24,6.06,2.59
pose rider position 2281:65.95,5.91,2.37 2292:66.74,5.74,1.97 2293:66.81,5.72,1.92
pose rider meter 0:0 305:0 381:0.79 382:0 572:0 669:1 675:1 676:0 1073:0 1149:0.79 1150:0 1340:0 1437:1 1443:1 1444:0
pose rider meter 1841:0 1917:0.79 1918:0 2131:0 2143:0.13 2144:0 2197:0.55 2198:0 2293:0.99
pose rider standing 0:0 136:0 137:1 138:0 204:0 205:1 246:1 247:0 904:0 905:1 906:0 972:0 973:1 1014:1 1015:0 1672:0 1673:1
pose rider standing 1674:0 1740:0 1741:1 1782:1 1783:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose prop:0 position 0:-3,1.25,0.31 4:-3.03,1.22,0.34 8:-3.11,1.03,0.48 12:-3.11,0.73,0.75 16:-3.08,0.5,1.13 20:-3.03,0.31,1.54
pose prop:0 position 25:-2.92,0.14,1.91 30:-2.76,0.06,2.1 37:-2.5,0.02,2.18 46:-2.18,0,2.12 57:-1.8,0,1.87 68:-1.41,0,1.45
pose prop:0 position 69:-1.37,0,1.4 79:-1.03,0,1.81 90:-0.64,0,2.09 100:-0.28,0,2.2 110:0.07,0,2.17 119:0.38,0,2.03 130:0.76,0,1.7
pose prop:0 position 137:1,0,1.4 147:1,0,1.81 158:1,0,2.09 168:1,0,2.2 178:1,0,2.17 187:1,0,2.03 198:1,0,1.7 205:1,0,1.4
pose prop:0 position 209:0.99,0,1.49 212:0.98,0,1.59 226:0.98,0,1.63 235:2.17,0,1.76 246:3.62,0,1.76 256:4.93,0,1.61 266:6.25,0,1.33
pose prop:0 position 276:7.57,0,0.9 285:8.75,0,0.41 296:10.2,0,-0.36 300:10.73,0,-0.68 313:12.35,0,-0.69 325:13.68,0,-0.69
pose prop:0 position 336:14.76,0,-0.69 338:14.94,0,-0.69 341:14.93,-0.08,-0.69 354:14.77,-0.2,-0.69 376:14.74,-0.2,-0.69
pose prop:0 position 541:14.74,-0.2,-0.69 544:14.67,-0.18,-0.64 547:14.48,-0.14,-0.52 551:14.13,-0.1,-0.25 557:13.69,-0.06,0.33
pose prop:0 position 562:13.44,-0.03,0.74 566:13.31,-0.02,0.97 571:13.27,0,1.12 577:13.31,0,1.17 585:13.44,0,1.12 596:13.62,0,0.87
pose prop:0 position 607:13.82,0,0.45 608:13.83,0,0.4 618:14,0,0.81 629:14.2,0,1.09 639:14.37,0,1.2 649:14.55,0,1.17 658:14.7,0,1.03
pose prop:0 position 669:14.89,0,0.7 676:15.01,0,0.4 685:15.51,0,1.41 696:16.11,0,2.49 707:16.71,-0.01,3.39 717:17.26,-0.01,4.07
pose prop:0 position 728:17.86,-0.01,4.66 738:18.4,-0.01,5.04 748:18.94,-0.01,5.29 758:19.49,-0.01,5.4 768:20.03,-0.01,5.37
pose prop:0 position 778:20.57,-0.01,5.2 787:21.06,-0.01,4.93 797:21.6,-0.01,4.5 802:21.87,-0.03,4.23 812:22.41,-0.12,3.59
pose prop:0 position 822:22.95,-0.15,2.81 832:23.48,-0.2,1.89 837:23.73,-0.24,1.38 846:23.86,-0.31,1.77 856:24.02,-0.35,2.05
pose prop:0 position 867:24.19,-0.39,2.2 878:24.36,-0.42,2.17 887:24.5,-0.45,2.03 898:24.67,-0.48,1.7 905:24.77,-0.5,1.4
pose prop:0 position 908:24.78,-0.44,1.54 918:24.73,0.11,1.9 923:24.68,0.3,2.03 932:24.66,0.4,2.17 942:24.66,0.42,2.2 952:24.66,0.42,2.09
pose prop:0 position 962:24.66,0.42,1.84 973:24.66,0.42,1.4 977:24.64,0.42,1.49 980:24.64,0.41,1.59 994:24.64,0.41,1.63 1003:25.71,0.92,1.76
pose prop:0 position 1014:27.03,1.53,1.76 1024:28.22,2.08,1.61 1034:29.41,2.64,1.33 1044:30.61,3.2,0.9 1053:31.68,3.7,0.41
pose prop:0 position 1064:32.99,4.31,-0.36 1068:33.47,4.53,-0.68 1079:34.71,5.07,-0.68 1088:35.59,5.38,-0.63 1100:36.62,5.66,-0.55
pose prop:0 position 1109:37.39,5.86,-0.62 1113:37.38,5.92,-0.55 1124:37.23,6.04,-0.5 1141:36.93,6.15,-0.62 1148:36.86,6.19,-0.66
pose prop:0 position 1161:36.84,6.23,-0.64 1179:36.85,6.18,-0.69 1309:36.85,6.18,-0.69 1312:36.79,6.13,-0.62 1316:36.54,5.98,-0.42
pose prop:0 position 1320:36.27,5.85,-0.09 1326:35.96,5.7,0.51 1331:35.8,5.62,0.87 1335:35.75,5.59,1.05 1341:35.77,5.6,1.17
pose prop:0 position 1350:35.88,5.65,1.15 1360:36.04,5.73,0.98 1370:36.2,5.8,0.66 1376:36.29,5.84,0.4 1386:36.45,5.91,0.81
pose prop:0 position 1397:36.62,5.99,1.09 1407:36.78,6.07,1.2 1417:36.94,6.14,1.17 1426:37.08,6.21,1.03 1437:37.25,6.29,0.7
pose prop:0 position 1444:37.36,6.34,0.4 1453:37.81,6.56,1.41 1464:38.36,6.81,2.49 1475:38.9,7.07,3.39 1485:39.39,7.3,4.07
pose prop:0 position 1496:39.93,7.55,4.66 1506:40.43,7.78,5.04 1516:40.92,8.01,5.29 1526:41.42,8.24,5.4 1536:41.91,8.48,5.37
pose prop:0 position 1546:42.4,8.71,5.2 1555:42.84,8.91,4.93 1565:43.33,9.14,4.5 1570:43.55,9.29,4.23 1580:43.99,9.62,3.59
pose prop:0 position 1590:44.44,9.9,2.81 1600:44.89,10.18,1.89 1605:45.1,10.33,1.38 1614:45.16,10.43,1.77 1624:45.25,10.52,2.05
pose prop:0 position 1635:45.36,10.63,2.2 1646:45.46,10.73,2.17 1655:45.55,10.81,2.03 1666:45.66,10.9,1.7 1673:45.73,10.97,1.4
pose prop:0 position 1676:45.79,10.91,1.54 1686:46,10.42,1.9 1694:46.04,10,2.09 1698:46.04,9.85,2.15 1708:46.04,9.78,2.21
pose prop:0 position 1719:46.04,9.77,2.11 1730:46.04,9.76,1.84 1741:46.04,9.76,1.4 1745:46.02,9.76,1.49 1748:46.02,9.76,1.59
pose prop:0 position 1762:46.02,9.76,1.63 1771:47.18,9.55,1.76 1782:48.61,9.3,1.76 1792:49.91,9.07,1.61 1802:51.2,8.85,1.33
pose prop:0 position 1812:52.5,8.62,0.9 1821:53.67,8.41,0.41 1832:55.1,8.16,-0.36 1836:55.61,8.07,-0.68 1847:56.97,7.88,-0.69
pose prop:0 position 1858:58.2,7.83,-0.69 1869:59.3,7.83,-0.69 1874:59.75,7.83,-0.69 1885:59.79,8.02,-0.69 1897:59.75,8.1,-0.69
pose prop:0 position 2079:59.75,8.1,-0.69 2082:59.69,8.05,-0.64 2085:59.51,7.98,-0.52 2089:59.14,7.9,-0.25 2095:58.67,7.8,0.33
pose prop:0 position 2100:58.39,7.73,0.73 2105:58.21,7.68,1.01 2110:58.17,7.64,1.13 2117:58.23,7.61,1.15 2126:58.37,7.58,1.02
pose prop:0 position 2135:58.52,7.55,0.77 2144:58.67,7.52,0.4 2154:59.2,7.41,0.9 2165:59.78,7.3,1.28 2176:60.36,7.21,1.49
pose prop:0 position 2184:60.76,7.05,1.53 2194:61.26,6.86,1.47 2198:61.47,6.8,1.4 2208:62.2,6.7,2.2 2219:62.99,6.54,2.91
pose prop:0 position 2229:63.7,6.39,3.41 2239:64.42,6.24,3.77 2249:65.13,6.09,3.99 2259:65.85,5.93,4.08 2270:66.63,5.77,4.01
pose prop:0 position 2280:67.35,5.61,3.8 2290:68.06,5.46,3.46 2293:68.27,5.41,3.32
pose prop:0 turn 0:1,0,0,0 12:0.999,0,0,-0.046 42:0.995,0,0,-0.102 338:0.995,0,0,-0.105 341:1,0,0,0.023 351:0.98,0,0,0.201
pose prop:0 turn 363:0.964,0,0,0.266 544:0.964,0,0,0.266 727:0.957,0,0,0.291 800:0.957,0,0,0.291 868:0.98,0,0,0.199 907:0.976,0,0,0.218
pose prop:0 turn 926:0.901,0,0,0.435 957:0.872,0,0,0.489 1079:0.873,-0.01,0.017,0.487 1088:0.878,-0.053,0.1,0.464 1102:0.803,-0.207,0.432,0.354
pose prop:0 turn 1111:0.662,-0.288,0.647,0.246 1121:0.567,-0.155,0.809,0.028 1134:0.545,0.046,0.832,-0.092 1141:0.595,0.188,0.771,-0.124
pose prop:0 turn 1148:0.705,0.201,0.658,-0.172 1159:0.718,0.171,0.634,-0.23 1180:0.673,0.217,0.673,-0.217 1309:0.673,0.217,0.673,-0.217
pose prop:0 turn 1312:0.752,0.188,0.583,-0.242 1318:0.889,0.108,0.337,-0.291 1326:0.938,0.048,0.149,-0.309 1339:0.949,0.012,0.038,-0.314
pose prop:0 turn 1394:0.949,0,0,-0.315 1568:0.949,0,0,-0.315 1624:0.98,0,0,-0.2 1675:0.976,0,0,-0.217 1700:0.85,0,0,-0.527
pose prop:0 turn 1730:0.812,0,0,-0.583 1874:0.81,0,0,-0.586 1885:0.639,-0.001,-0.001,-0.769 1897:0.56,-0.001,0,-0.829
pose prop:0 turn 2080:0.56,-0.001,0,-0.829 2104:0.478,0,0,-0.878 2192:0.442,0,0,-0.897 2293:0.454,0,0,-0.891
pose prop:0 held 0:0 2:0 3:1 226:1 227:0 541:0 542:1 994:1 995:0 1309:0 1310:1 1762:1 1763:0 2079:0 2080:1
pose mover:0 absent 0:1 1:0 288:0 289:1
pose mover:1 absent 0:1 22:1 23:0 284:0 285:1
pose mover:2 absent 0:1 251:1 252:0 727:0 728:1
pose mover:3 absent 0:1 289:1 290:0 742:0 743:1
pose mover:4 absent 0:1 276:1 277:0 729:0 730:1
pose mover:5 absent 0:1 276:1 277:0 728:0 729:1
pose mover:6 absent 0:1 795:1 796:0 1056:0 1057:1
pose mover:7 absent 0:1 774:1 775:0 1053:0 1054:1
pose mover:8 absent 0:1 1019:1 1020:0 1494:0 1495:1
pose mover:9 absent 0:1 1057:1 1058:0 1510:0 1511:1
pose mover:10 absent 0:1 1043:1 1044:0 1500:0 1501:1
pose mover:11 absent 0:1 1043:1 1044:0 1500:0 1501:1
pose mover:12 absent 0:1 1557:1 1558:0 1824:0 1825:1
pose mover:13 absent 0:1 1530:1 1531:0 1820:0 1821:1
pose mover:14 absent 0:1 1787:1 1788:0 2234:0 2235:1
pose mover:15 absent 0:1 1825:1 1826:0 2244:0 2245:1
pose mover:16 absent 0:1 1809:1 1810:0 2239:0 2240:1
pose mover:17 absent 0:1 1809:1 1810:0 2237:0 2238:1
check all 0 Aco!I@$RSCE.M-Z-kif@M-kUOTdlJpVfHz@dJC-FPGjlv@sWFWFLxMJvu!m*&PTP;SLtKCgIedi+d@OqwP?@.HWLJIcSg%QY*bnWAwiDFFc-TP-hBNWbvsmT
check all 40 MCMDQ$BRVyxK.?Jr$unHGl%TLYbG$PUEgQ/FOIaX/n!el?St+-mfMXEDa;k$C!Xo+&f+e&ZJ.SooqO.VvvfxmxNPUUF$TQpSaeLbkubqFRxiSb.BS?kK+XGF
check all 80 /Jtq.jf.+?UwN?K@@.hS@iAD*uwuQq&ajsMEpAySG!gS/vXsCMArgzyFY?Wp?*j./H;n.fwoDJD;JSxS&MJB&GHuGrRFOwK%*slZTxfSVmE&RaXVMpEO&.AY
check all 120 YHOQoAc/!vUPWU%khU$YHFrrlmNF!K-cV%is+kH!B?XYFsdwam/JVDusxGZw+!DlhWGK&Ncak@DcFp@PhnDbCWKq-$LTyPnJ@ODa.@EDblOfUbIVO&@HdY;J
check all 160 @++kPGwbYrGEQBkwx-gKjynv.iZzY&XmAROeEgfT;WIu%-rrjJ%/GOTcI-;&bIBZYkjuRSAhR*Fl!k!EO-!I;dYGnYTTw!;+&eIH&mivJhgEt&S!XHbbWxG$
check all 200 +Whl-hYPw;xVyj;whJjLHkLIr+-XrTq+EUGPxQnmBOWt;nlRaXPiYUETFh+Wn+?kp$x/eKnkNxElUl$Mqf+Z-SgRZRIJkdwEpXPqD@gLxZjKatLMlIc-npkm
check all 240 %OZObi.Qt@PHA.cxYjidxfRwpX/&VzSb!uWoe@Iwywy/dMZPQY@q@gD/X$vavWL+/TVQUkZrF+&QvcCyYxyBn/gBF!+Vj!mj+QWl-yFVkBMtp@y$oLFP&@HD
check all 280 $UmqlzWv&nLZ+AYxyKUQI.G&rGP;K%xUe*e.CvE.r*KX.%rJeqPxN&b!EbR.wd$Z+Y/nxVpb$hJGAnpk/+Wz!X%Xie$c/FjAhPLy*Tnjb?hc@YMfw@VbLgnd
check all 320 aSMvST+DrnU;tqHHma/N!x?NN-r;U$.lHAoMkIdQOHXiBI*PN&caMtU@xsSEOuEoH+;PayaKbLRAEB.eIcplKI.zMVHV%fb$DhklEVbCK@Tz*Rt*T$EgCWpE
check all 360 Ghlbx.HOwkFDrC;xA+trMk.kb;&F*z-!dZpmRGY/RByMT&?yjHh?ZYs-AdUKzGBlYXAoPXKHlatI?j/kkyhKr-RJTb!/;w/.$KP*?gfWqO%BrUo*tXWkUo+h
check all 400 xgru+FTUPmn%&$sQkvecMbbg-i+ItaeEbahUPST&sS.$U!+nFg%;-hUPgIQWxbgdVHVjJFLoseYjrfqI;u/YZMv%d%hFH.kBCYGXskpmx?+p%HeQ+eLWQgBu
check all 440 CtAzv.hk-%&d;/caIxHwY+CnyGQuE*fGWTIHfGarJcrOk%?;lYj?VUbEZMT$sTu/!+deuwgAo!!M&Fr;wCEWiS*TPmJvBBx%b@N;OKlQqiK!to%f*L@%QNDX
check all 480 NS@o%KSNTVZfMGrnqhqYq/pLanf$PaTHGVGPNuPjBp;?jYYe-jbPWzie*SvSx&o+Fd.?p;dFUYJ/%AEs@?V;XmuHz@JVudbCBtENMBfGk?xR!Pj%IEvwfOXX
check all 520 iBE!yx-gTu%;*mRMKrfGMvZ*ZF%sfDnapqmHXZ&S;hm&s.G$fU-cl!gDloe+oUfXnz;;FZMfBkKktTQ+dmVR@Pd+/?zLIV%JIxN-r*WQcCBc%UK-+KMXmgjN
check all 560 gBPI//wvZAYJ?KOJA!yTCXMFIL!eDnSY$jdZ@W*FgBUkrmpxg-J*x-Vn$DsH@xpEUQp@.ZPgbcZ?-irLL*!FFAOeLlZCR+tbUw@HZSH.A-VjdVzMIMCTO!TS
check all 600 NLxPVbgQsDVEic/YrLXkvvfBXn/sNIzEcPUxrNhaHjKMlBV.ffKJxLSSe%!Z%*NaYAyBb&ahly*Ly!HfJFCd!jepL?HYxd-p+CZuARjvPRC@*GyDmXVaWFxL
check all 640 Zr-ybmAE*Enp;fSDO*rUAmBj.PLPoBHk$dbPQ;RAa*yAKPnjjAlpUWsRcSBE$-gxOSP?aRwoyZd.VaVDOxjfCAgw@os-N&?zf!F/JDYWxrykxLh+-MaU..De
check all 680 !?dJU$hEMyrvDHGTI+QQhRVkayR*BwE&klewnapnp%jQdUA?Jj!@-Ilt*!GWAy.m+ML$-$FwvZJEhnOVVC-a!Cg!!L@@BIxAWPblfHoovnMzRNgj;jQVl-G+
check all 720 xG-ri/a$+nF$UnS!b%eME!chBox/YjCOoMnXfp&eap%qT*qkDAri&m!@?W?LLPdb%ZZZ?KOM*hbB-iVVbQw!Ftj/XGcegvR+MLf-kXdbAI&mKvQFX$vb/xne
check all 760 w*-yQY;&yfj?BO+&.s@cEuzH-Y;LNmd$d$.M@mh/&tuBODTCSoC?GeHljac!cdumYs@gpZCNp*/@KXfZK%sdhkTyvhY;ZpSW;yM?TVU$?!P?@/Ym%%pkkIB;
check all 800 tpOWdtpD@IDPNVINOgOsCd$Jm+MkJ%n+R$L@NYRS.*Muztr-xFhH/*ETcea@w!gzq%KurVThiMQkt?Q-.xPqpI-*cl/LBfLrPRM+;O*Ekkg+t@A?JOmOHEuM
check all 840 gf;wyWptzoCC@p*ELyhP/IlqyHDnq%$OhkSazxAHcEdjX!/NCPlqwCc-zmtsWZ$r;SSQkzBa+!OkSv!KJpo.w/;uH!Dq?uh%WirAu-NpdWCNOBn;LWRksfRF
check all 880 +wljIHOIb&q%GVvqgABjhH/grHlLGR+rXLP$zM&t!Z!-ukbOZky;BKg!DlEPVwge+@ppDY*UGsLvNGHZO-.tqTccp-EPFah@zSKKC+QIlkOEGA*SbZzp&n!d
check all 920 HnfskOPnLG;stGhbLl-mhlGMbQZRBBis-rX?T&GGbMptFD$lRgciRWLftNPctEHKFJXtRWAOFYDvuyEgPh%kKu;MgB-fttdSEqfmA.w?cTCm&w*tqL!gFECU
check all 960 dBAcaQcf;?;+*mLJHqIMbfHERRomQWS@C*$zZNo;+YlqLXr$pSxxWyPmsieoI%HUVK!dOtvU$nSfwCs/xLyvvjbXWj/KReDKJ%KeGuDKnS%DYeorjqphoVCQ
check all 1000 QpGzV;h$rVqMxY-%?LnxfeFYIDs*p+%PXM@gwHluO%$+BkA+yuVTKkoNIxOnT;;?T%sWQkYJcLVyki.gcCvAqpkpbqsyRO.cunffbzH!pL;x%gH&kb/tnxkB
check all 1040 afn??xTOHSkPSl;D?cna%Ri.VKdNssBix+@CYDEArKq!-ITuKL+WNA;uuAJ+TT&GzwCoTRM/x-Lz!DNspZXJX*txu@XKmhmSJs!zVWHaI@UD?fYRQYjOgdTy
check all 1080 f;bZnjM%s*OvwoVHAp!*Lbt;RdJQvpSpC;SUGN.DAcjp@imbFsHbb!VcIIbP&EJUc/hCPYTtNqxHSI*pWiISGwbkj*cHW.?$Y/!CzMDk@tbIvfYOkkUfRnlK
check all 1120 m!hpwgrex/WcDUI?bBqA@?.LbDIHjhkydpNWGDwF-QVKFeEgeZTyfeplEpf*QmMHzGkbzII%%?AadTKIG@zjEMAGwe+uZ!LfmGQLx$..jITgJAki%saKzfVN
check all 1160 K+.CWMKe@cy%vASxh@vKINFIPh?lTL?abFAs$@yLl%N/NSHVcNjmdiWZvxVqPfxO;QISPIMWJJYYCgthTVJ?BIf*tl/u;@XFk?;/IxPJWWHShd%R.ydPpKGG
check all 1200 -ANVc$;P-*uYaimvRpOT-AztHXAc%;mHCLJBCoWVbb$NLCt&e+kyQDvK-OvAXjNay.%qQFoPDC&B*E-NG!*lpP!LSGCjnL&vsZ@YDk*deQzEvXaQPNLAgWmL
check all 1240 !%RC@qMitNshKPrj*xxDWfbN-q?Ffj?wkGDR&RUFQtNKctRSw?+WmfzoKihz-ZSfUkL+KUy;q+M?gjsGPHGceuiI$nrV&!SBtCZbGhrMTYzNz;yEMSnDCnUB
check all 1280 j%GVRcl+fSuSDUu$%OaPUrVu-ivDOOL%uGPqF*RW!XBrjDlYJe/!Y.+kVuYqPppVBD/MKwYW!GK&VaOeoTR-i+.Cf-YYX?D%Vkww%YK*?OcOXdeNl.AqL+f$
check all 1320 %&YJUJ!cqM;oKMvfbN.QMGq%m*N&zo%WJ.glZzv?kWz;GzBnOlGj$hBSOKBe;uM/RVakghEr/gjkbsm%kbpvTNXf&Fbk;IAJc+VArpkWP/ltZv%ThKweHa/-
check all 1360 YQTAUyQPnC.jpuSr$oEyZHqXuoM.PQEiRv.q@NDnkcWRQ+.VWiZjKCY&tJksqHToDf?oYbf-dXyYU/epWjbYpAP;OtY-!VcNukNdfQqzEal;BSGvRGGBl/Sa
check all 1400 @-GRweFg@G$.aLPXexGdtSe@crYIKhL%tdX&$wvGSvAY*VbRaf+/;mxcQbClOlvz&j.RsTyzoYEFASu-dDQ.kyBUPknJZ@+.ln/FMCPxBpOAGR?JYhwQMtgB
check all 1440 aFI+kvP%ARpANtVFxhCvomYP@PiD.wnQmkwFNGTujYm-D?*?@qWh*wYlu?@$?wmrO?zXfj&APj@HpUTMcA%nBHbtGLwFmXWL&EZSrvGjWZWY?DSOXsoAAhUW
check all 1480 GKBsY&a@EgTPyBAa&gpYHRo!mVnfJSAA/Y;Guho/HNx?/W%AkhUE.c!KQ$NVwQ!SbQhqcaqS$nIo.sEsZVhSybNuGaNzOjCcosxZTWB*&@bKG$PeDQ%%MQDr
check all 1520 doSy$OlmBaUiVP&U!IKe%Xc?H$l$H?D!HOf/ncT?baD%;UMaCjuAEg;WH?.*t!LqyHer&TYsoHccf@anXdyrKJDmNFhJVfkxu*ioinJuWc;dotp%xe@AqM&Z
check all 1560 pOUyF?!OfGPYF&Lm+cVM/ZF+M?N+sbwFgi$lS/HEVvHA?taAz!eHzmgcgth-pyRJtc-/I-$WH.G%L%mc$pXWGdn%K-rqokHfr/z/A/hpR@Pqj/PFGiVdJEAp
check all 1600 jHhQd+kvOph*MLBxdDqvLbeyI;*eifztNfpI$ADXNqogVrcxCSt/ASHk!&IPcx/Xqq;c;KFAo*IaKHsAHqw??vC%hhuJEdmkpYM-le;AHhdvod%zUbiD.b?O
check all 1640 -YD$rCFZCvSw@oP*Qzw-dV;hImh;G-updMDsZje%h.Qfh/MPa-Tdp$ip+DHUiNvIWbJnKhleSHX%f%yRp;wSxJXBObXAkee;UFejqa?$Sks@onqJUn%/vDkI
check all 1680 WDRnaRcpxb!;EUxWvDTlxXV;%LBwx/mcyi/?VrDDHUVrQOvDC%bskA@LuE-SXJ/yG/iViZOmrjA*d;O!Jp*;$IYVOe*!&OTZ.vB$T&uYYyWZyFgHG/n&bEmo
check all 1720 Zbr*JqDNItFMvNEI*gzvWJ+RI-qr*rUnDGxaxAD@-B/$in$HEOqIBy;d/vDqbmN&.Z!%$F.@eatOt-iw*v%eCJ-bZADpRVcJUF&a.gGQ$AJxTcHNCuu%KOq;
check all 1760 Lfp/ehElcGiaYw*-kGztbWSaRJCsJMkkg/UNto!TYyEtYa$SfxfMVZNh*kmeKhDmiD$LvTW@KhBey!?$gOZJqPkY?pi@r.uHeyiGbmu.iHbmag!I.hLVI;Ug
check all 1800 wNMGLLp!GepN++-WPGHUfvh?BqkYP%fQM;A-yWukwppGzO*?VLNNBBt/esS.dz-wHxgE+Zix$GhGaUCAeSbVq/$CPdEmYDKlqcE+;C-H&AM.Vuq;nOk-UB+Y
check all 1840 N@;!hBrrPLuiAQUfiK-D+YDN?VRzapfdX*EMk;MwhE@.@ydI*e*Mv%FlMs%UfHzBbwdh&W$GSanVHVCvXKwNC/OH&I?SSTtRicJ.w$%.iuLQM@eVW@yenh*%
check all 1880 h%MluDyD;bYIjBF@!CxudI;I&MlZc$uido;OVE$DvGIj+UK+MMAqJH;YJWVNdWgTomEVSoemu$YGxN@tWldGER*KZITH$uQ/UoMvcRpb%ly.ePi/ik?cT/a!
check all 1920 GvqMD+SUmWP$VURmM$fTG%byBYbiwskRCpZYuAoo;k-$S@EUz%;mkJtIpzFJtC*u%ZUzQj%ImvVvSWJxH.*N+yYQ;%LgjZpdBFbGQD$L;XF;+@sFVxdJVK%G
check all 1960 YrO/tFLTGvQziaZ%R@mJxn!;w*iiLzqzmncIGSuWdyZsiSUwpIlf%PiwPYpMyT+CiwU/E+./x@y@;mYk/KDR;EQFftlo*P%-.BhEeQ;qyWtLmJUrsdq%JEgV
check all 2000 jbG/IILwd;aPqzgQ+jGnuMBUkHAPphx.@SJIvJbPKr;MhQYo/?jqqqiFzzie.iBTXK/ULcCNQUHE*v&s&m+&MBxcwImeJwpFmVJsqonGCnMGmuoz$R+-kHJg
check all 2040 eK?U!waMZTCjky!roQeuwl!NOFit&IlAqJMd+Ovc*+j@pcaADI@o?*ughXWldhi+SBDK/BcyTnIkmwafAUVwk+mbTUxRUyYHaR&?/?wqN$xhFmTDshWOPbXj
check all 2080 wKh?rztzGDRzTjUAp-qxaUQFPQ.mB+WlGCt@.WXy/uriQ+QDRt.pXG;@ysduHbb.+q$gZfmkJx?%Vcb%QnJFRcXvyA-bNyMlCCCtZIqfuMDRJmVp$yO&*bHa
check all 2120 xma/D&hAUsodaIBSO?KsqB&@V&JPkAEPfQxSpoEpiXc;@@JphCvTEz$GKd*Opduoq&Qb%Z.!G$.fDXCyTtMDpjVgLc!@otaLrk&QgDRC;hFURtL!l-wEtZMk
check all 2160 COrwP?BNaxEI-odAJF*AwHEluUdRClw;.RcZjhMo-?hlnLiKVXnXLjNttq%lQA-HzwP&Npr-!AM-&+&NDkt@!;c/AdueRL!Zi+-zo-Th$YF&JLVoHv?STqpT
check all 2200 $DpCuAiIbmcRgimpzyqlM?TDqth%npYFyY%.WVIrGlYHjltJSijPfAIUpnYO/yNbbEXCknOg%+QkdZP?SBbpjrukDWJpy$%MxMCNPj;klJZHmGEg$aGiC;xr
check all 2240 z@H*ehMDmrJw!vsLLX.aLSdXsItT@lOasEoRo@XOl%!cKZn?r&UzzkAOmxpMTNrDTTze+RetNfc.+/$-qoc?Kuu$v*Obh*MPZPFDKpTXrjpmD$LNCC$.QL*Z
check all 2280 nver?O;WMsQQ.$i*HImUaaVF.SKCMGY@DtclgUq.H$
check input 0 qvHQz1i3R23g3o3K3Y3K7M3K5q5K11M3K3M3K3M3K3uO2%3O3%3k11q39bM15%10e%eqY16PY18!M3K7M3K7Y3K11Y3K11Y1wkG4O1G15k3G11k3G7k3G7k8@
check input 382 zj3E3M3K67M3K43M3K15Y6z2/!@1j3m3o3K7Y3K3hG6k3G11k3G5O1G15e3G3e3G3e3G3e3G3e3G3y8;1Ja3K39;3K75!7I3.7x3J3G3H1.1oW3N3H11o3H7q
check input 874 H3qA2e3U3e3k11cN3$3c3T26%M26Q!uRQ16nQ18/;3$7;3$7;3$3;3$7P3$9jgv3gY1g19v3g7%3g7v3g7v8W1*m3E3;3$63;3$47;3$11;3$6*3U%1m3R3Q
check input 1325 $7P3$3jg2%3g7v3g11v1Y1g15H3g7v3g7v3g7%3g8o1by3;3$79;3$31L3n3W7B3-7i3!1t1kT3z3!19E3!7JX2Q3X3Y3X11*v3u3&3$3C3q15H2oi3Q3i3Q
check input 1731 j10uEdpv16Ev18w*3I7*3I7Z3I11Z3I11Z1XpE4y1E15p3E7+3E7p3E7p3E8g1u!3i3Z3I142N2DvU+O3j3d3I3*3I7*3I3*3I7Z2XE9yu+g2F3M7*3g11?3z
check input 2185 F3e8k+d2H63a3H
check rider 0 E$x1P-1cb+Zis/LlP&n@;cHVOa%lINsFNlfM@DcaW/YDYwPjzP;mnO*egeuvldYq!jotuRCKkIMO!y&Ca/j/;&CLdOv-Z?ZpxaDtVXSj@?utJ%EB1yV!CHGd
check rider 120 -K-CbjxvwYV%NG%tdtcq?.1VLBAE!;*qJGoSFNC1Brd;S!HydKd-fLSG-mIpE!c.*oc%X.C%tlJoeCT&lyqLvR21l19%tK.bzYROkg/qiDeNzl$Zh@IuLIpa
check rider 276 +i%fPWsts%I?gidILwWQzHfMxVicNpg;Rb/c&!gd!;KZJCBY/MC+mD*a&vQofaY;ZFpCBjg*;+uNrmIdtSuBkw.?*aUwfpxU1!A;+;1-Yu@%lm;S!+i!LKIo
check rider 396 T%ZokcCptBF?bTP1e;Z@1QxdNjwE@Q1mhQvLw&LyI&VLw+Vq@bptJk%*lSgAbWhyTB/dDdEWagOFj+SICwMzkptuh@MUjyakh*/HKC*&Hg@W-L*@GBgWe&le
check rider 516 j-MCD!xWJ*o1UYIJqKhMBS+Jf$La-XYklR%lir&ic@F/p1W!yghH1XY;JpwhmLfm-KBpUKsFA.ZPAFAzZ@XepirIcDvkae?gQsdNuBlXLGLwJrEu&1bGCu1d
check rider 636 !YA1ucuA*PKIFC$g+TijYfEKupRJ?twnC+MK%n@EvYCFJwq@CQp+JKsLiVD?LkiXR!+M?eFSqhM.dm1Dp;.mWLy+IQnQMSgX1bFrY$dNZx!&hQDRfRpRsVD$
check rider 756 kU+YrbLn.%yL&HrnBENGMgRcA;tudZDwuNoTpViZ!isUr2Xmiy-&jrO*AYLkS1?piP;r?hTlkzvyp-ObN+gxBcYSRwKXdZdLdxJCKSibi.%pnPF1@OrzvjMA
check rider 877 jTp?CyF@SYUrZsvIN@j/taIjA%TujBMC&MyOq*lyHsOHjkJrazJKHb?sFhKSy&wH/eZ.PYQ/-cesmlGSAp!emdK/Ik&AlRSoj21E19WtcT+qFQJAy@Q$vS.m
check rider 1033 bCHqQj-S?*/gUD?nJzV.PWtBx!x1rhMkXDiEsbJ&Zzhi/P%JefmMP%fWngJiG1QtyNzGpzqNR@YgrcUPTwd.DO-kqXg;cQkCMFBHYI%;WrbsQI%svO+xTWKi
check rider 1153 mEfqakt&kuCbOm.1a$-lbLxu!bALBR!l*QfaQZXx.OJt*kL/PqA!eSAdEt1LuvFUGPXBrIP%kvTR/LTkwcpnpiQtvWEWlIx+QrM*+/Hgl%IwI.LZxW+OEkuP
check rider 1273 rsokdgETM*bzeriCiCLRbJsrKF&UXsNfzwOyYE$dCE?DUM?QPV/KFgjyZ$gNV&HBZKI;Ql?!lSJXgUnkfs!*f$QdPSbc@I*fMZ&;sXWQb+wI*1MFQumF+s;d
check rider 1393 .DomT/D1urTEwoFNXG/g?EfIPL?Uqmw-jJyVUmrEPAK-1hS+aImteyQS?$yAzflONqeQln@Fp/P;edHwAobEIErRxniIouslBP!uDqhJ*U+@sliehEItgET;
check rider 1513 fcVFeWZV*Yx.M-+zIuqJPKo+S$sRdaPMISUk-Mj@TEWGm/s?&K1ijXbrWhusrcVuOyP/&oP*ef!&/riW&bvrw!vurFWyu&+EPBFaJQ&aA$?!E/ajt.k?MasF
check rider 1633 UF%PuE/fKrgROeB+JBrq1dmYZwp%JyAw.XxG.$YUAtEG@Xd$iwhtwcl?fgltesCuqe/.UAJnlsv.SIa&Hcg%!ZKLDtC!N;hCIGXCJjWXMF/FD21A19BQMfdN
check rider 1789 Ect*dt&?z*khbWRc1?k/Ac%UHFoYpSKVQ?oNkpZLX*vfxmNg!Yx+otn/zahHX@en+YH1/?QOtJCtr+lkZ-Q$j.UhOQ+v.M@dh%W$KiVe!Go1S&KApGRElStz
check rider 1909 LYdeU%Bb+RIQ1PMwE?YDkDTRau;-.tDja*b?My.+NJN1nYtlX&mbiRj;Ppw!x;LkH&wi+LCHmB-eNUSTV@W+kCbiLsZjpVEdofo?EGQu@iHpSRhBUCOCNR%t
check rider 2029 Y/iExpeAyqxhXgf@sANGP@HEWj?EGv-Gbt.+PxRMGDH?YVZEDrq?frJO$nEDHYvx@y1nteYS*aEjUL!QhM/z$Dvje?$tsTObWdZKkv%NPzFQycjo1+bz$E;%
check rider 2149 yET-UnSUSbzS+laD;DoyiseZ!oamD.DjRMCufNr&@GJtad1DWHDY$hT+MS/IRmv+!nqCkdjBCd.*Ut;QYTADTelxPle%U1wkGMbQgJEUBv%OFcXi%A&!k*af
check rider 2269 k.diNwadjCpSVFIr*ZY;qsusL
check timing 0 bTzjulnep?hiuv55y!rmbZFJj/FDN55qQX$kyrdvCojqk54u41cMh-f+&Wwdpkw46a1IFvYtD*pLQ.H/YREF.Z/ibnmPHe.Jl;N/*v%;*JSC.-y%uPYt?inL
check timing 361 AcAqu/JWFgdJpUYoLrhWmy157Fa$Np/o;IUpwe20UouXBT1NVWu%;YO%bI?lylRM-Z;hd?KQD;VkvKIVnlWkHrAOs.tvJDFgC&Wjy!d@EwcD1gQiM;k+*$Ho
check timing 653 UESxAeYaO;EQ%ZQT7q160rWCuVGo?LiT!P55xqHwtPOBqC/uzo54f41RJNdfn/M%hrBq46Nbvc&Fom1AwRKM1+XW%Qdl/+mwg$GpcMkGI&IVhUwMptHlqAjP
check timing 1124 cO1FuDhUE/EzaAksEt%doLjp*NR157hU$I%wutNXPE%20dQRF?*hBo+fu+QtJI*uBy!p/rBtIOMmYraRQvMsWTb%.PgzltLiXs!$Hlc1Q?ku!TUdirO-TekW
check timing 1416 pLfcqS-dm*x@g-vezJMHi7N160tBIAgtlC@GNFM55hMsueKuMQb-k!W54S41WfndZ-M@XNHMT46lVElZkj?nONWqUJTcqN/y&1ZvHr*rhknuf?KaUNYn@Jdi
check timing 1887 $-fSkHBzUyZwrBrWg@zdrnlmwU%ktQKz157sK&HI@eL;?+c+43$KPCVOHj@ZKRPMCbr-zVmf+@mYqdVSnJQU.CYdc;Bn;N*lvaL1s-poVs$Fx-qneo;RAaGj
check timing 2202 g-QneSqRm$GbkNmtIZhWsnmIb&!qNP1Ho?1;&*$wxzJsDUw1;sJ&ni-P1Fmz-Bb.tRilGqo*FcmuaumcVFRWAeJ@urQJ
check grabber 0 A2HZvFQfyDjveMYNYGjU?CEcb1anFxwXTBZP;FYp1HZTkKuBhA;fDN+el$HgJew$jc-aZCboXzxBSA/LqpBXUz&sz$;ixg$jiCSycGymxMSxAQSwK/wSad-f
check grabber 121 $slMQnQoef&Wmu$Y&xWESjB-prmtep?+p-EcHksefM+lkrgzrRSPrtuTqOQwMYP@VoEpqWlo/@*Z1x!aLQrNcpFUY17A314avaov+.&a?UTLyF+nr$ySI1BJ
check grabber 567 cw$vElT1O-dYfn!qhekKHOkhj?xk+ucZ@sIXSNXdkdLXxuk?%Damu$QrSBEXRUD!m.ySXt-gToNghgfETIP-&.lkj?+JXcqghrVd?%$XFctSHqZV&cCyA?*d
check grabber 687 hPB!y1*lGHgsdvEz&tCyhbOgCeKw.acrT@bzwzUBF?Pu/GtvMU@v+!LdZjCw!bS&OxV?iSBCpsrML!uz1uk+aZVmcHnvR/dbLyKOZg;lHiTSzwyKMmSZSFq1E
check grabber 808 QpbF/qmhlGq$N$q@WfUNWbgiHyaivHP*ISVXKbhXmEl@se@LXZCpFbTXvKcSYUQ$WI*QoHQZx?o1JqnrNg?iHxVQ.hMQdneNWg-+&ZxRvD*jUjMgZ;BHu;cs
check grabber 928 EVkhKYwQWSEMfWeHdrxg1KXWjosKbtc+GapSvCqwrUtwby?Hn+i16A314@OpyMCNMhP?oZDPtet.w%$FJQpyIU!OKrtb%cb@Qwk&louSVq!wAk&S1yoVt@WR
check grabber 1373 qIr;+gth*RVh1INkIWeYaVfm*d%lfzZUgrt1@%-gmautXSZDwPmNOx*CBJbWenXMg&z-fjwiXPO!lCyGDi$c%OrawPVplXMVJWA&?wfcJpARbC!iwEJtSUdG
check grabber 1493 iZgQbPjqeovmUZ!YCNPmawN&EF+kHmUf%lupq1LhxbXFDj%yHQt.YHAaeOBmNEN$cmxIWC/E;B$zGokI*LvnWyeVc/VPeXY1KQxZC*R;JLXDZdEXisHaNiYI
check grabber 1613 hcqtKUJl&BbdsDaBT;+eqW*/XITi@cHh-flX-gmFNUnUGPyFfRupMgBy;@gGNjXPTMJ@;kPm/.wSF-O$WG%/ROVp$sf1eNwTOc-TQWUlYABm$K%oCvt@GX;z
check grabber 1733 HcA+ldnx1RE;O+16A316V-cFYsfDjfbHuJrPej-ldDv;hx%YMhQwxGLPGrNC+RZM!KBGYjvDpkKSnTgFITfmzimvIdgyLbkc/qGbpHWdtPQv+kQb;?tX+uZN
check grabber 2180 XC%EI&-+OCS.r!MJdYJav%EZaZh&fgHU+GjTD/WwM!MYr&lO!q;RZqzTO?&JtWC.%YaHhvGYmSwG;TvE1@mnMt@YJQKHNgLokDZWrlhSR%.mofb-+
check race 0 ia67N67C67y108M67q454Z67N176x67u454x67v67f108/67?374%
check mover:0 0 lF287l
check mover:1 0 l22F261l
check mover:2 0 l251F475l
check mover:3 0 l289F452l
check mover:4 0 l276F452l
check mover:5 0 l276F451l
check mover:6 0 l795F260l
check mover:7 0 l774F278l
check mover:8 0 l1019F474l
check mover:9 0 l1057F452l
check mover:10 0 l1043F456l
check mover:11 0 l1043F456l
check mover:12 0 l1557F266l
check mover:13 0 l1530F289l
check mover:14 0 l1787F446l
check mover:15 0 l1825F418l
check mover:16 0 l1809F429l
check mover:17 0 l1809F427l
check prop:0 0 w1hgNjvP&?IMsgWL.+Ejv.CM@;u;jCINtxMcj%1bs/DRv!etC$*p!?l!i@HWpR!HdoKNFVewmRGOnFARMPvRWfUtZGETLJwnKbT%@/$NMyaLu/qvSBAoW?Rq
check prop:0 120 Yx$SCqtOuje-nCM!1-tADaIntFwVbwqYBJfizD%vFCIOhN-LVut*zb;G$S!FL/lsdXUh*N*M@G1JK-ydC.Lm?XgTxZnO@aFl!q+vP1Uv&P!-vsNuaCREo%C/
check prop:0 240 qPamSMEVeAScC@xkZnwFlqaJvOF?tKTDTJU-.-G&qQ/&ih$/dRlLz+DfHZFBSVvBv;i!@oTtdH&.kzZD.VAwiwVPzKYZMm%YSxSdPHjW?VJfuljaImruoaBb
check prop:0 360 U&N;ExmrDzrMRE168FL;1zm&@RFBte1XPTkoTojEi!+r1URjNDEjrHZPvzfFf.YNaL.KF/CviasFLQjSgxjeQ!dPEQh?mnH.kI.i!/hJHhvOf-BIjPTDvXfu
check prop:0 645 wnZlNUwvVdEI;SKQhBUj!C-!EJ1IpkHzZYMjBR!eW*mTfrKViP./M$GSApB$yk$b&YT$fn/P$E/iHslv!tdtAYpWP@RiH+qUnbO+c;dclowL;JEzJp;X%UKh
check prop:0 765 AGOZtLYHq*t@efHluTpfv/bGFOfk.@IEGJR?IJzIbJicuZFQ1ID+qQM%zrFxFmQ?pv;mLtsYOgqAo-?W%HRXeBkVyjilVfXdRnBFO;&sLk;fcsEYV1GIkceR
check prop:0 885 D.M1h.T-p%m%1D%1aTzEWxzhWw!FIQ+q!eApDkJs;&RfltbBhSqyQylbc&GAqDasPut$rdM@my@yz?VQ1u@PlwfhrD@B?Br%!@cWfGeJ-vXac$Yxh!r-mD*d
check prop:0 1005 JG;/peHKJkOAXpW$S*cGy+SKGaw%zRDiFuJtNqnVmAyiStTefF$1Z!Fbg;XwEGxs!CzPLfl%Shm1oaQ!ZsFWwmhgqAV/GzUq*Bl.1ZdBQkrhV-1jhri/I?mA
check prop:0 1125 GNGb&Mm+@tlToZ1kSHUz1$s1qPzQ1PZlyLHutlzSt&xPR;yq!kGrFwYe$T1iQmWI-Yk118GYLr1OWcftwA;a+uohCQ/DovCksxRBZanw%Whvil?sykBJsmt?
check prop:0 1360 @jKuQFsoPa./nE1%IyuHUBkoeiRanqKEdbq1h*psmDJArwQk!jh$E/+jRQxVAtMj1k?kF/eEzpjVFQHECAxqvpIyXapxEexEom+Ru;cvap@YcGiJ!v?1nZbn
check prop:0 1480 YtQ.qVfIpXM!bYwsl-tpDGmDup+IzViU;WUlem%F-/fhDlHra!-DNPeKEmf*q+t*W+iXzAHmZnN!Q-BHmqRGRb&zC/ib-bldORB%lDiQKOQBgno+LT;yWL&m
check prop:0 1600 *ITzKoQf?eACrbsDWC%DHCnx*Hh1@cVpet@YNqyHum%ZiRrhUidnFsL.xNQaj+/$?w/pIX!XDGSpJGqi%1M*X@Gb%*n1yMjbN*sF-X*&@CfyAjFNV!bGXTkZ
check prop:0 1720 &Fe?jmTaTxKu/B$Bry-O+!T/Rh-Xv?UJA&Zd%;YKXh%mhDoMkt@NIlpVZVdiVPaC&%pL%E-DutGPiWK%@FEU%KcY.m&MLjhIXR$WcvpTb1x@WBJbcfteLUv?
check prop:0 1840 EAqS1MeivnkBD!Ua$E.DNGWXZ1M.DnOcapuTH$lNcmea.iCyzQCAPOHTmvXtdfBgqjmcX171aMX/laR*%;Xh+Saoex%Juw*@iCIK&aCWYJikUvsaGSl.tO+?
check prop:0 2128 tEGaYqljmTQ@BXyO!Q%eKzu!mb*@/EYeOHkfkm!*$wPSuxyRlVrZiCy!o.;AMuAjLPSxaj+amGPLouV.nCe!cmyMC&AaXxvEWdwzOs-J$BwsngYW!pkrWD%-
check prop:0 2248 $EJZCu!?YHfel&yVBGt1EpLxczcTvgfMc!*LwSmAi!UGFo
end 41ac1b2b970d09ef
