pogo-replay 2
recording rules=2 ticks=7818 finish=7818 carrots=0 facing=22 marks=autopilot
identity name=bank_shot map=520498cae9d1d116 tuning=1b33dbbd1ffb509e inputs=8cf75fc4affa1071 ode=bb85c73917633a6b seal=c9374be2cb1b441e
rules 2
level bank_shot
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

1 move=0.05,0.55 yaw=14
4 move=-0.05,-0.15 yaw=9
24 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=5
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
20 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.85
1 move=0,0.85
4 move=0.15,0.5
8 move=0.05,0.5
55 move=0,0.5
100 charge move=0,0.5
2 charge move=0,0.1
1 move=0,0.1
8 move=0,0.5
4 move=0.05,0.5
112 move=0,0.5
4 move=0.05,0.5
42 move=0,0.5
8 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,0.05 yaw=1
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.1 yaw=0
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0.05,1
1 move=0,1
4 move=0.1,0.25
8 move=0.05,0.25
13 move=0,0.3
7 charge move=0,0.3
12 charge move=0,0.35
12 charge move=0,0.4
8 charge move=0,0.45
4 charge move=0,0.5
8 charge move=0,0.55
4 charge move=0,0.6
4 charge move=0,0.65
43 charge move=0,0.7
2 charge move=0,1
1 move=0,1
4 move=0,-0.3
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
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
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.45
1 move=0,0.45
4 move=0,-0.9
4 move=0,-0.05
58 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=21
4 charge move=0,-0.1 yaw=22
4 charge move=0,0.05
3 charge move=0,0.05 yaw=23
2 charge move=-0.3,0.75
1 move=-0.3,0.7
16 move=0.05,-1 yaw=24
4 move=0.1,-1
4 move=0.05,-0.4
4 move=0,-0.1
19 move=0,0.05
17 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
12 charge move=0,0.05 yaw=23
4 charge move=0,0.05 yaw=15
4 charge move=0,0.05 yaw=7
4 charge move=0,0.05 yaw=359
4 charge move=0.05,-0.05 yaw=351
4 charge move=-0.05,0.05 yaw=343
4 charge move=-0.05,0.05 yaw=335
4 charge move=-0.05,0.05 yaw=327
2 charge move=0.5,0.6 yaw=319
1 move=0.45,0.6
4 move=0.4,-0.85 yaw=313
4 move=0.15,-0.05
1 move=0.1,0
3 charge move=0.1,0
4 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=312
4 charge move=0,0.05 yaw=320
4 charge move=0.1,0 yaw=328
4 charge move=0,0.05 yaw=336
4 charge move=0.05,0.05 yaw=344
2 charge move=0.05,0.05 yaw=352
2 charge move=-1,-0.15
1 move=-1,0 yaw=0
4 move=-0.35,-0.4 yaw=8
4 move=-0.2,-0.1 yaw=16
4 move=-0.1,0 yaw=24
4 move=-0.1,0 yaw=32
4 move=0,0.05 yaw=40
1 move=0,0.05 yaw=47
23 charge move=0,0.05
4 charge move=-0.05,0.05
16 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
20 charge move=0,0.1
4 charge move=0,0.15
4 charge move=-0.05,0.15 yaw=39
4 charge move=-0.05,0.2 yaw=31
4 charge move=-0.1,0.25 yaw=23
4 charge move=-0.15,0.2 yaw=15
2 charge move=-0.2,0.2 yaw=7
2 charge move=1,-0.05
1 move=1,0.1 yaw=359
4 move=0.1,-0.55 yaw=351
4 move=0.15,-0.1 yaw=343
4 move=0.1,0 yaw=335
4 move=0,0.05 yaw=327
1 move=0.05,0 yaw=319
3 charge move=0.05,0
24 charge move=0,0.05 yaw=313
4 charge move=0.05,0.05
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
8 charge move=0,0.1
4 charge move=0,0.1 yaw=321
4 charge move=0.05,0.1 yaw=329
4 charge move=0.1,0.15 yaw=337
4 charge move=0.1,0.15 yaw=345
2 charge move=0.1,0.15 yaw=353
2 charge move=-0.7,-0.1
1 move=-0.7,0 yaw=1
4 move=0.5,-0.45 yaw=9
4 move=0.1,0 yaw=17
4 move=0.05,0 yaw=25
27 move=0,0.05 yaw=32
21 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0 yaw=24
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=8
4 charge move=-0.05,0.05 yaw=0
4 charge move=0.05,0.05 yaw=352
4 charge move=-0.05,0.05 yaw=346
4 charge move=-0.05,0.05 yaw=345
1 charge move=-0.05,0.05 yaw=344
2 charge move=0.5,0.25
1 move=0.45,0.25
4 move=0,-0.65 yaw=343
62 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=335
4 charge move=0,0.05 yaw=327
4 charge move=0,0.05 yaw=323
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=322
4 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=321
1 charge move=0.25,0.9
1 charge move=0.25,0.9 yaw=320
1 move=0.25,0.95
28 move=-0.05,-1
4 move=-0.05,-0.35
4 move=0,-0.1
8 move=0,0.05
5 move=0,0.05 yaw=321
59 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=329
4 charge move=0,0.05 yaw=337
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=345
8 charge move=0.05,0.05 yaw=346
4 charge move=-0.05,0.05 yaw=347
8 charge move=0.05,0.05 yaw=348
2 charge move=0.05,0.05 yaw=349
2 charge move=-0.25,0.55
1 move=-0.2,0.5 yaw=350
4 move=-0.2,-0.1
4 move=-0.1,0
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=6
4 charge move=-0.05,-0.05 yaw=14
4 charge move=0.05,0.05 yaw=22
4 charge move=0.05,0.05 yaw=30
4 charge move=-0.1,-0.05 yaw=37
4 charge move=0.05,0.05 yaw=38
4 charge move=0.05,0.05 yaw=39
4 charge move=-0.1,-0.05
4 charge move=0.05,0.05 yaw=40
4 charge move=-0.05,-0.05 yaw=41
4 charge move=0.05,0.05 yaw=42
4 charge move=0.05,0.05 yaw=43
2 charge move=-0.3,0.75 yaw=44
1 move=-0.3,0.7
4 move=0.05,-0.45 yaw=45
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=53
4 charge move=0,0.05 yaw=61
4 charge move=0,0.05 yaw=69
4 charge move=-0.05,-0.05 yaw=77
4 charge move=0.05,0.05 yaw=85
4 charge move=0.05,0.05 yaw=91
4 charge move=-0.05,-0.05 yaw=92
4 charge move=0.05,0.05 yaw=93
4 charge move=-0.05,-0.05 yaw=94
4 charge move=0.05,0.05 yaw=95
4 charge move=-0.1,-0.05 yaw=96
4 charge move=0.05,0.05 yaw=97
4 charge move=0.05,0.05 yaw=98
2 charge move=0.05,0.05 yaw=99
2 charge move=-0.3,0.75
1 move=-0.3,0.7 yaw=100
4 move=0.2,-0.25
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=115
4 charge move=0,-0.05 yaw=116
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=117
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=118
4 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05 yaw=119
1 charge move=0,0.05 yaw=120
2 charge move=-0.1,0.6
1 move=-0.1,0.6
4 move=-0.25,-0.5
4 move=-0.1,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
10 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=112
4 charge move=0,0.05 yaw=104
4 charge move=0,-0.1 yaw=96
4 charge move=-0.05,0.05 yaw=88
4 charge move=-0.05,0.05 yaw=80
4 charge move=0.1,-0.05 yaw=72
4 charge move=-0.05,0.05 yaw=64
4 charge move=0.05,-0.05 yaw=56
4 charge move=-0.05,0 yaw=48
4 charge move=-0.05,0 yaw=40
4 charge move=0.1,0 yaw=32
4 charge move=-0.05,0 yaw=28
3 charge move=-0.05,0 yaw=27
1 charge move=0.3,0.95
1 charge move=0.3,0.95 yaw=26
1 move=0.3,0.95
4 move=0,0.35 yaw=25
16 move=0,0.15
36 move=0,0.2
10 move=0,0.25
10 charge move=0,0.25
16 charge move=0,0.3
8 charge move=0,0.35
8 charge move=0,0.4
8 charge move=0,0.45
4 charge move=0,0.5
8 charge move=0,0.55
4 charge move=-0.1,0.6 yaw=17
4 charge move=-0.2,0.65 yaw=9
4 charge move=-0.25,0.65 yaw=1
4 charge move=-0.35,0.6 yaw=353
4 charge move=-0.45,0.55 yaw=345
4 charge move=-0.55,0.45 yaw=337
4 charge move=-0.6,0.4 yaw=329
4 charge move=-0.6,0.35 yaw=327
8 charge move=-0.6,0.4 yaw=326
2 charge move=0.4,0.55 yaw=325
1 move=0.4,0.55
4 move=-0.5,-0.85 yaw=324
4 move=-0.2,-0.05 yaw=325
4 move=-0.1,0
4 move=-0.05,0
48 move=0,0.05
2 move=-0.05,0
2 charge move=-0.05,0
40 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=332
4 charge move=0,0.05
4 charge move=0,0.05 yaw=333
4 charge move=-0.05,0.05
8 charge move=0,0.1
2 charge move=-0.1,0.9
1 move=-0.1,0.95
16 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
17 move=0,0.05
55 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=341
8 charge move=0,0.05 yaw=345
4 charge move=0,-0.05
11 charge move=0,0.05 yaw=346
1 charge move=-0.15,0.05
1 charge move=-0.15,0.1 yaw=347
1 move=-0.15,0.05
4 move=0.05,-1
4 move=0.05,-0.3
4 move=0,-0.1
39 move=0,0.05
57 charge move=0,0.05
4 charge move=0.05,0 yaw=346
8 charge move=0,0.05
4 charge move=0,0.05 yaw=354
4 charge move=0.05,-0.05 yaw=2
4 charge move=0,0.05 yaw=10
4 charge move=0.05,0.05 yaw=18
4 charge move=0.05,0.05 yaw=26
4 charge move=0.05,-0.05 yaw=29
8 charge move=0.05,0.05 yaw=30
2 charge move=-0.05,0.15 yaw=31
1 move=-0.05,0.15
4 move=0.05,-0.5 yaw=32
4 move=0.05,-0.05
54 move=0,0.05
62 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=40
4 charge move=0,0.05 yaw=48
4 charge move=0,0.05 yaw=56
4 charge move=0.05,-0.05 yaw=64
4 charge move=0.05,0.05 yaw=72
4 charge move=0.05,-0.05 yaw=80
4 charge move=0.05,0.05 yaw=84
3 charge move=0.05,0.05 yaw=85
1 charge move=-0.15,0.15
1 charge move=-0.15,0.15 yaw=86
1 move=-0.15,0.15
4 move=-0.05,-0.7 yaw=87
48 move=0,0.05
4 move=0,-0.05
35 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=79
4 charge move=0,0.05 yaw=76
12 charge move=0,0.05 yaw=75
4 charge move=0,-0.05
7 charge move=0,0.05 yaw=74
2 charge move=0.15,0.9
1 move=0.15,0.95
4 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.1,-0.45
4 move=-0.05,-0.1
41 move=0,0.05
35 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=81
4 charge move=0,0.05 yaw=82
4 charge move=0,-0.05
11 charge move=0,0.05
1 charge move=-0.1,0.85
1 charge move=-0.1,0.85 yaw=83
1 move=-0.1,0.8
12 move=0,-1
4 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.1
1 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=88
12 charge move=0,0.05 yaw=89
8 charge move=0.05,-0.05
2 charge move=0.05,-0.05 yaw=90
2 charge move=-0.05,0.35
1 move=-0.1,0.35
4 move=0.25,-0.25
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,0.25
1 move=0,0.25
4 move=-0.05,-0.6
20 move=0,0.1
27 move=0,0.15
5 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0.05,0.35
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.55
4 charge move=0,0.65
14 charge move=0,0.7
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
54 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=0,1
24 move=0,-1
4 move=0,-0.7
4 move=0,-0.2
63 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
11 charge move=0.05,-0.05
1 charge stomp move=0.05,-0.05
7 charge
2 charge move=0,1
1 move=0,1
4 move=0,-0.5
36 move=0,0.05
4 move=0,-0.05
47 move=0,0.05
45 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=93
2 charge move=-0.05,0.6
1 move=-0.05,0.6
4 move=-0.1,-1
4 move=-0.05,-0.2
4 move=-0.05,-0.05
58 move=0,0.05
34 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0 yaw=94
4 charge move=0,0.05 yaw=102
4 charge move=-0.1,0 yaw=110
4 charge move=-0.1,0 yaw=115
2 charge move=-0.4,0.75 yaw=116
1 move=-0.4,0.75
4 move=0.05,-1
32 move=0,0.05
4 move=0.05,-0.05
30 move=0,0.05
58 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0 yaw=124
4 charge move=0.1,0 yaw=132
4 charge move=0.1,0 yaw=140
2 charge move=-0.5,0.85 yaw=141
1 move=-0.45,0.9
4 move=-0.1,-0.95 yaw=142
4 move=-0.05,-0.05
61 move=0,0.05
39 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=150
4 charge move=0,0.05 yaw=158
3 charge move=0,0.05 yaw=165
1 charge move=-0.45,0.9
1 charge move=-0.45,0.9 yaw=166
1 move=-0.45,0.9
4 move=0.15,-0.75
4 move=0.05,-0.05
54 move=0,0.05
34 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0 yaw=174
8 charge move=0.05,0 yaw=179
2 charge move=-0.25,0.55
1 move=-0.25,0.95
4 move=0.05,0.7 yaw=180
12 move=0,0.7
4 move=0.05,0.7
21 move=0,0.7
11 charge move=0,0.7
4 charge move=0.05,0.7
28 charge move=0,0.7
4 charge move=0.05,0.7
28 charge move=0,0.7
4 charge move=0.05,0.7
23 charge move=0,0.7
2 charge move=0,1
1 move=0,1
24 move=0,-1
4 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.15
59 move=0,0.05
45 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
15 charge move=0,0.05
1 charge stomp move=0,0.05
7 charge
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.15
62 move=0,0.05
58 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=-0.05,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.65
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
30 move=0,0.05
50 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
7 charge move=0,0.05
2 charge move=0,1
1 move=0,1
49 move=0,0.7
31 charge move=0,0.7
4 charge move=-0.05,0.7
64 charge move=0,0.7
3 charge move=0.1,0.7 yaw=188
1 charge move=-0.45,0.75
1 charge move=-0.35,0.8 yaw=196
1 move=-0.35,0.85
4 move=0.25,-0.95 yaw=199
4 move=0.15,-0.1
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,0
41 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
28 charge move=0,0.05 yaw=198
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=206
4 charge move=0.05,0 yaw=214
4 charge move=0.05,0 yaw=222
3 charge move=0.05,0 yaw=230
1 charge move=-0.6,0.75
1 charge move=-0.55,0.8 yaw=232
1 move=-0.55,0.6
4 move=0.1,-0.1
4 move=0.05,0
60 move=0,0.05
4 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=231
4 charge move=0.05,0
4 charge move=0,0.05 yaw=239
4 charge move=0.05,0 yaw=247
4 charge move=0.05,0 yaw=255
2 charge move=0.05,-0.05 yaw=263
2 charge move=-0.65,0.7
1 move=-0.6,0.75 yaw=267
4 move=0.1,-0.95
4 move=0.05,-0.05
54 move=0,0.05
6 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0,0.05 yaw=266
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=274
4 charge move=0.05,0 yaw=282
4 charge move=0.05,0 yaw=290
4 charge move=0.05,0 yaw=295
2 charge move=-0.5,0.65
1 move=-0.5,0.6
4 move=0.1,-0.9 yaw=296
4 move=0.05,-0.05
52 move=0,0.05
4 move=0.05,0
3 move=0,0.05
37 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05 yaw=295
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=303
4 charge move=0.05,0.1 yaw=311
8 charge move=0.05,0.1 yaw=313
1 charge move=0.05,0.1 yaw=314
2 charge move=-0.3,0.95
1 move=-0.3,0.95
4 move=0.05,-1
4 move=0,-0.75
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
26 move=0,0.05
54 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
8 charge move=0,0.05 yaw=315
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.1
63 move=0,0.05
73 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
11 charge move=-0.05,-0.05
1 charge stomp move=-0.05,-0.05
7 charge
2 charge move=0,1
1 move=0,1
4 move=0,-0.55
40 move=0,0.05
4 move=0,-0.05
14 move=0,0.05
58 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=0,0.9
36 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
83 move=0,0.05

event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 307 bounce power meter=1 combo=1
event 477 bounce default
event 545 bounce default
event 613 bounce power meter=0.79
event 743 bounce power meter=1 combo=1
event 919 bounce power meter=1 combo=2
event 957 checkpoint 0
event 1089 bounce power meter=1 combo=3
event 1240 bounce power meter=1 combo=3
event 1353 bounce power meter=1 combo=3
event 1478 bounce power meter=1 combo=3
event 1599 bounce power meter=1 combo=3
event 1743 bounce power meter=1 combo=3
event 1788 checkpoint 1
event 1913 bounce power meter=1 combo=3
event 2066 bounce power meter=1 combo=3
event 2241 bounce power meter=1 combo=3
event 2418 bounce power meter=1 combo=3
event 2594 bounce power meter=1 combo=3
event 2772 bounce power meter=1 combo=3
event 2943 bounce power meter=1 combo=3
event 3114 bounce power meter=1 combo=3
event 3115 checkpoint 2
event 3284 bounce power meter=1 combo=3
event 3439 bounce power meter=1 combo=3
event 3605 bounce power meter=1 combo=3
event 3763 bounce power meter=0.69 combo=3
event 3901 bounce power meter=0.79 combo=3
event 4030 bounce power meter=1 combo=3
event 4205 bounce power meter=0.59 combo=3
event 4311 checkpoint 3
event 4334 bounce power meter=0.8 combo=3
event 4484 bounce power meter=1 combo=3
event 4684 stomp
event 4694 slam
event 4694 bounce power meter=1 combo=3
event 4889 bounce power meter=1 combo=3
event 5064 bounce power meter=1 combo=3
event 5239 bounce power meter=1 combo=3
event 5413 bounce power meter=1 combo=3
event 5580 bounce power meter=1 combo=3
event 5674 checkpoint 4
event 5726 bounce power meter=1 combo=3
event 5926 stomp
event 5936 slam
event 5936 bounce power meter=1 combo=3
event 6110 bounce power meter=1 combo=3
event 6288 bounce power meter=1 combo=3
event 6442 bounce power meter=1 combo=3
event 6644 bounce power meter=1 combo=3
event 6817 bounce power meter=1 combo=3
event 6984 bounce power meter=1 combo=3
event 7156 bounce power meter=1 combo=3
event 7199 checkpoint 5
event 7315 bounce power meter=1 combo=3
event 7515 stomp
event 7525 slam
event 7525 bounce power meter=1 combo=3
event 7691 bounce power meter=1 combo=3
event 7818 finish
pose rider position 0:-6,-3,0 1:-6,-3,0 10:-5.8,-2.97,0.37 21:-5.56,-2.93,0.67 32:-5.31,-2.88,0.8 43:-5.07,-2.84,0.76 54:-4.82,-2.8,0.55
pose rider position 64:-4.6,-2.76,0.22 69:-4.49,-2.74,0 78:-4.29,-2.71,0.37 89:-4.05,-2.67,0.67 100:-3.8,-2.63,0.8 111:-3.56,-2.59,0.76
pose rider position 122:-3.32,-2.55,0.55 132:-3.1,-2.52,0.22 137:-2.99,-2.5,0 147:-2.25,-2.43,1.11 157:-1.5,-2.36,2.08 167:-0.75,-2.3,2.91
pose rider position 176:-0.08,-2.24,3.54 186:0.67,-2.17,4.11 196:1.41,-2.11,4.54 207:2.24,-2.04,4.85 217:2.98,-1.97,4.99
pose rider position 228:3.8,-1.9,4.98 239:4.63,-1.83,4.8 249:5.37,-1.76,4.49 259:6.12,-1.7,4.04 269:6.87,-1.63,3.46 279:7.62,-1.57,2.73
pose rider position 289:8.36,-1.5,1.87 299:9.11,-1.44,0.87 306:9.63,-1.39,0.08 307:9.71,-1.38,0 317:10.53,-1.31,1.11 327:11.35,-1.24,2.08
pose rider position 337:12.17,-1.17,2.91 346:12.91,-1.11,3.54 356:13.74,-1.04,4.11 366:14.56,-0.97,4.54 377:15.46,-0.89,4.85
pose rider position 387:16.28,-0.82,4.99 398:17.19,-0.74,4.98 409:18.09,-0.67,4.8 419:18.91,-0.6,4.49 429:19.74,-0.52,4.04
pose rider position 439:20.56,-0.46,3.46 449:21.38,-0.39,2.73 459:22.2,-0.32,1.87 469:23.02,-0.25,0.87 476:23.6,-0.2,0.08
pose rider position 477:23.68,-0.19,0 485:23.92,-0.17,0.33 495:24.1,-0.16,0.63 506:24.28,-0.14,0.79 517:24.46,-0.13,0.78
pose rider position 528:24.64,-0.11,0.6 539:24.82,-0.1,0.26 545:24.92,-0.09,0 554:25.06,-0.08,0.37 565:25.24,-0.06,0.67
pose rider position 576:25.42,-0.05,0.8 587:25.6,-0.04,0.76 598:25.77,-0.02,0.55 608:25.93,-0.01,0.22 613:26.02,0,0 622:26.66,0,0.87
pose rider position 632:27.37,0,1.71 642:28.08,0,2.41 653:28.87,0,3.02 663:29.58,0,3.42 673:30.3,0,3.69 683:31.01,0,3.82
pose rider position 694:31.79,0,3.8 704:32.51,0,3.64 715:33.29,0,3.3 726:34.08,0,2.79 736:34.79,0,2.18 743:35.29,0,1.68
pose rider position 752:35.64,0,3.02 762:36.02,0,4.38 772:36.41,0,5.6 783:36.83,0,6.78 794:37.25,0,7.79 805:37.68,0,8.63
pose rider position 815:38.06,0,9.25 825:38.44,0,9.73 835:38.83,0,10.07 845:39.21,0,10.28 856:39.63,0,10.34 867:40.05,0,10.24
pose rider position 877:40.43,0,10 888:40.85,0,9.57 899:41.27,0,8.98 909:41.64,0,8.29 918:41.97,0,7.56 919:42.01,0,7.5 929:42.73,0,8.61
pose rider position 939:43.44,0,9.58 949:44.15,0,10.41 958:44.79,0,11.04 968:45.5,0,11.61 978:46.2,0,12.04 989:46.98,0,12.35
pose rider position 999:47.69,0,12.49 1010:48.47,0,12.48 1021:49.24,0,12.3 1031:49.95,0,11.99 1041:50.65,0,11.54 1051:51.36,0,10.96
pose rider position 1061:52.06,0,10.23 1071:52.76,0,9.37 1081:53.46,0,8.37 1088:53.95,0.01,7.58 1089:54.02,0.01,7.5 1099:54.81,0.37,8.61
pose rider position 1109:55.44,0.66,9.58 1119:55.99,0.9,10.41 1128:56.48,1.12,11.04 1138:57.02,1.36,11.61 1148:57.56,1.6,12.04
pose rider position 1159:58.16,1.86,12.35 1169:58.7,2.09,12.49 1180:59.29,2.35,12.48 1191:59.89,2.61,12.3 1201:60.43,2.85,11.99
pose rider position 1211:60.96,3.08,11.54 1221:61.5,3.32,10.96 1231:62.04,3.55,10.23 1239:62.47,3.74,9.55 1240:62.52,3.75,9.56
pose rider position 1251:63.22,3.02,10.48 1261:63.84,2.36,11.17 1271:64.45,1.7,11.73 1281:65.07,1.04,12.14 1292:65.75,0.32,12.44
pose rider position 1302:66.36,-0.34,12.56 1312:66.97,-1,12.54 1322:67.59,-1.66,12.39 1333:68.26,-2.39,12.06 1344:68.93,-3.12,11.56
pose rider position 1353:69.48,-3.71,11.03 1363:70.05,-3.12,11.95 1374:70.67,-2.47,12.8 1385:71.28,-1.82,13.48 1396:71.9,-1.17,13.99
pose rider position 1407:72.52,-0.51,14.33 1418:73.13,0.14,14.51 1428:73.69,0.74,14.52 1438:74.25,1.34,14.39 1448:74.81,1.93,14.13
pose rider position 1459:75.42,2.59,13.68 1470:76.03,3.25,13.06 1478:76.48,3.71,12.53 1487:77.01,3.16,13.34 1498:77.65,2.49,14.18
pose rider position 1509:78.29,1.81,14.84 1519:78.88,1.19,15.3 1529:79.46,0.58,15.62 1539:80.04,-0.04,15.8 1549:80.62,-0.66,15.84
pose rider position 1559:81.2,-1.28,15.75 1570:81.83,-1.96,15.48 1581:82.47,-2.64,15.05 1591:83.05,-3.26,14.51 1598:83.45,-3.69,14.04
pose rider position 1599:83.51,-3.74,14.05 1609:84.03,-3.4,15.08 1619:84.55,-3.06,15.96 1629:85.08,-2.73,16.71 1639:85.6,-2.4,17.32
pose rider position 1649:86.12,-2.06,17.79 1660:86.69,-1.7,18.15 1671:87.27,-1.33,18.34 1682:87.84,-0.97,18.36 1693:88.42,-0.6,18.21
pose rider position 1703:88.94,-0.27,17.93 1713:89.47,0.06,17.51 1723:89.99,0.38,16.95 1733:90.52,0.71,16.26 1742:90.99,1,15.51
pose rider position 1743:91.05,1.03,15.5 1753:91.64,0.85,16.61 1763:92.23,0.67,17.58 1773:92.82,0.49,18.41 1782:93.35,0.33,19.04
pose rider position 1792:93.94,0.15,19.61 1802:94.53,-0.03,20.04 1813:95.18,-0.23,20.35 1823:95.76,-0.41,20.49 1834:96.41,-0.6,20.48
pose rider position 1845:97.05,-0.8,20.3 1855:97.64,-0.98,19.99 1865:98.22,-1.16,19.54 1875:98.81,-1.33,18.96 1885:99.39,-1.51,18.23
pose rider position 1895:99.98,-1.69,17.37 1905:100.56,-1.87,16.37 1912:100.96,-1.99,15.58 1913:101.02,-2.01,15.5 1923:101.67,-2.58,16.61
pose rider position 1933:102.2,-3.03,17.58 1943:102.61,-3.38,18.41 1952:102.93,-3.65,19.04 1962:103.29,-3.94,19.61 1972:103.65,-4.24,20.04
pose rider position 1983:104.04,-4.56,20.35 1993:104.39,-4.86,20.49 2004:104.78,-5.19,20.48 2015:105.17,-5.51,20.3 2025:105.53,-5.8,19.99
pose rider position 2035:105.88,-6.1,19.54 2045:106.24,-6.39,18.96 2055:106.59,-6.68,18.23 2066:106.98,-6.99,17.3 2077:107.37,-7.07,18.89
pose rider position 2088:107.76,-7.14,20.32 2098:108.12,-7.2,21.47 2108:108.47,-7.27,22.48 2118:108.83,-7.33,23.35 2127:109.15,-7.39,24.02
pose rider position 2138:109.54,-7.46,24.68 2148:109.9,-7.52,25.14 2159:110.29,-7.59,25.48 2170:110.68,-7.66,25.65 2181:111.07,-7.73,25.66
pose rider position 2191:111.42,-7.79,25.51 2200:111.73,-7.84,25.27 2211:112.12,-7.91,24.82 2221:112.47,-7.97,24.26 2231:112.82,-8.03,23.56
pose rider position 2240:113.14,-8.08,22.81 2241:113.17,-8.08,22.81 2250:113.4,-7.86,24.14 2260:113.65,-7.61,25.49 2271:113.92,-7.33,26.81
pose rider position 2282:114.2,-7.05,27.96 2293:114.47,-6.78,28.94 2303:114.72,-6.53,29.69 2314:115,-6.25,30.35 2324:115.25,-6,30.8
pose rider position 2334:115.5,-5.75,31.12 2344:115.75,-5.5,31.3 2354:115.99,-5.26,31.34 2364:116.24,-5.01,31.24 2375:116.51,-4.74,30.97
pose rider position 2385:116.76,-4.49,30.58 2396:117.03,-4.21,29.99 2407:117.3,-3.94,29.23 2418:117.56,-3.67,28.31 2429:117.49,-3.28,29.91
pose rider position 2439:117.43,-2.93,31.22 2450:117.36,-2.54,32.5 2461:117.29,-2.15,33.61 2471:117.22,-1.8,34.48 2482:117.16,-1.41,35.27
pose rider position 2493:117.09,-1.03,35.89 2504:117.02,-0.64,36.35 2515:116.96,-0.25,36.63 2525:116.9,0.1,36.75 2535:116.84,0.45,36.72
pose rider position 2545:116.78,0.8,36.56 2555:116.72,1.14,36.26 2566:116.65,1.53,35.77 2577:116.58,1.91,35.11 2588:116.52,2.28,34.28
pose rider position 2593:116.49,2.46,33.85 2594:116.49,2.49,33.81 2604:116.31,2.8,35.28 2614:116.14,3.11,36.61 2624:115.96,3.42,37.81
pose rider position 2634:115.79,3.73,38.86 2643:115.63,4,39.7 2654:115.44,4.34,40.56 2664:115.26,4.64,41.2 2674:115.08,4.95,41.7
pose rider position 2685:114.89,5.28,42.09 2695:114.71,5.59,42.3 2706:114.52,5.92,42.37 2717:114.32,6.26,42.27 2728:114.13,6.59,42
pose rider position 2739:113.94,6.92,41.57 2750:113.74,7.25,40.96 2760:113.57,7.55,40.27 2770:113.4,7.85,39.43 2771:113.38,7.88,39.34
pose rider position 2772:113.37,7.91,39.31 2783:113.78,8.1,40.93 2793:114.16,8.27,42.25 2803:114.54,8.45,43.43 2813:114.91,8.63,44.48
pose rider position 2824:115.33,8.82,45.47 2835:115.75,9.02,46.29 2845:116.12,9.19,46.89 2855:116.5,9.37,47.35 2865:116.88,9.54,47.67
pose rider position 2875:117.26,9.72,47.86 2885:117.63,9.9,47.9 2895:118.01,10.07,47.81 2906:118.43,10.27,47.55 2917:118.84,10.46,47.12
pose rider position 2928:119.26,10.65,46.52 2939:119.67,10.85,45.75 2942:119.79,10.9,45.51 2943:119.83,10.91,45.5 2953:120.39,10.48,46.61
pose rider position 2963:120.96,10.08,47.58 2973:121.53,9.67,48.41 2982:122.04,9.3,49.04 2992:122.61,8.89,49.61 3002:123.18,8.48,50.04
pose rider position 3013:123.8,8.03,50.35 3023:124.37,7.63,50.49 3034:125,7.18,50.48 3045:125.62,6.73,50.3 3055:126.19,6.33,49.99
pose rider position 3065:126.76,5.92,49.54 3075:127.33,5.52,48.96 3085:127.9,5.11,48.23 3095:128.48,4.71,47.37 3105:129.05,4.31,46.37
pose rider position 3113:129.51,3.99,45.47 3114:129.57,3.95,45.38 3124:130.34,3.57,46.49 3135:131.04,3.22,47.55 3146:131.67,2.91,48.44
pose rider position 3157:132.31,2.59,49.16 3168:132.94,2.28,49.72 3178:133.51,1.99,50.08 3189:134.15,1.68,50.31 3200:134.78,1.36,50.38
pose rider position 3210:135.35,1.08,50.29 3221:135.99,0.76,50.04 3231:136.56,0.48,49.66 3241:137.13,0.19,49.14 3251:137.7,-0.1,48.49
pose rider position 3262:138.33,-0.41,47.61 3273:138.96,-0.72,46.56 3283:139.53,-1.01,45.46 3284:139.58,-1.03,45.38 3295:140.21,-1.18,46.59
pose rider position 3305:140.75,-1.3,47.55 3316:141.35,-1.44,48.44 3327:141.95,-1.58,49.16 3338:142.55,-1.72,49.72 3348:143.09,-1.84,50.08
pose rider position 3359:143.69,-1.98,50.31 3370:144.29,-2.12,50.38 3380:144.83,-2.24,50.29 3391:145.43,-2.38,50.04 3401:145.97,-2.51,49.66
pose rider position 3411:146.51,-2.64,49.14 3421:147.05,-2.76,48.49 3432:147.65,-2.91,47.61 3438:147.97,-2.99,47.06 3439:148.02,-2.99,47.06
pose rider position 3449:148.51,-2.69,48.23 3460:149.04,-2.35,49.35 3471:149.57,-2.02,50.31 3481:150.05,-1.72,51.03 3491:150.53,-1.42,51.61
pose rider position 3501:151.01,-1.11,52.06 3512:151.54,-0.78,52.39 3522:152.02,-0.48,52.54 3532:152.51,-0.17,52.56 3542:152.99,0.13,52.43
pose rider position 3552:153.47,0.43,52.17 3562:153.95,0.73,51.77 3573:154.48,1.06,51.17 3584:155.01,1.39,50.4 3595:155.53,1.72,49.46
pose rider position 3604:155.97,1.99,48.56 3605:156.01,2.02,48.56 3616:156.04,2.62,49.78 3626:156.07,3.16,50.74 3636:156.1,3.7,51.57
pose rider position 3646:156.14,4.24,52.26 3656:156.17,4.78,52.81 3667:156.2,5.37,53.25 3677:156.23,5.91,53.51 3688:156.26,6.5,53.63
pose rider position 3698:156.29,7.04,53.59 3708:156.32,7.58,53.42 3718:156.35,8.11,53.11 3728:156.39,8.65,52.66 3739:156.42,9.24,52
pose rider position 3749:156.46,9.77,51.26 3760:156.49,10.35,50.28 3763:156.51,10.51,50 3772:156.72,11.19,50.81 3783:156.92,11.88,51.64
pose rider position 3793:157.1,12.48,52.25 3803:157.28,13.09,52.72 3813:157.45,13.69,53.05 3823:157.63,14.3,53.25 3834:157.83,14.97,53.3
pose rider position 3844:158,15.57,53.2 3853:158.16,16.12,52.99 3862:158.32,16.66,52.68 3873:158.51,17.33,52.13 3883:158.69,17.93,51.49
pose rider position 3892:158.85,18.47,50.8 3901:159,19.01,50 3910:159.09,19.75,50.87 3920:159.17,20.42,51.71 3930:159.25,21.02,52.41
pose rider position 3941:159.33,21.69,53.02 3951:159.41,22.29,53.42 3961:159.48,22.88,53.69 3971:159.55,23.48,53.82 3982:159.64,24.14,53.8
pose rider position 3992:159.71,24.74,53.64 4003:159.79,25.4,53.3 4014:159.88,26.05,52.79 4024:159.95,26.65,52.18 4029:159.99,26.94,51.82
pose rider position 4030:160,26.99,51.8 4039:159.99,27.33,53.13 4049:159.99,27.7,54.48 4059:159.99,28.08,55.69 4070:159.99,28.49,56.86
pose rider position 4081:159.99,28.9,57.86 4092:159.99,29.31,58.69 4103:159.99,29.73,59.35 4114:159.99,30.14,59.85 4124:159.99,30.51,60.15
pose rider position 4135:159.99,30.92,60.33 4145:159.99,31.29,60.34 4155:159.99,31.66,60.21 4165:159.99,32.03,59.95 4176:159.99,32.44,59.5
pose rider position 4187:159.99,32.85,58.88 4198:160,33.25,58.09 4205:160,33.51,57.5 4214:160,33.99,58.25 4225:160,34.58,59.01
pose rider position 4236:160,35.17,59.6 4247:160,35.76,60.02 4257:160,36.3,60.26 4267:160,36.83,60.36 4278:159.99,37.42,60.31
pose rider position 4289:159.99,38.01,60.09 4299:159.99,38.54,59.74 4309:160,39.08,59.26 4320:160,39.67,58.57 4331:160,40.26,57.71
pose rider position 4333:160,40.36,57.53 4334:160,40.42,57.5 4343:160,41.17,58.38 4353:160,41.84,59.22 4363:160,42.47,59.93
pose rider position 4374:160,43.16,60.55 4385:160,43.85,60.99 4394:160,44.41,61.23 4404:160,45.04,61.37 4415:160,45.73,61.36
pose rider position 4426:160,46.42,61.18 4436:160,47.05,60.87 4446:160,47.67,60.42 4456:160,48.29,59.84 4467:160,48.98,59.03
pose rider position 4477:160,49.6,58.15 4483:160,49.97,57.56 4484:160,50.03,57.5 4494:160,50.9,58.61 4504:160,51.6,59.58
pose rider position 4514:160,52.14,60.41 4523:160,52.59,61.04 4533:160,53.09,61.61 4543:160,53.59,62.04 4554:160,54.14,62.35
pose rider position 4564:160,54.64,62.49 4575:160,55.18,62.48 4586:160,55.73,62.3 4596:159.99,56.23,61.99 4606:159.99,56.72,61.54
pose rider position 4616:159.99,57.22,60.96 4626:159.99,57.71,60.23 4636:159.99,58.21,59.37 4646:159.99,58.7,58.37 4657:159.99,59.24,57.11
pose rider position 4668:160,59.78,55.68 4679:160,60.32,54.08 4683:160,60.51,53.45 4693:160,60.51,51.62 4694:160,60.51,51.55
pose rider position 4705:160,62.19,52.58 4716:160,63.86,53.44 4727:160,65.53,54.13 4737:160,67.04,54.61 4747:160,68.56,54.96
pose rider position 4757:160,70.07,55.16 4768:160,71.73,55.23 4778:160,73.25,55.14 4788:160,74.76,54.91 4797:160,76.12,54.59
pose rider position 4806:160,77.49,54.16 4817:160,79.15,53.48 4828:160,80.82,52.63 4839:160,82.48,51.61 4850:160,84.14,50.42
pose rider position 4860:160,85.65,49.19 4870:160,87.16,47.83 4881:160,88.82,46.17 4889:160,90.02,44.88 4899:159.93,91.44,45.77
pose rider position 4910:159.84,92.98,46.59 4921:159.76,94.52,47.24 4932:159.67,96.06,47.72 4942:159.6,97.46,48.01 4952:159.52,98.86,48.16
pose rider position 4962:159.44,100.25,48.18 4973:159.36,101.79,48.03 4983:159.28,103.19,47.75 4993:159.2,104.59,47.34 5004:159.12,106.13,46.72
pose rider position 5014:159.04,107.52,46.01 5024:158.96,108.92,45.16 5034:158.88,110.31,44.18 5045:158.79,111.85,42.93
pose rider position 5055:158.71,113.24,41.65 5063:158.64,114.35,40.53 5064:158.63,114.49,40.52 5075:157.98,115.8,41.51 5085:157.4,116.99,42.26
pose rider position 5094:156.88,118.06,42.83 5105:156.24,119.36,43.36 5116:155.6,120.66,43.73 5126:155.03,121.84,43.91 5136:154.45,123.03,43.96
pose rider position 5146:153.87,124.21,43.87 5157:153.23,125.51,43.61 5168:152.6,126.81,43.18 5178:152.02,128,42.64 5188:151.44,129.18,41.97
pose rider position 5199:150.81,130.48,41.07 5210:150.17,131.78,40 5221:149.54,133.08,38.76 5232:148.91,134.38,37.35 5238:148.57,135.1,36.51
pose rider position 5239:148.51,135.21,36.4 5249:147.52,136,37.32 5260:146.44,136.85,38.17 5271:145.35,137.71,38.85 5282:144.27,138.56,39.36
pose rider position 5292:143.29,139.34,39.68 5303:142.2,140.2,39.87 5314:141.12,141.05,39.89 5324:140.14,141.83,39.76 5334:139.15,142.61,39.5
pose rider position 5345:138.07,143.46,39.05 5356:136.99,144.32,38.43 5367:135.91,145.17,37.64 5377:134.92,145.94,36.78
pose rider position 5388:133.84,146.79,35.67 5398:132.86,147.56,34.52 5409:131.77,148.41,33.09 5412:131.47,148.64,32.67
pose rider position 5413:131.37,148.71,32.58 5424:130.05,149.04,33.53 5435:128.73,149.36,34.32 5445:127.53,149.66,34.88
pose rider position 5454:126.45,149.92,35.28 5464:125.25,150.22,35.58 5474:124.05,150.51,35.75 5485:122.73,150.83,35.77
pose rider position 5495:121.53,151.13,35.64 5505:120.34,151.42,35.38 5516:119.02,151.75,34.93 5527:117.7,152.07,34.31 5538:116.39,152.4,33.52
pose rider position 5548:115.2,152.69,32.66 5559:113.88,153.02,31.55 5569:112.69,153.32,30.39 5578:111.61,153.59,29.24 5579:111.49,153.62,29.1
pose rider position 5580:111.37,153.65,29.08 5591:109.98,153.66,30.09 5602:108.58,153.67,30.93 5612:107.32,153.68,31.55
pose rider position 5623:105.92,153.69,32.07 5633:104.65,153.7,32.4 5644:103.26,153.71,32.6 5655:101.86,153.72,32.63 5665:100.59,153.73,32.51
pose rider position 5675:99.33,153.73,32.26 5686:97.93,153.75,31.82 5697:96.54,153.75,31.21 5708:95.14,153.77,30.43 5718:93.87,153.78,29.58
pose rider position 5725:92.99,153.78,28.9 5726:92.86,153.78,28.88 5735:91.85,153.79,29.88 5744:90.97,153.79,30.77 5753:90.23,153.79,31.55
pose rider position 5763:89.51,153.79,32.29 5773:88.81,153.8,32.88 5783:88.11,153.8,33.34 5794:87.34,153.8,33.68 5804:86.64,153.8,33.84
pose rider position 5814:85.94,153.8,33.87 5825:85.17,153.8,33.74 5836:84.4,153.81,33.44 5847:83.62,153.81,32.97 5857:82.92,153.81,32.4
pose rider position 5868:82.15,153.81,31.61 5878:81.45,153.81,30.75 5889:80.69,153.81,29.64 5900:79.92,153.81,28.36 5910:79.22,153.81,27.05
pose rider position 5920:78.53,153.8,25.6 5925:78.18,153.8,24.83 5935:78.18,153.8,23 5936:78.18,153.8,22.92 5947:76.55,153.8,23.95
pose rider position 5958:74.94,153.8,24.81 5969:73.33,153.8,25.5 5979:71.86,153.8,25.98 5989:70.4,153.8,26.33 6000:68.79,153.8,26.55
pose rider position 6011:67.17,153.8,26.6 6022:65.56,153.8,26.48 6032:64.1,153.8,26.23 6043:62.48,153.8,25.79 6053:61.02,153.8,25.24
pose rider position 6063:59.55,153.8,24.56 6073:58.09,153.8,23.74 6083:56.63,153.8,22.78 6094:55.02,153.8,21.56 6104:53.56,153.8,20.31
pose rider position 6109:52.83,153.8,19.63 6110:52.69,153.8,19.54 6119:51.5,153.8,20.46 6129:50.33,153.8,21.36 6140:49.14,153.8,22.19
pose rider position 6150:48.05,153.8,22.79 6161:46.87,153.79,23.3 6171:45.79,153.79,23.61 6181:44.71,153.79,23.78 6190:43.73,153.79,23.82
pose rider position 6199:42.76,153.79,23.75 6210:41.57,153.79,23.51 6221:40.38,153.79,23.1 6232:39.2,153.79,22.52 6243:38.01,153.79,21.77
pose rider position 6253:36.93,153.79,20.94 6263:35.86,153.79,19.98 6274:34.67,153.79,18.76 6285:33.49,153.8,17.37 6287:33.27,153.8,17.1
pose rider position 6288:33.17,153.8,17.01 6298:32,153.8,17.86 6309:30.71,153.8,18.63 6319:29.54,153.8,19.18 6329:28.37,153.8,19.59
pose rider position 6339:27.19,153.8,19.86 6349:26.02,153.81,20 6360:24.73,153.81,19.99 6371:23.45,153.81,19.81 6382:22.16,153.81,19.46
pose rider position 6392:20.99,153.81,19 6403:19.7,153.8,18.33 6413:18.53,153.8,17.57 6422:17.47,153.8,16.78 6432:16.3,153.8,15.76
pose rider position 6441:15.25,153.8,14.73 6442:15.13,153.8,14.65 6452:14.19,153.47,15.88 6462:13.26,153.15,16.97 6472:12.33,152.83,17.92
pose rider position 6482:11.4,152.51,18.74 6492:10.48,152.19,19.41 6502:9.55,151.87,19.95 6512:8.62,151.56,20.35 6522:7.69,151.24,20.61
pose rider position 6533:6.67,150.89,20.73 6544:5.64,150.54,20.69 6554:4.71,150.23,20.5 6565:3.69,149.88,20.14 6575:2.76,149.56,19.66
pose rider position 6585:1.83,149.25,19.04 6595:0.9,148.94,18.29 6606:-0.12,148.59,17.3 6617:-1.15,148.25,16.14 6628:-2.17,147.91,14.81
pose rider position 6639:-3.19,147.57,13.32 6643:-3.56,147.45,12.73 6644:-3.66,147.41,12.66 6654:-4.28,146.61,13.68 6665:-4.97,145.73,14.65
pose rider position 6676:-5.65,144.85,15.45 6687:-6.34,143.96,16.08 6698:-7.03,143.08,16.54 6708:-7.65,142.28,16.81 6718:-8.28,141.48,16.95
pose rider position 6729:-8.96,140.6,16.94 6740:-9.65,139.72,16.76 6751:-10.34,138.84,16.41 6761:-10.97,138.04,15.95 6771:-11.59,137.24,15.35
pose rider position 6782:-12.28,136.37,14.53 6793:-12.97,135.49,13.54 6803:-13.6,134.7,12.49 6813:-14.23,133.9,11.31 6816:-14.42,133.66,10.93
pose rider position 6817:-14.48,133.58,10.84 6828:-14.53,132.48,11.91 6839:-14.59,131.39,12.81 6849:-14.64,130.4,13.48 6859:-14.69,129.41,14.02
pose rider position 6869:-14.74,128.42,14.41 6880:-14.8,127.33,14.69 6890:-14.85,126.34,14.79 6900:-14.91,125.35,14.75 6910:-14.96,124.37,14.58
pose rider position 6921:-15.02,123.28,14.23 6932:-15.08,122.19,13.71 6943:-15.14,121.1,13.02 6953:-15.2,120.11,12.25 6964:-15.26,119.02,11.24
pose rider position 6974:-15.32,118.03,10.18 6984:-15.38,117.04,9 6994:-14.95,116.17,10.03 7004:-14.53,115.31,10.91 7014:-14.11,114.45,11.66
pose rider position 7025:-13.65,113.51,12.32 7036:-13.18,112.56,12.81 7046:-12.76,111.7,13.11 7057:-12.3,110.76,13.28 7067:-11.88,109.9,13.29
pose rider position 7078:-11.42,108.95,13.14 7089:-10.96,108,12.82 7099:-10.54,107.14,12.38 7109:-10.12,106.28,11.81 7120:-9.66,105.33,11.02
pose rider position 7131:-9.21,104.38,10.06 7142:-8.75,103.43,8.93 7152:-8.34,102.57,7.76 7155:-8.22,102.31,7.38 7156:-8.17,102.22,7.35
pose rider position 7166:-7.53,101.56,8.38 7176:-6.91,100.93,9.26 7186:-6.3,100.3,10.01 7196:-5.69,99.67,10.62 7206:-5.08,99.04,11.09
pose rider position 7217:-4.41,98.35,11.44 7228:-3.74,97.66,11.63 7239:-3.07,96.97,11.65 7250:-2.4,96.28,11.5 7261:-1.73,95.59,11.18
pose rider position 7271:-1.12,94.96,10.74 7280:-0.57,94.4,10.23 7290:0.03,93.77,9.54 7301:0.7,93.08,8.61 7311:1.31,92.46,7.62
pose rider position 7314:1.49,92.27,7.29 7315:1.55,92.21,7.25 7325:2.16,91.59,8.36 7335:2.65,91.09,9.33 7345:3.04,90.7,10.16
pose rider position 7354:3.38,90.35,10.79 7364:3.76,89.98,11.36 7374:4.14,89.6,11.79 7385:4.56,89.18,12.1 7395:4.94,88.8,12.24
pose rider position 7406:5.35,88.39,12.23 7417:5.77,87.97,12.05 7427:6.15,87.59,11.74 7437:6.52,87.21,11.29 7447:6.9,86.83,10.71
pose rider position 7457:7.28,86.46,9.98 7467:7.66,86.08,9.12 7477:8.04,85.7,8.12 7488:8.45,85.28,6.86 7499:8.87,84.87,5.43
pose rider position 7510:9.28,84.46,3.83 7514:9.43,84.32,3.2 7524:9.43,84.32,1.37 7525:9.43,84.32,1.3 7536:10.62,83.14,2.33
pose rider position 7547:11.79,81.96,3.19 7558:12.97,80.78,3.88 7568:14.04,79.71,4.36 7578:15.11,78.64,4.71 7588:16.17,77.58,4.91
pose rider position 7599:17.35,76.4,4.98 7609:18.41,75.34,4.89 7619:19.48,74.27,4.67 7630:20.66,73.09,4.26 7641:21.83,71.92,3.68
pose rider position 7652:23,70.75,2.94 7662:24.07,69.68,2.11 7671:25.03,68.72,1.26 7682:26.2,67.55,0.05 7690:27.05,66.7,-0.93
pose rider position 7691:27.15,66.6,-1 7701:28.08,65.67,0.11 7711:28.9,64.86,1.08 7721:29.59,64.16,1.91 7730:30.12,63.63,2.54
pose rider position 7740:30.67,63.08,3.11 7750:31.23,62.52,3.54 7761:31.84,61.91,3.85 7771:32.39,61.36,3.99 7782:33,60.75,3.98
pose rider position 7793:33.61,60.14,3.8 7803:34.17,59.59,3.49 7813:34.72,59.03,3.04 7818:35,58.75,2.77
pose rider meter 0:0 33:0 130:1 136:1 137:0 204:0 301:1 306:1 307:0 536:0 612:0.79 613:0 638:0 735:1 742:1 743:0 815:0
pose rider meter 912:1 918:1 919:0 985:0 1082:1 1088:1 1089:0 1136:0 1233:1 1239:1 1240:0 1251:0.02 1346:1 1352:1 1353:0
pose rider meter 1374:0 1471:1 1477:1 1478:0 1495:0 1592:1 1598:1 1599:0 1638:0 1735:1 1742:1 1743:0 1809:0 1906:1 1912:1
pose rider meter 1913:0 1962:0 2059:1 2065:1 2066:0 2137:0 2234:1 2240:1 2241:0 2315:0 2412:1 2417:1 2418:0 2490:0 2587:1
pose rider meter 2593:1 2594:0 2668:0 2765:1 2771:1 2772:0 2838:0 2935:1 2942:1 2943:0 3009:0 3106:1 3113:1 3114:0 3179:0
pose rider meter 3276:1 3283:1 3284:0 3335:0 3432:1 3438:1 3439:0 3501:0 3598:1 3604:1 3605:0 3696:0 3762:0.69 3763:0
pose rider meter 3824:0 3900:0.79 3901:0 3926:0 4023:1 4029:1 4030:0 4147:0 4204:0.59 4205:0 4256:0 4333:0.8 4334:0 4380:0
pose rider meter 4477:1 4483:1 4484:0 4579:0 4676:1 4693:1 4694:0 4785:0 4882:1 4888:1 4889:0 4959:0 5056:1 5063:1 5064:0
pose rider meter 5134:0 5231:1 5238:1 5239:0 5308:0 5405:1 5412:1 5413:0 5475:0 5572:1 5579:1 5580:0 5621:0 5718:1 5725:1
pose rider meter 5726:0 5821:0 5918:1 5935:1 5936:0 6006:0 6103:1 6109:1 6110:0 6184:0 6281:1 6287:1 6288:0 6337:0 6434:1
pose rider meter 6441:1 6442:0 6539:0 6636:1 6643:1 6644:0 6712:0 6809:1 6816:1 6817:0 6879:0 6976:1 6983:1 6984:0 7051:0
pose rider meter 7148:1 7155:1 7156:0 7210:0 7307:1 7314:1 7315:0 7410:0 7507:1 7524:1 7525:0 7587:0 7684:1 7690:1 7691:0
pose rider stomping 0:0 4683:0 4684:1 4693:1 4694:0 5925:0 5926:1 5935:1 5936:0 7514:0 7515:1 7524:1 7525:0
check all 0 B/.XyLoC?g-nqTXenUD.SXUZoMeMoq&nOLSWNgwVkOmWj.vQIaOIAVXGH/-M-Vf&jIf.t@uJ?qYM-vx?EHtOVok*Gg%+xIm*YkgMPj?dWXTFd;aJ@y.AKibX
check all 40 zTRnGVcRRS%*STv&@vYQbDEOeLt@SxMdOoNfrsojcPlk.EVZ*QuLl+VH@JAG!AnSzQ.zWFQrjfWm-qFbJDz!/l;tupCh/PSKPuNsN&%;TYHwqljc/NfxeqHh
check all 80 BvZEpFYs;qWCQGAbdbhcd+Wsoe.-.gcfMcTZXnPyBrwG+L-Rp;bv;&zF;FvP*%UlRHouFDCa&AwVS-OOpNNwP@IekbuPAE!n.V-*QbrsZfywHFuWTVhUAfS%
check all 120 pUdRTGKlNMKef.@vdVuCXMs$AV.zM%/tfTMA$g.+oCth*j/?yw.-g$mf/n@;YQkM*yRk;tzcj?!A-ImzLZbDmsazMuQ-pAeDxICXf$UbPAYf!oHZ+tFguHK.
check all 160 GwE*hPwHw$/WMQIRT++PR?dHCm!*SXfh*VeWZaTtAiDP-y;iyAQ.g/omLuSq?exTRpQv%kpVMwycFEy%NznOM&DmJym!kUxLBcVCIZo&$OE;ZYDfhcEdmup?
check all 200 *+WlpqHa*EOejYh+-&qbtSfVhvchBj%$-ZY$F*p/Yt-e@%i*aJW%TlMRxc!*.tUGJml**OMZcBlnvFx$&TCCdMbswO/fJrDxj!M.&UnuSy@A@QuHWFUtj&df
check all 240 /ImsRz.$K!wZcRhXPb$Io$s/-x@lrnI$owW*Xz%kbAL*&hdKp*bo$CZktH;Li$paKbuuR.vhNZWauuIYNcvOwIkAthzrE;lfU$NBKdukkJTBEbuslS!q%!Vx
check all 280 Zo@bqUj$PhAYVYHxwoPkKKUyFc?-SywWLZ;&VcjzZeySA-*PGriRPBn+VMpswsm*Q+!V*Z&MllqJP;Ok.&nrZMl.VaTK$LT*sBS.Tz-p$vQKwFHOqexxls;*
check all 320 PxQBq;UsMZGf+XgYmN$RiV!KXMCFRecotwp+-Y@r/*pc!CKRHFKlczVdw;lkQhUa$Q!O?PctvgccJo*@L!HfDKszO/GBzl%imewhmGpq+kSq;l.Q!KcT.u*z
check all 360 SORBUiCYh!tpcWpzXYuIp+/wkjKXohh/rk%?GLLZiS!wM?@oSc?@@awr+%ZPZZHgQd.$DdYnxKV+ae;/C?YABwGslmBe+zAhXFRa@-cYb$YmeFRIuwmz%%Ld
check all 400 E?nYZQl&%faMnvidGv&tvfsoo*Mhm/Y!LQIV+sPzuZgZNI;%.bw/TacNLDfOkt/J@rkYCPwsZxjWx*;-Xw?B+aAdu;bewRBPsMNBXLKsRkvryaApggNZt;js
check all 440 ?WLdI-dwHK;LTfWynJSVlFGtxfYnq%boqwTP!UGbU*!JlSYslY?lGY!LBzwpeWyM-!@sFAerLKUoa!dEu*AIEP*zOf&HZgfnfTCmMuIJDR@pHQWMhVwN;JhU
check all 480 gynmz*gOSRCm!HPctFVTjfn@RUsq.A;vlMVNrvelpDz-NGLoCK;sYpc$qaUjyGjecqPRKIfmUuGspXtqbA$ikfLAK$j%%+zZlLJesNFRrXj;WGIUp/vKF%sg
check all 520 PCD;ZYgRvOTYXoZS@vJfbHsikNY%eHOSP;x;U.akJNwl%%RZx$CX@EyeP*pPmv*bZGGiKn-SAHvmZnw-IHrHoDOqdMhjwnKHlpbTjBQss?CucbNOP%I/PW$f
check all 560 %Fwg!BwE&vFi/%NDWQ@S@s.vu%-f!Rf.bzx@me%XpeeXxJXXAEPGr%$T$eXTqowwTkxZQK-U!;VsGVerfWDUai$fNHwKFb-fCYX;EI-yLi*xTVi%M@EMoRVK
check all 600 RNbE*rKVMg&ygU!kfVJVKGOcJAUwWIii;CKqOBqz.hgrLO*MHcd+j$ePdWAMN?vqM?WxgMjd/AVRpnEAKpBBp@aofgfEZhbH%yvfrnrbiGh!qMdeXH.BduNS
check all 640 .I.;??eoSWQPxsdkBWU/jZpDczu@uPWsFtOILg%iZ%K/IdeLXzQB;h-exTCDDB-pgnDXe@ncRKHIRCQNNS/IY+eO?iOaOeA*tplobgU*I+oAW-*amGrRmZuI
check all 680 ZHQHWtMjiA;qwN;IbaFIt@Z.YVZmJU$HO*TJAiYcj-!@hcqdQtq//DvwbrfUsG$mM!GtmmGPdJR-LhHmgbPQaEF$MIzJOrO$EWzPn%L/m$NJBzLUNrdpRkHE
check all 720 hszYmfOuxWab@oEs./xcgrxKVu;%rQhp%gH;SArAzuYz.PljBvjNq/WHZUEKCve*nWf@Olnu%fNoMH?pOcLzRdlIR%BOFhdciGw;R+YwJTZw-sokfs$OSOtf
check all 760 LGISz*ZFrViNJup!m!OmGiWGkEDEDwpfj!WNfxxlfPS+?K&DTSdH&iOs/NRLkx%v?DJDNvHda%;.-@l?AmVN-UwYPc@gDO;XhG@;$JmYiwlBKjaUlSlrJ+@P
check all 800 Fodobrmzu!WkNj!.btdexHIycn/MSa*!SbkB/VGAuZSuy&bq&E/G-WguX*fZdy-SB$PS+zz@hAI*qUSuxtG/zvVBO&PBctvozG?vGF*ji$QxQ*&%BzEWYrQe
check all 840 !umR%secNkYelJeStK$&yOkieplOS!pHI%GqMstoboogcKf!%iIR!bXPb@Whx+.q$yR;qEVjH.EayKyFQIPr%&?&z?zuVygEE$hBzt;MqKvVGnJ*ZwLSdK$V
check all 880 D@d*oF-Aj.V;t-ZCUgh!WWBd?*Wa;ub&%VwIyKViHTDnChXSa%zWoAeh&iIyd+/;@!qRpEPhgNyym?OPDhyLjL%E.s%d$LsqBnsz%xn*kd*Wv;*DHO-?&d@S
check all 920 Op%fbSWl-SMvLZqjWafU&srbEROPtKMF+TlCBnmkOyTzAQUM+SJJvdY*+pYfoSXNjRYFIfJz@LDLzkII*eb-z/WcoiGNCjD%xjPD-sMh&ShMsO&htSu;bz/v
check all 960 KuUpmE;;laS&qCcTocSV@wu;k$@$+xN+ajwxYkSXvDcpqMSDF.eMLkVGAyvSYvgjW?$MA/CSmdSbC!ly&MOqq%x/ORBuRJem;ylyZKprEziQy&mGO?XNZ$Hj
check all 1000 fyoJ++HIGvR-b@oFqfBXHpQwzj!/R$rLUdTkMUn%YkPjEtq!-OlWrn;+Gyu;j!@IH&K&m$gvU?bNuIzPWVMU%NEFSjz%NGVdsbxSSIb;z+;bxZ!-vk/zh-+Q
check all 1040 qVGDn;W&E%lvlznXORN@@vb??zCQioHI!bBjPLUhORdnLqoSFTK!Uk*pJT@%g$qlZSn@@$lFtABODlvJjOGobZxKa/+NVHufq@g/E!!?OFjUW.MsVcj&&dW%
check all 1080 Rj+emjMMDiJllF;Lf*gPJQca/lFxczcRvQ.Xuby?@q;!aMOQgvlb%O.LTUinQ-@cz.i-KAkn&*/X.NnB..XykGf&jjB/rm/KHWggKeSn%;yXcEBKJHeY$ug&
check all 1120 /zoK/G.Jpme$lDiWfYal?QMNtjnJlHWiRgcbRsMOtt?tJwIRWwMXCkVaonH!!MttX@VumQ$u/*lBiZ+JACdAMmkkajI+XK+tPcvTllhfo/g*hTk%;PfWqjdn
check all 1160 $.V-ppirRKRn*-XAszwzZbvGO/N$aUxn?;L%dWsc&tRfqXnkvyT-pHk?JjnY@OjtucEnIBzbC!YuyWyEF!d.NzgXZwzcC%rsEZDLaR@XnUTtnFaiUhjzTq+U
check all 1200 iJI/iVZdoKlEDKcDEIBI&$hIwuUwM;taNp.B-Bj.VajjzPb+Y;yev?spptv%mk$LweexIFcvElayKkneIUEmn@CM&ksu-lxF?X%qEdbYUJkgK+hzrFvGdbnB
check all 1240 vjaHMNvFTonEwmX+IobWps!qKl*%&qPTy$&u.BMZ/$FFprNzSpS@utdbhpJIlmIROPc!bsPC&G+V/k-DA&mRGTx!BKjoJEu;+WqOC.HNAZGQWl*IpxSfDHbb
check all 1280 VQZil;R*lqQ?/&fDpHyv@jNMCIeWU/mufy!rG?iUTCWALXD.kOLoOv-$ZY/mIC*wkWiWa@NlPKXH/pFtyyxjh*tBBxeH.jbd*+C+AHBZJJDOlCTOY*bzVBpJ
check all 1320 CfG$O;Tlp.;tjZqkACYR.*BuKYlG&ucQFMP$OvzgXm?SaSAW;t.vp;QbxZCV?mWg.x*?BR&S.OWfTRicgklC$wHeP-f.!eU*a.!!VIfSKnlzV?d*ehYdeaNj
check all 1360 MVXjiMEL?p!ZISllbWeSZza+i%%WqFJWWmZpddQIUNK/r/OaCDWqt*ixqIxOfWQMmcQkU@nPkZ.XnVPlkorQBLUs.o!sO+dv;CL-;n.+dUfNvHWnSGNUPUWi
check all 1400 CWsKPee;FrBVQdIOf-KtK!TeqVdJA&VFcrygRDJ$kjskBts!qSvELXUdR*ETifMjNMuBgF;UGzDMaCe%SYoPvmjPaP!pSMfNNqIuie?A!VnRaqn;OIp$CnSV
check all 1440 vkKzG;acnfcvrzfG.sgwFOmcOHprZLtsxXGR&THdWqJ%F.Lz-DCOOumZ$w/*y%?LRTklud@qzv-V?f-LaX$lnLrarCAsuiDeZqLSkk$cboq?WYxzzZTkITpj
check all 1480 +d/BhsWqOL%kV@zP&$Gmd+Ca.-yBjArLL?@;ciTDq?Xw;+ANEBRREIZMPe/aNn*vPlT@*Ve@v$Xnt?jTc%SW.hq*hX-ezDWjiYlgYiM.oR?.;jEI.Z$;&Et@
check all 1520 fYAcisxGMtaUeQhJOahFoJuhiC+Mfaxc!Cb-;MwIuw&ktX;$SH@JIE&!Wz-OPEqreXlD*l.EnI@M+Z!cfGK;fbd;h?dhSRT.nx.-HBmN+lAPw&uuLKvA;hYF
check all 1560 FRNG$e?LasIcvr?VlPuy.nlpOA&jjcWLb%VyzICEij?EOlbyE+lA@JHig@a+Id*ujtAVVwPYmosMXcUYxBw;TcZS+HlE*bQ-;gtHj*AxH?kJXE..qpaamQS+
check all 1600 D?xCd.cZDY&%bHI+ch!wuTN+xfotqkQTeNuJGT+MhuInJbTxstVttIZvoZY;v;%+DlJmtzzuenaf-H+.l?$YrtLLrJvh?+jwOVGKey&VzsUt$-quL+VBCjpk
check all 1640 Fi$hFQt?oS/vaan+jecxDdmbmnNIdpmwg.cQDwKPcxSCEIbyyusi$DMo&lM/b;NDdOap.kLbvwtpIaUSAQA*+DC$wXvP+&DFSiGASqo+amVfA$o!!LyYtF;C
check all 1680 *EaTor!X-pukzSJrEC/*AK@Hp!$nPVSfbysfce-@UUJ$J@xg@kou;wlvD/M.jqfxGgWnXrlwL.A/ja-%t-d$+ZKWjblnPnoGLCcpsoh%&eMvHncIRFv*q?A;
check all 1720 Pnh&f?nOIskJe$cJcHKc$B+%n&G+!sw$Cp%.WggZ%aA@rE?O%WrAyHBPbR+qNvQygUCDAl$rFSVZM!oeT$?rOmLCWf+Gma;Gf?rbB*SZ%;$%C/Tk%d;o.&dB
check all 1760 H.RZTF!fQKh/mbFa*HtThbsG$dZsoVm;@hZtDeK!R*GzAzGFoC&a&OqBdwfH/BsdCZtzMGXIWikhtjdPs%h@vWs?RfQGn@YlJFRM%xxCO!ZLC&zyIGr-.dGJ
check all 1800 !%Ga;&lBf%pok$quNJkDRrL!pTb**etYxxxbTu%osw*XQfufslDTzsk!LfECJ?/o$lV%UqH@n!rblTm%AwySm;UAq//d;PBqK+/q.X/MUgx-n*CS/W?ORm.Z
check all 1840 YHYHcxYpjSK*RleanHBx.!CE+vVEkXdhqFdh!%@IHZOOs?lF+OuZnHs!qw%%aEYDwPVnWsKm%A$XhsWReGckfDCHIw;k;HMqQSlZWe%*Jr!bL-;e*xhmcOWm
check all 1880 UjJW/P?zaxumEp&NXhEoLLOt+s?Yg+RB./P-WTGpZSusXo!f%o-yb$.uGapjY/sWzTV$Yaa!vpP&lo?vOOOz?&krRXpz;CE/kupXL!lG@CWkqJc&@b!qS$WU
check all 1920 bEXZaoIR!HbjjFuSz-OD$fguSGMOOcMEX$J+EQvBCufVvBWB-sOXTy$RoTGpJ-dmCIw-Y!Vycw-DR-?oWYtnD-v.JTDFgFZhL*zhZN?UjexZ+.MNKYVuPokY
check all 1960 lKeZ$RuzytL/ezAmB;vwPQ.riYnPPoX*yj.L!ARfva&G?+mlkyTigcToasCldCw+bpwcAHu@yaj+$FQBNhAACe@Y/vuECOO.&RVx?JLemWilEfE/ltNQBm.q
check all 2000 OfEAiAH.nEyhiq!iPlzOpUZA+eUllrsyK;CJrXLqb-ubYK.PqOq!LUG;ZG$%XpiGVsJvsZe?zFy$pwoI/GBNr;PN%ApFxJYHJckY%&.gz+eh+dwRUIrPYlMU
check all 2040 TK+&MCScchui%/Aq.Vgys+LmBzTK+AR+hj;rfLW%Yf+m.rcr*JK%w&vf/N@CMGEfjRTlB$XqEZ@&tRI?hZFpZnR&kLjcgtMvYzUNDzGi@kJBPd-b;eNuJXt+
check all 2080 iqeomUS&cSBwIGX$QMwh$pG-R%uy-sU%Z/Oz$jqsrcvNwRAKuBiVcZ@+WP&doqgajhJl@BrfRUzHUCHp;Ya$dY@Gjs;eY/fW%;TLbll@OBVbZPsFGTZI/gqf
check all 2120 eBTUqEwNTkaLvWekab@p+Of+tW*iq/y&;HxtsGXan;ie@QVJLCuosa&HqP&o.Q/zHuoiXRZDKJj*Wb-yrlt.r-*psQSjEAPXtfLou.RdNJLfmew%%iBU/hHX
check all 2160 AzmmR%AOZaIy%-XzuRUZaXvxupqR*OW*VxqVf.AogBwsc+ZF;eWUTEC?E/KYAT&Qz;vmHZZrwOPnG?bNErMhwB+FR!YighNf%pCR-mDrlMYdlmRKe?p&COUS
check all 2200 c&NJsPu@U$&nLMcF+JWr-GL&z&e/XeY;@T&q;RFC;!fA?r+xDhtMS!GPEcd@IloQmH*VvaChtfR;AwXxRWWkI-w?pg+ow.uBORqZYNPCDff@.FfV/mGoEpKK
check all 2240 YR;/*DuPGUV-aRFVL?VyJJtMgi+yt?aJXKBfQ%?zvk$kAiIrBp%ZKogEQjnVsGJFAQu*W?dIoB&iTZ&iR?EMo;Ud-MWaQzdoBb@?liWg%lMwRYC?-GmSGWNX
check all 2280 gosAXOZdkx&WLCE&md&Phgh.whcVllXFU@JSQ.CEQlXWFSK+xeY!m;YmHHF!CKMs*lckGkjgtqoIA;.CeSYp;bMFp$r?zoNMZXNUbAZQerbRoyzOVQI$A-Qu
check all 2320 %e;+?FeCvVz*G+?JEfD&htK;JheJ?emKbOXEsGF?!YeMTKIkQlk-!P&hlAz%Lsy!U-NPpkCwpehmgaDoQ!joSkpl;UPJQ/L?NISjD*%;LU@mNuviC!e/MXAb
check all 2360 pV@qG*S*PmxDD-QcI*dse*kJlPyFIY/B;!XjmQ?bw!IYGP/aDfYrePMfFmXypSTvIbRsMEJXPSFmkBFTQJNenZmy*;;*uj&zo+e&ia?%JIgwtJovdsu*DyAx
check all 2400 /fEAc%mYVEUECLTFCnVy.gISNpgcmyYeiZRwhLesImkaKTM*QHzTZkHRuvd%e&!@JC/eITK*wC/uBjJx@+KTLrOXQfiPmhkOKxfupwju&nVnpemndgw+C%Bd
check all 2440 %SA?IVB;;!RXEwVvFlSd.DHdPj*AXwQJhGryNyW&sXiJRm;KWJoYfq.Ge+eGP?WBuZ.zmRoJYBikslK&W/*Oz/.?NASMLy?ufuHHu-ztMfI!fsGHkM.SOFvR
check all 2480 !S&hVzoOJ.n-ZOyGoLVLUAs-SbE*GTcxkdAIaBWh-KcTvEDNwKt%;zkupLlg*GXd$y!DJ-Qm&wNbI?daDTblF?-rp&yE?aGfzeVBgsrGojDvh$xt.CoDy&vJ
check all 2520 G@EaaOKqY;u.DwnQ!vDbU%NR+l*+*iL-Db.YqLQ;zJUkaIKPSpBf%cgl+bRJmyxuNio+pheLswqoJFGDC?yFLmeb%!uagRE%wY&uBGBnpUfgxPQ!qvI@B;cX
check all 2560 /mQYbQw+IRURbeRb&iuG?LKBv+;Kyb%WndpHO/gR/QyIx;;;Ug%yS-fqQQuodruSLKgU!Jh!XGWO/Buya/TpwUxqLTTZZMceflD%ndANDMveOHrcfIXhSkii
check all 2600 zH!C-FgHCCFbWHqeZT--Ws$aPs&X*FU%B*!m$orirIskcR$OO!wN%@;Brm$bY/JMIA*G&KSnf@oPbHKxP@f;cnUXPoLMwwR/T!kG$SWgZFDLoTAVFzGB!.BL
check all 2640 gj./yFSyWaPQbfHr$smiwLzl;FX;-VJfxXjIn&XdVjVIcqhEgv$+ZoPdW-eefEJdZq-;*Wjnc-AyL*NcDknLNuGyNDxj@S/ovXuxmkfbSWHDYyB-&?/ZgY?S
check all 2680 l%qtd;LYwDfOSNzVduaoIwPUhcBkLJBPKKl;fpacWQTWPiu$Lhi;Sc&yasoKgAc&aM!dPvQ%kukJ?tHwCYZlrb?YJ?*meZal.m&-GMmozSNsX*qTGjAvuRqC
check all 2720 ua-KXwSFOEWtrphDpkg;-InBtvmppTxOhm?hk@?cy!W+FNMTqfvukDX@E@ndSzF$;sbIhAcPaqy+SS.sqIm-.FP*TBgtAJmagXm$VKusF-xWqovw$HgGxGv@
check all 2760 CilPBEHNdJgylZWLj?!xZJdwsvXpp?lOZCLiyABtYwr?YePM?XHGg@I;.zc$?X@Hx@kXwN&AmS.usgCiolTCOlZc.eWOTqcNYyAhSbX.TSxlMWtpf*R*y/B.
check all 2800 AoNM$&c&V@$hy&jv!AAmJR+mEy@cRGIMLLEtX;L@VpNfBo!keovHdCJcL@UM!+Vs&tVOUUg-Nf/SJ!ClJbWlFFXzyoDAAkq+ZEO+AIaZC.clYgnq.eEymMfx
check all 2840 pleVvZmSXpjEPBBn$!ipbKCbg?Jt$UgRDTaF%GQzNlFgegrpGy$LY&yT*@U@Nr&EHA-ypp+-/QWpFfHIK*thJK$XtfFPhkq/O-dnstHffsl&gozY&oT@/CG;
check all 2880 cjEKBfC%id-XMCCsZ!Q;%qS&+L?CSt-UP*puwd!xVsG*YiL/ATesr@tm&QUqcCcQfV*INDI%$$jh!iMWrDEJvVW+h/EgXGto-SIL?-PtbUmHofbi-QfuymOE
check all 2920 Dr-D%?*RAYvuJfE-PDSi-FIyBHeIkEWcfft+-XQrJghf.rDlK/X*xr+?OKa$WAUNrbamgiQY;tjyLFnsBGr;$MteE*Ms;Vekp;m&-!&HZr?/AbeQo!oQrXs%
check all 2960 CZT.DM*dBuaESYw*ZJ%TbKs*rtaoo&WBG%pliqlqafeDgrGjo;?EBSrfUDyV/v.GOIksGZDOB%LoE?-jlcfXiy.NByOe;.RhlaDPm&AM&mSyCBaDyGWDKKOE
check all 3000 JpJ?RbbEvmCcq&Rz/.bmYrTAZ%LLtt+McYvf?JJOSB@qWq?mVGOwrkQUeHatyL/-plzZjbMjqP+!xYZAeoDneaCIvnv%XjXWXjfiKwMeNtrigM@vxyvR.R*G
check all 3040 SuQ!TswO/DOmZ;jwYF/&Wkuln!sojX/bljs.SGi+Tk%yVz&nMlbgInu/QONlkP*d-;adKGDghMd$fmFxED+@fPcQtWIYvaSZE-NtDqHUnxj$Iuc&cVHWNcRz
check all 3080 zxjT?uzIlbH*vF*iAhdwPIVTGxWVltLmddVpuLThvDuKxYwUlPWMX$AqyN&.+at;kLIFt?*cKoeF!$s-cjlssulCSq*Of@fJwrB-CiyhxEdgmgjKrQKCTPCb
check all 3120 Jau/hWT;VtoBx%OC;RiXJ-cqDYXOSbvXZI*mmOanbZy.D;OyXgBW+AOOEGuDRipeBeYt*NqyRLhGsZETEQwEhyXUscMGS/mGWj@ZmFJBGGprR-kMsabaWFMc
check all 3160 zXN@A$tdq.xywnPge&unjeKOG$;XYu$Gynb@DmmzjBcTvOeqt$EBSgLSM&O/.UFgW@/tFji!UqV?jSnunV@lNOfWp.EM$hkKc&Gu-Q&cy?gvXxmRX%NTcTI;
check all 3200 Hwo&XKczTwCdIEWvmvxlZowy*nukcYZywOHi&BK%qX-+wfJ+NGYyaCaHXMJksRQEz*.TzIQbSkICXR+aj?*sOG!K!.?-cPRJSBbtoQ@.joadm!z@ZzpGECER
check all 3240 rlGZkBoqZHtxXyozUMHFmTNoWHMwSzPE--YGfL&AQdopJE/WdFCdf&EVTxpTg&+*SgSrssV%z?XrYwjcYIXOMCNdFn?%w%@lO.!k-WJ@qeJnk&WjUKKajkQX
check all 3280 vXqY-TQQPfO*nd*uhhp$NGV&@j+-xiC.TvVrC.uSsK.aPKUhpmbd*+pN-BcSaf@PNIJfqEeZcKDF+rzUlYt$W.RjMaKZ*EViOWWQXPgeS?CbSDTNvnFIt.fY
check all 3320 ?Bl;FGw.jCZQDavLvoK;f+MHBdMLV!wRApSF/ia+kGOui*qYe&mXlyEkKYTpWafOk-*hpdZLwZOANAtuTJ*!*IizZ&qRZURsBI-rC&fwDsY$;nI/?AGPoxDV
check all 3360 ZkvSBK/ZeAvKfgMTwhpY!zGPOWuxQCk/$w@APlRV--EIiXOHqqmvYFv*@j%F-WUFqwUO@/PVnAV+JmE.R.CgVcg;sqmJMDdEGvZgjd$-IhI*&jkZ?SpuS@qA
check all 3400 yBSpGAzQi*Gtx.tiZbvQIZhR?ay;BT$e+yg;%nlNRIV.S/-bqL?!-ibDSjJbhuBQXO%oQ/oRg&YQj*jbcw!PCAl@Pd+RCukytf%aQIEAmatOe!JwyPK*.hjA
check all 3440 tNi+roiekie@b?bYNuE@UuMzZzlur+SbNtd$oFVnQTSjBYIeF$MwZYCs+@zSSat+X?nZjFUZUPltvBJu$QOVfWv!$GzCEpy/+hET++e&z%pQt@hacNg$p;cz
check all 3480 C!XWJ-fzn&;TPnQv/lv.Nd%s+KatxeqB*gMlzciD!@ZGFqbOf/akH+wxqDwYCpyJlVYWawPAeLetky.xBXzAnRem*lsGKq.t/w.KaEiLxEagek+ZiMa@pPee
check all 3520 v.uCSbTZ;?zdvUBaNrfYg/dGmSTCVwH!ss/+RyHEg?$NHc%l&fkG*$Ln-qxhtBi@P+o!zJE/FlkYgbpB%DS-g.!itgrifBkI*K;eMRCdMguf+h/fHVQIL&FY
check all 3560 &ceYbiW?Zo-@UpstmGkHFzsZWBo&lcbhTPMBtGhWKr;zakL.HVdDHex@NJeLCPi&-wkalV&crhmXhtkkuaUnADNuEwVbi$jnp$KfnQUxVUMJchD+pGYc!vI/
check all 3600 rQAgIZatVqrUxjXxOc.wHg&*fnYZ%EzmAS/@mQcyhiIDFBLzfh/rdVRgcZ@+PRehSuD!rYp;mAp*!ngqk.ZzvpnySVTlPC?mQWWZpXUv$jo+-qigQCkQRXQU
check all 3640 O+L*va@ctm!OLx+SYHvribO-UyD+yWlfY?Sgw&BZVm!lCnXDx%hiqeaj*oIl;HxZHwYYpnDvlTGmVOKxvpo-.iZ&DI;qn-*BODJBL!oB?WmqXYIi%TEWTvX%
check all 3680 czCSxNB%O%qjc$yuYVMX@cj!oU;W%bkcfE%Dm+l*fB/bgu*Ik%$r$Kye-*dLuqZSo%s?*sYd$atBjzZke$YjlSCC?HCn;qvyFjs+sJZxL@sGKdcHm-oRhD;+
check all 3720 w;*M@UcDeZARmmIh&oRXp;ao@UG?zER$b&ySXrma-!VLPk*bttR&TP&zGzzouGUkaJUcR;!gX-z%ns?LFhi&z.uqPyo&mC.YVrck@ca+x!USTpP!uyhwhqhQ
check all 3760 U%njhMk/NGviRCrTmKoRjUDbg@KDiFkmcezGde+sfHl&wHQi*e*P/A/svfqvRUGb$!uRQSf-WynxTqdDWWFstxV*qO;pEfOASs*L!GOHkhI%kF!Wu/&mrHLG
check all 3800 EOS-qGmF/CiWNSxYqmM/HLwvYxtyE@ep!OaqDt*RcBL;XnpV&njFyzf@RLRki$MqV.oc%b-G;J+IQ!yVKTH$$o%&+s/JaSJhcrL--L?qaGW*cpI;&fqgdtHL
check all 3840 C@m/a;iyCZGYBMpz@Rt?XvayjvjM.g%tG@Go.eRp.EnF&xToWLLka&SmUV*OzwShYCZgkGqRFXP.zPvwes+&cv$xJD%*p*;XfQPIjTmHSP@R&mYbU%LErUQa
check all 3880 Ydw+ZH%spxPxu*hFcV@nRm?TL*Vb%BJesXD**foPdBNUm+xfXUIsWE!!DkuraGdat$z-i.!Ced%FiUUnP&CX$CqYJ.m%HFu;rRmiLRddL&EU/uJZOlgkms!h
check all 3920 -R$Dg?Xpny;pYnVi-/xmBfNwtwIp;jo;d.xtLcIgJxHN%QrTq;RNdFGyFKWGbWBi.RjO.$uAVduzj$AcbeR$x/yCmVGMdFFU*pGJZe?k$qmWNH/ew.RdBL+O
check all 3960 Xfq@?vrjAzhO?pJsaSJbnSEfwKIGSy+gtz!h.j!DJEPDcStiZZxW!NJO$HyzP&%*BdjgbP!Mnz&RPISfoKLgHaJi%rgSlEwI*dnySFh&FKtUxqhApxbFq&TB
check all 4000 B$FMSV+gNuqfIK&+D%F@$pWTXtp!?FLCu*DUB@-@dhA+&XV&dmEs!nhrZubvvJiukT*Utgkk&HEi*xrz*%TAAwzkKQFO/+OSFGLKHQxM&j$@WRer*Ca$lLa$
check all 4040 xMRZAM!Kjs$Jj+VVSdsD$LhGk&@HeEs/IjuprnqMn@/CK$ekR%DzYYkx.yY&j!FHaorrZ.txiQv!KL?nWn%KaOdOkcqzbE%.hOpC-jls$AZMao%G$Xk/pHiA
check all 4080 m;wWN.grje-DpQV;nbVHJyb&UgIrhNbVq%EzJCz&Ynjdz%mdRyowdl!IP!JLe-afCvBvd+Y!$$eZCyO.at%sUo+!t!;AYSH!ai?uFgS;X$BtjmCd/vzBZhDL
check all 4120 ?%etY.g*WS$Ov@Z&ce+a.qE+xlrW&M&bHOaYn!v!ea$kLBm$hdmf*&xw-D/OiwYbu-ye*nXw+dMAFs.aILgMhUt?zqWHGJH$nwDjkJRTsz$GvXCLaQCejZL?
check all 4160 rRA.HKzS*guw-LryZotjlFtWUivccnwMDkVOSySwOZkTwMqxLIet-E!k&FsUiBgTuQJQsm?n!vYDB-gvZaDxW%ohJF/T?yUOIhGcuyRcfwt+SfrLbyVsp@lG
check all 4200 ouh?rrIs;QE*/IwjMxzdf%+/@vOTW;/VdqwJNiqqYjnPcf.*YhJNhFLV-kTb!w/!u?A!kVMnrgH&VS!OSXPZLJakD*hcnFO;ht!bsIRu*u@Am/FN-ouCwW?k
check all 4240 EPz-lAUzga;hZo?ncscAr@.ShR$nZsflfGvZR-JDxxDhv%YkKvuVkpW+QIMAByMx?bSxxBamjokcG@HSeWHJPWKIlBLuqB!umbeheMakEmhI!evZIwfxKcr?
check all 4280 WCAdV-UzGnHU*EMZKnAE+YnlziUVwATN/XrazF!.-DeOH+tmLVxKwGQauW$I+SJzBfxR%hW;v/C*YeVID&$vprPj-hcHdDRSDHO&;iyUQAfuznXQDya@D.sf
check all 4320 YcivxWBnUbHOffhGNITnlP-USEGGmAfLKbfRXdYCrVYEHY$VUT$eKSoBa.$CSFge$BUfIY&$PGhGyA+joVb$&F!?YRCiIvfyFTSpJq!HXMlUJAo%nNiR@z%D
check all 4360 @.lTaxlZXK$pUQ/elDZaQH!!ghVGdAeNzdsxCd-cO*n*cD$hmhcTkSkgg.B-?VtL@JomC*$LkKSw@+S@XxrOKR*xbynaTzcYcuv+*oaG?rhSaHcMU&s!mB.u
check all 4400 T/UPNlyV;.Ufq/zm$IfDrmPshUi!XQnqtl;BTnbm&dgOaAqMUGJeTR.-.W&sno%D?tie-RW+Tk$.x/HFfQwdeIWKryXRV.YlwM$s/;$-GHfEvv?@wcgE$rKo
check all 4440 oJLDh%J+nwnLcM?i.uYUMN.*&EZm?nMPhWwJfJbD$Zlw+gIf.YMrG-EZG%cuTSHky@;dn/YMFvqQIXTbN?wJkKZ$&NefKVwl.mFh?AT.Vew?Wxwt!WEr?$IN
check all 4480 kAjWp$nzhLXMhAQpWHBrIO;KX*FLhxmFPu&upBNu+tfZyrUdBWAbRXtZNtSdbyZigAEoZP&LOFxTKW*BZUnZEkjO&pEw$S@+QNtcHHlD*TJflAGQq;?Oa&c!
check all 4520 dl-tC$DslM/P-uU$LjkwK&gBEe*K.g.sHq.jEhin.xghddNJEUymlZVBRMAauP*aKk?.uyk;YqNiAYJsJ@Y+ZnRcUGZ/N@H*@l@!+xuCPIVL@VU.&qmkVTzR
check all 4560 LSYXVC?qEzWSny?*-cQPOwdMFuvNPya@$po%.keG.FJytyh/Lp-&T$?z!cjzGyDqc**!SmPlKHv*;*kntnLxcwdP-viryLl%OQdDrwRGZr&ol&DMB&ajSTnY
check all 4600 -j*YlNatTvoyHXxmhJskbKq+MhmcsSCOv&OtXoVUr-dsJXsv%rX$xqIHxyuUf/$FG/JRQdWhYd.tRnw%!$Wu;vAZpI.lo/-O*qDjxmrSrn/;r-N!lvQ$@qgn
check all 4640 dMhYaIyFdBebIg%xWbwsrGFs/LSqSD%TIarQeHRO@HkyaRJcemeav/vfFGQRXbAjOkQ-nRRI@WDVgBqfZNh!F+jdDC/;tPmpnXXfKAG-fvw%omqjc/HF@Cjq
check all 4680 cdJxoLZO.MLSRHmBzy.TTISUgzkn.v-/A$gQKLcuL/.qt*Bxse*tizc@FZsEF%Xj..R?YgWyJGIhAAfdMDY&LY/pQZjAFfpbyNRX%*KrqwSMUlRnxdEIBhGr
check all 4720 lJyf*?zs?!?xH?HqDAauggevMjvUGs.fuZ/UzM.maYzH*DOn%BWiS$xXyjwEbJ$kFh/wKNXf.;;DN@LoIfkwKQn?&!pO/eALqoNa;$yT;auILY+fqGLjSVMu
check all 4760 euNav*FCGaowWKPCRFEXpWAAPJrHzpLbgrcL@-xIHFlwkpLkRc?;UzjUGw*SVrpRGU!SZRkGZGSpc+p?WNjfaFcymqcmpjeSVpjn;$QAQkB?VMiJ@sjcueq-
check all 4800 KC/W*O!oBzezUbUhvrVTQwjVAag-kZEzJHYd!dtW&cbJYyjCxbKHxyUJkEEs$f&gbqOiNtIqGVKkmcaDdhPkTII.dYYj?n!YojBZoveRyz;auJyoxtCY%kCt
check all 4840 eCod-FyMf?sdW!l%EcslujCNhQSEYFE!?%kXMeGdgjW&Q/EDyIRGd?%wM%BgmFm?w!oslYBGQe*j@%CGa?ltryWLaVjMIYK&BKHpA.Me/PYzLsspyqTv;z+N
check all 4880 Hp&@uBoP/JzSHD-jgnFo;/GjQC@zVUXVGJ-FuW&Y*/BVfF&p-BD%twopT?YYssiTTKoTCHZo@b%SWBEpziE!$+NFq!$WU/vzOyryoGFD?GHB@;GaYIi/KDcP
check all 4920 aJSaT/tG.$rwp$NpXVjTwEF;!i!mDSXcFlQYoresFUUiY@L-uzsi;wxZO?!qmo+PDfaf+oN!+&qGABDa+vZyWEhn$iiu+HKUbFSIODjYmYmBgbkyDUldU+DM
check all 4960 Tr-?WcqCDeFuU$YF.@xwqJm/-cK/DBLbcLf+KTfUUh@XEF*Okhqy-sBzqmUhwE@BdbiwkxR&;DtLwpoxg$otwE@sbiDG!WP@OgaK-PRofrvtgPr+JVaefCH@
check all 5000 V%amFsXUJKLItqOKlRngIvxEaQpPR?bw?bjULJKX*Sz&miUlLcEPUCm.YTquD;&Tpe+t@orBJjwyFVnn%tdoN%jHFwXTEahqiai*l!YunlIdtio?poA*XJt?
check all 5040 &$?Bqv&nN.tsSFwOAdbZVOQ-s*q/oPYWUpDPAF-BqRGhticoaSSDT;FEiSfCejJSuYkevBHvUMLYHzqHlr@T%sMzjHbHOeUeHvJMF-JfwLwLHSwMexUT*nkE
check all 5080 d$@DWTo&UKGdxFYI.S/hT-HH+o*!O.E$kZ/@zXbBVkVKhLRNbuG@;DLQTyjv+TLa.UyJmd;sDCd@+i%%jrjcB+fDaDQGPBTGCbkGh-Lkh$CBCDfXndDZMQ*@
check all 5120 QwkHXHfBgAgMalXtmZTIBsnpkn&nhlLMcsQ&K%sV%zS!SU/jFnGmwxprW!z;XYdN!.NXoVzLkEku$-qBIH/ajd-ClKy*dCs+e&NHnNBO;K;oLQlLyRlBZCqp
check all 5160 SGdSQpclyIeIaeLJ.OdcEI.IzRCsodArXtQxed%EBhiIcEG-*r;M&fAADYASoaGU%$s-!hzO%acvlOdJDooJmNPfnFi?uqXV.*iKX%B&eEX&UG*hZt;Iiq;!
check all 5200 YaSrAsWLGnqpgeycRhMBGFKbD$$IeKEhWZuekfwjhiyrVuYovlkgqg/LqtXandX-@W/@LNdh&xoENH/mIXUj;aNy@ZJcVlsAGuPeMMY-gkhsCRIjGWKVPtlr
check all 5240 A&/nqMOawcLyrZU;Vt+IU?&TLiSJ%AN*rlUjGOtaTwaufBJ.z;x.ubt+/AAq*WGmwZ$D&f!+EqgSEyCZAgjLap%.xEwNuLVLkT!&bF?-n@E-ATZVC@w;R-TY
check all 5280 +leTpl-JjeAIMAhBASXD-F*!ggKwWZkdt+RzT*hFNgU+Or.ZSbIAe;.YTMcJBRPhSOC%neExbDrH&*z!KPtwf$RutGBrZdXzlfTgcTRr-wbBhqwjBn!IXFCd
check all 5320 eXTrCk%gh!/RWEGx;hEHVriKMNcDxrtnoZ@D?h&mH*@YGsuRMCoUb&J;WgETinPatPaGqxP%ahvEwVpUbgAbwGnbqg;iBhbyKJnpG?NEHZK*KI*ekZfozeCO
check all 5360 d@JGf;?y&NoBGudKhs$EHYlkoB&NOgrpZcwQR;J-R.nMCi*BO?t;cwTXIjSz/t*!Ou!;-Y&?gBhP?M?QLXNAPcU;!!@JkocC*w%a&vJR&*$YyDREqKl/TskJ
check all 5400 a*PgMgkIZP-JVhFm+Zd*e?GdFVhxxxnVGYiei%D@@*xIsBJAw?Mf.%xhZuOHPwRTbNCiwayUHlZ%?Dbwiyr%MIopbS?!jzb%-xDMt/xcTBa*JjtFu+MGsnwp
check all 5440 Jf+TsuH*zmO;MT@kygfHsVtKulEx@BUmSZOYhDpizI$Q;*Wx@;lLNlekNAy*PvL?WKgI?vZ.&WDD!&oM!MZJyfRw$R$Ww.+W!tYlMCdxheTMZ$Fx!bU*oTFC
check all 5480 S@AX/u/Bgbx?gifQqS-ZN-NW%.+U%hAoULQLjFNCWh@VK%!VPvYRFbQo!X?+Z*$pAhGdcRN&a/aVjdMRjz$kSol!pJTlrukcZRjgiw$%DxeqR!Bhsfw%@Dio
check all 5520 h?A-osnUUHti;ysbHkSzWxmT*ot&GPYsVEb*BZBRPfowt?q;miH@$.FJ;EeiWTzBA?LzKAbrEXaNAhnaZzmGvBN;&q*Vw-?LevHVgMnoXNgF@k-j!u*JzU;p
check all 5560 ?rWQfE!o**F$$Ld+oUG-rA*AN!HrwFcpPcfKQBZAaF;VCYqZRuOGfAGx$/N.BGaeqirA&-LVfcUkl%OBkXsR&mpRUNeeF?Co+BleOlDJf!CjpzU!!+&sBnqF
check all 5600 zgrBQ%c/*egkRk%nwOkTDntCYo@.*Uv.%IjhjZ!Stdm%Lfu@ntLZpbf!ytRQ-g-mHkeig%Z.lVt+LU!E.J%jsi!NkOuiB@NODn?amEjDhC?RvfaV&YPfhKSu
check all 5640 FHnMeT.tb!ij+N/fPLD$B*Q+@dNsDk-@!hta;VXmmugKqB*fozjiAOUM-S/PGn+CkTNeNex*!E?hYmd!jgmF+BdSVAoqPm;H;ziQU%.?vdK;?a$sZ!lEOWW-
check all 5680 !;P%O&TKapxJuWMPnoyuyil*?CaV&*LpX*RPtRfCMmXXboubV-FsYVO!yBFnxIAy&GakyX+PIBGyAaidyEPZdl@ueVcT%Y-OnjmRfLEMLx%UQzj.v!aZMXBq
check all 5720 tOBOmQMcveqCdTljBmbh+P.lS-MVMUYIEU@tddcufuepT@vQTujS/NqUJ@oq$wrU!NdgfWEndQ-AZWy!U+fNnDoeX@UYHqXc$rsmhwBrCjRlpqdtxjNJrfUp
check all 5760 jx$Iy%fN*pGCCwycr.goGJnaW;ILmW/hcj-*?aCccVE-eE@A&AWN!VVtHU???@-%WdC/&DIZmoNqGh+O+LxgVq*vmkHO-tnoRMuL?pZbw-p@QZllPredJ-lU
check all 5800 ?Ht&-qo!XB*zo/ASyV%&ZHE%np??AGDfLRL@VfQTCgg/L&fQ?V?SYqyxeWCa;ngqKHPqBpbt!zGOlYiSZfsuMU;N@sWZPwEwRWnpn//pd-RlLUlkjKAAg%e;
check all 5840 OrXkXTRciWiGXDBzdRq@V/dS;BLZG?jC-a+RwizmMafrtCMzmIhtRvRpYXIPZhvELqMzF@DeDHR.gMhwvZhPPgRa*p?t.AM.?DGy@QjRs$M!z+.nLeBvSHVz
check all 5880 Jt**!di!/gZjicLwf@xCo./b?DUsLNBIqKa&yPPVTfqHKvTfdsXTlwEf$VjSnlTKZyOk?iESqKb!gu;-i.V;BoatuGDHGspKIQUiLGasxzO+TJFoE&gTLo.?
check all 5920 F+an!gujK&ggj+EMfyOx/jl/Zrr$-hqElgjgn*.ORAdk*-tFSRqlOjEz.-IV?b+;V.UWvpo*wz&UfOxMO@C?*H&HfN!AaXj/PJ?vsa@gse$ZYgVnqjPIZ.rw
check all 5960 lG/rBsqFk%STRutGmyzaA/nOIx;rPep-KTGJP;JPcxlXnQG*lk%FocZ+xUz%kaJD*B.m;@N-TsHnu;adM;@fAg*k*I+EQwCOhlUBb.GGLA$J/zyWIqY?s;nc
check all 6000 vWrpg$TgSjUuZeTGIKSg+CQIW%@Vwer$bD&XYBU?DKNpZicrgbZSCn+%LNh*zI%lIJC.&fmw+!Inu-&;L!XRwuuQqSG?IIwGccdzJzxF.QVeDkF*t;X&JfZl
check all 6040 ;jUGzRfn$.pzkKfONCLUNJYP/$qedTCdwoOfP-+-$eAEzrdR.$WpZwvPbrvO$.Eur/OynPEaJS?fWMQktDaPJxpFkf.iK/qEudyxs$E&xvMcfemL+;Tvzvx&
check all 6080 jqX%AmoCdjGbxssLIARs*M@C-Jxrq!CldNRGnHeF&WbsK&mXKI+-dSbQGAQojv@IaWFoxLydMfy-jTyfokC!iU+pkrFy?@uxXlCXjWwt-&ih.*fx&GzdLLW;
check all 6120 ml&mN@b@I-;ImkcYQKbOdDjZuQtWMN?zL+c;zerZTJwhl!cm&H@@zaEphcLquRCeGDuHLNY-ynkBUot$nH/*keptltwv?MbLdF!Q+gy.DGuL!kN@B$s&TUYo
check all 6160 g;ZzN.t;lXjfxLWy+wjLiB-ej-NqNiJbT*fSELKZ;Z-EcmS?$DuQi.!;yaQ%VpaT.;;T-aeaVIE.HMiOEKUBWM%vtj.TQrqPNsFyVuSeaGdlOembKMhRyPgj
check all 6200 &fHp?SHobosU;!vXH%mcoLtC/E-gVHOC+$GTERwMbdBORqMiGSK@nUDktDU$zgk@R&JT&;l%@XBMoGV!gkSYeZnTiRvx%iusri;-rEzNuZ&.qMHLbCcrFlcG
check all 6240 .nQNEKRA$ViGFpwDPT.X;JnnoIzeBDGESEng.a$Bfeh%MLEBC%/TVoD-elgxUHbHuOZ;c%-NjdIo&C/qIKCzdhhsCv&RHQ$ZvGaqbar;EFdfQcnKm?kCLjMO
check all 6280 InVsb*.V!avl+ah?*hvbFoFL@-afaThN;.G?B*%lLx/OaN?LMi%kaYS;hC%XFy!RK%uepSLl+VoNIbw$gYPfGopeLAJ+uG*BwVtgJARE&JFqWeVJM@V%BZCW
check all 6320 fZbqTPEsXVerzQBzJX@kxMyy&slXIgH@E.TLPojiZ*TJwKSbgrzTs$%x%-LJfNreB-IWvNpmpYIVcbHnUNkgHl&av+d%yAG*wi?YPuBPsNbaXx.@-OzYi/Ap
check all 6360 ;LSN$HFOFRGF-RxwKzUPaymi*Y*HVNTm+sbJNTFrBXdePUHGk@ebVQF;ju/CuCYPAQ!rZPcarAA/fkx@cG*e?tQx!jeG$LkXLrvdW!FmCRsWfT$sgaMHrcjz
check all 6400 +M.;Pk*$rLCxlCwtwb.iSAB&udahhtfbxe$IOYiuHDn;qx$m?LdnCP%B.Wym.F%O.;htLKTfTwH*mVEwESwGbxYt*%EZiDlrkwjRLQgSCaqQNj@Kznhjzwuy
check all 6440 rEhILJxfalf?RTQK-VTTRqTJDGxzPBHMINJG&KgOu.nCGxylIUfIE!qBNg&Hpo%Qh!%D.!*?nHsmgxfHlBCrS%-$Ee.mKZrykK?pK+ZoS+dxqbMV-H;UxR;n
check all 6480 EQKS-%a;g&TvAzt;XpUnQfbhVSib/ktAzMyrqq?F.c$KCKUL-.XmjuA%GlIQf%&E*I-cX@CaAhbT%I@;YQa-ypxQVoJBHEOuF%tbOR?;Y;txpfXyyTxhxJwo
check all 6520 ;X!qU/uJrGsPmmmWxhD+tSnR/e.-DSMhgKTdFWczCd-NLmoO@lWiemZJs?fwAORVpWhR$DvLQHANwYkYDmVKR%vWptk!XdyUDlUNlpqpsRDUJHHc!G+BAnXh
check all 6560 K;Wd?vAUgmR?y!VshfFRqPJ/vtE&rhSQZnWywnRHP+*JsVgIEJvrg.CKwmtXTXXhRv!lJ+A+E$rtBnHbRa;cQSe+MHT@ZFae%vTcfH.e@V.Q@Q!;idKAfTQB
check all 6600 qilganswVJOAeX@sOYBGGSmM$qGLrTYo&HG*GWC%GQxG&HbQRyMvxvOE+CSenZ&-BSc!@p@oEybiPp&jSYit@;LlgnELEg@MhBrAqRVPYQtnR%oT*TLkS*jm
check all 6640 /zw%owCjH*BMCq*HPk%*AouHEvllRE!r/Y+%RvEjr@bfCu.xv!*UUEr+?fnbRjpTlu-@jKe-wYaWcRTYsUsjwfmqfCCGo;npn/qxRx!MxKVUz-DeGdwgdUl/
check all 6680 ;s*STLRQgQ&RRJ-vsug-$U*YCbJiQHY.$Un$Asn;&r!dQVqVS?pgJbonhN.JJnWguE!g?pPT!jE-%rqmxxI.vTXkxbKxdA/hNg/mO+Z$xkgzffypHMFVm!*.
check all 6720 TlYaqRDNfLt?fwDDxx!dK;XFs!?UPxY-XdiNdOivgjSaYjcIq?&ZmMRp;yN+pm/Py?mBAiBW&$I-xLsFhPU$Fzh;fxl;q!hGtVCgg*XsYqTz+Z+ubwKKs;di
check all 6760 rjtyZ+?OdWWKyUEhkJPTVLezUWbkEngKuj@bjXIvJ@cOOuR$HQXPU!?%F%AIkDPGv%mX*jq.DM/fTtM@jFAO*?Tl@OCFDP+@aj@bY.RLy?ljsSa*Gn&F!K-E
check all 6800 ?ydG-DErF@R+nOP&!.hDoDQ+p*K++%PTSvcz?i@GKF;CZc/rDrq;&Fn@BRwBrUZ!QP!!qFyGEQA%ZeqjWuj@lmgITo&dhQLzL@eE%A@%uG!/lxtqykREBJPB
check all 6840 liIjGQDailmuT-Rx/IWyhk&MTriMwmFqaexz.QBhJHNKWEUgBuG+Dzc.bqGf?kmmDAI-!EAPurE$!ehGM$dBBcXu$KmV+.L/*TAWQQbQtqJ;;as*@fdCZAJj
check all 6880 w?FhRgWlXESWnrlmNt%;;WMdNyYSB!zh.bXtVB&j$CkUhgf;KT@sXPzd&jl/.KzxR-sNY-vgKwpOeHR!?NsJs.Pv+gD?KcD+B!oVAJ./Czf.eB*QMv/xIjPN
check all 6920 IGNZrVhFQEzSg%sUszJv/!Nzm$O/Gu?zmWE*auu+WuOOunRBTl/z+$EhBnFq?eytexD$wUIeSBHSb%scpWYHpxsq/H$PHeEjtLcyOxdi-by$CZShg/N$v$IE
check all 6960 dr@eoSEux$snV@WU.N?EcGkaIB$wh@TuFHjkT++qqrN+OxyAbMQ%eeyiYgWQGuMfhtwqcAazApwRuoszTSvGLO!&vulMTNKd*.QER@NLawp/OKF-sxQIZX-;
check all 7000 cbuNJHNJXf@.SL&cx*WZHkFlxwj/sAenm$MoR*Go--jXIqbDGbf/FYa$teFM+AkTc.?M?NzbJAxBIfKKHlGkndFRJ.xHBdppgA.VxgKx+;vjPGffMsXecZRK
check all 7040 b$N$Y%rEraKv&tyH!uR&&DlmR&XQr%C-*&nhhlifzt@iNhyTTjw.nZDhZMHnXFv;pTsxnAy%sFZWzKmhR%QTWl!zkVrU%i+*ovChHY&xj*L$UliXSCGLQfxi
check all 7080 e&k!OT$K!fkOi?NYsRVDOFlEnv@%atPpodP/J+qatNf.wBsox!loG.v$*aSHO;.MaUTmS+V*Xx*-JCTDr/H*Ub/CNh!*.VIv/G!WIIvkxIRQqkINOSD$fOlf
check all 7120 DXY;PLJSt/%ruV+Aq!Ij&U&jWA*MdudWI-tF?kba!Mne;;uDFI?*F?UFihfNzZdmKUu!E+uoaspb.sU+VKKjUrndRofR+xVXLnsN?BS+CdTugeQDOCPNwRki
check all 7160 BKt$RLqFFCW-BdinpjaelUoy+nO/Oo;G?vaKNwl@Q@.BDK!xcFpYcYGOdeGaktQQPk/F%zFfMwREihBaXoHEYX-fbPkzFD/o$;sBXBhylX.WK$EJL!OBuho*
check all 7200 sBpwjRBUdBH@m*cNk!BMsJNSuOR%!turfKhY?/mN?TwDnJ+KQtsVw?sys$&EvY&ElFZaAyizXeEUWsgmKgmZyPgfXWpf-nrmFDBQVkslGrGI/oWap%Z@u@+w
check all 7240 BowhpS?w/mJPnM%mAZ/c!e-vHq%If;D*hcKpLwtZ&FuF*Po$.trTgtw-fLCj&-FyLPEeJWJKcKVM$Jf%+U;Yah--oYHdXPPCgv/U&%jkw&%*gt!cU/XzRHqM
check all 7280 fI*.S!@amlcnXWXIivoAU.RNitw*;q%OLgZquQxOJjFtgQd.+NCGzXMfGtPON/.jQaRlQNMHifNeClkWsmznUwxjkUW$Zy*Vcw%smcfmlbP+Y?/mods$Fzco
check all 7320 RQEGy@aXANln-SNspY&edppMLmn/vaZpFFf&ulJJitBLCFovtRnfweX;H*sATkkdE+R+iuo!zFgbNsf-o%BvB/SDtonrPUNqM&EKNUe$DYwH$%%%tjAdCnA/
check all 7360 b*cNrZEuN-$jXTZyQWLz&ai@gemG!ggW%k?AZoFSdXssKBZkVSYbvp?gxeu-e&auqJhHlxHgDq?DClZ*H$BvlnMkFvaRhgpUb&AoYPA*qMCqxbq&R;xXtKWn
check all 7400 t@Wbu&$!/&ClB-zMfBqWAi+u!W*z-Yxcqk$svC!!R?eGP%bfdkrYQLFxCTKxCPFqhbTFr;LwG+GIQNM$Rksu.wvt;*ARCw&+qSAmSpPHDLLumrTphhnHxzyh
check all 7440 NVZWavIey&DHCgomnDUFCSMvwzGxWBrROZNVrTHrpDVoTr%ULbUF?dp+IKr@UyEd!SuJ-pXBUe/Imbo.tSqlYro;;td/EIp?oTGV*q&kQWjA$PA;Oe!OlVi$
check all 7480 tswzqjNlU&TVR$Ya-h%Dd$ajBrYx/unia@XFoNfQpdYftB%l?+qtwoYSIM!*zckeH&aDifwYf-Jlyyq?&eUXLye-oZkIQyCZ%%PnCfMFLYDaUpAVM?gNXZ&.
check all 7520 AhmKSkmmmMOiovz*sVzYMwGBiRxbWR%PQNEDkVGm+l@PvH@eo?io?VA%yhX+@/UvlEOulXPukRwhQ?en/uAuJSMNIb*MWB.ZbGqBKNTN&Dh&sW*Iqg@nY*iJ
check all 7560 UY-HhL-%quBrACjGgrW;cccQuXfnwZ$kIXnBfQq*M*SwETQXfWd*Chm/B;D&RmoihSWI%CPfo%anqWRTHP!UD*rd%HNVcVG!x!WlJnPNxZ*+seh+juy!-Ihj
check all 7600 OEJ&%hhGAB@uFQQ@bzeO!EFChTmbD/zhmXwA/wHg/c+zbmn/TP%sOV!mpR&gFaelNSUEdQhDO-.CWB?MckxXidcLLLIwxrYVXxWbHaiG*W%?cK+ki/%T+tcB
check all 7640 s!tiDWoSqVHqfphejtvC/gW?gSg@W%xEpv/iA-Oa$$HKBzZ%R-BZyUq!r-/zyHTAZDVXDm+mFwEvuUzEYC%&?z*T!QaQvlZeKkB/dHj@Bzjp.h!!!-sXAI?;
check all 7680 EbzgCHevtxvl%ScvSVrt?/nmrMceog&LBufBvqnvzLki;QK.;hr&JFlz;VtNtDfoNqzIj&iWbN$Rnc$n&R?dByqrmUqf+TcTDbOXEM*UEtr;Tv&$FXkVN@px
check all 7720 FY/LFkGdBNGpAv&bkVoKXI$!dWbYIp&iLvwhlLm;m?IadD+!bQm.-DigH;$bO!BL;Vt!EnsuHJriWbrdPqEC!-/w@Pynf!&.IJZYGmuOr!KDS@QCwbiWZYLH
check all 7760 J*PNybrrhL%PZLmusq+OsDKHUnSfExZIIssTqTcMSpvVSDImywabcCzEfdNbveua;ukwevEzW*iLUooD-cyzJNCI.t/ZMnxWRr;?Jl!PpY.wx?qX.hIlFkCJ
check all 7800 /s$Q$M!.ewoBaRMlwxo+$+OV@SRZWayoHYDOWDDhzs?--I-AYWJdcanrZ
check input 0 k$P3u23M3mF10-3T7z3T5.1T19;3T7z3T3z3T3u3T3;8V1lk3W7Q54IB98l1%Q7W3Q111W3Q41G7z3H3@3c3@11c3@7K3@6/M3w1q1&3G11k3G7e3G3e3G3s
check input 594 G3k3G8O1zU3%7V12%H5m11@11T7*3;7@3.3L42Z1z!3K7Y3K11Y3K11Y3K11Y3K7hG2k3G11k3G11k3G7e3G7k3G7k3G7e3G3k8T1HV3M3K57hG8e3G51e3G
check input 1064 X3p3F3y3k3@2%1M&15Q3C3h3x18-I15X3I39@15P3$3u3n3j3y3m1tH3X3&nY1*3O3*27G3*31O3f3t3g3r3C3r1/1wC3n3*3w3B3fbf21H3f15H3f11B19K
check input 1458 Y3F3!3k3B1m1rG3;3V3R3Nck1*23-3*19-3*7-3*7x7J3Z3E3N3i1d1s4q3z3W26lN19x3N31x3N11Y3p3X3%3r3V3a3*S1KH65ahF3h59F3h3-3I3D3N3C3L
check input 1908 Q2Ud/e27J3G3p7c4&B57Q3h3l3i3J3c7!3a7;1Z1nS3B3I11z3I7*3I7Z3I11Z3I6qE3p3E11p3E7+3E7p3y3l3-3N3?3-3H3M3l3Z3V3z3R3g1ch3j11U3j
check input 2274 U3j11U3j11U3j5T5e3T7X3T7e3T11@3M7$3O3J3a3O3Y3&3N3+3W3J1I1+G3W3r7!3r7C3r3C3r7C3r3!3r7N3vP10V3P11V3P11V3N3i3n3y3n3.3a3.3*3W
check input 2579 M3W7$X1+f3Y3Q7J3Q7W3Q11W3Q11?3Q9T$B3$11B3$7b3$7B3$3K3C3/3z3B3s3r3f3g3;3%3N3+2fLcJ3&15v35T9kU8q15r7&7F7j3o7$3j3*3x3u3F3/3L
check input 2933 t7O1t-3F3p3.3N47.1O!Z39!3Z19!3Z7/3J3i3E3Q7P1&+15h3!3P19v3P16zi53j3i15n3J7t3O10ovWb3a3i3d38mw55%3O7c3b3-3c3u3s3?7Q1%B3&3W
check input 3502 lN60T3N3r3E7T3n3f3X3O2E-tA3v47Q3v34gz19D3z7K3.3w11i3M6d1MA3y7W3K3s40mM33V3M7V7i3Z3i10Vzp@11O3s3I3;Qu13l3u47t3-7I11a7F1C1G
check input 4031 N3f3M7u3M7u3M7x3M7&3M11&3M11&3M7x3M7&3M4Kt5.3t7F3t3W3t3W3t3.3t7g1uj3a19g26t/3R15g11b3k3O3r3l3r3v3%13d2o15w3M3x3M17Kt52W3t
check input 4467 g3t10d2o23-3M66Kt3W3t51F3t27F10Rz6d2k3M35x3M46Kt43W3t31W3t7W7S1nI3z3V3u57nW32$3W39n3W3Y3v3U3Q3X1M4A31a3A29Ey56W3y15Z3y7K
check input 5229 g3U3s1kh3H3W60gp37L3p35w3p3w3f3S3f2ZRxu3r3C53hi32h3i31@3i7@3i3y3a7I1*%3B11%3B20oc9z3c27z3c27z3c22o1vZ23u3G3g3N58l@43%3@35%
check input 5911 @14xc6o1vZ3g3N61l@56S3@23%3@10o1vZ15u3g3N15C3N29l@48$3@35$3@6o1vB48oc29Y3c63C2DJyQ3B3o3G39n3G40fm9l3m7/27f3/15f3/7S3P3X3d
check input 6639 ?2XJp-3/3o59m%2m35C3m31%3S3b3U3+3Z3z1i1sN3h3e53f$4d3$31d3$15a3o3a11o3s3u3i3$3j1sB3O3W51l3W2VA35f3A19Y3A7$3h3$3e3$3Z8S1UO
check input 7161 H3J3q11%3q25/m52Y3m23P7%3P7&1Kn7d3n3d7Q3;3@62uP71a3P15a10Jx6&1Kl3@39-3@13uP56%3P23%3P10&1Sn35Q3;3@
check rider 0 TS@xH/iMTf&Ff-hFWU?CwcmUtainhqYCrPQ*cArInT.xdGliTo.dmSlbcTorwQ;Ih?IGu+ZEyd!h!vruR*CR$;F1u?L+$Xg;mf%L/SHSMpVZ1.Esd;gKtEQ&
check rider 120 lPfnyGtloTfb%.cJVn%LSn-.&u$.zW-H/Cdl/knBmG1RKCJoyryYe.NFLpLy/wWsgnqeBR-u?wP?nfmG-OdLCOKO%$+V*VsMrwnvX%XugU%Jq/C%lbyBOIO1%
check rider 241 BU;p%iVYpkVOd%t!z.C1LxXK%$enQN1uJCBn+UcH&EX!yuA%$tyPkDChG1AvbSwEUWm%sFHBZJ-GCMC*gLfq$VHJgstUOuNbEPTG!%+?c1IdnFKCUZeofdKn
check rider 361 SD*J!gSp.u%BDd-x?w?MaLEhXkA1KYsjWOFMvfTB&Yt%Ro-oADE$C*fbiVs;wbMHjZy1wIwRtXa$C/ZBUcEqj/DIKdl&f-wJrzrK;JVP!+@gF+r%PU%cu$NE
check rider 481 &jLEzDR+1bAPm-RQNJiSbxsFXp$;HUKJlvKQFL?yTAL%iYJ.CEOED.;WZ;xduoc;HTPs$aYbFUfnjDVE.iOJXvB/IOA?CcSV$Ers$dO+d1NSdF*+DhiC.yvg
check rider 601 yzvQNhfu;dlSMJT&.zSoLSyjzdWVRsPDy!&SlnqKyEKwAUF!Xjb/dHMNgozTvDhpzqbk;B@is%NgcL%RiMU/Q+Z?bHP&pBODdEepR$TAsi1jMY*RFXwcq-XF
check rider 721 /Xphy-UMzIp&gAlAMxWRecJlCxJYGLT&mbPG&lPkVEZFtEeMTAIrW*Xh!kWCT.?cz.!Oh;wzEwsXwdXhfPF&Ug?.suKTywEu&lvIbxgZWGo;s.CGxXhdoSTl
check rider 841 Yg+HN/hXeh$%QHARt$-guJx*yhgH1AnDHRNJyisOc&@drN&KmM+AZaT&+XkchzwpzHbAfmMI;+y?SvLEOwIfW$dNKBmfDGegvRB!zpyirYdM*k-+Hzp@WCRv
check rider 961 GxBnwHY@*AGqKrGjd*bXB/gBGWt&LVEB$!BYPM1El&k;@YHOJ1iJ@hgZIAwNwW;tVTCmTuagh@OEzvx-E?jfjX;gcHuZ$XFYuxwP@yvGzf!na*Xvc1.VT?wR
check rider 1081 TXQx-lAdQ&1/TXg;*EGBIMsabyOTMHTFJfLW*PnJ/.wLKw&%nSAuBSwQAxWfT?wjt&pHhLv.FJvgWkC1yc1lzJDOEDHN!-+gfko&A1QJ@NKy%ITQaV/kxkG$
check rider 1201 !t?la@kwzqIkT%NQbEzSjbkwnQqUQXLMXPhl+X1mlJ%IN/P&dGphcn%W;fJ!INZ1WpYnaGU&E/ZId!qUPmjGy!by&KPafe-fE.JSs1G/*d+?$*.tP@cHk&DI
check rider 1321 AhZY!j;N&F$uZfPXj.Mu$ZfVh%UIPJYaXs.W?zkATJZrSj+?%!wAwnxGIjbLMtnr$@wZWnVjbmnj%OYSlCcG%ZBZXzv&y@TgeD$SDhrgq1Q&SMJa%uQlv;+m
check rider 1441 erzFmoYCYHcaCeoyhzhs.lAXJ+IkuqogEyVuJiGpaq.XYWQxZw/dYiZXLh.IVer*HPsk&1wtcXOx*LTzOUDIVkMG/&evZ/NHkut!%rFMZJbACEajAnW-2wPO
check rider 1562 MHFeguBUyoB&E%dg/CEyQfXV1RMDt-*cI.*@baLtPu+jXBVg%+iwnBGQVgMp$D*dwjRaqSoEK+t$%!&y;RbK1nE-SpkQKxsW/Mk/PfTsKYzYfY1nKtztdGnW
check rider 1682 cgaI@sefVxAbkQyDR+ZThtrztboO-DrPq/QotXMdFgO?T%machUT;xehRYkfhlRWIGzchK.Noj-xP?qwaQYQz%j*yMlQBWLh*bR.zg%C*/e*KmBLuHrptf;Q
check rider 1802 tLxEosB;JBmWRzTKMhm!&sZpD/EKXOdrl@YRzIq$HSAYWAzfCdzTEU@fa*wd&Cye!+&+nVUhAErfo/VRdvJis/f$mh/axotXljPW1vKXl@1cypgj$jdu?jAZ
check rider 1922 qIDgI$NaE&1gv@XpPalM*DCXzhvXRiSHnta.xQg*piGk@vVRtzw&djdxpvVSydo@LdbCrhUE$lS1?+P?ytzg&h.IYfa/Nt1$z?GEFVuW-t/PCRBCuS@e?1%J
check rider 2042 OElWOZt*?dFuVTn@if$LCS&FOQ&KS&Dla$Wb&s1pT%dG$IqTH.tNswINLbtKgv@e.OInsGf;qHZyN+SY$L!ULHbRI.x&B&fnFuTvVd1TzJPJjKw;vgo!P*z%
check rider 2162 $nYfap?EG?&wHT$s1cMtfJSB%MwhF/jXr-r-1JmYTU!%vSmT1pWEjaM+xyshPEAXDsn-itjZzYf&u.?.oY1dnf$fg+tN/VW-MfststgtQlfYcgzv&DYI%/PS
check rider 2282 KZOsdIpjnK1h.sX@J1eFeR$;%Hx&nLpOwQ1R/yCGBPMKdAN%nPwXqVf-JdOXA&eLh+P*yHqkKdfb*1WyMnswcv$UL/I&$;SqI$T/rlxNOa;l.!DGHe.d%@G.
check rider 2402 vSwKkB*IKJm.r.ag&noO-ZCgtbMmq!JaeEag!kQRlDQKtPY!rq.rtIxEM@e&gH.X+Y@?y-VzFCTyctnxJ*JUQqRqzqI?1vrV+VE;E-vP@j.oPsrzUGHeJob;
check rider 2522 dqkuh+iatxhHAZyloiVGXFxK$SgElJnextKvd%qXbMtZOo?HpsVoaF&cHB.oscS!wKSoFqYP*%NVuJUm?ph?v$?cAJFnv.beGApfnbKdGmP!m*V;afNZMnAQ
check rider 2642 BjWyUrGeXgKNLOdg+*VG.D%pc?LmQjVlcRjdwq&?J&gxVqK*ij-qYDMeun1mGCqFVE+tfzAQeKDXo@q-WtQsCFMmlm1tALEfM1.osvAi%UfyrniVkHe&HU&V
check rider 2762 $ArbN*z$gQcTt-iK1tsvRgkRfJwhxCdSaq@OuWZY;irZWgDH*/-CbshzeHU*uWQR%1vlFYC+DL$Hs@Z.bJixmk%EDMFZsuspQUATQwV1WsyQtU*U%iCTUiGP
check rider 2882 usRkQ+oXcardIJB&AHgZPEIm.DN*$Ye-IpigOu+m/VXNTxcPn+O?lAbemNaEOp@hPack+DerLTaBjxlhufZsOBw!RMrVeI1+DP+ZpbVLe@*dtdo$dBgNa-c.
check rider 3002 @UKTHwbNW./uD@dsesN!vPr-+*kY*.YvUpb%K$+rMlUwqeC;QmKERSUnOTuKipaY&.CsOI-dDn/neHRdnGgJWVYid*aMPdHJiVvt+Qcejk!vI+xYTz%hwAJE
check rider 3122 O.VnRkw?.$b.&.VLFthKsgUiZC1GF+OXUdq/DsUVSrLAUfqo1qOPdIDCuxmeqSf%lYv1KwNHUhcNcqC;DHS!fujfeLNJ*RF1w$+;V-zdZ$BySfkJsJSVl*Vy
check rider 3242 mOITtcS1yiY@iMzr+R?+lKm1ZHMONrft;g*sRXEeKRrD$/ePi!SvLhvJQuEWsTN?fUe%sWxo/1KpgbFoAjwUz!UtPjyXQd&vBzxrCj&VPTumsJ@o1%+J@aoY
check rider 3362 rIDh/xR.n.CDE*1@jkHwM*hz*u&mgwrn.JQUmgPC*NwBenW$jRKg!QD/kra%m$moUMC;FsBjXFSJmxOrPj@EeB/mk*dzo;GdnTRC!TpfXLRGqwnCBbWv&wKe
check rider 3482 ?TSXBok1yR?viWxg%1BxQqouIUdyk+Kv-z%lTGoekzb1dCZ+e1Qg-wdLHDyNA-d-noRX&KmdPglHjqgiM!oAv.MViAXhW+KTxukro$eWveNafH$gBdh.FRzR
check rider 3602 kPSygGntcaMRVtjgzFquVngKJdkTfmwXvJ@lvYxEJ+MBVPmrehtyo/Selxj%vHt/XqH&Q+DafBNAsEkTQnTeZF1X.-DxVGIPrelHpaexMKxD;+fBFSxsBdCw
check rider 3722 ZvPLli/yFuxUh!XZ+ygTZOnrYJFwZlrmKpbtnljEF*A;pKE-$*yhQprtaOWR@Bma.HxG*@egkXlTnaIKCoCr%xNqoEIH;Zlr/O!RDlmCtxR+eRAoT-Jn-?K&
check rider 3842 s-MOuby%TsO%m1HKH?/&+C&CI!J*UrQ&VozsQg!GEaQDY+gV;!DSbsTp-!qgW+klM&ajxKa!VHo!PYlejra*OabPLmdDs/1&pq@BZ/k%sUdCgXWZnAP&N1J1e
check rider 3963 $/DhrHDU/KT!t$aVjo+YEVQ1.CluJROHcn?E*ny1Ug*of&KMIBDemo&DabG/-LJnC-dafiXcV;dbZtKqW/+cFVldgh/AqaVLFvnA?QJKJbQ.arzy.@iHM@Tu
check rider 4083 f+hYFbJ%p.OxWG@.PDEv$LEF%pHzZDJLNOqEQq/yFg-$WcAZjKibCwJLZmjprLozcFRIdvJjVpyckXrycI%HCsOYuwlyVC?tDBNTzkPJH1UbB?@1JHtbrDso
check rider 4203 ;1p*zvHg*s.PlKu%X!Lc.YmrJwi%IWUxE@FdcWt?;XMnAkpP.Cq/;SgnSdqFxzCHVtNKySbXNiJwPK/WdvL/cNn?pNO/WOhgqcPeJHbcOGIub?jK*mODuN@E
check rider 4323 VW-%weEnsJ&NabXaXH*i%;xC+ToY@OMyKi;Lo@%sC1?EGDhcNW1nCawX@DT$l&k@zuIYZKrdeKhDpZVZAZmk%jBnLqPuDcmNGJio;pWPZy?Fvdw.g;Rw%hZq
check rider 4443 Ki!yarhSRrwav-Z.P*RC$lgT@st-J.L?%mxa-BzX$ewaViJK1d+xuS$y/kUyDZWST$JG*RdMGu+BUTaoR@iCjnGW$EpVg1FBJne*rUi/zjszS+p.uYHy*EaP
check rider 4563 HuDSi%UYyXfXzU!oMAwzXGerAgKcDtBLrHw/HR!j@zoepCUwWeU&PyqzkqOItw$*Q1hIAzlVyGxDFxA;!E%Lx-xbKWiMbxIQtmim1QX-JQ&HZTmj+%dWEv.r
check rider 4683 aAJVzyeiMbwiOGoXFpy/vcfg?KUbMjX;a$ne%Wy!%Ca$crhxKCuqMH;i1$HY+TDNojK;Ywg*+gKmrQ/MyDsc/+AEKT!AN%TP$m+tV*M+quphqYbLi!M$JbLE
check rider 4803 Pf;htZ-yeWPTdBKOQfABfV/UG$ZaHUNT-REA;Vvxgf1H-SBwJuzyLypXMtqQiIeLKuD&opm%G@1/@XeYQrZJ&GJhnuLBzSidpupmF?.d/RZ-NHWme!pPsy+*
check rider 4923 tJaX!$XCmYj1r$OV/K$-hGPmNTzoyqHEed&SaNRPsK;?*kmWrFzgPL-lSzGYCcoEnpAHaPtjuPoxF.*LShnlE!ScloMIZtp/wRAGqA+/?MZnf@flOn1xY$/H
check rider 5043 ouaw;y?l/P!mNpuPO1aA*.?&JT!fBldqZgoal?sjxrE-fUtxKlXbPq$NWevhq.Kmr%wUr@MVlER@CSuhFRi@b@1tJSC!.&TckvaNqoH1!Sy/I1H?;@/%uSgB
check rider 5163 mFetjLJta@qldIPBV+qZAUcufHhfFy1hUtled%Wi;@spEhze*njAHWlFpMasdWm/-o1WwRUydsnPUypFNXRNgGbQD1ZTgI!tlDzs?OTb+lZsSAUbJroLoDoX
check rider 5283 tI&B@&BwVPxBUs;L!;-KxlKgehwJNJocEdLjA;jx*npnX;D1G1%jJBnIT-Upec$ev!gLESx?2khAtNU?r+Hm1.ohnTN?+VEjwkLqmALKJPSGL@p-qJeUlMUd
check rider 5404 %*Yl!oV&D!jQkV@L!baAmsXT+*+vCH*tug.jLufmQZe!sv;bBam.B;jPH;qObEpTky+CQfvQXyGkMBcl&BFuAJGPfeFwlvc+bUuyuViAU-wmSWy*UJzm&uNr
check rider 5524 ZeVANkw@GKar!d/RjyX$!PLXlrlg?jSamu%gOalzrkAcNmznRF/id%l@WUT&fBaKnYkd*vug@NQVxBj$byRz+GUytIr!On-mXdlP/P;T$BDHrV%Dncbtdz+@
check rider 5644 CwUs-@ot.uKY$h;B?q+-CTbtvyo-IoN?IO-!LyufxUyxcq!J?roAkh?$aeU$hahtxIDlLQ+OYMbFWbvRpkGzqxMNX;lq/1$DTd+tZRwpsR$mQZq;dF&1Amls
check rider 5764 zEZDdQetS*TcMq.+ug/&VF&CREjqOm+PI/EIzTB!e+BC.cSEqt+a%QyGnCdFk/XBxn/PBA;O+FSm;Crk?vBS&cjg&c%Uckl1Nam/gmjwy/Y1v+;DNfketTnd
check rider 5884 UDT-@JWAltDGi1VElq1fgciYGeAoL;uOUQXEcGEQForQEM/DIP-E-;sbH+CftY$P@iI%*G@jb@GZSrgBfio-ScmnNGJ!gmtqJvLAn*EnWLpo%KeBnZpQdgXP
check rider 6004 iH$ptB1-vDQaExJ-@DlKzA@ucTaf1p*ClrfXsNwcFsKsqT*cNRxs$w%ejoF$HyAR$./acbNTWcvzibnrWAKMYvDbQxZcQ*ySoVFTFNFdmVeMbTBs&uzMPRAJ
check rider 6124 cXgAKPyB+GftnWlEH%&ONk!lEqRV*$kvsU;C*zb/eqcW.YzZa-xkLnJ*rqZCjRugMPWtft$G1MZlHejzNcH1Mg?J-ZJl;$Mm1cU%CMm@O?$e$eFmUb@u/TyK
check rider 6244 ?nwkgr/Or;BXjVc$jTpBlnkyakTbCezb%nMKPGZbUY;IoOR$ANcEUOtKZder.wgbcq+Ruv?GuFcjxdS;Mu$RTnq/-cL/bu1zgmtFJY-v-aKey@Onek%y$ZV/
check rider 6364 BnUCwl.!RACP/nj!;CcAwIyGsNRSfrTb;bsLBVyTd+n%S?pPxlRPYHVuFDQIJY;yo@UzyTjTBok;+nq1jQqUlBsu$ziCo@$y*&usoLm.!1BYXRQimPwuYB.J
check rider 6484 kRGs/NJIlK?Vclo$ylEOnLCh&nTtYseWST1bHSf/IMIBiRTSLXG$qvd+lOnQkhxI%IBC!+CHlCdKA!N?legDVBWIswLJ+tU.nqJ;RewUN@N@GWps;+XSUoDP
check rider 6604 k;L/zy/mxig?SC?*CopJwzu-mWMiZpC+Sm%PdyOlsYAwHt%WgRsO.Edugpje@H/Va-uOlBkOZjc@ZAF/AexIravpMk@qHr$GzW1ZlxX;.xB&yNaXki!jofZu
check rider 6724 CZgwb/te1@USgxvHAmJniLDlcavZxY/BzxipMCOkx@DS@YOE%zQuXm+fQIJ*yUrCxTSmD.*TmOcfaD1Cb+caeO&nZ+-!C@UzDSHdjbATQ.w@Ub/JGcRYDhUm
check rider 6844 NJwOJjnoBhX$1OI@MatdBuMQM-Qcyzo*L-a!/.+wGl+%s!HnAxJAHRK$KtDg&eCHfyqWv?aTt1qjg&RCDGdxMfx/+cfickYUFnFywv*jdEcnH@Oj@ZjErdog
check rider 6964 T&FfJ+gFwNuVwFch/tOQPh-mspfeAJFRT&L@Yu.QjC!ZjvMw&fwKbDiJm*DYlqZeXmi!OncXQCFjfBdPozyK?Yv+MLVRAHSitBE?mVGdVxKoqTZT/IpmPycZ
check rider 7084 b1oho+N?qUeboQh@heqsZXMvzt-EFsYiVJRScEhEuLvgUPZl;fcxwl%BL/n;Z!i&yMZVKYUBARKSWwjVF;mbSRSq*?ltsoXq?ykGqjXkhI*%mCW&Fg*FJ;VY
check rider 7204 /HAD@%aVFK+%Fz@IL@-j.1UoeLYkPTc!/LVWEcTJ/WhjGLxm$yeZkl.rtyMa*jBDQuayeCA;.trMs%YcjO%wtqGL&e&.ThBTc!b!nWd?ByCSpGVZbaXgmCEZ
check rider 7324 bjgzsF&Cz/rWnuE*qicYIcyjL%wV-xYs?k.mBnhpYfd;B%ZhlIAC+xQ@XjrkJR$/SkoGuWlFGXBPzyoGUrP1.tou;rAytqk;l-wM!LQqjD.x.CKYAs1fyaPz
check rider 7444 ;&RQvxCvxpY%az!tu*c!GaIRFsHYv$%1wAO%c$frObWn1YDMG%RdxwEV/S;&*wZTEnTRPuJusAkSD.BAOxWJGBlOhyVPMopnH;WZI+1XGOnptNmeAFQMp/PX
check rider 7564 pheRj/hu!LdxVKZ-!wD$LD$?jFD1CzQWBVLFcdsPtV1sLqoYaIjlBtqNjn!PCyXi!+NMN%aUZc-Lq/GuqSvCIwW!l@-R$1hFHoarFIqbmsTpDYH%wec-/ZFZ
check rider 7684 sHD/bhsJX/?y/MaieEGuk;fwcFZimc&crHGTsfJfAjBjrdU+fUSWuhmVwQlf-oLt;&STXJsr$UfXRc$L-aR*F$EP/IBVktjIuzak*Aw%/1Dz&UVfACLKwYqF
check rider 7804 Nya@C%oxFUic*Tj
check timing 0 buJCUhHR*qSung20zwn;VmicTl@$DMuGdBSX1xPFOgz+.whb-h*MIgCXbet$nGfD@w$lSKN%XZeO$QXwuVQ+uRO1QoAF?*@-H.UxEqtORPxvo-*i7w67L.Nu
check timing 209 MdwG*UQpGNMp.IatazYaOpUqPeJFj;FtEwSGy*!a$QEiJqsNjFTsWP.LVQbNC1VPbpnCy*j%O?CLSRpLTZs.OFBh&Ovc6u169LtkFPSDxAbmdE47-aHEujkK
check timing 545 ySH/CRZnm@atTRNVATFGAbIHC1M?&qw+DYwQImAUluR.+1AgqAtGYuy+OuVHZ1eSzFRxX25pgN%IYFTBwKIjy&ut.poB+dTch./?rdZ&P1NzDuD+&*zwIM!S
check timing 688 yTxQ+Y@C?Fxb.;*es;P@uKl*yUzrLz/r&TykGBx?ZHsPvQ-8!72+gJ.oOpUzcQW@1TJGKpRIFGEwIN!VRzuaU.K?cLYSia;EropXxK/InjQejKc?PZGN%TYR
check timing 885 E&gpPpa;RemDyQhro-+eEaNt1n?7/66OwOulzyGiES?OilFm$AY.vJUip@w?F+;tzpT1b1N$EoCBdxXQ-ZnNFHgfdtYKyzO*1&G!eqSgoeaNpBbeOACbtlwM
check timing 1076 XofF+&7a47yoTu&t@l?MO%nkI?/JkNan@dkNnCa@T;iL%EB1eN1jZ%zIrcvVTOmQjejJIu-x&X&r/OtMGNijwI&kwpOrqpZIbCcNM.RkdT7N9phEsAvWDUsf
check timing 1261 P;YdU?*xpodh1VpQ?mXT/dxZSEcSYdxvRWS@Bm+aoOjMQaMk?oA$EiqTfYc$s@YEOmpS?EW1Oy/V%Ope!+%/q7i21up&$I*xJZjHkmCM&IuCfDAODhx*asi;
check timing 1406 f?CPD%-WPBjV*TwqUZav@?XxsbXAzxVz/PwkpN.ciz*H@sj@h!oK+K;MJ&X$UygfA7c17B1SLe.&Ci+$IwN@F.fkNg?H%rGwNabwiwJvnsnKeRzezyj&B;%1.
check timing 1548 J.iUYxqyUNU-&IsS.CXs/i!lNS/Kms*JleLlJCjp.1Bl7?39csMBR*-OEd$;BzGFzeLJNS+tAtDW/Xj%fSyaNzdBJFSAKjiHv1fls/ojisL?y$CfNMS.BgdT
check timing 1711 j;YAU@Wy?nj%nwQsqQ!CvlFQ8z66YzPrHy*Rl1MRqZgJOfQ/SKlLiq/HU&Vc!/QYvEOrfedMtp@fXth*/cYZ;Y.EVESUQ&I.+ZpyiyTeGTCGRu/ysVKcNSr!
check timing 1902 vTOA7s49y+bYpTluv%-g%?BTqCqGBamq1!kMo.fLthe+1qBsL?p!jhSzeVXw?m!1l;/$ESWx*QNUA;ZyAfEvpxo$gqNFM-lSVhf$Z*zD7S71sXDXsn%FTAJW
check timing 2150 lPmj1QoKckwkrTt1+&B&;wG1rJWsueNtbdzKYlIH$buXJB$kF&ojN@GJkQtBwY1qN?J.V.jW.XMKQfQacWSQ7X74lSCyYUjFOzOiCvPVBSjLdDM-vPeWfXQ1P
check timing 2349 r/y?Xo/F1Lqa@hkvCV%smO%dmpb%.&y@!ca/H*c$BNoNzjujZhBZIEB&AHEvasu6;72LBTKtM!LwUJchcQEcSmwP&DcwVah.*&VQaiqJ!hV.neTZsmjsr!+g
check timing 2544 eDPODXHkL$xI;QOHbI!QMzlnJT;AnJV;VM/i%NyJvb*7T74LA+o*haZMShTdfAqlnAGl;rhyKpZt%e$%ajyYDYQRKdL+*@%aR&v+Ekw*I*IdNZukXQcJXPqe
check timing 2742 XY;1du$qeQSaGUr&tG?PTCD7T67jtZhmh-rp.fdRhEO/rt;xXR$NJc1ZMzi!$r-cmeBMtC?OLWrNiVuKSOFwMg*.pUImzs!WLCyksCZpER-MsIyDVXsgqrCV
check timing 2933 pU8C66GiHrtTj1N%&jfZUDgWK*RlXhV-Ezk.UN/xCyw@s$knQSQh!t@;tdziCxlrWMgDvQqge.AmEBqA@VB!ZJc.RF+$v%AFOt&dQU8Z65&qns?VgbK$xVst
check timing 3194 mAq+@MnmLyDmHsWrepVXwqcVWA?S%uVtQj!1%AGx$*GDcdTgq/K/G-oaFKRiA1Fim&IfxpenIqjysr/MvM8x51r*snK;n1Sgusxb&JixY;v&@kFcwpuzn;fF
check timing 3370 ZJ;DMv?;zhg2@&@vWUHyBfcfw!$E$REXcxHZAx.doyXGhahkJ+%EC;t?lqVIY7N62WmkmqpfukeSR;y$XzZ&J.EDtQW+f1pqgEIV%vsHCXCazpv.uwbCFYZm
check timing 3557 HBhIOVCbnRDSk?eiFoBeKpo&mdU/r/ABEv;Ts!Lou7a91WvnqodRk1n;Mhbe!h+QiYsdNPq@?@xMB.ZaoT?iAVm;!-lMDyUWdp&ug2KYgB/wjTa61Jwq@$QU
check timing 3832 PD-gDr1DXNEZGStn$uDEXJtFO/nmhIOs.w1.g$pWTJKBvgHVk/I&yoLSVO$w.EgaU-j-iB25.WK-Oezb;vspRom.E$hbTu-W$U$*TDtAzo-Ezr+xYt@dGzcF
check timing 3975 .UXL.WcmeSguiBz.&NIn*EzLw&r%ajYieSz/Q$PLvg-AaGMB7V117a1ZbWmzAHqd+$XWQV@QKHAFT/vh.hiY+FoM.njMu;.z@JcK/ckpuadfBKN51Yihdgp?
check timing 4264 S-dmRzVGsU!1nUi-Kf$lDgs%XNPVTk*1/L1h-XkiFWkqsoaRohdfkY+BgqwsoyH+loQLQ1E46xFs*;XyLiYJWPdgeqsKGgN&GL-mxUaRg$1y?PCE&dzkXabz
check timing 4428 !QNEZDCsoeAqBd+ravSnLl1Lg*-JPy+zmiED$1jUIhcu%FDgB7s95pCOP;1dO!oUviy+*N?MLbNeAr$G-ckjXa/wjd?y*DNURgMrk!WohkJ?FOeBeHrkBL*J
check timing 4647 a$nRYE*yamR1GkOTNd1OY/AwoicvP18o91eX$1/mS&fMz.LUw&+sv%kZaskBgwEtYF-UTZ*sjGqU+%z&EF-.@AdUZnuHnXV$UKNS?QVchf;QbDfd;c@UFR&B
check timing 4872 Q@%KwH/Kla7v70l*qEy/RIFSyIMfUWDt%-uMWLTFehQNSABpcICiMcJPrQ;MiVcdMrV/m&@O*WwlDAsf*g.GL+;EOl$+KBU&Z.vw@*c*+wTe?P8v70cQasNi
check timing 5141 EPpfX+C/qY?QZiJmnZi.v.IMx.Ref1E+@Me1ofYz?Kf?AHL$h?+AbrA1aDH*dloyzg%Xdj;hxM1+&UeQx+qpxJ+zNz8e69+g$&F+gWEt/C1EpDJVG*-K/@tw
check timing 5335 VbsYnuVLFQfs1uZ?yB@P*pYazLzftXhdmONzFHmKC%Dh1pYgGMlB?IR1UyoeJrsTKYve1-8N62KZJuWe!etZ.GCrmBWu-V%T%VOK%NMiBQA*Vg&Sometd!uK
check timing 5522 Ll&NlTZsMQXq;ep!X1%IMwYSBxuzMruw%Q*!Fu+@%ymS.&1q%+8w41!vSP/IYJwCT@c&gfZzr;mdpR@CPScHJdjVFKgCUP?.c/DoGI+kI;PSyqIKp@rqWB/!
check timing 5688 chA%KkrHfoUVLm*QvobkTnxjG-zwaJ8?95lUC+oiZ$vYvm&DnEyowvCk/@UFrK1hceS!%I?lngJFL*c1;K/ZSUoLIZYX+$/;yA*EWUqec.ZjcCidjKaFVZYz
check timing 5908 $1*o?1tlb-18Q70D/w*RBctRdReQo$&IdhOjRO1mOhghqX1wXf&j@WynQLCGEvkCpKJav+WT@!VXvY-Y$uLNc$sjdtd1.dzkHWBC/@wX&.TIEt.7k74%itrb
check timing 6190 HIfChg;!%Vk+jG1*Zz+Ni1EoK!+u/r?Hco/zMjb;VwQR&f%x%B+EMhcXU*XIWo1TOnL-RfN+xV*Ga&m/d*vPQo/.HgW7!49j!pmPE%quVDm%uDK;H*BvlxpC
check timing 6364 r+N@&B.&pD@./T!JkJDq?c@-ABbtr+FQRN;Buo/DfVlnCn?Ue.C;fVHe2JARWkfXmDlJM8o97wlEugOKCHOwKShzcOWuF*ryODpcW-LzjQW/ehvgQg$d!wBg
check timing 6587 OuWgNz+DPSfQhMd?Cd.-CF1B-VrZMaW$ECrbXRxgeGuKcP.xf8E68m%J-WVe1dq&jnlOWiIHVTrs.*Do?DNz1smyi;KLIJtuXeul/AJiJPtDiLdtX!ytAiNa
check timing 6780 u!B!rzuKms1ik+Mco-UyxfRUXk*XZ8V63xvrV1WSyfNh;BFPBRvNBKwIK/zYHZlKpN1KOx%/CdLChKOIZg@%&kfF@W@1-fiS;TsmEtXnuNy@eAxrv&vwgljf
check timing 6968 kh*BLn!E8@67mzePN+G1.E$-Blqlt+oB+wyG+g@h%Scawmi*LXVOmogW@1nKxEW!F$BlZEyYVdzPpVyWc1rdehjVyawrzCwGfCT-O$wT&/*k8/54fqX-/*Mp
check timing 7219 /sLZ-cWHYI;J&LlpDlHIloiK/$E1DL1VHoN&RdFChOZgb*xEyGW/s%O!A1V/J+fg;ar;qj.$tSNtvlCpGJtbrn%r8J95opasYWa$ugCR@y/%;+D?RgrE+Omo
check timing 7439 fE+1KE@Ev!.@tm*Bjgty@/bkbLJxnQ.&mEKYaRXgEILmkweHSaiZB?LTOUR;-ArmFqHG18r62ey*Pd%JSGvPZkZlvZ1sZ1s?/mFdG+!v-jaD-fE1.;VnhLEf
check timing 7635 E-%m/GR.LbUWJCye&h@yWcolRnzj-Ou1hzjcKNDFp@pkg@-Vf7r
check grabber 0 A
check race 0 af67.67/169%169B67m67s305K37*37O93r653i44+45l78;1029W170fh42+125%478B137w303K105s22t19X129f404Z174?174v173Y166b93B20%30R
check race 6110 P177b153D201n172&166e171N42h30u84H375L126N
end 9a0a5dfe08040b91
