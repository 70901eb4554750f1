pogo-replay 1
recording rules=1 ticks=9211 finish=9211 carrots=0 facing=90 marks=autopilot
identity name=last_gate map=90b520d2da7afed6 tuning=8500ec11abfbbd80 inputs=6a2456c629db1d5d ode=48fa687e4a7b8696
level last_gate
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
set grip 150
set upright_torque 30000

1 move=0.75,0.45 yaw=82
4 move=0.05,0.05 yaw=74
4 move=0.05,0.05 yaw=66
4 move=-0.05,-0.05 yaw=58
4 move=0.05,0.05 yaw=50
4 move=-0.05,-0.05 yaw=42
4 move=0,0.05 yaw=34
4 move=0,0.05 yaw=26
4 move=0,-0.05 yaw=23
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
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
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,0.05 yaw=15
4 charge move=0,-0.05 yaw=7
4 charge move=0,0.05 yaw=5
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=4
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=3
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=2
4 charge move=0,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=1
2 charge move=0.25,0.95
1 move=0.25,0.95
4 move=-0.1,-1 yaw=0
4 move=-0.05,-0.5
4 move=-0.05,-0.15
44 move=0,0.05
4 move=-0.05,-0.05
10 move=0,0.05
10 charge move=0,0.05
8 charge move=0,0.05 yaw=7
16 charge move=0,0.05 yaw=8
4 charge move=0,-0.05 yaw=9
7 charge move=0,0.05
2 charge move=-0.1,0.85
1 move=-0.1,0.9
8 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
4 move=0,0.05
12 move=0,0.05 yaw=10
4 move=0,-0.05
34 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=2
4 charge move=0,0.05 yaw=354
4 charge move=0,0.05 yaw=351
4 charge move=0,0.05 yaw=350
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=349
4 charge move=0,0.05 yaw=348
4 charge move=-0.1,-0.05
3 charge move=-0.1,-0.05 yaw=347
1 charge move=0.3,0.15
1 charge move=0.25,0.15 yaw=346
1 move=0.25,0.15
4 move=0,-0.65
16 move=0,0.1
4 move=0.05,0.1
17 move=0,0.15
7 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0.05,0.35 yaw=354
4 charge move=0.1,0.4 yaw=1
4 charge move=0.15,0.45
4 charge move=0.15,0.55
8 charge move=0.2,0.65 yaw=2
4 charge move=0.2,0.7
3 charge move=0.2,0.65 yaw=3
2 charge move=-0.2,0.9
1 move=-0.15,0.75
4 move=-0.05,-1 yaw=4
4 move=0,-1
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.4
4 move=0,-0.1
13 move=0,0.05
3 charge move=0,0.05
36 charge move=0,0.7
4 charge move=0.05,0.7
20 charge move=0,0.7
4 charge move=0.1,0.7 yaw=12
4 charge move=0.15,0.7 yaw=19
1 charge move=-0.15,-0.6 yaw=20
4 charge move=-0.05,0.15
16 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=21
8 charge move=0,0.05
4 charge move=-0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=22
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=-0.1,0.55
1 move=-0.1,0.55
4 move=0.15,-1
4 move=0.05,-0.1
56 move=0,0.05
52 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=14
4 charge move=0,0.05 yaw=6
4 charge move=0,0.05 yaw=358
4 charge move=-0.05,0.05 yaw=350
4 charge move=-0.05,0.05 yaw=342
4 charge move=0.05,0.05 yaw=334
4 charge move=-0.05,0.05 yaw=330
4 charge move=-0.05,0.05 yaw=329
1 charge move=-0.05,0.05 yaw=328
2 charge move=0.35,0.95
1 move=0.35,0.8
4 move=-0.4,-0.9 yaw=327
4 move=-0.45,-0.9
4 move=-0.45,-0.65
4 move=-0.25,-0.15 yaw=328
4 move=-0.1,-0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
4 move=-0.05,0
8 move=0,0.05 yaw=334
4 move=-0.05,0.05
11 move=0,0.05 yaw=335
1 move=-0.25,0.3
1 move=-0.25,0.3 yaw=336
1 move=-0.25,0.35
4 move=0.05,-0.65
4 move=0,0.2
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15 yaw=344
4 move=0,0.05 yaw=347
8 move=0,0.05 yaw=348
4 move=0,0.05 yaw=349
4 move=0,-0.1
8 move=0,0.05 yaw=350
4 move=0,-0.05 yaw=351
4 move=0,0.05
4 plant move=0,-0.1 yaw=352
4 plant move=0,0.05 yaw=353
4 plant move=0,0.05 yaw=354
4 plant move=0.05,-0.05 yaw=355
4 plant move=0,0.05 yaw=356
4 plant move=0,0.05 yaw=357
4 plant move=0,0.05 yaw=358
1 plant yaw=0 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=0.65,-0.5 yaw=352 pitch=-5
4 move=-0.1,0.1 yaw=344 pitch=0
4 move=0.05,0 yaw=336
4 move=0.05,0 yaw=328
4 move=0.05,0 yaw=320
4 move=0.05,0 yaw=312
4 move=-0.05,0 yaw=304
4 move=0.05,0 yaw=296
4 move=0.05,0.05 yaw=288
4 move=-0.05,-0.05 yaw=280
4 move=0.05,0.05 yaw=272
4 move=-0.05,-0.05 yaw=264
4 move=0.05,0.05 yaw=256
4 move=0,0.05 yaw=248
4 move=0,-0.1 yaw=240
4 move=0,0.05 yaw=232
5 move=0,0.05 yaw=225
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
9 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=217
4 charge move=0.05,-0.05 yaw=209
8 charge move=0,0.05 yaw=202
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=201
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=200
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=-0.05,0.05 yaw=199
2 charge move=0.2,0.45
1 move=0.2,0.4
4 move=-0.05,-0.65 yaw=198
48 move=0,0.05
4 move=0,-0.05
5 move=0,0.05
31 charge move=0,0.05
28 charge move=0,0.05 yaw=199
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=194
16 charge move=0,0.05 yaw=193
11 charge move=0,-0.05
2 charge move=0.05,0.05
1 move=0.05,0.05
4 move=0.15,-0.8
4 move=0.1,-0.05 yaw=192
62 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=184
4 charge move=0,0.05 yaw=176
8 charge move=0,0.05 yaw=171
8 charge move=0,0.05 yaw=170
8 charge move=0,0.1 yaw=169
3 charge move=0,0.1 yaw=168
2 charge move=0.25,0.15
1 move=0.25,0.15
4 move=-0.2,-0.75 yaw=167
4 move=-0.1,0 yaw=168
36 move=0,0.05
4 move=-0.05,0
13 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=176
4 charge move=-0.05,0 yaw=178
8 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=179
8 charge move=0,0.05
3 charge move=0,0.05 yaw=180
2 charge move=-0.1,1
1 move=-0.1,1
28 move=0,-1
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,-0.05 yaw=164
4 charge move=0,0.05 yaw=159
4 charge move=0,-0.05 yaw=158
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=157
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.1 yaw=156
4 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=155
2 charge move=0.2,0.25
1 move=0.15,0.25
4 move=0.25,-0.75
4 move=0.1,-0.05
4 move=0.05,0
56 move=0,0.05
2 move=0.05,0
2 charge move=0.05,0
4 charge move=0,0.05
40 charge move=0,0.05 yaw=154
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=146
4 charge move=0,0.05 yaw=138
4 charge move=0,0.05 yaw=130
4 charge move=-0.05,0.05 yaw=125
4 charge move=0.05,0 yaw=124
4 charge move=0.05,0 yaw=123
4 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=122
2 charge move=0.3,0.25
1 move=0.3,0.25
4 move=-0.1,-0.95 yaw=121
4 move=-0.05,-0.05
36 move=0,0.05
12 move=0,0.05 yaw=122
4 move=-0.05,-0.05
60 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05 yaw=119
4 move=-0.05,0.05
8 move=-0.05,0.05 yaw=118
4 move=0,0.1
3 move=0,0.1 yaw=117
2 move=0.15,1
1 move=0.15,0.95
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.1,0.7 yaw=109
4 move=-0.1,0.7 yaw=108
8 move=-0.1,0.7 yaw=107
4 move=-0.15,0.7 yaw=106
4 move=0.85,-0.25 yaw=105
4 move=0.45,0
4 move=0.25,0
4 move=0.15,0
4 move=0.1,0
4 move=0,0.05
4 move=0,0.05 yaw=104
4 move=0.05,-0.05
6 move=0,0.05
2
4 move=0.05,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=103
12 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 charge plant
4 charge plant yaw=111 pitch=-5
4 charge plant yaw=119 pitch=0
4 charge plant yaw=127
4 charge plant yaw=135
4 charge plant yaw=143
4 charge plant yaw=151
4 charge plant yaw=159
4 charge plant yaw=167
4 charge plant yaw=175
4 charge plant yaw=183
4 charge plant yaw=191
4 charge plant yaw=199
4 charge plant yaw=207
4 charge plant yaw=215
46 charge plant yaw=218
1 plant move=0,0.9
4 move=-0.05,-0.6
4 move=-0.05,-0.15
57 move=0,0.05
63 charge move=0,0.05
8 charge move=0,0.05 yaw=219
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=211
4 charge move=0,0.05 yaw=203
4 charge move=0,0.05 yaw=195
4 charge move=-0.05,0.05 yaw=187
4 charge move=0,-0.05 yaw=180
4 charge move=0,-0.05 yaw=179
2 charge move=0,-0.05 yaw=178
2 charge move=0.5,0.85
1 move=0.5,0.75
4 move=-0.15,-1 yaw=177
4 move=-0.15,-0.75 yaw=178
4 move=-0.1,-0.2
4 move=-0.05,-0.05
96 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
2 move=0,0.05 yaw=180
2 plant move=0,0.05
4 plant move=0,0.05 yaw=181
4 plant move=0,0.05 yaw=182
4 plant move=0,0.05 yaw=183
4 plant move=-0.05,-0.05 yaw=184
4 plant move=0,0.05
4 plant move=0,0.05 yaw=185
2 plant move=0,0.05 yaw=186
4 plant yaw=187
4 plant yaw=188
8 plant yaw=189
3 plant yaw=190
1 charge plant
4 charge plant yaw=191
8 charge plant yaw=192
4 charge plant yaw=193
4 charge plant yaw=194
8 charge plant yaw=195
4 charge plant yaw=196
68 charge plant yaw=197
3 charge plant yaw=196
1 plant move=0.4,0.6
4 move=-0.35,-0.45
4 move=-0.1,-0.1
4 move=0.05,0.05
4 move=-0.05,0
16 move=0.05,0.05
4 move=-0.05,0
8 move=0.05,0.05
4 move=-0.05,0.05
16 move=0.05,0.05
1 move=-0.05,0.05
3 charge move=-0.05,0.05
16 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=197
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=191
4 charge move=0.05,0.05 yaw=192
4 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=193
4 charge move=-0.05,0.05 yaw=194
4 charge move=0.05,0.05
8 charge move=-0.05,0.05 yaw=195
2 charge move=-0.05,0.05 yaw=196
2 charge move=-0.6,0.8
1 move=-0.5,0.7 yaw=197
4 move=0.3,-0.95
4 move=0.25,-0.9
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,0
2 move=0,0.05
2 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=189
12 charge move=-0.05,0.05 yaw=183
4 charge move=-0.05,0.05 yaw=182
4 charge move=-0.1,0.1
4 charge move=-0.1,0.15 yaw=181
8 charge move=-0.15,0.2
2 charge move=-0.15,0.2 yaw=180
1 charge move=0.35,-0.95
2 charge move=0.2,1
1 move=0.15,1
12 move=0.05,-1
4 move=0,-1
12 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1 yaw=179
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=180
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0,0.2
1 move=0,0.2
4 move=-0.05,-0.55
76 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=164
4 move=0,0.05 yaw=156
4 move=-0.05,-0.05 yaw=148
4 move=-0.05,0.05 yaw=140
4 move=-0.05,0.05 yaw=135
4 move=-0.05,-0.05 yaw=133
4 move=-0.05,0.05 yaw=132
3 move=-0.05,0.05 yaw=131
1 move=1,0.2
1 move=0.95,0.25 yaw=129
1 move=0.95,0.35
4 move=-0.25,-0.95
4 move=-0.05,0.1
4 move=-0.05,0.05
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=132
2 move=0,-0.1
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=133
8 move=0,0.05
4 move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.1 yaw=134
4 plant move=0,0.05
8 plant move=0.05,-0.05
4 plant move=0.05,-0.05 yaw=135
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
2 plant pitch=-24
1 grab plant
1 plant
1 move=-1,0 yaw=143 pitch=-16
4 move=-0.7,0.1 yaw=151 pitch=-8
4 move=-0.7,0.15 yaw=159 pitch=0
4 move=-0.65,0.3 yaw=167
4 move=-0.6,0.35 yaw=175
4 move=-0.55,0.45 yaw=183
4 move=-0.45,0.55 yaw=191
4 move=-0.4,0.55 yaw=199
4 move=-0.35,0.6 yaw=203
4 move=0.95,-0.3 yaw=195
4 move=1,-0.2 yaw=192
4 move=1,-0.15 yaw=191
4 move=1,0 yaw=190
4 move=0.7,0.15 yaw=189
4 move=0.35,0.1
4 move=0.2,0.05
4 move=0.15,0.05 yaw=188
1 move=0.05,0
2
4 move=0.05,0.15
8 move=0,0.05
8 move=0,0.05 yaw=187
4 move=0,-0.05
8 move=0,0.05 yaw=186
4 move=0,-0.1
4 move=0,0.05 yaw=185
4 plant move=0,0.05
4 plant move=0,-0.1 yaw=184
4 plant move=0,0.05
4 plant move=0,0.05 yaw=183
4 plant move=0,-0.1
4 plant move=0,-0.1 yaw=182
3 plant move=0,-0.1 yaw=181
1 plant yaw=180 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
1 plant pitch=-30
1 plant pitch=-32
17 plant pitch=-33
1 grab plant
19 plant
1 move=-0.75,0.65 yaw=188 pitch=-25
4 move=-0.4,0.95 yaw=196 pitch=-17
4 move=0.15,1 yaw=204 pitch=-9
4 move=-0.05,0.75 yaw=212 pitch=-1
4 move=-0.1,0.7 yaw=220 pitch=0
4 move=-0.05,0.7 yaw=228
32 move=0,0.7 yaw=236
4 move=-0.1,0.7 yaw=228
4 move=-0.2,0.65 yaw=220
4 move=-0.25,0.65 yaw=212
4 move=-0.4,0.6 yaw=204
4 move=-0.45,0.55 yaw=196
4 move=0.7,0.05 yaw=190
4 move=-0.5,0 yaw=189
4 move=-0.1,0.05
8 move=0,0.05
4 move=0,0.05 yaw=190
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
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
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=185
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
8 move=0,0.05 yaw=184
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05 yaw=183
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=182
4 plant move=0,0.05
12 plant move=0,-0.1 yaw=181
1 plant yaw=180 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.25,-0.95 yaw=188 pitch=-5
4 move=-0.1,-0.7 yaw=196 pitch=0
4 move=-0.35,-0.6 yaw=204
4 move=-0.4,-0.55 yaw=212
4 move=-0.5,-0.5 yaw=220
4 move=-0.55,-0.45 yaw=228
4 move=-0.6,-0.35 yaw=236
4 move=-0.65,-0.25 yaw=244
4 move=-0.7,-0.15 yaw=252
4 move=-0.7,-0.05 yaw=260
4 move=-0.7,0.05 yaw=268
4 move=-0.7,0.15 yaw=276
4 move=-0.65,0.25 yaw=284
4 move=-0.65,0.3 yaw=292
4 move=-0.55,0.4 yaw=300
4 move=-0.5,0.5 yaw=308
4 move=-0.45,0.55 yaw=316
1 move=-0.35,0.6 yaw=324
2 move=-0.2,0.35
4 move=-0.3,0.65 yaw=332
4 move=-0.2,0.65 yaw=340
4 move=-0.1,0.7 yaw=348
8 move=0,0.7 yaw=355
4 move=-0.1,0.7 yaw=347
4 move=-0.2,0.7 yaw=339
4 move=-0.25,0.65 yaw=331
4 move=-0.3,0.65 yaw=329
4 move=1,0.15
4 move=1,0.2
4 move=0.95,0.2
4 move=0.65,0.15
4 move=0.35,0.1 yaw=328
4 move=0.2,0.05
4 move=0.1,0.05
2 move=0.05,0
1
1 move=0,-0.15
4 move=0.05,0.85
8 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,0.05 yaw=336
4 charge move=0,-0.1 yaw=339
8 charge move=0,0.05 yaw=340
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=341
4 charge move=0.05,-0.1
9 charge move=0,0.05
2 charge move=-0.15,0.3
1 move=-0.1,0.95
8 move=-0.05,-1 yaw=342
4 move=-0.1,-0.7
4 move=-0.05,-0.15
16 move=0,0.05
4 move=0,-0.05
34 move=0,0.05
50 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
16 charge move=0,0.05 yaw=347
4 charge move=0,-0.05
4 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=-0.1,-0.4
4 move=-0.05,-0.05
62 move=0,0.05 yaw=348
6 charge move=0,0.05
4 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=0,0.05 yaw=356
4 charge move=-0.05,0 yaw=4
4 charge move=0,0.05 yaw=9
8 charge move=0,0.05 yaw=10
8 charge move=0,0.05 yaw=11
7 charge move=0,0.05 yaw=12
1 charge move=-0.25,0.1
1 charge move=-0.25,0.1 yaw=13
1 move=-0.25,0.1
4 move=0.15,-0.85
60 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
66 charge move=0,0.05
4 charge move=0.05,0 yaw=21
8 charge move=0,0.05 yaw=23
4 charge move=0.05,0 yaw=24
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0.05,-0.05
7 charge move=0.05,0 yaw=25
2 charge move=-0.1,0.1
1 move=-0.1,0.1
4 move=-0.15,-0.5
20 move=0,0.05
4 move=-0.05,0
42 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
36 charge move=0,0.05 yaw=26
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=34
4 charge move=0,0.05 yaw=42
4 charge move=0,0.05 yaw=50
4 charge move=0.05,0.05 yaw=58
4 charge move=-0.05,0.05 yaw=62
4 charge move=0,0.05
4 charge move=0,0.1 yaw=63
3 charge move=0,0.1 yaw=64
2 charge move=-0.35,0.25
1 move=-0.35,0.25
4 move=0.2,-0.65 yaw=65
4 move=0.05,-0.05
24 move=0,0.05
4 move=0.05,-0.05
24 move=0,0.05
40 move=0,0.05 yaw=64
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
8 move=0.05,0.05 yaw=68
4 move=0,0.05
4 move=0,0.1
4 move=0,0.1 yaw=69
4 move=0.05,0.15
3 move=0.05,0.15 yaw=70
1 move=-0.2,-0.85
1 move=-0.2,-0.85 yaw=71
1 move=-0.15,-0.8
16 move=-0.15,1 yaw=64
4 move=0.65,-0.2 yaw=63
4 move=0.35,-0.05
4 move=0.2,0
4 move=0.1,0 yaw=62
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=61
12 plant move=0.05,-0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 charge plant
4 charge plant yaw=53 pitch=-5
4 charge plant yaw=45 pitch=0
4 charge plant yaw=37
4 charge plant yaw=29
4 charge plant yaw=21
4 charge plant yaw=13
4 charge plant yaw=5
4 charge plant yaw=357
4 charge plant yaw=349
4 charge plant yaw=341
4 charge plant yaw=333
4 charge plant yaw=325
4 charge plant yaw=317
4 charge plant yaw=309
4 charge plant yaw=301
4 charge plant yaw=293
4 charge plant yaw=285
34 charge plant yaw=282
1 plant move=0,0.9
4 move=0,-0.65
4 move=0,-0.2
44 move=0,0.05
4 move=-0.05,-0.05
9 move=0,0.05
71 charge move=0,0.05
4 charge move=0,0.05 yaw=288
4 charge move=-0.05,-0.05
22 charge move=0,0.05
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.3
4 move=0.05,-0.1
50 move=0,0.05
34 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=280
8 charge move=0,0.05 yaw=273
8 charge move=0,0.05 yaw=272
7 charge move=0,0.05 yaw=271
1 charge move=0.25,0.95
1 charge move=0.2,1 yaw=270
1 move=0.2,1
20 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
29 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,-0.05
52 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
10 charge move=0.05,0
2 charge move=0,1
1 move=0,1
20 move=0,-1
8 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.05
28 move=0,0.05
28 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
9 charge move=-0.05,-0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0.05,-0.45
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
16 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.75,0 yaw=278 pitch=-5
4 move=0.05,-0.05 yaw=286 pitch=0
4 move=-0.05,0 yaw=294
4 move=-0.05,0 yaw=302
4 move=-0.05,0.05 yaw=310
4 move=0.05,-0.05 yaw=318
4 move=-0.05,0.05 yaw=326
4 move=0,-0.05 yaw=334
4 move=-0.05,0.05 yaw=342
4 move=0.05,-0.05 yaw=350
4 move=0,0.05 yaw=358
4 move=0,0.05 yaw=6
4 move=0,-0.05 yaw=9
8 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
3 move=0,-0.1
1 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=17
8 charge move=0,0.05 yaw=18
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=19
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.1,0.3
1 move=-0.05,0.3
4 move=-0.2,-0.65
4 move=-0.05,-0.05
16 move=0,0.05
54 move=0,0.05 yaw=20
14 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=28
4 charge move=0,0.05 yaw=36
4 charge move=0,0.05 yaw=44
4 charge move=0.05,0.05 yaw=52
4 charge move=0,0.1 yaw=60
4 charge move=0,0.05 yaw=68
4 charge move=0.05,0.05 yaw=74
4 charge move=0.1,0.1 yaw=75
3 charge move=0.1,0.1 yaw=76
1 charge move=-0.5,0.3
1 charge move=-0.5,0.3 yaw=77
1 move=-0.5,0.3
4 move=0.25,-0.45
4 move=0.1,-0.05
4 move=0.05,0
52 move=0,0.05
4 move=0.05,0
17 move=0,0.05
35 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=85
4 charge move=0,0.05 yaw=93
4 charge move=0.05,-0.05 yaw=101
4 charge move=0.05,0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
4 charge move=0.05,0.05 yaw=119
4 charge move=0.05,0.05 yaw=120
4 charge move=0.05,0.05 yaw=121
4 charge move=0.05,0.05 yaw=122
2 charge move=0.05,0.05 yaw=123
2 charge move=-0.4,0.2
1 move=-0.4,0.25
4 move=0.2,-0.9 yaw=124
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,-0.05
29 move=0,0.05
7 charge move=0,0.05
56 charge move=0,0.05 yaw=123
4 charge move=0,0.05 yaw=121
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
11 charge move=0.05,0
1 charge move=0,0.95
1 charge move=0,0.95 yaw=120
1 move=0,0.95
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
44 move=0,0.05
2 move=0.05,-0.05
2 charge move=0.05,-0.05
72 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
7 charge move=0,-0.1
2 charge move=0,0.95
1 move=0,0.95
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.65
4 move=0,-0.15
4 move=0,-0.05
84 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
8 move=0,0.05 yaw=127
4 move=0.05,-0.05 yaw=128
8 move=0,0.05
3 move=0,0.05 yaw=129
2 move=-0.3,0.9
1 move=-0.25,0.95
4 move=0,-1
4 move=0,-0.3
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
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
2 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
16 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.9,0.45 yaw=121 pitch=-5
4 move=0.55,0.45 yaw=113 pitch=0
4 move=0.5,0.45 yaw=105
4 move=0.45,0.55 yaw=97
4 move=0.35,0.6 yaw=89
4 move=0.3,0.65 yaw=81
4 move=0.2,0.7 yaw=73
4 move=0.05,0.7 yaw=65
37 move=0,0.7 yaw=58
2 move=0,0.4
4 move=0,0.7
4 move=0.1,0.7 yaw=66
4 move=0.2,0.65 yaw=74
4 move=0.3,0.65 yaw=82
4 move=0.35,0.6 yaw=87
4 move=-1,-0.1
4 move=-1,-0.05 yaw=88
4 move=-1,0.05
4 move=-0.8,0.15
4 move=-0.45,0.05
4 move=-0.25,0.05
4 move=-0.1,0
4 move=-0.05,0
12 move=0,0.05
2 move=-0.05,-0.05
2
4 move=-0.05,0.1
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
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
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05

entity mover:0 gate
entity mover:1 west1
entity mover:2 west2
entity mover:3 vault
entity trigger:0 sun_pedestal
entity trigger:1 moon_pedestal
entity trigger:2 star_pedestal
entity trigger:3 vault_plate
entity prop:0 sun
entity prop:1 moon
entity prop:2 crate
entity prop:3 star
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:1
event 180 mover_arrived mover:2
event 205 bounce default
event 241 mover_started mover:1
event 241 mover_started mover:2
event 273 bounce default
event 341 bounce default
event 409 bounce power meter=0.49
event 420 mover_arrived mover:1
event 420 mover_arrived mover:2
event 481 mover_started mover:1
event 481 mover_started mover:2
event 527 bounce power meter=0.49 combo=1
event 645 bounce power meter=0.49 combo=2
event 660 mover_arrived mover:1
event 660 mover_arrived mover:2
event 721 mover_started mover:1
event 721 mover_started mover:2
event 763 bounce power meter=0.79 combo=3
event 880 bounce default
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 948 bounce power meter=1
event 961 mover_started mover:1
event 961 mover_started mover:2
event 1116 bounce power meter=1 combo=1
event 1140 mover_arrived mover:1
event 1140 mover_arrived mover:2
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1246 bounce default
event 1303 checkpoint 0
event 1314 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:2
event 1382 plant
event 1390 grab prop:0
event 1392 bounce default
event 1441 mover_started mover:1
event 1441 mover_started mover:2
event 1459 bounce default
event 1527 bounce default
event 1595 bounce power meter=1
event 1620 mover_arrived mover:1
event 1620 mover_arrived mover:2
event 1681 mover_started mover:1
event 1681 mover_started mover:2
event 1761 bounce power meter=1 combo=1
event 1860 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1921 mover_started mover:1
event 1921 mover_started mover:2
event 1935 bounce power meter=1 combo=2
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2101 bounce power meter=1 combo=3
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2279 bounce power meter=1 combo=3
event 2340 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2453 bounce power meter=1 combo=3
event 2580 mover_arrived mover:1
event 2580 mover_arrived mover:2
event 2623 bounce default
event 2641 mover_started mover:1
event 2641 mover_started mover:2
event 2691 bounce default
event 2759 plant
event 2783 release prop:0
event 2809 trigger_on trigger:0
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:2
event 2881 mover_started mover:1
event 2881 mover_started mover:2
event 2906 bounce power meter=1
event 3060 mover_arrived mover:1
event 3060 mover_arrived mover:2
event 3075 bounce power meter=1 combo=1
event 3121 mover_started mover:1
event 3121 mover_started mover:2
event 3151 checkpoint 1
event 3245 plant
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3361 mover_started mover:1
event 3361 mover_started mover:2
event 3369 bounce power meter=1
event 3538 bounce power meter=1 combo=1
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3696 bounce default
event 3700 post_coyote_bounce power meter=1 released=4 combo=2
event 3780 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3841 mover_started mover:1
event 3841 mover_started mover:2
event 3883 bounce power meter=1 combo=3
event 4020 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4053 bounce default
event 4081 mover_started mover:1
event 4081 mover_started mover:2
event 4121 bounce default
event 4137 checkpoint 2
event 4189 bounce default
event 4257 plant
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4271 grab prop:2
event 4273 bounce default
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4340 bounce default
event 4395 trigger_on trigger:3
event 4396 mover_started mover:3
event 4407 plant
event 4441 release prop:2
event 4461 bounce default
event 4467 mover_arrived mover:3
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4537 bounce default
event 4561 mover_started mover:1
event 4561 mover_started mover:2
event 4605 bounce default
event 4673 bounce default
event 4740 mover_arrived mover:1
event 4740 mover_arrived mover:2
event 4741 bounce default
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4809 plant
event 4817 grab prop:1
event 4819 bounce default
event 4886 bounce default
event 4954 bounce default
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:2
event 5022 bounce default
event 5041 mover_started mover:1
event 5041 mover_started mover:2
event 5090 bounce default
event 5158 bounce default
event 5220 mover_arrived mover:1
event 5220 mover_arrived mover:2
event 5226 bounce default
event 5281 mover_started mover:1
event 5281 mover_started mover:2
event 5294 bounce power meter=1
event 5460 mover_arrived mover:1
event 5460 mover_arrived mover:2
event 5468 bounce power meter=1 combo=1
event 5521 mover_started mover:1
event 5521 mover_started mover:2
event 5642 bounce power meter=1 combo=2
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:2
event 5761 mover_started mover:1
event 5761 mover_started mover:2
event 5816 bounce power meter=1 combo=3
event 5940 mover_arrived mover:1
event 5940 mover_arrived mover:2
event 5990 bounce power meter=1 combo=3
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6160 bounce default
event 6180 mover_arrived mover:1
event 6180 mover_arrived mover:2
event 6228 bounce default
event 6241 mover_started mover:1
event 6241 mover_started mover:2
event 6296 plant
event 6320 release prop:1
event 6346 trigger_on trigger:1
event 6420 mover_arrived mover:1
event 6420 mover_arrived mover:2
event 6443 bounce power meter=1
event 6481 mover_started mover:1
event 6481 mover_started mover:2
event 6612 bounce power meter=1 combo=1
event 6660 mover_arrived mover:1
event 6660 mover_arrived mover:2
event 6695 checkpoint 3
event 6721 mover_started mover:1
event 6721 mover_started mover:2
event 6782 bounce power meter=1 combo=2
event 6900 mover_arrived mover:1
event 6900 mover_arrived mover:2
event 6943 bounce power meter=1 combo=3
event 6961 mover_started mover:1
event 6961 mover_started mover:2
event 7111 bounce power meter=1 combo=3
event 7140 mover_arrived mover:1
event 7140 mover_arrived mover:2
event 7201 mover_started mover:1
event 7201 mover_started mover:2
event 7286 bounce default
event 7341 checkpoint 4
event 7354 bounce default
event 7380 mover_arrived mover:1
event 7380 mover_arrived mover:2
event 7422 plant
event 7430 grab prop:3
event 7432 bounce default
event 7441 mover_started mover:1
event 7441 mover_started mover:2
event 7499 bounce default
event 7567 bounce default
event 7620 mover_arrived mover:1
event 7620 mover_arrived mover:2
event 7635 bounce power meter=1
event 7681 mover_started mover:1
event 7681 mover_started mover:2
event 7817 bounce power meter=1 combo=1
event 7860 mover_arrived mover:1
event 7860 mover_arrived mover:2
event 7921 mover_started mover:1
event 7921 mover_started mover:2
event 8006 bounce power meter=1 combo=2
event 8100 mover_arrived mover:1
event 8100 mover_arrived mover:2
event 8161 mover_started mover:1
event 8161 mover_started mover:2
event 8192 bounce power meter=1 combo=3
event 8340 mover_arrived mover:1
event 8340 mover_arrived mover:2
event 8374 bounce power meter=1 combo=3
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8544 bounce default
event 8580 mover_arrived mover:1
event 8580 mover_arrived mover:2
event 8612 bounce default
event 8641 mover_started mover:1
event 8641 mover_started mover:2
event 8680 bounce default
event 8748 plant
event 8772 release prop:3
event 8792 bounce default
event 8798 trigger_on trigger:2
event 8799 mover_started mover:0
event 8820 mover_arrived mover:1
event 8820 mover_arrived mover:2
event 8859 bounce default
event 8881 mover_started mover:1
event 8881 mover_started mover:2
event 8927 bounce default
event 8978 mover_arrived mover:0
event 8995 bounce default
event 9060 mover_arrived mover:1
event 9060 mover_arrived mover:2
event 9063 bounce default
event 9121 mover_started mover:1
event 9121 mover_started mover:2
event 9131 bounce default
event 9199 bounce default
event 9211 finish
pose rider position 0:0,-6,0 1:0,-6,0 10:0.31,-5.87,0.37 21:0.7,-5.7,0.67 32:1.08,-5.54,0.8 43:1.46,-5.38,0.76 54:1.84,-5.21,0.55
pose rider position 64:2.19,-5.06,0.22 69:2.36,-4.99,0 78:2.66,-4.86,0.37 89:3.04,-4.7,0.67 100:3.42,-4.53,0.8 111:3.8,-4.37,0.76
pose rider position 122:4.18,-4.21,0.55 132:4.53,-4.06,0.22 137:4.7,-3.99,0 146:5,-3.86,0.37 157:5.38,-3.69,0.67 168:5.76,-3.53,0.8
pose rider position 179:6.14,-3.37,0.76 190:6.52,-3.2,0.55 200:6.87,-3.06,0.22 205:7.04,-2.98,0 214:7.34,-2.85,0.37 225:7.72,-2.69,0.67
pose rider position 236:8.1,-2.53,0.8 247:8.48,-2.37,0.76 258:8.86,-2.2,0.55 268:9.2,-2.06,0.22 273:9.37,-1.98,0 282:9.67,-1.85,0.37
pose rider position 293:10.05,-1.69,0.67 304:10.43,-1.53,0.8 315:10.81,-1.37,0.76 326:11.19,-1.21,0.55 336:11.53,-1.06,0.22
pose rider position 341:11.7,-0.99,0 350:12,-0.86,0.37 361:12.38,-0.7,0.67 372:12.75,-0.53,0.8 383:13.13,-0.37,0.76 394:13.5,-0.21,0.55
pose rider position 404:13.84,-0.07,0.22 409:14.02,0,0 419:14.57,0,0.75 429:15.07,-0.01,1.36 439:15.58,-0.01,1.83 450:16.14,-0.01,2.19
pose rider position 461:16.7,-0.01,2.38 472:17.25,-0.01,2.4 483:17.81,-0.01,2.25 493:18.31,-0.01,1.97 503:18.81,-0.01,1.55
pose rider position 513:19.32,0,0.99 523:19.82,0,0.3 527:20.02,0,0 536:20.55,0.09,0.68 545:21.01,0.17,1.25 556:21.57,0.26,1.79
pose rider position 566:22.07,0.34,2.13 576:22.57,0.42,2.34 586:23.07,0.5,2.41 596:23.57,0.59,2.34 607:24.12,0.68,2.1 617:24.62,0.76,1.74
pose rider position 628:25.17,0.85,1.18 639:25.72,0.95,0.45 645:26.01,1,0 655:26.52,0.87,0.75 665:27.02,0.75,1.36 675:27.52,0.63,1.83
pose rider position 686:28.07,0.49,2.19 697:28.62,0.35,2.38 708:29.16,0.21,2.4 719:29.71,0.08,2.25 729:30.21,-0.05,1.97
pose rider position 739:30.71,-0.17,1.55 749:31.21,-0.3,0.99 759:31.71,-0.43,0.3 763:31.91,-0.47,0 772:32.65,-0.43,0.87
pose rider position 781:33.26,-0.4,1.63 790:33.74,-0.37,2.28 801:34.27,-0.34,2.92 809:34.65,-0.31,3.28 815:34.93,-0.29,3.28
pose rider position 825:35.41,-0.26,3.14 834:35.84,-0.23,2.9 845:36.36,-0.2,2.45 856:36.89,-0.17,1.83 866:37.36,-0.14,1.12
pose rider position 876:37.84,-0.11,0.27 879:37.98,-0.1,-0.01 880:38.02,-0.09,-0.01 890:38.24,-0.08,0.39 900:38.46,-0.07,0.65
pose rider position 910:38.68,-0.06,0.78 920:38.9,-0.04,0.76 930:39.12,-0.03,0.61 940:39.34,-0.01,0.32 948:39.51,0,0 958:40.02,0.22,1.11
pose rider position 968:40.53,0.43,2.08 978:41.03,0.64,2.91 987:41.49,0.83,3.54 997:41.99,1.03,4.11 1007:42.49,1.24,4.54
pose rider position 1018:43.05,1.47,4.85 1028:43.55,1.68,4.99 1039:44.11,1.91,4.98 1050:44.66,2.14,4.8 1060:45.17,2.35,4.49
pose rider position 1070:45.67,2.56,4.04 1080:46.17,2.76,3.46 1090:46.67,2.97,2.73 1100:47.18,3.17,1.87 1110:47.68,3.38,0.87
pose rider position 1116:47.98,3.49,0.22 1126:48.69,2.98,1.11 1136:49.35,2.54,1.86 1147:50.06,2.08,2.53 1158:50.78,1.62,3.02
pose rider position 1168:51.44,1.2,3.33 1178:52.09,0.78,3.49 1188:52.75,0.37,3.52 1198:53.4,-0.05,3.41 1209:54.12,-0.51,3.13
pose rider position 1220:54.84,-0.96,2.68 1231:55.56,-1.41,2.06 1242:56.28,-1.87,1.27 1245:56.47,-1.99,1.03 1246:56.54,-2.03,1
pose rider position 1255:56.83,-2.16,1.37 1266:57.19,-2.32,1.67 1277:57.55,-2.48,1.8 1288:57.92,-2.64,1.76 1299:58.28,-2.8,1.55
pose rider position 1309:58.61,-2.95,1.22 1314:58.77,-3.02,1 1323:59.07,-3.15,1.37 1334:59.43,-3.31,1.67 1345:59.8,-3.47,1.8
pose rider position 1356:60.16,-3.63,1.76 1367:60.52,-3.78,1.55 1377:60.85,-3.93,1.22 1382:61.01,-4,1 1391:61.01,-4,1 1400:60.79,-4.22,1.37
pose rider position 1411:60.52,-4.49,1.67 1422:60.24,-4.77,1.8 1433:59.97,-5.04,1.76 1444:59.7,-5.32,1.55 1454:59.45,-5.56,1.22
pose rider position 1459:59.33,-5.68,1 1468:59.11,-5.9,1.37 1479:58.84,-6.18,1.67 1490:58.56,-6.45,1.8 1501:58.29,-6.72,1.76
pose rider position 1512:58.02,-7,1.55 1522:57.77,-7.25,1.22 1527:57.65,-7.37,1 1536:57.43,-7.58,1.37 1547:57.16,-7.85,1.67
pose rider position 1558:56.89,-8.12,1.8 1569:56.62,-8.38,1.76 1580:56.35,-8.65,1.55 1590:56.11,-8.88,1.22 1595:55.99,-9.01,1
pose rider position 1605:55.44,-9.19,2.11 1615:54.89,-9.37,3.08 1625:54.34,-9.55,3.91 1634:53.85,-9.72,4.54 1644:53.3,-9.9,5.11
pose rider position 1654:52.76,-10.08,5.54 1665:52.16,-10.28,5.85 1675:51.62,-10.46,5.99 1686:51.02,-10.66,5.98 1697:50.42,-10.85,5.8
pose rider position 1707:49.88,-11.03,5.49 1717:49.33,-11.21,5.04 1727:48.79,-11.4,4.46 1737:48.25,-11.58,3.73 1747:47.71,-11.76,2.87
pose rider position 1757:47.18,-11.94,1.87 1760:47.02,-11.99,1.54 1761:46.97,-12.01,1.5 1771:46.44,-12.13,2.61 1781:45.93,-12.25,3.58
pose rider position 1791:45.41,-12.37,4.41 1800:44.95,-12.47,5.04 1810:44.43,-12.59,5.61 1820:43.91,-12.71,6.04 1831:43.35,-12.83,6.35
pose rider position 1841:42.83,-12.95,6.49 1852:42.26,-13.08,6.48 1863:41.7,-13.2,6.3 1873:41.19,-13.32,5.99 1883:40.67,-13.43,5.54
pose rider position 1893:40.16,-13.54,4.96 1903:39.65,-13.66,4.23 1913:39.13,-13.77,3.37 1923:38.62,-13.88,2.37 1935:38,-14,1
pose rider position 1945:37.45,-13.87,2.11 1955:36.91,-13.74,3.08 1965:36.36,-13.62,3.91 1974:35.87,-13.51,4.54 1984:35.33,-13.38,5.11
pose rider position 1994:34.78,-13.26,5.54 2005:34.18,-13.13,5.85 2015:33.64,-13.01,5.99 2026:33.04,-12.87,5.98 2037:32.44,-12.74,5.8
pose rider position 2047:31.9,-12.62,5.49 2057:31.36,-12.5,5.04 2067:30.81,-12.38,4.46 2077:30.27,-12.26,3.73 2087:29.73,-12.15,2.87
pose rider position 2097:29.19,-12.03,1.87 2100:29.02,-12,1.54 2101:28.97,-11.99,1.5 2110:28.18,-11.99,2.51 2120:27.46,-11.99,3.49
pose rider position 2130:26.91,-11.99,4.34 2140:26.5,-11.99,5.04 2150:26.1,-11.99,5.61 2160:25.7,-11.99,6.04 2171:25.26,-11.99,6.35
pose rider position 2181:24.86,-11.99,6.49 2192:24.42,-11.99,6.48 2203:23.99,-11.99,6.3 2213:23.59,-11.99,5.99 2223:23.19,-11.99,5.54
pose rider position 2233:22.8,-11.99,4.96 2243:22.4,-11.99,4.23 2253:22.01,-11.99,3.37 2263:21.61,-11.99,2.37 2274:21.18,-11.99,1.11
pose rider position 2279:20.99,-12,0.5 2289:20.49,-11.77,1.61 2299:20,-11.54,2.58 2309:19.51,-11.32,3.41 2318:19.07,-11.11,4.04
pose rider position 2328:18.58,-10.88,4.61 2338:18.09,-10.66,5.04 2349:17.55,-10.41,5.35 2359:17.06,-10.18,5.49 2370:16.52,-9.93,5.48
pose rider position 2381:15.99,-9.67,5.3 2391:15.5,-9.44,4.99 2401:15.01,-9.21,4.54 2411:14.52,-8.98,3.96 2421:14.04,-8.75,3.23
pose rider position 2431:13.55,-8.52,2.37 2441:13.07,-8.28,1.37 2453:12.49,-8,0 2463:12.16,-7.45,1.11 2473:11.84,-6.92,2.08
pose rider position 2483:11.52,-6.39,2.91 2492:11.23,-5.91,3.54 2502:10.91,-5.38,4.11 2512:10.59,-4.84,4.54 2523:10.24,-4.26,4.85
pose rider position 2533:9.91,-3.73,4.99 2544:9.56,-3.15,4.98 2555:9.21,-2.57,4.8 2565:8.88,-2.04,4.49 2575:8.56,-1.51,4.04
pose rider position 2585:8.24,-0.99,3.46 2595:7.91,-0.46,2.73 2605:7.59,0.07,1.87 2615:7.26,0.59,0.87 2622:7.03,0.96,0.08
pose rider position 2623:7,1.01,0 2632:6.83,1.34,0.37 2643:6.62,1.75,0.67 2654:6.43,2.16,0.8 2665:6.29,2.57,0.76 2676:6.17,2.97,0.55
pose rider position 2686:6.06,3.35,0.22 2691:6.01,3.53,0 2700:5.92,3.87,0.37 2711:5.81,4.28,0.67 2722:5.69,4.7,0.8 2733:5.58,5.11,0.76
pose rider position 2744:5.47,5.52,0.55 2754:5.37,5.9,0.22 2759:5.31,6.09,0 2905:5.31,6.09,0 2915:4.81,5.69,1.11 2925:4.32,5.3,2.08
pose rider position 2935:3.83,4.91,2.91 2944:3.39,4.56,3.54 2954:2.9,4.18,4.11 2964:2.41,3.79,4.54 2975:1.87,3.36,4.85 2985:1.38,2.97,4.99
pose rider position 2996:0.84,2.55,4.98 3007:0.3,2.12,4.8 3017:-0.19,1.73,4.49 3027:-0.68,1.35,4.04 3037:-1.17,0.96,3.46
pose rider position 3047:-1.66,0.57,2.73 3057:-2.14,0.18,1.87 3067:-2.63,-0.2,0.87 3074:-2.97,-0.47,0.08 3075:-3.02,-0.51,0
pose rider position 3085:-3.75,-0.46,1.11 3095:-4.42,-0.43,2.08 3105:-5.1,-0.4,2.91 3114:-5.7,-0.37,3.54 3124:-6.38,-0.34,4.11
pose rider position 3134:-7.05,-0.31,4.54 3145:-7.8,-0.28,4.85 3155:-8.47,-0.25,4.99 3166:-9.21,-0.22,4.98 3177:-9.95,-0.18,4.8
pose rider position 3187:-10.63,-0.15,4.49 3197:-11.3,-0.13,4.04 3207:-11.97,-0.1,3.46 3217:-12.64,-0.07,2.73 3227:-13.32,-0.04,1.87
pose rider position 3237:-13.99,-0.02,0.87 3244:-14.45,0,0.08 3245:-14.52,0,0 3368:-14.52,0,0 3378:-15.01,0.16,1.11 3388:-15.48,0.3,2.08
pose rider position 3398:-15.95,0.45,2.91 3407:-16.37,0.58,3.54 3417:-16.83,0.73,4.11 3427:-17.3,0.87,4.54 3438:-17.82,1.03,4.85
pose rider position 3448:-18.29,1.18,4.99 3459:-18.8,1.34,4.98 3470:-19.32,1.49,4.8 3480:-19.79,1.64,4.49 3490:-20.25,1.78,4.04
pose rider position 3500:-20.72,1.92,3.46 3510:-21.19,2.06,2.73 3520:-21.66,2.2,1.87 3530:-22.13,2.34,0.87 3537:-22.46,2.43,0.08
pose rider position 3538:-22.51,2.43,0 3548:-23.07,2.25,1.11 3558:-23.58,2.1,2.08 3568:-24.08,1.95,2.91 3577:-24.54,1.81,3.54
pose rider position 3587:-25.04,1.67,4.11 3597:-25.54,1.52,4.54 3608:-26.1,1.35,4.85 3618:-26.6,1.2,4.99 3629:-27.15,1.04,4.98
pose rider position 3640:-27.71,0.87,4.8 3650:-28.21,0.72,4.49 3660:-28.71,0.57,4.04 3670:-29.21,0.41,3.46 3680:-29.71,0.26,2.73
pose rider position 3690:-30.21,0.1,1.87 3695:-30.45,0.02,1.39 3696:-30.5,0.01,1.34 3699:-30.62,-0.03,1.53 3708:-31.37,-0.04,2.64
pose rider position 3717:-31.98,-0.04,3.64 3726:-32.46,-0.04,4.52 3735:-32.83,-0.04,5.3 3746:-33.26,-0.04,6.09 3756:-33.65,-0.04,6.66
pose rider position 3766:-34.04,-0.04,7.1 3777:-34.47,-0.03,7.42 3787:-34.85,-0.03,7.56 3797:-35.24,-0.03,7.57 3807:-35.63,-0.03,7.44
pose rider position 3818:-36.05,-0.03,7.13 3828:-36.44,-0.02,6.7 3838:-36.82,-0.02,6.14 3849:-37.25,-0.01,5.36 3860:-37.67,-0.01,4.41
pose rider position 3870:-38.05,-0.01,3.4 3880:-38.42,0,2.25 3882:-38.5,0,2.01 3883:-38.54,0,2 3893:-39.07,0,3.11 3903:-39.6,0,4.08
pose rider position 3913:-40.13,0,4.91 3922:-40.61,0,5.54 3932:-41.14,0.01,6.11 3942:-41.67,0.01,6.54 3953:-42.26,0.01,6.85
pose rider position 3963:-42.79,0.01,6.99 3974:-43.37,0.01,6.98 3985:-43.95,0.01,6.8 3995:-44.47,0.01,6.49 4005:-45,0.01,6.04
pose rider position 4015:-45.53,0.01,5.46 4025:-46.05,0.01,4.73 4035:-46.57,0.01,3.87 4045:-47.1,0.01,2.87 4052:-47.46,0.01,2.08
pose rider position 4053:-47.51,0.01,2 4062:-47.68,0.24,2.37 4073:-47.9,0.51,2.67 4084:-48.11,0.78,2.8 4095:-48.33,1.06,2.76
pose rider position 4106:-48.55,1.33,2.55 4116:-48.74,1.58,2.22 4121:-48.84,1.7,2 4130:-49.01,1.91,2.37 4141:-49.23,2.18,2.67
pose rider position 4152:-49.45,2.45,2.8 4163:-49.67,2.72,2.76 4174:-49.88,2.99,2.55 4184:-50.08,3.24,2.22 4189:-50.18,3.36,2
pose rider position 4198:-50.35,3.58,2.37 4209:-50.57,3.84,2.67 4220:-50.79,4.11,2.8 4231:-51,4.38,2.76 4242:-51.22,4.64,2.55
pose rider position 4252:-51.41,4.88,2.22 4257:-51.5,5,2 4272:-51.5,5,2 4281:-51.73,4.7,2.37 4292:-52,4.34,2.67 4303:-52.28,3.97,2.8
pose rider position 4312:-52.49,3.71,2.78 4323:-52.73,3.53,2.6 4334:-52.98,3.44,2.26 4340:-53.11,3.4,2 4349:-53.32,3.35,2.37
pose rider position 4360:-53.59,3.28,2.67 4371:-53.85,3.22,2.8 4382:-54.11,3.15,2.76 4393:-54.37,3.09,2.55 4403:-54.61,3.03,2.22
pose rider position 4407:-54.69,3.01,2.06 4460:-54.69,3.01,2.06 4470:-54.89,2.64,2.51 4480:-55.12,2.29,2.82 4490:-55.35,1.95,3
pose rider position 4501:-55.61,1.57,3.03 4512:-55.86,1.19,2.89 4522:-56.1,0.84,2.62 4532:-56.33,0.5,2.21 4536:-56.42,0.36,2.01
pose rider position 4537:-56.45,0.34,2 4546:-56.71,0.3,2.37 4557:-57.05,0.25,2.67 4568:-57.38,0.2,2.8 4579:-57.71,0.14,2.76
pose rider position 4590:-58.05,0.09,2.55 4600:-58.35,0.03,2.22 4605:-58.5,0.01,2 4614:-58.76,-0.03,2.37 4625:-59.09,-0.09,2.67
pose rider position 4636:-59.42,-0.14,2.8 4647:-59.74,-0.2,2.76 4658:-60.07,-0.25,2.55 4668:-60.37,-0.3,2.22 4673:-60.51,-0.33,2
pose rider position 4682:-60.78,-0.37,2.37 4693:-61.1,-0.43,2.67 4704:-61.43,-0.48,2.8 4715:-61.76,-0.54,2.76 4726:-62.08,-0.59,2.55
pose rider position 4736:-62.38,-0.64,2.22 4741:-62.52,-0.67,2 4750:-62.78,-0.71,2.37 4761:-63.11,-0.76,2.67 4772:-63.43,-0.82,2.8
pose rider position 4783:-63.75,-0.87,2.76 4794:-64.07,-0.92,2.55 4804:-64.36,-0.97,2.22 4809:-64.5,-1,2 4818:-64.5,-1,2
pose rider position 4827:-64.13,-1.04,2.37 4838:-63.67,-1.08,2.67 4849:-63.21,-1.12,2.8 4860:-62.76,-1.16,2.76 4871:-62.3,-1.2,2.55
pose rider position 4881:-61.88,-1.24,2.22 4886:-61.68,-1.26,2 4895:-61.3,-1.29,2.37 4906:-60.85,-1.33,2.67 4917:-60.39,-1.37,2.8
pose rider position 4928:-59.95,-1.44,2.76 4939:-59.55,-1.6,2.55 4949:-59.2,-1.8,2.22 4954:-59.03,-1.9,2 4963:-58.73,-2.08,2.37
pose rider position 4974:-58.36,-2.31,2.67 4985:-57.98,-2.54,2.8 4996:-57.61,-2.77,2.76 5007:-57.23,-3,2.55 5017:-56.89,-3.21,2.22
pose rider position 5022:-56.72,-3.32,2 5031:-56.41,-3.5,2.37 5042:-56.04,-3.74,2.67 5053:-55.66,-3.97,2.8 5064:-55.29,-4.2,2.76
pose rider position 5075:-54.91,-4.43,2.55 5085:-54.57,-4.64,2.22 5090:-54.4,-4.74,2 5099:-54.1,-4.93,2.37 5110:-53.72,-5.16,2.67
pose rider position 5121:-53.34,-5.39,2.8 5132:-52.97,-5.62,2.76 5143:-52.59,-5.85,2.55 5153:-52.25,-6.06,2.22 5158:-52.08,-6.17,2
pose rider position 5167:-51.78,-6.35,2.37 5178:-51.41,-6.59,2.67 5189:-51.03,-6.82,2.8 5200:-50.66,-7.05,2.76 5211:-50.28,-7.28,2.55
pose rider position 5221:-49.94,-7.49,2.22 5226:-49.78,-7.59,2 5235:-49.48,-7.77,2.37 5246:-49.11,-8,2.67 5257:-48.73,-8.23,2.8
pose rider position 5268:-48.36,-8.46,2.76 5279:-47.99,-8.69,2.55 5289:-47.66,-8.9,2.22 5294:-47.49,-9,2 5303:-46.93,-9.19,3.01
pose rider position 5314:-46.36,-9.38,4.08 5324:-45.84,-9.56,4.91 5333:-45.38,-9.71,5.54 5343:-44.87,-9.88,6.11 5353:-44.36,-10.05,6.54
pose rider position 5364:-43.79,-10.24,6.85 5374:-43.28,-10.41,6.99 5385:-42.72,-10.6,6.98 5396:-42.16,-10.79,6.8 5406:-41.64,-10.96,6.49
pose rider position 5416:-41.13,-11.13,6.04 5426:-40.62,-11.3,5.46 5436:-40.11,-11.47,4.73 5446:-39.6,-11.63,3.87 5456:-39.1,-11.8,2.87
pose rider position 5468:-38.49,-12,1.5 5478:-37.97,-12.12,2.61 5488:-37.45,-12.24,3.58 5498:-36.94,-12.36,4.41 5507:-36.47,-12.47,5.04
pose rider position 5517:-35.95,-12.58,5.61 5527:-35.44,-12.7,6.04 5538:-34.87,-12.83,6.35 5548:-34.35,-12.95,6.49 5559:-33.78,-13.07,6.48
pose rider position 5570:-33.22,-13.2,6.3 5580:-32.7,-13.32,5.99 5590:-32.18,-13.43,5.54 5600:-31.66,-13.54,4.96 5610:-31.15,-13.66,4.23
pose rider position 5620:-30.63,-13.77,3.37 5630:-30.11,-13.88,2.37 5642:-29.49,-14,1 5652:-28.99,-13.88,2.11 5662:-28.5,-13.76,3.08
pose rider position 5672:-28.01,-13.64,3.91 5681:-27.57,-13.54,4.54 5691:-27.08,-13.42,5.11 5701:-26.59,-13.3,5.54 5712:-26.06,-13.17,5.85
pose rider position 5722:-25.57,-13.06,5.99 5733:-25.04,-12.93,5.98 5744:-24.5,-12.81,5.8 5754:-24.01,-12.69,5.49 5764:-23.53,-12.58,5.04
pose rider position 5774:-23.04,-12.46,4.46 5784:-22.55,-12.35,3.73 5794:-22.07,-12.23,2.87 5804:-21.58,-12.12,1.87 5816:-21,-12,0.5
pose rider position 5826:-20.5,-11.77,1.61 5836:-20.01,-11.54,2.58 5846:-19.52,-11.31,3.41 5855:-19.07,-11.11,4.04 5865:-18.58,-10.88,4.61
pose rider position 5875:-18.09,-10.65,5.04 5886:-17.55,-10.4,5.35 5896:-17.06,-10.17,5.49 5907:-16.53,-9.92,5.48 5918:-15.99,-9.67,5.3
pose rider position 5928:-15.51,-9.44,4.99 5938:-15.02,-9.21,4.54 5948:-14.53,-8.98,3.96 5958:-14.05,-8.75,3.23 5968:-13.56,-8.52,2.37
pose rider position 5978:-13.08,-8.29,1.37 5990:-12.5,-8,0 6000:-12.24,-7.43,1.11 6010:-11.97,-6.86,2.08 6020:-11.71,-6.3,2.91
pose rider position 6029:-11.47,-5.8,3.54 6039:-11.21,-5.24,4.11 6049:-10.95,-4.68,4.54 6060:-10.66,-4.07,4.85 6070:-10.4,-3.51,4.99
pose rider position 6081:-10.11,-2.89,4.98 6092:-9.82,-2.28,4.8 6102:-9.55,-1.72,4.49 6112:-9.29,-1.16,4.04 6122:-9.02,-0.61,3.46
pose rider position 6132:-8.76,-0.05,2.73 6142:-8.49,0.51,1.87 6152:-8.22,1.06,0.87 6159:-8.03,1.44,0.08 6160:-8,1.49,0
pose rider position 6169:-7.91,1.75,0.37 6180:-7.77,2.16,0.67 6191:-7.58,2.55,0.8 6202:-7.39,2.94,0.76 6213:-7.19,3.33,0.55
pose rider position 6223:-7.01,3.69,0.22 6228:-6.92,3.86,0 6237:-6.76,4.17,0.37 6248:-6.57,4.55,0.67 6259:-6.37,4.94,0.8
pose rider position 6270:-6.17,5.33,0.76 6281:-5.98,5.71,0.55 6291:-5.8,6.06,0.22 6296:-5.71,6.23,0 6442:-5.71,6.23,0 6452:-5.57,5.6,1.11
pose rider position 6462:-5.45,5,2.08 6472:-5.32,4.39,2.91 6481:-5.2,3.85,3.54 6491:-5.07,3.24,4.11 6501:-4.94,2.64,4.54
pose rider position 6512:-4.8,1.98,4.85 6522:-4.67,1.38,4.99 6533:-4.53,0.72,4.98 6544:-4.39,0.06,4.8 6554:-4.26,-0.55,4.49
pose rider position 6564:-4.13,-1.15,4.04 6574:-4,-1.75,3.46 6584:-3.87,-2.35,2.73 6594:-3.74,-2.95,1.87 6604:-3.6,-3.54,0.87
pose rider position 6611:-3.51,-3.96,0.08 6612:-3.5,-4.02,0 6622:-3.26,-4.7,1.11 6632:-3.05,-5.32,2.08 6642:-2.85,-5.93,2.91
pose rider position 6651:-2.66,-6.49,3.54 6661:-2.46,-7.1,4.11 6671:-2.25,-7.72,4.54 6682:-2.03,-8.39,4.85 6692:-1.82,-9.01,4.99
pose rider position 6703:-1.59,-9.69,4.98 6714:-1.37,-10.36,4.8 6724:-1.16,-10.97,4.49 6734:-0.96,-11.59,4.04 6744:-0.75,-12.2,3.46
pose rider position 6754:-0.55,-12.81,2.73 6764:-0.35,-13.42,1.87 6774:-0.15,-14.03,0.87 6781:-0.01,-14.46,0.08 6782:0.01,-14.52,0
pose rider position 6792:0.01,-15.31,1.11 6801:0.01,-15.88,1.99 6811:0.01,-16.4,2.84 6821:0.01,-16.9,3.54 6831:0.01,-17.4,4.11
pose rider position 6841:0.01,-17.91,4.54 6852:0.02,-18.46,4.85 6862:0.02,-18.97,4.99 6873:0.02,-19.52,4.98 6884:0.02,-20.07,4.8
pose rider position 6894:0.01,-20.57,4.49 6904:0.01,-21.07,4.04 6914:0.01,-21.57,3.46 6924:0.01,-22.07,2.73 6934:0.01,-22.56,1.87
pose rider position 6943:0,-23.01,1 6953:0,-23.88,2.11 6963:-0.01,-24.58,3.08 6973:-0.01,-25.11,3.91 6982:-0.01,-25.53,4.54
pose rider position 6992:-0.01,-26,5.11 7002:-0.01,-26.46,5.54 7013:-0.01,-26.98,5.85 7023:-0.01,-27.44,5.99 7034:-0.01,-27.95,5.98
pose rider position 7045:-0.01,-28.46,5.8 7055:-0.01,-28.92,5.49 7065:-0.01,-29.39,5.04 7075:-0.01,-29.85,4.46 7085:-0.01,-30.31,3.73
pose rider position 7095:-0.01,-30.77,2.87 7105:0,-31.22,1.87 7110:0,-31.45,1.32 7111:0,-31.49,1.25 7121:0,-31.87,2.76 7132:0,-32.28,4.25
pose rider position 7142:0,-32.66,5.46 7153:0,-33.07,6.63 7163:0,-33.45,7.55 7174:0,-33.86,8.4 7185:0,-34.27,9.08 7195:0,-34.64,9.55
pose rider position 7205:0,-35.02,9.89 7216:0,-35.43,10.1 7227:0,-35.84,10.14 7238:0,-36.24,10.01 7248:0,-36.61,9.75 7259:0,-37.02,9.3
pose rider position 7269:0,-37.39,8.75 7280:0,-37.79,7.98 7286:0,-38.02,7.5 7295:0,-38.3,7.87 7306:0,-38.63,8.17 7317:0,-38.95,8.3
pose rider position 7328:0,-39.28,8.26 7339:0,-39.6,8.05 7349:0,-39.89,7.72 7354:0,-40.04,7.5 7363:0,-40.3,7.87 7374:0,-40.62,8.17
pose rider position 7385:0,-40.94,8.3 7396:0,-41.26,8.26 7407:0,-41.58,8.05 7417:0,-41.87,7.72 7422:0,-42.01,7.5 7431:0,-42.01,7.5
pose rider position 7440:0.29,-41.97,7.87 7451:0.65,-41.91,8.17 7462:1,-41.86,8.3 7473:1.35,-41.8,8.26 7484:1.71,-41.75,8.05
pose rider position 7494:2.03,-41.7,7.72 7499:2.19,-41.68,7.5 7508:2.47,-41.63,7.87 7519:2.83,-41.58,8.17 7530:3.19,-41.52,8.3
pose rider position 7541:3.54,-41.47,8.26 7552:3.89,-41.41,8.05 7562:4.22,-41.37,7.72 7567:4.37,-41.34,7.5 7576:4.65,-41.3,7.87
pose rider position 7587:5,-41.24,8.17 7598:5.35,-41.19,8.3 7609:5.7,-41.13,8.26 7620:6.04,-41.07,8.05 7630:6.35,-41.02,7.72
pose rider position 7635:6.51,-41,7.5 7645:6.99,-40.83,8.61 7655:7.46,-40.67,9.58 7665:7.93,-40.51,10.41 7674:8.35,-40.36,11.04
pose rider position 7684:8.82,-40.2,11.61 7694:9.29,-40.03,12.04 7705:9.8,-39.86,12.35 7715:10.27,-39.69,12.49 7726:10.79,-39.51,12.48
pose rider position 7737:11.3,-39.33,12.3 7747:11.76,-39.17,11.99 7757:12.23,-39,11.54 7767:12.69,-38.84,10.96 7777:13.16,-38.68,10.23
pose rider position 7787:13.62,-38.51,9.37 7797:14.09,-38.34,8.37 7808:14.59,-38.15,7.11 7816:14.96,-38.01,6.08 7817:15,-38,6
pose rider position 7827:15.1,-37.51,7.11 7837:15.21,-37.03,8.08 7847:15.31,-36.56,8.91 7856:15.4,-36.13,9.54 7866:15.5,-35.65,10.11
pose rider position 7876:15.6,-35.17,10.54 7887:15.72,-34.65,10.85 7897:15.82,-34.17,10.99 7908:15.94,-33.65,10.98 7919:16.05,-33.12,10.8
pose rider position 7929:16.16,-32.64,10.49 7939:16.26,-32.17,10.04 7949:16.37,-31.69,9.46 7959:16.48,-31.22,8.73 7969:16.59,-30.74,7.87
pose rider position 7979:16.7,-30.27,6.87 7990:16.82,-29.74,5.61 8001:16.94,-29.22,4.18 8005:16.98,-29.03,3.61 8006:16.99,-28.99,3.5
pose rider position 8016:16.71,-28.58,4.61 8026:16.44,-28.17,5.58 8036:16.17,-27.77,6.41 8045:15.92,-27.4,7.04 8055:15.65,-27,7.61
pose rider position 8065:15.38,-26.59,8.04 8076:15.08,-26.15,8.35 8086:14.81,-25.75,8.49 8097:14.52,-25.31,8.48 8108:14.22,-24.86,8.3
pose rider position 8118:13.95,-24.46,7.99 8128:13.68,-24.06,7.54 8138:13.41,-23.65,6.96 8148:13.14,-23.25,6.23 8158:12.88,-22.85,5.37
pose rider position 8168:12.61,-22.44,4.37 8179:12.32,-22,3.11 8190:12.03,-21.55,1.68 8191:12.01,-21.51,1.54 8192:11.98,-21.47,1.5
pose rider position 8202:11.54,-20.73,2.61 8211:11.21,-20.18,3.49 8221:10.92,-19.7,4.34 8231:10.66,-19.25,5.04 8241:10.4,-18.81,5.61
pose rider position 8251:10.14,-18.37,6.04 8262:9.86,-17.89,6.35 8272:9.6,-17.45,6.49 8283:9.32,-16.96,6.48 8294:9.03,-16.48,6.3
pose rider position 8304:8.78,-16.04,5.99 8314:8.52,-15.6,5.54 8324:8.26,-15.16,4.96 8334:8.01,-14.73,4.23 8344:7.75,-14.29,3.37
pose rider position 8354:7.5,-13.85,2.37 8365:7.22,-13.37,1.11 8373:7.01,-13.03,0.08 8374:6.99,-12.98,0 8384:6.56,-12.23,1.11
pose rider position 8394:6.19,-11.6,2.08 8404:5.84,-10.99,2.91 8413:5.53,-10.44,3.54 8423:5.18,-9.84,4.11 8433:4.83,-9.23,4.54
pose rider position 8444:4.45,-8.56,4.85 8454:4.1,-7.95,4.99 8465:3.72,-7.28,4.98 8476:3.33,-6.61,4.8 8486:2.99,-6,4.49
pose rider position 8496:2.64,-5.39,4.04 8506:2.29,-4.79,3.46 8516:1.95,-4.18,2.73 8526:1.6,-3.57,1.87 8536:1.26,-2.97,0.87
pose rider position 8543:1.02,-2.54,0.08 8544:0.98,-2.48,0 8553:0.81,-2.27,0.37 8564:0.61,-2.03,0.67 8575:0.42,-1.8,0.8
pose rider position 8586:0.23,-1.56,0.76 8597:0.03,-1.33,0.55 8607:-0.14,-1.11,0.22 8612:-0.23,-1.01,0 8621:-0.39,-0.82,0.37
pose rider position 8632:-0.58,-0.58,0.67 8643:-0.77,-0.35,0.8 8654:-0.97,-0.11,0.76 8665:-1.16,0.12,0.55 8675:-1.33,0.33,0.22
pose rider position 8680:-1.42,0.44,0 8689:-1.57,0.63,0.37 8700:-1.76,0.86,0.67 8711:-1.95,1.1,0.8 8722:-2.14,1.33,0.76
pose rider position 8733:-2.33,1.56,0.55 8743:-2.5,1.77,0.22 8748:-2.58,1.88,0 8791:-2.58,1.88,0 8800:-2.38,2.19,0.37 8811:-2.14,2.58,0.67
pose rider position 8822:-1.9,2.97,0.8 8833:-1.65,3.36,0.76 8844:-1.41,3.75,0.55 8854:-1.19,4.1,0.22 8859:-1.08,4.28,0 8868:-0.88,4.6,0.37
pose rider position 8879:-0.64,4.99,0.67 8890:-0.47,5.35,0.8 8901:-0.42,5.72,0.76 8912:-0.4,6.09,0.55 8922:-0.38,6.44,0.22
pose rider position 8927:-0.37,6.6,0 8936:-0.36,6.91,0.37 8947:-0.35,7.28,0.67 8958:-0.34,7.65,0.8 8969:-0.33,8.02,0.76
pose rider position 8980:-0.32,8.4,0.55 8990:-0.31,8.73,0.22 8995:-0.3,8.9,0 9004:-0.29,9.2,0.37 9015:-0.28,9.57,0.67 9026:-0.27,9.95,0.8
pose rider position 9037:-0.26,10.32,0.76 9048:-0.25,10.69,0.55 9058:-0.24,11.03,0.22 9063:-0.23,11.19,0 9072:-0.22,11.49,0.37
pose rider position 9083:-0.21,11.86,0.67 9094:-0.2,12.24,0.8 9105:-0.19,12.61,0.76 9116:-0.17,12.98,0.55 9126:-0.16,13.31,0.22
pose rider position 9131:-0.16,13.48,0 9140:-0.15,13.78,0.37 9151:-0.14,14.15,0.67 9162:-0.12,14.52,0.8 9173:-0.11,14.89,0.76
pose rider position 9184:-0.1,15.26,0.55 9194:-0.09,15.59,0.22 9199:-0.09,15.76,0 9208:-0.08,16.05,0.37 9211:-0.07,16.15,0.47
pose rider meter 0:0 363:0.02 408:0.49 409:0 481:0.02 526:0.49 527:0 599:0.02 644:0.49 645:0 688:0.02 762:0.79 763:0
pose rider meter 810:0.02 905:1 947:1 948:0 1014:0.02 1109:1 1115:1 1116:0 1492:0.02 1587:1 1594:1 1595:0 1658:0.02 1753:1
pose rider meter 1760:1 1761:0 1833:0.02 1928:1 1934:1 1935:0 1998:0.02 2093:1 2100:1 2101:0 2177:0.02 2272:1 2278:1
pose rider meter 2279:0 2351:0.02 2446:1 2452:1 2453:0 2804:0.02 2899:1 2905:1 2906:0 2973:0.02 3068:1 3074:1 3075:0
pose rider meter 3266:0.02 3361:1 3368:1 3369:0 3436:0.02 3531:1 3537:1 3538:0 3594:0.02 3689:1 3699:1 3700:0 3780:0.02
pose rider meter 3875:1 3882:1 3883:0 5192:0.02 5287:1 5293:1 5294:0 5366:0.02 5461:1 5467:1 5468:0 5540:0.02 5635:1
pose rider meter 5641:1 5642:0 5714:0.02 5809:1 5815:1 5816:0 5888:0.02 5983:1 5989:1 5990:0 6341:0.02 6436:1 6442:1
pose rider meter 6443:0 6510:0.02 6605:1 6611:1 6612:0 6680:0.02 6775:1 6781:1 6782:0 6841:0.02 6936:1 6942:1 6943:0
pose rider meter 7009:0.02 7104:1 7110:1 7111:0 7532:0.02 7627:1 7634:1 7635:0 7715:0.02 7810:1 7816:1 7817:0 7904:0.02
pose rider meter 7999:1 8005:1 8006:0 8089:0.02 8184:1 8191:1 8192:0 8272:0.02 8367:1 8373:1 8374:0
pose rider standing 0:0 1381:0 1382:1 1391:1 1392:0 2758:0 2759:1 2905:1 2906:0 3244:0 3245:1 3368:1 3369:0 4256:0 4257:1
pose rider standing 4272:1 4273:0 4406:0 4407:1 4460:1 4461:0 4808:0 4809:1 4818:1 4819:0 6295:0 6296:1 6442:1 6443:0 7421:0
pose rider standing 7422:1 7431:1 7432:0 8747:0 8748:1 8791:1 8792:0
pose mover:0 offset 0:0,0,0 8798:0,0,0 8978:0,0,-4.56
pose mover:1 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:1 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:1 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:1 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:1 offset 4980:0,5,0 5040:0,5,0 5220:0,0,0 5280:0,0,0 5460:0,5,0 5520:0,5,0 5700:0,0,0 5760:0,0,0 5940:0,5,0 6000:0,5,0
pose mover:1 offset 6180:0,0,0 6240:0,0,0 6420:0,5,0 6480:0,5,0 6660:0,0,0 6720:0,0,0 6900:0,5,0 6960:0,5,0 7140:0,0,0 7200:0,0,0
pose mover:1 offset 7380:0,5,0 7440:0,5,0 7620:0,0,0 7680:0,0,0 7860:0,5,0 7920:0,5,0 8100:0,0,0 8160:0,0,0 8340:0,5,0 8400:0,5,0
pose mover:1 offset 8580:0,0,0 8640:0,0,0 8820:0,5,0 8880:0,5,0 9060:0,0,0 9120:0,0,0 9211:0,2.53,0
pose mover:2 offset 0:0,0,0 181:0,0,-2.5 241:0,0,-2.49 421:0,0,0 481:0,0,-0.01 661:0,0,-2.5 721:0,0,-2.49 901:0,0,0 961:0,0,-0.01
pose mover:2 offset 1141:0,0,-2.5 1201:0,0,-2.49 1381:0,0,0 1441:0,0,-0.01 1621:0,0,-2.5 1681:0,0,-2.49 1861:0,0,0 1921:0,0,-0.01
pose mover:2 offset 2101:0,0,-2.5 2161:0,0,-2.49 2341:0,0,0 2401:0,0,-0.01 2581:0,0,-2.5 2641:0,0,-2.49 2821:0,0,0 2881:0,0,-0.01
pose mover:2 offset 3061:0,0,-2.5 3121:0,0,-2.49 3301:0,0,0 3361:0,0,-0.01 3541:0,0,-2.5 3601:0,0,-2.49 3781:0,0,0 3841:0,0,-0.01
pose mover:2 offset 4021:0,0,-2.5 4081:0,0,-2.49 4261:0,0,0 4321:0,0,-0.01 4501:0,0,-2.5 4561:0,0,-2.49 4741:0,0,0 4801:0,0,-0.01
pose mover:2 offset 4981:0,0,-2.5 5041:0,0,-2.49 5221:0,0,0 5281:0,0,-0.01 5461:0,0,-2.5 5521:0,0,-2.49 5701:0,0,0 5761:0,0,-0.01
pose mover:2 offset 5941:0,0,-2.5 6001:0,0,-2.49 6181:0,0,0 6241:0,0,-0.01 6421:0,0,-2.5 6481:0,0,-2.49 6661:0,0,0 6721:0,0,-0.01
pose mover:2 offset 6901:0,0,-2.5 6961:0,0,-2.49 7141:0,0,0 7201:0,0,-0.01 7381:0,0,-2.5 7441:0,0,-2.49 7621:0,0,0 7681:0,0,-0.01
pose mover:2 offset 7861:0,0,-2.5 7921:0,0,-2.49 8101:0,0,0 8161:0,0,-0.01 8341:0,0,-2.5 8401:0,0,-2.49 8581:0,0,0 8641:0,0,-0.01
pose mover:2 offset 8821:0,0,-2.5 8881:0,0,-2.49 9061:0,0,0 9121:0,0,-0.01 9211:0,0,-1.26
pose mover:3 offset 0:0,0,0 4395:0,0,0 4467:0,0,-4.56
pose trigger:0 on 0:0 2808:0 2809:1
pose trigger:1 on 0:0 6345:0 6346:1
pose trigger:2 on 0:0 8797:0 8798:1
pose trigger:3 on 0:0 4394:0 4395:1
pose prop:0 position 0:63,-4,1.94 1390:62.99,-4,1.95 1391:62.97,-4,1.96 1395:62.69,-4.2,2.29 1400:62.35,-4.58,2.64 1406:61.98,-5.05,2.91
pose prop:0 position 1414:61.5,-5.6,3.11 1422:60.97,-6.06,3.2 1431:60.32,-6.45,3.18 1440:59.65,-6.68,3.05 1449:58.97,-6.78,2.8
pose prop:0 position 1456:58.5,-6.78,2.54 1459:58.36,-6.81,2.4 1469:58.04,-7,2.81 1480:57.75,-7.26,3.09 1490:57.5,-7.51,3.2
pose prop:0 position 1500:57.25,-7.76,3.17 1509:57.03,-7.98,3.03 1520:56.76,-8.26,2.7 1527:56.58,-8.43,2.4 1537:56.34,-8.67,2.81
pose prop:0 position 1541:56.22,-8.73,2.93 1547:55.94,-8.72,3.07 1552:55.72,-8.66,3.15 1562:55.4,-8.78,3.21 1573:55.12,-9.01,3.11
pose prop:0 position 1584:54.84,-9.25,2.84 1595:54.57,-9.5,2.4 1604:54.06,-9.64,3.41 1615:53.46,-9.83,4.49 1626:52.86,-10.03,5.39
pose prop:0 position 1636:52.31,-10.22,6.07 1647:51.71,-10.41,6.66 1657:51.17,-10.6,7.04 1667:50.62,-10.78,7.29 1677:50.08,-10.96,7.4
pose prop:0 position 1687:49.54,-11.14,7.37 1697:49,-11.34,7.2 1706:48.51,-11.5,6.93 1716:47.97,-11.68,6.5 1726:47.43,-11.87,5.93
pose prop:0 position 1737:46.8,-11.94,5.14 1747:46.25,-12.1,4.28 1758:45.66,-12.29,3.17 1761:45.5,-12.35,2.83 1769:45.07,-12.43,3.79
pose prop:0 position 1779:44.56,-12.54,4.8 1789:44.05,-12.65,5.66 1800:43.48,-12.78,6.45 1810:42.96,-12.9,7.01 1819:42.5,-13.01,7.41
pose prop:0 position 1830:41.93,-13.13,7.73 1840:41.41,-13.25,7.88 1849:40.95,-13.36,7.9 1860:40.39,-13.48,7.77 1871:39.82,-13.61,7.47
pose prop:0 position 1882:39.26,-13.73,7 1892:38.75,-13.85,6.43 1898:38.43,-13.9,6.02 1902:38.21,-13.84,5.72 1909:37.86,-13.64,5.14
pose prop:0 position 1917:37.45,-13.59,4.39 1927:36.94,-13.64,3.33 1935:36.53,-13.7,2.39 1942:36.14,-13.59,3.19 1952:35.6,-13.47,4.21
pose prop:0 position 1962:35.06,-13.35,5.08 1972:34.51,-13.22,5.82 1982:33.97,-13.1,6.41 1993:33.37,-12.96,6.91 2004:32.77,-12.83,7.23
pose prop:0 position 2014:32.22,-12.71,7.38 2023:31.73,-12.6,7.4 2034:31.14,-12.46,7.27 2045:30.54,-12.33,6.97 2056:29.94,-12.2,6.5
pose prop:0 position 2066:29.4,-12.08,5.93 2070:29.17,-12.09,5.66 2076:28.83,-12.16,5.22 2087:28.23,-12.1,4.28 2098:27.63,-12.01,3.17
pose prop:0 position 2101:27.47,-11.98,2.83 2109:26.75,-11.99,3.79 2119:26.02,-11.99,4.8 2128:25.5,-11.99,5.58 2138:25.07,-11.99,6.32
pose prop:0 position 2148:24.68,-11.99,6.91 2159:24.24,-11.99,7.41 2170:23.8,-11.99,7.73 2180:23.4,-11.99,7.88 2189:23.04,-11.99,7.9
pose prop:0 position 2200:22.6,-11.99,7.77 2211:22.17,-11.99,7.47 2222:21.73,-11.99,7 2231:21.39,-11.96,6.49 2242:21.03,-11.56,5.72
pose prop:0 position 2248:20.81,-11.46,5.22 2257:20.47,-11.42,4.39 2267:20.09,-11.39,3.33 2277:19.71,-11.37,2.14 2279:19.63,-11.37,1.88
pose prop:0 position 2288:19.17,-11.16,2.91 2298:18.69,-10.93,3.89 2308:18.2,-10.7,4.74 2318:17.71,-10.48,5.45 2328:17.22,-10.25,6.01
pose prop:0 position 2337:16.78,-10.05,6.41 2348:16.24,-9.8,6.73 2358:15.76,-9.55,6.88 2367:15.32,-9.34,6.9 2378:14.79,-9.08,6.77
pose prop:0 position 2389:14.25,-8.83,6.47 2400:13.71,-8.58,6 2410:13.23,-8.35,5.43 2420:12.75,-8.11,4.72 2427:12.54,-7.74,4.14
pose prop:0 position 2436:12.37,-7.24,3.29 2444:12.08,-6.97,2.45 2453:11.69,-6.73,1.39 2462:11.42,-6.22,2.41 2472:11.1,-5.69,3.39
pose prop:0 position 2482:10.78,-5.16,4.24 2492:10.46,-4.62,4.95 2502:10.12,-4.1,5.51 2511:9.83,-3.63,5.91 2522:9.47,-3.04,6.23
pose prop:0 position 2532:9.15,-2.52,6.38 2541:8.86,-2.04,6.4 2552:8.51,-1.46,6.27 2563:8.15,-0.88,5.97 2574:7.8,-0.3,5.5
pose prop:0 position 2584:7.48,0.23,4.93 2595:7.14,0.83,4.14 2605:6.85,1.37,3.28 2616:6.52,1.97,2.17 2623:6.31,2.34,1.37
pose prop:0 position 2632:6.16,2.69,1.77 2640:6.18,3.06,2.01 2651:6.05,3.49,2.18 2660:5.95,3.83,2.2 2670:5.84,4.2,2.09 2680:5.75,4.58,1.84
pose prop:0 position 2691:5.64,4.99,1.4 2701:5.55,5.36,1.81 2712:5.43,5.78,2.09 2722:5.33,6.15,2.2 2732:5.23,6.53,2.17 2741:5.14,6.87,2.03
pose prop:0 position 2752:5.05,7.28,1.7 2759:4.98,7.55,1.4 2762:4.98,7.54,1.33 2767:4.99,7.51,1.05 2771:4.99,7.51,0.96 2785:4.99,7.51,1.05
pose prop:0 position 2795:4.99,7.51,0.97 2799:4.99,7.51,0.94
pose prop:1 position 0:-66.5,-1,2.94 4817:-66.49,-1,2.95 4818:-66.47,-1,2.96 4821:-66.22,-1.08,3.2 4826:-65.77,-1.34,3.58
pose prop:1 position 4832:-65.29,-1.68,3.88 4840:-64.69,-2.07,4.09 4849:-63.94,-2.4,4.2 4854:-63.5,-2.53,4.2 4860:-63.02,-2.54,4.16
pose prop:1 position 4870:-62.04,-2.61,3.98 4877:-61.4,-2.53,3.77 4885:-60.72,-2.34,3.45 4886:-60.64,-2.31,3.4 4895:-59.97,-1.94,3.77
pose prop:1 position 4903:-59.51,-1.61,4.01 4907:-59.34,-1.55,4.09 4911:-59.19,-1.63,4.15 4921:-58.9,-2.05,4.21 4932:-58.5,-2.24,4.11
pose prop:1 position 4943:-58.13,-2.46,3.84 4954:-57.75,-2.69,3.4 4964:-57.43,-2.89,3.81 4975:-57.06,-3.12,4.09 4985:-56.71,-3.33,4.2
pose prop:1 position 4995:-56.37,-3.55,4.17 5004:-56.06,-3.73,4.03 5015:-55.68,-3.97,3.7 5022:-55.44,-4.11,3.4 5032:-55.11,-4.32,3.81
pose prop:1 position 5043:-54.73,-4.55,4.09 5053:-54.39,-4.76,4.2 5063:-54.05,-4.97,4.17 5072:-53.74,-5.16,4.03 5083:-53.36,-5.39,3.7
pose prop:1 position 5090:-53.13,-5.54,3.4 5100:-52.79,-5.74,3.81 5111:-52.41,-5.98,4.09 5121:-52.07,-6.19,4.2 5131:-51.73,-6.4,4.17
pose prop:1 position 5140:-51.42,-6.59,4.03 5151:-51.05,-6.82,3.7 5158:-50.81,-6.96,3.4 5168:-50.48,-7.17,3.81 5179:-50.1,-7.4,4.09
pose prop:1 position 5189:-49.76,-7.61,4.2 5199:-49.42,-7.82,4.17 5208:-49.11,-8.01,4.03 5219:-48.74,-8.24,3.7 5226:-48.5,-8.38,3.4
pose prop:1 position 5236:-48.17,-8.59,3.81 5247:-47.79,-8.81,4.09 5257:-47.35,-8.8,4.2 5267:-46.99,-8.96,4.17 5276:-46.68,-9.13,4.03
pose prop:1 position 5287:-46.31,-9.34,3.7 5294:-46.07,-9.49,3.4 5302:-45.56,-9.64,4.3 5311:-45.08,-9.8,5.21 5321:-44.57,-9.97,6.08
pose prop:1 position 5331:-44.06,-10.14,6.82 5341:-43.55,-10.31,7.41 5352:-42.98,-10.5,7.91 5363:-42.42,-10.69,8.23 5373:-41.91,-10.86,8.38
pose prop:1 position 5382:-41.45,-11.01,8.4 5393:-40.88,-11.2,8.27 5404:-40.32,-11.39,7.97 5415:-39.76,-11.57,7.5 5425:-39.25,-11.74,6.93
pose prop:1 position 5435:-38.73,-11.9,6.22 5445:-38.2,-11.97,5.37 5455:-37.68,-12.13,4.38 5465:-37.18,-12.29,3.25 5468:-37.03,-12.34,2.89
pose prop:1 position 5477:-36.55,-12.44,3.91 5487:-36.04,-12.54,4.89 5497:-35.52,-12.66,5.74 5507:-35,-12.78,6.45 5517:-34.49,-12.89,7.01
pose prop:1 position 5526:-34.02,-13,7.41 5537:-33.45,-13.13,7.73 5547:-32.94,-13.25,7.88 5556:-32.47,-13.35,7.9 5567:-31.9,-13.48,7.77
pose prop:1 position 5578:-31.33,-13.61,7.47 5589:-30.77,-13.73,7 5599:-30.25,-13.85,6.43 5605:-29.93,-13.9,6.02 5609:-29.71,-13.84,5.72
pose prop:1 position 5618:-29.25,-13.59,4.96 5628:-28.74,-13.59,3.98 5637:-28.28,-13.65,2.99 5642:-28.03,-13.68,2.39 5651:-27.58,-13.56,3.41
pose prop:1 position 5661:-27.09,-13.44,4.39 5671:-26.6,-13.32,5.24 5681:-26.11,-13.2,5.95 5691:-25.62,-13.08,6.51 5700:-25.18,-12.98,6.91
pose prop:1 position 5711:-24.64,-12.85,7.23 5721:-24.16,-12.73,7.38 5730:-23.72,-12.63,7.4 5741:-23.18,-12.5,7.27 5752:-22.65,-12.38,6.97
pose prop:1 position 5763:-22.11,-12.25,6.5 5773:-21.63,-12.13,5.93 5779:-21.35,-12.06,5.52 5786:-21.06,-11.81,4.98 5797:-20.55,-11.6,3.99
pose prop:1 position 5807:-20.07,-11.47,2.95 5816:-19.64,-11.36,1.89 5825:-19.19,-11.16,2.91 5835:-18.7,-10.93,3.89 5845:-18.21,-10.7,4.74
pose prop:1 position 5855:-17.72,-10.47,5.45 5865:-17.22,-10.25,6.01 5874:-16.78,-10.04,6.41 5885:-16.24,-9.79,6.73 5895:-15.75,-9.56,6.88
pose prop:1 position 5904:-15.31,-9.36,6.9 5915:-14.79,-9.09,6.77 5926:-14.25,-8.83,6.47 5937:-13.72,-8.58,6 5947:-13.23,-8.35,5.43
pose prop:1 position 5957:-12.76,-8.11,4.72 5964:-12.55,-7.75,4.14 5974:-12.4,-7.18,3.19 5983:-12.12,-6.85,2.22 5990:-11.83,-6.66,1.39
pose prop:1 position 5999:-11.62,-6.12,2.41 6009:-11.36,-5.56,3.39 6019:-11.1,-5,4.24 6029:-10.84,-4.44,4.95 6039:-10.58,-3.88,5.51
pose prop:1 position 6048:-10.34,-3.38,5.91 6059:-10.03,-2.77,6.23 6069:-9.77,-2.22,6.38 6078:-9.53,-1.71,6.4 6089:-9.24,-1.1,6.27
pose prop:1 position 6100:-8.95,-0.48,5.97 6111:-8.66,0.13,5.5 6121:-8.39,0.69,4.93 6132:-8.12,1.31,4.14 6142:-7.91,1.89,3.28
pose prop:1 position 6153:-7.65,2.52,2.17 6160:-7.49,2.92,1.37 6167:-7.33,3.05,1.69 6177:-7.15,3.39,2.01 6188:-6.96,3.79,2.18
pose prop:1 position 6197:-6.78,4.09,2.2 6207:-6.6,4.44,2.09 6217:-6.42,4.8,1.84 6228:-6.22,5.19,1.4 6238:-6.04,5.53,1.81
pose prop:1 position 6249:-5.85,5.91,2.09 6259:-5.67,6.27,2.2 6269:-5.49,6.62,2.17 6278:-5.32,6.93,2.03 6289:-5.11,7.3,1.7
pose prop:1 position 6296:-4.98,7.54,1.4 6299:-4.98,7.53,1.33 6304:-5,7.5,1.05 6308:-5,7.5,0.96 6322:-5,7.5,1.05 6332:-5,7.5,0.97
pose prop:1 position 6336:-5,7.5,0.94
pose prop:2 position 0:-53,6.5,2.44 4271:-52.99,6.49,2.45 4272:-52.97,6.47,2.46 4276:-53.03,6.15,2.81 4282:-53.17,5.56,3.42
pose prop:2 position 4287:-53.33,5.06,3.78 4293:-53.51,4.48,4.03 4301:-53.67,3.77,4.17 4305:-53.73,3.47,4.2 4308:-53.82,3.34,4.2
pose prop:2 position 4319:-54.12,3.27,4.09 4329:-54.34,3.23,3.84 4340:-54.6,3.19,3.4 4350:-54.83,3.13,3.81 4361:-55.1,3.09,4.09
pose prop:2 position 4371:-55.34,3.06,4.2 4381:-55.58,3.02,4.17 4390:-55.8,2.99,4.03 4401:-56.06,2.97,3.7 4407:-56.2,2.96,3.45
pose prop:2 position 4410:-56.19,2.99,3.37 4419:-56.06,3,2.87 4424:-55.95,3,2.64 4427:-55.95,3.01,2.58 4444:-55.95,3.01,2.63
pose prop:2 position 4454:-55.95,3.01,2.51 9211:-55.95,3.01,2.5
pose prop:3 position 0:0,-44,8.44 7430:0,-43.99,8.45 7431:0,-43.97,8.46 7435:0.23,-43.77,8.79 7440:0.65,-43.53,9.14 7446:1.16,-43.28,9.41
pose prop:3 position 7454:1.77,-42.96,9.61 7463:2.34,-42.54,9.7 7471:2.75,-42.11,9.68 7479:3.02,-41.7,9.57 7486:3.25,-41.55,9.4
pose prop:3 position 7496:3.57,-41.46,9.04 7499:3.67,-41.45,8.9 7509:3.99,-41.39,9.31 7520:4.34,-41.34,9.59 7530:4.67,-41.29,9.7
pose prop:3 position 7540:4.99,-41.24,9.67 7549:5.28,-41.19,9.53 7560:5.63,-41.14,9.2 7567:5.86,-41.11,8.9 7576:6.13,-41.05,9.27
pose prop:3 position 7583:6.31,-40.86,9.48 7593:6.62,-40.76,9.66 7602:6.9,-40.71,9.71 7613:7.24,-40.63,9.61 7624:7.59,-40.57,9.34
pose prop:3 position 7635:7.93,-40.51,8.9 7644:8.36,-40.36,9.91 7655:8.88,-40.18,10.99 7666:9.38,-39.98,11.89 7676:9.85,-39.82,12.57
pose prop:3 position 7687:10.37,-39.64,13.16 7697:10.84,-39.47,13.54 7707:11.31,-39.31,13.79 7717:11.77,-39.15,13.9 7727:12.24,-38.98,13.87
pose prop:3 position 7737:12.71,-38.82,13.7 7746:13.13,-38.67,13.43 7756:13.59,-38.51,13 7766:14.06,-38.34,12.43 7777:14.57,-38.16,11.64
pose prop:3 position 7781:14.73,-38.06,11.31 7788:14.93,-37.72,10.68 7796:15.06,-37.28,9.88 7806:15.11,-36.83,8.75 7810:15.16,-36.71,8.26
pose prop:3 position 7817:15.38,-36.55,7.35 7824:15.42,-36.19,8.18 7834:15.51,-35.71,9.21 7844:15.61,-35.24,10.08 7854:15.72,-34.76,10.82
pose prop:3 position 7864:15.82,-34.28,11.41 7875:15.93,-33.76,11.91 7886:16.05,-33.23,12.23 7896:16.15,-32.76,12.38 7905:16.24,-32.33,12.4
pose prop:3 position 7916:16.36,-31.8,12.27 7927:16.48,-31.28,11.97 7938:16.59,-30.75,11.5 7948:16.7,-30.28,10.93 7959:16.82,-29.75,10.14
pose prop:3 position 7966:16.88,-29.41,9.55 7971:16.78,-29.16,9.09 7981:16.43,-28.72,8.06 7988:16.19,-28.49,7.25 7995:16.15,-28.21,6.38
pose prop:3 position 8005:16.18,-27.77,5.02 8006:16.19,-27.73,4.87 8014:15.93,-27.41,5.8 8024:15.66,-27.01,6.8 8034:15.38,-26.6,7.66
pose prop:3 position 8045:15.08,-26.16,8.45 8055:14.81,-25.75,9.01 8064:14.57,-25.39,9.41 8075:14.27,-24.95,9.73 8085:14,-24.55,9.88
pose prop:3 position 8094:13.76,-24.18,9.9 8105:13.48,-23.73,9.77 8116:13.19,-23.28,9.47 8127:12.89,-22.84,9 8137:12.62,-22.43,8.43
pose prop:3 position 8148:12.33,-21.99,7.64 8158:12.09,-21.57,6.78 8169:11.81,-21.12,5.67 8180:11.52,-20.67,4.39 8190:11.26,-20.27,3.08
pose prop:3 position 8192:11.22,-20.18,2.8 8199:10.9,-19.63,3.67 8208:10.56,-19.04,4.61 8218:10.25,-18.52,5.5 8229:9.96,-18.04,6.32
pose prop:3 position 8239:9.71,-17.6,6.91 8250:9.42,-17.12,7.41 8261:9.13,-16.63,7.73 8271:8.87,-16.19,7.88 8280:8.64,-15.8,7.9
pose prop:3 position 8291:8.36,-15.31,7.77 8302:8.08,-14.83,7.47 8313:7.8,-14.35,7 8323:7.54,-13.91,6.43 8334:7.26,-13.43,5.64
pose prop:3 position 8344:7,-12.99,4.78 8355:6.72,-12.51,3.67 8366:6.44,-12.03,2.39 8374:6.24,-11.69,1.35 8381:5.92,-11.14,2.18
pose prop:3 position 8391:5.55,-10.48,3.21 8401:5.2,-9.87,4.08 8411:4.85,-9.27,4.82 8421:4.5,-8.66,5.41 8432:4.12,-7.99,5.91
pose prop:3 position 8443:3.73,-7.32,6.23 8453:3.39,-6.71,6.38 8462:3.07,-6.16,6.4 8473:2.69,-5.49,6.27 8484:2.3,-4.82,5.97
pose prop:3 position 8495:1.92,-4.15,5.5 8505:1.58,-3.55,4.93 8516:1.2,-2.88,4.14 8521:0.98,-2.61,3.72 8530:0.57,-2.13,2.89
pose prop:3 position 8540:0.19,-1.55,1.83 8544:0.05,-1.31,1.37 8553:-0.14,-1.1,1.77 8563:-0.31,-0.89,2.05 8574:-0.51,-0.65,2.2
pose prop:3 position 8585:-0.7,-0.42,2.17 8594:-0.86,-0.22,2.03 8605:-1.05,0.01,1.7 8612:-1.18,0.16,1.4 8622:-1.35,0.37,1.81
pose prop:3 position 8633:-1.54,0.6,2.09 8643:-1.72,0.82,2.2 8653:-1.89,1.03,2.17 8662:-2.05,1.22,2.03 8673:-2.24,1.46,1.7
pose prop:3 position 8680:-2.36,1.6,1.4 8690:-2.53,1.81,1.81 8701:-2.72,2.05,2.09 8711:-2.89,2.26,2.2 8721:-3.07,2.47,2.17
pose prop:3 position 8730:-3.22,2.66,2.03 8741:-3.41,2.89,1.7 8748:-3.53,3.04,1.4 8751:-3.52,3.04,1.33 8756:-3.5,3.01,1.05
pose prop:3 position 8760:-3.5,3.01,0.96 8774:-3.5,3.01,1.05 8784:-3.5,3.01,0.97 8788:-3.5,3.01,0.94
pose prop:0 turn 0:1,0,0,0 1393:1,0,0,-0.02 1417:0.929,0,0,-0.371 1441:0.701,0,0,-0.713 1460:0.459,0,0,-0.888 1483:0.39,0,0,-0.921
pose prop:0 turn 1542:0.365,0,0,-0.931 1561:0.22,0,0,-0.976 1625:0.157,0,0,-0.988 1732:0.146,0,0,-0.989 1825:0.105,0,0,-0.995
pose prop:0 turn 1900:0.086,0,0,-0.996 1919:-0.055,0,0,-0.998 1959:-0.104,0,0,-0.995 2070:-0.086,0,0,-0.996 2102:-0.008,0,0,-1
pose prop:0 turn 2232:-0.019,0,0,-1 2251:-0.161,0,0,-0.987 2308:-0.216,0,0,-0.976 2422:-0.243,0,0,-0.97 2443:-0.434,0,0,-0.901
pose prop:0 turn 2480:-0.491,0,0,-0.871 2609:-0.506,0,0,-0.863 2636:-0.546,0,0,-0.838 2678:-0.609,0,0,-0.793 9211:-0.623,0,0,-0.783
pose prop:1 turn 0:1,0,0,0 4820:1,0,0,0.02 4844:0.929,0,0,0.371 4854:0.852,0,0,0.524 4858:0.854,0.001,0.001,0.521 4876:0.605,0,0.001,0.796
pose prop:1 turn 4898:0.242,0,0,0.97 4907:0.128,0,0,0.992 4919:0.19,0,0,0.982 4944:0.266,0,0,0.964 5249:0.257,0,0,0.966
pose prop:1 turn 5273:0.181,0,0,0.983 5440:0.136,0,0,0.991 5607:0.086,0,0,0.996 5626:-0.058,0,0,0.998 5670:-0.112,0,0,0.994
pose prop:1 turn 5781:-0.132,0,0,0.991 5811:-0.208,0,0,0.978 5959:-0.243,0,0,0.97 5982:-0.473,0,0,0.881 6013:-0.534,0,0,0.845
pose prop:1 turn 6142:-0.551,0,0,0.835 6167:-0.548,0,0,0.836 6279:-0.515,0,0,0.857 9211:-0.507,0,0,0.862
pose prop:2 turn 0:1,0,0,0 4274:1,0,0,0.02 4298:0.929,0,0,0.371 4307:0.881,0,0,0.473 4464:0.924,0,0,0.382
pose prop:3 turn 0:1,0,0,0 7433:1,0,0,0.02 7457:0.929,0,0,0.371 7480:0.725,0,0,0.688 7503:0.656,0,0,0.754 7579:0.631,0,0,0.776
pose prop:3 turn 7631:0.581,0,0,0.814 7783:0.554,0,0,0.833 7801:0.337,0,0,0.941 7815:0.18,0,0,0.984 7842:0.117,0,0,0.993
pose prop:3 turn 7968:0.094,0,0,0.996 7994:-0.204,0,0,0.979 8022:-0.286,0,0,0.958 8519:-0.265,0,0,0.964 8556:-0.331,0,0,0.944
pose prop:3 turn 9211:-0.334,0,0,0.943
pose prop:0 held 0:0 1389:0 1390:1 2782:1 2783:0
pose prop:1 held 0:0 4816:0 4817:1 6319:1 6320:0
pose prop:2 held 0:0 4270:0 4271:1 4440:1 4441:0
pose prop:3 held 0:0 7429:0 7430:1 8771:1 8772:0
pose prop:0 pinned 0:0 2808:0 2809:1
pose prop:1 pinned 0:0 6345:0 6346:1
pose prop:3 pinned 0:0 8797:0 8798:1
check all 0 g!P?+QIozG+HtDpxPc/d+/@IJKNCsU?SyWwWPQnQwye%;RuBiz%cR/EDXDEGnU+cO%eLgvAZOrIkPOZUdpQHrGP-dm;vtIvZbA@cLa+YN;&.?TQ/;pjOPwmF
check all 40 pOo+lzO$OrQ$lGdBxZeYGGEXYuaicy!KypxZEHfhTd/.wuFnY!j%!lksfrW.LaUrdZjfRfoCaxYnABJ*Eglqe-JgiNAXCdXfisprw+QY-&BoYgB&a&gHgd/j
check all 80 ;V-naZxUQbTDmnuMIagKkFryRcis/Kk.I.F&GpmVXIjgVtWlhjTUZTPCQuADJurjwZvCir%exfsdG&OJSjsTBQP.SifW%$amj*HAIA&xXbHz--qcxyX!TJjT
check all 120 rbdyxux;ytosa%hLxiP&DP/u!rkjF%%@NeBqV/rCpBrL*Wfu&fqbG!Y$*u&ClFd+NO&;%-YtRPsvwM&gegXmJcZcxb&K$R.zw/soAqSpVng!ZZl?@vxaHdho
check all 160 xp?cKZZBrKsK&vHaB!NqjtaRq!-o.AdWBNtqafkUHOytmmWRHCYL@@OS;$WI@omvnjEFnhWrS$WObGChVYj@Vm/Dad$kYrFlhOGQmK$eEyy*ffin&a+oZxDF
check all 200 R?PVl;qxf/oFG+lh?dkD$Q-Faki!usO;ShXm/N+!H-*;G/fdB%+eBgkmiUG$K@%!WKteIV*nw+o$DIPURLZHq?Jx&nseKsyyaRGmNc&Xg/XO%$jf/On%IGVy
check all 240 a&Nv;PQVLtDmZGr*IiV%DwicZtrb!Yanc;vpbWPIrJKj/xDDZMWZmI;AOZSrmB*Cu.SoCW%lp.Osf!tIZTou@Ed*u%YHX@pIVdg-EMbcFOLYjayGtYK+j;Dl
check all 280 EOMbxQGDAN/IHSN@oWziOHvcQLYbEZShk?QGfiN.hssCGy!oJZXwUM@%DxcS-EOblIPDmNrLhO*LgGDpthCCtw&pvkF+gz&.YBjQ@aH*SYD+ev+OJa%OwdA;
check all 320 /FbYYb%swy/ZwPs!!Nobhe-bfACE?uDmBdRBcUKU*/pty.uXBjDVFHbF.%eISdpdxrnTVWv%KHg$@Drw%z.MBg.$LZhiQGwpf$os-NhZNS;T!LTFdV;VwWPQ
check all 360 YRYz-p-WS/+bWj-tDAFztdSJNfa!QTRvPLp?Ti/dBfLJZsjqGjbXRA+wO%/KQeXxD$-y-uMZlbxlaPjHoPyk$aMQpb*aKRSxI;%ekhTaMGYBndr+@+PQQOpz
check all 400 kL-SC!P/qXM%uTb;UjI.D&EhxP$!;LpNWinL+F$-pHQpmmaw?mfVff!gXQSyefUw-PL%.wRbt@KP-XUzPM!CLv!AIw;ayK!YK-kRScmAp-/WI;bhBbchTW$i
check all 440 ;LiNBs+Y@%tcBwV.&Q!!q/llOJQSRFiSKuUnZ@B.KhJ/PhTT@n.lCrWpOpHrpAvXOKeZx-V!hE&B!XDfAM$utc;T%gZMi+TgDSCt&CGsyxOn*ix*z-JLxUGu
check all 480 l.Khn%KEP;nWWxETPRDGYsmMIJ&czvR@KDT!BMLfFyJP?mZdwisQCxmznwqccMEzh?*&V+ywSs&&VcbuWJrnawkf!sESs?je!K*MoKFGDQ$sbtu%PW@llcoZ
check all 520 sEqCK+$flpDUwsUOkybcBIu;sUPhT@TdTPQ-?!AWwJDXJKo?!.VSh?.B@Im;*w/DegCG%YMxyk.a+PnsWEDfxbRMILxB-cmR.V*rHrYcuwP*UiZij+aKR-kt
check all 560 D&?B+sf+Hdv/QXtOlEYttxHBhh$wemym&*dipPBNrlwPJQU+KD.V&K@TI@qQR$-w-lj;snqQQMMrFcmExMjV$a@&rbHwK.%E/HB@?;lVbBv;CZ?juYWoXOeo
check all 600 kKgpgoLBRJgeyv!oT+B&.?%nCcl?bvw?ry;*Z&bmlpAs?.KhOH*$SRlGiIYX@FhWLpGbM?t*yuVkrKgDUXMXGgWQME??RNNFVco*ivuqLkXTyz+%v@vVfn&$
check all 640 pzKchta?RlS&edfwhAr+Mvv*j/itBKSIr-eAlX.m$&Bfm;X-QC+UCtsVjB?&xD$qR!y/?Xf;Nt!xY*Kp&GO%HAbl*?cW!zn@AolWcKiVubUtoaw@palwAUnD
check all 680 LVNaeKB/?pErYd+$%Zfe%PiEufTgQF$jt..HXhXO&gZuhl+-k*L*ZVnryZ!nZ*WyzAiY+crf*MHftlFNLePh;R;JcF.?E!.pJ%TjrMA!xV;LMtvii.$tJ$kJ
check all 720 +oGTKyS?v!LiAmFx&tScLMtoSJ&SFFjIrki$FcQWELgVNs%OD%xdP!rShYaYSsJysiVXLBaKr+tryTWlW-sO;c@f;iMMa$rnpcZjR;t@kqRPpnUDe+.%.w-K
check all 760 -@aP/TI/H-lr?BEyZaeDjzETTvs+awTyyh-MZ-gBjmE&cxg!AqNVJgbhnyu?IIXtUP+xYoX%IyutYHeiiX+ENtlAve&TH!TeOYQ@MNEfi./uro$QJYsfQdTy
check all 800 EOv+pOyfvSvUTPokFoPHGYo*WoUryHoqwybtnQs$ZKjCoDWreC!LNNjBiBSZortGDh/xBe/S;!Uyf%T/iKOv;uGzsNw-nGkYjB&kCwNAonGH;A+cWtOJueNu
check all 840 jVJ-AuNhXtaRr$;!te@cSn&WtbHvUAnLFTmOHXB;-&*xQ$!-/NgEKREYQ+UdU?fhHFdSGbZpXtCC*PtTsa!$X.-Ojy+Kj!jKaF-wT?-ih@$sa/xHc$b-iMhd
check all 880 WoObkn-&tw?ARAQCt?&Mzj+FxnHC/u/U%TgjNXfjBaa.xfJwVEgZtfw;yOQge&aqjOe!LV.$-WYmetwafnZPmuDCMPIEfPM*tEcr*S/tutxNieAHIq.nmOtV
check all 920 jOb!x$tTUEmRRBXaj&L$LMQe.tI-vHcO@dmJ@sXVemIqrZkZZViTMGbbZ.V@RifkOgbrArtMcQ.A.onfAih*lf.haK%Wm?/Jg%!jXErSVfvoqdqp!AsbjRRl
check all 960 z!@G%?TetPYbyWhSOPSwcZ%pIZF$Oz*JUXelFf?qYyE-SVBwhoj$ARZsvh*MTX@TgbqDwv@!JolkDlUIa/TJHJP*&p.IN.CnPGN*%g!PwUqbIf@WcjZTdgrK
check all 1000 cpFlWtP-?tWm%F-&CmlVptFTIGgST?tvqgGEnq%jj$cQWF-rsCKGLflf+ep?KR;LoiLwJT+j/futKvyi@U*dEBgdIB&ESQtXqokGmrTIZkLoFhZIStgFtap;
check all 1040 IoFCu/!-D;DKffXsU++-GHJCl/AxGILc;mttXPXXEmZ&;EDvP+sTnMHp-ypOMk-KjBUK+LpfPrxLAQYddH*eQh!AdRuTlGOdauzmyJ+HYk%aRcLKNcy?crzG
check all 1080 EK/KM*zAWNHUbI@sW%VQgnhhmyHGZ+mJecsmrSB*tnx+PsywRVdeTfRTbYoULsfN;MifzQI&ByZNfq&a!&VysUN.lZDqxcus-pF!/?zyUtgfDMjRq.x?ZkUs
check all 1120 AUZlWMEW-BXH?Mhh!ILJPklslC!$?GmUbcTdgFKI&SmLJ?d%&/xM!xX%LQ+ERIxlOIVdZNkhbk!%KoLFLvmExYsGb+DKr*rTPE@A@Gz.?$aWaBNDSAQcSASD
check all 1160 OQUhjve%rfwpMu?$gCrde+gWJV;CWPgHbj!C/XH$HPTraBUE?;!.bVfqKJaXm$/gvq%aYphUZR*TuScJwoDgr.IFmXrSWaIJmE.cHhVahUrQJZ.arWLnLJPH
check all 1200 H!fZtPnd*ucIQql?;I*-hA*@!wOBumZH..nx&VVbA+-w/lcHtPkcPC.zKixQ!N&RdYMGGKGo.X@qfKGqQr.hYIzkKlHV!ZpSbOvCennsUemKjTagIPvwu&fO
check all 1240 HMNnwiKUs;VllqGaBPgn+Cq%&ql@C!Mf.pKqfKFVzfVQh?gs.HY@sqzAy*URiVIYbVgc..?-jBFOs.FGCkK%pzB*l*g-t?gLm!LwzvVBG;@vlUz+PuLYTmFT
check all 1280 We@hgSE+jGK+XBW%NyVyvA**yQQzxrVEIK+rq!PvTTGv.XRhcAGXu@p!lItz%;Rh-aqo&ARmX+oTsKTUF$bLUp.@Gz%SG%-S!;W+glNIegr&Scf&jRi+KJEE
check all 1320 C/@AT%xEaY.yjGGLhw+TQTHHiul!PuN.pVsU/oXviHI?RFZ++HVnQJ$@pwFH!j@ZzmETy@NdXD*M@$-h!N!r$$S!G$BsmHLw$f.pmsT.JaOJNUsqV-XcgT!k
check all 1360 Plq*gfoY?i@sLnHk*$SK-*-XvHrfTh%TrRIv-e*c!u&WVDBuzlQWepyIxsK?N.hQ;?JMC*SQ*gLVAnhtD-/ZnTRM*%kQzUp.U?jtRniy.EIpjXRUUlLG%IDm
check all 1400 h!O&sN$lVO+AFyWR?/b?MrGW/HqJRDZ*lnAwjsmm/QKdu/DuIe;bxWesHWpR;gvL?rMikJDacQsKd/Dhx&fLdaWXSMwdzcDDfaB?a/JZG!l!xVamLznhi/$p
check all 1440 mxUy!LwFEEBlFcEa-?;th@s;$!gnlACCR&J?vImpbM?jcRDV@KUuqYMmOecObRw?KHiTe*!hbhVHTOBPDxsutgIiYMJCgDMpDhrphGCbSl/swDMs/TNZGhpQ
check all 1480 ey@l!THZ!f/qob!ybbi/peD!BOvUkjQI&MDLGyOo-bBKnk-t?SZ@NTUAobSg+;DH;LZJSorS;XIikk-/*gHFPafsEMalBi?yJTvbwOVkf!QJKXfbkjl+bvzl
check all 1520 iONg*TENY+.f!n.;Wjh*?-YYzKZ-q%!w@eHQ/&@jRj&XSMi*Y@?WHrZ;nhpdrwKoJ.Gd+pbAgvpOvTlyrH@d!hm$VtQ?zByLrSdb+irKTLdPQ!cHFJN$fKWQ
check all 1560 BNfjnRKx-oAyKLWKbkILE%@PfBoyDdLgssxmn$MBRy$x%c+Vbhlb!Flh?T$&KFgNzl.oTwmTyX%gOc&hImrk*zwU/ddujnKRK$cDvTvUc/t-+VoN&sPkudXq
check all 1600 oCr.jTbbDFmrXLOFKT%ioZxh+!S/dwYub%KTDeDzv?p&/AuOBVe-S/qTSnJp*Le*I%Jger/@l*$oRYn$fwMHn!-PiiFl@*AmpJ-nFAH?Mzsf-*PH!gwWnQNV
check all 1640 gZ**lheaKuBdSm$Ck;HC%;h!fPjCLw&nMULQNKYVvyuIAEhGmMhEsQdDIsZC%O;pV@A-d&Pg&AzX.r;SMaSAKhv.fnLoGfsfw-jRkap;v;DDou&-jFX%N!+X
check all 1680 toY$dBRsUl&OnE@kRoSF.fZ.IWaaIv*vXnnLF-Xn$jWRDp/eGHKOS?Nvg&zVV??aOkVJQ&jS@!@XxQDJDidjrDbiAWN*ZDDQgDCMISG*Pt%YPhu@RM&&RzLW
check all 1720 !XSZxMQ.ug&q/pjP&rTZBfvo%E@$XD*ZsCMcBobKmvtDWaKAMTRUzYj&xg/OKbm.&@hQ&X!eoScaCPgc$@MeGk;i*xBZ$*q@U*mSGukjJoX*ihAn?uVUGBow
check all 1760 NAD&osqG%b.Hna!BgSBH*zgi!$fWPbmpMg@;ZG/xODyY.sic!HALrCxZ*lMuGLxwqJwxhEeIUjbhm;@Oc/+zRRNl&ObwZJCGbGwUgG+k$JTUZsSmll.kJCld
check all 1800 PUp*T@*uyx/-AqmYBD@nGsk-FFtM/K$zwKXeY+ukcECGogNZHQAjoK/lpeNis*OGiqHzGoEGBbur;j/su@WOIDyTGrNaQAwvvCjXOnTEdzLhRYtI--oWQoH%
check all 1840 BWmT;NEJS&UCO!HdKd%T?xu$@wcRyFY*ZGRK@FQ-ug?i*$KjtF!;mmZ!vIeQltvWDxlY&iKG./LrSHjepV?XFrkztRCEfWJWKbGIzV$LicbQ$vA/rIf&O-vP
check all 1880 VV&G&QIYLuSjmN@?MXJHDaHqHmZscNqwOoD*WpdZhmyYFla/JWJKu?wIfu.ogzRkw/racDHyvn$yJ@xovZZfyFYDGSkvHOGG-udy!RosQ?+pzM%f?oaukcTD
check all 1920 RTJpYbqv&ekkmpeYDQsbzvmSezfcK%n@RS&lqCxOe+&MXNWxZtV?gMHicbHBbvwzwL/T@po!vbSlxcMFKhrhvF*IiXM*AvJYa$lGPm-X&GlnPKb-N%Z;SslR
check all 1960 MzyXfd+K%QgJKHxHdL+CM;Iw$KD/aMRGpHz@JOJaaVlmJb.AUqp.tT&@H?C+aigY&jOOH*KdouUuRkMF%yZWlcqiVY+PVqqSwoz%@cDs%oyPG?Y&oxxU-&vR
check all 2000 GvND+;LmnpzAMobMBP.zvLtUQOGjgVWhaSdXHAqW%OkohGhG@gKEIQNQiq%x@jh;R-$!?l$-em-lATrGkkUlWOnZG?NcI%BYREq$jiTUFRe.oGXB-N/dThu*
check all 2040 nVQhuJRRw$sKhz%f!YXPyntzE%RNlSP?CdOhQicF%BRwQzErEvw//SUz@g-rJnHm?CA?gMkEh.WITSs&tG$sv!I/R*Ojcc.hcO%TlawRX?-myi.mShDQwOBG
check all 2080 x!ai+uS$e$@DhMT@WZt*tqCi.GqExentcoewLNcHCsmz*Fz%EfZdYdti@tRAxRGobGNErUy-DkktOTDDvnAbrb?MfSz*gPqNPTraKgr*Fffmr@HBRHMVjxfz
check all 2120 bN%Obems..ecbK!/.FjJDW!C!TAetgwGebXiGmARfbVes-Ofb&JUIv?b%-UVWrB$sOfelSO%rJkhM$vtZjkYvwOGqXJrAiN?Mvur&CFYfSoMkTrrXn*ui%.&
check all 2160 NWJS+nw/s/M!YAqJVhItOFROuGwkMjxBSLSbLxGyFCzFQoViqx*WMYcKwIqx&N/W@kgOfnecpt&ZNIkgmPvm.&+rBvjPFICNO.QrvSpnu/u$jZmPhpSAzmFq
check all 2200 IWk--VnTT!!RScDUZk.-b&FPwt/WOAoeD@Kw!lFEXMHK/wmke!h+@*QXoSiqkronE%TVKitL@CRVlt@gLGuIkbAxnWtVFPZrwL-zbiyJIQaOebf.hhaxUTAw
check all 2240 $CtiLvk!?iyutq+u@N*TZw/?LchSMv/SXo*UZsjbJPBCpMEcvqVWWRxMCa-%NIglwLPWDicTtbzzUD%.XEYxMxoqur/ZUUoHIPS$L*HtHFMEfyNyiaKQCXpc
check all 2280 vzsAQuOS;WDnbEiyzaYTCJuhPhw.kazEhwAkmIvVlE+eCy;chsh*Dp+hQm?cJ+KihJr?aTp&NuIN$u*NWv-kRO!wcayubZQ*TWucfByG$-XzGbkAxI-x-!nK
check all 2320 ab;HCVQ$lJoAlf;lXI;EuA@XnKd!yWPkO;a@znJzGFpxy+yYIcyEypHOaKteFsPDU*?;K?iK;dNjENboLwGShozv*EzTUHFm*@T?iwCnMLOS&+d.+chiHrF!
check all 2360 vIX!dLCZxRYksHADH*Mdcy-sIojjnZE+;H-xbfhXS?WIyCg?NKvfyAG&nG@%/ZuA/Dbv-lobYwEWaYAyCVEQHGbDaQIBAoC$cru$ZU&SwaKadXert*coLuS&
check all 2400 !V$KgbD*SzB*eHTdcAe*fMq&*&vyJYbMpEDJ-HPt+VOgESTOMIneuY/;me?yWe!LOqIYdjdYrHOBHJKpHOjeMs!BBP@%LOZvSX*eiyAw%d-PKIh?tZhTRAVy
check all 2440 %LnMghz+AsxEwV!iPaQHyRxGgiRt;QuqNlh.vXczT*nlGD;IeEwaJhU?bmUSem?sHVJsMLDVg/Zg.YsCXZScoEzacT.$uSQ/dSBG?wok$y!qAn%?kbev+Mbe
check all 2480 @QWDv*Nns*YPnqha*!EJXBVHNNcO+fWCnoa;uGrsJM.zfYC*gfmeveEpM*nSPsHLyXealaDvgrfAQrXHObdvnF;Xo$KqleajUKuKIbJGtBPTDMRD$!;tsz-/
check all 2520 MD;IKmFFEUjgbjU;PD?nzko@h.Ojq%MF@PmeNM/%OrGXjIXcfEvKQ.xGyGj@y*?ua/&gjQsTNFzMQ-itqdy--m&FvzgICTBh!&zstiOKJxY-jIeCw&UwHebB
check all 2560 $-HJxQJz*JBUq+$iYTA/RvE/ZlEtNBS*FmRPGsodBhYMvVj.Er$l@yvvKbtYhFc-omUkzU;cFEqZ/;ZzL!WWbl*HcB&Kkt$oOSb*;%!KM$.;!R;y.olG*l%q
check all 2600 Pmwr/De$XTJgEHyiX%rGojDNvyX?S/iTWmiNc$EDcLRWIu.WLeeul+HkEU?nlfZgaYi&$HtHalOxt.Ik-a$PDCUjNY*aS&-JYyKAgj!++V%dPeAZH.vNwvRT
check all 2640 XXcG$iVm?G*zuv%G*icsP&yM?OhJ!Lc+B$vtdeXbmyZGtt*pkyYuV/W@npqTB++*rIkk@;LDVezwus;..bvPwVH$m?&ycYnVcal/ixL.b+BMbzuZB!iQK*EW
check all 2680 /jork*%?*qOjaYFy%Khe/g/VUFyAvr!HdzisPwbB;afisjwZzGCcGficTMoJ!unkZ*QStD/ip!VTNUVfKYTp!-lVruNL;Rmcjvezr*GbvZOb-UAVXB!mQOrD
check all 2720 D.aFcZ@TPBaJYFMZON/T@ksDRjMszAU?avSbOI/!WphvxvVvm!Y!N&Ss@jrUvlaGvV%ms.cjw-b@&mzor+ow@cSXF.rINR-H%%KDC&l!&QS$mk/dWjAQTjy@
check all 2760 mNs;;q$xFyPmb/&dfCJGAgKLdDLUkb$*SGa@TtKR?hqaXfwGGpiFCiK.$O.FpO-!ZbWQQqDHGFH-+A!V@Ru/CU*khuLytQf/JPzWCHJqWj?v%-m?wYUNpEHE
check all 2800 EmBNnKW.PiYbC&UYP!+mP!awEhSYoW-kjokcvRQyNVTAwjcnt?GArl+&yLC@JLBciLxBiDyvszICnHc.%VZstB?b+SCJsnGlSEq;@iH&LAUNMKS%r*vRajSH
check all 2840 FkVBV*-w?ZjAt?WCzFeNjiPHFODcRanyzMUVQJ?fTn$MGOXJ?kITjXZUji+X$umQFBmznr!hcgd?btwNKxLvTTKyHFUdn.hfqrAGNpFlDpYlmehHFOfuzKdo
check all 2880 qOPzYcZjSTdSkoRhnF$PvVFOugxefw.YBbMPWsDeGR+-vMVG&FkMI-T;qo;@u+zf%CfjDLSfhE+El/UTiO%+K&?t-x&PewyEo-SNFMYKaDqQr;OzMMoaKKeu
check all 2920 Llbnp!Vc@eLbwQBSLHlnHUQwKWeXbdlGKQdVj?kXGEF&VMc/bk&wAcrSobmxgEatDgVfZ+&gKcJirHw&kFSBacUsTHDoDyoyTt.lrFXOG@zhTAG/Hbotr/SV
check all 2960 +ufIJg$+r&%xcNbJ@aKJEhJ&!WyjRw*gprkNXdKe.OydZ-sEYclE*DJGCf;tXQDdJUcMAskGSBBaZGg;JgU*OiYiViuz$.nEw;tBTAbT-+rSOZrz;H/Qefwd
check all 3000 .L!INi*-STa@*A.cIFkvlgt.T*.phVybl&icMHcpiqAImFX$qdQK.MLoinp.iytArsoFaflZGNY%V/LC?cdIdPj&-OVE$qt&eSnNKn@gp$cGs+KYVqXm*&ea
check all 3040 hIPOrhT-p&pxThMeTajLajW?wBuIG%fNt%lQuB//+fx?ygV-*$QpDBdh;.VxP@puDPOoqBwumnZt.VEWqW*Na;hC+pG;zX?aEYYLwLpugCDM.tdgSwbrresE
check all 3080 U+/fc.h$pnCDtq&aIm*TZxQ@.dHOO*OT@Mw;VgjkIp*;c%HJMc;vspuO%GA%$b;yuXSpSyIZmYW@WKAs+FI*SM@Yv$ba*kg&X;UjWMYsA@@QINAoDheCc/uJ
check all 3120 xDpBUq!HSg.cxcS&ZuOBOBOGceMgIH$V%NcpLI;BKFL;QdC!@xKQVurkAkfgnJ+cxVON?VXcsny&bVZ$neD&azjr;kpPhXI!ICfdkvdWMf%;gNLfZhjaYmfT
check all 3160 .XVsXCjb?mprm$WmbuLq/BGNyHws@HNVImMSDfDsTeNl/PpdXx;WhJ/NuY/UBO;-znwdOPJ;e;HZfG;hhYR?.NWIGE-hyHFL-OrJjOImC*UuZNWT-JgDSAXO
check all 3200 k/bZcA+EwN*zoH/AG&ENMC@!xevHvDsiwlrO/v%NEO*--uCEHf*..CXmhtxxCe@%.RH*@@.uC$mqdkCekbmPUPy/%!thXc%D*LZLQb?lmgadNLsyNQzdyIGH
check all 3240 Oe&pLmWs-kvgzmzv%WSF%WbLK&CBQzyle@&p/FOg!!Uhhtpj?C?F&TQED!&+OYdlGyxMmn;yeVsQ*lfMYe-etC@I&ILfgoeZ*Wk&lJh!TokU*jmd;Vr?JKCU
check all 3280 ThDWL/Hw%dutIIoXjhfFswu/muZRJzAvQ/v/Kp*lp+vvzXhWdsg+gzrR%!BbAxDoKuUfoKNMr-s-KwUqv+&DNf&%R?moNPvQwEuKo+fDPnAIEXuGhqL+ZWbS
check all 3320 z&E%TjCNabrlY*+gjNrg!Ikp/voOzgW!yvQOowHja&nbi%YosMFnunCHnnUAmLZU*cv?eNWK%z.J+gDadi!S-U*K/SNh/vdgSJDTcQbGoUpk.&-X%mGy*vAr
check all 3360 aW$IcdRNLVuvz;sddcS/ccNskwVFML-CKCev/vN@$tLGLQtRL&gm-bfcCU$vKF!wDxVoM-vEQeMYh@t-rFHfSeCU?ibtFE.KnD@rBP.nByPxuejuJLs!dScs
check all 3400 aR*OI@rlMOUID*NlxgQ!H@WByXEd.eO%jOjUsY$mrregv$Lyg!%.Mr&;JRA;x&YfPg+GMIklVQf$iOQJucd?IalZUmrVNfnD&.ri-Zd?KCOVJR@NgzWM@NTj
check all 3440 kxz$k@?LiA.FWq-MY-imi;IbT+$GOv&xL+Oja-.!W+DkuX%JqCUa;xV/mGyciZykOjzb%DvbE&j*@Ba$nOpm%bZR.tOkAC@sgt&.B*ZPS!-IagjGjyvQG.oT
check all 3480 U;SYmtNzQH?uw-TKOOyFqgHSLN?$YdOD-$zAMV!ZxejHNxaZLLZRaAYqCunWeTLgQZcfc;oZL.OXwlBQ;xUoP&.dw$.fTR@PMm*eAorLmkEYTmHjKeSJH+hy
check all 3520 IZMsy;D@reGJQ.Cr;;CF;ElL.rCZzmGAQAfkFHUHV*oc.M&AXTz;iN-wSLGPhioeylwx/acGFiG%bpnm@wML&ryOvdH%GAmK*z/kpO.y%YheYi+NKh@@d!Lk
check all 3560 g$+GNQp+WfeXB&&JNTnK%L!VDvcvfczwXSeIDjPuYcnyHRobedlz;+VgEvnzgP&IADOwqfNOzPP-orNdl&n;+p./nrWwQZFqe-ZQsDMiapksqH*xItdryghZ
check all 3600 LcZxHU$sEoP*BgO$aMeBqzaFrUbMKit!WnDwLuCpgMpkLPOyOq;;.KXi.nd%dC!FL@h&rsnqhA/h!RjQwj;YoNn!$RdgLTNeKx*T!;xHAqxrokToPCeyVIac
check all 3640 fwoj&uTtn;@-LmvzYc.u!X$RJSWv&oko;pxHEk/lrE*/U!XZwJUotVgG!Hi?@lJ$.;;?dKHj?@GD.Gl?nXxAA-+@mX/gk%cbXqKEiOB%bOytP$hnW$hciihA
check all 3680 QT?stl!nKJFqPTF;jd%YGAFVyAxx$aMrVGM?*zXFN.RueCSKZa!oRJn;HdKNB%Ci%QcssnvrMjDG@fLfEg$!&YwJE%ERHpSMsHf$C;ZzP+claRi!zttKZYZV
check all 3720 cAfxwQZtlY@bS+gXfOYjei?HYOkaPetZXGz+Jr@TaQm&EJO@/ccY*fSSHX+*XAqZHkTWy+GaCBsnSz.CB+D.%uZCWGrVfL.groKDzyqehLOZz;sTFjvxH&%W
check all 3760 uZT@aojLcYl?JGs@!/etGZ?x;dcXfd-?r$XHwIo@DVkqsGE$Esaes-%mbreowznNFbkDp/MwD@VhY$mLI.?gwDx.olEOypIbIu-P.dw-Btu*dOTyxB;CSvuF
check all 3800 YXTOIlrd.kQCbagbJZXjym&GpEewjEHLevxta$rp&OYTVtfa.yMuR+dRifkZ?HCvbfkVtGBzG/NJP/JnF--uTJ?EeWGgIAnjmJ-%?yBNjpsIG@DItG$-+t$!
check all 3840 jOUYnwb;!mzDnO?JmyVb%dvDJf$RU/dNvraeUVc*Siu@QSivyEOak-fQG*mHT?FxqaLmFHCmth.lfv/qbQb+EIQOw+ywPkLR*;rVYgu;ySU+gzWrcNDLNiAt
check all 3880 Ns@zhyHvG@uLlJ&MEsULVrgo%gtwf*WXO&vRhQWJjZzHS$NXjvgga%LplwkZ&pNq%INjfFcKOyEb.nK.Qz&DwBKcJDwEfghiad*KGTY+JTT!QUbJqZzG-cES
check all 3920 wVYUO+/cDJCDCUXk/rvS?Jdp;+iLPWn$%T@RtD-gfMLfvBpae@Kg.cXlobBJcu.&%!.vD*!Xjo+yUbS?jg%!d&muNsXSGaLCBJOXb*zhvH&XComwgkHLPX?Z
check all 3960 HzUD$!?ZNukYQVJ;jVPRAxKlnVVatc/CXFBfhwyEBjqdA*-ww+c/iLyRdk+ju?i/qf&h/b/PI!AlYUhxI&T%rD+FLGBptYhm;kZOc!rWInQwwVhrwkPQbvrj
check all 4000 LO$eC/a$sMZDq.FiLDml+Yt%bW&EjH.?c+nFRh@-rl*ycycci.L$hyfdyx;gkw;WT&sd&q%i%K/mj$@by@BBiY.od!!mpLVchVpnWbKnBc!B$sttLrxVsPlj
check all 4040 /okEpAzQV.f;cLOSwk%LiOf-vNEjNXQmD.xSL@YsSGx$Ge*SeIFZgG*U@P@CVmvu@Tr!wzWoHOYIFbXi%/$ToK%mf;Usjqe;kU!B?GKRh?V;Rw;@Efh+lP.b
check all 4080 lJ+Vm;?yAMIRnHzlq.dgD*vvKWpO*kQ&t.ZoKmF@rdZZAXDum;%&zbnv@GocJLLziX*lmfMkOOXcKfDXCc%MHSa-ITcHkveFHypCh+zkCrODlJDgqjbzNTsR
check all 4120 +M/jGkHWcP/+ie!ZwGiXESwWYk.pUKsU%WZLsvE%$JSgUBPYwFRmOfPAS*+oWIa+rCn&htd/qtunItcX!w?YO-j@PqBR?s?mJbWNPqwCbi!o@RnyrcOvqBJe
check all 4160 Jc.mPJBu-h&;E&%WaX%p$zN$szk?vQO%-fSSg&HgFYOMCBRt@+hEeUIzHngJV/ffNF&jmfkT-YmponXH!mAKBJLkyE!ZpejHcQdfzmqdDOaO.-;+XU%/AXfG
check all 4200 sRIMJZ!X+uWUcIVJ&xz+tsk&G.GgnBumIPtaVUf%&FHyQT.IOtEw&FIrDnujhb+YQtkb+YAAN@uQQDAkUAg@@mG-UiSBOplw$jVos+gDWbUHfTW.AHQFAk;P
check all 4240 jhe+aeKeDz/CQPrhsqEj;vDup$.$dDHlxfVCFYXfwaDe-KRSUTWd--@meWf&t%u-m-xU@toAa;!&IT@@PjE$FVmvAQOekjwLfQ;NUDJbOQlHc;LlFAyO-kVI
check all 4280 wHFjZ$rmfjGWImR*Ydp/JlHBrhGP.x%I/bwTNkQIM+wx@mAk;lPYkcDuqc.QGLsglIP+;S!DBWAU&yQ@sYVzHVXSlLxhzyCq&WmD&;bqdj@pFk$lPqUCvW;Z
check all 4320 ;rw%zCL*@LIaYm&XP-ngAl*;%d$P?l/s!u.RbRERRWkQPut-m*uIzOINKf?VQ%;XTZuZtvbRf&hdWJy&b-Ym.MFJ/ukWrt.EpvIToEA!zPsjeM%ELfBicCb%
check all 4360 niVMaiJN$-jbEDAUYqGyHFgJ&PVH&!W?MAVZhVPT*?AXKKynsex/lHuUW@L-JssxktmrT?VYdok..tAgAuQ&s@@Ndzzme;cUNrIMK?g&N-AGd;-kQeN+m&Ol
check all 4400 G*DO/osAECYYaDTY&qXuefkjogOpkdSn%deHIttuFikpUxjtPJue!QNrPyiz?qyRSxfCNX/OeMahd@qWeLCrkHuxLB@hGzoDUeROzYt&+nE;BiLFOjqrnim-
check all 4440 fiDig.QOuRb/OzCwxibQN;UQtvhudxU.+DamWM?M;hi.V$twNL+hm/Q+ikE*SeWGeT%zaohvtwd@BJ*zZV.VpiVZdMpWlZBgkIr*JmUOQvXcWyUUaoveFVQ?
check all 4480 bsaI+gIvbH@hbpN&VoRiKZ*OuahwCRq/b/-a-vS-%YHuW/Ugq+&ahj&SWg!?yQLx&rNmYdUll+tE%qUGw.uBwDYdT*%xU+FDT?jEEKMSagHjpxy?MOF+FZNR
check all 4520 Lzj%bLD-WrrFN;Q$QoF/H&LkgLsUrNlXLWH!D$S.btOYR;XqMo-Etem?VgoO-ynlqlQa.R?xsCnt;FcXpZjpavlu/$!mg%+PoC-OZvpdrZurwd$cErCoUDmz
check all 4560 @zSKge@XFa*-wjaOIJ/cGy-RCFameVYTYWF$?Niqr+nxxtjaQTJ@HYV$DrIzXM*LuuvsVAoNe-sIB*WUl!!sAt+OpZIb&$$$r.qWFqA+!DrARulDabxHuM@i
check all 4600 pLgm*Ar/Agl-I+WQ@oeISAyyqnXmYMb-y?.hKRIR/@roc%Qoi@FZbyk;Od/ATVhs!!X&jl;GyIHrqeDsZCxYtuEQFI.oiu@v!JaDyTb+aECMtNMS.MmNhS;V
check all 4640 -OovhGMkeJyNFdJrX$/pooABvlvn$bcPwtPcS-JYqvVJLGinUbubvFOdLui@njPA@bgAUUViYpMWSgUhbhGv;Su+WF.ZRLxU$SBS+&hHGe-/$krz*Ywp/Dzu
check all 4680 WjWDvf!Mmkj@tbzJZJHIy@xejbit.OT%?h%uKD-/C.HKN!?EOkvcGnhFf.HO*HuZy&ClGfTYJTlVlb*GcrMfoqSUnFAAd&GmFIyT!FBlOcCJ/T/nh!RJQvwG
check all 4720 rFbw!xufOItj$IDPlBs+/JRB@mHO-JBLEPMaFvdxdQOYPnvwR%&hAeTGCwv%mT/mtThfyeqh;?+u!ouBK!YMSdnSD!GohkZ*l*BGCAHj-Dd$jTb$YR&BDjsy
check all 4760 GOtljARS-NGMtlgb+ImRqsSR%;Tvf%Embs&GkoD*+&EHUl&bQ@zdQiWN@KUHEqa%RPzQlVRWlHXAv-hy+jpVwib*ZDmtIOMUfL-DXcyC@AUYsxFZIIZswf@A
check all 4800 RkWibp/JywEDKqRoZ?LJule%FuvN*e!Nh%lZaAQ+VC?AqnLsgrOxpbkUtOqzpTwkjOcNtIH?+T@VDNbGGtMKHtNtyHk$@P%$AREg@NuIzAKZCXCG@abt@Tvt
check all 4840 ;XyfOepWUauSNqpRzsgS&-pCcaMVHksvhnt+eSTrSahs@SSZUpX&UyhkTG+I;XM.YXOoPkazsFak/EcOkYQn&SpaKxj+i%wQYC.oVLH%pCtYLX-HGyUPIik?
check all 4880 rS@ICDkc?RvCC/;wDjglbOr%p@xyHf@U.!yuhgu*&;iiQcRcLnXyVZ%hQ;Mx&wO&+JeJh.!rlZ/a-;joJgRoRejS*!jCbYOccJZJt+lSrFvst.u%nsZ-D%sn
check all 4920 SGuwJ!nimjUia-m&YhlgrgPnX!gE?-;+bIrO;%zR$PDaeOpLmqdYU!cAbw&AcPg/rzpWieWAyx&Z$q%b%xfxIcS%DLW/ORG*-N*PnR$&nVaW$/hGtvd*H;Pe
check all 4960 hcQxbT%vjRJA/pMS;iKqqpmJW+caJSk-Ax.A/-avzhjwnHAxg-MhbPZbdQZ+Qm/saagyK?lA%tN$d?cyEwe-LkN$C!Z.HJwN@eOTDodfiKn/qb$Vz$+?GGgk
check all 5000 n+@@pi!rkC/cFmtlKlIw-?lW@F;f;M@J&vkL!xA*GfqNqRzZjzfRdEH*iYr$Wu*eICmT-XyfwnecnaM.rLHhTlsrIoSSHtWveJ$pFkaIwtFov*qsc-JbT*NX
check all 5040 +?wdbazjjVkO?SHBKAe-XPahBUv.ID-a;DrEXRuNFyU?oTRK!iLfkVCwYYtAfTVykbwwZLZnWBNtuIoxpvtxrFmlnIk?.hMQOQOcc/h.I-DkdlZjlg-rtiDn
check all 5080 kmZmW@lwkhv!/Hmh&.ID@wU.ssVfX@bDxfvbi*!z*twhHjJ/?+Y/XAnDC&TjDK!alOSUGbx?r&X&kTqO%U-@HLjglnz*nhn+Ci+IfyCKkks@PBbnoPbDF&Gn
check all 5120 BgUpCv-&RMA-NR%pEhebWy-sqXVOkWQ*JPu.x@M!p+GLTUUYbTWyYvAfhnyLvCIaHFSiDfMxLSlI/Es/RxGMAvTjwQ*nWqm*gHIWjzjsTohbUx;?&aNWs/oL
check all 5160 GDGfbUtmhIxvO$w/XjkSoImM/+StU%LF?qKQAy!;Kzu?EEBxtiIIUjU@;a*/-PIx-opzsbmIPKPlxNK.i+gVj@?mKHn%ExkypqZXY.&iST.Lz/O.Z!SczSVJ
check all 5200 wfl-YBtRA.Bspu-CIf.pLIjLfn$?xgX?s-kTrdFEBRBtA?ARzQujfnLbESDg/zSUCkSJTWPQkh/O!NMXVQFeA*KTtbrK;Gd$uFYcN.?r?sL!RSDs?*LQO?Fp
check all 5240 b/Fg!a%QCYh-krtUsF.zkrneN?dqGaS;qSuA$lrKZFIW;@VBYOdQBGgPbCquC!o.TaxooCkrHTHi%og@&otGICdRw+VNbA*dCD;sjkzZ$aZeEbGgFo/IL@$;
check all 5280 rBkkRZMvSLuJ@-!m+;bM?OK*;-kdTPIJ%EYGSZc&T%kxbhHg-KQpXxmtWEM.KpR@LWx@ARueWcwY/@YSWXoHCIEIOl!*n*kW&hSnVFEIJx-ilKx@W*BtwFx?
check all 5320 ;YH/o.uoxia%tyQT%LKFV%iV$CT?WhKkG;u/NtqD!/;$mPR+fFb--w.*jnWSAqQHAa%sbM?P;zAx&fIwJ!HIUv/WU$op+s;/-TiMUFDHTns!frQBaziwxoWf
check all 5360 BAGemObs/ltlBDH@nJeV%ieMj$HAaQp&sjzRMVxl;DTCwwP*BfJ+Qgg+QwLQ$UCfShIDHDDBjdGjU%hvOces/mlEniUmAATMzImltaNqSWPuTNsVQ?+utXiI
check all 5400 XQzC?xtQ!J*JrYqRz!KScINYOVAxrWAhqbbn@gbWqntbhVNfLXHDNIEbtTyJio!kdKP!bPlD@yHc$DnaB&%CMt+/tO..Dva*xPlWAAqgeOFuQ&!n&C%XXCCj
check all 5440 +rLmcsaAKtjnBZvyXhojgWfz?$JQPi!tXJJ/eI*qtwlzStDXL?ObcLOAOJNC*/ORi@T%peh;aMYjGX$-u&H;dVIx/!puJ-z+XXJF.fFSJ!L!dWOSNx/Xi*Lp
check all 5480 PFXPXhuZHgAeiUl.Mg/hV&UffUOnxzyXnTDU$VnqT-cADAjOAXXAKzNMSDrHMP%RgoY%cUOVURq;;&kOOI$xVr$HaNaLUGfA.oYgGNd!e$uP/YopSL-HwhUa
check all 5520 LGUbCqd@FqSOlWXHlt&B?W$PSYjh?!VIhXoszR/aFBm;KhgahwrwudU.cTteebVQYoSSNQzvjg$vdwtFKPoOmaFItryT??RtbeYmm;KqyIMV*dJ.GL$xJwXD
check all 5560 jJFKz?fFbVRJxZnNvsmD;cF%tYoo*&N-T*XSQuSHihG?Lm;a-Vwjj.!.%zgL*ak?B+xa+fIVGNrB*qPVILmMVHGIoyATNcqz&nxWm!rXvbT+bfilso-YnfDy
check all 5600 crFABuovDSS.@Qsg+rBk;CVDTNuw*io%&mJXy;uHqvHW@C;;OfWVVM%ZeUx!pSMtnY+yuMvzoG+gGVOt/Wl@-Wb+YHnkemzU/SWUKiqNiR+Sskbyz/lujnoO
check all 5640 CPcL$hLx/kMGPUMMpZvd.Aq&-bWU*TgXwylPdQG;R-OGpqVI!&mwh.uz;!ID/wf+HKn/ENvK$sPmycikSgrMsRmHaLewOu*?cK.HF%$Tor*FYWE*aOKN.vfn
check all 5680 uQqUIG.no!n;ZE!O+voTK$Ox&zCetsQpTJ!dMFirrF?vPYOO-aXuwWwld-@gE-vscDCrRp-S.XPTwJmwEOzXciQKTktIWv%/Ys%*nTt*GBiocK!jGIF.z.zG
check all 5720 lWgFg;tODj!h*EHlwGJ*kGUQbBVNHZoeULBQfmcv;e&MSyIbvRsfFT+YTBc-gqnPIEDD&oClv;?MfgnjrSbQG;XQR.qULXOB$Oeb/gqqwxLZZAbnR%T!jXWe
check all 5760 aoA/k+!cdlYCi%Isv!Iqxi.++x??LFfRuxVpIVFEKR+cetDlx$n&?fosgg$TvslYePG&dyXyOfzzDCJqaRyPnGRQLMBW/pAJnTNHO$*&r$yd;&Thi%jYUWc&
check all 5800 adkiC@rqaNgaH@einUjrIe$djNPJ/-zunNP@JZrFSFY;g+T$bgPBXM-otSSzotkFjlyGqLeoCchh*sS/.BurmdsThZBgpzYhYaS@%rkKO&/aGSEgB&+dLZuV
check all 5840 %o%U&HTikyIZjd-y%;WuNW/BTWMIsCdL!ZMjf&kPLFxB!OInqWP!joshTR$%qc!ShGGQmN-Prt!R?iogDesBkpZ.DPaJa@!PfmnOvygGoEu%Hux?s/jJOmUC
check all 5880 pT@c;k+GhllYegImOdzbXE+JYor-l-mfWANh.FRBCvEe@*%VYLYzfoe@oxG*qemMV%&$?y?H@nMHb&dm$mY+lldQsho*wpT$%DSm!rqS&VBGYedQXpLh@&cU
check all 5920 N%fZHDm/sel$ssNcx+fnEq.rP-aEBoJV!eKj*M;;tIsk-E;Y$MgBqx?D+dfmIi%knkiKDp.jL@$qJwUSvqsZceZ&oAADD.mRYd+gxEN-fIkGDMtSAp-dC!ph
check all 5960 fsikaZqHnIUrrU!tf?Pe$BHrMIYpiK;jMz?jsmkNCk$lKT?he$XJKpZm@fbuPUL?VoA%QZJL/dpXsUYE/CWeYyr/&ilx?U-Umde*++TvTHZMJmexiGFlzHkP
check all 6000 ;UhgrdLrsRU@TVDoTJw@b/sJ@Ya!A.RgRcxVRKF/Bzg.VQS+.FULqkRQwzYHzHCKvhYf%bpBijrT!v*%?RpLxw$IVQD?gE$L!sybBdxpCCDhToxVtzmtIRRn
check all 6040 hGP%PwxA!fxk/D@GOyml/ZlnfNUXGTyOmAdqgsoSUqlZWxIhmTDtndgGpw%/Ffk$vVhhoylIidgSGj!v%fqWSbu-qVh*MK?vvF?iMFW.@ssc-zlrw;FPpvco
check all 6080 v.N;SYWwjmoUAskGW!M/P.OOd-rzaOAhOM@kUbwNQUGifD;;Xx.OFtcRgf-zOOaJgUt*u%zQtZJCNJ;PDEwzDodFTCRHg;X;flLMpKr.roVbYJTWXVaAgktP
check all 6120 GhYaof+@;O-aGUKDmDjnpv+nEl?CIJMG/WFTbvqhhMsS.xlTRHRRrAl-vPYBrdoPvRq.wSju;oWeyau-sq*mhej%a-g@TGPIUcgYMLFvWJ.eJ/ikyy-!XrUX
check all 6160 F//sRTLDtT+YryTneIoaWiAjgSJdeuWIkrExKarD@VoRlG.MHGVsA%%JKT/UFmCH;WYk%h@;urWzbBL.-IkHeiC*/zfNRjvGQ!Aa/c-lvPhZwKyBWq!bGSgq
check all 6200 QozAYl*@@!XvmCrvKfkn+Vmo@?H!RMf*W*Bm%pjQnXCXo&Id@ODUVza-WmnvRSnRIEjOEN*JaudeoaefLzVVKCHOey@dgANNfak+%rgcxQhzw%S-K%P+?eMO
check all 6240 ;PV%GItUevQ@ZDTntBvW+nmxYjPF;iH&Fdmh;@CCxhupUi?xm.RTqcnWK/TSXTdH.CaryNQ@YzIj@yt.m%QY&gGOujm/OWa+nlK-LHE;MF%LdmlhR.oO.uFK
check all 6280 oqB&!ltWUbYlrUtBVBjZkK@ScqNIf!wrQ@SpLezojE-eI.ojLK?Qd!K/ZfOKXA-@M/ZEYTmZ*-KuVgYgdO?WFDhTzaQQwAvv?vcAoGIfS-HwXYx@BXBbTsuB
check all 6320 pRTpIflYKqPg;GuUA;*criNh@az@e@cMncRH%l!+mTfCWjRst&+p?H?+SqSS-rSt-MKP&fiUROYcOPdk.NjbWrlVxHALaivaL.Z-vFwUUbpzIewbQAsItX+U
check all 6360 zLf+sl+*kTaLrba@@*ulg*prF*PZ@.fcUxBu!H;PF$Bt&N@s@J%EmibCYZ?Gmd??Tr?qkkgTIva&bD?MAaSVmO%qGkEgh/mUIQ!UETj*JAd$n+qBzsX/wnxz
check all 6400 pe;mNb&MWAzi*?K$&;tVt@mT.+sxLKAFGQNSTRoGlMxqxg@$t$$zxLdPqK*!gWKTfnKi!@VTZfGs.YdqjuTxZSvqoWEhxlLWbJSDwgUlg*;YbOKmXPIh@JXn
check all 6440 ADU!/?VVrunftya.vyCWoW+i.UhlSkGCHHu%yGWEYBNc%dyAQM?RUi/ORwfoAWznhiYxCuHMHBZmTdjzJ?x-FssqrSZ?Gfd%XI.NTcI$b!@C;hczXFyQB/Uv
check all 6480 vUa*WXDiGyIz/Ou-NpyFgdzXn.pI;iH//.RuLsxhp$uDpZqQsjqob;UL+$UKFsbqDtiOUcyrAMfwZWFoOXtqooJo/bj!oBCGImYDBsmc/p-QNMOIF+S!PDE;
check all 6520 iQEW*M-IQdZMcbsmenLINpKxgYBuqUEsrTYIudSIWb-GhS.OTfjahkHQ*ozdU$lkM$.wcQVXlykEGnHxPxCztb.QqvhLSem-YtWn-Y-vFNDyqsDElY.kK&ZU
check all 6560 Fr*EU?KCyK@PyLA!/UwqEvRdRyZi@Ghjp;KcJIbgAFrJnQwWjO-B&%cqO*EFPIhKcjHiUJDSwaH-FXg*gLk%uZNC;pW.P&BDcEvc&-ziGt+mx@JhTcl@Y*Yh
check all 6600 NjjOG+.E??qFb*U.zJE$+S&YPWDzq@wXxoePp+am/ps?O?ajHVDk+y+@z.olYPACLD!Q!FAJcCgFq&MXjlvykRfWMfoCFoEsLsh;ljVWlECvbv.@kwsa;IH*
check all 6640 Ry*+?gXY-.XX/?iaOqF+wHZFfJ-viBQo.peIZ@R+xIy%.Y%B!ltfLiGkiR!zGRL&;bdOkqD*.sJPLpAMncJLhcDsujl!RqMxG/O&GAtMAesEJXE&vu%njGqQ
check all 6680 T+jNCoPDADGShsxPsetkJ%QLXl-Nw?iv@ZzqTfrgarnR$pBdrX!y-IJMGD*F.?*qmWMxBl.b!O.a!SjajFvLs$&bUmFDsWmLo+*M?esk-.kc$UDCDgPcHhz$
check all 6720 PRu$evCvS-G%mTPCAU%oAjrFhauorTFizEHDgtWgVCT@KzbOwxW/DIuzlPzgtLi/oCsHO!BSJ@$vAGqIgsByOfQ%GcDdwBMOSiP.N/jjCA*$xX@zSUgSZb!R
check all 6760 djf%nh?yBbUufz?xirPoFM$PFMC/UhE@gMCjwCMdwp@+yu;JmmbRDeYX+VKbaqPzLmq&LLdW?&mYiE?EX*i%InXK$@IWuMq-zFR@fkXNAvRf;CXoLlXCHpVR
check all 6800 LhoTgzaKGNupDDwfsxnohEqzA@+ni+XEuPF$n$LQDfdiM%;TXz+fUtVZ?!DQxmMZ?+pUFL+wC@F-@qV&$qNeXTr&OwQ-mn.&Qq-uNbvooYkpHY&WZn;r%%iH
check all 6840 HcYKUOkd&VPWqt/&iGdZ.JPng.+RvgZD.%opYeVaxeugc;xtpKGnD/a%By-xFo*WUnBJy/W*MJoOQvsE@MGexAGRpfZzLPrZkfgZMsn-t*K?I&.SCk;nY+sz
check all 6880 cQJ?s&Bayv**zYpy/ifszUMH--wBAZJket$aoJu.jKktf.nrAlzgYkyD%WJ&&EC?PbD?I-hzisHw%rzLpEE&&yrmlBZ!aQ/pZPepaloVHX.h$cnBAThY!hyw
check all 6920 DyFmneg.BqweVw.*d*XxUP;oDSAGQUjfal%zPjvawd%nYIxD+xdMQDTSNaYMal%CilyD.bVXW!N-/znT@iJJUCU*;.j+JefRQVzVCcSzn@!%NrvAQuNCTbR!
check all 6960 Y?FBEu-GfctWYsLIc;fc-Zg;olqlU%Np@j;Iw+NIqMrIqiu/%A$!ubXS;vV?S%bx%*sHD&iZPawGcBskv*LPsw/h$DbJvYQniEVy-S@prvWzM!D/cyOekHgr
check all 7000 jihLTqzF&q%;@CsIeKq/isEqZkBMP@za;YGH$mKpFbaV.rUHl%orliR.OZZapE/qhpMUDLL%B@XYshZpEVwgOjxFn.jjjZPN-tDC!zEjEPe&p?q+jL*acUot
check all 7040 YBTaGIg/&KyXvI/spijtEWEAWkiU/.KcJ;G;iOWKyrEbl/&QZd/oaxvMvsTfDhnXbsJMjJBVHSy*$tNrQ$ZY@o%ZTdXyE?Zhb&mjnDFkLOShdqmHUnSzwZrG
check all 7080 v%R@YRG?$$?qi*qLpcRPpo*-SB/-GYiGB*HjWXtDc%mPxrt@MNjbzZJhT*pGmKDu&iiMK%&mqAdJiZh-WS*rVN?R$lvl$x+oXFd&yY$NO/zKBB$;kKD$K+UL
check all 7120 V!/hq$g/W!keeMrfLIztXsHkKtqm%LHf%UHTWiFBgdW@PTa%&GRDS@EVbD&?EdZTpaow?gU$-+%a/TfQaxhCUg?@*sfz+Xvoo%zIOMeYDrUsHEOmz@hB/$TE
check all 7160 tiQHHUiQaclxHoDmeCjQ@pBPwpe-ZCUl%/l@PDqVXPSY@?kuA+hi$DnAlXUsfyJ$XjSFLAuBgplBnmYpYtLWz&MF!+CHfakimUeAGQPwWAi;NryUSaJJdOar
check all 7200 w$vGCk@qMhstvBKAmW.R@rbNxCFh?@m%hOYIO!PJY?RWwuyQzF+djJhPtz&dO-RKJO@cHAMtkzXpfcHnYScT$oqAf$HT?o*knotWzCTqYl$gAa/sEggK*ZAM
check all 7240 RFQGB!pbeRSI/J!jdXDpS*B.gJJ-y-hRJpQPWL$P!k%CL;nPeY!t$wdsFAzly%EwyyHVgjTWfZuEXXlSma.Xv$xwuNiG%qMCBxysEQEl+wSdyLKWmpxnuo*p
check all 7280 EfxXXpjt@;?!wzgCh?GdPNKe/-!LPPvV!GYHpzihPT;InsRrHaKI%Jf+udXvNXN?yStYltsdNbYwQrmOWxdLzD?&&x+cttiPxS$ni!THixdClPBH?pG&PrEd
check all 7320 &%TbqqJ-qFSVMW&qmIhLZyLzbvDHWVBkG-MzJV&iXzrQp;@qYvEeVoiPqaVrjUiT.I@zy%J?WHv;CAZEG-jxLj*GrsqzgHBDTe*UdFJjo*HdkGd!/jf;mNzg
check all 7360 uTe&kkrsERJo%BHBb!jwG-BaOlXRBXAU-bqN;MH?hJ@d$/l;&-l+Si%SI%FQyUz$.bravUFHPALslkKvW&aZopPwthfrqmq?M$aq$cpORiOY*kE@@LDXmFck
check all 7400 r/HwjgHm/FaJ;VjMFlBJd?QLmpLCeXxrLPfvl.%i!OXWs-XTf@;RcsyCe.*/RHMjT;v;pctGzC@&GXOhOd$AW-EnNimXlGGCUHGfSoKWKzT@+ikCs-Idy;FU
check all 7440 xpffnlHDc.VxbxfYroCAWG-JXvcIQxf*&fRpBkE$TPU!LwtJyCxFzv@%ydSKe*W!l;QVrdaOi+YilMmqTmuulipN*xb%&C$Gmj.$JAGLKVL/$eH+$e&vbZhE
check all 7480 levlKjEAOlrcdp&yvvXCbFptfuYYN!CW;*td+dm?y&jWshN+vGl+DglMDLXn%;QIhBVY$&J&zJ%RkKc$y&xCJ@TNnYyD!VzyMKGQjaVypNVqQbS!Tt/fjzSO
check all 7520 ktpoVP*Di!DwJfQccyNbWwjajj-kKfXZb&AQjhDyto$FLIHRtnM-zASOYySf&yvufpxO@ndf@F;RpTBItXS+mchWvpyD*&UKMGwJOaiAYCV/kch?eNBtEGVR
check all 7560 HoSlQwX+monYgieTpqKw//VsqFeioXQPbFnItJJnX$K@LMUNIVnakyOmQ.-&iswZB.vPgZLHvFJltVRqBQZKIhCvN!@Uru!Kvom&Xjz+sZDkzJ$.EKRpBRH$
check all 7600 Hv$VbDr-@ZFuPL$m/vIl$-WCuvNaV&zhILHFR.CfY!+&UQHeb+YSVvNVqEVj/c!CLFcLiq@G.tFj-bcx&qakAcwyGFjMXv.xjbH$cTmLSROIj%hwYDyRXE%p
check all 7640 WisUYhUsii!B/IKk&ZXlQVuBAhzHU/$y-gTsu**RfjWq.qXmqZ-jrNhyTYzidwgKgvtv!BnX;-qTXuvdG$*sSP$?+/dtqPtK%Z@WvUj?$pWp./nElgkm;wul
check all 7680 ofkdKdwykb%fGCt;AgWHyd$g@A@mRXxmu?ep;vjDOONuqWy;eoxjleweOImsJ.-ZiPwMQ;ja*opvUU.qLhWZ?WkOGZIRqfi-c..Tycim?ERZ/tN/DFr*nVXz
check all 7720 vgNW@StO-AS$SrYLaVM%?e@x;gZszYgqKAWekATQ!UCkzjo.?X&tvRVIHfeSt+A;Ryh@Q@EeJSv!sbexBcfJGcKqVH.p&u@CBsCezbfYeRtffPj;CNTC@hPC
check all 7760 j@yqpmMD?qumo?yLb;r!$;LCAgZe;z+Ln%yj@+sIjGL%hC&OwCX+vTsLmf-u@fScoAON@zB?Aqm&rwC*dtYA-Hiue&oCCBcx?LYily;cPC&SRxFhK*kPKvv+
check all 7800 zQUbQRm!fp;&$iW.vDseAi;OURYq?JbV?UPBf&t;tKpZjpU$jX@WihxTs$dwoX%ZSuo?*MPmwc*CnIyvz%OShkvDvznjZUVKI/xAZxT-yhG.*i!-.CxCNquU
check all 7840 hb/gCkfnMXKwoWZGjlycTdW?.U/zt+&n;;lYxbEk+HkrAiho.z+uZzR&YPLNVduEDWWOfZL$u?cB%?W!*eikZ*IQyDCyig$kJTqN!$;Ad;gPayCx$.FQOPlA
check all 7880 $KOKUexc*S!;+QNmtPB/G+zRDJusW%tH$Xu@XXnvCujVKR&ndXpi.Nv+?Lk;S$JVC.jIx+k*wMtlBZSF$;TA!aVuzGjJMm!jPig;G$K/DwOFpOHLVVlSUXal
check all 7920 UK-EWLylD-MtflM;kz+TetVeFcDRrZZnos;DWO$RpGeJGF!wN*sRU?d?aSO-&kD!gwCB?pdZpPJ$xbTCxtko$xCLRYKwhiBOB.A@%ri%vF!XHp&IyfRVY@tr
check all 7960 -PaI*b%XEEEz-qyRLGqZBiqcCq+@MRi.S@BUTGxZDrd-WTUIQhOFtRUwTPmM%cpBr%u$@tzNwKcbMJ;Hzz-+iB/.RGJ$vaT@wmqIidOURGq-njP%bZ%@;*lI
check all 8000 *w?ggHffy*mLJe%*ao*JCDtoZreTeW@-Ga%MQtZtF-lOThHJHARMctkJ%a+fhnFRC;zTDYVcdx!T@T%GOjwhwOrc/S&mJBAMLGshWPg@VEI+XB/i-EVtYlAs
check all 8040 C;cWka.-.s!GeVk@tf-xJ-NpK*EXEJsj!chVzsUv+*W?tRgPqmy*cMiyR+nazZOxEsklGQh!MnBStGfYVUooU;BaBtCnPHMg@fnUEu$iSOihIwjGJqYWQCsX
check all 8080 EkVJ$!oaa-ZiEtW?aQQHYdeBxBqEdMQV*Hekd&Anz.&iKtL!uO&mutAk+E;dpy+@RWJBcroHY*DpKi+@neybHHmogVYuSSbaqKXvjp?;tY/hlaGDnFjIQKBQ
check all 8120 Jfe-?MIsvREnjn..Z.@nNOF?Wv%lPj.QDsvCyLVAgGdpuZa!r?bkY.XbsYUdvRrKGT/!Z%R+Eh%VPbHRrquinHKUqrHbdwBYu*j&AkAKoZ%gnPngmzQ!a-gL
check all 8160 ?fPXZ-z?-pVZSWJ$KsSzBf+OUZebIs/Kcew;F*@piJWYZGzMyEM-NjdGxmYIs-RRVbS%JFbxQtmWKjjKjsO&vz-gBd+pZVYlez.WCrvnTtRfnjDayUc$rU&*
check all 8200 LW;aBVL.q+uF@yOo-pqvRYuPzHaURfAr.za*T@TcsmYZao!y/CNQSQijTY$s$M!j!pYP.b%$/e/jjFXFNylyR%UrKEguF+XgIPNEnULwldud!-Nf!XT*j!@b
check all 8240 ;LrCW*aMTFVdxQZFmydS-rLRTAeMkqie/NGzK.WfNKDBG!nl+n+HbuMlxgE-IsMsek&/q$+@gejAPGnP+gaNLK!ohN$pOZNOy;pKRADlG*ju+!nfm!QltfCj
check all 8280 XhfUdXHo;U/+mclSVxGjt-jZ!%MEtlB/PORFJ-m*%wTV.&bOV+Iby&UVtYErviKqSL!sIj!nNnbKgev.gdo%iHovuD;%ZqkP!kyU?sItP-XrR.QYsnKG@Sa*
check all 8320 WwRe+KrYo&uA%gAWbIp+B$CrvqIT&JxQrCGkYj?N*GD+fcrfSLFMvF&B&jnZ*a?ClF?LFZ$Uds.@ekl.&LuWAbSNa*vP&HXaXZ-$*spiQBn?Ng%!YBVgIg$@
check all 8360 ky@*!io!liwYoHwxVW@cT%enX?Krzc&nzztDqDIMJ$M.MuPpKsKctQdE$+zKlp+XzmedCl!/$FnsdzhWSLwJWlabnuWEqPC@WWlOv!&f/iMCo@;@qyFLRhNl
check all 8400 LnppisVTaS%ndfUqj;jPcoXG$ZqnjbI!AIoqFFoqqT*cyzJrV@?vFN-wKGIHwIGZXN-hO&Q&Dqs%MA$vpVRa%kAJmQVYk-OZmbi*GBTnAsDwH$wfM.TZBn*;
check all 8440 C*;veRjnJPyHBaMOel+RK--f-rq-oo@X/k?tXxWNJuF+bZ!/t;xuG+.iYTqaRoVO.+IR+Pg-@pn;FFHUbTArKxOi@UPaprcH$OYSmhgT/aH?%eKaHvNU?-hC
check all 8480 D&hN%h@-MsK*Yw/YJOHZIa-upyxK+ojfGqyBXDQMLjmrfr!nB/gyw.UNVSmBh/szy&*m%Qq+!+u?vtUkLop!tErI.H+nFGzgKW;!xeVlOdQsI%cl+eeRN!-n
check all 8520 M%D$%M/IC&DX%GZUVqEStAk&DarPKH.PbROxEdWSbivafWmbY.un&HsnfEb/p*R.o;Gky-KbGQMr**hnn@wyOpjcINR/M+jXVFFFI!Xbo%SMvCKer/leAzEH
check all 8560 kDF&r-ErTUv/G%M/sU@paRsNsFCo?tNaSouoJ&ZKFXA$T&ea/uPZcQnDoPLHy.e;c$?Z+vrp$zSBkDlLoUtpH%Z/LHuKTbzSeeL%XyFM@kjNHMdG@odZfV.+
check all 8600 QwT$FNxLphwQgHlKhcpb@wiqTF*q%oKp?EHDXPKW&MO.AlQSYOEbLyQGjCqNKe&t%rLr;b?yBR&ZNeoz*Kk*tBeafs&Vdm@?sCQKkVtpwAMLEM/CqIcJnq@N
check all 8640 PZbVakRfmrlVZMC;OXd/Lu*xA/!P$ZqaRmyuaUz-RFD-IXi@KaGUiT@AW&Ob@Yl!C-c?GTEMNMaB@rcVCfXiq@/z$KiquGalhpA-IRqBLjJEanEJpdZGE?k@
check all 8680 CDkU+acSvr/MZeUHtIs*H*&&unFXau%a$M?kAcXUG&%ZX.&kSk-D.ya!X/mmtVXlj.;Ly;Ui.KahU$THQUC-LDu&mJYZRa%gbsGhYG!Z+GVIMJuBH/iXjN.P
check all 8720 S!LERhQOz.FX?lvQFO!R-qfQs-nKAiyyZsJi.jm!Z$/zbLeXyi@+yqG$l%&H/V*Uv;?hW?cy.gQYULPLtB$aPzY!QaabUt&Tp$BucfGfCm;AHElNGan*LnfF
check all 8760 YKCqEWsOhIzn!TdjwMQQfx@Gtdw@A+;uMvvs!nijevjspCMe%f@Ur*Q-NFxo@QW/NhvSiuXc?Ut/FkoC!CV&!pPkGAA%IIhMotc.sGxd/xzq$UonWa?%$UdB
check all 8800 !VR-HmxeNMQBSQyPA-fv+AZmnb.RHDi@JrjJtqNoVDmIbLebLJPQ+eUUSYbwC-LWwgz;r+u+jwSOqrlD%/hQ&w.BrToZd.aV/AaQOwpykPiLziA+zHtBjCCR
check all 8840 AQcWoJ-SAQ-WBoR;uErJCUGNC!o;wBW?@F@@bFXJNLJvlmyAtcMLfwajf.ygD%*?-S&%sZGSlsgaloV?&EzUxO!r.w-DKbYJ-?pCZlFA*CsWFYjrmChlyrKV
check all 8880 hh?Tw@GAPNtSejV!GivLOGwmz?jxjsLXY/OqAb%Oq&GOkVUd@FNUZ$t.weT-yxE!iqhwQ+*?M?&WEggsXGjnA/INPRTAuwYDes@$rNZdafqpN;;tN/V+uXQG
check all 8920 qtmYPUHAujUmKl@taN-deR;A+pXbJRXj%Bn/M/s%bMnR&Rl&v@FU&$D/dRJeJYOpoxkT+dvoLQBUFbvHAQXlxVxrAFFHdC$r%ZpEePm.oaBp;nSoy?j/T$An
check all 8960 Y+wDAF;/N-VMRy.-vMSYp!BhyhRDFDAR!uQmXcqePCu*&hI$msGXLGNb@A!DB;yeKTkENbzyVCE!OQM%x-Ft!/@Bq.ydV%xkFMZPoNhgDio+$wYat;DcpW+W
check all 9000 psbEbeLY/RhKBJ&NXS!-rF/QO&juydx%EwGKbjc*+ra.Hp$yN?NpcE!fhIUiezw&frgoUV$+mnd%aQ?Azif!ZLAoBLXT-PpMjJA*nmDnnQui&*yKaTN&NK.Q
check all 9040 x&..YjyEh*Fwt-Y*!@YZ?lDiIXQVcjnZ!F*CkqZANkzTd;jIv$RwcfuSG&JN-LwCZrUIRCor%th!gfcK?q-f?BwyKVmLk@-!A+aFZ&.UiIL*+eR.ATUbO.BO
check all 9080 o&dxYmwqeTE&!W/*DNsF%JLAc-sMEzoJEDr?wZML&DXVN-KCnvEoGKYdZwJLwVHvcEHoOceyWIlwDrv@hsPB.p/nkz*fSlIA+aBtTBn-xKySNS+lr+%vraAw
check all 9120 t-b$NWzaYhiLFhStUk/&I*uW*mlaXkgSZmCQ!Mx-d%nUx?fG?$Opes$h?Oads?CdaYo@;BZutEASzw+f!-RVzYvgQeOJXoy$jB;CNZVbr;s;mOW@T/V%Q*si
check all 9160 ;IVm/eRN$pKhIdhrXN/URgtpnCBWqMhyg-lg%W%u%YbvEj.KQogeOW;Xcbr$;+YBfiWT?zEHkpN?jeIvgP-kL$cl-PlKxETDlOC$rR?bjFWGpOKannojx-?Z
check all 9200 %hqpG?SgzDMnk/fWI+GOV.vNkxGAaB!LJc/D
check input 0 TAV3!3E3$3;3l3U3s3%7Y3%11Y3%5v1B3%19Y3%11s3%3s3%7s3%1v1B3%19Y3%11Y3%11s3%3s1v1B3%19s3%3s3%7s3%3s3%7Y1v1B3%19s3%7Y3%7s3%7Y
check input 338 %1v1$3%11k3Ym2T3z3j3D3d3n3W3*3W3w4U1If3C3v3K43;3K9hG8P7X15!3F6$1OY7i3M3u3y11@3y33.-8x3c3D3E3S3b3G3+3%2D+&H3G15p3a16+z5o15I
check input 722 N7@3K3a3&3%7p3-2*1xc3Y3c3Y3c7o3v3d12Oj1T35r3T19P3L3?N3B15F11K3F11y3k3y8t1&*3T3@55xk50v3k11O3l3y3L3Y3G3z7vc1Dj3Y3v3y3r3%3e
check input 1157 %3e31r3e19%3Z7t3M10HS$!3?3t3-23z3-11z3-9S1U3d3r7H3O3I7a3H3S?2@3m3O3$3M3/3WV+Kfat2D%3o3V3F3t3y3l3A3N3k3j3Q3M3j3o3.4p1l3.19I
check input 1488 .2Ab7/3b7G3b7/1x1+3b7y3Z3b7p3l3x3l3i3D3s3k8z1?u3y47E3y4b/29m27e3m7r3F15i10W1Bx3N3j61RG12d3G39J3G3B3M3g7P7I7E2!1*.3g3S35n
check input 1984 S12qG29p3G35M3n3-7@3.7@2S1eZ27u3m3C3N7e3N11e3N5l@4z3@11z3@7S3@7z3@3L3j3@3;3S3R3k3l3k3Z3s3u2x1oy3d3w3j55w1W&C3S39Y3S15Y3Z
check input 2424 m3U3C3K3J3$3B2L1bk3S3q35-11/3-59+3-11Q3!7F3!7B3S2E1Tv3Z3+3g3M7Z3;3y3q3X3e3;3+3A3+5.1i3+15h3+3h3+3S3-/2W3/7h11UGJ*rzl16Al
check input 2803 Fc3R3a3M3e3v3*3s3/3l3d3e3W3U3x45vK3t3k56Vt61B7+3I3Z3+7S3D3c1b1Gy3z3o3p3/95p3/23N1TFJ3a3P3K3-3Z3O1a3G3S7U2ed3@7&3I3O7n3j67n
check input 3369 ea3k3!3U3!15U3!7p3!15pNF1x15F3x11F3x7z3q3z7q3Q3w3J3W3V3w3/7F1R1!W3.3f3U3o3U11-3U11d3U1Nhw3h7w3h7w3h3w3h3w3h7w3h3w3D3s11Q
check input 3679 K3e3$7i1rb1hf11Z3f11b3g3N7C3N3C3N7C3N3C3N1l@4S3.11S3.7t3.7D3.3S3@3S3@7z3@7z3@3S7?1uo3N75C3N43J3O3M3u3b3-3*3?3E3-2?+i-3Y3d
check input 4066 q15C3q3C3q7d3q7e3q1a1Y3q15C3q7e3q11e3q3h7U1p1l3h11s3h3f3v7z3rs6r3b3f7R3-iRSyhge?o@k1MkP&3$3i3!3%3$3J3S3n3?3t3T3t3H3E3v3Q
check input 4339 i1?3*7!7o3u7o3!3PZ2+3-3P3*3Y3O2VT?+HYB+iwcp*%bpl16Il18!-3r3Y3S3c3P31p3t3+3C3e3$3l3z3$7?3A3?7A3?7n3?11H3?1s1?19H3?7n3?11n
check input 4658 ?11n1s1+3?11H3?7n3?11n3?3!7G3!1y1h3!7C7-3C7I3r3QM2P3T3a3O11VT?+HYPBPrf3;3t3C3y3S3s3d3+3C3V3J3m3;3.3N3eo1p3v3E3&7S3a3o3T3D
check input 4927 H3J3b3Y3t3l3V1X?Q3e23;3e7W3e11;3e3;1X1d3e15W3e11W3e11;3e3;3e1X1d3e15;3e7W3e11W3e11W1X1d3e15W3e7ZB2P3B7L3B7P3B1E1M3B15r3&
check input 5255 p7O3p3O3n3a3n8K1*K7q3M3I15!3I33NY48W3Y15w15G3w3G6!1Jm3O3r61sG4%3G35%3G15Q3E3F3-7j7k6Von$3y59+3y1!f64A3@7Y3I3Y3X3C6i1qP3$
check input 5841 a3$41jg4H3g15z35w3z3B3V3U3O3/3&3m3n2U1le3k3g23k3g23M39%3M23l3M7l7*3e3/3E3F2m/Ht15h3g3W3f3B7y3B7y3B7&1F1s3B19A3B3A3B3bB2l
check input 6277 B3U3z11oAyXCfI16tI18JY3+3j3!3Q3W3a3J3j3w3a3.3c3r3g3B3w3*33YE3n3B43L3B8IF69P3y3P21B1rQ3T3B3V3s49.P32G3P35&3d7S7?6V*bj19%3j
check input 6811 n28lP25Z3P51Z3P3h9T1Vj19U7o3.3n27lP26y3P43y3P11;8t1%m3n7.3n3.3n7-3n7c3n7.3n7c3n11c3n11c3n11c3n7.3n3.3n7c3n7c3n7V2j3c3n7.
check input 7307 n3.3n7c3n11c3n9r1@3n11.3n7c3n7LX2*3.3*15D.P@AZbEbZy3z3?3*3Z3Y3x3t3W3;3G3M3u7M3u4P1z3u11M3u7M2*F11-3F11-3F1Y1k3F3+3m7K3m3x
check input 7600 m7S3Q7S3Q8B1SG3K3c15%53HB12W3B39g3B3Z3+3@3/3@3k3r3D3q2BzUp3+3m3O51m3O16of33A3f19A3W7/3n3!3L3+3A3C3a1s1/l3Q3;39Q3;28/d5I59u
check input 8159 I11*3I3u10v!V4M3V3M3V3M3;3O3Q43C1J&$71b3$15B6!1V4M3V3L3O3.3Q83C3Q31r7y3v7q2A1?I3Z3C3q7e3q11e3q11e3q9a1T3q11C3q7e3q11e3q11i
check input 8677 q1a1Y3q11C3q7e3q7-P2Y23JR1oE?l16Ql18Xq3J3c3-3P3j3D3S42I3G3+3?3H3?3A3g3c3Y3W3F3x11k1.1T3x15;3x11;3x11;3x9.1K3x11Q3x7;3x11Q
check input 9044 x3Q3x7Q1.1K3x11Q3x7Q3x3Q3x7Q3x3Q3x5.1K3x11Q3x3Q3x7Q3x3Q3x7;3x5.1K3x
check rider 0 tAmlru*rd?1S1*e!z1w-rewQ@n-RCedyQi&xhdC.HIzUncEr@JLjyAfm.jEu$sIUwSCXfVgMIDcodSe.!sJbO!FmDnaLUO-w;nLjiEqhgOUkNRb/ISlkczgt
check rider 120 F-qZiG/mkqDx$i+rx-/MqAWoMjt/nuKNPIwRJnRm%DxzGw1umzv?eyBsGnUEsN?lKDwulhzcmdx+kWANXlwA+H;&;n1kRY?h!.hSMT!E%l%pQvj@1+%LZMhM
check rider 240 HoX.FrgiFxoNxjsn@VXg+s-&1X+?*mJ*ronZI$Q*tzKx!VzXSH*NUjXwxkxIPs-QiUzu;ODbLOHM.vtRM+gL?VQevqF%fRJPaZ$lbTj&ZA%k-xw+lRKuX@eo
check rider 360 EQIB*VI!rOVOW*ILQI!fuItz1yapapjJ2G%cvJ!JSOhkMfcDi.;soBF?HsEnLqgF&PS-p%MIptcXYaPynS%&ltdSUjUZDa.XegjFspVRVfQuT@HnMNyks$rT
check rider 481 g@!VQwgs$/.rZhv+f1N-Kg?*zcwN.H;ymygu/sXGfEBqvkRGWa%E;*$&ZflIR1WYxTXc+qrEBa*dL$tW*i;W.jYZRUHj&PIL1-FCrY?cK*e*/oSqw!iDtkZl
check rider 601 BszWC.Kgwi.Y!YDsJq-WBATQeqz%t1bO-vQ*nxEti/zwZ+lIY?$blEVYUMKtL*jrLv!%rw@TcKJya!Oy&WltCRqOmH%XZ&gxLD!jumbXq*BlOeiFTQd;s@dZ
check rider 721 mC-+muXgi&?+qxkSct+ZxP1&UI@Mep;A?I*yInuEHrc-DujzCGE%Ickh$jC1hZ!NG!efjUJetREdZLk!xyIT@gKoZIdpP%JB&mtKbyB!IYvCuJL*+dWPO;MG
check rider 841 yom/iKYZuyE.?kspgnO.vbYEyImuR.Gizkm@uyuvAy;Xh.khUELGLPpGNaN?gYpaMD&RSzpV*y@UJHpZadgA1&Gh*X?joQXAm/fJsAre$-TNnlLpKv$Rmg+r
check rider 961 A&nqroif*EzbzmKGKEd1Pd&THDuUvO.;Q?ByGe&F@FeOvCrkQ?QEp/p%GVzZj@TG$pi1GLrJF-I;-NwbnYLn?a/f/ZxhLgD?/pi*IBFTpavydBiT.KQIJpSt
check rider 1081 WN%ycaJsOUwQ@1ORavO!dVIqaieWTc@1v1?X&wkrgb?I1Bo?@$KDxcWY@1wAF*YxfY*uXj@b*J.WV%hnufiOtgfLn?AiIGLZ!qbq/CQ.-Ae@h+1hzDfZsTiR
check rider 1201 eoUudCu-.SmkaBi&FpWdWAacQcDeHx/1Sf/-fhB*X&CXpMEAofiCvikVRI.*j-IE%sdqEAIW+GoibHgnFJrJpcBNGZhLk?.Ol.V!lsoO*YuUnhNT&mpIYRC%
check rider 1321 AuaUcO.RxOXZDQpZncly;vetQSwtLKeX*Ifi+ROL/c1lt/RTuEWHXg$;WEwRMq9so&Sg-ZveokZDOGKG$%Yl/lvmRvHfye%X%!ijrUjfTsOaHcUeNdmSBe-j
check rider 1449 KsxVgkFz1ck&DbBWZKD+LIlACaoZuH1gYx/d+zARVaQ/ktv&IojEY*qcP!@bqKRfHAMcmyvBJ!eg*ahZzTQb$xboz$QKWQVBiCNMvM?HKFM%L1$tErYblkow
check rider 1569 !Op;mERBd.tF&i$xejIzeHpmxUo/*SjcFnxFzHsfsI-zQfkAEqcrM1NM$Xl@JxYNeswpWIojFcSh@/KGwI1nCBtu&MT;NqdnPlhUVAuaQ-cb%zngQT&Tnw@;
check rider 1689 -P;a$PsifMv!.HuQdDkyoqWwjlbMKGXYa$@Sr-cC*bMQKY.hX!irYZjTgvl!d-Se&IZc@+CRlPhl!Ekh@X;azWriU&hKVvfDqyS!-FxMJA+AJ$hFSr1T-*FK
check rider 1809 SnSUCKTvDvLGsjPtE&aRhsyXI%wdYVLsYJ+lmastkP%!/UaLxt&DhP-TSdkvJP*aS;EU/MNBtSWm?Xw$-sjlIN@h;CNJV!%tRxCMlGcH.DKqHfeNZ;Mzp&Bg
check rider 1929 od1G+i%jBVOgpf.+N!NR-lgbZlyeTMFhdCSk%fhlhDbvhx?XGsOUOoHU*JMs1NqT?/VumvdRj-julJtVQJEhzlZskidjfpoKdW+ZN*NbVtz$GpIBJ@BJo/Im
check rider 2049 BUx%ZX%L?U$vyahyfvHZ&1RJA%B&ITfDIRzoJzSr/Qu*eoWVO@h@vd!pYGykJsRvXlY/qDemNyuFy.u@N*ahCMDrCecBqGYuNHx$pwMJ+bZRJnY&HGzIdq+S
check rider 2169 eGv/nQ.zUf.FrZLCer/leiOqDPS$Nd+UMG$sfGy%E/Rx;dDM.jK!EhdDEV./@.ESrOqCck!GMrCh&FlNq?dqJjkWpc-eOmKh!K/kSkOEih&O?TaHWNaUIdS%
check rider 2289 SpXPYZ!ScvW.@JPmTqOQWa.%WCP+Y-YAB$LxTFbrJS&!XPOo?elmEdzd+DOvxRl+soHPAPY$VMbCgRVTC.KRnzKYH?;RzDFpn?Eei.p-KzIkQD%IGLxl1*PV
check rider 2409 lYUS.DkRo;eWHhpyRD;&rU&YA*Hl;HDfesoiFqbXuNc-*VdLTCMBD.iaWNpHboakV.OeKxazjFynMVhpZ&@yL!Y+QJZP1V@pr;nU?AI.qtD/n-p@hYlmbp/J
check rider 2529 %Y.az-uIyoCWiSrpwJUKovodQ*m$Zh@Alwgu1sefb@aFDfA+go+xMeg@J!qAer$itUp?owOBmGjcEevYDbijPq&pEiD/AJBNXgq&NZI$rNVlxnWg?BDxc.&j
check rider 2649 U!1CFzwXHibLHl+IrnRiuG.VW1t/LRv+VFvodaBKRkmnzp;Iyj*+QxS/aeMkeaRytYZhgCoSu.KQLEfaV@r?paSQph.VtLg1C.eXo?yTI%XhfLT146NqdmBn
check rider 2912 @NFyvU&%xsmpm+R.GOmSptbxceQ;rv&u&uK.P/1$x-QEdervuikFP-Vleaw$1P@XeCD!ikQ&H!*m!SjCZzMX?-Lsy*ix$yXe$+Yb?@&Fa1ZfdjRJ&OrA/I?C
check rider 3032 .&m1s$KSNOk+IhY*MzhlUC?/dSdyTIargyvCowUuh-p!fn&e!pQcEmHdL*YXIf?J%.&/%Yck%V*sSv1.GnhjwcQgj!o@?gi*hmPV.lVRmEch+LYBgpyZv/1z
check rider 3152 -lZUVDSWKZJgn!LFLKgsa@ow-WSjZ.EeGOEg%dMuB?mleln1Xx&OSJ+syKJ&ki?UjWeAY.Sudji.xGkfV-@AdV;eu&Yjs!123yoabqQwFnc!j.SXjAW!IR*c
check rider 3392 nb%zx.Vp-boBCjDvCoRae/NxZjZFO*kxvpWHv+gj*i@/;IuIrGa1zEOsyHZkuzbUR.bzJ!GAXy%C+LqGTcpAX;yva@Ubvg&;pKY&IUiMLwSAEz!bYumapAiV
check rider 3512 R/Ogc;@mHkV%@TIjm1kDfWqLAyxuwdue!DPYyY1npYkGBOrCf?KFVTWCzDISoAm?hqOjXqXtvgj@.CzMEy?.F&kicjvNhOb1A%tEA1L&iAzFYn+yS@j/hSYF
check rider 3632 PVly+j/JY+cTNg1.J1AT/ptDLILkVcCeE%iNoYN;fNCJDn*1Zi/V+;ornkcJuIe&SNZtmqr.dsqWhoNkjOaR%puOPuI+TBPgkGo@OeQGlIoPapEW-ZR.bGNf
check rider 3752 omB!zCcbv&+YSVCgJSyNGYCAFBOmGmO-om/DbwsLIe$I-%f!A&2zabrM$mibL$T&hRl?AvMorO+yhrRWB+FlNR%@ZaIV/juaHZAao&cfXq./H@aMiPtu1E?+
check rider 3873 JjI-.VJjrReEs.EK&ytsA;Zt?fcxfkFQ1BKYf*Y*1zowD-fpHiLMxApEzN;uQzqypgra;TDvGq&Pcgphvav.Hejw*I@!?%fqSHD!oPzNunUwtlNs1/QixXUT
check rider 3993 Xel-pbUtdq@NOby%bNl@CDQe.X;nCF.Vq?gV-PzsuO/CZ1uwFnxmjo/h;Z$@EuD%BHZNm1IMRAjNEWhndx.l$m*Al.XGi-&EJDBHIC/1Sl$?f;Fm%i*gsHBy
check rider 4113 kNA1rIaws?KZUYsyZvGiYxKkvtdFv/L@OfW-P!PhN;$GUT;o*I%brXF$Ap+LXFNVrvnTbgbif*@Zmvx;&*$!IAqV?Fs+ZKMs.Ldb?ne1HvZi3;YhgoJNKGba
check rider 4235 RW+TWtxerP1eNLGfmSCpxLc15Ktv-kV/%nyjb*EDEMQWEKL$@/A@fPAcSyCoGonEdUbCuTFkOjCKnp*yioZ@h*P@.V+QTvQtcK;&CPvdJ$ngdBwsIjtjM%-$
check rider 4368 xjCYXaMa%KLfEqb%gSfFBxFy&FDZb!umiF1jWR+ME52mGOweXMWaoSAVuRXM@/Vuw!Za$L!wDrvfJuy%OLxDI&wiUVU&%nlUTQnwD%k;*AeAShvEuWmQ;frg
check rider 4538 uHRr-SeozM;EFAtvtzCBs$HUjnJRnAZk%CtkfmEXo;$/SM&jih*LvOcTyrcaxHpeoAjXO!VUNkeHhUcmioBf$boislGOQ+xDcaQdPM+FdUloz*$EMWqU/sjY
check rider 4658 Xc!O?Ot?THLgNRiRFtEJ?.zvWD@n;Z@vDL?Av/MBY&odkaYSNFtuAU-KJevuXWZNnB*sg+Nu./R%dIfYyOu.YOWrXSPg.UnO/hZjaHI?Yv%EiwNGNjIq%UJE
check rider 4778 tI*ByMu.go@MqXvDSgLzB+v1$OMalaS*9x&XNDHXKAIbJLq-seo.mCr?iwqM@tC;TD.JO+bmKYNs1yp;%sQl-Cl/mFUapUZGWc!/CHAukZOV-C.fLFXgLedT
check rider 4906 *yKXDEvL+qIiIv*uQ+B-CrDR.sht;&OzrTHoNJM;AbTK.f%kieU!ZOT?AcTxuYrPOvZgvEqf@AeAkzjBMLeFvatR1TbTbtu&x.JFvEatncjr*TvzsZ.c1Zbu
check rider 5026 YQI&Pv%saT@lQjeQ!t-G-XUlYAwtRGMluYZSQujz?&h;wBCwyM&sK1ktjh&?&ba;XYwzsCkOyG;lNxa%l/h/-o*b-FHnaTdiFTRyYZMrjDwRZni!M&qU*KQH
check rider 5146 nPoZN;isSGs$ZQAQKpw@RIxnmh/Ia@WhJ.wO.UVxS+KFQGi+I1AXge*fcN-gB@T%;itkBh+Xjw-UYCayaHUtOcx1-Ohd%!%-uHwigc1?NZzpJT;@Jk@MCJ*&
check rider 5266 Cd-TpNZjkcoK*KJwG&SynF.Vkp-?gCkskwlRA%?oqF1WCKvSCl.UJRa;ECm1kZQ;.AiFwRuUVzPWQdtcXmF;%oAL-SkPLTnNZ!-@+@WFOkJtLkMeOzN?p+GH
check rider 5386 q-eV?P*X;/XJlnjcmsVorbYiezAEyBkpqmtAk1zFQAEKSYiaq1UaO!&e;@H*KlM&DCYvOVJBOXWIsintO&dBgdMralXCM.zD+lQOFOIRCtU/iRx1S+Ab.c@C
check rider 5506 K!h@u;KoH/C;yHge&AwIOoqagK/J!u@COwovWsTRVxNVv%dFzyAHrXfSFSsap-kewYEKnFwIuzMuWXVk%*RpIJ@hG?%cC@Wi!tCpZxgkgaj&OR?WoaBNbgvE
check rider 5626 t.*H.RElcP@s;tHA;ew.BKLlpZN%vxiZKUoOGJf*PTzwgIKsD&+md&V*TeYTjVf!dmVMINUn&qGd.fEL+XiID!./ODHJVMHFhDaiYDhnylbZXKB-BnfqN.os
check rider 5746 zP&%biMbK!FGrAyGo.yjWSd3GAx!%KSqrKupcafAJnJsyfIY!pMxwVbALMdADpsPdTOTVKeuyWmoe*pE&zfnEx$CqPj1rD1hE1f.$T@JDs-OcUWNBI%YObj$
check rider 5868 *pT$oIp?Eov*yZd$VW@w/f&QtBJ.Xrn;WNs&jZJ;/sSpsmYD?IqV&cJmhAwOnVp@BFN1T.nNHThe%fN&kqQzsgUa&XcnLD-tSD;inDujDbldNu&+RSwtN$Iv
check rider 5988 Fomft?AExetULUgpnOSz%Lc/cO1@UuJyop;FW;WXVbhV$F/Gp1A!%kXiPr%TmzmXfR?/a1JxpBkZUTlIeXe+zu.+!JbjmcVhExA@m.1ofD$A1z%qR;J-y!U-
check rider 6108 ozWZcJASfxnFi;pKYuDeBxZK!Oeqdm@1XacjmgfuZNxejW+TYlJPtl*Wu$HUiRLhBPXJh!ABAiEdZ-BE$&C+qtL+VmlRS.cnMXqDdi%a;$IT+1FagjRQO2JY
check rider 6229 $-GB;K*ZDsvpTJSZd+Hy&pw/r+mNAdbfai&JHYV&grd!q+wUxYQgSWeYr?DivQXGexIE146yMGCuAeZnaVz$-YOUnG.A;N;AmQCEpoMPhmi*;TN&ixExOy;.
check rider 6492 kMhrdoJ*GRU*M1zy$Pw*sx@u@ZGMQ/tvmbD;bCr%?PKuQaZ+U&Eyi$Ozes1nai!gGJNTO;DT1+B;%$x*FJC%m?oUvkCIU.JodhJf%kvV$/R.OKFQwJeiM&wK
check rider 6612 mMvcDHEje?e&lrvyZPr!udJdEgsaiwi+oWjpeMNWoXCL;lUIZAzbWjRa/?1tJQnioSari.@cJnVOBKGTl1OUmRy&uEnV%wf$I*LQ/$SCIjNDXCaeN/anwQ@!
check rider 6732 qftWFKqxOPeBXAZVp/lpoFP+IESVcJhSlf.ez*SkhWthUXuyhkqa$!F$EhoFpb+VSgx*TP?UjUVbJhYOFiRMgodejajiobN+FkQ%k.vXFztysyfP1JC.R*bM
check rider 6852 iFwu+TGDaxUcBoe-NoT$dQTXQ/UlwtzlRXznUdm-EhJxiRVKBuMsGyvhTC%mPkygBC+%AP1-X&mUCAf$Fa;-n+%vrq?;nBS.tNLdGvWoRWAUmlkJLlg%cdUP
check rider 6972 /lE1O@cWgaMNu+;t$MuNVArz$wKZor-gpr?kpyzOxwV.mq+%juX+pwO@o&V-Y@FC@kfdb&iro;moF%+gpCWVhe$GPKE1DnuvMhBm@.mLkBV1-*sFuILJ$D&?
check rider 7092 cgT1pE;-SYCu/INAScdf?lLfx+@OLWq;Rt%DN$*/tNHyf;dZclNd.jIGm+GZw1sHSCU&TMxfp!vULk-;bfwFke?A.Asx@o/EV&njvwbNzp@j-zUiHk?cCjUe
check rider 7212 ?@/Uqdv1xJyWUMRqEfxKQ;ArlRHYNxtnM+cCm1lxXPF;uHQR/iZmiraDt*zFqOX*rqY?&HcKF*dpQbd@zDsc!qTNIr*CALs?O%z;n;SYmbInwFDF/R$CqAzX
check rider 7332 SXfQsMpvknClxE@%bprc/@iQuHBLdyHWdTe!zZd%qcpwIWnaU&@ig$tfLKV@lWhYXxMf%HkXn/h$UufeZ;nSz-QVx%@9%NCs+STf.a%EMpRvqg+htHgQSpit
check rider 7460 Bh@%+YzYJNKGflOa.ulHLSn&ZJedPBHdH?V@-VW&@OH?nbU@KxPy;eOrV!@!F1ZnevV/lvFgmGmSKfqLcAs;dc&w!ixFDUmZwJNF@moKrzb&y-rwB%vsOKrx
check rider 7580 +c+Wd&*VlCSHoiF.idMAogjadlcFoUrmK$SNK.@pU&FsKMV!K*N*MjvZYoPQkemcq$R+m@DJ&K1HtVT?JSZeTV;xRTjmZ@BAOx1OXcn&aYxpiluGgnwQhAck
check rider 7700 GroHx+g/yXOEitkI.zYl*cQB/BUed/aE/JvHn/VxJNIEU&ZqRKm-lmg1HMTJoGZej$LvlQUkM@FOHhqYreUez-WieCMQbsu!$n!RubG@/OXUQF!*CqD/YcG*
check rider 7820 %LX&pBKmE1JHFBa-EK+&ue1AOm?@fm1DVFLeWE1VfTs@THV1ezJaF-*.ITbKoEbcyYrh!XmkWyj.-lCEc!uSorBx?+&p1mABxzyCi%sm*VrDsk-KLkZozFGK
check rider 7940 yJZwVreVwX@UeRQzp@kSjAsZ-k-eCn%Fji+*%JzgVoVjt-/!X-RsOHo+KE@ITvFe@kWQU?tJhDiE*!oV;O/X/sjaXaoT%H.;kMVinNCPDsenoIfD-@Okt@KH
check rider 8060 iQW?kTOMo?yiIqEhimKjhjxK.!iOcabSROLqyztGCmCbNbgZY/RLA;GK?&wvpnju1GNs/AFGxgzTKtse1xwgjEKvDAfkaQDT-L?ACz&e%!bYm?bfTZepYMS/
check rider 8180 F?W/YtCqlfgNvctbOCMQkvnLnALBU*Zno+zOeaSi2D/r+I1%&KaANPIZDTeEV&TDIp1.xYvdjgL/Je&KCz$zDl&q@OXbQuM&D.*HE.@O%zIT+n-YM-QhtTuR
check rider 8301 LXlWISogvjwUYgvr!vdpwVUpKoqjnFiAb!s%qyX@SGypsB&f.VQsivHzbPA$DEVry1?&IA?g.Ya&vao%r&QDbdLrUHtjZwLfi@lULAs%&AMj&!QFfDAZtSvs
check rider 8421 btIFhYd!?m!bwENOwGlynsdQkApW.AiJiPrpQYy;nDcL%EYJGiAkqxihb.QLPXYdMBpQEk!1m*WyokU1C*IzyrREkl-@mqilBzfb&hsc-FmlZq$/?@eBAwTB
check rider 8541 b?BrAohXYkLYefPVQSh/MT@F-+?KXSkGcKP&Awkt!qQz+HirnFxIK1TN%?Uj/hqBy*KQHnoyKvN@Q$zk&@xLMF&vgikR$tQEsEq+UTjyPFCVIxq+znWlYzvC
check rider 8661 zieorj?OhVpbNsHfKQlLF*TjbZIbWv%.ytiNmpWKIPbXGWnKzaeIdAX!DEY*Xb1Y+.AjWcrOUeQFnyS1RsTiAcuQ43mT-+%E?zwnw/%xz&mfjDoRTpDFiJ$s
check rider 8822 *@D/;AC-ZBK%YfMfxMHPSLRcOsd%s-+QNJy1DwZs-dLG%wM+L-V-%jpix-T*UP+?trs!yr@$gM@kPUxmE*lh?q@u!h&GSxQz?tBJkiKWjzm?hC/%a&/XYdJT
check rider 8942 mMDVjaB;$+ptJVJBirxDFA-LFfipo$Asp*XPQMb%xDl!;R$1D$@lwknlJ+zMgSLhQ.ZUoh-upHK?$Ie!P1?fv$mTupdXBLDqTAlUfhOvYrVLMAk1h@IuHJvz
check rider 9062 AhX;*IxukvzreVCxUlHrUwMrXq$s*L@gJw@MRz+AR+KMLh?VuTvztlfqVjtbvavaAXTU?GrUTgZA$NoLbe@yMOUk;v$jwN@c.nqXVtB*cYKAyLSIejRocMrD
check rider 9182 whWQ?bKf;cvmcMKE@Y;&!PksXW;$OL
check timing 0 bTMhI%$rZ$!My?55tLuW/h%KeZLEQ55FR+RdlSTc+Q*D55-SY&N-rOz&Yvq55dNjMgPgG$*tid55.vSqTao.P1FXS8bwqrBf!qdTKzJlgS@1XLQqjYRtAT$J
check timing 392 vNtpCHM1rk?ytN?Wl-70mtnqZp-K!JdUjYpmiLxOXwqfasSJlNar.$cuol1E.ytbgwUZ70Ezc;ZyTahQiQVy!l!fMdbEXMVgHhBELunRtAlyHDiOkK!.OE41f
check timing 688 zlJ%sGcFrw;GSDqXkSObRnmxCUwzZc!DpiCRa&ykU%jH!MvyBEbgwiIUYjozTpfMma!pnQDLzRqM45/LpCBSpR*%quvCNBMjsbO*raULW.ueDA&gwZwbrhSh
check timing 851 RvxeU+.dGwscHG+Uva?kRohELS-1fdgAnesiw2Nzu-kEVDwdpjYed43F64NsXTacny1s/xKao/SienxiE$*NMoU%nIqPEXr!c;ZvPV@gUoLd/ahO*bFvoVpo
check timing 1075 gAg1z/FCqHBEwJrI!FzJbOEtJOgm@Wj?CQ7a129PVgnMmgEPc$CT55OcptA*WBxuyRp55t9$@vslthEhGNig54RO+;?lLrgbWDU19S.%&fumoENirOKnQg/M
check timing 1510 D?veyTU%v!ciE@XTvqwQ@Shmjgv$TJ%K/cH*;TUc@ePZVX%JlLTqy%/aq1sR.UkO/DYjqutGtQrp?8u61I&M?fKvWvxPQXcYm;E%RfVw+yuiQvcXRZRx?rj1g
check timing 1697 KptG1o;UBWOs1zUub;QW-%i-zj?+?DLCGWiZtz*VSDkPEJulZ-1UkZmM8q70?1QavaPI*ps;K@Xl!&-?QbI%DuKcFoxqYFw$ltgOvVnznFJZt?kFdipz&*u?
check timing 1892 qEdr-*de-GseWdwkVBI%KBeMd1AljL.@!Lk8H61TfUIDNwWHeyZcBJjIMZFQt1g&Ee$Ke*qFyu*GUyFuroBjFrDsIr!VrT?gJtSDAt?Q.oiJeJ+D+1zBDNcG
check timing 2078 iIKqPNw*briFXxY8j74FvWKoPJ*GKo+HdIoJUX.cI+IZz%&vbuTljlKp;1GCjxfedmtlTD$XAT+%v;CPHsRWMfDULKFjb1JinhTws$anYP?ImM&JFPL7o70y
check timing 2351 pwtfUW-utD/Rvk@JHgr;i-afdXfsXFWw+fwgx/LxOXuYm+gho?EStFRxIt@MrnVc*BXwrCL;nJ-naWGiZFOv.oEgbutnDis7$169RdeCRgtK?qxH56l/ljQT
check timing 2697 o-xnLU56r43IDnSjkPaPaocfPAtfleM*;w2O%pmufDqn!*z?-gODw1No.VmtNzJSYCu;nWwxhM&poh/YIBDaCJwX@BVtYxu@!NJKFlmluv7I65oLb$-e;NRs
check timing 2982 +TfClPlY%C.aAjqvbf?%U!h$Am@;kC?KquoRoz*ZtXQXAwRnuDpLPGwTGY&i!VbW+E*$1RvoGwfaLtTb%+QBEH7F169o19xkcx/son+wrzCFeUNIzg!/eZd@
check timing 3291 SdZtNTkHc.t/hDyVFH%uzdKqbTaSlJgMRJvWBNG!DZJASkGBHCZPa+.wui+%ADTJokLwI/8Z65;E+jM;pPu-H!*g-L!SY!vPdeXfQmUIKOA-;V%$h;!mzgFa
check timing 3481 N@yNFJxbE;ax;APZPFrTeN.PLRPhChsYIaWVnscx;y&OS&1;%e7g54/XOea./rKs-1$-B1c-JHgGJt.hYonye*yO/F;/GQjyYBzeCNEGsynZI?dL;Lw%fJzD
check timing 3659 NCoDwInCbLCINISVD&WK*IbUcI.Dom7R-Apg78zyceYBl.krR@1-b@;LiVQ+lEuXNHZy.fUAbXxP-h&W/MBZDL*wU/Lw$LVtxh!Qz!O1/Dt!VPap;LUgubha
check timing 3861 ifXwTvS-rzJUZw8s169K$mokF/PmD/xi55CU*r/BtrQShPq55VHFASnAzf1+eE55/15DLPrAcWJ+gshj54JZkCFsIQSy$&c54-r52WcjZRHLuWRpyc63ZwNv
check timing 4541 rxtKs@TS&55Cw/wL;WU-Vx1$55DHShlY&su*TDq55vyhdKLIrU&d?b55U9SR*LcW.V;ykvQ54MPkzmTjMjqC&z56Z-uVQO+XZBcX55F1*sGIb*DBzqi55gVC
check timing 5093 xVaVyPFnK&55cJR$NV.fiQSld20lnP*oT!?ZfCqyB?VckJI&COt/?+iBXs/s+jeDZ;GIwRcBb&uyVrMxPs;kpayHD*JW?k+TlYj?WzgLm?LY$!mZnpWAOW$Z
check timing 5284 +lz7x70Hi;F1LzviwaF-cbB2J/wQXeFkHrQtS;foiO$R?1lfoNuNCmEVbD;sAiG;fO;IRFQmiAkF/jA&kUAWmkwviHd@mN1V;A-+Ny7h70;z1D&lf+UFYgGi
check timing 5553 pnEBnA/pG;wnxQq!BQZ&k?CnV+fUJncFq?DLSvJ1VSvZcXa.hMavevdsXqBKOVJo/?yBx@SrGqSonNpTOI7r70ZHGP-tL&AuRMxQjRGdqA%lvxDVJ%ck&vqi
check timing 5747 %bCY-d@pqEsc$dlB/l-IwSH;ExOQNW.ih.AKMP@Mo.LohmHaEGs*@Fr.@lLD1g7%70j+CdvPlhV$FS&zI@AvGf1l!OIhKFUu!zFwFKceVhmBN.av/J-GjJOj
check timing 5941 t@xkoe$;ur%REaUhGEsh;+D/G*e*/r;l+mC%reh/TZ7c169YigYBu;PeH%y$55gvAH-iGmZHWCs55;43lWUpqM/mfiNVv*@gIrsNWNCbRPU-$o1ApW?JC1od
check timing 6380 MaKO-bmT-vwoUb*xZvKYa+fYDcmAGDfws*kyvstS+fZa;QtGYCaDT&Uf7a65KwEk$+?!YSE@Ni1;xiE1&-umQYrqiKC-Za$DmMr!M;+?y$Wd/yi;Bo*oRkIB
check timing 6569 ?&f@KVeDbRNvAaKWXckD!&Pe?Px&lODGIJ9g66?wioT$AFOrbodFa%imWF+@%BZQpfV%$GjkxXlXribUKI*BvcDBIAmSoRoLps@FNubpepxUBSlHoHMnqgCy
check timing 6761 oa&fGv&lo%GFiD7T57!HAnec?Y@rGSitO;Gy1bIEulUEm/C@PvnPaTmMQSo!UHYh&fHpNv@vlw/IekImZI!Ck;ySg&FkIgEnmpzLwy?hPkpkPvp$+L7?64ob
check timing 7010 /PO1yQoLmbwXVHECx!F-lBqcqhWXML&f*oIzjPn.%zDv/&.Ug-IaGu%BgGOCiRetKqk?Kz-z.W-/?UAPdDh;g?!taqZTWs7;174xPaY?tVCnHiSo55ieC@wC
check timing 7360 NR@A/Bp55o9pK?ZJa!/AFtD-54wIo*!/ruOGXh@19oZfKXvHtr-!mtkYhk%?ULjcT?yRLWomBzvVTWs.?AoTEeqVQ@/VX&.p/E?zInbB-!Q?PWoM/Z!Ix-rj
check timing 7610 Guzkm-ldQ$.@Fa+H?8F78OkmqJ!xFpu-GzqsRJPXr.Gl+tmDByRKzrouXeH-LmcZHKSmWoeNmgEALhiRP@CP?pfNfxt&JPbm/*.QtxYerID@hbs;Up+yY7u85A
check timing 7904 iIio@/lRg!Ux@-j+S-CAQDypV%q&HAzCtagEQnWvjbou;?$ZM-fLPHmx-HPQXWH&Qvyv%*doXJNzE1vfc1Qw1rJSgJqKd!u7a81o;mfZEIBirdC$EMIwPN;C
check timing 8109 $sDsMx1Ag/wUrVuaQF?+EvPCx.iMnoLQG+IX*?Piol-$Jw&pdG*iGNEZe+usO%t%GXS?pvhtBSv8.78v;q.UkfcUESeuqkJ.uQtFCOKtO!.Id!UEz@nt-qpv
check timing 8312 AyabdFMYZ;gGVJdz1gsyjwo+H2n%l/z%oRZCRDEvQEgDPVI!FVCLG/7P169bJ/+xSs-$o$/i55jytENisPrpgvC55Q+SOgfIimfVyB55$43nLvTlESqkexuP
check timing 8859 fPOoYcjm%+AWL55CJ*+QeKpjoZkf55-hTkpgeDeu.kz55e&VE%-?GwhTHk55L&nGcC$hW;g?+55FnVsFjxvWKjwQ
check grabber 0 A1389L1J?q?$?AZ$?Bs/-zCVtjxj$T%vnHomkzF&j?wZ+&edb@IeMD-hWqknG?hRxQ+tasDtksX/vVthf!dSo$LJbSYAq.pXFQBok-tGIlSaycRsay$/mD@J
check grabber 1505 Tfzs1/NJDLw$UAB-dzBN!AzS1uvRNdXhIW+kG.TSerbHPvOJe!1/1eBgXvAXPQRU!@diuZSs;?tIR;nsBqKO$?sM&1id&xs?1IG$?wF.Sa!-Zzpy/@ew1bTw
check grabber 1625 W%vi;tDcs@x+-*raVrE/o-FqXajUWTwi.mqbex!mihpkRyd;UFmnFY.MBCLe%sEWvkzAYWXkUR.cs$!@SD/$b&n/Ain-;!aXW1dt.so-N&EtXewd%mnDjwZH
check grabber 1745 gFHZLhbYHgWTt?Js+PwkgkMePjv/w?/hEgD-IuJ.FmjxgPCVYKsMH*rljdAXHe%seP.LgYJElpBpPpgQuKp$@x+FMpf!NfC$XYdj-D@-JV$-O&QvDzpbRSvq
check grabber 1865 ZY/&iIdQxN&%!XIdHdSC*$ntGNaj-WAysAo!;IFp@ptF&AlQwu/xmNpSGZBrqaV$YQGZHnrtO*AeAPbQXy@l@stuHt?YLpAHQgzeTCavg*SCGdhX*w;h&a*d
check grabber 1985 YMRSHsuvLYAUrZC1c!cF.DjZIn/JWbYFncrtXRQqWyE1?HUmDPlX@UiCfzncJS&@TUQn!utCBtz/xtOldv+aHWdaAyMnEPcUDZ-zcAt.+s;qYGyrE&O1RhjU
check grabber 2105 KpTgqiVj%zQ;JAmC$;T$oLQZwsb*fG$RuPTR@&rv!BAi*B1HTSqrvZEgOy*N/qlH@yMtrXPF+%A/bVvyZejqT/OfxKhdCB.ve-qNuXe;vulZ/oj;Ef&w-;gJ
check grabber 2225 U*fF1NgznU.vjSWbjunfwKQI.PICRcEPWpD*G+hZSIfN?-Clpor!QMvfrjGWMyCVDAZ?ipiDvPXGi!FiRSjC$dFvIvRedchRsoQkfWjl%QOHdA*czLF*Wcj*
check grabber 2345 LUTZwnxOFDBF+wgniziAjNcw+iSM@mlJLjVUdyQF%t2eR*nwD1RNFWZDKNGjPC/AHR!mUE;1feZSBp-GStl-eJF/Fr-ORoNEYzkvBPkr;tMh&LaGiy;D1JGc
check grabber 2466 KP?g@jHKH?GVdiGIxiRv/$czhK/L.kVC-f.j;O-rWNSZgM$AsKQLgJZ@ebY-J*yg1/&S/CUhPd*Wtl;smwBZbu-DvPaqPigZAGnjD;zqPYa*YTrIQV?tf+a.
check grabber 2586 %ShPCSa$LXqUb*?viNWietIk@wUxGB$TBwPi+;I;z/ogzpNFJvn?bMyrJ/jMJVn+Cy@GiwIZb$EBUR&wxGZuIwzgaZXAg&HANeMzAgXsGo-H+-UuroXs$B-S
check grabber 2706 y.cQMzw+%ezw1xgyvf;ByMdmy%ZyHrG.I&enA%zl+pj*+V;Tp*!IXb!Bd+fsc16A1487j1yuGyc$kRZtw.MpiDsHoxPoKRzKGWPVqD/P!?wZD!%XqXnV@yUs
check grabber 4323 kt.PseB$H*JtjtV%Ty!nZ@/dtz@w!ZpuFdO!vLShSI$hKRxFonN$Z1ShKI.O@Q;bc$AE.QDF%d@wuVBvYBlCtd+qKDq*nxF.n;uXdl16A375b1?Uw2lb!kW$
check grabber 4830 /qTEKsq;l!WazUGVyrEXUQXTFOR1lDmBvnFVGtOw?;aeEVRs*TGUMSWOHob@JvuULsJqRDcOAnsImgZMz;vOCM+rQJIOPiCNyDGdxto+1MgL.xcpeYJSIZjx
check grabber 4950 mIKgb1Eg?CAm/fcaOXO.Is?-BueacK!+PLiCEgetCNQN-deU!sX/NM.PjFWHJXC.RWYd!zLPXclhsUHYyG%LCO-fZJ+%NnQ&g1XoOmB&.+BnfdvKFfWuO.MG
check grabber 5070 gZ$!wyFcvxOZTEmHlJWUPT?YI+S;aYi1&QvHRp;XplNOmGtLDtdF.URk@B/mcy+DLJAcdAGIX$e-d?SqRhBYm&krQwTl/PpNsGVlo@tXFd1r1j$NbDGMOcRL
check grabber 5190 kxWeJSMrinTxJI;DiSNL?ieVna$u!jRI/Xc*P/nc/kC.NS-s1X1U-aLeW1xcP.@Q*XpJKijqMVMFQcU!&a!RM/SoBnR&MnaceW;K?Q!kFop!cPcS+nDH-iDQ
check grabber 5310 zDGIfPkE!*WdL!sfaNLtNzxrqeN/KoG@rpcESP1AHBIgz+ocD*j/VaTlDIoEcE&/N1%VR%xsWndTmSMy@UJs@jbCh@yUB$@XYWSJDNh$.be$K$Mc%Leuq+WE
check grabber 5430 -.&M-%JHEO$v&xoWsFC?TJQhoRzPWBY;DbfH&P%XjdCeYlyB$KMe@a.Bk&qHSvjm%XavKUOEbxnZwaSjZsEF/gK1AbkCKEht.!H?GALHMovXYEHM.s&Haz$v
check grabber 5550 %PfqS1JTeGYiQWjYrFqR.wU!/YNI!b+hr!aBXKeO*QNKDJI-xTrpNcnsm@F1zm.LETCI$pVdgnXJAUfjEt?1IQmoP;NLfIZWkiFULBcR-FvNyNZwotr/zXSi
check grabber 5670 !KvUNG%ecaepIjM/whKDXj%@+I?1DL&xOSpwmWAeA?pn/zj!kL$dc@HoDQUPUoxMl1+QWCr-B/$u+*rIAJ*$vPfYVFTYUsQ@xKldcK$UHju$iAdO?rhE&?.;
check grabber 5790 CN1I1-iWwWu*iAZy+UpypEmGH%aEqTuLICHwPK+RQob!fqGwfol/-?.ceo*MOEv1/byBkzi1NXgHdxMZCMhOfJE+E?LBSwt?/Q$H%gYdwz&;WNput.CugQIJ
check grabber 5910 !JEaurCk?kN*%?IoAlIn@WhDNVgOnXuoP$yjuLXzJ/-BraM-MDa;+lyeE%.e%nY?kAS*dF@KhydcRyPN?+CIqC&WLngh!q!mQmgBpr%Fnfwi+NbyxSMsFGU+
check grabber 6030 sePNhUYmnaG*@txGHPH$aZA+FiyquTX%nO!f1WgbUl1G%Z!fR+-H@oQ&!/?Vv;c!iZURO%hXWe;Fv@IjXme*Qdl+F*$@Jm?f@VfTNvk-QL@Bk%B*-GgxiPcy
check grabber 6150 JtPg;Zz1oB?h+obSHWgBArF$f$BW&*vDw/hxJoTxgF/$@yCBNq%$zR.bvUgU!yF/jmVQbTyUlk&/niciJEJzTk+bkYbQt&zQbDlrSEXOSPkQPSveP@.!coVp
check grabber 6270 IivFRy@nf%vNTs?z/*ymu1xXNi?pd/PLuw16A1109v1OWUHGXpZhj.VwQ-rCEqGvQSrqf!FyY-@Jqgy$l@qik-xt+kAJi!ruKpo.UeMWYg&yK+mpNXB-kKWq
check grabber 7509 GI%iMFm.ZE*u%LQIMCBL%QoJtPvFIyBeJeK+wb@&EBEG*mcQC-jU1/hGQY@+eqZ.tqCqH!AHEg?VzvPLzqUvgEVFx?hQNq&FN?maNTiHcvcJKqr*EZNtiBFJ
check grabber 7629 aS-yuRrUrS.xbeWoyQntlIwKr&HhpasVFmSfH&iIcXKs?@/yrvjwg$!p&hCzMNfnX&hMzFl/Wv$KLcanwzXLcglo$?hQzWazpFdRiFCRgaQgnIBgt*?j1Rab
check grabber 7749 @dMgs1Y%O&WLojGgIBNpHtkU$xleE.WZBERbsR+SzK1hzXTl/?NiWr;bC+i/fdT&t1oVlTfyTN+t?Ae?afBelcz&XSmIeRMYrs/BVPT$Jkopr%Ov*IoKWOdW
check grabber 7869 V@jTJ.?jKNrXajxK*SaSVW$A&WvSYiWERajBJa?EWMTkd1uW$i-sJ!;HbVfkT*jFzM+bwORzYo;aRa?ypK-Nf&kZfLZfP!*WaIA;?nA&OrEV$lONRXdk.vrm
check grabber 7989 fw%BiSXU*Az+w%-X!mLCa-i-N$!;MiLyOqpyMimM1EdYbTeVfSCM/gucJa+OGXZxz$@KWHhKfG!*Ch*xSDcxjAF!$Ko;1r$w%ozM!n%JB!%U+?CZGUrO!;FU
check grabber 8109 T/SnzUIje$j!$*WHMgGdvzOf+-pnaFf!L*&$;vPBmb-&FuIqs1Wl-I?+rBzTn1EJxluBcvDKbBf?!%ziFMYetdAoOjQ!SoMhpW-pWs.ShWT.Ub;sOtbgaM+!
check grabber 8229 bwa$lE%Ja@TSiLpRkE?OXkoaTRo/HPMxouMu-u?ThK+qVSbM&IA@;khTbiFPD-1+O/PBjI*B@liYpeNBvi+hHPvoleosCHSEQXMEuK!&SDrcO-HQaOmrRQgN
check grabber 8349 y%zHa?pzTIiTgU@r.MUT$WQln1RN1yY-U1&/zckjQxNMCF;koU-XecSjxBDb*m%!Sn1IuWv;wWCSlsZHiWvRDHOiJ-lpIjDsAyXB+oLkKvTN$c1$CHERi.X1D
check grabber 8470 tnrGwpmtvmZUxpjaXJ@$DMWmrA!uFUN;e@Bd&DJwPRQKUCF%!YqywgKhFrEptdS*glPE/q.;JAo;Q@!hJYLgU1SWUfbwej*wUHAvbXWdts+/rZANbZiNE!fF
check grabber 8590 &CLUIc&+i.vuoTlPwPq1DKx!/!DdeunWe&P;%saU%ZTyKF.LebHqV&QiC!b1CE+at?PlmWE$xXWRQp+&DXdvIORsyJVEDHlTJz.tUYtqIUGYRAsKTudshfDP
check grabber 8710 ;LGCpiomv?z1j%CB$rD1+;@!WFi+ZGymN*fCO;slJYSqOz16A
check race 0 bV67@67C67.67K67*67k117Q117!117-116c67Y297*56X10Q67U76i67k67&165d173B165$177p173h169m67e67;315/75h93H637x169a67A15F51!67?
check race 4340 M66A129T67J67U67m67j76y67n67L67k67/67R67h173u173+173w173$169z67T67O315Q82J86C160v342Y54b12k67!76o67J67Y181?188X185o181C169p
check race 8612 $67R67J110y67M67a67W67t67r11Q
check mover:0 0 F8798K178GH
check mover:1 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:1 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:2 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:3 0 F4395K70GH
check trigger:0 0 u2784vu11v+iY+D!BnTKd
check trigger:1 0 u6321Nu11Ng1H@RcbIkay
check trigger:2 0 u8773-u11-GlrOWdOUXDu
check trigger:3 0 k4394-
check prop:0 0 /wmZnEncu;Y1379r-Qtyf?DytdhXfkQVSbRmfNj.ri&%EXL*TRI%QXgzKHjbuRYuADVmGWvN1FxbLoyaBnf!eEJd$/Do1X$wNPjGJfGW%uNM;-X?kz1.hO$F
check prop:0 1495 AlCtVKFPgxcYNzrflNfUajSvPdV*e.VW&m&*N!IE.vR%;nYWJ1Rfn1oe@bsg@LYj;iLG%*kpciUxpJNvzDGzoI*%a@*qnOetuzKw+YX*GCQmOHODzdkSpLhU
check prop:0 1615 ?oqrRkZ-u1OZ1LGZ?AUnzA*-qIaj+;D/ZwP/qrF+nb+ywS!Xp;@Jd.y.RcFW.Hhyo!YSW?udjqtAI@rmj?*oScL@$ejfo-oO-lUPjbqStSJv%S*.YQmlPTFg
check prop:0 1735 Hs%tHTmDPaInIbE;DLYgAz.@NqOaeFy+VSDP?mRxIHFLR@hQ;RmsG.WaDunB?uv@uQbl!aqiU!lqD/J-ZICKrPa$BNotwsq.CyNC?!LIm$t+xnqk?aDquJIW
check prop:0 1855 hg?ngWgJLSN.ZbUBYVrY&QW/mhi;EgH-pTVBgfHgIAP-bDBvI;Zfv.Ppi&A@lmGNLNoHxGgf$dNnmJ$EuLEj+FByPwilmj/@b/BKS&F/r-&BC*ULqCuL%v+o
check prop:0 1975 sgb!@w/asAyguDzKcIj/N+CEe1&Xcw$puwv;i%@O1pGmYt@tnDlNwQWjEXW!DIVBbJ.fMkPX;.tVgt!DeiXG+GhI%bN;Cdui$VPGbetrNHBkIMuUxH@lOQck
check prop:0 2095 LzrNsWPQnO+m&psyrSe;ME-I$SG;QmgwOsMoDAMfQo1LX+W*Tk;Be+vSKJfyg-YW1vY&oeq@KJ!t?h!M-?fPQYnaWmWN/cxQPHxqoUwEtlu;x!?eH/HdjPZW
check prop:0 2215 JLdmBh$gEt.DJl&;pUpTnqsTczvbGMYjlwoiwm+*@Ie*iNqcRPAoJsLJznWq!NL@pDmMs1K;t.dy!%YEx$+qLrjoeOycgfsz&Ypy&wbjbBWSXYFPY$ny$VJ&
check prop:0 2335 gSnxpiPcpXbZ+rJrALjC1cdsvhz+gYw/z+jsIzvAq&JCI+npLz?$Qk?XYxdXfXQnB1Kz*CrfrzhJ1SVcxdDM?YMBrqGoJbXWbTGBfzhtAnHd@yKMGs!h$l&b
check prop:0 2455 WGKVFlu?cneB?lV;YGqnRTPWOxruS/PMIWicvuKI1ie@JZp@CW$nHU/uFiPBWJtSFg@fYZpX-H+jo1u!EkNGzCA-+omVxVemF&@nhf;%hiPsmGcbKTBmCzpA
check prop:0 2575 x;fAJ.lm-Z!IN1Oan@naI!Y@cNG/?vfoj@e%TtLQ%$Zx.ASVgP/wEAJ&sEfwGUieKGZ;sjKztnD*tzJS$DJQkdaHtk1!YyB?MsNUIlJWvhe@S@dJtPxkTCd*
check prop:0 2695 R+MLfaP?fDav$ylUz+*?!/&*mLCHFeD$@VM$LF@AL*f?VFJ*oBNoBGp*gXM/+SGZkAHoWpZCSOCy.Vgbe+c!BfKje@A.TAqrcuPUA&nuySx+JBnO?-w
check prop:1 0 C+@f/&yCJyY4806jTNx%pw$w-oRSQ*tWa&xhlzHvLt-CK&df+tnrfspTQ$%Dy?-KcH/T;%m/SgGwm%IPfWmfX&%Axlkpf1WOuq*tN%guFJd/ZeDNlXG$-bZj
check prop:1 4922 /$dgAYQyPiQzx@oL*kzdYNQoO$?;+MB!@zbBbH%lVahYwGxBlPxQDfV.UKx$kig&/DgbWE&$Yr%IH/HrFzI;MOZOR;Cerj&gcxB-ePB!a/.PzaKUcA!wrch@
check prop:1 5042 EfpUbV@pZdD%P%uf1@ZyK?yGx*AyKac-dxSh&%FANqY@ZSyVhv*jlAGFvJ@thHoIEaxE/ZXniOkK!s-PkcYehBmRJMpRS%jyC@m$xXtQSk;V*-Ofr$ej.r!o
check prop:1 5162 +KoINZatpdJm.qVrBqWbI&@aJMeRdk;Xr+g;?PW;EWow%KB/RKJI.Bp$Ik+S@KvwoUo.?RU%ijTL?TzfJDTQ&fk!hUiZvd/r1AqmYq;k.rSP$1XplEDeE!jm
check prop:1 5282 -*CUzQUCOzmh1HrE%lLNIhRTUiZ*pd/hArAFcmqrXl*;JoPFMJA+NUMfnoNBbPY$zbeTn@qjKkcfKkFPfX/v-hzI$-.SA$zKCV$sQ/kIUPANREVTzZ$njLWm
check prop:1 5402 ?@zgWHoZNW;GkPulIXvqbat@ZmDrBLgnk&WUYnozi-N.Uqk%rPKQv;zCXd/b+Mk+Un?;K*lE1!dIpmVIbBRVunwfiWYHVTsoh+D+*?ftDQhL.xLyVUGmJ+zI
check prop:1 5522 nasrGTxCFwbw/+RGg;xwjUOaCO&MfgVIkys1*!&?1dzE-WZH+OJTqA+tA1GZPMP@;ctg*rAadFX$RsLTO+%iKS*&+x$g*@PsTnTs;PIwqA/rtGakHrZ?u+xJ
check prop:1 5642 SYQhTQK-ARrLI;dc-mLgl-NLSVWxaTz!vuI%rfTEHX!lF/r;o%R;trXm.lxM%*ifb$Z!ynabyvCdCtD!ZTq!;B@&sWIUSfx$;@HOhYrzoDaABp?vCcRQ!kGR
check prop:1 5762 ynlKuSnKV/.tSj.-tgYngHnRyGNVEOHL+cXxXJhMnBtKQdDni/Gx%kKkTSAP1Nx.h1uB*ZHIPptSp1WL?khpJ.aQcQpKRMpAt%HcWXoz/mRGS1jyOnabgS!r
check prop:1 5882 B+P+@Iuzb-wIOIFROLYajFeJYznCahvB%IwsHIg?/!oKAkuLatpXJIShg.XdpYdGbti-k%1CzREjHSCWil*TRQ/OJlQ.Y&zdpFvzgSPyOXm$&BS%t1ke!.E-
check prop:1 6002 %-kswLV!;lLAqrilUalN@Poh.rqZ-agZ&p?Crt$;oM-KEoye&ghVmSqHOtJ;PiyFvduzRcyHyr/U?%cGSR-%vDZjBDu/NRO1vNxpfgGb*iROuxXdmIGmMnMr
check prop:1 6122 LtTgYmFLpvXPSuJoUCk;$%qIYUQlpI?DZxIiNo&xCp&vmLsQ$KClSM$+wrMVo&IPvqBGZkys@uPV.@Ivj@vQoGAt%XFuZM*c%-%tcuv-vqnbau;KTIQ?lBLC
check prop:1 6242 wpFbzDoj-/TwzbP$-XTGDSwp-+L*Tb%?QJt@VuHsW@US@KJF?IcGo%@GyS+L?adBapwFlgU/mePX?smf%loKof/d%LkZ1zLhD$*w1zgUP
check prop:2 0 .AJAe@vSACk4260v!;R+!UAjloJdqw%Ym/YmYgWhLs*ypW1CczB;hvnaKoZgdzruK&i!OydA?iQ&h!YOe?J/.LeKdR/;HqKzIEJIw!CBwpmgj-htDFdFXgMc
check prop:2 4376 $LwMIi@?LeCSzZiEqUionrwSBv;ARWfkvr1JWAG$i-rzNtTw;OmZiw+qDjS$FeI+UiZNe%cle/N1iGYyzt?Od!u+;?&ngcEtE;g
check prop:3 0 ljxheaVW&eJ7419?N.wFO&gfD@UvYs@cO-xdj-RX.ZCtyzQcWZ@+Lh*yJvlpMNT%kiLuGaPUbIoYZPF1ZDnxGCLyh&bRwazHCFgOlbJuP@Q-qFlh+L%qgkxR
check prop:3 7535 OLIq@EkekdbGlej!hQLYgLBZFN.QVRVKdRJUmJjuydYUqWQJVpz-zePuNt*cNg.DFHG+IduIghAuJf*;EoytCPeaAKGuZsGpDJQwx.K1+$v?AfcWeNCzDWAj
check prop:3 7655 s?*;LYed;NT1c1%1tkrP@Uoe;fR1vxipNFj@;QXRCXwfdkftZ+f.lv$Ri&@ls*P1O!OJozoJ@mtgNdTs%wPr/qnc;ZRL-I.nHMZbKneNp?IzT1Y&jJhsPMFS
check prop:3 7775 ocdeAz@raAP+IL.JAyBQlYNfO.;.q/YUNkb@Z$GCiEifxut!Rg&%RhH-+dXAnCdan;Zc%eS1RjrAkUYy1+;V-?Q1/*hx?ZeXurjVaQoRYPCSdRBa!PdSzoqx
check prop:3 7895 %KdX+zRvDjTVvoDOpgTpxHv?euUet?CsKdgRzWtVUYnHQa?MhMwTK-$wv-dEfsk*vlyqHFO?PMn@XbRVz-&r&pqklT*chZdWYhlZQFZGy?QzBzRuGTQ/mI.m
check prop:3 8015 JkVJRqYorlz/e&b*&.I!p&YIZl!R-jE;l.jN1YXNbi*-Tso?-A*@F*lLHJB!U*GfjXLhM-y$X*.Bqaip$@FaFzeUMpFd-d&dQtY$-&xCHPExbsdi-/rjcQt!
check prop:3 8135 dTNV*Op1*WwB&sy*@yUkHOBF%wkCO@Q1TUPqmWA?bmD$/N;V/.-Bl&Ue.-.NQaZpVTXLiB/meoQ&b%neHUOh/DImTEb!a?Dc*h!ZSudQpdQY%pfhiEYrch?H
check prop:3 8255 XiRHhwDI.zAPz/Hlu1XiXeJNrNgYO!wv+YKo1%$DI-!lwSW%&hCUO/x$wkNLPvTAk&S&tlLJgIOdot@yFLpQ-olE&Gk&rB%y+LnstVWO*WN$jM*.qO;-Ys!k
check prop:3 8375 CgDBH1ZQaVZu*AjkA@W$kFtRMHNZkb&Z@VeGQo+i$c?NQHmUxGwx.KCkZ%Y*1MPd*KiT!@Gp!y-HuBQ-/ZV1jgYy+@uTs%ZnhyURMcvNKY$rdAlY?-IQLF!o
check prop:3 8495 JWfhbLGUMJZBfXjxdRivkmrLHrMFEgaIQlHvuVUd1xJ+kzdEtdvGVEY1R*@C?BXKl!WHh;Zk;E?HRfhK+HYNdQSrQsehslD$JYfrO*;UpJD$MW-ZyVqpuGYQ
check prop:3 8615 RFWlZD.V/BPr@L;eH?bQRn/uvcSETI-avyNevBixLiAUKD1sV;vV1!C@*KeR/@TaYGbA/aOsFxpdheB%rajow-rskcy1a1*!ZuFpKudFAMXk&?AglPZlA*Dy
check prop:3 8735 i*+s?sfZh!vVvQdYP!xXOcU+jct?kULsF;fLXLCA@WQNJyk.*A!MP%/*X%bqZomr
end 1f8560d1b2090e97
