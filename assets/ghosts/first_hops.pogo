pogo-replay 1
recording rules=1 ticks=3401 finish=3401 carrots=0 facing=0 marks=autopilot
identity name=first_hops map=d33008e94c408e67 tuning=f3a607abfcd6fa55 inputs=984f3614d933e1be ode=48fa687e4a7b8696
level first_hops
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

1 move=0,1
66 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.1,0.7 yaw=8
4 move=0.2,0.65 yaw=16
8 move=0.25,0.65 yaw=21
4 move=0.25,0.65 yaw=22
4 move=-0.8,0.6
4 move=-0.8,0.6 yaw=23
4 move=-0.8,0.65
4 move=-0.7,0.7
4 move=-0.35,0.7
4 move=-0.15,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.1,0.7 yaw=15
4 move=-0.2,0.7 yaw=7
4 move=-0.25,0.65 yaw=359
4 move=-0.4,0.6 yaw=351
4 move=0.7,0.7 yaw=348
4 move=0.75,0.7 yaw=347
4 move=0.8,0.65
4 move=0.8,0.6 yaw=346
4 move=0.8,0.6 yaw=345
4 move=0.8,0.65
4 move=0.65,0.75 yaw=344
4 move=0.3,0.7
4 move=0.15,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
36 move=0,0.7
12 move=0,0.7 yaw=345
4 move=0.05,0.7
4 move=0,0.7 yaw=346
4 move=-0.1,-0.75
4 move=-0.05,-0.15
2 move=-0.05,-0.05
2
4 move=-0.05,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=354
4 charge move=0,0.05 yaw=358
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=359
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
5 charge move=0,0.05 yaw=0
2 charge move=-0.1,1
1 move=-0.1,1
4 move=-0.05,-1
4 move=0,-0.25
20 move=0,0.05
4 move=0,-0.05
72 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
7 move=-0.05,0
2 move=0.05,1
1 move=0,1
4 move=0.05,-0.35
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=-0.05,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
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
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
35 move=0,0.05
29 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05 yaw=8
12 charge move=0,0.05 yaw=9
4 charge move=0.05,-0.05 yaw=10
8 charge move=0,0.05
2 charge move=-0.15,0.95
1 move=-0.15,0.7
4 move=0.15,-0.25
4 move=0.1,0
27 move=0,0.05
41 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=18
4 charge move=0,0.1 yaw=24
4 charge move=0.05,0.1 yaw=25
4 charge move=0.05,0.15
4 charge move=0.05,0.15 yaw=26
2 charge move=-0.25,0.75
1 move=-0.25,0.75
16 move=0,-1 yaw=27
4 move=0,-0.45
4 move=0,-0.15
42 move=0,0.05
14 charge move=0,0.05
40 charge move=0,0.05 yaw=26
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=34
4 charge move=0,0.05 yaw=42
4 charge move=0,0.05 yaw=50
4 charge move=0.05,0.05 yaw=58
4 charge move=0,-0.05 yaw=66
4 charge move=0.05,0.05 yaw=74
4 charge move=0,-0.05 yaw=82
3 charge move=0,-0.05 yaw=89
1 charge move=-0.5,0.45
1 charge move=-0.5,0.5 yaw=90
1 move=-0.5,0.45
4 move=0.05,-0.7
70 move=0,0.05
62 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0.05,-0.05 yaw=114
8 charge move=0.05,0.05 yaw=121
4 charge move=0,-0.05 yaw=122
3 charge move=0,-0.05 yaw=123
2 charge move=-0.4,0.75
1 move=-0.35,0.95
8 move=-0.05,-1 yaw=124
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.85
4 move=0,-0.2
4 move=0,-0.05
38 move=0,0.05
26 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=132
4 charge move=0,0.05 yaw=140
4 charge move=0,0.05 yaw=148
4 charge move=0.05,0.05 yaw=156
4 charge move=-0.1,0 yaw=164
4 charge move=0.05,0.05 yaw=172
3 charge move=0.05,0.05 yaw=173
1 charge move=-0.5,0.3
1 charge move=-0.5,0.3 yaw=174
1 move=-0.5,0.8
4 move=0.05,-1 yaw=175
12 move=0.1,-1
4 move=0.1,-0.7
4 move=0.05,-0.15
36 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
58 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=167
12 charge move=0,0.05 yaw=166
4 charge move=0,0.05 yaw=165
7 charge move=0,-0.1
2 charge move=0.1,0.95
1 move=0.1,0.95
16 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
52 move=0,0.05
4 move=0,-0.05
52 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=157
4 move=0,0.05 yaw=149
4 move=0,0.05 yaw=147
4 move=0,0.05 yaw=146
4 move=0,-0.05 yaw=145
4 move=0,0.05 yaw=144
3 move=0,0.05 yaw=143
2 move=0.6,0.65
1 move=0.55,0.7
4 move=-0.05,-1 yaw=142
4 move=0,-0.25
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=139
12 move=0,0.05
2 move=0,-0.1 yaw=138
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=137
4 move=0,-0.05
4 move=0,0.05
4 plant move=-0.05,-0.05
8 plant move=0,0.05
4 plant move=0,-0.1 yaw=136
8 plant move=0,0.05
4 plant move=0,0.05 yaw=135
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
1 move=-1,0.15 yaw=143 pitch=-4
4 move=-0.7,0.15 yaw=151 pitch=0
4 move=-0.65,0.25 yaw=159
4 move=-0.6,0.35 yaw=167
4 move=-0.55,0.45 yaw=175
4 move=-0.45,0.55 yaw=183
4 move=-0.4,0.6 yaw=191
4 move=-0.3,0.65 yaw=199
4 move=-0.25,0.65 yaw=207
4 move=-0.1,0.7 yaw=215
4 move=-0.05,0.7 yaw=223
25 move=0,0.7 yaw=225
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.1,0.7 yaw=217
4 move=-0.2,0.65 yaw=209
4 move=-0.25,0.65 yaw=203
4 move=-0.3,0.65 yaw=202
4 move=-0.3,0.65 yaw=201
4 move=0.85,-0.5
4 move=0.9,-0.4 yaw=200
4 move=0.95,-0.25 yaw=199
4 move=0.6,0
4 move=0.35,0
4 move=0.15,0
4 move=0.1,0.05
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=-0.05,0.1 yaw=191
16 move=0,0.05 yaw=183
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=182
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=181
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=180
2 charge move=0.15,1
1 move=0.15,1
4 move=-0.1,0.35
12 move=0,0.35
8 move=0,0.4
4 move=-0.05,0.4
12 move=0,0.45
8 move=0,0.5
4 move=0,0.55
8 move=0,0.6
4 move=0,0.65
32 move=0,0.7
4 move=-0.1,0.7 yaw=172
4 move=-0.15,0.7 yaw=170
8 move=-0.15,0.7 yaw=169
3 move=-0.15,0.7 yaw=168
1 move=0.4,0.8
1 move=0.4,0.8 yaw=167
1 move=0.35,0.65
4 move=-0.1,0.7
56 move=0,0.7
4 move=-0.1,0.7 yaw=159
2 move=-0.15,0.7 yaw=158
2 move=-0.05,0.4
4 move=-0.2,0.7 yaw=157
4 move=-0.1,0.7
4 move=-0.15,0.7
4 move=0.5,-0.85 yaw=156
4 move=0.6,-0.8 yaw=155
4 move=0.35,-0.3
4 move=0.15,-0.05
4 move=0.1,-0.05
8 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1 yaw=154
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.1
12 plant move=0,0.05
1 plant yaw=153 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.95,0.35 yaw=161 pitch=-5
4 move=-0.65,0.3 yaw=169 pitch=0
4 move=-0.55,0.4 yaw=177
4 move=-0.5,0.5 yaw=185
4 move=-0.45,0.55 yaw=193
4 move=-0.35,0.6 yaw=201
4 move=-0.25,0.65 yaw=209
4 move=-0.2,0.7 yaw=217
4 move=-0.05,0.7 yaw=225
8 move=0,0.7 yaw=231
4 move=-0.1,0.7 yaw=223
4 move=-0.2,0.65 yaw=215
4 move=-0.3,0.65 yaw=207
4 move=-0.4,0.6 yaw=199
4 move=-0.45,0.55 yaw=191
4 move=1,0.05 yaw=186
1 move=1,0.15 yaw=185
2 move=0.55,0.1
4 move=-0.2,0
4 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05

entity mover:0 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce default
event 409 bounce default
event 477 bounce default
event 545 bounce power meter=1
event 715 bounce default
event 783 bounce default
event 851 bounce default
event 919 bounce default
event 987 bounce power meter=1
event 1138 bounce power meter=1 combo=1
event 1277 bounce power meter=1 combo=2
event 1324 checkpoint 0
event 1447 bounce power meter=1 combo=3
event 1625 bounce power meter=1 combo=3
event 1795 bounce power meter=1 combo=3
event 1965 bounce power meter=1 combo=3
event 1987 checkpoint 1
event 2135 bounce default
event 2203 bounce default
event 2271 bounce default
event 2339 plant
event 2347 grab prop:0
event 2349 bounce default
event 2416 bounce default
event 2484 bounce default
event 2552 bounce default
event 2620 bounce default
event 2688 bounce power meter=0.49
event 2806 bounce default
event 2874 bounce default
event 2942 bounce default
event 3010 bounce default
event 3078 plant
event 3102 release prop:0
event 3122 bounce default
event 3128 trigger_on trigger:0
event 3129 mover_started mover:0
event 3189 bounce default
event 3257 bounce default
event 3272 mover_arrived mover:0
event 3325 bounce default
event 3393 bounce default
event 3401 finish
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 146:6.04,0,0.37 157:6.5,0,0.67 168:6.96,0.01,0.8 179:7.41,0.1,0.76 190:7.83,0.27,0.55 200:8.22,0.43,0.22
pose rider position 205:8.41,0.51,0 214:8.75,0.66,0.37 225:9.17,0.85,0.67 236:9.59,1.03,0.8 247:10.01,1.21,0.76 258:10.43,1.39,0.55
pose rider position 268:10.82,1.56,0.22 273:11.01,1.64,0 282:11.35,1.79,0.37 293:11.77,1.97,0.67 304:12.2,2.13,0.8 315:12.66,2.17,0.76
pose rider position 326:13.11,2.1,0.55 336:13.51,1.99,0.22 341:13.71,1.94,0 350:14.07,1.83,0.37 361:14.51,1.71,0.67 372:14.95,1.58,0.8
pose rider position 383:15.4,1.46,0.76 394:15.84,1.33,0.55 404:16.21,1.23,0.22 409:16.38,1.18,0 418:16.68,1.11,0.37 429:17.06,1.01,0.67
pose rider position 440:17.44,0.91,0.8 451:17.81,0.82,0.76 462:18.19,0.72,0.55 472:18.53,0.63,0.22 477:18.7,0.59,0 486:19,0.51,0.37
pose rider position 497:19.38,0.42,0.67 508:19.76,0.32,0.8 519:20.13,0.23,0.76 530:20.5,0.13,0.55 540:20.84,0.05,0.22 545:21.02,0,0
pose rider position 555:21.69,0,1.11 565:22.34,0,2.08 575:22.99,0,2.91 584:23.57,0,3.54 594:24.22,-0.01,4.11 604:24.86,-0.01,4.54
pose rider position 615:25.57,-0.01,4.85 625:26.22,-0.01,4.99 636:26.93,-0.01,4.98 647:27.64,-0.02,4.8 657:28.29,-0.02,4.49
pose rider position 667:28.93,-0.02,4.04 677:29.57,-0.02,3.46 687:30.22,-0.02,2.73 697:30.86,-0.01,1.87 707:31.5,-0.01,0.87
pose rider position 714:31.95,0,0.08 715:32.02,0,0 724:32.36,0,0.37 735:32.79,-0.01,0.67 746:33.21,-0.01,0.8 757:33.64,-0.01,0.76
pose rider position 768:34.07,-0.01,0.55 778:34.46,-0.01,0.22 783:34.65,-0.01,0 792:34.99,-0.01,0.37 803:35.42,-0.01,0.67
pose rider position 814:35.85,-0.01,0.8 825:36.28,-0.02,0.76 836:36.7,-0.02,0.55 846:37.09,-0.02,0.22 851:37.28,-0.02,0
pose rider position 860:37.62,-0.02,0.37 871:38.05,-0.01,0.67 882:38.48,-0.01,0.8 893:38.9,-0.01,0.76 904:39.33,0,0.55 914:39.71,0,0.22
pose rider position 919:39.91,0,0 928:40.25,0,0.37 939:40.67,0,0.67 950:41.1,0,0.8 961:41.52,0,0.76 972:41.94,0,0.55 982:42.32,0,0.22
pose rider position 987:42.52,0,0 997:43.18,0,1.11 1007:43.81,0,2.08 1017:44.44,0,2.91 1026:45.01,0,3.54 1036:45.64,0,4.11
pose rider position 1046:46.27,0,4.54 1057:46.96,0,4.85 1067:47.59,0,4.99 1078:48.28,0,4.98 1089:48.97,0,4.8 1099:49.6,0,4.49
pose rider position 1109:50.22,0,4.04 1119:50.85,0,3.46 1129:51.47,0,2.73 1137:51.97,0.01,2.05 1138:52.03,0.01,2 1148:52.82,0.16,3.11
pose rider position 1158:53.61,0.3,4.08 1168:54.4,0.45,4.91 1177:55.11,0.58,5.54 1187:55.9,0.72,6.11 1197:56.69,0.87,6.54
pose rider position 1208:57.56,1.03,6.85 1218:58.35,1.18,6.99 1229:59.22,1.33,6.98 1240:60.09,1.49,6.8 1250:60.89,1.63,6.49
pose rider position 1260:61.68,1.77,6.04 1270:62.47,1.91,5.46 1276:62.94,1.99,5.04 1277:63.02,2.01,5 1287:63.73,2.36,6.11
pose rider position 1297:64.3,2.65,7.08 1307:64.81,2.91,7.91 1316:65.28,3.14,8.54 1326:65.79,3.4,9.11 1336:66.31,3.66,9.54
pose rider position 1347:66.87,3.94,9.85 1357:67.39,4.2,9.99 1368:67.96,4.49,9.98 1379:68.52,4.77,9.8 1389:69.04,5.03,9.49
pose rider position 1399:69.55,5.29,9.04 1409:70.07,5.54,8.46 1419:70.58,5.8,7.73 1429:71.09,6.06,6.87 1439:71.61,6.31,5.87
pose rider position 1446:71.96,6.49,5.08 1447:72.01,6.51,5 1457:72.01,7.17,6.11 1467:72.01,7.81,7.08 1477:72.01,8.46,7.91
pose rider position 1486:72,9.04,8.54 1496:72,9.69,9.11 1506:72,10.34,9.54 1517:72,11.05,9.85 1527:72,11.69,9.99 1538:72,12.41,9.98
pose rider position 1549:72,13.12,9.8 1559:72,13.76,9.49 1569:72,14.41,9.04 1579:72,15.06,8.46 1589:72,15.7,7.73 1599:71.99,16.35,6.87
pose rider position 1609:71.99,16.99,5.87 1620:72,17.7,4.61 1625:71.99,18.01,4 1635:71.52,18.74,5.11 1645:71.13,19.32,6.08
pose rider position 1655:70.79,19.84,6.91 1664:70.48,20.31,7.54 1674:70.14,20.82,8.11 1684:69.79,21.34,8.54 1695:69.42,21.9,8.85
pose rider position 1705:69.08,22.42,8.99 1716:68.7,22.99,8.98 1727:68.32,23.55,8.8 1737:67.98,24.06,8.49 1747:67.64,24.57,8.04
pose rider position 1757:67.3,25.08,7.46 1767:66.95,25.59,6.73 1777:66.61,26.1,5.87 1787:66.27,26.61,4.87 1794:66.03,26.96,4.08
pose rider position 1795:65.99,27.01,4 1804:65.2,27.07,5.01 1815:64.42,27.13,6.08 1825:63.79,27.19,6.91 1834:63.22,27.24,7.54
pose rider position 1844:62.58,27.3,8.11 1854:61.95,27.36,8.54 1865:61.26,27.42,8.85 1875:60.63,27.48,8.99 1886:59.94,27.54,8.98
pose rider position 1897:59.24,27.6,8.8 1907:58.61,27.66,8.49 1917:57.98,27.72,8.04 1927:57.36,27.78,7.46 1937:56.73,27.83,6.73
pose rider position 1947:56.1,27.89,5.87 1957:55.48,27.95,4.87 1964:55.05,28,4.08 1965:54.98,28,4 1975:54.15,28.23,5.11
pose rider position 1985:53.46,28.42,6.08 1995:52.83,28.59,6.91 2004:52.25,28.75,7.54 2014:51.62,28.92,8.11 2024:50.98,29.09,8.54
pose rider position 2035:50.29,29.28,8.85 2045:49.65,29.45,8.99 2056:48.96,29.64,8.98 2067:48.26,29.83,8.8 2077:47.63,30,8.49
pose rider position 2087:47,30.18,8.04 2097:46.36,30.35,7.46 2107:45.74,30.52,6.73 2117:45.11,30.69,5.87 2127:44.48,30.87,4.87
pose rider position 2134:44.04,30.99,4.08 2135:43.98,31.01,4 2144:43.76,31.19,4.37 2155:43.52,31.38,4.67 2166:43.27,31.57,4.8
pose rider position 2177:43.03,31.75,4.76 2188:42.79,31.94,4.55 2198:42.57,32.12,4.22 2203:42.46,32.2,4 2212:42.26,32.35,4.37
pose rider position 2223:42.02,32.54,4.67 2234:41.78,32.73,4.8 2245:41.54,32.92,4.76 2256:41.29,33.11,4.55 2266:41.07,33.28,4.22
pose rider position 2271:40.97,33.36,4 2280:40.77,33.51,4.37 2291:40.53,33.7,4.67 2302:40.3,33.89,4.8 2313:40.06,34.07,4.76
pose rider position 2324:39.82,34.26,4.55 2334:39.6,34.42,4.22 2339:39.49,34.51,4 2348:39.49,34.51,4 2357:39.23,34.24,4.37
pose rider position 2368:38.91,33.92,4.67 2379:38.58,33.59,4.8 2390:38.26,33.27,4.76 2401:37.94,32.94,4.55 2411:37.64,32.65,4.22
pose rider position 2416:37.49,32.5,4 2425:37.23,32.24,4.37 2436:36.91,31.91,4.67 2447:36.58,31.59,4.8 2458:36.26,31.26,4.76
pose rider position 2469:35.93,30.94,4.55 2479:35.64,30.64,4.22 2484:35.49,30.5,4 2493:35.23,30.23,4.37 2504:34.9,29.91,4.67
pose rider position 2515:34.59,29.62,4.8 2526:34.31,29.46,4.76 2537:34.03,29.36,4.55 2547:33.76,29.26,4.22 2552:33.63,29.22,4
pose rider position 2561:33.39,29.14,4.37 2572:33.09,29.04,4.67 2583:32.79,28.94,4.8 2594:32.5,28.84,4.76 2605:32.2,28.74,4.55
pose rider position 2615:31.93,28.65,4.22 2620:31.8,28.61,4 2629:31.56,28.53,4.37 2640:31.27,28.43,4.67 2651:30.97,28.33,4.8
pose rider position 2662:30.68,28.23,4.76 2673:30.39,28.14,4.55 2683:30.13,28.05,4.22 2688:29.99,28,4 2698:29.34,28,4.75
pose rider position 2708:28.69,28.01,5.36 2718:28.04,28.01,5.83 2729:27.32,28.01,6.19 2740:26.61,28.01,6.38 2751:25.89,28,6.4
pose rider position 2762:25.18,28,6.25 2772:24.53,28,5.97 2782:23.88,28,5.55 2792:23.23,28,4.99 2802:22.58,28,4.3 2806:22.32,28,4
pose rider position 2815:21.95,28.09,4.37 2826:21.51,28.19,4.67 2837:21.06,28.3,4.8 2848:20.62,28.4,4.76 2859:20.17,28.5,4.55
pose rider position 2869:19.76,28.6,4.22 2874:19.56,28.65,4 2883:19.19,28.73,4.37 2894:18.8,28.83,4.67 2905:18.52,28.94,4.8
pose rider position 2916:18.25,29.06,4.76 2927:17.98,29.18,4.55 2937:17.73,29.29,4.22 2942:17.61,29.34,4 2951:17.39,29.44,4.37
pose rider position 2962:17.12,29.56,4.67 2973:16.85,29.69,4.8 2984:16.58,29.81,4.76 2995:16.31,29.93,4.55 3005:16.06,30.04,4.22
pose rider position 3010:15.94,30.1,4 3019:15.73,30.19,4.37 3030:15.46,30.31,4.67 3041:15.19,30.44,4.8 3052:14.92,30.56,4.76
pose rider position 3063:14.66,30.68,4.55 3073:14.42,30.79,4.22 3078:14.3,30.85,4 3121:14.3,30.85,4 3130:14.06,30.56,4.37
pose rider position 3141:13.77,30.2,4.67 3152:13.49,29.85,4.8 3163:13.2,29.49,4.76 3174:12.91,29.13,4.55 3184:12.65,28.81,4.22
pose rider position 3189:12.52,28.68,4 3198:12.23,28.67,4.37 3209:11.88,28.64,4.67 3220:11.53,28.61,4.8 3231:11.18,28.58,4.76
pose rider position 3242:10.82,28.56,4.55 3252:10.51,28.53,4.22 3257:10.35,28.52,4 3266:10.07,28.5,4.37 3277:9.72,28.47,4.67
pose rider position 3288:9.37,28.44,4.8 3299:9.03,28.41,4.76 3310:8.68,28.38,4.55 3320:8.37,28.36,4.22 3325:8.21,28.35,4
pose rider position 3334:7.94,28.32,4.37 3345:7.59,28.3,4.67 3356:7.25,28.27,4.8 3367:6.9,28.24,4.76 3378:6.56,28.21,4.55
pose rider position 3388:6.24,28.19,4.22 3393:6.09,28.17,4 3401:5.85,28.16,4.33
pose rider meter 0:0 443:0.02 538:1 544:1 545:0 885:0.02 980:1 986:1 987:0 1036:0.02 1131:1 1137:1 1138:0 1175:0.02 1270:1
pose rider meter 1276:1 1277:0 1345:0.02 1440:1 1446:1 1447:0 1523:0.02 1618:1 1624:1 1625:0 1693:0.02 1788:1 1794:1
pose rider meter 1795:0 1863:0.02 1958:1 1964:1 1965:0 2642:0.02 2687:0.49 2688:0
pose rider standing 0:0 2338:0 2339:1 2348:1 2349:0 3077:0 3078:1 3121:1 3122:0
pose mover:0 offset 0:0,0,0 3128:0,0,0 3272:0,0,-4.56
pose trigger:0 on 0:0 3127:0 3128:1
pose prop:0 position 0:38,36,4.94 2347:38.01,35.99,4.95 2348:38.03,35.97,4.96 2351:37.96,35.76,5.21 2356:37.85,35.25,5.57
pose prop:0 position 2361:37.68,34.76,5.83 2368:37.42,34.12,6.05 2377:37.2,33.38,6.19 2386:37.09,32.67,6.19 2392:37.06,32.26,6.14
pose prop:0 position 2400:36.89,31.94,5.98 2410:36.61,31.62,5.66 2416:36.43,31.44,5.4 2426:36.14,31.15,5.81 2437:35.82,30.82,6.09
pose prop:0 position 2447:35.52,30.53,6.2 2457:35.23,30.23,6.17 2466:34.96,29.97,6.03 2477:34.64,29.64,5.7 2484:34.43,29.44,5.4
pose prop:0 position 2489:34.27,29.3,5.62 2495:33.97,29.28,5.84 2503:33.59,29.3,6.05 2514:33.21,29.1,6.2 2525:32.92,28.98,6.17
pose prop:0 position 2534:32.69,28.89,6.03 2545:32.39,28.79,5.7 2552:32.21,28.73,5.4 2562:31.94,28.64,5.81 2573:31.64,28.54,6.09
pose prop:0 position 2583:31.37,28.45,6.2 2593:31.1,28.36,6.17 2602:30.86,28.28,6.03 2613:30.56,28.18,5.7 2620:30.38,28.12,5.4
pose prop:0 position 2625:30.2,28.19,5.62 2630:30.05,28.32,5.81 2639:29.8,28.34,6.05 2650:29.5,28.28,6.2 2661:29.21,28.19,6.17
pose prop:0 position 2670:28.97,28.13,6.03 2681:28.68,28.04,5.7 2688:28.49,27.99,5.4 2697:27.9,28,6.08 2707:27.25,28.01,6.71
pose prop:0 position 2717:26.6,28.01,7.19 2727:25.95,28.01,7.54 2738:25.24,28.01,7.76 2749:24.52,28,7.81 2759:23.87,28,7.71
pose prop:0 position 2769:23.22,28,7.47 2779:22.57,28,7.1 2786:22.13,28.03,6.75 2794:21.63,28.23,6.27 2805:20.92,28.31,5.47
pose prop:0 position 2806:20.86,28.31,5.38 2815:20.49,28.42,5.77 2825:20.09,28.52,6.05 2836:19.64,28.63,6.2 2847:19.19,28.73,6.17
pose prop:0 position 2856:18.83,28.81,6.03 2867:18.39,28.93,5.7 2874:18.15,29.15,5.4 2883:17.81,29.3,5.77 2892:17.5,29.43,6.03
pose prop:0 position 2902:17.23,29.54,6.18 2911:17.02,29.64,6.2 2921:16.77,29.75,6.09 2931:16.52,29.86,5.84 2942:16.25,29.98,5.4
pose prop:0 position 2952:16.01,30.09,5.81 2963:15.74,30.21,6.09 2973:15.49,30.32,6.2 2983:15.24,30.43,6.17 2992:15.02,30.53,6.03
pose prop:0 position 3003:14.75,30.65,5.7 3010:14.58,30.73,5.4 3020:14.36,30.86,5.81 3031:14.09,30.98,6.09 3041:13.84,31.09,6.2
pose prop:0 position 3051:13.6,31.21,6.17 3060:13.38,31.31,6.03 3071:13.12,31.43,5.7 3078:12.95,31.51,5.4 3081:12.97,31.52,5.33
pose prop:0 position 3086:12.99,31.51,5.05 3090:12.99,31.51,4.96 3104:12.99,31.51,5.05 3114:12.99,31.51,4.97 3118:12.99,31.51,4.94
pose prop:0 turn 0:1,0,0,0 2350:1,0,0,0.02 2374:0.929,0,0,0.371 2393:0.773,0,0,0.634 2417:0.713,0,0,0.702 2492:0.724,0,0,0.69
pose prop:0 turn 2514:0.826,0,0,0.564 2583:0.848,0,0,0.53 2624:0.861,0,0,0.509 2642:0.906,0,0,0.423 2763:0.924,0,0,0.383
pose prop:0 turn 2788:0.933,0,0,0.36 2822:0.96,0,0,0.28 2869:0.966,0,0,0.257 2906:0.984,0,0,0.178 3401:0.988,0,0,0.156
pose prop:0 held 0:0 2346:0 2347:1 3101:1 3102:0
pose prop:0 pinned 0:0 3127:0 3128:1
check all 0 h;jRKGHZgNCJp%x-&Y$e&p*g@$$xvJQFrKHb?*nrQSqkltv+NxttN@GZQey/RvhFb?q*f%ginF@kq$dizpEFAkXsX*kXGty!v$*ao%ISa/RrbOdFmqmRvwyQ
check all 40 VR;IooTC@%GAP%.LVdpqzN&tK-TrKykaWD*kfLSH/ENBE.spNm*DeMVx!vpajd&Xv.@-SazrctNxBpFwa$r/ddGNoo!;UUqbAifCoYIeZJVGZZYrV.NSuUmJ
check all 80 +Ljvwv*/+TkF+kolZJPoZqAXgW@HCMyyKH!OX/Ij$DoOQw+kHUlvyw.Sdx*@s$nI?rGYS@jvgnC?ufgPW.u;buNjXeF@OAdzPw&T+BTmIZQdr%c@WKoeoAap
check all 120 T+/hJqOOQ&dbdWNGacl$SlmqwTsEPG%;$TQMYLlWhXFEyu?eE.rHAtyomG$mSV.i-GOPNcsPJPkeHLI%&;ZIDOI+&uSkAaq.@CzwORBcvGG.uF$$.bndx.QX
check all 160 bLhCgsHJ!XJAgYWEYWfasaUybc.jnjJCbdkffHgqf-GoFIboCm$fn.MvVUVCn&xips.wlYhWNRcQlx;JfdfDLXw.Ap!wNUTdkynFOwjY-AmbWCwtZFRAzdt%
check all 200 FLrfJpunXbzHMXt??;kYX&KZ&h-!JZ;g?@p?-PtLzArrR;+Y?lR!gIJf-WdiDu@G-?X$abqeqv&aI+zS*L&WVW.E!MDkw/j?-AJQF*Zh%dhKp.nEmMAJ?osb
check all 240 qhA+%AHy*ijtYuSOi&;ulb+I?.!Qt!VjYjUHH;PPCH$@qt$Xlob*fQULZnrdDcFwAUDtdNAdD;TmdSUJoac@fuXvnV;aNCpzedhngnPzQsnwg&!qnHtgFHTu
check all 280 JqLDvd@.YxTPNe%KEuApmiZ;?+ZZaCmAKS+z&eIiY%TPK-%dRtOzlWvj?umygfudU*L@xaQlLtbh.nC&iMwGgwt.@l@RQgR.gcpwJzAHYNOlFM+AXUd!Bfe-
check all 320 O;OQ/I-WfbP!xPRlTa$*&shzmuuANBiAkz.HuQ$vOOJEK+bmoN-yHdDpuDSkQQScxM+YYgAxXCVZTOGzPPhqppwR@iPYFoi.x++XpGE;/.BcHVxSZ;RKaMpo
check all 360 GAmsSsFhKoaVOSR+R$ZJkcjroS?FNcAm.D;Zsb/?rKrt&Gx*DS%!XppGe;ai*?ElCLyTe@LfQHSQQpQM?bHsVjumSb+WVCF-NEj*zlAKz-$fotrKminqR@lh
check all 400 *cc@OkrFFoXQP!VRlECL;*w&Kuw;D+;W&cSjLRHTY%EDrLmy/Pvr&TCqmpA$EieBJyacDGEny+ok&dv$yD+dZD/f&jiJfNawfFEgheAe-qJ.a$rlncoNh.TT
check all 440 NRP!dXrtcrkmrtrpHizgzMzt!+H.kDG&;*OzKHpbIQ+kBqyNOYDXqe%aW-.Aln+b+Gmb;fDqhu+%/X$jxulJO?CF&in-AeFSoi.jYiuPEB&NPshFUJA?$IQ+
check all 480 ltYbqrnY&zq%*xJ!OWiEG%tJzdlmZc*&;CZbTplrxXob;DWJPUDeAYHctT?VBxcaRTDh%e@$R;/cIpHjJLW$feuB+RZ/K&ixzMZmk/RwgGmJl!EZXLOm&Mh$
check all 520 fGwS%NpGwY.UQMBXTcbFNCPIwSzCsInuxD$wbRS%lIJu?Xh*EvfX&.sjeJzlQ-pYGfVgv!m!ctYtNRkCfv?c*Rnrx%GrtZ.y+NBt*NwxPIEHSxAQwcdc/LVP
check all 560 $khercTg/ZNEf&LBh*YHSZWTk?v/-RR;fFK-zu%?zYkBsz@TCqGK!Tx%dDMckmxQmcZ*oSgnd?uZV?kJ!R?VQ+e;ajL/iPDKlLXuvFUZtoWpH+$XLbfUFPpq
check all 600 sQQfQTz?AnkPMGgYhoUsX@!OJpqUuywNllVUcHZ?DX-+qp!e.WrPR%.zet+GxsD--YIOd!RsicP@ajS%IjnXQy;@Wln/.bEJuwq*?mQupaXEf+eg.YfDFCV/
check all 640 +ePBmD&SeOnCvl@sYS$eOUhu$jXNkbdb-psoB-DRJWlkQrBBNGxq.%gAPR-K*ngDjXQR.Ag/OmTxGDG&l-&%dD!jGVMj$TeYYm!*CcvW*C??efjvbVmvyDgs
check all 680 ezZsvOS$?QsgCRyYQhVDUXxVKQw%MTZgrkmMasqdOaFnNiuCt!Tw.k@r.P;p.mcDNwE*Ka?;aSMIAx+DH&gow-u+vCblpHdaG*U@%mNLRXasMf;&fzehuOdv
check all 720 aF;!x&&?DRkSmlXKAL/vglzn%fbNrQZsEWUZgtevB$RvhG+Dfymg;%wq--UpxUTrQjFZoKeHd&!Pc;avNJz+EjMs&IxyS-axMndGmen?VwBxM+v$!H%uCab*
check all 760 O-OMvAlbmFjDOV?i+VtG!WDt?PCOFC$JfvnUN&Fna@F*AOY-XZSLf@TVlD-gwSPqKFV%jpVXvOlLKVYEe.yuWeJ$c?!LElXmjSqnK$UoFo$o!Nf!Y%iFarKM
check all 800 ZNn&&+UAnp;vY;oNyXWUNrX&TF?L*NHaFKwQ/H%$@OMlPr+hHfz%!zi-uAsfQDFznifi+TBm-!NLY%Jm%h.E@IteS-d?TxYe-FOymMOjhYVT.FPsh?cXut?P
check all 840 KOSf-rF;UPDI!OclxpavRK%pfJb-zlB@vZQPMZq;hUMRgFp$PpP!Wr@gyIeeWCpYYXpRSwynjd*rQaLCkVVAJHA*etreqxvRGLuPyIsynR!DUKXmIrLIqkey
check all 880 /?iafdN;g&%TSFJIRmI$A?oCF-!iYrC%&Uaaa%KnWdPAuUrnfpGU+dU$ChiMAFb+$-VMKFE.E.xbjg&cTdCJobVLaCQ/TvkSQ!HEeRGdsXJUXO+J@Ckuh$Bf
check all 920 J/awcS!wQb%KnX!v&Xj$xe;bMyYeUY$KCrh+SaeiPbSm$ac!OTVS@iWM%XF%pG;m&Za@pHK*-zu-EYnaH*hKKkf+pAC@po?oR?lxAZzyQ;Oe$MqsPMJB&iza
check all 960 mHe!au.yL?*Up;wZd-E@mf!Uqn-TkoL++Ihy%qoHdWfWLVzVUqsk&lSrLb.Uv%WV+iCr%qkGJpm!ZxXXR$@BRMfDY+q%$SIheF@-/R?*r?vVkjxSY%ZS$*gL
check all 1000 WoOgpwdWXm.?IQ+P!e;lpgGByT%!s&tS?BCkmWVFMChbo?k*HCBRXGvDf.PBHFBdfcsDR!k-cVqqLgnZG.$+hBO-BqhLBgQN!owZP*mrtde%HbHrnEvblZ!N
check all 1040 VpscswuU%NJ-DBbCipRPLciqjZ%HJUU.VS%sBJKQeKXucjchmW@OK.iFEKJDVWAypWkRnu?UDrGLjqYV+Rjsd!W-EFFF?TL&XOBdaGe-JVWu$EagRJgarc%y
check all 1080 h@DKlyiAEdJJxwKehMPq.yb$QIpjlmcCC%u-%XGJ?O%ZvChj.FLW.qR;btOTjycB-Kj!-KfmiOG/bRSXQ-t?T/LhFth$ixJz$@DJ!Kll-@*eRFZoRC?I+YHR
check all 1120 EVKebSmUdoQUr*ntvZcExE?UTdLPOHXNrD;pY*VpLmpdueaVRfeMae;fHFnofXLfIbJCwESMXdvRbc-PVWvhEZ+qxxtSS+zY$NJ$fdr!HTFjC!wtFe%lN!ac
check all 1160 N+Xde!MaIil-r*!WZZwyPhwQlHRbH+awWbc%BQvN+fCuQGaBvJ!-!oeq$gMLU+zkfSzcY$fwM!mour+EeR.ihVlDThoYeid@@Kp/vEJHIRoC*$uMlji.+pob
check all 1200 ah;YY/EDjRGzRKTdM-oGlWosssDuPnZR!LnhkH&uw@YJtPr!tadOg+KJwhjPTvxUdUOtGH*$uS;*.HC-*AxLlA+cayEfBWVWwd%qFdXia-;wTgBEotbo;EJ%
check all 1240 mJ-Au*;lBvIe$FvLq%Ic?qZU+-aOCQNayAx%ssi@&pAK%Hjv!OmT+usiqpwEy@RJsthuaETNeAgF.nmCY.mAMYoW!bPWfxYzPX!?cv;nOXLex?VecitMF@Ku
check all 1280 PZmDf!WkwZ!qXGNgLlhgsoN*MdCk*yRLSZ$yT&Yhrq$gwd;BMwBa%$zlGuWkIghN&D&Gf!CXnbufdLRWevf$RsgnqfycnwjbIxPSbzeoUevJfcxCLfB!@O?c
check all 1320 &X$XhxDjGxnf?KQJ;FvfBslknqA/NOljDBvbxnFPkRFkB;!mw&+h&ubf.j&$TXTnOSV!LsRmu?&Tz?bf;COGImQ-QNDnuKgeUsHh@S-OWceorU?MF!FlEWBP
check all 1360 U$F@%+rxHSAe@Q/UZ;@$n;g*AqS;rysAcHVRLTl+;lCDhvv&yB-BawE*;hEXjmOSlzRdQmE!S-$*MwiLrVW*yl;+QI/$kFT%Fs;hQDAw$?*gcdxJtuZmAcvR
check all 1400 HoN%BJpUC&%qbYQsQJSKBfyhip/VRxv$YC-VIsB;Gz/G!OPGfGs@Zw@a%TIOWWLw+?YdIbkGPFaDvGcuUPaB;V@L;jFmJ+kCbbmRQ$jGtBsdUhiG?o%on/sv
check all 1440 WLU&?@d&iV%UHoK-?brWb-WnGBbVpMCn/w?kghGfWUDNKq&H/v$*xzvC!uLzgSZISxE+H%gyXOZaWprDyELo+k.VNd$VV@BUsSeAQGDQrFglLqqORWIuDiyv
check all 1480 GXuElI*NC+fEehtf-cUr+FWquDBT;@ihNG/;s!mpy;bNwbAjk.BfKBFMbqK@m!wiwlJuighE+CunlfPNi.xrjKGMG$+lP!I/yI&r%fHgy/R?FH-HhVZlXEmN
check all 1520 bTTnb/;BLn+Vok-le*ttghk+l/oCk.yiE+WLQijL$++*+fdVkJSLUBTp%dJdwSSlaTfSePRSFH+cYCHhWRgXfXXhSiZ/ujdCaxviTrQSy%c!HyL+JE?%rUvZ
check all 1560 fXL*JfUIsuji$gN-pa!cOZwjmnfcOlA@j*%HBaA+&x?DJNXrpXTXq+fhd+hdVa-oZCDNVejg;L;uPYnkRj$TZvtUWISURvXPZ;WKXBt.-x@I/!pVtRlHL*e/
check all 1600 sLJCyIZ+xrVnhV++IgdMTYF/Khp?MrvlaCF;;NIVY!k%bsiM@bgmewiGEWbtVOFHWeU-VgowQINw+bTZdaJUF&MjUe/.QKYPp;IkFf+;LYNfA-JUFRq%HInY
check all 1640 ffZADIPly&/;LDWjZouvzS?kvIWjIAoqBC$kSowqhmb!axPSjBzdJ;MCxa-@?g&FZj-DrRFebKNacZxa!.nJlTL-dzHGSoVuLDSODJigpxNotnJ&*VcXKpHt
check all 1680 uEelafouOurEbJS&&!+OkSs*YJ/;WEnb-tIgXXlz/pHpmlBEpbTa%x!IEF&Q-oViGqrD;gecY!zq;NXh*ALZteD$z;-Dhh!rWjchacGknw++lXCOp$xRPTQ!
check all 1720 huGaHyDrBxU/JzmbHAB%Cf/Nu;lYEpYQBdRdEc-TSuQLcihFx;XT;hRSvbruJ?xj%KgrLMfduXeBnKgbSorIaLR&WUSLujsy!ESaHv&uZE@KDxONSyTOe$*M
check all 1760 ?jUuFCCdVKpidD+MnFJxJsl-F&WwM.Lb+uGoZCDIo/qEoDK@QXgVDpCB!b?afoeoXSE-UFSHIy-QSSI%x*vUzqslvHHoUEI$/IsuTHVkFyUdIJUUvshGmlcR
check all 1800 &Yuat./iShquBlYJ?Vz*?aFRcl&xDkBhLxSRSDNM.&BR.*ALF$Vhd@OO$uML*kbys/ByD$ccttEx&IS*!L*iZd/-IeQ%hYh%/Ldy%lxhtliJVwlm-puoNqGM
check all 1840 c%iwXwklb%&c?/;Jb/dTE;$gYA%qYnnvBKoIsUCRzofg/!jXkdt@Ewt&hf.puj&nwjr.U+/bLXAw/Zv&zKse;rmA;ZUyBlMR.Kna.?FWT*gdQ@mPJuRV$rLy
check all 1880 lbVa;Y.UrjD;xc.ZIgOIUbb$ZhX?@wt-/ZB&G?j@l.Q%ST%q+UX%qQpvhHybn+aIBMAQcHe@dTQi*A&HHoWjaE$&NNojOltEMVPRV-Qw!IOS%vMhH?VbfLck
check all 1920 d?zOoLxVbvFXD*Et;CxTc!;TR+PW*$VjuNia&?dCKCNIW@KhayXv;ZNrpXUmykmHIYMKsQjUBY!kG+t%X;PwqUNiMoBqAl$rJUgKezDO/yRMYQ%GdpMu&jpi
check all 1960 sLvP-Q!Mk/?rAStm+jqyXbiY+IAAasfC.M&o%QSYASTiNXT$QEknSPGnhIoeyeOFkeEhNs-?hZQrznC-g+DGJ?DqRVlXoE-t%z$RhxPaOyDBGU!MmK?LSmoz
check all 2000 G!ewIBPezt$R+c!hAMoOfEi;Mv?-vSAe.oMyEWy@XudD;pAsXFQSHeFoecnRSQAB%uDyhjeEzqAy%ZXFCJiaoh*gW&ltCe*E.xTXcS&eVxp.Fhcvq+D&DfpP
check all 2040 M-wZlgpfnkO&qQU-hbLxPj%X@@?B!ZK?Yhr%Tx&yUO@wfS$lqvY-iG!!hnas?Hw-TYDfm&P%LiIExEsV*dPJovScdTDaO--F&PnIKqadMIQ&XfL/rAQp?ky.
check all 2080 e.?uzraDbiYP%GvX@CkPTInyKS/fccTebCWiMpNtO%dj+hWbopsdAZzYlsdQdyUfUwAAuiu!re@%Gl!P&roE+tr-P!Scused+v;AF!qQmKWkLsQL%Ys.XGyI
check all 2120 UXXSqhYSkoLs%RZHylKd*WsrQQujW!QYSBlUKtwcQp@pC@OaAfAbkPKmNxZeUVbCPoy+Azi@ry;fBZ$OMZnYHJ/ed;XXTyGPUm+Z;wyK-MtErcymg?BKfc*u
check all 2160 VF*YaCpsEI!!lHjJaIuOQXq?;zneF@XQFBx*/p?Ti&@UFNvubu/by&vw-eECBeYww@Ye&-pIaqbuPR*qo@LoPcC-rozo*oyWt$VVoBfa+BKo!x;Aa$BUJx@p
check all 2200 DitLZ;b$KYa%*yUa;wLhXmZFa@ipqAAKAdDc@kEYTcqe+XjhvvlJVh%EGby@!oavU?OXFeyqB+FByKyg-sN.HF&oRHBvj/*Pk!kQdjUh%*HGrHTYNUAKWGL%
check all 2240 ++-ugxxJ/aB/PX+jT?UiF!uCMsjc/pNB!HCiJ?sDCXmnYOAh+Ig?+rqrTjdwVIKDqFIZe*Wuh!VrfggmM-.$C@+gVkC%vpjeh!D-Evf;SLjmEVLZnIDDqkzU
check all 2280 POKE@%*/jmKpTdTPKeKYgI@eE?faaGDZ!UTo@XbW/n;okNQMZUbBiNfnuxCliVYu&jvmWKXWWwPExFRAqfEku!yaBxe+irpDGtEeL%l%RaXkZHdwYDX%nMra
check all 2320 /L-*K@knlh&PUkPyp;sy$U$qm&RTruUYPrTpS&puHj%QNXsK;pEU?fItT+@kpDN$uVb-Q-x.j/wCGl+ybtwhuupX!aNF@isfXZCmHhO.j*ug*?IPmip@wavU
check all 2360 u$JDxYNhd.LhuPNp?mqVfjPmfFxJMyWURiydPytLubevFMeL.fc--sX&l@Sg.VfG@zJr%QIx%bqoBYezztRSDP%eQDOsjNJEIV%sCJTFBIobPOlS!nVy%LO!
check all 2400 .RojXzg*P..RJCr$YQV.WBYWJmHAmrMeDpgkqXUX//RV+YYFhVrWn&N$?ZddAgXX?Q*j+BC@*cv+lJnFpPJJsUfD*gVMVSsae&mHcl$IeozAWm/aglWYYPGo
check all 2440 SryoP;a;uH&XsbqRhTxdxfFYyuqbPtlBJLkyRNGTqxLhqpHF+O?kadTtZ?giHQ@O$pLzhmjefTfmr+*g-BtmsLbR?WmcIGovtf%fYF;OnYwd.aIB+Ltpb;O*
check all 2480 v%&MzTCMsUsyIS;g;&u+RBTwMvQssaYLmAK.hhbPk+/g+Ye+ZR*rp+ptibLL*iU/!lOBpybpSO@DaTfCjWwA!%bSDewpUvf*kAk$tapNfM*ElUcPi!IJBm+z
check all 2520 u-jrOgmjiQu@DXKLmgYa/-tBYLMDE.&WjCoa!f$HgMXvqeiG%@FQW;eCM;;aCD?LwRKAlRNvL$qcMdVYAcdBYKpRU;$Mxl-FTnI?EYKi&@IOgRdbbIJg&QVj
check all 2560 MMhFVmPYnz;wovcJvXUMCxmD%JU$cTsKYGM-sb.PfnpIIRmVVKwV-DCxtLTUkDRJ$Wp+@BQzq+*j$qU/qSdGUX-RCIm?jxzmeq%@f+;OScXi/O;@tAVZ*LDg
check all 2600 XTwhlIyFXav%OT!KPydETiuFj;NWBK?xdwk;.g.+Xr@cYI..**l-esHT-dnoaha?Ejdw%;+W/NgusuHs-U+NKK*MmODsUMYA$ei@TMW;wJg*;%&dGjFsstaS
check all 2640 MCm+iUFm/z..aZJNy@qRktq&ZLTWEi$s.QLy.sALuId;JwRmwtk&KcsnEcvLHLJFMIm@bgaVnQ*%Dnm@$DWcBhlLCJPlqQvX+&RY&-@;$NYbYYPcI?VHdMcO
check all 2680 yymGsO.A.L;zwgmmZTJoXMMKBjZjYImOTKuKWQzyh+hy;oQ-uEMwjl.PLYzKhS&VVRtLTa%qNp;lP%Z-yuKHzFYrY-wezf;kaxDRf$N/+ZOZ&qiSUxT@aPI.
check all 2720 OFTeEYotp/wXsCOF;+NEFPlw&kfRV!ziB//-*ew*kgUmKZBjGUTb!ZUH.s-hMMB@XAPTbSbGVYNTWeIraQHMnrYz@qZ$i$xO;S@jWmsZFuStqWzv/?lCOwdq
check all 2760 /Z;TFE@b/P!R-pMKfkXjkHdqTrsOVfbXsFGhRIf+*HG;Tuu+WjsE*@lNvtHG-!dXIRso!KiNKnbZtGYqqH/PzI.ZxyqKhamVHLe?mgKFUB@psUAXVVr.AGDT
check all 2800 N&CaQ?AVqgepa&Bx;+FymjQyWUePLgmG-kXSt+uxGJ-K.LM!Z/R+QKjTwUGgElrXb*V.J*EtPUGKnKz-Lx$S$ZNpdFRnqkQnje*%x!d@yJvpahMtClYTWpsK
check all 2840 R&uahkcwu@kopqYPCSity@W;gI/U%GgF?*mp@VbjMW?ikpDA$cg@nhzlO%OkVziH!%CBS-+BwlCt;Wg!UOWKSBvjgy*%HW*kAfzqKkDLG@zjsY-rMB*xY!;?
check all 2880 EoUc%pp&-MXeN%Mgfo-uNun%JXvL*d+nXZrWyU.KLRoIU?CE.kXg.cMFh@Pr!-agdzTFkL&lgjKpJMLZv*RMih$&pJ;zr.fqIgz*cCRfmKOsSR.Lq.q/J*ni
check all 2920 OTG&QfToeQqghyJyquSKZCD;/xv.;FBGV;UbqfQ/Qii*byjQmz..uYrUpCmrgd@mY$uxgKL;FG@FnWTTbLvd@.XTo;MXaTJ*QcZgZWTAPPsS/xjgObMd%W$m
check all 2960 Oglb+.gRTLaa!XUoVv$u$bPdHSYpWvW!+/DvCw-$SRuSKW&TNLJw+ePyH.TVL&ygFv;J?fQrMqTzlSRJ*@;cBSm.XZRW!zcG@SvMI@sZ?Knpzdo%WguGv%+y
check all 3000 JD;bXonhzVxEUvukU@VvvoMk?qZJrjqrCGOHIHQqQKlk.aKbjbtzVZdGQcnEyNSr.+v@-V&JKdW-!+XWqDgDjTQ.nhVnSmLYf%i@!HySYRTLxZvM&ZPmKPPW
check all 3040 *vkM/PzjiqAOJ+sONmkae-PS?AjxRCEjAwVLA*WVVER&AmLMv/cAcVqnkj$BYLH$GpFUU/ji+kNERFCYveWs?QWQw!JkZVQBQcUFy$jipHlKnT.!tqSsFgix
check all 3080 gRFH$Eb-/mx.jrzwSQd+Ql-@yIKJLYJaf&.uGq@QROsW*oqND;VyAVwWEM+jjISwrG&LwXhelabCnA&N*h.LaAY?PTtnmqdpo+@OeIcdZp?QF*M&x/IL+.tY
check all 3120 Fg/yeNwL@TpALmZ-@om!-H*oxYEj.Gj?dQt-ufAGzuZD%syyeONwEQc$zW&J.?fQ%CWgs@QLyqpshc/tj@McvNJvdtZ;!xx+MmCtC&tjZcwm%$&LX@x;Qhcp
check all 3160 ;BWybXI!/$NwiWBrl.PeL/zFql-FHx;jCfxPAIkNxLbrw%Ent*a+wwW*bSHFVAHk?WfRVsmtC$pIQxkI--PZPbveRvQEdrV-bCpMd@ukomjZ-O;NZ;NT@Ee?
check all 3200 AR/&;aAIRGQK$sqVuIkI@BHqSFaRus-gQ+.XoAZTx@iwkZB&*URqraN$GaC+sH?HEW*NH+Bsd%yVM%fPpvC*l+XI-z.GTAxDiFQXDIFge-gQNiQkwkUUsREn
check all 3240 jsHK@Jz/MLGxuo+!gvX;S!&-TqQR.MLx!OH$K@QEeUHjZbZGBPL@gMWxAXKJ-q&Yab&kq@Wlq*e&VuLEEjmSvemXygYrIWLaoUtWfHaLMwKdPRj%QEC@DSnC
check all 3280 &WCp.XLQNw+aM?KrZGPegZKfLDe+dQ+TTs+qgU?f&&g;B@KffyKuNrOVgkOnAT$vmZEMX/eueZMqroZwbgsuLEY-g-d;vo+&CG?mvbFC;YpZ&qpC?XzK$pNV
check all 3320 NlEMPfBXtq$jT@I;GHI&KL%%f!pIHkhLlrgVJnhs!SihJ;VTK?LBEbCPXOB.-bMbXdrA;BcqtxFRDT?-nAtlwbJj&bM$MXa;@rpEyw!DzfcEoljkJqwJw!DO
check all 3360 -BN/yO&%;Zwtiy$ZwGjVk?gCLKiC$WY!lubr$ciC&LPFQi*EXy.zQA$aAYjwKkBnsIrM+X$LgU;sE!AOsLPWVJ%%NnmdxR%%!aMosi;SFyN$exRf/vTgt!MT
check all 3400 ZCR;dq
check input 0 qzR65a1R65a1R7/3k3i7U3&3g3z3h3M3w3k3U9E1k3U61E1k3U3@3P3l3Q3h3&3z3W3X3-3Y3A3L3K3S1A1S35g11j3g3q3P3f1W1;3h15w3h7OZ2O11Z3O11Z
check input 476 ?1z3O7c3y3.3y3.3$3d3$3E3$3w3$3G4-1MO3v3K19M3K71;3K35-3K3-3K3-6b1za3O3K23Y3K11Y3K11Y1q1A3K11M3K7M3K3M3K7M3K3M3K5q1W3K19Y3K
check input 884 hG2e3G7e3G3y3G5O1a3G15e3G3e3G3e3G3e3G3e3G8Z1zj3M3Y3K34hG27e3G39e3F11k3-7A1kt3%3y26.-39G3-15e3-7e3-3c3e3Q3f3e5SN15L3o3p41N
check input 1345 -12z39b3z11B3V3U3O3n3r3Z3y2TAIY3M69Kt60W3t7K3O3z3A7x3U2b1Qy7Y3y3q3C3G3;37/d24Z3d43L3X3j3A3f3D3n2hZRV3n11c3a3d35H3d1JB56.
check input 1924 B11P3i11f3M6K1dj15k3n3c51Q3c51-3c3q3i3t3Z3g3k3g2c1F.3f3Q3W3Q3W7Q3W3Q3W7Q3W3Q3W5K1Y3W11Q3W7Q3W3Q3W7X3F11Z1K1S3*15Z3*3j3&3j
check input 2312 $F2l7x3-7t3-iRSyh1ohGE3P3b3p3h3o3.3I3t3K3Q24B1Q65B1Q3X3y3V3q3T3z3&3U3Q3F3H3q3G7o3G1Z1I3G15t3G7j3G7j3G3j3G7t1Z1t3r15A@2b3u
check input 2653 b3u3b3.3F3.3M7%g1hk3M11f7v3.11N7z3d7U3B31$3U3V7o2SEfh3g55o3a1+1.3O3m3O3i3Z3P3d3j7U3j11U3j3+1Y1-3j15+3j7C3j7+3j7C3j5Y1W3m
check input 3031 E3m3G3m7af2c7f3c11o@-yH-t16Lt18nF3B3J3$3a3.3q3V3T7K3A3R3e3$3%3&I1*3!3w3!11w3!7G3!11G3!9y1!19J3!3J3!7G3!11J3!3J1y1h3!11J3!
check input 3354 G3!11G3!11G3!1y1h3!
check rider 0 .XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL1Gz*iNs.EU*GCG&rc;bdbOSwW%/CLYoQoOJ-Fc-SeXzu@jBE*LfwhYDigHSQ
check rider 120 H.Hz*&J?ukNgBGZ$%eJ?Cl+nBS.Tfgb$agVLKEb/eaw%uygetTmleSU*tgSNhlHAJ?JTpXtHps-IStR1M/prNrhn!b&bQo/Heu*BSwlBe&DlDRP$HFk?tYJ$
check rider 240 PNBFeS&SLcC/$QA*-eDSLtZa@1Tw/aYXY;y+?xhlgnK!lPqdJkfPLVt/1VcJ?FzSvsMol;PyBfELUDCoQgeQKaQBrR*mx$ubPEtJoLG&guX;Osaewfczu+.t
check rider 360 sMwOGjXOSwX.dWjY@eYR$fC.a!kZT+hImhfJc&+j1bxL&nsEH-+yi@Qy;lL.dA%.wDQ?dyFEKM/Z%Lk?Iw!zmAQyKr;@mdQy.OkOixIts/BIamI!ur*;nxoI
check rider 480 @sv&DbXMY/bihlHvgTn.aS;BIs%1TnPWO!EDBDzAwyiyzslObExNmlqLDtPXPOMuJZbWjkhkzB1;x;O!+x&-.?LDrseHw!Ky%L+KJhi!ztSZTNgPjDESrt;J
check rider 600 !PEe-+MzWK1eMzTP$AtyeZq+mi$?ICqLRZDCXY@sayq;ezreP%IBWnbAy1WtpXK!w/DBMIUbXEj*gI@-&e$jmlIfw%?lsZ?kL?+kgMN$k;$%VfL*J.gtnWLa
check rider 720 A/.hUeN/ue/*mODPhshWB!whxFHp!krhM/?rTVh*nt.AIFwPzL./BKevNoUMTESnvqQ%T;/yX;+pSUMKTSPUjBOnYpXqO/yBL-nRk+.SMEKxIMuLJoZhadNO
check rider 840 MsnQS&smWJ%.HhzCsahpsbHg-pnj?Q$Fxn!PqB*n.Np@oUdlrRfMmyEa!Jh%pe-K!zgdfjgMreTJE@+CPSY;sqgPqsn$@I-HSgfNSmnmw;plDM/isj+Jyjfh
check rider 960 xW/!TmR%.eObdET$e.C%nO&EU?QAgwlRKj-kRin?KOlE%/aqryN$RP@n$w$FbNMt!*uOZUq&Z1YUBgMY1/Fd!/e&rd-Zo&qUxvSXpHYFjaquc/TmuF?eS@1j
check rider 1080 @qRsuLb/stQeYF1jxjESWsBYpkpjWzSXUJyHZI&LmyFBqVGNZOtrBAfUeTbepfOnmkm%gz*%ys$Y1MWqbLnK*E%-jeSiJ;Oml$yZWDOHox.e$zDf$.RVd1Aq
check rider 1200 tucD%YXYWi?eQDnoX1w1IpM&j!.x*WZEp$bQYE;V*RV1TgMFxBflB?xeuSbUdPfJkReUITGu?sN$MwfdfdjcW*aT+haHjkJ%+V;W/S-tqB!MyXG*P&b*dqdJ
check rider 1320 QMsaWqYHkj;omZvYQmrJdEM&*CMxbjW-+bZYjPZE?CwKAIGXja$-?iPjgOED1A$*!gx&FCrW$YkbcfJz*bh1I*pJclajy$fEjxpCcW?s/qb-ZIiRQiMZSuws
check rider 1440 M*kdPnRUaPy;+o@V&*FQeAUwB1ZlCZoyejsF!ZK$BlrRMs&o;RfkYIj!&ZwkRb$OY&LmPtcuLQjhB$POw-dFLwzuDKYqCM.RnOK&sJ;eHhqzl@xm?u!c-+cb
check rider 1560 s%+BnFcy1CdJTAEuif!$l1oYrLG;hF-SEb.Jf;&Z*gyoF+vzwSenMLGoz-+!MkY+bWHEtBr.gwP.SuhOyp1cyFHKGpZW+XeKb*MWznlHg%N!%?auY?gdCqZo
check rider 1680 m%AXJ.TFL;Wbz.FpxrMko$rgPoKk.HyLUeg&YwznaKSIfBez1viH$KLJDd*KGXCMXTS%mfC.NMXpQk/nWxHS&$JSCrdpVuE2@fEHAfkg%QEr%dVHFrRbFU-d
check rider 1801 sP*WAJi&fW$nzpI!UkYi@*!rjkWMtjWo;d.c1%&gnghNfC.cbHFid%Qv.$Xy$to&CuMXIfD%1mP+K+.L@jn!K+HBAlpLWPMr+DVqaDUhvzWHR@$KtwiOBy-m
check rider 1921 CmTqjyoA!LKfHxBHrEYjmkYo?eftP@SwNabGmWCVkwueuvi?D+faZx-Jw;Fl*sfYa%iAGXRbhnpkPFLBGYcjVJM/nSY!guiokhHn@slQgMO$Tb!nJWbKUYA%
check rider 2041 t.foRFubkxP.Cv.1vrTGI/LIDdnpJg$cp1-IZS+TZ*1uH/?fx$jZoSpn?N;bv-Xj&Jl%p;1!OVPfvA;KSdm*uQW@OF.gCaeH;f+kdOsxhrYkGdJTSXe@u-Xa
check rider 2161 v/RYCncYIQqxDKhPDtiqhAo!PDliGWSeLv$jvtpHXWng@Rx-mha.UXu%dyPsFEgKEK-LBGCF@ScbTSx$tb1MF$+*iQnRdPqTF.@lCpOdvuhJkdaLvU-bfbP@
check rider 2281 lfFfve/CwAyQkf*hIjHagK!@IHdcb@Y!whL%D.jBVosI;-H*Jrt%ETnU@VW9TVvoCwUy*LyvzL+E+-EXTwygoEjsDFNeid/DO.OEuWPB.SAz*FGbUYTfbtMm
check rider 2409 E*GCSYpji*asNjM?D*W+V*B-zWQ%hFekoF./IoCbdPV/ZaiQYM&dGV!pMGZaZitTayQY1!JpdNIu+IM?jDbNe*elG&TQM.bH&+ZhD1ywEXhR/b!HtnBvOlrE
check rider 2529 OGsiphB/-dMLnUD&BMz@A+IDX-;mOZs%1@sxv.YN@.p1;oAPiRuzaYxsEDNXMBMzqcH*Elf&MgEkQ?A.W%PvMOGsC1I$qsH*@oeTvnW&Dvdun*Jl+I/*YLxO
check rider 2649 !wu&CWN;kv.OURnveKO?*%tNCABhBaiWwV@bKNXiGgq;qOk*kUarIFYOhIStyud?SOTml1eYfbQY*Whd&YfT!bI.@zAMU-L/Spmtz?nQ/*d@xh@uEWgwOqT$
check rider 2769 B%ZWkn$JHPhwsEnK.bLcUn$udnK%.MxNYoe?fwnaIaVXGXoAHBS/l;Ss&WHraM?%&%dKmkTC;aB1OCNWOWBMbDRbK;lxPG@-gSb?EfKVpKaVBcJEsaxzJg.*
check rider 2889 JxdDkcIVAs!/+Qj@v!Etv&uNLhOiquM!.UKNqIyHRme$!mvxR/B;PonO!JL%cOcWeEYs@URUqabHBbyiH?&He.KGw@VEYZwolVOIABOkcX%EC1paJzYIloPO
check rider 3009 .swrFIcgMlUTc*&.bHgzy%!bUXo$aLoreFTzNr%*FTfGWTNwGtmYWxUh?Y;b$o?cYywUvd43?Jp1fFWfhaf&NmryfC%U%vnAU.TwaOcAr.e?vTwHbqk!ReMH
check rider 3170 m1aNcVvmsdx-HTK&sqJKiG$ruzHh&tu%lQApPNsLEkVtLpoUJux%&rkhr$VpIYsxLMm&1eukrM&1!DRdqIF1hUarZqrfOTQPwmetyAHwXnYAfSy/S?U%TGZW
check rider 3290 V@uGYTZU&DaZ@otiyC+vlrEYRW+IPAHealyTFx!*CZnwuncF*Ojuf/HKSYBse*Gb;JDayKfd$&E%zLiyV/lAJV&cwrjyYDgHcYOG%VADSjTNUadY
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;55Pzg*lEy+YPgkf55arN?*hRvpkRp56zG-KISuPs-St-55RAO1Sdnsw&iKb20lGJcl.g1+zR*kR;
check timing 457 KmvCG$NMLeAJsg$s.G;1bHtnJdcFr1fHrEYsQ1J1fpB1*ij%@LYapR-YmFDTXuCHTy?-ancJgB-Oc+!qd7E169q%SxcqC$.NvJL55YjpDSugTbEJHh55Asbn
check timing 855 *mjhQmX%D20.oF-@VywUYAYNx@TdARTdRDp$%K$DWe/kgeSnCEJbf!KCVochaSMHQOaODaxV&?K+RMRlw-WiRbQ!Rn$QVqj%z!dDdAlXUDQ7d47cXLPhtdFE
check timing 1044 qtAuDRnd+!aWBd*%qu%hHxrSVYlX-*lHKIqGD./XVOmS$NWCu1&x@qBMsrWEvKMmtd;XIG/H;m&JzhfGXTqDpTe7s35fUrobJ$xQSanTr1cMi$IkOczmWp%t
check timing 1203 Rmn$baMK*zHuOJmWfqN-OtXC1zpTgWAMh-nBKS.rHcTSNa$YzR*bLt&-/fX-;$Prdza7q66vYl%A+pODz$bOy;*YyhBLby&-ysRkhV@rUjl1btF$bNOhuRdz
check timing 1393 -cwNbr/IpTFhBqdSFMB&y1@p-SMX;KCElc-E@ihDvrh.XID7K74xFR?QDs;ophulI&$+FCtcftewv%m1w.+ASNDEsYsVNJfLGM/JC.$yw$gfN@xFU1Xs?uze
check timing 1591 jgo1x;nONDp1xiujGzuYNLNBWXD7m66WrPi/lcrRvnxtQOIPqVR1bVgUAnEoXd!gdBQFi$ZG$N&PinmbpLbz?P1IO&EFnJj&1LX@gWJnBy&G?gaRN@xJ@erz
check timing 1781 VQ;%nfO7d66Zj?1pUi%-hnXT-ExBAbK?C+.gVlr?Nxg&rhozVbrytcmunDVJm1h.yCa*EXpGFsr/-$TDFqHR@XdKEF*b%HtGT%kp+HuU!$P7S169nNt?R1Ng
check timing 2143 cA.gK55$kqEsg.PfPizD55?pJdKZ$V%ZqDu55O9QZgPYvSWLHvhX54ZC%&iJs;ngAHj55anS&;wdbC-LuZ55-ujyJ!P!CXSwQ55NKTjhrY%s.vqQ8E+Zc;J$
check timing 2648 XQo&*a.z&/.NBnMpH-zUjgkhbOCpf/KEJC$HGOHCt117N+KeOa-fFIeiU55bBDl-CoH!?a/H55gA?q*JfxnOhgz56MTuR@FxwO%Hm55K43JntqLXuMQ@1Co54d
check timing 3190 NOrV;xufefXF55twpY/ueSEVBtv55jbfp.+z.*k!l;55SoSKyBpyW
check grabber 0 A2346/1M1B$mFgGxUiOMRilrN/cXD.TMOAnSqiFlm*D.jqSX!/@h1$qiMpf/fzVUD$unkC@Ae+rZUe?Lha/lTkQgZvqMpmVqGE?l*EFRk&YCKDrnNFoJi?cP
check grabber 2462 XeZFl/LBCYX.ZEIxrTrQ.BydoDA-@uTp!A+FbBocH*fptgr-&XoO.GMe@RGepOlfh@OKtKpHQ@ogjeVt%Nkpx%Ftf+sXjH.zejH?FUWPa?XlbGSpAQKpGxYD
check grabber 2582 *oYS;FIrR$uHtvGUMaQolMAshaJanG!mJ%nulhRglOerfej;$nQM+FSKlCJa-XRj!+&.xgE-nKmAEDtqasSy1zgU?BpOcTS-&KvRrEo-jBT;mPzdjnyEUWYz
check grabber 2702 -wKu$ioNo+!EwtqWCUwUP.G%vRV%/1$I1b.XteSh&EVxj!vEIQekjYTK+EW%Guyw+onST!Y;qD@;zh@+kJRXa*zcFxqQGX.XBXLaIpufKSuftS*&CFb.Vl@y
check grabber 2822 -MYRfW+QI@jMTQNszV%*xrD.*goOKYQeOnsjGe&CuitDfe?@&1q/BdETYfC+RblxBwMZpupkTvzUWxR&AKO;hb*Le;/Cl+CmG@!iEK+XmMwR?faPgb;k$Cn1o
check grabber 2943 DXKWy!rhHEm*hvFyo-otlv/TnyC&XuhBYtmO2dJL/C/WGweo@qJNFi&KERqeB%ehwqi-.ZhSK@gofQChrGltdNHxTGRPwiSJNFjfqP*QhOaUSiaNBO@1;LbM
check grabber 3064 A%FquhKumVBLTpJ!CAQzMC16A
check race 0 CQ67z67K67U67i67&67p67C67m169H67S67%67E67%150f138v46*122?177/169G169c21J147U67y67D67R76&67g135b67q185D67h67S67;110j67x67d
check race 3393 z7u
check mover:0 0 F3128K142GH
check trigger:0 0 u3103vu11v+iY+D!BnTKP
check prop:0 0 RBZPLHra!@$2336SBAz1jeBvk1WhH!Te%Z-rEMtgT%EUP1MRv+j*mwC@XFG@CrWXMzvfospSl$wNkd&!+Y*&b$sT?/l?cSXQqsvsydsi$jaOpWpLkyjRdWys
check prop:0 2452 NAeOelPpO!eL&G%DMFs-aJdt+e!jBdCo.Rjn.l+EjJRZkH*-TrwXHYIqreHlIGEIUAh*Mo/fmycXU!cI%fEvsUKwAnpWiOu@s!q*GnGgcmPluTajF;dKPvHB
check prop:0 2572 R.m?UMXPMicenCXv@AHjaMGisBPvP.qzez*-F?imd-QsC1!aW%.zMQYr?MJRpZqM@auVSCB!MCpMNiatcjmFQ/Md;z-dZnTQ1*u1NEAMd*tadZtVQ/pA-Edw
check prop:0 2692 o;g/VoMYOsASVUIoOF&r&Sf?Q-WEIpWAqVjQGt?l!i%/fQ-Npio;uEGYBVyaAcQgIBX*rtFMvUCyxL1gDcfHZereMOWEsy%$*fH.&fx1NLpx+vP&@Sna&I$g
check prop:0 2812 .RnkKbzPS*WUOXodDor1hXnV@%EwM;IwQTf@Y!HOjXQarGAmbksT+-AR*ZgdJUXtg!@1aClH&Aalcsv$fUk;qoL%iqzXz/%leE-%A%zAsTEVOTFD@hbOWBGi
check prop:0 2932 rULFKwgxqwjLQ*/@N*P@HMVW$zVTDER%E&F?ylUIAhQs@zf&@XkitpcJP&mB@N%v1GFRqxP%mKGSzIqmjX@m-@z+CumFeo$ltEdWjb$TkEH1ldXpGDNLWe$*
check prop:0 3052 /eYlFrYxgZAkjLxglT!.kw&cW?wcbViLw&qQT/biYyeXRqVWKR;FbayvsE$hujDNGxUvMjw?unRlH
end f403ce6202a9b7ca
