pogo-replay 1
recording rules=1 ticks=9201 finish=9201 carrots=0 facing=90 marks=autopilot
identity name=last_gate map=528420c1f279bb1c tuning=f3a607abfcd6fa55 inputs=dc8f3a9dead2495c ode=bb85c73917633a6b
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
set grip 250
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
8 move=0,0.15
16 charge move=0,0.15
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
2 charge move=-0.2,0.95
1 move=-0.15,0.8
12 move=0,-1 yaw=4
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.1
18 move=0,0.05
58 charge move=0,0.05
4 charge move=0,0.05 yaw=12
4 charge move=0,0.05 yaw=19
16 charge move=0,0.05 yaw=20
4 charge move=0,0.05 yaw=21
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0.05,-0.05 yaw=22
2 charge move=-0.15,0.2
1 move=-0.15,0.2
4 move=0.15,-0.7
4 move=0.05,-0.05
56 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=14
4 charge move=0.05,0.05 yaw=6
4 charge move=0,0.05 yaw=358
4 charge move=-0.05,0.05 yaw=350
4 charge move=0,0.05 yaw=342
4 charge move=-0.05,0.05 yaw=334
4 charge move=-0.05,0.1 yaw=330
4 charge move=-0.05,0.1 yaw=329
1 charge move=-0.05,0.1 yaw=328
2 charge move=0.35,0.5
1 move=0.35,0.5
4 move=-0.55,-0.85 yaw=327
4 move=-0.6,-0.8
4 move=-0.6,-0.45 yaw=328
4 move=-0.3,-0.1
4 move=-0.15,-0.05
4 move=-0.1,0
20 move=0,0.05
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
8 move=0,0.05 yaw=334
4 move=-0.05,0.05
8 move=-0.05,0.05 yaw=335
2 move=-0.05,0.05 yaw=336
2 move=-0.25,0.35
1 move=-0.2,0.4
4 move=-0.05,-0.65
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0.05,0.15 yaw=344
4 move=0,0.05 yaw=347
8 move=0,0.05 yaw=348
4 move=0,-0.05
8 move=0,0.05 yaw=349
4 move=0,-0.1 yaw=350
8 move=0,0.05 yaw=351
4 plant move=0,-0.1 yaw=352
4 plant move=0,0.05 yaw=353
4 plant move=0,0.05 yaw=354
4 plant move=0,-0.05 yaw=355
4 plant move=0.05,-0.05 yaw=356
4 plant move=0.05,-0.05 yaw=357
4 plant move=0.05,-0.05 yaw=358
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
4 move=-0.1,0 yaw=304
4 move=0.05,0 yaw=296
4 move=0.05,0.05 yaw=288
4 move=-0.05,-0.05 yaw=280
4 move=0.05,0.05 yaw=272
4 move=0.05,0.05 yaw=264
4 move=-0.05,-0.05 yaw=256
4 move=0,0.05 yaw=248
4 move=0,0.05 yaw=240
4 move=0,-0.1 yaw=232
5 move=0,0.05 yaw=225
2
4 move=0.05,0.2
16 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=217
4 charge move=0,-0.05 yaw=209
4 charge move=0,0.05 yaw=202
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=201
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=200
4 charge move=0,-0.1
4 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=199
2 charge move=0.25,0.45
1 move=0.2,0.4
4 move=0,-0.65 yaw=198
57 move=0,0.05
51 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=194
8 charge move=0,0.05 yaw=193
4 charge move=0,-0.05
4 charge move=0,0.05
11 charge move=-0.05,-0.05
2 charge move=0.05,0.05
1 move=0.05,0.05
4 move=0.2,-0.8
4 move=0.1,-0.05 yaw=192
28 move=0,0.05
4 move=0.05,0
30 move=0,0.05
26 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=184
4 charge move=0,0.05 yaw=176
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=170
4 charge move=0.05,0.05
8 charge move=0,0.05 yaw=169
3 charge move=0,0.05 yaw=168
2 charge move=0.25,0.15
1 move=0.25,0.15
4 move=-0.2,-0.75 yaw=167
4 move=-0.1,-0.05
4 move=0,0.05
49 move=0,0.05 yaw=168
39 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=176
8 charge move=0,0.05 yaw=178
4 charge move=-0.05,0 yaw=179
12 charge move=0,0.05
3 charge move=0,0.05 yaw=180
2 charge move=-0.1,1
1 move=-0.1,1
28 move=0,-1
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
6 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,-0.05 yaw=164
4 charge move=0,0.05 yaw=159
4 charge move=0,0.05 yaw=158
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=157
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=0,-0.1
3 charge move=0,-0.1 yaw=155
2 charge move=0.2,0.25
1 move=0.15,0.25
4 move=0.15,-0.65
4 move=0.05,-0.05
32 move=0,0.05
4 move=0.05,0
26 move=0,0.05
14 charge move=0,0.05
8 charge move=0,0.05 yaw=154
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0.05
16 charge move=0,0.05
4 charge move=0.05,0.05 yaw=146
4 charge move=0,0.05 yaw=138
4 charge move=0,0.05 yaw=130
4 charge move=-0.05,0.05 yaw=125
8 charge move=-0.05,0.1 yaw=124
4 charge move=-0.05,0.15 yaw=123
3 charge move=-0.05,0.15 yaw=122
2 charge move=0.3,0.25
1 move=0.3,0.2
4 move=-0.15,-0.4 yaw=121
4 move=-0.05,-0.05
20 move=0,0.05
88 move=0,0.05 yaw=122
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05 yaw=119
12 move=-0.05,0 yaw=118
3 move=-0.05,0 yaw=117
3 move=0.15,1
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.05,0.7 yaw=109
4 move=-0.1,0.7 yaw=107
4 move=-0.15,0.7
4 move=-0.1,0.7
4 move=-0.15,0.7 yaw=106
4 move=0.9,-0.25 yaw=105
4 move=0.45,0
4 move=0.25,0
4 move=0.15,0
4 move=0.1,0
4 move=0,0.05
8 move=0,0.05 yaw=104
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=103
4 plant move=0,0.05
12 plant move=0.05,-0.1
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
4 move=0,-0.15
57 move=0,0.05
31 charge move=0,0.05
8 charge move=0,0.05 yaw=219
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=211
4 charge move=-0.05,0 yaw=203
4 charge move=0,0.05 yaw=195
4 charge move=-0.05,-0.05 yaw=187
4 charge move=-0.05,0.05 yaw=180
4 charge move=-0.05,0.05 yaw=179
2 charge move=-0.05,0.05 yaw=178
2 charge move=0.5,0.85
1 move=0.5,0.6
4 move=-0.15,-1
4 move=-0.15,-0.75
4 move=-0.1,-0.2
4 move=-0.05,-0.05
92 move=0,0.05
4 move=-0.05,-0.05
28 move=0,0.05
2 move=0,0.05 yaw=176
2 plant move=0,0.05
8 plant move=0,0.05 yaw=177
4 plant move=-0.05,0 yaw=178
4 plant move=-0.05,-0.05 yaw=179
8 plant move=0,0.05 yaw=180
2 plant move=0,0.05 yaw=181
8 plant yaw=182
4 plant yaw=183
4 plant yaw=184
3 plant yaw=185
1 charge plant
8 charge plant yaw=186
4 charge plant yaw=187
4 charge plant yaw=188
4 charge plant yaw=189
8 charge plant yaw=190
4 charge plant yaw=191
4 charge plant yaw=192
8 charge plant yaw=193
4 charge plant yaw=194
4 charge plant yaw=195
8 charge plant yaw=196
43 charge plant yaw=197
1 plant move=0.35,0.6
4 move=-0.35,-0.35 yaw=198
4 move=-0.1,-0.05
4 move=-0.05,0 yaw=199
4 move=0.05,0.05 yaw=200
12 move=0.05,0.05 yaw=201
4 move=-0.05,0
8 move=0.05,0.05
4 move=-0.05,0.05
16 move=0.05,0.05
4 move=-0.05,0.05
1 move=0.05,0.05
11 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
16 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=193
4 charge move=0,0.05 yaw=188
12 charge move=0,0.05 yaw=189
8 charge move=0,0.05 yaw=190
6 charge move=0,0.05 yaw=191
2 charge move=-0.5,0.75
1 move=-0.45,0.7 yaw=192
4 move=0.35,-0.95
4 move=0.3,-0.95
4 move=0.15,-0.6
4 move=0,-0.2
28 move=-0.05,0.05
4 move=0.05,0
9 move=-0.05,0.05
3 charge move=-0.05,0.05
4 charge move=0.05,0
8 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0.05 yaw=191
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=183
4 charge move=0.05,0.05 yaw=182
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=181
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=180
1 charge move=0.15,-1
2 charge move=0.05,1
1 move=0.05,1
16 move=0.05,-1
4 move=0.1,-1
8 move=0.1,-1 yaw=179
4 move=0.1,-0.45
4 move=0.05,-0.15
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=180
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=0,0.2
1 move=0,0.2
4 move=-0.1,-0.6
8 move=0,0.05
4 move=-0.05,-0.05
108 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=172
4 move=-0.05,-0.05 yaw=164
4 move=0,0.05 yaw=156
4 move=-0.05,0.05 yaw=148
4 move=-0.05,0.05 yaw=140
4 move=-0.05,0.05 yaw=135
4 move=-0.05,-0.05 yaw=133
4 move=-0.05,0.05 yaw=132
3 move=-0.05,0.05 yaw=131
1 move=1,0.2
1 move=0.95,0.25 yaw=129
1 move=0.95,0.35
4 move=-0.2,-1
4 move=-0.1,0.15
4 move=-0.05,0.05
20 move=0,0.05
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=134
4 plant move=0,-0.05
8 plant move=0,0.05
4 plant move=0,0.05 yaw=135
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
1 plant pitch=-24
1 plant pitch=-25
1 grab plant
1 plant
1 move=-1,0 yaw=143 pitch=-17
4 move=-0.7,0.05 yaw=151 pitch=-9
4 move=-0.65,0.2 yaw=159 pitch=-1
4 move=-0.65,0.25 yaw=167 pitch=0
4 move=-0.6,0.4 yaw=175
4 move=-0.55,0.45 yaw=183
4 move=-0.45,0.5 yaw=191
4 move=-0.4,0.55 yaw=199
4 move=-0.35,0.6 yaw=203
4 move=0.95,-0.3 yaw=195
4 move=1,-0.2 yaw=192
4 move=1,-0.1 yaw=191
4 move=1,0 yaw=190
4 move=0.7,0.1
4 move=0.4,0.1 yaw=189
4 move=0.2,0.05
4 move=0.1,0.05 yaw=188
1 move=0.05,0.05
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
12 move=0,0.05
4 move=-0.05,-0.05 yaw=190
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
4 move=0,0.05
12 move=0,0.05 yaw=184
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05 yaw=183
4 move=0,0.05
4 plant move=-0.05,-0.05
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
2 move=0.05,-0.75
2 move=0,-0.1
4 move=0.05,0.8
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1 yaw=336
4 charge move=0,0.05 yaw=339
4 charge move=0,0.05 yaw=340
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=341
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.15,0.3
1 move=-0.1,0.95
8 move=-0.05,-1 yaw=342
4 move=-0.1,-0.7
4 move=-0.05,-0.15
12 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=347
4 charge move=0,-0.05
8 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=-0.1,-0.4
4 move=-0.05,-0.05
8 move=0,0.05
54 move=0,0.05 yaw=348
14 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=4
4 charge move=-0.05,0 yaw=9
8 charge move=0,0.05 yaw=10
8 charge move=0,0.05 yaw=11
7 charge move=0,0.05 yaw=12
1 charge move=-0.25,0.1
1 charge move=-0.25,0.1 yaw=13
1 move=-0.25,0.05
4 move=0.15,-0.3
64 move=0,0.05
2 move=0.05,-0.05
2 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=21
4 charge move=0.05,0 yaw=23
4 charge move=0,0.05
4 charge move=0.05,0 yaw=24
4 charge move=0,0.05
8 charge move=0.05,0.05
7 charge move=0.05,0.1 yaw=25
2 charge move=-0.1,0.1
1 move=-0.1,0.1
4 move=-0.15,-0.5
4 move=-0.05,-0.05
62 move=0,0.05
38 charge move=0,0.05
8 charge move=0,0.05 yaw=26
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=34
4 charge move=0,0.05 yaw=42
4 charge move=0,0.05 yaw=50
4 charge move=0.05,0.05 yaw=58
4 charge move=0.05,0.05 yaw=62
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=63
3 charge move=0,0.05 yaw=64
2 charge move=-0.35,0.25
1 move=-0.35,0.25
4 move=0.15,-0.65 yaw=65
4 move=0.05,-0.05
24 move=0,0.05
4 move=0.05,0
24 move=0,0.05
28 move=0,0.05 yaw=64
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,0.05
4 move=0,0.05
4 move=0,0.05 yaw=68
4 move=0.05,0.05
8 move=0,0.1
4 move=0,0.15 yaw=69
4 move=0.05,0.2
3 move=0.05,0.2 yaw=70
1 move=-0.15,-0.85
1 move=-0.2,-0.85 yaw=71
1 move=-0.15,-0.8
16 move=-0.15,1 yaw=64
4 move=0.65,-0.2 yaw=63
4 move=0.35,-0.05
4 move=0.2,0
4 move=0.1,0 yaw=62
4 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 plant move=0,0.05
4 plant move=0,-0.1 yaw=61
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
57 move=0,0.05
7 charge move=0,0.05
4 charge move=-0.05,-0.05
64 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=288
22 charge move=0,0.05
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.3
4 move=0.05,-0.1
50 move=0,0.05
42 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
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
14 charge move=0,0.05
2 charge move=0,1
1 move=0,1
28 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
28 move=0,0.05
24 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=-0.05,0
9 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0.05,-0.5
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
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
9 move=-0.05,-0.1
3 move=0,1
4 move=0,-1
4 move=0.05,-0.1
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
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0.05,-0.05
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
4 move=0.05,-0.05 yaw=334
4 move=-0.05,0.05 yaw=342
4 move=0,0.05 yaw=350
4 move=0,-0.05 yaw=358
4 move=0,0.05 yaw=6
4 move=0,0.05 yaw=9
4 move=0,-0.1
12 move=0,0.05
1 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=18
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=19
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=-0.1,0.3
1 move=-0.05,0.3
4 move=-0.2,-0.7
4 move=-0.05,0
20 move=0,0.05
40 move=0,0.05 yaw=20
4 move=-0.05,-0.05
6 move=0,0.05
58 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=28
4 charge move=0,0.05 yaw=36
4 charge move=0,0.05 yaw=44
4 charge move=0.05,0.05 yaw=52
4 charge move=-0.05,0.05 yaw=60
4 charge move=0.05,0.05 yaw=68
4 charge move=0.05,0.05 yaw=74
4 charge move=0,0.05 yaw=75
3 charge move=0,0.05 yaw=76
1 charge move=-0.5,0.3
1 charge move=-0.5,0.3 yaw=77
1 move=-0.5,0.3
4 move=0.25,-0.5 yaw=78
4 move=0.1,0 yaw=77
40 move=0,0.05
4 move=0.05,0
33 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=85
4 charge move=0,0.05 yaw=93
4 charge move=0.05,-0.05 yaw=101
4 charge move=0.05,0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
4 charge move=0.05,0.05 yaw=119
4 charge move=0.05,0.05 yaw=120
4 charge move=0.05,-0.05 yaw=121
4 charge move=0.05,-0.05 yaw=122
2 charge move=0.05,-0.05 yaw=123
2 charge move=-0.4,0.2
1 move=-0.4,0.2
4 move=0.15,-0.35 yaw=124
28 move=0,0.05
4 move=0.05,0
24 move=0,0.05
21 move=0,0.05 yaw=123
15 charge move=0,0.05
4 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=121
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
3 charge move=0,0.05 yaw=120
2 charge move=0,0.95
1 move=0,0.95
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
44 move=0,0.05
2 move=0,-0.05
2 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05
7 charge move=0,0.05
2 charge move=0,0.95
1 move=0,0.95
8 move=0,-1
4 move=0.05,-1
4 move=0,-0.65
4 move=0,-0.15
4 move=0,-0.05
72 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
24 move=0,0.05 yaw=119
4 move=0,0.05 yaw=127
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=128
4 move=0.05,0
3 move=0.05,0 yaw=129
2 move=-0.3,0.95
1 move=-0.25,0.95
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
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
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
20 move=0,0.05
4 move=0.05,-0.1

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
event 763 bounce power meter=0.89 combo=3
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 922 bounce power meter=1 combo=3
event 961 mover_started mover:1
event 961 mover_started mover:2
event 1090 bounce power meter=1 combo=3
event 1140 mover_arrived mover:1
event 1140 mover_arrived mover:2
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1219 bounce default
event 1276 checkpoint 0
event 1287 bounce default
event 1355 plant
event 1363 grab prop:0
event 1365 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:2
event 1432 bounce default
event 1441 mover_started mover:1
event 1441 mover_started mover:2
event 1500 bounce default
event 1568 bounce power meter=1
event 1620 mover_arrived mover:1
event 1620 mover_arrived mover:2
event 1681 mover_started mover:1
event 1681 mover_started mover:2
event 1734 bounce power meter=1 combo=1
event 1860 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1908 bounce power meter=1 combo=2
event 1921 mover_started mover:1
event 1921 mover_started mover:2
event 2074 bounce power meter=1 combo=3
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2252 bounce power meter=1 combo=3
event 2340 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2426 bounce power meter=1 combo=3
event 2580 mover_arrived mover:1
event 2580 mover_arrived mover:2
event 2596 bounce default
event 2641 mover_started mover:1
event 2641 mover_started mover:2
event 2664 bounce default
event 2732 plant
event 2756 release prop:0
event 2782 trigger_on trigger:0
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:2
event 2879 bounce power meter=1
event 2881 mover_started mover:1
event 2881 mover_started mover:2
event 3048 bounce power meter=1 combo=1
event 3060 mover_arrived mover:1
event 3060 mover_arrived mover:2
event 3121 mover_started mover:1
event 3121 mover_started mover:2
event 3124 checkpoint 1
event 3218 plant
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3342 bounce power meter=1
event 3361 mover_started mover:1
event 3361 mover_started mover:2
event 3511 bounce power meter=1 combo=1
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3672 bounce default
event 3676 post_coyote_bounce power meter=1 released=4 combo=2
event 3780 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3841 mover_started mover:1
event 3841 mover_started mover:2
event 3856 bounce power meter=1 combo=3
event 4020 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4026 bounce default
event 4081 mover_started mover:1
event 4081 mover_started mover:2
event 4094 bounce default
event 4110 checkpoint 2
event 4162 bounce default
event 4230 plant
event 4244 grab prop:2
event 4246 bounce default
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4313 bounce default
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4368 trigger_on trigger:3
event 4369 mover_started mover:3
event 4380 plant
event 4414 release prop:2
event 4434 bounce default
event 4440 mover_arrived mover:3
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4510 bounce default
event 4561 mover_started mover:1
event 4561 mover_started mover:2
event 4578 bounce default
event 4646 bounce default
event 4714 bounce default
event 4740 mover_arrived mover:1
event 4740 mover_arrived mover:2
event 4782 plant
event 4790 grab prop:1
event 4792 bounce default
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4859 bounce default
event 4927 bounce default
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:2
event 4995 bounce default
event 5041 mover_started mover:1
event 5041 mover_started mover:2
event 5063 bounce default
event 5131 bounce default
event 5199 bounce default
event 5220 mover_arrived mover:1
event 5220 mover_arrived mover:2
event 5267 bounce power meter=1
event 5281 mover_started mover:1
event 5281 mover_started mover:2
event 5441 bounce power meter=1 combo=1
event 5460 mover_arrived mover:1
event 5460 mover_arrived mover:2
event 5521 mover_started mover:1
event 5521 mover_started mover:2
event 5615 bounce power meter=1 combo=2
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:2
event 5761 mover_started mover:1
event 5761 mover_started mover:2
event 5789 bounce power meter=1 combo=3
event 5940 mover_arrived mover:1
event 5940 mover_arrived mover:2
event 5963 bounce power meter=1 combo=3
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6133 bounce default
event 6180 mover_arrived mover:1
event 6180 mover_arrived mover:2
event 6201 bounce default
event 6241 mover_started mover:1
event 6241 mover_started mover:2
event 6269 plant
event 6293 release prop:1
event 6319 trigger_on trigger:1
event 6416 bounce power meter=1
event 6420 mover_arrived mover:1
event 6420 mover_arrived mover:2
event 6481 mover_started mover:1
event 6481 mover_started mover:2
event 6585 bounce power meter=1 combo=1
event 6660 mover_arrived mover:1
event 6660 mover_arrived mover:2
event 6668 checkpoint 3
event 6721 mover_started mover:1
event 6721 mover_started mover:2
event 6755 bounce power meter=1 combo=2
event 6900 mover_arrived mover:1
event 6900 mover_arrived mover:2
event 6916 bounce power meter=1 combo=3
event 6961 mover_started mover:1
event 6961 mover_started mover:2
event 7084 bounce power meter=1 combo=3
event 7140 mover_arrived mover:1
event 7140 mover_arrived mover:2
event 7201 mover_started mover:1
event 7201 mover_started mover:2
event 7260 bounce default
event 7315 checkpoint 4
event 7328 bounce default
event 7380 mover_arrived mover:1
event 7380 mover_arrived mover:2
event 7396 plant
event 7404 grab prop:3
event 7406 bounce default
event 7441 mover_started mover:1
event 7441 mover_started mover:2
event 7473 bounce default
event 7541 bounce default
event 7609 bounce power meter=1
event 7620 mover_arrived mover:1
event 7620 mover_arrived mover:2
event 7681 mover_started mover:1
event 7681 mover_started mover:2
event 7791 bounce power meter=1 combo=1
event 7860 mover_arrived mover:1
event 7860 mover_arrived mover:2
event 7921 mover_started mover:1
event 7921 mover_started mover:2
event 7980 bounce power meter=1 combo=2
event 8100 mover_arrived mover:1
event 8100 mover_arrived mover:2
event 8161 mover_started mover:1
event 8161 mover_started mover:2
event 8166 bounce power meter=1 combo=3
event 8340 mover_arrived mover:1
event 8340 mover_arrived mover:2
event 8348 bounce power meter=1 combo=3
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8518 bounce default
event 8580 mover_arrived mover:1
event 8580 mover_arrived mover:2
event 8586 bounce default
event 8641 mover_started mover:1
event 8641 mover_started mover:2
event 8654 bounce default
event 8722 plant
event 8746 release prop:3
event 8766 bounce default
event 8772 trigger_on trigger:2
event 8773 mover_started mover:0
event 8820 mover_arrived mover:1
event 8820 mover_arrived mover:2
event 8833 bounce default
event 8881 mover_started mover:1
event 8881 mover_started mover:2
event 8901 bounce default
event 8952 mover_arrived mover:0
event 8969 bounce default
event 9037 bounce default
event 9060 mover_arrived mover:1
event 9060 mover_arrived mover:2
event 9105 bounce default
event 9121 mover_started mover:1
event 9121 mover_started mover:2
event 9173 bounce default
event 9201 finish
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
pose rider position 739:30.71,-0.17,1.55 749:31.21,-0.3,0.99 759:31.71,-0.43,0.3 763:31.91,-0.47,0 773:32.75,-0.43,1.03
pose rider position 782:33.36,-0.39,1.84 792:33.89,-0.36,2.6 802:34.33,-0.33,3.23 812:34.76,-0.31,3.71 822:35.2,-0.28,4.06
pose rider position 832:35.63,-0.25,4.27 843:36.11,-0.22,4.34 854:36.59,-0.19,4.24 864:37.03,-0.16,4 874:37.46,-0.14,3.63
pose rider position 885:37.94,-0.1,3.06 895:38.38,-0.08,2.39 906:38.85,-0.04,1.5 916:39.29,-0.01,0.54 921:39.5,0,0.01 922:39.54,0.01,0
pose rider position 932:40.05,0.22,1.11 942:40.55,0.43,2.08 952:41.05,0.64,2.91 961:41.5,0.83,3.54 971:42,1.04,4.11 981:42.5,1.25,4.54
pose rider position 992:43.05,1.48,4.85 1002:43.55,1.69,4.99 1013:44.1,1.92,4.98 1024:44.65,2.14,4.8 1034:45.15,2.35,4.49
pose rider position 1044:45.66,2.56,4.04 1054:46.16,2.76,3.46 1064:46.66,2.97,2.73 1074:47.16,3.17,1.87 1084:47.67,3.37,0.87
pose rider position 1090:47.97,3.48,0.22 1100:48.66,2.97,1.1 1110:49.32,2.53,1.84 1120:49.98,2.11,2.45 1131:50.71,1.64,2.95
pose rider position 1141:51.37,1.22,3.26 1150:51.97,0.84,3.42 1160:52.63,0.42,3.47 1170:53.29,0,3.38 1180:53.96,-0.42,3.15
pose rider position 1191:54.69,-0.88,2.74 1202:55.42,-1.33,2.16 1213:56.15,-1.79,1.41 1218:56.49,-1.99,1.01 1219:56.56,-2.03,1
pose rider position 1228:56.85,-2.16,1.37 1239:57.21,-2.32,1.67 1250:57.57,-2.48,1.8 1261:57.93,-2.64,1.76 1272:58.3,-2.8,1.55
pose rider position 1282:58.63,-2.94,1.22 1287:58.79,-3.01,1 1296:59.08,-3.14,1.37 1307:59.44,-3.31,1.67 1318:59.8,-3.47,1.8
pose rider position 1329:60.16,-3.62,1.76 1340:60.52,-3.78,1.55 1350:60.84,-3.93,1.22 1355:61,-4,1 1364:61,-4,1 1373:60.78,-4.22,1.37
pose rider position 1384:60.51,-4.49,1.67 1395:60.24,-4.77,1.8 1406:59.97,-5.04,1.76 1417:59.69,-5.31,1.55 1427:59.45,-5.56,1.22
pose rider position 1432:59.33,-5.68,1 1441:59.11,-5.9,1.37 1452:58.83,-6.17,1.67 1463:58.56,-6.45,1.8 1474:58.28,-6.72,1.76
pose rider position 1485:58.01,-6.99,1.55 1495:57.76,-7.24,1.22 1500:57.64,-7.36,1 1509:57.42,-7.57,1.37 1520:57.15,-7.84,1.67
pose rider position 1531:56.88,-8.11,1.8 1542:56.61,-8.37,1.76 1553:56.35,-8.64,1.55 1563:56.11,-8.88,1.22 1568:55.99,-9,1
pose rider position 1578:55.44,-9.19,2.11 1588:54.89,-9.37,3.08 1598:54.35,-9.55,3.91 1607:53.86,-9.71,4.54 1617:53.31,-9.9,5.11
pose rider position 1627:52.77,-10.08,5.54 1638:52.17,-10.28,5.85 1648:51.62,-10.46,5.99 1659:51.02,-10.66,5.98 1670:50.42,-10.86,5.8
pose rider position 1680:49.88,-11.04,5.49 1690:49.34,-11.22,5.04 1700:48.8,-11.4,4.46 1710:48.25,-11.58,3.73 1720:47.71,-11.76,2.87
pose rider position 1730:47.18,-11.94,1.87 1733:47.02,-11.99,1.54 1734:46.97,-12.01,1.5 1744:46.44,-12.13,2.61 1754:45.93,-12.25,3.58
pose rider position 1764:45.42,-12.37,4.41 1773:44.95,-12.48,5.04 1783:44.44,-12.59,5.61 1793:43.92,-12.71,6.04 1804:43.36,-12.84,6.35
pose rider position 1814:42.84,-12.95,6.49 1825:42.28,-13.08,6.48 1836:41.71,-13.21,6.3 1846:41.2,-13.32,5.99 1856:40.68,-13.43,5.54
pose rider position 1866:40.16,-13.55,4.96 1876:39.65,-13.66,4.23 1886:39.13,-13.77,3.37 1896:38.62,-13.88,2.37 1908:38,-14,1
pose rider position 1918:37.44,-13.87,2.11 1928:36.9,-13.75,3.08 1938:36.36,-13.63,3.91 1947:35.87,-13.52,4.54 1957:35.33,-13.39,5.11
pose rider position 1967:34.78,-13.27,5.54 1978:34.18,-13.13,5.85 1988:33.64,-13.01,5.99 1999:33.04,-12.88,5.98 2010:32.45,-12.74,5.8
pose rider position 2020:31.9,-12.62,5.49 2030:31.36,-12.5,5.04 2040:30.81,-12.38,4.46 2050:30.27,-12.26,3.73 2060:29.73,-12.15,2.87
pose rider position 2070:29.18,-12.03,1.87 2073:29.02,-12,1.54 2074:28.96,-11.99,1.5 2083:28.18,-11.99,2.51 2092:27.52,-11.98,3.4
pose rider position 2101:27.01,-11.98,4.18 2112:26.53,-11.98,4.98 2123:26.09,-11.98,5.61 2133:25.69,-11.98,6.04 2144:25.26,-11.98,6.35
pose rider position 2154:24.86,-11.98,6.49 2165:24.42,-11.98,6.48 2176:23.98,-11.99,6.3 2186:23.58,-11.99,5.99 2196:23.19,-11.99,5.54
pose rider position 2206:22.79,-11.99,4.96 2216:22.4,-11.99,4.23 2226:22,-11.99,3.37 2236:21.61,-11.99,2.37 2247:21.18,-12,1.11
pose rider position 2252:20.99,-12,0.5 2262:20.49,-11.77,1.61 2272:20.01,-11.54,2.58 2282:19.52,-11.32,3.41 2291:19.08,-11.11,4.04
pose rider position 2301:18.59,-10.89,4.61 2311:18.1,-10.66,5.04 2322:17.56,-10.41,5.35 2332:17.07,-10.18,5.49 2343:16.54,-9.93,5.48
pose rider position 2354:16,-9.68,5.3 2364:15.51,-9.45,4.99 2374:15.03,-9.22,4.54 2384:14.54,-8.99,3.96 2394:14.06,-8.76,3.23
pose rider position 2404:13.57,-8.52,2.37 2414:13.09,-8.29,1.37 2426:12.51,-8,0 2436:12.18,-7.46,1.11 2446:11.86,-6.93,2.08
pose rider position 2456:11.54,-6.4,2.91 2465:11.25,-5.92,3.54 2475:10.92,-5.39,4.11 2485:10.6,-4.86,4.54 2496:10.24,-4.27,4.85
pose rider position 2506:9.92,-3.74,4.99 2517:9.56,-3.16,4.98 2528:9.21,-2.57,4.8 2538:8.89,-2.04,4.49 2548:8.56,-1.51,4.04
pose rider position 2558:8.24,-0.98,3.46 2568:7.91,-0.45,2.73 2578:7.59,0.07,1.87 2588:7.26,0.6,0.87 2595:7.03,0.96,0.08
pose rider position 2596:7,1.02,0 2605:6.83,1.35,0.37 2616:6.62,1.76,0.67 2627:6.42,2.17,0.8 2638:6.28,2.57,0.76 2649:6.17,2.98,0.55
pose rider position 2659:6.06,3.36,0.22 2664:6.01,3.54,0 2673:5.92,3.88,0.37 2684:5.8,4.29,0.67 2695:5.69,4.7,0.8 2706:5.58,5.12,0.76
pose rider position 2717:5.46,5.53,0.55 2727:5.36,5.9,0.22 2732:5.32,6.07,0 2878:5.32,6.07,0 2888:4.81,5.68,1.11 2898:4.32,5.29,2.08
pose rider position 2908:3.83,4.9,2.91 2917:3.39,4.56,3.54 2927:2.9,4.17,4.11 2937:2.41,3.78,4.54 2948:1.87,3.36,4.85 2958:1.37,2.97,4.99
pose rider position 2969:0.83,2.55,4.98 2980:0.29,2.12,4.8 2990:-0.2,1.74,4.49 3000:-0.68,1.35,4.04 3010:-1.17,0.97,3.46
pose rider position 3020:-1.66,0.58,2.73 3030:-2.14,0.19,1.87 3040:-2.63,-0.2,0.87 3047:-2.97,-0.47,0.08 3048:-3.02,-0.5,0
pose rider position 3058:-3.75,-0.46,1.11 3068:-4.42,-0.43,2.08 3078:-5.1,-0.4,2.91 3087:-5.7,-0.37,3.54 3097:-6.38,-0.34,4.11
pose rider position 3107:-7.05,-0.31,4.54 3118:-7.8,-0.28,4.85 3128:-8.47,-0.25,4.99 3139:-9.21,-0.21,4.98 3150:-9.95,-0.18,4.8
pose rider position 3160:-10.63,-0.15,4.49 3170:-11.3,-0.12,4.04 3180:-11.97,-0.09,3.46 3190:-12.64,-0.07,2.73 3200:-13.31,-0.04,1.87
pose rider position 3210:-13.98,-0.01,0.87 3217:-14.45,0,0.08 3218:-14.52,0.01,0 3341:-14.52,0.01,0 3351:-15,0.11,1.11 3361:-15.47,0.22,2.08
pose rider position 3371:-15.94,0.32,2.91 3380:-16.36,0.41,3.54 3390:-16.83,0.51,4.11 3400:-17.3,0.61,4.54 3411:-17.81,0.72,4.85
pose rider position 3421:-18.28,0.83,4.99 3432:-18.8,0.93,4.98 3443:-19.31,1.04,4.8 3453:-19.78,1.14,4.49 3463:-20.25,1.24,4.04
pose rider position 3473:-20.72,1.34,3.46 3483:-21.19,1.43,2.73 3493:-21.66,1.53,1.87 3503:-22.13,1.62,0.87 3510:-22.46,1.68,0.08
pose rider position 3511:-22.51,1.68,0 3521:-23.09,1.54,1.11 3531:-23.59,1.43,2.08 3541:-24.08,1.33,2.91 3550:-24.52,1.24,3.54
pose rider position 3560:-25.01,1.13,4.11 3570:-25.5,1.02,4.54 3581:-26.04,0.91,4.85 3591:-26.53,0.81,4.99 3602:-27.07,0.69,4.98
pose rider position 3613:-27.6,0.58,4.8 3623:-28.09,0.48,4.49 3633:-28.58,0.38,4.04 3643:-29.07,0.28,3.46 3653:-29.56,0.18,2.73
pose rider position 3663:-30.06,0.08,1.87 3672:-30.5,0,1 3675:-30.62,-0.01,1.19 3683:-31.3,-0.03,2.19 3693:-31.99,-0.05,3.3
pose rider position 3702:-32.47,-0.06,4.19 3713:-32.92,-0.06,5.12 3723:-33.32,-0.06,5.82 3734:-33.75,-0.05,6.43 3744:-34.15,-0.05,6.84
pose rider position 3755:-34.58,-0.05,7.13 3766:-35.02,-0.04,7.25 3777:-35.45,-0.04,7.2 3787:-35.84,-0.03,7.01 3797:-36.24,-0.03,6.68
pose rider position 3806:-36.59,-0.02,6.27 3817:-37.02,-0.02,5.61 3827:-37.41,-0.02,4.86 3836:-37.76,-0.01,4.08 3847:-38.18,-0.01,2.96
pose rider position 3855:-38.49,0,2.04 3856:-38.53,0,2 3866:-39.06,0,3.11 3876:-39.59,0.01,4.08 3886:-40.12,0.01,4.91 3895:-40.6,0.01,5.54
pose rider position 3905:-41.13,0.01,6.11 3915:-41.66,0.01,6.54 3926:-42.24,0.01,6.85 3936:-42.77,0.01,6.99 3947:-43.35,0.01,6.98
pose rider position 3958:-43.93,0.02,6.8 3968:-44.46,0.02,6.49 3978:-44.99,0.02,6.04 3988:-45.52,0.02,5.46 3998:-46.04,0.02,4.73
pose rider position 4008:-46.57,0.01,3.87 4018:-47.1,0.01,2.87 4025:-47.46,0.01,2.08 4026:-47.51,0.01,2 4035:-47.69,0.24,2.37
pose rider position 4046:-47.9,0.51,2.67 4057:-48.12,0.78,2.8 4068:-48.33,1.05,2.76 4079:-48.55,1.32,2.55 4089:-48.75,1.57,2.22
pose rider position 4094:-48.84,1.69,2 4103:-49.02,1.91,2.37 4114:-49.24,2.18,2.67 4125:-49.45,2.45,2.8 4136:-49.67,2.72,2.76
pose rider position 4147:-49.89,2.99,2.55 4157:-50.08,3.24,2.22 4162:-50.18,3.36,2 4171:-50.35,3.58,2.37 4182:-50.57,3.85,2.67
pose rider position 4193:-50.79,4.12,2.8 4204:-51,4.38,2.76 4215:-51.21,4.65,2.55 4225:-51.41,4.89,2.22 4230:-51.51,5.01,2
pose rider position 4245:-51.51,5.01,2 4254:-51.73,4.71,2.37 4265:-52,4.34,2.67 4276:-52.28,3.97,2.8 4287:-52.53,3.67,2.76
pose rider position 4298:-52.77,3.52,2.55 4308:-53,3.44,2.22 4313:-53.11,3.41,2 4322:-53.32,3.35,2.37 4333:-53.59,3.29,2.67
pose rider position 4344:-53.85,3.22,2.8 4355:-54.11,3.15,2.76 4366:-54.37,3.09,2.55 4376:-54.61,3.03,2.22 4380:-54.69,3,2.06
pose rider position 4433:-54.69,3,2.06 4443:-54.89,2.64,2.51 4453:-55.12,2.29,2.82 4463:-55.35,1.95,3 4474:-55.61,1.56,3.03
pose rider position 4485:-55.86,1.18,2.89 4495:-56.1,0.84,2.62 4505:-56.33,0.49,2.21 4509:-56.42,0.36,2.01 4510:-56.45,0.33,2
pose rider position 4519:-56.71,0.3,2.37 4530:-57.05,0.25,2.67 4541:-57.38,0.19,2.8 4552:-57.71,0.14,2.76 4563:-58.05,0.08,2.55
pose rider position 4573:-58.35,0.03,2.22 4578:-58.5,0.01,2 4587:-58.76,-0.04,2.37 4598:-59.09,-0.09,2.67 4609:-59.42,-0.15,2.8
pose rider position 4620:-59.74,-0.2,2.76 4631:-60.07,-0.26,2.55 4641:-60.37,-0.31,2.22 4646:-60.51,-0.33,2 4655:-60.78,-0.37,2.37
pose rider position 4666:-61.1,-0.43,2.67 4677:-61.43,-0.48,2.8 4688:-61.76,-0.54,2.76 4699:-62.08,-0.59,2.55 4709:-62.38,-0.64,2.22
pose rider position 4714:-62.52,-0.67,2 4723:-62.78,-0.71,2.37 4734:-63.11,-0.76,2.67 4745:-63.43,-0.82,2.8 4756:-63.75,-0.87,2.76
pose rider position 4767:-64.07,-0.92,2.55 4777:-64.36,-0.97,2.22 4782:-64.5,-1,2 4791:-64.5,-1,2 4800:-64.13,-1.03,2.37
pose rider position 4811:-63.67,-1.08,2.67 4822:-63.21,-1.12,2.8 4833:-62.76,-1.16,2.76 4844:-62.3,-1.2,2.55 4854:-61.88,-1.24,2.22
pose rider position 4859:-61.68,-1.26,2 4868:-61.3,-1.29,2.37 4879:-60.85,-1.33,2.67 4890:-60.39,-1.37,2.8 4901:-59.95,-1.44,2.76
pose rider position 4912:-59.55,-1.6,2.55 4922:-59.2,-1.8,2.22 4927:-59.03,-1.9,2 4936:-58.74,-2.08,2.37 4947:-58.37,-2.3,2.67
pose rider position 4958:-57.99,-2.53,2.8 4969:-57.61,-2.77,2.76 4980:-57.24,-3,2.55 4990:-56.89,-3.21,2.22 4995:-56.72,-3.31,2
pose rider position 5004:-56.42,-3.5,2.37 5015:-56.05,-3.73,2.67 5026:-55.67,-3.96,2.8 5037:-55.29,-4.19,2.76 5048:-54.92,-4.42,2.55
pose rider position 5058:-54.57,-4.64,2.22 5063:-54.4,-4.74,2 5072:-54.1,-4.92,2.37 5083:-53.73,-5.15,2.67 5094:-53.35,-5.39,2.8
pose rider position 5105:-52.98,-5.62,2.76 5116:-52.6,-5.85,2.55 5126:-52.26,-6.06,2.22 5131:-52.09,-6.16,2 5140:-51.79,-6.35,2.37
pose rider position 5151:-51.41,-6.58,2.67 5162:-51.04,-6.81,2.8 5173:-50.66,-7.04,2.76 5184:-50.29,-7.27,2.55 5194:-49.95,-7.48,2.22
pose rider position 5199:-49.78,-7.59,2 5208:-49.48,-7.77,2.37 5219:-49.11,-8,2.67 5230:-48.73,-8.23,2.8 5241:-48.36,-8.46,2.76
pose rider position 5252:-47.99,-8.69,2.55 5262:-47.66,-8.9,2.22 5267:-47.48,-9,2 5277:-46.88,-9.21,3.11 5287:-46.36,-9.39,4.08
pose rider position 5297:-45.84,-9.56,4.91 5306:-45.38,-9.71,5.54 5316:-44.87,-9.88,6.11 5326:-44.36,-10.05,6.54 5337:-43.79,-10.24,6.85
pose rider position 5347:-43.28,-10.41,6.99 5358:-42.72,-10.6,6.98 5369:-42.15,-10.79,6.8 5379:-41.64,-10.96,6.49 5389:-41.13,-11.13,6.04
pose rider position 5399:-40.62,-11.29,5.46 5409:-40.11,-11.46,4.73 5419:-39.6,-11.63,3.87 5429:-39.1,-11.8,2.87 5441:-38.49,-12,1.5
pose rider position 5451:-37.97,-12.12,2.61 5461:-37.45,-12.24,3.58 5471:-36.94,-12.36,4.41 5480:-36.47,-12.46,5.04 5490:-35.95,-12.58,5.61
pose rider position 5500:-35.44,-12.7,6.04 5511:-34.87,-12.83,6.35 5521:-34.35,-12.95,6.49 5532:-33.78,-13.07,6.48 5543:-33.22,-13.2,6.3
pose rider position 5553:-32.7,-13.32,5.99 5563:-32.18,-13.43,5.54 5573:-31.66,-13.54,4.96 5583:-31.15,-13.66,4.23 5593:-30.63,-13.77,3.37
pose rider position 5603:-30.11,-13.88,2.37 5615:-29.49,-14,1 5625:-29,-13.88,2.11 5635:-28.51,-13.76,3.08 5645:-28.02,-13.65,3.91
pose rider position 5654:-27.58,-13.54,4.54 5664:-27.09,-13.42,5.11 5674:-26.6,-13.3,5.54 5685:-26.06,-13.17,5.85 5695:-25.58,-13.06,5.99
pose rider position 5706:-25.04,-12.93,5.98 5717:-24.51,-12.8,5.8 5727:-24.02,-12.69,5.49 5737:-23.54,-12.57,5.04 5747:-23.05,-12.46,4.46
pose rider position 5757:-22.56,-12.35,3.73 5767:-22.08,-12.24,2.87 5777:-21.59,-12.13,1.87 5789:-21,-12,0.5 5799:-20.5,-11.77,1.61
pose rider position 5809:-20.01,-11.54,2.58 5819:-19.53,-11.31,3.41 5828:-19.08,-11.11,4.04 5838:-18.59,-10.88,4.61 5848:-18.1,-10.65,5.04
pose rider position 5859:-17.57,-10.4,5.35 5869:-17.08,-10.17,5.49 5880:-16.54,-9.92,5.48 5891:-16,-9.67,5.3 5901:-15.51,-9.44,4.99
pose rider position 5911:-15.02,-9.21,4.54 5921:-14.53,-8.98,3.96 5931:-14.04,-8.75,3.23 5941:-13.56,-8.52,2.37 5951:-13.07,-8.28,1.37
pose rider position 5963:-12.5,-8,0 5973:-12.23,-7.43,1.11 5983:-11.97,-6.87,2.08 5993:-11.71,-6.31,2.91 6002:-11.48,-5.81,3.54
pose rider position 6012:-11.22,-5.25,4.11 6022:-10.95,-4.69,4.54 6033:-10.66,-4.07,4.85 6043:-10.4,-3.51,4.99 6054:-10.11,-2.9,4.98
pose rider position 6065:-9.82,-2.28,4.8 6075:-9.56,-1.73,4.49 6085:-9.29,-1.17,4.04 6095:-9.02,-0.61,3.46 6105:-8.76,-0.05,2.73
pose rider position 6115:-8.49,0.5,1.87 6125:-8.22,1.06,0.87 6132:-8.03,1.44,0.08 6133:-8.01,1.49,0 6142:-7.91,1.75,0.37
pose rider position 6153:-7.77,2.16,0.67 6164:-7.58,2.55,0.8 6175:-7.39,2.94,0.76 6186:-7.19,3.33,0.55 6196:-7.01,3.68,0.22
pose rider position 6201:-6.93,3.86,0 6210:-6.77,4.17,0.37 6221:-6.57,4.56,0.67 6232:-6.37,4.94,0.8 6243:-6.17,5.33,0.76
pose rider position 6254:-5.98,5.71,0.55 6264:-5.8,6.06,0.22 6269:-5.7,6.24,0 6415:-5.7,6.24,0 6425:-5.57,5.61,1.11 6435:-5.44,5.01,2.08
pose rider position 6445:-5.31,4.4,2.91 6454:-5.2,3.86,3.54 6464:-5.07,3.25,4.11 6474:-4.94,2.65,4.54 6485:-4.8,1.98,4.85
pose rider position 6495:-4.67,1.38,4.99 6506:-4.53,0.72,4.98 6517:-4.39,0.06,4.8 6527:-4.26,-0.54,4.49 6537:-4.13,-1.15,4.04
pose rider position 6547:-4,-1.75,3.46 6557:-3.87,-2.35,2.73 6567:-3.74,-2.94,1.87 6577:-3.6,-3.54,0.87 6584:-3.51,-3.96,0.08
pose rider position 6585:-3.5,-4.02,0 6595:-3.26,-4.7,1.11 6605:-3.06,-5.32,2.08 6615:-2.85,-5.93,2.91 6624:-2.66,-6.49,3.54
pose rider position 6634:-2.46,-7.1,4.11 6644:-2.25,-7.72,4.54 6655:-2.03,-8.39,4.85 6665:-1.82,-9.01,4.99 6676:-1.6,-9.68,4.98
pose rider position 6687:-1.37,-10.36,4.8 6697:-1.16,-10.98,4.49 6707:-0.96,-11.59,4.04 6717:-0.76,-12.2,3.46 6727:-0.55,-12.81,2.73
pose rider position 6737:-0.35,-13.42,1.87 6747:-0.15,-14.03,0.87 6754:-0.01,-14.46,0.08 6755:0,-14.52,0 6764:0.01,-15.24,1.01
pose rider position 6773:0.01,-15.82,1.9 6784:0.01,-16.4,2.84 6794:0.01,-16.9,3.54 6804:0.01,-17.41,4.11 6814:0.01,-17.91,4.54
pose rider position 6825:0.01,-18.46,4.85 6835:0.01,-18.97,4.99 6846:0.01,-19.52,4.98 6857:0.01,-20.07,4.8 6867:0.01,-20.57,4.49
pose rider position 6877:0.01,-21.07,4.04 6887:0.01,-21.57,3.46 6897:0.01,-22.07,2.73 6907:0.01,-22.56,1.87 6916:0.01,-23.01,1
pose rider position 6925:0,-23.8,2.01 6935:0,-24.52,2.99 6945:0,-25.07,3.84 6955:0,-25.54,4.54 6965:0,-26,5.11 6975:0,-26.47,5.54
pose rider position 6986:0,-26.98,5.85 6996:-0.01,-27.44,5.99 7007:-0.01,-27.95,5.98 7018:-0.01,-28.46,5.8 7028:-0.01,-28.92,5.49
pose rider position 7038:-0.01,-29.38,5.04 7048:-0.01,-29.84,4.46 7058:-0.01,-30.3,3.73 7068:-0.01,-30.76,2.87 7078:-0.01,-31.22,1.87
pose rider position 7083:-0.01,-31.45,1.32 7084:-0.01,-31.49,1.25 7094:-0.01,-31.87,2.76 7104:0,-32.24,4.13 7115:0,-32.65,5.47
pose rider position 7125:0,-33.03,6.54 7135:0,-33.4,7.48 7146:0,-33.81,8.35 7157:0,-34.22,9.05 7167:0,-34.59,9.54 7178:0,-35,9.92
pose rider position 7188:0,-35.37,10.12 7199:0,-35.78,10.18 7210:0,-36.19,10.07 7220:0,-36.56,9.82 7230:0,-36.93,9.44 7241:0,-37.33,8.86
pose rider position 7252:0,-37.73,8.11 7259:0,-37.98,7.54 7260:0,-38.02,7.5 7269:0,-38.3,7.87 7280:0,-38.63,8.17 7291:0,-38.95,8.3
pose rider position 7302:0,-39.28,8.26 7313:0,-39.6,8.05 7323:0,-39.89,7.72 7328:0,-40.04,7.5 7337:0,-40.3,7.87 7348:0,-40.62,8.17
pose rider position 7359:0,-40.94,8.3 7370:0,-41.26,8.26 7381:0,-41.58,8.05 7391:0,-41.86,7.72 7396:0,-42,7.5 7405:0,-42,7.5
pose rider position 7414:0.29,-41.96,7.87 7425:0.64,-41.9,8.17 7436:1,-41.85,8.3 7447:1.35,-41.8,8.26 7458:1.71,-41.74,8.05
pose rider position 7468:2.03,-41.69,7.72 7473:2.19,-41.67,7.5 7482:2.47,-41.63,7.87 7493:2.83,-41.57,8.17 7504:3.18,-41.52,8.3
pose rider position 7515:3.54,-41.46,8.26 7526:3.89,-41.41,8.05 7536:4.22,-41.36,7.72 7541:4.37,-41.33,7.5 7550:4.65,-41.29,7.87
pose rider position 7561:5,-41.24,8.17 7572:5.35,-41.18,8.3 7583:5.7,-41.13,8.26 7594:6.04,-41.07,8.05 7604:6.35,-41.02,7.72
pose rider position 7609:6.51,-40.99,7.5 7619:6.99,-40.83,8.61 7629:7.46,-40.67,9.58 7639:7.93,-40.51,10.41 7648:8.35,-40.36,11.04
pose rider position 7658:8.82,-40.2,11.61 7668:9.29,-40.03,12.04 7679:9.81,-39.85,12.35 7689:10.27,-39.69,12.49 7700:10.79,-39.51,12.48
pose rider position 7711:11.3,-39.33,12.3 7721:11.76,-39.17,11.99 7731:12.23,-39,11.54 7741:12.69,-38.84,10.96 7751:13.16,-38.67,10.23
pose rider position 7761:13.62,-38.51,9.37 7771:14.09,-38.34,8.37 7782:14.6,-38.15,7.11 7790:14.97,-38.01,6.08 7791:15.01,-37.99,6
pose rider position 7801:15.11,-37.51,7.11 7811:15.21,-37.03,8.08 7821:15.31,-36.56,8.91 7830:15.4,-36.13,9.54 7840:15.51,-35.65,10.11
pose rider position 7850:15.61,-35.17,10.54 7861:15.72,-34.65,10.85 7871:15.83,-34.17,10.99 7882:15.94,-33.65,10.98 7893:16.06,-33.12,10.8
pose rider position 7903:16.16,-32.65,10.49 7913:16.27,-32.17,10.04 7923:16.37,-31.7,9.46 7933:16.48,-31.22,8.73 7943:16.59,-30.74,7.87
pose rider position 7953:16.7,-30.27,6.87 7964:16.82,-29.75,5.61 7975:16.94,-29.23,4.18 7979:16.99,-29.04,3.61 7980:17,-28.99,3.5
pose rider position 7990:16.72,-28.59,4.61 8000:16.45,-28.19,5.58 8010:16.17,-27.78,6.41 8019:15.93,-27.42,7.04 8029:15.66,-27.02,7.61
pose rider position 8039:15.39,-26.62,8.04 8050:15.09,-26.17,8.35 8060:14.82,-25.77,8.49 8071:14.52,-25.32,8.48 8082:14.22,-24.88,8.3
pose rider position 8092:13.95,-24.48,7.99 8102:13.68,-24.07,7.54 8112:13.41,-23.67,6.96 8122:13.14,-23.26,6.23 8132:12.87,-22.85,5.37
pose rider position 8142:12.61,-22.45,4.37 8153:12.32,-22,3.11 8164:12.03,-21.55,1.68 8165:12,-21.51,1.54 8166:11.98,-21.47,1.5
pose rider position 8176:11.53,-20.73,2.61 8185:11.21,-20.18,3.49 8195:10.92,-19.7,4.34 8205:10.66,-19.25,5.04 8215:10.4,-18.81,5.61
pose rider position 8225:10.14,-18.37,6.04 8236:9.86,-17.89,6.35 8246:9.6,-17.45,6.49 8257:9.31,-16.96,6.48 8268:9.03,-16.48,6.3
pose rider position 8278:8.77,-16.04,5.99 8288:8.51,-15.61,5.54 8298:8.26,-15.17,4.96 8308:8,-14.73,4.23 8318:7.74,-14.29,3.37
pose rider position 8328:7.49,-13.86,2.37 8339:7.21,-13.38,1.11 8347:7.01,-13.03,0.08 8348:6.99,-12.98,0 8358:6.55,-12.23,1.11
pose rider position 8368:6.19,-11.6,2.08 8378:5.84,-10.99,2.91 8387:5.53,-10.44,3.54 8397:5.18,-9.84,4.11 8407:4.83,-9.23,4.54
pose rider position 8418:4.44,-8.56,4.85 8428:4.1,-7.95,4.99 8439:3.71,-7.28,4.98 8450:3.33,-6.61,4.8 8460:2.98,-6,4.49
pose rider position 8470:2.64,-5.4,4.04 8480:2.29,-4.79,3.46 8490:1.95,-4.18,2.73 8500:1.6,-3.58,1.87 8510:1.26,-2.97,0.87
pose rider position 8517:1.02,-2.55,0.08 8518:0.98,-2.49,0 8527:0.81,-2.27,0.37 8538:0.61,-2.03,0.67 8549:0.42,-1.8,0.8
pose rider position 8560:0.23,-1.56,0.76 8571:0.04,-1.33,0.55 8581:-0.14,-1.11,0.22 8586:-0.23,-1,0 8595:-0.38,-0.82,0.37
pose rider position 8606:-0.57,-0.58,0.67 8617:-0.76,-0.35,0.8 8628:-0.96,-0.11,0.76 8639:-1.15,0.13,0.55 8649:-1.32,0.34,0.22
pose rider position 8654:-1.41,0.44,0 8663:-1.56,0.63,0.37 8674:-1.75,0.87,0.67 8685:-1.94,1.1,0.8 8696:-2.13,1.33,0.76
pose rider position 8707:-2.32,1.56,0.55 8717:-2.49,1.77,0.22 8722:-2.58,1.88,0 8765:-2.58,1.88,0 8774:-2.38,2.2,0.37 8785:-2.14,2.58,0.67
pose rider position 8796:-1.9,2.97,0.8 8807:-1.65,3.36,0.76 8818:-1.41,3.75,0.55 8828:-1.19,4.1,0.22 8833:-1.08,4.28,0 8842:-0.88,4.6,0.37
pose rider position 8853:-0.64,4.99,0.67 8864:-0.47,5.36,0.8 8875:-0.42,5.72,0.76 8886:-0.4,6.09,0.55 8896:-0.38,6.44,0.22
pose rider position 8901:-0.37,6.61,0 8910:-0.36,6.91,0.37 8921:-0.35,7.28,0.67 8932:-0.34,7.65,0.8 8943:-0.33,8.02,0.76
pose rider position 8954:-0.32,8.4,0.55 8964:-0.31,8.73,0.22 8969:-0.3,8.9,0 8978:-0.29,9.2,0.37 8989:-0.28,9.57,0.67 9000:-0.27,9.95,0.8
pose rider position 9011:-0.26,10.32,0.76 9022:-0.24,10.69,0.55 9032:-0.23,11.03,0.22 9037:-0.23,11.19,0 9046:-0.22,11.49,0.37
pose rider position 9057:-0.21,11.86,0.67 9068:-0.2,12.23,0.8 9079:-0.18,12.6,0.76 9090:-0.17,12.98,0.55 9100:-0.16,13.31,0.22
pose rider position 9105:-0.16,13.48,0 9114:-0.15,13.78,0.37 9125:-0.14,14.15,0.67 9136:-0.12,14.52,0.8 9147:-0.11,14.89,0.76
pose rider position 9158:-0.1,15.26,0.55 9168:-0.09,15.59,0.22 9173:-0.08,15.75,0 9182:-0.07,16.05,0.37 9193:-0.06,16.41,0.67
pose rider position 9201:-0.05,16.68,0.78
pose rider meter 0:0 361:0 408:0.49 409:0 479:0 526:0.49 527:0 597:0 644:0.49 645:0 677:0 762:0.89 763:0 817:0 914:1
pose rider meter 921:1 922:0 986:0 1083:1 1089:1 1090:0 1463:0 1560:1 1567:1 1568:0 1629:0 1726:1 1733:1 1734:0 1804:0
pose rider meter 1901:1 1907:1 1908:0 1969:0 2066:1 2073:1 2074:0 2148:0 2245:1 2251:1 2252:0 2322:0 2419:1 2425:1 2426:0
pose rider meter 2775:0 2872:1 2878:1 2879:0 2944:0 3041:1 3047:1 3048:0 3237:0 3334:1 3341:1 3342:0 3407:0 3504:1 3510:1
pose rider meter 3511:0 3568:0 3665:1 3675:1 3676:0 3751:0 3848:1 3855:1 3856:0 5163:0 5260:1 5266:1 5267:0 5337:0 5434:1
pose rider meter 5440:1 5441:0 5511:0 5608:1 5614:1 5615:0 5685:0 5782:1 5788:1 5789:0 5859:0 5956:1 5962:1 5963:0 6312:0
pose rider meter 6409:1 6415:1 6416:0 6481:0 6578:1 6584:1 6585:0 6651:0 6748:1 6754:1 6755:0 6812:0 6909:1 6915:1 6916:0
pose rider meter 6980:0 7077:1 7083:1 7084:0 7504:0 7601:1 7608:1 7609:0 7687:0 7784:1 7790:1 7791:0 7876:0 7973:1 7979:1
pose rider meter 7980:0 8061:0 8158:1 8165:1 8166:0 8244:0 8341:1 8347:1 8348:0
pose rider standing 0:0 1354:0 1355:1 1364:1 1365:0 2731:0 2732:1 2878:1 2879:0 3217:0 3218:1 3341:1 3342:0 4229:0 4230:1
pose rider standing 4245:1 4246:0 4379:0 4380:1 4433:1 4434:0 4781:0 4782:1 4791:1 4792:0 6268:0 6269:1 6415:1 6416:0 7395:0
pose rider standing 7396:1 7405:1 7406:0 8721:0 8722:1 8765:1 8766:0
pose mover:0 offset 0:0,0,0 8772:0,0,0 8952:0,0,-4.56
pose mover:1 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:1 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:1 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:1 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:1 offset 4980:0,5,0 5040:0,5,0 5220:0,0,0 5280:0,0,0 5460:0,5,0 5520:0,5,0 5700:0,0,0 5760:0,0,0 5940:0,5,0 6000:0,5,0
pose mover:1 offset 6180:0,0,0 6240:0,0,0 6420:0,5,0 6480:0,5,0 6660:0,0,0 6720:0,0,0 6900:0,5,0 6960:0,5,0 7140:0,0,0 7200:0,0,0
pose mover:1 offset 7380:0,5,0 7440:0,5,0 7620:0,0,0 7680:0,0,0 7860:0,5,0 7920:0,5,0 8100:0,0,0 8160:0,0,0 8340:0,5,0 8400:0,5,0
pose mover:1 offset 8580:0,0,0 8640:0,0,0 8820:0,5,0 8880:0,5,0 9060:0,0,0 9120:0,0,0 9201:0,2.25,0
pose mover:2 offset 0:0,0,0 181:0,0,-2.5 240:0,0,-2.5 421:0,0,0 480:0,0,0 661:0,0,-2.5 720:0,0,-2.5 901:0,0,0 960:0,0,0
pose mover:2 offset 1141:0,0,-2.5 1200:0,0,-2.5 1381:0,0,0 1440:0,0,0 1621:0,0,-2.5 1680:0,0,-2.5 1861:0,0,0 1920:0,0,0
pose mover:2 offset 2101:0,0,-2.5 2160:0,0,-2.5 2341:0,0,0 2400:0,0,0 2581:0,0,-2.5 2640:0,0,-2.5 2821:0,0,0 2880:0,0,0
pose mover:2 offset 3061:0,0,-2.5 3120:0,0,-2.5 3301:0,0,0 3360:0,0,0 3541:0,0,-2.5 3600:0,0,-2.5 3781:0,0,0 3840:0,0,0
pose mover:2 offset 4021:0,0,-2.5 4080:0,0,-2.5 4261:0,0,0 4320:0,0,0 4501:0,0,-2.5 4560:0,0,-2.5 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,-2.5 5040:0,0,-2.5 5221:0,0,0 5280:0,0,0 5461:0,0,-2.5 5520:0,0,-2.5 5701:0,0,0 5760:0,0,0
pose mover:2 offset 5941:0,0,-2.5 6000:0,0,-2.5 6181:0,0,0 6240:0,0,0 6421:0,0,-2.5 6480:0,0,-2.5 6661:0,0,0 6720:0,0,0
pose mover:2 offset 6901:0,0,-2.5 6960:0,0,-2.5 7141:0,0,0 7200:0,0,0 7381:0,0,-2.5 7440:0,0,-2.5 7621:0,0,0 7680:0,0,0
pose mover:2 offset 7861:0,0,-2.5 7920:0,0,-2.5 8101:0,0,0 8160:0,0,0 8341:0,0,-2.5 8400:0,0,-2.5 8581:0,0,0 8640:0,0,0
pose mover:2 offset 8821:0,0,-2.5 8880:0,0,-2.5 9061:0,0,0 9120:0,0,0 9201:0,0,-1.12
pose mover:3 offset 0:0,0,0 4368:0,0,0 4440:0,0,-4.56
pose trigger:0 on 0:0 2781:0 2782:1
pose trigger:1 on 0:0 6318:0 6319:1
pose trigger:2 on 0:0 8771:0 8772:1
pose trigger:3 on 0:0 4367:0 4368:1
pose prop:0 position 0:63,-4,1.94 1362:63,-4,1.94 1364:62.97,-4,1.96 1368:62.69,-4.2,2.29 1373:62.34,-4.58,2.64 1379:61.97,-5.05,2.91
pose prop:0 position 1387:61.49,-5.6,3.11 1396:60.9,-6.1,3.2 1404:60.31,-6.45,3.18 1414:59.56,-6.69,3.03 1423:58.89,-6.78,2.77
pose prop:0 position 1429:58.5,-6.78,2.54 1432:58.36,-6.81,2.4 1442:58.04,-7,2.81 1453:57.75,-7.26,3.09 1463:57.5,-7.51,3.2
pose prop:0 position 1473:57.25,-7.75,3.17 1482:57.02,-7.98,3.03 1493:56.75,-8.25,2.7 1500:56.58,-8.42,2.4 1510:56.33,-8.66,2.81
pose prop:0 position 1514:56.21,-8.72,2.93 1519:55.98,-8.71,3.05 1526:55.67,-8.65,3.16 1535:55.39,-8.77,3.21 1546:55.12,-9.01,3.11
pose prop:0 position 1557:54.85,-9.25,2.84 1568:54.57,-9.5,2.4 1577:54.06,-9.64,3.41 1588:53.47,-9.83,4.49 1599:52.87,-10.03,5.39
pose prop:0 position 1609:52.32,-10.21,6.07 1620:51.72,-10.41,6.66 1630:51.18,-10.6,7.04 1640:50.63,-10.78,7.29 1650:50.09,-10.96,7.4
pose prop:0 position 1660:49.54,-11.14,7.37 1670:49,-11.32,7.2 1679:48.51,-11.48,6.93 1689:47.96,-11.66,6.5 1699:47.42,-11.84,5.93
pose prop:0 position 1710:46.8,-11.94,5.14 1720:46.25,-12.1,4.28 1731:45.66,-12.29,3.17 1734:45.51,-12.35,2.83 1742:45.08,-12.43,3.79
pose prop:0 position 1752:44.57,-12.54,4.8 1762:44.05,-12.66,5.66 1773:43.49,-12.79,6.45 1783:42.97,-12.91,7.01 1792:42.51,-13.01,7.41
pose prop:0 position 1803:41.94,-13.14,7.73 1813:41.43,-13.25,7.88 1822:40.96,-13.36,7.9 1833:40.4,-13.48,7.77 1844:39.83,-13.61,7.47
pose prop:0 position 1855:39.26,-13.73,7 1865:38.75,-13.85,6.43 1875:38.22,-13.95,5.72 1880:37.95,-13.85,5.31 1888:37.55,-13.64,4.59
pose prop:0 position 1899:36.99,-13.64,3.45 1908:36.53,-13.7,2.39 1917:36.04,-13.55,3.41 1927:35.49,-13.45,4.39 1937:34.95,-13.33,5.24
pose prop:0 position 1947:34.4,-13.2,5.95 1957:33.86,-13.08,6.51 1966:33.37,-12.97,6.91 1977:32.77,-12.83,7.23 1987:32.23,-12.71,7.38
pose prop:0 position 1996:31.74,-12.6,7.4 2007:31.14,-12.47,7.27 2018:30.54,-12.33,6.97 2029:29.95,-12.2,6.5 2039:29.4,-12.08,5.93
pose prop:0 position 2043:29.17,-12.09,5.66 2049:28.83,-12.16,5.22 2060:28.23,-12.11,4.28 2071:27.63,-12.01,3.17 2074:27.46,-11.98,2.83
pose prop:0 position 2082:26.75,-11.98,3.79 2091:26.08,-11.98,4.71 2100:25.55,-11.98,5.5 2109:25.14,-11.98,6.18 2120:24.71,-11.98,6.86
pose prop:0 position 2131:24.27,-11.98,7.37 2142:23.83,-11.98,7.71 2152:23.44,-11.98,7.87 2162:23.04,-11.98,7.9 2173:22.6,-11.98,7.77
pose prop:0 position 2184:22.16,-11.99,7.47 2195:21.73,-11.99,7 2203:21.42,-11.98,6.55 2207:21.28,-11.87,6.3 2216:20.99,-11.53,5.64
pose prop:0 position 2226:20.61,-11.45,4.78 2237:20.19,-11.41,3.67 2248:19.78,-11.38,2.39 2252:19.63,-11.37,1.88 2261:19.18,-11.16,2.91
pose prop:0 position 2271:18.69,-10.93,3.89 2281:18.21,-10.71,4.74 2291:17.72,-10.48,5.45 2301:17.23,-10.25,6.01 2310:16.79,-10.05,6.41
pose prop:0 position 2321:16.25,-9.8,6.73 2331:15.76,-9.57,6.88 2340:15.34,-9.35,6.9 2351:14.8,-9.09,6.77 2362:14.26,-8.84,6.47
pose prop:0 position 2373:13.73,-8.58,6 2383:13.24,-8.35,5.43 2393:12.77,-8.11,4.72 2400:12.56,-7.75,4.14 2409:12.39,-7.25,3.29
pose prop:0 position 2420:11.96,-6.9,2.11 2426:11.7,-6.74,1.39 2435:11.44,-6.23,2.41 2445:11.12,-5.7,3.39 2455:10.79,-5.18,4.24
pose prop:0 position 2465:10.45,-4.65,4.95 2475:10.13,-4.12,5.51 2484:9.84,-3.64,5.91 2495:9.48,-3.06,6.23 2505:9.16,-2.52,6.38
pose prop:0 position 2514:8.87,-2.05,6.4 2525:8.51,-1.46,6.27 2536:8.16,-0.88,5.97 2547:7.8,-0.29,5.5 2557:7.47,0.24,4.93
pose prop:0 position 2568:7.14,0.83,4.14 2578:6.85,1.38,3.28 2589:6.52,1.97,2.17 2596:6.31,2.35,1.37 2605:6.15,2.7,1.77 2613:6.18,3.07,2.01
pose prop:0 position 2624:6.04,3.5,2.18 2633:5.95,3.84,2.2 2643:5.84,4.21,2.09 2653:5.75,4.59,1.84 2664:5.65,5,1.4 2674:5.55,5.37,1.81
pose prop:0 position 2685:5.43,5.78,2.09 2695:5.33,6.16,2.2 2705:5.22,6.53,2.17 2714:5.15,6.88,2.03 2725:5.04,7.28,1.7 2732:4.98,7.54,1.4
pose prop:0 position 2735:4.98,7.53,1.33 2740:4.99,7.5,1.05 2744:4.99,7.5,0.96 2758:4.99,7.5,1.05 2768:4.99,7.5,0.97 2772:4.99,7.5,0.94
pose prop:1 position 0:-66.5,-1,2.94 4789:-66.5,-1,2.94 4791:-66.47,-1,2.96 4794:-66.22,-1.08,3.2 4799:-65.77,-1.34,3.58
pose prop:1 position 4805:-65.3,-1.68,3.88 4813:-64.69,-2.07,4.09 4822:-63.94,-2.4,4.2 4827:-63.5,-2.53,4.2 4833:-63.02,-2.53,4.17
pose prop:1 position 4843:-62.04,-2.61,3.98 4850:-61.4,-2.53,3.77 4859:-60.65,-2.31,3.4 4865:-60.18,-2.06,3.66 4874:-59.61,-1.67,3.96
pose prop:1 position 4879:-59.37,-1.55,4.07 4883:-59.22,-1.6,4.14 4889:-59.03,-1.84,4.2 4894:-58.9,-2.05,4.21 4905:-58.5,-2.24,4.11
pose prop:1 position 4916:-58.13,-2.46,3.84 4927:-57.76,-2.69,3.4 4937:-57.43,-2.89,3.81 4948:-57.06,-3.12,4.09 4958:-56.72,-3.33,4.2
pose prop:1 position 4968:-56.38,-3.54,4.17 4977:-56.07,-3.73,4.03 4988:-55.69,-3.96,3.7 4995:-55.45,-4.11,3.4 5005:-55.12,-4.31,3.81
pose prop:1 position 5016:-54.74,-4.54,4.09 5026:-54.4,-4.76,4.2 5036:-54.06,-4.97,4.17 5045:-53.75,-5.16,4.03 5056:-53.37,-5.39,3.7
pose prop:1 position 5063:-53.13,-5.54,3.4 5073:-52.8,-5.74,3.81 5084:-52.42,-5.97,4.09 5094:-52.08,-6.18,4.2 5104:-51.74,-6.39,4.17
pose prop:1 position 5113:-51.43,-6.58,4.03 5124:-51.05,-6.81,3.7 5131:-50.82,-6.96,3.4 5141:-50.48,-7.16,3.81 5152:-50.11,-7.4,4.09
pose prop:1 position 5162:-49.77,-7.61,4.2 5172:-49.43,-7.82,4.17 5181:-49.12,-8,4.03 5192:-48.75,-8.23,3.7 5199:-48.51,-8.38,3.4
pose prop:1 position 5209:-48.17,-8.59,3.81 5220:-47.79,-8.81,4.09 5230:-47.34,-8.8,4.2 5240:-46.99,-8.96,4.17 5249:-46.68,-9.13,4.03
pose prop:1 position 5260:-46.31,-9.35,3.7 5267:-46.07,-9.49,3.4 5275:-45.55,-9.64,4.3 5284:-45.08,-9.8,5.21 5294:-44.57,-9.97,6.08
pose prop:1 position 5304:-44.06,-10.14,6.82 5314:-43.54,-10.31,7.41 5325:-42.98,-10.5,7.91 5336:-42.42,-10.69,8.23 5346:-41.9,-10.86,8.38
pose prop:1 position 5355:-41.44,-11.01,8.4 5366:-40.88,-11.2,8.27 5377:-40.32,-11.39,7.97 5388:-39.75,-11.57,7.5 5398:-39.24,-11.74,6.93
pose prop:1 position 5408:-38.73,-11.9,6.22 5418:-38.2,-11.97,5.37 5428:-37.68,-12.12,4.38 5438:-37.18,-12.29,3.25 5441:-37.03,-12.34,2.89
pose prop:1 position 5450:-36.56,-12.45,3.91 5460:-36.04,-12.55,4.89 5470:-35.52,-12.66,5.74 5480:-35,-12.78,6.45 5490:-34.49,-12.89,7.01
pose prop:1 position 5499:-34.02,-13,7.41 5510:-33.45,-13.13,7.73 5520:-32.94,-13.25,7.88 5529:-32.47,-13.35,7.9 5540:-31.9,-13.48,7.77
pose prop:1 position 5551:-31.33,-13.6,7.47 5562:-30.77,-13.73,7 5572:-30.25,-13.85,6.43 5578:-29.93,-13.9,6.02 5582:-29.71,-13.84,5.72
pose prop:1 position 5591:-29.25,-13.59,4.96 5601:-28.74,-13.59,3.98 5610:-28.28,-13.65,2.99 5615:-28.03,-13.68,2.39 5624:-27.58,-13.56,3.41
pose prop:1 position 5634:-27.1,-13.44,4.39 5644:-26.61,-13.32,5.24 5654:-26.12,-13.2,5.95 5664:-25.63,-13.08,6.51 5673:-25.19,-12.98,6.91
pose prop:1 position 5684:-24.65,-12.85,7.23 5694:-24.16,-12.73,7.38 5703:-23.73,-12.63,7.4 5714:-23.19,-12.5,7.27 5725:-22.66,-12.37,6.97
pose prop:1 position 5736:-22.12,-12.25,6.5 5746:-21.64,-12.13,5.93 5752:-21.35,-12.06,5.52 5759:-21.07,-11.81,4.98 5770:-20.56,-11.61,3.99
pose prop:1 position 5780:-20.08,-11.48,2.95 5789:-19.64,-11.37,1.89 5798:-19.19,-11.16,2.91 5808:-18.7,-10.93,3.89 5818:-18.21,-10.7,4.74
pose prop:1 position 5828:-17.72,-10.47,5.45 5838:-17.24,-10.24,6.01 5847:-16.79,-10.04,6.41 5858:-16.26,-9.79,6.73 5868:-15.77,-9.56,6.88
pose prop:1 position 5877:-15.32,-9.35,6.9 5888:-14.79,-9.1,6.77 5899:-14.26,-8.84,6.47 5910:-13.72,-8.58,6 5920:-13.23,-8.34,5.43
pose prop:1 position 5930:-12.75,-8.1,4.72 5935:-12.6,-7.85,4.31 5943:-12.45,-7.39,3.59 5949:-12.35,-7.09,2.98 5958:-12.04,-6.79,1.99
pose prop:1 position 5963:-11.82,-6.66,1.39 5972:-11.62,-6.13,2.41 5982:-11.37,-5.57,3.39 5992:-11.11,-5.01,4.24 6002:-10.84,-4.45,4.95
pose prop:1 position 6012:-10.58,-3.89,5.51 6021:-10.34,-3.38,5.91 6032:-10.04,-2.78,6.23 6042:-9.77,-2.22,6.38 6051:-9.53,-1.72,6.4
pose prop:1 position 6062:-9.24,-1.1,6.27 6073:-8.95,-0.49,5.97 6084:-8.66,0.12,5.5 6094:-8.39,0.68,4.93 6105:-8.12,1.31,4.14
pose prop:1 position 6115:-7.91,1.89,3.28 6126:-7.65,2.51,2.17 6133:-7.5,2.91,1.37 6141:-7.31,3.08,1.73 6151:-7.14,3.42,2.03
pose prop:1 position 6162:-6.93,3.81,2.19 6172:-6.74,4.16,2.19 6183:-6.54,4.55,2.03 6194:-6.35,4.94,1.7 6201:-6.22,5.18,1.4
pose prop:1 position 6211:-6.04,5.53,1.81 6222:-5.85,5.91,2.09 6232:-5.67,6.27,2.2 6242:-5.49,6.62,2.17 6251:-5.31,6.92,2.03
pose prop:1 position 6262:-5.11,7.3,1.7 6269:-4.98,7.55,1.4 6272:-4.98,7.54,1.33 6277:-5,7.51,1.05 6281:-5,7.51,0.96 6295:-5,7.51,1.05
pose prop:1 position 6305:-5,7.51,0.97 6309:-5,7.51,0.94
pose prop:2 position 0:-53,6.5,2.44 4243:-53,6.5,2.44 4245:-52.97,6.47,2.46 4249:-53.03,6.15,2.81 4256:-53.2,5.45,3.52 4261:-53.36,4.96,3.84
pose prop:2 position 4267:-53.53,4.39,4.06 4275:-53.68,3.68,4.18 4279:-53.76,3.42,4.2 4282:-53.85,3.33,4.2 4293:-54.14,3.27,4.07
pose prop:2 position 4303:-54.37,3.22,3.8 4313:-54.6,3.19,3.4 4323:-54.83,3.14,3.81 4334:-55.1,3.09,4.09 4344:-55.34,3.06,4.2
pose prop:2 position 4354:-55.58,3.02,4.17 4363:-55.8,2.99,4.03 4374:-56.06,2.97,3.7 4380:-56.2,2.96,3.45 4383:-56.19,2.98,3.37
pose prop:2 position 4392:-56.06,3,2.87 4397:-55.95,3,2.64 4400:-55.95,3,2.58 4416:-55.95,3,2.63 4426:-55.95,3,2.53 4430:-55.95,3,2.49
pose prop:2 position 9201:-55.95,3,2.5
pose prop:3 position 0:0,-44,8.44 7403:0,-44,8.44 7405:0,-43.97,8.46 7408:0.16,-43.83,8.7 7412:0.48,-43.6,9.02 7418:0.99,-43.35,9.34
pose prop:3 position 7426:1.62,-43.04,9.57 7435:2.23,-42.64,9.69 7444:2.7,-42.16,9.69 7453:3.02,-41.69,9.57 7461:3.28,-41.53,9.37
pose prop:3 position 7472:3.64,-41.44,8.95 7473:3.67,-41.44,8.9 7483:3.98,-41.39,9.31 7494:4.34,-41.33,9.59 7504:4.67,-41.28,9.7
pose prop:3 position 7514:4.99,-41.23,9.67 7523:5.28,-41.19,9.53 7534:5.63,-41.13,9.2 7541:5.86,-41.1,8.9 7550:6.13,-41.05,9.27
pose prop:3 position 7557:6.31,-40.85,9.48 7567:6.62,-40.75,9.66 7576:6.9,-40.7,9.71 7587:7.24,-40.62,9.61 7598:7.58,-40.56,9.34
pose prop:3 position 7609:7.93,-40.51,8.9 7618:8.36,-40.36,9.91 7629:8.88,-40.18,10.99 7640:9.39,-39.99,11.89 7650:9.86,-39.81,12.57
pose prop:3 position 7661:10.37,-39.63,13.16 7671:10.84,-39.47,13.54 7681:11.31,-39.31,13.79 7691:11.78,-39.14,13.9 7701:12.24,-38.98,13.87
pose prop:3 position 7711:12.71,-38.82,13.7 7720:13.13,-38.67,13.43 7730:13.59,-38.51,13 7740:14.06,-38.34,12.43 7751:14.57,-38.16,11.64
pose prop:3 position 7755:14.73,-38.06,11.31 7762:14.94,-37.72,10.68 7771:15.06,-37.23,9.77 7780:15.11,-36.83,8.75 7785:15.2,-36.69,8.14
pose prop:3 position 7791:15.39,-36.55,7.35 7798:15.42,-36.19,8.18 7808:15.52,-35.72,9.21 7818:15.62,-35.24,10.08 7828:15.72,-34.76,10.82
pose prop:3 position 7838:15.82,-34.28,11.41 7849:15.94,-33.76,11.91 7860:16.05,-33.24,12.23 7870:16.15,-32.76,12.38 7879:16.25,-32.33,12.4
pose prop:3 position 7890:16.36,-31.81,12.27 7901:16.48,-31.28,11.97 7912:16.59,-30.76,11.5 7922:16.7,-30.28,10.93 7933:16.82,-29.76,10.14
pose prop:3 position 7940:16.88,-29.41,9.55 7945:16.78,-29.16,9.09 7955:16.43,-28.73,8.06 7962:16.19,-28.49,7.25 7969:16.14,-28.21,6.38
pose prop:3 position 7979:16.19,-27.78,5.02 7980:16.2,-27.73,4.87 7988:15.94,-27.42,5.8 7998:15.66,-27.02,6.8 8008:15.39,-26.62,7.66
pose prop:3 position 8019:15.09,-26.18,8.45 8029:14.82,-25.78,9.01 8038:14.57,-25.41,9.41 8049:14.29,-24.95,9.73 8059:14.03,-24.55,9.88
pose prop:3 position 8068:13.78,-24.19,9.9 8079:13.48,-23.74,9.77 8090:13.19,-23.3,9.47 8101:12.89,-22.85,9 8111:12.62,-22.45,8.43
pose prop:3 position 8122:12.32,-22,7.64 8132:12.08,-21.58,6.78 8143:11.81,-21.12,5.67 8154:11.52,-20.67,4.39 8164:11.27,-20.26,3.08
pose prop:3 position 8166:11.22,-20.18,2.8 8173:10.9,-19.63,3.67 8182:10.55,-19.04,4.61 8192:10.25,-18.53,5.5 8203:9.96,-18.04,6.32
pose prop:3 position 8213:9.7,-17.6,6.91 8224:9.42,-17.12,7.41 8235:9.13,-16.63,7.73 8245:8.87,-16.19,7.88 8254:8.64,-15.8,7.9
pose prop:3 position 8265:8.36,-15.31,7.77 8276:8.07,-14.83,7.47 8287:7.79,-14.35,7 8297:7.53,-13.91,6.43 8308:7.25,-13.43,5.64
pose prop:3 position 8318:6.99,-12.99,4.78 8329:6.71,-12.51,3.67 8340:6.44,-12.03,2.39 8348:6.24,-11.69,1.35 8355:5.92,-11.14,2.18
pose prop:3 position 8365:5.54,-10.48,3.21 8375:5.2,-9.87,4.08 8385:4.85,-9.27,4.82 8395:4.5,-8.66,5.41 8406:4.11,-7.99,5.91
pose prop:3 position 8417:3.73,-7.32,6.23 8427:3.38,-6.71,6.38 8436:3.07,-6.16,6.4 8447:2.68,-5.49,6.27 8458:2.3,-4.83,5.97
pose prop:3 position 8469:1.93,-4.15,5.5 8479:1.6,-3.54,4.93 8490:1.22,-2.87,4.14 8494:1.05,-2.66,3.81 8502:0.66,-2.24,3.09
pose prop:3 position 8513:0.23,-1.61,1.95 8518:0.05,-1.32,1.37 8527:-0.14,-1.1,1.77 8537:-0.31,-0.89,2.05 8548:-0.5,-0.65,2.2
pose prop:3 position 8559:-0.7,-0.42,2.17 8568:-0.85,-0.22,2.03 8579:-1.05,0.01,1.7 8586:-1.17,0.16,1.4 8596:-1.34,0.37,1.81
pose prop:3 position 8607:-1.53,0.61,2.09 8617:-1.71,0.82,2.2 8627:-1.88,1.03,2.17 8636:-2.04,1.23,2.03 8647:-2.23,1.46,1.7
pose prop:3 position 8654:-2.35,1.61,1.4 8664:-2.52,1.82,1.81 8675:-2.71,2.05,2.09 8685:-2.89,2.27,2.2 8695:-3.06,2.48,2.17
pose prop:3 position 8704:-3.21,2.67,2.03 8715:-3.4,2.9,1.7 8722:-3.52,3.04,1.4 8725:-3.52,3.04,1.33 8730:-3.5,3.01,1.05
pose prop:3 position 8734:-3.5,3.01,0.96 8748:-3.5,3.01,1.05 8758:-3.5,3.01,0.97 8762:-3.5,3.01,0.94
pose prop:0 turn 0:1,0,0,0 1364:1,0,0,0 1386:0.951,0,0,-0.308 1409:0.762,0,0,-0.648 1431:0.476,0,0,-0.879 1451:0.394,0,0,-0.919
pose prop:0 turn 1515:0.365,0,0,-0.931 1534:0.22,0,0,-0.976 1604:0.157,0,0,-0.988 1619:0.157,0,0,-0.988 1707:0.136,0,0,-0.991
pose prop:0 turn 1857:0.105,0,0,-0.995 1874:0.105,0,0,-0.995 1897:-0.062,0,0,-0.998 1935:-0.105,0,0,-0.994 2043:-0.086,0,0,-0.996
pose prop:0 turn 2072:-0.01,0,0,-1 2205:-0.019,0,0,-1 2224:-0.161,0,0,-0.987 2281:-0.216,0,0,-0.976 2336:-0.216,0,0,-0.976
pose prop:0 turn 2395:-0.243,0,0,-0.97 2416:-0.431,0,0,-0.902 2451:-0.49,0,0,-0.871 2582:-0.506,0,0,-0.863 2609:-0.547,0,0,-0.837
pose prop:0 turn 2651:-0.609,0,0,-0.793 9201:-0.623,0,0,-0.783
pose prop:1 turn 0:1,0,0,0 4791:1,0,0,0 4813:0.951,0,0,0.308 4827:0.852,0,0,0.524 4831:0.854,0.011,0.018,0.519 4847:0.634,0.002,0.003,0.773
pose prop:1 turn 4869:0.273,0,0,0.962 4880:0.128,0,0,0.992 4892:0.19,0,0,0.982 4917:0.266,0,0,0.964 5222:0.257,0,0,0.966
pose prop:1 turn 5246:0.181,0,0,0.983 5413:0.136,0,0,0.991 5580:0.086,0,0,0.996 5599:-0.058,0,0,0.998 5643:-0.112,0,0,0.994
pose prop:1 turn 5754:-0.132,0,0,0.991 5784:-0.208,0,0,0.978 5932:-0.243,0,0,0.97 5955:-0.473,0,0,0.881 5986:-0.534,0,0,0.845
pose prop:1 turn 6028:-0.534,0,0,0.845 6116:-0.552,0,0,0.834 6141:-0.547,0,0,0.837 6283:-0.508,0,0,0.862 6305:-0.508,0,0,0.862
pose prop:1 turn 9201:-0.507,0,0,0.862
pose prop:2 turn 0:1,0,0,0 4245:1,0,0,0 4267:0.951,0,0,0.308 4279:0.883,0,0,0.47 4440:0.924,0,0,0.382
pose prop:3 turn 0:1,0,0,0 7405:1,0,0,0 7427:0.951,0,0,0.308 7451:0.752,0,0,0.66 7468:0.668,0,0,0.745 7553:0.631,0,0,0.776
pose prop:3 turn 7605:0.581,0,0,0.814 7637:0.581,0,0,0.814 7757:0.554,0,0,0.833 7775:0.337,0,0,0.941 7789:0.18,0,0,0.984
pose prop:3 turn 7813:0.118,0,0,0.993 7942:0.094,0,0,0.996 7968:-0.204,0,0,0.979 7996:-0.286,0,0,0.958 8056:-0.286,0,0,0.958
pose prop:3 turn 8493:-0.258,0,0,0.966 8529:-0.331,0,0,0.944 9201:-0.334,0,0,0.943
pose prop:0 held 0:0 1362:0 1363:1 2755:1 2756:0
pose prop:1 held 0:0 4789:0 4790:1 6292:1 6293:0
pose prop:2 held 0:0 4243:0 4244:1 4413:1 4414:0
pose prop:3 held 0:0 7403:0 7404:1 8745:1 8746:0
pose prop:0 pinned 0:0 2781:0 2782:1
pose prop:1 pinned 0:0 6318:0 6319:1
pose prop:3 pinned 0:0 8771:0 8772:1
check all 0 @lw@JZY*;udf!nVdP%UBReHlCMgS?mVdylymz%!$T;r!xtWMR@BtkLCPsHOWhEAJuNI.@$SoahDVO&NBpEIq*VMUWTkh.hhoH@*Dz$IDh$C-Dk@jPhF+Quln
check all 40 ?mu?KNMjJAq%Nh@arhUdFrI?+vz;XE@yfTTiyVa&gJhC-lY.+nUohlOtyAepMfv+x-x$IzasDtJVovN/-NFzijku%c&EJCq$dQKkaWwzuHJCj$iYoTD$NTZ!
check all 80 Bul!o-OKfGdpNqqUw*PWEdfYLLURQ/leZCx.!?dDmU;LpPMqD;&jiEkyMrc.u/X/$XLoHvDSuOK?Hmn;IAJAWC?Csq/jPTMskPFWXm&xBaFp@Mxpbb!CrYK*
check all 120 yPB@DQZU$*%bErkulTXsOH@Uwlm-/**A;E$O?;!-cGiXwBc!kSti&*%;PgU&nYx$R/GMhOHFtvXq+lmSfHmfUJLgPToG!HEKSk;V$LmkCOs*hj@LoRzxchmN
check all 160 IUS+DakoD/RtBW-zMPwHRyuyJZWpREaHHS%WxbF.CgqhZmgB$JJllgP$!wBDi*aIxyh%PDfc!Vd*XZ/BfLpDmXkDKD$r%fD%bPiIL*n?!G-Heo;g@wP?J+PX
check all 200 X%+xax.vFGuHXHMJFBTV!IdhzeJZcAsrlf$c%SEqI!hbz$rU%NeOIlf@h!%krHBSKYGwSbebKil%G!z&CG$eN;P@aBpMiuC!!zjBtAg$ikDjGXY;&YcTieyj
check all 240 $+A;BSZksW!XUWUQw@rJDhCD!QLdFCSDOf&GUwf;Gbv$?aiQ-W!W-r?J?uM!fHN$YeML!jvsg*pvbSBNo?Z-*LeOL;im*hA$XCELwLYS!biNL@@q+SgaKf/$
check all 280 ZLMefrUnDVnqzQy!uJqgoTn-zymfZj!Aj;D@vrRhnrOy/ssihrxcXuKWVTYvQr?/ABUWjGrRYU!/@kPu.j/UazvyuCqNeBZExmjBNPWS;bzYYG/xR*yZyAPK
check all 320 @.CQ+lBpqs.gjSyhQubVp-&Ry+bMVeKg;MxQ;NqYGmm.SMA-ZnnV&PHoyO.@.drhSoG-yVtJhT/*hqTYnkVbj.cw-Dd*YJtIb-Lx-L-ekjbJ;tWj@imuOa&?
check all 360 mj/uqP-li%!xnfn-s%XN@n$+kcTobGf/xfJ$mKTpda@Mi@b/KTCsfX$;mvqMtJbpWwM+uHgEzltXyw$PAXeALGCPHkrYFtaN%xUxs@Xn$L&&RLcVuEJtfgrx
check all 400 Xirv;&zPlYAdo$u!Wp?*cHwbNpMty!HpoY*Dr-+sl!BpOOATaiST*$I@CDkoROY.@n-L%?Vt%aj$cSqt/hVT/vqXZrPerLz!xwx*o%%D%H?u@oxVE!SQhyxT
check all 440 E/lnVbO!Dyrm/f!bnOSCVLWSAZSC%GY/!irP/ma!pl/NDHDWYQDcIHVEcpIe?rstG@TY;LGE%xtzHepWJTl-Nv*kET/+ykkpiWDtrTMXJCFuybkZf?xBo;Q$
check all 480 hyTE-JD/kTn!Oz$+UGFJLW!SsRI$BWIgY?aj&yJPSvlne%BNeTjtM@%hSBIfvRWOUHBUCxSv&G;apJ@CBHnojhzvuemZoUy&y%AN*mtaQ.Lpcg-/etHdebqB
check all 520 SXOtLFE+-HautBHkkwGlAziVdfMS.hd!wyIiAQEofd;OIhtGc;RksdA%N/sqFkvp+$j*$MmULv!?L/kR-q&;?ymTHSzYXD/nJveSJ%g&pycAcu-;ix*p;$NZ
check all 560 cEYpLUgcIbOcFfYf.S?zXJHRrSuzqXWVE&mosKJgS?sITYv@ZEh%eCxVPL*fGQE&vJrLFGcwGJ%RJs;vHJn@hXG$lfdvyLo+D-bwC-+UuDnOQXhs!QUpsDy+
check all 600 GyfMiqVT$yp;yXTyx?Y*sJrsEQgItCf*B;vFFFmMbqdv;!RyBac?Z+l@o&Q?/LW-ypLynib%l&wpqW;/Sivi*bpO;ORmW+l%;pHYziEUzIl.psD*bEgceKip
check all 640 M/C-wDNZ*Rm;ugnjTzkfbhZ*cUoK/fPk*KP/$MSNCFSTcgh.uXAhw;UXLSR*ULZdvOm+;vCrUGTymh?WP?hqnEXLPFxgzrqoNIbKMmYZozYAHUtcmEBa!/o/
check all 680 -nOptsMIYuY+j+*w$sqmqWkPW*yPhHn*/pn&pLIduVh.ptwZPMDI!W.TH;s;HRx$ehE*%zsnWuHV-xFwbm-IE?Aoz*oNuoUnEYbcsGXV?mTdjjO-IGZ$b..F
check all 720 +JGcI?rlFyZSAiV.wIztW&ngwhNu+gUGNJsvT&?C?&W+VOL-eL-sCRbPnoxuegPeYgLIG?dOdt;H.mRTEVNFIhgNgKoZYfDB!+!cd&Z$yWEWNVloYvj/@Ejk
check all 760 -RscKzKAC&FUbfVBrPhG&&cdR!EkPTIwiejNq/g-/XTQ.vzawbJqAtHDyxTdBQFIGUckkUOhzEbY.hUS&.hX$prEp;PbGEpUoAQg?wmuKvdccTWnq$QLJajE
check all 800 iaoOnEVjYaZeM-vv-DP-gT.wtAMVCvFOuY/sahsFrp!FqRmvewhApEZD-gXOcjAoWKSXMuSnciBw&eKcAaDo$VBsw$*OpcHq!ey@r@Kq*-Ad-UhkWRdAahVx
check all 840 ?zvJc%;F$G&O/.poWcPPZ.E@u@xu*tr&loozYGgOweZYDjBVuFSz-tas@IkhoU!bGMOly-ChUN%p$qJgzy-RcCJTyus%VMYdMYCQnXK!j@$n;c/ppPnQp+VF
check all 880 $GP;ORprTUCMWX;gepCHtiNo!+e*JgQc&?n-sZfHuc!E*D;bfC.M!Jpr$!@OEaWWbSaAwF?m%pw?Wo?UdwZz$ri;lXYvAxr.nLH*mgcL&i.PkiMq%DFDVAjC
check all 920 CdCh.eY;*/lRSxvWEY&eII-JN%ENC*ZpY.Qao.tMJLaE;$/aWgWtq/gq$GkSMNbCQEit-.x-WspZ$z+YI/XLny.Uj+WjGtnyeyzxxdHutSFzS/eM$AXvtC;X
check all 960 oEpXd-.noujmHg-WeAIG-sgJkb.KSyLAMZ;&uPYZtsgxzo+@OZOclmOG&ORQcBB%aHWU-tzsfH*pB%&ByArtOERUAyVmPmEHeADqr+BnG$GEtSyRgRPogMN-
check all 1000 XXQmRZBqWZzeUqhiHFZ@+HplftY--HakN+ed*sJ&U&%&giRCCdTGROK?rwrFS%TsJLboc!VjqWbJsQ@B/yElDSSK+eHbagAtzCmUkMkjgYEE+dc*LL$TO;v?
check all 1040 TyZYLaTfQJ?bQKpxSsxx%aaItbeNrs;W!%tJrZrVZQSyVPNaWlo+VNGvdOPiyAoWJSiOkx++Kde&HZ$vAHlar/*ugv&%eZPROmrhDyHPSPg%efJrGrR$BFim
check all 1080 @VVs.d&dqKwEp/WzZGqHYNRWPoj.f;cZo.bzDjol*u@QS/?idc!RJFi&?&mDn!kbKC/X-Url+$pcOTlnGTFziUso@ugHWANk?MRV+XeQmKIDLwXIAaRUu%@u
check all 1120 YgFcLjlaoh;H$/QQvtim@ZyAGdlnQERYkZgIyfvvfe.wD?kw&wQudpztas.;txSets%bzB%MX-fBsv?EnXycbWgoZsdHkoHu?uNUrSf;CjbmIopIBSO@obGW
check all 1160 jUXcOK/C$JWdoVrrNu!!QhMKL$uccBTT/wL@!LktzaNxfw%%J+!L/-r*/czpVZEIaA;oCHx@Pz%Nxp*QE*JiqPwqUT+KAXzSDVCqsqF*%s&n%rEs.F*&PSOV
check all 1200 AccSczuYj&Eahrt%hZww/REr+wPMVBo/Z&@*qsXX@NGPOSs$sfqGULMqtNG%FMI+/PYVWSPt-ovGEmyJJPRy.SGzoos.UjLGK%X!/$WHCrCkmQQgxGHyprYn
check all 1240 Z*$!RHCbtOrjETFX%GF&t.KPf%u!GTpFBT?+EXM;*G/K%&?urEBopR;KEy*HSgOuy$.cmw&AURDdOGW%weUf-/*&/!zg?-kUB!czx*jNe$cGIVwRTFgBvYVW
check all 1280 Aw;@zy!KABbA&ioouTffs//N;Daf?js$&ZnUVRb.frM;jsn*ZNnhj%y&x%hUgr;;-FtArTaHS-+oMSOYh?c@MpXPqJGJtIlJKGhb@m;nQsAN++R/+ISgeoRY
check all 1320 x+yytKpKvQsGvj/PCBNJBb*vR.Z;xPUqs/zEZ%FOV-G.BY$uIgNYhpoBi!!H;kDpGKi@+tmjNuqA-xY!.siwtaNHhdk;%PV!q+g+H%ojpwZcyA**.V&o&nZR
check all 1360 y?ZPmeODTDvYbLO;aFrdla%amqtDCRi%GJWNRAqZYeZSV%XQKeenHecHoTLnitoMdHZH/;o$NFhliw**rlNBpF*GIIMm&GG+EYaUhuePkL&KOy.bKr.USTu&
check all 1400 vf*+OI$jOkrvwEBgQ%MnrKgTHW@*nOooITUIPZQLG.tLuJ+aV.&t!Hjqpkfi@;OfAxTVZzIjBZrzBDtWI/Huz+tf&svtjFdBIeXn+/RhvuhFoqxnHH!k*iqn
check all 1440 sdinlXG+pZaLFpSuusg*zOuXeAeQq&iwFmiF.Ko-zHpxxRGTVtq?o-x.@S&*cvk!Blybgo%Zdh.iP-xXVS+dPY-xcIk&Q!v-OVv;ecdXfmPgyaajuX$uBFAo
check all 1480 F-IdJ?HbO*JdpArC*i!nTCgc/$-DfZ+-Q;TOWr?&$p%lYYvObdZpe+J@lPpc;TaRbOhAYNtfHDjCTj%HdObndGpFjVKXyC%&CzdUvsXJBovPpXYToRQGb?xl
check all 1520 %eoLu@FezARu;Ez.PotrKafq*Xe$opflF!%@eoky/GT@HS-EU*pfjCRijODrhucZop/mJiAE*%yyFVBgTx/YuFC;HfCEn*YGiLAki%?;?SgJ?dN-%plgGTbp
check all 1560 oEbnQe+ItfMi&EoTWo?hZOxnpdbH;KeSgcH+i$okZO&vrKkBbJG+lw@Yf&qGDcEaEJvhV;riw?b!yFtzMKimjyl&O;C*-HlnXykvLjGQShbOLgo!NhAlYit-
check all 1600 t.Qk+*@RIhMmCMjALH-xhsNqWkWsXy.jUUfzbZ@cu%FsRwdF/$sFv.ThBU&N%pBr*KPiS@F-sgSrfRkCxxRboqhpKwaCysiVVoKa@I*MHSiO.CTxCI&+x?;$
check all 1640 KZwoOemKexY$abQreWrQf?aEOun/uVftN@ycM%V$.MckPxAnPmPDmuaS.?ufC!U$%$LAbgTuIF/hv?IQqAnJI@.oJHvuXoyzSeT&&i?anSGdAw!w++wh+zSc
check all 1680 zaKx%ifT$pF/lexlf;-fCasDB*mgUiFYBog@MWnaRuhhPxwuWOEpETfO@RhwcHKpUS.*GWgi**+BAdn&BsPKjUzngNeZlCC%dnc*scvd&G$tm$jAvOSRR+%Y
check all 1720 FOJKdjAL*+ngRiTeFr&QRp%YkMoKlyrnuBwCq/JBYd+!eE@+Q;cjLtGpVpeGm.Jv?WCYdwEkPCY+j@DvdTcEteEpvHF$R-?mDIHkbJwk?qc&JCWA?IUdau$;
check all 1760 QUkBBivZfv%Pp$LvAgOr@p&xVcmBFdWPdxh$uuTDLQBSXO*GM;JeQuqhBgLT/F/Cn*pom!WISRfTrlB+VfGG&SZrOtBrms-Pzt*It$j-n$Ry/iNILrK@eYsr
check all 1800 rbz@feuLxnhZJ;fi@c?NjPVAbSfVQV/fFY$cUtQ*xx**s@hMVlbHDdHcRIO@%IVv+R!l-NGsloJP$qFatmGkaZqDjeW$+!/Rb/-lQmunNaI&VDEl.Q%Pw+SH
check all 1840 IW?Klqxxp--A&EJxNrrwI.FUz$u%ZuN%sg.C.S/o$$pzuByhwG&ygdcK;skjWV!xaJlBV&OsZyZbHHVb*rvkYzu@J.jeh&GJ;BUmiNJscAVCLkEX+FdU&vup
check all 1880 OmoRfNoThwyIbPQYg?znkNYZAJtIaru%FYBnOy*CSRatALGnZBmbJb$HV+pHsrteokEx%faTLK?byWtG*OfuGempWnaqo;Lea%IAgk/RwscFJWtmjqokVAc%
check all 1920 IyFOiWl&?GChJ!vf*ZvuLq;onx+M$gUR$*wJas-P-lSt-gYyw@fx-bmAIUL&c-vZ&@?ycqtblWuoCuZv%QKR.s!Wr**pm&qqQrDIq?OeVlwPzF-pQ-QyZJBk
check all 1960 /!GAOhgHGevvSr%AWuptPcbB-dYG&CaYC;qdEldfyC/qw;f$Gml.zFBi?X*POjF/WWIsQuupq+@d*/mCxT/uH?KIRxYsmi.AZAowK!TqPNpL-F-$VwiXSOU&
check all 2000 ++XW?VJBhc*/BBGBF?hgDGbxaql..UBS%.SHWPZaN;RKC-rZF?j+FjSk%NY+ZA+rhtytyuuaWO@YQbc.HjaK+nNLyZXS;WDZnWDSMHA.H+toochLhEevtKxT
check all 2040 uOGIVlV@*WXMeRbZfCHimgxrAoZm*%gAqqjvj*JfS.ApbHrd!rZrELR;UpileTWSdQFCTXpagz+qQlrH?%iIEJWn$tTGc*aj$pXLLB;JRxZ+$z%qTJEjK/ZI
check all 2080 YJNBki$-lu!tWzI$WXayYl&bIlXIAthdvh$rAO!*r&Z/WxFAlwkn.VP*C@RHW-eS.oZvIEdhcIqFxrN!xeZ@JZyBWm/$?c/cxigzIdpRVHVnRgWFUF;chedD
check all 2120 MnTpDqmVoFvXm@%?bIr$srfbHC.pHnU.*v&DczZ$xd&H/BdTG&TN%NYd%fvrmsbAxhPI*FzjQ$mAxjB.TbHIk/PcFmSUGWCtGu$$LT;XObnj*%Pd*IPqVJIV
check all 2160 ?.kU+L/F;ZNh-cv.@M%sXRX-We@W*sBT%pKjZFTT$W;&Ej+yPIjarYeHCMuPtIg@Vi;jYjpyf+ka.AoYtgkpurBcCCaftBImTbuhJt.soRlNcsxcJxzOKBJ&
check all 2200 P?Di$mgz&ZGhOJ.Hb%SQwlkIKXWBKRVqfhPTtow/CH$%gasBI-FkIr&@EI.N@LvdNwOpEdTCU/s%QswTSi@+*P.-OIuzzUig+bsFVc%Tr%Ln@x?w;Lg&F.pM
check all 2240 CnVLEnuSwn.h$Od$b;PL@//;g%eHzZm+BFg%bnpvZpX.yhKGB-uB.-uE?M*-sCeQKgeBKSBcVgRWL!nOZ.KtDz/;fls-aUC.PheYEyjVNd+lWQ!Fl&+R./@w
check all 2280 iJzDHgfXsoysyMgtuqOnEFp*%$efQs%Pjr%lkoCRCrgOxoVLKCMovfFGsuQOTO+HiHos.ewj%+EUbDvqNo?L!h@HFSRLPWwiGMPWtVgnB+U*NMblh$*A.MEL
check all 2320 $oB/xVeXEtiENVPwNcn/+twkdtSpKfav.EHGD$aJf-Xdmb*Cy?RA&JBR*xSsEQpcAendvuGzyzYAXpJO!$Nh?OGo+/SKZcmww?a$xuvZRYuWu/wUZw$NzxCG
check all 2360 qOsVZBw*XCecK@rZRyDIVrVp!@$cjGwYhTpMPLiVS/HIm/w;lns;mY.plv&G@BVT.AdMhWv/k*geqheb%GOaeSKNfA-aaR@eXiQD?Kg+hpqtT!VjnHQZMArs
check all 2400 &d-yb&*ysEvz&Ww&QmvtOuv+*Oxk.R&YdHeRo*VHB.rTevDB@VcWmkiny&wlLvxG?XQiNVymJ.QQPcMM-R?UU*ao+@.Tl%fKjrFaY/Jggsry*g@meVjtOnPS
check all 2440 Q;XuIJvCDHKfVQFeMD-jRkXniuMKwRGcgdPSvhmW*on!blcR%TRkqJFKTubUnV.GxY;Bmr-WxYXlIsxP$mbOpZfzkV@W-N@/NwwO?jZA*B@zJyXu+$jW!w&-
check all 2480 jOAUGy&Ff@QAhPkZq&fMTXf%-%cejYUzua&xpjc%YhxNNaarATK-n/vaxHNr$AotByJw-zGag.Wi.%T!Fmqls**kjG$dm%cZlCBIkwaR!DqdlfV!xPZy@*QB
check all 2520 ZqPtRBsWkdMMXvHlCyuxotud/b&dTqLkzBvRCj+qHVKB%cBUfITdZ%WhzC?QQchyry;B%HHST/ugghilm&?a&n*Bt-GGQ!Z/ap?/m-LW!/$%NZxWmwQApVHw
check all 2560 wHt;sDvPs&wT?NX+H.$aRJzAT*jSxfqkqmo&NZ!APOpYXvyt!x+l-fFP%yTIppSo*wn;zOXcXcXt%DgXGfznZmoQgtuP%lSBQA&PhL?JrPFyuMb/yUOaTLYB
check all 2600 ;OJPB;DesZqPP+bEgeAJy.t;!f-v+fa;!/Pw-BVEa;Gbg@ehTdkX/NfUkzF?HWfHuA@BqAqQV.IU%NoubXlc-eHFmlRL%NmkfC.C?YAbOd?rnqySUlLr!TeW
check all 2640 cZCBhdkL*vGOuUqno;nUixXxKC*$&L&ufXnwVOHtHENHFZRRYzVB;X&bNaTsZxKQRAf.%jEy?D$LF?CT&ZRl%CsTbWBBfVxRtH*m?K$fZECzhlgl+Kf%iioT
check all 2680 hvMGCqdF$H+Z-!KZcvW$EHNmpEd@*EtoOxwuDCI?Hz+onr?/l-vwlBU/pwJa;dJ$D%OjSVKGjIm-lSimLaG+hBwRofpsIWeIU/xzC*%UxZBP!DfrgD-ecsJC
check all 2720 KK%laAkTTU+FVywLuzZqZPX!K-UqBL+/g?HTXl+!zsRnjGm$svDwkC+&PCUoVinm-ntyb&d%+wzur&a/+lYsmnkjuDIo%VeMbG$Lnp%m@OeJeUDl*iZX.R;W
check all 2760 a$Kqr-sM.siW?MAy/bWOgzfnp/R?nuYSERo&FA*UG!s%t*&&fAJ%Odcgdkh?LVk@?-zeiUgVzhJmlNkFLE?W%OqkY-$wniqXzDNLzP&u?vXyjauk%*GNJPnY
check all 2800 x.EJ.dWZrgwZXgdA-x%uzCwJl+sqOoJZy%L/xeETExiUX/cwrLGBSOvINLPokrrsK;DvzJ?+fMx$@&od;B/u+LDetdm@Ja@NahjlhOnCM--QLCvGcTcqgUcX
check all 2840 rv/D@Sd?gtJeDRLiEJod?$wBsjnZF?vaqr?wgQbLa$rvM.az$vOaNuGB@Vn!C*vYOvo&+H@L+eLWVMSTKQQow&D&V%fhBs-T.v$wrbpp-KYn&HuXEBr&dIXe
check all 2880 rKgwuwnLD!F@?p%HsVo?QSD+Sz-?eEqonXuZRWL;wtXpoTqBMa?&cxXl&NRcWhrDrHaKG%St+NKXz$N@-bIXmVhI-?jYdJCl$YFN@mUigKunopdfpQmry&b-
check all 2920 TYimRsXdGLPFDQe!zqGM&@r/fZP*IAiRV*uuWlX;&OT!;GducI;nl/vDut@dLU%W?!-slST$TH!igUYY!sjzaaiWSbNIuO;NIaffxf-DBtk!%nYzEwqHIy.a
check all 2960 XMyZCzT@PdHOGGU%@oRkrO!Rh&hx$eqTOZpif%-A$/x@!j%H/OsUa-NZdHmiSqiR/JPZk%+D&yVDoA!lXw;.Oy;iw@H/t@qZdYYN/UrBORjsxvuqQpRm@UKd
check all 3000 gKXCVIqJGegJTAdi$LYOJeMUxuxkPUJiM@UVhkTit.+mS@TDZqF@PoPiCbGZqCceIZYR&VU.A?iLOISWUuZvxZFdOQfZ;CW!sNjNdbN%+a*dWQuHNKX!j/Rt
check all 3040 LmEfjDU$uPSnBvkteWVTp.n.OAihRf%XE?MfK!C;L?RkgP@jtIhfB;%uGqbn$dgaVyFAdq&xjfZ+ar.+TvWQZ$p+pkRKVnovCC!ORi/xBI*zp/pdHnOYAmXw
check all 3080 aCXuQhuoLT&aE@sXILvJNNe?F@gBnd+YAW$R;*aY$rH@ZE?sTl?bjnZOdBcMx*W&Zyyhw*gyWOrW--pS/C&FApJFBmLPJPlBntcyhcb+oUI.JNgWMidRoezB
check all 3120 /WgBy?$BlIe?$-yKeSrRJjGz.oC?KnMvciecEmTNHEvynbeZYuitPA/qwxRl/lwhZDipiQBA/ErqWmxriaXagPCTlDSyEZn@?Yko*KWEy;al@%M$@;uAwXL-
check all 3160 oqi*RIBCThYcwGlgIAlE$bChkPUZH%OaQo;Fp%Th$Vd!*dN?yXzbX&Vzax@+ur.SsPdEDOGF%brrAyNrQn%zRQf!uAn%eRoEO$*TEmyoQg.GRrfoGU$TsdpA
check all 3200 ?YrxKnc@nQl;CoJyGLIaE;aziUSBjJ/p-ApLillFAhNiemvtAOTbCZBc%zxA;hu?NILLjDD/smVlFCDeMuMfH-ZpaWplb@PjFKEk.t.fCMpMEhp..BIH--Hp
check all 3240 iDs&SAc?;Mx?X!X.$vTX;xujsT?/ykhmopFI&*hSMfbKl?&rCRj%PhUM*eutdO&sr!LPDVxF!;LhpMTbCDOJKcJimkBrTxw*tdrR??buXfSi.KoolaxuXAJ&
check all 3280 rQgmnmvWgIEqMjpi&G.TjzSAt*$FeEUjFy;KS!u&HJqn;q!GONcp.;kIOcDpMJV%wJBJSVHIdH%Dky?V%D@xmtzh/Al.XQ%LQ*-x;;-rJ*%zqDmb;hnwz.**
check all 3320 hb@T@PItUWRY%C+pHr+*?.Fec*pC+&Xtz.?ovFC!wRUIy?HZrnRBGMHOk/bCsfvO$XEqN*H$TAWJFtcpoQnNXaKA@CkOvH$LLnbS.zUH.@BmAlx&mEKaKatP
check all 3360 idyQJVJKmioeDVEKcH/&hS%eZKaEzUnQGtJAWfP&wyiu+&wnpupntZMLFYzkgxphktdZhAzb$&dAViqYyLXDpmLo+zLucZklBufjpgBJA!UKTF/YzCrpykWy
check all 3400 -aersqWL;bgDy*sU%fIEOmGjtGopT+;YIJJB!wb%RrqiJ!UoiwTAkPBx?U$OEBgJURi+;bfawos/VcMvipqY*yPUEb?%Ai;I.WUpUW@ngCohe%RhNZj&yhcT
check all 3440 -bTNg&.ZV;DpHO.zJdCQyhjVNsLBXxyi$+dym?AKsPdgZ;owOF.iH+eu?!UuZgGpq!@J-tzwI?T$jHV*!EZ&ZEElp$@l!uiWqfPlkaeiHU@%DouDUJ*vVvWW
check all 3480 gIQyXRqzE.nn-NEZCoKOmG@k$t;andlApjonqYwGbudR$pfFKVrbllZCfwzfljoMe-AoMihj&WyKqxSPKkyIGSDWtrq/.vCUbR@FkQgC@LzVa-C&Jz$EfoYy
check all 3520 -XIbOlfr@Naee%BMM@Dz?ycNh&OV%seT*bzQkffwZTcecTajydtrY+cZ!l.LW$XP?SUpFz?uSUsbwGh*An%M%zljaOmtupfDSqL-cCFZD.+Fmui$lmTDVFBn
check all 3560 QJyEbt*Ua;?y$plPkR+JtIDRndgVwBxx*Ftcpory/cc/J;/qaFJ/@%maKGZptl*!ii$i$iDudM-ngxk@MPrW!eZUTXGeyuVJ*$xQh+JRCE-!NMugr?wYKbNP
check all 3600 IM+GH$fxYavC&rZUqHQRDe&TPWKnN.%FFRIul.SUrkUxHO$FmZWciwMZBEE&Hg;E@b%oKmCAcyNTKupWcH$IztE&HSeg+-lCMU$mlx/@kOpE%NZSfe-;&LDu
check all 3640 .&mKZoLVEHhujynCDAc@sZpLPsLYK!dVZCZSBNueyoKluw&-v;eO*uGns$EKEuWjzbdxX?ivJXjN%daUaiFr-FFoeEHzYl*gKUlN?+AzRYvRdLhRz*+unUfl
check all 3680 ILHFP@H.XmpFrDFDRjc.fmZhbL*j/YeVqnWGdVNybHIMtyq*zv.fUasuOYySYXeklg&k$W.p%-oNgu;UUt%rSkSSiyY.Bv&ACd?wpFmq/SVyQ&tyO.aUi-Sw
check all 3720 vWVXpeALGx-%leN+ggCW%mXXZwqUazswg+d;$/w$nUjRAVlFA*UhYe!Xh!MJBx+bLgWqV?KpSBXGt!$drRNtWOjKpsHiqiUSRyVGIeUxtHdxr-!qw!;fFF%V
check all 3760 hFs&IpfcFX?DvG;yG&T/CoA!lMVjJxgBUiseUKAwpheOcm&.uCBlkTDQlro*U;S$eSOrK*h;X?FXXL%k$GSuYmLJqnYkt.R*PVfipYOz*Lo.mqQVDmmKh$wg
check all 3800 wV+vT/whvFWI$*.X%Dz+kCoJ%sBVqcfODWT.HdX&piuBqDAUaxj/%ZtvG@&**Qew%;LVPjfH+oOW%XBi.spVuuvre!oaDqHOYJOSjoKztb-Bu-S?zDLEPMvC
check all 3840 T&zIwSzECpKcEWxFsu/qgtJUPlR%QOUF+nRyGN&&jQh-PNrpuwJKDu+H$gbQQjkkQDYfTjioMzAkMOFjn;tfCXYoOPHmpdZRDbxqnZDkWwsDEnWENgPVHhfq
check all 3880 KFz+AzGOk/iyvhmZjs*D;QcierpZzDuZfnuSuD$jcKuXBEu$OFv+$ygfyeze$/DksBuC$QhWKKFSh;u;SaZYVzAoRG-y?UhIkjBg?eEHGJvKcL.QZQx?IEzg
check all 3920 V%bEu%jgt+grjzIwd&P@ykkodKX@!-cnLn.LMmaoKkYJSFu%agCRhcb+iXwyAT;lRkkUjdiBleRNcvFOrqSxGPJZtk%-UBEIzrLkFH%pRuX%QkUisTvOd.nx
check all 3960 im;NI!khJJl;mqwjlMvmhghv%RNGJgoQBXBBN$XMEuvm@IXjyR&ljcER.cZTMEkZ-DYdP/*BU.rskTQRrwslRB&pNt/yG?eJp?Y%EemTLDG-FHfHePoF-lSG
check all 4000 AmCacxXLJphKHByleLgUSgs!KC-;GPKLJlkcGPJZJz@dABa@FD+CK!SC/$Bgzm!aV%O*kt.t!pv!WinH?I$siB.XVD!/$ju?trpyv?Jqzg/pE@/;$EIF/XGf
check all 4040 luNpZMl?PV!fwMLzNlFaOtZ+cXVvI$&RTbuM&+tnQi%lirehF-@GPBReghyHPV*@tyQNtJyz+Cy&APlWMNW;Z*zYfbjYcJWVHZhyYD.jCbvsxiaA;$?pcZkU
check all 4080 !K!CeTi?NIhu;!WXdQ+H@U?IF&P&TzyxJk&n+ZkV?QZuG-USpJlQHVMESsaTuqqCTFFXS%;.a%MeFQOVgEEobZ+-uAFDtOj-n;jg/$!%D?KwC*aeTVNGN--h
check all 4120 HHaCyuTEHB@HH/ODxelmzcnZVzvGgxo+/RCHSCSEWHwYCfziEgcVdjSiv&OdBBUU-eMrEWObzV--jqofeKCznrxs*R;N;p@hxI+&JJ+gUw?q%kHFfaI+tiz*
check all 4160 Y&+VZald%oY/Yx?*@sGMJTzHyZYSFUS-?GNdWax+SolPadi?O/YaFATHjwCgDf;gM+L!ZjiFK%cAXSqxjuuA-S;mpPuHaFdVVdwH&HIZH@dJLPbksHkgeA.U
check all 4200 vAPYKNwa&aAj$u.LXrkU%-JDhYJWaSvFmb$cm?iJbY&WtnevqUS-MmDSZcIrNLKHGnIwKNJhIYhBPPZLs+mJdAsvBkombHRewpX%qoreUHLUR?kxCVAisdY;
check all 4240 hwVlIJaqvVCr$.iMYxWzbpE$lCmmQIs;Uy.&VbdCEXhG;jDsE%Q.rJovediF%bP&iVRfbLMZ;-ekgP-YdofpQ$B-Z&JaPMGHhEE!tX+F+C*vj.JbDDz.vwsf
check all 4280 m$;mfhk/PjOKuGOosMV/-XV*zJ?h&UoAVqV*DpWO@K.v*a*Ua!DdEvBy@!c!g$JvUKKaBqfiVfaCIJgEFKNS+eA*BH*KagFBcNsQW!Wlx/ADdxVv%Gd-;JD-
check all 4320 N%OBYakR;XX*LOdpIDi!?iRXQVTa.@RCJmrzYBohWGTcs;PBz/pnB+wfuP*KpqKQm!Mf%$tN%OnQcixRo+CYvmqoa?kkbfodSYuyN;!A+JQzuImngijFGUDT
check all 4360 zFkFvHwZB;QPKLhRmUMi$CQFmiAlDFzms*G$gdVU&yqdZnh$;yn%!-?*XZ%VXfhBEMDIe$s-KDPInFrmprJiBwhqsIcGzOmqExln$xydW*@viAivo.UBLT!*
check all 4400 QdjgHsr@EPcMZjCvgP?rDGyu@@J/LblacnoLXtBWwptVC*+aTWR%@gXa?fNHkFwZuKODm*t?LKQ@P/H/UO+OcsG+qzmDLgx@xnOiem@j&g+wKwIAu?KP%q+s
check all 4440 +ji!stg;nikomcl$e*W-nOu;GuzLzv;GiucNBzwcy%RlwrzJjH.rOzflLa-eo?xAjI?!DURsJ@-lgAGpJEV*MOn+wgB-@hnSyFfFMvgGNnhDquUvQC$LG!f&
check all 4480 eRj;/@tla%Pv%*EUJF/Vd$Zwsq+WbDi*D.*cKQeLYLTtu%bvo*Tf$ROGExohWZqRLfNYDhgRzmDDAsspo$B$Ce@zzzu&o%T@abPjoJdoJ+MoZ$JM-QXG;f?v
check all 4520 +JwWyYhBp%jHD%GMohAKJOq-osu&?%jIPzA*ZFArSDIkBqJgoBzGesamwFiYMa*svl;eEJVz%FRJZLilRnvaopwPPOSX.pGVa&wkB.JGdKjePOQiX*;l$OGt
check all 4560 &DgwJcvpLJzwrcPWPseAkbZhMwUrk&YAOUEdtmeOQdmQfQAoPYPh-Ze-uqejO/!CrSnWqEWmJrKMSF%acv$C@-dhmzCUVQ+/uFTbTl?uEWs@Kc/?j&G*E%X-
check all 4600 LnfL*AjviYE++P?g@z*!MI$A%.ZXQ%EdU%P?LfE&swDI$iMUXb+u.rXOa@yAnuNUgHKBA!WJhUbSgJOwgRto.+%@NAlRsdvULri@qup?wb%DFF*LN*nJ&kGq
check all 4640 mhI*k*xplcw+qpIGRp+cM&%f-ARqUaQhXIOITIlJSAavE/+ym&+GUKuaOKLy&/N/@BxSmz%EinSQsxQK@YflAa-FsAa*j&At*$KtxAT+wPVX/wtcV/b!Taan
check all 4680 e;WxbfCDkSQgOj%ntzRjpNumQhFX*LxCozsCGEgE*CVF!F?;?J!nwBUtKbQcJ*sMZNMSe!kP&p;s$o@c!fAB*&%pqRieSJy!%V?j*vvLL*TiFDAnYUdBqWDZ
check all 4720 e-mcLu$Xo?LwDZ*zk$q!/hP*FyLEo+TwZf/HLmNHCi+UN!spn$uyvoX%@QmhLM&QqaES$IgqVZtQi&Df;zHF$u-GM?GLnVGRpjFTxly+foxzmUeiAunCUAyK
check all 4760 rwxL@hUiTEpxZBWRBq/J/?U+tF%OZJMe%aS?RMemt/K!+/wz!HNR!oY/Y&&zqqEaCH@oO@fkpyqpOGvTUoZR.IAvExHD/f$X*X@L&vFU;eHT.-@wbkQWWkru
check all 4800 n?;JKilV$FnJIHBRQ;BGtilq/ZO;QTx&XPNnaaubGhauwAKH.*mlZQ%MpNG&+dsuOIxzObPUhHkquU-Xkzq+je%yN@+lOLsWay;V!PUqFB%AiT*+vWUnD*UY
check all 4840 cZddg?rdBqDZ%tI*ToFlGOlzLzigSzGWUGtqUNc.?cs@ajGnTNZQzZ.KAnFbUM$m-zqSEtwCEueaWlgyVj!mssYhwegP.hawOo?dmirfhXF@i$QmtApQwb-g
check all 4880 VRbN?.I/VRf.!osHz;P@ZtxCeGuDORT;.MN%gTfHTtpWs.KbIa*hwxw;C!uvOIG*/;/Wl-P@KV.-Mg;r?$itD&QUMo/K$r@O-u%Hzk%DLcBx%BD*qHWEIpza
check all 4920 +Zx;/sQvVkFQ%T&/gvHn/&CG?euXwH$!eczN;r+ygZG%s;kH?Cqrug&$MYMnpIwqUJoq&mSTeE+XIWVy&+rSrjjOhPR!m&%TF%bGpG-y*mKY*D@X/aCL+cYw
check all 4960 N$R/lEVdq@WDCRMkNzL*KlzWOaXhyLMnB/CofyuiPJ@VlN*gPL-A.dD?V/yvF-;jTq$NM+V-Us?r@m@p..;Dvb-vNEzoS&CoXRlidnTklo!pIzcXiWXkLJ/e
check all 5000 xHnwHwulfA*bZ/+ouUhignIVYWUZg*&XwcFmYo.OuNX-QMwR@hkj@HrMF;Z;uYgttQGJ+t.gUS+iQjk$Jm*jZKPSvB$rXaa*gAbCS;gH?NhvCqE*YCE+ulWJ
check all 5040 !aYPLVho$/@xq*e-UfgZT-/wH-tjxZDT-HZnpxDyxLR&UPiV-+aIJyfJJvLNnwQZkAGV.%K.PPFCiJh;+WE?+yUR+HCAuneinuvep%BSTecAP?JkV/JWSYqE
check all 5080 yjsekmGDdl/F!-FzxAH;IvMrH-sC%G;Ar%vk.kgd;kQrEnJWbNAEJ&LFivRGTjRn&MP;gENKFNewDXzPmMmUDRXX@ybhPfWwIX&/.lPGXVO?Mnl%Ugob$vd/
check all 5120 RRfaH+ejcV!P.WifIhrhP*ZSE*c@O%kNhkSCFPJAZPBnmN*wRJHV$INGNxqji/ohrdjIeYNmnrTNm-QbW&TTNYWJw;L&-hZD*yyTVU?WxRwogOfPYySGshxK
check all 5160 UyE/Byvs%t$YjkxDkNLmEUdS%SHOUDeIZUQ@/HT*!*mPPmC**JJsBNNTM;fzgrRZ&qktYcgwGgSxa;oRoKZ-jO+kTAd&?HLb!WRIqLqkvoV/U%aM.FX%RZm!
check all 5200 sq.A.B&Q%%sq%.HNu.y;s;$USDpD+edi%@tkYxwaqK;QV*?IHrJs%ioeIoAVgynuunrmzXTDvjKrsyPzy-&x/lnXhY!Qz/dyF?@cdP@aglX/aAmtS+TRnRAT
check all 5240 HE*AjwiUXZUs%pPgtTvqcMquA.epl*!@k*DhzY!a-G.YBeSP/rvKKM*&FIf$u%dv&KnTMXd%fhDu;dcmz.G/i!EFgdvRn!$S.sy*R!&&IZqOZ*QdsUqy%sBU
check all 5280 dc.bj*XJBSfVkt%sP%lDor/Hjr/VuWHddNnZw;mpCeSSdgN+lmxv%jdUCsOqGTE.krf$f+G$m;Kp.-F*d+/bdSp/OSnw.wen*VcL+oHOV.?t$koQqijrqtGJ
check all 5320 uEjn?asRzTbTx;BiKzcVcMH.NwrBl%xzb-BsWESD!wVM%JPuvkc+IlMWcrfBN$%xbMBswVv;myYc-j;OmZns!p&*tpHXrflonuszKKl+nnce&pUxWDXfcvMJ
check all 5360 CQnxC$y&-izG.BpdDUMilpQUrvu/CxSvIA*%gBi+/;Xd&dFtzKGwzO?T$N*HfFltzQzKgDDVLQw*i/SaPBy@g%iqLY$wx@t@AVqBAS!oRGJ@pmDF-k+a-EkC
check all 5400 /SNxyA%+BABSSici+nHnHxHjaXwX@TUhzMJle*QPLviQm!UnamdBarxx+J$+O%ZE@E.@!HMMxO.+Fztt$boEjNPku&Aglqa%EekOBu-.NO-*J?mSFOGGP@wi
check all 5440 ZE%P.@lWelYgFQggz;/jIYsmxwJ;/puWb&&BYgkeJmwJ*S-Miv!Q$ajh&AECwOIJ&wy&ST/LVQLFJ%j..Cy+.Wc;?BDhkdxKvlGV$Ezt*@Gq;-YBZtza$vFm
check all 5480 %pkCRlNh@IYYbT*qAr$xhGObITQk*ctf?ZwsjrqfuYaRZpK;gqwAPIac@JSF%+shLA?sTo;mliUCsRndNJgJC+a$XvUP*Y@Ytua*NmQrPUgYUEsberQ;%&nX
check all 5520 kpUZyuelfxOs+oQs-UnhEm!*V?EtqLNmLkivZ*CslaIoCJbn/*TwKHITYLOvaKhfU/Z*YOQ%anO./gGYuoBklxtssFqXvFLHddJFK!?yJ%TnA-!L;&LImxL-
check all 5560 ;w$dAEMy$Jt-h.EKMbvE&fgM@AgZAnySfv!APLM+;ctYwH;!gUckxgYyit%q?*AZUkfXt*-$OyWAzowqwKRGTZro&VqOIKFxO;VMMHhxR%?GiqRj%EcRTAmS
check all 5600 @!$BgTRLw.sKqKTVjphxSeQjO;zzLWR+Wjj@?rKg*c@TksvKlprWNUG*;WhhUL-yE%+BIaZ*pBeE*SJEDCRb@WLSayeWrlydG$SbRKvnr/j%*$JQalqY-U+n
check all 5640 yhKA$S&eB%D%fAGwhG;vHSGEPYbkQEVUmkMM$RNezah*gr.Ag%bYlfKDFstKlKUuCMNuCrSAXwkNl&dHBUgqEDfYmFwDRBVBKZ?&k/ACVKahtu%/ybY+Hj.+
check all 5680 UuNpwVqbdttnXNG*zUMwM!?OaRYJL@UlWeF+w-L@fGG!HA%tDGoH;SGE$ic?MWeGFqyvspF-gS-X;mEMRmA?$.WhedsZy;%rTRHaxrw;@vigomHPSEzJZHkc
check all 5720 sAwJxV-sPZrMJRDTroxUkd/tKArPIUUhWeizBfTY;AWVd&ZFb@+.%LNboqurMlPzyc@cT?XGrUHBzbgtGKWJZuOEeSO!-qeDw%IkbqEmiREvSPI.tZWv.;?a
check all 5760 zy+JvbG/tcv!RHcPTHmvHoZebXuAflcXSx!%mnGp$NNIEw.lZM/CnSl/VuMvCf&PWyjODVp&DTIp$maET*BRInJ-$zc%ZxCk*gQyYwpbmMjtU-DC&gWzDkCZ
check all 5800 fRvozzi;.K?vdbj%.N$A;YqYmGOK;TADglMn+VOn-jxtaaDbXxaU-BwfgxSYt@@mKYLiEBAg%*Lg+XFGaGIqnuaZgnSEKF?pyT+c!ShPlLjGviSt@WOi;*RQ
check all 5840 gAbvKbpPYbVfcukrorwVSCZgnvPL@.aqnCHQy@FFvZC?H!&b%B$rKxrGvPRy-@jvAzKNB+or!ur/k.hd+XZL-Y*hmV%KoxOl!d%qOZph?csvbMyiTUyUqq?L
check all 5880 k!.H;lAvl-Mx/ys!x?pAmuAkYwKUTSAdwMjYlG@dP%J-?tjprlg&!.MKkyi.QSESdA-dW&pLyBnqm.NKYFy+l!a+tzRS&?*QXEj?k.bOJbVBH/HWyT.jqHWn
check all 5920 DZyPIeXZX/XCQ&&fO$GQfykzvT$k?zuLzlxFHjgAcjyve&$UjmkChRZUAEOTyxnfoz-VSDwBD;enMtkrMbkLynbH&fE-Q.eJad*.VZGLWFPRUdrS@qAK?NlR
check all 5960 P@+IPRMpVLTptUwT?f-BHavaVUezleX/Lx*cFUeXfrKdbt/*aYUzBeMdzlHXrFmYqaIekUPyPlTMhnmGPh!WVIZa+J@B?B/WOZegGFRrpMFuYvqLtAnRt.q.
check all 6000 utPImvqK*hCyHHAHF!%zgvykgBY**TH/pkZNHXVYHjorgPPXUoY.pbsdh&DDawI%*QVTP/Et*lZNLI?sMyG%DqtC+jzNUFUIJ&Zq;bFjlk/QfNQ%FecJoH$I
check all 6040 WEFGZp+kVl*xTQRbDXRxH$PC/qSb!.xICV?g%BQMFMRUxUtEkWCU$FxnxURNEWl!VVVRZg.p?GNMTCKZZ$SnHQ&QL&ZmtRJs%CoLZ@RGLAXnLhhuHELdw;%J
check all 6080 w*jT@Unxci/FGUT-MYwGdAiD@dBVH+cXkgMvXgUBj+X!M&G$BwUBDGDL;IUX.cUOkQN&-RQdi+ikWlhNW/?w%Mwelp!uWU;EYLNdIy@JWqFRD$YE?*MazRMp
check all 6120 mj;!dKkAogKmcP-.vtL&//A-C&OqNZlD-UUt!xQ.&wJWDGu&/X-dJy$Ra!*cCBcWrx&%f&JSd&FI%JzJ!?Ko%hc%FJ$gF/-j@cHOsItv;WyA.EJx/DMhtkbM
check all 6160 yh$$R?WFVBzzpku@EZ&xepJQ-Sjf-J-l;%ZOXW@by+zunBK%RawsBPuvDJBJkMGET+.+o%JbGoM;xDtJjYyXhztO%U&o/&ep.dhpVhX;LMFGBNzhWVnI-QlR
check all 6200 E/xS*pBtKKCLcRyViSb@*j*TYFthCmD.SsRtt;gDIb-g$ndgeJaEVRz$NCJVSMchVtr;fov.zC;LWPL?vVnJ**YQryLrA-AJJV%GsNYl/?.VG.$hiYjDr.Jb
check all 6240 !wwYnRfU/fXaFdB;WlJgk@NRYIO.;h*-gSC-+a.qB&n??f.yjANsPrcLU-iJil/HxM@u-?A-GY+AAmMOOspkTT!Sk&rOCJ-&ZZp&*v?TbqaE$CrBHlF*my@X
check all 6280 HO.xXQLb!Iy&!ShcKKIJaJhviDPJAxsahdhQg!vJtOe@gH!DkitSUCTRMd+nraS/ySwHfT&%GEfZRo*m+g.kOrBr@a&TrHEeI$hx+KjHl%TWvTHnQJsw+V+T
check all 6320 &X$N$TLFVNByhbNQ?TDLzXWoh*oue!JdV;T.rhd@MD%moS$-BozXqLdIUPlNmoawYh$lfhsjbWgTuF@GqkBp*L/uDlo*zaI*%&-Ned!ybgc+;Qz*QUxVWHPR
check all 6360 w-%uF@NNyKHohQNv?hzLcqRucWs!d@fwO;HPBhrqvV!ntwhJV!+IQxiQRYUs*.fBqYUwNw&*PWI?!UXRS.lwNH!B!HK&s&TpEjbb$Y$MTcxxo?VlSx?dVQHU
check all 6400 Rd*aDVgMrLOZXr&j.rFEKHxv-w%eY;Uj&pJAw*vWEea&SMWPzJizE.vVcPUeynoG;uKCHCx$UA%zpyXnoOsIQFLr?$?ED&Sr?!WY?EFIa$yPN;WJRJbTAcFF
check all 6440 sC%AlxSQgfrI?ixZRfd+RFQV+?vxmN*niZt+IuH@LMiXKxMI/QJ%nBuiMQRN%h!v?ArA+twRxB.WVgg/ZNmdiXAICFRPYm!QlLPaZ.mx@J!BJoRtULk$@+$y
check all 6480 PkhacIp%sMrltRrc.r-aSovqQ;rE&poNg&@?NNgIxTmyaDaB&zmHZVdOxmuQJCTb+PvJfF-CNKeKTF*@E/i;@LO!byc+Aw@hPQiM+j!sE!k+lSuUVazfa.P$
check all 6520 .NamvG+JpuTVlvmlZiXTRwQU;+YcPCKOs!slyOd-TGhi&@jko%/@*HGV.grxpb?Ozi!KM.KWKB-Acw.AdHkzVqD*La!V;lJLTtNM%--XIXGJnlh;;WlRqaWG
check all 6560 tomvV%@K!&W*Z%sPSkrQ/ERp&KMSRHTOmKVz!sHQYYBLergt!x.ZfCrLZ+WkQVQpKe@uJRgCtIEztJ!l&.ELcSBrdO/aTaCRXcTjHCh$osgixbXu%g$fGlkl
check all 6600 t+kCTQEjXrN/tZxCNJFhpe&X@CK?snFkM%sgZK&xUM/HBaRcqbNRsSOnJ+YTG%KRa*c/&xk*dIayKnfMUewFir&aknAP%ybfsGDOzrBEflTeR$vOvQjSnMA%
check all 6640 gLyPta@p$!unngrRdb;ETAbc;@ryz*-FoCVVtaSk@rBFUdh.vP!GxMx.eyVjAOF?eX.Vr*$x@w%%U*T?IhXlVneBGerymoj+Xbv/kz&Fo.Cltlu!jrzAavvZ
check all 6680 CSYEZcyoFJ!;pD-!Npmfa/kefvMlh?FN%TtZUPTBwHj.fFVdZbx$oed&rJheeR%td;Vhv/pPYcbwv;f.Hkm.@Nem?WPNkuEQ;spvg?gVawZT*@iHFY-ufH%I
check all 6720 Q?vUEtgjL/s-h%oCzcg/yWZXTpRGTA+cJCBGie!!-shlCdi.L+@AHYwQm&WWY+Bj;/CTfXgXg;qnyZrmAHhiEayuNCN/EShbZa@b%snLTyDAMv+weyOW!I*y
check all 6760 RMruDYb$;B%ih!XNbCvVFStENL*alwiQWKE;&nGTRSi.bKVDnYSYY/T-nIfmJ.@e@gsKUlG+!Epnzb+eJT;ofpk*i!PyrqmirWM.i&iAg/G/qlbitEmW+-mm
check all 6800 kj.*@BCHVRucw/jBIU*sYJpaaHiI%btfvCvPLsqh%UcdknuXg+AUo%yw$V;K&Gjen+EPuxhxQ;XCOiL@DWxE;OspIHYv&PFmZpfXwE%OlPq@UC-$+RiJrghg
check all 6840 d$L;SV*RjoUPSBmtMWKPxfGq*Jvah/;?pfjqMnWLTUBB*q!vQI$h%zoZBrex?&U/VnhfRzDeqkGPopZ/.;Snv-ULbJyGLlsr&NeZLBaEY%gSDoVEmboYfDnv
check all 6880 QzyqxDn@a;eZ-WVXxjvB/uqKX%afsKyXv/GO-BmCWz-Qnsr*SrCke$fcGRbD?aj$jU+%Lfr+XMaQpQm$WeU$EATIOB%Ou**xhyRUwd+Lpk+D/H.JP$iMx;qe
check all 6920 ?aTpCfGrVFtVhV@tPhagibtucxTQu$IJ@egmqcuv-jHf%nvRO*XK$KWOH!wKtQv.CpWNx.dFP*b@?q/sZ?SOvLTnsC$lsHI+LMdQv$ZOE&rle-Xf$k.x@WZq
check all 6960 WBZz$WLuT;sWFX-QB&M/WjwUrtYnVDGsDORkhfPpFYoT!bb-iHwlAly%KAZruVxxPbieFftb+HVQlCEaD!kaQCyEN?u%L!&wE-KK%@?AtIWRr?pJv+JDy+Q-
check all 7000 ve.T+@AkATEGxVi/&bcz;N/zGxpUq;Q*pJGnt-?qHIRffJJf-eV*BmGl?.&OniX*JQ$lWtzSMTsoYENky-T$vm/y.akKhUH$mdzkan%A;It-mR-ghiWDQ&qR
check all 7040 zGW!GeshylzJxXm-uc&nWTowZ*WVeIURPjwrn.KlyXPpSbmN%$pcWBYaAccTNXa*ZKGvIT!.*YJKpD+iMa.y/Q?daJ$+uYxBMtYkqHEXur-JWA!?FXM;AIha
check all 7080 EoirhwQTB-PZG.Ah$pRousiyBmts*Ca;/g@eUM-DgYCZTOmBb/CpuHQK?ywGUncdOFM@sq-Yqk@mUGBvzy;ECl/P;CU.oY%f;epv-BX%W$nZ@FF*iGliTWo$
check all 7120 HXFwpBt&VrolZ!!cz.O$SK%hXuHSFrueeKqbFp!-?AyTybT-@EkF/RrXHXQRH&;rb*nnh@qpYmhYcU+%Mhx-nNXEj&mGTG*wvJLwRDPbKwC+&wtMWkvgLDaZ
check all 7160 n-FS&lYqc&lggEIh?vhboRBrNKwUEx-WNmxSHtmnlYf/?Rhx&CqZOXbpJp?y*iBcva&cHfuMX+isplMUumVoF&WOVj@IllMLR+%zwWtS;D!jI@-zMWX&MhLj
check all 7200 gDlN;@USvZ.dtJc&dtppugB-QD$YD!wMCLA+Q.rHa!wlCmu-BhHVkyQjKHtkGq@&EWB;KoFMtKci?vJFgkLISz*xMjKXn$mO%nWeIS!Vmrc&EJ-wFvV.Gl.N
check all 7240 s/C.a?-QE?nSJh-!WqvSm/pGveKzLV$xqYGgQYJYttqYD*NOibSFoGPwqbQgNwIWGyJafy&t%MuofsRXM!mSg%+HvoZYy.TZC.%VB+RIal?!BQgiRiaEIsnn
check all 7280 lTPxi/WxUYMbFFjcT%kY%JcFbIhSBNInrNhNIk+eulkpz-qMhvZSsSblF$IhDzu/hKi&bq%OPZjTEVTx/MOesDFfxEEq.SgTNxt+E/R&FeHp+*z.UCs%Qacx
check all 7320 *Z.*/HwwIFqmp+kknELoV&?%RVlq?$bNB+MIbSz$uusnPixDMnGRBuixZwsN$/s$&smEjHZ%@OLHJqhrKTMTgS/lzlPtXvIUT@;q+xRbq-EZr!dxY&NJdJNN
check all 7360 VA$C@od&i.b@N&-uFqrEifWIzoVYZAXxekPNaZ&r;wyYKaZxOgLtfckhi$UmvuV@O+KvWmfHIOnuFtawlQ+AMyVfW!P.WY/!qJzHHb&-Cdra$u&rx%-e%UE?
check all 7400 zGeRdjhjFct*wXISqTp$b&ZhyYN!SRL&y.@X?*JpEpYaRgaoNXSTApbQbMbw/&PMQpCDjoX+cIj?xaJJ+DG-@OsxYyXQjZA$ETt$bbw*d%J&?q.iY+l+nTzm
check all 7440 oQBb.ZcrsFH;&RrlmttvOoUrFg?ReOUyzjDMYkKSLFnfIyByCDVMF*HK%;G&IExX@ckXci-mj!$t&VaWkKU&VFxXD.CzzbPEpl-h$eVuvp%ZMdQFSyUsQPxX
check all 7480 g+I+lrkIzV?n?qiwog?AGMks@oFk;mlVX!x;v!.-g$$!ut-$@LK-BRt@D&QQlkeEGZGDAERyWR/yhNY*KW*AF?kqR?BMS;VvpPESGm@Ehxyq%b*eN!MEGU@I
check all 7520 eh.*CGkCRa!ipiSdIjypOo?EyEzm!xjvuVts%HNZvy*etTfRfGtZV+CGDSsFMv+Bu*oAZ@!.mO;StHdrG&H-clg!uF?+&aI@DqoAd?tClTf;gAU-%drLqEdu
check all 7560 nMUHd?+HgoMnh$IJ;$W?fCvnYR?;zmJyffJGHthZ*PJDqm&rl%U;kCsFUTgzuLCSUg/%UMJp*&tNqdHeyrE.OKm+vQb.g@LFrWLhLIVQXGQV?LtqueN-ohKW
check all 7600 PZv-wH?UuphzweYgpiV%V.+mll/!KgaBdAE$G%uO?crTBbGck&AbZ-e@iWfcrh-tfM?L*hJs*NC.sokg-YQ$EOWVOJc&Y/a?;FUk+pfX&qYa?ZXhrFlXgtji
check all 7640 !LPW+q+ORSXnWT*rUxk?oMqhrl;D?PNnEus.%%b&YqSyZFJv-?wvp?AcKedM!pPknMI-N*+PqZzzKKo*-FdbQ+*Q*NJmw*eGh.%tA?eg*y+G$iS!Rj-L*vT$
check all 7680 uNSSPKcuzpj?cTPvDcQbtzuFdlS@Ic/$HuuDidfry+fzUOkT;igyCafv&*BbfH@-ibYVg;oAdS$UKV-IIhHy/qD!wBBD/jYlZZFZ.T/+iaAEe/aZcRtwLevN
check all 7720 b&zzWkKzG%dVDdHS*;*b*!FhNjVK?GNhQbg%o*!/u!cxEXOOxZuwCuUPtx&;nXBZsnmarQDjwaLw$JYhpqj;ZoLi-E@us.AZZoRWp!g*ybWi!NNA;PKvGFDt
check all 7760 +j./eeMUK?baMSvof!&lBnEi$nf$kKB+Z/yP$JzT!$&mSowHYL?UHiLS;fXDFSQCuWy*Hc%khr$FoltTKia*Ca%dDTNg;r;NbQKSV*OdGUEeZrUAEgWba@Ep
check all 7800 GK$RgMTCI/;Dy?t@WfvaUSiP@bOERmpf$+-eDFSqeiAJYWqSpfcxNxPHCrbOhWVjeG;v@ygw&o&ojsO$H&gh/sxo&OYZOG-R$FOaXRBQMSdW.YMB-kHJsyqa
check all 7840 Rr?wAwM+lky@.ftNEAXOjk@iS%/Um@RoQU@zwPbe.Vh.R+WD$hh;sZtkItPXVK;&t/ARlk;IXSYp;QjFP%;fEPsBdFyPVBtGpLQF*Z$DI@xYikwVn.TKFgyu
check all 7880 Lu$vnxzuD@s?&rWVFXk-rXdlVH.emqCnQ!AxT&&fY-vE;HSnXlFK-AEOxFu$ghnb/gb%adnrbGqiFTrScnmSfDsQXffCizD?Oe!-cJ;ibW$qgFBvihkMNpzv
check all 7920 A@lKTnP/gA;N+A-@ah@@$$GXUrRpjopG&Ye/yWc*JzQAZw-Zq@pRdnoEjtOsBSUswpB&z;R%qE.iwuagmkko!RMttFs&!AJwtqRELG%Xyyhquf.DwYjCDi-b
check all 7960 aZp;JrJLGPF!&Ivf;D$mdYQuBGyzIKOc+E%ba&En.dM.glMgl.UGcUcAdgSn-qyZLMuztaS&KjrC/EqPScUs?fS*o%c%CwPjaoh-jl*THAWXHx.-LuNx+-Uf
check all 8000 JPSvCNi.WzHoJqxzMBK%Vh.SLYWzrtQykN/.@aMTXYfyRt*qmlSdBVT!V!PX@MC$R?@+@XZ!EmTFMWmwU&HEbd&ZaMmfEEDRQ.%mgB%JAb;KQmesORoBhRVT
check all 8040 Ihyzmj-L$-Dq?w!@f*JwNnne$Ekjc&K?mbN!zDB%XwVtz$XgG&dyE!f.rCtycgFlglO+IdUtb&KUNAOD@sf@pDV&qRZolakJiNvk/sk!cyIeG;BQ/BqBO+X$
check all 8080 W$eX%qt%S;-+YcEtlEZt&QOp!vrpNL?d$RHKd$sUZOsgDAbENjhU*A%rZ@@XVCEHNvCXgYZOrBrJw-+MX$FRXhgJ/ox?mc!EQ-nO+OZyiWo?kev?djT.-SNH
check all 8120 ?x-u%ImomgUGG+/giaym-LS!Jh;?exIh.Gbj*skBIhQjpmCInitOJYkROWDmXxUQKxVW&;SUC?oDk-VuE$F@*wRQ-nvBfEHMZUKrvb$csaXSUl@qAfsjBDOd
check all 8160 sL;XoxDFtrEvUMDwLaEiSilcrcYCl*XVOKqmWybmj$iEdYA@FVttKlxumWmcGNVJExkhhUDunqD-y$HYLqPCP%-ILMXL!u.b@Ux$YoGahMRX*l@DzdqqFZ.J
check all 8200 Euij@WIjJNSjQww&K@JC.m?POd!lBlrqjUviRpDTKqXUyxtzZDHZdgSpdcp$!PxRaylo*G*+SQXaKdLHxMHtzyXTjQluccNPSSpL.CQnC;@AMg@QOYCKvpIK
check all 8240 ZGYwoDLiJjKPVjlt*wjtlFQX;nJSoYrwh-&M!TmbdP+wYBjMWGMlFG/zO&FwwUSn?JOxs&RTYeACHoRwLWLae&y&@ZYHLXHB.bGE-kZ*H;!ejDFLNJgR-P;P
check all 8280 l.Dzkx!y.KKWGh!NEJ!$j@zc*mjrhc&XG.qYWNEWnHq?ky-m&M;FeWkgqHPu&OQ!kWJHeKAL@/M/LCS?t%V.isBFGIF.StlE+$mGmmZOp*a*sBIsmR-tyriR
check all 8320 BiG;an/v&sNyf!D*JXv+eBXYiYRhLlksjmD;zZO+cxMxhweQj-aDwn!exm*Rl-uSEfp.nGBnwRP%;SLi/O&Jl@UoHBpJEoFPgGAaSslnzdwi&%z&KFXnque-
check all 8360 ncOmJNWbx!GmYjjjcZ!$p*$CDA%PSVFcH&lqxVhuBUlBbxoZYPkCfJAZ.ka-n*CQsZ/Z/cZ!$@Nxi/GAjEnywLYYp$V+zc%OW?sobEVXrbWDBpz.vCB&Ia$d
check all 8400 mOcSmHyRbNYW.PxYnxGumm;TC+!vq*Y!;Zc.Zo/NosKvbNCQJ%igco;Ip?wx;qIJXNKArqWAx%z&+uS;kSX.+W.*tJ%QYPUnjrhvksMWu*FlB;HytbtpnkC-
check all 8440 ZaDU;*vyXy-TtjsahO@MNWxr/lhfE%IKxHgP*oecZdZnHTG;f.;IwsCBc$siX*;tTryyFcHAH.IJ+$kald%+$$T-Wlnzz/?lBzGGooYRh%AxK+xIAGhIcGP&
check all 8480 @EGB?AdFoX!Xik;TF$fksF@iC@gFK$N&VBe@@dadO+HpBIez$v.e-$oD$*dztrLeV;KGN!?KyMgbcrAlSmUtm.G/Bsl/P-@s$qRzxNRpzDkMe.!ZfKbNW!qV
check all 8520 xmB!qd$kEIZEbP.NUFEkdFmHsPXCvAyGdGXTlkt/YvI.t.xqOBg*DokSa/nBwoZMCtjqtLtY-&jaApKKKpbZs$JNGCIiLKzn!?gbtXubBCsks*qmutfkx&IS
check all 8560 GgfD&XpRz&+OtwGSJA%KuaTxsbZRCiKD$VQty-?Hcxz+CTwSc+.bna*IHbYKNqxe+-Fc?ZBrTjOFvf%vBTgQVnPmtsQELLHznEzds+mO?R;;&sFBZYhVNt?D
check all 8600 x;*qXSCoAAbTcBPv-pKBLzWaYo.Fzu-KmvmJgZzAlZmLKTG@wrH!fMFAJqsQ.swT$BnwrET?JaaLNjpRdySsYD$IjsLlVqf?Wd+O$Hfa/TdL;JJE.thUKU!g
check all 8640 GtOwEiQURjeqogI@aAeWXSRaxvWJAs+HWYlWbIl%rlt.SEfK+csryXbGTyfSM?rfUxtzZeG.&Yh$wNe%y/mQWrAjfUDeC@HLCtSyw$AR$DX*D;MqxIl@;LMJ
check all 8680 &PA$eMXYcCTMaCIDhPUpd*UverFFc$UY.QGIvep&E%rqhxUy%JD-sK%oLJnLRywWEGzvaHH.DD!Q.qGnqxAMAfaBwbjqQdmf&+PwyywP+%aCIZSXR.xc@R$I
check all 8720 l.mjqtAk.ZXKKRQu*yHY%czQLDxTAlunL.p*viI@tfa.r?DFSokaD;B$zTp*sIyYPeeU@+JPhEBDc&gD$n$L!JOhPVRe-Yi*LRNV+ATyQt%ujWMxLPRIuWgu
check all 8760 gcyVc-unsD+GWmNRcQmN/tUfbLUW?xN.PcCZhQisP%pihJUJiIMBq@*rpSbyFNyT.x;.-Kb.k-s!nqR+QX/Q*Prb-fO?CfdiRRzh&OirPMU?JeCIIq$G*mQz
check all 8800 IgjrBilQ-cMve/iPvSYjaC-JDdT&JFmowz?ayd/ekGTdn&TCrQepiVxZGuZZrwwCbBnNOwrQJ?emhygHhItYOeD;wjI*Jp$!Aicb$p/aJxakQgfeu$sd&&SG
check all 8840 OAzRY$$KKvAEeTkay-&sUi/CYt-Nj;ZoazfVB*sfYZF-KT//VTcoUReinhfEZ@okRlgmreHpCDmYTDvrkrSvFuFyeWuuElWgGP/gzCQyv&gbcQKKBKcxi+LZ
check all 8880 WVoEnGnC?.beCj*X%QOtu$vGXSAE%RXf@DQeXFu;HsNiqNjbaSJS%t?rza@Jp+RPKzZBoLaCJzLwjEc;pQ;esFZ.X.k;qbRMx*EBbrBFkFIo@sWN%eXiMj/D
check all 8920 cc@iDgAKcY?J;Z&q/XKBh-?BkvkuXLfJL/SVOn$D.lmRXCyXplmYNhA/K?l%r&NAm+UiBw$JfcKNpfoQRWVqIhnhskJwsolORk-SfI?vVnhgAWVzExFX?$DK
check all 8960 GcPDgzvRkr&ugwGT@NoiITUZph./g%MHC@*&ZXXVCqdJzFiY&RCn%Y@TY@EC;lvupYFCPmp*K@aiGSHURjMTqeYpf.pCa*U+LZa?e-&%actRO+pEu?ytXpSS
check all 9000 -VjZsubbKSynFb@/oxhZguhiDEVkaw!;zvY*/;%Khg.U+yh.&tyUGxIukkaknB!mN!IyRiaVjzEyCcnfcC*SOzwJ&jCdfuTuNLdSGTZjQs*kfu;;dN*;!ZW+
check all 9040 nYrQZCUMc!X/rap-TICAzvAzk!mUUSdsj*MIusrM+?WtD$hmvPKR%Oz*/nOAsr.F$a+FRk.XPdvBQKFS;b/ko%av.JTFJye--fCsdwdLTQ?$rX&bbAN-tvM?
check all 9080 QXsO.ZPnXHxwKuaqG*bJqMfhEwvlDYykxyx@X&uFYNww?K.Yu&XrNuLkvnZ+trHU-pXgJJSa@QIMhoIcvUZXnQt$iDnoVdEtkiAOoku!*eIhk/s/qn&N%cn;
check all 9120 cSOj@tmnKzoy&RPrc!A*%R@em&UoqdAWeyz@L-NB+*mphbmbGyVCNqTmrC*rlMUO&jV-b!kVOpAJd$Iocr+bN.&E@%qcck/!*TXuCABKjOU$ED+KFoUhf;XA
check all 9160 tqPxbs./LQDzQnuIF/.;Ild&fJwPaJoxT;!sk$RWGJw/DlgRCMpADhpI-jpylhVCQ!&-h.cpIpdMvkvTInQ$hour%XcUV?iWEq.$EK-GmW+xojw&DRrsL/xD
check all 9200 &W/FiI
check input 0 TAV3!3E3$3;3l3U3s3%7Y3%11Y3%5v1B3%19Y3%11s3%3s3%7s3%1v1B3%19Y3%11Y3%11s3%3s1v1B3%19s3%3s3%7s3%3s3%7Y1v1B3%19s3%7Y3%7s3%7Y
check input 338 %1v1$3%11k3Ym2T3z3j3D3d3n3W3*3W3w4U1If3C3v3K43;3K9hG8P7X15!3F6$1OY7i3M3u3y11@3y33.-8x3c3D3E3S3b3G3+3%2D+&H3G15p3a7+z14o15I
check input 722 N7@3K3a3&3%7p3-2.1oY11c3Y3c7U3v3d17Oj56k3Q3B15F3g3F3v7d1$N3j3@55xk14f3k31f3k11O3i3y3L3Y3m3J3H3lt1fa3S3n3C3w3E3e19%3e31%3e
check input 1187 %3e3Z7t3d7;1$1J4?3t3-19K3-7z3-7K3-5S1E3d3r7;3H7Z3H7S?2@3m3z3c3d3R3WV+Kfat2D%3o3V3F3t3d3l3A3N3k3U3t3M3B3e3.4p1o3.15y3.6A/
check input 1469 b11/3b11/1x1+3b7y3Y3b3p3b3i3l3I3l3p3s3p3k4W1?u3y56b/49h3/15r3F7i3F3?10W1BN7j27B3j29RG24J3G27J3G7B3M3g3P3f3a7G2!1*.3G3j3S
check input 1970 qG37L3G19L3G3M3-7G3.11@2S1eZ27u3m3C3N3C3N7C3N3J3N5l@S3@3S3@7z3@11z3@7S3L3j3@3S3E3S3k3+3k3D3$3G2x1oP3U3j31w3j25%C12S7Y3S23d
check input 2377 S15o3m3U3C3V7Y3y2L1Mb3S3q19-87+3-15/3!11X11m2E2v3Z3@3M3&3M3Z3K3y3q3X3e3;3+7A3+1.1c3+11h3+7F3+7sW2/7h3c11UGJ*rzl16Al18Fc3R
check input 2785 a3M3e3v3*3s3/3l3d3e3W3U3x45vK3H3k56Vt29B7+3B31I3m3+3e3s3@3B1b1!y3z3o3p3/91p3/27X1bdH7y3s3F7J1O7M3%3i2Km7S3*3;3v7d3@3&7I3O
check input 3291 n7j42h%3V3K3c3u11L3u7E3u15E3u.&9B3&11B3&15B3&7B3&3F3c3;11?7b5O1m;3+3n3-3j27B3j8AJ17;3Q3;11Q3;7Q3;3Q3;3s3q3Q3%3?3%3?7f4vK
check input 3676 hf15M3j7C3E3I19k3I7U3I2Y.3D3.3D3.7S3.11S3.7S3@3S3@7z3@7z3@3$8?1uI3N7J3N107X3N3O3H3u3?3-3*3?3E3-2?+iZ3d7q19e3q11e3q11e1a1Y
check input 4099 q11C3q7C3q3C3q7e3q3h7U1p1l3h11s3h3f3v3f3v3rs2t3b3u3b7t3-iRSyhge?o@kTDTK.3*3n3F3%3A3J3S3n3?3o3T3A3x3E3C3xi1?3*7!7o3u7o3!3P
check input 4355 Z2+3-3P3*3Y3O2VT?+HYB+iwcp*%bpl16Il18!-3r3Y3S3c3P31p3t3+3C3e3$3l3z3$11A3?7A3?7n3?11H3?1s1?19H3?7n3?11n3?11n1s1+3?11H3?7n
check input 4679 ?11n3?3!7G3!1y1h3!3C11-3C7*3r3Hv2P3T3a3O11VT?+HYPBPrf3;3t3C3y3S3s3d3+3C3V3J3m3;3.3N3eo1p3v3E3&7S3a3o3T3D3H3J3b3Y3t3l3/1W
check input 4928 x3e27;3e7W3e11W3e1X1d3e19;3e3;3e7;3e3;3e7;1X1w3e19;3e7W3e11W3e9X1w3e15;3e7lP2B11P3B11P1E1M3B15g3-3p3O3p3v3p3n3m3n8K1*K7q
check input 5280 M3I11!3I37NY44W3Y19w11G3w7G6!1Jm3O3d7r53sG12%3G31%3G11Q3j3p3-7j7k6VoMK3y63+1amf47H3f11F3N3@3Y3I3k7Q6i1qP3+3$61jg36z7w3z15q
check input 5930 B3V3U3O3U3/3V3@2U1lO3k3g23c3g23M27%3M27l3M7l3M3*3l3e7Q7R2O/Ht15h3g3W3f3B3i3B3y3B7A3B5F1s3B15A3B3A3B3y3.l6+3U15oAyXCfI16t
check input 6294 I18JY3+3j3!3Q3W3a3J3j3w3a3.3c3r3g3B3w3*33YE3n3B56IF5I3F63y3P21B1rQ3T3B3V3s49.P40G3P27&3d7S7?6V*bj19%3j3n28lP25Z3P51Z3P13T
check input 6916 Vj27o3.3n27lP22y3P35;3P19E3P8t1%!3n3c3n11c3n11.3n3.3n7c3n11c3n11c3n11c3n7.3n3.3n7c3n7c3n7.8V2j3H3n7.3n3.3n7c3n11c3n9r1@3n
check input 7345 .3n7c3n7X.2*7X3t11D.P@AZbEbZy3z3?3*3Z3Y3m3t3I3c3G3u3M3u11MP1A3u15M3u6m-3F7!3F7-3F5Y1k3F3+3m3x3m3K3m7N3Q7S3Q12B1SU3/3c19%
check input 7678 v3%5HB56g3B3Z3+3@3/3o3g3r3w3.2BzU.3-3O39m3O32of25A3f27A3W7/3n3!3L3+3*3-3m1s1OR3;27d3;23g20$I13J3I35J3I11u3I11*3I7$2!1VM3V
check input 8175 M7V3M3;3O3Q43.1$b$59&3$23&3$6!1V8M3Q3O3.3Q71C3Q19!23r3o3r3v3F3g2T1?I3Z3C3q7e3q11e3q11C3q3C3q1a1T3q19e3q7C3q7e3q11e1a1T3q
check input 8675 C3q3C3q3C3tY2P3Y3!3Y11JR1oE?l16Ql18Xq3J3c3-3P3j3D3S42I3G3+3?3H3?3A3g3c3Y3W3F3x11k1.1T3x15;3x11;3x11;3x9.1K3x11Q3x7;3x11;
check input 9018 x11Q3x1.1K3x15;3x11;3x11;3x9.1K3x11Q3x7;3x7Q3x7;3x9.1i3x19j
check rider 0 tAmlru*rd?1S1*e!z1w-rewQ@n-RCedyQi&xhdC.HIzUncEr@JLjyAfm.jEu$sIUwSCXfVgMIDcodSe.!sJbO!FmDnaLUO-w;nLjiEqhgOUkNRb/ISlkczgt
check rider 120 F-qZiG/mkqDx$i+rx-/MqAWoMjt/nuKNPIwRJnRm%DxzGw1umzv?eyBsGnUEsN?lKDwulhzcmdx+kWANXlwA+H;&;n1kRY?h!.hSMT!E%l%pQvj@1+%LZMhM
check rider 240 HoX.FrgiFxoNxjsn@VXg+s-&1X+?*mJ*ronZI$Q*tzKx!VzXSH*NUjXwxkxIPs-QiUzu;ODbLOHM.vtRM+gL?VQevqF%fRJPaZ$lbTj&ZA%k-xw+lRKuX@eo
check rider 360 EQIB*VI!rOVOW*ILQI!fuItz1yapapjJ2G%cvJ!JSOhkMfcDi.;soBF?HsEnLqgF&PS-p%MIptcXYaPynS%&ltdSUjUZDa.XegjFspVRVfQuT@HnMNyks$rT
check rider 481 g@!VQwgs$/.rZhv+f1N-Kg?*zcwN.H;ymygu/sXGfEBqvkRGWa%E;*$&ZflIR1WYxTXc+qrEBa*dL$tW*i;W.jYZRUHj&PIL1-FCrY?cK*e*/oSqw!iDtkZl
check rider 601 BszWC.Kgwi.Y!YDsJq-WBATQeqz%t1bO-vQ*nxEti/zwZ+lIY?$blEVYUMKtL*jrLv!%rw@TcKJya!Oy&WltCRqOmH%XZ&gxLD!jumbXq*BlOeiFTQd;s@dZ
check rider 721 mC-+muXgi&?+qxkSct+ZxP1&UI@Mep;A?I*yInuEF+EIDaoRLBA%hPBHx$HipqBWqiIhq/Iecwo&YjV%aSIQmeXQXjlCHiIgGzt-AyKhSOptwr*&BljQdVQy
check rider 841 SxKFcu+O;f$+ea;h%am1uipFyAi!xmgBK%xT-JqVCobpZ!.SUfNIlnk%b.j&+tjVluGgMbaZ;cTqLayL;DzdMUzWMyVGyDF%?x/d%NgRrlsJAwDonlLuFID!
check rider 961 i%/fhNrc%IoCR@VCByxveUKhVu%;BaxGWK-?sge!LXbgs$SceY-R&wCBCDfjCThGLXqmj;TXOkL-fzKANdDqnzMm;js$bLAkZnmVbiE;SPUqBZVBnbh*S?Cv
check rider 1081 JxBKSu*VqbU+tSPMdwW*pWTq&DA.bMJ*Df&!YzJL*d@hmIJhfIJKpG%glqRIl$wdX*MfEYkQZUIdkM-UVXlxbSFj*UKXJAuUpwGNg?/EbdODaXpGfwk&xtXe
check rider 1201 LjqBD$Y/FbZxwZS.kOuJy%.z%C%KWDvBMhjToYBuDcTcRx!Wx*nW*%LJ/aQ&.$FA@ABNqFKJ$X+WhcYhudxhHWxBI&O1*LMjUHRi%;.DeTsJZOWrQsaHrsnC
check rider 1321 q1kc!O%LO!F-j+E%jzLMCoTM./-/gHphcMk10uN%lg!H1x%FWH+Wie.O-%-UD+lZFziPn$uB@u;.GR;h.aglQwSTd+$DXAUwST@dKgvldkchMm$dEXKW@lyx
check rider 1449 ?IUnT@v-@Urj%Oz%JT;VqCzh!vdvxKzxLCz;B/VRYaIrAm;$dfq&FdMcFYsdmy@AVx/.?BsJcD.cZxwskZuVpqPcaypc;ue1B@HubMyRagbB.DBcdL@tL.iC
check rider 1569 hLu+ojMXjzrOEx/*Jk+wm/qBOY?aZ/rRO.YGlpwj;vbE@ocCzcgBpPpynQmcizl1d*aMgv&bvmEsZNs.@yqz/QgYVgtxAKfHMxhKT;.J!mNtD@fZhM+hElMh
check rider 1689 Y*yodXhFbI$BQKrN1rWV*bUw$aMIPmVxfomXkqfEFVom/xRyadNVKx$gq;@A%J+PzH-!JZbz$vwWtwmg@FRIPcTPAYFdbRwOZUH!w*;b.EmSn&yRPvEzvx/H
check rider 1809 fZ1$yusLMDOGYBbkOjhsLu1%.P&NIgsqnMBJB/!C+NByba!F?K;/nqoV1za@VExU1guzRC&z*JTUpAKCOEAsZ/en-g$oft+c-Sk/eo?KRsi$vX;Un?-$LGjw
check rider 1929 YVDc1+r?aMpDbf;hU*kJrE.WaMSI;eyPB@.X;-IDMSsm@I.z-ftbopnKAMphcFiaAvK!gh;HXijSI$ChatIVJ!Va!E!*i!%ocO1/Vy&%V*rxX*Qc/DA@S%lh
check rider 2049 k-wiCDbWKnELdBjEQPLeHJ/TQVZFt@HhwDr&uo1u/;mW*p%C/;DiCZizyGgUBVbjhHu$C/O/fjlLmF+tAYKx@aTbwZVKLp$UW?OL&pH@*s1$PqhDFZAiaH!/
check rider 2169 OWEYdVYILAoFqsT/rKLp/wDk%*+om;CK@o?X/epB%a/&$C@ezKgs$d/wnsx/X?fu+V1HifVxXE/ricMaGof/HpBOmMA1wRnhNRWSZRTxzsD+rkYjfAvWf/Vm
check rider 2289 b!xAJ?EcGj+M$R.V-1!fRwArVzuCRrQGgb*satYtwEC/Lyra@WyBwD$LAsn$s1FzFhszdl$&HUALB/Vw!pQREv+hKDjzIXU-CQTXRkvMh&KNnhZ/xYdkFG1?
check rider 2409 +pKBC%y/r/JtHs.LQtkGwJGs&UeV@.*.*p?MRG-x-DSG@x&HA;&QE@VigO$XwSpWrMEzaifZwP%kb/XDi!pBt+fVvzoB.bjojqVsGrx@qhKwcmGw&O+zRaSz
check rider 2529 WU@nJj/Klrh;KTVz%LfXL?pWV*ays%bB;F1KYDR!m!ty+egRCN%J/UuhkGsbqhr;AKItlqfdPmy&+PfVa*eLyk-LPHn&SAKNHw!otFnt;+cTW?fFqt%/!dQy
check rider 2649 H.gnoChTScvFziU$e!xOW&hj;V*ufxduZ.K+t@.Egr!CEaEWzbRJ$ghnG-jLd;gkPD/JXP1pb-l1QqYoOUGc146CKu-MKbpXWjZce%YBq.faVkfD?L1NGrMc
check rider 2912 gHmHfFKvb*ZQO!mk.HnmP1$QzmBz?!/Zm+M?BkoV&agqaTduNm%/aBkVzCmwX&mD-%tjTYZI+lpfxLu?d/AnzVTslgrBnXPq@HaVsYU*fCqZgN.kN?KioLeI
check rider 3032 fhBnm$APltfUcb$jgLgokOGelyOxlKnPUVE!&M1NtfAx?lcOagZtgP?l/zmF@B&u&KlBNJMvtg?1wNcgDeJlWvANXKqR-cz.DBwOTv!ojkrO-pk&dD2aSutk
check rider 3153 lNckGYMxg@wr$L+.ti+uDgNPfCDAQZd+UzhtgVTrg;t!;a.ElQXtzta&O*BDt/G@N@123QAvpON;BT!@JvnIEb1Ffjnu%FP$QW!uSbHlt?zHmtOA1TNTNO.C
check rider 3393 +DCYGNC$igo;?BEMdP&l?okJZ-OmQJ-vyl;Yn*fYKRB.rGIYW@;tVGNqEixlDhK!jAuIAax;/BmdRADAn-*VTV&q&%QX/-Ge$zCPsp%b;/MP1vsOgvPm%KD*
check rider 3513 /RfO+WfRqh.le$Elvs!oeg@ovMf.-sRHMDGjXuZ@x*JXRecp?Br.Ocg.UVWCFr%1JF@fjGhFOpPZ%&+WpXD&rjDn!tIcVlSEyWoZYmyqsI*aVz!cxy!jO;xQ
check rider 3633 ?xmLHip/@UEXx/vQks?XE-/?%L&KAV?ou!e!wfd%i%Qr%+D*d1E$APEyk?kQdka1lJjejSz+Hi-VkbWrv-FgS?KsHhqtQefbhJz%e!bAu1dVSg+mo1AVL+Yt
check rider 3753 +uI.;NfYEUhSrjzMF/.ZS;SzDn?imoTbQ/Y.1zftVdx@JEnx;Az@CP-IYN&AH-NSRGFDBQuiM&tmL1OJUJZlW+nCJtiQoKwKYFAef?.GKP;rRpciaqeRlMZY
check rider 3873 E!x;/aLvrMsvK?u/zd*R-@GDY/Eh1CE*OBmhtu1c*sNSkLrA!;txoYbyDYr-UkWD*wpMj*JTJBLlf!WyaJBm&O;.QsIDUm1vshBvBxUJ!IqURN%RhjJKOgUQ
check rider 3993 *GK&MeY+FM-tcdsoPX@-+Xwsyq@aUW@?f.fScIUBqf@Tjl?M@rCIhqf%1lwu!yHhyHAiGOtUo$dvYlLS;uTUfzC?m%e.PmqQu$Gm*sdOs.&vN&TaCcq-jRF/
check rider 4113 iEv*/?uOpXzSiWFuN&Uy-W/vBwhKxovyZlw&1Uau/PBK+dcrvJfh+-nAjy*1z1sgRIGpRZar/&+wAqXO!q?ad&zwkaLASCzIc?irH&Izg?G*PXEgIqT+Yd15?
check rider 4247 cV+YDlwNVo1pxApSgbI$lLaHuCDXQWQjypfB*$z+iWOuxJ+.G%p/aOKnhPxtomvEW1IzrbtCyOXetTKJINfyfBkxJh/$j/+u$iZdECYl?YrfXQ*+XDI/zoUq
check rider 4367 ik?JuoXWuzH%al$52*xhEBw?!iGtH.bzr*Rm/&kgvJ;&gHr?OUwKNbApYzAG-E+/m&PQ?t&e%LTd;er&MiOCZnzLr*x%y!IRsWP/zv-SLluZ-zN%xCT!YGk@
check rider 4537 BEHEeztr1dx-YMVZHMFm?1RmTZzJG$rkxIKIvMUyYDzie+Zpo;1tqwtYw-mGm!AUIcVdZ!TxDhg$/tMNi1sij?QS?g$n-ILV.;BTnunu1;zKXL?yNL$zaCKh
check rider 4657 FzjWVQ/nZTzf@ci+AmD%q?vN+JHLQBQf+SeHqymBUpAyemy-VtJ*HPK@A$X/BIygJe@fU;.FRELib%Fw-CTwvZAoR-tV+PS/tpcOvsNgXwedFugHS&-j;SQM
check rider 4777 YeNm%r9LJ;p;-W/A;Gg%rjOgzFOSDBa;tCDKWynR$?ZX1/s;-fvQCrBy-+I;dbJvJRxdDJLzB@L@AuF.eEhouCbf?k!?SAil%qI/Cw?pz.km;Eo?!QD&qfRp
check rider 4905 SxIC!HMsRv.oQl$lVafTv%+!.tc.1;-yjMjq!zmnKL%?VFmhujTPRTStgdFEf*vtxEzBdrgsomzA;FYy$-+liySJA!BcxN/@GaSeVfRDSkbmp@AZzmzi+f%p
check rider 5025 kVnGAHNifMlqoVRH+PxEYawXdHlZiAMvSQWMVEWkNtgmJf+AUzoO1ITxjb%wUsvFq%A%hYVwpiy1&IfWHSpg.ZI%nlUDuohwd+qA-s?hRJgGo@ym.tOL?1mu
check rider 5145 LohawADNL/Z-uE@VgFSEH/kf1p@M.&yxUn?EdjCZo@IOis;YWClVhtdczIXTnY&cuTJjbYiYfTHXv1VqSkeAbBj&JM-OQKcpJZoOPcqKCQwQZCtnGmUuHFGI
check rider 5265 tlzv?o+eUmQK-WjdEu*u$QfvKgGDulLuztbzg$YK;o.DjFK$TDBLatI-eRCAVrPuGpf-!oNdMwWpqDin!m*Ieip*jAyBRNrefJ*LnvpOBtoJDKGN&mCm$tFw
check rider 5385 voFeL!cEI.Hl$u.KgS@-cRvEfnXVu%xFkqLSyVLMDwF/%Id/Wya.K$LKFm$GK!ih+dwQnxiB%dn$OqtHDSuVsuEnkTXfYseU*-1zhW;H%zA?HFKomMRnESKS
check rider 5505 cQ@jnyBbzQKsQZBje;vVAVfvhSTAV1eldYe?wFac-FKzdTud%r%x$hzxMK-NYwpkxygnDmyC1lDxsCy/ljTj!XkSMr@mfisLs+lqpa+@f.BVp+/-naWOi%SX
check rider 5625 jXK%sf%H%Kw?1ogd;Q1/igDgnIov-AIDobXc%-c$ZNhiAmFrnSgOS@RG-xwscCOQ%HSbmfa!qo;&n?LX.+RHL?XCoaI@plWf%dsRamcyamwMSWgAVKgkDEpM
check rider 5745 O$hA1&N;*VasiUS1oI1heUVQofgFC?&dersBALjf@VBC1j$.1cf+?o1Y/OfKpJyjL-$@LGoSlWRv!p@Yvo?RoVhvJ?t$HDwzbAg?up.TEP.@pMWPl$o/tsYC
check rider 5865 &IRMDMpQrw.1%oOxvLkZu$VqCIEzFz-ORWlhSIKOohz@f/xNUnHvBKT/NXg-*CEX*P&xA/UaQrGnoq$S+Pek+RI$&HPQC*+OismPJk&abI+&ATNngRhF?-nY
check rider 5985 a1o.GxKsjDuOjHSJK.+a+GV+cXCodYLClfMgtrAG/lHJNVSQXsC1&CgPOFEBNVYNQ?&+oUjPEZG%FrXTBnem?@Uz$Z+aiKJPzDeZwayv-Nmv+j-UH.jr-zf1R
check rider 6106 xnI1%ogMjlDwU*+MonEzj;NBOcQBwyWDsQ1GFMX-jq@ArGiCpP+qfTZG*nPA+dqj?qgGOzs!eOvJhJQ@1VC+DypvEzWk$oSsTIF.*mC1AWl1zgzE1evP!QT;
check rider 6226 x%.rDoUDYUD$dTxzHXe@AvHLWG.j&UiF%vWHa*FuS@Sx146siPOfwIeknHF&ZnlAFumnWZHqFR@1AKEDQMA1oR.k$uDuRUGO;Qyikw?DPj$n*gtaPL&.;&S%
check rider 6489 nDVDAh1L1JVCTd&O@ENQNyDfth+kUXx@eqmYOT+@/lt/.Ssz.e@xcMcM-!ClAeZGdHL/sL@;@ReRyKxkI?*jowmYjYZqPcEOE+BMBsIKHqEB/-M-!y-VQnbP
check rider 6609 b;Nxvpw?+BS+Dxb?L$fh!cpy;rkwYFbKaJSvu;twpehn%zmv$vMatvnamtqUZ*%&!zsklBwiTBxVxiKdaKMmNqpUYrHxRunEaT!-G/bAQzq1*mjapWoHOTJl
check rider 6729 d/rm$cBa;yJU!Xuhy;HZMpUQSW*?DN+D*unmnOy;dPX@X*DOGPwXG@oTYqMVGLu*%vSHsRad%aGPJtpmqLHhmvkeOPQa!U%sR.ZywMBfyXesj*qH/QuQgudF
check rider 6849 tQogVsh*Iy.kRvOmaNZKOnkY;lXdABSkYpt@.EnQjKvahUdOTSIA-vE+yTHqgpYl-O!wFDrLgN?W?V;okspcMK@1UJE!bi.fe*GZSFb.sC%ueiUEzBs+VvqQ
check rider 6969 bx%t;F@W.zthCyM%XsFIOHK-d.ecqcqK@TxzpS!Yr;%p1!o?U;TieP*1;bmzEm/VGjdml-Y!WdLfwhq.@u?AhK-CRpQpobvi*oP!%P%l+SW;w?wzOWaVk-q$
check rider 7089 tm/h&P&iVZkoK/zJ*EnhqXs@VUzFKR$1!EhGD$Qfzkx!sHkHn!oOtJ!UdV@jT%M&Xj;O&NKGaNfWAS%Q+TSmZT-TGPwufdhTm$@zyjye@xGKUeyAtd+cqcJ-
check rider 7209 G$*&WH@/kr%qNToDx+uXe+.R1cOxkNOvr*Zaxk1Jv*DbwJQxqR/SPBc+WzrKuW$B%LOeHFVENnLz@NI;fy/gFmoGsBijp-oFVDT&WKJqOL&/k.jA?Ds%.UJf
check rider 7329 +$OB-aOE$vMt1?ZbtEkGlRDmd?vwMNEFB/qPv/aS!+kBRdWF.pyuR/BoC1UIM+VHMhuY9A.-e/YCRWSLJT.pCsUpulSMpRXQVgv!xhbZtXB;IOc/pE.Dwudf
check rider 7457 -Y+sKz?GPk$Q;LEQGrdoMRHVt*iKiUnL$XLnSC/1?PWfhLbluUezK?@-FQnEb;?l!RuYkpQV!QOXreCh?*fu*zwkC&LUmxISC;CbISY&Nea1dYf?G*xOvjiq
check rider 7577 Qawl.l;kTDNVx$&YSkAMuKZH$O%Dz%W&F-TIxl%ftjcjnK;/K@$ITc&C.@VBHaW+?LrVaxERalA/XQsElOyKubWxKRLF$@1s-Y.?;LWQ&;Cfbc*Uzw&rqkHV
check rider 7697 QVzIE-fGPlajdzIWZDq&RO$e1/Q.R/FnMEGQYpZjCYsQRS+J%AbFou@UljM.KOsUNxUF+s@rR1.-hQ*rgMUlELEH@DMs1!a/d;mafH?M/H.*Ypsq@+A$HF%X
check rider 7817 /ixzvgfjq/seN-YHNwpDPFN&Lfe+N&IR*hOKUmbhvxeYN$xaZPalAurU%.*SDhaPbBekrXlGQB&tFRxqhA-/R-Oq$rnjzKeKTdi@JrmLdxT*@&Lc!m;sSzPd
check rider 7937 /!ReZtrogXYf-VBILu@ZVH@CZ+BnsrvxG%rjdRghXfwGgJH!uWqumI!FdbIaC?pG%h%dpUcd!n$KQzD.qaHj&kcu+Td!Wg$psISpC$e@FtwvhTkNhEJ$1cBX
check rider 8057 DMnDiBV*LrxCG!vDfsBOfn1GaTvYuUXg+RdW!Rbg$-;IPjJZYrcDZSvQAcbCEc+vEOdoRvkJb@iv$qi;/r&may;vqxek*FVRZMOx*IVbkR!ML./p*-Hhxz-Y
check rider 8177 i-X&?p&z$EX?;x*boAdplCSHxk/qaGef?-Yzha-xMAZYPj.jlsDWCYDLgLsK+Rwr-.-.w$/QeBQCYNj1+S+dAdneYi*wi.-S@KObTyc$NdX%eGHNmsE@Vxa*
check rider 8297 k-iuhgPwVMacoy$RsSKoAsGU1?me+K$G1PyYx*pB-@zbwsJLa-ncFdBRjSl;jn@lfB%HLMyctClMQWKZrepIxQ-+mT;Avyp!aYmglg&R@pAdyIZtWTEdNF?W
check rider 8417 bJUy?;EFJbIJMcdCQznObmtlPcJKhCB!UHi!J.Pkzdrms/d;Mz$BwRVCYzMJfe!EiJqzde%1ZqfTwkd.rxJKD*oFkwQzVqfHKutjvosFY;SfLRwknVhUty-f
check rider 8537 ekB?iAQANRJPISioQv;tHc1WjD$aPV%.%bUHb+aVb1rl;pNXbaPVzuc-X.bLuBlzGJM-M@hAhCbSHWZq/OzJwoncqlQK$q1AE&KsSRgf$RFLmnGc&vhVK.ZA
check rider 8657 q@!&eS%SWLFqpPuIyu.sxkAgVbdeEiMB.!l-MeXLJwHgZ1tMiO?/Iw!KQCLpePcWYk43FVqp?bybtqg-!AmSe1nixCbBM+QOSDcYFKARvCYNX$WJSdnFH/G%
check rider 8818 ROW@1O?CHEnCf*JZ@KeCbh-VGyRdgMbdW&.USirBoqYAfY@Ho%Eo*JVrdVe?!edpdcGZc%OgTdg@B/Dx%BPNigKgJwJvQ@fzUCt1Qh/tT$BH+D*UAljYpuz1O
check rider 8939 S&D@.mM+FosrNoiupjuY@HlUDP1FJo1X%G-HkqrqXWr;.WhuTlchdsN@OEt-!lc?xYS/JoLfvKfra&KGlwKUZKMnVQJYEM+y*pokRSncAuWqYD-*jIP@Wvtc
check rider 9059 JxL$Zk.DXe/jJxpKDXzanVyqPlRQv!zc1;AeSEpQv;o?ukLfYz-xsgOLlnZXq!z*/UcF-s;sX;Y%O/Ke-TIFry*.v!CWEW1hKs;o@Ktovkd$/XSQzQfIVfZY
check rider 9179 LSB@GMyfhTD-seJnA!-adBP
check timing 0 bTMhI%$rZ$!My?55tLuW/h%KeZLEQ55FR+RdlSTc+Q*D55-SY&N-rOz&Yvq55dNjMgPgG$*tid55.vSqTao.P1FXS8bwqrBf!qdTKzJlgS@1XLQqjYRtAT$J
check timing 392 vNtpCHM1rk?ytN?Wl-70mtnqZp-K!JdUjYpmiLxOXwqfasSJlNar.$cuol1E.ytbgwUi70oTrwTrO@iugxOvA&iGOFlvSI@odIGRjtGvtCPzboKSkUIfwa32H
check timing 679 .-;f&QCh1KeFoUr%tq*C$LlSDQfpfHsWEdSHOg1W+wlE1xgSx?pV&;QK&/oStHqJDJA@YeCpPql@E-izTfUSw54;Xzjn*KyzN!Aj&Etp@tjynQfS&?Y@WSzG
check timing 851 MavHaM?kTnrH/$E%/tJM$MrC@RpmsMOLwuVRr%Dcy+?pNKNqs&WCJI+vIM;ThvV8g64GkCSucUtZG$l$jitOBunVhcm-A@MhIw%d-p$d;e.QZgK;Rpenk-qh
check timing 1040 q%Mx1wEBTrX!v&du@cpHPMNQBMtNSGW*HWJf?fpix!u7R128MjOPHoLTDeScz55qZBR-FPvI@1aS55r9XVGmSyrXM@xNC54ESrCwRwyQlg;x19StLxczNWPr
check timing 1474 j;qRoGYkr/%zTKtJ!&abdtPT.1AhUh@yfXEX1Kb&wWBh1X?uJ.pHaeCkwMVsGI!+YZWTq/ZpIF@yK?cuM%yHPr8/61Yyv;uqWXAgV;$FMCGysSYXln?IQBsZ
check timing 1660 twBpGxo$&owt-wnFsBapcrvLmcGoD/vXG%sCvmRHSuKspmvGmUGm&wq!FKhIzR$*1D8r70VvP&FZ.rPSs@*ZjMJ-K+.d.bvQWze%*XJ*l-XWNUKhb/MAuFJY
check timing 1855 uacXUNtHAC?KdYoc+NfNKlhirEPVykq.?vgiUOuickTnUO7I61VsaGWMJY-N+DZOhLkECTzpC;$gdQiXPInBxkvw@ogpBHCJOwiztMoCfu.tLfv+qz;LoIxX
check timing 2040 wU/JeYuoI.CWjPirL*ybfhonLn8m74v&o1@wx%@/JCo!YlXPzszVnu!my&$1srPwx!1yTnX!@DFeTjNIcM@atAd1E/GwBLylLS&/SFJPDRvG@X;r&kpklKwX
check timing 2239 CFOP*8j70+IPYkTaheJuWU@yn&yGRa&;DV$LAhUB-tRkd1jP&iohbuZYhnXMXa?XgAD&ve;WJoL?Nl@%DXNBNbKZycghJr!ZAprgFvunD7!169@+YxmW/Myo
check timing 2606 zbe55KynzgJrIV%ZUE55S43eVXiQoYI$@*/hF&sgesjxyGiUPmCzpDoEI?kPEZRpEyhbVZ&xSwPLdQbBi*Izo&uFdxM1fXk?vbfg.r.XzWcPaH@bBZn%vw%7y
check timing 2945 h$YcrlFTWhC@a@ouvc-O&qynrl@GwIZDrbdf@-Vk/rmk@hfG;HxmU@K.Q&VFzcxJRm+h.hn!;ml+io+n@W@iVJ$H;-U1&+QS7z169/19KYQ/;qh;Z@XlnEL$
check timing 3254 b?+vAgi-WKVhuPWEkjOB!-mHOAjfbsWt$yMYKZ$/KoOH@W+w-jXMjeoargBlkZlbeYO;ocxj-sx@NxLF8d65RAMUS-WxcdhvYzkgL;xCLFMJ!*KwCqmS@*Bk
check timing 3444 X@c/KjvTVbUCog1mX&iL-lqC1Hb!BVratDYUxQ%LnL$IOBtArkFrb-kaX;CX7s57$GUI%rCVZQ?wbXdF+Qb*GwLa%DyLSKtDT.NFrkv/QhH;XOAZv$?oFxwI
check timing 3625 &U+rQPy/M!ejtoDx-Ej;%Ri@cDV;e.FLkX%VZp.s7ynVbp75BmevLNYCv&b@ybdRc!gaAFUHNlmuY1NeR;ERUlQkFsxqlRVF+i.Z!-zM%z?TeNFvUHXBJ%d.
check timing 3824 -D.r/T.Ec$R?br*yOR1@NOsd8I169V1BfLZwilyubk55iSLR@Izps;Qe+55UZtsOaUylkVDd55@15AqSCWH.p!NL+h54SOKbf/?RDh;+D54jz52GdAn1%B!y
check timing 4443 NsxC63s%ECpfxrwXdIy55sRuHa*;1SN;Qy55osvUE!V!H-JWY55nevdNBYnq!oM-55a9x%vSz?p%E1tiW54lmn+$NrqPjbfu55kvMtNL1IcTlIO55+T;b*@N
check timing 5002 f!yV&R55Y1pK;NT-*@exl55XblRHcnQyTAh-21foACju-Pl/YEzFDY;/ZdfZCVfd*gDIStqNbwFDpUgWv*%pV$s*T@*CQuUJBPwFRw+VO?B!Hkv-ESj-FpK&
check timing 5247 Z1x%feHKkLtAo7S70no?%+aQaBVoR$B1YxHrkjaBgdHRStJoNj+aLu@WPpsEIaLoQA$bPlziyH*jKQFeL?O+is.%xj*r@yKk/-CodxDohjBfH1$tH7A70;WH
check timing 5515 F.z%O&!RBg!hx-XBdIoQI!pe&GJFHTz*@heLEsYtV;fDl!Pmhop%WLTwBvqOQ&FybX&VNIC@fmazMAR+SBU!wP?WLg-?G7Y70@Z-px*Gd!MEDOBdai@%yGUz
check timing 5709 DsyPVzeSqRYvSIqnk!I@SAUzAmsivLGTrop;tSK%z?Vpl!Ih;hqwzSpxBTrEPHD;xYh?BJmMz7u70dBJc*VKfrv+UwLJikKfuVyaH?G&hmRqK&aYhyp@+%in
check timing 5903 FOYI*IqUlfOY&r*adtQlEyRTkBz*q@cGv$.PSyr-z%@L-S!CELGt$7P169i/TcnCuS/PWCM55Ga/HU1Xez&gag55A43Kp$rZ;ix-n.Mw$pUOvQzI?nERO!U@
check timing 6342 kSWv*OJaPEg?myQ%dQOGKhi!sHrXHrMzt&YrkeRtLiK-KGcnYKa.mShoGdZ!c/.XaSz7E65IirwoL/mE!BxDnNld!pIrSRr?YnuCPsfoB/v1tO1z/BMIeJOB
check timing 6531 !uBd-hgPk@xlAqzVnoF%kNvmg&uloZU$FWne&/kr$LirUsa7Q66w*pbcyM-$@nkDgL$DqovbEceWjhCmoBzQi!&dpfJC$?+fyZV;HtDjZFUA?twYFzWjT$-1x
check timing 6722 Ahfh+RcLAMKlSj?jHt!wkEagpa7d57bs?cXd1xqH!RkA%J/YDHlPBZTOq+CZob&Nit+?%JdA$w;kstOA-&;MlgA@VIZS/!k$Y%Ioksg!gV*?aE.K&qlvphDr
check timing 6903 Dw;.Bu7i64?C*NwnB;/vY$b&Dhb@%-tATqkNtPO%sqe1Exk1!bVNMyGfnXGlB!IhPLaHezkKvN!yg%abM$h-Ul;eVHvpgqOQTL!wu-arET7h175B*myq/rL!
check timing 7269 TogJ55Z!IOa+EDjEOCf55e9feRy&lQYk;BrZ54E!BEKE+XG@Mf@19M?@$Ecv1EfbqrZmGojBPhoC%YAu$CPSTLwy$NlHRp$-OXS%WUkag*pgBkQLOEYEgTEo
check timing 7572 Rfilz@LPU1!%.co.Ah+&k%RMNBIDp8K78d?$X!KeWq+n$iCg@fC%.VFuYpkVlA&vmCwyZRXC/OzqjSAdVu!rCewHDayHJXpURQXGD-mRTHPSaCfSFN!LNQ@p
check timing 7775 !hgqbgdsJ7l85nydy&$LJj$xEcNuaiUotTJHZjbGV&g1tyzlB/rTBRbG?*wlTYHyd/;lZuJyWe/jwGQJ*vDRGOTO*s?GO?.Otamg@DzEAqMW.7l81jXdNaro
check timing 8069 zo+LGs@CVSIL*nMu;BoDnfFNmAME@RAyd$eJg&cj/KfbHeDxitd@Ehz;pxIEwEJQjQWw%e&SVUXjtzpGJ*WVJQKfN8M78icxVIbp?%VeO/@dNPRS&A1IMOzw
check timing 8272 qxO1/TFdC-blZCcK!rX+xmIsFzAEKefPbWi?@XBwChkrW!Y$&QEF/Xs/R;jxnQD@ASdzL7-169%WusaBTP%IdKy56EI-P%FBATdzv55HP;n&$-Nc-bjG55o43w
check timing 8767 CpJ-dUjf&KmZ54RDT?ezqQzW$y*55y?b;%tEYsr.L.55l;WEsfYIHKaMd55bD1ztu$EmdLqs55FPot$fRY;m$GJ55V$n&$U*PbYyH*
check grabber 0 A1362L1J?q?$WObf?Bs/-zCVzyJX$FcoBcbDwyn+Gqja$dye?j!ru/?ro-ygDfT1o/QZbiCQ+.q%NbNjiI-*/QzpQKVnK%gRwi@VzkTDdNn?G!n&@Tp/P&YW
check grabber 1478 XOQsQhaf.QeJCfZF$Xz;QTtqMKcTnbSBrqfcErgU!qp$-MAi+OKLsUY1F%XcQ!Lk&BoJb@G?G@Kb@Tc@%I.nk;sXDOfQ$aUJkEGc+QmrLtO/OJ?i!nvwt&L?
check grabber 1598 jvCgT&CiQYVECxjuN.!uRsw.KgPWYBSfEmjNb&-iD!ehmGtz%NYOUfucvTue-wCZcIUS&l.pMptTVgyiegTDBpzhMHn@FTuJOypTowh!T!XHtZrx/OUvgNEv
check grabber 1718 VUHtd$M1!Nm?vWXZ$i$tryBy%A&PqdlgLGHsi*dvzdGkrckN1e?/EK+wkjYNb?tXjmXubLFmNjEAhBxJ%BLQPWE?fqg?sSfIcLzPw&ZHxHKSK@Uq%xvoVWJh
check grabber 1838 S;/WinWCm$cgEhJuF?e-ipLsayX$brq1eDV@kC!hGnTFB+FY$x$mFU.zn&qWz!s-u/H+mk1DQvw%;NGVgXFU-Tn.CvQVckwpwZrR1&E+.?lOIB?/y?fN$pNE
check grabber 1958 NQkSEBguyXGRgXovtlcih-yoVNiCnytYwBRolx1P@bFUl&hlqGhJNDSG-KVzZbt-ALz*qIcKMjtGHIVQ-HGnBTEZgCI1UgpdhyhgBgnoBKViFiV?yXhvgm;R
check grabber 2078 Qcl.CEy!K&.x/xlSjtqjhulKgqf?XgP&S1cNki$bSYfzUtjvYMoNd%B?lJKYqliI;gcPuBWrnjK;@S$JgizkXbenLrH@jbtYqmWQX@FGIAwsaS1CzJ$iwD;u
check grabber 2198 ;AmjOjMcoJ;sPq+1dYD1q%uRl@JbmrafZXhzRnhj&UN!tod%txpyQ!%Us;Cxkh.Rh+bOKSGR+XyNnRP1av.ZVq1ONjClyh*TBc%fAywyUNdkxt;chFjSV/Yv
check grabber 2318 odUO&Gew%S1wpxoy-jmvzUW/z&wZo%iKL%&UV/AxnDFingbBsqoA1DMoYrlr!kuifOU.jkzgft@%vWFl/gdqyhdUdEHARhWogyese%Wcu/PVs@AdFKxYW?Be
check grabber 2439 IrcNzfeSUDQ@cj*xgczxWf-*iMO-Q*Mm&@t-hM1&Jrbrm;XZ*R%NUmR@Usu%WxJRtmEju;Y1pLrp.c*&TVai+be%wf+dL;gaTmUl.upjr!amx/WNkuWm/dan
check grabber 2559 xFHAtwFUJAJbcZYucmF-!jhUkfw?guDFlDsjtUHv/mE$y%Ddxng-Sst1Me+IlZInVpqNo/Ue@!jYy+hXoAI-$-qkzOuFRV.WRz?PYQm-DuATGRcW+FJgY@JA
check grabber 2679 Kt&MWBz.o+@REtr&Nw*GEx/1jRfOYVkCPw!&.hLvB?yDZ%*rUfYSdJ!Bd+fsc16A1487M1qUTGApFRSG*OEfYk-dGrlO%HLpc+.M@X/xrlw-EG;?Kj!*QRp*
check grabber 4296 &E-PZmpzbqkLx$N@l$EXwmoS+KEPTasdL1kC&Cp.Bwo&XG.B%Q!&!Wd;NTo%$jN;sjBHivI%r1nAsNvkxFGE$d+qKDq*nxF.P;uXdl16A375b1$Uw2lb!kW$
check grabber 4803 /qTyQsG.SsW!zUG?y%EXljXFIcbKo1;PsZQOJtKc?;vwACR+*TeUCSWOHob@JvuULsJqRDcOAnsImgZMz;vOCf+rQ!1OmqJNyDGdxQoHfMwy.xcpeYJSIZjx
check grabber 4923 mI+lianBPLsJ%?DcNHv/SZ/fUBRAaCWEWGq-QN!gx%$Gjc@T&Ygc!QV&!GmAlIcXJWk$FMaIkfUv?UbK*;yiVZajxKVZvSVQqcepreVIHe%BYC!1sa?HaN+Z
check grabber 5043 CMdYaPUcParATJkcRG/cBV*-1cIiCTMBJr@xVhs.&cxjOX;$WZrZ/pe&y1JRPme.yO;rBuQDsWyrGm+;BbMvMG$zyYV?@EnrLqIqE$pidZBE/p.umiRBTJVL
check grabber 5163 ZXrkrSAZRjNLUjMESkvJfGMvGXWnBJ+CLp-xCGZCdEGBpfhMxsguDX1MiKl&ySuSlSI*Fl%p%JWh-CHRmaUd&m?&hTr!WYrSN/PzNwpq/bTBtbl$N+Ne?jGH
check grabber 5283 YaOWPzbBCOXPTvmY@tb*vRZr!RAor-%UKM;et1-U+.@zajMpgoEJ!AwgCXSPR?oe/Oh%ECdSPVdo%mWZpGeK;rpOGriVAsdbVg/AT?C%OcFIyLNYtAZO.oCL
check grabber 5403 GAxgaS*HAQj+g!/XLRtBwydACksKrDuoKwgK?JcZwRgBoTLzwfz+BwolQbapvFIAzvHBZCfUc$&RHTazbfkPFuTz1u.UxU.@R;X@nlUeu+r/b-IqPRU.zmyr
check grabber 5523 W.djsOHn1wien-N-j.M*MdEJ;%axKRxW-IYlm-Z%MatEg+K.%+;s&!V*owjzG+JuhnBRSo?SB.eA@h!Ct-AYnlw1BTlOE+GzVkSpgWiCuaP%gv$OeWcJPePu
check grabber 5643 JRSCUgGEU@ereih%MJn+j.WhG%Qgh/WwBVq+Xf%DrQwtpgM?Ze-ickF-P+&blBzpIQoikNhEw$?zaU?woKwUOw&DBSHqxHSnHgBJC1JFsLDi;/SwxgwcG!YH
check grabber 5763 q-psiX+eusinge%KwzowepgT+AJlbAYF+VJq@Ozt-Exp.gHg/$.cWm!I;Cyn*PpLTfkimpDtwsBJXKAsD*!;v*XNZn%pAhFC&i!DFGuibLNw+o+S1n&FMOS!
check grabber 5883 wB$mkceay!ZOhi$LCwNgqN&PLkBR%Onz%FrUewUlqKsWpk*sBdHuIrhM/oeT!jikc@QlAwci+1/z?l&%;?dGtHndgTLuiyaOqaGcv$hIw%zcXnCKFv$;xvWM
check grabber 6003 mtQYOl.a?-a!ZeqTskOd?F?K+@CviDqPJkyQrHB;kb@I!m?*k1Knp1/vg1V+BMZxuMnq@JMCzuSeY?KnFrGQYKJNp/BmFIUTr1DMJ.puP/%bid.uFxz?+y@W
check grabber 6123 MVRJ@q-IFdYAisT1v-Rrhi*;UO;o!W$JH+Fri?DYrFcEbcakp+OQwHzi%ya+YBqFuoDSwnrM+OdNn/XDMf$;nqWrOSYMoVofl+pe1SgRuSeM.PXNQli;Abvh
check grabber 6243 yiYT!a&@iGrF*OsJGLW&q&pFPg?pd/PCuw16A1110v1OWUHGXSM1j&h/E-rKEqGvYtbq%YTUTD;l-v!di+v-uqDEHv?nv1$JI&;Va-y?w+*AtS;SAZ%Ntp&x
check grabber 7483 D%T&wRSuxpYEOtuojBbSlqk/CcSpLa$PLZr&l/LTqwrVMI@Jjlj;*uKw;QK.CGEVwNesEifCNPW1Io1!;fDOzk&k%nmefGqBstyx*j%DqpXwi+LxmnhLpZcC
check grabber 7603 UrZBIcT1;uBJCN-*WOA-OXcKZn;HbRBEMjc;@T/iBkEgp.mIB1ZCHiDZhAGQ;rzO1./Ujs-j%VZxYf?%PNL&?ibmMuOvn@ODmF+/TaXi*?C.OeoGixTtgwKs
check grabber 7723 !veuOKmYEdlZa;chMjh.TVNrcFq1fqzTvJuYXyofAyoLtjbNH-twgXCJlr-nt.!brSikAYWQcRAopDN.&mIDlj-IcDyfNPv@emQ-.XibNk/feh&xtheTutzN
check grabber 7843 bgCszNW;g$ou&FRCdb1IKp$A;sf;hJ@dOCx-hN&kzZ;axb-1ZSBGFTGmLutJS%MRsD;-kcPOMADanPTB+tn!tOyZl!sXY;1!hGmVoZFdkZuHpBcR?Cc+@WBI
check grabber 7963 EsrDk%ioiwF%;$v*uYKkFLAsIEXu1iCRg*tEtZM%Nof@1P%phEoD?VHvM-.BrFSKGPiHOy%wVJX&mithf*ubB1MJqu%iRNtqAU$!&hwQ+y/TPlBe1cbSHQZa
check grabber 8083 HEGYqoxIUX$CA;dAy%.DQ%Tk+IJ-rWvIgDBN?uofoW$cplfUfZgNjx@vQl;ioORKntCaTAHIv/V/X!%F;BjZBKtoDrSvmVl/!OJ!.eZ@1+reRc-/.E@QKCdR
check grabber 8203 EfkZY-fujL%@$x1fz%NGEsy&.hNIxBj1wW?mFLkbWYQ*N+ILGFHfmD*MvGJaC*NBy.fKuxRQAzkAIHqYJKYUyJ!rqU-xrd?BZMI;?hDRr;DzhWMIGQ!1$C-w
check grabber 8323 aF-?-YTP;KvyeOC;!VJvwc+Ltm;qOF*uTwiOjMNJ+s-nlOc&NVHDpqPG1B&txAxnNM+Y!NWvdSrT%neEt%rjon-sjouY!mT%vb@/L!vu!CPUIfutT@SZlSWZ
check grabber 8443 -rCBfOi-TFpBUfWNSVzfo%PzBOJ@?Z-HDb/EcISoINGBSW.Hp!X*Zjp.ClKlu$QxkBAxpO1Vbi&SeGKQFPNqseaGvMTgSG.aeHaHBRpoUGlOwomWsq&@ead.
check grabber 8563 g$GT.JIJwlack*DMdyHfGbcQVY1F-Kdu/SRO&vpCildqaE/lYohf1sZn-NxNk&G!bjUau+HTR@m@XjixIG@VZSMJQ!u?.vgx.flZw!VNiGszu$wmV*!Y-pQP
check grabber 8683 -C%nh*%-OV+HhwQCk1NS%BRwinoV.BNcm1JgRa+?Byxz&VW16A
check race 0 bV67@67C67.67K67*67k117Q117!117?158Z296b56@10N67r76.67W67x165m173B165d177c173@169A67a67D315p75i93z637F169f67q15$51S67-82r
check race 4380 m129Q67P67F67m67;76@67G67?67@67c67E67p173o173n173S173C169i67B67U315I82j86d160k343r54t12O67e76f67Q67A181!188t185F181U169p
check race 8586 G67M67O110y67s135E67p67z27j
check mover:0 0 F8772K178GH
check mover:1 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:1 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:2 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:3 0 F4368K70GH
check trigger:0 0 u2757vu11v+iY+D!BnTKH
check trigger:1 0 u6294Nu11Ng1H@RcbIka$
check trigger:2 0 u8747-u11-GlrOWdOUXDy
check trigger:3 0 k4367-
check prop:0 0 /wmZnEncu;Y1352NKz!*iS-%OVhxeu$kUd!&BdEmtSMoaBegzxPz!?nIEkLn$wJqzkyzgl+K;HXzI?hsYUcVZRi.gtOt!FRMQ@nsS1%KD$BgqoqAtVS?.mdo
check prop:0 1468 jpZlEPnZl?zi?Q?Cw;/pcIWUlIjp&nID*Kq*p/zLSR@!KFcGMtot*-PFKGpYW;QdXCu?ODbNJUhcy!j!bOafaHVZ1pM*F*?zv%?+fqeCmvh@KushDVwixyDj
check prop:0 1588 IHoDKVECrGUTtR$lrf$Ug+A&WZRir%X;V-QAVPJ*U1OoQjlJPiz@N$cXZm@a;yOtRr@NAnb%HqPiM@pJnYfyzMoELhOrJCu%auPW-M&nq-noxnM+;-u@v;GY
check prop:0 1708 k/DPawpJ%GR1Y&/no1qGxqpBFnGlO;cWqZjkSw/1VxDMVRzxgrxH;cSwBDib+ZS1x*HOhpE1*z%evdzipzdUP%BR.O&UiI/.xQe!dlhnWdMZnsxlWasoJlqT
check prop:0 1828 rY!&AOE@WQxHr-RW*ORy-1mbUn$eLvRjPbtas$o?ja&;IuSdARP%MN.ch&?cJ?IwcuVqTg.NQYlJIUeTH%/.@FLc@a/v;TNBKAkWDZXew+EtYBwE?ARTla?I
check prop:0 1948 yfDJ.ao1RAic.i;@r%PzSf+fSkH?sp-?e&Jizx?mAd$yD/ADs/RjaeJOdzqhsf+GfyGDw!C$A-b!GqFr-+ojUfeL!dflRJTJHaRIbDZrmG%FAtElHElHf-s+
check prop:0 2068 FenCFPUNmCz$w@AiblDf+/nvpIdM.kxUlqTmyxy?TlXpYzKyJ%xOIDjblOvfPet1lpn%Zyrx-eHsp%Lc*QbSJXdB@wRxSzbX;vRiBU%bdE?Q@rTW*sM@DV@E
check prop:0 2188 hru@UDfjAPLmWRuMaqpFnz@.1rv-M+bge*DTG+mAeW&sDwSr%*OYOyE@F*yp%JQiBR*fGMXqOvYPQ/rT/uq*%&lbhCTHTeUfvGohlYNWfg!ewzC.LT$BcPOC
check prop:0 2308 H$txFfpOMoXsQLySrtQ$aMyAD%IDaMYboJKAJoZSj+sL/XFKhsP1zGTaHMk/u.uAFJBhdPZK/t?GDFaePoXWZyvtAmSWoWo$eZFT/PVQ;$.oB$beNMngyv*T
check prop:0 2428 j-&qAnEjKv*nlp?ZXM;Vv$YuC$DTcavNaL1UPVuqZXDeA-CO%j.I%*EsFsO$nhaN$cpMXLJzqoJ&GgQe/;oJGkYdACBz+@*KeVDrL*gxoBGtHy.yz-piOpCj
check prop:0 2548 E$jUQb&qnyq;iob!asSPubKpTb?JRYq&iwUQAYW.xb1CjsqALWw!zcIMiq*EyWFl*om1WTVv?wpxwjqY/1@o%Fip*Lj+Gkjfdzwd;%c/UlZLKQ$yoC?gOe.1;
check prop:0 2669 YshXqwz?$ArgzKnX-lUjz1LlZL%!Z?kaNwZ.KvdxkmWK.Wn&yKNZr.yB%SzFJTU&*Voz-;b/ILzt*swg1RJ$Y*pvMFz.R;SfNm!CdW&MOBn@v-&oH.
check prop:1 0 C+@f/&yCJyY4779S;F?nPAMzkE?v-jqP.ZtIblZ?NH/MWPV?xox$GXhq;*gj?xpNF/R%ACK!LCATN$ie@%liR$DLVrYz.hcOmXf*&mTKV*T!Km;CGzU.aIED
check prop:1 4895 UqG/BJ%&Ijtx/T?H.db-HWZITXUv!yiXgJiuBhSwSBXGMURLyAovChtquf?%mLUSv*tcQoErmS&H*Rt*XpDXgo1dOKqZ@WE+XIpBw$u/S;Ur;i$uwnkd.Q&I
check prop:1 5015 aF-OFcraDQVxD@mSy?o.yXivHLBQ$zbuAZ1hOh&ekm/xbp*z.n/RKZu*iL&;VBR+EI@FwMJuA&cUXyD-fUhTFLEDgcEpMvwGIjHb$G1fHxg$AG&-c!wsfM+;
check prop:1 5135 @%n?cDKmp/dk*ovS@*fgZ!pgsnG@K&Q*d-kP1Ij1;PsAj$.TKQCnAyfIH!RNBXV&EY%sES?BQ&wTN@aAv?dAeUyzA@xvgeaVw.AX;W;!lw+DjAKquQuhmguz
check prop:1 5255 tuILS+K1gGdw@!Usi$rnp%KkgWzsk/RtdabEg$VW/pNyr-j;/*mI-FNnyS!EkEmJFIBpWzZ/YhULK-fgiuNele$/YzPqDcnBsu$CLBzaNeF!ZTPgW?!EVqXc
check prop:1 5375 dB@vw-R&lc$P&iO1gzgGzs&GL;qtr1KEQVS$DlgWf+M?pez/+mzpr/W1%cweZFezXpAuEJ&gkiGkD%CAiLuiVof&oSxNWdB@*$@fKjxLSRdKqYB%meoxdrQz
check prop:1 5495 JBh-/GN*D+bZM$.wlM@&Ww?cg1SgL?1S+VEULx*PdAkWAFuPoNFRE.EgtpYQ@*VsLMRax$SrW@tXhDXZe-YJL+GjhaL*DQN;aX&DAVM%WjygjIpaHg/JVMYp
check prop:1 5615 kPc/el?o%?@nehHfjD?hnJExACymbMq*nYneoNivqmiF/ZNDhYOIN/ZnJVldCV1dq*JIaBWYd&DGiP?v+yKeoZaWidNqRM-@wEtNckBw*XY;rbW1/RgY+UgM
check prop:1 5735 lwBMAWxjfBLT+sT*B$a1DWnrH@lM?CfFy%QSpSY*OTWIW/JSHoPVNSwpyX1YlZMAgCI/eSELMmvy*NRIOckT@B&?ZuV$l/KdeFcjDY@MAzboK;LHn/!vyoBm
check prop:1 5855 CKgORcTM.zgBRI/ikiUkam$HyI&nE$b/XEqjx;dShQW&RwVMiYg&Q&yiEIhsPg%uk-;+ZqlxwHq!Vwyh?+/@1hfc?Xfw/vW+;rtA!nJdDp@Ou@ltFqZAXV-E
check prop:1 5976 BwAzeKQpa;E.&veRXJCQXy*s.ICJehJ!.rVvkhKakKdENQuEFWPxzmRy-sK/Aluv+wqn/+QPG.QmaPXBySuDQ;neJ!jLTkMeoODs%kJGtBWZTEytbAG*/KMh
check prop:1 6096 Eg+Dz$YaN%+PHyiUKzjut.QVzHhsm@etFi.l.;S/fqslVjIJhgJYnjhRWcsAOGhSrJqLvYb%YZ-g1Jge@MAgQOegfYvYTQ+I1ERq@.z*L?;vGTNgR*BagHV-
check prop:1 6216 QlD/HmuSpIPBUgW@!+!JFhY1beoDzWZmGVTcV1.MxsZQLeJzYmua+&HkqLqkKnhT$gQ&Nh&thlh$vieo@&IrJlIZiUzu1jdXlWRUmyAO
check prop:2 0 .AJAe@vSACk4233viPv%Tu%!QvhQ%sUfdFxlQGwgb.%$ZJ;Ie+jcD.sEaXZTDCa$@oNCMId$os%e$H;pzpxQ/tOZcg!rPgSHNTMzN+s*pKzAgFB$;wmoZO+X
check prop:2 4349 wS+Dl/YbTGTsCNjkeoFABg%WmHPrASnF-YmxF*Xq!CgsA$YEtxmLukU+$hl+wbvBsCUQlrgC?WAyRgm-D*;oVaYJpVz$VN@hAS$
check prop:3 0 ljxheaVW&eJ7393OzSOqFl%&CGrpeV&F-hpZejw?gVEonM/AFgy;ft-*teTLYV!/qCR$sQfKPjuwLOhsuPi$WLWJCEFBlZCQmtzBjqmhM;iSq$fRj1h+BkMR
check prop:3 7509 gEgjzryPTUkufaWUKA&+z%Ph@K/efFJ1NVHdq/.tQjmycXfVjRf;B/Vx@G.gSKnFP/Rkw!VkGjthTEc?kVtnKUDb?AJVynsMAg/Elxq@wWwJgSQ/T%o-@hGe
check prop:3 7629 RWDQhu%MIhNrJXx?A$AW1rkvXC!ZWAiIK+n;DqLoe$UiphScT1xaoNJ-gBXvYaz-WMOr-L1spYIQp.O-X!v/Uw-t1/j@CwSXRBsNEhlDPXkn$dJnQqr+QePa
check prop:3 7749 JMFV;LhJrcx$XDYldszheGs@!1DC-iJB1N1bYelyF!ecnHdDgQb$yWu$ZEgTW.MV$Ko!buyWtd!pWA*FHCgaZWEYCDY*/VA$PdeYRnsV1.Q%grPuSp!e.TKE
check prop:3 7869 IdZHp+U.Gl%sJiF@SbHVlPUPkdmZWEWzjBHzXyOmD@MicbT.fzKid%MJDc&vu-HVT?AfSBmAEjR$fWAezxs?%ReZCA&*aQMYAGKAn%zSa1!AcHhfLzvd;T%K
check prop:3 7989 E+goShebz/fw;%M1%w?YV+R&*DStTu&bTnqwlrj-IJ.?SMxC/%oqUF1XP1ZA&CF/Khuo!@mxylosey!T*A1uM/KbxlkAXO*-nuD.YGdjbO@j-onmHXyqL.vF
check prop:3 8109 %RAVKo$fbDdblcb;aU$DQ/u/sS-xQCebIoEgWTpgrHKP@KAsrpDpCVPrTxEUpoFKN-EH&fZXja-CsSWKRsuKRIsbA.Xf.;qecOx;LE1-p&shZmt.BxSJqi/R
check prop:3 8229 wQ@dja%W;-gunmODWwi1uJH&utR?CyUPKUPYQLEnUh+f+rlEkWtj;sA?G;x&@dtjtzG+U%sax&mtbEeAaxl-WozPeCeRAk?Wz*cqWwO&o;WVpf-HOdkI;uAR
check prop:3 8349 TnLaIzXxMgrP-/@*pAIMSPVgtuk;jT/sMBSzahTwpZmSB$JbMJy.S?@ybB+q?pdCBwjUFNu.LCHmaXDbMPM%EqaVHnXgDvxMXb-a!f!cY;DVlVTy?ByXkqXO
check prop:3 8469 c*ltpgUcJug!D;@KOahwUzDhjEVYbMpN+aRzUyAfYemhXegNOExR%Yj+CeI!paklZO-wUAxWyloMZ+-&JBFlGHJ!*HkrqxdVUCaIAUwTkxL-sV$NRJhc?Kqe
check prop:3 8589 EWzBcYOXR;+iBD!%LR?hj@tj@uAwE%p/fwGOWzNuQXh1gv;R&ADNDHjQkMrIC!AyA.cD+ETmru2BLv/FX%!1gToCA.Wh+JFyC/XpWct!XqxQKYUZ&;$%ZoW!
check prop:3 8710 xl+CBGSh-BlCS*eH/m%$X&c%mGEcPAlVhmJ.TXwAkJcM@gmXjhNpoYXRNatAM.C
end 3c565a7c393ebd25
