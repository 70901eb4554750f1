pogo-replay 2
recording rules=2 ticks=3759 finish=3759 carrots=0 facing=0 marks=autopilot
identity name=first_hops map=d1c74b4a34f61e48 tuning=1b33dbbd1ffb509e inputs=e67baa327dc087b5 ode=bb85c73917633a6b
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
8 charge move=0,0.05 yaw=96
4 charge move=0.05,-0.05 yaw=97
8 charge move=0,0.05
7 charge move=0.05,-0.05
2 charge move=-0.1,0.95
1 move=-0.1,1
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.25
4 move=0,-0.1
116 move=0,0.05
4 move=0,0.05 yaw=89
4 move=0,0.05 yaw=81
8 move=0,0.05 yaw=79
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=77
3 move=0,0.05 yaw=76
1 move=0.6,0.45
1 move=0.6,0.45 yaw=75
1 move=0.6,0.6
4 move=-0.1,-1
4 move=-0.05,-0.25
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,0.05 yaw=83
2
1 move=0,0.1 yaw=91
3 charge move=0,0.1
4 charge move=0,0.05 yaw=99
4 charge move=0.05,0.05 yaw=107
4 charge move=0.05,0.05 yaw=115
4 charge move=-0.05,-0.1 yaw=123
4 charge move=0.05,0.05 yaw=131
4 charge move=0.05,0.05 yaw=139
4 charge move=-0.05,-0.05 yaw=140
4 charge move=0.05,0 yaw=141
4 charge move=-0.05,-0.05 yaw=142
4 charge move=0.05,0
4 charge move=0.05,0 yaw=143
4 charge move=-0.1,0 yaw=144
4 charge move=0.05,0 yaw=145
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=146
1 charge move=-0.05,0 yaw=147
2 charge move=-0.35,0.8
1 move=-0.35,0.8
4 move=0.1,-0.85
8 move=0,0.1
22 move=0,0.15
14 charge move=0,0.15
20 charge move=0,0.2
12 charge move=0,0.25
12 charge move=0,0.3
4 charge move=0,0.35
8 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.05,0.55 yaw=155
4 charge move=0.2,0.6 yaw=163
4 charge move=0.3,0.65 yaw=171
4 charge move=0.3,0.65 yaw=174
4 charge move=0.3,0.6 yaw=175
4 charge move=0.35,0.6
3 charge move=0.35,0.6 yaw=176
2 charge move=-0.35,0.2
1 move=-0.35,0.2
4 move=0.1,-1 yaw=177
4 move=0.05,-0.15
58 move=0,0.05
14 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=176
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=168
16 charge move=0,0.05 yaw=166
11 charge move=0,0.05 yaw=165
2 charge move=0.15,1
1 move=0.15,0.9
4 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.05,-0.25
4 move=-0.05,-0.05
100 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=157
4 move=0,0.05 yaw=149
4 move=-0.05,-0.05 yaw=147
4 move=0,0.05 yaw=146
4 move=0,0.05 yaw=145
7 move=-0.1,0 yaw=144
1 move=0.65,0.6
1 move=0.65,0.65 yaw=143
1 move=0.6,0.6
4 move=-0.05,-1 yaw=142
4 move=-0.05,-0.25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=139
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1 yaw=138
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=137
4 move=-0.05,-0.05
8 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=136
8 plant move=0,-0.05
4 plant move=0,-0.05 yaw=135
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
4 move=-0.6,0.4 yaw=167
4 move=-0.55,0.45 yaw=175
4 move=-0.45,0.5 yaw=183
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
4 move=-0.2,0.7 yaw=209
4 move=-0.25,0.65 yaw=203
4 move=-0.25,0.65 yaw=202
4 move=-0.3,0.65 yaw=201
4 move=0.9,-0.5 yaw=200
4 move=0.9,-0.4
4 move=0.95,-0.25 yaw=199
4 move=0.6,0
4 move=0.3,0
4 move=0.15,0
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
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
4 charge move=-0.05,-0.05
8 charge move=0,0.05
1 charge move=0,0.05 yaw=180
2 charge move=0.15,1
1 move=0.15,1
4 move=-0.1,0.3
4 move=-0.05,0.35
12 move=0,0.35
12 move=0,0.4
8 move=0,0.45
8 move=0,0.5
8 move=0,0.55
4 move=0,0.6
4 move=0,0.65
4 move=-0.05,0.7
28 move=0,0.7
4 move=-0.1,0.7 yaw=172
4 move=-0.15,0.7 yaw=170
8 move=-0.15,0.7 yaw=169
3 move=-0.15,0.7 yaw=168
1 move=0.4,0.75
1 move=0.4,0.75 yaw=167
1 move=0.35,0.65
4 move=-0.1,0.7
56 move=0,0.7
4 move=-0.1,0.7 yaw=159
2 move=-0.15,0.7 yaw=157
2 move=-0.05,0.4
4 move=-0.2,0.65
4 move=-0.15,0.7
4 move=-0.1,0.7
4 move=0.5,-0.85 yaw=156
4 move=0.55,-0.8 yaw=155
4 move=0.35,-0.3
4 move=0.2,-0.1
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1 yaw=154
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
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
4 move=-0.1,0.7 yaw=225
8 move=0,0.7 yaw=231
4 move=-0.1,0.7 yaw=223
4 move=-0.2,0.7 yaw=215
4 move=-0.3,0.65 yaw=207
4 move=-0.35,0.6 yaw=199
4 move=-0.45,0.55 yaw=191
4 move=1,0.05 yaw=186
1 move=1,0.15 yaw=185
2 move=0.55,0.1
4 move=-0.2,0
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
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
4 move=0,0.15
12 move=0,0.05
4 move=-0.05,-0.05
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
event 1795 bounce default
event 1863 bounce default
event 1931 bounce default
event 1999 bounce power meter=0.69
event 2137 bounce power meter=1 combo=1
event 2307 bounce power meter=1 combo=2
event 2331 checkpoint 1
event 2477 bounce default
event 2545 bounce default
event 2613 bounce default
event 2681 plant
event 2689 grab prop:0
event 2691 bounce default
event 2758 bounce default
event 2826 bounce default
event 2894 bounce default
event 2962 bounce default
event 3030 bounce power meter=0.49
event 3148 bounce default
event 3216 bounce default
event 3284 bounce default
event 3352 bounce default
event 3420 plant
event 3444 release prop:0
event 3464 bounce default
event 3470 trigger_on trigger:0
event 3471 mover_started mover:0
event 3531 bounce default
event 3599 bounce default
event 3614 mover_arrived mover:0
event 3667 bounce default
event 3735 bounce default
event 3759 finish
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
pose rider position 1609:71.99,16.99,5.87 1620:72,17.69,4.61 1625:72,18.01,4 1634:71.89,18.79,5.01 1645:71.79,19.58,6.08
pose rider position 1655:71.7,20.24,6.91 1664:71.62,20.84,7.54 1674:71.54,21.5,8.11 1684:71.45,22.16,8.54 1695:71.36,22.89,8.85
pose rider position 1705:71.27,23.55,8.99 1716:71.17,24.28,8.98 1727:71.08,25.01,8.8 1737:70.99,25.68,8.49 1747:70.91,26.34,8.04
pose rider position 1757:70.82,27,7.46 1767:70.73,27.67,6.73 1777:70.65,28.33,5.87 1787:70.57,28.99,4.87 1794:70.51,29.46,4.08
pose rider position 1795:70.5,29.52,4 1804:70.58,29.79,4.37 1815:70.66,30.09,4.67 1826:70.75,30.39,4.8 1837:70.83,30.68,4.76
pose rider position 1848:70.91,30.98,4.55 1858:70.99,31.25,4.22 1863:71.02,31.38,4 1872:71.09,31.62,4.37 1883:71.17,31.91,4.67
pose rider position 1894:71.25,32.21,4.8 1905:71.33,32.51,4.76 1916:71.41,32.8,4.55 1926:71.48,33.07,4.22 1931:71.52,33.2,4
pose rider position 1940:71.58,33.44,4.37 1951:71.66,33.74,4.67 1962:71.74,34.03,4.8 1973:71.82,34.32,4.76 1984:71.9,34.61,4.55
pose rider position 1994:71.97,34.87,4.22 1999:71.99,35,4 2009:71.49,35.33,4.89 2020:70.94,35.68,5.71 2031:70.39,36.03,6.36
pose rider position 2042:69.84,36.38,6.84 2053:69.3,36.74,7.15 2063:68.8,37.06,7.29 2074:68.25,37.41,7.28 2084:67.75,37.73,7.12
pose rider position 2094:67.25,38.05,6.83 2104:66.76,38.37,6.4 2115:66.21,38.72,5.77 2126:65.66,39.07,4.96 2137:65.11,39.43,4
pose rider position 2147:64.5,39.46,5.11 2157:63.9,39.49,6.08 2167:63.3,39.52,6.91 2176:62.77,39.55,7.54 2186:62.17,39.59,8.11
pose rider position 2196:61.57,39.62,8.54 2207:60.91,39.66,8.85 2217:60.32,39.69,8.99 2228:59.66,39.73,8.98 2239:59.01,39.76,8.8
pose rider position 2249:58.41,39.79,8.49 2259:57.82,39.83,8.04 2269:57.23,39.86,7.46 2279:56.64,39.9,6.73 2289:56.04,39.93,5.87
pose rider position 2299:55.45,39.97,4.87 2306:55.04,40,4.08 2307:54.98,40,4 2317:54.22,40.22,5.11 2327:53.57,40.4,6.08
pose rider position 2337:52.93,40.58,6.91 2346:52.36,40.73,7.54 2356:51.72,40.91,8.11 2366:51.08,41.08,8.54 2377:50.37,41.28,8.85
pose rider position 2387:49.73,41.45,8.99 2398:49.03,41.64,8.98 2409:48.32,41.84,8.8 2419:47.68,42.01,8.49 2429:47.04,42.19,8.04
pose rider position 2439:46.4,42.36,7.46 2449:45.77,42.53,6.73 2459:45.13,42.7,5.87 2469:44.49,42.87,4.87 2476:44.05,42.99,4.08
pose rider position 2477:43.99,43.01,4 2486:43.77,43.19,4.37 2497:43.52,43.38,4.67 2508:43.28,43.57,4.8 2519:43.04,43.76,4.76
pose rider position 2530:42.79,43.95,4.55 2540:42.57,44.12,4.22 2545:42.47,44.21,4 2554:42.27,44.36,4.37 2565:42.03,44.55,4.67
pose rider position 2576:41.79,44.74,4.8 2587:41.54,44.93,4.76 2598:41.3,45.11,4.55 2608:41.08,45.28,4.22 2613:40.97,45.37,4
pose rider position 2622:40.78,45.52,4.37 2633:40.54,45.7,4.67 2644:40.3,45.89,4.8 2655:40.06,46.07,4.76 2666:39.82,46.26,4.55
pose rider position 2676:39.61,46.42,4.22 2681:39.5,46.5,4 2690:39.5,46.5,4 2699:39.23,46.24,4.37 2710:38.91,45.91,4.67
pose rider position 2721:38.59,45.59,4.8 2732:38.26,45.27,4.76 2743:37.94,44.94,4.55 2753:37.65,44.65,4.22 2758:37.5,44.5,4
pose rider position 2767:37.23,44.23,4.37 2778:36.91,43.91,4.67 2789:36.59,43.58,4.8 2800:36.26,43.26,4.76 2811:35.94,42.94,4.55
pose rider position 2821:35.64,42.64,4.22 2826:35.5,42.49,4 2835:35.23,42.23,4.37 2846:34.91,41.9,4.67 2857:34.6,41.62,4.8
pose rider position 2868:34.31,41.46,4.76 2879:34.03,41.36,4.55 2889:33.76,41.26,4.22 2894:33.63,41.22,4 2903:33.39,41.14,4.37
pose rider position 2914:33.09,41.04,4.67 2925:32.79,40.94,4.8 2936:32.5,40.84,4.76 2947:32.2,40.74,4.55 2957:31.93,40.66,4.22
pose rider position 2962:31.8,40.61,4 2971:31.56,40.53,4.37 2982:31.27,40.43,4.67 2993:30.97,40.33,4.8 3004:30.68,40.24,4.76
pose rider position 3015:30.39,40.14,4.55 3025:30.12,40.05,4.22 3030:29.98,40,4 3040:29.33,40.01,4.75 3050:28.68,40.01,5.36
pose rider position 3060:28.03,40.01,5.83 3071:27.32,40.01,6.19 3082:26.6,40.01,6.38 3093:25.89,40.01,6.4 3104:25.17,40.01,6.25
pose rider position 3114:24.52,40.01,5.97 3124:23.87,40.01,5.55 3134:23.22,40,4.99 3144:22.57,40,4.3 3148:22.31,40,4 3157:21.95,40.09,4.37
pose rider position 3168:21.5,40.19,4.67 3179:21.05,40.3,4.8 3190:20.61,40.4,4.76 3201:20.16,40.5,4.55 3211:19.75,40.6,4.22
pose rider position 3216:19.55,40.64,4 3225:19.19,40.73,4.37 3235:18.82,40.82,4.65 3245:18.56,40.92,4.79 3256:18.29,41.04,4.78
pose rider position 3267:18.02,41.16,4.6 3278:17.75,41.28,4.26 3284:17.6,41.35,4 3293:17.39,41.44,4.37 3304:17.11,41.57,4.67
pose rider position 3315:16.84,41.69,4.8 3326:16.57,41.81,4.76 3337:16.3,41.93,4.55 3347:16.06,42.04,4.22 3352:15.94,42.1,4
pose rider position 3361:15.72,42.2,4.37 3372:15.46,42.32,4.67 3383:15.19,42.44,4.8 3394:14.92,42.56,4.76 3405:14.66,42.69,4.55
pose rider position 3415:14.42,42.8,4.22 3420:14.3,42.85,4 3463:14.3,42.85,4 3472:14.06,42.56,4.37 3483:13.77,42.2,4.67
pose rider position 3494:13.49,41.85,4.8 3505:13.2,41.49,4.76 3516:12.91,41.13,4.55 3526:12.65,40.81,4.22 3531:12.52,40.68,4
pose rider position 3540:12.23,40.66,4.37 3551:11.88,40.64,4.67 3562:11.53,40.61,4.8 3573:11.18,40.58,4.76 3584:10.83,40.56,4.55
pose rider position 3594:10.51,40.53,4.22 3599:10.35,40.52,4 3608:10.07,40.5,4.37 3619:9.72,40.47,4.67 3630:9.38,40.44,4.8
pose rider position 3641:9.03,40.42,4.76 3652:8.69,40.39,4.55 3662:8.37,40.36,4.22 3667:8.22,40.35,4 3676:7.94,40.33,4.37
pose rider position 3687:7.59,40.3,4.67 3698:7.25,40.27,4.8 3709:6.9,40.25,4.76 3720:6.56,40.22,4.55 3730:6.25,40.19,4.22
pose rider position 3735:6.09,40.18,4 3744:5.82,40.16,4.37 3755:5.47,40.13,4.67 3759:5.35,40.12,4.73
pose rider meter 0:0 441:0 538:1 544:1 545:0 883:0 980:1 986:1 987:0 1034:0 1131:1 1137:1 1138:0 1173:0 1270:1 1276:1
pose rider meter 1277:0 1343:0 1440:1 1446:1 1447:0 1521:0 1618:1 1624:1 1625:0 1932:0 1998:0.69 1999:0 2033:0 2130:1
pose rider meter 2136:1 2137:0 2203:0 2300:1 2306:1 2307:0 2982:0 3029:0.49 3030:0
pose rider standing 0:0 2680:0 2681:1 2690:1 2691:0 3419:0 3420:1 3463:1 3464:0
pose mover:0 offset 0:0,0,0 3470:0,0,0 3614:0,0,-4.56
pose trigger:0 on 0:0 3469:0 3470:1
pose prop:0 position 0:38,48,4.94 2688:38,48,4.94 2690:38.03,47.97,4.96 2693:37.96,47.76,5.21 2698:37.86,47.25,5.57 2703:37.68,46.76,5.83
pose prop:0 position 2710:37.43,46.12,6.05 2719:37.2,45.38,6.19 2728:37.1,44.67,6.19 2734:37.07,44.25,6.14 2744:36.84,43.87,5.93
pose prop:0 position 2755:36.52,43.53,5.54 2758:36.44,43.44,5.4 2768:36.14,43.14,5.81 2779:35.82,42.82,6.09 2789:35.53,42.52,6.2
pose prop:0 position 2799:35.23,42.23,6.17 2808:34.97,41.96,6.03 2819:34.64,41.64,5.7 2826:34.44,41.43,5.4 2831:34.28,41.3,5.62
pose prop:0 position 2836:34.03,41.27,5.81 2844:33.63,41.3,6.03 2854:33.27,41.14,6.18 2863:33.03,41.02,6.2 2873:32.77,40.92,6.09
pose prop:0 position 2883:32.5,40.83,5.84 2894:32.21,40.73,5.4 2904:31.94,40.64,5.81 2915:31.65,40.54,6.09 2925:31.37,40.45,6.2
pose prop:0 position 2935:31.1,40.36,6.17 2944:30.86,40.28,6.03 2955:30.57,40.18,5.7 2962:30.38,40.12,5.4 2967:30.21,40.2,5.62
pose prop:0 position 2973:30.02,40.34,5.84 2984:29.72,40.32,6.11 2995:29.42,40.26,6.21 3006:29.13,40.16,6.14 3017:28.84,40.09,5.9
pose prop:0 position 3027:28.57,40.01,5.54 3030:28.48,39.99,5.4 3039:27.9,40,6.08 3049:27.25,40.01,6.71 3059:26.6,40.01,7.19
pose prop:0 position 3069:25.95,40.01,7.54 3080:25.23,40.01,7.76 3091:24.52,40.01,7.81 3101:23.87,40.01,7.71 3111:23.22,40.01,7.47
pose prop:0 position 3121:22.57,40.01,7.1 3127:22.19,40.02,6.8 3136:21.62,40.23,6.27 3147:20.91,40.31,5.47 3148:20.85,40.31,5.38
pose prop:0 position 3157:20.48,40.42,5.77 3167:20.08,40.52,6.05 3178:19.63,40.62,6.2 3189:19.19,40.73,6.17 3198:18.82,40.81,6.03
pose prop:0 position 3209:18.38,40.93,5.7 3216:18.15,41.15,5.4 3226:17.76,41.31,5.81 3235:17.46,41.44,6.05 3246:17.18,41.56,6.2
pose prop:0 position 3257:16.91,41.68,6.17 3266:16.69,41.78,6.03 3277:16.42,41.9,5.7 3284:16.24,41.98,5.4 3294:16,42.09,5.81
pose prop:0 position 3305:15.73,42.21,6.09 3315:15.48,42.32,6.2 3325:15.24,42.43,6.17 3334:15.02,42.53,6.03 3345:14.75,42.65,5.7
pose prop:0 position 3352:14.58,42.73,5.4 3362:14.35,42.86,5.81 3373:14.08,42.99,6.09 3383:13.84,43.1,6.2 3393:13.6,43.21,6.17
pose prop:0 position 3402:13.38,43.31,6.03 3413:13.12,43.43,5.7 3420:12.95,43.51,5.4 3423:12.97,43.52,5.33 3428:12.99,43.51,5.05
pose prop:0 position 3432:12.99,43.51,4.96 3446:12.99,43.51,5.05 3456:12.99,43.52,4.97 3460:12.99,43.52,4.94
pose prop:0 turn 0:1,0,0,0 2690:1,0,0,0 2712:0.951,0,0,0.308 2735:0.773,0,0,0.634 2759:0.713,0,0,0.702 2834:0.724,0,0,0.69
pose prop:0 turn 2856:0.827,0,0,0.562 2936:0.848,0,0,0.53 2962:0.848,0,0,0.53 2984:0.906,0,0,0.423 3105:0.924,0,0,0.383
pose prop:0 turn 3126:0.924,0,0,0.383 3155:0.958,0,0,0.286 3211:0.966,0,0,0.257 3245:0.984,0,0,0.179 3759:0.988,0,0,0.156
pose prop:0 held 0:0 2688:0 2689:1 3443:1 3444:0
pose prop:0 pinned 0:0 3469:0 3470:1
check all 0 *laZ!ZP/WIk@jIB%gmhoQjDX;Da-J.ci@-HwRbKLPfJTR*ntbbUQOdDl.sO%+C;AvbpfWdvi%NQ.lA*UPWHtGeA+p?nroKjtDRYcEJ*fjJ*seuWNcn&qLyGZ
check all 40 MaJeA.hCbnEo$/@WQ*dQUSSnRz$aVWAir?Twi*;fAMP/CK*syIPmgjqvd*aXtl-?.p%bVoNUkG*SVk!;DdgdHig@;ac%&-JrF%DTMW&uWSySfP.gO%-&bbk*
check all 80 Kr!tozLP%hTRy%?+.TzBVKtayx!rtIo&aCigyWenJzCjKg-a.IVYFa-V&%&eUIMk/yS@lskXF;W$Lw-TeKbSHagJBVZ.BhiFoaquTcWoQArd-lT/vX/%oAyY
check all 120 kmXqlaR%JlwiMZ-QcvNcfgEQ@JT/EngzckDTNgvhww@?BMcAvkyrFpmDKdwXFMpBcVzHvS?$Vh/KowRerk!SVnpWx*$/U&N;zOLBQrfSh/*&&jdLRvGl+*w%
check all 160 lGYZJB$hStssBJKuugOxw?c*ppYL+yShLHqrQcWP;LAlLENz-ZJyF!f;nv&i&gLLnL.SKwlcJ*O!mfRq;pQp?NEyHj+T!RIVLMMzTPuvy.GY/hVwdXp-qYsG
check all 200 NqzCOxXbh-rBtrGbDMZJYFusnu?JHhlI;fk.K.dpzVovPO$Eqe&I%qaqgS;rXdcbFM.&qMEwlAYwpv.doMjegVyxS?WAi??&JMe!V!rkQ$k$SPpi$U.duX+-
check all 240 nZ!xY!ZSsvPgZ/Ty.GQOBr/raNd?iRl-$hcSNqXRn@cxrvgUaiwwb!PhGEQgdBHKnZmXLf!?-z*YbNHuJFoxJwdFRDG$/;F&GV+rEEatwZAkuomnLQivC+kg
check all 280 -qQVGSc*%PLZxjyvutY;YgMOLpyGMPs+sia+mGczr+cPoF.zEPmg*sjJjuzT!!Rvf&TpVf$Q?psRGUmegbGa.OBGbO-CxvU%Yfdqk$ohQrMIRJXMho?*dDLa
check all 320 cfFixnLivx!+Yb*l@fmk%VqZsa/C/n+ntsd@ab+MyfMwKrTAsbGXYEnLMem;%wluvgo-YD&yAwcI-e@bJ*uP$aq!gOouFRJWpT-BhHpnkScVXq+CRN/GaiBp
check all 360 t?ux;Mfdn@YCKkSyBT;IHohHuHwbK;vsjlH%wQ.wm*O$gcrwAiRGgWdpCbS?ZJpcaiVMQo;S+mWPedq-zGXlHxH/kdDT;u$@+X?EHIJwRWYgrqt%TbPalkol
check all 400 %id*fm&R;.mBWw@bH?iYZUZl+S?L!RGkhOQGbD.;eL&v@Bhy;E-cPCvGvjQzjp-bGRtqUK*YvtxLa!gJ?KHiucvNzylgf%;xb-Cu?ybSfDwtrKw&/T$EVdUu
check all 440 pMruO-nDxArIlkdjHpYFQ-ZxVVlAFrmymoPS/wVuBMaedxEEs@PDdODb*iq$ZmMaG;bAQd.ccELz$NPbVrIIoGW.prYz*DixPcYoIw*EuME*JntyUIwZBs+C
check all 480 l!-EiqD&@DNooq.xQEEGzpmPAdb$CQJ!NT?x%DqXuGU@aEiw!UF%jOZ?iGxhSwN;EFGjglQVAPyYBufp!GYtnu$WKx-hX+uq;t%?MKUtOy+vSStwDZp&d-yJ
check all 520 bf!PJ@EfZ+Qk/!C/iV*KYt%LugVzmDWKY&VlWcWz&AZAbnlgVPNlWk!$bPb&yC%qIXFAMa&ZzWvgMJEqp!CQ?byL.ofnXRAu?XivBaHHjVAHJu.rSjGktXXj
check all 560 WWd&q%tP@o$qs.Nn%?WrpSoj/wJKL*LZ%RHHBJES+XCeleW-GRKuIxo.R&UdwXeQwHnJdQGieWONqrv+C-n;pPaHfVAKb;Th.fjrrIhl&CET&b@CKl%RvysG
check all 600 ZjTE-mYIlDyAD@E/YsYrWhECqzGq@c.GYKX!U.EcqTyKwaulWHowMcnBNXmfVaeD&MFmg.xMhFrMF?bWOSToc%@l!*QA++gxcEZW!yQXAVPMDyGlVuLSUhCl
check all 640 plrsM%ZL$FGgi%lwaGNowOV@g;lUGeG@OV$aMbIDGI!UMHGGreL*cLwLJP-GVEbtQHGvL+oqgW?!piHtkx/rNKeLF&@TalRDACbkTo/-w%OEHs*W%MSGijkG
check all 680 mFgGyjHpdBf@sgTdwzZReSr&EC!j%XngL.xx%lpNj;zTHGU$WIPOzTNLbuEHLDaRTgVHGZe**POyh*Ssxx*vVDVebkO.aN;.dXqdRoJ!.$?-RvdFZkI+Xrbq
check all 720 /$UEO+jHZYPkQJpzN*VajteSrXpvBiIZ@wbpecuL!SbtrPE@HM@YDAmx-TBCj/&xg@Sp/%d$Nmqz?Sm.V-mtPmGEEol$w@OtlEauB%BkPfW@HTE%ohnGjTDt
check all 760 ChWwOeSsuIcjrWBqya!numwbjaTX&iQIwo&uDyfOtHiBwAqUqZDlRMWwI!KuTVd$tL?KEpxxfVNprSz-KVkpz-!aYHxMAo.wwi%;FF&tQxVcmWzeiuPJNLhH
check all 800 fP%eUhx$IeD.rj&l$rDDsvNLO$AJcKDdyz$+qkQQ%W@VXfBP!ul+kXmtg-l.ux!YWGr!MLQngc%dJVL$mJcAUiTV$ggTIf/EjDTLpGRwJIc.?/FPNMTPKsID
check all 840 .BNkydIw-by+UhZ.kaXYxpoZpr.ZpL!QFlVwB%ga&mdmV&KGWn*;JvybyHs.ZS+KUhiYfTto&aN+uTosURk-cu%GItbRbh@/BVFmMvr;yZk+$&mvO-gfzi;Y
check all 880 bwaAF-NFdcJLIRWUXAmOknSOu?RTLJ*huOVLyqZ%qRadFXDdK$Hd/Q?DpY%/TcEMbLy.&wplD/XN;J?fXFdqgSgNDa-UhAqVJ*Nx@uzGN!d;.o&TxOdISSwa
check all 920 -ttkDezkHlSKtFkJNbQRtQfkaSnbYTRunLxccM%Qa*pKOImsEMHLP-IhQrYHPhcGBg;CeSXq$TgF&mMu-p@XwpdvbXhE!D?S$c&M.-?qq?tqJxCTJd.bWZPu
check all 960 hbzCyfCiiO%v!!Av+sLeVFXu$D?LLKfMOwdJQpPg.!PXtyDa.mS$MIGHNUBgF*NWftp;vCyuLa%AS$puzXOOKA&j$Z.AOP;K&iYRhi@a?eaFaIvCm-OYZ-fF
check all 1000 cZ*mDevEiE*.qbSH!XCg@Z/sKu.@jYVjsZCbkWpW/oYN&DV$ByOwo/S%FBUzV.BaitNuhdptyup*JoTqKVybgPCxlfrUeqttYKAZleE%zayd@trYU/*+n*qI
check all 1040 .*M&UjspV@KmPRHian-%UlPVmgb@rowb$OCnRKKISDTFM/JLLzVx$YPjFK-hlAy-HNJc?tR.o/BfSqeuzhVYdh$xzGBq%&EnLPqo-R.SZrCUM??V-%GK/cwk
check all 1080 h&tXkNNvkJ$Anj?i@Z!/wIT!qgm!FBBlohbx;UBd&@yQ*Pr%RmAJPzn@hu&rxUguBLNm*sLlFzYZR*L$;Xy?DvMeNPvq@nVUzI*@qfAAY%dp-YwTkgMdDOE&
check all 1120 MBLduITd?%oO*MJpbpT&pH/u%hPe-g@ohqJZVEeFt@uwCLgriIKiccuxA.fsJJKPjTXMEFwu-X/LMyucHwJdesIWKgNHeNBrNftoiAMOdPq-VlQuS;Hqz-*L
check all 1160 NS$&uOGmHm$/@R&B*&GIBX-bQJLX.Su;bV$pNrylzS!iUQ*@Zwyb.R-lvNE?%@m+TzYfsfEYpToxnVUE;WDxyFUNQHKaCW-gtI!fRxr/sPsXaiEbwDs;Z@Kn
check all 1200 AjQqs+eyW*QoyW+@grIwO$Bvlsom.rte$WcVf%gStotSzcrUiiiQRNBIG;T.y?sCZTHKiHygfsjg;v;Fg+VEydu%@Nq!cHaQS$fTl%mxdRkhngZjZ;%yJbT+
check all 1240 QPhz!&mwgQ./IA+QdW?*Gpcg;A$eg-?u%fjVVzOmdkqDy$&XcHM.gYObuW&KIbG%!m$bXJkxWRqGCJdbnoU-raD.kwIHfrkoYtY&Cc;f*BB*.wQCadvzKbn+
check all 1280 /ODtucoEvBV*mVELPdhEuDy.oyJSQLFgIxonK-nsbLpaJnGSoNUg-wcqJMh.mTm?OGjBB;;jb$purvV$QP-Aa?nM;hoeHQp$mdT@vkEhuaPaxkae+.QjAi?V
check all 1320 PGTURfG%OKlI$QSgPsej&-lMQYtZ$naUHuDaaKNTUzxsxpy%?HC.?.Go*faRSiNftYieLitpmNrDTurO!&rlTm%*lKw.Xdgd$d%XDVeJ%GEmNW&!qRs*WgMe
check all 1360 w?P!hYXwY-haGxq!My$LkfVxwgFCogiTwvEgTDB/LjCXGGbFekwHcOowvR;eDKX$fXySbx+GpO%Jr!RL%k/FTCeDQXUMi--nMH$IerVJ-l*+//;uUQt&t@*j
check all 1400 nuc+whpbwrgu/q!eTJ/biW.XHvdz&Y/!ZXWXxiu+JJJKrVhZYQYkA?vCvhSxHJ!ZaPRMgk+vHlwrzeHF@uToeyeN%RgeKyIg?idSc-yeIH%S&zF?H$cPwQ;?
check all 1440 b/N&TJw?VcEPdzDTcwwHxyt;ISQanEiAUwZoeu&aikq&yF@IG;UsQ/VTs+K%MKqDC+Z$qa*Dkrpnw/jMO.vAcKBiGna$PKUBoXTiQLec&SgtfxSwKKTggMXu
check all 1480 N&H%NK*Af&LOOy*-?gFNuU?ZCKKVZllKR!MGn*ngYMFjZB*++fL/VYRk+fyR-JaQDJ.kS@Mb!nFnAejvW?;U!kTJGPDYfV%d/rTqDYkcEX$u&Q+%hdoECcF+
check all 1520 K$c?/V@KBjlBYZc&VrgZYbC!%eVuv!KLX/UKi;BuSKi$yb;G.A&LBTn@vaejoNMTl!HwKqZVYhh!F+*Wr-sBzccrQRDgcOjc?xjG&J@OOlTxWqG$Pv;!aG*R
check all 1560 L@Xrs@&RXL-sIaEJA*t@gw-Z/NfLrMK?gYVz%$CZqeKwXyTspLwUeshA;hVihPggzHb-;TSXJuejtwSnKDbOg@.P&SkLuglNjqO!f.leQjMP%MH*@c%MJvT-
check all 1600 e@CG-IJGTPRUh@lXOkxv/QbRWNVJvTkGbus/wiQm+fXzXgDL/zoN$EylJqwl%UYkR?vkmsEc.&K*jBiQwrVDTXhB$rB?uLbPlB@luULBCp@L-g@S%ezYPUli
check all 1640 MjBbJQG%RVSOdp?$qjI*CX;VXQU$g?$&pJLwA%Zk!heR/BjpU$F$kkVG$IT/BNOX-MvwcQRmpnRUAXJoLBJ*Xomsia?xyve;CyKc.VjSi@q&NsyVY?p*FmZ$
check all 1680 zO.KznxkFmkJ?Wii$xJ!zl?*Wv/RRyiBe?yZxlKHXGS@;oBDzlnE$xzQf;zvKMTtksnmi@+pdCf!O;-xI&YarZi.iTnpjhld$FC;l?-qTAiLetICWEvqfMR&
check all 1720 i+TS!ctYfyiZm.i@racWdd*/-.!+nKgmxJVlVKmziNpf&.a&L&+BVVjHxZcMQ!gGmkhVe%Yp%CPAJsSfDTC?JAMYWO$CGpDbN$Q%+vHawbJIfRceF$TyDjOx
check all 1760 KsXGgNCcSQb!r&hp!cNIh@roviHMYS&gWO*JBIsP;?Gkw&ycE@dp?Gkm+ak&b&EfXrqOczhfdvgXeQ%PHZMmL-rQ@GYQHFigm@Qw!cD$M-jtbOkQZ%+B?/W?
check all 1800 jDAisoLNo@Expk.KlnmqknghbnXjQ/!sOPoiDqutVC*CM?wnX;tJ+%*h@bby-bD;iyAsLCIfewFNleZGkNgG.e-p-AY.%*?lkbMmE;a@bMZrkhdHU?F/Lynn
check all 1840 X.o$DukDgk+HEsWzkov+LLqASAutThqrmSmNHZyULswM@UfIBWe@hT?.qoz.!;OVWOAUu!?lX-HNjCEeG&DzD*exnAxssRufv&nwskZ?giqvJjXwznp*;ied
check all 1880 rZZ-%lznUGiafOeAJVqgcG?faPLsKBHTCcmzf*%UDmqEFNTuq?pO@P*EfXV-k-XQtb$;DjbwRyojkBs+BJUc$DrqU@uep+NjYhp.qTY%x$MnbxbyR.JohhyM
check all 1920 hKhlwao$be&tkr.oSOF!FDOTOXI@JzKp?kADa*HPwbQp%PUI?fkBhjBC&acjLtqo%bHS+fXkvPPTooi-q&@jjKycsxWDHGwBg?O&h+f!gnFPtS@wa$-Ah%jN
check all 1960 ZdxPYO&Av+hXEkcay!De@aYI/eIaxXxtNeE.Gz+YAEhj&yMd*WJG*JK-rlVBKpRtJrWoNqLr?SM%*bsho@@&vRPkZmRPk-lsnjx%l;wCf-onq*U/xpclkUM$
check all 2000 vRRXYrvK;*/;ZSi-uUQkDRG*pHhHVGcwXhLAYC%@rsVKuAdt?uPUsIbkIlAYyJ?H/*uCiYGyCHMTIzNHcccyYP.hnONV;ZhsWxA@*pTIV-xjMV@wu@OLNAFa
check all 2040 kFdYdVIST.fQV?@UepIY@!@Rznx&/yGItZBg*icwbTXmStqyz!VXSxDY%/rm$Zw$nYKztAeIATBst-HAHuyTuFIAc.m%*VRLNY@.b?N;Gkw$RONzkHUk$kQH
check all 2080 o@iilCljju&Jyiyk@kScKes;vMkyJK&cJRTxjDrDswpj-ryTQSbisOUG!@sqXP*.&GhwNuLVf!$wyVEfQHXlIWOKqoSLrbBUU/NQQxOn+?uymmjz/!.nRhuO
check all 2120 vTRMw&hyMuwp!Y?$cSmC@rYrwydw!@eMLY/tkYBT.PWe%BLTolGtPipTOMCj+$dNb?t$X$EgFq./M.XnCBkEzNPhxORwfbIEqz*ysNLt?bhzt;L/qhyDBU&d
check all 2160 sQ+*VQw.;ET%n?w.J?OiIr%mHiodvEcuVWJvFlGHjwAyb%jWufiymLxadTXg-wZw@dL$EtLXXKguSZfvsQdISrcEOGJ*QFRraaWTlCIoQbABSsaRFG*DqNVu
check all 2200 $$VUzfdbOdTnQlgrK$GLVeBpdCrWoC+dmpM/Kfa-wYWNNXwwm;qK-%?Zy!ZcODINbwdxY+t/fzlO$?tpKtW@d?UZ%!AIuMzm?+VSs?yA!gQWwdK+A-pGCScV
check all 2240 FU@yNxWvEbuTCFsQkzzjrDgqZnP+aL;E!oUuQbHXyhAhFwGqhR.aLnpyQuPns/NnYDe+ljfSQB*$jdwodBoPt?Swl+waOJcbaxehsY*tjTMK-p@P&-SdkRSN
check all 2280 iGZzMBa!CUSmeqpaeWtLlYeKHbJIbl-jRa!meSNWh&pKJtOtS.FQSY@XIZJ*FqV*OqSZU+CY@gpGz;nsO*cTzVi+s?No.;oPIY@/YZiJQq+bafpogq%H.$?h
check all 2320 M-xu.FOAV?QFz*NaxXJ%?kbE@-O-@ub/rKUTTES/OcIalykBlbvtSX&/ednmyj/AdLG;vChKg?&jRbCd?lZ*LD+LqZgzl$%ESwvc$Lylt%!Ks;MBb/PMs/Ms
check all 2360 R%Dle@*wVhVlpQhGoZ!k.l?uSPIbEmlsdGpvNdM.*;GJbiD*lnV$Z?hEajET%jPFf!hoj+BmznhMcIbN;sHNh!NBjnvEuVChSXC&N;KgwxCnBdYAagpAMsgf
check all 2400 pay-jyror@fxDF+;ZNG!lDBcEGoe;%lnPpopcRUYLCi+N;YHbygeQQbf*irjxKi/nAG$Pei;DVK*WTTzHrt/LZM$q+ughj&v;AAhPyBnINH?-C+/aE%MekWN
check all 2440 $WpjvgKWxzrPbmnBWGalX+.i/uoYZfeoV&DiBb;brT$looAmO??Dj@kIDHwhx*$*FRZPRqp-Nss@tR!yCsWyfo;VZ%aL*iqmNlIovaxZXk/nRd&QmyeGrytc
check all 2480 tOedfiSjsh&PUtslmmexlRtQYONKRiU?s*lzxUyZUlXVSYD?Y;uL+ezDC&/C;%wpxYah?Geqgi&kPFm;S$iC$gzCZexkRLt@cYyLCou@Aypat+mwa$K*dJmQ
check all 2520 WG!JCJ!n!Eh;@IGgy&yLvEp!ntkaY%MYUFYvajf*uDxjPM!%AflEm@jZJO*RS?BveUbwRMd@wdK?ImLjAn&$ItKWzTdLCWHYyC%nb*FQw;DREvJ$AlO/DTSn
check all 2560 I/m/Uf/fg&HLpI!sg;U!sDUrdHJvXirew/OmAn+QWgwiF+DKWW@;HoTHZyLqYPJEMIpFckmyD$aLL-;ATX;Bgoz?zV/p?OYuTWR.;y@P+!FsVxpWWL;u-bLf
check all 2600 AsF$/FOYa*EukC+dztpc$Aa-cSCKBGTTchafkJllBsJ!YMMSJ&yh/EjB%TqpIDm;r+@cowmp+zNAtSUcVrW;LsqKyCmW&@tbqvyAVArrDq;Bre@J+T*cjBhy
check all 2640 -iL$EVYxW$MZSYwzn&;upuBPG*.mM&aqjmV/GuFuhg!T!@qYwPEwwXbPEnuMx*uDX;UYCN-g?GmKRjfLZfOOTEHllqgI$xAg%.rF?J;fiYczoAbQl;L+giDz
check all 2680 bs!@hMiOGegLpkNIm%FFxb%wl&C@&!$ndzHM+LOrnlZqpScsq%*fc*-ng;M?Esrskom.KcxAyqyKIU*;N!YjP.-jm%SA*K%RB?wfGjr&NBr@T*HSRFHFem*L
check all 2720 sItJyQjn-oDGkrInIzjjGCVJVg/%p&xL!l/bKyZP?sJ$UAlQEM;Mo!UjzBGfkNybkd*cVvh*/V+V;*U*fgGbAE*;*%Z?.NfbbC/ZcqFpmbUnekEuh;w&-JSg
check all 2760 +BqsCKOdTRBHe/jYuDVpGtta;dTQfOCv@PYs-eCiOwS!UzKa?ZXW*bevHvxiqNNI?Xg.Td$f;GwtiarH%d+cZIfVW/UQX@a.LXeAzrEnX%GOB-%RttKm/WaB
check all 2800 kWYglyRHCt;nIh*x.GyaAKuHzmm@@uaTaME?L*rmKtqylKAIh@X$BQ-l!n/kzBqG*Nfd?tWZHIh!eSx.wBPuUpr*z//mrzjACcZplyHE%LfzGOJ+Eqbl/YRZ
check all 2840 ulWlyD;H.$@P@N%MaWxPq@ThQGeNUBYOcQUXHw*wbBb/CBfPpDaGzfRgXFMsxQ&vCHgJuUBH-F@a%e.I@wQ@Lt/;zIWKJ/HkSduQFjFSE%PFkraxlTJAROfC
check all 2880 VRXL@RGVIopk-ncLpFI/sfzln%XmzJEa&@YWrgfEETQcx+G-TSyfo$Qu$tblBTYGagvyGMfJBgzvMBPtkAgtcDMvdMazcIKObIuMgJhxFeQyPLFC/$gCMwdm
check all 2920 pVgA-dgFwiMD$BuYQH&@kK.Su%;Uko;GdrMYkKoOiaN!NJvCpm*ZVoTHUkk*IeBwS.EpBn-p$bDzPxMc%mZVAbhSiVvGo!PivGkGqxPaiXVdrwIuBP$WDgTT
check all 2960 zld%BHv$i%dk-Ma%FZGILJubdR-l*ktBe$DqDaLSS-KXkDz*WQF$KFbdK!CYlMG%lbKDnye@Fnua$jliG@?/E@n&@wAzC/lZtFKOebRw!D%k@MEx.F.w+@P%
check all 3000 ejrGv*vFAmQXxrtMxC+dOU?E?UW!rQN-paYGSeEzbMzXaRHsXU@S;jJadOK.x;TdzEGVaSjCyGeO;vetR&Nw/hGeVLk?SBV;GsOil@?mdWc/ykhaYd.TAl+k
check all 3040 o*MVgkoxXm/*wgBXkwmvZX*IYFDEj$LH&?$MkIS+VXiXDOlYL.+Wv&dyitVD-YQ+OKKipXO%OWASjyZe%-zzz@c/FQfXeYhHpfEzu&U+UoYktf-y&?WVrqIZ
check all 3080 gOSVslv?KyzThHf&/qHbqDKD.LZtmeQPNytRQtNj@Z@F?hm@xCTunBvsV&dqPYxgaZysd/wRkgpQlxpSDEhdj%EZXZHVPEhRBON.yM@P-XovQG&xxUuLacdw
check all 3120 !w?SajPySiRj$DIbICW$*TYJ&LczQZbLz-LNp%%kTeiz*R?t-IZEBQBNVKgEjEDaDXcxOZ/pYAmrZ%WpHfZnhM%aOa.Yzk.OFUgQtJrcF;hE&WxsNe/VjiRk
check all 3160 +QBwaSWJZClMG?V*.?wYrI*RVpK%jRN-%SWq-SBiqgdfpmnPEbWdtlSw!pqsX$y/ORP$NoycRyZau*NqOm+qPfzn+kjaoz+ZhGknVH;EypNK.F;EJD;kj$uM
check all 3200 lavMn.VI@SXcICl.zGh;a/Xz&HZPxwU$dexqgsnDvkNrVZ!Qfut-H!PtRYICGhyWW;?AHktcwen-tlVuag$DLtrGomiupcDKL?BZbUKOwuPDLEbvGNlQCTuF
check all 3240 VBMWbY;EB&.PHcSzOi*byydCE+LBvfGgvn.QnOHHJjoaGFbt+lNvF!-wlPfjWMp?.eBZ$KX%MzMKv*M?x/C%jlg?F$-KFTeO!ZPdet$HuD!AoBLjpfSW$HvT
check all 3280 uJYVD?E@i$M+H@NuFT+lz/tSA@sQ/AoKR+jaWWgz%m&lB$xX?GrdRhe@fooZ.iUOKQ!XOPZXKaV!;CXK?xL.xqqFDW.Y*$a+*ZMc?+hk.VraAFXZkW.GHZik
check all 3320 TIrgt&.jzDMFTxceWXqkpV/xFnEOELohEkUkm?h.Ute@Q$$J%At-@IL%*dlB;IBDZc%n-Bg&mGdFp?fL$nF/GYJeULBzdGggJtBLMbhncbb@bTuEoP&@z.qU
check all 3360 KmugcLXp&MgvbW$-jI*q?ga/FUyyQp-HTP@E+lqY%UV%&$sKyCJs$.nVitV/w.Ya-eXpIgc@Yc*mQhw?Plhc%SYd*jLbnMMAwpdWKhdBJoDfPLnF;*pPuDkV
check all 3400 yyT/bUYWqQYMB&N@IwFVw%M!YzZhdPXIbcgPyaQJ@Ne+HHNcJ$A.tG.vFyaYKv@cungCBXgOf!eCzB$YUFZvo%XRioLrA+AT@aaYk-AGCYjXUfkJhi-!;AY?
check all 3440 RJKOqh?eZB@xNolHZiOt!YmQmEKdDdK&iBG.sLxCo&efK/y@orYLmMnrtL;hLP-I+*dNmixQ!gG&uJF.qF/.F+edGk*yUMPZ?ZfzgkSPuQyrOe&rF&NKsD%n
check all 3480 @WErj.y;wz!pnjJtvZmiQc??sRwZYdTdJaPqLyiIiFruPkwZ+ZlygpRkl%HEGYhbVFRceKWjN!vcEM@;jCoDQO&XqjrYwr-mZyO@dOTOiv%adZgqN+g;gprT
check all 3520 r/N*tzDkmvbo$Gw*AuBQZr.wznTeRMqrY?h.oXQyLhH$adiPrm;gQT/iau$+$X$NWyWjcIHKKDtOSV&T;*.oS-Lv&joTcqQDiHLr$lQ&TDivvs$tpT/MmEHU
check all 3560 Af/B!WMEwVwK$fI+F!H-Jk-ybyiFW!ZCmMo*zxz+uiNMIYpNiAcoDGVkTtP?XkdQ+;gkj&AfweANZ*Y/pMAjOUxJwz$w$BrrjfTwuV*?dX-BoOFGEU$nlc/O
check all 3600 bccYl!cmiJyHlxjhuoJ.?QPk/$?$%Ses@x!xVRbuAH&Dv;Uo%BsveypWPZ*VdBLEgyN%/-oe@NhlZBJVW/TH@Ih.U!bttNNDRWOcHjodnMScwfeTxIZ-Xt+.
check all 3640 OMSv;A+G@RUyVUat;yvqcTloeNVssESX&pmTlCXwFrCyguU!eSpDzJUzc+nyCpGeFkROujcNeIk?.iN+DS-ZuI.Umllr!N.C/ndNU/GDo-/mjVvNY%?@Qn&Q
check all 3680 jXSP%%amzWhYZ-ug-y%&OcHEG?x@Xp!Ck$Zxls.BNF%nqzLyPbf$tHwV$;?Ay;;.JVXHoRqZziV.kzPsc?YtRcqS;rfbzImDcXeHURZCnH/NuOeo/&I-fZW&
check all 3720 +UpBibnO@eHNbHkB/QNfDzXhFggBJNQfBRiavHIsXMc-&P%XIQaiit&hyXQxR$ZNptd?fhlqXQ--N$IsYnAMty.pbKFcdXG*UQQ%AOuUAH&sFiKV&zRbRc*z
check input 0 qzR65a1R65a1R7/3k3i7U3&3g3z3h3M3w3k3U9E1k3U61E1k3U3@3P3l3Q3h3&3z3W3X3-3Y3A3L3K3S1A1S35g11j3g3q3P3f1W1;3h15w3h7OZ2O11Z3O11Z
check input 476 ?1z3O7c3y3.3y3.3$3d3$3E3$3w3$3G4-1MO3v3K19M3K71;3K35-3K3-3K3-6b1za3O3K23Y3K11Y3K11Y1q1A3K11M3K7M3K3M3K7M3K3M3K5q1W3K19Y3K
check input 884 hG2e3G7e3G3y3G5O1a3G15e3G3e3G3e3G3e3G3e3G8Z1zj3M3Y3K34hG27e3G39e3F11k3-7A1kt3%3y26.-39G3-15e3-7e3-3c3e3Q3f3e5SN15L3o3p41N
check input 1345 -12z39b3z11B3V3U3O3n3r3Z3y2TAIY3M69Kt60W3t7!7n3J7n6J1em3!3m7v3e3$115%3z3e7Q3O3*2;Lqx3T3x3u3x3u7*3u11x3u3x3u7*1t1;3u15x3u
check input 1896 x3u3x3u7*3u7;1B1Zpm1F3q3w3m3w3/3S3x3L3n3i3-3.3c3T3oD1rX3S7&21mv12N19c11+11l3j7+3A3i3O3L3@3b3;2u1Bf3$3A57jt12?3t39M3p3M3G
check input 2278 i15f10q1.H3-7F3U3c99U3c15q3i3M3Z3W3g6&w1.3e3Q3W7D3W11D3W11D3W9K1Y3W11Q3W7D3W7H3W3F3*3F3*3F1R1S3*15B3*3B3j3!3Xl6Z3-3B7i3-
check input 2683 iRSyh1ohGE3P3!3p3&3o3.3I3t3K3Q24B1Q65B1Q3X3S3V3b3T3b3&3U3Q3R3H3U3G7o3G1Z1I3G15j3G3j3G7t3G11t3G5Z1t3r15A@2b3u3b3u3b3.3F3M
check input 3019 F7@g1hp3h3M11f11.7N7z7d3U3X3B27$3U3V7o2qsfh3g55o3m1h1r3m3O7;3Z3K3h3j7U3j7+3j7+1Y1-3j15C3j7+3j7U3j3+3j7C1Y1W3m15E3m3E3m3E
check input 3393 +c2.3c3.3c11o@-yH-t16Lt18nF3B3J3$3a3.3q3k3T7K3A3R3;3$3%3&I1*3!3w3!7w3!7J3!7J3!3J3!7J1y1!19J3!7G3!11G3!11G1y1h3!15G3!7J3!
check input 3712 J3!3J3!7G1y1h3!11w3!
check rider 0 mctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoUoGtH?k+OBhPLdgdkS-cSyTST+h-awOfzgZoLuOv*uC/p$rw-M+;PFHfxdAg*
check rider 120 jBDNd&ldBLmDVhkFBTGL!Dztw;WQE%$YDd@;ig$olIN$tJGXSUGeFD@Kdr+U;AvF-by+/*V$dC1U;MjpFHZxoV?aREBujyQW.&ZCBM*gwKMTpM1ZtAntC!QZ
check rider 240 C$+CJ.OyvmDC*QiU&tfbObdzX&HfD%r?D?HkaJ;?Nir1YhYjBOg;mdlNRXnU*RWMvjuHkxHjLQKjAtfxY.HDg&vo-.uFxhfe$GM/tZS-vxYXWBMQZiwyIwkc
check rider 360 Yb-@%CnQFCj1fDKeouJ;/A?N1hC$sXRo%NeY-.Jg?ieohYo*1LeZjiNmXKxRfW$vwxTiH%.Gox;qCOWR&CA/zdpsGWSe%fDkomGwv!RHEkuGt&N&fxzvJr.d
check rider 480 .akTSCj+Y$%Ru!+SaqzMDpbi&Yyztp@CQ?OfbFtYoVF-VrkbDjLvEPWLIZWknHo$rqBRl%Z.z?K!Jmx1/U?dc.yOZoyxeALA@LuOom;j!oQoIRnmcTpy*jBJ
check rider 600 GoALBE*jTVDnDhsNUVtDx*T?fHysevZEv1uy-fq&lj/s%FAPfODzweB*.lh-IZDCR-eWhf*xbcnZtcpzSYdb.iCaPZcpJd;nIRb$WOd$tzGtqWRDYSOEUtyZ
check rider 720 Pld?R+GLhAfAI?M%WIgJnNHSYTPvKzRgyKLkobc$vBg1mYWvkDiRbc-KfFcyDNV;myAmHhL&Bs&p1CICuJQxESm1@LbIKidWqYHRxiHif*h@LrKWUs+!ysYW
check rider 840 LYPmnA?MQPbBUm*CBNzmbQ/@jcZkxI/bJyv1flGwIB?rfGUO+WkrCLoFIjt-q?Duh%D!OJBXj+FyQgNQgid!Gvbw-?k*C*s*Ati+s-jv;-uZ*ysOZQg*LjOX
check rider 960 gBhB+C;D+LdeUpYxmL/$hwXgt$nHdwNZbdOsp+?kwMKMRUYiX;*DYhXNkLyIK+ZMgcPnBbup-zVf%x+wY!am@idIvDyai%hcp&GuJkhnBGj*VnrgFjxIYXKR
check rider 1080 sexEubdEQ*CoDZnxpnAMTtSrljJcupYru-GDozoScGrdOzq;uYCV;SbAUM?1NOza$W/piE%g@/fhe@fQaOvVck?LISk!XV?EGyZNMXeSpYvtkP1j;HGB&gGP
check rider 1200 +VC&zlb%h%p.YO.snD;p-T/DB!wrPwmjxrd%klV@Q;pJXIt;.qTgN/pn%rGMbuf&QysypirHrMrMqc!j!FnuWMPRKSIZ!CkoL/BMJk%mkYha&xpBC/aOMKsi
check rider 1320 sNXtieJUheDqGCeoDwmomrZtRcaAc-dBGWPUQve%zNRIV-jRGwgOVYmzWfadQCDcMXF!qE&XHcD/ubQV.sjV/mhEy-eqvXMurlmzXyRwCojJcA?Dyn-qCoC-
check rider 1440 uYjZwsM%KMVr?eLzOi$A*jMrtEQCyeaQC;fEgJ+&TMc+.M-cDl%!@pRGOLxjxGLrcedhIZBu-fJ@hCJIaVGJwRePfsPM-oy!d+hp?vxCh@YM$RSibjSKbsxY
check rider 1560 wgqfz!xOVD&+JtgU1thTx!GDigqcjT!RnSXrWUxKqMHKrTWe?utH+PWiBPUunE$otcdLykbwndmi$!%X%ONuAyVl.ArFN?LS@heTrMwJ&qy+$SKopRDzN+eo
check rider 1680 Q$PyGd/SYeG&W%gmVBj-BVI;OGdsrR$vmWSltGSEzxliuRgFzYkCh?weD/aTd@zDQh@vgaIbDjx1RcUn1rS@.WsvMki@T@n.vqTQZXQr@ukSpOtQHAKu%vNS
check rider 1800 XtrBn.r!TEVTAoSybyd$IwlqXUnrJD1%q+kEWheCxWdHtUn*Udc@YE*hBbd!@zBNMLBrlzrxCMFWwmDYynd&XVASFXPknOdj1xvzGwjZC!uony!vPe$&f%$v
check rider 1920 rKuMyhKwhR?PaTIKXVYPNAXOctOywbOxOX/YbiuvrYqOY*cPwWERnb+iRN$aF%k1-VgW*tC%YO@JgvAIdpz-Z$ga*fOhMKJvXM-msfKfkLBpR$FpRG-&.cfG
check rider 2040 bj.wzgDyzVmaZKlsjTlhKM+CDhxSKEtLwSmWkfPO$Av*PAcwNYx@&@eQ?GDvYqUiBFj$.lVkM-qe-$FaUhCerVNsgVOGHzpjQR+tLwDbpJayz*yWNO?&Gfa/
check rider 2160 zZ;DKXTbiXu&BOKT;NU!&$T.PcidBz+?PH.WmUacSxwoGNEXRKSmJIMru$Qshvy&CauLWIhMGWBZU1waZIngVrvPSk;TDWcswjh!scgNPMYC;qn!BXISFAm1Q
check rider 2281 p+CDxh;JKiS$1CbV/%&VCnx1XW!-nqaC1XWKenHugXTJu&t!jvDLdWg@qCDyx?kfCLM?+cp.Eo&ZgvHhvjYlFWNTChCdACfLqfalotwHXHl1MFp%cbrTIRbl
check rider 2401 *@iNq+gi!yDTrWGqxHJQ.UBRfsr/ZkIoYCPbBQPvSJ.TA.VzcbpuyhvO@OAYjOx-UHby1lG+p;/sgLatZsRafFA@fNjMyb$ZbqNu&YPQGQCou/QD-mtl@nyh
check rider 2521 JiHCo+Km*HW?U&!e$i.a&otuXhmJp.CjAw@AtbdrI&tk*Bq1fc-RzIUFPtGKDeqcDoB@oJq1r.kcFZjxB*bB1$%Hcld;jD%WwAjN&xwvN-HaeE+rkbOuQPHI
check rider 2641 -m;vR$1OkN.T.n*rbYwqgtPJyMqTSG/UtUVXRAM1l9HIBE-TGvNVs-TQNAh;cxsHCVtElt;1jAIRn-KuoAlMC!ipziHBXUNPH-dMFvAYE$Ksru%BO/sJFK@c
check rider 2769 kzx;PxZQB1GFXDw$-P@HbSKinN$olFC&h/@/%&grARnA$ejslXZyvGy@ODCbR&mUrHmHT/gK+VhphDZH@ymQ&qp!U;ozT%MsxRWFeErD-gBySrm?-*CrnD*k
check rider 2889 Ek*1kFdK?NYn$@A!SqIVYFAVnmPCmBvRaGUBt*;lk*+*X!TanM/TatitmtWcMTVevQMBQ&pzYKECTDgqiIdtD$?tHoEwPxu&H*l?YvRc&dVQftdWl!GIu$Ec
check rider 3009 zSwNTW-?T1Sf!tHRzIMFSkVQAIJk@bza?;zoSmlyn&rvjTWBXOTF/m-hk/LawRHIchYZdN.O1wJCpwgOYh/kpBqW/XlUkJ&a?jWa.UDbh./o?ZYyrmOYc+.J
check rider 3129 +UVGoAWxfzVCgEjd%PvgTVdZA$dlgTGBHX+BNBZFfJRMtgU&U/UVC$qI$wkuRxP%W@C-QJfe%?k/Z?TBheqb!T*Z2zRPH!TQCfyurq@RVy!Hg;el/;&QksgT
check rider 3250 g.kBbMEYheQOo%trUA$&YLZJkg-jIROV1t/pMTRMzoG&fodmIBO.V@/aKg!mqBsio/yaFV%CdIrVtIP*ye+XK*EcmQyBKh-eHp%jVZk;@FY1Ds1cLNH$wW-f
check rider 3370 apqsQLYyl%DF$hUB-S!L+AslwF+.+SZQi?$B$Z*?Bcf.i@oT+H.43LcydhMC+XtVWBY@PW-oY?LEc1H-kp%KzgN%KQis@T!bAC$lMuWiwdG@V/rDAp?xheTm
check rider 3531 I.xbe*DNZcj*wg%uwmYOkbtB%/DQxD+o%kPhNnvZuRPktdSYWqyKGHL!$DykfY@Itf@ozmST;nO-*.JL&THNkhKPXJK%yJZJMvaehaDmEGN%tPnRMSqHsMkv
check rider 3651 iMbQhCjVNetLS1LIsc!tKx?*kpak%QDsT+UWrERnQAy-&yB+q!RNMRTyY%VZc*KDVik+J&$YAER+J$TyS+aY-gZDL*%Tr1AynOWfxKHnW%cgH
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;55Pzg*lEy+YPgkf55arN?*hRvpkRp56zG-KISuPs-St-55RAO1Sdnsw&iKb20lGJcl.g1+zR*kR;
check timing 457 KmvCG$NMLeAJsg$s.G;1bHtnJdcFr1fHrEYsQ1J1fpB1*ij%@LYapR-YmFDTXuCHTy?-ancJgB-Oc+!qd7E169q%SxcqC$.NvJL55YjpDSugTbEJHh55Asbn
check timing 855 *mjhQmX%D20.oF-@VywUYAYNx@TdARTdRDp$%K$DWe/kgeSnCEJbf!KCVochaSMHQOaODaxV&?K+RMRlw-WiRbQ!Rn$QVqj%z!dDdAlXUDQ7d47cXLPhtdFE
check timing 1044 qtAuDRnd+!aWBd*%qu%hHxrSVYlX-*lHKIqGD./XVOmS$NWCu1&x@qBMsrWEvKMmtd;XIG/H;m&JzhfGXTqDpTe7s35fUrobJ$xQSanTr1cMi$IkOczmWp%t
check timing 1203 Rmn$baMK*zHuOJmWfqN-OtXC1zpTgWAMh-nBKS.rHcTSNa$YzR*bLt&-/fX-;$Prdza7q66vYl%A+pODz$bOy;*YyhBLby&-ysRkhV@rUjl1btF$bNOhuRdz
check timing 1393 -cwNbr/IpTFhBqdSFMB&y1@p-SMX;KCElc-E@ihDvrh.XID7K74xFR?QDs;ophulI&$+FCtcftewv%m1w.+ASNDEsYsVNJfLGM/JC.$yw$gfN@xFU1Xs?uze
check timing 1591 jgo1x;nONDp1xiujGzuYNLNBWXD7R169ebrGtUwqYq@tX55Svad!QxhHwFt$55V@oy$@Lz?eSnFY/K!hg.ehCsJaIdCEAJ+GktebDtwYmh-pq;qh-xw1SLEr
check timing 1989 X?&qQh@Ws@W34LvRzxQiRhkm$O$otElj+nxwzHhNSqJ&?!P;VJXlz?MSLBSc/-*!axORY1!Txm+siqgtJGthG/Xhu.*lbCPX-JU+Lji2rFTp7B66$gzl%YmM
check timing 2212 JpR!.tMQYM!Wkexj1s&LrRPcAygJ;zboZ+.RsZtWzd;+u%$wWek.eLYe*;-t?vt$agSLtzfXe&d2uhDsHJ%.@*t7f169sFQCJvlUidZ@q55AUO%xW&f-uofF
check timing 2613 Wih!RxtZSc/cv55U9CJGOthTzjTt.U54S/t&f$YU/W$Wf55hkmPCKP/sjl/O55LSWBmOQr+R/Jo55gbEyhoDH.H;RL8;N?.wxeYB&/rlnwudni-BAgNsUaKl
check timing 3012 r1xz@vHiNcQUlfNcEAu117NvhZopyQBDueW55GVYoQYzLae*ft55N?!C$QafjxErA55T&yayrOsBhsVD55E43fomfFluIzCm-$54mU*z.&vBMWPH.55TGP+W
check timing 3604 .fvTx$Do55RcWDlx?MTWwBv55OH&RMN+isaXG/
check grabber 0 A2688b1ovAhdqMpOqx1UIZKcWvU*O@ol;1ZACy*f.cydlP1R-/eWeEe?E-+F+VK/XQFZSm$hobJVIQTOKsd*HXVnzJbP?1qG1YUybNWRrfnO-zeQLz+ZXKHB
check grabber 2804 lLKB-.sFdc%l;X&h&U%GKoJy!lt$CalBdNmE.wFzNtomwk1Ene@xAF$JsSqM/VcBwouBdJubVhY.$larPR+WJeh.bqN.Fx;*XexBzQ.dXEs/QiGlv;.jaypX
check grabber 2924 qLrUB@CK/XwLVuejoOLOu%.urgmucxf@1PICdc;/uBVElSrix?jQVpKiP%x$v&UcB!yP+MV/Kp@d;Mwp1Pd+fAZRHvhbYMKHI;TgelU.s.J!Rmtkb!1nXl/J
check grabber 3044 vkYOzORCqvmR*%;vnUh&SP-E@U.bSM.ZSuP!wkKAQ?vbeQP-LbYCIebE&Qv*nKJ@$*v+Em/AQuvVIMK*U*voAPWKy$OnuiU&k$nHhGWlOt%@w&UTCIDu!T;d
check grabber 3164 TyIRaeLzWU&aZgZpxX;gI$E&I%-BosXh;!vyuaqyGSzQ1-/+QgAm-k?h@d1C&KS/eXpqIEMCFR%hlKFBVPBc.Y-JGvXHPGhSnYsFhGvFv/.QbNg/rnXShw/M
check grabber 3284 Uqvz%?jGtBldF/GeH$RW.ekCld%@P/Tkn.Ks*ofcpk1hxh-W!qUuYu!.I.z1Fd.%f+@QRfRy-Oop+dX$JCi/zXCwCFbc1G%PwZs-tK?;wAs1AU.MQCKu*XcQ
check grabber 3404 BXVX%paVCQpmXujR@gPpahkG16A
check race 0 CQ67z67K67U67i67&67p67C67m169H67S67%67E67%150f138v46B116*5?177v169u67k67g205F169y23&41X103E67j67O67g76Z67k67f67X67$117S67D
check race 3284 K67L67%110x67M67s67c23W
check mover:0 0 F3470K142GH
check trigger:0 0 u3445vu11v+iY+D!BnTKn
check prop:0 0 t+C?a*!-BIA2678Pbotdq-%cpwCO$X%gnPXs%-fKWjdaVp%*&$iRe@c&/zg.1*/CfsHz;pbHvm;gD&ZxGtMUFAyLpf/KWYewlptT+Mk-?NwPl1&f.gTDfiUW
check prop:0 2794 /1TMXWnMSzU?N*;WqeTEFhiAdP*Bv;a/LtovR/H&n$BDK+qH*yT?hHCZlDPgdShpvgQU;BOj!G/;v$tJmLjIt@uEFyf.G$/hMQPXvsbj&zPd/b&uleGSG*NJ
check prop:0 2914 HD&rL/dZNbKgsZR1VKiVsT1PR&WSZa+A!c%PcpYncK%mUBhN&LqYLpLCVWjoAWq-uYLhXVo!j+u;RgiVODFZHEb?+GTIjesMeAM+xU/IVtEj&WRI&zQ!fB$a
check prop:0 3034 ZQd&/AzgVmInNBh1WZQo;knY$+r&buFdm/nyqnwcsPMnZiQHe?ysDc&EU&-IKXers$Yg@VQijwh;FnfM;I/iYw*lEAvuX-?NQct;l&EIDr@QuiPi.h!cAQSN
check prop:0 3154 rbuV1my-w/pgd/Is&E!ynHKQ!sSYGs.i;cu$K%1OaX;wg.vKgtXWx%l*Gks@dNJIlEVY.NYMd1tpe1uIvjMlsqNWTHIgtKOmQhizIUH&!u;kuC@ntV&YISmQ
check prop:0 3274 pi&hOHB!P!&N*V@pNsigcPQxiLOBcitEQUVPWa-urZ.1goHbi;T*&xha*qb/ap&ky;%vqXEXn&sdPOSaYxM1X+h.*uCk!mkMpE&@wZ1!onEkR+FLhIDAPBqr
check prop:0 3394 ?GRSEyBn+YAinv$gvXBLVg&smLlCW+.lyhg.cmjFVou$b+PLQirl&ZRiWECbzjOL!M&c!i+up@h%X
end 8f331abcf64976d5
