pogo-replay 2
recording rules=2 ticks=9198 finish=9198 carrots=0 facing=90 marks=autopilot
identity name=last_gate map=39a83a61d003a486 tuning=1b33dbbd1ffb509e inputs=4c0e408d8d46c984 ode=bb85c73917633a6b
rules 2
level last_gate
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
pose prop:1 position 4840:-62.14,-2.61,4 4848:-61.4,-2.53,3.77 4857:-60.64,-2.31,3.4 4866:-59.97,-1.94,3.77 4873:-59.56,-1.64,3.98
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
pose prop:1 turn 0:1,0,0,0 4789:1,0,0,0 4811:0.951,0,0,0.308 4825:0.852,0,0,0.524 4829:0.854,0.003,0.005,0.52 4845:0.634,0.001,0.001,0.774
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
check all 0 Ci-+IDQXWwo%pI@wdBDUIIk..prv@BxnJjfZWD-ONQsn/P*.BxiojMc@m-%qFVQ@MVKb%mOAmVrMGhJN%Lhc;wJ-/JYN%.+kpil-p%j?Jwf/NJX+RkxzZSku
check all 40 Ow&W!&UdiG&dT+rsMAOMsja@Txmosk&DATAIHUQsdv-oS$a?WcnK$yaklTtQI;OtJ@ayGHUeB-.YVvMWwrzMcEFhIvkKTAa-QyrpiTRk;gWh;cLqmtXKnTo$
check all 80 B.o*QJBKBi*$Qzr/.SbwwpXPJVMuWxoes*VMVBo!?jUGM%;nXTDCbtYelSQXSMsnZiXG&LNMvNQo-SMzB;hsk$!nEq/cv?EGKMj*%%rmnwQDI?SUTtCr+.Gq
check all 120 .nijCT@RSmZ-zFusCsrNheT.dQOI?*KWIk%jjQyCB%@YYlMZnu+JwsDfKxV+V.BpgbvlZ%UTCt.GyX%XPF%vnhDLMUGhIOEvrGcc$K*mvlqMSTrSpwyEXIf+
check all 160 yYrDNBFXSbrYg!YOFN+@owLbGuFFZa.H@XqeTQx-q-xsnKHf.dzoDcR+xLg&&$knUbgKbhOhC;Qnw*?CJYKGOC&ZrnkhfoUea?FdH$o+ATBiAqzluY*xjl;p
check all 200 xNXCDyo*cWcQbQA$PKSruLjaO-B?sFp//Xx+ba;bysDuRVlpOA+ZlGwGipIldqLyz@lLl.MD+-cNj@IZ%.SlwNTlOBpITHSxr-qkYSye.E&WwpKd&QuI.V*L
check all 240 zuU%w++WFhJEWXwMcRhoMISXoRGGAOa&xxgaqgNcTjtzQFJFmvKM;kwWsatEaIOg.xvYKcLfh$VXiIoToDIBZn$Eq;@q+zoupDI$cHYgbPY.VwE-zQDMDAa@
check all 280 VJuQ&EFnLZA%jqS+CyOh/eJivOI*-hIWscW%NtCzsw*cxVN$?rRAqQx@tfTyp/E@+ml@;YVhtUlAUB$KEnHix.CdwU.$QFGZZN*OCpBKG;GaYllzVmm+&anI
check all 320 aCsWKDkHGwioCQizlKn.%KByiqDbh%OyBCa.diTQRd*;U?ToB;nzJAJVy@xt&Io?GKkAzT?esasMCLrdS+XoplTAV%+&ew?!HXcIDCxwUna%YFGiZYBjWD/d
check all 360 AtkfHNsCYu$*rSZoMjsc?UB+zKrUf&XrhLyMj?JzHju/tjQyQJ@ZqlXI&j!s%tkPL$xsqZ$gi+HUSl+NZXe!*BkEJo$N%SsTVdE/kuby&VkczRBVZaGx%MLS
check all 400 f%&IH/v&aelk+pu%b%m$VC!Gql+OK*@RQ?HWkr!-oAxQzaDV??rdZzkwgsV!/!doCdII$V%;aYgNWpK*OB&ncZ$q;FDlCvpPC/Kxy&tkzrA;MWSeUFHXXTmd
check all 440 aIPe*EIHdK*lC@yCgqBPOU?XQ+LCTuLRahfAzrMq%jrRGUJ$EM@ETLz$xd+rez&FvUjgzelYS;+GSXceB!QSjAUQ*+ll*nnIu.JK!?Rq+Yt@tNi!?zxw!FF$
check all 480 G?pRdO%b-ZBfQ+cIiVCrYz+XGhPpS!qs&AvIUv+UypgTTxiM?qJT&I$!wcX+QOvXZgKNMljJWayvIK/lyhjLTIZ;;H@MBbm-YksgeVYmK@cTwXvho+$CQeZg
check all 520 voBVU?CnnF+.AkfNfdGKYzfLUMGdRa/q!CQeEohnWaRs*wyvxbwlAIwk%-wZVM/f?NQwrC*DfPZ+;mZp.-l?HATTNU@LrhjOj/?Rz%VL+Ie/VIZyCNsrA?LP
check all 560 ARY+sysw%Cu*-LTF@UFMm.lKHSKRtR.gj*ji$lecpPkHgC%B?*driiELDRXZ?KxfFuMBD%EntVR&OOPvybUyhRr.OQkWA+m%pT-wUpRSkbTYreUpmCe?LMZl
check all 600 YlzCez?jOETBUJdA-WuW+PIMU&dGYnEZ*l+wZ*XrzmVMp%?Hh+?@Hx.bZBcVWqBZgJzPAPJrLLwLAhy$dRU/%cQiZO%Me+jimAAALgUFD./Cu*xBx$If/Dlo
check all 640 jas$ARKT/G*db/OtpHVDVRkDSx+r@yPSsVcLqIRQdlM+QM@p?daXl!kKuNWAjEw-UR!eVbQkejDzJr;HjeMfO$rFXRkEhOAssgzYVSUIFF&QQxCHHYg*b+/;
check all 680 Vmus-JijYV&gqLP$Ldwy+MEgFAXIRJIzLwl;@LszZJUsO?TQGYEQZqy%s-yKeMpnLxxWFiqgh@%XJIJgEZyCwHP@WAv&gcKskWx!p@kO@dqoud$djXHGScux
check all 720 my.GopGFMM-&E$Ovdtcb+aQvW$pzGxgugbnbEZin&X&anzUdkw!?lRiUPSYAMv@P.AfUXIMAVWYNcSfPBk!;Z@$YFjgJ-$J;!zido?+L@vMP;oG??ws&LvXi
check all 760 -EHHBTZr-mA;ph;DGOrudxO-g.KfgydA-nir*&?QwV!@l;SE.LzxAi-&PYsJ*@DfAQCHX&;fbrXLzn%iUEg.f?!qgrfClt-YB$;T.mGa.Re$&Gpxl&&Msvt*
check all 800 DtK!Vc.uFzUwmKLh+PR+sXd*RdaqWvTYkjZXsZMdKUfDtrVEdcErYfjYysAELKq!v;EakwNoyxyATUlLFfOvK*b;I%*%-E%hg?*j/xX;@XO;AaenDCLaAfnm
check all 840 uWXnCuYEhYCPFeaoz*OvLzDUx*K*Falhwaj+vX??Q.*&/t@GB-/VDRBVGqmh!jYWXB&.b-%AnsXEYd-pAWoIrkj/gfsK;Z@DB&FmsqJwzMpVJTWPo-YPl%MR
check all 880 -dTJEzY;nC?xla%;edA-K-nXR.zn;E;uaV/ChE?uA@sxR*?t+mgh-Qi&NtNC%WujXtANDNd/a.x@IXlModHHD?Nd.zp-zh-hAe&GPoo.&w&+YpC-iWRmuCF;
check all 920 Bt+aFpSP!e!C&JgKOY+nWrQGmn!ThneP+Y*mDovOIZE-spihmNYyO-XX.cGSar.ceYbaEWh&nyJJq-@IBbdXWQRxcOLS?HzyXawdWpVV-ppCJp.BkspJ;SvP
check all 960 m*KZ*fUwriB%Ch+-d!OjEurJrctUTYLEte+Qfo.RTWEC?*YBKI-/@.DxxN-lar$fh!+vC%sOR&GMKQ@?&;!kupHQ%Kaa*iTXPVU;xCBAg+y!N-sLGf%AxUBi
check all 1000 f-t?geoPrdRHsrziILE@wQ%L/lyfM!HQa!/LY-nBWA/LPyAwhn+RaV&XxSP/tLFPPylbY$I+xeNYz;-afVPM&E%ktuV?AsB%vFtKBQU*RwPy/!wEt&-hxNVl
check all 1040 yl+FacADpXUCzk*fEcXIehN*?c!ZuEu$qadvwbtInYPOJ!;vQNwZE*$/itnIllj.X?V*dId-XFHkkMHmEadIW-xPT$xWWa&ANLHnxwKN+ACyaGWUutMjek&x
check all 1080 ;VJujUvAuBYxVHIGgfCQee$MqtV?PXC*XfCz*YpZqET/@**UClaj&efqyPKN/B&*sSpL&;@KWJTImiXQ+pCYeVaoe*pm-tRtenUPpXH!!abxchWlYZfwp/i$
check all 1120 N$c.EXjRK%&/Rsota!ToxxHO?KDm?kjeiqBcJAsp/-M-odT*Z@UTUL.foryu*iUwVoLoMHcRZt/ne!KOIl@phshw$dety/G!E+A%Hz;@roCJpYkL?gTy?&eF
check all 1160 xA.vk&DK&eQi$i$jn;FD&PHp;%iHAlujt+BZaYnfbbBsHQ/i&pfyQR$BFDZ+NvIJc%??%KwD$G;RKVEw@MpPpKRUm@&Zz$zU.JOeYgtRuz$*QjcVkrnG&@.p
check all 1200 QvRcVDXLH?NViKRHJys-T*lJKCVsxlRPEe@LiYewxyC!jtXYf;BCjr*eNvPYbbblu-eSL;DE%gHmrj%$*B-qsmnmKQedZjANjByqrOyBpHk$W@q+cjJB%S+Y
check all 1240 WaYwz&xXZ&oMfsmRnTLszo+s?KdgIGdGJdTiApG*RJ*aDeZ!reHymBn/KRuQ/qXnKKDnpDfXwiLXXAnaW/plISYLqp&WtgTxCtFIj/nICPuxzLcq+s*h/SLS
check all 1280 nS*K!?Re?VUhERi-ayf@J;R$bT&xf&eexcq.h+kdkJXEGE@?w$sP&E+qiCEmO%fi;YJbRKRWj.$AdE&UMnU@Iu!RXX%quxTtYSCOfNh&WjwPy!!/nq?*Ga%v
check all 1320 +DqrwvRg/y.ctmqUV/gv&$HbgVG&H$ESWl*VAa+F@GybRdQ-@tjI$&YqjSP/T@Mv@jhxxWtOWxSZOIBzafzf$sgkm!apzXWRjYBX-&CRYJS*zAOHRG.oSH%t
check all 1360 EHzzBugFGdW?!$L/gW&+/*plKz+XLgqdje+w@oJ.td-OgA&!k$@AQjjyf%CmtaLS+!GSb?f+L!hiINsYr+iNF!R;vrZ?nn/nT%.pANogEwByJgFZe!zNCHrG
check all 1400 g?@HBKudYc!NzcFW!$s%oE;W@oNsEdyUeG@OsRl-X.LJiN*%kXCJZRZdXSvcrWkFIQ/s.FYZy+rwJQp!lcmrNrfzA&FAD+ggMMpMIVR@!donuqP.RuMsq-fq
check all 1440 DuhgG;tRMDV;%TbqrBFsMhm.G-f@/iznK/JUtOM+*Em-nSO;MQZRrY%XR/$nv&pG;XX/CXNV?xpHmNAw/-Fc.-nKhzC%qe!p&CUB?FkFVew!sb@moJvl/@Gq
check all 1480 %AWgmsJ@T*MjcfFffZCXa-hdwM@zNKVHi*PGPBgE-*vAyWKiqp$+E*zD-wjA-!g&UT+@gXA!dSjjEJWur@.Ff!Ev%f*fkhT@UF-kgnQinNAVKtnNttLW;L-N
check all 1520 Z+GTTnwr$wOOw&Mwbqh%OoAypVR;KUtgWfKNvnGJaUfd/*keONtga*A?tIZEbxxYz*FsO+Ju.f/u?gadqXuk-;q-IBgZdSJlUSABkJrpkxhHpUMkVIKcMNUI
check all 1560 sBK+CkHYUqOMxsbNX/@u?JqJxAcwiRwmTBu%WtboSzNO/bWWMgkS.mxe%cHCBdy$CMKB*IIsC+zXN@w+&FsFFcRxEmB@DQJOwYjgXGcMRHzdmbcARHBmLx-I
check all 1600 drFJ&knAbKJkB!?VVSENwbQhBi.JxqxT/EP-HEvlwmtpadZSTvSMRQf-RqBTMKtjrfVr&tHTU+xSO+LJQLTixxuk+YjFhi.fa!rCM$YRpFlEKOaiMpuz+EcY
check all 1640 !@zhA*+zH+IyvOxIjxU/osVQ;a%h%RVS@Mnh&Hchl-!CA/%op+UrfUAa-X@ptIZ*CjOcIsUEZzi*kNvgJHD%h$nJiieTvozy+XjDwjMuSaBv!fW$guqir@EO
check all 1680 !%EQuAc+TE/-@;qRTHH;oEa.Pp?xf!Q-GaUkGLLJvJCe-PpCDlxKxaoujBJ%;GaODrmTCfmY+%jFUr$?%YVjS!iqseK?YSswKY/wezWr&CTiL.q*gAIg%ngw
check all 1720 TMtJyEFB/l+*%ho.@CL*GjbEqUTPuwcX$NXIfbUX&?b-Y.sHsuRH+wwpCHY!osMKU-deTcDzUotKbLIxccrbPLHkh-TsQglqSMJsOSxJdoOk+Pwb?X;?+ipX
check all 1760 aMbUfCXUyzNBB$NDDW+qVxsXJkPO/&xLbnZTJBg!T%Y$+BQrTvlwAh!ceEZq+xHkjvlWu;@km$j*$MsfVW.Qwr*C%qML?drnAFHYRfWh@EAv$Mmix!hKlLK-
check all 1800 LJib&&ctWzcXi/wJpTZhMBsh&Pk;RS*$cglmZct/+Xojr&yd!KCj.*y+s+TS@F%A+/NqiwtMP?UFgG@e.STb*bTwLeGHBaxEr.BxXiAQ&$zxTyGvhWayY@ao
check all 1840 XMiaTx+MbYW%Y;.Bf!&;PrzYfKMx-Q@vK&*f%HBNjzlPneUyfZnZDFHkpF&GjWojxbKiWy$H+p.%bXvOF!d%tRv.OXAE-.m*Dc?pYM+NHhPx+JbK!+VxCh?e
check all 1880 pk*RGzvl/?UVRLKgRLjiyMmkx.eoIuOy$&W;!.k.vWk*Y-ER!sgc.?M+ue-cdl;BWOT$nRAUFK*nOXJcfpzamfJ*QMtvkU-SM$P?sd!hVVvRxCi@aBOiWmhP
check all 1920 MF%feXMEF%tV%/n%eF$Ft!qPAm%vvtF/wVvg/VxorKzjLWxXAHNb%hKZySEIfZIPVz;%&Pmk&$f$iz@RrKW.PpKaYPhJgVj$jVOUDjNpWTpeujQvbN!fh*y-
check all 1960 ta%MwMJdvMpNtSpYHFWDgfsVYHKiOdBH!KcHv.TIC*Eg?*kzvfG+zuco?Isj.OKuEz?Nms-Q%hEGbTBgS;zBnz$CxSrkLXQSCvprkuxLurJhbxy.%.uU.vx$
check all 2000 V/Rw-UuKjxJhU.Vy*iFztWG&/.C+!zCqXj&ZM-WsynAMtsdNCOHWFWE*LFqhmcaqQBb?OzChgcHb;f-YOfoSzqTVeTXd+?YmF-lUMjoRPWYhNg.;I-RVQELm
check all 2040 j$rOlRpeYcmG;w/.whGSpJVPhp%YjzL.bVTcN@h/ReEZyDyrAGk-t%ksiWOmEbc@AGYUhAljA/rxydAKjaF+ebWIP;xvsHLStOROrS/b/COv/-hepPnkM!?b
check all 2080 l+-J+*mCpnz;rIVg@&BHOhJZCwQTl+JnameanJwUIdKFWDdE-nJ/FXYPzfJa*fSnNXASnnt;Rarnv-pqmXAexZ?TTLpx/$kdwWUEHUPRmVJ$w%vvv/u&cQHh
check all 2120 Abq;YpelRXNBrGmprlkpJ!pTHAz/TPcEBwPW@Xl&NuXAUCFazsSXWI?qPfxQCQ;/OlDTHyhzwolVQ?WfsMoh*MAL&uxkcjGTRfm+&FcnTXLvREXKZB?RA/eQ
check all 2160 &HFKqNQFO-Irsy?n;hRju.+qxtPKvFsd.KMFi/jPPvYUuabwVketivhhYGla$TWrxCBctxp.m?wWv$xXuRHj.*+-EMU.HrMIvc&SwMZuF?!JPNJON!uXii;R
check all 2200 zr&tLBMEeSrlMAD$;ohJA.HdR%jXSEOLYzrveJ&NoaQ.WGogPo%+OTvdRz.bL!jhXWXYIjG*/N$WNi$H&GiBhf@!K$X$ZiYgFXD&GWlIAoB$+nvapGA&cZgg
check all 2240 yj!Sf%UwfCV?DcxmEb%YDw;ab-z%izC$XBuL%ZXaRBJvj@@Y!POmxHO&cyGR;;ReepR!N;KXJ+Rg%ZGE;tXbAGnWyNEWHcl$f%-MwWo$!vGzpYsaOhvWqZrQ
check all 2280 JrYHS!j/rkvnJgb/@lGvhex?IyPK*QRsIeDzbsz;tB;DD%l+/--QupYkkTKsPKBDjbvyY*l%s-JPe&EhY;S$GBF/kXdwy$kb+BEX%@t-Eqh@.&UONnv?Omqb
check all 2320 rOvGITT*F?yhaQwHG@FK-Q/nDvoA%-guhqtqgkhyce@gIQTGpi$%NGtMqVEJDTaQE.qluz?s*Fl&fZ%Ib-FbqZm!+nmdAzVXUL+Pc!/JqlPFtHn@%wa-!SCI
check all 2360 URbNne/LNMWxfuSGrK%gKxtGmdmDwumUzd-xgxNsvICA?yuQihVIfFxd!pvpCvWUSLyIB%%pRJnLsB/hF@k./@yuT;su+Ib-%*xzCIcj$sySxvYggCqqd/Pe
check all 2400 RGqneSk/JzU$-HTetO/W.MI-vGJrFTjHv+E$NzIbshuyNyBbRYslCjoKnpHq@XG%rHzw&!IkZHahcg/GoJYENSt%Y$;bvVydAl?p&KWbMiBX.It&c;MYiY+K
check all 2440 PMe;MUump$fPbGn%Gocw?l/b-FTqkOsDRn-O-CwZ;ZbWhflDGwCnbsbjiH.ZAzd.vcMhiv;@*ePMlt-&uDNcYU**fqWeBMERAetnDDfgOeJ%ic&+OfZosGOb
check all 2480 RSecMcYwOPDoq@gFBvRdiFQ?UnXIfBW%;aVyXfrlTxfD&zIdZ?K.PecJ@ost*lTagRY+c+JDRANuhPZQ?MPIeIKBCqd.NBfpm+mmpvGXDq*x$QdBK$W/Gaaj
check all 2520 sCqpOuF+KJy@@xcP&hQ;YJiCf!.W;Jo%yavIMnIuR%QqQTFeeBJ%FZwcFBVI;AtrPbgE?lyHidQXKV-c$PWzProSxCFGt$gzUCBvj@/YXihYz&qBH?KFQIn+
check all 2560 !tOzeNPMiRpLW!$IjexpfT&y?+tgmnivG;j+fkISyZBQwdvdT.?RK$Fc*LR!*VOg&OJP!-V+ECOR%mSpOAUkHOtk.$Uzx@?DGkTxPrnrFTFtpb/FurMlo.gG
check all 2600 ?/USKniXTbo+Ic+gsrZkreXTeLA$pQXoKZ.HgVBGBWqjYTiQ.IZJHUMMxijE!obBFFFKi%cUiXaoZm;b.PcCNw@wnz?VhTqzISee%PSmAcpKLwYbgAYaV.-D
check all 2640 oX!Q/Fv;oEWiGnRF&Ughjgub+RoF.L!LEIwZ!uxcarLnkY*RM%fSkXxKAKlEURMRsc*NzMrppc?KKR%OxPgflUAR-p@BU&@yFLvcwLKWeLi+I%gCK$DeFzNP
check all 2680 iDaD+DY?KqEky$PQCqe*GkhuXyLD-H$W$@cIj$.oy+HlrX-l?DdE&Yiynqonlx?ssg+RlPkPzjVv!E$T;L%//KpMps+c*q!mwSW+wSC*eW*Xpbst/+hyUrEh
check all 2720 PFpnOiY@uFfSyenugmTA!&kZwCLnJvZVUkOHDKml%kPqThXgM%!gk*AwdSVrNCVkwDJ$$cqsuHdUewkj-VxVqQtfdQtIJu+xx.iQXdfcUa@-H.e%jzFBkg*l
check all 2760 mDqP$/oJPC?e%ZuRc&GjA*.;@PgHdbuemYY?FNqQ&GAFtSl*T+N%ybz;F!Mg-cX%asbNhhZha*qsxikWZ?y.Jf?&$/gsjv*iWL.HQZHH;$B!ctb;uN;BzAt!
check all 2800 .Xo+WB/A%YTfh.l+NrrFA?ysZw$w@Hvpr@WjQm-uVVyF.LMRD?SNOSPFFoN!jfmTQLKjF*kK*iZkKStj-TILtSoUk@fFBTi/Fa*KUFT&H/XK-$lngGrxq?i&
check all 2840 mBU?oKVAvFPnTRCr&r$P+vGMnNljpguTw!ndfrxAtm-xjVnTJucP$f/rLb%VaTAKKJiT?rPhfF!wceMl/-iG%xW$+OFWkT&OvwPiw;Ix/VXtEOzTvxZDfNCV
check all 2880 VbGgzW-Ys!zqIvipWqszNnVRs?pWHaiW+fVLKGUI-rSQVE$Q;EEZR?oeZPfil.-ToUO$lBIJwMndv-Ib;tJf;JFWGOvQHZisJeIVAmH*$wIhbpwqY$UznP-K
check all 2920 Ln-xDVGqSBEIL/ttZUKzbB-&jwTcpHvl@Yq/hOi!R*UPHL&lV&K$WDr!Xyj?oXgQkRP@LO.CB.g?yvlqTQXJvm.VFaJbW*jiBZ/dMgQRt*xRfIWpTVGCGami
check all 2960 bJ+UflPFTSOAMsOAt.Iox&WAcJzp.?JNOmiEIHYBHl;oEvW.j%JdkT/*QpJMnUKuBycXyhj!Jm-dyqZ%qkIG!?%$Hy$a/x!CV-+$z%gQKriPij.JQa-ndV@v
check all 3000 Ela;XgetAf%ZxJORFhKXC++kyxPdzpWWl%OPn!BN.ir!kffcIJHlYaMB?yasWQl;pPy*pZ@Zgaeh-$M&rhBwwSYjSEeialkGuV?NLihZ*yg!wdPn!xNV+QHN
check all 3040 iuqpcnWkHvqWPMn*fVxB-bTkOAQE.B/apCaQLkIyiOTFAKcN*rZp*wxk$grXuIQkB&yYEbXYoTlgg+Q.N/SEtg++igWD/h/KY@&gX-*S?X*e&YissEoOsMWD
check all 3080 f+cFwwwNhmwbN&meIv*WlQVir@u@%wYpUpSDqvnH!*dT+*PfRwI@HPLswqAUnS;K!aXBf/H?DgMiPHtc&!-QRb;LQ?aXZAWUYx/JA@MwbGV.hJlxdxuA.dr&
check all 3120 FwdurvorAsM@iq$%E-zOfoKjtTFijEbKIFgaEJL-kstCIN&pxe$%!pq/yxmr+DYoDpsXXYlHvnk*jPuv&EMKM.JkV?Rpe@%$!nRgp+ebKPmAAA$?TtIJbIUW
check all 3160 kSoq&OjBFr!Gbc?oYdDohT%tVmTpX.LIx;fAiUUWFJMxhYDdDpqROOxo%pl%RAidJfEXlweQ&INPrgBcGTbB!FRg?b!OowZnVQaIpTwQpsdMHrvGbjKkBOq%
check all 3200 /c+Jv-@gw+dneLTYgjYEZMLjnPYnvlx@nIm!P-A-xGXItMlI/$gG.LMmmOPrSyyfHAi$aKvc!GlCojbV+HNakKivLUA%ilgYe!yvET!ewmPWiFexi;b*iK+J
check all 3240 qFu?oACtYymKUC&R/EV-oCe$RHb.UXjguFRidhIYDe*-ZTo@r.;mP.OSeUPXKmHxTJ-QJC&VACxILt-coLEyDmHCdr?E+oruh/U+oS*swBC%QeF-Z$RYxT-b
check all 3280 MxbDBl@!qO.qQXfaFCfU-VL*dAvoFsFDNOnyGrCW?mCQjjfd/ALbhFW+Nsen-*qaxTj*q%%GcmeeJZliSpXRdpBNaKfH%N;Oc*rGMp./HmKXni!y?Rlh+vm;
check all 3320 qFHrLW**OsJSjxEkNrxqkoHt@Z?*P-jJYYKdKI?nk&D!CSKF&RX*FHF-C+XF;amLfYk*WKyC$v*GKAow?ttXMJHagJcO!rHpOJxEBJOEU-laFQB%/T@RWm%E
check all 3360 Z%RhwF+FKdc?aQC?ePe&&E?Uv//tGwPPfJpeB$R*GLO?WePSgDtshWBX;KqBfvpnkqGwVbwqFqUU+dxaU!delhhBBkEBH?Sfe%vV$HAA?M.ekrMWtC-fGSOp
check all 3400 U*RpO/eD/LiWrItMoFlzQY+ZXT*Bu/+Nw&VewOT&hZimoessX/&PBd$HMoAgVJ*bgy.uKxyCtodR%wxTb+uKm@HGDSubZDWuZSWJpzVir$i!!NzYtGGCCJDQ
check all 3440 gA$qvPGizQ/aoiWqMe.Zt!YNLUMjGFMJezL!L!.RozCx%ZaSExAD.szFMKTLTJibMQJvAHk@foEBy;DMQJaCzug;sNV/OWNaCaDI.Sr*I-F%mrZ;NDYPoEh$
check all 3480 n;dnKZ-*m%HFR@krf;ZAts*VxI&Ghi%;kvxH-p*ma%F*m&s+RHP%zYCD@++dp!druSjnaJmNmpPp?C;&&vXgo;sjg*Bow*aZatniQwFUquV*lthKsoUOxJVB
check all 3520 t-&ytOyPfcsW;bgjesAtI;zX;RaXwuM&@qy&QU+TnrcXHTj+wxINGx?doAkwFKsinKkOdjrRssJIMfxOLOmhwBzLDCxotdKpcFiNb.J$cq;eQDzkKFYuif*C
check all 3560 xbHx!IEcjC-&xIqBQELoYCD@$fVUKTA.i-JUd$&!-NkOYO%inBglzpujA/Uq-?nTtJTrUlPFsPZhpxcI-gYS.hdHgPxnkPqv$AnBbk-&fR&FUkkJ%oTSFcAp
check all 3600 zE+*erXjv;&r/.Jm/!;LrF;xLNy%Te;K.n!@eTaFAu@hLl*nqsN-DFxYnwxLTzTfDuBvPDbDPN/aeeiuOJqxqjIBVkrtJEwLt-lvHRKfYMxNlcGPcQp*wrru
check all 3640 XlJKBLIMEpU%LDZTG;@AFztvldII.USz%%TE?@MZ*%!+S?YjM*Q*yjSTFYqYFxHLTTIYwYV*Mr/lO%NXb@Bn%rLr$xwLbtc.AA/SstYSdURjS!YRitLpbIEb
check all 3680 f?%sK;@E/iUHgUIkgSwZGEcMnoDI.pTnZi&En*oGK+EtFJpt%mDT*cGx%$.obzEW&fWMTgYFpHzPUCF%Ru*toy$mSkaqIsmWR%Zsbp*TMS&aFaZ-gUT.Y+Zz
check all 3720 *DRd-Ds?gu*Npkq%lramwqU+tEymDHgRIKq/CMivsCZ-EniljmUhjdY&QLscBuBzBfVDqjOc!ghHSY!Rp.zLy?vfXqM%gzEOYjWCDRhYoKsVf@?ShlYhQtSy
check all 3760 $xsmghb!SQwcRze?oe!zSLYiFEelSh&-PXOJ$Q.CmzDkVc@pnf-tJZzqfj*$MJgGFGDKY&DHNmmfEsff*-A-GVZ-v!zCYwSChaWk/tTFy./?&$?vvdm!m!Lq
check all 3800 sySM$LeZA%lm+-mdafUTa+%At%xf@lKbX!U%UOVqaHuToo*MVdURVrDArX$-Vych.ZCqWa%dLxelslBj;!C-VEhylnsAJI;JmrEGUmIeaYMratOICoCQS.xo
check all 3840 xJeNG?CnrV&jw&;;a-XKbAY$SveI!M-;H@IHbOKNN-kzqBXg/;!fGu&F@nqfWgFSiW-WkTD!puYjfI$VMYljSipQDTOVdbx*IO@Qmq+xzKUKGM..unRrKZRY
check all 3880 Y!?wUutmOZBbJ+LC@h+Gy?@FUwfNQwM-C!KLa?+?nUcmr&.KTr*lvb&JDv%gEMuamjOipG%H/mP?ErQHHgyNdXVzfwU/P-OFmNG/kjLqzvzBmdcYKQZwJBr?
check all 3920 RIjN%/EHJITJmo.BJxUpwZ+xzqceGSWCI--L.gqYagnRWSia*XCu;EZdunu-EXS&XgwlhcXBNcGnXbNSqMnPwBjXPcV+NpQKy/FFzKFHd$ic&.$xzixGbnx;
check all 3960 /cPOMkQdz&INCc.avP%E+?cW!-SiutQEFsxfEPKDwYVU*.NSWjyYcfXaff!VgkwdggjHxyBemE%uE;wFNtumgtUWd+EpsLcaR-fbrGZ@rc.e&?Lj%iqqRXTY
check all 4000 n&xIIEcaAn@bkn?gN/rAFVhU.;mP$S@kJNCuhoOFH%--ftmbr%UHmFe!DAibRRv$aa!FbiO-Y$Aqi$xeIAq.hw!&sdjUZebvkyVP?/i@H$rmEIut?hgzuyaD
check all 4040 &auYoG+F;KgPacDyGQqWGmv?gR-D+MP&WAj;UH+k+UOYy@NLDfZOgYJPqTLk.lqf.UQTUAkhS$;PqtCiScP+BWo!LsvDMjqhUgiDGsLLOqGjRybIB/egE+Dj
check all 4080 dcwh/Mf%pghWMaeNBjcVzVuKf$$;!BFgxP@D+XAo?yDrM.?booKBqZaiLZSZTr@!hqGI;TPCQVSUpCTe*?b;IVhGhP&ixoVWpgUa/bEqayo@ESYcIjAOux+T
check all 4120 p+DsAxI*sHlA!dd?oZ$GV/SHVLVbCrI;CIJkifx*dWjnucHH!gJnRnmXB!VmIaxUwo*j@yQjQPCvq+oI$Q$bM/;doloYLYKkHawc.LA%Oss.DteUBANlpDzg
check all 4160 IsoL&J@yK+s-kzQW;bPFnI.D;FaEpIsVPQWYakR.T;gBQuumV.sqTB+HRM!-LucziSiABQINEyDerAGpKcA$NrcwhbnIiqePclb.QdB+@Mp@$;nrCgVktTqI
check all 4200 U&$EhssZryIZsTrA@MdvZuZPcdEbyUB&YMfclJ-tU-SVGOBefbi+h/%aKfFD;?;kL*rXpQEQen+LvH+oqFnO%tqCrZ.gzL!kxh?goGLtWRSn%uGMgG%LJMTy
check all 4240 sd%WD+Gkpm?JHUinEMRO?EpBnIQYU$emjgNEZaqCCrXJJNYqh;HlsLXQdQRe!fWCn@zwqihKJrA.ohwdhPcyHth+Rf.&azQXQmYmbHI*xYZCmDQfgIp/wwqH
check all 4280 N@$%zvwjtRVyNRk-Yg+wTav!D&EWIlt?e;UXwU?%vHQR@dYxD/tIZjpIK+qAtatL/W%JMWYgNn&bM;GWk-xAMoTXd%gstLar%itUeeDgm;abbOZL?m!qN!ti
check all 4320 uYgMjk-?eM%NbYrW!LOYlZ%FBuj!tS%gZdGRAAUvFmLNI-BPEMHhzWhrwxssJiWpsgWzbM.UkZOI.fH-G%.DCSOgrqL/%Wv-EnHcyqm?ERSMLxJah*aMg/yW
check all 4360 bkBvg@C$;kIpoBP@majZAh@GABIaYD@LLrH;H%/GIMhjEZLCjW*MAtOEL?IMjcgs*CboUitYVXBAsFYCZPct.te%pmDuPtHTguQ!xb-cFuT@T.gHa%VZnr++
check all 4400 JNpJe&O-P@uqBHgYIb/-zaewda-EDBhT-jLJjJdLc!%R?HnBNjQY.E$mEcEBqaAzOh;ukjhmKBKG?f*@!b*H-fVkgEpNjVaGXIdZihBiPxMDttHlq/sH@Jyj
check all 4440 XWyfQCumJujK$.;nPrRP/+cPVHeNIVLj-q$&KzNhBEF+-lV+MrXq&bPXDwzAn?w;kCiJBU*&hels+CE$;t!WFpNQf;wR$q&FTNLMoIJXZ@sgJcvQiKiPlwuD
check all 4480 cM+eYxheGVyP$LzW*xN$z*w%BnR!b&ap%QVpm?BYeUzNWLb-PKIaYr*-zrVu$viABUyPLG$eWIxn*m%R!cET*wyRV-MFU&?wSm/!eEQFDFHe?iVoBOCPj*Gm
check all 4520 axk-Pchfgvq%downDwcuSOjaWU/ON?EigmWyiNsFfAbDxmk.SrSmUX?K?@DXEcJdtlOuhbuyIeJheq$p$QN*MqSxa?IjYXUTja?Z!mIOHACdFSsJLOLL$CVO
check all 4560 /-fMjpv%H?nUmF/m/ADmmPfa+SxBUqliAeCN+&IpIrCJBVTJ;oUhTJ*Yy+psM&l!cBtcYbegetJBAbcwaWvIapDStQQhCMlQtso;!EqERVWPc&ppA$G?X@sw
check all 4600 *TmjKRRvRA$ISR;n-qPIgIWICxvnpHP$?rl*ew.QbmuCHcsPE*%vB$ZQd;BM&wlOGUXCFJNkxNOW/Jcqhxp;dFA!RKcH;gHf*l@.Tb-krosFZs@IP;mLW.?w
check all 4640 PWv&/HSAVrcRsS?;q-N.BTTRchcCYyWyrXQJTASbn;zJX&jNvRS@hdo&P%.uXEUErg?dg$r+QMW/b$sZUrshWJ-b%nGltS%&.QWjZCdj/brIWNTRLN.cHi-$
check all 4680 yr-V*NSvImHZKSJwvW!$WY.eIvd/KNCZ&*!?Z&odY+cTZu.bPsQpjsw@I$k&GUaUswZYEZrhRpTODF;YqTVks&zDDdTKW@.NSGgvqCCq$&U/.RZh?u.dipvf
check all 4720 Z*tnSETUOShfZnZ?HA!rMy-YTepOG$vu?Zyp%eIyZgCvR!taP&z@K&qA&lR-mCA+qAhK*$t+@NIFCpJw;KAPbBqak$I-kEbpFgwQCpcjDIiZDTcwneQpPfWY
check all 4760 vLmLqssMWiIL/wE??aMZ&wGC@OBtTHNBdE!B&r$jJwQ+.?@.$HrjDSJN%-gRUubkUPO+UNLUZS$kjWv&?s!IVnu.f%GdvuO*bkykVJlTuwKoVQAKisIP.Cf@
check all 4800 q$jwW;S/Q&HRfAiNgqqRQJ@PDFZabyPeZQQa?ncqvXzaxBo-bHl-ttGzzxXndYJFCPXC&zfoqmyxUd-lWWqQ@Q!pelercAB$@BHT$ShJ+zoUIYpTzAxJT-ZU
check all 4840 v*fDwh!jsqVqC;xAxef&scfVMWTtkIIEg&k-HT!bg/lfJj&r&+REUyGnraFJkX-Iy?y?d;wEpb/jyx!$?Krij*E?TtmP?v@*Ogq@/$;@VlMKLw+?N%FTuFY@
check all 4880 +B+%WTMiza$Lv;V+RK/PuChPmnfj/-p!iSBUwdc-C.lPb/yegPTeZOQKHdlFrUq?*hB+&JMk.m+NUp;vo+PZ?/+Omz&*PDI@U%jYe$&fTZ@*.@oY-/dyhWXg
check all 4920 attgSVx@kg-!Frk.cowc/V.RkrryT@zaQvuo+IdDc/wx&XQ%.vZhNrhndtg+xp+HtOyKFxnn?mUS/?dn$rmMijBVQpRumWHbM@cDLIKDYSz%AEVMBq?-q;EF
check all 4960 sWY-RwF;n!hWQ%OfQaymHjXiumOuzdQhjCeWB-BAf/FEAQMiU-SgEfMVrynJiPY+Tr.G!PzcBW*Ll+H?qO@nFOAr%q@SmTPhcCAhw&URhMTfXSjoQEv$hGvm
check all 5000 .K!wQV-F$zG%pwAHge/XcpEUgFVuAKA$HcMbm!vYZT/Lb%rxhORjKOHsZ%@u/yovi!PFV!S.UM%&igJPCZEJ+$RwPXPNJW@Q%f.vZEYukIRnOUJb!TwjLSHT
check all 5040 MTjHGBIeIqpYvW!FWWDyNGC;UNRygY-$V-VIOh$yNGbJgYCt*ghNyfSlK*BrFwCN/Hhw@okvtL+dsBFXmmfCPtgXnu.$IR*TtPKXYqpUCKyM+aJHtiZwRDlP
check all 5080 pDZ!&;bIVuiYqHBRzEJaJsRjVhJh*!BB.;*Nxy@!lCNy-CN-W%M%QmModL!IrtrBeQByw+QBYWGqZxJBBAhle$KU+hIqfD+@/.DYbrK**WbnmLfy-pGHA+Pe
check all 5120 o?Y-WDTQIL$++.TasI&eTihOQ**CUfE&DiMuopKcL/ca&eYPnpar.tAlHSTzQ!jFRqFXB&uUwh+f@iGiQj?h/*ex+&OStafrL$nBAuHLTvaAFANEsp;zBPE*
check all 5160 it&?gFRJowNYOH?$rC?ZNOmhUst?!zHwpy%QKTshH-P%hGM?aNYeGa%w%@I.itDB.UGA@wWVTHaqPX-LI@fXUwVJknXpoVo;!qDkiiMIV/sF.?QbY!no;UKX
check all 5200 jINraNqF/xtCTwXl/BeSk@TrWRslYdaZpZbukKLP@$qSAU*yc-OQmImNGnu/LwlCfMAgWswSvdsR%nfJf;;&sFe+ljkXzGmuhK*WaPpXU!hxzMW$nS;VtAzQ
check all 5240 -AUEaLEverKmKXpaR.DQ+vJ&NXat;.EFNj-&wunyL+GZdI*lrUauhQf*u-rlfkey$ilEfd+pWyJdQkFI*BG&whdprIRjqvcdWc*ob*BoHuW/@rfv.XrPchTV
check all 5280 UtAnuBKGOon/FsDY-@EGGWwm;niugd@WYwUDYkKLJbuO*f?NbNcIhlcmpijH!AITlcQFVRLijFPWmzFZ&WW$GIn+d/+L-Snr+BgEUqCIt%CAB$uprfWpIRX-
check all 5320 pfyJJbEI*+DeAcbNXdbSkaJMMYigvIimHEVtXo;OperzVrj&FDZi?!@.AdqPTf@YtwohNBr&dgtw;NjgNGTF@--XQ-HYg@n/nseDnGXjNhE;gHW;EBGLx%wh
check all 5360 .Ozv!$;k/U&RFwxn+O/?*sRybb/+Mt-G$zYU%FdpJi.$gZgMfrqwIHxKsaeP%cdUAjg;l@lpNDi$mQYRS/ZLBHHzaDn!DAPWV.$Udy*kCC?wNWpYkKcRZlUt
check all 5400 my%DIrwklVeb.&h&UYu+h@EHi$kfxNpWG;Bp$R/x;A*h+?KvTYdGgrFhIvxzGgoG?kjU$%!kObgOSxMJHm*h@C!pS%dIUNNE$yRpz*B-w+eVw-/ifKTEs;PW
check all 5440 B?mTVpqxufKJJQCC.lCqz$DlDgp$BR$wiD@mdu;?!OcVhmmjUvm+x$!nkTD&jDcueahU?skomgRvbUIiUF+FYI!%m+xiqeFdR.OTMDUqf%nwARluuaZjTldH
check all 5480 gShIn.LF+gbni;fhMLbF$mPv-O%-ShdTRjPA*njlvlL$oTcio.zSsEz*ToR@%+Klk+nQBN;W.lQ%cH+-nNDXRJJX@!E+DCgL?RawhBvMZpP!qvJte-/?VFbY
check all 5520 zYf;ahXGdFGnKk?LgL@Ix/&RxpqGVoNVxL?*/FzrbcklKXn/iCbjO.fFC$ugmpO$hCKoBse$QR;bKCEWFEF.Ei/nPhZpGe*n.PsLea!ekCvON&tWES&gwwyU
check all 5560 kVpvTCpm!Z*Jp;yq.&dhRAFl;TBC;orOtS/WKzS/?/GGLkTRt?MeWTl&eXMA+BunQxYvaZnxu?hrSNesAH.HyqziozgtvWHHLXukNYChNWJyzVjgkiOD-@nS
check all 5600 mUM%ANWCqm+*ViVXaPs@$l*$hxLQY@JWtiyNW%hdpS.R%qC-MdcboxsnJ!JyYdOsBYq-k+XnS-S@AnWOS%&paMtcgr@DByU%N-IlLXH*G*CVf%X/F?C%%-tI
check all 5640 -hM/GLCl&%fYNt/&HzJVADi&nAn&mtWZh?jB-cdL;.!wNvq@w$QAz@bWGz-RsGiizAzDH&?G%xT?CYpeSPMcNNtNSbsmvRAVk*dr;*QVz;$usITBr$J$UKT-
check all 5680 xaXbPRP%O-X!Ev&mq$$xjmI*t-sykojfFzXnPJUzVmF-JfG$nZz/fGZHbQW?ZTagjyfhvAKaj$VkFSH*.*i;aSmGItVEzovofsu;BlrPTPS;.wL;fQtQFQ/j
check all 5720 EuLbG?h;ohTH@NGka$Wn.$BvlssvRYZ@xP%!rNoNqvFne.%nKfU;J@VeKx;/WU$hSWMwyqKvpRmhgzkZA*Pi+Oo.z+D@UhvaciU/mZptlHCr.YcFbcDHhJXn
check all 5760 fSr%TX.bM@B%D*mXlM&O.+&VfK&UxSXBnXzJaNloeAYMHyP*dzMP+K&EHcFxtvEf&&Yx?HtCWUa@MRvFTBeGbwRwYY/RuPsBDcic$zyJOPsPURxvYgqa%PNb
check all 5800 -vcnKbc.%s@?GnLBvUwDIxEWGI&qyOhKL?xDgfvWBKUuM&vIPsDuuxzZrKOcV/wcEA%Nu!SFzP+VhFZrK@prhJ$!lFT$e%//RkHH@IJuAqKlIQaE-BLuLj-E
check all 5840 DAraEDmj.HjV/Om!NBN!POT!MEOUTB-?%/P$ZAGcRRxHVmKXnAEKb&vbyE&yP/CbyM&+TBh*GXN+CnlcalVxjeDleVbMp!YD$QNpGaUIFO%@hunUbo$%NWVe
check all 5880 Jyr-Cpcz&Yf!Uk!Oorb$z!hB;uFJjTY@*-GkvYj;L+*?Cg&dQFwsE@IvwiNONdyqYrEP-mW@@mxFp+f;mISIFh+;bTD?Z-RX&ebGVpDzxL;mESuOXmCywZJR
check all 5920 eMxQdSGt/XlryjNOpDVy.HPpE&ECK!sL*%bOx/a?La//D!fw/TcOycdrzY;VpqXD/QaX.PIWIc+.MzRI?jQgKBoWt$nLne&UzKITbbnDTk;TCULBvBgJUqnd
check all 5960 fT%Wx+TTEAxwMvYXxDnKU-%wpbKEJWRym@Rjm;FZYXLTLM$!U/RjRsGfnmBZhh-hKYCZcUy!hN*Xae-*HmdEbL;crorxM+M$*-!w*yt.?f;aCLh*XGRtlsX.
check all 6000 F%N+hwz*lqw.pPHaugTtVi&*gZnmnbZfetYR**nwTQmqk/f+?AH?H%r/UF$dDxOg%exMdn%i+F$?*/vqjRc!TUuoHwDbV+RiA@gCSuPyz+LeOq+WNxcTJGHX
check all 6040 Gq&Wpz-YRRuC$ImaB;mzVSMD%qrcM;cIA;YZArsWLIBKQ+Q*T-Y*TH-%;rW&a@RizoZ&I+jjCbRf*AjvPOIQjU&iTih@E.I?Ha/!yYDG*!ubRob*j+Aqfxyi
check all 6080 FhXlZ$F$%bcAHMT;NVZP.zjxeMsQTlIxkvJS+JzQPvLydUkYgF@EiB*err*yUvxJdZPqBHh!elKT!?*mU&eaC;rM-pHKK?GRbaewl/*y;rVgj+WhwQEJ!tS@
check all 6120 cwfQyk*t-QajxpzlaWQqsFMPcn-r&JBEy%S-LSKmPJuouks&%xj-sbG/.$damrQeMG.o/acrpcxZvN;tffII?Bo%hisVMM.!M%OPGYnemLB;u+zpZxOE.tvl
check all 6160 DqiL/quLFgPjp!Ygk+@zbj.ag!LeflIiV/wvRYzgJcHdsnoryH-;;E&!DcuZ?JV%UH.uDMrgoVqrTb;YfL%@xq/!tsUMArzO*uysAQpoBU.AjtcTH$@*fsj+
check all 6200 @LzfbuIA+oWMH/nQcVRTQEWQ?b$RV%DAALM.mSUdgLDxaC*XGcoRB%Dw!Yub/qpgK*uEFpUaJDvRl-LETonxvN&nrLresYyu?QvW@mUFNIez@FYXciu@wQl.
check all 6240 w-VvpIl?@;p%?!M@aHhuCSgcsZuBJG.wOeXUJ!EEGf%uC&anJ*EkSgpV$tzh!!?IAourmpCkcRpB*gF.oW;iJ@pcYvjshigBPRpKbKx/qrucXiF%fOPEx*Qh
check all 6280 ceUrhuttdR&hJHUQev;VB;ORYn@nDKjXUs$AsJfcG?jchXMPq/mfJfGMRmFmerJobsjUfdeDGO/w$ctIJ*M?UY+quni$rmo!ONEIg@!h+w!fQuIIp-.opP$E
check all 6320 yi$zBRBGDycAh!x&Z@!O%Boq.OSX;VFFzLr/GowQ?/Q.-/kw*!U;bBOJu$b.PmCirdO/uhOacE?Gf$bpo!Qb*fQ&qEJocxXsQtgaHlBjStM;IPpHThmRa?KS
check all 6360 NJm+JiWXvspMg*AaDDUsiYkHBXM?h*fggrxivYAvX&O!YGTY/R+omnCMaeTbTy@SfKc/.jtvaMYobKZKrX@kMl-hCAQhfUx&HoJBwbGEkVv;.?OcONdXbV%-
check all 6400 @?*$jkjfRsEJ-Qe-lPjRQMcoS//eciQgbjuPY.Enmn@/Y&F+m;edI%cpcThNBzDzJM/V%LR?!FykwP*wDbra/*PdpAWqnPxd%%kDrFkLaMo?ibmt/XgSPJn+
check all 6440 a@WIVVQsQ@yBRAD*HCBZNs.TTa;$uEqs;DTjirvGvsqkj&@u?O&w$s??Hk%jL%C*nTTjIVVqM%mknJ-;EgUfo*VECZ*M/bUOvVaxfT&KdzdhxvH$+WosNAo-
check all 6480 cgeFtkVxIcKQ/etxBkSscK@zlcZLCTd-Y?BmSbnHWqATaP$fzi/YOsfNxxDD@uzowQDaQyUAmHVEGwYabmgPtXF$mOR/GCHihpfFkqbc%*lXsYMwYW.ue+&K
check all 6520 aVVS*jDUcHsN/euwnsdbU-aEheQtVwlWk%tExDKQpdvcmspYIbL*K&NVcLmWGgx%rNoQJqpxyfIZt&aRd&;RSOxtm&-SxURr?WqPhiHm+l-%u-EdayzAq&/B
check all 6560 H+Dzr/Loy@osfuKDH/eRYyMJSJuqeyOsVdFjsBtMghjaUnyBzaZXBHrKlB/@*KJLUhMtwg$Qvpi?LeQLoSmiyu+MuybYqo!MDu$TS.nx%Hv;e@*QMHrAltz-
check all 6600 $Bi$ZBndMsMH;zClZa?SRqyeoDPxq?dEQFhr;mnfqqq!lRoOji&bvC$UYdFo-KgVAYjDSMjJYU!g;DcTkeUHZdWJcnpkKqsbVzUaMMauSkMb*IzASpzKqmA.
check all 6640 DjtPWBzBmo$zwek*?vPY*$HYao$.LWXrVJ/PaXXcOv$Dk;OfXfLwE.lMtCDrjoK-wa+tTIjqQqGxO$vMtztv-yrH&DPsBdrz%rTKUV?/Y!.vlEBK+@VvttEY
check all 6680 kYDSUdP?%Op@UhPQ+x*X&WM!itaxB./PPyWkWF%QXl*?+upiSGLMxHCZNz%FpQ%sMNhYj!KPyS*ou;K%MXRpA%olNhlUQShbOAjAEH$a-Z+hDDY%ugyRmw/Q
check all 6720 OgB/xuWOhGdRFJ;ul%KXZO;!URL$&aSC&@WFQetyIo&TnhYRzCueCfhswwFPsE-SQc@uONNNL%VHZ&D&kkbtCsZzmHa;D?rSogKiqLf*&$oInYu!Fywr&gNd
check all 6760 *.KQO?k!pUL?FrRsj!-.ZBCK!/YgEOzHxCQfW!w+VaMUbJVxiy?V$A;lP?ycTeTCyDJYyh+/XcE/L?*@Qa$NemuAJ&iYu%?w.YGcuVInA.hAP;&svOkYTvhE
check all 6800 mjqzVfdcqI-F.zzWGYd/gjgzUzN-@W@DGpqIGMBeEpHis?/kRUEUKQNbl!vdRD-zomH;$&HET*Ri-EEzZjmUyFMaka.tw.$&UWEMhGwqdQkgQWPBM+WMTH@s
check all 6840 aun*CvD.nP$qmA*/%jKxyvGg/iZGZnz/WrsuZmrzv/ygnid%UJpfsyrPupHPFAfTteGYxq$K!Kz;bxVJqg?GWY;UiEMLlLwavmYLernXacBg-tWwuer!kVLD
check all 6880 T%gMN$wWDc&FoVpajUT!i&A$OKMq$+eDs.iV+vuNkQtJE+umwKp+zolrx&&nl-H%WiGhNJIoCoAPihxWS/XCW;XdS%j?xvD$%-JAK.QP*IYij!/slgkc@%a.
check all 6920 PmAKTQub.S-+s-bGnjl/+xEC?B.W$?MoKvGsg;.DXA?pqLDOkhNhaVZr?gFN&$HVWYzmgEpNaNA$u.UuVeSML.Zx?a$@xH.gNPgoxftn%Bl;WsZtErk;A+zV
check all 6960 irmFoml?FJ%%*K.bId%$SZstIekiDUxlCWJNaBbFDSVfG;cXniL*mt!Y-Ul?-O@Gros-&i-+QN@GWbjbte?Dc*g;Qqrnt.*rzlDWZGubI;caJDbc$zbHYt/P
check all 7000 JQ;tXSs%Qf*jSHoVb+&QO-BLrqVMxAjg+RA!/rxP.jjTMhrXbneKsbtZCC?cYND$@xLvYxbYwETPzxmuTX.OSv!c.DOZUHYFBTrTRCg?SsPEbuKGX/jiHLsP
check all 7040 u%.stblahkLDfo&aR+@qgKHEN%n%?QTdvHbkU*uQJ&Dvkm*qH*H-$dUUFQSmJI/pX-vgPCDyG!.a%*pZGM?FOpuVXZXBjMenWpjpprynNZbTGdHRkCzKlh/i
check all 7080 xmql;bYVa/RCpR/AUoMS-%V.*CcvsJVhlHrOJ@/+%CKkeoRum-DfN$MhFDexIpgioBbn!A?b+X.rt&Iaw$bNdno+%BLrEjKVrXrTbFUzs;;WZU?JXGPrdmis
check all 7120 wYmQ+$xUQ&BxfOm*is$%GZkoEdEZ$XKDK!qTGmf.yPl.gNiJL-WPoZtzqEkh&LC+cPSjZMWHcThBRXMRzzFolrnvw@wFi+xZeJvrSzePGWP@ixWM&qal!frn
check all 7160 C+VmD.rFo-PQqBdAoxCnED+MKmIGxO-jZMGisn+csMl&DyRsJ$&;gu!UutnBcoOAUZDpw?!/oeJ@J&CAD?pwOFVR&bI@CFfh%adNp-$gALgRqj*q?.Cg!PVI
check all 7200 X/msC;JtlzJSH+N;iQ$?zwNJWDv;SMPf+KwDeJJrCtJuuIlkhUOkvAYwSg;fDY/E%Htpt-CB+Calj?Lnp$aruTAGh$?&Hx?RSMgRdiuGgpooA*ivCzcP*Oi@
check all 7240 GZk/qnrBVaXuZFarK*MCvuzWxDkN@vvSROcgZVsehGcH?V&CrmAsSSwsrP&gZu..SVL/gCSJYm+w*odKbfcLTgeXj..o+set*QJSZaVubkMdbjHOIWSxoEoi
check all 7280 eoeJzPL*hXziXf@r&ySheDa.S?+wL!KUCJpk/c@r;qntYXO$$$NWsnibkkGKKc+lnwJx%CZndLU@RKOHWZrwIgoGX-euTXRzz/KYyUCVTzW!/cr*Jc&ZdYIB
check all 7320 hM.@HbjVVlGDCwhrEJ&zT+;+M/TcndJv!sgYyFODGfobnxPG.zBXczhapCCOIb%qneexj!pwj+EGKUDE?YXIKwUuw!Eo!MKRzF*v/toCpouJdqkARg*l*x!L
check all 7360 Kbr-sSyx$Ft.nCmZ+sJI!uQcquWkdnMlmHGi+rUSN*mQmiQtU/ekw?cY$V&vAER!?!dr*$IIDbQc;Sb+IOwNpibFRi!wBIuYTl/EetZtlV@wpP;+lvr?sH.t
check all 7400 dZbrFNeAC$?VU%UbgUczG-oCB-emaO/JobfGWFxvymDKXiNtIxQnNbXpcyHBC+TbiLb.*SGKFwmh%tSdPmmzApBy!jDY*cVJrzh*RoUIkuji@D/JwksKjdK?
check all 7440 I?ENcPmbQdixVu!HqJU$VV*-eN-pGPlRsve*zg@O.EZtrAaASIZeuiFhBhvsZKPDOR%BHcaqKFgNT.$bqmyW-hdUB-GFRtVaPutJhjuYFXSQd/KudEytugih
check all 7480 JO-%FYk$beqNArowtukF%bJu.;swt&bEpsVLQvlLyAdW;DVC*qzsKKqofQoS!UpmQQBkeVje%ZlfEE*SaHKKfSjpWkrtO?V+Ie/YtDFxVt-NuW%eKKw?GmhA
check all 7520 wGW%lV%u*kiV;ltu$iFqKdmDo@q-CLV@VjYV?v!PERraEc&&ua%?PVd*V@Al.;dvofrqdCrDeP/yRRaoocFVeIHKuqACwPsU?GivAm!BMwxUmtlVytppvntU
check all 7560 OdD&ItTqkEe/%Gt*eVyLS+uRBrb$qn/Hz-iWFbci.Rcw@zvJtW+h@i!qu&AASQ%tGE!SmY+tqyjDhYY;jf;pQcShkPXeXkgBoDABeKWvZQd!DKqrjuvUcRg+
check all 7600 pgR&gPen?FC@!b&+iS;RWmALfzv.tDs+vw@!*qiunuXMvpMlcPZK-Vs!dmW/gw*SqqGOTMZlPTnaThsNADCp;SomDyeWe.AHEVkWRsUQZF&/NI.;JvqfVqf/
check all 7640 AqsrmM;POUE;sdbW$nFs@yj.a;$QZ@ZSED;gZfpWdt.WqtCoQXx*euDvqols*sAShHRQBmFcODK%vWE/ncq%JmVC@+U%Kv;@BiiXS+G?KPB!WiAd.KyGnbZ@
check all 7680 PqREbjR$IeIxlV$$rBW*KHdBHw+.C!AXO*ICpDGduYZfan/ZV&yYj&$!KZqDZKZDPztlkSVMpnsdspoOjUsMsvwjUcsle+ruHvVygxixjt&@$bC%uM*b-TZu
check all 7720 zCKYsGysdHwezLtHKoHFaw;hrruhMxau-pL%MPksRRY+qa.em;R%EGYJpQXGphe?Yka!VdsrWPEBXJjPM+HJtXQeD!TBSwrmM$PZjH+BHoXYcpiQ++fKedTr
check all 7760 pFVrRuuEJ*CJ!LzemWiulsqxK&+YmNXXuUYraMZmQVW?;@uJDNzMY!p&NFDj$C/?YA!xW.mx$JIvcvWagN%ZW!EqqX%OQgy.fS&n&QicLpf;HOd*HoZwYimb
check all 7800 Bgj//cJdtFjPUngfUh/NLFbRgWCC+JQ;coqUKS-j$YFLsNtRpBOwRebM-E.fuVlq-r%povTKBaDDn?iJpuiF-O*ml?zd-LbKBJ+Ew*rKx/I&+DHKPx!wFoq%
check all 7840 *LQ-GUI*%K@$ATsDj.zNUV$MzUerDtjLQZcUxGIMlFfvwlIRWAXK?megcCdh%OGiR?kfQ-&$CefqykY$ztdpsv!.mk;babSkDxUd*MBXiO@QEWrOtr-wvuAa
check all 7880 d$BNeRV.;VOFG-Mh*&FnjI*KXt.zL$P-LxgNS$PmfbP@cKjUVVHlyc/BCyhoSo&akmKLkZ-+$tGkqsOgKWh/NKpXb@AENOn$lLhXvqhjYM!ifTQzKZlwnGwx
check all 7920 OoLtzvrjjQXdIEP-g&cJZD;Vtx*gyKwFDUcATmNGaOLguncU&kqcEnBMUEhMyRG.Zmlj!VPQUX-lORWBV;zmD*J&OixVx-vgWEuXHRr&a@sUWSSY%CS-VagC
check all 7960 lQBDVOM$PDuZL%nzdX@+?WuSmQTScjr&Bv!WnjeWR!pa!ExGdo.LIfFFmqD.pVfWTHPbcscTvlNI+*-%*jmjBSC*v!JsyV.!rGXSqBfeFBqtBc?sRmAm&i-k
check all 8000 %KhE.zadk*?Z%MoZaqHPqtcJ@zrtSqPUwibh/cgsqcKbgk+wcn;-.DogHNl.yeD.kURXy*bWb.kDLY&rk-Pp-nl%Qf/igkZT&j?elnjfWQ@hel.GhnMMwc%a
check all 8040 NF.mvm?cP-cG%o.A!VNm%buXcjm-?xb$TvNEDwGrmhexUrfHL%+QCqGeRxt*Ajw;y&m%.aZ%%LvOk/mzICSrGk&.ledvkNhs&?+VYWkaB?ktny&Zn!&rwxUR
check all 8080 sbtLzX&L!hdj;APuFEgeMZXtT%!.rg%uaQd$mbCmEGmHUC;xmZ%hvz*EMtk?sYCO;Iuu*VheQ.sCaZ*tmwNkXh?R/BTsTW$YIIedzCc..TyYts/*H!$NT?*k
check all 8120 /yRTEeoXcfASpj?JiwCVbBf+rM!b/EdirXD%?*-oPDmyorGb-rUTkZGDNvhVjOdHFVlaWXcQI?b$c/;NzxS!FBIRJ-G!wrF.Ybqs.Ie$opiCo-*jR*PulRwq
check all 8160 f@aMSSIgAGkJwil!UwdLm%lSW.lhDbe?@*PQbDSHR&;HWiIO+yc-ZtUKoab+iaa&xiosXb.OLLJlivHph+bV&s&OZoHSON*/I+GNXL.KpmEBkEpRD.@p&cqO
check all 8200 WyJ;JbCA+VaSI+&V%Y+HkSkUdKXScSULzOsp/FXeEPUj;B?fzZwoD/p&ENhPqcEbfirE&ih/f;xbOriA-LsEgxeJO$%KnoUHDvA$f!nBm@zMAAGvz%t$WfYi
check all 8240 eYU&eVH&ezqM?v+DqJOLXxNkI-XBgM/dAWfSV;/;HMsZtyXP.k.hjNj;sPbnGQV-+nvKb&HuoXX@QoDjxnsE*gOlX*UhuwUx&fbdsjK+AQ?BbyJuXhvjvoGz
check all 8280 JsboHdp+SzTTvXaIKtrbaJIWj!&ZsImxuulH$DwlhkvOow+p@lngrgiKRsLZ*.fSR.z/fX+YgXz-AI.PrmAbCs+vcvxbu%O+i**j%mLTTHETq;$o.prdNmfS
check all 8320 g;GbXsT&xCcG.!&VKPCVJJC!wFc.LdQKXSpoA&zZiFm&mfOJb;?vdVS;vil%eHCcVhmsl+Z/q*uOyhlHCIocReCxunzeZSpxeDCO$%$ZMZwvPskjOMU@wVos
check all 8360 PerjdFFrkTdGjkEtV@FtCxetJgE@HUP@!/rQYPhgHLAiNOsUiwsSMiCSGYaCF$lY!Up&PITmWR;&c/Bsr&q/cnwWHgUlALF+l*xs.TTFhgt.OjGFAiOCLQF-
check all 8400 dsii%eignPcsS++qjvcdpf$HtwZys+H/CXDJHGJJMAKGy%usPUaG?Bh*+HR;hZVtBCZOM%dr/JefIGYmrniNIYbiU*LQLcFE*ZuO$JEekaVP$jX-LLSVzmTt
check all 8440 Jxih%IEGyFImLrg+%-llFmUiG*bgMqHtKWsQBeweJH;K?+EPtlvxObT%daL@gMq/zrabQc*fXIwX?A*SVx+?fvDnib-EkiyUJq$hRJHcxhG!RymKyE?js;nJ
check all 8480 sL$-!UoDGniJ$J;TwoWqzmakxKFPyhK/hZqMo*V-W!vfttVMIlAbajxNN;o&pZTj!jum.ctMojcVmhtqQoKatTB.eP-JPPqdZ$zy@gyKaPHCz%eYaIt!W?Yv
check all 8520 vBxuSYYS/KwpNgoUQtubwMxOJv%fKcUicbxYUmkF&daKoPz?&xCcyMnu%a.VqwbcWVDFj+$neQL!OyXmATh!YXsqRO;;VQm*CEBS&OiqFfEVNle*XHGmIOFT
check all 8560 *l*nikkqgtWF;vg&mWaNcdtXxguGwhoBld/$B*g&?S%D/Pl$N*PYUl/azkBWD.gs.AwydNEZK+@AfbAhWbRtfzim?Waad?LdWTDvjFJ?/&!%g%lHuSJWqT?H
check all 8600 yG@cN$xqEVoSnC-tHAqb*EtW&xf-IxDI!mqZE-uK??QMt%/GAsIEdTUqx+RfGDsVY;nL/yUQbpMDJI/Fu.!l/H@vrBeQSNyeO@AzIScXzub?fKk!caJvXrfd
check all 8640 ;DPToKH%b/?@@Zbt@*?Aw!rQseXC?zpHPduwanczNeN/CZoywa*XM!Mj*zTHmUbvu+U*t@VlQTmzu!SYgixVYtNI-sjwBLjYFmUQ%btMjN.Vmrm;/ud!zuDT
check all 8680 @ZErHyRaF/a/mTnqm@@q&koc?lNTll.n$buZq.NTRe+F&CWnsI+*%SPMqWAcoYR;/wQV/lH/xfi/ZCqO%+&+wC;wbN+*-gyz$obOyUUURRnynLOSfLUna?zH
check all 8720 GtzDs;YdzUUbed*@CHvEM%yKrvzcLc;!rKs.++.$WkCvMm&ujLVse@H?gmAuFwGzYFZHMjVvfO%DwvAf+qbox@BDkDRXtor..E.FJ%kTPvgqq!UwFq@zhX$K
check all 8760 mvUpZtECTeJL.fj+Z%&fGaXSYGkwPCc/WVcwYplDbrWTmMc?NHWhBGQbzhqQ@;EAxRB&C/d-gsQtcm&CL/bcCRmeiG*peOqJPXL.;TJa!K;Y-lODCN;.bgnt
check all 8800 SjQ.cImFpviVLjK-;BLfobkpYmHVojIpaSAkbl$PP-+PfjURqDHHO!T//Blsf*XELAveX*gH*whuDpJjBtwXDa%WAgrvJSIjz-d*JKkJHfncr/AVTMlmTuU/
check all 8840 $aWDNAk?V+.etDXgoroggeZ$JlXhfszRhP-$SIgc-qreh/BNZerdD/opENLu*;RxhkQsY!sPNoUkr!?aVi$lVhw@DTSpXwI+@MWLqz?iOVdK-b&M$fbnDQpn
check all 8880 QkHrOiDhR?WqbkQUC%;dd+f-tbaoD*FNKTOyCnfsk$KoDWRp/$pI??sJn?eyoqltYoo+N&hzK%A*U%NQU/PY%FSOYFz.ck;pWlXbWz??-Ru/WRnyn$&Q;gM;
check all 8920 flSTXu/It.C.KSwtMaLOvxfEXdrX@%PXMjFm+FiMzt&oaSq;dx*rV?NLFWqyxWMOsVG&VDs-xl!gHU$k/uTQiEzbsQB-J%ChqMBKyjaWaEPRPx?y/@R%bwnu
check all 8960 Cm@T+supwo/KZjGllFun+OnNdV$aowb$rFAUrk@?K&/uW@cBlN;pAywSsVjQv+-lXh@hRW$QxBB%ptJivKG/Dbqk&HYeoB&MvZVoF@AvRQ+qhIFuFClxyKVw
check all 9000 nMweWor?djeu?;/UqPqgPWruXNRIz.wEtCxDpTt!!p;*LrQ+NpeoefybmnE@qnBiSb+yOVTVgRwDSyPuvxBqy%SUU/n@NAI%YqlcL$hSpvcwQibAEL%?QXsV
check all 9040 &Y$hJzBZKuJIKmBQekEMCM.W-Uf?wa!DJmXAmDqscGxCOfrlUMhz;.H@SQHvq.mcxx*ZxoYuXLKCmAsws+UNbfuKt/WGVhUPlGiffxvh.WhLbc;fLayw@Npf
check all 9080 Uzp-?qsAuVHD%H$UUKbPGTjzNUawfkA.r*yIu!jfS$.rWn!TKf?fM&+*vB!awPFGHQ@zsgSxBtni?P%kpNGjBZ%O!oiEhsFT.sLFgCPUm?y?Bcptu/jT@JY/
check all 9120 iiIFHoYSRBh-+fqFLOGilvHSAefGKNMGFmFmkriecFoVp+eT@.WZE?sdCQ*R+@kAzYvqC!w!cYqAU*z%!%g!iOld.IV*%NjeDLPVFE?+tEv%afmJpSzCSk@a
check all 9160 !ogFb+WVLETMVmKlEJ@-/WZfMKTEE$RvRL$T+gFRzluWR$t@A;lLbt!P?wyET*sQiJvKq*dUFEjjrGaX*VDv*RM?/-!?V;Aq@.AHjnMz&dONeaj*wwxhT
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
check grabber 0 A1362h1P@xOfNp$*%@/RlNxnC%RhS@a&vNHrm&@LFc%UPCjkyqlyYEJeqE-pvQELf%!FCX!-brzjhvDe-!vgeoT;cOkDzTOKE*WtQjeFg?%fV/MPOHTmv&G1&
check grabber 1479 RO.EFBRyM*ozmPQ1yu;UOFdwnh?aJ&zwQp&-%LB@HmyrPCpS1TI+Z1GmvCztINx!PsIcqnR*S?LoegPt$Wi-haV@;VUWRJhbUHBSUKTZSU1+Prsg.zmam*DQ
check grabber 1599 nZIBTtevsfZ!eJagcONAsF1xX?DWFEwrPMN%iN1i+&-qM1/oDwPqN@/f;DC%gO/d&fFJDCtv?bqIL-R-kMpq$IJtlPfMBIZl$SmaZ*Mx&lvMS-KytHafjLrj
check grabber 1719 YJR*UhgVrfGg?x-afHxMyahMpR1-KwDo$Uerqrtwuswd;saQtQzw1&+/kWTD/FrUZKMt;+zrWYO?v/?njmFn/jh@uMruBNJkmOP;fmAyE/LEqpZ1tQylP+sQ
check grabber 1839 VB.tydoapDaOF;.AlXO/fdiLyh@!m-%AVHK?A-nQOXC?V1TpfL/sNLuiowTRsITsJnwE+oeNid.XvJ?hpFD/z$A.hbidTqDwYCa.neOnhuYZIqgRgQlE-H;o
check grabber 1959 NYc%;nagZUd&t.BoyD*ICaRZypEtj.%ba@sVzYfo@GyjfGfWa%RYuW*yZYRfH;QtOGBG?UicEd/GXnIE/IsJ+WNXTzWlk.r?JcHXJ&FN*AlQaqwSI/;l*HAr
check grabber 2079 dyNXyOzuq.c$ej/dcgXNnX-zNbynoKSESq@asy*bS$txedrklG!R1@!pM$EXRheD%IcM$kA1GJvZMam1ocjPhWw+i!QB1Fv;JWivfRvVWVEX-VitnrUirsEU
check grabber 2199 xLqRsM%Eb/EXYfc1/E*!WIAd+!rZb/Xv.L*pionQlIX%/tjuxA-!nIaMN&;wjhZDrsvfxHQpYa1TzW%eF?1-$&ZcCR@;kmYkpqzmBGHtluQjndM!@N;b%THo
check grabber 2319 C;Xjv!tKmOPboRN%?BkbMlheo?H*@R!RdvKEQ1?LJDZc$kuQlOPlYe%$V%;h*tN!bYqVoeCyAqLlZAYuOuyJRFlmsLJDiFcGND$GA?/oD*+-DzYWNVc&GJld
check grabber 2439 uzlXeKdzyZQ;lEVb@?UgQ%zFKrAwfGsK.RqiZ&;ZRIr%yVBFQNVa*tRXziQZQc;o!X$v1cn!?f$omhB%wtoQxMc1aSBVrnlTjKWcBSF?FgpJ!1@eda*JVT&/
check grabber 2559 @uwAp?GYbFx-ldY$@;WUJeu*GqAlHr!*fW1XuSsKHBulEQpwc$h%swC;cuinNTOeuawjirNcOkDuwOmjWPb&MeWTX?yjo*hRp%X/d?-qtmIKYWAnYJ?$N*E;
check grabber 2679 LAbD/BL*y&LswSski*ug?KeobyXMHW-.aJmIKIxEKm%vLgjpSE1ucf?XiyL%D16A1485c1BQno/wL*!1FcqpV*1WpN&glH/Vck!rd;klTpMAf-@/vnbJAdoW
check grabber 4294 tU;/Pb$@jU;K%UZaGHRrZj@US!@OiYEuEhfGmwhPvIUrjtntYZQhiXv/j;.KLh@Em@jKEZMrS+YyS*C!yUNwXmyMisWGgrX+kNQh$C16A375u1EGxaj?GOvZ
check grabber 4800 V.LjpZGj*zGnUOB?GB&lgxE*EuVRylVnl*s?MAdGNhajL;EJNLn.+Mtf;jTy%K.qZ.p%cP1D!&oP!ZcZoEQSWw+hXC!KXLGkUjHizh;Z%TQZjb@AfpnpZ@Xu
check grabber 4920 GRvOB@Fo@.%rqH@-Oemuw1cUG+IA!/z1SHSWJt?1AoRMSrNwn+Q&TQMwik*%?Q@V;%nfVpIph!nw?RH;C?MjhL1qnK*zoFVNnGJuTwB1WJV;$gX!-c*odjUH
check grabber 5040 .pYU-mQqe1NmDoVTgXhg?TrSDMQVCm%+.!Hsgu1yOJH*@NxScB$Dd&hBvrvC%DzwJbm?+paUq$ysiZDGBlqarTn-xqFEVqboziXmnBWDe&!LXlo$mfuyVRKU
check grabber 5160 ?SlL.Si+xtghI-!e@muXlgczOp&W;rvVH.m$TaFl&1BKj@AZuyd*zJUCaVqfKWs!hil%o@*xDCBUQJF?Mki?YXhJ$eqh.WHCZdHJdKLRNCUakVH.WCwQg+y$
check grabber 5280 UsybXmtk/cnCD*v.&N-vojlciPDlzGXGMi&o$JaClRFVM.TW%xbmQz?.&?buw/X*Wk$WvnTlwYE-hqRKSa/zfs?.-pgD1UCyr&?!m-dB%LCy1NECyklkD;!O
check grabber 5400 +F*C&fps&dMViRrw@+KmzaTAGRCVbY/.vAQZrbW$Dnqf?NU$QImNigE&glJ-mv%h*sfKqwPHGYskYpDSNBiFzIs*+!r.hqp*BE&Bq@eqzhPpCN&U!IDYaCqO
check grabber 5520 Ki@+r%M/VpkV!ktkGmtYL+kBxTi?SpwMbcH.eZirS&FDNjLtyeEuP!HtHPK%@DS;Z1vXJ.MXj$O?IPsMAHoPhec%*h@oRARHLc%t@faU/mIUsy;ROJtfnVdO
check grabber 5640 Z?neg+Ta!j$YoPyTfrSUC?wOLOmYt/yXlBZufT@SVIB?wSy?dHboRtxb%AvtmLDGI*/*vObLDarl@w+f/hnMce-fa1?%.-kdAuS1f/*aZt.ckivWdMn%DvzZ
check grabber 5760 IPodcVAo+zhPF?IpzkAh;nW*;cJ-dOUijWDxzBYJVrc&SkNxNpxcFxC/vH&s;vyqg1XPeAhIT%RwYKOetzrVeBq.khF1lF-wOXlThU!aWjkpgc;v!i&bWB@O
check grabber 5880 XfPUMotIMtpsoXIw$gRKdFoiH$txqD.MsCZW.Lh.fjOTBfpfR*OwgbOc&mtisKLO%iaGAlO1fFOcmDi!QuQZQNxbNgM+NcvcnFyEH!q-dTp*xV;lyfyHfGg%
check grabber 6000 eTtPd.!E/p%npXSv+!RZAubOSxn+keYcwuFyFsDIZy%&gla$hpI%V!ELMhxp%J@lfcg?J*Uc1qyXPIn1TiZd1MB+YBXrH1+AlK/z@xlkL.*J?NcVZvfAzkB*
check grabber 6120 %wr/%&zQMdj1Jp!EsyOqHw$SwH+Cr;eBQdTzhw%x-TEgeoYsXTqTjXqI%HqNUwSOQhkdP!Jl@XB;.O.@fILcRcZJAYk*1g-AUJu%iLec?J1V?QFJxYy$%v-?
check grabber 6240 mjlF-ayNnHXkpOD?-PZO2Jjf;SAlrPnEvB16A1110S1?LVJBuJnxlQW.E@y!oesiTWbOLanmvI@.pOf$fpwpuAu1wc+.$@LrZ-zWRANyMz$hpw@jlFS$w!1Y
check grabber 7481 !CbMQ$fXo!*CEm*WAuY.-rFwpJWwvmiW;IAR$1gPRvQMRgzmuxEbg+w;?s1W.?p%IfW!YTPSLAtQzEhasRh/Lj+TgJKTi$ivB.HoAp&D.KN&c;1c-zPp!jhD
check grabber 7601 Z!.yF.kdhGZYl;ozYiHY?Ic%JvMcKLs@aMG$CSHQD-vayZ%dHAjw?RJqa$?MvqpsWKdWbumyrBP.H*q-VX-eH@Mf+xzphd?yZ/Q1c?hf/FP&BMbzkGNgBdzh
check grabber 7721 bHxsGpYy1befVB%A!-k!Riles&nqst;EIegeQw/kH*mHfE$hTR/sorJR-Gt+&fSDqkH&?u.@tGCDlgjKmp%!b!*FMDRsGeQG$Kb%Ql@VOU.-$Zk;1kts!Qz&
check grabber 7841 ;HvK*%Rxa&u-Cz&KHMc-IicKLo1!./%V;zAMXcVyPdYRTUw/1%.HLw+LfnySrS*A&BU/KH-k?p-h1dulr*iVve/KaQcX@uXwKfzmVdJQxwQMNjKJFClOQp/Z
check grabber 7961 PUlZ1GXp/-BdgEURc$Cgc.lGlRO?Ldum/;Hwt?ZuIT.ljYOju%D*w/rAR;/&CmLksr.1rZBsYEQJUthSF?vXDLGoM+eR.;XTIAIl$oP?;v*zIjOdOvYftKoh
check grabber 8081 @wKAHEujx1Nkz!&EbR/GoixBqthDXm.q&x*qf@p*Ioa*v-1@;UpoG1pJ*wz/icl!m-gOHlYv-fMfhUmFNH?MR!gd1R$SaFiT-@fNxmYLxqcfSdo.+fyVKW;d
check grabber 8201 %APmJ?wtQBYbiQ/goP&ljOKXl1kh?GoJkcZQu;KHAj%@e1uts;ywo;QTB!moe*1cs+ZJR-GckA*o&1VIs@zHLszrafLY/v1/dbWPsCXE+Dz&ix?owUD&lm-Y
check grabber 8321 oMAeJnrNBKYkdWTUzsYDYsgXj?bfgVKdGAm+SV/U-rtmiaJZQpxEI*W-oe%sjzo1a-dzPvWH+yoh?wvau1aZ%1H*r-TPt&Gc/wehCsnRwU!+mPezvQvQ!1ix
check grabber 8441 Ro.OPdzK;svjBRaLEHDqQFnY.wLvaHL.vOmsa?/&UzhAMS&fImcvC;q%v!mVpm%PmWRhldBk1v%QaM?T;dhgjJWGsrceoiGjKQy+jzIOt&B!KtBq.hBy.v.n
check grabber 8561 Kb/v$*jnQ;gE.zu?YshrvyU;fJhZIVcHvRygWYZDB%-r1Q/G-XbhiLmqv/.sSlEqYwGAgNiY-?ZDBF1z1I*sRdEhWCikRe;!oAtbYJ@!AOAx+YKyeBynlyhY
check grabber 8681 VbYDqSTzXk*QE&@jG-1oRP/VZFKsZ$Tr*$kolzRQyr@GzqE16A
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
check trigger:0 0 u2757vu11v+iY+D!BnTKN
check trigger:1 0 u6292Nu11Ng1H@RcbIkaz
check trigger:2 0 u8745-u11-GlrOWdOUXDa
check trigger:3 0 k4365-
check prop:0 0 /QygJRG$aom1352qh@WIiIpypfknwDVz%$kNA-K+M!$hrEN&O$weurKBQGp-ya/;UY?sUEpm1Xc$mnQ*cxFA%WFv@LI*iXTJWud*JHDAWFUi!ni1XCw+fQws
check prop:0 1468 jNVLxI%!ogoYRLCpcy?xViBMC&URYxMSDOTi$NMVmN$n/DADRzqn?mnTXZ?Xkh1imHAIJ%.RTn@wJT*?osFtcihTLeT;iNPR+UDnx-H.vsFT@.X;rbCvIWtE
check prop:0 1588 J*XvG*F&Ddx$Nn-brsB&pl-fI*/LtXs-F-DSgt/ryCeftQ1uf/bCjrxwsqU-WAnCZQFK!fP&h*FoDO;VcfdDvgHYhUzuOpZVk;X&wc;alTREtbWGg1ej.jzb
check prop:0 1708 PDOgqGRn@cijrdv.kh;-ZxBK$OLHEO@XZdrb?!soZDc$QO!wXjKH!wVxJhG$!vJDN.?E%YC&.HWCSiQw%R-r%TOoOB&DsuJDl1%jT!$SeNbI;GVh1xlK!vUF
check prop:0 1828 E;V1BvRiWzi;t/EkHmxE&lYe*1Ky;ScYmYykV.ou.yhsPC*m%MZQh?GNbQrsrf$fNlk1oSYeONYPzKdjSOVqZT/@-ItKJthzcFGCoc%$siT-VtoPBNsiKHsm
check prop:0 1948 Zdi+VAmBQHL@x*BJeVB+od@Q1b/z1gw@RIrYwn*R-CJDJHs+gP&EbEZHpmWm%Nwkpk?-Gjs%CaPloDIcsgrj$S&DOHkIrOnZVtZL&k.?ArPrmTG&ItBdaCoS
check prop:0 2068 HiUujNM%pzaiFhJr-TGyxaWV+-q1ZmL-yGPswL$ygjFfzslKJ1xeIgQS$Sf1ZH/p?oCDLne;EJkWYkEf+gjNw;&ozgO&Xk;Qhgnd%/RFwZO/&isSRE+GxzjT
check prop:0 2188 bYNq-bc;Ud@DA/l-ZlA!XdgyLQ-QdGkVGxsDj*b&fbDWCr*HDFMxe?@UpIN1mt&y+hmJzaf1@*FwjKjKNM$TM1*1hudxkFctTIKFL1eKhTJ!uANEU+GSYfc!
check prop:0 2308 -qyQ1&UcBRqoL;Mb+YH;ywf-P&TdyuN$BaLHboLYut$cdETaUauCYTytDpNtkNOIcVGzuXzU%YKhBzF;Cgq*lun*vbasKFLS&V;*uCdJDoMFGUcRHaIVTf!l
check prop:0 2428 aNG+AYks%nalnhfYz/G@cqUQzfjlDENOAsefoVHCe/dHF@tAjzyWlt$q@Lo&npzLKhrG-aVure;.fxtokmz1khUOb;jdUo.hY1eSm;SoVWILmjOgxbHqgy?K
check prop:0 2548 vfAHLQHol$MWG&@eUSwH@&SxoqMegaU$N?cuoMp/gRQpoLBHpB@O/LYgsdujL%t-?KczPEG!@nzOAPUZuMimKSj/+;xvKOb?$evNmYBSVIEm1W.XYejN;NYR
check prop:0 2668 XEw/Ig*uMcJFzclvxJkZq1VZfXhEt;*sfm;!DSAdc/F$if+vLJtdQ@xTUpjHlPfjxiAbXt$wsBDJ+;Rt@?HwM-+g!WsiM&TkblRHodlL*DdxG?DAgKO
check prop:1 0 CDR?YQzFhtz4777l+WDZTqxuRQYpJviSpKcymYeK&*YbpQKCQaKkqO?S;rpcX?ndxR?Hmwn/GLQm-xoIhgFKztwqQ&@?1DRJ%IOz@LChnDPGe/bgHKHqzA$z
check prop:1 4893 VXqK+zy/NzqPELBP&mebvp-+WrO.dn&cBKs-;KOdE?qjaC@O%+LdxCJf@fc1zLQN*;Tg$dew.bxB+Ze$I&ASdo!tTKwYMoO?qNZ?RwZhPR;dzBFOfWZHId?G
check prop:1 5013 @jl+XO*ZMIG%+QslYxZAdhQzlqT.@h1uZxRTPE@-B+cwiMjLHLaziE-DczbPdDJk?vwxJExml;N!ydVuUAy$w/jmePqtRB?d?u+sMCs?FuM!wJKWNkwHDH$v
check prop:1 5133 ONIaRpF%WxFZDTtwoHXQXr!EcBt@U%tJi?K!$f.Em.GlghfFdtYeOdkEGqreS1LPdj!yYjHU-!DxQBDXi!i@Zb%UuRUrvb*BmD?QU%NboHNfNYK&-bB&mtIU
check prop:1 5253 h@yFXuXALIidzFBqHD*o+Ns+EJjuoxm/j%HrMWXqdUgip;?So%psv+FXrDB@jD%RbsZv!+lBTVbEmCaqZvVmH;pfqkrytQf.-qi+KZ/j@OY&zmuGpM&VX?Nq
check prop:1 5373 ;sfH+i@uW.+SMh?u.q!m.iMJ!YlwiWzLiA%C!isLsnQFdfGYaAE/eAfoTeobdX&eKSlyDxjBTGgIfX1nymPdAIni+n@hcLEWugC@/GoseA.VyON$IZSvpN;l
check prop:1 5493 ab!z*fG@SHwfO/wuHt1qgS.@j?liBpuvUswcekwm*jSomhYaOufSraKO;xvhfqrVLqAvVm.PmLEkgBQ?uU.gPKXx!$bPvg+yHGB;xog/*YNJKxVQIjLO;Kcy
check prop:1 5613 FwFOHtfDfHCU$tb;xOWf.OtFdIUB*eA+QCdAcdUATnl&wyX?+g;cNGZ;Y-$vfD*A1r&awvmawzOZMPuhfCV@spMlAPx/$bg!@OTI.qZ%oavfxikC1z$*NojF
check prop:1 5733 pYbgqt1VcIvpceQo.wzemdBd!rewVJL$yUeLjfC!QcfVpfQWpPJ?XHf%DaeLXWz$k1m/V1LBEfbO+tJs!zFoXgJuiauJ+Zqfb/U;B;uENhANV;+f-$wxYaBF
check prop:1 5853 &!nk%UzXSrdy*Xlq.SfnsVRzlFUmnwp-HY.earCVY!lPcF$BRsjc-bUiQwvNGH+*@pyKSO?$IBb;tLomQhkJTMRHBEvCuRZQBr?YPjxEc1UB!N1qSaiUYkdW
check prop:1 5973 ykrq.CF.?mZmhr1jOg*1g/bVWH1.C$VtbmX1PjlqrMtPwvRICPE;vpwGzeGjzoLbYrCOjGX.SbRekPGirls%B*$aJFn!x?w@jAI+ETk?!iWrP?frq;cVqOaX
check prop:1 6093 FEycnGWUm?GVoIVTwEYAb;UY.Wsh;bXOJyEa+?/GHcGaTgrlYBEvXo!XWfK1jL?TAOyMC1wpyi*RkYxixZQw;$edyKPj&R-?V%/xrZ*b.&Epq-IsLVSQEVqx
check prop:1 6214 LDcgh-uA?sFHfNk!$R*Hqk&i%vc$fj!HzHE$ZeXNumPjwr!Rwm*;CiE/&fO!R$Ex+al$1VqoMf$SGFtsVgmR$aUxjyLKR.+iuGrh@pOv
check prop:2 0 .Ls/X&.ERFP4231SoLvMrv$lXtVjZT+!HTp@uo@SPJwSpkbfzHC.*oUD$Cj%;gOy;@cukEBnGp-dANjrIg+Wgsj+rpxLdafENItohk/Hzn!*DuZmjbWXnWbf
check prop:2 4347 jOo!lnX$OJu%Pk1/yiBVr.mv-Dr!pxUG-UVYD@l&zwvbw1x%ynzuOwM;h%KSdckmsOurKL%*bBNCgcFlNyMzpOlW!W*HhJxAz?
check prop:3 0 lvhq*?VvShe7391SMobW+OlBSgr?T/QOe!vXecuU!&bIXihkKjZlZ+gNMGP?Z+qgY1Pk-;*.j?1Ru!$TN$xfHNd+m;e.jRTnXSD$G+D!h&HREztf$1rtaAB/
check prop:3 7507 P@gWRnYzFA+hwrADkytGob$MhX$U-fU&Uj*CMioE/R1n$Y-XP/ZiR?Rv$cEdl&mUefY!KtiD*?%xpcg/&-HCc!ZW-KtyFE+iTLO;@iI$&AaGpQsAyPeDCxaX
check prop:3 7627 eHTWeIPXijyi!ak?h/O.GZz$GsnqJZaen.@CQkJbEvR1cax$VKuaj1hXI1B%qMsnKpd$zpVtmG%$P*URBMXusOz/uX!UljRy.%IyJHGFbDMp+CB?TslMNEv%
check prop:3 7747 wfrwj;OJAWsbToywl*JCwPVkq%*vA.-lpOyE*p?auHB?TlM+yUvpTiLD/QAEJ?lNkcR@;OEqGjBnW$xFQS1NU%IS$bIeJ!cW;1&Cegy-&jdla-*dOTz;H&om
check prop:3 7867 bmlDlAWcg?.vrjzX/FcM.mkczp/CAdljGhn*lC!zCeMPzDX!eXrEZBk$iNXfaQZ@*Q.RnWUu%+YlI/&*FSvo/volpt@OQFXbM?JVspGAUWkoBjVS%CMZ@;cM
check prop:3 7987 *VnActP1L&t?hO@wfsA-u*DhAQTGu*SYLSbULejgiE-F&t@$eroBnMJcOEWvg;*nsIi-BKbgh!g+iZR;-sXLf1AvL%Vsf!&g*QEShDIZoI?MKJS!%!@zwts!
check prop:3 8107 WuiZvaTPV@cYXI!ZNt&?KPDHoC&tyC!J*HMFnGdc*diAS!hJAHAEpmVgpO-TovTQiLsG?U1vAjHYXOXLrcQyzYQa.XrlZK%TYDRm/lyCmn$NYiXdMUvDjPrA
check prop:3 8227 h?mdJM%Rh%HRG/ChUMSpSQlzNWXn.qW/zQ!WeGl%c*qT&oHOCKu.Na1SuxcVKLzW$jkYHUXs/.!.$/TuWDAfjwWrAet&bd1;kCZbrNxAotkiTMVSkTj%kdo1g
check prop:3 8348 +ToYiSN@pbfBwPQ;$bWTN!WezgdCMLXkiKm%tp.*Zqk;h+!V/D-JgvPMo@s+rDLJSV&OwXZJSkn1RNzhs-zpj.!VncCmuxWmiUkd/*!;k-cbJ*$XSTti@CSb
check prop:3 8468 duRxSR.BRA*qE%aHliGRF!qikUuymcnFDRDqFD?USkuGQZ&aemJDWwEGbejcEz%vTv/u-c!DwxZ;*wyTebOT-PENXf&DEZoMYxlRo&CoC!zW.ClE!Upn&EPi
check prop:3 8588 eGyJiKMg@eaKqvbLY!NVr@r.?cM+oEkGtWL/M-lIK%oFBCE$@WfqWngAH%+?LIiKvNLviFjb;f;bkVeCr/%mOnk.c1;OXIsqV+yoKpABFis-rwYfsmQ*kPa?
check prop:3 8708 rJryNRVO1.qAt/WKY@?Dm$VRwosn$QNxRM*+SHU.fiC1TuSn.o*pQcXrUGxoCDf
end 34edb3401e539a64
