pogo-replay 2
recording rules=2 ticks=5048 finish=5048 carrots=0 facing=0 marks=autopilot
identity name=the_spire map=92d2d6d0fe5d6a91 tuning=1b33dbbd1ffb509e inputs=4b6a9f144a5e02b8 ode=bb85c73917633a6b
rules 2
level the_spire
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

1 move=-0.15,0.8 yaw=8
4 move=-0.05,-0.2 yaw=16
4 move=0,0.1 yaw=19
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=20
4 move=0,-0.1
4 move=0,0.05
2 move=0,0.05 yaw=24
2
4 move=0,0.15
12 move=0,0.05 yaw=25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=26
8 move=0,0.05
4 plant move=0,-0.05 yaw=27
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=28
8 plant move=0,0.05 yaw=29
1 plant yaw=30 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
3 charge plant
4 charge plant yaw=22 pitch=-5
4 charge plant yaw=14 pitch=0
4 charge plant yaw=6
4 charge plant yaw=358
57 charge plant yaw=351
1 plant move=0,1
4 move=-0.05,-0.55
4 move=0,-0.15
28 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
64 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=4
4 charge move=-0.05,-0.05 yaw=5
8 charge move=0,0.05
5 charge move=0,0.05 yaw=6
2 charge move=-0.2,0.95
1 move=-0.2,0.55
12 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.1
32 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=358
12 charge move=0,0.05 yaw=355
4 charge move=0.05,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=354
2 charge move=0.15,0.95
1 move=0.15,0.95
12 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.65
4 move=-0.05,-0.15
28 move=0,0.05
32 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=346
16 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=345
9 charge move=0,0.05
2 charge move=0.1,0.95
1 move=0.1,1
8 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.25
32 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=353
4 charge move=0,0.05 yaw=1
4 charge move=0,0.05 yaw=9
4 charge move=0.05,0.05 yaw=17
4 charge move=0.05,0.05 yaw=25
4 charge move=0.05,0.05 yaw=33
4 charge move=-0.05,-0.05 yaw=41
4 charge move=-0.05,-0.05 yaw=45
1 charge move=-0.05,-0.05 yaw=46
2 charge move=-0.3,0.6
1 move=-0.3,0.6
4 move=-0.5,-0.75 yaw=47
3 move=-0.2,-0.05
1 charge move=-0.2,-0.05
4 charge move=-0.1,0
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=55
4 charge move=-0.05,0.05 yaw=63
4 charge move=0,0.05 yaw=71
4 charge move=0.05,0.05 yaw=76
1 charge move=0.05,0.05 yaw=77
2 charge move=-0.5,0.5
1 move=-0.45,0.85
20 move=0,-1 yaw=78
4 move=-0.05,-0.75
4 move=0,-0.2
24 move=0,0.05
16 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,-0.05 yaw=86
12 charge move=0,0.05 yaw=88
8 charge move=0,0.05 yaw=89
8 charge move=0,-0.1
1 charge move=0,-0.1 yaw=90
2 charge move=-0.1,1
1 move=-0.1,1
20 move=0,-1
4 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
20 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
12 charge move=0,0.05 yaw=92
4 charge move=-0.05,0
8 charge move=0,0.05
9 charge move=-0.05,0
2 charge move=-0.05,0.25
1 move=0,0.25
4 move=-0.2,-0.8 yaw=93
4 move=-0.05,-0.05
58 move=0,0.05
22 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=-0.05,0 yaw=99
4 charge move=0,0.05
4 charge move=-0.05,0
7 charge move=-0.05,0.05
2 charge move=-0.1,0.95
1 move=-0.05,0.9
4 move=-0.05,-1
16 move=-0.05,-1 yaw=100
4 move=-0.05,-0.8
4 move=-0.05,-0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
56 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=116
12 charge move=0,0.05 yaw=117
4 charge move=0,-0.05 yaw=118
8 charge move=0,0.05
1 charge move=0,0.05 yaw=119
2 charge move=-0.2,0.2
1 move=-0.2,0.15
4 move=0.3,-0.45
4 move=0.1,-0.05
12 move=0,0.05
4 move=0.05,0
36 move=0,0.05
20 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
8 charge move=0,0.05 yaw=118
4 charge move=0.05,0
4 charge move=0,0.05 yaw=126
4 charge move=0,0.05 yaw=134
4 charge move=0.05,-0.05 yaw=142
4 charge move=0.05,0 yaw=150
4 charge move=0.05,0 yaw=158
4 charge move=0.05,0 yaw=166
1 charge move=0.05,-0.05 yaw=174
2 charge move=-0.5,0.25
1 move=-0.5,0.25
4 move=0.4,-0.7 yaw=182
4 move=0.05,-0.05 yaw=190
4 move=0,0.05 yaw=198
80 move=0,0.05 yaw=206
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0
2 move=0,0.05 yaw=198
2 plant move=0,0.05
4 plant move=0,0.05 yaw=196
4 plant move=0.05,0
4 plant move=0,0.05 yaw=195
4 plant move=0.05,-0.05
4 plant move=0,0.05
6 plant move=0,0.05 yaw=194
12 plant
7 plant yaw=193
1 charge plant
4 charge plant yaw=192
4 charge plant yaw=191
8 charge plant yaw=190
4 charge plant yaw=189
4 charge plant yaw=188
4 charge plant yaw=187
8 charge plant yaw=186
4 charge plant yaw=185
4 charge plant yaw=184
8 charge plant yaw=183
4 charge plant yaw=182
4 charge plant yaw=181
4 charge plant yaw=180
8 charge plant yaw=179
4 charge plant yaw=178
4 charge plant yaw=177
4 charge plant yaw=176
8 charge plant yaw=175
4 charge plant yaw=174
4 charge plant yaw=173
3 charge plant yaw=172
1 plant move=0.1,0.75
4 move=-0.2,-0.6 yaw=171
4 move=-0.1,-0.15
4 move=0,0.05 yaw=170
8 move=0,0.05 yaw=169
4 move=-0.05,-0.05 yaw=168
4 move=0,0.05 yaw=167
4 move=0,0.05 yaw=166
4 move=0,0.05 yaw=165
4 move=0,0.05 yaw=164
4 move=0,0.05 yaw=163
4 move=0,0.05 yaw=162
4 move=0,0.05 yaw=161
4 move=0,0.05 yaw=160
4 charge move=0,0.05 yaw=159
4 charge move=0,0.05 yaw=157
4 charge move=0,0.05 yaw=156
8 charge move=0,0.05 yaw=155
8 charge move=0,0.05 yaw=154
4 charge move=-0.05,-0.05 yaw=153
8 charge move=0,0.05 yaw=152
4 charge move=0,0.05 yaw=151
4 charge move=0,0.05 yaw=150
4 charge move=-0.05,0 yaw=149
4 charge move=0,0.05 yaw=148
4 charge move=0,0.05 yaw=147
4 charge move=-0.05,0 yaw=145
4 charge move=0,0.05 yaw=144
4 charge move=-0.05,0 yaw=142
4 charge move=-0.05,0.05 yaw=141
4 charge move=0,0.05 yaw=149
4 charge move=-0.05,0 yaw=157
4 charge move=0,0.05 yaw=165
4 charge move=-0.05,0 yaw=173
4 charge move=-0.05,0.05 yaw=181
4 charge move=-0.05,0.05 yaw=186
1 charge move=-0.05,0.05 yaw=187
2 charge move=0.2,0.95
1 move=0.1,0.7
4 move=-0.4,-0.9
4 move=-0.4,-0.9 yaw=188
4 move=-0.35,-0.95
4 move=-0.25,-0.75
4 move=-0.05,-0.2
4 move=0,-0.1
28 move=0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0 yaw=181
24 charge move=0,0.05
5 charge move=0,0.05 yaw=180
2 charge move=0.1,1
1 move=0.1,1
20 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
24 move=0,0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=188
4 charge move=0,0.05 yaw=196
4 charge move=0,0.05 yaw=204
4 charge move=0.05,0.05 yaw=212
4 charge move=0.05,0.05 yaw=217
4 charge move=-0.05,-0.05 yaw=218
8 charge move=0.05,0.05 yaw=219
1 charge move=0.05,0.05 yaw=220
2 charge move=-0.35,0.9
1 move=-0.35,0.95
4 move=0,-1 yaw=221
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,-0.05
34 move=0,0.05
26 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=220
4 charge move=0,0.05 yaw=228
4 charge move=0,0.05 yaw=236
4 charge move=0.05,-0.05 yaw=244
4 charge move=0.05,0.05 yaw=252
4 charge move=0.05,0.05 yaw=253
4 charge move=0.05,0.05 yaw=254
4 charge move=0.05,-0.05 yaw=255
3 charge move=0.05,-0.05 yaw=256
2 charge move=-0.35,0.85
1 move=-0.35,0.75
20 move=0.05,-1 yaw=257
4 move=0.1,-1
4 move=0.05,-0.4
4 move=0,-0.1
16 move=0,0.05
4 move=0,0.05 yaw=256
40 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
16 charge move=0,0.05 yaw=250
8 charge move=0,0.05 yaw=249
9 charge move=0.1,0
2 charge move=0.05,0.95
1 move=0.05,1
16 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.75
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
56 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=257
4 charge move=0,0.05 yaw=265
4 charge move=0,0.05 yaw=273
4 charge move=0.05,-0.05 yaw=281
4 charge move=0.05,0.05 yaw=289
4 charge move=0,-0.05 yaw=297
4 charge move=0.05,0.05 yaw=301
4 charge move=0.05,0.05 yaw=302
1 charge move=0.05,0.05 yaw=303
2 charge move=-0.2,0.9
1 move=-0.15,1
4 move=-0.15,-1 yaw=304
8 move=-0.2,-1 yaw=305
4 charge move=-0.25,-0.8
4 charge move=-0.1,-0.2
4 charge move=-0.1,-0.05
24 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0 yaw=311
8 charge move=0,0.05 yaw=312
10 charge move=-0.05,0
2 charge move=-0.1,1
1 move=-0.1,1 yaw=313
20 move=0,-1
4 move=0.05,-0.8
4 move=0,-0.2
4 move=0,-0.1
15 move=0,0.05
69 charge move=0,0.05
4 charge move=0,0.05 yaw=321
4 charge move=0,0.05 yaw=329
8 charge move=0,0.05 yaw=333
4 charge move=0.05,-0.05 yaw=334
4 charge move=0,0.05
8 charge move=0.1,0 yaw=335
2 charge move=-0.25,0.15 yaw=336
1 move=-0.2,0.15
4 move=-0.25,-0.85
4 move=-0.1,-0.05
4 move=-0.05,0
16 move=0,0.05
19 move=0,0.05 yaw=337
21 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=345
4 charge move=0,0.05 yaw=353
12 charge move=0,0.05 yaw=0
8 charge move=0,0.05 yaw=1
4 charge move=0.05,0.05 yaw=2
2 charge move=-0.25,0.75
1 move=-0.25,0.65
4 move=0,-1 yaw=3
4 move=0.05,-1
8 move=0.05,-1 yaw=2
4 move=0.05,-0.35
4 move=0,-0.05
42 move=0,0.05
18 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=10
8 charge move=0,0.05 yaw=14
4 charge move=0,0.05 yaw=15
4 charge move=0,-0.05
4 charge move=0,0.05
3 charge move=0,0.05 yaw=16
2 charge move=-0.15,1
1 move=-0.15,1
20 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
19 move=0,0.05
33 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=25
4 charge move=-0.05,-0.05 yaw=33
4 charge move=0,0.05 yaw=41
4 charge move=0.05,0.05 yaw=49
8 charge move=0.05,0.05 yaw=51
4 charge move=-0.1,0.05 yaw=52
4 charge move=-0.1,0.05 yaw=53
2 charge move=-0.35,0.2 yaw=54
1 move=-0.35,0.2
4 move=0.25,-0.85 yaw=55
4 move=0.1,-0.05
4 move=0.05,0 yaw=54
35 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05 yaw=62
4 charge move=0,0.05 yaw=70
4 charge move=0.05,0.05 yaw=78
8 charge move=0.05,0.05 yaw=80
4 charge move=0.05,0.05 yaw=81
4 charge move=0.1,0.1
4 charge move=0.1,0.1 yaw=82
2 charge move=-0.3,0.95 yaw=83
1 move=-0.3,0.9
12 move=0.05,-1
12 move=0.1,-1
4 move=0.05,-0.3
4 move=0,-0.1
15 move=0,0.05
69 charge move=0,0.05
4 charge move=0,0.05 yaw=91
4 charge move=0.05,0 yaw=99
4 charge move=0,0.05 yaw=104
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=105
4 charge move=0.1,0
8 charge move=0,0.05 yaw=106
2 charge move=-0.25,0.15 yaw=107
1 move=-0.2,0.1
4 move=-0.2,-0.35
4 move=-0.1,0
36 move=0,0.05
3 move=0,0.05 yaw=108
21 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=116
4 charge move=0,0.05 yaw=124
4 charge move=0,0.05 yaw=129
8 charge move=0,0.05 yaw=130
8 charge move=0,0.05 yaw=131
4 charge move=0,0.05 yaw=132
2 charge move=-0.25,0.95
1 move=-0.25,0.95
20 move=0.05,-1 yaw=133
4 move=0.05,-0.8
4 move=0.05,-0.2
19 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
32 charge move=0,0.05 yaw=132
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=140
4 charge move=0,0.05 yaw=148
4 charge move=0,0.05 yaw=156
8 charge move=0.05,0.05 yaw=159
4 charge move=0.05,0.05 yaw=160
8 charge move=0,-0.05 yaw=161
2 charge move=-0.3,0.15 yaw=162
1 move=-0.3,0.15
4 move=0.3,-0.8 yaw=163
4 move=0.1,-0.05
4 move=0.05,0
35 move=0,0.05
1 charge move=0,0.05
8 charge move=0,0.05 yaw=162
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=170
4 charge move=0.05,0 yaw=178
4 charge move=0,0.05 yaw=186
4 charge move=0.1,0 yaw=194
4 charge move=0.05,0.05 yaw=202
4 charge move=0.1,0.05 yaw=210
4 charge move=0.1,0.05 yaw=218
4 charge move=0.1,0 yaw=226
2 charge move=-0.75,0.4 yaw=234
1 move=-0.7,0.35
4 move=0.2,-0.35 yaw=242
4 move=0,0.05 yaw=250
76 move=0,0.05 yaw=254
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0 yaw=262
4 move=0,0.05 yaw=270
4 move=0,0.05 yaw=278
4 move=0.05,-0.05 yaw=286
4 move=0.05,0 yaw=294
4 move=0.05,0 yaw=300
4 move=0.05,0 yaw=302
4 move=0.05,0 yaw=304
3 move=-0.95,0.25 yaw=306
4 move=0.15,-1 yaw=308
4 move=0.05,0.1
24 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0.05,-0.05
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
1 move=1,-0.15 yaw=300 pitch=-5
4 move=0.7,-0.15 yaw=292 pitch=0
4 move=0.7,0.05 yaw=284
4 move=0.7,0.15 yaw=276
4 move=0.65,0.3 yaw=268
4 move=0.6,0.35 yaw=260
4 move=0.55,0.45 yaw=252
4 move=0.5,0.5 yaw=244
4 move=0.4,0.55 yaw=236
4 move=0.5,0.5 yaw=244
4 move=0.55,0.45 yaw=252
4 move=0.6,0.35 yaw=260
4 move=0.6,0.35 yaw=261
4 move=0.6,0.3 yaw=262
4 move=-0.9,0.45 yaw=263
4 move=-0.85,0.5 yaw=264
4 move=-0.85,0.55 yaw=265
1 move=-0.8,0.55
2 move=-0.55,0.4
4 move=0.15,-0.1 yaw=266
16 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
2 move=0,0.05
2
4 move=0,0.15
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
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05

entity mover:0 north
entity mover:1 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 mover_started mover:0
event 1 bounce default
event 69 bounce default
event 137 plant
event 145 grab prop:0
event 180 mover_arrived mover:0
event 223 bounce power meter=0.79
event 241 mover_started mover:0
event 371 bounce power meter=1 combo=1
event 420 mover_arrived mover:0
event 481 mover_started mover:0
event 527 bounce power meter=1 combo=2
event 660 mover_arrived mover:0
event 683 bounce power meter=1 combo=3
event 721 mover_started mover:0
event 847 bounce power meter=1 combo=3
event 900 mover_arrived mover:0
event 959 bounce power meter=1 combo=3
event 961 mover_started mover:0
event 1115 bounce power meter=1 combo=3
event 1140 mover_arrived mover:0
event 1201 mover_started mover:0
event 1255 checkpoint 0
event 1271 bounce power meter=1 combo=3
event 1380 mover_arrived mover:0
event 1441 mover_started mover:0
event 1441 bounce power meter=1 combo=3
event 1597 bounce power meter=1 combo=3
event 1620 mover_arrived mover:0
event 1681 mover_started mover:0
event 1761 bounce power meter=1 combo=3
event 1860 mover_arrived mover:0
event 1911 plant
event 1921 mover_started mover:0
event 2035 bounce power meter=1
event 2100 mover_arrived mover:0
event 2161 mover_started mover:0
event 2195 bounce power meter=1 combo=1
event 2340 mover_arrived mover:0
event 2351 bounce power meter=1 combo=2
event 2401 mover_started mover:0
event 2491 checkpoint 1
event 2507 bounce power meter=1 combo=3
event 2580 mover_arrived mover:0
event 2641 mover_started mover:0
event 2677 bounce power meter=1 combo=3
event 2820 mover_arrived mover:0
event 2833 bounce power meter=1 combo=3
event 2881 mover_started mover:0
event 2997 bounce power meter=1 combo=3
event 3060 mover_arrived mover:0
event 3114 bounce power meter=1 combo=3
event 3121 mover_started mover:0
event 3265 bounce power meter=1 combo=3
event 3300 mover_arrived mover:0
event 3361 mover_started mover:0
event 3410 checkpoint 2
event 3416 bounce power meter=1 combo=3
event 3540 mover_arrived mover:0
event 3586 bounce power meter=1 combo=3
event 3601 mover_started mover:0
event 3737 bounce power meter=1 combo=3
event 3780 mover_arrived mover:0
event 3841 mover_started mover:0
event 3888 bounce power meter=1 combo=3
event 4020 mover_arrived mover:0
event 4039 bounce power meter=1 combo=3
event 4081 mover_started mover:0
event 4190 bounce power meter=1 combo=3
event 4260 mover_arrived mover:0
event 4321 mover_started mover:0
event 4341 bounce power meter=1 combo=3
event 4492 bounce power meter=1 combo=3
event 4500 mover_arrived mover:0
event 4561 mover_started mover:0
event 4631 bounce default
event 4699 bounce default
event 4740 mover_arrived mover:0
event 4767 plant
event 4791 release prop:0
event 4801 mover_started mover:0
event 4811 bounce default
event 4817 trigger_on trigger:0
event 4818 mover_started mover:1
event 4878 bounce default
event 4946 bounce default
event 4961 mover_arrived mover:1
event 4980 mover_arrived mover:0
event 5014 bounce default
event 5041 mover_started mover:0
event 5048 finish
pose rider position 0:-24,-26,0 1:-24,-26,0 10:-23.72,-25.9,0.37 21:-23.37,-25.78,0.67 32:-23.03,-25.66,0.8 43:-22.68,-25.54,0.76
pose rider position 54:-22.33,-25.41,0.55 64:-22.01,-25.3,0.22 69:-21.86,-25.25,0 78:-21.58,-25.15,0.37 89:-21.24,-25.03,0.67
pose rider position 100:-20.89,-24.9,0.8 111:-20.55,-24.78,0.76 122:-20.21,-24.66,0.55 132:-19.9,-24.55,0.22 137:-19.74,-24.49,0
pose rider position 222:-19.74,-24.49,0 231:-19.13,-24.59,0.87 241:-18.47,-24.69,1.71 251:-17.82,-24.79,2.41 262:-17.09,-24.91,3.02
pose rider position 272:-16.44,-25.01,3.42 282:-15.78,-25.11,3.69 292:-15.13,-25.21,3.82 303:-14.4,-25.32,3.8 313:-13.75,-25.42,3.64
pose rider position 324:-13.03,-25.54,3.3 335:-12.31,-25.65,2.79 345:-11.66,-25.75,2.18 355:-11,-25.85,1.43 365:-10.36,-25.95,0.55
pose rider position 370:-10.03,-25.99,0.05 371:-9.97,-26,0 380:-9.32,-25.93,1.01 391:-8.67,-25.85,2.08 401:-8.1,-25.79,2.91
pose rider position 410:-7.59,-25.73,3.54 420:-7.02,-25.67,4.11 430:-6.45,-25.61,4.54 441:-5.83,-25.54,4.85 451:-5.27,-25.47,4.99
pose rider position 462:-4.65,-25.4,4.98 473:-4.02,-25.33,4.8 483:-3.46,-25.27,4.49 493:-2.89,-25.21,4.04 503:-2.33,-25.14,3.46
pose rider position 513:-1.77,-25.08,2.73 523:-1.21,-25.02,1.87 527:-0.99,-25,1.5 537:-0.2,-25.1,2.61 547:0.42,-25.18,3.58
pose rider position 557:0.98,-25.24,4.41 566:1.49,-25.29,5.04 576:2.05,-25.36,5.61 586:2.61,-25.42,6.04 597:3.23,-25.49,6.35
pose rider position 607:3.79,-25.55,6.49 618:4.4,-25.62,6.48 629:5.01,-25.68,6.3 639:5.57,-25.75,5.99 649:6.13,-25.81,5.54
pose rider position 659:6.68,-25.87,4.96 669:7.23,-25.92,4.23 679:7.79,-25.98,3.37 683:8.01,-26.01,3 693:8.84,-26.24,4.11
pose rider position 702:9.45,-26.42,4.99 712:10,-26.57,5.84 722:10.52,-26.71,6.54 732:11.05,-26.86,7.11 742:11.57,-27,7.54
pose rider position 753:12.14,-27.16,7.85 763:12.66,-27.3,7.99 774:13.23,-27.46,7.98 785:13.8,-27.62,7.8 795:14.32,-27.76,7.49
pose rider position 805:14.84,-27.91,7.04 815:15.36,-28.05,6.46 825:15.87,-28.19,5.73 835:16.39,-28.33,4.87 845:16.9,-28.47,3.87
pose rider position 846:16.95,-28.49,3.76 847:17,-28.5,3.73 858:17.71,-27.76,4.62 868:18.35,-27.09,5.28 878:18.98,-26.41,5.81
pose rider position 889:19.67,-25.67,6.23 900:20.36,-24.93,6.48 910:20.99,-24.26,6.56 920:21.61,-23.59,6.5 930:22.24,-22.91,6.31
pose rider position 941:22.93,-22.17,5.93 952:23.61,-21.43,5.39 958:23.98,-21.02,5.02 959:24.04,-20.95,5 968:24.21,-20.18,6.01
pose rider position 978:24.37,-19.48,6.99 988:24.49,-18.91,7.84 998:24.61,-18.37,8.54 1008:24.73,-17.82,9.11 1018:24.85,-17.27,9.54
pose rider position 1029:24.98,-16.67,9.85 1039:25.1,-16.12,9.99 1050:25.23,-15.52,9.98 1061:25.36,-14.92,9.8 1071:25.48,-14.37,9.49
pose rider position 1081:25.6,-13.83,9.04 1091:25.72,-13.29,8.46 1101:25.84,-12.74,7.73 1111:25.95,-12.21,6.87 1115:26,-12,6.5
pose rider position 1124:26,-11.21,7.51 1133:26.01,-10.56,8.4 1143:26.01,-9.98,9.26 1153:26.01,-9.47,9.98 1164:26.01,-8.91,10.61
pose rider position 1174:26.01,-8.41,11.04 1185:26.01,-7.85,11.35 1195:26.01,-7.34,11.49 1206:26.02,-6.78,11.48 1217:26.02,-6.22,11.3
pose rider position 1227:26.02,-5.71,10.99 1237:26.02,-5.21,10.54 1247:26.01,-4.7,9.96 1257:26.01,-4.2,9.23 1267:26.01,-3.69,8.37
pose rider position 1271:26,-3.49,8 1281:25.98,-2.8,9.11 1291:25.95,-2.13,10.08 1301:25.92,-1.45,10.91 1310:25.9,-0.84,11.54
pose rider position 1320:25.87,-0.16,12.11 1330:25.84,0.52,12.54 1341:25.81,1.26,12.85 1351:25.79,1.94,12.99 1362:25.76,2.68,12.98
pose rider position 1373:25.72,3.43,12.8 1383:25.69,4.11,12.49 1393:25.66,4.78,12.04 1403:25.63,5.46,11.46 1413:25.6,6.13,10.73
pose rider position 1423:25.57,6.81,9.87 1433:25.53,7.48,8.87 1440:25.5,7.95,8.08 1441:25.5,8.02,8 1450:25.38,8.79,9.01
pose rider position 1459:25.28,9.44,9.9 1470:25.17,10.08,10.84 1480:25.08,10.63,11.54 1490:24.99,11.17,12.11 1500:24.9,11.72,12.54
pose rider position 1511:24.8,12.32,12.85 1521:24.7,12.87,12.99 1532:24.6,13.47,12.98 1543:24.5,14.08,12.8 1553:24.41,14.62,12.49
pose rider position 1563:24.32,15.17,12.04 1573:24.22,15.71,11.46 1583:24.13,16.25,10.73 1593:24.04,16.8,9.87 1597:24,17.01,9.5
pose rider position 1607:23.68,17.56,10.61 1617:23.37,18.11,11.58 1627:23.07,18.65,12.41 1636:22.79,19.14,13.04 1646:22.48,19.69,13.61
pose rider position 1656:22.18,20.24,14.04 1667:21.84,20.84,14.35 1677:21.53,21.39,14.49 1688:21.2,21.99,14.48 1699:20.86,22.59,14.3
pose rider position 1709:20.56,23.14,13.99 1719:20.25,23.69,13.54 1729:19.95,24.24,12.96 1739:19.65,24.79,12.23 1749:19.35,25.34,11.37
pose rider position 1759:19.06,25.89,10.37 1760:19.03,25.94,10.26 1761:19,25.99,10.22 1771:18.45,25.71,11.31 1782:17.87,25.42,12.35
pose rider position 1793:17.28,25.12,13.22 1804:16.7,24.83,13.92 1815:16.11,24.53,14.45 1826:15.52,24.24,14.82 1836:14.99,23.97,15
pose rider position 1846:14.46,23.7,15.05 1856:13.92,23.43,14.96 1867:13.34,23.14,14.7 1878:12.75,22.85,14.27 1889:12.16,22.56,13.67
pose rider position 1899:11.62,22.3,12.98 1909:11.09,22.04,12.15 1911:10.98,21.99,12 2034:10.98,21.99,12 2044:10.47,22.13,13.11
pose rider position 2054:9.97,22.26,14.08 2064:9.47,22.39,14.91 2073:9.03,22.5,15.54 2083:8.53,22.63,16.11 2093:8.03,22.75,16.54
pose rider position 2104:7.49,22.9,16.85 2114:6.99,23.02,16.99 2125:6.45,23.17,16.98 2136:5.91,23.31,16.8 2146:5.41,23.43,16.49
pose rider position 2156:4.92,23.56,16.04 2166:4.43,23.69,15.46 2176:3.93,23.81,14.73 2186:3.44,23.93,13.87 2195:2.99,24.04,13
pose rider position 2205:2.32,24.01,14.11 2215:1.78,23.95,15.08 2225:1.28,23.88,15.91 2234:0.83,23.81,16.54 2244:0.33,23.75,17.11
pose rider position 2254:-0.16,23.68,17.54 2265:-0.71,23.61,17.85 2275:-1.21,23.54,17.99 2286:-1.76,23.47,17.98 2297:-2.31,23.39,17.8
pose rider position 2307:-2.81,23.32,17.49 2317:-3.3,23.25,17.04 2327:-3.8,23.18,16.46 2337:-4.3,23.11,15.73 2347:-4.8,23.03,14.87
pose rider position 2351:-5,23,14.5 2359:-5.65,23,15.4 2368:-6.25,23,16.3 2378:-6.79,23.01,17.18 2389:-7.37,23.01,17.98
pose rider position 2400:-7.94,23.01,18.61 2410:-8.47,23.01,19.04 2421:-9.04,23.01,19.35 2431:-9.56,23.01,19.49 2442:-10.14,23.01,19.48
pose rider position 2453:-10.71,23.01,19.3 2463:-11.23,23.01,18.99 2473:-11.75,23.01,18.54 2483:-12.27,23.01,17.96 2493:-12.79,23.01,17.23
pose rider position 2503:-13.3,23,16.37 2507:-13.51,23,16 2517:-14.16,22.42,17.11 2527:-14.69,21.96,18.08 2537:-15.12,21.58,18.91
pose rider position 2546:-15.5,21.25,19.54 2556:-15.92,20.89,20.11 2566:-16.34,20.52,20.54 2577:-16.8,20.12,20.85 2587:-17.23,19.75,20.99
pose rider position 2598:-17.69,19.35,20.98 2609:-18.15,18.95,20.8 2619:-18.57,18.58,20.49 2629:-18.99,18.22,20.04 2639:-19.41,17.86,19.46
pose rider position 2649:-19.83,17.49,18.73 2659:-20.25,17.13,17.87 2669:-20.67,16.77,16.87 2676:-20.97,16.52,16.08 2677:-21.01,16.48,16
pose rider position 2686:-21.17,15.71,17.01 2696:-21.33,15.01,17.99 2706:-21.45,14.46,18.84 2716:-21.57,13.95,19.54 2726:-21.69,13.44,20.11
pose rider position 2736:-21.81,12.93,20.54 2747:-21.95,12.36,20.85 2757:-22.07,11.85,20.99 2768:-22.2,11.29,20.98 2779:-22.33,10.73,20.8
pose rider position 2789:-22.46,10.22,20.49 2799:-22.58,9.71,20.04 2809:-22.7,9.21,19.46 2819:-22.82,8.7,18.73 2829:-22.95,8.19,17.87
pose rider position 2833:-23,7.99,17.5 2843:-23.31,7.18,18.61 2853:-23.56,6.53,19.58 2863:-23.77,5.99,20.41 2872:-23.96,5.52,21.04
pose rider position 2882:-24.16,4.99,21.61 2892:-24.36,4.47,22.04 2903:-24.59,3.89,22.35 2913:-24.79,3.37,22.49 2924:-25.02,2.79,22.48
pose rider position 2935:-25.24,2.22,22.3 2945:-25.44,1.69,21.99 2955:-25.65,1.17,21.54 2965:-25.85,0.65,20.96 2975:-26.05,0.13,20.23
pose rider position 2985:-26.25,-0.39,19.37 2995:-26.46,-0.9,18.37 2996:-26.48,-0.96,18.26 2997:-26.49,-1.01,18.22 3006:-26,-1.77,19.03
pose rider position 3017:-25.48,-2.55,19.87 3027:-25.01,-3.23,20.48 3037:-24.55,-3.9,20.95 3047:-24.09,-4.57,21.29 3058:-23.58,-5.31,21.5
pose rider position 3069:-23.07,-6.04,21.54 3079:-22.6,-6.71,21.43 3089:-22.14,-7.38,21.18 3099:-21.67,-8.05,20.8 3110:-21.16,-8.78,20.21
pose rider position 3113:-21.02,-8.98,20.02 3114:-20.97,-9.05,20 3124:-20.38,-9.68,21.11 3134:-19.9,-10.19,22.08 3144:-19.51,-10.61,22.91
pose rider position 3153:-19.18,-10.98,23.54 3163:-18.8,-11.38,24.11 3173:-18.43,-11.79,24.54 3184:-18.01,-12.23,24.85 3194:-17.64,-12.64,24.99
pose rider position 3205:-17.23,-13.08,24.98 3216:-16.82,-13.53,24.8 3226:-16.44,-13.93,24.49 3236:-16.07,-14.34,24.04 3246:-15.69,-14.74,23.46
pose rider position 3256:-15.32,-15.15,22.73 3264:-15.02,-15.47,22.05 3265:-14.98,-15.51,22 3275:-14.45,-15.76,23.11 3285:-13.92,-15.99,24.08
pose rider position 3295:-13.39,-16.22,24.91 3304:-12.91,-16.43,25.54 3314:-12.38,-16.67,26.11 3324:-11.85,-16.9,26.54 3335:-11.27,-17.16,26.85
pose rider position 3345:-10.74,-17.39,26.99 3356:-10.16,-17.65,26.98 3367:-9.58,-17.9,26.8 3377:-9.05,-18.13,26.49 3387:-8.52,-18.36,26.04
pose rider position 3397:-7.99,-18.58,25.46 3407:-7.46,-18.81,24.73 3415:-7.03,-18.99,24.05 3416:-6.98,-19.01,24 3426:-6.11,-18.96,25.11
pose rider position 3436:-5.4,-18.93,26.08 3446:-4.74,-18.9,26.91 3455:-4.14,-18.87,27.54 3465:-3.48,-18.84,28.11 3475:-2.81,-18.81,28.54
pose rider position 3486:-2.08,-18.78,28.85 3496:-1.42,-18.75,28.99 3507:-0.69,-18.72,28.98 3518:0.04,-18.69,28.8 3528:0.7,-18.66,28.49
pose rider position 3538:1.36,-18.63,28.04 3548:2.02,-18.6,27.46 3558:2.68,-18.57,26.73 3568:3.34,-18.55,25.87 3578:4,-18.52,24.87
pose rider position 3585:4.46,-18.5,24.08 3586:4.52,-18.49,24 3595:5.28,-18.27,25.01 3604:5.9,-18.09,25.9 3615:6.52,-17.91,26.84
pose rider position 3625:7.06,-17.75,27.54 3635:7.59,-17.59,28.11 3645:8.13,-17.44,28.54 3656:8.72,-17.27,28.85 3666:9.25,-17.11,28.99
pose rider position 3677:9.84,-16.94,28.98 3688:10.43,-16.77,28.8 3698:10.96,-16.61,28.49 3708:11.49,-16.45,28.04 3718:12.02,-16.3,27.46
pose rider position 3728:12.55,-16.14,26.73 3736:12.97,-16.01,26.05 3737:13.02,-15.99,26 3747:13.35,-15.52,27.11 3757:13.68,-15.05,28.08
pose rider position 3767:14,-14.59,28.91 3776:14.3,-14.17,29.54 3786:14.63,-13.7,30.11 3796:14.95,-13.24,30.54 3807:15.32,-12.73,30.85
pose rider position 3817:15.64,-12.27,30.99 3828:16.01,-11.76,30.98 3839:16.37,-11.25,30.8 3849:16.7,-10.78,30.49 3859:17.03,-10.32,30.04
pose rider position 3869:17.37,-9.86,29.46 3879:17.7,-9.4,28.73 3887:17.97,-9.04,28.05 3888:18,-8.99,28 3897:18.08,-8.2,29.01
pose rider position 3907:18.15,-7.49,29.99 3917:18.22,-6.93,30.84 3927:18.28,-6.4,31.54 3937:18.34,-5.87,32.11 3947:18.41,-5.34,32.54
pose rider position 3958:18.47,-4.76,32.85 3968:18.54,-4.23,32.99 3979:18.61,-3.65,32.98 3990:18.68,-3.07,32.8 4000:18.74,-2.54,32.49
pose rider position 4010:18.8,-2.01,32.04 4020:18.87,-1.48,31.46 4030:18.94,-0.96,30.73 4038:18.99,-0.53,30.05 4039:18.99,-0.48,30
pose rider position 4049:18.83,0.05,31.11 4059:18.67,0.59,32.08 4069:18.51,1.12,32.91 4078:18.36,1.6,33.54 4088:18.2,2.13,34.11
pose rider position 4098:18.03,2.66,34.54 4109:17.85,3.24,34.85 4119:17.69,3.77,34.99 4130:17.51,4.36,34.98 4141:17.33,4.94,34.8
pose rider position 4151:17.16,5.47,34.49 4161:16.99,6,34.04 4171:16.82,6.52,33.46 4181:16.65,7.05,32.73 4189:16.51,7.47,32.05
pose rider position 4190:16.49,7.52,32 4200:15.89,8.15,33.11 4210:15.41,8.66,34.08 4220:15.02,9.08,34.91 4229:14.68,9.45,35.54
pose rider position 4239:14.3,9.86,36.11 4249:13.93,10.27,36.54 4260:13.51,10.71,36.85 4270:13.14,11.12,36.99 4281:12.72,11.57,36.98
pose rider position 4292:12.31,12.02,36.8 4302:11.93,12.43,36.49 4312:11.56,12.84,36.04 4322:11.19,13.24,35.46 4332:10.81,13.65,34.73
pose rider position 4340:10.52,13.97,34.05 4341:10.48,14.01,34 4351:9.94,14.17,35.11 4361:9.41,14.34,36.08 4371:8.88,14.5,36.91
pose rider position 4380:8.4,14.64,37.54 4390:7.87,14.81,38.11 4400:7.33,14.97,38.54 4411:6.75,15.15,38.85 4421:6.23,15.31,38.99
pose rider position 4432:5.65,15.5,38.98 4443:5.07,15.68,38.8 4453:4.54,15.84,38.49 4463:4.01,16.01,38.04 4473:3.49,16.18,37.46
pose rider position 4483:2.96,16.35,36.73 4491:2.54,16.48,36.05 4492:2.49,16.5,36 4502:2.35,15.99,37.11 4512:2.21,15.48,38.08
pose rider position 4522:2.07,14.98,38.91 4531:1.94,14.52,39.54 4541:1.8,14.02,40.11 4551:1.66,13.51,40.54 4562:1.5,12.96,40.85
pose rider position 4572:1.36,12.45,40.99 4583:1.2,11.9,40.98 4594:1.04,11.34,40.8 4604:0.9,10.84,40.49 4614:0.75,10.33,40.04
pose rider position 4624:0.6,9.83,39.46 4630:0.52,9.53,39.04 4631:0.5,9.49,39 4640:0.68,9.26,39.37 4651:0.89,8.99,39.67
pose rider position 4662:1.11,8.72,39.8 4673:1.32,8.45,39.76 4684:1.53,8.18,39.55 4694:1.72,7.93,39.22 4699:1.82,7.81,39
pose rider position 4708:1.99,7.59,39.37 4719:2.2,7.32,39.67 4730:2.41,7.05,39.8 4741:2.62,6.78,39.76 4752:2.83,6.51,39.55
pose rider position 4762:3.02,6.27,39.22 4767:3.11,6.15,39 4810:3.11,6.15,39 4819:2.76,6.01,39.37 4830:2.33,5.86,39.67 4841:1.9,5.7,39.8
pose rider position 4852:1.47,5.54,39.76 4863:1.04,5.38,39.55 4873:0.71,5.21,39.22 4878:0.59,5.11,39 4887:0.56,4.75,39.37
pose rider position 4898:0.54,4.3,39.67 4909:0.51,3.86,39.8 4920:0.47,3.41,39.76 4931:0.44,2.97,39.55 4941:0.42,2.56,39.22
pose rider position 4946:0.4,2.36,39 4955:0.37,2.01,39.37 4966:0.34,1.57,39.67 4977:0.31,1.13,39.8 4988:0.28,0.7,39.76 4999:0.25,0.26,39.55
pose rider position 5009:0.22,-0.14,39.22 5014:0.2,-0.33,39 5023:0.18,-0.68,39.37 5034:0.14,-1.12,39.67 5045:0.11,-1.56,39.8
pose rider position 5048:0.1,-1.67,39.8
pose rider meter 0:0 146:0 222:0.79 223:0 267:0 364:1 370:1 371:0 423:0 520:1 526:1 527:0 579:0 676:1 682:1 683:0 743:0
pose rider meter 840:1 846:1 847:0 856:0.02 951:1 958:1 959:0 1011:0 1108:1 1114:1 1115:0 1167:0 1264:1 1270:1 1271:0
pose rider meter 1337:0 1434:1 1440:1 1441:0 1493:0 1590:1 1596:1 1597:0 1657:0 1754:1 1760:1 1761:0 1930:0 2027:1 2034:1
pose rider meter 2035:0 2091:0 2188:1 2194:1 2195:0 2247:0 2344:1 2350:1 2351:0 2403:0 2500:1 2506:1 2507:0 2573:0 2670:1
pose rider meter 2676:1 2677:0 2729:0 2826:1 2832:1 2833:0 2893:0 2990:1 2996:1 2997:0 3009:0 3106:1 3113:1 3114:0 3161:0
pose rider meter 3258:1 3264:1 3265:0 3312:0 3409:1 3415:1 3416:0 3482:0 3579:1 3585:1 3586:0 3633:0 3730:1 3736:1 3737:0
pose rider meter 3784:0 3881:1 3887:1 3888:0 3935:0 4032:1 4038:1 4039:0 4086:0 4183:1 4189:1 4190:0 4237:0 4334:1 4340:1
pose rider meter 4341:0 4388:0 4485:1 4491:1 4492:0
pose rider standing 0:0 136:0 137:1 222:1 223:0 1910:0 1911:1 2034:1 2035:0 4766:0 4767:1 4810:1 4811:0
pose mover:0 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:0 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:0 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:0 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:0 offset 4980:0,5,0 5040:0,5,0 5048:0,4.78,0
pose mover:1 offset 0:0,0,0 4817:0,0,0 4961:0,0,-4.56
pose trigger:0 on 0:0 4816:0 4817:1
pose prop:0 position 0:-18,-23.5,0.94 144:-18,-23.5,0.94 148:-18.1,-23.59,0.99 151:-18.23,-23.7,1.05 156:-18.28,-23.91,1.23
pose prop:0 position 162:-18.25,-24.19,1.35 170:-18.26,-24.57,1.39 178:-18.26,-24.69,1.4 212:-18.26,-24.73,1.4 222:-18.26,-24.73,1.4
pose prop:0 position 232:-17.58,-24.83,2.37 243:-16.86,-24.95,3.27 253:-16.2,-25.05,3.94 264:-15.48,-25.16,4.51 274:-14.82,-25.26,4.89
pose prop:0 position 285:-14.1,-25.37,5.15 295:-13.45,-25.48,5.23 305:-12.79,-25.58,5.18 315:-12.14,-25.68,4.99 325:-11.48,-25.78,4.66
pose prop:0 position 336:-10.76,-25.89,4.14 344:-10.23,-25.96,3.65 354:-9.58,-25.79,2.92 364:-8.93,-25.81,2.05 371:-8.47,-25.86,1.35
pose prop:0 position 378:-7.95,-25.79,2.18 388:-7.34,-25.72,3.21 398:-6.78,-25.65,4.08 408:-6.21,-25.59,4.82 418:-5.64,-25.53,5.41
pose prop:0 position 429:-5.02,-25.45,5.91 440:-4.4,-25.39,6.23 450:-3.83,-25.32,6.38 459:-3.32,-25.26,6.4 470:-2.7,-25.2,6.27
pose prop:0 position 481:-2.08,-25.13,5.97 492:-1.46,-25.06,5.5 496:-1.23,-25.04,5.29 505:-0.73,-25.2,4.73 515:-0.16,-25.19,3.98
pose prop:0 position 526:0.45,-25.16,2.99 527:0.5,-25.15,2.89 536:1.23,-25.25,3.91 546:1.87,-25.33,4.89 556:2.42,-25.39,5.74
pose prop:0 position 566:2.98,-25.45,6.45 576:3.54,-25.51,7.01 585:4.04,-25.57,7.41 596:4.66,-25.64,7.73 606:5.22,-25.7,7.88
pose prop:0 position 615:5.72,-25.75,7.9 626:6.34,-25.82,7.77 637:6.95,-25.89,7.47 648:7.55,-25.97,7 655:7.92,-26.15,6.61
pose prop:0 position 664:8.41,-26.25,6.02 675:9.01,-26.34,5.14 683:9.46,-26.39,4.39 692:10.22,-26.61,5.41 701:10.85,-26.79,6.3
pose prop:0 position 711:11.41,-26.94,7.16 722:11.97,-27.1,7.95 732:12.5,-27.25,8.51 741:12.97,-27.38,8.91 752:13.54,-27.53,9.23
pose prop:0 position 762:14.06,-27.68,9.38 771:14.53,-27.81,9.4 782:15.1,-27.97,9.27 793:15.67,-28.12,8.97 804:16.24,-28.28,8.5
pose prop:0 position 812:16.66,-28.39,8.05 818:17,-28.28,7.66 828:17.47,-27.95,6.89 836:17.75,-27.67,6.18 842:17.91,-27.52,5.59
pose prop:0 position 846:18.04,-27.48,5.17 847:18.08,-27.48,5.06 852:18.38,-27.09,5.53 861:18.93,-26.47,6.23 871:19.56,-25.79,6.86
pose prop:0 position 882:20.25,-25.05,7.39 892:20.88,-24.37,7.72 902:21.51,-23.7,7.91 912:22.13,-23.03,7.96 922:22.76,-22.36,7.88
pose prop:0 position 933:23.45,-21.62,7.63 940:23.88,-21.13,7.38 947:24.12,-20.52,7.06 956:24.33,-19.74,6.55 959:24.45,-19.52,6.36
pose prop:0 position 965:24.5,-18.96,7.07 974:24.63,-18.27,8.01 984:24.76,-17.66,8.92 995:24.89,-17.06,9.75 1005:25.01,-16.51,10.36
pose prop:0 position 1016:25.14,-15.91,10.87 1027:25.27,-15.31,11.21 1037:25.39,-14.76,11.37 1047:25.51,-14.22,11.4 1058:25.64,-13.62,11.27
pose prop:0 position 1069:25.77,-13.02,10.97 1080:25.89,-12.41,10.5 1088:25.8,-11.95,10.05 1098:25.85,-11.41,9.37 1108:25.95,-10.87,8.55
pose prop:0 position 1115:26.01,-10.5,7.89 1123:26,-9.78,8.8 1132:26.01,-9.11,9.71 1141:26.01,-8.58,10.5 1152:26.01,-8.02,11.32
pose prop:0 position 1162:26.01,-7.51,11.91 1173:26.01,-6.96,12.41 1184:26.01,-6.4,12.73 1194:26.01,-5.89,12.88 1203:26.02,-5.43,12.9
pose prop:0 position 1214:26.02,-4.87,12.77 1225:26.02,-4.31,12.47 1236:26.01,-3.76,12 1246:25.97,-3.26,11.43 1257:25.96,-2.7,10.64
pose prop:0 position 1267:25.96,-2.19,9.78 1271:25.95,-1.99,9.39 1280:25.91,-1.37,10.41 1291:25.87,-0.63,11.49 1302:25.84,0.12,12.39
pose prop:0 position 1312:25.82,0.79,13.07 1323:25.79,1.54,13.66 1333:25.76,2.22,14.04 1343:25.73,2.89,14.29 1353:25.7,3.57,14.4
pose prop:0 position 1363:25.68,4.25,14.37 1373:25.65,4.93,14.2 1382:25.62,5.54,13.93 1392:25.59,6.21,13.5 1402:25.56,6.89,12.93
pose prop:0 position 1413:25.52,7.63,12.14 1418:25.46,7.96,11.72 1425:25.35,8.42,11.09 1436:25.29,9.16,9.95 1441:25.27,9.5,9.37
pose prop:0 position 1449:25.14,10.2,10.3 1459:25.02,10.93,11.3 1469:24.92,11.5,12.16 1480:24.82,12.1,12.95 1490:24.73,12.65,13.51
pose prop:0 position 1499:24.65,13.14,13.91 1510:24.54,13.75,14.23 1520:24.45,14.29,14.38 1529:24.37,14.79,14.4 1540:24.27,15.39,14.27
pose prop:0 position 1551:24.17,15.99,13.97 1562:24.05,16.58,13.5 1567:23.86,16.8,13.23 1572:23.64,17.02,12.93 1583:23.45,17.58,12.14
pose prop:0 position 1593:23.34,18.12,11.28 1597:23.28,18.32,10.89 1606:22.99,18.82,11.91 1617:22.65,19.42,12.99 1628:22.31,20.02,13.89
pose prop:0 position 1638:22,20.57,14.57 1649:21.66,21.17,15.16 1659:21.36,21.71,15.54 1669:21.05,22.26,15.79 1679:20.74,22.81,15.9
pose prop:0 position 1689:20.44,23.36,15.87 1699:20.14,23.9,15.7 1708:19.86,24.4,15.43 1718:19.56,24.95,15 1728:19.27,25.51,14.43
pose prop:0 position 1734:19.08,25.83,14.02 1740:18.74,26.04,13.56 1749:18.18,26.24,12.78 1758:17.68,26.34,11.88 1761:17.56,26.35,11.56
pose prop:0 position 1767:17.19,25.86,12.27 1776:16.78,25.16,13.2 1782:16.5,24.84,13.75 1792:15.98,24.5,14.55 1802:15.45,24.22,15.21
pose prop:0 position 1813:14.87,23.93,15.77 1824:14.28,23.63,16.17 1834:13.75,23.37,16.38 1844:13.21,23.1,16.45 1853:12.74,22.86,16.4
pose prop:0 position 1862:12.25,22.62,16.24 1873:11.67,22.32,15.89 1882:11.18,22.1,15.47 1890:10.68,22.06,15.01 1900:10.12,21.87,14.31
pose prop:0 position 1911:9.53,21.62,13.38 1935:9.52,21.67,13.4 2023:9.49,22.11,13.4 2034:9.5,22.18,13.4 2043:9.04,22.34,14.41
pose prop:0 position 2054:8.5,22.54,15.49 2065:7.97,22.74,16.39 2075:7.49,22.92,17.07 2086:6.96,23.13,17.66 2096:6.5,23.33,18.04
pose prop:0 position 2106:6.03,23.53,18.29 2116:5.55,23.7,18.4 2126:5.07,23.87,18.37 2136:4.6,24.04,18.2 2145:4.19,24.2,17.93
pose prop:0 position 2155:3.73,24.38,17.5 2165:3.29,24.59,16.93 2169:3.08,24.63,16.66 2175:2.68,24.53,16.22 2184:2.08,24.24,15.46
pose prop:0 position 2190:1.76,24.02,14.89 2195:1.51,23.93,14.38 2203:0.95,23.84,15.3 2213:0.39,23.76,16.3 2223:-0.1,23.68,17.16
pose prop:0 position 2234:-0.65,23.61,17.95 2244:-1.15,23.54,18.51 2253:-1.6,23.48,18.91 2264:-2.15,23.41,19.23 2274:-2.65,23.34,19.38
pose prop:0 position 2283:-3.09,23.28,19.4 2294:-3.64,23.2,19.27 2305:-4.19,23.13,18.97 2316:-4.75,23.06,18.5 2324:-5.15,23.14,18.05
pose prop:0 position 2334:-5.65,23.1,17.37 2344:-6.15,23.04,16.55 2351:-6.5,23,15.89 2359:-7.16,23,16.8 2368:-7.76,23,17.71
pose prop:0 position 2378:-8.3,23.01,18.58 2388:-8.82,23.01,19.32 2398:-9.34,23.01,19.91 2409:-9.92,23.01,20.41 2420:-10.49,23.01,20.73
pose prop:0 position 2430:-11.01,23.01,20.88 2439:-11.48,23.01,20.9 2450:-12.05,23.01,20.77 2461:-12.62,23.01,20.47 2472:-13.19,23,20
pose prop:0 position 2477:-13.43,22.84,19.73 2485:-13.75,22.48,19.23 2493:-14.02,22.18,18.64 2501:-14.38,22.08,17.96 2507:-14.67,22.05,17.39
pose prop:0 position 2515:-15.18,21.55,18.3 2525:-15.73,21.06,19.3 2535:-16.17,20.67,20.16 2546:-16.63,20.27,20.95 2556:-17.05,19.9,21.51
pose prop:0 position 2565:-17.43,19.57,21.91 2576:-17.89,19.17,22.23 2586:-18.32,18.8,22.38 2595:-18.69,18.47,22.4 2606:-19.16,18.07,22.27
pose prop:0 position 2617:-19.62,17.67,21.97 2628:-20.08,17.27,21.5 2638:-20.5,16.91,20.93 2644:-20.76,16.7,20.52 2652:-20.89,16.21,19.89
pose prop:0 position 2661:-20.9,15.69,19.09 2668:-21.07,15.38,18.38 2677:-21.39,15.03,17.37 2685:-21.5,14.32,18.3 2694:-21.64,13.67,19.21
pose prop:0 position 2703:-21.76,13.15,20 2714:-21.89,12.59,20.82 2724:-22.01,12.08,21.41 2735:-22.16,11.52,21.91 2746:-22.3,10.96,22.23
pose prop:0 position 2756:-22.42,10.45,22.38 2765:-22.53,9.99,22.4 2776:-22.66,9.43,22.27 2787:-22.79,8.87,21.97 2798:-22.94,8.32,21.5
pose prop:0 position 2806:-23.14,7.94,21.05 2816:-23.31,7.45,20.37 2826:-23.44,6.94,19.55 2833:-23.54,6.59,18.89 2842:-23.82,5.85,19.91
pose prop:0 position 2851:-24.06,5.24,20.8 2861:-24.27,4.69,21.66 2872:-24.49,4.12,22.45 2882:-24.7,3.59,23.01 2891:-24.88,3.12,23.41
pose prop:0 position 2902:-25.11,2.55,23.73 2912:-25.31,2.02,23.88 2921:-25.49,1.55,23.9 2932:-25.72,0.97,23.77 2943:-25.94,0.4,23.47
pose prop:0 position 2954:-26.16,-0.18,23 2962:-26.32,-0.6,22.55 2968:-26.25,-0.97,22.16 2977:-26.01,-1.45,21.48 2987:-25.72,-1.85,20.59
pose prop:0 position 2992:-25.68,-2.05,20.09 2997:-25.71,-2.28,19.56 3005:-25.21,-2.93,20.33 3014:-24.76,-3.59,21.06 3024:-24.29,-4.26,21.71
pose prop:0 position 3034:-23.83,-4.93,22.23 3045:-23.32,-5.67,22.64 3056:-22.81,-6.4,22.88 3067:-22.3,-7.14,22.95 3077:-21.83,-7.81,22.87
pose prop:0 position 3088:-21.32,-8.54,22.62 3093:-21.03,-8.83,22.45 3103:-20.49,-9.44,22.01 3114:-19.96,-10.15,21.36 3122:-19.46,-10.67,22.29
pose prop:0 position 3131:-19,-11.16,23.21 3141:-18.6,-11.59,24.08 3151:-18.23,-11.99,24.82 3161:-17.85,-12.4,25.41 3172:-17.44,-12.84,25.91
pose prop:0 position 3183:-17.03,-13.29,26.23 3193:-16.65,-13.69,26.38 3202:-16.32,-14.06,26.4 3213:-15.91,-14.5,26.27 3224:-15.49,-14.95,25.97
pose prop:0 position 3231:-15.22,-15.22,25.69 3236:-14.92,-15.3,25.45 3243:-14.53,-15.39,25.05 3252:-14.13,-15.66,24.44 3262:-13.74,-16.03,23.64
pose prop:0 position 3265:-13.62,-16.14,23.37 3273:-13.18,-16.32,24.3 3283:-12.65,-16.55,25.3 3293:-12.12,-16.79,26.16 3304:-11.53,-17.02,26.95
pose prop:0 position 3314:-11,-17.26,27.51 3323:-10.53,-17.47,27.91 3334:-9.94,-17.72,28.23 3344:-9.41,-17.95,28.38 3353:-8.94,-18.16,28.4
pose prop:0 position 3364:-8.35,-18.42,28.27 3375:-7.77,-18.67,27.97 3382:-7.39,-18.82,27.69 3387:-7.07,-18.79,27.45 3394:-6.66,-18.67,27.05
pose prop:0 position 3400:-6.33,-18.7,26.66 3410:-5.8,-18.85,25.89 3416:-5.48,-18.96,25.37 3424:-4.77,-18.9,26.3 3433:-4.1,-18.88,27.21
pose prop:0 position 3443:-3.44,-18.85,28.08 3453:-2.77,-18.82,28.82 3463:-2.11,-18.79,29.41 3474:-1.38,-18.76,29.91 3485:-0.65,-18.73,30.23
pose prop:0 position 3495:0.02,-18.7,30.38 3504:0.61,-18.68,30.4 3515:1.34,-18.64,30.27 3526:2.07,-18.61,29.97 3537:2.8,-18.58,29.5
pose prop:0 position 3547:3.46,-18.55,28.93 3557:4.11,-18.51,28.22 3566:4.67,-18.26,27.46 3576:5.32,-18.15,26.48 3585:5.9,-18.09,25.49
pose prop:0 position 3586:5.96,-18.09,25.37 3594:6.65,-17.88,26.3 3603:7.29,-17.69,27.21 3613:7.86,-17.52,28.08 3623:8.39,-17.37,28.82
pose prop:0 position 3633:8.93,-17.21,29.41 3644:9.52,-17.04,29.91 3655:10.11,-16.87,30.23 3665:10.64,-16.71,30.38 3674:11.12,-16.55,30.4
pose prop:0 position 3685:11.7,-16.38,30.27 3696:12.29,-16.2,29.97 3703:12.65,-16.08,29.69 3708:12.85,-15.86,29.45 3716:13.08,-15.42,28.99
pose prop:0 position 3721:13.21,-15.18,28.66 3731:13.64,-14.92,27.89 3737:13.92,-14.79,27.37 3745:14.15,-14.38,28.3 3755:14.49,-13.93,29.3
pose prop:0 position 3765:14.82,-13.47,30.16 3776:15.18,-12.95,30.95 3786:15.51,-12.49,31.51 3795:15.8,-12.07,31.91 3806:16.16,-11.56,32.23
pose prop:0 position 3816:16.49,-11.1,32.38 3825:16.79,-10.68,32.4 3836:17.15,-10.17,32.27 3847:17.52,-9.66,31.97 3854:17.74,-9.33,31.69
pose prop:0 position 3859:17.77,-9.01,31.45 3868:17.72,-8.46,30.93 3877:17.9,-8.02,30.29 3887:18.18,-7.55,29.46 3888:18.21,-7.5,29.37
pose prop:0 position 3896:18.26,-6.79,30.3 3905:18.32,-6.12,31.21 3915:18.39,-5.54,32.08 3925:18.45,-5.01,32.82 3935:18.51,-4.49,33.41
pose prop:0 position 3946:18.58,-3.9,33.91 3957:18.65,-3.32,34.23 3967:18.71,-2.79,34.38 3976:18.77,-2.32,34.4 3987:18.84,-1.74,34.27
pose prop:0 position 3998:18.91,-1.15,33.97 4005:18.94,-0.77,33.69 4010:18.82,-0.52,33.45 4017:18.61,-0.17,33.05 4024:18.55,0.18,32.59
pose prop:0 position 4034:18.56,0.7,31.81 4039:18.57,0.95,31.37 4047:18.43,1.38,32.3 4057:18.27,1.91,33.3 4067:18.1,2.45,34.16
pose prop:0 position 4078:17.92,3.03,34.95 4088:17.74,3.55,35.51 4097:17.59,4.03,35.91 4108:17.41,4.62,36.23 4118:17.24,5.15,36.38
pose prop:0 position 4127:17.09,5.62,36.4 4138:16.91,6.21,36.27 4149:16.73,6.79,35.97 4156:16.6,7.15,35.69 4162:16.32,7.38,35.4
pose prop:0 position 4170:15.94,7.66,34.93 4181:15.68,8.19,34.14 4190:15.49,8.64,33.37 4198:14.98,9.14,34.3 4208:14.47,9.67,35.3
pose prop:0 position 4218:14.07,10.09,36.16 4229:13.66,10.54,36.95 4239:13.28,10.95,37.51 4248:12.94,11.32,37.91 4259:12.53,11.77,38.23
pose prop:0 position 4269:12.16,12.19,38.38 4278:11.83,12.56,38.4 4289:11.42,13.01,38.27 4300:11,13.46,37.97 4307:10.73,13.74,37.69
pose prop:0 position 4314:10.31,13.84,37.34 4321:9.89,13.87,36.93 4332:9.4,14.17,36.14 4341:9.06,14.49,35.37 4349:8.61,14.59,36.3
pose prop:0 position 4359:8.08,14.74,37.3 4369:7.55,14.9,38.16 4380:6.96,15.08,38.95 4390:6.44,15.26,39.51 4399:5.96,15.41,39.91
pose prop:0 position 4410:5.38,15.6,40.23 4420:4.85,15.76,40.38 4429:4.38,15.91,40.4 4440:3.8,16.09,40.27 4451:3.22,16.27,39.97
pose prop:0 position 4458:2.84,16.38,39.69 4463:2.54,16.31,39.45 4473:2.02,16.02,38.86 4482:1.67,15.73,38.22 4490:1.47,15.51,37.55
pose prop:0 position 4492:1.44,15.47,37.37 4498:1.63,14.94,38.08 4503:1.76,14.57,38.61 4510:1.78,14.16,39.3 4520:1.68,13.64,40.16
pose prop:0 position 4531:1.53,13.08,40.95 4541:1.39,12.58,41.51 4550:1.26,12.12,41.91 4561:1.1,11.57,42.23 4571:0.96,11.06,42.38
pose prop:0 position 4580:0.83,10.61,42.4 4591:0.67,10.05,42.27 4598:0.6,9.68,42.1 4604:0.73,9.35,41.89 4614:1.07,8.9,41.45
pose prop:0 position 4621:1.27,8.65,41.05 4627:1.32,8.41,40.66 4631:1.33,8.24,40.37 4637:1.52,8.13,40.65 4646:1.72,7.93,40.95
pose prop:0 position 4655:1.89,7.71,41.14 4666:2.11,7.44,41.21 4677:2.32,7.17,41.11 4688:2.53,6.9,40.84 4699:2.74,6.63,40.4
pose prop:0 position 4709:2.93,6.39,40.81 4720:3.14,6.12,41.09 4730:3.33,5.87,41.2 4740:3.52,5.62,41.17 4749:3.69,5.4,41.03
pose prop:0 position 4760:3.9,5.14,40.7 4767:4.03,4.96,40.4 4770:4.03,4.97,40.33 4775:4.01,4.99,40.05 4779:4.01,4.99,39.96
pose prop:0 position 4793:4.01,4.99,40.05 4803:4.01,4.99,39.97 4807:4.01,4.99,39.94
pose prop:0 turn 0:1,0,0,0 149:1,0,0,0 163:0.99,0,0,-0.145 176:0.959,0,0,-0.283 212:0.943,0,0,-0.333 224:0.943,0,0,-0.333
pose prop:0 turn 346:0.949,0,0,-0.316 369:0.975,0,0,-0.222 498:0.974,0,0,-0.226 524:0.954,0,0,-0.299 650:0.945,0,0,-0.327
pose prop:0 turn 695:0.924,0,0,-0.382 709:0.924,0,0,-0.382 814:0.931,0,0,-0.365 831:0.987,0,0,-0.16 847:0.998,0,0,0.064
pose prop:0 turn 868:0.99,0,0,0.139 942:0.986,0,0,0.166 963:0.932,0,0,0.362 1005:0.914,0,0,0.406 1082:0.906,0,0,0.424
pose prop:0 turn 1117:0.87,0,0,0.494 1421:0.841,0,0,0.541 1539:0.819,0,0,0.574 1561:0.819,0,0,0.574 1584:0.736,0,0,0.677
pose prop:0 turn 1737:0.701,0,0,0.713 1755:0.51,0,0,0.86 1779:0.142,0,0,0.99 1796:0.053,0,0,0.999 1884:0.054,0,0,0.999
pose prop:0 turn 1915:0.133,0,0,0.991 2101:0.431,0,0,0.902 2170:0.537,0,0,0.843 2185:0.384,0,0,0.923 2200:0.241,0,0,0.97
pose prop:0 turn 2236:0.192,0,0,0.981 2319:0.211,0,0,0.977 2382:0.259,0,0,0.966 2471:0.259,0,0,0.966 2485:0.116,0,0,0.993
pose prop:0 turn 2500:-0.031,0,0,1 2531:-0.093,0,0,0.996 2643:-0.093,0,0,0.996 2657:-0.232,0,0,0.973 2674:-0.356,0,0,0.934
pose prop:0 turn 2720:-0.398,0,0,0.917 2802:-0.371,0,0,0.929 2871:-0.334,0,0,0.943 2961:-0.334,0,0,0.943 2977:-0.489,0,0,0.872
pose prop:0 turn 2993:-0.666,0,0,0.746 3021:-0.733,0,0,0.68 3095:-0.755,0,0,0.656 3190:-0.783,0,0,0.623 3230:-0.783,0,0,0.623
pose prop:0 turn 3255:-0.873,0,0,0.488 3349:-0.895,0,0,0.446 3381:-0.895,0,0,0.446 3404:-0.959,0,0,0.284 3443:-0.97,0,0,0.242
pose prop:0 turn 3556:-0.97,0,0,0.242 3580:-0.99,0,0,0.143 3705:-0.996,0,0,0.095 3727:-0.991,0,0,-0.135 3753:-0.979,0,0,-0.204
pose prop:0 turn 3856:-0.974,0,0,-0.226 3875:-0.922,0,0,-0.388 3913:-0.896,0,0,-0.445 4007:-0.886,0,0,-0.463 4027:-0.811,0,0,-0.586
pose prop:0 turn 4107:-0.778,0,0,-0.629 4159:-0.762,0,0,-0.648 4179:-0.659,0,0,-0.752 4250:-0.623,0,0,-0.783 4266:-0.623,0,0,-0.783
pose prop:0 turn 4310:-0.61,0,0,-0.792 4331:-0.454,0,0,-0.891 4372:-0.4,0,0,-0.917 4390:-0.4,0,0,-0.917 4460:-0.389,0,0,-0.921
pose prop:0 turn 4477:-0.186,0,0,-0.983 4500:0.208,0,0,-0.978 4512:0.328,0,0,-0.945 4551:0.374,0,0,-0.927 4569:0.374,0,0,-0.927
pose prop:0 turn 4600:0.397,0,0,-0.918 4627:0.679,0,0,-0.735 4652:0.749,0,0,-0.663 5048:0.755,0,0,-0.656
pose prop:0 held 0:0 144:0 145:1 4790:1 4791:0
pose prop:0 pinned 0:0 4816:0 4817:1
check all 0 *O$YDq-KE-awbKPEjMtsAJXickIj.ybELUy.XznvQhbkayM&mM?mjdGfdfHosQpZgn?*rcZ&SdbfJNQ;JeegHbfmgw?-mQhEH?BBq$hb%AD*TrMhi&-sEzTi
check all 40 CacgsBunAgvWGQKyFUGgOq/BhOlnHB/EHdXU+.oAMnPi*Rh?aLodpegqC!-YGrFB&ri@@KfmDBcS./!OmDsA?UfsDo$/PaczAkML%oRyr-RyiqF!WQ&zc%@V
check all 80 N!t-yD@DyjXEKmJAWmTPIl;m$clqf!XsGFLoxTdluwBUtHvXpuqKtySQ.;@K&QhEigc-ZVFg-qHRLBe@*?%@D@ACRzzMLZzc%zlp;NeveUuPzYTxw$UlPKRo
check all 120 dLmryg@QLfjMs%yuYAUa;ktD@oAx&UK/Cm&HsUBYgl!$+Ja/DR*cQBnPUiu;JOu*Gld-V;mVuQDYPYZh@s+apt-WMuAytrR@el?QGIO*%&./c$@p-*R?-R;n
check all 160 ca?;s$OMzP@bki.ECT!ey*hjLDtM*/rkgNEwDxuWyPGN??TJIEPNAcRMQBEliqPSc;%o;!m.NKULBynOxph!FssxdPHFmj@lEi%L+$QkOLWULdPW;?BPns@W
check all 200 dkrPOdDSkWvF*M/A*F*qk$VGBhBMAZKQpQVrfsuFZBFlLC+@ols*gXyhVczPMS%o%hpa!kAudcP*;B-TbshpLyZyT*/hNmuA-qhloFBuMgKcGX-X./n&oIgQ
check all 240 PubF@pMxLedBDM.zFs;kB*gH+OCl?ospd@OhoFGehPDwrzJF?ZorQysBzHXxhfODaZeJj&Ecd$LZgpex;X+yGtg-C&LKb!spKrdBy-iM/NqXtl-EeRCn.GD&
check all 280 LNViY/y?O&?HXGhc-w;UusS*mWQmE$%WVwI;z%Gqre@-wsnaSjD@CVLZnqZPsBSpF!Aj+OjxpU&!TLTA;nUI;sb&UfRSJ&rDeFgKYeB.SHxVz?JZbkpN*+dm
check all 320 .JafnDRI+CZEpZ&Q%&rAdVoKyhNlrovmuHZ**mWnE&@eWHz$ZfVpbjNSOiwv*St;WXcgx+L/ya@zk*OvDdxOrtpTwLUf+Lw;lAiShbVr.Ah@BXbbxNgSrMsu
check all 360 BJD!WbCsI%oTastvoOOGFxsPbN.d/%PTjydxRyLnZu?CXd!djZ;%Lc!V?AVvIAxwItDwYSvouiepbT&Sxp$.U&pXDW+QbWgOgmdKPMczAJ&KrU*xBHV+k.pJ
check all 400 U%GZ/Ttq*?gqxJ%iA;thjL;GzEFE-LaqC?uXUTftaYZn?-u+FlS-!kn&Q.*iHUjGbuKFQQQi$sMdq;s+dhWmty+dkR/Yoec?;C;llooI*-TPiZ*L@AKH/O$T
check all 440 JRoo&-PUOGevRR/!!;CEi?DDxNaAV?%M@VvzUgcImtxLqLj.BmEHwl%C*aFE@lakdtPoOTSVLLB/%&b%/Xa;XF@D;!@q?Y;jIJ!ipx//YP%TpkTBRQkAgxUR
check all 480 raI*bgJY%DIk--n-PDyWLN$?hdvQjvhcJrmY+-p/&+EgJyZDpaOq!.jynSujQGhOUicgN/oWOg;IX?WYobOF!!M/iU%sLtWoXhWcT;XDwhKkkUh+faahLbU?
check all 520 ?U%EAGViLS*DmwfUeo$*iQwRgFdXn%lwbr&y;K*cE*M-YFaZoaWlnJ@mutPELTeWfv+hj.l!uT-S/%bqUNnNAlEIKun@Qbr/?uXAcdes%Crz@agxsvpF;CF?
check all 560 m!WXNC%Kiaa.IBGV+GX!dN%E?qO;Pt@ddzSmJP!@LQJdFZOfgQraDkSze;dtum!/%MjMZAmMXKYYTlqnNGoMgtH+&*OrLzCUn!hqZvueCDo-Qk/hsmxGwq!A
check all 600 AChjHdFcf*o/?%JeXV!*?mxvio-m.D+r%cGjcuO$-TxawleACqb%p+;Mnv%!yBRwN*tNdYi-vBTJeagh%-usfP+f?qzBViJzM/e@f;wsvARtR.@zZkbH;Oqh
check all 640 wPpRWffXmHbm%*Pn!iBHTycApk;?+OLbkx%&JzN-!;aqThqWJ+HbNCoSUsuFNru?v?HokPAAO@YuzQutPd@mYdJAEC*l?oTAVGJYfU&mb;FYpNSPs-E&DagX
check all 680 KHFaaaVEUXFHhDjRA*!@yI!loqugThN!Ty%;xhAPw;x$U?vcEbE!s$h-?oEAgZBoXEUaLxt/!y&bDRUpr+/raNAr%CVPxE%Qr+%vxGy.o;cK&B;cCBM*b!le
check all 720 &uRKMQkoDrfkdUAAezv&?a-ENcQfOgN?axO*B;aaEW&XZRktCa*PYftTDPKknjl-f$rwIpayor&tBQvOI;-CL&!mn?$;W*sQ$z!/A!kR*SiIwnSkQlGZ+MWT
check all 760 $tTW;GnHQEV+s%MCqVH$ly!.ZO!?QIhBuFiGnZTwVLRd?IGJBliucdgO-tcOUhev%bw*i$lEsZ-wlD;xSOVOJ?uYw;/l.qyborOnHkzX/Wk!!isLWc$Arj@q
check all 800 YUHWVwf%njb!doqUw.hRc-nyQV.ccNrebi.h%ozH!NLLFiipnWE;&Vf;hSvLCi?PgBHi&;w%bLZLFq!n?KBckNy?r%?HQ@+mwLWvkLnUjkTPei/CqhJD%UiV
check all 840 PeRF@WWSRXIy;hvlulIH%AuaKFohty/Qng-WLfwQwghy%lveSJlpTUBksdCfDEltTsvyEFv-S;;Sbn/kBWFLm!fgcM!DKb%zXsMwCvecoiIUQxPxTTy;i$FL
check all 880 EQLj%**DdaciLnQ*KH.bGu!!jCN@oIily-iPppdCaoNQeWWHO+KtIARVpDsCm.OGGNJJGN&I/&cwV;wjXHqnbddQEI@AATGOyRZWVu;DLHvMRoVkcxEEp?;/
check all 920 lIbP%XJbhXeeIpo?EUsyDs?s+%n/-HVteXkkK.AFzBnc.gynz-?KLO$GjGu*i?YsmxRsb$cmLnPN%u/.cKT!g+-OTwXlnlTKwOPo?kk$zeQ!&uBUZS+qV;Ad
check all 960 adE%p+mrVrQTl@*Kbx!aLXTGReDmDlZl$csaNkrU&mKtkMkV?x?CxR!qJLTjF.x+f$x/kuHZn$B$l/gszA&KEmxswRPBzQIeRQNI/JRO$pksYDUBmlwTfBe+
check all 1000 *y&jJXZ&fGk@%kITBLEgt&@M@/eHMdoqc-Rid/!pIebtfBq@u/hDGRuKtPMDtcZIrVdoGZvfZBdnUblwtavHXWkCBm*!GqHoLazMUc/X%;TJ@JsRCJ/PI$.X
check all 1040 auQfh?njGBjkyLazI/BDAVWX+KkR!p@sB+SkW&%pD%nhFsyXxzpPEsTQp?UiLqx-!obUrGobXl?tibJsBYfv!@Hh;ge%hSxOZ+vy-xYeqR.Lo&-IP?gbjkqG
check all 1080 Dw$.Cn/FjbbKy!IaYTfWnZ@B*M*fNUnQJKx!iS;Nw;DE$C$ahtMAh;J&/Fx?ROTo&UJ%SfdNXkPGZaP-aovMxQJdP%Wc-vFB.ei;iF*s-eTyD$lfLSHJuU%G
check all 1120 pFvw?bcjOevTd*bWWciTlcfM*/NYcvNkGfOB&Qg!LlnSBDDLD%IxyRl/R%o?FN;@ljnNnjWbuHzyeZz!y*%gi?ZEhFXPQdqZmmc.pVdWL*GF?trWkxP;sHgC
check all 1160 r.fkmpWrKQxj%&Gtq-lCv*Tv;hxQfg&Lky!JAlA*YJ/!&/-u@*JQaO/MX-IgUf?CUFiwoYUcpOidCcVn;sTDhOrOGbCl*k$!SrLRWvbzkGTEPZTuBpFA+*zC
check all 1200 AMuse?rOiN/.V!Pew*J;nhqWwnPRIlIFc.Lh!miv!.ogNC.lQpfC$@UMxBD@hDTpcvkDz;GV.D+gF*A/V@g*CinCl;!+rNgkMCm*ahhdSLhNef!-YwXSDcr.
check all 1240 r/BSZE?FhPTZtAf$AP;!eAkS+&dgEpxdg$L.XMGEktqkhaMzJLDmp.grL@Sbjd..ATfqv!XUQzUP@JhQmxxCLtaBFU@Tw!ahStp;.jKzJiEYPD%PxFqCxMks
check all 1280 ?As?uiyQniKERLh!Ztfnju&PeDC?*g%XRlMLugd.jBhib.AaZ/SEHcQZ;Hsq?Q?+c%pG&N-xnk$WHD..t$?lpMUpRAz!RnHYN.d%*QxMU$v/m-xISRFe!b+M
check all 1320 %xxkM@Y*o/wABK;&Y+zgMLFWedxlkKldeIY&IJIObMfD&UiLwRy*/QA.wAXB-v$VPyvLxulINmSgzzPdEgNjUP-gajMeqTMT&ZD*MKRraN.bH%ZrKRr?CBol
check all 1360 nMfQ@D&!TQz!r!XdPtM%?iLPdpdaqgMiZuSly@NLpW%e/+VhHvcGv*Tzmd+/p;vlFjdR$*WOb.isDMcV@svADpFbWFxaWNRlTgNZDPGw%nN%?EQkgYcTvxtj
check all 1400 ??JPvxDztmzZufMYPop;SirQpgHul?*oJ.Wt+&XNncUGqnoD+T&sTgxIcW!VAdbOY@E*XYr?aLnD.!qLIjK*%Cx*LGaF.RGqvxaH!pskVg&vRzKgTBjv!!F%
check all 1440 PAj!pXcPUsCVe!nZ%a*f//%LE*oLGEZTiiXKTyQ;hKlDJUv.EaVrZxB!;FGXD-tHKy%JkJ-HE?YL;@Cg!WlvmpHMwaQ*S@xLRtApoYtlJ*rvoBzaqwtxCKld
check all 1480 cpOL.YwBYZbWahEDWNimnHnp@z!mm$CXDCKyTv+YSSUyUU&$eNH.%XPTTsTDNadAPFO;RogB%PKosXHjCcDuGrxcFvbbb?Qn/WkNzLLQsa-//L?CNSU-u.aM
check all 1520 g/IJuosE@Y*O&jFNVkURM*mANXNXvqKfynZiWKE.%;;Ox%cdReeb?prAj-oDceaqAowLXYORg-QFguLuKoyBLJpLt-gLjNlK+QHHQlK-ipjHqrUvm%T!uCB;
check all 1560 $maBW;@bi.uvF&TLoj$A*f/+beWYuMjuA?!pKhnMLLznZ-.%QzNJoBErmC.iUtois$/wZTyJphAskl@BJQ$iAbN/VjvNXqKC+Mp;f!ev?&gmj$KJNW?AYokB
check all 1600 fGIqGuoZhFqy%Y+%;wS@PjMm.gWS.LNAQpdwFnj/RltARJhmH.N?o@APM.U*XH@;HYmqYO?QD-;SAREf.d*RLpx%GozSKTrCYsscylPW&wpS&VdFNCQu$gFZ
check all 1640 KT;uBON/u;jg%PL-OlJy@sozK%qFk;/efmkpMZM$jG+g%rk&GCPDRBgLBK?pDby-jnAcpesq-lrqjygNWVaXUjsKISeksGPYjpbpZhBMuve@Ihp&mVpVEDak
check all 1680 e*myNWzBthPmTNqON%fL?WRZw-fYC.DXHRoRQqnWRIAJM%nO;.DRMI&c;Gtnsd.lGYY%PhZMdKDQIkQ!TnHgSxA;R%oTozCnueTfwKn/teAtAfngWDQ.evJw
check all 1720 xoO;JkaM-H$@ZEf.nONx-cK!IzVmBCDK$%tceUaiT*Su.USndZ-XW$ixmO.WcjegvpaXhTkrwiTWRFvURAhoMHUlYN.taDzpQsuWB/FZFoH@Wa;Lgitm%jUK
check all 1760 ?M/ZZsIovWU.IvA;u&%TmHys-WUI+;w?-uk+m.OsRtqlYdSPd;.AnnzllplOtK/cKPv-TPIa+mQKR&Az.qP$JZoGIwDBMk*/L&RRz@eAqE.VLQYL;oE.r?JC
check all 1800 +igm$!axII$y%RjJH$PraUFKe@g/pDe&OH+B;AnnVqoJQ@Y;wiHxGkiQ.H%lESVVHbTgjdlm;RNyUc%BT/xDqegb?KbkjgzdyjJl!--!DtDHkBZcBCOdXOOE
check all 1840 &j?.Tu&RlqUMbWNZ;iZ@jcVZvkDjBGIEXNWXqTQHZYyBOExq!rx-Rrpk$ICAVZDGnlMOOxE.k.-W&aR.!GqNsOZb-vMN/!%z/CO+N+d&WmhoEV*AYxYbkiqR
check all 1880 OYPMhCzu+NKkPcE@VLmGFiFTz!Z/;FMQHtBTNQqiJysdeNkLz*cHuLyVstkDD+!TqN%ErY%WBkBNiOfZYNzpXP@FRceRuV;+DBZUrkw-Dj-jK$ugDH?LeOCu
check all 1920 u$Gq&ZnE-sS$QdDPkLt%W&Y@L.XsSOE-YrYOLho;O@hR?oNFgGC!bUHTc!PYJfBGp-obCZVSSzdc!olVaL;Rt;qfO$lD?Ia/N$qdTcdqHnBTNyT!$ViCXd.w
check all 1960 ELlMYVRWGrEOnp/rZQ.micjOKaMbLtOqynDiCC%TTUB?hGzxszdmuyJOEkPNTmCaanxTZxIQR!AtjAsQcqCXpWSl!xWkCbT&?rzisRz%NBG?AKuQki&LzHdH
check all 2000 iq@IGU!kJ!&TvhLHy?WmtSfthFe%gjEPuTcCuv*inNrujm%l/RM**ruw*BGhZNtU+.yNyFSlhIruHQUmo%Ht&NWk!LbIeEZrEN-*O$tetMxWWPXGYAZD?O$;
check all 2040 &csa@Smk?hqOYGzEhiq.Kp-a@Ox%UE&.ZU+&q?N?x$dSJOKrY&Jh+K%*xIXDx/Cbipk%g-+wmNVxVNrl?XaQsfObRSUCdDzSWSTqjxfLE?KoBjlIGcFJHo!i
check all 2080 cdc/Op*/&Rc!%flrGBnfxwhaUvQp-xKSDoPUyYhGRDATx%g;QatnJYWO?JdE$zQlrOdM+.PXgGBQ/*UyVFCjVQZi.GzPTp@YAPzKGsKNHnfkY%J!LbhXUpCa
check all 2120 uc+VRM.BiSqxlPfwtTf$DZkqrLdlfpt.BUbPI/$.ufNUKNc;SojYuTrXIWEx?yqsxQ?M%Ncq!SXICy;XnkRBmyoa@JjueWVAqIughzqIb%tADflics$G+.ji
check all 2160 kxSEA?UovpW$SiLR;crhFUaYmoXWuT!ZqC-*;blSg/pQjYYec+/Yk!DxOwVx/X%a*XWJPYpslO?W?ffcfc$.BRHrGnZNFIYDJTx!IZFpMRmyoXr@nfAX?qZJ
check all 2200 YpS!fBvgV$p$W@zCIgFOtXc*-GHSEBncR+rx$ei$-r@crdxU*$wT;Th$aAPXVUvXg+;;XpsfZSJrtbOWa*KcfbFyl?NM/+Gs.hiDoP$&HS+ROwZFeR$wG.Ad
check all 2240 e$.kscy+YJTB?mvWyK*U%iCE?a$Ul-xeVEKE*RjW&Ig@FJbM@p+v%PPA%AmOuJAXCqkFw*TIHzllSqBEWPLjIyVHIUmb@qsUM!?OjqMw+hB*b;Pavn*GYQg.
check all 2280 edCQKbyhtBQSSR$JyR/AUlbLvOx&EBYqBB-gcgzsYLIXLD?LoDsfHUizk/xIMFKLqB%K-dSOnDswvn%+.iLqN@cMqIbp*YkLc/VJTNFsMjajETFiE//nA/Tr
check all 2320 .YlVWBIFb-tO+YjVNtoYFABzre@iJq?INMsQfz;DW+yev&.$Sf-P@$hzBVJufk&kuGKrckioDT+;*gaDQxOQcVGgFsAc+oqeEoy?Q*e;$;DMbDmYKUPj@gBX
check all 2360 LYANRW@Dy-*GtwEdPNZlFc+ARQuOewKLPT?+q.Zv;xdFEzCRPuNfmRkfb*pIgsB!jZGzZEaDqdOqEIN@!yh%DBo&EzhkDP@umU.uF?HUGPTnYoMqUGcbCMAI
check all 2400 zJAU%mq*SQcSb.Xh$*uKU%&-dkvr.Puww@RSie$uxVwQ-sof.mIAualI/ui.BFHwPsSsL*VkC/+;bvO+QkvCk!A;;Wqn+yPPbgfxvY.sCjpZa?RQ&RuIgjTM
check all 2440 JF;lnLxH@/Tfrm-ygYSBRtnN?/m!BJfF%mr+zirwkCpAl$;?mp&@ss!hn.qZWDbHhPnn+s&%UNf%nSo.%kC@KIHS&F@JU*rvB+&kEaayOafpZv.-hQkvqDmY
check all 2480 .X-vjcqymlhDQw@/QPBgRfD!%ElDHv*rO/Z%LBIo$oDFLHG@PpXsxLeGbOgj+i%olksMUj@/UXGjHnD.zy%jtEJ@+bo%Ji;!zvnSc-MwFb$yk$u.BvoU-rol
check all 2520 udwtKGCY&livN+&$m-mhtAINK*UryhPk@;?BpO/BKezWPFooj+U%T*UbZn.lR$Q&atJFSGQM;DTYMcI!ilLWsan/?!u$+b+F-+Nh%izyZZJ.p&c?ZUnK?ANe
check all 2560 uKTDpPwA!HC!c?XxYTX-nDj%YPb?DpXUjoOsrwz..BuE&+mmaYRa%.?SgLf+/FxIo/wskz%TGPyULZmGuuF@nht@%$!XKeXdj&uQV-oCinBgCKDrZEueMfie
check all 2600 deZCcVP&sIYiJcUySnG$pEuSz.qcbpaBRpZFxG*/;Ym%PFxj%FzwmDMPsFOWHRO@XttHocnA&;nyLxskqE-CT*Zt**BOEQZTu;!bHdSEqmLfH/iL/;AJVcoW
check all 2640 Efsucey$+CvAFm;o?OfDOUsXWsSy-cW?$e?SjHNkc/Ypx-tcw.@OafydZ%lQBNu@YuC$@?&uJTIkCXO&K?pfCI%xwtWejaAqcbg?mrI+iMjnk$wxhBh.AnQu
check all 2680 $!IhhH@M@L;dmhdj&.$NxxWRHK!f*Vn/wXMQa?zEmjmYtGCn!C%IcVyfjHjKO!wUYCLm&u+PrUz*yxt+aRjjPNTOfP/g;S-bUh*dDd?tT-.;fcZJGUNo*;ug
check all 2720 bSP+bRv*kxw&HbMMxQlDc@i-QMFc;vRInyrlLCU*&INM@y/EI.XKOohqgaaz;F;J!y&XcVWAPlQkerr.fu!Ic.xiAKobCDg?zCE+EVzDB%@a&fx-gg$CowKH
check all 2760 .cZfxaRhmGnvUhv@v*VVy%KeQBarO?iRteh;+CuiffQKWwcLvHY$NPYWorGsO-ormqOD$vgJIH;JDP/RCF*ZQDwwaecFLv?E*sbkqX%jcwqduU$xNd-tOlUx
check all 2800 JJpmGPy.EhD;aa&/M.it@NfBfSqfusJnCC?.aByoxgUvqN!kO+FEEc$TFDYLrEC$pB!MSEA@Tye!a%fjGiVC;AuJV+Ln.KgVQQwB$fo%uJq!&Ir!W.xHcTsU
check all 2840 WNXCOZDYzOn%TFoLlimJEfiUCcn;vL.sftGMfdUKnc%S-b+hNqx@BOsxmlr$pDyDr;YMeUD%R&vQueXE&uULdEHabULjdjf!BWv*IvaMo!zLH%?xGACLAgm-
check all 2880 GHj!Zx%bCszQK?DsrmqlaufMn/yYBpbpjqLurgyv@CEZ@nxKCMQsiqju+vyORwDAxcuZYlbfWE%J&TUXm?JYvK.ioGzJda&fhBsSYsxcewnP+JjVoRxofdyu
check all 2920 onHkwb*-;hB-adK.qFnD;OdGZ-Dl$vRwUJTtmaa%qxJDKP$bq-y+cql&h+zvhzjuHJpBt&RN@@-HIzhjAj*Lyy-h$GZR*ulkGk%Ro&NRG&LXgsIXVmubM@W$
check all 2960 eD?csx*k@*Gk&ny-ygQdB?tMlyDMinDFpMV&lHT/DmQj+HiXRqyx%G$WW.%;Ej/JrokbPPyY*VEkrpT%povliTUsc/%?vGYq&Ttphy;yaRQ/Jp;LdTMTuRwv
check all 3000 Wu?TZGoAZPtQ;aCfupehnaz+U&UnK&SSxTgb@%Gsn@m$itb&dGTjYRF/hk?-u+?Ag$squaDEqoyZcBgMKrWadIA/Ary%YeCUz-nQoTJKP-jme%afyym-dYIH
check all 3040 z/k;fT$azSNpRrYHx$y$Vs*lbgvC!P&UwLdaQk;eOO/Pou%b;;ylzbrt!wQ?D$ZXmlPaSqls@nrqAU*+CvFD;%P%KyeqMeuAwGTGtZFup$sxSv/xFexUKVkl
check all 3080 LYSCiSpLE$Q&bdx$LExhRyaQx.EjhqO*%XXKyYPjG%mYVG%DEc!NlPLHyO@brGFDZw%nzYrnqm&abJg+LdoTxazzxT@mi/Sl@E+dQKPcRvnT@KrSBUY*TzyW
check all 3120 B&!RDJBQOnKk!FBa*f*KFNa;vMFU&dXuRd;R?IiY;tykdXQHnTgusGrprH+GCPWokRxOXY*QmrwOUYUP!HkmVaIBKsiEKx%fRk!Ks-T@Yqef/S/tNjqZtHzJ
check all 3160 Oau&pNjkLCMBNSIjRSNCvlwYlh/FeFf!-G-piRuW*ciweG?;-$aaWlwSrTCRH;HR*zP%wXjOnvFCr+vg$ZNHbP-NI/eWyVmw;i?naXQqN&+deFiJ@rHhCNvk
check all 3200 KJkEst%vJsBeoLc*fiyLaf.TffEy+NHJNXFFXi&wHGLYhqQPXcUaVNsV&gmP@!tpzAA+mpipn&xDsdFhQisKoo;IjdC%UxzgmHEHMzwQfykg*e%sIdw*dq.g
check all 3240 yGCXsXtJaw&JBPhoqUk.RRovMDhz?KB@AWk&SFTNFSxG-pBYr!PiiC.jAou%cco@vRpcJX/UsMqurlAiQQNwqDT;OW;FckRA$TXNZUqQ&Yd;fSHgyrXwSTKd
check all 3280 valnlRgcyF!r@AR.awYknVEXkFYH&UgyGVadCxcyhrfhAWKMcmIy+T%rkA$vpcEhH&cOpLx*+&mSUe$edhYnzsu%T?dPtBtGxndtFBur!M@&dVVIGlx@eBFj
check all 3320 o&/b$Jb@iHQFfI%Z%Tve/t@ATl*!Hwi+O+lMuk!M!-Skq-EUE@tbw*iM/FqRB+dASZvGoP@nsuPmV?sQzrTizy-gE?FXPRk+r&db-ktjfxx+Y+I-BuTzbu*R
check all 3360 /qpTv!jZuAJfhx/pHJE.ha?;YhYmc.BoV..nra$.?bDyfCkza?*lBEptGeYY-?abv!&sVNKVAbZjp&OVEFDksfLeCjiMiQevNQbwIOB;FA!sIZAtV@Ai?SXe
check all 3400 Dgb*mo?mfozJ/NwMZnESnTxHbObLH$?yiaRYMsnor?N?IKYi@tXfzsKCCNM-$vkhFLmxXRr?EkPQDhuzzGDNZFt*MAFgeqOeAvwzrX/-rP$bgzTbWf&?*MpR
check all 3440 aZnml.RJqnJL&va$WL/JhYhlmrtCF@YjH-H!;$qJZAM;mPwY@MlmuuQNt&.sBkUQ*GtfcRAqoKm&$njerSAZ*EwmYlZbEuPIGC$Dg?Q@WRpCI%gGNPLPmY&f
check all 3480 OkM;NUgwXGsP$%uCqutBZ@qLWwdywhrk!zl$uCn+KX?PAINGJAPmFfLyfi!inWDsE/-hfwmMKVn;FPmP@*DHUIz!$AInNJUt@FjynTkCeAcwRimRJ*N@bWaL
check all 3520 u;!RqkwbPqv%+RuHQrkT*!-z/W*dsF?rQCN-kD;ATt-NyjPJ-D$nKDpK*$-BtKMPQOfl@WgqWrzux+HWVfxePuP*dfttov*.bbTLmdO%vzRUNwUaQt.CVihT
check all 3560 IwLkhGPT&swFl*NIXwndntDuDWn&pIS$;/wTaMYTFSRBwscykGwaHsXk@iKaNyFj-$aHA?AyQxxjgU+iqwE-t@GeO?RI!?DffnHJZOPr!!GiTtD;/gp%UN.*
check all 3600 !pNFeW!!AcU$N@abP!vXrgTJc&FcVgDFoGJJM!IaP%FoVTP!yR+sDiKuKBOOfjiB&kDa;%rq%l?tX!Nu.qiJCnlbCMO;Za$Qz&/qCtP/PiFHFHydvG*MIrwy
check all 3640 +%!pMB;M$zP;e.pgBc/+odOTMWIKs@p.grTmqS*+p@Xb$gVNHQm@XsioxHwgaIHx@PQKdcCc/AcHXh%EWAbADHiC$YpmHJQnYhOkIwSRdlq$nTxJnCqHS*hw
check all 3680 RnavNiaBYHzrAg@!$@YG%hTAVR/WBpqmYypYmVCtvbeu$PEdek%iGr!fL+v!RBPv*PSelxH&NhMIO.*s;MYvN$sFHv?+qypa&heHzlHvjo/JS?rQr;+sWH&D
check all 3720 eaW!c?rhG;OsoKqe?f!@tH%BvbGqfzijV$sRnluxUhB&mj*Frof%OhR*jvCZjqTfH*h-c.M/R+xLnQwdL+jAvXkk.Sj;uSZEahRKenGbScMg*iWegnRXw%&u
check all 3760 Tcf.SWaC*tadyxBUp@q&a?$D!KPZRr/zQ-T&%wn+iJCtPkEnSCRawpogJwYGulqQtxf.kevi*FwOW&Fd!KW-/MyDUrYCtquYU?vpwNGWjvS+*XQCDghouo.n
check all 3800 MAJ@FX**;oORKw+JR/g&Ko+dRlhIkUSct!jbG$sF!XOcUzX&oooa@/Rg$caPdD*NmQ;sZuCDiFkIgq!.aiPZcMPLHFotPjcgFtv$kmH!zYExGNTraFM?!a/s
check all 3840 wMg/TloG;cPo&aO.kgN@c@.ArZIGzt$VcAYTAs.lc&k.Lu.auIq.XpZSoeWviIFQ@wUaD*vdZUPrUPTUq@*Kx$qcUuc-EtVBHobeZ&%vkgfzd.oqDg%;.m?j
check all 3880 aAX!NQWnXFKCeHKvTj+xOJe/TC;tXw@ybuWbunGa-.%uQDLgl$!.gEAquAK.onQr-QDNjCzDBwtm!zNdCVilCTvhAdoJTJgqgySZOfi+?NVS*NG!OjFdsxDC
check all 3920 grtfKQs.HTvBPu-Ol@e%&BNeQKm-GLtm?HjxRhR%nEgIiCDTnKYC@?Jgi+gnkhqnaHiv*CiMXXlnYHdQ--bR&SXpQaO/Ej+AU!&KpZesXIFC*EHPLw/LSpeZ
check all 3960 +OBklrZEiHBlse&QJCjV*dODD&ubOBTLu+YV.!IvdPjO%PPlruvWKUdEVL@bEkKKgUuZ*UsXnTUtLviHtO%$ZDQ!t?xNL%XZ;xi/wDB$IvEBht$aYRNyT!PC
check all 4000 $Y@azdfmBaCdi+UoeN-QABav@SdB?wYdaI;eciYvLzDSZAzeEkWpOfc-VtQEl-?jOMJd-WMH.LBW-Ccd%CLLWl-XPgOVuerOvx%*?hX*UTPGolvf+slJfAoC
check all 4040 fUsnSsYmHCEBO./j*wzr%jvtvazOJBHWhWoxHGcNDE!GML&+zqUnylThHL+e;$TdOE!dieioKn!VXtoK?fmGRE&%VSQONWRSeoPRx+pPQXKtGAoJKAjMH-H+
check all 4080 ciAcnzT&eYHnMmUO!km-vkqb;Q?F&%DgE$-?CbEbQ*LU+$riM@MJ/TQMk;u+wRQTu!?XH?GTPPwDWlrso?vThXEXK/hG!*M*CakD-&T+kxGEZY-rjTKWk$jY
check all 4120 grpzPRmlsNdeWbGmG.$YoZOrb$H+BpL.ieIPTP.!GDsp&wjVrCUi/vlsn*F%hqh$WvB/@?Kg&eyy-k&vRtCqmhkpcBsLZJnxsYRculFSawp/aHQgYQ.ARoCU
check all 4160 T+W-yeSSHZNRhSWgscE?KO!gHhfHDyNw-Df@aPPTUxgyKXWdYl&.iE%GU/aeHDHkXBhae&tsCiH.pbhicMVhj!$olIbvNxIQOWnyzYxdq*cL-xBvPRvdnixO
check all 4200 pNmjBkU?df%/bXYEwNVJ$+xlGg-sE;!rFwByL!FaOJbJQVSKULbEmupArx$cnuNzLhBnC;lzfix$gVX.te?/OWxBWd-xS%@;sR.D;KCoNlkCjQmDyUeRDwWj
check all 4240 SOc?nfaPnNBZGQ&y;zVP;g*feseXwYHyy&RBJ%IxUgwxF@FPbAOn!fJUH$f.%&NZT.mzcvtiaDKa$qe.n;DBqXxzcAvSm-B+azk.-BlO+iV@p!Fb/szCKrVP
check all 4280 xiI+C@eu&JYybUdkvyuLs%.GuLhOqTuva?D*XPwFLU&oIqNBBfzUKCY;W;k&NbUWHICvcLx-.bDKlLvMnDRuCiZxPUIWSJp$LOC+YhX/dcbl%;LR*bksg!c&
check all 4320 AWohPCN./asXuelCYQtGo.Ar&Oi.oB%NkrWPe?PfDZ*YXx$gkxkPBIn&$;z@UpAvQPFsp?S$s&YX*gMmkpCSUoqsZcUW!XW&mMqwnqas-HNWydTXctAsTw*V
check all 4360 +D.glodURaVP/noZNcLKnQm;RqcEWVVaERhENrq@epinMmXriNN@afWMMk/MirPdqs%uWCqUPFtdX%KJrVYcnEt*%oyTxocQ.diaHqqs;A&KN!xOKN!&SE?!
check all 4400 iqFo@zuG--mG%SZ$oGc.UBfPriiYCfhGHLK%cDVK%HrBWdFEIzwYAAH-sBkAcjA&MztEwS?$J%EcXQ;lkgSdiyZ@Bzyy?AP%?laV.o;kX!rimUMhqYfflVXZ
check all 4440 SB@*Hya/WzWdEta%LRnb$qpVYo%f%KieBYxOKKiMkIeEDahRmaa/*SKqBmwM-*xMuFtE+gW/UAY?lckn%Ej$DHlqB;l/bTFBDRl/!cSu?/BeB!I&.ycEOPYH
check all 4480 R;Z!z$ytnM*sbznYA&YPczQtVVLISIvBSaU?m;vSFF!SuN;cwegxHZcOWWhNW&lutDRVdf$%rn&I;nE+tctY&ocWroZyyDcRSMTkO&zvEwY+QYqm?!ll+NL@
check all 4520 tLoill-kqd.%xrd-wp&*eqn%niDJCmGCgzrYApb-X%Cwc/w@C.CKFEjWtgqeBvysVt$bSXMI@qqzuXx;tMjSTph/Dy.bwtXs*xgQvDfsdILIniHSx@sm%MgZ
check all 4560 HfxmALLO%uOtRhn!uxVKDpH-?GAihgpEHbGRioizv$Fzh/s*Xqzk!Pjtz?HClINXRUy/CtE?;poxw%.KMQPkS!WtKrsBtL$FdBlfTEDM%mOPyiZtsbJ-jtJf
check all 4600 .ulx.ihPNN$vi+.mmbuIl&muKowCmkNyxnsMAyyQ;TroIW/FQm$OM%IHieVgeS?MhXtE;quZ?YYAGN.K/sn?yhLp;d+oWJYrCty!/+pUMFBVgw/ADt&?$JHA
check all 4640 DiQUdx&+QZL?KetBxUeSd%;/zkJA@LP*NJFGnsZzRkSVbEq!y&uaKlqOeO!?j&M/HShRp/y.onhMyfw?qqq+u!kT.Ya+W*GO$QsFiZzH?anai!KHW;/HX*Vn
check all 4680 nGulcEYyoG*Nuvsoaecnk&Pual%MmZKg.UkhiUtJ!eWt-?jyFgBJTFyCPH&J-sS%S$d$dOi+CSfxzzNaKMmI.bCdA$.kJGHeJ;kk?dG-.Dv.y.n!isrZYyAd
check all 4720 o;iViyqtHFxUijD+?kX@DACtQVs*YtxivrT?EJwSxKyK!+*/dv;PTujrwdyBSuzeQhkBHpw/*gZvXnAUZoZc;-ITNccYki@aO*bJIAfYSaB%!-NxXDxQOMtp
check all 4760 @L.GKbNlo?fGNyQZdIM?riTTcZJYZwe?ib+oy$*/O&kXIVDnqJmMFhQMn-?Y.RBDZj/qEY$J-&Kb%t%vlVZOd;/B&aR?lPc.oyxMUKOQ-S;D&BPrqJvM.qzU
check all 4800 GEXYCtgEpTWNEtn-sAbZFkIypbim?rCnvfGadaHLYTyZIIxCHVYG$H/SWONsqPAEwUFf*Er;Q*s%%T$mh@aSsV-m?brgd?+UCERIYoeflo+KWF+ERYRtSATE
check all 4840 *Gyyl;q/vL-jgQfixhmkg+CqvE?i*ryCH+CvdKuU-eiAkCs&A$OTnuhjFTy.G$ct*rkQtVkJeSJl+fD;u;bGkVEhAgvunjv$G!u-eshe*zVFFHcLQalcl!LB
check all 4880 tqMTMZHzLbv;AfzZ;-EJNcwx&GOZ/RvL/cFy!.plbcX;I/O+BMBJMAAnLoAknFl!PVxZ.xlSS-!%DkOCEfCM&@;mRZ-w@pHkC+Snv$$;Q;wqBLGVxujnMYtf
check all 4920 SzdQdvX-S%EzJVsxqBqIoHBvsuDx@SaqHlyqn?u?wi.yGo!/e!vQW@Ga;BCBBwT*uX?Umu+%pLaPJPzdvGDrigUsOt&DSSGUqFH%FCMfC*RQk&oRas-eLMhg
check all 4960 +audF;UbEuyA+VBE&hpPYH-@.!rqOSYxzkDOaSbdHRFDX/ZhISyS!ClgpMsiyBuqhPvN/IydAfg@!UFj*szjiWy/;KWTbcjVheyxY?NQEQznwzO/.nHmdEu;
check all 5000 Uaw.izc%tTEOodKlqvp+-hV$;jQiQtAxl!JgEw?UDho&egdAmCTVw%fxd!s&Dyt?yknL?llt%RpAmAOigpayFJpeJVW*@YMu$p!$EbVD-ZKHuE-&NVz&@KNv
check all 5040 znVDGbkjemk.CcB%n;kDpYhPp$-
check input 0 qFd3g3c15V3c7V3c3V3c3%3p3%3x1P1*3$11;3$7W3U7MQ2F3V3t7Q7hGY+s1DVDYZ1j3L3s3l3J56$Y3*3H27a3H3pD62-3D7$3j3!3T7l4h1I@11h3N3G31i
check input 425 l2R3l59R3y3d11+3d3c4!1zb11K3H3Z3+27Xc30H3c31m3O15@3J8G1ij7;7j3;3C3h31FJ2t3J55t3A3w3F3I3b3+3V3!3;T1?4a2cr3Z3f7Z3f23U3f27Z
check input 936 f3S3M3c3+3IV1oa19z3Z3Q23rX14U3X47@3-11I7a7.W1jo19s3b3D3M19Kt46g3t15.11@3.7@8/1-s3V3u57nW20n3W27$3W19K3L3F3L3J6t1hM3T15Z3F
check input 1470 r11C3r7vP54n3P7N3y3.11*3W8j1-/3x3!11a3!35uW18U3W27U3W15?3w3A3;3H3E3@3Av1r@3;3y3h79M3h19M3y1xsD3s3P3O3P3o5O11!6y@3d3v7;3*
check input 1956 S3m7H3X3l7s3L3.3?7T3h3f3/7z3k3;2un3U3i3X7k3j3C3c3M3K3l3L3k3n@2k3D3C7S7C3/7&3f3p3j3N3c3z3w3S3V3o3f3H3%3x3+k1Zt3e3G3J3l3d3x
check input 2248 V.10;3.11;3.7;3.11;3.7&3F23@4-1gZ19m3C3N23l@18%3@43c3/3;3V3Y3F3H7?p1LP3;3P3;7z3Y3A3Q33Xc24J3c35$3U3*3D3P7.3G3A2B1&X19J3N
check input 2706 Q3k15&3;s38A3s23Z15;7J8-1ls15.7;3z11F3z15$;54b3;7$3?3d3O3D3w3D3V3Bx1pU3&7Px2K3e3P23V3P39O3f7e9o1Ir19!3/3J3I14U*67B3h3i7F
check input 3251 /3V7s1JU3u3M3-15Q18Hl19f3l27f3l11@3A3G11w7.3+1tc3%3.7V3T3q41IW16*3W47b3-3O7@3&3@3p2A1.e19@3P3V18cp31j3+31g3Y3K3V3P7x3b3r
check input 3737 f?3l3W3D34aq19A3q27@3q11U3q3k3!7r3?3&3-2O11n11@3I3;14Qu67T3j3C3h3p3I3O7X1rQ3J3d35!2vN19d3N27d3N11Z3d3l3U7z7L3?1YT19a3n3v
check input 4238 $?3/23L31D3L3X3j3D3Q7k3b7U1+q3c3F3K34Qk7E3k39%3k11P3X3b3d3U3y3x3C3w1mN3v3p75P3p15G3n3i3y3a3Q3e3k3.2x3@3T23H3T7B3T7H3T5u1y
check input 4704 T11+3T7H3T7IW2Z3+3Z16wU&;WV16zV18Zk3?3E3N3Y3n3p3B3p3n3Y3;3$3J3P7Kn1p3G15N3G7C3G7k3G11O3G1C1q3G15C3G3C3G7k3G11k3G5C1n3G11C
check input 5035 G7k3G
check rider 0 V&pTE!jb+yTnpQKE!lAhEf%1sYpVK+/jP/lncni;GqwA$+k&FKIy!Ui.T.HEk1Ct$GjOYlxIPW+j.Gtlo1yTiy!etQLdm@KQcP!lUjL;fB+EeimlRe&Lukcd
check rider 120 X;pvQ/ecJ/LIuvBvdm85xGiwdzuvLziBFw;g!AI.rEaHLWCONqnmPm*NSzPl*HFQ1Pl-Y%YNyLCQS;LypsOF!caSyZBsg?@a+?ds/TYxHZUbK+iG$xY?x%+e
check rider 323 o/uU.jnx$f1vUyufNA?;o&hWiZsZD.cojSj1Dhq;kJ&honrtZGF&XY;zTw@d@MeiVHY+NFfDsKWTg/Q-.VQzfVvs!oKsIKMJtTUB%AkJKUK/y@dMCWhWgxA$
check rider 443 wb&VYuhKtmJRei&ONm%vgqpI/-1cf+NeVtZicnxXAbwHXtX%HB%/EFq.Hlc-!GhE-FxiDGs1U*I%ed*T-ulDXYUwLSVDrpzI$wBI@ZF1Kz.OSKZm!WVymGRk
check rider 563 U%*T@GUdzOg!MpES@cetLNBPwcgusMK%/%I&bZ*a/Kn+OznLUhGI!lC$LzCU1iZL.Zv@z-l%hPbS.KlkezBHxd@-%z1frKe&/Xj&*m.mnp/mHFyngkD+FS+g
check rider 683 wxVZEwidYFyUZV;mCr!hB/RO!R&LD.-Hk1Bx/MDvdZFzx*GuKlG+MfNpv1JDiWZBS@pxof%CGAJZqdYx-ijx%@k$S&jz!ZF+a;i/lWkrTGKFpeXB1cFJzAli
check rider 803 Z.hGtAeXDF1gkHWRowztjf-qNXkTx$cCGyoOYviDVmB/rBTAt1dFB%/tMwra*Pj.rL/mJUJb$rsYJZGrszRsEqyqe@SurhfPsSICTxLpogcaWSAzfgXH$kKS
check rider 923 nQ1b@n;mCZuizt+P-vmwtPMNJSMthXCYZYtyAG.JrNGylBlW*gXRu%/;AHcMx%uEt/zLj&lVYNzGzmly;uX*+bU;wtIUgNo%w!L+E@wZYF-uE-oI@LWnFIPQ
check rider 1043 AWQ.*eYw1IoJbup!.TBn&mayN+%x!GjK&fz1RU*ADInZ.-!wxFQ!XIp*ULzYQ1XT*YVY*d;yIS%/lrcGhloLZz!gW/Jx+qcORDWaueGYHM!RWCMm/i1VhgAB
check rider 1163 fGXl&uhHXnpPjWfgPZ-?HD.D+WyEfX%CJT/jR-$vEORurcM+q$tJ-VzR&WVH/xcbXt/TrAmQaxH@y@*RaIMq+&l/fdnBw&L$Q%m?KFAn%Bcpa!kresJBNA1V
check rider 1283 NlmkHepg*yAFUKXtZWC%Wjz-qyISakfm;j!u*-lw/UxRZse;RGy-rQeK%IWK$PelhyKPgu$Manw?fXP2nX.ieYaY;%pw/PVOdMe?s*L*vm$MXHhbYTjBFuhQ
check rider 1404 Uc$!K+G?/UTvPRdDa1iGVDg?U!?V?cz%N@z.GZhXVOyF$hrlSUMWxb*F*BZNvHY&-XRoigVITy&kUoJC*f%FhnBpup?r&dzg.oXgjY?QliWYPE&sGPGPr-?a
check rider 1524 NA/CfMTBefAnyeEYb&bIEZEuScQITpUHdUBURCV.aWG!-D.KwkdTjRLNiCbeiOmYusyqCGvnbrSoUiQ1TSRkH?/jwDV$J&fqY?i;Ufaud$dAcMhs@TIJqRVE
check rider 1644 gjEVFboUQc!$+?!EAiNyw!JV&!PbhM$ObQR1CaoZo1dB@;LRMTyaCaIf$WN/$pZ?BVtGOAd;p&xI?rtD+C-lJAy/HzZdpMjZDJmRgJ!?@tMsnleOK&MbQaox
check rider 1764 /ary&jaw*TaXWXQ$sU!.Pwo@/VoJV+cpy1hxd!eAlSAMp.EiefiBU1eYqbvbaAR!WCH1G!u$GAZPEXfpZRiDCkdI&JEtOfVhDpuEbIh@pNuU%Lgzcgo&U?C*
check rider 1884 UDvMj/XTzZav/-B&tBAJjeU/y$Ef123OFjN;KfMcHckXcT?T?L*C@wi$mq?CvwS*URo/g@ua!cTo%Ns%jptZ1x@v.f%eJEpVzP-?jY;/CEgTC?GwhlHwYLP$
check rider 2124 /svkeg-D/LHdAdC/gPRKHmWjAH$WSdLAsFfVC@PLwxWyx-EYZaHbtwC/sMq;tZ@.jni*VfBywX?HkaG%q*@D?FsipmsWHO/LXRbcgajHZqG1XS?ViEMy-w1s
check rider 2244 qWAm!Z/u%MO@cCrfBYpX1YoDMPdctWVNYtgznMiB1q&xl1ZYxgza;Nh*!cRqSzelRt-1wNIEIu;+rZXz;ozB.M.OEu!SjQbCTCEcoA.rfcdYXTx;fMlF@plf
check rider 2364 uL!$dTRmMIYRCWDokQbL1qaXjtnYeyzr!QXTMThKdwz*LKEdV/aTFaDEjIqowEbtqr;z@JBx@iV&?%RibIz-wIGEgHDbifkyDP+!cRJTxAFWGRamqfYH&yOm
check rider 2484 JO/W*@tM+$ufJr@l1/BxP@%buAJRozbQ+WU%&NWegpYgvTHdDKvIF@xlB+WNbuK*wMgU%;acP/AlJlCAFMsxBvctbX+?tPpzW/IOyay@bBu*rWnimfSplB?Y
check rider 2604 w!hy$LPsAjBlxap!UlXReJth%EaAUT!TzdByIB*1PS1l@htbkwvfkmqoH+b1Kw*oaYgQSLKH/m*R!q.AZE;jpYcUfarYWqLYOM?XxhwOskcTe!wbzd1pPGL+
check rider 2724 J*x+.qm!usdZ&EuMW+sM1%v1Fa?;WM@XhKQA%hnY$vzhlgld*IVMX+QvVoB$rJySFHkWMEOr!*/puq&vWnWMd*Zk-WBNUZTDgGueDdwvT%WKCt@B!*$+ez$u
check rider 2844 *&xnImH%xvOqvK1zCFAXS/JHjZhz%mwdXWjeUDx-es*b&;CkWgZH-&rBCyapl&jBWYnz;H!h;uWl!U/o?mf*CaRu!gbSGKgDF.ZRs1jhuovZvEfqJbEheSza
check rider 2964 YLqvy+N@tfE-TDpDt+HpvNszRjw!bQ;ntSOHTfpo;WAOVgZ$-BbdzGgxdAckvAehDATZfJn.l.yZSjA*%mJtU@d/fjVNsKYsKwKRmVUHYrbkN?Nw-cFIJfgS
check rider 3084 K?kBRcGxBuF+-oi;FUReWRvS@T%yX/*f?EnlaJb;E$uKqcIgqUm/APY%ah1mBrIOrZuOI;-KwhQwzBpBDz!g/-PRKf&;ep?qLGE-QDUxHvEqMpVHU1zKL$*I
check rider 3204 NFjNP!ktsSqQzsbLgINbHUs*%rVKjyB/dQ;G%fbRbZizDGE&-kBeVS$J!wSdK*cwo$XZ%eifksIot.@?xskJEDmYaVG*KMwR1uiCW!eD1g!-gBXi+qVqAz1M
check rider 3324 nv.MvyvmfiatmitNebi!zZegqIusCAfWSRqyDLbwzn!JzedY?tcY-nuWG1HZ&DuSN&x+lIc+YwTZa.cZilF;koLZFwPifK/n.hUVNrl/-Kl-Z*CQMUIbavB!
check rider 3444 OHkb-DWUWEcM.VBPMqA-%METZjVqCvT-MY*vf!P@;wFqKubZ-*VP$O.mTcOGJ-QLFQM@gX.+jO!OaAE@Z1abwzKTISiKpy;Ao?ueFc?X&W!muYmZqiOcAOpc
check rider 3564 KIgdzuN@w+I@sHVrkbLJPivMbNzVFkFsCx-UweUdQhfeOq1&z$pOy;P$TyDYtx&o-XyB%YqIk.LFyQkmFG$iEmR@tN+Yl&x/ixs!K%GfK&q-WFXrVtJRgwH@
check rider 3684 YTeS*;enQhDR%SAotXOQ&Hqn+bLSpHheZaNW%Uoan$Cp1+SJxoULGlKSp%R$fGBX1;bOpTphKgjVAPsVqIeFuEV$rU?iYyZdGTVZPX?a1mOlL+;r+cYqHVLr
check rider 3804 Lxw%d;iPjTYtP-blRn1ygkxdkewmy.OMKW-@uwMjPpHDvu@eMnm/DghdNidFL+;lEYCWLa&kJ.IrO$yhnvTJUFZHQEWylLekCj@&k%oyWyM@oaKnqzkDpB@o
check rider 3924 O$/+DNUIPia&-MwCWjoBLMh%wB?Vhblvt@ofgOQKLlyuT?v@?*$vKV!IoEYxkQBaSO!XujeZWQOSXSe?v+y;?GaT%ZilTXafPfNO!gGgJWB/;efdVl*+nLbL
check rider 4044 B@GiJtv-hCFw@mC?iDm?*TWMiX+kFLEpEh.eXF1X1&rvSkAiwpckMG;U?kcs-yIiWz.HX!iLYFh+tmIEeQ*/SZ@&-jHMHgOvhsN%@H+dOHALpng;?AXRrfYy
check rider 4164 CBdOTfPg?$yuyAPkeqHF/*Y-tfvml?cm-XEXevyeqjzejoaqcGSFhS-Ox-tnMtQD&DmIix+Cs.oKXiNK/M?*LiPfueyr$ZFmb;ylH&GPZM&y1aGXBI*!UW!O
check rider 4284 lOQ%/H*lXi;NFAThU%tsZkiablxrO&k+WO1XHc-VK/J@eW1sUMCl1fdFuy!PrcZkAD*.RrN$pDFquaG*R-.&zyVmYLZq*RCGrGP$d?bVKCpK@IMKw1rTL.-x
check rider 4404 iXDgcOGPo!brwQcMBtHSUzXyDE/Gdl+/neUiU;nvgqIl!cad&d&wcTurAjZfoc-iG-jC+s$u.@HZMpc$xL/kL/U*LWjwv;1.wJF$?Pm*!.!$yA%guJ%zPUDP
check rider 4524 $qD?AUVCW?1BpFIGIv@Oz*YoFs+BoDS@X$j;IW$Z?iQ@U!Xg1&Z*gpCQNO/hMWuJalx$lTZTPSTw&%k$S/Um-O$LBe&maRz?z*MFvK/?hPRGJiXHA!TVj$%*
check rider 4644 ;*tT@iSPLPHqjXpdx&ldMGEv1YdvNdmV?j?.IDofj&I-fTF;.+OK1e&!&lNEqaeqa$?%Yvl/!nZCtHm%peyVv.X1CnreWEd!vTS1tk-+j*G1jahrelb.dAF+
check rider 4764 V+t*43xrxd@Xh@Uf?BgSzyW1TEZzH.BwvMyreiftv%enA.rbeD&j@hld/UH!LhrQ?dYqXvUv&o+giLvIeFWpmN.I.R/QXWQnRrkbwSZ?wzlsxo?%zlmzjDCE
check rider 4925 o@Dv/hIMEo&amucXOopXPtnLuV$Ou*Kf.WK;lW/?C.R.iY-mSjdigQ@ewAk*U%.zliYhkmxHegpZ./nfQoJm.a@EmbPjO?.lBeWI?XDJHuNmOw?riLO1CAHd
check rider 5045 ?qw%
check timing 0 buBc$g!.tNnqBe55JFahIJ/CY!oHp55y9aZBZRehlcdWIexGWCU@SmW!$?qtiw$xdzRYFTokJtzgNe1nF-cIVWiZ?pOLyOvz&-EHvFCwKn.RJa44%blGuOGV
check timing 276 ciKc+k/c!FlHYPDrv1cQ?+mKQi$lP1BjENbu1SLpB-!1HiI%SJ*Ycb$Cu-gDqdv./KW@/Qihdw@d+@/DK1VoCaCc7l52@+HBS;o;Xp;Y+K$GNB*?vsfYkbXr
check timing 452 a$@ae?o+ZeuPMRGDbAq+w?G@TARc.&Vioe.ANyJsq%;Guz+vIUeiRwWMjJEVqHRtzvYS60BIt*xFAsDz-sIU%r1VqiHYjOINFhUuhuZOj$I@qD1HwV-Wk/-Q
check timing 630 ZJ;vS1!XUfF+VLwQ;DwilBbtFJYZnT?1grIiIKj/Dm/I;d7H60p.&LwIwhgHJ%yfbw1!yufrtQLcnsDd$rebrSZzESTz.iSIgsU&OJZkBGcu&oBSdAl*PtxE
check timing 814 /ghx1eSdX&GNvzOK?ZkacCd@Cv7Z7LMKW$vKTFUbjsWM!NE@dRJFOKS+TlLgKSn1APMTjhucMx*vd1UQ*s*?O!JeH;fKQCGw%dOtxnH&+kyp.$qJoqAXF&M1j
check timing 947 LcEj8B52vsR-wu!MJ?ytw$1RYz%UQXqmA%H1PvR+Ju;hArGVvryjKrNG?*ePCyxEIqC+xh@McdR@mCgcF&-qOGohTXHcXkDsMI!@T-$z7;52&SfL./aChGnS
check timing 1180 F$CM*usgMVlYVZXeTxT$QZOSJ&B.SFk?YtvAI&OTksbKtXRZ@1CS@C*HTSZjBWdJNfyi+hXEeN-xuiEqhJIE7z66G?E-*Amuc$x+T+lTAJR-SP-CMul1jfD&
check timing 1370 nE*E&?tJtGiQVDBzYAuHOueLriIT.A?-KmgP$.MdOFj%M@tmbTdiNrQouVvN!*D+7y52ZQmFaIW$APDVkQeukIRo&/v;DxPtVbTNENChw&?IY$rO;F@mi!Wv
check timing 1546 i.atrCQ+jIRZudrh@tc1YDy@GBTGotgZX&HS/-.Zy;/N7a60YyX.$Mjde%*YPJewyCUyGZmaQLWpYNZLH%H&rsJOBn@ay%vSGqKf/GlC&qoua1C1QlsJhCDg
check timing 1730 dbPIO?G@k$IwVWHCO+.b$Jh@7T149C19v.AuFADXGZkp.IDQCeMXmi1U+kM@u.ML?+C.xnDeWaDX+EAI%mkQNL$-VQHOQrbNRe.RJPBRLFRljoHGM&K.fWNZ
check timing 2019 RIoh/Epy8/56nkbcLH;jKaK!1eHNdElrZi%G&yX;cpApmnWuwhfFv$X!di!.$o?kXM-Ps-G%x?na/zlx+nxAas+FX!$l&m&vmPDUg1OU@TKt7E52Dg.S?@Y-
check timing 2256 /-1?b?b$pWs+yNUGrSO/Iq-oFqFV&ILINyAc%XyWXu?;Pqzwm.Ins./Z@xCM/1cxYD;x1q1F1KBjUyGFckceVJh!7v52LZnW*eL$WJq?BAoSHFs$leGKsydC
check timing 2432 wp%nY?FORt&Z+l%CTSNsxtN1GsjdGaTXUe?*A?XzIJ$zW+QNLHqPLHuJQnvayYPLRlEV7n66pALu.xR;WIsAjkNhLgxeAQcw.&pLIjakXk%2Zl-!t1pIaHmr
check timing 2623 ng+*dl/%$BOrPLJGCudsg&qjfNFBljMQb$-xUfZYTNBM1cp7T52ve/M@NEDOQa?wpOp+Aas.Tu+/fzBlQ;exFpymtQKHYS*?-e%PfKaRqraShIZsulcpRLC$
check timing 2799 BwO1kHe.FRqHymVoMCqA/%rz%?q7&60sYpYrtZX1&oDU.;xbKBQjrqPqfJfdOgq+JoGcax@qx&vkD+;dKyiCED%a;+QCBULFxO+1w?JVSqEryFm+WXpqLaVQ
check timing 2984 VSwz*;7S12cUvj!t$mGrbO&L;&RH&K$IHoi.JeOor.SwtRbdCz+tGeMndKqR.POv+p&wlOgzdAPd.@.qxTQ-g?WjWxlZxILKLah1icC*MZ8d47$*APDvyZhW
check timing 3172 BabfDvhBQpksgA1HJAKb.lsR/&aciqKGOxO+lfngERWO&jaVElkAzVOifYAqM-zaPcJtMV;WNvu-QmP%uZ%nPt7K47tAnRpzGmLK%asJLM@AJ$+LCBL*mEXJ
check timing 3343 K*Bi&J?ygFKS@EA@+MH;ht*cDvzT$rVtWTnzDeuyB;VzjKmD+?sfClUV*iKVZhlNWR7Y66eleX&TWZfyuXrKI;NQxinqQcXCwOcG$FBMfNk%Jm!v?Nqng/rT
check timing 3533 RsvjpY/VYaXJepKTvYUObaWgJPB1FPKIyw*IDY*l$v@ImJ7F47wpw$Y-OaHSOGp;@;YC;lPZNYJ.rNw*eoqr;Lveop/WzWHEi*@QYJjZ%-Wm$*xVFZeCiMBV
check timing 3705 O@km*ri&Fout+/bhsHPO%aZQp7v47$BA$Tc1jCSZjKB+XQ;JCQ-GMsGa!hNJGKQl%cQc@SjkhN&GxTkqtWXKGrF/BR$1xtNywcOybW.%uTLGFb/EjZ?HKLR+
check timing 3876 FpXTo7b47.SsQgMivaAXLOza&/b-JK;xO$IpRlVopTi$BuoMBkiwy&yNTO%qxFoWxpreT+ItdCzZRQCW+ocX!az.t%UaLIjtazLRM@vFj7d47H?zGlyqJ+aM
check timing 4098 N&PNYhGqzoQzeZsHbrBTGQETpO*&G;qB/I1p*!dARNn+1W-uwBUoIbu&zkPiqBx!+?;em1FC-PiAM&Orv&P/$7o47?gnKuyKaAnEL-FxEAzPlUEpV%nz+.Yr
check timing 4269 .Lyhoy!dGzus$GLvbyN-D.PiA.+m*XI1zDLan.Uawls1Xq.*E.;f-%Qh?pcJefG+c7q47v;&MPgZOQ/-FvXRAf.BW1d&wqbPXQpnPmSWOH+huLN;MOdyMBq1o
check timing 4441 PdzvA@Jz1Er/YI?M+ORK.oc&;xmsOszBfych*kE!DF*K146J$@bOlApFqCFm55fSo.o$tRpvo@J55/43cP+jsfe.DV-!Y54n?Un.i%y1jhI-55@&aFwK;1na
check timing 4956 RLy56?s+V+SnTmbz*
check grabber 0 A144Q4D3w3.3y3K56car@-.smBGqxIDg%KCXUvRx*WiyKFcjp$J$Th%gSaCWEj+NqZ$1dBnTopQCV$1?&rKUKU!iYg&$&V-*Ie*G!B-?DJwOYKbjEBcnoroC
check grabber 326 oMJTs1CJzy@HxHGXyej.fV*bhwUT*GEd;*xX-XztwVIhqGwhg$CXchwDAcG;ovY-DWVb+-kwxZO1x+cKn+M?tgqJIbVY?i?mZ!AgirH@QEhGJqskhL1R-Jox
check grabber 446 OHi.dMcGyUSwNH/;+Rw-!CiK-LX.dqdnQqSnSKNx1ThDeMAJp*cALg+B*1mSV-MOx%$?P;KeqzizkwvpbCiDeLG%+fQuKqsSMR&/?ek%K$&lQDA+GCRWJ@rj
check grabber 566 Q-BUAITDK@UFu?/x%$rUG&mcGtCSMTWH1NZ$DA1VL+zPW?CjWyalmcBVYfFXH;MEtFHypTxawpQR!+m/WlLcpzEd!$cA%-xM@1GBhgGEsq&t-iQ$JCYvXq$f
check grabber 686 LiZjwb-oMZdqjZ@seMrI1QAmONz/ZWqV$VfFsQ@HQs1BiEiWdalUBTr*.M-i.rDWV;-!EPaNmvfHsVUFwUk;aGblpZnS1.zbyXdZ@MLC-NTOXB*mcxIFaVCh
check grabber 806 Y?;uPsCgDvtxpM%!fxbHpOR&wUbi*ft@T*@awipGz%.+;@bY*!oI%vWBkiNZSjC+Tx;NDgplZ%*UHRH?;BU$SyRZXk*AeAr&gSbFGxpE?@%KCeJZJaXHO.lg
check grabber 926 V@YPX+kUXwCn%g+MDBh*$KZp?eQMxMGfVh&cSvO?!MlitQyg%wlmXkvnlsPcN?QTxk?f+v/ipyrRJbU+&$C?&ZJjpzpD*1WPJaISpgHnopnMewR;iOs-HtgF
check grabber 1046 ewoEdCot/h!h*+$bvUrmgBuUnTszjQLcMkV$!W+R&RT%VczCjbN%cUCs;Hw1%/PgWLJyMx1;LsSaU?qcPseXsi&Tu-tawpdt1VDc!rNsQCrnPjxY/mOAZX.R
check grabber 1166 LpAslmrg/LINx-eBJy/LJdr$&upvWE;UIbtV+clnVlqBvBwb+XItfozfV+/?/oLJOvheHRlg1rt1oGTBHNobLEenMu1sdMa?ZEyc+LmQIqifDqP@pIOmB&K@
check grabber 1286 Z@EBdU%v$Li$VQ1/VcjdCWuSPfJU&SkTzDlecYDXmcEYo&?peU&$MteFg.aOvyil?Gec@/rSZLn1BZ/opKNUQLuotBWGXoSP;ZnKXxyv%!&nR*PKixAkmzZ;
check grabber 1406 WNbw!DfHLoYj-IoG%eCyKAcPNXozVdtTq&/CTjWtvia1GWfiHW@nNF!UPnDrs/YqU.ZAFjxpo*;IbSxszVWdrINjKgpbo@?G;XZbKO*;WOj@p/Ni*L@koJbx
check grabber 1526 awMbMFq;vziO-z-;.h/$EsYa;ESln.ZGMWPF+GWGSCQ!W$XpcPRwMvQdlEWBmcd/o-q/SyneZMoI%fle-bScanr!/dq$S;LhrHBe.U!V.IM@KpZFdtA$w&+n
check grabber 1647 RPkXcR.h.F*uFGcicfLFIAqas;vLjWJnTvGzUZm?+.$U*1XqCaIR@NZYcWK/ecuerfwcQ-GwSJ%XBb.y.MqQSa@OlQPjp*I%q+OMKFgQMCI$bWn!omipwjae
check grabber 1768 vdsG/ouxv$krA/ZuxMzOSaqNGqamt1?j%ay@+xoqNQZeNCpwiI*$CHnPoeBf%Ydr.UZF/LR!TFAULn-g@ekJRBpF!WTJ$r%nOheUlbPoaxUgB?YL;y/saqh!
check grabber 1888 kAkQ@Eq?ujn%n&+ugq*owWk+X11T11%3-7B3q3?3K7o3?3L7W3s3$3z7r3B3v3w7b3S3R2@bgYP*c;VEpZ%pefRCLhLr1JapDxha&X+JDpYPb@bIe&qGYxDc
check grabber 2085 Tqd;-o1G+w;fouIsUa*le$rpm+GwNJx&IiJenvmFLFtxnmVDbe;1xneKVKNwmlIuZhZUwmlsNUKMT/wgh1%KXDVpGFU/SODYqM;.pWbJITKJnVfAWdN&?BQy
check grabber 2205 wGzQ$l&!OMCicNfoBGa@uNR*d;OoJywfp$orD+m/jLCWPW;%oOHCZR$Tep?&/M%dKjOTgVacJuNVrEBN&%aG$DBEtkKqBtqDZ+LTpTGzwqehPvnME@j$!Z+?
check grabber 2325 zR1B.F1%egYXG&1@j&whDMHecvg;&;gqm*vIZ1$QJf!MaF&WVeqVAX?qEIBUzcQaNJvYnyPigs!@?EX%/PxvSmxS?d$de!xB$qNl&qnmD;gQj@?X@jMK%LOd
check grabber 2445 .TCctRQJs?HsPBk-Yk;LKDBfUbqwQI@T-Ppj;uv-YADOA$vsr?IvNCQiIFmuJAy$iXK+bmxgL-kSuM+JC-x.I*oGX/J;+F+S?ori?+QY?bi@BYug;?WZIlWf
check grabber 2565 gl?cWTGtXh;kSwTlq/&Z%pgmlHNxO1BysGnkZgik@jMAyPjZsYLbRKiBoR;xXt/!gqFPcrg+Alsf.!FH;UbR*Lv;u*GfUjDcJbDM1%oD$lw+ZXt1B1;iMcV+
check grabber 2685 La1vV?oITYANeunodafnZ@RIebD%cIJXrmBxQ@o1MXhSO@kOYnFldf/QIO&@IychZwiITjWZjZQJjp/ehyCcyICLf@iRYXJ*ET+MNjciWftn/A.zOX/vfjXy
check grabber 2805 tby*RIksawF@lRyANlseTUKze&Zc@nX+GHoRbRG/FjDzQw?iDA1oZnzBk@ionFE.zD.ABEaoWz@HX&1j!QG&*wzoHzc%&bTPX.QdqocDFHF!Qejdn$%ZRNAo
check grabber 2925 w@HqH;cCWMHwKlY!dtlm+unOP?1bUxvVhyj%WjbpoU%?/lJYvodBwYszd/+o$Y?DdQHOwuE&qHsOb*ENrOPQy!rDKqU.dM&zQN+yCEHBrZOpJ.y+qeTsuoKu
check grabber 3045 d?HPDdDJ%S*qQnCSgmJt-Rj$M;c@e%crfRxu/q&Yw%qvHrhRmENJ&GqRTqPKJEr+Y/cVfs!$grbHYM@fQ;p?KPJB@x$zJtuZvFEC.vlFg;@SegeOWU$YeiYN
check grabber 3165 ?&m@ikrxgPSlFy?SejteDknWxw.XbxcygIFLPHak!.Fi;FGamfmFtiyTheTahoYO@j.D.vj&fxTzmoC.ibpqG+Vc+@m?czGxyokn-.+gQnHVuxgO@Cij!vgo
check grabber 3285 yXuB*OoHRhWNZVWk&laMjpsTo?ras!.LAWHbKUJ?STjkLSx;I@AYKanwZhGwTja+QI&cvk@tvk1zuwtSPDWINKZ!a%oLvAyCUh+QRKTV1&1sEzc$rvktuy;R
check grabber 3405 PoWI/FyT-RZjERHglSx!?o&%v$OhwMGD?l@QStu/h%A@YBrIjYLZcpHyJa@BcLo%1xuCVfu%QHgr@El$YqTaqh?LSmq.KnCcaTZvmpv;aikhH!P%OWOwnvSZ
check grabber 3525 T.VfMRNPY&AMGYtgOv*IWfdAWrlQXBJyhKnrc&jmO;s;m+cofmOZ;MWnBigLYhuAtRUt.IvnCHe@qwQw-dFrfJB&rtebsOP@lh?U@nLAc-lngiVvamxBwUvT
check grabber 3645 sXcT@IoN;+UVGAOJq/iky;XwhqA%UqspF@fpcFEclCGnfbC?EBcxTLpNf-YPof;MUf-V1zQoJ@KAke1*u.xMkQ;U/NI%bK@Wl.Fb+gAwU?n+sdgGC+;dYCIa
check grabber 3765 szS@SowtHYgVbARH+gwK1xA$oOtTuB/nQYjyEVzPAZGbzNvBOkhCE@xnUtlYoier1ekBCYMSqclgVXZKRGLxafjNZp1*m@%fBz&CsjW%Bm@%lOa&aQH&;hof
check grabber 3885 lPk%R?aHVXOAokgI-vqobPZh-WZa/kHptHkxQTxXWJtOz+cnForXBRLa&oc;WRV-Rm@fFZHSf;tDYrEyjpL;f%ZplSaE&.FSFG/bRKnkQesutywIKOkATA$U
check grabber 4005 N%gd?YQfWVoFkZDzrZ1;xVX%g&*z$KOAOocz&oUAlxpWfm!Ioli?Ql$i-VqwUT!sFT?L?doEvgfDhrNBJBZCzQC1wDnl?IEh/ma@DJDODif*g-aWbyq!tHJ&
check grabber 4125 QUi;b$xgjtcZEdIcy-JKt@OkFIB+PBD+m%i&j1@+bs;s@+geJ!NSWqE%$BI.K;j?DWLfRi.jbsEv*g/&WiTrGl/;?gFCGEshB$dTYTowrpkmcEShjSqbm;QF
check grabber 4245 CIw.YAdmVXtAgp/!*ypCQZz%Gti!;Uj@C!Gdrdy&/pC$%buHtj?pEGBT.XoxoEj%IQfU/;sBR$tgIx-UMx*DfySyGzcsfIzjpDxaXFJavS*a$m%sk&CR$+/w
check grabber 4365 YdE%*SmyAHe-DyECcVDFLO?;x-MRL!UXFGV?Tpw-bchrFPmr-vyEwQ%UjWRlC?A!Ksi-Mk;XyaqRoFUT1@fAZKBh/oVd/HG;RiEc-VBO;PsJ&xejlsIkcTcW
check grabber 4485 /SR.o+JEuvXWueHYxCotBvSmI*BktP+ShaWa!lqd1PWrdwx$%Ue%@w$N.vERZxLZhzJORc;DqmH;tgy.Rd!icFoxXbQNqvcLo?SPIiyncTp;*B@n-1!;m/l-
check grabber 4605 *Dz%*Pxnln!JR+Tz*acDGzJasPhmzK$uiX1Unw1A+qkHJXDV?;td?;/q;1GaqyjpsCTgZDU@nx!;DzGLZ&RjnqWJkgf1v*fFTA%lPkYNkiwspdxZSR&tfnUL
check grabber 4725 HK!Qcv*!dreBHFuVayV%paMTxhKrnqjBqFqo%!LjGy@eJiMDmQ16A
check race 0 Yb67&67@233*155u155f275Y155H139l15$173k151Q313/439W139c15%169c9?145O280%150D144y5P169.9$140H150J150y150$150l150f138&67p67Y
check race 4878 F67G67!33y
check mover:0 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:0 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 0 F4817K142GH
check trigger:0 0 $4792j$11j*!$KEQJDQ$m
check prop:0 0 g+j&+!S$hcE134@XU;w*.1t1ai%MWZBni1xhgBFdvD@iUXc!ki+rjR*zYcyL.pYXuAopgq/xiXfsX-qOPRzofaR+%paFwD!xki+RK;EcKso*AjyajxRQo;/C
check prop:0 251 y&g+EY;OE!er1!AtpC-SYWkfNdot;LGd$xTjz$/kKsFe;KGpS@y/*r*D?WMDS+x&dC%DW.peOfghGVzh.YVe%$n+UB%AkHvwV/&h-rP-@$xKk$ucbf$dUn-G
check prop:0 371 XVXkVtadt%?;uHjJ+L?MVCaSNzTFskMIgz/V*Psqm*SsMm@h/&NnB/m/z$1!NdbmGJsRkoHWQRJm*yXVaNydmMSOqQKjE+Wm&t?nTY*g$EKnydWHYfOum-uJ
check prop:0 491 Kw!RYyl%XCJVpHDGzTNArBxSN&+r*bB$P@iRMJ1-NCBmXRIe&JnfQqiUvwoDn/WItpY$AIbXbUlBq&G.qouTDJq!@KEtb-rf.PaLipf1cWw@J?kE;oDKt!L/
check prop:0 611 lMqL.demTFNYDSfg;!vkKHyL%SGNx/@q!pTNK&eNHyn.SgPZ/*?iDs@-QmerGoizvmculr!JtFp-SLzqQWFZNFrBOmoMl@?.%Zi+!g*PS.iMcqb*%s&P1.bG
check prop:0 731 jEO+/ptHhaNtcW.DjfBvsekfRItrY@GJn$p+hTRY&VpMxsYapPYQtQpXIxkRUlgkL?sKw?ZsPV@wkSlnF?PTa*FrA!kODjfY@x-t!Qx/jnGd1Q&Q*huDLJEc
check prop:0 851 Gdn$qrxrZpdyRtDJloXS%;TaAM.aEMQBLRAZYEN/vQIVHa/qDqDGDSon/Gn.eVYewte.AR%Cp!GqNFGzKEKSvMIDhof&1*sMwfnuONYelcw-gOJM;VnT/zWy
check prop:0 971 CyIYDLOE%uJc;uAxKEB.LFAlGl/VkMokr%!cB1tomTd?oIz%BACHnDPmORm-dihOKa1$lW$SC!*.Zv-sQX%fpeOaAn&MiPbZGUPd;!RBf*s;CayCTsUNQIVz
check prop:0 1091 bXNtId.JE.1Q.rPOHy.DPZ?*aJUBe/?Z/BfwP&/aG?oWUuK/YeXaZlILu.z!*GuWxznrIuSboXDw!vPx?lu*MRKBjY!SC/XwQ/VR;X&g!S*bAj&M?czxT.yQ
check prop:0 1211 uBeR%DbKC/F+UixaMe$&wKkVib/i1PqmqfYHix!Gie?O!SbHwpDeQjx*M&N1quHBFx!.sXYDXfnXMjf?YEg!R*OACYmH1BfyuVoRCip$aeJmwdelNvskgEx&
check prop:0 1331 Quq/ZXLWyKkLEy+lA.vyf@NhbPUw1&Ka/ukUTz-EGk*oDt1HLT&q*&TwIWaTtK-WRgCL1.y!y?Aylqj-&/A&zUaxKwg.+TBsym!Sh&wtA?*BU-Cvc*Uu!BPb
check prop:0 1451 G%OMKIuDGiLoO&Nt%TMVW?!zbj;zOd$;B/H1MFZXOtsOMTL*1H!BNr.gs$rPlN-Wl?eJAXhDxwQ-*$%LrfMBrQlYqrMiX!Dl+K%G;?UzU?YMFNq&zxXk/yMG
check prop:0 1571 nFQO$lDLNF&zKra-gFspZXIsClUEUZXiH?J.SYS1Nht@VH/zmJr&-D+ADMdlsdWFuRZd+OKhQOnDbJ*?ibDZbrhLPSDuYwiMDf!cPzK!sUNdarI*oJpxc1Cw
check prop:0 1691 POsi;qScYburGrzNKbh?;Hm1wJqU&k1*ELF1ih@UaZKfe;XFbw.qfnvX-@RCSbeTeF.T&Jdoh;IOAswcAINf@k%YIemkWj/ByLody+krQoh!ivDU1@B1tPkA
check prop:0 1811 JsSXls*S%sksZdm&rwSKxKPnZ*%SgbDZ$qNmBiXWcHxg.bqBk*pk@/*Kk@C1ZyBm!K.PeUM1hi*BMJ1wSrhNq.Q/Zwy-?$BMCc@kpQPcFISbzLb1.!.j%FgG
check prop:0 1931 t$lJjrPHhsC+?ydrLdfPvxvGtDyU-/E?.oF-vd&actWd+;iL/Osp+/IojrkoULejROlydmRLmCJYcGZ/eLU;$xsqKLUcZdteVa$WyYzItOTVm+RBTYE+1RPU
check prop:0 2051 &?tO@qS*ib-ta+!VO.a-KqUln%B$%FPsOexVwD$RIKkYN.VXctvzmRnNhINHOVcbRNrUOrv+qwQIfYWELBIYEWtvx&/$b&X?jRs;VcE+oaR-Y*IUAlhGZ$yb
check prop:0 2171 qM/lqtMwKa1u/PUfO$lX+BPgHs-FVQVNvNuVTRcBx%rRQYeVOkj@YmGZea&AFOtShMEPsHWqG*@BuqYOUMjmDSKV@dcRnhSwYwZzADldN!zv&lEH/qQ;dS1y
check prop:0 2291 gPuhY-QHt@?!cfRhwS-O.WxZTnMQSVK-tBmn*O&Eh&WIDLf1*ZthY1iGSiudYag+uiBaGt;b;ZE@ZU%Vu/HMe+cQAO%@KacyYDKYPC+WhJ!dLX.CBXZxfDcA
check prop:0 2411 &yjM@lmsWaVEgJznFTFnPS*shCW@OdS?bL/rNf*KhUI*zMkpDl*X&PKvYeLsO$hi!I-TBmjadxt.dG&eXDC!A!FHYh+CyArA!izNOLl+hp*SkRUev*AT1&ra
check prop:0 2531 w%t&l1sha&/SdXOe@+uv&*heK+wi*e$BsnF!O/G@rCXxZiWcZXd!SpFTlXtUL1Tmt$To-+fOHsBwKECjDjTYh$-Urc.ERNujigbjau+l%iN*drakFrT*SdXm
check prop:0 2651 xomUI%SG@;Dq@BXSegpwa$sWaiyRfTWLf?CoTvlxfYcx./fvZSRLS-aoTQebVsIZ*bTwVmbNZJmDstnBxmfOFpzrBwv$%s1D%O$KprWlptF*IxOHPEqy.OY?
check prop:0 2771 FjXcfSiyJs;&mPKjUAnVd?.e!FV@aE-GcT;le?l&lq!byhMhRVo@HbTS$*U*av!c-aqRKtaDQPoyesZD/lAYP?VO;sOT.L*HeIrYuPvEjvhXE$uvFIumFSaO
check prop:0 2891 tb-R;EHrluVWNQBbLlFa?KrQgbFB+kH!-+cKMcr;xah1.WuXibvrO-XV@o;PKHP;EWa;buhWUjbQLWBi@-ypH@ukbSXxefWlKx1a!.?FxKRhbrtjlNDLYQGA
check prop:0 3011 TtHn+?oSb!RCgNj%G&cEPvC$rC;Ymd;WvEHKMu&YJ!n.Ma&KzSDOkBrhasT*hOuedFyJG/@gU-Z-KFfk*CFqn*ckHGq%g-./Zv.zG$MNLS*/ie*BGsltCvwp
check prop:0 3131 qyuTKW+dlwV1*$WMPxX;+Auavk@UVC+kj?m%OJCIYdqwpd-CbBQoA.Ux-Gp1op;mr!uZriwu+P-@nzP!xAhRTaIkSpelOWeCUDkCD$N.qzex.IR*yTN?u*cF
check prop:0 3251 EqCp*A!yvzNRCZU/GRhUXyshZ+ObxS?p.ZBTdraO.sq@PyDLWAxkxP;s;dgnv$g.T/x@A%nh$iT/FPdkNPdZnFQ.@oyP&b*WT+P*OUmO+leZMVwa$@ekbFz$
check prop:0 3371 skpcmvSmfC!anu%?-A$QsOdDluf*FKv+TPftnrTwsC1xstq-y%rt1yv$jP@JZPmAuIlVHNX$TtXy$YKpPog%tfH?P?nEbfrmDA;KWx@f%HeIbS%iWSVMpOSt
check prop:0 3491 FqiQuzZwKfn.TocrCG?dGyC;BiOEL1-W-/Bqkyhzns&$hk/ltwki;M1Gfhx$BxRy;Jo?JK?1PlXYHyfnzHDdOJKN@/1QN-aiXF;oAmPYeN/BiqM%HTiV$vgl
check prop:0 3611 H%1rXf*rjglB-oNGXQkzrBhNwvxjt%ev!yVFEdMqvupLhkiX&Pug-rTcN+GnlOu%1EyJpEoC?EUpcXQUOirmd/OPCK.Y?ps%XbDWF/aMHj&;R&RfUY*hOdZY
check prop:0 3731 ZkfY;rvDjnX-@xKzejUzV@Q&MsnCFuYz.Cd1pumV@T+MWF$MIFNljxy%n!qEU-dJyUQ&!bZT;l.ZY?zmNjmWjrXehKJj!;sbaIo/T+s%l&b%kUDrsQW?wAfY
check prop:0 3851 UNahuTUIBhy&qI&L+sbTdim*@yvHEHzi+yfbGnVM&RCo/IyBHDZysoA/OTQ*VziYqB$btWF*+K+f+/WYy!%anR!W$oaw@r*scx.ultmkwyXDXv?*ZhpR1uz%
check prop:0 3971 kcZRvxQvfOzVprkmX*UHuvV!NmldBGqnwyoYTx+G@jVcWIy?dLdCh!vyb+T.af$WeXYMJXvRDziChx?niR!1$nbthJlFnZd*hQvKSsVTAmswjmwf@yFH$ghw
check prop:0 4091 !jh$thnu@xklopH+jfOhB@WSKFTYOG;+znTlXr;$?mjIY.KWbw;pFeq-1oMufKGg.oOQjCbj?mu*ilfqP%Mvy?.gcmLJQ!qxadHzqy%Tvi@%UwsZK!ZpV1$?
check prop:0 4211 pCABV1EnJU!qAV.G-UDILEAY%XFagfwD.VUeGDvUX&YfUMJWMszwQTaVpkyuE;MjfiGEivF@*ck;Vgs$LztlfZB%VMIKVOh?yf%lXNK+JQPCmZiHep/EnXo$
check prop:0 4331 sqGuNe@i@Vudse!EHZfNtbZfe?RQLBnls1ASlnOto1*tVHmuVBqp*+rty$%*XNyWvQm/qlg*B;qZEapoQgrGMIaFq?A!KtbSI;uU*PEPAli@t$!reqEpcr1v
check prop:0 4451 $*geXazJCeZEnlWrejwLKUZUiYk.Pwq$FBkm*P+BHW$/lZOdlNJzrLrKLaspSTHrdvStZIFKX1pYC-EdbZREB.wKD+-Bof&Zv?eU%cbDuq$;LqL!i;RWV&x.
check prop:0 4571 /hJOZHDqgd;rjQJryxX@tmb$q;AKkMSez@PymPHKjhvKYChNMJY?QMbaxYH%X@EXz.S%/BgzY/$lh$*lLJZgtGTZ/ATlGyXPJVQj+WIymjxTk%Pxk@x+DMas
check prop:0 4691 KWgUoys1Lm+.n.LWKxw$Dlwxkci%YV$q1BhG!un.;OWQJ;rzf$bukBiaU%e$e-%cWsTD*SMlIb+rUWvsd%?YcpXnc%&@OuWTG@sycHAOio1NzWZTmRc?CPLZ
check prop:0 4811 o@MQtmK
end 66124f00d06a5850
