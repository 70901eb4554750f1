pogo-replay 2
recording rules=2 ticks=5388 finish=5388 carrots=0 facing=0 marks=autopilot
identity name=sun_and_moon map=a39cdc8a263a0038 tuning=1b33dbbd1ffb509e inputs=1befebcf881aef5a ode=bb85c73917633a6b
rules 2
level sun_and_moon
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

1 move=-0.15,0.75 yaw=8
4 move=0.1,-0.05 yaw=16
16 move=0,0.05 yaw=18
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=23
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05 yaw=24
4 move=0.05,-0.1 yaw=25
8 move=0,0.05
4 move=0,-0.05 yaw=26
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=27
4 plant move=0.05,-0.1
8 plant move=0,0.05 yaw=28
4 plant move=0,0.05 yaw=29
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
4 charge plant yaw=350
4 charge plant yaw=342
39 charge plant yaw=337
1 plant move=0,1
4 move=0,-0.5
68 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0,0.05 yaw=333
4 move=0.05,-0.05
12 move=0,0.05 yaw=332
6 move=0,0.05 yaw=331
2 move=0.2,0.65
1 move=0.15,0.6 yaw=330
4 move=0,-0.45
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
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
1 move=-0.95,0.3 yaw=338 pitch=-5
4 move=-0.65,0.25 yaw=346 pitch=0
4 move=-0.6,0.4 yaw=354
4 move=-0.55,0.45 yaw=2
4 move=-0.45,0.55 yaw=10
4 move=-0.4,0.6 yaw=18
4 move=-0.3,0.65 yaw=26
4 move=-0.2,0.65 yaw=34
4 move=-0.1,0.7 yaw=42
4 move=0,0.7 yaw=50
4 move=0,0.7 yaw=51
4 move=-0.1,0.7 yaw=43
4 move=-0.2,0.65 yaw=35
4 move=-0.3,0.65 yaw=27
4 move=-0.35,0.6 yaw=19
4 move=-0.45,0.55 yaw=11
4 move=0.7,0.7 yaw=6
1 move=0.7,0.7 yaw=5
1 move=0.65,0.6
1 move=0.6,0.6
4 move=-0.15,0.7
4 move=0.05,0.7
44 move=0,0.7
4 move=0.05,0.7
10 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
36 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
2 move=-0.05,0.7 yaw=1
1 move=0,0.4
1 move=-0.05,0.4
4 move=0.05,0.7
8 move=-0.05,0.7
4 move=0,0.7
4 move=0.3,-0.95
4 move=0.15,-0.3
4 move=0.05,-0.1
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=0
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=8
8 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=12
4 charge move=0,0.05
4 charge move=0.05,-0.1
9 charge move=0,0.05
2 charge move=-0.1,0.75
1 move=-0.1,0.8
4 move=0,-1 yaw=13
4 move=0.05,-1 yaw=12
4 move=0.05,-0.7
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
54 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=4
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=348
4 charge move=-0.05,0.05 yaw=340
4 charge move=0.05,-0.05 yaw=339
8 charge move=-0.05,0.05 yaw=338
3 charge move=-0.05,0.05 yaw=337
1 charge move=0.4,0.8
1 charge move=0.4,0.8 yaw=336
1 move=0.35,0.9
12 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
46 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=344
4 charge move=-0.05,-0.05 yaw=352
4 charge move=0,0.05 yaw=0
4 charge move=0.05,0.05 yaw=8
4 charge move=0.05,0.05 yaw=15
4 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=16
3 charge move=0.05,0.05 yaw=17
1 charge move=-0.45,0.2
1 charge move=-0.4,0.2 yaw=18
1 move=-0.4,0.2
4 move=0,-0.55
4 move=0,0.05
36 move=0,0.05 yaw=19
4 move=0,-0.05
18 move=0,0.05
58 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=11
4 charge move=0,0.05 yaw=3
8 charge move=0,0.05 yaw=357
4 charge move=0,-0.05 yaw=356
4 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=355
3 charge move=-0.05,-0.05 yaw=354
2 charge move=0.3,0.25
1 move=0.25,0.9
24 move=-0.05,-1
4 move=-0.05,-0.7
4 move=0,-0.2
48 move=0,0.05
4 move=-0.05,-0.05
48 move=0,0.05
16 move=0,0.05 yaw=358
4 move=-0.05,-0.05
12 move=0,0.05 yaw=359
3 move=0,0.05 yaw=0
3 move=-0.1,1
8 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
2 move=0,0.45
2 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.6
21 charge move=0,0.7
2 charge move=0,1
1 move=0,1
3 move=0,0.5
5 charge move=0,0.5
8 charge move=0,0.55
8 charge move=0,0.6
8 charge move=0,0.65
73 charge move=0,0.7
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,0.05
4 move=0,-0.05
42 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.7
4 move=0,-0.2
40 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
3 move=0,-0.05
1 plant move=0,-0.05
16 plant move=0,0.05
11 plant move=0,-0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
3 charge plant
4 charge plant yaw=8 pitch=-5
4 charge plant yaw=16 pitch=0
4 charge plant yaw=24
4 charge plant yaw=32
4 charge plant yaw=40
4 charge plant yaw=48
4 charge plant yaw=56
4 charge plant yaw=64
4 charge plant yaw=72
4 charge plant yaw=80
4 charge plant yaw=88
1 plant move=-0.85,0.45 yaw=96
4 move=0.3,-0.4 yaw=104
4 move=0,-0.1 yaw=112
4 move=-0.05,0.05 yaw=120
4 move=-0.05,0.05 yaw=128
4 move=0,0.05 yaw=136
4 move=0,0.05 yaw=144
4 move=0,0.05 yaw=152
4 move=-0.05,0 yaw=160
44 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
4 move=-0.05,0.05 yaw=152
4 move=0,0.05 yaw=144
4 move=-0.05,0.05 yaw=136
4 move=-0.05,0.05 yaw=133
4 move=-0.05,0.05 yaw=132
4 move=-0.05,0.1 yaw=130
4 move=-0.1,0.1 yaw=129
4 move=-0.1,0.1 yaw=127
2 move=0.85,0.55 yaw=125
1 move=0.8,0.4
4 move=-0.15,0.7 yaw=123
36 move=0,0.7
4 move=0,0.7 yaw=125
4 move=0.05,0.7
8 move=0,0.7
4 move=0.05,0.7
4 move=-0.1,-1
2 move=-0.1,-0.95
2 move=0,-0.1
4 move=-0.05,-0.05
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
10 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,0.05 yaw=126
4 plant move=0,-0.1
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
1 move=1,0.2 yaw=118 pitch=-5
4 move=0.65,0.25 yaw=110 pitch=0
4 move=0.65,0.3 yaw=102
4 move=0.55,0.4 yaw=94
4 move=0.5,0.5 yaw=86
4 move=0.45,0.55 yaw=78
4 move=0.35,0.6 yaw=70
4 move=0.3,0.65 yaw=62
4 move=0.15,0.7 yaw=54
4 move=0.1,0.7 yaw=46
4 move=0.2,0.7 yaw=54
4 move=0.25,0.65 yaw=62
4 move=0.35,0.6 yaw=70
4 move=0.45,0.55 yaw=78
4 move=0.45,0.5 yaw=81
4 move=-0.7,0.7 yaw=82
4 move=-0.7,0.7 yaw=83
1 move=-0.7,0.7 yaw=84
1 move=-0.55,0.55
1 move=-0.5,0.55
4 move=0.05,0.7 yaw=85
62 move=0,0.7
2 move=0,0.4
8 move=-0.1,1
12 move=-0.1,1 yaw=86
16 move=-0.1,1 yaw=87
4 move=-0.1,1 yaw=88
4 move=-0.25,0.7
4 move=0,0.7 yaw=96
4 move=0.15,0.7 yaw=104
4 move=0.25,0.65 yaw=112
4 move=0.35,0.6 yaw=120
4 move=0.35,0.6 yaw=121
2 move=-1,0
1 move=-0.5,0
1 move=-0.45,0
4 move=0.05,0.05 yaw=122
16 move=0,0.05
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0.05,-0.05
2 charge
4 charge move=0,0.15 yaw=121
8 charge move=0,0.05
4 charge move=0,0.05 yaw=129
4 charge move=0,0.05 yaw=137
4 charge move=0,-0.05 yaw=145
4 charge move=0.05,0.05 yaw=153
4 charge move=-0.05,-0.05 yaw=161
4 charge move=0.05,0.05 yaw=169
4 charge move=-0.05,-0.05 yaw=174
4 charge move=0.05,0.05 yaw=175
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=176
4 charge move=-0.05,-0.1 yaw=177
8 charge move=0.05,0.05 yaw=178
1 charge move=0.05,0.05 yaw=179
2 charge move=-0.45,0.9
1 move=-0.4,0.5
4 move=0.05,-0.5 yaw=180
56 move=0,0.05
4 move=0.05,0
8 move=0,0.05
24 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
8 charge move=0,0.05 yaw=179
4 charge move=0,0.05 yaw=180
4 charge move=0.05,-0.05
12 charge move=0,0.05
14 charge move=0.05,0
2 charge move=0,1
1 move=0,1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.1
96 move=0,0.05
4 move=-0.05,-0.05
1 move=0,0.05
11 plant move=0,0.05
4 plant move=-0.05,0
13 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
3 charge plant
4 charge plant yaw=188 pitch=-4
4 charge plant yaw=196 pitch=0
4 charge plant yaw=204
4 charge plant yaw=212
4 charge plant yaw=220
4 charge plant yaw=228
4 charge plant yaw=236
4 charge plant yaw=244
4 charge plant yaw=252
4 charge plant yaw=260
4 charge plant yaw=268
4 charge plant yaw=276
4 charge plant yaw=284
4 charge plant yaw=292
4 charge plant yaw=300
4 charge plant yaw=308
4 charge plant yaw=316
4 charge plant yaw=324
1 charge plant yaw=332
1 plant move=-0.4,0.75
4 move=0.2,-0.55 yaw=340
4 move=0.05,-0.1 yaw=348
4 move=0,0.05 yaw=356
32 move=0,0.05 yaw=0
4 move=0,-0.05
23 move=0,0.05
37 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05 yaw=3
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=-0.05,0.5
1 move=-0.05,0.55
8 move=0.05,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,-0.05
64 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=11
4 move=0,0.05 yaw=19
4 move=0.05,-0.05 yaw=27
4 move=0.05,0.05 yaw=35
4 move=0.05,0.05 yaw=43
4 move=0.05,0.05 yaw=51
4 move=0.05,0.05 yaw=59
2 move=0.05,0.05 yaw=67
2 move=-0.95,0.35
1 move=-0.9,0.45 yaw=75
4 move=-0.8,-0.65 yaw=83
4 move=-0.9,-0.45 yaw=84
4 move=-0.65,-0.15 yaw=85
4 move=-0.3,-0.05
4 move=-0.2,0
4 move=-0.1,0
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=84
4 plant move=-0.05,-0.05
4 plant move=0,0.05
12 plant move=0,-0.1
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.85,-0.1 yaw=76 pitch=-5
4 move=-0.15,-0.05 yaw=68 pitch=0
4 move=0.05,0 yaw=60
4 move=0.05,0 yaw=52
4 move=0.05,0.05 yaw=44
4 move=0.05,0.05 yaw=36
4 move=-0.05,-0.05 yaw=28
4 move=0.05,0.05 yaw=20
4 move=-0.05,-0.05 yaw=12
4 move=0.05,0.05 yaw=4
4 move=0,0.05 yaw=356
4 move=0,-0.1 yaw=348
4 move=0,0.05 yaw=340
8 move=0,0.05 yaw=339
4 move=0,-0.1
5 move=0,0.05
2
4 move=0,0.2
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
4 charge move=0,0.05 yaw=356
4 charge move=0,-0.1 yaw=357
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=359
8 charge move=0,0.05
1 charge move=0,0.05 yaw=0
2 charge move=-0.2,1
1 move=-0.15,1
8 move=-0.05,-1
4 move=-0.05,-0.35
4 move=0,-0.1
56 move=0,0.05
44 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
10 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
101 move=0,0.05
7 plant move=0,0.05
4 plant move=0.05,-0.05
17 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
3 charge plant
4 charge plant yaw=352 pitch=-4
4 charge plant yaw=344 pitch=0
4 charge plant yaw=336
4 charge plant yaw=328
4 charge plant yaw=320
4 charge plant yaw=312
4 charge plant yaw=304
4 charge plant yaw=296
4 charge plant yaw=288
4 charge plant yaw=280
4 charge plant yaw=272
4 charge plant yaw=264
4 charge plant yaw=256
4 charge plant yaw=248
4 charge plant yaw=240
4 charge plant yaw=232
4 charge plant yaw=224
4 charge plant yaw=216
1 charge plant yaw=208
1 plant move=0.4,0.75
4 move=-0.2,-0.5 yaw=200
4 move=-0.05,-0.15 yaw=192
4 move=0,0.05 yaw=184
40 move=0,0.05 yaw=180
4 move=0,-0.05
15 move=0,0.05
37 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05 yaw=177
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=0.05,0.55
1 move=0.05,0.55
8 move=-0.05,-1
4 move=-0.05,-0.8
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.05
72 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=169
4 move=0,0.05 yaw=161
4 move=0,0.05 yaw=153
4 move=-0.05,0.05 yaw=145
4 move=0,-0.05 yaw=137
4 move=-0.05,0.05 yaw=129
4 move=-0.05,0.05 yaw=121
2 move=-0.05,0.05 yaw=113
2 move=0.95,0.35
1 move=0.9,0.5 yaw=105
4 move=0.9,0.4 yaw=97
4 move=0.9,0.45 yaw=95
4 move=0.85,0.5
4 move=0.6,0.5
4 move=0.3,0.55 yaw=94
4 move=0.15,0.6
4 move=0.1,0.65
8 move=0.05,0.7
4 move=0.05,0.7 yaw=95
8 plant move=0.05,0.7
4 plant move=0,0.7
4 plant move=0.05,0.7
8 plant move=0,0.7
4 plant move=0.05,0.7 yaw=96
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
17 plant pitch=-11
1 grab plant
19 plant
1 move=-0.9,0.4 yaw=104 pitch=-3
4 move=-0.65,0.3 yaw=112 pitch=0
4 move=-0.55,0.45 yaw=120
4 move=-0.45,0.55 yaw=128
4 move=-0.4,0.55 yaw=136
4 move=-0.3,0.65 yaw=144
4 move=-0.25,0.65 yaw=152
4 move=-0.1,0.7 yaw=160
4 move=-0.05,0.7 yaw=168
24 move=0,0.7 yaw=171
4 move=-0.1,0.7 yaw=163
4 move=-0.15,0.7 yaw=155
1 move=-0.3,0.65 yaw=147
2 move=-0.15,0.35
4 move=-0.4,0.6 yaw=139
4 move=-0.45,0.55 yaw=131
4 move=0.9,0.4 yaw=123
4 move=0.85,0.55 yaw=115
4 move=0.75,0.65 yaw=107
4 move=0.7,0.75 yaw=99
4 move=0.6,0.8 yaw=94
4 move=0.6,0.8 yaw=93
4 move=0.6,0.8 yaw=92
4 move=0.65,0.8 yaw=91
4 move=0.65,0.75
4 move=0.75,0.65 yaw=90
4 move=0.8,0.6
4 move=0.8,0.6 yaw=89
4 move=0.75,0.65
4 move=0.65,0.75 yaw=88
2 move=0.3,0.7
2 move=0.05,0.4
4 move=-0.1,0.7
36 move=0,0.7
4 move=-0.05,0.7
22 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7
4 move=0,0.7 yaw=90
4 move=0.05,0.7
4 move=0,0.7
4 move=0.05,0.7
4 move=0,0.7
4 move=-0.1,-0.85
4 move=-0.05,-0.2
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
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
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05

entity mover:0 sun_door
entity mover:1 moon_door
entity mover:2 last_door
entity trigger:0 sun_door_pedestal
entity trigger:1 moon_door_pedestal
entity trigger:2 star_pedestal
entity trigger:3 heart_pedestal
entity prop:0 sun
entity prop:1 decoy_heart
entity prop:2 decoy_sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 plant
event 213 grab prop:0
event 281 bounce power meter=0.69
event 418 bounce default
event 486 plant
event 510 release prop:0
event 530 bounce default
event 536 trigger_on trigger:0
event 537 mover_started mover:0
event 597 bounce default
event 665 bounce default
event 680 mover_arrived mover:0
event 733 bounce default
event 788 checkpoint 0
event 801 bounce default
event 869 bounce default
event 937 bounce power meter=1
event 1107 bounce power meter=1 combo=1
event 1277 bounce power meter=1 combo=2
event 1447 bounce power meter=1 combo=3
event 1617 bounce default
event 1685 bounce power meter=0.39
event 1754 checkpoint 1
event 1793 bounce power meter=1 combo=1
event 1963 bounce power meter=1 combo=2
event 2102 plant
event 2110 grab prop:3
event 2159 bounce power meter=0.49
event 2306 bounce default
event 2374 bounce default
event 2442 bounce default
event 2510 plant
event 2534 release prop:3
event 2554 bounce default
event 2560 trigger_on trigger:1
event 2561 mover_started mover:1
event 2621 bounce default
event 2689 bounce default
event 2704 mover_arrived mover:1
event 2757 bounce default
event 2796 checkpoint 2
event 2825 bounce default
event 2893 bounce default
event 2961 bounce default
event 3029 bounce power meter=0.79
event 3178 bounce power meter=0.79 combo=1
event 3327 plant
event 3335 grab prop:4
event 3413 bounce power meter=0.79
event 3561 bounce power meter=0.79 combo=1
event 3710 bounce default
event 3778 bounce default
event 3846 plant
event 3870 release prop:4
event 3890 bounce default
event 3896 trigger_on trigger:2
event 3957 bounce default
event 4025 bounce default
event 4093 bounce default
event 4161 bounce power meter=0.79
event 4310 bounce power meter=0.79 combo=1
event 4459 plant
event 4467 grab prop:5
event 4545 bounce power meter=0.79
event 4693 bounce power meter=0.79 combo=1
event 4842 bounce default
event 4910 plant
event 4933 release prop:5
event 4953 bounce default
event 4965 trigger_on trigger:3
event 4966 mover_started mover:2
event 5020 bounce default
event 5088 bounce default
event 5109 mover_arrived mover:2
event 5156 bounce default
event 5224 bounce default
event 5292 bounce default
event 5360 bounce default
event 5388 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.72,0.09,0.37 21:-0.38,0.2,0.67 32:-0.04,0.31,0.8 43:0.3,0.42,0.76 54:0.64,0.53,0.55
pose rider position 64:0.95,0.63,0.22 69:1.1,0.68,0 78:1.37,0.77,0.37 89:1.71,0.88,0.67 100:2.05,0.98,0.8 111:2.39,1.09,0.76
pose rider position 122:2.73,1.2,0.55 132:3.04,1.3,0.22 137:3.19,1.35,0 146:3.46,1.43,0.37 157:3.79,1.54,0.67 168:4.13,1.65,0.8
pose rider position 179:4.47,1.76,0.76 190:4.8,1.86,0.55 200:5.1,1.96,0.22 205:5.26,2.01,0 280:5.26,2.01,0 290:5.87,1.75,0.89
pose rider position 301:6.52,1.47,1.71 312:7.18,1.19,2.36 323:7.84,0.91,2.84 334:8.5,0.63,3.15 344:9.1,0.37,3.29 355:9.76,0.09,3.28
pose rider position 365:10.36,-0.16,3.12 375:10.96,-0.41,2.83 385:11.55,-0.67,2.4 396:12.21,-0.95,1.77 407:12.86,-1.22,0.96
pose rider position 418:13.51,-1.51,0 427:13.8,-1.67,0.37 438:14.16,-1.88,0.67 449:14.53,-2.09,0.8 460:14.89,-2.29,0.76
pose rider position 471:15.25,-2.5,0.55 481:15.57,-2.69,0.22 486:15.74,-2.78,0 529:15.74,-2.78,0 538:15.98,-2.49,0.37 549:16.26,-2.13,0.67
pose rider position 560:16.55,-1.78,0.8 571:16.84,-1.42,0.76 582:17.13,-1.07,0.55 592:17.4,-0.75,0.22 597:17.55,-0.6,0 606:17.92,-0.57,0.37
pose rider position 617:18.38,-0.54,0.67 628:18.84,-0.5,0.8 639:19.29,-0.46,0.76 650:19.75,-0.42,0.55 660:20.16,-0.39,0.22
pose rider position 665:20.37,-0.37,0 674:20.75,-0.34,0.37 685:21.2,-0.3,0.67 696:21.66,-0.27,0.8 707:22.12,-0.23,0.76 718:22.57,-0.19,0.55
pose rider position 728:22.99,-0.16,0.22 733:23.2,-0.14,0 742:23.57,-0.11,0.37 753:24.01,-0.08,0.67 764:24.38,-0.07,0.8
pose rider position 775:24.74,-0.06,0.76 786:25.1,-0.05,0.55 796:25.43,-0.05,0.22 801:25.59,-0.05,0 810:25.88,-0.04,0.37
pose rider position 821:26.23,-0.04,0.67 832:26.6,-0.03,0.8 843:26.96,-0.03,0.76 854:27.32,-0.02,0.55 864:27.65,-0.02,0.22
pose rider position 869:27.8,-0.02,0 878:28.09,-0.01,0.37 889:28.45,-0.01,0.67 900:28.81,0,0.8 911:29.17,0,0.76 922:29.52,0,0.55
pose rider position 932:29.84,0,0.22 937:30.01,0.01,0 945:30.53,0.12,0.9 955:31.07,0.24,1.9 966:31.65,0.37,2.84 976:32.18,0.49,3.54
pose rider position 986:32.7,0.61,4.11 996:33.22,0.72,4.54 1007:33.8,0.85,4.85 1017:34.32,0.97,4.99 1028:34.9,1.1,4.98 1039:35.48,1.22,4.8
pose rider position 1049:36,1.34,4.49 1059:36.52,1.46,4.04 1069:37.05,1.57,3.46 1079:37.57,1.69,2.73 1089:38.09,1.8,1.87
pose rider position 1099:38.6,1.91,0.87 1106:38.97,1.99,0.08 1107:39.02,2,0 1117:39.67,1.71,1.11 1127:40.21,1.47,2.08 1137:40.73,1.23,2.91
pose rider position 1146:41.2,1.02,3.54 1156:41.72,0.79,4.11 1166:42.25,0.56,4.54 1177:42.82,0.3,4.85 1187:43.34,0.07,4.99
pose rider position 1198:43.92,-0.19,4.98 1209:44.49,-0.45,4.8 1219:45.01,-0.68,4.49 1229:45.53,-0.91,4.04 1239:46.05,-1.14,3.46
pose rider position 1249:46.57,-1.37,2.73 1259:47.08,-1.6,1.87 1269:47.6,-1.83,0.87 1276:47.96,-1.99,0.08 1277:48.01,-2.01,0
pose rider position 1287:48.55,-1.83,1.11 1297:49.08,-1.65,2.08 1307:49.62,-1.47,2.91 1316:50.1,-1.31,3.54 1326:50.63,-1.14,4.11
pose rider position 1336:51.16,-0.96,4.54 1347:51.74,-0.77,4.85 1357:52.27,-0.59,4.99 1368:52.85,-0.39,4.98 1379:53.44,-0.2,4.8
pose rider position 1389:53.97,-0.02,4.49 1399:54.5,0.15,4.04 1409:55.02,0.33,3.46 1419:55.55,0.51,2.73 1429:56.08,0.69,1.87
pose rider position 1439:56.6,0.86,0.87 1446:56.97,0.98,0.08 1447:57.02,1,0 1457:57.88,0.89,1.11 1466:58.51,0.81,1.99 1476:59.07,0.75,2.84
pose rider position 1486:59.56,0.7,3.54 1496:60.06,0.64,4.11 1506:60.55,0.58,4.54 1517:61.1,0.52,4.85 1527:61.59,0.47,4.99
pose rider position 1538:62.14,0.41,4.98 1549:62.68,0.35,4.8 1559:63.17,0.3,4.49 1569:63.66,0.24,4.04 1579:64.15,0.19,3.46
pose rider position 1589:64.65,0.14,2.73 1599:65.14,0.09,1.87 1609:65.63,0.04,0.87 1616:65.97,0,0.08 1617:66.02,0,0 1626:66.39,0,0.37
pose rider position 1637:66.85,0,0.67 1648:67.31,0,0.8 1659:67.77,0,0.76 1670:68.23,0,0.55 1680:68.64,0,0.22 1685:68.85,0,0
pose rider position 1695:69.48,0,0.68 1706:70.16,0,1.26 1716:70.79,0,1.64 1725:71.35,0,1.87 1736:72.03,0,1.99 1746:72.66,0,1.96
pose rider position 1757:73.34,0,1.76 1767:73.97,0,1.43 1777:74.59,0,0.97 1788:75.27,0,0.3 1792:75.52,0,0.01 1793:75.59,0,0
pose rider position 1802:76.24,0,1.01 1813:76.92,0,2.08 1823:77.53,0,2.91 1832:78.08,0,3.54 1842:78.69,0,4.11 1852:79.3,0,4.54
pose rider position 1863:79.96,0,4.85 1873:80.57,0,4.99 1884:81.24,0,4.98 1895:81.91,0,4.8 1905:82.52,0,4.49 1915:83.12,0,4.04
pose rider position 1925:83.73,0,3.46 1935:84.33,0,2.73 1945:84.94,0,1.87 1955:85.54,0,0.87 1962:85.96,0,0.08 1963:86.02,0,0
pose rider position 1973:86.81,0,1.11 1983:87.44,0,2.08 1993:88,0,2.91 2002:88.5,0,3.54 2012:89.06,0,4.11 2022:89.61,0,4.54
pose rider position 2033:90.22,0,4.85 2043:90.78,0,4.99 2054:91.39,0,4.98 2065:91.99,0,4.8 2075:92.55,0,4.49 2085:93.1,0,4.04
pose rider position 2095:93.65,0,3.46 2101:93.97,0,3.04 2102:94.03,0,3 2158:94.03,0,3 2168:93.47,0.21,3.75 2178:92.93,0.42,4.36
pose rider position 2188:92.39,0.63,4.83 2199:91.79,0.85,5.19 2210:91.19,1.08,5.38 2221:90.6,1.3,5.4 2232:90,1.53,5.25 2242:89.45,1.73,4.97
pose rider position 2252:88.91,1.94,4.55 2262:88.37,2.14,3.99 2272:87.82,2.34,3.3 2282:87.28,2.54,2.46 2292:86.73,2.74,1.49
pose rider position 2303:86.13,2.95,0.26 2305:86.02,3,0.01 2306:85.97,3.02,0 2315:85.76,3.33,0.37 2326:85.51,3.71,0.67 2337:85.26,4.1,0.8
pose rider position 2348:85,4.48,0.76 2359:84.75,4.86,0.55 2369:84.53,5.2,0.22 2374:84.44,5.34,0 2383:84.3,5.53,0.37 2394:84.13,5.78,0.67
pose rider position 2405:83.96,6.02,0.8 2416:83.79,6.27,0.76 2427:83.62,6.51,0.55 2437:83.47,6.73,0.22 2442:83.39,6.84,0
pose rider position 2451:83.25,7.04,0.37 2462:83.08,7.28,0.67 2473:82.91,7.52,0.8 2484:82.74,7.76,0.76 2495:82.57,8,0.55
pose rider position 2505:82.42,8.21,0.22 2510:82.34,8.32,0 2553:82.34,8.32,0 2562:82.63,8.56,0.37 2573:82.99,8.85,0.67 2584:83.34,9.14,0.8
pose rider position 2595:83.7,9.43,0.76 2606:84.05,9.72,0.55 2616:84.36,10,0.22 2621:84.49,10.17,0 2630:84.52,10.54,0.37
pose rider position 2641:84.56,11,0.67 2652:84.6,11.45,0.8 2663:84.64,11.91,0.76 2674:84.68,12.37,0.55 2684:84.72,12.78,0.22
pose rider position 2688:84.74,12.95,0.04 2689:84.74,12.96,0 2698:84.79,13.01,0.37 2709:84.84,13.2,0.67 2720:84.89,13.51,0.8
pose rider position 2731:84.93,13.93,0.76 2742:84.95,14.39,0.55 2752:84.96,14.81,0.22 2757:84.96,15.01,0 2766:84.79,15.27,0.37
pose rider position 2777:84.59,15.6,0.67 2788:84.39,15.92,0.8 2799:84.19,16.25,0.76 2810:83.98,16.58,0.55 2820:83.8,16.87,0.22
pose rider position 2825:83.71,17.02,0 2834:83.54,17.28,0.37 2845:83.34,17.6,0.67 2856:83.14,17.93,0.8 2867:82.94,18.26,0.76
pose rider position 2878:82.73,18.58,0.55 2888:82.55,18.88,0.22 2893:82.46,19.02,0 2902:82.3,19.28,0.37 2913:82.09,19.61,0.67
pose rider position 2924:81.89,19.93,0.8 2935:81.69,20.26,0.76 2946:81.49,20.58,0.55 2956:81.3,20.87,0.22 2961:81.21,21.02,0
pose rider position 2970:81.05,21.28,0.37 2981:80.85,21.6,0.67 2992:80.65,21.92,0.8 3003:80.46,22.25,0.76 3014:80.26,22.57,0.55
pose rider position 3024:80.08,22.86,0.22 3029:79.98,23,0 3038:79.5,23,0.87 3048:78.96,23,1.71 3058:78.42,22.99,2.41 3069:77.83,22.99,3.02
pose rider position 3079:77.29,22.99,3.42 3089:76.75,22.98,3.69 3099:76.21,22.98,3.82 3110:75.62,22.98,3.8 3120:75.08,22.98,3.64
pose rider position 3131:74.49,22.98,3.3 3142:73.9,22.98,2.79 3152:73.36,22.98,2.18 3162:72.83,22.99,1.43 3172:72.3,22.99,0.55
pose rider position 3177:72.03,23,0.05 3178:71.97,23,0 3187:71.36,23,0.87 3197:70.8,23,1.71 3207:70.25,23,2.41 3218:69.65,23.01,3.02
pose rider position 3228:69.11,23.01,3.42 3238:68.56,23.01,3.69 3248:68.02,23.01,3.82 3259:67.42,23.01,3.8 3269:66.87,23.01,3.64
pose rider position 3280:66.27,23.01,3.3 3291:65.68,23.01,2.79 3301:65.13,23.01,2.18 3311:64.59,23.01,1.43 3321:64.05,23.01,0.55
pose rider position 3326:63.78,23.01,0.05 3327:63.72,23.01,0 3412:63.72,23.01,0 3421:64.24,23.01,0.87 3431:64.8,23.01,1.71
pose rider position 3441:65.36,23.01,2.41 3452:65.98,23,3.02 3462:66.54,23,3.42 3472:67.09,23,3.69 3482:67.65,23,3.82 3493:68.26,23,3.8
pose rider position 3503:68.82,23,3.64 3514:69.43,23,3.3 3525:70.04,23,2.79 3535:70.6,23,2.18 3545:71.15,23,1.43 3555:71.7,23,0.55
pose rider position 3560:71.98,23,0.05 3561:72.03,23,0 3570:72.65,23.04,0.87 3580:73.22,23.08,1.71 3590:73.79,23.11,2.41
pose rider position 3601:74.41,23.15,3.02 3611:74.97,23.18,3.42 3621:75.53,23.22,3.69 3631:76.1,23.25,3.82 3642:76.72,23.29,3.8
pose rider position 3652:77.28,23.33,3.64 3663:77.9,23.36,3.3 3674:78.51,23.4,2.79 3684:79.07,23.43,2.18 3694:79.63,23.46,1.43
pose rider position 3704:80.19,23.49,0.55 3709:80.47,23.51,0.05 3710:80.52,23.51,0 3719:80.62,23.75,0.37 3730:80.66,23.99,0.67
pose rider position 3741:80.68,24.23,0.8 3752:80.7,24.48,0.76 3763:80.72,24.72,0.55 3773:80.73,24.95,0.22 3778:80.74,25.06,0
pose rider position 3787:80.76,25.25,0.37 3798:80.77,25.5,0.67 3809:80.79,25.74,0.8 3820:80.81,25.99,0.76 3831:80.82,26.23,0.55
pose rider position 3841:80.83,26.44,0.22 3846:80.84,26.54,0 3889:80.84,26.54,0 3898:81.15,26.43,0.37 3909:81.52,26.28,0.67
pose rider position 3920:81.9,26.14,0.8 3931:82.27,25.99,0.76 3942:82.64,25.85,0.55 3952:82.98,25.72,0.22 3957:83.15,25.65,0
pose rider position 3966:83.45,25.54,0.37 3977:83.82,25.39,0.67 3988:84.2,25.24,0.8 3999:84.58,25.1,0.76 4010:84.96,24.95,0.55
pose rider position 4020:85.3,24.82,0.22 4025:85.47,24.75,0 4034:85.77,24.64,0.37 4045:86.14,24.49,0.67 4056:86.51,24.35,0.8
pose rider position 4067:86.88,24.21,0.76 4078:87.25,24.06,0.55 4088:87.58,23.93,0.22 4093:87.75,23.87,0 4102:88.04,23.76,0.37
pose rider position 4113:88.41,23.61,0.67 4124:88.78,23.47,0.8 4135:89.15,23.33,0.76 4146:89.51,23.19,0.55 4156:89.84,23.06,0.22
pose rider position 4161:90.02,23,0 4170:90.57,23,0.87 4180:91.11,23,1.71 4190:91.64,23,2.41 4201:92.23,23,3.02 4211:92.76,23,3.42
pose rider position 4221:93.3,23,3.69 4231:93.83,23,3.82 4242:94.42,23,3.8 4252:94.95,23,3.64 4263:95.54,23,3.3 4274:96.12,22.99,2.79
pose rider position 4284:96.65,22.99,2.18 4294:97.18,22.99,1.43 4304:97.71,23,0.55 4309:97.97,23,0.05 4310:98.03,23,0 4319:98.64,23,0.87
pose rider position 4329:99.21,23,1.71 4339:99.75,23,2.41 4350:100.35,23,3.02 4360:100.89,23,3.42 4370:101.44,23,3.69 4380:101.98,23,3.82
pose rider position 4391:102.58,23,3.8 4401:103.13,23,3.64 4412:103.73,23,3.3 4423:104.33,23.01,2.79 4433:104.87,23.01,2.18
pose rider position 4443:105.41,23.01,1.43 4453:105.95,23,0.55 4458:106.23,23,0.05 4459:106.28,23,0 4544:106.28,23,0 4553:105.76,23,0.87
pose rider position 4563:105.2,23,1.71 4573:104.64,23,2.41 4584:104.02,23,3.02 4594:103.46,23,3.42 4604:102.91,23,3.69 4614:102.35,23,3.82
pose rider position 4625:101.74,23,3.8 4635:101.18,23,3.64 4646:100.57,23,3.3 4657:99.96,23,2.79 4667:99.4,23,2.18 4677:98.85,23,1.43
pose rider position 4687:98.3,23,0.55 4692:98.03,23,0.05 4693:97.97,23,0 4702:97.36,23.04,0.87 4712:96.78,23.07,1.71 4722:96.21,23.11,2.41
pose rider position 4733:95.59,23.15,3.02 4743:95.03,23.18,3.42 4753:94.47,23.21,3.69 4763:93.9,23.25,3.82 4774:93.28,23.28,3.8
pose rider position 4784:92.72,23.32,3.64 4795:92.1,23.36,3.3 4806:91.48,23.39,2.79 4816:90.92,23.42,2.18 4826:90.36,23.46,1.43
pose rider position 4836:89.8,23.49,0.55 4841:89.53,23.5,0.05 4842:89.48,23.51,0 4851:89.35,23.86,0.37 4862:89.28,24.31,0.67
pose rider position 4873:89.25,24.77,0.8 4884:89.23,25.23,0.76 4895:89.2,25.69,0.55 4905:89.18,26.1,0.22 4910:89.17,26.31,0
pose rider position 4952:89.17,26.31,0 4961:88.8,26.37,0.37 4972:88.35,26.45,0.67 4983:87.9,26.52,0.8 4994:87.45,26.6,0.76
pose rider position 5005:86.99,26.67,0.55 5015:86.58,26.74,0.22 5020:86.38,26.77,0 5029:86.01,26.83,0.37 5040:85.61,26.97,0.67
pose rider position 5051:85.29,27.21,0.8 5062:85.05,27.55,0.76 5073:84.89,27.98,0.55 5083:84.84,28.39,0.22 5088:84.84,28.6,0
pose rider position 5097:84.85,28.98,0.37 5108:84.86,29.44,0.67 5119:84.88,29.89,0.8 5130:84.89,30.35,0.76 5141:84.91,30.81,0.55
pose rider position 5151:84.92,31.23,0.22 5156:84.93,31.43,0 5165:84.94,31.81,0.37 5176:84.95,32.27,0.67 5187:84.96,32.73,0.8
pose rider position 5198:84.97,33.16,0.76 5209:84.98,33.54,0.55 5219:84.98,33.88,0.22 5224:84.98,34.05,0 5233:84.98,34.36,0.37
pose rider position 5244:84.99,34.73,0.67 5255:84.99,35.11,0.8 5266:84.99,35.49,0.76 5277:85,35.87,0.55 5287:85,36.21,0.22
pose rider position 5292:85,36.38,0 5301:85,36.69,0.37 5312:85,37.06,0.67 5323:85,37.44,0.8 5334:85,37.82,0.76 5345:85,38.2,0.55
pose rider position 5355:85,38.54,0.22 5360:85,38.71,0 5369:85,39.01,0.37 5380:85,39.38,0.67 5388:85,39.66,0.78
pose rider meter 0:0 214:0 280:0.69 281:0 833:0 930:1 936:1 937:0 1003:0 1100:1 1106:1 1107:0 1173:0 1270:1 1276:1 1277:0
pose rider meter 1343:0 1440:1 1446:1 1447:0 1647:0 1684:0.39 1685:0 1694:0.06 1785:1 1792:1 1793:0 1859:0 1956:1 1962:1
pose rider meter 1963:0 2111:0 2158:0.49 2159:0 2952:0 3028:0.79 3029:0 3101:0 3177:0.79 3178:0 3336:0 3412:0.79 3413:0
pose rider meter 3484:0 3560:0.79 3561:0 4084:0 4160:0.79 4161:0 4233:0 4309:0.79 4310:0 4468:0 4544:0.79 4545:0 4616:0
pose rider meter 4692:0.79 4693:0
pose rider standing 0:0 204:0 205:1 280:1 281:0 485:0 486:1 529:1 530:0 2101:0 2102:1 2158:1 2159:0 2509:0 2510:1 2553:1
pose rider standing 2554:0 3326:0 3327:1 3412:1 3413:0 3845:0 3846:1 3889:1 3890:0 4458:0 4459:1 4544:1 4545:0 4909:0 4910:1
pose rider standing 4952:1 4953:0
pose mover:0 offset 0:0,0,0 536:0,0,0 680:0,0,-4.56
pose mover:1 offset 0:0,0,0 2560:0,0,0 2704:0,0,-4.56
pose mover:2 offset 0:0,0,0 4965:0,0,0 5109:0,0,-4.56
pose trigger:0 on 0:0 535:0 536:1
pose trigger:1 on 0:0 2559:0 2560:1
pose trigger:2 on 0:0 3895:0 3896:1
pose trigger:3 on 0:0 4964:0 4965:1
pose prop:0 position 0:7,3,0.94 212:7,3,0.94 216:6.9,2.91,0.99 219:6.77,2.8,1.05 224:6.72,2.59,1.23 230:6.75,2.31,1.35 241:6.71,1.75,1.39
pose prop:0 position 246:6.66,1.55,1.4 254:6.64,1.45,1.4 280:6.64,1.42,1.4 289:7.19,1.19,2.21 298:7.73,0.96,2.9 307:8.27,0.73,3.49
pose prop:0 position 318:8.92,0.45,4.04 328:9.52,0.19,4.4 337:10.06,-0.03,4.61 348:10.72,-0.31,4.71 359:11.38,-0.59,4.64
pose prop:0 position 370:12.04,-0.87,4.4 380:12.63,-1.13,4.04 390:13.22,-1.39,3.54 401:13.83,-1.76,2.83 412:14.47,-2.07,1.95
pose prop:0 position 418:14.81,-2.24,1.4 428:15.13,-2.44,1.81 439:15.49,-2.65,2.09 449:15.82,-2.84,2.2 459:16.15,-3.03,2.17
pose prop:0 position 468:16.45,-3.19,2.03 479:16.81,-3.4,1.7 486:17.04,-3.53,1.4 489:17.03,-3.53,1.33 494:17,-3.51,1.05 498:17,-3.51,0.96
pose prop:0 position 512:17,-3.51,1.05 522:17,-3.51,0.97 526:17,-3.51,0.94
pose prop:1 position 0:85,-9,0.94
pose prop:2 position 0:94,-10,0.94
pose prop:3 position 0:96,0,3.94 2109:96,0,3.94 2113:95.9,0,3.99 2116:95.76,0.03,4.05 2121:95.58,0.21,4.23 2127:95.45,0.47,4.34
pose prop:3 position 2138:95.16,0.95,4.39 2148:94.75,1.29,4.4 2157:94.32,1.45,4.4 2158:94.28,1.46,4.4 2167:93.22,1.61,5.08
pose prop:3 position 2174:92.46,1.63,5.54 2184:91.5,1.53,6.06 2191:90.92,1.38,6.35 2197:90.52,1.38,6.54 2208:89.9,1.56,6.76
pose prop:3 position 2219:89.3,1.78,6.81 2229:88.75,1.98,6.71 2239:88.21,2.19,6.47 2249:87.66,2.39,6.1 2260:87.07,2.61,5.52
pose prop:3 position 2270:86.52,2.81,4.85 2275:86.29,2.99,4.47 2285:85.98,3.56,3.59 2293:85.66,3.86,2.79 2304:85.16,4.17,1.54
pose prop:3 position 2306:85.07,4.22,1.3 2314:84.95,4.54,1.71 2323:84.76,4.87,2 2333:84.53,5.21,2.17 2343:84.3,5.56,2.2 2353:84.04,5.89,2.09
pose prop:3 position 2363:83.8,6.23,1.84 2374:83.57,6.57,1.4 2384:83.42,6.78,1.81 2395:83.25,7.03,2.09 2405:83.1,7.25,2.2
pose prop:3 position 2415:82.94,7.47,2.17 2424:82.81,7.67,2.03 2435:82.64,7.92,1.7 2442:82.53,8.07,1.4 2452:82.38,8.29,1.81
pose prop:3 position 2463:82.2,8.53,2.09 2473:82.05,8.75,2.2 2483:81.9,8.97,2.17 2492:81.75,9.15,2.03 2503:81.57,9.38,1.7
pose prop:3 position 2510:81.46,9.53,1.4 2513:81.47,9.53,1.33 2518:81.49,9.5,1.05 2522:81.49,9.5,0.96 2536:81.49,9.5,1.05
pose prop:3 position 2546:81.49,9.5,0.97 2550:81.49,9.5,0.94
pose prop:4 position 0:61.5,23,0.94 3334:61.5,23,0.94 3338:61.6,23,0.99 3342:61.85,22.95,1.09 3346:62.08,22.81,1.23 3350:62.23,22.63,1.32
pose prop:4 position 3362:62.57,22.09,1.39 3369:62.83,21.83,1.4 3377:63.18,21.63,1.4 3384:63.52,21.54,1.4 3394:64.04,21.57,1.4
pose prop:4 position 3403:64.46,21.73,1.4 3412:64.83,22.02,1.4 3417:65.3,22.28,1.9 3424:65.85,22.65,2.54 3429:66.17,22.85,2.96
pose prop:4 position 3435:66.52,22.95,3.41 3445:67.09,23,4.05 3455:67.65,23,4.56 3466:68.26,23,4.95 3476:68.82,23,5.16 3485:69.32,23,5.23
pose prop:4 position 3495:69.88,23,5.18 3505:70.43,23,4.99 3515:70.99,23,4.66 3526:71.6,23.01,4.14 3537:72.21,23.07,3.45
pose prop:4 position 3548:72.81,23.08,2.59 3559:73.42,23.08,1.56 3561:73.53,23.08,1.35 3568:74.03,23.11,2.08 3578:74.61,23.15,2.96
pose prop:4 position 3589:75.23,23.19,3.75 3599:75.79,23.22,4.32 3609:76.36,23.26,4.76 3619:76.92,23.29,5.05 3630:77.54,23.33,5.22
pose prop:4 position 3641:78.16,23.37,5.21 3651:78.72,23.4,5.06 3660:79.23,23.43,4.81 3671:79.84,23.47,4.35 3678:80.22,23.5,3.96
pose prop:4 position 3683:80.48,23.67,3.65 3693:80.89,24.13,2.92 3703:81.13,24.58,2.05 3710:81.24,24.81,1.35 3713:81.1,25,1.51
pose prop:4 position 3719:80.84,25.21,1.76 3723:80.79,25.32,1.9 3734:80.8,25.57,2.14 3745:80.82,25.81,2.21 3756:80.84,26.06,2.11
pose prop:4 position 3767:80.86,26.31,1.84 3778:80.87,26.55,1.4 3788:80.89,26.77,1.81 3799:80.9,27.02,2.09 3809:80.92,27.24,2.2
pose prop:4 position 3819:80.93,27.46,2.17 3828:80.97,27.66,2.03 3839:80.99,27.89,1.7 3846:81,28.04,1.4 3849:81,28.03,1.33
pose prop:4 position 3854:80.99,28,1.05 3858:80.99,28,0.96 3872:80.99,28,1.05 3882:80.99,28,0.97 3886:80.99,28,0.94
pose prop:5 position 0:108.5,23,0.94 4466:108.5,23,0.94 4470:108.4,23,0.99 4474:108.15,22.95,1.09 4478:107.92,22.81,1.23
pose prop:5 position 4482:107.77,22.62,1.32 4494:107.44,22.09,1.39 4504:107.06,21.74,1.4 4513:106.63,21.56,1.4 4523:106.13,21.54,1.4
pose prop:5 position 4532:105.68,21.67,1.4 4540:105.33,21.88,1.4 4544:105.18,22.02,1.4 4549:104.7,22.28,1.9 4556:104.15,22.65,2.54
pose prop:5 position 4562:103.78,22.88,3.04 4571:103.26,22.98,3.68 4581:102.69,23,4.27 4592:102.08,23,4.76 4602:101.52,23,5.05
pose prop:5 position 4613:100.91,23,5.22 4624:100.29,23,5.21 4634:99.74,23,5.06 4643:99.24,23,4.81 4654:98.62,23,4.35 4662:98.18,23.04,3.9
pose prop:5 position 4672:97.63,23.07,3.23 4682:97.08,23.07,2.41 4692:96.53,23.08,1.46 4693:96.47,23.08,1.35 4700:95.97,23.11,2.08
pose prop:5 position 4710:95.39,23.15,2.96 4721:94.77,23.18,3.75 4731:94.21,23.22,4.32 4741:93.64,23.25,4.76 4751:93.08,23.29,5.05
pose prop:5 position 4762:92.46,23.32,5.22 4773:91.84,23.36,5.21 4783:91.28,23.39,5.06 4792:90.77,23.42,4.81 4803:90.15,23.46,4.35
pose prop:5 position 4810:89.77,23.49,3.96 4815:89.52,23.66,3.65 4823:89.18,24.04,3.08 4833:88.89,24.49,2.23 4842:88.76,24.81,1.35
pose prop:5 position 4847:88.98,25.13,1.6 4851:89.11,25.32,1.76 4860:89.15,25.72,2.03 4871:89.15,26.18,2.19 4881:89.11,26.6,2.19
pose prop:5 position 4892:89.08,27.05,2.03 4903:89.06,27.51,1.7 4910:89.02,27.8,1.4 4913:89.02,27.79,1.33 4917:89.02,27.77,1.13
pose prop:5 position 4921:89.02,27.77,1.05 4934:89.02,27.77,1.11 4945:89.02,27.77,1.01 4950:89.02,27.77,0.93 5388:89.02,27.77,0.94
pose prop:0 turn 0:1,0,0,0 217:1,0,0,0 231:0.99,0,0,-0.145 249:0.925,0,0,-0.381 275:0.897,0,0,-0.442 399:0.884,0,0,-0.468
pose prop:0 turn 513:0.866,0,0,-0.5
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 2114:1,0,0,0 2128:0.99,0,0,0.145 2151:0.869,0,0,0.495 2167:0.681,0,0,0.733 2188:0.353,0,0,0.936
pose prop:3 turn 2200:0.225,0,0,0.974 2235:0.175,0,0,0.985 2274:0.192,0,0,0.981 2295:0.377,0,0,0.926 2324:0.47,0,0,0.883
pose prop:3 turn 2352:0.47,0,0,0.883 5388:0.454,0,0,0.891
pose prop:4 turn 0:1,0,0,0 3339:1,0,0,0 3353:0.99,0,0,0.145 3376:0.869,0,0,0.495 3400:0.595,0,0,0.804 3421:0.25,0,0,0.968
pose prop:4 turn 3433:0.077,0,0,0.997 3456:0.007,0,0,1 3680:-0.045,0,0,0.999 3698:-0.273,0,0,0.962 3719:-0.591,0,0,0.807
pose prop:4 turn 3740:-0.667,0,0,0.745 5388:-0.669,0,0,0.743
pose prop:5 turn 0:1,0,0,0 4471:1,0,0,0 4485:0.99,0,0,-0.145 4508:0.869,0,0,-0.495 4532:0.595,0,0,-0.804 4553:0.25,0,0,-0.968
pose prop:5 turn 4565:0.077,0,0,-0.997 4588:0.007,0,0,-1 4812:-0.045,0,0,-0.999 4830:-0.273,0,0,-0.962 4851:-0.593,0,0,-0.805
pose prop:5 turn 4873:-0.673,0,0,-0.74 4912:-0.673,0,0,-0.74 5388:-0.669,0,0,-0.743
pose prop:0 held 0:0 212:0 213:1 509:1 510:0
pose prop:3 held 0:0 2109:0 2110:1 2533:1 2534:0
pose prop:4 held 0:0 3334:0 3335:1 3869:1 3870:0
pose prop:5 held 0:0 4466:0 4467:1 4932:1 4933:0
pose prop:0 pinned 0:0 535:0 536:1
pose prop:3 pinned 0:0 2559:0 2560:1
pose prop:4 pinned 0:0 3895:0 3896:1
pose prop:5 pinned 0:0 4964:0 4965:1
check all 0 hdUYeeDPWLqvDj$RMB+Y-&gC*VQfdx&C$OBEtyg+MCvKgdw%OObd!pd%CXWFCLrPD&SBpe/ZXFBC*/zpoyvCuvF/rYwJBlF$c@oMDftKtpbCfusnCbrY/YxG
check all 40 OzflY!G-uYwzrXfNl&nrtiJuuPBlqB?NCyo+uzeeJbMoXxHe.f?ZJ*XFmnJVR&jKEeUPKYpSLakiSQra%@cwhx%;@e&IR?ZXO$MBs.wqNFFCk-V;wZYXrLyk
check all 80 ;iuO/kGeNKwdeNlfsNK.SMzy?vrxOqNNcz?scAhOBpkfu;/uSdy%AuivB&/nU/RRBBjo$qXQPPFNALVBBrMfIIoMczsLR/gEylexOstirvkL?OCZZWUtHu%P
check all 120 au.LMAeyw-VFsFCTwccoErXdLuJ?DPDNV/HDzG?mt.xO$VCgT$d%;Og+aZPr.bZZr+q@j!pZjDVb@?T+j/PKODJpK*mjWMC+YQwGeJFjJjk&snycH$qaGgGv
check all 160 e.TcVzKSzq@nEyAEs@Z?Scn%HQzEpaprudg$TUPqsf@zwDmir%C*pvAmq/KWbIv.BGJQucvpPZKLyFMetKaD%nCG$WhNS;DrLNcnhRVfXlz$/AKb$GuE*tS*
check all 200 VnaFK*mrEKOhjL%eR;&niziCr;RC;JN*@H%HtonRqXmQwyOsoTfdje+qhyhv/XQOh*;F@rvB$p?CbCxoVXl*.KxAP/pIt;OQDO;*peHTbeSbonwW-oSAVfNT
check all 240 LM%+ilMuLE&JtaQGrWfQewrBnTvI.Kp@Tmf&CHvwAjLhfRPo*jRnHFfUM*PAaSm!/.QM;vSxzkRIHvbbf?kwHs;YeqGttaJSgjqrxPU@?rFLyu*DZNQgQZ-D
check all 280 CrJTp?@tC!..gebv%iyD-TNfORMzwwpGdFPW/OA/!wm;@&VuHKhrRKeiaUJqJWtzTcVXEPazfPM@Rx%bRVO$rJAM+AmN-Ei?hTVR/WXvBGAE*SemHgJl-URi
check all 320 ROYBphBDq*PFLu;M&VnrvCcKA@.r;d-nKFMkHRMv?XlBJRxwss/ny@kKXxh?yLzLYgnfnuxLk@AjmGgrWyeCjWmmW.YQLStNO$JyOrWfbXdfukSF%$PDC+KH
check all 360 ff/EqASxHLwih/eXJ/rmTa%$f?N%dR%ZHc.PYZMbgGRQqWfv!?&VtLYlrXrWIb+rbzA-Gu*xlAkU&GaEF!ASJPvM.Avnq!mo+&wzXeGO$f@b-.j+jIeDC$Vv
check all 400 qlJKgeB*dyCT.F.*jKk.lGOmK$o!eFWhoJRvcybl$VE$s&EgQcYVouPipOIh&HphV%WdJfNZPV-*eqFX!ggWLksBHG*v@OO*LKB%$p%JJzYqIkLwcVxCep$V
check all 440 n+aw!nCXh/Nuz?DqjmQCZBgh!x/nS-s!Z;DEwVpLmE%+lh@pke%+PUZYT.AllK%PW-pXJ&GsTxHDgEB%s%OTgvygkLFkUcYsQi;bz?&xXlHwTz/LXdIbhtDd
check all 480 eGads$IzJc.SI?rFM.-AJkXS@GBVD;DZGmtlTAmwwHjiBrDHpCPKD;Vzd!emQbxwzr/G%wANy?h$neSVNmHiXcZc$LuY$jT?HgiIl?uZi!set@%jujmIN%HS
check all 520 NfPek+wO+qax!qY&rb-GsqJbGjNimg.zG%WF@?HTZN;%rrbENmfrr$mdnUgO;oOEXPYYRL*&$un;!LMEeRqcfEdqT&IDuES-YujimCYjnnps%YYJPT*TOcYl
check all 560 UlHypAt!hBrjmJgkdFoZhpd;XpOkXC-xIb.ptQp.lYIFEfHMGNsY!ot+DWvydSjItudauEBeWg;BRKvfDAsjY$*yjdHjQAF%HX%r/mKhC/OqojAZWQtWXrd;
check all 600 iOwwPum-H.R%I+xHtK;UBeqtDppnfAiivM/XsPsDLruiMjO*oo;BzSeqK!lycmbNx$GVYD$zicCPld+zGmOiwLF$SMu&YishSIdlIsT@&iQLcLgQVE!-ei&v
check all 640 /gSwyhyvvETeR-?-TTIa;jkq%nV@jiiCgzV!!z.QHRszr-tttxvP-u%yxcHfC?tMxH*wHKjjh!Qa-dnMHiPR;*GDsDtdqPYXLHIWg+%ucH$/JaiHV?sne-tB
check all 680 Oi@n-U-y%oXpj$hrzitlg%*xZmmECB+nLyJNrY-XKp&%%%/W!MJOkUc&nYVznPn.gWrDvCDIcoTQ;niWHLMEUUd!pCv$FWPxqRdZtsF&L@?iSGuKN/iW.+-U
check all 720 H?NtOWXHaM.vLb;Kmd@dN%bikjq+*X?RmMji!x@D;t&EcSlZ/XTj-LQZLhAe@NapsDEWVSh*OOnGnFxue+ZNbAuNRT+BPRT;MFiRz?HWbXAxfNB/E?aZwkJ;
check all 760 VgMnXxsxVjtlN?r*bfboWWMmLEYcDccbsgzaAs+rQrf*eHtH*mLrMzWvJ/ZIyQBwoqkhQWhykDpbqlj$W&DewZV@q*TNTAt/cEES.tLTWdjjkQ;GhZSVNBHH
check all 800 SNgVHf.w-KRKWMHuX%@TM-VMT/XxafkX.;%%MgICJ-bEhAHtLmheJvITom*cx*PByXJDmUgklm+bEdbP.tV;uxKMnd$D?nCvgY*haxYPGgBCIqFlBWck-oGA
check all 840 PgVygXn;@vAy+BxTIae;chANxPp;Vuxj*%XcKP$b.mm%fIMJrtAeOKn-/N%hJzvPy$S-RZ%Eh@ORpS.TjL;ExI-uFYhW@Bk!-BCvhHJWRAVnMsxK+yWXNtbU
check all 880 Q!eosv!dCLDgxgBDulquJPVxBxBpLBkGx?lxHIEcn!FE+/cwXky@+DXC/fZwbvfsE@zZweH@sEmR*BRUBZwbDVdSAWQZtClVjZO&PvUOZYm-Bp!?AO*l%;rT
check all 920 hiHKjPIVvF-xpPSDGRTPFJIR;paStzBWpIBZv&-@rehEGtNy*+uQGeq;k;SpLGJ+As-q&K$?IOIi&LAVr&CsKomiARgWlv@SihIh/@!dWjMuNPyZfnpRvfcc
check all 960 rfjvFCv+xehNTuhc+uqHhKL$Tsmp%b%XmnJ&t/vC?ioURcp*rNMfARjrg%+bkodcc-PqxeZjzhC?os/$%NWUm!G&Z?yZq%GEE%umBL!y$;CZ;ZFZI@vIAXmk
check all 1000 +C-f;rS&esI*sZVxyx;jP!%xTklD!Dn%shK/M@AwExRACHmW*empTlcUCuBZRBg!+USFWsCSdc%;NViu.WzBK/AQp@fjwSyqpjEUMaKqvTLJP@lYpFOA!.VH
check all 1040 JyXdjFgTqgf-zbKk-iEfEhj?ncNLj+d@UP.Ru-ve%OUD!SoWIvBK*$@HJ$ZzDw&?dEt*/aMyYy@*EkaF/F-jMwFbXqyMyNZDSeDkLmyX$r/$aFXgWYIUvPB-
check all 1080 ;q&IcEKmwGhdor-rvxrauBA*mMcTR&OEyccgjtE&kGr$TNKUujn@-PyYkf$-Y@mrFdLIJR/FVcSN/jOk!GGNdrGe/lsBN%RX?KKGnJcmUwCAVmm.pN/?HDig
check all 1120 cww*OFSTdNqs;Coq;c*ngu;xh@/kBQG?hG-$QMhhUDw-zMLTem!gGrgOmxXprLgv/XroGM%/eO!NEiRTtIG&FS+.BxhXHkM?QOvpU;foJwuB$TUodCKaf@Pc
check all 1160 TIVorgyn&rxBsF;BXK*tMHQwCwK%Z%tnL.-ph@.Wd-L*guXo*o%o.TNaKW%yqcDBRv*fJojl&&YddgUHYfdKix;%-ymJKgCR%cn+Emclw$tx?*zw!YmRN/gj
check all 1200 RqDgy/gGYzrI/FjqZW*shgd!eD;R+v/f-k+*.vMnxuFLsHtvNpYGml-*uF+DUwn/WROBFELFa*$%T%E&BuvZmIzZbMIluahZJMItYx!OpLNp&Ot%F$IOLs$l
check all 1240 GV%oiWT.q/dCH*NLgYmnBgClFawrEZyIdBQtkoiVzYACvsnSINgCOx.iMfInugFacljTPKqrbB+Lq&TYxvrp&-pxGZon;$;XBniqjxPzx?;$bRHNSGpfcBJD
check all 1280 R??k/vxT?$i/Q-w;unqMJdlkYXynbAuZ!;-DQiuZt.zx%br?kAqvobxf.YdR+ZNzyTzK+IQ-FKOohe!jpT@sPAy.xZaqcnyP!fk?ulEG?Na?ZtzNKO+J!$lI
check all 1320 Y?atF?;dpOaIhYsbHsOWX+xbHNnA*XUD%HRNXD?dBRpb-SmbK+FIDoQSpVqwHimG+svalDkQOqlxp%@.GbjtT?QHtv@Uw@xHY-R*VfVti$NsEWnyFkvA+uVt
check all 1360 R@*q+juKAFBniJ;i;SSING&&Mprq*Y!qsW;?*F+eI?O$bZ?SXo%%N;WXprUlh+yLr*Q!xlc-NrcS%%QE+H$cCLShIH.rncHKv&kq%nVSJRSs;zV.CKz%d&ln
check all 1400 fwxKS.&-*%%LUVqGHSlpaakFIoC&PrCuQ@o$DwvJyedebqF*;PcjugwZ;setg$OVu/csvT*E-.myYPlyyBC-oZ$BUgBmTts&XbNuBWYemorvWDPueZIDOgdG
check all 1440 ZdOIgoJ*jPTvRsDvjFnvck/UHDRMrSoca/evS!sPks/H!eELlysyBs/uxOKgLYbOHoAyBrpS%tcR/EoG$PmdceFHYwP+c.LyiMphV!R.MPeSDgOWXjRYwxgx
check all 1480 htG*qYFAtMJJaS$oFjyMuxqTemYfI/r$&zKqDwVoi/k%xVbb.QxbycUt.sqd.YLKU/HrJoQ+&sn@NheNhteOP$sqviyJHCODiVu*nqX$XdEyQ+HHwoqkxXL+
check all 1520 riV?ec@CUAdP/LKIJXbCAufwzLktqReGbs!z+tAQvoZ/FEp$Ma%VhHrp?GOpEV/J+zwR+oivDmqT/$dPUu%kG.@SfNolHzWFLyFbJWlZvWoi/jMJFepIZ$U-
check all 1560 qh*HGji!LlN+-Eqw*rP@-OLdrzvVG+$EqRU@tvtmOQDDckGeNeq%LZ.WMAE/xxi/c/uSFqvIcBAl&r?%Kwi%EchhMdDbNCmrMT;YIlcv?exSr&EJGTjBd@PO
check all 1600 KzuJL@V?BSfZRhEIuyXeTSSh/&Fhb&fHB&wyjty.!B?oW-UVHnEUNng.$iC*?scARDi+*LDXclpvVqLpJHzAE$HLJy$VB;?QL/tdMiy-EKo*iDHeKCVryZKX
check all 1640 ;JpYCJr$u?dZmAk&LKxwxte%?&DxJBc!xLrCIuItRUC%u!WiT*AtX-.wOaMZaJePekkqFxTeYrCWJ+-tLUzXQL+-yKS&pdSZCM?Fyk!bq;HAZr+lMOmObmxL
check all 1680 MSYBGzwJFjOOFn%pXmMaUMk.vb+RZi@XSCwtn*xJ?Xv;UjSd/skrPw?KfsGwon.pVlayw/CVNu*mxZUJTjwM?sFWx$Cvny@$JXEPm*QwL.N$bPfgyYnm@Z@/
check all 1720 njEPxfDdQsUshYNV/idslrn-T;AlSJqejfhLLeotMSYxjRdPRfv-+ag%vZS$LoFrY/?zbSo+HtlraHMj;Ji.lTheYCxEdjaIZihKrBN-G;@FrlaHyFEPptOg
check all 1760 pUuh;KRjxa@@I.dVrH+DTJxsRZrQCiuUCnf@-&@AvGoU%%lnQxcuVPMbIwwZ?UsbajFL$W-pGGFOHui?oIPpIILB+oEp&s*PaYUXNBiiyf.EAu?zyXv.Olea
check all 1800 .DKoNScJuZCLfqRwXYuZ&N;-hAyKKcRb/gzyKyYr.VMwyfCjobCvWhTM!+Us;C?ZTuzEaGXiZ!a+Ht-bkwDH&-Tmwqi@CBq-SH?caNc-QCMZYQLiBPKhb?x+
check all 1840 WcU@u&PPSzI*Ezbt&GfyU;QpmDljCcVtVSQ&czvgmlQ&T?gqIsTa&VlhLiZ;ROh;VmzgaUwJexYvsmMvuCqeji&O.ydBhSZIl!h@cYSo!uA+D+Mvo%LdR-@t
check all 1880 FRvOAvA?ZSPfFGxKar;ceqVKdlcZwBMhJ@+utsjo$EzWpGEHSxiLlCu*e%;u.TiIzqkPiq?I@%z-pnHYkGOmjU$oX?RdMGdhnlSgF&FcjKexdhKU+-@HMOmv
check all 1920 pDOwYG;y%*WBiE%ZslBrMSIkJSlgGSvprsz/fHZRGIFFH+CwpM+*Mzb@Cfk;qsYdppZ%rpV-+jOZSzfnvnexxgDkefOrUR!vGV/ymsCs.cZR+jbnmxUu;D.K
check all 1960 Bi%MrOVee%dW.Er!;lMmw$/!;lrZRQbwS+$P&nFCRk%HeNSrWYpIHMADSg.BeKzBgALlsCkSYfREq&!zc;+qR!YuJDSSOCWj/hxGG*F;ngWdGaozSvsrJ.!$
check all 2000 VX?ujlt/TnTYxIoE/i??fTZIsp-lkUMzQ!nT+Qm%@*aikQfSY/*zGyHx-tu$gSgGu!djRN*SMlT.hj&A!uqrLVECZngSgSoX?RnHAElq+cpozKTWUD?-CYAA
check all 2040 EcuBVOXyY?Vm%Z.KyYKs?.gZDyB?JGeCitm@Zw&-P+HiJuZTguRCJmY@ac?*p/RnsHAn.DTDGQ?-h;i?uMe+u$-jXGgrN$rfxucIdpZia@TvyAOILSUcnWx*
check all 2080 jBS*hqUgY@bfNlAyxAjUqzV@LxmaNa+a/BeikWKQFYPVNZNRcEGCpLAAT--?hHKDX!NTr@Ktp?&zByRB%F/+m*PQz%RZ/P&IrHshyj%?Ew/UeCHzqFQ/seZf
check all 2120 bsEWltKOIyA$gOfDTRSJP.lF+!%+?mMGtarQ@NN!!bQ$Sesy;eLTsPUYW.ELUmnVD-wwuV.mmZfTDnJG@nPCVHj;.PQ-Ciw.lQ?aPuAq%+oVKLpCSrTWRkhe
check all 2160 E+qbcmek@sabAzK;&vfc$kv!;x@LbCqC&gBiHf;./Ayl!$yw-!FC%GN;lVbiH-YZmpc?*FClZWfnbVfgtRk@*T/.aDNPsU/$mDH+QAqIOBpDmpc+L@M%VaBT
check all 2200 .ZhE**VBVvbBnMUrEI@iM%se$Op;@V!fGwgNAOlfp@pJ$+-;aghS?Gqbtb.!ZAxUc?&$YELD;?zxGQeyVm+Ggr&szgaeFevHA%Bc;c+%fVRb.uBzWUwl&I/e
check all 2240 swp$KVSgc%julN-&niUnJcOSuBUM?RVlr?iGdN$BG.tR+fLvmRLG$mbngWeM!ZrtDCWXSTnSXfJQrAFrWRQrlXsM+-q%ElQkp.di*W!aLtZom*!lIPu.evEF
check all 2280 woI++l?mWMdG!!Rf+EtuVcFTz$RckVkO!fED&CdZ*zZiQ%njyYHWTfNq-F.BFXWQsruIzNsSCjkBSmZlbwc?@ca!lbkm.nKLAtGL/ACqqa$vEhRbdFZUhdD%
check all 2320 AS+fyq@!ImFPhvNI-yvCszjgfPgvdEKLcqydrhxuTvnUvs%$Va$Qp!..Mix@hX/i-N;fxVTEk.YV&Wx*U?ysGRaO-VeE*VEXO$TVBZp+kFTjTyBd&u.oPLeV
check all 2360 BklAm&SqMFJ$vXcXV-JuIPURxbeHaWRfDwmyjLRwCgi%.W?;B;$.ggUfAY?CDRFyuFuTf;ZHlT*b*SCU$GKwMUb%LZEtaYp&J@Up$nUjDtxZXi;+!vOYhh$d
check all 2400 fEntQktYUBl*vH-bMk**hVBnVKIVnnMoaKUf/KY*lW%fMDPJagePWaHDBBJlSOzvss?B$JqUbU+ydBevVWbBeHEF@S/s?nadupF&liPOno?rurbysQPcWuel
check all 2440 BoCQXHaeOiSBYSaXiGLPlchDPcMlcya/Gf&w;-%M$PNvPsjfNkcfsOIdm@WpnP!ANGF?eiqKmKAOE.GB!*Hj$$vztYBRw-rs;!RItuKcJnZGOPrykAjqepd&
check all 2480 TrYZhGsCIaC&uNCAdyJZYSJfRBXkTi-$Vqnk.L$K*ZD$VLPkvZhY&&dxS./fA&QlDJtfUkGI*z?ghdJ.BokTjqqYx+i?whjGjmvNVauPwGII%cotHmh-Azh/
check all 2520 ?dFGBai.KQIoqCp$ZxmXhXWwnskPzsSP;KjCBZuuR%!Fe.TipcXSPfTnZAgXoJ//kzeLPAr/NL@GEY/ReLOHXAHyP&jepKC$aMfxH!&S/dcLkF$xhUSFA%LX
check all 2560 il.hGd*+npExYVaoMPp%lTZyw!@u;*S$HMrFTT/ZnIRMLbN!jWSC/wNpIP/Kye$RXNprS&kMpDkWooppYJevydFh%Ok&gs@YtvkAkhnGmFX;VJ@vK-L&rxkT
check all 2600 zq-d-idQP*;iaXDHBG/B-uWLrnjvF/fJYp&B-&@hPFGLYUXkZWAXv;jZV%Gi!uJS*THSokedA;K!OwOtEV/*IF$ItW@XDB/vIV?LqkPZAqAm!ue&DHuh+OmB
check all 2640 cAtVhWTphOtnvZ*$j*XrxDLn%U-MH!pNNTFJ$V*DkkASUcVfQm$n&QIyQw!SR@HJ%lVLc*hS-gZN!cYLa?;RGksrgVbsBhQXNP*bg;d.y./F*UKrDIiS-A!k
check all 2680 HyYQ%F-y%jALns%YElzZM.e&uwejcS?k*oSql%bqHct+/OtIoJiJv*P*oCkB+far+N+qOdrREvaXx.jQBP;OiIhdovBmhL/FudlkodV+if+u@AJXEFZic/y+
check all 2720 BnwKZaaqxU-PlyO?Zzres%Rp+!xYta-xAzHPMVEJ!;Uzhos;M-!I-MN.kApWawnmtGuLJY;PXFL+uHt!DJz?WkQZza-%pjYzsfMFchnR/GERhPtqs*lKkvSe
check all 2760 $Ozfafc!OFGTZK%Z+uBK?Askxcz-qmjy!fyvn$ICefDd%Dd$FB;qVBKe.tFEPUjn+UcyVWAOXr@z@h?HTBCFb@/+NjHnWFvy$*ccaUZ/A;+HjZXcxpefM!df
check all 2800 VRpXGwyRiTE-MCMcZmRPNWbe-xDoXjmm;jbv$KHTifZ*%hzQ+IjgSlk*;EyoQZn$H+ODJQJuxNhH;e!bgrgggtsoktOpY!XycXIx-Y&Y.-Mo.;RY;Xwg+VQk
check all 2840 $k/@Il*tyv?A*HQZ/hQ?IxXT;ArisnyzCMs;/Qlu-nDB!yR*NztR.K@nYQTc$zqBrTRLyFvCQ*eXZyDAIPFXFN*;lpHpQZGGh%aNJTsZHelZofcdGjn/?hLK
check all 2880 CnpwASnZ&RGdNZreQFZq@hYqrx-eF!%ERaYatk!NTqTymeOv%FjtiC;.@jLwsxa$$XGmnacWY?Eu+EVdHAL-%nciKNB/gOADy*i;kEXQ+hFr%qxtlaHicyd?
check all 2920 SX-v@;KCYbO.bcyp*AbbxIq-jpofPjVfr%uNPu;LoW*Yv!*kJzjz@?fxYoHTE;shzsQOw+Da.?H*qrne$wledkjcvHanYCwELJW;bqD$a?VRh-RfovJM.VtC
check all 2960 YQn?slrYxOS-tr%EEsTQGIooxhG.WCdVp.?cSAx$;uwo.WKjyc?ujvtRAeRZyziZiBq&hWXAvcQBhSHOqle&yG!-p?hsjc%u;YAuwQHk/H!nFpqu?JFEG/z?
check all 3000 WveFkSna!UYMRoCLuYEskPrh+GxK/xJAcc*PS$hBX!nVsWQ$ltHIZeVdYJhajVOtjExz./-qcO*OpQl*xXq&?/R.pv;/-AcQKYtShEkpgXnBhYzKJxybo/LI
check all 3040 zHZlG;k$/r@q%GqNCVqYuKoDWRP.iPVpbKHIKvAIHppUZ%LyHQ@Bnpt&KjbugVIhVmutPFyIoW;yNLZ;?kgfRHxY&PV&-R*JC&aZP/N.IcHMD;v/S!ypqo+U
check all 3080 ackuKO/Z-JcnLaI&;Ni@s+qFW&r/ll*sbKGICafkBg$CANTRO?!jAMg@B+e+ECllyXfe*SF&y?SnyujaWLbTu*PCdqMZkEOii&r*cvkenuygf!FSlmKcbs%L
check all 3120 taWxSozvrbcZlf.xC+h-B/EvaObVvyLJe/ECAM-@@+FYSpAXKynv&lIFGXU$E.zHDsJ/R%FILcWyde%%kmgvwQKur!+?Yid;xfzQehlBiWUxva+@zZnjSVI+
check all 3160 %xzL?.nFOLmX@c?PZ+r;H@@yDgEkCH/ea%xoJThDdpW!hVsQUe.RuThSHjdSGYm?QLH?pX&%+mfftc.lFCdpLaZvWcJoTBs%H;VtIgmkwpSG!EMjiHqlcRcC
check all 3200 Q*tGOZFp;aRVfRWJw?HiLqBZ.;oG!ph/C%-Mzpso?tpiJptdeAe%BQ-TbyfA+xeKjQ&iOTXoPVa*AMmPAOhjTI-tNJ&XYa%nRIKjA%.d+;QGWIziV+N*a%CH
check all 3240 FkR&-aTKytGA&Th.psMgpgEa$/lZsqTqrdE;s@neWuK;%VMiqDU.TmScZl!keb/M+PXqH&HyGraDtEYHXd?WYGbK?IS/.rIJmG&TF%!yLtnvZAdRQtFEJkNS
check all 3280 THW?g!RrPjhLgJP;p.ifpu!YcVU%;ayhDCHRLPKmRYMyaYxwBVgi$ffEa;+dgTgjz-hhRZFwWrT!RSKZ%ztj-LAbVm+*ec%y*Eep!o*uB!TUFHxqdczPuFf+
check all 3320 %QkccnXFJIQjCKsxFg@H/pk$ggkDvPgsYuOHNggEm%B%UX&q/JNndqb$b/i%tlEf?+ZTqraGN+jy/lwb%sF;ecw$o;FPAuVA@-QG*??dvtVRa&BUGtpvrPDm
check all 3360 @Nrdt/cWzSWX.u;-zq--fwJFs*.wD/SRohyr$jry/laBu+f&ugkHUXcP-rfBBpTaxHgtXwQs/p!ciDpm&UmIKGSfQ!tF/BouCC.LSTdctQTltDsDVDQSK!;D
check all 3400 hEdOilX$f?;UekVVrnsbgPxkwmGxdrC*DIq!q.hdiE/XFxiU;Wl*eYGwlxepAQyPlgjbugg@yL*.P.TFJsYBaipuXFJdZN?nkZl;Is-eK-?%/mYAdWxJ;gzv
check all 3440 Wv!!pqG-dxERs;zVnRaxc-bRB@%RD$wHlt?G.$/M-SFk&SDRM!S@LbAuSBBfY@J+R*-lQDzegacK?AHCHJuuJy;YQSG*fiG-dsZaMLRKQrYFeRF?SqR-Rwqr
check all 3480 WDKeZUlaVQOJOF?.QgXi-CxZqNRudX/FnMQlg%CZB$tlStcPJCuy.TozUzW&pOjRcf;-JACN?FTe%BEHaa@VUzfPcPoUBk.bOOoS*YOegVVJhfobGv;dyPLy
check all 3520 yNXm%xtRjRiNXcEqOaqTs.UEvAZi@idFs@sBlG!k$%rzIUtOD!dx$b-MEvbuAqw?Wk?VrDwWhweHj*dg/y@??COngqb%cOrvfif-?!FQGjMQqSKZgYyGobAr
check all 3560 lTQ*ckkvUVrEHLPuXlmPAZcdwCRSTMFlST;BoPFAQLUO!mHG*vVeBXoiuCjbzNGTPAu?M.l?DyJ%*XDk**$qAY/?oeA+PlvWIGw.$Wu$liyGx+KRrIgfpvii
check all 3600 FKZ./ZkQPbWq;oHVJlyBR*jcPSjA.h.;Xi!hhSj?hP$OgDrTgyajeYrgZE.GipB;gsjYT+kpa.UYf%E-?UAMZXztulYs;mS.I.H*y$ysIbcM&DKqQBy.wWuG
check all 3640 +gFdKPjGFwynD?yhRNI&Jk.SWoDOgCoanzs-;CXnU&Ir$t?myOhY.XdtjIfTq$bTGFF+qGulR-H$eKtGzUdHDgvqW&r$tHVSsF?Vq@NrfXeIa*yjBKCNeZy%
check all 3680 bhMG!M!QyEiW&KAIgIUKVjkAupw*XlnS/tkQ&brq%YeFo@ghjhFdbOkDIaBFRnn.UPHuJjF!b?&$*lzXQ&Ccmiq/Pr;xyVtS?dCf@IiXLg*nASudU.owjzeC
check all 3720 IBm/RX%WjP&dX&XrmRATOanjprEsRAm!PzQDnc!OvJd!qkvSDwQdmC%PyE*UKMAc?;QTzlnBAckVLwgXvxHe%JajWKt@YZmCrVZKVNWZqrgene?DLt@YW;nG
check all 3760 v+GDZR%r%CmVWd?$hT/VmYEJ@AKi.*ViQ*ULF!qzDAXAv+smc/JTmfxXu.wilFENsI*OdepTKDum-t;Jjq!g.aMVtE.pgR+GGbMRkHlVS@@E??kKhm@CRsMZ
check all 3800 O;dvm?LZAQRJwt-a$p@/KkAX*pSkm*L-zFsPnrw/EJNuyu%k@zWKvU$f%%xhlB.Grtgaq-frhR;h?mni?AaWTfnF+ouZ?$RhLfTt*aA?xP$ATQF$Zxz.sEAS
check all 3840 EXUHyOqRh-z*QJAFJJVoaCqIThOWktF.E/XcBHqs!mviWTuWVKjpMA$*HtH*SEa-vWkCk!ag;V!hlGbSB.XtOCANGMo$uW*DUynDznREDk?Gq-naUD$WcK/k
check all 3880 ustIxIY;S?iE/favSoaU+*ieckJzDN@DY!BNtu$QnT/ouB*uMGX;jWA@DwqgP.MfHFsk@?GE;BJZE+Hr-TDZWHBlbd?GytWb!qKodBh.sqQV$B+RWOwx.f.$
check all 3920 *SbN!ytQYjNwibVYjAOhZqZo*vOISBcGUQhIeUucy!cIWCjfIL*pkSc&IBkSF$.JSdYC.VBrdJ+%Tn.ghHMsON&P*cLiYn@BdETK/jsj$+OnxrD.-tpb!dyh
check all 3960 BgcW;I?;@XIbebjAeYNI?d.GqnVAdXlCdbUpMS%r!%j&?%FktbXqK@JVxJiqXTvofTf;Hfs&IsZXx;gRxOmq&+TxNK%hgznkk/GQDcTbyTZgrkPVXX*wH+?N
check all 4000 &uDiM$YbsN&QpDDJAaJNGUcHbptKz+mNWHGc*/@qAmlUAgbCPJ@smi;maJVhYy!dcKzf!&uOd%BthXjtdr;RDzarEI/vuQwBMs?mzZqUmIF@tYxSDXawD&Kh
check all 4040 ld!SoojoABm/MqFo$ueAPPyFD;s&kWQ;?edXJ-fc!k%Ji?@xmQcOVnMcSXvQht?@&zQFe!HVcAXzQXXbja&;iMBPxDb+RmeF.roTgvX$?QPQnUpCdxqW.&y+
check all 4080 mOH%RIh;Mf%AMKdAs@xq&ep!L/TAxaVbGPOZwQRTh&iURQwOfcCuDsWEzHjuAUo$Q%VyAr/O@pX+GxkQPmv&uCS-;bBH*EFAyK*Nm$UouRbxTUpn-YnLue.q
check all 4120 NtuM*ZR+LtVHAfsASrsFZxIJIa-wzJ*obNrrfZdyzJYui?QDvR+pYu*KjaldzplZMLymc;XdPSkC$!jpm/ZYbkIikOgG/l!pNCM-$SAvTQtgpOanNSEysl&L
check all 4160 k/mwGrRkFmmPGnv;AMmL@x!BPdGIR/Tga@f!+/hlqRdmiPDZZhFWIgie&f+AFo+sEZsnrJPRAgsyheHmRzVIXh&$cEkSqoG;ERS%.mVHEXm!-k%BAyD;J%%/
check all 4200 ;ZgHegELXQe/PvQ/ue.$G%I/NwsElWqu%ashd@$*YX%VO+ijv*CkNlipIw@IT?hIu!-uosQReH-dcY*VeS;L&.qbeDkucKt+Li*/mYIhb%livnXJaHqy+EZv
check all 4240 KRtly+@Q&yyvfuituRINd!Royjv.*lLl%chqsyh.XPrkX;znQ&PEbHCm*zJ$HdARH?IXtc&mqYil.btJ/BykovAQvNZXEfWVRfD$oj-o&upYwt%bj@QjwWxA
check all 4280 tle&rGt**GWVvjCFlOpIO/Fpnwj&$V;M*/PVxZFXxg$S?aOh?reeZgvrMviZfuQ.qeQGzYgIRG&B+n&EGZnH!-R;OzQf!KrK-qxHPT*/WYTPr&@bSDFYnbKa
check all 4320 M?R@NhZJS-C%IxTSmyFe$Uq+Q*ewOsffxk.BFY!A!woYGvB%g!/zJstnWhhLOh/zXl.ydA!TJAl&lzO*Q&AL&Vf;+@QB!jMvvg*RMj$RY+CnS?IptDanXJLq
check all 4360 qA/WZYm/!jc*ghKwLi+RLtL!WriVM$OeJivYNPQi!MpweSm?LAEOJK+lR/JRIsKxPN*&MXi$+HbsKn;?O+WOpmAlpdFBBXiQ;EtRjzmcAKSPj-+*HhEsnjOX
check all 4400 zSmIgfzeXsmGKsRNVYHl.DjdPjihN?IioTAJ*kEI!jBG@!nHf&vmByFxj$y-IrMmdvz%YDp%yUdXRZBkYtyhVX-XS+aZdq%d*SzlnXudgCtclvObMS-E/v;f
check all 4440 U$npVfcXOIqjYBMI%sy?LaH&AqnIiop@a$GIjakZ%xcZhIvrjV+zytI;FHs$QYj@OVsDa?ShzAjJiPjoxn+MAsxGVlGuvmVU!pL$jBj!r/*Owew!LK$xu;vP
check all 4480 c/.Ra+fqFBqolg-A+pQWvV%pAvprB*Jsw*iq%qlxqGsYEbQCFOGZRk-tuVAey.TQB/OMY+!&fnklUPGBN$C*ODZmCXeDqHmm;Ch&$JvyT!e;jNUR.XgzrsXH
check all 4520 %bbB/dIsR;Sx;ogjsFzOzKQcHvfGGzYgEYnnS*/pH*FkUr-+E;MyF&VEDuIMbJnvAK/o.se$HaqrMD$WIuNJX+Muh-!l$agLGbu+VCXW&cFqAWYabAfs?L/?
check all 4560 /$-dZzoto!@nTNySbj/tP;RYEotzMrNbYxqnrfG+BqxyhN;$*kekrNEtX.a.YrPLAS*U%*EW?tHJe%zr;B;j;alDz/IyzY!EH!;wMHVM/lAq&/+cvDbpZ@tG
check all 4600 y@@Ifx%KzQBynRopEBOhF/OWOJ%;?@ruGiR$x@z+$$WhDht!cZ+ZSsjlyeWy;dJWop*z@LyjSe%;b*BLCfukwlSHHClgy$jsZM@+N.uRmKOhw?@pDq.%HZc&
check all 4640 pS/jAIWAaJpGIO!awwmFt+YGvFJGvFxCZOvzIH$.bf?Qu/M+gPaobliB;+;PUJmR!d+M-Obm.kEQaPDrhNSEdrqT+RTU!tqQ@qgTSNsep@VO-uOzUWeH*?QJ
check all 4680 VKGmrtX;y*@%Q*RJvVVGag@pxHjMX+LIvIh/HaNkCPJRLBGHIShkURBVxaDWIXNusIaYHO!RTlWqoonjxZ!QgkKhEvt-XQnmPYj$!+j;xRch*qQ+v-e*YzkQ
check all 4720 daFqfwbD&uSyRjly$vPy@B!aFh?Afs?RtRiudlgvqoxEHUIVpQsxAfTY.;OV-CRXIJs&FKka!Tuy%$$srh&qQ+%T!LSpWE?RMgdq?wLXS$M++ijWNyaexZN-
check all 4760 pVD;yFbkZz@-ltD.A!CmB&+?ENMAdPo/TvLxmiFEGCKV;UJ;L+rJxiVcPdSsoCUGC/ogXk!P$ZA%bY-TZZGpqlixgfNe?yYJwt*UKYfGuQENjwhx@%bTUcy*
check all 4800 qz!wEqhwLUeScTBo.RcPLrX*?@q/tRzG/.MYJeRIx;O.?uH;I-vj!ChVVJdSFIA$uNjv*XiOLdPeGK!ADfD-OrIQ;EpemS+F?aOJVci+kzyqmnlFK.z$xbJP
check all 4840 ;DcbpUNzqhgx.X?I!%xWxo-X!g%Khpb+wZ*AI$zYmGN+;sauIbhGZql;ZlMSWkP&a?e&IzGNxed@cJsf.C@@iELsXM@wo!i!RTIoWs+FWkpd-R%;tFQY*Myz
check all 4880 S.EwQvR*!JB+hltk$kRX-dS@ZEpX+/-CrO*;.ucx@Dn*uTeNjaCLY%zaj@$Gnpglnq*-Y&PhbcCQkxinaeJv+iizjC-yN@mOpwQpqT%KzK.GACHt;K!aKJzL
check all 4920 ElwUpjYSNGNzRyWPQGBH!RjYPukWYSRN@jmwdnYM?MENkziRqjQwvIj;I&lJEvlbRoOnEQE$jR@OHrooGg$iy-OVYOe.dqUzpACPakT+*%kboV!YF+$xhRve
check all 4960 Pn$Cf@QadMeS*%kaYRKwZNP;CtYS$TcHtvTGLkaGmYIjxnZm$LddQ?w.ZaxDjeimOnIBOYwDFtMS/zNFloztPh*JJlapuTH/Igf?s-D/f/VTjt!HP@MrF-!C
check all 5000 jSldX@I-LdeLXnbyMr%;GwOIL$I%uSTYGAEBmqvvUzzu!.sULMZVVfXUJdnmPJ.z;GTxTwHQ!sad@HP!QA*BC%.eA-xfFj-isQdu?!nNj?EzGvTP/Qrnkrkz
check all 5040 yfxp&%jrIJLv!vTobF*ZavDUgv+uCIMeIH&I@HQD?%JWBPigvNN.y%yKFwzBb/VF?GyB@Tz-MkXMHznM-!fbzbHpTun+UaMVp$NLn+*$nrp@JG&RwViDzqCk
check all 5080 Q/MiSwFVNHhMoDnVJHpubD;oFwh.bJOvtoq%SKg.czKwOVTiqegAitKXsNZRWkV.?!+bWN-F/MFgIZ-%dFoMlEVsGH!yIpoiuD+qr@Z-AHoM-eId-B&rmbAI
check all 5120 rnkiQOINysxqSFHUC%sB$&myUjoNANGl+Da$m+YMxYc/JUaeXTuVsQ&uCVc.?-S-?xQfQcRI*oteHZFxKIuQcH-%FA$g.jTNh-.ffTGD+Er?OJM;WmsAH&ZH
check all 5160 LdUGVQssVr&TNtvGlofnLA/hy&HimOxZVhSFGcoe*PFNGd*Anh.MCM*nx&Qc%SFvSwDRu!Nr*&*%c+KoPrIE+oOuJ*XJMvpToylMvTqMldNMdJdb*b&ignoC
check all 5200 y?vgQQWuICzoYszuNc!weRUGFi*tqUnclDMtuxTBj+*I%+JNxnzCMIFQZT!ZL/Y+-IKzLJu@p.;XcJUvfcLPj;WKe..xo$C;uzRMrAQ%mM?srNBAdoxKvgxy
check all 5240 D!%ASD;SAbTedeF@KylRHy@qMHBeLCPYUrnjD%mQbPKMzIKTbAp+$eeRzYPQCovVhSnoax.vNolZjtwAEn?NEaFDwPRte/VghmXoqfMrOU;g&F*Uij@KVkgv
check all 5280 ywD*;LtP!SK$rveO$oF;;ZpnqEfqIlKicGu@?lWYjS-wVAWi?HusvS@yYybjjQcsmfo$jUvJyKzFAosvOJSizm/gUKtqPDEvAZmykdnYqO+KfB$qSoaMPvO;
check all 5320 hXDhEH-PJuy-Y/wSOkOzMSvbg%GqdLdqPtJHWUm/J/jl-*ViPdk*+vNwLLmONakbO*A/CKkF*pHvHIkBj@h@jzW$Lk!KobCFEkehLCtVpA*gHM+jdM/qO%%v
check all 5360 zTz*zrN$F!Zi?v@A?byp$Jw$%lRYaUTzRubknzlsXB*%CpB&rPEGkjJ!LpWj+pcMWLkCH$/g@oNX-HDjhv.$JWz
check input 0 qKn3u15H3u11p3u3?3u7H3u5*1l3u15H3u11H3u7p3u7Y3%1v1B3x19w3$7L3+H2-3F3d3t7Q3hGY+s1DVDYZ1j3L3s3l3U3i3u38pS3Q67l3Q31P3H3P11V
check input 416 s1%?3v3A3u15/3u3/3PE2L3E3D3E11nWmOzjB16&B18Ok3%3@3e3N3O3f3N3I7a3W3n3.3e3!3XliM3+3J43+3J9h1J7+3J35+3J11N1hi*3N7m3@3P3p3@7i
check input 774 @7i3@7c3@1c1l3@19K3@3OM2w7M3w11k3G1O1a3G3X3j7i3j7&3j7h3k3Y3k8l1@q3s3q3D3E23P3E21/k52h3k11j3Q3G3P3s3*7V2mv@$11-3z3-45nr36M
check input 1216 r27i3w3G3/3&3q3R3I2aLKS3u3c35V3c17bQ56o3Q7j3d3B7q3Q3z3@2*1$b23P3V3+47x3+47;15R3h11K2M2f7V7K7a3H1yT*3;3@3L20Z1zf2u*3;7@7.
check input 1718 L72Z1zj7!3o3K3M3K41hG44e3G31e3G7e6Z1zj15g3o3K39M3K39M2u%15O10WV+Kfat2vD1I7B3@3+3U3T3@3W3/3J3*X3a3f3b3A3k3I3Q3k43Q3k19Z3k
check input 2272 ;3k3o3e3E3S3-3u3D1Mw3s35T3.3T7.3s3R1l1&3a15t3a7t3a3t3a7Q3a9z1L3a11l3a7t3a7o3k3.3*3.11EhWKl%U16xU18Cx3D3E3q3Z3u3L3z3x3$3J
check input 2599 u3Z3?3x3z3eAew65d1A7O11o15T3C3q3L3x3C7s1AaZ3-15%3-7V3-11V3-11V1s1Q3-15%3-7%3-3%3-7%3-3%3-1s1Q3-15%3-7%3-3%3-7V3-2?x3-1+1d
check input 2966 I7l3C3g3j3T3J3z3m3i3/3.3b7PM1xR3N55$3N7l@22;3@3.7@3$3@11;13o1vZ3u7+3e3N95J3NTF9p3F12VT?+HY1oYL-1R3n3m3/3R3j3r3h3y3a3k3W3e
check input 3392 q3n3t3/3I3%kE3a3!3K31M3K22hG35e3d19n3d8V1g%7k3o3q3/63!3/27;3c3.3F3*3&7n1y1QE3g3B7D3h3A11a3A7a3A3i3A5V1A19T3A7i3A3I!2Q3j3Q
check input 3835 n11ZFYXiRr16Jr18He3C3a3o3m3&3v3+3S3!3Q3W3b7a3b4/1D3b19c3b7a3b11a3b9/1z3b11a3b11a3b11a3b6Qu3-1p1L3-7w3d3Q3I3B7@3y3.3y3w3$
check input 4158 Gz1TO7z3Y3K55hG42e3G11s3G9Z1zj11v3Y3K100r%5B3%16WV+Kfa1ia?K1M3a3K3k3B3u3a3L3B3a3X3D3I3*3c3y3C3D3FJ/3v3C3N39C3N14l@35S3t19G
check input 4682 t8R1Yf7A3H3A7c3A71h3A11X3L3D3B3&3d3&3z1h1ij7V3g3y3!3h3R7a3ln6h3n3h11GmbBWZ16+Z18tE3v3o3D7E3X3Y3c23R3%3WU1H3N3j3X3S3p3i3w
check input 5053 U3o3/3f3H3X3c3+3V1Z1z3c35k3c21b1c7k3c3U3V3U3V3U3O3y3?3M7x3M3x1T1g3M15x3M7&3M11Q3M11&1T1g3M15x3M7&3M11&3M7x3M1T1g3M15x3M
check rider 0 wHLegZM/ziOnbSoX1ztacej1Em@BwvBu$pnbC!QmLVRsD-i.o1IzJk%w+m@WlECMjVAf.Vo1dvMFCXaS?lBfkqV%jWZiS.lEKiysnVx%$TjqEuT-UocS!x!M
check rider 120 ?dLSEjqEGrKBau*tWtoVxeqQDOvJgL.GKb/FlVUKY.K$uiFnCRmTAIwsfVB!aGXFlOu1h$lTpHR+qNbGysCQ1b75jI?IX-PkK+!1RzLeRQOA+wsAVLzHltKP
check rider 313 ulKiu*rcATfFiI!y*CUqbc1SYTyH*wVJtN?flebmZpa%?seCb.i%Q/!lzWZ.%s!AZ&xpcCnYV$tc;sCF+DrvITRgb!YoWjC*LFQDLAVDSvyXlV?rw+JrmMu@
check rider 433 ;.OeE@QgOCxRZuiDuWB&w;XT*?DQpJczfXgeWmnNsqs$Ig?i*lFUfl43AjuopRdDR@Lvw*fOuHWi;YDl*zQ-n%bYErGR/PUH1qhzgDEDNiMKDh&T;y%izrTE
check rider 594 *tR*+TwATU%G!+WUepqsntIFez+.Sa;$MwXDv1Vc*fZFvlSC@MHs%bfijZmZ;eTX!O+n$FyoGbClV?hEhXaoPqdCNqB+EFYaelsUlQROlxp?MzuXZAZg$b1p
check rider 714 WhmSoAIk1?SEZt%COz-mUn$NCUAt?su+eEBR-Pq@gMna+UMgL*h@MWz!YqhMo;KBQrMAe!g@Bqfhi1HC.PNTbi$JaKk&TyR&mf/FjwFkwz-!wjysD*/eGjof
check rider 834 qECW1Stnqy/VlS*sdDud+LEbZa-1gM1!UjlZH2c+sIaKBX;AI+yTEr+oYo%Kpf!%/&?zwbfGyAKuxvAb-zJ-QE$GVRLY%N;sgVsYysOCEGfdb+KQB/q?xqZG
check rider 955 fQcUMFd%UEmFE@jV;xRLDrPjJZGRWJ.DiG1SDQeUK?m+wldu.RqZol@MxapzfgR;pTzv$&GSlflbkjC@;u@jCEVsGNBYWdpTa-VBbekQdMp/Fau!DZWvpTvB
check rider 1075 OMFmQMNLuf-@cp-b*!vInWDRe&Hx@nYGyDcP.d/!nZuYq;ixkvsc!yCo%+cZceVki&Tv$T!dvJPsnRHO*jzU?PF/RvxpGOvJhgjoxo-IpDQ;L@wF$czUMtHV
check rider 1195 Xs1opUq@NV@XakVAipk$w@s$UgxT!CB/e?osNoRxd&zv+EFETnYVGcmw&BPH%SXqy&Qo1a&z.w%SurYe*+zQlxE@jdy+iQqV&PZ.ZXE!ugvm?N%blKJK.fk?
check rider 1315 wGSHsnYQP*O.h-XVqcOmk.qHr.UD.W/OiMXa;pIGZDy/B%GLVfGpSJhajGlOzZMnwmJF*1hwSDVqyjCFW/.lPJyYh?.JWqsO&TCGjO!IQFskqgV&xPO/Uv%X
check rider 1435 Lfq-hye+hc/?NJMfxWPehsvV+ykrexpJiOghkILQfjFXIm$esHQzaoE%fC*ujt.*RAj$Va&p%JdAvHSH!eG1j+kpXgzupnBKlCBT;B/QBUNvDSLbmchKyoLC
check rider 1555 bixQWzOJbyk@dcHRXm!*C$;fVqAu!H&NWrDR@Z-DoYazSrxdtA@*yRI@lMCQJDP?bLFG?E+?oHzK.aCeDBhMzP/EiP!jPRfLykLflnF.c.IatPcFfvKkCxn$
check rider 1675 HsZIHJbhQtIao/B-ATN?R$t/Bnwqb1x*A%GKaNohPsG%blXgPrQjMPwIds$fA/vWLQ@.mC?sMoM/tB;YxL@t+tWHCl$D-l/UbGKxTwvpGQJMfSTzvxVA@JRx
check rider 1795 DGj?O@v.iI;Z?TZDsKzB@F;wFYPTHp-!MshJRuVaVcQweD;PoYCqyxwvJywZdW;DTMmV%1OHNhvecJsTEgAzcUbnSn?A.PS.YsF%!*vuxw-a/XPGavXNCX;T
check rider 1915 rG1NenoDrpiuMOKz.z*W@ng-+?@uV-OdJ/socJdAQHT-GrL*YOTOaupsZ!Ef*TMXGydr1MVdg!FwBV*@fJVQVeHYmlHrYT+Wpo!gFbONhoO?xDv+wGKESq!?
check rider 2035 cj+tDl$XAR;A+OuxpL@G*%!$za/NwKIgTuGASwZg1pFPVgTgwJwc%X-gEVZ&YX-W$hm%56cQpWa.*zV-qUe-bO&nzhVdHQSMNPOVCW!uMSyzNuAXA/J/XTiR
check rider 2209 kuVzEydvx%*NtWmBcq?FGsjL+uPRFObMvrP$gMBpFKX/shrJoSv-tVB%!J&qyZ@&SL@ObyfOTYcrxJKkRd*$jQsXURVLNAPk!gtxaS;KyBlnoDpkfUOjeZrE
check rider 2329 JIfT!MaS?QFoKdQlODFKaqjWuk%?y/neQH1l!IdKZ@udbQzVkmyMI*lLFaJFl+ac?pnuvoBKhyD!KexQx/eNmxf/iQ1SZIGscg!zuIQS/Sk1Fz?%JwYCPEme
check rider 2449 UuMaf*W?%jYxry.psdmwFMI$MIqVB1?V?seiPkq+Nt*uy.$C/!.I%P+xRb&.G.43n%mUF1YB/MufJ+coJfjTs.T$zNJ;CGbwcIhx.Xr!nw*evcm$OGaSHNjp
check rider 2610 nlOKIbUpHrdCFomYoeUMC*vCKzrxW!wxqsjY?U.PDzPmn1+&pkaDWjgxcf*tv&kRUzDTNnz1Ufk+*mQLEIDl$o$Zvu+%*&qbryIfadFHTbdHlqDCMg+*KgF/
check rider 2730 JGcKY-?s;BcP@fqznKBRGUw?sN@kD*z*@1B?B1fWaKnrYfnW+tJ?OLoE/Zv.J*hLR+vmBbRD/?Zxlk+riKEQUcrBLD+&Ay*+%YEFglK.JwV?G?w+aWKkLIPN
check rider 2850 *+HMq@Hb@EJe%jQxQDZF/@;YUiK&Ky/ifK&FvUpvwJNj;KYfpitbxe/mJ1FUip+SG-o*F&CP?RCmEs+P*MPnjC!v1Ns@VW%m;V.nCZQnFENx+HzAaTA*I1ye
check rider 2970 V;zDWF1bI+sFdHm!ZKgzq-aJcu1.RmMaw$K*pdF+DasMokaxvoFBXy&*JWbult+CLEolTytbuXk$DLUDjVjvCN.SOANDqlW-p&?WuL@G$&s-xcp?b-yfth*p
check rider 3090 bKmEb.xpVtlq%qoaYvrFid;J.1ycXkWcAs;WcPf-/xJYTqL?/wmGXoObqG%Dcf*d*FSpRA*1XD%Gm!+itSnC-?@wsCEyVy!UHCFr&OxnbBDo!BqZA1VdSt%X
check rider 3210 esEMD+pOThrsFomuwGtZDcd@nB%IxiISP;hd/+u!kYng-j%nMcOGZV?pYs1NCjTSXsnSzN;UubOcQj$S.unWtgKmgxDQrEKPcTij%dGWaYHaGMjXBzZyYD85$
check rider 3414 ERNnr2Ht-VnEYyOhtFp?QRpQZkT%UdjTpkLQZN;&HOU$q?WZcXnYnept1c%cemwC+fDd$s@nLcsNApP1&Y%K?yVA;!l$TtLhc*vX?f/;Teh;FYJbnqOqmaAh
check rider 3535 J$s?1Wi@hOG.pIJvyN!sFWQ.XV%J&mcm;Uv$LRTFLZPvursIj.WLtgpfhsXgyXkLsmuJDOutueBpoy/jTRvwv/Dw*g+JrFfjJ-?ctgr*qlU*tIt!WToVkxgt
check rider 3655 bh$1wITlzBCL1HQkCErf-oAj1MIGMcbn;PAPb1$EmI/vS?gqohG.e?V&ugSDJMTxDnUBniGq!yHUIJtdn;iEOU*yOnx%YWHS%/Hsv-CxzbyahNiOQix&GFh*
check rider 3775 XGukQ%$GjPNqBUBvzbj$hmayAVJDH$NfEgn&brOxOfY&Nr%a*%mHVRpW@PqTej!v@!B@Lc$D43I?MbiSQCPLtqvq*K/w@r&V&COdfDeos?QWVHRS$oS$jmEX
check rider 3936 rKy-%aY&QIEBTa*RMoAUqRv/PRc1Nh*o*UPVM$DpTE;?lrGPwoE$OTtrltAbAEu+Cd!O+NWIQNjESs+OiLn$x*usFy1cXQF.T;XfZRvXFv!MlSW.fu%gMJh*
check rider 4056 ?tWQvb&/mSaYoSZmd?ziWSuI;Z@aiApoR?I*1jw&IXT.AenxNfx%1DBG%XbHuVtCVTrGneqDVW;wNS*O.oE%1/Q%ypW;eONCKaV1;!jtOd+bw@;ebWrWibE%
check rider 4176 Jt&SmAvmb;*aPeZqyt?&tTDX*BEMtPVS;HaoL-C+hBSg*a1Psus*LcGxnZqjeF+Dh1+cV!j*jnUFMnDzx*-rTQaxi;id+-&WzIeyUBrzJf.aGKoVjlyOvulB
check rider 4296 s?xkG*;DqwpzEZykwyZncVAKbWH$cgfEugIG+oRrmw-$@/k-Z.ERztGQGy@;VCUmgazaoTqcwGD$DsC*uE%CB2rj/k-CwlYoEOKfORaP@PIQ@LEyYJey%*DC
check rider 4417 wxAwuOQc.yGolY%xVnTnyvd+kBMH;v;ol+KO?-eRqAd85T+go!Bsc@bleYXp%K+EV?ryXgm-vTb!eMZq&P$UJwWXkLcvjW.?CSkH$fcFtgIM$%A$ZlO%zx!y
check rider 4620 YPxNJ/cZQvjWN/$kx/Ve?z@jS+JIETDdoy$xQT$KuvbR@E@czyZvpmzwupBRBjqt.th@AKxEHBt$SLFsTOceRS+lfhHr!aqPpipY+zJ-JHjzFkcOYNSYAWtv
check rider 4740 iRgq?/ZK/DgPwV%gvSiN!QGz%BReKsBg$Sr@kZIrRjXBHP%zbmyk%L?ky*d-DOKUcRYD?vBEwRnBS+dlascMEz1Mfd?WXC&e;nOgf!$xYQIYzj@rB/SGmfXV
check rider 4860 BcxsCLOgDqMB-su;hJpqIYNAc%Yf@HPGXI$q.v.Vh;1ydMqH1jb42M1$gv.kjqDMznInW!$oDc.qRMpTruNd?AY.FlG&A*Drq/IeiasGmFbzrx+$+rJBIFWg
check rider 5020 JRs?DGqnbjP&ryOIBeJPlDZvYh;xmFSwPSzp$sERHsaZ%?kzvaNPId;HJKFQOQkDMNSUOr;PKWfZTDKYWXki;YV;P+mBvH+m$pr$NvzLvRVFPhtM;iSZ.t.h
check rider 5140 QsZYVeMCc-ed%a%TdF*X$*;jbM@;z$DErc*nA+!f?ryECbUhymB*GM+@FbV-u?l%xWnaHN1ToLk;cyJohTkMDowmrTm+tUEVgj?YS+rxfQ$HZRhqILtMoa1N
check rider 5260 Qi!KnqNFyXtGqjgSEe$NHJc1UkHz&Q%s$ukVa+*N+g1iGa*Wx&/NZF?r@lN&Ortz!lHJ/?MGhYLwMyUkoH*Qm?MmE!e;%*tju1Rqtaqs+hSY$nM.VrcG/pJS
check rider 5380 c-TO?j%nY
check timing 0 bn;+RDxeI$a&%I55dKwH%YxHaS@aB55LDgM+ysL-BHxh55C9MuYMF?GS*VmXeL$SeQBdafHYAi$GMPDe.eXoKbv/-ktQD-g$DWUT+plVgL+P!xnvi&h136Ea
check timing 420 @ZV-yi&i%eR55v43dq+ST@Nkug.ML54Z1HPEzXYoV-J;55moYiX@h1%XWp*55EZhYQcYuBesYP55qUr@W+vEonA*!20CvgSFmef+oBCs!NJYCQNKRD@ZK-IW
check timing 863 mF.?N%We.fnsDiBOcf&I%ToGyJRyg*PeuXiP*JfyPzApMmDbITgBUtm;enXh@BlvrdJ7g66J@U/IjoKj&+yAp!h?Kl;eJIU@pzWKRaYOFxnMrUukm?Wv+y-E
check timing 1053 evPKHRKzBR@MX1xJ?PsFJB1wUHtSJ$mdBaHW+IoRapngEu!7z66$.uBZI@YGZ$!rhqnA.hy;dmcXTxH/QUsMyD1i/I&qV&r?at%dtbK!eEpWBg@F.qE!efdc
check timing 1243 zcHopaITaQKs@EI-Jhn$lf-qTNC7P66?+-ia!s@YHonLt*XwPOFrecMsRDvEoN.o*imdnqN;LYNY%.I%XeZKLln?Of*J?fdH!ztYzAa$FIpMpm.JXL/Cey&*
check timing 1433 vBWLVAB7l169LutvTquYoeidf18J;-DblRfaKPI$J/oS*D;ep-jpOkaGv;O;x/c?$3bn$-$BD?+A!XfytkVFrxz+U+couskdeDZB?DLGHQdxym@aB/-$.J;f
check timing 1743 ylvIrC.RlVvQ/NgIOfNDlUTYM;ymMWyL@y1*CXxrk9@66L-huC+HAu%djq+uvfk-ut!FPeE+FI;VkuGe?tmgr$suKFnSEbPy-DWNEx-+cumiMPMTSyRCUo*w
check timing 1935 OI+g?WEgsLvn$K*1D;/NV7T138g9pAYqpv?&%S@vIS.qem*qPYr$!Snyxn@&VFWfySL%/rezHkO-146Nqvb&LVFQlbYJ55wy/qJnYp.!d/v55LqPi&jpA+*N
check timing 2453 Ro55z43+TQl%VM@E$SGF54fhXvy/FSuRQnv55Ntx1EDYU!.bBy55*QSf$ltlYGhxB55IWDhmo$jU;eNp55!r&pyk/uGCbDr47ZbxD&mPQo;zswUxXhxCMw+i
check timing 2976 VjP!nIvnV-Wn!@LSZfwoqOqUwH*BpEHbjFr.o?ToU+HN&AkJ-VZK@w72FUqyoSPgKQNCw$txPgpx%bgfM+JtaE$lhD@E$1f/u@&q-wh+UKRUWcJPeG;jRkC$
check timing 3166 .sfO.Tg;Nil.F148y9IDYCQAyw?@Dzs*lC.VePmXZn+uaiQnR!.XJRhbN!GF&JsiDmH1p!lNS1q1CXTZVWLEiNR-eAgWhvP71kHE?jer!qWQdWHmKMVvACM&
check timing 3508 B/SmXNH!;wNp!OoL-*?*J%k-s%E.-pv;.YUCgA?t!u?jahCBehzxgu148WisnfnKyRdm/E55%CxjeYuXAKWO-55A43PDolPrb*&D*gM54@I@YF$Z1cOBi-55C
check timing 4026 swUNkRxr1FXx47UgvDGyqe*YZuLhguVB1R1zECfMfe!MrgF-&AxnungNF-q@l;CIWwriWYCMykNSEXOi@e;J+!MtwK/72EepGLnC;Jqd.hrq@bhjSE;1Zy/x
check timing 4261 uq!?e?wfQky$nMO%sBgvwHsuxXYH?/yny!XjweDbsfPzxyoxNT148z9s;onUz*VC!;s$zsY+x*pImWY$S*+NzkpEdZN@VGJc!L@IF!FAyCRfNxoLc@dU1BP;
check timing 4534 j?/Fmn$RgFCu71GVGoLyXGwdYvmpof?ItLoZxwMNRgOT1Qw-HJBXmn-EGAwft*MxfzaGD*Pja%$jdqjVpYLB-W-C;/a148;ERX/hBJBhP&F55;42hIma/ZDw
check timing 4961 AmuPS54zChrK;i/JhPkT55d?Hh!%izpGdbs55%koEbVDSVJzub55%rMNp-v@QqAhu55xtgMmFs+nG.KM55BQKun*rKknkTo
check grabber 0 A212b4z3s3I3/3&3T3p38iL;Pad-jSOCOTu/cZjya.ORZtKU/kyYgOxKyRAnAT&QEwMNhc%-dbFwjBtcCRHdOy-/cNurVYoqi1ShuwNvSN;YVmUEhfzR%KFP
check grabber 380 Lg+BucQT.ByRqs*-hKPiexDEctIsEzsB%?VJ-UbZWdAQ-*+-zQm$m+OzRpamHkA.hS.EZ+A*lsIgKJBsqhVcZp*xHsD$i$.tYc?clIco+lB?./O1k+16A1599V
check grabber 2115 z3p3&3O3r3/3+3!3u3t3-3gQb-OfS?OMK/xZsdjS-NHE&ri+erK?sDQg1Lj.IMA-&1GYFevySkx&oLaZDP+t-KBWHNiZWjilWxjMZDbty?!px%m;Q$%RGjSU
check grabber 2257 AEV1QTFid%-T+&wyl$r.wQAu;+mdi*&FMsYvHgeA*oGjnBtmh.ybmK%HsoLN!Xx*xSyVSqvyidNq?Dm1HUqdvk-AIU.T?kqa@bYDVcZx/gQnVlIu1agK+*.T
check grabber 2377 hEUeTyTGCXjUAVWsIw;QkW?RlyFqL/ngpXPWMvJK+zM-ruagt1MbvkeDdS%qiCubvS-;K-tkwzOQ;L-faeU!BbINWEMko+!Y+F+eG*/SsrJ;$OM;oqpbQuMh
check grabber 2497 zq/symTJsQwH@CZHx&;L!16A800Z4i3?3i3$3t3$3B3i3G3y3!3J3W3Y3y3d3+3h3Jfw+uWbqH@%aqFJ.DTKILZCHAbD*e/.r&K-jRZVq.$dwf;yJhoLO/dD
check grabber 3467 XxDI;C*I?hBFx&eNs@zRcfuzu%K&eBnY;aIp%Oa+XEotp.ZyHkn$wX&*bnv/OEr+c!-loAcgcoeqUgJYxcmC&Ci?ayZCBMDyRbR/vmwNq$!?uneOBVT.@oTE
check grabber 3587 vEcJT-v/$ZGULXk1WDYrm%1;iX&TQyCdU@u.stvfG&-bMivKCfTQWThe&BJ@c!buaXqxB$O1ClREFx@tutKAKyGcINhFXKEZgTSQy1dhXutMu&YrU1crMmHe
check grabber 3707 xqGtPlJw%j*tRZKuS/nI&MQSw;+/QfZj@QSIwXhWDgh!deEd%dgd?Yrjqa*qfqf@UxQjv-m&wCBuVMvZQnUW;a+hr/dy+GJqWR/OR!%q$Wq-zeCNFIECrgIY
check grabber 3827 *xKodNBUK.l1DfkUxdBw1nl+b.s16A596&4s3&3a3p3t3;3s3t3c3l3a3G3z3p3.3K3%3x3w;YtQBP-&VkJvOFsLUIbGqjWf?Nr&S.!bU@C?sClYrpvkD1&j
check grabber 4593 r$GZW1r1FfTEYoF?Dl!/R/JyL1z*G%+!ecLSJWsynwiKWsSdD$Vu!bFLuewv*;XzXmQmR!+/Lew;kBPvfgy@g-himJxwIl%dkH%N%Rvjgyc1VEDPd*WUq.JA
check grabber 4713 .SMuYdVPj&Kv1IAize;VKdDsWi%e.%&+1gxIMK;kiLcDfQCu&qgGt%!FYjrOqEOlQOjWoiP1T$WpC?xb*Fdb/MrTjpMx;vE!EXODy;UQAlE;X1hjvwaK.ZV1N
check grabber 4834 kKDPiO*ierLHFikFMwd+JgszLRZ-Zw$j&+tnB?lKsDnPYSYSJ/;JpD@xvtRW?1Bhu-Gn$MvaIb+?kQxmFPM16A
check race 0 By67l67u67Y212;67w110-67x67D54y12r67!32W34g169a169b169d169N67U68B38S18%150c138K203V67g67O67f110U67e67i38I28h67/28O38D67g
check race 3178 y148u233t148X67.67%110d67a67r67x148W148R233@148e67T109Z67x67c67;67Y67A27b
check mover:0 0 F536K142GH
check mover:1 0 F2560K142GH
check mover:2 0 F4965K142GH
check trigger:0 0 u511vu11v+iY+D!BnTKu
check trigger:1 0 $2535-$11-YMbSYKpvkwm
check trigger:2 0 f3871xf11xbI;zb+Dbxir
check trigger:3 0 f4932qFf13qf3qFDifHqzlwps
check prop:0 0 *lH%jlCPfzP202GM$Su?HwloitHzCY1.eORnQBfKrR&yUFxUBNecR.fbYK;i&LB&?MZuePKk/?dYRsfiPjihdcjVQEKbK%q-LHXrFrzcXM@nGUR*TcX@XLUL
check prop:0 319 ;-Uin&MB&UxjyRdFmxe-J/Asj1KVvIacWTH.euRcfoS@Qxc*X/.BJZinFvn%Z?IGRZXMs@K&-?cZL/YsDZOb-@rRO-znLoxC!U/QLGJ.&lcq1CjK@.ymLwTr
check prop:0 439 O.orJvMmeBPhdEgYLdL1?qaibOmNfFqy*RdFMiemV1mhOIKXuJW@xoNVug/Bs*AWfeKjCTU@i?1KiQsysVqI&hREugHQhUfuO-
check prop:1 0 b@b$pwJYF;V
check prop:2 0 !nNbcOVdlnI
check prop:3 0 qmB+HcAvSlb2099KSFd$1yZnGqm.tZ@Gb/W+cf+;*ZQdgHgHSpvDcfERbBIzkGZLx*/hP*mfAhQ*/YhvT;$czNFR$ksY;.E.QAtDW?BaRKfIuTOVBLKklNyh
check prop:3 2215 W+ZcuBk@%frQT-Zegp!eOgexk%IHFTqoG-UaDgdvLW/U%GNLHlE?vc*%Tuecf;HXrGAFistQY/;H1DEaSG*JZAh;ycCThbU+&L-oB&@eJ/@$KVPtTI!Y%hCw
check prop:3 2335 @qA+*niezimo;+BptfC*RF!aI/x-*@T%mIMD*sHT@-Q@KBMTyj.&UQAwhJBSi+eEI.S&t.uQ-IU-@rY-V.@e%tXHIY&LdLybIJPawrL&zVXvQJPCS+IP&QaZ
check prop:3 2455 w!IkZ+L?ue-s!kq%XKwg;TbEuwxuWXeRZuhpCplPXEvApvBgLiGiabHK-ToWT*VwHsaTztT.zg*.T-;$/AJ;UG?v&Je@Q;v%wtA$ME+cSh
check prop:4 0 ZHnFZKS&fLv3324IUOgI!*qRsoYCQTojzCXCNauacwO%cR!Z?Pf&cTuSeVzhwiqhG@Msq@!yF.+w$.mGoH&rOhi*ptbokr$&/@idLGEanjUnE!%tmSzd%Tkl
check prop:4 3440 qnWiWMd!SWVak@1X.uO.gB&z*IYrXb&ChtovOp?VuOI*vVD/.xPbLnwZXhP!&/pG$gUHn*j&e?X-LNn$;JLowBKRMnrBbPSANOuKxYHvs@-.R-Vntuk@/$!A
check prop:4 3561 UQrtAxwpw/JN$ETZX;hwFpA;wJf&xK1mQiVHq+SuQSoVmCkg+I$GD-wPeRthe/zmKO/xZ;gC1Hu1dJc!a?*LIPbO;kbiUTaQJgwuPnpaToEWod+WmPwdfhdG
check prop:4 3681 PcwCUwCGJS@zGHVwCyxq1YoVjeYfsm!nNKkKm.mUpMru&bWE$SX1*xVIc/snsm%zD%;g*pvc+MrQaLp@npYlCkeZaNs+PedAa/%cyhaCP.Vi$KstAumbgfR;
check prop:4 3801 t/GZUpD1Cz%s@oVY!aQE$@.oCnPyPB;p?sSpdoq!j1&UyhyWmnv-N!JlKUI+t@gHNdQbSGlC*!gRMzlNjnz?tF%@oJ@/uQl/
check prop:5 0 ?vOZHfMB/GU4456cp/jqoQxEc%TGOEwbWaBlFk*Q?za?1MN?omYqQq?lV%-X&yAi*GLb;&wgwVHCY-BRPs!-DA!i$vpTd.sEX%*X&ayY+nVjapzmy@kaqifZ
check prop:5 4572 ;1jO;t%FPk;I&LzyT$jJI%uVofVrtmsL.SjFZVKarHT@?XYBqNSpLwfxOC?cHMhA1i%OniejJP*+qLfrTgUZBAEmGlDvAulNe!SeERkZHhfb/fVFCuLuZB*S
check prop:5 4692 +%?MhVIlL!m%k?X*;Dv;rh$;jXsFvgkKeHspHecd-Ks.CXlXudYXINgEHL1io%-Okwvhsb?ItlGd?b-%NGFw*s%L+tg+Y.f-*H.i;?wZNAHZrOt%wCkn?y+C
check prop:5 4812 $;w@KE@z.Rj&pi*XaZgm1cQF%!YdPRg&dS$mBkam@rb-YcSMJ&hTfHg1IWPeIwsZvHv.WV&jwE+l/dKLiysPWmu!TB;PblrxuIexJqBdlJHg&thq!Jn&1qZ/
check prop:5 4932 iwu.jXHIxUyLgweJ@ZPhgCexvODikqPZPT
end 3bc9b3ca7375aac0
