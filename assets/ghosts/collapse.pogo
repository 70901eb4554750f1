pogo-replay 2
recording rules=2 ticks=11170 finish=11170 carrots=0 facing=308 marks=autopilot
identity name=collapse map=88a4980c9322363b tuning=1b33dbbd1ffb509e inputs=b6af5f58f87bfffa ode=bb85c73917633a6b seal=fcde751bcfe87772
rules 2
level collapse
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

1 move=0.65,0.75 yaw=300
4 move=0.25,0.7 yaw=292
4 move=0.3,0.65 yaw=284
4 move=0.2,0.65 yaw=276
4 move=0.1,0.7 yaw=268
44 move=0,0.7 yaw=261
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
32 move=0,0.7
4 move=0.05,0.7
18 move=0,0.7
2 move=0,0.4
36 move=0,0.7 yaw=260
8 move=-0.05,0.7 yaw=256
4 move=-0.1,0.7
8 move=-0.05,0.7
4 move=0.4,-0.35
4 move=0.2,-0.05
2 move=0.1,-0.05
2
4 move=0.1,0.2
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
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
4 move=0,0.05
2 move=0,-0.2
4 move=0,0.85
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
2 move=0,0.15
4 move=0,-1
4 move=0,-0.2
1 move=0,-0.05
3 charge move=0,-0.05
4 charge move=0,0.05 yaw=248
4 charge move=0,0.05 yaw=243
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=242
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=-0.05,-0.1
2 charge move=0,-0.1 yaw=241
2 charge move=0.1,0.8
1 move=0.1,0.8
4 move=0.05,0.7
68 move=0,0.7
4 move=-0.05,0.7
6 move=0,0.7
42 charge move=0,0.7
4 charge move=-0.05,0.7
8 charge move=0,0.7
8 charge move=0.1,0.7 yaw=249
2 charge move=0.1,0.7 yaw=250
2 charge move=-0.15,0.45
1 move=-0.15,0.4
4 move=0.15,0.3
8 move=0.05,0.3
12 move=0,0.3
12 move=0,0.35
4 move=0.05,0.35
12 move=0,0.4
12 move=0,0.45
8 move=0,0.5
8 move=0,0.55
4 move=0,0.6
4 move=0,0.65
20 move=0,0.7
4 move=0.05,0.7
16 move=0,0.7
4 move=0.1,0.7 yaw=258
8 move=0.2,0.65 yaw=266
4 move=0.2,0.65 yaw=267
1 move=0.25,0.65 yaw=268
2 move=-0.65,0.75
1 move=-0.6,0.8
4 move=0.1,-1 yaw=269
4 move=0.05,-0.2
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1 yaw=270
6 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=0.05,-0.1
2 charge move=0,1
1 move=0,1
4 move=-0.1,0.15
12 move=0,0.15
24 move=0,0.2
4 move=-0.05,0.25
12 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.55
4 move=0,0.6
25 move=0,0.7
1 stomp move=0,0.7
6 move=0,0.7
40
3 move=0,0.05
4 move=0,-0.15 yaw=278
4 yaw=286
4 move=0.05,0.05 yaw=294
4 move=0,0.05 yaw=302
4 yaw=310
4 move=0.05,0.05 yaw=318
4 move=0.05,0 yaw=326
4 yaw=334
4 move=0.1,0.05 yaw=342
4 move=0.05,0 yaw=350
4 yaw=358
4 move=0.1,0 yaw=6
4 move=0.05,0 yaw=14
4 yaw=22
4 move=0.1,-0.05 yaw=30
4 move=0.05,0 yaw=38
4 move=0,-0.05 yaw=46
4 yaw=51
8 move=0.05,-0.05
4 move=0,-0.05
4
4 move=0.05,-0.1
4 move=0.05,-0.05
4 move=0.05,0
4
4 move=0.1,-0.1
4 move=0.05,-0.05
4 move=0,-0.05
4
4 move=0.1,-0.1
4 move=0.05,-0.05
1 move=0,-0.05
3 charge move=0,-0.05
4 charge move=0.05,0
4 charge
4 charge move=0.1,-0.15
12 charge move=0.05,-0.05
4 charge
4 charge move=0.15,-0.2
10 charge move=0.15,-0.15
2 charge move=-0.05,0.95
1 move=-0.05,0.9
4 move=0.15,0.1
8 move=0.05,0.1
8 move=0,0.1
24 move=0,0.15
4 move=0.05,0.2
12 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.5
4 move=0,0.6
14 move=0,0.7
1 stomp move=0,0.7
5 move=0,0.7
40
3 move=0,0.05
4 move=0.4,-0.9 yaw=43
4 move=0.55,-0.85 yaw=35
4 move=0.65,-0.75 yaw=27
4 move=0.75,-0.65 yaw=19
4 move=0.85,-0.55 yaw=11
4 move=0.9,-0.4 yaw=3
4 move=0.95,-0.3 yaw=355
4 move=1,-0.15 yaw=347
4 move=1,0 yaw=339
4 move=1,0.1 yaw=331
4 move=0.7,0.2 yaw=323
4 move=0.65,0.25 yaw=315
4 move=0.6,0.35 yaw=307
4 move=0.55,0.45 yaw=299
4 move=0.45,0.55 yaw=291
4 move=0.4,0.55 yaw=283
4 move=0.3,0.65 yaw=275
4 move=0.25,0.65 yaw=267
4 move=0.1,0.7 yaw=259
4 move=0.05,0.7 yaw=251
52 move=0,0.7 yaw=248
4 move=-0.05,0.7
35 move=0,0.7
3 move=0,0.4
4 move=-0.05,0.7
52 move=0,0.7
4 move=0.1,0.7 yaw=256
4 move=0.2,0.7 yaw=264
2 move=0.25,0.65 yaw=269
2 move=0.15,0.4
8 move=0.25,0.65 yaw=270
12 move=-0.8,0.6 yaw=271
4 move=-0.7,0.75 yaw=272
4 move=-0.35,0.7
4 move=-0.1,0.7
8 move=-0.05,0.7
26 move=0,0.7
2 move=0,0.4
44 move=0,0.7
4 move=0.05,0.7
18 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=0.1,0.7 yaw=280
4 move=0.2,0.65 yaw=286
4 move=0.15,0.7
8 move=0.2,0.65 yaw=287
4 move=-0.8,0.6
4 move=-0.75,0.65 yaw=288
4 move=-0.65,0.75
4 move=-0.25,0.7
8 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
7 move=0,0.7
4 move=0.4,0.7
4 move=0.1,0.7
4 move=0.05,0.7
32 move=0,0.7
4 move=0.05,0.7
4 move=0.1,0.7 yaw=296
4 move=0.2,0.65 yaw=304
4 move=0.3,0.65 yaw=312
3 move=0.35,0.6 yaw=320
1 move=0.2,0.3
4 move=0.25,0.3 yaw=328
4 move=0.5,0.45 yaw=336
4 move=-0.95,0.35 yaw=344
4 move=-0.9,0.5 yaw=352
4 move=-0.85,0.5 yaw=354
4 move=-0.85,0.55 yaw=356
4 move=-0.85,0.55 yaw=357
4 move=-0.85,0.55 yaw=358
4 move=1,-0.2
4 move=0.95,0.05
4 move=0.5,0.05
4 move=0.25,0
4 move=0.15,0 yaw=357
4 move=0.1,0.05
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=0
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=-0.05,0.25
1 move=0,0.3
4 move=-0.2,-0.9
4 move=-0.05,-0.05
67 move=0,0.05
21 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=0,0.05 yaw=1
4 charge move=-0.05,0
8 charge move=0,0.05
8 charge move=0,0.05 yaw=0
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,-0.05
8 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0.05,-1
4 move=0,-0.25
4 move=0,-0.05
71 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,-0.05
56 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,0
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
63 move=0,0.05
29 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
9 charge move=-0.1,0
2 charge move=0,1
1 move=0,1
8 move=0.05,-1
4 move=0.05,-0.4
4 move=0,-0.1
68 move=0,0.05
68 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
54 move=0,0.05
22 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.2
36 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
20 move=0,0.05
4 move=0,-0.05
72 move=0,0.05
4 move=-0.05,-0.05
40 move=0,0.05
4 move=-0.05,-0.05
10 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,0.15
24 move=0,0.05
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
48 move=0,0.05
4 move=-0.05,0.05
28 move=0,0.05
24 move=0,0.1
4 move=0,0.15
4 move=-0.05,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.35
10 move=0,0.45
1 stomp move=0,0.45
9 move=0,0.45
56
3 move=0,0.05
40 move=0,1
28 move=0,0.7
4 move=0.05,0.7 yaw=3
4 move=0,0.7
4 move=0.05,0.7
28 move=0.05,0.7 yaw=4
4 move=0,0.7
4 move=0.05,0.7
12 move=-0.05,-1
7 move=-0.1,-1 yaw=5
8 move=-0.05,-1
4 move=0.05,-0.7 yaw=4
4 move=0.1,-0.7
50 move=0.05,1
2 move=0.05,0.75
4 move=0.05,1
4 move=0.15,1
20 move=-0.05,-1
8 move=-0.1,-1 yaw=5
24 move=-0.05,-1 yaw=4
8 move=0.05,1
10 move=0,1
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
56 move=0,0.7
4 move=0.1,0.7 yaw=12
6 move=0.15,0.7 yaw=17
2 move=0.1,0.4
4 move=0.1,0.7
4 move=0.15,0.7
4 move=-0.8,0.6 yaw=18
4 move=-0.7,0.7
4 move=-0.45,0.75
4 move=-0.15,0.7
4 move=-0.05,0.7
38 move=0,0.7
2 move=0,0.4
64 move=0,0.7
2 move=-0.05,0.7
2 move=0,0.4
31 move=0,0.7
4 move=0.05,0.7 yaw=26
4 move=0.2,0.65 yaw=34
4 move=0.3,0.65 yaw=42
4 move=0.35,0.6 yaw=50
4 move=0.45,0.55 yaw=58
4 move=-1,0.05 yaw=66
4 move=-0.95,0.25 yaw=74
4 move=-0.95,0.3 yaw=77
4 move=-0.9,0.4 yaw=79
4 move=-0.9,0.45 yaw=80
4 move=-0.9,0.45 yaw=81
4 move=-0.85,0.5 yaw=82
2 move=-0.85,0.5 yaw=83
2 charge move=-0.85,0.5
4 charge move=-0.45,0.25
4 charge move=-0.25,0.15 yaw=84
4 charge move=-0.15,0.1
2 charge move=-0.1,0.05
1 charge
1 charge move=0,0.05
4 charge move=-0.05,-0.1
4 charge move=0,0.05
8 charge move=0,0.05 yaw=89
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=90
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.05,0.35
1 move=-0.05,0.35
4 move=0.05,-0.7
12 move=0,0.05
4 move=0.05,-0.05
63 move=0,0.05
49 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
10 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.75
4 move=0,-0.2
56 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
38 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
20 charge move=0,0.05 yaw=95
8 charge move=-0.05,0
2 charge move=-0.05,0 yaw=96
2 charge move=-0.05,0.7
1 move=-0.05,0.6
12 move=0,-1
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=88
8 charge move=0,0.05 yaw=86
4 charge move=-0.05,-0.05
4 charge move=0,0.05
11 charge move=-0.05,0 yaw=85
2 charge move=0.15,0.9
1 move=0.15,1
8 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.1,-0.75
4 move=-0.05,-0.15
20 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
36 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,-0.05
11 charge move=0,0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0,-0.75
4 move=0,-0.05
44 move=0,0.05
28 move=0,0.05 yaw=84
3 move=0.05,-0.05
1 charge move=0.05,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=92
4 charge move=0.05,-0.05 yaw=98
8 charge move=0,0.05 yaw=99
4 charge move=0.05,-0.05
6 charge move=0.05,-0.05 yaw=100
2 charge move=-0.2,0.95
1 move=-0.2,1
8 move=0.05,-1
8 move=0.1,-1
4 move=0.05,-0.25
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=92
4 charge move=0,0.05 yaw=84
8 charge move=0,0.05 yaw=82
8 charge move=0,0.05 yaw=81
3 charge move=0,0.05 yaw=80
2 charge move=0.25,0.15
1 move=0.25,0.95
4 move=-0.05,-1
12 move=-0.1,-1
4 move=-0.05,-0.25
4 move=0,-0.1
60 move=0,0.05
40 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=88
4 charge move=-0.05,0 yaw=93
8 charge move=0,0.05 yaw=94
4 charge move=-0.05,0
4 charge move=0,0.05
3 charge move=0,0.05 yaw=95
2 charge move=-0.15,0.9
1 move=-0.15,1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.35
4 move=0,-0.1
60 move=0,0.05
36 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
8 charge move=0,0.05 yaw=91
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=90
7 charge move=-0.05,-0.05
2 charge move=0.05,1
1 move=0.05,1
8 move=0,-1
8 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05
3 move=0,1
4 move=0,-0.3
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
23 move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=69
8 charge move=0,0.05 yaw=68
4 charge move=-0.05,-0.05 yaw=67
4 charge move=0,0.05
4 charge move=0,0.05 yaw=66
4 charge move=-0.05,-0.05
8 charge move=-0.05,-0.05 yaw=65
1 charge move=-0.05,-0.05 yaw=64
2 charge move=0.3,0.85
1 move=0.3,0.8
4 move=-0.2,-0.2 yaw=63
8 move=-0.05,0.05 yaw=64
8 move=0,0.05
4 move=-0.05,0.05
24 move=0,0.05
24 move=0,0.1
8 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.35
10 move=0,0.45
1 stomp move=0,0.45
5 move=0,0.45
40
3 move=0,0.05
4 move=-0.05,-0.2 yaw=72
4 move=0,-0.05 yaw=80
4 yaw=88
4 yaw=96
4 yaw=104
4 yaw=112
4 yaw=120
4 yaw=128
4 yaw=136
4 yaw=144
4 yaw=152
4 yaw=160
4 yaw=168
4 yaw=176
4 yaw=184
4 yaw=192
4 yaw=200
4 yaw=208
4 yaw=216
16 yaw=220
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
4
1 move=0,-0.05
3 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge move=0.05,0
4 charge move=0,-0.05
4 charge
4 charge move=0.05,-0.05
8 charge move=0,-0.05
11 charge
2 charge move=0,1
1 move=0,1
4 move=0.05,0.7
60 move=0,0.7
4 move=0.05,0.7
39 move=0,0.7
1 stomp move=0,0.7
8 move=0,0.7
37
3 move=0,0.15
1 move=0.75,-0.7 yaw=216 pitch=-4
1 move=0.8,-0.65 yaw=212 pitch=-8
1 move=0.8,-0.55 yaw=208 pitch=-12
1 move=0.85,-0.5 yaw=204 pitch=-16
1 move=0.9,-0.45 yaw=200 pitch=-20
1 move=0.9,-0.4 yaw=196 pitch=-22
1 move=0.95,-0.3 yaw=192 pitch=-23
1 move=0.95,-0.25 yaw=188 pitch=-25
1 move=1,-0.2 yaw=184 pitch=-26
1 move=1,-0.1 yaw=180 pitch=-27
1 move=1,-0.05 yaw=176 pitch=-28
1 move=1,0 yaw=172 pitch=-30
1 move=1,0.1 yaw=168 pitch=-31
1 move=1,0.15 yaw=164 pitch=-32
1 move=0.95,0.25 yaw=160 pitch=-33
1 move=0.95,0.3 yaw=156 pitch=-34
1 move=0.95,0.35 yaw=152 pitch=-35
1 move=0.9,0.4 yaw=148 pitch=-36
1 move=0.9,0.5 yaw=144 pitch=-37
1 move=0.85,0.55 yaw=140 pitch=-38
1 move=0.8,0.6 yaw=136 pitch=-39
1 move=0.75,0.65 yaw=132 pitch=-40
1 move=0.7,0.7 yaw=128 pitch=-41
1 move=0.65,0.75 yaw=124 pitch=-42
1 move=0.6,0.8 yaw=120 pitch=-43
1 move=0.55,0.85 yaw=116 pitch=-44
1 move=0.5,0.85 yaw=112 pitch=-45
1 move=0.45,0.9 yaw=108 pitch=-46
1 move=0.4,0.9 yaw=104
1 move=0.3,0.95 yaw=100 pitch=-47
1 move=0.3,0.95 yaw=99 pitch=-48
1 move=0.3,0.95 pitch=-49
2 move=0.3,0.95 pitch=-50
1 move=0.35,0.95 yaw=100 pitch=-51
2 move=0.35,0.95 pitch=-52
1 move=0.35,0.95 pitch=-53
1 move=0.35,0.95 pitch=-54
2 move=0.35,0.95 pitch=-55
1 move=0.35,0.95 pitch=-56
2 move=0.35,0.95 yaw=101 pitch=-57
1 move=0.4,0.6 pitch=-58
2 move=0.4,0.6 pitch=-59
1 move=0.4,0.6 yaw=102 pitch=-60
1 move=0.3,0.65
1 move=0.3,0.65 pitch=-61
1 move=0.3,0.65 pitch=-62
1 move=0.3,0.65 yaw=103
2 move=0.25,0.65 pitch=-63
1 move=0.25,0.65 pitch=-64
1 move=0.25,0.65 yaw=104
2 move=0.25,0.65 pitch=-65
2 move=0.25,0.65 yaw=105 pitch=-66
1 move=0.25,0.65 pitch=-67
2 move=0.3,0.65 yaw=106
1 move=0.3,0.65 pitch=-68
1 move=0.3,0.65 yaw=107
1 move=0.3,0.65 pitch=-69
1 move=0.3,0.65 yaw=108
2 move=0.3,0.65 pitch=-70
1 move=0.3,0.65 yaw=109
1 move=0.3,0.65 pitch=-71
1 move=0.3,0.65 yaw=110
1 move=0.3,0.65 pitch=-72
2 move=0.3,0.65 yaw=111
1 move=0.3,0.6 yaw=112 pitch=-73
2 move=0.35,0.6 yaw=113
1 move=0.35,0.6 yaw=114 pitch=-74
2 move=0.35,0.6 yaw=115
1 move=0.4,0.6 yaw=116 pitch=-75
1 move=0.4,0.6 yaw=117
1 move=0.4,0.55 yaw=118
1 move=-0.55,-0.85 pitch=-76
1 move=-0.55,-0.8 yaw=119
1 move=-0.6,-0.8 yaw=120
1 move=-0.6,-0.8 yaw=121
2 move=-0.6,-0.8 yaw=122 pitch=-77
1 move=-0.65,-0.8 yaw=123
1 move=-0.65,-0.75 yaw=124
1 move=-0.65,-0.75 yaw=125
1 move=-0.65,-0.75 pitch=-78
1 move=-0.65,-0.75 yaw=126
1 move=-0.7,-0.75 yaw=127
2 move=-0.7,-0.7 yaw=128
2 move=-0.7,-0.7 yaw=129
2 move=-0.7,-0.7 yaw=130
2 move=-0.75,-0.7 yaw=131
2 move=-0.75,-0.7 pitch=-79
7 move=-0.75,-0.65 yaw=132 pitch=-78
4 move=-0.75,-0.7 yaw=131
1 move=-0.7,-0.7 yaw=130
2 move=-0.7,-0.7 pitch=-77
3 move=-0.7,-0.7 yaw=129
2 move=-0.7,-0.7 yaw=128 pitch=-76
2 move=-0.7,-0.75 yaw=127
1 move=-0.65,-0.75 yaw=126 pitch=-75
2 move=-0.65,-0.75 yaw=125
2 move=-0.65,-0.75 yaw=124 pitch=-74
1 move=-0.65,-0.8 yaw=123 pitch=-73
2 move=-0.6,-0.8 yaw=122
2 move=-0.6,-0.8 yaw=121 pitch=-72
1 move=-0.6,-0.8 yaw=120 pitch=-71
1 move=-0.55,-0.8 yaw=119
1 move=-0.55,-0.8 pitch=-70
1 move=-0.55,-0.85 yaw=118 pitch=-69
1 move=-0.55,-0.85 yaw=117
1 move=-0.55,-0.85 pitch=-68
1 move=-0.5,-0.85 yaw=116 pitch=-67
2 move=0.5,0.85 yaw=115 pitch=-66
1 move=0.5,0.85 yaw=114 pitch=-65
1 move=0.5,0.85 pitch=-64
1 move=0.5,0.9 yaw=113 pitch=-63
1 move=0.5,0.9 pitch=-62
1 grab move=0.45,0.9 yaw=112 pitch=-61
1 move=0.45,0.9
4 move=0.35,0.95 yaw=104 pitch=-53
1 move=0.2,1 yaw=96 pitch=-45
1 move=0.15,1 yaw=92 pitch=-41
1 move=0.05,1 yaw=88 pitch=-37
1 move=0,1 yaw=84 pitch=-33
1 move=0.25,0.95 yaw=80 pitch=-29
1 move=0.2,1 yaw=77 pitch=-25
1 move=0.2,1 pitch=-21
1 move=0.2,1 pitch=-17
1 move=0.2,1 pitch=-13
1 move=0.2,1 pitch=-9
1 move=0.2,1 pitch=-5
1 move=0.2,1 pitch=-1
1 move=0.2,0.95 pitch=3
1 move=0.2,0.95 pitch=7
1 move=0.2,0.95 pitch=11
1 move=0.2,0.95 pitch=15
1 move=0.2,0.95 pitch=19
1 move=0.25,0.95 yaw=78 pitch=23
3 move=0.1,0.7 yaw=80 pitch=20
1 move=0.1,0.7 pitch=19
1 move=0.2,0.65
1 move=0.2,0.65 pitch=18
2 move=0.25,0.65 yaw=81
3 move=0.25,0.65 pitch=17
1 move=0.25,0.65 pitch=16
2 move=0.2,0.65
4 move=0.2,0.65 pitch=15
2 move=0.2,0.65 pitch=14
2 move=0.25,0.65 yaw=82
2 move=0.25,0.65 pitch=13
4 move=0.2,0.65
1 move=0.25,0.65
2 move=0.25,0.65 pitch=12
11 move=0.25,0.65 yaw=83
3 move=0.25,0.65 yaw=84
1 throw move=0.25,0.65
2 move=0.25,0.65
4 move=0.2,0.7 yaw=79 pitch=4
8 move=0.2,0.7 pitch=0
4 move=0.2,0.65 yaw=80
2 move=-0.8,0.6
2 move=-0.25,0.45
4 move=0.05,0.7 yaw=81
12 move=0,0.7
4 move=0.05,0.7
40 move=0,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=89
4 move=0.15,0.7 yaw=91
8 move=0.15,0.7 yaw=92
4 move=0.1,0.7
4 move=-0.8,0.65
4 move=-0.65,0.75
4 move=-0.3,0.7 yaw=93
4 move=-0.1,0.7
2 move=-0.05,0.7
2 move=0,0.4
44 move=0,0.7
4 move=0.05,0.7
18 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=0.05,0.7
32 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=101
4 move=0.15,0.7 yaw=106
2 move=0.2,0.65 yaw=107
2 move=0.1,0.4
4 move=0.2,0.65
4 move=0.15,0.7
4 move=-0.8,0.6 yaw=108
4 move=-0.75,0.65
4 move=-0.55,0.75
4 move=-0.2,0.7
4 move=-0.1,0.7
4 move=-0.05,0.7
34 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
28 move=0,0.7
3 move=0.1,0.7 yaw=116
4 move=0.2,0.65 yaw=124
4 move=0.25,0.65 yaw=132
4 move=0.35,0.6 yaw=140
4 move=0.45,0.55 yaw=148
4 move=-1,0.05 yaw=156
4 move=-1,0.2 yaw=164
4 move=-0.95,0.3 yaw=165
4 move=-0.95,0.35 yaw=167
4 move=-0.9,0.45 yaw=168
4 move=-0.9,0.45 yaw=169
4 move=-0.9,0.45 yaw=170
4 move=-0.7,0.4 yaw=171
2 move=-0.35,0.2
2 charge move=-0.35,0.2
4 charge move=-0.2,0.1
4 charge move=-0.15,0.1
4 charge move=-0.05,0.05
2 charge move=0,0.05
2 charge
4 charge move=-0.05,0.2
4 charge move=0,0.05
12 charge move=0,0.05 yaw=179
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=180
9 charge move=0,-0.1
2 charge move=-0.05,0.4
1 move=-0.05,0.4
4 move=-0.05,-0.85
4 move=-0.05,-0.05
74 move=0,0.05
14 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
12 charge move=0,0.05 yaw=174
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=173
10 charge move=-0.1,0
2 charge move=0.1,0.95
1 move=0.1,1
8 move=-0.05,-1
4 move=0,-0.8
4 move=0,-0.2
40 move=0,0.05
4 move=0,-0.05
23 move=0,0.05
37 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=189
8 charge move=0,0.05 yaw=191
12 charge move=0,0.05 yaw=192
3 charge move=0,0.05 yaw=193
2 charge move=-0.2,0.15
1 move=-0.25,0.15
4 move=0.35,-0.6
4 move=0.15,0
4 move=0.05,0
56 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
40 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0.05 yaw=185
4 charge move=0,0.05 yaw=177
4 charge move=0,0.05 yaw=170
8 charge move=0,0.05 yaw=169
4 charge move=0,0.1 yaw=168
4 charge move=0,0.1 yaw=167
2 charge move=0.3,0.95
1 move=0.3,0.95
8 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.05,-0.6
4 move=-0.05,-0.15
4 move=0,-0.05
56 move=0,0.05
24 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=0,0.05 yaw=184
4 charge move=-0.05,0 yaw=185
8 charge move=0,0.05
4 charge move=0,0.05 yaw=186
2 charge move=-0.2,0.95
1 move=-0.2,0.95
12 move=0,-1 yaw=187
4 move=-0.05,-1
4 move=0,-0.4
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0.05,-0.85
20 move=0,0.05
32 move=0,0.05 yaw=186
4 move=0,-0.05
25 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=178
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=170
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=169
2 charge move=0.2,0.95
1 move=0.2,1
12 move=0,-1 yaw=168
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.1
60 move=0,0.05
40 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=176
4 charge move=0.05,0 yaw=183
4 charge move=0,0.05
4 charge move=0.1,0 yaw=184
4 charge move=0,0.05
4 charge move=0.05,0
3 charge move=0.05,0 yaw=185
2 charge move=-0.2,0.55
1 move=-0.2,0.65
4 move=0,-1
8 move=0.05,-1
4 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
88 move=0,0.05
4 move=0.05,-0.05
7 move=0,0.05
17 charge move=0,0.05
4 charge move=0,0.05 yaw=181
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=180
9 charge move=0.05,0.05
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
11 move=0,-0.05
1 stomp move=0,-0.05
8 move=0,-0.05
14
3 move=0,-0.05
4 move=0.1,1 yaw=187
4 move=0.05,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
5 plant move=0,0.05
4 plant move=0.05,-0.1
8 plant move=0,0.05
4 plant move=0.05,-0.1
7 plant move=0.05,-0.1 yaw=188
847 plant
104 charge plant
1 plant move=0,0.85
4 move=0.05,-0.6
4 move=0.05,-0.15
16 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=187
4 move=0,0.05 yaw=195
4 move=0,0.05 yaw=203
4 move=0,0.05 yaw=211
4 move=0,-0.05 yaw=219
4 move=0.05,0.05 yaw=227
4 move=0,-0.05 yaw=235
4 move=0,-0.05 yaw=243
4 move=0,-0.05 yaw=245
2 move=-0.95,0.25 yaw=246
1 move=-0.95,0.3
4 move=-0.5,0.75 yaw=247
4 move=0.05,0.7
58 move=0,0.7
2 move=0,0.4
64 move=0,0.7
2 move=-0.05,0.7
2 move=0,0.4
17 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.1,0.7 yaw=239
4 move=-0.2,0.65 yaw=231
4 move=-0.3,0.65 yaw=223
4 move=-0.35,0.6 yaw=215
4 move=-0.45,0.55 yaw=207
4 move=1,0.2 yaw=199
4 move=0.95,0.4 yaw=191
8 move=0.85,0.55 yaw=183
8 move=0.8,0.6 yaw=182
2 move=0.8,0.55
2 move=0.3,0.2
4 move=-0.15,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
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
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.05 yaw=181
8 charge move=0,0.05 yaw=180
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,1
1 move=0,1
4 move=0.05,-1
4 move=0.05,-0.45
4 move=0,-0.1
20 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
7 move=0.05,-0.05
3 move=0,1
4 move=0,-1
1 move=0,-0.1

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
entity mover:10 "" kind=breakable
entity mover:11 "" kind=breakable
entity mover:12 "" kind=breakable
entity mover:13 "" kind=breakable
entity mover:14 "" kind=breakable
entity mover:15 first_boulder
entity mover:16 mover1
entity mover:17 "" kind=breakable
entity mover:18 "" kind=breakable
entity mover:19 "" kind=breakable
entity mover:20 "" kind=breakable
entity mover:21 "" kind=breakable
entity mover:22 "" kind=breakable
entity mover:23 "" kind=breakable
entity mover:24 "" kind=breakable
entity mover:25 second_boulder
entity mover:26 mover2
entity mover:27 "" kind=breakable
entity mover:28 "" kind=breakable
entity mover:29 "bricks" kind=breakable
entity mover:30 "" kind=breakable
entity mover:31 "" kind=breakable
entity mover:32 "" kind=breakable
entity mover:33 "" kind=breakable
entity mover:34 "" kind=breakable
entity mover:35 "" kind=breakable
entity mover:36 "" kind=breakable
entity mover:37 "grave" kind=breakable
entity mover:38 third_boulder
entity mover:39 mover3
entity mover:40 gate
entity prop:0 prop1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 351 crack mover:0
event 351 bounce default
event 421 bounce default
event 435 break mover:0
event 498 crack mover:1
event 498 bounce power meter=0.7
event 582 break mover:1
event 647 crack mover:3
event 647 bounce power meter=0.69 combo=1
event 731 break mover:3
event 795 appear mover:0
event 795 crack mover:5
event 795 bounce default
event 863 bounce default
event 879 break mover:5
event 931 bounce default
event 942 appear mover:1
event 999 bounce power meter=0.59
event 1091 appear mover:3
event 1117 stomp
event 1122 break mover:6
event 1166 slam
event 1166 bounce default
event 1239 appear mover:5
event 1343 bounce power meter=0.49
event 1450 stomp
event 1454 break mover:7
event 1498 slam
event 1498 bounce default
event 1672 bounce default
event 1740 bounce default
event 1783 trigger_on trigger:1
event 1783 trigger_on trigger:3
event 1808 bounce default
event 1855 checkpoint 0
event 1876 bounce default
event 1944 bounce default
event 1990 trigger_on trigger:0
event 1990 trigger_on trigger:2
event 1991 mover_started mover:15
event 1991 mover_started mover:16
event 2019 bounce default
event 2115 bounce default
event 2183 bounce default
event 2251 bounce power meter=1
event 2430 crack mover:8
event 2430 bounce power meter=1 combo=1
event 2618 bounce power meter=1 combo=2
event 2646 break mover:8
event 2798 crack mover:10
event 2798 bounce power meter=1 combo=3
event 2986 bounce power meter=1 combo=3
event 3014 break mover:10
event 3165 crack mover:12
event 3165 bounce power meter=1 combo=3
event 3353 crack mover:14
event 3353 bounce power meter=1 combo=3
event 3381 break mover:12
event 3534 bounce default
event 3569 break mover:14
event 3602 bounce default
event 3665 bounce default
event 3728 checkpoint 1
event 3733 bounce default
event 3801 bounce power meter=0.39
event 3944 stomp
event 3952 break mover:17
event 4012 slam
event 4012 bounce default
event 4137 trigger_on trigger:5
event 4137 trigger_on trigger:7
event 4147 bounce default
event 4152 trigger_off trigger:5
event 4152 trigger_off trigger:7
event 4236 trigger_on trigger:5
event 4236 trigger_on trigger:7
event 4255 trigger_off trigger:5
event 4255 trigger_off trigger:7
event 4293 bounce default
event 4311 trigger_on trigger:5
event 4311 trigger_on trigger:7
event 4361 bounce default
event 4383 checkpoint 2
event 4429 bounce default
event 4497 bounce default
event 4519 trigger_on trigger:4
event 4519 trigger_on trigger:6
event 4520 mover_started mover:25
event 4520 mover_started mover:26
event 4596 bounce default
event 4630 mover_arrived mover:15
event 4630 mover_arrived mover:16
event 4664 bounce default
event 4732 bounce power meter=0.89
event 4870 trigger_off trigger:0
event 4870 trigger_off trigger:1
event 4870 trigger_off trigger:2
event 4870 trigger_off trigger:3
event 4871 mover_started mover:15
event 4871 mover_started mover:16
event 4901 crack mover:18
event 4901 bounce power meter=0.89 combo=1
event 5069 break mover:18
event 5070 crack mover:19
event 5070 bounce power meter=0.9 combo=2
event 5238 break mover:19
event 5240 crack mover:20
event 5240 bounce power meter=0.89 combo=3
event 5408 break mover:20
event 5410 bounce power meter=0.89 combo=3
event 5579 crack mover:21
event 5579 bounce power meter=0.89 combo=3
event 5747 break mover:21
event 5749 crack mover:22
event 5749 bounce power meter=0.89 combo=3
event 5917 break mover:22
event 5919 crack mover:23
event 5919 bounce power meter=0.89 combo=3
event 6087 break mover:23
event 6089 crack mover:24
event 6089 bounce power meter=0.89 combo=3
event 6257 break mover:24
event 6261 bounce default
event 6329 bounce default
event 6392 bounce default
event 6416 checkpoint 3
event 6460 bounce power meter=0.49
event 6567 stomp
event 6571 break mover:27
event 6615 slam
event 6615 bounce default
event 6789 bounce power meter=0.5
event 6859 mover_arrived mover:25
event 6859 mover_arrived mover:26
event 6897 stomp
event 6901 break mover:28
event 6945 slam
event 6945 bounce default
event 7096 grab prop:0
event 7119 bounce default
event 7165 throw prop:0
event 7187 bounce default
event 7200 break mover:29
event 7255 bounce default
event 7323 bounce default
event 7340 trigger_on trigger:9
event 7340 trigger_on trigger:11
event 7391 bounce default
event 7413 checkpoint 4
event 7414 prop_returned prop:0
event 7459 bounce default
event 7510 mover_arrived mover:15
event 7510 mover_arrived mover:16
event 7527 bounce default
event 7548 trigger_on trigger:8
event 7548 trigger_on trigger:10
event 7549 mover_started mover:38
event 7549 mover_started mover:39
event 7626 bounce default
event 7694 bounce default
event 7762 bounce power meter=0.89
event 7900 trigger_off trigger:4
event 7900 trigger_off trigger:5
event 7900 trigger_off trigger:6
event 7900 trigger_off trigger:7
event 7901 mover_started mover:25
event 7901 mover_started mover:26
event 7931 crack mover:30
event 7931 bounce power meter=0.9 combo=1
event 8087 break mover:30
event 8101 crack mover:31
event 8101 bounce power meter=0.9 combo=2
event 8257 break mover:31
event 8272 crack mover:32
event 8272 bounce power meter=0.9 combo=3
event 8428 break mover:32
event 8443 crack mover:33
event 8443 bounce power meter=0.9 combo=3
event 8599 break mover:33
event 8614 crack mover:34
event 8614 bounce power meter=0.9 combo=3
event 8770 break mover:34
event 8785 crack mover:35
event 8785 bounce power meter=0.89 combo=3
event 8941 break mover:35
event 8955 crack mover:36
event 8955 bounce power meter=0.89 combo=3
event 9111 break mover:36
event 9127 bounce power meter=0.5 combo=3
event 9247 stomp
event 9252 break mover:37
event 9272 slam
event 9272 bounce default
event 9415 plant
event 9667 trigger_on trigger:12
event 9668 mover_started mover:40
event 9715 mover_arrived mover:40
event 10008 mover_arrived mover:38
event 10008 mover_arrived mover:39
event 10240 mover_arrived mover:25
event 10240 mover_arrived mover:26
event 10367 bounce power meter=1
event 10498 bounce default
event 10566 bounce default
event 10639 bounce default
event 10707 bounce default
event 10775 bounce default
event 10843 bounce default
event 10911 bounce default
event 10979 bounce default
event 11047 bounce power meter=0.79
event 11165 bounce default
event 11170 finish
pose rider position 0:13,50,91 1:13,50,91 10:12.94,49.63,91.37 21:12.86,49.18,91.67 32:12.79,48.73,91.8 43:12.71,48.27,91.76
pose rider position 54:12.64,47.82,91.55 64:12.57,47.41,91.22 69:12.53,47.2,91 78:12.47,46.83,91.37 89:12.4,46.38,91.67
pose rider position 100:12.32,45.93,91.8 111:12.25,45.48,91.76 122:12.17,45.03,91.55 132:12.1,44.61,91.22 137:12.07,44.41,91
pose rider position 146:12.01,44.04,91.37 157:11.93,43.59,91.67 168:11.86,43.13,91.8 179:11.78,42.68,91.76 190:11.71,42.23,91.55
pose rider position 200:11.63,41.84,91.22 205:11.59,41.65,91 214:11.5,41.32,91.37 225:11.4,40.91,91.67 236:11.29,40.49,91.8
pose rider position 247:11.18,40.08,91.76 258:11.08,39.66,91.55 268:10.98,39.29,91.22 273:10.94,39.1,91 282:10.85,38.77,91.37
pose rider position 293:10.74,38.35,91.67 304:10.64,37.94,91.8 315:10.53,37.53,91.76 326:10.43,37.11,91.55 336:10.33,36.74,91.22
pose rider position 347:10.23,36.34,90.69 350:10.2,36.23,90.51 351:10.19,36.19,90.5 360:10.12,35.9,90.87 371:10.02,35.52,91.17
pose rider position 382:9.92,35.13,91.3 393:9.82,34.75,91.26 404:9.72,34.36,91.05 414:9.64,34.02,90.72 420:9.58,33.81,90.45
pose rider position 421:9.57,33.78,90.45 432:9.49,33.43,90.88 443:9.4,33.1,91.15 454:9.32,32.77,91.25 465:9.23,32.45,91.18
pose rider position 476:9.15,32.12,90.94 486:9.08,31.83,90.58 497:9,31.51,90.02 498:8.99,31.48,90 508:8.66,30.87,90.9 518:8.32,30.26,91.65
pose rider position 527:8.02,29.71,92.22 538:7.65,29.04,92.75 549:7.28,28.37,93.12 559:6.94,27.76,93.3 568:6.64,27.22,93.35
pose rider position 578:6.31,26.61,93.28 588:5.97,26,93.06 598:5.64,25.39,92.71 609:5.27,24.72,92.16 620:4.9,24.05,91.44
pose rider position 630:4.56,23.44,90.64 641:4.2,22.77,89.6 646:4.03,22.46,89.07 647:4,22.4,89 657:3.74,21.69,89.89 668:3.45,20.9,90.71
pose rider position 679:3.17,20.11,91.36 690:2.88,19.32,91.84 701:2.59,18.54,92.15 711:2.33,17.82,92.29 722:2.04,17.03,92.28
pose rider position 732:1.77,16.32,92.12 742:1.51,15.6,91.83 752:1.25,14.88,91.4 763:0.96,14.1,90.77 774:0.67,13.31,89.96
pose rider position 784:0.41,12.6,89.09 794:0.14,11.88,88.07 795:0.12,11.81,88 804:0.12,11.53,88.37 815:0.11,11.21,88.67
pose rider position 826:0.11,10.9,88.8 837:0.1,10.58,88.76 848:0.09,10.27,88.55 858:0.09,9.98,88.22 863:0.09,9.84,88 872:0.08,9.59,88.37
pose rider position 883:0.07,9.27,88.67 894:0.07,8.96,88.8 905:0.06,8.64,88.76 916:0.06,8.33,88.55 926:0.05,8.05,88.22 931:0.05,7.91,88
pose rider position 940:0.04,7.66,88.37 951:0.04,7.34,88.67 962:0.03,7.03,88.8 973:0.02,6.72,88.76 984:0.01,6.41,88.55 994:0.01,6.13,88.22
pose rider position 999:0,5.99,88 1008:0,5.39,88.75 1019:0,4.64,89.51 1030:0,3.9,90.1 1041:-0.01,3.16,90.52 1051:-0.01,2.49,90.76
pose rider position 1061:0,1.82,90.86 1072:0,1.07,90.81 1083:0,0.33,90.59 1093:0,-0.34,90.24 1103:0,-1.01,89.76 1114:0,-1.75,89.07
pose rider position 1116:0,-1.89,88.92 1121:0,-1.89,88.01 1122:0,-1.89,88 1165:0,-1.89,80.12 1166:0,-1.89,80 1176:0,-1.89,81.16
pose rider position 1186:0,-1.9,82.18 1196:0,-1.9,83.06 1206:0,-1.9,83.8 1216:0,-1.9,84.41 1227:0,-1.91,84.91 1237:0,-1.91,85.22
pose rider position 1247:0,-1.91,85.39 1257:0,-1.92,85.43 1267:0,-1.92,85.32 1278:0,-1.93,85.05 1289:0,-1.93,84.6 1299:0,-1.94,84.05
pose rider position 1308:0,-1.95,83.44 1319:0,-1.96,82.54 1330:0,-1.96,81.47 1341:0,-1.99,80.23 1343:0,-1.99,80 1353:0.37,-1.52,80.75
pose rider position 1363:0.74,-1.06,81.36 1373:1.11,-0.59,81.83 1384:1.52,-0.08,82.19 1395:1.93,0.43,82.38 1406:2.34,0.94,82.4
pose rider position 1417:2.75,1.45,82.25 1427:3.13,1.92,81.97 1437:3.5,2.38,81.55 1447:3.87,2.84,80.99 1449:3.95,2.94,80.87
pose rider position 1453:3.95,2.94,80.13 1454:3.95,2.94,80 1497:3.95,2.94,72.12 1498:3.95,2.94,72 1507:3.93,2.89,73.03 1518:3.87,2.73,74.13
pose rider position 1528:3.77,2.48,74.98 1538:3.64,2.14,75.7 1549:3.47,1.71,76.33 1560:3.3,1.29,76.79 1571:3.13,0.86,77.08
pose rider position 1581:2.97,0.48,77.2 1592:2.8,0.05,77.17 1603:2.63,-0.38,76.97 1613:2.48,-0.76,76.64 1623:2.33,-1.15,76.18
pose rider position 1634:2.15,-1.57,75.51 1645:1.99,-2,74.67 1655:1.83,-2.39,73.76 1665:1.68,-2.77,72.71 1671:1.58,-3.01,72.02
pose rider position 1672:1.57,-3.05,72 1681:1.43,-3.39,72.37 1692:1.26,-3.82,72.67 1703:1.1,-4.25,72.8 1714:0.93,-4.67,72.76
pose rider position 1725:0.76,-5.1,72.55 1735:0.6,-5.49,72.22 1740:0.52,-5.68,72 1749:0.39,-6.03,72.37 1760:0.29,-6.48,72.67
pose rider position 1771:0.28,-6.93,72.8 1782:0.3,-7.39,72.76 1793:0.31,-7.85,72.55 1803:0.32,-8.27,72.22 1808:0.33,-8.47,72
pose rider position 1817:0.34,-8.85,72.37 1828:0.36,-9.31,72.67 1839:0.38,-9.76,72.8 1850:0.39,-10.22,72.76 1861:0.41,-10.68,72.55
pose rider position 1871:0.42,-11.1,72.22 1876:0.42,-11.31,72 1885:0.44,-11.68,72.37 1896:0.45,-12.14,72.67 1907:0.47,-12.6,72.8
pose rider position 1918:0.53,-13.05,72.76 1929:0.66,-13.49,72.55 1939:0.79,-13.89,72.22 1944:0.85,-14.08,72 1953:0.97,-14.44,72.37
pose rider position 1964:1.11,-14.88,72.67 1975:1.25,-15.31,72.8 1986:1.39,-15.75,72.76 1997:1.53,-16.19,72.55 2007:1.66,-16.58,72.22
pose rider position 2019:1.81,-17.05,71.66 2029:1.95,-17.45,72.04 2039:2.08,-17.86,72.29 2049:2.21,-18.26,72.4 2060:2.35,-18.71,72.36
pose rider position 2071:2.49,-19.16,72.15 2082:2.64,-19.6,71.77 2093:2.78,-20.05,71.22 2104:2.97,-20.4,70.51 2115:3.22,-20.62,69.63
pose rider position 2125:3.57,-20.56,70.03 2135:3.92,-20.57,70.29 2145:4.27,-20.58,70.42 2155:4.63,-20.59,70.4 2165:4.99,-20.61,70.25
pose rider position 2176:5.38,-20.62,69.92 2183:5.62,-20.64,69.63 2193:5.97,-20.65,70.03 2203:6.32,-20.67,70.29 2213:6.68,-20.68,70.42
pose rider position 2223:7.03,-20.7,70.4 2233:7.38,-20.72,70.25 2244:7.76,-20.74,69.92 2251:8.01,-20.75,69.63 2262:8.57,-20.75,70.84
pose rider position 2272:9.07,-20.76,71.8 2283:9.62,-20.76,72.69 2294:10.18,-20.76,73.41 2305:10.73,-20.76,73.97 2315:11.23,-20.77,74.33
pose rider position 2326:11.79,-20.77,74.56 2337:12.34,-20.77,74.63 2347:12.84,-20.77,74.54 2358:13.4,-20.77,74.29 2368:13.9,-20.78,73.91
pose rider position 2378:14.4,-20.78,73.39 2388:14.9,-20.77,72.74 2399:15.46,-20.77,71.86 2410:16.01,-20.77,70.81 2420:16.51,-20.76,69.71
pose rider position 2430:17.01,-20.75,68.5 2440:17.75,-20.75,69.61 2450:18.48,-20.75,70.58 2460:19.2,-20.75,71.41 2469:19.85,-20.75,72.04
pose rider position 2479:20.57,-20.75,72.61 2489:21.29,-20.74,73.04 2500:22.09,-20.74,73.35 2510:22.81,-20.74,73.49 2521:23.6,-20.74,73.48
pose rider position 2532:24.39,-20.74,73.3 2542:25.11,-20.74,72.99 2552:25.83,-20.74,72.54 2562:26.55,-20.74,71.96 2572:27.27,-20.74,71.23
pose rider position 2582:27.99,-20.74,70.37 2592:28.71,-20.74,69.37 2603:29.49,-20.74,68.11 2614:30.28,-20.74,66.68 2617:30.5,-20.74,66.26
pose rider position 2618:30.57,-20.75,66.25 2628:31.38,-20.75,67.36 2638:32.16,-20.75,68.33 2648:32.93,-20.75,69.16 2657:33.63,-20.75,69.79
pose rider position 2667:34.41,-20.76,70.36 2677:35.18,-20.76,70.79 2688:36.04,-20.76,71.1 2698:36.82,-20.76,71.24 2709:37.67,-20.76,71.23
pose rider position 2720:38.52,-20.77,71.05 2730:39.3,-20.77,70.74 2740:40.07,-20.77,70.29 2750:40.85,-20.77,69.71 2760:41.62,-20.77,68.98
pose rider position 2770:42.39,-20.77,68.12 2780:43.17,-20.76,67.12 2791:44.02,-20.76,65.86 2797:44.48,-20.75,65.1 2798:44.56,-20.75,65.06
pose rider position 2807:45.35,-20.75,66.07 2817:46.14,-20.75,67.05 2827:46.93,-20.75,67.9 2838:47.81,-20.75,68.67 2849:48.68,-20.75,69.27
pose rider position 2859:49.47,-20.75,69.67 2869:50.26,-20.75,69.93 2878:50.97,-20.75,70.05 2889:51.84,-20.75,70.04 2899:52.64,-20.75,69.88
pose rider position 2909:53.43,-20.75,69.59 2920:54.3,-20.75,69.11 2930:55.09,-20.75,68.52 2941:55.96,-20.75,67.72 2951:56.75,-20.75,66.84
pose rider position 2961:57.54,-20.75,65.82 2971:58.33,-20.75,64.67 2982:59.19,-20.75,63.24 2986:59.51,-20.75,62.69 2995:60.29,-20.75,63.69
pose rider position 3005:61.03,-20.75,64.68 3016:61.79,-20.75,65.6 3026:62.48,-20.75,66.29 3036:63.17,-20.75,66.85 3046:63.86,-20.75,67.26
pose rider position 3057:64.62,-20.75,67.56 3067:65.31,-20.75,67.68 3077:66.01,-20.75,67.66 3087:66.7,-20.75,67.51 3098:67.45,-20.75,67.18
pose rider position 3109:68.21,-20.75,66.68 3119:68.9,-20.75,66.08 3129:69.59,-20.75,65.34 3138:70.21,-20.75,64.56 3149:70.96,-20.75,63.45
pose rider position 3159:71.64,-20.75,62.29 3164:71.98,-20.75,61.66 3165:72.05,-20.75,61.63 3176:73.03,-20.75,62.84 3186:73.91,-20.75,63.8
pose rider position 3197:74.88,-20.75,64.69 3208:75.84,-20.75,65.41 3219:76.81,-20.75,65.97 3229:77.68,-20.74,66.33 3240:78.65,-20.74,66.56
pose rider position 3251:79.61,-20.74,66.63 3261:80.48,-20.74,66.54 3272:81.45,-20.74,66.29 3282:82.32,-20.74,65.91 3292:83.2,-20.74,65.39
pose rider position 3302:84.07,-20.74,64.74 3313:85.03,-20.74,63.86 3324:85.99,-20.74,62.81 3334:86.86,-20.74,61.71 3344:87.73,-20.74,60.47
pose rider position 3353:88.51,-20.75,59.25 3363:89.38,-20.75,60.36 3373:90.08,-20.75,61.33 3383:90.7,-20.75,62.16 3392:91.26,-20.75,62.79
pose rider position 3402:91.88,-20.75,63.36 3412:92.5,-20.76,63.79 3423:93.18,-20.76,64.1 3433:93.8,-20.76,64.24 3444:94.48,-20.76,64.23
pose rider position 3455:95.16,-20.76,64.05 3465:95.78,-20.76,63.74 3475:96.4,-20.76,63.29 3485:97.01,-20.76,62.71 3495:97.63,-20.76,61.98
pose rider position 3505:98.24,-20.76,61.12 3515:98.86,-20.76,60.12 3526:99.53,-20.76,58.86 3533:99.96,-20.76,57.97 3534:100.02,-20.76,57.88
pose rider position 3544:100.34,-20.75,58.28 3554:100.65,-20.75,58.54 3564:100.96,-20.75,58.67 3574:101.28,-20.75,58.65
pose rider position 3584:101.59,-20.75,58.5 3595:101.94,-20.75,58.17 3602:102.16,-20.75,57.88 3612:102.47,-20.75,58.28 3622:102.78,-20.75,58.54
pose rider position 3632:103.1,-20.75,58.67 3642:103.41,-20.75,58.65 3652:103.73,-20.74,58.5 3663:104.07,-20.74,58.17 3665:104.14,-20.74,58.13
pose rider position 3675:104.46,-20.74,58.53 3685:104.78,-20.74,58.79 3695:105.11,-20.74,58.92 3705:105.43,-20.74,58.9 3715:105.76,-20.74,58.75
pose rider position 3726:106.11,-20.74,58.42 3733:106.33,-20.74,58.13 3743:106.65,-20.74,58.53 3753:106.97,-20.74,58.79
pose rider position 3763:107.29,-20.74,58.92 3773:107.62,-20.74,58.9 3783:107.94,-20.74,58.75 3794:108.28,-20.75,58.42 3801:108.52,-20.75,58.13
pose rider position 3811:109.05,-20.75,58.8 3821:109.58,-20.75,59.34 3832:110.15,-20.76,59.77 3843:110.73,-20.76,60.03 3854:111.3,-20.76,60.12
pose rider position 3864:111.83,-20.76,60.06 3875:112.4,-20.76,59.83 3885:112.93,-20.76,59.48 3896:113.5,-20.76,58.93 3907:114.08,-20.76,58.21
pose rider position 3917:114.6,-20.76,57.41 3927:115.13,-20.75,56.48 3937:115.65,-20.75,55.4 3943:115.96,-20.75,54.69 3951:115.96,-20.75,53.22
pose rider position 3952:115.96,-20.75,53.13 4012:115.96,-20.75,42.13 4022:116.05,-20.75,43.64 4032:116.24,-20.75,45.01
pose rider position 4042:116.54,-20.75,46.24 4052:116.94,-20.75,47.34 4062:117.35,-20.75,48.29 4071:117.73,-20.75,49.04
pose rider position 4082:118.19,-20.75,49.79 4093:118.64,-20.75,50.38 4103:119.06,-20.75,50.76 4109:119.31,-20.75,50.92
pose rider position 4118:119.69,-20.75,50.87 4129:120.14,-20.75,50.65 4138:120.43,-20.75,50.34 4146:120.57,-20.75,49.97
pose rider position 4147:120.57,-20.75,49.96 4158:120.15,-20.75,50.39 4168:119.76,-20.75,50.64 4177:119.53,-20.76,50.75
pose rider position 4187:119.44,-20.76,50.73 4197:119.49,-20.76,50.58 4208:119.66,-20.75,50.25 4218:119.92,-20.75,49.8 4228:120.25,-20.75,49.22
pose rider position 4238:120.43,-20.75,48.5 4247:120.46,-20.75,47.73 4257:120.37,-20.75,46.74 4267:120.18,-20.75,45.61 4277:119.9,-20.75,44.35
pose rider position 4286:119.71,-20.75,43.09 4292:119.67,-20.75,42.19 4293:119.67,-20.75,42.13 4303:120.08,-20.72,42.53
pose rider position 4313:120.5,-20.69,42.79 4323:120.91,-20.66,42.92 4333:121.33,-20.63,42.9 4343:121.74,-20.6,42.75 4354:122.2,-20.57,42.42
pose rider position 4361:122.49,-20.55,42.13 4371:122.91,-20.52,42.53 4381:123.32,-20.49,42.79 4391:123.74,-20.46,42.92
pose rider position 4401:124.15,-20.44,42.9 4411:124.57,-20.41,42.75 4422:125.03,-20.37,42.42 4429:125.32,-20.35,42.13 4439:125.73,-20.32,42.53
pose rider position 4449:126.14,-20.23,42.79 4459:126.54,-20.1,42.92 4469:126.93,-19.97,42.9 4479:127.33,-19.85,42.75 4490:127.77,-19.7,42.42
pose rider position 4497:128.04,-19.62,42.13 4507:128.44,-19.49,42.53 4517:128.84,-19.36,42.79 4527:129.23,-19.23,42.92
pose rider position 4537:129.63,-19.1,42.9 4547:130.02,-18.97,42.75 4558:130.46,-18.83,42.42 4568:130.86,-18.7,41.97 4578:131.25,-18.57,41.39
pose rider position 4589:131.69,-18.43,40.59 4596:131.97,-18.34,40 4605:132.32,-18.22,40.37 4616:132.76,-18.08,40.67 4627:133.11,-17.91,40.8
pose rider position 4638:133.33,-17.69,40.76 4649:133.45,-17.4,40.55 4659:133.5,-17.09,40.22 4664:133.52,-16.93,40 4673:133.55,-16.64,40.37
pose rider position 4684:133.59,-16.29,40.67 4695:133.63,-15.93,40.8 4706:133.67,-15.57,40.76 4717:133.7,-15.22,40.55 4727:133.74,-14.9,40.22
pose rider position 4732:133.75,-14.74,40 4743:133.75,-14.14,41.13 4754:133.75,-13.55,42.08 4765:133.75,-12.97,42.87 4776:133.74,-12.38,43.49
pose rider position 4787:133.74,-11.8,43.94 4798:133.74,-11.21,44.22 4809:133.74,-10.62,44.34 4820:133.74,-10.04,44.28 4830:133.74,-9.5,44.09
pose rider position 4840:133.74,-8.97,43.75 4849:133.74,-8.49,43.34 4859:133.74,-7.96,42.74 4869:133.74,-7.43,42 4879:133.74,-6.9,41.13
pose rider position 4890:133.74,-6.32,40.01 4900:133.75,-5.79,38.84 4901:133.75,-5.74,38.75 4911:133.75,-5.04,39.78 4921:133.75,-4.45,40.67
pose rider position 4932:133.75,-3.8,41.49 4943:133.75,-3.15,42.14 4954:133.75,-2.5,42.62 4964:133.76,-1.91,42.91 4974:133.76,-1.32,43.06
pose rider position 4984:133.76,-0.73,43.08 4994:133.76,-0.15,42.95 5004:133.76,0.44,42.69 5015:133.76,1.09,42.24 5025:133.76,1.67,41.68
pose rider position 5035:133.76,2.26,40.99 5045:133.76,2.84,40.16 5056:133.76,3.48,39.08 5066:133.75,4.06,37.95 5069:133.75,4.24,37.59
pose rider position 5070:133.75,4.3,37.56 5079:133.68,4.99,38.5 5088:133.63,5.56,39.33 5098:133.57,6.14,40.11 5108:133.51,6.72,40.76
pose rider position 5118:133.46,7.29,41.27 5129:133.39,7.92,41.67 5140:133.33,8.56,41.9 5151:133.27,9.19,41.96 5161:133.21,9.76,41.87
pose rider position 5172:133.15,10.39,41.61 5182:133.09,10.96,41.23 5193:133.03,11.59,40.65 5204:132.97,12.22,39.9 5214:132.91,12.79,39.07
pose rider position 5224:132.85,13.36,38.11 5235:132.78,13.98,36.89 5239:132.76,14.21,36.4 5240:132.75,14.26,36.31 5249:132.84,15.02,37.25
pose rider position 5258:132.9,15.65,38.06 5267:132.96,16.2,38.77 5276:133.01,16.74,39.37 5287:133.07,17.41,39.94 5297:133.13,18.01,40.31
pose rider position 5307:133.18,18.61,40.55 5317:133.24,19.21,40.65 5327:133.29,19.81,40.61 5338:133.35,20.47,40.4 5349:133.42,21.13,40.03
pose rider position 5359:133.47,21.73,39.54 5370:133.53,22.39,38.85 5380:133.59,22.98,38.07 5390:133.64,23.58,37.15 5400:133.7,24.18,36.1
pose rider position 5409:133.75,24.71,35.03 5410:133.75,24.77,34.94 5420:133.81,25.4,35.97 5431:133.87,26.09,36.94 5441:133.93,26.71,37.67
pose rider position 5450:133.98,27.27,38.22 5460:134.04,27.89,38.69 5470:134.1,28.52,39.02 5480:134.16,29.14,39.22 5490:134.21,29.76,39.27
pose rider position 5499:134.27,30.32,39.21 5510:134.33,31,38.97 5521:134.4,31.68,38.57 5531:134.46,32.3,38.05 5541:134.52,32.92,37.4
pose rider position 5551:134.58,33.54,36.61 5562:134.64,34.22,35.58 5573:134.71,34.9,34.38 5578:134.74,35.2,33.78 5579:134.75,35.27,33.69
pose rider position 5589:134.58,36.09,34.72 5600:134.45,36.83,35.69 5610:134.33,37.47,36.42 5619:134.23,38.04,36.97 5629:134.11,38.68,37.44
pose rider position 5639:134,39.31,37.77 5649:133.88,39.95,37.97 5659:133.77,40.58,38.02 5668:133.66,41.15,37.96 5679:133.54,41.85,37.72
pose rider position 5690:133.41,42.55,37.32 5700:133.29,43.18,36.8 5710:133.18,43.81,36.15 5720:133.07,44.44,35.36 5731:132.94,45.14,34.33
pose rider position 5742:132.82,45.83,33.13 5748:132.76,46.21,32.4 5749:132.75,46.27,32.31 5758:132.9,47.02,33.25 5768:133.03,47.71,34.15
pose rider position 5778:133.15,48.34,34.91 5788:133.26,48.98,35.54 5799:133.39,49.67,36.07 5810:133.52,50.37,36.43 5821:133.64,51.07,36.62
pose rider position 5832:133.77,51.76,36.64 5842:133.89,52.39,36.51 5851:133.99,52.96,36.28 5861:134.11,53.6,35.9 5872:134.23,54.29,35.31
pose rider position 5882:134.35,54.93,34.63 5893:134.47,55.62,33.72 5903:134.58,56.26,32.75 5914:134.7,56.95,31.52 5918:134.75,57.21,31.03
pose rider position 5919:134.75,57.27,30.94 5929:134.68,58.11,31.97 5940:134.62,58.85,32.94 5950:134.56,59.49,33.67 5959:134.51,60.06,34.22
pose rider position 5969:134.45,60.69,34.69 5979:134.39,61.33,35.02 5989:134.33,61.96,35.22 5999:134.27,62.59,35.27 6008:134.22,63.16,35.21
pose rider position 6019:134.16,63.86,34.97 6030:134.09,64.56,34.57 6040:134.04,65.19,34.05 6050:133.98,65.82,33.4 6060:133.92,66.45,32.61
pose rider position 6071:133.86,67.14,31.58 6082:133.79,67.83,30.38 6088:133.76,68.21,29.65 6089:133.75,68.27,29.56 6098:133.75,69.03,30.5
pose rider position 6108:133.74,69.73,31.4 6118:133.74,70.36,32.16 6128:133.74,70.99,32.79 6139:133.74,71.68,33.32 6150:133.74,72.37,33.68
pose rider position 6161:133.74,73.06,33.87 6172:133.74,73.75,33.89 6182:133.74,74.38,33.76 6191:133.74,74.94,33.53 6201:133.74,75.57,33.15
pose rider position 6212:133.74,76.25,32.56 6222:133.74,76.88,31.88 6233:133.74,77.56,30.97 6243:133.74,78.18,30 6254:133.74,78.87,28.77
pose rider position 6260:133.75,79.24,28.03 6261:133.75,79.3,28 6270:133.75,79.65,28.37 6281:133.75,80.08,28.67 6292:133.75,80.51,28.8
pose rider position 6303:133.75,80.95,28.76 6314:133.75,81.38,28.55 6324:133.75,81.77,28.22 6329:133.76,81.96,28 6338:133.76,82.31,28.37
pose rider position 6349:133.76,82.74,28.67 6360:133.76,83.17,28.8 6371:133.76,83.6,28.76 6382:133.76,84.03,28.55 6391:133.76,84.39,28.26
pose rider position 6392:133.76,84.43,28.25 6401:133.76,84.8,28.62 6412:133.76,85.26,28.92 6423:133.76,85.72,29.05 6434:133.76,86.18,29.01
pose rider position 6445:133.76,86.63,28.8 6455:133.75,87.05,28.47 6460:133.76,87.25,28.25 6470:134.04,87.82,29 6480:134.33,88.38,29.61
pose rider position 6490:134.61,88.94,30.08 6501:134.92,89.56,30.44 6512:135.23,90.18,30.63 6523:135.53,90.8,30.65 6534:135.84,91.42,30.5
pose rider position 6544:136.12,91.99,30.22 6554:136.4,92.55,29.8 6564:136.68,93.11,29.24 6566:136.74,93.23,29.12 6570:136.74,93.23,28.38
pose rider position 6571:136.74,93.23,28.25 6614:136.74,93.23,20.37 6615:136.74,93.23,20.25 6624:136.74,93.23,21.28 6635:136.74,93.23,22.38
pose rider position 6645:136.74,93.23,23.23 6655:136.74,93.23,23.95 6666:136.74,93.23,24.58 6677:136.74,93.23,25.04 6688:136.74,93.23,25.33
pose rider position 6698:136.74,93.23,25.45 6709:136.74,93.23,25.42 6720:136.74,93.23,25.22 6730:136.74,93.23,24.89 6740:136.74,93.23,24.43
pose rider position 6751:136.74,93.23,23.76 6762:136.74,93.24,22.92 6772:136.75,93.24,22.01 6782:136.75,93.24,20.96 6788:136.74,93.24,20.27
pose rider position 6789:136.74,93.24,20.25 6800:136.19,92.78,21.08 6811:135.64,92.32,21.73 6821:135.14,91.9,22.18 6832:134.59,91.44,22.52
pose rider position 6843:134.03,90.98,22.68 6853:133.53,90.56,22.69 6863:133.03,90.15,22.55 6872:132.58,89.77,22.32 6883:132.03,89.31,21.87
pose rider position 6893:131.53,88.89,21.32 6896:131.38,88.77,21.13 6900:131.38,88.77,20.4 6902:131.38,88.77,20.07 6944:131.38,88.77,12.37
pose rider position 6945:131.38,88.77,12.25 6955:131.35,88.8,13.39 6966:131.33,88.96,14.48 6977:131.33,89.24,15.4 6988:131.35,89.64,16.15
pose rider position 6998:131.38,90.06,16.69 7009:131.42,90.51,17.12 7019:131.47,90.93,17.36 7028:131.51,91.3,17.47 7037:131.54,91.61,17.46
pose rider position 7045:131.55,91.78,17.35 7054:131.56,91.84,17.13 7063:131.56,91.79,16.8 7074:131.54,91.62,16.24 7085:131.51,91.32,15.51
pose rider position 7096:131.47,90.97,14.61 7106:131.46,90.81,13.65 7117:131.47,90.81,12.43 7118:131.48,90.81,12.31 7119:131.48,90.82,12.25
pose rider position 7128:131.66,91.15,12.62 7139:131.87,91.56,12.92 7150:132.08,91.97,13.05 7161:132.29,92.38,13.01 7172:132.5,92.78,12.8
pose rider position 7182:132.69,93.15,12.47 7187:132.78,93.34,12.25 7196:132.84,93.71,12.62 7207:132.91,94.17,12.92 7218:132.98,94.62,13.05
pose rider position 7229:133.06,95.07,13.01 7240:133.13,95.52,12.8 7250:133.2,95.93,12.47 7255:133.23,96.14,12.25 7264:133.29,96.51,12.62
pose rider position 7275:133.37,96.96,12.92 7286:133.44,97.41,13.05 7297:133.52,97.87,13.01 7308:133.58,98.32,12.8 7318:133.58,98.74,12.47
pose rider position 7323:133.57,98.94,12.25 7332:133.55,99.32,12.62 7343:133.53,99.78,12.92 7354:133.51,100.23,13.05 7365:133.49,100.69,13.01
pose rider position 7376:133.47,101.15,12.8 7386:133.45,101.57,12.47 7391:133.44,101.77,12.25 7400:133.42,102.15,12.62 7411:133.4,102.61,12.92
pose rider position 7422:133.38,103.06,13.05 7433:133.36,103.52,13.01 7444:133.34,103.98,12.8 7454:133.32,104.4,12.47 7459:133.31,104.6,12.25
pose rider position 7468:133.29,104.98,12.62 7479:133.21,105.43,12.92 7490:133.07,105.87,13.05 7501:132.93,106.3,13.01 7512:132.79,106.74,12.8
pose rider position 7522:132.66,107.13,12.47 7527:132.59,107.33,12.25 7536:132.48,107.69,12.62 7547:132.33,108.12,12.92
pose rider position 7558:132.19,108.56,13.05 7569:132.05,109,13.01 7580:131.91,109.43,12.8 7590:131.78,109.83,12.47 7601:131.64,110.26,11.94
pose rider position 7611:131.51,110.66,11.31 7621:131.38,111.06,10.55 7626:131.32,111.25,10.13 7636:131.19,111.65,10.53
pose rider position 7646:131.06,112.03,10.79 7656:130.89,112.31,10.92 7666:130.68,112.49,10.9 7676:130.41,112.58,10.75 7687:130.08,112.65,10.42
pose rider position 7694:129.86,112.68,10.13 7704:129.55,112.73,10.53 7714:129.24,112.78,10.79 7724:128.93,112.82,10.92
pose rider position 7734:128.61,112.87,10.9 7744:128.3,112.92,10.75 7755:127.96,112.97,10.42 7762:127.75,113,10.13 7773:127.15,113,11.25
pose rider position 7784:126.56,113,12.21 7794:126.02,113.01,12.93 7804:125.48,113.01,13.51 7814:124.95,113.01,13.96 7824:124.41,113.01,14.26
pose rider position 7834:123.88,113.01,14.43 7844:123.34,113.01,14.46 7855:122.75,113.01,14.33 7866:122.16,113.01,14.03
pose rider position 7876:121.63,113.01,13.61 7886:121.1,113.01,13.06 7897:120.51,113.01,12.29 7908:119.93,113.01,11.35 7919:119.34,113.01,10.24
pose rider position 7929:118.82,113,9.09 7930:118.76,113,8.96 7931:118.71,113,8.94 7940:118.08,113.08,9.88 7950:117.49,113.16,10.79
pose rider position 7961:116.84,113.24,11.63 7971:116.26,113.31,12.25 7982:115.62,113.4,12.77 7992:115.03,113.47,13.1 8002:114.45,113.54,13.28
pose rider position 8011:113.93,113.61,13.33 8021:113.35,113.68,13.26 8031:112.77,113.76,13.04 8041:112.19,113.83,12.69
pose rider position 8051:111.61,113.91,12.2 8062:110.97,113.98,11.5 8073:110.33,114.06,10.63 8084:109.7,114.14,9.59 8094:109.12,114.21,8.5
pose rider position 8100:108.77,114.25,7.78 8101:108.72,114.25,7.72 8111:108.1,114.09,8.76 8121:107.48,113.94,9.65 8131:106.86,113.79,10.41
pose rider position 8141:106.25,113.64,11.03 8152:105.57,113.48,11.55 8162:104.96,113.33,11.88 8173:104.28,113.17,12.08
pose rider position 8184:103.61,113.01,12.11 8195:102.93,112.84,11.97 8206:102.26,112.68,11.67 8216:101.65,112.54,11.24
pose rider position 8226:101.03,112.39,10.68 8236:100.42,112.25,9.98 8246:99.81,112.1,9.14 8257:99.13,111.95,8.06 8267:98.52,111.81,6.93
pose rider position 8271:98.27,111.76,6.43 8272:98.21,111.74,6.41 8281:97.47,111.94,7.35 8290:96.85,112.09,8.17 8300:96.25,112.24,8.96
pose rider position 8310:95.65,112.38,9.6 8319:95.11,112.51,10.07 8330:94.45,112.67,10.48 8341:93.79,112.83,10.73 8351:93.19,112.97,10.8
pose rider position 8361:92.59,113.11,10.74 8371:92,113.26,10.54 8381:91.4,113.4,10.2 8392:90.74,113.56,9.67 8402:90.15,113.7,9.04
pose rider position 8413:89.49,113.85,8.18 8424:88.84,114.01,7.16 8435:88.18,114.16,5.97 8442:87.76,114.25,5.12 8443:87.7,114.26,5.1
pose rider position 8453:86.86,114.17,6.13 8463:86.18,114.09,7.03 8473:85.55,114.02,7.79 8484:84.86,113.94,8.46 8494:84.23,113.87,8.92
pose rider position 8503:83.66,113.8,9.22 8513:83.03,113.73,9.43 8524:82.34,113.65,9.49 8534:81.71,113.58,9.4 8544:81.09,113.51,9.17
pose rider position 8554:80.46,113.43,8.8 8564:79.83,113.36,8.3 8575:79.14,113.28,7.58 8585:78.52,113.21,6.78 8595:77.89,113.14,5.85
pose rider position 8605:77.27,113.07,4.77 8613:76.78,113.01,3.81 8614:76.71,113,3.75 8624:76.06,112.93,4.79 8635:75.35,112.84,5.77
pose rider position 8646:74.64,112.76,6.58 8657:73.93,112.68,7.22 8667:73.29,112.61,7.66 8678:72.58,112.53,7.98 8688:71.94,112.45,8.13
pose rider position 8699:71.23,112.37,8.13 8710:70.52,112.29,7.96 8720:69.88,112.22,7.66 8730:69.24,112.14,7.22 8740:68.6,112.07,6.65
pose rider position 8750:67.96,112,5.93 8760:67.32,111.93,5.08 8770:66.68,111.85,4.09 8781:65.98,111.78,2.84 8784:65.79,111.76,2.47
pose rider position 8785:65.73,111.75,2.38 8794:64.98,111.9,3.31 8804:64.29,112.04,4.21 8814:63.66,112.17,4.98 8825:62.96,112.31,5.66
pose rider position 8836:62.26,112.45,6.17 8846:61.63,112.58,6.49 8857:60.93,112.72,6.68 8867:60.3,112.85,6.71 8878:59.6,112.99,6.58
pose rider position 8889:58.91,113.13,6.28 8899:58.27,113.26,5.86 8909:57.64,113.39,5.31 8920:56.94,113.53,4.54 8931:56.25,113.68,3.6
pose rider position 8942:55.55,113.82,2.49 8952:54.92,113.96,1.34 8954:54.79,113.98,1.09 8955:54.73,114,1 8965:53.89,113.92,2.03
pose rider position 8975:53.21,113.85,2.92 8986:52.52,113.79,3.74 8997:51.83,113.72,4.39 9008:51.14,113.66,4.87 9018:50.52,113.6,5.16
pose rider position 9028:49.89,113.54,5.31 9038:49.26,113.49,5.33 9048:48.64,113.43,5.2 9058:48.01,113.37,4.94 9069:47.32,113.3,4.49
pose rider position 9079:46.7,113.25,3.93 9089:46.07,113.19,3.24 9099:45.45,113.14,2.41 9110:44.76,113.08,1.33 9120:44.14,113.03,0.2
pose rider position 9126:43.77,113,-0.54 9127:43.7,112.99,-0.56 9137:42.97,113,0.2 9148:42.23,113,0.87 9159:41.5,113,1.37
pose rider position 9169:40.83,113,1.68 9179:40.16,113,1.85 9188:39.56,113,1.89 9199:38.83,113,1.78 9209:38.17,113,1.53
pose rider position 9218:37.57,113,1.2 9229:36.84,113,0.63 9239:36.18,113,-0.03 9246:35.72,113,-0.58 9251:35.72,113,-1.49
pose rider position 9252:35.72,113,-1.62 9271:35.72,113,-5.11 9272:35.72,113,-5.12 9283:35.66,113,-4.12 9293:35.6,113,-3.36
pose rider position 9303:35.52,113,-2.73 9314:35.44,113,-2.2 9325:35.36,112.99,-1.84 9336:35.28,112.99,-1.65 9346:35.21,112.99,-1.62
pose rider position 9357:35.13,112.99,-1.75 9367:35.06,112.99,-2.01 9378:34.99,112.99,-2.46 9389:34.91,112.99,-3.08 9399:34.84,112.99,-3.79
pose rider position 9409:34.78,112.99,-4.64 9414:34.75,113,-5.11 10366:34.75,113,-5.12 10377:34.09,112.91,-3.91 10387:33.51,112.83,-2.95
pose rider position 10398:32.87,112.75,-2.06 10409:32.23,112.66,-1.34 10420:31.59,112.58,-0.78 10430:31.02,112.5,-0.42 10441:30.38,112.41,-0.19
pose rider position 10452:29.74,112.33,-0.12 10462:29.16,112.25,-0.21 10473:28.53,112.17,-0.46 10483:27.96,112.09,-0.84
pose rider position 10493:27.39,112.01,-1.36 10497:27.17,111.98,-1.6 10498:27.11,111.97,-1.62 10508:26.95,111.59,-1.22 10518:26.79,111.21,-0.96
pose rider position 10528:26.63,110.82,-0.83 10538:26.46,110.44,-0.85 10548:26.3,110.05,-1 10559:26.12,109.63,-1.33 10566:26.01,109.36,-1.62
pose rider position 10576:25.85,108.98,-1.22 10586:25.69,108.6,-0.96 10596:25.52,108.21,-0.83 10606:25.36,107.83,-0.85 10616:25.2,107.45,-1
pose rider position 10627:25.02,107.02,-1.33 10637:24.86,106.64,-1.78 10639:24.82,106.56,-1.87 10649:24.66,106.18,-1.47
pose rider position 10659:24.5,105.79,-1.21 10669:24.34,105.41,-1.08 10679:24.18,105.03,-1.1 10689:24,104.71,-1.25 10700:23.73,104.47,-1.58
pose rider position 10707:23.53,104.37,-1.87 10717:23.14,104.36,-1.47 10727:22.74,104.35,-1.21 10737:22.35,104.34,-1.08
pose rider position 10747:21.95,104.33,-1.1 10757:21.56,104.32,-1.25 10768:21.13,104.31,-1.58 10775:20.86,104.3,-1.87 10785:20.47,104.29,-1.47
pose rider position 10795:20.07,104.28,-1.21 10805:19.68,104.27,-1.08 10815:19.29,104.26,-1.1 10825:18.9,104.25,-1.25 10836:18.46,104.23,-1.58
pose rider position 10843:18.19,104.23,-1.87 10853:17.8,104.21,-1.47 10863:17.41,104.2,-1.21 10873:17.02,104.19,-1.08 10883:16.62,104.18,-1.1
pose rider position 10893:16.23,104.17,-1.25 10904:15.8,104.16,-1.58 10911:15.53,104.15,-1.87 10921:15.14,104.14,-1.47 10931:14.75,104.13,-1.21
pose rider position 10941:14.36,104.11,-1.08 10951:13.97,104.1,-1.1 10961:13.58,104.09,-1.25 10972:13.15,104.08,-1.58 10979:12.88,104.07,-1.87
pose rider position 10989:12.49,104.06,-1.47 10999:12.1,104.05,-1.21 11009:11.71,104.04,-1.08 11019:11.32,104.02,-1.1 11029:10.93,104.02,-1.25
pose rider position 11040:10.51,104,-1.58 11047:10.24,104,-1.87 11058:9.56,104,-0.82 11069:8.9,104,0.06 11079:8.31,103.99,0.72
pose rider position 11090:7.66,103.99,1.28 11101:7.01,103.99,1.67 11112:6.36,103.99,1.9 11122:5.77,103.99,1.95 11131:5.24,103.99,1.89
pose rider position 11142:4.6,103.99,1.66 11152:4.01,103.99,1.3 11162:3.42,104,0.8 11165:3.25,104,0.63 11170:3.09,104,0.85
pose rider meter 0:0 430:0 497:0.7 498:0 580:0 646:0.69 647:0 941:0 998:0.59 999:0 1295:0 1342:0.49 1343:0 2147:0 2244:1
pose rider meter 2250:1 2251:0 2326:0 2423:1 2429:1 2430:0 2513:0 2610:1 2617:1 2618:0 2693:0 2790:1 2797:1 2798:0 2882:0
pose rider meter 2979:1 2985:1 2986:0 3060:0 3157:1 3164:1 3165:0 3249:0 3346:1 3352:1 3353:0 3763:0 3800:0.39 3801:0
pose rider meter 4646:0 4731:0.89 4732:0 4815:0 4900:0.89 4901:0 4983:0 5069:0.9 5070:0 5154:0 5239:0.89 5240:0 5324:0
pose rider meter 5409:0.89 5410:0 5493:0 5578:0.89 5579:0 5663:0 5748:0.89 5749:0 5833:0 5918:0.89 5919:0 6003:0 6088:0.89
pose rider meter 6089:0 6412:0 6459:0.49 6460:0 6740:0 6788:0.5 6789:0 7676:0 7761:0.89 7762:0 7844:0 7930:0.9 7931:0
pose rider meter 8014:0 8100:0.9 8101:0 8185:0 8271:0.9 8272:0 8356:0 8442:0.9 8443:0 8527:0 8613:0.9 8614:0 8699:0 8784:0.89
pose rider meter 8785:0 8869:0 8954:0.89 8955:0 9078:0 9126:0.5 9127:0 10262:0 10359:1 10366:1 10367:0 10970:0 11046:0.79
pose rider meter 11047:0
pose rider standing 0:0 9414:0 9415:1 10366:1 10367:0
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
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0 1990:0,0,0 4630:116.25,0,-14.53 4870:116.25,0,-14.53 7510:0,0,0
pose mover:16 offset 0:0,0,0 1990:0,0,0 4630:116.25,0,-14.53 4870:116.25,0,-14.53 7510:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:25 offset 0:0,0,0 4519:0,0,0 6859:0,116.25,-14.53 7900:0,116.25,-14.53 10240:0,0,0
pose mover:26 offset 0:0,0,0 4519:0,0,0 6859:0,116.25,-14.53 7900:0,116.25,-14.53 10240:0,0,0
pose mover:27 offset 0:0,0,0
pose mover:28 offset 0:0,0,0
pose mover:29 offset 0:0,0,0
pose mover:30 offset 0:0,0,0
pose mover:31 offset 0:0,0,0
pose mover:32 offset 0:0,0,0
pose mover:33 offset 0:0,0,0
pose mover:34 offset 0:0,0,0
pose mover:35 offset 0:0,0,0
pose mover:36 offset 0:0,0,0
pose mover:37 offset 0:0,0,0
pose mover:38 offset 0:0,0,0 7548:0,0,0 10008:-135,0,-16.87
pose mover:39 offset 0:0,0,0 7548:0,0,0 10008:-108,0,-13.5
pose mover:40 offset 0:0,0,0
pose trigger:0 on 0:0 1989:0 1990:1 4869:1 4870:0
pose trigger:1 on 0:0 1782:0 1783:1 4869:1 4870:0
pose trigger:2 on 0:0 1989:0 1990:1 4869:1 4870:0
pose trigger:3 on 0:0 1782:0 1783:1 4869:1 4870:0
pose trigger:4 on 0:0 4518:0 4519:1 7899:1 7900:0
pose trigger:5 on 0:0 4136:0 4137:1 4151:1 4152:0 4235:0 4236:1 4254:1 4255:0 4310:0 4311:1 7899:1 7900:0
pose trigger:6 on 0:0 4518:0 4519:1 7899:1 7900:0
pose trigger:7 on 0:0 4136:0 4137:1 4151:1 4152:0 4235:0 4236:1 4254:1 4255:0 4310:0 4311:1 7899:1 7900:0
pose trigger:8 on 0:0 7547:0 7548:1
pose trigger:9 on 0:0 7339:0 7340:1
pose trigger:10 on 0:0 7547:0 7548:1
pose trigger:11 on 0:0 7339:0 7340:1
pose trigger:12 on 0:0 9666:0 9667:1
pose prop:0 position 0:130.75,92.75,12.63 7096:130.76,92.74,12.63 7102:130.93,92.62,12.81 7105:131.1,92.61,12.96 7109:131.42,92.56,13.28
pose prop:0 position 7112:131.57,92.51,13.54 7116:131.67,92.39,13.8 7119:131.71,92.26,13.92 7122:131.76,92.28,14.43 7125:131.83,92.4,14.83
pose prop:0 position 7128:131.88,92.54,15.1 7131:131.94,92.67,15.26 7134:132,92.8,15.3 7137:132.06,92.91,15.21 7145:132.19,93.23,14.84
pose prop:0 position 7151:132.29,93.46,14.75 7161:132.47,93.83,14.72 7164:132.51,93.95,14.68 7174:132.84,95.61,14.88 7183:133.13,97.11,14.94
pose prop:0 position 7193:133.46,98.78,14.88 7203:133.79,100.45,14.68 7214:134.15,102.28,14.3 7225:134.51,104.12,13.75 7236:134.87,105.95,13.03
pose prop:0 position 7241:135.03,106.78,12.64 7245:135.16,107.44,12.62 7256:135.41,109.17,12.61 7259:135.58,109.27,12.7 7269:135.87,109.12,13.12
pose prop:0 position 7280:136.18,108.96,13.41 7290:136.47,108.81,13.53 7300:136.76,108.67,13.52 7311:137.08,108.5,13.34 7322:137.39,108.34,12.99
pose prop:0 position 7332:137.68,108.19,12.53 7337:137.84,108.15,12.3 7347:138.18,108.13,11.82 7357:138.53,108.1,11.2 7367:138.87,108.08,10.44
pose prop:0 position 7376:139.18,108.06,9.64 7386:139.53,108.03,8.62 7396:139.87,108.01,7.46 7407:140.25,107.98,6.02 7413:140.46,107.97,5.16
pose prop:0 position 7414:130.75,92.75,12.63 11170:130.75,92.75,12.62
pose prop:1 position 0:136.75,92.75,12.63 11170:136.75,92.75,12.62
pose prop:2 position 0:128.75,92.75,12.63 11170:128.75,92.75,12.62
pose prop:3 position 0:25.25,128.5,-1.12 11170:25.25,128.5,-1.13
pose prop:0 turn 0:0.707,0,0,0.707 7097:0.707,0,0,0.707 7106:0.776,0,0,0.631 7119:0.861,0,0,0.508 7165:0.861,0,0,0.508
pose prop:0 turn 7256:0.818,-0.01,0.011,0.575 7259:0.678,-0.099,0.105,0.72 7265:0.398,-0.291,0.381,0.783 7271:0.04,-0.426,0.582,0.692
pose prop:0 turn 7277:-0.326,-0.477,0.669,0.467 7283:-0.629,-0.436,0.626,0.15 7289:-0.808,-0.31,0.461,-0.196 7294:-0.838,-0.157,0.253,-0.457
pose prop:0 turn 7300:-0.724,0.053,-0.04,-0.687 7306:-0.469,0.252,-0.324,-0.782 7312:-0.122,0.402,-0.546,-0.725 7318:0.249,0.474,-0.661,-0.526
pose prop:0 turn 7324:0.571,0.453,-0.647,-0.225 7330:0.781,0.344,-0.507,0.12 7334:0.839,0.232,-0.356,0.341 7339:0.921,0.145,-0.01,0.36
pose prop:0 turn 7344:0.881,0.038,0.336,0.331 7350:0.677,-0.096,0.689,0.238 7356:0.344,-0.211,0.91,0.1 7361:0.012,-0.276,0.96,-0.032
pose prop:0 turn 7366:-0.321,-0.305,0.882,-0.159 7372:-0.66,-0.285,0.635,-0.282 7378:-0.873,-0.211,0.265,-0.351 7383:-0.923,-0.117,-0.086,-0.357
pose prop:0 turn 7388:-0.849,-0.007,-0.425,-0.315 7394:-0.611,0.124,-0.753,-0.21 7399:-0.321,0.217,-0.918,-0.09 7404:0.012,0.28,-0.959,0.041
pose prop:0 turn 7409:0.344,0.306,-0.872,0.168 7413:0.578,0.297,-0.717,0.253 7414:0.707,0,0,0.707
pose prop:1 turn 0:0.707,0,0,0.707
pose prop:2 turn 0:0.707,0,0,0.707
pose prop:3 turn 0:0,0,0,1
pose prop:0 held 0:0 7095:0 7096:1 7164:1 7165:0
pose rider stomping 0:0 1116:0 1117:1 1165:1 1166:0 1449:0 1450:1 1497:1 1498:0 3943:0 3944:1 4011:1 4012:0 6566:0 6567:1
pose rider stomping 6614:1 6615:0 6896:0 6897:1 6944:1 6945:0 9246:0 9247:1 9271:1 9272:0
pose mover:15 turn 0:1,0,0,0 1990:1,0,0,0 2009:0.9961,0,0.088,0 2028:0.9845,0,0.1752,0 2047:0.9653,0,0.2611,0 2066:0.9386,0,0.345,0
pose mover:15 turn 2086:0.9026,0,0.4304,0 2106:0.8589,0,0.5121,0 2127:0.8051,0,0.5932,0 2149:0.7405,0,0.6721,0 2171:0.6682,0,0.744,0
pose mover:15 turn 2193:0.589,0,0.8081,0 2213:0.5117,0,0.8592,0 2233:0.43,0,0.9028,0 2253:0.3445,0,0.9388,0 2272:0.2606,0,0.9654,0
pose mover:15 turn 2291:0.1747,0,0.9846,0 2310:0.0874,0,0.9962,0 2329:-0.0005,0,1,0 2348:-0.0885,0,0.9961,0 2367:-0.1757,0,0.9844,0
pose mover:15 turn 2386:-0.2616,0,0.9652,0 2405:-0.3455,0,0.9384,0 2425:-0.4309,0,0.9024,0 2445:-0.5126,0,0.8586,0 2465:-0.5899,0,0.8075,0
pose mover:15 turn 2486:-0.6656,0,0.7463,0 2508:-0.7381,0,0.6747,0 2529:-0.8002,0,0.5998,0 2550:-0.8547,0,0.5192,0 2570:-0.8991,0,0.4378,0
pose mover:15 turn 2590:-0.9357,0,0.3527,0 2609:-0.9631,0,0.2691,0 2628:-0.9831,0,0.1833,0 2647:-0.9954,0,0.0961,0 2666:-1,0,0.0082,0
pose mover:15 turn 2685:-0.9968,0,-0.0798,0 2704:-0.9859,0,-0.1671,0 2723:-0.9674,0,-0.2532,0 2742:-0.9414,0,-0.3373,0
pose mover:15 turn 2761:-0.9081,0,-0.4188,0 2781:-0.8654,0,-0.5011,0 2801:-0.8153,0,-0.579,0 2822:-0.7552,0,-0.6555,0 2844:-0.6845,0,-0.729,0
pose mover:15 turn 2866:-0.6068,0,-0.7949,0 2887:-0.5266,0,-0.8501,0 2907:-0.4457,0,-0.8952,0 2927:-0.3609,0,-0.9326,0
pose mover:15 turn 2946:-0.2775,0,-0.9607,0 2965:-0.1919,0,-0.9814,0 2984:-0.1048,0,-0.9945,0 3003:-0.017,0,-0.9999,0 3022:0.071,0,-0.9975,0
pose mover:15 turn 3041:0.1585,0,-0.9874,0 3060:0.2447,0,-0.9696,0 3079:0.3291,0,-0.9443,0 3099:0.4151,0,-0.9098,0 3119:0.4975,0,-0.8675,0
pose mover:15 turn 3140:0.5795,0,-0.815,0 3161:0.6559,0,-0.7548,0 3183:0.7293,0,-0.6841,0 3204:0.7924,0,-0.61,0 3225:0.8479,0,-0.5301,0
pose mover:15 turn 3245:0.8934,0,-0.4494,0 3265:0.9311,0,-0.3647,0 3284:0.9596,0,-0.2814,0 3303:0.9806,0,-0.1959,0 3322:0.994,0,-0.1089,0
pose mover:15 turn 3341:0.9998,0,-0.0211,0 3360:0.9978,0,0.0669,0 3379:0.988,0,0.1544,0 3398:0.9706,0,0.2407,0 3417:0.9457,0,0.3252,0
pose mover:15 turn 3437:0.9115,0,0.4113,0 3457:0.8695,0,0.4939,0 3478:0.8174,0,0.5761,0 3499:0.7575,0,0.6528,0 3521:0.6871,0,0.7265,0
pose mover:15 turn 3542:0.6133,0,0.7899,0 3563:0.5336,0,0.8457,0 3583:0.453,0,0.8915,0 3603:0.3686,0,0.9296,0 3622:0.2854,0,0.9584,0
pose mover:15 turn 3641:0.2,0,0.9798,0 3660:0.113,0,0.9936,0 3679:0.0252,0,0.9997,0 3698:-0.0628,0,0.998,0 3717:-0.1504,0,0.9886,0
pose mover:15 turn 3736:-0.2368,0,0.9716,0 3755:-0.3213,0,0.947,0 3775:-0.4076,0,0.9132,0 3795:-0.4904,0,0.8715,0 3815:-0.5689,0,0.8224,0
pose mover:15 turn 3836:-0.6462,0,0.7632,0 3858:-0.7205,0,0.6935,0 3880:-0.7873,0,0.6165,0 3900:-0.841,0,0.541,0 3920:-0.8875,0,0.4608,0
pose mover:15 turn 3940:-0.9263,0,0.3767,0 3959:-0.9559,0,0.2937,0 3978:-0.978,0,0.2085,0 3997:-0.9926,0,0.1217,0 4016:-0.9994,0,0.0339,0
pose mover:15 turn 4035:-0.9985,0,-0.0541,0 4054:-0.9899,0,-0.1417,0 4073:-0.9736,0,-0.2282,0 4092:-0.9498,0,-0.313,0 4112:-0.9167,0,-0.3996,0
pose mover:15 turn 4132:-0.8758,0,-0.4827,0 4152:-0.8273,0,-0.5617,0 4173:-0.7688,0,-0.6395,0 4195:-0.6997,0,-0.7144,0
pose mover:15 turn 4217:-0.6234,0,-0.7819,0 4238:-0.5444,0,-0.8388,0 4258:-0.4644,0,-0.8856,0 4278:-0.3805,0,-0.9248,0
pose mover:15 turn 4297:-0.2977,0,-0.9547,0 4316:-0.2125,0,-0.9772,0 4335:-0.1258,0,-0.9921,0 4354:-0.038,0,-0.9993,0 4373:0.05,0,-0.9987,0
pose mover:15 turn 4392:0.1377,0,-0.9905,0 4411:0.2242,0,-0.9745,0 4430:0.3091,0,-0.951,0 4449:0.3915,0,-0.9202,0 4469:0.475,0,-0.88,0
pose mover:15 turn 4489:0.5545,0,-0.8322,0 4510:0.6327,0,-0.7744,0 4532:0.7083,0,-0.706,0 4554:0.7764,0,-0.6302,0 4575:0.834,0,-0.5518,0
pose mover:15 turn 4595:0.8815,0,-0.4722,0 4615:0.9214,0,-0.3885,0 4630:0.9462,0,-0.3236,0 4870:0.9462,0,-0.3236,0 4890:0.9122,0,-0.4098,0
pose mover:15 turn 4910:0.8703,0,-0.4925,0 4930:0.821,0,-0.5709,0 4951:0.7616,0,-0.648,0 4973:0.6917,0,-0.7222,0 4995:0.6146,0,-0.7888,0
pose mover:15 turn 5015:0.5389,0,-0.8423,0 5035:0.4586,0,-0.8886,0 5055:0.3744,0,-0.9273,0 5074:0.2914,0,-0.9566,0 5093:0.2061,0,-0.9785,0
pose mover:15 turn 5112:0.1193,0,-0.9929,0 5131:0.0315,0,-0.9995,0 5150:-0.0565,0,-0.9984,0 5169:-0.1441,0,-0.9896,0 5188:-0.2306,0,-0.973,0
pose mover:15 turn 5207:-0.3153,0,-0.949,0 5226:-0.3976,0,-0.9176,0 5246:-0.4808,0,-0.8768,0 5266:-0.5599,0,-0.8286,0 5287:-0.6378,0,-0.7702,0
pose mover:15 turn 5309:-0.7129,0,-0.7013,0 5331:-0.7805,0,-0.6251,0 5352:-0.8376,0,-0.5463,0 5372:-0.8846,0,-0.4664,0
pose mover:15 turn 5392:-0.924,0,-0.3825,0 5412:-0.9554,0,-0.2953,0 5431:-0.9777,0,-0.2102,0 5450:-0.9924,0,-0.1234,0 5469:-0.9994,0,-0.0356,0
pose mover:15 turn 5488:-0.9986,0,0.0524,0 5507:-0.9901,0,0.1401,0 5526:-0.974,0,0.2266,0 5545:-0.9503,0,0.3114,0 5565:-0.9174,0,0.398,0
pose mover:15 turn 5585:-0.8766,0,0.4812,0 5606:-0.8257,0,0.5642,0 5627:-0.7669,0,0.6417,0 5649:-0.6976,0,0.7165,0 5671:-0.6211,0,0.7838,0
pose mover:15 turn 5692:-0.5419,0,0.8404,0 5712:-0.4618,0,0.887,0 5732:-0.3777,0,0.9259,0 5751:-0.2948,0,0.9555,0 5770:-0.2096,0,0.9778,0
pose mover:15 turn 5789:-0.1228,0,0.9924,0 5808:-0.0351,0,0.9994,0 5827:0.053,0,0.9986,0 5846:0.1406,0,0.9901,0 5865:0.2271,0,0.9739,0
pose mover:15 turn 5885:0.3163,0,0.9487,0 5905:0.4028,0,0.9153,0 5925:0.4858,0,0.8741,0 5945:0.5646,0,0.8254,0 5966:0.6421,0,0.7666,0
pose mover:15 turn 5988:0.7168,0,0.6972,0 6010:0.7841,0,0.6206,0 6031:0.8407,0,0.5415,0 6051:0.8872,0,0.4614,0 6071:0.9261,0,0.3772,0
pose mover:15 turn 6091:0.9571,0,0.2899,0 6110:0.9788,0,0.2046,0 6128:0.9925,0,0.1223,0 6147:0.9994,0,0.0345,0 6166:0.9986,0,-0.0535,0
pose mover:15 turn 6185:0.99,0,-0.1411,0 6204:0.9737,0,-0.2276,0 6223:0.9499,0,-0.3124,0 6242:0.9188,0,-0.3947,0 6262:0.8783,0,-0.4781,0
pose mover:15 turn 6282:0.8303,0,-0.5574,0 6303:0.7722,0,-0.6354,0 6325:0.7035,0,-0.7107,0 6347:0.6275,0,-0.7786,0 6368:0.5488,0,-0.8359,0
pose mover:15 turn 6388:0.4691,0,-0.8831,0 6408:0.3853,0,-0.9228,0 6428:0.2983,0,-0.9545,0 6447:0.2131,0,-0.977,0 6466:0.1264,0,-0.992,0
pose mover:15 turn 6485:0.0386,0,-0.9993,0 6504:-0.0494,0,-0.9988,0 6523:-0.137,0,-0.9906,0 6542:-0.2236,0,-0.9747,0 6561:-0.3085,0,-0.9512,0
pose mover:15 turn 6580:-0.391,0,-0.9204,0 6600:-0.4745,0,-0.8803,0 6621:-0.5578,0,-0.83,0 6642:-0.6358,0,-0.7718,0 6664:-0.7111,0,-0.7031,0
pose mover:15 turn 6686:-0.779,0,-0.6271,0 6707:-0.8362,0,-0.5484,0 6727:-0.8834,0,-0.4686,0 6747:-0.923,0,-0.3848,0 6766:-0.9533,0,-0.3022,0
pose mover:15 turn 6785:-0.9761,0,-0.2172,0 6804:-0.9915,0,-0.1305,0 6823:-0.9991,0,-0.0428,0 6842:-0.999,0,0.0453,0 6861:-0.9911,0,0.133,0
pose mover:15 turn 6880:-0.9756,0,0.2196,0 6899:-0.9525,0,0.3046,0 6919:-0.9202,0,0.3915,0 6939:-0.88,0,0.475,0 6959:-0.8323,0,0.5544,0
pose mover:15 turn 6980:-0.7744,0,0.6326,0 7002:-0.706,0,0.7082,0 7024:-0.6303,0,0.7764,0 7045:-0.5518,0,0.834,0 7065:-0.4723,0,0.8815,0
pose mover:15 turn 7085:-0.3886,0,0.9214,0 7104:-0.3061,0,0.952,0 7123:-0.2212,0,0.9752,0 7142:-0.1345,0,0.9909,0 7161:-0.0469,0,0.9989,0
pose mover:15 turn 7180:0.0412,0,0.9992,0 7199:0.1289,0,0.9917,0 7218:0.2156,0,0.9765,0 7237:0.3007,0,0.9537,0 7256:0.3834,0,0.9236,0
pose mover:15 turn 7276:0.4672,0,0.8841,0 7296:0.5471,0,0.8371,0 7317:0.6258,0,0.78,0 7339:0.702,0,0.7122,0 7361:0.7708,0,0.637,0
pose mover:15 turn 7382:0.8291,0,0.5591,0 7402:0.8773,0,0.48,0 7422:0.918,0,0.3967,0 7441:0.9493,0,0.3144,0 7460:0.9733,0,0.2297,0
pose mover:15 turn 7479:0.9897,0,0.1432,0 7498:0.9985,0,0.0556,0 7510:1,0,0,0
pose mover:25 turn 0:1,0,0,0 4519:1,0,0,0 4536:0.9961,-0.0888,0,0 4553:0.9842,-0.1769,0,0 4569:0.966,-0.2585,0,0 4586:0.9392,-0.3432,0,0
pose mover:25 turn 4603:0.9051,-0.4253,0,0 4621:0.8611,-0.5085,0,0 4639:0.8095,-0.5871,0,0 4658:0.7472,-0.6645,0,0 4678:0.6738,-0.7389,0,0
pose mover:25 turn 4697:0.5972,-0.8021,0,0 4715:0.5191,-0.8547,0,0 4733:0.4365,-0.8997,0,0 4750:0.3549,-0.9349,0,0 4767:0.2705,-0.9627,0,0
pose mover:25 turn 4784:0.1839,-0.9829,0,0 4801:0.096,-0.9954,0,0 4818:0.0072,-1,0,0 4835:-0.0816,-0.9967,0,0 4852:-0.1698,-0.9855,0,0
pose mover:25 turn 4869:-0.2566,-0.9665,0,0 4886:-0.3414,-0.9399,0,0 4903:-0.4235,-0.9059,0,0 4921:-0.5068,-0.8621,0,0
pose mover:25 turn 4939:-0.5856,-0.8106,0,0 4958:-0.6631,-0.7486,0,0 4978:-0.7376,-0.6752,0,0 4997:-0.8009,-0.5987,0,0
pose mover:25 turn 5015:-0.8537,-0.5208,0,0 5033:-0.8988,-0.4383,0,0 5050:-0.9342,-0.3567,0,0 5067:-0.9622,-0.2724,0,0
pose mover:25 turn 5084:-0.9826,-0.1859,0,0 5101:-0.9952,-0.0979,0,0 5118:-1,-0.0092,0,0 5135:-0.9968,0.0796,0,0 5152:-0.9858,0.1678,0,0
pose mover:25 turn 5169:-0.967,0.2547,0,0 5186:-0.9406,0.3395,0,0 5203:-0.9067,0.4217,0,0 5221:-0.8631,0.5051,0,0 5239:-0.8118,0.584,0,0
pose mover:25 turn 5258:-0.7499,0.6616,0,0 5278:-0.6767,0.7363,0,0 5297:-0.6003,0.7998,0,0 5316:-0.518,0.8554,0,0 5334:-0.4353,0.9003,0,0
pose mover:25 turn 5351:-0.3537,0.9354,0,0 5368:-0.2692,0.9631,0,0 5385:-0.1827,0.9832,0,0 5402:-0.0947,0.9955,0,0 5419:-0.0059,1,0,0
pose mover:25 turn 5436:0.0829,0.9966,0,0 5453:0.171,0.9853,0,0 5470:0.2578,0.9662,0,0 5487:0.3426,0.9395,0,0 5504:0.4247,0.9054,0,0
pose mover:25 turn 5522:0.5079,0.8614,0,0 5540:0.5866,0.8099,0,0 5559:0.664,0.7477,0,0 5579:0.7385,0.6743,0,0 5598:0.8017,0.5977,0,0
pose mover:25 turn 5616:0.8543,0.5197,0,0 5634:0.8994,0.4371,0,0 5651:0.9347,0.3555,0,0 5668:0.9625,0.2711,0,0 5685:0.9828,0.1846,0,0
pose mover:25 turn 5702:0.9953,0.0966,0,0 5719:1,0.0079,0,0 5736:0.9967,-0.0809,0,0 5753:0.9856,-0.1691,0,0 5770:0.9667,-0.2559,0,0
pose mover:25 turn 5787:0.9402,-0.3408,0,0 5805:0.904,-0.4276,0,0 5823:0.8598,-0.5107,0,0 5842:0.8049,-0.5934,0,0 5861:0.742,-0.6704,0,0
pose mover:25 turn 5881:0.668,-0.7442,0,0 5900:0.5909,-0.8068,0,0 5918:0.5124,-0.8587,0,0 5936:0.4295,-0.9031,0,0 5954:0.3427,-0.9395,0,0
pose mover:25 turn 5971:0.2579,-0.9662,0,0 5988:0.1711,-0.9853,0,0 6005:0.083,-0.9966,0,0 6022:-0.0058,-1,0,0 6039:-0.0946,-0.9955,0,0
pose mover:25 turn 6056:-0.1826,-0.9832,0,0 6073:-0.2692,-0.9631,0,0 6090:-0.3536,-0.9354,0,0 6107:-0.4353,-0.9003,0,0
pose mover:25 turn 6125:-0.518,-0.8554,0,0 6143:-0.5961,-0.8029,0,0 6162:-0.6728,-0.7398,0,0 6182:-0.7463,-0.6656,0,0 6201:-0.8087,-0.5882,0,0
pose mover:25 turn 6219:-0.8604,-0.5096,0,0 6237:-0.9045,-0.4265,0,0 6255:-0.9406,-0.3396,0,0 6272:-0.967,-0.2548,0,0 6289:-0.9858,-0.1679,0,0
pose mover:25 turn 6306:-0.9968,-0.0797,0,0 6323:-1,0.0091,0,0 6340:-0.9952,0.0978,0,0 6357:-0.9826,0.1858,0,0 6374:-0.9622,0.2723,0,0
pose mover:25 turn 6391:-0.9342,0.3567,0,0 6408:-0.8989,0.4382,0,0 6426:-0.8537,0.5207,0,0 6444:-0.801,0.5987,0,0 6463:-0.7376,0.6752,0,0
pose mover:25 turn 6483:-0.6631,0.7485,0,0 6502:-0.5856,0.8106,0,0 6520:-0.5068,0.862,0,0 6538:-0.4236,0.9059,0,0 6556:-0.3365,0.9417,0,0
pose mover:25 turn 6573:-0.2516,0.9678,0,0 6589:-0.1698,0.9855,0,0 6606:-0.0817,0.9967,0,0 6623:0.0071,1,0,0 6640:0.0959,0.9954,0,0
pose mover:25 turn 6657:0.1839,0.9829,0,0 6673:0.2654,0.9641,0,0 6690:0.3499,0.9368,0,0 6707:0.4317,0.902,0,0 6725:0.5146,0.8574,0,0
pose mover:25 turn 6743:0.5929,0.8053,0,0 6762:0.6699,0.7425,0,0 6782:0.7437,0.6685,0,0 6801:0.8064,0.5914,0,0 6819:0.8584,0.513,0,0
pose mover:25 turn 6837:0.9028,0.4301,0,0 6854:0.9374,0.3482,0,0 6859:0.9462,0.3236,0,0 7900:0.9462,0.3236,0,0 7917:0.9137,0.4063,0,0
pose mover:25 turn 7934:0.874,0.4858,0,0 7952:0.8245,0.5658,0,0 7971:0.7643,0.6448,0,0 7990:0.6966,0.7175,0,0 8009:0.622,0.783,0,0
pose mover:25 turn 8027:0.5456,0.838,0,0 8045:0.4644,0.8856,0,0 8062:0.384,0.9233,0,0 8079:0.3005,0.9538,0,0 8096:0.2146,0.9767,0,0
pose mover:25 turn 8113:0.1271,0.9919,0,0 8130:0.0385,0.9993,0,0 8147:-0.0504,0.9987,0,0 8163:-0.1337,0.991,0,0 8179:-0.216,0.9764,0,0
pose mover:25 turn 8196:-0.3019,0.9534,0,0 8214:-0.3901,0.9208,0,0 8232:-0.4749,0.88,0,0 8250:-0.5556,0.8315,0,0 8269:-0.6353,0.7723,0,0
pose mover:25 turn 8288:-0.7088,0.7054,0,0 8307:-0.7752,0.6317,0,0 8325:-0.8312,0.556,0,0 8343:-0.8798,0.4754,0,0 8361:-0.9206,0.3906,0,0
pose mover:25 turn 8378:-0.9516,0.3073,0,0 8395:-0.9751,0.2216,0,0 8412:-0.991,0.1342,0,0 8429:-0.999,0.0457,0,0 8446:-0.9991,-0.0432,0,0
pose mover:25 turn 8463:-0.9913,-0.1317,0,0 8480:-0.9757,-0.2192,0,0 8497:-0.9524,-0.305,0,0 8514:-0.9215,-0.3883,0,0 8532:-0.881,-0.4732,0,0
pose mover:25 turn 8550:-0.8326,-0.5539,0,0 8569:-0.7735,-0.6338,0,0 8588:-0.7068,-0.7074,0,0 8607:-0.6332,-0.774,0,0 8626:-0.5533,-0.833,0,0
pose mover:25 turn 8644:-0.4725,-0.8813,0,0 8661:-0.3924,-0.9198,0,0 8678:-0.3092,-0.951,0,0 8695:-0.2236,-0.9747,0,0 8712:-0.1361,-0.9907,0,0
pose mover:25 turn 8729:-0.0477,-0.9989,0,0 8746:0.0412,-0.9992,0,0 8763:0.1298,-0.9915,0,0 8780:0.2173,-0.9761,0,0 8797:0.3031,-0.953,0,0
pose mover:25 turn 8815:0.3913,-0.9203,0,0 8833:0.4761,-0.8794,0,0 8851:0.5566,-0.8308,0,0 8870:0.6363,-0.7715,0,0 8890:0.7133,-0.7008,0,0
pose mover:25 turn 8909:0.7793,-0.6266,0,0 8927:0.8348,-0.5506,0,0 8945:0.8828,-0.4697,0,0 8962:0.9211,-0.3894,0,0 8979:0.952,-0.3061,0,0
pose mover:25 turn 8996:0.9754,-0.2204,0,0 9013:0.9911,-0.1329,0,0 9029:0.9988,-0.0496,0,0 9046:0.9992,0.0392,0,0 9063:0.9918,0.1278,0,0
pose mover:25 turn 9080:0.9765,0.2154,0,0 9097:0.9536,0.3012,0,0 9114:0.9231,0.3847,0,0 9132:0.8828,0.4697,0,0 9150:0.8348,0.5506,0,0
pose mover:25 turn 9169:0.776,0.6307,0,0 9188:0.7096,0.7046,0,0 9207:0.6362,0.7715,0,0 9226:0.5566,0.8308,0,0 9244:0.476,0.8794,0,0
pose mover:25 turn 9261:0.3961,0.9182,0,0 9278:0.313,0.9498,0,0 9295:0.2274,0.9738,0,0 9312:0.1401,0.9901,0,0 9329:0.0516,0.9987,0,0
pose mover:25 turn 9346:-0.0373,0.9993,0,0 9362:-0.1207,0.9927,0,0 9379:-0.2083,0.9781,0,0 9396:-0.2943,0.9557,0,0 9413:-0.378,0.9258,0,0
pose mover:25 turn 9431:-0.4634,0.8862,0,0 9449:-0.5446,0.8387,0,0 9467:-0.621,0.7838,0,0 9486:-0.6957,0.7183,0,0 9505:-0.7635,0.6458,0,0
pose mover:25 turn 9523:-0.8208,0.5711,0,0 9541:-0.8709,0.4915,0,0 9558:-0.9111,0.4122,0,0 9575:-0.9441,0.3297,0,0 9592:-0.9696,0.2446,0,0
pose mover:25 turn 9609:-0.9875,0.1575,0,0 9626:-0.9976,0.0692,0,0 9643:-0.9998,-0.0196,0,0 9660:-0.9941,-0.1083,0,0 9677:-0.9806,-0.1961,0,0
pose mover:25 turn 9694:-0.9593,-0.2824,0,0 9711:-0.9304,-0.3665,0,0 9728:-0.8942,-0.4476,0,0 9746:-0.8482,-0.5297,0,0
pose mover:25 turn 9765:-0.7915,-0.6112,0,0 9784:-0.7269,-0.6867,0,0 9804:-0.6513,-0.7589,0,0 9823:-0.5728,-0.8197,0,0
pose mover:25 turn 9841:-0.4932,-0.8699,0,0 9858:-0.414,-0.9103,0,0 9876:-0.3266,-0.9452,0,0 9893:-0.2414,-0.9704,0,0 9910:-0.1543,-0.988,0,0
pose mover:25 turn 9926:-0.0712,-0.9975,0,0 9943:0.0177,-0.9998,0,0 9959:0.1012,-0.9949,0,0 9976:0.1891,-0.982,0,0 9993:0.2755,-0.9613,0,0
pose mover:25 turn 10010:0.3598,-0.933,0,0 10027:0.4412,-0.8974,0,0 10045:0.5236,-0.852,0,0 10063:0.6013,-0.799,0,0 10082:0.6776,-0.7354,0,0
pose mover:25 turn 10101:0.7472,-0.6645,0,0 10120:0.8095,-0.5871,0,0 10138:0.8611,-0.5085,0,0 10156:0.9051,-0.4253,0,0
pose mover:25 turn 10173:0.9392,-0.3432,0,0 10190:0.966,-0.2585,0,0 10207:0.9851,-0.1717,0,0 10223:0.9961,-0.0888,0,0 10240:1,0,0,0
pose mover:38 turn 0:1,0,0,0 7548:1,0,0,0 7563:0.9962,0,-0.0865,0 7578:0.985,0,-0.1724,0 7593:0.9664,0,-0.257,0 7609:0.9386,0,-0.3451,0
pose mover:38 turn 7625:0.9027,0,-0.4303,0 7641:0.8591,0,-0.5118,0 7657:0.8082,0,-0.5889,0 7674:0.7466,0,-0.6653,0 7692:0.6735,0,-0.7392,0
pose mover:38 turn 7709:0.5978,0,-0.8016,0 7725:0.5213,0,-0.8534,0 7741:0.4403,0,-0.8979,0 7757:0.3555,0,-0.9347,0 7773:0.2677,0,-0.9635,0
pose mover:38 turn 7788:0.1834,0,-0.983,0 7803:0.0976,0,-0.9952,0 7818:0.0111,0,-0.9999,0 7833:-0.0755,0,-0.9971,0 7848:-0.1615,0,-0.9869,0
pose mover:38 turn 7863:-0.2463,0,-0.9692,0 7878:-0.3292,0,-0.9442,0 7893:-0.4097,0,-0.9122,0 7909:-0.4922,0,-0.8705,0
pose mover:38 turn 7926:-0.5751,0,-0.8181,0 7943:-0.6526,0,-0.7577,0 7961:-0.7277,0,-0.6859,0 7978:-0.7914,0,-0.6113,0
pose mover:38 turn 7995:-0.8476,0,-0.5307,0 8011:-0.8929,0,-0.4502,0 8027:-0.9307,0,-0.3659,0 8043:-0.9605,0,-0.2784,0
pose mover:38 turn 8059:-0.9821,0,-0.1886,0 8074:-0.9947,0,-0.1029,0 8089:-0.9999,0,-0.0164,0 8104:-0.9975,0,0.0702,0 8119:-0.9877,0,0.1562,0
pose mover:38 turn 8134:-0.9705,0,0.2411,0 8149:-0.946,0,0.3242,0 8164:-0.9144,0,0.4048,0 8180:-0.8731,0,0.4875,0 8196:-0.8244,0,0.566,0
pose mover:38 turn 8213:-0.7649,0,0.6441,0 8230:-0.6981,0,0.716,0 8247:-0.6245,0,0.781,0 8264:-0.5449,0,0.8385,0 8280:-0.4652,0,0.8852,0
pose mover:38 turn 8296:-0.3815,0,0.9244,0 8312:-0.2946,0,0.9556,0 8327:-0.2108,0,0.9775,0 8342:-0.1254,0,0.9921,0 8357:-0.0391,0,0.9992,0
pose mover:38 turn 8372:0.0475,0,0.9989,0 8387:0.1338,0,0.991,0 8402:0.2191,0,0.9757,0 8417:0.3027,0,0.9531,0 8433:0.3894,0,0.9211,0
pose mover:38 turn 8449:0.4727,0,0.8812,0 8465:0.552,0,0.8338,0 8482:0.6311,0,0.7757,0 8500:0.7082,0,0.706,0 8518:0.7777,0,0.6287,0
pose mover:38 turn 8535:0.8356,0,0.5494,0 8551:0.8827,0,0.4699,0 8567:0.9223,0,0.3865,0 8582:0.9523,0,0.3052,0 8597:0.9751,0,0.2216,0
pose mover:38 turn 8612:0.9907,0,0.1364,0 8627:0.9987,0,0.0502,0 8642:0.9993,0,-0.0364,0 8657:0.9924,0,-0.1228,0 8672:0.9781,0,-0.2082,0
pose mover:38 turn 8687:0.9564,0,-0.2921,0 8703:0.9254,0,-0.3791,0 8719:0.8864,0,-0.4629,0 8735:0.8399,0,-0.5427,0 8752:0.7827,0,-0.6225,0
pose mover:38 turn 8770:0.7138,0,-0.7003,0 8787:0.6417,0,-0.7669,0 8804:0.5634,0,-0.8262,0 8820:0.4848,0,-0.8746,0 8835:0.4073,0,-0.9133,0
pose mover:38 turn 8850:0.3267,0,-0.9451,0 8865:0.2437,0,-0.9699,0 8880:0.1588,0,-0.9873,0 8895:0.0728,0,-0.9973,0 8910:-0.0138,0,-0.9999,0
pose mover:38 turn 8925:-0.1003,0,-0.995,0 8940:-0.186,0,-0.9825,0 8955:-0.2703,0,-0.9628,0 8971:-0.358,0,-0.9337,0 8987:-0.4427,0,-0.8967,0
pose mover:38 turn 9003:-0.5236,0,-0.852,0 9020:-0.6046,0,-0.7966,0 9037:-0.6798,0,-0.7334,0 9055:-0.7522,0,-0.6589,0 9072:-0.8132,0,-0.582,0
pose mover:38 turn 9088:-0.8634,0,-0.5045,0 9104:-0.9063,0,-0.4226,0 9119:-0.9395,0,-0.3426,0 9134:-0.9656,0,-0.26,0 9149:-0.9845,0,-0.1755,0
pose mover:38 turn 9164:-0.996,0,-0.0896,0 9179:-1,0,-0.0031,0 9194:-0.9965,0,0.0835,0 9209:-0.9855,0,0.1694,0 9224:-0.9672,0,0.254,0
pose mover:38 turn 9239:-0.9416,0,0.3368,0 9255:-0.9065,0,0.4223,0 9271:-0.8636,0,0.5041,0 9287:-0.8134,0,0.5817,0 9304:-0.7525,0,0.6586,0
pose mover:38 turn 9322:-0.68,0,0.7332,0 9339:-0.6049,0,0.7963,0 9356:-0.5239,0,0.8518,0 9372:-0.443,0,0.8965,0 9388:-0.3584,0,0.9336,0
pose mover:38 turn 9404:-0.2707,0,0.9627,0 9419:-0.1864,0,0.9825,0 9434:-0.1007,0,0.9949,0 9449:-0.0142,0,0.9999,0 9464:0.0724,0,0.9974,0
pose mover:38 turn 9479:0.1584,0,0.9874,0 9494:0.2433,0,0.97,0 9510:0.3318,0,0.9434,0 9526:0.4174,0,0.9087,0 9542:0.4995,0,0.8663,0
pose mover:38 turn 9559:0.582,0,0.8132,0 9576:0.659,0,0.7522,0 9594:0.7335,0,0.6797,0 9611:0.7966,0,0.6045,0 9628:0.852,0,0.5235,0
pose mover:38 turn 9644:0.8967,0,0.4426,0 9660:0.9337,0,0.358,0 9675:0.9612,0,0.2758,0 9690:0.9815,0,0.1916,0 9705:0.9944,0,0.106,0
pose mover:38 turn 9720:0.9998,0,0.0195,0 9735:0.9977,0,-0.0671,0 9750:0.9882,0,-0.1532,0 9765:0.9712,0,-0.2381,0 9780:0.947,0,-0.3213,0
pose mover:38 turn 9796:0.9133,0,-0.4073,0 9812:0.8718,0,-0.4899,0 9828:0.8229,0,-0.5682,0 9845:0.7632,0,-0.6462,0 9863:0.692,0,-0.7219,0
pose mover:38 turn 9880:0.6179,0,-0.7863,0 9897:0.5378,0,-0.8431,0 9913:0.4577,0,-0.8891,0 9929:0.3737,0,-0.9275,0 9944:0.292,0,-0.9564,0
pose mover:38 turn 9959:0.2082,0,-0.9781,0 9974:0.1227,0,-0.9924,0 9989:0.0364,0,-0.9993,0 10004:-0.0502,0,-0.9987,0 10008:-0.0733,0,-0.9973,0
pose mover:40 turn 0:1,0,0,0 9667:1,0,0,0 9672:0.9967,0,-0.0817,0 9677:0.9866,0,-0.1629,0 9682:0.97,0,-0.243,0 9687:0.9469,0,-0.3214,0
pose mover:40 turn 9692:0.9175,0,-0.3977,0 9697:0.8819,0,-0.4714,0 9702:0.8404,0,-0.5419,0 9708:0.7833,0,-0.6217,0 9714:0.7186,0,-0.6954,0
pose mover:40 turn 9715:0.7071,0,-0.7071,0
pose mover:0 absent 0:0 434:0 435:1 794:1 795:0
pose mover:1 absent 0:0 581:0 582:1 941:1 942:0
pose mover:3 absent 0:0 730:0 731:1 1090:1 1091:0
pose mover:5 absent 0:0 878:0 879:1 1238:1 1239:0
pose mover:6 absent 0:0 1121:0 1122:1
pose mover:7 absent 0:0 1453:0 1454:1
pose mover:8 absent 0:0 2645:0 2646:1
pose mover:10 absent 0:0 3013:0 3014:1
pose mover:12 absent 0:0 3380:0 3381:1
pose mover:14 absent 0:0 3568:0 3569:1
pose mover:17 absent 0:0 3951:0 3952:1
pose mover:18 absent 0:0 5068:0 5069:1
pose mover:19 absent 0:0 5237:0 5238:1
pose mover:20 absent 0:0 5407:0 5408:1
pose mover:21 absent 0:0 5746:0 5747:1
pose mover:22 absent 0:0 5916:0 5917:1
pose mover:23 absent 0:0 6086:0 6087:1
pose mover:24 absent 0:0 6256:0 6257:1
pose mover:27 absent 0:0 6570:0 6571:1
pose mover:28 absent 0:0 6900:0 6901:1
pose mover:29 absent 0:0 7199:0 7200:1
pose mover:30 absent 0:0 8086:0 8087:1
pose mover:31 absent 0:0 8256:0 8257:1
pose mover:32 absent 0:0 8427:0 8428:1
pose mover:33 absent 0:0 8598:0 8599:1
pose mover:34 absent 0:0 8769:0 8770:1
pose mover:35 absent 0:0 8940:0 8941:1
pose mover:36 absent 0:0 9110:0 9111:1
pose mover:37 absent 0:0 9251:0 9252:1
pose mover:0 fuse 0:0 350:0 351:84 434:1 435:360 795:0
pose mover:1 fuse 0:0 497:0 498:84 581:1 582:360 942:0
pose mover:3 fuse 0:0 646:0 647:84 730:1 731:360 1091:0
pose mover:5 fuse 0:0 794:0 795:84 878:1 879:360 1239:0
pose mover:8 fuse 0:0 2429:0 2430:216 2646:0
pose mover:10 fuse 0:0 2797:0 2798:216 3014:0
pose mover:12 fuse 0:0 3164:0 3165:216 3381:0
pose mover:14 fuse 0:0 3352:0 3353:216 3569:0
pose mover:18 fuse 0:0 4900:0 4901:168 5069:0
pose mover:19 fuse 0:0 5069:0 5070:168 5238:0
pose mover:20 fuse 0:0 5239:0 5240:168 5408:0
pose mover:21 fuse 0:0 5578:0 5579:168 5747:0
pose mover:22 fuse 0:0 5748:0 5749:168 5917:0
pose mover:23 fuse 0:0 5918:0 5919:168 6087:0
pose mover:24 fuse 0:0 6088:0 6089:168 6257:0
pose mover:30 fuse 0:0 7930:0 7931:156 8087:0
pose mover:31 fuse 0:0 8100:0 8101:156 8257:0
pose mover:32 fuse 0:0 8271:0 8272:156 8428:0
pose mover:33 fuse 0:0 8442:0 8443:156 8599:0
pose mover:34 fuse 0:0 8613:0 8614:156 8770:0
pose mover:35 fuse 0:0 8784:0 8785:156 8941:0
pose mover:36 fuse 0:0 8954:0 8955:156 9111:0
pose mover:15 angle 0:0 1990:0 4630:1402.2 4870:1402.2 7510:0
pose mover:25 angle 0:0 4519:0 6859:1402.2 7900:1402.2 10240:0
pose mover:38 angle 0:0 7548:0 10008:1628.4
pose mover:40 angle 0:0 9667:0 9715:90
check all 0 mUIxLvY/Yu$mDgORyvqhjk?E$a/sB$mWBGNSvERyZIsjnjF&kVFn/E-;nObjJdtM&fVIzC.AhfDTYgC@GfttquiUL&C&bx?P*ZS;/qRvMKSxwjk@N*rhhQSX
check all 40 vtV.!mzMk!.+&bVpv;IJCoSK.ILkTxaq*bXhz-G+?-mO?SWzffrRDMRXv!?owC+KGFac!*VXzpRsxZz*z@xhTmvwqZX-M?kTZYecrJZUg.L@ufmlt%ZkmG+&
check all 80 VCVijJ!kAS@r+iwutueiGsK@sRwZJjWUxaTF$UGRrch@-E&WN;WR+XIER.MdqRpT&zMAuHCYf;ALa/i;?.!+&!jBP;ek;Obpbuu/UavKbdNYBYo.VJEyumhQ
check all 120 g;Zi+;RLZaPTH-tsW;AykJO+vAJMS&/OfGEfuqSKLgvOCG&JDmkHIhlTH+-zZ*nNH/;Ms*VHGNbqOMcgFW%Qw+wpe@b&hX$x%zlidQ-?dR!?rjEy;AFtfFQC
check all 160 EtlfZqhagBd$?n.OJxiNvhkKlFtInZZ/c;tMLfptoERG-kSt-W$$wAWU!pWFINz.RWIBtTfkAevqTyx-k*QetaWsnaHNQR.I+r-hh?;vxvS%roRJOnFBXR%n
check all 200 MAELiV*aG*TPcdbSQEeb/vERdVFxuf*OXEU+oStEFXuo-Fr;cUg@y.CtOVRarNPbbKs-aGR*w!?jzs&e.zDtTCLSAtQyL!JttxHnfgIWOP;.?lGMOYYuCaHH
check all 240 xlJxi.uCSWdtfnRxZCZ-kk$BUUw?BokGLoU&Ab$&Pbh;oGWonOsAwWNiUmhIcykyFGapwCsvw*PiZM@tqg-ymF+aq*TciZ+Mwiip+YpIpWhGSpr%y-?Y;.*U
check all 280 cKD?yaWwNw&LntAEaylMDOnsMb+PrfoNNI!k+!C$?vU?G-SoaKBKbjft$Sm/+rlQPribvarSktKz!mQugbH.tE&PujCRRf&VEykvYo?mIbU*hwmBKyAOnRpZ
check all 320 kziQ-uyn$y$+u&LXLygtrQ$y*tYMxWZXhqOhkX-qgvNvaHuX*oQ.CsI+Dy+TBefkUhR/jeXEmzDjP%ITv;WifFdvJV%sDOJIbsNZmwLH.XGIjUUpUsdjvKpq
check all 360 L?pcDW+nTZbUPFPkXu.*lile?HcNDbUotlRapmFKg-dDgT!XYGO/G$RPV/+xrGqlslxhmAK.Z/m@maKJJ$i+.e+TfxhM-iKy.RZl*CWDye!qgdVWP*yobMcW
check all 400 $QKwEiLSZOiowySqhQamhE?Gbto?VarStkZ;vrYU/TIYas?wAkEQEhzLaVVrMNsGstzckVZ.Ztr-fjkzFv$O+@@Oz.eq$iStDbM!FtNrGjYmxPr/zsQ+%F.q
check all 440 fd$h@Mi-iZwc;&sHTA!NSUQqucfjTPd!KNW*jHiWobGexrrLST+Qo+kLqUffs+HV+nZM%vO&Znf&VGug!riFHaYEE?OLQfEYzfhZIFts+tNB!uRw@WZ;.Dca
check all 480 D@tLymiO;T/%jzBnTcUug&it-;Cfrf;FkOLVZJTY;T.tWUKwewljsFr/PYb$UzX?qlZGNWKY/PG?yIL&E;;A.-LCsJZIZOs?YocB?nFiUvVX/BM+jZbXsNa*
check all 520 OscTepp%Yf&UAHT&pWC?&Ub&FiIraqT*.rQV&MF%m$BEWn;XgZMYy-VOSowF*Xw;wLJx?cG*sUPshlfO/+KMXlQG&GxuS@i/DuHgxfP-j.BZP?W%zsnRKyVB
check all 560 H;-c$acr&bQMYZU;LmgQkIS*vAOHgdIz&rKo+m/uElYesGxDneDQsT;QdaCH.BkgIGW@NSaAQ-c&mNgxSpizlp/jOeJRBYvXjQRq-BI-PylU$STE++YwCXz;
check all 600 O-siou?FlNp/TgFHITA;ZlDAWMWi;Iwut-@FYNRWhPYjn-hc/Euqi?i.CtW@gvxsaq$MLIySIebdm.WGKDHuT%QWRBNQc?ffk;vpMyA-!ad.lPE*%eioyySG
check all 640 vZjbpwD@*bxDsVAIEwW@xp.KCCMBD%$bf&hw?L@MQfx;x*ePA.?uOWe!a+Y/GA$fQJ?ZzGBtuZMoUkiHep..iV@RXqNd+$ACrJK@IaaSW?Vxm*bPVSzr*qWv
check all 680 TidDy?dI*UOWqBoPq.%H?IDmhT-@m%WUo@b&cWmgkSPmGsA;%JXsrkwNk-hGFW.rC&@IR;Gsfx/NINnvOOPIp*YtEnxLnMnhvOh&UyCqQbJ*Fr%!.ZWOpHGs
check all 720 OCJtL-UOOguzhxub/cW-KZuR*+fqqW+bEgazsf@-D+f?HkjqSJVcOjIdYU;-+Prc@Zmqm*lDpTDLrUXoR*baAZUY?VZ.$+E+-I-KAwbUSzo;!Z@qPq-oO@OR
check all 760 MiKGBQ%naF@fH!vz?./&n/Hv*fgjYmQbx;BIC.zpJ?NPSsOubXgOS$xwxNDVDI?&@Hrsr!Qbx$ay!?iu&&JILRI;DuEHEq/kITZlNiZaTy?zBbRwhUUGq-IX
check all 800 iKwR/!Nb@-?ubK/e!NPaX$Yaui*pgUCqslFKyTJR&SApzELDys;?Sm;Nj*xJw;&o.QRwQ/mLkuX-yZCke$x;YNGKtLMScLDQo*;uQntnMQvkGofPA+@mlIDa
check all 840 .mxIWqHEFmM.lz+&ZRPWHffJnOXDQIpF%pLEDOV!sU@?PstK?;NGNmkrUjqShVTRNmGrPt$A@A?WmVZwUhiPYVYukzbHI!jxxhFxLXyz$AyPhXIxnOD!Vyis
check all 880 p?*do@nmTgNPdEjE-fz&.BdNO/vhYLfoI*hDLYvC+sj+xT+QtaNg!;MjvNXJ!Y/ytZyO/S%pwje/sKkD&lzZPUvzMbb&U/cAvhwqRcAF?yKzx.SQhSDikdNi
check all 920 pdRI&%JpTUXu$nZlZCC%rQVN+C!N-BwThmD/pfUxt++wxY%FWZTXCXDe%LYdjVwK;;QmmRmi@JwYZVvjg;tqrl$xuoICukblCCoSBqA.IQBd@IQ?dYRDGSSl
check all 960 ;i$VtURJB*IYFI&siVOa?&HNgbPGdtm&V*t-l;VaFZw%;VSH%HfpWU-TE+TcjxnOwe&hgcvmUFqNtecsMCqqMFebeEeUF$pwhGzaIHCi!gXC%uVjokVYgRlo
check all 1000 FA$&*Yyx@QKL!YrJodsLAC@;rKZAg+*!C+Slv/eZuvpw;UeWemmRdtd@vyiqx;V$ZmbepW/HMgH%D$j;KAx$hnkuDCkNRvOUxXy!mOEChpA/H$KCStCboCU.
check all 1040 SAaoLe@doFgvbtBUDeO;*WWanE*UmAPJVhFUT&yuxUY?*WCQbyEyuZ+JTRyTx/JQ!fItcFoXsL-&.OoQpuNylBxR?csnRRq$x/f!W$IUR+Ozq;nBWYUG&xhv
check all 1080 TAxVbnJDT-/p/kFcMuoHgZ&XBVT?HcHZuPdb*EGzu&.d$FtbtURfDQNHtaEQgvcZF-zXzuHFA;uPuWm$cirTD*k-WNsSt+WXK%RyC@l@pjJC%YCgtMzojurv
check all 1120 PM?**L&jEqhCiOn;AItkMfpylqp$r%Bjn!Jm&Lu+siO-bklxY%BHjf+%c;nGomzmgOaZ?&ZwcBKUvynxipNv$+IQUEn%NdRHvfJVjI-.?pmQiIQUmJd&aPNd
check all 1160 bxfD@?YCgiliL@Oi+efGlqe?I*nPJvSYKB;Iv$Bqt$KArHH@l;AtP$sjz?xlG+dC$YbCYqH&BbGy*$vlsUcrvO;Z&unZTiiGouVGv-vlGyNXU/@LJnrnoQ*F
check all 1200 ElokP?UrrJIvFIKnY/F%bt?kQNFC%koY%GJkjKxJE*AdXcHonSjiwboJC-XHuUHF?ZB.Jep*tMqO/jMqLXPsQBpUgZL/mK+&XSLi-AXfglFR.+B@xQMXpu&?
check all 1240 %t?EMFanrXCrDzonWlSORRqee!ZwUgs@dNX+!o-rgnnDJHig-qcs+KHZHRwqypMH.npwrElaqpOvO-xrCScjjx+AD;QqhvbH@iUNVL%$;/kZ.C!suMwBaTey
check all 1280 -lylyC*HcCrbxKFBVQyLZfk-$c;@fgICrVL$!vujpZfvr.PbVS!aIjv/oIc/Oi*WQI%.-oer?wJgbOtU+ruIgY?-ejuJRXl-ctcNRnut/M.XbIjgOlmWWcEN
check all 1320 opX@V/gZxr-RnrEwdYUk-BPTo@qa!DBDLSEfKEsPpJJuz.QZr.XIYgEh*MKP!kIzak.@he;pjupCjMfY;+rRWLG/qXIPHLxBMObQ;@*ZwhjFs*vJZhtWEOnL
check all 1360 DvbGSTNM?cv?dWM&/;btj/-Dk*iVsVBBGUFWg@RmVMQHwEjgcxv$IUG$FYUmXoNPgltu&V-TFE%AmDBHQ.kBEscLEXoYnQDVgF@BZNZD!/gRwoHi-PMpLgtM
check all 1400 eQeAH?aEhwUCJXiTOEuIzMpinevV.U*?+raJxKjtXd.Gusmla-koKiviN.@$kOe-bgF$-xYtPg?Q/;OVPbGXpwk@rUIkbXNPfuSdqmT.wjV$eBJvu;e-Nt%k
check all 1440 Mn;jbB+UXCUfS+AC;TOzvefRud?cctJE!TNdM*SGKDdOJhtASCPVYF+vEW*TggAYnyMQzEphjrw;QQQpE-FgDcJI+%M$iDidxH+dXo+*IahrQnzfWygaZhkw
check all 1480 kzYPZlWsP$E-jlmDLwhSqmYDtC@Xusm@fh%VZBkaXmRNeZya?k$Tc+BsKTjxOQ!NpjUiv;P%czsu*UbOfBfmMr+@iP+&SsIzEDaySRQe@hQlvTW&?JDop+;p
check all 1520 NN/mspzN+Igty-t%k$kgTmFj@CbeMClddN%LmlQhriwS/?VcSjin%%HLdz?uydc-SGjU%.qbZnlxz$OhXxK$LhdOvwoQZSbbsfP/ScRQFbMvBsXxOxydMh@-
check all 1560 !toqkYJ!B%?-xE*%Glhs.qan?@Jm*GrAKGjraRHc-N%W@L$o@DjTKCKlUouO!SbxBBVtIcjrNhK&w-!@XV*WKzJKN*vJHkp!dkY@Anh%!@ClhsIoP$gnAJaW
check all 1600 c+q/g@VBMPnCQAcOyYYW+YJxTgEOvclP+xsaIJR*bS*s*iZKKuhsR*WwlsiN?k!g$r%*/Uq+bKujQtJBjddSq&z%PJiV;tPiDcVJDXBkjT!mRjpIiUuh?hL$
check all 1640 J+r;+fGr$rcb!rkR+ZKiBm$+eL?UkTZV;%AYLc-bqrgMDy?yJuLycDFdlzwLa?Pkz+I$mhu.&w-$mvNVR/b;GJjnirNtNlpJTflk%isfHOvIyw.nwcOWvxMv
check all 1680 YE%Oh@vSRbsZbvIdoqO%rb.CuvWw@@FXuDI$%wb%GWzXQzcekdZqujig$-vPOn!aPtavIDLKuMME-AkMUpVIXc+%cEyxOwqGUymZqOCVwZgFNFC-GH!IYe/F
check all 1720 wuwWzvVCnJlqURFhJ$XlfwQXd&Hn;joFSYQDqVW/b!zP?/p?DpiYzgz&AYFWWKGw$bfUEYIlsc-bbqFW?JijuxMzSiIS.YYvWMpV&B/iCjGnvSBYKIk/@MRg
check all 1760 j&M/gBJuB&oxgD%ZwMXS+?SyCIp!R;PnXUrh?VWN%g@zT*rC%@vMolKKy$OgDsZsmXT.wZnq?wB!;!n.*PDWPXV;h-Ce&mkv?Yjm@&EEa&VFjqEWYzrLmz??
check all 1800 R*UG@FWO!tYtp-XVLxXqTVrGg-*IgMH*jF/DJEtUsGgRwOxPA!CeRU!SVcd*RcxJxGYkVGKQ%.K@Gi&Yeb@VJX/G!!aJGkJ*;oPRHHULAMUzW@S$KSrUZ*nk
check all 1840 eTdUxk?KBRE@yig%ecgYGgWb!lAfbccdYYzD$T*tcxbJyGdQeADqttBljkvKL-mxzTL$uO/%oW.Znv?LGC*-ZtVjHye+h*pP+xPXW/atTFSS&JzzKgfm?/S!
check all 1880 vP-*qFaytH+eFX;wm*rWxNSje*xIlptegkItb&umpDGgv*&GQqTyqS.w@.GUnNrQM-%.EQFkJuX&VehvgN&xqOkBYFff-*jCsEwdP**?ifPIHqem&gIvgIH&
check all 1920 M.-DhIMPYZ&+ur;jtozyWYcugX;i*UGnLWSIxn?Ej?WexO&?IWHwUxeto-TaIwMWlGCk!uQxy@lWAHWffL&W?hjPjkJM$vldj;.pBsOKARU-vh!Rg!RFjwvo
check all 1960 nwPAxzR@+$fF?dEM@RxtW+oYZQfk%L/IyXVrsDaxsgpJz-jUV.IoviKJ+cqByOBgk?*Io;U/RW+$$**aPaWhUka&AIt$cKcqRbGW@ubJ$?UemMAurX/yAnFD
check all 2000 /zb%XIXhHeI?bEmmznicVYN+FriRdffRW*zDhupGXYXE&KfFEnQca?YfewT&N%aRTU%CBzxqiuIUvNHcRimkweD$ND%LSqTmRftoBwzNpnHF/WOgsLVK;LgQ
check all 2040 JdcEXqzkzlCDvKDMDGec&URW;XuNwexzannziUqrEvKyMTEYfkaDNMO-M.ZBuCje&qMQOKO?MwZsB-!$kHGKQWVYZahDOU%umE?UuMPVc%/DvGRfqerS-ZUq
check all 2080 Bl?xT$blk-WF$X&&.%$gw@ie+*;mJDaMJnWHALRLS.%@ZmBtXfVaHtr?pam$jz&cyavUGLKmW@s/UkIi!ss$$Ba%jK@OXv/mRYSAXV@zPp;DR.W/?T/tpSw;
check all 2120 GndfJWDYy?bw*UBOM$rYm/gB@qb@zX$YYiEJq+YJ./GvuaPPVfMtyd?F@GqlmefyKTfS+-WgWvzCkbM.Xzy&J?dyah@?ST+S-DzVZrInxRcSS@RvF.clEYTD
check all 2160 !L?zZ.Hz/Y/w!dP&JdgCFeiNCMLmOFuFyA+xAtNbJzUKUOJd@JPxLAFEd?Wzod.bO.XzzQP*L+XGhEnHotWwK//@O*EDxvUGMtbOAr&ONnzscAQWlJZd.;ni
check all 2200 wOz+twFe$vBcnJ+nKCnb&ZFWRWmSC-KAPHHHRiaHyM$rB+@!qFbtInRAJcTgAo/?V?ZLtzygA%p&qz/GECEfrSJL+MWHRWq*FfDuuUpj@bM%TSFIyI%CEI;k
check all 2240 TcFr$xjs@JyHQ@Yp*xlBkgE?CeI%HYQDot+*+WQta?Q!oEMd?qaAt;XEytrRoxKl%QcVrikyOq@/&/S?%cALUPU+bmWAigmEiEkK$pJvX$aJN*UwiHdL?phQ
check all 2280 h+dfz@W!aV@cFwcUdDBwt;vcLntKv?$h&vUgyAphnd.Y*+;ZDvvZfEG@f*zZAsc.rS@tuorIVJ+F?trD/%X@&fWUBsSz/BrlYwLCbnC.eJ..x$UJ@cesWcw;
check all 2320 LvmZUDlv@-aPsvme$cWoptc+AWl-AJtrZqY?ZguyQTX&m*AkeZMj%R!pnb-mXdeN&GF;aP%tGjWtSVg$RS@RjdmH&TbSAzm*f&%fDp.jnplWWdo@uPwZVt?R
check all 2360 f@DJpHIheG.YrB*VxLuodK+/Sp.l%twbsAjsiD+qjMyp*.qFHZ@a*a%Fip;wiW;$hkoi*-MGWHYEltAEVBSj/EeFvd$V!.PT@jk$w@tWN/UsEbcDsIFdyGYl
check all 2400 j-RqQk!zuNTeyEg$XF/nlLkQguU.TPRBWHiYl@R/N@IuQMQNcjGbXkpXY*gIZecXBvuGBzFm$*/EowdY-mpdY;pcERpHlua/&eAY/Oqpd?cW*KiWi&A;RmfG
check all 2440 $/drb.E%MP&SlOZZfXm?FuG.I+CMw.U$ACl/G!+&hmC/%LURUTdM@-Dg&G!ckfOgrQgIQdMaFchYncyJmGZ/$i.?DNFUQaM&.$qvnIk!Y@VCZEDg.i!MP%@c
check all 2480 y.UZp!z+cP@f?JBr&NPvpVvThHTXs!QXiLjnf$nvF-tUJ%&LwoG%kqewHxI%gWuwR?s-Mv./aR%VrCad%V.EGx*CQahRsiUXkcGCNODXd&qf;FRuNV!BvwJd
check all 2520 U*PFTDBvx!!!AJn!kA@qP$+owZI-VbmC+VjfXTGepcXTatDwBmzZJ+bNn+ZHDudWd;ksn%Nd$W;B?Q.MeGacfYw/u;T?bDKfBDQUJjel!dYoRq!qyKzcSCRS
check all 2560 @kKfHSmF%iuJrqHz/HvYmKbj.M%WG@AtaTv!!JlP%XXPLR?&Odkn@lwSZysGidJ*Lw%LOI@XtNHyNx.B/nh.ruDC*++L%qKqNFTA!jSj-oXnGH*T%xxlpK.a
check all 2600 yV%deY&bZC/*@;myUxyJAhB;k*asnaC@-/InX-VISky;ioEIg-LHOubK;*FH%TdyxtSsN;cnE&N.FRVCADdwjaLl;/gcVshZs;xdyTp.u$dBEP?YwvnmH%$A
check all 2640 o!zricGnqBzACWaciPNyE?i&$DjgIvXb.woomfuIL;ujnehiy*PYUAPr%JsveQgZoAHMsb/XWa;IKHbbFDvDBccNA+d;Hk?ZPNouHF%!UbJpdJsuN*BuRbo*
check all 2680 -Y$wPKm;eqOC%QbGdAIxEJn?iW&DBYIeIIkhMWFmjWW/kn.QaRmWXrDEnol/jGDofx%jGN/yKTdD$%k&bn!fTl/T!p?c-VlHWPoe;;FXtORHu*aSDufzn/Ov
check all 2720 chNgKX-dYEiWbJ&?H./XpM;GauXEswpNe&WamnwwekH*$qv*obLMIoyY$UqX?ZiKRKb.prelWVgPJOYkcWJHUAPeHDIdB&U+thwHofAbNEwxd$U*RAWT@gQQ
check all 2760 Iw%;WNK-wuKCtKg?fcAG;U;H;chIuqsOVO.oeGBNtLDHMVr+GpSRyx%G%WXMe@zFuMMmwA-Hhfr!SqGxdCVyoCi-I$VWVlqgFzx%i+javxyaz$!zz.bmkdU!
check all 2800 --IVYyXsimuU!GJ&hIo-PPBAHIRhI.Yo+ovB@rocZL%C;@NxAB-eXAdbQukKlAf!*UTlr/TYyM!kjepmMj/+Fua*RC/D@z-eg!X$gdy.ZF?xrhEcPsZ&JGES
check all 2840 xsDaNhr$w*pDucTC$rx@Csz*CS-Ks%wjsQJ*vuAZSnc*roypPdJ&/pY/zkANyEfGsYfGeJaLI@fdYPXD&fEEawcOwXjLSzw!RO;oj$jSuaYsMvmizce+XV$f
check all 2880 V;lrlG/GYkZ*aZp/QYlrhx/OLsGcbWZHAQjHp&Rq*??nEKftL*L!Gs%XOBTPCgS&goZtx/BZadrwFaTTbofrW$jQZga+ZTTGnf%aJoPny$isdx%Z$rumk?ee
check all 2920 BHlkF*?+KOWHkB?TR/i!UpsgtCCTT&RS;M*a!OQphsuNmxAeQBvSJ.rRywEPswMPlOYIu+rSFOk?t-dmmK-ML!w+TltBkx$%YOz$g$h!VK+;laD%V*QABYYP
check all 2960 /z-Br$&ZW%JYlYYIeGS&wKjeGRi*mIRPUxibuBKQTbxpS.BEeiSor-B@hvaIE%bNJ$GEtQtqpSxzofNAczmdYxey;+VasEKBBu.MpwxNL&!VGakd-jXliHfY
check all 3000 hiwcHfadEJ;FLQprLsYZY-/ltYM;HYNSZgrSe%Cnge%YIF?NWweVGU;?nFs&MKBt.r$QIex+yycJa&wLwtHmk*LTJD*rq?ZobexmoeVOgyElubZ$%hNUmZYz
check all 3040 /IHrYM.AxXZtdA?xkAN.G+gQEeUeofi/tVdVuO/nwtDU+Adzuac%$UxS/p/ioBUVG$X!S;qqC!o$iLjx@HD-UyrY.aTO*MRkEsO+%z;u?dNX!hzgnSMwNRKO
check all 3080 cg;NmPYyYsepF%fAL.UHyNuGa-U@L!*e++a?JYQgbMwFjYXpA!RyAeIand.IJZ?pZkrpfrAqswLHYWjfwjWwa!VZWnSaTWHO?jfX-PiwVDIVvCwGtqq;krMt
check all 3120 V@ofFRxMZ!yRKz$SEl-SL!eP%J%M%o+tzooy%@ld!NCtd@tLzoDo!YcZR?&.BaGb?bMyvCl*j?Ib;-IjZQh!RFZaOM/g.ZqBW?;.p?!vF$Upr&Tc?+S/ubje
check all 3160 E+Hldic.JRSZ@!ffdUfT!PaFDSoG-S%$XRKy*whf+bo@hEK$xDR!MbxlS/NyqtAdeZYntGB++m/NfItDqETy%ZHdHig&xTvx;n/mgf?m;vZHHQHGRAcbSaph
check all 3200 otMR;u/hvcLftFe;pB?g?uqnlAzv!&DnOjeCyTh*hygsXcc?eKwvB+lQ+HdnKJZMyXNmaF-Q/tSY!gCmaVEg@CQlJV-M.bH.f;jyBTNUC/oBi.dGAtgRovXN
check all 3240 &B!/psYmsXyKKX%eCEY&WuBAiM!wWZF&/Nug??BQX;I;VzzevJjkk.PouRZyF.baFpTIGpwUEEAYLMUiagPcN@Ro@huNudv%ml&IGSykMXWJ;j.HTUM-NezD
check all 3280 nPH-NNJxxdldmo;+OfbK?OkN+.do!-zsxBBgHTk/Tt@bwciqJt-bKuDbinnn@rh%FqmVCSRnSIfymsyJHy;oEgZK%&DV$.iL/LW*BdEpPOKPBIIF!DLQCB*V
check all 3320 h?qih/kMCzuUo-*&!UiAJx/aKe!ekXH/K?gZQpmZYlw+MtvXqsrhaH&QcBzz;sLycHaBcllqDdOE@ehX.bJNzSTDJoFwgXOym;j$&QWpzBf&ETp*vs%cukIV
check all 3360 RBMNf@F&r%x+H-dV/RFBwXwyMFlMj@xEv&W+AEJb$Bl;icaTKk*CkAWXxQ?zox!WTityO$ephdk-B@cHQVApCMNlWB%SaEt!bzzaNqNCuuESTwfYvz/JDQdI
check all 3400 Ko!N$.oZpT?VqLahKpCt/zFsDxAbjeyFzTZNat&HzHCVS/AV;nFQ&S&yBZsrSQC.jstjHew!UHrXgXy&S-X&athLhFnagzufqRLksp*tOlikbmg?$BS/;z**
check all 3440 zzll@x;RpcVfFw+qQPaty?%qhC+f.!EAn@h***gvghHEnoli;G.gtFsEsTuULWicXVqebdSV-vzGRDPniD*Q.qFzSHdqa&wOACmmPdNlmSA/%!.*mROHz/i&
check all 3480 Hx%p%/MSnxA@xzJTsQwCTzg+bbdu/kZSnNiFiO+wHjfLalr+zoWlHFLDR$KKgiVno/Qw?+PlGWxAMou/?InAaVU/Q/I&tkXZ?OiB*SNje+ZHXUcbZsPU@yST
check all 3520 omV*jAoLfRsZrPsbtO@jM;TCYih/kCLNlkYGcYa!qZYRcL%YbGnj%SGORxEN-dzd-G$VAbDM$$.l/TNricdHmxUBvnNUrTTMn?V;FuYgu!oRr-U*.lgzTFZU
check all 3560 /&k+P/zsw!ICuKl.*+tL?mRqkuF;TVAuYzf$AhtUAp!%-.pi%+gxu&;UEF/!VH/m-@pmqlY-xvJeIDrtbJdkJNi;!!%sBVGZSKzH+-N!zY/h.e-uelzCwBhg
check all 3600 is*bhta%EtVbyFhuOFxhDjHk.mpzTwSOJrpEsIqwvhQKz&UPIoCoeB/?qMd%zqKesMHsoXbUB$bEJQEaUfzwrYynYHYdgTpFM%p;q*ORLiiPH&DqFUf&NOZv
check all 3640 enI;qIA.OGcd&b+mRtKd!hd!dCfkQLK@+%*oS@g-.KWS.$qtjse;D;.%hzgmIEtheAgGalEWdGCvn--i/TvZBoQCsY&q@XanDNnHwUoXGHz-d.z;E$GcJHJR
check all 3680 oal&Sqcq%RJST?rO$-zAyNjAwQ+UYdlYuJ@XQIyxuekDGvTerhNW@A+yFQmm/?o/uu?-yjDNoilzYlU!!l-%-O+ONczbTRRQ%PQQvUrUbPx.POpRRFf@FUf-
check all 3720 dcFhM&@$;sYXqEfXU.eug?OuYveP@.LIc%KfUxJqTarMBax$dxWrLTLAdOT-$&sNHs$jRXEV/AnIvbP%rKDbxjR$sKkxqxHuVfS*YHGGu?n/ESczY.D?u@Z/
check all 3760 CMhEurCDtk@GMPUPshugxlVxJjnnrxYqKT/wKs?wXJVuxcuYb-$KjwXawf$.gS.+%mgsdURci*NNBOmLskqKdUovnDusSJUHJM;f@twLSb&ro;Uk/MIeFA%C
check all 3800 neVbg?jYrrG*s?!+PWJzQ*;e;l;+!/oaM-ZUwuiTJmnehB@*oJsSwjHetK?bxWWAI?JVewUChIxZUSksYvbATcH;T!LE&YPkEuYWk@A&*%szXEm;PpvirvdC
check all 3840 lfxzClRxmSB&kqBNuGQmtHmD@*$tF%IET.cXr/PBPh*qvRBpDqf&FsGKCZJ$-pezyN-?X-MkDxd*fz?p$IiT+Vo+QiVmVZTicC!aDqbqz;%K/dQzLu+-?WAR
check all 3880 aKUkO@YE@L/GfnvNrvlHx;!MBXpxy!TEBlZnP/OVWeklC--bMK+DexjFwx;aiFHjlZnGt!JbVs;iVseUacaZ!j-Y&%w+Xsg$qN-ePN./TFBtFPP.o;xOz%/*
check all 3920 !nBDgPWduSEkgofZRlG?V&epZ.XyE%LfvgWw.j$XkpUT/VW-EArVY?;EBz;OJa?DuAA@bky!vRB&puCgy+OkM*aRsyOP/squNzpYsNSi*Z+CZtVq%kI/iIT%
check all 3960 H%RJY@A-!k.!hVuOtI%bTjyVuluKobwRVniZLDb.RFqlGs-jm@*r;SCiiMtMZ$jg?W%nHepYGNYPaquQRSo!yQqrPM.BJHa-*nAlbBB-bn/lUojt$LoqUB/S
check all 4000 uy$cudABzLoQ!KyWs*$VgXe;KHlXlvq;aEWyjc@OKfmipUndOOWoA@OnBAbBjDhNvtcs-&KHcBtgUrxTNZD*RKFAwmTWzpSHW!btW%pZOUI.?z*yypLXkwPG
check all 4040 l.nvdEeKpH@-LhkA+Q-XeR-wgTMcsp&ef*pwkzR?zoqiUH+JqdT/yeiYr-Yn-y/TnUCHz%;hdfJk..eDLuegOj*vMn@yYz%FYw%%YAIXWzZihEMzoOc;Hzkw
check all 4080 fi!+!fgaFE**tBmA%pxTrL!*+PS.G@ADSs;RSxBQQ.%ZSDVB;HVP/s%GtHBZpnPKImORxSYgt$oAwje%WDHYMOiz+nB@+fvG;lYKk/UMmtnMuqm&qwRtE@Oe
check all 4120 u&q-*rxvcDaFGODdTw/IsvprrQRtOTG;f?G;JjANOEIvQnJMSpGXMUxgul.uZtrO/AjbisV@KAdeXPkdOqGazu.@FO-uulc*LkyL$iopny?CeESNwciPNNNS
check all 4160 gvFnkf!s.MEMkAddapZo*hNkmO@KtVPASnH+shwWAwaz@vbiw-T*PvhDsy@IWKPQ&lz@Jc//vWMGmAZSf;LzC.&&/PQdq.$zusTYbtoB.WKFLan@-vj?@JBE
check all 4200 %!+U+XmU&Gr+!m-bRcYgK@F+?+OUcr?fCquSyBMqXDyuCXLDqARKzGmQl?Kpn.LZq.eBIlOVjOEhAk/nGZ*leTeZ$ix@VDSoGT+vPK%baVV-oNx;%Unhkj&J
check all 4240 SmqIlMwBg$*FnBHJQwocCJlm;V-uOwRKpqddCSBU&DV*REjX!MxgdjJ@pUu!V@yNfixmjJoSgsGm+Vp;%ybnjgGTUjCGPkQ&PjBGcRFq;eld@AI*m-gNFgzn
check all 4280 pXyslkVurC/mj.v+S%zhoed*TBThYr?JNdi!;rlqrNeecHBMaZYwDfKY@OOr+U$NHHGu?uZ?KFAhRDYmU+wcg+WEEeKlbkUD*apURHLpmFuO$$NNrzjrYeyC
check all 4320 bLGMuD/krWQr.ZPx&n*Y%.GjhI./;??h%ihN?%KrviHFmoZirZPxPlsNAz%l*@WIhDqfkiimOs-dV*aKmerDakr*csd?ccfWih?DP*cBF@K-.!yIlLBhv.zh
check all 4360 V%RPGxJPPRV.!RoG&oRDcn!mM?l/xVwlVz&fQspdl?CC&VCP;qMEl+HgKavgx-Wm/kHQyeKaL@/Fq%aalme&+/Gt&PXvyBxgVliaSHKD+-.DCZHfL/LamZ+q
check all 4400 J/@t$MRGYySWyNLmAaQVfZFMGMQa+bYKyzuPq*D*N@xWCBa+uwd*yV-OwHofvQbm+LfFWoBNWf&W$J+ClXdcPvCdqTqaMzoBYwh-eMZAYPx!ZR!cPUWmYwfA
check all 4440 fMgbQz?OMB$KLYKWf.Zdj$?gRggsiMY/BBQQV;!.mE.wbLfp!KcjH+@qTf*RLd@p%bfaKH+n.kyv.MsF;R&I%ummYxk/?dLqjEoozmhZ@MHIKUhftnuhHhqz
check all 4480 Kl-iHGHTV/wFJFs.XSVJz+KN*YVCFcoH?UbrYq-y!@D*q/lFfYV!GINrVNZjsASb/GGZob!jP%AXTHRF&+cMTqoOZXFC;zanL;ar&MAU@*!OpEN$Tr/mQuUh
check all 4520 !VCxEdXaVLSguPcEnlnS$+mSUlyICAkIvl*Gvy*K!VrqZUNzxvJvwFl-zOhZzt@CX?EGwXiI&bCzVF*pPcHlElSi+QWMhrJwT&J$/ho!&XS-eUfh%H.ehgWN
check all 4560 C?t%cEItEutQapCV?JTLTyyNzIj$;sZuVLtee-FORnSgPubNwB*ylsKDx%gQRkMJtgXItxOSy@cB!zJ&yczfrYnv?hC%.WHcQhQ.LWL.OBNryvb?ZfvXZMhV
check all 4600 td$tc@ndjn@*CbBrtTzndzx&vcTxTjXDxLwGp.KlYKMvM?J!pATgTmwfHuE/iTCIt.%bvzMkGP.lCEG;AHIUpU!yrMzqC%wDLosSd-Ltt&@VeKIfZ*MOiFVB
check all 4640 Y;.RMfSUkuk++JcaDmxpfEissQgRAtlA%FJL*@U;zZl$iojN?mSUvs&t*G*u+T;XeTiQ.mZZooxKrilCBFNn-lEVeK%Z+AcqynCzBOAlAaZyxJkrqtZeGYtn
check all 4680 @L!I*oa%SH*SpkUry%WQt.!ec@$Bb$Q!f?/IQCGfPu+iqln+hwQXbzlgwxrB/XgSROEFHcARtaALATijE!*FiEN*%IPO?HXJEIobElgUerLvn$dcq!lkfo@c
check all 4720 yXniF--qOTkFoAbt;rU@m&$fskefj..u?SLM&zDreX/NvpXwxpuEadldauZqTMZEGwytFsJLvJKVA-OZ!lrrBeQPRNHFHlxLD&Dh+oPo!K/fuEX&bK%sz$;L
check all 4760 ftjQX!%RwstQVZCua%-DA.$Op!+jMQ*xKUqFCiBORcbbT!vsnDd!ME@mzqmp%nv/%P$$lZqClXZyvXfFPc&DdyUY$rNuGUgfHtGLYZDlItzayQrnIxFDYTNt
check all 4800 %hUQOhIcQZnqA@kz;hxb@l$nayU;O;AgSw&QVEBheWXZdzY/hJzdSPCbMvApBI;RyKkdKrSM/u;.IPWjRnJTtNuh?sBeC!SdHFMu-LFwcPEDphGtIpWx@&eP
check all 4840 h+pg?h@Dy&$a-ZGnHOqq!ZG@ixkQFLwRNzJK$?hJh@Qp-rfYsRgvtldpOszEfa?w$WJJlF.?-ZNXC%Q.YMqhnCJ?h@*/kCBdl!gTJ-sKaYSW!XNG$sC@kBV%
check all 4880 m-gW&vqq!uwGpOPR?rzZYlBCmUjrMBIQzNr?HZjvlO.GYVBPvmdpIHc&Wy&*s@IzonYJQ%lPArIPfvuwZnI!CDMn%&pvag%gs$IoUQSZDMInd?PqdXApDImd
check all 4920 /?nB$/omR@fOW-pgwmgfG+TYXgXHaxJSHgiW?mw/.Bpugj;xJj$f$Cl.VZ-RoNQMiaBCp$aRJN%%JZq.FlCK*O?SVHIePmVVpphc%adR!waB.!MlBkWs-vTq
check all 4960 QjC/.%rIM+jL%ZjOtzapDyKOSfxMIytvpCkhylQaf%/ZSlNvxYwO%BcunpebA/l$OVxIWlVpDory*Rdn@V%jWeEOhI$dlcRbLCzRdHBz+H&SosgRSXxCNH%!
check all 5000 QEs!YSOM!bhvV&/%.pEGFV!VIouzHLSR.i$vPmb;Roc$el%KEjl/dhMGlxc;r;jphJSpz.VgjHSydta$QuXiarjHrdWtYzHOa@Gmgsqbtx!HarXcdjdLlZkf
check all 5040 P?glPD%CrRuYFljWlv*sXzday!UCaVBTeV!bBAspls**W?szWvFIF-wgpqEVn/v+RrBJSfVq%/@*j;TB.nZMi%$OiLMdU?*vPQ+h-UgDfFHKqGuJcdbz$eiD
check all 5080 USWRCGbJIIR$UWGcG*xo%hW$nJJk/mVuS$$vMHu@IXiaU*uO/OfztSVK@ZJTnD@EGKheX&gQlurXEPB$OdzI@!R%OYdvzK!@K?!QNU*NeMB/nEdeEUffc&bf
check all 5120 WOYMSpNaSdDLb@qkLBj@caIUKOoW;quyj.K$Dl!+JK?zPonXxdLQx$sR+XIx$Dv?gQDGWPbeKL/BgwHbqzTsxSbfNmjuYGcxpeQhuzspRZcqcPPLB&;B+zcn
check all 5160 LqaV;NAYL&J@-Z;Uftizu*-pXdo?Ssq@A?w$L*;UCEWu.zL@gmHgw%Tw+ANiDD@Di?RKBTm;gRpSA++I$HlZ@wHH+wCtrMMAA*lXGs+kjmmKurPq-;CxeYhT
check all 5200 fYE;sHIKyDohzz.SrNj%Y%+-?pvrtilZYWU%cN&cZ*lRmvPYZJhI!cKGtBFBwMUaVbwe;no@tNv!@JKPl?mqM++udIbVZA@FOj-Vm%My!/i-reXaSaO$VVxA
check all 5240 zMwC@xt+hJqTEv!NeEIWToxHZ.lPSKrBoYFA/NQzMWqDnz/CHJ/ckwGFEq&vp?WKrxkMEi*MM/d@f.X;zevsLJ&$whFqpL+lsOEyaNgGEyu/$f-n?!?GTM-O
check all 5280 ?ViN-IeyKbRQeR/WPq@gFklFT!cx$jNt@zGeG%$+Nl-ORTneKcIigltu+HE;G%JgigM.J.pnF%SecjqpA*X-d;@xbrRd-cpkRP@/Tm$PbxbA/FWKf;Zmq!!n
check all 5320 ;cel!%+.ETq*pWSwGxpyusZGznU.xxLOsQHFGp/LJucDiAPWCTx@RSF$Czq!-slxAwuPb$XwUE?DCC!?OzWhM@aV?Eu.JTK-LncdU$eza+xvGMMLuRz-hIHI
check all 5360 Cy&nQMX$HCu+YgEVZEiFC*K*QBQQdAigHAGZHglreAQcpmHONKXg.OKPDI.dyaqyZBZEQpmQAtpf-o.hHye.vqOG%R;FiWjHJGokFC-WQor!/jCQ%iK$$u$Q
check all 5400 U$kOXJbQ-;KpuBsMtRrmJa@;lYBS$To!xWebha?CZr@;N.CtGLLKMzVTEqT;@!.LWkpgRg&Q*GBElgF/kyqMCQI+xoZHuVrRdff;QfzTE&&Mnj%JTP$rolpJ
check all 5440 CoRQ+*DfSqcn?RqGV*-CpDu.kudq$jFdHBoGjvOYB?c/c%mwEcju/izOwQi!a/xStQ*zLBWoC.qFblSSIUGYUwZtoYFudR$JAun?/QpwlQ*?S.RpaKlBsbqW
check all 5480 *Ha$hnhwHgYqg!nUltVbzG.Dqi$VH.kzkNZV-&&SMLdULBMrWjHZSxOqsR*arP-XtFoeM%*Rgp-YkEQUDXfbO/wRc!$sDP&ADCq;vjjGeXL$/DTdYlWi@I?C
check all 5520 gbMTOmjFHSoee%sm-pnzdurNgrskEXJFjOkfXg/KeEJ&jEeSvYPjLLZBsWwTgNn*EDAfqh?OLUqugqoKmf.vhagWrXBGK%yLkwLolBVcsK+ajjZtTLUYFF!l
check all 5560 lD%uoYdQrKT$UvazprSl@aGiKB$!!AN.oSclgDSek*atb/UdPnKzpuqI.aUoTzDAeWDKNYeXa-yddlubjBb*v?Qs/uDrHqGllQc.sHXG?LuKQHRpZVYJshjj
check all 5600 yEZSEptc*.laEajSujWoLRV/T&YyxQJj.YvUkrI!jYDLq$kQpGwbCHeB+jCkYIrJ!MPn%c%VnTEXN-BNFgxB+gi-$mxLuuyzmFGYOxYMgtRY@dkux+axrhGn
check all 5640 yjFXDvoZuVKwGejRAk;.rDudCp/GprGalln&Ufek.?hLHlRes..dm/PypNSm-yHy%&ZJ?xVKGP*rSFpEDE$/&VBVq+xT-Q$r.P!O&+DjXVw*bH$S;VMT-$ho
check all 5680 fUSDIcMp@C!ciujozfnuvaMj$FYZOE+TfGmwiAwaiBB;kfHc;lN/WFMTk!;IWq$g@qWQDEv/rJ%j;U?HbfOBtzR$g?daeSkBR$$zGJcwp+zLAVsY.iIQVbA*
check all 5720 EdqhkmNMCXmrxNd;srLTi-mJGuszKBOHMnVPi.D?ERa$rvP.EbIncmMw;kaxBINX@plYY-.;$RBwO.lPNDazMSGWIncLZOZg?$M?c;/*oJ@%cJWIG.hm?DMB
check all 5760 @J.iERAH/WWjOyGUK*-XnBLJH-dQE&gNuda!NWAc*yAJ??r@Quo%OJx/ivFqAepFwZZ&fhvUjhUIuc;;/L?o$A*.$hMKVhmNamDTLAT.ejoa!gT&tGfsK%Dd
check all 5800 YfbL@ONnDw+NZXqSPZR-JWplwyOKi-QByDEw?wWMrLNshOxxVwc/!bIO?W+OCC!q/HcNep+wjdoPZI*jPCXmAb?h+vNl.yCYK!hp$O-lUPgkKdBJfNBXsuBs
check all 5840 *CYouA;frNbcwD%PmLkmFbF-fu+GHGM&WA.xLj.*$DbPaIvS?YmP@HgOUXh!z+TE@a;nf/Mjwsxo!TnTuujlRK++i;rsBX%pckChy-uAAWmPOhpIcDv-z@;d
check all 5880 RV&&wGA!AuAPiyn;Lw+LnCh&qctMnRY+FFjz/fVlEBIox%yBLyMCRhwRGUC@Ii!acxr$/PiSyikgu?wBHKLIOiG.DopCepdC%NHcWAFUpV!-Itj+AyLZryg$
check all 5920 jQq$v.-dmOwg/c@@t?OrHBduCxXNrbYfaoOTHtItju&oAA/TT.PP;sgCg!brv-zxobmGIZCaXYsB?tXvQD*hA.YeEyor*PkWzrfVAeX/X?&-FA-wkJF/-yCK
check all 5960 fp*ln&sgg@Lz*GXyTAAzWxVkuQCVyEtX%UrTz$RgHVqUH@Cp$;DevxsTgmf.h+TpmBpgY!zZZ.?;B@qnrT-EmK+@vYk?MzFZcViNpcxigB!%zv%U?qHDL.Vi
check all 6000 jytZimh$uEAGyJ+X$BLPbQFsiPmYmhToRCudxqAEnN-FKNGspcFF&TTRKMIYmEFpbHqwM@AJRLrkZh;Msf/dMTKXB?C/Ccd-?YG@YrG/X@-fTzS%;PRTiPpL
check all 6040 cug@ATb?UMf$wk@RYLjlzZlZKnJKqW+LyqULe;fa!?mvB$jvKPjIE;XgfwKRXWij@Rbrebr$e@ikh-c$wL?@dPQOanksTnY-syW*j/MfeAiEOl!Yl+YU&Srd
check all 6080 SlCPV!WLZQMYYKs!?/+QiH!rGXQhFHAWjFQYFO%Yja@wL+QXY$PmMl;nHier;DFGyqHR!y-MplnOoEjR.;mQDv/qOi?wc$-WQMMPASO@/UVLTJOktt$$@zAX
check all 6120 MmRsNFsV?BpfCa*Il?pyq@VzlRi?IQcwnkKr$Qk?J%$l%lZIATpJlc-r.onqS?OQdTMCpxjlGbvkM%KZE!p;*;Y%OCSvpP*ISYIg+SEKmJoeGb;o$TByhwbW
check all 6160 J;?Hd;xOklkwKgR.mzWTwRKEcRzlEC$tmiRDV/Ij!vXQLPZJQweJSlGFLkDRJP$VLimNzztU?c@kwZrk*ENYFEFkb@Z-VkmiH*%SreRtiQ;k&PxO.sA@a/*u
check all 6200 gjpB@d;*f%;B?%LwkvrtDP!NXzrzZwj/!zGOGpbCcSx$mG&canWynwWHKFsLb+eQUOhIj-&hN!XzYXZl$k+bHdeC%uw@OMCXzFPKdHg-sBmEjKDZOPpFmpEW
check all 6240 X!HV@yuvjM/bMe*pkPJS/chvRytz!M$ByLg!kqSe&XavsbhYDpytGcOMNf-t&qAqnO.dFscvh;wckjEj.oNOJD/GKZ$gYPVHbooLQT$NOYY.?St$C$DPP.xz
check all 6280 @@kN;ceYEM%*.KXHtwT&JelhqtOGyoSEJzS!vc+mMT?YqbNfBL;!;KkBQFYG*O!+Qhp%uIpnMZEdwgYfKpi$KUbyRJW.hdXMN!&pyMUQNGpbtzXyfixLwN/e
check all 6320 l??VpwALu%iF.gFPGYmd%%PpdORrHnzpEngk.YweluoO.OpWCNmcg!.SB$j@CujmGaqmGpesWM/tc+O?KXNfw.h+ZgK!ZKO%oi@wgDRlRHhOGx&NKI/jrpXc
check all 6360 D!K;gZmeKuHkNnanZ.ZxEQBFe.QB@oOC&ZjtJ?V&bOw&uTepWSFyNVrS@IzGwoV.IrQFwSCFUK@QxnLg-pZN*iex-uTJD%k.il@gcV!+m&GXCxOsdRJiGuBx
check all 6400 h;Gv*uAMkTeqWEON+bN;%QaR!/xe&GlK$dwADnGCvium;;xZdFZBS%Oex.cAeaOJI+hZ-UU@/x/qhaDvFdAnMEWsSqYQaSxjn*nuocO?VQy.MkBchfY**GWM
check all 6440 D.EsQ$bBCOQ?DilVqsSyTXR/sXPWfot./X?bFIIydTMDZQGaOMo&$Xc.cwwOU$cEDK*Fgd*-z@Nas;fAgu/$dxfl&tiIviOg@zuam-Me/iVXTE;ubactFjPz
check all 6480 BP;Z&FxBzV$fT/GbRzt%AQcOSWv@%fUCL+cmpgNVAvwPddPlHxJ!qBgb$+qkQjazJtI@V@?$lOH!tZY%n@m?;bKLpc@VoWMKNRv!niJLwnBMrm*qrUPVQHde
check all 6520 BCtx..pLssJXl$Nke.VWZXtt%hVKdrMnYyc@KgoPkqQbLBxOP!b!+$OdxgHoxhNYZcSk+HSEfETCsKgFVs;sukOUi-zekvXgXHZ&GE*o*BIQ%@LmGyl%ZVTE
check all 6560 BuKtfJi-eC?o&iSF+cuY!;Y!$+UX@Ii?nwNprMEcMkCmYEkntjNXxv@jNc-YTCTSwh-SWxV+iwhS+pp+gphKlrvcWqYlJK$uV+o%PcIiBeUAQvPJ@mpd;fPj
check all 6600 LCmfRX@T%&Gsf*LiX+gn$StEycekED.fUD//ETkgFNHYd@EyiWdX/pcjzDVaFunzQfzOdTyZhIwAF%ymjDDYpErSqEE/KyJ/-ysvhl?!Mk&dvxGMO!eBnXpB
check all 6640 GKjlavE/s*oB&YAVvPb;OUlQfkSXr$?DOr%pLk$mNbhh-HkYSVlDY%pJEStljL.KRiMZO!GGIh/EAcyHE%aKGKVEB@nXpJ!igvs&uzdmAdd@ds/es%ZhEs-?
check all 6680 !pIJ!ZETDnRdepcYWp&%/l%AObSBK;MfwC/$%EciwsuHPRm?Zint&vv$N/xlpNfv/UKVP&fBG%FRaswnDXBBGod;LU%.+?mV%&D--j.VG@SXxi;uOuzSB!vk
check all 6720 VW+lg-lMgDj%%Enbt-qRkxJag-FpaUkmSmEc?OiapcAdlI!&jH?lnutB@z$W@*TveAdJuE*dwxq;pj+g-uHmxTeBV-P;-q$bidnHUPV@xNgxSx$buEw*m/.T
check all 6760 Rxiusl.Q@ZW?z!itzIX@unV$.EXciRtUVI;Qb.gn/o/uZ?hq*tWZB@S$bBSDrEk-vvv/dWofa$arhtZDcZ.-B$Hy.r;knFcMRicuFJrPT-DM&%e/lmYSgUdl
check all 6800 DwXslPBZkHeYHD%j.wH+nbzXz!@TInkd%sKdM-b+n!D-UoAtWuIxTRYLkvxCWYr@iXlfy.aZNmVI$HWXzCVtIG$ucq+LTPp!AM$+oGUZwndn@f*W-UmJKPGQ
check all 6840 Gb?N*jx&aKAlzwROQks&qDG$KlDvjeDVSzeNWPT+uZ$blQa&!ylyeYUj%LrtYya*VXT@w+IslBQlcPgcqZbzhWNESaMex*cK;QjMvPLSRF+OikyE;Msu+?ug
check all 6880 tSslAw@EeiEMd$AJYa@fU$@D@tn!PGSr@!hnBc$situb&GD/lKUjpWm/ZwwKmNU/;IYU$fb-qAdZtHJB%TdETHqcL;VFSevdn.iN/tr$j$OTZ&e%CfPz@VhO
check all 6920 PLotBHUeNrcc&zvuZa&JRjWpZvsh&-BzWrzh&t+n?JxIDuoxZrwNzr?Eb-TqSrBbE-R;-ym%J@i/-CD&;RvwNtvX@m;shCAuMtw+dyIuAJoK%cS*NeZU/Iot
check all 6960 YHB$MtLAYGplxJTo/YEcLCZNNa-dl+wc-&qElRSb*dds/dRjRUgkAVKKPQgviOu/nsCUDkrI?A%lBuqSHDeKBvuwR%KOjggmNxL/dxMbee%-;h.L;O/cJsYA
check all 7000 KKXITE%iroaCXiqGDd&wGYc/u*EvS+Rg@dHCfPtfhyIfS*NwpQkdZ&umIanEklMmsGlvRFBdR&ySbFplyOzAOhS$cDDqvhUOlqyKI.HeHtdSIsxvNu+Xq/Fm
check all 7040 luqJ/zM?%zWWaZFJFxZ+H-*yqBsvVOYsTCofpJ;K&&-a;AEpmcJKaNp.@-KTY*nunxlnVCW!xmL/GHx@WU$$HFYX@UWEklJiAb.WwwKxDxc@IUfIB!Sk?T*h
check all 7080 ymuBAWQhMdDy;+CHz.I$AJSxyFJIevsKfk&ogV@NM@Q!OOD?$pXC.-xKQI+UF-Nqo?fcGRaaBJBrHGIuDN+YUVYHaAn.itscyURWZ-BB$ZfY/vfw*tSgi.Wd
check all 7120 Q.aTteYnxDokTJq*MedOM!*Z?Wac/DXB*GMQ/GPqPAnJYOJ@JfscQqv@ui/O;BqMYh;UG$Ws?fK*/XXHMNrsU;OQ&qKhEoEd&UnqKtX*YdarJf/;ROMYIp+!
check all 7160 KkdsUhQcNE/;NFRsr;XCuPm&zuSR-sgszDPR?dV/U%CCSQmrSHqKdu%@h.Njumhem;q&JT.wR.Ov.H$&nDR$Tvqs/!zeusC+zDY*NrLNBFs-WgVqzcn!S@A/
check all 7200 EdneohFUHoTdzGafRP$!tLHRbx+V!WGBM?l+IeoXYQHCv.z%%bGam!N%u@wDfb/cHXGYqVMLiczVpgJvOmSQD%bb.?o&qwPIHma&MggmsZLK-DKcYZl@g!Wj
check all 7240 OJfGNTRSu@apMPS?cxt@-lhufnu+wTSUpgdDoKP!g.it?DQgDLSfX!Zd@GwelgXLoQ+G*@uUJrT-b.rz?Ly!OgMlpGv?VS!VnjYN%m@C%zFZ&Ab%obOfXsP?
check all 7280 CrPOXj!UcyjkmWxa%zebXX$whyXeSmqz&din+FcnwkWR*suEaYTGTh.bb*YQBbIcQby%oy?adGmhUSRGDjjNPxBb@F!*XegC!.;n+Z%G!!joBDViOxk?YBDq
check all 7320 Pt%RT-tgBbeC*iMJvr**DF;KX&.N!hz..XgSYGy+m&*GQiWiQ/Jm.$ElIXuPkpdsgiBReeLLzw!bFfGTefF;G/LM?Ow+IOvb&XPJo;;!tS?IZwQ!@Q/.lHlB
check all 7360 %O+zNIcBzkYhv/MEjMgxbEEWb.*-VmBtqtQtmVk@k&YBJz&RZNnrWXQVyRQkYNJvVyPfp%KAVD%*FrHLOf+Fij/xQnxmG&!gP/bugdGIr-ECTJkzfK.CKRJC
check all 7400 YIDV;jqgEJOK!uLsw+&WSS-LxobJyKcriwbckS?q;IUeBmIJTWBr+gvShnI?d+sjjlZ*uQwEv?gtAkH.x@kkst%XxSv@VeME?!h!&VxuH-jLqgIg/mTjaNQr
check all 7440 VFpFgwbj&iI-F;$QPni+m&TvL-e*oGUiSFP%UWwXMjUenfH*wZpS-M!qIGe$.c;xCfMGMmzl*Q;iXM$byniJ.XUPLUCZk-PsSLqoAaA@KQTxGewhytRFfaVZ
check all 7480 Gucae%*?fCU?e%uofduo&pGZmFvNpJBN&Qu*ocL?xDpInklHj%ubF/bGYh!p&$vrSjhOWHfr$-VtpvEvQKKSCfhTR+lEFtRf;.x+!$Xr?Hc/!Wtmk?iO$hQC
check all 7520 yKGvycBeMvtGSoNQ/alxXwVHhikRwoEuCMizQ*AqS-&?+nXXy.*%iXPIWXdccXcVm@%l?e*p*cZ/;sl/uqyHecXbYKcfw-oB%cVosy$ktESACB-;pc!ZnH%F
check all 7560 DnLs$-IDrtcDbgGJXXDCnwvm-gvmGm@HYAaq&$doPqHOs%ChECU-kfikb-xgSjfpjQxBtEdR$nvYabu%?mCoZolzvlRdhRP&*MoBxyNqsYrSo;A%?urOjpxr
check all 7600 DDY?coyUV?;ixgYrVURAmo!Gb/yjtwTF+YStyC+ikaeJ%DfmJ-IukrWx?%riK%N?WOBX.e%Dr.oVSgTQHmpsvnWwPTq!Tmgvc?/DNl?-PmQJ;KbolJnP%qTu
check all 7640 FC@bMzD!jAo$bDCISzJwZPGKmVcgxH-rlUJoO$bVI&jS-anSt&EOHk?mz$-&+pCD&JCjs?loKObeYJcaW.kBiku?gpyJrCs+lFQAfxOFpwe*SuM/SMvJRSUx
check all 7680 uOjvDMBBAMRZuK.hmLEyU!HayckngUK!&Lw$ZOP&aOQJWSjA%eUg-FXDKpj$jzHGml%%KuX%&sPFued@x-dp!?.keCNUVpiCzme.K%Ew&tpxE;bq&vInz/mI
check all 7720 @&oMPzzhvuoU+vOsf$KQeyuwncFzs?gvVlzsczIzAIgNUZIIf+@FL.$vfn$TmttA;SnwgU&.HTQessD@-I*iZs.hqb!h-&PWsx%tPL?+Tcfb$yQcuks+yY&?
check all 7760 r-glYlIsTSlIb&uyv?@JUXhPLbhD@iRTVfDw$x!;wPZLqh*cwSLK@*&lJOOi&oPObjuVgTLFNzafzdXMvfcknsOPm-oQtJt.CYIeWy/ReLrgsNve%?jkvx/%
check all 7800 .DqHUI+ilXAd;bvu-gwpDaz/VRH&nKLWSyX$/ts@tqFU+bS*hYcUGuPf!krHVX!@k*VQNVuq.HHWzRDnqnfihNtWmxLtHaC$-KSqTdew$Hnxx?Ugo!;D$H.M
check all 7840 E;?Da-AkO&SUK?+.miugBzVg%z+yjCLq!Zh$E.hdZCcHDZR.EgJGw$up.tlfP!TSdGvKLpXBtF.B*OAPXSYBwV*Z&JCkMQXwlceKfVBgZgeJ+apvEw.H-DbS
check all 7880 *fbe@-?VipzmbChk&vprwueqiahVknLmUU+QLQXuuuSgdZNgrLSp&*wBXNxMZhIofK&aYLzYd!koEkwwHreFH.jiOZj;JK!wiXPnIVSheDbopmGV+oFQFe%p
check all 7920 pdF%nE$CDXo+.%D/JGg@f$MlMwZsrw/tPzF?SHflVfESoapt@;IP@bm/wxVc-XuI-pYf&!&wlIrcN-.TivlTCAb.oQHk%i/P/aoaIogmkhBKQjrnc!!Q%gLc
check all 7960 ?;nHoeBVif$!EPVjLB@UVVNKcxu@N&VgV&ldjz/R?oj-JJePwo@s/ErbvTp.LyWFeOsBUL/Y%rvQ/n&gQXYVuJIfd$&UdLQSrF%Ggw@jQ-HIs+QAufRQ&VPv
check all 8000 EK@NF;dkAHTgeIfFReGwrO$ELFLJ!nJwRO/Q+@/gH.Tsng*+QlSPzOqFpxO*sF&PPXiyPyFHKOQAHhhdtBVTzBuYBIJErSs%DSBXJ?yDPqn@?IscUEybUU?i
check all 8040 Y$A%Q!!$Oo!gS.Y!rnhvg*%twHErZwOE?otWt$nZrILfZGxozYfb+-FV?CmhEVqcEq;.FKGexxX+sHUGsibbJIpwP*;dtqvIcY!CJKZeyS-zyyKG-&dP*fOr
check all 8080 gciN?xm*E?lJI@zEDDOukxAuvsbQt%FHdd@dayB/TSr.EsMbIX&Ke?gMCEm!at*oXiwN/tUSayJr@mQqmJ@jDHcFJVHWzA+HiMcbRA%&fZJPk$OCXX@senKl
check all 8120 Hhie!K-moS;o%.XwGFi%%!oyrN.aGNBxFDH-*aoqjYz@kCiBDaBdCNGmjnmVX/ZD?TvBEm.o-KbaDzzsTeF!XQG%v*XToxOoz@wyMNZ*Ap/H-nbt;c+T/V$W
check all 8160 q*twqoJ.-HHaWhGXF;BJtYhQX!B%avYQkIr.PlGs@fo.xHG@.HMe;UqXnpldwrwac/qYxsSUYYh.b%Ny&vi;XldlYYdnS/Nzl;w$@$FMkMLkKqup+sdL*k?I
check all 8200 fR+luqouZYA?HwUC/*.kfBoPE?wTeNTfQmtdgEuQPbqGJ*$zZ/MyGBcfLtLqTtYiy./DaNwH&nO?EswZJL./OgKz/&Y?chfeGS-TRwhDFZWKPISpAs+o+hYp
check all 8240 kvDlzoppBkr*+KOrBXv/ykUR+$&-FDlgLS@B$@RQj!SMftFAVmivoJMbUr.EFm-DuqvFGs-lVqorjElKQLrLgaZqkyRZxMWCqFpwY@-%FRQGoj@P/qktbDya
check all 8280 l&sfGD*gutKzWiNEE%HAXrVXknJ/qPGAWTIgt&jL+SXmYLJWDW!q@hkGW?Z!pJlFk;HtDhR/!?Uxi-HwkYzcm%p$PQLjVHtNl?V/LBBLjgcX*.!DHI/hh.oS
check all 8320 sQQVbGH?*tZ&@IiRPaluIQH@wnVRoPlM+qUWxJLlZCi+iQku-SuaKiS&XUGXo;OPUmGQrpOwuZEHvEtFE!?.v$hT%.g$tmNcuCREEt?RougD$rvrpxhcm%yv
check all 8360 E-leLTSzx*$PkXlPUPmaVqRzDQcMAWd$nK;fRcJEmWTOzIpFtSENAZ;KwpJGuuV$j+Ot.A%fa/%-$ih.gMxEaz?vd!fP$GZQMAsrOeabTfc@tjxjQsQMf%Up
check all 8400 T;BeyDxClk+n@%MU%!@iGbHLjWHOnJr-.a.Xw;&.SNhliJfkWJWqpTXxOyviu%Z!zIOnKWVeDRrosvCQQ-S$tcmvEDBO!uCWxsxVd@Ni*BPK!ofPd?HUxVSt
check all 8440 e@CieXFp+!u&MQeTrKOKw?%MazXj!TpOSuDtOqcTx-;;wq*MfjhjmVF&-DZVkDSHevQHNPaKjd$YsBCvSHHMkQ/wqHmtbzjQ?N*j%DWIuUt+DbjqsuraamZe
check all 8480 BqAyjTobD?HQLnJXWL@CTXGyaeXowyb?vGJbe*dB-I.q%B*U%LfjS;VDRZAZfLvmPwD-I*K%Fxh;Oio&ChUJ.jKCeUQ$s&BpJg$Ksf;du/UuumV-naj&gtJd
check all 8520 KG&QjmOucmzVO/Rwv+wIVBUsGdAOuKFbD;cmJds&--uk+iZhCgbZqfagW&Q-@/JJvhre/VQxNhbo@F!J%UBlB&XDll@C.BwFwhqroQQ@R/HovvQN?WBj*.Rj
check all 8560 &QkQN*bAdy;.X+GlfurNi/LPsz&-!zF@lD$wKgtq%mYud@dLnrM%/fohOvirIuvbTmNfBVdrZfnNOiLZUYXb.DmC%XnMgw?j@;VY$SstHE&-/acuQhWYPmPg
check all 8600 KXuwZz?JeTd-+SrYEH%RLPbq&SALjhGH%WJYDb.FD@Bp@+ImTZNMZDkwX!J.zZ*nwgyTiGEpg&R&D-gFd;EI*?Qq?oTflsWDpNqe?ch%e-zaJYjhk;.ZnERb
check all 8640 %V$M&.GJoZXCgxqDCvj!??Mj/d$lXUzNhjVYGV+/!R&%dJ&uFVXz/SoVaUftClnRyBlM.v/hf?LnSjU!l$jx/epdf-v;PfbHztosbRcjuHV@GDUgEbXu?A?c
check all 8680 VGpUbLo*aBXz*cBUjyRouJkRR!DOBlGasV.n$e!UqVkiecvDhmYyG$IJe!HgIH$Z%kvSY$lOpiBV*%;MvI&+a.KohaGWsg!bg*nz%UNgsTbq?ff.Y?SVkR%e
check all 8720 &OXLUjDkwJr-qtZQva!IqAk.mklQXsRUkZgOBgtbFmIje;X&ExHt&AZ@!V@FqxujoEiLWRtU*twa.usICsr?NxRtl%$BcCaQTVk&vQGpA.tfEpxg&KXz!JJ$
check all 8760 FTtkLevzG?UFJV&v+yuKd++dAYHxmVueGad@hOxH%MDPYVKAkw%MWA*@Y$h$AqM*eWDcJ*MWzxWzsKtLA*ewweZ/Ghk&lZd.adtNi/oGsmbYOvllV-EVvoTZ
check all 8800 DGrbhgWj?uLGxlGpD$ZfqXfbCxu@dn%PblUMHKFgbVFinl?$tTla@uqw/!rKLU+udDOiYb&oT?UzQM-?HLGR+JnYcEI*zonVcil*b$VLzNbl?tWV&SuwgQxh
check all 8840 Rwp?At.I$@CiTBln$BlH+en!DGQhTWikJrROxBftO.DRjl/IIhEazigFJ@lQGqON-eQQ.c%qJFy!clIitVR$yY%-FkJtbM.b?Qk?N$zVYxrt+OCoeY.@Jlz!
check all 8880 HLSyXErhidysViGtoqRQVlkcJ@t!ba&YRKNyDGQbd$+Jxoemhi$%?vfR@qNEywaNUQCPcZtbz!UEQEuuAvevH*T-a.eeONoObZOfc$q+HefpxJA-hgDBuZtJ
check all 8920 .K!G$-$rjmTrhvf&*a+GUV@Bra/yJ?Laj+AjafRGmwVjxFl+U;vWC.FKHn.wh+weHem&?!k$FvBreSrmq$hYrGbtEwszxwaml!L/DYRm*!pMOoVny&M@UkPB
check all 8960 ismZg+oZ?WkLobBUfT+ycbI!oV.za.;jMmoEv!CdVmC-LTs*guHRCUcGE@%p.N$TeCk*eaK;PhTYgp&E@Pem.GWRLBtBoZS;z&UfzaSZcVmMRNKMKV-o&SOq
check all 9000 gYe*qYfAUC$uEQmPq+OCPLJF/RWfOyS%RAoGJieHb.QhZ-$*CkYhJe$ojQGzn;Yn.$UdhG.ndO?bXZH!OD/VtaQKbikadlVHj$cm@b&miMxOAdmzenRHhHML
check all 9040 VVqjGLGSH&@Txt?&%Q$AZEZPLw+vhFNKfp!*aF!&Lg;RZ*pzJwroqnAgScTSpg;tu@nYfDRB.OqyV;CjsrqIHSDxDVtoY?HTUzfKWNTDEyJPpfg@-P!gCupz
check all 9080 YBTmIUXFQ;-xnEcNevw@cLs*;sVdfAB$FPAK.Ybq&YkYXVHwjmooIZBVlkuwK;a;ScFS&yC*.;khCHaojv+GByEyE@E%gwclucUZ.Q?&JWMeAcHuSonH@Hx?
check all 9120 iAGO;Rp.wekKOooh!?W@UinRHBsfvNF%BwfJ-?*WxK/Mf?dAfBLxhbgwzRJ.vkGdIsY+.sJrJq+RFQ$XWBtPZ/-q-BFxB..Ows-DlNs&f+mLDJRwZidr+?fZ
check all 9160 /Qe;v%RwTgqEV+DKWMnG/V+gkuWOfHLq%*Ck@pZYn+k$$?bQpXzalYDg!BCptMZoVKdhLVQOLEu+$R*YFc$ijBxX*.SvXBmEnmCFBfpD@GYIRuOJBIRlI?!m
check all 9200 Xg$d*dUrmbjtZTyb/HCnLm*qlpRCoyuawMSVGbDuX$BmbpvnIxEyuZBE+cZpiBDYKBTASjHdraOD@SlCjO@i%GOpWYzO$NaA@pR-sQBL+cP@.H*M/r/r/.i;
check all 9240 IgOIDUAGViVRvPVS/bPavNA*M-/*SWmFQVQwlUcGFKq;UJlvPnrl%U?wPk+Axj*ZeGHTODJyNO$qi/T/hSow+mb;wDnbLEUwl*h/c;KsxaO+GUVbf&L@F-ni
check all 9280 ;soQtRCEp%jCxArU?FyBaik-yvxgg/GKSiRMnQZdKhuocAXUxKpFHj+TMs;LySbd+?v;Lni+HqnYby@Wx&qqVDoYbBaVuH?Lf&sgCI&w.PgwlvVzVsXrFPCw
check all 9320 c@wrVkwewy+ygXxyihuk/OWFgItLy$vCFem!oB;SSQtsmhwJ+$;Ien.UgVypUguMP!CYRWmtenSegyrBI!CW@uqj+Ei$LsF%*VXojdQwdE+&%a+Um.tG&IV$
check all 9360 ffg+iLPL/i;TcG%JfUt+brNlDyAbkxKlKcI/SF@%ASfh*cNpe;po?lqRqFWLRi&GDXgqYrVDW.PL;dkNuVpmzCt$T&ndrzqtadYMFhpncTZT%*jm!Sife$dD
check all 9400 w/SnjGw&nEfIqnRHssAsrUNQw$fmHz;YW@n!Udw/gVYJVFxNroAJ$lKnd.&Eya;sVOcTSns*dBO$HxSOenbJlZ!tr+kXWzF..*pd%U$Kg@/kay@imTkBxxpX
check all 9440 eA.kvtzJA&i-oZUs@mtjq+;jlY*EQ;?RZvpzg.!IdYwBQf&eiRYyzil+F%SUthWjzL*ih/ssQ%w!&up%UTXbQ;dhWcbAQfqEkVmKmbPudz&+.vY;kPAOUZLR
check all 9480 prYpE--tpmgt$MlSyfyeqXn.XKJr-vqe&piOXmgn-QR&FBnA;$U@d%BEsdoEta;Qs$jnodmr$D&rxtjeZxxLlIh;G;UYCEzTCMUng.L@GuxoxxxSu/a/euvr
check all 9520 *mzSYgWSNEAn*rWrbrMHmwxvyOaaYNqTRCd..IPB-gfKm-?FVuodnegiVVOBtFHWti&MGDPmeO+yWgkm/DTGMD$adPs$@qyqLnPnuqx*A%DFhx+zfbJo/OSp
check all 9560 TbXKMk**NZBL/&mBVw!Gzcx?vBS.pdbEzJktxKHxSXAs*Q!fuRh?YZQGDlYgqrJt**P$YYcmBg$w%*dZ$r/Ho&+%-jBc?PFf!UiqOWdCqZ.&*-!&-RWo/FZn
check all 9600 un!$OeFKVErw@az+vDSO$wKTyQ!WDaU+aZ;VY?doB!UcR@tPHGDUhA$WQSsocsJQPTM%-i+%P%o;UlsjepEd*%eUh$!gxxRNJ;S?;g$Jt!P*BEcVPscBtQ+U
check all 9640 UQ-cv.gXCzidElmZl%-R&I/JFxd&qWG;pDEJ$scvji.$xj?@inc%PNo.rhO!+BcJBHotm%uKFTWCUi;dmbg@E!PUzVeN%zBz?fNuJ&N/yQ%E!IGeLCjtdouX
check all 9680 ?sTESW@iQPbwNCH$GDk&tZtJ&h$vF%AqMyZgXZxYHij*wQ-D?CTJbOy-OtVUaoIAVxm@vLIFdyLkgSVQVTG//ssM-;r&!YHWzozWP%Bj*idyKk.!vbq$aIG;
check all 9720 @YE$v@N!@Bd*r;OrtfXWo.-MCRS;%@DXSAvm?ldGmdZW@YTEhwgor-LePKknRpWi-RBeKtx+fRdV$vYzc?CsF+RWhJUiNdG.MhL+azFtyag$Krhbulcsxv/!
check all 9760 wU%SAE.$H-W;zbAE%Kw?rWEii&.!+ONt*%lHm$xBbhWOnwojhD;;uvnEsGmbluyFOIc+HwOlfIRpNLtsced!huaquYDo%rld-c+K.Gn$WwLuSeQ+MGyFhyUg
check all 9800 aoKNjE?aE*Xv.AF+YZU!Z&*/EYi%TVcQDLWdr+-RgVitfGJOKMEkaOJEzD;$j;HOA+uKMq?rrFnazhQ$DAOd?nORXj-/LcwSRWmAfaZDKncH-dBUMd.CmKCy
check all 9840 Hx@BMiXfEUqjm/@JpiZL@kADQ%i!jcy!%UVXeWimPs;.Acl/RRL/?EYGnOVaD?*AWfYq?RaT;HFDbRFKwutRHedRBp@qV;Tyh$nUnlmidQHSY!;vI&ZC.hNR
check all 9880 nNoS%jCaQbRzQ;zhpvzpr+%spEiK@a$d-NukN.uoVKFqgWm!kCGv%qFP;EDz@/REBawviPqH!njbD.OgoE--ABQxzPNgLF%X*?dWf@gDDhj@pC-@-TzU%rQL
check all 9920 t!*XtRPbJGiaAaRUKHmzEZ%K%TYtmF-Wkan&N*Aklw/*!B%%eUDiWG+$x+PuTuOxvINd+LIqt$udA?L$bS*FjholZ!I%xVxP%kScloeskZI*jjTbYRjayaz!
check all 9960 aRXUyXhNful*$JEHcax%wiFW?jn+xblkJE-f$!%JS?@**FE@sUzX!*ZheKyPEZgWluCSVmj%;n*/g.NfEGIB;OHGoX.q;eg;ZhJkZMoY!-hgTnAdYWaeHPU$
check all 10000 ajeYgU@.cZa!d*tRPr@HNf*vjaGzVPfbjiaecqQffOhVDMMeH+rA&xNL-GeQ-y&nb-zNMZGUUOmN.J/P.dTwu;Xd%FUa&/vyoQHrYuND@pq/CGF+hWz;K@zC
check all 10040 %UAcg;HKqmjbbi&BDKoqi.T--tDLUNp!CiMlU+HTX.oMDO!vR+X%BeaHXB.ceNm!WCqatBCvH%PGz&fy@@neYp/-D?e./DeDEBcwXJZd!B?Uc*lka@aMW&Nc
check all 10080 sjmf@!s$*uq*CM?*!d&sXtTxnZL?vybbLbBqXOh$/tCLsDBTeUfWsR?CbZ!AKNu;sI-rq;eiiptWwWINsSQwInRPUmU%HnQwNTRNaEmnHveM&lzPUssx;Z.m
check all 10120 y.NI/NklI%IH-sGOjmdruPkUsOIWu.&KJfnjErA%OrUXTn-R/BFVw%aemZ-TroNznTZ-KMf;P%o.S/KGR$tc;e%nTMlKurQvm@Llge$xN*XXQMq-TFLGY@Zu
check all 10160 -oR!FUpiAbsHSCS&+Oa?kOQvF+IWynRuMPo*vxcR+w*XxOcPAZSJ@yhGdaU/+SyoPv&dSknT?Q%fhMaFD+ssT/&$RbbIrSfGDlLrmm%nhoIBGTooPFZAfbWX
check all 10200 d+XPapGBmoPaKi&GlUj&.sJxvCZgQEPnmtBqJACjYQlwdlWezbhpiuNKIN@DUgy+NSs@*qUojJMiaYcwvBtjkpsyjbjDygYNOqEcKLBiG?Wq-MpLOT&rY$OJ
check all 10240 oHJW@yUPfgZL%DRnk;SXmyBpDruk%QJJl?wUPwEpd+IqD&PVIoIBjnSS+c/wbI/Q&?iHygYTt;LFrsCI?pNbYBpHIip!h*?OLGJiLkHyL&UPBwPOsObuFZXm
check all 10280 q?fr@@Y%Xp%!.hR@vpOu$Q@BWFQM@FzXrKmYtNozZMT$*mpPnV$QQUReoGiAbkhFBqjYaY&!?TwHQsvSd*RAiSuwCcG+ED%uy.dtdiZT$uWgb*avb$bjDZMU
check all 10320 yCEgde!SVKIKPr/yLMFdEW-xT.O.ns$ZcHARo$uLYO;JydDuvpG+TXsNcm$LNDIhhr&!;ATmk;ZrQZ/iSCH$bNcVz&FIIhvWtXItrewaWZZqYL%boGDFjk@z
check all 10360 zR$qQZN+kOFmv$U*zvb$iOMgQTbR!CH%ol-SAFnXBu*OHdnnpvPyLDPcy;NsVL+J!OzD?/dCwsCR!jY@YoxeGd;wvJ.DvVU@vh?TuMlBdOvpBmf&rXn@KjRY
check all 10400 fHggoHs&p!ugTpQYbXhtVGXW.APDxaoBPOBc$sQpvjwhKsITlejKdc&@ZWMbBWbnKdDnpyBcYWF+f$GSUcx;k&nc*UPE@L-Wres&qHxwbu%vRNNglYxxfpiQ
check all 10440 Mx-b!MCPAkC@wtNIUySlX&UKgjB%zsQXRRi.&%h-dCk!K!E@YqxmuvyeABXysTtJw/N&xDZ$m*qti!+?LRzg;AfdYdsjbWn?lEI*sIATzIQ-jWZqEykLAYLZ
check all 10480 CVqvJDL&GF-AhASwB!YmLg@Qe$@DQCuvSVYxLYOiLINQo-kqebCvq%lOuuf@nAvjVnJe@M?qmUfEVYPqVSvU@BFLWHWUkQo%PMziPv;mw!@M/fefBQlzz$&a
check all 10520 DefiHP.hLFDt+HyHzPYruFFL?bqEQpVtEROuzTZ%M!g;laNeZDxyXpo&%Myl*$TlmiSw&n&FkjhXAJ@oCGvl;NgSFKYmmDo/?&oxVsruAyUA;anbZ@qPWFC$
check all 10560 YHdQjaJOZFkVnb%dycUIarsQzHUpdtR$VjjdbZKzqnKItRk+bZMnIU-zmvYR?wnAmy!.IVhD@b;ErK$VEQRxj-UZJCQ*.$X/tS-XK+tPn/j!%mYAaXNcNWOg
check all 10600 DJuwfqnXYneZPwKRjVBlcsJVqtYnVyHmGc.ezV&N*NjuVKybm-EA%Bqmc@DiMcuei@wPYdp%?QpQQNAscERkFXWrhir-bwn-BvWv?ZdUnoDdx%rrMv&/M./k
check all 10640 qqrgBln$wmTcZYYLlRPpUm*dt@goFJ+Sujv&C??*VR!wg*N$Cy$BdhAlTXuy-n;;tHu%FdkPGTrBqzkWLzRFvtbA&pS;ysRwvHi&zRTEuiPVUIqFq+MGKI.k
check all 10680 O@@Y$RGjGHrJia?bjsGsr&EUS+aEd@&CU?/VYLLbDUdompGOvUE!Xz@XAyX%ea$zdvdLKAKdaPRV$y%SzvYCRV;@BSnnUpJf!jUUSR!dp!wI-At;CtVYRe/z
check all 10720 %Adgz+irkHNvFb%yOgX-x.jlyOImQPs?bR*wUIgYmK-ru$Ug?pxJJKG*G+IfyiP&oDrOtth?CJs;gsIbeYe@QdTiV;%rKtegg*SM$WogZlqh@qRg;HYDiIw+
check all 10760 n&vT-%l+%qsfDbWk!amjTADOIahFq@BmydToGYrpPs?fSe&EdbPkOeb-H+AU&j*w+XgmVf/N$+%-zemJy!gvRX;HGBm;%k-;QchS-@XlO/wawzvBqWzdf!Kc
check all 10800 $*EA!.?uugo@/dgpPglMWl$;VueL?FtFz!Nahc?%.&t*&Il%/Nq*xT$LInpNBmwjGeR;UsRr-x.jbFh!IajUcnUbQX+JNSCP*T&$zGH;DaVadVBhFocCOE$Q
check all 10840 wBPZyQmxIcgWgpAo*v@u/OY@BM!CBjEPmS@LPUI.Y$-A;zYkH&YtOBhflJ/YnijvAPmS?gdzRKcJ&nM.UgkeJKLG.rX.MWG*K*i;HWEETC;kD+U-Fa!zqvd*
check all 10880 spIwID&oDk?$S.sMbV@!dZF+WNhpfULUl!I@kSWLArr/Kx-PKh!o/IZvwUQY*M?&laA$SV?E%QcB;VhAaK!*aycglKc/+ihUkhly;hUtetSZFNQF$$+iMYwi
check all 10920 &PqTIkBPYWk%sCGbL.Wa;QHqVg-x-QhGo$XMH/OSHedjOJLasrbAw-gupb$a%v$Q*;@az+;UGIUrlYU;!@g&Pnc?fmR/CI!hWOE&+xfhNuJ*ioLMIrfGWASg
check all 10960 J&dFfdRzXlOXGE/fprJssst*eKyVoJ$pNr*YulhNTUQw%gDeE.m?kUSbjM/nKWNST&YCAjb/egUDczoIpOfaNYbk%Iq&dtZoGQoB-Kqs?iebvS+.gepv$DYz
check all 11000 hVEI?WU!tyPxZpDJYrtaR?MN!NMXKN*jAoqlt*QOMv*oilOcULlWgr.tb$lRLm@xaYIXBjA%;zy*;du?XmA!;HHzl/Co*uuuWpUIWkOzFFRY++yxb!mctDzt
check all 11040 %zF$;GNV-PxcqXgMwmYD@kC+-q*UqZxGazmMjCbwOe.NNG/P$*+@UFCOR-gyjIE!etJY%lsAwrQG;bPaUJQI!SmB+dV-x&bym%@mQJF!mlAPntkBQF-SsBXv
check all 11080 W!isxveehMEu;W&pBbL*CsmFYhVGkDY&D$Y@xmnAjLUtV&wRoDcOadGb/uZlu*OGL+lAGHF*k.NVH/Xv.i+QXR!R$Cj.@;ZbrnF?OJHVaitwKfamm.NVuBgK
check all 11120 xqxAyYFBTEzfiMHMdjQ*EaVqP-f*puY+i$@ZOb$;KXAo;?wh;AJqamtFpAGHbmr!beIfgEVUDGj*CXQBEvd-aOEyZfNehUTnhOEf&vGODjx+V;BPUf%iPJ$!
check all 11160 cSe;@aSUCa&%LGFx&gKTZmizJeu..;gjS
check input 0 uhA3H3v3$3o43H3o1B1o7H3o31H3o17B1w35Z7S3Z7*3z3i1f1/3&19J3&11J3&11J3&5f1x3&15J3&11J3&11J3&9f1h3&3P1u3h3i3&19J3&11J3&7%3&1f
check input 420 h1M3P3%jY1D3/3J3/7V3/7r3H3r3/3r3e7y1j1KR3r67Y3r5Up40R3p7O7B1%1ni3E7V11+11k3U11n11O7l7A3d3+19X3+15Z3Y7d3jM1n$3a3e3r3e7u3e
check input 836 u3e11r3e3r1A1E3e15r3e7u3e11u3e11u1A1@3n5lP8Z3P7$3P7$3P7m8T1Vw3b11%23T3-11g7B7s3@3G3%3n3B24eB5r39n2;3d3c3a3!3e3y3D3e3H3%3q
check input 1215 F3k3q3L3w3b3F7S3b3C3F3W3b3I3F3S3b3I3F3SWV1.3a3M3a15f3E11xe3z7x7@23S15r7J7B3N3H3k3I13MI4b39O2N3j3h3D3-3G3r3i3B3G3F3w3j3?3a
check input 1559 C3@3V3z3Q3Y51n3Y34R2n3Y51%3;3q3$7N11E3R3b3D7?25J1?43.3?17J1?11y3V3X3l7@3N3c3x3/7l9Z1l65Z1l6Y3r3-3l31-3p3B3%3D2%W3C3Z3u3U
check input 2104 V3c3A3G3-3w3o3d3+3A7HB2U3B3@3B7I3B5r1p3B7$3G3e3G3e3G3y3G7k3G3e8w1Vt3;3K66hG19R3G23w3t3w7G7R3G7R3s3G7Z1zQ3v3M3K70hG19y3G55y
check input 2599 G3Q3G8Z1zj3M3C3K62hG27s3G39R3G7R3G3L8Z1zQ7b3Y3K67hG66e3G19y8Z1zj11-3o3K53hG20e3G43e3G15s3G7Z1zj3o3K35M3K35hG46y3G35y3G8Z
check input 3353 zj15r3o3K19M3K71;3K39;3K9z2j3q3K23Y3K11Y3K11Y1q5K11M3K7M3K3M3K7M3K3M3K2C3K15M3K3M3K7M3K3M3K7U3K1q5K19Y3K1hG4e3G3e3G3N3G8Z
check input 3801 zj3K47F3K27O23q3W3A7f3K3H9FH8q55K2z39R27w3;3w3L27G3L3c11P6o7j3s3o49D1o3d3c19P7c23o7E9L3G61l1G55C3.5H1e3.3l3q3;3&3X3c37M1c
check input 4562 X1M1c30V3B3?3F3%3F7+3r3F3L3V3l1p/+3J3*3+1OJL3J3I7G3I7y3I3y3I3W3t3.3t8C1OY3M11u3M62Kt47F3t19F9d2o3s3m3M59x3M5Kt36g3t11X19x
check input 5066 R1f1Z&11k3v3V3H47V3H7-!42S3!3-3w7n3w3@10/1Yn7l7P3!3A19i3A35fW34C3W27C3W10I1Da3i3A43E27$2mJ55.3$3F7o3h5O1gI7Y7b3C3r55C3vP
check input 5712 h3P3.3J3i7V7*2L1!d3C11u3;3c59p*38W3*11-3n3C7Y3C3X2%1U@3D7@3b3U3p59AX34a3X15T7s3T3t3g6X1Go7w7W3&3M23x3M67u3M31u3M8d2T3a3M
check input 6290 x3M3x3M7&3M11x1T1g3M19&3M11Q3M11&3M22Vi2M7k7g3m3P3n3x7IV1xh3x7M7x3M23.23v7w7h3M3x9bx4c39M2g3w3.3s3.3%3e3F3Q3e3O3H3A3i3t3/
check input 6680 b3N3E3j15P3j3P3j3P3j3P3j3PV@1c3@3i3@3c3&3@7c10I1Pf106lf7j36-2T?oDJIdZyj+m!oBKEXY$XReZKZ%ot+P?y1rE1ZBl1DB1FS2c*bUE2m2.1sK
check input 7009 XkOIx1?XGRT1+U1HC1NQUSlaYt1iCO1Z?d1a1J1f1n1l6f3Ju1E2g1Z1Yp1&1Uy1O1hgTSfayL1uznQXCB3$tu;Jt&zY$PJMLr.;IX2!%*@1V2.*1A3%1a1D
check input 7144 J3Ds1I10N2*N1a3V7N3W1I1Y3L11Y3L39Y3L1c1L11Y3L11y3L3.7P3V3w3!3Q3Z1!1m43f3m17!1m3f3m31f3m11&3x3V1H1V3@3s3f3b3V3g3$3u33T1u65T
check input 7596 u27Y2-3u3W3%3u7D3h3@3n3V3p3b1qig3;3V3g1d5g3.11S3.7D3.3D3.3D3@3z8!1vf3J3N73l@12%3@31Y11z3Y3u3Z9!1kr7t3i3H39n3H22&u35w3u11F
check input 8072 ;3b7G11F2N1YE3f3B3u55X3u11gF38;3F11n3t3P3a7E3*3h1D-7;7t3E3k3j55yP22Q3P27B3&3B3/3s7b3h1Uy11g3n3a3!23o3!31uF38!3F19e3F15?1R
check input 8615 B3!19u31+3u24/b41m3b7-3g3P3A3P3a7o1qf11x3l3z3S59qG38W3G11M3-3&3*3B3!3f2S1%N3Z7N3a3G3!87z3!6Ks15F3T3F7;3f8K1hZ3p3+3C3N43C
check input 9192 N31C3N7C10$C7B13C2g3v3R3!19o3!7a3!7X3!7a3!11a3!7o3!7a3!2FY3S3Y7S3H6G846t*102al3-3*15G3*59G3!3G3!3r3j3c3O3l3t3.1CU3*3V57G
check input 10567 V63*1G1V16*3V3n3b3i3o3v3X3N3l7B7O1A1b3v11-3v7@3v7n3v11n3v5q1W3v15n3v11n3v11@3v3@3v1q1W3v15n3v11@3v3@3v7n3v5q1W3v15n3v11n
check input 10952 v11n3v2Vb3u1e1W3b11.3@7z3@7$3@3S3@3z8o1vf3u3e3N19C3N47h3N19h6v2Z3e
check rider 0 Pm+UzmAR-KqCeL*pwqnPTMqzLBvVwcADWtCrk-%$vxJQjv.Jbj@$Z?KBcgo+bZX+ja.ujERmNQo&cjAHmyP1w+Sp!QU.EhdA&PvtMxWNxkQKhISJZAC/fWD%
check rider 120 qyGhwglhk&*eumB*-t@lBvpDzVvBwn.cIYylEnz-ZOMZcVAucmv&jYAUsInlkwBZ&xRUpucFSLoaLIwZ/y@CpSiwgpu+-nkMtRnZgmA+z$tLh!HWmryx%+b1t
check rider 241 $SE?soGlgjVdALfmn@vGoS;TYy!j-%ZHomutv1Z.*ZDGVRcpboaWOR!b@OoQ@eJgzUr1PIM@YqG$mrfQPx/q*+O!/uJvonS*gp@m?VUbSHo1wFzGnSeXa%?i
check rider 361 u+Q@vreLN&@zA+.ZcH%bFz!ZOWCtqXHwlWQHyCJKPYwWpqShTbs$GFGmbymqb.c.WCmE!frfFHBYjwphZEU/+1dZx?AUWOIrVuZ1Gmwlm$iZkZpeFjhD/FCr
check rider 481 PFLbUQd&*H/ozy1vVoxIYIo1rc1HYI$PNZdBGyb*jN$AXFZEGKjQ1K&betlfmbxQheJhrIPGVGhKsqTv$NDgloO@kR-Ax/p*oxmKEZLkgHhrTxf-wEC$y2j-
check rider 602 GtAUOJ-UvGkFfT&-focTLbQBKBpLkRuIeHE+f!dJpwnN-YdAxtOwOMHQSi!nSF?vBHvb.MhqB1Dvi%;BMrgvf1N;O!eIMENxDZUG!iBNpTHQJ?.URHI$bSNr
check rider 722 PZ?!xVxCApnwkDnNOCxbKJ;A*RTaYhDsJ*favJhKFh$r!FLANQV1?W&?kukaZmAKcYJlVSRUPWe.sJIycIB?mn1Ws-ZOHG?CuzgF-mLINsoFaMiWwmipApJW
check rider 842 vBdXAOfekmMFru?tN?zR%dqTYdo/Hsch&PElc.cgUK%XnMOHR?Kol&1kPC%dWq&lLekagECN.eCBl-pku/jpd%nlsOoV.odRFVMxQ!;QYgB@$avYrNoAztam
check rider 962 lQvdPr+*VcnBl!prkQZ$NH-?cuJyMWh*WoRK!jbk$M*jr;kGMkQJzwNKNmE/k$?ybnv-$?;*s-cMeCv;O-uiDMSJw1Q+Nm/EOtHs!S*MjDLN?gLC?;yjWIUF
check rider 1082 zAOvmOW+BUIhKi!zHyx-vAhqeQh.x1e$eMDjNqIbacfRx/EiC;x%pAzLN./TI/x@/t+k1*MeJz@TBHz!?1QvIHZJO$ARb;u;B&JUV*KSaI?!qvBYaxVOobUs
check rider 1202 +vohOSw-$NVMEC+C+1gVEX-dbvTr$ks&pmpTCiX&MIKkSX1r?erjFbCgWuSLtN!cTJzSXS?roOJlUaSNRiMAslqkM;&T1KWD&YjPYbPWV?u!*N1wou&A!IzQ
check rider 1322 aAinKER.Irox-vihWOdcjf-NjZKQtqMx.E?NzUmy*bJdV+iFDqXo?lvSKSpD+n$ouaUOt*.zMOb+Btr/ik$SsaDi1cCHLIhKsEF;&pQ%QWlQ-/;XNuPu+n@-
check rider 1442 fPU*f.JDAhEPH;K!giZpUJcJnF*.jGuxe&GEbVkz%lywxuH&OV+.UKCMW/DI&t-o+-H!&w@jFEj@.gGjv*qE+&VBHreQBt-ITGfeO?;T.Vaej&nSa/c%Yu;w
check rider 1562 XZRzIYjLetRs&@IXSI!whMQInWLtLXw*W?ryrGf.!bjiGZpLUjcNIng/HynQcOEAhnD-AQStknF?OTAU$yGvTXSBcWH$@aoSTEzVhcMmLQgAJILaJn$potOA
check rider 1682 tfNTVBlW%nKtPmJ/QX.RqORoM+L/w1QzacZhy&?xN+qj!SnbzKnZ.nGuFKx+yWtkpunNF+oJ$PKCUHedA.qUAChBJrncsySKRusSy1wDY$EOoaA/NYW1FSA@
check rider 1802 AEhr1OFeb;OYFt;B%jpEbGbwIjMs/BpaBUver@O%gADt+/JR!YlqlRO.Vti;iDFN%-kUahgDc+o%GnQiF-!bxhjpoyD/Fs/axNbFITJIARSagJOaN/cFDhKs
check rider 1922 ciVncF-jgSieLEDmFl$NYiodBxWNW+lWQrafjLMjuY/XSoSBk-phgozxAZM*w?*.E!NivWX?-qH@A-UYeuZGgjwld?RDl-*mMPyeIvroa%KNFCoC$Os/+xEP
check rider 2042 ypo$UDN*UmHe1fhxE$OZz%ypITKyP;*gT!NADBVvgWcZXfeWd/pNG?jcl+Zwr-G!oe.UOhuq$jMDGdn1eWuCPU+Qsh@VeRJ1/.pnAhDBdU&ptlpHlrC&!.bX
check rider 2162 .TfRr&*sMbKQat!U-IDCAMymSAy?UPlbzo1+NGoDtmljtsKWf@!gNiG@/t?FOwaRiO1izIzs@y/f/rgnadWse?ceA&XJKpeAt1T&ljmlgh.*I&ZbkWXHBMyY
check rider 2282 ueJCBlGD.sw+ayCVCdEoQiPN+nes?jqaBtKtcjRPe/1A;GgGImahvH+PeT@*-jy-MX&/TKb+/oNhUJ;zIYrm-$+%hqG1onUKrYuL/Oc/*NOoKzxdXdrsDcS%
check rider 2402 e$GHXCD-rLMaN%olYOmP@PUrzGrCug@BL;YQn+%EygIyayq?1W-b@%etzI?RAIAfL*uRQk.lSCxU-suZkSz+XQ-TLtvLm$hxDBDPdz.$qi&/pP@a;CXVzq!i
check rider 2522 XCGdQ*VfTvVkR&%a;.QY!ikRe@bwyIwNryqpDPy*LOM!KVg-UD-dkSkS1oCu!+R;Zoz+$!G@zWf!dot+SEFGJG-&WxcIm@+BHOUNi?;uz/QhEpn.@rFs@DGx
check rider 2642 -h;dXwB$iojgokWbcvTl%pkCL+woEQWqw1njag$A/KpSiG?xMGMyse.LBGd?zovj?R&lig;PWX+CTRrqzjOxL+aEgEgifyM+CuYdemAdZ@ZJPu*JGNRl*1zU
check rider 2762 DkIMYXPwyAy&Y*qf/R/Be*GSI1xXa!?&PJRaeMJlVI-b$ufm$PfG/Y%!C.Nu?D%MaUnCMlhAxqxqL%Z%hsEHEC+%DEqMzKPXnTGymBJSRDao-$BHjg/Hy$1P
check rider 2882 dc&LbWRsPZuks+tl&APKFZNqTC!STK?wqeMYJ/bfXmEs@X@AjKcOcCr;uR&b!*AMApKL-EPQJ?ku+LVfoZFyjJTbTqgmvm/%UuI@qjaHVCXtUWrUKqnwJl$X
check rider 3002 $.MQo.zEIgopXRtBDc+$hFvE.sYGpefNVelOp.biBOVAWlkvyd%wfJY+PkVGFkKAUm;BZzj@xFRPHzNXuTPLE&lBzf;KdRs1q?poZ*+X$Wf/ECS-gDI!Bbyv
check rider 3122 iVF*BWQ!1R.mszuahXeFVdKTiZVOb$OgpF-D-&uYKB?HToS%J1.DIrYplDk+!DvVTGHvD*t+hvWcdWz*1-hGAk;q%zWodzbx*ezZpuWd/aCdqFYtbWbVQvjh
check rider 3242 JdUpbymoGtSskjLp1L-n.SvzDIcse%CA?JqOgWtAhSjGCQI/q$EOWhUJ1iPBDsSDBqAnlC$MjqAb/qWAQVyeuO/aeZydOedRW+P/v;$KevF$c%tJ$AUmDuTF
check rider 3362 EJ!-Ve@iubFDq?BRbLfRaQdvlGutTG-BZwcCeKxwSh+tkadtwX$EVRL/aVeATOyAoQPUyJXa1-HbiWoTzqTsuBp1ulhNMbVEeWxhTu&XPxPrd-AIKgzcIJIM
check rider 3482 lSGMsrfI&vWt1zC1FYrZfiHSs!s?1cB*/fjUk&XVzoZLV-IpU&1@MyQY@q;ABhTvZ@Z&aHTphUV;VaI$rLfSL$mgloLubRkvazFx@utjos1e+*G1gaM%$IGg
check rider 3602 MPy;C%jHf$!TKaODNdG!b%w1QhrJiDok1wiftmdbXMr&car+!sQn&KcVKUhD;DdT$JDAsekHztZrjsx.GvDPfqIzozugP/mcG-lZjCgj-poF+/*FB%usZvqN
check rider 3722 SIq!e&?lUnUzLHeoNTEIyIXyBRdxDOAuJ;fJpKi?%bNxvuq-GjhsnLXSfseRuBbrThH?hdftJNHQdymSwEm;ltMJkq/RuUdrhHaBmiL;.c1-h*1Wqu*Js+A!
check rider 3842 /jMOPfQy1ig&JCOI+/?Ol?m*gdz@deb%iIQsdmfqEaPUha$*?RL%fkc/n&sZA/Hl!hr;gsETg.Dqnk-QnlXS/jAilSJsMSxogV+Y!S*akdYB.WH$PRFTyDxC
check rider 3962 aFM$W/fdokM;qe/FGNb%hE$/U@HJc+Cu?gQIbtZvdgyYXEcsASsbKfv*@FLi1ObZa./OAidxz;uZaUa-.yEhdDY@;Mi&?zDFktX/@VGw&rlUM&VT1@iIA&K?
check rider 4082 RYlmZW*Z/CgTSXaJFzbfK@heEs1lcy/@taQHKYnjERiG%/DEn.oHky$nS;ThG!GH!Z!*AspPQ1q1?r/bE;NZr$DSvGQkBzKz@IQaYTGeXgU$kwJl?@w$@v&y
check rider 4202 YtHv;fhSdNu@i1BJnKSNa/.?BrAQNuXVTWPKVA;H%U%;dQOEHWpI&XwhZp!MZFIb?I*pks.IFiIZxwnJbX!$ZGH-PutUqAx$VqU/w1%yMwjswQSg/zB!h?w/
check rider 4322 Z?B+/$GtZ$;SOz-EA/g+r!VWx-u%YkD;w1hsLSchc;/GfKvw+rHXz1kXnULEFQ@PCMbqjmZEm1*%npTkwsG&ewOjVHbDiOb%GURZIM.&uNXZ@YZdxopZwQ+Y
check rider 4442 qblH?gR1&lmMiefuy+?n;+pMb;.$KS?NF/&eskeWdV;DwBQyJ!IRoQiFWruW$BhraNcEi?z!Au?QhOcwcgHEosa!Pb+HqI;iRSnKYcd%nWNfoGK%!AilihCO
check rider 4562 m/%sEAdemV*m.uPR*OM/Z?iJ;gxgE%V1DxzFyjWCfj?lyJf%HpevkFihLW*BUCc*oKDVT!/Q*XH!x@i*vt%NzAOCm-u-ceC;CE%SO/yv&@KvsowTgCD$@;TY
check rider 4682 BD&/-DHOqbFHr*!vIF.F.JQI!JBE+UyO&-Gk?miyM1p@rC-B$xqVH;*j1zULHp&z$HlqTJDwMCYE-*PlkBK+rSPBg&!b.iHpy-LWrHeQrhJSAMqL&FA-C@Eq
check rider 4802 g*O$-u&l+DWjwFMRK;xux;/uM/cg?ryXkKv+gFOdYbYinedNpHprceIf!HQg;AGsXoKg1@1r!MwxHCf1;dFNyvhg%w-mIQIO!ZPHN?FomSQJT+@%cle*np;N
check rider 4922 rt?hEVpWCoSIQchrnK-yrypnjkXIOjcPohsWxz!oBPnSgGD;$fB&x/!jhSMb&J$baJayDPhwyDkg?keG?C;H/GN;/mu*yW.AzIBeHv%EnC/OBCPrsLj/Pofw
check rider 5042 BF.eyb;KuVL1vVtdB@vw%DdkjTm-kI&AnhHMnAZXi1emsHvbaxo-+FciOnwp!jYpfx/H%EV%yKuq2hWNhbPS/pkgRr&Q@/%ci1P.WgBkpxtwEVdqsPCbTnKO
check rider 5163 hBcPnax1Ajysf@lI*xfnEAfCi&c*f.+etfG$GpmpHLgacEUgtlc!c/Oc.XdPKkzTWOU@1lvDVBt.IrPWB+AuLUS%XvHYdzUQC/pzNJOwO!Q!QhR+%gtmnRu$
check rider 5283 f-X+%T;kNr1iEOkcrPgbpXe?Z+berb&.rEbUixv+Gd.fW$hf&Ff@l;Z;DGOaZv!%g;EIE&!n1P.Cm.Y@gYKEl&PMHwZL-eRALejztWJ+cOFtRBI?qplL?-&n
check rider 5403 xD*?IMeDerZS-T@bcIdrO@&$f&VZVLALdcshdR@mh@kvwMwMz&/D&n/1d;o@.mAdE-Tv+@+?cmeDUmfY!Wx+kDUzi1BxIUP1VaXKJXukW.IYVpL!@*z/plWz
check rider 5523 sT*&WLjTSTC&lmldIZc+bLKZuH1OPcxQVxHrvkf1Svkng!L.t&?xgR@HlgYO-pFHzsYr&uZqF*pmS-FCKfNX!&LxPEuix+j$*A@HQWtrco&h&lGhWzt$e?Bk
check rider 5643 Sz/;P/1.d@.-BNQkn?RL$aXJf@uAUty%uoMgfcWw-tZVDQYiOsy?vQfVJm*iI1F$yPiSoZWuq+XlWpDvZtGHusnSNCFHs%t&hvSoRsAmr;ELEPpdg+qUBd?Y
check rider 5763 bzg*M?;uHO$MI.LHiOvw/QHP/gyFoBJzRbrpsO/U&FSWb1t?O%JgCjme+!Ovh;RYDBqLY@TS@aPasjpBvtGFMYoiSeJR1zMVkuwOM*.UE;hsgtaOsPRWck@f
check rider 5883 ySe1@HrTS%UgPLkEOHUp+QraOAVB/MvFiIGyS;u1O+DUHFaTkGpOGMtGx+1JzGXj&!HirU!KUE@UqRQoqnpsykKHepXnJjw&oz$BVX&folE-KeHmImi&gQjQ
check rider 6003 LhSAYU;N/F/UFk!-phbmgDtk!HG*;Qki;pSRNUZR&gsKm.nO-JxB!X1jkNvbqOao-LVpszLRc;%@JvXtZw?.!.Dj;OB*QlbQdCSXl.lklSHIF.zyY&AJIOma
check rider 6123 Ut-WOMsoqU*-h%osP@LO?ui&C&bPoTyuNQi.sMuP@a@CNOCzR/QpxbBvFXDxFPe-SRauSmZQ*E;q!u;WdIwpcCEU!PKrsIk$rwSAPU-yGE+-W&@trcVlfp;c
check rider 6243 ;aqUX$vXVtz/%v/WpoqtGMl%L*ek+HPN1JjhnEtjFb%UxJszdm@Da@Ax%vTZM-OAsolAy%kQbumxE%o@bcu$I*ju-q-fuIS&/sADFbuXK1Nl;GqYRI&$NZ+D
check rider 6363 &1jOYdxLOZzfLGuFSaDsbJNT$rBeZNqyCpDoaGpvWHAzfMoWa*-n;HMqeS&pZ.aWEYmieLFQHmUcDQ?FpV+CdLEyYR;z-fTeIArPR*$d1!ZNzPZEwisQjQDe
check rider 6483 /n;l*ouXjvo+%@Q+e!HeFj/Ga*HUcPoQe/YSTUpTSaF1SVTleYTNk?CTWCnFgVO*Y!ZRdDMCNn.CTk;aSews.Sk/;ZyR@CzB*FxXfXLt;!CAYplH*t*dY1%I
check rider 6603 ujwx1&.CLbA-VGzvVTiHLOx-TshX-NqpJt*ztXUCAoGanrd?NMYpfyGAO-;o*;dDy?C-+DKpyL1wjCXuiVq.GQTQ&tiKzLhpGtBUCTZTEN+xEwTCGAVKhVb&
check rider 6723 QneYiXazFALxiIEtTsM?RF%UedciY&gX%.zxW+CMvpiK.f&nmNr+uPb?wnPWQ?tiFexVE;IJv?+Z&%Ampi?@y?heJ-PdK$ChMkJQ;Sy;DN+MdbpvK;Neb.Bb
check rider 6843 kHmA@nDcgLimdeoBnkZUtZeGJlekLY+ZNJ.A;BP?NhltwH;qhMkf;BIdNogMog$.qd*n+eSZBtIFcbqgbSR$Xe%-YMABCW;HthIkcP?yczkDdYyTcXjZWpT-
check rider 6963 LxIH;*v*CWNJ+oKm%YZi?a+SpWZ-hfVdf!*Nz*mVBk?wPAQ*dxiCBl;-@SmCTZiGyP/goCmBazB/pr*IWGoIjhDEWlyUhaO.&GsD+;LVIzWdo$wSpnb$@lDX
check rider 7083 gSNUBPMw@d*L*?r$jUg+UajGSnDLQIx/ZLvBRSh$qn!LgAl;lUc1itHdPtWLtawnjnvSnLxi-YV&PgYiPbYc@OtMwpnN1GXDgLTVJsN;lRVUBTJqK.?vI@Sw
check rider 7204 cYkmHf.Pkn/a.CRP*NL/l&?PQ%n@rU!cJafipUwzK1pb$RueOR+KOGmi$aGwylBg$tYWs*OQwNl@zFyFScihlmsSib!?&/esdfEerx;.jOVRCeaFc@/i;pR*
check rider 7324 S.pYGUaPxp&jmeLeERnHr$ta1jcoSBoyf!OqZip%WsmfSkN!F!CDteWnCk.&r/YvZVo%&;YBQzhwGEaqbK-uivoAZRYWbKFt;MYNLIQLSMzLeWdBT?I?Tl;e
check rider 7444 EgfqzL$dwFP-GMx*QVA1;!lq%&RDklRgAi&EZwWIAof$va*EgLzX$idzTKpsGQgLrSnkYNjzrZSjaI.+nVE&PrFNYqvfgWLTQe+pWrSuYXJQd.zTQ&Jyb$T/
check rider 7564 ysO*mHafBcN@DVMEjWIZ;K+oNyGZeUwvRvdPR!+O%@qbS.MKnZK.nKfUdFRG.w-BTbyRy@liqYM%psCdscFvW!uoDOf.BdY?C@f-AxivD1fRiMJIcBcuPwTu
check rider 7684 Hkm!dv&NPYyGVPCml.KiHfBnG$Mq/aXFzxv/mbiynrn*Ss-ItvEBwAm%mncwelcpVRlU!-W?FA.fDs!syMaHtj%m*d2RlXYKys*&YXqmBnQk-OwFIxEwD/HG
check rider 7805 qWzpMAoHERIoVy@HQ!VjLgET$dclkEPlFTcn/uB@JiNjvB-n/Uji?kzXaSZLvE&AeXlzoPKNAb.IOeIHlOyS?-+PJOsFqimQ;T+L?CPqgMFW1%sBupMvMlzJ
check rider 7925 +ZBtUokxsgCljeQ!1qjSt!PAbpn+OHCPWGN/Wv%U+@xB-C.L?Jct-fTMLiRYDrLk*N/TiuCVglhQVjHqLBprqpBMyxRsqKFfErnjygXofOKYXgfMvc;HDFeW
check rider 8045 -vtbLWYcrLoC$P%+&fJlaLy!-fpr+zoIFpuSM!iLqapIT+-&QgNSuIB+?PwuLou%e$+*SOLFPhHN-r1lZrDa1qG.xIrs+yzVWvDWhlAtu$Ikc;BDc$Em!bLe
check rider 8165 WvQLI-OXKQlkv!LHWX/PTnQMmuo.qV+s&c.f$E.ITMmu1f*OvMVuWKPXDg*igNVwfgJ&UpT?rXiY1KLbiKOhYkxXpcXSQihlU?DYbqtSH$mIPjotJo@-t%cu
check rider 8285 gFLMiylxw*OxWC1-*Je?u1A/AbgQDqBjfavEtCyp.+L;LPj1Uht$;sZ1zelQD+kQjmo@qLr/bNeLTvxCpPL;hR?UdcD1bSPx?ZwyoHN+o?tu-%i.JDUQ+v*E
check rider 8405 VOcDY1&dhExiYExmc;%feaEPAdWNBoBjJaytuQ/YsiPx?-G%-o?.HP&N.V&IzqxyZe;O@1g-zuhYy/1CrmFsyDqRhUGlp+/YCzuZEnR-cMX;Pd/pKuU-CvSA
check rider 8525 WAyFAQNVUJwBW%*ny/-DOtOmZDUa$XeMp1WbAKr-EOP@KhzotT%E-euYdSULCOJkfqC%?EWiuHEcFTt/mwK/Lh$Dy/PL%qOkRkLwQ-CoBfVgZnIQOXx.wiFt
check rider 8645 UwxnDU/+B?+&BWtSR$FAuyP?UFgJhMqvObfSV-noiKQJ+/;KclgwkTsoObJN.;AwSVMVTczTLBPfyGmo/tvk$N+wCoujP+YvksosetmZ%XHYhILUeHGHmvH!
check rider 8765 zgLM1OlJvEkcMWV1CSMAyZ?nW&kbFi$YGO.-uGv@MUsmGb.tZURdEScLePW*@WNSBj@jPAzk1@L!-HLHrCZ%v/+op/U!1-ojyorawic!MC@xCSZUey.&EoXB
check rider 8885 CG@Ga!1*n@SM@tAicTKVIR&eJ$Xc*Ux.ylITIX$yFQ@uS-DH&oCntK@sChm?UKIJCJnYghKmKpwu.EmwLbei1$Dec/rYP@hobaVfJbKCuLfFlRBVRF!nFVbp
check rider 9005 PinF*hsRk&hP/ye*Ux.1G/-%BdPoGxJkGOnIVNgGYBehipO!CrnfTVo-eOlCZ&robnz.XV;LJP/gbX$Trc+$IUZQs1M*&kBlWKD-woPH*da-KMxZqzKqr?S/
check rider 9125 oWHwPp/h*CaSXqAKtnHwXh%I+TRcnkKb/!dPj+iVS$ErHbITjUi+ik1VW&d!RlECFy@s@%aVMDMOLm1jrUDqj/i%haUCUbh!y/.Qiaq/oUF.MLwb.X!Wbmdg
check rider 9246 wMKSOvQuDZuaMptIsjC-xp.eMevfws.v-jgPugCPKLrIXeVmoYxMc@XpDuVz.WaqmIHqpHNZCsFnyW+-UDHE*X.;S&/$eFXF!JlT+mq!R.wXAnZ-qgkN/Of/
check rider 9366 %lDoGM!i;X1G*Y*/Q/$PKqwmyLgzvYFwX;$m$M?1Obu&MVt1%y951aldPgQ+lxL?&%kfTEHzbiXnefms-EtZ?OIKZuo*KyPkM/jY$+F?Sq-nOa@.wZAneUrM
check rider 10434 yYv;vVOLqx?L@X!eB;OX%BWD%fkmMhUPDViH-lBYkqaXzOXlKkX+o%;ePtIOnEe-FHqdCxi$NlOoIjaDTrWOkDupVBN-aky?@ldzjxfG.JO*poi?OpvKwd-c
check rider 10554 aYvVbMNtwhWl+SlO.lxc.1XSXzsKS1atzEcHGyH*OsAorqvp@etPcHUdEJWKAXhSTn*rirld.+/yCin+zWg-isycaJrufnyGnjSvix%x1Lxolh1xgDgaPpYZ
check rider 10674 Xd&hWVmp1HfEcHmyhNKNub$fpFWw%ml.*JvcX+m*dnR.W$/IFIflRJBNJLtqEsXK/xkn-$*.lFMJkms./NY/pB.SBReoLhapcyfXo@U/S!yZbgEty.YpLCOR
check rider 10794 ?to&jPKWDypNalONbC@/!OYcgcogB@TuJGdMDHulExJZOBN$/OoelnsKDl%klUejNPyu?aBegaZmpPioiodlHjbaTS?ve!vyvqNVJnWfpzwiQqgpgY$KG?eI
check rider 10914 nKHxb/H%pAXqe.;wpVxIZar.MRjnQMVMLY!*DRaR;%J-1JmPrUKUz%xsxLURaK!vHcJD-JG%C.EMDqs&sYftPK!WIsEHY*PYmCQWNIa&Jp?Ho!Ou%naC&@AH
check rider 11034 K@SxoLiqla?iYvlDbR$gxGrqU$aseMuWJh1;ly*y/m$wt!1i+xgc!jUolShIbxkErVoWUgXjDNqNoPe&KVusMYh&dljacG&F?&cBRkJM$qI1SqNQE$DMY+vt
check rider 11154 u-KnRXZzcIqP-IiAt
check timing 0 bAenvNLgWURoTy55&g$tMDqxlGEYo55pVwjC!i!*iHBw55uGBze@cgJRFax55s@jBnZBzDuc+A65+1GDCyMA!ivSG57*&PtT$@aGcSbUzvE$-FsCeiET!+Ct
check timing 450 dlvEuTEl?cEwFzV*1QqKTOhbibMnFqCe1KI1KG@Jl&F$E%!a*82uCqYwWPzT1M@YK!1PqA%SWqPu!kPDJa!j!mEV+m1ZM.AsF1QaqPOJuWx/*?i@VeLeyN147g
check timing 796 w/SRBCryQTH.55FBpYIf&MpEM*G55@ZLHGXuTIHO!&X@1B+c;q!S!oVaykrxw-hjW$MgBGxp+!y$LMwVmPxwp.dp.ve?tVFY&!166YzcE!LPZ?vTut117hk.
check timing 1299 yaJjYNawps!-b@M*GTnfegvpd;D;1*cXTwTnib1W!aqyo154A*JpdheLMQJTn161&ZvPjDUlkm@YZ55jpgZwXf%QH.LG55uF&CaYvgaCwYm55ris;UaGWPnw
check timing 1887 n/56$vEldwyIAXd/62DeTFjinQkJxAq83cmEax.u@hIlws20XL$u@cBt@n-Ktv%NPLEVvVPOG;zsyWls+VDzHI1c-!+tG;bSOqN$pvugyECYn.k%tJBrMcT&
check timing 2220 +brjAG?gQMa$lin.qErtF&!h7&75srTjI;t%VwzK@eoJMpU$iXwHTS/a;spMQGW.nN.YdF@cULpqljFR&*QBiXd.pwPZvrq/-novAYNeHi/%dKUSZeXm?uMQ
check timing 2419 $L-k7@83KZnqb.fgOQj?l1xK$KmBO%XNl!*stciQA*@mG!i%Ry.%Y-tImpOqbnJTxFfZXQ*roAzg$rN%?iuwp!o-gN+/m*yP.dOtIKRy8G75x+yTIGfrTrVw
check timing 2706 fvIYWIVF?JZ/tH-J1.MhI$wZ/Wypn1o+*nASciZslWhzKQAscdNxl.LsFU$dS*P@wI-uSYiSqZH@KTuEe$by8$84hUjTcPx;iETIEu$elxO&!b!;1kT-xtYa
check timing 2915 W1I-r&TSclK+CUwsRkHAghlzdzIKD@W*l1IBzhXFuedr1TtMhN@LPWD$!fic+!rV7W74!dxawXIN@GzxNajl1&HwE/mvbfapcl%A*VQy;M!T;eGYji1d!/Dr
check timing 3113 lBCPbBuoGCmDCnOxirsws%PKhRSkdmbwiX$yF/BWBH/i8r84$%ok1a!KbenRYr-AbxjS$rJcegOByW;Tt1iMy.qaglzLB!X&UaCEXRj*bQLx;CFV$iWE@Fei
check timing 3322 G?zURTiEZ%Ve;J*PvtTwLAvZ7k180ybUpMEoHm!qpe55l-Jci$VPWVtxC50XSi-WQvWw1cMI55GmvTEUuIRi/iB18Kabv/Uhu1mwQvjdD-leGS1MgmQYbTYp
check timing 3795 Xq.;YTQ210KrnNagWweL+*j122-fXWIDrtep&Du133kjJaFPEmJaIDu55tx;JrPbwcvpAF55YZuAHoxGL@Ltl55qrIohGW/Hxue-86$+!gqjJMax/?p38.WR
check timing 4650 wYX%O+vSgZzuyLkbNcR;Nb+l@Mw&CmOswt+sTGqKEDhOd&pDEUDoN+N/-/eWd1.sSRnigz1o-!lRB&yDWz84DGXfbnVvsYPI-kLCxVn-y%yAsqB&t1BoPGm;
check timing 4852 WIiSWSduFS.?G-ofuYS-yzv%htFgwq.YoKhaCxd$Tlo1O-xwXn82a$DkyrLYajJ?1XbsuC@NeG&zKupgcmjGQOuFbU!PbdjS/cg;%EISaK+pOyZf.oa/Zw*+
check timing 5052 wnF.dDKorSAFE?Db&Se84pCvh!X!xIWSIVyK$xMB-dwvxnqtcn!I1Rg*ctHoPutEzM;EtNtGM.k*PrtdNQghDth%RKw!AWAuTCx1n!TMUts84uSrVNpAIa*h
check timing 5336 mI?%v%oGcqH&Q;YC!Ihb+-RIZOocGdgM%OtVJm%SNS$AL$vJ&IDG!siO+@b+bCl@zbv.-XbC&zG83M1I;yqcix@o1Blyo*FJ&+bF.y$HWhkYh?l.x.Iy*LHf
check timing 5537 a;iImDrUzkc1%qcOAuCiul/z.Oy;DwFGQGzT%&@jlku84?;SHrNi&R%rqGQ?N/h;&NXsMds-Qk%aiUw@hfX1Z$C!.uhVgylvJBW/lXbAvFfxgUTI@C$f+eaJ
check timing 5739 A%q%IcUevAI84?axLNtys!FEyzXHptptC%-VaAGB!iXSIkzRLQXjWNY/gGpR%uWoK/1rvFiGUVh$bLCi*oVYaRomB;ViMzQI%S/84SpbthPCdNCekrWb+Dti
check timing 6023 obdU/jak+vLFB/gsWIacN+ZzJKrhBTP&ynuk%n$AylfTYx$dt;LRKLKY$hBv?y%vMwe171?wmDctKnodYW?55S/aOByC+KYfom50h*YQLlMofph*E8!FJgny
check timing 6419 BAepriYxkR?vxwX!tBxsjUSKNcB1.s$?uvZL!Hv@as154$!PjGJ-vacoqE114.BIGlas*%ERsD-TYhm&AVbdp%emPlKHDNgBvIretPzrmfOpt155w*?UjFlB
check timing 6953 YSqJ&161C?FKcN?Y/Mzdn55uF%SyetvTM?Ac55?RVvNap1w.vcI55RyrtQof;e$1Ai55?vOPdjYNc?q.j55wbLswnsdaW-RF55nlfl;Z%o?siuA86yOHMn;H
check timing 7633 vp1o!d38kek&GVgxYBOqF.F!r?YTN@zq*kEGBi?iuB1bCvA&WCnPd@GCpT?T;on;.?jkXREAyBvNnMYIxqmhj$aUM;VM+P82u?E*aIh@PB*CwIHKfQY+vc+*
check timing 7869 EKrVL+xKsgXNAiqrS&BRo&-jT.xXU*EbDwmGHj-dFzOrfdHa$BbSo!oFAO*OgC$83EK/?MmpT-&kKDzkIn;y*Pf/ojk@AYF/W*;bPGOtrJOGVdm@SI?y!YgK
check timing 8070 FQhKJ-+TUl&u&smJL+O1SjBtZVA;cL*t84jsVIeHekCJFPz1TUjMJZvhnoQnLq$muhN;LnQfgTfoxadj?lU*Lazl@sdQ@*y*vNaktUtcDbDXeLdP&i%/*NDC
check timing 8272 &84luXy!Lil/k-O+uKDGnAX*Gi*C.!D/A?dWMn-EfAT/ClNjMfhkYIrYEc&u$EeziMwx$QhH$?qUCiIZlPHq&wDGY;84dEA+mYwrCH?n%j/MV@-xJ%@xkBos
check timing 8556 rOaO.uk%I./%-nQAKC$J+ur&q1FdA@QODxKnCw+phbXfm@+%Ru*;poM?eK@85pDm/cj@fC+D*l&sP1/wny$YX@-d&ImXsNOpuwfdISEAFUqES;-r&p@ZIONU
check timing 8759 P.QSbwQ;w@.@?NzLvwiZcVEts%x84j$LA-udRuBAz$YKAkpS*OqEOMXdCmhl!ox!Hix?NZ!S-*f!Sle$PbSlDsgBI&jAtxGZsdjNfbp+/b&BqQc-grT123pW
check timing 9081 UTLaG&w+MYLvxastM1HTpiUHhORd?+!IfMDoSBXAebncKma144%RTLxR&$?uIA*130.847Sabx1zcIwdahXVuLYTs*HYuxHAqICol-ewv.&/uvc;inrE;/Qc
check timing 10313 fyM/*2XnA.+A.GqMHPudsrQzDm-cfC;S/Fj+qau?kwflt8g130&HLTIv&?suO-U55cPm+EVd$Mfi-Z60%abv$onJ.KNBf55OtKCBw-1fhLXc55O!y-iceWC*
check timing 10785 dBZ55*GMRMDV;QyOga55nGCT/&v/P.$YI47cGsRJtnT1FCPuB/OpsLn.JPiRGwesRdKRudbCix1X+OsQWbdcLSQzBvWHGJeETK*wGL;ZrKDzSHn%117$jIP*
check timing 11170 L
check grabber 0 A7095ncGT.CNW-ChoBgBgEdNzD-oYmRka!xRKI-xgsR+vBAS@bHQZs?LIXWpxCGKHmsKGXTuM/A
check race 0 Iu67k67V67E67r657d67g166L176a154G173F67y67e46o20r43g23Y74i95Z67G67+366*367r547B67c62h62.4B67z6t203%134U145N67p21h45c19j47e
check race 4596 V67p67O677T850E67$62S23a43V15Z138q173z155r173e67%67Y67Q67C21x45q18n48A98N67C67u1364i144C142r1223B67W67p67u67v67U67B117I4z
check mover:0 0 F350V83$359F
check mover:1 0 F497V83$359F
check mover:2 0 F
check mover:3 0 F646V83$359F
check mover:4 0 F
check mover:5 0 F794V83$359F
check mover:6 0 F1121l
check mover:7 0 F1453l
check mover:8 0 F2429V215l
check mover:9 0 F
check mover:10 0 F2797V215l
check mover:11 0 F
check mover:12 0 F3164V215l
check mover:13 0 F
check mover:14 0 F3352V215l
check mover:15 0 F1990K2638GH239A2638EF
check mover:16 0 F1990K2638GH239A2638EF
check mover:17 0 F3951l
check mover:18 0 F4900V167l
check mover:19 0 F5069V167l
check mover:20 0 F5239V167l
check mover:21 0 F5578V167l
check mover:22 0 F5748V167l
check mover:23 0 F5918V167l
check mover:24 0 F6088V167l
check mover:25 0 F4519K2338GH1040A2338EF
check mover:26 0 F4519K2338GH1040A2338EF
check mover:27 0 F6570l
check mover:28 0 F6900l
check mover:29 0 F7199l
check mover:30 0 F7930V155l
check mover:31 0 F8100V155l
check mover:32 0 F8271V155l
check mover:33 0 F8442V155l
check mover:34 0 F8613V155l
check mover:35 0 F8784V155l
check mover:36 0 F8954V155l
check mover:37 0 F9251l
check mover:38 0 F7548K2458GH
check mover:39 0 F7548K2458GH
check mover:40 0 F9667K46GH
check trigger:0 0 a1989C2879a
check trigger:1 0 a1782C3086a
check trigger:2 0 y1989I2879y
check trigger:3 0 y1782I3086y
check trigger:4 0 n4518;3380n
check trigger:5 0 n4136;14n83;18n55;3588n
check trigger:6 0 p4518D3380p
check trigger:7 0 p4136D14p83D18p55D3588p
check trigger:8 0 ?7547Z
check trigger:9 0 ?7339Z
check trigger:10 0 Y
check trigger:11 0 Y
check trigger:12 0 Y9666e
check prop:0 0 YIEJPRQV.U&7085qwYLW*Wp%myAQDEKA&Za$-nRmQsJVLUSle;q/wjqpgTpRAmeuIJvAPQXFc/dhG&lcnmdzZefd%$.ok;ScecVlTZC*A*WeN%gAcRBDXUmv
check prop:0 7201 +x/JFsvMQ&h@GkGqWVxgtpdDcDka@bcgmYtXtvDIgIS$fm%DzR.NBPJDrQ;VmaA+czvuoTqnN*JfM&dyvFpmxg!ScJVQfG?$Iu!v+pCr?V-d/uSm%ehHZhZr
check prop:0 7321 d*Jh;K/UlzuIxlw%aZlwhTKsF+XOqHykRmT%/AHyq$Cjr$KXjomeCoSvV/CAOu$&BYNS*U?*wEf&lP;WRcTdV&sHtXrFkEhm%1M-LO.C
check prop:1 0 ;Qnum.+Jrqx
check prop:2 0 SZ&hnXfEokK
check prop:3 0 QVy+hE.vrP?
end 208eaff406c64998
