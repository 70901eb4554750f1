pogo-replay 2
recording rules=2 ticks=2586 finish=2586 carrots=0 facing=52 marks=autopilot
identity name=first_hops map=828d20142d2ec5b0 tuning=1b33dbbd1ffb509e inputs=2e18329f5fbcbbbb ode=bb85c73917633a6b seal=193205a89dec5da6
rules 2
level first_hops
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

19 plant move=-0.1,1
1 charge plant move=-0.1,1
1 move=-0.1,1
1 move=0,1 yaw=58
23 charge move=0,1
8 charge move=0.05,1
4 charge move=0,1 yaw=57
4 charge move=0.05,1
8 charge move=-0.05,1
16 charge move=-0.05,1 yaw=58
3 charge move=0,1 yaw=59
1 move=0,1
60 charge move=0,0.05
4 charge move=0.05,-0.05
44 charge move=0,0.05
4 charge move=0.05,0
4 charge move=1,0.1
4 charge move=1,0.1 yaw=55
4 charge move=1,0.1 yaw=52
4 charge move=1,0.1 yaw=49
4 charge move=1,0.1 yaw=46
4 charge move=1,0.1 yaw=43
1 charge move=1,0.1 yaw=40
1 move=0.45,0.9
4 move=-0.05,0.95 yaw=25
31 move=0,1
25 charge move=0,1
4 charge move=1,0.1
4 charge move=0.85,0.15 yaw=22
4 charge move=0.45,0.55 yaw=20
4 charge move=0.25,0.75 yaw=19
4 charge move=0.15,0.85 yaw=18
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1 yaw=17
4 charge move=-0.05,1
5 charge move=0,1
1 move=-0.35,0.95
4 charge move=1,0.15 yaw=33
4 charge move=1,0.1 yaw=34
4 charge move=0.95,0.1 yaw=32
4 charge move=0.65,0.35 yaw=30
4 charge move=0.45,0.55 yaw=29
4 charge move=0.3,0.7 yaw=28
4 charge move=0.2,0.8
4 charge move=0.15,0.85 yaw=27
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=26
56 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=24
4 charge move=1,0.1 yaw=22
4 charge move=1,0.1 yaw=20
4 charge move=1,0.1 yaw=18
3 charge move=1,0.1 yaw=16
1 move=0.4,0.9 yaw=15
4 move=1,0.1 yaw=3
4 move=0.7,0.3 yaw=0
4 move=0.45,0.55 yaw=359
4 move=0.3,0.7 yaw=358
4 move=0.2,0.8 yaw=357
4 move=0.15,0.85
12 move=0.05,0.95 yaw=356
59 move=0,1
82 charge move=0,1
1 move=-0.65,0.75
4 charge move=0.2,0.75 yaw=12
4 charge move=0.15,0.85 yaw=16
8 charge move=0.1,0.9 yaw=15
12 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1 yaw=14
4 charge move=-1,0.1
4 charge move=-0.65,0.35 yaw=17
4 charge move=-0.4,0.6 yaw=18
4 charge move=-0.25,0.75 yaw=19
4 charge move=-0.2,0.8
4 charge move=-0.1,0.9 yaw=20
12 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
3 charge move=0,1
1 move=-0.55,0.85
4 charge move=-1,0.1 yaw=36
4 charge move=-1,0.1 yaw=40
4 charge move=-1,0.1 yaw=42
4 charge move=-0.7,0.3 yaw=44
4 charge move=-0.45,0.55 yaw=45
4 charge move=-0.3,0.7 yaw=46
4 charge move=-0.15,0.85 yaw=47
4 charge move=-0.1,0.9
4 charge move=-0.05,0.9 yaw=48
8 charge move=-0.05,0.95
108 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
5 charge move=0,1
1 move=0.45,0.9
4 move=-0.95,0.3 yaw=32
4 move=-1,0.1 yaw=22
4 move=-1,0.1 yaw=24
4 move=-1,0.1 yaw=26
4 move=-1,0.1 yaw=28
4 move=-1,0.1 yaw=30
4 move=-1,0.1 yaw=32
4 move=-0.95,0.1 yaw=34
4 move=-0.7,0.3 yaw=36
4 move=-0.45,0.55 yaw=37
4 move=-0.35,0.65 yaw=38
4 move=-0.25,0.75 yaw=39
4 move=-0.15,0.85
4 move=-0.1,0.9 yaw=40
4 move=1,0.1
4 move=0.75,0.25 yaw=38
4 move=0.5,0.5 yaw=36
4 move=0.35,0.65 yaw=35
4 move=0.25,0.75
4 move=0.15,0.85 yaw=34
4 move=0.1,0.9
4 move=0.05,0.95
1 move=0.05,0.95 yaw=33
3 charge move=0.05,0.95
4 charge move=0,0.95
71 charge move=0,1
1 move=-0.3,0.95
4 charge move=-0.8,0.2 yaw=42
4 charge move=-0.45,0.55 yaw=44
4 charge move=-0.3,0.7 yaw=45
4 charge move=-0.25,0.8
4 charge move=-0.15,0.85 yaw=46
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=47
80 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=45
4 charge move=1,0.1 yaw=43
4 charge move=1,0.1 yaw=41
4 charge move=1,0.1 yaw=39
1 move=-0.45,0.9
4 move=-0.4,0.6 yaw=55
4 move=-0.2,0.8 yaw=60
4 move=-1,0.1 yaw=61
4 move=-1,0.1 yaw=63
4 move=-1,0.1 yaw=65
4 move=-1,0.1 yaw=68
4 move=-1,0.1 yaw=70
4 move=-1,0.1 yaw=72
4 move=-1,0.1 yaw=75
4 move=-0.9,0.1 yaw=77
4 move=-0.55,0.45 yaw=79
4 move=-0.35,0.65 yaw=80
4 move=-0.2,0.8 yaw=81
4 move=-0.15,0.85 yaw=82
5 move=-0.05,0.95
7 charge move=-0.05,0.95
4 charge move=0,1
1 charge move=-0.05,1
1 move=-0.95,-0.3
4 move=-0.2,1 yaw=98
4 move=0.15,1 yaw=114
4 move=0.45,0.9 yaw=130
1 move=0.7,0.7 yaw=146
3 charge move=0.7,0.7
4 charge move=0.9,0.45 yaw=162
4 charge move=1,0.1 yaw=178
4 charge move=1,0.1 yaw=177
4 charge move=0.8,0.2 yaw=174
4 charge move=0.4,0.6 yaw=172
4 charge move=0.2,0.8 yaw=170
4 charge move=0.1,0.9
4 charge move=0.1,0.95
8 charge move=0,0.95 yaw=169
44 charge move=0,1
4 charge move=0.75,0.65 yaw=185
1 charge move=0.95,0.35 yaw=201
1 move=0.55,0.8
4 charge move=1,0.05 yaw=185
4 charge move=1,0.1 yaw=180
4 charge move=1,0.1 yaw=177
4 charge move=1,0.1 yaw=175
4 charge move=0.8,0.2 yaw=172
4 charge move=0.5,0.5 yaw=170
4 charge move=0.3,0.7 yaw=169
4 charge move=0.15,0.85 yaw=168
4 charge move=0.1,0.9
12 charge move=0.05,0.95
60 charge move=0,1 yaw=167
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
2 move=-0.3,0.95
4 move=-0.15,0.85 yaw=176
12 move=-0.05,0.95 yaw=177
16 move=0,1
4 move=-0.05,0.95
24 move=0,1
4 move=-0.05,0.95
8 move=0,1
4 move=1,0.1
4 move=0.75,0.25 yaw=175
4 move=0.45,0.55 yaw=173
4 move=0.25,0.75 yaw=172
4 move=0.15,0.85 yaw=171
4 move=0.1,0.9
8 move=0.05,0.95
10 move=0,1 yaw=170
35 charge move=0,1
1 charge grab move=-0.35,0.9 yaw=150.1 pitch=-40.88
2 charge move=-0.35,0.9
4 charge move=-0.1,1 yaw=166 pitch=-25
4 charge move=0,1 yaw=170 pitch=-9
9 charge move=0,1 pitch=0
1 move=0.1,1
4 charge move=-0.1,0.9 yaw=167
4 charge move=-0.05,0.95 yaw=168
72 charge move=0,1
4 charge move=1,0.1
4 charge move=0.95,0.1 yaw=165
4 charge move=0.55,0.45 yaw=163
4 charge move=0.3,0.7 yaw=162
4 charge move=0.2,0.8 yaw=161
4 charge move=0.1,0.9 yaw=160
12 charge move=0.05,0.95
9 charge move=0,1
1 move=-0.1,1
4 move=-0.3,0.7 yaw=163
4 move=-0.15,0.85 yaw=164
12 move=-0.05,0.95
4 move=-0.05,1
28 move=0,1 yaw=165
4 move=0.05,1
20 move=0,1
4 move=0.05,1
7 move=0,1
5 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1 yaw=164
4 charge move=-0.1,0.9
4 charge move=-0.1,0.9 yaw=165
4 charge move=-0.05,0.95
17 charge move=0,1
1 move=-0.25,0.95
4 charge move=-0.4,-0.2 yaw=172
4 charge move=-0.15,0.05 yaw=174
4 charge move=-0.1,0.05
24 charge move=0,0.05 yaw=175
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
16 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=177
1 move=-0.95,0.3
4 move=-0.65,0.3 yaw=193
4 move=-0.35,0.7 yaw=209
4 move=-0.15,0.85 yaw=218
4 move=-0.1,0.9
8 move=-0.05,0.95
4 move=-0.95,0.35 yaw=202
8 move=-1,0.1 yaw=187
8 move=-1,0.1 yaw=186
4 move=-1,0.1 yaw=185
4 move=-1,0.1 yaw=188
2 move=-1,0.1 yaw=191
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=194
4 charge move=-1,0.1 yaw=197
4 charge move=-1,0.1 yaw=201
4 charge move=-1,0.1 yaw=204
4 charge move=-1,0.1 yaw=207
4 charge move=-1,0.1 yaw=210
4 charge move=-1,0.1 yaw=214
4 charge move=-1,0.1 yaw=217
4 charge move=-1,0.1 yaw=220
4 charge move=-1,0.1 yaw=223
4 charge move=-1,0.1 yaw=226
4 charge move=-1,0.1 yaw=230
3 charge move=-1,0.1 yaw=233
1 move=0.15,1
4 charge move=0.2,0.8 yaw=230
4 charge move=0.1,0.9 yaw=229
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
2 charge move=-0.7,-0.7 yaw=213
1 move=-0.9,-0.45
4 charge move=-1,-0.2 yaw=229
4 charge move=-1,0.1 yaw=245
4 charge move=-0.95,0.35 yaw=261
4 charge move=-0.8,0.6 yaw=277
16 charge move=-1,0.1 yaw=293
4 charge move=-1,0.1 yaw=297
4 charge move=-1,0.1 yaw=301
4 charge move=-1,0.1 yaw=304
4 charge move=-1,0.1 yaw=308
4 charge move=-1,0.1 yaw=312
4 charge move=-1,0.1 yaw=315
4 charge move=-1,0.1 yaw=319
4 charge move=-1,0.1 yaw=323
4 charge move=-1,0.1 yaw=326
4 charge move=-1,0.1 yaw=330
1 charge move=-0.9,0.5 yaw=356.99 pitch=-16.48
1 charge move=-0.9,0.5 yaw=357.31 pitch=-16.67
1 charge move=-0.85,0.5 yaw=357.63 pitch=-16.84
1 charge move=-0.85,0.5 yaw=357.94 pitch=-17.01
1 charge move=-0.9,0.45 yaw=358.25 pitch=-17.16
1 charge move=-0.9,0.45 yaw=358.56 pitch=-17.3
1 charge move=-0.9,0.45 yaw=358.86 pitch=-17.43
1 charge move=-0.9,0.45 yaw=359.16 pitch=-17.54
1 charge move=-0.9,0.4 yaw=359.45 pitch=-17.64
1 charge move=-0.9,0.4 yaw=359.74 pitch=-17.73
1 charge move=-0.9,0.4 yaw=0.02 pitch=-17.8
1 charge move=-0.9,0.45 yaw=0.3 pitch=-17.86
1 charge move=-0.95,0.35 yaw=0.57 pitch=-17.89
1 charge move=-0.95,0.4 yaw=0.83 pitch=-17.92
1 charge move=-0.95,0.4 yaw=1.09
1 charge move=-0.95,0.4 yaw=1.34 pitch=-17.9
1 charge move=-0.95,0.35 yaw=1.59 pitch=-17.87
1 charge move=-0.95,0.35 yaw=1.82 pitch=-17.81
1 charge move=-0.95,0.35 yaw=2.05 pitch=-17.73
1 charge move=-0.95,0.35 yaw=2.27 pitch=-17.62
1 charge move=-0.95,0.3 yaw=2.48 pitch=-17.49
1 charge move=-0.95,0.3 yaw=2.68 pitch=-17.33
1 charge move=-0.95,0.3 yaw=2.87 pitch=-17.14
1 charge move=-0.95,0.3 yaw=3.05 pitch=-16.92
1 charge move=-1,0.25 yaw=3.21 pitch=-16.67
1 charge move=-1,0.25 yaw=3.37 pitch=-16.37
1 charge move=-1,0.25 yaw=3.5 pitch=-16.04
1 charge move=-1,0.25 yaw=3.63 pitch=-15.67
1 charge move=-1,0.2 yaw=3.74 pitch=-15.25
1 charge move=-1,0.2 yaw=3.83 pitch=-14.78
1 charge move=-1,0.2 yaw=3.91 pitch=-14.26
1 charge move=-1,0.2 yaw=3.96 pitch=-13.68
1 charge move=-1,0.1 yaw=3.99 pitch=-13.03
1 charge move=-1,0.1 yaw=4.01 pitch=-12.32
1 charge move=-1,0.1 yaw=3.99 pitch=-11.53
1 charge move=-1,0.1 yaw=3.95 pitch=-10.65
1 charge grab move=-1,0.05 yaw=3.88 pitch=-9.68
1 move=-0.85,0.55
4 charge move=-0.95,-0.25 yaw=20 pitch=0
4 charge move=-1,-0.05 yaw=36
4 charge move=-1,0.1 yaw=46
4 charge move=-0.9,0.1 yaw=49
4 charge move=-0.6,0.45 yaw=51
4 charge move=-0.35,0.65 yaw=52
4 charge move=-0.25,0.75 yaw=53
8 charge move=-0.15,0.85 yaw=54
4 charge move=0.25,0.95 yaw=70
4 charge move=0.55,0.85 yaw=86
4 charge move=0.75,0.65 yaw=102
4 charge move=0.95,0.35 yaw=118
4 charge move=1,0.05 yaw=134
8 charge move=1,0 yaw=135
4 charge move=1,0.15 yaw=122
4 charge move=0.95,0.35 yaw=110
4 charge move=0.9,0.45 yaw=100
4 charge move=0.8,0.55 yaw=91
4 charge move=0.75,0.65 yaw=83
1 charge move=0.7,0.7 yaw=77
1 move=0.65,0.75
4 charge move=0,0.8 yaw=61
12 charge move=-0.1,0.9 yaw=46

entity mover:0 lamp_door
entity trigger:0 lamp
entity prop:0 sun
event 1 plant
event 21 bounce power meter=0.01
event 89 bounce power meter=0.69 combo=1
event 227 bounce power meter=1 combo=2
event 357 bounce power meter=0.98 combo=3
event 485 bounce power meter=1 combo=3
event 494 checkpoint 0
event 663 bounce power meter=0.85 combo=3
event 831 bounce power meter=1 combo=3
event 949 checkpoint 1
event 997 bounce power meter=1 combo=3
event 1165 bounce power meter=0.81 combo=3
event 1298 bounce power meter=1 combo=3
event 1372 bounce power meter=0.13 combo=3
event 1478 bounce power meter=0.96 combo=3
event 1660 bounce power meter=1 released=-1 combo=3
event 1719 checkpoint 3
event 1810 grab prop:0
event 1830 bounce power meter=0.57 combo=3
event 1956 bounce power meter=1 combo=3
event 2005 checkpoint 4
event 2102 bounce power meter=0.6 combo=3
event 2195 bounce power meter=0.96 combo=3
event 2303 bounce power meter=0.55 combo=3
event 2374 bounce power meter=0.73 combo=3
event 2483 release prop:0
event 2484 bounce power meter=1 combo=3
event 2512 trigger_on trigger:0
event 2513 mover_started mover:0
event 2570 bounce power meter=0.89 combo=3
event 2584 mover_arrived mover:0
event 2586 finish
pose rider position 0:2,-24,2 20:2,-24,2 30:2.24,-23.62,2.41 40:2.48,-23.24,2.68 50:2.72,-22.86,2.81 60:2.96,-22.48,2.81
pose rider position 71:3.23,-22.06,2.64 81:3.47,-21.68,2.34 89:3.66,-21.37,2 99:4.05,-20.72,2.89 110:4.49,-20,3.71 121:4.92,-19.28,4.36
pose rider position 132:5.35,-18.56,4.84 143:5.79,-17.85,5.15 153:6.18,-17.19,5.29 164:6.62,-16.48,5.28 174:7.01,-15.83,5.12
pose rider position 184:7.4,-15.18,4.83 194:7.8,-14.53,4.4 205:8.24,-13.83,3.77 216:8.77,-13.18,2.96 227:9.39,-12.62,2 237:10.2,-12.24,3.11
pose rider position 247:11.02,-11.86,4.08 257:11.83,-11.48,4.91 266:12.57,-11.14,5.54 276:13.38,-10.76,6.11 286:14.2,-10.38,6.54
pose rider position 297:15.12,-10.01,6.85 307:15.97,-9.72,6.99 318:16.91,-9.42,6.98 329:17.86,-9.12,6.8 339:18.72,-8.85,6.49
pose rider position 349:19.58,-8.59,6.04 357:20.26,-8.37,5.6 367:21.23,-7.73,6.33 378:22.35,-7.1,6.97 388:23.39,-6.56,7.41
pose rider position 399:24.53,-5.99,7.73 409:25.58,-5.47,7.88 420:26.72,-4.9,7.88 431:27.87,-4.33,7.71 441:28.92,-3.82,7.41
pose rider position 450:29.86,-3.35,7.02 459:30.8,-2.89,6.53 470:31.97,-2.36,5.76 480:33.07,-1.99,4.92 484:33.52,-1.86,4.55
pose rider position 485:33.63,-1.84,4.5 495:34.77,-1.84,5.61 505:35.91,-1.89,6.58 515:37.04,-1.96,7.41 524:38.06,-2.03,8.04
pose rider position 534:39.2,-2.11,8.61 544:40.33,-2.18,9.04 555:41.58,-2.27,9.35 565:42.71,-2.35,9.49 576:43.96,-2.43,9.48
pose rider position 587:45.21,-2.52,9.3 597:46.34,-2.59,8.99 607:47.47,-2.67,8.54 617:48.61,-2.75,7.96 627:49.74,-2.83,7.23
pose rider position 637:50.88,-2.91,6.37 647:52.01,-2.99,5.37 658:53.26,-3.07,4.11 663:53.83,-3.11,3.5 673:54.89,-2.81,4.51
pose rider position 683:55.96,-2.53,5.38 694:57.14,-2.22,6.17 704:58.21,-1.94,6.74 714:59.29,-1.66,7.18 724:60.36,-1.39,7.48
pose rider position 734:61.42,-1.08,7.64 745:62.58,-0.69,7.65 756:63.72,-0.27,7.5 766:64.76,0.11,7.21 777:65.9,0.53,6.74
pose rider position 787:66.94,0.92,6.16 797:67.98,1.3,5.44 807:69.02,1.69,4.59 818:70.16,2.11,3.49 829:71.3,2.54,2.22 831:71.51,2.62,2
pose rider position 841:72.34,3.32,3.11 851:73.11,4.09,4.08 861:73.85,4.89,4.91 870:74.51,5.61,5.54 880:75.24,6.41,6.11
pose rider position 890:75.97,7.22,6.54 901:76.77,8.11,6.85 911:77.5,8.92,6.99 922:78.3,9.8,6.98 933:79.1,10.69,6.8 943:79.83,11.5,6.49
pose rider position 953:80.56,12.31,6.04 963:81.29,13.12,5.46 973:82.02,13.92,4.73 983:82.74,14.73,3.87 993:83.47,15.54,2.87
pose rider position 996:83.69,15.78,2.54 997:83.76,15.86,2.47 1007:84.85,16.31,3.42 1018:86,16.92,4.3 1028:86.98,17.56,4.95
pose rider position 1038:87.92,18.27,5.47 1049:88.92,19.09,5.88 1059:89.84,19.82,6.1 1070:90.9,20.57,6.19 1080:91.87,21.23,6.12
pose rider position 1090:92.86,21.88,5.91 1100:93.84,22.53,5.57 1111:94.92,23.24,5.03 1122:96,23.95,4.32 1132:96.99,24.59,3.53
pose rider position 1142:97.97,25.24,2.6 1152:98.96,25.89,1.53 1162:99.94,26.53,0.33 1164:100.14,26.66,0.07 1165:100.24,26.72,0
pose rider position 1175:101.06,27.52,0.98 1185:101.85,28.34,1.82 1196:102.71,29.25,2.58 1207:103.57,30.16,3.17 1217:104.35,30.99,3.56
pose rider position 1227:105.14,31.82,3.82 1238:105.99,32.74,3.94 1249:106.85,33.65,3.89 1259:107.63,34.48,3.7 1270:108.49,35.4,3.33
pose rider position 1280:109.28,36.22,2.85 1291:110.2,37.07,2.16 1297:110.75,37.49,1.71 1298:110.83,37.55,1.72 1309:111.38,38.53,3.11
pose rider position 1319:111.8,39.47,4.22 1330:112.16,40.53,5.29 1340:112.38,41.53,6.11 1350:112.54,42.54,6.79 1360:112.68,43.55,7.34
pose rider position 1371:112.84,44.67,7.78 1372:112.85,44.68,7.81 1382:112.01,44.55,8.49 1393:111.08,44.51,9.08 1404:110.15,44.6,9.5
pose rider position 1415:109.23,44.76,9.75 1426:108.31,44.93,9.83 1437:107.39,45.1,9.75 1447:106.55,45.26,9.52 1457:105.72,45.42,9.16
pose rider position 1467:104.88,45.58,8.66 1471:104.55,45.64,8.42 1477:104.28,45.47,8.02 1478:104.23,45.44,8 1488:103.27,45.46,9.08
pose rider position 1498:102.31,45.58,10.02 1507:101.46,45.75,10.75 1518:100.42,45.97,11.49 1529:99.38,46.2,12.06 1540:98.35,46.44,12.46
pose rider position 1551:97.31,46.67,12.69 1561:96.37,46.88,12.76 1572:95.33,47.11,12.67 1583:94.29,47.35,12.41 1594:93.26,47.58,11.99
pose rider position 1604:92.31,47.8,11.46 1615:91.28,48.03,10.71 1626:90.24,48.26,9.8 1637:89.21,48.49,8.72 1648:88.17,48.73,7.47
pose rider position 1659:87.13,48.96,6.05 1660:87.04,48.98,6 1670:86.06,49.03,7.11 1680:85.09,49.08,8.08 1690:84.12,49.13,8.91
pose rider position 1699:83.24,49.18,9.54 1709:82.27,49.22,10.11 1719:81.29,49.27,10.54 1730:80.22,49.32,10.85 1740:79.25,49.41,10.99
pose rider position 1751:78.19,49.56,10.98 1762:77.13,49.73,10.8 1772:76.17,49.9,10.49 1782:75.21,50.06,10.04 1792:74.25,50.22,9.46
pose rider position 1802:73.28,50.38,8.73 1812:72.32,50.55,7.87 1822:71.36,50.71,6.87 1829:70.69,50.83,6.08 1830:70.59,50.84,6
pose rider position 1840:69.66,51.05,6.81 1851:68.62,51.27,7.54 1862:67.59,51.49,8.1 1873:66.56,51.72,8.49 1884:65.53,51.94,8.71
pose rider position 1895:64.5,52.16,8.77 1905:63.56,52.36,8.67 1915:62.63,52.58,8.44 1926:61.62,52.9,8.02 1937:60.63,53.25,7.43
pose rider position 1948:59.64,53.61,6.68 1955:59.01,53.85,6.11 1956:58.92,53.88,6.06 1965:58.07,54.12,7.07 1975:57.13,54.39,8.05
pose rider position 1985:56.19,54.65,8.9 1996:55.16,54.93,9.67 2007:54.13,55.21,10.27 2017:53.19,55.47,10.67 2027:52.25,55.73,10.93
pose rider position 2036:51.4,55.96,11.05 2047:50.37,56.25,11.04 2057:49.43,56.51,10.88 2067:48.49,56.77,10.59 2078:47.45,57.06,10.11
pose rider position 2088:46.51,57.31,9.52 2099:45.48,57.58,8.72 2101:45.29,57.64,8.55 2102:45.19,57.66,8.5 2112:44.25,57.76,9.33
pose rider position 2122:43.32,57.85,10.02 2132:42.38,57.94,10.57 2142:41.44,58.03,10.99 2153:40.41,58.12,11.28 2163:39.47,58.21,11.4
pose rider position 2173:38.54,58.29,11.38 2182:37.69,58.37,11.25 2193:36.66,58.43,10.93 2195:36.47,58.43,10.88 2206:35.63,57.79,12.06
pose rider position 2217:34.79,57.13,13.07 2219:34.64,57.01,13.24 2230:33.82,56.91,14.12 2241:33.01,56.83,14.85 2251:32.29,56.7,15.37
pose rider position 2261:31.6,56.46,15.76 2271:30.95,56.13,16.01 2282:30.29,55.67,16.12 2293:29.71,55.11,16.06 2303:29.27,54.53,15.88
pose rider position 2314:28.65,53.81,16.74 2325:28.02,53.09,17.44 2335:27.45,52.45,17.92 2345:26.88,51.8,18.27 2355:26.31,51.15,18.48
pose rider position 2365:25.74,50.5,18.55 2370:25.46,50.17,18.53 2374:25.41,50.2,18.5 2384:26.12,49.79,19.42 2390:26.52,49.54,19.9
pose rider position 2400:26.77,48.94,20.6 2410:27.06,48.36,21.16 2421:27.48,47.79,21.61 2432:27.99,47.29,21.89 2443:28.58,46.9,22.01
pose rider position 2453:29.17,46.63,21.97 2464:29.86,46.45,21.76 2475:30.57,46.4,21.39 2483:31.09,46.43,21.01 2484:31.15,46.45,21
pose rider position 2494:31.84,47.13,22.11 2504:32.47,47.88,23.08 2512:32.93,48.51,23.76 2514:33.05,48.66,23.8 2520:33.37,49.12,23.76
pose rider position 2530:33.25,49.24,23.6 2540:33.13,49.37,23.29 2551:33,49.53,22.8 2562:32.97,49.77,22.13 2569:33.01,49.97,21.62
pose rider position 2570:33.01,49.99,21.58 2580:33.67,50.68,22.12 2586:34.06,51.09,22.37
pose rider meter 0:0 19:0 28:0.06 88:0.69 89:0 186:1 226:1 227:0 262:0 356:0.98 357:0 454:1 484:1 485:0 580:0 662:0.85
pose rider meter 663:0 760:1 830:1 831:0 928:1 996:1 997:0 1086:0 1164:0.81 1165:0 1262:1 1297:1 1298:0 1359:0 1371:0.13
pose rider meter 1372:0 1385:0 1477:0.96 1478:0 1575:1 1658:1 1659:0 1774:0 1829:0.57 1830:0 1927:1 1955:1 1956:0 2043:0
pose rider meter 2101:0.6 2102:0 2194:0.96 2195:0 2249:0 2302:0.55 2303:0 2373:0.73 2374:0 2471:1 2483:1 2484:0 2569:0.89
pose rider meter 2570:0 2586:0.17
pose rider standing 0:0 1:1 20:1 21:0
pose mover:0 offset 0:0,0,0 2512:0,0,0 2584:0,0,-3.56
pose trigger:0 on 0:0 2511:0 2512:1
pose prop:0 position 0:70,52,6.94 1809:70,52,6.94 1813:70.01,51.9,6.98 1817:69.87,51.68,7.02 1822:69.56,51.49,7.07 1826:69.28,51.38,7.03
pose prop:0 position 1830:68.98,51.31,6.88 1834:68.69,51.33,7.48 1838:68.34,51.36,7.93 1843:67.89,51.44,8.38 1852:67.06,51.61,8.99
pose prop:0 position 1862:66.13,51.81,9.5 1872:65.19,52.01,9.86 1882:64.25,52.21,10.09 1892:63.31,52.41,10.17 1902:62.38,52.61,10.12
pose prop:0 position 1913:61.34,52.84,9.9 1922:60.55,53.17,9.59 1932:59.67,53.58,9.12 1942:58.77,53.93,8.51 1951:57.96,54.23,7.84
pose prop:0 position 1956:57.51,54.39,7.43 1964:56.73,54.54,8.36 1975:55.69,54.8,9.46 1986:54.65,55.07,10.38 1996:53.71,55.32,11.07
pose prop:0 position 2006:52.77,55.58,11.63 2016:51.83,55.84,12.04 2027:50.8,56.12,12.34 2037:49.86,56.38,12.46 2047:48.92,56.64,12.44
pose prop:0 position 2057:47.98,56.9,12.29 2068:46.94,57.18,11.96 2079:45.91,57.48,11.46 2089:44.97,57.72,10.86 2100:43.93,58,10.04
pose prop:0 position 2102:43.74,58.05,9.87 2110:42.96,57.97,10.57 2120:42.01,57.98,11.3 2131:40.98,58.06,11.93 2142:39.95,58.16,12.39
pose prop:0 position 2152:39.01,58.24,12.66 2162:38.07,58.33,12.8 2173:37.04,58.42,12.79 2184:36.01,58.51,12.61 2192:35.26,58.55,12.37
pose prop:0 position 2195:34.97,58.53,12.26 2198:34.76,58.29,12.61 2201:34.56,57.94,12.94 2206:34.3,57.28,13.47 2208:34.19,57.07,13.67
pose prop:0 position 2209:34.14,57.01,13.77 2212:33.95,57.05,13.96 2217:33.59,56.96,14.4 2219:33.45,56.89,14.61 2222:33.17,56.94,14.89
pose prop:0 position 2229:32.48,56.79,15.45 2239:31.68,56.69,16.13 2245:31.24,56.64,16.48 2254:30.62,56.36,16.91 2263:30.05,55.96,17.22
pose prop:0 position 2272:29.54,55.47,17.43 2282:29.04,54.85,17.52 2292:28.63,54.18,17.48 2302:28.33,53.46,17.29 2303:28.3,53.38,17.26
pose prop:0 position 2312:27.78,52.81,18 2323:27.15,52.09,18.73 2334:26.52,51.38,19.29 2345:25.9,50.66,19.68 2353:25.44,50.14,19.85
pose prop:0 position 2361:25.36,50.16,19.87 2369:25.13,50.22,19.93 2371:25.08,50.24,19.92 2374:25.07,50.49,19.89 2377:25.35,50.49,20.19
pose prop:0 position 2380:25.66,50.4,20.47 2383:25.9,50.22,20.73 2386:26.1,49.95,20.99 2389:26.36,49.58,21.23 2397:26.95,48.37,21.81
pose prop:0 position 2402:27.25,47.74,22.13 2406:27.44,47.35,22.35 2411:27.71,47.01,22.61 2421:28.31,46.55,23.01 2431:28.96,46.24,23.28
pose prop:0 position 2442:29.72,46.02,23.41 2447:30.08,45.98,23.4 2450:30.31,46.04,23.28 2456:30.74,46.31,23 2461:31.08,46.41,22.83
pose prop:0 position 2482:32.49,46.52,22.19 2492:32.65,46.53,22.05 2497:32.73,46.54,21.93 2586:32.73,46.54,21.94
pose prop:0 turn 0:0,0,0,1 1812:0,0,0,1 1827:-0.134,0,0,0.991 1921:-0.137,0,0,0.991 1958:-0.093,0,0,0.996 2051:-0.13,0,0,0.992
pose prop:0 turn 2068:-0.13,0,0,0.992 2106:-0.15,0,0,0.989 2137:-0.213,0,0,0.977 2196:-0.237,0,0,0.971 2208:-0.438,0,0,0.899
pose prop:0 turn 2210:-0.549,-0.082,-0.145,0.819 2213:-0.626,-0.11,-0.209,0.743 2220:-0.698,-0.033,-0.116,0.706 2230:-0.481,-0.012,-0.042,0.875
pose prop:0 turn 2243:-0.351,-0.003,-0.011,0.936 2261:-0.381,0,-0.002,0.924 2308:-0.629,0,0,0.778 2372:-0.627,0,0,0.779
pose prop:0 turn 2378:-0.617,0,0,0.787 2388:-0.759,0,0,0.651 2399:-0.898,0,0,0.441 2444:-0.997,0,0,0.077 2447:-0.999,0,0,0.034
pose prop:0 turn 2456:-0.99,0,0,-0.139 2474:-0.966,0,0,-0.259 2518:-0.954,0,0,-0.3
pose prop:0 held 0:0 1809:0 1810:1 2482:1 2483:0
pose prop:0 pinned 0:0 2511:0 2512:1
check all 0 FZUTDsKObFmYgv.VwFTdOmwNQAoRgwbsjjtd%%jPGQCQ%&JyhPX$AzLj*QVxz%MRQzz;K%?PGXBsHyecFfmPc.FdL/UgDxgjEwsnb+tO?CBP&h-fPDlhol@?
check all 40 QhAOuWbj!FQQJ/ZauLrnCEPfLXzvJpjZ./*oWmVAIlh-cg!H@sWWvqxfyqSXGqjmqrrH/MbowXqyedEDYGHczcGDRnz%VgZW&WlujiY-&&Vb-Nd-gs?lCFFh
check all 80 UN.ApzyKvAowEzpoPM!S&WF$@bHVxJyzci$;X@eUvj&MfaEp$F+p$v$E&qEBMUz@NGpmk!bjUK.jW@EIrrQqvcrzC@LuywAzH$FjOFR!hd$aUMm@%?xRBMOE
check all 120 HIz@s;a%KqRzGP?fqRTE+K.s-Lb!+q*wLqON!QM-N/IrYrAqe;YlHr+EHTSkVGrBRkq?nvOQCai&NhjJGs!at+$rhXWWvVE&VmBzuIbUSfRfCjHq?Qvo!QqK
check all 160 qP*VSWgtP$zzPLMoWjRHYqcSU%vmTrj;O+rpcQfNSMWw@B@D.MVJ.cLP%lfmBY/e-RzzF.budxII.r-yipcE/auMvXLkcARoNRfM$MHP.Chkxeyicdtq%cm;
check all 200 HLO$@+IVftcTB%zE-xEcwcKUXl/w%fTvlzWlNXFyewZEK?MwoijPVxY*MEjFWZKM+rYO!BgP@z!UnX!jzGqIfFAhyL+AmKjj?QeP;s%Yq&EEoQMpSWMN%NxP
check all 240 !AlB$tfWqnZFMfZu?*%&RslFh;+uHDlPsS+kVcfoHmQdzrPoG%RaYbndbytK/rciwplXs+GouBzYYepigQRwLj/ZI*lU?NjT!Wj%-iuC$h+apxWdsl$ypJeV
check all 280 kmY.Azr&A@B.sBTJ&?ixTwphggJdJaFO/kIGHAHbuCLumRhbdcQXIb%d;BmEQc-IYr-tuqgjISuSAtEDmaS?jvQFCBPxrAdbHTpkEF.fITDyusORHBwkLuAY
check all 320 l*WTk?UXPg&E;L@c;pIFnoWtmfy%!wEW$zWNqbMmTMwTY$*UZSI&tOYzXdF./VYy/p.vhjq+$%Fspk%X.nd/pPYF/.wzrZcsco.+HOSxGIJFjlw$Mm;gb*&O
check all 360 U.ZPeXBKFD+vDL$b*ytrYBeiKvxJkyW&OclJJ!OxfHz?kdYpOvDCo*WrqgjWc%%yRNXeUXteQAbVLkwZ$Xg+tWiwuMwIX@.g+aEl&gT?SIpX@Oy@bNdtJtww
check all 400 xk@nShvSpTzcQPwcXzvXuf/U+tUQHNEBbpPXCyhcRitiiphC?RNbeodqPq.UXQ%&Zjz?kmzFzv$HzbdT?E*UwxO;TaQBaBDjVZr-il.tuwL&eHQ&RAoajUbF
check all 440 ULxSBH*kJ//mBndXfJvTh+%rA%rjBjZR@?kufo$B&@BxMKDegmCOfasE+nKR*QV!Wj?K?.;cTxKUKqj;WTVboBJDSv&uuQDRwDgUQZcc*cR*w&VVu*vLHkAD
check all 480 rSkq%y/SNv!qzYNSEK*VPLQ?Jy$Hx!Zr$ZuOSdF-nfy-&z%qXKQ;l;c-NzljVErQPIktqxNFjbfYQUaGl/JAoqfIWIxfjIfpYtI?x$-?$.Di.HEERDzGI@Cs
check all 520 ;Lzt@uk$IANwqx.wglVyJA/hu@.HSZswFpT;BMrjbPN%&;&iDbqbGAVATMb?$bi@BJTUwJB/ADyUPPEp-xKD.+OZKz?.t?mUlYlvX@sjvQaX&NJg.URZESPU
check all 560 Ej.c!.QGA?mjmRfAhu@NrX-GW;*DWm/UbSZWpQULx*VKwEUGqA.dt%FCQKx;Sg?RB;@Kuc-M!;PMzO!J?HjL$d!JLDWW$O$YIJCtuIvUDzZnKVqxKsrU-$Vs
check all 600 @q*Uqv-J@eigx;wZ+qFz&vvxTAaKIprttWLCRSVlKDDRJlO$Qut.+XpY&VZthpLYx?EsJ.SXW@zsAGbDwscAMj+.OlE&MwcNbTXJr;XKRhntfFxTL;@Mf%UF
check all 640 k!NYFqBacWzfuZYX&FYupMNXzIP@Y!Kz&EPI@TzNCwHf%UlbhH*gD&HsZBLPZQ-wKJdVBrR*u$XHhJkTWGpNSq/*CVkcPqdyJF&T+-u;dIoavQXadWuu%Ry$
check all 680 @LyR%GxtPKqwcbKG!D%Ru*s&FhltqXWdIoBCUwcdyuGYkMpmpMxyNw.ZdJ!MmeI?Usgf.lxXYZTd.CcYwhSApqb.ucPFE;vddjLTda*v.-tx$cTp;ujE;gmC
check all 720 -roJ&Kf*u!Iik?YKAnTNsIVnGERlJDiifxwx-jz%ZN$*ydaIUC*uuz-Xbp+tVQnGKftFTl/umLOkAk/&Bx??zXsdneB.u@SPK;/Ayw-rKQWGVZv-/.Ok$h-L
check all 760 %gd*RERysU?.hKEIjzT/kP-UvicXdk-&YR.aCLWIiCZdb-FLIb?Xwa&cRp&Fl*yuonsEYSoWzrNQgzI+mEoaLAPcUKNDIQ;ujvZeQXD&RvfwUyZ%VbO@WHj&
check all 800 mViL$+ijjFqaDHDnl+GHDPwpvDbPaIU+lve&T.wvJff@Q*dZrMPti@-CcqUknHkEbDYBypt!.?B.noO$%ifNnhVqH/XQhjcpwDxshQKxG.p/$MB.ikNzQHER
check all 840 wtK!ctPd?-g!BZpogOfBu;ipVA!B-guaEpIKhfw?xQq;yzJE@mcaG/KL?yswjdZk.zopuxa?ivNshj$QyyBku++GBrlG+kmB/o;QLIQFNFH;QLmL@q@CPj%-
check all 880 +G?A/ULgeJP$LHOaS&@b*%FaPwQTfkO&-IIwwojRkjZTT@WMOHruWIg./atdMH$U!szCrOlAXJESzugH+qMCU%EA?;omPI;YGRnMh&PsEPPwwCpMZxOgeYxf
check all 920 pPSAwm&AWtl$*Rz--Askma;kTBYQtWT%E@sKM;xVxfcST!b-MR;mVrFcz.MV*zIVNh&PJ@vSivqOxrimRCe.dZ@bOUhCIuFUKHdMemsGFcgoCVXoA!Fz/DQq
check all 960 kOlo!b+ph@qa.cj&l;JTZMgpgUi$TsC%hyEet@GZVfSaBaxBmUF?Q+$l@vUNryuZoDQKBF@j?EYTg.qrvbf;ECH?pJ%TYdmXaUEvw?kMXFEDwtQ/bubIVXxN
check all 1000 baLaJFzzm.hzbU%.Vwwk.gKTVjmzt-xBw%qJFmMM$iMlhxxNCsnwA-xm&TTv/bZenb.&tVOhnXxx-it/GImeAXH*a*LR;Pm&iZcdiJyx.uvATF%D;@Dh$YCY
check all 1040 vfa%iaEfLeFIVs-CzzERbGc/qcPFLkOcSCaoyNhm&HmGiAT;zOzxeyrfpVGOCeHTIR%$HkAE+v@uRhlz/F!LR/rHIS;w&mxEat&aHn/qzJnT$L&*fCeQjhTJ
check all 1080 ANEf*gaLgzoxbUqkQN.t%YJkAnyH%VH;QT.zP&Uu*ruiCthJP%TSe?nqMeOeua+S%rIoYzKeZ&/byBycKjMVxXTS*owO-t/t!ff$%G/bJ!R-o-SAfw?qHAzT
check all 1120 Q/Syi!u$Y!SrRtfa/iPW;tcwBShyoYInVAeOEgCcup$V-?L&tw./fx@.QD;pBLUfMPkJ@wG%/Pf&zq&SASJ;hboyK*ScRtlS/eH+Alh%deQZO;OWOyT%pbEE
check all 1160 TZUwkFbBscoI&aN%wNNLAF*%YJj*ts!JXRTl$Dy.iAKZR!PCpwn!%aGaWtUpfCNFxKQSkXknfI-j@ni*AK%+MldXXpxNx/lMg%Y-qnNWzqbf%odpq!IzflyP
check all 1200 pE@Ak;FOOLYJvDm-/Uj.GzTNYgmMtrZllWN/yGNwPGL*mUF%DZ&b+P@Rz!LCQuhUm@Q*.%rME.?aVtsa$uoqML%dVvUVdV%YXV-!!SMiO%wjdtv&MztczRrl
check all 1240 Ux;plWhbSq!!nyLbLIVXX*zQF*X/Q*.AsWYQOLK%o;WzrQk*MTSQZCvQLHS.JkatxaKWLSdemzlHZ@aFB&qxOrkw?oUwT&LUJeeEKmGQxzoSr*JHDiNzQCpz
check all 1280 &BGA$GkanKZl?iINdrmWkGdsKCh?zlqf/xkKGOwDBH;HI;scUIxdjCBGqpAEluaXZv&BQzgnsOCUjjwbRt/HceIB+sa!;ulopjjhoO@?%;TZyS+GBBTHT-Wu
check all 1320 %duy+u/vE.YyhQhcRJYVvM*arEq;lTg*Ws-!&Aea@XsP/aG@?%RaJ?;PquIjnCOUQdHintfQgwQeNvKrBFjJuUw*Jdn+@FEsCIXyBDPOt.I%tqk%.Uco/Ahu
check all 1360 H;.AkQlpOZiBWEGjmHC&.v!kpputFeVuDJFY@fg-jTBGY@zCdoyNn$UgjCwBhNf+IGpFcLgiTzgiLZMze;-sofF/B.gaVZA*fEUDeXod?$I%@jP-ZkDP$-A/
check all 1400 iVrs&@CKA.$+OCxrHjZ%tSI@jNTeO@SXBFr+E*NL&ZVryJ?ZzcZnjhE&&Px$&brKN@*$uifCFnBj$NmnSNxDB!in;-aBbKKoWMIL@ETEHkajI-YjxEtCHrSw
check all 1440 !rfKSdUeo%;zg!gwuk?v/%clWJui+-DB-hnd$XAzOC!OezlzscnWz+QYKqy%cKc/&bH&fQhFSQHt*D*yx%N+.j.q*OwYuxQsT@hPYD?TJ$ExnVhSGZLT-SOy
check all 1480 p!Ovp$/aF@VP+;QMXKyC;DCQzhBYntNxQt&-EPAXdNfNsurl$kZXOx&*Z-TBLUeMYVOPg;NbHfU/PnVTCb-ilkCanr@tgH$ca@*/WIRcpfNVBx.kSaWpDg;X
check all 1520 JxfgEunOhQycGKiu%TvAW%up@r@NJDkrQreyAe;qsJIB@+V;nMDjFz*;QzUM!AFATR/I!Re$+uKx%;.FWDruzl?vmo!uu;qBrFCrajVj/UlMpOJT&qUcyH?m
check all 1560 r%kyzfYL?$XGLI!.Z*&kw*jyqSAjrLi%&YHG*?JHGMm&aN?LfABUhqjrksYZLXkejZXl.tfHvx*FeNfYp?yzpCNA&A?eWtX&exk%?TXfDBch.JmFfJE.dU@U
check all 1600 I%+DdUlRNIWx.-sDGU?ILIBCxeP@!baV/xbtuP!F@mLWjui&j-v+EJk;kQFvV&AILTT&ragFmDRg!dhyaj;r/-ccN+xvKb@shVrZRDDt&VaJvQJbmPO-oPs?
check all 1640 $!wnNBOtD&A@aHzPDILezsnoYpriHMXqfIAx*nGz!YnVdYd+LwgFA+O-w/nqdRtvTqhpLcna?A*ycJfN-qdBt.MUt.xXogyyDL!QCfrphdPV?tMlRumelcsr
check all 1680 lHbR$zKfrlt/U/P;$ks/B+Nm$azhnOxN.RhoedKzQjuqUtQNZ?XtZBrSYgbTJM@@oEXHFnuAJ%IFWRk*@mmGeQ&.RQJeb.Fl+v*zkiPwzR@+pJs-/$o-J;%D
check all 1720 /+KFTckFhB%unDE+AANo.CtN?&cWD%C!PKF$FTEV+WThFYkAetMRc@lmP-u@nnckgcvYcZxD/TocaJ.D@AceprgdpolPUFoUVYqqLMZv.;?VIdRwPkbUTZzE
check all 1760 -htHWosQV&N/TZbSAAz$D.?vhMJxPqAywHW;XrhbVy*acWckoU!aNp%bc;z-AcoI?aQf*Pv/q.TyeNtSWcrAsnaLmqmOVvEFt-e;ad!B;PfWx!FqW*N*GvsA
check all 1800 PWAYNG$eupSi**gvNzwm$!TXURgqIISk!UIFY%GF/@kGrDJQAE@BdrTMcgBZN/MXPuHvndCzbqWllJUKGmLRgNLgwspTJAZeHNPHDgSuDUnbyTYj.&id-ZhY
check all 1840 RPhzTQ!/gVVXs!FaRn%DCBZM%*tAoAAglv+edQd.L$J+Z%$telBsjmeOV?yfSz&KOzEzrSDteoNoFWUmyHItqlA;vcxtaW%MhzH%AJsf-eyUxPi%h?fyBSyV
check all 1880 E/OgZXALEeb@FuH+sGaxcsd+%f*f!ZcDWk**PzXTFaK;+n&Ng-TexbPndAfgIh.RV/mvlVW@es*QNeA/xExR&vKfkELI*?XL!r..H%fpbjHlLsHvMZZ!qtgz
check all 1920 ?ICw!v$*wDXmp//AGczDpJ-xc@+AhvZ*Yo?zSMqqQEFOTk&jN;-GfX*U*oCptooQBxEAjcPNgInpB&XkxHO*ub+nGIqeQO%ysdRnvMwkeCZcxQwT$hCd&HiS
check all 1960 %N%$L+nTSxoCdiqF-hRj?+$ouVk-T;oeYpranLlCZ%HlHe.XA!psBDuXsUW+JJBYrgns;sC@$aLzIkgpqE!LpbnQ@D*sGl/SbtxYDw-XvL?kT@@plrduvJJK
check all 2000 o*;ANJWVPgkV.UXu;nbAFT+/jR*I%ksyGnrCXL/I@U?cxgLUCQrW+yEcrjxGXtqyLNpKaeldWGAVK&H@$JxxekgQyD.!+hUJU+dvmTrn.g+znSL!Jr?SwE*b
check all 2040 wLG/WsWjUwl?!tHcyW!TB!lzKNAgkIcuMZ*LFpzX$TG!$/OO/WRfpE&+--rNQU$d$JR;!kQzttNgu$e%!P$xJk?-MeXBeAvC/HC-WZVE$Y!.GuG$segv/EH@
check all 2080 M*m!*YGlZPvLdCNoVu!%/RnULa/JOh.@?QIxKGPTX%ZMuR;OOE/CRxlr-$Ap&@ToT@VWboo?OVQfgo/QsBvP./;!JNixJ/RhnbT$UK.LdXHpa*lQ!ggLO.OK
check all 2120 unvSWNakE;*!+ZVFTbzPQ.VFrmTiRAVYKpdg*mu/YsX;&ATL!$xuOM*&TSTAKaXtrhiNrk.$myu;hufGMuKHaJWcSelIpNyi+RyDPUPnk-anWdMqfYMe+kVk
check all 2160 BvBoZlclM?d/jQKO?rq.SFeTc/MsiwVXxfLDIDG@@oedXdKtLsp?g+&i%;r&IKLUdU.F&VKMQj+iXcYfyBVBZmeStxVR*YVPmsDLjeP+vQvvfW@EFx*o+msc
check all 2200 ++BVbovEo*F+%/R;!Jn%-IgH$um@mik&MpV*ui@eycQvJ@W&l&-CAonqhDyvZ*i.-bsYYTH*p;-mxr@TFq@dapyw@xpbJjQd*zcRMEb*-%%OGccgEtDQJqSK
check all 2240 ?iPkbsmjvFp!xKBWykUvM!M!!*Sdit/Iq/Tdg*q-QVIHYyl@dtyMxEKg;-GsjEOPZKv;EeiVZQwxOjlR%MlO;SKPAaX-Xm@/mQjBrIX?O-WvdbR?B$$uFgyg
check all 2280 @!bkchiWuvm%kYlEOFrrDaZpSR%Ra+OYWAw&ixaFHcudXlfUcHBF;A%!Vmv$lP.;%e*GG;NYOPcKYxov!.YYD&dWQV.rtcFDxG;x+qRp%!J!hfaHR@IQ-sYs
check all 2320 a%t@JZQ$tpkh*SPpMI?nTecYaL&.zeW/LcyKBbO?xTI+Qij.e@O+wAkQLLw@GIbO+hPjzSbYU-?C&fnP+ARRHppZIGJTAidy@!wLFf/UiltSZBTVZJvbTwF?
check all 2360 TQnycadmmvU&l;eznxcE*WujqGsRfBwb$Y%NXZ*ymoVv?i/Ny-dINO&@f$tZDFFhj!CummTF%R@R?V.lFts+S?QdlpgVBRnX&RkNI*DOKhS*GLG.TDdeTT.?
check all 2400 ;HFkBDzq/QaKQj$BlK+gXVKlNPkKy&WS%%x@vqtsQzIhTLFgxRUjnmHMtBv?o+sJNttsD?UZkq@Uth-GGsaikmHaMXo$uLzNn.R$Pfl+w;Vc/x%SPBplgaqq
check all 2440 NkrGoYH@L/KQ&/iVJFOVEmSaS+fb*buAMyyMIpTGDAOnB+k;MYxRxw.fhQKYt*fsRDISVxm%JTdp!.Qndurjl.oiEQ&$PUkDSLCmhwlBwPEbN$xyGaeIPu*j
check all 2480 wVspjFHMadollsSWWqCsBKJ&qV?qmDkBEGsfJ;LZoSeX$?oEt%Ihm?BI/*+A%;U+ThK$$UdxX-aYDzFO?C;SYl-ROQjI-CmRnJWC&VAJ&+*eiRLdy?kfPywS
check all 2520 bzkAxGQBOQHVkAzvrOZOJTNvxoPneGGVDWmYhv*mpD*.yi&x$W&RVpjVRgha&O*iw-$P-QE;zM@a*ZC?QgrEJEFE%aML&U$GghQa$mO%HWZZAAunF--Taf%&
check all 2560 ar;njIfdPTKu+i/VSTMvrjANNktJdGIeBHnv.cJomksvViZrYZ?*vdSHTPBmFuc&kSu!dF.?.W.yTkLk$
check input 0 GYF17Q;dGB21g7h3!3u7k15F2NBg58c3g43x3p3d3f3%3K3R3DRv3e30bv23C3D3h3j3B3a3O3P3U3k23v3k4TI!2q3G3l3P3n3?3B3R3z11u55y3h3p3X3f
check input 482 y2Ib3*3I3/3&3!3X11C58&l80-UJ2k3?7!11k7-3k11-3n7b3$3d3P3Y3I3q11J3t3J23t3J23t3J2L*f2%3g3B3d3v3g3n3u3t7P107u3t3P4/A3C3V3M3z
check input 1018 &3m3n3z3w3O3i3X3D3?3X3d3u3G3!3g3v3Vez1B3t70rbY2l3C3e3n3a3d7f79q3W3R3X3q3dM3S3?3o3T3w3S3*3@3V3S3X3C3x3s4gn5E3gZv3C3k4z!1Y
check input 1393 b3Z3n3Z3$3?3U3*7U43Z3PisZ2F3Z3/3e3l3%3&3;3c11t59v3t19v3t19v3t7v3t7b1I3x11U15x3U23x3U7m3x3+3*3M3e3-7&9J/33eC1l3d3/8-/+2C3c
check input 1911 H3G3F3c3.3p3a11W8L$3E3L11;3A27q3A19q3A6DK3x3K11x3@3T3.3K20f;A2j3L3B23o3B11o3B3+15i3v3y3l3V*3N3j3u3b7&3;7k7d3q3E1@wD3V3Y3+
check input 2268 S3V3z3V3v3S3B3X3U2Hcw2a3T3k11t3k23t3k11r1wky2l3!3L3z15+3$3A3G3.3V3&3G3W3Z3tfrIdM.hg$cpK-RvQ!FUb-GUzqipNq!&WeI%mVZH2y3%3O
check input 2501 I3N3*3O7Z3K3s3@3H3F7-3J3t3H3Z3yQ&Y2a
check rider 0 QV19XwEHvQC&wf@XUX&*vi&g?/s&LkbuxKQz*kTLsXafYRLlWnkr.XPkb+tY*BC?HAiG&Y&?EsOnRWtDr.cl-d+k&.aVShrUqjakIzGBlpR?HKC*OtBom$.a
check rider 137 G*DdTb&Y?kRr?eRFLJtpCklqwm-?/twAvL!nSsmLubYe%BR-@VU/xTht+g&HBkMgPBlSo!XnJW?gTjOTkvNr!Q/DT;*FlC/TJzhIzVfIYvjW;mc$cyPaGonq
check rider 257 lnNtUlmNhcCwXZFMhrkBbD!Q?taeHqGE-*;cOM1.c;znlQ&.my%+nIJACQpT&PE$Bdvwro+cf@DH;yCOlMs.HstcDYzRtjvPS!CRCvBM?YUxvYbHjA*CJ$+M
check rider 377 vC-;u?/oH.MIN*EpUs%t%U-&UzAnM1WiFrAeD1S@mrLOH/w@IdDBo;BQxsz@-zshFOgtmdR%lmd-cfoVCUWBqPsajDTOU+wn1AjZ@Q1Bh/Jz;HR@Uv%kqP?T
check rider 497 INnNsNzNRQN?sz!cdXYZXMwsJlyX-R+XVd1hBcZhAokfwxUO!*-qiFYep.I1lw;T/$@V/U@oNoBn!hkvnHAprmXdBD1vbBcU%BeXMRAMhvlKR+&Ce+u$-ozP
check rider 617 ej@OP%wEjUNPKqRehbhsrPaY%CHU-gIMiHnQrMwE*JlPKneMTnm1$fNBvux-er!K+-MnwWfiYcgtafVmCEX?CpAe+INtRncBZiWQ%!1HwizYQ&b-ijHCXS1v
check rider 737 BtMlK1QmKBeE@xOwy/D@ZbNw$!mDN@V&zf$TifELxo@LtMqxFvK+UDY&AsIKzxBQrJNBLSbf+eGAwJyw+ePAEjk!*gN.cw1jqcLzeZiRcfu!EGnXyd+1hQXn
check rider 857 JBFiN+MtzHI-zAxuZoleJClUk@WRJKcNYDy!-kFVzgFxYH&euVmTzsW/KDmi@bqYUGdXUbDxCTlratFO;jST&!k/jrGEI-GahdKwEIwnLeOLn/CO+dFpUM&F
check rider 977 mxy.!jIWhmPx-*RlpiQ?ex@NyopDpJ+!1nPya$K$kdLm@n@LO/CFUeoBMXUX/uHn.hdAu-OzcRK+HOPSD1/HR%HaTFWxt+FY%h!B&E*iQ1lZXn-FMw@hRLg%
check rider 1097 *nvEFl1ua$jBcvytFtBl1zEAFCrCVnaPNnwGM;IiuoiXNsrdhXHXi?&ilM?B+Jb/ULMaqe-jr1n;kAFXdrhPxWmfVeOvfEbfoiu-+REuZYqNglknNEaZ*atV
check rider 1217 vfn-v.HwbfaQahoaI;FzrBbO$;OTy!wbUH$cgpRbVr/*rpKRHRFGESoEnZzlJDcPA+wuraYJfyr-TzWAZSjvA!TesJ1Dzmal+PCbN&ogkupoM/WqCMVQNaRy
check rider 1337 vFCenvZ1?@zske1bzra.YxyjceM?uHJvQWY!-Y%EzrKr$-UHlt;.mW?oOZqlNFLzgmT.rocsGzC$wqQ1$KQrtkCEUrvzvIE1&+KFxX$eqAOG?Q/uBnDyZ.Ov
check rider 1457 wrXFNxFI*+J;!YobQIgjXQt;CckL-gNBkzXZUW+OUY/CEFdFWkYV?ix?VxnUmbZNCSFK*BZqVLqZcbcKnmBnlSqtKH?UADdpsiOJcN;HBsZ%vL1egliDqw.B
check rider 1577 fd+?JxKWup@&*ZvQ*nPtz$hkDLB-G%uJijyScDNH&mdvrULTpX%K&@CQJpxS+y1OrvPIucG+tTLNf.yVXHpnMrTtL1xJziorwaD%WY;C/+tuMyvJWTZwT/OS
check rider 1697 W%kdL+Fmrq!iEt*xJqzcrJruHT$?hMt-ZbzVLHlWk1;eAalB/xBJeJmN/VmIvJZvfuP*hVWXRwWCqcOicPF*tCeu&iuJnyP@vECGVL;mck+RdizjE?tO.;jN
check rider 1817 dYpG1-.&?npNWsvzeyJx;EKNXwnwzJEwNQ?-?J;BQyojuTRbOtMd%XgjbMgWedZwxaPu+fkQRhKzc!.E/ShwVEZWVz;PF@!l/aAoazhzB;&VlawMgyHpH-;Y
check rider 1937 kl+?u+l1Pn!KNq%OUZfVm;BMGSGrENMg%SQW?%PJNOpzyCxwtno&ySUhkJGnigeCMT!pndI.%eS.+NcrgDuH%PEadAn&xi1gKk?CaFzoaEkArlsX@OKMmsB?
check rider 2057 S%pNbAs.q.s-sKx?wu?TBpRAkb&C+L/anU@Tuwg-eJ*s/?QRaEax$JM+tdTz@zk@RJnmrtotL?g-sn$VoZDg@1%Y*H;GhOic/VYcTWZjAH%rx/F$XoFEHR-X
check rider 2177 Zsgc*jqzvN;K&@yXt&XAjYctxcJLyTLUTlaQpiHlUOghXu.-&mT$Mz?MxOtfXVILQent/xpy&DybBa*@pk-!BgJyT@lC&PXhphG@bVjkmbX%GbQ1vyMUZa?M
check rider 2297 Kx!NtomiFH!QiPw$zFo$gOeJc+Qln.zU!B1tldf;hJy*C-UNgmQDmZlBjcovo/Zc$%*k-yzEdZ1bncT-OHrC*y*B-kfVkWBN&1koNbuWXPimapiwVx+.apxw
check rider 2417 MbBfciEq.+HwiPdty-k1!t*?d&-QzDprTE;o$NVEbq%;SWx%RZfFI?s!c.+l$c@ry1kLsWj$PC@g*ToaZaZKuEO!w.&pznBuDVR;PL/t*qnRoScfFiC$MD@k
check rider 2537 b/dgTGpHsptPItJXAUv?c!XSXobryVUahRqn+nS+L!&.?ZyFJP
check timing 0 bR18GZ1aTD;p-1a!jAzQIdQnphtWgZI+hNSyd&drAcX!SRaApMULEvKzD!n1?i*!Z*Qxl+-YCnlBJSv/iYdyaPCdKAjid;1inRHsD?I@O+F&UGh&rjgW%H$R
check timing 136 Gbio+?Dwy?VpUyYgRuz$@m.KcIcdE/TJ?Djk;D/uBUBzSaOJ$v41F35p@NbeVTlfR%M1wZbMZlM*KOkmfB-/i?lPuZWkSV+z*lvJ.vIJDyXxsZiAogowUp%W
check timing 328 Z;niCIDE/.yNH+Lr-EwO+YCRurfN$XmK-o;dOVx*Lpqr/oAEX$Ab-sq;xrk$rVQ?!WfZD/r$RdwjLQJXrCa-NE1S1.ceCRtu!qIExDUMrT!jefHDaoEZfIMj
check timing 448 iOJXsZ31O95s%iRc$lawx$HEzTafR;QDgec.$.M@wOwDl+m/RInvT;gWrI-c;QqSv$qXEDVEX.qmSCqzfLq.xDGFU$d%hsrBCjYkx/.qWYnbsqSGYDUgRXlS
check timing 690 HXyu?f+Nn@dXNLt!izZN!pihAD$IJU?v;@psVaIEkAR*%khao*HaQ.%-?O*VJAqifz?A!n71uPVvDCHl.QB-LyndY!LQRGTi$;H1+aVDcOU*%/NoXEAgsQs?
check timing 879 wdGkZHAlbg-FpibV!+azlW1BAWfnm1w$NEe1qA-NWw@Icteqr69j89Zp.qrAPN+1TKhM-HtODqsu.wT&Z;x1lkYE-H$RyVg-vcxN@$X%?@EUxvV*DA$pMPvd
check timing 1153 CuKoalHiSOkIiwfqx&YsP+LK.iqha-tp/lmNx1lzNuCk.sfWwbGwRUctQ&dKqWkRawXwkf%NkQkUfsJoCap-hMAKNMWwCPuX+?oP+DGtuj/k;36s61*viwlK
check timing 1366 m;cgN@A13TeA$v1RMcpPlk/hwXrGgLhAjWlzAM&TwxEzB1z;JVhUg?J$UbWSc;ogPIATugr@;LuZRUr@fO!ET;HFaWSA?SO;h@XsREeQsQspnyKJkW/c%IZT
check timing 1497 eXA;H*NqtxhyFUhCIsvoBCVGDdGuK!dshTHw1VM@a+iZ*FIcVkboB-ECxSIE&xGf%PcsfFRzwadSjh84FS114JxQrlX;MVMas@.W@gaBQyG+D+NHkMZQ.TbD
check timing 1810 QgD;1mRtRUhzMfwv*lUkde&hmWxdUCnCKnWA.cVsXWiEd$XKetatZpwBkMfcU+b%SaiBWvuetrcXaAP*L*OMz!iv.GnAnYetcsJVc!d/hoEjxRAqhwTqR29x
check timing 2044 OdPF$vxcW$u@yJcHjJAecvYNlug@qzlkJr+hcGPbcMu&gFUvMZy$RN1sF@qP&Yw.kV+/CN1K*qbfqNab/GBcKCfbyCd?+?fcIxG-RNr%JGJlkWEBw%EHDjpM
check timing 2164 SJAQm-GafVHE&pxNcTPsMf/k-WJ@D&Ro54yi*gIXbl$qB?oP?v&iJ-IqayTc&qgOfl@nF!riFKWzUPw/fzG?tqI@TN/.@cdeF&ycP;xTNbvl+&ySsI.?ApaZ
check timing 2336 /MGLcacnrzbTK@SwuLJk$J*b&sa$+F$Wf.KQMCXravNC!eGm!NR;HNmcoEl*YRZJXuf/ErfiaCuE@V+zyWRA!GcaQGeqhjNg!XYAdoCKR%UIpgV@V1W*nhdb
check timing 2456 mP%/pUJtycpWFB+13wyr+b1.KFQMZv-1ECQh%K?R*fn$X!Qvt.bnKJt.+g*Rad.KYVnmsYqTXakMwmWUAbGF1yuBLqB?JKbJGxOki?XdwVB&rxU.I.FB$Kt+
check grabber 0 A1809GwfRWO&uX%./j&UOsWqFaRHuKhzjwv@NXAd.@wMA-in%OGhUbw*pk&s-G*@EucNzQDutK@ZBx+/OTwgYc%CdRJwMFY&GTMLO&Ce?&wjJH?;%P?Bb?t+
check grabber 1925 mhrRjLt%HtCrWnerLQcvL@Gh/ynfPt!BEcnrqwRecmet$i&*ZMrdoDc.I$WIdptJaZJ.plO$l&@P*ikhi&EG%jyBYx.EDCDxo%To;1oH?EADR%zMzOnD!oGJ
check grabber 2045 NnXxTDTBwzOepyUf./$dzaId!WkOnQeV!/.umz!RtQTI+!qwKOA*&sE%G?DW!xJOdwptIay/dgVZKOWDCMkCxQdF.VF$qhmDZTIsGVN&ngAJOV/vW@1MxGZb
check grabber 2165 ?kPH/1qSLgsvPbOpzS*$YX&1xjR$lohwFiJYaC-osfl&RI1Xm$pz!KanK-sVrq&?r/?Olcb&;FPacBcex-TOkmgUNb@/ixQhTITci-BZwDB@$eFSDxZ/V.H-
check grabber 2285 gbT.pMyWyMiJ@.&lP&VrFCTvwtGjBHvLhuIAQKiOyJTs?qzuXfJ$G1X/IyobVHL?lHJoRil!h/-AfVekUO-levUybKiDfNJXPog&/vXMPlQkT/E-@npgL1yJ
check grabber 2405 r;yqW+P?PwrgjufkW-?j&%aF&LK;oLAKj?qnFV/y*I&GgYFXedMEkplfv+CJg+KjJHIOLPqhaCfrFVA
check race 0 gr87x137p257.8!23z144w167F117Z24F190h132l179?181Q58o27J82y125J48Y27*68N92S107g70f109U101p
check mover:0 0 F2512K70GH
check trigger:0 0 u2500v+iY+D!BnTKX
check prop:0 0 kSJEQtRV-f?1799TMaEDC$Jj/imS/A!p*?*IO&XBf1tMXEht?VS@wdpQGCfOMfaIl@toB/bVPF%d-CrjGLUw*Tl%p!qQIAFsKqX?b&/GjaPJ%jg.GB&LWtM;
check prop:0 1915 FpFLYekAdAwmbAi$VC/ysY+cPtaDgvZQHObnl+VIqgTwilHSnG+rwSYd&tejnycoakBtwRbr&cD!?vJbzShABxH&qNKWaB%aPsngmuMDCaUBxJLg.!wPIJF+
check prop:0 2035 TZF*ZX-go@lcVeYzlzU1BtRz$vsDvMTrm%dCx;&%IFw%CcoR*$sYzVIK.@aGa.NKeJYGjlZoOvDpb1h%drXnbnyEforLj%A&wFo/D&a1JWMDjxkToVshUYlG
check prop:0 2155 IDmyKXQ?QoSTZ@it*KO$uctxPhaeUfhzBXcsZfbxveQzgD1JHRv&yge;hTqYz;$LqnpIHRDsJq&K-en@Xr%eta;!;B;NKg%iL/&KmMOpOMxyDOdAps!dohrQ
check prop:0 2275 bnH@dpgr;UgB;H!uYZ1upbdcmJnHn@OvKdHF%H-!eQWJK!oJD-OzPzrOcA&b$eALtmouR/N&mQRYTK?wYFZzpYRrEJ%Jwkcu$DfaRDZg!syeXTo.$r.vEGLI
check prop:0 2395 b/CeFyOU/KP%;&A*.p*.-ZXYpi@?i*?d/Dx%KY.Pt%sxX.P!k!kqVzBuIrKL&%BX%FxHs+rYIT+*?KdIyz$ayz*/Sq-UXbhvnxXc@1Cye-jyHO*s*;m&wQ
end 8ba51d16f14a08e5
