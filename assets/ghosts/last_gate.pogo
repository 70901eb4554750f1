pogo-replay 2
recording rules=2 ticks=9198 finish=9198 carrots=0 facing=90 marks=autopilot
identity name=last_gate map=39a83a61d003a486 tuning=80acd5ae11863a89 inputs=4c0e408d8d46c984 ode=bb85c73917633a6b
rules 2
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
16 move=-0.05,0.05
4 move=1,-0.2 yaw=191
4 move=1,-0.15 yaw=190
4 move=1,-0.05 yaw=189
4 move=1,0
4 move=1,0.05 yaw=188
4 move=1,0.15
1 move=0.55,0.1 yaw=187
3 charge move=0.55,0.1
4 charge move=0.3,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
12 charge move=0,0.1
4 charge move=0.05,0.1
16 charge move=0,0.1
8 charge move=0,0.15
4 charge move=0,0.15 yaw=181
4 charge move=0,0.2
4 charge move=-0.05,0.2
4 charge move=-0.05,0.25
4 charge move=0,0.3
4 charge move=-0.05,0.4
4 charge move=-0.05,0.5
6 charge move=-0.05,0.5 yaw=180
2 charge move=0.05,1
1 move=0.05,1
20 move=0,-1
4 move=0.05,-1
4 move=0,-0.85
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
7 charge move=0,0.05
2 charge move=0,0.2
1 move=0,0.2
4 move=-0.05,-0.8
4 move=0,-0.05
84 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=164
4 move=0,-0.05 yaw=156
4 move=-0.05,0.05 yaw=148
4 move=-0.05,0.05 yaw=140
4 move=-0.05,0.05 yaw=135
4 move=0.05,-0.05 yaw=133
4 move=-0.05,0.05 yaw=132
3 move=-0.05,0.05 yaw=131
1 move=1,0.2
1 move=1,0.2 yaw=129
1 move=0.9,0.35
4 move=-0.15,-1
4 move=-0.05,0.15
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=-0.4,0.6 yaw=199
4 move=-0.35,0.6 yaw=203
4 move=0.95,-0.3 yaw=195
4 move=1,-0.2 yaw=192
4 move=1,-0.15 yaw=191
4 move=1,0 yaw=190
4 move=0.7,0.15
4 move=0.35,0.1 yaw=189
4 move=0.2,0.05
4 move=0.15,0.05 yaw=188
1 move=0.05,0
2
4 move=0.05,0.15
8 move=0,0.05
8 move=0,0.05 yaw=187
4 move=0,-0.05
4 move=0,0.05 yaw=186
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=185
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=184
4 plant move=0,0.05
4 plant move=0,-0.1 yaw=183
4 plant move=0,0.05
4 plant move=0,0.05 yaw=182
3 plant move=0,0.05 yaw=181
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
4 move=-0.4,0.9 yaw=196 pitch=-17
4 move=0.15,1 yaw=204 pitch=-9
4 move=-0.05,0.75 yaw=212 pitch=-1
4 move=-0.1,0.7 yaw=220 pitch=0
4 move=-0.05,0.7 yaw=228
32 move=0,0.7 yaw=236
4 move=-0.1,0.7 yaw=228
4 move=-0.2,0.65 yaw=220
4 move=-0.3,0.65 yaw=212
4 move=-0.35,0.6 yaw=204
4 move=-0.45,0.55 yaw=196
4 move=0.7,0.05 yaw=190
4 move=-0.5,0 yaw=189
4 move=-0.1,0.05
12 move=0,0.05
4 move=-0.05,-0.05 yaw=190
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.05
2 move=0,0.05
2
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=185
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05
8 move=0,0.05 yaw=184
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=183
4 move=0,0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.1
8 plant move=0,0.05 yaw=182
4 plant move=0,-0.1
8 plant move=0,-0.1 yaw=181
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
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=341
4 charge move=0,-0.1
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
8 charge move=0.05,0
7 charge move=0,0.05 yaw=25
2 charge move=-0.1,0.1
1 move=-0.1,0.1
4 move=-0.1,-0.55
66 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
8 charge move=0,0.05 yaw=26
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=34
4 charge move=0,0.05 yaw=42
4 charge move=0,0.05 yaw=50
4 charge move=0.05,0.05 yaw=58
4 charge move=-0.05,0.05 yaw=62
4 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=63
3 charge move=-0.05,0.05 yaw=64
2 charge move=-0.35,0.25
1 move=-0.35,0.25
4 move=0.15,-0.65 yaw=65
4 move=0.1,-0.05
52 move=0,0.05
8 move=0,0.05 yaw=64
4 move=0.05,0
36 move=0,0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
8 move=0,0.05 yaw=68
4 move=0.05,0
4 move=0,0.05
8 move=0.05,0.05 yaw=69
3 move=0.05,0.05 yaw=70
1 move=-0.2,-0.85
1 move=-0.2,-0.85 yaw=71
1 move=-0.2,-0.8
8 move=-0.1,1 yaw=64
4 move=-0.05,1
4 move=0.7,0.25 yaw=63
4 move=0.4,0.1
4 move=0.2,0.05
4 move=0.1,0.05 yaw=62
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=61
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
3 charge move=0,0.05
4 charge move=-0.05,-0.05
68 charge move=0,0.05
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
31 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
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
24 charge move=0,0.05
9 charge move=-0.05,0
2 charge move=0,0.55
1 move=0,0.55
4 move=0.05,-0.5
4 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
9 move=0,-0.05
3 move=0,1
4 move=0,-1
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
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
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.1,0.3
1 move=-0.05,0.3
4 move=-0.2,-0.65
4 move=-0.05,-0.05
16 move=0,0.05
54 move=0,0.05 yaw=20
10 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=0,0.05 yaw=28
4 charge move=-0.05,0 yaw=36
4 charge move=0,0.05 yaw=44
4 charge move=0.05,0.05 yaw=52
4 charge move=0.05,0.05 yaw=60
4 charge move=-0.05,0 yaw=68
4 charge move=-0.05,0.05 yaw=74
4 charge move=0.05,0.05 yaw=75
3 charge move=0.05,0.05 yaw=76
1 charge move=-0.5,0.3
1 charge move=-0.5,0.3 yaw=77
1 move=-0.5,0.3
4 move=0.25,-0.45 yaw=78
4 move=0.1,-0.05
4 move=0.05,0
60 move=0,0.05 yaw=77
4 move=0.05,0
9 move=0,0.05
39 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0 yaw=85
4 charge move=0,0.05 yaw=93
4 charge move=0,0.05 yaw=101
4 charge move=0.05,-0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
4 charge move=0.05,0.05 yaw=119
4 charge move=0.05,-0.05 yaw=120
4 charge move=0.05,0.05 yaw=121
4 charge move=0.05,0.05 yaw=122
2 charge move=0.05,0.05 yaw=123
2 charge move=-0.4,0.2
1 move=-0.4,0.25
4 move=0.15,-0.9 yaw=124
4 move=0.1,-0.05
60 move=0,0.05
13 move=0,0.05 yaw=123
7 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
12 charge move=0,0.05 yaw=121
4 charge move=0.05,0.05
4 charge move=0,0.05
15 charge move=0.05,0.05
1 charge move=0.05,0.95
1 charge move=0,0.95 yaw=120
1 move=0,0.95
12 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
46 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,-0.05
64 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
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
12 move=0,0.05
4 move=0.05,-0.05
7 move=0,0.05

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
event 3672 bounce power meter=1 combo=2
event 3780 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3841 mover_started mover:1
event 3841 mover_started mover:2
event 3854 bounce power meter=1 combo=3
event 4020 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4024 bounce default
event 4081 mover_started mover:1
event 4081 mover_started mover:2
event 4092 bounce default
event 4108 checkpoint 2
event 4160 bounce default
event 4228 plant
event 4242 grab prop:2
event 4244 bounce default
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4311 bounce default
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4366 trigger_on trigger:3
event 4367 mover_started mover:3
event 4378 plant
event 4412 release prop:2
event 4432 bounce default
event 4438 mover_arrived mover:3
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4508 bounce default
event 4561 mover_started mover:1
event 4561 mover_started mover:2
event 4576 bounce default
event 4644 bounce default
event 4712 bounce default
event 4740 mover_arrived mover:1
event 4740 mover_arrived mover:2
event 4780 plant
event 4788 grab prop:1
event 4790 bounce default
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4857 bounce default
event 4925 bounce default
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:2
event 4993 bounce default
event 5041 mover_started mover:1
event 5041 mover_started mover:2
event 5061 bounce default
event 5129 bounce default
event 5197 bounce default
event 5220 mover_arrived mover:1
event 5220 mover_arrived mover:2
event 5265 bounce power meter=1
event 5281 mover_started mover:1
event 5281 mover_started mover:2
event 5439 bounce power meter=1 combo=1
event 5460 mover_arrived mover:1
event 5460 mover_arrived mover:2
event 5521 mover_started mover:1
event 5521 mover_started mover:2
event 5613 bounce power meter=1 combo=2
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:2
event 5761 mover_started mover:1
event 5761 mover_started mover:2
event 5787 bounce power meter=1 combo=3
event 5940 mover_arrived mover:1
event 5940 mover_arrived mover:2
event 5961 bounce power meter=1 combo=3
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6009 respawn_moved 1
event 6131 bounce default
event 6180 mover_arrived mover:1
event 6180 mover_arrived mover:2
event 6199 bounce default
event 6241 mover_started mover:1
event 6241 mover_started mover:2
event 6267 plant
event 6291 release prop:1
event 6317 trigger_on trigger:1
event 6414 bounce power meter=1
event 6420 mover_arrived mover:1
event 6420 mover_arrived mover:2
event 6481 mover_started mover:1
event 6481 mover_started mover:2
event 6583 bounce power meter=1 combo=1
event 6660 mover_arrived mover:1
event 6660 mover_arrived mover:2
event 6666 checkpoint 3
event 6721 mover_started mover:1
event 6721 mover_started mover:2
event 6753 bounce power meter=1 combo=2
event 6900 mover_arrived mover:1
event 6900 mover_arrived mover:2
event 6914 bounce power meter=1 combo=3
event 6961 mover_started mover:1
event 6961 mover_started mover:2
event 7082 bounce power meter=1 combo=3
event 7140 mover_arrived mover:1
event 7140 mover_arrived mover:2
event 7201 mover_started mover:1
event 7201 mover_started mover:2
event 7258 bounce default
event 7313 checkpoint 4
event 7326 bounce default
event 7380 mover_arrived mover:1
event 7380 mover_arrived mover:2
event 7394 plant
event 7402 grab prop:3
event 7404 bounce default
event 7441 mover_started mover:1
event 7441 mover_started mover:2
event 7471 bounce default
event 7539 bounce default
event 7607 bounce power meter=1
event 7620 mover_arrived mover:1
event 7620 mover_arrived mover:2
event 7681 mover_started mover:1
event 7681 mover_started mover:2
event 7789 bounce power meter=1 combo=1
event 7860 mover_arrived mover:1
event 7860 mover_arrived mover:2
event 7921 mover_started mover:1
event 7921 mover_started mover:2
event 7978 bounce power meter=1 combo=2
event 8100 mover_arrived mover:1
event 8100 mover_arrived mover:2
event 8161 mover_started mover:1
event 8161 mover_started mover:2
event 8164 bounce power meter=1 combo=3
event 8340 mover_arrived mover:1
event 8340 mover_arrived mover:2
event 8346 bounce power meter=1 combo=3
event 8391 respawn_moved 3
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8516 bounce default
event 8580 mover_arrived mover:1
event 8580 mover_arrived mover:2
event 8584 bounce default
event 8641 mover_started mover:1
event 8641 mover_started mover:2
event 8652 bounce default
event 8720 plant
event 8744 release prop:3
event 8764 bounce default
event 8770 trigger_on trigger:2
event 8771 mover_started mover:0
event 8820 mover_arrived mover:1
event 8820 mover_arrived mover:2
event 8831 bounce default
event 8881 mover_started mover:1
event 8881 mover_started mover:2
event 8899 bounce default
event 8950 mover_arrived mover:0
event 8967 bounce default
event 9035 bounce default
event 9060 mover_arrived mover:1
event 9060 mover_arrived mover:2
event 9103 bounce default
event 9121 mover_started mover:1
event 9121 mover_started mover:2
event 9171 bounce default
event 9198 finish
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
pose rider position 3511:-22.51,1.68,0 3521:-23.09,1.54,1.11 3531:-23.59,1.43,2.08 3540:-24.03,1.34,2.84 3550:-24.51,0.99,3.54
pose rider position 3560:-24.98,0.76,4.11 3570:-25.46,0.64,4.54 3581:-26,0.55,4.85 3591:-26.48,0.49,4.99 3602:-27.02,0.42,4.98
pose rider position 3613:-27.56,0.36,4.8 3623:-28.05,0.3,4.49 3633:-28.54,0.24,4.04 3643:-29.03,0.18,3.46 3653:-29.52,0.12,2.73
pose rider position 3663:-30.01,0.06,1.87 3672:-30.45,0.01,1 3680:-31.1,0,2.03 3690:-31.76,0,3.16 3700:-32.25,0,4.16 3711:-32.7,0,5.1
pose rider position 3722:-33.15,-0.01,5.87 3733:-33.6,-0.01,6.47 3743:-34.01,-0.01,6.87 3754:-34.46,-0.01,7.15 3764:-34.87,-0.01,7.26
pose rider position 3775:-35.32,-0.01,7.22 3786:-35.76,-0.01,7.01 3796:-36.17,-0.01,6.67 3806:-36.58,-0.01,6.2 3817:-37.02,-0.01,5.52
pose rider position 3828:-37.47,-0.01,4.67 3839:-37.91,0,3.65 3849:-38.31,0,2.58 3854:-38.51,0,2 3864:-39.05,0,3.11 3874:-39.58,0,4.08
pose rider position 3884:-40.11,0,4.91 3893:-40.59,0,5.54 3903:-41.12,0,6.11 3913:-41.66,0,6.54 3924:-42.24,0,6.85 3934:-42.77,0,6.99
pose rider position 3945:-43.36,0,6.98 3956:-43.94,0,6.8 3966:-44.47,0,6.49 3976:-45,0,6.04 3986:-45.52,0,5.46 3996:-46.05,0,4.73
pose rider position 4006:-46.58,0,3.87 4016:-47.1,0,2.87 4023:-47.46,0,2.08 4024:-47.51,0,2 4033:-47.69,0.23,2.37 4044:-47.9,0.5,2.67
pose rider position 4055:-48.12,0.77,2.8 4066:-48.33,1.04,2.76 4077:-48.55,1.31,2.55 4087:-48.75,1.56,2.22 4092:-48.85,1.68,2
pose rider position 4101:-49.02,1.9,2.37 4112:-49.24,2.17,2.67 4123:-49.45,2.45,2.8 4134:-49.67,2.72,2.76 4145:-49.89,2.99,2.55
pose rider position 4155:-50.08,3.23,2.22 4160:-50.18,3.36,2 4169:-50.35,3.57,2.37 4180:-50.57,3.84,2.67 4191:-50.79,4.11,2.8
pose rider position 4202:-51,4.38,2.76 4213:-51.21,4.65,2.55 4223:-51.41,4.89,2.22 4228:-51.51,5.01,2 4243:-51.51,5.01,2
pose rider position 4252:-51.73,4.71,2.37 4263:-52,4.34,2.67 4274:-52.28,3.97,2.8 4285:-52.54,3.67,2.76 4296:-52.77,3.52,2.55
pose rider position 4306:-53,3.44,2.22 4311:-53.12,3.41,2 4320:-53.33,3.35,2.37 4331:-53.59,3.29,2.67 4342:-53.85,3.22,2.8
pose rider position 4353:-54.12,3.15,2.76 4364:-54.38,3.09,2.55 4374:-54.61,3.03,2.22 4378:-54.7,3.01,2.06 4431:-54.7,3.01,2.06
pose rider position 4441:-54.9,2.64,2.51 4451:-55.13,2.29,2.83 4462:-55.38,1.91,3.01 4472:-55.61,1.57,3.03 4482:-55.85,1.22,2.91
pose rider position 4492:-56.08,0.87,2.65 4502:-56.31,0.53,2.26 4507:-56.43,0.36,2.01 4508:-56.45,0.33,2 4517:-56.72,0.3,2.37
pose rider position 4528:-57.05,0.25,2.67 4539:-57.38,0.19,2.8 4550:-57.72,0.14,2.76 4561:-58.05,0.09,2.55 4571:-58.35,0.04,2.22
pose rider position 4576:-58.5,0.01,2 4585:-58.76,-0.03,2.37 4596:-59.09,-0.09,2.67 4607:-59.42,-0.14,2.8 4618:-59.74,-0.2,2.76
pose rider position 4629:-60.07,-0.25,2.55 4639:-60.37,-0.3,2.22 4644:-60.52,-0.33,2 4653:-60.78,-0.37,2.37 4664:-61.11,-0.43,2.67
pose rider position 4675:-61.43,-0.48,2.8 4686:-61.76,-0.54,2.76 4697:-62.08,-0.59,2.55 4707:-62.38,-0.64,2.22 4712:-62.52,-0.67,2
pose rider position 4721:-62.78,-0.71,2.37 4732:-63.11,-0.76,2.67 4743:-63.43,-0.82,2.8 4754:-63.75,-0.87,2.76 4765:-64.07,-0.92,2.55
pose rider position 4775:-64.36,-0.97,2.22 4780:-64.5,-1,2 4789:-64.5,-1,2 4798:-64.13,-1.03,2.37 4809:-63.67,-1.08,2.67
pose rider position 4820:-63.21,-1.12,2.8 4831:-62.76,-1.16,2.76 4842:-62.3,-1.2,2.55 4852:-61.88,-1.24,2.22 4857:-61.68,-1.26,2
pose rider position 4866:-61.3,-1.29,2.37 4877:-60.85,-1.33,2.67 4888:-60.39,-1.37,2.8 4899:-59.95,-1.44,2.76 4910:-59.55,-1.6,2.55
pose rider position 4920:-59.2,-1.8,2.22 4925:-59.03,-1.9,2 4934:-58.73,-2.08,2.37 4945:-58.36,-2.31,2.67 4956:-57.98,-2.54,2.8
pose rider position 4967:-57.61,-2.77,2.76 4978:-57.23,-3,2.55 4988:-56.89,-3.21,2.22 4993:-56.72,-3.32,2 5002:-56.41,-3.5,2.37
pose rider position 5013:-56.04,-3.73,2.67 5024:-55.66,-3.97,2.8 5035:-55.29,-4.2,2.76 5046:-54.91,-4.43,2.55 5056:-54.57,-4.64,2.22
pose rider position 5061:-54.4,-4.74,2 5070:-54.1,-4.93,2.37 5081:-53.72,-5.16,2.67 5092:-53.34,-5.39,2.8 5103:-52.97,-5.62,2.76
pose rider position 5114:-52.59,-5.85,2.55 5124:-52.25,-6.06,2.22 5129:-52.08,-6.17,2 5138:-51.78,-6.35,2.37 5149:-51.41,-6.58,2.67
pose rider position 5160:-51.03,-6.81,2.8 5171:-50.66,-7.05,2.76 5182:-50.28,-7.28,2.55 5192:-49.94,-7.48,2.22 5197:-49.78,-7.59,2
pose rider position 5206:-49.48,-7.77,2.37 5217:-49.11,-8,2.67 5228:-48.73,-8.23,2.8 5239:-48.36,-8.46,2.76 5250:-47.99,-8.69,2.55
pose rider position 5260:-47.66,-8.9,2.22 5265:-47.49,-9,2 5275:-46.88,-9.21,3.11 5285:-46.36,-9.39,4.08 5295:-45.85,-9.56,4.91
pose rider position 5304:-45.38,-9.71,5.54 5314:-44.87,-9.88,6.11 5324:-44.36,-10.05,6.54 5335:-43.79,-10.24,6.85 5345:-43.28,-10.41,6.99
pose rider position 5356:-42.72,-10.6,6.98 5367:-42.16,-10.79,6.8 5377:-41.64,-10.96,6.49 5387:-41.13,-11.13,6.04 5397:-40.62,-11.3,5.46
pose rider position 5407:-40.11,-11.47,4.73 5417:-39.6,-11.63,3.87 5427:-39.1,-11.8,2.87 5439:-38.49,-12,1.5 5449:-37.97,-12.12,2.61
pose rider position 5459:-37.45,-12.24,3.58 5469:-36.94,-12.36,4.41 5478:-36.47,-12.47,5.04 5488:-35.96,-12.58,5.61 5498:-35.44,-12.7,6.04
pose rider position 5509:-34.87,-12.83,6.35 5519:-34.35,-12.95,6.49 5530:-33.78,-13.08,6.48 5541:-33.22,-13.2,6.3 5551:-32.7,-13.32,5.99
pose rider position 5561:-32.18,-13.43,5.54 5571:-31.66,-13.55,4.96 5581:-31.15,-13.66,4.23 5591:-30.63,-13.77,3.37 5601:-30.11,-13.88,2.37
pose rider position 5613:-29.49,-14,1 5623:-28.99,-13.88,2.11 5633:-28.5,-13.76,3.08 5643:-28.01,-13.64,3.91 5652:-27.57,-13.54,4.54
pose rider position 5662:-27.08,-13.42,5.11 5672:-26.59,-13.3,5.54 5683:-26.06,-13.17,5.85 5693:-25.57,-13.06,5.99 5704:-25.04,-12.93,5.98
pose rider position 5715:-24.5,-12.81,5.8 5725:-24.01,-12.69,5.49 5735:-23.53,-12.58,5.04 5745:-23.04,-12.46,4.46 5755:-22.55,-12.35,3.73
pose rider position 5765:-22.07,-12.23,2.87 5775:-21.58,-12.12,1.87 5787:-20.99,-11.99,0.5 5797:-20.5,-11.76,1.61 5807:-20.01,-11.54,2.58
pose rider position 5817:-19.52,-11.31,3.41 5826:-19.08,-11.1,4.04 5836:-18.58,-10.88,4.61 5846:-18.09,-10.65,5.04 5857:-17.55,-10.4,5.35
pose rider position 5867:-17.06,-10.17,5.49 5878:-16.53,-9.92,5.48 5889:-15.99,-9.67,5.3 5899:-15.5,-9.44,4.99 5909:-15.01,-9.21,4.54
pose rider position 5919:-14.53,-8.98,3.96 5929:-14.04,-8.75,3.23 5939:-13.56,-8.51,2.37 5949:-13.07,-8.28,1.37 5961:-12.49,-8,0
pose rider position 5971:-12.23,-7.43,1.11 5981:-11.97,-6.87,2.08 5991:-11.71,-6.31,2.91 6000:-11.47,-5.8,3.54 6010:-11.21,-5.24,4.11
pose rider position 6020:-10.95,-4.68,4.54 6031:-10.66,-4.06,4.85 6041:-10.39,-3.5,4.99 6052:-10.1,-2.89,4.98 6063:-9.81,-2.27,4.8
pose rider position 6073:-9.55,-1.71,4.49 6083:-9.28,-1.15,4.04 6093:-9.02,-0.59,3.46 6103:-8.75,-0.04,2.73 6113:-8.48,0.52,1.87
pose rider position 6123:-8.21,1.07,0.87 6130:-8.03,1.45,0.08 6131:-8,1.5,0 6140:-7.93,1.77,0.37 6151:-7.78,2.16,0.67 6162:-7.59,2.54,0.8
pose rider position 6173:-7.4,2.93,0.76 6184:-7.2,3.32,0.55 6194:-7.02,3.68,0.22 6199:-6.93,3.85,0 6208:-6.77,4.16,0.37
pose rider position 6219:-6.57,4.55,0.67 6230:-6.37,4.94,0.8 6241:-6.17,5.33,0.76 6252:-5.98,5.71,0.55 6262:-5.8,6.06,0.22
pose rider position 6267:-5.71,6.23,0 6413:-5.71,6.23,0 6423:-5.57,5.61,1.11 6433:-5.44,5.01,2.08 6443:-5.32,4.4,2.91 6452:-5.2,3.86,3.54
pose rider position 6462:-5.07,3.25,4.11 6472:-4.94,2.65,4.54 6483:-4.8,1.98,4.85 6493:-4.67,1.38,4.99 6504:-4.53,0.72,4.98
pose rider position 6515:-4.39,0.06,4.8 6525:-4.26,-0.54,4.49 6535:-4.13,-1.15,4.04 6545:-4,-1.75,3.46 6555:-3.87,-2.35,2.73
pose rider position 6565:-3.74,-2.94,1.87 6575:-3.6,-3.54,0.87 6582:-3.51,-3.96,0.08 6583:-3.5,-4.02,0 6593:-3.26,-4.7,1.11
pose rider position 6603:-3.06,-5.32,2.08 6613:-2.85,-5.93,2.91 6622:-2.66,-6.49,3.54 6632:-2.46,-7.1,4.11 6642:-2.25,-7.72,4.54
pose rider position 6653:-2.03,-8.39,4.85 6663:-1.82,-9.01,4.99 6674:-1.6,-9.68,4.98 6685:-1.37,-10.36,4.8 6695:-1.16,-10.98,4.49
pose rider position 6705:-0.96,-11.59,4.04 6715:-0.76,-12.2,3.46 6725:-0.55,-12.81,2.73 6735:-0.35,-13.42,1.87 6745:-0.15,-14.03,0.87
pose rider position 6752:-0.01,-14.46,0.08 6753:0,-14.52,0 6762:0.01,-15.24,1.01 6771:0.01,-15.82,1.9 6782:0.01,-16.4,2.84
pose rider position 6792:0.01,-16.9,3.54 6802:0.01,-17.41,4.11 6812:0.01,-17.91,4.54 6823:0.01,-18.46,4.85 6833:0.01,-18.97,4.99
pose rider position 6844:0.02,-19.52,4.98 6855:0.01,-20.07,4.8 6865:0.01,-20.57,4.49 6875:0.01,-21.07,4.04 6885:0.01,-21.57,3.46
pose rider position 6895:0.01,-22.07,2.73 6905:0.01,-22.57,1.87 6914:0.01,-23.01,1 6923:0,-23.8,2.01 6933:0,-24.52,2.99
pose rider position 6943:0,-25.07,3.84 6953:0,-25.54,4.54 6963:0,-26,5.11 6973:0,-26.47,5.54 6984:0,-26.98,5.85 6994:-0.01,-27.44,5.99
pose rider position 7005:-0.01,-27.95,5.98 7016:-0.01,-28.46,5.8 7026:-0.01,-28.92,5.49 7036:-0.01,-29.39,5.04 7046:-0.01,-29.85,4.46
pose rider position 7056:-0.01,-30.3,3.73 7066:-0.01,-30.76,2.87 7076:-0.01,-31.22,1.87 7081:0,-31.45,1.32 7082:0,-31.49,1.26
pose rider position 7092:0,-31.87,2.76 7103:0,-32.28,4.26 7113:0,-32.65,5.47 7123:0,-33.03,6.54 7133:0,-33.4,7.48 7144:0,-33.81,8.35
pose rider position 7155:0,-34.22,9.05 7165:0,-34.59,9.54 7175:0,-34.96,9.89 7185:0,-35.34,10.11 7196:0,-35.74,10.18 7207:0,-36.15,10.09
pose rider position 7217:0,-36.52,9.86 7228:0.01,-36.93,9.44 7238:0,-37.29,8.92 7248:0,-37.66,8.26 7257:0,-37.99,7.54 7258:0,-38.03,7.5
pose rider position 7267:0,-38.31,7.87 7278:0,-38.63,8.17 7289:0,-38.96,8.3 7300:0,-39.28,8.26 7311:0,-39.6,8.05 7321:0,-39.9,7.72
pose rider position 7326:0,-40.04,7.5 7335:0,-40.3,7.87 7346:-0.01,-40.62,8.17 7357:-0.01,-40.94,8.3 7368:0,-41.26,8.26
pose rider position 7379:0,-41.58,8.05 7389:0,-41.86,7.72 7394:0,-42,7.5 7403:0,-42,7.5 7412:0.29,-41.95,7.87 7423:0.64,-41.9,8.17
pose rider position 7434:1,-41.85,8.3 7445:1.35,-41.79,8.26 7456:1.71,-41.74,8.05 7466:2.03,-41.69,7.72 7471:2.19,-41.67,7.5
pose rider position 7480:2.47,-41.62,7.87 7491:2.83,-41.57,8.17 7502:3.18,-41.51,8.3 7513:3.54,-41.46,8.26 7524:3.89,-41.4,8.05
pose rider position 7534:4.21,-41.36,7.72 7539:4.37,-41.33,7.5 7548:4.65,-41.29,7.87 7559:5,-41.23,8.17 7570:5.35,-41.18,8.3
pose rider position 7581:5.7,-41.13,8.26 7592:6.04,-41.07,8.05 7602:6.35,-41.02,7.72 7607:6.51,-41,7.5 7617:6.99,-40.83,8.61
pose rider position 7627:7.46,-40.67,9.58 7637:7.93,-40.51,10.41 7646:8.35,-40.36,11.04 7656:8.82,-40.2,11.61 7666:9.28,-40.04,12.04
pose rider position 7677:9.8,-39.86,12.35 7687:10.27,-39.7,12.49 7698:10.78,-39.52,12.48 7709:11.3,-39.34,12.3 7719:11.76,-39.17,11.99
pose rider position 7729:12.23,-39.01,11.54 7739:12.7,-38.84,10.96 7749:13.17,-38.67,10.23 7759:13.63,-38.51,9.37 7769:14.1,-38.34,8.37
pose rider position 7780:14.61,-38.15,7.11 7788:14.97,-38.01,6.08 7789:15.02,-37.99,6 7799:15.11,-37.51,7.11 7809:15.22,-37.03,8.08
pose rider position 7819:15.32,-36.56,8.91 7828:15.41,-36.13,9.54 7838:15.51,-35.65,10.11 7848:15.61,-35.17,10.54 7859:15.73,-34.65,10.85
pose rider position 7869:15.83,-34.17,10.99 7880:15.94,-33.65,10.98 7891:16.06,-33.12,10.8 7901:16.16,-32.65,10.49 7911:16.27,-32.17,10.04
pose rider position 7921:16.37,-31.7,9.46 7931:16.48,-31.22,8.73 7941:16.59,-30.75,7.87 7951:16.7,-30.27,6.87 7962:16.82,-29.75,5.61
pose rider position 7973:16.94,-29.23,4.18 7977:16.98,-29.04,3.61 7978:16.99,-28.99,3.5 7988:16.71,-28.58,4.61 7998:16.44,-28.18,5.58
pose rider position 8008:16.17,-27.77,6.41 8017:15.92,-27.41,7.04 8027:15.65,-27.01,7.61 8037:15.38,-26.6,8.04 8048:15.08,-26.16,8.35
pose rider position 8058:14.81,-25.75,8.49 8069:14.51,-25.31,8.48 8080:14.22,-24.87,8.3 8090:13.95,-24.47,7.99 8100:13.68,-24.06,7.54
pose rider position 8110:13.41,-23.66,6.96 8120:13.14,-23.26,6.23 8130:12.88,-22.85,5.37 8140:12.61,-22.45,4.37 8151:12.32,-22.01,3.11
pose rider position 8162:12.04,-21.56,1.68 8163:12.01,-21.52,1.54 8164:11.98,-21.47,1.5 8174:11.54,-20.73,2.61 8184:11.18,-20.13,3.58
pose rider position 8194:10.9,-19.65,4.41 8203:10.67,-19.26,5.04 8213:10.41,-18.82,5.61 8223:10.15,-18.37,6.04 8234:9.86,-17.89,6.35
pose rider position 8244:9.6,-17.45,6.49 8255:9.32,-16.96,6.48 8266:9.03,-16.48,6.3 8276:8.78,-16.04,5.99 8286:8.52,-15.6,5.54
pose rider position 8296:8.26,-15.17,4.96 8306:8.01,-14.73,4.23 8316:7.75,-14.29,3.37 8326:7.5,-13.85,2.37 8337:7.22,-13.37,1.11
pose rider position 8345:7.02,-13.03,0.08 8346:6.99,-12.98,0 8356:6.56,-12.23,1.11 8366:6.19,-11.6,2.08 8376:5.84,-10.99,2.91
pose rider position 8385:5.53,-10.44,3.54 8395:5.18,-9.84,4.11 8405:4.83,-9.23,4.54 8416:4.45,-8.56,4.85 8426:4.1,-7.95,4.99
pose rider position 8437:3.72,-7.28,4.98 8448:3.33,-6.61,4.8 8458:2.99,-6,4.49 8468:2.64,-5.39,4.04 8478:2.3,-4.78,3.46
pose rider position 8488:1.95,-4.18,2.73 8498:1.6,-3.57,1.87 8508:1.26,-2.97,0.87 8515:1.02,-2.54,0.08 8516:0.98,-2.48,0
pose rider position 8525:0.81,-2.27,0.37 8536:0.61,-2.03,0.67 8547:0.42,-1.8,0.8 8558:0.23,-1.56,0.76 8569:0.03,-1.33,0.55
pose rider position 8579:-0.14,-1.11,0.22 8584:-0.23,-1.01,0 8593:-0.39,-0.82,0.37 8604:-0.58,-0.58,0.67 8615:-0.77,-0.35,0.8
pose rider position 8626:-0.97,-0.11,0.76 8637:-1.16,0.12,0.55 8647:-1.33,0.33,0.22 8652:-1.42,0.44,0 8661:-1.57,0.63,0.37
pose rider position 8672:-1.76,0.86,0.67 8683:-1.95,1.1,0.8 8694:-2.14,1.33,0.76 8705:-2.33,1.56,0.55 8715:-2.5,1.77,0.22
pose rider position 8720:-2.58,1.88,0 8763:-2.58,1.88,0 8772:-2.38,2.19,0.37 8783:-2.14,2.58,0.67 8794:-1.9,2.97,0.8 8805:-1.65,3.36,0.76
pose rider position 8816:-1.41,3.75,0.55 8826:-1.19,4.1,0.22 8831:-1.08,4.28,0 8840:-0.88,4.6,0.37 8851:-0.64,4.99,0.67
pose rider position 8862:-0.47,5.35,0.8 8873:-0.42,5.72,0.76 8884:-0.4,6.09,0.55 8894:-0.38,6.44,0.22 8899:-0.37,6.6,0 8908:-0.36,6.91,0.37
pose rider position 8919:-0.35,7.28,0.67 8930:-0.34,7.65,0.8 8941:-0.33,8.02,0.76 8952:-0.32,8.4,0.55 8962:-0.31,8.73,0.22
pose rider position 8967:-0.3,8.9,0 8976:-0.29,9.2,0.37 8987:-0.28,9.57,0.67 8998:-0.27,9.95,0.8 9009:-0.26,10.32,0.76 9020:-0.25,10.69,0.55
pose rider position 9030:-0.24,11.03,0.22 9035:-0.23,11.19,0 9044:-0.22,11.49,0.37 9055:-0.21,11.86,0.67 9066:-0.2,12.24,0.8
pose rider position 9077:-0.19,12.61,0.76 9088:-0.17,12.98,0.55 9098:-0.16,13.31,0.22 9103:-0.16,13.48,0 9112:-0.15,13.78,0.37
pose rider position 9123:-0.14,14.15,0.67 9134:-0.12,14.52,0.8 9145:-0.11,14.89,0.76 9156:-0.1,15.26,0.55 9166:-0.09,15.59,0.22
pose rider position 9171:-0.09,15.76,0 9180:-0.08,16.05,0.37 9191:-0.06,16.42,0.67 9198:-0.05,16.65,0.77
pose rider meter 0:0 361:0 408:0.49 409:0 479:0 526:0.49 527:0 597:0 644:0.49 645:0 677:0 762:0.89 763:0 817:0 914:1
pose rider meter 921:1 922:0 986:0 1083:1 1089:1 1090:0 1463:0 1560:1 1567:1 1568:0 1629:0 1726:1 1733:1 1734:0 1804:0
pose rider meter 1901:1 1907:1 1908:0 1969:0 2066:1 2073:1 2074:0 2148:0 2245:1 2251:1 2252:0 2322:0 2419:1 2425:1 2426:0
pose rider meter 2775:0 2872:1 2878:1 2879:0 2944:0 3041:1 3047:1 3048:0 3237:0 3334:1 3341:1 3342:0 3407:0 3504:1 3510:1
pose rider meter 3511:0 3568:0 3665:1 3671:1 3672:0 3750:0 3847:1 3853:1 3854:0 5161:0 5258:1 5264:1 5265:0 5335:0 5432:1
pose rider meter 5438:1 5439:0 5509:0 5606:1 5612:1 5613:0 5683:0 5780:1 5786:1 5787:0 5857:0 5954:1 5960:1 5961:0 6310:0
pose rider meter 6407:1 6413:1 6414:0 6479:0 6576:1 6582:1 6583:0 6649:0 6746:1 6752:1 6753:0 6810:0 6907:1 6913:1 6914:0
pose rider meter 6978:0 7075:1 7081:1 7082:0 7502:0 7599:1 7606:1 7607:0 7685:0 7782:1 7788:1 7789:0 7874:0 7971:1 7977:1
pose rider meter 7978:0 8059:0 8156:1 8163:1 8164:0 8242:0 8339:1 8345:1 8346:0
pose rider standing 0:0 1354:0 1355:1 1364:1 1365:0 2731:0 2732:1 2878:1 2879:0 3217:0 3218:1 3341:1 3342:0 4227:0 4228:1
pose rider standing 4243:1 4244:0 4377:0 4378:1 4431:1 4432:0 4779:0 4780:1 4789:1 4790:0 6266:0 6267:1 6413:1 6414:0 7393:0
pose rider standing 7394:1 7403:1 7404:0 8719:0 8720:1 8763:1 8764:0
pose mover:0 offset 0:0,0,0 8770:0,0,0 8950:0,0,-4.56
pose mover:1 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:1 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:1 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:1 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:1 offset 4980:0,5,0 5040:0,5,0 5220:0,0,0 5280:0,0,0 5460:0,5,0 5520:0,5,0 5700:0,0,0 5760:0,0,0 5940:0,5,0 6000:0,5,0
pose mover:1 offset 6180:0,0,0 6240:0,0,0 6420:0,5,0 6480:0,5,0 6660:0,0,0 6720:0,0,0 6900:0,5,0 6960:0,5,0 7140:0,0,0 7200:0,0,0
pose mover:1 offset 7380:0,5,0 7440:0,5,0 7620:0,0,0 7680:0,0,0 7860:0,5,0 7920:0,5,0 8100:0,0,0 8160:0,0,0 8340:0,5,0 8400:0,5,0
pose mover:1 offset 8580:0,0,0 8640:0,0,0 8820:0,5,0 8880:0,5,0 9060:0,0,0 9120:0,0,0 9198:0,2.17,0
pose mover:2 offset 0:0,0,0 181:0,0,-2.5 240:0,0,-2.5 421:0,0,0 480:0,0,0 661:0,0,-2.5 720:0,0,-2.5 901:0,0,0 960:0,0,0
pose mover:2 offset 1141:0,0,-2.5 1200:0,0,-2.5 1381:0,0,0 1440:0,0,0 1621:0,0,-2.5 1680:0,0,-2.5 1861:0,0,0 1920:0,0,0
pose mover:2 offset 2101:0,0,-2.5 2160:0,0,-2.5 2341:0,0,0 2400:0,0,0 2581:0,0,-2.5 2640:0,0,-2.5 2821:0,0,0 2880:0,0,0
pose mover:2 offset 3061:0,0,-2.5 3120:0,0,-2.5 3301:0,0,0 3360:0,0,0 3541:0,0,-2.5 3600:0,0,-2.5 3781:0,0,0 3840:0,0,0
pose mover:2 offset 4021:0,0,-2.5 4080:0,0,-2.5 4261:0,0,0 4320:0,0,0 4501:0,0,-2.5 4560:0,0,-2.5 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,-2.5 5040:0,0,-2.5 5221:0,0,0 5280:0,0,0 5461:0,0,-2.5 5520:0,0,-2.5 5701:0,0,0 5760:0,0,0
pose mover:2 offset 5941:0,0,-2.5 6000:0,0,-2.5 6181:0,0,0 6240:0,0,0 6421:0,0,-2.5 6480:0,0,-2.5 6661:0,0,0 6720:0,0,0
pose mover:2 offset 6901:0,0,-2.5 6960:0,0,-2.5 7141:0,0,0 7200:0,0,0 7381:0,0,-2.5 7440:0,0,-2.5 7621:0,0,0 7680:0,0,0
pose mover:2 offset 7861:0,0,-2.5 7920:0,0,-2.5 8101:0,0,0 8160:0,0,0 8341:0,0,-2.5 8400:0,0,-2.5 8581:0,0,0 8640:0,0,0
pose mover:2 offset 8821:0,0,-2.5 8880:0,0,-2.5 9061:0,0,0 9120:0,0,0 9198:0,0,-1.08
pose mover:3 offset 0:0,0,0 4366:0,0,0 4438:0,0,-4.56
pose trigger:0 on 0:0 2781:0 2782:1
pose trigger:1 on 0:0 6316:0 6317:1
pose trigger:2 on 0:0 8769:0 8770:1
pose trigger:3 on 0:0 4365:0 4366:1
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
pose prop:1 position 0:-66.5,-1,2.94 4787:-66.5,-1,2.94 4789:-66.47,-1,2.96 4792:-66.22,-1.07,3.2 4797:-65.77,-1.34,3.58
pose prop:1 position 4803:-65.29,-1.68,3.88 4811:-64.69,-2.07,4.09 4820:-63.94,-2.4,4.2 4825:-63.5,-2.53,4.2 4831:-63.02,-2.53,4.16
pose prop:1 position 4841:-62.04,-2.61,3.98 4848:-61.4,-2.53,3.77 4857:-60.64,-2.31,3.4 4866:-59.97,-1.94,3.77 4873:-59.56,-1.64,3.98
pose prop:1 position 4878:-59.34,-1.55,4.09 4882:-59.19,-1.63,4.15 4889:-58.98,-1.93,4.2 4893:-58.86,-2.07,4.2 4903:-58.5,-2.24,4.11
pose prop:1 position 4914:-58.13,-2.46,3.84 4925:-57.75,-2.69,3.4 4935:-57.43,-2.89,3.81 4946:-57.06,-3.12,4.09 4956:-56.71,-3.33,4.2
pose prop:1 position 4966:-56.37,-3.54,4.17 4975:-56.06,-3.73,4.03 4986:-55.68,-3.97,3.7 4993:-55.44,-4.11,3.4 5003:-55.11,-4.32,3.81
pose prop:1 position 5014:-54.73,-4.55,4.09 5024:-54.39,-4.76,4.2 5034:-54.05,-4.97,4.17 5043:-53.74,-5.16,4.03 5054:-53.36,-5.39,3.7
pose prop:1 position 5061:-53.13,-5.54,3.4 5071:-52.79,-5.74,3.81 5082:-52.41,-5.97,4.09 5092:-52.07,-6.19,4.2 5102:-51.73,-6.4,4.17
pose prop:1 position 5111:-51.42,-6.59,4.03 5122:-51.05,-6.82,3.7 5129:-50.81,-6.96,3.4 5139:-50.48,-7.17,3.81 5150:-50.1,-7.4,4.09
pose prop:1 position 5160:-49.76,-7.61,4.2 5170:-49.42,-7.82,4.17 5179:-49.11,-8.01,4.03 5190:-48.74,-8.24,3.7 5197:-48.5,-8.38,3.4
pose prop:1 position 5207:-48.17,-8.59,3.81 5218:-47.79,-8.81,4.09 5228:-47.35,-8.8,4.2 5238:-46.99,-8.96,4.17 5247:-46.68,-9.13,4.03
pose prop:1 position 5258:-46.31,-9.35,3.7 5265:-46.07,-9.49,3.4 5273:-45.56,-9.64,4.3 5282:-45.09,-9.8,5.21 5292:-44.57,-9.97,6.08
pose prop:1 position 5302:-44.06,-10.14,6.82 5312:-43.55,-10.31,7.41 5323:-42.98,-10.5,7.91 5334:-42.42,-10.69,8.23 5344:-41.91,-10.86,8.38
pose prop:1 position 5353:-41.45,-11.01,8.4 5364:-40.88,-11.2,8.27 5375:-40.32,-11.39,7.97 5386:-39.76,-11.57,7.5 5396:-39.25,-11.74,6.93
pose prop:1 position 5406:-38.73,-11.9,6.22 5416:-38.2,-11.97,5.37 5426:-37.69,-12.13,4.38 5436:-37.18,-12.29,3.25 5439:-37.03,-12.34,2.89
pose prop:1 position 5448:-36.55,-12.44,3.91 5458:-36.04,-12.54,4.89 5468:-35.52,-12.66,5.74 5478:-35,-12.78,6.45 5488:-34.49,-12.9,7.01
pose prop:1 position 5497:-34.02,-13,7.41 5508:-33.45,-13.13,7.73 5518:-32.94,-13.25,7.88 5527:-32.47,-13.35,7.9 5538:-31.9,-13.48,7.77
pose prop:1 position 5549:-31.33,-13.61,7.47 5560:-30.77,-13.73,7 5570:-30.25,-13.85,6.43 5576:-29.93,-13.9,6.02 5580:-29.71,-13.84,5.72
pose prop:1 position 5589:-29.26,-13.59,4.96 5599:-28.74,-13.59,3.98 5608:-28.28,-13.65,2.99 5613:-28.03,-13.68,2.39 5622:-27.58,-13.56,3.41
pose prop:1 position 5632:-27.09,-13.44,4.39 5642:-26.6,-13.32,5.24 5652:-26.11,-13.2,5.95 5662:-25.62,-13.08,6.51 5671:-25.18,-12.98,6.91
pose prop:1 position 5682:-24.64,-12.85,7.23 5692:-24.16,-12.73,7.38 5701:-23.72,-12.63,7.4 5712:-23.18,-12.5,7.27 5723:-22.65,-12.38,6.97
pose prop:1 position 5734:-22.11,-12.25,6.5 5744:-21.63,-12.14,5.93 5750:-21.35,-12.06,5.52 5757:-21.06,-11.81,4.98 5768:-20.55,-11.6,3.99
pose prop:1 position 5778:-20.07,-11.47,2.95 5787:-19.63,-11.36,1.89 5796:-19.19,-11.15,2.91 5806:-18.7,-10.92,3.89 5816:-18.21,-10.7,4.74
pose prop:1 position 5826:-17.72,-10.47,5.45 5836:-17.23,-10.24,6.01 5845:-16.78,-10.04,6.41 5856:-16.24,-9.79,6.73 5866:-15.75,-9.56,6.88
pose prop:1 position 5875:-15.31,-9.35,6.9 5886:-14.77,-9.1,6.77 5897:-14.25,-8.83,6.47 5908:-13.71,-8.57,6 5918:-13.23,-8.34,5.43
pose prop:1 position 5928:-12.75,-8.1,4.72 5933:-12.6,-7.85,4.31 5940:-12.45,-7.45,3.68 5946:-12.37,-7.13,3.09 5956:-12.04,-6.79,1.99
pose prop:1 position 5961:-11.82,-6.66,1.39 5970:-11.62,-6.12,2.41 5980:-11.36,-5.56,3.39 5990:-11.1,-5,4.24 6000:-10.84,-4.44,4.95
pose prop:1 position 6010:-10.58,-3.88,5.51 6019:-10.34,-3.38,5.91 6030:-10.03,-2.77,6.23 6040:-9.76,-2.21,6.38 6049:-9.53,-1.71,6.4
pose prop:1 position 6060:-9.24,-1.09,6.27 6071:-8.94,-0.47,5.97 6082:-8.65,0.14,5.5 6092:-8.39,0.7,4.93 6102:-8.13,1.27,4.22
pose prop:1 position 6113:-7.91,1.9,3.28 6124:-7.64,2.53,2.17 6131:-7.49,2.93,1.37 6138:-7.34,3.06,1.69 6148:-7.16,3.39,2.01
pose prop:1 position 6159:-6.95,3.76,2.18 6168:-6.78,4.08,2.2 6178:-6.6,4.43,2.09 6188:-6.42,4.79,1.84 6199:-6.22,5.18,1.4
pose prop:1 position 6209:-6.05,5.52,1.81 6220:-5.85,5.91,2.09 6230:-5.67,6.26,2.2 6240:-5.49,6.61,2.17 6249:-5.33,6.93,2.03
pose prop:1 position 6260:-5.11,7.3,1.7 6267:-4.98,7.55,1.4 6270:-4.98,7.54,1.33 6275:-5,7.51,1.05 6279:-5,7.51,0.96 6293:-5,7.51,1.05
pose prop:1 position 6303:-5,7.51,0.97 6307:-5,7.51,0.94
pose prop:2 position 0:-53,6.5,2.44 4241:-53,6.5,2.44 4243:-52.97,6.47,2.46 4247:-53.03,6.15,2.81 4254:-53.2,5.45,3.52 4259:-53.36,4.96,3.84
pose prop:2 position 4265:-53.53,4.39,4.06 4273:-53.68,3.68,4.18 4277:-53.77,3.42,4.2 4280:-53.85,3.33,4.2 4291:-54.14,3.27,4.07
pose prop:2 position 4301:-54.37,3.23,3.8 4311:-54.6,3.19,3.4 4321:-54.83,3.14,3.81 4332:-55.1,3.09,4.09 4342:-55.35,3.06,4.2
pose prop:2 position 4352:-55.59,3.02,4.17 4361:-55.8,2.99,4.03 4372:-56.06,2.97,3.7 4378:-56.2,2.96,3.45 4381:-56.19,2.99,3.37
pose prop:2 position 4389:-56.09,3,2.92 4395:-55.96,3.01,2.64 4398:-55.95,3.01,2.58 4414:-55.96,3.01,2.63 4424:-55.96,3.01,2.53
pose prop:2 position 4427:-55.96,3.01,2.49 9198:-55.96,3.01,2.5
pose prop:3 position 0:0,-44,8.44 7401:0,-44,8.44 7403:0,-43.97,8.46 7406:0.16,-43.83,8.7 7411:0.56,-43.56,9.08 7416:0.99,-43.35,9.34
pose prop:3 position 7424:1.62,-43.04,9.57 7433:2.22,-42.63,9.69 7442:2.7,-42.16,9.69 7450:2.98,-41.73,9.59 7456:3.18,-41.57,9.45
pose prop:3 position 7466:3.51,-41.47,9.12 7471:3.67,-41.43,8.9 7481:3.98,-41.38,9.31 7492:4.34,-41.33,9.59 7502:4.66,-41.28,9.7
pose prop:3 position 7512:4.99,-41.23,9.67 7521:5.28,-41.18,9.53 7532:5.63,-41.13,9.2 7539:5.86,-41.1,8.9 7548:6.13,-41.04,9.27
pose prop:3 position 7555:6.31,-40.85,9.48 7565:6.62,-40.75,9.66 7574:6.9,-40.7,9.71 7585:7.24,-40.62,9.61 7596:7.58,-40.57,9.34
pose prop:3 position 7607:7.93,-40.51,8.9 7616:8.36,-40.36,9.91 7627:8.88,-40.18,10.99 7638:9.38,-39.98,11.89 7648:9.85,-39.82,12.57
pose prop:3 position 7659:10.37,-39.64,13.16 7669:10.83,-39.48,13.54 7679:11.3,-39.31,13.79 7689:11.77,-39.15,13.9 7699:12.24,-38.99,13.87
pose prop:3 position 7709:12.71,-38.82,13.7 7718:13.13,-38.68,13.43 7728:13.59,-38.51,13 7738:14.06,-38.34,12.43 7749:14.57,-38.16,11.64
pose prop:3 position 7753:14.74,-38.06,11.31 7760:14.94,-37.72,10.68 7768:15.07,-37.28,9.88 7777:15.11,-36.87,8.87 7782:15.18,-36.71,8.26
pose prop:3 position 7789:15.4,-36.55,7.35 7796:15.41,-36.19,8.18 7806:15.52,-35.71,9.21 7816:15.62,-35.24,10.08 7826:15.73,-34.76,10.82
pose prop:3 position 7836:15.83,-34.28,11.41 7847:15.94,-33.76,11.91 7858:16.05,-33.23,12.23 7868:16.16,-32.76,12.38 7877:16.25,-32.33,12.4
pose prop:3 position 7888:16.36,-31.81,12.27 7899:16.48,-31.28,11.97 7910:16.59,-30.76,11.5 7920:16.7,-30.28,10.93 7931:16.82,-29.76,10.14
pose prop:3 position 7938:16.88,-29.42,9.55 7943:16.78,-29.16,9.09 7953:16.43,-28.73,8.06 7960:16.19,-28.49,7.25 7967:16.14,-28.21,6.38
pose prop:3 position 7977:16.18,-27.78,5.02 7978:16.19,-27.73,4.87 7986:15.93,-27.42,5.8 7996:15.66,-27.01,6.8 8006:15.38,-26.61,7.66
pose prop:3 position 8017:15.09,-26.17,8.45 8027:14.81,-25.76,9.01 8036:14.57,-25.4,9.41 8047:14.28,-24.95,9.73 8057:14.02,-24.54,9.88
pose prop:3 position 8066:13.77,-24.17,9.9 8077:13.48,-23.73,9.77 8088:13.18,-23.29,9.47 8099:12.89,-22.85,9 8109:12.62,-22.44,8.43
pose prop:3 position 8120:12.33,-22,7.64 8130:12.08,-21.58,6.78 8141:11.81,-21.13,5.67 8152:11.52,-20.68,4.39 8162:11.26,-20.27,3.08
pose prop:3 position 8164:11.22,-20.18,2.8 8171:10.91,-19.63,3.67 8180:10.56,-19.04,4.61 8190:10.26,-18.53,5.5 8201:9.97,-18.04,6.32
pose prop:3 position 8211:9.71,-17.6,6.91 8222:9.42,-17.12,7.41 8233:9.14,-16.64,7.73 8243:8.88,-16.19,7.88 8252:8.64,-15.8,7.9
pose prop:3 position 8263:8.36,-15.31,7.77 8274:8.08,-14.83,7.47 8285:7.8,-14.35,7 8295:7.54,-13.91,6.43 8306:7.26,-13.43,5.64
pose prop:3 position 8316:7,-12.99,4.78 8327:6.72,-12.51,3.67 8338:6.44,-12.03,2.39 8346:6.24,-11.69,1.35 8353:5.92,-11.14,2.18
pose prop:3 position 8363:5.55,-10.48,3.21 8373:5.2,-9.87,4.08 8383:4.85,-9.27,4.82 8393:4.5,-8.66,5.41 8404:4.12,-7.99,5.91
pose prop:3 position 8415:3.73,-7.32,6.23 8425:3.39,-6.71,6.38 8434:3.07,-6.16,6.4 8445:2.69,-5.49,6.27 8456:2.3,-4.82,5.97
pose prop:3 position 8467:1.92,-4.15,5.5 8477:1.58,-3.55,4.93 8488:1.2,-2.88,4.14 8493:0.98,-2.61,3.72 8502:0.57,-2.13,2.89
pose prop:3 position 8512:0.19,-1.55,1.83 8516:0.05,-1.31,1.37 8525:-0.14,-1.1,1.77 8535:-0.31,-0.89,2.05 8546:-0.51,-0.65,2.2
pose prop:3 position 8557:-0.7,-0.42,2.17 8566:-0.86,-0.22,2.03 8577:-1.05,0.01,1.7 8584:-1.18,0.16,1.4 8594:-1.35,0.37,1.81
pose prop:3 position 8605:-1.54,0.6,2.09 8615:-1.72,0.82,2.2 8625:-1.89,1.03,2.17 8634:-2.05,1.22,2.03 8645:-2.24,1.46,1.7
pose prop:3 position 8652:-2.36,1.6,1.4 8662:-2.53,1.81,1.81 8673:-2.72,2.05,2.09 8683:-2.89,2.26,2.2 8693:-3.07,2.47,2.17
pose prop:3 position 8702:-3.22,2.66,2.03 8713:-3.41,2.89,1.7 8720:-3.53,3.04,1.4 8723:-3.52,3.04,1.33 8728:-3.5,3.01,1.05
pose prop:3 position 8732:-3.5,3.01,0.96 8746:-3.5,3.01,1.05 8756:-3.5,3.01,0.97 8760:-3.5,3.01,0.94
pose prop:0 turn 0:1,0,0,0 1364:1,0,0,0 1386:0.951,0,0,-0.308 1409:0.762,0,0,-0.648 1431:0.476,0,0,-0.879 1451:0.394,0,0,-0.919
pose prop:0 turn 1515:0.365,0,0,-0.931 1534:0.22,0,0,-0.976 1604:0.157,0,0,-0.988 1619:0.157,0,0,-0.988 1707:0.136,0,0,-0.991
pose prop:0 turn 1857:0.105,0,0,-0.995 1874:0.105,0,0,-0.995 1897:-0.062,0,0,-0.998 1935:-0.105,0,0,-0.994 2043:-0.086,0,0,-0.996
pose prop:0 turn 2072:-0.01,0,0,-1 2205:-0.019,0,0,-1 2224:-0.161,0,0,-0.987 2281:-0.216,0,0,-0.976 2336:-0.216,0,0,-0.976
pose prop:0 turn 2395:-0.243,0,0,-0.97 2416:-0.431,0,0,-0.902 2451:-0.49,0,0,-0.871 2582:-0.506,0,0,-0.863 2609:-0.547,0,0,-0.837
pose prop:0 turn 2651:-0.609,0,0,-0.793 9198:-0.623,0,0,-0.783
pose prop:1 turn 0:1,0,0,0 4789:1,0,0,0 4811:0.951,0,0,0.308 4825:0.852,0,0,0.524 4829:0.854,0.003,0.005,0.521 4845:0.634,0,0.001,0.774
pose prop:1 turn 4867:0.273,0,0,0.962 4878:0.128,0,0,0.992 4890:0.19,0,0,0.982 4915:0.266,0,0,0.964 5220:0.257,0,0,0.966
pose prop:1 turn 5244:0.181,0,0,0.983 5411:0.136,0,0,0.991 5578:0.086,0,0,0.996 5597:-0.058,0,0,0.998 5641:-0.112,0,0,0.994
pose prop:1 turn 5752:-0.132,0,0,0.991 5782:-0.208,0,0,0.978 5930:-0.243,0,0,0.97 5953:-0.473,0,0,0.881 5984:-0.534,0,0,0.845
pose prop:1 turn 6026:-0.534,0,0,0.845 6114:-0.552,0,0,0.834 6139:-0.547,0,0,0.837 6245:-0.515,0,0,0.857 9198:-0.507,0,0,0.862
pose prop:2 turn 0:1,0,0,0 4243:1,0,0,0 4265:0.951,0,0,0.308 4277:0.883,0,0,0.47 4438:0.924,0,0,0.382
pose prop:3 turn 0:1,0,0,0 7403:1,0,0,0 7425:0.951,0,0,0.308 7449:0.752,0,0,0.66 7466:0.668,0,0,0.745 7551:0.631,0,0,0.776
pose prop:3 turn 7603:0.581,0,0,0.814 7631:0.581,0,0,0.814 7755:0.554,0,0,0.833 7773:0.337,0,0,0.941 7787:0.18,0,0,0.984
pose prop:3 turn 7809:0.117,0,0,0.993 7940:0.094,0,0,0.996 7966:-0.204,0,0,0.979 7994:-0.286,0,0,0.958 8062:-0.286,0,0,0.958
pose prop:3 turn 8490:-0.259,0,0,0.966 8524:-0.33,0,0,0.944 9198:-0.334,0,0,0.943
pose prop:0 held 0:0 1362:0 1363:1 2755:1 2756:0
pose prop:1 held 0:0 4787:0 4788:1 6290:1 6291:0
pose prop:2 held 0:0 4241:0 4242:1 4411:1 4412:0
pose prop:3 held 0:0 7401:0 7402:1 8743:1 8744:0
pose prop:0 pinned 0:0 2781:0 2782:1
pose prop:1 pinned 0:0 6316:0 6317:1
pose prop:3 pinned 0:0 8769:0 8770:1
check all 0 Ci-lkz!wA@vx-ZBdBcce+LCHf@sGpAYjn;Te@BH-$.HrrlSRoQj*xlUp%ZhV&%IDvLdCUxBP/Uiwdl+OLDWfp/txO+IbjOlN%l;IgpOJxagwNMQH-cnpqT.@
check all 40 JBlGR!IBmlOe&NSr+EJQjnWi$kmivEv*fqCjk/XxdvWjIW;VxGfkSGe/P@BPeJM.Ma$gjS!PaUYJlC@+kNX$EilpAFSX$VFQK$ljZt&lDQxlswjVGcoLXvH.
check all 80 rLSPumDOd%sZJL%zJvTV/misA@-ADVzFJXwhfHcNSm+Nu/vPeeI;Phb;cZqJXUd+-c%xbS;l!k.AHrqYFUnNXg?;?SW/QkTthV@t/AQDvIHpQAXQAFChpWEw
check all 120 g-Wnby-TQ+@XY&SoM?BGhh!!hOinIntCNXgSDcUV%Iy;tAR+Zu@IscmmmGei?KPx&XKMD;XrNjEVEcKrVdEBCoANsKZXLL@*womYOYhHdGmsTshEkTRu@Ny$
check all 160 /bhbdahVbamXh+N%bwZD*;dT;anJC/;zIS*.Lr-wDMnlnnOpR@bcW$;Qrqc/BiTLef&XVov$*g;hd?M&g-Sk/?@L&E%AKyMmFupqnBshoBYTFw/-UmXzorUP
check all 200 +WL-zQVBIwDbuziYE?AQg@rZjNvE?zkNJWrxNN-gsrFgf?yQCHIJuZmRhUiSYrFkNEQd%o!Myn+uAq+?dz-mfpi$M;dB/-RNVDvu?@jvM-dsgfw/$r+@;jfU
check all 240 !dzVe+p/aQ!JzvoZw!mHpcvN-%uvcC?mC.oich$-jR;ap@a&v-G$lezxNT.wTEdBs&SG*p$oHeZO/KFbMM-LKIg!V;KRIApx.xU!-jllG+CLQcjmd%nKtak*
check all 280 o+DAeKZLUaA$lTk%L$BsQgRQGUk.xx-%*!Qh;IFzMjbYe@+FmuGfewaZVSKCCAF$gCHHwXxPml$@O$H/E%RrnLxSlPWGL!vRWwQOrgYTdJ&LD$yVpqGjyY%f
check all 320 hpNLF-.LaymmGIj.TcKb.YBOw?K!vvVuwYQvB-tCdWHTqKtArqkBRUbaxflKbj.Wm!KKEaUglnqzbiwuQdBxBaSgDzOuDH@VHxJR!c&+uL!xMQplzmfPCich
check all 360 W?/TOE.@e/jj.yvGwmT@$zsqcxRA*Qickj&RaftXYPP+g;k;@IUKbq?PqXRMxokrSz+MTQW*gblrz@iLerzB+*LVVO/bS&?bieVtBqyjFWI+O&ufLSeh*BEA
check all 400 &Hv@?cUFwJBYgLIH*qCzAHQ;ETJ-E$NlQrtqzwQ;TI-?i%EffuPLYZwZctmPmpXGXF*@Uw%xVpPVd&Av%XfSOR&WT!ZI+NgaW%&JstXCD&.Q-bzkhLM@Jr%g
check all 440 rPuLr*P+AbwAg%y?cVYoWgi?OP@P;ET.gjMqWCg/weBtZVKUa;WrFwXXsfLCcStyv.ntZCHBFvm@X+-EW.@%vnKW+$LVqYSRKwui;iw@zOuVKhFU+ZRhysc+
check all 480 !n+PrGU?q?Bnb-vzZmDzLN%GfHqCiEXp$S$Vy.O*+XHkgKDyrqOHfryB&EToZDD-HJYwROykCzCNwHyg?;C*-ybSWEoo;nPHI;;!aH$!VzeVYktFZ$SFHrIm
check all 520 -T/XLMX&*mBosGJlGMhpvfr+eXkLPfvMOz.Ad/lDyFlVTx;bJ$?uo@s$tAdCx@nCVkIUCK&Rvq*tWDPhx$ewmLDg$ob/%$nHi@j-AjekXGDZK&RORxQmPIOO
check all 560 pSrlEgu?.EP+deaVHABTB@ymCDJbeKs/BDZ-PQF$/OY;qL-LmWAPHYiUheDWRfdns$vhZ;J;/JOWPd?CG*A$GfmQ&rgLwG+CO@va?*BqjRAAi%OfU&$IfkHC
check all 600 ?ohZ-dZTH%y$;MsGFmf!OrC/dK+I-bZNTCxbfgOr-YWkOxCpAVFSrNPwGK.%nDa$cO&kpYYsxuluSIA%o!ZVbA%umqCkzx?zNPPDmrp**GAU?Xr$!Ozjlo@*
check all 640 s-Su!WqQHQRJFUoNYvDAiiDoJdRgjDgMXh;XrNB&ZSHXxqBTmQRjRxZxsdCi-ru+@iF&U;ESeJykJX%jd+tHMZJ?ZtuPIQBUD*n+TdoKp&iB+nws-HYdOlmY
check all 680 Msfd.$DqHbEuVnaNhlBEf*GgT-EqAZ@A@ahXBYJYA.EavWyz!PSjEzUvlAs&fgNtTmJb/tCYYM&ezJdsCk$U*u;n-fLm&YSzjYMTiWTeJwWw+I!Cml*UIJAn
check all 720 aNFeu@KUub@AZpAG-THvquzfJZCzVrZFVwx+c;m%C/cU+ls*%?o!/-IurnXuEB/KDarx-eGURIuziJkDzV;O?.xOlm;gy;Sm+iQqzINjvwhtXH//sdPF@Zys
check all 760 n!neOzJveMmr&IfayQvhhwNY&%KYsovOfhl@X-bxd%fWHpVsgmV+.AJnTvBGdGQXYjKjxDD*Nlq$oGj%xemOgK-kGJZqFj+Mju%p.JIc*pOi/jaMBLUK&gkK
check all 800 vLSOAf-DR%WqAtH%%fMzuLwCpG/@Fa!$vhuyyJUmTxTNYfH?ahaYWEgsk.CoKInXAyBJQ@%@CAGb%dynD-X-c$ZQ/NL%*?Q-Z/sqHlrYZqOGfkvTex&l&-jy
check all 840 /QytSaaXjLseMcUmH%lfLwW?qnfpyoKoVQ+V.o+zevNCLiiObIFfh!ZtOs&w&iI!U+zd%ji-&VSk!jsKrmll?RjFKtAr&*aO&AzKhAlCIf/.FcAoz@ZkGYv?
check all 880 uueQuaPopCys*OAFZOeiROp&Y+@IOn*uwBW@WtmHYCDhNcFuqqI-$Dq;OltPH*apewoa-;H*G+U@VT+xzvsgDXCQZmDeHLhzxTmqESTPf;?!-vdjsNtTnxnh
check all 920 nE/CU@%BVW.hZwc&yCSNxtID*!sr$EGe/HPLFFexzyS/FA.ejLnq;$F-Rf.TCSqcHqH%v@yiz&mwiJiOnqqUevO$wH+zli;yBTX$qJiCju!PNurqs*l*a%Pe
check all 960 *NWABxAKfraOEiPSBL%o/NDRlx;ODWKa%G;pZtt;yaEqhFhqcjggpp?MkouqfkJwECDgKNf!KoWUtVCCYf!*QewE.mGm.ZFMAq;RLixYcRnpFMtg.hbbJ?Tf
check all 1000 LbT@bb%lECn/dfpr@H$S$M**yozUqQJdA;R&S+uIFWj$.OidQjPQs&FrsityZC$%sY$fJkSZRqdkHGvnTTt-.vnYvhWmGgcYMgWqtF@FNqWlVthIpjoK%odD
check all 1040 KYD@KxhdGQ$DcuAzmYIu!N?VWNt$Y*xIbxmfY/E?SEv@kq!xeNL.wvWUrOU&@roFocIGISb$H@+KCXeg@?FJcWbOYtyaB!UNBIg.QER@PSjXZSeqbzcJpQPa
check all 1080 f$T+oU?c/wV.*tIB/UZN%CtBuTMkEBp&-hDsfIN*kAKb%gx!tMtXRfZ;DN/IATSYOrIy&u/.bQuNqbgkfZmfMzAjIaU.fAOKPwLTXLuUzpOWGbGBKwW*rs*j
check all 1120 Ryu$yH@nfyNHgh&m*yubwTP@yqFiNHT/Nxw$gkgvWXEV!HWTT?UkAdmh.?XgyyVfCJt@l&t%cO;B-o/tro$P!r*LGwqA+$@GnGYTXiWQO/L-EC.yLiJFN+K*
check all 1160 K*GZwb.dffqI!XTALQPNWkwySDj@HNufV$OvrI/!P-NhxF*Extgo.fi/roWzdZQ;vGsajaqhNM+eed/oqaBsLbCxmDjQTKLTRXiqV%pH/&nPQdrNwoXqgjKM
check all 1200 lIoYtWm&?v@W.W-BhngdAfm*yHC++zrrV?vVmdz-HCyMugm$ppwUfP*sQx-%oQ@IYVhbAO&S.RHIIInYJBcqp.UTwhsNmt%zUErjpw-D?szDA**Iwixu/W;C
check all 1240 +ppeUyiUczrNNrxLKtC$k*b@Wj!GGSxuoafo%u..p@AJaptlZknen;Tx&@Gou%lJTUinGuOJN@?X/nXZrfxCEI!wwQ!NO/qq&lauQYPpPPSI+Ryodn/hhDex
check all 1280 ;mUgK@NiS*SMkkXUxAywX?G$B+ur&eq;;ImCSp%hQTmbFSJ?EAkWDXTqVW;y+?PxSUaCk?iNqz!vxUdhvm+fZv+UP;x%FrGMUSrSTRBwm!iU/np*DADRUu&F
check all 1320 IbRY/q/Wg&Uc.%t%;KvQqcPofvV+eTmKSqY%@sfIa*LdOmGbjIrUbEqi-VPBWb+etZq?I/rgG.@z*Dpn?zVvLd.T@!@F$XnA&&+zdCytCRgIzRAvs/EzZZ!q
check all 1360 +Qen$NcEoWcVKXeXO%$&fp*!FO?qPHsr!rkMKNiGCn!iaDSTibas?V*!-&YB%NZkmxg?aUZ/ZEmEOA-a-+RCXvB%*tuDlSzq/YBway+bWsvWD;YuhCkR&tEg
check all 1400 ayumv$gzkfvclZzJH@e/MzTttjA+TRVUwsNiOV.eFFm/GIQ+Jobr%DRhTSLxZGf;FRrH*vq*h%ety*tJ$.QsOmK?zN?;mgA&EJe&un/jxukEIaMmmCQB?HhP
check all 1440 @UuAOi;@FrFMGQhQqyPveFWWcyY&Ha?IX/hSXMju$FuNKo&s%Xxd$CY$oz!wQ$.Wv/-gk?H/bpcEneqVrpYZmbBLPXVga+vd/YguWJ$&%JsksWbNsw*gYvG*
check all 1480 tWaozsnxdqZQgWEKH$D;CIeLT$E&/s*dR-.FpiKW?L;mnTmQdxXoieB*KTXAU&dZEdGZyueG-&mQ!H;%FbPZv-XMION&lKfrGyfu%rq.M%iH!&pZi;uq;lKF
check all 1520 b-oX?SDxFpqow+iaU%%a.tnol@LVgZXr&S-gha-?*MKo@!C?fX+KFCGBCn$RCMPdbOHqJGqh;ppugtnynMqMkuCkj;wESTY%iWofG+czI*iFUqaff@kOrZGH
check all 1560 fLZ;QNZFrBzbDn+nFzVOMcPq!jtkDaZQlTNCxYA&ivC.QaAHQYYMNcPzieGx-&ydFVH$+sYThxM%EFIp!SsravmLZjt!cM!uUGOBqSt-NPe./PapzTsFiMtC
check all 1600 /mJJ&kuP+Fz?/hPCN-jymO@wieE?wagelgyCwDZyMMmhNK+fIJHlVKzUH-!HzCQ+o-u-WH@ivwPVt@CvahEOVDC!JMzzAQvRqebLaj;.chG.iOYI/Og-rUpF
check all 1640 PVE.z$;cU$??BIJOr;@crMZ!$VVy+o$Q%iVLcRQ/Pl*SqfIF!nYCPgSDOxUM!pwoz-Y!yvXjD@KSduzygLchrKKQDLMMvFsW+o+o@aCnQCoEafYT.?eJy+Rk
check all 1680 bc!qWHpXsiU&NplndDjNgTQLTdZ$YLl-DzfXpMDUiRyUHnJhiFEWW-XQIT*jha/Ic@aceadhBt;DQFLJlEDgkhIsM-%b*B+a+b*gmER@cqapxiHmt%DUUgAw
check all 1720 !/UXxRDGONpJlqwPRcWivVQsTvgOsySdy-a+AnLbvCZ@mrZX@IzjSvl!LJYI%n+UEidux&xBz?IXKeiRFWu/TzvKdMS$dF&FboXc;+kJ&OtuMRjPU;lg%@&E
check all 1760 o%jqQdauIM?PaTf%quy%nxuBigVAtKzcI&XViysx/@Of%XKQGNYr%/VTn-%nzHWkHHOPDxmXwp-EndcsCK%LtN%wgmzPqbjzxDjUcSQCI;!KZDMXw-h@WQey
check all 1800 F;&T%yfgxvEYWMjh%.amujell!R%zLdx+HQtjMvMB.Chs!+X+aW;TNleOfrzdXXDAuG*GJDmjHBtGdfoqve@DEo.rNYPQbe;fUdCA*Pstk/LjyCjJHM$RCJo
check all 1840 AMQ@bFi*@ZvGCy!V@sVJWQ&hre/kto*SDX./BjcXzeno$sswwx+RGrsH?Dv/aVaKw&Ix!Z?qCCnLOtM&ZRv/IE*DmQBxrMXFjWdyedwAnet*OtkDuaOy?Jhb
check all 1880 %Nnw%J&/Aepi.IBYS+fOyHpQaGoQD+mzedVcLbwlKYqO;%?!QgzO+wopUPVxPHqdgfw&BeOg!gBK-JIja;CrSwEKKpaRGtM/hRb;rkvAS-buesnpLN%A?Lt+
check all 1920 UI-sF-Uo$ohpnmrTvn$tu/UzUcEqn&l;Qh%!p!f;gkPJv?-Y;mjzLEgQ.;IbTVnmLf*-ycDNGF/VQvFeug&qEiSDhvlDqs-*iWK++hJxX$Fe;YPJEA@*j/Cx
check all 1960 bptel%-J/GBRRO%CBOnRYyOw@$qrysc$my%*tvEIhFKS$?ukoHr.QVRjbSSChbAOqfN*IhkdqEgi&Uvjj;auL@MNS?gTRomoOuB+j!mh@bQCHDmJYPH.tcTz
check all 2000 M.SfDy;uV?/-%b.BUyjZn&bUs%Mt-jh-?!qudIkHuzRXOabl&wG/@cXvUvZutevsKGjIfu/bLdrgA@-s*%+mbg*i+DWOI?x*mBVqG;-E-W$Dz.mnR!@?@RWK
check all 2040 oSwS;YlsO+PreHAz?U+@wvj!-n-%itIdGF/BB/csiW?B@/Vwyk$HoiYu+VcpbB.BN?lptRX&uW$nnn@IXAmF+-GCGw@WEuJeWRspvpNFFbfd*QargpAUqnRk
check all 2080 QG-;/tIFMGfJPpO?ISxkt*qrdQ/PwaaWfmq*Ly!UEivIRrxva@rBWMjATCgX!DayUrBFDinvK;%+eoqGwejxkcqS$jfLwd?yCmQZT%VQHTD/jvAIn?GEamO+
check all 2120 SBH&YzaL.QKhpsMWkRS*n+RhAh;QNAcx?ugtYzciFLqe/cYGrIkrO@x&NV*wbrWZcHPMY/p$vjfMrHtNoO*dR*TGF/bHfhdHFDdRCRaYy@pK!UxXVQHgFarW
check all 2160 @tDYh+IcFUnzbvxd@gmJsbYTVDGmMVf+VQQxKokJTe!f.;Kj/*JtRTfHYIm*FfuEbDJ&jdurw%$q@ZLl-jyNlKTM@FqDYCiWvVc-pcZBUCwXJ/zXMPVVCAid
check all 2200 d/zoHnSVTfr$FRmwGBrj$jqUsmqpym+VbcvpkzHG?ZnbEx?xu@Y$gfXzQLwcTNFkagwZif&gixSfsPryb--bW@Bk?zK-$I!@bfGtTBEB$o&su;poeVGd@xWf
check all 2240 ZZNOvya-PX!VWC;xXXUDu$NUlv;hLYW/%vtuCGm+oF!AQcx$HSB-raWOm/-k;fJrGw&QNVPjQMI++EA&yR!QBoO?Q&$%$XCda*M*xOcteQ;KeYZ*OmiQugtf
check all 2280 sy&@eNv+qm;!cpYCOlkVzrZSbBSoiEjbau$QKHPvN$ncHU.OjSBk!xLyEMPxZ&xhur.JYpdIWptUDRSrqb%R&l+pFAeXOdtps;-IuCQ*JCBKhFzh@eC*gyTO
check all 2320 YTaug!W+AuH.edydkUw%il$L/!E?t@k&ZTMnioOCGj/UiggDhqHUSIlZYgbM.gp$PWNWVSyWgdIqTtevOTMXX/xOAq!gpDEeoOdqHVQpUmuJNDybVfav!ELq
check all 2360 aLQBX?%vGNbqL/Jlk.Drh$SN+&iRWUBfy.-reCKIxT/KKKzpQDw$ywfwcjjXjr&HZ?vq;DQkbj/WaaC$vIcIV@FSp%DJ;Y-VyKg@YbjChznSDe-/snlRjIYT
check all 2400 AlOlxq.-hMQpNalEPK$hVnsenq&N.B/OttcXFP;-no*LVLIZJaPbk!Bd;jPpxcf?Q;u!;g-rBpOufORepstH??EPfLhXFLGyjPEsaORZrDLxBPQGXeSxZdIo
check all 2440 hwzM?HQzJg+xl+LAEsCp$BAwFTrWXdZphosehFqx?DYxT;NDPrtJsYO-Dv.KL@tc.x+VLOQl/Ah*EEap$u*P/w&VAJI$ko./ETuI$nvtMYj+Kk&p&@CZIIph
check all 2480 mAeEGdQRrwFnkf$Np@ZUmE-m%q+FyexAsebTqgjpS$$VIr-Cdli%uoGo;AWvB$xWuGaxcMbXR+GM?gb?KU?zIakW.QTuFVSk?p?syx+bW/omq*lAQoXVwMzl
check all 2520 RSAFBt@ZpUEaUP!yVQrxS/iLhFc%rvSQTfhEeCwAzMvGdYb.Ksc?y;PKwVygjKHJ?t*rvfTlNPOEDlJi?AmOnob@IIQxBfoWGfajxDRndnSBY%noTzRwugiL
check all 2560 @M$nUXUB*K;IWm%HjzksmZvOxMfLp$pKDZ?w-tAViohGuNb*BOaGm+hJpblP?v*mSlbk-t&aKT$SGIPWn?q/@*-RU&V-pPMvT?huavmOyrRTiSLeND?Fjn*W
check all 2600 *DE-QM/q?BQQKlUuWxPWl+cBGte*@*.ze@Qb??O.UxxM/nA?LbmJuNIh$mNNs;Zt*E/?UE!!$%ETYo/Xlv$ofqSlNHJgohMgbN/+oLs*zAH@gpS/iDM;dTbt
check all 2640 XNZX.zqAsrnzrUHMIwgKISAYARXJLUnir-y&j??*q..V+xG*lfejFwLyz;czyAxHk;Yv+FLaByLmglOiKHlOo@-.nYLjMohlS-EwmY%+XC!xXpnalC&zUZ+V
check all 2680 DdWC-TZoHoTc$VrIxCKboINz?F!G?v$m;sSi%Ps!QFl&u%hIo@ZMFDQQc&iq@JKdl.jSYzVoCt?t.cjFofvISlBTy%;dvcIt.Cdr-Vl.gWPX//XPDnrzp@&W
check all 2720 kMCJJ!RrP%iW?AJiPe.&CABYt/gtI?hD%N!Xr+uFbs+jgwKB!.iciRER+UxNk*LHZEaXBMeuGJqlfEWCo.qxos?TX$N-Oi--DLrOVfIOyUb@OQZNkIJIrrnj
check all 2760 UpdNZFFXwkU?*sPMaXiiIkizz&Ss*ClbdOfkt+a%Oo$TKz&HaM?oo.?UK/mEGlEpUGVnDOcc!XYLfWnJzu+e/U%ZjQvT+QHjVGsoQz-DhEyVYG.O?Ehu&Z;&
check all 2800 sBKbhtRb*%qSFm$H.AucIBKDAZ+zjJ;vkk;!cc;XZswRl$etkB+jIJsmWZ+;F?-&DjB@bLhtSvwnukQ?zD$xtkwy!U@llu++;V..wpyJq$JYumKxjCazWA-G
check all 2840 Y$lIiJA@hlXCIizHE*iQcHwBqA-FcG$Ffa%AYdBRyp&$RJ;GtuTZwC.INTaYEVjW+W/g&uGS?*+igbT-FD?TACh-xV%P?x+pLHpLISY!j$YFcVWJ&G.r?mA+
check all 2880 -xckaUessbAJnFmt+qHEVkFcc*+GLYsGgi/ZdbmAxzu@WHiel&iGYp*ezdIVz!SbxbitIloV&NtwMB&IhKbGsXIt.zjGaGv;yYG?rPLxqEO*LgWA&zQX*Jsb
check all 2920 !EyWXEGtoYwpTMKGJN+CTOnqhDAz%Kft.xQZ/O$xSlJWPj.YAyeLKj;TnPSytMp@tf%U-zyvK*yiXGv//F&GXBNG&d;EgRxqcpLFc;x&Hp+hs?t-TpXUIetr
check all 2960 z%+Be$QutpdXxZD+.YLM*uy+CJTS/nRdDcnkc&*ACPkczexOOeKykoV%fUlV/VE.Gs-/Btg%HJ$&NIqMgoDlJxxYlexXTs&j*e&Ao%KdoN-bjfXzE.bnsuDX
check all 3000 !NEx$qdF%$fwDqhe%HEod;kgWzC.AgK/cjNynTfO%orO!;VlclXoMp@dwq.&/neUMLa%ag.SQQxdQvEM%W*xIXNcG.$kcTC%/C$sMh*?Qud+*%ol-ZrAIbI$
check all 3040 r%hDAkEpPClOyuV*?-LQe!y*N//F;wZ?PeoHHAQ!SjSvMozM%b&*oTscQ@kaJDITOlYTM-RYpMTUc%t/IC*!!IuUtnsbw$%-BV.lPsYGKf%Kag!d@xOxSrPb
check all 3080 mm.//hguxBnFnlsRQlVtcfEj&jmzO%YxyVNIukbpu?KXKzcc&jTrxii!$xEvr+LFC&&hE.QfjgI?p!iaz!oT/Im?T!KWVTK;t+SmLFv-Chp?xXmlNf@n+mKB
check all 3120 pnRl%PKa@Yx+twje;S/RpSopXy$lHUfShU+vbXjc;IdL.jl+iEReE/@kplS;KRyMrwZbAMxQqXyTvpzXMC&osJfVGpMmtMpndHvaxeZNX@+cnAiMuyMLcRlN
check all 3160 V@cGNVK/!FTUHIH?.fTMEkaaDX*&OY@myBgfWnRVNCfVkbTyLACEM$wttpcm@AOsMZ-wZBzQ-zqnhhz&/uDVIMjZghucLGNjeARi-KU&OD*FhwZ&%kZ?!F@M
check all 3200 AKJ%JhgXp?.YfcClkDtELt$kXwtLvH*iUnQuTTXUOIVjE&R.KbfyLbyRghEhPxhN.$HkQnz/AUm;QYynCqdcJX+zKR/WFfIDcv!yIS?Dp?CPY-CRLztEzdQI
check all 3240 sSqGWuJwU@?qXmwP%f!hvdV?a-uqZiGpxQ/ng+qiOSGy;zd/!IPWdKAPCkULLnXzZXtbEiHwDawORCP&Ib/qVbhI-@p*/e?ZO!+u*YTQgjVA%IwnYWdF.Hgv
check all 3280 xf+nBaEl*P&-/wu$GHJ@Iziy.N$$js+oAdkkwwsuimf?yckV!UwAfefQAxi&ThfZF+.L&YHWEmVY@yCalOMawZ!vPG-VILmisJRsmtbFoNSgFEN-OkipdyeF
check all 3320 @MLX@%srhW&RuYJ;a;YTOpaJoOTY/B.uGM*@BECUgkM+DsdSgYJzGNpRFZaj+vLS*uHcTleKrgFJ!SMmdBG$c?iPjsMCGhkOcntu.yUV!BYXE?r!LMJhH+Vp
check all 3360 WOn@QwmBLnO/b/JGaqM/sJLx;rHZQZFyp&TiAUs;cigjG/X-WvxMQobnvVFWNr.ej+iUoJCX&oHswweaoETDK*%Hbu!z$&xwV!@*uIUuK%robTOJ+S*UJg@Y
check all 3400 gnzFmCl$dUpAcamQS?.Tta-sZxrmyruUCWfz/uQHUc;NLislfCENRNmfMi$/psndyzXC;PJhOuWzbCKjubJzwA/FKj&;Zeo!qi&nZoElRyL.@Q/Qt-&I&ayJ
check all 3440 lx-w-.WNzw/!%TEhcucDebqcfceLt+uHbC*LL-.hWk*Pm+.;bfWI*KLQCOL!ex?;*rfr*-VpFhCVaBP&HG%UMS-XbaqrjFfFJpN*ueUZ.E-N?MO$UjoUNW&C
check all 3480 G%fm+@RCReg;@VjHhisYWSIgvRhCk$VEUUsHlbdipi/EAEzxL-.!QB+qxJZ&GHyf;!cw!m@BplDhWmCrp@;/qKz.yk;vvtRWNY&$@a-LVkOqmqGauB&H*%j@
check all 3520 hGFaN$aOIcjkqW@u$!ty/bdNH!j/*hTipjpqRyeBYYAzZ@q$Zj!EcPnAjbUBx$/*qakBjvhB;FCcsAADhvDGT/lKICzuaVwCLnmdM%;GEvLl@jP.*!;EWKg;
check all 3560 inUgQM!BaN@VZL%;WIejtYkZ%nwZC*&zPjrK%PFGSkLEoBCl$rUhwLgpvw;woej-Ka;$Fp@Ju+S$y+TFqr+!su?wucJjdGcvuquOWPbzKAmj;$lEtgErBJ/P
check all 3600 uBjA-mrFZm.IfP%vSj*xBbSxkwtm&TWD.NuXS!YJiMaDB-h$WHMWztNhzm%Bn-euBMay%E+EtXaydvwcyZpoH$qkKOrxa@Ssd/ZGveUDqd/smZks*Nouzec@
check all 3640 yCOwByVfqkC$rb&CG-!z$xciaVMmyll*Qk@PW.zYsdjtndtBBbAuM$LSM%qT&N%tM!GksITiLNIcxO?aZpUCeaFXVRZzDe/@OHoTV!chuhZy?Cm.ThnpUzsa
check all 3680 UeFRuMP?/tgwMxxbYjNkj+oH-uXO/$.Q*q@/@wX+&OUnKEyplz&foH.a/p?KibLhzCcDjleUKduPaWFHmzxETLYfoEfXkeklm-mL%;RPqKXz&JUtXO.Dn+cU
check all 3720 gMh%qd+.FQiBcXqpTYBZ&aIB!mSfOz?FP&VSZSbzuzihFiYc&UhrkzytX+r-dQMXjHtMHw&@MzUhcJvQzpN-nY+%MScIDaOsT!RAhOghAc;U-Pi/SK?lvxgQ
check all 3760 KMvV@$upvjLjVK&*JPpfzny$eHuejfBOnrsrEQ*gINw;pLsvcL/iqomLNTroya!HfJWw-U%fadtRSceOLJpdgxNLIxhOAU*/*gc*Orvrj&-iTYQF*nnImXIX
check all 3800 wNAR;t$EKGlNykaC%Xg+U+AvmVi@ZU+QFJVbV&F-kVTIJOy$KYt-dhfDgfQdWgPQuoHhF&rWp/UkWn-mjBDpa.W*jit+pjdUGfCy!GZPi+doS%;-jNGP-;r$
check all 3840 yJZgafzWm?%ldg.Oj-movc%XSv-.mbl@WRDv+TiKVUXeuUyodxOeXJd&MGzDOo;YxUl-qgoIeU.gKCHnOwUQoSms;JUB-Fg%LGg/?tpk$h%LgjWqVS+JVioA
check all 3880 ?NATnIytlfdFbe*%;HJaTaM-/C/WHhOwQYU@!SgTtXBr*WfRkOLGmFequ$SDmjq.z;S*oazzDiEgjT@dhMLaGfyvir%Vt;%goTvlTIvcIwSX;D.FIlMaNrdu
check all 3920 Tn/NKnm.*ZtWw.Ao*XG+Wuv%iA;My+trIFFxQFQHD.x%Qe&@;V;WTxuxNBfvw@aqWL.fi@shd.SBIR*hK*uF$FB+vmnrMnVW*pWv*y%*zXl&GMVI@N*z%hZb
check all 3960 tx??&iI@XoIAxIaL&iJdgk@gngDdM.%QXjncUpBoU.loo-AIk%TOVtkQbUo&O*iNLJ$MOssSdTATfAgB%Wwel%yAtoT.B.XgJjxjntGQT%MixlOISF./-ASv
check all 4000 CxEVbBZRZARzfDowx%wc;YA&vw%kV*EcTTC-@ZECZcqtFfLcv*YwJsBvWkxS;R@fr&ER@IYBoSzD?UCcybHMi$Zzh/bKjV@Qr*ksrCJ;BP*b!OIzydD.SANw
check all 4040 ca+?bqj+K-piRludS@QzecB;keR.d?I$k./p/*eKcym-flVqj&MZTbmSHK%suXHtVU/g@jmy+XzRPbjGWKfUObugVPazl%Wb?ED?/eXH.CbxiW.ng+llJj-j
check all 4080 !UufeG%ryqIGqU;Xdh$h-r/EatPUWN&ruAawypOejg%a&pzQA-E@bkC@!eDItRsy;QaOF.ysE;yHRbkik$cYcEhAPGEDmrNmZab$oMZsrNcR$DNpJXXWymVn
check all 4120 /DbbmeQFFotYoQDb*/OY%ab;hw.U!%d?@BKPYQjPsB;JDRtTQF+bbz*NDPdZodrVtva@cx@LNhwNuKm?bXwGdoS.?qBJgPqCkZJ;+sKv-sC.auD;iH-T%*@*
check all 4160 ZqF/mXRtGo%OMvxMYpiTRcAYn;uascrp$pdIl*Pe?%g!eoZfDZ?&.?Fx;UJfHI$&QkNH%M*tLwixD@%FxP.hC?XBEt@;JmCSi;/*dxlnaHKD*yTojPyRMqA-
check all 4200 i/rHF!G+I&bmv/?*%+$CE%+CvTyThVxyHpDZvxfGZctPP!tT;JXbSP/eMjbBylThj;*RrahhcxCgi.S?fvg?pO+xx%;iOWX./W;bz$?UkiQ.PyowrprgAtI@
check all 4240 boCsdzx%IXCBmtEVKLmnCB;yX-%uFV?s+Peu$bztUClD/oAXqSxPXjYK+FsY&x%p.-TF/Xci?cU$uyzPKUtkF@@fBthk%%bqpn*jzvpLoRqSyYwCUtYlm*oL
check all 4280 !jqr$Os-%-O..YpDeAVO;Hpq+n%yRXbtLtpUQ@P*Qohgcs$LZlJqvDbeloQcm$Zmbx&Me@zwMgdH/Xl-aJhbSNa@IXOY?*djY*jr+eLPhWzBtxUwp;vNM%%u
check all 4320 eAmviSGCQ+Wa;$SyM.fZxTFv--tklsixOC%.cjTZnHL%MTh;DeqYunn?ek$YWDjnynUbIZCaFgcr!E;Y;$N*WgY.ipn%tKt!xmJYIU.VDJbXqJ!S++dSFUmB
check all 4360 I!mwL-up%Lsr??vpVB%SKFopkAaBQg-;sueqmA!kjwg%XCIIUj*VnhnH?QRUs.PpNMR!dopmDPyjicXYU-Y&BmMu.Hk+YK;Ih.+xMHUJfGezqgrBePQ/K?Xn
check all 4400 B!Qj!V*cyZKW/b*VXHyPBc;ICPrsygwotQXj$$EqkFgNMS?JwGWENqFTCt@MS+eY@p@$pIpUZkeOyz?zU!v@LUJgnODfQB-GEU+wWUZMQJTmE/%*gs$N$lp+
check all 4440 *hSPZpiMkvRi$dd+zVOTWsu-a$eo?+$iRle/LBG$CbDYoTqSQc.rjybVvYLko/cJRvyCiOsg!*bO;fJ&&lkEZ!qNCR*kTvOhawoWYzXWzg%X-X+QTNQkL-Ok
check all 4480 *lBga@rFd+j-LNsG*Lok@Rkg!SoZ&Eu.dZl%k.bSAj/Lv-f-dArlgvT$yr;&z-Drq?D$lJIhQcXFjZeRRSpigA?EiIbDDIjhKb*ofQ-bTzf@eGH?IfP+&pbm
check all 4520 +mgbA*B/zyJwldUJd&QitGXDYT+UvmDvJJlvy*eObIx-nj*qeZAfa%$CTolYyKv?Ez+q?TqRR&pUHM%fEi$ODyJLSJtT@Z;smCIG+gAEb;N&ycY+lHRzrw!l
check all 4560 A.iCx?hEI/oeU!CBYbRiy%JNtgrGQ.uSME.ul!dAzcLGlNQyRMk/FrvQjgETrA!%RGlLDu;TlwSJVYcytivjSNDmzOwv+og;sURu/CWAV;nt?YCuUchhEiTB
check all 4600 Qsv+!Jclpw.JK.VXJEYNssADKLx;iqLq?LM?GadjA&ZIwEMU!ztTymRGmQmlDFnl$Kt;zSnKxO@KbS;@yUgA?lPYgp*!rJFYKWLyf-CfB?fmzmdL@$??Ab+t
check all 4640 ?ha$!+mq@HyVITOGsSTbB!f&lEfvRAPnxKOw%dXkA;ByGMRVi$Ix@jKeZkJqcEFH@lUkST$RHIvgq$bJMNq*AyPhowKNWN.?Wi@nh-imB*%;%&!MA;kvBLE+
check all 4680 .oISHbm;Rg/eQThG%?XNVMs/*kP/IkWRfuLU/Mfy-eA&EqcXr%ooBdAMDPrjZEli;A.dsyAd$FMWA/CetnvDOJa.a;+dsbPOosHcLfI$VeMiMeVLjQxpGFbO
check all 4720 q@GQYqEqAagngdYo.E@hCaGbYkC$JChk+mREmMG!CVxbKXgdh@hwg$qgSuEQycgX.A@QLFJaTyXKgf*sscONyBHKLayn+;pO@n;cLQePfAgGpvX@;J/S%c;Q
check all 4760 bpd!VG+dQmpTBNlw/MW+FOm%jpFF-/!ubxW!ixT-NF+g.-OBS@zhuoiRu?wORG+SP*h.xIcCDKxAqlW.TNET$O;k?t?BsbfYmMkDzDaRYOOxDlZQ@%QmVWmW
check all 4800 qwMJvh/XSd;el;%QdEeMU&dYtlzDw/nuV!YAGr%Nn+vk&q%!*O-y!TMLYKUWkMDyaQ@v.Dj.Jgq@fGZStlpRLN-AW!qlCardHa&EjxZ;spGT/RjUDaxdMxP&
check all 4840 yPZs/IniHuEhzwYpvaKF.UPTCoCA$/GxMlCyYZYx*;Xb??LlecMXdOV/LOvm-+/*uzJeJ.NBjwb%*dJq-MJjWB%TOzMVE!ROoqB;LuHNTQtYvdi%MBCoXr$f
check all 4880 yBxnHpYS@pE++P?r;lPyl%L$vuR;pzif/NcjPT;Ld@purC?d/%ceUtcT!R+-NcV+z&SL$yihLQjZTJYFcjmOkeMxWgwHSboBa+z-vrbSDfwows;VaTP*n@Ym
check all 4920 C-YO&F-IN@*qBGkfFGakMdHGY*iEIFqtrNgeJU$y;@qnc!uGHAHQwLKY.sZJi-EPz/-%*%IOIPcpomvtclts%FOexpFrhpuD@@/cMKqUzcfiESg$.%.AyN$j
check all 4960 ?ikiueZSOB$ZTlcFLaDKZtWV;/vR&Qr@OxY@.@@vGT&IV-VobsXSbd+vnUO;F!%i%zmJ@RubW!VI/l*Z.yy/xRFvENkYhoUUP?kYKqE+uB+zUXUSBDcweg?o
check all 5000 ojnYYPpdwYP$TPCKEZ!N@@A&Fh.MwGS-xBM.nfrBGkHfEhfgNxUQDSbTH-?gwyvdR*K+NVeogaDLWGEd!+$AZIIPcfc$eD+?@edd-sGJooCUt/+TQ+-L-lS-
check all 5040 N$SrqjZ*.Eppp$h@NePZ$lKaju+MzJ!ObL*iPygHIxTmK;*eIxCdS;/;FErxrC!NHOcjH-$wXuF!?mf.tMYi&ueVRYdahSXmltvkScZznxB%/TeikgzjTHim
check all 5080 tPnBw+yunFGtTcZE.XzLyyyh*O-HeD*jGfV/dq;B;zFpPpCpX?fTyLAVGD*s!AsCOJ+eiciaPT*KwT+osvRrnNoNd@S$FImcIn/xbJSvB.sJADA-y*BhHYgt
check all 5120 ;hS*dEQ;UwSroua$dUbQ;uI?A;cLWqY/UhtAp!f*$!!DaQEtkCpISCu!YAmnDk*zEEu-YFOmXSG$IHIlghT$LIRBnV;OOpseniIfAvLaGh;L!fNhWq+oPOyQ
check all 5160 GRn?wYiac&CJL/SdGJD$f?-.wRP@-%W%@z+l&&zSSgyW.WSl$F*FhY*h/P+ni?CQo+rSCX.$MIvkDx$vDqqCe!&tul!t*Co@?i?fGa@C-ktkUz%ZebHpO/Uc
check all 5200 &xgcxpZRcVOTGZk;+ugmDD;sTG%Pu!;f.Nl*ra;*n-BmaIp;djSyXXTdlIeSWHyWvz@gbfF!tMDZv@rZEcrntMpVjLMTkU+.zciYszydrbg*GhAgj/KtW;;h
check all 5240 zcEBb@@CF.WjV.ZAsmgd*OnraxC@atknxhBLw*ah&+&cwZVPmh$?RxR/xpZnxNYXMZ/UvNcZcsk-@TYCTcDGNE+VXcnrDOZj?.hhsKN@@uxG;ZoJOtBwKgWQ
check all 5280 OiSf?iWjGoA-?;jYPFQ%BFk;$HY@@GfRl.pe&I/detaDOea&&iCHr+R%RATMlhAK-UpbVih*odg@.aMzmG+fx?Jbp*vkefsc@&.swZnxOcPNOwuBuPMuSqrx
check all 5320 hBb-k!eJEDa;o$oIsm@FV!h!El?rnGcyYrA?./xkI$ZscssgUw!CYYZJd*PS-cGpV?o%SNYlOWj*v;nyCjCUFlb$CLWRaX%bFniB$pVpAnhjSnO&otO!.mci
check all 5360 YsmVj-$RF%YpcEpnTLsLIMIXk!IXlo/fxkfL;!WIenu-j$SWi;hJYfCqt.VefezA!;EMwjnEYVxIt&L-bzTBmNf+CQBwIPLiJOIait.QFQojGcPZ?GfMCHqy
check all 5400 hii&dKsD;suLn/%/IAkFJ@;sX%VM%ykacK;pdmw@QJZnFwoqOaqJN-HIoBhBlOcx;ZEgdtZUdbhnwVzclJijiLMQkf;NULIWM!NGk+rHo*bbWMOS/yXWUMIQ
check all 5440 FMtoJXiBU%whbtdNlj*NYhr!u/@e;gI-FPlv!y@viuLNC!;/NCkwrFEAIw$FtvDwt+%;WU*dG-ZFeVNOKkIu;qCl$+FF*!ZJASxoztFDiBVMmZ.jolzDxnbB
check all 5480 eU/$Vpl-RkafSCBVjSORwgT+lV$Z@XpUH?jM+aD-nbVEjVm-IbDKZElygwLD!JaJX$jBoh/dBp@raSxZb@Gt%.lNDPt!ePSGu!B;A*Cnahq%GlWc/l-qi@Up
check all 5520 mdBQ/KZiALe@jdukTWpU%d!-oOvZhfhQ/HPefacpMzhgXbJhiK!WfXKINwfJhQPnOe?;&zHPogir%QDPr*F%YrXXgZE@sNdBPC*PxO?;ORm@MtmYgE/p.zvb
check all 5560 oXVcQrc@Ax?rpgqlWVNuhCd%V?sQtBynWuU/E%CSDIhP@Ud.cZoBERFsLnmnrnUVVZDeUhynMfEigNUhON$KqWhmF@-UNZteZqhs@eDOzHznGI&KoAckeLn@
check all 5600 au-RU*Zu-+p&FwQuio&iK+@.*H+GuBEwMsWFxdt+cajrDZ%soFOq?u&KC&GC%VPyDFNdMFSZAvj.X/$on+$TDkcu+B@vakbUVQVB%pggqnxovzvmb*-$JCTI
check all 5640 iilDuc&?ONcYJpfFcdKM.rpCTLn+AjdAOewTCz;uZ@z%YcDF+fUyLy+vH.wWYdZBvu-Ats*VaVvr*kDHvtku+cR/WJE&%&JIJQjEqgENhawiBI&.UWrn!a*&
check all 5680 IMilIMgm/z%IxEiVrrzDypzaV-l?F?UPPLrEdmFjiwy.r%QAjnEqKXRRwU$kR%CoAWmElRNvxyPGxr.ZlQOL%T&dKiwGc$cOY*jW&CEO!@VvWJ?kw!PtDdI*
check all 5720 yPr;uc!Q$ibAdpZTEBAjYWPfpzqNE;PWEaS/pyEh*HiziMpUviSCfKo.kl+rP!FFviDK*qgT$oG+Lvq?S-aBONghDeR%RRj@*fqWpS+f&eRuAyiKAfF-VT?b
check all 5760 ey!fgGhwdV/e+g!TyQvReiC!hFTejhPZcVkQPyKSaMSX/esZJHlBTXn.?+kYKFvUOUDVZ+v&Hee+hIoTsQ$Kf-zFpYgzLWLPoqhirfd!kK/$rsZcideMsg%X
check all 5800 xFpLh%-sZQKHW%eIMnS!hOB?rbDQ?CTOUb+qllJrZTr*QZDoFT&-rGEy+xvpYZmqtmI*k%DIHvdeju+;wyyUDo-sN?*vKLFw+S?.-htHSULhWh+;l-WqxgyU
check all 5840 KT!-qhtI+dtP;asFTI%HcpjiP.T.OdRbiWBTofORETwbg+gFNJzQE*KvDcHKG&ySxBLIF*%nObOEjaama&rx.LP;z&ba/rRjqeLQsj.@dW;lzkgoY@bsG+Lf
check all 5880 L$&DZPs.iSIGwXpnj%$/;M%OuUDCeET?CGS&hcEc$Y@pglhvJOuWAVApUFxctbVSx%ogch-IpdTz$NEG!onbF?l$ClNLrBBNfBvFGUPgvkabWq@-ZSUauNWE
check all 5920 ;yBe;nudmZfXlp@;tGfXiP/MAJYz;AO;UD&maiEcHj.kptWRrTNVhAJkHXzQRebkhwqxOoUl?Lj+VEqU-i-aAdh;EnkQUV&Iv*otbUkd$Yv@WGGsFIM@NcqP
check all 5960 jA!q!Q/./ySFn/+HFrIUPL%HaEyoTwbxg.Xneqhrbs-.?gZ?Ri.&G?Tc*vBXpFdwF;PEBxO/TUsc$KmXNL@A!TNeXZ@nr%uPZf@gHSkmt+KTeu*RShnVKH/G
check all 6000 U$zF%?&viPrJB%Up/ogp.v@tbC$PYkv/HQhgndF.ijXEVGJuuYU!;uYeVHcAvmG!miU-Zq%KrYuv;AFWZQY*dZvNTN&n!dZPws.lGxeJbSKE&ICm@dueVa@!
check all 6040 jx.$pc!NpiqyxPb.VwRxf*?.s-aMC?KUb!X*x&MxrBpwOw!JajPHuIA;k&cFoJCzf.fIky+gAcHjKfkqg$GzzHh-!T$YDZ.yAAJmlL?dCXqD!rJsfwXeo!K%
check all 6080 C&fKFHjUwNxcZxOD?WOLTZDlXwZ;LqK-R&hbu@ip@-AytXGlWaxqSYcF.UPpYxWoQvF.Z@Ez%wkBEZ-?f@E%ZrEHf%x!FaPCrFVcWj-h+UzN!-c.?EMLdbcH
check all 6120 nyxxu+FKzoKdsBQmqHv+iAxMvOGBNp;YgG$RUD?vaKOBhHP+/OmitJqGBuSMGwfTcjWOFvW/hBCzbQRjDzxKgZkTnCqQ+c;DKW/gyP+;qe+gyQNo&vLtCFmR
check all 6160 Aa@VnbcDsRk.n;DMHx!SgavMxtNM%FoFgc?C$.h!HIvfaAE&UlMg/+%xIaNYcCyWWci*JzUfXc%sk?%q&By/NbCIepzauSvUMfculai/KDxLB+lo*UDaDeoS
check all 6200 je!uzTrlK*zFFkO-m-WHNPVzE@poezCdInq+QuVfXNlPPsf%Zf?A$xOogT@&LJOhxw;FsS-z$GBa*f@?Z&tIyf?Chbe!xRzUEoAeX?Uq.tUPzhzJZQGiwThq
check all 6240 GD-jHUm@rhRvG-$sER.BykS+aIwf!$K&LXVTbmHa@*u+FNimzqvT.ipF-nBYRL/WHdibvhvURxI?+sL!TVTVnsXc&v-/fXxCPxso%Gcx?RrpTzuq-lH?YQ+d
check all 6280 Lm.bxtWPKbpWIKjCkwu.H!TNhd%KAzdbP-u@zCUXgNuMeTx$;Bbbmxt@;H*rO-Jdrso-X?GUrra?q.LYJSfMGLRMm!aVT;k/FmJVOpPrPRc?ejVBdBh?zoGr
check all 6320 BZcYLu%r!Lq/N!RZdYTVKdvBNxFN%.jHl+iki*qrQsYQ*s;rGfV*rRZfNNboCYfq//vEtqmLblzZWNZ*JC?khBEPttxU-UGWdDP@uoKyQF@Mx&se.Yssnarm
check all 6360 rqoxc!AWttDZwRHhvzff&VaacENMrvfswCMpEbh.kmm+Sv@.?.-ZuD?/OJIOajSMlg/.;DsajfcrvYFuwWMyevznfqb?R%jYSXIhLqooIu$oVS.dniZxKIiI
check all 6400 vLoxzqgtZy?GCIe*?qVrUrap+jcvTeM*PIXCMaXlnVlCF$ci!iI%JJ.bThIuUy+WyNSHqAF@;n@aa$unlM@HV&Hqrn%nFJ@CmaE@@zolzdQAcy$JXDqFFgks
check all 6440 AhDOJFK?y%.KmbUlUxa*@*yScqNvjysfazHJwbX*JOUojPC.*jpTeOHGBPk.RCOD!/YZmmKjL@%zAtg.vOIymrgd%KZrj+HfeufMcrAqpXAtC/XMfGNasRem
check all 6480 +o%K@C?uZcKQJflJJjz%Mkn?PBsoh-MWWHfx?cmuhQaRFTRnxAiQt;PlFzSQbWe/ZubIztyWnUpjeQNsAcno!S%cy@PSb%IY?glvna*rZ$EnNjK!@WQAmRxg
check all 6520 DxWhA!hlkD!VVn@+udhu;yK$pk.Bj+WPzpfyYhaY.m&VzRA%kDsn&WaIAkkKIfZAyY+BycnycMwPp$GnZMen/Dsurk*pspbe@neJhZn+mxlThPKOihjoaEcw
check all 6560 ;dcB;vWkVEiokgjyWKCVLnUYNM@%OWvhFtLuFgC&r$@DtJ*Ol&QVgdaao$GvYffXllz&+!Z?WsRhWRV*%e%!Z/L.YhP%MszolNgcgC.aNdlxYnzZ.Zcla?eC
check all 6600 -ZzgaQyCgRIdsd$d++MKfsJrEAKOr;iSiOpfPKN*RqP+*yyZVpfJ@xssdpxW?Y*h?xw@flPa%kwzqpK$W.umvycXQaDDlfnnS/cM;wZQ$u-!Mx&B;xXvmk-j
check all 6640 jc?OoDApdyT$Hbd-io!*cZhkBJyWVkKTPDRsKuWer!DcvwWl;eeYKDTPKY;kEMnN/%Ztp/TpSe*/TJLuthCQCsvdKFKKoI/QBiWbVWN/nqD!;Y.dgx&Vl%!z
check all 6680 l;gIqCKs%%SSo@&HchLbdguz+UXdp.R/LI@BlU%KozIi+!n%!OFRpEIEUX@C@D-ElVxRzRuJ*iEVdNH+W+!AKg$bdm@UHLLICSWBxmPoPI!IejIhEAveG/Cg
check all 6720 eo;W&Pwjj+&NIhvxejSUB%wRYFc+qSwVe%sO/GeaWB/zlvov+SH//Xyj?dYatRYFdPylOozDi!EoSxJnkMQT$ifK/UdLS?NDJ$Cbup/hWitkJNvyt%Y;SSl.
check all 6760 ElNWIwAI!zUmdhOAIM*?aYAxKzcVs@VRUD-K.uY+i?P/zAjzv&oRD-IhEXNTzwIoet&AvygVJnuqwa!u-KmFqbQOUFZbKenuzrBGKNK;gT@;%KosH;GRPD@S
check all 6800 Ir@$&b++/BhjEYhvpP/zjwMjxltXx*AbDsVRC*nU*vrW.hwErgjaJhWjgO&/d?IgSs!!AF$aMgBkDfC!N%h.lS/@mBZQHLveJ?PboOGEqGmtmL&BV?z?ubXN
check all 6840 a;SlaiN;W$ulVLI%KgrQIrsn&;QDIQkfOAFDeqf+pl;@oMl$ni@%rYiWzAWw;@xXvRbkDd!huPCD&&Ifi;/A@%.fwzZfE-oldsHBFTMqSgc/SwrkT+yYZQK%
check all 6880 $JS/wAVSVWMLsRNzIP-bWLdaqwPf@D%wu-gu-AMZHKN.Mc?V%Yst?Gzg+P!h%PWWYFfxY*CesvZaO-KI?%dM/OZ*XYPi.$QX$zyvQG&yvlQEn@Ys*.oXfMrG
check all 6920 WqSxey+t-X-HmClNRRSqneVocscMK-eLt*tmLg/.?Yko/*.vS.LmCyoSzJ*.p*KkdTghsYmjbpnWQmMEQP%sItXz?j+mUjExGS-;/qAsUe/NoOsQBlsjQW*m
check all 6960 .EO-ug@cIImfk.+Iaxsa-jFv&w/ikS!m@aekDsnMTIwAsTK-WZgYKrD-ns+HVZ-TPuCwiwghsmQmlnOzbYsQR-uF;iU@t&+rBUqB!GcJZHbBErm?blePorf$
check all 7000 Sjr.OGluYE@FjeYYnIlpu?@KvLdxnw;zie@hGwzl;mrstOTPByRUma;ie*n/NNfrJv;fUz?ehc!Bhb/qIoH%hgezAWGfAcZaD$?lmId*Bz.eEA-qK!frcHFV
check all 7040 pL-HwFyymEjrU/WgGSdV;+qNtEz*KrEkq;F+Ayg?z.Ru!t&?sQtkdV&/gUdhcG/pbyH?iMJPyU*l-qiiiS+zR+JqxW.%PfKgTlfX@@DQnzMlTw!n!bAb!hSM
check all 7080 &sLOOHLzWJavLo;ZT%fZf!Mx.X@U@fkdo;derOVbPu+PclzwZPZBoeNwE&i%vpG-HUCr-gdL;xOmA&aAMIYDIFhI$.e?&-qbbV!a+yPHFjRewtNoUFnKSoin
check all 7120 PIkOuZLciyO$jmC&UrmK%MYZM*qKed;$pmSRWNjnyUSvveykoDZ;/*OIrW?r;Crli;BojXOoVMw$VE@N+vqhytRnDUu/WYWJ%FROBGoBGeOIYHszJssd%NqC
check all 7160 +KXImID$gcuTFnYIDbJzqy-t*EwGBj!WhoRpC-awKqDSJt/FvrQzgkzwIfGuWcnq+xfQ%;UJQxNPmCE&&%AR!Z+N*vokIEItKlDcxUCHe;bxbVYnvSV@+kNP
check all 7200 myMOHAyIrPtDW/TG?phz*VFfusanThc.AXDmZPKYoE$A%AF@u@dw+Rxl?QR?Sg?LZBgohTBURApGMjqlCPPZI%vlPuRFZLtsaecg;I.qnbs&b&.RBw@SZZ$S
check all 7240 L$uA/fRE;CZ&+AZGbsVfkNW@*SOo$HwoEdxDkAOFJz&WD?f@I.BYivjdhNSoM-Jw?DhNMeHbge$yuiokZzq?u+MTqG$wsXcW/p.rSomzs?L-sMP*Y%eEnnEt
check all 7280 k*h&wDydDLX?zlyMFTlUTwGmvUD-%fk&ZY*oEW-kfkQnsZR@QW!zidawVmoKOpGK;zLK.&ebkk$$DyVwvTEyCdxhYtrBCPjP&&qsTBnER?xFRST&GEBL.;OF
check all 7320 DGv$BCu?dDQyJd$jk%!jUHN-oMKrrtb%kd&zMylp@Y?LNLb.wG+dYa-evH-GhZrETZ/df&rPRGlSiTqcCjnZ*s&DZo;F*H%dL?kIoTREAB@XSunHhSupuziZ
check all 7360 &;*@E%dKVI/j-mw$NGMy;o!SvseQ+$xXaG*FWt/+QL&cdpjhiNToEJaym&Qo$YD;!m%.DQh/U/zi+eHjjbSpBLuIwVqpugV-B;lRE+VCNmlNr?j+CFvqAaed
check all 7400 CEWZ;EOQNUBfTQ$qbYbP/A+l&tkPByIQLZRGf?R;gCtL;hH.?XO*FSyDAXABF.R.lRqyUy+BMCGyD/xAJipU;CANWimr!LX-rkOlppk/CwsZ%%!L!O/CHhvs
check all 7440 ZzKFjpLa;melG+FIIj*hN-Um%uG*??qKMyJvZmPTokFEd?wybi?srYG;JTaXbvXDxKGBlZNlAY%ruk@*fPtl&MXPPzlLhkqSTmFftISoi.gBayAqWFF$jyYv
check all 7480 wHUhsD$Tb;kPLk%LwAXvQbRTlO*VMIZwJw&rkF*$Pf*&p-QlmJJUyHq+Psl+LicHuBVFOeR-pB@!ZWuHeiTJFZnzCyZ$IvMrT+ovQcVZqrQxZuzqqcgCLcEE
check all 7520 dWRvb;esozE*meQZ&WNhIOWKrREpZOPm@+JFaspZ&r*jfLnT;uk!tyGj-*@WlZvoaXDrlWA@%POpBETMUehHxQhUXCPuUU!-LklIUNByS+qJD@aqcNmQwmdZ
check all 7560 lccf/a/++FEZlQT?&TU%U?@RWtn;TUgQ$&FnDWDbYkP*Nob*O!*UuX.SCT%;RdormOPS/ZqU!&ddFNNbBXIOgGHfOWS+&H?ULmmcIIHWdjHg?PHqUtB*Z;TA
check all 7600 e;TPsTO.vbxJqNRAWalT;vD%EZWUj%juCd*G-T+&hwXQPhblRzD+UoGhWqHqIT$PQOtVb.uU*MHiTj*zYsA@*VH*k.V.SubvH-p.eSSTRNE.Gu&;HSfjj$BE
check all 7640 ly!p;YHrUevYgfIkd!gkjpP+L&.alDKIZNWVFmOpj?nM%D$ucP$bXgLp-*NnhI?c;BLmbIhUDynzFuHo!OCyu/R+CpaWBJvt.xg*jRJdMOBAFOWFH;w$nTZu
check all 7680 SwPfbIYzlR%BxnQwN?d$hhVXfU$je&%qlc?I-OywRcLjEJ*egoUxCUXzQ&-HTlESmNxy*bqYk@PbQiAmlAzyfAdrPW&KuY?nkHjs&FrYLH;Pe!npl$AMG.Na
check all 7720 I+XtXh*d.Ud;agtOto&@rBCruGB;Yvpfi;sETkVHMr-$thnR!JtolLgl.O-DglCQHlfFc$!l-KdD-YZTFY!tyHm!D/fFOvAwjYy$IVKd;pV@urFkINXFEVN-
check all 7760 b+Uxvt&QLl;?XtBv*Q?$WggfZs-yyX//Ggut?bzdL&dObjVqyOsD&iydsBje&UoZRvRNy!rDnXJ@kVRrgxPH?RG;VrCJTKNRr!lBwqniAjTpogBfuDTXApVM
check all 7800 V*YDnCy.KykWOiwiKaZwuQtHS-TNYGKt/fzy?o-J!RcWQwewBlYcRRC+t-vmRGBXv%q$pTAdK?K%hWJhe?ny@mIOFj;X&wH@Q*jfk/VO!wHPt$qDW&+H&K*&
check all 7840 aAlNgdQ&njz.vzwgRzlyg&@&xtAERJT-RCnoYcNbkntSf/cIIMhLQe/V/UBP-T.YR!diUK-M@BcU*icxZ+OkOf?uEQfIBdVk?B;?$kiI*&eo;.vsAUCn&dzA
check all 7880 fWOsp.Ia$muBRH%IpgmOrgX%?x@Yhf+$m%mkHulKIfvgejOUJV?SuC-bzywenZ-FlG;jNLPXvlHrvbEkp?rKX$F$O;-+;t$rZVQjrcR?X+fDg/CwRbL%p%ob
check all 7920 kuTOVm/Zrx?!lU!IlLuTt%ZoEBk%@&OkKIUP-xuEFjEV./Oat@GrxB/Bens.eVniVRTZ&*RfUQm@WM&oFyzyHCCPDoqs.rjS?jQguswimFzoPa.RyyeTxt;G
check all 7960 !+xpOzRaWVZkndu@ngphKX!hSF+ODZLbJFZ!t+z*rXC+tRe;ywxoD@EVOkAFg-IKEyjEucLh++a*WnLG;SPK%-NZqTR%;bS&KIzN@iaHricJsQN-Z+LvBHvZ
check all 8000 TQxIdtjYkRDjIGf!i;xQxoLDoxeNIXdMyFbIxjvnVe$bccYL?C.RbNGUzfweOe.doIV!Dx*HZKuptehLFvEURr/&zkC.uSyRZqBtmeJSfs/bDYdVCFlSdm&@
check all 8040 pajCYrg$/PLo?Jv;QhMXbWfpES%JvJpvFKR@ZHns;HnHdqN!EhUJ$%hQ?tzPgZy-ysotGFEhVpGrWWdZ*;ztDCWuMCyASDuqHLTpw;WXC;V?yj/aJupaLQ+t
check all 8080 xKIGgqo-W-ItFMoB*eLsLIdwi!AlLsF+mE@M@fQPKwoJrrG+fdBKwkYVnGsR$RpAsGJfnb;?HLYJB@WMm!vecz&XpM/dGatwjTWC.B!q@q&cRE$Z$j.vpPXD
check all 8120 LTbPVUs!gRFkGthPRJ;RuxvMMfkjsnG!XRyE@veR$kWjCpiBnZuRQF&%-*E%E/J!$Ian&xekHUzHIoPGwjM-gXc;$kXi.dG?pfXE@@uT;%GiR;MFUvocUz?p
check all 8160 ARUKDDSiQiHpadvcMrSRMXy$qScKWtG;@X!N.FbR+nFzys;@zQTcP@/X-LDHDFtoWHLLuXoKhlGjaIAEyWiAW?gOBrgidz?j/tw?!MYwAIsdBIEhDwVvL-cz
check all 8200 B--Om@fGTWEQeCcDoHNj@W.zCaOnPbwNAADdZRXQQkoz$WPtKZbBfqCvTXRMtQc%Yn?DI!Mil@ksDDb+wWzkuSWwGHw@.GjBD*LUnnD-WE%i-NmR$ePdT&vU
check all 8240 f$rlqBug$bn+r$.EDeFaDzbxIHoxbEEEOebh?yEBPrURYepNLJvbZjjC/mVoMlQ@@RSnaXTHwllvd%DNPSt?ZQoFeO.SvIRJwUGa-fJ&FR$?md?COBJbvN!!
check all 8280 ;;$A$!yv*/IkA%P--VkxiIHtavIeRifNGHhgd$PpC%nH&@AIvGJFe.hrzYFE?ft;yGRGzgnAMMMIb&%.mbzLX?ZSdzsOXvSsYFFPFOiDUE-SZYk!QrSV@bHG
check all 8320 ;qY*DdQCPAmIGRme%FrgfmjVXRRzapLer.vWIZ$!OYca?ZWJW-yTYHiARoPlknSs@/jTaEXnS-FptC+hmJQgzqY!rxMl@X.smO-KXmg!hziZwHlAC$&nXK;F
check all 8360 VUU%zi?ukfkSFBIk&E$Dfosuca%ix@SUSEOt!!ieRkTM-LqjsNTWCxdOda-XWt?-CC!wuxAdLrdI@/Mn/T;QAn.orBkCFunqUyKkYD!jAKWXpc-JOGCr@LJ?
check all 8400 wxTcl+wmxEfZ*+ICIcksiT;wr&FESMJ;by*N@z*y!w&o;PXjnxRf;/brAPg@MQB&ZbWM&BuCnmV!ZDhe@npWiPbUBk;.pdYNWDCm!JTIMcwOAr;aajsS.h/p
check all 8440 fe@.VpSFG-@N$Pv+YJtzx!hEPSdaoYHvmjz?%L%$iUvjlO.IYYFrDzh&GMyo.j!UbTONiHO*MGetKpEB.UOmWxb&AiF!XBG@+aAhWMvMwVoHOqVok*C$q/HJ
check all 8480 %OiYuGAoU@EfjImHZAZrhBRXbq!jvbd@MmrBZBXvgAQAskEPckK/GNfC!vJhbbUKj%%KHjncag;vN@Du?QsJdH.BBXYvIcyK+BJIfOfv!EPN/*FaRwWAf$X$
check all 8520 gg+O%%vdNz@mDVdY/!ZEbpA;k?mDS$KnYg-+JJ;Lnxlj$OfyUX$J/p*Lndv-/-ARaZceK/l;.H*GLpvl-HAyRZJENXUijoelTcGWD;@?RUANizcX;U!tOeUb
check all 8560 ;Fg+aSL-L$fzeOtR&Es!.;;Aj.IDkSPt!IE/!zko%d+W;WJGuoahVBSgHjAVRn!PXic?OhDGdPI-dGIO&C&+$jDcv%ELGVh!+;/Ji.+Za-W@lGiF.BH&nK?/
check all 8600 ?V-pzXa+vJ.F$cP.O&NCFOasrxEX%Q-fjSuGYNYQ@d/pc$mp;OOUNVV@kg-SlGCYtuGgq;/ABCa-vaC/Vfmi?XTiSeY;CAnokkjs-ikh$AxOhgmruGxcQVSY
check all 8640 /o@CH$JpA@;SHEJ;R%ylO-&kXexcQDYqgApqnG@WrClYdflmDtgtQVZfmxQqbVHoz/J%P%GYv+$BT.%.w/AvsnqIYKJ!xovMr*-&CwDWJSl-cgeNZ;%tFX/I
check all 8680 nmSMowIrgbGuN&rz@kHXOZKJgd.QbciIle&bCEyshur?b!lp/cinVT;khNjM&QlC;s*A*a*kNJjSma*tjRPUuReyS@?oOu*;xM!XJHsRlw+e-Weo*Maowt*Y
check all 8720 cF??XnjLIvlPpbgwlS;hcSPJHPOaUhTU%F-rOjSgF?KdF*KQmOmyDqwcpsfRBuvOvapOy*ykdgqcpvRjXXVUcElQ$ajZsM!fwXTVLGSv/;CcvHWibiXuwj%e
check all 8760 &m;mZpTEUdmrRA.$oyXEPGRsB;tF+ltIDNCKrodQsoGoeOTbNH%x@YZ*ZB;vCfeKU*r@j@nPBfVbjtYCFbmMQ!ID/@bq-zKAdxkztA!yvNhcCCZIrhStyfOx
check all 8800 gHFKAwIV%Rf/gv/XLt?G?JygwTq/BCfKhAU@q!NENPYTQwaJI.rgATwarRcaHRmmvGXzHWfB!GCGUjtoSRFrORb+FRMT+b-uJfQ/$x@vGilL@wcmw/I.r$pH
check all 8840 gwd&YUydYWly%@Fu%D*brNGGQY/BKgm@shPrymRwccDBQsWVk*Lr.P$ZqZia/Uu-K$*ACjau$A%y;Q-MxB-dKUpDFPAz?ymkzOrJwfxglID-BywiUahWLBNn
check all 8880 &oJnaf@dGW;nZbtLYaKaOOn!FwTFjmF?DBqZhGFuoZipjqTm/pRazqWZopArXgBy!?cyOyqFtFAqyjrYL;ZTULpOn+dM.xalj*@pyJGRfqBrATO%PAcUtkjq
check all 8920 ;Td%cYQCkYR.Pyuzoz**TmqD!TeOYuwn&aoWqNaRtYL*ApC&ZUdMQUiyuSnM$mMT!;e/fiOsYESG-etq&aLeHL$eQRBhgMbJwYvSuxiUy.Kp?GUP$YDeaa*S
check all 8960 ;?u+KjsJBNoQJFZEypE@!tZxKNl/;xP%W$eHH$@/GehiTcrIkDkMbGlJ/%w;/ifa+bWJ!Ui+%UgLdrR!N%Zaf@ARfS!&znKs!cpEklai&dFzrDYFH.QCXFd/
check all 9000 I%yz-IhmJ@.;S&/cfH?+/IDyC-xq$ZrdgojkXHEucYWn?saEu.PVktFVnqBr@pDHklmVL/JrFwqtMcLVwX/uDhOVYZqirc/RfOm&LsRdbaSAO+Frbl%xAYes
check all 9040 zoCj&**+w&JkxU?vPVor@jTTcxd?ocqNJKQWtYu-T@jerhN%wp?G??ZO;w-h/!yEvr&ZC*Q*ckwrx-BeIH@J&hS.-Vx;LUwGfnzYbMldNIjm&?bZzcs.S.Lz
check all 9080 RhP@ojCo?ayKtCSyhiD;W*NBsWm@T/aopaYn;RPEP;jsdZnz$dsfx?RKJuv&$AynBIBaXKQ&lueFel&mUj?rOl/Ip-TkUidPGb;a&*U&CzpyY-Fg?!TpEM&w
check all 9120 lvCtq%IVt!YDFrgk%d-QRHwclVGCnQEU&BXfO;HWMOiThoL?p@@ZLFvaAjS&xPmvZZmDMTVyk$VQVCqfHWOyXlMCSkmXQtEmni&!hoxa-AtNE$owjPJnNdcl
check all 9160 E%IFT@bBMOG?wK/n;Z/cw/qJVvjBL.$GiYC*FPbIcTd?g&BPkLHNocW-*@CrQbNRX.HbU!XOzUasIc%vU&HRcS@i!sZKw.OIhgT+vYE&K$EQFvl%fBqHY
check input 0 TAV3!3E3$3;3l3U3s3%7Y3%11Y3%5v1B3%19Y3%11s3%3s3%7s3%1v1B3%19Y3%11Y3%11s3%3s1v1B3%19s3%3s3%7s3%3s3%7Y1v1B3%19s3%7Y3%7s3%7Y
check input 338 %1v1$3%11k3Ym2T3z3j3D3d3n3W3*3W3w4U1If3C3v3K43;3K9hG8P7X15!3F6$1OY7i3M3u3y11@3y33.-8x3c3D3E3S3b3G3+3%2D+&H3G15p3a7+z14o15I
check input 722 N7@3K3a3&3%7p3-2.1oY11c3Y3c7U3v3d17Oj56k3Q3B15F3g3F3v7d1$N3j3@55xk14f3k31f3k11O3i3y3L3Y3m3J3H3lt1fa3S3n3C3w3E3e19%3e31%3e
check input 1187 %3e3Z7t3d7;1$1J4?3t3-19K3-7z3-7K3-5S1E3d3r7;3H7Z3H7S?2@3m3z3c3d3R3WV+Kfat2D%3o3V3F3t3d3l3A3N3k3U3t3M3B3e3.4p1o3.15y3.6A/
check input 1469 b11/3b11/1x1+3b7y3Y3b3p3b3i3l3I3l3p3s3p3k4W1?u3y56b/49h3/15r3F7i3F3?10W1BN7j27B3j29RG24J3G27J3G7B3M3g3P3f3a7G2!1*.3G3j3S
check input 1970 qG37L3G19L3G3M3-7G3.11@2S1eZ27u3m3C3N3C3N7C3N3J3N5l@S3@3S3@7z3@11z3@7S3L3j3@3S3E3S3k3+3k3D3$3G2x1oP3U3j31w3j25%C12S7Y3S23d
check input 2377 S15o3m3U3C3V7Y3y2L1Mb3S3q19-87+3-15/3!11X11m2E2v3Z3@3M3&3M3Z3K3y3q3X3e3;3+7A3+1.1c3+11h3+7F3+7sW2/7h3c11UGJ*rzl16Al18Fc3R
check input 2785 a3M3e3v3*3s3/3l3d3e3W3U3x45vK3H3k56Vt29B7+3B31I3m3+3e3s3@3B1b1!y3z3o3p3/91p3/27X1bdH7y3s3F7J1O7M3%3i2Km7S3*3;3v7d3@3&7I3O
check input 3291 n7j42h%3V3K3c3u11L3u7E3u15E3u.&9B3&11B3&15B3&7B3&3F3c3;11?7b5O1m;3+3n3-3j15P3w3?3f3-3r3XNa1b3P3e3/3F7?11%3?15G7s3A3Y3;3O
check input 3656 @3j3c5K1hZ19f3&3+3N3e3N11e3N11D3N5l@4z3@11z3@11z3@7S3@7z3@7S3@3S3@3u3@6?1uq3C3N83C3N35O3M3m3?3-3*3A3E3-2?sRX3/3q23C3q7e3q
check input 4085 e3q1a1Y3q15C3q7e3q11e3q3h7U1p1l3h11s3h3f3v3f3v3rs2t3b3u3b7t3-iRSyhge?o@kTDTK.3*3n3F3%3A3e3S3n3?3t3T3F3H3E3v3Qi1?3*7!7o3u
check input 4340 +3u3J3PZ2w3-3*3P3a3J2VT?+HYB+iwcp*%bpl16Il18!G3r3Y3S3c3P31p3t3T3j3e3$3l3z3$11A3?7H3?7n3?11A3?1s1?19H3?7n3?11H3?3H3?5s1t3?
check input 4665 H3?3H3?7n3?7!3G3!5y1h3!3C7-3C11-3r3%P2B3a7Y3O7VT?+HYPBPrf3;3t3C3y3S3s3d3+3C3V3J3m3;3.3N3eo1p3v3E3&7S3a3o3T3D3H3J3b3Y3t3l
check input 4922 V1X?Q3e23;3e7W3e11;3e3;1X1d3e15W3e11W3e11;3e3;3e1X1d3e15;3e7W3e11W3e11W1X1d3e15W3e7ZB2P3B7L3B7P3B1E1M3B15r3&3p7O3p3?3n3u
check input 5254 n8K1*K7q3M3I15!3I33NY48W3Y15w15G3w3G6!1Jm3O3r61sG4%3G35%3G15Q3E3F3-7j7k6Von$3y59+3y1!f64A3@7Y3I3Y7g6i1qi3$65jg4P3g19z7q3z
check input 5928 B3V3U3O3/3U3M3r2U1lO3r3g51M7%3M35%3M19u3M3*7J3*3W7J2m/;M7X3T3h3s3c3C3B7y3B7A3B7&1F1C3B15M3B7A3B3.l2/3l3%3U11oAyXCfI16tI18J
check input 6312 Y3+3j3!3Q3W3a3J3j3w3a3.3c3r3g3B3w3*33YE3n3B56IF1I3F67y3P21B1rQ3T3B3V3s49.P40G3P27&3d7S7?6V*bj19%3j3n28lP29Z3P47Z3P13T1Vj
check input 6943 o3.3n27lP22y3P35;3P23E8t1%!3n3H3n11c3n11c3n11c3n11c3n11c3n11c3n7.3n7c3n7.3n3-3n3.3n3.8V2j3c3n7c3n11c3n11c3n7.3n1r1b3n11.
check input 7347 n3.3n3!3n3LX2*3X3*3.11D.P@AZbEbZy3z3?3*3Z3Y3m3t3I3c3G3u3M3u11MP1A3u15M3u6m-3F7!3F7-3F5Y1k3F3+3m3x3m3x3m3x3m3Q3S3Q3o3Q8B1S
check input 7608 G3K3c15%53HB8g3B31g3B15Z3x3@3/3;3k3D3Q3+2BzUX3f3v3O59m3O8of37A3f19r3W3T3%3!3L3&3A3C3a1s1/@3u3;59g12$I5m3I47J3I15A3I3A14%
check input 8163 !V12M3V3M3;3O3Q45T$8&3$63b3$11B6!1V4M3V3L3O3.3Q83C3Q31r7y3v7q2A1?I3Z3C3q7e3q11e3q11e3q9a1T3q11C3q7e3q11e3q11i3q1a1Y3q11C
check input 8673 q7e3q7-P2Y23JR1oE?l16Ql18Xq3J3c3-3P3j3D3S42I3G3+3?3H3?3A3g3c3Y3W3F3x11k1.1T3x15;3x11;3x11;3x9.1K3x11Q3x7;3x11Q3x3Q3x7Q1.
check input 9036 K3x11Q3x7Q3x3Q3x7Q3x3Q3x5.1K3x11Q3x3Q3x7Q3x3Q3x7;3x5.1K3x11k3x
check rider 0 NgqDFkPNWE/&ANTvN%-nTJDCzx%xzPGkjaDUbPY!1xHY.Kb?/RihtuURpgMsomA2;pfpMZeBq?;Ldb@1Tp*%PFe.uDlmt!riGNAhGCTVvtZ!s$.izYpK1P@+
check rider 121 !Wt@wd1OysgBfLSvdBIJn1JdcDvbSRxCupwJYblsmzIR-$VgH+JAU*Fqw/Z?c/-+.mdo-QXDzm+omrG@+/ZsWThEChy;k.hosPcEk@F1AePjqeQbmIeMoZE!
check rider 241 +a1Z+sge/HlvU?!ZSFUieP;?R&Ke-PRhw$IoOUVDoTOIghU/%+KQpRVOnXU.@uTaELCdpqnXV@XmWt$ncSAfKLd?t;VUeUD;AfTt?PmXwTHIqKg;?Rd/TNZs
check rider 361 %uLIm+-1*@tmerpAU-LxYjO&einP1!lHroVLyZoqIPbWwTHpQzT+s!/.*ZAyAdxPXV+UF%M@+si?wavotd?iO+SpCBCM1fK@UWAhsmqjrbKetO;!uFu.+EVc
check rider 481 ym.AOUR@WUQ%BMAlDURBTa1HruhdbW1f?TiEpj/eU-zNgOB/BXAnpK?%Uj.Xc+mqC?pwmsBnYHuURdt/ri%oP&p%xA%Ng?WA-@MNB;dOGYvqHkNSdBkCJYoh
check rider 601 G$geFza/a-WBuZVimeF2!-j*Cufa*FLNWdAf.&Z1-O*kv/H1znmUpYvzLA$iE?E-lfe?fpF*a.Up-gk;cPEDOu+QAd1;lp*cvEGo.jnQixHMyZqWewfkAiZ!
check rider 722 LbqzW%aOmUfmBM;mXanl.twMZmEUJpsxL$?XhJwPgKviOlwx.;yHZznU$Y*@jguW+P.xdiTJwJiyucg-iXAmbpvw@b-Siq!VYq-pMkw?CJuaynPUjKhIb.RI
check rider 842 jyVTlWDEqFplWI%ZVDCmAqmxICdQnbq?FZYkBXNTUXCANh+;ScB.GzMbcFOUshZifRhbN@H-H.DJkgdbyr$dBivZgwQLt*QpH!Y.-lWM.At*eJ$HmHbuDWQV
check rider 962 u1-dyPk1BMbVMKZYPVw&veIRAWlUZYbjnGI+v&XWn/CHsBL.xYn/gESn*tqB.+/tQpzHfm!%zCT1LDQ&GBgZG%wWOVCkEtVYS.ucDo;kPr!1JLPaw/wkD.o;
check rider 1082 ?WzrOb*k?t-1RiaNjajGwFAFqiU$BKb?SPTkrbceWvRb$vN;iMzPYaU;OUqTp@XEOu-mnTAGx&Jj$@/zB;qmQg$JD.HFzvzo$wvtYRnYZ+ZLQe$tXq;Rx&b$
check rider 1202 aEyK$RjQhu-WNK+TvGlTfFbEUXJOlfQoZjnROipS%EtxOjbX-frtRbUNLKv1g1yRZVp1Yz1NtuNaJ;sV/Obd1;mOa/v+Oiw$HalxY1egSoMUsZVgx@dCfbQ$
check rider 1323 E$ZrTOgyuiDmzwHMywd?*JSjFZeQoiOqA9JrtbgiTeorla?;+Q@&mQNLpQ%nO;E/mg&pKySEJxPmB!&QWluMuQehN/w/!PuXJEe-&bJwW-iTe?YajfN*?w$&
check rider 1451 GqvgP?sICYV;Jpyl1;Hide+y!uwxV1sthzpZH1kiGIUEV;&iZJw1dBL.YJAuMvG$j$wmeRfml%BZdXUujSF*GEihXRcP-XnijzQvQOriLt*Hdu@rg$Q*vBFs
check rider 1571 tht.hKtcFRw-+h$*@%bnmf*-r;1sTnIpZFKJd@Xfe$Q/hkjoZU+ZhpVqOesXzBRIFQFN%KNT$.JFgCH$Bd+TlSE@tv1FNr.XWCd/tWDN&mw;.?B;EZ$Y%vre
check rider 1691 ;M1E!w&mf$xSEwi+Q!/jfwQwBXBEB.?zZaLwj%G*n*m.L-@wuP.tkzUh@?!*@pBWChBedjLDl!V/r-&yEs%mUhu;YSn*-uyFoXieOSigQuZc-Q/hN&XtJRwK
check rider 1811 Guijz%JARsb;@%OLoTZXyNzwj;XPXehTFz1wBRPhXlQJ$v*GOW1MU-v-xUcC?Xf-hmGIyK%b!w&X$gOSvO$J%rqyGj?w%*qSYfQHkLciXdSg?lNuxSH%fO?!
check rider 1931 ovfCWVI+RkuSyJw!A?ObBZqYdAx-$WaoLGAdsnx+naNdQDi&J!JbafWB;s@dl$OUAX$avtfZqE-X&OQXQ&%OhGVtpCSHS;VGm;NlWTqLQdhMrV$j@JWtXtrE
check rider 2051 Te/KXWSHb1@HTR!EL%KgDaUnHAv$KSsI@aPoZmR+ar1qvKrn?fI*o?SJ@LZwCEj-cBCJB/N/Lzmulq*dLUAQBGtUyRAOmc*EvphPbm/d?1%UsV?zMsUn?GEX
check rider 2171 GZ.QFLP*YfL%qZS+coNDCJL1K?mRgNHM/*%JDK+sps;nokVtA@$OKzsV!tMu!cq@fMB!W$-ardKdMtq.mOcUIgypoXs@jE%;?ZJyuHOAPGLUkSZvPVw!YfBA
check rider 2291 efniKm$!%IPpCAaeZwGf/EDG;EjtShmRZry+!+Ab?rFD@ZPTuN*TL?R/oyLGRWt?kS@VrtUqbopPdZiGF&$jHrGs?u+QuDc!b+Ijn&sHrmHJ-rOuBvQ/m%Z@
check rider 2411 NY$C$UlbdGuvmcw.sTsreZQEBfr;1ad/dPQyjPg/p.&?/q/aiGCRE*PlvxE%b!cpT-TfpjGhAMrPp1N.LPZyQHT+IGAQ%DWlZG1&wmXOfKA.luCL;tTqDNa@
check rider 2531 UV-SfXNU@a-iZVRKBUROPRAPTvEnqfPWu&fgnCBsqGFfGbOhjZUA?;pFhZrevGhT+ovb*TH!@mCgsjowEQhU!Q?QSq?ixLsBU/YjFwODYiSq@txugt&Ez!u;
check rider 2651 E+Tb*ds!pIHcBDgQ.AQWNGxaebEgNOCRmo*V@vPv$mx@Qgl1SMBf*GHYp+Xhbu*/VW*S1hwOAUCEodSq1Y146cbNCzMjKkm-&?R1wRr.Tlz%G1bCJnNhPhbJ
check rider 2914 CXl&eFHC*eOrJSyfOemdJ/M*SLHFsnYfRJbE&EOtupj&Fh?.%Uxrphjpd+;EN-Y@NKw%$?qYqx@ip1D.1DVkQ-fDT@?O!yvoHMQoTOTYWZYQtD$m*hV%UoMc
check rider 3034 VgJH$oS+FoEjIkuJF!RgLGwoQBfi*o+&O@z&m?p$Mz-$u%d!eXOr!wa/@laUfjAdgvEYRSEny.pZ.&.SFerA%OBzGZIQ%GgIfVolCfCQeQurbdjhElk+ejcq
check rider 3154 /zDsb+Eoy*VF.$huFnakhz*fQf@XLx;wGW!N&WuaQ+NhTGsT+/sHka%@gOtfrETI!123kwh;Nc$Poh.XiuYoKA?1ZthERxWA/KzoqVxyvEoCyDWuN&fqny%@
check rider 3394 %;td!e.BlV$jJKEiDRm-LmcaCc@VK&swM1mbe*VCrI-IyET*ChyG1fD1+cKzhw+TEHJjbKo/nGsUc&FTAGcvhas$ipKQB?NQLhDpSRa?Qz@Fw.izBCufp-Gh
check rider 3514 .;dXc!UNsSsDVQNdEfj.Bq$kJUJAtAS?GBMNHFmv@NClD!xaG?Y1kaKwpwYZI;S./RYRPK*uUf%tzXBNan/@RNwbh!BE-XfdEnhIignlFHDm!OYaT*o&1gNI
check rider 3634 h/Btze;@Oe*.F*@LGo*m-T;NgpimgYfymEqbvlDpdecr-eDVWZb!YXjGpLfdg/!ZOGvSoXua$eIprahFCDS;*hXS!bpKTPfyM!WErwZ*f?bPjfyewol.Rxds
check rider 3754 @ogoZwFBIKAsrVZiN@LWIA!f+ZPfLMj&@D;x%ew@;Y/.kcuUHZ-CMdgApdi*aj@H/jnBhSkv-jAXjw.b?VgxwoFt1Snut1Ytq;n@FUNDXRBZgW-rCyQWyAvX
check rider 3874 JUqdFCJnAzc!OQvidhYn;J$M@+OdFaMEOW.K@A.GX%FiM-+z.JSApPC+A.PwBseczNYhRv%DFXnyWpWMAP-vf;OkfsiUIjSvYa&1AxGzb-FWgVrYeG/?Uumz
check rider 3994 fVP?yechH/E$ZH1bcCdbXzeaHXMH+aNDviEkO/O$%cVAU?J/TXLHinoFlQAgXVne-qrWtctxaoxBKTLkHvhR*uW/Be&g&-&QZ.i?K%.*of@yh/k@V!WpGaqa
check rider 4114 B@RZNjnUMemD!fAyhyeAqC+hCzu@rt;gEWvV@lt@Ou*@yuzC/y1XbksW.bnZr?JwOB%EQ+ZSbiI!rOyxhkqP$PlSFM@Xw+KjosyISDil@!yWQom*%KT15tsX
check rider 4247 LE&Jh?GImZVpgpuSjB!AZ@nXrNZax@vV!R.$/b@v;@RkpoYGluvc1gvWRKBFIPHPm$IzWl/U1e!&byi!k+e!h%Ogn1.hkS1ocALn&zjLm%-P+O-XUle*ao*F
check rider 4367 h-/PeVFwe1$mo52ZHTp$BR&RgCH?IEPbc!x?LRyQLVjQW/cr.!oUzJis1St&aVHDgxlhL$mSmbr$Fbw!GvdgHA%I+Ff/p*+rPuA%!Adoa$nRfYJwqWsd%?Ap
check rider 4537 CZLPtLiP1AmoX&fg*1Bw&FGpM;uoij&ShC%?OxeVOj.rzjG+PuLZogAv/faCI@-@EtzhISliU$UVyfpO*uWJ+@xUBlOKWo$sPJjeq@+x@?pyDuoLY@d!pHoi
check rider 4657 rDNGwxAM+M/eL-lNbUoayPflCpnBN&c/e@njJO&nkacvPbF&!onoHbCNn;PZshxQHvegXspNtKLBDwVgaLzk%?&i/-eA%aSQNw*KBdf/gQZsY*bwxhidlCAP
check rider 4777 mCEp9;ipGfn1CvWIGSlBPT;E.q-IGarVniTdMBnbWAkGsU-DSQr.KxzG.X?nWVpANW!-%&OsgWmDWXDeNZQyWH./tblORBte!aJcQSqhpRprDKzwmPad*bYw
check rider 4905 AUs/FMD.DrcD!B1E@GCaxGc&tuKE&d1ofywcAXTL*kmrkGOWQMzKYBqoVh*QRA$jCgN&ZoXeHITx/v$L&;@I-1wJbziWI.FQVCibdSDASH$jhofW?1CQnQVo
check rider 5025 ?M+VrIxRB1?&-VT/WendBlfOA?dWzwhFqBNGYsn-B+Yp;%+wLglaQvUe/EcD*Yw@Sj?bpXxYCx;g!iOk;AwYouC.iqlOG@NEdpta?cQezKe?.adoE!$FuH%t
check rider 5145 aB/RioXG1$uUGJrI/SOhXtEmfwRLdt.jHjey&xgJem.nUIR+dN-vwkfrJQ@TNdU$JBy*FboJGqRPlYLlJdR!s-FmQ!OAw;JKf&LlFE%Wg+!pToFjBNOj;Sw1d
check rider 5266 lZP@rUlM!?-Z1OhVdXulyOWIFEWOzNH&wLzpxyYmiTwUruSm?;xLldeIdxYsjb1Fy1uOEZNlD*tWvreFo/PCHhdHp;XKmc?tYxoPVQiIvo!iOJY+zEdo%squ
check rider 5386 FwPJk&iR!xCwRFXz2+AWsk$dXBg+hrnK;yKEt?IxYxHuegT;bC?*f&XMwib/@xwp1?VPa+$BsIcp!uVTQCN;tg.enA/wxvoTnkPu2raAHYiyACVnF1vDEx-u
check rider 5508 MZqkdIFH;N@sZjP/-vh1DxGDaSRX!TYVZVUhvkFw!vtoK/Cygrq-y;tiEUjORcJKyRzZAo&b+FROYpDqVNPHK*oHcTAqu!&xIgbgH*WoKoBVANgtFD%YQrCB
check rider 5628 DRg1dTKT$/Qs.LyGNJ1MPZT%RkuiE/Csx$vKt?ZSgXjc+fQYKzVKqd@yC/r-na%VmhSiVK;MglxtSfsJFEUiK-TLa;obH/CGfs1THg-q%RrI1SXF%gjX%ApP
check rider 5748 hbucLrbWR!hxkIZhx1Kbk/bzUWLf.kMuGg$re%;*SoI+E/?c$RZhOA.$-MvVIECTQ&?-DwjLVsfE@KPfZc2YUqUiClmZcYUQzLcnBMrd$1T*loNhMA?kng@e
check rider 5869 LlcngeIu1zTJrPD/xJCrAJbATEWLGJFgYR+h*/POwZ*Ni@DwodIPdWlRQjy!K?VmyJxD.SW1piPMlLTbiEhU?XKbGR;vSPXxEFmDkIDn*DOuG&BkF/sJjU+m
check rider 5989 /XnBeDU%nKg1Q!jNjqojmjCM;ZJiyj!w%VEKELFOTnXJt%LEA;Wcg*GS$uPvxfH-rTleZWIqH1jdyGYBosAmkfICcW*flUT+OnGCL1MKTXi1/r1-RoKfZmFK
check rider 6109 klO%wMUtBvQIav%MjmdIW;UAPAbF?aJwW$h@TqGLZRqU;fQ&m&Ske*1&GCJrlMQI!VvTZ*dMruoSXU!peNzQiJQfLpLUZSFG/LCbf.m.qbzHYihOV-PHRswr
check rider 6229 phkTRunC;Iq.RWk.PaqayXF@eUF*I@ucmfhFZ@S146v+CbuQfs!dVvGhIK/kQAdNrSvLJ!n?jZnF-q+fTalbmBrc-m$uhfQqEzKSvcVeDi-/f$-d@+*PKwQf
check rider 6492 s?LPm*GuXtK/H?joR&.1UC+BsfGKTaDs*DNoD*sNE/fzhR&R!P@hIo.hpSqi*Nn!Zb.TGObMYS1x.LFnGirwlwBql.UOl-DEmWGBvZm$%BkET@%T$F?K%a&?
check rider 6612 ZH%R.$GAI+@Nbx;wI1JPYPtCc%GlG&UgtyZ+hFBFaEfepoGPxyBV%l?TfFCtzlDmOl!?F%ksNP*cdzqtTNIxJurFvqCl!Cn1-W;pB/mVuqYdefsH%.LoBfP.
check rider 6732 J%vQ-b.PG1Mld&CX-M@qflb$S;SlN@Bquvm1rv1Jgwnbx@s@;YwDLYkl;-l+q1FZ?LU$o;y%-gEt?jQeSY.XWSB-yubqyk&KqSnfCUNbBcS1PqlMNYHmID;Q
check rider 6852 ?tFtodkEHiplIXKZTZdkfmvjsUbUFl%F$RWXr;GUf-jAfDnX*pi$O?l;YW%DbwhpA/1sGCp&gnx+QpnQj!Nm+Lfw*iUP.CA@/zt+!*Z+ty;/N/;uk;pmPToj
check rider 6972 tTpzODF$;nRqPYOzBFGC@/*&zjEoEGXipT1qdLMy%dDSkcRuTS.!uJjNCv!a;1+eUm+$Ve/%fcK!Z;/&@Ka!BmlC?IGr1;MsEgjJfLlpMrx%@qoTtSRuiVow
check rider 7092 /QCte/FMD*uNVQW%PgHMDgey!jFGNPnTI!CM%XH!fCIOazDWXd*UBxbpKIBVSFaQqdzWiLicKpKRD.CrQVcPYczBxlwed;LnRLbt/wvtCv@YjYFtQIUfEWGc
check rider 7212 weQlA;SGZ1g%fBzDotBChWP!-+zm*W%Hy!.uhrT?Wy$U+!t.RaE@Td*kA!/ix!?W-Je*!v;l*h1Z+Z1*qkwI1hEmrzbLWT/u?$%NtQITRa!IbaeuBPfZDHj!
check rider 7332 T&YZvKF%jnMSGRbl!1RzrxJ?DtSY@v+gvPu/UGhkIEKac1lW+wHgHARc$lTkdVp9h%iItfNJkwXTYB/bGRjp/L.+pvmS;jL%uDs.&h;q;XNq%lOqGgatvnas
check rider 7460 hn-Jj-Snm@$xeiaI.IeAZqp-cAOhQgIK%D*Vwqi;YpVZcCuIYQSIQS1rVL/Y/.ahwj%rIotSbnRPreZcNZL+.n!AcClCh/nCKL%jUNMoxDApZIaAvIsOB&Xz
check rider 7580 h.x;HSxgXZKObc/jGqrRepmhyQhlPnydodzg1OPsN!ecstWwXRKtzABwAPhUePm!rZqBUPdlskgMI+iOQIEr%ZT@d-HPN&duMKOBuM1.Y/S;ifMnI;yjokSx
check rider 7700 IpJHR.V?Gb+%vMPlMRTBuyJnJ%@*i$a$nkXBzT%.oAPl.;D*%iubib/IzdJN!YCsJw@BOe;QW;NZlfueC-c1lNz$sbdbvzm?1Kuwgdgra?IMCKBYFKucJ*yb
check rider 7820 ijIFLxmnR+QUbTVU@mD-%GcQhD;BGve!lG%C.ZIOxvMDI-puxS;.csIuQ1uJ$kB%a-wbmfX*@PFnxVa;KDHpkD1vR.SO%yHN-qvL!YXDKCTIxfHzDVM%RnNm
check rider 7940 QNgVkxQOjh.dHvSuDP1!d*oR/Ybf%B+C@VGN$YoBfH*!royGUy@z-juoVoEBP&ndWE@l@-enuAJsx+J!Di*TZJTnHK1QMQrEqBMglQEkxP!1sZE;cbXG;%xt
check rider 8060 G+c;sbt$bu+F/fBC;RfLA1P-UOrfJqcKPZCkOJcuJPgGlfZDTr;mLwX%&Tr;Hp*sfHv1eYFaRlJ&cGbtrL-G*jzhX!&wWR&cYEeuElnMzFjZaNl*NwOFROYr
check rider 8180 PIMZbmYpGYN*1fscHd.oxwY-F.z%UVE?JTKwUVynuPj@Q?eapK/jVZ@Jp$MnxqPYgMyp&KcpvYA;oEYk/&cqY1Kj%@VclFi&;itAhsn%LyAHtNKV%nwAGuYp
check rider 8300 IKwLXsLi&wl-1zhDEmYvsE.g&.RC%F?p&ISYIWphZthRTahyKusd-a*Rekz1ILFYhtE&J$hjkBocshZ+x!$M!Q!$+lcKEk!JQ;QKOipiR?EXD&ACFQ!qE$?E
check rider 8420 m&UNIunGw&UQ!rSeEmHFaU+&q%hAX%UTOKtABs*mgn!yrnr+LVoEGwpZPmorLKb*EBjS*oXMY%t?qUOQlAP-J?vm;yqY.sUPcHv%sSm$vo1vpz1SWYeGW!iQ
check rider 8540 GUOYUTAVArLpTu-H*zl*SoTe;GI%*hAlB.%qaDO-LpG$WxNXL?PTHQ*tXBY1MKT*ZyRf.Lx%xz@U;SBaSGgi/phMhxtzP?+jpc*wohRAjdMBMpSk?SNTr!z1Y
check rider 8661 *t-C;n;qGFchFHXFfELjK*UBV1N%w-MXYnGNVkRpg-tKqEAnbjeDPh+tuKTs43ZRo@+?$xhxz&i.dSTn;nJUGBUjN?ojXvHCnEyzCsR$wrH&uJ1w.mOqoNzW
check rider 8822 Xd;1m!hXvPUjgWmlTJbBRFjGO/S@fNGh%vkwydsbgSQidbB%CtXgAkL$w.eujW-WEtMxb%h-z-dMAVtf!fp!tiqQBWQo+jpZfs@AzHzx;ruMk&Bf+TJQnqCW
check rider 8942 &KTIa%WMbmQsJGHoH?ckZp-k&tXWXn@+NLPYqIVMQfcbN.yLr%Sk$p%CmnWvJleGB;$hEgXkeIAdmVTGJELO$fAbTf@Qublu$&LVWZEyaQadln?*KCLjNc/?
check rider 9062 P%EyBaMKSh&bZFtMvT1AEAcKGSoh$K!eyYCiPKuCns/DjZiCWOdDSpq%sNrq*LAeARH1JErP.JGRrmrx&JB&aDzdZYQw1m!$+RMbi&iQ-joL/ABjFoyexi@G
check rider 9182 amX$&fw/.YaVDbINy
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
check timing 3625 &U+rQPy/M!ejtoDx-Ej;%Ri@cDV;e.FLkX%VZp.s7Q78BcFaUtNTq&PK.ENobtEtGUbeajm1bHgEdleB@Pm%DuxI&iAUrvKnVLg+iQ$C.n*ri+xClp&Seu@p
check timing 3827 Jmy$C+vZrUuex.pCZ$zZ7;169+%OuxdvjD/iP!55brLx1y$nWyoWZ55PqwLPFdgnKf!56B15KY@;Q*FONX-S;54QfxH@H@NZB&Eh54Iw52/.c?Zq/ZKofHw63$
check timing 4509 fEYN?@S*rb!d55IaO/a+!ZuRwr56Fj!lC!C$dqFVL55ZpZg-TM?a?H;a55!9vsUJp!CAHVG.g54PuQBHVzekmJLi55WG;fpnVuQApIg55d;CVeF@E!ml?d55!
check timing 5062 xAj1MAI*l@T!55*E?dOXV-&XZGY20FzAzJ;HArkq?mDGnhXO?BkUsACfC@MGd*L?W.a&BFER!K-EZmSHnHZvygf@C.F-ZQeaSq.Rq?pIDxNnthZKSFLFzCnu
check timing 5253 ?uNwP7I70rOivfod.mnHdz!ZLBr/;dUDbPVh@gIbrF?MICjstxTis@Vz?ot.KoxE*Z;rYt!-YLWYPrQKf.!&H+&JrSRYemKnYwBij*.Tk7F70$z$oKe.%QhC
check timing 5521 yDPur%urBQmduN*$mrq*.SA@bt$H$CMatqT-@loIpgAJn*afuNFUzi!RslfPm.yucaJeF-Cs+1A1?N1Bdx-Ju7D70i&Qe*Jm@TSZS?@uhyKhnmQV+aHuz/%p
check timing 5715 F&mtVLdCNwNwBXGJj?$UYwY@NW?j&kERUIq1bhlm!&-v&$Mt!i.+TYLvCDujPWz-A7*70-zJpj/Cg+I*PqmgXUO-XZkEIiluSohRhO!mtcPUTmvgm;$NWn@E
check timing 5909 !i@v*qE$+OqMOhDSH.&cp$1IaKJMlMukXtDm1+v!SXNcj7P169d+c-A*YActnwT55;-nGY1wMZV/Vl55C43HPJ+1NI;hTvXarHYrnCwuQHm%tQxjS$GCwnRo
check timing 6348 $mL/&@&LsoQ$BrUuMCZc!TRETyKIK!OZ1o&ME.NJD*BSuK$l@cOSZanw!UB73cMtdSoKEMfK*cRBi@r&%idIY/GxyhYr@sY/sQg.SMCLQm*jK?SYGKH@xWxk
check timing 6539 TMmkji%.c;LjCSjzy/wRoVSnA1@usHSMzLdZg7R66IPQLJCibBScBnZvPUXDRyMoN-zFJCTO;vrcS.tvAub%wDcdcNurERSJguebcKuNKDUoLnLJ1pJhjDck
check timing 6729 Xxd%HDj/rwEAKiLw@7g57.QnUTSnbA/xYwASC+*yGkHOQcgp;vBlyEiDYX&xORCtrFkTfy!jHIlob*chcy-%h?azRl1VKiJE%PnC.Xx$RX-r+-/P-c;?t7M64O
check timing 6980 &cMeYSWbkxJrL;HZnzuQ!%EbS*KgMlm&bwA;$Qq%zpWcahPi.m$cImTIaZzX&;%taMPzMDVUDiKij%*-OQtBQTRo1wXZfs&7X175GWA?NHcUnV+JI55jFL?L
check timing 7331 gKTzUMAj55f9;ry-z-VLMLWzF54@v!vqX1Y?p%e$19QgvaQI.S*p!d&epyg$SU;1mA-EAEXW-PS$BNn/QnyFC@vK$yflra!.uGdcsfJOuKeYslNSOi&/X;PY
check timing 7581 eRfSFHF;Zav@&!bYZl8o78RLJM&nLDq*G/?eSx-N$meU@tMUC;FkOCxVeKReajOkbNn$AK/wbRIjKYPY/G*fH1jYnLPJINwG/M@&wFmrq1xlmhpkjFhpLH7s
check timing 7875 gr?sK*gFdQf!raeaj&M2RbGO?PlRk.*BQr%BtHaKcq!&WBuzvKt.G-bYES*bq1dMXshaRyAYrZEsOgMLkz?EJUTjZDw+?n%7J81XsO1JYJYeEZiwRz-UzK.L
check timing 8081 *LbrUsk?oS$vyFsq;nNrCOKAWzdHsrKt%z-B.kukt;AsIwvrOchyhJBIboLJy$SBS-rEbRtEPrs8B78GPKW+L@dDS1PSi$p@e*m?Tz$DuN!W$?NEej;gkAj.
check timing 8284 SM-LqDw/u+aWf&efr?N;$-HeKt*cY*CnX@DqthM+YecQCg!PlkfqZbB7y169+@mVZbvnLYvrM55HKeJlRh@Ihy;q55ZVUQp@.DCMJui55B43h&xn$xfdXbjt
check timing 8776 l54OtEjn$wyeFCcJ55*hb+rmGNWlJT.55Q.?x-a%.yAvE?55R-v1Tfuv!AlXx55eLjomDcdf/+vi55KZbWsVM%HdHP+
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
check grabber 2679 Kt&MWBz.o+@REtr&Nw*GEx/1jRfOYVkCPw!&.hLvB?yDZ%*rUfYSdJ!Bd+fsc16A1485M1qUTGApFRSG*OEfYk-dGrlO%HLpyX*Xnf@;XrwhDwnX?jRnhqlE
check grabber 4294 gmdKtydR;N.eu.*WtS+L.HvSLR%RIREOwWv?uYlhGS-r;bG-nxkJjM/*xjGRrmkqw?trE$tcTp/b!z@umMtAmd+qKDq*nxF.n;uXdl16A375b1?ZJ+Elb!kW
check grabber 4800 $/qTyQsG.SsW!zUG?y%EXljXFIc;Hv.uJydrX+tKc?;vwACR+*TeUCSWOHob@JvuULsJqRDcOAnsImgZMz;vOCf+rQ!1OmqJNyDGdxQoHfMwy.xcpeYJSIZj
check grabber 4920 xmIKgb1Eg?CAm/fcaOXO.Is?-BueacK!+PLiCEgetCNQN-deU!sX/NM.PjFWHJXC.RWYd!zLPXclhsUHYyG%LCO-fZJ+%NnQ&g1XoOmB&.+BnfdvKFfWuO.M
check grabber 5040 GgZ$!wyFcvxOZTEmHlJWUPT?YI+S;aYi1&QvHRp;XplNOmGtLDtdF.URk@B/mcy+DLJAcdAGIX$e-d?SqRhBYm&krQwTl/PpNsGVlo@tXFd1r1j$NbDGMOcR
check grabber 5160 LkxWeJSMrinTxJI;DiSNL?ieVna$u!jRI/Xc*P/nc/kC.NS-s1X1U-aLeW1xcP.@Q*XpJKijqMVMFQcU!&agDz?JcqyPUu$;ehJiH1VkTGOaywOK-*C/;FI;
check grabber 5280 E1YaqzwpgxSTO@DgOp*XzsQrG*pvV1S!RXanB*dkH?gOJzXImI-rBDsTuo%zekPlGm@-S!VsLjg$+qkD.a+-WU*OiNe&w.*VDf@bXloWBbaVUdlshpq;A%ct
check grabber 5400 OtsVbUEk%qMIQMxLpViob$urvWJSsN;JHMJeINTfyCbVuTEjHx&@HmO%Ls+QCNg;t-*F1WlQxdYiRpKhd%/%JIAZeUjS*PUGfk/cOW1SUiJF%T.wRgceM.sQ
check grabber 5520 qklFuM/%LpmVJd/DmKx+EF@+kr@1juHjNUc$RN1Di1TDgJm;Kgn.cMsk$D1qIiVMWb+oP&HUHA*B%WGc+Yj-xShCl?-ACUfFpa.?peG/z!mR%sDxL/UW?T+Y
check grabber 5640 sV/RvAgvweYikW+CdBnAQR.WMtqzYjvD%A.*MwHZVJajickcY@bkqFx*Rmq@eY1dTEFakB@CDV.FCJbK$?DulBE-ZCTiwhWCwKrPFME-y!x/cvcgkMGhDkBd
check grabber 5760 OPITdlD!noTkMelhHbGUg*DU*Ytl+SoBbG@dLC&lAJDl1QqKWYp/UJKhiAWOQSjrvoqxa&czT/raAwA/SfF/g+;%aKsoHFubu+zkBJhIb.gRMgS-tyCRc!Pz
check grabber 5880 WQU@Lfracf&cKlrTgvaQLbu*DkcHvnA1eyT&-lPKw$rIAXKoGyvz.hfHFyQMU;W!mcoPRXH1MP/IG%dzZ*%VIc+*%ux@qn+/hl%zB&YSHLaCx?D/nuwulCQC
check grabber 6000 bUbPdrlfGmtnLqOWuzn.xAuFeu+QSyQ!I-e;UiDTZFm.Cdh.BryxkQkS&!LlyXKSBKsZlQXZgvA1?BeMbcgVbcMN-CamVIdnqx1+th.eNw@znw*Ce*KOvBg.
check grabber 6120 gJS-sCOy%WTUD-rQqnaugnzmQdf1b?HPHCS/O$hF-P&@ZIKp;piPKtjU1yxaUj%$BYPa$G-lwnUwvVlvBK.pyB%mJKJrPlmbuBKrlPvmgsH&VPulHY+tRal&
check grabber 6240 Fxn.ndEzb&+IbgmxRNDGX*/QUmVgpd/PCuw16A1110v1OWUcGXUWhe!s/Q-zPEqGvYtBafYpUW+nk;bdO?bMQJxO.kGFqZ;dpm!ZVpJjm;Dk*;.-IO*!&SM!
check grabber 7480 zHwaq;EJFWClLPF?fEIV.NVF%SzR$GfnMH!oFaAkjfy*@glwMjlj;*uKw;QK.CGEVwNesEifCNPW1Io1!;fDON1kRfxm+w*OiTR@ckQIBsigBFaVoR%ukhED
check grabber 7600 .pQ?S&PZ&c1lHN1.G;1iZRZUPURd;&BEH?RSNU;d*imqCqe.ItLbFB.NnpBxOSitO$*Hp&n/;S%QpAZgXFpeCGHGu-v-Fv+swO%efrm/?i-lNh/H@AJm*@k&
check grabber 7720 r1fE&QVyah+NWrsXcuFuHlcdSKQxcxLsm%p-ERigZkbTrxJMnwq!GW+huqU1Phs/MLPn?SdUSG1MrJ!Ty;XOPrgC$.leYTIsKkeXlN/UfVNnDeDPYQwRSfnq
check grabber 7840 /zQ$?UcTuGmvihgdQIqd!jZhAPlr$m!PZvo/GkcUGF+fbaGkM%&hZ1Ou*CzjIvlnL-GRB.NTJNUtNUODWEzSYimfisqNYRcahq-iVgTjoPkEPQLHUBeYl!TI
check grabber 7960 dwK/EhouG$VZHkZ+bfrDLM!knPJYdx;c!zySclak-1mCkh!PacGaBqxhgbinQau+ECp.+bc-YczeVZjh$WCnM1c+/MV;1voFEgOhGUTzfOvONjNPF?HpuZId
check grabber 8080 OUohnXIH?n.ho;LxWVLjckmDjOpAyE.o-tq-tZC?nwyVrLAbiLesOF$+mHDfzGVRcBRTFtJxufIONoI?-Y%+$kG;+DqO+yBF$UYQe!JILyltAGMT!Gvw1mMP
check grabber 8200 /geidmEYypAmaCQ+TfTB-!mZuNjCi&Qed.PBNVn/rxXg;-y?1s-SmLOdRmND;gaj!mcoTszjVkoBN+Y;lgetenBHVlu;XnYnNxyLmiMULCsoFuK;gDg1sAIX
check grabber 8320 Io@kXIU-kBrC-%$sTdTz$fSoGCjNTj.j.-!F%ykcmwjaq?.PYq?$/U/pqiBzTk?ysqGCq.Mtz.Lk/KwFTBUiVQ?q1bj!PAjo!/?rPAm1GASfpAdyQAx/wXpD
check grabber 8440 &v%Nd;vItYUomnYIhn$qnDnPc!QPc$uOjfvnA%sEbSTqj!;beRytTpduRN*ONKSuPoPSmWUjzpwoHTYFItS&1?cmtZjS*Z*mNQi?Qm1K;jD$wXAPysxoNRFN
check grabber 8560 XtYWShFlYNsFJh;kFp&FqH*&@yevO1*?I?dzQMB*A!fYcY-jfP&Ti?&rULk%qGn-mSQSks+DXWTeVLAvixhUMvAY-N/FMNUQmaHEQ?KO*gqe.VsbvorTNHw&
check grabber 8680 MH?wVf*Pxzf&z*&t?bX1MpJz?x$IPoORfKxt?-U/FlXFSq-z16A
check race 0 bV67@67C67.67K67*67k117Q117!117?158Z296b56I10e67S76A8-58H67L165T173z165x177;173O169H67+67V315J75v54i38z635R169r67!15s51E
check race 4228 g71U10m66;129%67N67*67j67&76v67/67q67g45?21j67%18a48k173H173!173t173o47r116*4R135H315Z82&59t26m160Z343S54i12R67H76$36b30Z
check race 7607 m181I188v185s181C44M15-108v67d67m67D110?67I67!67u67K94g
check mover:0 0 F8770K178GH
check mover:1 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:1 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178G
check mover:2 7381 H59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:3 0 F4366K70GH
check trigger:0 0 u2757vu11v+iY+D!BnTKH
check trigger:1 0 u6292Nu11Ng1H@RcbIkaT
check trigger:2 0 u8745-u11-GlrOWdOUXD@
check trigger:3 0 k4365-
check prop:0 0 /i-Ym!JzCB?1352%LIRUrIucybmNwZjx@RQcXowEvMn;wCAm?&to!-yamv!+DRMXqALjBu&ifHlj?B.HnqkuB+UvIXJruz&mvq!x/@$*C;j;a-PsN?zWTZlO
check prop:0 1469 HhaTHZHWksAcI@JDdcxlkGTm?nyLu1!xPDz;q1zGLiH%ZEc&PLnjBJAIJP%ca;xMS*znDae-$qN-WvC;EC-+@j/u%$%!qRexltimPJdnvIuGSaCkyqTiSLbS
check prop:0 1589 wUhfA&/UCp+RYPfJTF@1CBMWYNOoeduSIpOmCgBCcBZsh&X/DaZe*tsPCP?vstRYsq?JUxrIoCiPOP/!FOHIi@YBI1JVEvUiJOLkQtILhQZ@-iS1!s@!Mjdk
check prop:0 1709 fhR-EJ?enp$LtTxtETmLr$aA@RuYpq&gHNSUoi+kHd-h.&U$OCIWntwgiZAWI@ZEQ/AC/N1rAr&Kpn+/o;rkcFIWPwLqXxHd?ojpJPANhQbJBmuoN!VGVuWd
check prop:0 1829 ;$JQjquRZ.IPipWE;m.aOkO&HpaPkdFVJ/bg@hvcI+.-.xyH%isY.C+!BU.weAF/rTgD%k$RrHobv1SepcMaCvyiFrA!d;O%hx$1kZhIM?BkpFvr1@CcC1;E
check prop:0 1949 %WNFe!.XahPAHa;Mexmi/vMQFTIlygnr%fJO$xczGgHJ-BY&N!SM;oA1XTuBsZ+g%DOaomCJjuNItAYpTFq;uc$AnuB@*WsVEm&b!mkD&DCNrL.x@n*A+1J.
check prop:0 2069 Tvd%BVXg&er-ceJ@?T/XVxL1B$mGx$1ZFz-Ax&pdoN$VQW-&f&VsxihptmFgCR1eYxV!lBAIsc&Icnlpe.wC/hQNAfKw.VZ$u/lVjuPeDlXgkdjAdE+ZBui&
check prop:0 2189 CxXqlrF;MdDWZCA@.grywFKJwN?hYbH;ZsiH;wAHlDLpahTPn;ba$daED*NoIPHeTb*ZUNwZLafHk$PSuJmiCqAWQ+io%$-*x.TS&TkvRZypOCFIlfwcguZT
check prop:0 2309 tQwAYJ+DGx$cui?%AUsw@WNMQrVfnRrOCX+SC?aAGtBOn1KLvZJFVlG?lQLlZHPwazbqU.mQRi&iCRMsudT/ERbwNkt/CKhp%Qk+MEeBhMel.ChyqPTRw&u&
check prop:0 2429 v;WgGuie!zJnvAaR/flVkzmL$VTm1M/qB+EG$S.mib%-pL.lf!AcbsTpScQ$ajs?%P?1*@watIPs-WB%vawR-NrQ.Nb;D?uHSCdvJvwqMnuaXucTRYr*/d1*
check prop:0 2549 zS%!ZWGByw-spExF/bP?/?.kVcnAGQoeMvBerv!Q%!ICgJVYAcB*HoCtbgrlHELEREXd1yT?D@1fPntEhVrPWx?avgSRohquNH1DOhd.L/ZBntbflFy?wf$M
check prop:0 2669 ScJpnClPBGNSGduCDjlj%;nd/XceC/;gI;gkUKi@$ba/pSlRgocXQX%LKB*1BsWO-z&j@cKaGOhs%QeBwefw/wrgINcW!xokdvGlU/b@XAtI+jMKz;
check prop:1 0 CSDBsQYmDRo4777OrkGkT;V&fPWo.Yxo;KqxZ.-ewPygVUqYnzZw!%;edlBwa%RBnwq1f%wkhO?J*X1m?aQXH!KTHXa-;nDpeCjcB/bk+$EG?/iZOCgMDCt+
check prop:1 4893 RrHiJUvl/b.$yFdW-xi!/;aDlmX/Ids&xPQuWGijAl1N/sCcaBJODiIQdL!xSMpCuym;QlzMDQN$BifZ$oxnU?zArU+kTCFCdvCcA+dtucyhstFcum?gmMEv
check prop:1 5013 CGRI*hGSiYQRuBrl+peJjNgHLa&Nz*mkTE!wqnfF&.ve-HyIyiexBkPLNA?Ap;l%q-1ayqtpO-rUT1wHqYZyHADZnb$IMD%VP$ehV1j/Iz*igX*I!cTbzZ$d
check prop:1 5133 fp/1t%$-$xidewLUI/UbK!YaWsWl$THOFkIvPzOwPUsJKeXq*@$bVpy-hm@o&uAUTxhUloV&1R%G!d&e/PMuWU%-qKVfMnGgUlX*C-Pwv;ER1cfiB+MeTsGm
check prop:1 5253 -cqgTU&pcGgmCQS!ZybRtY?Xz*y!S@gHYukK%DcX1anIoqI?ZFsNgZ?pNiez%;iuVa1c$HYUjM.b/ZoCzB-Wmu!aRf1Oh&Aa@-xjSRtLMK%DyMLm@lzgDPoV
check prop:1 5373 toitWba@ClDn1i;AulrHgDSprtcH+./.BaRGJ?&R/maljKn$yN/X+&ulgeF&ChXxlaEesTzRCebDYaewfVcxg?aHhGORqZvKYZ1jMLE+VWOXBwNiPH@U.afL
check prop:1 5493 mL+Gtbsu1fPy1REBgSNWHutgMlGp?TXejPGf*nVRLG!hCMBcotw1N?ZTC.*ymZ?YaqaezWExDkedzN%eSr!OLPiX&KlHsQVq/ecKQTAOTgCioVfGEsoT$yLk
check prop:1 5613 H1PEZeHdlBbhX1a?WzrJPaqHGJPaHiUMZNYyOT&jc-?gnlRd*KH;Lfvj.y;sJ+&PWgfKUFlVmihSnZX?g!tZqS?lPNpy*@DylONdyg;Bsnr?njswu+eCvnOX
check prop:1 5733 SH&pIWrm%r&-z%E!GAwG*lo?QrfWjlTaPEv@DP/r?%YW&?GFhbrgKE;jv-aPeoCIECdTKWBiIxrunN@T@KMgngROqMsacHCJ-pEFbUWPhnG.YUhTiyTzDvOA
check prop:1 5853 oa.VKaiyV-X*SRw?T-sakNdZnvgOSc/@WHoLvrxiwm%?LlUeK*HjUi!N%at1Vy$Xbm?.rQvRIi;xVglX/w$xCQI*DO?!FS.x+KP.CifkUuchdAw&TV$/fi;b
check prop:1 5973 uIRkzi.pRQEtisQuY;khN&mo&mpeGgBhlYvgIvxKFM&Q?hWXQoIeUgGRgWEsc!SrRsZzInEaC@r%wZumIe.?QB-$CTCsJhboNeyvDxo1ijrQ/txCAQGkvlEH
check prop:1 6093 +pihe1-znOU$cGOwyxd!%d%dwk1TdtH$a+XBvds;xQvNlcYdsWeKFTZ!gK+g&1BsPfSwv.hwr!wFvgjAcfhWc?PB.ijDMHPORe&fGWGNRyjbeJvgoIQC*a;n
check prop:1 6213 CrtdSRYFGE!+sgBYzHupPf*Noxyo@zSnvfxQsNt&*YQR1vJf*bIh;fSMRX&cVRknmrfmpQK+n@lLlt/Ave-ZcD;+oTpFtRVPLMrF;*Rxq
check prop:2 0 .zN!HoiKsz@4231aZk/.bRgq+tVTrKqM1vhlwYUsaDcJPzd%JbN*igQVm&+NvGU@KGlSgvhpIogKHEMV!j1dgC.uSJC%Tv@.%yimYqujW*%CAnisxfeCU+GE
check prop:2 4347 -Lux+fdJTERsp;HfRkjhFdnq1KStJwq1x1n1$nC$qoWJU;KfL-j;my&MjlpROyTi;rTpjNUPRosUc-v?W!UQqLNHaDcoNyQ1w!
check prop:3 0 lx+rKHOcLsn7391gOyP$z$%wX.;j;wbu*B@1MLgzXdJ@T;i?z.jabG!e+?A+cJfcTkKn-nVHKc.BWV1lApSd?IQT!AiMScsiATfJzvZmV+;$CJuJECJ&yB.Q
check prop:3 7507 &NScQFD$MGOMlyfMe+PL*k%hfHWn*k*EtbUP;uyjFkbT@Dd%DvnFPun*%&ZVC/MkAp*mVwTcgRoLhvSd?mJkoKuBzQB?tVAayghbBfoh!ZX1Fx;U;?z/1uWr
check prop:3 7627 GJ.nWjopumce-ZEropWegEvEkn$-*/kd?MjFurfcb!hNp@Ee.?$mzfKtyX-@bh&.t@bJ&qZhZj!GFtn@ShwqitY?RGdL/VR;@ZUegLQNmtKl%mxPh;hPMKcB
check prop:3 7747 J%Ok/1wbgJjoH*w1JqDLCO%+x1*@IJ%BYnZYTOKmaxEH.e;MLxOxLCqrF*FPvJC%skQcQGLie%pVKlZNwTPA@;&;PSqMSB!Dzida$CMj&G!eh$dQHpJjfQly
check prop:3 7867 ?tP&CpeoA./HQEKh1m?/aMl1vK@cqYJ&MRyL+uGmHEMXZrBsAJWuJKp+utRZUMdvPhZUixP1hCBLBKQHs;EuX!AgWwgJMeRmgWcToNdxRZO.Hp/oRypBsNlW
check prop:3 7987 JW!BYXBp?j1LEzg;oFSkyW.O/GvyI!OxvHCKIS+!gz.@.lf-f!U+zE?sdqVaWCaP@d-yOlPD!yHcijBh-SLi;r$V$ntQeC.VA$tnWlotHNpwefpXNP$@OyBz
check prop:3 8107 !IbrjhXBaSbAP1yejNE?tCXZkvfnd?ENJbQNf+m?SbFrA.HteKI!FXJ;nQ%g?@P@ah+*$Rz1oj*w1/*m*?o;arI+%1UE.AKoeqZtIkHS*Ffu?HcghLcAc1xA
check prop:3 8227 SfxFTCSaB*UFMgm+EwfROLBMLvCc@EsSCyVuiSNPf*S+tpKy@w?KGH*1HkdM.raHCgwEtXRl+kLG!S&r@OG-+SnSEnDCuU$DY-fdbMqIZR?YNflDs.ZnG?LY
check prop:3 8347 W+u?C1xNaOvfl+vlYsmuMxi.!S+vNuha?fz!XkS!kCmAt+KHRTia$RDtXQJtJVrKGP/zZN;ihKkEgcTmrpuZlYcESHWdx&zJocN@VLGCLNhIwNIuTVo@yHEz
check prop:3 8467 uED-XR%P.zIoEJ%GmIJIROvhE&lVZJLbiMap!HgGweBN*YA1dCxWDPFzKLtv/Gufr/owN*iCM/HKuGpV$H-1oITbWQBan*srdSkE?-xfMB@.RqUWhofEKsop
check prop:3 8587 upzf&iP&DS!x*EF!.;-&1PRS%bUnVE@k$Gun*r!W?P;YZtFHrSGKL+n+Zj-Crpqdm&lKh+OUYqCqPzozjkSJPsosmsPpA*XMtNSzIZgi@vQsNYF+ycxf%+WO
check prop:3 8707 bl!BF$+;Xz*s/lq&GXVpVUvUDKjH/P&KS.HPikLGOIf.lz;pPLQh?iFWKbkC.Ofl
end 735e9afd103bacc3
