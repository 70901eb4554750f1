pogo-replay 2
recording rules=2 ticks=8431 finish=8431 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=3f91c1dff094972e tuning=1b33dbbd1ffb509e inputs=ed36e6f8f0751ffa ode=bb85c73917633a6b seal=1e25da8ecdc75cbd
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
3 move=1,-0.05 yaw=114 pitch=0
1 move=1,-0.1
4 move=1,-0.2 yaw=106
4 move=0.9,0.2 yaw=98
4 move=0.7,-0.7 yaw=90
4 move=0.8,-0.6 yaw=82
4 move=0.85,-0.5 yaw=74
4 move=0.95,-0.35 yaw=66
4 move=0.95,-0.25 yaw=58
4 move=1,-0.2 yaw=50
4 move=1,-0.1 yaw=42
4 move=1,0 yaw=34
4 move=1,0.1 yaw=26
4 move=0.95,0.3 yaw=18
4 move=0.8,0.55 yaw=10
4 move=0.35,0.7 yaw=2
4 move=0.1,0.7 yaw=355
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
59 move=0,0.7
1 move=-0.05,0.7 yaw=351 pitch=4
1 move=-0.1,0.7 yaw=347 pitch=8
1 move=-0.15,0.7 yaw=343 pitch=12
1 move=-0.2,0.65 yaw=339 pitch=16
1 move=-0.25,0.65 yaw=335 pitch=20
1 move=-0.3,0.65 yaw=331 pitch=24
1 move=-0.35,0.6 yaw=328 pitch=28
1 move=-0.2,0.35 pitch=32
1 move=-0.2,0.35 pitch=36
1 move=-0.25,0.65 yaw=327 pitch=40
1 move=-0.25,0.65 pitch=44
1 move=-0.25,0.65 pitch=48
1 move=-0.25,0.65 pitch=52
1 move=-0.35,0.6 pitch=56
1 move=-0.35,0.6 yaw=326 pitch=60
1 move=-0.35,0.6 pitch=64
1 move=-0.35,0.6 pitch=68
1 move=-0.35,0.6 pitch=72
4 move=-0.35,0.6 yaw=325 pitch=74
2 move=-0.35,0.6 yaw=324
2 move=-0.35,0.6 pitch=75
3 move=-0.4,0.6 yaw=323
2 move=-0.4,0.6 yaw=322
2 move=-0.4,0.6 pitch=76
4 move=-0.4,0.6 yaw=321
3 move=-0.4,0.55 yaw=320
4 move=-0.4,0.55 yaw=319 pitch=77
4 move=-0.4,0.55 yaw=318
4 move=-0.45,0.55 yaw=317
4 move=-0.45,0.55 yaw=316 pitch=78
4 move=-0.45,0.55 yaw=315
4 move=-0.45,0.55 yaw=314
1 move=-0.45,0.5 yaw=313
3 move=-0.5,0.5
1 move=-0.5,0.5 yaw=312
4 move=-0.45,0.5
2 move=-0.5,0.5 yaw=311 pitch=79
2 move=-0.3,0.3
2 move=-0.5,0.5 yaw=310
2 move=-0.5,0.5 yaw=309
2 move=-0.5,0.5 yaw=308
2 move=-0.5,0.5 yaw=307
2 move=-0.55,0.45 yaw=306 pitch=80
1 move=-0.55,0.45 yaw=305
2 move=-0.55,0.45 yaw=304
2 move=-0.55,0.45 yaw=303
2 move=-0.55,0.4 yaw=302
1 move=-0.55,0.4 yaw=301
2 move=-0.55,0.4 yaw=300 pitch=81
2 move=-0.6,0.4 yaw=299
2 move=-0.6,0.4 yaw=298
1 move=-0.6,0.35 yaw=297
2 move=-0.6,0.35 yaw=296
2 move=-0.6,0.35 yaw=295
2 move=-0.6,0.35 yaw=294
1 move=-0.6,0.35 yaw=293
2 move=-0.65,0.3 yaw=292
2 move=-0.65,0.3 yaw=291 pitch=82
2 move=-0.65,0.3 yaw=290
1 move=-0.65,0.3 yaw=289
2 move=-0.65,0.25 yaw=288
2 move=-0.65,0.25 yaw=287
1 throw move=-0.65,0.25 yaw=286
4 move=-0.6,0.35 yaw=294 pitch=74
4 move=-0.55,0.4 yaw=302 pitch=66
4 move=-0.5,0.5 yaw=310 pitch=58
4 move=-0.4,0.55 yaw=318 pitch=50
4 move=-0.35,0.6 yaw=326 pitch=42
4 move=-0.65,-0.75 yaw=334 pitch=34
4 move=-0.55,-0.85 yaw=342 pitch=26
4 move=-0.8,-0.6 yaw=350 pitch=18
4 move=-0.75,-0.1 yaw=358 pitch=10
4 move=-0.7,0.15 yaw=6 pitch=2
4 move=-0.65,0.25 yaw=14 pitch=0
4 move=-0.6,0.4 yaw=22
4 move=-0.5,0.45 yaw=30
4 move=-0.45,0.55 yaw=38
4 move=-0.35,0.6 yaw=46
4 move=-0.3,0.65 yaw=54
4 move=-0.2,0.7 yaw=62
4 move=-0.1,0.7 yaw=70
18 move=0,0.7 yaw=77
2 move=0,0.4
20 move=0,0.7
4 move=-0.05,0.7
40 move=0,0.7
2 move=-0.05,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7
16 move=0,0.7
4 move=-0.05,0.7 yaw=76
8 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7
4 move=0.1,-1
4 move=0.05,-0.4
4 move=0.05,-0.1
8 move=0,0.05
2 move=0,-0.05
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
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=84
8 charge move=0,0.05 yaw=88
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=89
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
5 charge move=0,0.05 yaw=90
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0,-0.75
4 move=0,-0.05
34 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
8 charge move=0,-1
2 charge move=0,1
4 move=0,1
8 move=0,-1
4 move=0,-0.65
4 move=0,-0.2
24 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=95
4 charge move=-0.05,-0.05
16 charge move=0,0.05
6 charge move=0,0.05 yaw=96
2 charge move=-0.05,0.75
1 move=-0.05,0.8
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.5
4 move=0,-0.15
68 move=0,0.05
4 move=-0.05,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=104
8 move=0,0.05 yaw=106
4 move=0,0.05 yaw=107
4 move=-0.05,-0.05
4 move=-0.05,-0.05 yaw=108
3 move=-0.05,-0.05 yaw=109
2 move=-0.35,0.75
1 move=-0.3,0.8
3 move=0,0.7 yaw=108 pitch=-4
1 move=0,0.7 pitch=-5
1 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-6
2 move=0,0.7 pitch=-7
2 move=0,0.7 pitch=-8
1 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-9
4 move=0,0.7 pitch=-10
4 move=0,0.7 pitch=-11
1 move=-0.05,0.7 pitch=-12
4 move=-0.05,0.7 yaw=107
3 move=-0.05,0.7 pitch=-13
4 move=0,0.7
1 move=-0.05,0.7
7 move=-0.05,0.7 pitch=-14
2 move=0,0.7
2 move=0,0.7 pitch=-13
5 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-12
1 move=0,0.7
3 move=0,0.7 pitch=-11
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
4 move=-0.2,0.25 yaw=202
2 move=-0.1,0.1
1
1 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=210
4 charge move=0,0.05 yaw=218
4 charge move=-0.05,-0.1 yaw=226
4 charge move=0.05,0.05 yaw=234
4 charge move=0.05,0.05 yaw=242
4 charge move=-0.05,-0.05 yaw=250
4 charge move=0.05,0.05 yaw=258
4 charge move=-0.05,-0.05 yaw=260
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=261
4 charge move=0.05,0.05 yaw=262
4 charge move=-0.05,-0.05
4 charge move=-0.05,-0.05 yaw=263
1 charge move=-0.05,-0.05 yaw=264
2 charge move=-0.4,0.9
1 move=-0.4,0.9
4 move=0.15,-0.9
4 move=0.05,-0.05
46 move=0,0.05
38 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
8 charge move=0,0.05 yaw=269
4 charge move=0.05,-0.05
8 charge move=0,0.05
7 charge move=-0.05,-1 yaw=270
2 charge move=-0.1,1
4 move=-0.05,1
8 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.15
25 move=0,0.05
11 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05 yaw=275
10 charge move=0,0.05 yaw=276
2 charge move=-0.05,1
1 move=-0.05,0.75
4 move=0,-1
12 move=-0.05,-1
4 move=0,-0.55
4 move=0,-0.15
68 move=0,0.05
4 move=-0.05,-0.05
32 move=0,0.05
4 move=0,0.05 yaw=284
4 move=0,0.05 yaw=292
4 move=0,0.05 yaw=300
4 move=0.05,0.05 yaw=308
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=309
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
4 charge move=-0.05,-0.05 yaw=355
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1 yaw=356
4 charge move=0.05,0.05 yaw=357
8 charge move=0.05,0.05 yaw=358
1 charge move=0.05,0.05 yaw=359
2 charge move=-0.4,0.55
1 move=-0.4,0.5
4 move=0.2,-0.65 yaw=0
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0
32 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0
4 move=0,0.05 yaw=359
4 move=0,0.05 yaw=351
4 move=0,0.05 yaw=343
4 move=-0.05,0.05 yaw=335
4 move=0.1,0 yaw=327
4 move=-0.05,0.05 yaw=319
4 move=-0.05,0.05 yaw=311
4 move=-0.05,0.05 yaw=303
1 move=-0.05,0.05 yaw=295
3 move=1,-0.05
1 move=0.65,0.75 yaw=291 pitch=4
1 move=0.6,0.8 yaw=287 pitch=8
1 move=0.55,0.85 yaw=283 pitch=12
1 move=0.5,0.85 yaw=279 pitch=16
1 move=0.5,0.85 yaw=275 pitch=17
1 move=0.4,0.9 yaw=271 pitch=16
1 move=0.35,0.95 yaw=267
1 move=0.3,0.95 yaw=263 pitch=15
1 throw move=0.35,0.95 yaw=262
3 move=0.35,0.95
4 move=-0.3,-0.95 yaw=270 pitch=7
4 move=-0.5,-0.9 yaw=278 pitch=0
4 move=-0.6,-0.8 yaw=286
4 move=-0.75,-0.65 yaw=294
4 move=-0.85,-0.55 yaw=302
4 move=-0.9,-0.4 yaw=310
4 move=-0.55,-0.8 yaw=318
4 move=-0.75,-0.7 yaw=326
4 move=-0.75,-0.5 yaw=334
4 move=-0.45,-0.25 yaw=342
4 move=-0.25,-0.1 yaw=350
4 move=-0.15,-0.05 yaw=358
4 move=-0.1,0 yaw=4
4 move=0.85,-0.35
8 move=-0.05,0.1
20 move=-0.05,0.05
4 move=-0.1,0.05 yaw=3
12 move=-0.1,0.1
4 move=-0.15,0.15
4 plant move=-0.2,0.15
4 plant move=-0.3,0.3
4 plant move=-0.65,0.55
5 plant move=-0.65,0.55 yaw=2
12 plant
16 plant yaw=3
16 plant yaw=4
16 plant yaw=5
16 plant yaw=6
20 plant yaw=7
31 plant yaw=8
104 charge plant
1 plant move=0,0.95
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.05
52 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
8 move=0,0.05 yaw=7
4 move=0,0.05 yaw=15
4 move=0.05,0 yaw=23
4 move=0,0.05 yaw=31
4 move=0.05,-0.05 yaw=39
4 move=0.05,0.05 yaw=47
4 move=0.05,0.05 yaw=55
2 move=0.05,0.05 yaw=63
2 move=-0.95,0.25
1 move=-0.95,0.3 yaw=71
4 move=-1,-0.2 yaw=79
4 move=-0.85,0.05 yaw=80
4 move=-0.45,0.1
4 move=-0.25,0.05
4 move=-0.15,0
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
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
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=71
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.1 yaw=70
8 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0.1,0.45
1 move=0.1,0.4
4 move=-0.1,-0.65 yaw=69
16 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
10 move=0,0.05 yaw=70
74 charge move=0,0.05
4 charge move=0,-0.05 yaw=62
4 charge move=0,0.05 yaw=54
4 charge move=0,0.05 yaw=46
4 charge move=-0.05,-0.05 yaw=38
4 charge move=-0.05,0.05 yaw=30
4 charge move=0,-0.05 yaw=22
3 charge move=0,-0.05 yaw=14
1 charge move=0.75,0.2
1 charge move=0.7,0.3 yaw=6
1 move=0.7,0.3
4 move=-0.35,-0.6 yaw=0
8 move=-0.1,0
32 move=0,0.05
4 move=-0.05,0.05
16 move=0,0.05
16 charge move=0,0.05
12 charge move=0,0.1
4 charge move=-0.05,0.1
32 charge move=0,0.1
16 charge move=0,0.1 yaw=3
12 charge move=0,0.15
10 charge move=0.05,0.2
2 charge move=-0.05,1
1 move=-0.05,0.25
4 move=0.2,-0.6
4 move=0.1,-0.05
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,0.05
20 charge move=0,0.05
4 charge move=0.05,0.05
20 charge move=0,0.05
12 charge move=0,0.1
4 charge move=0,0.1 yaw=1
8 charge move=0,0.15 yaw=0
4 charge move=0,0.2
10 charge move=0,0.25
2 charge move=0.05,1
1 move=0,1
28 move=0.05,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,-0.05
24 move=0,0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=351
4 charge move=0,0.05 yaw=343
4 charge move=0,0.05 yaw=335
4 charge move=0.05,-0.05 yaw=327
4 charge move=-0.05,0.05 yaw=319
4 charge move=-0.05,0.05 yaw=311
4 charge move=-0.05,0.05 yaw=303
4 charge move=0.05,-0.05 yaw=299
4 charge move=-0.05,0.05 yaw=298
4 charge move=-0.05,0.05 yaw=297
3 charge move=-0.05,0.05 yaw=296
1 charge move=0.4,0.5
1 charge move=0.4,0.5 yaw=295
1 move=0.35,0.5
4 move=0.2,-0.95
4 move=0.1,-0.05
34 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=287
4 charge move=0,0.05 yaw=279
4 charge move=0.05,-0.05 yaw=271
4 charge move=-0.05,0.05 yaw=263
4 charge move=-0.05,0.05 yaw=255
4 charge move=-0.05,0.05 yaw=247
3 charge move=-0.05,0.05 yaw=239
1 charge move=0.75,0.4
1 charge move=0.7,0.5 yaw=231
1 move=0.7,0.5
4 move=-0.25,-0.95 yaw=223
4 move=-0.1,-0.35 yaw=219
8 move=-0.05,-0.05
31 move=0,0.05
37 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=220
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
12 charge move=0,0.1
2 charge move=0,0.05
1 move=0,0.05
4 move=-0.1,-0.95
4 move=0,0.05
4 move=-0.05,-0.05
88 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=228
4 move=0,0.05 yaw=236
4 move=0,0.05 yaw=244
4 move=0.05,0.05 yaw=249
4 move=-0.1,-0.05 yaw=251
4 move=-0.1,-0.05 yaw=253
1 move=-0.1,-0.05 yaw=254
2 move=-0.9,0.45
1 move=-0.8,0.25
4 move=0.05,-1 yaw=256
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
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
event 4265 throw prop:1
event 4289 bounce default
event 4357 bounce default
event 4425 bounce default
event 4431 trigger_on trigger:10
event 4493 bounce default
event 4561 bounce default
event 4629 bounce default
event 4697 bounce default
event 4765 bounce power meter=0.79
event 4898 trigger_on trigger:12
event 4898 trigger_on trigger:13
event 4898 trigger_on trigger:14
event 4899 mover_started mover:16
event 4899 mover_started mover:17
event 4899 mover_started mover:18
event 4915 bounce power meter=1 released=-3 combo=1
event 5051 mover_arrived mover:16
event 5051 mover_arrived mover:17
event 5051 mover_arrived mover:18
event 5060 bounce power meter=1 combo=2
event 5210 bounce default
event 5227 trigger_off trigger:12
event 5227 trigger_off trigger:13
event 5227 trigger_off trigger:14
event 5228 mover_started mover:16
event 5228 mover_started mover:17
event 5228 mover_started mover:18
event 5275 grab prop:2
event 5278 bounce default
event 5346 bounce default
event 5380 mover_arrived mover:16
event 5380 mover_arrived mover:17
event 5380 mover_arrived mover:18
event 5385 checkpoint 4
event 5414 bounce default
event 5482 bounce default
event 5550 bounce default
event 5618 bounce power meter=0.79
event 5765 trigger_on trigger:15
event 5765 trigger_on trigger:16
event 5765 trigger_on trigger:17
event 5766 mover_started mover:19
event 5766 mover_started mover:20
event 5766 mover_started mover:21
event 5779 bounce power meter=1 released=-3 combo=1
event 5918 mover_arrived mover:19
event 5918 mover_arrived mover:20
event 5918 mover_arrived mover:21
event 5924 bounce power meter=1 combo=2
event 6086 bounce default
event 6091 trigger_off trigger:15
event 6091 trigger_off trigger:16
event 6091 trigger_off trigger:17
event 6092 mover_started mover:19
event 6092 mover_started mover:20
event 6092 mover_started mover:21
event 6154 bounce default
event 6222 bounce default
event 6244 mover_arrived mover:19
event 6244 mover_arrived mover:20
event 6244 mover_arrived mover:21
event 6290 bounce default
event 6358 bounce power meter=1
event 6490 bounce default
event 6499 throw prop:2
event 6546 trigger_on trigger:7
event 6546 trigger_on trigger:8
event 6546 trigger_on trigger:9
event 6547 mover_started mover:13
event 6547 mover_started mover:14
event 6547 mover_started mover:15
event 6550 trigger_on trigger:11
event 6554 bounce default
event 6623 plant
event 6721 mover_arrived mover:13
event 6721 mover_arrived mover:14
event 6721 mover_arrived mover:15
event 6855 bounce power meter=1
event 6972 bounce default
event 6991 checkpoint 5
event 7040 bounce default
event 7108 bounce default
event 7176 bounce default
event 7244 bounce default
event 7312 bounce power meter=1
event 7454 bounce power meter=1 combo=1
event 7623 bounce power meter=1 combo=2
event 7760 bounce power meter=1 combo=3
event 7930 bounce power meter=1 combo=3
event 8076 bounce power meter=1 combo=3
event 8227 bounce power meter=1 combo=3
event 8359 bounce default
event 8427 bounce default
event 8431 finish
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
pose rider position 4002:69.64,-5.12,2.3 4012:69.35,-4.83,1.97 4017:69.21,-4.68,1.75 4026:69.4,-4.36,2.12 4037:69.7,-4.03,2.42
pose rider position 4048:70.09,-3.8,2.55 4059:70.53,-3.68,2.51 4070:70.98,-3.66,2.3 4080:71.4,-3.69,1.97 4085:71.61,-3.7,1.75
pose rider position 4094:71.98,-3.74,2.12 4105:72.44,-3.78,2.42 4116:72.89,-3.81,2.55 4127:73.35,-3.85,2.51 4138:73.81,-3.89,2.3
pose rider position 4148:74.22,-3.93,1.97 4153:74.43,-3.95,1.75 4162:74.8,-3.98,2.12 4173:75.26,-4.02,2.42 4184:75.72,-4.05,2.55
pose rider position 4195:76.17,-4.09,2.51 4206:76.63,-4.13,2.3 4216:77.05,-4.17,1.97 4221:77.25,-4.18,1.75 4230:77.63,-4.21,2.12
pose rider position 4241:78.08,-4.25,2.42 4252:78.54,-4.29,2.55 4263:79,-4.33,2.51 4274:79.45,-4.37,2.3 4284:79.87,-4.4,1.97
pose rider position 4289:80.07,-4.41,1.75 4298:80.19,-4.05,2.12 4309:80.29,-3.61,2.42 4320:80.39,-3.16,2.55 4331:80.49,-2.71,2.51
pose rider position 4342:80.59,-2.27,2.3 4352:80.68,-1.86,1.97 4357:80.73,-1.66,1.75 4366:80.81,-1.29,2.12 4377:80.91,-0.84,2.42
pose rider position 4388:81.01,-0.4,2.55 4399:81.12,0.05,2.51 4410:81.22,0.5,2.3 4420:81.31,0.9,1.97 4425:81.35,1.11,1.75
pose rider position 4434:81.44,1.47,2.12 4445:81.54,1.92,2.42 4456:81.64,2.37,2.55 4467:81.74,2.82,2.51 4478:81.83,3.2,2.3
pose rider position 4488:81.9,3.51,1.97 4493:81.94,3.67,1.75 4502:82.01,3.94,2.12 4513:82.09,4.28,2.42 4524:82.17,4.62,2.55
pose rider position 4535:82.26,4.96,2.51 4546:82.34,5.31,2.3 4556:82.42,5.61,1.97 4561:82.45,5.77,1.75 4570:82.52,6.04,2.12
pose rider position 4581:82.6,6.38,2.42 4592:82.69,6.72,2.55 4603:82.77,7.06,2.51 4614:82.85,7.4,2.3 4624:82.93,7.71,1.97
pose rider position 4629:82.97,7.86,1.75 4638:83.03,8.13,2.12 4649:83.12,8.47,2.42 4660:83.2,8.81,2.55 4671:83.28,9.15,2.51
pose rider position 4682:83.37,9.49,2.3 4692:83.44,9.79,1.97 4697:83.48,9.94,1.75 4706:83.55,10.22,2.12 4717:83.63,10.55,2.42
pose rider position 4728:83.71,10.89,2.55 4739:83.8,11.22,2.51 4750:83.88,11.56,2.3 4760:83.96,11.86,1.97 4765:84,12.02,1.75
pose rider position 4774:84,12.61,2.62 4784:84,13.26,3.46 4794:84,13.91,4.16 4805:84,14.62,4.77 4815:84,15.27,5.17 4825:84,15.91,5.44
pose rider position 4835:84,16.56,5.57 4846:84,17.27,5.55 4856:84,17.92,5.39 4867:84,18.63,5.05 4878:84,19.33,4.54 4888:84,19.98,3.93
pose rider position 4898:84,20.62,3.18 4908:84,21.21,2.3 4915:84,21.57,1.61 4925:84,22.29,2.49 4934:84,22.85,3.17 4945:84,23.53,3.84
pose rider position 4956:84,24.21,4.34 4966:84,24.83,4.65 4977:84.01,25.51,4.83 4987:84.01,26.13,4.85 4998:84.01,26.81,4.71
pose rider position 5008:84.01,27.42,4.44 5019:84.01,28.1,3.98 5030:84.01,28.77,3.35 5041:84,29.45,2.55 5052:84,30.12,1.59
pose rider position 5059:84,30.55,0.88 5060:84,30.61,0.87 5070:83.92,31.4,1.98 5080:83.85,32.05,2.95 5091:83.78,32.75,3.86
pose rider position 5102:83.71,33.45,4.6 5113:83.64,34.16,5.17 5124:83.57,34.86,5.57 5134:83.5,35.49,5.79 5144:83.44,36.13,5.87
pose rider position 5154:83.37,36.76,5.81 5164:83.31,37.4,5.62 5175:83.23,38.09,5.24 5186:83.16,38.79,4.7 5196:83.09,39.42,4.05
pose rider position 5205:83.03,39.99,3.36 5209:83,40.24,3.01 5210:82.99,40.3,3 5219:82.87,40.65,3.37 5230:82.71,41.09,3.67
pose rider position 5241:82.56,41.52,3.8 5252:82.41,41.95,3.76 5263:82.25,42.38,3.55 5273:82.11,42.77,3.22 5278:82.04,42.97,3
pose rider position 5287:81.92,43.32,3.37 5298:81.75,43.71,3.67 5309:81.56,43.95,3.8 5320:81.33,44.05,3.76 5331:81.05,44.05,3.55
pose rider position 5341:80.75,43.96,3.22 5346:80.6,43.9,3 5355:80.31,43.79,3.37 5366:79.96,43.65,3.67 5377:79.6,43.51,3.8
pose rider position 5388:79.25,43.37,3.76 5399:78.9,43.23,3.55 5409:78.58,43.11,3.22 5414:78.43,43.05,3 5423:78.15,42.93,3.37
pose rider position 5434:77.79,42.8,3.67 5445:77.44,42.66,3.8 5456:77.09,42.52,3.76 5467:76.74,42.38,3.55 5477:76.43,42.25,3.22
pose rider position 5482:76.27,42.19,3 5491:75.99,42.08,3.37 5502:75.64,41.94,3.67 5513:75.29,41.81,3.8 5524:74.94,41.67,3.76
pose rider position 5535:74.59,41.53,3.55 5545:74.28,41.4,3.22 5550:74.12,41.34,3 5559:73.84,41.23,3.37 5570:73.49,41.09,3.67
pose rider position 5581:73.15,40.96,3.8 5592:72.8,40.82,3.76 5603:72.46,40.68,3.55 5613:72.15,40.56,3.22 5618:72,40.49,3
pose rider position 5627:71.95,39.91,3.87 5637:71.88,39.28,4.71 5647:71.82,38.65,5.41 5658:71.75,37.95,6.02 5668:71.69,37.32,6.42
pose rider position 5678:71.63,36.69,6.69 5688:71.57,36.06,6.82 5699:71.5,35.36,6.8 5709:71.44,34.73,6.64 5720:71.37,34.04,6.3
pose rider position 5731:71.3,33.35,5.79 5741:71.23,32.72,5.18 5751:71.17,32.09,4.43 5761:71.1,31.47,3.55 5771:71.04,30.87,2.52
pose rider position 5778:71,30.51,1.72 5779:71,30.46,1.68 5788:70.99,29.81,2.48 5798:70.99,29.18,3.23 5808:70.99,28.56,3.85
pose rider position 5818:70.99,27.94,4.33 5828:70.99,27.32,4.67 5839:70.99,26.65,4.88 5849:70.99,26.03,4.92 5858:70.99,25.48,4.85
pose rider position 5868:70.99,24.86,4.63 5878:70.99,24.25,4.27 5888:70.99,23.63,3.78 5898:70.99,23.02,3.15 5909:71,22.35,2.29
pose rider position 5919:71,21.74,1.36 5924:71,21.43,0.87 5934:71.08,20.64,1.98 5944:71.14,20.01,2.95 5955:71.21,19.39,3.86
pose rider position 5966:71.27,18.76,4.6 5977:71.34,18.14,5.17 5988:71.4,17.52,5.57 5998:71.46,16.95,5.79 6008:71.52,16.38,5.87
pose rider position 6018:71.58,15.82,5.81 6028:71.64,15.25,5.62 6039:71.71,14.63,5.24 6050:71.78,14.01,4.7 6060:71.84,13.45,4.05
pose rider position 6069:71.89,12.94,3.36 6080:71.96,12.33,2.36 6086:72.01,11.99,1.75 6095:72.24,11.73,2.12 6106:72.52,11.41,2.42
pose rider position 6117:72.81,11.08,2.55 6128:73.09,10.76,2.51 6139:73.38,10.43,2.3 6149:73.64,10.13,1.97 6154:73.77,9.99,1.75
pose rider position 6163:74,9.73,2.12 6174:74.28,9.4,2.42 6185:74.57,9.07,2.55 6196:74.85,8.75,2.51 6207:75.14,8.42,2.3
pose rider position 6217:75.4,8.13,1.97 6222:75.52,7.98,1.75 6231:75.75,7.72,2.12 6242:76.04,7.4,2.42 6253:76.32,7.07,2.55
pose rider position 6264:76.6,6.75,2.51 6275:76.89,6.42,2.3 6285:77.15,6.13,1.97 6290:77.27,5.98,1.75 6299:77.5,5.73,2.12
pose rider position 6310:77.78,5.4,2.42 6321:78.07,5.08,2.55 6332:78.35,4.76,2.51 6343:78.63,4.43,2.3 6353:78.88,4.14,1.97
pose rider position 6358:79.02,4,1.75 6368:79.63,4,2.86 6378:80.24,4.01,3.83 6388:80.85,4.01,4.66 6397:81.4,4.01,5.29 6407:82,4.02,5.86
pose rider position 6417:82.61,4.02,6.29 6428:83.28,4.02,6.6 6438:83.89,4.02,6.74 6449:84.56,4.02,6.73 6460:85.22,4.02,6.55
pose rider position 6470:85.83,4.02,6.24 6480:86.44,4.01,5.79 6489:86.97,4,5.27 6490:87.03,4,5.25 6499:87.13,3.77,5.62 6509:87.21,3.49,5.9
pose rider position 6519:87.32,3.34,6.04 6530:87.46,3.29,6.03 6541:87.59,3.37,5.85 6552:87.71,3.45,5.51 6554:87.73,3.46,5.44
pose rider position 6560:87.78,3.48,5.85 6570:87.85,3.5,6.4 6580:87.93,3.52,6.81 6590:88.02,3.54,7.08 6601:88.12,3.59,7.22
pose rider position 6612:88.24,3.65,7.19 6622:88.38,3.75,7.01 6721:88.4,2.99,9.25 6854:88.4,2.99,9.25 6863:88.99,3.07,10.26
pose rider position 6873:89.61,3.16,11.24 6883:90.23,3.25,12.09 6894:90.92,3.34,12.86 6905:91.6,3.44,13.46 6915:92.23,3.53,13.86
pose rider position 6926:92.91,3.62,14.14 6936:93.53,3.71,14.25 6947:94.21,3.8,14.21 6958:94.89,3.89,14 6968:95.51,3.97,13.66
pose rider position 6972:95.75,4.01,13.5 6981:95.87,4.32,13.87 6992:95.96,4.7,14.17 7003:96.04,5.09,14.3 7014:96.11,5.48,14.26
pose rider position 7025:96.18,5.87,14.05 7035:96.25,6.23,13.72 7040:96.28,6.4,13.5 7049:96.34,6.72,13.87 7060:96.41,7.11,14.17
pose rider position 7071:96.48,7.5,14.3 7082:96.55,7.89,14.26 7093:96.62,8.29,14.05 7103:96.68,8.64,13.72 7108:96.71,8.82,13.5
pose rider position 7117:96.77,9.13,13.87 7128:96.84,9.52,14.17 7139:96.91,9.91,14.3 7150:96.98,10.3,14.26 7161:97.05,10.69,14.05
pose rider position 7171:97.12,11.05,13.72 7176:97.15,11.22,13.5 7185:97.2,11.54,13.87 7196:97.27,11.93,14.17 7207:97.34,12.32,14.3
pose rider position 7218:97.41,12.71,14.26 7229:97.48,13.1,14.05 7239:97.55,13.45,13.72 7244:97.58,13.63,13.5 7253:97.64,13.94,13.87
pose rider position 7264:97.71,14.32,14.17 7275:97.78,14.71,14.3 7286:97.85,15.1,14.26 7297:97.91,15.48,14.05 7307:97.97,15.83,13.72
pose rider position 7312:98,16,13.5 7322:98.22,16.58,14.61 7332:98.44,17.14,15.58 7342:98.65,17.71,16.41 7351:98.84,18.21,17.04
pose rider position 7361:99.05,18.78,17.61 7371:99.26,19.34,18.04 7382:99.49,19.96,18.35 7392:99.71,20.53,18.49 7403:99.94,21.15,18.48
pose rider position 7414:100.17,21.77,18.3 7424:100.38,22.33,17.99 7434:100.59,22.89,17.54 7444:100.8,23.45,16.96 7454:101.01,24,16.25
pose rider position 7464:101.49,23.99,17.36 7474:101.96,23.99,18.33 7484:102.43,23.99,19.16 7493:102.85,23.99,19.79 7503:103.33,23.98,20.36
pose rider position 7513:103.8,23.98,20.79 7524:104.32,23.98,21.1 7534:104.79,23.98,21.24 7545:105.31,23.98,21.23 7556:105.82,23.99,21.05
pose rider position 7566:106.3,23.99,20.74 7576:106.77,23.99,20.29 7586:107.24,23.99,19.71 7596:107.71,23.99,18.98 7606:108.18,24,18.12
pose rider position 7616:108.65,24,17.12 7623:108.98,24,16.34 7633:109.63,24.04,17.45 7643:110.27,24.09,18.42 7654:110.98,24.13,19.33
pose rider position 7665:111.68,24.17,20.07 7676:112.39,24.21,20.64 7687:113.09,24.25,21.04 7697:113.73,24.29,21.26 7707:114.37,24.32,21.34
pose rider position 7717:115.01,24.36,21.28 7727:115.65,24.39,21.09 7738:116.36,24.43,20.71 7748:117,24.46,20.22 7758:117.64,24.5,19.59
pose rider position 7759:117.7,24.5,19.52 7760:117.76,24.5,19.5 7769:118.55,24.51,20.51 7778:119.21,24.52,21.4 7788:119.77,24.52,22.26
pose rider position 7798:120.22,24.52,22.98 7809:120.68,24.52,23.61 7819:121.11,24.52,24.04 7830:121.58,24.52,24.35 7840:122.01,24.52,24.49
pose rider position 7851:122.47,24.52,24.48 7862:122.94,24.52,24.3 7872:123.37,24.52,23.99 7882:123.79,24.52,23.54 7892:124.21,24.52,22.96
pose rider position 7902:124.63,24.51,22.23 7912:125.05,24.51,21.37 7922:125.47,24.5,20.37 7929:125.76,24.5,19.58 7930:125.8,24.49,19.57
pose rider position 7939:126.04,23.99,20.58 7949:126.29,23.44,21.56 7959:126.55,22.89,22.41 7970:126.83,22.29,23.18 7981:127.11,21.68,23.78
pose rider position 7991:127.37,21.13,24.18 8002:127.65,20.53,24.46 8012:127.9,19.98,24.57 8023:128.18,19.38,24.53 8034:128.46,18.77,24.32
pose rider position 8044:128.71,18.23,23.98 8054:128.96,17.68,23.51 8065:129.23,17.08,22.83 8076:129.5,16.48,22 8086:128.94,16.04,23.11
pose rider position 8096:128.41,15.62,24.08 8106:127.88,15.19,24.91 8115:127.4,14.8,25.54 8125:126.87,14.38,26.11 8135:126.34,13.95,26.54
pose rider position 8146:125.76,13.48,26.85 8156:125.23,13.05,26.99 8167:124.65,12.58,26.98 8178:124.07,12.11,26.8 8188:123.54,11.68,26.49
pose rider position 8198:123.01,11.25,26.04 8208:122.48,10.82,25.46 8218:121.96,10.38,24.73 8226:121.54,10.03,24.05 8227:121.49,9.99,24
pose rider position 8237:120.98,9.57,25.11 8247:120.49,9.15,26.08 8257:119.99,8.73,26.91 8266:119.55,8.35,27.54 8276:119.05,7.94,28.11
pose rider position 8286:118.56,7.52,28.54 8297:118.02,7.06,28.85 8307:117.52,6.64,28.99 8318:116.98,6.18,28.98 8329:116.43,5.72,28.8
pose rider position 8339:115.94,5.31,28.49 8349:115.45,4.89,28.04 8358:115.02,4.51,27.52 8359:114.98,4.47,27.5 8368:114.91,4.19,27.87
pose rider position 8379:114.84,3.87,28.17 8390:114.76,3.54,28.3 8401:114.68,3.22,28.26 8412:114.6,2.9,28.05 8422:114.53,2.6,27.72
pose rider position 8427:114.49,2.46,27.5 8431:114.47,2.35,27.68
pose rider meter 0:0 138:0 204:0.69 205:0 260:0 337:0.8 338:0 400:0 477:0.8 478:0 560:0 636:0.79 637:0 959:0 1056:1 1062:1
pose rider meter 1063:0 1086:0 1183:1 1214:1 1215:0 1227:0.02 1322:1 1328:1 1329:0 1589:0 1655:0.69 1656:0 1727:0 1793:0.69
pose rider meter 1794:0 1862:0 1929:0.7 1930:0 2004:0 2070:0.69 2071:0 2129:0 2206:0.8 2207:0 2729:0 2826:1 2832:1 2833:0
pose rider meter 2916:0 2944:0.29 2945:0 4688:0 4764:0.79 4765:0 4807:0 4904:1 4911:1 4912:0 4955:0 5052:1 5059:1 5060:0
pose rider meter 5541:0 5617:0.79 5618:0 5672:0 5769:1 5775:1 5776:0 5820:0 5917:1 5923:1 5924:0 6254:0 6351:1 6357:1
pose rider meter 6358:0 6750:0 6847:1 6854:1 6855:0 7208:0 7305:1 7311:1 7312:0 7350:0 7447:1 7453:1 7454:0 7518:0 7615:1
pose rider meter 7622:1 7623:0 7655:0 7752:1 7759:1 7760:0 7824:0 7921:1 7929:1 7930:0 7972:0 8069:1 8075:1 8076:0 8123:0
pose rider meter 8220:1 8226:1 8227:0
pose rider standing 0:0 3195:0 3196:1 3467:1 3468:0 6622:0 6623:1 6854:1 6855:0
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
pose mover:13 offset 0:0,0,0 6546:0,0,0 6721:0,1.38,-4
pose mover:14 offset 0:0,0,0 6546:0,0,0 6721:0,-1.38,4
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0 4898:0,0,0 5051:0,0,-3.49 5227:0,0,-3.49 5380:0,0,0
pose mover:17 offset 0:0,0,0 4898:0,0,0 5051:0,0,3.49 5227:0,0,3.49 5380:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0 5765:0,0,0 5918:0,0,-3.49 6091:0,0,-3.49 6244:0,0,0
pose mover:20 offset 0:0,0,0 5765:0,0,0 5918:0,0,3.49 6091:0,0,3.49 6244:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 7456:0,0,0 7545:-0.04,0,0 7563:-0.04,0,0 7629:0,0,0 7682:0.07,0,0 7736:0.07,0,0 7961:0,0,0
pose mover:23 offset 0:0,0,0 7453:0,0,0 7484:0,0,-0.15 7531:0,0,-0.2 7623:0,0,-0.07 7647:0,0,0.2 7675:0,0,0.34 7717:0,0,0.35
pose mover:23 offset 7851:0.01,0,0.07 7966:0,0,0
pose mover:24 offset 0:0,0,0 7453:0,0,0 7484:0,0,0.15 7531:0,0,0.2 7623:0,0,0.07 7647:0,0,-0.2 7675:0,0,-0.34 7717:0,0,-0.35
pose mover:24 offset 7851:-0.01,0,-0.07 7966:0,0,0
pose mover:25 offset 0:0,0,0 7763:0,0,0 7871:-0.03,0,0 7885:-0.03,0,0 7939:0.01,0,0 7997:0.08,0,0 8023:0.08,0,0 8258:0,0,0
pose mover:26 offset 0:0,0,0 7759:0,0,0 7794:0,0,-0.13 7845:0,0,-0.16 7930:0,0,-0.06 7950:0,0,0.18 7974:0,0,0.33 8008:0,0,0.37
pose mover:26 offset 8076:0.01,0,0.24 8166:0.01,0,0.06 8303:0,0,-0.01 8383:0,0,-0.01 8431:0,0,0
pose mover:27 offset 0:0,0,0 7759:0,0,0 7794:0,0,0.13 7845:0,0,0.16 7930:0,0,0.06 7950:0,0,-0.18 7974:0,0,-0.33 8007:-0.01,0,-0.37
pose mover:27 offset 8072:-0.01,0,-0.25 8166:-0.01,0,-0.06 8304:0,0,0.01 8379:0,0,0.01 8431:0,0,0
pose trigger:0 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:1 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:2 on 0:0 1134:0 1135:1 1526:1 1527:0
pose trigger:3 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:4 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:5 on 0:0 3175:0 3176:1 3716:1 3717:0
pose trigger:6 on 0:0 3095:0 3096:1
pose trigger:7 on 0:0 6545:0 6546:1
pose trigger:8 on 0:0 6545:0 6546:1
pose trigger:9 on 0:0 6545:0 6546:1
pose trigger:10 on 0:0 4430:0 4431:1
pose trigger:11 on 0:0 6549:0 6550:1
pose trigger:12 on 0:0 4897:0 4898:1 5226:1 5227:0
pose trigger:13 on 0:0 4897:0 4898:1 5226:1 5227:0
pose trigger:14 on 0:0 4897:0 4898:1 5226:1 5227:0
pose trigger:15 on 0:0 5764:0 5765:1 6090:1 6091:0
pose trigger:16 on 0:0 5764:0 5765:1 6090:1 6091:0
pose trigger:17 on 0:0 5764:0 5765:1 6090:1 6091:0
pose prop:0 position 0:79,-22.25,12.94 3036:79,-22.25,12.94 3047:79,-22.25,12.83 3057:79,-22.25,12.59 3068:79,-22.25,12.16
pose prop:0 position 3078:79,-22.25,11.62 3088:79,-22.25,10.95 3095:79,-22.25,10.4 3096:79,-22.75,8.56 3176:79,-22.75,8.56
pose prop:0 position 3443:79,-22.75,2.46 3717:79,-22.75,2.46 3983:79,-22.75,8.56
pose prop:1 position 0:67,-2,2.75 4006:67,-2,2.75 4010:67.08,-2.06,2.76 4014:67.3,-2.18,2.76 4017:67.51,-2.31,2.75 4023:68.2,-2.47,3.18
pose prop:1 position 4030:68.99,-2.52,3.55 4038:69.83,-2.49,3.81 4046:70.61,-2.5,3.93 4053:71.22,-2.59,3.95 4062:71.91,-2.87,3.87
pose prop:1 position 4071:72.47,-3.31,3.68 4078:72.8,-3.65,3.45 4085:73.1,-3.79,3.15 4095:73.52,-3.86,3.56 4106:73.97,-3.91,3.84
pose prop:1 position 4116:74.39,-3.94,3.95 4126:74.8,-3.98,3.92 4135:75.18,-4.01,3.78 4145:75.58,-4.06,3.49 4148:75.61,-4.16,3.46
pose prop:1 position 4152:75.53,-4.43,3.52 4153:75.51,-4.48,3.56 4156:75.43,-4.59,3.99 4160:75.28,-4.58,4.6 4163:75.17,-4.47,4.93
pose prop:1 position 4166:75.13,-4.37,5.14 4170:75.23,-4.3,5.25 4177:75.65,-4.27,5.35 4188:76.14,-4.29,5.42 4200:76.61,-4.33,5.31
pose prop:1 position 4211:77.05,-4.38,5.02 4221:77.45,-4.4,4.62 4231:77.83,-4.43,5.03 4241:78.2,-4.47,5.3 4251:78.59,-4.5,5.43
pose prop:1 position 4262:79.02,-4.53,5.41 4264:79.1,-4.54,5.38 4274:79.57,-4.75,6.63 4285:80.08,-4.98,7.84 4296:80.59,-5.22,8.88
pose prop:1 position 4307:81.11,-5.45,9.75 4317:81.57,-5.67,10.39 4326:81.99,-5.86,10.86 4336:82.46,-6.07,11.24 4346:82.92,-6.28,11.49
pose prop:1 position 4356:83.39,-6.5,11.59 4367:83.9,-6.73,11.55 4377:84.37,-6.94,11.36 4387:84.84,-7.16,11.03 4397:85.3,-7.37,10.57
pose prop:1 position 4408:85.82,-7.6,9.9 4419:86.33,-7.84,9.06 4429:86.8,-8.05,8.15 4430:86.84,-8.07,8.05 4431:87.63,-8.5,6.25
pose prop:1 position 6546:87.63,-8.5,6.25 6721:87.63,-7.12,2.25
pose prop:2 position 0:81,46.5,4 5278:81,46.5,4 5281:81.01,46.43,4.27 5285:81.01,46.2,4.5 5291:80.91,45.68,4.79 5298:80.66,45.2,5.02
pose prop:2 position 5307:80.26,44.68,5.18 5314:80.01,44.32,5.2 5325:79.78,43.76,5.09 5331:79.64,43.59,4.95 5341:79.36,43.42,4.62
pose prop:2 position 5346:79.21,43.35,4.4 5356:78.89,43.21,4.81 5367:78.53,43.08,5.09 5377:78.21,42.95,5.2 5387:77.89,42.82,5.17
pose prop:2 position 5396:77.61,42.71,5.03 5407:77.26,42.57,4.7 5414:77.03,42.48,4.4 5424:76.72,42.36,4.81 5435:76.37,42.22,5.09
pose prop:2 position 5445:76.05,42.1,5.2 5455:75.73,41.97,5.17 5464:75.45,41.86,5.03 5475:75.1,41.72,4.7 5482:74.88,41.63,4.4
pose prop:2 position 5492:74.57,41.51,4.81 5503:74.22,41.37,5.09 5513:73.9,41.24,5.2 5523:73.58,41.12,5.17 5532:73.3,41,5.03
pose prop:2 position 5543:72.95,40.87,4.7 5550:72.73,40.78,4.4 5560:72.42,40.66,4.81 5564:72.32,40.58,4.93 5571:72.22,40.26,5.09
pose prop:2 position 5581:72.25,39.78,5.2 5591:72.38,39.41,5.17 5596:72.34,39.32,5.11 5607:72.11,39.15,4.84 5618:71.83,39,4.4
pose prop:2 position 5628:71.78,38.36,5.37 5639:71.72,37.66,6.27 5649:71.65,37.03,6.94 5660:71.58,36.34,7.51 5670:71.52,35.7,7.89
pose prop:2 position 5681:71.45,35.01,8.15 5691:71.39,34.38,8.23 5701:71.33,33.75,8.18 5711:71.27,33.11,7.99 5721:71.2,32.49,7.66
pose prop:2 position 5732:71.13,31.79,7.14 5743:71.06,31.1,6.45 5748:71.06,30.78,6.08 5759:71.08,30.09,5.14 5770:71.03,29.42,4.04
pose prop:2 position 5779:70.99,28.96,3.01 5787:70.99,28.36,3.78 5797:70.99,27.74,4.57 5807:70.99,27.12,5.2 5817:70.99,26.5,5.69
pose prop:2 position 5827:70.99,25.89,6.04 5837:70.99,25.27,6.26 5848:70.99,24.59,6.33 5859:70.99,23.92,6.24 5869:70.99,23.3,6.01
pose prop:2 position 5880:70.99,22.62,5.59 5890:70.99,22.01,5.07 5900:71.1,21.4,4.41 5911:71.12,20.73,3.52 5921:71.15,20.12,2.56
pose prop:2 position 5924:71.16,19.94,2.25 5933:71.23,19.21,3.28 5943:71.29,18.57,4.26 5953:71.35,18.01,5.11 5964:71.42,17.39,5.88
pose prop:2 position 5975:71.48,16.76,6.48 5985:71.54,16.19,6.88 5995:71.6,15.63,7.14 6004:71.66,15.12,7.26 6015:71.72,14.49,7.25
pose prop:2 position 6025:71.78,13.93,7.09 6035:71.84,13.37,6.8 6046:71.91,12.75,6.32 6053:71.96,12.36,5.92 6059:72.19,12.07,5.53
pose prop:2 position 6069:72.67,11.68,4.76 6077:72.86,11.32,4.05 6086:72.97,10.85,3.14 6096:73.24,10.57,3.56 6107:73.53,10.25,3.84
pose prop:2 position 6117:73.79,9.95,3.95 6127:74.05,9.65,3.92 6136:74.28,9.39,3.78 6147:74.57,9.06,3.45 6154:74.75,8.85,3.15
pose prop:2 position 6164:75.01,8.56,3.56 6175:75.29,8.24,3.84 6185:75.55,7.94,3.95 6195:75.81,7.65,3.92 6204:76.04,7.38,3.78
pose prop:2 position 6215:76.33,7.06,3.45 6222:76.51,6.85,3.15 6232:76.76,6.56,3.56 6243:77.05,6.24,3.84 6253:77.3,5.94,3.95
pose prop:2 position 6263:77.56,5.65,3.92 6272:77.8,5.38,3.78 6283:78.08,5.06,3.45 6290:78.26,4.85,3.15 6300:78.51,4.56,3.56
pose prop:2 position 6311:78.8,4.25,3.84 6318:79.14,4.22,3.93 6327:79.6,4.33,3.95 6333:79.84,4.42,3.9 6341:80.07,4.34,3.75
pose prop:2 position 6351:80.33,4.13,3.45 6358:80.51,3.96,3.15 6367:81.07,4,4.16 6378:81.74,4.01,5.24 6389:82.41,4.01,6.14
pose prop:2 position 6399:83.02,4.01,6.82 6410:83.69,4.02,7.41 6420:84.29,4.02,7.79 6430:84.9,4.02,8.04 6440:85.51,4.02,8.15
pose prop:2 position 6450:86.12,4.02,8.12 6459:86.65,3.99,7.98 6465:86.99,3.79,7.82 6474:87.41,3.38,7.48 6484:87.71,2.95,6.98
pose prop:2 position 6490:87.84,2.76,6.61 6494:87.65,2.54,6.88 6497:87.39,2.42,7.12 6498:87.28,2.39,7.19 6508:87.2,0.83,7.46
pose prop:2 position 6519:87.11,-0.9,7.59 6529:87.03,-2.46,7.57 6539:86.95,-4.02,7.41 6549:86.87,-5.59,7.11 6550:86.38,-8.47,6.16
pose prop:2 position 6721:86.38,-7.12,2.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 4009:1,0,0,0 4023:0.99,0,0,-0.145 4046:0.869,0,0,-0.495 4070:0.595,0,0,-0.804 4084:0.439,0,0,-0.899
pose prop:1 turn 4115:0.385,0,0,-0.923 4147:0.365,0,0,-0.931 4161:0.203,0,0,-0.979 4205:0.058,0,0,-0.998 4246:-0.071,0,0,-0.998
pose prop:1 turn 4333:-0.463,0,0,-0.887 4430:-0.804,0,0,-0.595 4431:1,0,0,0
pose prop:2 turn 0:1,0,0,0 5276:1,0,0,0 5287:0.997,0.001,0.001,0.078 5310:0.909,0,0,0.416 5329:0.744,0,0,0.668 5357:0.68,0,0,0.733
pose prop:2 turn 5566:0.658,0,0,0.753 5585:0.444,0,0,0.896 5598:0.293,0,0,0.956 5629:0.205,0,0,0.979 5752:0.179,0,0,0.984
pose prop:2 turn 5859:0.148,0,0,0.989 5891:0.148,0,0,0.989 5944:0.096,0,0,0.995 6052:0.096,0,0,0.995 6066:-0.049,0,0,0.999
pose prop:2 turn 6082:-0.167,0,0,0.986 6132:-0.208,0,0,0.978 6310:-0.208,0,0,0.978 6326:-0.371,0,0,0.929 6339:-0.51,0,0,0.86
pose prop:2 turn 6373:-0.59,0,0,0.807 6461:-0.576,0,0,0.818 6478:-0.387,0,0,0.922 6496:-0.077,0,0,0.997 6511:0.305,0,0,0.952
pose prop:2 turn 6527:0.662,0,0,0.749 6544:0.918,0,0,0.396 6549:0.962,0,0,0.274 6550:1,0,0,0
pose prop:1 held 0:0 4006:0 4007:1 4264:1 4265:0
pose prop:2 held 0:0 5274:0 5275:1 6498:1 6499:0
pose prop:0 pinned 0:0 3095:0 3096:1
pose prop:1 pinned 0:0 4430:0 4431:1
pose prop:2 pinned 0:0 6549:0 6550:1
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
pose mover:11 turn 3948:0.9985,0,-0.0555,0 3983:1,0,-0.0004,0 8431:1,0,0,0
pose mover:15 turn 0:1,0,0,0 6546:1,0,0,0 6592:0.9962,0.0873,0,0 6638:0.9848,0.1738,0,0 6686:0.9649,0.2628,0,0 6721:0.9455,0.3256,0,0
pose mover:18 turn 0:1,0,0,0 4898:1,0,0,0 4934:0.9963,0.0864,0,0 4971:0.9847,0.1745,0,0 5008:0.9653,0.2613,0,0 5046:0.9374,0.3482,0,0
pose mover:18 turn 5051:0.9336,0.3584,0,0 5227:0.9336,0.3584,0,0 5265:0.9624,0.2717,0,0 5302:0.9827,0.1852,0,0 5339:0.9953,0.0972,0,0
pose mover:18 turn 5376:1,0.0085,0,0 5380:1,0,0,0
pose mover:21 turn 0:1,0,0,0 5765:1,0,0,0 5801:0.9963,-0.0864,0,0 5838:0.9847,-0.1745,0,0 5875:0.9653,-0.2613,0,0 5913:0.9374,-0.3482,0,0
pose mover:21 turn 5918:0.9336,-0.3584,0,0 6091:0.9336,-0.3584,0,0 6129:0.9624,-0.2717,0,0 6166:0.9827,-0.1852,0,0 6203:0.9953,-0.0972,0,0
pose mover:21 turn 6240:1,-0.0085,0,0 6244:1,0,0,0
pose mover:22 turn 0:1,0,0,0 7453:1,0,0,0 7473:0.9999,0,-0.0142,0 7497:0.9997,0,-0.0226,0 7529:0.9997,0,-0.0245,0 7596:0.9999,0,-0.0154,0
pose mover:22 turn 7622:0.9999,0,-0.0112,0 7636:0.9999,0,0.012,0 7651:0.9996,0,0.0287,0 7669:0.9992,0,0.0402,0 7690:0.999,0,0.0452,0
pose mover:22 turn 7702:0.999,0,0.0452,0 7739:0.9993,0,0.0379,0 7826:0.9999,0,0.0133,0 7891:1,0,0.0033,0 7985:1,0,-0.0007,0
pose mover:22 turn 8067:1,0,-0.0007,0 8431:1,0,-0.0006,0
pose mover:23 turn 0:1,0,0,0 7466:1,0,0,0 7606:1,0,0,0 7643:1,0,0,0 7763:1,0,0,0
pose mover:24 turn 0:1,0,0,0 7467:1,0,0,0 7604:1,0,0,0 7641:1,0,0,0 7768:1,0,0,0
pose mover:25 turn 0:1,0,0,0 7759:1,0,0,0 7781:0.9999,0,-0.0124,0 7808:0.9998,0,-0.0191,0 7847:0.9998,0,-0.0193,0 7929:1,0,-0.009,0
pose mover:25 turn 7942:0.9999,0,0.0128,0 7957:0.9996,0,0.03,0 7974:0.9991,0,0.0413,0 7994:0.9989,0,0.0467,0 8009:0.9989,0,0.0467,0
pose mover:25 turn 8046:0.9992,0,0.0389,0 8130:0.9999,0,0.0142,0 8193:1,0,0.0038,0 8281:1,0,-0.0006,0 8394:1,0,-0.0006,0
pose mover:25 turn 8431:1,0,-0.0005,0
pose mover:26 turn 0:1,0,0,0 7794:1,0,0,0 7876:1,0,0,0 7949:1,0,0,0 8071:1,0,0,0
pose mover:27 turn 0:1,0,0,0 7777:1,0,0,0 7919:1,0,0,0 7949:1,0,0,0 8061:1,0,0,0
pose mover:12 absent 0:0 3034:0 3035:1
pose trigger:0 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:1 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:2 hold 0:0 1137:0 1138:300 1190:248 1191:0 1226:0 1227:300 1527:0
pose trigger:3 hold 0:0 3536:0 3537:180 3717:0
pose trigger:4 hold 0:0 3536:0 3537:180 3717:0
pose trigger:5 hold 0:0 3536:0 3537:180 3717:0
pose trigger:12 hold 0:0 4926:0 4927:300 5227:0
pose trigger:13 hold 0:0 4926:0 4927:300 5227:0
pose trigger:14 hold 0:0 4926:0 4927:300 5227:0
pose trigger:15 hold 0:0 5790:0 5791:300 6091:0
pose trigger:16 hold 0:0 5790:0 5791:300 6091:0
pose trigger:17 hold 0:0 5790:0 5791:300 6091:0
pose mover:2 angle 0:0 1135:0 1289:-42 1527:-42 1681:0
pose mover:3 angle 0:0 1793:0 1829:-3.4 1888:-3.8 1933:-2.1 1972:1.8 2033:2.8 2243:0.1 8431:0
pose mover:6 angle 0:0 2070:0 2107:-3.7 2167:-4 2210:-2.3 2249:1.7 2311:2.7 2534:0 2600:0
pose mover:11 angle 0:0 3176:0 3445:-48 3717:-48 3986:0
pose mover:15 angle 0:0 6546:0 6722:-38
pose mover:18 angle 0:0 4898:0 5052:-42 5227:-42 5381:0
pose mover:21 angle 0:0 5765:0 5919:-42 6091:-42 6245:0
pose mover:22 angle 0:0 7453:0 7499:-2.6 7552:-2.6 7624:-0.8 7655:3.7 7700:5.2 7890:0.4 8431:-0.1
pose mover:25 angle 0:0 7759:0 7811:-2.2 7852:-2.2 7931:-0.6 7961:3.8 8003:5.4 8197:0.4 8431:-0.1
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
check all 4000 uEmxctsmHc-..ee?rqU%NjCq&Cu%&SONZBJT+P@PHSAUZMHGeyvjVjLfB.qFoHay?hGurG?z%e/jWllAAmKT+fj+CxVF!H%hZqgpsi/hYqzBq@fNIcjz$&z%
check all 4040 gXVX*?D;.@tuqlu%.vQBJcpsb-*wgGhomi$Eq%EEB%.fWPm?!ToX?ieoeWIcbIoAdyWTnAQSoD-Dv+xlVaOk+kr.pSBIrE*vkV;meTJXpVlOk?inFBKUP$-O
check all 4080 jDxRshHHgF%nbTkG/JcNYf&I?MnmHLWSpoTUh.FWVb*$YMsHQhxlplRoeDkmr;F+UUpIGnW+CHXjCVxDeivyUSy.Ob*aRWAZJ/NfyfzOEYRSX$?FFYPAuXeA
check all 4120 &TFQ-%eGUMbQbvaCnrDmK@kcCHySpoAJY.Kc@OGwx&D/hhDRS.M&&&JI+ZrRA.ScLKkAYFn-AwsEuqujXAjV;GrcYyIZf$$YbdpSPAa-kCEiUcQX;rYGJ&U&
check all 4160 ;%s&Pu?Tg+CX.sUWbuoxMzW$zdizdCaSKxVeeL.QgXO!/LiksLZmbiT.dZIOghP/jBqajBEy%zPCrEWpAV%Fz@lJd?GDzyhuRXcu@MtTBEJw;IhnNYyE/gHp
check all 4200 ywk/NuPawauGtT*+?PiKslNTfAHUQnJJoqdP+m$SlYt%tBsg%sOEaZN&m;vXmPQQATm-sBCgACubqgSFfb.+H;sfAVKXVZpiXRXDqystYPKK-BA//UBEhBt!
check all 4240 cmwBrKljU&S*Hnv-*I?tDYh*$HnlrfpO+iiNUQOlTnXCv@QKuVRYvKo&IakyQ*EmvC%VEpUOTV++tpMUeDTs-FJuauJpcyql-mFICsZ.q%dFHBRfQXhBcIdY
check all 4280 LzjPtzRx!gZS-;SOF&QHiJ/BRt+gUbMSmhy-stMm?jVlMpdYo/*XcNue$Aa+Lp/NE;XQ*?YfpuqPIU!OyMHkj;aRH.KTfbCo;cV//orqTv&A*IpOqhuKkpMR
check all 4320 CarRu;wDRzyMP-LG-Lm.ww%IF!oKnyBG-LVTlz&uFmo&+!vJ&aokvGEXg+tyM@W&eGrBjzjbIfpvCcuEV+M$wy$K.LVmQ&YEISo@JsWhqtGnlxTP;kdz.qDC
check all 4360 HCnHJoQqT$%g-ZN-VdAVqso$Nbopha+ZiSyBMcTNfDVq/$Cji-GDptD@+ucq+HJwqN;;xTrV+.ybiPorQ&/LHo-FOIJl&bT+v?UFj?g%DxGNhiHDd!-uAxvX
check all 4400 k*XaXqXT?!SOjLXePy*yKMhqvm*IBGZUl$Wkj*qDtCFCNlC?lO+FB+@CzJSX&NVts;QEeegRGuHdx.*gArPFaQqgXdhAX?+o?QiQ?x??ixI$Rz.sf!?;ZhMo
check all 4440 KTT@JqV*gwhFXKn-udKgqBzeBN%d?nwyp?UEn+PKcAg;DhBnBUY?cnwl$%ofVdR?w/IZMaxOqvAnZqV&sJcLLPmK?bRbRZDqGz-PbQyHHvQWy-gZwkysvzz@
check all 4480 lAM+LwF*;ScYT@qxoKPSIbCrFDfKTFRPBWPsAMjBm;k&eof&ft@nQs.CLqA$W+@!ApxygmGzINJJA?a.Z/!!!CaCvzNVMcwl;+hLc+bzahec&+btUe$YZxc+
check all 4520 mdoVKO-.jcYCzh@g.-a$SdatthgPsxj+oGlb/C;J.%CmMEbHIqtu*qVYu!L;rGTMg$fFv$evvTs/Vh*Znox-pfVbsxi%pLOMP/orEnTgQyQ.Kb*%zIUp*-tX
check all 4560 GQyDcEELh*T$/RPQmF$o+ksDCIhThGRwEJUwEARMTXZgJBzOCZ$oZPnagN.uXzImEc+I!xZpRIETL$FCtst*EXWPkB?Z$kOu$Io&LdLo/RRR&;H.UaHFoOXi
check all 4600 yY?QA$T&WT+j.kmhp@/WILNuYXx;/nZxvDyA-ORl-SptlJl*Ol/t@fjRyIcgrpYyqILxfjkIjQ*x-$ncabZH*xzU;MG%cmOfXTNZHeSjRWF.%$QZ!h/pYuOU
check all 4640 uh/!a@O@-DFpRP+Jl/j*zby%g.xfsKaL?r/N--U-VI%r%yLwyl?AwqO%ZnvJ?elVcEMy+onHxmsUD$yUNUPiTEfLIWbsrCIKBScah;qio?/iAxvjbCF/JDxi
check all 4680 zb/r$wMlvp$wijLcf?IB;jN.yiAJdrCpHeLU@fRYXD/SAbfNGDSy.Lb!Lfk$ofEjX*Sw!lhagMhSKNpQZ;u+hVnPVI.IOjtW%%PlzvJ!/jeLhLQlt@FusMW?
check all 4720 xdHwcCSqdB$SOmrLGjVdaaO@Hgnxn;WffusXVK-;uDDFlPRP%jHgD%qYuXP$K-.QnmQBngeLOQCkdeH&bzECMCcvZnHSkOPjyy/f;dr;b@CN%Qa*AEAwYMK*
check all 4760 xq!li&MJAF@EVLp%aTbEmv?XeVvzSxZ;&JcCHufthJKgcHG*sIGEesmNM+iDibk+B/QYYR/%r$OC?FyPM/jIGZ&AnrYaK@sQyf-V%+jIqFNjdCLUj*ZYc$U*
check all 4800 bQbigXxyiwoXGSBDvFvfNZFflTBWVnuAMSlE%FmubfkIx.$?XSkfAuOkW&xjoPHFL.%CBx&b?FWpu.@A/xMKNgVPabnb&maG?JR@+YNXPnx+oARIwnUWMQVI
check all 4840 &hMK?/*bQy.;nthif;UVZvQOUtjR+P?xZzOc-a;MH!$@.iGipLXGfMGsCQTZ-Tarjrj?Dix&mAyZ;qYWSOh;WhUbOgyccPytFXp@o@s*&y*fD*Fo.QAp-M@.
check all 4880 Ej*jnCKxFE;L%uBDS&Y%X/tGF;Uin%onemXcR$uZwN?ivDV!TiP/rOIhvzMrx@lP;%xHpFzN!dk&XfkMwV%I/Bw@SuWplw%Z;Q!%jy;I&OHZGrvqo+bupbPo
check all 4920 wKJwGYbXYCi@CivGj/-UEKDH;;Qu..JcP-pWBJn?HKrmpHXHJa%rDzLihqMgGD.KVuniu+Hz-dk;o*Xv?*Tw%uXb-ySQ-MSkSKWti;EbcY;zhNRGVi!JSZx*
check all 4960 NPmJG@h@zZNShhuQNltd%MRiUZtuqsnxILFNutR?HQlhFngbUeDjrA;rgObf*g-xSu-.Ke+;mP&UyOwvU/U@WkAyRjLJ/giFRwOdXNDMnnFwZrUpy/bcerDl
check all 5000 U!!zky;L;$lmDmiJn@wyyWj&BZYlw%-DRIC+.UxwextKotdhyvYbWEyoBOL-Fu%XUUbfydTiS&Gk+iyMnlNPAJqYEbNkeuQLKWXlTrM@@TttDe*&*UdpoW@s
check all 5040 nertsYbDa-r?tQWojfDpgie@CHYMwCRkJjeAFeqJdHsV+XAqeHFzsb.dKjd-/gsFT*mKeDxC/hQK+$WZ;NdEpWPBWTCS?pr-PRMzrLFnOjXiH.b!rXnHeGEY
check all 5080 Jx++AhPmWzqO?DiWW/rWDcx/zNeD$hhI%CZUX?jS%PfbIhm$%ijYvmyicQG/JtSpWDSR-dIFSqxxPc+-dq;jlIe*hQq&wnaKr$QCrHZfeQk&yYMPyvZ-Sp$Q
check all 5120 TPZ.TXx*@IDgLyhf%hA*i?L!!lbK?pjJsKzlOdjPZFagECib%Ok%&veF.!NBrHLAFr--*fMxygE$y%?bddiI@hMq.jHkxTnLOzuuuN+CTy&jaA@eo+GM+ftY
check all 5160 qUHmyakH$BZRylGYfVFtwS$ZYSTBnpmX/QKKP.QBrB&oTDvxqAxuD/pS/u%@dOWTKfOcQpTARz?ECuxZgu@Ma&$zWTdrsqGPoks/dlKGIZyICO/AD$--L;XM
check all 5200 tPCUHCJP?GiN.S-Xodj.AiMyKxsB$IhkabaBxKo;g@MAiB/$XHAhEY+my?nRKH!BOtn&IYum%mFR!kafTuE/*mggK.aqv+OMiX?dHhRe+!ABmCeXl;I$MV;.
check all 5240 ;m;q-EAOGR+plaKd!b?NK@NRZcwp;z.RNGNxBCw.Cn/AE+TxVFsLcegGDvcjeUgM/Lmg;HLj%bbj&sBOJafHNXsM?eFnpEFNPOePpU%fWDcnDmxw--D?w?E@
check all 5280 GtBnAS.GbUl..yBqDPmuc-R!iO!bix*L.gD&cO.%Yqp/iHR!KEwPrNEih;QmTaYQV*J+TV$Wr+P?n$L*T/UVbUxtGwQ%jubCbEkO.DF&J!*%yOFzZOvwVlUu
check all 5320 Uvr--$fndGE;HzfC!oC$QCp*urD/tUESVJvtVmfQ?uExkv*ID*nozpAZgrd%wQ&V+UsXVw$LYn-b/XI$*seffkldyPIWrRAGyyRYs!SaUdzYTGL%C!MXVEU*
check all 5360 diuVzH@@OqCOCLCS*hkUVhsQh$sm!+rT!UlrgAZH?;lgmvqhSJtAIv-a!/YFXtHffdY?ZWX%xPjIRE&IDbqtjMrRAXg+v*$yHhL-J/KgC-k@gucsMqqEhRAx
check all 5400 @t&;JRsoshREz/&RMzNBQnNe/QwFMJlTrX%PtUbzyFwIvEAGc!uwxvAVx.PImfVY%gej?elyAAsXdi&jv*LHDInIKvcbq&h&.nvo?AnL*uglICv;?ZCeJN%R
check all 5440 ?GY?bmdOp%C-ZNBaA*czr+Auv$ZJz?V*qiIBQI;gij;uUHZQTvglS&eVGGzIBEFyuXv*laYfIGK&HxG;Hgdmx$VWSxgMYFCw/E?NL@GDs!ClpQ$MJRFXEl%o
check all 5480 !Ps-YhZ;-vZPMiTCUidFjBV$z!Mr&RmTX&.TI-*;jz-dT;BF+ldd@zdh+&SX*lk!%ZTckMqGx!gjeIegn!rmBzZjsxvD.IoMBa$IaF.H!AF&L+/dqeGIyaX$
check all 5520 ;HB%wZB&/vxsA/XsWzkfZRbpqbjzW-%?gnfPI%UgWI-WSS%iWkZBERNVunABDGojorDtlGJNqRAc+*X@;xDgAiSOUDmcQw@o/YAtBBoGzgF!mUcmmOyMM+.b
check all 5560 f@LmWeezRFThUj.DEzdWdl&qQ$rxu&MK..j.iMMNy*!dRDs$@JbnG$?fms-rtYNXdgzh&NgKQhnkmrQmTfP@NFPdZHBq*;QoV@sN$w;Sj;fj$HexDhryvVbQ
check all 5600 y$+RiED+whNaHdVKI+cckyBPZ+tpfmvN/VCGJIdCI@WaELTedSWhicpsYP.&@Dd*Ee-uPxJYi%ig;$RcAlNPorvTIEurifPjgkUUSCUXbSxGnMETagMoAnmq
check all 5640 nlFOx!O!eanbXMPh$WFIDqd!&vceQ?lW-HiAXRJn@@.SZGGdWBz&;xGxaej&TcMPV.zGI@EmPBKFBYIAjqwPV/LalWGTuuVJMGBYhH;cF;Ia?V&nbpFoqn.&
check all 5680 VnDzaPytwdcBFC!JMoT;$VaUKRDj%BMxWEDGxrbE!VqQFap!Eq?CGyvC@A.BRAIzyNi-wZiwbG.hJJKtVqBk/*QpEct+GMolGT.fkVGjvC!f-PEdaoxRSh-L
check all 5720 no$Xj;!mTW?oOt%H+dEMR?+!eI;RdiGAJabAOvvElGQHp$gKNQh;F+rcY%CSS$Vm%lEBfFd.VJ+@DGKfRJLEQRyFgH?y?ScAvk/hmQDlRaHQJQQL?!SIbaRH
check all 5760 WDKi@RG-LRCt;&K/LUbZeYOzyWr!btyiV?molYDtDaAxIlFvQy!uT$jWhvLNzA.YBztHHNZC@YWtrTGMLJfj%EeHBcVDNzzYZ@PVHMIuQ&+oNZTxMs%ksEjL
check all 5800 dNXRBE@/%GUKmNTmyDo.PF?ugpfl+yhXsLjquMu;tb.W%jzaHEHqiSg$cDUgWdYJuld?v$DRd.xdOADfXZ+nMAqbgQO-YdNJwg$V+hbCozf+eAl+LupkR-Sw
check all 5840 QtR@cGdv/Pf!?lf/rdAI@vO?;JrX$CLKwfGdiWLtVumQtD$f@jODLVXOmvvgKDV.!dFWnxHXHXd!UrDk+IhbN/XIqcgFnfFIj%H&htVb$nGZ-U?KJ@-+cUUF
check all 5880 neqpYUXotv&KaNnPmf?b%oZ;mjtEH%$MJUbmEJ*qRqVHiMYUQQitrSWwm/R*TQypz-OYjiifl$RI+UrfIbBWXOMygXh-XEdiaN+ZO!+wN*kM.KzfRs%ozJFF
check all 5920 D;AKlHkawIC@vCkhYgCvNwt$TSertgakD.nOjJU?CbysDTTZqJUzbFk&mn@Jb.@nL?$L!kav-py.?JDLLJCLEmA/FMvTMxcE@MUrOeI?Os%lCKqOIFZkYyxr
check all 5960 BaWGjCxIlJFwPot!zpGondOxLq./VQ!haZmGw%z$?wyg@!Tod%vfrzK$gwSuKNpnD*z;hMRudQRbd?zOra?%Gkc+ZYX+bcGn&D*PcSuCT-VyahY/NeTu;I?F
check all 6000 kcAA-bzxyigYxGd+KY?QfSQ%loRzYk+UqynAS*nHQYdVRtQO*Fuvm+;QEPwgKw$$Mc$Bz?q!mAZHaczKRy$.Wc?xKMs&Hgnlig$wWUxHCyB?DfacofoeCUUX
check all 6040 wbVH@/rhxdc;!BbCcI?piMkMRwbprsUrkHwZOYWocc$@.dsfLvwKLtxTwidQUKpmSUizpe+Vdh?ZQHU/L+cE.y$EtzPIEJ%jNZAJzoxlspEwU+omjZvIl&N-
check all 6080 Najsk.tOPOo+z?+!c@t*MmOKSMqJZSL*kU@NuVBkcOe/Gksa.bJS;&$jVBOzJPvFDM$NImbyB!cyq?maQE&NYiiXWE?vlgJk!?GfieqAWYLIyCKS$QYR+p-R
check all 6120 @DtqW/TiPdVhTqHSLkUO;lgPo;wXkbeoLmRWPaNmb%BUxKNIJDXEpJNRhjsIbUkm;Rd!&FfKgQ@e/x!afNk$pxYaZ/+TWYPFL.j%UT-l;M%+q/DWSkvc$QGe
check all 6160 !juKJEDTDBh+aIDGEY&-xEmfvBV&Sj$G*k$tamLZuGr%avWiS&Oq%aYb.cnbNywSRaB$YgcQOE+avybNZYx+!+?y+bbUlOgxO@*PCyvqHcEsU!Tqru!FkEgM
check all 6200 %r$&HL$?BCM*!+!lwQKFShKWzir!!;*xqKm/&gmAykdARv+KRZd.tKXPG-@Tkrs?&JjUQA&QuOYEsLwBTRlTTWGV+xKhT$nRCWLjNq;eTUI?aHaJuzIM@eiy
check all 6240 ti$NFFB%Tc!OA%.%qsANm@XzLizWnbDf%DcTQcCXH?MT!zuBnEqKSGTVpYODCmm%BLCF-tk@bGLQrA?X;TlSifIr+pdRurFPY/NNo;$MNMqbH$qRHwQj*BYE
check all 6280 @!%cQns;XF%@fPMzM*S@;;Gm;EkOZNVnN.Wcf.Y?moSybWXCfG@Z%NsWFY+HoXI.!ZnmvXkbPgdN.jZtGCcdzULec+Hz!BvRoCD*g+w&SrAUlEwhNAcDd&On
check all 6320 Fb?+j;?rerjBj@Q?Kc*KUO%R?PgHqflPCNgZLkVDYEYNNajUhBDG*vOltf+T$ZunweTPVGMedtXN!obdwi*Vltx.@DxOdrf.i!VlqUhgUck.W%htioQn?iBp
check all 6360 nE+P!+A!XYdqKYlI;pPanMfbSQ/zU.$aS*EGDCf;RPtqHykn*wfDUQ/*A+RtCWrHC@?llcpdCMZ*P.wWH/RUmPON;D?QbTrLYPQ;aR!zetdEy/Eg!Rl@oeyL
check all 6400 NNfyKfDCvvgAu/OX.njIN.nhm?wZUhEdh%vCsDhx!f+zye%&gtZHAmvfNWgzgJLqcGu$frAR!mUUsBXrqI.a*bhADMkx-flKEqVFqzIfeIo$GhVGZPjfnbNo
check all 6440 CE$+g@UTLNcYGOXRz.rcjevQ*HFWVhqGVxWnojKtVaQKGkvgmgMeIeDWy$hIGwecXleGwPdmSShnbcGyy.@ngQ+Tpoi&$mRUzQC!hxLPNWc*bpVZjyTe;dVd
check all 6480 hWtvsHJtH%o/;A*Xl?PjUkZaA-XSB.s%lxGUQUO/fJFhnhnM?BpsPtotfBHMdGoRv+lX@d*y.+%z%iNISlfoyB$OH.-xo/AuHKls?eeLtmlfTF?ceGP@NxJ+
check all 6520 g.xuLI$rCd%srxjuMj*wRCluSPE!/%dx&AO/LqO!KEPQD%aJO?oaVDhX?tzF;e*;mDwMdRxtIHitbosAeKVZBjRAssCvBgWXl!BnO-$FCHmsSLXBEXZWzRS@
check all 6560 TaU.jmdBlZv/L@qjKZFouuvl;/NEHHPGkiJV*;PXFPTZo;v?&qSncmb@v+%e$og*JEcDfEIO.PuE&*o;VBkxFuWDhQXGTK.Gqfq$yLWNKt;ehKwlETrq*pYW
check all 6600 dQOy?./ei!;yuEHfagAx%tKqDx@u;$j+e?xXwex?RIpc!OvrAxHL-rfSI;kxn%p-IiekbxYgvDno@TIgY&zDEsw!-brxOFbngY+XFiDtEm%?igAv;T;Tg%to
check all 6640 m+eACT&sVIeJzRrR&Nfi&U$Qumu$yhIKplACKHWq?d.eB@ZY?!/jcZtkAmtbb&Rv&UDAxOkK-gfAkHadOieggRtFfyGmg-Li.SruHujfWpf*rGRvKEaeiWR-
check all 6680 Ez+TLBXQkG@wg/SR+@/+d?IHL%YJXBkFJrLdbvd./yBRL!aeajINzBs*-BgrCCOD%JZw?xYpYRdnn+rRVvK?.Z;q.NCFN*uAj.Gew-KJlerVIeoC@xiaHAHv
check all 6720 t$piK$vOf-ggBHYvJAbyJRdNsxjE@&CTyO?m*rD$Fn$egl&uUDYuAeFDuq-EsBYm!aEXpWctUFZ?VCJQoNtUFOwAjECTGrx-t&ZhD!yMfPm/jbF%-CAnykNu
check all 6760 L&U-VsklkBzCPKskXwdOQ&xHOcdgxbnrMKZNJwP.HTtxiZf$@rM.AWxDi@eMIrkw+HH$FXWsHeeC?d%aiEul%cvL-HImIm?yf;NLc;g?QKD?ONX&+SQG%Bck
check all 6800 %@QF&LsFXVpM?ADAYBxPDMeoDBTTNN;pr!oUuwZFkRLZ@+u!egDxI*SOsSBKfqN!N*ZVhP.ZQ&RY%TJ!b$AcHFxN$@+TV!ICirc-&hi/l-z&L%oAa@cMT.Ak
check all 6840 mnrxp%Ivgr?.QdwY*la.h@V?UQgPlIL.kuraFtKA.SyXzPAEseNjucnBsBO*V.%uaXD?yVjIR;cEk.%wez$aVyJ@GUVi-l;jabMaGUERXX@fI%f*%vrCFI%z
check all 6880 ESgbudC&zm@O;-dK$mVMlkriM/qeKvQ?D&XzIBKSspYMuNPW-h*/-oayCMJBST!XrFWYFXJHsc;@Cm?pODAoNJt!&&aiu@TQH!xAHz@HDCNHy;yh@YO/Tkiv
check all 6920 x/MZNhBoXBvsVcu!q.oDlyHxtUGSU/fbgqZbRy-UFCc?yBwkjxNggi*jgK!mlDjvV!!nI+KiG.VbhH%dsyio?A?RqGTNO+Sv$oFNILhPmKEffUFFY&tP@T*k
check all 6960 y!Ql?kjsBh@@cToA!rXYZ&NyKlOPRte@V*Vddn?sYbEU.vdeYK&rZJuycJzFnCYlVMG?CofAQM?hMpS/ryNWa&PV+;ccwsa?XPE&a!gFIzJ/Lkf+RMalMfKZ
check all 7000 NEimZXcoFV$b$oBxfL;Trg.SThDBCI+Q/YSBRuEDQcwwaCVCz-F-IL!IM/TotwMZKC.iLQp*o+k@LP*MEJQiNS/h?xX*errhPIpy&;GBnJDiYAtCW-y.q+xm
check all 7040 XdmknI!J?wZufBHO&p+UjTEmeHlNJzyB+jnnatRJhepfvpEtbCepCK-ZQs?MyHfG&xtTB@v@&eti!ChyJqYV?YlR/SWFjaO$UcmaL%zbOxtuBo/Y;&tP*UrJ
check all 7080 DHRUa$guu!%A++IfWsPZL/lfsRTiNbOdE&VVWRKL;qcVFLOVxpXEOi+svoR%IICFsU*f*wLmYa!lXZ?@rFJ&xSWkWPMZKf@tewNQLpi+ecojgP?NLu&B*wNN
check all 7120 nQEqXQ/p$G%Hz!x-c$ToT*d@n*CxN%Grp+U%tcvwpTpLfe-JvJpIvD.mqQmBU!;WOjmso/Ki!IuVqxAXiLTymiGZ-dhnRjpT.n*$EvXBY%nxlVTO/kQB+Hay
check all 7160 @JvchtL?@vNpgXc!X-lB-h@g&iYzRw@YQVcMSOEnAOHkH*DGdXeYGW@$fCySdqqll/;OvPILJdrJ+rNP$&wSo@ZxFfRebSq-IHFtMaTFg&NPxBr/TcdTUfJ&
check all 7200 ;n$JPG@v+/ooCiXz$/UwSvEFZvwItgFR?EL&lTC!o++%nAnsNPal!LcOfEbHu&SO@$$smXHRJNz@U+ExeOv/;kPAKGKqEdUyuEyUdAWwW+%/tOjAxXC?gZbn
check all 7240 r%JSW;GKuAE@ais-EdnSYarbLjnL..GadxPC.YrpeIWwCgWOEknv?UuXFaHLmPNCcKW$dRw//CFmi;-SyYvFM/kuKc;SKlNGjkpm;vSlChcohYrIUwAPE&pv
check all 7280 -%mQXi@LZQeCQ-PLgJ;*FJ+%+/Bm&!f*DuRXbSwxqSRK-BuetCiEQ@jpHhZXqkUCOxcvGTUDqYz*DJqMeA+SgAbtL-rOx&pPoEfD$MkbXALDoE$FF.*g*xRB
check all 7320 LpWciCwTrZXvG&etX%uzo@my$v@jUmFHvezPjVlGgWO*-TYuAyBX!E@;%D$afua+OQVQCtD?*OY?l.NuhK?XHkqCtHuZHVl/F+W!MO.@XF;*JKbGpD!luS!M
check all 7360 sMCc?UHCh/RE+so;EDjw?Bem;MNFOWn&T;N.F*nNnr+WOsN?uRGAiCxM/MD!qEPkyNWGIo.+/WIjJ;Am+ZRQ%@UNibyh*uFR/Oqly?O*@I-.JYNW?qjFj;oI
check all 7400 XhDybZZJvYql*rkExkKEzgesGrqnoA!%z+rN$Q*ZDw$pboHusIUeVIRzdhgLdIrJdTMXwX@fs;*@RHLPxrwwrhHft*XaafnGrPsMYNnPpgi*NyywQB.l!Ec.
check all 7440 @Yls*sMafohzL?J;B-*$tvxuo%R$A;%xfFodND$f*Nu%/iYQoulriRERPuucEZNZ*;JD/KRO*S%NT-KaWKp..FyhFad%Zqx!?;&@-+yt!+lT*ocm$fGg+tSX
check all 7480 AhfJYD&IQGM$YlRLaBzbMZM*fz*M*vHLiUkCrB-RGQLZwk;l%IRibm/Nf+!NJbIxlYqMGMfYhXzhMphUnTpaxN!fqGc/ZZXJXBfZtZpBWD*QdDKzQc@XNYO-
check all 7520 z/ZSx.iUeuL*uSc$oF&jjxk/;BdIqR*Rx&Yulf;SvqfDs&WDEqYeo+ME/O%ZrH*dONvlkOBpmDIu;@r%wwD%LJzJ$voCGO@j$d-HDpFdA+lv.g/tA+NY-iul
check all 7560 uA/Q;C;gbXMc*zm@pAmnG?nXhWvN&g-!-;pek$RG-Cq;+D;tN;wPOrwFTCEhcBgj!wjDYjynlvLAzQCPifwQskqAT?@Ws;GBaYGWnFyMFgOJvF-jcguFvyzA
check all 7600 nlgbG%XHpN$PpPhyr!h*TfTvIwMSRZIgzew-ZMYmWIUgGdt&&beSB+;Z@tzaVXYGjynzOpM$qVmCRsYnaP-@oFfKVKFzQCL-ywtvHKBMI&VOYIYByAavFOPY
check all 7640 ozS$X*AoiXGK$joZzGLXj+fPi&$FrB@BA/+yhfHgYZYW*i+Xm*-MH@VRIRA++C?kZCgS@-kUJlXNcgG&?rYyXk/jcJGFkmqAlE;vtQHY+CcMT@AYppYBqVky
check all 7680 cM+SqN!O$PAyHOn?V+I&Hg;JTeh&/-%VQlmYMZEav-fjYhWtWeFHX?e&.LUvUJkTC;nNbYkR.kIFb%ZEE-xursDMWjRjJvUodEiPlELgSxl&y.hYERvmSF%w
check all 7720 PHSipCyfeH+vq!RBGSEb@Ny!$nyCrTozWDjy.bVudJglXPzyD-BurbdKn*YnKfs@!X!yE@sQdT.YjMiBmyFLwCkriEUSdJOFj.oLNZ%SL-++B/cA.D%Fbr@E
check all 7760 v-qmRiBZu$cg$CRSZrShuV*TQU.uY@$Itq;i$srJWqgNYCbug&u/mh%zuYui/s&iccgKFR/?oBiyzWDHHwrz$@FleVEezWsL%fsKBR?uDpUAJpqAfuaLqOS$
check all 7800 +oamckUdAdBv&p?X%vmZlqhvBm?TkP*/fbofaaKpdbt*m$w&TfpHf$DmfVcIsCSj@oxpzZCtvJGv!;g-TE+y-KXOAeXRKZi*&NjIHDuR@j.uj@goxVdwWWZC
check all 7840 KceaSzcjENCu.lqvBk&I!H&Stqy//sFoGr!IEdb@IfIUEgGVyNANB@R-rdGSMYpsm?R+Ux*DIQzFoM@FiGdcyRoPWCaWJkplh!UPExOXnyfiNCKJZzyFhC+o
check all 7880 auMbUxFeOoK!xY%L!qz;?Ad-bx??F.*KloY$YMIiFE$ALSIXR&-u/OnchIHM*BtmtGSKw@x+?YWlEzZGl!l?&QsuKLOLq!xKNzXjbUJ@TlK;dQM/Mo&PDUmO
check all 7920 iAHk/!ZyUwe%FB+c&*SOqKnCsvoV-pXqL/zFrqnn?vVnz%FIc!MfmP@cYL!sCzVeur.?nFZqRAE/FA*VnuGT-lxSLj;t-IurJGXkZLfgwlHGA*xSa/hvFsf;
check all 7960 v/AYbzdPUMzD/LD@w%MMDpEgNABlNpKJiEK&ryhbyjZw-uGxY;CjXAChZh@Q+YUsUj$H//QipvJyHTKXU&@.-mitTyFzVfm/lcGUjodXShpCowvsR%DHUUWr
check all 8000 ptd?FG@n?nswG;+r-bRHxB+oT*raW./FQY!//+@;Lfif*$Yz!tjCmZtxvDnaeqWqcG$Dgk&gu.o@IZcz-x?vC!tScVXQH*;/c*W+Nkg$$.DXIpyY@-ikEaBq
check all 8040 +*Tq;XyXNAqkerra;sPJvlzQiDMBmrp&Z.zdUnnJmJslNEhV.zkvqoGGLeX$LPVLYcyHQ/S-ualUJvJby-pq?EtvTHdRcbsywIeDii-djEnYSRDw.wIPzMy;
check all 8080 s/*P+psu!HbPzLh&kbC$Ss.VIC-*&j%X;/Zrc?bT$?FP?mo%IEyeL;zjWNxHE+aY?@Br+ode.%jMZ@lr%;$%YKoFwEGWh/bUxQvgPvA%N$gsO%H+mGEElyqw
check all 8120 WlrM?duWkRDHdmQezrKDfeM$?KoqxzpycO+@C$&Dr*@vwcFo+FNKmEmj@qs+@wbWR/hS!*LmPm-kGvqoTgAcEEDbn.n!KW@%!ukb*tKeDz*D./w+GSvSOouM
check all 8160 ?XdL-nOAmPhiqDGMVG&QeCHil/OhrfWTxep*+nd.ODIv?MiHYK&em?vBdEq*MZWiFIoFTuCObmXr&ZQWR%/C-AzX@Kx-VwjAHkVqO;eW?**Ih-QjNZ@h?VDC
check all 8200 boUHWKhIkjp&PnSBLXDNIN?ReqHI%.tkC;T*U@TA-HQxKWEHM?asS.DklhLH+vHY%MFMfdEYxvgP%Fz*;&gxoiwlP-tRBEqCOGr+NR$TE%..;usbTnGx?XmJ
check all 8240 XPcGJ+w*T;dSexzRtcsP!Kue+@P$*lrxqzc?l-HLMOOcPR.lgY&ya?dxRg$qTVgHZDV@@Ps+*PchqYpX&U?ChCUuEUOImsWXFdx;u-BYRIt*kRugiv+/Nn;B
check all 8280 Yzlll?hWPDZrumWfVfoE-CI/*CDdD!/Ejz%T$HonwTVCv*PYlgNlue+JB*PExrZyXA+l!TV.%L$bDtKQBQzzKDjIjfDVH!GtlUzIi$!ySiDtKKq;%ng$ffgw
check all 8320 begpar-uNTXERjtw%.fUHCr@uMUtTUwCZXRNdehvpPtVu*S@YtazwaxI+vflxMnVRXp+z$d/fcuxK!u-Uzpj+MO.GbGHFuMVbQ$i!K&bcZgN$UJcOZ$$Gl!-
check all 8360 j/PnKgbC$fzEatdXvGEBll.!YoAcXMiNONnCNFcfJinvG/NXIVwKPJWuFboC?P%INOeJ!Dvi;+d?l&UNGjTNpPxnhgmGJX?vNrDwzAjCnyfClYQfCQnvwTb?
check all 8400 +be&quln@%HuVO$FF.pmclGplE$?ufmlYDeoChwQcm/sunVGLY-pgO@FWWBw.!O+XCL!F*$vYwntJNwBfzollzIjzqyd/AwN
check input 0 qhd3-3e3p15N3p7G3p11G3p5.5p19N3p3N3p7G3p11G3p1.1Cx?1t11f3u3A3P3&3U3&3u3I3.3u3O4H1hI3@43b6Ky15d11Z11I3?3B3Y3c3M3T3?3A1&1s
check input 339 D3s3p3V23p3V21h!36;3!7Y3!3t3y3&3P4Z1Vs11S3%3C61+?8-3?27z3J3r3a7D3k3I3V1Yr3s3-27s3-55+3S15g3S3z3V3k3n3;3k3D2K?Cz3@3n3s7A3s
check input 828 %3s3A3s7%3s3%1g1W3s11%3s7a3s11a3s11a3s1g1W3s19a3s3.P6c3P7G3P7c1?1G3A3b3f3B3X3w3A3W3x3L3v3u3W3d3I3r*1j-3P18zi15j3i31T7/3S
check input 1156 i3n3W3Q7I3B3@3y3*3!3q3G7sz1TM3K3-1WRG31s3G35R3w3R3G3%10Z1zj3Q3G3o3K19M3K47B3K19M7z2j3Y3K7M3K7M3K3M3K7M3K3M3K5q1O3K15Y3K11Y
check input 1561 K11Y3K9q1KhQ13q3Q3&3Q7F3Q3d3L3d3H8B1Ms3/43.22gQ11d3E7K7@3k3E3g3s3g10WTd.7J3W43v11Yq22v3q7?3M3/3Q3/3B7yB1Cp7i3c3;55$1%ty35l
check input 2047 O3g3k3v3g3X1M1pb3m3b7O3W3$33jgX3g39+3F3P3l3!3;3S3Gx1Cc23%3g3?3/3o3/11o3/11o3/7q3k3q3y3p3$3L3U3L3p3m3p3G3D3O6rlWf3n61P1n55x
check input 2486 n5P1n11%3S3z3$3m3G3o3*3p3w3y3%7U1k1O3-7y3-7x3-7a3-11x3-3x3-1%1k3-15x3-7x3-3x3-7x3-3x3-1%1k3-15x3-7Ir2K11r3K11r1I1.3K7C3!
check input 2786 v3C7*3W3*3.3G3.3s7gx1Zw3?3D3M51u3M14Kt7E3t3E8O1Rx3O3J3s3A3K3s3C3a3*3e3B7t3L7y3@3K7O5?OQ3i18q2k3O3M3z3?3B3E3N3a3/3%3l3*3w
check input 3116 H3J7O3h7D3Q3%3N3q3?3@M2;3v3l3z3J3f7!a270Ep3w23p3w31pd2A3w65d1w16p3w45d1p3w3d3b3g3j3H3a7m3q3@3g7!3T3@3L3/7W3/35W3/9R1/3W3/
check input 3858 W3/17R1W3/47WDvE4C2u2z/C1Y1uC1E2v1*2oy2DU1C3g5D15jQ1zy3FRF1P3m2ky3!3q3*3y3j3C7r3z3/3@3b3R3*3l3&1h1&58*$ndoT!%HAGYDIpv.RU
check input 4167 c1g1L2+1s1v3q2K3$3p3M3D3f3Aw2ly3C1J1P1-1I1!1Q1qU1m1R1Ad1*1H1Tq1*1t1pA1w1Z1+B1N1bs3%3M3A3/3B3K3%3F3b3W3?3K3q3X3o3k3m3.17w
check input 4358 .19O3.39O1w1.3O3.15m3@7m3@3N3h3u3*7F1V1v3*15O3*11O3*11O3*9V5*15F3*7F3*3F3*7O3*9V5*15F3*7F3*3F3*7O3*2Y.3Y1r1q3J3-7v3-3d3-
check input 4730 d3I3a3I7a3I3t4W1jm3x3M33Kt36W3t35W3t11G7d5o7N3M27Kt38W3t27X3v3X15!5W1mf3&3f3y3&3H67O3H27+3w7d3-3J3Q2X1jU2Jul2J1Q1lr2y3Z3n
check input 5236 $3I2o3I!6+1o1I4$2MB2p1h1iQ&1A3J3W3k3R3r3a3y3V3z3i3m11E3D3s1gGn3G11n3G7J3G11J3G11J3G1g1v3G11f3G7f3G3f3G7J3G11J1g1B3G15f3G
check input 5515 J3G11J3G6rb3C1@1T3b7E3t3R3a3u3Q3l3n3w3D3X3i3?3zn1$k3l3Q45*Z36l3Z31o7w3o7H6O1s3j7H3j3n24lP9y3P51;3I19d9x1e-3e11S3i3E67s3E
check input 6053 z3w3v3a7G3e6vLoS3@3+23o3+11o3+11o1j1&3+15o3+11o3+11o3+9j1n3+15g3+7w;2L11;3L11;1-1a3L15u3S3-3F3K3z3/3h3@3!7?a1Kf3B3K27U3K
check input 6431 U3K15U3h3H7d3N3D3R3e4F2T1qHvJSHwc2d3X3E3x3l3V3K3%3n3e3l3o3l3G3m27V3$11S3XI2/3f3+4O11B15Z15@15;15C19B30Om102Qf3F3U3p51L3p
check input 6936 m7k3R3n3k3m3$3W1n1$h3?3C3J3m3s3c7P3c11P3c7;3c1r1P3c15;3c11;3c11w3c3w3c1r1v3c19;3c11;3c11w3c3w1r1v3c19;3c3p*2;3*7h3*11h1j
check input 7245 X3*7Q3c3S3c7&3c7.3q7.8o1uB3-15$3-3;9bq72s3q3x3m3Z3+3J2?1Zw3k7K31F3K15hG14&11s3&31x15a11-9v1L?3T3/11z3/7yd14L3d19L3d19x11;
check input 7736 a7m3n9O1zQ27!3o3M3K23hG42y3G3$7D3h3-3A3Y3V3i3L3h3K3O2hg+t7Q33oh28t3h39y3l3O3I3@3.3N2katW3t3w7*30$B35T3B19&3B3$3Q3$3Q3$3U
check input 8225 $1Ub3U3c3U87P3q3T3q3G3z3-3Fk1Ga3&7Q3&7%3&7J3&11J3&7%1f1h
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
check rider 3981 jzIHe&Zxy/C+zqVgyVX;DmfwuKAtJ@VOAOHUIBjgsUP&!WgHCm@JKLFc@oRI;EcgpDMzqCGDKR?SskUJos@nPWBhIo&gI+LZ;dn*bxZHqvDJ?$XHp*NZCsZ*
check rider 4101 VE.leBSoRFgki@DueijPFbqEb*wSyhcBtqcepUjCZj;VnBATqhRiJIAbMk@HnN?+?K$GUCGES+X$IK;Qx?Cl+Tiv/iSDXrFx/nhFfCoaBarcok!OVLMtA1Kw
check rider 4221 n&ngyRdWG-rOSs$GexGfyKVJb!iKj&nO-DclRIuVAmqUL-cazXORzsBmjTBoGeD$nz1dsVkMxdI+baGnuU!xiB+mnBysHZAr&*OdD?X?DZ1TQNe;ThR$LkhF
check rider 4341 nDJg*KWcvuO-LOilWn.pN;Mu/D!-JV%byif1wg?ASjQRLojq-vJ?A&lqjySQ+d/-WhO.aIH?FPUMKa$aXTo/mDWYHlUKnwRGy-iX/RqXvsDpt;Lk*hg%hqTQ
check rider 4461 yqHhd%XhDfNogkU@hCTyRyDnCcXU.-%!ZAzi?fvkPvRYMJK?CIXBASATbBzrZA.V-lj/ku1lVqUkmviEKuWlITtHavGQpftR%ui-WRcRGFKfg@o+!?LDYNCG
check rider 4581 j?.C.qT?T$fBVOJQIOzbs.FCZmX!B+B@kOHKMNadmT$?%eFO+iSid@VBqQr&CpdialZrx;!y@tOKE%?;rV*%hD*Sduwrc?EHK%rNqRXCXs1wP-i+ZnkqGmbf
check rider 4701 NJOIwNp-XyTH%n!v1Y-nXB@*gdHRp@YQMXPTjO/Je%XL+Ma.wAndRz1KYhU?uF!jS1zbTNoBDWykp;*v.+K@JHJcJ.mo+MONyNXaHRvGhvJw$BgrACIonRGb
check rider 4821 ;BiPTrIHi;SAw@cJsmiWF&Zw*S!TiI/ncOo!a%GSBr+fOMiNAl&MDn&Dl@&1GwDEihAKjZs?T.1mpxh/*/umXPyW*ETyobarcFAlY-@!FmQP;!ULnemtlwYu
check rider 4941 $bPi?i*WGMOwb%zdXiG-ltGdrmBdKMwzWfViDw-BcCkq*.qE+js&RxEMDOWFumJNBRErvX$.ys!VNAaMILJ-RsS$xlQ+ManHn!xM.HzTbJ&@qgzwDsRL*&1d
check rider 5061 l.x%Y1&/tGo&xQoeNjHVhHI&S%QNsH*OhOt?aMiRpluS;FY&E+s%TFcWYBm;a/i%Bw*;AzWX?b@&Mu.MBv&BMY/phgwQ$QUbVeNtENtnmLj&aWMC/-xnB%Dz
check rider 5181 Qt-oMF$UjU+PkoFOgim.oDQgGFpmx./izeKGp$sL?eLIaz&HO@xryT*OU%/qNGpVxa+TDTEyexywBdSzA%tHDNuLU.HIq+NSoeqMKu.*d.%/Q&Gj!qCAD+Tn
check rider 5301 t*$F.RtI&*oCVz1SOfJRXCSPr*Fs;R-1oJCGKfIyYB-gZypmX%CNqP.J!&IWo%TZwvmqv.FIgaJe$idHDRgUNcElwrtu;/MZz!eHX/okFbVUTXg-HxSyxm/$
check rider 5421 OJDiXWSBWoC-XSaXJ./!?%dHdR;d*uQtpKblX?CzoUyjKxrmTdaB1d?jrAbIPd;ZJmryOyFjxgey&pVwkVQILcj-OBELRN!WC@e!im1tdS?+c?Qu;%MSkvKk
check rider 5541 If.EKIPDeEVDI$gzDbnIX;DYresdwhVZ*LjLUIeLpoz%ETsb-&n-mvIPZ!EZ&UtcAWT.elhP*%T%BoXn?;ifguFWirVgiWe*l@wqip@+WXcBvTpVdc1kOjWf
check rider 5661 xMmr&?oqM%bpE&FpDGZvJrFqjKJ@djQshC$FkK%$Y?*XbJHQu.Kz?&ExYD?B+!hg!.rNTzh%bdb1+UXuUkdCNACPgF/1Hj&RCn*HKdYtSF$zhZQXS-TLd/JF
check rider 5781 tc-$Gj?o1U+ZglXOd1r-*s@puTU&vZ.r$CJ/TM%vncKZVd%liP$JDp-k@JefpdpylqhFzrmBOijBqy!s;kdrSsFJFVG$bMv+Yy.ITVaCsk1oFIs$C1jHg@KV
check rider 5901 B;Q!sEzqibNv/NefuajWwWdXsFapgSovm$Vc;R?gCwme.XPiUysXZ1b$RftyBV&z!ZuyCOnzkl*AJ$gyqTjzB.$WmnkUad&EJDKMpTiY&;-1!c&H$bd*M.dF
check rider 6021 @/dUdryfiU-TsFP*wt@QW%h.AinHXFsvZ@1G%bEItQl*$j+%P.lrNmT!?PKbJGP+UQDpVDI&NJEaKiD1I%Wz*mce?X!WRVlXuyKV.MqautRyIUG*bvRrR!;m
check rider 6141 uQM/PaI1jfaNh+&gXli%l!QI/ihC1UFNhvTu.AUGlFjSAwLtE&Mox%?;$rzwXATETf%i?fDCWAEPZS@lnZxOwcIw?rQkgDecavF1ujtDmEmUd%WIHX!ipG$e
check rider 6261 FHxhUEf!UlGIQm&?b+yTO1EYdTOS.jv?1htLmIKsHfEWT+%TiUxIvDN.lNqH*XNl+eMDYiwKS*%GSz*yiKWBTZsbCb*iy/Y$pSO?z@njlK;FgudpXoOo/A/P
check rider 6381 AHAYhOXMz$D.dAE&fbV1viBmCuGrX;uvsi;i%UzFIqQJ/*BF@cQuY;mhQq-/*-tSkOotGJxhxmiMLoIjyQbvHCTfY+lAYXQ/tog&Dpsz%dsqWZaVIgndsTrM
check rider 6501 NG;cWbE;BJd+/GMX@IE@xWvfW*ik*R$OlywdRlnsoCXm!ne.kP1+swV@iNLHNtJfN./HmYvUKBYghlK!E@*Oa&?CJaJmdgIY&i&GlNF-GQcmkOHQjE*X-aC.
check rider 6621 j$FpXPYTkHbSasU;S?-1X?RraTBGf;RonGou!QIAWYmqh?zIKqRSYyuY;EdPGtAJBRe&u1h$vIiso-*-EshdaY@+DkILcuC@;&t+Jj132H%/DI.AGnLfZM;P
check rider 6870 AzplqcjJEs%@y&.IMGc.QM@tDOoFrDw1u-gsMgKip1IpjJl.t$vMtpC1Gm&Oya1cPzga!DVYOwWvPB/OLFfuxT@kpNIYUljOvaJLUFmja-YeQWE!FeuFVXb@
check rider 6990 jdcQgVTm$!b;ZycJTONiPHzasZjDZ@WuvNOa.V/SHN?E*?V?MqzjEfcp?b%pKhk%&ZFlMzRwtURd!g!RrxW!vaWrASUY?!ekw-plDlY$vHUSq@EhFDI-njrH
check rider 7110 ahQ?!fArYBw!itrkqcdc*eBeEKt?.;wYso-upN?dcOC-1Yunr*A&Lymtg!rdkVHnMv!-zSX@hGbmnJMv1qM!$;RVQLnyoUov$aQzAQ&GUgtEpTmXBOLzpXs;
check rider 7230 n%jwaYibX.GrMFvL+LxAWr$@mApAWIr?hEUS@xcSwHg1Hnb%ctXW?Xt+L%ScL.n/-TzfBard/qKV.ItzejhvbJDlxguX;TPFc.QrgGhWBbCUp1D&bOy.GIie
check rider 7350 Ec+Uf*qUDjTQJWIvjdUtx.;GU+a1SVyFk&CmYyT1$jY!wylqUek*srPJ*PU%vSNwFgSOPup%W/;-BZhwjJ$XTMHP%zgdt/.pZOELWOce.v.edEQ$mdPGetfj
check rider 7470 $1C;Djuwd@Q-.ub@r.ux1caBjQenkrMRqBZHWT*LZ@UBxU1H@/qrMDnXam&Q+HinZYhXR;uZseXOISR/Mpez*HLGIC-%/DLS@Cz1gzUtUu;MmU?;hIloBr./
check rider 7590 UnKYa1JSp/ZNZp1CKhZIQicDB?uSlS-/@aw;MPgOljaF+bfnLigTYWDk+Jb@uLGdoZFC!yxPNEskPOlbQ.wNSB.YgZr1voVtT!-d/AcdlRz.L-bY$KvfBF-u
check rider 7710 lQIF*EuKb-w@DmZbMwfW%.n!*C;OMDC%@UOvym%s$&XMbXacjx;?hlHz@M;MpoZkp1cN@Xv2mLB/+vo;N!%gZ@jzK?QYC*Ynswzdw+doMThP/OLIBafMCUfm
check rider 7831 $G+LMkgfg%RSBV@%j%cHDNdQmJAWVswzP.RA!xuqCl;UuWwEN*NQLQE?BAOVMLljx$mc!zWoMkj!?AeUy$zni%vn+$@DL&%Cj;CSAvk+BrnREzprtzv@Z*b.
check rider 7951 k.Baq.dGjOLGCnAXd$wJ@Qg1KMRoG!etTupNb1y.BDgxuad*QTm@HNP$QGvLskN;YXzPLu*;@sRIDpIZKVpJkbyic&iDKmHdQJ+bqhim$oaKxqG.evdfKk&N
check rider 8071 /a&O1aKEJwYAdfyXz$KNpEIP1VkrsKozvTQ/;tL/FkPsQEfB+b;jAwUEfV+M+sA?uhfIyv!wZNjTlv%!vkVZucEOvSB?sjeHZswc;KTPif+t1F%poVNlvRhX
check rider 8191 UON%zDRH1P?C/HvgywXs!hc;/vBDRGy1d%VpQij;sweVmT1ud-W1B1iA/Z+IasiTlRoqRfhaHS.L&wFTjC/zCfHQRjbusq@$!nd%aVAnYCp;!CMxw1%?&Sik
check rider 8311 Lfuj1DuXZoaglOFjJVK-GKFW1k;IWPY@KaEigPvn1dCjxFaTfGWnfSiV&uXBcm*QHAuUanJqRP!MCLjajanzYvuINyxFXW+CqPUA@U@.ZrkCr&rL.WhSqt%d
check rider 8431 *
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
check timing 3959 rUX55B*vrzK+D%t;qt55KtDGLE.kARNSa55E.LgbPeNHkg@w55RCKwLALy!k@ar55zrbBvOeti$PaY55+yoWjRtDlIcC&55@PU$Bio.TVeB+55.nbenjBaCL
check timing 4503 @.B55EKnYk.yw1NufU55uyokCR*/puehA47VTCV/LA+JOqC+o/sZOLowAdFX$WkmU.EP.BOQ!PeGBvQ;vkGwaqN.xKxdWXEykNz$Qulr+zGisOy43uTgLZ%f
check timing 4815 iCSjlal!U/OeoDP/?F/f!US&e&JhZmHuOqenqMk@T*$dUHN?-Eg1uQrwOG.xFon&LtAsg/Sayf/TzjHPScosm-jw/8wX1o40B;Q;y-VzXfgZ?bft$yBwiy-T
check timing 4980 brs%zj+$ZtU-G/ODWGo%dVW%BeNL?.-aVW!ljDA*gBu+Qd*wEA!ZO+Hz+m+KpPBhl*bFfU1Z8?149wx$NlGO!LKfey55&RdsIwZhbSA&q55I?YfuG-lR.h.%
check timing 5414 W+jgTV*MgQZLl55ub?.kKH.%Q&Mi47p/hL?V/xCoHbA@pFI*XV-UW@vRywtYhcZ1LGeDZ*G!TD!uLUnxasz-@HFyLdizPjw.IpEI&oay+pY54j?bKLFDoWr&
check timing 5684 bCzlTNSuUoEbIbz1xS!e?ptSKO!D$;eb1;UWI%Lav!Xmz!vhUBFXzsnU!mLuscdSMTrm.YUtvD1JsMrJzx/+Y7v;VD41tLoxC@re.B+OGpvGYPWTzCx+eIar
check timing 5849 o*lq%uc;ZpG1@mMyAEUoULgDl$HbfjbvHfn*NYuP+siUlcb1fGcOcn!GHLIfn@fH/Ka-7?161JgfwI@OvqRNYK55Mm+yjPNYFoXz%55ZUWtr&+Lp@WUN20/Z
check timing 6257 jchZM%fV?mCIf+sU1la$P-aO+i;MQ&aIYcfDM@JVjkNLnC*Oj!mxjDIRXteKRWv?UcoMP/y@$X/Exsz%vbKRKV!JV+cmoJ7Q131eoOD!N.zyS&TW51;aQv1C
check timing 6560 NeYOGEL56!*MZJxziBMmg!?.-PYFNpErLjtvkv?Zkt?V+YJ*E&ZHC?L1za;Mv.B/@u-;WbY*ckS1tAD!*pUWrEqKVhw@hYgnXsU?A;kxKCsZF28I1@sUvYm$
check timing 6760 xQTMxIX;ypIGcAHuNyeWIOu!WTMTSCHkgDBvM-SAQ&UoEu&G&ABIcGYAWqNrqtU-doGXcFsZ&gIPbEw2jEilex8r116E;lqWtGruqmal55OVqhaiQyr&?OX55d
check timing 7109 xyE&Bm!gBtj/55&;D-GnCJlnCOZ20o;Hl&VfKw%bEi+DgYJuoOQ.GT-ABehULoJq@SdYNtNGe1lJaGIObBZx@$.WmeWgKo&Dryru!AEuO$hazwReZ-Q*EOuJ
check timing 7300 j$dcs7b38i&*jIjvB/lQPtU*ZyHFmKiyAXhikuwC*mU/iu*TgoQrRfBK.l;dvswKrtm!vRfGyHYfOKig+YaXBC*wmvrI;S*O&F$!TKvG%7/64+.V%ts&KHwO
check timing 7530 heMX+Zsq%NR.?Ci+jZev&FGc/b&cQE+R-y/ICPd!+yaiWhI*Kktvldw-qrBjn-GAN;eBcmA@;C!;b.;%h!*g!8q32fjO%ZBhUMQqWb;+Ss?F&CZHYNjVljlw
check timing 7687 u@Mp;fH@YV;ZAkgmBrfiwGi@&1Il!YRY.CNVBqOUKOFuC?HJSbBLzPw$bf-$pkyn/8B64/VZTKMau&t1LcVUsS!&@PuSu?qZQjMqkNJ!pKRiemD&+szBl+b%
check timing 7876 Jrkv.;fYLScnXBvftNFDG*!oAjDUopm.@rBtigHqN*Coa9%42pwSHs;P.eoE*g;lFI+r+OSiUuZgh-queJ$?b.PaykZTLD1b;wp/xoncSPdZvPLwKkvX/Joq
check timing 8044 Tx/+@t1D-VGOd1uXxTojCmfoj7t47ihxX$aqx&cxYDcAhxkbXHE%DYBCWHsNu$Vkasx!FCS/bHJ*%Rzi$g$/BZDEQdm-QzJOIp.?sCjNljbrYwgSEoD%RHPj
check timing 8216 fy&Q7.131WEBDPISLMi&mD55yRU@m
check grabber 0 A4006HLmv%dE1BCpZ1CWRhSl1dOIHT%oI.EmYF%&zhKjC&RFpvS/1gd&avpm+Se1Y-yn!tyMkUO!AafbP%efpvRy@/.Y@ycDEUPj!%gl$bAsZpTJokyAbv*t
check grabber 4122 a1UkU1?aLHup?NGYr/Fz@f!toWziJ.Be-fo%/Ia$VfThSOhuW+fvrP1zKDWaE?NJUZnsbr*.%oieYZfyYdxTJK?f$OnFsOpdcrpgBMTA*N-VzmGLjnCpeZhE
check grabber 4242 .OVWIvrY!CltJZI$?.MNgDpA1009e%Q%LjQWT%L/DRsJj!M-?DiUaWp+&FH+AXw.1yCoFNIJDzcfmGjJTzYFc;JwDxbeQYUQ-vh!kBLaF1siFHRQrRJ;nK/w
check grabber 5367 MIZvE.DU-$dAk*.;Lw.DNUCJxLJHPYBM.tGfh?ytX!b1lVp?ZcR1%ybH*bnJfB$Zpiq*xOUrKxMAmR/rWO&aJXYuFQLwdc!J/eviynD1hbELavw-yGUmHdC1.
check grabber 5488 VFpfPAqP;bSYlCDR1mXMcB&trgungiTo%AbkqmP+a?i/iK;B/&*zRHqCR;GOfOyKZgnvXKAVjH1f;VbZMTkN;YZJkgpaEKYcUB/prRtcWG%Ow;O&TL&KC?Zv
check grabber 5608 TXi&g*m*rKUtGDuq/GAH.y-BIB-kS1wTpQgjr/el1zlBoiFwBfMacP+HwKH!?ewhAR!NndkKY.eOq$RMdOEAhKWgc.peY+IN.aVGFjnygaDQSG%@.z?*p%MV
check grabber 5728 *hjhr%uDGw.dHQs.kaqJpka-*/.zkguWKnXYpJue+j$wtF!TUjz.qzXj@yqJP?%xZwz.DOr!iYK!1jBON!ejix%ULxZhLxtvrErGuBeTX!i/vusRBtHNb$Bu
check grabber 5848 ;xJ$Av!qC@&*kQEIExaz-nxho@ESwSqBVlTkHbT@TCLayM&B@l@snf?fsCXPeDGbgLmWA-LG+&cb$lNU/fIwRzgRa.@w@witnhgpuqdKofJnWh$P;*ETYW;C
check grabber 5968 kBHUlEtsKkAW.YQTW!tyRgiJacRQRY&hgi-zjQFefIy*CftdF$IBmBjRw+%ysnHJ%pg@$npv$&exS*bIXFPfMpDsFlzt*+AnIbASJvyLwYGpglkr?+exYSpn
check grabber 6088 %-p&DyPvsw&BLXFn!yGP/u+%;SBmGYZF+DnXjtNbDEbEwlkS-C!xXDtbrmutZzFvkfm+e&%1V?f./R1.TspTu.r*!AsVkldqPx%VQKQ!I!S;Y.-uDH.XhBDv
check grabber 6208 aQc$iO.OiuTQ-r1RWwyh@G?qsSGYhRge$kUomxd?N!u;TXCcu*Zq-T/oR*XFoEmGZ$MHQ&Oq.WR&aRhmsGbxWSxVjqQpXqwW+vwLYmlSMYR!+I&wZoi.1sf%
check grabber 6328 -.cSaJDMp;EYDk&vVL$Cq*cJWy;$xtakaj%O%XKysA$pvM/tHq+Vzf-&hvr;hea@TO/C%YVNb*FBlJ1?+*g;XaCkF/@m1zefJzFP@EU-/fFuVTds%oaJjpwZ
check grabber 6448 vNeiGoRz-;ILBCcwP+bLZ@uoPkAx/TlipE-S*;rWseJYZ%*yAimA
check race 0 Oq67U67.67N132Y139S158J153Y27g39Z58M8J67p67a388L54!12T67-10Y56i609W90C67o44a22@67G67s67t67E67!775*67p22w44U33H33r67J67/67K
check race 4085 .67y67F67$67K67F67M67n67w67D67T444l67g67Q38Y28e55v11;67n67u467O67S67N67u67P613&18M48$26+40t67d67O67V763a150@131C67q3*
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
check mover:13 0 F6546K173GH
check mover:14 0 F6546K173GH
check mover:15 0 F6546K173GH
check mover:16 0 F4898K151GH175A151EF
check mover:17 0 F4898K151GH175A151EF
check mover:18 0 F4898K151GH175A151EF
check mover:19 0 F5765K151GH172A151EF
check mover:20 0 F5765K151GH172A151EF
check mover:21 0 F5765K151GH172A151EF
check mover:22 0 Ez+!ra/IyplyW%gd$sPo%nZOjmbVcazsCgV1+TBU-mVTDGVf*c-.saJ@p/mqw&Fr!JLdaZEswLjs!xqBtneazhVcmaqh?vsYzhvwHir*?-pN/MIf$nlF&KDv
check mover:22 120 F7333yfSfGzN*JHkba@fKOb;-KhOVyVMHUPuHQ1a$WBjDuBxs?a.EZ/tU/VzDgCpdumYV/z$k!;Njm1-AeVyBquvLmMRvslX/bP%ruKQZp!SplsdeNhsz%ZB
check mover:22 7569 gPzWGb@F+tnPtpSrzp$arykw@!T*Tdo-G&.atKblZfE1;UCB.cfBOFRqLz;rYe/L$jfDRMDhMfJxQ$VMsLj1aH%$NuGCw1%suw-w@cmGNFjfgGXHMzAEYHwT
check mover:22 7689 msR+KtHE!ml-ZbvOdCkuRFMp%yMLsEcF;nOmQ-tiROEws%eMGE1HFZ1*gVp;CeFUKZnkO$d.juVt-BWaMQkiKdBWQz/MsoPH&kO+EU.vYwFv%U1fEhAkjJW?
check mover:22 7809 F$-d+WItMOCHsGVjlkx+Z?M.zG-Kq.+uIcW+K!W%&-ykBwOHsKfb%hId$CBG;TAl%m-yB+*IKWgQr.ASFRaJcW/mfUGQLpb@Cd.Luj!;tJKTLbhqY.lXNMbt
check mover:22 7929 Raqny*ZWYMv*FriyURb*/jZsLuJ-sjFjx;CX$1*zUMW@URkAB-e-lS-OQvE+/ry%ApGp@wpUj$@Mjd%-1Rj.eRUAVXyplC&gH*n@s/D@v1r;FAGX?JFRkMGz
check mover:22 8049 xmC-GJgJ@EkB.nQAbKV+prQEXUHIzwF
check mover:23 0 ftv;Cb@KQsG.Y/xohv1Y1WMwfCY!Fn&FlTi?aOufGvEbpdaeis.tPyemukGTuj%!Esz/y&vkPC&NpwIhZ*ukX.seUNi$mQ?S%d%TPa?OLdFRPqPJwkQ/Awub
check mover:23 120 F7333!Av/NDGURAzs.OMzEK./*iEr.;XeSVKR.mkxIrjdC@W$!&CwfmVX$1athq+QX!YBUPpBnB-?HyH*/KbN+W;hu@1i&!r+pRZ*IktdmJb*FtVD.EbJ+Jo
check mover:23 7569 kgfNKEwmhlwCMSaLwUvnaLz@keF$wpgEt/RlSkrqkndPNs%UGvic$H!xjqfjJkmowEgfIjv*mOqVqHFzSPrFm+YuqSlZGycSVlqSrDOt-QDsBP+FCg/c%/!V
check mover:23 7689 %@$JO*dNX$uETgc*R$aYeoeVD?+PQjVqKaoEQ.E-d1UT$OmOQqJklWi.&cO1Z!*?/u@PmegJbyFhqftlQLksE$jQPZV&Tgw-C.QZNDaxP@?YPR;bW*bEn%be
check mover:23 7809 ?-fdVE?YMiGxYnv.UcA@zoet@fZGvZ!BwXW*Ws$B%X*SYFSeCQoiy+zJMG*I@mYfozQkex%.V%CVGUQH+ixbzX*xfg%SCS!;fUEDR-mlQey;ix1-m*FbG$vM
check mover:23 7929 $msDSsCacUHP/rEsBZL?ki1UuA.Bjb?@GF@1/PYlgcFZ&FYGyIx@YFGlv@R*RNGzctPb1GILZTK1+mNjGq%pwazuhU@z&XT!uTI-$IcSBLbOzwDPFWwhdAWM
check mover:23 8049 YefPGrhmyYHNBqdMYGDYbEveJrK;+mF
check mover:24 0 ex?1QifJwS@vx&HE%kTA-ZychMEx*sfcAhYM@rF.QpX$xyS1ypY$?/GshVrmkxtJQmrKPGf.1I?VMr-LbgLkcHtj$lUApoPZpTpGZY$SeB@P!ZNQJ-rtRJhI
check mover:24 120 F7334@!phYf@Dcl1xpPANAigmWbMlN+S;GJzql$GlB+vc/Rvt/&@WM%ptMAZFmNld$t&CFlXK@;AX+FU@$eXV.;BDS1k!CrL&r1F/WuYgNAqsfoQqhyXPF$+
check mover:24 7570 SnfneqBEKLZqyQwoT!RIMlS;Cq&+iNzWnx/?JHs!kqIiaQ/B;AR?sGkliMt1OPetPR%iOiNblOxaJg@dO&q*H!c-Tnm.VctDyARO&o?I;X*vwEV$1iQX!V?%
check mover:24 7690 ;IE;Dic.x/u.d@?stWRFRlo.edMHW;Z*L!1/GXiCmF@FXPnlsmByg@+?*untcG&QUikRIyudgUs+BpNB/aN$fyle!vW;ZcZ-cyHQjClWO*vJmxFg;+RnlDBq
check mover:24 7810 @$tRwbteZ-BOulME*s@pmGxhrk!gLkXmWPHw-FTP+RFZ%bVa!SI@-axIWOs?1-@%OERkFvB&BeX.gdRB-I/1n-VuUjxvlq;pxfKcbkGMD$jnyOdNgk*SQbuG
check mover:24 7930 PphgYBsyZRfVIB;Wtc&.?wOBy*uDGlLmDjGoA-AoPU@QPKl?W-;LTJAC+gsGvhArarMv@qLxz%!F.Gt;qsGbd.PbUZXrmO*a;dK$?;v!H?Xwj?LsMOD.GO%Y
check mover:24 8050 tEzb.pcesjaBR/ZhFlz%-p.z!lkO/F
check mover:25 0 ?vBf*DkIsRXbmnstsPJoeBpa!HO1z?SWezSJ%$Y$oCO-FbHpC!faA@rzbOngF.PEwo@SDX/C$mglavB1PL%/r/+XT/ePR&$BFl;uvuP?nxf1mP;yOhBVG/hS
check mover:25 120 F7639$@Q%mL+yO.kp!*&SucLZ%&ASIQxcVJDOfad/iRx%JrH/fs-P1tbYSaMtbMl1$!BIGphwuq/HRi%ajEJiJMiT.ZIeHMyo-nS%VAPm/zBADOTksorYnA$
check mover:25 7875 lRw?;tc/qEK!qp*.bNEbEjqcgzvFdPTzk@GuQaG;PV-S;sYJTMkOw+DhmHdIvYRtNsvqNOHZ?dEjq$-ihKxSgr*IpZg*gszEZ@HzLZL?DLeg;D@ELUOgr;HD
check mover:25 7995 PClpN@Ee1hkAh.s-nUs.lEz*.o-.BxMIBxe%cr/XdwPRE&+cIJFpvzGYiXiPYAe?hZXRaAmI&WOfikdJs+lwczU!DZKxkZOjfWsxzH;LlYxVRPAZ*$DulKGC
check mover:25 8115 aD%M%BCwh!IEGwxCmudel1rRAIsgpHXbfZzTOEgWcPyvk-ecJV!CnC*Z1$AR@d$@zKYy*d;dfgRHmqTEgT1qL&aVv%!FAC.j.Ns@UCHCGQMu;b?-O.1VlUyd
check mover:25 8235 .kKch$!UWK/AqSlmd@gMCVXg+FI?RiQv@SF&PN/b.+HCxbNtyEgVprRjwLHRorCQYWjJ@CmkHSyOAc%rXqbzwK@qHU;RL*?r@TQUZ%pnTML+?sO@wo;hG!db
check mover:25 8355 MluYsg@yuQ!t1J$UeUcieT*pMBn&T*eKEJg$JDJnFS/b.Ce@P/F
check mover:26 0 PW!UR!@ATX*FuoRINa$;Ux@P;gK+RNL$snEauz%*QWRDCOhI+TEf-A+N/$g@GKz;G/NuvrLeFukJhFymz1HQpAf*/fIqsokdoqUxh+$q$lGpBc-LpaQw@lJY
check mover:26 120 F7639y@Gy*?yztf?LHx*E/ApmRXPZdXtEAsGAOLWYmEvMG;q1rKrtKLj-MjWGQvUwBMdUvmRmBJUg-GFrfUwJXUV!m;kxv&R;?qWBjicLq2?NIKRqsRMkKgB
check mover:26 7876 @GWsoO+SwbPTuc&FaAanZANMfrVXWz-YISg.mZehBvux+-;!pTgFpsux?+hg@NvOT1M&TMZ.Vd1OuTO+TUZz&fTvDgrWEgfQNi.VjZ*FBX*EBszChnKBgUIL
check mover:26 7996 PfmClbuQdRAEdq+GkbgHYSrXOpdTAFfoFTone;ZD%xeoXo/xF;xqdsSeoeNAUjVSRm?;z%X&;!ED;P/whz;l;HX;xoqrec*eRLjVF+?TG+/layZtMsLmb@Eb
check mover:26 8116 xIx-Nra&W%$S!Ss/?ZzlK.XuIlpDhVywYN?h@nkcPErtFTXd+kcg?majJ+mlDxNRPWsL@OH.kvrQ;%WsVjlrA-gLy.-V$sEmf;cWIQuBqoUK?1G*cP%c;KyN
check mover:26 8236 XKHRCLS$R-!-G1HncHAg1%/e?Db%P1i$EWhwMnvlmdFESnye/%TZAVx*ELRn!hb*C&-V;N$SuInCPAKxvjbvLM+/qkbfYmsBiUMBDzoFo*$qM%YhR1swg*hU
check mover:26 8356 !S-%1xPQraCUxz.*ZIKFn!$f&u$xTBhKkTOz1MJ$&mVozn%nWF
check mover:27 0 ;haNr&%ne!oFLG/RwH-%woBABgU&JtMAVOwbizQ%K@HtxDrojJv1&t?&Jksom&/Bw.NcCYmGYP!Ocj+1k/Q;DvQJHAVpd%Pkoxd+emC$-%SwTvpxi/1J-Drg
check mover:27 120 F7639/ShL%S*1/O+bdGvahc-ie&jHrjFCQPpv$tVTfvxSvn.ekVzFQF-xPYI1ThQqWOjKUpWjXgqakAwNYdFI.A%ngSei1yXMmAN/$KUK*b@/DOmjGyoBZPu
check mover:27 7875 dRsU@jmIygyFMi+CumeR/ez-MJqSGHlZoqmUBaM;C;Dz/CTU%WKeSdtmlBFXc;tf&lWfi1C+q%vDyvt.EHTmlNzNmBqCACbI/SY!yqIE;xKAzlPzEGIM@;wp
check mover:27 7995 yjaGO/fC+ODnKLlEosdh/Xvx*T@fhiz+WvfPSuSEAN%BcgmIvwV!U/*+;$elGydFC!MCloz@rOL$*pXKOi@/OaTfAdu%duSk-V%qbeF?X1+uMG$WrZRxEtQz
check mover:27 8115 y+l+Exs.-+%AJAEiz.xVNzjMznlqrUzicv.?%D!aKIaCUnLmOlEMQJ./Kswsld!m*F;Nq1Be!A@p-tgBLT-As;qVsHEaLUBch!*ku@DKHs&k!SQsyK*BSmvy
check mover:27 8235 owuB1tgCvHSIS-NXhFIfJY?xGbhdNUeV1Xsm@*@w-?NuysIzhlBIZmr;AWzw?&!AIR.JVQbeM1o%AeT-&ksHX&@/G/Xiy;KoC1D.FBT+;N;eUHh?@eiWAWCZ
check mover:27 8355 BcZCifeOZxLEOKWJP1!Ei?SmxFVcC.?ML?.s@V-Iln%mpy*yFUF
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
check trigger:7 0 a6545C
check trigger:8 0 @6545*
check trigger:9 0 U6545m
check trigger:10 0 r4430$
check trigger:11 0 r6549F
check trigger:12 0 *4897P28IlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%w
check trigger:12 5039 yfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;hWZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFd
check trigger:12 5159 wD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn-AzdURskjGQPxHFMFaoRsBg*
check trigger:13 0 y4897I28qtQHvQabKwyUfp&p?EKiFgaIu$fTcfK1niMORCqCnGrn+MjzXBt*-H!j./bF-IX.Ch$-Cv*$qn*SuyrMjS/f$qlrmbphp*AZN%bxr/dKN@jgI1BW
check trigger:13 5039 xZ$cH@asCL-LKRh/.ZLirZ+qk1%oWDI/%+o?No$b+K-$kYSWVW-fNsMcJsKlULKgLAf+FPScJz*sSJwvLUQyZSVSjVj?Jzf&aGE;kPIgu$@.htEI&R$u1c%h
check trigger:13 5159 TZpTDY;zwLyaxNhqODBOuLJ?FurPisRP%TcuncZq?L&ThHZWCfqaPO?awMwzX@KkzsA&y
check trigger:14 0 h4897G28;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMxKc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+
check trigger:14 5039 OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne*/kxeG/IJqAV@z&nUjtpsJBvU/P.Jc
check trigger:14 5159 ktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:15 0 x5764A25+tTchwUwSo!i?Cx-UL/t+L1YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLYMh1%kA+V
check trigger:15 5903 uAWGyhVU;JHJZKPj?xY/wjSf$lb+Oo&CzitM?/uNDFq;@JTDWJ!*YamVU$hgIOjHWcktmi?QgjD+Q$tgJGs.N/zot$nuv.BMwLAYoUT!pqKHbOZGJlym$xNu
check trigger:15 6023 mjzSQGC-/qP1qEl@hnS%EjuLv$;!fkJlk&kmNO!lZvpuBC1UquRiW.hKwl%UOjiWbvVOx
check trigger:16 0 J5764&25OM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:16 5903 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:16 6023 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:17 0 N5764l25URKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g@YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjr
check trigger:17 5903 QJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUoBFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBD
check trigger:17 6023 kDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMvz/oC+s/To+cmEJ&bush;$l?$FLQ@HL-N
check prop:0 0 MObSXYIoN!b3024A/wBdu@fuSHr?TmZJkiutIClESGvStBxh$eMJxnzyAvjqvqno.Gk?ahSOE.vVm80qLk.rvjHCoLZh&RD;%?L*t?w$rBevgNDC!aeqIeAx
check prop:0 3218 F1AacQtKLRWYl;f;+M/sL/jaENTVONxA&gC+Wd1%.EQMujIu!WjtsjPwv+TazQO/AxfAqgG-pXpo/QgmpTLByHbsgXjshEjXPuJhlh/F.sn1CoynNjQDU;ib
check prop:0 3338 wACnoEkJkbtZ+IRVMy&ltf*QsDnv-xqbM/dlj*GVECqtsLwpOx!u&ARrAeQXW&fz&F%Vn*X-!ODCSTINfGrW$sg%SYPX-zPFdYbkepNC-UW273!hejVHP*Pq
check prop:0 3728 eHrqxUn+W%xQfli&SCUmjXGgQrG?UQqXyU.DbS@?Ljcn%1k1U-z$FMGsA%Bs$+Xz/LlFluFohEuS/UeV!JEByG$zPJ@!bi-eInESCoLEKn%w;FVnr$MXeAqA
check prop:0 3848 @&@V&yV;ceZG1!Ypq-NAv&uCv@sYuDzGrVR!+rn*rA.U/+q&FY@*Dnvt/mfyRmXxh1OqvaEn&hGlqD1bZGC*cXbNPCv!gV$QvNpPWf-o;Q/KjTyvYtdq?RpR
check prop:0 3968 kXTY/LVhdg*AR/iqFm
check prop:1 0 RbydwfUv.vd3996!r1g&Ux*ua&f;DdmgS&ZqWpSH-w+ukzRrbvUyICRsRyQ+TC*kFXMjTKS&n@tcAb-A1aP%*-Z*WIuAXiQZ%toNRcpjhVcIngENF@crSsRz
check prop:1 4112 PTJ$1unQxXfPHESn!wSQiCp&MTwYcW!FMmx;KpSDoyYtUAPTs?Gx;mXpy/B%CDBIGwzX%co&+Xh&L+JbZzaoeIAckt?sAkJN.B./E?VD@*?YJSEeB+ESoTf/
check prop:1 4232 !$g;hJAeGBUlcA+.sa!-c%m!ToND.YVdXTEliC$RGMZmXykfBH/bfsXyme;n%Sy!L%vbSRHEc?/aO@AiBxqHSviDvQb*FgNtfkFJj&VxymCa@FCYosGxfMB$
check prop:1 4352 eCLQ@&r%uFn?VUOb%KRlxrbkZsECbmTvj@gahtC?$%BFhn-av/WaA*JAtfjDqWs?ONbdhZNrb+xnQ&oQ2115H+onLU-+bEcYPhNMLFX?&VYOhn.PC%ABdZil
check prop:1 6583 R?EYtJM.WxZY.@lIfpdF;uOAHCcSgWCwjrl/jsXe-?!?o&MzDYNWvFNRkP/1UEB!SxyDxr@Mb%z1xUd%sBIATBoc?CDlRdmfXrSE!H@!*X/&iPrNax$IgbNz
check prop:1 6703 rCEM!tk+F&TwyK1U*D.q
check prop:2 0 prG@Wd/oepW5264cRsamnX+qmvT*XAop/fVqlR1mL&a%p*QZKTn&kOBMcqQx1-Gt/aTgdBDLl$dSy+?xrYJtzMWomMABOVi1jUxmaLA!vFq@k-muNPj.IPF/
check prop:2 5380 SfqWTOEGIz&1Em.V.&*FH%H-X1/@/Y/dHK+Q*XA@J-i/frLpdLniyXUsYRhaSC$1gtBRi!Z;?RdBezlOptld?FsRbx1czexv?.M$FSzVftKSXsTcCmqU/Wru
check prop:2 5500 ZyVC-;OyDL?yMD+fTA@rPLSOjLfZULzhAhny*nE&yi-aPuSgjhe?cFhZPdIotBpWbTa1etM;&MBnJ%.kpbtbXhxFAMLE$ip?RF-yYflc%;xrcS?FyZwbLods
check prop:2 5620 isK1nN%!kY;IXrMiTrEKTpJ+mb$merzxiEh1MuzUkFfxvPM&LwUN.jXzua.MiUn&I@s-.Og$GVhlD/onesVMOGM;WxGPt!1w;oR/.EfXBzfpVyLYT/1AKMAa
check prop:2 5740 k/bLeXrRU/NilT.aIgpMRE%BlG*iQslJMj&mkOGtv!YZgO?+G$iGVHuYWI?QF@TIuJolTdvzu-AmMqPxyD.eBsCO*glOITfBtpUn+;thOjr.+m.KhWgJk-P.
check prop:2 5860 nchF;QDH!X!O!L$VLE@IjKFG-bKsfXSZwusaELcjtYDRN.actJnGbMYm?TR;oiv?ondrQIGJuJUmAHtSvdJB.YLfmakBH+qvqZnJhSqZGSlRKkisWgOJs?m?
check prop:2 5980 BfnOxy*pBp+CIAa1EfMRbwPbBnQdfLTMV1b&oFEpTxo-?NhuRQsmVyRc@zknElNiEMeg@n;rbTwG;fgPpUPK!Q*dMKB$EjY;OYBMOgI?1qMieYlj/Zfja@PV
check prop:2 6100 upGJO&a@+RZgf+kb1ChSd/KAhCjdEsjZQpAbzaZ?rI;MRmcdMgKb/Bl-BYagKBTGAcBiT/y;z-HOUEAVDlAuaJs-eEXWFHwnT*SXGx@*z/1@t1zSTH1Eu;Vq
check prop:2 6220 vowBbI*aY+V.PICKlRLAjhjnk?dwcqys?fb?IamzlfuK%P+SiydaJmwBbenfUp!W*iBSo&jv!WKVWe%+mUvrfNaNfI;*pZE?oix@p1hqSvq$bAZH+%hr1h%A
check prop:2 6340 vW!HF$yqlsW+.&YxFRYW*RI$nZoiHl/e?BLNFA&NGJo%D!MizY+n-jlXfsNmptl!;zvdprk-.EaMFJMInNKx-g.R@murq*Ll.WRHEXKeV&IJnm!xX&Dh/uFj
check prop:2 6460 %TkvS+s-d*Mds.Q+ivu-*HqTko1uX&csZcdB@?EqM?FbyUmCtNqXz*N&zOxHKw+oQctXA.?xVqWfMloEUJOz&sBChLrUSmaOfS?M*+AI@J&lwK$WtK!MSK%q
check prop:2 6580 StlzuanMcUEwWevqaenbeHJ+he!MpEzMsrhCfZF/fl@H-nPN.r@!HKIgXugAExnqC%yfMzNH!pVJicoVWkR%vkU!m;oS?fWGWdP+/HfpIGvB-K*aki&Q1dM/
check prop:2 6700 eztbm%bC&x.M*Kd-?wus/fe
end f7ffb7ad1808b8f9
