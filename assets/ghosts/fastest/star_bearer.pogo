pogo-replay 2
recording rules=2 ticks=5751 finish=5751 carrots=0 facing=42 marks=autopilot
identity name=star_bearer map=aa518dd8b5df9674 tuning=1b33dbbd1ffb509e inputs=68a9084c3ec3562a ode=bb85c73917633a6b seal=0ff56fb5d497ff76
rules 2
level star_bearer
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

1 move=0.2,1
3 move=0,1 yaw=31
53 charge move=0,1
8 charge move=0.05,1
3 charge move=0.05,1 yaw=30
1 move=-0.05,1
4 charge move=-0.15,0.85 yaw=32
28 charge move=0,1 yaw=33
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
1 charge move=0.15,1 yaw=42.24 pitch=-11.64
1 charge grab move=0.15,1 yaw=42.41 pitch=-10.56
1 charge move=0.15,1
1 move=0.65,0.75 yaw=33 pitch=0
4 charge move=0.2,0.85 yaw=17
8 charge move=0.05,0.95 yaw=10
26 charge move=0,1 yaw=9
1 move=0,1
1 charge move=0,1
4 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
1 charge move=1,0.1
1 move=0.25,0.95
4 charge move=0.15,0.85 yaw=1
4 charge move=0.1,0.9 yaw=0
8 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
2 charge move=0.05,1
2 move=0,1
8 move=0.05,0.95
8 move=0,1
4 move=0.05,1
8 move=0,1
4 move=0.05,1
7 move=0,1 yaw=359
1 stomp move=0,1
7 charge move=0,1
1 move=-0.05,1
4 charge move=0.15,0.85 yaw=2
8 charge move=0,1
4 charge move=0.15,1 yaw=11
4 charge move=0.1,1 yaw=8
4 charge move=0.1,1 yaw=7
4 charge move=0.1,1 yaw=6
4 charge move=0.05,1 yaw=5
12 charge move=0.05,1 yaw=4
16 charge move=0.05,1 yaw=3
12 charge move=0.05,1 yaw=2
10 charge move=0,1 yaw=1
1 move=0,1
4 charge move=0.1,0.9
4 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
14 charge move=0,1
1 move=0,1
1 charge move=0,1
12 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=0
4 charge move=0.7,0.3
4 charge move=0.45,0.55 yaw=359
4 charge move=0.25,0.75 yaw=358
4 charge move=0.15,0.85 yaw=357
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=356
16 charge move=0,0.95
83 charge move=0,1
1 move=-0.35,0.95
4 charge move=0.05,0.95 yaw=6
100 charge move=0,1
4 charge move=-0.05,1
44 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.4,0.6
4 charge move=-0.25,0.75 yaw=7
3 charge move=-0.15,0.85 yaw=8
1 move=0.1,1
4 move=-0.6,0.4 yaw=5
4 move=-0.35,0.6 yaw=7
4 move=-0.25,0.75
4 move=-0.15,0.85 yaw=8
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=9
124 move=0,1
3 move=-0.05,0.95
1 charge move=-0.05,0.95
1 move=0.35,0.95
4 move=0.1,-1 yaw=359
4 move=0.15,-1
4 move=0.15,-1 yaw=358
4 move=0.2,-1 yaw=357
4 move=0.2,-0.95
4 move=0.25,-0.95 yaw=356
4 charge move=0.35,-0.95 yaw=355
4 charge move=0.4,-0.9 yaw=353
4 charge move=0.5,-0.6 yaw=350
4 charge move=0.3,-0.2 yaw=346
4 charge move=0.2,-0.05 yaw=344
8 charge move=0.1,0 yaw=342
8 charge move=0,0.05 yaw=341
4 charge move=0.1,-0.05
4 charge move=-0.75,0.65 yaw=340
1 move=-0.9,0.45
4 charge move=-0.8,-0.3 yaw=356
4 charge move=-0.45,0.65 yaw=12
4 charge move=-0.2,0.85 yaw=28
4 charge move=-0.05,0.95 yaw=33
92 charge move=0,1
44 move=0,1
4 move=-0.05,0.95
48 move=0,1
4 move=-0.05,0.95
16 move=0,1
4 move=-0.05,0.95
4 move=0,1
4 move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=36
4 charge move=-1,0.1 yaw=38
4 charge move=-1,0.1 yaw=41
4 charge move=-1,0.1 yaw=43
4 charge move=-1,0.1 yaw=46
4 charge move=-1,0.1 yaw=48
4 charge move=-1,0.1 yaw=50
4 charge move=-1,0.1 yaw=53
4 charge move=-1,0.1 yaw=55
1 charge move=-1,0.1 yaw=58
1 move=-0.2,0.95
4 charge move=-0.05,0.95 yaw=64
40 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=0,1
2 charge move=0,1
4 charge move=-0.05,0.95
32 charge move=0,1
4 charge move=-0.05,1
36 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
22 charge move=0,1
1 move=-0.65,0.75
4 charge move=0.25,0.7 yaw=80
4 charge move=0.15,0.85 yaw=84
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=83
100 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.95,0.1
4 charge move=-0.55,0.45 yaw=86
4 charge move=-0.35,0.65 yaw=87
4 charge move=-0.2,0.8 yaw=88
6 charge move=-0.1,0.9
2 move=0.35,0.95
4 move=-1,0.1 yaw=78
4 move=-1,0.1 yaw=80
4 move=-1,0.1 yaw=83
4 move=-0.75,0.25 yaw=85
4 move=-0.45,0.55 yaw=87
4 move=-0.25,0.75 yaw=88
4 move=-0.15,0.85 yaw=89
4 move=-0.1,0.9
8 move=-0.05,0.95
56 move=0,1 yaw=90
4 move=0.05,1
24 move=0,1
4 move=0.05,1
22 move=0,1
2 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
1 move=0.1,1
12 move=-0.05,0.95 yaw=87
8 move=0,1
4 move=-0.05,1
8 move=0,1
4 move=-0.05,1
9 move=0,1 yaw=88
1 stomp move=0,1
6 move=0,1
1 move=0,-0.35 yaw=87
4 move=0,-0.05
4 move=0,0.1
8 move=0,-0.05
4 move=-0.05,0.05
8 move=0,-0.05
4 move=0,0.1
8 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,-0.05
4 charge move=0,0.1
10 charge move=0,-0.05
2 charge
8 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,-0.05
4 charge move=0,0.1
8 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 charge move=0,-1
4 charge move=0,-0.55
4 charge move=0,-0.15
84 charge move=0,0.05
4 move=0,0.05
4 move=0,-0.5
4 move=0,-0.15
34 move=0,0.05
18 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=95
4 charge move=0,0.05 yaw=103
4 charge move=0,0.05 yaw=111
4 charge move=0.05,0.05 yaw=119
4 charge move=0.05,0.05 yaw=127
4 charge move=0,-0.05 yaw=130
7 charge move=0.05,-0.05 yaw=131
1 charge move=-0.45,0.85
1 charge move=-0.45,0.85 yaw=132
1 move=-0.45,0.9
8 charge move=0.05,-1
8 charge move=0.1,-1
4 charge move=0.05,-0.25
4 charge move=0,-0.05
72 charge move=0,0.05
4 move=0,0.05
4 move=0.05,-0.6
4 move=0,-0.15
4 move=0,-0.05
30 move=0,0.05
54 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=140
4 charge move=0,0.05 yaw=148
4 charge move=0,0.05 yaw=153
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=154
4 charge move=0.05,-0.1
3 charge move=0.05,-0.1 yaw=155
2 charge move=-0.25,0.8
1 move=-0.1,1
4 charge move=-0.6,0.4 yaw=151
4 charge move=-0.3,0.7 yaw=153
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=154
8 charge move=-0.05,0.95
4 charge move=-0.05,1
36 charge move=0,1
4 charge move=-0.05,1
10 charge move=0,1
2 move=0,1
4 move=-0.05,0.95
4 move=0,1
4 move=-0.05,1
16 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=157
4 move=-1,0.1 yaw=159
4 move=-1,0.1 yaw=162
4 move=-0.75,0.25 yaw=164
4 move=-0.5,0.5 yaw=166
4 move=-0.3,0.7 yaw=167
4 move=-0.2,0.8 yaw=168
4 move=-0.1,0.9
12 move=-0.05,0.95 yaw=169
28 move=0,1
5 move=-0.05,0.95
1 move=0.05,-1 yaw=167
4 move=0.1,-1
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0.05,0.1 yaw=175
8 charge move=0,0.05 yaw=178
8 charge move=0,0.05 yaw=179
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=180
9 charge move=0,0.05
2 charge move=-0.1,0.5
1 move=-0.1,0.45
4 move=0.15,-0.25
4 move=0.1,0
88 move=0,0.05
4 move=0.05,0
3 move=0,0.05
37 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
16 charge move=0,0.05 yaw=179
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=180
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
1 charge stomp move=0,0.05
7 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 charge move=0,-1
4 charge move=0,-0.3
4 charge move=0,-0.1
120 charge move=0,0.05
5 charge move=0,-0.25
3 move=0,1
12 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
88 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
3 move=0,1
1 move=0,0.7 pitch=4
2 move=0,0.7 pitch=7
2 move=0,0.7 pitch=6
2 move=0,0.7 pitch=5
3 move=0,0.7 pitch=4
2 move=0,0.7 pitch=3
3 move=0,0.7 pitch=2
4 move=0,0.7 pitch=1
3 move=0,0.7 pitch=0
4 move=0,0.7 pitch=-1
6 move=0,0.7 pitch=-2
4 move=0,0.7 pitch=-3
1 throw move=0,0.7
3 move=0,0.7
4 move=0.1,0.7 yaw=188 pitch=0
4 move=0.2,0.7 yaw=196
4 move=0.25,0.65 yaw=200
4 move=0.2,0.65
4 move=-0.2,-0.95 yaw=192
4 move=0,-0.25 yaw=184
2 move=0,0.05 yaw=180
1
1 move=-0.2,1
4 charge move=-0.05,1 yaw=186
12 charge move=-0.05,1 yaw=187
16 charge move=-0.05,1 yaw=188
16 charge move=-0.05,1 yaw=189
4 charge move=0,1 yaw=190
4 charge move=0.2,1
4 charge move=0.2,1 yaw=189
4 charge move=0.2,1 yaw=188
3 charge move=0.15,1 yaw=187
1 move=0.35,0.95
4 move=0.15,0.85 yaw=174
4 move=0.05,0.95 yaw=173
8 move=0,1
4 move=0.05,1
20 move=0,1
4 move=-0.2,0.8
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=174
6 move=0,1
80 charge move=0,1
1 move=-0.1,1
4 move=0.1,0.9 yaw=177
4 move=0.05,0.95
20 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
2 move=0.05,1
2 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1 yaw=176
4 charge move=-1,0.1
4 charge move=-0.65,0.35 yaw=179
4 charge move=-0.3,0.7 yaw=181
4 charge move=-0.15,0.85 yaw=182
1 charge move=-0.1,0.9 yaw=183
1 move=0.25,0.95
4 move=-0.05,-0.15 yaw=175
100 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0.05
2 move=0,0.05
2 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=176
4 charge move=-0.05,0.05
8 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,1
1 move=-0.2,1
4 move=-0.5,0.5 yaw=182
4 move=-0.15,0.85 yaw=184
12 move=-0.05,0.95
20 move=0,1 yaw=185
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
4 charge move=-1,0.1 yaw=184
4 charge move=-1,0.1 yaw=187
4 charge move=-1,0.1 yaw=190
4 charge move=-0.9,0.1 yaw=193
4 charge move=-0.45,0.55 yaw=195
4 charge move=-0.25,0.75 yaw=197
1 move=-0.05,1
4 move=1,0.25 yaw=213
4 move=1,0.1 yaw=218
4 move=1,0.1 yaw=216
4 move=1,0.1 yaw=214
4 move=1,0.1 yaw=212
4 move=1,0.1 yaw=210
4 move=1,0.1 yaw=208
4 move=1,0.1 yaw=206
4 move=1,0.1 yaw=204
4 move=1,0.1 yaw=201
4 move=1,0.1 yaw=199
4 move=0.9,0.1 yaw=197
2 move=0.6,0.4 yaw=195
2 charge move=0.6,0.4
4 charge move=0.4,0.6 yaw=194
4 charge move=0.25,0.75 yaw=193
4 charge move=0.15,0.85
8 charge move=0.1,0.9 yaw=192
8 charge move=0.05,0.95
20 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
10 charge move=0,1
1 move=-0.6,0.8
4 move=0.5,0.05 yaw=208
4 move=0.25,0 yaw=209
4 move=0.1,0 yaw=208
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
52 move=0,0.05
4 move=0.05,0.05
24 move=0,0.05
4 move=0.05,0.05
24 move=0,0.05
4 move=0,0.1
4 move=0.05,0.1
12 move=0,0.1
4 move=-1,0.1
4 move=-1,0.1 yaw=210
4 move=-1,0.1 yaw=212
3 move=-1,0.1 yaw=214
1 charge move=-1,0.1
4 charge move=-1,0.1 yaw=216
4 charge move=-1,0.1 yaw=219
2 charge move=-1,0.1 yaw=221
1 move=0.05,1
8 move=-0.05,0.95 yaw=220
4 move=-0.05,1
20 move=0,1
1 move=-0.05,1
3 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=223
4 charge move=-1,0.1 yaw=225
4 charge move=-1,0.1 yaw=227
4 charge move=-1,0.1 yaw=230
3 charge move=-1,0.1 yaw=232
1 move=-0.45,0.9
4 move=0.25,0.75 yaw=246
4 move=0.15,0.9
12 move=0.05,0.95 yaw=245
36 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
16 move=0,1
1 move=0.05,1
3 charge move=0.05,1
8 charge move=0,1
4 charge move=0.05,1
4 charge move=0.65,0.35
4 charge move=0.4,0.6 yaw=243
1 charge move=0.25,0.75 yaw=242
1 move=0.05,1
48 move=0,1 yaw=241
4 move=0.05,1
20 move=0,1
4 move=0.05,1
13 move=0,1
7 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,0.95
1 charge move=0.05,1
1 move=-0.95,0.25
4 move=-0.1,0.8 yaw=257
4 move=0,0.9 yaw=273
8 move=0.05,0.95 yaw=277
16 move=0,1
4 move=0.05,1
28 move=0,1
4 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.3,0.7
1 move=-0.3,0.95 yaw=276
4 charge move=0.9,0.45 yaw=292
4 charge move=1,0.15 yaw=308
4 charge move=1,0.1 yaw=309
4 charge move=1,0.1 yaw=307
4 charge move=1,0.1 yaw=305
4 charge move=1,0.1 yaw=303
4 charge move=1,0.1 yaw=301
4 charge move=1,0.1 yaw=298
4 charge move=1,0.1 yaw=296
4 charge move=1,0.1 yaw=294
4 charge move=1,0.1 yaw=292
4 charge move=1,0.1 yaw=290
4 charge move=1,0.1 yaw=288
4 charge move=1,0.1 yaw=285
4 charge move=1,0.1 yaw=283
4 charge move=1,0.1 yaw=281
4 charge move=0.75,0.25 yaw=279
4 charge move=0.5,0.5 yaw=277
4 charge move=0.35,0.65 yaw=276
4 charge move=0.25,0.75 yaw=275
8 charge move=0.15,0.85
4 charge move=-1,0.1 yaw=274
4 charge move=-1,0.1 yaw=276
4 charge move=-1,0.1 yaw=279
4 charge move=-1,0.1 yaw=281
4 charge move=-1,0.1 yaw=283
4 charge move=-1,0.1 yaw=285
4 charge move=-1,0.1 yaw=287
4 charge move=-1,0.1 yaw=289
4 charge move=-1,0.1 yaw=292
4 charge move=-1,0.1 yaw=294
3 charge move=-1,0.1 yaw=296
1 move=-0.35,0.95 yaw=298
4 move=0.1,0.9 yaw=308
8 move=0.05,0.95
4 move=0.05,1
32 move=0,1 yaw=307
4 move=-0.05,1
4 move=-1,0.1
4 move=-1,0.1 yaw=310
4 move=-1,0.1 yaw=312
4 move=-1,0.1 yaw=314
4 move=-1,0.1 yaw=316
4 move=-1,0.1 yaw=318
4 move=-1,0.1 yaw=321
4 move=-0.75,0.25 yaw=323
4 move=-0.5,0.5 yaw=324
4 move=-0.3,0.7 yaw=326
4 move=-0.2,0.8
4 move=-0.1,0.9 yaw=327
12 move=-0.05,0.95
20 move=0,1
4 move=-0.05,1
40 move=0,1
4 move=-0.05,1
14 move=0,1
14 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=-0.55,0.85
4 charge move=0.15,0.85 yaw=343
12 charge move=0.05,0.95
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1 yaw=342
4 charge move=-0.05,1
8 charge move=0,1 yaw=343
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=347
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=352
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=356
4 charge move=-1,0.1 yaw=358
1 charge move=-1,0.1 yaw=1
1 move=-0.9,-0.4
4 charge move=-0.8,-0.6 yaw=17
4 charge move=-0.95,-0.35 yaw=33
4 charge move=-1,-0.15 yaw=49
4 charge move=-1,0.1 yaw=65
4 charge move=-1,0.1 yaw=67
4 charge move=-0.8,0.2 yaw=70
4 charge move=-0.6,0.4 yaw=72
4 charge move=-0.5,0.5 yaw=73
4 charge move=-0.4,0.6 yaw=74
4 charge move=-0.35,0.65 yaw=75
4 charge move=-0.45,0.55 yaw=76
4 charge move=-1,0.1 yaw=77
4 charge move=-0.05,-1 yaw=79
2 charge move=0,-1

entity mover:0 house_door
entity mover:1 cistern_stones
entity mover:2 cascade_stones
entity mover:3 beacon_stones
entity mover:4 constellation
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity trigger:3 socket
entity prop:0 star
event 1 bounce default
event 69 bounce power meter=0.67
event 203 grab prop:0
event 205 bounce power meter=1 combo=1
event 244 bounce power meter=0.4 combo=2
event 387 bounce power meter=1 combo=3
event 466 bounce power meter=0.81 combo=3
event 507 stomp
event 515 slam
event 515 bounce power meter=0.07 combo=3
event 598 bounce power meter=0.85 combo=3
event 761 bounce power meter=1 combo=3
event 902 bounce power meter=1 combo=3
event 948 checkpoint 0
event 1086 bounce power meter=1 combo=3
event 1239 bounce power meter=0.01 combo=3
event 1308 bounce power meter=0.46 combo=3
event 1417 bounce power meter=1 combo=3
event 1586 bounce power meter=0.43 combo=3
event 1636 bounce power meter=0.51 combo=3
event 1773 bounce power meter=1 combo=3
event 1928 bounce power meter=1 combo=3
event 2003 trigger_on trigger:0
event 2003 checkpoint 1
event 2004 mover_started mover:1
event 2102 bounce power meter=0.23 combo=3
event 2148 stomp
event 2155 slam
event 2155 bounce default
event 2223 bounce default
event 2243 mover_arrived mover:1
event 2291 bounce power meter=1
event 2388 bounce power meter=1 combo=1
event 2537 bounce power meter=1 combo=2
event 2634 bounce power meter=1 combo=3
event 2783 bounce power meter=1 combo=3
event 2862 bounce power meter=0.81 combo=3
event 2916 trigger_on trigger:1
event 2916 checkpoint 2
event 2917 mover_started mover:2
event 2989 bounce default
event 3057 bounce default
event 3125 bounce power meter=1
event 3156 mover_arrived mover:2
event 3334 stomp
event 3344 slam
event 3344 bounce power meter=1 combo=1
event 3482 bounce power meter=1 combo=2
event 3611 trigger_on trigger:2
event 3611 checkpoint 3
event 3612 mover_started mover:3
event 3639 bounce default
event 3676 throw prop:0
event 3703 trigger_on trigger:3
event 3703 trigger_on trigger:4
event 3704 mover_started mover:0
event 3704 mover_started mover:4
event 3707 bounce default
event 3775 bounce power meter=0.7
event 3847 mover_arrived mover:0
event 3851 mover_arrived mover:3
event 3914 bounce power meter=0.83 combo=1
event 3943 mover_arrived mover:4
event 4080 bounce power meter=0.82 combo=2
event 4245 bounce power meter=0.31 combo=3
event 4370 bounce power meter=0.88 combo=3
event 4513 bounce power meter=0.96 combo=3
event 4732 bounce power meter=0.11 combo=3
event 4769 checkpoint 4
event 4812 bounce power meter=0.48 combo=3
event 4950 crack mover:5
event 4950 bounce power meter=0.25 combo=3
event 5022 break mover:5
event 5068 crack mover:6
event 5068 bounce power meter=0.29 combo=3
event 5140 break mover:6
event 5197 crack mover:7
event 5197 bounce power meter=0.67 combo=3
event 5269 break mover:7
event 5329 bounce power meter=1 combo=3
event 5382 appear mover:5
event 5500 appear mover:6
event 5575 bounce power meter=0.53 combo=3
event 5629 appear mover:7
event 5697 bounce power meter=1 combo=3
event 5751 finish
pose rider position 0:-7,-9,0 1:-7,-9,0 10:-6.68,-8.81,0.37 21:-6.28,-8.57,0.67 32:-5.89,-8.34,0.8 43:-5.5,-8.1,0.76 54:-5.1,-7.87,0.55
pose rider position 64:-4.74,-7.65,0.22 69:-4.57,-7.55,0 80:-3.93,-7.14,0.96 91:-3.29,-6.73,1.74 102:-2.65,-6.32,2.36 113:-2.01,-5.91,2.81
pose rider position 124:-1.38,-5.5,3.09 135:-0.74,-5.1,3.2 145:-0.16,-4.72,3.16 156:0.48,-4.31,2.95 166:1.06,-3.94,2.61
pose rider position 176:1.64,-3.57,2.14 187:2.28,-3.16,1.46 198:2.92,-2.75,0.61 205:3.32,-2.5,0 215:4.14,-2.36,1.11 225:4.95,-2.22,2.08
pose rider position 235:5.76,-2.09,2.91 252:7.14,-1.86,4.1 262:7.94,-1.73,4.65 271:8.66,-1.61,5.04 281:9.47,-1.48,5.33 291:10.27,-1.35,5.48
pose rider position 301:11.07,-1.22,5.5 312:11.96,-1.07,5.36 322:12.76,-0.94,5.08 332:13.56,-0.81,4.66 342:14.37,-0.68,4.11
pose rider position 353:15.25,-0.53,3.34 363:16.05,-0.4,2.49 373:16.86,-0.26,1.51 383:17.66,-0.13,0.38 386:17.9,-0.09,0.02
pose rider position 387:17.98,-0.08,0 397:18.96,-0.08,1.11 407:19.93,-0.08,2.08 417:20.91,-0.09,2.91 426:21.78,-0.09,3.54
pose rider position 436:22.76,-0.1,4.11 446:23.73,-0.1,4.54 457:24.81,-0.11,4.85 465:25.59,-0.11,4.97 476:26.65,-0.12,6.04
pose rider position 486:27.62,-0.12,6.86 497:28.69,-0.13,7.61 506:29.56,-0.14,8.09 515:29.56,-0.14,6.45 517:29.65,-0.14,6.57
pose rider position 527:29.69,-0.12,7.11 537:29.83,-0.1,7.52 548:30.1,-0.08,7.81 558:30.46,-0.06,7.92 568:30.88,-0.04,7.89
pose rider position 578:31.29,-0.02,7.73 589:31.75,-0.01,7.39 598:32.13,0,7 608:33.07,0.02,8.01 618:34.01,0.03,8.88 629:35.05,0.04,9.67
pose rider position 639:35.99,0.05,10.24 649:36.93,0.06,10.68 659:37.87,0.08,10.98 669:38.81,0.09,11.14 680:39.85,0.1,11.15
pose rider position 691:40.89,0.11,11 701:41.83,0.12,10.71 712:42.87,0.13,10.24 722:43.81,0.14,9.66 732:44.75,0.15,8.94
pose rider position 742:45.69,0.17,8.09 753:46.73,0.18,6.99 760:47.39,0.18,6.2 770:48.36,0.19,7.31 781:49.43,0.2,8.37 792:50.51,0.15,9.26
pose rider position 802:51.48,0.09,9.92 812:52.45,0.03,10.45 823:53.52,-0.04,10.87 834:54.59,-0.11,11.12 845:55.66,-0.18,11.2
pose rider position 855:56.64,-0.25,11.13 866:57.71,-0.32,10.89 876:58.68,-0.39,10.52 885:59.55,-0.45,10.08 895:60.53,-0.51,9.45
pose rider position 901:61.11,-0.55,9.01 902:61.21,-0.56,9 912:62.18,-0.45,10.11 922:63.15,-0.35,11.08 932:64.12,-0.24,11.91
pose rider position 941:64.99,-0.15,12.54 951:65.96,-0.05,13.11 961:66.93,0.06,13.54 972:67.99,0.17,13.85 982:68.96,0.28,13.99
pose rider position 993:70.03,0.39,13.98 1004:71.1,0.5,13.8 1014:72.07,0.61,13.49 1024:73.03,0.71,13.04 1034:74,0.82,12.46
pose rider position 1044:74.97,0.92,11.73 1054:75.94,1.02,10.87 1064:76.91,1.13,9.87 1075:77.98,1.25,8.61 1085:78.94,1.37,7.31
pose rider position 1095:79.91,1.48,8.42 1105:80.88,1.62,9.39 1115:81.84,1.77,10.22 1125:82.81,1.92,10.92 1136:83.87,2.08,11.52
pose rider position 1147:84.93,2.25,11.95 1157:85.89,2.4,12.2 1168:86.95,2.56,12.31 1178:87.91,2.71,12.27 1189:88.97,2.88,12.06
pose rider position 1199:89.94,3.03,11.72 1209:90.9,3.18,11.25 1220:91.96,3.35,10.57 1231:93.02,3.51,9.72 1239:93.79,3.63,9
pose rider position 1248:94.5,3.61,9.38 1258:95.13,3.58,9.66 1268:95.59,3.53,9.81 1279:95.95,3.46,9.81 1290:96.27,3.35,9.64
pose rider position 1300:96.55,3.25,9.34 1308:96.8,3.18,9 1318:97.51,3.62,9.73 1329:98.28,4.12,10.37 1340:99.05,4.62,10.84
pose rider position 1351:99.82,5.12,11.14 1361:100.52,5.57,11.27 1372:101.29,6.07,11.25 1382:101.99,6.52,11.09 1393:102.76,7.02,10.75
pose rider position 1404:103.53,7.52,10.24 1414:104.24,7.98,9.63 1416:104.38,8.07,9.49 1425:105.11,8.54,10.5 1435:105.93,9.08,11.48
pose rider position 1445:106.75,9.61,12.33 1456:107.65,10.19,13.1 1467:108.55,10.78,13.7 1477:109.36,11.31,14.1 1488:110.26,11.89,14.38
pose rider position 1498:111.08,12.43,14.49 1509:111.98,13.01,14.45 1520:112.87,13.6,14.24 1530:113.69,14.13,13.9 1540:114.51,14.66,13.43
pose rider position 1551:115.39,15.28,12.75 1562:116.19,15.98,11.9 1573:116.91,16.78,10.88 1583:117.48,17.57,9.81 1585:117.58,17.74,9.58
pose rider position 1586:117.63,17.82,9.5 1596:118.05,18.68,10.21 1607:118.5,19.62,10.82 1618:118.96,20.56,11.27 1628:119.37,21.42,11.53
pose rider position 1635:119.67,22.02,11.62 1645:120.07,22.87,12.39 1656:120.52,23.79,13.07 1667:120.97,24.72,13.58 1678:121.42,25.65,13.92
pose rider position 1688:121.83,26.49,14.08 1697:122.19,27.25,14.12 1708:122.64,28.18,14 1719:123.09,29.11,13.72 1729:123.5,29.96,13.31
pose rider position 1739:123.9,30.8,12.77 1749:124.31,31.64,12.09 1760:124.76,32.57,11.18 1771:125.2,33.5,10.1 1772:125.24,33.59,9.99
pose rider position 1773:125.28,33.66,9.97 1784:125.39,34.72,11.18 1794:125.5,35.69,12.13 1804:125.62,36.66,12.95 1814:125.73,37.63,13.63
pose rider position 1825:125.86,38.69,14.22 1835:125.97,39.66,14.6 1845:126.09,40.63,14.85 1855:126.2,41.6,14.96 1865:126.32,42.57,14.93
pose rider position 1876:126.45,43.63,14.74 1887:126.57,44.7,14.38 1898:126.7,45.76,13.85 1909:126.82,46.83,13.15 1919:126.87,47.8,12.37
pose rider position 1927:126.89,48.58,11.64 1936:127.04,49.44,12.65 1946:127.12,50.42,13.63 1956:127.15,51.39,14.48 1967:127.16,52.46,15.25
pose rider position 1978:127.17,53.54,15.85 1988:127.18,54.51,16.25 1998:127.18,55.49,16.51 2007:127.19,56.36,16.63 2018:127.19,57.44,16.62
pose rider position 2028:127.2,58.41,16.46 2038:127.2,59.39,16.17 2049:127.21,60.46,15.69 2060:127.22,61.53,15.04 2071:127.22,62.6,14.22
pose rider position 2082:127.23,63.68,13.23 2092:127.24,64.65,12.18 2101:127.24,65.53,11.13 2102:127.24,65.63,11 2112:127.29,66.57,11.57
pose rider position 2123:127.34,67.6,12.03 2134:127.38,68.63,12.32 2144:127.42,69.57,12.44 2147:127.43,69.86,12.45 2155:127.43,69.86,11
pose rider position 2164:127.43,69.72,11.37 2175:127.42,69.56,11.67 2186:127.41,69.4,11.8 2197:127.4,69.25,11.76 2208:127.39,69.09,11.55
pose rider position 2218:127.38,68.95,11.22 2223:127.37,68.88,11 2232:127.36,68.75,11.37 2243:127.35,68.59,11.67 2254:127.34,68.44,11.8
pose rider position 2265:127.33,68.29,11.76 2276:127.32,68.14,11.55 2286:127.31,68,11.22 2291:127.31,67.95,11 2301:127.34,68.56,12.11
pose rider position 2311:127.36,69.14,13.08 2321:127.39,69.71,13.91 2330:127.42,70.22,14.54 2340:127.44,70.8,15.11 2350:127.47,71.37,15.54
pose rider position 2361:127.5,72,15.85 2371:127.53,72.57,15.99 2382:127.56,73.2,15.98 2387:127.57,73.49,15.92 2398:127.61,74.14,17.13
pose rider position 2408:127.63,74.71,18.08 2417:127.66,75.22,18.83 2428:127.69,75.85,19.58 2439:127.72,76.48,20.17 2449:127.75,77.05,20.55
pose rider position 2459:127.77,77.62,20.8 2469:127.8,78.18,20.91 2479:127.83,78.75,20.88 2490:127.86,79.37,20.69 2501:127.89,80,20.33
pose rider position 2512:127.92,80.62,19.8 2523:127.95,81.24,19.1 2533:127.99,81.8,18.32 2536:127.99,81.97,18.06 2537:127.99,82.02,18
pose rider position 2547:127.45,82.6,19.11 2557:127.02,83.07,20.08 2567:126.61,83.51,20.91 2576:126.25,83.91,21.54 2586:125.85,84.35,22.11
pose rider position 2596:125.45,84.79,22.54 2607:125,85.27,22.85 2617:124.6,85.71,22.99 2628:124.16,86.2,22.98 2633:123.96,86.42,22.92
pose rider position 2644:123.5,86.93,24.13 2654:123.1,87.37,25.08 2663:122.74,87.76,25.83 2674:122.3,88.25,26.58 2685:121.86,88.73,27.17
pose rider position 2695:121.47,89.17,27.55 2705:121.07,89.61,27.8 2715:120.67,90.05,27.91 2725:120.27,90.49,27.88 2736:119.84,90.97,27.69
pose rider position 2747:119.4,91.45,27.33 2758:118.97,91.93,26.8 2769:118.53,92.41,26.1 2779:118.14,92.84,25.32 2782:118.02,92.97,25.06
pose rider position 2783:117.98,93.01,25 2793:117.12,93.46,26.11 2803:116.24,93.89,27.08 2813:115.36,94.31,27.91 2822:114.57,94.69,28.54
pose rider position 2832:113.7,95.12,29.11 2842:112.82,95.54,29.54 2853:111.85,96.01,29.85 2861:111.15,96.35,29.97 2872:110.19,96.81,31.04
pose rider position 2882:109.32,97.23,31.86 2893:108.36,97.69,32.61 2903:107.48,98.11,33.14 2913:106.6,98.51,33.53 2923:105.68,98.82,33.78
pose rider position 2933:104.74,99.05,33.9 2944:103.7,99.26,33.87 2955:102.65,99.47,33.67 2966:101.61,99.67,33.3 2977:100.56,99.88,32.76
pose rider position 2987:99.61,100.06,32.12 2989:99.42,100.1,32 2998:99.15,100.16,32.37 3009:98.83,100.23,32.67 3020:98.51,100.3,32.8
pose rider position 3031:98.19,100.38,32.76 3042:97.87,100.45,32.55 3052:97.58,100.52,32.22 3057:97.43,100.55,32 3066:97.18,100.61,32.37
pose rider position 3077:96.86,100.68,32.67 3088:96.55,100.75,32.8 3099:96.23,100.83,32.76 3110:95.92,100.9,32.55 3120:95.63,100.97,32.22
pose rider position 3125:95.49,101,32 3135:94.86,100.99,33.11 3145:94.23,100.99,34.08 3155:93.6,100.99,34.91 3164:93.04,100.98,35.54
pose rider position 3174:92.41,100.98,36.11 3184:91.78,100.98,36.54 3195:91.09,100.98,36.85 3205:90.46,100.97,36.99 3216:89.77,100.97,36.98
pose rider position 3227:89.08,100.97,36.8 3237:88.46,100.97,36.49 3247:87.83,100.97,36.04 3257:87.2,100.97,35.46 3267:86.57,100.97,34.73
pose rider position 3277:85.95,100.97,33.87 3287:85.32,100.97,32.87 3298:84.63,100.97,31.61 3309:83.94,100.98,30.18 3320:83.25,100.99,28.58
pose rider position 3331:82.57,100.99,26.81 3333:82.44,101,26.47 3343:82.44,101,24.64 3344:82.44,101,24.5 3354:81.7,101,26.2
pose rider position 3364:80.98,101,27.76 3374:80.27,101,29.18 3384:79.55,101,30.46 3393:78.91,101,31.5 3404:78.12,101,32.61
pose rider position 3414:77.41,101,33.47 3424:76.69,101,34.2 3435:75.91,101,34.84 3446:75.12,101,35.31 3456:74.41,101,35.59
pose rider position 3466:73.69,101,35.73 3476:72.98,101,35.74 3481:72.62,101,35.69 3492:71.69,101,36.9 3502:71,101,37.85
pose rider position 3511:70.4,101,38.6 3522:69.68,101,39.35 3533:68.95,101,39.94 3543:68.29,101,40.32 3552:67.7,101,40.55
pose rider position 3562:67.04,101,40.68 3573:66.31,101,40.65 3583:65.65,101,40.48 3592:65.06,101,40.21 3602:64.4,101,39.78
pose rider position 3612:63.74,101,39.21 3623:63.02,101,38.42 3633:62.37,101,37.56 3638:62.04,101,37.07 3639:61.98,101,37
pose rider position 3648:61.6,101,37.37 3659:61.14,101,37.67 3670:60.69,101,37.8 3681:60.23,101,37.76 3692:59.77,101,37.55
pose rider position 3702:59.39,101,37.22 3707:59.22,101,37 3716:58.85,100.96,37.37 3727:58.4,100.9,37.67 3738:57.94,100.83,37.8
pose rider position 3749:57.49,100.76,37.76 3760:57.04,100.68,37.55 3770:56.63,100.62,37.22 3775:56.42,100.6,37 3785:55.73,100.69,37.9
pose rider position 3795:55.04,100.78,38.65 3804:54.42,100.86,39.22 3815:53.66,100.95,39.75 3826:52.9,101.04,40.12 3836:52.21,101.11,40.3
pose rider position 3845:51.59,101.18,40.35 3855:50.9,101.25,40.28 3865:50.2,101.33,40.06 3875:49.51,101.4,39.71 3886:48.75,101.48,39.16
pose rider position 3897:47.99,101.56,38.44 3907:47.3,101.64,37.64 3914:46.82,101.69,37 3924:46.03,101.73,37.99 3934:45.23,101.78,38.85
pose rider position 3944:44.44,101.82,39.56 3954:43.65,101.87,40.13 3964:42.86,101.92,40.57 3975:41.99,101.97,40.89 3986:41.12,102.02,41.04
pose rider position 3996:40.33,102.07,41.03 4006:39.53,102.11,40.88 4016:38.74,102.16,40.6 4027:37.87,102.21,40.12 4038:37,102.27,39.48
pose rider position 4048:36.21,102.31,38.75 4059:35.34,102.37,37.78 4069:34.55,102.39,36.76 4080:33.67,102.36,35.5 4090:32.82,102.43,36.49
pose rider position 4101:31.89,102.51,37.41 4111:31.05,102.58,38.1 4121:30.2,102.65,38.65 4131:29.35,102.72,39.07 4141:28.5,102.79,39.34
pose rider position 4151:27.66,102.86,39.48 4161:26.81,102.93,39.48 4171:25.96,103,39.34 4182:25.03,103.08,39.02 4193:24.1,103.16,38.54
pose rider position 4204:23.16,103.23,37.89 4215:22.23,103.31,37.07 4226:21.3,103.38,36.08 4236:20.45,103.44,35.03 4245:19.69,103.5,34
pose rider position 4254:18.93,103.45,34.57 4265:18.01,103.38,35.11 4275:17.17,103.31,35.45 4285:16.34,103.24,35.66 4296:15.41,103.17,35.73
pose rider position 4307:14.49,103.09,35.63 4318:13.57,103.02,35.36 4329:12.65,102.94,34.92 4339:11.81,102.88,34.37 4348:11.06,102.81,33.77
pose rider position 4359:10.15,102.64,32.87 4370:9.27,102.38,31.81 4380:8.38,101.69,32.6 4390:7.43,101.09,33.26 4400:6.43,100.59,33.77
pose rider position 4410:5.39,100.17,34.14 4420:4.32,99.85,34.38 4430:3.23,99.59,34.48 4440:2.14,99.35,34.44 4451:0.93,99.1,34.23
pose rider position 4461:-0.17,98.87,33.9 4472:-1.37,98.62,33.37 4482:-2.47,98.4,32.74 4492:-3.57,98.17,31.98 4503:-4.77,97.92,30.98
pose rider position 4512:-5.76,97.71,30.03 4513:-5.87,97.69,30 4523:-6.83,97.16,31.08 4533:-7.8,96.64,32.02 4542:-8.67,96.18,32.75
pose rider position 4553:-9.73,95.61,33.49 4564:-10.79,95.04,34.06 4575:-11.86,94.47,34.46 4586:-12.92,93.9,34.69 4596:-13.89,93.38,34.76
pose rider position 4607:-14.96,92.82,34.67 4618:-16.02,92.25,34.41 4629:-17.09,91.68,33.99 4639:-18.05,91.17,33.46 4650:-19.12,90.6,32.71
pose rider position 4661:-20.19,90.04,31.8 4672:-21.25,89.47,30.72 4683:-22.32,88.91,29.47 4694:-23.39,88.35,28.05 4704:-24.36,87.84,26.61
pose rider position 4713:-25.22,87.35,25.21 4724:-26.2,86.65,23.33 4731:-26.79,86.15,22.05 4732:-26.87,86.08,22 4741:-27.58,85.48,22.44
pose rider position 4751:-28.37,84.81,22.8 4761:-29.16,84.14,23.02 4771:-29.95,83.47,23.1 4781:-30.74,82.8,23.04 4790:-31.45,82.19,22.87
pose rider position 4801:-32.25,81.39,22.51 4812:-32.96,80.5,22 4822:-33.38,79.58,22.74 4831:-33.76,78.76,23.29 4841:-34.19,77.85,23.77
pose rider position 4851:-34.62,76.94,24.11 4862:-35.09,75.94,24.32 4873:-35.56,74.93,24.36 4884:-36.03,73.93,24.24 4894:-36.46,73.02,23.98
pose rider position 4905:-36.93,72.02,23.53 4915:-37.36,71.11,22.98 4925:-37.79,70.2,22.29 4935:-38.22,69.29,21.46 4944:-38.61,68.47,20.6
pose rider position 4949:-38.84,68.03,20.07 4950:-38.89,67.94,20 4960:-39.37,67.09,20.58 4971:-39.89,66.16,21.06 4982:-40.41,65.23,21.37
pose rider position 4993:-40.93,64.3,21.51 5004:-41.46,63.37,21.48 5014:-41.93,62.53,21.31 5025:-42.45,61.6,20.96 5036:-42.98,60.67,20.44
pose rider position 5047:-43.5,59.74,19.76 5058:-44.02,58.81,18.9 5068:-44.5,57.97,18 5078:-44.38,57.03,18.61 5088:-44.27,56.1,19.08
pose rider position 5099:-44.15,55.07,19.44 5109:-44.03,54.14,19.61 5119:-43.92,53.21,19.65 5129:-43.81,52.27,19.55 5139:-43.7,51.34,19.31
pose rider position 5148:-43.6,50.5,18.98 5159:-43.48,49.47,18.42 5170:-43.36,48.44,17.69 5180:-43.25,47.51,16.88 5190:-43.14,46.58,15.93
pose rider position 5196:-43.08,46.02,15.3 5197:-43.07,45.92,15.25 5208:-42.29,45,15.98 5219:-41.61,44.01,16.54 5229:-41.08,43.05,16.91
pose rider position 5240:-40.61,41.94,17.15 5250:-40.29,40.89,17.22 5260:-40.06,39.82,17.16 5271:-39.91,38.63,16.93 5282:-39.81,37.43,16.53
pose rider position 5293:-39.68,36.23,15.96 5303:-39.46,35.16,15.3 5314:-39.1,34.01,14.41 5324:-38.67,33,13.46 5328:-38.48,32.61,13.04
pose rider position 5329:-38.42,32.51,13 5339:-37.77,31.66,14.11 5349:-37.11,30.8,15.08 5359:-36.46,29.95,15.91 5368:-35.87,29.18,16.54
pose rider position 5378:-35.21,28.32,17.11 5388:-34.54,27.48,17.54 5399:-33.71,26.64,17.85 5409:-32.88,25.95,17.99 5420:-31.91,25.27,17.98
pose rider position 5431:-30.92,24.62,17.8 5441:-30.01,24.03,17.49 5451:-29.11,23.45,17.04 5461:-28.2,22.86,16.46 5471:-27.3,22.28,15.73
pose rider position 5481:-26.39,21.7,14.87 5491:-25.48,21.11,13.87 5502:-24.49,20.47,12.61 5513:-23.49,19.83,11.18 5524:-22.49,19.19,9.58
pose rider position 5535:-21.5,18.55,7.81 5546:-20.5,17.91,5.88 5557:-19.5,17.27,3.77 5566:-18.69,16.74,1.93 5574:-17.96,16.28,0.19
pose rider position 5575:-17.87,16.22,0 5585:-16.87,15.91,0.78 5595:-15.88,15.6,1.42 5605:-14.88,15.29,1.92 5616:-13.78,14.94,2.31
pose rider position 5627:-12.69,14.6,2.53 5637:-11.69,14.29,2.58 5647:-10.7,13.97,2.5 5657:-9.7,13.66,2.28 5667:-8.7,13.35,1.92
pose rider position 5678:-7.58,13.12,1.36 5688:-6.54,13.01,0.71 5697:-5.6,13,0 5707:-5.11,13.9,1.11 5717:-4.71,14.85,2.08
pose rider position 5725:-4.46,15.62,2.76 5727:-4.4,15.82,2.8 5738:-4.11,16.91,2.7 5748:-3.9,17.9,2.46 5751:-3.85,18.17,2.36
pose rider meter 0:0 8:0.04 68:0.67 69:0 166:1 204:1 205:0 243:0.4 244:0 341:1 386:1 387:0 465:0.81 466:0 507:0 514:0.07
pose rider meter 515:0 597:0.85 598:0 695:1 760:1 761:0 858:1 901:1 902:0 999:1 1085:1 1086:0 1237:0 1263:0 1307:0.46
pose rider meter 1308:0 1405:1 1416:1 1417:0 1544:0 1585:0.43 1586:0 1635:0.51 1636:0 1733:1 1772:1 1773:0 1870:1 1927:1
pose rider meter 1928:0 2079:0 2101:0.23 2102:0 2187:0 2284:1 2290:1 2291:0 2387:1 2388:0 2433:0 2530:1 2536:1 2537:0
pose rider meter 2633:1 2634:0 2679:0 2776:1 2782:1 2783:0 2861:0.81 2862:0 3021:0 3118:1 3124:1 3125:0 3228:0 3325:1
pose rider meter 3343:1 3344:0 3441:1 3481:1 3482:0 3707:0 3774:0.7 3775:0 3833:0 3913:0.83 3914:0 4000:0 4079:0.82 4080:0
pose rider meter 4214:0 4244:0.31 4245:0 4285:0 4369:0.88 4370:0 4420:0 4512:0.96 4513:0 4720:0 4731:0.11 4732:0 4765:0
pose rider meter 4811:0.48 4812:0 4925:0 4949:0.25 4950:0 5039:0 5067:0.29 5068:0 5132:0 5196:0.67 5197:0 5294:1 5328:1
pose rider meter 5329:0 5523:0 5574:0.53 5575:0 5672:1 5696:1 5697:0 5751:0.56
pose mover:0 offset 0:0,0,0 3703:0,0,0 3847:0,0,-4.56
pose mover:1 offset 0:0,0,0 2003:0,0,0 2243:0,0,-45
pose mover:2 offset 0:0,0,0 2916:0,0,0 3156:0,0,-45
pose mover:3 offset 0:0,0,0 3611:0,0,0 3851:0,0,-45
pose mover:4 offset 0:0,0,0 3703:0,0,0 3943:0,0,-45
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose trigger:0 on 0:0 2002:0 2003:1
pose trigger:1 on 0:0 2915:0 2916:1
pose trigger:2 on 0:0 3610:0 3611:1
pose trigger:3 on 0:0 3702:0 3703:1
pose trigger:4 on 0:0 3702:0 3703:1
pose prop:0 position 0:6,0,0.94 203:6,0,0.94 205:5.99,-0.03,0.94 208:6.05,-0.23,1.52 211:6.1,-0.52,1.98 216:6.22,-1.02,2.56
pose prop:0 position 220:6.37,-1.37,2.98 225:6.6,-1.65,3.47 229:6.84,-1.77,3.83 236:7.35,-1.79,4.39 253:8.7,-1.61,5.56 263:9.5,-1.48,6.11
pose prop:0 position 273:10.31,-1.35,6.51 283:11.11,-1.22,6.78 294:11.99,-1.07,6.91 305:12.88,-0.93,6.87 316:13.76,-0.78,6.67
pose prop:0 position 326:14.56,-0.65,6.33 335:15.29,-0.53,5.92 345:16.09,-0.4,5.32 355:16.89,-0.27,4.59 366:17.78,-0.12,3.62
pose prop:0 position 377:18.66,0.02,2.48 387:19.46,0.15,1.3 392:19.97,0.04,1.93 399:20.65,-0.05,2.71 409:21.63,-0.08,3.66
pose prop:0 position 419:22.6,-0.09,4.47 430:23.67,-0.09,5.19 441:24.75,-0.1,5.75 452:25.82,-0.11,6.13 462:26.79,-0.11,6.34
pose prop:0 position 466:27.18,-0.11,6.38 473:27.86,-0.12,7.14 483:28.83,-0.12,8.03 493:29.8,-0.13,8.76 504:30.86,-0.16,9.4
pose prop:0 position 507:31.15,-0.16,9.54 515:31.08,-0.17,7.91 517:31.21,-0.14,8.01 525:31.18,-0.09,8.43 529:31.19,-0.04,8.62
pose prop:0 position 533:31.24,0.05,8.78 543:31.45,0.07,9.1 553:31.76,0.04,9.28 563:32.16,0.04,9.33 574:32.62,0.05,9.22 585:33.08,0.05,8.94
pose prop:0 position 596:33.54,0.03,8.49 598:33.63,0.03,8.39 608:34.57,0.04,9.41 618:35.51,0.05,10.28 628:36.45,0.07,11.01
pose prop:0 position 639:37.49,0.08,11.65 649:38.43,0.09,12.08 658:39.28,0.1,12.36 668:40.22,0.11,12.53 677:41.07,0.12,12.57
pose prop:0 position 688:42.1,0.13,12.46 698:43.05,0.14,12.22 709:44.08,0.16,11.79 720:45.12,0.17,11.19 730:46.06,0.18,10.5
pose prop:0 position 739:46.91,0.19,9.76 749:47.85,0.2,8.81 759:48.79,0.21,7.72 761:48.98,0.21,7.48 768:49.67,0.22,8.41 774:50.25,0.22,9.09
pose prop:0 position 784:51.23,0.18,10.03 795:52.3,0.07,10.88 805:53.27,-0.02,11.5 815:54.24,-0.09,11.98 825:55.21,-0.16,12.33
pose prop:0 position 836:56.28,-0.23,12.55 847:57.35,-0.3,12.6 857:58.33,-0.37,12.5 867:59.3,-0.43,12.26 876:60.17,-0.49,11.93
pose prop:0 position 887:61.24,-0.56,11.37 897:62.22,-0.63,10.71 902:62.7,-0.66,10.33 907:63.18,-0.49,10.95 914:63.86,-0.31,11.71
pose prop:0 position 923:64.73,-0.19,12.57 932:65.61,-0.09,13.32 943:66.67,0.03,14.07 954:67.74,0.14,14.66 964:68.71,0.25,15.04
pose prop:0 position 974:69.68,0.35,15.29 984:70.65,0.45,15.4 994:71.62,0.56,15.37 1004:72.59,0.66,15.2 1013:73.46,0.75,14.93
pose prop:0 position 1023:74.43,0.86,14.5 1033:75.4,0.96,13.93 1044:76.47,1.08,13.14 1054:77.43,1.18,12.28 1065:78.5,1.3,11.17
pose prop:0 position 1076:79.57,1.41,9.89 1086:80.53,1.58,8.58 1092:81.11,1.62,9.39 1098:81.69,1.7,10.09 1107:82.55,1.87,10.97
pose prop:0 position 1118:83.61,2.05,11.85 1129:84.67,2.21,12.56 1140:85.73,2.38,13.1 1151:86.79,2.54,13.47 1161:87.76,2.69,13.66
pose prop:0 position 1171:88.72,2.84,13.72 1181:89.68,2.99,13.63 1192:90.74,3.16,13.38 1202:91.71,3.31,13 1212:92.67,3.46,12.48
pose prop:0 position 1222:93.63,3.61,11.83 1233:94.69,3.78,10.95 1239:95.27,3.87,10.4 1244:95.71,3.74,10.62 1253:96.34,3.56,10.94
pose prop:0 position 1263:96.89,3.47,11.16 1271:97.2,3.37,11.23 1282:97.49,3.09,11.18 1293:97.77,2.86,10.97 1303:98.06,2.74,10.63
pose prop:0 position 1308:98.2,2.67,10.4 1311:98.45,2.85,10.64 1315:98.75,3.25,10.93 1323:99.21,4.26,11.44 1327:99.44,4.65,11.67
pose prop:0 position 1333:99.83,5.05,11.96 1343:100.52,5.56,12.34 1354:101.29,6.07,12.6 1364:101.99,6.52,12.68 1374:102.69,6.98,12.63
pose prop:0 position 1384:103.39,7.43,12.44 1394:104.09,7.88,12.11 1404:104.79,8.34,11.64 1414:105.49,8.79,11.04 1417:105.7,8.93,10.83
pose prop:0 position 1425:106.37,9.36,11.85 1433:107.02,9.79,12.69 1443:107.84,10.32,13.57 1453:108.66,10.85,14.31 1463:109.48,11.38,14.9
pose prop:0 position 1473:110.29,11.91,15.36 1483:111.11,12.44,15.68 1493:111.93,12.98,15.85 1502:112.66,13.46,15.9 1513:113.56,14.04,15.8
pose prop:0 position 1524:114.46,14.63,15.53 1535:115.36,15.21,15.09 1545:116.17,15.75,14.54 1552:116.7,16.18,14.08 1563:117.4,17.03,13.22
pose prop:0 position 1574:117.99,17.96,12.18 1584:118.43,18.85,11.1 1586:118.5,19.04,10.86 1594:118.67,19.83,11.47 1603:119,20.62,12.02
pose prop:0 position 1614:119.45,21.57,12.53 1625:119.91,22.51,12.87 1636:120.36,23.46,13.04 1644:120.69,24.13,13.7 1653:121.06,24.89,14.3
pose prop:0 position 1664:121.51,25.82,14.86 1675:121.95,26.75,15.25 1686:122.4,27.67,15.47 1697:122.85,28.6,15.52 1707:123.26,29.45,15.42
pose prop:0 position 1717:123.67,30.29,15.18 1727:124.07,31.14,14.81 1737:124.48,31.98,14.29 1747:124.89,32.82,13.64 1757:125.29,33.67,12.85
pose prop:0 position 1767:125.7,34.51,11.92 1773:125.94,35.02,11.29 1776:125.91,35.35,11.67 1782:125.69,36,12.36 1789:125.65,36.69,13.07
pose prop:0 position 1798:125.74,37.57,13.88 1808:125.85,38.54,14.64 1818:125.96,39.51,15.27 1829:126.08,40.57,15.79 1839:126.2,41.54,16.12
pose prop:0 position 1849:126.32,42.51,16.32 1860:126.44,43.57,16.37 1871:126.57,44.64,16.25 1881:126.69,45.6,16 1892:126.81,46.67,15.56
pose prop:0 position 1902:126.93,47.64,15.02 1911:127,48.52,14.41 1921:126.95,49.5,13.6 1928:126.95,50.18,12.95 1932:127.1,50.54,13.49
pose prop:0 position 1936:127.25,50.93,13.99 1943:127.29,51.62,14.74 1952:127.23,52.5,15.56 1962:127.19,53.48,16.32 1972:127.18,54.45,16.95
pose prop:0 position 1983:127.18,55.52,17.47 1993:127.18,56.5,17.8 2002:127.19,57.38,17.98 2012:127.19,58.35,18.05 2022:127.2,59.33,17.98
pose prop:0 position 2033:127.2,60.4,17.74 2043:127.21,61.37,17.38 2054:127.21,62.45,16.82 2065:127.22,63.52,16.09 2075:127.23,64.49,15.28
pose prop:0 position 2085:127.23,65.47,14.33 2095:127.24,66.44,13.25 2102:127.24,67.13,12.41 2113:127.36,68.16,13.02 2123:127.41,69.1,13.43
pose prop:0 position 2133:127.46,70.04,13.7 2143:127.48,70.98,13.84 2148:127.49,71.45,13.85 2155:127.5,71.38,12.44 2167:127.5,71.18,12.88
pose prop:0 position 2177:127.49,71.03,13.11 2188:127.48,70.87,13.21 2199:127.47,70.72,13.14 2210:127.46,70.56,12.9 2220:127.45,70.42,12.54
pose prop:0 position 2223:127.45,70.37,12.4 2233:127.44,70.23,12.81 2244:127.43,70.08,13.09 2254:127.42,69.94,13.2 2264:127.41,69.8,13.17
pose prop:0 position 2273:127.4,69.68,13.03 2284:127.39,69.53,12.7 2291:127.39,69.44,12.4 2300:127.41,70.01,13.41 2311:127.44,70.63,14.49
pose prop:0 position 2322:127.47,71.26,15.39 2332:127.5,71.84,16.07 2343:127.53,72.47,16.66 2353:127.56,73.04,17.04 2363:127.59,73.61,17.29
pose prop:0 position 2373:127.61,74.18,17.4 2383:127.64,74.75,17.37 2388:127.66,75.04,17.3 2395:127.68,75.47,18.18 2403:127.7,75.92,19.02
pose prop:0 position 2413:127.73,76.49,19.91 2422:127.75,77.01,20.59 2432:127.78,77.58,21.22 2442:127.81,78.15,21.7 2452:127.83,78.72,22.05
pose prop:0 position 2463:127.86,79.34,22.27 2474:127.89,79.96,22.32 2485:127.92,80.59,22.2 2495:127.95,81.15,21.95 2504:127.97,81.66,21.6
pose prop:0 position 2509:127.83,81.93,21.36 2518:127.44,82.34,20.84 2526:127.13,82.63,20.28 2531:127.05,82.85,19.89 2537:127.02,83.15,19.37
pose prop:0 position 2545:126.55,83.62,20.3 2555:126.09,84.1,21.3 2565:125.69,84.54,22.16 2576:125.25,85.02,22.95 2586:124.85,85.46,23.51
pose prop:0 position 2595:124.48,85.86,23.91 2606:124.04,86.34,24.23 2616:123.64,86.78,24.38 2625:123.28,87.18,24.4 2634:122.91,87.58,24.3
pose prop:0 position 2641:122.61,87.91,25.18 2649:122.29,88.26,26.02 2659:121.9,88.7,26.91 2668:121.54,89.1,27.59 2678:121.14,89.54,28.22
pose prop:0 position 2688:120.74,89.98,28.7 2698:120.34,90.42,29.05 2709:119.91,90.9,29.27 2720:119.47,91.38,29.32 2731:119.03,91.87,29.2
pose prop:0 position 2741:118.64,92.3,28.95 2750:118.27,92.69,28.6 2757:117.84,92.81,28.26 2762:117.54,92.89,27.97 2770:117.16,93.14,27.43
pose prop:0 position 2780:116.74,93.53,26.64 2783:116.63,93.65,26.37 2789:116.13,93.97,27.08 2799:115.24,94.38,28.11 2809:114.37,94.8,29
pose prop:0 position 2820:113.4,95.27,29.82 2830:112.52,95.69,30.41 2841:111.56,96.16,30.91 2852:110.59,96.62,31.23 2862:109.71,97.05,31.38
pose prop:0 position 2869:109.1,97.34,32.14 2879:108.23,97.76,33.03 2889:107.36,98.18,33.76 2900:106.4,98.64,34.4 2911:105.43,99.1,34.87
pose prop:0 position 2920:104.56,99.3,35.13 2930:103.58,99.41,35.28 2939:102.71,99.5,35.31 2949:101.75,99.66,35.2 2959:100.8,99.83,34.95
pose prop:0 position 2969:99.85,100.02,34.57 2980:98.8,100.22,33.99 2989:97.96,100.39,33.38 2998:97.68,100.49,33.77 3008:97.39,100.56,34.05
pose prop:0 position 3019:97.07,100.63,34.2 3030:96.75,100.71,34.17 3039:96.49,100.77,34.03 3050:96.17,100.84,33.7 3057:95.97,100.89,33.4
pose prop:0 position 3067:95.66,100.73,33.81 3077:95.36,100.72,34.07 3087:95.08,100.78,34.2 3098:94.76,100.85,34.17 3107:94.5,100.91,34.03
pose prop:0 position 3118:94.19,100.96,33.7 3125:93.99,101,33.4 3134:93.42,100.99,34.41 3145:92.73,100.99,35.49 3156:92.04,100.99,36.39
pose prop:0 position 3166:91.41,100.98,37.07 3177:90.72,100.98,37.66 3187:90.09,100.98,38.04 3197:89.47,100.98,38.29 3207:88.84,100.97,38.4
pose prop:0 position 3217:88.21,100.97,38.37 3227:87.58,100.97,38.2 3236:87.02,100.97,37.93 3246:86.39,100.97,37.5 3256:85.76,100.97,36.93
pose prop:0 position 3267:85.07,100.97,36.14 3277:84.45,100.97,35.28 3288:83.76,100.99,34.17 3299:83.07,101,32.89 3309:82.44,100.98,31.58
pose prop:0 position 3319:81.81,100.99,30.13 3329:81.19,100.99,28.55 3334:80.88,101,27.7 3344:80.93,101,25.86 3352:80.34,101,27.26
pose prop:0 position 3361:79.7,101,28.71 3371:78.98,101,30.17 3381:78.27,101,31.5 3392:77.48,101,32.79 3402:76.77,101,33.82
pose prop:0 position 3412:76.05,101,34.72 3423:75.27,101,35.54 3433:74.55,101,36.14 3444:73.76,101,36.64 3454:73.05,101,36.95
pose prop:0 position 3465:72.26,101,37.13 3475:71.55,101,37.15 3482:71.05,101,37.08 3489:70.43,101,37.95 3498:69.76,101,38.89
pose prop:0 position 3508:69.1,101,39.76 3517:68.51,101,40.43 3527:67.85,101,41.04 3537:67.19,101,41.51 3546:66.59,101,41.82
pose prop:0 position 3557:65.87,101,42.04 3568:65.14,101,42.09 3579:64.42,101,41.97 3590:63.69,101,41.69 3600:63.03,101,41.28
pose prop:0 position 3611:62.31,101,40.68 3622:61.59,101,39.9 3632:60.93,101,39.05 3639:60.48,101,38.37 3646:60.19,101,38.78
pose prop:0 position 3652:59.94,101,38.97 3661:59.56,101,39.12 3672:59.1,101,39.15 3675:58.98,101,39.14 3686:57.06,101,38.97
pose prop:0 position 3696:55.31,101,38.67 3702:54.26,101,38.42 3703:53,101,37.94
pose prop:0 turn 0:1,0,0,0 204:1,0,0,0 218:0.979,0,0,-0.204 239:0.96,0,0,-0.278 390:0.952,0,0,-0.306 422:0.933,0,0,-0.36
pose prop:0 turn 519:0.933,0,0,-0.36 547:0.949,0,0,-0.315 678:0.935,0,0,-0.354 775:0.935,0,0,-0.354 865:0.919,0,0,-0.394
pose prop:0 turn 902:0.919,0,0,-0.394 924:0.947,0,0,-0.321 1240:0.955,0,0,-0.296 1302:0.865,0,0,-0.502 1310:0.873,0,0,-0.488
pose prop:0 turn 1319:0.944,0,0,-0.33 1329:0.985,0,0,-0.172 1349:0.996,0,0,-0.093 1556:0.998,0,0,-0.061 1604:0.985,0,0,0.172
pose prop:0 turn 1774:0.98,0,0,0.201 1789:0.947,0,0,0.321 1920:0.929,0,0,0.37 1932:0.933,0,0,0.361 1949:0.933,0,0,0.361
pose prop:0 turn 2018:0.915,0,0,0.403 2102:0.915,0,0,0.403 2376:0.925,0,0,0.379 2503:0.925,0,0,0.379 2519:0.847,0,0,0.531
pose prop:0 turn 2533:0.753,0,0,0.658 2573:0.71,0,0,0.704 2594:0.71,0,0,0.704 2753:0.693,0,0,0.721 2774:0.581,0,0,0.814
pose prop:0 turn 2920:0.541,0,0,0.841 2958:0.454,0,0,0.891 2991:0.454,0,0,0.891 3060:0.448,0,0,0.894 3087:0.375,0,0,0.927
pose prop:0 turn 3702:0.362,0,0,0.932 3703:1,0,0,0
pose prop:0 held 0:0 202:0 203:1 3675:1 3676:0
pose prop:0 pinned 0:0 3702:0 3703:1
pose rider stomping 0:0 506:0 507:1 514:1 515:0 2147:0 2148:1 2154:1 2155:0 3333:0 3334:1 3343:1 3344:0
pose rider spent 0:0 243:0 244:1 386:1 387:0 465:0 466:1 514:1 515:0 760:0 761:1 901:1 902:0 1085:0 1086:1 1238:1 1239:0
pose rider spent 1416:0 1417:1 1585:1 1586:0 1635:0 1636:1 1772:1 1773:0 1927:0 1928:1 2101:1 2102:0 2387:0 2388:1 2536:1
pose rider spent 2537:0 2633:0 2634:1 2782:1 2783:0 2861:0 2862:1 2988:1 2989:0 3481:0 3482:1 3638:1 3639:0
pose mover:5 absent 0:0 5021:0 5022:1 5381:1 5382:0
pose mover:6 absent 0:0 5139:0 5140:1 5499:1 5500:0
pose mover:7 absent 0:0 5268:0 5269:1 5628:1 5629:0
pose mover:5 fuse 0:0 4949:0 4950:72 5021:1 5022:360 5382:0
pose mover:6 fuse 0:0 5067:0 5068:72 5139:1 5140:360 5500:0
pose mover:7 fuse 0:0 5196:0 5197:72 5268:1 5269:360 5629:0
pose trigger:0 hold 0:0 2358:0 2359:1000000 2360:1000000 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000
pose trigger:0 hold 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000
pose trigger:0 hold 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000
pose trigger:0 hold 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000
pose trigger:0 hold 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000
pose trigger:0 hold 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000
pose trigger:0 hold 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000
pose trigger:0 hold 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000
pose trigger:0 hold 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000
pose trigger:0 hold 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000
pose trigger:0 hold 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000
pose trigger:0 hold 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000
pose trigger:0 hold 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000
pose trigger:0 hold 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000
pose trigger:0 hold 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000
pose trigger:0 hold 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000
pose trigger:0 hold 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000
pose trigger:0 hold 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000
pose trigger:0 hold 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000
pose trigger:0 hold 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000
pose trigger:0 hold 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000
pose trigger:0 hold 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000
pose trigger:0 hold 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000
pose trigger:0 hold 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000
pose trigger:0 hold 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000
pose trigger:0 hold 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000
pose trigger:0 hold 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000
pose trigger:0 hold 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000
pose trigger:0 hold 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000
pose trigger:0 hold 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000
pose trigger:0 hold 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000
pose trigger:0 hold 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000
pose trigger:0 hold 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000
pose trigger:0 hold 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000
pose trigger:0 hold 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000
pose trigger:0 hold 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000
pose trigger:0 hold 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000
pose trigger:0 hold 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000
pose trigger:0 hold 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000
pose trigger:0 hold 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000
pose trigger:0 hold 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000
pose trigger:0 hold 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000
pose trigger:0 hold 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000
pose trigger:0 hold 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000
pose trigger:0 hold 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000
pose trigger:0 hold 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000
pose trigger:0 hold 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000
pose trigger:0 hold 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000
pose trigger:0 hold 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000
pose trigger:0 hold 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000
pose trigger:0 hold 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000
pose trigger:0 hold 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000
pose trigger:0 hold 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000
pose trigger:0 hold 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000
pose trigger:0 hold 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000
pose trigger:0 hold 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000
pose trigger:0 hold 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000
pose trigger:0 hold 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000
pose trigger:0 hold 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000
pose trigger:0 hold 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000
pose trigger:0 hold 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000
pose trigger:0 hold 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000
pose trigger:0 hold 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000
pose trigger:0 hold 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000
pose trigger:0 hold 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000
pose trigger:0 hold 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000
pose trigger:0 hold 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000
pose trigger:0 hold 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000
pose trigger:0 hold 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000
pose trigger:0 hold 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000
pose trigger:0 hold 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000
pose trigger:0 hold 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000
pose trigger:0 hold 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000
pose trigger:0 hold 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000
pose trigger:0 hold 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000
pose trigger:0 hold 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000
pose trigger:0 hold 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000
pose trigger:0 hold 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000
pose trigger:0 hold 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000
pose trigger:0 hold 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000
pose trigger:0 hold 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000
pose trigger:0 hold 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000
pose trigger:0 hold 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000
pose trigger:0 hold 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000
pose trigger:0 hold 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000
pose trigger:0 hold 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000
pose trigger:0 hold 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000
pose trigger:0 hold 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000
pose trigger:0 hold 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000
pose trigger:0 hold 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000
pose trigger:0 hold 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000
pose trigger:0 hold 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000
pose trigger:0 hold 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000
pose trigger:0 hold 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000
pose trigger:0 hold 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000
pose trigger:0 hold 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000
pose trigger:0 hold 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000
pose trigger:0 hold 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000
pose trigger:0 hold 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000
pose trigger:0 hold 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000
pose trigger:0 hold 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000
pose trigger:0 hold 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000
pose trigger:0 hold 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000
pose trigger:0 hold 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000
pose trigger:0 hold 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000
pose trigger:0 hold 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000
pose trigger:0 hold 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000
pose trigger:0 hold 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000
pose trigger:0 hold 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000
pose trigger:0 hold 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000
pose trigger:0 hold 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000
pose trigger:0 hold 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000
pose trigger:0 hold 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000
pose trigger:0 hold 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000
pose trigger:0 hold 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000
pose trigger:0 hold 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000
pose trigger:0 hold 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000
pose trigger:0 hold 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000
pose trigger:0 hold 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000
pose trigger:0 hold 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000
pose trigger:0 hold 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000
pose trigger:0 hold 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000
pose trigger:0 hold 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000
pose trigger:0 hold 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000
pose trigger:0 hold 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000
pose trigger:0 hold 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000
pose trigger:0 hold 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000
pose trigger:0 hold 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000
pose trigger:0 hold 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000
pose trigger:0 hold 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000
pose trigger:0 hold 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000
pose trigger:0 hold 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000
pose trigger:0 hold 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000
pose trigger:0 hold 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000
pose trigger:0 hold 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000
pose trigger:0 hold 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000
pose trigger:0 hold 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000
pose trigger:0 hold 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000
pose trigger:0 hold 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000
pose trigger:0 hold 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000
pose trigger:0 hold 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000
pose trigger:0 hold 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000
pose trigger:0 hold 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000
pose trigger:0 hold 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000
pose trigger:0 hold 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000
pose trigger:0 hold 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000
pose trigger:0 hold 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000
pose trigger:0 hold 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000
pose trigger:0 hold 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000
pose trigger:0 hold 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000
pose trigger:0 hold 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000
pose trigger:0 hold 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000
pose trigger:0 hold 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000
pose trigger:0 hold 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000
pose trigger:0 hold 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000
pose trigger:0 hold 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000
pose trigger:0 hold 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000
pose trigger:0 hold 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000
pose trigger:0 hold 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000
pose trigger:0 hold 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000
pose trigger:0 hold 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000
pose trigger:0 hold 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000
pose trigger:0 hold 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000
pose trigger:0 hold 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000
pose trigger:0 hold 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000
pose trigger:0 hold 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000
pose trigger:0 hold 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000
pose trigger:0 hold 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000
pose trigger:0 hold 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000
pose trigger:0 hold 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000
pose trigger:0 hold 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000
pose trigger:0 hold 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000
pose trigger:0 hold 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000
pose trigger:0 hold 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000
pose trigger:0 hold 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000
pose trigger:0 hold 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000
pose trigger:0 hold 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000
pose trigger:0 hold 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000
pose trigger:0 hold 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000
pose trigger:0 hold 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000
pose trigger:0 hold 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000
pose trigger:0 hold 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000
pose trigger:0 hold 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000
pose trigger:0 hold 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000
pose trigger:0 hold 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000
pose trigger:0 hold 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000
pose trigger:0 hold 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000
pose trigger:0 hold 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000
pose trigger:0 hold 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000
pose trigger:0 hold 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000
pose trigger:0 hold 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000
pose trigger:0 hold 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000
pose trigger:0 hold 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000
pose trigger:0 hold 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000
pose trigger:0 hold 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000
pose trigger:0 hold 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000
pose trigger:0 hold 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000
pose trigger:0 hold 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000
pose trigger:0 hold 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000
pose trigger:0 hold 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000
pose trigger:0 hold 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000
pose trigger:0 hold 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000
pose trigger:0 hold 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000
pose trigger:0 hold 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000
pose trigger:0 hold 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000
pose trigger:0 hold 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000
pose trigger:0 hold 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000
pose trigger:0 hold 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000
pose trigger:0 hold 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000
pose trigger:0 hold 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000
pose trigger:0 hold 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000
pose trigger:0 hold 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000
pose trigger:0 hold 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000
pose trigger:0 hold 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000
pose trigger:0 hold 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000
pose trigger:0 hold 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000
pose trigger:0 hold 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000
pose trigger:0 hold 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000
pose trigger:0 hold 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000
pose trigger:0 hold 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000
pose trigger:0 hold 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000
pose trigger:0 hold 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000
pose trigger:0 hold 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000
pose trigger:0 hold 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000
pose trigger:0 hold 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000
pose trigger:0 hold 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000
pose trigger:0 hold 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000
pose trigger:0 hold 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000
pose trigger:0 hold 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000
pose trigger:0 hold 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000
pose trigger:0 hold 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000
pose trigger:0 hold 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000
pose trigger:0 hold 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000
pose trigger:0 hold 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000
pose trigger:0 hold 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000
pose trigger:0 hold 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000
pose trigger:0 hold 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000
pose trigger:0 hold 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000
pose trigger:0 hold 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000
pose trigger:0 hold 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000
pose trigger:0 hold 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000
pose trigger:0 hold 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000
pose trigger:0 hold 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000
pose trigger:0 hold 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000
pose trigger:0 hold 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000
pose trigger:0 hold 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000
pose trigger:0 hold 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000
pose trigger:0 hold 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000
pose trigger:0 hold 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000
pose trigger:0 hold 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000
pose trigger:0 hold 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000
pose trigger:0 hold 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000
pose trigger:0 hold 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000
pose trigger:0 hold 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000
pose trigger:0 hold 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000
pose trigger:0 hold 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000
pose trigger:0 hold 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000
pose trigger:0 hold 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000
pose trigger:0 hold 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000
pose trigger:0 hold 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000
pose trigger:0 hold 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000
pose trigger:0 hold 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000
pose trigger:0 hold 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000
pose trigger:0 hold 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000
pose trigger:0 hold 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000
pose trigger:0 hold 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000
pose trigger:0 hold 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000
pose trigger:0 hold 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000
pose trigger:0 hold 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000
pose trigger:0 hold 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000
pose trigger:0 hold 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000
pose trigger:0 hold 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000
pose trigger:0 hold 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000
pose trigger:0 hold 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000
pose trigger:0 hold 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000
pose trigger:0 hold 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000
pose trigger:0 hold 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000
pose trigger:0 hold 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000
pose trigger:0 hold 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000
pose trigger:0 hold 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000
pose trigger:0 hold 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000
pose trigger:0 hold 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000
pose trigger:0 hold 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000
pose trigger:0 hold 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000
pose trigger:0 hold 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000
pose trigger:0 hold 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000
pose trigger:0 hold 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000
pose trigger:0 hold 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000
pose trigger:0 hold 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000
pose trigger:0 hold 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000
pose trigger:0 hold 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000
pose trigger:0 hold 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000
pose trigger:0 hold 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000
pose trigger:0 hold 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000
pose trigger:0 hold 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000
pose trigger:0 hold 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000
pose trigger:0 hold 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000
pose trigger:0 hold 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000
pose trigger:0 hold 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000
pose trigger:0 hold 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000
pose trigger:0 hold 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000
pose trigger:0 hold 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000
pose trigger:0 hold 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000
pose trigger:0 hold 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000
pose trigger:0 hold 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000
pose trigger:0 hold 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000
pose trigger:0 hold 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000
pose trigger:0 hold 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000
pose trigger:0 hold 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000
pose trigger:0 hold 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000
pose trigger:0 hold 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000
pose trigger:0 hold 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000
pose trigger:0 hold 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000
pose trigger:0 hold 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000
pose trigger:0 hold 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000
pose trigger:0 hold 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000
pose trigger:0 hold 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000
pose trigger:0 hold 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000
pose trigger:0 hold 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000
pose trigger:0 hold 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000
pose trigger:0 hold 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000
pose trigger:0 hold 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000
pose trigger:0 hold 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000
pose trigger:0 hold 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000
pose trigger:0 hold 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000
pose trigger:0 hold 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000
pose trigger:0 hold 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000
pose trigger:0 hold 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000
pose trigger:0 hold 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000
pose trigger:0 hold 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000
pose trigger:0 hold 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000
pose trigger:0 hold 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000
pose trigger:0 hold 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000
pose trigger:0 hold 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000
pose trigger:0 hold 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000
pose trigger:0 hold 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000
pose trigger:0 hold 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000
pose trigger:0 hold 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000
pose trigger:0 hold 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000
pose trigger:0 hold 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000
pose trigger:0 hold 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000
pose trigger:0 hold 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000
pose trigger:0 hold 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000
pose trigger:0 hold 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000
pose trigger:0 hold 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000
pose trigger:0 hold 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000
pose trigger:0 hold 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000
pose trigger:0 hold 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000
pose trigger:0 hold 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000
pose trigger:0 hold 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000
pose trigger:0 hold 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000
pose trigger:0 hold 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000
pose trigger:0 hold 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000
pose trigger:0 hold 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000
pose trigger:0 hold 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000
pose trigger:0 hold 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000
pose trigger:0 hold 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000
pose trigger:0 hold 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000
pose trigger:0 hold 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000
pose trigger:0 hold 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000
pose trigger:0 hold 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000
pose trigger:0 hold 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000
pose trigger:0 hold 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000
pose trigger:0 hold 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000
pose trigger:0 hold 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000
pose trigger:0 hold 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000
pose trigger:0 hold 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000
pose trigger:0 hold 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000
pose trigger:0 hold 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000
pose trigger:0 hold 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000
pose trigger:0 hold 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000
pose trigger:0 hold 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000
pose trigger:0 hold 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000
pose trigger:0 hold 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000
pose trigger:0 hold 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000
pose trigger:0 hold 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000
pose trigger:0 hold 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000
pose trigger:0 hold 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000
pose trigger:0 hold 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000
pose trigger:0 hold 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000
pose trigger:0 hold 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000
pose trigger:0 hold 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000
pose trigger:0 hold 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000
pose trigger:0 hold 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000
pose trigger:0 hold 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000
pose trigger:0 hold 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000
pose trigger:0 hold 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000
pose trigger:0 hold 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000
pose trigger:0 hold 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000
pose trigger:0 hold 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000
pose trigger:0 hold 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000
pose trigger:0 hold 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000
pose trigger:0 hold 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000
pose trigger:0 hold 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000
pose trigger:0 hold 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000
pose trigger:0 hold 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000
pose trigger:0 hold 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000
pose trigger:0 hold 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000
pose trigger:0 hold 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000
pose trigger:0 hold 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000
pose trigger:0 hold 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000
pose trigger:0 hold 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000
pose trigger:0 hold 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000
pose trigger:0 hold 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000
pose trigger:0 hold 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000
pose trigger:0 hold 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000
pose trigger:0 hold 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000
pose trigger:0 hold 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000
pose trigger:0 hold 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000
pose trigger:0 hold 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000
pose trigger:0 hold 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000
pose trigger:0 hold 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000
pose trigger:0 hold 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000
pose trigger:0 hold 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000
pose trigger:0 hold 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000
pose trigger:0 hold 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000
pose trigger:0 hold 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000
pose trigger:0 hold 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000
pose trigger:0 hold 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000
pose trigger:0 hold 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000
pose trigger:0 hold 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000
pose trigger:0 hold 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000
pose trigger:0 hold 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000
pose trigger:0 hold 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000
pose trigger:0 hold 5750:1000000
pose trigger:1 hold 0:0 3154:0 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000
pose trigger:1 hold 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000
pose trigger:1 hold 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000
pose trigger:1 hold 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000
pose trigger:1 hold 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000
pose trigger:1 hold 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000
pose trigger:1 hold 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000
pose trigger:1 hold 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000
pose trigger:1 hold 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000
pose trigger:1 hold 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000
pose trigger:1 hold 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000
pose trigger:1 hold 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000
pose trigger:1 hold 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000
pose trigger:1 hold 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000
pose trigger:1 hold 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000
pose trigger:1 hold 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000
pose trigger:1 hold 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000
pose trigger:1 hold 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000
pose trigger:1 hold 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000
pose trigger:1 hold 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000
pose trigger:1 hold 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000
pose trigger:1 hold 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000
pose trigger:1 hold 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000
pose trigger:1 hold 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000
pose trigger:1 hold 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000
pose trigger:1 hold 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000
pose trigger:1 hold 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000
pose trigger:1 hold 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000
pose trigger:1 hold 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000
pose trigger:1 hold 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000
pose trigger:1 hold 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000
pose trigger:1 hold 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000
pose trigger:1 hold 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000
pose trigger:1 hold 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000
pose trigger:1 hold 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000
pose trigger:1 hold 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000
pose trigger:1 hold 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000
pose trigger:1 hold 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000
pose trigger:1 hold 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000
pose trigger:1 hold 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000
pose trigger:1 hold 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000
pose trigger:1 hold 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000
pose trigger:1 hold 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000
pose trigger:1 hold 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000
pose trigger:1 hold 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000
pose trigger:1 hold 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000
pose trigger:1 hold 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000
pose trigger:1 hold 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000
pose trigger:1 hold 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000
pose trigger:1 hold 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000
pose trigger:1 hold 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000
pose trigger:1 hold 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000
pose trigger:1 hold 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000
pose trigger:1 hold 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000
pose trigger:1 hold 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000
pose trigger:1 hold 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000
pose trigger:1 hold 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000
pose trigger:1 hold 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000
pose trigger:1 hold 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000
pose trigger:1 hold 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000
pose trigger:1 hold 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000
pose trigger:1 hold 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000
pose trigger:1 hold 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000
pose trigger:1 hold 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000
pose trigger:1 hold 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000
pose trigger:1 hold 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000
pose trigger:1 hold 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000
pose trigger:1 hold 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000
pose trigger:1 hold 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000
pose trigger:1 hold 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000
pose trigger:1 hold 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000
pose trigger:1 hold 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000
pose trigger:1 hold 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000
pose trigger:1 hold 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000
pose trigger:1 hold 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000
pose trigger:1 hold 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000
pose trigger:1 hold 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000
pose trigger:1 hold 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000
pose trigger:1 hold 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000
pose trigger:1 hold 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000
pose trigger:1 hold 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000
pose trigger:1 hold 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000
pose trigger:1 hold 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000
pose trigger:1 hold 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000
pose trigger:1 hold 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000
pose trigger:1 hold 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000
pose trigger:1 hold 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000
pose trigger:1 hold 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000
pose trigger:1 hold 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000
pose trigger:1 hold 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000
pose trigger:1 hold 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000
pose trigger:1 hold 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000
pose trigger:1 hold 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000
pose trigger:1 hold 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000
pose trigger:1 hold 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000
pose trigger:1 hold 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000
pose trigger:1 hold 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000
pose trigger:1 hold 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000
pose trigger:1 hold 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000
pose trigger:1 hold 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000
pose trigger:1 hold 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000
pose trigger:1 hold 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000
pose trigger:1 hold 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000
pose trigger:1 hold 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000
pose trigger:1 hold 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000
pose trigger:1 hold 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000
pose trigger:1 hold 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000
pose trigger:1 hold 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000
pose trigger:1 hold 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000
pose trigger:1 hold 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000
pose trigger:1 hold 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000
pose trigger:1 hold 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000
pose trigger:1 hold 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000
pose trigger:1 hold 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000
pose trigger:1 hold 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000
pose trigger:1 hold 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000
pose trigger:1 hold 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000
pose trigger:1 hold 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000
pose trigger:1 hold 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000
pose trigger:1 hold 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000
pose trigger:1 hold 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000
pose trigger:1 hold 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000
pose trigger:1 hold 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000
pose trigger:1 hold 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000
pose trigger:1 hold 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000
pose trigger:1 hold 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000
pose trigger:1 hold 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000
pose trigger:1 hold 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000
pose trigger:1 hold 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000
pose trigger:1 hold 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000
pose trigger:1 hold 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000
pose trigger:1 hold 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000
pose trigger:1 hold 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000
pose trigger:1 hold 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000
pose trigger:1 hold 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000
pose trigger:1 hold 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000
pose trigger:1 hold 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000
pose trigger:1 hold 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000
pose trigger:1 hold 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000
pose trigger:1 hold 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000
pose trigger:1 hold 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000
pose trigger:1 hold 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000
pose trigger:1 hold 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000
pose trigger:1 hold 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000
pose trigger:1 hold 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000
pose trigger:1 hold 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000
pose trigger:1 hold 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000
pose trigger:1 hold 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000
pose trigger:1 hold 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000
pose trigger:1 hold 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000
pose trigger:1 hold 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000
pose trigger:1 hold 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000
pose trigger:1 hold 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000
pose trigger:1 hold 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000
pose trigger:1 hold 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000
pose trigger:1 hold 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000
pose trigger:1 hold 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000
pose trigger:1 hold 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000
pose trigger:1 hold 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000
pose trigger:1 hold 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000
pose trigger:1 hold 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000
pose trigger:1 hold 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000
pose trigger:1 hold 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000
pose trigger:1 hold 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000
pose trigger:1 hold 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000
pose trigger:1 hold 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000
pose trigger:1 hold 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000
pose trigger:1 hold 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000
pose trigger:1 hold 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000
pose trigger:1 hold 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000
pose trigger:1 hold 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000
pose trigger:1 hold 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000
pose trigger:1 hold 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000
pose trigger:1 hold 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000
pose trigger:1 hold 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000
pose trigger:1 hold 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000
pose trigger:1 hold 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000
pose trigger:1 hold 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000
pose trigger:1 hold 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000
pose trigger:1 hold 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000
pose trigger:1 hold 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000
pose trigger:1 hold 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000
pose trigger:1 hold 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000
pose trigger:1 hold 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000
pose trigger:1 hold 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000
pose trigger:1 hold 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000
pose trigger:1 hold 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000
pose trigger:1 hold 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000
pose trigger:1 hold 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000
pose trigger:1 hold 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000
pose trigger:1 hold 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000
pose trigger:1 hold 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000
pose trigger:1 hold 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000
pose trigger:1 hold 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000
pose trigger:1 hold 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000
pose trigger:1 hold 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000
pose trigger:1 hold 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000
pose trigger:1 hold 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000
pose trigger:1 hold 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000
pose trigger:1 hold 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000
pose trigger:1 hold 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000
pose trigger:1 hold 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000
pose trigger:1 hold 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000
pose trigger:1 hold 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000
pose trigger:1 hold 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000
pose trigger:1 hold 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000
pose trigger:1 hold 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000
pose trigger:1 hold 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000
pose trigger:1 hold 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000
pose trigger:1 hold 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000
pose trigger:1 hold 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000
pose trigger:1 hold 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000
pose trigger:1 hold 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000
pose trigger:1 hold 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000
pose trigger:1 hold 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000
pose trigger:1 hold 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000
pose trigger:1 hold 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000
pose trigger:1 hold 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000
pose trigger:1 hold 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000
pose trigger:1 hold 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000
pose trigger:1 hold 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000
pose trigger:1 hold 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000
pose trigger:1 hold 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000
pose trigger:1 hold 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000
pose trigger:1 hold 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000
pose trigger:1 hold 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000
pose trigger:1 hold 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000
pose trigger:1 hold 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000
pose trigger:1 hold 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000
pose trigger:1 hold 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000
pose trigger:1 hold 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000
pose trigger:1 hold 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000
pose trigger:1 hold 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000
pose trigger:1 hold 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000
pose trigger:1 hold 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000
pose trigger:1 hold 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000
pose trigger:1 hold 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000
pose trigger:1 hold 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000
pose trigger:1 hold 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000
pose trigger:1 hold 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000
pose trigger:1 hold 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000
pose trigger:1 hold 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000
pose trigger:1 hold 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000
pose trigger:1 hold 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000
pose trigger:1 hold 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000
pose trigger:1 hold 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000
pose trigger:1 hold 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000
pose trigger:1 hold 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000
pose trigger:1 hold 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000
pose trigger:1 hold 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000
pose trigger:1 hold 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000
pose trigger:1 hold 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000
pose trigger:1 hold 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000
pose trigger:1 hold 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000
pose trigger:1 hold 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000
pose trigger:1 hold 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000
pose trigger:1 hold 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000
pose trigger:1 hold 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000
pose trigger:1 hold 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000
pose trigger:1 hold 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000
pose trigger:1 hold 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000
pose trigger:1 hold 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000
pose trigger:1 hold 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000
pose trigger:1 hold 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000
pose trigger:1 hold 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000
pose trigger:1 hold 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000
pose trigger:1 hold 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000
pose trigger:1 hold 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000
pose trigger:1 hold 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000
pose trigger:1 hold 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000
pose trigger:1 hold 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000
pose trigger:1 hold 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000
pose trigger:1 hold 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000
pose trigger:1 hold 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000
pose trigger:1 hold 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000
pose trigger:1 hold 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000
pose trigger:1 hold 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000
pose trigger:1 hold 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000
pose trigger:1 hold 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000
pose trigger:1 hold 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000
pose trigger:1 hold 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000
pose trigger:1 hold 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000
pose trigger:1 hold 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000
pose trigger:1 hold 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000
pose trigger:1 hold 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000
pose trigger:1 hold 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000
pose trigger:1 hold 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000
pose trigger:1 hold 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000
pose trigger:1 hold 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000
pose trigger:1 hold 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000
pose trigger:1 hold 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000
pose trigger:1 hold 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000
pose trigger:1 hold 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000
pose trigger:1 hold 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000
pose trigger:1 hold 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000
pose trigger:1 hold 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000
pose trigger:1 hold 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000
pose trigger:1 hold 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000
pose trigger:1 hold 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000
pose trigger:1 hold 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000
pose trigger:1 hold 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000
pose trigger:1 hold 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000
pose trigger:1 hold 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000
pose trigger:1 hold 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000
pose trigger:1 hold 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000
pose trigger:1 hold 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000
pose trigger:1 hold 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000
pose trigger:1 hold 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000
pose trigger:1 hold 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000
pose trigger:1 hold 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000
pose trigger:1 hold 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000
pose trigger:1 hold 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000
pose trigger:1 hold 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000
pose trigger:1 hold 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000
pose trigger:1 hold 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000
pose trigger:1 hold 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000
pose trigger:1 hold 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000
pose trigger:1 hold 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000
pose trigger:1 hold 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000
pose trigger:1 hold 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000
pose trigger:1 hold 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000
pose trigger:1 hold 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000
pose trigger:1 hold 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000
pose trigger:1 hold 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000
pose trigger:1 hold 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000
pose trigger:2 hold 0:0 3807:0 3808:1000000 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000
pose trigger:2 hold 3815:1000000 3816:1000000 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000
pose trigger:2 hold 3823:1000000 3824:1000000 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000
pose trigger:2 hold 3831:1000000 3832:1000000 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000
pose trigger:2 hold 3839:1000000 3840:1000000 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000
pose trigger:2 hold 3847:1000000 3848:1000000 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000
pose trigger:2 hold 3855:1000000 3856:1000000 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000
pose trigger:2 hold 3863:1000000 3864:1000000 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000
pose trigger:2 hold 3871:1000000 3872:1000000 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000
pose trigger:2 hold 3879:1000000 3880:1000000 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000
pose trigger:2 hold 3887:1000000 3888:1000000 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000
pose trigger:2 hold 3895:1000000 3896:1000000 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000
pose trigger:2 hold 3903:1000000 3904:1000000 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000
pose trigger:2 hold 3911:1000000 3912:1000000 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000
pose trigger:2 hold 3919:1000000 3920:1000000 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000
pose trigger:2 hold 3927:1000000 3928:1000000 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000
pose trigger:2 hold 3935:1000000 3936:1000000 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000
pose trigger:2 hold 3943:1000000 3944:1000000 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000
pose trigger:2 hold 3951:1000000 3952:1000000 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000
pose trigger:2 hold 3959:1000000 3960:1000000 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000
pose trigger:2 hold 3967:1000000 3968:1000000 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000
pose trigger:2 hold 3975:1000000 3976:1000000 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000
pose trigger:2 hold 3983:1000000 3984:1000000 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000
pose trigger:2 hold 3991:1000000 3992:1000000 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000
pose trigger:2 hold 3999:1000000 4000:1000000 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000
pose trigger:2 hold 4007:1000000 4008:1000000 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000
pose trigger:2 hold 4015:1000000 4016:1000000 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000
pose trigger:2 hold 4023:1000000 4024:1000000 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000
pose trigger:2 hold 4031:1000000 4032:1000000 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000
pose trigger:2 hold 4039:1000000 4040:1000000 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000
pose trigger:2 hold 4047:1000000 4048:1000000 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000
pose trigger:2 hold 4055:1000000 4056:1000000 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000
pose trigger:2 hold 4063:1000000 4064:1000000 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000
pose trigger:2 hold 4071:1000000 4072:1000000 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000
pose trigger:2 hold 4079:1000000 4080:1000000 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000
pose trigger:2 hold 4087:1000000 4088:1000000 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000
pose trigger:2 hold 4095:1000000 4096:1000000 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000
pose trigger:2 hold 4103:1000000 4104:1000000 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000
pose trigger:2 hold 4111:1000000 4112:1000000 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000
pose trigger:2 hold 4119:1000000 4120:1000000 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000
pose trigger:2 hold 4127:1000000 4128:1000000 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000
pose trigger:2 hold 4135:1000000 4136:1000000 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000
pose trigger:2 hold 4143:1000000 4144:1000000 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000
pose trigger:2 hold 4151:1000000 4152:1000000 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000
pose trigger:2 hold 4159:1000000 4160:1000000 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000
pose trigger:2 hold 4167:1000000 4168:1000000 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000
pose trigger:2 hold 4175:1000000 4176:1000000 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000
pose trigger:2 hold 4183:1000000 4184:1000000 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000
pose trigger:2 hold 4191:1000000 4192:1000000 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000
pose trigger:2 hold 4199:1000000 4200:1000000 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000
pose trigger:2 hold 4207:1000000 4208:1000000 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000
pose trigger:2 hold 4215:1000000 4216:1000000 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000
pose trigger:2 hold 4223:1000000 4224:1000000 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000
pose trigger:2 hold 4231:1000000 4232:1000000 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000
pose trigger:2 hold 4239:1000000 4240:1000000 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000
pose trigger:2 hold 4247:1000000 4248:1000000 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000
pose trigger:2 hold 4255:1000000 4256:1000000 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000
pose trigger:2 hold 4263:1000000 4264:1000000 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000
pose trigger:2 hold 4271:1000000 4272:1000000 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000
pose trigger:2 hold 4279:1000000 4280:1000000 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000
pose trigger:2 hold 4287:1000000 4288:1000000 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000
pose trigger:2 hold 4295:1000000 4296:1000000 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000
pose trigger:2 hold 4303:1000000 4304:1000000 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000
pose trigger:2 hold 4311:1000000 4312:1000000 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000
pose trigger:2 hold 4319:1000000 4320:1000000 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000
pose trigger:2 hold 4327:1000000 4328:1000000 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000
pose trigger:2 hold 4335:1000000 4336:1000000 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000
pose trigger:2 hold 4343:1000000 4344:1000000 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000
pose trigger:2 hold 4351:1000000 4352:1000000 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000
pose trigger:2 hold 4359:1000000 4360:1000000 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000
pose trigger:2 hold 4367:1000000 4368:1000000 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000
pose trigger:2 hold 4375:1000000 4376:1000000 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000
pose trigger:2 hold 4383:1000000 4384:1000000 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000
pose trigger:2 hold 4391:1000000 4392:1000000 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000
pose trigger:2 hold 4399:1000000 4400:1000000 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000
pose trigger:2 hold 4407:1000000 4408:1000000 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000
pose trigger:2 hold 4415:1000000 4416:1000000 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000
pose trigger:2 hold 4423:1000000 4424:1000000 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000
pose trigger:2 hold 4431:1000000 4432:1000000 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000
pose trigger:2 hold 4439:1000000 4440:1000000 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000
pose trigger:2 hold 4447:1000000 4448:1000000 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000
pose trigger:2 hold 4455:1000000 4456:1000000 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000
pose trigger:2 hold 4463:1000000 4464:1000000 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000
pose trigger:2 hold 4471:1000000 4472:1000000 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000
pose trigger:2 hold 4479:1000000 4480:1000000 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000
pose trigger:2 hold 4487:1000000 4488:1000000 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000
pose trigger:2 hold 4495:1000000 4496:1000000 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000
pose trigger:2 hold 4503:1000000 4504:1000000 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000
pose trigger:2 hold 4511:1000000 4512:1000000 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000
pose trigger:2 hold 4519:1000000 4520:1000000 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000
pose trigger:2 hold 4527:1000000 4528:1000000 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000
pose trigger:2 hold 4535:1000000 4536:1000000 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000
pose trigger:2 hold 4543:1000000 4544:1000000 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000
pose trigger:2 hold 4551:1000000 4552:1000000 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000
pose trigger:2 hold 4559:1000000 4560:1000000 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000
pose trigger:2 hold 4567:1000000 4568:1000000 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000
pose trigger:2 hold 4575:1000000 4576:1000000 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000
pose trigger:2 hold 4583:1000000 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000
pose trigger:2 hold 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000
pose trigger:2 hold 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000
pose trigger:2 hold 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000
pose trigger:2 hold 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000
pose trigger:2 hold 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000
pose trigger:2 hold 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000
pose trigger:2 hold 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000
pose trigger:2 hold 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000
pose trigger:2 hold 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000
pose trigger:2 hold 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000
pose trigger:2 hold 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000
pose trigger:2 hold 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000
pose trigger:2 hold 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000
pose trigger:2 hold 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000
pose trigger:2 hold 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000
pose trigger:2 hold 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000
pose trigger:2 hold 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000
pose trigger:2 hold 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000
pose trigger:2 hold 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000
pose trigger:2 hold 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000
pose trigger:2 hold 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000
pose trigger:2 hold 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000
pose trigger:2 hold 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000
pose trigger:2 hold 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000
pose trigger:2 hold 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000
pose trigger:2 hold 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000
pose trigger:2 hold 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000
pose trigger:2 hold 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000
pose trigger:2 hold 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000
pose trigger:2 hold 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000
pose trigger:2 hold 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000
pose trigger:2 hold 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000
pose trigger:2 hold 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000
pose trigger:2 hold 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000
pose trigger:2 hold 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000
pose trigger:2 hold 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000
pose trigger:2 hold 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000
pose trigger:2 hold 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000
pose trigger:2 hold 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000
pose trigger:2 hold 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000
pose trigger:2 hold 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000
pose trigger:2 hold 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000
pose trigger:2 hold 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000
pose trigger:2 hold 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000
pose trigger:2 hold 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000
pose trigger:2 hold 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000
pose trigger:2 hold 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000
pose trigger:2 hold 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000
pose trigger:2 hold 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000
pose trigger:2 hold 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000
pose trigger:2 hold 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000
pose trigger:2 hold 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000
pose trigger:2 hold 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000
pose trigger:2 hold 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000
pose trigger:2 hold 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000
pose trigger:2 hold 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000
pose trigger:2 hold 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000
pose trigger:2 hold 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000
pose trigger:2 hold 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000
pose trigger:2 hold 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000
pose trigger:2 hold 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000
pose trigger:2 hold 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000
pose trigger:2 hold 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000
pose trigger:2 hold 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000
pose trigger:2 hold 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000
pose trigger:2 hold 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000
pose trigger:2 hold 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000
pose trigger:2 hold 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000
pose trigger:2 hold 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000
pose trigger:2 hold 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000
pose trigger:2 hold 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000
pose trigger:2 hold 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000
pose trigger:2 hold 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000
pose trigger:2 hold 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000
pose trigger:2 hold 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000
pose trigger:2 hold 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000
pose trigger:2 hold 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000
pose trigger:2 hold 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000
pose trigger:2 hold 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000
pose trigger:2 hold 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000
pose trigger:2 hold 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000
pose trigger:2 hold 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000
pose trigger:2 hold 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000
pose trigger:2 hold 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000
pose trigger:2 hold 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000
pose trigger:2 hold 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000
pose trigger:2 hold 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000
pose trigger:2 hold 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000
pose trigger:2 hold 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000
pose trigger:2 hold 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000
pose trigger:2 hold 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000
pose trigger:2 hold 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000
pose trigger:2 hold 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000
pose trigger:2 hold 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000
pose trigger:2 hold 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000
pose trigger:2 hold 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000
pose trigger:2 hold 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000
pose trigger:2 hold 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000
pose trigger:2 hold 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000
pose trigger:2 hold 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000
pose trigger:2 hold 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000
pose trigger:2 hold 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000
pose trigger:2 hold 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000
pose trigger:2 hold 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000
pose trigger:2 hold 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000
pose trigger:2 hold 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000
pose trigger:2 hold 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000
pose trigger:2 hold 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000
pose trigger:2 hold 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000
pose trigger:2 hold 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000
pose trigger:2 hold 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000
pose trigger:2 hold 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000
pose trigger:2 hold 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000
pose trigger:2 hold 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000
pose trigger:2 hold 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000
pose trigger:2 hold 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000
pose trigger:2 hold 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000
pose trigger:2 hold 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000
pose trigger:2 hold 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000
pose trigger:2 hold 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000
pose trigger:2 hold 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000
pose trigger:2 hold 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000
pose trigger:2 hold 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000
pose trigger:2 hold 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000
pose trigger:2 hold 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000
pose trigger:2 hold 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000
pose trigger:2 hold 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000
pose trigger:2 hold 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000
pose trigger:2 hold 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000
pose trigger:2 hold 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000
pose trigger:2 hold 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000
pose trigger:2 hold 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000
pose trigger:2 hold 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000
pose trigger:2 hold 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000
pose trigger:2 hold 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000
pose trigger:2 hold 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000
pose trigger:2 hold 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000
pose trigger:2 hold 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000
pose trigger:2 hold 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000
pose trigger:2 hold 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000
pose trigger:2 hold 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000
pose trigger:2 hold 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000
pose trigger:2 hold 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000
pose trigger:2 hold 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000
pose trigger:2 hold 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000
check all 0 K!RJq+sQGMEhFSo$BdZ.?SppkCJfU@-NSL.KjYamiq@dNyXcCSpnyFoM&BCgn@ukXJKk?$YejTi/mWWbSQ?uWgH+?aUpg?ptXzrDg*uItuv&@ZAeLhYhljG.
check all 40 qP%*GZJJIj*d-wb?j&/v?GdF-tXeiy.;TAOnSf+oMQNpyu&y.kcNAjaKrqS.FAEbZHxw?S.gUFIUFHa!PwUnkCF+DTDgUxEsXnD!Bti;Koznt!YctH.BM-ur
check all 80 MM-o!UMs-*jULFglyG;iC%lochmi*Kc.siJ%xojLJPlVWOCfbjkU/KkWiHoNP%HaPkTdx.mr$QzveJFmVQwjND@HCoBHV&zS?NZpu*vHWAmbO*dtNn&dpIi$
check all 120 f.dv?XseOu?b&j/sPKCmzSL*fASGzv$QZD*y!*egbsBB$yuJbevgis*kWLD+FDX!bKF%LF;COnkA*HzF/UNKoKlq+e!c&L*MG*$bib-lIpV?zfqQbAOiGQIT
check all 160 HSKECp&OVgoecD@TxsgSG?aYaLbOiO+KN&S@RF/sLBZzpR-iinVdHXfBrroFqEoabFZ.f.ofgFGusrbHaRWVyXQVcKyLIYXgcAT.JUYpOXyDw*OPvlIA-SxV
check all 200 Ff/&nHdYocXjxLreeZyFZESmShSedGTHT;reti/ntoTV?edGeZz-;mNaXHKrPOs!VXBqjTSUZj!ItDsQvo$*mbDdMPNLjhN*wVhpNymXZk/+$gkg+Fhz!.Dj
check all 240 ;mWyuDVrc!z-IpxBl&NcSmTEHQhDt*+G**ljU@YLe%rQjQPeKN;$IVU?nTiaehFMc!Vqgo%KMAaU@y/-jw$EMkubWQP%lmjxni&AI*Fk!CyElX@DqlPoZxdc
check all 280 jFGtQxD$.*WkF&Ha*qW$uwZyH@cT*TdwelydrTETr&Vo!bTMwLQfPbUXMgoTByTtGO$ATQbLOlP*;fUW$OVw-cxsMHsoKnvESf.x&ZR/cmMFQt.OFZ;XVn!S
check all 320 $wKw?VDGylN?ZpIf@G+nx/BMuK!KhLJ?SSM!aq*;v&.aBlMhAmTduwXUJivzzxS$!qoZRPwEX%MIKU.axYTqeSO%Rj+zHt;rLjmcm/IDyl;ukj.FgchvnDpa
check all 360 DSTx.D*X*fvybwQ;HTteKwsWduta$gp-G.@-UxCOj-HZSMUpL%QrH%ZSfsPK?KEXzfjOpuY+gamKHWo+lK;djOaiUqdQGmmtXy&kzMwlS?FZqVt-uxFEUsrQ
check all 400 nDQ;fLiUjclbpdf/NlgH-xLj!u*Vl&aEHcYLG/IP;QP%K%jCc/qZTflwixFd$U.Fc!sX;seJldCWrgblluC?Cd*YemtRvG/gHKRmNysSX@fkYtBbgm/ud&$p
check all 440 WgN.nG%@kY;VHW+IT@TTV?uI-x*&fAH!&extD-WOj?$uooBHh.vqZnP&wvCpeXwom*NF%JAQI*NbY-Ts*HLKdIPPSi!Gqs%DQP%sdGGrfkmvq*GEiCL*JMfh
check all 480 GOQ*T/Oa+M?r&ULUXlsuKznvWQAAEm$s*p@@U/aT&H%.odXTgLXlvx/iklxNEDiTw+E?OryRLAIh-RkY!JSXsn*sw&SZN!-Z/!.H*oZlLgwcb&EkDAKNh-Iu
check all 520 T@ry.iUR!JWP!%*BgbNX-&PxLSRwQzZQroMIKBZdk&P-iHZtTpQLcSt%e+xsukRBjXOyc+qEeL@uxY$%nf@lA+U;F@.FXavL*qHGSSQh@ohzqDWsq?pBgQUV
check all 560 JsX*Dy&C@$y/m@!HTkSiNp/JP$bSZKxUQDO$VJ/ouCM&TFu%qrHB!yr?/lc*;NTrZHl&hO$YWZdm?hJ&m@DaRtTnEy$%*Z@*wcxBhoHUj?+FexR/lwScdKQE
check all 600 D!-afh?CWAbuddXQhxKC&amt.;F!r-Da&.y&XlK.KDZ!.C@LM$ka-UY!TkAq?Qb$$-@wDLwEd@ttHUx&TUblRkSaVNWe;IbG?hRiz.iDDYLVKFP%*Yd/UxpS
check all 640 cBU;!XG$s/AHu*nsACMQwOhmWwTnzC+*-hEA&BLfX.y!+E/gLrAjmG-g%lrMHtwHIDS+N$-*!dWBJXR$F*oJrKLpiisasdzQUkbvHLnY@wFGHMAHw+$nuvnj
check all 680 HDfi&Qw;;pkg!TUbnMxJdcIKZf-NCzLuiwMTVJLir@OsJa;TS!k$Fa-AoaNr@R?YXaxxEsjIN+R$&NxTK+cVTMTDrVm*wSaQTHBbgtXcdX..MLJLcW/jT+ys
check all 720 HMT%i-Gr??-aTj?gp%M@*@rH;vXZoq-;!@U/xh*g@bIx!I&k*hKk?A%.vGSfl&SPMH/SFEoy%CwD?rmjWdIN&zMXA/aTLCj&mEi!TaxUR!yZr.iHQN@nE!FX
check all 760 +OHZA$*hfL-dTOi*vzmQnMBHPWvTUP%dhKCfoHoGoEC$yk*eHK.Uda;y-X-LrxVcQg;zWkDKa!Wzm?y-;POxlLTjgbdy./z+CC$RfcsffZk-?%J%N-o/.Wha
check all 800 $mWyFcWJ$KZ.s.VU@nSEfB+tCRiyzxl.SDogqDOPxRi?ylHoqwAhP!VW%d?mGACG%o+zpsnwKXjKNNqjEl+FlLhZZFxHlJgWFnCdfBoFvq?EzHfHb@yeB$zE
check all 840 ?IESr&*H.ac$qjzIDKsRRZWRWZjAekuHTmGinWzMtNSx&LPApCHlS?O..DrxjLmCMDghVYF?Y@WWxde?bwG%pTNH-CllaLjDzXb.Q/dUvkoVGwofySw//lXs
check all 880 vo+NWmDi+kyjhPreWNZ$?WtXhgQ.;rME?@el;xtC!WCqpH&eO;;gLVMkGFrtNaolrJgVhD!VlLY/fqyzYq$HPbtkuIH-N%MISNyCw$+J$f@/PfREJsx!nL&Y
check all 920 JwrvTR?b$vLNfunMRg-rEBJvnxWGPkOskaB+$;Za%pRhR+vxApWbJxoaG+xVlx%cMQaIEZYXdsEL!sy?l@NbzKYHXOe?ldUqD&Dx/P&PSsSz.haBTqVxHJrj
check all 960 cFTZ!LEEWpVWzTMOVUWhYvVOag/D&fNA?nN&fzbAI&FCqofuBDG/;ybmkw?CfH&mibrC;EcughZR.G&MAMZAaMCg-LkZ!il*nEf+mWRour?ekGgvI!*rJwN.
check all 1000 f-?wbrpu?hM/YWg%tR$frddeCBEAtoCEQxlNwX?i*PRMj;%*@$M?+Ks-frr*aoBb&L.q;!mNhMLyodAaVAbTcvZgSdhePUYYmlxo+Af;g!-!N&eobf;YVDk$
check all 1040 jGYkSrtV+aW$B&nvv-ut&zgYpR?QUOHALF-?ttIasXwVggaAWXoX@lOUG*pZs@pg.IT$SfWFVteoOsk;leIs*%hHjEVqEteAtu;FAyDscxgV*GwkMMUN;ZWP
check all 1080 !Pxo/UeyTGQkKtXmbtq;h&vqO;IZceJVvrrQ*LsclbsKAlC!&ZdJk.*KY$vCixA+-swRXSLmJyw/gEXYGe*&DUXGZV-%wvgXyU&XUzcLTEpkyB/CRvw/bT@x
check all 1120 $&RN%kPq+$/.CvPIOmIZ%YpPolwyTf;DefurZF!-etLscCiX;ucQA-nNZexSSYs/pdNKsEpxHdBWj+wPy@D%;Bff@GJfWKYUCXo@aYIdQPlmakylOlrAGiLr
check all 1160 QynlBw$-T/D?+Did@YIf&QxC+yNCmCilWKJLbtxHXZzmtiTQAT@PsZFX;!NX-ngJwFs*QYJ;QHyuaNz$*AAMmVMIGlRdV&NI*/nVQ/L/MTikituPG$f?aV--
check all 1200 WYDpXWrEnGxZVRAwXaf*co@@KqAglWSD!HqgMf%;$bqpOw!*Nr.q-bpje+HOzntgFKTl!YLo-x/*P*JQnco/VIT-WO-$oKyp?K$&sQ!UtWxDS%ZijrH.UOnX
check all 1240 GfoBxT;E-xg%EtBAm@v!QzgHlE*h?we/lTTx/gCQrUWUL*+*nsfYya%bIyZR@/?m-q;mKWoq.iNI-yK?qVm!JNxg@Ha&ZJ$dVKvEigidA!.FrJPJyHQIxfXy
check all 1280 ktOAMvDDH*Um.Z/f-xuol+HJ/leje-?uryjIgVT*sjPEEzkkNaQbQySb%e+%@WGm+?xrVgEIwONoaB&Ui.Tfqy!DD&KZQGZjAmI-ce@T;XfQbUNzWHXltki/
check all 1320 hDXTF&YtGe$R?@CIIhEuAYCR?IiuLpmuzflYPi&i!ClrUUsOcDdDJF+Ia!$tyiyNjUClYwWH+bG$CqBOKoj!.s?SH!Uhr+eBIQ-kl&v?!NgY&SmO$qILGCg/
check all 1360 NNizMK+k*SkNTyKfg-UeFHes%YmI+CYBqd*y;DiJXr?BRNOrOxONPIiFegoYKoReeBfVyVPq$bWtCohJdPl+XR&TQJpjM!PcDXgUiEBSUWC-EGekQWGyBAeg
check all 1400 lSXDEJZgvjNof/uV/RzCW.I%KNTpITCtjez%z-X%Nuu+RJI$Z/g-xU.;Gq$wDj/+sEce/??kvehrnOQsWZlJfbQN$!+wag*$qJVipwZgEhYOqWsTAxx&blWH
check all 1440 beeVL;@@e.MAreUg/FFdXgaE!y-ZWr.aPDG!iZ.ZPhZdHsRe+hxeVwsnEipXsUcv*hufzPxiTA$maGr/k-RqdOQwNm@Mc%+B+re-fgC$WWaCnQCDVLhaTAvV
check all 1480 ruG%V$CC%&zpJRYUMlJFfMnUh+uuf*nfJ;GFH?pajs$lLj+$$uEUq!nPL;UBwkE%bs!!lTezGwXYbeiywW%PYJaxqbkzYVMjSmRPpX?rd.yk+&QgKKs;uCBk
check all 1520 ?UDSgtiZveDWMwsgCNX/RY$dF?f/GaLTLyTE;MtXOuaEVuo+zKXA;lAsbOwRucwNdiq%JPmftiHT*bdSR%KjgNwAjLuYqipKoOqlTdwEB+TLM;yGtXqCFqj;
check all 1560 WYTaMR+!fenFtyuCxEVIX.yxf$euTcke*k?SoeXOTsx+Dlj?nbiQPB-!d*IyDHTLwM@?;lm@bcesA/mmpFco/TdvEVkPhLRM.lVZVvXe/JOZK;N%f;RLg@qd
check all 1600 @pFW.ktANTRWa@CsgislPj+;YV?+fBwR;M*tWeKAolvi$rDujSzdRvatSljrXf-&Xs&qICNbpAJY;RtDMRsok+CL*i%cQq*+AZjHyTHt@ZaUfQOMr*ACDHf-
check all 1640 XIxVCbip/gCFqCNWyF-$vVNn.!Ip!UTiMC!nkD;BP+-l*.zex/Fc!fLXY?hbnRlmzqINNVgNvm*ZnO-H@uk?-c%Q/JULKCFQlkSz%HnV.xZ!Mtvf!pCWg+Hl
check all 1680 N!GrxNaEbS;bELQ*U$@?fn/CoZnS*hiqvTnesfcpO*LeW.FSzR-a*NjzfMpZ!IHrwONI+XYJo&AqX@o*C/pDpMnRXso&xUARuNUXOWz?&?-pq**-dzeD.@;b
check all 1720 ZkyK@@h.w?*MwiGS@r&NUKd/IsnyrHqdxQOd-$PHWu.MFjIWHK+z-X-!vBapmYcUzj.!LAs?MgHzmWvv%rdA$?ZQqGfv%g$N%;$?+rrEWCi%ZMYR%veyQTqa
check all 1760 F+*LEWamul*qRZDJ-If/gUsNhxTPYVkSBim*tRH@L/-u-/twjj;m/R&*oG!peJ&aFFMYWsvsU+a/lIKE.TZaOX$@@jAXm&Xb*Tfxf@OyCYULTZKkBZrH&jFA
check all 1800 GUKGWSgK%xY@@k&LfJB+ef!UF*KyTr!--M;vHKglvSfjyZb-lr!QCZss+o?/vmnwsZDA*nCrD?yF;x$Mhxp%nFgtqC?NZjItgYHPNKT&UHS?yU!eeY%OByO;
check all 1840 *YU-acx/pwr&IOYB&PXCzX!o;x.K&Y%o/%*x%YIMBdXWJyufNxRg@bPLKLwwANIHmOQBk-+sedCl!QYAZ@VOd+Lsi?!oJQJY/JmZ;-LI&RopchbgtGG+*TmS
check all 1880 P?Y*/FPZ;;+Lffh?vthMJNTZ!BL@BC./rlFu/SBhIfXMkE;qiK@A!Y+qXbYUVdD;FnC%zchPaAavn/PiY.PKcUDLkbjvgrHVprnFijWvs?iaxEFpylfcGFkr
check all 1920 WnmE;sArOS%%-E/O/LA;H&NBg*HGE;-NpeLqoIV?+lVxBB-qKiD%lxy++DZ.*IEWCH+SMTuBXNa.QP%OJsyeyTOBIM@T&+Uv+OjCsYjKwGK;V@kzLpEqIl*N
check all 1960 .nTtRF&heKzc*&KLFiljFz+pFZa.g;B&xeCLXmm&QO?rZm%gnhpNPR/UzswQlbtDZSvImR-*R$!nTAVQ@TW&CLALb$wLolC+*st@AeltckoF+Kbz?e*ie.*@
check all 2000 f;t+eFknv;ZXHs-egdZwKrqOYaogT*mHFyaPp$v;nRuiQfMF+ZhTqBoC.nEZHP-GHzM&rrfWxDpvm&j%Svs/BJMOQM+%PDYqYoFv;o+nvEhQmn;wZqSWOJOH
check all 2040 ?Iy&!HpFknUx&+*NNX%o-.@QrfNWYHFHLb-J*oASEgHniVJVitz@BTzD;gI-xXy@Q?s*UbjhybBjjTEBA&?ijEmUUkmkKO?S/ImKDRn;NuYfbWAQbOWJ%EU/
check all 2080 Q@x.oMmjBXOIZ@UdsDaEMNpj$hLzDv%?stiVYYHP//TB-W*KhovgrKCV.sLzp!CdtkczzLLVlCzYnT!m$.qJIUyNzqDDsgzZV/Z-rVpajmvsgV%UJ@Jrj+l-
check all 2120 AUSHKtFkJRXTTmNFSgiND;DO.G@!cN.qHgjHqfW@qxVIZ$T;cbBFwXSlkm@UMw%cL%TTqX+sA$ZK.nYDI!FeAD?TXUNjQDydb;Dh/FBPQ&iCgivHyXrSfzuN
check all 2160 F?V-KsHJOtn%Ax.!WCj%G&?D+cBURHVlJIGDD?p;Tfnpzg+AoJ%vGkxV@MQK&fxXmGoVMokjRWbammjIXE!%E*rT%RvFlcVqXHzUYUqEG%-Z*vCC.oiRj@sW
check all 2200 mpckfeRcony-OtogTmCf*ToM$NF$.yvOSUjtj?FZnfDulm*CDB%BUyCgusOEFSWvdardh&!iSFL?UWMATdOKUOF.aaFonm;UdGJdIgyC@GdHinmPl!wkcd.V
check all 2240 @EZ%jFyvokSKIfT@z!Cwy!.qnmD/DJaAuOoYa;aZsD@-oaqHlhtbFronqiN-CWPAAa/@?qU&./izJvPp-nSLrNVt.IxkTIv%UzT?lJ*@WmLT@L@Ok+?!$bvp
check all 2280 ZVBta/$tr@C%lHdnCXjLLA.jQTFehOQO-IENzAWOBFFSCVCLkA/ftQfLTM$WCj/;.JNzaIs!VCeuWSphnfHdhi%+&iydEt;q!WsacwowkTRoj.UjsWH$pnHu
check all 2320 O.O;ObZ@pS.YASTa;y*vdxrTlxb!y%HbM&PBy$RdGlh@drCBOM/!yVPJhPTUqSLauNqgnPqawatjJjrgnqOMVgKkVG&Wj@mHVFmg;a;?+d*/a/O$zaywjgAI
check all 2360 s+zA$?wRYzF-pEbNELGR&lrPiaYimQQj&e-jXCM&mCBiQZNz+tNSQpxbysQejf$ouwoIHCWWsWDdI;ckGepE@NJsuQikgAaw?X$REStfPZfXCaErLx@vRiKp
check all 2400 ;!;pRsM-dzRkZTSRCEYKWmRPUglPUPsqMkls!xR!CLtrUjoG+*zjMFMXp&ztaryMDasxu?gSUUVpJE/o-vHIyGjXG+.fVjdLzX$xI*/dWoLCOUAwGrlR!Xfq
check all 2440 V!aFH!eYbC/ZiYlbzuOWqj+*VD$Ep-J.C;&KSCt*NJn;mgtap$yd!AujBO+pVFBcn.SVCHZLqqnEkflnvHoNQIc.TvGxtJOByhJDBroj.jx&DKqvA+Oo;dJ-
check all 2480 JycOh-TXyccCB&%Fcvoh;AOEnyUsqzB/nMtbYsUjqBQR*BBYT*th//sMM.hbbLLXdUismUFZYCAefhFDbX/EoiB-P?iO+ptiA*@hF/QBeos+JShrhguCSrQa
check all 2520 .XZUSnvh%CRv/shbTpqOljChkgOXPuwQguTjXSEOHa/PIWLX!ltLhRbA$Qtr%BRKer@Qa@noFHvYALxSGaowsmvobo;s+ucy&utlx??WkmGjDsfWKnO*wFj/
check all 2560 Q%Tiz@-WzODYf$Q.kpxc?;zrumOhwW&bn*FmlBXpf!bDxHVeMtFKBEcTkM.NhRL+c.?Jx*%*qttcNOuhnQYshXYi@;diY-uPGG%qZ!t%zl+$e*OZIfnc!SzO
check all 2600 TweHWHrjeJlnHxvWHvW%eNI-iqgK-xeJU+CotnczZsNmp*;o$nxSoF&!W*oIWrGaY&fjEy.e*oRm%SbeNyl&iQN.AdUyiaVsE.?iOn@wQHdYlDK*pl%TPRh.
check all 2640 U+DpohLWCHEkL;aV@hhQW*cTIzSuOSryJYobPKRri!AZFVq.LZCfvpPfMZiNrxhDd$SuBCyxIwE*Hf$fZAt/Wz.X&jH!&Vr/HZoyeihXQRDeZN!re$ZkZYzg
check all 2680 &TILKjyT-jKZFOeOZTV!P*BsNe;*ZgRkmIrMY+BoTe$sG!Sbz!zh;LNIwEryMWIEcNRj/xNaBbUIBOEgHwmpys-NhdFV!zYv$JwiNeq@OR.tdIliFKiYyW?Z
check all 2720 ;%Pqdf?ykeQ+M@MWtP.IsNAq%LF+jQkcMbG-!jwTU/mwXy+%HcPrZMQN&gnLZaTmzf!bowNalLlUCxjvK!B-HPTiZvFVegvjoHnEodMzBavw%q-s.bu.yLdq
check all 2760 oah;-%/HmBo?qYDp%wQXmbU;*z&Id/hzOaFmuh?+U!Df@VvJCu-r.NmpaKNIQVGmy*iOojA$%xtaGGz/@R*ens%YbwM.VUMQyAO*jopS.j&MaLU.jgbj%aDr
check all 2800 !RAu+lHK.XXAfKjOsOyCUV*t@$L;fHRQ%;%Vs.FpD+glSf$z*EOLi*YbRtUTe-e*tsExyXPZXRHUsAWg$a$LYiX;ODLTxqvlQxY*ttEmdvfeG/ElAznZl;Qw
check all 2840 ?itQQL%e-pHc?xKphY%NlA%N!Sj%yBW-BAoOYwj!UsU-Uyu/-GKO$.oGnDYB;Gha$Rdg.i%@.aj.Vyo;ITw@sA/LeHIbRtbBIF;y$tkG/nSenlRV-uCaLYDe
check all 2880 FDHSX+SShK%gr/x?S&*@yphHRiO@ae/jwA%;?R@/!XVnIpUWpkpRcWun&sYV?B%kJR@XtI@QIP-;pqe$n-vsTEaXx*xQTrusf%BpPQEh$QUwUDyfRGrOhMAb
check all 2920 LD?hzhsWVwwgPW?QINDws*JNZuFms$.o/ztXddSgELzUEe*Oy%ZtDjxRZpcaYNC+TT@uSD*?et.*cX*NpBS*OLNDUATpLFAuieyzYhFLUR$kxXHrgdZ+nmU-
check all 2960 XPdVMa+vY;I/T/iJTQ/!RGykQMMmJhiiJXXM*S%IseYrXWB+fPjkKEnQ$XsMiF-/xX!uCVZnsU&MSUkDS.Fa;+no&H%*fvBW+ou+%*kwnrCEKrd//tT-Zx/T
check all 3000 gmtIEhnFkuUVnZ.gKitjZSYJgSLdfEQt?pbz;VFxm$oWLw%ItcYfLdBk%V;mixS.FKzzNkdDpBsa?VDrwkIDRWWzO.vd/BIW$evSWvc?EA+QZPn++YDGHp/V
check all 3040 Yg$$buMwdvqR!*OuZPyWhFuOs;vysAaa.&gR?A.rJqlNCGF&o!JnSxyhqhmsPCxYwshx!w?obKfyTsOMOYcdyXolhEnP@sPLz?PtrJXCebOeF?&%tKgcpsML
check all 3080 Ehn+NvuQh;AAjk*.lnxgRm!pmj&p!WV.qENpN+dnHHnc@wel/j+-I+jJ+sHs&cV-zgrRaGZvohC%zG&&yR/VGYSrb;frXz+IChVPK.*VWSdzKKT&iYeLd+Fs
check all 3120 r?dJK/nh@q*ZC?/cASEaGrhJjGF.OO;$S$Rhzs+C$LJnK+kqH-kceGVU.QRmckK&KMg?aNlCXGVBaG.RkAep&&n!WbKkLsbkTyYzYF!$o/!mBw.cjJe&MC?v
check all 3160 g!nI%FPu%nVu;xvxGODlb$**z!QpuGg;z;q!$aVsQ;EG*GUieGDO.;xVaqwGDnWOIhja!Tec-FTdsBV+Dna?NYc*ocM.EnSltrGW*L%!uRbNd*Nb$**+iHvL
check all 3200 /eTr@j/J@xPLrCiDg;UH&TIRtgczbHQiLrfwM!GIkTGnQoFSA+ycoh.aKQp-cyn/f*@nZB%ZR/JE-WLLtLaBABRhA?tz%qt*ygC+HO@vT/b/@GdH;yGgeww@
check all 3240 pPNQkw?FLsuMvTeu.xIZthoohevFZXbR;t*G.hF+ee@pYuchuJqxEHUZxb&KjeQdJBv/qJzYzvMnpvsBWqbAaFLhvazuHA$GmW!wWGzuWNDZkXilljXl/I-H
check all 3280 VB!OAMqD+yiCyQPYY.vj@%BNQh!bNJcD!lLte/x?wWxP&%UWUF%JinnkNqqnHH*x!iKBt-iNlYSih?BBrhPg&xMBo;hgcN*RPcImZDih%UlDpS-hOnhegi$I
check all 3320 ClPzxwl!+E%jUhstVMI$x-ZO%MX%Ieax*NWi$hzpYad$sho.cz$!++&cRVLQviH@yvoSJ%%x/ui/FajjY-Le!hWjZomaOHbI;DDkTKrJLUlW;BzLTH&ekReA
check all 3360 U$ibo.zYFxkn$ZstKqfaPlsJ/C;W-HiutN!b$wOJoxmAgPGviSmLHr+WaAt%jZF&*%qp@faz&zk$pS+j-sb;busomQClUQDcJN-INp--Y*DuoPKhGprVkwn*
check all 3400 GDFRyIdszAxOPquTojvjPzF*N*D!$dwK-Ydrzmh@c/fRzfpvnNPRo@EPumce+@tGf/guZnbCm!;ERSSHHqZ/fzuiSSuzphG?wCPA%eFxHojWf$*?aFkDNOOQ
check all 3440 PulWgCVfk*Pu!xisg@gCtbfUrHkM&hPocb-ndGoTBkzkhtxCJUGXqsTrSeBOq?wfOvfHjbW%hbzRNGS&KQLS-ks;kqeQHNLMhufcVMkRbju*vBron/F;GwQ$
check all 3480 ij%@Bg?M/xLWW%$jmrhhHdkuu@wgKD?%++KAAJQ@+vb$oVMJujbQWm.rzSzD?lSTLb?%k?$UjXyTHWealE.Qps!Ele;EeR.gjdVb%sSSBrITVZO&JHColrev
check all 3520 JyYMJ!xdB!@iMcqY;+.q%ybIYPtvPkPVF-bcLXuKNiSWsVRe!W;sTLtEOqbZ&K&ZxwmcV.FoOOqTuJqqJt+qH@L&wrv&KKc+HpDsJ%-niIgpc*M!kVc+;orN
check all 3560 LUaLvEX*Fvtzdfbb%.sYhZzRcu&Qzrd;by*nKlJ-Vz%eAHJchlYCd;?PISaTcZRxk*a*oBtPO*?j@MnEQcs?cUvgS$jrW%$!d+b%HHCe$NNiynehBmpbnBWZ
check all 3600 ?Niu!Qq%vhbR/TZJFNwV?WniWULLTAvkIOfBBc@RXM$EZS?fq!l*xoXImqDvblmO+Zr%e?xSkipWr%OecDhKy!uss-Jz.u!?QS?N!y;tFByWu+h.%YxobEXm
check all 3640 lTmHewWAd+swSNQUV?pBryt%m-wsZqjWqMP&dIFbP$Vj?/Zgzu@sunWozIRHfabnXSokU!WWNiD-OyLAvjEiYNbcPc?jzpvIV&Kwphkrkw&RtedmZoSvC&/*
check all 3680 rhWtKgBzebWxD?!vH?fXMBGO/;*Kma.JJWynq&$aXMLRu/zafGgklBhSPJsCulQZDkjYlQkAaHT?F?.wEEhGgo-K+sqFC$jNI-DIsjKe&+!CYVhjbL*vWw*d
check all 3720 v.u.eXaczAg;+DEhpopNSnByCHbChwY&pt.!?Ux+rgTnu!swqTBg%LLyACGpPZmKM*r&nc&aT/TMI-aLn;cdlDtbzzrnoYe&tBNZ?KnOcDOrySQ&Bmukv?yC
check all 3760 FNzOZJYMo/otdVno%kJPHnuYGhQ?X$TPzXCV$nT*YT.pmACKUvz$ZsBGCk/D*CQAdyTDwKx@Dr-aCPEYABBuqtN;z!qLFxIXcrLadIGRexEriBF$SOHn+gR;
check all 3800 FIx//NPJVgp&kWHmdk!-yEyOTWkGnkoZugQwIxk*Vy$SJsxGX;xEvlB%%&JxlfBAY+hJkqtR!qzEw.tZptGoKZRbHUW&lyvd;v;hApTotJckwneqFsaC&J-R
check all 3840 D&pEJSh*m;DS/m-iv$-EMnJ$ro-PgTfOtgRh$e;ZCFwgls;UZwiRYVQ@cVLWY&P*X.+a;fF$XFk%NzfAjMvCRhwq@J;HGu$clUz+KIZC$w+g?z.k$xvp&/zz
check all 3880 KMZWn-xeuSUsR%%FH;Ed/kuU;ACcQzjNp@iCT!TqxAdRiLGkMEUJtg$kmKkLCw!nrDEcfLSlJMtnns-dbkFqoAzwn&fBURPIq.PxprpGboTURtGAzyS?!mjL
check all 3920 GIRz@%dkswMKfiPvJWoTYcNxiIGYhtWpPI;;KdhyTikYsKYoHJDIzBaOmpM!.U%oYz-E/DYibj./;cenFolyyhQgs/TFyVJTplslqwH!$uYUb?FJsTtGLH$P
check all 3960 MxBoyr-jPzWAcj.;gdW-pf%y%%IF!@$gZS?NFOQWdBMXhc&PYT-BGW-wwxXBOSs/gnpFLJy.@X$w%RlYPieahhTgvg$pvDnLC*/?CBr!Kcj&ibMCvoHG-EOW
check all 4000 FBHB$YuI&BHXIw&BSKZr.;+NRf&RIVBuHrT!p%oGPOM+PfggtrKD%Iz!;IAgHVztNAyLbksyZ?hvHDwl;KqcOKBMKu$SKQfoKkT&nQT*GebO/g$lLarqcCrZ
check all 4040 Xi$I*pdLK$xPjR+Hh!dcJ&%$AVMeZQuMRUJvPD--hysoLBFfJto*eEBjRlrQ*JWooG&rh.BU!nfeBom*Hhl;--HN%e+kKqwZ/?y@MyRP&?CZkM?k;nXIzrMB
check all 4080 ajCNql$AzJ&EFgSmki@E+$I/?OZXenKfyTlBtxMtkRKKeOZ%/hJuLs&S$@+HJsPEhR-KdvenypQF&tBjts.-r@rF?N%niWQYJE/oFPj-t+CsNdi+AwLndSh!
check all 4120 fEbK%c-H+aSQHIKbZSuSha.wx/Ne&CHfNvVuP+aYbYezBiM&i$$QZ%Td++u.F&VgEzSa/c?.W$-VIL*OI%jSQu$bnPlwL;EMM$DYbj&kEJ-Cga;stlKg$!oq
check all 4160 rET@-gwPxWXEBkxc-ki$.R?k?hiQ.-oA?o/x.CyOI.c@QOf-vJJJDwU;PRerO?B!v+LUyQyBJYDwNkjR@VSj@D@TKgFMOJqbd$/LyAyvmcvcDPVWGKAgUbi$
check all 4200 QfffxXn$*Wtj-R&t?aKdmT-dmuGib%DeTirrmKwdTcbnCCUaBI$;+lmPTl.?%WwXITZqnVyrSeIz$-*adZDoID;P?TzWoGALnlaQ&eEi;mUdI&MABRv*OKoE
check all 4240 *O*!MqV+eI%VQJbe/rxutTkkSQDNReeLh$L$%P;tzmF/bzPQoTlmjboebTUPLIG!SNTx!FVrhKsswAn&;uLtG?Ke;Tq?Hh@n$hIKqV.$gWfhGAE-@Z@/$.!C
check all 4280 OhYU/UbsV?*Fi%/hl;AW/UJxrUF?G&TR?.;FVj%LDNpKCvu/GLh.%*RhQy+SfWtUPcoakSTTkk.McPuLNGlcDbSTTtIqWtSY$ud&/ZMaDaw%?C+.puN;Kudx
check all 4320 ;V+X+NbGXppgTeWo%UN;mwWOWYogZgtkvakyYC$xJR%Dq-$AtDSJD*C&MUtLxVULDSmjG$%c&t*QwZMGqYAml*S!zEGaNMNurOpWG%/E%cs-x&GTmXInATaK
check all 4360 NJpn@yu*JTsZD@CW@QlPzUpkxjgLRORGyoOuWcnNEUXLn?Sp!CV?Avx+vr?tB;R;rUJtOnCoIyUEbsFVtiEogVdndsTTZCwA&xqDymikE.qQI;tOnfZt!ehY
check all 4400 vz;dpJEzw.MtNjf@oJBjovC@DVDL*m;i$xmjfFgsEiId?*v-CE;wC.oOwZphz?QrB$luWKOY;wL%J;*zDJlf*@P+hBlr@/y&/AYCmvr%Rzm+hGD-dFVUer?+
check all 4440 bRGmUHldWSJ!s&sYuD!vytE.pvB!$;HBBlktGKbxzl?Viv;QMqL%no?Dj-rwfnpxUNLfPG$Mf+JZ.UoCauInJDmj;cDJhTd-uQ*WTCanoHirv-lLHiDjnC;X
check all 4480 JNhKHPgUlp?FrtVC%KYYvmzPfi/J$DBInik/BgJ!x;EeeAbUnwgBm$ZiNQjSKmwJ*pA%V$hYFPjkInmmcVOGO.Rz+rfd?jna&WBtAgRyxrH!knqw;+pcW$!l
check all 4520 cJs;$WKSgyHCToHYphKeAJXL!yoS/lWqyIY/%vFLuWUxmQEHyLXD$SiBz$VRaviw*TxSagsMdWhyTl-EkdrkXPgRE@h$yUNQQ?*SFe?AK%UdyAZaNES&VY+b
check all 4560 +L!Z*.u!mWne?ue.vzbIL/POjjEmgKmLLrAwBr&%?m@ogoiQNCjo%msCYwNnClFwkEfp@lJaTWGikuwQiF@DoRuoD/bzUaMHuwS+ItAVmEym*ggheSMxYRw.
check all 4600 ;ZUlvHYAe?VMVVTonGgHyXpNHKZVFe@UtvhYhJ+?eNyzNJYrcXmwuUpgUb.an+iMxqorQ&jw-Hq$wHyBjwAQrQVnOBKdtdhnYtbhAIFbJ@LxLwQNC!ldNI@A
check all 4640 F?r%?pR-@d!/@+BAWPP/PFoc;AXVTTXlqZAfaq?YxhqTtigDhEb$zqQGfdw*%SHTFTUixt$Uh!FxbFo*w;.ybWRRihKTmYQXyXvyHNzTjutkd;KRY@.%JTXq
check all 4680 YEiGZPV*+H/fDK/cgdedIJViQSFp%I@%!NbH$lHhYYCRY/mvXC&tnERcTRWaK!yReAxE.@+m!fvDC%edJ!gn;wNUoC$$AuA%pUwpiuwT@Vvqrq?tSwRFpm?k
check all 4720 nl$yTieWKBryuWmLC&bx@/aqAisvLjz+lhuRu@fqxJoVRqp/oR+B?yTTuuL!?zN&eOKpjzRgfeFyOwQ!nbnNCy&YNyaYiWBZ@Fq%kxph&ez+XeK.gmSkqR@Z
check all 4760 Ba/epxwHrhED/I?jogt+$Rh+fh?Cv&BgC;sNSWy%KCbxNRr-g/fRP?-d/-JwjuYtV%WwDc&riEORo.CjB+%nXE-TONH$eShIUOghXdfUTaMzFh!EwIzwvUXG
check all 4800 Pq*U;w;;iXt%r!%o+RUKGT?bOVjevShv;rGsnn@Jy;FJkP?iyxUxOnX*-LdLcXucQ.eBjOz?Sb@-woETgt;DH-dsxs;yyZ@ymZGie-F%muRnEdsXrJyADTcN
check all 4840 BXzrt/OXx?bN/BUq$jymuam*rZdw%NxIKASUJgOs%zcNxSWP*WyO;AaUkXRFwaJjHMsPB$iLly?Ag*ecpALJM!F*QUHKIEBlkKY+RxGi@$qDP&N-ALK-wlHS
check all 4880 !XsFBrEjohkVaokHJtitn%ORbaBGojzIUUXDeNM*ASwup*zYGScGuRA@lexOb.jx@JxU*al@xnoky/F-eNeqaOWdGlSDEmbHfcYx!inlDWoQteQutYXwAVmn
check all 4920 KUtWkXP$W&Vcy.H$Og!oZIb!?.Vao@iLbzAw;!GURloTvEzTeasRjdt%W?EE*GEfWqTpxGqkjgtHowo$siRyVM;kxK?tf.sHIKwd@XEFB?PwKXcxrQSsZhfI
check all 4960 RToBNN?ByUCvyAXEo*i/Ehg?fg./KPz/;DOxRqZbJ@dJDlOAfA;cogL/$b%Fa*b-fMu-bne%nYnJoUiO?K;hCgj!barEp*cDQhs-EwBNKEG?KLEcOHi@/kcU
check all 5000 lemN/cenYe.DWM?Lt+VchDXbm/-$VESoPltNodyoo-USt?m+Yf&PhudMFqouAEntekJuPBDXC?TV+zIdBdlKZDK*gjkfzD%q++sjUf&MLI%GPUCOSNu-nZX@
check all 5040 qnajGGujCups+kyWLY$pNei/ThFJi?SMBl%xTl/m/p$J+GMJ&&ac!Iym*lqiQOkYeG@W-y%YLeJXxZRp.?KK*zOJL%qSzkv.&xyVZrJyLfa@-CjcOSz%-xb?
check all 5080 TwcTAkdEGGg/a+uXLWeBeBIwvDO;nfYrnj.bLwqxeY?R;yEON;aOgN--YCU?&DyJroK%QDhabeHuOl?&SZZJwLFHLMTaGvmcvOS+GMAKiFfvXGK!A/fr.EvM
check all 5120 xrZ?/QFD$jpWO/sNsfvC&eA$Cy!Ops.L/prPOEpaEcJwn*VP@lgECo*UdFl+@ydoLfUXhx-WBR-jJZRdP+@GFDWFD/+ARKMNqdv!jSz.+wohLc/VIc+VegCc
check all 5160 cxfkBZppjq%??zxzDAZYmbPHYBevWrIl-NPCuBLfCfvdh?QH%$SUO-ol$KL%dKSxpEsTPLvHwwrWEGWaXvCkNzsLt.L.zF.&StiX;C/;/ppkEJdBMJpeiDOy
check all 5200 $t;KzH*UXwwch!ufD%@K-jZzWsDdWZwNV/duYItEJHwzb$Wh!BweNg;?sT@DwX%xD?jBouzNDOHWwbt/xaPhb?QlUDLoafgrtyEmMXQnaQrEdlGN$wIbX$dB
check all 5240 kQdPtaMTtnLWwZ?M/uRKF.hhRRZfS/Rcuwtp-AvF?&wwqBSeoTRb&K@lpyFlXvv@y*bqztlq;IgkFPVOWV?DF?kwQ+tnDjtuk&WnvlDgsirdDqsR*CpG+RPX
check all 5280 .OrpqMAiXnfgbDXMLTR;PF;NMBrkOx?EjY;Gt%vvAq.SxFU+tukg+weMB;bFjVi$N.$lkg@f!wbCNO?PJsjbrEQiikxwjMNB/kSNEpNlK$X&iQ%I@B?AH%gH
check all 5320 dB-vbuGXwD/mosbiy@LNIuoGvQ.f*GHNCg%nXGu.%lLPihgU/vBBsh*;ZGhqqqeZRWDFv%+@TUceU@PNRN;%ZZ%uTgCQSm!Mf.TNrAXxARd+Wa+.xdjd$Zwc
check all 5360 gLo%Ur&;!Sv-R!ACAzyTbhsmE%d+yl.aRQJECgn*OrSj/HZLOqIdlUGRGs-&gNfP?hSdw$EOmvHJNgu%Dzpk*UjU.V+MNctiCny@Di&MZ%SR$BsYg&wMxda;
check all 5400 OmAa+-i$WX-ZSaQ&NEoFiEnJ?Vy&WveENn@;HoamMNmZCLpK*rtlv$b--H+Rsqf;OUh$HsWBwuOyN!rhBsDBmvVWUEgM$JybLuIvIHYC*AK%?ijE*Ijn?MXq
check all 5440 RE%If@x/e+tcCMk-MDbnJ@eF;V+!c;VyovELrEJYZkGTG?zyGUNouW-bM%hTCUF@G.HQ%.hVpmk&BK&yKsyMnca/Cg@!EdVeKKCEXRxU&Cba-fkM;qlb*AQn
check all 5480 VVAqhcWJsPmsaNJckarQ&?gNueKw!-qjJvgXCsbecl.ZjRgTUEZOtyafyCDzSClm;fH-R%NVD+Djxjn@?BBQWu+.KQxuwcCwbrerSvoSA.gXUxVsNxt&uytx
check all 5520 xMyfvaqYXQC/ecdhUYlUoswKugC-EXFmMTBpIV/mnSGG@&AU-LJoonXsab*Sy!E&*jBHR%dwCH-dnXAowmRGyaPSaK*Y%g$$+rmLCLR;fmi.uqW?BxIuJuC!
check all 5560 jtY+KTj!i%z;FIbCHTilUB?fRIRpSp?XFFTBP.GSPie@;rl&wOOzkwlBPjssq.FCaG@D%ue-NFIDLWPGrqLwwE!rLcwE?oLvRMMH*NvkJJHSsIomTkOjl$Rr
check all 5600 MNejdBNAXywMfC!nKnAeQqQnIgnHG?SeWtD/AfTCYOIAe-!daMd+KA/PYQjbIPn*qia*hwQud%eHu@p@*-$WnCjqLieoTRxK?QCyfT;B;LdcqNXL@y+kiqM!
check all 5640 iF$!&zcIAQR$pi%Wcm/lo?AeoxbKEA$Mfhc*t!qCnQctBozELUuSDMApg&$prkBgFk$fTsxxPVPiTQOyC*.%-AXrNDLlW?iJipx?xzdyvAX.DiPlvxZAIk*s
check all 5680 &ZqPlufeYoyTZ$CxNZ?hQXBMQu%TPl-+@spUsdN?xbdnUbvIxnNOYxzuwRvgtL&XISKBQMGXitUBtxsrCibZcRumd/K@pdPqhs.GH-YlWz/LhA!fhh-$e/?Q
check all 5720 hYlQNTC!Y/AMBYadZmN/i?qN.pLTecUbENESgjwtYXxu%%;+D@zTxT&-ENcAnBJB;GwtO!VXVZ-Ton/WLPunv;-eWDdzNctM
check input 0 gjN2eE51V7&2?Sm2t27Q3t27Q3t27Q3t23Q3t4Xev*Y2J7v25j$f3v15G3v27G3v27G3v23G3v23ys?n2?3e7Z7O3Z23O3Z19O1z1;7z7b3z7b3&6nze5mWB
check input 520 k7j3b3p3C3!3K11U15v11!9RnZ2z3!23f3!27f3!23f3!23f3!19f3!13Rlz11e3E3G3q3Q3N3U3t15l82cOx2q99M3q43M3q15*3a3V2&N3n3I3@3y3&3j123&
check input 1238 H*m3b3e3;3q3Y3Zz2B3/3R3I3e7n7V3y3Em3f3H3@3t91j43D3j47D3j15D3j3D3Nf6W3b3p3%3n3f3&3t3-Ysz2E39v3ESeEz3E31v3E35v3E27v3E21;Gt
check input 1778 D3Q3t3C3N99Q3N7l3@3t3v3;5C1!3R3n3P3o3w3;3H3$7d55G3d23G3d21sdX3d15km11j7p3j7p3R8YR5aQ3-3Q7q3Q7-3Wb6z3b7Y3b9v1b7z3b7Y3b7z3b
check input 2264 z3b3+3b3z8a1jg$2b3w3z83v3?3z3v33gz16b3z43D3X3u3I3L3P3H3Q6/Oa1M6c7P3H3L71h3x3X3s3h29IL52H3L11X3j3&3D3S7q3K2n1Yap2D3L3M3f7N
check input 2812 +35N3+9$1p3$3@3$15@3$11Y3H3p3O3/3B3i3p3W3S11@27S4sM3Y3j7k3j3k3j3yP2k3P3k3P7J3P5D1m3-7.7D3.3D3.7S3.7z3@8*1i$3I3N87$3N2l@35;
check input 3270 @7.15a3.3@3$3@7;3@11x@6o1ve@2F3z3@119*4v2Z11G3g3N87C3N23h3N11v2Wm1Z1-1W2&1z2I3B2t3f5l3yl2%3P3L3N3v3T3N1B*;P2q11*15x15d3P
check input 3764 B3z3-2O.3p3l7P3l19B3W3n3y5Z?78;$3T3U19O3U23O3U23O1Ds$19s3$15s3!15V3-3@3I3QY.3d99Q3d19G3d1JBo3M3D3N7B3!3&d3Z3r11m19Z&18$3&
check input 4326 $3&11$3%3j3q3?3K3&3yq3K3Q3$3m3E3s3A3?3K3N3v3B1Sgu3f3g11t7k19p3k23p3k9WA3+3c3m103L3m23L3m23l3d3l11n3$3V3t2cL3x3j1M8J3P19J
check input 4766 O+1I7+3I7v3S3l3h3X3n2RL3O3R11/35F3/31F3/15Fu!1j7!3F3B3KR*47%3*19%3*12vy5r3y11N3rD%3C3%7Y15P3Y27GM2f3M19f3M19u3M3v3&jH2A3E
check input 5210 .3f3h3V3F3&3g3v7S3T3p3P3n3y3C3J3-7d3y3a3X3J3m3k3i3j3X3?2Hk3S7l3G31E3y3k3F3;3Y3n3U3W3m3d3i7E11;19-3;39-3;13oY12y3Y27y3Ywb
check input 5577 S2T11@3&11@3&15@3b19c3&7l3t3F3b3$3r3e3L3ZcJl2M3y3h3k3X3B3P3N3;3/3N3Y3T
check rider 0 !wo@$ZOo!vD&EnPsfITAs&LGaz%M?%Jb*?QD!yPumvULmFYB-*TVQAvLhFoxPaA@?1fFpmfX&1kc-gZP*PrK;w1jmQKIYTfcO*/Ws$XRDPOU.XgitHZQ-of.
check rider 120 ?KM+kMoVzkqhP?L.Bq%rH/icKAfPMnK/CGJXnRE@VTakt$RZloAvK&ey.fszoTn*m;a*p!qyBHWuKoKjrp?JZci.Dh&XwXuCUlf!j;AqM/Vw%Kul?tQR1$Mi
check rider 240 Vj%+1l!IGXpP*vu/AKkIRYeFSxU-S@HnUbp*YKmDLZT&LMycqtmWJfOB@Nif!lM%?Lqo;fxl%;?*AWhxwydK1OaNYcBLHWhZkwetglZFWq.MUjHkpjetXYab
check rider 360 aOEYl+Uqt.WTL?@yVc;LHQMiFMYlGcDBrFr!FTZ$U;aoPNjN!KQURH.zgBTOw.Mscm;m&BfHUtqHJ.UZDJ-?DuAl/YFSoD*OnEfmCk?PfA1YNPShOu?o&hXI
check rider 480 ;1TkT.gEi/?-bYWYRFLG&cog1.SQ%PEkz&Nd+z/@A@yS.xzQeU%!WSLRqCqsj+fmGveHVA&SQ1JYs$zuA@FrxC?x*BlI/b;FTBXT1pbl?@HKsDZK&!Pf-%mo
check rider 600 @k*Q-?%1adc$.FDjCEpc&$H/AVoelH1vb.$E&+CWml@ImFK@.pR;znyvx1-knpDiyLaCvELp1ONw1PySNrmNBu-y;XFxA*HvF*jWI.y-xNq@sjx*j@SzqkKS
check rider 720 H?kjLVsqJId*b-tBrqjkuOmFLJqdfcnB&ptx-yjAWZhW1vLYvm.*tdYs@;piv@JRq;OKMo*kDmGEpH-AKy?YN%tXyYbnsS&Eo1lb+UiUI-1+C%Xo+LlhYLeD
check rider 840 UnhjsU+n;$Bw!t+xYbUv/xu/faVOI.puD+X/t1G*jRzZaL.GHsWReth&e$NsMDutWvYVNERsl1PFZOe+X!Wr$WAO$E%wvZS*UH$+IMG@u+-vauvwzIoMSRtC
check rider 960 -yXR$oEIOZyzm1.deK@ju;p!-MwAFMU?f-iIJnELwLlcTRxF@K-/voSt$!SOZU1TRKd.Pqa-C@$;GinEuz;wAaQj-O$s/w&rxIN?Zl+YeAl1u.1gLn-KkQt1X
check rider 1081 uewcbtXMDHGJpwVJ&PSNximhQ/P$H%bcRTDNiAN%apz$T&KALhrDGBY;aDTcegh$WrsoG.jLXH%+cFaIJF*UOJ?GPD!hQkr?Zxp1*!ORXCLx-@FyA!SQ*&r.
check rider 1201 f%Wckbv*JLdcKUMeFs+*AN&zU+qMQSD@m?e;*Km&ipOZU+i%.l?CFjWejf+btmdBxJODNdU?.vXNw%uhQCVKscXCfn&yTFsSPs1@/sdatTuxhQi;Bjt$wpju
check rider 1321 rbzy!o&AsaDb+KQBer%.qhRDkcm&mz%NZPO!zyzbQvnjiPY@$KVjZOzjJMADaKJLesYQhUqFDLCiv.s@oFN%ViBh?r$YrurXJvH!s/?d*Wz+?A%E%wNg!Ria
check rider 1442 !iZ/iOsk;1C;XiRWvDVM!Xj-+1ETz*LH$Z!oWagTB1mGFfBJBxTFbQ@SYrWSdbO%loZOqtKoOgXmLHrx;ytXAirLH-*tsAdvgnhBZwWV&AiGZOGDzYOR1SFZ
check rider 1562 aCSVi@;YzMbCfPW;DwEyhIC%rij*JZn*lABKfIFiD!f1D+-&sMtCArcwSWIEWyerfc%of*.?BGTWYq.K$+Auh;McW;Mvfws?iW$HJbYLJ?MZSIiM+FwkPt-O
check rider 1682 pjiDh-!Xg.EONLSP-lf1$aXGIlw!iHa$dheFJtSh.1aJgrL*wij?wgZ&IrwZ!fqzjWqLRyJAu!-FoTzMDUxbQRGgX$jOTt-fwRgB%ngSeXgeLTIJeKZ%ku?u
check rider 1802 WtjK!;jbBgkAIVHm-voVKzrIOxbcTOMnMrKFBm-1Elq!qZscGsnLfGnR*.?aC&!ZPUMmZXQxh+mWmEwGCvzOfU%+qdH*?gMUfs&w!/1a;yb+gApRLVkrofM*
check rider 1922 tVwH@myQ;-WHXzlNvQFyPuyu1H@PCZkdslfEz1?UrVds@ETQgyDBUdl*DlIXNH.XAFOQOv1jypoV-?YxYRcwgEPWvzo1/pdFxN;QIM&.fi%kNmrQzo?1wVl$
check rider 2042 ;AvUPw%;As$JnIyn;pR;t.@*LZX*x/ZdiJL/+*SknFUN!Xmpj%oA?VG@l?vQJzRnmvEnr-$mjR?;MDdtfpHI+EHVd-V.rUgbIP?FWpNEySgHBlJI*spQV*aC
check rider 2162 ueyqasSICD1PXlUEiUzdYwPoyWVg+M;mUq@KHdIV&*$I@AfjYxnXiLuz@A!maqFrsTfm$+vN%!Yx!RydqY1+T&obJ!;XxyU$c1bQjJrB&eznPbxCcWAQLEaW
check rider 2282 *QkmbA1uF.XIY*PUeAgEd*lS+XfRcGWwiZY$C&@akrgV;LCS.mxpZ-+ENS-H?N1clY?!SLC;x.ipYWz1crx+D*QAdM+.aCcaCIdDPGgn+NhU-wVOAmWBl&lM
check rider 2402 ce.F.GfGZ$gcUErDnbmF+pTa.IBycEIUgNVfmfxok&a.z&fRvE-*CJFdFqB$;w@OEFHZV!x!Jqf%MriPnKI1x$tHD+NSiM@Bs;/Ymluxy?XuLQH;mvirMNuU
check rider 2522 RIp;lCawUk?i1VhfZwKm!%?!m1KaKPEW.B@*NrVy@*KZYTkIzxoV/QezWseolaRrOpL$vK&dYpWTOZFiSghfGRN%$GYNjvl!Ed@I.Ph@$hI-K/qKxAOK;.uX
check rider 2642 fj/taBgV&H1xsVYctGwuIwSivUsxckmDqA-P@M!R/DxqX?*@?impiqTFsJPoCmcr-JzuAiucRjd-KB&QnBn;GxaGumw%kNdMaxDzm!NvDSkRL?Byi1cAX/YB
check rider 2762 $cxFE&BLbCIKscb&*J&QkqoTvgAi+XtoPayULW;mTh-XKHJ1fKRvEDXcFnduDUefwfjsBZFoixLQ/*cD$uZvt-IXn*OUWOwEH?QIaticlqxrn%gcGVtlkZDT
check rider 2882 MK;R?QOT-ixz;Og*zp*vbPYgTweXgnuYsCO*VoUPtp$gsBql&uN.EFbhlAvTNWfXDCsAlKygf%Y@pt?cV-DocUARQoGj-QLqNyc1bQTK;qd-;vAdmCyIfmBm
check rider 3002 Yf!UsZWnuEPkseKGy%jxfvqIyZap$DHRflXhd?1k*usBRTz-j?cMUlYHlmPcx.w;AmevkKPbTsR.FeV1UbPk$m!BscxjK1rJZhtKu.ekoBPh-+@kTvTq@BPd
check rider 3122 fO+W1zujo@lBP!iJ%pLRxmWVjY1Efxh$tkR*ailmRaEeD$JglA+Y1cB*TUw!LCxQnlBMHhubMAVyPOEoKEJZ*X@dH1dMLm@w&?T*fF*.weMgBjoh@noHjfd?
check rider 3242 MNHVYpeo+q-wVxVzngQXb&%AhcP1fnh;zhXlXj%EZxCxfW!GSFnXxpQO/q%sTC%?!ABy%Xf/!cCdjE;FVm+IFAwbHYwIz1wFBLZYmoeE&i+y.GF*iDAdV!HU
check rider 3362 -u;jXBWFDV-d!kbc%QVw.T/QGiB+Jk+gzlA!JB-YWjtGWKHtL*&pksZ!eq&PhXImNSoz/il;o;LlOAVbfXhk.FcYt/1!;dP$tb&JWylD;GDzOiJKz&RWVbp-
check rider 3482 PtLZfYU+GkX.jz&Kkq%Xae%fp+Zl@BuSpCgIKNsxM?Mn-*GixA$VEtyoOfNcq-B-&SZMdFn&rYFPvYs!/BMq!jo&gZ%yTg*1$dUztWTRivufEVEk.FZqxBrm
check rider 3602 LVJ%FtEweBL%B.ef!rz%bgnPCEdnJYAirujhv/BDheOfamGeHQ?dbAtCx+tHnEBkyqZXgG.hifpXNtG.hzPbhN1RkKA%xUudmE.eYFNf;VdV!j1Z.oBXvkli
check rider 3722 -Wc*mhlRihguIcaVgDCFvBGgjDp;DGxt!pOHKOguLTm;c./j%wmrhiYepIsFVZRFfyeEXWaPrzTMnPMNOGwnIO/d1%mwXN*i-a?yjtrwe&Rx@pVilNmwf$HY
check rider 3842 f.DkdWba/RCrNKiL%fV!oBSwIsQtHtyzCMldARguC%P-.uJfPOKNP!iRAVem.io?Ykjt&H@vhm1*vimHTy1qBfNmd/zq!NazmE+JGk.JlyAqjQS$.!c+lpwS
check rider 3962 nzJ*SeEb*Dz;WRos*nEynCa-htMsOESMoRCE;zOnCkXgQSmax/cFRC@*foFb!JeNPABmzpC$qj.po&ELIL$1&*FH*QrQbp&IQxTGBjV?kUuHkvYwTaNynSnz
check rider 4082 t;$*BDHXqzIq1eftMIzj!NGcCYUeD$l;jd.USIK?hyCmG!DB$icSrW1jSTCSAucf%BV&u1juv@1FLQgShdwT-$MuRJ@CR!eGjNY1kX1edBKuC$k1FewkUKou
check rider 4202 e1msd.TIeG*boA$neXZFORoqBkZSmxDfaXD.boi-QuAapGXSbHeGQCrNid$!/yWVoeNtR;A*v$pyxfFgAdQo1rk&OCcis-$H+LJHLF%/;UfxIdPH.t-.PF@g
check rider 4322 jp%xDtwfDqvYenWdeOJ@b.HhWU+vhDChLw/.DyNEGQnWDkW%HuB@m.ZP;mukBzYCTEWM/O1LNe$QBGCmVevifABl.*?Z1$.LKOCTPhAeEVpBU!GuAxjXMEJ&
check rider 4442 nIF+pJg1u%PF.@CcupJKnEwSQ?gf!FqBxRNaZs;lESRkbVHBvO1UsDAu;tsdFsgj1f@ZvEo/fxIPG$S*rhepSdi.kxwku%Wyb@T.oaowNVNa1HsqAjJDuYa*
check rider 4562 ;l-g%T?vzGT;*G+QDGIxSINH.XK1sTP$@+$/zYQZ1eVfmbv-vGhC$@Cg$kzHI@XiqQHCc&JT?m/EYFTSs/bLMInRBHUu$ihRa+kF.Io!C$tSyezfWTH;TO/P
check rider 4682 IADM.zmlegS!pwvXUD*hIgkDRrknU;rHp.gu&KdWQkupVgk1nwygywCtSLVKzFEb;TMTeBMrNn&zL%ULON!fpwjFSf@s?utsDhkKAs;/g.I*i!Tja!jahXQu
check rider 4802 !BrX&I;1NvgCSWnVv.upJv-NRY*jfd%bPDe;ja-wcqIRKPtfFZkynpXSZCFVa.E/TXZWiHYcIHrQM-c;lNJo+z&@fbhr%Z&i?;!zRzHpr?LAzeB+hfkg*uL!
check rider 4922 nvypvc.$T/I%.XetI-TXMXuRe+RB1k*FUBWRHdPjM?KlXHCPkQ!QTe1.HANzrv?CmxhD@VlRQn1+/tKnO1R&Y.fgOgF!Jo$*$dvATq/dKONMGs/Yi+biDtxH
check rider 5042 e-C-H;UyvV.RTm$JS*NoRexz%j-qxF/ONjl.lAfRYJqs.xd*+wd-I+yrR*?zhIBAVg$KHFANnaErNA*qthXR*QFu?ShGqedwUz/!CHNhJnydJOged/1JKVAz
check rider 5162 lTvtitjnZuwVTJzcmytkXBrigbxQByhJW.Fb+tXige1p&wB*bw/fbLnRJdPOUrviLhf@t-Bb1zXP?!dzKWmlqLkRIkhoU*l;uEXjbv;i%nVp.1C$n-KvZlKD
check rider 5282 pYRLDED@-t$nuC@%OlTK/+$mYwgSmxGoftC1&zBsxWCl/XZJqt+jE1$;opvJmw*SsZ;NrQb%RIumes*Tnd.nDJOgAnDWkqGvhDdsC1fP;?aeLaXqLx!B+Dad
check rider 5402 !pC;/D@b/*Xge1@miK?l-sI&xKFcLUYcQTY*Z;1m;LYBqdQmj/-zq*1XLpInuZxECpnprple@hmwSFpsnsqYWouOn$IzK1?ZGzF*+-HjAK&ceX?uv!pYiZUd
check rider 5522 T-$DcKeWp!r*Y%G$vpmTSHEJ*Ki.gK*cHQf.PUoyR-t$bYU+ZREzBM;IS%-ATHRsylVYyGfIa%vSuYOi1NbeONYBYjQJAH&a$uI!siqGNqkszLJm.1GYm@hM
check rider 5642 kSh@?FtfoAwi-ZN?Bp$UHwC$I-wTar+GV-aAdKsear$Mp?@BKvPMO;U$HMOQGTV%KkIji%dLI$VD+-@TB@scgSEK;DSHSfHB?JgHrNt!$GWCgr
check timing 0 bSaqeTm%j@i*iucTEnKoB+l.AiS%MFhYlvT@kor$bpou-/-KJUPQi$zXlHvjdOhcDM1wBMvmCY$iTgGo/E1mdy-Yl@1nArRUoU?e+%;MPRwnmXBnB&-kT&Fj
check timing 120 lQps/VvpuAXaue.*UKD*1uOF/+bKoKt%lLVC1FkG!ze*CL39YfTy.k?BncC?.&Yq.XV&S*&1cQKDu-IEUu.fHjcvtpX$n-mFy@qLef+;%vPvZN-!nSTRaGUi
check timing 277 %!hV$J%SBN?$s*luNQZ%Tcxfjuw$Pu@VH/Z$fLPCatgp&PtkXlf1zu$K?g;veEnM46wFbNRTpKiQ!ynWtbNtDz-?awFUz?NIR&uoAVtulFnWtZBLUSzeVP?J
check timing 441 uEab%hjBVafnGvPdgQvu+*bZd%41U*P/Kft$FU*jtgO-VpXLet/fo.fDb*GQvpj!1LPYL@PTn-TEc&Dhv$lS@EoWlGh!e@emwhXsrNmuhxTl;BPhdaibvAGv
check timing 600 Fj+oRgCMTHL1@CNFLaf+JLpuioeQq/U!l%1uZ+prJsTm!BONZhKXpIDWFNWZYwXGZftr%h1*$Dmq;w-Wwe%GkKTRYF@zpe&66DFop/?LFHkblJiQGMmZnDYj
check timing 784 JnLJ?ehp-AiBCJ$vJl1q-VxhcOjSPsnj$k@Ksfuvk*1DFu?WlKZTWQ$DC+SXB+qNbwPBtP%&rC45jrnGjufdug&NSxGlFnLEV*@F;tpLuPWkD1&YpVUolg.u
check timing 947 PtlzAIsZu&tOQF*VfCwWebHC-WmG-rIkXJiUWXxD!oKMAmGPdvCE87;151wW24KfcyNCNevSYg@qKroeqAbL/a!WlkzoxpuVpiYuhg*NuvYpjyZF/wvDISYU
check timing 1322 LObn+yPEYy&eBQtqdc!xqx$ygnQz!+EfPohOsJ/A*gMx?pQSNYIn-aODNlP?fQEGqwNT1tkZ@b1QluFp/sg12p127ONvzoiuA1xrRJ*l%dyCszJyUgWHR*bV
check timing 1576 QyaMLyVv*/TqWFAjKf@wMpqwRadtBhtOm%@oCIdx1Z;XR.l!-tkCoXRTS%+/iCekJXS;QJ&UfZqsdpOoBJ$Net%K&b@VINRh*rek.wEFcRDh-@lEX$JoHvd@
check timing 1696 hwW;$EmIZfO!lIjp+Vb+%Wupcb?X-OIWiR;Y-40/&!mPFWeTIO&QCsUJoJnFrEDHSYcKrgDa-ejOfIneuvreumcomlEh.mVHVPMUvsDyt1bLY;VXj%$ZelEB
check timing 1854 *z&UPEY*sZcu-r%a58y151PrV&hzc$WBjwCIk+HeSdgEU52OJ!jQ/mg&nsnH20q&+T%-pujEC*mVnu;BmCPBILfF-iOwubB?QlFVXjLbUIwQqyHh;SEFhb;f
check timing 2246 WTVAdW-UJCg/%;qDZCkuV1;KlCk@Ng+vYRsxKR7!fnj@&!@?;O$eml;-;!&lCvmfiu%+/MXG-e/nB!tMU$uAFU-PMo@CP+VldeTzlnEeYvWAHov?H%QvJYdE
check timing 2372 Ifuf-dpRmU+W!EubF45An;/ChyWB?p%.r&dMBAVMTzqYwK$aD*CvoBAqGanDQnO@WFTNDCNf;oaFufe!ALqM%dCSUmpaesoCjNEGQWJow%-CkrPCJb*7HdvV
check timing 2541 ?ptEbRIPm;./-kz+m%gpZJ1gdr.-cXkpGUYcUDQzQBh$NYXlJTwclCtunjI1J-1tRqH$SWjY@!;srzWaM.QgqTLuvnMrJj45M?&jfj.Z/1Xz$tRp-p-I-s&t
check timing 2704 I*G-HGxRb*gsDzOH-C%gLSNeQ$;.*/.kEAkzXcYZq1$.kBdt1&QDAvw&djbxgDuhKXIiSpoK7+XgJ+d@%f+H?*i!Ot@N.rU%Wj;Zyat&G&EfzcWy%*VBHGEB
check timing 2830 nGLPXmGsC%@QOpyJQYkWJEatahv$h?VeI126?ZVkL?ItsCJ&S20PcNKV!ZIiPlHiQwxL+afbuQ1NGnWt.@1&+C/vt;&B@XGYhf%l+1wlBVDiaq1H+QWnFSiz
check timing 3091 i1vdfZ.RtZYNGV-MwuoKzI;HItL7!103$KzigzBgvljkQA@O@;M+agHDRNPnHmCnTnyzkItG%j?AP.UqaDkAw+kqKwmelQnj-eZBYueNukLnGT@nPwQBFmGf
check timing 3317 c%Lqy/y$19-jlmx&zYXJqUA1CJWEKNd@.-XcxTGQ?Bf-dE?H1!w/wuPAepIcmVSKgshEya?OolF@JNXOmwZb?@SVusCah1p?GHZyLl&Nb1x41U156KEDz;w%
check timing 3646 HGjKjc55fbU!kCNMea;fLUnXjn1BJbgVmrK&ieTm;JVqtwneYFdzsi@AFX1F+iyRGivBnKABsy*rY58Zl.X&C%&q-YMNniWfU;zxBYMgNUKa1NwM+.Rfz/RF
check timing 3875 *O*y$iRL!mDjc?Tts?dx&fSye&YGNvJfNrTvixlB86oZxzutD1pqiCcfAhm1Ju!LStq1gru?rhBMuj1c.uelTJDobrR.UdST.Yeciut%nyIFIkQhtXc?!rRg
check timing 4079 SX134KmeKTHEP-H/Mq1e&QWpSihivPHok+d!40mLwau$S.svqT?;$xbDMQz?Q.CEV?QaU*UvPr*r1J;$S+&MGcrpR$gQI/mc*dBTkwq%BqP$duv*A%wnd;Qc
check timing 4368 z/q50mgRC.Mq+h1yvwbJTH*Vw-+;Axf.KOBWdfI.%QOa@kA$JmarOCr&Cu%UHd!h+ZIEPnW;x+KP!?sify.Wprc*CfKUaji%md207ZGoYQF-b!sUR33BvBiA
check timing 4771 i&*bTmhzP;VU.-n;QOMO.UXF*LCWPXjRaT/U*-Ea!i113;c;!gnsI$1SyVzlnbsQgq;SNe89*I@cjSsteDGWBCr;gDAsEiro&Zhri64H?VDIXNdF/INrtqIt
check timing 5150 YL%@phWYd&kbhIHgB&zv?Pz@lhT+&i1pJ&idq*/Q!xnmoMs-k&o$nfOIwZaj*uHgRAGeQzTBt+tP$Ql/aTvFDcPgIrmER*Ju1@rg?JN.TVtQN$JCz.ot.o1L
check timing 5270 J;ThSAq/*WtBl?YMlRzYL.Aw35d194$XpVGBXil;cloF/g;oJoYNzFZ+oX!D.IzkhP!H*+jVkvCM?e;svF;MBghvSqVe$.OJObT&FYJfSgXEA/1pWuw$.B-1v
check timing 5615 noPlwQOhRyiF%WOs?OQL1yp.!dVDwcI+XHiTVqEY*dVSovmK%D?q?-+bn25Gs.PoRIGQFx$l-mhIMB;Yx/sbhrRKFV?aXAOZMCrnNbPJbGDu.QWqCV
check grabber 0 A202lv?A!TMy&japxEP&F%pqakx1ACvXiFet*$Et%s*zoFKpmbMfv%MX;bJz-NVRnwYPdMDUwJ%W1rwIosZgRqLsy-JNpq/tLG!xm@ox&vw/NAzV+P*hQvC-
check grabber 319 Xm?QZOFaYNX&tH/1ru1sPy?$?*cAQLeyXzItlT;$OoQA%.mBnuJ$Yn!D1+PIVEtxbqP@CSzJqpzRd1qMHoxQA%IU?Ti1kzSWaBWuy-OopXKk;qNP%tiGqsNJ
check grabber 439 Tk*ePr!r1mPxPVR.;DiTk1wDdcbmx!DoQsAatafCRWbFXSLueJUZTCibntUXxFRLj@1fmc7JEvYF-N1IqP/h*tcRPUxELERD;rZyQf$EuPrlGphQWdaIWNfY
check grabber 565 f@vc;khg&Etvzi%mT%mJzfXEX.qye%RFcEtzal&l.KHUTepDLvogm1-!R-!hljFhFRoM+Vcl&wlBT-MsBha*dpnvBJS*ybC;yuEeOJLGeBknIhD@BGfpdL@g
check grabber 685 *YxEmTVaMKiQx$vHf&Mz;L-xEUnf!I$-WXhq;Ulso.pPyVrFPZsXsuYtmbSAlE1rOthR+!BPaKJXFy&CjgxNb.fj1mrJTHdqOk+wKTkNMuhXC;ibrREzLU+D
check grabber 805 QCspAfABp!mkIokdgTBQyGqxfIwFdDUDa+EbtK$EW/pjbimYZSuj&HJOwJ?pMWmwA&RteVlcAxGp-BPHzNb-I&aK?JuGW&V!XJVhwtr*kucN?hJAq&KhrVBN
check grabber 925 Dj!IHqbSozoKMWTUOc;qca;@ymcvRZKeoeZig.xK&Ideytv?p@PdnQBe+O?raUCh*HzdICBIiEKPuaoteA@uKP@nPhAiD.v%T!+ew-Cn/-mvyA&UP&EU!g1L
check grabber 1045 nHz-HgSGzfq?VZ$IRV&gOjg%;UEGb-xJx/G/T%mVTxSaiT1fouPhd.tGAhIejV%qWaU&G&CvwDq%mLgmLaLFtqWEO%LUFxwU@xWgZaACVCMp%!Rz@gKakKcm
check grabber 1165 RnpQMy.gyxOfzVn1oX?%SIGjFnLHayEnVX%1UphdZoIuoelTaWvrGpzK-CIkW+GS+Ns.$o+UC*PxtbemPYSWn&!c1dauMy%CSnkDsVyHTuSzefxYJbMQWOdF
check grabber 1285 sGQsls$k.QoKzSWsjg!*cDATSsHUDCTZs1PhIMW%?KzbKWtNh%$MJzgLa!UkF!bkuJ+QemFt!n-PN+sZc&iB*?MlYVzPNOrXOXjoqOEdQxtDkDnoKeLQRiej
check grabber 1405 pqf*BFSlWc$NWXODMdKDMGVelGmHn!sngn$JQXITqXtV!?Px%QLwZFh/gLWfdLq;WS-wG%FmwZuP.&BUIEkoL/?&P%;dp+k$KFao?je!gRBCQ%oVTRPkPylb
check grabber 1525 $P/NmgzBuEuiK+gZPy-!f@Zl&?$!f-lBLi+GKTNOwhbjHOGC+sDvtX$iTdNc/mowYOEDemKS;OkZqWgyxSWsOkG/gDXr*PQX+B$a-w-!RZHdxfIS!a/RcEBE
check grabber 1645 ZtwMh;ifB+GgI*VcFNlUCGfJqVd*mqfun$oTNwAzIJo-kvasCE/z-HIWKZyIFTmNzX*VIqRfu@wv.HiUkcJS%!EPamCXYublOgNiwpVlsYBvBLe&ZzXuNapH
check grabber 1765 qCqTU-!tLYPmqkOaQsdqOKFMm-MH;SrjQpCJ@y*W@*VcpYPxcflsFkIg.neDuYGHlsoqx$l%HNdjawLvd;oYqUcXIGPe$Tatej@o$h.tL?l1PJ!q/GbYyT$&
check grabber 1885 Rk;zYsacoTEc1kX%mbrDhpGTSTKV/p@H?ryjW+sPqHf1BANmULKU$E@-M.Lr1EH$&?GDtiCX.ae1Q*.qQ;oqFXVMahQGgAq*Wg+AzXkK;P1baRUxb*iqoJla
check grabber 2005 .qHC+ul*JrzJNnmCKgVHJedlHfY%f/u@rRqD+Md-fb1C?V!uaD&XGXabcBmazm.swKYx%i/QqrymTigwsb;%MpE.Lrh?VKEWOP-ARi-nl?!W&gbxLuUVvQub
check grabber 2125 kKU1hmFRA+RubERSGIjPmCus&5.PCqt;1o%ZHTwUQVjUOvhgmX$tmTufRN&hnQkEIGV-&DF;B!y!y;R1NlESHOryY&SI-ie@oqZLyoqXMyt@uvrCEVMbmCQl
check grabber 2249 NiTET+T*@cVKjUh!nM@taKzAr@B1RvhmNOmxJMZ-/!fvzVyRVCockold*q@N?OZXjwFsHkonyh?iHENo*cRwnDeR@hztQ$Bsij-ZPsFQOARrdJMQGodqVKjz
check grabber 2369 R*LndyuGf%jkBFT+xT+bSpvzpA.wbFGBFjRXyHCJIAgXrNzx$wzNcAizyHAm&KA!XDNyE+EbrT%acItoxZwPV?Svyt1YkO&Ugh;AdEdX.LDWLNRDAPm$@u?s
check grabber 2489 mPdRdr&+DZdjq+CSkwXyBbXhfPcbhSpe-EOxwP/DTukd;YM&C1oQsnuNclOA?S%/HRGNc?R$mk!c;YAaHGw?aOR!Ndr*qTD.FKrN;D%S*/JBcaihErb/jLFa
check grabber 2609 yeS%Yowgc;vw;@1.zKf$dbBS?WKbecQ1INV%wzZYVItUdopAsI&?ey1pHPwuSb$ajxToLvt-sPRkFTeci?pvLMTd@E1jNf-tXIZC%ok/r/bEMXqJALzFC1&t
check grabber 2729 WL%Ab@eY1%DKs%gmYIynzXqz/hDphxB.y*;OwXk-KgvxhVuhvQa%RnTjEk.&HOcabki&.gZW%tBFZLIYNFX;hXy$f/*Cwf!lvpGWf@BA;B+WTq$+lg-CZ$kq
check grabber 2849 ATCAE.&BWuEPimjFp-JqbPUm;Vvfi@.Q+W1+d!mZG*NapavmX;NvSIxmGbjkCWhPrdBTnZ+Zr/XNEsAzCIsAuP;zA.XMaYIp@KNE/CwEpRiXCLYhI&xfmPuz
check grabber 2969 ;wMGnHIY!/P!jWwr*bQa*LPYqyrKeuhwsjCrUW;-RXSFTd?ksOHuQLnLdNydDGbrc*pODqaQZuLGHiR.azm!jBFP-tA?zRclWV1$aQkUmglDQS+hamsM*dWH
check grabber 3089 TYNOKhVshpkdyGQpmLPeJQKVv/LeOv/pG/jzI?GS;fi%wRHdwoFCSkYDO+AqeT.&X@CSCDryfhmxuX.&-cJ*Fi+aSxg-yW;jau!MfWVg&*Mxsvyr!xqfFlBH
check grabber 3209 -eAvCFYjVg.STw-PSrxMO&-CD/pr;yBR!-do/V!edGztAduxnGgkE.-HbtCzVlSdVYbwz!yNk1RYPEjA$BPuheXfpBkb;jikEyREYQ/MfCQuYdkitlAL1rJx
check grabber 3329 skoKaqe9YB/1!uV$tMjq$eF$KL!ly&RXaQRjV-XltuZiRzG+CZrRpMKNFr&bPzP%b/GMsSFlYsKr.i-LraSOiLkBlK$y@-ACMVcLx@Bd*pQr-qayKZmT+ut!
check grabber 3457 g$sY$1XT1kegpK!xYiyflOfEdxR.;sbFX!bEOSLkdKRF!?kUJ%ugPUoCoUOqUEo*TIeNEgP%Ep!lBoJdmS-?TLmUCARW@VOtW;Ie-bLJpB*mG?a*owpWKn%i
check grabber 3577 C&JbhcK.MVqeB@WZmC+.Y?dhS?UVCoutiD+%/WbBrpfqLm-trfPE1u%Wi?iWzn$TA!DXlKTn1L$p-yiOCEj@jr+LYpLXp%CuP%hA
check race 0 ea67w135@181D127!82H303h45e27/262x68J277E186z229A98t52%67g67;67x177Z245t132!72L67@67k29b188+266R27B67H67E32R105s817H36T26/
check race 4812 .762v121d53L
check mover:0 0 F3703K142GH
check mover:1 0 F2003K238GH
check mover:2 0 F2916K238GH
check mover:3 0 F3611K238GH
check mover:4 0 F3703K238GH
check mover:5 0 F4949V71$359F
check mover:6 0 F5067V71$359F
check mover:7 0 F5196V71$359F
check trigger:0 0 $2002w355INWYpWyunqmkBtotHOhxdTvI1zLdh;MZPVUvKi;ct@OlfGdp&J/sPAMwdSi.iXfPA-UlxHtjr+Yab1+EZtN$-Y+*p?!jBqfjeXYAgwWiCeP*Z/U
check trigger:0 2470 ?+Qzk%t%IJvf-QogTVawYeB&oX1GT&TuA%BMXwROyw-$m*ToAfup;PzXP;NigOD!aKZb/WA;SUSk-d/t+WjOHD*BuSgjJUneZC%BgxczPEzY*RF-b$y1PCz?
check trigger:0 2590 sQBDVscOMu+y;skh@ukACmh@qgWvUsTM-aB$yxigzTwhiGRk!StOVmS;nwYDckXMKjb&JbxpZaVxbCaKnXtNP.abkjRu?nr?BjS$X.bH+gGuvT-ypVaXg.&p
check trigger:0 2710 Gtjitc;fLaAHr1*kba1C%S.@/Hx/T!xfqL+qP/TQMAOC;wFK-JnusnDJ&tA1agLtxl/p;OkNGFpK+KTd.AMBMsym-lRNcdTFK%UWFRYc?JQ&$I%MaIwSuvHl
check trigger:0 2830 hUKMTVYpvxt+z@KcxGPhih1$yh*csWlb&ab&Ca!1eTL!iadtLx@RXkmArfjG*Aerjzym&rownW.GX!O-/NtseqK?yMZUTLeS@AlsXhtld@mPrSeC1Noy1+@x
check trigger:0 2950 .o;.LZ?MQkP1nQ*OdUEh.tG%QpNz*Ej!?BdFZLQume+pk!Fvmt*@rLceb+d&s$?YvfzeMHTf+hgY.YlMef1YFmfFwlwNswd!BE/qzmMkp!v$VpRj?&;pKZQn
check trigger:0 3070 veilaIzy&mpXt;Y&!.cMFTmUKtqMVeRN!nvCEnu-CrG@u-@1-B.QJbR+@fZ+vys*PcpNbs&seUt*t+Ev-mBoiuV&S?@.EzXJjDABYOFTWcQ/d$AbKRJwBc*u
check trigger:0 3190 D?n*fwKeVOPzNMrnZtbB@fJSLmsmg%jr*I1H@bw*oA@pcqUou;HnyDjcIwhnRO%lArN/%f*/nMETaU%e/m$OdWrNE%-*@BamcXDuORY!@AXFUbG?+ixvDi$B
check trigger:0 3310 TbhFiW*u*N!Ad!VsyJ+d%eoKp%Z/Rt&ab.pSM.bRuPsde!vKqX?N*CRCTs%tU!qTYr&uUKyHCVwO@VSVeDa1lyv+jMY%DCI/gE;aBJOPOaw1CTQUMW1NPfSr
check trigger:0 3430 nyFvui!EIC&;fB.!gN$N/-SG&Wc!reQR!hIx?Z$pabsaTDWYyZSWbI%-y*bFbZGOilIZp!o;cJFnPXlugpJwlwsqQv1qKN+*IHJ+asB?DIdFwE$NWjG!@?iW
check trigger:0 3550 ePQ%x;k&$byWUjyVo/L$YRTLF$rFyXh1suaq/CA;icZv&D?!x*%mq@Mj-f.qi-NjAxj/OxhbWYuv1zEu-?sva?orLe@FbSMxEmYwBjnuWKy-ZuZM@YEvNnA;
check trigger:0 3670 hnuxbuxWbSqzQVxrezh%cSUEdx@lpaTC1bMa+ais&nVWBQjNLu*!dziq-xK+LFG@j;.PcJp*&YO+kc$u.augEh1vDnTcj1lhKA!WxOoFrhF.M&jN/R$ODs@K
check trigger:0 3790 ocGI&S$kMELJIhdbDLwBox/VSeX!LqXdEh&QZK?dPLfPESLas.ZrTWIksU.andTOUM+@qSQMLMbltxFx?ATVI@KL.oC%bhtD?mG;B@ksyOIHMSz!ZUbOaZmM
check trigger:0 3910 f?iwOx+r/b.v%B@K.y&-XLHduD@KdZmo%a/PDxGAUtry@V$M@XqSxXGdbKfDh/rkFdO&o&yXb/CmsbQVkb*gA*NjIJuTnR1MvaKpy/xkSdK%POm!b1fASl?c
check trigger:0 4030 E?R-yWj-k@bkdHYo.T%vQxmcmak1-QOdsAVkdg!eEA.N%mCTHT*;%wCASG/1XFaOYa$FOmFVXA;YmKbyAIWiJR1LG.N/?;HRWsl*;.OHzKkOSowygv+1lLn!
check trigger:0 4150 uKwb/;clOvS-lJiAwInfcXBtXbTEHdYLgoun?sp.oYLxoaqIwyhra?FbVIJDsUnpZvg&izx?CLMALUbdVLp?.kVQ+rax!XCywzQEZnDZYwgb*csLYDVSYqrS
check trigger:0 4270 bgDUi+?ZqeEFvRIvR!uoQO@aAXu$?&OiUdZdv;y+thXtNj?LRlF&;CzXlJ1?OFKzsnD/h.V;QDlIdZ$eGaFrDBDu!WJ/@X;PXGyZO1!HU$U+Xj!lqGwhArQH
check trigger:0 4390 /rHKjK%lBHmtIGNpYn?+EFkOetcx%XsRkiUas+GlwHYuzGyHmxwJq%EZoAqxpI!yLtXI1!JiP@xeKIrWVyDEUdIxRAQZBIgkWZIUXiGyFvqV*JUisf+YyNIN
check trigger:0 4510 zuNJXB@CqceBrtW?NGLNDPgZtAVGp%/MHaNA;EKGnvkIUpVKSQzZESm*+zAL.K.neg?-haxuSpADSeSByjclqfsesECbfUw@YZj;rey&funqCNzQqusAVPLR
check trigger:0 4630 vaCzMF/ZAgu1ecx@F?fewQC;c$%KASfYnkwnWeXkhQpwa$wfo%jgZlDoPnkqhxro*UuxcEf@Q@%lDnXUhC!M*inQE.Sq+cWgiAkSoTCf.U1cQfUV2GzhSEV?
check trigger:0 4751 jkgN*!eFI&*+yvWAmXIkznWBdX&.VE-spViUWKoO&o/VtAMce+vE!gmCphftfohniY@sCiQ;u+n;iVQz?I+voDuThjRZNJ.Iac*/PcvOogMp.SArs/1?xvo@
check trigger:0 4871 utmra$KGOdC1alK$Hm1$ZTUfeVbt;xNiPd&dxdKg.c1sCHz&XBZB&dUZOj-oWBVd@aZ;cYKgEqJClnY!WcZT1imDQ?xkUnwVmEKr$oQmAyieznulKVkNtrJp
check trigger:0 4991 ;?w/ghgCetGznA;HaSlfJ%gbx&%JiHlCEJepoZjtIlICHwCfGkgdAsMB$tSVfgjtyncM?SPWwdlG@tRJPt+-fQHrHTvdM!TZ?1xIm?kHkMkEQywlTgfnXK?W
check trigger:0 5111 %xCQfb?1JvyKfyw;1$uVdKTMe?Gfo+a/X1.Hwyu$HcNLi/TlWToQ;RdOodmk*coHfbltY@hXGqFkFSc%M?jyNTLtgWbGuULXGm?B.Syp@FtePHQd1WeMScUM
check trigger:0 5231 vuNDf-fV*;-yrEzH&FxPOMrc1W1YFKsZwMLnk/OqnhL!pX1myb$Lwrj?dF1kgSAX+lKw;+CYpkamy*Dr@BYPEhQTy;/DVSHtQlkdy?c!&UBfCbOZMBSiQtAJ
check trigger:0 5351 OXbY*JlQ@yHz.xfbZBP@W+z$YgPpa&YLg-kWkokYsbRs@?vLqzfm*wFd/uCaHxHWNPYCVLTlYeRDISV*eFihGYBWVKISpSBnYgTF!UnXdsoJVq.*%ulQ@hmi
check trigger:0 5471 Or/Vz&!bpdejlhzRTg;UJUcKJOAPxD&tuTpwaEZ;hj*&/F*yEFtobmIfdr;olt&yuJYfTzDrpACZhHJ$S!MSCKjrsquEDjUgkx;/FHIgSQ?lfmT+JMI%Doay
check trigger:0 5591 YtmnTGRkX-SQGlWw?ATNGn?!%/A%vfEuGko@n+*WhioB?vT.SKq!PC1sEHgBR1whQUa;uyCVd%edQoianfAMS%MvHtYn?tCqtPh;wTWKOH/EgbQYr?nWBJfm
check trigger:0 5711 AK/$RUMoTNq+T-EkH%Yt?BEgRskQv.XkUZgNOlwMd
check trigger:1 0 f2915b238O-&;UtT-@yDPVscDFkiE/GSeKTvh?JGulRs+ahO!Xa1sVbE/vGsSYCZTbToKxFpelvDB!OMaGJ;xdbQt&VgjVy1RKsk;.I@OCZjkdcxz$eB*qB;
check trigger:1 3266 RI?wvbc+aur@h+jODubYIGoeXA.pfJV/hyjnJxoAPmo?brcIvrgHXH1ziRsHSmowNxPSV$lnUvqwu/zwvczXGLZjCvAe;a&rW!oN+TUFN$wO$Im1jUoWuqac
check trigger:1 3386 xoasGw&ARSOM$/V-Cm1&ELZgcVW-DPCXJi*Vy/T@rtRsgO!+Zf@hQM$vN.m-xjJpyLNmuqoZRm?yrasFQEt/FX$Vlbh!wFJxG%hKBTeATnVqHXI&I-v!EnmM
check trigger:1 3506 bq1bjV-hf;oyCDrQJ+cVg?B.T%Sh.AeUL?vRG&%rm?NPVY?PO$p?%OkS1?Gt$c1wsmlnoIgLzxDCrNtJZWP+NtNzbi&oa;hQ%KiJXYMgZDaRZwtlMqGrMdzh
check trigger:1 3626 V+C1aIgmvQctRLbwa-nuv?WKZLhihDgNT*vUmck&b@zbGJWexyNxLba!OqKjlwUHX?bPV.sat?azfPqRfoXbLFfRnuDFzywysz;t-WUgamkvrByoCfinM&xs
check trigger:1 3746 /.OXolo1;OJ/!D.fXcXt-DryFd/sNQSpWCIMXR/g+ALJnEltxH-C%dnVT%ZYymxiUWVsQJFdoeLgH@RVswFNVtSeVW/zorzWLkZgUJiOyKUqPTQEcxUYnpo;
check trigger:1 3866 mFZY.iWERZofiXZkq!fNA1iKqvsHQF/oXg$gAlu*$ofxBYEke-t!QhA*Oy@oF/nAnVOhd;oL*vhAHdgZmwuB;Sx&SR@KWKpBJG-ju+/1-BdG$AhGOW!jVhso
check trigger:1 3986 cPSbP&.PfOHq$D%EGI;lXbvz*@MGud$u/xvKTOW.iR?yaUSlMHuoO-AqGDXS&uAfzEPA;%TYXOcGaM&q.Lrk*wdsxoETtgNz+jByiNhgWP;qLr-*j&QkPgZV
check trigger:1 4106 BSRKIhVJX1YQNADzqT+*eg?g$jCVzkfOwz@TLv?ZfrpJjAU/UiQScaoel/aJVMA/ZfEvDAi!yUsZ;n1wRZgE?S-+W/nw*QopqJ!$VhgzRjGDhnr?xnWhMj?d
check trigger:1 4226 Tzl&bJFeBoacZ;.GQ.BOeNek/j@;@UIJFeRn+isIeKZWYWfKe.VS1c%*F@pT&gB?JHCWKW1dbAbtnmKXwPxCcyObzcUc-$peA;bmnRnPoVvDSJcN&KxSePxW
check trigger:1 4346 w$hykdx.UFYXgKPHjt*is?ve$SnUCWOLuZ?qRXoEV$ynKDNA;pkwgD&xPwY1b!NLj$NoLw*nUn&ADQWYtC@ZHzpetchg!Q-$ijodczlFZweVftPGQN+cj*om
check trigger:1 4466 YZRP-BFsLZthZ.sjGrbEy1QwfmcdUhRZjy@fCbDbXwkRoAPFO/Aot@tmJcF-zfDwk@ue&leMr-R-%HrLXZJneTI;wSKuw;WMUCgvX1muHwV1fcWdlxeB?hgM
check trigger:1 4586 eEe?/ym%ojaU1&NhQ*vkp*cAUuHp1FSNAepMHpbhb*pZriNGouz%?IU@YbLCWXuRV;pB+EaKSK-ATc@HRydPKNBE*!eSm*M&+lCSV*AC*f&Yu1hVoXGAjt%c
check trigger:1 4706 Jk*vEF*?O?T$USt%y*LsaOyg@b?He@cviD&hYDavYkFnB+p;$e1W*WfgH;a.*Abt/Mx.fBcVuK;fzCgNRKhPjPK@3pI!DiUnanarkw.jJ.aT/C*mJi?ZgDGt
check trigger:1 4828 -$sj&wPSuU1n1mPc1o%$GB!rXKW@uqYq%&%huI1KaBUXyoDnKaXcoC.a?q%iv*oCVx/r!WSUP$Ui?QJfbqW+C&LCT;P%AXjtFgnYX;w-oqDNW&vzUuO/@olz
check trigger:1 4948 G&sj/dSBbdC/PWbYct!IvtdzVv1MJCGsJAmT$O*FYro$MO@+PePOrHkGHndrPhwdZcpDRC/hXm%Ta-rJ?zsPyIAZMpVvnbqnVn%LxM/AK@AOyMWQl*C$-dlk
check trigger:1 5068 lWXPelBhVYVJnxNqbSzpXODpwVUcxoDkHqVzFIxVkNbCFIW-.-LhChz/eKxijCZ?.cGfo.gXtrBtpR*LK*-%BaW!+uF@jTkJe%FWxGAMxTPld&wAxu-@;g;Q
check trigger:1 5188 LXa&GRqwfqa1bwz&/udbKWFqk*1GOczmBF?!RTmxq*io;ZXwpDkc$d;WL$KcR!k$%;HU1ytBc$o@InmbeTjN.lQG!+UVvRunCMjgx@IXF@xW+IcifnkhdG;X
check trigger:1 5308 FQScOBSMVMncsPc;uyb&l.-z+WsjSUQx+zbRpaIoShoKA-O-d!g&M?/PDeGkVHX*PNKF!$FUZGe&DI1-DqDrudqXofrk.KkgYaxbD%W*SvFfICKFL$Ul@&bI
check trigger:1 5428 Ov;g?ivwnEbAvM/1HDROLZbNYcDP/+!pqetZs@kwHmS;x?@qu/zfmCjOoyS!PamYzBPEa-MB/dTdP.$Ge-t-mEtNuVBrl@D/$Ui;1N%?sAFXUOd$WfNn.Krj
check trigger:1 5548 cup1fy;U$zqWV1k;QIMPRoxXFKN+eKIGuBXx1TNsIpLh!%AQHSbnqh-EpBEbAiW*GCxiBmzT$TZwMfqFrn/eBd-hkgIQ?yjURe@LQ&+z;F/s.tO$qR@fu1;K
check trigger:1 5668 +hLqTI@vAoRumNkNbtqFHjFakO&jKdi@o&Q@Wfkgds!@xGaz+?1caw!qo1.iHBmSQ*QRfQN.K+.M&uVx.zIg
check trigger:2 0 k3610-196BFyTomx$Bdx+oX*FEce1qMDtqNanNGy?F-CmTDB!VbVQs.Qi/ASrtDErQbfG+AhU;QlNhyZju1jfGBST.%LaI@&HybVt$pwzItvQcfzwxv/aAb?
check trigger:2 3919 *nypfJSyxEhIaOf-1AFYC.dLkXj-?tfdfqcW+Gz*BW*tSmH$%KQcUjadwcxsCc?d&w&-z-;Y/NDTB.J.Vaf/DvH.j+oSgzTfoDOEDgZnkQ@!%wX/Z;!/pKrW
check trigger:2 4039 xr.KN/o!tx%fopdiuzchBRhnAHcPz&j%;vnIN;-uRu;zurjLbGTh!.;dxvFtWAO?ZGugtmjZTrt-af-lwtQwfegkJ?tJ;aiQYpgjzxF*@HR&AxhykFCp%O+i
check trigger:2 4159 .vykmrBhDhFOxIfCfxSoRMrtB&GLQtCF%dzK!F!wGw.jAnVjojnYJSCvsNUIaw*LDNyTyJ.rSyVHfYtnSeQrcpO/?QgaE.Y1gaCmICdHomi/XkYKQOo1CQdO
check trigger:2 4279 XlPZYxbC$*!OMSTWkcsY*SxJykJkw*VLej@?1OK%uABrYaYMR-wRtZcRdEVeEchwKUFaMsXD?obszPX&gRexUbHnW;P!eEG;KuAfYVQZi/*!FMin*z-kAiCJ
check trigger:2 4399 d@EWYf?gw1Q-1NDPCKR-ZSntjUNMxPChg*JrCr.@lLa-mrWGANvnBfEKZNTXa@agtreHpxTFAz/MDzd$vS&Lqv%aJ@lYuX?aIPYh$ZtzH-cZLjKGEQ%g%OBj
check trigger:2 4519 QngU*tfUm@RDe*?ucL!Z%IV1?*?urXNK.-qT@zTN+?QItu@l.b@uo&D+BN*-IkY&bdObj&+%x*TgjD/j@yQ@ZIH*t$oNxm./r%J.QyeXs%-J&$E;tbn@T?no
check trigger:2 4639 Xb$Z*!%DVHqQEwT@A@OMIL*V$FEMPczBZ%.m@P*vJ/xIeRM/h/&Mvoxe;yAM-Km.YQqc;xhFDhreRmgywvpgQPTiZU-VX1HbdsO/cgHYMjSWs-B;DlJWCx-K
check trigger:2 4759 NWhxAJK1iEt+;?DNENZ1X?i;h$tSFaIUK&*yeaNl@/jIMEDZ@RXHwhireZSZQoyahH$!U&k+rF1SuMFfINPhdbi1ofHJB%Fjh.lTJVhsT.e&HNZpO.Zlgjti
check trigger:2 4879 stHiY$?bdAxzdN.Ul/&pIR*IOYuRVY*Tp.GvR*uMvMibl;HQ$yd.SZdiliM;?EiHCMWgLIYx1BjqMC;/1Fnzl-K&!.HQ1E1sf1+WZxoJaqp;V@th-!GJOFea
check trigger:2 4999 V;+cb.kg./Yqw.sUmkR1iPT!TavHLT&CrjLotok!VELCgCeOPZgCNXb$!XaIQMhJlFYIHy*nVeRxKkq$mdFpUNFwvMVFsOck1V.XMORBIr?jO.yTwNaDlR.d
check trigger:2 5119 ToNZv/-wzVY!QpHKGRP;z?uAGPL?L!p@SOm@tHXVXAqBASxOyGZD!KwCD@X@%uKu$oy/%bal1VN&cIZzRG1!yt1v&dThqVMlgegmz$dvlj$y/xbGpJF$E/Pl
check trigger:2 5239 dgviGCRLjUIDRtokV1APjKRK/xU!csGweavBHF.m/VTISw%klH/MGs$z+SuUMiMRzT@*YWzMZAqviuIHjIYHPEDkfj-O-qfYlo!ktR%E-yhrVwTcfxCLjGKw
check trigger:2 5359 VivtWgQKNFubmvnPKqiOIj*h1rL-$tJKFx1?LH!/o;%WqNxrMSc!jWTGJr&F%XO?.u.!S*Fq.XoB$KClMCXufbLIuM-rNRioC!OC%/oUO*g@ZPS;-Q*kx*ui
check trigger:2 5479 mzUW&YiEQOwqLEGFzbzmk!;QWNnGxSACNT?eT!zHDqBOCPaF@TOzTY.yI.LpO+bcF!CA?$&!%@K/pGSm1@RxZQ*Ui!wVb1qraIxU!mq/T&D$j.*@ReYAfH.E
check trigger:2 5599 getN/&!@O@o&Uv*i&C@?&1RxcznEm@ymy?X.J*Jz@MfoxyBlOehnmPAPoghnHlDoG+DgSj;bS+UAEjJbMtEqdP+pug%nhdtITGZJ!%V-iq&N?MPOPHnvUAfu
check trigger:2 5719 @zpkz/pJco1a%GCit%pCRuhfFRisU!RO.
check trigger:3 0 u3702k
check trigger:4 0 w3702N
check prop:0 0 ob$!LOZS;Kv192/VvNSw*!&1.%U!Uf@MAy1-TDQF&YnXCc1NKDOGxuJ@SCi/X?J%YpIb?ZLUyvOqjThIiCnO!$vMBA$rolDGho-OKen;&izlwjTJh;i!UqXt
check prop:0 309 DX!AxDoiZJ@YZcrAl1RoHFCRQrHktAQyHGxKTOv/+&;feNc+!H+JkUq/DeReMTr+PEozdRFpvG;R;ncAEvtv!w+O-tN$;EnUmr.A%XCln1utGglU/psviAmO
check prop:0 429 VQUPCAMRKzqPoNLwTjTivOI@I$vMSHb!yRMtwsQ&ETXKkYarI;ph-rLA;LIj.nWHOcP1z$QTCvCSwanL1$zZPeElAu%RSJQF/rvE$NGnqoEWp*.kdnlh*jSR
check prop:0 549 ufyPE!vyqGg1+xCkQHOSKa%owaQTrYAorbdPMFg$Njc-BywjGDn@-pko%!Z!NjY-UBpXauV?pITtbkRcKM;RE@*BUmN?b1omMeFBChuwSR+QMzGjE!bgqWN+
check prop:0 669 RkHBsTJ*TZ&FtEW.rAWBZbxD!eYL-UTDI@jo-IdtVWYO&/k;1d$h&OIwboHCOAJtJVZOrs&WmVi*OEBjVoS.ySKyuhbD;HRYA&Q!OGBhRi+?HBbEoaRNgr-&
check prop:0 789 QTiz-RcajUHdbGx;LRAOcDtkL!HM?w/TqpoAugVv?Huo*gtlDYQlGZhQaO1QkBVgmsRoBU!%HnXSGXrLw+pOodlvKfDnQyzSBAE;1yFeS!grDXp@fpjZygOS
check prop:0 909 ;lBksRX?lGI?&ltUTf!;MXORr?jwFjaXlyP.C1.SHBDk$E;aPK/$RhRbkWn&H.u+QO.ShwD%pbNopCcgAZYW1*BzaMSuiyal-$TC?IVTVYd@KpnGraCbLtS?
check prop:0 1029 PyrdGfzs+wzuVj!G@!VfSP;m!.qkg%xct/xEYS.j*jTRUiGyHEx.R$ZfFgNk-.KIQ+dfgDAEV.ftUlhzYI/p1ZRP1i$gq?+&v1ICHc&c-xsb.JlGnuWLdJR@
check prop:0 1149 u&V!1ILWL&Jk+DPBqjEV;!GPjMcHAZnwSj%L*N?QZBa+b/a.BIksVtPdhKjHtQtQIV.oNvlJbGm?lfYelys1X/X*nN$qw-.B*Fap1y!EfarMVzkWGR%kSdVv
check prop:0 1269 ;Oe$OLlT%UnZI*!Ixj@+l@oe1u?fMdkb+!PeaKuJ-*&nBC+yovsMWbe*L&bUJTxOLY?BNPpojt;%xiDdER&FHZTaZB@*.uMIRVfB.kZ!eGmO-tXvxuiF!lze
check prop:0 1389 @eMRBZPI+UEzTPgnPUqb?1d+q.ql+qwTm$GRrEI&@FrzA*/+YvCZlaE@Obfz!iP$euo&S1%fo!GlkA%/m;It1jwPhABac1bVn;.WODzP$Ccie;%KAUfjbFWJ
check prop:0 1509 YixCA!DldTCw?j.tuUrdGgSlRhJUwdNvZDOQmNCcf*?RfZ/OkOsI!Yk$%Koyo1Pie.af1BSidJNnXOx.*NfZmDXh+fq.+q@*snLCg&QRux&mvfO@W+rdlb$m
check prop:0 1629 AQZoMnkSe@gVjs?hwkOdNXMpCu$n%ziyI;mTbiKYznpubsIb+TISMmqkn?x1qWiBUQjFNlqefpzH-o;+Z-;$q@Je-A?pnrpd*@Ps-dCDIhInPuS?&YClLzX!
check prop:0 1749 e-PkcFWXjdCQUgo;ckG%qTMHQR$qKWhLaI*PBArTPGXw?txt-!ETyQfx;TqtXdDyJBz@swsSnLW/ahqxuoUQs;YiD%$1t&FmTDEmtYy*QAIAtnj?jTna;?q&
check prop:0 1869 Ty-YVR+Doqr?XLiyOyqcpcBfFmdkQxC&c/R-cou%PJPyR$NPXgHUxuPi*-qAGX?lc$q?eEfEZ?&W$dBdpuOZjWToB+C+IkYydDngldMT+H*1fmjbTzWcdkId
check prop:0 1989 JQz.A/jAMFToUuoU%TVhsf;UhN.q*E%svVUO-lQjb$Ce*tq$Gl!$lSO%lydG!ap?or%Leqs%YSqgwkbVGxZPXCfUprxCBf;$pN*;irgjmKw*Jq*Ii$a*/pWo
check prop:0 2109 Wdb&1m-DTUY!ocnTJrbxHqhjwkZYOG/jW-FVCRQha;jIhArnfeMmPp%PhsIOtJs/ZuGjz&+YWhxpdUl1/AYiGynbJzeVfKQvZAf-h?VzkOboWlqOdzgS+tPB
check prop:0 2230 uCHoqCpDfm-oAXDAKJ!wLcFKmQS.hXg-/M@dHPUwacGUmtNnks?IVsYyr.UC-@VNJBEt!*AguUFP*yBo&MYVucD@SOZ-EA-lgQ+&i@whr@lg/*Xch+%odjrE
check prop:0 2350 AQTRUxDPreJXf?GUeuAJqbNsL.UHQbFYiIix*CWPxZ?fLFH@;%&Sj1opURmPUQONYC!zyCdVPBcrqco%VweJVRY$QvQNXG$?/bIWUzNQr;ikOQE?JDdUSycP
check prop:0 2470 AGozJt$R%@a!FUxN/;RAQJO&zgQLRG?l/XDZa@XHJF?*hlCf;fD.vXaYvndLBlyr?oN!xknO?AsAFg*WFT*xMkNCL;XqWQVZ1*fu.XveNrXoLImBulyFlgDY
check prop:0 2590 U/.TEwZ*/*Uv$Wxi&XzMUXud?W-.eaDQahv$yazIVrmWO%vgOWh?-nticD&bYIHyDRD$iRIQHLgVca*BCBlVz*NsijAx1*PUbozJDK?BvHw&SwHtmNi!cIDs
check prop:0 2710 vHD?OUuK.osZn/wziIp@ce@mfhRr&qu;FaPB;qozwjNEGcZ%b%!v.ieQtPVkxtbqMVs1OfzWRVYfEPVLWmlByI*$zqZVvVrwNPbRbAYASNu!cJ-rgQXguQzg
check prop:0 2830 $umjZlJ%gGnAFo$fsla!Dy@j!;BhaTozL?afp@JVWnKIBc.tIq;WzEGQc;OPLjrnVYtP.tWZPaQBsGZ!m/l.hQOzIESsZGun@%SonLIuiHcStZcgMqiNo;&+
check prop:0 2950 bl?Zcxa1LXNCg-?gZ/F@r/wt-dIPI.Y%RaY*%Pido.wvVotaqLU?DbZ1zcYCHJWTU.fpne@EQswiWjg1*a$y%+?ES$BHTL?HkWNefu*KSQZwFUeHO*!cwzBD
check prop:0 3070 Wcbd-TJIfbOc;TdIgQ%+%gFZk1PcNnjn@qc$hxTG@JEgAb+oYoeiAjN1z!K&iU;DVHh@KpHRhRrT+dRM!cUWneyS./z@v%hmpbTIV!jTzrBkl%T$qs1SrOil
check prop:0 3190 EJBTFtgB&BQaKPR!SsW/IigJP;&IFi-YCxg1.*S-mQzo;L-f!IHjK1-rc$vjIWCP.y*fUFhFvYe1?LKIRFZoxdENH@1Jr&XF$ISj-Nh$FvlZeoAu/U*vVzP/
check prop:0 3310 lF1W?OiB@yeUOJa*dh-/xo?*TU.%fxF+J%;$XrBp1!vFTJsacHmf$KcmfHlznb?gB$mG!bO1hOKCMwRGLToNTMVOa&UCST/BjsNS/kl;$O$%+Aou1SYVxQ!A
check prop:0 3430 bZ+uLolSosAYALIpZDEwU&$hLHEhjLSQtBp*oBxvOAbJ1vgZiPbYK;%1uQxSchJbZhZijpkh*$Wma.kLoIulp.VfwrWvG+1OIm-rej;HnpdsZgOCt/jWjb;r
check prop:0 3550 ?WIWBvI@KeqmFW1riuAhcqOtehm!JkeZxZr-GZhQdj.BChiX1qvCEyKTvQkYQHz1@BXbF%&xU1?*sqPGzBpJLaTyaCH+GN?mtjz;uetcLaz@?WQ@yGyqX$UV
check prop:0 3670 A&d$kJ-StUZcBu.xNKOu?nHgqFyRipXEIc
end b7585f30707f797b
