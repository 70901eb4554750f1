pogo-replay 2
recording rules=2 ticks=8499 finish=8499 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=44af6ad27bacc463 tuning=1b33dbbd1ffb509e inputs=b81433595a975184 ode=bb85c73917633a6b seal=bfe6fceb8d8e2dc9
rules 2
level dead_weight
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

1 move=0.5,0.8 yaw=352
4 move=-0.1,-0.2 yaw=344
4 move=0,0.05 yaw=336
4 move=0,0.05 yaw=328
16 move=0,0.05 yaw=320
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
1 move=0,0.2
3 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,0.05 yaw=312
4 charge move=0,-0.05 yaw=304
4 charge move=0,0.05 yaw=296
4 charge move=-0.05,0.05 yaw=288
4 charge move=0.05,-0.05 yaw=280
4 charge move=-0.05,0.05 yaw=276
4 charge move=0.05,-0.05 yaw=275
4 charge move=-0.05,0.05 yaw=274
4 charge move=0.1,-0.05
4 charge move=-0.05,0.05 yaw=273
4 charge move=0.05,-0.05 yaw=272
5 charge move=0.05,-0.05 yaw=271
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=-0.05,-0.6 yaw=270
44 move=0,0.1
7 move=0,0.15
17 charge move=0,0.15
12 charge move=0,0.2
12 charge move=0,0.25
4 charge move=-0.05,0.3
4 charge move=0,0.35
4 charge move=-0.05,0.4 yaw=262
4 charge move=-0.15,0.45 yaw=254
4 charge move=-0.2,0.5 yaw=246
4 charge move=-0.35,0.55 yaw=238
4 charge move=-0.45,0.55 yaw=233
4 charge move=-0.45,0.55 yaw=232
2 charge move=-0.45,0.55 yaw=231
2 charge move=0.55,0.85
1 move=0.5,0.75 yaw=230
4 move=-0.05,-1
4 move=-0.05,-0.45
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
38 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=222
4 charge move=0,0.05 yaw=214
4 charge move=0,0.05 yaw=208
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=207
5 charge move=0,0.05 yaw=206
2 charge move=0.35,0.95
1 move=0.3,0.8
12 move=0,-1 yaw=205
4 move=0,-0.75
4 move=0,-0.2
62 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=213
4 charge move=0.05,-0.05 yaw=221
4 charge move=0,0.05 yaw=229
8 charge move=0.05,0.05 yaw=234
4 charge move=0.05,-0.05 yaw=235
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=236
2 charge move=-0.35,0.25 yaw=237
1 move=-0.3,0.25
4 move=-0.2,-0.7
4 move=-0.05,-0.05
28 move=0,0.05
4 move=-0.05,-0.05
56 move=0,0.05
4 move=-0.05,0
16 move=0,0.05 yaw=238
4 move=-0.05,0.05
4 move=0,0.05
4 move=0,0.05 yaw=246
4 move=-0.05,0.05 yaw=254
4 move=0,0.05 yaw=262
4 move=0,0.05 yaw=270
4 move=0.05,0.05 yaw=278
4 move=0.05,0.05 yaw=284
3 move=0.05,0.05 yaw=286
1 move=-1,0.15
1 move=-1,0.15 yaw=287
1 move=-1,0.1
4 move=-0.25,-0.95 yaw=288
4 move=-0.1,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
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
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=296
4 charge move=0,0.05 yaw=304
4 charge move=0,0.05 yaw=312
4 charge move=0,-0.05 yaw=320
4 charge move=0.05,0.05 yaw=326
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=327
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=328
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=329
4 charge move=-0.05,-0.05 yaw=330
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1 yaw=331
4 charge move=-0.05,-0.1 yaw=332
1 charge move=-0.05,-0.1 yaw=333
2 charge move=-0.3,0.5
1 move=-0.25,0.5
4 move=-0.1,-0.9
19 move=0,0.05
17 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
8 charge move=0,-1
4 charge move=0,-0.45
4 charge move=0,-0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=341
4 charge move=-0.05,-0.1 yaw=349
8 charge move=0,0.05 yaw=356
4 charge move=0,-0.1 yaw=357
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,-0.1
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1 yaw=359
8 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=0
2 charge move=-0.2,1
1 move=-0.15,1
4 move=-0.1,-0.3
4 move=0,0.05
2 move=-0.05,0
2 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=1
4 charge move=-0.05,0 yaw=0
4 charge move=0,0.05
11 charge move=-0.05,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.85
4 move=0,-0.2
20 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
8 move=0,-0.05
3 move=0,1
4 move=0,-1
4 move=0,-0.1
8 move=0,0.05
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
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
1 move=0,0.1 yaw=356
3 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=355
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0.05,0.45
1 move=0.05,0.4
4 move=-0.1,-0.55
44 move=0,0.1
23 move=0,0.15
1 charge move=0,0.15
12 charge move=0,0.2
4 charge move=-0.05,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=-0.05,0.35 yaw=347
4 charge move=-0.1,0.4 yaw=343
4 charge move=-0.1,0.45 yaw=342
4 charge move=-0.15,0.5
4 charge move=-0.15,0.65
11 charge move=-0.15,0.7 yaw=341
1 charge move=0.2,0.95
1 charge move=0.15,0.95 yaw=340
1 move=0.15,0.9
8 move=0,-1
4 move=0,-0.35
44 move=0,0.05
12 move=0,0.1
24 charge move=0,0.1
4 charge move=0.05,0.1
8 charge move=0,0.1
4 charge move=0,0.1 yaw=348
4 charge move=0.05,0.1 yaw=355
4 charge move=0.05,0.1 yaw=356
4 charge move=0,0.1
4 charge move=0.05,0.1
8 charge move=0,0.05 yaw=357
1 charge move=0,0.05 yaw=358
2 charge move=-0.2,1
1 move=-0.2,0.95
4 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,-0.05
56 move=0,0.05
2 move=0.05,-0.05
2 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=6
4 charge move=0,0.05 yaw=14
4 charge move=0,-0.05 yaw=21
4 charge move=0,0.05 yaw=22
4 charge move=0.05,-0.05
4 charge move=0.05,-0.05 yaw=23
2 charge move=0.05,-0.05 yaw=24
2 charge move=-0.35,0.95
1 move=-0.3,0.9 yaw=25
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
34 move=0,0.05
2 charge move=0,0.05
4 charge move=-0.05,0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=9
4 charge move=0,0.05 yaw=7
4 charge move=0,0.05 yaw=6
4 charge move=-0.05,-0.05 yaw=5
4 charge move=0,-0.1
4 charge move=0,-0.1 yaw=4
1 charge move=0,-0.1 yaw=3
2 charge move=0.25,0.95
1 move=0.2,0.95
24 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.85
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=2
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=10
4 move=0,-0.05 yaw=18
4 move=0,0.05 yaw=25
4 move=0,-0.05 yaw=26
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=27
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.1 yaw=28
4 move=0.05,0.05
7 move=0.05,0.05 yaw=29
1 move=-0.4,0.55
1 move=-0.4,0.55 yaw=30
1 move=-0.4,0.8
4 move=0.1,0.7
62 move=0,0.7
2 move=0,0.4
56 move=0,0.7
4 move=0.05,0.7
6 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=0.1,0.7 yaw=38
4 move=0.2,0.65 yaw=46
4 move=0.3,0.65 yaw=54
4 move=0.4,0.6 yaw=62
4 move=-1,-0.15 yaw=70
4 move=-1,0.05 yaw=78
4 move=-1,0.2 yaw=86
4 move=-0.95,0.4 yaw=94
4 move=-0.85,0.55 yaw=102
4 move=-0.75,0.65 yaw=110
4 move=-0.75,0.65 yaw=111
8 move=-0.75,0.7
2 move=-0.75,0.7 yaw=112
2 move=-0.1,0.1
4 move=-0.05,0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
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
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=104
4 charge move=0,0.05 yaw=96
4 charge move=0,-0.1 yaw=94
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=93
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=92
4 charge move=-0.05,-0.1
4 charge move=0,0.05
8 charge move=-0.05,-0.05 yaw=91
1 charge move=-0.05,-0.05 yaw=90
2 charge move=0.2,1
1 move=0.15,1
4 move=0.05,-1
4 move=0.05,-0.5
4 move=0,-0.15
52 move=0,0.05
4 move=0.05,-0.05
15 move=0,0.05
9 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
9 charge move=0.05,0
2 charge move=0,-0.9
1 move=0,-0.8
4 move=-0.05,0.25 yaw=98
4 move=0,0.1 yaw=106
4 move=0,0.05 yaw=114
4 yaw=122
4 move=0.05,0.05 yaw=130
4 yaw=138
4 move=0.05,0 yaw=146
4 yaw=154
4 move=0.05,0.05 yaw=162
4 move=0.05,0 yaw=170
4 yaw=178
8 move=0.05,0 yaw=184
4
8 move=0.05,0 yaw=185
4
4 move=0.05,-0.05 yaw=186
8 move=0.05,0
6 move=0.05,0 yaw=187
1 stomp move=0.05,0
1 move=0.05,0
4 move=0.05,0 yaw=188
19
3 move=0,0.4
4 move=0.05,-0.25 yaw=180
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=164
4 move=-0.05,0.05 yaw=156
4 move=-0.05,0.05 yaw=148
4 move=0.05,-0.05 yaw=140
4 move=-0.05,0.05 yaw=132
4 move=-0.05,0.05 yaw=124
4 move=0.05,-0.05 yaw=116
4 move=-0.05,0 yaw=108
4 move=0.05,0 yaw=101
4 move=-0.05,0 yaw=100
4 move=-0.05,0 yaw=99
4 move=0.1,0
4 move=-0.05,0 yaw=98
8 move=-0.05,0 yaw=97
4 move=0.1,0 yaw=96
8 move=-0.05,0 yaw=95
4 move=0.05,0 yaw=94
4 move=-0.05,0 yaw=93
4 move=-0.05,0 yaw=92
4 move=0.1,0
4 move=-0.05,0 yaw=91
4 move=-0.05,0 yaw=90
4 plant move=0.05,0
4 plant move=-0.05,0 yaw=89
4 plant move=0.1,0 yaw=88
4 plant move=-0.05,0
4 plant move=0.45,0.1 yaw=87
4 plant move=0.2,0
8 plant move=0.2,0 yaw=86
1 plant move=0.2,0 yaw=85
271 plant
1 move=0,1
4 move=-0.05,0.7
24 move=0,0.7
4 move=-0.05,0.7
32 move=0,0.7
1 move=-0.05,0.7
3 move=0,0.4
4 move=0,0.7 yaw=86
66 move=0,0.7 yaw=85
2 move=0,0.4
17 move=0,0.7
4 move=-0.05,0.7
46 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
4 move=0,0.7
4 move=0.1,0.7 yaw=93
4 move=0.2,0.65 yaw=101
4 move=0.3,0.65 yaw=109
4 move=0.35,0.6 yaw=117
4 move=0.45,0.55 yaw=125
8 move=-0.7,0.7 yaw=133
4 move=-0.7,0.7 yaw=134
4 move=-0.75,0.7
4 move=-0.75,0.65 yaw=135
8 move=-0.8,0.6
4 move=-0.8,0.65
4 move=-0.65,0.75
2 move=-0.3,0.7
2 move=-0.05,0.4
4 move=0.1,0.7
8 move=0,0.7
4 move=-0.05,0.7
36 move=0,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7
36 move=0,0.7
4 move=-0.05,0.7
18 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
48 move=0,0.7
1 move=-0.05,0.7
1 move=-0.05,0.7 yaw=132 pitch=-4
1 move=-0.05,0.7 pitch=-8
5 move=-0.05,0.7 pitch=-7
3 move=-0.05,0.7 pitch=-6
3 move=-0.05,0.7 pitch=-5
1 move=0,0.4 pitch=-4
1 move=-0.05,0.4
2 move=0.05,0.7
2 move=0.05,0.7 pitch=-5
1 move=-0.05,0.7
2 move=-0.05,0.7 pitch=-6
3 move=-0.05,0.7 pitch=-7
2 move=-0.05,0.7 pitch=-8
3 move=-0.05,0.7 pitch=-9
1 move=-0.05,0.7 pitch=-10
3 move=0,0.7
1 move=0,0.7 pitch=-11
2 move=-0.05,0.7
4 move=-0.05,0.7 yaw=131 pitch=-12
6 move=-0.05,0.7 pitch=-13
16 move=-0.05,0.7 pitch=-14
1 move=-0.1,0.7
2 move=-0.1,0.7 yaw=130
1 move=-0.1,0.7 pitch=-13
4 move=-0.05,0.7
1 move=-0.1,0.7 pitch=-12
1 grab move=-0.1,0.7
2 move=-0.1,0.7
4 move=-0.15,0.7 yaw=122 pitch=-4
3 move=1,0.15 yaw=114 pitch=0
1 move=1,0.1
4 move=0.7,0.45 yaw=106
4 move=0.25,0.65 yaw=98
4 move=0.2,0.65 yaw=90
4 move=0.1,0.7 yaw=82
4 move=0,0.7 yaw=74
4 move=-0.1,0.7 yaw=66
4 move=-0.2,0.65 yaw=58
4 move=-0.25,0.65 yaw=50
4 move=-0.35,0.6 yaw=42
4 move=-0.45,0.55 yaw=34
4 move=1,0.15 yaw=26
4 move=0.95,0.3 yaw=18
4 move=0.9,0.45 yaw=10
4 move=0.85,0.55 yaw=2
4 move=0.75,0.7 yaw=354
4 move=0.65,0.75 yaw=346
4 move=0.55,0.85 yaw=338
4 move=0.05,0.7 yaw=335
62 move=0,0.7
2 move=0,0.4
24 move=0,0.7
1 move=0.05,0.7 yaw=339 pitch=4
1 move=0.1,0.7 yaw=343 pitch=8
1 move=0.15,0.7 yaw=347 pitch=12
1 move=0.2,0.65 yaw=350 pitch=16
1 move=0.2,0.65 pitch=20
1 move=0.2,0.65 pitch=24
1 move=0.2,0.65 pitch=28
1 move=0.2,0.65 pitch=32
1 move=0.2,0.7 pitch=36
1 move=0.2,0.7 pitch=40
1 move=0.2,0.65 yaw=351 pitch=44
1 move=0.2,0.65 pitch=48
1 move=0.2,0.7 pitch=52
1 move=0.2,0.7 pitch=56
1 move=0.2,0.7 pitch=60
1 move=0.2,0.7 pitch=64
1 move=0.2,0.65 pitch=68
1 move=0.2,0.65 pitch=72
2 move=0.2,0.65 pitch=75
10 move=0.2,0.65 yaw=352
1 move=0.2,0.65 yaw=353
11 move=0.2,0.65 pitch=76
1 move=0.15,0.4
1 move=0.15,0.4 yaw=354
2 move=0.2,0.7
2 move=0.2,0.7 pitch=77
4 move=0.25,0.65 yaw=355
1 move=0.25,0.65 pitch=78
4 move=0.25,0.65 yaw=356
2 move=0.25,0.65 yaw=357
3 move=0.25,0.65 pitch=79
2 move=0.3,0.65 yaw=358
2 move=0.25,0.65
3 move=0.3,0.65 yaw=359 pitch=80
4 move=0.3,0.65 yaw=0
2 move=0.3,0.65 yaw=1
1 move=0.3,0.65 pitch=81
1 move=0.3,0.6
3 move=0.35,0.6 yaw=2
3 move=0.35,0.6 yaw=3
1 move=0.35,0.6 yaw=4
3 move=0.3,0.6
4 move=0.35,0.6 yaw=5 pitch=82
3 move=0.35,0.6 yaw=6
2 move=0.35,0.6 yaw=7
2 move=0.4,0.6
3 move=0.4,0.6 yaw=8
3 move=0.4,0.6 yaw=9
4 move=0.4,0.55 yaw=10 pitch=83
2 move=0.4,0.55 yaw=11
1 move=0.25,0.3
1 move=0.25,0.3 yaw=12
1 move=0.35,0.6 yaw=13
3 move=0.35,0.6 yaw=14
1 move=0.45,0.55
1 move=0.45,0.5 yaw=15
1 move=0.45,0.5 yaw=16 pitch=84
1 move=0.5,0.5 yaw=17
1 throw move=0.5,0.5 yaw=18
3 move=0.5,0.5
4 move=0.55,0.45 yaw=26 pitch=76
4 move=0.6,0.35 yaw=34 pitch=68
4 move=0.65,0.3 yaw=42 pitch=60
4 move=0.7,0.15 yaw=50 pitch=52
4 move=-0.8,0.6 yaw=58 pitch=44
4 move=-0.7,0.75 yaw=66 pitch=36
4 move=-0.55,0.8 yaw=74 pitch=28
4 move=-0.45,0.9 yaw=81 pitch=20
4 move=-0.45,0.9 yaw=82 pitch=12
4 move=-0.45,0.9 pitch=4
4 move=-0.4,0.9 yaw=83 pitch=0
4 move=-0.45,0.9
6 move=-0.4,0.9 yaw=84
1 move=-0.4,0.85
1 move=-0.4,0.8
4 move=0.1,0.7
40 move=0,0.7
4 move=-0.05,0.7
18 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
52 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7 yaw=85
2 move=0,0.7 yaw=84
2 move=0,0.4
4 move=0,0.7
36 move=0,0.7 yaw=85
26 move=0,0.7 yaw=84
2 move=0,0.4
4 move=-0.1,0.7 yaw=76
4 move=-0.2,0.7 yaw=72
8 move=-0.15,0.7
4 move=-0.15,0.7 yaw=71
4 move=0.95,-0.25
4 move=0.65,-0.05
4 move=0.3,0
4 move=0.2,0
4 move=0.1,0
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.05 yaw=79
8 charge move=0,0.05 yaw=87
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=88
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=89
4 charge move=0.05,-0.05
8 charge move=0,-0.05
1 charge move=0,-0.05 yaw=90
2 charge move=-0.2,1
1 move=-0.15,1
4 move=-0.05,-0.75
4 move=-0.05,-0.05
34 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0,-1
2 charge move=0,1
4 move=0,1
8 move=0,-1
4 move=0,-0.65
4 move=0,-0.2
24 move=0,0.05
40 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
12 charge move=0,0.05 yaw=95
4 charge move=0,-0.05
8 charge move=0,0.05
6 charge move=0,0.05 yaw=96
2 charge move=-0.05,1
1 move=-0.05,0.75
12 move=-0.05,-1
4 move=0,-0.5
4 move=0,-0.15
72 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,0.05 yaw=104
4 move=-0.05,-0.05 yaw=106
4 move=0,0.05
8 move=0,0.05 yaw=107
4 move=0,0.05 yaw=108
3 move=0,0.05 yaw=109
2 move=-0.35,0.7
1 move=-0.35,0.95
3 move=0.05,0.7 yaw=108 pitch=-4
1 move=0.05,0.7 pitch=-5
1 move=0,0.7
3 move=0,0.7 pitch=-6
2 move=-0.05,0.7 pitch=-7
2 move=-0.05,0.7 pitch=-8
1 move=0,0.7
3 move=0,0.7 pitch=-9
4 move=0,0.7 pitch=-10
4 move=-0.05,0.7 pitch=-11
2 move=0,0.7 pitch=-12
3 move=-0.05,0.7 yaw=107
3 move=-0.05,0.7 pitch=-13
4 move=0,0.7
1 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-14
4 move=0,0.7
2 move=-0.05,0.7
6 move=-0.05,0.7 pitch=-13
1 move=0,0.7
3 move=0,0.7 pitch=-12
1 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-11
2 move=-0.05,0.7 pitch=-10
2 move=-0.05,0.7 pitch=-9
1 grab move=0,0.7 pitch=-8
1 move=0,0.7
2 move=0,0.4
4 move=0,0.7 yaw=115 pitch=0
4 move=0.15,0.7 yaw=123
4 move=0.25,0.65 yaw=131
4 move=-0.95,-0.25 yaw=139
4 move=-1,-0.1 yaw=147
4 move=-1,-0.1 yaw=155
4 move=-1,0.1 yaw=163
4 move=-0.95,0.25 yaw=171
4 move=-0.9,0.4 yaw=179
4 move=-0.85,0.55 yaw=187
4 move=-0.75,0.65 yaw=195
12 move=-0.7,0.75 yaw=201
4 move=-0.4,0.4
4 move=-0.2,0.2 yaw=202
2 move=-0.1,0.15
1
1 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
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
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=210
4 charge move=0,0.05 yaw=218
4 charge move=-0.05,-0.05 yaw=226
4 charge move=0.05,0.05 yaw=234
4 charge move=-0.05,-0.05 yaw=242
4 charge move=0.05,0.05 yaw=250
4 charge move=0.05,0.05 yaw=258
4 charge move=-0.05,-0.05 yaw=260
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=261
4 charge move=-0.05,-0.05 yaw=262
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=263
1 charge move=0.05,0.05 yaw=264
2 charge move=-0.4,0.75
1 move=-0.4,0.9
4 move=0.05,-0.9
4 move=0,-0.05
46 move=0,0.05
34 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
8 charge move=0,0.05 yaw=269
4 charge move=0,-0.05
8 charge move=0,0.05
7 charge move=-0.1,-1 yaw=270
2 charge move=-0.05,1
4 move=-0.05,1
8 move=0,-1
4 move=0,-0.7
4 move=0,-0.15
25 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05 yaw=275
4 charge move=-0.05,-0.05
10 charge move=0,0.05 yaw=276
2 charge move=-0.05,1
1 move=-0.05,0.75
4 move=0,-1
12 move=-0.05,-1
4 move=0,-0.55
4 move=0,-0.15
72 move=0,0.05
4 move=-0.05,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=284
4 move=0,0.05 yaw=292
4 move=0,0.05 yaw=300
8 move=0.05,0.05 yaw=308
4 move=-0.05,-0.05 yaw=309
7 move=0.05,0.05 yaw=310
1 move=-0.8,0.6
1 move=-0.8,0.6 yaw=311
1 move=-0.75,0.35
4 move=0.2,-0.3
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,0.05 yaw=319
4 charge move=0,-0.05 yaw=327
4 charge move=0,0.05 yaw=335
4 charge move=0,-0.05 yaw=343
4 charge move=0.05,0.05 yaw=351
4 charge move=-0.05,-0.1 yaw=355
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=356
4 charge move=-0.05,-0.1 yaw=357
8 charge move=0.05,0.05 yaw=358
1 charge move=0.05,0.05 yaw=359
2 charge move=-0.4,0.55
1 move=-0.4,0.55
4 move=0.2,-1 yaw=0
4 move=0.05,-0.15
8 move=0,0.05
4 move=0.05,-0.05
60 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0.05 yaw=352
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=336
4 move=-0.05,0.05 yaw=328
4 move=0,0.05 yaw=320
4 move=0,0.1 yaw=312
4 move=0,0.1 yaw=304
1 move=0,0.1 yaw=296
3 move=1,-0.1
1 move=0.65,0.75 yaw=292 pitch=4
1 move=0.6,0.8 yaw=288 pitch=8
1 move=0.55,0.85 yaw=284 pitch=12
1 move=0.5,0.85 yaw=280 pitch=16
1 move=0.5,0.9 yaw=276 pitch=17
1 move=0.4,0.9 yaw=272 pitch=16
1 move=0.35,0.95 yaw=268
1 move=0.3,0.95 yaw=264 pitch=15
1 move=0.3,0.95 yaw=262
1 throw move=0.3,0.95 pitch=14
2 move=0.3,0.95
4 move=-0.35,-0.95 yaw=270 pitch=6
4 move=-0.5,-0.9 yaw=278 pitch=0
4 move=-0.6,-0.8 yaw=286
4 move=-0.75,-0.65 yaw=294
4 move=-0.85,-0.55 yaw=302
4 move=-0.9,-0.4 yaw=310
4 move=-0.55,-0.85 yaw=318
4 move=-0.7,-0.7 yaw=326
4 move=-0.7,-0.5 yaw=334
4 move=-0.4,-0.2 yaw=342
4 move=-0.25,-0.1 yaw=350
4 move=-0.15,0 yaw=358
4 move=-0.1,0 yaw=4
4 move=0.85,-0.4
4 move=-0.05,0.15
4 move=-0.05,0.1
8 move=-0.05,0.05
16 move=-0.05,0.05 yaw=3
12 move=-0.1,0.1
4 move=-0.15,0.15
4 plant move=-0.2,0.2
4 plant move=-0.3,0.25
4 plant move=-0.6,0.55
5 plant move=-0.65,0.55 yaw=2
12 plant
16 plant yaw=3
16 plant yaw=4
16 plant yaw=5
20 plant yaw=6
16 plant yaw=7
31 plant yaw=8
104 charge plant
1 plant move=0,0.95
4 move=0.05,-0.95
4 move=0,-0.25
12 move=0,0.05
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=16
4 move=0,0.05 yaw=24
4 move=0,0.05 yaw=32
4 move=0,-0.1 yaw=40
4 move=0.05,0.05 yaw=48
4 move=0.05,0.05 yaw=56
2 move=0.05,0.05 yaw=64
2 move=-0.95,0.25
1 move=-0.95,0.3 yaw=72
4 move=-1,-0.2 yaw=79
4 move=-0.8,0.05 yaw=80
4 move=-0.4,0.05
4 move=-0.25,0.05
4 move=-0.1,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=71
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.1
8 charge move=0,0.05 yaw=70
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0.1,0.4
1 move=0.1,1
4 move=-0.05,-1 yaw=69
4 move=0,-0.8
4 move=0,-0.2
16 move=0,0.05
10 move=0,0.05 yaw=70
30 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=62
4 charge move=0,0.05 yaw=54
4 charge move=0,0.05 yaw=46
4 charge move=0,-0.1 yaw=38
4 charge move=-0.05,0.05 yaw=30
4 charge move=-0.05,-0.05 yaw=22
3 charge move=-0.05,-0.05 yaw=14
1 charge move=0.75,0.2
1 charge move=0.7,0.3 yaw=6
1 move=0.7,0.3
4 move=-0.35,-0.55 yaw=0
4 move=-0.15,0
4 move=-0.1,0
40 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
48 charge move=0,0.05
38 charge move=0,0.05 yaw=3
2 charge move=-0.05,0.25
1 move=-0.05,0.25
4 move=0.25,-0.6
4 move=0.1,-0.05
24 move=0,0.05
4 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0.05,0
8 charge move=0,0.05
10 charge move=0.05,0
2 charge move=0.05,1
1 move=0,1
8 move=0.05,-1
4 move=0,-1
12 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.8
4 move=0,-0.2
28 move=0,0.05
24 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=352
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=336
4 charge move=-0.05,0.05 yaw=328
4 charge move=0.05,-0.05 yaw=320
4 charge move=-0.05,0.05 yaw=312
4 charge move=0.05,-0.05 yaw=304
4 charge move=-0.05,0.05 yaw=299
4 charge move=0.1,-0.05 yaw=298
4 charge move=0.1,-0.05 yaw=297
3 charge move=0.1,-0.05 yaw=296
1 charge move=0.35,0.5
1 charge move=0.35,0.5 yaw=295
1 move=0.35,0.5
4 move=0,-0.85
38 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,-0.05
60 charge move=0,0.05
4 charge move=-0.05,0 yaw=287
4 charge move=0,0.05 yaw=279
4 charge move=-0.05,-0.05 yaw=271
4 charge move=-0.05,0.05 yaw=263
4 charge move=-0.05,0.05 yaw=255
4 charge move=-0.05,-0.05 yaw=247
3 charge move=-0.05,-0.05 yaw=239
1 charge move=0.8,0.4
1 charge move=0.7,0.5 yaw=231
1 move=0.7,0.5
4 move=-0.25,-0.95 yaw=223
4 move=-0.05,-0.2 yaw=219
8 move=0,0.05
4 move=-0.05,-0.05
27 move=0,0.05
53 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=220
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
8 charge move=-0.05,0
2 charge move=0,0.05
1 move=0,0.05
4 move=-0.05,-0.95
4 move=-0.05,-0.1
96 move=0,0.05
4 move=0,0.05 yaw=228
4 move=0,0.05 yaw=236
4 move=0,0.05 yaw=244
4 move=0.05,0.05 yaw=249
4 move=-0.05,0 yaw=251
4 move=-0.05,0 yaw=253
1 move=-0.05,0 yaw=254
2 move=-0.9,0.3
1 move=-0.85,0.3
4 move=0.15,-1 yaw=256
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15

entity mover:0 step_sinks
entity mover:1 step_rises
entity mover:2 step
entity mover:3 "beam1" kind=body
entity mover:4 "body1" kind=body
entity mover:5 "body2" kind=body
entity mover:6 "beam2" kind=body
entity mover:7 "body3" kind=body
entity mover:8 "body4" kind=body
entity mover:9 plug_sinks
entity mover:10 plug_rises
entity mover:11 plug
entity mover:12 "shelf" kind=breakable
entity mover:13 great_sinks
entity mover:14 great_rises
entity mover:15 great
entity mover:16 outward_sinks
entity mover:17 outward_rises
entity mover:18 outward
entity mover:19 homeward_sinks
entity mover:20 homeward_rises
entity mover:21 homeward
entity mover:22 "high_beam1" kind=body
entity mover:23 "body5" kind=body
entity mover:24 "body6" kind=body
entity mover:25 "high_beam2" kind=body
entity mover:26 "body7" kind=body
entity mover:27 "body8" kind=body
entity prop:0 chest_box
entity prop:1 near_weight
entity prop:2 far_weight
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce power meter=0.69
event 338 bounce power meter=0.8 combo=1
event 478 bounce power meter=0.8 combo=2
event 637 bounce power meter=0.79 combo=3
event 791 bounce default
event 819 checkpoint 0
event 859 bounce default
event 927 bounce default
event 995 bounce default
event 1063 bounce power meter=1
event 1135 trigger_on trigger:0
event 1135 trigger_on trigger:1
event 1135 trigger_on trigger:2
event 1136 mover_started mover:0
event 1136 mover_started mover:1
event 1136 mover_started mover:2
event 1215 bounce power meter=1 combo=1
event 1288 mover_arrived mover:0
event 1288 mover_arrived mover:1
event 1288 mover_arrived mover:2
event 1329 bounce power meter=1 combo=2
event 1452 bounce default
event 1507 checkpoint 1
event 1520 bounce default
event 1527 trigger_off trigger:0
event 1527 trigger_off trigger:1
event 1527 trigger_off trigger:2
event 1528 mover_started mover:0
event 1528 mover_started mover:1
event 1528 mover_started mover:2
event 1588 bounce default
event 1656 bounce power meter=0.69
event 1680 mover_arrived mover:0
event 1680 mover_arrived mover:1
event 1680 mover_arrived mover:2
event 1794 bounce power meter=0.69 combo=1
event 1930 bounce power meter=0.7 combo=2
event 2071 bounce power meter=0.69 combo=3
event 2207 bounce power meter=0.8 combo=3
event 2266 checkpoint 2
event 2357 bounce default
event 2425 bounce default
event 2493 bounce default
event 2561 bounce default
event 2629 bounce default
event 2697 bounce default
event 2765 bounce default
event 2833 bounce power meter=1
event 2945 bounce power meter=0.29 combo=1
event 3032 stomp
event 3035 break mover:12
event 3059 slam
event 3059 bounce default
event 3096 trigger_on trigger:6
event 3176 trigger_on trigger:3
event 3176 trigger_on trigger:4
event 3176 trigger_on trigger:5
event 3177 mover_started mover:9
event 3177 mover_started mover:10
event 3177 mover_started mover:11
event 3196 plant
event 3443 mover_arrived mover:9
event 3443 mover_arrived mover:10
event 3443 mover_arrived mover:11
event 3468 bounce default
event 3540 bounce default
event 3609 bounce default
event 3677 bounce default
event 3700 checkpoint 3
event 3717 trigger_off trigger:3
event 3717 trigger_off trigger:4
event 3717 trigger_off trigger:5
event 3718 mover_started mover:9
event 3718 mover_started mover:10
event 3718 mover_started mover:11
event 3745 bounce default
event 3813 bounce default
event 3881 bounce default
event 3949 bounce default
event 3984 mover_arrived mover:9
event 3984 mover_arrived mover:10
event 3984 mover_arrived mover:11
event 4007 grab prop:1
event 4017 bounce default
event 4085 bounce default
event 4153 bounce default
event 4221 bounce default
event 4289 bounce default
event 4298 throw prop:1
event 4357 bounce default
event 4425 bounce default
event 4461 trigger_on trigger:10
event 4493 bounce default
event 4561 bounce default
event 4629 bounce default
event 4697 bounce default
event 4765 bounce default
event 4833 bounce power meter=0.79
event 4966 trigger_on trigger:12
event 4966 trigger_on trigger:13
event 4966 trigger_on trigger:14
event 4967 mover_started mover:16
event 4967 mover_started mover:17
event 4967 mover_started mover:18
event 4983 bounce power meter=1 released=-3 combo=1
event 5119 mover_arrived mover:16
event 5119 mover_arrived mover:17
event 5119 mover_arrived mover:18
event 5128 bounce power meter=1 combo=2
event 5278 bounce default
event 5295 trigger_off trigger:12
event 5295 trigger_off trigger:13
event 5295 trigger_off trigger:14
event 5296 mover_started mover:16
event 5296 mover_started mover:17
event 5296 mover_started mover:18
event 5343 grab prop:2
event 5346 bounce default
event 5414 bounce default
event 5448 mover_arrived mover:16
event 5448 mover_arrived mover:17
event 5448 mover_arrived mover:18
event 5453 checkpoint 4
event 5482 bounce default
event 5550 bounce default
event 5618 bounce default
event 5686 bounce power meter=0.79
event 5833 trigger_on trigger:15
event 5833 trigger_on trigger:16
event 5833 trigger_on trigger:17
event 5834 mover_started mover:19
event 5834 mover_started mover:20
event 5834 mover_started mover:21
event 5847 bounce power meter=1 released=-3 combo=1
event 5986 mover_arrived mover:19
event 5986 mover_arrived mover:20
event 5986 mover_arrived mover:21
event 5992 bounce power meter=1 combo=2
event 6154 bounce default
event 6159 trigger_off trigger:15
event 6159 trigger_off trigger:16
event 6159 trigger_off trigger:17
event 6160 mover_started mover:19
event 6160 mover_started mover:20
event 6160 mover_started mover:21
event 6222 bounce default
event 6290 bounce default
event 6312 mover_arrived mover:19
event 6312 mover_arrived mover:20
event 6312 mover_arrived mover:21
event 6358 bounce default
event 6426 bounce power meter=1
event 6558 bounce default
event 6568 throw prop:2
event 6614 trigger_on trigger:7
event 6614 trigger_on trigger:8
event 6614 trigger_on trigger:9
event 6615 mover_started mover:13
event 6615 mover_started mover:14
event 6615 mover_started mover:15
event 6619 trigger_on trigger:11
event 6622 bounce default
event 6691 plant
event 6789 mover_arrived mover:13
event 6789 mover_arrived mover:14
event 6789 mover_arrived mover:15
event 6923 bounce power meter=1
event 7040 bounce default
event 7059 checkpoint 5
event 7108 bounce default
event 7176 bounce default
event 7244 bounce default
event 7312 bounce default
event 7380 bounce power meter=1
event 7522 bounce power meter=1 combo=1
event 7691 bounce power meter=1 combo=2
event 7828 bounce power meter=1 combo=3
event 7998 bounce power meter=1 combo=3
event 8144 bounce power meter=1 combo=3
event 8295 bounce power meter=1 combo=3
event 8427 bounce default
event 8495 bounce default
event 8499 finish
pose rider position 0:20,0,0 1:20,0,0 10:20.26,-0.22,0.37 21:20.59,-0.49,0.67 32:20.92,-0.76,0.8 43:21.24,-1.04,0.76 54:21.57,-1.31,0.55
pose rider position 64:21.87,-1.55,0.22 69:22.01,-1.68,0 78:22.27,-1.89,0.37 89:22.6,-2.16,0.67 100:22.92,-2.44,0.8 111:23.25,-2.71,0.76
pose rider position 122:23.57,-2.98,0.55 132:23.87,-3.22,0.22 137:24.02,-3.34,0 146:24.28,-3.56,0.37 157:24.6,-3.83,0.67
pose rider position 168:24.92,-4.1,0.8 179:25.25,-4.37,0.76 190:25.57,-4.64,0.55 200:25.86,-4.88,0.22 205:26,-5.01,0 215:26,-5.65,0.89
pose rider position 226:26,-6.35,1.71 237:26,-7.04,2.36 248:26,-7.74,2.84 259:25.99,-8.44,3.15 269:25.99,-9.07,3.29 280:25.99,-9.77,3.28
pose rider position 290:25.99,-10.4,3.12 300:25.99,-11.03,2.83 310:25.99,-11.66,2.4 321:26,-12.36,1.77 332:26,-13.06,0.96
pose rider position 337:26,-13.37,0.54 338:25.99,-13.44,0.5 348:25.54,-13.97,1.47 359:25.06,-14.53,2.38 369:24.63,-15.04,3.05
pose rider position 378:24.24,-15.49,3.55 389:23.77,-16.05,3.99 398:23.38,-16.5,4.23 408:22.95,-17.01,4.37 419:22.48,-17.56,4.36
pose rider position 430:22.01,-18.12,4.18 440:21.58,-18.63,3.87 450:21.15,-19.13,3.42 460:20.73,-19.63,2.84 471:20.26,-20.19,2.03
pose rider position 477:20,-20.49,1.52 478:19.96,-20.53,1.5 487:19.34,-20.82,2.38 497:18.78,-21.09,3.22 507:18.26,-21.33,3.93
pose rider position 518:17.68,-21.6,4.55 529:17.11,-21.88,4.99 538:16.64,-22.1,5.23 548:16.11,-22.34,5.37 559:15.54,-22.61,5.36
pose rider position 570:14.96,-22.89,5.18 580:14.44,-23.13,4.87 590:13.92,-23.38,4.42 600:13.4,-23.62,3.84 611:12.83,-23.89,3.03
pose rider position 621:12.31,-24.13,2.15 631:11.79,-24.37,1.14 636:11.53,-24.49,0.58 637:11.48,-24.51,0.5 646:11.15,-25.02,1.37
pose rider position 656:10.79,-25.57,2.21 666:10.43,-26.12,2.91 677:10.03,-26.73,3.52 687:9.67,-27.28,3.92 697:9.31,-27.84,4.19
pose rider position 707:8.96,-28.39,4.32 718:8.56,-28.99,4.3 728:8.21,-29.54,4.14 739:7.81,-30.15,3.8 750:7.42,-30.76,3.29
pose rider position 760:7.07,-31.31,2.68 770:6.71,-31.87,1.93 780:6.36,-32.42,1.05 790:6.02,-32.98,0.02 791:5.99,-33.03,0
pose rider position 800:6.06,-33.31,0.37 811:6.16,-33.63,0.67 822:6.26,-33.96,0.8 833:6.36,-34.29,0.76 844:6.47,-34.61,0.55
pose rider position 854:6.56,-34.91,0.22 859:6.61,-35.05,0 868:6.69,-35.31,0.37 879:6.79,-35.64,0.67 890:6.9,-35.96,0.8
pose rider position 901:7,-36.29,0.76 912:7.1,-36.61,0.55 922:7.2,-36.91,0.22 927:7.24,-37.05,0 936:7.32,-37.31,0.37 947:7.43,-37.63,0.67
pose rider position 958:7.53,-37.95,0.8 969:7.63,-38.28,0.76 980:7.74,-38.6,0.55 990:7.83,-38.89,0.22 995:7.88,-39.04,0
pose rider position 1004:7.96,-39.3,0.37 1015:8.06,-39.62,0.67 1026:8.17,-39.94,0.8 1037:8.27,-40.26,0.76 1048:8.37,-40.58,0.55
pose rider position 1058:8.46,-40.86,0.22 1063:8.5,-41,0 1073:8.98,-41.24,1.11 1083:9.45,-41.48,2.08 1093:9.92,-41.72,2.91
pose rider position 1102:10.34,-41.93,3.54 1112:10.8,-42.17,4.11 1122:11.27,-42.41,4.54 1133:11.78,-42.66,4.85 1143:12.23,-42.89,4.99
pose rider position 1154:12.61,-43.08,4.98 1165:12.95,-43.25,4.8 1175:13.27,-43.41,4.49 1185:13.57,-43.56,4.04 1195:13.88,-43.72,3.46
pose rider position 1205:14.18,-43.87,2.73 1214:14.45,-44,1.96 1215:14.48,-44.01,1.92 1225:15.28,-44.02,2.8 1236:16.16,-44.02,3.61
pose rider position 1247:17.04,-44.02,4.25 1258:17.92,-44.02,4.72 1268:18.72,-44.02,5 1278:19.52,-44.02,5.14 1288:20.31,-44.02,5.15
pose rider position 1298:21.11,-44.02,5.02 1309:21.99,-44.02,4.71 1319:22.78,-44.01,4.28 1328:23.5,-44,3.78 1329:23.58,-44,3.75
pose rider position 1338:24.3,-44,4.75 1349:25.06,-44,5.83 1360:25.81,-44,6.73 1370:26.49,-44,7.41 1381:27.23,-44,8 1391:27.91,-43.99,8.38
pose rider position 1401:28.58,-43.99,8.63 1411:29.26,-43.99,8.74 1421:29.94,-43.99,8.71 1432:30.68,-44,8.52 1443:31.42,-44,8.16
pose rider position 1452:32.02,-44,7.75 1461:32.3,-44,8.12 1472:32.63,-44,8.42 1483:32.95,-44,8.55 1494:33.28,-44,8.51 1505:33.6,-44,8.3
pose rider position 1515:33.9,-44,7.97 1520:34.05,-44,7.75 1529:34.31,-44,8.12 1540:34.63,-44,8.42 1551:34.95,-44,8.55 1562:35.28,-44,8.51
pose rider position 1573:35.6,-44,8.3 1583:35.89,-44,7.97 1588:36.04,-44,7.75 1597:36.3,-44,8.12 1608:36.62,-44.01,8.42
pose rider position 1619:36.94,-44.01,8.55 1630:37.26,-44.01,8.51 1641:37.58,-44,8.3 1651:37.86,-44,7.97 1656:38,-44,7.75
pose rider position 1666:38.53,-44.05,8.64 1677:39.1,-44.1,9.46 1688:39.66,-44.15,10.11 1699:40.23,-44.2,10.59 1710:40.8,-44.25,10.9
pose rider position 1720:41.32,-44.3,11.04 1731:41.89,-44.35,11.03 1741:42.4,-44.39,10.87 1751:42.92,-44.44,10.58 1761:43.44,-44.48,10.15
pose rider position 1772:44.01,-44.53,9.52 1783:44.57,-44.58,8.71 1794:45.14,-44.63,7.75 1803:45.71,-44.83,8.56 1814:46.32,-45.05,9.39
pose rider position 1824:46.88,-45.25,10 1834:47.43,-45.45,10.47 1844:47.99,-45.65,10.8 1854:48.55,-45.85,11 1865:49.16,-46.07,11.05
pose rider position 1875:49.71,-46.26,10.95 1884:50.21,-46.44,10.74 1893:50.71,-46.62,10.43 1904:51.32,-46.85,9.88 1914:51.88,-47.05,9.24
pose rider position 1923:52.38,-47.23,8.55 1930:52.77,-47.37,7.94 1940:53.5,-47.39,8.84 1950:54.19,-47.41,9.59 1959:54.8,-47.43,10.16
pose rider position 1970:55.55,-47.46,10.69 1980:56.23,-47.48,11.03 1990:56.91,-47.5,11.23 1999:57.52,-47.52,11.29 2008:58.13,-47.54,11.24
pose rider position 2018:58.81,-47.56,11.06 2029:59.55,-47.59,10.69 2039:60.23,-47.61,10.21 2049:60.9,-47.63,9.59 2059:61.58,-47.66,8.83
pose rider position 2069:62.25,-47.68,7.94 2071:62.38,-47.69,7.75 2080:63.04,-47.39,8.56 2091:63.68,-47.09,9.39 2101:64.2,-46.85,10
pose rider position 2111:64.71,-46.61,10.47 2121:65.23,-46.37,10.8 2131:65.74,-46.13,11 2142:66.31,-45.87,11.05 2152:66.82,-45.63,10.95
pose rider position 2161:67.29,-45.41,10.74 2170:67.75,-45.19,10.43 2181:68.32,-44.93,9.88 2191:68.83,-44.69,9.24 2200:69.29,-44.47,8.55
pose rider position 2207:69.65,-44.31,7.95 2216:70.39,-44.27,8.83 2225:71,-44.23,9.6 2234:71.48,-44.2,10.25 2244:71.87,-44.19,10.85
pose rider position 2255:72.28,-44.17,11.34 2265:72.65,-44.15,11.64 2275:73.02,-44.13,11.81 2285:73.39,-44.11,11.83 2296:73.8,-44.1,11.7
pose rider position 2307:74.21,-44.08,11.4 2318:74.61,-44.06,10.93 2329:75.02,-44.04,10.29 2339:75.38,-44.02,9.56 2349:75.75,-44.01,8.7
pose rider position 2356:76,-44,8.01 2357:76.04,-43.99,8 2366:76.37,-43.81,8.37 2377:76.77,-43.58,8.67 2388:77.16,-43.35,8.8
pose rider position 2399:77.56,-43.12,8.76 2410:77.96,-42.89,8.55 2420:78.32,-42.69,8.22 2425:78.5,-42.58,8 2434:78.83,-42.4,8.37
pose rider position 2445:79.22,-42.17,8.67 2456:79.62,-41.94,8.8 2467:80.02,-41.71,8.76 2478:80.41,-41.48,8.55 2488:80.77,-41.27,8.22
pose rider position 2493:80.96,-41.17,8 2502:81.28,-40.98,8.37 2513:81.68,-40.75,8.67 2524:82.07,-40.53,8.8 2535:82.33,-40.3,8.76
pose rider position 2546:82.46,-40.05,8.55 2556:82.47,-39.79,8.22 2561:82.44,-39.64,8 2570:82.33,-39.35,8.37 2581:82.19,-39,8.67
pose rider position 2592:82.05,-38.65,8.8 2603:81.91,-38.3,8.76 2614:81.77,-37.94,8.55 2624:81.64,-37.62,8.22 2629:81.58,-37.46,8
pose rider position 2638:81.47,-37.18,8.37 2649:81.33,-36.83,8.67 2660:81.19,-36.48,8.8 2671:81.05,-36.12,8.76 2682:80.91,-35.77,8.55
pose rider position 2692:80.78,-35.45,8.22 2697:80.72,-35.29,8 2706:80.61,-35.01,8.37 2717:80.47,-34.66,8.67 2728:80.33,-34.31,8.8
pose rider position 2739:80.19,-33.96,8.76 2750:80.05,-33.61,8.55 2760:79.92,-33.29,8.22 2765:79.86,-33.13,8 2774:79.75,-32.85,8.37
pose rider position 2785:79.61,-32.5,8.67 2796:79.47,-32.15,8.8 2807:79.33,-31.81,8.76 2818:79.19,-31.46,8.55 2828:79.06,-31.15,8.22
pose rider position 2833:79,-30.99,8 2843:79,-30.33,9.11 2853:79,-29.7,10.08 2863:78.99,-29.08,10.91 2872:78.99,-28.52,11.54
pose rider position 2882:78.99,-27.9,12.11 2892:78.99,-27.27,12.54 2903:78.99,-26.59,12.85 2913:78.99,-25.97,12.99 2924:78.99,-25.29,12.98
pose rider position 2935:78.99,-24.6,12.8 2945:79,-24,12.5 2955:79,-23.98,13.11 2965:79,-23.95,13.58 2976:79,-23.92,13.94
pose rider position 2986:79,-23.89,14.11 2996:79,-23.86,14.15 3006:79,-23.83,14.05 3016:79,-23.8,13.81 3025:79,-23.77,13.48
pose rider position 3031:79,-23.75,13.19 3034:79,-23.75,12.64 3035:79,-23.75,12.5 3058:79,-23.75,8.29 3059:79,-23.75,8.13
pose rider position 3070:78.84,-23.77,9.05 3080:78.69,-23.79,9.74 3090:78.55,-23.81,10.3 3101:78.38,-23.83,10.75 3112:78.22,-23.85,11.03
pose rider position 3123:78.06,-23.87,11.14 3133:77.92,-23.89,11.1 3144:77.76,-23.91,10.89 3154:77.61,-23.93,10.55 3164:77.47,-23.95,10.08
pose rider position 3175:77.31,-23.97,9.4 3186:77.18,-23.99,8.55 3195:77.11,-24,7.73 3196:77.1,-24,7.67 3442:77.1,-24,2.03
pose rider position 3467:77.1,-24,2.03 3478:77.14,-23.54,2.46 3489:77.17,-23.09,2.73 3500:77.21,-22.63,2.83 3511:77.25,-22.17,2.76
pose rider position 3522:77.28,-21.72,2.52 3532:77.32,-21.3,2.16 3540:77.35,-20.97,1.77 3551:77.38,-20.51,2.21 3562:77.42,-20.06,2.47
pose rider position 3572:77.45,-19.64,2.57 3582:77.48,-19.22,2.53 3593:77.52,-18.77,2.32 3603:77.56,-18.35,1.98 3608:77.57,-18.15,1.77
pose rider position 3609:77.58,-18.1,1.75 3618:77.61,-17.73,2.12 3629:77.65,-17.27,2.42 3640:77.69,-16.82,2.55 3651:77.72,-16.36,2.51
pose rider position 3662:77.76,-15.9,2.3 3672:77.8,-15.49,1.97 3677:77.81,-15.28,1.75 3686:77.84,-14.91,2.12 3697:77.88,-14.45,2.42
pose rider position 3708:77.91,-13.99,2.55 3719:77.85,-13.54,2.51 3730:77.67,-13.12,2.3 3740:77.42,-12.79,1.97 3745:77.27,-12.64,1.75
pose rider position 3754:77.01,-12.37,2.12 3765:76.68,-12.05,2.42 3776:76.35,-11.73,2.55 3787:76.03,-11.41,2.51 3798:75.7,-11.09,2.3
pose rider position 3808:75.4,-10.79,1.97 3813:75.26,-10.65,1.75 3822:74.99,-10.38,2.12 3833:74.66,-10.06,2.42 3844:74.34,-9.74,2.55
pose rider position 3855:74.01,-9.42,2.51 3866:73.68,-9.1,2.3 3876:73.39,-8.8,1.97 3881:73.24,-8.66,1.75 3890:72.97,-8.4,2.12
pose rider position 3901:72.64,-8.07,2.42 3912:72.32,-7.75,2.55 3923:71.99,-7.43,2.51 3934:71.66,-7.11,2.3 3944:71.37,-6.82,1.97
pose rider position 3949:71.22,-6.67,1.75 3958:70.95,-6.41,2.12 3969:70.62,-6.09,2.42 3980:70.3,-5.77,2.55 3991:69.97,-5.44,2.51
pose rider position 4002:69.64,-5.12,2.3 4012:69.35,-4.83,1.97 4017:69.21,-4.68,1.75 4026:69.31,-4.32,2.12 4037:69.45,-3.88,2.42
pose rider position 4048:69.57,-3.44,2.55 4059:69.71,-3,2.51 4070:69.88,-2.67,2.3 4080:70.09,-2.47,1.97 4085:70.22,-2.4,1.75
pose rider position 4094:70.56,-2.56,2.12 4105:70.97,-2.76,2.42 4116:71.39,-2.95,2.55 4127:71.8,-3.15,2.51 4138:72.22,-3.34,2.3
pose rider position 4148:72.59,-3.52,1.97 4153:72.78,-3.61,1.75 4162:73.12,-3.77,2.12 4173:73.54,-3.96,2.42 4184:73.95,-4.16,2.55
pose rider position 4195:74.37,-4.35,2.51 4206:74.78,-4.55,2.3 4216:75.16,-4.73,1.97 4221:75.35,-4.81,1.75 4230:75.69,-4.97,2.12
pose rider position 4241:76.1,-5.17,2.42 4252:76.52,-5.36,2.55 4263:76.93,-5.56,2.51 4274:77.34,-5.75,2.3 4284:77.72,-5.93,1.97
pose rider position 4289:77.91,-6.02,1.75 4298:78.25,-6.18,2.12 4309:78.66,-6.37,2.42 4320:79.07,-6.56,2.55 4331:79.42,-6.65,2.51
pose rider position 4342:79.69,-6.61,2.3 4352:79.91,-6.47,1.97 4357:80,-6.37,1.75 4366:80.03,-5.99,2.12 4377:80.08,-5.54,2.42
pose rider position 4388:80.12,-5.08,2.55 4399:80.17,-4.62,2.51 4410:80.21,-4.17,2.3 4420:80.25,-3.75,1.97 4425:80.27,-3.55,1.75
pose rider position 4434:80.31,-3.17,2.12 4445:80.35,-2.72,2.42 4456:80.39,-2.26,2.55 4467:80.44,-1.8,2.51 4478:80.48,-1.35,2.3
pose rider position 4488:80.52,-0.93,1.97 4493:80.54,-0.73,1.75 4502:80.58,-0.35,2.12 4513:80.63,0.1,2.42 4524:80.67,0.56,2.55
pose rider position 4535:80.71,1.02,2.51 4546:80.76,1.47,2.3 4556:80.8,1.89,1.97 4561:80.82,2.09,1.75 4570:80.85,2.47,2.12
pose rider position 4581:80.9,2.92,2.42 4592:80.99,3.34,2.55 4603:81.12,3.74,2.51 4614:81.25,4.13,2.3 4624:81.38,4.5,1.97
pose rider position 4629:81.44,4.68,1.75 4638:81.55,5,2.12 4649:81.69,5.4,2.42 4660:81.82,5.8,2.55 4671:81.96,6.2,2.51 4682:82.1,6.6,2.3
pose rider position 4692:82.23,6.96,1.97 4697:82.29,7.14,1.75 4706:82.41,7.46,2.12 4717:82.54,7.85,2.42 4728:82.68,8.25,2.55
pose rider position 4739:82.82,8.65,2.51 4750:82.96,9.04,2.3 4760:83.09,9.4,1.97 4765:83.15,9.58,1.75 4774:83.26,9.9,2.12
pose rider position 4785:83.4,10.3,2.42 4796:83.54,10.69,2.55 4807:83.67,11.09,2.51 4818:83.81,11.48,2.3 4828:83.94,11.83,1.97
pose rider position 4833:84,12.01,1.75 4842:84,12.6,2.62 4852:84,13.25,3.46 4862:84,13.9,4.16 4873:84,14.61,4.77 4883:84.01,15.26,5.17
pose rider position 4893:84.01,15.91,5.44 4903:84.01,16.55,5.57 4914:84.01,17.27,5.55 4924:84.01,17.91,5.39 4935:84.01,18.62,5.05
pose rider position 4946:84.01,19.33,4.54 4956:84.01,19.97,3.93 4966:84.01,20.61,3.18 4975:84,21.16,2.39 4983:84,21.56,1.61
pose rider position 4992:84,22.22,2.41 5002:84,22.84,3.17 5013:84,23.52,3.84 5024:84,24.2,4.34 5034:84,24.82,4.65 5045:83.99,25.5,4.83
pose rider position 5055:83.99,26.12,4.85 5066:83.99,26.8,4.71 5076:83.99,27.42,4.44 5087:83.99,28.09,3.98 5098:84,28.77,3.35
pose rider position 5109:84,29.45,2.55 5120:84,30.12,1.59 5127:84,30.55,0.88 5128:84,30.61,0.87 5138:83.92,31.4,1.98 5148:83.85,32.05,2.95
pose rider position 5159:83.78,32.75,3.86 5170:83.71,33.45,4.6 5181:83.64,34.16,5.17 5192:83.56,34.86,5.57 5202:83.5,35.49,5.79
pose rider position 5212:83.43,36.13,5.87 5222:83.37,36.77,5.81 5232:83.3,37.4,5.62 5243:83.23,38.1,5.24 5254:83.16,38.79,4.7
pose rider position 5264:83.09,39.42,4.05 5273:83.03,39.99,3.36 5277:83,40.24,3.01 5278:83,40.3,3 5287:82.87,40.66,3.37
pose rider position 5298:82.72,41.09,3.67 5309:82.56,41.52,3.8 5320:82.41,41.95,3.76 5331:82.25,42.38,3.55 5341:82.11,42.78,3.22
pose rider position 5346:82.04,42.97,3 5355:81.92,43.33,3.37 5366:81.75,43.71,3.67 5377:81.56,43.95,3.8 5388:81.33,44.05,3.76
pose rider position 5399:81.05,44.05,3.55 5409:80.75,43.96,3.22 5414:80.6,43.9,3 5423:80.31,43.79,3.37 5434:79.96,43.65,3.67
pose rider position 5445:79.6,43.51,3.8 5456:79.25,43.38,3.76 5467:78.9,43.24,3.55 5477:78.58,43.11,3.22 5482:78.42,43.05,3
pose rider position 5491:78.14,42.94,3.37 5502:77.79,42.8,3.67 5513:77.44,42.66,3.8 5524:77.09,42.52,3.76 5535:76.74,42.38,3.55
pose rider position 5545:76.42,42.26,3.22 5550:76.27,42.2,3 5559:75.99,42.09,3.37 5570:75.64,41.95,3.67 5581:75.29,41.81,3.8
pose rider position 5592:74.94,41.67,3.76 5603:74.59,41.53,3.55 5613:74.28,41.41,3.22 5618:74.12,41.35,3 5627:73.84,41.24,3.37
pose rider position 5638:73.49,41.1,3.67 5649:73.15,40.96,3.8 5660:72.8,40.82,3.76 5671:72.46,40.68,3.55 5681:72.15,40.56,3.22
pose rider position 5686:71.99,40.49,3 5695:71.94,39.91,3.87 5705:71.88,39.28,4.71 5715:71.81,38.64,5.41 5726:71.75,37.95,6.02
pose rider position 5736:71.68,37.32,6.42 5746:71.62,36.69,6.69 5756:71.56,36.05,6.82 5767:71.49,35.36,6.8 5777:71.43,34.73,6.64
pose rider position 5788:71.36,34.04,6.3 5799:71.29,33.35,5.79 5809:71.22,32.72,5.18 5819:71.16,32.09,4.43 5829:71.1,31.46,3.55
pose rider position 5839:71.04,30.86,2.52 5846:71,30.5,1.72 5847:71,30.45,1.68 5857:71,29.73,2.56 5867:71,29.11,3.3 5876:71,28.56,3.85
pose rider position 5886:71,27.94,4.33 5896:71,27.32,4.67 5907:71,26.64,4.88 5917:71,26.03,4.92 5926:71,25.47,4.85 5936:71,24.86,4.63
pose rider position 5946:71,24.24,4.27 5956:71,23.63,3.78 5966:71,23.02,3.15 5977:71,22.35,2.29 5987:71,21.74,1.36 5992:71,21.43,0.87
pose rider position 6001:71.07,20.72,1.88 6011:71.14,20.07,2.86 6021:71.2,19.5,3.7 6030:71.25,18.99,4.35 6041:71.32,18.37,4.98
pose rider position 6051:71.38,17.8,5.41 6062:71.44,17.18,5.72 6072:71.5,16.61,5.85 6081:71.55,16.1,5.86 6091:71.61,15.53,5.73
pose rider position 6101:71.67,14.97,5.47 6111:71.74,14.41,5.06 6122:71.8,13.79,4.46 6133:71.87,13.17,3.68 6143:71.93,12.6,2.83
pose rider position 6152:71.99,12.1,1.95 6154:72.01,11.99,1.75 6163:72.24,11.73,2.12 6174:72.52,11.41,2.42 6185:72.81,11.08,2.55
pose rider position 6196:73.09,10.76,2.51 6207:73.38,10.43,2.3 6217:73.64,10.13,1.97 6222:73.77,9.99,1.75 6231:74,9.73,2.12
pose rider position 6242:74.28,9.4,2.42 6253:74.57,9.07,2.55 6264:74.85,8.75,2.51 6275:75.14,8.42,2.3 6285:75.4,8.13,1.97
pose rider position 6290:75.52,7.98,1.75 6299:75.75,7.72,2.12 6310:76.04,7.4,2.42 6321:76.32,7.07,2.55 6332:76.6,6.75,2.51
pose rider position 6343:76.89,6.42,2.3 6353:77.15,6.13,1.97 6358:77.27,5.98,1.75 6367:77.5,5.73,2.12 6378:77.78,5.4,2.42
pose rider position 6389:78.07,5.08,2.55 6400:78.35,4.76,2.51 6411:78.63,4.43,2.3 6421:78.88,4.14,1.97 6426:79.01,4,1.75
pose rider position 6436:79.64,4,2.86 6446:80.25,4.01,3.83 6456:80.85,4.01,4.66 6465:81.4,4.01,5.29 6475:82,4.01,5.86 6485:82.61,4.01,6.29
pose rider position 6496:83.28,4.02,6.6 6506:83.88,4.02,6.74 6517:84.55,4.02,6.73 6528:85.22,4.02,6.55 6538:85.82,4.01,6.24
pose rider position 6548:86.43,4.01,5.79 6557:86.97,4,5.27 6558:87.02,4,5.25 6567:87.12,3.77,5.62 6578:87.22,3.48,5.92 6589:87.34,3.34,6.05
pose rider position 6600:87.48,3.32,6.01 6611:87.61,3.41,5.8 6622:87.73,3.49,5.44 6628:87.77,3.5,5.85 6638:87.85,3.52,6.4
pose rider position 6648:87.93,3.54,6.81 6658:88.01,3.56,7.08 6669:88.11,3.6,7.22 6680:88.23,3.65,7.19 6690:88.38,3.75,7.01
pose rider position 6743:88.39,3.35,8.21 6789:88.39,2.99,9.25 6922:88.39,2.99,9.25 6931:88.98,3.07,10.26 6941:89.61,3.16,11.24
pose rider position 6951:90.23,3.25,12.09 6962:90.92,3.34,12.86 6973:91.61,3.43,13.46 6983:92.23,3.52,13.86 6994:92.92,3.61,14.14
pose rider position 7004:93.54,3.7,14.25 7015:94.22,3.79,14.21 7026:94.9,3.89,14 7036:95.52,3.97,13.66 7040:95.75,4.01,13.5
pose rider position 7049:95.87,4.32,13.87 7060:95.96,4.7,14.17 7071:96.03,5.09,14.3 7082:96.1,5.48,14.26 7093:96.18,5.87,14.05
pose rider position 7103:96.24,6.23,13.72 7108:96.27,6.4,13.5 7117:96.33,6.72,13.87 7128:96.4,7.11,14.17 7139:96.47,7.5,14.3
pose rider position 7150:96.54,7.89,14.26 7161:96.61,8.29,14.05 7171:96.68,8.64,13.72 7176:96.71,8.82,13.5 7185:96.77,9.13,13.87
pose rider position 7196:96.84,9.52,14.17 7207:96.91,9.91,14.3 7218:96.98,10.3,14.26 7229:97.05,10.7,14.05 7239:97.11,11.05,13.72
pose rider position 7244:97.15,11.23,13.5 7253:97.2,11.54,13.87 7264:97.27,11.93,14.17 7275:97.34,12.32,14.3 7286:97.41,12.71,14.26
pose rider position 7297:97.48,13.1,14.05 7307:97.55,13.45,13.72 7312:97.58,13.63,13.5 7321:97.63,13.94,13.87 7332:97.7,14.33,14.17
pose rider position 7343:97.77,14.71,14.3 7354:97.85,15.1,14.26 7365:97.91,15.49,14.05 7375:97.97,15.83,13.72 7380:98.01,16.01,13.5
pose rider position 7390:98.24,16.62,14.61 7400:98.45,17.18,15.58 7410:98.66,17.75,16.41 7419:98.85,18.25,17.04 7429:99.07,18.81,17.61
pose rider position 7439:99.28,19.37,18.04 7450:99.51,19.99,18.35 7460:99.72,20.55,18.49 7471:99.95,21.17,18.48 7482:100.18,21.78,18.3
pose rider position 7492:100.39,22.34,17.99 7502:100.6,22.9,17.54 7512:100.8,23.45,16.96 7522:101.01,24,16.25 7532:101.49,23.99,17.36
pose rider position 7542:101.96,23.99,18.33 7552:102.43,23.99,19.16 7561:102.86,23.98,19.79 7571:103.33,23.98,20.36 7581:103.8,23.98,20.79
pose rider position 7592:104.32,23.98,21.1 7602:104.79,23.98,21.24 7613:105.31,23.98,21.23 7624:105.83,23.98,21.05 7634:106.31,23.99,20.74
pose rider position 7644:106.78,23.99,20.29 7654:107.25,23.99,19.71 7664:107.72,23.99,18.98 7674:108.2,23.99,18.12 7684:108.67,24,17.12
pose rider position 7691:109,24,16.34 7701:109.65,24.04,17.45 7711:110.29,24.08,18.42 7722:111,24.13,19.33 7733:111.7,24.17,20.07
pose rider position 7744:112.41,24.21,20.64 7755:113.11,24.26,21.04 7765:113.75,24.29,21.26 7775:114.39,24.33,21.34 7785:115.03,24.37,21.28
pose rider position 7795:115.68,24.4,21.09 7806:116.38,24.44,20.71 7816:117.02,24.47,20.22 7826:117.66,24.5,19.59 7827:117.73,24.5,19.52
pose rider position 7828:117.79,24.5,19.5 7837:118.58,24.51,20.51 7847:119.3,24.52,21.49 7857:119.85,24.52,22.34 7867:120.28,24.52,23.04
pose rider position 7877:120.71,24.52,23.61 7887:121.13,24.52,24.04 7898:121.6,24.52,24.35 7908:122.03,24.52,24.49 7919:122.5,24.52,24.48
pose rider position 7930:122.96,24.52,24.3 7940:123.38,24.52,23.99 7950:123.8,24.52,23.54 7960:124.22,24.51,22.96 7970:124.64,24.51,22.23
pose rider position 7980:125.06,24.5,21.37 7990:125.47,24.5,20.37 7997:125.74,24.5,19.58 7998:125.78,24.49,19.57 8007:126.02,23.99,20.58
pose rider position 8017:126.27,23.44,21.56 8027:126.52,22.89,22.41 8038:126.8,22.28,23.18 8049:127.08,21.67,23.78 8059:127.34,21.13,24.18
pose rider position 8070:127.61,20.52,24.46 8080:127.87,19.98,24.57 8091:128.15,19.38,24.53 8102:128.43,18.77,24.32 8112:128.68,18.23,23.98
pose rider position 8122:128.94,17.68,23.51 8133:129.22,17.08,22.83 8144:129.5,16.49,22 8154:128.95,16.05,23.11 8164:128.41,15.62,24.08
pose rider position 8174:127.88,15.19,24.91 8183:127.41,14.8,25.54 8193:126.88,14.38,26.11 8203:126.34,13.95,26.54 8214:125.76,13.48,26.85
pose rider position 8224:125.23,13.05,26.99 8235:124.65,12.58,26.98 8246:124.06,12.1,26.8 8256:123.53,11.67,26.49 8266:123,11.24,26.04
pose rider position 8276:122.47,10.81,25.46 8286:121.95,10.38,24.73 8294:121.53,10.03,24.05 8295:121.48,9.98,24 8305:120.97,9.56,25.11
pose rider position 8315:120.48,9.14,26.08 8325:119.99,8.73,26.91 8334:119.54,8.35,27.54 8344:119.05,7.94,28.11 8354:118.56,7.52,28.54
pose rider position 8365:118.02,7.06,28.85 8375:117.52,6.64,28.99 8386:116.98,6.19,28.98 8397:116.44,5.73,28.8 8407:115.95,5.31,28.49
pose rider position 8417:115.45,4.89,28.04 8426:115.02,4.52,27.52 8427:114.97,4.47,27.5 8436:114.91,4.19,27.87 8447:114.83,3.87,28.17
pose rider position 8458:114.75,3.54,28.3 8469:114.67,3.22,28.26 8480:114.6,2.9,28.05 8490:114.52,2.6,27.72 8495:114.49,2.46,27.5
pose rider position 8499:114.46,2.35,27.68
pose rider meter 0:0 138:0 204:0.69 205:0 260:0 337:0.8 338:0 400:0 477:0.8 478:0 560:0 636:0.79 637:0 959:0 1056:1 1062:1
pose rider meter 1063:0 1086:0 1183:1 1214:1 1215:0 1227:0.02 1322:1 1328:1 1329:0 1589:0 1655:0.69 1656:0 1727:0 1793:0.69
pose rider meter 1794:0 1862:0 1929:0.7 1930:0 2004:0 2070:0.69 2071:0 2129:0 2206:0.8 2207:0 2729:0 2826:1 2832:1 2833:0
pose rider meter 2916:0 2944:0.29 2945:0 4756:0 4832:0.79 4833:0 4875:0 4972:1 4979:1 4980:0 5023:0 5120:1 5127:1 5128:0
pose rider meter 5609:0 5685:0.79 5686:0 5740:0 5837:1 5843:1 5844:0 5888:0 5985:1 5991:1 5992:0 6322:0 6419:1 6425:1
pose rider meter 6426:0 6818:0 6915:1 6922:1 6923:0 7276:0 7373:1 7379:1 7380:0 7418:0 7515:1 7521:1 7522:0 7586:0 7683:1
pose rider meter 7690:1 7691:0 7723:0 7820:1 7827:1 7828:0 7892:0 7989:1 7997:1 7998:0 8040:0 8137:1 8143:1 8144:0 8191:0
pose rider meter 8288:1 8294:1 8295:0
pose rider standing 0:0 3195:0 3196:1 3467:1 3468:0 6690:0 6691:1 6922:1 6923:0
pose mover:0 offset 0:0,0,0 1135:0,0,0 1288:0,0,-3.49 1527:0,0,-3.49 1680:0,0,0
pose mover:1 offset 0:0,0,0 1135:0,0,0 1288:0,0,3.49 1527:0,0,3.49 1680:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1795:0,0,0 1869:-0.06,0.02,0 1945:-0.01,0,0 2032:0.04,-0.01,0 2050:0.04,-0.01,0 2425:0,0,0
pose mover:4 offset 0:0,0,0 1793:0,0,0 1821:0.01,0,-0.21 1858:0.01,0,-0.28 1877:0.01,0,-0.28 1931:0.01,0,-0.17 1958:0.01,0,0.06
pose mover:4 offset 1994:0.01,0,0.18 2052:0.01,0,0.18 2201:0,0,0.02 2851:0,0,0
pose mover:5 offset 0:0,0,0 1793:0,0,0 1821:0,0,0.21 1858:0,0,0.28 1877:0,0,0.28 1931:0,0,0.17 1958:0,0,-0.06 1994:-0.01,0,-0.18
pose mover:5 offset 2052:0,0,-0.18 2201:0,0,-0.02 2882:0,0,0
pose mover:6 offset 0:0,0,0 2072:0,0,0 2143:-0.06,-0.03,0 2158:-0.06,-0.03,0 2224:-0.01,0,0 2317:0.04,0.02,0 2715:0,0,0
pose mover:7 offset 0:0,0,0 2070:0,0,0 2096:0,0,-0.21 2131:0,0,-0.3 2152:0,0,-0.3 2208:0,0,-0.18 2235:0.01,0,0.05 2269:0.01,0,0.17
pose mover:7 offset 2325:0,0,0.18 2481:0,0,0.02 3135:0,0,0
pose mover:8 offset 0:0,0,0 2070:0,0,0 2096:0,0,0.21 2131:0,0,0.3 2151:0,0,0.3 2208:0,0,0.18 2235:-0.01,0,-0.05 2269:-0.01,0,-0.17
pose mover:8 offset 2324:-0.01,0,-0.18 2482:0,0,-0.02 3163:0,0,0
pose mover:9 offset 0:0,0,0 3176:0,0,0 3443:0,0,-6.1 3717:0,0,-6.1 3984:0,0,0
pose mover:10 offset 0:0,0,0 3176:0,0,0 3443:0,0,6.1 3717:0,0,6.1 3984:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0 6614:0,0,0 6789:0,1.38,-4
pose mover:14 offset 0:0,0,0 6614:0,0,0 6789:0,-1.38,4
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0 4966:0,0,0 5119:0,0,-3.49 5295:0,0,-3.49 5448:0,0,0
pose mover:17 offset 0:0,0,0 4966:0,0,0 5119:0,0,3.49 5295:0,0,3.49 5448:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0 5833:0,0,0 5986:0,0,-3.49 6159:0,0,-3.49 6312:0,0,0
pose mover:20 offset 0:0,0,0 5833:0,0,0 5986:0,0,3.49 6159:0,0,3.49 6312:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 7524:0,0,0 7613:-0.04,0,0 7631:-0.04,0,0 7697:0,0,0 7750:0.07,0,0 7804:0.07,0,0 8029:0,0,0
pose mover:23 offset 0:0,0,0 7521:0,0,0 7552:0,0,-0.15 7599:0,0,-0.2 7691:0,0,-0.07 7715:0,0,0.2 7743:0,0,0.34 7785:0,0,0.35
pose mover:23 offset 7919:0.01,0,0.07 8034:0,0,0
pose mover:24 offset 0:0,0,0 7521:0,0,0 7552:0,0,0.15 7599:0,0,0.2 7691:0,0,0.07 7715:0,0,-0.2 7743:0,0,-0.34 7785:-0.01,0,-0.35
pose mover:24 offset 7919:-0.01,0,-0.07 8034:0,0,0
pose mover:25 offset 0:0,0,0 7831:0,0,0 7939:-0.03,0,0 7953:-0.03,0,0 8007:0.01,0,0 8065:0.08,0,0 8091:0.08,0,0 8326:0,0,0
pose mover:26 offset 0:0,0,0 7827:0,0,0 7862:0,0,-0.13 7913:0,0,-0.16 7998:0,0,-0.06 8018:0,0,0.18 8042:0,0,0.33 8076:0,0,0.37
pose mover:26 offset 8144:0.01,0,0.24 8234:0.01,0,0.06 8371:0,0,-0.01
pose mover:27 offset 0:0,0,0 7827:0,0,0 7862:0,0,0.13 7913:0,0,0.16 7998:0,0,0.06 8018:0,0,-0.18 8042:0,0,-0.33 8075:0,0,-0.37
pose mover:27 offset 8140:-0.01,0,-0.25 8233:-0.01,0,-0.06 8373:0,0,0.01
pose trigger:0 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:1 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:2 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:3 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:4 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:5 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:6 on 0:0 3095:0 3096:1
pose trigger:7 on 0:0 6613:0 6614:1
pose trigger:8 on 0:0 6613:0 6614:1
pose trigger:9 on 0:0 6613:0 6614:1
pose trigger:10 on 0:0 4460:0 4461:1
pose trigger:11 on 0:0 6618:0 6619:1
pose trigger:12 on 0:0 4965:0 4966:1 5294:1 5295:0
pose trigger:13 on 0:0 4965:0 4966:1 5294:1 5295:0
pose trigger:14 on 0:0 4965:0 4966:1 5294:1 5295:0
pose trigger:15 on 0:0 5832:0 5833:1 6158:1 6159:0
pose trigger:16 on 0:0 5832:0 5833:1 6158:1 6159:0
pose trigger:17 on 0:0 5832:0 5833:1 6158:1 6159:0
pose prop:0 position 0:79,-22.25,12.94 3036:79,-22.25,12.94 3047:79,-22.25,12.83 3057:79,-22.25,12.59 3068:79,-22.25,12.16
pose prop:0 position 3078:79,-22.25,11.62 3088:79,-22.25,10.95 3095:79,-22.25,10.4 3096:79,-22.75,8.56 3176:79,-22.75,8.56
pose prop:0 position 3443:79,-22.75,2.46 3717:79,-22.75,2.46 3983:79,-22.75,8.56
pose prop:1 position 0:67,-2,2.75 4006:67,-2,2.75 4010:67.08,-2.06,2.76 4014:67.3,-2.18,2.76 4017:67.51,-2.31,2.75 4023:68.16,-2.45,3.18
pose prop:1 position 4030:68.86,-2.45,3.55 4038:69.57,-2.33,3.81 4046:70.16,-2.18,3.93 4054:70.63,-2.1,3.95 4062:71.01,-2.11,3.87
pose prop:1 position 4070:71.31,-2.25,3.7 4080:71.55,-2.57,3.37 4085:71.64,-2.75,3.15 4088:71.72,-2.93,3.29 4096:72,-3.2,3.59
pose prop:1 position 4107:72.41,-3.42,3.86 4118:72.82,-3.62,3.96 4129:73.24,-3.82,3.89 4140:73.65,-4.01,3.65 4150:74.03,-4.19,3.29
pose prop:1 position 4153:74.14,-4.24,3.15 4163:74.52,-4.42,3.56 4174:74.93,-4.61,3.84 4178:75.1,-4.67,3.91 4181:75.25,-4.63,4.02
pose prop:1 position 4185:75.31,-4.54,4.28 4188:75.24,-4.49,4.55 4193:74.98,-4.46,5.08 4196:74.79,-4.45,5.27 4199:74.7,-4.49,5.35
pose prop:1 position 4202:74.69,-4.54,5.3 4205:74.78,-4.59,5.21 4211:75.16,-4.68,5.02 4218:75.55,-4.81,4.74 4221:75.68,-4.85,4.61
pose prop:1 position 4232:76.08,-5.03,5.06 4242:76.43,-5.2,5.31 4252:76.78,-5.36,5.43 4262:77.13,-5.52,5.4 4271:77.45,-5.68,5.26
pose prop:1 position 4282:77.84,-5.86,4.94 4289:78.09,-5.98,4.64 4297:78.38,-6.12,4.98 4308:78.94,-6.26,6.35 4319:79.5,-6.41,7.55
pose prop:1 position 4330:80.06,-6.56,8.58 4341:80.62,-6.7,9.44 4351:81.13,-6.84,10.08 4362:81.69,-6.98,10.62 4372:82.2,-7.12,10.97
pose prop:1 position 4383:82.76,-7.26,11.19 4394:83.32,-7.41,11.24 4405:83.88,-7.56,11.13 4415:84.39,-7.69,10.88 4426:84.95,-7.84,10.44
pose prop:1 position 4437:85.52,-7.98,9.84 4447:86.03,-8.12,9.14 4458:86.59,-8.26,8.22 4460:86.69,-8.29,8.03 4461:87.63,-8.5,6.25
pose prop:1 position 6614:87.63,-8.5,6.25 6789:87.63,-7.12,2.25
pose prop:2 position 0:81,46.5,4 5346:81,46.5,4 5349:81.01,46.43,4.27 5352:81.02,46.28,4.45 5359:80.91,45.69,4.78 5365:80.7,45.26,4.99
pose prop:2 position 5373:80.35,44.8,5.15 5382:80.01,44.32,5.2 5393:79.78,43.76,5.09 5399:79.64,43.59,4.95 5409:79.36,43.42,4.62
pose prop:2 position 5414:79.2,43.35,4.4 5424:78.89,43.22,4.81 5435:78.53,43.08,5.09 5445:78.21,42.95,5.2 5455:77.89,42.83,5.17
pose prop:2 position 5464:77.61,42.71,5.03 5475:77.26,42.57,4.7 5482:77.03,42.49,4.4 5492:76.72,42.36,4.81 5503:76.37,42.22,5.09
pose prop:2 position 5513:76.05,42.1,5.2 5523:75.73,41.97,5.17 5532:75.45,41.86,5.03 5543:75.1,41.72,4.7 5550:74.87,41.63,4.4
pose prop:2 position 5560:74.56,41.51,4.81 5571:74.21,41.37,5.09 5581:73.9,41.25,5.2 5591:73.58,41.12,5.17 5600:73.3,41.01,5.03
pose prop:2 position 5611:72.95,40.87,4.7 5618:72.73,40.78,4.4 5628:72.42,40.66,4.81 5632:72.32,40.58,4.93 5639:72.22,40.27,5.09
pose prop:2 position 5648:72.24,39.83,5.2 5657:72.35,39.48,5.19 5661:72.38,39.37,5.15 5672:72.18,39.19,4.93 5683:71.9,39.04,4.54
pose prop:2 position 5686:71.82,39,4.4 5696:71.77,38.35,5.37 5707:71.71,37.66,6.27 5717:71.64,37.03,6.94 5728:71.58,36.33,7.51
pose prop:2 position 5738:71.51,35.7,7.89 5749:71.45,35,8.15 5759:71.38,34.37,8.23 5769:71.32,33.74,8.18 5779:71.26,33.11,7.99
pose prop:2 position 5789:71.2,32.48,7.66 5800:71.12,31.79,7.14 5811:71.05,31.1,6.45 5816:71.05,30.78,6.08 5825:71.08,30.21,5.32
pose prop:2 position 5834:71.03,29.65,4.46 5844:71.01,29.1,3.36 5847:70.99,28.95,3.01 5855:71,28.36,3.78 5865:71,27.73,4.57
pose prop:2 position 5875:71,27.12,5.2 5885:71,26.5,5.69 5895:71,25.88,6.04 5905:71,25.27,6.26 5916:71,24.59,6.33 5927:71,23.91,6.24
pose prop:2 position 5937:71,23.3,6.01 5948:71,22.62,5.59 5958:71,22.01,5.07 5968:71.1,21.4,4.41 5979:71.12,20.73,3.52 5989:71.15,20.12,2.56
pose prop:2 position 5992:71.16,19.94,2.25 6000:71.22,19.29,3.17 6010:71.29,18.63,4.17 6020:71.35,18.07,5.03 6031:71.41,17.44,5.82
pose prop:2 position 6042:71.48,16.82,6.43 6052:71.54,16.25,6.85 6062:71.6,15.69,7.12 6072:71.66,15.12,7.26 6083:71.72,14.5,7.25
pose prop:2 position 6093:71.78,13.93,7.09 6103:71.84,13.37,6.8 6114:71.91,12.75,6.32 6121:71.96,12.36,5.92 6128:72.23,12.02,5.46
pose prop:2 position 6136:72.63,11.72,4.85 6143:72.83,11.41,4.24 6153:72.96,10.9,3.25 6154:72.97,10.85,3.14 6164:73.24,10.57,3.56
pose prop:2 position 6175:73.53,10.25,3.84 6185:73.79,9.95,3.95 6195:74.05,9.65,3.92 6204:74.28,9.39,3.78 6215:74.57,9.06,3.45
pose prop:2 position 6222:74.75,8.85,3.15 6232:75.01,8.56,3.56 6243:75.29,8.24,3.84 6253:75.55,7.94,3.95 6263:75.81,7.65,3.92
pose prop:2 position 6272:76.04,7.38,3.78 6283:76.33,7.06,3.45 6290:76.51,6.85,3.15 6300:76.76,6.56,3.56 6311:77.05,6.24,3.84
pose prop:2 position 6321:77.31,5.94,3.95 6331:77.56,5.65,3.92 6340:77.8,5.38,3.78 6351:78.08,5.06,3.45 6358:78.26,4.85,3.15
pose prop:2 position 6368:78.51,4.56,3.56 6379:78.8,4.25,3.84 6386:79.14,4.22,3.93 6395:79.6,4.33,3.95 6401:79.84,4.42,3.9
pose prop:2 position 6409:80.07,4.34,3.75 6419:80.33,4.13,3.45 6426:80.51,3.95,3.15 6435:81.08,4,4.16 6446:81.75,4.01,5.24
pose prop:2 position 6457:82.41,4.01,6.14 6467:83.02,4.01,6.82 6478:83.69,4.01,7.41 6488:84.29,4.01,7.79 6498:84.9,4.02,8.04
pose prop:2 position 6508:85.5,4.02,8.15 6518:86.11,4.02,8.12 6527:86.64,4.01,7.98 6532:86.93,3.85,7.85 6540:87.32,3.49,7.57
pose prop:2 position 6548:87.61,3.13,7.2 6556:87.81,2.83,6.74 6558:87.85,2.77,6.61 6561:87.73,2.6,6.8 6564:87.5,2.46,7.04
pose prop:2 position 6567:87.2,2.37,7.25 6577:87.11,0.79,7.5 6587:87.03,-0.78,7.61 6597:86.94,-2.35,7.58 6608:86.84,-4.08,7.38
pose prop:2 position 6618:86.76,-5.65,7.06 6619:86.38,-8.46,6.14 6789:86.38,-7.12,2.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 4009:1,0,0,0 4023:0.99,0,0,-0.145 4046:0.869,0,0,-0.495 4070:0.595,0,0,-0.804 4090:0.308,0,0,-0.951
pose prop:1 turn 4110:0.228,0,0,-0.974 4180:0.236,0,0,-0.972 4199:0.335,0,0,-0.942 4292:0.502,0,0,-0.865 4393:0.829,0,0,-0.56
pose prop:1 turn 4460:0.957,0,0,-0.288 4461:1,0,0,0
pose prop:2 turn 0:1,0,0,0 5346:1,0,0,0 5360:0.99,0,0,0.145 5383:0.869,0,0,0.495 5398:0.738,0,0,0.675 5429:0.678,0,0,0.735
pose prop:2 turn 5634:0.658,0,0,0.753 5653:0.444,0,0,0.896 5666:0.293,0,0,0.956 5697:0.205,0,0,0.979 5820:0.179,0,0,0.984
pose prop:2 turn 5927:0.148,0,0,0.989 5959:0.148,0,0,0.989 6012:0.096,0,0,0.995 6120:0.096,0,0,0.995 6134:-0.049,0,0,0.999
pose prop:2 turn 6150:-0.167,0,0,0.986 6200:-0.208,0,0,0.978 6378:-0.208,0,0,0.978 6394:-0.371,0,0,0.929 6407:-0.51,0,0,0.86
pose prop:2 turn 6441:-0.59,0,0,0.807 6530:-0.575,0,0,0.818 6548:-0.362,0,0,0.932 6564:-0.086,0,0,0.996 6580:0.31,0,0,0.951
pose prop:2 turn 6597:0.675,0,0,0.738 6614:0.92,0,0,0.393 6618:0.954,0,0,0.299 6619:1,0,0,0
pose prop:1 held 0:0 4006:0 4007:1 4297:1 4298:0
pose prop:2 held 0:0 5342:0 5343:1 6567:1 6568:0
pose prop:0 pinned 0:0 3095:0 3096:1
pose prop:1 pinned 0:0 4460:0 4461:1
pose prop:2 pinned 0:0 6618:0 6619:1
pose rider stomping 0:0 3031:0 3032:1 3058:1 3059:0
pose mover:2 turn 0:1,0,0,0 1135:1,0,0,0 1171:0.9963,0,-0.0864,0 1208:0.9847,0,-0.1745,0 1245:0.9653,0,-0.2613,0 1283:0.9374,0,-0.3482,0
pose mover:2 turn 1288:0.9336,0,-0.3584,0 1527:0.9336,0,-0.3584,0 1565:0.9624,0,-0.2717,0 1602:0.9827,0,-0.1852,0 1639:0.9953,0,-0.0972,0
pose mover:2 turn 1676:1,0,-0.0085,0 1680:1,0,0,0
pose mover:3 turn 0:1,0,0,0 1793:1,0,0,0 1810:0.9998,-0.0062,-0.0169,0 1829:0.9996,-0.0101,-0.0278,0 1853:0.9994,-0.012,-0.0331,0
pose mover:3 turn 1870:0.9994,-0.012,-0.0331,0 1922:0.9997,-0.0087,-0.024,0 1930:0.9997,-0.0076,-0.021,0 1948:1,-0.0004,-0.0011,0
pose mover:3 turn 1968:0.9999,0.0046,0.0127,0 1992:0.9998,0.0076,0.021,0 2025:0.9997,0.0084,0.0231,0 2097:0.9999,0.005,0.0138,0
pose mover:3 turn 2185:1,0.0012,0.0034,0 2300:1,-0.0001,-0.0003,0
pose mover:4 turn 0:1,0,0,0 1796:1,0,0,0
pose mover:5 turn 0:1,0,0,0 1802:1,0,0,0 1930:1,0,0,0 2032:1,0,0,0
pose mover:6 turn 0:1,0,0,0 2070:1,0,0,0 2087:0.9998,0.0081,-0.0174,0 2106:0.9995,0.0133,-0.0286,0 2130:0.9993,0.0158,-0.0339,0
pose mover:6 turn 2147:0.9993,0.0158,-0.0339,0 2198:0.9996,0.0116,-0.0248,0 2207:0.9997,0.0101,-0.0216,0 2225:1,0.001,-0.0022,0
pose mover:6 turn 2245:0.9999,-0.0053,0.0114,0 2270:0.9998,-0.0093,0.0198,0 2303:0.9997,-0.0102,0.0219,0 2381:0.9999,-0.0057,0.0122,0
pose mover:6 turn 2472:1,-0.0012,0.0026,0 2607:1,0.0002,-0.0004,0
pose mover:7 turn 0:1,0,0,0 2079:1,0,0,0 2207:1,0,0,0
pose mover:8 turn 0:1,0,0,0 2079:1,0,0,0 2207:1,0,0,0
pose mover:11 turn 0:1,0,0,0 3176:1,0,0,0 3233:0.996,0,-0.0895,0 3290:0.984,0,-0.1784,0 3347:0.964,0,-0.2658,0 3404:0.9364,0,-0.351,0
pose mover:11 turn 3442:0.9137,0,-0.4063,0 3717:0.9135,0,-0.4067,0 3775:0.9468,0,-0.3218,0 3833:0.9722,0,-0.2342,0 3890:0.9893,0,-0.1462,0
pose mover:11 turn 3948:0.9985,0,-0.0555,0 3983:1,0,-0.0004,0 8499:1,0,0,0
pose mover:15 turn 0:1,0,0,0 6614:1,0,0,0 6660:0.9962,0.0873,0,0 6706:0.9848,0.1738,0,0 6754:0.9649,0.2628,0,0 6789:0.9455,0.3256,0,0
pose mover:18 turn 0:1,0,0,0 4966:1,0,0,0 5002:0.9963,0.0864,0,0 5039:0.9847,0.1745,0,0 5076:0.9653,0.2613,0,0 5114:0.9374,0.3482,0,0
pose mover:18 turn 5119:0.9336,0.3584,0,0 5295:0.9336,0.3584,0,0 5333:0.9624,0.2717,0,0 5370:0.9827,0.1852,0,0 5407:0.9953,0.0972,0,0
pose mover:18 turn 5444:1,0.0085,0,0 5448:1,0,0,0
pose mover:21 turn 0:1,0,0,0 5833:1,0,0,0 5869:0.9963,-0.0864,0,0 5906:0.9847,-0.1745,0,0 5943:0.9653,-0.2613,0,0 5981:0.9374,-0.3482,0,0
pose mover:21 turn 5986:0.9336,-0.3584,0,0 6159:0.9336,-0.3584,0,0 6197:0.9624,-0.2717,0,0 6234:0.9827,-0.1852,0,0 6271:0.9953,-0.0972,0,0
pose mover:21 turn 6308:1,-0.0085,0,0 6312:1,0,0,0
pose mover:22 turn 0:1,0,0,0 7521:1,0,0,0 7541:0.9999,0,-0.0142,0 7565:0.9997,0,-0.0226,0 7597:0.9997,0,-0.0245,0 7664:0.9999,0,-0.0154,0
pose mover:22 turn 7690:0.9999,0,-0.0112,0 7704:0.9999,0,0.012,0 7719:0.9996,0,0.0287,0 7737:0.9992,0,0.0402,0 7758:0.999,0,0.0452,0
pose mover:22 turn 7770:0.999,0,0.0452,0 7807:0.9993,0,0.0379,0 7894:0.9999,0,0.0133,0 7959:1,0,0.0033,0 8053:1,0,-0.0007,0
pose mover:22 turn 8135:1,0,-0.0007,0 8499:1,0,-0.0006,0
pose mover:23 turn 0:1,0,0,0 7534:1,0,0,0 7672:1,0,0,0 7712:1,0,0,0 7831:1,0,0,0
pose mover:24 turn 0:1,0,0,0 7535:1,0,0,0 7672:1,0,0,0 7712:1,0,0,0 7828:1,0,0,0
pose mover:25 turn 0:1,0,0,0 7827:1,0,0,0 7849:0.9999,0,-0.0124,0 7876:0.9998,0,-0.0191,0 7915:0.9998,0,-0.0193,0 7997:1,0,-0.009,0
pose mover:25 turn 8010:0.9999,0,0.0128,0 8025:0.9996,0,0.03,0 8042:0.9991,0,0.0413,0 8062:0.9989,0,0.0467,0 8077:0.9989,0,0.0467,0
pose mover:25 turn 8114:0.9992,0,0.0389,0 8198:0.9999,0,0.0142,0 8261:1,0,0.0038,0 8349:1,0,-0.0006,0
pose mover:26 turn 0:1,0,0,0 7846:1,0,0,0 7980:1,0,0,0 8015:1,0,0,0 8139:1,0,0,0
pose mover:27 turn 0:1,0,0,0 7845:1,0,0,0 7987:1,0,0,0 8014:1,0,0,0 8136:1,0,0,0
pose mover:12 absent 0:0 3034:0 3035:1
pose trigger:0 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:1 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:2 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:3 hold 0:0 3536:0 3537:180 3717:0
pose trigger:4 hold 0:0 3536:0 3537:180 3717:0
pose trigger:5 hold 0:0 3536:0 3537:180 3717:0
pose trigger:12 hold 0:0 4994:0 4995:300 5295:0
pose trigger:13 hold 0:0 4994:0 4995:300 5295:0
pose trigger:14 hold 0:0 4994:0 4995:300 5295:0
pose trigger:15 hold 0:0 5858:0 5859:300 6159:0
pose trigger:16 hold 0:0 5858:0 5859:300 6159:0
pose trigger:17 hold 0:0 5858:0 5859:300 6159:0
pose mover:2 angle 0:0 1135:0 1289:-42 1527:-42 1681:0
pose mover:3 angle 0:0 1793:0 1829:-3.4 1888:-3.8 1933:-2.1 1972:1.8 2033:2.8 2243:0.1 8499:0
pose mover:6 angle 0:0 2070:0 2107:-3.7 2167:-4 2210:-2.3 2249:1.7 2311:2.7 2534:0 2600:0
pose mover:11 angle 0:0 3176:0 3445:-48 3717:-48 3986:0
pose mover:15 angle 0:0 6614:0 6790:-38
pose mover:18 angle 0:0 4966:0 5120:-42 5295:-42 5449:0
pose mover:21 angle 0:0 5833:0 5987:-42 6159:-42 6313:0
pose mover:22 angle 0:0 7521:0 7567:-2.6 7620:-2.6 7692:-0.8 7723:3.7 7768:5.2 7958:0.4 8499:-0.1
pose mover:25 angle 0:0 7827:0 7879:-2.2 7920:-2.2 7999:-0.6 8029:3.8 8071:5.4 8264:0.4 8499:-0.1
check all 0 WqrKmupxWNfHMCmrkxKM!tswBHHE@MxnSEGrvCgRX@LOgOY?LW$$EkVtRFI+wWMVVAOBu?ji%Q/Mm&Vx*iKDWcxaLMGxoq/Efim.agq+TaVXFrlwKvgt@KOe
check all 40 $szoV*T;-GU-U+uzCjoW%c$SOaNFqRPBaWksiaMi/WRvul!keHwCqMA!KDxJVaTnVDD-zdRHony?e@mFwF!WXiZaig&XvpxN.fGyws!%&J;P@E$;jfxbAQsC
check all 80 fQhzIq!&oghd$gZp$QZ+DrSYvUWpnwqofUWJwiNAe!rbZirrwj*dHe-iea%OXKDbbbxxbCK*D*i?CLucRiCrnyYn-IttRdIbO&YTZQ&ZDG!AMfL$Me.wkr?F
check all 120 !uFSs-eKfWaWF/mXElPQyZJfS/BTbrvxUTI?UsKi$aM?&%kNbpoc&C@dktkBnOsc$WhksRkPjrAgaoznAtSelpONLMocUvWGtz/vPglsklp;pYunDsGWfpha
check all 160 LCe%kKRdcb%t?v+DIjmxoW.KldMfcgEtGaqm;DqwnudRxf/!Tts@p+%QKT&vLTITDNLspIrYF+tES-FoFpXzkI/ebGynuGTOq//ObJ&MMjuqVyBELrSCER;/
check all 200 ./qjV%-JUDagIN$ovaHxtFpPZDvNu@KT&oPOK$yqtt;hkEe$tLhGkdz&H&OYG/yZcX/aN@PJTDqBfDruvNkmwZRMzDtkFRCctxuo-BccBOFoFp*zQUw/Xfda
check all 240 iHx!EZrlf+xO+!bERHL@jqFl&snUu-aL?%&hiR+-djPico@tOofj&FWkwuCso-Bm$&!GFobnez..$rgJaRtERkHLNAuGwQuSn$@pJWlkARGFapO-CGTvQicc
check all 280 &NaYxdM&Zyi!vziAU!YRh?MdFK/Vd@.DbwLJ;kenaig+xpjoHvHvrKajhqCBRL*GkOOxJF&r@k-aZujGMaWK*G$mhospeccqHVUFvhD@OAbVT-MB+ONKRRKj
check all 320 IJPpPNFWnkdXYp$LO%-c%L*;WXv&kx@xo?-WpWWXkrzq%%/Be+npIRRcb+-haNDETpfr&jQ*yT*nKrgr*IgIMkLOGaBqZAIetI!@ZUpPBmU&OcUGWfoPwhWQ
check all 360 BQb/RBS%BYOuj*zjFIBVbFOLxFLss;HU+JTogBEoPjkl&..e!.iUYfS?vHpUrSOoCfgWriB$Q.fbzuj.uj@!hiqe*TILi-C*s;ayYD&aFiveNyiCeZKKOe/N
check all 400 WbzpP/PZWuFUYAPEyOzxLT@SH%%za*uv&G&O.Hea/a.sZygoMaxQRZN?uquOkOYwen.tvIynGly.m&wYjjcU%/E.cGhww/S%XuGk;uyjjMBJHckcwU&H$XYw
check all 440 LjDzHLjB*bd&R;;QLxK&P$kPbZANc+yr$ke?qTljWrqyedo*+JW;Bwm%UQmH+$yQVmlh?*Cz*-Pf.WAOSQMBHmEYHOSdQ-azW@!LOl.RRJ@FiQdBiY.f;YS/
check all 480 epvZRAxs;XXWDUVTUY!r.DDim!qTx/BHPF!WQT.H@CdqS@&LozuZe/@lt.$**Hrj.e+rpMzLRrTBoCfDm.HKbcdraKrIS-WXc-y/es%GX!aOG%.RDivIwL&H
check all 520 v/o/AYOeFliM/taRTzdBz?%xsQVU/mgBdyLfXDWCCfb+!VrKmrcR.vsrY$PcZ!HueESeiguP;k!tz/brwxicXafytJSBvMO!luRhBQcf@dI%.jW%T@lN@zuW
check all 560 sZTtxyD-s;hLu/Fiii*oowP@PccsKogAmIPOye*luPwLLcNww+zX.*a?aLvOvcELj$litpGr;WdoQ;PVGoYj%%RvPG-AkIFF&lPp$CUJ+aB?PFwe-wDCr@g-
check all 600 JlbjrMYk$wgVFxU?*ZORIBrq.!T+@Jr@ohntoPxfp-Sv;zXt&PXK*+%PUbFF-DXCoBDaXRvUDZ!YupB+L$-zYYy-gSSosVNvlyyoSQrmhhyvF!Cym!+Q;Xhm
check all 640 %vkJdlxJ-furZI;du/ij+CFqQvasa!FtyLLUE*W;&&DVfgossxMVRaSF-BskDz@!DVWMaH/GGKjDpVuPEobcHjDAD!jBZ!O?iYgJ;KsZ%&Iq&$VvWMDyfX/&
check all 680 epSodMvXP?BUgXfaA@z%LtRW$MzoMfu/Rwt/tmTttpOthupPNQKocmJplHX/ckyvoAQIBtWiLg$FPbV@JmA!ThY+Mthag+-Uyg!XW@yhAb*rCBe/SjkwLM$x
check all 720 H@OdXaugbTlo.mr?Vimzh.-Bc-ZwNhjpYRRhhsna.HmUFumzn&wxPsXKxIovgQS-JAZ&GZKG-$DHhT?jBPQCrC/vtAsv+&G-QSScsIDnS?/KTwcMe%wBA%NQ
check all 760 %wbtdW;DSPRYxVLVevnVyTc+xUctLkG.RuTzOSiXjTL.%L/TKc/es+r!UMhuHuDyITUUNk*r.hXsd?;D$A%w.;dv@rJXjRUTsaLZd$Cg+%?M+CLJzM.zbipg
check all 800 %PXyXyFzEs.WR?.RDtN*zjUy/AdJ!UTw%*ZEncPKiXGkLQ.yI?PoZ;.jN%PF&Cm@vu%fEd-dSEi-K$+Ek.XfL/&$-$hqmi@ac!G$!qEqVkYS+Q;PvL./nQXR
check all 840 SKHJ/XBksOkmGuyBR!OBvZljy;wR*?ZHwBt@F?QuA$Pwua$e@OC!m;W%i;&RkpiQ-ZjlbdjdL*D.iE/vXmnlMlI.f$i$H+UlUyAA*ettrHarU!pv@qQxLhgE
check all 880 QyCDtT-MTdnDXk*.pu!jgVTLOqBhd%I&it+;oHxriSeH/Lm.;cF;rapfOEOgW!KApBHAFI-w&$&iBo+XcFI.$VFoDisf/m;zBKMkSFWRVHL&KuyvQSyk-Hja
check all 920 MMWLarkiVpReSoNg!xWU&L?iSEojXKCz%-hkgR-ATD$SdLUAnMWOcO?+YD%CWOlVV*pLZhixJSd!;LuchFaNGBnq*/.lkAy@JpUeRodi.GhGtZgNEnMFLpKY
check all 960 onUIDvUsAXHNX@/?pFOdrWQL/@QLk-IJHTfnD?Sj/L@ERWiQHXxNrFAt/UwBI./ots@ZYyBZ?EApU;BoTzzDcZGpqcFYbSmpSbehSoW+U@wqVAFTt@EiBImi
check all 1000 NS+NSuxZ@dYOrTnOjX%%-kTa!GQJ%MAKzsR$MTUK*h/BpHzyZ*I@%J%HJBqfao?tuUc+V$n-aVcSmsQsWiYIJ?M*oXL$ScQefN?btk;yKLFthpbrNdtIoui&
check all 1040 bjXovAVmNfGSbcjmYlqO&bwCKW$uXVDoLNS$sZP&P?CFdF$dKEdeJeovnlfuRmtm$.bPreicgfd.sNsaEEk++MUwBfK;*MNwiei$ZxXUVhMJtaNKNmF/@fvS
check all 1080 tVYmFQZHNCwp.HMtETQelSVBpTuw;FcXvTcV$xVwotZhtvQ&V-Py+i?iM/EMZXW/S$@rywtJHjuuFebRg*QVCw.ZIzwVihD@vXkiEqEBpH/+vbNdV-P-m%kw
check all 1120 hnejsTZ-f&plpUn;Gr*N.sHg/arLLqqCPRJ/otTvHsIGiFPxiLrhAFReVs%JAt@EGTpv$c@wWGZQw?K$;pru.pJTfffyqQSynnNC@r%CPrmfn+fofg&L.aQt
check all 1160 kgu.fbPi??elgQ%jlvWthoOq;DOe;?aNPo/Yf-MP%rEbDqD+jTtBPmjRaJm/CEHYvBhPHiXkzRKZ!fyaltlKM/uhEe;&XjHUY+koxTjYZH*vB.GzMLgPKB&!
check all 1200 MKRt@*dgXaJLO;;owx/TQA+wCvw!%+DPwhcWT/yBQXxQdV$jXnh!r*$iQX$jlXsWt$qOX@*rKmOHw/FM@MNzHR%X*+RLCLadSUgxhrsx?PHBJh.P?+InHur/
check all 1240 ZVPM-.eyTkHaiWqMUeCXKMMBW*.v$bL;j%Cm&kcjjxlZ?EQFJS$bU&HjgLvlFrhW$/PkKQsTpDmGhOfyTAwUM!mAYP%RP&iQi%Jk+BFISwHyAadEWDWEWzLa
check all 1280 EcHtPIR?JPHL*d-il$keNnZitMjV$TS&QaOZ&gRbZ%EiiqGXFp;fYeIAYnfvZibJOlStWBLjxEiyfZ?KsPif/iS*!LvdcUJqcBStPCFRyZa+Ftkoytx;eLeK
check all 1320 IrKKDQKdZaiEPI-ml-!vo@LjRbGtiI@?jq/G-r;&Rvwc?!R&gpwt-E%G+VggtY.HSZjK$nTL%aaHXxDsm%yFwYnEEH-B-l*%*cj/kwEWZQHcXlB$aEeYsELb
check all 1360 QrBFMdufFL/ztbd-AetZ-rRG/u*V.ggGmqudb/OIp?RYxwXIYTfUmCKIq.-GV&Io.WMWmyoge//vfijF+YdlRlWxLhFBud&GZJsEhTJ$&yNU%qSfc*sXOzfi
check all 1400 BWNfd.oDNazA.Pn-Y?+zipx$VIfb&*ehCSrYbKRahGU+%Ov-XWQRCYlkv/pS!dxgZ?UuzbochbQhlykCGjs;nNPfAyotqzXkpBaHeWprPcQpAf??hoNZXHsy
check all 1440 G@jHR-&JyAZai*/RVMo!FumniFzw&NrtRubXyyw@rh-L-Z*UhKIEeqD;k-S;mD&DPmV!vtpXgMEHZOm$PusvkQwIH*tq$QijtOnhrEr&rs$QDzsqndLsKgPh
check all 1480 rj.G!HZXI&X$xiXvvu*ILyAfK+NzP?TIAxojACoNcoOFkyU*?.U%dp@I/pruGGuim;OSM;cdY!ZxfYQTpFAW@nO.-Kthpo$R!TRg!aKAqUWE@Yx?jcZaRgLq
check all 1520 &yv!bsSMF&i+CO*RuEBqe-NpiAJDlxlhwj/K%dmoJnmIg%!xmdvQd&@vAKf!.iiKZMLhqsHbfAUbeIxwbfYCWpSF&b*%!GuhIQtiVzIXH;l??lymavs;%IBf
check all 1560 ;eyH%GtiO/VDXAL.nSrqNyYMocgRV.o?KfIJn!Fi$$&bUAzbiNs.NoF!uFwe$J;rWEOhYheHrFtWCY*BJix/wtq.tbupu+IIS$JIIhQOc*Dbx.!eSjYOKroB
check all 1600 +KhXrgdPUILJlRAFs/xk%rpNI&Afazu*$yfAgEUaBicUydNaJWT*kzn-C.qkWzWOfgsMqdLFKpB;lYO;NwixhmWXfk!y.CV&lptumBdCEcAVF*zH++zK@qGh
check all 1640 DL@xSFoUMU*ubXxpSYuvOLeibJFqZCxF$caBXaXg&K!Hk?@fiQnjcLR;BI/Tly-+FjGAiCIfGtQ?estTRlmJGv.N*VfrrqUgnALshNMfNmj-HB%mwpYGPygN
check all 1680 BXgpz&LxYT%pMW*&M*PpAKrVl*Wg$Glm%FKfvd*KV%t+rlvhdy@Ms-cv&h?pXMil.aR&Hjoopff&LU-zpjTftilqwNHJXQIr;T@Fjgbhdy;ljR*hem&nYSRo
check all 1720 jP;U+!TufpX&yKk-%AZv-Qh/RkzVsbK;qPCFXeuBlLSlFw!mHYfctZ&j?ZcUZ?foH?SiUysJIhnPpMsgkkCJUO@Vx/GwbReBs&VOj!qjEpdX?UWYcC%Fqbpg
check all 1760 cwjvmRedruJsYizExcqQC/y+?iWsJiot;E!PhN*mqZq;nK%s.;N?bZKXEqQTalSxsa%P@JjNbt?R*ommWt&&kSH?K-.%S/uJ+ssnNvzaHW$iNdVr%DfS*PnH
check all 1800 Yj*H+h.smY.-cOGkTQIJgMkWF;/qnof-otJqvQwlfQcdhByCLCSRe+M$AGKsH-yDoGM?tff@COhL.aACKlqTuBmWSzynj$iUArv-Wumtjcr&A-oTqN;qDZsW
check all 1840 pDGOHY-tXzXwSxu?bXyY!%&zsqjfTXm+YyP?Wf*wXaoltXePbrXyPrmT@DIIBGWX?rrIhLJqkB!n+qFm&SVEinMNIFbUQEQsIsMPZsew/UeiixZ?MfFf&tPa
check all 1880 !v&yxgMfp$mFsKmrn+AyPDBGZjp!limbRyCaD/%RWy@qSZnjEvsudLaag;Vdxs+BQlx&EIe%!.Mc;ftLHcKxOFCOxEZ*A;tGoHSJDOG!xRfSJ%!+xsaXxlGJ
check all 1920 FZvl!wQSl.uQEHZINQRSHHvuxM$/r?FiVHwgNQTbES$ZDDBfZg!pwiaIqKPzlYakbKtVRA$iWZ$*UGSNO$&/e!nkqOWrBih%LpPDZGnLqBv?JVfdHb;F&d-Y
check all 1960 ESR;Bp&Ob//CeNBuIFdQr/!fbGUi&&DYBRAog&-;Xc-SQeu@AJYj&gg?LlBaenR!CgJlG/AnZra@fZyZEtkAZseF+uIzYT%aO&GSpRmRQJsY$@gPx?DXLZO@
check all 2000 boXnmozciY?&ZTBBy-adFmaOIsAru$zaHTXXqMET&erAw;iOB?Yv+hYF?@mQHZ//PXithHIdR?.qNoq@yTRbv/V$%Vb@olJRXV$v$brRdZvM;EIs.DVG/c@;
check all 2040 qExBxgguqFwuXtAvMlZfqNtIQFdzWaRxUAin*YXHklqu?TDBH@oo*KQiZlK%f-rGCoQzSXMZ+Jh;Bs+gn?CIzM$kUbpYrpl&FgEBZA?Tr%Tu@wq%@nDARbU.
check all 2080 abnZe.FRQvmDLhaUCiEqM@WqIRRZpHZfuuU**jG?ok%UYpjB*rniasUOLMsPgVvhNq%amTamfvHzWF%+x;!VywIuAAXruu+UB+$vELE$tOAtco$IEtx/RnDo
check all 2120 aViWSaAYOnZKACjq%UG;h&WxWZ!&iCCOLDxXc?xeQwaI+veZCaDVTKWibZ.rvYHVFLwYWpH&gAW+G.?-M-evnO/LcHKTLnMq;-@awbB&nDDYqpdnJtL+ahf?
check all 2160 aKsAmgs%s/vbGMGxU$hPZL;JK.+LphW;&oGqHbIaqeB.brdPTLETqP/Eq&jJYxG!GYeHY$yeXP-OXj/J*fRB;Ibf*LlRMrIJNbkGMKmqmQpwHB.abJP!oXCr
check all 2200 VLSiPK$LwBzMt-A;rfjgiGbrXGwXtwE.KusPw?+dtYttDboDTRX!tOkMoiYBHTYbtTN/&uGsneRaz/H@hy/&@dw@rhDYEIVJclfXuxYSNBNQwp%*r-Oe!k+f
check all 2240 aK?Ot&YiElJZ$fgWWqd-ojRuXwdKCEPuv-CGi!X@/YFYtx*VQZu.%ILsoRgglDbxLZHetF*LK/@xyxOX*.BnwVw+tED?VcS@c?gLREBnSoOYNm@b*RcF-!$v
check all 2280 NcUE&IFrlPHpad-jrb@iYgsYjFzvCVRGPExk.UQw%kJQb/vDHVU?Gado*GQnytLx-wkEj*eSZ&!JgMwO-QQR@Zyy$nzBS%;%NV!JE$;S/XGQFsB??jbeeNtg
check all 2320 Tl$hDV@uqMxQDp&dvzGX$joQFcUusZEOUp;wiaXQoNw+.a$ONYjIcDSWgIopXUS?oMXo.%iweKa;HnsbJbThiW/Sub$;;avgrcQcsfdY!NeoIeSy/yokRyS+
check all 2360 &BV@Vh@O!*clcBn%hcMbxq/QWwrvoqmOqXau.hgglTyfSV;*-eQKwAeHGGry!K/f$@R*e!CgzsDK-WaXY;KiYCc-ethm%/IKTEQ@Dj!eDMo@pfWOKic!?xhv
check all 2400 WzvZKwY!zuqkkyZTjrQRvzJtWX!+w&+e$gmcA$lgQHG!%+MofCBnk!Cvv+eNQ@HfmUmPr-whjgGIOafWbrj@+*O+Bt*P.n.;EoF.qydFJjXnzJhx+J-$barU
check all 2440 xkj*.ToG@GPYmq$Dyx!OAMXPmHr@eL-W$+bW;f-QXN-QhG@aTBLWDZDUm$wvi$xz/!*RVN-;aVcqNFarwX@vak@M!PMPbKln/mLW.QWX.ZnLPboM.AAXu+xd
check all 2480 afy$%wmUCLoolIMKKNSWDFuHHYXZLW*Ha;DYGpLXef+pOulUm?TB$Up/yWm&DrJV%oGnXYXIafAinjyc.aUVwxFLdzVTZJq*x!GtJL/yuqzALgQeFMyqrzt$
check all 2520 v!HmA?&TV+skRbfcTTBYp*SqR?NJF;VDWOPhvIh;LzV+xv!npO*./;GaZp-ykZUpTmjuCDcwCL?bufv;!!m$cRcS@N;dTZRHULDrxGXm*OMGkp!N!-xqDuoA
check all 2560 @ZcPsJUbLwPag-x?&XRo.KG/FGSdJeJO@ag$eRpYMe.ROnbOjjx.KKs*bGtQFpFTC*$t.U-B/+rZvTR-YXk/+vVz/Plw!ufI;IJmWlxuL?S+IvlXows?rZvg
check all 2600 olbz+sOaBV-wTRnlEFV-!Kp-.Lx/sgVJX%p-VOeHYayDoWGM!@wHxp%McsXDHn/BondrXiXs-QnA*%QmBCuU*jwcZsKuSPOxzGqRhKHItXNA*MFijwU/GZbl
check all 2640 Q&-@Bx-!TZvd%SOX.GM!?$U*TL&R@zQsoe*-L@aDiriPS.?oCmqswENeaW/zo%zY&Huu-@!eTFwJPS-VkkQpjZO$/l*wnrwRZxwUZDJ&GlRY;NKXIXwKKRot
check all 2680 P&YRsGwWeLZwENiPmBbuJqW@TWGkJ+sQOvUj/xAO%LUKa?A-x;oQq;HG%$LEi-YldQoBEC&.DqhSG&$qS&kgRMpk/nGH;Nb!xxxFdnXHN;C!.CeRSupUkhpd
check all 2720 vM@!$v?hmU;Q%TK!Xum!sfoGdzsI+GUFuBr.ziT;*&xkQno?w/YSmZGLd+cnXHy*gPdO*YT/Pm+;o@$l-KhOeTWzC?cXaKfo&k$ZqC;ssNGdA@gEz!oDXkhO
check all 2760 KoPVaOQWldoUmBuHSIYS&KbY;qTNKQokcKrwQ@X;ePbWNVfpad/rfh@.cuswn@&Q!JytnGMWVn*xJmPXPSE&$&!%WH&&yIdKDhRKd&HuBQMRNaZYY+QMzx@%
check all 2800 /LXnvx%wvGHsMaZQoQWksQg!PgmOU/?Bz&h-ZFmw+y*FGaiD*APwbfcmZrG-Z-qUs-QMdxYdVvd!DUc&?*N/fCIxdIjdL?gLxDpLhncgokLa*c.@c$avJCM?
check all 2840 F%pWRNO@HwCcG-!yM&j/Iq*wIICFcTf*dIT.MJrNvGBJmst+Pb-?/H&Cqrytc%Yp-cIIaBBkMv$hCYE+Pwpl&s-Tgh!eGetKzC!CMEEUZ/dwD.KImitMSxNh
check all 2880 uKWnwtWcY@lsU&c@uOBlOOc$idGxG?q/*G*UAmaSPB&L$QzA&*BpuXuEJIHFJ!anX*bYdCW-@Mf+T@sl%XQMyw!Lu&u-p!KcFFpwwL-kP.EjCYn*EHd;gIBA
check all 2920 pvh.STLbegqmRt@C+D@Ed!h?UzXJ@QgZUm/U+rtOlhKroSGb%N/!Z.W$vg;aM!I&N!bVCQNzpwVD+l$kcisCjWJ!&H-XORFuTK$PIbZnW-o+WHiMONgFV/oQ
check all 2960 %pWSBdFF*dmo$o-URp!H+WQZPgDgeDKXPOrirNWYBEXpj$TRmhdDACpvQtjsstXQVJwNpvHHCbPzRrApxhESgRP/gHRtEC?+T&MpyntOj/pd$PySiMHeK@pX
check all 3000 j@ngXOLAlhzJhFypAyPENK&w!GSOeKGpouCCOcCr!SmXv+dNdUiVflm$CZD-YCWlUlMEIXoThLuDGTPYq?nzd-WytCMHjBG*pNbyGAANHabrwqMCpE?nV*c-
check all 3040 Hy&g!nMV?@v*%TJf$cKjno.eJcgSmWpeuklwtKBqAT$bL?+BTSoyDRHEGDG%n*TNzZHOe%kNwS-IVIzMZzd@$U.@W@!y%&saJGWMzyUphZiLIkSLNWQ&XIqk
check all 3080 $rqcQ*zneb@dX?Cox$/%RRumpGQEJaTftYWH$VzOoL;Ja--hpZCweygDTYBjkEJXRq+xH$jmw.jRDuGaTWomwMUidaJbZnvwBTYQhNUSZuPEJhgAe$NqeiAl
check all 3120 W;UlnfxO+jv+jTBL.YfZFWeDHN@KoDcElw$QV;drpp!rTxqo@/Nn+SUhsSuZxP*zJDnduwGNziqzDtjvRXS;dFBJ&MblDNpCtgXQ!gSH$.%I&p%xy&ObIvNl
check all 3160 angJu@.%.uoqKygnEG*oGdCgCsaC&rHdUXi%fRCrDsOmcAUMNcR!Sq%Rpn$j!MvttKrsZUciIpCZ-Z&jt?/ImxlIyoiLvs@PYU-Qswaow!*MQxZUU/u.@aID
check all 3200 gE%dp;aY!Q?SRHrupfGo/MqOkgIWVpsrYF/wF.AiSa&HlAMjClOhZlZL/WIGr;vuKSjkPFxGRGm$?*dyi/WPnN!VTYtD--HtxXGxsyhMxHxjzjFRadbNePYM
check all 3240 bxBQ+s!SDsOqf.?IX+X+EDq*Q&gufGc%*CcT$fIgr/M;DmxMKR?mI*TlSiin!+@C.@QfS&qUs-GHg!?ohiGD+I$cGTeG*ipOQL;.KxXQbrkYEOMz+!HI.tkn
check all 3280 !XMLTo*FmJNQhqL/u-t/!FQLIr&-hgKg-./*?dGS/*LywtfKV!EnZaGZDYsSiFQ/ls.$@HuGZW+NxRTqwlH.TaL-kZFlRrheqyfPx%!f/Ugi&ImWSolQClEf
check all 3320 vkm$ImtkBuuZubjzC&@T@PRfJD.fpjRODnSEBTp*OtH@DioCnGQTK%sYwvxduj!MBMKA&XURKC;q!UuBOXqx;e%ShuzjpW*&cKSCxvD-y*S$AL$%HS&nT;Ka
check all 3360 Jcc&!G$!rII+@nnbyqzg%L&%yBqQr/M@frKzh?/;U!jPtxMbsmCUFKlJynui$tz@&Z.a%WkA!vJKpUOxDAc?JfO&q@&*OuZgl@TuX%lljiyVPrNOHFdyPhcF
check all 3400 zgNTjeQ!nFV-NdbgymGHwwjjhKNsh$oqwnsS-hD@hfR-@/Jf@+pq!MV&cMaAnr;svIeaeJPGS?&i$HGjBg!jLa&KzCp+bntZ.Y&ERqZCDA!m.kWmoLeAPoba
check all 3440 IBdH-Kid%R%X+Qaa-%Lx/O.aSgIz/ZPwsUE/StXr!iKt.wxnHDDvF;RmwhDyKwELFqC.Qrl/IEonHKNYrsKUnj&CIHSp@ERaBgTv.iz?vkb!kLipx$CWSUxo
check all 3480 mXrXwvUpdhKKXqX!NV@Yq+pDPijobnLDXZ?@dPDJL@dbdnqO;kHxPvgc$faZrnWtasnYyf/yFat@O+OsegEiJQZqhJIAg%Eu*x+a..uFCKMF@!U.mstt%%*v
check all 3520 N&hKToeqWckI@.*;cj.TqTppjLnO@wU?NmJXGjfWWXlYUO@?gSoTL-CPd!RglQKiPNF/zcoUZ@/qgayrHYWj;xpfTAfNcV@uMH;?aeoYVdovEdznRHAoqtJs
check all 3560 yffj?!%&JFys+YXPD&JViuAY&z!!-b.SuwBd%MJ-Hmu./ZsGs!RTU$KdBxKl-RI*miFpxFvtYgCZqljWoCG*FNOMAcb+UvvX-cdLliJVy*+$quGdQb;w*Q.b
check all 3600 mW*k.RXJK+nZmRDlUmHijOEGZ%kNZvbEZrthlfGezKZlo?olDu;Y$ANpv+krmBFCz/meJynOoPJeXOfG&YBEUG$&*?QNQWESWpxiadaPBFIwl-Vu/npf?OC.
check all 3640 cwsKVCiqSM$$.YwJbsOOScmJuuHdkKlVoUw!%RFqyrGFzXdvl/cKNx;VM@VjVUyIKZ/Nf$LDjHzOgttSfhtkfLi$y@-b/wQcrNWB-VNFp.FnjlSBtZzbUnt*
check all 3680 BkdUilseBH$.mv!$%WrQNJcEKCT/OMVcWeDtLwWu.oXNGqkyCyONBqkCVGuRJazkByzIKGzVAVHRzQHUjplV/l&PMzQBFKdtSmJvPskz%OrNc/xsD%?WwSYT
check all 3720 tQGgntzeB;&ON*HGVGCCOfDVWTYgl%PIsZeZBls$?DzWcqHN!@f-UaVOboPz?DTy&cXHhD!ntqAyIPo.XAau+hmCIRS?oqF$X/gIRmkYnB.RZVGjpuPOTSrL
check all 3760 hCAFN*kx?rsJ?UyJ@loBG/TnOCguG+Yh.NVfLCNVayRVolFgCd/Inyh@/jye+%vZDANajrgH?dkZjWDg!gx+.Vg$m/s*NhXrcPGx$mNJPUQAy@Ut.BmWstzl
check all 3800 GWtUBZqcoNuamrd*WGwfL%**RMiorPdgvNh-ZLYTILE&brqNN%LOJlzBIF?QdkbxfeLJcsKkokwwXL+l?KnEjZUuExHDdUGUMep;ULTEv*slKyM@sm?A-SFF
check all 3840 nzY?DryhHeyG&EOR/wCqb!y;RpMcsOeTVAhF@F%Lr%YKMmTF$jLYEPTarqwQEDmakWVkwKkXQXb?ad.fstIrh%AhK.-BTe-e;oLDBWFZPrC$.y&iw!RQSOVr
check all 3880 oG-tfSCq/NjTjdtKZBFh;B.&cA.IPliGWL.%-BxLFA&@C*LQyfmNDGBJhdcrcm!@qLRkgCrO$N%kZaw@aj-qvrvl.PMkDDSAz&NX&qPvSCAnFvfEP+zA$eft
check all 3920 ?ZL-BnduXe/YJ*!r*VjUkcl-wJv+u/RGywfWe/reSOu*hsa/pAXMdT@GshlF&vOwZos/yS@eDh+One!javF+@qKrqtko.VJj.zfuA/*Ewjr*rjlwjxe&QZ+Z
check all 3960 IdKVJMQy!Nh/nEJ$WhNhjPObFOUtZ.yn*?bxY$OsZ-/hx%d.SgqomsI?Lb%*iN?wOZIWdFGQXUkUs%k+wRAWeBBtyFiQiKOE!biODif+CfQNDqBJp;iEe.qG
check all 4000 uEmxctsmHc-..ee?rqU%NjCq&Cu%&SONZBJT+P@PHS$IkA!Cxfdwx@f&vzjQz!LyUk%igCce$t;Tfo;K&KjQhk$fbYGbNLW;$*tab!!-/v?/sg?ewpk+&cBq
check all 4040 vsYbTUyg$r-IeV*+%bBdvJ/AdI@QVBiDyFvjH!NEZqrvhuy+Bn@OcbLvcF@O!akbBK?!gTOhr*EpTrm*CtOlo%qL?VSJv&M&%TRpkFbiuBNbM;qzQGJjLiHr
check all 4080 .UTP/dK$-PQjfuSUDFDVRoLV&CQPhBVMF*+jl*utsOQnKp;j.lC!!%Jqbwa!JOLcfbuB$uOnRiDKzl.SlpbnRP*&Hy.KkeuQ.MpppRIJ?boFNCWN+O+HD-Z$
check all 4120 hBnv/x%S$$%rQ@OGMuREaVlpLyJTH*U?XinpB*lOQec!-?gfQzqEAtnMiYMOIoBOR@PyxaHNHkjn?rugYJYkixJSMUwiQ+yVegiKC;yboEYwLWR-Za.ncEIo
check all 4160 sCBHb?C!YmRn?sFDpId/qAPzXn/rfLATTJ&aHo%AdaSRc%ZF.ZhRRYKQSd?*FxfcreDvu;$lo!UQ$lPmvJWFjKYCLgvTLs$u%*!j*&EPojy@EZ-KlJUsUaQ@
check all 4200 RBrUuaaNcVLj/YcQjSLTkfPx!Qu$BZ%Ndl-Xp?Ezgva@dGluRa/hTug/QCcLOY*?qQcV!wpPhPsuRM%*KoFaK?e;dxbaUKgz!*ZhCWpNDHnIzuooVA;GnwlX
check all 4240 gAaOIGKn@JTJ&X?itSjGmKwtu$qsANMzhfzxr!wzjjoNjtI/S%?te%Z/Cs@eFXv;GSqOnwVSklc@PERgiMY%F?$.xaTV+-h&AQJm-cjcr$%nfutq%+k;TCKt
check all 4280 rjSJXhgMF;yFjUxf*lq%cGJUfC?-!cnoj;KRwzB-ACyu@%@L.*wkPPhkU?Pj&hEjU-Uit@$fy%q/qUrBZGkgHKSlnF.QGZGoN-YkYc%vB!/VRUCnN/;oxSgc
check all 4320 UmEoZUAl*b/M!cGp?e/B-zTaVHappQCcvoM;wghROYI%BiNSkiOidSc*.I?sqbXoxOF;VWbFREHgeeSBqbcYeD!MnnCMW*XlIU&d+&/JvhGSB.Z/RA?UJ$eW
check all 4360 XGEXY/qA.IPiMvbAFlM&UGZKXVXTmN.ec&nXxzqVEyyQXZw;odSYtnQl+*%$cidX?aHywDUKsHDGzjF$/LOM.i;p$viXKsEB$;Xl+qIRpYgkfvVISbAOUnYs
check all 4400 Op-wzDIeNlJqtohV@OWFYjxf-pO+;;.c;.xN%NxUfbj/q;!bbzOBJiHQz*-FVxICHgwUpYXIxHu?n@-f@vw-SQttfF%&eH;myTMy/OsdhG;bq.R;G&im-yOf
check all 4440 SppGVurLfD+NfI$BvCiPDo?YFWM;zQ-$RmcGxppBKnt-$Z%;olOtBhoUSIL/UbKTwuqjYnaCgqHz;ZmSN*p.TaPu&QDo;ItTkGtxYmet-jPO*cGrbBRi+tlu
check all 4480 Q$n$?uE+ukeVezz+wJalGySN$JkkFkaTtk+K+MOZoq-bOQaWKfuXshMZQoNx;FxGhU!tidv&K/yYLTBip$tx$m?Cxa;qxehYrXB$a-$+unoAAKQdz@++K&Af
check all 4520 Ui%Dp/mdtBKZBinWcUpz%GTsFe-+Mrw?wJma!YLS?woip;bt.aW;dLpgr;U;df%&?LCufTblSnxuEZgCfdEWIkT+EuJ%AxJ?qnluKPsYBOxsiX?x*QxL;u*!
check all 4560 rTnwLW%+h+MpKcHSVUNr?qqgMFXzYNLHfkECkiUczzaqFkFaUMH&UsW$xDYVlLBEWEcS$RxAWK*-jhguNy!uyTOwtB;HMFr;!ZnHZa!GddcvSJ+tFLI/@BDw
check all 4600 DVqrh%-sTJVNsnKA*KDJLfkg;qjhZ.u*YrvxMpy!!vpaEthQkF!pzmWLvSThPTKip+maNkyh*WtTlv@hEwkAnn@%H&b;!J%nocs.$QwyPzqOm&$N/ajwEAFA
check all 4640 BiijjRxauJTZP%Rz%DT*T/VpzvpeKR%vBazhKab!?;i@JoM*aRm?vAxjqTcFTcrtpafBn-k@yzhhrCilq*?FWp-Cjf-$je-oU%woYRIy+;ckEEYtUjJr/ONE
check all 4680 J+QoXqH&+UIm@wV*oZe$r!%zDiDoK-+ltU;/oLqHmi-ug*rd+vwT/-j$iUok+GWsK.LE*Yd%pBxknoNr/-Lai&CpNwQRIJIy!p%i%Oeslg&%;/BpB%AHM!%g
check all 4720 XwHj-qBWLGlJPvsOZXJdT/S-XnwxlNUB-%%+*v-pcQmG/jc+hgrHih@%qTBX!WuJ-u.FDbeJkXdECPJaBE$w$UgO-zVTVoFO$t@RyT-eb;C/frGPE/KzpnBN
check all 4760 iw%q!BArTmvdFOaz!-!!.ik@Bu!MfZwD.-o./nrVnZVXddYqpIlhWqea.@CNY;EbH!Jc!&eomV-lErIQ&/?gClXACABVmewptHER/%JIS%;GTjv*!%wAr+Jp
check all 4800 RvMlQug@ONCkVw!sw$rX*?i?-AWltXZvfoaA-;nBxo*fKNLo*$ed%!hsoPkPhdaR/MdrZhd+z*IITfX@ndnT@$pCLiAlg.UBAY%b-!gSRq?@nUq..pGDGerb
check all 4840 fpNVrqTopY+;RHhYrgrNlKEb&yOa%I.j%W$hpl?gGfz-umPfTN!X&$CjvklB-zY%C+gNYJb+wIocVLdyD;W;ZigEAEx@QFoxSWvs!ih-azp@.qCamhe&SUnm
check all 4880 DneJCmjBQKMpbZxnsLFdCsvQanQ@rzpDh&&P;JAegbvtWRwXYIwPfYyzlRvsfvvIQpgPdEc.;O%-vQ&NizJT-FA&?vzlz%wTT.RXMxkZ%/p;TwM+S+CBs?*r
check all 4920 KJHhg;.zAFi/TfD&T+rjlqVHmItLDlvs+edrTvnUlSZa!phdZGlvRVTyCzgvgO$JYzuoUXQYMe;GPeNbkz+kGtYif.za/%WpLgpNhOJF;f@!L&kpeQIXgKMZ
check all 4960 TU$@oGitecHXco&DyQebSuuN$BnyLTinJK*iYAZNFldMlVbFb!tBRYWBeuj-wsBuW*R/NdGzTHCQ**RFeeSlANL%vu$HAlXDapW?YhqGxdTJojjd;Zsd+dl/
check all 5000 hKPA@@/FKoJW$jwMRrWcu/!+ABIvuL$?URjYkGLMKnaVHZ;dDg$oEZiFvncWrQt...w%xQBMhHbMbuMmb*urXCYrZmMVCD$wCxIOBUMlTgNm;-EVXtBzwBnT
check all 5040 eHGhOrtIcIQZcrqcGdrPVddsQ.%Xi+/X-o.fBnshrAV?;OueUqC%zuIroD;h+GDLCKXx$i$IehQflSLcSltMM;X!rPuhJN.GZD@XUVWMT&yXrXz%Gi$Gk*q+
check all 5080 kGPpFOYKxrUECsnZvYelWNzW@BZO&AkAO@EC?DlAHxo&?Mg*fjTc-gUJHp%KyDl?z$@QntwlUxilNT;NJON??PlYa-VrUc+yCG.auCKZoju*C;U+q.G!oDmA
check all 5120 HTK&Ssxk$CD*w/ljSAp/KdHiVvciCwCK.V/p+Y/LYJ%mvhpyc+CV&+BK-*VaPwyA!+VBkgOpAmrXIPensqhp&LC?mMjcj?jT;oYWCy;lUxvVcaBDBM+abZZ-
check all 5160 jfihLMObtQVw;CDtrxz+b*ADgR;Ffh@bxMKQqQ!&hNBGpHmTFG;!%PEIJXR*C%Sm$+vRQmkXGStvzybYiI@-QM@$hSXBHgkdwTD*TVBO*S;zkqvctd-Waeg?
check all 5200 PJQYrsXuDGk.ScIMoC;pl@UgYpgD;kUmOlMhRLEhJzcsbMWq;jkRPakSPrdSWsejDyVIWQd;pPYcnM*cTGJ?G%v+nUEdi;qbvomTTh@sqFEKpt@drHOO+YkQ
check all 5240 jnlPm--;.Agpe;Dcf&n/!rg?PaUAxVfWFmZtwcDYRPdyLK$zaJJEfPYOG;KAd/y+MROsutw.D%QQ.ibRWb?doa*sXlvws%j@qHcxrHwp-WrNahpkzjiEll&a
check all 5280 J.@dPmZysV.Y&%TNE;x.bewsuZRe$M.uycSvDmM*HKg*phhtnXpx$!yGq-pQky/Ev%CG!G!PSGzmIGYHeUlSkQxvizan*mpeYCM*-?lQaW+x/V&JcrKdBS%f
check all 5320 Vd.SqlAKgl/uQJsTQzO!LPaPFXB*;s.NLCOexUQTm.sjvXMPpfc!+RzxshRZmdJJmcDICywSlm*hjj;$drrgtZRwhGc;reuzQjJKQKyA*@;/XhTadR?QvbXP
check all 5360 Yc%CrrsHhl$R*rOvw.y/XvYYjhcudRd*aKX;cE%&YAi%ObyC+k/FtqdXCVpCQaIRHRBTtkwTkZZUlp;iHjUWHRf/wX.B$*.VQF.pijj;kGbZg;OlBde+zZGp
check all 5400 -aYQoSLTeBFHQW&MOS?Sz/IYY?Qbx%x!;-/&tfi?+IQtXCUrWvhWx!+KxaP+z%aaFDY*iHC/l;AgCq+RHI@q+?hBPkMMKqNYRZW?Qb/s.j@ExjE$CapHy&c%
check all 5440 YB!rVf?eXdJCjWs/AOEZj.x!VZlm*AMBrAwjJdJfPur+X$A!J&hx!NO@!DLodiByNs*$wgXv!VsiZ!!VLfu?DFrsWmJaKKvv!xw;ORUKA@loAEzRgFkH$?GM
check all 5480 TGTocZ!jJ+FX/CiNUMpEuCbV*NZfuIPef-WmGXkUXtIrEjb&vE;n/!kMriZpXQpih%wTfmKAoKytZLcZG$kUc-%BF?I?SBPm*sAwQhY%%!FAsmaAB&$xQRoH
check all 5520 &iZbVd@LLFa.bjXcelWXLlduMT;.iCPS!GarPldscsnEFz!VOcMr!?ixHIInasJRNWxhZ@vQeFFk?/sf/OfluZzH%s-wpekBLkAFubkT&$vaZjtHK%ugtQ.M
check all 5560 WWvAxLnjydEcOnBz;yX@;CSqk;myPyqQUlkKCiZ&zqoRT!EiPr;@NFynufbARHYmrazV/aci.rnMYY%S*f.g*RpAPQ@ra&TZxNh@hzKkn+bXWuDor.ZhUTFY
check all 5600 JurBn?RY-dvrVyuwnMEHaw;GFe.TnFv%DgEILEuhSdrWCvlNneQ*Iu%/%YQI@+skSJM.ac%*.mWiFXLYZA$aMW!WQazReIfqvFb.e?yBds@Rut+M.c$ms-$m
check all 5640 IIHce-g.RlDQtdkb$YeenLx@bbuar+!U&WakozkCk*f/DGWE/Vw;JxkFPGbMTWf?kqdxDJ;VrUQR-y@jPqHbLCx?aXXAbcC-H+Jl?vFgwb@aFobbneVBfPcx
check all 5680 KlIbQiNEhdofHI;r.ndLRSGV+!%oCjU$AnaZJ!$+/MpcxReuf!;J;?HzpK.%Nz/L$G!eAzX%Ui*GeFiDmiiyMfXSH;Ud@t&+t@utlLgdtHWqmx$*hExyqTNo
check all 5720 ulkpVCmiyUBQsWzrLVUfh&OVxmL*umfsymbdDs$oat?w?OAaei$cNcj*.@b@CJ/xf**g*Q!l?nyfcZrdIHnpCUSIgMV$uzuyGEAMUcPz$ttdaJpn&FV.&.aG
check all 5760 DJ@cb?w*JNL!yz%eAzNLtqcSvi.j?GtYWLWxeT!a;hn.tjY.@fUR$N&rrUeKgFXHMI-YiSAWIlYYUuPW$WnCdCahBU;JSPDgYMmTzqNCCqHh*MetzHgQOQu;
check all 5800 xMmkvXrcrLwO+Nb-+Mm-I%I?Lvh!@XlX+!ZLgLkutcsL$g/lm.SK!KfbhxSJq.RoIlFdFciGv$nJqQQdY?bo?&AP+yYpsW$LvQcz+szQeEVknd;urskWn*Mi
check all 5840 HtYjtIiNUaoMZI*.i&XHoHRginpRtfhPgl-H/aX?bz+j&.JRLr%q?EScNizArgAZ;JkyuHxBOS&R?P@ccZlX&Gz;bX/Shq!+NTl!QrLd--rcyY*Y/BUkch%l
check all 5880 vD?TQ&A+lFGp/mOxyoRvHlBHYyBgnpNe;VL$+JWGq!fkNue.RExamEeagbQdw;Vpd!KlQ?&.UxAyzQgTP?V&uHSnQoSOYxj/wkcRe.+L*PvQsbKewkj+TWzs
check all 5920 V!-Mrqexmn?BIV!ePjWoNeodfszGvsRbRH-XBWlnqohgqI*mJfWenvtm/XUiCPaZVaY%YsMr.QkNK;FePmmFN;AxT!d@bIvQSmVdpzh/XZPOMkkbfGYzqMvV
check all 5960 hfPcqH;q!LoK.?tQPTdLEf*$bZZ.pEhI$IaD%lm?gP-raBnJh;jsBN?eJ%TAnPpRcfEvEr&*tBmXW!zxRoA/Av$.OyBc*wu%El?Bnri&gZDcJB/YD@v!EuED
check all 6000 S.Z?QrAjpM;WdAHtnYH/Un&E;d&onyazGA@DwPbbcQBcsRE/hCzlRh+;NZbTnXJphqhGWQQdGGFIK&*mK%.vLrogsUF*ynlp@RfIyZ+L$*c&&eFaQUMvwrja
check all 6040 kWT?hkOY*EDbYzyGmLF$-*sVtZSbwEppYww*kHJ;RHU$/tVi-lOxNDPR/Fu*R.LfPx$ePwfZYtX-L-vwinoY/kUbTgWFdpsZQA&VI;HKWVz&n/XmK*SVZm&Q
check all 6080 JEk.A-BCt@/OuH&e*ENLn?Sf-HZx/%+AYGtiXIZ;+g$tcQoc+M&YVVyq?/%+ITi-/TaPIaUWYGp!v/Nyc!h@VIU%t*/?qIgcN/t%Y/hrZw/jSm@DFphLl*Kx
check all 6120 UiXgz+VJXrTvzYG!wJfT?M-seqNLawZF-*YWZWLWruskHyzJr/H/YRJSAVvJXlKpV;kl/TnD.nye@ilMFsfEL.HukPz+Z$pbGruS;a;%$pES&PX%@.Be!DtP
check all 6160 R*ZvYoX?FvwDGGWc?&ujjEgEuNuw&JXi&ZuUa&d*%iPedHv@hgm@pUtAoxT+P.bdG+DpSs.QQ+IddExB?tCX@@tvL%IdvIqiaaL-Q@z%b$MqbZ&cokPwNIKG
check all 6200 W/kIPnG/q/rslhz?WFrXr?TKfC.k/Rh.sRpkzqaA$IcjTPhOR?dlTKoaraO*nkOgS%RvPM%!bxhem-ratj%f@&+i/MMVmDc%vSNY$lvguqIg?SDR+QSUeTow
check all 6240 tYov!znqpFofRqJb!u;bdFqh&k&W*LoqxJgtBTbW?TYyg%E%wscEWRjIZVMimFxF?$UREkNayYoEVVlk-Ynnnn.evWguhSAyEd%v!veoQxJcTjPToyPiJ/ry
check all 6280 AChUT$SCI.FjGvd/lgsXHx/PWrmdDmdq$RBYh/yThdi&El-+SGOvQkICzLpoIhtIw+/xiFS-GSg+sWwVQ/SiqPhU.HQxRKj@+S%h.$%UkRfWjYp*Bn!ww;VB
check all 6320 oMgD-RZsXXL@nQxyrigxUgkhekqh$mA+EYyo@jKDAcvrYnfESSXOlKaT&m/wE!nodD?+ECCKFI.n@ZmAvzI/oie%GvydoHLSvTnJ&t?/snXSGFDcJYNHqMle
check all 6360 z%@*nvB$AZvwW&L?tqWA!s/$zjOwYt&hI/NGZgcoSs.hE?-CLnvSPZZzLAtmSxcNK%hmrgJfFNINkNDwNoNvaCi.gvqbC-+MkG+DmVAtaX$-WHaRdCujVBgp
check all 6400 fADBBeyIxtvGqHD!tGnb!NNJaCJGrUjtjBMUbVk$lQRm*ufqtZaY@T%-E.DC*&RMu+S*oA*@n;JJ%W-qOeK*mPiNufnj%E&QpvN$TYiblrSRdE*bjhNBbXkF
check all 6440 $gHvYnnwG$whUTg-Jry-IxoiDUdQkmaOxkQMbIYdmUsBWvCUnXqmiO;k.$?lnZX&vhHV?CpN;z$N*EONeFztCbHpD!kQRPJ-dmcX&s.sQ!hD.vEfc!o;uuPa
check all 6480 Yd!b-d!DDThiEehzTXenxkemJKe-sahOQ+sU*kgLfj;OlNYv+OaHncOQN.%nyvSb$XBMkq$lJaDl-gxbGGEs!c;nb*XxomjcVvFjbNiQ-;!KL!jolErFd@w&
check all 6520 AJ+.uT/jb!Oa&RCBjWyN;C/xvyqshtRmJ-@&U?JMglFdXfkCH%wYW+$dBB@VN&*!Mqyp;NFrE-hdVDDMAWrbkkrP&?.NHgsqIg!O@CKmyDXKL-BE/u!*WqKa
check all 6560 IeUSduztCenEKQ&NCQ*FiC!L+IKRAblCEGReerSzJ;WY?golpuGBzwnR?milSXMZQlRNAaY*wOTRv?dfb+m!D+Ihf;HLmWFuZXcXS/nvTO!B-R%akwuGDSFw
check all 6600 cGdN*KgQ;cucoCqZYbyQraP/;-AHQjRf%fdvS?EJy.%*l!V&vJwYJWYY+rKq.$g?DSBZrXSPcXsY.PP$DYnm;haXcFpf?DW;IJZNP$lNv*Q%sfK*mzVMrfkt
check all 6640 MCECrsAsRUZl*uHUWAhmfpeZnAanyLg-BtUicGZ%JloH*z-xD??DeSnetAVA/zmo.eh!mj&.P.zUX+GTT+$LaeoqTsMh.+yQ-gDOzWwC&&iPBM;BaAfsjOS;
check all 6680 Zooa@FEf?*vRhW*EnbIU?wEwBXALPjn+v;FOnBtqZsf!oDcGvcI@OuOE!diP/L;&Ec$@SKVochTm!UeBzhSDaMS++ib-Wf/QapecC.gZn+efJZEUiaacQShz
check all 6720 !B.%dxsDgMmUUH-JyhSmqsyR+?fDASWjY%dzocJ@APZtzs@YU$RK?$d++m!S.Gjb*wi$KVr?nRwMEjnl.sO%rl@-?N+NISLTiW!XXjILr/nY*Z!IfjJYPPGn
check all 6760 HrJJSAg.y&dmiTVA%y.bBeVVe!pCG;-%xZLkN.nimUoBMbsFaqHd/rlZFi*MHo/!-wsszaSG+o.DIbbMrUhvbSIKM+sRNx?$eUPuK%Vygr*s+mkPaFWPUBea
check all 6800 @m$kMAyW?$QX&jYRdtKWfRE?TO$DQv!qNxqh+V?t*G?GwknF&e!zeOCbZavUJ$ra;$I$M%nr$QXbvpGolTVq!kvxymbKfCh.qmaXcXEy+I!xjZstfyL+-uoH
check all 6840 *ICFqaioo*?Ncce+KAOfgAiCM&wbFPkWmRgmWzQbdiEvY+EWQKCBezygRoSCW$YBeE*K?qO-$$oBQN*!bTKeHOc%OAeD%ZxrPslHGVgirUK+DjEYXKjlVMrJ
check all 6880 ULfmeJ+ghhP%%apuyV;%MJgp*VSEDSJOhfzuYLud.QQu%NVnfsKUhEJk/USZXOjfceSOLuF;Um$/-v$CYaKqi@@SSApjsMZ.xmk-UYGAnUSrQX+dKlHpaqV?
check all 6920 yZY+OQE&DGjD!zT/A-zkTh**grIgjfZgKgow-?KiPPJX&Yu?fSrTTavOAyoT$ftCA!fVuIyAy;l.UaY-rXH+wMmsOFFdQyluZct.MaKANKkgIK!X;ml/QbjM
check all 6960 -*mY!.oYKSHlvHGDzm!tEFiZZTCXdbNxOeHYGvbcbT&XX*PTvG%/AwtXEttxrc?&-fR;kjRAa&/NCFsToVoQAAlmL;tq$EadSMqhenoJhvdJjD.!titgPTeP
check all 7000 e$Kk*aIZiHFTNNXwb?Ot/i-lv!heoHst;BOnCCdhH@Gs+N&+i.j$p?IUtkwlBcXy;%fSkASi;m;YbDmmyjPWg-&exzoU?xkzc&OEUPw.&@mMzvRLc+nN&$OW
check all 7040 $PaHmX.PL?orvxUei-xD?tbOSMekzsg?jq*jGDkN*Eod!QBIB*WCZUYxv-rVyRNR;zEira?zPOsNxyfAYXlYL%KZUJxV;rd-&?uHnQUzanXGoT*fIqG*x?ys
check all 7080 %OiarPGHGEQoqmyz!fDXJu$e$dH%-GcMZDgtJMdU$R*cpkWfh%@!UNUm&+kLcnGyISDo%R.rcROvaMf?hmBR?p*C-NF.acBF;o%qQH;uoSo;ZqFhpkTphG.I
check all 7120 XRr*wXXgt%PCaP%eJ+HfFi$i%g*afB/q/UHDgC/eQyAuGtWswZf@o$X+hHVNGpICe%rLdis&?XbfrEYeU%X&roqeVEfDgbzjGkShlY-pTEKCGVd.qgBY/Pdr
check all 7160 I&xr@/IwePjaDN%Iw/kA-RFvFqtTzGdJ-Ux*Fp&Ajd.NuCktm?fysOCdcxNh!VU%Qrge/Bpe+e.pTxyJif-K&ZPBxYinJb;*drkU.glkoZdfeyWmN.omuaNj
check all 7200 Ur@uRPaWWDeMxPzfHx%tKB./NWXY.Xr/gM&TNIXqhr@KgVQvA/DBZdKPA/!T&ONvd&g@;XHuXL+iZzRZ.UF/eIMQCdDOmyHHmbqr;NkTHcFJLrG*vmVhJXKU
check all 7240 x;mVSbc.Dfj/LTMQYTeNsR;BEcZ-Y$shPxjcXDlQk!QAODvdQ?F!BW&h&QFrqvCuYgmQU&ZhLdFuEgxXTYDXJ@gpSb-Sw&l&gKt.%JI$iDrgz$LaD@%Ru!rY
check all 7280 oN*XjMccZ*+MlI/f?M;UqiuI!y%+@gt+HTSyhVs+g@@UBIVfkKA$$T&&$Gr+tADvkOh*egIrWsOM/s!GCC%OvVyWLEv@r+ly$Dqm@utG*Ql&o&AOgUTNYlIQ
check all 7320 Uy-XbMZnvuFSLJkS!M;nLLlv.tuVJp?@sqANWgjDwD%rtMSnUp!tVIOAyyoQNyFVT%JYLmjz-HFyCs@F!sX$txHliGgGGw&;ppeP&Xzu&Juo!Fns+OIxe?Zk
check all 7360 ?eC/IlBRhw/AAL+PQsYdZbrSKh-a?RfUVpakVonOp+r-cxU;Z/waB.Gl/LkfQ?mhn;agEvBxIUV;lrF+U.ho+%AfxYza&GvQc.XZUr%yllK%Ba?MDXqmPAL!
check all 7400 im+x&Jvd!/gkcx%DHlWyzwrNyEINxVKQ!FN%;guXs?kJPkX.leJkJoqQXV+al.+&cbxadroU$bp$M;gGeqYch*mJPYr@UnM?gkyzecfTX/C.Quang.&AEPsP
check all 7440 a&Hzv;ZMq.bWWNSgmZRc&yIWkOOt/m$e/eMBZaAViL!v&..i%&G*$p&ZYPpPbGyZU-NwpMvj/@MUBY/gmkrc&qnGDS%r%RDFdaboRHyEx%hQPgtNalPX+NaG
check all 7480 H*bIgUhwsr;aHe;xt$c!-PDyjeSLJ&vy&eXf.$BdjzgRD;b;jI$Mp.TwLveFQiH$zlYMAE?R/k+R&/&wuXdfazvB!pKqXUMYv!amF*ubs$oY?-qyuEpadvGp
check all 7520 bIIMo-%oN$BNLn?u$Xv/@TJ%yk@ey;g;u/%%Mp-%Bl!yorkAdC+ZvXqE;fm!IRq-Zfzles$goQ%JyNw@.XO?mp?HEwJO!qzNQqTHJR;tp!hm;JvWWKgm;Z-I
check all 7560 uod$$EcwEcEP*+-hHgYkZNrW.*UC?d.p$vEdJNs!KvjfCDPiMWXL.eqSzoM!sfsucr!VrmV&t;AvRw.ElEDUQaGV$vZJGqkHVwSyROwZpZlCEy+BYXYMrEd*
check all 7600 dDSM?eI?wF+l.&C&gRJEuOISXs$jthLKJ-VfJek.GYR?F%bpK%qeOZpMEVLLmK;GgxGsNdpwzfsrHcT*bL-gWiffwnGIxveDKZEDkFDagA/&Eg!z-b@x?QMZ
check all 7640 yWvgqdeBG$.Aim/zD.*Mdv*/rL?vS@@qxBcOAcZ/$LWB&odKG$tTkRR*zn.c?GqdfVa%rI@lVBlnU;SyE/PFiIcgKp.Cqpn*KNguWw&.jmvG$UtCtKAgCOh/
check all 7680 goOfDI+-%AyK!gm*p;dvpMF@IX!hbbGyGXco@uXLgX?iznPhDfq@iZbkHc.uaHJUt!.H%NH*BzHUSCcvg*eT!BjkxVfcw?wq?*cEwHZHRWeh/@@vB.tY?dbR
check all 7720 tSCaxHx;aPZDQtjxZPXFkGa/;OhXh/-H*jZwNx$lauSdtqDFt!aYXgD!pyGKi-Ba/+-ctiV&rqbOtdQAzWNix&/!HZ?wmf&R@ssgDYcdrRkElOSkW$evyG.y
check all 7760 bmNfQmJML$QYomtH-RIxB-T@KG&-JxOoe-wXQqjCxVXIUCIsc!yH+u+AC!?c.hOBCF%bbG&Z*dv?KSK/!GEOc-!.PXqRgvFaTfi;HvLz!XYNJ@jP.NZ/SaVV
check all 7800 Ybrym;moSdjeAYO?CBnHnDcEeuvNZ;Z/nN?+N?nMgdeqa-uNRJ;jcwrEdUkhr!PuLvDMHqae?Lr$KSbp*L/DJxUpzt;YvtdZJ+BpptiQ-WrP..@;xhrd?+$g
check all 7840 kyNOvIjDTlM-v*/DqbkU!yxQIMlZ?IRHI.htVAHgkDS@z??zDQRRMW&DUr&AVNvY+bFPVe.&wX;sgoWzhG.rLSN$FrxHzktpOhihqQrY/xyjFKLRsdwDgqfH
check all 7880 L$Qbe!A$hpcMsAMgqTNuLCL-rByOavKRMiHXjoLH@fuJAKFmtUF%qlmKbxmRD%CTHDk+cOhqHmNfGQk@/z@cA;sozeLnymOT++Le;L@k?czy*bXqAVo@TSlo
check all 7920 SDx.;gWseRib$+so@wyGm&eUtH/q&WqYi&F+nSdv$lZ!Cu@Ld$CmBdm%uyQPUkTbHWiLGIRjp-mPkX+KF.Ygpif-NCX$xMhmGoUtjfFDkCvaRsZ$zipIYjGW
check all 7960 IuUHM+J*vYsYpiOM*mUI;n?uLViKqLIUkd!wuqo$XE?bELAp.O%guNwJBzuf-Z%MpOAMgodr%GXRnEFM;eqx;P&qA%+yRRIR&K/Xx$?+cTGelq;h/ibByvwj
check all 8000 WL!jpSZCWYs/yZquiKudlbAdI%A?otT@R@-Tp*I/kXD;/ndCn.ka%K&qrGC!LdSG?vFv?xX-DcIuk@F&xdr;Xy.%sEazhyWmaW@X@drf$PIYX%wIz.JIbFLH
check all 8040 RBPswniIc&MyjBiWAseOtmssnviCOV?qN%J.-;IMmIXNj/ZmeXcJIbTZc%IwYi+-U*wJ!Bh*ioGqeOq+GZFFVkO;pamQouWx%@gBQdiPrzonqzEvW$qBeIvo
check all 8080 QqGUt-jnhKYkt%$@Fif/@rWryABdhypwvdcRqXD$k%.TPmHf@NadANndITniFqD/iZhWLXcuyvGPF$UuL@AmwTadjw.VjoHtakWrp?gFqx.a-eGulhSbEY?H
check all 8120 *cauTVNZn*nTr!AdpqTl?kpbbT-ZvfFCn&UCj$M+pg%ucRrhf+aef.SBD;TtnUdv@bXHpGkFtREuMDTu-iGKYKYgSXyYNQo%RT!/QULYQ+$*qLSYILVOVJGs
check all 8160 GhjcPdm-u$NbWyLPHK/%ns$kvinJn-OpG-xd;JbhGkptQM*Cdlw!ycllBsQTUfEsrDjke+PyodNJDSa+UMGZSNUnbgqhNXnoK;@yzrdfr?jUjD.MgGalj/*Z
check all 8200 &bka&oUHks.+HBog;oy!@PZNEOMTEHf?Gj!szByhAuVOBD-UhUjsM@AP;iH@OtkaLGCRnqshMOvteCxwkWVMMm/t/G$hdqMlNn+mkYHm*ytVxhJaIt%iNuXm
check all 8240 ;zAgPZ&;$vC@J*hIGPq;HeJz-iKcg&$ZnafV&j@*.$IsBODQISsXIPNPbaSq.Vljh?LyVlmqGjDLHB.P&vc*DiAThpYMyWO@TozIQqa&o%yD*b*DkijVazxI
check all 8280 &&rC/LAb%@$;GnWqv$LpJKQV+/ZWXmwl?.MBWIqsCrRtxawMgPkx&ZV&PoRLzb*+HwJzGkMkyicwKnawHiVkeSn;Ou.xjWTrXt$/F*qW&WrOP$!SFs*.b@Ug
check all 8320 &t&O?YFcDxuvN;;WxDrHeRUATCsNj-vrvsKptS+EL%QBikXcrFMj-.?MmLtAAXpxNYy?hIxTE@l*VU&NinVv?nLU&HTgNPu&JSSwZt-Mghu%cR?YFBCDJS@j
check all 8360 +boVfstPrQxiJJquB?VzCexynOYc!mQG&ayS.d+nqiAxg+$Dv;RStN!bEP*Z!lN!pqpImv*-ujHLTFFZy%*Gyq;oVQAIVy-b!vV;UrJT-E&iWHqbEnXsk;lM
check all 8400 rfPXu!rOHkPZhze*xbXF+Y@XzLwuwQaNEU?DQRXdxGffwBxiC%OWO&B$Q!cEegl*WsjkdqU?WJ/hIII!FUc*AqFTIfxZFS%ayoQdqvnv%bTWMvbS&jPNR/At
check all 8440 &AM&DenyUIUVEQGdy?v!V-lLUHku*fzvviRdT%OsUVu+lkZebEBrXo-%UA&gSxqTZJZvdJ-mBzBWXubZdSkH/amduPSd?W*J!tjuuVwSuUmpEJP%cRCEe$IV
check all 8480 %K+&UP&?JEZPEu$AspS&hwNPO@Q!@!tzfVFLAnY*M-yltlICOTxLJmgXW!v$
check input 0 qhd3-3e3p15N3p7G3p11G3p5.5p19N3p3N3p7G3p11G3p1.1Cx?1t11f3u3A3P3&3U3&3u3I3.3u3O4H1hI3@43b6Ky15d11Z11I3?3B3Y3c3M3T3?3A1&1s
check input 339 D3s3p3V23p3V21h!36;3!7Y3!3t3y3&3P4Z1Vs11S3%3C61+?8-3?27z3J3r3a7D3k3I3V1Yr3s3-27s3-55+3S15g3S3z3V3k3n3;3k3D2K?Cz3@3n3s7A3s
check input 828 %3s3A3s7%3s3%1g1W3s11%3s7a3s11a3s11a3s1g1W3s19a3s3.P6c3P7G3P7c1?1G3A3b3f3B3X3w3A3W3x3L3v3u3W3d3I3r*1j-3P18zi15j3i31T7/3S
check input 1156 i3n3W3Q7I3B3@3y3*3!3q3G7sz1TM3K3-1WRG31s3G35R3w3R3G3%10Z1zj3Q3G3o3K19M3K47B3K19M7z2j3Y3K7M3K7M3K3M3K7M3K3M3K5q1O3K15Y3K11Y
check input 1561 K11Y3K9q1KhQ13q3Q3&3Q7F3Q3d3L3d3H8B1Ms3/43.22gQ11d3E7K7@3k3E3g3s3g10WTd.7J3W43v11Yq22v3q7?3M3/3Q3/3B7yB1Cp7i3c3;55$1%ty35l
check input 2047 O3g3k3v3g3X1M1pb3m3b7O3W3$33jgX3g39+3F3P3l3!3;3S3Gx1Cc23%3g3?3/3o3/11o3/11o3/7q3k3q3y3p3$3L3U3L3p3m3p3G3D3O6rlWf3n61P1n55x
check input 2486 n5P1n11%3S3z3$3m3G3o3*3p3w3y3%7U1k1O3-7y3-7x3-7a3-11x3-3x3-1%1k3-15x3-7x3-3x3-7x3-3x3-1%1k3-15x3-7Ir2K11r3K11r1I1.3K7C3!
check input 2786 v3C7*3W3*3.3G3.3s7gx1Zw3?3D3M51u3M14Kt7E3t3E8O1Rx3O3J3s3A3K3s3C3a3*3e3B7t3L7y3@3K7O5?OQ3i18q2k3O3M3z3?3B3E3N3a3/3%3l3*3w
check input 3116 H3J7O3h7D3Q3%3N3q3?3@M2;3v3l3z3J3f7!a270Ep3w23p3w31pd2A3w65d1w16p3w45d1p3w3d3b3g3j3H3a7m3q3@3g7!3T3@3L3/7W3/35W3/9R1/3W3/
check input 3858 W3/17R1W3/47WDvE4C2u2z/C1Y1uC1E2v1*2oy2DU1C3g5D15jQ1zy3FRF1P3R2Q/3w3O3H3m3d3@3M3R3e3R3@3d3-3X3g3?3D3i61J1i23/.pVb*%VQq-@
check input 4190 UExgi!i1c10R10alm1s1O3+A3!1s2%1-1o2r3H1WxT2n2ph2Y3x2q1g1m2s6H1DMdf2MEh*R?2h3E3?3W3-3B3*3s3w3m3c3$3s5V%l3w39Q3w17d1Q3w51Q
check input 4486 w5d1w65d1;3r3S7t3j3N3F3j3n3&11b3&7s1l1?3&11s3&7b3&3s3&7s3&3s3&5l1?3&15s3&7/3&11/3&6S4c1J1n3c11H3z7T3-7G3-3I3a3y7WO1rx3?3M
check input 4876 Kt40g3t39g3t3G7d5o7N3M27Kt38F3t27X11a3X7!5&1!f11y3&3H71V3H23+3M3w3d7!3a2?1Cn2rJ/2J1l1Q/2y3m3Z1$2I2o3I!2+3!1I5oM2$S2p1h1i
check input 5344 Q&1A3J3W3k3R3r3a3y3V3z3i3m11E3W3A1gGn3G11n3G7f3G3f3G7f3G3f3G5g1B3G11f3G7J3G11J3G11f3G1g1B3G15J3G11J3G11J3G2rb3p1@1T3b7E3t
check input 5639 @3a3H3X3l3n3w3D3i3X3w3MH1$c3b3Q45*Z32l3Z35o7x3o7Q6&1s3j7P3j3n24lP1y3P59y3I15X3d9x1e-3e11S3i3E71s3E27z3w3v3a7V3e6vLoS3@3+
check input 6187 o3+11o3+11o1j1&3+15o3+11o3+11o3+9j1n3+15g3+7w;2L11;3L11;1-1a3L15u3S3-3F3K3H3/3q3*3!7?a1!I3Q3K7B3K59U3K15G3&3-3Z3p3F3b3;!
check input 6559 uadg&Qwy.zE1e3X3E3x3l3V3q3+3?3&3l3$3l3w3R3m11p15$11S3RL2O3Q3+4O11B15Z15@15;19C15B30Om102QN3F3p11U3p55U3p3V3x3W3S3W3w3l1J
check input 7040 Wh3Z3G3J3e3s3c7P3c11P3c7;3c1r1P3c15w3c3w3c7w3c3w3c7w3c1r1v3c15w3c7;3c11w3c3w3c5r1v3c15;3c7p*2h3*11h3*7;1j1X3*7Q3c3S3c3S3c
check input 7353 h3q7S3q8Y1CA3T3V3-15;9bq28J3q39&3q3x3?3Z3E3-2?1Za3r3k3K39F3K7hG10%3G47d37M1Ls3T3/23wI2d35I3d23I3d3G3Q3G7Q9O1zQ7j3Q11j3T3o
check input 7865 K27hG22e3G23y3G3$3i3r3v7m3U3E3k3q3w2pV+T3Q37oh8w3h59X3l3R3I3@3s3D2-atW3a3*7w3*26$B51T3B11$3x3$7x3$3x7$1Uc3-3U95q3T3q3G3l
check input 8420 $3p;1Dx3&7Q3&7Q3&3%3&7J3&11J3&1f1h
check rider 0 aeGq*fc&iYUfdBfyE1IrlMPIW+kX/c1PJI%Z?OJbnsKzwzgVAsHSs1bWgq?S+rHe/lUQlYc1A@/TfR.fX$t?&TOMFXkre*MlA-o-QHb$umxfbkWyz;UudVbr
check rider 120 $iDGJA?FndsEo;aSK;/YMETMhlKcyUibGh!QTHavWDqdu?bHJl?sL;Ub$-QgBE!CdVQF!%cXQIjpc&r%Q.Xo@RdQ?OVmwfPrg?SwcDAZScGzrYdRmqvVFzte
check rider 240 b/o+gS/OHhm-&UekxT.mqzI?WvSRm%HYFiW!lKDkcx@?CfEemiM+%ma.ClVbmfV+A1oyKmUlNEY-jJEl1EJ-oUOoDV&dW@buaBvov*QTG;jz&SEhiAboI$SY
check rider 360 aGQhlhHtLvjgfp!w.OmseH+BQcmfwIQAIsFXVH.zl&km&QnRNuCIFJerdwa1YMNksVJPVC$LNiSFsqOSqnlGpgV/?UQTqc+jb;FpyCkcIFGL+cWO&@SENXiK
check rider 480 F%Jc@q*oRJuAKyPcCksxBpo@%s@SxGTMRdCkJlu%oryLTxPv!-WGPn*$vmK;Hmg+@pOXhKANLlraOJePHzvwD-ywnKLGmNu%WEMGM@/LZ$sriH1LsOniTx-T
check rider 600 ftQFASdFJFOoNDxsKCJ%Sb$U%XBsh%$rxluhKL+pcOjUfQHK1HtUWQd$KRcR@mcGXedJpts$/!V.@;Zanzey&LyXdAQjghZCjdexQsoHU%GAnDADCTwpmZiC
check rider 720 jDN%Y&rWhHR&-hmfZxmN-*fKSitLcA.rJHJyF;b.ld$ESApsC$!Rw$HWpt?Bj*F&?dcsMB!eXcHC*K-1adF1XiA@rpOqtE&Xnohq+QzCeMCOXP/jcOQ1VOYr
check rider 840 a@U!OSl*ycGLmE;d$a!Cy&BlRh?$1CIn;.I?imJg1LhdhLlVlE?NgEXsALScV+s$%I*eJS*IPK@py?YLFgYtvhwGwPjSzeACf@QXgXn@ZtyJoqT+%NLZBKEz
check rider 960 /jaqdA1c*+B;tCOq+yqiVuhv!z$Yu!VMPA%+&Is+&l@LIkdxM-FmdN%sAy$*eP+OP@okpVvs*!tocM-AEOao-GBqksv+/n@gGpUX@rCFc-fEokhBY$z+-wIy
check rider 1080 OhvJKrH%XQqhoQrAWGxYn@rHJld;+wcpiGfL@$eoytN%NrvAwipLEeFW?RXZJ/V!a!WcgZ%v!IS@QZtlxa.iLW/UcNmLU-t/u*H/wPAg?1GsT*SZP.RZK;Ra
check rider 1200 NGSDTKIB?dEJUmReA.y%bjgAGLfWtzgXHswqPlsuqZbrgZrVPKmyVzMHjn&i;lr?xCEq&1MHEGApEjyYsUd.JVKYAOEbQ/P&bdC&s1M.b+cDyJ%HWXZTvozn
check rider 1320 ;!jxyicSQWeZ.tUV@b&TB+pHFwJDAWU1qOhGrhSB&o!xPYXh+J-sWafBganM+LKglmzIbpho@.CI.SAz$e/hp*O*OjqGbgHCTgyZFRosO*!JycdWN;f;d?gD
check rider 1440 @N*uaF-dNQTRUjKTNHVLoH*DsHRr;M!+RlN-xY;Xd?LlcGul!h&WlvW.lrKqKFRpolPF?L1Bjt$zRodlPfy-mSRU-c&M+VMNW-yLkMRPl$Tu/Tmy%nr&o$Bg
check rider 1560 EU1kL@TisLlmKvQcxMt1W+Tep$EqfH*oK?Vf*x.ZlAR&wGLNPADAYuvO/ZHb+@z&VZFua;K+/EHvMTNrOcoFqEJBLuLmbiI.EYUr/BxTxdKC;aJhneE*ZvXn
check rider 1680 %eiAc$G;WPOBezDEm1l%ZBQ?XazpHxqkzpjLGb+jVe%YwnFYNheM;S+@Fb@zh;jflU1i-JhmG&IxislEG&AVS?PHiE$HCPqYPUwCAbLA!HmJSXcjghJ/*AY$
check rider 1800 /Ii?DwHopvsag;qdeDl-ZceP@iCIKhxzsQVNtFxO.D@XsyV%cSwdahvXoe.+QNuoZDexM/T%GYl-FIZ@&!kFpfnPx.K+MB?&QetZ*dCKQU&u@;ESp/N*+F;I
check rider 1920 wT$BoiJOtldRiDG&$KkRPgXtq/dnTjo+/Qn1NFhOXCJvFM+1DW1Yd;NgVSb;h%Do@v?u%tRYr+-s-U+LmNnBrIJePoyaQhTjn-LFP?XkFKhkwkZv.D!Il1/;
check rider 2040 VuIbB+qZQUMCsVf1JBjVCU$IVYDVk&-q@hgHj?Fk$LM$maZdJVQ.YZauH&$xA+e+G1B./yKxUlJds/G%KnJtctZ1kvGubxTlvcHtok*zEMwKRWr+ha-ztiFk
check rider 2160 B;!d+ohZXkK-i?rUXh/&zkJitzMQgCUWphW-!etCuBziho*gQ*XD/AuhUvBwfdA*nHPktkWgIYAD/QEu?PHuDHNKJMwmcvrqe-gLUmyx$%xA?GkRkIMOz.LR
check rider 2280 WZMzd@JZgAqvYOZSv;x*OEfys;l.kyXdc-pt%YgGc+RGJKPsnhLmXpbFVROM-Qx;iwO.n*aQ+JXiQu&GUlIseoECRUNDNqKJNckmRj&K&qVS&C/kDM;wshAr
check rider 2400 $LkEVs.D/yNaR*MLdbpiBh?uCiZ&cEhfmzjfmaZywWzFp@AnTS%qMTjoOmfTaAgU*!1aQIy&EaKeo/BZ1UhJ$yXq-AN-yFqaznpHPZX;SKqH+vuJq@-UwOGC
check rider 2520 dgHiV;k.rN1Eyk*zHcE$HBhePnjKnmuYfok/k;l1sBq&UF1JuXWSOCBFp1HWqFpuOUTb-&;sPZdHTSR&GV&?kYCRGgG?$IPsxCP-RqdB.uXOyhBAdOoNikJG
check rider 2640 EZg%HdOnqBF.qxothufxqtYoToGjUnV1Oz!CNwn+OPFb%@diSWz%IcvHFLNKf.vSXBd$NP%+FtRKVyEnyZGHIsjL&fzTD/NxKN@bhM%X@REFLaeEuStpq?EY
check rider 2760 +TCYuMhmi;K@h-PsveLy-vEFWMYdx%iUY$@kG+VBNYs1HoG@HvlB.nunB1utyk.$GpH.zp+&uXfvWPugBw.bNvg@Fbi&uVkxvE%d%VImXL1RgcPuAxPblYXQ
check rider 2880 bKj@lB-aMZtsNRPj!BengpfAjWoWU@Q.TMq+AodlinaJIxOrYim+XlSy/gRhWVIhHyE-NWqArw!oFVgwko-*$z.PmUfi@l;$IwCUJvd+FvIdLDhlcJ;q*HvL
check rider 3000 ctsGm/rBfxbHqRiSy@cbrj%kDndVJjECaOzjBHf*oIlq.fSUSI+iDogiPfRBCIx-PZKY&/oRFz%bmiKukw?UCr-l&Sx1WHC-ts%TFU*TPxHEjg?qMHjW$HeK
check rider 3120 ruwXtUW!v-+.QtRXYWgYvxmTn%S@jGph&PG;iYsUkx$chUmCBoXypaP.fCKB1FvyW?QVc%pY@fgKOPzd/D/olcb/pRfc-ixa+S%HLtI!RgDVsB*AovgbEWZ/
check rider 3240 GWXAY/vkyoaKYf@dAWhmwWtQNCc/-.fxNwbBtnt?cy%*j-1?ob?$@WM/+cEcn@+roidALYpGmip%gTWC+IWNI+PdRMLHDWSh/AP&RDRaDRW?+iU;hVD?iwMI
check rider 3360 QTW-J*SdPvIAZjcK?MnLqU/wVHL?@tKnDIPqseRhCvw*qRo%LT+irDH.BeYILvAl@Mo!s@p*v.YUTfVB?@SfC23FITU/ApZUP;pvcy.HwkzXs&YzJTnaDZ*$
check rider 3501 t$@ej*xwNmyl*$EN/TYzum/N@u%BqMU;KeR-UiIgi;$NkDTpMZ?FH@UgTL$urjE-xkhN?-yKU1z$NE%o+*aK/-kcW%nvCEh.Q$k$Hs%xM1R&xghLkRKy1Itm
check rider 3621 *c1ndQYbN&fH!r?&xvU+n-OUOC1Fc-C/?TpPqP.*MRgdlysjV-dHu*-1@%sAH!%?C$NC*QcqBGzxT+JenqmK$hczGs&yiP/HWJioSoOHIGwPZjA%Sd+v.eDh
check rider 3741 zboIwbYodxIvXpO-dxXzbI&sZ-@I!cNnw&P&PsPjOiMUOpjbaSTrE*bW?.SkLQZD&BfvGM%C&;BVo&S-y!SygFMiad+haY$pMmzhmYi;ExjB@JL;o;?DMx*B
check rider 3861 SurNl%a$VeGZAX1LYte!NliRe;BQbjQBN;@L-Oh!khE1YQ&-.yfG1u+&l.K+s/GLKAvUPqQ!z+ESMphTA$wy;@Qp&FbYvC$pBqhOwqAPhSON!+lT;dgOn+Ki
check rider 3981 jzIHe&Zxy/C+zqVgyVX;DmfwuKAtJ@VOAceBjBXh%fcj-JAEhoQtmAbkM+hokxK$fLpBPfIMLJflXf-px+H!K*LIXLnrQSPjPu*A1%.IGTw&y/rR$turL+XD
check rider 4101 i.pWxYFk;qrAxzeUVYko&ISVwcf+Aos!haEUxK;/!Dp?V&*QiAuZh?XdjWzC%?yq+z.gd*sPenS-CA.@zNCxSmiNpiNDA%tLksvIZXt1;tZNXcmPh+nI%Sd/
check rider 4221 Hqts+o%sHsWrZ?f!kPMr+EwqSPoQqL+VncBRAquVPhnriCA*oB-Uu/aLh!BHPKNWxdgv%IZ.Mvh*dCTR/K&tQdxQPr;&Vte$gNr*oz/hPFTlK*C;JbzqZ%/c
check rider 4341 YN&UvlsV;gzb1xFeK.IDuESHnSyjPMprCtZpXW!%FiwTadq%S-f&J.&SVBdZj%uZ.nHQio?zrnltCiVXkFMAy*@;do-IdIlnOLEW%.QWxZd$Y%Ppm&NoCjmq
check rider 4461 NBMFSa?!rVXKFWdFrBOG/1dmzgTV+PIXukMs@vT$FfvAWqQousN@I$seQJc%xbrvjnS-oh@H/A/PEkZIwoTO+gI*tlN@eihF@JEXRsa1et-NE.pOP@lFRpMm
check rider 4581 NR;xOin!1HX$t/?W%*-PIb%rxSTZxLsU.GIzATfHh&ZxuH;bSfegaAoHDV?V$1FjYyPqUvKnu;pzF*KgSQURxDwCXn*KfRTYgQbqGPK-MB-%nSAPIaAynYcY
check rider 4701 CdAFMOnW*NSqtKgxX-kPQLXxh&qLAQZ@xQwihPaPykotLjia&$mHKzxR-teMrh.sQ+$Xm.inIoz!bQe*xj;MwMdFAzq@J1?Dfw/@NXOUQBfUHr!Zs&fkHxX$
check rider 4821 F+uFLKOsmGxvOXs%YGeJsWTNs%HaiR?AFSe?ezP-WVvl$EWC-Mr$?hlXaGaR1%YEzqN*NLt@mp*n$Z.Of*H;WMRbLw.NyKptq@shmtWxZln;mTYluAW.SGTU
check rider 4941 @LiM%Hf@yiDo/HobjLhL$kA/vqp@SInCfrSaOsfG$AYgUrzQGdJOSRWKxEhjs!P%StsDQXQo-hU.RlckrIwl!epOXZYCJXQJI.twNViymYPAurQRNKXwOFxF
check rider 5061 PKd$VYB*Mdo@&1iJ+FVz+gIwUn+uN.-YFKm%psFdYXS-uFqZ-JmUEmB!VyO.WFj1E@gbIH%NnpJ@2c!kCtgu;CLYmx?nJzqOfPH.MYFrZnFigyY@XUKel&uU
check rider 5182 gmJqKBXjoXTJmEz@Uuj-KCE1$T-JhgGj;qpuoCKo?eC!ywLCax*piN&dLf!daU&ShdK*VZW%otjm-xpqz%Q$?Y*vd?j+;@hCswd/bUyPl*radAezFg/Xc*/+
check rider 5302 NOv/vrgBaHlYhtux%E%OIoLFAWlAEUauduXmS!wC+fOF@-.lpIru.?IeEvYPynAhusNPCU+@$Y+XI!NgbkXbk1SIXoGUXBtUpT;.dIhdwuT.y$WqgJZ$bXcK
check rider 5422 Wy1xZiBzTFcqAy%?p1*fx!;-e+sQCD?+WbJ;c*HfFPnUNhDzUuU-ow?pvBhcyq&@eyMt%wWdYb$+l!geSbyPNrU&YCnKlysqJT;TBqp$X$o/mZuvLFu?L$U/
check rider 5542 %gha+1BYOgqOaNqPTGHMYt$.biz.wokZ&YwyB;@JPnfWC;Ss/&ZVrhphS&QtQbQ!M-MV@!;cjcp%ynGIYk&?%MGwMH&XkSg+*.+gvQHZ!jCx$NvLJHpZgQNu
check rider 5663 LQH;udM.;pJx-JVwkw+gxE/Z+uJuo/VO*t-iu&VQZMx@UyvDAy1XKQE/-gEdwlLcQzE/WlivctoEwM;-wcSVn+DNR$*s%mPhUlU+%KbQa&nHmrHlkwjTKaCN
check rider 5783 g-k%1xKivg;aK1L.OC;d$-%YzigKHiYaFfcfdFH*On&?*VcoblK-Hm-?YMPurtf/KZnohbrW@XyDjqYjw-bXgQvHN!B;IMr;@!fiuah&Cblh%GsSZVmR?xkc
check rider 5903 &tNGPZlJAjclGQabvD$QI1dK+wIt;Fnbw.RS+UxKjl&QAbJIXkqnxOX-F?q1!gKdEiX%YqGxeJTQoQy&-lPxp?qeFQLi%emiZvl!IU?gRDcjUVjX1ThKA@Mz
check rider 6023 quEefsAoS;FPkzg$&wSsvJzD@FTqHT!uh*YW/+UutzM+j;VnrDCU&;Z%s%jOBVHJzSfPg+I;jzhsMZsqWUJUjZqItV/%&!$tThFGsomhaCr.acjkBp?A!eJ+
check rider 6143 ;FV*.KiTY.j@On;J$FO;/AY&Qqhn1ef*xbMqznMmhqhrJZzWk-v@PLOJ$VFTs@$RHt-hUBAENdZSmowNyu1SUuye;+NSehkpQGOvy;gLb%!gJYWphlTQxi+/
check rider 6263 D;K$UDSjRP*Y1xSG!+WUyfQEGZ@hkO*@kPKIMOW;sPwHbncFfpf&m?WwI*GdKPCiDBSkEn.er-mNFiUbMnc.Z%pPQGrcY%lS*yU.Zhu*TbRYvVN*oAhnz*Oz
check rider 6383 UXbv?pzK;!q!;m;G-a.!uK;XRdabdLYN;difJFWtpTgWm?ucVexh$1ZfuYrYfR1loD@UGPU?NVXFibyG.FO@zcdRDtflr%wSqAB?w.iW/.d;yjBHEsWwyrIX
check rider 6503 .HJj/nDuRuLHyQbYPCJP!ePowAhv%Yw%-s+qK.@c1bq.*H+-@lHNvtWwO!eFic%Kbk?M&TrzBi;@%1zwhHOv%DrOI/.wpRwUZ.?OsQt;k@u!Ru$*xLTGEZpM
check rider 6623 &LzKpc@wqWQeiqpzA&.VYsRsiJ/Bs+JtBXkEBwP1$jvE!dpj+jFRljnFyhCutBvjxpd$wYUZ&abSZ-RoCu!-Ccwhgu%rRbEwkvZmPM1yDsGcHI@&t?fmxQqH
check rider 6743 %HxM@u*aGZgaDh?ZfMkieHrNDp1gnTJy$iKitELKBl1APWN*132WT!Eg-aqIipAro-En&yszAO%erX?nkBSyAEQoFqcPvi%SItq+vYFvWl.@iNOixsBQrlPt
check rider 6992 YejFylA&gU/?Bov@Ij!-aB$mHY+bGnEPSIF;oypKup&Pu!EmAqnigPW+eYpbHip?a!Q$&Z-rlxNLhwiHy&IZEISrGqduCijdk;dJ@pCRuOYKWYGY*WxjgTX+
check rider 7112 gBlbQuUBqFERuEKGP-c;.UH/lk/fEz-YpW+1SAJb.?hsqGhm$H1chxliCx*xm?qTO?bskFzk;LOgjmTlZiX+lkV+msmzo+1?xXZr;PFj&ezrxQid.CHDy$vE
check rider 7232 tHFCQ%v/fCI$B%xgkW?@nldlzIh.NOdkwgRuVNZP?KmVusb%$KEAEnX*Pw+emfUzaOlHk1LaO&RO/*$XdJxX%lKGwBq+yK$fcw.l*Dhak!zePHZP!IaKqZSE
check rider 7352 l@Elz%rv/-RqP.eLKpralY?mOyOVgrQSteUoIrWB?e1AU/xTWLqILaAEfj?ktK1yavuBntIrD$Sr&Xm%RIZ&EfIrCef;PvwKy1z@UyYkm;M?Ysfn;ZOtan+k
check rider 7472 rCloyiOdYN+O;DjKMclyMOPSVdftoUDFrmsgc1&$eqjT!sXPt?xJW/Lg;wvJka;Qj@KmBzm?nAf&/c*d!YdbE$C;yWCFaZldSds%d*fXmtwSc1r/%EN$rz*%
check rider 7592 pgsd%naux$tV*!X/%i-fvbNru/pL&xeHYZy/gTpTm%XFTKO@V1KJt;-SuDF.HysjX-FbUewf?voBx!ogVJOYGXhKa;UgmhgXIesJdLsHxvHyui?AEbeJuMaO
check rider 7712 NcahAxTM1EgwMnSPR%JNMEvKM?IzCF1?&d.1SCSdwfbgmH@a+z*wtPYLrwQSnCwKiq-R%SJSn$t1kE-AqPyz/bfNCJkUapJE!U/-*nG1@!&AB$XkGFo&kKTy
check rider 7832 xTDJaqBWK$GoKdD-zSYVO1;I*?YqO!&v/J?2q.k@REAurTJeYDqnLgmv&D?Kk&Ew*WLe-XZRTDs@WNg+OoUZhrcnyqbfnBxj;pub-RfkihJPgDfM1u1n/Fjr
check rider 7953 cHO;s;&nl!b.yQThXQd&m/w@Yic&JBcX&pVEejLhOA-TBJW*RzTLeG;ThUMuUVX.hbC!Xw*NjQ-1s&IkQCkK/LmWKrn$oPs-Z.UVXN-xdo!JLf$oynxgj.M-
check rider 8073 yaLN;CyaAi&/%EVh%?XS;RHC!;k!gEug!Hq;fkHmNlice@ceYG$apv?%XIL@YwTdstZXsBK/V&QPM/SazdyPmor*WdAaMkE?GDfqP1pXx!j@s/;TYNFjYOYm
check rider 8193 kUMZfeWRbMGwtJHoUf*bYhJqMrLGSgvLw.t?VOBElxo!jumRq+Dl.ynhZb$;BnRhRupocyUq@QhUVWPu&n$Q@ZJbu/eIjvmRljRs-l&SHT&!GrnJachE*dDK
check rider 8313 LKSkHSp.bpzYkr%xaOkYXRA*Bca;jaJHVTl.c!HFrEDg.jfP.RFvXPugJFn/1Tn;zDpDahG;lOHBvF-XpAcnpBeSY-ijO!wVD;OG%X;q+/Ax?MXy*PEsdlrV
check rider 8433 gfy!ryVnjPOqu?KAenyRvD?l@*+RjB%mgWq/LmiAe@L;CMJgCAJQn$MT!&NPIrkpgYN
check timing 0 b%ioS&vY$BN%PI55%e-&+antmUjX&55pr+dUNEuazuilJPU$jPedFy/VgCv+vCElHifE1-1KA!sDrA*WPXbtL%Nep&?!TzB+SEaZ55P;*1EMktlLY;Gaux&L
check timing 280 ZqzsT?fiHUBM!yrunJNner/s*wd?HMCxPiFd.p&YUZgwPsbyZwM-eLl?Zri62gXh+.d-BrsIDXSlFsRrG&G$yxg?;OHyK-pn-?d&iX*yuhGoIU.1-kSZwJX-
check timing 460 aDmqKRSxmPKVQ/OuadO82pArx;+JSk/bvi+NtWH@QDuaDtpOYdJ%gl.*uB.$-dIACqrq&chmczX+a;/i%bDCQxW?WUXMNUY.oN153*Z&Y*BZ;iUedM55$T?N
check timing 863 CN$WjOjWT55IZjcoABEKG.uR20ZaSq-JH!yOPD/C*On*B/frSe+&E$Q*kesvz1egQ$;PiFr?/cTtmUPi-&bkXm$WKOx.z/ogX/-WpuEv/nOEH;RgXlpzU1zx
check timing 1054 Zf7t23Vuc;G/I+YMhcVJWJ-+APsYMI-UFJLBFztYRVhfclgbaW?a!qZgJ&hVSapBWZ@kiLxUe!LeaMvQZ1&J&KaZ-rp1GDHlRt!wr&32e10-opfbDEwXIRzt
check timing 1239 Fg+WnvQerdF.cAOJusZYt$gxuiAdWGx@ALVHg@/qt!IePZu-tLfUoHbUhKUV!wI+Z1uVQ;Jlq%wtI*gdm-f7A122%OeZDsYiz;kib55c;tcv?Tb?Cj!H55Rv
check timing 1591 h@YMamqPN&AckCbHI!H?YmV1tJhZwXFVvFpoxwr@WFjChqlBcyoRiq;?qUHbwZsHjM71hPKnpviJQMk*VwvFz-;ax.hHkQTLF;GjgJBL;Ii$IUDdJL;StST-
check timing 1780 C$%OoJmTYuU;Os&68whlCgW@1-WsV/GR;GxT*RYq%r.sm$rxwt+@vB+PRzucqgu$sUtZvTkwqEfjGpbogNjtv74wfx+ZOhDr-xXnxGIVGT%!ayfamCkCHP$B
check timing 2038 LqiXlUj%+$o$1;Qu+Ia*PmSXe-PM*umN@v58*aIi+zHGdOclGWMxeB.tMoDC%yBfh*-ByfWgqHVkXzGUvhL@iljt1jKMyBV+&!TMD.IOP+!m1p%qYp149hb+
check timing 2360 G?okb/hQTl55gGiCZ/k&dnYvR55Ot/-?hscLUBNP55ZrGtBIWsm+vgL55vr@maVyl$XC+56vOTBHflBbeNeI20dbfTi&dUy+-+DXa@!oQvBYCRSgPNb+XmKR
check timing 2764 F$K/Eib%PoXhMJWEUgjDjoQiRZAyWcFE-qmd%W-/JheziXE+HbVOkZhQLeHLuK7M83&lCuQ@L$F+bvc*vmzpi%uGX+Ba%If113MhdiwCanT!*iW124AvmOQ.
check timing 3202 IEjSLQRU?.Z;M+1&RMfuPxUEtUPY?rWrH1.kVCYcfV;wu/omboT*KbLF/FtJBX*pnIMsNPSCVCfiwO!@.pZsiphvN1M-wPF/-&abnbwVSJR.j+/a%up@a/nw
check timing 3322 +cRgqzcTf&mXbUuE;yKdhGH?ceGH+rHbhvwraMv?DgMu!ftkZvHLobdWvTx%yMuO*qVCNeW*1fHljNRduLkQDPHzohUyCsZDzZNbxCK1$lBex1ncuhW.NU;U
check timing 3442 BYL23m!nTC1adgTvHW59&1.VHdqP-ODyH56CLO$+aTahqTc*55U$aoemWMtiV&H55DXG1hFMmX1/pq55oSM%WISgz/dja55!u*dkWvoL-KC@55&ZFZ+WI@KL
check timing 3959 rUX55keqxWfvxZkfKc55VkdUi$z%vexPY55v/%I$NZF/J;K+55eJHhVJTuvIAsf55w!KYJNtJ!CmH;55vOGQLJUtOV@d@55a+uPkpnkP?xYv55Nbvi@P?1IB
check timing 4503 tcV55/?$nRxkqBOZCx55Eui@vZou%IjxG55rwFqUu;V!fqUY47h!ZoqZ%+r.RICE$*u;R.rx-Y?MAYNTNm;M.Fd+scp+ciuo%VJDO@ZJ!t-L&Nvsoe1NCAuZ
check timing 4827 &$UR&Dk42&EzBl?brd.jd;bdrElNFj$dqAJjSLuHa?rQ?k*T/sdiobz%+GwRFu!%pWcoINvF-cH%LDLaZ@FmKo!iVguel?tG!o$tOLWp$8t-ZO40-t@LgUpD
check timing 5032 /TcbmLCcAhP1EOdyS-KT.Ros/dUTc/WcFjpOAMw+jkuh$ymXDWAwWwW/!V!nFW@geKiehUgIj1$JIsfmef+RNG!n8h149FeJXOk*;VhHdQ55JS@XR1qD@AzM
check timing 5358 X55*fshQHLyEqZC&55BjHspfoWGkJ!/55OynTaYeikbMBj47%Q@-QjfBsTGJGkdny;eCnFIrKcvMWpbc%+yoDge+NG&uAlSfUM/BwB1$Kotl1u+LDy&aSMjG
check timing 5682 .IcnM54XOi1UVPz$lmwcTDv?KLcx!zfG$sgS?pKoyVMlUPj1-!OWfPvHDZuhdKnfDb.Q-a$%rSAK1GXnXnQ?T;WO*!nrdu;1EywzA;Z7-U$b41UFtkjLb&bY
check timing 5899 CQu+-;btS;z!zDGUc!TG%FDVoP1b*j*LgXjlqs;SseUhkPvQzumvKsZDI$nkwa*XA?gZ;DXkuCnF%+sja-fAGW7o161CpB!sBm@QX/jV55DNMaZkwNRZrLV55j
check timing 6291 CDqPW/khFrg;20AQLC!weWQV!N$u;rwrTJCyfa;EjklbGuCnA;gwR+/1tOyu?VYwS?kuAGP.WBYMeWnk;/Yc$+eC?Fl/qAVNLBZIobzW+;xhl-7I131/Umht
check timing 6563 epYz-!BT51egOh;.CBNdteB56nGhw%.Br!vF.AzYl$u%eZNCb!.itAbj!nftG?@AoTEvDqcwMtT+Bgm!PolxeXf@gKy;Bsj;EPbpei*%pZ;fr;1kJhxNY*VO
check timing 6786 sA/Q;28SabYAgkXLoz*j!z1ViA*&A;N-+oIkXNSb-$mdUji;Mt.1$kbteD/F%DU/?hjIplFIn&jeaQf*O/$./pt/jv%X&tpJd@wQ/zk8q116%.?pVnTmyDce
check timing 7052 z55cSpTJ*cJIX@JI55JDi1IGmWgb-Ps55.jdqDqhYboB*%20!d1RzX@xImTmt$PX-JQ@ygDywdpK.!OfygQlWxQhxCLog*cUv$V+N!q?*Ud@H+uzVc-z@&!R
check timing 7349 /%*;eqkuDt;?DGA%g?tYi-f@7K38;!M*wZHC;cIM!ocvNrVUHEAGtZkYhqgDGd/iP%!aebq.yS;aO-dn1kI/-?VKGthlBETc?lUldeijKxoxYDuCRqManRu-
check timing 7511 i+Mq7g64YB.yMAgo*d!oPSZ-na@CioCZQAxfozmwnbH+lVlWFlPczSb1MV+df?iAmhezNZTUxhIZyoRNV%fPy@tC1c!GufDH!qe*BC/o8S32W/ht$eZt/mTO
check timing 7736 -N-NOyIa%qZqR;FI&jJkDmvCo&Sn;PtEitYPL$lXCiJKtr.jm*UrYr+MFZ/BOZ?uO.$qjTieE1dNgq!ZFuOv8g64QImE+*Qm1xmYHQABHgEDA1O/m;Rc-*ny
check timing 7925 HVLgtZ%BWl*/zKtvpo@O1Dbf;/i/L/JUqZAbCAT1S+mxTyERyCTVIjPxWtdRucH@9E42bCXrvKqZvlZj%CwcZon-kL1?&K-IL-E$Z-ne1R?PQUvTSg-FwWN@
check timing 8093 hPFb;VnofWrwF@iXHewjWUvJKN.XtcRFnlWk/yLfk1Lk7*47FmMDmCu1s1!XNXZcVQyrzHVYwl/JxzeNju*GuUpJ.FzR?yZxsFpvox@Ve-XTYg%crPh@.xJZ
check timing 8264 jtu+k.KrjFchCFxCu%u?UGHA7T131IpJ@ODdArv&Wf55jKO%&
check grabber 0 A4006HLmv%dE1e*KePAImICUW$-EeaI.ti*sIg/XIM$cBXupEtK-!Sr-I&QbTLHwLP.d@hGVHMJT!abnaS;UGFBPtaqOZyiU1F*WGUpxTcshsymk1*RP.Edx
check grabber 4122 UAZVgZy;VsmzsjSAbpCAgUzmet.T/*hO.jDUbsPr;l?v$fzlPDUDLHPD?XyuY.EjntvlNW*2&K.rjp@DRwIX%UlPXqyr;b;1ZByk1Ku?JugwosLyYyUeX*Xs
check grabber 4243 S-gnout*jowNvzAWS.IsMe?jYv/uN+WrWhJhHY1@vLQa@jWbPTLX.fBA1044iaZC%;QJ!rlm*WgtQgLt@ukuxP?OMX%qpP$fbpB$+uqKlHauPmJDEUkTbLCx
check grabber 5403 UfLfMNqoygMH&AY%YOVd!dQR-;!k.eKhB*BbfnJ/WGQ&taAxnxiSWPRGObL@HZzDT%@;NG;TRn;Tx;Rg%*f!t!QBGLZTPnUAu+y!1rShQ!iURcGvP/NEYl1x
check grabber 5523 KCcugTj$XuKCHdKMWh$veb+xikgrmodPHoOQRy&z?&nVFayUg+lH$yNx?!muV+umA%fBgwufF1PoLN*.&Y!v@sWEjPZU*coBbwJGmAt;vQWSNCl1-?Cj!HYa
check grabber 5643 X%HkaSoyd*NEafz.GDqBqKg@%bQbU1tQ1PEqKlLA1U1q!a-!VmsqIb-dMN$Z/FSR/.z$QcBiI?WNjSK!bwCRUXMNyhil.!VK1&1HS+rpIObQrT;.EAx-Hewq
check grabber 5763 DKjfk!NnzMYZWjhzi&ief/cf!jzpnpgQmhugqrg.kIZlczk@tT%*vH!qfwI!F.Gr/Fvb+e-@Kf;!rDfZEnfeEok*+lHptc$po&U/j&ERnEGY+BIb/SYKb%RJ
check grabber 5883 PEgGHdHzJ;fz@cFT*aYE?Anx!DRrhTYz%/D$hlcPrWGyPOpw*QUt%meLT&+E@neIXSp+kgWLYqdIEmy.YekRBSWr+WfNrErNld&gDpDjcH*HoCSOw$%*Ohep
check grabber 6003 WLWmrcHlKjhgCnKY.MIlfOdmq*$1%tb%IlMEfyiBHx!w&RtVKL;zFgjOXqOqbzCkR+XCaQ$kAtuP;B%IRulI$kzxICSkax@VwcmjTYc!1AQp;@TmWZkyT&EW
check grabber 6123 egdOw%YS%IOb/X&e$Gc%YJnONtJjv$1xK&+?@Hj;-QeYTM$ujzaPSLjFG@aSx!SONpsBzVP?iTqGCLRHWKM?Tzi;$1nu&@E1m!zJxpipUSb$JzNiOFfjE!q?
check grabber 6243 J+$.zBe&/h;nlc;zSF*keGpygEK;NYQraxsQdxDVDrFg/+Z-nFiIFXA*Z*g-mi*O&VBD;LUkXUIbdjNYmWm/ocVvUYdBr!*pYxwRxJ$+vN-d?Mn&nyAlbRpQ
check grabber 6363 X$kLEb.rTbSLVOEGLhuwWxL+VHLRhYwJ!IbqO-CgTbeTLWPoT/YfoaN+D@ac%dCqUbI/XqolCbxGyhz.oQOqkGQ1j1uN.iqv%QHKPaLuGE$qoqtsVlg+QfJT
check grabber 6483 dkW?JuUa;NsCe1MlhQHPwu-cPg+1hU@$;erLSwBCd.QBeKmfBDJUxnQJN+oZDkx1JOkcF%OrxWdP*kaoZQuawA
check race 0 Oq67U67.67N132Y139S158J153Y27g39Z58M8J67p67a388L54!12T67-10Y56i609W90C67o44a22@67G67s67t67E67!775*67p22w44U33H33r67J67/67Q
check race 4085 Y67k67l67u67I67H67B67O67D67I67@67b444w67c67/38X28D55k11$67F67R467!67M67;67Y67U613D18*48B26m40&67@67U67q763L150A131Q67i3O
check mover:0 0 F1135K151GH238A151EF
check mover:1 0 F1135K151GH238A151EF
check mover:2 0 F1135K151GH238A151EF
check mover:3 0 *xvlSHt@gs.K.sP.1p-*giASBf/rY?y/z!NC;EkZ!D?LExlEXfBUSr!-L.l@UIu-RV!sHoriAUw-W/pE1lJ@PIgz;uwSByfYnZF%!Tw/UBK;QNIykrMulhMD
check mover:3 120 F1673VNdotSWJn@UgS1idcVk%+FrIt@ap%?zbBxKzu*x$ABY/xXKBj@+AeWyh!a@fXHKJCPzgpmUv?hNvA.tkZgk%PlpcW&+f1P.bAtMnAb@sYJNZXvQWtFb
check mover:3 1909 ;RrzloxvQ%mwXaAdTvcUFj1%ZaEiBpjT2M+q+bpRih@aynEzlxYqmNJZuQEC*qD.NcbQs+.PBYjOZQ$PLOTidPgRoTmUuWI-$L/Uf?K?@jfKqHOINkyPhgaI
check mover:3 2030 rmAWE;dtOBE.@nKB*/uefN-HgUOpgGava+r+k@n!gYBcx%K@Kqpa.jYOaOFK*.gkNCYM*jXgF-D@OEJkhoUMFBSnAUibQ?h*Lcd*G?-/?zgGN*Wcx1U-RThM
check mover:3 2150 dkvUB;-HF&Xi&z1UrihBIhSpZrxOaAlM!ZIsTlIwBoIjLJYMEVZGXReYnbRPDYlYiKgY&C?OK!B!nXC.fhs?P+yMf@SWRCujlCyoPewsDChcHw.-aXAOLoI*
check mover:3 2270 jcyrO/uyUrChcew&TgPuf/lgQKfEYXOD!XQbDTo-raeDFGXG@A$?.?tkW?oHTvJ&qv+I&-;CW1lV*ptGSw/-csy?EqHQKceFj@K@t+OjiVJvWXmR.pFErvF
check mover:4 0 J.IG!%CoO+w/nu%yXRUIG!d&1Reu@RPyaevTN*xFCBI?WO/VpC@kSZry/1UbwJDFcF&kxRvrQbexvk/yA@ovKQrRh!HgJCyMI&ABm?/MLsMOJfnJaJ;I$?xl
check mover:4 120 F1673UTVwXJka$-pqIX+sSFBn*UTsrNhLDHgStcJ?NiXBo$RrS@uqaSrw.ZfLeEh@Gn1cvxmJSPfyYG!vdXEK$moc/HfUpv@+dZvXAxUVcKXZ1bYbDlWvm-O
check mover:4 1909 bkuDA%mX*yop!xiO*XaSvGBUxTrm$.qKguD%P&@honcrPGHiGUt1Rmsix!jLaQq-weLGaXaUe$AVtFjSTYPNtbc%U;B1dW+&pQ+kTr1aP?EU%YGC/j@k$Gur
check mover:4 2029 fkoQuBiaWzw*XatTx1FhMLRqFqekOz1Gg+-yMDcFcL1czOez?lhgwR%zpA-Kb-;GOXjOgQVylIk@/RtFlgesik&KQh.-iU@HaSRj!.T!a*Xqz*zWECSVud?Y
check mover:4 2149 dbXOMB-@R%;qbrNyQAYlQmN$?BuM&JBdkE+*ecmy-zlXBvsXrIhWIZw!Z$pHDz&Dr/y+/jPFw+dSvKth1EjNzdgKtXeuo&Fycqwcj&sC@/ap*mCB!WJGvaes
check mover:4 2269 Mas/!Nztx@TVt?nTMQKi+OWf!RXTrZTlXyW.IqZLHIAI?w1-UxBEKYXyKtcZgrNV*$htnB*B$DsZYUg&b.y&ZucbfSoHgzMAaR%yXFjLkpQ;xmDOBhRvmMwF
check mover:5 0 .1c?;1u&CF/BGm?LpxSvTEr%T/Cc!%?kLVIuab!iBXNjWR*xj;U?o.Dey@-vT&-!MvutJKkxaIABW+.t$S1+qC&VGsnc1HfAH-LE1fUCP*d@BO-qrXLKrqiT
check mover:5 120 F1673;oZd/k?&mgVBY-WEv%;RvL?GkM?YrTUP!eB&PxqBm+&V/a*VxtCpPWw&/Cq-/Cn-1ZiqlZt%DV-zK*xofPDELDBNXigfpdpN@vVFohF1/n%fSiZkCJj
check mover:5 1909 zGzd+ZLoFrBZ/uFJ/$W*1?E*qBsrzdeRg?MdqcsaXvKV.Ve-f&gCH-c?E&TdrDg?XwU*KpNTojeqP%gx%Foan%RC.ithTJrQKw.xiZPquWKzZaPpAG+MCXc@
check mover:5 2029 EKE&+@QeT*yu-ozqbsMmpYXNf1pMI%h?LsLk?p!PkhHwZ%DB1g$oR;Mu%Mz-T/TyK&Q$CyKk!vgGWhLKjiQs@e.S.wxaZaW?QlEtpz*+zAzPyvEm%Ee%BsZS
check mover:5 2149 a;czbG@p%dhJXTNdsmPL;HJLz!Ol$1feZwDxw&uMyu/W1ajZ.@ITCDt$sf.w+j$JChtDjyu&WKiICedxPV%hvO*ynStJenQkR?hzmY1yNDFy&GnJQzA;ouJr
check mover:5 2269 IKWyzAVySEeqBhBaF!SPuCscNAFOqpjwdMHDAuJb;PXwORJbhHPB/JqLlCbaP?aB*SPcovMnbwW/XwmSx/RUDcDvX?QPso&sWkIqZvgdBRCGoWDgbNBzrVjF
check mover:6 0 G!E$Lg+ezeZg;G+1@PbQcQWOfUcrpP-z?$AhMtGDBnHiPQ?vNkjGbC/%ldguhG*rYVyFY-/GFGWKOx.SoA?dJufTu*OH%gtUZNvqKeLxUG*jYG*JNcjB&MDR
check mover:6 120 F1950xlyC@bmn%!LBAzlmU+vX%JKRVOQ?XwqwiwGz/iUPXCe&*pmH.MhPh;gM+QGABxNB*lULGdGfmK-ovi;R@a@&OEkDjXsu+Vdi.Wf*.BTuGnhzhrxWOMy
check mover:6 2186 XPblnb!F$rdNMAuoawXmzZMNhQktm1Go-h/omERxT$Y;Mu$&seatenyGa.?zTlB1grZ1Dx@iYvL&.pwjrXIU-1%DTuRIph-BFlh$upfVu*wiSLoW!moC?o&l
check mover:6 2306 +zkmgjApOkK+YHlLSGDsAQE+aB+RlVrVsRSqaPdZSUyuOpX/-v%HvsIg&FrRYfdt1ovzZUVcvrTKXmochtnQa/c1s1JXx+rTwt?!;WRqP%g/$ugT$YC;K+NZ
check mover:6 2426 Id&jRFtjouqUYrH;Oj1WMkxc*qO-cFRmjQd$hx*;fpajSt$bR1cqtglk!yH+kXRTo-tQqsWVzShRAjNI.rUQiurdmLgquQChji?nPm;TFbKI-pNdfwYX/!Iq
check mover:6 2546 vzwyNJZDQ$b;.E1z?$clqT-lioNZVL.cNHv&UTQpeGs%ahsQ!*&VydlzjiCkujS$&sXKBPTJsCH+MHsMS*GwiSL;mA/*!pUv+Eut$ozBgF
check mover:7 0 qKn-HFXUQ+.LoZFW!SOv1Y$-neTmI&1OzBi*hOYeQtep*x&ou$!jIv/cJlShYwOdzVUdsvqkq.iMEWLoLCfNynwa!SoRxyMNlHbLRiqECu@;BN@CyRTenZwt
check mover:7 120 F1950IEQoNmsF!gH*odwBmBw$aZ;K@gX?a;!IuAZgRa*%SJ;1z-*/fzoLgHICZ.LpP$TuweqphrUCKePAZ@d1mCspi&mXA1l&Cqk@h.BFdiLqUSPqFnqx?v&
check mover:7 2186 VCba;OHQ*YfbEjA@*zMz+mo&she-iRPhblFMDwcEcg$OgFRHVjnKO&!u;$lx-xmjg-ItVp$Ljm;@gO1ELfFjc1QbwuNfxkp/FBvV&k$@jpcHrNCS-+/MTn$%
check mover:7 2306 MkzEWC/a&$E!Z+FvA.LtaOJ;rLSVjYE&z;jNlTAiQ1&saKiNRrXrLS1/Pop-V;!+Cp$xJhPlT-xFKZL%vQiBl&!.SN-IGgZ!i1MB-+xHhOZPlIQbIKeVKUZr
check mover:7 2426 q?B$nHXLhESuFKiRaHIwKAQcXBXqu-SpV*.yTZ;i@BOvctUoOF!fByCZ.d1v$ZkCTiwUcL*lGawdCu&Jy.HyCPNYprbhoItI*Sg?zBJ+RqnyNV1;dya.gIWe
check mover:7 2546 fg1q1xL.cmAepa@CjwvtiU@!%toMxn!/uXNpn@Rc1PWQjrLZcfXExu$NTf+NQI+1QJvnCRH.IxfNW-AOU@xYSf%UjIaLWJj;.IEsSa1YXF
check mover:8 0 JUc;Zx-Lw-URAlHplDv$arzn/Ux!%iGWj!sXTGxYmRD/PJydTxZmBFkFrCrL-&ljsRE-RZISDe%Gv@YVlDxdA%;2@QXFpdzxgyUfjP/hyirz%-bk-VJMjV&F
check mover:8 2071 $nchvORfONpmMSjS/%Xkx!XWogajtDfKrnPgkvqOZGEdkWK*ZTzPvMWMO%DgxWVlgRS;!M&l?ABpLD+ruRH%o&iT$Li/J+*m@ZuypqHjpQ.&F;wKvowmXDG!
check mover:8 2191 ZFsjfkdqc/zhImnE/-gE$QN;sMg/KvcbpdstgQDsf!XVRF.lkjc&zj%MP!SU/;cM-Q;XsCw&wEOhd-DCKnRlep%M+qOTdGzDj%E.TvKWBrnPtHrTtD;PFM&B
check mover:8 2311 MzWpvBr;$YJv/dcx1gF%UxRXjdg&m!Z?/B*J.VJxUQdfO%Za;@DUS-qRlxZmnZA.DcoDt$tkx*m?dJgNArZ+w!1mI?kOLUK-Mi@gfvnLxE1NK.@&tTaLk%+q
check mover:8 2431 $AU1D;fTaFJOPvkg-Le;@zp*!$zqZivciopu1B-W&jFExq%ylLXEA.o.?ey!%CMvVJYNfXAI@Gr*hdSGbINDM*SF?o$hHnBS%/?*y%jFUcNmOdo&ws%V@CNf
check mover:8 2551 R+gWDbUHg!FgEvp%;iXmu$;nxaSd/bWSEPJQpHTigL%Eu+ovH/@;xl?wCEQ/Q@s%L!ISeP;TGf-qhcT$wsmydYaWiGRE/U!z-bW/F
check mover:9 0 F3176K265GH273A265EF
check mover:10 0 F3176K265GH273A265EF
check mover:11 0 F3176K265GH273A265EF
check mover:12 0 F3034l
check mover:13 0 F6614K173GH
check mover:14 0 F6614K173GH
check mover:15 0 F6614K173GH
check mover:16 0 F4966K151GH175A151EF
check mover:17 0 F4966K151GH175A151EF
check mover:18 0 F4966K151GH175A151EF
check mover:19 0 F5833K151GH172A151EF
check mover:20 0 F5833K151GH172A151EF
check mover:21 0 F5833K151GH172A151EF
check mover:22 0 Ez+!ra/IyplyW%gd$sPo%nZOjmbVcazsCgV1+TBU-mVTDGVf*c-.saJ@p/mqw&Fr!JLdaZEswLjs!xqBtneazhVcmaqh?vsYzhvwHir*?-pN/MIf$nlF&KDv
check mover:22 120 F7401$JvG$ybYSQt@K/?rp/ySjAat+tU-q?a!-uyOjqW-EJcf-O%O$!TLYo!XL+Mx@tEiqbUTJg+UulbJGk+sv;P.pOdLlQxEn/1SG.YyPCrupDOZ-rbNWnd
check mover:22 7637 qBkwyb%b1SCOdZsFgKA%EpROGAegauM@w$XBWvZ;P?oZgIwTLU&bzs/C$PnWsglPJ*owH!f!Auw-EUpz-z@IngZCo?-Ey/GRSYayG$UW$Fu.zO@&uklN/tK&
check mover:22 7757 Xvlm+EJfgFcXELoxNDwKSlV.C!%VYT-P.IlLQlNM!+fNZ*RZRsVXM+iF&*+fEoBgorBQphw*nxZ;vGFILuVzQED-GdLNKmvWDOKn.+k/rtGHCBs%RHv@d.-w
check mover:22 7877 LcTfO+sHY*GAxB&dHhKJmw-NdwA?GhQWtbra+&myRk&WdU!/-FXn1gat*i?BquSZpEfx.HDeEri;Gi$UGAqb;/EGnQPlN-?sDmWj;*&fZgpN?l1r*f-AjZG-
check mover:22 7997 @%zMIx1RkL%aDWEymRfD;TKe+es1QxDrY*&kPsBE;yzJS+%NF+cNbju+OF.J!BeGQi?Hc*1T$upQ.UNaNxcJkDxGrtzfmfhzwM.%BQh1MyTx;YMdK/XyrQ$D
check mover:22 8117 lQp!nt&sTLiZ!H-?tNmUb/+pLi*NPF
check mover:23 0 ftv;Cb@KQsG.Y/xohv1Y1WMwfCY!Fn&FlTi?aOufGvEbpdaeis.tPyemukGTuj%!Esz/y&vkPC&NpwIhZ*ukX.seUNi$mQ?S%d%TPa?OLdFRPqPJwkQ/Awub
check mover:23 120 F7401ucbRm/-+cBqzM.daU-vPpq*VOVFs!fy/B*l?EVXWgQMsGaWx1QNkxSyn/mX-YFB&W$gndfCUof;hBui;Gi$tFJ.n/y!vjiSi&XMO-NzsaC1g&/&s%pj
check mover:23 7637 /OelwCRguAX.iwh$kjyVpqNkprY1PZerH;UjZiS*+qki?jh?ha&HRvj&jQhe$W;e*UiBzWQ-suAQqD1zTbQVg!xA;Kw-+QN+Y-DrQ;R&AUF?Z;preFydLK&i
check mover:23 7757 XA%AvgASUyh+WyMhdcJhHpCFvWIF1hjk@/df*sYC!&P*ylTMipXmnSz%Q%dhxcnxgOAjw;C-SBVt%v;c&F&zXC+f%OuqOGghF-de1kbOWc!FUh%W.?X+WO?+
check mover:23 7877 I@?lSbjB!R/fV@.O1?UAek@SbSVd;%lxVpE?-zrA-BkFhnNzNYWMlrMJZ1gbREQXuNZp.JKsmVlg!V.Fkv-uoW-$H@-IkCK!WqgM&KSFnVEyURTN%&vU$?so
check mover:23 7997 tNZEVNzqz/MzxToWyW$bICBAJMCpgJ+Ome&;XlesLK1uKrxrbKsy*@sN@b@LPX?w-sgYOV/-SGOHrpqkB*&s+GSkmTzJPlADRKawqVEaWXUhf?L@/CFCus+T
check mover:23 8117 eS-sxoMNxBNT1O.!lAMKRkcsrHdSQF
check mover:24 0 ex?1QifJwS@vx&HE%kTA-ZychMEx*sfcAhYM@rF.QpX$xyS1ypY$?/GshVrmkxtJQmrKPGf.1I?VMr-LbgLkcHtj$lUApoPZpTpGZY$SeB@P!ZNQJ-rtRJhI
check mover:24 120 F7401v1dr1*@;DyLVbgrYgf&ZsFpEVPyR*eGupjbncXBkPFfjoBNV/e*SMeRnCa!DEjKyk$Ytj/dWbhKETEP%xE-OoJtm;TNgwGU@l;@%B/Bo/WJ.gcQ$Ayj
check mover:24 7637 hyKW$TdYTNb*/.u&C!?tPa+y$fh@R1czUw-fxYbz!@f%AwSoqi*IEGLxbGfAmyvz$NtHm$wIlYjw@-IXwM+zMkC$xdRfjzWnIXlU?cnLMHEMg;&-eRf;rLEZ
check mover:24 7757 Aj$XaTeGFsQcGcdwqNA-l+XFI%D.La@AFoxoFCFN!jWYSnhHwgQ@mvaMiGyMzI@vCSy*1.gyXZX?JswarkHDHzsNDuB*yCl$RmD&EX!fgfE&J/AeVsPlirVQ
check mover:24 7877 GbyVcNIAtrhLeZn$eJFognREmMTfztHmZohJ?IzohHE+YLu%1iYkqoJ&XVEOrfJG-c1puvxKSlnv-GPdwTvHuGXNdVPUe@iznH-U%aqISNQ;FHWHZFjm!1jx
check mover:24 7997 Qfzd&lH.gWxVivDL;oWxNMHYdFmVt@/r$cMDqde-$G$+MKRsBMJ$*RbmuPjxD!tgWojm?/tv$Rxn&AIM+XrlIB@cE@!TDpce1TK?nZKfwlwkMVCel1thqg?x
check mover:24 8117 RhTNfQWv+d;LZNKaYfic+iu.cCtkdF
check mover:25 0 ?vBf*DkIsRXbmnstsPJoeBpa!HO1z?SWezSJ%$Y$oCO-FbHpC!faA@rzbOngF.PEwo@SDX/C$mglavB1PL%/r/+XT/ePR&$BFl;uvuP?nxf1mP;yOhBVG/hS
check mover:25 120 F7707zSe?YE*O@rJFElyLyc!UQ;CTKFGczpwmut$hseMQVOAMS$ZIafj@IbxBbctx.*LpUpZadDSYXnFtetXytXrUQDZzJUTJfOwUHAX.lqoFEkLNLDVrfUV
check mover:25 7943 kKJ;bsPCVJRpfbpyqfqM$geR!QP-iV&A;SOTr/RKXmZNBRPpVvrnv%oa.Y%;ocXcUH?PgDrn+od%y*LTp$/dcVyXpTwJK1PzB-TH?MBW$MsujCi/oeXoDN*z
check mover:25 8063 D*-M%d!L;?!tYMy+vV+n-KIsMk-QRNOLNZ?nts+%lQKA1-AgrLUmfS!Vsy@!-@SP$&fdJl.qk!qE&SZb-HdvuKs*QvuFx%DPAyrchmgBNRySxHERfg.R?Z;H
check mover:25 8183 zcsPXn$RXwrd*ZNr@mGe&CMl&rjUNISvdRQhyMOriJnHDIwJ!bEuBtvMRuC@sRyQ+/ED+lEJ@y&aQUF@mcCA/MX?Pg1y%mGSYQaxQthO;jANLPBu.Ifm@c@W
check mover:25 8303 ;omN$S;kIWLtILEfy/&ieOqfLZV.xgBolVH@KzlezFi/*JvqnsQADRxB.AMXB&conjQ?AoT$lb/*/Ukn;dNyD&r!pFiCb?dP.yhq?1EbPKlxXpFbth&SdRAV
check mover:25 8423 Rpwxembx-$nkEexuqVPsHw/F
check mover:26 0 PW!UR!@ATX*FuoRINa$;Ux@P;gK+RNL$snEauz%*QWRDCOhI+TEf-A+N/$g@GKz;G/NuvrLeFukJhFymz1HQpAf*/fIqsokdoqUxh+$q$lGpBc-LpaQw@lJY
check mover:26 120 F7707eZV/fSQdQ-$rD@q%R.oGNkKcx;&jFVdJiNBldKd/esFRFvIH-Ae-h.&c-HtpB.@-pUu+q!FK;uf&rckJylpk*$/BUZaoMVFo;p/Ta-cjY*iC-W%z*-U
check mover:26 7943 BmE;FL!?MvAXdr/LyhTilwBR.BpAvoTmhNZO-dHx@RmK!W/Yj?@?dHv!H?lJhmj@A*QbrGoyMVisMmd+.ONPALHfqER/PozIA&xhuHD%cLX*g@$r.z;Z*dM$
check mover:26 8063 VxjpoZc?jxspJpB.RFm?J@MxI$txdanWwWYh$r1BEA%pVHJU&ulCYZjYHLhUZ-xRvFCM$;vwWGnfzn.npgA+fCu$JS&Lk-+-Ydo/YJ%-s.UWGzwim!t*rAp*
check mover:26 8183 znyge!CbXp?/&GigKrjE$*lZEs?xCFeKzN$S@/r-TMnzH$fanrC*LITBy-.vC$jrYv;IlbGOpOM;fPWy;X+oxHICl&wiSsNs@ODUwpvFX$wkm@p&+rScPRMC
check mover:26 8303 Azl$Ue%VzA&FMvoS$SsXnWJ;jk?HkhrOxDO;Vud!dYC%PNK%1Jyt@EF.OGNYBTdFK.tHSzA%k$bNhncmXYvy-A$!1U&+%KgVR/cv+FGYPVi&xhQ+z@muKwyu
check mover:26 8423 HSi;eYH?otfISeUatjlS/V/F
check mover:27 0 ;haNr&%ne!oFLG/RwH-%woBABgU&JtMAVOwbizQ%K@HtxDrojJv1&t?&Jksom&/Bw.NcCYmGYP!Ocj+1k/Q;DvQJHAVpd%Pkoxd+emC$-%SwTvpxi/1J-Drg
check mover:27 120 F7707Qytj-;XquHrMAdLUD?-W?jy!$GNiYITEGYvbCp.kRI+O/-SF1?DyYHOq*xRVJ/-G1jLwEgD*vzZ.E!yWqL!usIQolI@L?OsuxipwqajYtrRhGC1Wg?y
check mover:27 7943 &hrdXm.tjv;-luz@YIesbm$1akegZEzXoqsIAV&MR+N%Jl$!Y@znw?W&kItbOszWTzZkQbxlhw%Mxi@R*SGyBKufRcduIw$*C!rsy&rwLRmXecsUwctOzHjJ
check mover:27 8063 q%hrjr/pISWy/@;xH?.Il.*f$!jIToDnjG.ljEGRoZfWc?*Z$x?KiB$!wQ+V!do1UtvbVa!g;xhHbdUqzaPMLRLBvxsoajFLSTZHTQhgkRQONlMjTjSexfAR
check mover:27 8183 to$xQvyYVmIKryBVJDhHsN%CNBlJeFwlnVmG.g?Yat$!vTB!hNhDguFbFsQ-AxI*j+V$mXCP+hU+NL1CJbUgFeOc1tsOW$crp;YBWrdw&IG+OopymdDkl@U+
check mover:27 8304 xQCJH+PBVfbmRjMVzLY1GC%mTm/u@IyJrRse*y@sHAhY/$iYBMVYud1s1%eUEnONr&oLsD+&Ad@BPOCuNWUdifumeWOD/v@iy+LAS$*xpltwOwL-Ok*$lNaI
check mover:27 8424 tVTRqE/UBqzeo!Kw!hZVbpF
check trigger:0 0 f1134b2QB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jyb35QB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqz
check trigger:0 1284 ySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqOrEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.
check trigger:0 1404 aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hfOftAg/TY?p*hF1&IHknKfxuvbdxFA&axO
check trigger:0 1524 hOpf
check trigger:1 0 u1134S2G!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*S35G!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*xboP
check trigger:1 1284 /inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQB$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lTRyog
check trigger:1 1404 OdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1prTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXRCeon
check trigger:1 1524 WRcu
check trigger:2 0 $1134w2eUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-w35eUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n.nA
check trigger:2 1284 traOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U-+e
check trigger:2 1404 tkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$krVT
check trigger:2 1524 Cyq$
check trigger:3 0 p3175/360z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqX
check trigger:3 3648 V*k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:4 0 Z3175V360Dgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!
check trigger:4 3648 Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il&vOzm+yZ
check trigger:5 0 ?3175v360tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW
check trigger:5 3648 %FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:6 0 r3095j
check trigger:7 0 a6613C
check trigger:8 0 @6613*
check trigger:9 0 U6613m
check trigger:10 0 r4460$
check trigger:11 0 r6618F
check trigger:12 0 *4965P28IlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%w
check trigger:12 5107 yfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;hWZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFd
check trigger:12 5227 wD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn-AzdURskjGQPxHFMFaoRsBg*
check trigger:13 0 y4965I28qtQHvQabKwyUfp&p?EKiFgaIu$fTcfK1niMORCqCnGrn+MjzXBt*-H!j./bF-IX.Ch$-Cv*$qn*SuyrMjS/f$qlrmbphp*AZN%bxr/dKN@jgI1BW
check trigger:13 5107 xZ$cH@asCL-LKRh/.ZLirZ+qk1%oWDI/%+o?No$b+K-$kYSWVW-fNsMcJsKlULKgLAf+FPScJz*sSJwvLUQyZSVSjVj?Jzf&aGE;kPIgu$@.htEI&R$u1c%h
check trigger:13 5227 TZpTDY;zwLyaxNhqODBOuLJ?FurPisRP%TcuncZq?L&ThHZWCfqaPO?awMwzX@KkzsA&y
check trigger:14 0 h4965G28;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMxKc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+
check trigger:14 5107 OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne*/kxeG/IJqAV@z&nUjtpsJBvU/P.Jc
check trigger:14 5227 ktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:15 0 x5832A25+tTchwUwSo!i?Cx-UL/t+L1YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLYMh1%kA+V
check trigger:15 5971 uAWGyhVU;JHJZKPj?xY/wjSf$lb+Oo&CzitM?/uNDFq;@JTDWJ!*YamVU$hgIOjHWcktmi?QgjD+Q$tgJGs.N/zot$nuv.BMwLAYoUT!pqKHbOZGJlym$xNu
check trigger:15 6091 mjzSQGC-/qP1qEl@hnS%EjuLv$;!fkJlk&kmNO!lZvpuBC1UquRiW.hKwl%UOjiWbvVOx
check trigger:16 0 J5832&25OM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:16 5971 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:16 6091 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:17 0 N5832l25URKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g@YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjr
check trigger:17 5971 QJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUoBFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBD
check trigger:17 6091 kDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMvz/oC+s/To+cmEJ&bush;$l?$FLQ@HL-N
check prop:0 0 MObSXYIoN!b3024A/wBdu@fuSHr?TmZJkiutIClESGvStBxh$eMJxnzyAvjqvqno.Gk?ahSOE.vVm80qLk.rvjHCoLZh&RD;%?L*t?w$rBevgNDC!aeqIeAx
check prop:0 3218 F1AacQtKLRWYl;f;+M/sL/jaENTVONxA&gC+Wd1%.EQMujIu!WjtsjPwv+TazQO/AxfAqgG-pXpo/QgmpTLByHbsgXjshEjXPuJhlh/F.sn1CoynNjQDU;ib
check prop:0 3338 wACnoEkJkbtZ+IRVMy&ltf*QsDnv-xqbM/dlj*GVECqtsLwpOx!u&ARrAeQXW&fz&F%Vn*X-!ODCSTINfGrW$sg%SYPX-zPFdYbkepNC-UW273!hejVHP*Pq
check prop:0 3728 eHrqxUn+W%xQfli&SCUmjXGgQrG?UQqXyU.DbS@?Ljcn%1k1U-z$FMGsA%Bs$+Xz/LlFluFohEuS/UeV!JEByG$zPJ@!bi-eInESCoLEKn%w;FVnr$MXeAqA
check prop:0 3848 @&@V&yV;ceZG1!Ypq-NAv&uCv@sYuDzGrVR!+rn*rA.U/+q&FY@*Dnvt/mfyRmXxh1OqvaEn&hGlqD1bZGC*cXbNPCv!gV$QvNpPWf-o;Q/KjTyvYtdq?RpR
check prop:0 3968 kXTY/LVhdg*AR/iqFm
check prop:1 0 RbydwfUv.vd3996!r1g&Ux*HiWGiJMrZ?/nu/FQ.KBizNxXRxIOV-VAfWZmLP/zpo$pJrkOthOhsytV!$jUIb%k.JSfP@fFwo$UiGuV$MjRBvfsIkNg@MVFp
check prop:1 4112 VLf$%+iRx;.w@;x&qOFVD?ejhyvOlmzptHvE1PEgm*C!.oWw;+UgQfPftacr;US/gzJaiRoZNxuAhfKYiAmPD$w1JHStZbaGbqRKadfY.vQb!$iSvWeZdi.n
check prop:1 4232 DgkShTbPy*l?;&P@tECzGxApjuxC+-R@MNj&?f1CPNuwGHUAcjs+;$VGjrwv-pU-+;YDqzSwjYT?$?V-r?gMC.mE&NZEyShHymqZVTEWnjcUu?PiqkFR%B/!
check prop:1 4352 eTLb?mdueUapa&ia%PaYl%-zMBrj.tgeCnCxeEGy*PWt$A-W1Vn*q/nlvNjun+T1KJm.st+FcAqKxAGTxaCT.mUXcUreCPk;Gkv+$RY*+?$ui/2153-cA!SU
check prop:1 6621 lPACO;&BPxn$Xt1mOIQR%TAnGiYHPZaGUnd?1Lkq@cWsK1rMsKXtuYb$LCH*OQYGg/-oDUZ@/f?tqogZ%fDpHdMlFTu1V&iMemMFiLk+biEC1pmE&zry.zb!
check prop:1 6741 &Fiy!Lk-RZ1huL?.SU1OfX%NfIVTkanuiAEkHUwnkJ;iR1jhYy
check prop:2 0 prG@Wd/oepW5332uJbJ@j/z-pRyfRmj&;cC$;eUXskr?wNdVzmUpnDgiDhf;Mnpuia1@E.UVEx+?Ra!1UtNm$UJgmegiBJn;ic1+TyFs*&fV1-hz@VfpRuJV
check prop:2 5448 guV*;BSGmGekU@/pvLBuFX$M@AXC%&BD+YW.XMagmtFls1mV+XHzJefKTsZEdmSbhph/&VqzDydn+LFZVbQEWhbsOpuc*cpFChaVeOBt$kElZL1+XrDkTJvS
check prop:2 5568 IHWAKnRhOoQBG!cK1X+k;iEmuht%tvNZOCob/dhJUAQT.k;tB&eisARWzymq?gJkVlZ&zqmO/;Wf!*&kAin/TBjidaMB;tnSXbUtgU-vlTnCSKqO-bG/pyf-
check prop:2 5688 QOKSx@fiMrX@Y*SAdnSo%FOICJye-W%@Lt!bQdj$C1XIK%P%Of.-K!buJyHoSP1azqarbthcSpZdk@vCEaoxdr&K/KzXE$Aq/gfFVREG1KTbTWebn+.a$%Bp
check prop:2 5808 y1bj.1BsK-vgaw1X$r*wD%OlcvOHec/OcI;V?sl.ayAoqkXNEy-z-loVFO;B.bsZe.tQE-wKi!sEPK;LdkgoABG*j-xECswJ/I;-N%XJXquJ!Q&$OZk&ohS!
check prop:2 5928 puWnxBmLJI@CcOoxlVQ%ol@KsZORyq@us1tfOsbHodPYnUNtcN@&tcwOwl?i@z*L*j!WEH@&!OHYUPaZ/;*r$yOP$VfnvjfxcfQ;smntqaOc@%MRQFUlVk&v
check prop:2 6048 RB$.P%PTbaeuBk?q.p!MaJShTYWb@A$zwYg?%ODIicKjJgqtaRlHU.%f.%eaYFrt;.1$seYR@G$xcwuTjBqaGjacuyq1zc&ct?LBvnKX1*/T@SagudYvafkv
check prop:2 6168 J/dzrKmDYyg?HZUeJZPypns!eyMieQP;OI@FjFfFS.-MV1/wOHpuBAPIoX$;kCATjcN;cxKAu!tJ;%AuZHMas!qOr@!iWZI?U1;hZPE@re.dIUt*kpbo/dGb
check prop:2 6288 wm@cvuEgtA@mz?fRfL-;i1hOD?qHdjipbkVi-%W%&*fIRfIz?.xdviBGUvFYiItFpOmAeNRUPg*SK*%-C+WAIkD?CeNk/wk!Qxj1BkeM*GcefeJV@r-Oh%dm
check prop:2 6408 QbTy!Dm+eJ.tezkFkDn;AES.xaRu1s@gGnmhp1OINvp;f$IwRCKhfjq;ChzN$yfAGiL-CT!IqQ?hwNv$-$+@NJHnsoP.+?gHD*cSQv@*RPZ-&yh/nIrjUjof
check prop:2 6528 +z!HJfx$v?$@B;AmTvf-kbUGVpJ;mF@f/S&ORbTiG+*nd@FgD+hpiEC/-X/y;-QA*FBzfr&XFSkPf$ZkecerLExUOEC*uRJlDN@awWqs1qyZF!xQyhFwG+Hz
check prop:2 6648 JHJhds+wQj/snmrAIqMy?JKxHyg./wvHFA.GMVU?L?ul/o?mP%$qElcRXsF/i@.ves;XDacfz-YkSPzQSU$eyaS1W*sKpdk$qIpbXzgiNfBZ-oW/yUPcjKPV
check prop:2 6768 RrZpFc;TQd$SBEe+GkMpioW
end ab9f69b87acc4936
