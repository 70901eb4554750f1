pogo-replay 2
recording rules=2 ticks=10008 finish=10008 carrots=0 facing=0 marks=autopilot
identity name=tower map=685fd219fdd1a737 tuning=1b33dbbd1ffb509e inputs=a871e783c8f34332 ode=bb85c73917633a6b seal=6ca90959d119c6f5
rules 2
level tower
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

33
101 charge
2 charge move=0,1
1 move=0,1
67 move=0,0.5
100 charge move=0,0.5
2 charge move=0,1
1 move=0,1
69 move=0,0.5
98 charge move=0,0.5
2 charge move=0,1
1 move=0,1
170 move=0,0.5
8 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=352
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=336
4 charge move=0,-0.1 yaw=328
4 charge move=-0.05,0.05 yaw=320
4 charge move=-0.05,0.05 yaw=312
2 charge move=0.1,-0.05 yaw=304
2 charge
8 charge move=-0.05,0.05 yaw=303
4 charge move=-0.05,0.05 yaw=302
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05 yaw=301
4 charge move=0.05,-0.1 yaw=300
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=299
4 charge move=0.05,-0.1
4 charge move=-0.05,0.05 yaw=298
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=297
4 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=296
2 charge move=0.25,0.75
1 move=0.25,0.75
4 move=-0.05,-1 yaw=295
4 move=0,-0.15
33 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
8 charge move=0,0.05 yaw=296
4 charge move=0,-0.05
8 charge move=0,0.05
10 charge move=-0.05,-0.05
2 charge move=0,0.8
1 move=0,0.8
12 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
21 move=0,0.05
7 charge move=0,0.05
4 charge move=-0.05,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=304
4 charge move=0,0.05 yaw=310
4 charge move=0,0.05 yaw=311
4 charge move=0,-0.05
4 charge move=0,0.05
12 charge move=0,0.05 yaw=312
2 charge move=0,0.05 yaw=313
2 charge move=-0.2,0.8
1 move=-0.15,0.9
16 move=0,-1
4 move=-0.05,-1
4 move=0,-0.3
4 move=0,-0.1
13 move=0,0.05
51 charge move=0,0.05
16 charge move=0,0.05 yaw=314
4 charge move=0,0.05 yaw=322
4 charge move=-0.05,0 yaw=328
8 charge move=0,0.05
12 charge move=0,0.05 yaw=329
6 charge move=0,0.05 yaw=330
2 charge move=-0.15,0.1
1 move=-0.15,0.1
4 move=0,-0.85 yaw=331
43 move=0,0.05
29 charge move=0,0.05
8 charge move=0,0.05 yaw=330
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=338
4 charge move=0.05,-0.05 yaw=346
4 charge move=0,0.05
8 charge move=0,0.05 yaw=347
4 charge move=0.05,-0.05
8 charge move=0.05,-0.05 yaw=348
2 charge move=-0.15,0.1 yaw=349
1 move=-0.15,0.9
12 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
40 move=0,0.05
4 move=-0.05,-0.05
2 move=0,0.05
58 charge move=0,0.05
4 charge move=0,0.05 yaw=357
8 charge move=0,0.05 yaw=4
8 charge move=0,0.05 yaw=5
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=6
4 charge move=0,-0.05
4 charge move=0,0.05
3 charge move=0,0.05 yaw=7
2 charge move=-0.15,0.2
1 move=-0.15,0.2
4 move=0.25,-0.7
4 move=0.1,-0.05
24 move=0,0.05
4 move=0.05,0
5 move=0,0.05
35 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=15
12 charge move=0.05,0.05 yaw=22
4 charge move=0.05,0.05 yaw=23
4 charge move=0.05,0.1
6 charge move=0.05,0.1 yaw=24
2 charge move=-0.15,0.1
1 move=-0.15,0.1
4 move=-0.25,-0.8 yaw=25
4 move=-0.1,-0.05
33 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=33
8 charge move=0,0.05 yaw=39
8 charge move=0,0.05 yaw=40
10 charge move=-0.05,0 yaw=41
2 charge move=-0.15,0.95
1 move=-0.15,1 yaw=42
16 move=0,-1
8 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
9 move=0,0.05
39 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=50
4 charge move=0,0.05 yaw=56
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=57
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=58
2 charge move=0,0.05 yaw=59
2 charge move=-0.15,0.1
1 move=-0.15,0.1
4 move=0.05,-0.6
43 move=0,0.05
37 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=67
4 charge move=0,0.05 yaw=75
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=76
8 charge move=0,0.05 yaw=77
2 charge move=-0.15,0.75
1 move=-0.15,0.7
8 move=0,-1 yaw=78
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.6
4 move=0,-0.15
44 move=0,0.05
2 move=0,-0.05
2 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=86
4 charge move=0,0.05 yaw=93
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=94
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=95
7 charge move=0.05,-0.05
1 charge move=-0.15,0.2
1 charge move=-0.15,0.2 yaw=96
1 move=-0.15,0.2
4 move=0.2,-0.6
4 move=0.1,-0.05
32 move=0,0.05
1 move=0.05,0
3 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
16 charge move=0,0.05 yaw=95
4 charge move=0,0.05 yaw=103
4 charge move=0.05,0 yaw=110
4 charge move=0,0.05 yaw=111
8 charge move=0.05,0
8 charge move=0.05,0 yaw=112
2 charge move=0.05,0 yaw=113
2 charge move=-0.2,0.1
1 move=-0.15,0.1
4 move=-0.2,-0.8
4 move=-0.1,-0.05
24 move=0,0.05
4 move=-0.05,0
5 move=0,0.05
23 charge move=0,0.05
12 charge move=0,0.05 yaw=114
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=122
4 charge move=0,0.05 yaw=130
4 charge move=0,0.05 yaw=138
4 charge move=0.05,0.05 yaw=146
4 charge move=-0.05,0.05 yaw=154
4 charge move=0.05,0.05 yaw=162
4 charge move=0.05,0.05 yaw=170
2 charge move=0.05,0.05 yaw=171
2 charge move=-0.5,0.25
1 move=-0.45,0.25 yaw=173
4 move=-0.05,-0.3
31 move=0,0.05
25 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=189
4 charge move=0,0.05 yaw=197
4 charge move=0.05,0.05 yaw=205
4 charge move=-0.05,0.05 yaw=213
4 charge move=0.05,0.05 yaw=221
4 charge move=0,0.05 yaw=229
4 charge move=0,0.05 yaw=237
4 charge move=0,0.05 yaw=245
2 charge move=-0.95,0.3 yaw=253
1 move=-0.95,0.3
4 move=0.75,-0.65 yaw=261
4 move=0.1,-0.1 yaw=269
4 move=-0.05,0.05 yaw=277
4 move=0,0.05 yaw=285
4 move=0,0.05 yaw=293
4 move=0,0.05 yaw=301
20 move=0,0.05 yaw=303
32 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=295
4 charge move=0,0.05 yaw=287
8 charge move=0,0.05 yaw=285
8 charge move=0,0.05 yaw=284
8 charge move=0,0.05 yaw=283
1 charge move=0,0.05 yaw=282
2 charge move=0.2,0.95
1 move=0.2,0.9
24 move=-0.05,-1
4 move=-0.05,-0.6
4 move=0,-0.15
9 move=0,0.05
67 charge move=0,0.05
4 charge move=0,0.05 yaw=274
4 charge move=0,-0.05 yaw=266
4 charge move=0,0.05 yaw=264
8 charge move=0,0.05 yaw=263
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=262
2 charge move=0,0.05 yaw=261
2 charge move=0.2,0.3
1 move=0.2,0.3
4 move=-0.1,-1
8 move=-0.15,-1
4 move=-0.05,-0.25
4 move=-0.05,-0.1
24 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=253
4 charge move=0,0.05 yaw=245
4 charge move=0,0.05 yaw=243
4 charge move=0,0.05 yaw=242
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=241
4 charge move=-0.1,0
5 charge move=-0.1,0 yaw=240
2 charge move=0.2,0.1
1 move=0.2,0.1
4 move=0,-0.55 yaw=239
40 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=231
4 charge move=0,0.05 yaw=223
8 charge move=0,0.05 yaw=221
4 charge move=0,0.05 yaw=220
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=219
1 charge move=0,0.05 yaw=218
2 charge move=0.2,0.9
1 move=0.2,1
16 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=-0.05,-0.6
4 move=0,-0.15
9 move=0,0.05
67 charge move=0,0.05
4 charge move=0,-0.05 yaw=210
4 charge move=0,0.05 yaw=202
4 charge move=0,0.05 yaw=200
4 charge move=0,0.05 yaw=199
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=198
2 charge move=0,0.05 yaw=197
2 charge move=0.2,0.15
1 move=0.2,0.1
4 move=-0.25,-0.4
4 move=-0.1,0
4 move=-0.05,0
32 move=0,0.05
4 charge move=-0.05,0
40 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0 yaw=189
4 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=179
4 charge move=-0.05,-0.05 yaw=178
4 charge move=0,0.05
4 charge move=-0.1,0 yaw=177
4 charge move=0,0.05
5 charge move=0,0.05 yaw=176
2 charge move=0.2,0.55
1 move=0.2,0.65
24 move=0,-1 yaw=175
4 move=0,-0.7
4 move=0,-0.2
12 move=0,0.05
28 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=167
4 charge move=0,0.05 yaw=159
4 charge move=0,-0.05 yaw=157
8 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=155
1 charge move=0,0.05 yaw=154
2 charge move=0.15,0.15
1 move=0.2,0.15
4 move=-0.3,-0.8
4 move=-0.1,-0.05
4 move=-0.05,0
32 move=0,0.05
4 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0 yaw=155
4 charge move=0,0.05 yaw=147
4 charge move=0,0.05 yaw=139
4 charge move=-0.05,0 yaw=136
4 charge move=0,0.05
4 charge move=-0.05,0 yaw=135
4 charge move=-0.05,0.05
8 charge move=-0.1,0.05 yaw=134
1 charge move=-0.1,0.05 yaw=133
2 charge move=0.2,0.95
1 move=0.2,0.9
20 move=0,-1
4 move=-0.05,-1
4 move=0,-0.55
4 move=0,-0.15
9 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=125
4 charge move=0,-0.05 yaw=117
4 charge move=0,0.05 yaw=115
4 charge move=0,0.05 yaw=114
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=113
6 charge move=0,0.05 yaw=112
2 charge move=0.2,0.15
1 move=0.2,0.1 yaw=111
4 move=-0.25,-0.35
4 move=-0.1,-0.05
4 move=-0.05,0
32 move=0,0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=112
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=104
4 charge move=-0.05,0 yaw=96
4 charge move=0,0.05 yaw=93
4 charge move=-0.05,0
4 charge move=-0.05,0.05
8 charge move=-0.05,0.05 yaw=92
5 charge move=-0.05,0.05 yaw=91
2 charge move=0.25,0.95
1 move=0.2,1
16 move=0,-1 yaw=90
8 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
12 move=0,0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
8 charge move=0,0.05 yaw=72
8 charge move=0,0.05 yaw=71
4 charge move=0,-0.05 yaw=70
8 charge move=0,0.05
1 charge move=0,0.05 yaw=69
2 charge move=0.2,0.15
1 move=0.2,0.15
4 move=-0.35,-0.85
4 move=-0.1,-0.05
4 move=-0.1,0
32 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0 yaw=61
4 charge move=0,0.05 yaw=53
4 charge move=0,0.05 yaw=51
8 charge move=-0.05,0 yaw=50
4 charge move=0,0.05 yaw=49
4 charge move=-0.1,0
5 charge move=-0.1,0 yaw=48
2 charge move=0.2,0.95
1 move=0.2,0.85
20 move=0,-1 yaw=47
4 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
12 move=0,0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=39
4 charge move=0,0.05 yaw=31
8 charge move=0,0.05 yaw=29
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=28
8 charge move=-0.05,-0.1 yaw=27
1 charge move=-0.05,-0.1 yaw=26
2 charge move=0.2,0.15
1 move=0.2,0.15
4 move=-0.3,-0.55
4 move=-0.1,0
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,-0.05
9 move=0,0.05
39 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=27
4 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=-0.05,0.05 yaw=11
4 charge move=-0.05,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=355
4 charge move=-0.05,0.05 yaw=347
4 charge move=-0.1,0.05 yaw=339
4 charge move=-0.1,0.05 yaw=331
2 charge move=-0.1,0.05 yaw=324
2 charge move=0.5,0.3
1 move=0.5,0.3 yaw=323
4 move=-0.2,-0.5 yaw=322
4 move=-0.1,0
8 move=0,0.05
16 move=0,0.05 yaw=323
3 move=-0.05,0
1 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=315
4 charge move=0,0.05 yaw=307
4 charge move=-0.05,0 yaw=299
4 charge move=-0.05,0 yaw=291
4 charge move=-0.05,0.05 yaw=283
4 charge move=-0.05,0.05 yaw=275
4 charge move=-0.05,-0.05 yaw=267
4 charge move=-0.05,-0.05 yaw=259
4 charge move=-0.05,-0.05 yaw=251
2 charge move=0.95,0.35 yaw=243
1 move=0.95,0.35
4 move=-0.55,-0.65 yaw=235
4 move=0.05,0.05 yaw=227
4 move=0,0.05 yaw=219
4 move=0,0.05 yaw=211
4 move=0,0.05 yaw=203
4 move=0,0.05 yaw=195
11 move=0,0.05 yaw=194
21 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=202
4 charge move=0,-0.05 yaw=210
4 charge move=0,0.05 yaw=218
4 charge move=0,0.05 yaw=219
4 charge move=0.05,-0.05
4 charge move=0.05,0.05 yaw=220
4 charge move=0.05,-0.05
4 charge move=0.05,-0.05 yaw=221
2 charge move=-0.3,0.5 yaw=222
1 move=-0.25,0.95
4 move=0,-1
4 move=0.1,-1
4 move=0.2,-1
4 move=0.35,-0.95
4 move=0.55,-0.85
4 move=0.75,-0.7 yaw=221
4 move=0.9,-0.45
4 move=0.95,-0.25 yaw=220
4 move=1,-0.15
2 move=0.9,0
2 charge move=0.9,0
4 charge move=0.75,0.2 yaw=219
4 charge move=0.75,0.35
4 charge move=0.75,0.45
8 charge move=0.7,0.45 yaw=218
4 charge move=0.65,0.45
4 charge move=0.65,0.45 yaw=217
4 charge move=0.6,0.45
4 charge move=0.6,0.45 yaw=216
4 charge move=0.6,0.45 yaw=215
4 charge move=0.55,0.5 yaw=214
4 charge move=0.55,0.5 yaw=213
4 charge move=0.45,0.55 yaw=212
4 charge move=0.4,0.6 yaw=211
4 charge move=0.35,0.6 yaw=210
4 charge move=0.35,0.6 yaw=209
4 charge move=0.3,0.65 yaw=207
4 charge move=0.3,0.65 yaw=206
4 charge move=0.3,0.65 yaw=204
4 charge move=0.25,0.65 yaw=202
4 charge move=0.2,0.65 yaw=199
4 charge move=0.35,0.6 yaw=207
4 charge move=0.35,0.6 yaw=215
4 charge move=0.5,0.5 yaw=223
3 charge move=0.55,0.4 yaw=231
1 charge move=-0.15,0.2
1 charge move=-0.15,0.2 yaw=239
1 move=-0.15,0.2
4 move=1,-0.1 yaw=241
4 move=0.45,-0.05 yaw=240
4 move=0,0.05
4 move=-0.3,0
4 move=-0.45,0
4 move=-0.5,0.05 yaw=241
4 move=-0.55,0.05
4 move=-0.55,0.1
4 move=-0.6,0.15
4 move=-0.6,0.25
4 move=-0.65,0.3
4 move=-0.65,0.45 yaw=242
8 move=-0.7,0.5
4 move=-0.7,0.45
8 move=-0.65,0.45 yaw=243
4 move=-0.65,0.45 yaw=244
4 move=-0.6,0.45
4 move=-0.6,0.45 yaw=245
4 move=-0.5,0.5
4 move=-0.4,0.6 yaw=246
4 move=-0.4,0.6 yaw=247
8 move=-0.35,0.6 yaw=248
4 move=-0.3,0.6 yaw=249
4 move=-0.35,0.6 yaw=250
4 move=-0.3,0.65 yaw=252
4 move=-0.3,0.65 yaw=253
4 move=-0.25,0.65 yaw=254
4 move=-0.25,0.65 yaw=256
4 move=-0.25,0.65 yaw=258
4 move=-0.2,0.65 yaw=260
4 move=-0.2,0.65 yaw=263
4 move=-0.1,0.7 yaw=266
4 move=-0.1,0.7 yaw=269
1 move=-0.05,0.7 yaw=273
2 move=-0.65,-0.75
1 move=-0.7,-0.75
8 move=0,1 yaw=277
4 move=-0.05,1
4 move=0,1
4 move=0,0.6
4 move=0,0.35 yaw=278
4 move=0,0.2 yaw=279
4 move=0,0.1 yaw=280
4 move=0,0.05 yaw=281
4 move=0,0.05 yaw=282
4 plant move=0,0.05 yaw=283
4 plant move=0,0.05 yaw=284
4 plant move=0,0.05 yaw=285
4 plant move=0,-0.05 yaw=286
4 plant move=0,0.05 yaw=287
4 plant move=0,0.05 yaw=289
4 plant move=0,0.05 yaw=290
4 plant yaw=291
4 plant yaw=292
4 plant yaw=293
4 plant yaw=295
4 plant yaw=296
4 plant yaw=297
4 plant yaw=298
4 plant yaw=299
4 plant yaw=300
4 plant yaw=301
4 plant yaw=302
4 plant yaw=303
4 plant yaw=304
4 plant yaw=305
4 plant yaw=306
4 plant yaw=307
4 plant yaw=308
4 plant yaw=309
4 plant yaw=310
4 plant yaw=311
4 plant yaw=312
4 plant yaw=313
4 plant yaw=314
4 plant yaw=315
157 plant yaw=316
104 charge plant
1 plant move=0.35,0.65
4 move=-0.45,-0.45 yaw=317
4 move=-0.2,-0.1
4 move=-0.05,0 yaw=318
8 move=0.05,0.05 yaw=319
4 move=0.05,0.05 yaw=320
4 move=-0.05,0 yaw=321
4 move=0.05,0.05 yaw=322
4 move=0.05,0.05 yaw=323
4 move=-0.05,0.05 yaw=324
16 charge move=0.05,0.05 yaw=325
4 charge move=-0.05,0.05
16 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=317
4 charge move=0,0.05 yaw=309
4 charge move=-0.05,0.05 yaw=301
4 charge move=0,0.05 yaw=293
4 charge move=0,0.05 yaw=291
9 charge move=-0.05,0.05
2 charge move=0,0.05
1 move=0,0.05
4 move=0.05,-0.45
4 move=-0.1,-0.05
33 move=-0.05,0.05
7 charge move=-0.05,0.05
4 charge move=1,0 yaw=290
4 charge move=1,0.05 yaw=288
4 charge move=1,0.15 yaw=287
4 charge move=1,0.2 yaw=285
4 charge move=0.95,0.25 yaw=284
4 charge move=0.95,0.3 yaw=283
4 charge move=0.95,0.3 yaw=282
4 charge move=0.95,0.35 yaw=281
4 charge move=0.9,0.4 yaw=280
4 charge move=0.55,0.4
4 charge move=0.3,0.4
4 charge move=0.2,0.4
4 charge move=0.1,0.45
4 charge move=0.05,0.45 yaw=279
4 charge move=0,0.5
4 charge move=0.1,0.55 yaw=287
4 charge move=0.2,0.6 yaw=295
4 charge move=0.3,0.65 yaw=303
4 charge move=0.35,0.6 yaw=311
4 charge move=0.45,0.55 yaw=319
4 charge move=0.5,0.5 yaw=325
4 charge move=0.5,0.5 yaw=326
4 charge move=0.5,0.45 yaw=327
2 charge move=0.55,0.45 yaw=328
2 charge move=-0.45,0.35
1 move=-0.4,0.35 yaw=329
4 move=0.1,-0.75
31 move=0,0.05
1 charge move=0,0.05
4 charge move=0.05,-0.05
60 charge move=0,0.05
4 charge move=0.05,0 yaw=328
4 charge move=0,0.05 yaw=336
4 charge move=0,0.05 yaw=344
4 charge move=0.05,-0.05 yaw=352
8 charge move=0.05,0.05 yaw=354
4 charge move=0.05,0.05 yaw=355
8 charge move=0.05,0.05 yaw=356
2 charge move=-0.3,0.95 yaw=357
1 move=-0.3,0.65
4 move=0.05,-1 yaw=358
4 move=0.15,-1
4 move=0.35,-0.95 yaw=357
4 move=0.55,-0.85
4 move=0.7,-0.7 yaw=356
4 move=0.85,-0.5
4 move=0.95,-0.35 yaw=355
4 move=1,-0.15 yaw=354
4 move=1,-0.1
2 move=1,0.05 yaw=353
2 charge move=1,0.05
4 charge move=1,0.1 yaw=352
4 charge move=1,0.05
4 charge move=1,0.1 yaw=351
4 charge move=1,0.15 yaw=350
4 charge move=0.95,0.25 yaw=349
4 charge move=0.7,0.4
4 charge move=0.5,0.5 yaw=348
4 charge move=0.4,0.6 yaw=347
8 charge move=0.35,0.6 yaw=346
4 charge move=0.35,0.6 yaw=345
4 charge move=0.35,0.6 yaw=344
4 charge move=0.3,0.65 yaw=343
4 charge move=0.3,0.65 yaw=342
4 charge move=0.3,0.65 yaw=341
4 charge move=0.3,0.65 yaw=339
4 charge move=0.25,0.65 yaw=338
4 charge move=0.25,0.65 yaw=337
4 charge move=0.2,0.65 yaw=335
4 charge move=0.2,0.65 yaw=333
4 charge move=0.2,0.65 yaw=331
4 charge move=0.15,0.7 yaw=329
4 charge move=0.15,0.7 yaw=327
4 charge move=0.05,0.7 yaw=324
3 charge move=0.15,0.7 yaw=332
1 charge move=-0.25,0.05
1 charge move=-0.25,0.1 yaw=340
1 move=-0.25,0.1
4 move=0.9,0.4 yaw=348
4 move=0.4,0.05 yaw=356
4 move=-0.2,-0.1 yaw=4
4 move=-0.45,0 yaw=12
4 move=-0.65,0.05 yaw=14
4 move=-0.7,0.1 yaw=15
16 move=-0.8,0.1
4 move=-0.85,0.1 yaw=16
4 move=-0.85,0.25
4 move=-0.9,0.35
4 move=-0.9,0.35 yaw=17
4 move=-0.85,0.3
4 move=-0.75,0.3
4 move=-0.75,0.35 yaw=18
4 move=-0.7,0.35 yaw=19
4 move=-0.65,0.4
4 move=-0.6,0.4 yaw=20
4 move=-0.6,0.4 yaw=21
4 move=-0.45,0.55 yaw=23
4 move=-0.45,0.55 yaw=24
4 move=-0.4,0.55 yaw=25
4 move=-0.4,0.6 yaw=27
4 move=-0.4,0.6 yaw=28
4 move=-0.35,0.6 yaw=30
4 move=-0.35,0.6 yaw=32
4 move=-0.35,0.6 yaw=34
4 move=-0.3,0.65 yaw=36
4 move=-0.25,0.65 yaw=38
4 move=-0.3,0.65 yaw=41
4 move=-0.15,0.7 yaw=44
4 move=-0.25,0.65 yaw=47
4 move=-0.05,0.7 yaw=50
4 move=0,0.7 yaw=54
1 move=0.05,0.7 yaw=58
3 move=-0.9,-0.4
20 move=0,1 yaw=62
4 move=0.15,1 yaw=70
4 move=0.3,0.95 yaw=78
4 move=0.4,0.9 yaw=86
4 move=0.35,0.8 yaw=87
4 move=0.25,0.5
4 plant move=0.2,0.35 yaw=88
4 plant move=0.2,0.45
4 plant move=0.25,0.5 yaw=89
4 plant move=0.35,0.6
8 plant move=0.35,0.6 yaw=90
4 plant move=0.35,0.6 yaw=91
19 plant
21 charge plant
4 charge plant yaw=90
4 charge plant yaw=89
4 charge plant yaw=88
4 charge plant yaw=87
4 charge plant yaw=86
4 charge plant yaw=85
4 charge plant yaw=84
4 charge plant yaw=83
4 charge plant yaw=82
4 charge plant yaw=81
4 charge plant yaw=80
4 charge plant yaw=79
4 charge plant yaw=78
4 charge plant yaw=77
4 charge plant yaw=76
4 charge plant yaw=75
4 charge plant yaw=74
4 charge plant yaw=73
4 charge plant yaw=72
4 charge plant yaw=71
3 charge plant yaw=70
1 plant move=0.2,0.75
4 move=0.1,-0.75 yaw=69
4 move=0.1,-0.2 yaw=68
4 move=0.05,-0.1 yaw=67
4 move=0,0.05
4 move=0,0.05 yaw=66
4 move=0,0.05 yaw=65
4 move=0.05,0 yaw=64
4 move=0,0.05 yaw=63
4 move=0,0.05 yaw=62
4 move=0,0.05 yaw=61
4 charge move=0,0.05 yaw=60
4 charge move=0.05,0 yaw=58
4 charge move=0,0.05 yaw=57
4 charge move=0,0.05 yaw=56
4 charge move=0,0.05 yaw=54
16 charge move=0,0.05 yaw=52
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=60
4 charge move=0,0.05 yaw=68
4 charge move=0.05,-0.05 yaw=74
4 charge move=0,0.05 yaw=75
4 charge move=0.05,0
4 charge move=0,0.05 yaw=76
4 charge move=0.1,-0.05
4 charge move=0.1,-0.05 yaw=77
1 charge move=0.1,-0.05 yaw=78
2 charge move=-0.3,0.7
1 move=-0.3,0.65
4 move=0.05,-1
12 move=0.1,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
17 move=0,0.05
23 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=86
4 charge move=0,0.05 yaw=94
4 charge move=0.05,-0.05 yaw=101
8 charge move=0,0.05 yaw=102
4 charge move=0.05,-0.05 yaw=103
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=104
2 charge move=0.05,0.05 yaw=105
2 charge move=-0.25,0.2
1 move=-0.25,0.2
4 move=0.1,-0.55
28 move=0,0.05
3 move=0.05,-0.05
1 charge move=0.05,-0.05
68 charge move=0,0.05
4 charge move=0,0.05 yaw=113
4 charge move=0,0.05 yaw=121
4 charge move=0.05,-0.05 yaw=129
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=130
8 charge move=0.05,0.05 yaw=131
4 charge move=0.05,0.05 yaw=132
2 charge move=-0.3,0.75 yaw=133
1 move=-0.25,0.5
4 move=0,-1
4 move=0.15,-1
4 move=0.35,-0.95
4 move=0.55,-0.8 yaw=132
4 move=0.75,-0.65
4 move=0.9,-0.45 yaw=131
4 move=0.95,-0.25 yaw=130
4 move=1,-0.15
4 move=1,0 yaw=129
2 move=1,0 yaw=128
2 charge move=1,0
4 charge move=1,-0.05 yaw=127
4 charge move=1,-0.05 yaw=125
4 charge move=1,-0.05 yaw=124
4 charge move=1,0 yaw=123
4 charge move=1,0.2 yaw=122
4 charge move=0.7,0.4 yaw=121
4 charge move=0.45,0.55
4 charge move=0.4,0.6 yaw=120
4 charge move=0.35,0.6 yaw=119
4 charge move=0.35,0.6 yaw=118
4 charge move=0.3,0.65 yaw=117
4 charge move=0.3,0.6 yaw=116
4 charge move=0.3,0.65 yaw=115
4 charge move=0.3,0.65 yaw=113
4 charge move=0.25,0.65 yaw=112
4 charge move=0.25,0.65 yaw=111
4 charge move=0.25,0.65 yaw=109
4 charge move=0.2,0.65 yaw=108
4 charge move=0.2,0.65 yaw=106
4 charge move=0.15,0.7 yaw=104
4 charge move=0.2,0.7 yaw=103
4 charge move=0.1,0.7 yaw=101
4 charge move=0.15,0.7 yaw=98
4 charge move=0,0.7 yaw=96
4 charge move=0,0.7 yaw=94
2 charge move=-0.25,0 yaw=91
1 move=-0.25,0
4 move=0.4,0.9 yaw=99
4 move=0.7,0.7 yaw=107
4 move=0.1,0.05 yaw=115
4 move=-0.4,-0.15 yaw=123
4 move=-0.7,-0.1 yaw=131
4 move=-0.85,0.05 yaw=139
4 move=-0.9,0.2 yaw=147
4 move=-1,0.2
4 move=-1,0.15
4 move=-1,0.2
4 move=-1,0.2 yaw=148
4 move=-1,0.15
4 move=-1,0.2
8 move=-1,0.2 yaw=149
4 move=-1,-0.05 yaw=150
4 move=-0.95,0.05
4 move=-0.8,0.15 yaw=151
4 move=-0.65,0.3 yaw=152
4 move=-0.6,0.4 yaw=153
4 move=-0.55,0.45 yaw=154
4 move=-0.5,0.45 yaw=155
4 move=-0.5,0.5 yaw=156
4 move=-0.5,0.5 yaw=158
4 move=-0.5,0.5 yaw=159
4 move=-0.5,0.5 yaw=161
4 move=-0.45,0.55 yaw=162
4 move=-0.45,0.55 yaw=164
4 move=-0.4,0.55 yaw=167
4 move=-0.4,0.6 yaw=169
4 move=-0.35,0.6 yaw=172
4 move=-0.35,0.6 yaw=175
4 move=-0.3,0.65 yaw=179
4 move=-0.2,0.65 yaw=183
4 move=-0.25,0.65 yaw=187
4 move=-0.2,0.7 yaw=192
1 move=-0.1,0.7 yaw=198
3 move=-0.9,-0.4
4 move=-0.2,1 yaw=206
4 move=-0.05,1 yaw=214
4 move=0.1,1 yaw=222
4 move=0.1,1 yaw=224
4 move=0.15,1
4 move=0.1,0.75
4 move=0.05,0.4
4 move=0,0.25
4 move=0,0.15 yaw=225
4 move=0.05,0.1
8 plant move=0,0.05
12 plant move=0,0.05 yaw=226
8 plant move=0,0.05 yaw=227
19 plant
69 charge plant
4 charge plant yaw=226
4 charge plant yaw=225
4 charge plant yaw=224
4 charge plant yaw=223
4 charge plant yaw=222
4 charge plant yaw=221
4 charge plant yaw=220
4 charge plant yaw=219
3 charge plant yaw=218
1 plant move=0.4,0.65
4 move=-0.5,-0.5
4 move=-0.15,-0.1 yaw=217
4 move=-0.05,-0.05
8 move=0.05,0.05
4 move=0.05,0.05 yaw=216
4 move=-0.05,0.05
4 move=0.05,0.05
8 move=0.05,0.05 yaw=215
4 charge move=-0.05,0.05 yaw=214
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=213
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=212
4 charge move=0,0.05 yaw=211
8 charge move=0,0.05 yaw=210
4 charge move=0,0.05 yaw=209
4 charge move=0,0.05 yaw=207
4 charge move=0,0.05 yaw=206
4 charge move=0,0.05 yaw=205
4 charge move=0,0.05 yaw=203
4 charge move=0,0.05 yaw=201
4 charge move=0,0.05 yaw=199
4 charge move=0.05,0 yaw=196
4 charge move=0,0.05 yaw=193
4 charge move=0,0.05 yaw=201
4 charge move=0,0.05 yaw=209
4 charge move=0.05,-0.05 yaw=210
4 charge move=0,0.05
4 charge move=0.1,0 yaw=211
4 charge move=0,0.05
4 charge move=0.1,0 yaw=212
5 charge move=0.1,0 yaw=213
2 charge move=-0.3,0.7
1 move=-0.3,0.95
12 move=0.05,-1 yaw=214
4 move=0.1,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
17 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
32 charge move=0,0.05 yaw=213
4 charge move=0,0.05 yaw=221
4 charge move=0,0.05 yaw=229
4 charge move=0.05,-0.05 yaw=237
4 charge move=0.05,0.05 yaw=245
4 charge move=0.05,0.05 yaw=253
4 charge move=0.05,0.05 yaw=261
4 charge move=0.05,0.05 yaw=269
4 charge move=0.05,0.05 yaw=277
2 charge move=0.05,0 yaw=281
2 charge move=-0.5,0.4
1 move=-0.5,0.4 yaw=283
4 move=0.2,-0.65
4 move=0.05,-0.05
24 move=0,0.05
3 move=0.05,0
1 charge move=0.05,0
40 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=291
4 charge move=0,0.05 yaw=299
4 charge move=0,0.05 yaw=307
4 charge move=0.05,-0.05 yaw=315
4 charge move=0.05,0.05 yaw=323
4 charge move=0.05,0.05 yaw=331
4 charge move=0.05,-0.05 yaw=339
4 charge move=0.05,0.05 yaw=347
4 charge move=0.05,0 yaw=355
2 charge move=-0.9,0.4 yaw=3
1 move=-0.9,0.4
4 move=0.6,-0.8 yaw=11
4 move=0.1,-0.15 yaw=19
4 move=0,0.05 yaw=27
4 move=0,0.05 yaw=35
4 move=0,0.05 yaw=43
4 move=0,0.05 yaw=46
4 move=0,-0.05
7 move=0,0.05
61 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=38
4 charge move=0,0.05 yaw=30
4 charge move=0,0.05 yaw=22
4 charge move=-0.05,0.05 yaw=14
4 charge move=0,-0.05 yaw=11
4 charge move=-0.05,0.05 yaw=10
4 charge move=-0.05,0.05 yaw=9
4 charge move=-0.05,0.05 yaw=8
2 charge move=0.4,0.9 yaw=7
1 move=0.35,0.9
16 move=0,-1 yaw=6
8 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
3 move=0,0.05
69 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=342
4 charge move=-0.05,0.05 yaw=334
4 charge move=0.05,-0.05 yaw=330
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=329
4 charge move=-0.05,0.05 yaw=328
2 charge move=0.35,0.2 yaw=327
1 move=0.35,0.2
4 move=-0.25,-0.5 yaw=326
4 move=-0.1,0
27 move=0,0.05
13 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05 yaw=327
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=319
4 charge move=0,0.05 yaw=311
4 charge move=0,0.05 yaw=303
4 charge move=-0.05,-0.05 yaw=295
4 charge move=-0.05,0.05 yaw=291
4 charge move=-0.05,0.05 yaw=290
4 charge move=-0.05,0.05 yaw=289
4 charge move=-0.05,0.05 yaw=288
2 charge move=0.35,0.2 yaw=287
1 move=0.35,0.2
4 move=0.1,-0.75 yaw=286
4 move=0.05,-0.05
27 move=0,0.05
29 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
12 charge move=0,0.05 yaw=294
4 charge move=0.05,-0.05
8 charge move=0,0.05
8 charge move=0.1,-0.05 yaw=295
2 charge move=-0.1,1
1 move=-0.1,1
12 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
9 move=0,0.05
59 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=287
4 charge move=0,0.05 yaw=279
4 charge move=0,0.05 yaw=271
4 charge move=-0.05,0.05 yaw=263
4 charge move=-0.05,0.05 yaw=255
4 charge move=-0.05,0.05 yaw=247
4 charge move=-0.05,0.05 yaw=239
4 charge move=-0.05,0.05 yaw=231
2 charge move=-0.05,0 yaw=223
2 charge move=0.9,0.4
1 move=0.8,0.5 yaw=215
4 move=-0.45,-0.9 yaw=207
4 move=-0.1,-0.05 yaw=199
4 move=0,0.05 yaw=191
23 move=0,0.05 yaw=188
49 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
8 charge move=0,0.05 yaw=189
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=195
8 charge move=0,0.05 yaw=196
4 charge move=-0.05,0.05
8 charge move=0,0.05
2 charge move=-0.1,0.95 yaw=197
1 move=-0.1,0.95
24 move=0.05,-1
4 move=0.05,-0.4
4 move=0,-0.1
3 move=0,0.05
69 charge move=0,0.05
4 charge move=0,0.05 yaw=189
4 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=173
4 charge move=-0.05,0.05 yaw=165
4 charge move=0.05,0 yaw=161
4 charge move=-0.05,0.05 yaw=160
4 charge move=0.05,0 yaw=159
4 charge move=0.05,0 yaw=158
2 charge move=0.35,0.2
1 move=0.35,0.2
4 move=-0.25,-0.55 yaw=157
8 move=-0.1,0
23 move=0,0.05
45 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=149
4 charge move=0,0.05 yaw=141
4 charge move=0,0.05 yaw=133
4 charge move=-0.05,-0.05 yaw=125
4 charge move=-0.05,0 yaw=122
4 charge move=-0.05,0.05 yaw=121
4 charge move=-0.05,0 yaw=120
4 charge move=-0.05,0 yaw=119
2 charge move=0.4,0.2 yaw=118
1 move=0.35,0.2
4 move=0.15,-0.75 yaw=117
4 move=0.05,-0.05
27 move=0,0.05
33 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=124
4 charge move=0.05,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=125
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=-0.1,0.1 yaw=126
1 move=-0.1,0.05
4 move=0.15,-0.45
4 move=0.1,0
33 move=0,0.05
35 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
12 charge move=0,0.05 yaw=125
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=117
4 charge move=0,0.05 yaw=109
4 charge move=0.05,0 yaw=101
4 charge move=-0.05,0.05 yaw=93
4 charge move=-0.05,0.05 yaw=85
4 charge move=0.1,0 yaw=77
4 charge move=0.05,0.05 yaw=69
2 charge move=0.05,0.05 yaw=61
2 charge move=0.95,0.25
1 move=0.9,0.35 yaw=53
4 move=-0.8,-0.55 yaw=45
4 move=-0.15,0.05 yaw=37
4 move=-0.1,0 yaw=29
4 move=-0.05,0 yaw=21
19 move=0,0.05 yaw=19
29 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
16 charge move=0,0.05 yaw=26
12 charge move=-0.05,0 yaw=27
2 charge move=-0.1,0.95
1 move=-0.1,0.95
24 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
3 move=0,0.05
69 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=0.05,0 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=355
4 charge move=0.05,0 yaw=347
4 charge move=-0.05,0.05 yaw=339
4 charge move=-0.05,0.05 yaw=331
4 charge move=-0.05,0.05 yaw=323
2 charge move=0.6,0.35 yaw=315
1 move=0.55,0.35
4 move=0.15,-0.6 yaw=307
4 move=0.1,-0.05 yaw=305
28 move=0,0.05
4 move=0.05,0
32 move=0,0.05
4 move=0.05,-0.05 yaw=304
20 move=0,0.05
4 move=0,0.05 yaw=296
4 move=0,0.05 yaw=288
4 move=-0.05,0.05 yaw=280
4 move=0.05,0.05 yaw=272
4 move=-0.05,0.05 yaw=264
4 move=-0.05,0.05 yaw=257
4 move=-0.05,0.05 yaw=256
4 move=0,0.05 yaw=255
4 move=0,0.1 yaw=253
4 move=0,0.1 yaw=252
2 move=0.9,0.45 yaw=251
1 move=0.85,0.55
4 move=-0.15,-1 yaw=250
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=-0.05,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
6 move=0,0.05

entity mover:0 "" kind=breakable
entity mover:1 "" kind=breakable
entity mover:2 "" kind=breakable
entity mover:3 "" kind=breakable
entity mover:4 "" kind=breakable
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity mover:8 "" kind=breakable
entity mover:9 "" kind=breakable
entity mover:12 mover1
entity mover:15 mover2
entity mover:18 mover3
event 1 mover_started mover:10
event 1 mover_started mover:11
event 1 mover_started mover:12
event 1 mover_started mover:13
event 1 mover_started mover:14
event 1 mover_started mover:15
event 1 mover_started mover:16
event 1 mover_started mover:17
event 1 mover_started mover:18
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 150 mover_arrived mover:12
event 150 mover_arrived mover:15
event 150 mover_arrived mover:18
event 307 bounce power meter=1 combo=1
event 331 mover_started mover:18
event 391 mover_started mover:15
event 451 mover_started mover:12
event 477 bounce power meter=1 combo=2
event 480 mover_arrived mover:18
event 540 mover_arrived mover:15
event 600 mover_arrived mover:12
event 647 bounce default
event 661 mover_started mover:18
event 715 bounce default
event 781 mover_started mover:15
event 783 bounce power meter=1
event 810 mover_arrived mover:18
event 901 mover_started mover:12
event 928 bounce power meter=1 combo=1
event 930 mover_arrived mover:15
event 991 mover_started mover:18
event 1050 mover_arrived mover:12
event 1073 bounce power meter=1 combo=2
event 1140 mover_arrived mover:18
event 1171 mover_started mover:15
event 1218 bounce power meter=1 combo=3
event 1320 mover_arrived mover:15
event 1321 mover_started mover:18
event 1351 mover_started mover:12
event 1369 bounce power meter=1 combo=3
event 1470 mover_arrived mover:18
event 1500 mover_arrived mover:12
event 1555 bounce power meter=1 combo=3
event 1561 mover_started mover:15
event 1651 mover_started mover:18
event 1700 bounce power meter=1 combo=3
event 1710 mover_arrived mover:15
event 1800 mover_arrived mover:18
event 1801 mover_started mover:12
event 1845 bounce power meter=1 combo=3
event 1950 mover_arrived mover:12
event 1951 mover_started mover:15
event 1981 mover_started mover:18
event 1990 bounce power meter=1 combo=3
event 2100 mover_arrived mover:15
event 2130 mover_arrived mover:18
event 2141 bounce power meter=1 combo=3
event 2251 mover_started mover:12
event 2311 mover_started mover:18
event 2327 bounce power meter=1 combo=3
event 2341 mover_started mover:15
event 2400 mover_arrived mover:12
event 2460 mover_arrived mover:18
event 2472 bounce power meter=1 combo=3
event 2490 mover_arrived mover:15
event 2617 bounce power meter=1 combo=3
event 2641 mover_started mover:18
event 2701 mover_started mover:12
event 2731 mover_started mover:15
event 2756 bounce power meter=1 combo=3
event 2790 mover_arrived mover:18
event 2850 mover_arrived mover:12
event 2880 mover_arrived mover:15
event 2904 crack mover:0
event 2904 bounce power meter=1 combo=3
event 2971 mover_started mover:18
event 3012 break mover:0
event 3049 bounce power meter=1 combo=3
event 3120 mover_arrived mover:18
event 3121 mover_started mover:15
event 3151 mover_started mover:12
event 3197 crack mover:1
event 3197 bounce power meter=1 combo=3
event 3270 mover_arrived mover:15
event 3300 mover_arrived mover:12
event 3301 mover_started mover:18
event 3305 break mover:1
event 3345 crack mover:2
event 3345 bounce power meter=1 combo=3
event 3372 appear mover:0
event 3450 mover_arrived mover:18
event 3453 break mover:2
event 3490 bounce power meter=1 combo=3
event 3511 mover_started mover:15
event 3601 mover_started mover:12
event 3631 mover_started mover:18
event 3638 crack mover:3
event 3638 bounce power meter=1 combo=3
event 3660 mover_arrived mover:15
event 3665 appear mover:1
event 3746 break mover:3
event 3750 mover_arrived mover:12
event 3780 mover_arrived mover:18
event 3786 crack mover:4
event 3786 bounce power meter=1 combo=3
event 3813 appear mover:2
event 3894 break mover:4
event 3901 mover_started mover:15
event 3934 crack mover:5
event 3934 bounce power meter=1 combo=3
event 3961 mover_started mover:18
event 4042 break mover:5
event 4050 mover_arrived mover:15
event 4051 mover_started mover:12
event 4079 bounce power meter=1 combo=3
event 4106 appear mover:3
event 4110 mover_arrived mover:18
event 4200 mover_arrived mover:12
event 4227 crack mover:6
event 4227 bounce power meter=1 combo=3
event 4254 appear mover:4
event 4291 mover_started mover:15
event 4291 mover_started mover:18
event 4335 break mover:6
event 4375 crack mover:7
event 4375 bounce power meter=1 combo=3
event 4402 appear mover:5
event 4440 mover_arrived mover:15
event 4440 mover_arrived mover:18
event 4483 break mover:7
event 4501 mover_started mover:12
event 4523 crack mover:8
event 4523 bounce power meter=1 combo=3
event 4621 mover_started mover:18
event 4631 break mover:8
event 4650 mover_arrived mover:12
event 4671 crack mover:9
event 4671 bounce power meter=1 combo=3
event 4681 mover_started mover:15
event 4695 appear mover:6
event 4770 mover_arrived mover:18
event 4779 break mover:9
event 4816 bounce power meter=1 combo=3
event 4830 mover_arrived mover:15
event 4843 appear mover:7
event 4951 mover_started mover:12
event 4951 mover_started mover:18
event 4955 bounce power meter=1 combo=3
event 4991 appear mover:8
event 5071 mover_started mover:15
event 5094 bounce power meter=1 combo=3
event 5100 mover_arrived mover:12
event 5100 mover_arrived mover:18
event 5139 appear mover:9
event 5220 mover_arrived mover:15
event 5236 bounce power meter=1 combo=3
event 5281 mover_started mover:18
event 5384 bounce default
event 5401 mover_started mover:12
event 5430 mover_arrived mover:18
event 5452 plant
event 5461 mover_started mover:15
event 5550 mover_arrived mover:12
event 5610 mover_arrived mover:15
event 5611 mover_started mover:18
event 5760 mover_arrived mover:18
event 5810 bounce power meter=1
event 5851 mover_started mover:12
event 5851 mover_started mover:15
event 5941 mover_started mover:18
event 5954 bounce power meter=1 combo=1
event 6000 mover_arrived mover:12
event 6000 mover_arrived mover:15
event 6090 mover_arrived mover:18
event 6099 bounce power meter=1 combo=2
event 6238 bounce power meter=1 combo=3
event 6241 mover_started mover:15
event 6271 mover_started mover:18
event 6301 mover_started mover:12
event 6380 bounce power meter=1 combo=3
event 6390 mover_arrived mover:15
event 6420 mover_arrived mover:18
event 6450 mover_arrived mover:12
event 6528 bounce default
event 6596 plant
event 6601 mover_started mover:18
event 6631 mover_started mover:15
event 6720 bounce power meter=1
event 6750 mover_arrived mover:18
event 6751 mover_started mover:12
event 6780 mover_arrived mover:15
event 6864 bounce power meter=1 combo=1
event 6900 mover_arrived mover:12
event 6931 mover_started mover:18
event 7009 bounce power meter=1 combo=2
event 7021 mover_started mover:15
event 7080 mover_arrived mover:18
event 7148 bounce power meter=1 combo=3
event 7170 mover_arrived mover:15
event 7201 mover_started mover:12
event 7261 mover_started mover:18
event 7291 bounce power meter=1 combo=3
event 7350 mover_arrived mover:12
event 7410 mover_arrived mover:18
event 7411 mover_started mover:15
event 7439 bounce default
event 7507 plant
event 7560 mover_arrived mover:15
event 7591 mover_started mover:18
event 7631 bounce power meter=1
event 7651 mover_started mover:12
event 7740 mover_arrived mover:18
event 7775 bounce power meter=1 combo=1
event 7800 mover_arrived mover:12
event 7801 mover_started mover:15
event 7920 bounce power meter=1 combo=2
event 7921 mover_started mover:18
event 7950 mover_arrived mover:15
event 8059 bounce power meter=1 combo=3
event 8070 mover_arrived mover:18
event 8101 mover_started mover:12
event 8191 mover_started mover:15
event 8198 bounce power meter=1 combo=3
event 8250 mover_arrived mover:12
event 8251 mover_started mover:18
event 8337 bounce power meter=1 combo=3
event 8340 mover_arrived mover:15
event 8400 mover_arrived mover:18
event 8476 bounce power meter=1 combo=3
event 8551 mover_started mover:12
event 8581 mover_started mover:15
event 8581 mover_started mover:18
event 8615 bounce power meter=1 combo=3
event 8700 mover_arrived mover:12
event 8730 mover_arrived mover:15
event 8730 mover_arrived mover:18
event 8760 bounce power meter=1 combo=3
event 8899 bounce power meter=1 combo=3
event 8911 mover_started mover:18
event 8971 mover_started mover:15
event 9001 mover_started mover:12
event 9038 bounce power meter=1 combo=3
event 9060 mover_arrived mover:18
event 9120 mover_arrived mover:15
event 9150 mover_arrived mover:12
event 9177 bounce power meter=1 combo=3
event 9241 mover_started mover:18
event 9316 bounce power meter=1 combo=3
event 9361 mover_started mover:15
event 9390 mover_arrived mover:18
event 9451 mover_started mover:12
event 9461 bounce power meter=1 combo=3
event 9510 mover_arrived mover:15
event 9571 mover_started mover:18
event 9600 mover_arrived mover:12
event 9600 bounce power meter=1 combo=3
event 9720 mover_arrived mover:18
event 9739 bounce power meter=1 combo=3
event 9751 mover_started mover:15
event 9878 bounce default
event 9900 mover_arrived mover:15
event 9901 mover_started mover:12
event 9901 mover_started mover:18
event 9946 bounce default
event 10008 finish
pose rider position 0:-74,0,0 1:-74,0,0 10:-74,0,0.37 21:-74,0,0.67 32:-74,0,0.8 43:-74,0,0.76 54:-74,0,0.55 64:-74,0,0.22
pose rider position 69:-74,0,0 78:-74,0,0.37 89:-74,0,0.67 100:-74,0,0.8 111:-74,0,0.76 122:-74,0,0.55 132:-74,0,0.22 137:-73.99,0,0
pose rider position 147:-73.24,0,1.11 157:-72.49,0,2.08 167:-71.74,0,2.91 176:-71.07,0,3.54 186:-70.32,0,4.11 196:-69.57,0,4.54
pose rider position 207:-68.74,0,4.85 217:-67.99,0,4.99 228:-67.17,0,4.98 239:-66.34,0,4.8 249:-65.59,0,4.49 259:-64.84,0,4.04
pose rider position 269:-64.09,0,3.46 279:-63.34,0,2.73 289:-62.59,0,1.87 299:-61.84,0,0.87 306:-61.32,0,0.08 307:-61.24,0,0
pose rider position 317:-60.42,0,1.11 327:-59.59,0,2.08 337:-58.77,0,2.91 346:-58.02,0,3.54 356:-57.2,0,4.11 366:-56.37,0,4.54
pose rider position 377:-55.47,0,4.85 387:-54.64,0,4.99 398:-53.73,0,4.98 409:-52.83,0,4.8 419:-52,0,4.49 429:-51.18,0,4.04
pose rider position 439:-50.35,0,3.46 449:-49.53,0,2.73 459:-48.7,0,1.87 469:-47.88,0,0.87 476:-47.3,0,0.08 477:-47.22,0,0
pose rider position 487:-46.32,0,1.11 497:-45.42,0,2.08 507:-44.52,0,2.91 516:-43.71,0,3.54 526:-42.81,0,4.11 536:-41.91,0,4.54
pose rider position 547:-40.92,0,4.85 557:-40.02,0,4.99 568:-39.03,0,4.98 579:-38.04,0,4.8 589:-37.14,0,4.49 599:-36.24,0,4.04
pose rider position 609:-35.34,0,3.46 619:-34.44,0,2.73 629:-33.54,0,1.87 639:-32.64,0,0.87 646:-32.01,0,0.08 647:-31.92,0,0
pose rider position 656:-31.65,0,0.37 667:-31.42,0,0.67 678:-31.18,0,0.8 689:-30.95,0,0.76 700:-30.72,0,0.55 710:-30.51,0,0.22
pose rider position 715:-30.4,0,0 724:-30.22,0,0.37 735:-29.99,0,0.67 746:-29.76,0,0.8 757:-29.53,-0.01,0.76 768:-29.3,-0.01,0.55
pose rider position 778:-29.1,0,0.22 783:-28.99,-0.01,0 793:-28.73,-0.57,1.11 803:-28.48,-1.12,2.08 813:-28.22,-1.66,2.91
pose rider position 822:-27.99,-2.15,3.54 832:-27.74,-2.69,4.11 842:-27.48,-3.24,4.54 853:-27.2,-3.84,4.85 863:-26.95,-4.38,4.99
pose rider position 874:-26.67,-4.98,4.98 885:-26.39,-5.57,4.8 895:-26.13,-6.11,4.49 905:-25.88,-6.66,4.04 915:-25.63,-7.19,3.46
pose rider position 925:-25.37,-7.73,2.73 928:-25.3,-7.88,2.5 937:-25.01,-8.47,3.51 948:-24.74,-9.04,4.58 958:-24.5,-9.53,5.41
pose rider position 967:-24.29,-9.96,6.04 977:-24.06,-10.45,6.61 987:-23.83,-10.93,7.04 998:-23.57,-11.46,7.35 1008:-23.33,-11.94,7.49
pose rider position 1019:-23.08,-12.47,7.48 1030:-22.82,-13,7.3 1040:-22.58,-13.48,6.99 1050:-22.35,-13.96,6.54 1060:-22.11,-14.44,5.96
pose rider position 1070:-21.88,-14.91,5.23 1073:-21.8,-15.05,5 1083:-21.26,-15.63,6.11 1093:-20.84,-16.09,7.08 1103:-20.48,-16.48,7.91
pose rider position 1112:-20.15,-16.82,8.54 1122:-19.8,-17.2,9.11 1132:-19.44,-17.59,9.54 1143:-19.05,-18.01,9.85 1153:-18.69,-18.39,9.99
pose rider position 1164:-18.29,-18.81,9.98 1175:-17.9,-19.23,9.8 1185:-17.54,-19.61,9.49 1195:-17.18,-19.99,9.04 1205:-16.82,-20.37,8.46
pose rider position 1215:-16.46,-20.75,7.73 1218:-16.35,-20.86,7.5 1228:-15.88,-21.12,8.61 1238:-15.42,-21.38,9.58 1248:-14.96,-21.64,10.41
pose rider position 1257:-14.54,-21.88,11.04 1267:-14.08,-22.14,11.61 1277:-13.62,-22.4,12.04 1288:-13.11,-22.68,12.35 1298:-12.65,-22.94,12.49
pose rider position 1309:-12.14,-23.23,12.48 1320:-11.63,-23.51,12.3 1330:-11.17,-23.77,11.99 1340:-10.71,-24.03,11.54 1350:-10.26,-24.29,10.96
pose rider position 1360:-9.8,-24.54,10.23 1368:-9.44,-24.75,9.55 1369:-9.4,-24.78,9.5 1377:-8.7,-24.92,10.79 1387:-7.99,-25.07,12.28
pose rider position 1396:-7.48,-25.17,13.5 1406:-7.03,-25.26,14.72 1416:-6.6,-25.34,15.8 1426:-6.16,-25.43,16.75 1436:-5.73,-25.51,17.55
pose rider position 1446:-5.3,-25.6,18.22 1456:-4.86,-25.68,18.75 1467:-4.39,-25.77,19.17 1478:-3.92,-25.86,19.42 1488:-3.49,-25.95,19.5
pose rider position 1498:-3.06,-26.03,19.45 1508:-2.63,-26.11,19.25 1518:-2.19,-26.2,18.92 1528:-1.76,-26.28,18.45 1539:-1.29,-26.37,17.77
pose rider position 1550:-0.82,-26.45,16.92 1555:-0.61,-26.49,16.5 1565:-0.06,-26.41,17.61 1575:0.48,-26.34,18.58 1585:1.03,-26.27,19.41
pose rider position 1594:1.51,-26.2,20.04 1604:2.06,-26.13,20.61 1614:2.6,-26.06,21.04 1625:3.2,-25.98,21.35 1635:3.74,-25.91,21.49
pose rider position 1646:4.34,-25.83,21.48 1657:4.94,-25.76,21.3 1667:5.48,-25.69,20.99 1677:6.02,-25.62,20.54 1687:6.57,-25.56,19.96
pose rider position 1697:7.11,-25.5,19.23 1700:7.28,-25.48,19 1710:7.79,-25.25,20.11 1720:8.29,-25.03,21.08 1730:8.79,-24.8,21.91
pose rider position 1739:9.24,-24.6,22.54 1749:9.75,-24.37,23.11 1759:10.25,-24.14,23.54 1770:10.8,-23.89,23.85 1780:11.3,-23.66,23.99
pose rider position 1791:11.85,-23.41,23.98 1802:12.4,-23.16,23.8 1812:12.9,-22.93,23.49 1822:13.39,-22.7,23.04 1832:13.89,-22.47,22.46
pose rider position 1842:14.38,-22.24,21.73 1845:14.53,-22.16,21.5 1855:15.17,-21.58,22.61 1865:15.69,-21.11,23.58 1875:16.1,-20.74,24.41
pose rider position 1884:16.44,-20.43,25.04 1894:16.82,-20.09,25.61 1904:17.2,-19.75,26.04 1915:17.62,-19.37,26.35 1925:18,-19.03,26.49
pose rider position 1936:18.42,-18.66,26.48 1947:18.84,-18.28,26.3 1957:19.21,-17.94,25.99 1967:19.59,-17.6,25.54 1977:19.97,-17.27,24.96
pose rider position 1987:20.35,-16.93,24.23 1990:20.46,-16.83,24 2000:20.73,-16.37,25.11 2010:21.01,-15.92,26.08 2020:21.28,-15.46,26.91
pose rider position 2029:21.52,-15.05,27.54 2039:21.8,-14.6,28.11 2049:22.07,-14.14,28.54 2060:22.37,-13.64,28.85 2070:22.64,-13.18,28.99
pose rider position 2081:22.94,-12.69,28.98 2092:23.24,-12.19,28.8 2102:23.51,-11.74,28.49 2112:23.78,-11.28,28.04 2122:24.05,-10.83,27.46
pose rider position 2132:24.31,-10.38,26.73 2140:24.52,-10.02,26.05 2141:24.55,-9.97,26 2151:24.74,-9.13,27.6 2160:24.88,-8.51,28.92
pose rider position 2169:24.99,-8.02,30.12 2178:25.08,-7.62,31.22 2188:25.17,-7.19,32.3 2198:25.27,-6.75,33.25 2208:25.36,-6.32,34.05
pose rider position 2218:25.46,-5.89,34.72 2228:25.55,-5.46,35.25 2239:25.65,-4.99,35.67 2250:25.76,-4.52,35.92 2260:25.85,-4.09,36
pose rider position 2270:25.94,-3.66,35.95 2280:26.04,-3.23,35.75 2290:26.13,-2.8,35.42 2300:26.22,-2.38,34.95 2311:26.32,-1.91,34.27
pose rider position 2322:26.42,-1.45,33.42 2327:26.47,-1.24,33 2337:26.4,-0.69,34.11 2347:26.34,-0.14,35.08 2357:26.28,0.41,35.91
pose rider position 2366:26.23,0.9,36.54 2376:26.17,1.45,37.11 2386:26.11,1.99,37.54 2397:26.05,2.6,37.85 2407:25.99,3.14,37.99
pose rider position 2418:25.93,3.74,37.98 2429:25.87,4.34,37.8 2439:25.81,4.88,37.49 2449:25.76,5.43,37.04 2459:25.7,5.97,36.46
pose rider position 2469:25.66,6.52,35.73 2472:25.64,6.68,35.5 2482:25.43,7.2,36.61 2492:25.22,7.7,37.58 2502:25,8.21,38.41
pose rider position 2511:24.81,8.66,39.04 2521:24.59,9.17,39.61 2531:24.38,9.67,40.04 2542:24.14,10.23,40.35 2552:23.93,10.74,40.49
pose rider position 2563:23.69,11.29,40.48 2574:23.45,11.84,40.3 2584:23.23,12.35,39.99 2594:23.01,12.85,39.54 2604:22.79,13.35,38.96
pose rider position 2614:22.57,13.86,38.23 2617:22.5,14,38 2627:21.99,14.07,39.11 2637:21.49,14.13,40.08 2647:20.98,14.2,40.91
pose rider position 2656:20.53,14.26,41.54 2666:20.02,14.33,42.11 2676:19.52,14.39,42.54 2687:18.97,14.46,42.85 2697:18.47,14.52,42.99
pose rider position 2708:17.91,14.59,42.98 2719:17.36,14.66,42.8 2729:16.86,14.72,42.49 2739:16.36,14.79,42.04 2749:15.86,14.84,41.46
pose rider position 2755:15.56,14.87,41.04 2756:15.51,14.88,41 2766:15.82,14.41,42.11 2776:16.12,13.96,43.08 2786:16.41,13.51,43.91
pose rider position 2795:16.68,13.11,44.54 2805:16.98,12.66,45.11 2815:17.27,12.21,45.54 2826:17.6,11.71,45.85 2836:17.9,11.26,45.99
pose rider position 2847:18.22,10.77,45.98 2858:18.54,10.27,45.8 2868:18.83,9.82,45.49 2878:19.13,9.38,45.04 2888:19.42,8.93,44.46
pose rider position 2898:19.71,8.47,43.73 2904:19.88,8.2,43.25 2914:20.04,7.35,44.36 2924:20.18,6.66,45.33 2934:20.29,6.13,46.16
pose rider position 2943:20.39,5.68,46.79 2953:20.49,5.18,47.36 2963:20.6,4.68,47.79 2974:20.71,4.14,48.1 2984:20.82,3.64,48.24
pose rider position 2995:20.93,3.09,48.23 3006:21.05,2.54,48.05 3016:21.15,2.05,47.74 3026:21.26,1.55,47.29 3036:21.36,1.06,46.71
pose rider position 3046:21.46,0.56,45.98 3049:21.49,0.42,45.75 3057:21.39,-0.11,46.65 3067:21.29,-0.66,47.65 3078:21.19,-1.23,48.59
pose rider position 3088:21.11,-1.75,49.29 3098:21.02,-2.28,49.86 3108:20.93,-2.8,50.29 3119:20.83,-3.37,50.6 3129:20.75,-3.89,50.74
pose rider position 3140:20.65,-4.46,50.73 3151:20.55,-5.04,50.55 3161:20.47,-5.56,50.24 3171:20.39,-6.08,49.79 3181:20.3,-6.6,49.21
pose rider position 3191:20.22,-7.11,48.48 3197:20.18,-7.42,48 3207:19.9,-7.89,49.11 3217:19.62,-8.36,50.08 3227:19.34,-8.82,50.91
pose rider position 3236:19.09,-9.24,51.54 3246:18.82,-9.71,52.11 3256:18.54,-10.17,52.54 3267:18.24,-10.67,52.85 3277:17.96,-11.14,52.99
pose rider position 3288:17.66,-11.64,52.98 3299:17.36,-12.15,52.8 3309:17.08,-12.61,52.49 3319:16.81,-13.07,52.04 3329:16.53,-13.53,51.46
pose rider position 3339:16.26,-13.98,50.73 3345:16.09,-14.25,50.25 3355:15.4,-14.78,51.36 3365:14.84,-15.21,52.33 3375:14.41,-15.54,53.16
pose rider position 3384:14.05,-15.82,53.79 3394:13.65,-16.14,54.36 3404:13.25,-16.45,54.79 3415:12.81,-16.79,55.1 3425:12.4,-17.11,55.24
pose rider position 3436:11.96,-17.45,55.23 3447:11.52,-17.8,55.05 3457:11.12,-18.11,54.74 3467:10.72,-18.42,54.29 3477:10.33,-18.73,53.71
pose rider position 3487:9.93,-19.03,52.98 3490:9.81,-19.13,52.75 3500:9.29,-19.27,53.86 3510:8.77,-19.42,54.83 3520:8.26,-19.57,55.66
pose rider position 3529:7.79,-19.7,56.29 3539:7.28,-19.86,56.86 3549:6.76,-20.01,57.29 3560:6.19,-20.17,57.6 3570:5.68,-20.33,57.74
pose rider position 3581:5.11,-20.49,57.73 3592:4.55,-20.66,57.55 3602:4.03,-20.82,57.24 3612:3.52,-20.97,56.79 3622:3,-21.13,56.21
pose rider position 3632:2.49,-21.29,55.48 3638:2.19,-21.38,55 3647:1.4,-21.31,56.01 3656:0.75,-21.26,56.9 3666:0.18,-21.21,57.76
pose rider position 3676:-0.32,-21.17,58.48 3687:-0.86,-21.13,59.11 3697:-1.36,-21.08,59.54 3708:-1.91,-21.04,59.85 3718:-2.4,-21,59.99
pose rider position 3729:-2.94,-20.95,59.98 3740:-3.49,-20.91,59.8 3750:-3.98,-20.87,59.49 3760:-4.47,-20.82,59.04 3770:-4.96,-20.78,58.46
pose rider position 3780:-5.45,-20.74,57.73 3786:-5.74,-20.71,57.25 3796:-6.23,-20.47,58.36 3806:-6.71,-20.23,59.33 3816:-7.19,-19.99,60.16
pose rider position 3825:-7.62,-19.77,60.79 3835:-8.1,-19.53,61.36 3845:-8.58,-19.3,61.79 3856:-9.11,-19.04,62.1 3866:-9.59,-18.8,62.24
pose rider position 3877:-10.12,-18.54,62.23 3888:-10.65,-18.28,62.05 3898:-11.13,-18.05,61.74 3908:-11.61,-17.81,61.29
pose rider position 3918:-12.1,-17.58,60.71 3928:-12.58,-17.35,59.98 3934:-12.87,-17.22,59.5 3944:-13.46,-16.58,60.61 3954:-13.93,-16.06,61.58
pose rider position 3964:-14.3,-15.65,62.41 3973:-14.62,-15.31,63.04 3983:-14.96,-14.94,63.61 3993:-15.31,-14.56,64.04 4004:-15.69,-14.15,64.35
pose rider position 4014:-16.03,-13.77,64.49 4025:-16.41,-13.36,64.48 4036:-16.79,-12.95,64.3 4046:-17.13,-12.58,63.99 4056:-17.47,-12.2,63.54
pose rider position 4066:-17.81,-11.83,62.96 4076:-18.15,-11.46,62.23 4079:-18.25,-11.35,62 4089:-18.44,-10.84,63.11 4099:-18.63,-10.34,64.08
pose rider position 4109:-18.83,-9.84,64.91 4118:-19,-9.39,65.54 4128:-19.19,-8.89,66.11 4138:-19.38,-8.39,66.54 4149:-19.6,-7.84,66.85
pose rider position 4159:-19.79,-7.34,66.99 4170:-20,-6.79,66.98 4181:-20.22,-6.24,66.8 4191:-20.41,-5.74,66.49 4201:-20.61,-5.24,66.04
pose rider position 4211:-20.81,-4.74,65.46 4221:-21.01,-4.25,64.73 4227:-21.13,-3.95,64.25 4236:-21.13,-3.16,65.26 4245:-21.14,-2.51,66.15
pose rider position 4255:-21.14,-1.93,67.01 4265:-21.14,-1.43,67.73 4276:-21.14,-0.89,68.36 4286:-21.14,-0.39,68.79 4297:-21.14,0.16,69.1
pose rider position 4307:-21.14,0.66,69.24 4318:-21.14,1.2,69.23 4329:-21.14,1.75,69.05 4339:-21.14,2.24,68.74 4349:-21.13,2.74,68.29
pose rider position 4359:-21.13,3.23,67.71 4369:-21.13,3.72,66.98 4375:-21.12,4.02,66.5 4385:-20.91,4.52,67.61 4395:-20.71,5.02,68.58
pose rider position 4405:-20.52,5.52,69.41 4414:-20.34,5.97,70.04 4424:-20.14,6.47,70.61 4434:-19.94,6.97,71.04 4445:-19.73,7.52,71.35
pose rider position 4455:-19.53,8.01,71.49 4466:-19.31,8.56,71.48 4477:-19.1,9.11,71.3 4487:-18.9,9.61,70.99 4497:-18.71,10.11,70.54
pose rider position 4507:-18.52,10.61,69.96 4517:-18.33,11.11,69.23 4523:-18.21,11.42,68.75 4533:-17.63,12.05,69.86 4543:-17.16,12.57,70.83
pose rider position 4553:-16.79,12.97,71.66 4562:-16.48,13.3,72.29 4572:-16.15,13.67,72.86 4582:-15.81,14.04,73.29 4593:-15.44,14.44,73.6
pose rider position 4603:-15.1,14.8,73.74 4614:-14.73,15.2,73.73 4625:-14.36,15.6,73.55 4635:-14.02,15.97,73.24 4645:-13.69,16.33,72.79
pose rider position 4655:-13.35,16.69,72.21 4665:-13.02,17.05,71.48 4671:-12.82,17.26,71 4681:-12.32,17.49,72.11 4691:-11.82,17.73,73.08
pose rider position 4701:-11.33,17.97,73.91 4710:-10.88,18.18,74.54 4720:-10.39,18.42,75.11 4730:-9.9,18.66,75.54 4741:-9.36,18.92,75.85
pose rider position 4751:-8.87,19.16,75.99 4762:-8.33,19.42,75.98 4773:-7.78,19.69,75.8 4783:-7.29,19.93,75.49 4793:-6.8,20.17,75.04
pose rider position 4803:-6.32,20.41,74.46 4813:-5.83,20.66,73.73 4816:-5.68,20.73,73.5 4826:-5.29,20.41,74.61 4836:-4.89,20.11,75.58
pose rider position 4846:-4.5,19.8,76.41 4855:-4.14,19.52,77.04 4865:-3.74,19.21,77.61 4875:-3.35,18.91,78.04 4886:-2.91,18.57,78.35
pose rider position 4896:-2.51,18.26,78.49 4907:-2.08,17.93,78.48 4918:-1.64,17.6,78.3 4928:-1.25,17.29,77.99 4938:-0.85,16.99,77.54
pose rider position 4948:-0.45,16.69,76.96 4954:-0.22,16.52,76.54 4955:-0.18,16.49,76.5 4965:-0.75,16.34,77.61 4975:-1.3,16.2,78.58
pose rider position 4985:-1.86,16.06,79.41 4994:-2.36,15.93,80.04 5004:-2.92,15.78,80.61 5014:-3.47,15.64,81.04 5025:-4.08,15.48,81.35
pose rider position 5035:-4.63,15.34,81.49 5046:-5.24,15.18,81.48 5057:-5.85,15.02,81.3 5067:-6.4,14.88,80.99 5077:-6.95,14.74,80.54
pose rider position 5087:-7.5,14.6,79.96 5093:-7.83,14.51,79.54 5094:-7.88,14.5,79.5 5103:-8.44,13.95,80.51 5112:-8.87,13.45,81.4
pose rider position 5123:-9.28,12.94,82.34 5133:-9.62,12.54,83.04 5143:-9.96,12.18,83.61 5153:-10.27,11.84,84.04 5164:-10.58,11.48,84.35
pose rider position 5174:-10.83,11.15,84.49 5185:-11.08,10.79,84.48 5196:-11.32,10.44,84.3 5206:-11.54,10.13,83.99 5216:-11.76,9.81,83.54
pose rider position 5226:-11.98,9.5,82.96 5236:-12.2,9.18,82.25 5246:-12.47,8.66,83.36 5256:-12.78,8.17,84.33 5266:-13.1,7.7,85.16
pose rider position 5275:-13.39,7.28,85.79 5285:-13.7,6.83,86.36 5295:-14,6.4,86.79 5306:-14.33,5.97,87.1 5316:-14.64,5.6,87.24
pose rider position 5327:-14.96,5.21,87.23 5338:-15.28,4.82,87.05 5348:-15.57,4.46,86.74 5358:-15.86,4.11,86.29 5368:-16.15,3.75,85.71
pose rider position 5378:-16.44,3.4,84.98 5384:-16.61,3.19,84.5 5393:-16.6,3.12,84.87 5404:-16.57,2.92,85.17 5415:-16.54,2.66,85.3
pose rider position 5426:-16.5,2.39,85.26 5437:-16.46,2.1,85.05 5447:-16.43,1.85,84.72 5452:-16.41,1.72,84.5 5809:-16.41,1.72,84.5
pose rider position 5819:-16.24,1.23,85.61 5829:-16.08,0.75,86.58 5839:-15.92,0.28,87.41 5848:-15.77,-0.14,88.04 5858:-15.6,-0.61,88.61
pose rider position 5868:-15.44,-1.08,89.04 5879:-15.26,-1.59,89.35 5889:-15.09,-2.06,89.49 5900:-14.91,-2.58,89.48 5911:-14.72,-3.09,89.3
pose rider position 5921:-14.56,-3.56,88.99 5931:-14.39,-4.03,88.54 5941:-14.21,-4.49,87.96 5951:-14.04,-4.96,87.23 5954:-13.99,-5.1,87
pose rider position 5964:-13.81,-5.58,88.11 5974:-13.64,-6.05,89.08 5984:-13.46,-6.52,89.91 5993:-13.31,-6.94,90.54 6000:-13.18,-7.26,90.95
pose rider position 6009:-12.76,-7.58,91.38 6019:-12.41,-7.96,91.73 6030:-12.13,-8.41,91.95 6041:-11.96,-8.92,92 6051:-11.86,-9.4,91.9
pose rider position 6061:-11.78,-9.88,91.66 6070:-11.71,-10.31,91.33 6081:-11.62,-10.84,90.77 6091:-11.54,-11.32,90.11 6099:-11.47,-11.71,89.5
pose rider position 6109:-10.96,-12.01,90.61 6119:-10.46,-12.3,91.58 6129:-9.96,-12.6,92.41 6138:-9.51,-12.87,93.04 6148:-9.02,-13.17,93.61
pose rider position 6158:-8.52,-13.46,94.04 6169:-7.98,-13.79,94.35 6179:-7.48,-14.09,94.49 6190:-6.93,-14.42,94.48 6201:-6.39,-14.74,94.3
pose rider position 6211:-5.89,-15.04,93.99 6221:-5.4,-15.34,93.54 6231:-4.91,-15.65,92.96 6237:-4.61,-15.83,92.54 6238:-4.56,-15.85,92.5
pose rider position 6247:-3.78,-15.83,93.51 6256:-3.12,-15.73,94.4 6267:-2.46,-15.58,95.34 6277:-1.93,-15.47,96.04 6287:-1.46,-15.37,96.61
pose rider position 6297:-1.04,-15.29,97.04 6308:-0.63,-15.23,97.35 6318:-0.26,-15.19,97.49 6329:0.15,-15.14,97.48 6340:0.55,-15.09,97.3
pose rider position 6350:0.92,-15.04,96.99 6360:1.29,-14.99,96.54 6370:1.66,-14.95,95.96 6380:2.03,-14.9,95.25 6390:2.6,-14.74,96.36
pose rider position 6400:3.18,-14.64,97.33 6410:3.76,-14.56,98.16 6419:4.28,-14.48,98.79 6429:4.85,-14.4,99.36 6439:5.38,-14.34,99.79
pose rider position 6450:5.93,-14.32,100.1 6460:6.39,-14.36,100.24 6471:6.88,-14.41,100.23 6482:7.37,-14.47,100.05 6492:7.82,-14.52,99.74
pose rider position 6502:8.26,-14.58,99.29 6512:8.71,-14.63,98.71 6522:9.16,-14.68,97.98 6528:9.42,-14.71,97.5 6537:9.45,-14.65,97.87
pose rider position 6548:9.55,-14.47,98.17 6559:9.71,-14.17,98.3 6570:9.92,-13.79,98.26 6581:10.13,-13.38,98.05 6591:10.33,-13.02,97.72
pose rider position 6596:10.43,-12.83,97.5 6719:10.43,-12.83,97.5 6729:10.75,-12.4,98.61 6739:11.06,-11.98,99.58 6749:11.38,-11.57,100.41
pose rider position 6758:11.66,-11.2,101.04 6768:11.97,-10.78,101.61 6778:12.29,-10.37,102.04 6789:12.63,-9.92,102.35 6799:12.95,-9.5,102.49
pose rider position 6810:13.29,-9.05,102.48 6821:13.64,-8.6,102.3 6831:13.96,-8.19,101.99 6841:14.27,-7.78,101.54 6851:14.59,-7.37,100.96
pose rider position 6861:14.91,-6.97,100.23 6864:15.01,-6.85,100 6873:15.13,-6.2,101.01 6884:15.24,-5.59,102.08 6894:15.34,-5.11,102.91
pose rider position 6903:15.43,-4.67,103.54 6913:15.53,-4.18,104.11 6923:15.63,-3.7,104.54 6934:15.74,-3.17,104.85 6944:15.84,-2.68,104.99
pose rider position 6955:15.95,-2.15,104.98 6966:16.06,-1.62,104.8 6976:16.16,-1.14,104.49 6986:16.26,-0.66,104.04 6996:16.36,-0.18,103.46
pose rider position 7006:16.46,0.3,102.73 7009:16.49,0.44,102.5 7019:16.33,1,103.61 7029:16.18,1.55,104.58 7039:16.02,2.1,105.41
pose rider position 7048:15.89,2.6,106.04 7058:15.74,3.15,106.61 7068:15.58,3.7,107.04 7079:15.42,4.31,107.35 7089:15.27,4.86,107.49
pose rider position 7100:15.1,5.46,107.48 7111:14.93,6.07,107.3 7121:14.78,6.62,106.99 7131:14.63,7.16,106.54 7141:14.48,7.71,105.96
pose rider position 7147:14.4,8.04,105.54 7148:14.38,8.1,105.5 7156:13.87,8.58,106.4 7165:13.32,8.98,107.3 7175:12.76,9.29,108.18
pose rider position 7186:12.21,9.56,108.98 7197:11.73,9.78,109.61 7207:11.37,9.96,110.04 7218:11.04,10.15,110.35 7228:10.75,10.33,110.49
pose rider position 7239:10.43,10.53,110.48 7250:10.11,10.73,110.3 7260:9.82,10.91,109.99 7270:9.54,11.09,109.54 7280:9.25,11.28,108.96
pose rider position 7290:8.95,11.46,108.23 7291:8.92,11.47,108.21 7301:8.39,11.75,109.32 7312:7.88,12.17,110.38 7323:7.38,12.61,111.27
pose rider position 7333:6.94,13.01,111.93 7343:6.49,13.41,112.46 7354:6.01,13.85,112.88 7365:5.61,14.29,113.13 7376:5.23,14.72,113.21
pose rider position 7386:4.89,15.11,113.14 7397:4.51,15.53,112.9 7407:4.17,15.92,112.53 7416:3.86,16.27,112.09 7426:3.52,16.65,111.46
pose rider position 7436:3.18,17.04,110.7 7438:3.11,17.11,110.53 7439:3.08,17.15,110.5 7448:3,17.15,110.87 7459:2.8,17.08,111.17
pose rider position 7470:2.52,16.95,111.3 7481:2.22,16.8,111.26 7492:1.91,16.64,111.05 7502:1.62,16.5,110.72 7507:1.48,16.43,110.5
pose rider position 7630:1.48,16.43,110.5 7640:0.95,16.36,111.61 7650:0.44,16.3,112.58 7660:-0.07,16.23,113.41 7669:-0.52,16.17,114.04
pose rider position 7679:-1.03,16.1,114.61 7689:-1.54,16.03,115.04 7700:-2.09,15.96,115.35 7710:-2.6,15.88,115.49 7721:-3.16,15.8,115.48
pose rider position 7732:-3.71,15.72,115.3 7742:-4.22,15.64,114.99 7752:-4.72,15.57,114.54 7762:-5.23,15.5,113.96 7772:-5.73,15.43,113.23
pose rider position 7775:-5.88,15.41,113 7785:-6.47,15,114.11 7795:-6.93,14.68,115.08 7805:-7.34,14.41,115.91 7814:-7.71,14.16,116.54
pose rider position 7824:-8.12,13.88,117.11 7834:-8.53,13.6,117.54 7845:-8.99,13.3,117.85 7855:-9.4,13.03,117.99 7866:-9.85,12.73,117.98
pose rider position 7877:-10.3,12.42,117.8 7887:-10.71,12.15,117.49 7897:-11.11,11.88,117.04 7907:-11.52,11.61,116.46 7917:-11.93,11.34,115.73
pose rider position 7920:-12.05,11.26,115.5 7930:-11.93,10.77,116.61 7940:-11.82,10.3,117.58 7950:-11.7,9.83,118.41 7959:-11.6,9.4,119.04
pose rider position 7969:-11.49,8.92,119.61 7979:-11.37,8.45,120.04 7990:-11.25,7.93,120.35 8000:-11.14,7.45,120.49 8011:-11.01,6.93,120.48
pose rider position 8022:-10.89,6.4,120.3 8032:-10.78,5.93,119.99 8042:-10.68,5.46,119.54 8052:-10.57,4.99,118.96 8058:-10.51,4.71,118.54
pose rider position 8059:-10.5,4.67,118.5 8069:-10.09,5.09,119.61 8079:-9.7,5.5,120.58 8089:-9.31,5.91,121.41 8098:-8.95,6.28,122.04
pose rider position 8108:-8.56,6.68,122.61 8118:-8.17,7.09,123.04 8129:-7.74,7.54,123.35 8139:-7.35,7.95,123.49 8150:-6.92,8.4,123.48
pose rider position 8161:-6.49,8.84,123.3 8171:-6.1,9.25,122.99 8181:-5.71,9.65,122.54 8191:-5.32,10.06,121.96 8197:-5.09,10.3,121.54
pose rider position 8198:-5.05,10.34,121.5 8207:-4.26,10.43,122.51 8217:-3.55,10.51,123.49 8227:-2.99,10.57,124.34 8237:-2.47,10.62,125.04
pose rider position 8247:-1.94,10.68,125.61 8257:-1.42,10.73,126.04 8268:-0.85,10.8,126.35 8278:-0.32,10.85,126.49 8289:0.25,10.91,126.48
pose rider position 8300:0.82,10.97,126.3 8310:1.35,11.03,125.99 8320:1.87,11.08,125.54 8330:2.39,11.14,124.96 8336:2.7,11.17,124.54
pose rider position 8337:2.75,11.17,124.5 8347:3.22,10.85,125.61 8357:3.69,10.54,126.58 8367:4.15,10.22,127.41 8376:4.57,9.94,128.04
pose rider position 8386:5.04,9.62,128.61 8396:5.51,9.3,129.04 8407:6.03,8.96,129.35 8417:6.5,8.64,129.49 8428:7.01,8.3,129.48
pose rider position 8439:7.53,7.96,129.3 8449:8,7.65,128.99 8459:8.47,7.34,128.54 8469:8.94,7.03,127.96 8475:9.22,6.85,127.54
pose rider position 8476:9.27,6.81,127.5 8486:9.43,6.26,128.61 8496:9.59,5.72,129.58 8506:9.76,5.18,130.41 8515:9.9,4.69,131.04
pose rider position 8525:10.06,4.15,131.61 8535:10.23,3.61,132.04 8546:10.4,3.01,132.35 8556:10.56,2.47,132.49 8567:10.74,1.88,132.48
pose rider position 8578:10.91,1.28,132.3 8588:11.07,0.75,131.99 8598:11.23,0.21,131.54 8608:11.38,-0.33,130.96 8614:11.47,-0.65,130.54
pose rider position 8615:11.49,-0.7,130.5 8625:11.86,-1.49,131.61 8635:12.17,-2.12,132.58 8645:12.4,-2.62,133.41 8654:12.61,-3.05,134.04
pose rider position 8664:12.83,-3.52,134.61 8674:13.06,-4,135.04 8685:13.3,-4.52,135.35 8695:13.53,-4.99,135.49 8706:13.78,-5.51,135.48
pose rider position 8717:14.02,-6.04,135.3 8727:14.25,-6.51,134.99 8737:14.47,-6.98,134.54 8747:14.69,-7.45,133.96 8757:14.91,-7.93,133.23
pose rider position 8760:14.97,-8.06,133 8770:14.37,-8.14,134.11 8780:13.79,-8.22,135.08 8790:13.2,-8.31,135.91 8799:12.68,-8.38,136.54
pose rider position 8809:12.09,-8.46,137.11 8819:11.51,-8.54,137.54 8830:10.87,-8.63,137.85 8840:10.29,-8.71,137.99 8851:9.65,-8.8,137.98
pose rider position 8862:9,-8.89,137.8 8872:8.42,-8.98,137.49 8882:7.84,-9.06,137.04 8892:7.27,-9.15,136.46 8898:6.92,-9.2,136.04
pose rider position 8899:6.86,-9.21,136 8909:6.03,-9.48,137.11 8919:5.37,-9.69,138.08 8929:4.83,-9.85,138.91 8938:4.38,-9.98,139.54
pose rider position 8948:3.88,-10.14,140.11 8958:3.38,-10.29,140.54 8969:2.82,-10.45,140.85 8979:2.32,-10.61,140.99 8990:1.77,-10.77,140.98
pose rider position 9001:1.21,-10.94,140.8 9011:0.71,-11.09,140.49 9021:0.21,-11.24,140.04 9031:-0.29,-11.39,139.46 9037:-0.59,-11.48,139.04
pose rider position 9038:-0.64,-11.49,139 9048:-1.16,-11.26,140.11 9058:-1.68,-11.03,141.08 9068:-2.2,-10.81,141.91 9077:-2.67,-10.61,142.54
pose rider position 9087:-3.19,-10.39,143.11 9097:-3.71,-10.16,143.54 9108:-4.28,-9.92,143.85 9118:-4.8,-9.69,143.99 9129:-5.37,-9.45,143.98
pose rider position 9140:-5.94,-9.21,143.8 9150:-6.46,-8.99,143.49 9160:-6.97,-8.77,143.04 9170:-7.49,-8.55,142.46 9176:-7.8,-8.43,142.04
pose rider position 9177:-7.85,-8.4,142 9187:-8.12,-7.89,143.11 9197:-8.37,-7.39,144.08 9207:-8.63,-6.88,144.91 9216:-8.87,-6.43,145.54
pose rider position 9226:-9.12,-5.93,146.11 9236:-9.38,-5.42,146.54 9247:-9.67,-4.87,146.85 9257:-9.92,-4.37,146.99 9268:-10.21,-3.82,146.98
pose rider position 9279:-10.49,-3.27,146.8 9289:-10.74,-2.77,146.49 9299:-11,-2.27,146.04 9309:-11.25,-1.77,145.46 9315:-11.4,-1.47,145.04
pose rider position 9316:-11.43,-1.42,145 9326:-11.76,-0.97,146.11 9336:-12.09,-0.51,147.08 9346:-12.42,-0.06,147.91 9355:-12.72,0.35,148.54
pose rider position 9365:-13.05,0.81,149.11 9375:-13.39,1.26,149.54 9386:-13.75,1.76,149.85 9396:-14.08,2.21,149.99 9407:-14.44,2.71,149.98
pose rider position 9418:-14.8,3.21,149.8 9428:-15.13,3.67,149.49 9438:-15.46,4.13,149.04 9448:-15.78,4.58,148.46 9458:-16.1,5.04,147.73
pose rider position 9461:-16.19,5.17,147.5 9471:-15.62,5.35,148.61 9481:-15.06,5.54,149.58 9491:-14.5,5.72,150.41 9500:-14,5.89,151.04
pose rider position 9510:-13.44,6.08,151.61 9520:-12.88,6.27,152.04 9531:-12.27,6.47,152.35 9541:-11.71,6.66,152.49 9552:-11.09,6.87,152.48
pose rider position 9563:-10.48,7.08,152.3 9573:-9.93,7.27,151.99 9583:-9.38,7.46,151.54 9593:-8.82,7.66,150.96 9599:-8.49,7.77,150.54
pose rider position 9600:-8.44,7.79,150.5 9610:-7.67,8.2,151.61 9620:-7.05,8.53,152.58 9630:-6.56,8.79,153.41 9639:-6.14,9,154.04
pose rider position 9649:-5.67,9.25,154.61 9659:-5.21,9.49,155.04 9670:-4.7,9.76,155.35 9680:-4.23,10,155.49 9691:-3.72,10.27,155.48
pose rider position 9702:-3.21,10.53,155.3 9712:-2.74,10.77,154.99 9722:-2.27,11.01,154.54 9732:-1.81,11.25,153.96 9738:-1.53,11.39,153.54
pose rider position 9739:-1.49,11.41,153.5 9749:-1.21,11.02,154.61 9759:-0.94,10.64,155.58 9769:-0.67,10.26,156.41 9778:-0.42,9.92,157.04
pose rider position 9788:-0.16,9.54,157.61 9798:0.11,9.16,158.04 9809:0.41,8.74,158.35 9819:0.67,8.35,158.49 9830:0.96,7.94,158.48
pose rider position 9841:1.26,7.52,158.3 9851:1.52,7.14,157.99 9861:1.78,6.75,157.54 9871:2.04,6.37,156.96 9877:2.19,6.14,156.54
pose rider position 9878:2.21,6.1,156.5 9887:2.11,5.83,156.87 9898:1.99,5.5,157.17 9909:1.87,5.17,157.3 9920:1.75,4.84,157.26
pose rider position 9931:1.63,4.51,157.05 9941:1.52,4.21,156.72 9946:1.46,4.06,156.5 9955:1.37,3.79,156.87 9966:1.25,3.46,157.17
pose rider position 9977:1.13,3.13,157.3 9988:1.01,2.8,157.26 9999:0.89,2.47,157.05 10008:0.8,2.19,156.76
pose rider meter 0:0 33:0 130:1 136:1 137:0 204:0 301:1 306:1 307:0 376:0 473:1 476:1 477:0 679:0 776:1 782:1 783:0 824:0
pose rider meter 921:1 927:1 928:0 969:0 1066:1 1072:1 1073:0 1114:0 1211:1 1217:1 1218:0 1265:0 1362:1 1368:1 1369:0
pose rider meter 1451:0 1548:1 1554:1 1555:0 1596:0 1693:1 1699:1 1700:0 1741:0 1838:1 1844:1 1845:0 1886:0 1983:1 1989:1
pose rider meter 1990:0 2037:0 2134:1 2140:1 2141:0 2223:0 2320:1 2326:1 2327:0 2368:0 2465:1 2471:1 2472:0 2513:0 2610:1
pose rider meter 2616:1 2617:0 2652:0 2749:1 2755:1 2756:0 2800:0 2897:1 2903:1 2904:0 2945:0 3042:1 3048:1 3049:0 3093:0
pose rider meter 3190:1 3196:1 3197:0 3241:0 3338:1 3344:1 3345:0 3386:0 3483:1 3489:1 3490:0 3534:0 3631:1 3637:1 3638:0
pose rider meter 3682:0 3779:1 3785:1 3786:0 3830:0 3927:1 3933:1 3934:0 3975:0 4072:1 4078:1 4079:0 4123:0 4220:1 4226:1
pose rider meter 4227:0 4271:0 4368:1 4374:1 4375:0 4419:0 4516:1 4522:1 4523:0 4567:0 4664:1 4670:1 4671:0 4712:0 4809:1
pose rider meter 4815:1 4816:0 4851:0 4948:1 4954:1 4955:0 4990:0 5087:1 5093:1 5094:0 5132:0 5229:1 5235:1 5236:0 5705:0
pose rider meter 5802:1 5809:1 5810:0 5850:0 5947:1 5953:1 5954:0 5995:0 6092:1 6098:1 6099:0 6134:0 6231:1 6237:1 6238:0
pose rider meter 6276:0 6373:1 6379:1 6380:0 6615:0 6712:1 6719:1 6720:0 6760:0 6857:1 6863:1 6864:0 6905:0 7002:1 7008:1
pose rider meter 7009:0 7044:0 7141:1 7147:1 7148:0 7186:0 7283:1 7290:1 7291:0 7526:0 7623:1 7630:1 7631:0 7671:0 7768:1
pose rider meter 7774:1 7775:0 7816:0 7913:1 7919:1 7920:0 7955:0 8052:1 8058:1 8059:0 8094:0 8191:1 8197:1 8198:0 8233:0
pose rider meter 8330:1 8336:1 8337:0 8372:0 8469:1 8475:1 8476:0 8511:0 8608:1 8614:1 8615:0 8656:0 8753:1 8759:1 8760:0
pose rider meter 8795:0 8892:1 8898:1 8899:0 8934:0 9031:1 9037:1 9038:0 9073:0 9170:1 9176:1 9177:0 9212:0 9309:1 9315:1
pose rider meter 9316:0 9357:0 9454:1 9460:1 9461:0 9496:0 9593:1 9599:1 9600:0 9635:0 9732:1 9738:1 9739:0
pose rider standing 0:0 5451:0 5452:1 5809:1 5810:0 6595:0 6596:1 6719:1 6720:0 7506:0 7507:1 7630:1 7631:0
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
pose mover:12 offset 0:0,0,0 150:4.93,1.8,0 450:4.93,1.8,0 600:0,0,0 900:0,0,0 1050:4.93,1.8,0 1350:4.93,1.8,0 1500:0,0,0
pose mover:12 offset 1800:0,0,0 1950:4.93,1.8,0 2250:4.93,1.8,0 2400:0,0,0 2700:0,0,0 2850:4.93,1.8,0 3150:4.93,1.8,0 3300:0,0,0
pose mover:12 offset 3600:0,0,0 3750:4.93,1.8,0 4050:4.93,1.8,0 4200:0,0,0 4500:0,0,0 4650:4.93,1.8,0 4950:4.93,1.8,0 5100:0,0,0
pose mover:12 offset 5400:0,0,0 5550:4.93,1.8,0 5850:4.93,1.8,0 6000:0,0,0 6300:0,0,0 6450:4.93,1.8,0 6750:4.93,1.8,0 6900:0,0,0
pose mover:12 offset 7200:0,0,0 7350:4.93,1.8,0 7650:4.93,1.8,0 7800:0,0,0 8100:0,0,0 8250:4.93,1.8,0 8550:4.93,1.8,0 8700:0,0,0
pose mover:12 offset 9000:0,0,0 9150:4.93,1.8,0 9450:4.93,1.8,0 9600:0,0,0 9900:0,0,0 10008:3.55,1.29,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0 150:-4.78,2.18,0 390:-4.78,2.18,0 540:0,0,0 780:0,0,0 930:-4.78,2.18,0 1170:-4.78,2.18,0 1320:0,0,0
pose mover:15 offset 1560:0,0,0 1710:-4.78,2.18,0 1950:-4.78,2.18,0 2100:0,0,0 2340:0,0,0 2490:-4.78,2.18,0 2730:-4.78,2.18,0
pose mover:15 offset 2880:0,0,0 3120:0,0,0 3270:-4.78,2.18,0 3510:-4.78,2.18,0 3660:0,0,0 3900:0,0,0 4050:-4.78,2.18,0 4290:-4.78,2.18,0
pose mover:15 offset 4440:0,0,0 4680:0,0,0 4830:-4.78,2.18,0 5070:-4.78,2.18,0 5220:0,0,0 5460:0,0,0 5610:-4.78,2.18,0 5850:-4.78,2.18,0
pose mover:15 offset 6000:0,0,0 6240:0,0,0 6390:-4.78,2.18,0 6630:-4.78,2.18,0 6780:0,0,0 7020:0,0,0 7170:-4.78,2.18,0 7410:-4.78,2.18,0
pose mover:15 offset 7560:0,0,0 7800:0,0,0 7950:-4.78,2.18,0 8190:-4.78,2.18,0 8340:0,0,0 8580:0,0,0 8730:-4.78,2.18,0 8970:-4.78,2.18,0
pose mover:15 offset 9120:0,0,0 9360:0,0,0 9510:-4.78,2.18,0 9750:-4.78,2.18,0 9900:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0 150:1.87,-4.91,0 330:1.87,-4.91,0 480:0,0,0 660:0,0,0 810:1.87,-4.91,0 990:1.87,-4.91,0 1140:0,0,0
pose mover:18 offset 1320:0,0,0 1470:1.87,-4.91,0 1650:1.87,-4.91,0 1800:0,0,0 1980:0,0,0 2130:1.87,-4.91,0 2310:1.87,-4.91,0
pose mover:18 offset 2460:0,0,0 2640:0,0,0 2790:1.87,-4.91,0 2970:1.87,-4.91,0 3120:0,0,0 3300:0,0,0 3450:1.87,-4.91,0 3630:1.87,-4.91,0
pose mover:18 offset 3780:0,0,0 3960:0,0,0 4110:1.87,-4.91,0 4290:1.87,-4.91,0 4440:0,0,0 4620:0,0,0 4770:1.87,-4.91,0 4950:1.87,-4.91,0
pose mover:18 offset 5100:0,0,0 5280:0,0,0 5430:1.87,-4.91,0 5610:1.87,-4.91,0 5760:0,0,0 5940:0,0,0 6090:1.87,-4.91,0 6270:1.87,-4.91,0
pose mover:18 offset 6420:0,0,0 6600:0,0,0 6750:1.87,-4.91,0 6930:1.87,-4.91,0 7080:0,0,0 7260:0,0,0 7410:1.87,-4.91,0 7590:1.87,-4.91,0
pose mover:18 offset 7740:0,0,0 7920:0,0,0 8070:1.87,-4.91,0 8250:1.87,-4.91,0 8400:0,0,0 8580:0,0,0 8730:1.87,-4.91,0 8910:1.87,-4.91,0
pose mover:18 offset 9060:0,0,0 9240:0,0,0 9390:1.87,-4.91,0 9570:1.87,-4.91,0 9720:0,0,0 9900:0,0,0 10008:1.35,-3.53,0
pose mover:10 turn 0:1,0,0,0 17:0.9963,0,0,0.0864 34:0.9851,0,0,0.1722 52:0.9652,0,0,0.2616 70:0.9372,0,0,0.3488 88:0.9013,0,0,0.4331
pose mover:10 turn 106:0.8579,0,0,0.5138 125:0.8043,0,0,0.5942 144:0.7431,0,0,0.6691 164:0.6713,0,0,0.7412 184:0.5925,0,0,0.8056
pose mover:10 turn 203:0.5119,0,0,0.859 221:0.4312,0,0,0.9023 239:0.3468,0,0,0.9379 256:0.2644,0,0,0.9644 273:0.1801,0,0,0.9837
pose mover:10 turn 290:0.0944,0,0,0.9955 307:0.008,0,0,1 324:-0.0785,0,0,0.9969 341:-0.1643,0,0,0.9864 358:-0.249,0,0,0.9685
pose mover:10 turn 376:-0.3365,0,0,0.9417 394:-0.4213,0,0,0.9069 412:-0.5025,0,0,0.8646 431:-0.5837,0,0,0.812 451:-0.6632,0,0,0.7485
pose mover:10 turn 471:-0.7358,0,0,0.6772 490:-0.7978,0,0,0.603 509:-0.8523,0,0,0.5231 527:-0.8966,0,0,0.4429 545:-0.9333,0,0,0.359
pose mover:10 turn 563:-0.9623,0,0,0.2721 580:-0.9822,0,0,0.188 597:-0.9947,0,0,0.1024 614:-0.9999,0,0,0.016 631:-0.9975,0,0,-0.0705
pose mover:10 turn 648:-0.9877,0,0,-0.1564 665:-0.9705,0,0,-0.2412 682:-0.946,0,0,-0.3242 700:-0.9124,0,0,-0.4094 719:-0.8686,0,0,-0.4956
pose mover:10 turn 738:-0.8166,0,0,-0.5771 757:-0.7571,0,0,-0.6533 777:-0.6868,0,0,-0.7269 797:-0.6093,0,0,-0.7929 816:-0.5299,0,0,-0.848
pose mover:10 turn 834:-0.4501,0,0,-0.893 852:-0.3665,0,0,-0.9304 869:-0.2847,0,0,-0.9586 886:-0.2008,0,0,-0.9796 903:-0.1154,0,0,-0.9933
pose mover:10 turn 920:-0.0291,0,0,-0.9996 937:0.0574,0,0,-0.9984 954:0.1435,0,0,-0.9897 972:0.2334,0,0,-0.9724 989:0.3166,0,0,-0.9486
pose mover:10 turn 1007:0.4021,0,0,-0.9156 1025:0.4842,0,0,-0.875 1044:0.5664,0,0,-0.8241 1063:0.6433,0,0,-0.7656 1083:0.7178,0,0,-0.6962
pose mover:10 turn 1103:0.7849,0,0,-0.6197 1122:0.841,0,0,-0.541 1140:0.887,0,0,-0.4617 1158:0.9255,0,0,-0.3786 1175:0.9548,0,0,-0.2972
pose mover:10 turn 1192:0.9769,0,0,-0.2136 1209:0.9917,0,0,-0.1284 1226:0.9991,0,0,-0.0422 1243:0.999,0,0,0.0443 1260:0.9914,0,0,0.1305
pose mover:10 turn 1277:0.9765,0,0,0.2157 1295:0.9526,0,0,0.3042 1313:0.9208,0,0,0.3901 1331:0.8812,0,0,0.4727 1349:0.8343,0,0,0.5513
pose mover:10 turn 1368:0.7771,0,0,0.6293 1388:0.7092,0,0,0.705 1408:0.6338,0,0,0.7735 1427:0.5562,0,0,0.8311 1446:0.4733,0,0,0.8809
pose mover:10 turn 1464:0.3907,0,0,0.9205 1482:0.3049,0,0,0.9524 1499:0.2214,0,0,0.9752 1516:0.1363,0,0,0.9907 1533:0.0502,0,0,0.9987
pose mover:10 turn 1550:-0.0364,0,0,0.9993 1567:-0.1226,0,0,0.9925 1584:-0.2079,0,0,0.9781 1601:-0.2917,0,0,0.9565 1618:-0.3733,0,0,0.9277
pose mover:10 turn 1636:-0.4566,0,0,0.8897 1654:-0.5361,0,0,0.8442 1673:-0.6151,0,0,0.7885 1693:-0.692,0,0,0.7219 1713:-0.7618,0,0,0.6478
pose mover:10 turn 1732:-0.8208,0,0,0.5712 1750:-0.8696,0,0,0.4937 1768:-0.9112,0,0,0.412 1786:-0.945,0,0,0.3269 1803:-0.9698,0,0,0.244
pose mover:10 turn 1820:-0.9872,0,0,0.1593 1837:-0.9973,0,0,0.0734 1854:-0.9999,0,0,-0.0131 1871:-0.995,0,0,-0.0995 1888:-0.9827,0,0,-0.1851
pose mover:10 turn 1905:-0.963,0,0,-0.2693 1923:-0.9344,0,0,-0.3563 1941:-0.8978,0,0,-0.4403 1959:-0.8538,0,0,-0.5206 1978:-0.7995,0,0,-0.6007
pose mover:10 turn 1997:-0.7378,0,0,-0.6751 2017:-0.6653,0,0,-0.7465 2036:-0.5901,0,0,-0.8073 2055:-0.5094,0,0,-0.8605
pose mover:10 turn 2073:-0.4285,0,0,-0.9035 2090:-0.3488,0,0,-0.9372 2108:-0.2616,0,0,-0.9652 2126:-0.1722,0,0,-0.9851
pose mover:10 turn 2143:-0.0864,0,0,-0.9963 2160:0,0,0,-1 2177:0.0864,0,0,-0.9963 2194:0.1722,0,0,-0.9851 2212:0.2616,0,0,-0.9652
pose mover:10 turn 2230:0.3488,0,0,-0.9372 2248:0.4331,0,0,-0.9013 2266:0.5138,0,0,-0.8579 2285:0.5942,0,0,-0.8043 2304:0.6691,0,0,-0.7431
pose mover:10 turn 2324:0.7412,0,0,-0.6713 2344:0.8056,0,0,-0.5925 2363:0.859,0,0,-0.5119 2381:0.9023,0,0,-0.4312 2399:0.9379,0,0,-0.3468
pose mover:10 turn 2416:0.9644,0,0,-0.2644 2433:0.9837,0,0,-0.1801 2450:0.9955,0,0,-0.0944 2467:1,0,0,-0.008 2484:0.9969,0,0,0.0785
pose mover:10 turn 2501:0.9864,0,0,0.1643 2518:0.9685,0,0,0.249 2536:0.9417,0,0,0.3365 2554:0.9069,0,0,0.4213 2572:0.8646,0,0,0.5025
pose mover:10 turn 2591:0.812,0,0,0.5837 2611:0.7485,0,0,0.6632 2631:0.6772,0,0,0.7358 2650:0.603,0,0,0.7978 2669:0.5231,0,0,0.8523
pose mover:10 turn 2687:0.4429,0,0,0.8966 2705:0.359,0,0,0.9333 2723:0.2721,0,0,0.9623 2740:0.188,0,0,0.9822 2757:0.1024,0,0,0.9947
pose mover:10 turn 2774:0.016,0,0,0.9999 2791:-0.0705,0,0,0.9975 2808:-0.1564,0,0,0.9877 2825:-0.2412,0,0,0.9705 2842:-0.3242,0,0,0.946
pose mover:10 turn 2860:-0.4094,0,0,0.9124 2879:-0.4956,0,0,0.8686 2898:-0.5771,0,0,0.8166 2917:-0.6533,0,0,0.7571 2937:-0.7269,0,0,0.6868
pose mover:10 turn 2957:-0.7929,0,0,0.6093 2976:-0.848,0,0,0.5299 2994:-0.893,0,0,0.4501 3012:-0.9304,0,0,0.3665 3029:-0.9586,0,0,0.2847
pose mover:10 turn 3046:-0.9796,0,0,0.2008 3063:-0.9933,0,0,0.1154 3080:-0.9996,0,0,0.0291 3097:-0.9984,0,0,-0.0574 3114:-0.9897,0,0,-0.1435
pose mover:10 turn 3132:-0.9724,0,0,-0.2334 3149:-0.9486,0,0,-0.3166 3167:-0.9156,0,0,-0.4021 3185:-0.875,0,0,-0.4842 3204:-0.8241,0,0,-0.5664
pose mover:10 turn 3223:-0.7656,0,0,-0.6433 3243:-0.6962,0,0,-0.7178 3263:-0.6197,0,0,-0.7849 3282:-0.541,0,0,-0.841 3300:-0.4617,0,0,-0.887
pose mover:10 turn 3318:-0.3786,0,0,-0.9255 3335:-0.2972,0,0,-0.9548 3352:-0.2136,0,0,-0.9769 3369:-0.1284,0,0,-0.9917
pose mover:10 turn 3386:-0.0422,0,0,-0.9991 3403:0.0443,0,0,-0.999 3420:0.1305,0,0,-0.9914 3437:0.2157,0,0,-0.9765 3455:0.3042,0,0,-0.9526
pose mover:10 turn 3473:0.3901,0,0,-0.9208 3491:0.4727,0,0,-0.8812 3509:0.5513,0,0,-0.8343 3528:0.6293,0,0,-0.7771 3548:0.705,0,0,-0.7092
pose mover:10 turn 3568:0.7735,0,0,-0.6338 3587:0.8311,0,0,-0.5562 3606:0.8809,0,0,-0.4733 3624:0.9205,0,0,-0.3907 3642:0.9524,0,0,-0.3049
pose mover:10 turn 3659:0.9752,0,0,-0.2214 3676:0.9907,0,0,-0.1363 3693:0.9987,0,0,-0.0502 3710:0.9993,0,0,0.0364 3727:0.9925,0,0,0.1226
pose mover:10 turn 3744:0.9781,0,0,0.2079 3761:0.9565,0,0,0.2917 3778:0.9277,0,0,0.3733 3796:0.8897,0,0,0.4566 3814:0.8442,0,0,0.5361
pose mover:10 turn 3833:0.7885,0,0,0.6151 3853:0.7219,0,0,0.692 3873:0.6478,0,0,0.7618 3892:0.5712,0,0,0.8208 3910:0.4937,0,0,0.8696
pose mover:10 turn 3928:0.412,0,0,0.9112 3946:0.3269,0,0,0.945 3963:0.244,0,0,0.9698 3980:0.1593,0,0,0.9872 3997:0.0734,0,0,0.9973
pose mover:10 turn 4014:-0.0131,0,0,0.9999 4031:-0.0995,0,0,0.995 4048:-0.1851,0,0,0.9827 4065:-0.2693,0,0,0.963 4083:-0.3563,0,0,0.9344
pose mover:10 turn 4101:-0.4403,0,0,0.8978 4119:-0.5206,0,0,0.8538 4138:-0.6007,0,0,0.7995 4157:-0.6751,0,0,0.7378 4177:-0.7465,0,0,0.6653
pose mover:10 turn 4196:-0.8073,0,0,0.5901 4215:-0.8605,0,0,0.5094 4233:-0.9035,0,0,0.4285 4250:-0.9372,0,0,0.3488 4268:-0.9652,0,0,0.2616
pose mover:10 turn 4286:-0.9851,0,0,0.1722 4303:-0.9963,0,0,0.0864 4320:-1,0,0,0 4337:-0.9963,0,0,-0.0864 4354:-0.9851,0,0,-0.1722
pose mover:10 turn 4372:-0.9652,0,0,-0.2616 4390:-0.9372,0,0,-0.3488 4408:-0.9013,0,0,-0.4331 4426:-0.8579,0,0,-0.5138
pose mover:10 turn 4445:-0.8043,0,0,-0.5942 4464:-0.7431,0,0,-0.6691 4484:-0.6713,0,0,-0.7412 4504:-0.5925,0,0,-0.8056
pose mover:10 turn 4523:-0.5119,0,0,-0.859 4541:-0.4312,0,0,-0.9023 4559:-0.3468,0,0,-0.9379 4576:-0.2644,0,0,-0.9644 4593:-0.1801,0,0,-0.9837
pose mover:10 turn 4610:-0.0944,0,0,-0.9955 4627:-0.008,0,0,-1 4644:0.0785,0,0,-0.9969 4661:0.1643,0,0,-0.9864 4678:0.249,0,0,-0.9685
pose mover:10 turn 4696:0.3365,0,0,-0.9417 4714:0.4213,0,0,-0.9069 4732:0.5025,0,0,-0.8646 4751:0.5837,0,0,-0.812 4771:0.6632,0,0,-0.7485
pose mover:10 turn 4791:0.7358,0,0,-0.6772 4810:0.7978,0,0,-0.603 4829:0.8523,0,0,-0.5231 4847:0.8966,0,0,-0.4429 4865:0.9333,0,0,-0.359
pose mover:10 turn 4883:0.9623,0,0,-0.2721 4900:0.9822,0,0,-0.188 4917:0.9947,0,0,-0.1024 4934:0.9999,0,0,-0.016 4951:0.9975,0,0,0.0705
pose mover:10 turn 4968:0.9877,0,0,0.1564 4985:0.9705,0,0,0.2412 5002:0.946,0,0,0.3242 5020:0.9124,0,0,0.4094 5039:0.8686,0,0,0.4956
pose mover:10 turn 5058:0.8166,0,0,0.5771 5077:0.7571,0,0,0.6533 5097:0.6868,0,0,0.7269 5117:0.6093,0,0,0.7929 5136:0.5299,0,0,0.848
pose mover:10 turn 5154:0.4501,0,0,0.893 5172:0.3665,0,0,0.9304 5189:0.2847,0,0,0.9586 5206:0.2008,0,0,0.9796 5223:0.1154,0,0,0.9933
pose mover:10 turn 5240:0.0291,0,0,0.9996 5257:-0.0574,0,0,0.9984 5274:-0.1435,0,0,0.9897 5292:-0.2334,0,0,0.9724 5309:-0.3166,0,0,0.9486
pose mover:10 turn 5327:-0.4021,0,0,0.9156 5345:-0.4842,0,0,0.875 5364:-0.5664,0,0,0.8241 5383:-0.6433,0,0,0.7656 5403:-0.7178,0,0,0.6962
pose mover:10 turn 5423:-0.7849,0,0,0.6197 5442:-0.841,0,0,0.541 5460:-0.887,0,0,0.4617 5478:-0.9255,0,0,0.3786 5495:-0.9548,0,0,0.2972
pose mover:10 turn 5512:-0.9769,0,0,0.2136 5529:-0.9917,0,0,0.1284 5546:-0.9991,0,0,0.0422 5563:-0.999,0,0,-0.0443 5580:-0.9914,0,0,-0.1305
pose mover:10 turn 5597:-0.9765,0,0,-0.2157 5615:-0.9526,0,0,-0.3042 5633:-0.9208,0,0,-0.3901 5651:-0.8812,0,0,-0.4727
pose mover:10 turn 5669:-0.8343,0,0,-0.5513 5688:-0.7771,0,0,-0.6293 5708:-0.7092,0,0,-0.705 5728:-0.6338,0,0,-0.7735 5747:-0.5562,0,0,-0.8311
pose mover:10 turn 5766:-0.4733,0,0,-0.8809 5784:-0.3907,0,0,-0.9205 5802:-0.3049,0,0,-0.9524 5819:-0.2214,0,0,-0.9752
pose mover:10 turn 5836:-0.1363,0,0,-0.9907 5853:-0.0502,0,0,-0.9987 5870:0.0364,0,0,-0.9993 5887:0.1226,0,0,-0.9925 5904:0.2079,0,0,-0.9781
pose mover:10 turn 5921:0.2917,0,0,-0.9565 5938:0.3733,0,0,-0.9277 5956:0.4566,0,0,-0.8897 5974:0.5361,0,0,-0.8442 5993:0.6151,0,0,-0.7885
pose mover:10 turn 6013:0.692,0,0,-0.7219 6033:0.7618,0,0,-0.6478 6052:0.8208,0,0,-0.5712 6070:0.8696,0,0,-0.4937 6088:0.9112,0,0,-0.412
pose mover:10 turn 6106:0.945,0,0,-0.3269 6123:0.9698,0,0,-0.244 6140:0.9872,0,0,-0.1593 6157:0.9973,0,0,-0.0734 6174:0.9999,0,0,0.0131
pose mover:10 turn 6191:0.995,0,0,0.0995 6208:0.9827,0,0,0.1851 6225:0.963,0,0,0.2693 6243:0.9344,0,0,0.3563 6261:0.8978,0,0,0.4403
pose mover:10 turn 6279:0.8538,0,0,0.5206 6298:0.7995,0,0,0.6007 6317:0.7378,0,0,0.6751 6337:0.6653,0,0,0.7465 6356:0.5901,0,0,0.8073
pose mover:10 turn 6375:0.5094,0,0,0.8605 6393:0.4285,0,0,0.9035 6410:0.3488,0,0,0.9372 6428:0.2616,0,0,0.9652 6446:0.1722,0,0,0.9851
pose mover:10 turn 6463:0.0864,0,0,0.9963 6480:0,0,0,1 6497:-0.0864,0,0,0.9963 6514:-0.1722,0,0,0.9851 6532:-0.2616,0,0,0.9652
pose mover:10 turn 6550:-0.3488,0,0,0.9372 6568:-0.4331,0,0,0.9013 6586:-0.5138,0,0,0.8579 6605:-0.5942,0,0,0.8043 6624:-0.6691,0,0,0.7431
pose mover:10 turn 6644:-0.7412,0,0,0.6713 6664:-0.8056,0,0,0.5925 6683:-0.859,0,0,0.5119 6701:-0.9023,0,0,0.4312 6719:-0.9379,0,0,0.3468
pose mover:10 turn 6736:-0.9644,0,0,0.2644 6753:-0.9837,0,0,0.1801 6770:-0.9955,0,0,0.0944 6787:-1,0,0,0.008 6804:-0.9969,0,0,-0.0785
pose mover:10 turn 6821:-0.9864,0,0,-0.1643 6838:-0.9685,0,0,-0.249 6856:-0.9417,0,0,-0.3365 6874:-0.9069,0,0,-0.4213 6892:-0.8646,0,0,-0.5025
pose mover:10 turn 6911:-0.812,0,0,-0.5837 6931:-0.7485,0,0,-0.6632 6951:-0.6772,0,0,-0.7358 6970:-0.603,0,0,-0.7978 6989:-0.5231,0,0,-0.8523
pose mover:10 turn 7007:-0.4429,0,0,-0.8966 7025:-0.359,0,0,-0.9333 7043:-0.2721,0,0,-0.9623 7060:-0.188,0,0,-0.9822 7077:-0.1024,0,0,-0.9947
pose mover:10 turn 7094:-0.016,0,0,-0.9999 7111:0.0705,0,0,-0.9975 7128:0.1564,0,0,-0.9877 7145:0.2412,0,0,-0.9705 7162:0.3242,0,0,-0.946
pose mover:10 turn 7180:0.4094,0,0,-0.9124 7199:0.4956,0,0,-0.8686 7218:0.5771,0,0,-0.8166 7237:0.6533,0,0,-0.7571 7257:0.7269,0,0,-0.6868
pose mover:10 turn 7277:0.7929,0,0,-0.6093 7296:0.848,0,0,-0.5299 7314:0.893,0,0,-0.4501 7332:0.9304,0,0,-0.3665 7349:0.9586,0,0,-0.2847
pose mover:10 turn 7366:0.9796,0,0,-0.2008 7383:0.9933,0,0,-0.1154 7400:0.9996,0,0,-0.0291 7417:0.9984,0,0,0.0574 7434:0.9897,0,0,0.1435
pose mover:10 turn 7452:0.9724,0,0,0.2334 7469:0.9486,0,0,0.3166 7487:0.9156,0,0,0.4021 7505:0.875,0,0,0.4842 7524:0.8241,0,0,0.5664
pose mover:10 turn 7543:0.7656,0,0,0.6433 7563:0.6962,0,0,0.7178 7583:0.6197,0,0,0.7849 7602:0.541,0,0,0.841 7620:0.4617,0,0,0.887
pose mover:10 turn 7638:0.3786,0,0,0.9255 7655:0.2972,0,0,0.9548 7672:0.2136,0,0,0.9769 7689:0.1284,0,0,0.9917 7706:0.0422,0,0,0.9991
pose mover:10 turn 7723:-0.0443,0,0,0.999 7740:-0.1305,0,0,0.9914 7757:-0.2157,0,0,0.9765 7775:-0.3042,0,0,0.9526 7793:-0.3901,0,0,0.9208
pose mover:10 turn 7811:-0.4727,0,0,0.8812 7829:-0.5513,0,0,0.8343 7848:-0.6293,0,0,0.7771 7868:-0.705,0,0,0.7092 7888:-0.7735,0,0,0.6338
pose mover:10 turn 7907:-0.8311,0,0,0.5562 7926:-0.8809,0,0,0.4733 7944:-0.9205,0,0,0.3907 7962:-0.9524,0,0,0.3049 7979:-0.9752,0,0,0.2214
pose mover:10 turn 7996:-0.9907,0,0,0.1363 8013:-0.9987,0,0,0.0502 8030:-0.9993,0,0,-0.0364 8047:-0.9925,0,0,-0.1226 8064:-0.9781,0,0,-0.2079
pose mover:10 turn 8081:-0.9565,0,0,-0.2917 8098:-0.9277,0,0,-0.3733 8116:-0.8897,0,0,-0.4566 8134:-0.8442,0,0,-0.5361
pose mover:10 turn 8153:-0.7885,0,0,-0.6151 8173:-0.7219,0,0,-0.692 8193:-0.6478,0,0,-0.7618 8212:-0.5712,0,0,-0.8208 8230:-0.4937,0,0,-0.8696
pose mover:10 turn 8248:-0.412,0,0,-0.9112 8266:-0.3269,0,0,-0.945 8283:-0.244,0,0,-0.9698 8300:-0.1593,0,0,-0.9872 8317:-0.0734,0,0,-0.9973
pose mover:10 turn 8334:0.0131,0,0,-0.9999 8351:0.0995,0,0,-0.995 8368:0.1851,0,0,-0.9827 8385:0.2693,0,0,-0.963 8403:0.3563,0,0,-0.9344
pose mover:10 turn 8421:0.4403,0,0,-0.8978 8439:0.5206,0,0,-0.8538 8458:0.6007,0,0,-0.7995 8477:0.6751,0,0,-0.7378 8497:0.7465,0,0,-0.6653
pose mover:10 turn 8516:0.8073,0,0,-0.5901 8535:0.8605,0,0,-0.5094 8553:0.9035,0,0,-0.4285 8570:0.9372,0,0,-0.3488 8588:0.9652,0,0,-0.2616
pose mover:10 turn 8606:0.9851,0,0,-0.1722 8623:0.9963,0,0,-0.0864 8640:1,0,0,0 8657:0.9963,0,0,0.0864 8674:0.9851,0,0,0.1722
pose mover:10 turn 8692:0.9652,0,0,0.2616 8710:0.9372,0,0,0.3488 8728:0.9013,0,0,0.4331 8746:0.8579,0,0,0.5138 8765:0.8043,0,0,0.5942
pose mover:10 turn 8784:0.7431,0,0,0.6691 8804:0.6713,0,0,0.7412 8824:0.5925,0,0,0.8056 8843:0.5119,0,0,0.859 8861:0.4312,0,0,0.9023
pose mover:10 turn 8879:0.3468,0,0,0.9379 8896:0.2644,0,0,0.9644 8913:0.1801,0,0,0.9837 8930:0.0944,0,0,0.9955 8947:0.008,0,0,1
pose mover:10 turn 8964:-0.0785,0,0,0.9969 8981:-0.1643,0,0,0.9864 8998:-0.249,0,0,0.9685 9016:-0.3365,0,0,0.9417 9034:-0.4213,0,0,0.9069
pose mover:10 turn 9052:-0.5025,0,0,0.8646 9071:-0.5837,0,0,0.812 9091:-0.6632,0,0,0.7485 9111:-0.7358,0,0,0.6772 9130:-0.7978,0,0,0.603
pose mover:10 turn 9149:-0.8523,0,0,0.5231 9167:-0.8966,0,0,0.4429 9185:-0.9333,0,0,0.359 9203:-0.9623,0,0,0.2721 9220:-0.9822,0,0,0.188
pose mover:10 turn 9237:-0.9947,0,0,0.1024 9254:-0.9999,0,0,0.016 9271:-0.9975,0,0,-0.0705 9288:-0.9877,0,0,-0.1564 9305:-0.9705,0,0,-0.2412
pose mover:10 turn 9322:-0.946,0,0,-0.3242 9340:-0.9124,0,0,-0.4094 9359:-0.8686,0,0,-0.4956 9378:-0.8166,0,0,-0.5771 9397:-0.7571,0,0,-0.6533
pose mover:10 turn 9417:-0.6868,0,0,-0.7269 9437:-0.6093,0,0,-0.7929 9456:-0.5299,0,0,-0.848 9474:-0.4501,0,0,-0.893 9492:-0.3665,0,0,-0.9304
pose mover:10 turn 9509:-0.2847,0,0,-0.9586 9526:-0.2008,0,0,-0.9796 9543:-0.1154,0,0,-0.9933 9560:-0.0291,0,0,-0.9996
pose mover:10 turn 9577:0.0574,0,0,-0.9984 9594:0.1435,0,0,-0.9897 9612:0.2334,0,0,-0.9724 9629:0.3166,0,0,-0.9486 9647:0.4021,0,0,-0.9156
pose mover:10 turn 9665:0.4842,0,0,-0.875 9684:0.5664,0,0,-0.8241 9703:0.6433,0,0,-0.7656 9723:0.7178,0,0,-0.6962 9743:0.7849,0,0,-0.6197
pose mover:10 turn 9762:0.841,0,0,-0.541 9780:0.887,0,0,-0.4617 9798:0.9255,0,0,-0.3786 9815:0.9548,0,0,-0.2972 9832:0.9769,0,0,-0.2136
pose mover:10 turn 9849:0.9917,0,0,-0.1284 9866:0.9991,0,0,-0.0422 9883:0.999,0,0,0.0443 9900:0.9914,0,0,0.1305 9917:0.9765,0,0,0.2157
pose mover:10 turn 9935:0.9526,0,0,0.3042 9953:0.9208,0,0,0.3901 9971:0.8812,0,0,0.4727 9989:0.8343,0,0,0.5513 10008:0.7771,0,0,0.6293
pose mover:11 turn 0:1,0,0,0 17:0.9963,0,0,-0.0864 34:0.9851,0,0,-0.1722 52:0.9652,0,0,-0.2616 70:0.9372,0,0,-0.3488 88:0.9013,0,0,-0.4331
pose mover:11 turn 106:0.8579,0,0,-0.5138 125:0.8043,0,0,-0.5942 144:0.7431,0,0,-0.6691 164:0.6713,0,0,-0.7412 184:0.5925,0,0,-0.8056
pose mover:11 turn 203:0.5119,0,0,-0.859 221:0.4312,0,0,-0.9023 239:0.3468,0,0,-0.9379 256:0.2644,0,0,-0.9644 273:0.1801,0,0,-0.9837
pose mover:11 turn 290:0.0944,0,0,-0.9955 307:0.008,0,0,-1 324:-0.0785,0,0,-0.9969 341:-0.1643,0,0,-0.9864 358:-0.249,0,0,-0.9685
pose mover:11 turn 376:-0.3365,0,0,-0.9417 394:-0.4213,0,0,-0.9069 412:-0.5025,0,0,-0.8646 431:-0.5837,0,0,-0.812 451:-0.6632,0,0,-0.7485
pose mover:11 turn 471:-0.7358,0,0,-0.6772 490:-0.7978,0,0,-0.603 509:-0.8523,0,0,-0.5231 527:-0.8966,0,0,-0.4429 545:-0.9333,0,0,-0.359
pose mover:11 turn 563:-0.9623,0,0,-0.2721 580:-0.9822,0,0,-0.188 597:-0.9947,0,0,-0.1024 614:-0.9999,0,0,-0.016 631:-0.9975,0,0,0.0705
pose mover:11 turn 648:-0.9877,0,0,0.1564 665:-0.9705,0,0,0.2412 682:-0.946,0,0,0.3242 700:-0.9124,0,0,0.4094 719:-0.8686,0,0,0.4956
pose mover:11 turn 738:-0.8166,0,0,0.5771 757:-0.7571,0,0,0.6533 777:-0.6868,0,0,0.7269 797:-0.6093,0,0,0.7929 816:-0.5299,0,0,0.848
pose mover:11 turn 834:-0.4501,0,0,0.893 852:-0.3665,0,0,0.9304 869:-0.2847,0,0,0.9586 886:-0.2008,0,0,0.9796 903:-0.1154,0,0,0.9933
pose mover:11 turn 920:-0.0291,0,0,0.9996 937:0.0574,0,0,0.9984 954:0.1435,0,0,0.9897 972:0.2334,0,0,0.9724 989:0.3166,0,0,0.9486
pose mover:11 turn 1007:0.4021,0,0,0.9156 1025:0.4842,0,0,0.875 1044:0.5664,0,0,0.8241 1063:0.6433,0,0,0.7656 1083:0.7178,0,0,0.6962
pose mover:11 turn 1103:0.7849,0,0,0.6197 1122:0.841,0,0,0.541 1140:0.887,0,0,0.4617 1158:0.9255,0,0,0.3786 1175:0.9548,0,0,0.2972
pose mover:11 turn 1192:0.9769,0,0,0.2136 1209:0.9917,0,0,0.1284 1226:0.9991,0,0,0.0422 1243:0.999,0,0,-0.0443 1260:0.9914,0,0,-0.1305
pose mover:11 turn 1277:0.9765,0,0,-0.2157 1295:0.9526,0,0,-0.3042 1313:0.9208,0,0,-0.3901 1331:0.8812,0,0,-0.4727 1349:0.8343,0,0,-0.5513
pose mover:11 turn 1368:0.7771,0,0,-0.6293 1388:0.7092,0,0,-0.705 1408:0.6338,0,0,-0.7735 1427:0.5562,0,0,-0.8311 1446:0.4733,0,0,-0.8809
pose mover:11 turn 1464:0.3907,0,0,-0.9205 1482:0.3049,0,0,-0.9524 1499:0.2214,0,0,-0.9752 1516:0.1363,0,0,-0.9907 1533:0.0502,0,0,-0.9987
pose mover:11 turn 1550:-0.0364,0,0,-0.9993 1567:-0.1226,0,0,-0.9925 1584:-0.2079,0,0,-0.9781 1601:-0.2917,0,0,-0.9565
pose mover:11 turn 1618:-0.3733,0,0,-0.9277 1636:-0.4566,0,0,-0.8897 1654:-0.5361,0,0,-0.8442 1673:-0.6151,0,0,-0.7885
pose mover:11 turn 1693:-0.692,0,0,-0.7219 1713:-0.7618,0,0,-0.6478 1732:-0.8208,0,0,-0.5712 1750:-0.8696,0,0,-0.4937 1768:-0.9112,0,0,-0.412
pose mover:11 turn 1786:-0.945,0,0,-0.3269 1803:-0.9698,0,0,-0.244 1820:-0.9872,0,0,-0.1593 1837:-0.9973,0,0,-0.0734 1854:-0.9999,0,0,0.0131
pose mover:11 turn 1871:-0.995,0,0,0.0995 1888:-0.9827,0,0,0.1851 1905:-0.963,0,0,0.2693 1923:-0.9344,0,0,0.3563 1941:-0.8978,0,0,0.4403
pose mover:11 turn 1959:-0.8538,0,0,0.5206 1978:-0.7995,0,0,0.6007 1997:-0.7378,0,0,0.6751 2017:-0.6653,0,0,0.7465 2036:-0.5901,0,0,0.8073
pose mover:11 turn 2055:-0.5094,0,0,0.8605 2073:-0.4285,0,0,0.9035 2090:-0.3488,0,0,0.9372 2108:-0.2616,0,0,0.9652 2126:-0.1722,0,0,0.9851
pose mover:11 turn 2143:-0.0864,0,0,0.9963 2160:0,0,0,1 2177:0.0864,0,0,0.9963 2194:0.1722,0,0,0.9851 2212:0.2616,0,0,0.9652
pose mover:11 turn 2230:0.3488,0,0,0.9372 2248:0.4331,0,0,0.9013 2266:0.5138,0,0,0.8579 2285:0.5942,0,0,0.8043 2304:0.6691,0,0,0.7431
pose mover:11 turn 2324:0.7412,0,0,0.6713 2344:0.8056,0,0,0.5925 2363:0.859,0,0,0.5119 2381:0.9023,0,0,0.4312 2399:0.9379,0,0,0.3468
pose mover:11 turn 2416:0.9644,0,0,0.2644 2433:0.9837,0,0,0.1801 2450:0.9955,0,0,0.0944 2467:1,0,0,0.008 2484:0.9969,0,0,-0.0785
pose mover:11 turn 2501:0.9864,0,0,-0.1643 2518:0.9685,0,0,-0.249 2536:0.9417,0,0,-0.3365 2554:0.9069,0,0,-0.4213 2572:0.8646,0,0,-0.5025
pose mover:11 turn 2591:0.812,0,0,-0.5837 2611:0.7485,0,0,-0.6632 2631:0.6772,0,0,-0.7358 2650:0.603,0,0,-0.7978 2669:0.5231,0,0,-0.8523
pose mover:11 turn 2687:0.4429,0,0,-0.8966 2705:0.359,0,0,-0.9333 2723:0.2721,0,0,-0.9623 2740:0.188,0,0,-0.9822 2757:0.1024,0,0,-0.9947
pose mover:11 turn 2774:0.016,0,0,-0.9999 2791:-0.0705,0,0,-0.9975 2808:-0.1564,0,0,-0.9877 2825:-0.2412,0,0,-0.9705 2842:-0.3242,0,0,-0.946
pose mover:11 turn 2860:-0.4094,0,0,-0.9124 2879:-0.4956,0,0,-0.8686 2898:-0.5771,0,0,-0.8166 2917:-0.6533,0,0,-0.7571
pose mover:11 turn 2937:-0.7269,0,0,-0.6868 2957:-0.7929,0,0,-0.6093 2976:-0.848,0,0,-0.5299 2994:-0.893,0,0,-0.4501 3012:-0.9304,0,0,-0.3665
pose mover:11 turn 3029:-0.9586,0,0,-0.2847 3046:-0.9796,0,0,-0.2008 3063:-0.9933,0,0,-0.1154 3080:-0.9996,0,0,-0.0291
pose mover:11 turn 3097:-0.9984,0,0,0.0574 3114:-0.9897,0,0,0.1435 3132:-0.9724,0,0,0.2334 3149:-0.9486,0,0,0.3166 3167:-0.9156,0,0,0.4021
pose mover:11 turn 3185:-0.875,0,0,0.4842 3204:-0.8241,0,0,0.5664 3223:-0.7656,0,0,0.6433 3243:-0.6962,0,0,0.7178 3263:-0.6197,0,0,0.7849
pose mover:11 turn 3282:-0.541,0,0,0.841 3300:-0.4617,0,0,0.887 3318:-0.3786,0,0,0.9255 3335:-0.2972,0,0,0.9548 3352:-0.2136,0,0,0.9769
pose mover:11 turn 3369:-0.1284,0,0,0.9917 3386:-0.0422,0,0,0.9991 3403:0.0443,0,0,0.999 3420:0.1305,0,0,0.9914 3437:0.2157,0,0,0.9765
pose mover:11 turn 3455:0.3042,0,0,0.9526 3473:0.3901,0,0,0.9208 3491:0.4727,0,0,0.8812 3509:0.5513,0,0,0.8343 3528:0.6293,0,0,0.7771
pose mover:11 turn 3548:0.705,0,0,0.7092 3568:0.7735,0,0,0.6338 3587:0.8311,0,0,0.5562 3606:0.8809,0,0,0.4733 3624:0.9205,0,0,0.3907
pose mover:11 turn 3642:0.9524,0,0,0.3049 3659:0.9752,0,0,0.2214 3676:0.9907,0,0,0.1363 3693:0.9987,0,0,0.0502 3710:0.9993,0,0,-0.0364
pose mover:11 turn 3727:0.9925,0,0,-0.1226 3744:0.9781,0,0,-0.2079 3761:0.9565,0,0,-0.2917 3778:0.9277,0,0,-0.3733 3796:0.8897,0,0,-0.4566
pose mover:11 turn 3814:0.8442,0,0,-0.5361 3833:0.7885,0,0,-0.6151 3853:0.7219,0,0,-0.692 3873:0.6478,0,0,-0.7618 3892:0.5712,0,0,-0.8208
pose mover:11 turn 3910:0.4937,0,0,-0.8696 3928:0.412,0,0,-0.9112 3946:0.3269,0,0,-0.945 3963:0.244,0,0,-0.9698 3980:0.1593,0,0,-0.9872
pose mover:11 turn 3997:0.0734,0,0,-0.9973 4014:-0.0131,0,0,-0.9999 4031:-0.0995,0,0,-0.995 4048:-0.1851,0,0,-0.9827 4065:-0.2693,0,0,-0.963
pose mover:11 turn 4083:-0.3563,0,0,-0.9344 4101:-0.4403,0,0,-0.8978 4119:-0.5206,0,0,-0.8538 4138:-0.6007,0,0,-0.7995
pose mover:11 turn 4157:-0.6751,0,0,-0.7378 4177:-0.7465,0,0,-0.6653 4196:-0.8073,0,0,-0.5901 4215:-0.8605,0,0,-0.5094
pose mover:11 turn 4233:-0.9035,0,0,-0.4285 4250:-0.9372,0,0,-0.3488 4268:-0.9652,0,0,-0.2616 4286:-0.9851,0,0,-0.1722
pose mover:11 turn 4303:-0.9963,0,0,-0.0864 4320:-1,0,0,0 4337:-0.9963,0,0,0.0864 4354:-0.9851,0,0,0.1722 4372:-0.9652,0,0,0.2616
pose mover:11 turn 4390:-0.9372,0,0,0.3488 4408:-0.9013,0,0,0.4331 4426:-0.8579,0,0,0.5138 4445:-0.8043,0,0,0.5942 4464:-0.7431,0,0,0.6691
pose mover:11 turn 4484:-0.6713,0,0,0.7412 4504:-0.5925,0,0,0.8056 4523:-0.5119,0,0,0.859 4541:-0.4312,0,0,0.9023 4559:-0.3468,0,0,0.9379
pose mover:11 turn 4576:-0.2644,0,0,0.9644 4593:-0.1801,0,0,0.9837 4610:-0.0944,0,0,0.9955 4627:-0.008,0,0,1 4644:0.0785,0,0,0.9969
pose mover:11 turn 4661:0.1643,0,0,0.9864 4678:0.249,0,0,0.9685 4696:0.3365,0,0,0.9417 4714:0.4213,0,0,0.9069 4732:0.5025,0,0,0.8646
pose mover:11 turn 4751:0.5837,0,0,0.812 4771:0.6632,0,0,0.7485 4791:0.7358,0,0,0.6772 4810:0.7978,0,0,0.603 4829:0.8523,0,0,0.5231
pose mover:11 turn 4847:0.8966,0,0,0.4429 4865:0.9333,0,0,0.359 4883:0.9623,0,0,0.2721 4900:0.9822,0,0,0.188 4917:0.9947,0,0,0.1024
pose mover:11 turn 4934:0.9999,0,0,0.016 4951:0.9975,0,0,-0.0705 4968:0.9877,0,0,-0.1564 4985:0.9705,0,0,-0.2412 5002:0.946,0,0,-0.3242
pose mover:11 turn 5020:0.9124,0,0,-0.4094 5039:0.8686,0,0,-0.4956 5058:0.8166,0,0,-0.5771 5077:0.7571,0,0,-0.6533 5097:0.6868,0,0,-0.7269
pose mover:11 turn 5117:0.6093,0,0,-0.7929 5136:0.5299,0,0,-0.848 5154:0.4501,0,0,-0.893 5172:0.3665,0,0,-0.9304 5189:0.2847,0,0,-0.9586
pose mover:11 turn 5206:0.2008,0,0,-0.9796 5223:0.1154,0,0,-0.9933 5240:0.0291,0,0,-0.9996 5257:-0.0574,0,0,-0.9984 5274:-0.1435,0,0,-0.9897
pose mover:11 turn 5292:-0.2334,0,0,-0.9724 5309:-0.3166,0,0,-0.9486 5327:-0.4021,0,0,-0.9156 5345:-0.4842,0,0,-0.875 5364:-0.5664,0,0,-0.8241
pose mover:11 turn 5383:-0.6433,0,0,-0.7656 5403:-0.7178,0,0,-0.6962 5423:-0.7849,0,0,-0.6197 5442:-0.841,0,0,-0.541 5460:-0.887,0,0,-0.4617
pose mover:11 turn 5478:-0.9255,0,0,-0.3786 5495:-0.9548,0,0,-0.2972 5512:-0.9769,0,0,-0.2136 5529:-0.9917,0,0,-0.1284
pose mover:11 turn 5546:-0.9991,0,0,-0.0422 5563:-0.999,0,0,0.0443 5580:-0.9914,0,0,0.1305 5597:-0.9765,0,0,0.2157 5615:-0.9526,0,0,0.3042
pose mover:11 turn 5633:-0.9208,0,0,0.3901 5651:-0.8812,0,0,0.4727 5669:-0.8343,0,0,0.5513 5688:-0.7771,0,0,0.6293 5708:-0.7092,0,0,0.705
pose mover:11 turn 5728:-0.6338,0,0,0.7735 5747:-0.5562,0,0,0.8311 5766:-0.4733,0,0,0.8809 5784:-0.3907,0,0,0.9205 5802:-0.3049,0,0,0.9524
pose mover:11 turn 5819:-0.2214,0,0,0.9752 5836:-0.1363,0,0,0.9907 5853:-0.0502,0,0,0.9987 5870:0.0364,0,0,0.9993 5887:0.1226,0,0,0.9925
pose mover:11 turn 5904:0.2079,0,0,0.9781 5921:0.2917,0,0,0.9565 5938:0.3733,0,0,0.9277 5956:0.4566,0,0,0.8897 5974:0.5361,0,0,0.8442
pose mover:11 turn 5993:0.6151,0,0,0.7885 6013:0.692,0,0,0.7219 6033:0.7618,0,0,0.6478 6052:0.8208,0,0,0.5712 6070:0.8696,0,0,0.4937
pose mover:11 turn 6088:0.9112,0,0,0.412 6106:0.945,0,0,0.3269 6123:0.9698,0,0,0.244 6140:0.9872,0,0,0.1593 6157:0.9973,0,0,0.0734
pose mover:11 turn 6174:0.9999,0,0,-0.0131 6191:0.995,0,0,-0.0995 6208:0.9827,0,0,-0.1851 6225:0.963,0,0,-0.2693 6243:0.9344,0,0,-0.3563
pose mover:11 turn 6261:0.8978,0,0,-0.4403 6279:0.8538,0,0,-0.5206 6298:0.7995,0,0,-0.6007 6317:0.7378,0,0,-0.6751 6337:0.6653,0,0,-0.7465
pose mover:11 turn 6356:0.5901,0,0,-0.8073 6375:0.5094,0,0,-0.8605 6393:0.4285,0,0,-0.9035 6410:0.3488,0,0,-0.9372 6428:0.2616,0,0,-0.9652
pose mover:11 turn 6446:0.1722,0,0,-0.9851 6463:0.0864,0,0,-0.9963 6480:0,0,0,-1 6497:-0.0864,0,0,-0.9963 6514:-0.1722,0,0,-0.9851
pose mover:11 turn 6532:-0.2616,0,0,-0.9652 6550:-0.3488,0,0,-0.9372 6568:-0.4331,0,0,-0.9013 6586:-0.5138,0,0,-0.8579
pose mover:11 turn 6605:-0.5942,0,0,-0.8043 6624:-0.6691,0,0,-0.7431 6644:-0.7412,0,0,-0.6713 6664:-0.8056,0,0,-0.5925
pose mover:11 turn 6683:-0.859,0,0,-0.5119 6701:-0.9023,0,0,-0.4312 6719:-0.9379,0,0,-0.3468 6736:-0.9644,0,0,-0.2644 6753:-0.9837,0,0,-0.1801
pose mover:11 turn 6770:-0.9955,0,0,-0.0944 6787:-1,0,0,-0.008 6804:-0.9969,0,0,0.0785 6821:-0.9864,0,0,0.1643 6838:-0.9685,0,0,0.249
pose mover:11 turn 6856:-0.9417,0,0,0.3365 6874:-0.9069,0,0,0.4213 6892:-0.8646,0,0,0.5025 6911:-0.812,0,0,0.5837 6931:-0.7485,0,0,0.6632
pose mover:11 turn 6951:-0.6772,0,0,0.7358 6970:-0.603,0,0,0.7978 6989:-0.5231,0,0,0.8523 7007:-0.4429,0,0,0.8966 7025:-0.359,0,0,0.9333
pose mover:11 turn 7043:-0.2721,0,0,0.9623 7060:-0.188,0,0,0.9822 7077:-0.1024,0,0,0.9947 7094:-0.016,0,0,0.9999 7111:0.0705,0,0,0.9975
pose mover:11 turn 7128:0.1564,0,0,0.9877 7145:0.2412,0,0,0.9705 7162:0.3242,0,0,0.946 7180:0.4094,0,0,0.9124 7199:0.4956,0,0,0.8686
pose mover:11 turn 7218:0.5771,0,0,0.8166 7237:0.6533,0,0,0.7571 7257:0.7269,0,0,0.6868 7277:0.7929,0,0,0.6093 7296:0.848,0,0,0.5299
pose mover:11 turn 7314:0.893,0,0,0.4501 7332:0.9304,0,0,0.3665 7349:0.9586,0,0,0.2847 7366:0.9796,0,0,0.2008 7383:0.9933,0,0,0.1154
pose mover:11 turn 7400:0.9996,0,0,0.0291 7417:0.9984,0,0,-0.0574 7434:0.9897,0,0,-0.1435 7452:0.9724,0,0,-0.2334 7469:0.9486,0,0,-0.3166
pose mover:11 turn 7487:0.9156,0,0,-0.4021 7505:0.875,0,0,-0.4842 7524:0.8241,0,0,-0.5664 7543:0.7656,0,0,-0.6433 7563:0.6962,0,0,-0.7178
pose mover:11 turn 7583:0.6197,0,0,-0.7849 7602:0.541,0,0,-0.841 7620:0.4617,0,0,-0.887 7638:0.3786,0,0,-0.9255 7655:0.2972,0,0,-0.9548
pose mover:11 turn 7672:0.2136,0,0,-0.9769 7689:0.1284,0,0,-0.9917 7706:0.0422,0,0,-0.9991 7723:-0.0443,0,0,-0.999 7740:-0.1305,0,0,-0.9914
pose mover:11 turn 7757:-0.2157,0,0,-0.9765 7775:-0.3042,0,0,-0.9526 7793:-0.3901,0,0,-0.9208 7811:-0.4727,0,0,-0.8812
pose mover:11 turn 7829:-0.5513,0,0,-0.8343 7848:-0.6293,0,0,-0.7771 7868:-0.705,0,0,-0.7092 7888:-0.7735,0,0,-0.6338 7907:-0.8311,0,0,-0.5562
pose mover:11 turn 7926:-0.8809,0,0,-0.4733 7944:-0.9205,0,0,-0.3907 7962:-0.9524,0,0,-0.3049 7979:-0.9752,0,0,-0.2214
pose mover:11 turn 7996:-0.9907,0,0,-0.1363 8013:-0.9987,0,0,-0.0502 8030:-0.9993,0,0,0.0364 8047:-0.9925,0,0,0.1226 8064:-0.9781,0,0,0.2079
pose mover:11 turn 8081:-0.9565,0,0,0.2917 8098:-0.9277,0,0,0.3733 8116:-0.8897,0,0,0.4566 8134:-0.8442,0,0,0.5361 8153:-0.7885,0,0,0.6151
pose mover:11 turn 8173:-0.7219,0,0,0.692 8193:-0.6478,0,0,0.7618 8212:-0.5712,0,0,0.8208 8230:-0.4937,0,0,0.8696 8248:-0.412,0,0,0.9112
pose mover:11 turn 8266:-0.3269,0,0,0.945 8283:-0.244,0,0,0.9698 8300:-0.1593,0,0,0.9872 8317:-0.0734,0,0,0.9973 8334:0.0131,0,0,0.9999
pose mover:11 turn 8351:0.0995,0,0,0.995 8368:0.1851,0,0,0.9827 8385:0.2693,0,0,0.963 8403:0.3563,0,0,0.9344 8421:0.4403,0,0,0.8978
pose mover:11 turn 8439:0.5206,0,0,0.8538 8458:0.6007,0,0,0.7995 8477:0.6751,0,0,0.7378 8497:0.7465,0,0,0.6653 8516:0.8073,0,0,0.5901
pose mover:11 turn 8535:0.8605,0,0,0.5094 8553:0.9035,0,0,0.4285 8570:0.9372,0,0,0.3488 8588:0.9652,0,0,0.2616 8606:0.9851,0,0,0.1722
pose mover:11 turn 8623:0.9963,0,0,0.0864 8640:1,0,0,0 8657:0.9963,0,0,-0.0864 8674:0.9851,0,0,-0.1722 8692:0.9652,0,0,-0.2616
pose mover:11 turn 8710:0.9372,0,0,-0.3488 8728:0.9013,0,0,-0.4331 8746:0.8579,0,0,-0.5138 8765:0.8043,0,0,-0.5942 8784:0.7431,0,0,-0.6691
pose mover:11 turn 8804:0.6713,0,0,-0.7412 8824:0.5925,0,0,-0.8056 8843:0.5119,0,0,-0.859 8861:0.4312,0,0,-0.9023 8879:0.3468,0,0,-0.9379
pose mover:11 turn 8896:0.2644,0,0,-0.9644 8913:0.1801,0,0,-0.9837 8930:0.0944,0,0,-0.9955 8947:0.008,0,0,-1 8964:-0.0785,0,0,-0.9969
pose mover:11 turn 8981:-0.1643,0,0,-0.9864 8998:-0.249,0,0,-0.9685 9016:-0.3365,0,0,-0.9417 9034:-0.4213,0,0,-0.9069 9052:-0.5025,0,0,-0.8646
pose mover:11 turn 9071:-0.5837,0,0,-0.812 9091:-0.6632,0,0,-0.7485 9111:-0.7358,0,0,-0.6772 9130:-0.7978,0,0,-0.603 9149:-0.8523,0,0,-0.5231
pose mover:11 turn 9167:-0.8966,0,0,-0.4429 9185:-0.9333,0,0,-0.359 9203:-0.9623,0,0,-0.2721 9220:-0.9822,0,0,-0.188 9237:-0.9947,0,0,-0.1024
pose mover:11 turn 9254:-0.9999,0,0,-0.016 9271:-0.9975,0,0,0.0705 9288:-0.9877,0,0,0.1564 9305:-0.9705,0,0,0.2412 9322:-0.946,0,0,0.3242
pose mover:11 turn 9340:-0.9124,0,0,0.4094 9359:-0.8686,0,0,0.4956 9378:-0.8166,0,0,0.5771 9397:-0.7571,0,0,0.6533 9417:-0.6868,0,0,0.7269
pose mover:11 turn 9437:-0.6093,0,0,0.7929 9456:-0.5299,0,0,0.848 9474:-0.4501,0,0,0.893 9492:-0.3665,0,0,0.9304 9509:-0.2847,0,0,0.9586
pose mover:11 turn 9526:-0.2008,0,0,0.9796 9543:-0.1154,0,0,0.9933 9560:-0.0291,0,0,0.9996 9577:0.0574,0,0,0.9984 9594:0.1435,0,0,0.9897
pose mover:11 turn 9612:0.2334,0,0,0.9724 9629:0.3166,0,0,0.9486 9647:0.4021,0,0,0.9156 9665:0.4842,0,0,0.875 9684:0.5664,0,0,0.8241
pose mover:11 turn 9703:0.6433,0,0,0.7656 9723:0.7178,0,0,0.6962 9743:0.7849,0,0,0.6197 9762:0.841,0,0,0.541 9780:0.887,0,0,0.4617
pose mover:11 turn 9798:0.9255,0,0,0.3786 9815:0.9548,0,0,0.2972 9832:0.9769,0,0,0.2136 9849:0.9917,0,0,0.1284 9866:0.9991,0,0,0.0422
pose mover:11 turn 9883:0.999,0,0,-0.0443 9900:0.9914,0,0,-0.1305 9917:0.9765,0,0,-0.2157 9935:0.9526,0,0,-0.3042 9953:0.9208,0,0,-0.3901
pose mover:11 turn 9971:0.8812,0,0,-0.4727 9989:0.8343,0,0,-0.5513 10008:0.7771,0,0,-0.6293
pose mover:13 turn 0:1,0,0,0 13:0.996,0,0,0.0897 26:0.9839,0,0,0.1787 39:0.9639,0,0,0.2662 52:0.9362,0,0,0.3516 65:0.9009,0,0,0.4341
pose mover:13 turn 78:0.8583,0,0,0.5132 92:0.8047,0,0,0.5937 106:0.7436,0,0,0.6686 121:0.6705,0,0,0.7419 135:0.5957,0,0,0.8032
pose mover:13 turn 149:0.5153,0,0,0.857 162:0.4364,0,0,0.8997 175:0.354,0,0,0.9353 188:0.2686,0,0,0.9632 201:0.1812,0,0,0.9835
pose mover:13 turn 214:0.0922,0,0,0.9957 226:0.0095,0,0,1 239:-0.0803,0,0,0.9968 252:-0.1693,0,0,0.9856 265:-0.2571,0,0,0.9664
pose mover:13 turn 278:-0.3427,0,0,0.9394 291:-0.4256,0,0,0.9049 304:-0.505,0,0,0.8631 318:-0.586,0,0,0.8103 332:-0.6615,0,0,0.7499
pose mover:13 turn 347:-0.7356,0,0,0.6775 361:-0.7975,0,0,0.6033 375:-0.8521,0,0,0.5234 388:-0.8956,0,0,0.4449 401:-0.9319,0,0,0.3628
pose mover:13 turn 414:-0.9607,0,0,0.2777 427:-0.9817,0,0,0.1905 439:-0.9941,0,0,0.1085 451:-0.9997,0,0,0.0258 464:-0.998,0,0,-0.064
pose mover:13 turn 477:-0.9882,0,0,-0.1532 490:-0.9705,0,0,-0.2412 503:-0.9449,0,0,-0.3273 516:-0.9118,0,0,-0.4107 529:-0.8712,0,0,-0.4908
pose mover:13 turn 542:-0.8237,0,0,-0.567 556:-0.7651,0,0,-0.6439 571:-0.6944,0,0,-0.7196 586:-0.6162,0,0,-0.7876 600:-0.5373,0,0,-0.8434
pose mover:13 turn 613:-0.4595,0,0,-0.8882 626:-0.378,0,0,-0.9258 639:-0.2934,0,0,-0.956 652:-0.2065,0,0,-0.9784 664:-0.1248,0,0,-0.9922
pose mover:13 turn 677:-0.0353,0,0,-0.9994 690:0.0545,0,0,-0.9985 702:0.137,0,0,-0.9906 715:0.2253,0,0,-0.9743 728:0.3118,0,0,-0.9502
pose mover:13 turn 741:0.3957,0,0,-0.9184 754:0.4765,0,0,-0.8792 767:0.5535,0,0,-0.8329 781:0.6313,0,0,-0.7755 795:0.7032,0,0,-0.711
pose mover:13 turn 809:0.7686,0,0,-0.6397 823:0.8268,0,0,-0.5625 837:0.8773,0,0,-0.48 850:0.9168,0,0,-0.3994 863:0.9489,0,0,-0.3156
pose mover:13 turn 876:0.9734,0,0,-0.2292 889:0.99,0,0,-0.141 902:0.9987,0,0,-0.0516 915:0.9993,0,0,0.0382 928:0.9918,0,0,0.1276
pose mover:13 turn 941:0.9764,0,0,0.2161 954:0.9531,0,0,0.3028 967:0.9221,0,0,0.387 980:0.8836,0,0,0.4682 993:0.8381,0,0,0.5456
pose mover:13 turn 1007:0.7815,0,0,0.6239 1021:0.7176,0,0,0.6965 1036:0.6417,0,0,0.767 1050:0.5646,0,0,0.8254 1064:0.4823,0,0,0.876
pose mover:13 turn 1077:0.4017,0,0,0.9158 1090:0.318,0,0,0.9481 1103:0.2317,0,0,0.9728 1116:0.1435,0,0,0.9897 1129:0.0542,0,0,0.9985
pose mover:13 turn 1141:-0.0287,0,0,0.9996 1154:-0.1183,0,0,0.993 1167:-0.2068,0,0,0.9784 1180:-0.2938,0,0,0.9559 1193:-0.3783,0,0,0.9257
pose mover:13 turn 1206:-0.4598,0,0,0.888 1220:-0.5434,0,0,0.8395 1234:-0.6219,0,0,0.7831 1249:-0.6996,0,0,0.7145 1264:-0.7698,0,0,0.6383
pose mover:13 turn 1278:-0.8278,0,0,0.561 1291:-0.8748,0,0,0.4845 1304:-0.9147,0,0,0.4041 1317:-0.9473,0,0,0.3204 1330:-0.9722,0,0,0.2342
pose mover:13 turn 1343:-0.9893,0,0,0.146 1356:-0.9984,0,0,0.0567 1369:-0.9995,0,0,-0.0331 1382:-0.9925,0,0,-0.1226 1395:-0.9775,0,0,-0.2111
pose mover:13 turn 1408:-0.9546,0,0,-0.2979 1421:-0.924,0,0,-0.3823 1434:-0.886,0,0,-0.4637 1447:-0.8408,0,0,-0.5413 1461:-0.7846,0,0,-0.62
pose mover:13 turn 1475:-0.7211,0,0,-0.6928 1490:-0.6456,0,0,-0.7637 1504:-0.5688,0,0,-0.8225 1518:-0.4867,0,0,-0.8736
pose mover:13 turn 1531:-0.4064,0,0,-0.9137 1544:-0.3228,0,0,-0.9465 1557:-0.2366,0,0,-0.9716 1570:-0.1485,0,0,-0.9889
pose mover:13 turn 1582:-0.0661,0,0,-0.9978 1594:0.0167,0,0,-0.9999 1607:0.1063,0,0,-0.9943 1619:0.1883,0,0,-0.9821 1632:0.2756,0,0,-0.9613
pose mover:13 turn 1645:0.3607,0,0,-0.9327 1658:0.4429,0,0,-0.8966 1672:0.5275,0,0,-0.8496 1686:0.607,0,0,-0.7947 1700:0.6809,0,0,-0.7323
pose mover:13 turn 1715:0.753,0,0,-0.658 1729:0.8131,0,0,-0.5822 1743:0.8655,0,0,-0.5009 1756:0.9069,0,0,-0.4213 1769:0.9411,0,0,-0.3383
pose mover:13 turn 1782:0.9676,0,0,-0.2525 1794:0.9852,0,0,-0.1715 1807:0.9966,0,0,-0.0824 1820:1,0,0,0.0073 1833:0.9953,0,0,0.0969
pose mover:13 turn 1846:0.9826,0,0,0.1858 1859:0.962,0,0,0.2732 1872:0.9336,0,0,0.3584 1885:0.8977,0,0,0.4407 1898:0.8545,0,0,0.5194
pose mover:13 turn 1912:0.8004,0,0,0.5995 1926:0.7387,0,0,0.674 1941:0.6651,0,0,0.7468 1955:0.5898,0,0,0.8075 1969:0.5091,0,0,0.8607
pose mover:13 turn 1982:0.4299,0,0,0.9029 1995:0.3471,0,0,0.9378 2008:0.2616,0,0,0.9652 2021:0.174,0,0,0.9847 2033:0.0919,0,0,0.9958
pose mover:13 turn 2046:0.0022,0,0,1 2059:-0.0875,0,0,0.9962 2072:-0.1765,0,0,0.9843 2085:-0.2641,0,0,0.9645 2098:-0.3495,0,0,0.9369
pose mover:13 turn 2111:-0.4322,0,0,0.9018 2124:-0.5113,0,0,0.8594 2138:-0.5919,0,0,0.806 2152:-0.667,0,0,0.7451 2167:-0.7405,0,0,0.6721
pose mover:13 turn 2181:-0.8019,0,0,0.5975 2195:-0.8559,0,0,0.5172 2208:-0.8988,0,0,0.4384 2221:-0.9345,0,0,0.356 2234:-0.9627,0,0,0.2707
pose mover:13 turn 2247:-0.9831,0,0,0.1833 2260:-0.9955,0,0,0.0944 2272:-0.9999,0,0,0.0116 2284:-0.9975,0,0,-0.0712 2297:-0.9871,0,0,-0.1604
pose mover:13 turn 2310:-0.9687,0,0,-0.2483 2323:-0.9425,0,0,-0.3341 2336:-0.9088,0,0,-0.4173 2349:-0.8677,0,0,-0.4972
pose mover:13 turn 2363:-0.8156,0,0,-0.5786 2377:-0.7559,0,0,-0.6547 2392:-0.6841,0,0,-0.7294 2406:-0.6105,0,0,-0.792 2420:-0.5312,0,0,-0.8473
pose mover:13 turn 2433:-0.453,0,0,-0.8915 2446:-0.3712,0,0,-0.9285 2459:-0.2865,0,0,-0.9581 2472:-0.1994,0,0,-0.9799 2485:-0.1107,0,0,-0.9939
pose mover:13 turn 2498:-0.0211,0,0,-0.9998 2510:0.0618,0,0,-0.9981 2522:0.1442,0,0,-0.9895 2534:0.2257,0,0,-0.9742 2547:0.3121,0,0,-0.95
pose mover:13 turn 2560:0.3961,0,0,-0.9182 2573:0.4768,0,0,-0.879 2586:0.5538,0,0,-0.8327 2600:0.6316,0,0,-0.7753 2614:0.7035,0,0,-0.7107
pose mover:13 turn 2628:0.7688,0,0,-0.6394 2642:0.827,0,0,-0.5622 2655:0.8741,0,0,-0.4858 2668:0.9141,0,0,-0.4054 2681:0.9468,0,0,-0.3218
pose mover:13 turn 2694:0.9719,0,0,-0.2356 2707:0.9891,0,0,-0.1474 2720:0.9983,0,0,-0.0581 2732:0.9997,0,0,0.0247 2744:0.9942,0,0,0.1074
pose mover:13 turn 2757:0.9806,0,0,0.1962 2770:0.959,0,0,0.2833 2783:0.9297,0,0,0.3682 2796:0.893,0,0,0.4501 2809:0.849,0,0,0.5284
pose mover:13 turn 2823:0.794,0,0,0.6079 2837:0.7316,0,0,0.6817 2852:0.6572,0,0,0.7538 2866:0.5813,0,0,0.8137 2880:0.5,0,0,0.866
pose mover:13 turn 2893:0.4203,0,0,0.9074 2906:0.3372,0,0,0.9414 2919:0.2514,0,0,0.9679 2932:0.1636,0,0,0.9865 2944:0.0814,0,0,0.9967
pose mover:13 turn 2957:-0.0084,0,0,1 2970:-0.098,0,0,0.9952 2983:-0.1869,0,0,0.9824 2996:-0.2742,0,0,0.9617 3009:-0.3594,0,0,0.9332
pose mover:13 turn 3022:-0.4416,0,0,0.8972 3036:-0.5262,0,0,0.8504 3050:-0.6059,0,0,0.7956 3064:-0.6799,0,0,0.7333 3079:-0.7521,0,0,0.6591
pose mover:13 turn 3093:-0.8122,0,0,0.5834 3106:-0.8613,0,0,0.5082 3119:-0.9034,0,0,0.4289 3132:-0.9382,0,0,0.3461 3145:-0.9655,0,0,0.2606
pose mover:13 turn 3158:-0.9849,0,0,0.1729 3170:-0.9959,0,0,0.0908 3183:-1,0,0,0.0011 3196:-0.9961,0,0,-0.0886 3209:-0.9841,0,0,-0.1776
pose mover:13 turn 3222:-0.9642,0,0,-0.2651 3235:-0.9365,0,0,-0.3505 3248:-0.9013,0,0,-0.4331 3261:-0.8588,0,0,-0.5122
pose mover:13 turn 3275:-0.8054,0,0,-0.5928 3289:-0.7444,0,0,-0.6678 3304:-0.6713,0,0,-0.7412 3318:-0.5966,0,0,-0.8026
pose mover:13 turn 3332:-0.5163,0,0,-0.8564 3345:-0.4374,0,0,-0.8993 3358:-0.355,0,0,-0.9349 3371:-0.2697,0,0,-0.9629 3384:-0.1822,0,0,-0.9833
pose mover:13 turn 3397:-0.0933,0,0,-0.9956 3409:-0.0105,0,0,-0.9999 3421:0.0723,0,0,-0.9974 3434:0.1615,0,0,-0.9869 3447:0.2493,0,0,-0.9684
pose mover:13 turn 3460:0.3352,0,0,-0.9422 3473:0.4183,0,0,-0.9083 3486:0.4981,0,0,-0.8671 3500:0.5795,0,0,-0.815 3514:0.6555,0,0,-0.7552
pose mover:13 turn 3529:0.7301,0,0,-0.6833 3543:0.7927,0,0,-0.6096 3557:0.8479,0,0,-0.5302 3571:0.8951,0,0,-0.4459 3584:0.9315,0,0,-0.3638
pose mover:13 turn 3597:0.9604,0,0,-0.2788 3610:0.9815,0,0,-0.1915 3623:0.9947,0,0,-0.1027 3635:0.9998,0,0,-0.02 3648:0.9976,0,0,0.0698
pose mover:13 turn 3661:0.9873,0,0,0.1589 3674:0.9691,0,0,0.2469 3687:0.943,0,0,0.3328 3700:0.9094,0,0,0.416 3713:0.8684,0,0,0.4959
pose mover:13 turn 3727:0.8164,0,0,0.5774 3741:0.7569,0,0,0.6536 3756:0.6852,0,0,0.7284 3770:0.6116,0,0,0.7911 3784:0.5324,0,0,0.8465
pose mover:13 turn 3798:0.4481,0,0,0.894 3811:0.3662,0,0,0.9306 3824:0.2812,0,0,0.9596 3837:0.194,0,0,0.981 3849:0.1121,0,0,0.9937
pose mover:13 turn 3861:0.0294,0,0,0.9996 3874:-0.0603,0,0,0.9982 3886:-0.1428,0,0,0.9898 3899:-0.231,0,0,0.973 3912:-0.3173,0,0,0.9483
pose mover:13 turn 3925:-0.4011,0,0,0.916 3938:-0.4816,0,0,0.8764 3952:-0.564,0,0,0.8258 3966:-0.6411,0,0,0.7674 3980:-0.7122,0,0,0.7019
pose mover:13 turn 3994:-0.7767,0,0,0.6299 4008:-0.8339,0,0,0.5519 4022:-0.8833,0,0,0.4688 4035:-0.9218,0,0,0.3877 4048:-0.9528,0,0,0.3035
pose mover:13 turn 4061:-0.9762,0,0,0.2168 4073:-0.9908,0,0,0.1352 4086:-0.999,0,0,0.0458 4099:-0.999,0,0,-0.044 4112:-0.9911,0,0,-0.1334
pose mover:13 turn 4125:-0.9751,0,0,-0.2218 4138:-0.9513,0,0,-0.3083 4151:-0.9198,0,0,-0.3924 4164:-0.8809,0,0,-0.4733
pose mover:13 turn 4178:-0.8311,0,0,-0.5562 4192:-0.7735,0,0,-0.6338 4207:-0.7038,0,0,-0.7104 4221:-0.6319,0,0,-0.7751
pose mover:13 turn 4235:-0.5541,0,0,-0.8325 4249:-0.4711,0,0,-0.8821 4262:-0.3901,0,0,-0.9208 4275:-0.3059,0,0,-0.9521
pose mover:13 turn 4288:-0.2193,0,0,-0.9757 4301:-0.1309,0,0,-0.9914 4313:-0.0483,0,0,-0.9988 4325:0.0345,0,0,-0.9994 4338:0.124,0,0,-0.9923
pose mover:13 turn 4351:0.2125,0,0,-0.9772 4364:0.2993,0,0,-0.9542 4377:0.3837,0,0,-0.9235 4390:0.465,0,0,-0.8853 4403:0.5425,0,0,-0.8401
pose mover:13 turn 4417:0.6211,0,0,-0.7837 4431:0.6939,0,0,-0.7201 4446:0.7646,0,0,-0.6445 4460:0.8233,0,0,-0.5676 4474:0.8743,0,0,-0.4854
pose mover:13 turn 4487:0.9143,0,0,-0.4051 4500:0.9469,0,0,-0.3214 4512:0.9703,0,0,-0.2419 4525:0.9881,0,0,-0.1539 4538:0.9979,0,0,-0.0647
pose mover:13 turn 4551:0.9997,0,0,0.0251 4564:0.9934,0,0,0.1146 4576:0.9805,0,0,0.1965 4589:0.9589,0,0,0.2837 4602:0.9296,0,0,0.3685
pose mover:13 turn 4615:0.8928,0,0,0.4504 4628:0.8488,0,0,0.5287 4642:0.7938,0,0,0.6082 4656:0.7314,0,0,0.682 4671:0.6569,0,0,0.754
pose mover:13 turn 4685:0.581,0,0,0.8139 4699:0.4997,0,0,0.8662 4712:0.42,0,0,0.9075 4725:0.3369,0,0,0.9415 4738:0.2511,0,0,0.968
pose mover:13 turn 4751:0.1633,0,0,0.9866 4764:0.0741,0,0,0.9973 4777:-0.0156,0,0,0.9999 4789:-0.0984,0,0,0.9951 4801:-0.1804,0,0,0.9836
pose mover:13 turn 4814:-0.2679,0,0,0.9634 4827:-0.3533,0,0,0.9355 4840:-0.4358,0,0,0.9001 4854:-0.5206,0,0,0.8538 4868:-0.6007,0,0,0.7995
pose mover:13 turn 4882:-0.6751,0,0,0.7378 4897:-0.7477,0,0,0.664 4911:-0.8084,0,0,0.5887 4925:-0.8614,0,0,0.5079 4938:-0.9035,0,0,0.4285
pose mover:13 turn 4951:-0.9383,0,0,0.3458 4964:-0.9655,0,0,0.2602 4976:-0.9838,0,0,0.1794 4989:-0.9959,0,0,0.0904 5001:-1,0,0,0.0076
pose mover:13 turn 5013:-0.9972,0,0,-0.0752 5026:-0.9864,0,0,-0.1643 5039:-0.9677,0,0,-0.2521 5052:-0.9412,0,0,-0.3379
pose mover:13 turn 5065:-0.9071,0,0,-0.421 5078:-0.8657,0,0,-0.5006 5092:-0.8133,0,0,-0.5819 5106:-0.7533,0,0,-0.6577 5121:-0.6812,0,0,-0.7321
pose mover:13 turn 5135:-0.6073,0,0,-0.7945 5149:-0.5278,0,0,-0.8494 5162:-0.4494,0,0,-0.8933 5175:-0.3675,0,0,-0.93 5188:-0.2826,0,0,-0.9592
pose mover:13 turn 5201:-0.1954,0,0,-0.9807 5214:-0.1067,0,0,-0.9943 5227:-0.0171,0,0,-0.9999 5240:0.0727,0,0,-0.9974 5253:0.1618,0,0,-0.9868
pose mover:13 turn 5265:0.243,0,0,-0.97 5278:0.329,0,0,-0.9443 5291:0.4124,0,0,-0.911 5304:0.4924,0,0,-0.8704 5318:0.5742,0,0,-0.8187
pose mover:13 turn 5332:0.6506,0,0,-0.7595 5347:0.7256,0,0,-0.6881 5361:0.7887,0,0,-0.6148 5375:0.8444,0,0,-0.5358 5389:0.8922,0,0,-0.4517
pose mover:13 turn 5402:0.9291,0,0,-0.3699 5415:0.9585,0,0,-0.2851 5428:0.9802,0,0,-0.1979 5440:0.9932,0,0,-0.1161 5452:0.9994,0,0,-0.0334
pose mover:13 turn 5464:0.9988,0,0,0.0494 5477:0.9903,0,0,0.1388 5490:0.9739,0,0,0.2271 5503:0.9496,0,0,0.3135 5516:0.9176,0,0,0.3974
pose mover:13 turn 5529:0.8783,0,0,0.4781 5542:0.8319,0,0,0.555 5556:0.7744,0,0,0.6327 5571:0.7048,0,0,0.7094 5585:0.633,0,0,0.7742
pose mover:13 turn 5599:0.5553,0,0,0.8317 5613:0.4724,0,0,0.8814 5626:0.3914,0,0,0.9202 5639:0.3073,0,0,0.9516 5652:0.2207,0,0,0.9753
pose mover:13 turn 5664:0.1392,0,0,0.9903 5677:0.0498,0,0,0.9988 5690:-0.04,0,0,0.9992 5703:-0.1294,0,0,0.9916 5716:-0.2179,0,0,0.976
pose mover:13 turn 5729:-0.3045,0,0,0.9525 5742:-0.3887,0,0,0.9214 5755:-0.4698,0,0,0.8828 5769:-0.5528,0,0,0.8333 5783:-0.6307,0,0,0.776
pose mover:13 turn 5798:-0.7076,0,0,0.7066 5812:-0.7725,0,0,0.635 5826:-0.8303,0,0,0.5574 5840:-0.8802,0,0,0.4746 5853:-0.9192,0,0,0.3937
pose mover:13 turn 5866:-0.9508,0,0,0.3097 5879:-0.9748,0,0,0.2232 5892:-0.9909,0,0,0.1349 5905:-0.999,0,0,0.0454 5918:-0.999,0,0,-0.0443
pose mover:13 turn 5930:-0.9919,0,0,-0.1269 5942:-0.978,0,0,-0.2086 5955:-0.9553,0,0,-0.2955 5968:-0.925,0,0,-0.38 5981:-0.8872,0,0,-0.4614
pose mover:13 turn 5995:-0.8385,0,0,-0.5449 6009:-0.7819,0,0,-0.6234 6024:-0.7133,0,0,-0.7009 6038:-0.6422,0,0,-0.7665
pose mover:13 turn 6052:-0.5652,0,0,-0.8249 6065:-0.4889,0,0,-0.8723 6078:-0.4087,0,0,-0.9127 6091:-0.3252,0,0,-0.9456
pose mover:13 turn 6104:-0.2391,0,0,-0.971 6117:-0.151,0,0,-0.9885 6129:-0.0687,0,0,-0.9976 6141:0.0142,0,0,-0.9999 6154:0.1038,0,0,-0.9946
pose mover:13 turn 6167:0.1926,0,0,-0.9813 6180:0.2798,0,0,-0.96 6193:0.3648,0,0,-0.9311 6206:0.4468,0,0,-0.8946 6219:0.5253,0,0,-0.8509
pose mover:13 turn 6233:0.605,0,0,-0.7962 6247:0.6791,0,0,-0.7341 6262:0.7514,0,0,-0.6599 6276:0.8116,0,0,-0.5842 6290:0.8642,0,0,-0.5031
pose mover:13 turn 6303:0.9058,0,0,-0.4236 6316:0.9402,0,0,-0.3407 6329:0.967,0,0,-0.255 6342:0.9859,0,0,-0.1672 6354:0.9964,0,0,-0.085
pose mover:13 turn 6367:1,0,0,0.0047 6379:0.9962,0,0,0.0875 6392:0.9843,0,0,0.1765 6405:0.9645,0,0,0.2641 6418:0.9369,0,0,0.3495
pose mover:13 turn 6431:0.9018,0,0,0.4322 6444:0.8594,0,0,0.5113 6458:0.806,0,0,0.5919 6472:0.7451,0,0,0.667 6487:0.6721,0,0,0.7405
pose mover:13 turn 6501:0.5975,0,0,0.8019 6515:0.5172,0,0,0.8559 6528:0.4384,0,0,0.8988 6541:0.356,0,0,0.9345 6554:0.2707,0,0,0.9627
pose mover:13 turn 6567:0.1833,0,0,0.9831 6580:0.0944,0,0,0.9955 6592:0.0116,0,0,0.9999 6604:-0.0712,0,0,0.9975 6617:-0.1604,0,0,0.9871
pose mover:13 turn 6630:-0.2483,0,0,0.9687 6643:-0.3341,0,0,0.9425 6656:-0.4173,0,0,0.9088 6669:-0.4972,0,0,0.8677 6683:-0.5786,0,0,0.8156
pose mover:13 turn 6697:-0.6547,0,0,0.7559 6712:-0.7294,0,0,0.6841 6726:-0.792,0,0,0.6105 6740:-0.8473,0,0,0.5312 6753:-0.8915,0,0,0.453
pose mover:13 turn 6766:-0.9285,0,0,0.3712 6779:-0.9581,0,0,0.2865 6792:-0.9799,0,0,0.1994 6805:-0.9939,0,0,0.1107 6818:-0.9998,0,0,0.0211
pose mover:13 turn 6830:-0.9981,0,0,-0.0618 6842:-0.9895,0,0,-0.1442 6854:-0.9742,0,0,-0.2257 6867:-0.95,0,0,-0.3121 6880:-0.9182,0,0,-0.3961
pose mover:13 turn 6893:-0.879,0,0,-0.4768 6906:-0.8327,0,0,-0.5538 6920:-0.7753,0,0,-0.6316 6934:-0.7107,0,0,-0.7035 6948:-0.6394,0,0,-0.7688
pose mover:13 turn 6962:-0.5622,0,0,-0.827 6975:-0.4858,0,0,-0.8741 6988:-0.4054,0,0,-0.9141 7001:-0.3218,0,0,-0.9468 7014:-0.2356,0,0,-0.9719
pose mover:13 turn 7027:-0.1474,0,0,-0.9891 7040:-0.0581,0,0,-0.9983 7052:0.0247,0,0,-0.9997 7064:0.1074,0,0,-0.9942 7077:0.1962,0,0,-0.9806
pose mover:13 turn 7090:0.2833,0,0,-0.959 7103:0.3682,0,0,-0.9297 7116:0.4501,0,0,-0.893 7129:0.5284,0,0,-0.849 7143:0.6079,0,0,-0.794
pose mover:13 turn 7157:0.6817,0,0,-0.7316 7172:0.7538,0,0,-0.6572 7186:0.8137,0,0,-0.5813 7200:0.866,0,0,-0.5 7213:0.9074,0,0,-0.4203
pose mover:13 turn 7226:0.9414,0,0,-0.3372 7239:0.9679,0,0,-0.2514 7252:0.9865,0,0,-0.1636 7264:0.9967,0,0,-0.0814 7277:1,0,0,0.0084
pose mover:13 turn 7290:0.9952,0,0,0.098 7303:0.9824,0,0,0.1869 7316:0.9617,0,0,0.2742 7329:0.9332,0,0,0.3594 7342:0.8972,0,0,0.4416
pose mover:13 turn 7356:0.8504,0,0,0.5262 7370:0.7956,0,0,0.6059 7384:0.7333,0,0,0.6799 7399:0.6591,0,0,0.7521 7413:0.5834,0,0,0.8122
pose mover:13 turn 7426:0.5082,0,0,0.8613 7439:0.4289,0,0,0.9034 7452:0.3461,0,0,0.9382 7465:0.2606,0,0,0.9655 7478:0.1729,0,0,0.9849
pose mover:13 turn 7490:0.0908,0,0,0.9959 7503:0.0011,0,0,1 7516:-0.0886,0,0,0.9961 7529:-0.1776,0,0,0.9841 7542:-0.2651,0,0,0.9642
pose mover:13 turn 7555:-0.3505,0,0,0.9365 7568:-0.4331,0,0,0.9013 7581:-0.5122,0,0,0.8588 7595:-0.5928,0,0,0.8054 7609:-0.6678,0,0,0.7444
pose mover:13 turn 7624:-0.7412,0,0,0.6713 7638:-0.8026,0,0,0.5966 7652:-0.8564,0,0,0.5163 7665:-0.8993,0,0,0.4374 7678:-0.9349,0,0,0.355
pose mover:13 turn 7691:-0.9629,0,0,0.2697 7704:-0.9833,0,0,0.1822 7717:-0.9956,0,0,0.0933 7729:-0.9999,0,0,0.0105 7741:-0.9974,0,0,-0.0723
pose mover:13 turn 7754:-0.9869,0,0,-0.1615 7767:-0.9684,0,0,-0.2493 7780:-0.9422,0,0,-0.3352 7793:-0.9083,0,0,-0.4183
pose mover:13 turn 7806:-0.8671,0,0,-0.4981 7820:-0.815,0,0,-0.5795 7834:-0.7552,0,0,-0.6555 7849:-0.6833,0,0,-0.7301 7863:-0.6096,0,0,-0.7927
pose mover:13 turn 7877:-0.5302,0,0,-0.8479 7891:-0.4459,0,0,-0.8951 7904:-0.3638,0,0,-0.9315 7917:-0.2788,0,0,-0.9604
pose mover:13 turn 7930:-0.1915,0,0,-0.9815 7943:-0.1027,0,0,-0.9947 7955:-0.02,0,0,-0.9998 7968:0.0698,0,0,-0.9976 7981:0.1589,0,0,-0.9873
pose mover:13 turn 7994:0.2469,0,0,-0.9691 8007:0.3328,0,0,-0.943 8020:0.416,0,0,-0.9094 8033:0.4959,0,0,-0.8684 8047:0.5774,0,0,-0.8164
pose mover:13 turn 8061:0.6536,0,0,-0.7569 8076:0.7284,0,0,-0.6852 8090:0.7911,0,0,-0.6116 8104:0.8465,0,0,-0.5324 8118:0.894,0,0,-0.4481
pose mover:13 turn 8131:0.9306,0,0,-0.3662 8144:0.9596,0,0,-0.2812 8157:0.981,0,0,-0.194 8169:0.9937,0,0,-0.1121 8181:0.9996,0,0,-0.0294
pose mover:13 turn 8194:0.9982,0,0,0.0603 8206:0.9898,0,0,0.1428 8219:0.973,0,0,0.231 8232:0.9483,0,0,0.3173 8245:0.916,0,0,0.4011
pose mover:13 turn 8258:0.8764,0,0,0.4816 8272:0.8258,0,0,0.564 8286:0.7674,0,0,0.6411 8300:0.7019,0,0,0.7122 8314:0.6299,0,0,0.7767
pose mover:13 turn 8328:0.5519,0,0,0.8339 8342:0.4688,0,0,0.8833 8355:0.3877,0,0,0.9218 8368:0.3035,0,0,0.9528 8381:0.2168,0,0,0.9762
pose mover:13 turn 8393:0.1352,0,0,0.9908 8406:0.0458,0,0,0.999 8419:-0.044,0,0,0.999 8432:-0.1334,0,0,0.9911 8445:-0.2218,0,0,0.9751
pose mover:13 turn 8458:-0.3083,0,0,0.9513 8471:-0.3924,0,0,0.9198 8484:-0.4733,0,0,0.8809 8498:-0.5562,0,0,0.8311 8512:-0.6338,0,0,0.7735
pose mover:13 turn 8527:-0.7104,0,0,0.7038 8541:-0.7751,0,0,0.6319 8555:-0.8325,0,0,0.5541 8569:-0.8821,0,0,0.4711 8582:-0.9208,0,0,0.3901
pose mover:13 turn 8595:-0.9521,0,0,0.3059 8608:-0.9757,0,0,0.2193 8621:-0.9914,0,0,0.1309 8633:-0.9988,0,0,0.0483 8645:-0.9994,0,0,-0.0345
pose mover:13 turn 8658:-0.9923,0,0,-0.124 8671:-0.9772,0,0,-0.2125 8684:-0.9542,0,0,-0.2993 8697:-0.9235,0,0,-0.3837 8710:-0.8853,0,0,-0.465
pose mover:13 turn 8723:-0.8401,0,0,-0.5425 8737:-0.7837,0,0,-0.6211 8751:-0.7201,0,0,-0.6939 8766:-0.6445,0,0,-0.7646
pose mover:13 turn 8780:-0.5676,0,0,-0.8233 8794:-0.4854,0,0,-0.8743 8807:-0.4051,0,0,-0.9143 8820:-0.3214,0,0,-0.9469
pose mover:13 turn 8832:-0.2419,0,0,-0.9703 8845:-0.1539,0,0,-0.9881 8858:-0.0647,0,0,-0.9979 8871:0.0251,0,0,-0.9997 8884:0.1146,0,0,-0.9934
pose mover:13 turn 8896:0.1965,0,0,-0.9805 8909:0.2837,0,0,-0.9589 8922:0.3685,0,0,-0.9296 8935:0.4504,0,0,-0.8928 8948:0.5287,0,0,-0.8488
pose mover:13 turn 8962:0.6082,0,0,-0.7938 8976:0.682,0,0,-0.7314 8991:0.754,0,0,-0.6569 9005:0.8139,0,0,-0.581 9019:0.8662,0,0,-0.4997
pose mover:13 turn 9032:0.9075,0,0,-0.42 9045:0.9415,0,0,-0.3369 9058:0.968,0,0,-0.2511 9071:0.9866,0,0,-0.1633 9084:0.9973,0,0,-0.0741
pose mover:13 turn 9097:0.9999,0,0,0.0156 9109:0.9951,0,0,0.0984 9121:0.9836,0,0,0.1804 9134:0.9634,0,0,0.2679 9147:0.9355,0,0,0.3533
pose mover:13 turn 9160:0.9001,0,0,0.4358 9174:0.8538,0,0,0.5206 9188:0.7995,0,0,0.6007 9202:0.7378,0,0,0.6751 9217:0.664,0,0,0.7477
pose mover:13 turn 9231:0.5887,0,0,0.8084 9245:0.5079,0,0,0.8614 9258:0.4285,0,0,0.9035 9271:0.3458,0,0,0.9383 9284:0.2602,0,0,0.9655
pose mover:13 turn 9296:0.1794,0,0,0.9838 9309:0.0904,0,0,0.9959 9321:0.0076,0,0,1 9333:-0.0752,0,0,0.9972 9346:-0.1643,0,0,0.9864
pose mover:13 turn 9359:-0.2521,0,0,0.9677 9372:-0.3379,0,0,0.9412 9385:-0.421,0,0,0.9071 9398:-0.5006,0,0,0.8657 9412:-0.5819,0,0,0.8133
pose mover:13 turn 9426:-0.6577,0,0,0.7533 9441:-0.7321,0,0,0.6812 9455:-0.7945,0,0,0.6073 9469:-0.8494,0,0,0.5278 9482:-0.8933,0,0,0.4494
pose mover:13 turn 9495:-0.93,0,0,0.3675 9508:-0.9592,0,0,0.2826 9521:-0.9807,0,0,0.1954 9534:-0.9943,0,0,0.1067 9547:-0.9999,0,0,0.0171
pose mover:13 turn 9560:-0.9974,0,0,-0.0727 9573:-0.9868,0,0,-0.1618 9585:-0.97,0,0,-0.243 9598:-0.9443,0,0,-0.329 9611:-0.911,0,0,-0.4124
pose mover:13 turn 9624:-0.8704,0,0,-0.4924 9638:-0.8187,0,0,-0.5742 9652:-0.7595,0,0,-0.6506 9667:-0.6881,0,0,-0.7256
pose mover:13 turn 9681:-0.6148,0,0,-0.7887 9695:-0.5358,0,0,-0.8444 9709:-0.4517,0,0,-0.8922 9722:-0.3699,0,0,-0.9291
pose mover:13 turn 9735:-0.2851,0,0,-0.9585 9748:-0.1979,0,0,-0.9802 9760:-0.1161,0,0,-0.9932 9772:-0.0334,0,0,-0.9994
pose mover:13 turn 9784:0.0494,0,0,-0.9988 9797:0.1388,0,0,-0.9903 9810:0.2271,0,0,-0.9739 9823:0.3135,0,0,-0.9496 9836:0.3974,0,0,-0.9176
pose mover:13 turn 9849:0.4781,0,0,-0.8783 9862:0.555,0,0,-0.8319 9876:0.6327,0,0,-0.7744 9891:0.7094,0,0,-0.7048 9905:0.7742,0,0,-0.633
pose mover:13 turn 9919:0.8317,0,0,-0.5553 9933:0.8814,0,0,-0.4724 9946:0.9202,0,0,-0.3914 9959:0.9516,0,0,-0.3073 9972:0.9753,0,0,-0.2207
pose mover:13 turn 9984:0.9903,0,0,-0.1392 9997:0.9988,0,0,-0.0498 10008:0.9997,0,0,0.0262
pose mover:14 turn 0:1,0,0,0 13:0.996,0,0,-0.0897 26:0.9839,0,0,-0.1787 39:0.9639,0,0,-0.2662 52:0.9362,0,0,-0.3516 65:0.9009,0,0,-0.4341
pose mover:14 turn 78:0.8583,0,0,-0.5132 92:0.8047,0,0,-0.5937 106:0.7436,0,0,-0.6686 121:0.6705,0,0,-0.7419 135:0.5957,0,0,-0.8032
pose mover:14 turn 149:0.5153,0,0,-0.857 162:0.4364,0,0,-0.8997 175:0.354,0,0,-0.9353 188:0.2686,0,0,-0.9632 201:0.1812,0,0,-0.9835
pose mover:14 turn 214:0.0922,0,0,-0.9957 226:0.0095,0,0,-1 239:-0.0803,0,0,-0.9968 252:-0.1693,0,0,-0.9856 265:-0.2571,0,0,-0.9664
pose mover:14 turn 278:-0.3427,0,0,-0.9394 291:-0.4256,0,0,-0.9049 304:-0.505,0,0,-0.8631 318:-0.586,0,0,-0.8103 332:-0.6615,0,0,-0.7499
pose mover:14 turn 347:-0.7356,0,0,-0.6775 361:-0.7975,0,0,-0.6033 375:-0.8521,0,0,-0.5234 388:-0.8956,0,0,-0.4449 401:-0.9319,0,0,-0.3628
pose mover:14 turn 414:-0.9607,0,0,-0.2777 427:-0.9817,0,0,-0.1905 439:-0.9941,0,0,-0.1085 451:-0.9997,0,0,-0.0258 464:-0.998,0,0,0.064
pose mover:14 turn 477:-0.9882,0,0,0.1532 490:-0.9705,0,0,0.2412 503:-0.9449,0,0,0.3273 516:-0.9118,0,0,0.4107 529:-0.8712,0,0,0.4908
pose mover:14 turn 542:-0.8237,0,0,0.567 556:-0.7651,0,0,0.6439 571:-0.6944,0,0,0.7196 586:-0.6162,0,0,0.7876 600:-0.5373,0,0,0.8434
pose mover:14 turn 613:-0.4595,0,0,0.8882 626:-0.378,0,0,0.9258 639:-0.2934,0,0,0.956 652:-0.2065,0,0,0.9784 664:-0.1248,0,0,0.9922
pose mover:14 turn 677:-0.0353,0,0,0.9994 690:0.0545,0,0,0.9985 702:0.137,0,0,0.9906 715:0.2253,0,0,0.9743 728:0.3118,0,0,0.9502
pose mover:14 turn 741:0.3957,0,0,0.9184 754:0.4765,0,0,0.8792 767:0.5535,0,0,0.8329 781:0.6313,0,0,0.7755 795:0.7032,0,0,0.711
pose mover:14 turn 809:0.7686,0,0,0.6397 823:0.8268,0,0,0.5625 837:0.8773,0,0,0.48 850:0.9168,0,0,0.3994 863:0.9489,0,0,0.3156
pose mover:14 turn 876:0.9734,0,0,0.2292 889:0.99,0,0,0.141 902:0.9987,0,0,0.0516 915:0.9993,0,0,-0.0382 928:0.9918,0,0,-0.1276
pose mover:14 turn 941:0.9764,0,0,-0.2161 954:0.9531,0,0,-0.3028 967:0.9221,0,0,-0.387 980:0.8836,0,0,-0.4682 993:0.8381,0,0,-0.5456
pose mover:14 turn 1007:0.7815,0,0,-0.6239 1021:0.7176,0,0,-0.6965 1036:0.6417,0,0,-0.767 1050:0.5646,0,0,-0.8254 1064:0.4823,0,0,-0.876
pose mover:14 turn 1077:0.4017,0,0,-0.9158 1090:0.318,0,0,-0.9481 1103:0.2317,0,0,-0.9728 1116:0.1435,0,0,-0.9897 1129:0.0542,0,0,-0.9985
pose mover:14 turn 1141:-0.0287,0,0,-0.9996 1154:-0.1183,0,0,-0.993 1167:-0.2068,0,0,-0.9784 1180:-0.2938,0,0,-0.9559 1193:-0.3783,0,0,-0.9257
pose mover:14 turn 1206:-0.4598,0,0,-0.888 1220:-0.5434,0,0,-0.8395 1234:-0.6219,0,0,-0.7831 1249:-0.6996,0,0,-0.7145 1264:-0.7698,0,0,-0.6383
pose mover:14 turn 1278:-0.8278,0,0,-0.561 1291:-0.8748,0,0,-0.4845 1304:-0.9147,0,0,-0.4041 1317:-0.9473,0,0,-0.3204 1330:-0.9722,0,0,-0.2342
pose mover:14 turn 1343:-0.9893,0,0,-0.146 1356:-0.9984,0,0,-0.0567 1369:-0.9995,0,0,0.0331 1382:-0.9925,0,0,0.1226 1395:-0.9775,0,0,0.2111
pose mover:14 turn 1408:-0.9546,0,0,0.2979 1421:-0.924,0,0,0.3823 1434:-0.886,0,0,0.4637 1447:-0.8408,0,0,0.5413 1461:-0.7846,0,0,0.62
pose mover:14 turn 1475:-0.7211,0,0,0.6928 1490:-0.6456,0,0,0.7637 1504:-0.5688,0,0,0.8225 1518:-0.4867,0,0,0.8736 1531:-0.4064,0,0,0.9137
pose mover:14 turn 1544:-0.3228,0,0,0.9465 1557:-0.2366,0,0,0.9716 1570:-0.1485,0,0,0.9889 1582:-0.0661,0,0,0.9978 1594:0.0167,0,0,0.9999
pose mover:14 turn 1607:0.1063,0,0,0.9943 1619:0.1883,0,0,0.9821 1632:0.2756,0,0,0.9613 1645:0.3607,0,0,0.9327 1658:0.4429,0,0,0.8966
pose mover:14 turn 1672:0.5275,0,0,0.8496 1686:0.607,0,0,0.7947 1700:0.6809,0,0,0.7323 1715:0.753,0,0,0.658 1729:0.8131,0,0,0.5822
pose mover:14 turn 1743:0.8655,0,0,0.5009 1756:0.9069,0,0,0.4213 1769:0.9411,0,0,0.3383 1782:0.9676,0,0,0.2525 1794:0.9852,0,0,0.1715
pose mover:14 turn 1807:0.9966,0,0,0.0824 1820:1,0,0,-0.0073 1833:0.9953,0,0,-0.0969 1846:0.9826,0,0,-0.1858 1859:0.962,0,0,-0.2732
pose mover:14 turn 1872:0.9336,0,0,-0.3584 1885:0.8977,0,0,-0.4407 1898:0.8545,0,0,-0.5194 1912:0.8004,0,0,-0.5995 1926:0.7387,0,0,-0.674
pose mover:14 turn 1941:0.6651,0,0,-0.7468 1955:0.5898,0,0,-0.8075 1969:0.5091,0,0,-0.8607 1982:0.4299,0,0,-0.9029 1995:0.3471,0,0,-0.9378
pose mover:14 turn 2008:0.2616,0,0,-0.9652 2021:0.174,0,0,-0.9847 2033:0.0919,0,0,-0.9958 2046:0.0022,0,0,-1 2059:-0.0875,0,0,-0.9962
pose mover:14 turn 2072:-0.1765,0,0,-0.9843 2085:-0.2641,0,0,-0.9645 2098:-0.3495,0,0,-0.9369 2111:-0.4322,0,0,-0.9018
pose mover:14 turn 2124:-0.5113,0,0,-0.8594 2138:-0.5919,0,0,-0.806 2152:-0.667,0,0,-0.7451 2167:-0.7405,0,0,-0.6721 2181:-0.8019,0,0,-0.5975
pose mover:14 turn 2195:-0.8559,0,0,-0.5172 2208:-0.8988,0,0,-0.4384 2221:-0.9345,0,0,-0.356 2234:-0.9627,0,0,-0.2707 2247:-0.9831,0,0,-0.1833
pose mover:14 turn 2260:-0.9955,0,0,-0.0944 2272:-0.9999,0,0,-0.0116 2284:-0.9975,0,0,0.0712 2297:-0.9871,0,0,0.1604 2310:-0.9687,0,0,0.2483
pose mover:14 turn 2323:-0.9425,0,0,0.3341 2336:-0.9088,0,0,0.4173 2349:-0.8677,0,0,0.4972 2363:-0.8156,0,0,0.5786 2377:-0.7559,0,0,0.6547
pose mover:14 turn 2392:-0.6841,0,0,0.7294 2406:-0.6105,0,0,0.792 2420:-0.5312,0,0,0.8473 2433:-0.453,0,0,0.8915 2446:-0.3712,0,0,0.9285
pose mover:14 turn 2459:-0.2865,0,0,0.9581 2472:-0.1994,0,0,0.9799 2485:-0.1107,0,0,0.9939 2498:-0.0211,0,0,0.9998 2510:0.0618,0,0,0.9981
pose mover:14 turn 2522:0.1442,0,0,0.9895 2534:0.2257,0,0,0.9742 2547:0.3121,0,0,0.95 2560:0.3961,0,0,0.9182 2573:0.4768,0,0,0.879
pose mover:14 turn 2586:0.5538,0,0,0.8327 2600:0.6316,0,0,0.7753 2614:0.7035,0,0,0.7107 2628:0.7688,0,0,0.6394 2642:0.827,0,0,0.5622
pose mover:14 turn 2655:0.8741,0,0,0.4858 2668:0.9141,0,0,0.4054 2681:0.9468,0,0,0.3218 2694:0.9719,0,0,0.2356 2707:0.9891,0,0,0.1474
pose mover:14 turn 2720:0.9983,0,0,0.0581 2732:0.9997,0,0,-0.0247 2744:0.9942,0,0,-0.1074 2757:0.9806,0,0,-0.1962 2770:0.959,0,0,-0.2833
pose mover:14 turn 2783:0.9297,0,0,-0.3682 2796:0.893,0,0,-0.4501 2809:0.849,0,0,-0.5284 2823:0.794,0,0,-0.6079 2837:0.7316,0,0,-0.6817
pose mover:14 turn 2852:0.6572,0,0,-0.7538 2866:0.5813,0,0,-0.8137 2880:0.5,0,0,-0.866 2893:0.4203,0,0,-0.9074 2906:0.3372,0,0,-0.9414
pose mover:14 turn 2919:0.2514,0,0,-0.9679 2932:0.1636,0,0,-0.9865 2944:0.0814,0,0,-0.9967 2957:-0.0084,0,0,-1 2970:-0.098,0,0,-0.9952
pose mover:14 turn 2983:-0.1869,0,0,-0.9824 2996:-0.2742,0,0,-0.9617 3009:-0.3594,0,0,-0.9332 3022:-0.4416,0,0,-0.8972
pose mover:14 turn 3036:-0.5262,0,0,-0.8504 3050:-0.6059,0,0,-0.7956 3064:-0.6799,0,0,-0.7333 3079:-0.7521,0,0,-0.6591
pose mover:14 turn 3093:-0.8122,0,0,-0.5834 3106:-0.8613,0,0,-0.5082 3119:-0.9034,0,0,-0.4289 3132:-0.9382,0,0,-0.3461
pose mover:14 turn 3145:-0.9655,0,0,-0.2606 3158:-0.9849,0,0,-0.1729 3170:-0.9959,0,0,-0.0908 3183:-1,0,0,-0.0011 3196:-0.9961,0,0,0.0886
pose mover:14 turn 3209:-0.9841,0,0,0.1776 3222:-0.9642,0,0,0.2651 3235:-0.9365,0,0,0.3505 3248:-0.9013,0,0,0.4331 3261:-0.8588,0,0,0.5122
pose mover:14 turn 3275:-0.8054,0,0,0.5928 3289:-0.7444,0,0,0.6678 3304:-0.6713,0,0,0.7412 3318:-0.5966,0,0,0.8026 3332:-0.5163,0,0,0.8564
pose mover:14 turn 3345:-0.4374,0,0,0.8993 3358:-0.355,0,0,0.9349 3371:-0.2697,0,0,0.9629 3384:-0.1822,0,0,0.9833 3397:-0.0933,0,0,0.9956
pose mover:14 turn 3409:-0.0105,0,0,0.9999 3421:0.0723,0,0,0.9974 3434:0.1615,0,0,0.9869 3447:0.2493,0,0,0.9684 3460:0.3352,0,0,0.9422
pose mover:14 turn 3473:0.4183,0,0,0.9083 3486:0.4981,0,0,0.8671 3500:0.5795,0,0,0.815 3514:0.6555,0,0,0.7552 3529:0.7301,0,0,0.6833
pose mover:14 turn 3543:0.7927,0,0,0.6096 3557:0.8479,0,0,0.5302 3571:0.8951,0,0,0.4459 3584:0.9315,0,0,0.3638 3597:0.9604,0,0,0.2788
pose mover:14 turn 3610:0.9815,0,0,0.1915 3623:0.9947,0,0,0.1027 3635:0.9998,0,0,0.02 3648:0.9976,0,0,-0.0698 3661:0.9873,0,0,-0.1589
pose mover:14 turn 3674:0.9691,0,0,-0.2469 3687:0.943,0,0,-0.3328 3700:0.9094,0,0,-0.416 3713:0.8684,0,0,-0.4959 3727:0.8164,0,0,-0.5774
pose mover:14 turn 3741:0.7569,0,0,-0.6536 3756:0.6852,0,0,-0.7284 3770:0.6116,0,0,-0.7911 3784:0.5324,0,0,-0.8465 3798:0.4481,0,0,-0.894
pose mover:14 turn 3811:0.3662,0,0,-0.9306 3824:0.2812,0,0,-0.9596 3837:0.194,0,0,-0.981 3849:0.1121,0,0,-0.9937 3861:0.0294,0,0,-0.9996
pose mover:14 turn 3874:-0.0603,0,0,-0.9982 3886:-0.1428,0,0,-0.9898 3899:-0.231,0,0,-0.973 3912:-0.3173,0,0,-0.9483 3925:-0.4011,0,0,-0.916
pose mover:14 turn 3938:-0.4816,0,0,-0.8764 3952:-0.564,0,0,-0.8258 3966:-0.6411,0,0,-0.7674 3980:-0.7122,0,0,-0.7019 3994:-0.7767,0,0,-0.6299
pose mover:14 turn 4008:-0.8339,0,0,-0.5519 4022:-0.8833,0,0,-0.4688 4035:-0.9218,0,0,-0.3877 4048:-0.9528,0,0,-0.3035
pose mover:14 turn 4061:-0.9762,0,0,-0.2168 4073:-0.9908,0,0,-0.1352 4086:-0.999,0,0,-0.0458 4099:-0.999,0,0,0.044 4112:-0.9911,0,0,0.1334
pose mover:14 turn 4125:-0.9751,0,0,0.2218 4138:-0.9513,0,0,0.3083 4151:-0.9198,0,0,0.3924 4164:-0.8809,0,0,0.4733 4178:-0.8311,0,0,0.5562
pose mover:14 turn 4192:-0.7735,0,0,0.6338 4207:-0.7038,0,0,0.7104 4221:-0.6319,0,0,0.7751 4235:-0.5541,0,0,0.8325 4249:-0.4711,0,0,0.8821
pose mover:14 turn 4262:-0.3901,0,0,0.9208 4275:-0.3059,0,0,0.9521 4288:-0.2193,0,0,0.9757 4301:-0.1309,0,0,0.9914 4313:-0.0483,0,0,0.9988
pose mover:14 turn 4325:0.0345,0,0,0.9994 4338:0.124,0,0,0.9923 4351:0.2125,0,0,0.9772 4364:0.2993,0,0,0.9542 4377:0.3837,0,0,0.9235
pose mover:14 turn 4390:0.465,0,0,0.8853 4403:0.5425,0,0,0.8401 4417:0.6211,0,0,0.7837 4431:0.6939,0,0,0.7201 4446:0.7646,0,0,0.6445
pose mover:14 turn 4460:0.8233,0,0,0.5676 4474:0.8743,0,0,0.4854 4487:0.9143,0,0,0.4051 4500:0.9469,0,0,0.3214 4512:0.9703,0,0,0.2419
pose mover:14 turn 4525:0.9881,0,0,0.1539 4538:0.9979,0,0,0.0647 4551:0.9997,0,0,-0.0251 4564:0.9934,0,0,-0.1146 4576:0.9805,0,0,-0.1965
pose mover:14 turn 4589:0.9589,0,0,-0.2837 4602:0.9296,0,0,-0.3685 4615:0.8928,0,0,-0.4504 4628:0.8488,0,0,-0.5287 4642:0.7938,0,0,-0.6082
pose mover:14 turn 4656:0.7314,0,0,-0.682 4671:0.6569,0,0,-0.754 4685:0.581,0,0,-0.8139 4699:0.4997,0,0,-0.8662 4712:0.42,0,0,-0.9075
pose mover:14 turn 4725:0.3369,0,0,-0.9415 4738:0.2511,0,0,-0.968 4751:0.1633,0,0,-0.9866 4764:0.0741,0,0,-0.9973 4777:-0.0156,0,0,-0.9999
pose mover:14 turn 4789:-0.0984,0,0,-0.9951 4801:-0.1804,0,0,-0.9836 4814:-0.2679,0,0,-0.9634 4827:-0.3533,0,0,-0.9355
pose mover:14 turn 4840:-0.4358,0,0,-0.9001 4854:-0.5206,0,0,-0.8538 4868:-0.6007,0,0,-0.7995 4882:-0.6751,0,0,-0.7378
pose mover:14 turn 4897:-0.7477,0,0,-0.664 4911:-0.8084,0,0,-0.5887 4925:-0.8614,0,0,-0.5079 4938:-0.9035,0,0,-0.4285 4951:-0.9383,0,0,-0.3458
pose mover:14 turn 4964:-0.9655,0,0,-0.2602 4976:-0.9838,0,0,-0.1794 4989:-0.9959,0,0,-0.0904 5001:-1,0,0,-0.0076 5013:-0.9972,0,0,0.0752
pose mover:14 turn 5026:-0.9864,0,0,0.1643 5039:-0.9677,0,0,0.2521 5052:-0.9412,0,0,0.3379 5065:-0.9071,0,0,0.421 5078:-0.8657,0,0,0.5006
pose mover:14 turn 5092:-0.8133,0,0,0.5819 5106:-0.7533,0,0,0.6577 5121:-0.6812,0,0,0.7321 5135:-0.6073,0,0,0.7945 5149:-0.5278,0,0,0.8494
pose mover:14 turn 5162:-0.4494,0,0,0.8933 5175:-0.3675,0,0,0.93 5188:-0.2826,0,0,0.9592 5201:-0.1954,0,0,0.9807 5214:-0.1067,0,0,0.9943
pose mover:14 turn 5227:-0.0171,0,0,0.9999 5240:0.0727,0,0,0.9974 5253:0.1618,0,0,0.9868 5265:0.243,0,0,0.97 5278:0.329,0,0,0.9443
pose mover:14 turn 5291:0.4124,0,0,0.911 5304:0.4924,0,0,0.8704 5318:0.5742,0,0,0.8187 5332:0.6506,0,0,0.7595 5347:0.7256,0,0,0.6881
pose mover:14 turn 5361:0.7887,0,0,0.6148 5375:0.8444,0,0,0.5358 5389:0.8922,0,0,0.4517 5402:0.9291,0,0,0.3699 5415:0.9585,0,0,0.2851
pose mover:14 turn 5428:0.9802,0,0,0.1979 5440:0.9932,0,0,0.1161 5452:0.9994,0,0,0.0334 5464:0.9988,0,0,-0.0494 5477:0.9903,0,0,-0.1388
pose mover:14 turn 5490:0.9739,0,0,-0.2271 5503:0.9496,0,0,-0.3135 5516:0.9176,0,0,-0.3974 5529:0.8783,0,0,-0.4781 5542:0.8319,0,0,-0.555
pose mover:14 turn 5556:0.7744,0,0,-0.6327 5571:0.7048,0,0,-0.7094 5585:0.633,0,0,-0.7742 5599:0.5553,0,0,-0.8317 5613:0.4724,0,0,-0.8814
pose mover:14 turn 5626:0.3914,0,0,-0.9202 5639:0.3073,0,0,-0.9516 5652:0.2207,0,0,-0.9753 5664:0.1392,0,0,-0.9903 5677:0.0498,0,0,-0.9988
pose mover:14 turn 5690:-0.04,0,0,-0.9992 5703:-0.1294,0,0,-0.9916 5716:-0.2179,0,0,-0.976 5729:-0.3045,0,0,-0.9525 5742:-0.3887,0,0,-0.9214
pose mover:14 turn 5755:-0.4698,0,0,-0.8828 5769:-0.5528,0,0,-0.8333 5783:-0.6307,0,0,-0.776 5798:-0.7076,0,0,-0.7066 5812:-0.7725,0,0,-0.635
pose mover:14 turn 5826:-0.8303,0,0,-0.5574 5840:-0.8802,0,0,-0.4746 5853:-0.9192,0,0,-0.3937 5866:-0.9508,0,0,-0.3097
pose mover:14 turn 5879:-0.9748,0,0,-0.2232 5892:-0.9909,0,0,-0.1349 5905:-0.999,0,0,-0.0454 5918:-0.999,0,0,0.0443 5930:-0.9919,0,0,0.1269
pose mover:14 turn 5942:-0.978,0,0,0.2086 5955:-0.9553,0,0,0.2955 5968:-0.925,0,0,0.38 5981:-0.8872,0,0,0.4614 5995:-0.8385,0,0,0.5449
pose mover:14 turn 6009:-0.7819,0,0,0.6234 6024:-0.7133,0,0,0.7009 6038:-0.6422,0,0,0.7665 6052:-0.5652,0,0,0.8249 6065:-0.4889,0,0,0.8723
pose mover:14 turn 6078:-0.4087,0,0,0.9127 6091:-0.3252,0,0,0.9456 6104:-0.2391,0,0,0.971 6117:-0.151,0,0,0.9885 6129:-0.0687,0,0,0.9976
pose mover:14 turn 6141:0.0142,0,0,0.9999 6154:0.1038,0,0,0.9946 6167:0.1926,0,0,0.9813 6180:0.2798,0,0,0.96 6193:0.3648,0,0,0.9311
pose mover:14 turn 6206:0.4468,0,0,0.8946 6219:0.5253,0,0,0.8509 6233:0.605,0,0,0.7962 6247:0.6791,0,0,0.7341 6262:0.7514,0,0,0.6599
pose mover:14 turn 6276:0.8116,0,0,0.5842 6290:0.8642,0,0,0.5031 6303:0.9058,0,0,0.4236 6316:0.9402,0,0,0.3407 6329:0.967,0,0,0.255
pose mover:14 turn 6342:0.9859,0,0,0.1672 6354:0.9964,0,0,0.085 6367:1,0,0,-0.0047 6379:0.9962,0,0,-0.0875 6392:0.9843,0,0,-0.1765
pose mover:14 turn 6405:0.9645,0,0,-0.2641 6418:0.9369,0,0,-0.3495 6431:0.9018,0,0,-0.4322 6444:0.8594,0,0,-0.5113 6458:0.806,0,0,-0.5919
pose mover:14 turn 6472:0.7451,0,0,-0.667 6487:0.6721,0,0,-0.7405 6501:0.5975,0,0,-0.8019 6515:0.5172,0,0,-0.8559 6528:0.4384,0,0,-0.8988
pose mover:14 turn 6541:0.356,0,0,-0.9345 6554:0.2707,0,0,-0.9627 6567:0.1833,0,0,-0.9831 6580:0.0944,0,0,-0.9955 6592:0.0116,0,0,-0.9999
pose mover:14 turn 6604:-0.0712,0,0,-0.9975 6617:-0.1604,0,0,-0.9871 6630:-0.2483,0,0,-0.9687 6643:-0.3341,0,0,-0.9425
pose mover:14 turn 6656:-0.4173,0,0,-0.9088 6669:-0.4972,0,0,-0.8677 6683:-0.5786,0,0,-0.8156 6697:-0.6547,0,0,-0.7559
pose mover:14 turn 6712:-0.7294,0,0,-0.6841 6726:-0.792,0,0,-0.6105 6740:-0.8473,0,0,-0.5312 6753:-0.8915,0,0,-0.453 6766:-0.9285,0,0,-0.3712
pose mover:14 turn 6779:-0.9581,0,0,-0.2865 6792:-0.9799,0,0,-0.1994 6805:-0.9939,0,0,-0.1107 6818:-0.9998,0,0,-0.0211
pose mover:14 turn 6830:-0.9981,0,0,0.0618 6842:-0.9895,0,0,0.1442 6854:-0.9742,0,0,0.2257 6867:-0.95,0,0,0.3121 6880:-0.9182,0,0,0.3961
pose mover:14 turn 6893:-0.879,0,0,0.4768 6906:-0.8327,0,0,0.5538 6920:-0.7753,0,0,0.6316 6934:-0.7107,0,0,0.7035 6948:-0.6394,0,0,0.7688
pose mover:14 turn 6962:-0.5622,0,0,0.827 6975:-0.4858,0,0,0.8741 6988:-0.4054,0,0,0.9141 7001:-0.3218,0,0,0.9468 7014:-0.2356,0,0,0.9719
pose mover:14 turn 7027:-0.1474,0,0,0.9891 7040:-0.0581,0,0,0.9983 7052:0.0247,0,0,0.9997 7064:0.1074,0,0,0.9942 7077:0.1962,0,0,0.9806
pose mover:14 turn 7090:0.2833,0,0,0.959 7103:0.3682,0,0,0.9297 7116:0.4501,0,0,0.893 7129:0.5284,0,0,0.849 7143:0.6079,0,0,0.794
pose mover:14 turn 7157:0.6817,0,0,0.7316 7172:0.7538,0,0,0.6572 7186:0.8137,0,0,0.5813 7200:0.866,0,0,0.5 7213:0.9074,0,0,0.4203
pose mover:14 turn 7226:0.9414,0,0,0.3372 7239:0.9679,0,0,0.2514 7252:0.9865,0,0,0.1636 7264:0.9967,0,0,0.0814 7277:1,0,0,-0.0084
pose mover:14 turn 7290:0.9952,0,0,-0.098 7303:0.9824,0,0,-0.1869 7316:0.9617,0,0,-0.2742 7329:0.9332,0,0,-0.3594 7342:0.8972,0,0,-0.4416
pose mover:14 turn 7356:0.8504,0,0,-0.5262 7370:0.7956,0,0,-0.6059 7384:0.7333,0,0,-0.6799 7399:0.6591,0,0,-0.7521 7413:0.5834,0,0,-0.8122
pose mover:14 turn 7426:0.5082,0,0,-0.8613 7439:0.4289,0,0,-0.9034 7452:0.3461,0,0,-0.9382 7465:0.2606,0,0,-0.9655 7478:0.1729,0,0,-0.9849
pose mover:14 turn 7490:0.0908,0,0,-0.9959 7503:0.0011,0,0,-1 7516:-0.0886,0,0,-0.9961 7529:-0.1776,0,0,-0.9841 7542:-0.2651,0,0,-0.9642
pose mover:14 turn 7555:-0.3505,0,0,-0.9365 7568:-0.4331,0,0,-0.9013 7581:-0.5122,0,0,-0.8588 7595:-0.5928,0,0,-0.8054
pose mover:14 turn 7609:-0.6678,0,0,-0.7444 7624:-0.7412,0,0,-0.6713 7638:-0.8026,0,0,-0.5966 7652:-0.8564,0,0,-0.5163
pose mover:14 turn 7665:-0.8993,0,0,-0.4374 7678:-0.9349,0,0,-0.355 7691:-0.9629,0,0,-0.2697 7704:-0.9833,0,0,-0.1822 7717:-0.9956,0,0,-0.0933
pose mover:14 turn 7729:-0.9999,0,0,-0.0105 7741:-0.9974,0,0,0.0723 7754:-0.9869,0,0,0.1615 7767:-0.9684,0,0,0.2493 7780:-0.9422,0,0,0.3352
pose mover:14 turn 7793:-0.9083,0,0,0.4183 7806:-0.8671,0,0,0.4981 7820:-0.815,0,0,0.5795 7834:-0.7552,0,0,0.6555 7849:-0.6833,0,0,0.7301
pose mover:14 turn 7863:-0.6096,0,0,0.7927 7877:-0.5302,0,0,0.8479 7891:-0.4459,0,0,0.8951 7904:-0.3638,0,0,0.9315 7917:-0.2788,0,0,0.9604
pose mover:14 turn 7930:-0.1915,0,0,0.9815 7943:-0.1027,0,0,0.9947 7955:-0.02,0,0,0.9998 7968:0.0698,0,0,0.9976 7981:0.1589,0,0,0.9873
pose mover:14 turn 7994:0.2469,0,0,0.9691 8007:0.3328,0,0,0.943 8020:0.416,0,0,0.9094 8033:0.4959,0,0,0.8684 8047:0.5774,0,0,0.8164
pose mover:14 turn 8061:0.6536,0,0,0.7569 8076:0.7284,0,0,0.6852 8090:0.7911,0,0,0.6116 8104:0.8465,0,0,0.5324 8118:0.894,0,0,0.4481
pose mover:14 turn 8131:0.9306,0,0,0.3662 8144:0.9596,0,0,0.2812 8157:0.981,0,0,0.194 8169:0.9937,0,0,0.1121 8181:0.9996,0,0,0.0294
pose mover:14 turn 8194:0.9982,0,0,-0.0603 8206:0.9898,0,0,-0.1428 8219:0.973,0,0,-0.231 8232:0.9483,0,0,-0.3173 8245:0.916,0,0,-0.4011
pose mover:14 turn 8258:0.8764,0,0,-0.4816 8272:0.8258,0,0,-0.564 8286:0.7674,0,0,-0.6411 8300:0.7019,0,0,-0.7122 8314:0.6299,0,0,-0.7767
pose mover:14 turn 8328:0.5519,0,0,-0.8339 8342:0.4688,0,0,-0.8833 8355:0.3877,0,0,-0.9218 8368:0.3035,0,0,-0.9528 8381:0.2168,0,0,-0.9762
pose mover:14 turn 8393:0.1352,0,0,-0.9908 8406:0.0458,0,0,-0.999 8419:-0.044,0,0,-0.999 8432:-0.1334,0,0,-0.9911 8445:-0.2218,0,0,-0.9751
pose mover:14 turn 8458:-0.3083,0,0,-0.9513 8471:-0.3924,0,0,-0.9198 8484:-0.4733,0,0,-0.8809 8498:-0.5562,0,0,-0.8311
pose mover:14 turn 8512:-0.6338,0,0,-0.7735 8527:-0.7104,0,0,-0.7038 8541:-0.7751,0,0,-0.6319 8555:-0.8325,0,0,-0.5541
pose mover:14 turn 8569:-0.8821,0,0,-0.4711 8582:-0.9208,0,0,-0.3901 8595:-0.9521,0,0,-0.3059 8608:-0.9757,0,0,-0.2193
pose mover:14 turn 8621:-0.9914,0,0,-0.1309 8633:-0.9988,0,0,-0.0483 8645:-0.9994,0,0,0.0345 8658:-0.9923,0,0,0.124 8671:-0.9772,0,0,0.2125
pose mover:14 turn 8684:-0.9542,0,0,0.2993 8697:-0.9235,0,0,0.3837 8710:-0.8853,0,0,0.465 8723:-0.8401,0,0,0.5425 8737:-0.7837,0,0,0.6211
pose mover:14 turn 8751:-0.7201,0,0,0.6939 8766:-0.6445,0,0,0.7646 8780:-0.5676,0,0,0.8233 8794:-0.4854,0,0,0.8743 8807:-0.4051,0,0,0.9143
pose mover:14 turn 8820:-0.3214,0,0,0.9469 8832:-0.2419,0,0,0.9703 8845:-0.1539,0,0,0.9881 8858:-0.0647,0,0,0.9979 8871:0.0251,0,0,0.9997
pose mover:14 turn 8884:0.1146,0,0,0.9934 8896:0.1965,0,0,0.9805 8909:0.2837,0,0,0.9589 8922:0.3685,0,0,0.9296 8935:0.4504,0,0,0.8928
pose mover:14 turn 8948:0.5287,0,0,0.8488 8962:0.6082,0,0,0.7938 8976:0.682,0,0,0.7314 8991:0.754,0,0,0.6569 9005:0.8139,0,0,0.581
pose mover:14 turn 9019:0.8662,0,0,0.4997 9032:0.9075,0,0,0.42 9045:0.9415,0,0,0.3369 9058:0.968,0,0,0.2511 9071:0.9866,0,0,0.1633
pose mover:14 turn 9084:0.9973,0,0,0.0741 9097:0.9999,0,0,-0.0156 9109:0.9951,0,0,-0.0984 9121:0.9836,0,0,-0.1804 9134:0.9634,0,0,-0.2679
pose mover:14 turn 9147:0.9355,0,0,-0.3533 9160:0.9001,0,0,-0.4358 9174:0.8538,0,0,-0.5206 9188:0.7995,0,0,-0.6007 9202:0.7378,0,0,-0.6751
pose mover:14 turn 9217:0.664,0,0,-0.7477 9231:0.5887,0,0,-0.8084 9245:0.5079,0,0,-0.8614 9258:0.4285,0,0,-0.9035 9271:0.3458,0,0,-0.9383
pose mover:14 turn 9284:0.2602,0,0,-0.9655 9296:0.1794,0,0,-0.9838 9309:0.0904,0,0,-0.9959 9321:0.0076,0,0,-1 9333:-0.0752,0,0,-0.9972
pose mover:14 turn 9346:-0.1643,0,0,-0.9864 9359:-0.2521,0,0,-0.9677 9372:-0.3379,0,0,-0.9412 9385:-0.421,0,0,-0.9071 9398:-0.5006,0,0,-0.8657
pose mover:14 turn 9412:-0.5819,0,0,-0.8133 9426:-0.6577,0,0,-0.7533 9441:-0.7321,0,0,-0.6812 9455:-0.7945,0,0,-0.6073
pose mover:14 turn 9469:-0.8494,0,0,-0.5278 9482:-0.8933,0,0,-0.4494 9495:-0.93,0,0,-0.3675 9508:-0.9592,0,0,-0.2826 9521:-0.9807,0,0,-0.1954
pose mover:14 turn 9534:-0.9943,0,0,-0.1067 9547:-0.9999,0,0,-0.0171 9560:-0.9974,0,0,0.0727 9573:-0.9868,0,0,0.1618 9585:-0.97,0,0,0.243
pose mover:14 turn 9598:-0.9443,0,0,0.329 9611:-0.911,0,0,0.4124 9624:-0.8704,0,0,0.4924 9638:-0.8187,0,0,0.5742 9652:-0.7595,0,0,0.6506
pose mover:14 turn 9667:-0.6881,0,0,0.7256 9681:-0.6148,0,0,0.7887 9695:-0.5358,0,0,0.8444 9709:-0.4517,0,0,0.8922 9722:-0.3699,0,0,0.9291
pose mover:14 turn 9735:-0.2851,0,0,0.9585 9748:-0.1979,0,0,0.9802 9760:-0.1161,0,0,0.9932 9772:-0.0334,0,0,0.9994 9784:0.0494,0,0,0.9988
pose mover:14 turn 9797:0.1388,0,0,0.9903 9810:0.2271,0,0,0.9739 9823:0.3135,0,0,0.9496 9836:0.3974,0,0,0.9176 9849:0.4781,0,0,0.8783
pose mover:14 turn 9862:0.555,0,0,0.8319 9876:0.6327,0,0,0.7744 9891:0.7094,0,0,0.7048 9905:0.7742,0,0,0.633 9919:0.8317,0,0,0.5553
pose mover:14 turn 9933:0.8814,0,0,0.4724 9946:0.9202,0,0,0.3914 9959:0.9516,0,0,0.3073 9972:0.9753,0,0,0.2207 9984:0.9903,0,0,0.1392
pose mover:14 turn 9997:0.9988,0,0,0.0498 10008:0.9997,0,0,-0.0262
pose mover:16 turn 0:1,0,0,0 10:0.9962,0,0,0.0872 20:0.9848,0,0,0.1736 30:0.9659,0,0,0.2588 40:0.9397,0,0,0.342 50:0.9063,0,0,0.4226
pose mover:16 turn 60:0.866,0,0,0.5 71:0.8141,0,0,0.5807 82:0.7547,0,0,0.6561 94:0.682,0,0,0.7314 105:0.6088,0,0,0.7934
pose mover:16 turn 116:0.5299,0,0,0.848 126:0.454,0,0,0.891 136:0.3746,0,0,0.9272 146:0.2924,0,0,0.9563 156:0.2079,0,0,0.9781
pose mover:16 turn 166:0.1219,0,0,0.9925 176:0.0349,0,0,0.9994 186:-0.0523,0,0,0.9986 196:-0.1392,0,0,0.9903 206:-0.225,0,0,0.9744
pose mover:16 turn 216:-0.309,0,0,0.9511 226:-0.3907,0,0,0.9205 236:-0.4695,0,0,0.8829 246:-0.5446,0,0,0.8387 257:-0.6225,0,0,0.7826
pose mover:16 turn 268:-0.6947,0,0,0.7193 279:-0.7604,0,0,0.6494 290:-0.8192,0,0,0.5736 301:-0.8704,0,0,0.4924 311:-0.91,0,0,0.4147
pose mover:16 turn 321:-0.9426,0,0,0.3338 331:-0.9681,0,0,0.2504 341:-0.9863,0,0,0.165 351:-0.9969,0,0,0.0785 361:-1,0,0,-0.0087
pose mover:16 turn 371:-0.9954,0,0,-0.0958 381:-0.9833,0,0,-0.1822 391:-0.9636,0,0,-0.2672 401:-0.9367,0,0,-0.3502 411:-0.9026,0,0,-0.4305
pose mover:16 turn 422:-0.8572,0,0,-0.515 433:-0.8039,0,0,-0.5948 444:-0.7431,0,0,-0.6691 455:-0.6756,0,0,-0.7373 466:-0.6018,0,0,-0.7986
pose mover:16 turn 477:-0.5225,0,0,-0.8526 487:-0.4462,0,0,-0.8949 497:-0.3665,0,0,-0.9304 507:-0.284,0,0,-0.9588 517:-0.1994,0,0,-0.9799
pose mover:16 turn 527:-0.1132,0,0,-0.9936 537:-0.0262,0,0,-0.9997 547:0.061,0,0,-0.9981 557:0.1478,0,0,-0.989 567:0.2334,0,0,-0.9724
pose mover:16 turn 577:0.3173,0,0,-0.9483 587:0.3987,0,0,-0.9171 597:0.4772,0,0,-0.8788 607:0.5519,0,0,-0.8339 618:0.6293,0,0,-0.7771
pose mover:16 turn 629:0.7009,0,0,-0.7133 640:0.766,0,0,-0.6428 651:0.8241,0,0,-0.5664 662:0.8746,0,0,-0.4848 672:0.9135,0,0,-0.4067
pose mover:16 turn 682:0.9455,0,0,-0.3256 692:0.9703,0,0,-0.2419 702:0.9877,0,0,-0.1564 712:0.9976,0,0,-0.0698 722:0.9998,0,0,0.0175
pose mover:16 turn 732:0.9945,0,0,0.1045 742:0.9816,0,0,0.1908 752:0.9613,0,0,0.2756 762:0.9336,0,0,0.3584 772:0.8988,0,0,0.4384
pose mover:16 turn 782:0.8572,0,0,0.515 793:0.8039,0,0,0.5948 804:0.7431,0,0,0.6691 815:0.6756,0,0,0.7373 826:0.6018,0,0,0.7986
pose mover:16 turn 837:0.5225,0,0,0.8526 847:0.4462,0,0,0.8949 857:0.3665,0,0,0.9304 867:0.284,0,0,0.9588 877:0.1994,0,0,0.9799
pose mover:16 turn 887:0.1132,0,0,0.9936 897:0.0262,0,0,0.9997 907:-0.061,0,0,0.9981 917:-0.1478,0,0,0.989 927:-0.2334,0,0,0.9724
pose mover:16 turn 937:-0.3173,0,0,0.9483 947:-0.3987,0,0,0.9171 957:-0.4772,0,0,0.8788 967:-0.5519,0,0,0.8339 978:-0.6293,0,0,0.7771
pose mover:16 turn 989:-0.7009,0,0,0.7133 1000:-0.766,0,0,0.6428 1011:-0.8241,0,0,0.5664 1022:-0.8746,0,0,0.4848 1032:-0.9135,0,0,0.4067
pose mover:16 turn 1042:-0.9455,0,0,0.3256 1052:-0.9703,0,0,0.2419 1062:-0.9877,0,0,0.1564 1072:-0.9976,0,0,0.0698 1082:-0.9998,0,0,-0.0175
pose mover:16 turn 1092:-0.9945,0,0,-0.1045 1102:-0.9816,0,0,-0.1908 1112:-0.9613,0,0,-0.2756 1122:-0.9336,0,0,-0.3584
pose mover:16 turn 1132:-0.8988,0,0,-0.4384 1142:-0.8572,0,0,-0.515 1153:-0.8039,0,0,-0.5948 1164:-0.7431,0,0,-0.6691 1175:-0.6756,0,0,-0.7373
pose mover:16 turn 1186:-0.6018,0,0,-0.7986 1197:-0.5225,0,0,-0.8526 1207:-0.4462,0,0,-0.8949 1217:-0.3665,0,0,-0.9304
pose mover:16 turn 1227:-0.284,0,0,-0.9588 1237:-0.1994,0,0,-0.9799 1247:-0.1132,0,0,-0.9936 1257:-0.0262,0,0,-0.9997 1267:0.061,0,0,-0.9981
pose mover:16 turn 1277:0.1478,0,0,-0.989 1287:0.2334,0,0,-0.9724 1297:0.3173,0,0,-0.9483 1307:0.3987,0,0,-0.9171 1317:0.4772,0,0,-0.8788
pose mover:16 turn 1327:0.5519,0,0,-0.8339 1338:0.6293,0,0,-0.7771 1349:0.7009,0,0,-0.7133 1360:0.766,0,0,-0.6428 1371:0.8241,0,0,-0.5664
pose mover:16 turn 1382:0.8746,0,0,-0.4848 1392:0.9135,0,0,-0.4067 1402:0.9455,0,0,-0.3256 1412:0.9703,0,0,-0.2419 1422:0.9877,0,0,-0.1564
pose mover:16 turn 1432:0.9976,0,0,-0.0698 1442:0.9998,0,0,0.0175 1452:0.9945,0,0,0.1045 1462:0.9816,0,0,0.1908 1472:0.9613,0,0,0.2756
pose mover:16 turn 1482:0.9336,0,0,0.3584 1492:0.8988,0,0,0.4384 1502:0.8572,0,0,0.515 1513:0.8039,0,0,0.5948 1524:0.7431,0,0,0.6691
pose mover:16 turn 1535:0.6756,0,0,0.7373 1546:0.6018,0,0,0.7986 1557:0.5225,0,0,0.8526 1567:0.4462,0,0,0.8949 1577:0.3665,0,0,0.9304
pose mover:16 turn 1587:0.284,0,0,0.9588 1597:0.1994,0,0,0.9799 1607:0.1132,0,0,0.9936 1617:0.0262,0,0,0.9997 1627:-0.061,0,0,0.9981
pose mover:16 turn 1637:-0.1478,0,0,0.989 1647:-0.2334,0,0,0.9724 1657:-0.3173,0,0,0.9483 1667:-0.3987,0,0,0.9171 1677:-0.4772,0,0,0.8788
pose mover:16 turn 1687:-0.5519,0,0,0.8339 1698:-0.6293,0,0,0.7771 1709:-0.7009,0,0,0.7133 1720:-0.766,0,0,0.6428 1731:-0.8241,0,0,0.5664
pose mover:16 turn 1742:-0.8746,0,0,0.4848 1752:-0.9135,0,0,0.4067 1762:-0.9455,0,0,0.3256 1772:-0.9703,0,0,0.2419 1782:-0.9877,0,0,0.1564
pose mover:16 turn 1792:-0.9976,0,0,0.0698 1802:-0.9998,0,0,-0.0175 1812:-0.9945,0,0,-0.1045 1822:-0.9816,0,0,-0.1908 1832:-0.9613,0,0,-0.2756
pose mover:16 turn 1842:-0.9336,0,0,-0.3584 1852:-0.8988,0,0,-0.4384 1862:-0.8572,0,0,-0.515 1873:-0.8039,0,0,-0.5948 1884:-0.7431,0,0,-0.6691
pose mover:16 turn 1895:-0.6756,0,0,-0.7373 1906:-0.6018,0,0,-0.7986 1917:-0.5225,0,0,-0.8526 1927:-0.4462,0,0,-0.8949
pose mover:16 turn 1937:-0.3665,0,0,-0.9304 1947:-0.284,0,0,-0.9588 1957:-0.1994,0,0,-0.9799 1967:-0.1132,0,0,-0.9936 1977:-0.0262,0,0,-0.9997
pose mover:16 turn 1987:0.061,0,0,-0.9981 1997:0.1478,0,0,-0.989 2007:0.2334,0,0,-0.9724 2017:0.3173,0,0,-0.9483 2027:0.3987,0,0,-0.9171
pose mover:16 turn 2037:0.4772,0,0,-0.8788 2047:0.5519,0,0,-0.8339 2058:0.6293,0,0,-0.7771 2069:0.7009,0,0,-0.7133 2080:0.766,0,0,-0.6428
pose mover:16 turn 2091:0.8241,0,0,-0.5664 2102:0.8746,0,0,-0.4848 2112:0.9135,0,0,-0.4067 2122:0.9455,0,0,-0.3256 2132:0.9703,0,0,-0.2419
pose mover:16 turn 2142:0.9877,0,0,-0.1564 2152:0.9976,0,0,-0.0698 2162:0.9998,0,0,0.0175 2172:0.9945,0,0,0.1045 2182:0.9816,0,0,0.1908
pose mover:16 turn 2192:0.9613,0,0,0.2756 2202:0.9336,0,0,0.3584 2212:0.8988,0,0,0.4384 2222:0.8572,0,0,0.515 2233:0.8039,0,0,0.5948
pose mover:16 turn 2244:0.7431,0,0,0.6691 2255:0.6756,0,0,0.7373 2266:0.6018,0,0,0.7986 2277:0.5225,0,0,0.8526 2287:0.4462,0,0,0.8949
pose mover:16 turn 2297:0.3665,0,0,0.9304 2307:0.284,0,0,0.9588 2317:0.1994,0,0,0.9799 2327:0.1132,0,0,0.9936 2337:0.0262,0,0,0.9997
pose mover:16 turn 2347:-0.061,0,0,0.9981 2357:-0.1478,0,0,0.989 2367:-0.2334,0,0,0.9724 2377:-0.3173,0,0,0.9483 2387:-0.3987,0,0,0.9171
pose mover:16 turn 2397:-0.4772,0,0,0.8788 2407:-0.5519,0,0,0.8339 2418:-0.6293,0,0,0.7771 2429:-0.7009,0,0,0.7133 2440:-0.766,0,0,0.6428
pose mover:16 turn 2451:-0.8241,0,0,0.5664 2462:-0.8746,0,0,0.4848 2472:-0.9135,0,0,0.4067 2482:-0.9455,0,0,0.3256 2492:-0.9703,0,0,0.2419
pose mover:16 turn 2502:-0.9877,0,0,0.1564 2512:-0.9976,0,0,0.0698 2522:-0.9998,0,0,-0.0175 2532:-0.9945,0,0,-0.1045 2542:-0.9816,0,0,-0.1908
pose mover:16 turn 2552:-0.9613,0,0,-0.2756 2562:-0.9336,0,0,-0.3584 2572:-0.8988,0,0,-0.4384 2582:-0.8572,0,0,-0.515 2593:-0.8039,0,0,-0.5948
pose mover:16 turn 2604:-0.7431,0,0,-0.6691 2615:-0.6756,0,0,-0.7373 2626:-0.6018,0,0,-0.7986 2637:-0.5225,0,0,-0.8526
pose mover:16 turn 2647:-0.4462,0,0,-0.8949 2657:-0.3665,0,0,-0.9304 2667:-0.284,0,0,-0.9588 2677:-0.1994,0,0,-0.9799 2687:-0.1132,0,0,-0.9936
pose mover:16 turn 2697:-0.0262,0,0,-0.9997 2707:0.061,0,0,-0.9981 2717:0.1478,0,0,-0.989 2727:0.2334,0,0,-0.9724 2737:0.3173,0,0,-0.9483
pose mover:16 turn 2747:0.3987,0,0,-0.9171 2757:0.4772,0,0,-0.8788 2767:0.5519,0,0,-0.8339 2778:0.6293,0,0,-0.7771 2789:0.7009,0,0,-0.7133
pose mover:16 turn 2800:0.766,0,0,-0.6428 2811:0.8241,0,0,-0.5664 2822:0.8746,0,0,-0.4848 2832:0.9135,0,0,-0.4067 2842:0.9455,0,0,-0.3256
pose mover:16 turn 2852:0.9703,0,0,-0.2419 2862:0.9877,0,0,-0.1564 2872:0.9976,0,0,-0.0698 2882:0.9998,0,0,0.0175 2892:0.9945,0,0,0.1045
pose mover:16 turn 2902:0.9816,0,0,0.1908 2912:0.9613,0,0,0.2756 2922:0.9336,0,0,0.3584 2932:0.8988,0,0,0.4384 2942:0.8572,0,0,0.515
pose mover:16 turn 2953:0.8039,0,0,0.5948 2964:0.7431,0,0,0.6691 2975:0.6756,0,0,0.7373 2986:0.6018,0,0,0.7986 2997:0.5225,0,0,0.8526
pose mover:16 turn 3007:0.4462,0,0,0.8949 3017:0.3665,0,0,0.9304 3027:0.284,0,0,0.9588 3037:0.1994,0,0,0.9799 3047:0.1132,0,0,0.9936
pose mover:16 turn 3057:0.0262,0,0,0.9997 3067:-0.061,0,0,0.9981 3077:-0.1478,0,0,0.989 3087:-0.2334,0,0,0.9724 3097:-0.3173,0,0,0.9483
pose mover:16 turn 3107:-0.3987,0,0,0.9171 3117:-0.4772,0,0,0.8788 3127:-0.5519,0,0,0.8339 3138:-0.6293,0,0,0.7771 3149:-0.7009,0,0,0.7133
pose mover:16 turn 3160:-0.766,0,0,0.6428 3171:-0.8241,0,0,0.5664 3182:-0.8746,0,0,0.4848 3192:-0.9135,0,0,0.4067 3202:-0.9455,0,0,0.3256
pose mover:16 turn 3212:-0.9703,0,0,0.2419 3222:-0.9877,0,0,0.1564 3232:-0.9976,0,0,0.0698 3242:-0.9998,0,0,-0.0175 3252:-0.9945,0,0,-0.1045
pose mover:16 turn 3262:-0.9816,0,0,-0.1908 3272:-0.9613,0,0,-0.2756 3282:-0.9336,0,0,-0.3584 3292:-0.8988,0,0,-0.4384
pose mover:16 turn 3302:-0.8572,0,0,-0.515 3313:-0.8039,0,0,-0.5948 3324:-0.7431,0,0,-0.6691 3335:-0.6756,0,0,-0.7373 3346:-0.6018,0,0,-0.7986
pose mover:16 turn 3357:-0.5225,0,0,-0.8526 3367:-0.4462,0,0,-0.8949 3377:-0.3665,0,0,-0.9304 3387:-0.284,0,0,-0.9588 3397:-0.1994,0,0,-0.9799
pose mover:16 turn 3407:-0.1132,0,0,-0.9936 3417:-0.0262,0,0,-0.9997 3427:0.061,0,0,-0.9981 3437:0.1478,0,0,-0.989 3447:0.2334,0,0,-0.9724
pose mover:16 turn 3457:0.3173,0,0,-0.9483 3467:0.3987,0,0,-0.9171 3477:0.4772,0,0,-0.8788 3487:0.5519,0,0,-0.8339 3498:0.6293,0,0,-0.7771
pose mover:16 turn 3509:0.7009,0,0,-0.7133 3520:0.766,0,0,-0.6428 3531:0.8241,0,0,-0.5664 3542:0.8746,0,0,-0.4848 3552:0.9135,0,0,-0.4067
pose mover:16 turn 3562:0.9455,0,0,-0.3256 3572:0.9703,0,0,-0.2419 3582:0.9877,0,0,-0.1564 3592:0.9976,0,0,-0.0698 3602:0.9998,0,0,0.0175
pose mover:16 turn 3612:0.9945,0,0,0.1045 3622:0.9816,0,0,0.1908 3632:0.9613,0,0,0.2756 3642:0.9336,0,0,0.3584 3652:0.8988,0,0,0.4384
pose mover:16 turn 3662:0.8572,0,0,0.515 3673:0.8039,0,0,0.5948 3684:0.7431,0,0,0.6691 3695:0.6756,0,0,0.7373 3706:0.6018,0,0,0.7986
pose mover:16 turn 3717:0.5225,0,0,0.8526 3727:0.4462,0,0,0.8949 3737:0.3665,0,0,0.9304 3747:0.284,0,0,0.9588 3757:0.1994,0,0,0.9799
pose mover:16 turn 3767:0.1132,0,0,0.9936 3777:0.0262,0,0,0.9997 3787:-0.061,0,0,0.9981 3797:-0.1478,0,0,0.989 3807:-0.2334,0,0,0.9724
pose mover:16 turn 3817:-0.3173,0,0,0.9483 3827:-0.3987,0,0,0.9171 3837:-0.4772,0,0,0.8788 3847:-0.5519,0,0,0.8339 3858:-0.6293,0,0,0.7771
pose mover:16 turn 3869:-0.7009,0,0,0.7133 3880:-0.766,0,0,0.6428 3891:-0.8241,0,0,0.5664 3902:-0.8746,0,0,0.4848 3912:-0.9135,0,0,0.4067
pose mover:16 turn 3922:-0.9455,0,0,0.3256 3932:-0.9703,0,0,0.2419 3942:-0.9877,0,0,0.1564 3952:-0.9976,0,0,0.0698 3962:-0.9998,0,0,-0.0175
pose mover:16 turn 3972:-0.9945,0,0,-0.1045 3982:-0.9816,0,0,-0.1908 3992:-0.9613,0,0,-0.2756 4002:-0.9336,0,0,-0.3584
pose mover:16 turn 4012:-0.8988,0,0,-0.4384 4022:-0.8572,0,0,-0.515 4033:-0.8039,0,0,-0.5948 4044:-0.7431,0,0,-0.6691 4055:-0.6756,0,0,-0.7373
pose mover:16 turn 4066:-0.6018,0,0,-0.7986 4077:-0.5225,0,0,-0.8526 4087:-0.4462,0,0,-0.8949 4097:-0.3665,0,0,-0.9304
pose mover:16 turn 4107:-0.284,0,0,-0.9588 4117:-0.1994,0,0,-0.9799 4127:-0.1132,0,0,-0.9936 4137:-0.0262,0,0,-0.9997 4147:0.061,0,0,-0.9981
pose mover:16 turn 4157:0.1478,0,0,-0.989 4167:0.2334,0,0,-0.9724 4177:0.3173,0,0,-0.9483 4187:0.3987,0,0,-0.9171 4197:0.4772,0,0,-0.8788
pose mover:16 turn 4207:0.5519,0,0,-0.8339 4218:0.6293,0,0,-0.7771 4229:0.7009,0,0,-0.7133 4240:0.766,0,0,-0.6428 4251:0.8241,0,0,-0.5664
pose mover:16 turn 4262:0.8746,0,0,-0.4848 4272:0.9135,0,0,-0.4067 4282:0.9455,0,0,-0.3256 4292:0.9703,0,0,-0.2419 4302:0.9877,0,0,-0.1564
pose mover:16 turn 4312:0.9976,0,0,-0.0698 4322:0.9998,0,0,0.0175 4332:0.9945,0,0,0.1045 4342:0.9816,0,0,0.1908 4352:0.9613,0,0,0.2756
pose mover:16 turn 4362:0.9336,0,0,0.3584 4372:0.8988,0,0,0.4384 4382:0.8572,0,0,0.515 4393:0.8039,0,0,0.5948 4404:0.7431,0,0,0.6691
pose mover:16 turn 4415:0.6756,0,0,0.7373 4426:0.6018,0,0,0.7986 4437:0.5225,0,0,0.8526 4447:0.4462,0,0,0.8949 4457:0.3665,0,0,0.9304
pose mover:16 turn 4467:0.284,0,0,0.9588 4477:0.1994,0,0,0.9799 4487:0.1132,0,0,0.9936 4497:0.0262,0,0,0.9997 4507:-0.061,0,0,0.9981
pose mover:16 turn 4517:-0.1478,0,0,0.989 4527:-0.2334,0,0,0.9724 4537:-0.3173,0,0,0.9483 4547:-0.3987,0,0,0.9171 4557:-0.4772,0,0,0.8788
pose mover:16 turn 4567:-0.5519,0,0,0.8339 4578:-0.6293,0,0,0.7771 4589:-0.7009,0,0,0.7133 4600:-0.766,0,0,0.6428 4611:-0.8241,0,0,0.5664
pose mover:16 turn 4622:-0.8746,0,0,0.4848 4632:-0.9135,0,0,0.4067 4642:-0.9455,0,0,0.3256 4652:-0.9703,0,0,0.2419 4662:-0.9877,0,0,0.1564
pose mover:16 turn 4672:-0.9976,0,0,0.0698 4682:-0.9998,0,0,-0.0175 4692:-0.9945,0,0,-0.1045 4702:-0.9816,0,0,-0.1908 4712:-0.9613,0,0,-0.2756
pose mover:16 turn 4722:-0.9336,0,0,-0.3584 4732:-0.8988,0,0,-0.4384 4742:-0.8572,0,0,-0.515 4753:-0.8039,0,0,-0.5948 4764:-0.7431,0,0,-0.6691
pose mover:16 turn 4775:-0.6756,0,0,-0.7373 4786:-0.6018,0,0,-0.7986 4797:-0.5225,0,0,-0.8526 4807:-0.4462,0,0,-0.8949
pose mover:16 turn 4817:-0.3665,0,0,-0.9304 4827:-0.284,0,0,-0.9588 4837:-0.1994,0,0,-0.9799 4847:-0.1132,0,0,-0.9936 4857:-0.0262,0,0,-0.9997
pose mover:16 turn 4867:0.061,0,0,-0.9981 4877:0.1478,0,0,-0.989 4887:0.2334,0,0,-0.9724 4897:0.3173,0,0,-0.9483 4907:0.3987,0,0,-0.9171
pose mover:16 turn 4917:0.4772,0,0,-0.8788 4927:0.5519,0,0,-0.8339 4938:0.6293,0,0,-0.7771 4949:0.7009,0,0,-0.7133 4960:0.766,0,0,-0.6428
pose mover:16 turn 4971:0.8241,0,0,-0.5664 4982:0.8746,0,0,-0.4848 4992:0.9135,0,0,-0.4067 5002:0.9455,0,0,-0.3256 5012:0.9703,0,0,-0.2419
pose mover:16 turn 5022:0.9877,0,0,-0.1564 5032:0.9976,0,0,-0.0698 5042:0.9998,0,0,0.0175 5052:0.9945,0,0,0.1045 5062:0.9816,0,0,0.1908
pose mover:16 turn 5072:0.9613,0,0,0.2756 5082:0.9336,0,0,0.3584 5092:0.8988,0,0,0.4384 5102:0.8572,0,0,0.515 5113:0.8039,0,0,0.5948
pose mover:16 turn 5124:0.7431,0,0,0.6691 5135:0.6756,0,0,0.7373 5146:0.6018,0,0,0.7986 5157:0.5225,0,0,0.8526 5167:0.4462,0,0,0.8949
pose mover:16 turn 5177:0.3665,0,0,0.9304 5187:0.284,0,0,0.9588 5197:0.1994,0,0,0.9799 5207:0.1132,0,0,0.9936 5217:0.0262,0,0,0.9997
pose mover:16 turn 5227:-0.061,0,0,0.9981 5237:-0.1478,0,0,0.989 5247:-0.2334,0,0,0.9724 5257:-0.3173,0,0,0.9483 5267:-0.3987,0,0,0.9171
pose mover:16 turn 5277:-0.4772,0,0,0.8788 5287:-0.5519,0,0,0.8339 5298:-0.6293,0,0,0.7771 5309:-0.7009,0,0,0.7133 5320:-0.766,0,0,0.6428
pose mover:16 turn 5331:-0.8241,0,0,0.5664 5342:-0.8746,0,0,0.4848 5352:-0.9135,0,0,0.4067 5362:-0.9455,0,0,0.3256 5372:-0.9703,0,0,0.2419
pose mover:16 turn 5382:-0.9877,0,0,0.1564 5392:-0.9976,0,0,0.0698 5402:-0.9998,0,0,-0.0175 5412:-0.9945,0,0,-0.1045 5422:-0.9816,0,0,-0.1908
pose mover:16 turn 5432:-0.9613,0,0,-0.2756 5442:-0.9336,0,0,-0.3584 5452:-0.8988,0,0,-0.4384 5462:-0.8572,0,0,-0.515 5473:-0.8039,0,0,-0.5948
pose mover:16 turn 5484:-0.7431,0,0,-0.6691 5495:-0.6756,0,0,-0.7373 5506:-0.6018,0,0,-0.7986 5517:-0.5225,0,0,-0.8526
pose mover:16 turn 5527:-0.4462,0,0,-0.8949 5537:-0.3665,0,0,-0.9304 5547:-0.284,0,0,-0.9588 5557:-0.1994,0,0,-0.9799 5567:-0.1132,0,0,-0.9936
pose mover:16 turn 5577:-0.0262,0,0,-0.9997 5587:0.061,0,0,-0.9981 5597:0.1478,0,0,-0.989 5607:0.2334,0,0,-0.9724 5617:0.3173,0,0,-0.9483
pose mover:16 turn 5627:0.3987,0,0,-0.9171 5637:0.4772,0,0,-0.8788 5647:0.5519,0,0,-0.8339 5658:0.6293,0,0,-0.7771 5669:0.7009,0,0,-0.7133
pose mover:16 turn 5680:0.766,0,0,-0.6428 5691:0.8241,0,0,-0.5664 5702:0.8746,0,0,-0.4848 5712:0.9135,0,0,-0.4067 5722:0.9455,0,0,-0.3256
pose mover:16 turn 5732:0.9703,0,0,-0.2419 5742:0.9877,0,0,-0.1564 5752:0.9976,0,0,-0.0698 5762:0.9998,0,0,0.0175 5772:0.9945,0,0,0.1045
pose mover:16 turn 5782:0.9816,0,0,0.1908 5792:0.9613,0,0,0.2756 5802:0.9336,0,0,0.3584 5812:0.8988,0,0,0.4384 5822:0.8572,0,0,0.515
pose mover:16 turn 5833:0.8039,0,0,0.5948 5844:0.7431,0,0,0.6691 5855:0.6756,0,0,0.7373 5866:0.6018,0,0,0.7986 5877:0.5225,0,0,0.8526
pose mover:16 turn 5887:0.4462,0,0,0.8949 5897:0.3665,0,0,0.9304 5907:0.284,0,0,0.9588 5917:0.1994,0,0,0.9799 5927:0.1132,0,0,0.9936
pose mover:16 turn 5937:0.0262,0,0,0.9997 5947:-0.061,0,0,0.9981 5957:-0.1478,0,0,0.989 5967:-0.2334,0,0,0.9724 5977:-0.3173,0,0,0.9483
pose mover:16 turn 5987:-0.3987,0,0,0.9171 5997:-0.4772,0,0,0.8788 6007:-0.5519,0,0,0.8339 6018:-0.6293,0,0,0.7771 6029:-0.7009,0,0,0.7133
pose mover:16 turn 6040:-0.766,0,0,0.6428 6051:-0.8241,0,0,0.5664 6062:-0.8746,0,0,0.4848 6072:-0.9135,0,0,0.4067 6082:-0.9455,0,0,0.3256
pose mover:16 turn 6092:-0.9703,0,0,0.2419 6102:-0.9877,0,0,0.1564 6112:-0.9976,0,0,0.0698 6122:-0.9998,0,0,-0.0175 6132:-0.9945,0,0,-0.1045
pose mover:16 turn 6142:-0.9816,0,0,-0.1908 6152:-0.9613,0,0,-0.2756 6162:-0.9336,0,0,-0.3584 6172:-0.8988,0,0,-0.4384
pose mover:16 turn 6182:-0.8572,0,0,-0.515 6193:-0.8039,0,0,-0.5948 6204:-0.7431,0,0,-0.6691 6215:-0.6756,0,0,-0.7373 6226:-0.6018,0,0,-0.7986
pose mover:16 turn 6237:-0.5225,0,0,-0.8526 6247:-0.4462,0,0,-0.8949 6257:-0.3665,0,0,-0.9304 6267:-0.284,0,0,-0.9588 6277:-0.1994,0,0,-0.9799
pose mover:16 turn 6287:-0.1132,0,0,-0.9936 6297:-0.0262,0,0,-0.9997 6307:0.061,0,0,-0.9981 6317:0.1478,0,0,-0.989 6327:0.2334,0,0,-0.9724
pose mover:16 turn 6337:0.3173,0,0,-0.9483 6347:0.3987,0,0,-0.9171 6357:0.4772,0,0,-0.8788 6367:0.5519,0,0,-0.8339 6378:0.6293,0,0,-0.7771
pose mover:16 turn 6389:0.7009,0,0,-0.7133 6400:0.766,0,0,-0.6428 6411:0.8241,0,0,-0.5664 6422:0.8746,0,0,-0.4848 6432:0.9135,0,0,-0.4067
pose mover:16 turn 6442:0.9455,0,0,-0.3256 6452:0.9703,0,0,-0.2419 6462:0.9877,0,0,-0.1564 6472:0.9976,0,0,-0.0698 6482:0.9998,0,0,0.0175
pose mover:16 turn 6492:0.9945,0,0,0.1045 6502:0.9816,0,0,0.1908 6512:0.9613,0,0,0.2756 6522:0.9336,0,0,0.3584 6532:0.8988,0,0,0.4384
pose mover:16 turn 6542:0.8572,0,0,0.515 6553:0.8039,0,0,0.5948 6564:0.7431,0,0,0.6691 6575:0.6756,0,0,0.7373 6586:0.6018,0,0,0.7986
pose mover:16 turn 6597:0.5225,0,0,0.8526 6607:0.4462,0,0,0.8949 6617:0.3665,0,0,0.9304 6627:0.284,0,0,0.9588 6637:0.1994,0,0,0.9799
pose mover:16 turn 6647:0.1132,0,0,0.9936 6657:0.0262,0,0,0.9997 6667:-0.061,0,0,0.9981 6677:-0.1478,0,0,0.989 6687:-0.2334,0,0,0.9724
pose mover:16 turn 6697:-0.3173,0,0,0.9483 6707:-0.3987,0,0,0.9171 6717:-0.4772,0,0,0.8788 6727:-0.5519,0,0,0.8339 6738:-0.6293,0,0,0.7771
pose mover:16 turn 6749:-0.7009,0,0,0.7133 6760:-0.766,0,0,0.6428 6771:-0.8241,0,0,0.5664 6782:-0.8746,0,0,0.4848 6792:-0.9135,0,0,0.4067
pose mover:16 turn 6802:-0.9455,0,0,0.3256 6812:-0.9703,0,0,0.2419 6822:-0.9877,0,0,0.1564 6832:-0.9976,0,0,0.0698 6842:-0.9998,0,0,-0.0175
pose mover:16 turn 6852:-0.9945,0,0,-0.1045 6862:-0.9816,0,0,-0.1908 6872:-0.9613,0,0,-0.2756 6882:-0.9336,0,0,-0.3584
pose mover:16 turn 6892:-0.8988,0,0,-0.4384 6902:-0.8572,0,0,-0.515 6913:-0.8039,0,0,-0.5948 6924:-0.7431,0,0,-0.6691 6935:-0.6756,0,0,-0.7373
pose mover:16 turn 6946:-0.6018,0,0,-0.7986 6957:-0.5225,0,0,-0.8526 6967:-0.4462,0,0,-0.8949 6977:-0.3665,0,0,-0.9304
pose mover:16 turn 6987:-0.284,0,0,-0.9588 6997:-0.1994,0,0,-0.9799 7007:-0.1132,0,0,-0.9936 7017:-0.0262,0,0,-0.9997 7027:0.061,0,0,-0.9981
pose mover:16 turn 7037:0.1478,0,0,-0.989 7047:0.2334,0,0,-0.9724 7057:0.3173,0,0,-0.9483 7067:0.3987,0,0,-0.9171 7077:0.4772,0,0,-0.8788
pose mover:16 turn 7087:0.5519,0,0,-0.8339 7098:0.6293,0,0,-0.7771 7109:0.7009,0,0,-0.7133 7120:0.766,0,0,-0.6428 7131:0.8241,0,0,-0.5664
pose mover:16 turn 7142:0.8746,0,0,-0.4848 7152:0.9135,0,0,-0.4067 7162:0.9455,0,0,-0.3256 7172:0.9703,0,0,-0.2419 7182:0.9877,0,0,-0.1564
pose mover:16 turn 7192:0.9976,0,0,-0.0698 7202:0.9998,0,0,0.0175 7212:0.9945,0,0,0.1045 7222:0.9816,0,0,0.1908 7232:0.9613,0,0,0.2756
pose mover:16 turn 7242:0.9336,0,0,0.3584 7252:0.8988,0,0,0.4384 7262:0.8572,0,0,0.515 7273:0.8039,0,0,0.5948 7284:0.7431,0,0,0.6691
pose mover:16 turn 7295:0.6756,0,0,0.7373 7306:0.6018,0,0,0.7986 7317:0.5225,0,0,0.8526 7327:0.4462,0,0,0.8949 7337:0.3665,0,0,0.9304
pose mover:16 turn 7347:0.284,0,0,0.9588 7357:0.1994,0,0,0.9799 7367:0.1132,0,0,0.9936 7377:0.0262,0,0,0.9997 7387:-0.061,0,0,0.9981
pose mover:16 turn 7397:-0.1478,0,0,0.989 7407:-0.2334,0,0,0.9724 7417:-0.3173,0,0,0.9483 7427:-0.3987,0,0,0.9171 7437:-0.4772,0,0,0.8788
pose mover:16 turn 7447:-0.5519,0,0,0.8339 7458:-0.6293,0,0,0.7771 7469:-0.7009,0,0,0.7133 7480:-0.766,0,0,0.6428 7491:-0.8241,0,0,0.5664
pose mover:16 turn 7502:-0.8746,0,0,0.4848 7512:-0.9135,0,0,0.4067 7522:-0.9455,0,0,0.3256 7532:-0.9703,0,0,0.2419 7542:-0.9877,0,0,0.1564
pose mover:16 turn 7552:-0.9976,0,0,0.0698 7562:-0.9998,0,0,-0.0175 7572:-0.9945,0,0,-0.1045 7582:-0.9816,0,0,-0.1908 7592:-0.9613,0,0,-0.2756
pose mover:16 turn 7602:-0.9336,0,0,-0.3584 7612:-0.8988,0,0,-0.4384 7622:-0.8572,0,0,-0.515 7633:-0.8039,0,0,-0.5948 7644:-0.7431,0,0,-0.6691
pose mover:16 turn 7655:-0.6756,0,0,-0.7373 7666:-0.6018,0,0,-0.7986 7677:-0.5225,0,0,-0.8526 7687:-0.4462,0,0,-0.8949
pose mover:16 turn 7697:-0.3665,0,0,-0.9304 7707:-0.284,0,0,-0.9588 7717:-0.1994,0,0,-0.9799 7727:-0.1132,0,0,-0.9936 7737:-0.0262,0,0,-0.9997
pose mover:16 turn 7747:0.061,0,0,-0.9981 7757:0.1478,0,0,-0.989 7767:0.2334,0,0,-0.9724 7777:0.3173,0,0,-0.9483 7787:0.3987,0,0,-0.9171
pose mover:16 turn 7797:0.4772,0,0,-0.8788 7807:0.5519,0,0,-0.8339 7818:0.6293,0,0,-0.7771 7829:0.7009,0,0,-0.7133 7840:0.766,0,0,-0.6428
pose mover:16 turn 7851:0.8241,0,0,-0.5664 7862:0.8746,0,0,-0.4848 7872:0.9135,0,0,-0.4067 7882:0.9455,0,0,-0.3256 7892:0.9703,0,0,-0.2419
pose mover:16 turn 7902:0.9877,0,0,-0.1564 7912:0.9976,0,0,-0.0698 7922:0.9998,0,0,0.0175 7932:0.9945,0,0,0.1045 7942:0.9816,0,0,0.1908
pose mover:16 turn 7952:0.9613,0,0,0.2756 7962:0.9336,0,0,0.3584 7972:0.8988,0,0,0.4384 7982:0.8572,0,0,0.515 7993:0.8039,0,0,0.5948
pose mover:16 turn 8004:0.7431,0,0,0.6691 8015:0.6756,0,0,0.7373 8026:0.6018,0,0,0.7986 8037:0.5225,0,0,0.8526 8047:0.4462,0,0,0.8949
pose mover:16 turn 8057:0.3665,0,0,0.9304 8067:0.284,0,0,0.9588 8077:0.1994,0,0,0.9799 8087:0.1132,0,0,0.9936 8097:0.0262,0,0,0.9997
pose mover:16 turn 8107:-0.061,0,0,0.9981 8117:-0.1478,0,0,0.989 8127:-0.2334,0,0,0.9724 8137:-0.3173,0,0,0.9483 8147:-0.3987,0,0,0.9171
pose mover:16 turn 8157:-0.4772,0,0,0.8788 8167:-0.5519,0,0,0.8339 8178:-0.6293,0,0,0.7771 8189:-0.7009,0,0,0.7133 8200:-0.766,0,0,0.6428
pose mover:16 turn 8211:-0.8241,0,0,0.5664 8222:-0.8746,0,0,0.4848 8232:-0.9135,0,0,0.4067 8242:-0.9455,0,0,0.3256 8252:-0.9703,0,0,0.2419
pose mover:16 turn 8262:-0.9877,0,0,0.1564 8272:-0.9976,0,0,0.0698 8282:-0.9998,0,0,-0.0175 8292:-0.9945,0,0,-0.1045 8302:-0.9816,0,0,-0.1908
pose mover:16 turn 8312:-0.9613,0,0,-0.2756 8322:-0.9336,0,0,-0.3584 8332:-0.8988,0,0,-0.4384 8342:-0.8572,0,0,-0.515 8353:-0.8039,0,0,-0.5948
pose mover:16 turn 8364:-0.7431,0,0,-0.6691 8375:-0.6756,0,0,-0.7373 8386:-0.6018,0,0,-0.7986 8397:-0.5225,0,0,-0.8526
pose mover:16 turn 8407:-0.4462,0,0,-0.8949 8417:-0.3665,0,0,-0.9304 8427:-0.284,0,0,-0.9588 8437:-0.1994,0,0,-0.9799 8447:-0.1132,0,0,-0.9936
pose mover:16 turn 8457:-0.0262,0,0,-0.9997 8467:0.061,0,0,-0.9981 8477:0.1478,0,0,-0.989 8487:0.2334,0,0,-0.9724 8497:0.3173,0,0,-0.9483
pose mover:16 turn 8507:0.3987,0,0,-0.9171 8517:0.4772,0,0,-0.8788 8527:0.5519,0,0,-0.8339 8538:0.6293,0,0,-0.7771 8549:0.7009,0,0,-0.7133
pose mover:16 turn 8560:0.766,0,0,-0.6428 8571:0.8241,0,0,-0.5664 8582:0.8746,0,0,-0.4848 8592:0.9135,0,0,-0.4067 8602:0.9455,0,0,-0.3256
pose mover:16 turn 8612:0.9703,0,0,-0.2419 8622:0.9877,0,0,-0.1564 8632:0.9976,0,0,-0.0698 8642:0.9998,0,0,0.0175 8652:0.9945,0,0,0.1045
pose mover:16 turn 8662:0.9816,0,0,0.1908 8672:0.9613,0,0,0.2756 8682:0.9336,0,0,0.3584 8692:0.8988,0,0,0.4384 8702:0.8572,0,0,0.515
pose mover:16 turn 8713:0.8039,0,0,0.5948 8724:0.7431,0,0,0.6691 8735:0.6756,0,0,0.7373 8746:0.6018,0,0,0.7986 8757:0.5225,0,0,0.8526
pose mover:16 turn 8767:0.4462,0,0,0.8949 8777:0.3665,0,0,0.9304 8787:0.284,0,0,0.9588 8797:0.1994,0,0,0.9799 8807:0.1132,0,0,0.9936
pose mover:16 turn 8817:0.0262,0,0,0.9997 8827:-0.061,0,0,0.9981 8837:-0.1478,0,0,0.989 8847:-0.2334,0,0,0.9724 8857:-0.3173,0,0,0.9483
pose mover:16 turn 8867:-0.3987,0,0,0.9171 8877:-0.4772,0,0,0.8788 8887:-0.5519,0,0,0.8339 8898:-0.6293,0,0,0.7771 8909:-0.7009,0,0,0.7133
pose mover:16 turn 8920:-0.766,0,0,0.6428 8931:-0.8241,0,0,0.5664 8942:-0.8746,0,0,0.4848 8952:-0.9135,0,0,0.4067 8962:-0.9455,0,0,0.3256
pose mover:16 turn 8972:-0.9703,0,0,0.2419 8982:-0.9877,0,0,0.1564 8992:-0.9976,0,0,0.0698 9002:-0.9998,0,0,-0.0175 9012:-0.9945,0,0,-0.1045
pose mover:16 turn 9022:-0.9816,0,0,-0.1908 9032:-0.9613,0,0,-0.2756 9042:-0.9336,0,0,-0.3584 9052:-0.8988,0,0,-0.4384
pose mover:16 turn 9062:-0.8572,0,0,-0.515 9073:-0.8039,0,0,-0.5948 9084:-0.7431,0,0,-0.6691 9095:-0.6756,0,0,-0.7373 9106:-0.6018,0,0,-0.7986
pose mover:16 turn 9117:-0.5225,0,0,-0.8526 9127:-0.4462,0,0,-0.8949 9137:-0.3665,0,0,-0.9304 9147:-0.284,0,0,-0.9588 9157:-0.1994,0,0,-0.9799
pose mover:16 turn 9167:-0.1132,0,0,-0.9936 9177:-0.0262,0,0,-0.9997 9187:0.061,0,0,-0.9981 9197:0.1478,0,0,-0.989 9207:0.2334,0,0,-0.9724
pose mover:16 turn 9217:0.3173,0,0,-0.9483 9227:0.3987,0,0,-0.9171 9237:0.4772,0,0,-0.8788 9247:0.5519,0,0,-0.8339 9258:0.6293,0,0,-0.7771
pose mover:16 turn 9269:0.7009,0,0,-0.7133 9280:0.766,0,0,-0.6428 9291:0.8241,0,0,-0.5664 9302:0.8746,0,0,-0.4848 9312:0.9135,0,0,-0.4067
pose mover:16 turn 9322:0.9455,0,0,-0.3256 9332:0.9703,0,0,-0.2419 9342:0.9877,0,0,-0.1564 9352:0.9976,0,0,-0.0698 9362:0.9998,0,0,0.0175
pose mover:16 turn 9372:0.9945,0,0,0.1045 9382:0.9816,0,0,0.1908 9392:0.9613,0,0,0.2756 9402:0.9336,0,0,0.3584 9412:0.8988,0,0,0.4384
pose mover:16 turn 9422:0.8572,0,0,0.515 9433:0.8039,0,0,0.5948 9444:0.7431,0,0,0.6691 9455:0.6756,0,0,0.7373 9466:0.6018,0,0,0.7986
pose mover:16 turn 9477:0.5225,0,0,0.8526 9487:0.4462,0,0,0.8949 9497:0.3665,0,0,0.9304 9507:0.284,0,0,0.9588 9517:0.1994,0,0,0.9799
pose mover:16 turn 9527:0.1132,0,0,0.9936 9537:0.0262,0,0,0.9997 9547:-0.061,0,0,0.9981 9557:-0.1478,0,0,0.989 9567:-0.2334,0,0,0.9724
pose mover:16 turn 9577:-0.3173,0,0,0.9483 9587:-0.3987,0,0,0.9171 9597:-0.4772,0,0,0.8788 9607:-0.5519,0,0,0.8339 9618:-0.6293,0,0,0.7771
pose mover:16 turn 9629:-0.7009,0,0,0.7133 9640:-0.766,0,0,0.6428 9651:-0.8241,0,0,0.5664 9662:-0.8746,0,0,0.4848 9672:-0.9135,0,0,0.4067
pose mover:16 turn 9682:-0.9455,0,0,0.3256 9692:-0.9703,0,0,0.2419 9702:-0.9877,0,0,0.1564 9712:-0.9976,0,0,0.0698 9722:-0.9998,0,0,-0.0175
pose mover:16 turn 9732:-0.9945,0,0,-0.1045 9742:-0.9816,0,0,-0.1908 9752:-0.9613,0,0,-0.2756 9762:-0.9336,0,0,-0.3584
pose mover:16 turn 9772:-0.8988,0,0,-0.4384 9782:-0.8572,0,0,-0.515 9793:-0.8039,0,0,-0.5948 9804:-0.7431,0,0,-0.6691 9815:-0.6756,0,0,-0.7373
pose mover:16 turn 9826:-0.6018,0,0,-0.7986 9837:-0.5225,0,0,-0.8526 9847:-0.4462,0,0,-0.8949 9857:-0.3665,0,0,-0.9304
pose mover:16 turn 9867:-0.284,0,0,-0.9588 9877:-0.1994,0,0,-0.9799 9887:-0.1132,0,0,-0.9936 9897:-0.0262,0,0,-0.9997 9907:0.061,0,0,-0.9981
pose mover:16 turn 9917:0.1478,0,0,-0.989 9927:0.2334,0,0,-0.9724 9937:0.3173,0,0,-0.9483 9947:0.3987,0,0,-0.9171 9957:0.4772,0,0,-0.8788
pose mover:16 turn 9967:0.5519,0,0,-0.8339 9978:0.6293,0,0,-0.7771 9989:0.7009,0,0,-0.7133 10000:0.766,0,0,-0.6428 10008:0.809,0,0,-0.5878
pose mover:17 turn 0:1,0,0,0 10:0.9962,0,0,-0.0872 20:0.9848,0,0,-0.1736 30:0.9659,0,0,-0.2588 40:0.9397,0,0,-0.342 50:0.9063,0,0,-0.4226
pose mover:17 turn 60:0.866,0,0,-0.5 71:0.8141,0,0,-0.5807 82:0.7547,0,0,-0.6561 94:0.682,0,0,-0.7314 105:0.6088,0,0,-0.7934
pose mover:17 turn 116:0.5299,0,0,-0.848 126:0.454,0,0,-0.891 136:0.3746,0,0,-0.9272 146:0.2924,0,0,-0.9563 156:0.2079,0,0,-0.9781
pose mover:17 turn 166:0.1219,0,0,-0.9925 176:0.0349,0,0,-0.9994 186:-0.0523,0,0,-0.9986 196:-0.1392,0,0,-0.9903 206:-0.225,0,0,-0.9744
pose mover:17 turn 216:-0.309,0,0,-0.9511 226:-0.3907,0,0,-0.9205 236:-0.4695,0,0,-0.8829 246:-0.5446,0,0,-0.8387 257:-0.6225,0,0,-0.7826
pose mover:17 turn 268:-0.6947,0,0,-0.7193 279:-0.7604,0,0,-0.6494 290:-0.8192,0,0,-0.5736 301:-0.8704,0,0,-0.4924 311:-0.91,0,0,-0.4147
pose mover:17 turn 321:-0.9426,0,0,-0.3338 331:-0.9681,0,0,-0.2504 341:-0.9863,0,0,-0.165 351:-0.9969,0,0,-0.0785 361:-1,0,0,0.0087
pose mover:17 turn 371:-0.9954,0,0,0.0958 381:-0.9833,0,0,0.1822 391:-0.9636,0,0,0.2672 401:-0.9367,0,0,0.3502 411:-0.9026,0,0,0.4305
pose mover:17 turn 422:-0.8572,0,0,0.515 433:-0.8039,0,0,0.5948 444:-0.7431,0,0,0.6691 455:-0.6756,0,0,0.7373 466:-0.6018,0,0,0.7986
pose mover:17 turn 477:-0.5225,0,0,0.8526 487:-0.4462,0,0,0.8949 497:-0.3665,0,0,0.9304 507:-0.284,0,0,0.9588 517:-0.1994,0,0,0.9799
pose mover:17 turn 527:-0.1132,0,0,0.9936 537:-0.0262,0,0,0.9997 547:0.061,0,0,0.9981 557:0.1478,0,0,0.989 567:0.2334,0,0,0.9724
pose mover:17 turn 577:0.3173,0,0,0.9483 587:0.3987,0,0,0.9171 597:0.4772,0,0,0.8788 607:0.5519,0,0,0.8339 618:0.6293,0,0,0.7771
pose mover:17 turn 629:0.7009,0,0,0.7133 640:0.766,0,0,0.6428 651:0.8241,0,0,0.5664 662:0.8746,0,0,0.4848 672:0.9135,0,0,0.4067
pose mover:17 turn 682:0.9455,0,0,0.3256 692:0.9703,0,0,0.2419 702:0.9877,0,0,0.1564 712:0.9976,0,0,0.0698 722:0.9998,0,0,-0.0175
pose mover:17 turn 732:0.9945,0,0,-0.1045 742:0.9816,0,0,-0.1908 752:0.9613,0,0,-0.2756 762:0.9336,0,0,-0.3584 772:0.8988,0,0,-0.4384
pose mover:17 turn 782:0.8572,0,0,-0.515 793:0.8039,0,0,-0.5948 804:0.7431,0,0,-0.6691 815:0.6756,0,0,-0.7373 826:0.6018,0,0,-0.7986
pose mover:17 turn 837:0.5225,0,0,-0.8526 847:0.4462,0,0,-0.8949 857:0.3665,0,0,-0.9304 867:0.284,0,0,-0.9588 877:0.1994,0,0,-0.9799
pose mover:17 turn 887:0.1132,0,0,-0.9936 897:0.0262,0,0,-0.9997 907:-0.061,0,0,-0.9981 917:-0.1478,0,0,-0.989 927:-0.2334,0,0,-0.9724
pose mover:17 turn 937:-0.3173,0,0,-0.9483 947:-0.3987,0,0,-0.9171 957:-0.4772,0,0,-0.8788 967:-0.5519,0,0,-0.8339 978:-0.6293,0,0,-0.7771
pose mover:17 turn 989:-0.7009,0,0,-0.7133 1000:-0.766,0,0,-0.6428 1011:-0.8241,0,0,-0.5664 1022:-0.8746,0,0,-0.4848 1032:-0.9135,0,0,-0.4067
pose mover:17 turn 1042:-0.9455,0,0,-0.3256 1052:-0.9703,0,0,-0.2419 1062:-0.9877,0,0,-0.1564 1072:-0.9976,0,0,-0.0698
pose mover:17 turn 1082:-0.9998,0,0,0.0175 1092:-0.9945,0,0,0.1045 1102:-0.9816,0,0,0.1908 1112:-0.9613,0,0,0.2756 1122:-0.9336,0,0,0.3584
pose mover:17 turn 1132:-0.8988,0,0,0.4384 1142:-0.8572,0,0,0.515 1153:-0.8039,0,0,0.5948 1164:-0.7431,0,0,0.6691 1175:-0.6756,0,0,0.7373
pose mover:17 turn 1186:-0.6018,0,0,0.7986 1197:-0.5225,0,0,0.8526 1207:-0.4462,0,0,0.8949 1217:-0.3665,0,0,0.9304 1227:-0.284,0,0,0.9588
pose mover:17 turn 1237:-0.1994,0,0,0.9799 1247:-0.1132,0,0,0.9936 1257:-0.0262,0,0,0.9997 1267:0.061,0,0,0.9981 1277:0.1478,0,0,0.989
pose mover:17 turn 1287:0.2334,0,0,0.9724 1297:0.3173,0,0,0.9483 1307:0.3987,0,0,0.9171 1317:0.4772,0,0,0.8788 1327:0.5519,0,0,0.8339
pose mover:17 turn 1338:0.6293,0,0,0.7771 1349:0.7009,0,0,0.7133 1360:0.766,0,0,0.6428 1371:0.8241,0,0,0.5664 1382:0.8746,0,0,0.4848
pose mover:17 turn 1392:0.9135,0,0,0.4067 1402:0.9455,0,0,0.3256 1412:0.9703,0,0,0.2419 1422:0.9877,0,0,0.1564 1432:0.9976,0,0,0.0698
pose mover:17 turn 1442:0.9998,0,0,-0.0175 1452:0.9945,0,0,-0.1045 1462:0.9816,0,0,-0.1908 1472:0.9613,0,0,-0.2756 1482:0.9336,0,0,-0.3584
pose mover:17 turn 1492:0.8988,0,0,-0.4384 1502:0.8572,0,0,-0.515 1513:0.8039,0,0,-0.5948 1524:0.7431,0,0,-0.6691 1535:0.6756,0,0,-0.7373
pose mover:17 turn 1546:0.6018,0,0,-0.7986 1557:0.5225,0,0,-0.8526 1567:0.4462,0,0,-0.8949 1577:0.3665,0,0,-0.9304 1587:0.284,0,0,-0.9588
pose mover:17 turn 1597:0.1994,0,0,-0.9799 1607:0.1132,0,0,-0.9936 1617:0.0262,0,0,-0.9997 1627:-0.061,0,0,-0.9981 1637:-0.1478,0,0,-0.989
pose mover:17 turn 1647:-0.2334,0,0,-0.9724 1657:-0.3173,0,0,-0.9483 1667:-0.3987,0,0,-0.9171 1677:-0.4772,0,0,-0.8788
pose mover:17 turn 1687:-0.5519,0,0,-0.8339 1698:-0.6293,0,0,-0.7771 1709:-0.7009,0,0,-0.7133 1720:-0.766,0,0,-0.6428 1731:-0.8241,0,0,-0.5664
pose mover:17 turn 1742:-0.8746,0,0,-0.4848 1752:-0.9135,0,0,-0.4067 1762:-0.9455,0,0,-0.3256 1772:-0.9703,0,0,-0.2419
pose mover:17 turn 1782:-0.9877,0,0,-0.1564 1792:-0.9976,0,0,-0.0698 1802:-0.9998,0,0,0.0175 1812:-0.9945,0,0,0.1045 1822:-0.9816,0,0,0.1908
pose mover:17 turn 1832:-0.9613,0,0,0.2756 1842:-0.9336,0,0,0.3584 1852:-0.8988,0,0,0.4384 1862:-0.8572,0,0,0.515 1873:-0.8039,0,0,0.5948
pose mover:17 turn 1884:-0.7431,0,0,0.6691 1895:-0.6756,0,0,0.7373 1906:-0.6018,0,0,0.7986 1917:-0.5225,0,0,0.8526 1927:-0.4462,0,0,0.8949
pose mover:17 turn 1937:-0.3665,0,0,0.9304 1947:-0.284,0,0,0.9588 1957:-0.1994,0,0,0.9799 1967:-0.1132,0,0,0.9936 1977:-0.0262,0,0,0.9997
pose mover:17 turn 1987:0.061,0,0,0.9981 1997:0.1478,0,0,0.989 2007:0.2334,0,0,0.9724 2017:0.3173,0,0,0.9483 2027:0.3987,0,0,0.9171
pose mover:17 turn 2037:0.4772,0,0,0.8788 2047:0.5519,0,0,0.8339 2058:0.6293,0,0,0.7771 2069:0.7009,0,0,0.7133 2080:0.766,0,0,0.6428
pose mover:17 turn 2091:0.8241,0,0,0.5664 2102:0.8746,0,0,0.4848 2112:0.9135,0,0,0.4067 2122:0.9455,0,0,0.3256 2132:0.9703,0,0,0.2419
pose mover:17 turn 2142:0.9877,0,0,0.1564 2152:0.9976,0,0,0.0698 2162:0.9998,0,0,-0.0175 2172:0.9945,0,0,-0.1045 2182:0.9816,0,0,-0.1908
pose mover:17 turn 2192:0.9613,0,0,-0.2756 2202:0.9336,0,0,-0.3584 2212:0.8988,0,0,-0.4384 2222:0.8572,0,0,-0.515 2233:0.8039,0,0,-0.5948
pose mover:17 turn 2244:0.7431,0,0,-0.6691 2255:0.6756,0,0,-0.7373 2266:0.6018,0,0,-0.7986 2277:0.5225,0,0,-0.8526 2287:0.4462,0,0,-0.8949
pose mover:17 turn 2297:0.3665,0,0,-0.9304 2307:0.284,0,0,-0.9588 2317:0.1994,0,0,-0.9799 2327:0.1132,0,0,-0.9936 2337:0.0262,0,0,-0.9997
pose mover:17 turn 2347:-0.061,0,0,-0.9981 2357:-0.1478,0,0,-0.989 2367:-0.2334,0,0,-0.9724 2377:-0.3173,0,0,-0.9483 2387:-0.3987,0,0,-0.9171
pose mover:17 turn 2397:-0.4772,0,0,-0.8788 2407:-0.5519,0,0,-0.8339 2418:-0.6293,0,0,-0.7771 2429:-0.7009,0,0,-0.7133
pose mover:17 turn 2440:-0.766,0,0,-0.6428 2451:-0.8241,0,0,-0.5664 2462:-0.8746,0,0,-0.4848 2472:-0.9135,0,0,-0.4067 2482:-0.9455,0,0,-0.3256
pose mover:17 turn 2492:-0.9703,0,0,-0.2419 2502:-0.9877,0,0,-0.1564 2512:-0.9976,0,0,-0.0698 2522:-0.9998,0,0,0.0175 2532:-0.9945,0,0,0.1045
pose mover:17 turn 2542:-0.9816,0,0,0.1908 2552:-0.9613,0,0,0.2756 2562:-0.9336,0,0,0.3584 2572:-0.8988,0,0,0.4384 2582:-0.8572,0,0,0.515
pose mover:17 turn 2593:-0.8039,0,0,0.5948 2604:-0.7431,0,0,0.6691 2615:-0.6756,0,0,0.7373 2626:-0.6018,0,0,0.7986 2637:-0.5225,0,0,0.8526
pose mover:17 turn 2647:-0.4462,0,0,0.8949 2657:-0.3665,0,0,0.9304 2667:-0.284,0,0,0.9588 2677:-0.1994,0,0,0.9799 2687:-0.1132,0,0,0.9936
pose mover:17 turn 2697:-0.0262,0,0,0.9997 2707:0.061,0,0,0.9981 2717:0.1478,0,0,0.989 2727:0.2334,0,0,0.9724 2737:0.3173,0,0,0.9483
pose mover:17 turn 2747:0.3987,0,0,0.9171 2757:0.4772,0,0,0.8788 2767:0.5519,0,0,0.8339 2778:0.6293,0,0,0.7771 2789:0.7009,0,0,0.7133
pose mover:17 turn 2800:0.766,0,0,0.6428 2811:0.8241,0,0,0.5664 2822:0.8746,0,0,0.4848 2832:0.9135,0,0,0.4067 2842:0.9455,0,0,0.3256
pose mover:17 turn 2852:0.9703,0,0,0.2419 2862:0.9877,0,0,0.1564 2872:0.9976,0,0,0.0698 2882:0.9998,0,0,-0.0175 2892:0.9945,0,0,-0.1045
pose mover:17 turn 2902:0.9816,0,0,-0.1908 2912:0.9613,0,0,-0.2756 2922:0.9336,0,0,-0.3584 2932:0.8988,0,0,-0.4384 2942:0.8572,0,0,-0.515
pose mover:17 turn 2953:0.8039,0,0,-0.5948 2964:0.7431,0,0,-0.6691 2975:0.6756,0,0,-0.7373 2986:0.6018,0,0,-0.7986 2997:0.5225,0,0,-0.8526
pose mover:17 turn 3007:0.4462,0,0,-0.8949 3017:0.3665,0,0,-0.9304 3027:0.284,0,0,-0.9588 3037:0.1994,0,0,-0.9799 3047:0.1132,0,0,-0.9936
pose mover:17 turn 3057:0.0262,0,0,-0.9997 3067:-0.061,0,0,-0.9981 3077:-0.1478,0,0,-0.989 3087:-0.2334,0,0,-0.9724 3097:-0.3173,0,0,-0.9483
pose mover:17 turn 3107:-0.3987,0,0,-0.9171 3117:-0.4772,0,0,-0.8788 3127:-0.5519,0,0,-0.8339 3138:-0.6293,0,0,-0.7771
pose mover:17 turn 3149:-0.7009,0,0,-0.7133 3160:-0.766,0,0,-0.6428 3171:-0.8241,0,0,-0.5664 3182:-0.8746,0,0,-0.4848 3192:-0.9135,0,0,-0.4067
pose mover:17 turn 3202:-0.9455,0,0,-0.3256 3212:-0.9703,0,0,-0.2419 3222:-0.9877,0,0,-0.1564 3232:-0.9976,0,0,-0.0698
pose mover:17 turn 3242:-0.9998,0,0,0.0175 3252:-0.9945,0,0,0.1045 3262:-0.9816,0,0,0.1908 3272:-0.9613,0,0,0.2756 3282:-0.9336,0,0,0.3584
pose mover:17 turn 3292:-0.8988,0,0,0.4384 3302:-0.8572,0,0,0.515 3313:-0.8039,0,0,0.5948 3324:-0.7431,0,0,0.6691 3335:-0.6756,0,0,0.7373
pose mover:17 turn 3346:-0.6018,0,0,0.7986 3357:-0.5225,0,0,0.8526 3367:-0.4462,0,0,0.8949 3377:-0.3665,0,0,0.9304 3387:-0.284,0,0,0.9588
pose mover:17 turn 3397:-0.1994,0,0,0.9799 3407:-0.1132,0,0,0.9936 3417:-0.0262,0,0,0.9997 3427:0.061,0,0,0.9981 3437:0.1478,0,0,0.989
pose mover:17 turn 3447:0.2334,0,0,0.9724 3457:0.3173,0,0,0.9483 3467:0.3987,0,0,0.9171 3477:0.4772,0,0,0.8788 3487:0.5519,0,0,0.8339
pose mover:17 turn 3498:0.6293,0,0,0.7771 3509:0.7009,0,0,0.7133 3520:0.766,0,0,0.6428 3531:0.8241,0,0,0.5664 3542:0.8746,0,0,0.4848
pose mover:17 turn 3552:0.9135,0,0,0.4067 3562:0.9455,0,0,0.3256 3572:0.9703,0,0,0.2419 3582:0.9877,0,0,0.1564 3592:0.9976,0,0,0.0698
pose mover:17 turn 3602:0.9998,0,0,-0.0175 3612:0.9945,0,0,-0.1045 3622:0.9816,0,0,-0.1908 3632:0.9613,0,0,-0.2756 3642:0.9336,0,0,-0.3584
pose mover:17 turn 3652:0.8988,0,0,-0.4384 3662:0.8572,0,0,-0.515 3673:0.8039,0,0,-0.5948 3684:0.7431,0,0,-0.6691 3695:0.6756,0,0,-0.7373
pose mover:17 turn 3706:0.6018,0,0,-0.7986 3717:0.5225,0,0,-0.8526 3727:0.4462,0,0,-0.8949 3737:0.3665,0,0,-0.9304 3747:0.284,0,0,-0.9588
pose mover:17 turn 3757:0.1994,0,0,-0.9799 3767:0.1132,0,0,-0.9936 3777:0.0262,0,0,-0.9997 3787:-0.061,0,0,-0.9981 3797:-0.1478,0,0,-0.989
pose mover:17 turn 3807:-0.2334,0,0,-0.9724 3817:-0.3173,0,0,-0.9483 3827:-0.3987,0,0,-0.9171 3837:-0.4772,0,0,-0.8788
pose mover:17 turn 3847:-0.5519,0,0,-0.8339 3858:-0.6293,0,0,-0.7771 3869:-0.7009,0,0,-0.7133 3880:-0.766,0,0,-0.6428 3891:-0.8241,0,0,-0.5664
pose mover:17 turn 3902:-0.8746,0,0,-0.4848 3912:-0.9135,0,0,-0.4067 3922:-0.9455,0,0,-0.3256 3932:-0.9703,0,0,-0.2419
pose mover:17 turn 3942:-0.9877,0,0,-0.1564 3952:-0.9976,0,0,-0.0698 3962:-0.9998,0,0,0.0175 3972:-0.9945,0,0,0.1045 3982:-0.9816,0,0,0.1908
pose mover:17 turn 3992:-0.9613,0,0,0.2756 4002:-0.9336,0,0,0.3584 4012:-0.8988,0,0,0.4384 4022:-0.8572,0,0,0.515 4033:-0.8039,0,0,0.5948
pose mover:17 turn 4044:-0.7431,0,0,0.6691 4055:-0.6756,0,0,0.7373 4066:-0.6018,0,0,0.7986 4077:-0.5225,0,0,0.8526 4087:-0.4462,0,0,0.8949
pose mover:17 turn 4097:-0.3665,0,0,0.9304 4107:-0.284,0,0,0.9588 4117:-0.1994,0,0,0.9799 4127:-0.1132,0,0,0.9936 4137:-0.0262,0,0,0.9997
pose mover:17 turn 4147:0.061,0,0,0.9981 4157:0.1478,0,0,0.989 4167:0.2334,0,0,0.9724 4177:0.3173,0,0,0.9483 4187:0.3987,0,0,0.9171
pose mover:17 turn 4197:0.4772,0,0,0.8788 4207:0.5519,0,0,0.8339 4218:0.6293,0,0,0.7771 4229:0.7009,0,0,0.7133 4240:0.766,0,0,0.6428
pose mover:17 turn 4251:0.8241,0,0,0.5664 4262:0.8746,0,0,0.4848 4272:0.9135,0,0,0.4067 4282:0.9455,0,0,0.3256 4292:0.9703,0,0,0.2419
pose mover:17 turn 4302:0.9877,0,0,0.1564 4312:0.9976,0,0,0.0698 4322:0.9998,0,0,-0.0175 4332:0.9945,0,0,-0.1045 4342:0.9816,0,0,-0.1908
pose mover:17 turn 4352:0.9613,0,0,-0.2756 4362:0.9336,0,0,-0.3584 4372:0.8988,0,0,-0.4384 4382:0.8572,0,0,-0.515 4393:0.8039,0,0,-0.5948
pose mover:17 turn 4404:0.7431,0,0,-0.6691 4415:0.6756,0,0,-0.7373 4426:0.6018,0,0,-0.7986 4437:0.5225,0,0,-0.8526 4447:0.4462,0,0,-0.8949
pose mover:17 turn 4457:0.3665,0,0,-0.9304 4467:0.284,0,0,-0.9588 4477:0.1994,0,0,-0.9799 4487:0.1132,0,0,-0.9936 4497:0.0262,0,0,-0.9997
pose mover:17 turn 4507:-0.061,0,0,-0.9981 4517:-0.1478,0,0,-0.989 4527:-0.2334,0,0,-0.9724 4537:-0.3173,0,0,-0.9483 4547:-0.3987,0,0,-0.9171
pose mover:17 turn 4557:-0.4772,0,0,-0.8788 4567:-0.5519,0,0,-0.8339 4578:-0.6293,0,0,-0.7771 4589:-0.7009,0,0,-0.7133
pose mover:17 turn 4600:-0.766,0,0,-0.6428 4611:-0.8241,0,0,-0.5664 4622:-0.8746,0,0,-0.4848 4632:-0.9135,0,0,-0.4067 4642:-0.9455,0,0,-0.3256
pose mover:17 turn 4652:-0.9703,0,0,-0.2419 4662:-0.9877,0,0,-0.1564 4672:-0.9976,0,0,-0.0698 4682:-0.9998,0,0,0.0175 4692:-0.9945,0,0,0.1045
pose mover:17 turn 4702:-0.9816,0,0,0.1908 4712:-0.9613,0,0,0.2756 4722:-0.9336,0,0,0.3584 4732:-0.8988,0,0,0.4384 4742:-0.8572,0,0,0.515
pose mover:17 turn 4753:-0.8039,0,0,0.5948 4764:-0.7431,0,0,0.6691 4775:-0.6756,0,0,0.7373 4786:-0.6018,0,0,0.7986 4797:-0.5225,0,0,0.8526
pose mover:17 turn 4807:-0.4462,0,0,0.8949 4817:-0.3665,0,0,0.9304 4827:-0.284,0,0,0.9588 4837:-0.1994,0,0,0.9799 4847:-0.1132,0,0,0.9936
pose mover:17 turn 4857:-0.0262,0,0,0.9997 4867:0.061,0,0,0.9981 4877:0.1478,0,0,0.989 4887:0.2334,0,0,0.9724 4897:0.3173,0,0,0.9483
pose mover:17 turn 4907:0.3987,0,0,0.9171 4917:0.4772,0,0,0.8788 4927:0.5519,0,0,0.8339 4938:0.6293,0,0,0.7771 4949:0.7009,0,0,0.7133
pose mover:17 turn 4960:0.766,0,0,0.6428 4971:0.8241,0,0,0.5664 4982:0.8746,0,0,0.4848 4992:0.9135,0,0,0.4067 5002:0.9455,0,0,0.3256
pose mover:17 turn 5012:0.9703,0,0,0.2419 5022:0.9877,0,0,0.1564 5032:0.9976,0,0,0.0698 5042:0.9998,0,0,-0.0175 5052:0.9945,0,0,-0.1045
pose mover:17 turn 5062:0.9816,0,0,-0.1908 5072:0.9613,0,0,-0.2756 5082:0.9336,0,0,-0.3584 5092:0.8988,0,0,-0.4384 5102:0.8572,0,0,-0.515
pose mover:17 turn 5113:0.8039,0,0,-0.5948 5124:0.7431,0,0,-0.6691 5135:0.6756,0,0,-0.7373 5146:0.6018,0,0,-0.7986 5157:0.5225,0,0,-0.8526
pose mover:17 turn 5167:0.4462,0,0,-0.8949 5177:0.3665,0,0,-0.9304 5187:0.284,0,0,-0.9588 5197:0.1994,0,0,-0.9799 5207:0.1132,0,0,-0.9936
pose mover:17 turn 5217:0.0262,0,0,-0.9997 5227:-0.061,0,0,-0.9981 5237:-0.1478,0,0,-0.989 5247:-0.2334,0,0,-0.9724 5257:-0.3173,0,0,-0.9483
pose mover:17 turn 5267:-0.3987,0,0,-0.9171 5277:-0.4772,0,0,-0.8788 5287:-0.5519,0,0,-0.8339 5298:-0.6293,0,0,-0.7771
pose mover:17 turn 5309:-0.7009,0,0,-0.7133 5320:-0.766,0,0,-0.6428 5331:-0.8241,0,0,-0.5664 5342:-0.8746,0,0,-0.4848 5352:-0.9135,0,0,-0.4067
pose mover:17 turn 5362:-0.9455,0,0,-0.3256 5372:-0.9703,0,0,-0.2419 5382:-0.9877,0,0,-0.1564 5392:-0.9976,0,0,-0.0698
pose mover:17 turn 5402:-0.9998,0,0,0.0175 5412:-0.9945,0,0,0.1045 5422:-0.9816,0,0,0.1908 5432:-0.9613,0,0,0.2756 5442:-0.9336,0,0,0.3584
pose mover:17 turn 5452:-0.8988,0,0,0.4384 5462:-0.8572,0,0,0.515 5473:-0.8039,0,0,0.5948 5484:-0.7431,0,0,0.6691 5495:-0.6756,0,0,0.7373
pose mover:17 turn 5506:-0.6018,0,0,0.7986 5517:-0.5225,0,0,0.8526 5527:-0.4462,0,0,0.8949 5537:-0.3665,0,0,0.9304 5547:-0.284,0,0,0.9588
pose mover:17 turn 5557:-0.1994,0,0,0.9799 5567:-0.1132,0,0,0.9936 5577:-0.0262,0,0,0.9997 5587:0.061,0,0,0.9981 5597:0.1478,0,0,0.989
pose mover:17 turn 5607:0.2334,0,0,0.9724 5617:0.3173,0,0,0.9483 5627:0.3987,0,0,0.9171 5637:0.4772,0,0,0.8788 5647:0.5519,0,0,0.8339
pose mover:17 turn 5658:0.6293,0,0,0.7771 5669:0.7009,0,0,0.7133 5680:0.766,0,0,0.6428 5691:0.8241,0,0,0.5664 5702:0.8746,0,0,0.4848
pose mover:17 turn 5712:0.9135,0,0,0.4067 5722:0.9455,0,0,0.3256 5732:0.9703,0,0,0.2419 5742:0.9877,0,0,0.1564 5752:0.9976,0,0,0.0698
pose mover:17 turn 5762:0.9998,0,0,-0.0175 5772:0.9945,0,0,-0.1045 5782:0.9816,0,0,-0.1908 5792:0.9613,0,0,-0.2756 5802:0.9336,0,0,-0.3584
pose mover:17 turn 5812:0.8988,0,0,-0.4384 5822:0.8572,0,0,-0.515 5833:0.8039,0,0,-0.5948 5844:0.7431,0,0,-0.6691 5855:0.6756,0,0,-0.7373
pose mover:17 turn 5866:0.6018,0,0,-0.7986 5877:0.5225,0,0,-0.8526 5887:0.4462,0,0,-0.8949 5897:0.3665,0,0,-0.9304 5907:0.284,0,0,-0.9588
pose mover:17 turn 5917:0.1994,0,0,-0.9799 5927:0.1132,0,0,-0.9936 5937:0.0262,0,0,-0.9997 5947:-0.061,0,0,-0.9981 5957:-0.1478,0,0,-0.989
pose mover:17 turn 5967:-0.2334,0,0,-0.9724 5977:-0.3173,0,0,-0.9483 5987:-0.3987,0,0,-0.9171 5997:-0.4772,0,0,-0.8788
pose mover:17 turn 6007:-0.5519,0,0,-0.8339 6018:-0.6293,0,0,-0.7771 6029:-0.7009,0,0,-0.7133 6040:-0.766,0,0,-0.6428 6051:-0.8241,0,0,-0.5664
pose mover:17 turn 6062:-0.8746,0,0,-0.4848 6072:-0.9135,0,0,-0.4067 6082:-0.9455,0,0,-0.3256 6092:-0.9703,0,0,-0.2419
pose mover:17 turn 6102:-0.9877,0,0,-0.1564 6112:-0.9976,0,0,-0.0698 6122:-0.9998,0,0,0.0175 6132:-0.9945,0,0,0.1045 6142:-0.9816,0,0,0.1908
pose mover:17 turn 6152:-0.9613,0,0,0.2756 6162:-0.9336,0,0,0.3584 6172:-0.8988,0,0,0.4384 6182:-0.8572,0,0,0.515 6193:-0.8039,0,0,0.5948
pose mover:17 turn 6204:-0.7431,0,0,0.6691 6215:-0.6756,0,0,0.7373 6226:-0.6018,0,0,0.7986 6237:-0.5225,0,0,0.8526 6247:-0.4462,0,0,0.8949
pose mover:17 turn 6257:-0.3665,0,0,0.9304 6267:-0.284,0,0,0.9588 6277:-0.1994,0,0,0.9799 6287:-0.1132,0,0,0.9936 6297:-0.0262,0,0,0.9997
pose mover:17 turn 6307:0.061,0,0,0.9981 6317:0.1478,0,0,0.989 6327:0.2334,0,0,0.9724 6337:0.3173,0,0,0.9483 6347:0.3987,0,0,0.9171
pose mover:17 turn 6357:0.4772,0,0,0.8788 6367:0.5519,0,0,0.8339 6378:0.6293,0,0,0.7771 6389:0.7009,0,0,0.7133 6400:0.766,0,0,0.6428
pose mover:17 turn 6411:0.8241,0,0,0.5664 6422:0.8746,0,0,0.4848 6432:0.9135,0,0,0.4067 6442:0.9455,0,0,0.3256 6452:0.9703,0,0,0.2419
pose mover:17 turn 6462:0.9877,0,0,0.1564 6472:0.9976,0,0,0.0698 6482:0.9998,0,0,-0.0175 6492:0.9945,0,0,-0.1045 6502:0.9816,0,0,-0.1908
pose mover:17 turn 6512:0.9613,0,0,-0.2756 6522:0.9336,0,0,-0.3584 6532:0.8988,0,0,-0.4384 6542:0.8572,0,0,-0.515 6553:0.8039,0,0,-0.5948
pose mover:17 turn 6564:0.7431,0,0,-0.6691 6575:0.6756,0,0,-0.7373 6586:0.6018,0,0,-0.7986 6597:0.5225,0,0,-0.8526 6607:0.4462,0,0,-0.8949
pose mover:17 turn 6617:0.3665,0,0,-0.9304 6627:0.284,0,0,-0.9588 6637:0.1994,0,0,-0.9799 6647:0.1132,0,0,-0.9936 6657:0.0262,0,0,-0.9997
pose mover:17 turn 6667:-0.061,0,0,-0.9981 6677:-0.1478,0,0,-0.989 6687:-0.2334,0,0,-0.9724 6697:-0.3173,0,0,-0.9483 6707:-0.3987,0,0,-0.9171
pose mover:17 turn 6717:-0.4772,0,0,-0.8788 6727:-0.5519,0,0,-0.8339 6738:-0.6293,0,0,-0.7771 6749:-0.7009,0,0,-0.7133
pose mover:17 turn 6760:-0.766,0,0,-0.6428 6771:-0.8241,0,0,-0.5664 6782:-0.8746,0,0,-0.4848 6792:-0.9135,0,0,-0.4067 6802:-0.9455,0,0,-0.3256
pose mover:17 turn 6812:-0.9703,0,0,-0.2419 6822:-0.9877,0,0,-0.1564 6832:-0.9976,0,0,-0.0698 6842:-0.9998,0,0,0.0175 6852:-0.9945,0,0,0.1045
pose mover:17 turn 6862:-0.9816,0,0,0.1908 6872:-0.9613,0,0,0.2756 6882:-0.9336,0,0,0.3584 6892:-0.8988,0,0,0.4384 6902:-0.8572,0,0,0.515
pose mover:17 turn 6913:-0.8039,0,0,0.5948 6924:-0.7431,0,0,0.6691 6935:-0.6756,0,0,0.7373 6946:-0.6018,0,0,0.7986 6957:-0.5225,0,0,0.8526
pose mover:17 turn 6967:-0.4462,0,0,0.8949 6977:-0.3665,0,0,0.9304 6987:-0.284,0,0,0.9588 6997:-0.1994,0,0,0.9799 7007:-0.1132,0,0,0.9936
pose mover:17 turn 7017:-0.0262,0,0,0.9997 7027:0.061,0,0,0.9981 7037:0.1478,0,0,0.989 7047:0.2334,0,0,0.9724 7057:0.3173,0,0,0.9483
pose mover:17 turn 7067:0.3987,0,0,0.9171 7077:0.4772,0,0,0.8788 7087:0.5519,0,0,0.8339 7098:0.6293,0,0,0.7771 7109:0.7009,0,0,0.7133
pose mover:17 turn 7120:0.766,0,0,0.6428 7131:0.8241,0,0,0.5664 7142:0.8746,0,0,0.4848 7152:0.9135,0,0,0.4067 7162:0.9455,0,0,0.3256
pose mover:17 turn 7172:0.9703,0,0,0.2419 7182:0.9877,0,0,0.1564 7192:0.9976,0,0,0.0698 7202:0.9998,0,0,-0.0175 7212:0.9945,0,0,-0.1045
pose mover:17 turn 7222:0.9816,0,0,-0.1908 7232:0.9613,0,0,-0.2756 7242:0.9336,0,0,-0.3584 7252:0.8988,0,0,-0.4384 7262:0.8572,0,0,-0.515
pose mover:17 turn 7273:0.8039,0,0,-0.5948 7284:0.7431,0,0,-0.6691 7295:0.6756,0,0,-0.7373 7306:0.6018,0,0,-0.7986 7317:0.5225,0,0,-0.8526
pose mover:17 turn 7327:0.4462,0,0,-0.8949 7337:0.3665,0,0,-0.9304 7347:0.284,0,0,-0.9588 7357:0.1994,0,0,-0.9799 7367:0.1132,0,0,-0.9936
pose mover:17 turn 7377:0.0262,0,0,-0.9997 7387:-0.061,0,0,-0.9981 7397:-0.1478,0,0,-0.989 7407:-0.2334,0,0,-0.9724 7417:-0.3173,0,0,-0.9483
pose mover:17 turn 7427:-0.3987,0,0,-0.9171 7437:-0.4772,0,0,-0.8788 7447:-0.5519,0,0,-0.8339 7458:-0.6293,0,0,-0.7771
pose mover:17 turn 7469:-0.7009,0,0,-0.7133 7480:-0.766,0,0,-0.6428 7491:-0.8241,0,0,-0.5664 7502:-0.8746,0,0,-0.4848 7512:-0.9135,0,0,-0.4067
pose mover:17 turn 7522:-0.9455,0,0,-0.3256 7532:-0.9703,0,0,-0.2419 7542:-0.9877,0,0,-0.1564 7552:-0.9976,0,0,-0.0698
pose mover:17 turn 7562:-0.9998,0,0,0.0175 7572:-0.9945,0,0,0.1045 7582:-0.9816,0,0,0.1908 7592:-0.9613,0,0,0.2756 7602:-0.9336,0,0,0.3584
pose mover:17 turn 7612:-0.8988,0,0,0.4384 7622:-0.8572,0,0,0.515 7633:-0.8039,0,0,0.5948 7644:-0.7431,0,0,0.6691 7655:-0.6756,0,0,0.7373
pose mover:17 turn 7666:-0.6018,0,0,0.7986 7677:-0.5225,0,0,0.8526 7687:-0.4462,0,0,0.8949 7697:-0.3665,0,0,0.9304 7707:-0.284,0,0,0.9588
pose mover:17 turn 7717:-0.1994,0,0,0.9799 7727:-0.1132,0,0,0.9936 7737:-0.0262,0,0,0.9997 7747:0.061,0,0,0.9981 7757:0.1478,0,0,0.989
pose mover:17 turn 7767:0.2334,0,0,0.9724 7777:0.3173,0,0,0.9483 7787:0.3987,0,0,0.9171 7797:0.4772,0,0,0.8788 7807:0.5519,0,0,0.8339
pose mover:17 turn 7818:0.6293,0,0,0.7771 7829:0.7009,0,0,0.7133 7840:0.766,0,0,0.6428 7851:0.8241,0,0,0.5664 7862:0.8746,0,0,0.4848
pose mover:17 turn 7872:0.9135,0,0,0.4067 7882:0.9455,0,0,0.3256 7892:0.9703,0,0,0.2419 7902:0.9877,0,0,0.1564 7912:0.9976,0,0,0.0698
pose mover:17 turn 7922:0.9998,0,0,-0.0175 7932:0.9945,0,0,-0.1045 7942:0.9816,0,0,-0.1908 7952:0.9613,0,0,-0.2756 7962:0.9336,0,0,-0.3584
pose mover:17 turn 7972:0.8988,0,0,-0.4384 7982:0.8572,0,0,-0.515 7993:0.8039,0,0,-0.5948 8004:0.7431,0,0,-0.6691 8015:0.6756,0,0,-0.7373
pose mover:17 turn 8026:0.6018,0,0,-0.7986 8037:0.5225,0,0,-0.8526 8047:0.4462,0,0,-0.8949 8057:0.3665,0,0,-0.9304 8067:0.284,0,0,-0.9588
pose mover:17 turn 8077:0.1994,0,0,-0.9799 8087:0.1132,0,0,-0.9936 8097:0.0262,0,0,-0.9997 8107:-0.061,0,0,-0.9981 8117:-0.1478,0,0,-0.989
pose mover:17 turn 8127:-0.2334,0,0,-0.9724 8137:-0.3173,0,0,-0.9483 8147:-0.3987,0,0,-0.9171 8157:-0.4772,0,0,-0.8788
pose mover:17 turn 8167:-0.5519,0,0,-0.8339 8178:-0.6293,0,0,-0.7771 8189:-0.7009,0,0,-0.7133 8200:-0.766,0,0,-0.6428 8211:-0.8241,0,0,-0.5664
pose mover:17 turn 8222:-0.8746,0,0,-0.4848 8232:-0.9135,0,0,-0.4067 8242:-0.9455,0,0,-0.3256 8252:-0.9703,0,0,-0.2419
pose mover:17 turn 8262:-0.9877,0,0,-0.1564 8272:-0.9976,0,0,-0.0698 8282:-0.9998,0,0,0.0175 8292:-0.9945,0,0,0.1045 8302:-0.9816,0,0,0.1908
pose mover:17 turn 8312:-0.9613,0,0,0.2756 8322:-0.9336,0,0,0.3584 8332:-0.8988,0,0,0.4384 8342:-0.8572,0,0,0.515 8353:-0.8039,0,0,0.5948
pose mover:17 turn 8364:-0.7431,0,0,0.6691 8375:-0.6756,0,0,0.7373 8386:-0.6018,0,0,0.7986 8397:-0.5225,0,0,0.8526 8407:-0.4462,0,0,0.8949
pose mover:17 turn 8417:-0.3665,0,0,0.9304 8427:-0.284,0,0,0.9588 8437:-0.1994,0,0,0.9799 8447:-0.1132,0,0,0.9936 8457:-0.0262,0,0,0.9997
pose mover:17 turn 8467:0.061,0,0,0.9981 8477:0.1478,0,0,0.989 8487:0.2334,0,0,0.9724 8497:0.3173,0,0,0.9483 8507:0.3987,0,0,0.9171
pose mover:17 turn 8517:0.4772,0,0,0.8788 8527:0.5519,0,0,0.8339 8538:0.6293,0,0,0.7771 8549:0.7009,0,0,0.7133 8560:0.766,0,0,0.6428
pose mover:17 turn 8571:0.8241,0,0,0.5664 8582:0.8746,0,0,0.4848 8592:0.9135,0,0,0.4067 8602:0.9455,0,0,0.3256 8612:0.9703,0,0,0.2419
pose mover:17 turn 8622:0.9877,0,0,0.1564 8632:0.9976,0,0,0.0698 8642:0.9998,0,0,-0.0175 8652:0.9945,0,0,-0.1045 8662:0.9816,0,0,-0.1908
pose mover:17 turn 8672:0.9613,0,0,-0.2756 8682:0.9336,0,0,-0.3584 8692:0.8988,0,0,-0.4384 8702:0.8572,0,0,-0.515 8713:0.8039,0,0,-0.5948
pose mover:17 turn 8724:0.7431,0,0,-0.6691 8735:0.6756,0,0,-0.7373 8746:0.6018,0,0,-0.7986 8757:0.5225,0,0,-0.8526 8767:0.4462,0,0,-0.8949
pose mover:17 turn 8777:0.3665,0,0,-0.9304 8787:0.284,0,0,-0.9588 8797:0.1994,0,0,-0.9799 8807:0.1132,0,0,-0.9936 8817:0.0262,0,0,-0.9997
pose mover:17 turn 8827:-0.061,0,0,-0.9981 8837:-0.1478,0,0,-0.989 8847:-0.2334,0,0,-0.9724 8857:-0.3173,0,0,-0.9483 8867:-0.3987,0,0,-0.9171
pose mover:17 turn 8877:-0.4772,0,0,-0.8788 8887:-0.5519,0,0,-0.8339 8898:-0.6293,0,0,-0.7771 8909:-0.7009,0,0,-0.7133
pose mover:17 turn 8920:-0.766,0,0,-0.6428 8931:-0.8241,0,0,-0.5664 8942:-0.8746,0,0,-0.4848 8952:-0.9135,0,0,-0.4067 8962:-0.9455,0,0,-0.3256
pose mover:17 turn 8972:-0.9703,0,0,-0.2419 8982:-0.9877,0,0,-0.1564 8992:-0.9976,0,0,-0.0698 9002:-0.9998,0,0,0.0175 9012:-0.9945,0,0,0.1045
pose mover:17 turn 9022:-0.9816,0,0,0.1908 9032:-0.9613,0,0,0.2756 9042:-0.9336,0,0,0.3584 9052:-0.8988,0,0,0.4384 9062:-0.8572,0,0,0.515
pose mover:17 turn 9073:-0.8039,0,0,0.5948 9084:-0.7431,0,0,0.6691 9095:-0.6756,0,0,0.7373 9106:-0.6018,0,0,0.7986 9117:-0.5225,0,0,0.8526
pose mover:17 turn 9127:-0.4462,0,0,0.8949 9137:-0.3665,0,0,0.9304 9147:-0.284,0,0,0.9588 9157:-0.1994,0,0,0.9799 9167:-0.1132,0,0,0.9936
pose mover:17 turn 9177:-0.0262,0,0,0.9997 9187:0.061,0,0,0.9981 9197:0.1478,0,0,0.989 9207:0.2334,0,0,0.9724 9217:0.3173,0,0,0.9483
pose mover:17 turn 9227:0.3987,0,0,0.9171 9237:0.4772,0,0,0.8788 9247:0.5519,0,0,0.8339 9258:0.6293,0,0,0.7771 9269:0.7009,0,0,0.7133
pose mover:17 turn 9280:0.766,0,0,0.6428 9291:0.8241,0,0,0.5664 9302:0.8746,0,0,0.4848 9312:0.9135,0,0,0.4067 9322:0.9455,0,0,0.3256
pose mover:17 turn 9332:0.9703,0,0,0.2419 9342:0.9877,0,0,0.1564 9352:0.9976,0,0,0.0698 9362:0.9998,0,0,-0.0175 9372:0.9945,0,0,-0.1045
pose mover:17 turn 9382:0.9816,0,0,-0.1908 9392:0.9613,0,0,-0.2756 9402:0.9336,0,0,-0.3584 9412:0.8988,0,0,-0.4384 9422:0.8572,0,0,-0.515
pose mover:17 turn 9433:0.8039,0,0,-0.5948 9444:0.7431,0,0,-0.6691 9455:0.6756,0,0,-0.7373 9466:0.6018,0,0,-0.7986 9477:0.5225,0,0,-0.8526
pose mover:17 turn 9487:0.4462,0,0,-0.8949 9497:0.3665,0,0,-0.9304 9507:0.284,0,0,-0.9588 9517:0.1994,0,0,-0.9799 9527:0.1132,0,0,-0.9936
pose mover:17 turn 9537:0.0262,0,0,-0.9997 9547:-0.061,0,0,-0.9981 9557:-0.1478,0,0,-0.989 9567:-0.2334,0,0,-0.9724 9577:-0.3173,0,0,-0.9483
pose mover:17 turn 9587:-0.3987,0,0,-0.9171 9597:-0.4772,0,0,-0.8788 9607:-0.5519,0,0,-0.8339 9618:-0.6293,0,0,-0.7771
pose mover:17 turn 9629:-0.7009,0,0,-0.7133 9640:-0.766,0,0,-0.6428 9651:-0.8241,0,0,-0.5664 9662:-0.8746,0,0,-0.4848 9672:-0.9135,0,0,-0.4067
pose mover:17 turn 9682:-0.9455,0,0,-0.3256 9692:-0.9703,0,0,-0.2419 9702:-0.9877,0,0,-0.1564 9712:-0.9976,0,0,-0.0698
pose mover:17 turn 9722:-0.9998,0,0,0.0175 9732:-0.9945,0,0,0.1045 9742:-0.9816,0,0,0.1908 9752:-0.9613,0,0,0.2756 9762:-0.9336,0,0,0.3584
pose mover:17 turn 9772:-0.8988,0,0,0.4384 9782:-0.8572,0,0,0.515 9793:-0.8039,0,0,0.5948 9804:-0.7431,0,0,0.6691 9815:-0.6756,0,0,0.7373
pose mover:17 turn 9826:-0.6018,0,0,0.7986 9837:-0.5225,0,0,0.8526 9847:-0.4462,0,0,0.8949 9857:-0.3665,0,0,0.9304 9867:-0.284,0,0,0.9588
pose mover:17 turn 9877:-0.1994,0,0,0.9799 9887:-0.1132,0,0,0.9936 9897:-0.0262,0,0,0.9997 9907:0.061,0,0,0.9981 9917:0.1478,0,0,0.989
pose mover:17 turn 9927:0.2334,0,0,0.9724 9937:0.3173,0,0,0.9483 9947:0.3987,0,0,0.9171 9957:0.4772,0,0,0.8788 9967:0.5519,0,0,0.8339
pose mover:17 turn 9978:0.6293,0,0,0.7771 9989:0.7009,0,0,0.7133 10000:0.766,0,0,0.6428 10008:0.809,0,0,0.5878
pose mover:0 absent 0:0 3011:0 3012:1 3371:1 3372:0
pose mover:1 absent 0:0 3304:0 3305:1 3664:1 3665:0
pose mover:2 absent 0:0 3452:0 3453:1 3812:1 3813:0
pose mover:3 absent 0:0 3745:0 3746:1 4105:1 4106:0
pose mover:4 absent 0:0 3893:0 3894:1 4253:1 4254:0
pose mover:5 absent 0:0 4041:0 4042:1 4401:1 4402:0
pose mover:6 absent 0:0 4334:0 4335:1 4694:1 4695:0
pose mover:7 absent 0:0 4482:0 4483:1 4842:1 4843:0
pose mover:8 absent 0:0 4630:0 4631:1 4990:1 4991:0
pose mover:9 absent 0:0 4778:0 4779:1 5138:1 5139:0
pose mover:0 fuse 0:0 2903:0 2904:108 3011:1 3012:360 3372:0
pose mover:1 fuse 0:0 3196:0 3197:108 3304:1 3305:360 3665:0
pose mover:2 fuse 0:0 3344:0 3345:108 3452:1 3453:360 3813:0
pose mover:3 fuse 0:0 3637:0 3638:108 3745:1 3746:360 4106:0
pose mover:4 fuse 0:0 3785:0 3786:108 3893:1 3894:360 4254:0
pose mover:5 fuse 0:0 3933:0 3934:108 4041:1 4042:360 4402:0
pose mover:6 fuse 0:0 4226:0 4227:108 4334:1 4335:360 4695:0
pose mover:7 fuse 0:0 4374:0 4375:108 4482:1 4483:360 4843:0
pose mover:8 fuse 0:0 4522:0 4523:108 4630:1 4631:360 4991:0
pose mover:9 fuse 0:0 4670:0 4671:108 4778:1 4779:360 5139:0
pose mover:10 angle 0:0 10008:5838
pose mover:11 angle 0:0 10008:-5838
pose mover:13 angle 0:0 10008:7923
pose mover:14 angle 0:0 10008:-7923
pose mover:16 angle 0:0 10008:10008
pose mover:17 angle 0:0 10008:-10008
check all 0 rVYLtgKYJEMwv/MsYII?ZW*jpSvvhJDoJPiKJhpKPglYFF?QKUlmS&XmTEI&JXGw+k%cZiqjwRtVHxWLKTxhWG%cDD-HdAOots$YrnuQd*AiPl&dCDg*YBeP
check all 40 Y@R@jKBjqJBqylrofSSajQusZubSZyoPb-;?%EKe%%nxZ@kWkjYTI-M%NFK!@lBPjB%GyhqClJQ&zarFsr$DDMoO.pUoButeWV!BwomaraXn.bi&peu@cfvu
check all 80 fYohwoQ;fGNkaXNsh&-/Lxv@SJl*eTdGjkTXYyR+hzFLyCNxiIkP@MsU*XsHovqKpqVMpGMap&+wDnw*cmGdhiYGkYdWzl@gJPjPP*qGfq+/Vzl-kdiTcLdJ
check all 120 kb@USmJh?gzNbpclOL+BphWUibiYjHhs;?ufD;P*nWMnxKlgXAcNHHmeY?CfbUlRCdzgKDtoB/QSO?G%H&JDhu%KNCPVFSNdUXZazyRGSJSRwJWFb?AyEqkN
check all 160 CuWVjpp$TCEfzkT/wju;LQnt@EAwDknfWRiXjMLlTMMB*cvn$F?!;bY.B$XV&UCMXykMy/M-hdAmBMnWSlEMaZj!sllLjyOuFk;cxlguDCx?dB*ox$tvSST%
check all 200 MKbUqOisWsVQZ@i/vCKrkYgPTTqin!U-$zb%jJ-nN*WG?!@BOjMXOqlrxfE!sbd-oybtASPmsbLBzn;+HyOJsPNaGvRcr/uNMU-YsZ;C+fniFwYcsgg$VchP
check all 240 hD&F&l$WPvBhtIU@husp!ELa-p@v;@DRs+ffBbcRTd.mcjxNagX/$Xad.T/et*wExT?HS*JHlviRCo*bXtQKfhhtsZQMPEbU$cAUjBR-%tXwT;/IQ!myVHr;
check all 280 &;n@+rOBlq@XtIzn@e$?RZ$?K%CchIcUKdWLnHhCWaAJ.Yzy;fdE.a?;LwkmQh.C;tlE/+..iDdQ+pBCq;dwIgJwq.yfjyQNEx!hjTfGDRYe.$l?SkpdXXRh
check all 320 $.ojSCO;&P.QTWt!tdrqeX$vVy.Zx@DEtNY@D*jECIkKx+a/DCq/fkhikj*AzclyNTFHc%&a/V.lRuGdN.TpMxVD?EB$K?wFsc+&uFsKB-PXUin%uCk&s!%T
check all 360 *dTdeb$Yyd%lQZCPiphwIBO.?heLEutLDPpVpmaE-tTKG/-RuYpPAQkncWQuSxyqwLauqHY$Pedt*EvS&kSevRBuiR-REMzRgI%.QUF;Sxnp$&ECPhkJJwrx
check all 400 WaU%l$W$bftEhNdz%LJ*ui&JidVaige-sCUw/uCqjilwua$nymMBdOlV&o&Lj;&IsNsXXV&k*h.vFUoPDoTuqSqiouqScPlRDDPwuLioaRdMivYx-E%vkArK
check all 440 ;Wad&i-BZmbEfHWrhIdqCbwLVoFK-PDiPjuK@BRSZWzfOdFfztS+upZvLxFmb-$i$Lj?XlEVr+/t-MM-%Hx/.lv/;reyJteoicafBRzmWTUvDf-jC-/BACIa
check all 480 /fwrYQ?edY%./W!xmV$-XKvoR!mi;Ec-c+mTEp%xwStKyhHm?Cj/cYxj&NVjNUEPkrBV!DoyqFCJYZMUc%wV@.dkMhye.aPzFCUsVqThdsWD.wrVhdYrVixf
check all 520 hi?!;*HFiPI+Si@d$azBiPy;n%phEQthnUWtKavNnDzKotTppp/C/!ILzzuDcFTMeDgdX*YQe@*&V$vNT+KUFcyr$FiRLrSaTO!K&*wYDrFM@NZehl;UoWUD
check all 560 QQyCJtcEOE?k?!pTTS.vGQ%A!v.CwkTy&iIoSiklw;vZU!W?!wIePq@OOi$.uzP?C*?bquYkW+yrPO@DSgQ?y/cLVgNdsc-*IysszOLBIJiV.DMkgJduu;SH
check all 600 /KvvR.YssOTaQYRKl/cT.MRLqX%Fk-KM+Qd&QPJc$iYKPQUSA-YDehRsVxyw?DF%UcALsK?WzQOhkUQeHdtEKudnE!E/pb%t*!wzKU*T/Zmuuq*xJqyB@%t$
check all 640 MUdTA*n$qb.d.Mckrlp@Uj!VCB;kh+@?tGHeuc;&b/@$LpYUh&*KvTJC;+iNE$S;hVlLhlDAAkOEVWuLgIuxRkXmGBJR;H&MMp&ImmhCyKJhO-I;j/z-uOgh
check all 680 w$tMuX;nnnVMwrHeN?LWFPGVlcwhW$aqcaCKm%r-S-vKxN;ufo$mMvdUuvc!FLr?SqRf%x$PH@Fu.*Y@QBRSRv.sbOCPBbzKnLU/dELDiFXAoTkJv%zo?lAT
check all 720 d.vRjCTGFEZZAYNltmfg?iqN+Wemuk/Mn;XahefBkdXy+WSaL.Y+quxCtbk+%gkF/V*%yqVZj%SG@Dt@mrRqzDPXvCti?!ub&awK&@Ym-mcr-KvLWEBaghjT
check all 760 nz&xr.;PpDir?%wfsonsHn.Pl&GnG*cQBJycIgz+uthqSFM*GBP%hAG;?cfwd&TOhYGskm&.wHBEA-ntv$?gOU?X&pQ+F*/hmc@&ZATvDgc+p?XmAoKVj**G
check all 800 XQL;?LCf@AhbO@Ass@%lwlkvxJfB&%-wh@kFfiC+$chnn!yitri?Ae;!?BXwWLn*iBnBzvjmMrAms@yj*qDIPHuQvxd?PxB@MAO/SKHdhBYqiTyJ-DyYXM@d
check all 840 vadQfBUy@W/TSL%mE.Irax.sRRRpz/MafK-VAFtDD!RkEbqXqgAtmGgXubY!Bx;@vw;H+a@Vc%jIat-l!rXskna@igvRAQGFfoPkMq$no+-P*cFWFzLrf*BW
check all 880 -Wx!NURcRJ!jlTr;%+zaFJ-/biJvSPkvfRjs$sPAl@/xWg.;%CWSGSCwIb@T?EuTJwB%aHUKYsgnqvyLXBx!;usmjaiGJxOn&iysOoMWACBhtSKy!DuwIjg!
check all 920 VNBylEmSC+jtZ%FAR+rQ/Do$lGGXAA?wgG.XrT;AMuqFwgdvHN*SThGAheSTKLlQiheHfKZbA?RtM-Klk?rYRFsL/TzQ*.hTESC%nBtboAi;NtQEriV/IHTp
check all 960 /a;oWsPfPrrU*vOwUW/scSl-dBDEloWS$eO&!O!+SL+sp%UY;!YBv??/?sn-S?YPAgNCLFoV$lUTlurk&lq!ICJewXqZOyd..*CsGe?hMim%@*VE&tttVv%p
check all 1000 UJsPUZ*XoTYgK!jiGxDjnYpwJZ%;!O/Pc-DdFV;w%yaWpSrl?$-/eguItGV$Mwsw*J&;+pzf/QO@aI&LSGKdvC+ByU-;cu?qemji%TwFN/Jku;z@h;Ny*;Au
check all 1040 LnPvZ-Eo&cYsPo&VLP-Qil!xLGSk;ZLpJMVet?aJek?R/yw?kDtx;wXd%n.BvAy!XMz%cO*eXhSqM%$y;VFgY&cqre!@rPrC?gICibeQ*$Y.k?T%cPXnGGee
check all 1080 dWr@vEf;L@G%EiNys-JWjUxy.G?JCvHl.jbKkXck$&/KDREMlHjJpkVxxiOiKwCjQm+fC@$fkyTh!KOp--yuo+Vtw$.KEXTbBWTVXKu-MbjbUZZuOKZf+qYs
check all 1120 Gro;xuxwW$xfYgUHhr&calcUAXoqjQUKXYsffLn?XVLO+FqRYRGE&lDfyjUpDhVOsmhtesIH.TElqQqrm&mqcKfNekRpoivxgDFfMWTK;vJbBHJK.sqlvz+S
check all 1160 !NgWaUMXgfPRGDOCWcKARD+C&/lW*Vxow;j%Kq$e+&a.J@ZPs!!$Ku?HCP$ciNKQgytPJDSMaHo?o@!KpBBQOuhoggWWkWAepLKf!RnWSNcOS@F-hOwLR$Yc
check all 1200 SBG/pC?/.f+HugvqOfJZjw/fHJNm*mp$*L@y$CSNSeVeIrWsUqC?@b?xgyWQW-zuGxU;qEDJpewqal&X@w@!.LUvfCe&zLF@EmskR;aJvye$MX+yiIGAmqBH
check all 1240 hHuX+zxWqFAGS$WYwrhED%PzIt;aIam&;Ykv*+F@dzJXfdTAz%&uoMAK-izoIhoeXMWxSD.QOiNKNncwfcmr/$rhUHTk.mDgcoOFvLyw/L;aSJpvBb-AOlyl
check all 1280 fcp.gtD?ECB&kBzSb$Tiah&Nhw+OJ*dB*YtrLuazD;fpP&-Ur!mxSpdvT-kAPfAOPTJQbTiWj!yIxTLikzim@uNfDMmmO/zFnPDOW+-dGTxzrvAepeOMA?Sv
check all 1320 EiM!qY@kF%Wsurfdq/ef/+RCyfFITTh@HZryuZ-sunASyHiRHAiBtqIpSsZKOlam%iQ?i-ItxJtXY*QeGcshOsXFaVpewvMGAGzRQ/@IxQzHDne!UJmJpz?r
check all 1360 Kh?WcDPOdUIjWGYc-UuB+kzfptkuFzU-;hZzyhoUSPjmjzE.UFl+URZ!sYhP!qki-UJdTsM.&HatbsyJ$di$vn*YrzbmLGlaHuC-?kMttKDpLlMV$X$mdAb?
check all 1400 xWiyW.oBSTjpNu;*xvAlH/aDU-M;IPz!KXyvQLCeCfK$hQc+HEElrMd@VrfnqChNND@P@JjOXM/-x%K--pGTr@XpbW*.E$;UgDHrw*M+PNLQpYS*;UBhbJM?
check all 1440 fUNITAFuIgWPmiTuquJhoRb-i.GC.*w-sElPgjesiIkkSTC&ulNQK+uFdkOMExk!hKeCUhEnPjqzMKhSMVrzLHwIEZlgD/hLRLkMbfd?MXyBV!DWbiLX$o-I
check all 1480 GORqYoDwZOgoSI@ZzD$ZVYcOovGtKSXEvNf$yNd%QT&YJSKciBORWUcu!cQRs/eWBXb%-hnSL-GDNE*DvYq.QV.vSL*ntVIJkY?gzsDmSk@qNGxt+?;JcMDl
check all 1520 OjmXVSvUpMLA?&Gdme-B+?jvWKUvn$WYF-LGyfHbHGaJFCpcoiQkV/w;xWFKBCwEVzm%zd*Q$W$xnZ;ze/FBEJPVTF@XeLYCB/@-&vZpZDmtCV!MkvuLkbSQ
check all 1560 o!.uoHAxi*b*iZW/jllvfJMzpef$&w@QEKDxpk+SxJrpbd&S%iDGmUp;bvh!jxfCuS/&!MfxRNEud*Iop@*aSCSIgj-bpv!NtAJNLcPr/RGOft.ooIIQeG%n
check all 1600 eoanxfl&fRXmiKJrk.FER-t-;kjthex!G/GY?LbJpo$.apfJfW%BUweuBwGGUw*g;%.MZbVL%ntM;uTKKVHdP+tYOLj@pEcphSp.T&Mf+ZCqvJ?dX&meMoFY
check all 1640 SDYWyMW;uDKOAMqLgQkZgAsbHAn%qCbfnM/mvxCYiWZ?YNeGY$iYvq-eyZxYxCqFO-/HCM?D&lHIu*UCbfBiezZA@vDXxvd!f@PoU&;rWO-mfLsiDlZHYMBV
check all 1680 voDeHzv;ZmMxRgsUp&ajItfAD.CYiApwO;yZr*gXpHJHE$-&zt@LNULZoHBR.zDFtHrFfCBkcR+hB@LZl@%CrsXUtPzBbylKfRX+fxPI*C/Jeh+QqCoSupOG
check all 1720 vNb@YdGVoZQ*&i!qyDG@iXuLrxj$tn@RZSzU?WeOGU%cEqEh?N%J?Rit/UslxKNxUZMHLOoFPFqMp@KV*zug&!NqRv-co.d@mfM$/AXxlrKI!BQMfOp-QHQ@
check all 1760 kMqezJHlyIweWUfY$BaVXxva*K.!MIi-Z-b@-tkDUn.X;GIq?-W%S@Lk*VzLU-mh@!kar@/tbID.&BkKVGisnPtOryil.OKL$tRTyce*OT;hpo;/aws;pSNs
check all 1800 Su%bg-cIaRgSdkPRT?dRUH-B&iM/@IJhZeHXAJY?Sw-B*-G&Q@%ICMihXkKjW;Vno$ZOrsKwZIACijIrRwMus&JC;eeQtycrE-$d!CNkxkiViZ!ba/BoCqje
check all 1840 %clMyIlMXOaO!pIyycZAHLgMoidTKbYDgsWk@xGgx@fRubABiawxLRnzrITyv+.YQWaqIRYLlpaQdnXrk*Z/pL+O-ucLb?D;MPpWsnadNl;Aew/oVTqbsbkb
check all 1880 QyITGLNFx/a?GkOWAG/LtO;yZGJVvM$tZSaPybcdicASNyLZW-Rbgk/M$q*CCzQOjGSmnWQRv*zfMAZqvBfZ?Q/WUvLcXRlBmyyG-WeTKjSrwQ?O%uutJiie
check all 1920 +kwTqOtAOxPbzPgJQ&&oxwj$rls;Wz**+OPBrLCNcur@VFDmWSn;OtMbKCxJ;IxmPFQRaMqLSuR/EE/?iQ*F;mWQ/Ez-heDCcaxXZze+xpikbv+J&cXdwXZq
check all 1960 *B;TRT+iFv?SGGXUjFq?*e;ANEVYnEDM$CoLdslYyQGr?Dm&xde+ivjIggfzGcuO!exJIV/*B/B-p+ma;b@&;dFzb..PwlqRnuW!qAiflpcnv!Pv!No?ODS/
check all 2000 NcsdQNrJ?cXCuYaI&gRYjVAEFShai-rjXy!/;Le/ascWcpLD;cFQsN+wRtseW+PzwnPzA+djyFghw;.WO/QHUjCaS*MyoCtJcdMOnx*D-s*BZ$gm%UsrxRJk
check all 2040 gZPHmiI?.$KxGudD*FA.OSV-aACRW?WLLTDgFaCxw-Z;fEgV-fKPnpWtqbe-AzAriwpaNuSCfZGfWmTvNGjSlrdTOzLQKZg/DU?q/aeU?B$RoMguyivQekPW
check all 2080 U@FiMIGE*Mkz@HEYQqbJ%;fz$p$.clg/W!vBgDIAYOHg%c$Qsb-g$oBHnyAFgi.FVxWwoJQ&iVN@FRga@@ZP-*EiH*xjxM-%OK*vAIoMU/nBDiGQCwIqHgYy
check all 2120 !JIwgcXGXdbctPnYNGAu-pyy!bHjUlREeBtR!t?CuHbZ+rbejviUdNvhNB@Dk@;?sGoNw@*qB+CblSho&QFr+HFX.F&C.yn?%.U*PEbgV*?vcn%jaVpxgzfg
check all 2160 Lk&pKDlLEpGtqu@buBY!oqU;YtGuEU@Qxp+sIzDtA&W/YCtQrKenhQq/zYf!&vdCELeXoyNXmkKVADXWkjxqoQRRFKnMed$MQu%woTcrkjOFuGp;D&QfI*E/
check all 2200 vbBVwkYD?OF;/;ml&fwACwbNQlUQxo%kN!SkvJn?Ru@eUOfKF/zTUlo%UusNsMVTuFG*U!BCwCzrC/IEMV*GVw$vve;%ePvRJ%?&TQSgqmy@H%JuLQ&s%Ftj
check all 2240 $WfxXVqubJpDQdmQASu+Lrvexb/?dPYO/KH&Qybt?pO*hCUsmj@mKYbKVFmpnAdPDDJNxwigg*G+&o+HqLv-eCE/gv$TDdB-+m+@ypPULgtQtgbU/AMBFgIt
check all 2280 uDI@TBJmD!wbtO!CLbE$ojnQ*WcTwZojabhYJVyudd!kBxoOck$uHkStUrSXra/gF$WVqCNS.$%lNGc@WADxFeuSQZB@cuCEl%Wocf%iLmdX!Ep-/Nn@rrsk
check all 2320 Mu%mPQ/%$+a%zlhWNkIU/fXCIRVhr$gzWOHFPSEi.cfogBg!D-IvOvDq&XIVIHKUWG*$UlWKmY;WTBu&I+lvm;c!fYG$s+xcBePe@?jkHRBwYaH//Ke*.ZNI
check all 2360 hw/i/krZoT*ngTfE?hxl&b.reHYPtlPSJprPQMdy%PL*Mzj;osw+QwO??SiZt?j$PbsxvBvMnRZr&MIyuqFALcxSZ@LMtl&hmFTW./*IQlVzYp!VLwIMKmDE
check all 2400 gtd@%amulyGlP;&Mk%gZ;fvn@rlcWHcjV.hIuyBkq!NSyutBFK&TF@ZmubUUCfCI.n@Kv%OIor?AZh-kiNIbsXXPwVQ%cA*/ld.?PHtDPPDhoJsaJYbgdcun
check all 2440 PLCknOo!a%@/ZB&n+-eeN%gQsp@XtBP@x?J%nGyDgjAIdjguDW$Yf*tPR-E!uatZRD/LAerep.AyLwzlhbswURBBEqHV?%cb-g@FZ!&DTjBarPmqzpVufOH.
check all 2480 coJ*fNPz+prb.gtWBp$bUHxruG%l%fuG.+&W+jMnIU&xFZFk-Koy;&?ENqCFHemEJqsGrwkldr*ZJ$eitTmoHEeTC-VGtzjPVkM.DSYtf;/P!QUKJXse@imU
check all 2520 BBHWfkc%CrxZ/cpcFg;fa*&bX?&ro+*v&YwpYIuyiy;Sp.aR-U@%l.VMtHOeAkpcj?v-vioMZvaiOKXzjl%PGQDRGwXwKAwDzjB-tiz.SlvNQswWsnozUkrc
check all 2560 t.OZXh.$-;D+oC@DG;zR;W+jtmSmkeeGQ!HwKSYRkXxc;OdNdReRaF$A*W.+Jqa$U@XDgnKLxCaMlcj?Iph?/wLGM/-llNLZ$GBTdDp+GkXaAsC..swTgZdi
check all 2600 znYF&KSWPK&yLw&iJgLz@LW.d%*;y+.wE-THsf+RMONS*Mk/lTnAeJLK.&Zq*W!ZV&iUUEt!Rx@.jEg@-dsduRwSlkRgW;i-tXxvlnQPliIfr+y@y!uy;-Bh
check all 2640 rUMVXXezacPg./j-q%yOnMOWuu+$BYPYnhu?Iy@lL//tfsO$l*MFWhrcYqo%Bl&ps!eYxGmPPtRzvy$ByQcby!OgfhN*g&*jwsufq/slZh.BKqBRi?-TiAZk
check all 2680 Frnlao*EcF@cSSP;wJvLNgPw@c%UC;+esjtpW&SIwCIHadI?dI&FzHDeFgKklJd!Y;x-Vxlhl@??e-xJviPmmFaIkEtaPapP@;H$&Zph!bf@fEQSMoI;PSDy
check all 2720 L?e*ObcxAWyy@*@cGmxTvVJe!jKdYCzFBOhV*&R?GlL!/ZXcSj+KsOzZ@xa&bQ!RQvjpWiE*s%glvkDAPQjG*kjeWgabqTCDPItDfAuPmljTcPmINaZjNZUM
check all 2760 S?U/mhdDEQn$dbmAHo??qmNpEpfoL;*VUJPNchAlPPfgAiSH-OSCFfRSXyuaamZeHfgfdkZeASumWiQMNd+HFu;vrwiRM.-BVUySAjKsJBSw@MV/GbgbtUJq
check all 2800 cKou$b;gIwa-oxwKkYQdieS*yZ;hOdhm;&&StV.iFXZkfdQEeVeyoXQObW.%htiqTf+qXemoBgSz&nUlYcZUpB%PzRo%XkzvfNJ;.WAPOLbHnZEcWiQXtcEs
check all 2840 Ul$aBCVQ.FUTA%+.UcfMFN$$kmCa--TlVYuuX-WmPcopHRXDTF@auaCyzU-SdEMIKili%!q-onAgdSImucoLiNYPDOHX!OphmqC.sMIN.QLNMGXs@;yZZ$NG
check all 2880 LFf-Q!LIJWPm$aCclQRAbKhj+%rjXbMt/OHN%&P/N/@BX;JbKO;bI?SDE/l+QHO&Lv+jRMzKyTUOVYqGCYH/pv$viffp+tmPke@/i;HIQxOOK%.sakPMG&SI
check all 2920 x%EleSjr@@vEcwXetd-+nzl?MjUhsOVGa;MN/CnGGlLifpauvkdtBX.rDl!fNqFpAN/UMEkFtsZyKO!$IJurJztMMZ*Irb@k-+Gfk!@CPQMjD&c;!E+.kzup
check all 2960 .GiE.EAqqFTSLkTZjn?y/?lg&/Dnyykzp.Em/$uZrNaPj@AIPBjWkDMKrbN*SdPFWN+kLNDruT@izrkpQyfrvpkhBBc$D@Zi-/kLGyWwwj-IIfVnT&FcVrTO
check all 3000 mXV;AhCkrYTQeiliBpAN$+TzT/p&y-kubaBIHAlro%T@$Q%.soXy-wbSOTX-erjGkFGdH%LwvqR*IOLAapR%cjyTmfM%*AFTG&IASNgOmU/vb*MUcfz@sPIV
check all 3040 dJ$vWX@PGQ%qW.bQiTVgS+YUjKurVxVS!;EcBYKk&jIhazO?AfhlXFukYHmp&MEGBpUFoWrSNhyIxowaH@%H!sb/hsh;GYC.nK??!wxVRaoZ;ImGg/;UK?!x
check all 3080 MflZ+sJgkD&BiTIkQzbjQhybSMJZHrT%BhpAUDcxMD;Wm*lLOsprcJKdRdKfohf.@lWr.?-L/jLgqcC!PiK*DwHs%fTabwuGVDzLa&r@zuPny-gC+&Bru;Rd
check all 3120 &nTu%cDZt?gSpZ*NaFtxohANtI?@OXNlv*Eyjl!UtUykz&MzhzLcl;Sgqz&voWd.bUyYWq@R/zXgpALxFTG/UV?LiOhdzl*wF*f$LjocLNF/OGJN*zHQQHVQ
check all 3160 qEW;B%w?siyd-z-QgeK*GiZEQc-g;rfL$h+nHy*iP.&LIh$j?PNVWrCzDvvDq%EeYAnbAIhXbCySSMXS@aJ@bcVGdb-CNKxv*fY*sPTzE!X?;BSd@H*uLcq@
check all 3200 MmyGGC$ZmUMgiUia;SYeiHjoAa?*tEi!xI.xdRRKCCEhtM.h..ByD&**oHDEfn%M@wyJY$O*t-m$cutl$SyiBsOy+kPsdh$?nmrjBL.Cuuy.*IwT.F*.sRAk
check all 3240 ixHZTyH!L$cv$wgZ/fb?BxJz@;S@@sIJc@xKYFgtQdR.QV&IcZrp?;Xo+MYVX&F+Q-s*$J@WJKEim@vcl*@zs&&jyXLyTLDAUfoFS@bWhQcmvip+n@x$xGnT
check all 3280 QM@zeicwzEoAloOeoPZ&TuAmEmZWKjNsRIBqwYpjfaht%IAWHYkh!Kf%j?ofp&Cu+UQ@.E!eGHMPYg@oAsO!Ua$aI&NWfdvFtR+XgBJFI-GOSfS*M-*cuYPZ
check all 3320 s!pWErcP$e.pVbxqju!cQO@pYOlavdwmN;Xm.xifFQO@&sC-U*Vxq;geq;IHxXm&sE?i.vajvly&OcAM.s!M?-GVjRHkiThLL/-jV-ft!FllqD*FsKBtqn.-
check all 3360 RK-zzjs$Q!gZmRArHeok@wnExgt/bPgNstg*J&Qej-/N?HuEsDralTivBLcfY/NBiGFfuoExoP$bXf@tiPu&AvhEYlY@$ogwfFoJyas??pe@lyQhxZ.dl&Vs
check all 3400 !b&vHRIjWTdjya;%uQwB@h*EwL?iDkqcE%F;ldwjKGXo.EQ-ePBsoZDAbD$zHd-QUwI$%ewbLg.Efom%ML*dVBsG$T%PwClEKKBI-cXfmnBSW-FCJfKEv-yW
check all 3440 zs!Zekl%-Hub.*%r*tsKsxy$JodrFHHbzegpmceAwNXvXX&URFZkWg!FdOEWsMuUVuJ!HXJEk;wS%z!+VuIcN%JQcXfo!BR*gY+y$bFHVnan;ciPsJ/hPsKe
check all 3480 Uuapy&gbGhaP-ij%GKUnivofYlIwKAYOupCDRD-Mw-RiMZaF/Iw.n.lbwnCw;Q*QfoigWCpiOyRnuDJjnfXwpcAcko@YOE-qIy%EpsrUFpUd@FX&CUPM.OMU
check all 3520 cc/!C/c/hwT&*gafgwsyRj!lEYBZ/oXhX;GdNG&dHubFQkY*DJTmbBfxVCVQl?&QOEavfR;oc.p;;PUPeYoJqvdVm!wlLnBtIP?jpHdQErsb+.rWunDLKsZ@
check all 3560 RkgqMQOPEBebOHitgpo.Jiq&kMYFp-.R&JyCTysLEOp$&@owUfJ*VLaBIgsiqPbjp*mCS$Knt-zcqqw!TU!OWYyQhbANvW.S*NiShuA&dTPyK/n+yFcxaiIu
check all 3600 RuDN*u$ySiedw+cfNjD+ToC/ESEin@LPsVjkxKMz+XwuWn*-oPgcFyHW$*.BDluXJgf?lJ*.nZcFNGf+dYekeU*GHbek$YX-!YgYySeKx.LdxHaq?@DmvLUq
check all 3640 BUSwjAxUeBBVNXXVcEkdLaiudqYWRZ@eFmPHtPK!Oe!WyBpQMUedKbmtHCCoJigc%OD&MbdNjss;bYH@Tl?$YyPwfyJIAcCQIe/O-.gJ@r+OB+e-w/aJTPXx
check all 3680 mxdH+PLFcwFMmqD-IL@Dtx?zrOLoZnwrP$v!;.IORn?-dCId!--z;iJA%RQbJAPRzPBL*jxunCOAuAtmD;MRiuwrARHH/wKcCLry-J;bwbYvLE%VvFyWPdG?
check all 3720 emjaoIkPg+FATX*r.nFyQ&@ZJd+?R.%nklXen?rzl*tfhXVAbqv.!jjVjnoW@hsvc/cdqimUPPsGJs+HQzAHcAQ%$M/@$MlT?rbJKLtg?HY+U%NKOmv.;Sem
check all 3760 kinaLSwz;aqRoj;FaPSiVEykvFwk!YBDOYF*wPnxSyAMIf.lsYeg&IRTXJglk-wYRq%!@p!OgXRT.kxPjk@qc@K;?UC.MAlUGerM?CuvMMzoD*R!/VxDn.!Y
check all 3800 ZSsb?D&;%uoTcJ%A/domkipJyjZZid+NiiOLmC/oVC+nZoMkBDvMic?F$-B-csSF&NPQzQhwT!IeBFNIYhA%zLr*.F$UVZIn/n*zn@KYMucFOnLohKS?THey
check all 3840 bdWe@OxEuVQcAEbDjEf!vA!pYURlKVNVmsyu?VXefIQKSP%&YoCSMHjDofq+UTcIn&.xDzumuHgN&cfo?/gY+A-nov%&Ht*mD&z%qFt/Ypbpmv%GqlcMasCO
check all 3880 yu*QcPl!HJZKLb*nddHOTMdH-jX+YYBdDVlnWtzGLnlnc-HGlUAruES+mIrK&D%CK-YYzUdQbs;+@Nqv$-Sp&EaleFpNrK!ltx$@YnR/Zzz;QCZYL!bAzGm-
check all 3920 TakQvBseNZXMwfrbRCOGo&&@dyOC%yIho!rHL/n?V/VYybSNuNclboLtYpi$MqufNipXRwmg.SwO!fF$-PWgKVxk+IoC!N?B-cWA?hAfXPeZsEyfNq.Q!FrX
check all 3960 ES?LnvB%%I-P*uq/FZjTGIuCcsZ!HA*nLyF-MuUnHM&&XhHxY;+wbc@SFH$mR-a;GdMgeMXTUKcZAnRnEqnoP%$afC.fzCpZ&PptvmaDwTffAry*Fsq!;Gp.
check all 4000 HEFUMj&CsTPoOiyefGqJYVXgjCcYhTBGi;aOLm?lW?eYsreGw/MPWZdK?*qNZLd!K;DPs.QWuilLTa-EUoG@VFwmVYbD?hKg???DwblL;MHVw/MkP*RzILrg
check all 4040 GXMV-LMVmf+V+/AxQ/qBJIj%bwncT/o&HBX-EDEFPdeArYyPebp%BHSy%T;WMNCB@U?uZTCXvYxiFSYJh-ap@PpsOYyC$mQVZS-kCIp.%&VXrBKUDxe?erhw
check all 4080 Pv/R*xzSzFaES;JSEhpujF?XLVZ+aN@!kzgX%ULclZso+i/&xcb*b.xYFLEv-sumuzWtdPadWzPouqe+kU!T.--D;tC!dGqrCnlsOh$Rgy?ZhMZO!mtFykXs
check all 4120 jpP;!WUWuZd+/.YDNYEhb;XpbSu$q%BhnxEp;@ceiz;XfhWegS%CRZoDbzwGLDGm+ygP.-nCV!-pvpzPs&/beZuqhrBptECIjL%jYskkq+CIdkWB$vvCy;eF
check all 4160 tCZsgSWbre+AWxAhTvHkRfSz&GaIXHI@+aFQT.CWSAOecGRBJASGrhaKmM.lhohx?YDAb-Cd%iNfqKT%*.NJFkT*-Ve%&PZWscy/;uwIkcjqkOo-r?cBFfUO
check all 4200 KKMzgx+a;vMa%G&te+yK.lLYh*f&SYEATHLb+dbcbmD+r@XFMPs$IVbqzmd$bzqwc-oMG$pPzsbwTYJ&JYhEsk-JX&KcshXlVR%PHXJ@cvtO%rhNNGHmvZcM
check all 4240 TSJqKZpTtR/hgpCM;ndzoE+yIc?saLPDC-WM$Xty+G.mFrfh?YCvqNW;HhWdEgtUCRfbXuvO%r.Krtis;!rwiYNtd;;yfpz!OMqEtyo!?JOD@-bTbZlKxd+-
check all 4280 fIwwzRAwwtZVqOlooUzdg&ZdhRDSRRISZgDKS&J;GWHFfmGgIUxDeJ&+lDAiQBCQ$s?+Ul.hXGMpAkoka?N*PdHRLJJ-FoIAwnkS/JFQcOUCXaED&TLR$pSL
check all 4320 UW*fxJHe*OMBfh/hrT;AJ$fTyF@l$uxzBQhThnYUxeTZEN.f.F@VoUFVQ/@pQchqfzDhBNGYYEEaYsP?B+GF!WOFLfhZ/a+v$lmFqfof/&cAYkFxtIgidLiE
check all 4360 lqXDpyh$ivEU&LcKchfnEBidf*FWtP@+.ZuVc;HstGuHDLy&ifrUnLpIYnRixdmxUbguxNJUK/-hrCb*y!QFy;KsgP/.+aZ.va*$YKsFUAj;-sLBEfPZvzwg
check all 4400 BUIYKNbbd.NxEmdY/WuWd%W+VwkBWZDfx%xgsjfVcYRjZbJabg.xW$$PzbDwlRcUjurYxA@kocRpgmIJ?Bn;iKhVh;cwcYjLV*NYuWO-FGOF@m+GYxXI&*Yo
check all 4440 WTLTav!!N!?RWRJsf;toJni-N$QBrru&aSBZKCQwa/SvQeEgD.M!BKc+.blq&fWsjD/g-%*mkjWoaTp*GfquShfMtxybxJskFQBZbHn?EIUAa-*yfweLvCZM
check all 4480 g!fwa/*bHjyxilPbeOvnXBEiyN?Vj!otqX+a/tzqjXHTBvsLU-/LmNn?PFp/eQiYHX@Md%*XMS+eQvwrVg&&hj?ACw+avUbOKXHXHC;zSP/dcmQiAQJcvXdG
check all 4520 fWbIMd.OFja/;.-+tCDuvScC&xyiY.AK$fzjOSOQcxp/PivvThc&huwBLOslXXTU;EpWlOK-CYcoOF+zhCkGpHE.aFh/sPr!@$sTLTBEikqKHiZnzjhAMM-J
check all 4560 @bpi%rsFzthXTHWF$NFBUPwFCb/rEnn*B-zEphC*D@RsU*Pg!&fjgUGF&b?Agjgjjs.WM.o+NYEWFkHFfXlOdRN@-av%zyNd@P@zSkfXdl?+i*ypuun.L%P;
check all 4600 mBeiX-thUFShtKAjmXHwCWPPhLE;DseX!/AJHw!oQaKOhwsRapyqTBlO;og;HdZ+NTWRhnmu.+*GICUg&/L*tWbqouqMYSHxoegwdsXQMUdBYjRN!ouo+A/q
check all 4640 /oXpbONda!KYKcigBFVMiTEMTvNGdqMntZxihVnvmYU$d?PU$+OeT&U%qa*@-U.MzQ-NXBcyPiVywioKWM@$Okoidzg@Dqdnf;JNPfP&XiV?g!QwnHp;RW!I
check all 4680 RL%a;ZC%ZAsWH.g+/FgfocSBCrTH-pb&fdjaVaHln;-yU?YypnyLkob%&kHwhkuLqOmVfU$jjQDNGo&ZHwgsXMuIZDrYAzLEkNYNaDCXO-TZollyvPmzJ@kv
check all 4720 Y?I+EeRm/KrXmhgkhHVz/BGcGgRnotkeMc+/PaHowLWixchid&Z+Eg?bNAdJdYzeDkdA/BiPQwlC?MPtFxNgJtDmceh@AGem/!N&kD/.BZesqmmnYjwWKCAd
check all 4760 KvE.DHCoB+SUKYK@KQYNqWW%-CZMd;I@amB$/GS?@dKhJpLCRGyAAiN*tEePKw+@MR?H!N?.km?vLqVPlrVkWx%B+/d;oL;KSvXG@&%?bIRza?xxAghU*hyX
check all 4800 bZUJR.K/htSU!@wiSv&vTWr%+cAFwhqqoy*XeVH/?hk$kAKGIliNYrR?+*xwD;ioolDGFyVtizWiWe%kl-aKb+-eMTUicYY?IeSXdCasmzZeeQJYcmUrTB;P
check all 4840 ndxM*.ks-X*;RF-VMwx*!oImNhdcUnRxHBsNdsdYyTWDb.Z@HCgorZW!VSg+fG&wpqPnJ-+Coxa.DzITonr$!Ba+md&so*rpbp-&OLgi!qat&;MwD*eCDkog
check all 4880 ow+&HIuaTnRAs&wFmmRD$VSh+lbDMcO;e&ZC/pAOhUwNWdttu+CO/Y+*dALvRgmNS*?jGNkDr?eVBwknRCId!/XjHIOcpIgl%tAa!gq@!OF&CPRktMr..aff
check all 4920 D.dgpFyJgfl$yC%kAm!ggmk;EW%Dk$bdExZeePunyjBI&UQ.bnyJNNwE&bx.iow%&daojQrOYpNDoDt?R&PGlCDsLOWvh%/DQtQ$RKIHbvMA;ZncPF%/gVCL
check all 4960 ?dpY.aW*c;m-ED+u%AL-AwtLqk$&aSeZ+*iGVLpn-+l/IZipaBuAJfQOsH%?HASlQ$CgrWY%Z*nHY&mAyGxrjH&X$Q;;jGxhFVrqIvUjHQSNNDeFp/QDEEpI
check all 5000 XV!?Mn+Cf?QrETVksj$xBkVXwt*W.iAZ$NiKyunvgpTRiR*dy%dpuFTo.bCtWqj@sksZI*;lU@vsU&Z!xYRMHsakAeCM-HPj/So.LzHclyT?jrd/jGW.lKXf
check all 5040 ;tegSHnU/xpN/&PjfviyY.koI$&ij/waGpAStXCuMgtcP+t$$m!Tf&.UQdkFKjOKiidAIsYhJR&jLIuRFHP*vv+G%ZaSq!KWe*K?DY$nYP/wa%bHdNeqdFw.
check all 5080 URmW@kjvj*$qSecG$PEAkBolT?LJwe*sApoqN+JJemyL&hTN&.nWNe&au+JzXy?u/cVAL*AYIBkdT;+&URazfmonqPGE+vlQmEX*tgGOf?zrvU!RW.FMbuRx
check all 5120 C@Q;-YAD/nSwQS%pY/pJRnv.tqdUsE-iqNf@n@GoqA-plAWf*jGofCG/JIpfheid+Scu+eXllyO*?suemjadDt/Adp&mFtIYIyi;bTMh/&!j.xbVAainRNd*
check all 5160 roNrVJg.Q@!wzdo/o@hN&x$-GZS!KKygA-R!Vf*k$$c!Ie@-ZQpnJa.Avc/+GrCPHX!k;LDRHm/+s*Bmo$&VvW*$XQ$!FURmmrz.F$ZnZvT/TSqUCJgy+vPp
check all 5200 Rl/Q!PhQUh$UzLxyYBTT.fQiePxyuG;pxOROlSWUJTdLNiz+eJEc@-gMmDNxbkuO%Znxwnb&&C;uZKTIKqeuQxu!Yp!%PTF!Mz-WjCR*Z-n!tk;SVTU&!VuB
check all 5240 aqbXbbhf@jy@sPPFT.L*XT*TvvKxuyyiDSzJoWI-PIdJZQt+GkRE&*dGLAj+wb;!n-OuMxly&/ls%Yd?TpDfwE-&bevxayCJOo&nfOyLEeQ$ePE+YjAnDZRY
check all 5280 +Gn-hbA%YlSPXbY?VTzewZ%STA/ikFh//UBDDK@-rz*zqcbLCaRKSBj$FfQ-KHi-JmWWWyDXHGuAG!+v/b?HW.ubJAi%mngaZLNMu$i-&RdjHqPUEe.UR@XX
check all 5320 qeLolkuIIcDW.bNuI/cxdBzZYAcxDQxRbk@;-nlTkdGFdOoHyM*CJ*yZ*&ac@eG!W/;+Kf*YncYISOjqxzFr@ZPNHbSVqeWQP/l;mx&duTl/lgRFSbdK%/HT
check all 5360 sAIiTztDQ-a?bMfN@MF*jw/CLTvG/?&iGBdc;-TGmKiRBpfOhjhDCfTvnBFPZaViLC/fBmbKcKfiA-I;kCwfl$;E?CvzSm/QBz;uAbgxax-vlWqhDAAIq;Sb
check all 5400 b?$%H/CxhdyvDJpw+phRJE$vEqAWiL.WioTuGjfBbrt@xhcRu+bTh%/YSvyV?$tJlyCVfbmdjXDeNfd.FJ.btpcpm&nGVDKP*vVWrOj?+sAUsEGCz.XH&REv
check all 5440 MpSCrdQxreV$-!RWxmV@G-;tlaMuLrqgI*CQJ*cLI*K*aCeZGD-jCMmQ?*E/zPpt-CHx%L&r$APHjhtMI.Tnb/MbjWW/PVqEFCuPZXp;X&eVqsPoKnUuP.B*
check all 5480 D@q%FXC-iUjY$JEAv?F@kB@!$v+OFIGbFqcMR-RCRwMryftN;NbbrNpG-&uWlC+J%w?BNW/mBmsZnZGx/U;rHZLNnBtZBrFWjfiqQK.V+lmEL$sWSccupKO*
check all 5520 p!UfNAKSILhZlHKquiRttyWNWDe$NttxfafpQqWz/hVugrNSmnGnfGDudBW&ZNF+PL$TAGiKwogwy%&KyxV*-BHgRLjSc--GNhlvXvglEEt!Xz/IgOrwSl*u
check all 5560 RZGDpaIz?efgxl+Gf&kgA&/Kn+.zOFMPs;KB+KcJ!Hu-Zleqd%n&*IIsEp/.@lZtBcAuzWuyjHTYYaFCv/VoQMiJMJbsVeccY/YpDwe*itbioNY%XtLnnyGJ
check all 5600 @VVAaFfSjK-rALf;bu!ZRG!/*.B*vH&rjc-@dMAWBN$KXuH.HzXM*$mh*&DfJ+hHXl?z..QirT.gfwWPKTRYzLa-%SoKzOqbeVIPtfK%z;xOopzHQxM//-g$
check all 5640 KDg-$g!@jeO.@@VVG;tQV/HShmgVWvK.djK+!&wh;hDj?OP?FqZsEFSHIhuulgGK!zV@X@lUw%z@h-oqoFASyT!MhI&r+cMLJkFJjE;Kbkc?nKKdevEiIxsF
check all 5680 knnRhUwCfgmBYQrF@%rpAaP@B@VtxCbZ.kQvr$PIDmxRMuMONYpMGjtApCziPAdMvLnU.l&I?rZTfw/JLbyENXu/TsuG*kAFjiz;oBZaOTttqGfVmoqEyUG;
check all 5720 ukh@/BhfLsWWtjnLo/!ws%nQcmwoLnjXXXkvROy%?lSZBxKKf$sfLT;w*crtr?Kc$kn!JowT@TFJ%snz.Mlm*ZttEIh/Qnd@C@V?RijeTmS%ILBRbNDoLUoi
check all 5760 dkAJMFfMqUJR;X%a$PKjl*TYmLdvllTq!$xp+-pH.nzgxdQIzKLCLTCkIFUPsc.mk*Zs//+fjfX+;SY@vahIP?I?TPtQfmELolP@UgAtHE?;cxfwumJiG-y.
check all 5800 &JuiBgd;Gl!.ZvpYdZP%SUacgGzW%ildHMyhufhMfTW@%%gNnSf/acXEGFeJW?KtJD.qUdczZG&uo?FrTkp&K+GhdnsYIf-X*SxkP/@@Q@x?wEYCVwLRJ/W.
check all 5840 bz;LPo/NV+S/$QD@PO!VjRHet;Sqp-qDUbZXhxLw;VeD%rCE;;HYY!OlUEPY.zYrUYS*UZqqkxe;twGTzePdXG+QAiDEQbKTZaiJsJe*E?*LILk-qPPPY*;+
check all 5880 ab%crHJTW*zANTO+.SvnnVdAXYj%WaGfpnUaVwfIFWQX;I@UncSJr%P@.;;?FBPelLZDydSyOFe+OSJanJMijH+StOp/g+L+UhWGOwh;+DVIwvsPVFMd;CQ-
check all 5920 oVnnIYEADkiog?Ia@aDpitPboYB*Gkg@&Gopm%PU;eQMVEurzoVFaGeWIS;lNfgramfgUsCZUR/A-Fv;b&qRDGDp-LVkd-VhU*LwjgdHQcxxphc@kNal+L;*
check all 5960 ukIOeTTFTDgpST-!NiBhoqRhX/hwIMmHgdcEmACGD-mVX!wMzuUrXsmpsZM?$B*Xravw*;lPwxhs.ERGu*+BX.TPWOIPsNzxUvAeV++.Yh/Ob$-!KL@GPEK$
check all 6000 OzjDSM-zbo.B$w-AxfJ;&Mm+idVtbAYw@LVzmhiukc$JA;fBvesCQlqYsLxRfcptFOabKD?j$qgBGuGnSxJ%FJaYiFWTqS;;e;xxjxb?j.zTZ?-VNs?eu&Co
check all 6040 LC!@g*xOGP?@SdOmDn/$BLvaMQYisFZpspXwqF$&lr-kZiltvvlASow@*oKWmDV-w?buY?zUElRhfN+g+mwcXCN+@aF-*WfCLRSVOV!rJ+l;@CTrW+%i.cat
check all 6080 Hqg!@.o.HMspwDZxSJmmdpMzHPjD;bJ/KNrrgPsowjP-BFLfPorRylfyIH!$&;sVsCjgPfXGQCCN&%kWxfHR&YCrFiUXmZ;vhWO.D%G/TpOTEXtnN%nWz@PA
check all 6120 qLbuAT.APCzuj;%lVNDNO@xQXgRiHJW+tDLTtmKqT@ZOhTbHcO%-a!WKFmYRVQbAsfW;XzZbVNKb&wY+biXxt;iw.os?TL!?Rc/sSFZOdI*Us.cZtEheaD?-
check all 6160 phCETbzpyqf&jnt/WC.OI?KF@bzCrOiRIhSyvo?/m-GlvtQy!&vhHtB$PLgYMGN&wmtsBXa*CwIq.pUHukFSIRxR@UR*Xh/EwCa/*pragdukhx!mu&!B!xvQ
check all 6200 lK%;QPmiQ&vjdLELl/eUG?edlkJfzqCA$Zp!leggRp%uHTlk?Ty;gFXz%SB.+fg+gBrtsZ%ScYiwkrnJV$;%nqYuHZJXdyffMMQXk$Lx-f$@tTO&pNIItpii
check all 6240 WUUACMQyWPAgU/DQDLEtyWIpb+YDz;DTo+OXl$DDqspRH;$gCZ$.K/qRlZ!F%RfRXtaB;BVURk;lSMP%Xqun@HNlnBCYn*?uWfPQ!SCWEc%fFF%-F!uugHRl
check all 6280 FLu%IEza%frwo&eEDRS$D*Mafv;%grPctISe.kAmHL?*.Sg&I+Q!rpY;+rHALa*sOlamHi;yZup+CZAxtXAU$XtFM-RSd@nhxwq@JnvxBh!tDa$Uzwl&qma;
check all 6320 $qI;MuoIkD$BUPEWs/YcMuC?;DqtB*ZqZcSIaDarTlYTUysXHDUWRnzvNXwpnxHFHVBZI.pFa%L%LhlGbiyNi*fto?*B&S$*AQ&?lulHOHskBtLyCvkGredv
check all 6360 i?ql-TZSzlrccia!CDc&zWmZi;UQqsdW-CjRbrBK;HhAMoJ-Uv-sSBLW;HrvLpoF&qB-rhpZMjnHrscbHskr%?ANbBHmt@fuyBxkG//-Yk?.u.LMADwTiQOw
check all 6400 D-ZuSAHW!MNQbWme+a$yvU/ukZyODczoyLiIRMXENPUekp@km&%jaLuKaFtkiJjWGj$r*WV/GGqSRD?zl;ohRauqpkKcsR;AN%nivSuEBkky/BoXMZrGR*f.
check all 6440 iNul;AyqcRnJTgr-UqOhM*mzEeQjn@.i@a+ov.sL-hmNu!Z!qcox;QkeaX$IHBveHSIzuAUoAx.qV*$TYDBh-RxefoURmz$YZCPK-!TW-gIcv?wkOgIjxERJ
check all 6480 Ds@xENOMpStbIgSNtrCcplyrgCUmITQr!dlVOP*!dYjGjWsiCVF.ZEqJgfHrghwaNHvLRjNZHpdUu;BGcTWqCeGV$TJ/@-FeBdw-&f.-VZQGsxstUqqU*KCG
check all 6520 LnoX.fJyfDMujQ$SN$+RWr-e!bmxIMbbQ@U/o;FmqbBt$MVRkKPYyuQC%NyItMM.J+CTiFRVRZ@susqKOQUod*SA*rCij&dwU@ZxKsqsGdVM!NJDMiuUqL.w
check all 6560 ;Gl.GAiioah+ryQYcis/bja&EvF/?Rj@ZnSfdB&x$$Fve@pzeECwT*wkMFFBTslMlm%bGeJBUQZfQ&GuM-@EonJ$sgimUiIj-GsqMxhRYn;!u+gwKHtiIGeL
check all 6600 ;Au.YfRbpOqUvMQcb?x*NrWOLXInY+*QQlJXi!w*TzZwwPKA/n&RFONF+mpHkxOSrDI$v-IlDie%MvmjnM/nOX+rXL*mrr@QTlA*+sVjojcpkHPiMerLkhJ!
check all 6640 aih@-tobNuwNgSroQJURyUoZPus?CCRhJqiPQXFDQxm/+is-BVhMwJ@cBzDKIczoprFX%InCpGC;U%As%rYsQeQ!SGZcEhcxBciWBu-buAwi%sYMGMpcgRio
check all 6680 &EZFi%nhCptbNdlKa$MSRF!xYoKgDq?UiEQSnA@uJHkPN&Dm@Rbek@wyjtB$pnRzdW+zCKvsbaNKIm%rMX&uUR?I*WSHNfBJhk@yZ@FZFKQVkaexDTCsu-Ab
check all 6720 /;HC%LdeU&bT@TgbrA.BHUm%GaL-%%Zo*IaB@lBtA$&IpW-fEcZQhiriZpH&gYxQ/lvbLXjO%JMkpDkKFy*Y.aVFCSI+fYfEJR/C%z%C+QijgxiGFmua&y-m
check all 6760 AEvVZybTKefhs&Y$ltr-VxnOd!PK.WC+@QdG!mEExwnHclEtUokUEGPeHKBxjW/VO.ynF$WJYvRC@h/RGIOUZw;naZxMgPwKqugjb*?dHPfMgdjkHHSsJaHk
check all 6800 cBLpjkaYsiHYwqG!BfpHIQerl;faw&S*WOVL%qORHvyhGJtG!?TpFbDrbJPVCq.y;ZDDkIgbpsC@F-tpp+WYUI&FAAWIhIBEjDxNJzHZScJ/wU!XnVbdlytK
check all 6840 l.IdPID&$yc@?@tUsb.kN.cxVYdxnyGAM+NVfdUNdKpVoGUBpZtPgY$@n?IhCxBwqm$V!PNm;yCXyqY&uTWHBcGoSlHPqo-!bo;*b%!iZYQ$qjQgQRA*N+ba
check all 6880 I&llwXyxHwA@ECuhafpSZtqtNpGDnbmgt-@uCjSq.nA!G!feJmi.DEtzmlLTybitQXGVjvlhL;iAiF$J*@%ItObALuB%DS-hHsvvLfadLkjmQANvEhstGCPV
check all 6920 yoU/NSOofluq!O/OLPAGdPfqq%gOXiadkb*C*KJFxeFkBAdqWgx%DNVSoavM&OZErv!VZ/EQn-ggtQOPGnKXCbhTUDkqx-Ptnfuqn/@ZiN;Fs/LCKr@Lymhe
check all 6960 dd;fQd&OmrZ!q;a!HTLhhXXDPXZUJngiH*HRNXjQtnn&hm-%hcG&Mr@JIM!ygIZq?HQ!n/Z*%DCBNU.MFiuSfjBYJd?*aUYY*a&chPTN?u!QpqrTjdIlt%b+
check all 7000 ob;O/JDntt$Xlvy*a*eZpItDSUhnQnWXDBiU.e*gL/f!-nNBFZsVcA%KqAmFRqy?KzsJew?QIiEH-rLpTbABQJrTEGmFa*RFe$h%KfkjrMeXS$TKOQSnkY.-
check all 7040 NLQf$P.pbtG!.fRrTwpU/Zz!eBpSiv*Pjd+TyGfGPNfRYz.irJFIQnBH!UWh+pj!+xR*svvak;GLrVpDh%WG;*rmAukh;kGFINgAnbDD.ju?M;BPg&IpGb&O
check all 7080 vJE.KQZF%n.r*YCPmgtCDZD*-TcVMN+CLn;nOqMGbv+x-.qrvhVuVMAoH./E;x-!bTEYawoZQZ*ZaMEBKut@a*bJKTSFVw%xlh?Onkk;*HIeOglYvLu$dHh$
check all 7120 ewGvTlr%MvTf-kvd.+ae@F/?yZsXatOWlsllixvL/bG+bbtZru@.V!KpdBPxI$*p*j$xGP$L@EOQWIXY-+UKirPabA@LEc?nAmCWAACevVcM$D&giFWPQfXl
check all 7160 Bh%zllo+o/R&nTrTLVrKXrsqVUIUY.OZ@@!Ef@PcWYfTBf@BMHFuqI@!t/D%VmZUlBjuH@YsF+BoX.!UqKhG/x?*UCg%BQiQLcSyPjZg-eb*?wxGBi?XL*Dr
check all 7200 -rxcaRj/hhLzeN.-QabvK/%@DJQsKwjz&XxmFpYlk;j&j+&b/tHi!*qa?i@moIGHp-+fnrL$*d%;-/&qOMiHjJDL+euwfo!ZL*b-S/jGf*vc$w%m-RJS$wbS
check all 7240 CY&U&ot$-/zeXwQaijqgUBnObDlB/i%Pfhah/kY?FVI-hInl@urSMCx.hXF@KRh+JyyU.iEfVM@.ytZVgybXvv%.NpoHZNoWTwteEJpK-F-CpBolBA;$LDB%
check all 7280 SM@Z&GWov@HDg*DDi;IAFQ@Hbgji-j/h?g%dr/KM@ER&f?KrUWt+Re?pbYAMeTtoU?@pvQBd/H-cB$fB*RJBRRTZGUivX-ai?cH!U+Lsa%FcAC&cAMjs%F*k
check all 7320 @IFPzkcFpm+zM?UIiIkD+-HyfR-Wsc!js@/D+rx.YSdEOolSGJCV!Y/mCjEsZaSEdrC/yDvUhGg/UOsNZCQUBWcqbMYQrpOSu-j!?Xgo?UC/Ta?To+IkdbC-
check all 7360 @LFESyPFCqZx$;t.!AXHKwp*wjaS/-I/Jisc.YTOIIDWb&kIGzZbjxVukMSIVA*lleH&DJd*YqY!ghlwdaKa+PdDgvnJzP;mgOGS$ET*$oOQc//fAZ.y?DbM
check all 7400 t.%eFiMCMPW$;?*%BKAVXZGc$Algdi.fahilldY*qCMeCE&pCUemo@IPMYQe?%mscYwQjODcX/hfeSE.ItBQWuSbb?.r$kJitODiF.n.CNezBbEk*SZFKPY?
check all 7440 @FePamNZOdign/-q%rhKyIaA!hzwGilbnZ&d+jLYJTThHxzlJnD*D.ImkV/GwaVdKiOyXdc!EcbZurHYw%fmpo.!uft+cdXUOiqBMi%/TP-tPiaurGzo+TJm
check all 7480 x@LDi&z-MbBcOhfZdZQ-RXppRCiG/mLVImC%dNIRI;Vu&KWMxM;SfMtVTEoJsqHWCQzJ@l!gh+s*wLWNqFlgaqFhSEOkflxu%@NfCxA%ofGB?Mn%jfYoxwVv
check all 7520 MTepfmYJFFeu+pVQ%pFFcHDedjzPvAWeqeFw;MWoya.SJlU;/ZsapsdXp?oGRTsImzHWyp*msZeVEJj+Fy%Pf$$s/t*+vG@hjDgb!%;wP!tlbl%%W?ODYUGa
check all 7560 wgxdXTsHVupivylQWodh+*$gSoqnBms.NQ$fEPHFcO!qPiT*OtZLBd.qEwYT?vg@KL/QByX&*XshduSd-SoTAHHRe+NvcIGOAXQvgRPM?%u+xFLp&H.xOiMK
check all 7600 rEyc+%DYaNgIxjScEhcFh&HJtQfIMynaVBWyn+.Kj+&@UuWlT%y!xuMMmKWoZ$!?-ztdxcwPisicsPzbxkEOD%$CRbvKe+clgVRbKeIWD&UWXS?.COsUfD-+
check all 7640 FjLJFI*DY;fhxJzOn@DBrB*U+SpjxUcK.?wyJjHL.A&gG?ErDfiBYLA*zpI$jriY;q-oWHJD*+jrOuIWhpaL@uKQwV+i!qfMc+s%y@jGjwOpJZK+q@PWSvSQ
check all 7680 lfTKvmRAEeod?+-VjklL-YYORdIF!z*%b+/+oQuO-WNFqZ;evB$jTPiCGzqrWZ&e.rKim@/DfoCc%aFPHuEVDGs@h$M-G!M.oz@gWCx.tFylRA@ctuTFVFtO
check all 7720 gylBLSbQDnmmUz@qg/QmrfwpG&bL%vxSHfKGHbbFnmRUMS.$Mofrv%djNmSbsmKQDluS@eJB*XbSxttUkr-anhyTsxLFULsDd/SGD@$wdSQ@u-YRiW@awdeR
check all 7760 d;ENU$W!jx!QU!NmP*?e&Ot-GXwoAk!Bs-vUGPfdA!ULOSBFgEjZHtJz%a+cxAzsdQOzOrgpTEIyaOioumBThTb$WNp%Y/BHHrFaQUhlA?sTGjlGYGGD+%&e
check all 7800 $UDY.&.Weudgaikl?nhmZr&mmCQHS/@.iEX;mna/gzL%Gnm@iu$Tu/T@elSiad!;xvA;IqANauF/@cjduRx%tU@ALzFSB+R;JuqHVfafyLyuu$ObBOtVxoyg
check all 7840 dJtNnz-V+nqHAjqk%@va$R.NZZFvjWtwgRWp.-+YdIK@YcH&.NEvclonLWLcQq.*PJbd/aEYDB&;jnfPbu/svAPc/.n*rrDFJgVnrZBw$rqeAiIPZYf.YigE
check all 7880 BDmV@c.QK%twAR/.%Bz!Eg&e+ASIej-tUx?aFfsPbUS@pTy%ftcNcnnndwzm@DFi+P!KjbnxnStSKgs*e.stQSdXBqIjtQnQh*CsBJ%Tw/hLqQIRpYnLgjh;
check all 7920 iixYpiwYdboVMoMH;zobbakD@!c!JUEBS/IDoJx.SzFhgMj?nVgkMBD$IYV@Ci.epjKyqeX$lg$qmRj+vmmks.ZhqNHeWEoMljXYTwecTJAnN-QGsoK/Em$z
check all 7960 ;+$BuNriUxx$?;aruyH-Hu%!opE!DS;YQ$RyEvW.qflqA;Pb&EFR@y+u/@gMRJRLSqMuf;BG@.r&LrOGc+NY$k$hMkbL$TRCJRcnmlNAyZ/eMwB;AvZrftcM
check all 8000 DDVHKoC;jHFkr;PIOJUyEPssV?OTsBYd/dK+vgtHyXKOpE+IV@bFcndSq$r%e/XqFVV-?YJhxs+PtdUcdrJeWDvvGHCtc%AyCRCe&LR$P%AZNl$oIDPuASzy
check all 8040 *yuZZMbd/dEBxlV&kd%k@!QcAzyIGI?LI%yLRJEj+cemKNZvi%DmE.-bxuEpdPLpk;$gbF;RQtME;oe!ru*DnI/*lw!-tykGLY/pg;MmPj+aUL;VQy%KGzOj
check all 8080 pcSqdeAjcCWfrlm?ofQWA/ydwK*frIR;D*dfzrrkNm?UQas!$;%c.Q!?aWkc/spCNpmFpcaXvjf&CurUUXsOznMoGrabMP.d;SullqvsFicU?&Ov;tNL@ye;
check all 8120 OMsdWUPKkjOA-WAReBakFrZi$QXjZ*tmPNRUH%r+w;pevtBcD@Y+jm&aB.mXJm-@DYjzB&hv+@IBFW/X+.+gw$tg%ysi.!!Qa?C.*PrTsJhn@k@;HF.h*dUx
check all 8160 vqjrgcbBBDp-uRb*g&IpbscZ.?BW.sWirWf*$Flo*ywCM@+psOIJcXPx!QkMrw+k;*rgnHXPEBV?mGw!X+vKSSkyTWystZQTwHi%KwXRlEmymsw?Py;eKKXp
check all 8200 HZ&amyNpxGTphNezeSwCLLvVd!V&S/HPlNFo&m?@D!Mnq+-QQMoSlSBrXHg+aNA-+h.+nzo-!v!WesKzmFoDYoRYrHzYRxTLufAjLyWv$lvbr&i%ZPKiQSMC
check all 8240 lGa%twJusLopqlii$yY?HPLB!$+?eTDIepQS?&muaw!/qmB!pT-sXOAZjcmquluO!HSf+;nj&oPDO/i$qrFkRGUpgAyrosThseiNROX@FrFZEchLulw@OjCH
check all 8280 v+zsR?*K.@lr?AkT%nvG/bgc&z-vAUR%JTnLEQvxJFpgYu!GydBOMh$SvSFo/Z.CirozhrY*fhxwgubjgekzN-KU+umwmQKwj*+mX@a+aPNtMTk+BsQ*g;De
check all 8320 eE+ni;Ynlju?hhr!e.bmgZuRezR.q+YzN%vDIgA;A$zRXOT/fi$/CSyZlF-FFw&T&tCV**A/wOjpez;;e+FOXDgcncMLw!NDH?ziYXBjHxQjpFTQSJ?vmVKv
check all 8360 ekGuPbvI!rC%QnBKSJDBA!PrbEbQi&?$UW;sLLHm;vnInTQYZvLeIB%E$J%x&/huwpXw+yLn;cbR$NixXD.YwbIQKyrNbLEuVlYdndxiXOqDx%QeTu!ivJdF
check all 8400 .hoRYgW%ChvT/d*&!p$YSQIvogts/p%O.o;ApYlwcFWQ$YAi.COCuXenY;FKNenND?KjGpHwYDaiz@mD&NdxOSAZl/JtN-i!Wq&zydB.g?v$RvbG-h;Pfepf
check all 8440 ?my@lMOWBDQvB$MCJTGFQY;/t@&s!rFqEiVocZObT.KPyc;/-BDItiM+UjU?yesCI-eWzBVk-YD+wMuQMC?$bzSV/?oNSd&tmWx@B-N$%myWVegG@tC.VHr$
check all 8480 onihevYLkrUjFZq&MEYcJVGrGcFkpt@Px.MRtI.cceRVT%iG&CPlCEiRKRMcejR$gLKrHgoiPmU//YgIoSPWISEf%@ybcb%gMYdm$.YsBYsJS*rEjGDykFCT
check all 8520 !xeSvOwR%;bXl&.YVSI;w@dIE.g*v+zlp*A+yAKxt/xCc!ot*!wc$%@KD-URDrnD!hgymjcNQWbQTYN?j!qba.*EcnzuTCJilDJSkBGAREFMPhqw+tStQII+
check all 8560 JHc$bMfB$VI!*LRQLuxxxpZSfDKZIfuOFNTZ@tJSYMC/ifzJQrBBv@s%oEM&PsKkoVlNMCU%zY/+Em!F%AgjczTCuiXKwRJ+yXmBEDSNmTY$?xtLfhULM&pe
check all 8600 jbd%nViA@;bS$qYvvQsB-oaoRuIlAd.uWAsMJtLfCfNbvtlhHNq%Ve$Bo/XLI$M!DdAknX*!@LfhGL&nZBdhrDOootq!MqINTrZM&OAc&+.-JB%lRKDaiQZ+
check all 8640 GB.rFuK?DREDDpAG*ebfREz?v.zZy.i$nUVt!@&p.OrUGl@rxnVkbr&vHqEtnd*e*DsCk?cmbtjgAnmpPVoEqkljfOm.zhtqsZC$cORe!?Di!VNZvQKvQf!e
check all 8680 NTgzc+*ik!;Idfs;?ZnnlPZ/epa+wpEMPIlhNs$??Nj+GlaSTyjNOxRPNXRdV/Jn@LuVROaiH$ojpkJEZQkUI$A$tiQ!qYnoFSAh-py;@-XuQo%nyUX%U!bd
check all 8720 UWPJNr&P@FADejVNsR$?iKZ?$hbkCLzcvAefVzpLqlhW-+X*iajR-Yi?ctGZA@Lu/sj-ySa%cGa%nbYW@xZP;&@/em+is;@;NC?zJuWFWi&FVtsN&gtamLfu
check all 8760 jwpvKzD?AdThkhm+Uc?*$rZHCA;M&CdIjzKBxD$pmV;o?zGsW-RyNsRM;i!Am%HDx!odLvLKRvrj@zOkhr$b%KoIqmGFA&WVIKkpSJHUhAESGrA@HfE-C.zo
check all 8800 /-OICVGH!-DtKU!WV/x/QPo+$sdlsy-d%oYASZS!H*YkcGoAoZ%r%+ya%Z@yB&cmmwgbBE+wjSHjKQ.y-E$yz*+kMm/MLyZoDYxZqh*p-Q;MfWH-Gm%Hjy&P
check all 8840 ?./NIw;K.sldTcQLDTRHwBs;B+NARCH/YzNa!ARBzLV/&UDXrdfqWD--/kwjw/Ktdnnv.sSC%++dGX-SfuHangnfoDx.g@bm?EHmol;hEth;wg;zj!ePunfc
check all 8880 AChC&mMaOttZjHyJz!LHgdEAUrDH!ailrykbWdiGk*H!gChGe&F$Dr$jrZ/!*GHT&WPyJhkM+&qG%CN;*/!ajhvA;D*.O@Rp&OWXpQ?/I!oJrg&fE.JDYFMD
check all 8920 MQuQlDfoabZCMpyCeRuA!!/b/Z@UZNWcAryL!&Ib/y+NyCgX?K%dzOB&z&lTDzI%qn&SDxder+m@;rnX/NkjGgXziMhw/beyWdIolhJjpwfJlg;GhTLraLwB
check all 8960 ayBrjjT?YThrBpPycYVMiBQhr+JXl@K+;nOzrWi&csOkhpDHIPMRega-vPTp-Am!ChETgJbUO%rzFJtKE-A@Ea?qYhpaJpqda$OSJcVxVsR%LlM!ahfOErvy
check all 9000 @ADBnAdegh-cnfXHYz@aTXQTJ$COanQPWEiWfQHUo$ghyJ%SQTXtGbTqdZj+Sme.o+xJxlrGfC/E/GjzGc/GqeLxmcGkkVcKaUhyOJ&gzNmki%MKSGRPegbw
check all 9040 QRrPDm;%O%;XAOrTZ.g?juisE+/%mmqnNkl+lQnHyyvJvDgRI.XdXlH!a/jeAdE.$g!eX.Cdc!SIpMgF$vGc$ADG$s*Jycf-eT+e@bKPUut$SWaVSajW?OEX
check all 9080 /bbOavNBZOm@CikBdkDGERjSSIIgs-Ia/sIlcGnph+FRNwd!mJKGEdGktwNrU.hk+KLRuVAzsoBdEsS+URz.-wUfrgjpRnsMblmsRIOwZEJT.anYNnNiYXh%
check all 9120 ;cXu-;zAmPc.*XCqFCNv-YBw$PVTbExNu/!pve.TrHl&e@AY?e!sFgOKNpf*tkmmdwMis+YwrEWKm;qHOd-o?PMlFNpNhsDEmck%.FvOOP*.kqjqhcztocnA
check all 9160 tAx.EGtqtMAVw%fUg-JGgnVdGjp/LpHZc+cwGCKPt&OKwTub;XEzMlXo&KDKvxPjtOrbwGIW@pytsImVAautKDe@XxjO&WKZ.UOOQlsVgDnNU+AFW-QFSTwO
check all 9200 QrL&?HBFZMj$YwB+kzXCkfQQXg@KIPu;%cpNf+uyUtzSwiwDmaPGTcFUMC%A-xCoyeCLMGpVXPhWIaNIq-*ZiO+KC?GrulESrcXtd%-mLbmMc*g+yjJz$xsP
check all 9240 $$!VRFYV+uG;vU!RBeAUq/QkFOuP&!jWBKuR&R+@.iv?r.zkY/CqUm$sJdrgK&+VpU?&/VNasKWbOrhGvDdSYNZyxhp.%JjJSL%WXAstJBRzebWNtbK&VAPu
check all 9280 TFj/+DEx*Uqf%a%Tx&xsBTPzEobWBzeFkXi.FmSdMyFrRW-*cJ@EkqofRpkh+EYN!cZMsihh-/K@/w$LauIV;G!R@rj.%l-QoLmVKhrkbcg?Eee@fyUfND;E
check all 9320 IhnQ&L*ZD+*+F+KpUgP/tqnMCy.ofW+/K+N?bS!gzd;q;.V&/Rcftc%O;aWFf-;&RmUCajZj*cRF+?&x?%pq+?U$OucVnUo!$ESCd%*G&H/S&TObOd/fO?xD
check all 9360 dIWfEtjXScyGO!KZUkBdUpkaxEiAGAfv@N$iZeh!EnBfEKkxqzcfEBNbytQl?bNbi!PrDfu/J$txpPKgi/OchJLXy?;t;mLjQyjHP@eLkHeilqqZkMbEhHzE
check all 9400 bN*mEZeTIOnGI!NFTfEdnZnjyDTsbixQUt$.jOjNqeF+FLNbKRb&yu/d?$zr?R;zN/THbgg?zWvimsaDauQ&aww!V&nc+SxG&WU*%S!yveIHtIo!$Zgh@a@V
check all 9440 htfIsbCqbkU+j/mpJ$bwa!GqcQI+XCHUk*FkVkIKCxQ-cN+HhfzAwJ;RHv?maugd%yv-HUAjTDIN*sp?T@!eT*xg$cj$iwPWw/MgfL%SgMm@fd$OGiDo;ryj
check all 9480 zkUd&X@t*?BBITmrAy@E*GOMthUmFcM+TwDVKcTXjDFv-rSIvFIN@?LTaJ.xBusur+Mj/+gORUnqGzWcmcxvoGwAH+ydrbEjOjsVhfGbC%Gw!yCgLlHyDBUn
check all 9520 rE/UqzbBiBn?/ZQAxXgW+qGhogxtZj!uU;?UrArJmEHtgMiCgkcbDOiReI-?YBYlEuRs?OyK!-VKIiMTEGE!?kTbGXiZ!qTS*mAYBvanCvhqY$-urhxry*;j
check all 9560 qlicnKGEbijsY./j$CK!us$ia/&eOj+?!hcH@FjRn!PjIfic&QnCE?wwz@thNBnF.GBRRpqttUwqqvqpY;immwScHZ&lTVtP$fnZywtkffY;;nJYuB+?MAQX
check all 9600 ?h!-q&C;anYAjtWo;mTzH.?fpgAQ$YgxKsfmt$sV!QcnB!NuYUkc-H/sTl&JHR.pqICvZGnkM$EaKv.qbvfA?vl+r*poYpge@talW-F/el;?X.NEVrcgGlD?
check all 9640 pVo+s!N%DR/%+Ell@QMjSvschyOvc?GT$a+OqIW$LLH-UmIpAplSnbsZSgm-dZ!SaWn+qyjuf!JofqnOSodU+U*%eMxy.qRzkfv!YI$!w$/GAo;NuVzjke%f
check all 9680 ZYadv@NO@Q.zj+nk/X.A@JO;kGDTjWn!wXWnBZZs/P%jQ%havMBDMBXFmhIVlWVrB!qCFzVmkCMlsIvwzv/EWlzfM@!yOFVeDbiJXRyIcGlceHvocS!tZBTt
check all 9720 i@LtImQhmcbM@.?nfM@!xc!$wEO%DZ.pMdg;IvhJZ+PJ!LpAqFxk;J&SsM;+blWarQ?pp.Y-fc@H*CYTwp$J*JDcQPzSjE-SZHv$TxgoTRlUotgWgI&b?/ft
check all 9760 GUG.SWqTJnmfD*zww-JMSPdMTfiUqT*UqhxqmcgRif*vu-Jv*uQHS?iZa/GDElvndCkLKt&VO%aeK%j$jTIfdZCkHKbH/?TO$qcJTl*$R@vMknZYJjauF.Jn
check all 9800 Qq-OcB&j%@vmEIl?McbMZhuMj@U.N@Q!wun!JALsqkAemLQAUVR.FKXJe.yMKkI!w;kAM$BCXoFyIhgNqQ-dayni+wRg;y;Ia&dqKbAmsDCExSAHe*mZ-R;Z
check all 9840 wC@pt+G%WGtbXgY.PQhCeUETRwF*+BhjGh;ywHb%fEAOjRbROfeFwrX*K*T%qV;fBGclrvdwUTuhsBoUnEA!EyrCpwa%tM!uGnBTqbio!+@E%Zb/?bwLVo$e
check all 9880 MRpYpSGC*ONcMkxjEV-trhlTsNYWWJSa%E?Yxup-.!+trCRk@&XzTgK.JZwVt*tpEy$jx-YWI/bg$cxaMOToSRgdn&QaH;S;aXlleRzD-smkEnRrjrIZeHQm
check all 9920 GN-TqJwuzHPRnX/BK.uOU/HHt?&FZ@QWlabsMwZDh@rx+g*vEu%EMHG.;TAXrS@@kDjWI?pxv%RWDWO/hmqvXKi*yYRHLlNWMvjdVmhPEMnZJqn!yX.W;Me*
check all 9960 bFWKncxCxnzWuoRMKX+VKNv;NznXFWPdoh*MRHPcMIlQsXtiXeTdeRzucRBvveeXcKUkI%jFka-Fdnqi@JmnilKFNA/HNgs%be;b!dn?UiqHLjQvU%dhWDXR
check all 10000 zGKpsgwXyCX$tJ/j?Qa*$f;sgCK
check input 0 q33&O99Z1zf66u*98Z1zf68u*96Z1zf169j7v3Y3K7M3K3hG2k3$3i3r3P3.3m3!1*1i7I3E3M7X3D3E3Z3h3X3h3&3K3O4Q1VR3w3Q32oh41Y3h23A7J3A7m
check input 926 +1d12W3l3W20VA5m3A55b3o3L3-3L3f11*1C1Er15I3%3J3I12U*49m15C3j3B7h11R5I1$N3V42MP27R7u3R27D3j3O3w7P3H7;1nZ11H7Z3H3e3f3H39o3H
check input 1452 Eb56B3j7T7z3T3l3R3l3P2Y1TY3m27e3m4dP33/3P23*3P3@3N11n3c3@5l1h$3q3$32jg25P3g23H3g11y3&7r7@9T1w/15v7u3x3Y8uV37r3V23U3E3f3-
check input 1974 f3n7g1x1Ri3U42Bg35Q3g27m3w3h3w3.7f7b1Fa7!3a3!7a3F3M3Q43y1wUX55w3W3*3W7C3f3C3X3s6UO@+3?3H31UT+1!35?3!11X15u3b3I3%7k7E1c1?
check input 2473 U3A3*23p3*4$O21o11+3o23+3o3x3U3m3o3N3z3f3J1I1mc3H30&u23w3u35F3;3h3z3?3U3r3o3X3H1KE3O3M3Z3e3H3s19Ue30a3e31h3y3/7w7A7Ff1u-
check input 2929 X3B12IF65s3?3Z3D7z3*7S1i1oM3q7s3w3$23/S46r3S15T3X3/3r3H7-8O1fR3S40U2R3U55R3S3v3c7$3@3B7tl1zM23K3H3k8Vt65n3b3D3m3V3m3/7h1O
check input 3490 &!3j3d3U31Vw2h39w3h19D3F3.3f3-3t7M4$1jF23!3x3d11JB26i3B31P3@3l3k7D3M3C7SJ1gb3u3?3m31d.2S35.3S19W3N3t3&3@3&3h3D7YW1B-19.3D
check input 3963 o3v8$/13?3/47R3a3i3o3d3O7K5C1B.3y3S3n31-I10K3.3K31.3K11C3R3W3n3R3Q7f4N1yo15w7-3M15Kt22F3t35i3M3Q7c7%3q7MH1!A3w3I3-31JM46P
check input 4472 M19Q3V3*7w3h3?4D1Gn19M3u3X3f11bf22b3f35&3P3w7-3Z7;7qI1$F3K3@3U15T3U8-z37w3z19Q3-3Q3n3I3S3!3D3B3/1+1kn3d3$7D15q2hD35?3D23P
check input 4921 L3w3g3j3Y3f3P3r3X1$-3c3*3r3!3G3S10xr19Y3r43b3n3t3B3S3?3&3J3j1UK3N3M3F3T3$3X3W3;3@1a$o3v3$3k7G3V3o3d3g3;3z3L3X3A3X3L3h3J3n
check input 5215 B3%3T3x3z2MXhB3F3B3z7u3.3i3c3v3S3d3T7e3/7-3w3j3S3O3*3B7p3U3e3M3h3v3a3h3u3U3Z3uQ1tY7h3Y3n3C3W3+3;3B3E!2-3N3C3b3@3M3X3j3C3X
check input 5469 Y3R3x3f3.3g3Y3j3*3R3S3%3F3w3@3M3A3c3y3O3D156O/102OV3L3a3S7R3m3E3r7Yv14o3v15o3v11o3v11o3J3w3M3x3X3W8X1Yv3N3C32bW5x3@3f3x3S
check input 6023 w3M3P3&3N3b3P3u3I3i3d3%3;3x3l3k3x3r3J1M1hM3K30J!3h59Y3r3i3f3Y7/3q7e1DZ3e3M3j3s3K3z3$3v3r1zO@7l3Y3M3p3E3i3X7i3d3b3o3t3Y3E
check input 6347 $3M3L3b3A3$3K3e2X+N+3d3I3c3C3s3l15e3j3l3m3l3L3V3T3I3R3J3-3E3%3$3u3w3I3J3H3Z3w3E3K7u3&u2P19b3&3x3h3K3vc2n3I3h3Q7z3d18xy19-
check input 6641 ?3J3Y3s3;3a3+3V3Y3/3U3u3!3s3R3x3o3W3h3;2Z/3j3e3?3!3g3%3c3B3m3On2q3-3E3q3B15y3B23y3n3k3L3w3K3.3c3!3qn1*!3*11v3R3Q16rX21K3X
check input 6973 w3C3/3v7;3q3w3G1D1Mh3;27H2dp67O3I3u3l3C3w7b3j1c-3c3G3t3%3I3u3*3b3F1%A*3b3/3@3I3T3J3b3!3r3h3q3c3R3t7c3j3K3p3S3p3W3-3%3E1G
check input 7292 Y3O3r3E3&3L3C3x3z3x3g3M3g3x7!3X3+3e3P3$3u3g3B3f3r3/3b3U3c3&3@3t3J3u3y3eE2h3O3?3D3@3g3K3?3l3S3ZJ6h11S7l18dM67t3T3C3q3I3x3R
check input 7624 B3x2GA3J3r3b7u3V3u3a7/*2m3r3?3k3I3E7@3&3P3?3Z3l3m3Z3F3l3@3x3E3C3I3-3o4E1qj11S3;3o3*16n!25c3!3z31c3r3v3L3P3N3O3H3u1!1ax3t
check input 7929 Z23G2xA39U3A19M3g3L3I3D3a3s3@3o3x1Oo3X3p3-3J3l3w3l6sx59p3x3n3I3k3h3&3U3Q3B3c1wS15@7W3N3G2il67y3E3Y3m3n3z7v3w1Q&3U3?26Om11i
check input 8390 I31@3I15H3L3e3w3W3G3Y3P3y1xu3y3/26.b27k3b35D11Y3D7/7j1Bt11*3t3*7l3Q8oh57t3h3y3l3?3I3@3.3N3d3J1H1m!3x3G3*22Cc47M3c7;7v3+7/
check input 8885 F3/7A1SM23n3b3U2Nh67;3F3u3b3x3+3T3E3?1fO3/7q22&k43o3k15l3V3W3/3J3G3n3r3?3c1-o3x3E26G.31a3.31d3?3d3R7K3R7F1;T3C3v32lw33u3w
check input 9409 R11V3R3.3B3*3R3w3Y3;3K1.1o/3E3t3B3c18bQ27R3Q23o3Q11z15+11*1Qn23f3Q3p2N-67Q3w3d3S3J3f3H3d3Z1Um3+3v27k3v31!23W3s3+3k3/3M3P
check input 9864 i3x3I3o1pj3Y3%3v19X3v7q3v11q3v1z1T3v19q3v11q3v7k3v
check rider 0 !.vQE;&uSa?*.mZl1ZWaVlZUQ-iMXTzcVR?VwZ1oYj%Clx@yzK.U?O!ELXhidC;m?gJpH@vQE;&uSa?*.mZl1ZWaVlZUQ-iMXTzcVR?VwZ1oYj%Clx@yzK.U
check rider 120 ?O!ELXhidC;m?gJdLArIu%x*i.TfE%IhdPHPjlfc;P/pO$hq%Nzuy*k-DgjGzjD.UREB;FK&?JnziJZMg%WoMi+mK/OEXBrhs@wPte?fbPbkX!LcgKWdbayZ
check rider 240 nVxEzJM+YNdhuKLR@MecLp*;ubDysWe@$&HfMCFPgC!t@kn+;fLO/?qaMFbF;Z$iWaUXKVqpmH%MJcrGk.cr%!FTb@XN*Kwa!alXe?@.d&VZ/Tznq!;kENnF
check rider 360 VfKVJ@FPgMlkrGcyusP-yjIVfQmxmo/MDYz%rqdTyv/NYKrVaZ/LDm!;w%k*cbUoaWPavDPpPQ1DryeN/aL@dFAEnE%WA$O;ntPDJQ@lq?@&njrU!cAo$Rt.
check rider 480 FLitDMFIZYRXviYXAY/TyWIpCGNrpH?yCmu%sPzsX%SZA?!eSnCYaSdUvJuWwSAeZGInAaw%EkRu!a%KEvrCKlQpjEo?iQZYy&FnL!LXG+sxCgxc.so-NqFC
check rider 600 *;dA.sjOgXZk*Y*yjmjqxL?RYDUK1yAJagWrenULf.k@lEuJtTX%vndMC;RhyVuy!JVi*ux+?kKjqiBNatOqVqBvK+ZQ%EivmOmzyux?zYt/BTaHSMnTGxCU
check rider 720 xbpbX1YmhVXvQujpJESevQqvzHuBNaQUqMFVRDbcm/vDyEQ@LVIgo$Ws@nW/RUfBdIk+zk/ctzJ?EG*fd;*DYnJTVuGWen!gGqsxGZSk*jX+JGN?LquQYtP?
check rider 840 TQGDU+*YDPb%sNBhvhK;GfBRoSF1ewyqfJEONrWrcOCQivKlPvpO&ABpRfAmNOosgv?Nn?YQa$r%fmdJMtv;pz;owX@zEdVoxpqa%DQYhxBOHPTFO$hOdhZP
check rider 960 &.SfOlSrg/x/py%*1@CV.VWh.;.AzUDptzYnAX%ZEYOS!VPiZHJd&KE?%gd?D@gfAM$AK*.g;SCv!GRZk/ZmqYE;wFrd&wA@d/CP&veaPA!NWeCmNEfZ!nQ+
check rider 1080 nid.OGHR/c1HhmOECg.brJqojMK@C+kIO%isrL.GIEjYB;xprnWfEBxDRQPxG&@ruWfSXWb+zjnBoGqR+Z.AV;P@JLmVuCcScX&j@ajG@?TB!lR$-Cy!yGzJ
check rider 1200 dOpnCjxwlrfXBYlif-qFwv+Jv+b.KuBZP@gu%jEHb.S/@yh;hDg!goA!@MJrB!BEY@qrk-jzmc@wU+UigSD;lvCVRFY1oZCtxhkK/B-;pyZmrsW&CBqxf%Ku
check rider 1320 !%x$Yxk$xhp+fr.qda$d.AwHOdlSHZfP*YqDv*BjrNPYUfGePSDKDHaPY/U%ZnqkIHACtsb@&CnMS*gItn/./Rj&;FSepyI$gG1&mjnC*uaw$j!IwpNWN!tP
check rider 1440 ukmGelR&;pHxG.OgA1tMzdt$GxKH.uXDAE+QYrM;$c+PegMyVy%V&TsM!xCvA;oh1NLyma%+$%J1$/HCv!Y?P@yEKcjgAGFOsHfA/cI/WkKYi-EMUanHEFoF
check rider 1560 s$&1!gp-FG;cjStY1bUGVdcJ;fP+L?QAM%y%IRvmYsTPnL*BdZ$ZfE?ekWA%NVKIWGQNR+Y-b1q!r;C+KkjFVUuo+/qWpHzc*.@x?Y.rGJgY;TQWAOZUPIOY
check rider 1680 f@Jr@S@Vlguv&EBMUcqa+uf!dQteniPtlKgF/K/taudP;WZktWNHprsJx%ioGN.fFRzCjcQAfZP$bv$VyeiOuEa@cnHG?HAPYuYgvapCchWgXTpMqTuNaZVt
check rider 1800 HViCG$Cdc!LJ@Qo%cg;id?hyi$JsAzfFcCDSXhY;KdZ.yR!KMXPxKPKsRxiYCeCM/XKvZI.Lyhmatex;oDWG@eUm&QNAiTs$B%Gw/Vd%cec+gDnEW.VFlCOk
check rider 1920 ?DcX%c*O-TJ-XM$t$Hc@m+Gzd1hRZn?TjqaPU-nLP$ucyBstM$uL*SJF*rVr/npVJZ@HmKTD$QVqjVqNS*jPqm+RfrHiH;&!?gJiELzYU.x?ghBGSa-fqwLg
check rider 2040 ujq$IAQw+!DX;+;wsnpAtya;J&%tUNM+Axk*KgZ*LUCti-MpZmwN1M.*x/x;d-JOms+1zs$vz?an&y+f1WF;K;T-hbXIfqQBJMfl;OL+!&u$fdYjRs&lfAJw
check rider 2160 A%ltiAz$zlvg?-;iU@I1kPLCo&!TbtiMLAM+CNlkF/IO?Oqt-YoI-YMgrVrfgD!r&eVFmHx%-+;VM1&ChDlQuCZ$hDKk@aU/skMATVAaPZsICXxPJ*EUHuYo
check rider 2280 &ju&xhujBh*?gmj&K?TNFCt?I.!vuZhDbZjZxNaBj.r-EiM?nVc@wKPjTIY.IPqyn!/S&VwCUSbY*cuE$S+Yrpid*FHbvD!SexrHh$qnzQVcY*vt?QzCvUYF
check rider 2400 yBVp+D%IlKaGUIOPc/hrwNWD*Wp.USAkascWKuUX1CYo;g%iK$Ps-t$bZemZeGc$svATOEOgNFQ;WYRzbS;BdRMD1Be;PCEdt+UnY?LBA$cMOXIkwhwA-gp-
check rider 2520 kEXw.IPLQFzcj$ETs.;OscizD+BHNbCQOaxwaIN!sjJO?Uj?cpawdrDk%RxK&nY*c@TIkTbewcH*sj1op$zdXoz&daKq+KmPuKbHt;&gA-sxE&+$QVaCuXhg
check rider 2640 fs;?XL$B$LutiX&/@XH.VR+QKn.*Ru;iBJ/Ly.WZTzIDAwHdGFmQcyn;KMnDwevKoOu$U%SD*eNi;Mop$Pi+IO-eAZNfxv*@u%Rev+jaO!Z/qmK;awWMqw.m
check rider 2760 Uu?$SzGc1OyMm?ValzQ$e.sHPy@o@b?L+GtJyYunQM@NhTowAi?fO-y+Kgdny1Jfy!LoIoquDszmVXmacvGSUTs!@eU+z;@ZY/mwSbNeGAvU$spNj$ZXUyJy
check rider 2880 +jGOtDHCpXz;vJnx$ZP@USPOQkg*icUSMJ*-t%e/d%x$Hp!Nv+VnN.C?+Zrp%puYCpADImWzxNxRgUhZJhzYC%S$ze*CU?xhgJN-/sA@fIbK$;UL1jnhYMuA
check rider 3000 ;Vom.WeLAlwC*-USGqvMgFKH$wR1-VgA;+W$yMR&/jOeE!ypokoJ@vgPEXPpOIzqJwNGrAisOjTPyAMBIMl1TMuKtLwtEKpTQLPx$?YiMaUZu!VD;*%DJP@P
check rider 3120 BgS!KkykLE!/;*O;CeFWbP!aOvfOnzyDgmuVK&D!JPXc!N/d@T!V!gLcVfNPJPXkDS1rLAmgwxz-!iVN!&H@UVW.YX1hIruGtm&-sS@qG.ZmKZkD+bLN?+dm
check rider 3240 yh-fZfSFBsG+Evr1Os*OKycM@CX;h-IqliTPm*NtX*zk@zwu@YdGUBmOTP?UEjoYW.xotrhZrS%uCS!pBxR*oDQmIrsf1mWolLdgd&RUPde!?YwhvH@LN+Aq
check rider 3360 UaHXZokY@1StnNSkXbsbjB-&;pNCy*IdfhToRCT!wxtM@NUFyY%ywDlSrBz;OF+U!Mo1zLn@UAvgk;wSlqxsobN+/AEfv*WbBrR!UBdNIWZ*krFeGxhu-iYt
check rider 3480 Amzn;BYrwd%OlrgQx%tKtUb&?jXeZG%TP$;Wxa1b?cgF?aSeRHJ;iUkJpxcFwN-nk/!eh!B!d+Je!Ad1wtxX-z.GOn@x?bPAh+YOcwP%sujVh?$jRtm/GJ@F
check rider 3601 ;+es&N%d.Wy.!X@HLlcEhTYdu!S?*QiLBeTFdjQTVEeHdcm!BSvL@CVemx?H%Op+AVpuNWFgIspGSfyhnUavfqdQngx?Bxd%IziQ-uWjFZsV?JgBGBaErROG
check rider 3721 Uj&Hjr$MsgXBbjcKxvifAn1LhGToFVIyYNMEuSFcwvQbv*spxSOAdTNfZAKJ+KvF@La-ypvigEU/PEs*hZOMemvi1X/eV?v%H.SbHqm/bErI+bQNmHdcl1;+
check rider 3841 nzSv1e$CzcJuPBpHkD/S$ax-hNP-?zFCKixBs$m$F;J%QS?AJ1oQbtOthglWD1&dC@fu+ljuW1%QMwHkb.Wj@QS.GdlOUt?Djv.ua$oFrhKj&BSiMTlOY/Kb
check rider 3961 !jm?$s;*IEO/+PJiSON+.R*F/BJKWlATJI&G&!otPXu-HmLAKVzIGXBhp/cJMWntiL/&B.+ye%J%GaiAeWhDO.DQZVqNbM?xERCzRw;lFEiMJ+hiugIAq1u!
check rider 4081 oa+FCIwWw@Xg%gsd.M%Vv;UK&*syXT@r$OVO*zDY/!TdXy1AwBdKPXPpSF*UcCAU*D?GyxPp*dMpvMSQon*EOaJsjt%Oa?y-ZrIAqmMnJXiuB$HnTxqGTK1D
check rider 4201 cEW?um.pzXMCI+kS.&j&!INhN.;p+K.!?p-GXITwNz?Mj@sJdJAIzOLaKLryzwOn@acNMhga;&WC*!ynCYqSl+IXcv;Lx.&VBDtRVPxc%CqaROFYr-efXD@J
check rider 4321 ywtnS-;ng&ZzmTtPKyqRPGAQ.oiTxIXjBfVzE;vynBW&GqfAeIfImpstGrzPAZgMcjlFPWAvFp?z;IWJ@dz!zl-LC*jiInj&Riqy-sU.qEStyMG%OX1tvlAZ
check rider 4441 Hi&bjd&+Xzd%?HAmcoaz;.biUOgtHSbmijOKeVxdjoAOCUMm?+Ic?Nk+yY@!G*QV@S1$M?u1.hM;lj?PTHhshxf.a&KkAH/OWPChNstJIP/vSrnRDXncarje
check rider 4561 CG+?PZ@NZaz@hWvijvnpo1*WjTnK+/QMJkW?ELariOH+@M%ACGhd1?zaRkZNTefz-Pg;g%j/E1!.Qs.rHLs%c.nPBpTCe;dpzQ1VrH.lutoYwPWpG-gcqyfp
check rider 4681 wHx$LgcZzDn&IyEvBuiKTZ/pq@u.fgI1?%oEOVIZi?Ug;!eOtR/GKie*honVMrjdiCIPN!ml$-!FWHwaK?BSQ?Xs&YP1KBMGqTo+x!Qyd.S/QXU/Fbd&eH$Z
check rider 4801 ISnK*sTIw/WAEx&yeVbMP.+kjaq1GApQ/jljVuzWe+l!-%HXlbjOLBhWIiu;zXsHOGxpaQAfXjBbJh*%wmWu-l%Dcdn*sR%VwHJOaLc/?Vkh1YSu*mGFUO.A
check rider 4921 *ZQhtiz&hD&gmxuIgdKerevmgMuzMtFzM-!GtCKwuYLEdQSoVTAxX;!I@rIAZB?MnX&c1S1J$sDJAkox;EmA$@dGWbp/dUmIblmqgLnvaFHSrBlAqT*vh1Ud
check rider 5041 FDrQ&iXo!lOjq1k;B@VzUr&dQVvwGxUOlx1pEsOjHLPwywTUMs&KhawKMNL1GqL&xuwUOrgv@-T@qYvzMp*zvi/!$.Z!xV/xgtezZQgobE$bIPGyNJ?FNFzd
check rider 5161 !EY@DQ;&VHg$jY@Sk/j&SmrCMNTPmoeq?iGoZna+wL&pEqgxDBvzRAfTlBKlSBUCS*1sQ&YJ$-QfzxyrDAVi-zg@cMQ%yH.qKSTnMP*vdMrv$BZ!cQz.1H-L
check rider 5281 a$qfM%R!/&Ck*JSjxaRPS/JWh&Ry%hoBMALeT*B.Rh%p+KzIjzFumbY+vXgrgTmg&Z1!ghKAFcr;heaTC&b-zlTbJ1FwqUCRVp%.IqmB@Szu&XHQmKWv*EZT
check rider 5401 %$RIs.AFnIXOT@x1PM$RvVr&abNe+UQZ%zi/BTbIxj/Lv;YFaSdP357-IniCovmidrSKxRWLwDOnxUVLJBsMdQtrHsVm%Nx!cDyTMweNfQ;JbXJA.kUV1ol+
check rider 5875 RK;s+VAzAvmxuzV;Lqy.Cz;PrqnTG@SFxdV@CZ?mOQUH$Rd/MwdvGUoNB%J+Xh&rBhinQbL;N1Xc+-v-.E%+mKoeEkfC/G;KgVG;+dOkYPMwrcQ+TGe@%DZ*
check rider 5995 G%JCd-Je$f*$*lHfAtHcfbYe?LlPGidxeWtpgkrTtFW&o&gTCTCZfPdxJnP&vaGCK*Hrx*C1hGhGwQmVnk!sjHdAqCg$PK1NMpcte%PZPaRMmvMaY/*x@1K-
check rider 6115 DqbpdId&!ds$au.t.RFNrCJQ-QYp.e&TlWNQvztfUxjV$sBzPVWhG!?lYbozBNp?zatOA!;OJQ*cVEnZPI*jzH1%V;aT$KDdZ!JWQdI+;TG./s!HAZdhKChk
check rider 6235 !z$KRUvHh.aj$e?radKTPZR*?fCy.CxWF.Ai1DQ?XlNg.Tt+vjEwTD+RwyNfxZc?*TL$rZdeXhCml+I!aOwjx/jSWQ/xGTt1fABixdl?X*LGmTz/qnQbPcgp
check rider 6355 MUGAy!UVYb@a1DJF1X+oK/xG;INmnp+oVk1!&puYuAsPy&/e@CUeLymH%gs@lUnxZNjh/HUD%KjbP/bd$Q.Ov$bBzkrekTB&KI1xEWIMBQAr+pQENd1X/RB@
check rider 6475 wBRrRnm+P&DWYL1y-%aJz*-inSqFyo%cN;gOZBri/*yDFA-cseQXP/%Luf?RJpx1solYagKR?MbgucS-eqrAZhb.?tE/q/RcLpm1.WXJRdgSLipfHefI-1BC
check rider 6595 e?123lTM;iv/?TWkKZ*qrZ!XTJt&*IHiKd$U-aVv1Qias;TeEH$c!HZOg-HFwISiv+HwnPVxSY-%@AntA!mApF1oapFWlOGwfJcIV/oMNtQMTsxA;anI?FBc
check rider 6835 AZChzKreroeKuSp$cLzZtShelNPagNlnfo*fSerXhStZBbr!lLjx.%GCmUxaxi;/o1qN!d@FXoTDdNxjm?JYcekdJtas+gimwf@Y&y+&ufmXGc/TOI.pUbTi
check rider 6955 UrvluYa-n*-iwQf@laoTWdfgtsiX1KSp!/kgu-hzoi.DRocnsY!VG1cQ?wfbGoE%-&@ht.ctpIUGntVxNYlYasr.Gckz!ao@Hhzbsb$Io%x*!JKmyvqYxfmW
check rider 7075 sExm;vGWu.MPsXi*XSIGIq$tx!.ulEtLecudBrN%!JjIAJOnudI&ijBWaRc*GuVO%F/%MSOm*eZCP@mp*Rw&qRkBYkhEqADwWp.DzUmqYbxLIErLJRlKpRN@
check rider 7195 d.bvYOpJ%BuRb1iuiB$nWuz2g1shRTK+/1?YAxioMV1PLcS%nEOC?b;KaKRJT$AqU%kYtfM.j?1CdW.dEPy@yazQ1exZ+OoOY-OZFBx&Yk-AYl?+X&JVug$D
check rider 7316 dz*LM.Mp.bwsxbuO&X*-b*OLjApv.wIBKo/;lvZ!AXMYtEDebDvoX@eEFdvJtnNOWSvk+-;OH.vBkzhEk@wogxMAbljrFjK&JOVx.xMV/XJRknKBHgIq$mc!
check rider 7436 CZp$LvIqjrxRQhfGfRlKvQkDEpUWeEAFLDOtdLanAXIkwGfVo+;HloWBnAgpvg;XNDRnMtpw123PUduSnl$kugEvUKrxVSKl$ZaR/JXam@WxQonZfN*A@osv
check rider 7676 FOUjcCN?X1&LEAad&H*YzT&qkbKfkAPeLlW%qZACICFo%sQBP?dYd+1keNBN*&!T;pJ*JOobKhCP;dYmWRN-VPh.yDtbcIUMjCc+q*xtsQTlPz$RgKgKgweO
check rider 7796 bhM!tJ$-Ab1Ff!RwOs$u!K@PW+EhQvHBcyCb!1V!MQ@O/;FHqs$M@u-.M$R?*AkTtb!kYW1iAi!/E!J@?TA%?/NKnto+VgfaJxNMbTvogtLqzPlrRi&KQH-B
check rider 7916 f*@qN%gaC&fG+pN.SU$Ig%GTtA@+boOvIKpM!&lGzINiEzenHbyFJtcV@n*qPvDAjBHBIuHAYy$EtUn;kzxU-T;IT.M+1?QuwSiCVzFQd-O%TOFVeMSfsEtg
check rider 8036 ch1kUKW-oE.S1oD+1uP!k-pauIPQIAnp1bakcB$rK.EbK1&G*S$gdfBe!G%ZGX.1hdb;c$CBt*1ti-cPu;.soYPcb-YH;neRyo-nwzPnS.1Gdi$x@/t.Ov%u
check rider 8156 V-+Xkomfz-EwSdp%zyZTDfaF&*iVvLkOxcHbhnYQpXeU&OfYjPvaq$&%B1as+nNsoYa;Vs&ec?LA.*IFYR/uFYD$&R*Ix;UHX$gz1as&LkKHth.rNz1UDNUh
check rider 8276 bl1SsU&!o%HdIeSGfDpmCmC?j;UnTJfcY!u;g!zoD?q/&y%mITlz*@!n1SI&c/!@JCZyfcEY/EljhHieotJLQWdfrIbGLIFbWh%CQAaGBYneG.wVDNM!*ERc
check rider 8396 lQ.J$!TGabF+KU*q1hG.I/sSh?cWi;NhN1f+@$g1-JCjcakamitip-kKRnstnzSQP%b1P?adDczdPh1VJc1vyH/vdM-puFINsPJDypNDWVL&qzYCYoKYP;hv
check rider 8516 qD-r!Yd$?KE;YioUaVypcQBJKB;FuI@B$f%ZzEAsHORyPqySMiXT$?L%mkLaTMTILBS.Lt.-BLBD!lTL@WkZ$EsbozLdOL*RPCT1QqhyU-StH.CDpvgdvIUg
check rider 8636 &soNtfI$KbSTdNVuyW/@.u*kJg1PolGw*l.ha*SQPvJhRs%zpzFkt+-MOvhTOjVdpLSTh?-jx?*s?yHF;FY*YzTZiD%SEHR&VaX+ZDlDTBVNuLg!yrKtgV@x
check rider 8756 yZzLNmhjgjZQ?!@RZjDpF;YqlYS;t&bF$VuEZnFJDpvxezheQSsxc@zQ+R?g!fuMUk+LxHksWl1-PendYC-JSrdTcx@+wfV?srxFkENR/-qzqke/RPn!uFbH
check rider 8876 yfaewd.fwVu$r*&dhE?Nwju1DdUETbxIDCznCsp%Kzpm/YpfbU!BqZ$Uog@.qIKbNL@-IWXNQlf?stNvdi%Jrt+BbfMIVvaCa$q/U%qAH$kXBPf@kBuk?!-t
check rider 8996 eHDYZPaFHaZH@&$ZlqsXQpEsu&j-d?UipRGY!KuAGAyqwsBNDMrNyT$epHQ$zGwmVmNC/qw@-1P*ydmjBI1D.Yz&vLOf1nsW.Q1isZCvNMCWGXJfNFlW1B!h
check rider 9116 YMpqZrDg/&!VMfPkfGDdDvXoJlGnyUA1@+-XWZ+Gng@uSZdZPF!hpYB-ngBe%dWiTcJBhQeIobG?YF?tT?k1a-JeP.!QOKuANuXjgUQecu&Pql!J/Hi!@TAM
check rider 9236 %Ni-KQ-Wpj%WlrJ1M.QKO*YBUOzQpbBeylCZ*Di+?kR%XjZebO;Ra*.PW1&nG&ElzmEfONtwbt%yXvO$pJ&ixNVZ&+-+1H+;P-vcj&jtz$fS+XZYoakFMgG$
check rider 9356 koFKpWSnYObB+raL!YErpaVtduzkhOYNSTe&aT+al%-AeDTD$F?LDbXKHCSG%RH*!V;fY*kDt-x+FVnpYg/pB;dQ$oEAOQIBaoJToNc+FaeCGILYvBK1jnpn
check rider 9476 cXbYPQZdZR+$aIby!a!u%@d-yBTAMnyaWYiwJRDcRpNpMLqRnM;?kWHCFA&hkR!at.in*V@N&vaJR/+stfgtdRyC&ub-Zh/Uyx$/bwtv/qtyxzbeNY@M-R?U
check rider 9596 hjnHzdopFv!O*OeEMF+$hyGexf!gaCtR.y+Aincx.kG/1Bl@WYZOLIu?S*Lfqo-HexMaZsN&Z@prs?RJh@1GBGI&.TFBlF@HfA-m%;P*Q%H?bQCN$qWkF*Px
check rider 9716 btdMeVq*;BgGOoKm%U/At*iwvqsz.vgphAm!qJ.?-TB@$&*bugAHRC&+f.p.FeFM%VzcLHI$pWt/m$M?eruKAuOujY/;KhIOkBqImNzBXPEWz*iWJrb*CNJx
check rider 9836 rDtW&;B&FdnlAG$l;o/oNhfG*U?ZjYIH!-QvynPItOXqL+b.QGW?tgSzuqmS!wkGFSYE.UGrld*zihWGs?plehzPpHDTiY!1-FBaOchYaD&kfZyeV%ic+div
check rider 9956 n?qhRoN$JxLQj%?W-&eSmgTrDK@TAV;P;It$mEHJXETtYdibcxzXH
check timing 0 bgpIkvAVasUDx!20PE@n?CIpb%EY+sbW!Tzofd1SJ%P!p;s.Thl%ec/PG1tLM%NHzAeruaEMrz1c@?xJz.wjNriOo+$vDvmX-XpI.wp;X1%oiwcE7&67HSFx
check timing 209 c&lqXwL;oaPmxgc;dJM;VKbicVSc*qpT;@dKJGz/VuOs?S@i1uZL.DpcBrg$hZ.r-VWnQO!jHOCI;IubuC$SIovRWfjc6t69*DMGO*Y%oz+?GkAPC&KRzkzg
check timing 401 YG@*Yv-yqjiCewFgAlk+R*CiOIj*R.JK.ligmOug;1ykACWka?!VA&dHzl*gI/IpfKOs?o-h4v169LaZqNjijtPAXS20@gCGzV!spPKlz$D.V@1Mp-1veTPW
check timing 708 s@?onY$CbXRcRV-mVk@gCBcyEq?PXRx?Uo!I&EPlIzAgyRwIED*iN!mQ&!rY;GCwZbn%7Z41f?NM!KrMx?zQJ%cg@jDkFD.trqo?pBfEGZF!Es%!NLDZNxR&
check timing 873 @+b.IOcdqdmKp/1%X?.sXThmrwfD*TasSJAjpTAoR?wx%?Iv7x41$MEY!$&zeXI1eRTDE.pXABwK;C.oi/IckiXjUV@XuWsUfwaElfF1*f1BCePi.vHkck;D
check timing 1038 iPALDlZVgUJeyFDsPfjSRYaNn+uq7Y41pgYGkDdTlzX/%UlxR1ovz.fEvQsun-/yIfEzO$E&G.Ge$BVhCd?XP@f!dT%Y!pRFf&ydn1.%xcZO&/dknrdlRDOQ
check timing 1203 @xXdrJB.7I47acweYvrher%$jUIXZcw$XAJrtPzUjYMuRJOp@R.QHA;G@LMavGnAcFfWNpRQsiOca*PwhmrbFwFbF!GQCohHNBFvuF*jeM*r7.82MNPJ;ar1G
check timing 1462 OGZYCBVkMhzpYL1t&nxdZcpP/K@oWS&@jx1HofFLr&Ks1+N&tPSAPQjb@DlJbD%SZYf!XMIpHk$U/DQqp-xTsc7@41LlnY-l!TadHg+wzLanhW/-AK-By;A$
check timing 1627 %n/-MqRMnyicwb*oWS&mKi$oULUcfY&crjhBwToZvsCzTP$d*C&BKmABnp-MAZP-So7;42Wg%wJDnB/HhL$r?HE$C1ZzAaXqdn@YfZ*nYEtJdzUm.Z*aLzhe
check timing 1793 gTiq?rJ+!$DEXPEFHuixcoaLzoayPbf/lJhpk+UB?1*yv7K41CThPxRpkW$rDMN$@pG1wTWwf@ztvBgqXz@EIvC?S%EXzs@pQyGLbF/L1VWCXkPyXZysdXf?
check timing 1958 Kzr;K+V*uRkKfy$ltE$%weNnh7&47r&YiHsFiRsqde!j?q-*%wP.RkiAsOnAzEsW%kb!KkMwEz$ZoXjOR@Me;VXPskiHKuj&hVPk;sdk%iMPb-kKWRNnRMyU
check timing 2129 KmLbN7b82s&Bi;zEbEYj+J%QRuL*T$XnkWLakEDPRc!YLdVb%gHheSGkQBhq.lie/idNJ+%/Quj-yoJ@DpIErMjA?;$+H-QezAu;.!qUn7?41.UdmFzmZuPe
check timing 2380 ;GTUiqQXoz.f.M+zU/pHn@Lgfo$@-OZlrB!fhbVkQjAJfpNqaSIJZ*BZ$JxJiEBWt2/@!HnDS/*i&bcpQJUc7u41;vtogZmSvxDIo.VOGgB@FdCdpdSUJ$Bw
check timing 2547 JrWuQIXW?;u&Fk+-WamKifWiBSB.yF+oP@mGsCvFGg&JFPr1HOax!LI@NmcUHKp7J35LpWLg$F1dTd!HkD;nfAHYJq!GOGm%nFgZS?mVuT&kP1V!SOQhSi+l
check timing 2706 w%?i;-VWKH%?VDEIn&XmItgRLfe$K*;@k/cxsQHVjo%7r44I.SIkOKR;PMvGCBJObNqBeRElIZdIVStFziRSFURyVZpv1P%EKp.hPhqmzXHehDt-PWj*FfRh
check timing 2874 pVtpAm/fXY+y&S!;utfH-x+7.41sDacMLB$E;kGXrcav;HUOpaKxFPq&*Znp!$?LeglXj-*iU/nbmafcD.FeFb@RCeGUofxlQAkVOXZqAFRn/NaVJpc.LdNa
check timing 3039 E@+7S44pW@Jg/oXZEmnZFbSlDJc&AEwTqsHSzise1.$ikZ&mhisY*jAV$UcfycL1qgI1nPupaQ+Jt!JLABW%cy%goXmr-FIO1ciY$;Z7K44DWj/dErjsBxgP
check timing 3255 Zv%yb1tzJ*BUpedf$PNr+;wnNwNPWv/ahsvdL;BKLqnV&Qk%gkofMleHI-ZOaNeNpCWJNSuZI;Eo-PsO-sF7N41JjAeCaIrerDmn*fI&dNja+&ldpIg-Zx+!
check timing 3420 uwQpgn@JOvbrda@olX!EuJAR+WsjZTm$aWYhBiQGlPudY?%m;jLeRnvKjqb%/j?7-44vyBWcLIXkTBfYIWuc&QR?ulEyM%p!gzf!/dSK*mWGm&pj*dBdu$BZ
check timing 3588 dQm%!TXnTa.J$a*pubrLIyiwIdjxb*GXwJuz;Ns1bVc7E44ZfIC*hNns./vwWUaH?%u+MRQlK;pkt&oHTcQS?&ryLplL;wSfC/;fIR/QCspexgiIMZrtTe&N
check timing 3756 s!flRkabBMdB;Pnkx-dYDwO7S44$y.CBuA@lTv+G.eLyFyAobhJKW1sToF-vbndfgetxohUSilT@jDaw+HTA$qK@hj.swUscatrJPZe&/NRtY/kudHJQuZhF
check timing 3924 xfz7X41i.NFwQiVpE+uC-!lKDz%u/kDhqvljWVKpUZcCN-1xlVqsYMJxhLRYoctR.Q$vXDRJMque$zQ1$@mIAtq;RQd/iM&q.Y?kIe@7T44EJ+hK1a?UVDKR
check timing 4137 -u+*tKlkRf-AMkRDd!TCV?iADgJQUEcmlAcs$vzvTHGCcN&N/jLWDiQNIKts@nMZLM1w-hyGpeCs$&o@*D$7C44ME/DMXhlKYlcfpOLn1E*LqR-h;igqYMSv
check timing 4305 i.swzI+.xAfR1kS1ROW.CPRg*p!Q;wDqMDGit+fLipyj;b%myUsPKZgaouq.nV/7f44edfv@XHLrcxbBzeUQJNUB+VME+gsyx-VdgQtASurpUS-nHB+-AR@Y
check timing 4473 nizB$!vXHo$W-slXYgrNgzC+NrVS;ncI;NA/gfBabSB7d44lklL/FkCTCmB!AvVOeaNXOc@wEy;KwWpzxmrXwTBed@fqiGrBiK/?mNWIXVOs$viSqvLAgj+1r
check timing 4642 vg.XQSW%dWL1TMaPpv;ype7&41+fD-ZuILeTB*N%ZRZYzX@$v/PAZE-a;NPxU&j!lOqb1Or&$JjfwrK*/$PcHrWG.$SaPy-i&u%1Bi.LbQUB1EVmdF.CbwX/
check timing 4807 Zi7U35xpiZdM$TjyXumrCV+Cu.PqUOt$/q!f&zBCzmdK*kQgqQYz-JGB/%fi-+WARz?NcJkQ?J+DgT*go/ogFm-Ayd*BPIf;vfr$&C7j35/zL*TvxVmrE&!j
check timing 5005 qpqb+yvJkaXdPh?!D!ih.VkMXbdLUoYAlDzXMpGefwrthaZDOM.vKx-sroh%kxDwrtPN&$uXuS%CxuHh+J7N38nxPrqFDoh*TQjk%GT$X.Nq&pBmN*jK*Ri-
check timing 5167 AJ-NIA1C%V+Y&$sQYHS/*1tVLjCNgiOoGX!zJH+fWrdapb@H-Nvg?MRTg;Gl!S7G147s-VtbQ*hA+qzn55y253$VlIvtWfQl&e/PNM.!XC*+G.fUt!@Ued?D
check timing 5740 NodY;f-!iL*TbgmcsZ+xD*@As&Iw$F$QymFUTUb*C$uATxXI*Z*Rha!C?;tQgJ8m40utLzTQ/h%dZUZfyaPF!ox$CYjUyXdwFOYpgBu$yJw&WTnEWQR$jRfH
check timing 5905 iM1mu@CDHr;fGdp*Q%mZsn1iysY1-ouAOgPVpqFx$n7@41iAadyTnP*NdDe%HtK.DqfFCfz&VT+EYNoHW*IATwyuX!M/UuSzvIbYPT?nDcW%T&xFgx+cQMP-
check timing 6070 ?$1rg-BxHJH/I+OXOb*uP%7c35pZ.YQaqJdoxsJFC?UrU+TWs+wxLYCnjdB?mLps?QstxLf1g;rl%FthkVDfG%Y%@fts+Vqj&dwGw@R$ztwpIqg*lDF?$w!?
check timing 6229 ;v7%38gybeyQZeDsB/G-.JKyzV-%WkTaPYOfKNwP$EGjZYlp;Sg;H1%?bULJMjziw1yukwX!L%UrzkpOhfyE!CIwFleuqKfystGL1u7x147+wsr-1EQ.i%Ui
check timing 6596 w19oGeDcN.e.1u-m;yB$!%E*?x/J/a$?H-FB-!JhwRyZyfHPqoTaxl?k/NqvdFUhxQNPvJga%kYapbJihJ/*1hj1W$JlXNCRfjP8J40Rzxu-bJnU.*HNwe&B
check timing 6778 -i1mO/O*+TmFDQA?mTmLbR&DQL%1@zRtxeNoi-LBGitf1hvHao?OdeA!MYgXHQyFJdofk!ZU+@oMja*7x41QBv/A$zHD*T$fzgXlQzpHQjow1.1avc-cNFLr
check timing 6945 y!xz$dgfRa1eq-?eDcMi-zIu-FMe.tvmb1YMWKV$cOnxOL%sucS/GXU%W7c35GRnS?tQqRTvCwepzNqrFujpWyKRduPI/r*tAw1sWqHwBU&Xf%f/InmScmzG
check timing 7104 /iHfm?V?rT?Au+?qeMmxpzm-U&u-$tRtDg?tv7m38tJpQBjbCHlsheor%$Qze$uNjm*DEsuYnZTMtcbpSRKOxmMvEg;DZvZC;qrW*cRZUhAHh+sd.QOWkivO
check timing 7266 s/eRoYT+TOB*/b%bM8j147bemEy/oF.$A1p55G19ZryuPs&Nfc1*fRxKCxMsdTAMKiAolhRXd1LeElNGQO&Nda.Ljqfo/uSQhHXwIvdrbRbQgGm%&@1x$NC/
check timing 7607 *1DRh+zUFjG$ruTN8h40lLDehXSL&keQt+xe/CQVZm@bYO@FpVfVct;cGgJN;DHbqgCR?.BplsGa$bxbJu;bku?OSguGTiIkTwFIShn*eMfbDQvezTsh7.41T
check timing 7818 tScNpNhv*UhMf.GVhoiSGKAwP.q%.LNiHSY$Qm;K;bKiQEPhMAqPZm.?euX.t+s.GdkA&aT?gQolea$!DxCDkzPXHG@.cb$7I35uh?ghSRpSbGQRnatSCyrn
check timing 7977 CqJU-*jaPn;+Nufaz%bV/YjDJRNQ+qYktFJLwojt-?W/VPIvX/Gq+QhdPO+QMs+jxV+r&rz1.V/7t35.rC@U%hjLRX/%EvmIw$;YkH$V%ThlI+1Se;dLbKEh
check timing 8136 Dn+%iP?IBAwJ@E?TUeRTmBQFNTJ&nXuH@-/K%FY.u!pC@x$tV;WthcL7v35jmoMru*u&PStlqQTZJSvnM!boHJZAaVsfkNLRC.BsegIR@F&a*ilUn&%NzPgM
check timing 8295 gsKL$T/zuGMq&nFDTO$uLw@cxORJdIwpAvV7u35AjIW.gk&$fr1Nldxv.1IbE@fHrG&i$GHmehi%B?jLJSVtXukR$QKNnm-z@veK;iDjZG1OiA@&/1TkNhnc
check timing 8454 $uKW*F?BPbObdBo7e36aLkID/+EZoTtn&wxEDFgvLnKN!Izj/*fLVBjK*sySuQznl@zdshkrJSo-hsaEijsEhk%HOfn*!kueVmhif*$JYpUaqVj$cq7k41Aq
check timing 8659 dyPib;ic@/MY+IVHFKuW?wjJF$h/liyToPR+sb?RPkjIwE;OcvQ-Z%PgXij.x;uE/MC-Cbscp&;kP*QXefYyvIKhNU+MC;7I35fVoq-1qpjL+r-%jdBl?Ux.
check timing 8818 R!q*m/Jtd.PmK;&Jdi-YQElx/HqMrQhnUWiUqpIvFakoJH*.+NfJWbi!zLj%MVSrc@KljStin8F35HXg%NAl-tsF1.YPAumtiPOMxdzbx.EvbRz$gGLUgBlK
check timing 8978 ZNvc;zOb.OR.YrAa;r$.nEtTO;b@x-BGrp%N$a*Fbo.m+!qxiePc/7-35KFPtSJlh+D/AysjqXvOqAwJCQrt1K;CS+WlCzEYDxngPb!yaZPzJfRq&WIjOuPc
check timing 9137 EfDuQXTBp1cQbeRhF@KNEKlqUyzyze;!Y7Q35rC$UYdPvG+?Pr@EtufGJ?!ofGxFD1zcLydwB-HZPkbQ&hAOgGTYupEZ!1+Ab!My@Fq1lSdkBrTpwmHYpWZd
check timing 9296 Ry1Xwb@IZWKq;7f41lFxvlyr1?Ecj*JHcz+?zlvFKYQknMNrmCdIX@cAU@1eZM.V%gRmfUnZu-J?!wQxRtE!Nso?@Ih-.Z;nDSTjtK.G/YAcT1zwu7x35O/m
check timing 9500 bQt?jiYF&1N&ov!FikjpOHysMjp*BhT!.r*cv?KzYtVZpmVFY@VENDvrTWq;&+NxJ+@yE+Bi?TfQCFHv*Z&PYBWrmQ&%-7s35cTEme$*;leK;1XmBocPS@*V
check timing 9659 vo&?VHnHbkE@-dX1%FXOB-YCL/oilQ-yJfgweakY*D+bnMzLhZ@l%PW@A-+oPJw+cIWD%YiHf7O138NTsWTNxbEtErh55UbYek.zEOD%s-
check grabber 0 A
check race 0 v*67u67J169O169A169O67u67F144t144*144+336o144%144!144w150V185&144$144z138-292G440$588P736N138X428$67n646z428O67+412d429E
check race 7507 p412F138%138h138y138I138?144C138$138X138N138c144w138L138K138n67P61o
check mover:0 0 F2903V107$359F
check mover:1 0 F3196V107$359F
check mover:2 0 F3344V107$359F
check mover:3 0 F3637V107$359F
check mover:4 0 F3785V107$359F
check mover:5 0 F3933V107$359F
check mover:6 0 F4226V107$359F
check mover:7 0 F4374V107$359F
check mover:8 0 F4522V107$359F
check mover:9 0 F4670V107$359F
check mover:10 0 FK
check mover:11 0 FK
check mover:12 0 FK148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148G
check mover:12 6001 H299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K
check mover:13 0 FK
check mover:14 0 FK
check mover:15 0 FK148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148G
check mover:15 5221 H239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH
check mover:16 0 FK
check mover:17 0 FK
check mover:18 0 FK148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148G
check mover:18 4441 H179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C
check mover:18 9060 GH179K148GH179C148GH179K
end 2832a4bdb345200e
