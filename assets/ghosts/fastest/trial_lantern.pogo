pogo-replay 2
recording rules=2 ticks=2144 finish=2144 carrots=0 facing=0 marks=autopilot
identity name=trial_lantern map=02d8fd62a0abb9ac tuning=1b33dbbd1ffb509e inputs=935303725b541dd3 ode=bb85c73917633a6b seal=f7970d968d9247b7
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
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,0.35 pitch=3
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
1 move=0,-1 pitch=-4
1 grab move=0,-1 pitch=-8
2 move=0,-1
4 move=0,-1 pitch=0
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
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0,-0.8
24 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
8 move=0,0.05 yaw=356
8 move=0,0.05 yaw=355
4 move=0,0.05 yaw=354
4 move=0,-0.05
4 move=0,0.05 yaw=353
4 move=0,0.05 yaw=352
2 move=0,0.05 yaw=351
2 move=0.2,-0.85
1 move=0.25,-0.8 yaw=349
4 move=-0.2,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 yaw=357
4 yaw=5
4 yaw=13
4 yaw=21
24 yaw=25
3 move=-0.05,0
1 plant move=-0.05,0
4 plant move=0,-0.05
4 plant
4 plant move=-0.05,-0.05
4 plant
11 plant move=-0.05,-0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,0.35 pitch=3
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
1 move=0,0.95
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
68 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
3 move=0,0.95
1 move=0.05,-1 yaw=21 pitch=-4
1 move=0.15,-1 yaw=17 pitch=-8
1 move=0.2,-1 yaw=13 pitch=-12
1 grab move=0.3,-0.95 yaw=9 pitch=-16
4 move=0.15,-1 yaw=17 pitch=-8
4 move=0,-0.65 yaw=25 pitch=0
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
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0,-0.8
4 move=0,-0.05
84 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
8 move=0,0.05 yaw=31
4 move=-0.05,-0.05 yaw=32
8 move=0,0.05 yaw=33
4 move=0,0.05 yaw=34
4 move=0,0.05 yaw=36
4 move=0,0.05 yaw=37
2 move=0,0.05 yaw=40
2 move=-0.35,-0.9
1 move=-0.3,-0.8
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
1 yaw=32
4 yaw=24
4 yaw=16
4 yaw=8
4 yaw=0
4 yaw=352
19 yaw=350
13 plant
4 plant move=-0.05,0
11 plant
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
17 plant pitch=11
1 plant throw
19 plant
1 move=0,0.35 pitch=3
4 move=0,-0.05 pitch=0
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
1 charge
1 move=-0.55,0.85
4 charge move=-0.3,0.95 yaw=6
4 charge move=-0.1,1 yaw=17
4 charge move=-0.15,1
4 charge move=-0.15,1 yaw=18
4 charge move=-0.2,1 yaw=19
4 charge move=-0.25,0.95 yaw=20
3 charge move=-0.45,0.9 yaw=21
1 charge stomp move=-0.45,0.9
3 charge move=-0.95,0.35
1 move=0.6,0.8
4 charge move=0.25,0.9 yaw=5
4 charge move=0.05,1 yaw=349
16 charge move=0,1 yaw=345
4 charge move=0.05,0.95
4 charge move=-0.5,0.5
4 charge move=-0.2,0.8 yaw=346
8 charge move=-0.05,0.95 yaw=347
4 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=348
2 charge move=0.05,1
1 move=-0.2,1
52 charge move=0,0.1 yaw=354
32 charge move=0,0.15
4 charge move=0,0.2
12 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1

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
event 228 throw prop:0
event 248 bounce default
event 253 appear mover:2
event 279 appear mover:4
event 279 appear mover:5
event 288 fade mover:1
event 291 fade mover:0
event 292 appear mover:3
event 315 bounce default
event 383 bounce power meter=0.79
event 541 bounce default
event 543 grab prop:0
event 609 bounce default
event 677 bounce power meter=1
event 728 fade mover:2
event 730 fade mover:4
event 730 fade mover:5
event 744 fade mover:3
event 775 appear mover:7
event 797 appear mover:6
event 838 bounce default
event 906 plant
event 907 bounce default
event 974 plant
event 997 throw prop:0
event 1017 bounce default
event 1022 appear mover:8
event 1047 appear mover:10
event 1047 appear mover:11
event 1057 fade mover:7
event 1060 fade mover:6
event 1061 appear mover:9
event 1084 bounce default
event 1152 bounce power meter=0.79
event 1310 bounce default
event 1314 grab prop:0
event 1378 bounce default
event 1446 bounce power meter=1
event 1497 fade mover:8
event 1503 fade mover:10
event 1503 fade mover:11
event 1513 fade mover:9
event 1533 appear mover:13
event 1560 appear mover:12
event 1607 bounce default
event 1675 plant
event 1676 bounce default
event 1743 plant
event 1766 throw prop:0
event 1786 bounce default
event 1791 appear mover:14
event 1814 appear mover:16
event 1814 appear mover:17
event 1826 fade mover:13
event 1829 fade mover:12
event 1830 appear mover:15
event 1853 bounce power meter=0.01
event 1881 stomp
event 1885 slam
event 1885 bounce power meter=0.32 combo=1
event 2000 bounce power meter=1 combo=2
event 2144 finish
pose rider position 0:-5.5,0,0 1:-5.5,0,0 10:-5.12,0,0.37 21:-4.67,0,0.67 32:-4.21,0,0.8 43:-3.79,0,0.76 54:-3.4,0,0.55
pose rider position 64:-3.05,0,0.22 69:-2.87,0,0 78:-2.56,0,0.37 89:-2.17,0,0.67 100:-1.78,0,0.8 111:-1.4,0,0.76 122:-1.01,0,0.55
pose rider position 132:-0.67,0,0.22 137:-0.5,0,0 146:-0.5,0,0.37 157:-0.5,0,0.67 168:-0.5,0,0.8 179:-0.5,0,0.76 190:-0.5,0,0.55
pose rider position 200:-0.5,0,0.22 205:-0.5,0,0 247:-0.5,0,0 256:-0.36,0,0.37 267:-0.2,0,0.67 278:-0.03,0,0.8 289:0.13,0,0.76
pose rider position 300:0.3,0,0.55 310:0.44,0,0.22 315:0.52,0,0 324:0.65,0,0.37 335:0.81,0,0.67 346:0.97,0,0.8 357:1.13,0,0.76
pose rider position 368:1.29,0,0.55 378:1.43,0,0.22 383:1.51,0,0 392:2.07,0,0.87 402:2.68,0,1.71 412:3.28,0,2.41 423:3.94,0,3.02
pose rider position 433:4.55,0,3.42 443:5.15,0,3.69 453:5.75,0,3.82 464:6.42,0,3.8 474:7.02,0,3.64 485:7.68,0,3.3 496:8.34,0,2.79
pose rider position 506:8.94,0,2.18 516:9.54,0,1.43 526:10.13,0,0.55 536:10.73,0,-0.48 540:10.96,0,-0.93 541:11.02,0,-1
pose rider position 550:11.28,0,-0.63 561:11.48,0,-0.33 572:11.68,0,-0.2 583:11.88,0,-0.24 594:12.07,0,-0.45 604:12.25,0,-0.78
pose rider position 609:12.33,0,-1 618:12.49,0,-0.63 629:12.68,0,-0.33 640:12.87,0,-0.2 651:13.06,0,-0.24 662:13.25,0,-0.45
pose rider position 672:13.42,0,-0.78 677:13.51,0,-1 687:14.07,0,0.11 697:14.62,0,1.08 707:15.16,0,1.91 716:15.65,0,2.54
pose rider position 726:16.2,0,3.11 736:16.74,0,3.54 747:17.34,0,3.85 757:17.88,0,3.99 768:18.48,0,3.98 779:19.08,0,3.8
pose rider position 789:19.62,0,3.49 799:20.16,0,3.04 809:20.71,0,2.46 819:21.25,0,1.73 829:21.78,0,0.87 838:22.26,0,0 847:22.39,-0.03,0.37
pose rider position 858:22.56,-0.07,0.67 869:22.74,-0.1,0.8 880:22.91,-0.14,0.76 891:23.07,-0.17,0.55 901:23.23,-0.2,0.22
pose rider position 906:23.31,-0.22,0 915:23.31,-0.22,0.37 926:23.31,-0.22,0.67 937:23.31,-0.22,0.8 948:23.31,-0.21,0.76
pose rider position 959:23.3,-0.21,0.55 969:23.3,-0.21,0.22 974:23.3,-0.21,0 1016:23.3,-0.21,0 1025:23.42,-0.16,0.37 1036:23.57,-0.09,0.67
pose rider position 1047:23.72,-0.02,0.8 1058:23.87,0.05,0.76 1069:24.02,0.12,0.55 1079:24.15,0.19,0.22 1084:24.22,0.22,0
pose rider position 1093:24.34,0.27,0.37 1104:24.49,0.34,0.67 1115:24.63,0.41,0.8 1126:24.78,0.48,0.76 1137:24.92,0.54,0.55
pose rider position 1147:25.05,0.6,0.22 1152:25.12,0.63,0 1161:25.63,0.88,0.87 1171:26.18,1.13,1.71 1181:26.72,1.39,2.41
pose rider position 1192:27.33,1.67,3.02 1202:27.87,1.92,3.42 1212:28.42,2.18,3.69 1222:28.97,2.43,3.82 1233:29.57,2.71,3.8
pose rider position 1243:30.11,2.96,3.64 1254:30.71,3.24,3.3 1265:31.31,3.52,2.79 1275:31.85,3.78,2.18 1285:32.39,4.03,1.43
pose rider position 1295:32.93,4.28,0.55 1305:33.47,4.53,-0.48 1309:33.69,4.63,-0.93 1310:33.74,4.66,-1 1319:33.98,4.77,-0.63
pose rider position 1330:34.16,4.85,-0.33 1341:34.34,4.94,-0.2 1352:34.52,5.02,-0.24 1363:34.69,5.1,-0.45 1373:34.85,5.17,-0.78
pose rider position 1378:34.93,5.21,-1 1387:35.07,5.28,-0.63 1398:35.25,5.36,-0.33 1409:35.42,5.44,-0.2 1420:35.59,5.52,-0.24
pose rider position 1431:35.76,5.6,-0.45 1441:35.92,5.67,-0.78 1446:36,5.71,-1 1456:36.5,5.94,0.11 1466:37,6.17,1.08 1476:37.49,6.4,1.91
pose rider position 1485:37.94,6.61,2.54 1495:38.43,6.84,3.11 1505:38.92,7.07,3.54 1516:39.47,7.32,3.85 1526:39.96,7.55,3.99
pose rider position 1537:40.5,7.81,3.98 1548:41.05,8.06,3.8 1558:41.54,8.29,3.49 1568:42.03,8.52,3.04 1578:42.52,8.75,2.46
pose rider position 1588:43.01,8.97,1.73 1598:43.49,9.21,0.87 1607:43.92,9.41,0 1616:44.01,9.49,0.37 1627:44.11,9.59,0.67
pose rider position 1638:44.22,9.69,0.8 1649:44.32,9.79,0.76 1660:44.42,9.89,0.55 1670:44.51,9.98,0.22 1675:44.55,10.02,0
pose rider position 1684:44.55,10.02,0.37 1695:44.55,10.02,0.67 1706:44.55,10.02,0.8 1717:44.55,10.02,0.76 1728:44.55,10.02,0.55
pose rider position 1738:44.55,10.02,0.22 1743:44.55,10.02,0 1785:44.55,10.02,0 1794:44.69,9.99,0.37 1805:44.85,9.96,0.67
pose rider position 1816:45.01,9.93,0.8 1827:45.18,9.91,0.76 1838:45.34,9.88,0.55 1848:45.48,9.85,0.22 1853:45.56,9.84,0
pose rider position 1863:45.99,9.97,0.41 1873:46.42,10.11,0.68 1880:46.71,10.23,0.79 1884:46.71,10.23,0.06 1885:46.71,10.23,0
pose rider position 1895:47.35,10.05,0.63 1904:47.93,9.89,1.08 1915:48.64,9.7,1.48 1925:49.29,9.55,1.69 1935:49.94,9.4,1.76
pose rider position 1945:50.59,9.25,1.7 1955:51.24,9.11,1.5 1965:51.89,8.96,1.16 1976:52.61,8.8,0.62 1986:53.26,8.66,-0.01
pose rider position 1997:53.97,8.5,-0.87 2000:54.16,8.46,-1.12 2010:55.06,8.37,-0.01 2021:56.05,8.27,1.05 2031:56.94,8.18,1.87
pose rider position 2041:57.84,8.09,2.54 2050:58.64,8.01,3.04 2061:59.63,7.92,3.49 2072:60.61,7.82,3.77 2083:61.6,7.72,3.88
pose rider position 2093:62.49,7.63,3.83 2102:63.3,7.55,3.68 2113:64.28,7.45,3.33 2124:65.27,7.36,2.82 2134:66.17,7.27,2.2
pose rider position 2144:67.06,7.18,1.45
pose rider meter 0:0 306:0 382:0.79 383:0 573:0 670:1 676:1 677:0 1075:0 1151:0.79 1152:0 1342:0 1439:1 1445:1 1446:0
pose rider meter 1851:0 1884:0.32 1885:0 1982:1 1999:1 2000:0 2097:1
pose rider standing 0:0 136:0 137:1 138:0 204:0 205:1 247:1 248:0 905:0 906:1 907:0 973:0 974:1 1016:1 1017:0 1674:0 1675:1
pose rider standing 1676:0 1742:0 1743:1 1785:1 1786:0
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
pose prop:0 position 209:0.99,0,1.49 213:0.97,0,1.64 227:0.97,0,1.68 236:2.15,0,1.85 245:3.33,0,1.91 256:4.77,0,1.82 266:6.08,0,1.59
pose prop:0 position 276:7.39,0,1.23 286:8.7,0,0.73 296:10,0,0.09 306:11.31,0,-0.69 317:11.93,0,-0.69 327:12.38,0,-0.69 337:12.72,0,-0.69
pose prop:0 position 348:12.97,0,-0.69 360:13.09,0,-0.69 542:13.09,0,-0.69 546:13.05,0,-0.61 550:13.03,0,-0.4 554:13.03,0,-0.08
pose prop:0 position 560:13.05,0,0.56 564:13.08,0,0.88 568:13.13,0,1.06 574:13.22,0,1.17 582:13.36,0,1.16 591:13.52,0,1.03
pose prop:0 position 602:13.71,0,0.7 609:13.83,0,0.4 619:14,0,0.81 630:14.2,0,1.09 640:14.37,0,1.2 650:14.55,0,1.17 659:14.7,0,1.03
pose prop:0 position 670:14.89,0,0.7 677:15.01,0,0.4 686:15.52,0,1.41 697:16.12,0,2.49 708:16.72,0,3.39 718:17.26,0,4.07
pose prop:0 position 729:17.86,0,4.66 739:18.4,0,5.04 749:18.95,0,5.29 759:19.49,0,5.4 769:20.04,0,5.37 779:20.58,0,5.2 788:21.07,0,4.93
pose prop:0 position 798:21.61,0,4.5 803:21.88,-0.02,4.23 813:22.42,-0.11,3.59 823:22.95,-0.15,2.81 833:23.48,-0.19,1.89
pose prop:0 position 838:23.74,-0.23,1.38 847:23.86,-0.31,1.77 857:24.02,-0.35,2.05 868:24.19,-0.39,2.2 879:24.36,-0.42,2.17
pose prop:0 position 888:24.5,-0.45,2.03 899:24.67,-0.48,1.7 906:24.78,-0.5,1.4 909:24.79,-0.44,1.54 919:24.74,0.1,1.9 923:24.7,0.27,2.01
pose prop:0 position 930:24.67,0.38,2.14 941:24.67,0.41,2.21 952:24.66,0.42,2.11 963:24.66,0.42,1.84 974:24.66,0.42,1.4 978:24.65,0.42,1.49
pose prop:0 position 982:24.63,0.41,1.64 996:24.63,0.41,1.68 1005:25.7,0.91,1.85 1014:26.77,1.41,1.91 1025:28.07,2.01,1.82
pose prop:0 position 1035:29.26,2.57,1.59 1045:30.45,3.12,1.23 1055:31.63,3.67,0.73 1065:32.82,4.23,0.09 1075:34,4.78,-0.69
pose prop:0 position 1086:34.49,4.78,-0.69 1097:34.85,4.78,-0.69 1109:35.08,4.78,-0.69 1120:35.15,4.78,-0.69 1313:35.15,4.78,-0.69
pose prop:0 position 1317:35.25,4.88,-0.61 1321:35.35,5.06,-0.4 1325:35.43,5.21,-0.08 1331:35.53,5.38,0.56 1335:35.6,5.47,0.88
pose prop:0 position 1339:35.67,5.53,1.06 1345:35.76,5.59,1.16 1353:35.89,5.66,1.14 1363:36.05,5.73,0.95 1373:36.21,5.81,0.62
pose prop:0 position 1378:36.29,5.85,0.4 1388:36.45,5.92,0.81 1399:36.62,6,1.09 1409:36.78,6.07,1.2 1419:36.94,6.14,1.17
pose prop:0 position 1428:37.08,6.21,1.03 1439:37.24,6.29,0.7 1446:37.36,6.34,0.4 1455:37.81,6.55,1.41 1466:38.36,6.81,2.49
pose prop:0 position 1477:38.9,7.06,3.39 1487:39.39,7.29,4.07 1498:39.94,7.54,4.66 1508:40.43,7.77,5.04 1518:40.93,8,5.29
pose prop:0 position 1528:41.42,8.23,5.4 1538:41.91,8.46,5.37 1548:42.41,8.69,5.2 1557:42.85,8.9,4.93 1567:43.34,9.13,4.5
pose prop:0 position 1572:43.56,9.27,4.23 1582:44,9.61,3.59 1592:44.45,9.89,2.81 1602:44.89,10.18,1.89 1607:45.1,10.34,1.38
pose prop:0 position 1616:45.16,10.45,1.77 1626:45.25,10.55,2.05 1637:45.36,10.65,2.2 1648:45.46,10.75,2.17 1657:45.54,10.83,2.03
pose prop:0 position 1668:45.65,10.92,1.7 1675:45.7,10.98,1.4 1679:45.79,10.88,1.58 1688:45.98,10.43,1.9 1695:46.03,10.06,2.07
pose prop:0 position 1699:46.02,9.89,2.14 1707:46.03,9.79,2.2 1717:46.03,9.76,2.16 1727:46.03,9.76,1.98 1737:46.03,9.76,1.66
pose prop:0 position 1743:46.03,9.76,1.4 1747:46.02,9.76,1.49 1751:46,9.76,1.64 1765:46,9.76,1.68 1774:47.16,9.56,1.85 1783:48.32,9.35,1.91
pose prop:0 position 1794:49.74,9.1,1.82 1804:51.03,8.87,1.59 1814:52.32,8.65,1.23 1824:53.61,8.42,0.73 1834:54.9,8.19,0.09
pose prop:0 position 1844:56.19,7.96,-0.69 1857:56.88,7.96,-0.69 1869:57.36,7.96,-0.69 1880:57.65,7.96,-0.69 1892:57.83,7.96,-0.69
pose prop:0 position 2043:57.85,7.96,-0.69
pose prop:0 turn 0:1,0,0,0 12:0.999,0,0,-0.046 42:0.995,0,0,-0.102 809:0.992,0,0,-0.124 873:0.98,0,0,-0.199 906:0.98,0,0,-0.199
pose prop:0 turn 928:0.998,0,0,0.056 959:0.994,0,0,0.111 1317:0.991,0,0,0.132 1334:0.973,0,0,0.23 1575:0.962,0,0,0.271
pose prop:0 turn 1628:0.928,0,0,0.372 1677:0.934,0,0,0.356 1703:1,0,0,0.016 1729:0.999,0,0,-0.048 2144:0.999,0,0,-0.053
pose prop:0 held 0:0 2:0 3:1 227:1 228:0 542:0 543:1 996:1 997:0 1313:0 1314:1 1765:1 1766:0
pose rider stomping 0:0 1880:0 1881:1 1884:1 1885:0
pose mover:0 absent 0:1 1:0 290:0 291:1
pose mover:1 absent 0:1 22:1 23:0 287:0 288:1
pose mover:2 absent 0:1 252:1 253:0 727:0 728:1
pose mover:3 absent 0:1 291:1 292:0 743:0 744:1
pose mover:4 absent 0:1 278:1 279:0 729:0 730:1
pose mover:5 absent 0:1 278:1 279:0 729:0 730:1
pose mover:6 absent 0:1 796:1 797:0 1059:0 1060:1
pose mover:7 absent 0:1 774:1 775:0 1056:0 1057:1
pose mover:8 absent 0:1 1021:1 1022:0 1496:0 1497:1
pose mover:9 absent 0:1 1060:1 1061:0 1512:0 1513:1
pose mover:10 absent 0:1 1046:1 1047:0 1502:0 1503:1
pose mover:11 absent 0:1 1046:1 1047:0 1502:0 1503:1
pose mover:12 absent 0:1 1559:1 1560:0 1828:0 1829:1
pose mover:13 absent 0:1 1532:1 1533:0 1825:0 1826:1
pose mover:14 absent 0:1 1790:1 1791:0
pose mover:15 absent 0:1 1829:1 1830:0
pose mover:16 absent 0:1 1813:1 1814:0
pose mover:17 absent 0:1 1813:1 1814:0
check all 0 Aco!I@$RSCE.M-Z-kif@M-kUOTdlJpVfHz@dJC-FPGjlv@sWFWFLxMJvu!m*&PTP;SLtKCgIedi+d@OqwP?@.HWLJIcSg%QY*bnWAwiDFFc-TP-hBNWbvsmT
check all 40 MCMDQ$BRVyxK.?Jr$unHGl%TLYbG$PUEgQ/FOIaX/n!el?St+-mfMXEDa;k$C!Xo+&f+e&ZJ.SooqO.VvvfxmxNPUUF$TQpSaeLbkubqFRxiSb.BS?kK+XGF
check all 80 /Jtq.jf.+?UwN?K@@.hS@iAD*uwuQq&ajsMEpAySG!gS/vXsCMArgzyFY?Wp?*j./H;n.fwoDJD;JSxS&MJB&GHuGrRFOwK%*slZTxfSVmE&RaXVMpEO&.AY
check all 120 YHOQoAc/!vUPWU%khU$YHFrrlmNF!K-cV%is+kH!B?XYFsdwam/JVDusxGZw+!DlhWGK&Ncak@DcFp@PhnDbCWKq-$LTyPnJ@ODa.@EDblOfUbIVO&@HdY;J
check all 160 @++kPGwbYrGEQBkwx-gKjynv.iZzY&XmAROeEgfT;WIu%-rrjJ%/GOTcI-;&bIBZYkjuRSAhR*Fl!k!EO-!I;dYGnYTTw!;+&eIH&mivJhgEt&S!XHbbWxG$
check all 200 +Whl-hYPw;xVyj;whJjLHkLIr+-XrTlowIo+QiC-%+u!trYbsTwhVFsISjE+pgChjjqbAniKEt!%vlGYSKpo*.hETmzghKIDCgJPiW.*Jb/n*lsnONVWTFVK
check all 240 rvS.a/JORTfXKzri;izBW/hQg%GrmajWyacXRzi%H$MdQDlzySlsXrwxslJF&DkgOTSRKJm!G;tGQlVFIADuoYuwX*a$x@nNtfaFaimDzEpbFW*KKyojY?yP
check all 280 LGTtTqmVfR*dAxFJ.v*$BlIFXuapl?/E-oB$Y?YtsiiMoSk!t$xc?D+VZTndf+tidXvTMu.mbuDq.$OI;RrL-Dz.cTFS%XkDHKy+%SSu.ihwT.HaPjEGjt$L
check all 320 P?Keg$EPvkRK@O$ap-QLbpeYrLxHVdvhHQNchr.q&uyzeCm%Gig*P-;OCHbLJNq+vbMkFtWbbNGsBfmeVOhHI-uGKY;AO!yI-a+*X$mjwgYshofDzYuCbjNo
check all 360 Rb.@WVNe@LdoYAfSb*a+wNNR*$PiHKcw@lahi/a;EtMyt*%tH;UefHsjAH%vbZyDyjWOY$$ILSBvgQxodnSIvAc!Pfw*Y&ki@/Ru-cG-.wuIPMyFW.@WYoWm
check all 400 K$XPFulIY;V$JRNp!+Xkgfc@VmqYX*+oqZ+YUUBIfpUYYDrP.Oxe-VjcOZB$Sn%Zk;-KZfwK/YUKpE@moGsb&.F;D%GRsTxOSB?KRimVezDKZbSxoaEmbkUk
check all 440 tKNYEFOF%N!+yzZWg/@P*!RwolA!;WNSsOioWnaVa;VJzs&Oe*LE*fyUqHKMELk*Fv*EWPbi-WmCbjxzKyxRpbpI?EbXvFH-e*uoIrgIN+TIMlgcGC-fbARQ
check all 480 &%?phYpwJ;exaYjpyh$LkJ&r/YT@cHaF$RbPcRIWULYQaNATT.WPwoK-aUrPVbBGX/YxUUFthdsJtUmI@XNBKTIza!dAo%lpKjaF!Y.$*HSxOnD!-CnJ@!Cr
check all 520 +kapasZzYsdPVT!nqhuOdjPB&em$JFFsZB*NYX/O$RK$lsuekKR@vBLVOGnXB++NJusFcYlmAWGnTZu!hBXQApurjo-PW;MDBmxw;Z;-sjlN%OdZZDOCCTj+
check all 560 g%YXFP@GLnMQFisvDlXsApUYl;G&-.fUmrYL.Vto.&Agkz/c&H;//mjgXH!dRcAHpc?+-F+DRpVOgzMfbARmAQjBzNT!vdpgrM%H&/yo?qo/&sNfz;WQTFUj
check all 600 NCGYz-q!PqmBTM?L+;*mi$Re.&?uiVQ!xBd.kZeatlwqlensgGjD;wVPTB;Z&jOcJyDPYF-ZHJ+OuA+;..kPPaUpCTdLC@*l*fOuTCmiAUgsTNlJmpk.Jr.A
check all 640 ?GIwQa+wB++SpsQstyi;Kdif+d$Ku%+lbdBZCmiYPdbaLAnSytF+gt.dWLs;ilDuwChg$ZZJzNgKzfBe-owak*N@$/VzZMhSiXZDCNWbp+.jPmyeY/QEBIaB
check all 680 ?YkfAO@+uHD!?Iqog&/gTPHounEWEiwLO-@&hhW+?DO@D&;-cFT/Vgy!iu%-tcPutqXXUR%iGLPwcNThLrDIg&FQi$XPZb+!UfEa*Tcj%??mD@VG$Ct.yfL+
check all 720 FZ&O;eq&*ut!@ipf;DrB!EkxSGimsjb?cKesT.%!f$gMTS@$J!dkQ?JF&EfxpPuv$s;;QaW%%zEZ+/kRFgSxX&*y%Pp!E-eD%lFDAVpy%rVJ+CXynRAk/Djo
check all 760 CRdykXqSGOmOk@WebwRcmsVYEcTl&Sk*f$YeUGhJhH%%!.AW?QYsngnX+xXkUV;ejT?T$ksFJJIdnicE;VSNMW.CXRU&FNkx!/R?*TsaioXx%opfyFdmdue+
check all 800 ed$frnW!FKsYJsNyaOJZfiOng%ApJJAwm/mZhgsYtfjECFVxxq@VieV-g@?vj$m&sot@epm+eArlEoYrZdjuRH%lTKnxKVssY!PNXBTD@UFXH-&uBds%jFd%
check all 840 h/vffJbZcOiRqz+Gyh+tPhyS$eCRVwNjd$yF;TEDsfDkUvj-?AMJR;MZbJGAQdozGDocmVylJykeDGyVtY+RYDzkf@EUg+VKV!Jw;vSXGBKvgZ!n/p!gS!Ww
check all 880 FvXYlSWa+.qkP.PdCghPgR-v&PQ*uuH/cZ/UENhfu!Sa&GeRfgJDGehSls;YhxQPs+soJR.-GEkWvfOy-qv-nVx-PRmWkQRHc@xMWUWxgCbj*mqFyB!JUPFd
check all 920 t+/bVSs-htdou?U;rgQMz-&Jxjx$yM?pEtMPFfnsDJ-T@zGKJexNP-fn%K-aV&DscajuyJYxnDT!ay!+m@U$VLfaDMPmHBzbsyW*qAO.aD;XlAAla/VGcSQ!
check all 960 &E+saSS@@NfFkQmR&VQkvT;bbhweku/vVVfFtYSfK?$xQxCVDfPm%AQSwe-Zt?A@QaV-P!nprRCGmLHaADYgJIU.dFwxiHpQQhYe;.kdv?Cr.xFEooXthYh!
check all 1000 IKE*smN&dyhLikePdKUtYLe-knDHPwwkYsZVE&mG-yAN-MS-?$mBhe&rEPoSyHU!jIJWr+a$mGMhP-cN&qLJK!&NxSJo&C/bYMLBR?DQwyhM%NvOutSHsJ!b
check all 1040 gEQlzCgzLBqMBfMGJhsGH@psBk?cdJHlcs-vVAAIhjdR;uXoTfoHRnpvzzMkOPw;vSmB&ZSrqDhhesb-*xdZjcy*Qd/qxPKeArnX/bPjyF;Tt-YByossv-ec
check all 1080 USZBue%npABf-;ol;EkfDC++HeLkvD$TCQUY$W-nsm@qKhuSaWCbBqBpQGYEJti!IJZFPG;ynLjPDOOZvZR.EZVP@H?dihRNItjY.rozVJX/rARSkRyUHwyt
check all 1120 PIvGXQlPHusvQGCgx*!ehXbBBPS@L/esGS.lf-QAtiHuMlnqL!beWlulbAcWXiZRaEfDQaYhLmSD&UqwrDyfNDrxOTwtSYarFaUmXS/FrSE;OKgHHpmd$!Qy
check all 1160 i@CIxhrXIgOW;G$JG@wOv!XIL&B/SdaUnmszjzbhZZUjQTI/o-ckEJmnhDk?WwM&AUeES$gUULB$n@/p-+snnMHlzmRheqdSIx.QSY-QuKIafW+.!E@nlorW
check all 1200 SvI;TgodZW/-apzXqrDt$KCoiPsAmU-*HyXXWiCzn*?&eVZq-ZVNAQX&F;jbt?doeLaVaTFFDUlfE+*hDEp-L?jZ-tYe.gQoK&JU@GogCGU!!@C;;*zZXUA&
check all 1240 w&Z.ewtduU*MAvnsYsdTckn*KJ@kkqeuMcp@FzKwOTuY+R%tv-AHOWQm+IjTEi+IwQe%w%%PMng?%rfD.zrwu&GKPQ&+T*lgjQWAb.qgb?/ly*YFTtLJCXZd
check all 1280 m/Gt-AcJwQGhb$HeyeurQShgl&%M-w!.T.++gMRJIqGBJLjfxkjzIFj;jajjdJQbQAw;HhCBLhYrhNHAgS?kLh+gqH*QmiXyD;PHN+TK@$VKhwvoH*&N+*LK
check all 1320 AnsioX@I+A-Pot&?dPxzK%uc?sgT$sQxJjwCd/xnc.i@GHNUg-dmLhEZw*/@LpoMvAvuTG*O?tpIRf+qn*ipN?zLfTMYdTVqHSZ+sdq.vi;tQGg!.!&kiU-w
check all 1360 -lzUF;ZqS;yEQWjHhg%IWGmVOGFmen!meWhNZkaUgzqjoY!jf&a.nZecPGqSwLHS;Esca+&iCtmtlRNHRn$+-UL+NpGu-OMxUtbUSYzyleEv$YSxR?r*.Ekv
check all 1400 yRUTXZKrhGRrQgFnMhD?/tuO.byTJ;$Ew@P$YdkQTPzS+Ws+MMkMZIGQfUPOHY+*HfVcnPJY%MlASj;X+rTusyvaVao+*Sp.KJykpBXOHbfGErDQYYDiV!wN
check all 1440 +gHWzNiovERc+izaHLQuW-O%ck&zLNtvtopmKo%ccMoAbicvDaZJ++zKQW?&KCwjdBrbb$iqmWb?YdCNdnuJ-CBtkDZL?JaGdM$UHVDcw&PegKQ@oA/Teddg
check all 1480 zjwfAlOacxP@yc/El.QSYsgw**tQdiomsi-IQDYRF*NF@X.aNLPiSmXPFddnXX?+Fb%XEkBKx.ZhmqdPo!R/cuJhOj&tMGCkKmPdXaFrLnXjajikhgOKdxM$
check all 1520 -bljqbT&rDHLmujzoyw@xC@hHaWGbdk!AIylqgIQHulIRRcByOETsxx?iFv&Q-o*bpcb/@vKmtSaIXZMswAUGaBXGe%&zxkG$zJ-i?YTQWGF%SOyMEzH?-CH
check all 1560 Y$Anw@UiLnuIDx;kROp?!tqAu!XmYnO.oDL;!CFz&%WJPhj-K/gbfudv..uRabWlPLVYn/ICsaOJnLBHGpBg/E$NKMxvbYz.JLlCLFN+WoCr;QHDdFjtMmmW
check all 1600 zn;KzllUD+bwDbJQy;+C&*ybA$DirjZY?QaO!t!I$Dk!m/kL&RDDx@xB/sWXqvWaTF+.Z.Ksmlm;Ft?sK?M.LmOd+SPJXQ?Chr*jkjjBfe$pxZP-*PpHUL$b
check all 1640 t/K?NAykpcY&+FctUWcWSONn/OyYolMs;vpgDKzdmGJ@RVo&-?;Z%O&Gkvpsj+GlVyUZOOOn@lqcYEZE?xW+FJhnhturEelWguOLR/+iJiboVuF?*X-Fjr@n
check all 1680 eYjFUNOEvecBmdU!cmbJm@W?$*qaKxvS+@F.XiozRgwKQbI??!.!&Df%k*uRzceCWi$dudSYSimQ@!+qrb;Y?zySm%gzRNPblukZdXKshADB@Mn*&H.ZdZXe
check all 1720 Mf@wwU!j?h@z*eL*PW?J+pbp+G;ybG%EaQiDY/n;Eoow?L@+NDhTkXRCwz*R-YjKLwaoAKsLVwBCYlQxJB%fXOA.Szc?.r$Rp?.pQZGMV.qJgZ?Ygs&+VZbU
check all 1760 Z@DR;RHj.vNTLvrmjdd+R@BwNiMC%xBBfGeMRkzRpTQEHfz%edQiogJL.;vxfeqX.ikzLaw$dM;LVmlh%elPSjqHcSp&GkpL!K;yce*?DQG/w+fE+Y;yB@Xi
check all 1800 j.xWdCOKBeEPk@evVj%tSuh-znzV?%fsXBAf?chJVi/&UyMbcHfDdinivZVkSO!?fkcZ;u-JZEpSYUnLgPIpwe.CoEXaaQ/q!DskbsqzHKEvKHw@rBWBoYqY
check all 1840 CTNhp!I;ei%HTbPbIZbPwa*;cfXSDMfIuJfT@eLdbowW%f&!flW.+bxlUXS@!o-ukqTUnYM$MSaaAy@soSPUuHrwBm@QR?KfDJZlmzuOemasKE%VKn.dD?Gc
check all 1880 XI&KpB.rCMU?NW$yTc!G%N;yFl?U+x/!Z$xIgMKLe%-.QN%!gtAuRSxfVsFsyW?egGS/LW/E*TGZ@dE+s/Tyq$BMGks//wtQtKb%Z@iFvxew$nRg@PV&MuEM
check all 1920 RT-DUJuN&VxynqjKsRNXa+ldZE;dBkJ@NnOzsefWvV;GSLmxAHtP*vvlvLMIj.;lhnEmL@y%yyuDy;-Ecxmr?$fqutPvKLl-S.KMq$uehMFrfDZqMZFia-lK
check all 1960 ;PidAukE+HAhK$!WI@KNaYb@zD/aRN+OVsZS?jdNrNW@$!aPTpyRttsELJ-gziyDAGKlUDoh&jUF?fkpbhYJKq?-ok&GxG!h*v+pk&-%lP/iEZ%hebFBS-Xj
check all 2000 ?ZKPQ-b;dAEqBfDKhJ*CXlAhkVqpmgWspChN&dymFakt$ufeRis$Zh?CbNITOotJ!&;Z&.mw+ok/ja/-La%NNTfRcIOlD&/+qXCegyEfoXQbYp%e*u+--GWt
check all 2040 zSKA@.oBYdOdM$-TLe!-Z/+D;Hp!ZRwDMdFouVm%lUh%UEvLJl!RhF-VilBpSBDNARtsoK*tcQzeRM!gMWpr%hcdY&aEaDdQmXOwuzN-%eRnT-QEeLdRhUL*
check all 2080 znAEk@wfljUoCTfH-xtx!N!E!/yhn$&KbrB$AvVxfOJgLBwhupM-bzmqCb$*DCXr;hOb+pCBT&/wZXWM*umiTGF*o%%qbYX!jRL*&xVk++LbkwK+vTAoEuwU
check all 2120 PUVD*lLSEkn;NiHDv$?zQel;oMyLpEqfjemjeqNYu&RjKncq%qc;%UR!HScsa!bxShxBu@II;ba
check input 0 qvHQz1i3R23g3o3K3Y3K7M3K5q5K11M3K3M3K3M3K3uO2%3O3%3k11q39bM15%10e%eq.q16zq18JM3K7M3K7Y3K11Y3K11Y1wkG4O1G15k3G11k3G7k3G7k
check input 381 @1zj3E3M3K67M3K43M3K15Y6z2oUs1j3m3o3K7Y3K3hG6k3G11k3G5O1G15e3G3e3G3e3G7k3G3e3G8;1JI3K23M3K79M3K7!7.7+3d3J3G3H1C1o%3H15q3H
check input 867 o3H3q3le2A3e3A3e11cN3$3c3T23a2&N3M3/3M3/10Q!uRar16vr18b;3$7;3$7P3$11P3$11P1avg4Y1g15v3g11v3g7v3g7v8W1*m3E3;3$67;3$43;3$11;
check input 1301 $6*2qIAYI3R3Q3$7P3$3jg2%3g7v3g11v1Y1g15%3g3%3g7v3g7v3g12o1by3;3$83;3$27n7r3B7l3Z3i3B1/1!B7S3B11S3B7S3zu6z3u3M11aP3E3S3q3R
check input 1697 q18Ji11W3i10uEdpHF16uF18c*3I11Z3I7*3I7Z3I11Z3I4Wr/!2R3z3G3s3L3z2$p2esL2E3e15F3H7n7q3u3q23u3q19u3H7a2eu50R31m3P11k3P19k3P
check input 2141 k
check rider 0 E$x1P-1cb+Zis/LlP&n@;cHVOa%lINsFNlfM@DcaW/YDYwPjzP;mnO*egeuvldYq!jotuRCKkIMO!y&Ca/j/;&CLdOv-Z?ZpxaDtVXSj@?utJ%EB1yV!CHGd
check rider 120 -K-CbjxvwYV%NG%tdtcq?.1VLBAE!;*qJGoSFNC1Brd;S!HydKd-fLSG-mIpE!c.*oc%X.C%tlJoeCT&lyqLvR22l19%tK.bzYROkg/qiDeNzl$Zh@IuLIpa
check rider 277 +i%fPWsts%I?gidILwWQzHfMxVicNpg;Rb/c&!gd!;KZJCBY/MC+mD*a&vQofaY;ZFpCBjg*;+uNrmIdtSuBkw.?*aUwfpxU1!A;+;1-Yu@%lm;S!+i!LKIo
check rider 397 T%ZokcCptBF?bTP1e;Z@1QxdNjwE@Q1mhQvLw&LyI&VLw+Vq@bptJk%*lSgAbWhyTB/dDdEWagOFj+SICwMzkptuh@MUjyakh*/HKC*&Hg@W-L*@GBgWe&le
check rider 517 j-MCD!xWJ*o1UYIJqKhMBS+JfG!;Pt&V*godx*aAujgXa!Y+TRZpheBx;1!hO;z;NYpqRFE+iL?qb+OkQc./s1c+;o/+NjDlr!LuLowDoxbkX!KeDe/R*-@$
check rider 638 qb&/%EPvX/S?K@Ljc1VKPhBu?%oC/*xrsXYR1bPsMdAX-oKW-tqPHPwauQsybgrqpw*.?bzc-zEWaiXiyUZITz$yj.kC1OK@!jK;iPDybEzE*-!n&PCs-;hn
check rider 758 Hqw+igpHUM-.KbG-RUfm-%MAeISXC1wZS1T*QG;GOtCQV-v+?gpr?oZy1TgykEz;RT;oD/pZ&aYGj.x+k@eUAKPTMXZ-!yVB?Ct&o-.e-kamDFz&nLz;WRnw
check rider 878 r/FIPpne!;dOWTwoIR/SO$pJZ?uVioiTUWHFdWO/Dn*EQxM.Z.a/gu&lbDGBQfZwPxHFowr*Msu*kHn1UERQBaiXDyMa1wGTk22b19GaoAuY1/wZBPwESZqs
check rider 1035 mIgherJ%!vqdHjzCsT@j!bI1PTzJTrnvFwy;.zfPO1Zo$PdBIla%dZGb*XmYUcgi%/s+ysXoU;?EuEMFpN$M$&%e;YybPcps@&KzkH;C@nRiXelBOlOSFjbz
check rider 1155 n*bF1RSfde?OKfoXgflojXn/Tva*S*WduD$@xUwEw!UaBY!/!@1G?*TK%vMs;jDT!Z@FQqhmLtQUOBHFI-&wcS-!hS@zouK-McdlY$Z/WBxKk%DQ+?wMpcrA
check rider 1275 TpINCGBHQO@yd*xYpNeU?e.+KjNcFZNZ!wj/qjIjJSwCvyjmSCnaNsJP-;mZgw*FSL%RNp$G*$WDitQt!zcLxjx/hFpZSudRj1@!ZlVb?JVk@-Q;z?PTn@Zf
check rider 1395 q?vz!ZQbCWMwGIaOyA;VjfIYa/C&FYU@Gdu1-v&wRiB-NdW;RIWSx?+Jj%Z%kWqdA*p$S1uK!PtAHxrbHXJ?rpPGn;Noh1OaUq?vCSeYCeF&%fKuFHbrQfyl
check rider 1515 JUQPcTp/aL+OTlLeG.uPlBPWv&RopLGu&iE!lArLB1Exil;X*;RgjRl/e*NV1N?CvwtjUbo.E!LKxHe$cj$qJvOFf*&HVStjXvPQvDq@NJAryFiOFVbKTUdH
check rider 1635 &aWGfuLY1tGskBRkR!q!CnJ!W.hmOcgX$PV!SK!&ageoM;j+jRrJbND-t%BvYsaHzZgtaFDa-ckOEWGr&?eI+XJzL1sN%xVhBsYalj&Gs-I%k22f19e.%OW1l
check rider 1793 pNGEcRCSeAub-dU+xGIgiQdYajofgqBrocePve/WRiDoSqzfw$?yV-b-g+CVaxJF%NP1NjaTkUSXmcxw%&r!rfUvXf?iU!Y$Oy.!nq$DvYuQT1Meic+ogAWb
check rider 1913 Y%a*UZXdn!kpT@B;EfzXlSNd@GbJ/LB+OS/f-&WcF$eB;kW-HSLazx!Gq$@Fhjq?toPjdQrPEfH%XPZqc;+rtejJx%ns!Rh/KYuaZj/U-fBTod;beHs+DrOk
check rider 2033 MqhPqbSjqA?gjln@&@GI&?po%v/$HGQLIKH&uyqh$ynWxW-tC*POp*1dJMsjrPGKGRjQX?meBodAHWqQweHf;cOy%ijN&WYtIHnjG+DGL@KqRECE
check timing 0 bTzjulnep?hiuv55y!rmbZFJj/FDN55qQX$kyrdvCojqk54u42UDdreGVPFl/zf46uQY*+Tuq*?JtlpY*cwM?m?&ZyA-ekyzyLWLhmnQ?osUqulg?-rXac!r
check timing 362 NFiLj1!bnmxus*q/MiFmMs157Z@+d?wjwGQ;d;20sNEZ.&pS1xkd-Y%q!wCpfTIhuKiTiRDpv.EgaVhAQaUxYAQPpy$bs?.n!J&KRUKxHTH!NQFgxtbaO$&o
check timing 654 mYceaOGih/ds+1lW7X160gfVMdIqvA&GRy55hQqlZkQ;QBEFSM54h42jePj%voWZ!QxC46tAwVrveojJEmoIoDg;%W*o&mO*KwTSvKmi!;W;*bdpqVD/;PVX
check timing 1126 bCvw/Cahst?A;jOfvcs*ukwOm@c157KlsV.jPG!OT&M20mdaEawlKXSRyYxibJy.GyaXy%VOH*ZA@P?1xJLkNUP1xiQeV/$+xm?S&P+mXYRmBRWx!sS$l@tO
check timing 1418 ?XqC%H;vr;Xfl&g+Mlvup7d160y+hrACsB?n1kT55a2OaK&NtIuBRW54N42IBvKtwcgEn!Uv53L*&bvBh*OIQUkYPQbBjr.wqpkluoBCWBqSvzstRrpTqwl.
check timing 1898 hqulV-B@;btiRMJGDq?ulKO.qxNfKHIZqs;sdP$rK.M!1-@1K!REfEdx.vIOyS*tTA-$p*TEj1$nS*I?drT/18o$PQoY+yYycEFVTCmazTw-b.He!yMGR+WV
check timing 2034 p@GAKX;IurNMgDf%uH?s&P;xEs$vTOgQg-zPoiaq-WToC&oN*ozsadQwQv*pG+g
check grabber 0 A2HZvFQfyDjveMYNYGjU?CEcb1anFxwXTBZP;FYp1HZTkKuBhA;fDN+el$HgJew$jc-aZCboXzxBSA/LqpBXUz&sz$;ixg$jiCSycGymxMSxAQSwK/wSad-f
check grabber 121 $slMQnQoef&Wmu$Y&xWESjB-prmtep?+p-EcHksefM+lkrgzrRSPrtuTqOQwMYP@VoEpqWlo/@*Z1x!aLQrNcpFUYox16A314L%XvL*nNatp$CyYrDqfxJuM
check grabber 566 b.EAgoaAyqpQND*BiDoVJpoHiwSIRvS.M;@.1a.1wI@QgK1IfFGrnuZh+AKEXoiygoGWV;rM;tWJQM$?jFkhe.TFuyo&TyQ?ZKiqpNPmMSe.Qr@tpQqjfrMK
check grabber 686 YteyEHLNYvMxrN;.g%AFna$eACLY?F;1bU@EZOrx-RBkgZpvxf?v!YGyrGpwoY1CA?F?DJHVsdrgy%*JeMdlFfTvhyETVtJ;BaDpeKQXxNI*O/pmo.aVwNol
check grabber 806 xpr/l;phpc*EfrE-ckbGBf;JejzvNamkM/e@$1gvBDuhS%WNyk?!kf%Fgwa+d+Ve/!PTwV/hf;ZgAki*XjAhnrt$iY&DFO?Ne&tJPbX+*gXTRBs1YbP;dJdI
check grabber 926 D!&xrBX.EtPS.;DNQiuCKR1Bx&tk1&Yilr@yB-caqaWLoEM1PaQFUcA333ywGz/@MfN@1oY?DunusCNs?ngpcBMqaX$xq*f@zrdnt.aitxjw@kF+cBGnEkz?
check grabber 1376 LEDhC;LgCfh%wVxHgKG!f%PTtK%!YQ.lbkeDN?tdElRtfFgsQ%koJg!lZYTj?YOQu&n!xvhrvek.sMn!YmozmLFHhCwyd/sZ@ezUS.&cWOFITh.BCRf!GHDk
check grabber 1496 BwNilv%r&hWwi*kvS;wregInupMNulJuvFVNRYqaCMAXijMyKRcORjhm$s1YmQgf?jxGiVLSaNZhaYFBviy&viGZAXrfekzpI.egx;Cn!Zsp/XdIOpVId@rV
check grabber 1616 mTqgCFq!uD+!/qMr?*ynXAvdYUSbhxNAdGDx;Hq$wrGoLNoOFv%HjZW;YSQWmO?EHpAu!Vs1cdb*w$sISYLSzwDYqFrKUwVmzN?bXU/+/X!KIst@*uadxzk.
check grabber 1736 KYuQGw%x@Mk.jx16A
check race 0 ia67N67C67y109M67q454?67I67E109f67w454i67D67r109K31C258r
check mover:0 0 lF289l
check mover:1 0 l22F264l
check mover:2 0 l252F474l
check mover:3 0 l291F451l
check mover:4 0 l278F450l
check mover:5 0 l278F450l
check mover:6 0 l796F262l
check mover:7 0 l774F281l
check mover:8 0 l1021F474l
check mover:9 0 l1060F451l
check mover:10 0 l1046F455l
check mover:11 0 l1046F455l
check mover:12 0 l1559F268l
check mover:13 0 l1532F292l
check mover:14 0 l1790F
check mover:15 0 l1829F
check mover:16 0 l1813F
check mover:17 0 l1813F
check prop:0 0 w1hgNjvP&?IMsgWL.+Ejv.CM@;u;jCINtxMcj%1bs/DRv!etC$*p!?l!i@HWpR!HdoKNFVewmRGOnFARMPvRWfUtZGETLJwnKbT%@/$NMyaLu/qvSBAoW?Rq
check prop:0 120 Yx$SCqtOuje-nCM!1-tADaIntFwVbwqYBJfizD%vFCIOhN-LVut*zb;G$S!FL/lsdXUh*N*M@G1JK-ydC.Lm?XgTxZnKBx?NXKFfS;&;Da!UDroaQBioYJPW
check prop:0 240 PTxwcfD*NYiBXS1yVlRp+kMfiQ;Sy/DZJNVQXi/!diKtIN+ziSIAql&@LKYabpBpXe&%GvNvElq@lRrMjDcknMyAeg-UWt?fxAiq$.Y1UcMhrcQNzT.ofJg@
check prop:0 360 Jy*v;uwlYBz@tN169oGSYk*MO.clUC.p1YQ1pWCI/jHAWcn?a&lPLrFV%;qUgFQCk&RK$xzQILkSU&BzU$JyWdIdbq*bT$THErl+L!yIGmEP-Zc$s-pT1Hz&
check prop:0 646 OekMXKzwJR+WKmEGi/+-1rl+.RZ1KJWVh%Bzt%woDWLNiMiez/YliEkRHBA$chuBI;*buIyaQYbJSYKBFZ-;vsyLOp!vkaNu.bGrLb;%Os!&D@WHScQUxE&K
check prop:0 766 uq/yvrodTxDaVLh$+SqChq$MTZ/1MPwQu-CT%zfz*O%+LDMLBSB%aLRB%ed1Kgbzo&dVgSNIlYFg/%zw1YGpKJXwb@&VM@DlUIxNpi/&bytmU!hIsOXWtKNx
check prop:0 887 ahEwe$k.C!*i1afoJnK-L+Rjwl%.*tVJDUQOe/mZFSRjYiqjbrJEA%AojOJ$RQXGB&Yjy@EBZ1JFHcxRjP$SBPvZw@1zRDhGW@Bs-JDQdvZChbIpY1FdhAVZ
check prop:0 1007 P!H1?recm?Tlk%@Ts-W?nxdMTlpYT1hlMhX.hstVUr.JzKGMJ$qQ.nB!&VE?oFmKgMKueZr*DKyrDz+fcMKe/wo+%HMh?L-%.URVMBfvhpieo%A-!jGKzN@U
check prop:0 1127 ybMZe182fDqA*KYVCuPuR+oX?f;iksRX1EHZcj1GehAWZV@s$z?nrM$Y*OYV*lzT%/+coaEcm;AbQvwN1vNZ$EhSWl%FZ1B-GRCU%.QVUAoXKPWZu?Tx;xls
check prop:0 1426 pGHgQfM$iKeEZewGubJ;poLViWpwc@urefXT&MpjusAhOJ$MB@i$QKiW%JIVaYpo%d!qCEVQAOwe@uBQY!At$ANPMUYMh;Vn!W&Bt&m;p*!%ZBS*jrvys&yu
check prop:0 1546 UcqKuC&h@/A+mDExTpNDcKtf.@AWm*jpF/+.V@zT+jIbmx+ZGJVFQ.Qi/A&RC+ybyh*hjVP+iSEmiLvLvh.mg?W*bYToi!%z@CpcpVPRyoBztFOCcBsXEjys
check prop:0 1666 J&wLAxacOb1S;%d1Oo?pDHEb;JaVxR$B;fuEVTmDw?%WJmZPjedlNVNoaC*nk-AB$r%rUzJCTt1ckh&?B@p;nhfcIOZP+CBxCz;h%U;1@P?dcS;zaxqSsdqZ
check prop:0 1786 QfL*LDncJj1dopbH.GWC/IK.-Z1XJpngh*PHR%inLNBtT&!OzcG*YWh-dGSFgsKowWZLqfaIjq-X1vLgrBdTCqP+S1V1sGjNiofIzlkoWzGxCnQoYBnD+Y&Y
check prop:0 1906 odoBm
end 813f049b85214756
