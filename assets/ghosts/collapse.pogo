pogo-replay 2
recording rules=2 ticks=11172 finish=11172 carrots=0 facing=308 marks=autopilot
identity name=collapse map=88a4980c9322363b tuning=1b33dbbd1ffb509e inputs=100ed84d89a6a209 ode=bb85c73917633a6b seal=89bd77ad42626bd8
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
4 move=-1,0.05 yaw=271
4 move=-1,0.15
4 move=-0.9,0.15
4 move=-0.45,0.1 yaw=272
4 move=-0.25,0.05
4 move=-0.15,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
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
4 move=0,0.2
16 move=0,0.05
4 move=0,0.05 yaw=280
4 move=0,-0.1 yaw=286
8 move=0,0.05 yaw=287
3 move=0,-0.05
1 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=288
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05 yaw=289
2 charge move=-0.2,0.95
1 move=-0.2,1
12 move=0,0.05 yaw=290
4 move=0.05,-0.05
44 move=0,0.05
28 move=0,0.05 yaw=289
4 move=0.05,0
4 move=0,0.05 yaw=297
4 move=0,0.05 yaw=305
4 move=0.05,-0.05 yaw=313
4 move=0.05,0.05 yaw=321
4 move=0.05,0.05 yaw=329
4 move=0.05,-0.05 yaw=337
4 move=0.05,-0.05 yaw=345
2 move=0.05,-0.05 yaw=353
2 move=-0.95,0.35
1 move=-0.9,0.45 yaw=359
4 move=-1,-0.15 yaw=0
4 move=-0.85,0.1
4 move=-0.45,0.05 yaw=1
4 move=-0.25,0.05
4 move=-0.15,0
4 move=-0.1,0
8 move=0,0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0,0.25
1 move=0,0.25
4 move=0.15,-0.6
40 move=0,0.05
4 move=0.05,0
27 move=0,0.05
17 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
12 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=0
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
12 charge move=0.05,0
2 charge move=0,1
1 move=0,1
4 move=-0.05,-1
4 move=-0.05,-0.25
4 move=0,-0.05
71 move=0,0.05
29 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
9 charge move=-0.05,0
2 charge move=0,1
1 move=0,1
4 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.15
63 move=0,0.05
45 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
68 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
52 move=0,0.05
2 move=0.05,-0.05
2 charge move=0.05,-0.05
76 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
8 charge move=0.05,0
2 charge move=0,1
1 move=0,1
4 move=-0.05,-1
4 move=0,-0.2
40 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
48 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05
17 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0.05,-0.05
14 move=0,0.05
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
4 move=0,-0.1
11 move=0,0.05
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
84 move=0,0.05
4 move=0.05,0.1
16 move=0,0.1
12 move=0,0.15
4 move=0,0.2
4 move=0,0.25
4 move=0,0.3
10 move=0,0.45
1 stomp move=0,0.45
9 move=0,0.45
56
3 move=0,0.05
40 move=0,1
28 move=0,0.7
12 move=0.05,0.7 yaw=3
8 move=0.05,0.7 yaw=4
4 move=0,0.7
24 move=0.05,0.7
12 move=-0.05,-1
11 move=-0.1,-1 yaw=5
4 move=-0.05,-1
8 move=0.05,-0.7 yaw=4
40 move=0.05,1
10 move=0.1,1
2 move=0.05,0.75
4 move=0.1,1
4 move=0.15,1
4 move=-0.05,-1
8 move=-0.1,-1
24 move=-0.1,-1 yaw=5
4 move=-0.1,-1 yaw=4
12 move=-0.05,-1
4 move=0.1,1
4 move=0.05,1
10 move=0,1
4 move=0.05,-0.75
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=12
4 move=0,0.05 yaw=17
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
3 move=0,0.05 yaw=18
1 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=19
9 charge move=0,-0.05
2 charge move=-0.15,0.85
1 move=-0.15,0.85
4 move=-0.05,0.1 yaw=20
24 move=0,0.1
28 move=0,0.15
4 move=0,0.2
4 move=0.05,0.2
8 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0.05,0.4 yaw=28
4 move=0.15,0.45 yaw=36
4 move=0.25,0.5 yaw=44
4 move=0.35,0.55 yaw=52
4 move=0.45,0.55 yaw=60
4 move=0.55,0.45 yaw=68
4 move=0.6,0.35 yaw=76
3 move=-0.95,0.35 yaw=84
4 move=-0.6,-0.8 yaw=88
4 move=-0.65,-0.75 yaw=89
4 move=-0.5,-0.35
4 move=-0.25,-0.05 yaw=90
4 move=-0.15,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
20 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.5
1 move=0,0.5
4 move=0,-0.85
64 move=0,0.05
4 move=0.05,-0.05
11 move=0,0.05
57 charge move=0,0.05
4 charge move=0,-0.05
22 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.75
4 move=0,-0.2
44 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
16 charge move=0,0.05 yaw=95
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,0.05 yaw=96
2 charge move=-0.05,0.8
1 move=-0.05,0.8
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.1
60 move=0,0.05
36 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=88
4 charge move=-0.05,0 yaw=86
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
11 charge move=-0.05,0 yaw=85
2 charge move=0.15,0.9
1 move=0.15,0.95
8 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.1,-0.75
4 move=-0.05,-0.15
16 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0,-0.7
36 move=0,0.05
4 move=0.05,-0.05
36 move=0,0.05
3 move=0,0.05 yaw=84
53 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=92
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=99
4 charge move=0.05,-0.05
4 charge move=0,0.05
6 charge move=0,0.05 yaw=100
2 charge move=-0.2,1
1 move=-0.15,0.95
4 move=0,-1
12 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
20 charge move=0,0.05
20 charge move=0,0.05 yaw=101
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=93
4 charge move=0,0.05 yaw=85
4 charge move=-0.05,0 yaw=82
4 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=81
4 charge move=-0.1,0
3 charge move=-0.1,0 yaw=80
2 charge move=0.25,0.15
1 move=0.25,0.15
4 move=-0.15,-0.95
4 move=-0.05,-0.05
76 move=0,0.05
4 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=88
4 charge move=0,0.05 yaw=93
4 charge move=-0.05,0.05 yaw=94
8 charge move=0,0.05
4 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=95
2 charge move=-0.2,0.9
1 move=-0.15,1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.1
60 move=0,0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
28 charge move=0,0.05 yaw=96
4 charge move=-0.05,0 yaw=91
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=90
7 charge move=0,0.05
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=0.05,-0.05
36 move=0,0.05
4 move=0.05,0
4 move=0,0.05
9 move=0.1,-0.05
2 move=0,1
1 move=-0.05,1
4 move=0.05,-0.3
4 move=0,0.1
20 move=0,0.05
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
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
3 move=0,-0.1
4 move=0,0.85
4 move=0,0.15
4 move=0,0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
8 charge move=0,0.05 yaw=68
8 charge move=0,0.05 yaw=67
8 charge move=-0.05,0.05 yaw=66
8 charge move=-0.05,0.1 yaw=65
1 charge move=-0.05,0.1 yaw=64
2 charge move=0.3,0.85
1 move=0.25,0.75
4 move=0,-0.15
102 move=0,0.05
1 stomp move=0,0.05
5 move=0,0.05
40
3 move=0,-0.05
4 move=0.05,0.2 yaw=72
4 move=0,0.05 yaw=80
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
32 yaw=220
4 move=0,0.05
4
4 move=0,0.05
4
1 move=0,0.05
3 charge move=0,0.05
4 charge
4 charge move=0,0.05
4 charge
4 charge move=0,0.05
4 charge
8 charge move=0,0.05
4 charge
11 charge move=0,0.1
2 charge move=0,1
1 move=0,1
4 move=0.05,0.7
88 move=0,0.7
4 move=0.05,0.7
11 move=0,0.7
1 stomp move=0,0.7
8 move=0,0.7
37
3 move=0,0.15
1 move=0.75,-0.7 yaw=216 pitch=-4
1 move=0.8,-0.65 yaw=212 pitch=-8
1 move=0.8,-0.55 yaw=208 pitch=-12
1 move=0.85,-0.5 yaw=204 pitch=-16
1 move=0.9,-0.45 yaw=200 pitch=-20
1 move=0.95,-0.4 yaw=196 pitch=-22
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
1 move=0.3,0.95 pitch=-50
1 move=0.3,0.95 yaw=100
1 move=0.3,0.95 pitch=-51
1 move=0.3,0.95 pitch=-52
2 move=0.35,0.95 pitch=-53
1 move=0.35,0.95 pitch=-54
2 move=0.35,0.95 pitch=-55
1 move=0.35,0.95 yaw=101 pitch=-56
2 move=0.35,0.95 pitch=-57
1 move=0.4,0.6 pitch=-58
1 move=0.4,0.6 pitch=-59
1 move=0.4,0.6 yaw=102
1 move=0.4,0.6 pitch=-60
1 move=0.3,0.65
1 move=0.3,0.65 pitch=-61
1 move=0.3,0.65 pitch=-62
1 move=0.3,0.65 yaw=103
2 move=0.3,0.65 pitch=-63
2 move=0.3,0.65 yaw=104 pitch=-64
2 move=0.25,0.65 pitch=-65
2 move=0.25,0.65 yaw=105 pitch=-66
1 move=0.25,0.65 pitch=-67
1 move=0.25,0.65 yaw=106
2 move=0.25,0.65 pitch=-68
1 move=0.3,0.65 yaw=107
1 move=0.3,0.65 pitch=-69
1 move=0.3,0.65 yaw=108
1 move=0.3,0.65 pitch=-70
2 move=0.3,0.65 yaw=109
1 move=0.3,0.65 pitch=-71
1 move=0.3,0.65 yaw=110
2 move=0.35,0.6 yaw=111 pitch=-72
1 move=0.35,0.6 yaw=112
1 move=0.35,0.6 pitch=-73
2 move=0.35,0.6 yaw=113
1 move=0.35,0.6 yaw=114 pitch=-74
1 move=0.35,0.6 yaw=115
1 move=0.3,0.65
1 move=0.35,0.6 yaw=116 pitch=-75
1 move=0.35,0.6 yaw=117
1 move=0.35,0.6 yaw=118
2 move=-0.55,-0.8 yaw=119 pitch=-76
1 move=-0.6,-0.8 yaw=120
1 move=-0.6,-0.8 yaw=121 pitch=-77
1 move=-0.6,-0.8 yaw=122
2 move=-0.65,-0.8 yaw=123
1 move=-0.65,-0.75 yaw=124
1 move=-0.65,-0.75 yaw=125 pitch=-78
2 move=-0.65,-0.75 yaw=126
1 move=-0.7,-0.75 yaw=127
2 move=-0.7,-0.7 yaw=128
2 move=-0.7,-0.7 yaw=129
1 move=-0.7,-0.7 yaw=130
1 move=-0.7,-0.7 pitch=-79
3 move=-0.75,-0.7 yaw=131
3 move=-0.75,-0.65 yaw=132
6 move=-0.75,-0.65 pitch=-78
4 move=-0.75,-0.7 yaw=131
3 move=-0.7,-0.7 yaw=130 pitch=-77
2 move=-0.7,-0.7 yaw=129
1 move=-0.7,-0.7 yaw=128 pitch=-76
1 move=-0.7,-0.75
2 move=-0.7,-0.75 yaw=127
2 move=-0.65,-0.75 yaw=126 pitch=-75
1 move=-0.65,-0.75 yaw=125
1 move=-0.65,-0.75 pitch=-74
1 move=-0.65,-0.75 yaw=124
1 move=-0.6,-0.8 yaw=123
1 move=-0.6,-0.8 pitch=-73
1 move=-0.6,-0.8 yaw=122
2 move=-0.6,-0.8 yaw=121 pitch=-72
1 move=-0.6,-0.8 yaw=120 pitch=-71
1 move=-0.55,-0.85 yaw=119
1 move=-0.55,-0.85 pitch=-70
1 move=-0.55,-0.85 yaw=118 pitch=-69
1 move=-0.5,-0.85 yaw=117
1 move=-0.5,-0.85 pitch=-68
1 move=-0.5,-0.85 yaw=116 pitch=-67
1 move=0.55,0.85
1 move=0.5,0.85 yaw=115 pitch=-66
1 move=0.5,0.85 yaw=114 pitch=-65
1 move=0.5,0.85 pitch=-64
1 move=0.5,0.9 yaw=113 pitch=-63
1 move=0.5,0.9 pitch=-62
1 grab move=0.5,0.9
1 move=0.5,0.9
4 move=0.35,0.95 yaw=105 pitch=-54
1 move=0.2,1 yaw=97 pitch=-46
1 move=0.15,1 yaw=93 pitch=-42
1 move=0.1,1 yaw=89 pitch=-38
1 move=0,1 yaw=85 pitch=-34
1 move=0.25,0.95 yaw=81 pitch=-30
1 move=0.2,1 yaw=77 pitch=-26
1 move=0.2,1 pitch=-22
1 move=0.2,1 pitch=-18
1 move=0.2,1 pitch=-14
1 move=0.2,1 pitch=-10
1 move=0.2,1 pitch=-6
1 move=0.2,1 pitch=-2
1 move=0.2,0.95 pitch=2
1 move=0.2,0.95 pitch=6
1 move=0.2,0.95 pitch=10
1 move=0.2,1 pitch=14
1 move=0.25,0.95 yaw=78 pitch=18
1 move=0.25,0.95 pitch=22
1 move=0.1,0.7 yaw=81 pitch=20
1 move=0.1,0.7 yaw=80
2 move=0.1,0.7 pitch=19
1 move=0.2,0.65
3 move=0.25,0.65 yaw=81 pitch=18
3 move=0.2,0.65 pitch=17
3 move=0.2,0.65 pitch=16
2 move=0.2,0.65 pitch=15
2 move=0.25,0.65
1 move=0.25,0.65 pitch=14
1 move=0.25,0.65 yaw=82
2 move=0.2,0.65
2 move=0.2,0.65 pitch=13
4 move=0.25,0.65
3 move=0.25,0.65 pitch=12
5 move=0.25,0.65 yaw=83
4 move=0.2,0.65
2 move=0.25,0.65
3 move=0.25,0.65 yaw=84
1 throw move=0.25,0.65
2 move=0.25,0.65
4 move=0.2,0.65 yaw=79 pitch=4
4 move=0.2,0.65 pitch=0
4 move=0.2,0.7
4 move=0.2,0.65 yaw=80
2 move=-0.8,0.6
2 move=-0.25,0.45
4 move=0.05,0.7 yaw=81
24 move=0,0.7
4 move=0.05,0.7
34 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
24 move=0,0.7
4 move=0.1,0.7 yaw=89
4 move=0.1,0.7 yaw=91
12 move=0.15,0.7 yaw=92
4 move=-0.85,-0.55
4 move=-0.55,-0.2
4 move=-0.3,-0.05 yaw=93
4 move=-0.15,0
2 move=-0.05,0
2
4 move=-0.05,0.2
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
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=101
4 move=0,-0.05 yaw=106
4 move=0,0.05 yaw=107
4 move=0,-0.05
8 move=0,0.05
3 move=0,-0.1 yaw=108
1 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.1
13 charge move=0,0.05 yaw=109
2 charge move=-0.15,0.85
1 move=-0.15,0.85
4 move=-0.05,0.1 yaw=110
28 move=0,0.1
28 move=0,0.15
12 move=0,0.2
12 move=0,0.25
4 move=0,0.3
4 move=-0.05,0.35
4 move=0.05,0.35 yaw=118
4 move=0.1,0.4 yaw=126
4 move=0.2,0.45 yaw=134
4 move=0.35,0.5 yaw=142
4 move=0.45,0.55 yaw=150
4 move=0.5,0.45 yaw=158
4 move=0.6,0.4 yaw=166
3 move=-0.95,0.35 yaw=174
4 move=-0.55,-0.85 yaw=178
4 move=-0.7,-0.7 yaw=179
4 move=-0.5,-0.35 yaw=180
4 move=-0.25,-0.05
4 move=-0.15,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=-0.05,0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.5
1 move=0,0.5
4 move=0,-0.85
72 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
46 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05 yaw=174
14 charge move=0,0.05 yaw=173
2 charge move=0.1,0.95
1 move=0.05,1
8 move=0.05,-1
4 move=0.05,-0.8
4 move=0.05,-0.2
32 move=0,0.05
4 move=0,-0.05
31 move=0,0.05
37 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=189
4 charge move=0,0.05 yaw=191
4 charge move=0.05,-0.05
12 charge move=0,0.05 yaw=192
3 charge move=0,0.05 yaw=193
2 charge move=-0.25,0.2
1 move=-0.2,0.15
4 move=-0.2,-0.55
4 move=-0.1,-0.05
24 move=0,0.05
28 move=0,0.05 yaw=194
4 move=-0.05,0
20 move=0,0.05
20 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=186
4 charge move=-0.05,0.05 yaw=178
4 charge move=-0.05,0.05 yaw=170
8 charge move=-0.05,0.1 yaw=169
8 charge move=-0.05,0.15 yaw=168
2 charge move=0.3,0.95 yaw=167
1 move=0.3,0.95
16 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
28 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=0,0.05 yaw=184
4 charge move=0,0.05 yaw=185
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=186
2 charge move=-0.2,0.95
1 move=-0.2,0.9
12 move=0,-1 yaw=187
4 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.1
60 move=0,0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
8 charge move=-0.05,-0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0.1,-0.8 yaw=186
20 move=0,0.05
4 move=0.05,-0.05
57 move=0,0.05
47 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=178
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=170
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=-0.05,-0.05 yaw=169
2 charge move=0.2,0.9
1 move=0.2,0.95
12 move=0,-1 yaw=168
4 move=0.05,-0.95
4 move=0,-0.25
4 move=0,-0.05
60 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=176
8 charge move=0,0.05 yaw=183
4 charge move=0,0.05 yaw=184
4 charge move=0,-0.05
4 charge move=0,0.05
3 charge move=0,0.05 yaw=185
2 charge move=-0.2,0.7
1 move=-0.2,0.8
16 move=0.05,-1
4 move=0.05,-0.45
4 move=0.05,-0.1
96 move=0,0.05
3 move=0.05,-0.05
1 charge move=0.05,-0.05
16 charge move=0,0.05
16 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=180
9 charge move=0.05,-0.05
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
4 move=0,-0.05
36 move=0,0.05
4 move=0.05,-0.05
44 move=0,0.05
4 move=0,-0.05
15 move=0,0.05
1 stomp move=0,0.05
8 move=0,0.05
14
3 move=0,-0.05
4 move=0.1,1 yaw=187
4 move=0.05,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
3 move=0,-0.05
1 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0.05,-0.05
7 plant move=0.05,-0.05 yaw=188
847 plant
104 charge plant
1 plant move=0,0.85
4 move=0.05,-0.6
4 move=0,-0.15
4 move=0,0.05
4 move=0.05,-0.05
76 move=0,0.05
4 move=0,-0.05 yaw=187
4 move=0,0.05 yaw=195
4 move=0,0.05 yaw=203
4 move=0,0.05 yaw=211
4 move=0,-0.05 yaw=219
4 move=0.05,0.05 yaw=227
4 move=0.05,-0.05 yaw=235
4 move=0,-0.05 yaw=243
4 move=0,-0.05 yaw=245
2 move=-0.95,0.25 yaw=246
1 move=-0.95,0.3
4 move=-0.55,0.75 yaw=247
4 move=0.05,0.7
58 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
13 move=0,0.7
4 move=-0.05,0.7
8 move=0,0.7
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
4 move=0,-0.1
10 move=0,0.05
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
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=180
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0.05,-1
4 move=0.05,-0.45
4 move=0,-0.15
72 move=0,0.05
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
event 1784 trigger_on trigger:1
event 1784 trigger_on trigger:3
event 1808 bounce default
event 1860 checkpoint 0
event 1876 bounce default
event 1944 bounce power meter=0.29
event 1983 trigger_on trigger:0
event 1983 trigger_on trigger:2
event 1984 mover_started mover:15
event 1984 mover_started mover:16
event 2069 bounce default
event 2137 bounce default
event 2205 bounce power meter=1
event 2384 crack mover:8
event 2384 bounce power meter=1 combo=1
event 2572 bounce power meter=1 combo=2
event 2600 break mover:8
event 2752 crack mover:10
event 2752 bounce power meter=1 combo=3
event 2940 bounce power meter=1 combo=3
event 2968 break mover:10
event 3119 crack mover:12
event 3119 bounce power meter=1 combo=3
event 3307 crack mover:14
event 3307 bounce power meter=1 combo=3
event 3335 break mover:12
event 3488 bounce default
event 3523 break mover:14
event 3556 bounce default
event 3619 bounce default
event 3682 checkpoint 1
event 3687 bounce default
event 3755 bounce power meter=0.39
event 3898 stomp
event 3906 break mover:17
event 3966 slam
event 3966 bounce default
event 4091 trigger_on trigger:5
event 4091 trigger_on trigger:7
event 4101 bounce default
event 4106 trigger_off trigger:5
event 4106 trigger_off trigger:7
event 4190 trigger_on trigger:5
event 4190 trigger_on trigger:7
event 4209 trigger_off trigger:5
event 4209 trigger_off trigger:7
event 4247 bounce default
event 4269 trigger_on trigger:5
event 4269 trigger_on trigger:7
event 4315 bounce default
event 4355 checkpoint 2
event 4383 bounce default
event 4451 bounce power meter=0.29
event 4490 trigger_on trigger:4
event 4490 trigger_on trigger:6
event 4491 mover_started mover:25
event 4491 mover_started mover:26
event 4574 bounce default
event 4623 mover_arrived mover:15
event 4623 mover_arrived mover:16
event 4642 bounce default
event 4710 bounce power meter=0.89
event 4848 trigger_off trigger:0
event 4848 trigger_off trigger:1
event 4848 trigger_off trigger:2
event 4848 trigger_off trigger:3
event 4849 mover_started mover:15
event 4849 mover_started mover:16
event 4879 crack mover:18
event 4879 bounce power meter=0.89 combo=1
event 5047 break mover:18
event 5048 crack mover:19
event 5048 bounce power meter=0.9 combo=2
event 5216 break mover:19
event 5218 crack mover:20
event 5218 bounce power meter=0.89 combo=3
event 5386 break mover:20
event 5388 bounce power meter=0.89 combo=3
event 5557 crack mover:21
event 5557 bounce power meter=0.89 combo=3
event 5725 break mover:21
event 5727 crack mover:22
event 5727 bounce power meter=0.89 combo=3
event 5895 break mover:22
event 5897 crack mover:23
event 5897 bounce power meter=0.89 combo=3
event 6065 break mover:23
event 6067 crack mover:24
event 6067 bounce power meter=0.89 combo=3
event 6235 break mover:24
event 6239 bounce default
event 6307 bounce default
event 6370 bounce default
event 6394 checkpoint 3
event 6438 bounce power meter=0.49
event 6545 stomp
event 6549 break mover:27
event 6593 slam
event 6593 bounce default
event 6767 bounce power meter=0.5
event 6830 mover_arrived mover:25
event 6830 mover_arrived mover:26
event 6875 stomp
event 6879 break mover:28
event 6923 slam
event 6923 bounce default
event 7074 grab prop:0
event 7097 bounce default
event 7143 throw prop:0
event 7165 bounce default
event 7178 break mover:29
event 7233 bounce default
event 7301 bounce default
event 7325 trigger_on trigger:9
event 7325 trigger_on trigger:11
event 7369 bounce default
event 7382 prop_returned prop:0
event 7409 checkpoint 4
event 7437 bounce default
event 7488 mover_arrived mover:15
event 7488 mover_arrived mover:16
event 7505 bounce power meter=0.29
event 7543 trigger_on trigger:8
event 7543 trigger_on trigger:10
event 7544 mover_started mover:38
event 7544 mover_started mover:39
event 7628 bounce default
event 7696 bounce default
event 7764 bounce power meter=0.89
event 7901 trigger_off trigger:4
event 7901 trigger_off trigger:5
event 7901 trigger_off trigger:6
event 7901 trigger_off trigger:7
event 7902 mover_started mover:25
event 7902 mover_started mover:26
event 7933 crack mover:30
event 7933 bounce power meter=0.9 combo=1
event 8089 break mover:30
event 8103 crack mover:31
event 8103 bounce power meter=0.9 combo=2
event 8259 break mover:31
event 8274 crack mover:32
event 8274 bounce power meter=0.9 combo=3
event 8430 break mover:32
event 8445 crack mover:33
event 8445 bounce power meter=0.9 combo=3
event 8601 break mover:33
event 8616 crack mover:34
event 8616 bounce power meter=0.9 combo=3
event 8772 break mover:34
event 8787 crack mover:35
event 8787 bounce power meter=0.89 combo=3
event 8943 break mover:35
event 8957 crack mover:36
event 8957 bounce power meter=0.89 combo=3
event 9113 break mover:36
event 9129 bounce power meter=0.5 combo=3
event 9249 stomp
event 9254 break mover:37
event 9274 slam
event 9274 bounce default
event 9417 plant
event 9662 trigger_on trigger:12
event 9663 mover_started mover:40
event 9710 mover_arrived mover:40
event 10003 mover_arrived mover:38
event 10003 mover_arrived mover:39
event 10241 mover_arrived mover:25
event 10241 mover_arrived mover:26
event 10369 bounce power meter=1
event 10500 bounce default
event 10568 bounce default
event 10641 bounce default
event 10709 bounce default
event 10777 bounce default
event 10845 bounce default
event 10913 bounce default
event 10981 bounce default
event 11049 bounce power meter=0.79
event 11167 bounce default
event 11172 finish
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
pose rider position 1725:0.76,-5.1,72.55 1735:0.6,-5.49,72.22 1740:0.52,-5.68,72 1749:0.39,-6.03,72.37 1760:0.3,-6.45,72.67
pose rider position 1771:0.29,-6.88,72.8 1782:0.3,-7.32,72.76 1793:0.31,-7.76,72.55 1803:0.32,-8.16,72.22 1808:0.33,-8.36,72
pose rider position 1817:0.34,-8.71,72.37 1828:0.35,-9.15,72.67 1839:0.37,-9.59,72.8 1850:0.38,-10.03,72.76 1861:0.4,-10.47,72.55
pose rider position 1871:0.41,-10.87,72.22 1876:0.41,-11.07,72 1885:0.43,-11.42,72.37 1896:0.44,-11.85,72.67 1907:0.45,-12.29,72.8
pose rider position 1918:0.47,-12.73,72.76 1929:0.48,-13.17,72.55 1939:0.49,-13.56,72.22 1944:0.5,-13.77,72 1954:0.71,-14.33,72.61
pose rider position 1964:0.91,-14.89,73.08 1975:1.13,-15.5,73.44 1985:1.33,-16.06,73.61 1995:1.53,-16.62,73.65 2005:1.74,-17.17,73.55
pose rider position 2015:1.94,-17.73,73.31 2024:2.12,-18.24,72.98 2035:2.34,-18.85,72.42 2046:2.56,-19.46,71.69 2056:2.75,-20.02,70.88
pose rider position 2066:2.95,-20.58,69.93 2069:3,-20.74,69.63 2079:3.37,-20.81,70.03 2089:3.73,-20.82,70.29 2099:4.1,-20.81,70.42
pose rider position 2109:4.47,-20.81,70.4 2119:4.85,-20.81,70.25 2130:5.25,-20.8,69.92 2137:5.51,-20.8,69.63 2147:5.87,-20.79,70.03
pose rider position 2157:6.24,-20.79,70.29 2167:6.61,-20.78,70.42 2177:6.98,-20.77,70.4 2187:7.35,-20.77,70.25 2198:7.75,-20.76,69.92
pose rider position 2205:8,-20.75,69.63 2216:8.56,-20.74,70.84 2226:9.07,-20.74,71.8 2237:9.62,-20.74,72.69 2248:10.18,-20.73,73.41
pose rider position 2259:10.73,-20.73,73.97 2269:11.24,-20.73,74.33 2280:11.79,-20.73,74.56 2291:12.35,-20.73,74.63 2301:12.85,-20.72,74.54
pose rider position 2312:13.4,-20.73,74.29 2322:13.9,-20.73,73.91 2332:14.4,-20.73,73.39 2342:14.9,-20.73,72.74 2353:15.46,-20.73,71.86
pose rider position 2364:16.01,-20.73,70.81 2374:16.51,-20.74,69.71 2384:17.01,-20.75,68.5 2394:17.75,-20.75,69.61 2404:18.47,-20.75,70.58
pose rider position 2414:19.2,-20.75,71.41 2423:19.85,-20.76,72.04 2433:20.57,-20.76,72.61 2443:21.29,-20.76,73.04 2454:22.08,-20.76,73.35
pose rider position 2464:22.81,-20.76,73.49 2475:23.6,-20.76,73.48 2486:24.39,-20.76,73.3 2496:25.11,-20.77,72.99 2506:25.83,-20.77,72.54
pose rider position 2516:26.55,-20.76,71.96 2526:27.27,-20.76,71.23 2536:27.99,-20.76,70.37 2546:28.71,-20.76,69.37 2557:29.5,-20.76,68.11
pose rider position 2568:30.28,-20.76,66.68 2571:30.5,-20.75,66.26 2572:30.57,-20.75,66.25 2582:31.38,-20.75,67.36 2592:32.16,-20.75,68.33
pose rider position 2602:32.93,-20.75,69.16 2611:33.63,-20.75,69.79 2621:34.41,-20.75,70.36 2631:35.19,-20.75,70.79 2642:36.04,-20.74,71.1
pose rider position 2652:36.82,-20.74,71.24 2663:37.67,-20.74,71.23 2674:38.53,-20.74,71.05 2684:39.3,-20.74,70.74 2694:40.08,-20.74,70.29
pose rider position 2704:40.85,-20.74,69.71 2714:41.63,-20.74,68.98 2724:42.4,-20.74,68.12 2734:43.17,-20.74,67.12 2745:44.02,-20.75,65.86
pose rider position 2751:44.48,-20.75,65.1 2752:44.56,-20.75,65.06 2761:45.35,-20.75,66.07 2771:46.15,-20.75,67.05 2781:46.94,-20.75,67.9
pose rider position 2792:47.81,-20.75,68.67 2803:48.68,-20.76,69.27 2813:49.47,-20.76,69.67 2823:50.26,-20.76,69.93 2832:50.98,-20.76,70.05
pose rider position 2843:51.85,-20.76,70.04 2853:52.64,-20.76,69.88 2863:53.43,-20.76,69.59 2874:54.3,-20.77,69.11 2884:55.09,-20.77,68.52
pose rider position 2895:55.96,-20.77,67.72 2905:56.75,-20.77,66.84 2915:57.54,-20.77,65.82 2925:58.32,-20.76,64.67 2936:59.19,-20.76,63.24
pose rider position 2940:59.51,-20.76,62.69 2949:60.29,-20.75,63.69 2959:61.03,-20.75,64.68 2970:61.79,-20.75,65.6 2980:62.48,-20.75,66.29
pose rider position 2990:63.17,-20.74,66.85 3000:63.86,-20.74,67.26 3011:64.62,-20.74,67.56 3021:65.31,-20.74,67.68 3031:66,-20.74,67.66
pose rider position 3041:66.69,-20.74,67.51 3052:67.45,-20.74,67.18 3063:68.2,-20.74,66.68 3073:68.89,-20.74,66.08 3083:69.58,-20.74,65.34
pose rider position 3092:70.2,-20.74,64.56 3103:70.95,-20.74,63.45 3113:71.64,-20.74,62.29 3118:71.98,-20.75,61.66 3119:72.05,-20.75,61.63
pose rider position 3130:73.03,-20.75,62.84 3140:73.91,-20.75,63.8 3151:74.88,-20.75,64.69 3162:75.84,-20.75,65.41 3173:76.81,-20.75,65.97
pose rider position 3183:77.68,-20.75,66.33 3194:78.65,-20.75,66.56 3205:79.61,-20.75,66.63 3215:80.48,-20.75,66.54 3226:81.45,-20.75,66.29
pose rider position 3236:82.32,-20.76,65.91 3246:83.2,-20.76,65.39 3256:84.07,-20.76,64.74 3267:85.03,-20.76,63.86 3278:85.99,-20.76,62.81
pose rider position 3288:86.86,-20.76,61.71 3298:87.73,-20.76,60.47 3307:88.51,-20.76,59.25 3317:89.38,-20.75,60.36 3327:90.08,-20.75,61.33
pose rider position 3337:90.7,-20.75,62.16 3346:91.26,-20.75,62.79 3356:91.88,-20.75,63.36 3366:92.5,-20.75,63.79 3377:93.18,-20.75,64.1
pose rider position 3387:93.8,-20.75,64.24 3398:94.48,-20.75,64.23 3409:95.16,-20.75,64.05 3419:95.78,-20.75,63.74 3429:96.4,-20.75,63.29
pose rider position 3439:97.02,-20.75,62.71 3449:97.63,-20.75,61.98 3459:98.25,-20.75,61.12 3469:98.86,-20.75,60.12 3480:99.53,-20.75,58.86
pose rider position 3487:99.96,-20.75,57.97 3488:100.02,-20.75,57.88 3498:100.34,-20.75,58.28 3508:100.65,-20.75,58.54 3518:100.97,-20.75,58.67
pose rider position 3528:101.28,-20.75,58.65 3538:101.6,-20.75,58.5 3549:101.94,-20.75,58.17 3556:102.16,-20.75,57.88 3566:102.47,-20.75,58.28
pose rider position 3576:102.79,-20.75,58.54 3586:103.1,-20.75,58.67 3596:103.42,-20.75,58.65 3606:103.73,-20.75,58.5 3617:104.07,-20.76,58.17
pose rider position 3619:104.14,-20.76,58.13 3629:104.46,-20.76,58.53 3639:104.78,-20.76,58.79 3649:105.1,-20.76,58.92 3659:105.43,-20.76,58.9
pose rider position 3669:105.75,-20.76,58.75 3680:106.11,-20.76,58.42 3687:106.33,-20.76,58.13 3697:106.65,-20.76,58.53
pose rider position 3707:106.97,-20.76,58.79 3717:107.3,-20.76,58.92 3727:107.62,-20.76,58.9 3737:107.94,-20.75,58.75 3748:108.29,-20.75,58.42
pose rider position 3755:108.52,-20.75,58.13 3765:109.05,-20.75,58.8 3775:109.58,-20.75,59.34 3786:110.15,-20.75,59.77 3797:110.73,-20.75,60.03
pose rider position 3808:111.31,-20.75,60.12 3818:111.83,-20.75,60.06 3829:112.41,-20.74,59.83 3839:112.93,-20.74,59.48
pose rider position 3850:113.51,-20.74,58.93 3861:114.08,-20.74,58.21 3871:114.6,-20.75,57.41 3881:115.13,-20.75,56.48 3891:115.65,-20.75,55.4
pose rider position 3897:115.97,-20.75,54.69 3905:115.97,-20.75,53.22 3906:115.97,-20.75,53.13 3966:115.97,-20.75,42.13
pose rider position 3976:116.05,-20.75,43.64 3986:116.25,-20.75,45.01 3996:116.54,-20.75,46.24 4006:116.94,-20.75,47.34
pose rider position 4016:117.36,-20.75,48.29 4025:117.73,-20.75,49.04 4036:118.19,-20.75,49.79 4047:118.65,-20.75,50.38
pose rider position 4057:119.06,-20.75,50.76 4063:119.31,-20.75,50.92 4072:119.69,-20.75,50.87 4083:120.15,-20.75,50.65
pose rider position 4092:120.43,-20.75,50.34 4100:120.57,-20.75,49.97 4101:120.58,-20.75,49.96 4111:120.19,-20.75,50.36
pose rider position 4121:119.79,-20.75,50.63 4130:119.55,-20.75,50.74 4139:119.45,-20.75,50.75 4149:119.47,-20.75,50.62
pose rider position 4159:119.6,-20.75,50.36 4170:119.86,-20.75,49.91 4181:120.22,-20.75,49.29 4190:120.41,-20.75,48.66 4199:120.46,-20.75,47.91
pose rider position 4209:120.4,-20.75,46.95 4220:120.21,-20.75,45.74 4230:119.93,-20.75,44.49 4239:119.73,-20.75,43.24 4246:119.67,-20.75,42.2
pose rider position 4247:119.67,-20.75,42.13 4257:120.01,-20.72,42.53 4267:120.35,-20.7,42.79 4277:120.7,-20.67,42.92 4287:121.05,-20.64,42.9
pose rider position 4297:121.4,-20.62,42.75 4308:121.79,-20.59,42.42 4315:122.03,-20.57,42.13 4325:122.38,-20.55,42.53 4335:122.73,-20.52,42.79
pose rider position 4345:123.08,-20.5,42.92 4355:123.43,-20.47,42.9 4365:123.78,-20.45,42.75 4376:124.16,-20.42,42.42 4383:124.41,-20.4,42.13
pose rider position 4393:124.75,-20.38,42.53 4403:125.1,-20.36,42.79 4413:125.44,-20.33,42.92 4423:125.79,-20.31,42.9 4433:126.14,-20.29,42.75
pose rider position 4444:126.52,-20.26,42.42 4451:126.76,-20.24,42.13 4462:127.38,-20.02,42.79 4472:127.94,-19.82,43.24
pose rider position 4482:128.5,-19.62,43.56 4492:129.06,-19.42,43.74 4502:129.63,-19.22,43.78 4513:130.24,-18.99,43.66 4523:130.81,-18.79,43.41
pose rider position 4534:131.42,-18.57,42.97 4544:131.99,-18.37,42.42 4554:132.55,-18.17,41.74 4565:133.17,-17.96,40.83
pose rider position 4573:133.61,-17.8,40.06 4574:133.66,-17.77,40 4583:133.73,-17.51,40.37 4594:133.75,-17.27,40.67 4605:133.75,-17.03,40.8
pose rider position 4616:133.75,-16.79,40.76 4627:133.76,-16.54,40.55 4637:133.76,-16.32,40.22 4642:133.76,-16.21,40 4651:133.76,-16.02,40.37
pose rider position 4662:133.76,-15.78,40.67 4673:133.76,-15.54,40.8 4684:133.76,-15.3,40.76 4695:133.75,-15.06,40.55 4705:133.75,-14.85,40.22
pose rider position 4710:133.75,-14.74,40 4721:133.75,-14.14,41.13 4732:133.75,-13.55,42.08 4743:133.75,-12.96,42.87 4754:133.75,-12.38,43.49
pose rider position 4765:133.74,-11.79,43.94 4776:133.74,-11.2,44.22 4787:133.74,-10.61,44.34 4798:133.74,-10.03,44.28 4808:133.74,-9.5,44.09
pose rider position 4818:133.74,-8.96,43.75 4827:133.75,-8.49,43.34 4837:133.75,-7.95,42.74 4847:133.75,-7.42,42 4857:133.75,-6.89,41.13
pose rider position 4868:133.75,-6.31,40.01 4878:133.75,-5.78,38.84 4879:133.75,-5.73,38.75 4889:133.75,-5.03,39.78 4899:133.75,-4.44,40.67
pose rider position 4910:133.75,-3.79,41.49 4921:133.75,-3.14,42.14 4932:133.75,-2.49,42.62 4942:133.75,-1.9,42.91 4952:133.75,-1.31,43.06
pose rider position 4962:133.75,-0.73,43.08 4972:133.75,-0.14,42.95 4982:133.75,0.45,42.69 4993:133.75,1.09,42.24 5003:133.75,1.68,41.68
pose rider position 5013:133.75,2.26,40.99 5023:133.75,2.85,40.16 5034:133.75,3.49,39.08 5044:133.75,4.07,37.95 5047:133.75,4.24,37.59
pose rider position 5048:133.75,4.3,37.56 5058:133.68,5.07,38.6 5068:133.62,5.68,39.5 5078:133.56,6.26,40.25 5087:133.51,6.77,40.82
pose rider position 5097:133.45,7.34,41.31 5107:133.4,7.92,41.67 5118:133.34,8.55,41.9 5129:133.27,9.18,41.96 5139:133.22,9.75,41.87
pose rider position 5150:133.16,10.38,41.61 5160:133.1,10.95,41.23 5171:133.04,11.58,40.65 5182:132.97,12.21,39.9 5192:132.92,12.78,39.07
pose rider position 5202:132.86,13.35,38.11 5213:132.79,13.98,36.89 5217:132.76,14.21,36.4 5218:132.75,14.26,36.31 5226:132.83,14.95,37.15
pose rider position 5236:132.91,15.65,38.06 5245:132.96,16.2,38.77 5254:133.01,16.74,39.37 5265:133.07,17.41,39.94 5275:133.13,18.01,40.31
pose rider position 5285:133.18,18.61,40.55 5295:133.24,19.21,40.65 5305:133.29,19.81,40.61 5316:133.35,20.47,40.4 5327:133.42,21.13,40.03
pose rider position 5337:133.47,21.73,39.54 5348:133.53,22.39,38.85 5358:133.59,22.99,38.07 5368:133.64,23.58,37.15 5378:133.7,24.18,36.1
pose rider position 5387:133.75,24.71,35.03 5388:133.75,24.77,34.94 5398:133.81,25.4,35.97 5409:133.88,26.09,36.94 5419:133.93,26.71,37.67
pose rider position 5428:133.98,27.27,38.22 5438:134.04,27.89,38.69 5448:134.1,28.52,39.02 5458:134.16,29.14,39.22 5468:134.22,29.76,39.27
pose rider position 5477:134.27,30.32,39.21 5488:134.34,31,38.97 5499:134.4,31.68,38.57 5509:134.46,32.3,38.05 5519:134.52,32.93,37.4
pose rider position 5529:134.58,33.55,36.61 5540:134.65,34.22,35.58 5551:134.71,34.9,34.38 5556:134.74,35.21,33.78 5557:134.74,35.27,33.69
pose rider position 5566:134.61,36.02,34.62 5575:134.5,36.65,35.44 5586:134.38,37.35,36.29 5597:134.25,38.05,36.97 5607:134.14,38.69,37.44
pose rider position 5617:134.02,39.32,37.77 5627:133.91,39.96,37.97 5637:133.79,40.59,38.02 5646:133.69,41.16,37.96 5657:133.56,41.86,37.72
pose rider position 5668:133.44,42.55,37.32 5678:133.32,43.19,36.8 5688:133.21,43.82,36.15 5698:133.09,44.45,35.36 5709:132.97,45.14,34.33
pose rider position 5720:132.84,45.83,33.13 5726:132.76,46.2,32.4 5727:132.75,46.27,32.31 5736:132.86,46.86,33.25 5747:133,47.57,34.23
pose rider position 5757:133.12,48.22,34.98 5766:133.22,48.8,35.54 5777:133.36,49.51,36.07 5788:133.49,50.22,36.43 5799:133.62,50.94,36.62
pose rider position 5810:133.75,51.65,36.64 5820:133.87,52.29,36.51 5829:133.98,52.88,36.28 5839:134.1,53.52,35.9 5850:134.22,54.23,35.31
pose rider position 5860:134.34,54.88,34.63 5871:134.47,55.59,33.72 5881:134.58,56.23,32.75 5892:134.7,56.94,31.52 5896:134.74,57.2,31.03
pose rider position 5897:134.75,57.27,30.94 5906:134.69,58.03,31.87 5917:134.62,58.79,32.86 5927:134.56,59.42,33.61 5937:134.51,60.06,34.22
pose rider position 5947:134.45,60.69,34.69 5957:134.4,61.32,35.02 5967:134.34,61.96,35.22 5977:134.28,62.59,35.27 5986:134.23,63.16,35.21
pose rider position 5997:134.17,63.86,34.97 6008:134.11,64.55,34.57 6018:134.05,65.18,34.05 6028:133.99,65.81,33.4 6038:133.93,66.44,32.61
pose rider position 6049:133.87,67.13,31.58 6060:133.8,67.83,30.38 6066:133.76,68.2,29.65 6067:133.75,68.27,29.56 6076:133.75,69.03,30.5
pose rider position 6086:133.75,69.73,31.4 6096:133.75,70.36,32.16 6106:133.74,70.99,32.79 6117:133.74,71.68,33.32 6128:133.74,72.37,33.68
pose rider position 6139:133.74,73.06,33.87 6150:133.74,73.75,33.89 6160:133.74,74.37,33.76 6169:133.74,74.94,33.53 6179:133.73,75.56,33.15
pose rider position 6190:133.74,76.25,32.56 6200:133.74,76.87,31.88 6211:133.74,77.56,30.97 6221:133.74,78.18,30 6232:133.74,78.87,28.77
pose rider position 6238:133.75,79.23,28.03 6239:133.75,79.3,28 6248:133.75,79.65,28.37 6259:133.75,80.07,28.67 6270:133.75,80.51,28.8
pose rider position 6281:133.75,80.94,28.76 6292:133.75,81.37,28.55 6302:133.75,81.77,28.22 6307:133.75,81.96,28 6316:133.75,82.31,28.37
pose rider position 6327:133.75,82.74,28.67 6338:133.74,83.17,28.8 6349:133.74,83.6,28.76 6360:133.74,84.03,28.55 6369:133.74,84.39,28.26
pose rider position 6370:133.74,84.43,28.25 6379:133.74,84.78,28.62 6390:133.74,85.24,28.92 6401:133.74,85.7,29.05 6412:133.74,86.16,29.01
pose rider position 6423:133.75,86.62,28.8 6433:133.75,87.03,28.47 6438:133.75,87.24,28.25 6448:134.04,87.81,29 6458:134.32,88.38,29.61
pose rider position 6468:134.61,88.95,30.08 6479:134.92,89.57,30.44 6490:135.23,90.2,30.63 6501:135.54,90.82,30.65 6512:135.85,91.45,30.5
pose rider position 6522:136.14,92.02,30.22 6532:136.42,92.58,29.8 6542:136.7,93.15,29.24 6544:136.76,93.27,29.12 6548:136.76,93.27,28.38
pose rider position 6549:136.76,93.27,28.25 6592:136.76,93.27,20.37 6593:136.76,93.27,20.25 6602:136.76,93.26,21.28 6613:136.76,93.26,22.38
pose rider position 6623:136.76,93.26,23.23 6633:136.76,93.26,23.95 6644:136.76,93.26,24.58 6655:136.76,93.26,25.04 6666:136.76,93.26,25.33
pose rider position 6676:136.76,93.26,25.45 6687:136.76,93.26,25.42 6698:136.76,93.26,25.22 6708:136.76,93.26,24.89 6718:136.76,93.26,24.43
pose rider position 6729:136.76,93.26,23.76 6740:136.76,93.26,22.92 6750:136.76,93.26,22.01 6760:136.75,93.26,20.96 6766:136.75,93.25,20.27
pose rider position 6767:136.74,93.25,20.25 6778:136.19,92.79,21.08 6789:135.64,92.33,21.73 6799:135.14,91.91,22.18 6810:134.59,91.45,22.52
pose rider position 6821:134.04,90.99,22.68 6831:133.54,90.57,22.69 6841:133.03,90.16,22.55 6850:132.58,89.78,22.32 6861:132.03,89.32,21.87
pose rider position 6871:131.53,88.9,21.32 6874:131.38,88.78,21.13 6878:131.38,88.78,20.4 6880:131.38,88.78,20.07 6922:131.38,88.78,12.37
pose rider position 6923:131.38,88.78,12.25 6933:131.35,88.81,13.39 6944:131.33,88.97,14.48 6955:131.33,89.25,15.4 6966:131.35,89.65,16.15
pose rider position 6976:131.38,90.07,16.69 6987:131.43,90.52,17.12 6997:131.47,90.94,17.36 7006:131.51,91.31,17.47 7015:131.54,91.62,17.46
pose rider position 7023:131.55,91.79,17.35 7032:131.56,91.85,17.13 7041:131.56,91.8,16.8 7052:131.54,91.63,16.24 7063:131.51,91.33,15.51
pose rider position 7074:131.47,90.99,14.61 7082:131.46,90.85,13.85 7092:131.47,90.81,12.78 7096:131.49,90.83,12.31 7097:131.49,90.84,12.25
pose rider position 7106:131.66,91.17,12.62 7117:131.87,91.58,12.92 7128:132.08,91.98,13.05 7139:132.29,92.39,13.01 7150:132.5,92.8,12.8
pose rider position 7160:132.69,93.17,12.47 7165:132.78,93.36,12.25 7174:132.84,93.73,12.62 7185:132.92,94.18,12.92 7196:132.99,94.63,13.05
pose rider position 7207:133.06,95.08,13.01 7218:133.14,95.54,12.8 7228:133.2,95.95,12.47 7233:133.24,96.15,12.25 7242:133.3,96.52,12.62
pose rider position 7253:133.38,96.98,12.92 7264:133.45,97.43,13.05 7275:133.52,97.88,13.01 7286:133.59,98.32,12.8 7296:133.59,98.67,12.47
pose rider position 7301:133.58,98.84,12.25 7310:133.57,99.15,12.62 7321:133.55,99.54,12.92 7332:133.54,99.93,13.05 7343:133.52,100.32,13.01
pose rider position 7354:133.5,100.72,12.8 7364:133.49,101.07,12.47 7369:133.48,101.24,12.25 7378:133.47,101.56,12.62 7389:133.45,101.94,12.92
pose rider position 7400:133.43,102.33,13.05 7411:133.41,102.72,13.01 7422:133.4,103.11,12.8 7432:133.38,103.46,12.47 7437:133.37,103.64,12.25
pose rider position 7446:133.36,103.95,12.62 7457:133.34,104.33,12.92 7468:133.32,104.72,13.05 7479:133.3,105.11,13.01 7490:133.28,105.49,12.8
pose rider position 7500:133.26,105.84,12.47 7505:133.24,106.02,12.25 7515:133.04,106.58,12.86 7525:132.84,107.14,13.33
pose rider position 7536:132.62,107.76,13.69 7546:132.42,108.32,13.86 7556:132.22,108.89,13.9 7566:132.03,109.45,13.8 7576:131.82,110.01,13.56
pose rider position 7585:131.64,110.52,13.23 7596:131.42,111.13,12.67 7607:131.2,111.75,11.94 7617:131,112.31,11.13 7627:130.8,112.87,10.18
pose rider position 7628:130.77,112.92,10.13 7638:130.49,112.99,10.53 7648:130.27,113,10.79 7658:130.05,113.01,10.92 7668:129.83,113.01,10.9
pose rider position 7678:129.61,113.01,10.75 7689:129.37,113.01,10.42 7696:129.22,113.01,10.13 7706:129,113.01,10.53 7716:128.78,113,10.79
pose rider position 7726:128.56,113,10.92 7736:128.34,113,10.9 7746:128.13,113,10.75 7757:127.89,113,10.42 7764:127.74,113,10.13
pose rider position 7775:127.14,113,11.25 7786:126.55,113,12.21 7796:126.01,113,12.93 7806:125.47,113,13.51 7816:124.94,113,13.96
pose rider position 7826:124.4,113,14.26 7836:123.86,112.99,14.43 7846:123.33,112.99,14.46 7857:122.74,112.99,14.33 7868:122.16,112.99,14.03
pose rider position 7878:121.62,112.99,13.61 7888:121.09,112.99,13.06 7899:120.5,112.99,12.29 7910:119.92,112.99,11.35 7921:119.34,113,10.24
pose rider position 7931:118.81,113,9.09 7932:118.76,113,8.96 7933:118.7,113,8.94 7943:118.01,113.08,9.97 7952:117.48,113.15,10.79
pose rider position 7963:116.83,113.23,11.63 7973:116.25,113.3,12.25 7984:115.61,113.38,12.77 7994:115.03,113.45,13.1 8004:114.45,113.53,13.28
pose rider position 8013:113.92,113.59,13.33 8023:113.34,113.66,13.26 8033:112.76,113.74,13.04 8043:112.18,113.81,12.69
pose rider position 8053:111.6,113.88,12.2 8064:110.96,113.96,11.5 8075:110.33,114.04,10.63 8086:109.69,114.12,9.59 8096:109.12,114.2,8.5
pose rider position 8102:108.77,114.24,7.78 8103:108.72,114.25,7.72 8113:108.09,114.1,8.76 8123:107.48,113.96,9.65 8133:106.86,113.82,10.41
pose rider position 8143:106.25,113.68,11.03 8154:105.57,113.52,11.55 8164:104.96,113.37,11.88 8175:104.28,113.21,12.08
pose rider position 8186:103.61,113.05,12.11 8197:102.93,112.89,11.97 8208:102.26,112.73,11.67 8218:101.65,112.59,11.24
pose rider position 8228:101.03,112.44,10.68 8238:100.42,112.29,9.98 8248:99.81,112.14,9.14 8259:99.13,111.97,8.06 8269:98.52,111.82,6.93
pose rider position 8273:98.28,111.76,6.43 8274:98.21,111.75,6.41 8284:97.4,111.95,7.44 8294:96.73,112.11,8.34 8305:96.07,112.27,9.17
pose rider position 8315:95.47,112.41,9.77 8326:94.8,112.57,10.28 8336:94.21,112.71,10.59 8346:93.61,112.86,10.76 8356:93.01,113,10.8
pose rider position 8367:92.35,113.16,10.68 8378:91.69,113.32,10.39 8389:91.03,113.47,9.93 8399:90.44,113.62,9.37 8410:89.78,113.77,8.59
pose rider position 8420:89.18,113.91,7.74 8431:88.53,114.07,6.64 8442:87.88,114.22,5.37 8444:87.76,114.24,5.12 8445:87.7,114.25,5.1
pose rider position 8454:86.94,114.17,6.03 8463:86.31,114.1,6.86 8474:85.61,114.02,7.72 8484:84.98,113.95,8.35 8494:84.36,113.88,8.84
pose rider position 8504:83.73,113.81,9.2 8515:83.04,113.73,9.43 8526:82.35,113.65,9.49 8536:81.72,113.58,9.4 8546:81.09,113.51,9.17
pose rider position 8556:80.46,113.44,8.8 8566:79.84,113.37,8.3 8577:79.15,113.29,7.58 8587:78.52,113.21,6.78 8597:77.9,113.14,5.85
pose rider position 8607:77.27,113.07,4.77 8615:76.78,113.01,3.81 8616:76.72,113,3.75 8626:76.06,112.92,4.79 8637:75.35,112.84,5.77
pose rider position 8648:74.64,112.76,6.58 8659:73.94,112.68,7.22 8669:73.29,112.6,7.66 8680:72.59,112.52,7.98 8690:71.94,112.45,8.13
pose rider position 8701:71.24,112.37,8.13 8712:70.53,112.29,7.96 8722:69.89,112.22,7.66 8732:69.25,112.15,7.22 8742:68.6,112.07,6.65
pose rider position 8752:67.96,112,5.93 8762:67.32,111.93,5.08 8772:66.68,111.86,4.09 8783:65.98,111.78,2.84 8786:65.79,111.76,2.47
pose rider position 8787:65.73,111.75,2.38 8796:64.98,111.9,3.31 8806:64.3,112.04,4.21 8816:63.66,112.17,4.98 8827:62.96,112.32,5.66
pose rider position 8838:62.26,112.46,6.17 8848:61.62,112.59,6.49 8859:60.92,112.74,6.68 8869:60.29,112.87,6.71 8880:59.59,113.01,6.58
pose rider position 8891:58.89,113.15,6.28 8901:58.26,113.28,5.86 8911:57.63,113.41,5.31 8922:56.93,113.55,4.54 8933:56.24,113.7,3.6
pose rider position 8944:55.54,113.84,2.49 8954:54.92,113.97,1.34 8956:54.79,113.99,1.09 8957:54.73,114,1 8966:53.97,113.92,1.93
pose rider position 8976:53.27,113.85,2.84 8987:52.58,113.79,3.67 8997:51.96,113.73,4.28 9007:51.33,113.67,4.75 9017:50.7,113.62,5.09
pose rider position 9027:50.08,113.56,5.28 9038:49.39,113.5,5.34 9049:48.7,113.43,5.22 9059:48.07,113.38,4.97 9070:47.38,113.31,4.54
pose rider position 9080:46.75,113.26,3.99 9089:46.19,113.21,3.39 9100:45.51,113.15,2.5 9110:44.88,113.09,1.54 9120:44.26,113.04,0.44
pose rider position 9128:43.76,113,-0.54 9129:43.7,112.99,-0.56 9139:42.97,112.99,0.2 9150:42.23,112.99,0.87 9161:41.5,112.99,1.37
pose rider position 9171:40.83,112.99,1.68 9181:40.16,112.99,1.85 9190:39.56,112.99,1.89 9201:38.83,112.99,1.78 9211:38.17,112.99,1.53
pose rider position 9220:37.57,112.99,1.2 9231:36.84,113,0.63 9241:36.18,113,-0.03 9248:35.72,113,-0.58 9253:35.72,113,-1.49
pose rider position 9254:35.72,113,-1.62 9273:35.72,113,-5.11 9274:35.72,113,-5.12 9285:35.66,113,-4.12 9295:35.59,113,-3.36
pose rider position 9305:35.52,112.99,-2.73 9316:35.44,112.99,-2.2 9327:35.36,112.99,-1.84 9338:35.28,112.99,-1.65 9348:35.21,112.99,-1.62
pose rider position 9359:35.13,112.99,-1.75 9369:35.06,112.99,-2.01 9380:34.98,112.99,-2.46 9391:34.91,112.99,-3.08 9401:34.84,112.99,-3.79
pose rider position 9411:34.78,113,-4.64 9416:34.75,113,-5.11 10368:34.74,113,-5.12 10379:34.09,112.91,-3.91 10389:33.51,112.83,-2.95
pose rider position 10400:32.87,112.75,-2.06 10411:32.23,112.66,-1.34 10422:31.6,112.58,-0.78 10432:31.02,112.5,-0.42 10443:30.38,112.41,-0.19
pose rider position 10454:29.74,112.33,-0.12 10464:29.17,112.25,-0.21 10475:28.53,112.17,-0.46 10485:27.96,112.09,-0.84
pose rider position 10495:27.39,112.02,-1.36 10499:27.16,111.98,-1.6 10500:27.11,111.97,-1.62 10510:26.95,111.59,-1.22 10520:26.79,111.21,-0.96
pose rider position 10530:26.63,110.82,-0.83 10540:26.47,110.44,-0.85 10550:26.3,110.05,-1 10561:26.13,109.63,-1.33 10568:26.01,109.36,-1.62
pose rider position 10578:25.85,108.98,-1.22 10588:25.69,108.6,-0.96 10598:25.53,108.21,-0.83 10608:25.36,107.83,-0.85 10618:25.2,107.44,-1
pose rider position 10629:25.02,107.02,-1.33 10639:24.86,106.64,-1.78 10641:24.83,106.56,-1.87 10651:24.66,106.18,-1.47
pose rider position 10661:24.5,105.79,-1.21 10671:24.34,105.41,-1.08 10681:24.18,105.03,-1.1 10691:24,104.71,-1.25 10702:23.74,104.47,-1.58
pose rider position 10709:23.53,104.37,-1.87 10719:23.14,104.36,-1.47 10729:22.74,104.35,-1.21 10739:22.35,104.34,-1.08
pose rider position 10749:21.95,104.33,-1.1 10759:21.56,104.32,-1.25 10770:21.13,104.31,-1.58 10777:20.85,104.3,-1.87 10787:20.47,104.29,-1.47
pose rider position 10797:20.07,104.28,-1.21 10807:19.68,104.27,-1.08 10817:19.29,104.26,-1.1 10827:18.89,104.25,-1.25 10838:18.46,104.23,-1.58
pose rider position 10845:18.19,104.23,-1.87 10855:17.8,104.22,-1.47 10865:17.41,104.2,-1.21 10875:17.02,104.19,-1.08 10885:16.62,104.18,-1.1
pose rider position 10895:16.23,104.17,-1.25 10906:15.8,104.16,-1.58 10913:15.53,104.15,-1.87 10923:15.14,104.14,-1.47 10933:14.75,104.13,-1.21
pose rider position 10943:14.36,104.12,-1.08 10953:13.97,104.1,-1.1 10963:13.57,104.09,-1.25 10974:13.15,104.08,-1.58 10981:12.87,104.07,-1.87
pose rider position 10991:12.49,104.06,-1.47 11001:12.1,104.05,-1.21 11011:11.71,104.04,-1.08 11021:11.32,104.03,-1.1 11031:10.93,104.02,-1.25
pose rider position 11042:10.51,104.01,-1.58 11049:10.23,104,-1.87 11060:9.55,104,-0.82 11071:8.9,104,0.06 11081:8.31,104,0.72
pose rider position 11092:7.66,103.99,1.28 11103:7.01,103.99,1.67 11114:6.36,103.99,1.9 11124:5.77,103.99,1.95 11133:5.24,103.99,1.89
pose rider position 11144:4.6,103.99,1.66 11154:4.01,104,1.3 11164:3.42,104,0.8 11167:3.25,104,0.63 11172:3.09,104,0.85
pose rider meter 0:0 430:0 497:0.7 498:0 580:0 646:0.69 647:0 941:0 998:0.59 999:0 1295:0 1342:0.49 1343:0 1915:0 1943:0.29
pose rider meter 1944:0 2101:0 2198:1 2204:1 2205:0 2280:0 2377:1 2383:1 2384:0 2467:0 2564:1 2571:1 2572:0 2647:0 2744:1
pose rider meter 2751:1 2752:0 2836:0 2933:1 2939:1 2940:0 3014:0 3111:1 3118:1 3119:0 3203:0 3300:1 3306:1 3307:0 3717:0
pose rider meter 3754:0.39 3755:0 4422:0 4450:0.29 4451:0 4624:0 4709:0.89 4710:0 4793:0 4878:0.89 4879:0 4961:0 5047:0.9
pose rider meter 5048:0 5132:0 5217:0.89 5218:0 5302:0 5387:0.89 5388:0 5471:0 5556:0.89 5557:0 5641:0 5726:0.89 5727:0
pose rider meter 5811:0 5896:0.89 5897:0 5981:0 6066:0.89 6067:0 6390:0 6437:0.49 6438:0 6718:0 6766:0.5 6767:0 7476:0
pose rider meter 7504:0.29 7505:0 7678:0 7763:0.89 7764:0 7846:0 7932:0.9 7933:0 8016:0 8102:0.9 8103:0 8187:0 8273:0.9
pose rider meter 8274:0 8358:0 8444:0.9 8445:0 8529:0 8615:0.9 8616:0 8701:0 8786:0.89 8787:0 8871:0 8956:0.89 8957:0
pose rider meter 9080:0 9128:0.5 9129:0 10264:0 10361:1 10368:1 10369:0 10972:0 11048:0.79 11049:0
pose rider standing 0:0 9416:0 9417:1 10368:1 10369:0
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
pose mover:15 offset 0:0,0,0 1983:0,0,0 4623:116.25,0,-14.53 4848:116.25,0,-14.53 7488:0,0,0
pose mover:16 offset 0:0,0,0 1983:0,0,0 4623:116.25,0,-14.53 4848:116.25,0,-14.53 7488:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:25 offset 0:0,0,0 4490:0,0,0 6830:0,116.25,-14.53 7901:0,116.25,-14.53 10241:0,0,0
pose mover:26 offset 0:0,0,0 4490:0,0,0 6830:0,116.25,-14.53 7901:0,116.25,-14.53 10241:0,0,0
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
pose mover:38 offset 0:0,0,0 7543:0,0,0 10003:-135,0,-16.87
pose mover:39 offset 0:0,0,0 7543:0,0,0 10003:-108,0,-13.5
pose mover:40 offset 0:0,0,0
pose trigger:0 on 0:0 1982:0 1983:1 4847:1 4848:0
pose trigger:1 on 0:0 1783:0 1784:1 4847:1 4848:0
pose trigger:2 on 0:0 1982:0 1983:1 4847:1 4848:0
pose trigger:3 on 0:0 1783:0 1784:1 4847:1 4848:0
pose trigger:4 on 0:0 4489:0 4490:1 7900:1 7901:0
pose trigger:5 on 0:0 4090:0 4091:1 4105:1 4106:0 4189:0 4190:1 4208:1 4209:0 4268:0 4269:1 7900:1 7901:0
pose trigger:6 on 0:0 4489:0 4490:1 7900:1 7901:0
pose trigger:7 on 0:0 4090:0 4091:1 4105:1 4106:0 4189:0 4190:1 4208:1 4209:0 4268:0 4269:1 7900:1 7901:0
pose trigger:8 on 0:0 7542:0 7543:1
pose trigger:9 on 0:0 7324:0 7325:1
pose trigger:10 on 0:0 7542:0 7543:1
pose trigger:11 on 0:0 7324:0 7325:1
pose trigger:12 on 0:0 9661:0 9662:1
pose prop:0 position 0:130.75,92.75,12.63 7074:130.76,92.74,12.63 7080:130.93,92.62,12.81 7083:131.1,92.61,12.96 7088:131.48,92.56,13.36
pose prop:0 position 7093:131.65,92.44,13.73 7096:131.7,92.33,13.88 7097:131.71,92.28,13.9 7100:131.78,92.3,14.41 7103:131.83,92.41,14.81
pose prop:0 position 7106:131.89,92.55,15.08 7109:131.95,92.68,15.23 7112:132,92.8,15.27 7115:132.06,92.92,15.18 7122:132.18,93.2,14.87
pose prop:0 position 7128:132.29,93.43,14.76 7139:132.47,93.85,14.72 7142:132.52,93.96,14.68 7153:132.88,95.79,14.9 7164:133.24,97.63,14.94
pose prop:0 position 7174:133.56,99.3,14.84 7185:133.92,101.13,14.56 7196:134.28,102.97,14.12 7206:134.61,104.63,13.57 7216:134.94,106.3,12.88
pose prop:0 position 7219:135.03,106.8,12.65 7221:135.1,107.13,12.62 7234:135.41,109.19,12.61 7237:135.58,109.27,12.71 7248:135.9,109.1,13.15
pose prop:0 position 7258:136.19,108.95,13.4 7268:136.49,108.79,13.52 7278:136.78,108.64,13.49 7288:137.07,108.49,13.33 7298:137.37,108.33,13.03
pose prop:0 position 7309:137.69,108.16,12.54 7320:138.01,107.99,11.88 7331:138.34,107.82,11.05 7341:138.63,107.67,10.15
pose prop:0 position 7351:138.92,107.51,9.11 7361:139.22,107.36,7.94 7372:139.54,107.19,6.48 7381:139.8,107.05,5.17 7382:130.75,92.75,12.63
pose prop:0 position 11172:130.75,92.75,12.62
pose prop:1 position 0:136.75,92.75,12.63 11172:136.75,92.75,12.62
pose prop:2 position 0:128.75,92.75,12.63 11172:128.75,92.75,12.62
pose prop:3 position 0:25.25,128.5,-1.12 11172:25.25,128.5,-1.13
pose prop:0 turn 0:0.707,0,0,0.707 7075:0.707,0,0,0.707 7084:0.776,0,0,0.631 7096:0.862,0,0,0.507 7149:0.863,0,0,0.506
pose prop:0 turn 7234:0.823,-0.01,0.008,0.567 7237:0.68,-0.102,0.104,0.718 7243:0.389,-0.303,0.373,0.786 7249:0.02,-0.442,0.568,0.694
pose prop:0 turn 7255:-0.354,-0.492,0.647,0.462 7261:-0.656,-0.442,0.596,0.137 7267:-0.826,-0.303,0.424,-0.216 7272:-0.84,-0.139,0.213,-0.48
pose prop:0 turn 7277:-0.735,0.045,-0.028,-0.676 7283:-0.475,0.255,-0.309,-0.783 7289:-0.119,0.414,-0.527,-0.733 7295:0.261,0.489,-0.639,-0.534
pose prop:0 turn 7301:0.588,0.465,-0.621,-0.227 7307:0.797,0.347,-0.478,0.126 7312:0.848,0.193,-0.283,0.403 7317:0.78,0.013,-0.048,0.624
pose prop:0 turn 7323:0.555,-0.204,0.24,0.77 7328:0.279,-0.355,0.445,0.774 7334:-0.101,-0.468,0.606,0.635 7340:-0.46,-0.487,0.645,0.368
pose prop:0 turn 7346:-0.726,-0.407,0.554,0.026 7351:-0.837,-0.277,0.39,-0.266 7356:-0.83,-0.107,0.172,-0.52 7362:-0.668,0.114,-0.119,-0.726
pose prop:0 turn 7368:-0.371,0.312,-0.386,-0.785 7374:0.001,0.447,-0.575,-0.685 7380:0.373,0.492,-0.648,-0.447 7381:0.429,0.49,-0.647,-0.397
pose prop:0 turn 7382:0.707,0,0,0.707
pose prop:1 turn 0:0.707,0,0,0.707
pose prop:2 turn 0:0.707,0,0,0.707
pose prop:3 turn 0:0,0,0,1
pose prop:0 held 0:0 7073:0 7074:1 7142:1 7143:0
pose rider stomping 0:0 1116:0 1117:1 1165:1 1166:0 1449:0 1450:1 1497:1 1498:0 3897:0 3898:1 3965:1 3966:0 6544:0 6545:1
pose rider stomping 6592:1 6593:0 6874:0 6875:1 6922:1 6923:0 9248:0 9249:1 9273:1 9274:0
pose mover:15 turn 0:1,0,0,0 1983:1,0,0,0 2002:0.9961,0,0.088,0 2021:0.9845,0,0.1752,0 2040:0.9653,0,0.2611,0 2059:0.9386,0,0.345,0
pose mover:15 turn 2079:0.9026,0,0.4304,0 2099:0.8589,0,0.5121,0 2120:0.8051,0,0.5932,0 2142:0.7405,0,0.6721,0 2164:0.6682,0,0.744,0
pose mover:15 turn 2186:0.589,0,0.8081,0 2206:0.5117,0,0.8592,0 2226:0.43,0,0.9028,0 2246:0.3445,0,0.9388,0 2265:0.2606,0,0.9654,0
pose mover:15 turn 2284:0.1747,0,0.9846,0 2303:0.0874,0,0.9962,0 2322:-0.0005,0,1,0 2341:-0.0885,0,0.9961,0 2360:-0.1757,0,0.9844,0
pose mover:15 turn 2379:-0.2616,0,0.9652,0 2398:-0.3455,0,0.9384,0 2418:-0.4309,0,0.9024,0 2438:-0.5126,0,0.8586,0 2458:-0.5899,0,0.8075,0
pose mover:15 turn 2479:-0.6656,0,0.7463,0 2501:-0.7381,0,0.6747,0 2522:-0.8002,0,0.5998,0 2543:-0.8547,0,0.5192,0 2563:-0.8991,0,0.4378,0
pose mover:15 turn 2583:-0.9357,0,0.3527,0 2602:-0.9631,0,0.2691,0 2621:-0.9831,0,0.1833,0 2640:-0.9954,0,0.0961,0 2659:-1,0,0.0082,0
pose mover:15 turn 2678:-0.9968,0,-0.0798,0 2697:-0.9859,0,-0.1671,0 2716:-0.9674,0,-0.2532,0 2735:-0.9414,0,-0.3373,0
pose mover:15 turn 2754:-0.9081,0,-0.4188,0 2774:-0.8654,0,-0.5011,0 2794:-0.8153,0,-0.579,0 2815:-0.7552,0,-0.6555,0 2837:-0.6845,0,-0.729,0
pose mover:15 turn 2859:-0.6068,0,-0.7949,0 2880:-0.5266,0,-0.8501,0 2900:-0.4457,0,-0.8952,0 2920:-0.3609,0,-0.9326,0
pose mover:15 turn 2939:-0.2775,0,-0.9607,0 2958:-0.1919,0,-0.9814,0 2977:-0.1048,0,-0.9945,0 2996:-0.017,0,-0.9999,0 3015:0.071,0,-0.9975,0
pose mover:15 turn 3034:0.1585,0,-0.9874,0 3053:0.2447,0,-0.9696,0 3072:0.3291,0,-0.9443,0 3092:0.4151,0,-0.9098,0 3112:0.4975,0,-0.8675,0
pose mover:15 turn 3133:0.5795,0,-0.815,0 3154:0.6559,0,-0.7548,0 3176:0.7293,0,-0.6841,0 3197:0.7924,0,-0.61,0 3218:0.8479,0,-0.5301,0
pose mover:15 turn 3238:0.8934,0,-0.4494,0 3258:0.9311,0,-0.3647,0 3277:0.9596,0,-0.2814,0 3296:0.9806,0,-0.1959,0 3315:0.994,0,-0.1089,0
pose mover:15 turn 3334:0.9998,0,-0.0211,0 3353:0.9978,0,0.0669,0 3372:0.988,0,0.1544,0 3391:0.9706,0,0.2407,0 3410:0.9457,0,0.3252,0
pose mover:15 turn 3430:0.9115,0,0.4113,0 3450:0.8695,0,0.4939,0 3471:0.8174,0,0.5761,0 3492:0.7575,0,0.6528,0 3514:0.6871,0,0.7265,0
pose mover:15 turn 3535:0.6133,0,0.7899,0 3556:0.5336,0,0.8457,0 3576:0.453,0,0.8915,0 3596:0.3686,0,0.9296,0 3615:0.2854,0,0.9584,0
pose mover:15 turn 3634:0.2,0,0.9798,0 3653:0.113,0,0.9936,0 3672:0.0252,0,0.9997,0 3691:-0.0628,0,0.998,0 3710:-0.1504,0,0.9886,0
pose mover:15 turn 3729:-0.2368,0,0.9716,0 3748:-0.3213,0,0.947,0 3768:-0.4076,0,0.9132,0 3788:-0.4904,0,0.8715,0 3808:-0.5689,0,0.8224,0
pose mover:15 turn 3829:-0.6462,0,0.7632,0 3851:-0.7205,0,0.6935,0 3873:-0.7873,0,0.6165,0 3893:-0.841,0,0.541,0 3913:-0.8875,0,0.4608,0
pose mover:15 turn 3933:-0.9263,0,0.3767,0 3952:-0.9559,0,0.2937,0 3971:-0.978,0,0.2085,0 3990:-0.9926,0,0.1217,0 4009:-0.9994,0,0.0339,0
pose mover:15 turn 4028:-0.9985,0,-0.0541,0 4047:-0.9899,0,-0.1417,0 4066:-0.9736,0,-0.2282,0 4085:-0.9498,0,-0.313,0 4105:-0.9167,0,-0.3996,0
pose mover:15 turn 4125:-0.8758,0,-0.4827,0 4145:-0.8273,0,-0.5617,0 4166:-0.7688,0,-0.6395,0 4188:-0.6997,0,-0.7144,0
pose mover:15 turn 4210:-0.6234,0,-0.7819,0 4231:-0.5444,0,-0.8388,0 4251:-0.4644,0,-0.8856,0 4271:-0.3805,0,-0.9248,0
pose mover:15 turn 4290:-0.2977,0,-0.9547,0 4309:-0.2125,0,-0.9772,0 4328:-0.1258,0,-0.9921,0 4347:-0.038,0,-0.9993,0 4366:0.05,0,-0.9987,0
pose mover:15 turn 4385:0.1377,0,-0.9905,0 4404:0.2242,0,-0.9745,0 4423:0.3091,0,-0.951,0 4442:0.3915,0,-0.9202,0 4462:0.475,0,-0.88,0
pose mover:15 turn 4482:0.5545,0,-0.8322,0 4503:0.6327,0,-0.7744,0 4525:0.7083,0,-0.706,0 4547:0.7764,0,-0.6302,0 4568:0.834,0,-0.5518,0
pose mover:15 turn 4588:0.8815,0,-0.4722,0 4608:0.9214,0,-0.3885,0 4623:0.9462,0,-0.3236,0 4848:0.9462,0,-0.3236,0 4868:0.9122,0,-0.4098,0
pose mover:15 turn 4888:0.8703,0,-0.4925,0 4908:0.821,0,-0.5709,0 4929:0.7616,0,-0.648,0 4951:0.6917,0,-0.7222,0 4973:0.6146,0,-0.7888,0
pose mover:15 turn 4993:0.5389,0,-0.8423,0 5013:0.4586,0,-0.8886,0 5033:0.3744,0,-0.9273,0 5052:0.2914,0,-0.9566,0 5071:0.2061,0,-0.9785,0
pose mover:15 turn 5090:0.1193,0,-0.9929,0 5109:0.0315,0,-0.9995,0 5128:-0.0565,0,-0.9984,0 5147:-0.1441,0,-0.9896,0 5166:-0.2306,0,-0.973,0
pose mover:15 turn 5185:-0.3153,0,-0.949,0 5204:-0.3976,0,-0.9176,0 5224:-0.4808,0,-0.8768,0 5244:-0.5599,0,-0.8286,0 5265:-0.6378,0,-0.7702,0
pose mover:15 turn 5287:-0.7129,0,-0.7013,0 5309:-0.7805,0,-0.6251,0 5330:-0.8376,0,-0.5463,0 5350:-0.8846,0,-0.4664,0
pose mover:15 turn 5370:-0.924,0,-0.3825,0 5390:-0.9554,0,-0.2953,0 5409:-0.9777,0,-0.2102,0 5428:-0.9924,0,-0.1234,0 5447:-0.9994,0,-0.0356,0
pose mover:15 turn 5466:-0.9986,0,0.0524,0 5485:-0.9901,0,0.1401,0 5504:-0.974,0,0.2266,0 5523:-0.9503,0,0.3114,0 5543:-0.9174,0,0.398,0
pose mover:15 turn 5563:-0.8766,0,0.4812,0 5584:-0.8257,0,0.5642,0 5605:-0.7669,0,0.6417,0 5627:-0.6976,0,0.7165,0 5649:-0.6211,0,0.7838,0
pose mover:15 turn 5670:-0.5419,0,0.8404,0 5690:-0.4618,0,0.887,0 5710:-0.3777,0,0.9259,0 5729:-0.2948,0,0.9555,0 5748:-0.2096,0,0.9778,0
pose mover:15 turn 5767:-0.1228,0,0.9924,0 5786:-0.0351,0,0.9994,0 5805:0.053,0,0.9986,0 5824:0.1406,0,0.9901,0 5843:0.2271,0,0.9739,0
pose mover:15 turn 5863:0.3163,0,0.9487,0 5883:0.4028,0,0.9153,0 5903:0.4858,0,0.8741,0 5923:0.5646,0,0.8254,0 5944:0.6421,0,0.7666,0
pose mover:15 turn 5966:0.7168,0,0.6972,0 5988:0.7841,0,0.6206,0 6009:0.8407,0,0.5415,0 6029:0.8872,0,0.4614,0 6049:0.9261,0,0.3772,0
pose mover:15 turn 6069:0.9571,0,0.2899,0 6088:0.9788,0,0.2046,0 6106:0.9925,0,0.1223,0 6125:0.9994,0,0.0345,0 6144:0.9986,0,-0.0535,0
pose mover:15 turn 6163:0.99,0,-0.1411,0 6182:0.9737,0,-0.2276,0 6201:0.9499,0,-0.3124,0 6220:0.9188,0,-0.3947,0 6240:0.8783,0,-0.4781,0
pose mover:15 turn 6260:0.8303,0,-0.5574,0 6281:0.7722,0,-0.6354,0 6303:0.7035,0,-0.7107,0 6325:0.6275,0,-0.7786,0 6346:0.5488,0,-0.8359,0
pose mover:15 turn 6366:0.4691,0,-0.8831,0 6386:0.3853,0,-0.9228,0 6406:0.2983,0,-0.9545,0 6425:0.2131,0,-0.977,0 6444:0.1264,0,-0.992,0
pose mover:15 turn 6463:0.0386,0,-0.9993,0 6482:-0.0494,0,-0.9988,0 6501:-0.137,0,-0.9906,0 6520:-0.2236,0,-0.9747,0 6539:-0.3085,0,-0.9512,0
pose mover:15 turn 6558:-0.391,0,-0.9204,0 6578:-0.4745,0,-0.8803,0 6599:-0.5578,0,-0.83,0 6620:-0.6358,0,-0.7718,0 6642:-0.7111,0,-0.7031,0
pose mover:15 turn 6664:-0.779,0,-0.6271,0 6685:-0.8362,0,-0.5484,0 6705:-0.8834,0,-0.4686,0 6725:-0.923,0,-0.3848,0 6744:-0.9533,0,-0.3022,0
pose mover:15 turn 6763:-0.9761,0,-0.2172,0 6782:-0.9915,0,-0.1305,0 6801:-0.9991,0,-0.0428,0 6820:-0.999,0,0.0453,0 6839:-0.9911,0,0.133,0
pose mover:15 turn 6858:-0.9756,0,0.2196,0 6877:-0.9525,0,0.3046,0 6897:-0.9202,0,0.3915,0 6917:-0.88,0,0.475,0 6937:-0.8323,0,0.5544,0
pose mover:15 turn 6958:-0.7744,0,0.6326,0 6980:-0.706,0,0.7082,0 7002:-0.6303,0,0.7764,0 7023:-0.5518,0,0.834,0 7043:-0.4723,0,0.8815,0
pose mover:15 turn 7063:-0.3886,0,0.9214,0 7082:-0.3061,0,0.952,0 7101:-0.2212,0,0.9752,0 7120:-0.1345,0,0.9909,0 7139:-0.0469,0,0.9989,0
pose mover:15 turn 7158:0.0412,0,0.9992,0 7177:0.1289,0,0.9917,0 7196:0.2156,0,0.9765,0 7215:0.3007,0,0.9537,0 7234:0.3834,0,0.9236,0
pose mover:15 turn 7254:0.4672,0,0.8841,0 7274:0.5471,0,0.8371,0 7295:0.6258,0,0.78,0 7317:0.702,0,0.7122,0 7339:0.7708,0,0.637,0
pose mover:15 turn 7360:0.8291,0,0.5591,0 7380:0.8773,0,0.48,0 7400:0.918,0,0.3967,0 7419:0.9493,0,0.3144,0 7438:0.9733,0,0.2297,0
pose mover:15 turn 7457:0.9897,0,0.1432,0 7476:0.9985,0,0.0556,0 7488:1,0,0,0
pose mover:25 turn 0:1,0,0,0 4490:1,0,0,0 4507:0.9961,-0.0888,0,0 4524:0.9842,-0.1769,0,0 4540:0.966,-0.2585,0,0 4557:0.9392,-0.3432,0,0
pose mover:25 turn 4574:0.9051,-0.4253,0,0 4592:0.8611,-0.5085,0,0 4610:0.8095,-0.5871,0,0 4629:0.7472,-0.6645,0,0 4649:0.6738,-0.7389,0,0
pose mover:25 turn 4668:0.5972,-0.8021,0,0 4686:0.5191,-0.8547,0,0 4704:0.4365,-0.8997,0,0 4721:0.3549,-0.9349,0,0 4738:0.2705,-0.9627,0,0
pose mover:25 turn 4755:0.1839,-0.9829,0,0 4772:0.096,-0.9954,0,0 4789:0.0072,-1,0,0 4806:-0.0816,-0.9967,0,0 4823:-0.1698,-0.9855,0,0
pose mover:25 turn 4840:-0.2566,-0.9665,0,0 4857:-0.3414,-0.9399,0,0 4874:-0.4235,-0.9059,0,0 4892:-0.5068,-0.8621,0,0
pose mover:25 turn 4910:-0.5856,-0.8106,0,0 4929:-0.6631,-0.7486,0,0 4949:-0.7376,-0.6752,0,0 4968:-0.8009,-0.5987,0,0
pose mover:25 turn 4986:-0.8537,-0.5208,0,0 5004:-0.8988,-0.4383,0,0 5021:-0.9342,-0.3567,0,0 5038:-0.9622,-0.2724,0,0
pose mover:25 turn 5055:-0.9826,-0.1859,0,0 5072:-0.9952,-0.0979,0,0 5089:-1,-0.0092,0,0 5106:-0.9968,0.0796,0,0 5123:-0.9858,0.1678,0,0
pose mover:25 turn 5140:-0.967,0.2547,0,0 5157:-0.9406,0.3395,0,0 5174:-0.9067,0.4217,0,0 5192:-0.8631,0.5051,0,0 5210:-0.8118,0.584,0,0
pose mover:25 turn 5229:-0.7499,0.6616,0,0 5249:-0.6767,0.7363,0,0 5268:-0.6003,0.7998,0,0 5287:-0.518,0.8554,0,0 5305:-0.4353,0.9003,0,0
pose mover:25 turn 5322:-0.3537,0.9354,0,0 5339:-0.2692,0.9631,0,0 5356:-0.1827,0.9832,0,0 5373:-0.0947,0.9955,0,0 5390:-0.0059,1,0,0
pose mover:25 turn 5407:0.0829,0.9966,0,0 5424:0.171,0.9853,0,0 5441:0.2578,0.9662,0,0 5458:0.3426,0.9395,0,0 5475:0.4247,0.9054,0,0
pose mover:25 turn 5493:0.5079,0.8614,0,0 5511:0.5866,0.8099,0,0 5530:0.664,0.7477,0,0 5550:0.7385,0.6743,0,0 5569:0.8017,0.5977,0,0
pose mover:25 turn 5587:0.8543,0.5197,0,0 5605:0.8994,0.4371,0,0 5622:0.9347,0.3555,0,0 5639:0.9625,0.2711,0,0 5656:0.9828,0.1846,0,0
pose mover:25 turn 5673:0.9953,0.0966,0,0 5690:1,0.0079,0,0 5707:0.9967,-0.0809,0,0 5724:0.9856,-0.1691,0,0 5741:0.9667,-0.2559,0,0
pose mover:25 turn 5758:0.9402,-0.3408,0,0 5776:0.904,-0.4276,0,0 5794:0.8598,-0.5107,0,0 5813:0.8049,-0.5934,0,0 5832:0.742,-0.6704,0,0
pose mover:25 turn 5852:0.668,-0.7442,0,0 5871:0.5909,-0.8068,0,0 5889:0.5124,-0.8587,0,0 5907:0.4295,-0.9031,0,0 5925:0.3427,-0.9395,0,0
pose mover:25 turn 5942:0.2579,-0.9662,0,0 5959:0.1711,-0.9853,0,0 5976:0.083,-0.9966,0,0 5993:-0.0058,-1,0,0 6010:-0.0946,-0.9955,0,0
pose mover:25 turn 6027:-0.1826,-0.9832,0,0 6044:-0.2692,-0.9631,0,0 6061:-0.3536,-0.9354,0,0 6078:-0.4353,-0.9003,0,0
pose mover:25 turn 6096:-0.518,-0.8554,0,0 6114:-0.5961,-0.8029,0,0 6133:-0.6728,-0.7398,0,0 6153:-0.7463,-0.6656,0,0 6172:-0.8087,-0.5882,0,0
pose mover:25 turn 6190:-0.8604,-0.5096,0,0 6208:-0.9045,-0.4265,0,0 6226:-0.9406,-0.3396,0,0 6243:-0.967,-0.2548,0,0 6260:-0.9858,-0.1679,0,0
pose mover:25 turn 6277:-0.9968,-0.0797,0,0 6294:-1,0.0091,0,0 6311:-0.9952,0.0978,0,0 6328:-0.9826,0.1858,0,0 6345:-0.9622,0.2723,0,0
pose mover:25 turn 6362:-0.9342,0.3567,0,0 6379:-0.8989,0.4382,0,0 6397:-0.8537,0.5207,0,0 6415:-0.801,0.5987,0,0 6434:-0.7376,0.6752,0,0
pose mover:25 turn 6454:-0.6631,0.7485,0,0 6473:-0.5856,0.8106,0,0 6491:-0.5068,0.862,0,0 6509:-0.4236,0.9059,0,0 6527:-0.3365,0.9417,0,0
pose mover:25 turn 6544:-0.2516,0.9678,0,0 6560:-0.1698,0.9855,0,0 6577:-0.0817,0.9967,0,0 6594:0.0071,1,0,0 6611:0.0959,0.9954,0,0
pose mover:25 turn 6628:0.1839,0.9829,0,0 6644:0.2654,0.9641,0,0 6661:0.3499,0.9368,0,0 6678:0.4317,0.902,0,0 6696:0.5146,0.8574,0,0
pose mover:25 turn 6714:0.5929,0.8053,0,0 6733:0.6699,0.7425,0,0 6753:0.7437,0.6685,0,0 6772:0.8064,0.5914,0,0 6790:0.8584,0.513,0,0
pose mover:25 turn 6808:0.9028,0.4301,0,0 6825:0.9374,0.3482,0,0 6830:0.9462,0.3236,0,0 7901:0.9462,0.3236,0,0 7918:0.9137,0.4063,0,0
pose mover:25 turn 7935:0.874,0.4858,0,0 7953:0.8245,0.5658,0,0 7972:0.7643,0.6448,0,0 7991:0.6966,0.7175,0,0 8010:0.622,0.783,0,0
pose mover:25 turn 8028:0.5456,0.838,0,0 8046:0.4644,0.8856,0,0 8063:0.384,0.9233,0,0 8080:0.3005,0.9538,0,0 8097:0.2146,0.9767,0,0
pose mover:25 turn 8114:0.1271,0.9919,0,0 8131:0.0385,0.9993,0,0 8148:-0.0504,0.9987,0,0 8164:-0.1337,0.991,0,0 8180:-0.216,0.9764,0,0
pose mover:25 turn 8197:-0.3019,0.9534,0,0 8215:-0.3901,0.9208,0,0 8233:-0.4749,0.88,0,0 8251:-0.5556,0.8315,0,0 8270:-0.6353,0.7723,0,0
pose mover:25 turn 8289:-0.7088,0.7054,0,0 8308:-0.7752,0.6317,0,0 8326:-0.8312,0.556,0,0 8344:-0.8798,0.4754,0,0 8362:-0.9206,0.3906,0,0
pose mover:25 turn 8379:-0.9516,0.3073,0,0 8396:-0.9751,0.2216,0,0 8413:-0.991,0.1342,0,0 8430:-0.999,0.0457,0,0 8447:-0.9991,-0.0432,0,0
pose mover:25 turn 8464:-0.9913,-0.1317,0,0 8481:-0.9757,-0.2192,0,0 8498:-0.9524,-0.305,0,0 8515:-0.9215,-0.3883,0,0 8533:-0.881,-0.4732,0,0
pose mover:25 turn 8551:-0.8326,-0.5539,0,0 8570:-0.7735,-0.6338,0,0 8589:-0.7068,-0.7074,0,0 8608:-0.6332,-0.774,0,0 8627:-0.5533,-0.833,0,0
pose mover:25 turn 8645:-0.4725,-0.8813,0,0 8662:-0.3924,-0.9198,0,0 8679:-0.3092,-0.951,0,0 8696:-0.2236,-0.9747,0,0 8713:-0.1361,-0.9907,0,0
pose mover:25 turn 8730:-0.0477,-0.9989,0,0 8747:0.0412,-0.9992,0,0 8764:0.1298,-0.9915,0,0 8781:0.2173,-0.9761,0,0 8798:0.3031,-0.953,0,0
pose mover:25 turn 8816:0.3913,-0.9203,0,0 8834:0.4761,-0.8794,0,0 8852:0.5566,-0.8308,0,0 8871:0.6363,-0.7715,0,0 8891:0.7133,-0.7008,0,0
pose mover:25 turn 8910:0.7793,-0.6266,0,0 8928:0.8348,-0.5506,0,0 8946:0.8828,-0.4697,0,0 8963:0.9211,-0.3894,0,0 8980:0.952,-0.3061,0,0
pose mover:25 turn 8997:0.9754,-0.2204,0,0 9014:0.9911,-0.1329,0,0 9030:0.9988,-0.0496,0,0 9047:0.9992,0.0392,0,0 9064:0.9918,0.1278,0,0
pose mover:25 turn 9081:0.9765,0.2154,0,0 9098:0.9536,0.3012,0,0 9115:0.9231,0.3847,0,0 9133:0.8828,0.4697,0,0 9151:0.8348,0.5506,0,0
pose mover:25 turn 9170:0.776,0.6307,0,0 9189:0.7096,0.7046,0,0 9208:0.6362,0.7715,0,0 9227:0.5566,0.8308,0,0 9245:0.476,0.8794,0,0
pose mover:25 turn 9262:0.3961,0.9182,0,0 9279:0.313,0.9498,0,0 9296:0.2274,0.9738,0,0 9313:0.1401,0.9901,0,0 9330:0.0516,0.9987,0,0
pose mover:25 turn 9347:-0.0373,0.9993,0,0 9363:-0.1207,0.9927,0,0 9380:-0.2083,0.9781,0,0 9397:-0.2943,0.9557,0,0 9414:-0.378,0.9258,0,0
pose mover:25 turn 9432:-0.4634,0.8862,0,0 9450:-0.5446,0.8387,0,0 9468:-0.621,0.7838,0,0 9487:-0.6957,0.7183,0,0 9506:-0.7635,0.6458,0,0
pose mover:25 turn 9524:-0.8208,0.5711,0,0 9542:-0.8709,0.4915,0,0 9559:-0.9111,0.4122,0,0 9576:-0.9441,0.3297,0,0 9593:-0.9696,0.2446,0,0
pose mover:25 turn 9610:-0.9875,0.1575,0,0 9627:-0.9976,0.0692,0,0 9644:-0.9998,-0.0196,0,0 9661:-0.9941,-0.1083,0,0 9678:-0.9806,-0.1961,0,0
pose mover:25 turn 9695:-0.9593,-0.2824,0,0 9712:-0.9304,-0.3665,0,0 9729:-0.8942,-0.4476,0,0 9747:-0.8482,-0.5297,0,0
pose mover:25 turn 9766:-0.7915,-0.6112,0,0 9785:-0.7269,-0.6867,0,0 9805:-0.6513,-0.7589,0,0 9824:-0.5728,-0.8197,0,0
pose mover:25 turn 9842:-0.4932,-0.8699,0,0 9859:-0.414,-0.9103,0,0 9877:-0.3266,-0.9452,0,0 9894:-0.2414,-0.9704,0,0 9911:-0.1543,-0.988,0,0
pose mover:25 turn 9927:-0.0712,-0.9975,0,0 9944:0.0177,-0.9998,0,0 9960:0.1012,-0.9949,0,0 9977:0.1891,-0.982,0,0 9994:0.2755,-0.9613,0,0
pose mover:25 turn 10011:0.3598,-0.933,0,0 10028:0.4412,-0.8974,0,0 10046:0.5236,-0.852,0,0 10064:0.6013,-0.799,0,0 10083:0.6776,-0.7354,0,0
pose mover:25 turn 10102:0.7472,-0.6645,0,0 10121:0.8095,-0.5871,0,0 10139:0.8611,-0.5085,0,0 10157:0.9051,-0.4253,0,0
pose mover:25 turn 10174:0.9392,-0.3432,0,0 10191:0.966,-0.2585,0,0 10208:0.9851,-0.1717,0,0 10224:0.9961,-0.0888,0,0 10241:1,0,0,0
pose mover:38 turn 0:1,0,0,0 7543:1,0,0,0 7558:0.9962,0,-0.0865,0 7573:0.985,0,-0.1724,0 7588:0.9664,0,-0.257,0 7604:0.9386,0,-0.3451,0
pose mover:38 turn 7620:0.9027,0,-0.4303,0 7636:0.8591,0,-0.5118,0 7652:0.8082,0,-0.5889,0 7669:0.7466,0,-0.6653,0 7687:0.6735,0,-0.7392,0
pose mover:38 turn 7704:0.5978,0,-0.8016,0 7720:0.5213,0,-0.8534,0 7736:0.4403,0,-0.8979,0 7752:0.3555,0,-0.9347,0 7768:0.2677,0,-0.9635,0
pose mover:38 turn 7783:0.1834,0,-0.983,0 7798:0.0976,0,-0.9952,0 7813:0.0111,0,-0.9999,0 7828:-0.0755,0,-0.9971,0 7843:-0.1615,0,-0.9869,0
pose mover:38 turn 7858:-0.2463,0,-0.9692,0 7873:-0.3292,0,-0.9442,0 7888:-0.4097,0,-0.9122,0 7904:-0.4922,0,-0.8705,0
pose mover:38 turn 7921:-0.5751,0,-0.8181,0 7938:-0.6526,0,-0.7577,0 7956:-0.7277,0,-0.6859,0 7973:-0.7914,0,-0.6113,0
pose mover:38 turn 7990:-0.8476,0,-0.5307,0 8006:-0.8929,0,-0.4502,0 8022:-0.9307,0,-0.3659,0 8038:-0.9605,0,-0.2784,0
pose mover:38 turn 8054:-0.9821,0,-0.1886,0 8069:-0.9947,0,-0.1029,0 8084:-0.9999,0,-0.0164,0 8099:-0.9975,0,0.0702,0 8114:-0.9877,0,0.1562,0
pose mover:38 turn 8129:-0.9705,0,0.2411,0 8144:-0.946,0,0.3242,0 8159:-0.9144,0,0.4048,0 8175:-0.8731,0,0.4875,0 8191:-0.8244,0,0.566,0
pose mover:38 turn 8208:-0.7649,0,0.6441,0 8225:-0.6981,0,0.716,0 8242:-0.6245,0,0.781,0 8259:-0.5449,0,0.8385,0 8275:-0.4652,0,0.8852,0
pose mover:38 turn 8291:-0.3815,0,0.9244,0 8307:-0.2946,0,0.9556,0 8322:-0.2108,0,0.9775,0 8337:-0.1254,0,0.9921,0 8352:-0.0391,0,0.9992,0
pose mover:38 turn 8367:0.0475,0,0.9989,0 8382:0.1338,0,0.991,0 8397:0.2191,0,0.9757,0 8412:0.3027,0,0.9531,0 8428:0.3894,0,0.9211,0
pose mover:38 turn 8444:0.4727,0,0.8812,0 8460:0.552,0,0.8338,0 8477:0.6311,0,0.7757,0 8495:0.7082,0,0.706,0 8513:0.7777,0,0.6287,0
pose mover:38 turn 8530:0.8356,0,0.5494,0 8546:0.8827,0,0.4699,0 8562:0.9223,0,0.3865,0 8577:0.9523,0,0.3052,0 8592:0.9751,0,0.2216,0
pose mover:38 turn 8607:0.9907,0,0.1364,0 8622:0.9987,0,0.0502,0 8637:0.9993,0,-0.0364,0 8652:0.9924,0,-0.1228,0 8667:0.9781,0,-0.2082,0
pose mover:38 turn 8682:0.9564,0,-0.2921,0 8698:0.9254,0,-0.3791,0 8714:0.8864,0,-0.4629,0 8730:0.8399,0,-0.5427,0 8747:0.7827,0,-0.6225,0
pose mover:38 turn 8765:0.7138,0,-0.7003,0 8782:0.6417,0,-0.7669,0 8799:0.5634,0,-0.8262,0 8815:0.4848,0,-0.8746,0 8830:0.4073,0,-0.9133,0
pose mover:38 turn 8845:0.3267,0,-0.9451,0 8860:0.2437,0,-0.9699,0 8875:0.1588,0,-0.9873,0 8890:0.0728,0,-0.9973,0 8905:-0.0138,0,-0.9999,0
pose mover:38 turn 8920:-0.1003,0,-0.995,0 8935:-0.186,0,-0.9825,0 8950:-0.2703,0,-0.9628,0 8966:-0.358,0,-0.9337,0 8982:-0.4427,0,-0.8967,0
pose mover:38 turn 8998:-0.5236,0,-0.852,0 9015:-0.6046,0,-0.7966,0 9032:-0.6798,0,-0.7334,0 9050:-0.7522,0,-0.6589,0 9067:-0.8132,0,-0.582,0
pose mover:38 turn 9083:-0.8634,0,-0.5045,0 9099:-0.9063,0,-0.4226,0 9114:-0.9395,0,-0.3426,0 9129:-0.9656,0,-0.26,0 9144:-0.9845,0,-0.1755,0
pose mover:38 turn 9159:-0.996,0,-0.0896,0 9174:-1,0,-0.0031,0 9189:-0.9965,0,0.0835,0 9204:-0.9855,0,0.1694,0 9219:-0.9672,0,0.254,0
pose mover:38 turn 9234:-0.9416,0,0.3368,0 9250:-0.9065,0,0.4223,0 9266:-0.8636,0,0.5041,0 9282:-0.8134,0,0.5817,0 9299:-0.7525,0,0.6586,0
pose mover:38 turn 9317:-0.68,0,0.7332,0 9334:-0.6049,0,0.7963,0 9351:-0.5239,0,0.8518,0 9367:-0.443,0,0.8965,0 9383:-0.3584,0,0.9336,0
pose mover:38 turn 9399:-0.2707,0,0.9627,0 9414:-0.1864,0,0.9825,0 9429:-0.1007,0,0.9949,0 9444:-0.0142,0,0.9999,0 9459:0.0724,0,0.9974,0
pose mover:38 turn 9474:0.1584,0,0.9874,0 9489:0.2433,0,0.97,0 9505:0.3318,0,0.9434,0 9521:0.4174,0,0.9087,0 9537:0.4995,0,0.8663,0
pose mover:38 turn 9554:0.582,0,0.8132,0 9571:0.659,0,0.7522,0 9589:0.7335,0,0.6797,0 9606:0.7966,0,0.6045,0 9623:0.852,0,0.5235,0
pose mover:38 turn 9639:0.8967,0,0.4426,0 9655:0.9337,0,0.358,0 9670:0.9612,0,0.2758,0 9685:0.9815,0,0.1916,0 9700:0.9944,0,0.106,0
pose mover:38 turn 9715:0.9998,0,0.0195,0 9730:0.9977,0,-0.0671,0 9745:0.9882,0,-0.1532,0 9760:0.9712,0,-0.2381,0 9775:0.947,0,-0.3213,0
pose mover:38 turn 9791:0.9133,0,-0.4073,0 9807:0.8718,0,-0.4899,0 9823:0.8229,0,-0.5682,0 9840:0.7632,0,-0.6462,0 9858:0.692,0,-0.7219,0
pose mover:38 turn 9875:0.6179,0,-0.7863,0 9892:0.5378,0,-0.8431,0 9908:0.4577,0,-0.8891,0 9924:0.3737,0,-0.9275,0 9939:0.292,0,-0.9564,0
pose mover:38 turn 9954:0.2082,0,-0.9781,0 9969:0.1227,0,-0.9924,0 9984:0.0364,0,-0.9993,0 9999:-0.0502,0,-0.9987,0 10003:-0.0733,0,-0.9973,0
pose mover:40 turn 0:1,0,0,0 9662:1,0,0,0 9667:0.9967,0,-0.0817,0 9672:0.9866,0,-0.1629,0 9677:0.97,0,-0.243,0 9682:0.9469,0,-0.3214,0
pose mover:40 turn 9687:0.9175,0,-0.3977,0 9692:0.8819,0,-0.4714,0 9697:0.8404,0,-0.5419,0 9703:0.7833,0,-0.6217,0 9709:0.7186,0,-0.6954,0
pose mover:40 turn 9710:0.7071,0,-0.7071,0
pose mover:0 absent 0:0 434:0 435:1 794:1 795:0
pose mover:1 absent 0:0 581:0 582:1 941:1 942:0
pose mover:3 absent 0:0 730:0 731:1 1090:1 1091:0
pose mover:5 absent 0:0 878:0 879:1 1238:1 1239:0
pose mover:6 absent 0:0 1121:0 1122:1
pose mover:7 absent 0:0 1453:0 1454:1
pose mover:8 absent 0:0 2599:0 2600:1
pose mover:10 absent 0:0 2967:0 2968:1
pose mover:12 absent 0:0 3334:0 3335:1
pose mover:14 absent 0:0 3522:0 3523:1
pose mover:17 absent 0:0 3905:0 3906:1
pose mover:18 absent 0:0 5046:0 5047:1
pose mover:19 absent 0:0 5215:0 5216:1
pose mover:20 absent 0:0 5385:0 5386:1
pose mover:21 absent 0:0 5724:0 5725:1
pose mover:22 absent 0:0 5894:0 5895:1
pose mover:23 absent 0:0 6064:0 6065:1
pose mover:24 absent 0:0 6234:0 6235:1
pose mover:27 absent 0:0 6548:0 6549:1
pose mover:28 absent 0:0 6878:0 6879:1
pose mover:29 absent 0:0 7177:0 7178:1
pose mover:30 absent 0:0 8088:0 8089:1
pose mover:31 absent 0:0 8258:0 8259:1
pose mover:32 absent 0:0 8429:0 8430:1
pose mover:33 absent 0:0 8600:0 8601:1
pose mover:34 absent 0:0 8771:0 8772:1
pose mover:35 absent 0:0 8942:0 8943:1
pose mover:36 absent 0:0 9112:0 9113:1
pose mover:37 absent 0:0 9253:0 9254:1
pose mover:0 fuse 0:0 350:0 351:84 434:1 435:360 795:0
pose mover:1 fuse 0:0 497:0 498:84 581:1 582:360 942:0
pose mover:3 fuse 0:0 646:0 647:84 730:1 731:360 1091:0
pose mover:5 fuse 0:0 794:0 795:84 878:1 879:360 1239:0
pose mover:8 fuse 0:0 2383:0 2384:216 2600:0
pose mover:10 fuse 0:0 2751:0 2752:216 2968:0
pose mover:12 fuse 0:0 3118:0 3119:216 3335:0
pose mover:14 fuse 0:0 3306:0 3307:216 3523:0
pose mover:18 fuse 0:0 4878:0 4879:168 5047:0
pose mover:19 fuse 0:0 5047:0 5048:168 5216:0
pose mover:20 fuse 0:0 5217:0 5218:168 5386:0
pose mover:21 fuse 0:0 5556:0 5557:168 5725:0
pose mover:22 fuse 0:0 5726:0 5727:168 5895:0
pose mover:23 fuse 0:0 5896:0 5897:168 6065:0
pose mover:24 fuse 0:0 6066:0 6067:168 6235:0
pose mover:30 fuse 0:0 7932:0 7933:156 8089:0
pose mover:31 fuse 0:0 8102:0 8103:156 8259:0
pose mover:32 fuse 0:0 8273:0 8274:156 8430:0
pose mover:33 fuse 0:0 8444:0 8445:156 8601:0
pose mover:34 fuse 0:0 8615:0 8616:156 8772:0
pose mover:35 fuse 0:0 8786:0 8787:156 8943:0
pose mover:36 fuse 0:0 8956:0 8957:156 9113:0
pose mover:15 angle 0:0 1983:0 4623:1402.2 4848:1402.2 7488:0
pose mover:25 angle 0:0 4490:0 6830:1402.2 7901:1402.2 10241:0
pose mover:38 angle 0:0 7543:0 10003:1628.4
pose mover:40 angle 0:0 9662:0 9710:90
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
check all 1720 wuwWzvVCnJlqURFhJ$XlfwQXd&Hn;joFSYQDqVW/b!zP?/p?DpiYzgz&AYFWWKGw$bfUEYIlsc-bbqFW?JijuxMalXk@rDI?x&cvdAE-tgBJApD??So+X-TG
check all 1760 PcLfvdDVRLovyxFwLwqsOwvCcnRRpQJyGlyqazN!ew*njMEey;k$C*PEKt-DwrJDh!se//YPinGSjgWteepPMEXbbGr@OB-!Q**fl.uGiU@h?secBJhOcSGp
check all 1800 eXOlvfObtmVtqtgr*Z!MKakhXGQ/QJFU@vjQOzsJMaG?txtz*WNOexE!YergppZuUpjt%N@wYcG-ABihPUxMv;;cn!neeEOJ&lV.AQsdceSil!YDw/mxkHLL
check all 1840 iX*dOsB%WYqmUtvhLbBu*Hqt@gnvMHeg?jEHv.wkL/UR@aunxfG@T?%FMCgp.RBLhumeJnEj-/wt?LebN?nEVb!olasfhBpvaWFxOHbHSHlqn;JVjEWn$;l-
check all 1880 /eYYQW$kO-ozmLcaeFWgIf?fyQC%SN!M@%/bu-p-VPUxDur?lG;;Zh+fUX%%N+h-wAsoOMeDKWiW?;k./$olAdahl+iWszDPM!Y@p%DPQiLUXvxdC!Wz&wO+
check all 1920 HKQYUdn./lYDg!DHioMCw/b/p-XqoFkYCEN+Jztde%&k?RMTuBofWUfsdDId%YP@Ps$KL$vCqFgYYhSi-UrRzfl+!;.sqE$lIpb!lLVrpOHAnujKoi?NMu/!
check all 1960 fsjPPqOd&ZwmssIUakzuoo@bHQNeWXePaW*!gzb%AiR;nsinMeNx!sDMtvfCRL/*wCNYXRRmoAXVU;M+fRsFMDBsZ.MqvS+gcj!Ovj!?zTz%fdPgWkzFlrnQ
check all 2000 ubdrqMkr-eS.Lcit?.+NUXLKLQTqiuhfGguKBWuUNbYeOPPVBT.Qpc%B.wfOv!zIvsplF&Y+RbatQolC/-r?.G@CQM$GTqPclkOib;a-Uw$JtydwmDTeM;dh
check all 2040 zdGwWdSibWUEVG@-JP?qcuDrWI%U+GVOXfN$zD%GLD*itHq-EZ/ugJMWmqCz*YSgt.jR/%APsmtzi&zTBojF&icjmF@hCPACNCr+L;.JnEnjvZYWNSzVDAWu
check all 2080 KAflbON?$OwxOGXmc/mfKRjuMbAWdFwkbyn%ir*Gxkri?HlicEQ;Pm$Q.Bb$habXIBxrBANj%$e%Z;-m!YjQwh*rD!IsFY&hu?QNQO%IuZHEE.-bHtJ%TRna
check all 2120 +QbkbS$?UL$OWTXH$*HhNcAQNZ&dNtWR!kaKfY!LAVq.n*@%I;IIFteZioBp+TFr?RrjvmBSeHy?nbfm.Q-JIFw?$MMWjrBH/hk?RiG!U*sx%JjbN/L+d;!A
check all 2160 %ywm%DGG%MX*ohHhP@WSFDWqL*y?NEteC/kdhAr$pm?RmbxfcEutr&?GdMEFlm@k@Lufrh@I!KV&QaY-q%IPaBJR$QoUHLyXvLkAgHu$pBSRXonpr$zTZb&?
check all 2200 ;n@!*WNEboJRy!Ghanh@T?L&X@R;U/FEb+AdT;BihsAJLTEpNO!Z;kmYiXDG+&;z%TSGwOrx%DVXJdQ!aGDuZLQIzhJo%ZrnCZPvrsgK?X*YnUQKs@%*btvH
check all 2240 eQ-/KuDYBKvi-ZML!lSZEcIYUFguupWBlUOTKPAyc!i-DfbyVwRM@iMoeUdfqaz%wyZeAy!LT*Na;mtg.X!xkenVVtDororwBFDSX$ODgF&gzJd*eIOGJaQE
check all 2280 MYC+fkEEvhwXTdYYGcqoEaGxAoTjdDNGtSClG/kYqZjxCLLTk@tyYyXBM@gWfoPqUEjr/uyEcb*IXtnh!vbFjepMm;M%i*wjxSWNlvP%kZ$Vlj.qN%Q.Zhjc
check all 2320 SZ&q?NoSWdrrBtBB?n*AyaFgKE..;gLe*VEm*j+uDjhhukpVIpFq/mnHohqtfOdHOxHPbSQuoeD?z%X%pEK$RcRKwMALbslxWmEsa!Cx;SHGuJtMprBAvVgV
check all 2360 jbNSvt%I-+?bDvB+HsFLBwxdp@uzshkdNBQIWNslDBH.?y+LryKJIyfVegnqB@zAIvEnEhHNdd*QckRn$qdg+BIK-xchG!cU@JxQbcG;UVGRsJr-kSAFft/h
check all 2400 %Kgn+P?+S;e*-SGSZinhUW%@!JZoLv&Lkg*oUgn!&qjqkQ@bvzICZD?nG!iTiCmRG-Y.qYyYWjHXd-djoYYjNNNJNLD!Gj;.Okq@b/jDP;hy@/WlY/BC*$*a
check all 2440 JhJjyDErswuq/SM.wrC$tRtEKD+pkTQUOB?kpjMD+VzscVR%zdA!?*CRmiP@WMmcx;dw%TKfcvblHQeC-Kexj*fSo+XjxqfgdfTWwnzgKyAqmS;$mEpgIh@+
check all 2480 ;GyHjk&qgmFDF!&HVSUcFsLoeA!vxc&QPog@rN+njed/MQBsJ&eB@MKBmPHukqvaprHjw@kHoXSnG*m-ZgU+KQ&j!+WTOTX?fMM.lDdn@fFuYXinTZSZhc&q
check all 2520 wxZwCGuvlK?omS@Iu/H-n*Lcg-VsMKZviHHjQkUmIUgV*LFx/tWTe@DMz@e@/d.JXlmy&@iLrZ*TIXwzLxIhGTiGqXtf?Uh?rXWOSjAOfcSsoqhlk+wqvNd;
check all 2560 lJe-tGKgLADNWx+v!EYTRnTovgCw@VTnO@zItcH;wAOPD*XXQJC?hWb$JFwgOAwaewpKIZ!OPv@%QFjJEN!BfDNcB!ut.b$NN/l+D-&GfqTa@aLR/EDqfAMg
check all 2600 l;tms@h.zT.$N?CAYPTwKwqlt!sh+S.VGR&oIJWV?QkCGZvCD%NzAkGJxQif@iQWk@hp-rmCeb/Rxv.XxwUVHOZ@AMfi;iObjV&*GFquHWuzcSH@KfWnbJpt
check all 2640 o?ucag.tmHWEgB;ef..vYhKJ&Vnybp@asDVaV*xX+Eb*jhdmaC/Yz@F$IEUHeDuCWZVVZ&uSzFUL$JgQbAeRBV*ZxpyT@yqqlVXD$FX+Z!zsmwrBZYitUcZF
check all 2680 ;daUVB/xIsa@zDpqZk.mvrwqlAPuK.gV&KgJxQM$oqYEIq@PcPHf?gh!XMjJsxVU!;xzpcF.wZueOKs*gMJDKIukRtA&h.oyMh?INwYsdSDFcf$XuMIVvwvN
check all 2720 xC.I$.vgCHsK!PtqFjlyQhQ*oQmt$P.orKoqQwmPyskLS@ucf/dTUR@jhMH&cyqu.*IUbT!dFj+kDsgD;fGRAPlhCvowmf/-Zgh$.NqzYa!cMWVGqWCION!T
check all 2760 kuOtB!JuTwF@lN*TneQQLIVMJLtG?RjUUnPifC%SppMFxRwThfAXKSXoc&VLBormQvD*L*-BGEXTI+LhOxhPI?qLc!@Bk.-NVouUlU+xRxrQqFcgf!*LJbfx
check all 2800 ntYQrKoiEVxmHmSlbIPvByNxIjkaksat.hpXsKFGLHYrzqIlLDH/SLxZo/uz-cKn@RBgbNqxXP+ZJVPuZq.x$@a.N&WcqrQ%cA-+GequUHftSJgCnbaRMf+z
check all 2840 biafmTHy+yx*BCPWmez%sIE!lo@w!&dS+v%PFgFC/MV%cowb!Ga$dV@TYeqKVz?SnT/@S$KaaWrAYn+?lfc/MooSusHFpGt/f%tatDKIVgit/ODZdl*ZQNQQ
check all 2880 GRMRBpaKxopy*bTS-*Lp./S?V&wFq*gYHlrnC*sfFQosLLU!hUMeiFcl*Lht?%frJpH.Oz-GhHVUqKI/dwi;Hrt&wT.!uNvVAYzhnChu?nnGHBip$w@+b$vA
check all 2920 VPpunhiGktvLhSPWf-WZ-fFcn@-GfVWFO$eYJQ*&hJX?*R+qmZWIKmCd/wSCp!f?kX++TOtwxpnJ%fg-LUyyWCMrFstDOIOfca.PqwqcykfIsKTpWetb!juL
check all 2960 XvIRmrkCIRVgZDoGnvPEbGTWlEnAN-vI$lvaZLQwYL&y?QB-j;qZvMBJH!UN%PBmwzUAmbprPufrU%ZkQdDKPQODDwujcGw/loWPHm+l@Q@t-dTFUapc-yTO
check all 3000 /K@ROkXeGZ/FGRjDif@P.vVJdv&wt.shARIonrch$;ZgAHKh!wFr&-%Dl@$vbEFZBs%uXpSPg*$nYuMyxpoceMuggqFWU$eLdbFhp$vyLrf-Ou@JIK/oc-!Y
check all 3040 vjp!fFjpClK&unKzRCqcf/BwsifaUuHYaMG&$RL/FuY@hIF%Kc$ggQtAGjlAbW.z?MO;/cd*ozublQ-swYeBdNVkWmRieFfg/KaU.;FP/CiZ;;cLV$DLUHgy
check all 3080 EeDdRTGKI-MzudFPI+GF-VCu;-Q*tbluZFQttRaWYxh/C%QSs$bXS;lq%PRTVCXyeg$Ry&CSgrtHXH*%E;B*-IOTCqoTHXjH+kBQma%jgPvsXbe$r%X%lxLH
check all 3120 H*ewpQo.MxXxmGYFeyYavD+MthJCI?Tntd.U.KoAsBI$M-WwWXq-ZTXH%%$uq?n*fOROhNje+iCv$vdwPyCHBYVKhVoPLyS-is@BP$LyTNyMrT;.zy!meypw
check all 3160 WHPCr.AXq+lZ$+FOwTiRJmkePQEciT@!!+rsmo&FmSUXOvI.G$eRI+Y?sFZRCmpWCApuywoExvBXNnQR/.XAQ!guJ&v+vAssCltFYCqjmzIA$TZl/$DBCen.
check all 3200 %M@zdEAuAyS+eRfAw&WJR.uJ.UYfoFjc@YSfzcd!nxoY;bfi*BrsKhBfrFr@oXYBEfCzglp@$voZBaqKcVofuxk$e&XY-pWrNzL.Zb?+FXNP!hNiyzgzBycN
check all 3240 enWn%rtm-RZvjv+?lxeBoSlPayOHuQJt.BS!EOZ/pfKTAkpeDBAMEBcuUXKSYtYb!v@ZmP*W-s;phXIJ+%JRCdYIJDmlYt;fASS-cE.wPVSiEqESrMuIlJL%
check all 3280 !ZLayYX-o-vXnUIRvtDfj$OBWAOU?MaVB!etwJUfc@rFMhGKJa?dEgzplaJ&ACHODfWUH&?L/-BCSp*Tio/vnOXdydW;qLf*TPPVoCsez/FB/HAaGzNaGbtv
check all 3320 -LGsmZccOhYURMQymTQj*Gx%Ycc$Y@&LXtV;RYkN?WrNDYUjnsEtd?.fnHfa?chBOHqYnUIZ$jwKGRZbyD@?-GeMrnJfERM.+Z//arGxq%iL.!ZO*zX?RmDZ
check all 3360 TwWBOhnJ@bJk*yVCqdvtgY?wV&uRe?issY$GS;UMp!OsxceQ@ZDwJSeGkXjkgjQAQ!yA+tab+Zs+;oBkS&worYXgJ.buQToxmVD?yi$tSvufLFwcAJJOLFBG
check all 3400 &HA*l+WlmQWsH!i*UPE/$sShRJam-@i*OaF*Wt@nVHkB.etfsyW.exfeNIygWcp/$l-TXHypydt!eocUcnT%z*dgjZepzLKVfZy@SMZ%WNFIZA!ki?CBi!ov
check all 3440 UKF/WDZY;e;Prwj@u;o!k*UkcpMBEurQKcNz%C;gtoqUAGtIPoAat$dXF@pS%vLLacxrA+*%.NUWL!F$yU$NPfPh%Q/o-@EPkMuUtJPD!/+kJ@@TgSmhSJgg
check all 3480 D;.mWPZuu$iDxcjq@GEMHUj;ivMeZjOF*xHktQLf;b+&WbfVbxQpkxB$G@E@?@WE-zhpfHiEPbrDnjZM&S+htEGQ.z@@$Cw%TA/jqfEdrbq?aOVjP;yUIwUl
check all 3520 jZLgtlpzoDTYLFalN+NpPWYdRZ-$@cTX**.*gi!ZgM%RNrJquvaMpTLTXMXYfoVUYcBU@?%vGbLCr+buBWEIvNrVXTh?aP*pGop.UMliQk%sJT!hPmJ?/PA%
check all 3560 MnxzEYBIIIv.kQoXg%/DoBk.V/fzbzBlFiwN!dXw*X-/ieBNjZgEsnHe!uj-qr+uCJRoh.SVm.i@O%KfMi/bmENnJZ*rRqx*u;?gVDkza/gpBtyk/ZvZ.%bE
check all 3600 qBFSwE!qweN*+;GW*@l;ObuUbDEnC+O%dVOAcNdWj*Amnec*Sqe+Q*rqz.MB*tj*l@NsNcLBWgew/fXPeeSK$o%i-aS@iexdCTe*FTs/qYyTnfnKR@LUNJ$-
check all 3640 U?hV-WyJ?ckGtgg-oCk@IziIGMhC*&jwFY*ZTjiMz.@nl*ZN$u;%TuKkOlK!iUfNIgN*vX+DILnFgrg@SZlgr?O+GSsW.ujdVKU+gG-vMtAbvbTSVqKmxvGu
check all 3680 SEhGc!.hSKctGyRnnTc-/?dHFEfzKYJDvA;gwvPKn/BZszpctDtHhCRnq;S+zZ@m!UygewPTiKpDJQFzG!M+-@MsGtHaRNhficnfoWfr*KMrHv?LM%C!$vpz
check all 3720 XoOUpgSurlCApb&.MkCi*wazM+!MCCLSesLSelxUppAJWSCY.Eq$mfGclYPj&;empWqzLRLMN?ypsuPhWXlg/IcsMUmVazqFm+BZkeACHMBCe.sU-vbJfP$H
check all 3760 GjMy**qb&wN!KRa.HYey!Eg.-H?GwOXX@P!j$evjBblX*Q!@PUOvPp*Kwo/@RuV/ngL!Y./CoZ.VTRhJCwJF&PHYGHZHuVoB+DXndlGNnca;myrxg.qKcjvu
check all 3800 EhE.$zfAkYXVnrRaxWxiTQpZ;BIdVbnaMP@zzTnV%*XBxQ.!zx*VBm/EXL+RX-wB;f%R&LaV$MPueRo-D!//VHgaGVy%KbyhsCo.$NIF;lrWGN.AG@X%%nuv
check all 3840 ;kqEgU$Cz&Kt$dnt%wpT.x%ghiL@gFMAKQw&bE!bp*SugRYqJAKf%MX.HaYBsJfHTnOWOGeklTSuIoXvoO*++bdUXzFZwbsZ;BOewGnaaFFCjm*Bo?HRhOdA
check all 3880 .yZ/GyILFEnT!KLz/UWMf/NpGtEoqHfbkdm+OyGRchjfXs&;JIFRiqMuA.P?ZS%S@+TW%oNkAgZ&Y@kkmKnnEmxPu%!ydfiUpE%DJ/Sf!zUrLGo%pO$L?WGe
check all 3920 qo&aSh-OMfyjuxYEAeykxt*?x;w-nU*YAjLWKnYfeK*otM!xiFlXqjJK;wd$CtnNmSxQlEyrMLpa-fJWSaNqs+cjljLw/H/QDBwR$;rUcPiQsnjaUIj-w;gR
check all 3960 oLeVxP;AR@ch!zEyV+CGNRs@EbB?%BqVQtSSh/X/ATK$*@vO%*WcKdKbgNbDmMruz%*.DXBE!F&R*E/b+lN&;QBD!RR/RKfGphPwCJcuQ*;UrMwZFgfPaxZ%
check all 4000 pwUS*@t$v@y?MHytowHA@uIvsXioMn%L;z-vNNBbyd+qLimgKYHnccXItsfL!/opJg%hpoODKvJBmh!CQJggwmZirw!ZoybJfiJUfXyW%lgORncYS/qF?Y&!
check all 4040 nwsypNVzeHmFN+xGf@gPjlb?E;p.wipdWmQbA$ZBTU+Vk%Dr*lFxnEeryErGnX@oaGTBiEByacR;YMFt?LrRWny&$AFmz;yLzKPp&a$hBJVd/+eQkJPgLkm@
check all 4080 @H?kwv$pHOCIoKaBSz.WY-?eZDm;iWW/j&OD@kjWpyuql;Fzw/dROIhvSyS%tcBwnZGg$rZUn.r?ts/APIriJvvYEApLqSLB!IveTV;XRHlZyDDY%xe/GoxG
check all 4120 lpRkOGljEp/JqCy$gtU;jtH%B@AwSqpJlZ%g+%j%O*+yhu%egSCFyX-NO-+euBeviciDm*p!JDtaMWtpZfUMHksTGWXJmv$sahkM/OemmMiDmAQb*ExwQ+Jx
check all 4160 &apqudtM$mkT.ABy!vDsOw-$Z%OL-DhytY+%VIJowcfmZwlJh!ak@jZFKSzNKvfK%fqOGaDlBIb-Tbun&@!YVSVBt*SvEWy;/uNXzoVNZlqeqwtTOBjjXVeu
check all 4200 eTL;ufXh/Pib$-ggPuUGnVxTCoSfJ+XhesekGi-rlUtLRVrzVtB*NiR@PijtcgAqyIU+FAsufAbRJC+Re$M%OiOWvnyjLoo%g&RTT?xUSkYV?S*L!+rketUp
check all 4240 CZK/bAsk?LFX$v%LKoC?d@edRWNwaZAPnD?!+DskWuOw$.nTTwqou%UGy@McXBJL+Byrrzg&ou?RL.+TdtaolTZlsu?XfXliBMiD+njdtrdyFK-MlmNy&yhY
check all 4280 YNQAtKZugyqfffNlxSJ;wucJ/OjrFgSGVrbCcGpido.hWr;D;oOH?th*amX.r%n%Em$a$Tl*b%I.z$vpDuMJDV&iUFHsEMl$dWmWbg+fPpuxgufSTgWDtyh+
check all 4320 U&EEjfn%%/.WO?AF&zj+?&ftBJ&A@WVlzDciYA*bD%;ugtOjQVmU@ysxYZAVqDPEyu$wG&moIGv&T+JHxuLrmdEF-gs/.qJ?!PZE/DqaA!UPW@qeYnlVfpg;
check all 4360 bURTNg-.UsIevwuq/V*lbXXoqdS&hGRgGEnwVfayXa@uu;kP$KPR-luO*-CS@RSKAcAnHLOQeELnf.UajDWsfHUpcjpbP-qvRzlueKhlBWOoNwk@%?t$t.Pb
check all 4400 taHAk;Tq-S.LIcL$dr!iErB?IRf-MeaGRNyr+vQp?Jm;GhEPC*xPgNomo./cxLN?VJzYUDMdidR%!BDKh+%P-jJvOF.yZx+aXoGPck-BLOFxaLW%&!PPX/tp
check all 4440 .FeOQPE&DjoyVvXh/npGGhmibCOQzzyXRjMrIT/WfMZpQL@NINSnbAPvr?oAgRpR?BWX;@wT%erVeoj$JYkV?KHDsyByeRg!SUBTr/KFZynXiQCijKHgjtI&
check all 4480 *;pO-;;DJVjr%KLtHg+b@Bn-XtA.MlIayU+zO;%opz*QuqEfVBYZe;@qWZyrhD&DEvGOlsdSMq%$.Kni@lJ!ftcJLqAcxtfOX!qnB.?np%ZVu.%@h%NVTuC/
check all 4520 doWyWb+wCCxpESmQ.ZQF.gPz-UuI&gRuq+YIIU!hF.ZssuUTwTzmioqeKGWvivJtRtLB-lGBZRqBUygaiwwNJOYohUULsOwY?h*Jm+JkxiKNf$RIxQdNQrOB
check all 4560 NS&RQkQxrjoHMml.mNQjm/P*.?tfkmvd?B?BjTYQ$fBgzXrs+;-+ryfgQ%hNM.K?GdR-.-H?XwpTe+!zol/%H.$CByOVIxj?UCgl&s$eV/gvlSW@eyNhVa@Z
check all 4600 cDd/FHlMfNCPcgpXvK;ad!aFbZgvUZm*NE@bGs/IUOLhvUbI!-wRf?&QRDxoD?VpQgqs.u+XqfcDNuBk.e+L?mknJ!N+n-fVWqZIpIVpm-hW!MBJpTW/SsFX
check all 4640 Kks*opetE.LdC+tIdcvSsXxuyVHT.yu/F/dj-fY.!$*fDvBS$KoqfQwUbFTsR!fNRJiIZkIkqtFJn$eE-QHsjoF.flG+IOQF;wwrhOHrDn/QtKHX+Hmr;Qwt
check all 4680 hX;km@oK;zyU?ZJE/Ilml-XEzYs&tUQ&Il@//EEWzZgZkgaLJsJarnZy*T$PHHh&X/DzAsgP!j%@Jv-%Z;RUt?jfg@q.m@Ms;zz/syr+!HNK.@K!DyEei&&Z
check all 4720 hgWlBfAaXzby?JvObSJi/LvqlmC.yEwqzKvTPMoHclm-*-+J@brw@Zbs*z/tnFxmSaMe*CHif@M!skC-KVTdcGL-sDFUug+QqnDwi-f@?aUsEpmm!AULhdr;
check all 4760 jufi/X?AIUbC+XBpyrNPyhYRoxN.MMtuC/c$QlRF/yMQbXIHOcXJz&tWhToP?WbkD*FhU-HF?VUjsSxxPqJQgfyIToXOdJJ!sCGR&!gXXWMRIfL.I@gA$KsL
check all 4800 *i;;sgl%ktZfEVA-GbbmcYdcpnSJp-@Eh.pEa@-+wKjicHx+KcblLho;%?uk&PSknR$Xx.dOsqZtoWOcgKpR&-eWrXKxPEnzzXN$nbgHdwkaiq-lkR+GOMDv
check all 4840 gSmTjHyBYMgh!psTpOwk&t-;QOXjbERD.nfs*?$JSsJiTb@%O?sxcqnjwKg.D%qPROUybXYfpsvcCDBwJkn.Jx;kgXUgpd%pzDQVvME+ERY-$brYuecmJS/A
check all 4880 J&BnNsyUaB/QK+mH.iCkhJUE&Q$o@cf%XRZFgCNC%PjjQdER-rsqaWA;Ysbxb;$JPm/UF+EAvmvOnmBtP?bCBYSfNqUcIZljgl.nQQ-XwZrpdtKJCTZZylUx
check all 4920 iJFP!vUOJcAMZGnTmcz/XFRpnKWFCNBzgJjz.jkk;zYCTiLa!%L?JjQxASYMpSB.v@Hi.oR&xcTn;jdmXza$twLW.DEXPn.wald!Xqh@SkKPdJ&gA-?i*Oi-
check all 4960 HkxKh&F?FgEV%NJnoJZXyRHXvpQ?-HQ&QD-V?TuDl%qtBZMN@hRXW$RmLteF$WdceMMOgzvyGx-BpKSuXQdbFeflATi&Pv?YJBA@.-OqvxHLvGNMteFwO&-G
check all 5000 vvIGclOGmUAa.obrhO.fYb;oO%Og?Pu;;;XnjYKlTltL$pFU*uLJj@/PtYcOY+zO+Yr$j&SRwc!Riq.Kl@Vpmq+HzQi;zql?JOGZNWXPVaBjoC@mAycBSge;
check all 5040 KLpQKKSDAW.XD?qSe/t!mRVeNM-Ycu;CIIIjQ/pJhpNzZUKhzj-Nf;MqjowS+fFKOCkh?h-xeJS%IDXSUbUxmyWymiADqLlpmtdKdOon$nKYHGtN-iG&ZGmo
check all 5080 cxfr/qC@t-vRdiC;f%kdYhiTskaGc$GRU./%slDu!vOmVOT&qtPEp/@hfAhQXpgzvVHKwocPoh-pPpmWe%d?hZj/K*fWUBqfvSqx!cL!XrStfsv&%pdb?&kZ
check all 5120 *mNb%LaoHLYB!jnIJ!NxT!dqTmSFnIyhBT?$/ZfRz&VJjJZw.eohgtMEvdQD?yUI+pqfUCcPaB@UiSIIg.dj;+o@SWDPnwisV!DDewDcJxkDFvUMJwVaIlgP
check all 5160 JZdyRyEmH!ld;f/GCXw*unOxEybb%e@BKMZOZ-ij!NPSj*JSXoQjN*Lgu$ZU@t+s*eK$ddZvuLqnRLoeDs!pNK@SAZIrh+HK*OSXCkHUzpwp-FwcUuqFw-AH
check all 5200 &P;v$V-kr?RypAEUSJ?PaBLc?wd?qxWkFyfnYjXDtRyX.tSqwQbG*Nu$SrMBULZxWu*fmKxNOscjDct-xZ;eHuB;rCaYsl%iybqTC@qrgywdJ@;/WEw$IbKZ
check all 5240 VPgwrklS$bMWohQDe.rGwE+hL*d%ZpWfmwWD.Nr;$v?Y+vOPo@!VFSNs.FN!FHJfJz+BygRWVOnT+q!!!%YgMzjMFZCKYUzZDw;qFx.IBxqAPMZNNR*%Kg+v
check all 5280 *XRhRi&mdeOByMm.!rP/*KAcXDwdJxtAGKyyaOz/%?UOWnP/fpG!ofnbJhmhCOCkiU.F%eGoue$dcUYlzFV-aA+fJoF*kz@CepNfCRQUcSYy+jjum%@nmtUW
check all 5320 UWVmAID%yqoIJcxPOJXO@JW;S.kAGsx%FUrbNzzdnWJP?ch*zmrxaPuSqsT%w%VM+oO@q/gaROygfjfN;FYzhRlnhdtsc$qcIHABgxEY&nwNScH//CTvOU$Y
check all 5360 Xvn*X!uAWUE@eFmVjRc!hUzOoEtjHRGflAofkMSy@;*lqG.asGo@nsSxgsTeg!LrF.AMvqzOMd&P*Gh?P;F-Hdv;I@qnWvhOpmJJSEke&XrWBPAwSk+kGfnF
check all 5400 uBdzFjJTIRD+WIAklIJ%ez@OHcAtDBFjHJkAmyoelPWPugrboctD/myVhud%?*zfdSsEz*J-jYz?DmYrZR;biO+zSgOKxSeuEzQ!x-FaXunD+pdoHItqI$ZF
check all 5440 Wq/SN$uw*VxTn;!+kPNHQ?tJi;HPr;g/rZbHtgIdbzM-ptaTv;d@Vt?lWJj-mJ!wUchWXfXj?AtDhGvtR%QIeRvPdD-iFgI?UJNWhLvTPxHDgDgKDTIPQeR@
check all 5480 MBiKA%oX/.-lGnUABv&EAd$gplzEytO?Xd$-oQd@CkqFpxkgWt//FFxUMMaXJVpCRac*n.GviT+h+xbcAYUj?ERpYxSI?-Cgc+rMsp+K@VzvIisypPcibGEL
check all 5520 EAIBFHrK*aLQXEji$&.y-?N/RxVn@Xjw+%fH@Ve-Ka$YTxBJPG/y%u/EEGZSPMshqFR-nM/IZiAsDWxtkCaPWS?fFCyAKdXcMdJGZsUgMFUupzz$zoUED*pD
check all 5560 SYXhJmutq?O@KrZCROXhSgNjhUcq%URd@D!pCtyjtY%/nCyZ%qJJJGfUNGjlMz-.hjhpF;hHuVnFInR*ZRIpVmf?TTI.YKuYnvh&Cuov@CY&dx-wsNL-CKO@
check all 5600 LJt&-hVT!XrcKKq@wKGPLCSV*gpxkqwkdDDRD&P+AxjK/$obSiajmAK.ueK/?T*fm?GGWwURKpFoHpcsM-Jz+eiNht;RICZ@i/%CNe%DrQTUUk/dbHWv*Q.B
check all 5640 ZbBz;MkSeoR%nR/GDGxSGUCwFmP&@R!!DjNAnXNqT*PJl$xDNhlHIGezB.$XFFanYhRhKdTY?JUNd.v.dd&c$*n?wcG+*B*$dRNlVK&t.GwNzZBfitnMpRMI
check all 5680 p!$tCOJsI*agPIJ&&CFV-ElU$%f.sl$fyKkB.kdwq!IXwWLxXyOQyVaGNApOu&GByD/?rFImReDdP;tkt?XVqTfO@NGDeopLpbbrQh+BBCjVmyQsPaNHMEZf
check all 5720 v*ADftl.!wJk+e&doygPds&DUBZuFw!j$BxsxTB/*vbFwGuG!oUMsyBIHMuJy+RsPbKf+u*!DVZ;*ui+e!HonEYwh?+lmfL-fuSW@E.Qy.*&nyDCOuElYsEK
check all 5760 oJW&G@mIcF.J@qblzo-l&!iQ?yr.LMU;GPHX!?F*kqQSncgZpLFx;Ol/?tKyPjU$RYDxdwdQ*aTMxr!uGulbP@No@@v%filBsv%CsGY%ASozqwoBmbTMEZvR
check all 5800 QF&rpCWnx;v/HDGRuYLJt?cz+z!FoKGso?Hv%Ipdd/ERlZGhDr@xIO+E!RrQQ;gnyJbnfqRRc-UA-E@Twbfb;YwqyMpF;YrB$tTMyb!fIEYwiwcqnXMST%os
check all 5840 dflbydqlCJl*M@ac-hD/SpIzMic%MNT%uDQLGULcsbKUQPXNP.TOzZtofKSsEntun&xSg/eYxfRQDOgxo;*cCWsK;c+sjz?rFqxZCv%mN;G;rSeYG!ui%qpg
check all 5880 tF?bvHZ*eHBm/z-WG$b?gc*U&y@;viVXT!tyeuUNJr/mmorbDAOWvKYhWmRaKhxXt%cV*r&em*sdeZOKswO%gW-wIsxDGybwxIgqKmOI%nVV.%@pmKYjUvZ&
check all 5920 ypCHP$jbYD%YyH/Osr.ncfX-KsccudO+APfFvcccxwrkWFfCnVEVAUOZjl-lpwxd*HDVBmNpxGB/vgZtvbGXBcaTwF?WYYG*oHWIUVr&o&%RP-!DM-+fnhR@
check all 5960 u-QO$fSlLSPSCSjEno?M&bO!O/GzoMW$ltSwVLLczNqzH%mxkdtSDdx!A&$UuEyuZFH/GAVhLVQqTsOMjCmbCcraCnZQu.pDQ/RsUm@k!lr;mlSrAgzMTS/a
check all 6000 ;e@DXK&QdE.ASQOBDfFuDKb$PROyz@@eu&msvUPzypYiwrJe&OEh/skpAPh%bgDiX$OXSDVBWFRI;.XCSJe/GvRbLc?JePnpgHG?zcPlc*F-MXq+W$os&swh
check all 6040 riHR.g%hHcjGUj?yJc?r*HXv!PBKt%mZBUrpQrunzmlRqf/aT/dIvjeD/CFUt@KBbVMX.Estu;@Ln!eWL?oex-OVJm.SyAhPB.qtHc!.dZnXnk?grsfXCI.w
check all 6080 VTkxJJRx$mLg.g@IFspsbtNgpr-kCv!JuXLVhCLo?+dLonVXiB@yWSSK;YuKB;xuiQRxMZVilQ*Mpixn.wqGl/ojeJZT?dGGOgTtP?w+XB*X&Z@ByyoKbRHJ
check all 6120 eCEB*QQYw$zLGvLOdK/WliADWI-nMrXDg-thOMLCLip*buW+IGoxyay$mpn@uH%HJJdmCGM%obM$w%&Jva@/YbFkSThmTsLr/iIVVsd/rlyozAkXJn.YNREs
check all 6160 yl$hMPeQ*onOpxQBDrg.;CHsRaxkRRU-b@ilUrUNM;MCrzpR+PTXB?rHyrGPKlE/UNN/iD-s+poBrepazhJ*IiAyGJrfDWD$kYoyWiX&B@X*h!eUwFC.mfJf
check all 6200 q*BZ$pPKwxFHL;+?%RLLGUVyINl-Z+.K-LCIUV$qJgFMFiM/VfedNgMYMX/-e?%;RZjKCkpsZ$SE*DkS*kAsncEHeHWU$fTmj@tP-oDQ@LECdMxfDZWezven
check all 6240 zl%CADvaPjVjfwN*MtnHi*P$BR-?OXYeaoD!Xw.jvPTmip!OBVmSp&L;.rUJu-tikcAuCRafUgdwwp!jsXgS?yB@mvIUNlJH%fwSeIUxOBJnDVSEIWdgD*ht
check all 6280 V+ar+&@cxeZWcKWLw+sxxHgkoXWlA%v/@AkoZxdhbRMwRFphR+r!n;bQ$?/;I$.gZnNnBBzOgtEW%pn!qXr;%g;EiCryyrAhfmZ/*;Tzwdg%fPtVDrBv?zWc
check all 6320 v/HxT/*Y$r*!P$Yj+Z-f$;*m?ygquq*NNkPsE$OWxNMJFQpBwilc$mT?Vk.fQ.fmRqCOwAy$n.ZcpCGN?HFb&E*KxCZmdqjxdkWS+eUF?bvYw*@jWLaPZPiU
check all 6360 mKmi@?LNM/b*Zra*TkLhbCgUpI-twTens*%hmnbhJ/!lZxQRq*;YZPf;UWqBt%hH?QNCu&;ZRKyK%aIkU-VRGZ/$PnAq&iWa/ZMvJsfyc*X$AYRyaSUXMLUW
check all 6400 egbBR-Dk/+flvEkTyYlpdj?spv%YlaN/YgjnDXwt.iAjuLFUufoJigTb;L+-dZGLtV;awcXlBXTBolxAnt-IGYu$bSN@yVCHGenHXuyF?;&hA;iY!.*OQbKB
check all 6440 yaJq*pyE?GXv&OsvRhW?tcrMH+klG!nujPR/oXbwc+cKTCMUUizSoomErVC*FGgpcWCFvrY@kExFxJvdFtQ-WD%MmfFkEV*dhcb%iEbwAIghbfNYznC!QzWM
check all 6480 -U@PoA+-Dm?EaKCBhCIcSreEHdH$;/XQ**qctnvzNlvCcbjCNBOr+bzxzmi@+rYOcp@PWvLXxgsSGmmK%%XfouTOTOImKBXd*cpOsD.tnhMynAlYAqmUeJiM
check all 6520 pIoJMxcghnjmbcrxSIBJqybboC/OQTm;pZnN-qKd;MFbGCbXtGxztGRAfZT$QZXoRMIDmST-XEJIfy;iJWQzhOVjQIe&ItDCGkqbNDFwBtBdZ!aUdxIhGBR?
check all 6560 T/pyuWC&r*ADz&@WodzUYxJScHdvxoXoAUJneWkkUI$ur+*gHgoZ+%znwcJFH&NCZ*@PEav+;xw@koIos*@?f@CNtAApgLk&aqUR/zNnsGvhzIgL*!.OfQ@-
check all 6600 irj?FGMX+tUQg*UWn!ScJeIOouZt&oOsvHAeqVMZHR;euGR%+Q*V.IR&%??Ye!CUmWQ+%tqX;+A?QDv/S+shsDwvM*HHni?MVcIxLz@U!/NYim&heTjJyH!c
check all 6640 GpBTGY/kJyCiQywfPxe.ZayC&tWV%khYxg.CrvHji&EAWHvUJImbYKMoZVYV;IKayZi/HHJQ%ZKcH;rHU.Hu/ogSCpChfNN?M?tjU*Bvou&xJ$?oVFzIQL!E
check all 6680 qdmSwnQLRlfrSoyQEHb.usa?YpgLXXUvsW?H?BDWjR-.RS.UN!etIeMYXq/xxc/pDAjYzMpN@H$j%.&i*GKGHnzdSJKv*f?ehmq%JrXgRkKkHxI-TRoKF.W/
check all 6720 nJd?Y@NNaojWzfYqDxo/qL@bp.gFycu?djGQ+zGtd!.&!ygnsKfjY+C.sgSTvRRLsPXyDz$fS.y.HoM*E*?GdM+DuRxW$KhfRRHeuJWvolxEFdu+EQnqawA;
check all 6760 RpWIgQhRZNw+I/f&lvlp$pC+JctzTAPya*kaAxV$qyI&N@WezAtL;hrAUy/bKl$&s+fWz?E@%cwCGgKItlXmcQ-/IzEvnCqQ?A*a?eO$CxDZurZRhN-;LwpJ
check all 6800 zcM-*dx$sB/RSv+GLswaxlQbOw@hBjeR$%?QHSrb*T+WBhb%L/dbTQz-Rp*S%?vBDWNTQALEG??WL$+UUqPrdy.VFIAmL%tGIUjxDRY.d;sCZIe%UzwPkoO;
check all 6840 W;@SpP$i&;z+lVkRl+UvnKRYBjO;Ff*wgsqKWaVRDMtK@IYCYZpS!htrrOXn*V/AsLOu?NKqv;zDlNiprTvJqpC@P&rLjOPS-IgEuWB*@gEc%UCYGw+Tbi+m
check all 6880 J$FhxHAMaicfqrBQyZhvDBUSTzPhtgANWKSAJdr-!$tokEmsImp$nqgGWdbE/t;bPyaB!!JySMy.WRH*jCahF!Ys%zg+JPXgU$Qfp&/bqh%cSfQmsHTUJFD%
check all 6920 wMy.ul?+qTvLHJzAXXHRFEsKOCrCMBBie$SIPAbq*LDXchei-T*MKOsUKy?StBM$lkvleKuU+PHtDm?gmSYJB;ozwyBR?zst%wexxH;zH%+B;q!Bo!egWizV
check all 6960 FKJI.vlDfHBd.$Qcf?-pShCr.SAx/c.dwZmdFfvzbWu$H&DAMw*Oxq+cioXaj%L-aWRp&q/m-I$novHib!zzZ?@Bb*MWJ&/PW%TNJ-q+RcTSdSM*b..xPbdX
check all 7000 F&QRmgRtcz??yTyO-xVUiG%vJIYuAh/JNKbvzi@Priat?VyOowBKPKNxz?;%inTOH!qJiQiS;&cCpz&-XaN&cY+HpDU/!eW.UQ/J!O%DUNYv%k&HxQXdlzAO
check all 7040 dgP;NvcwoWKHx/hS/yY;AjHuhhEUoP$VS.mMUbS/y/L/Mto?VU+DfNBHxqdFuQSzoWGyZ*DFOCkI/-rwdKodMb*QBYkMicvEkeah.DEZCcyeJWK%;l-pCKUb
check all 7080 %N+b@h-HAgN@slCL+lfRdN;dkXAl?*q&blsnZfQsT!k@bPE!yUZ;tKfimWrn;zb%KhWK&ohZjqoZhE!VV@CISeHtBobOY&HBOQu?hWfYFwyeWIAq;R*tTPBl
check all 7120 TxgmRueFocW+afqS$mRFvbTSmt--mhOtQW&;-?b%fVStfEVAuVQmKcTp%cfEOlaIi!CTj/cVRDfvug?RevvikKSUQrad$bPizff%i;?gYkK&AnfThQbaM-GZ
check all 7160 k./-Cul+/-LtzJtZSXCTB!Hn-NTIuZDr/R&cxbDFlh;OTYJtuxFWcfslJtwQ.IaOQRbV.TnPRBrVqnyWjWvirqnW?o!GJXREG@bnA@!XS.sdziLgZAZakUiG
check all 7200 /-kuQTrLkxQGTZZl!XnQmnYMjeWnL@mfjw;v&v?ESyytPh*AWfkWfYPt&ruJQDYihbC%hqZoEwtBKifvUTprYfA&XtDRLKmPWDzTc%i+Powe-nvmfNQrI$PM
check all 7240 ETSi%MgVSHzpnOvxIc/S.Gmdke-IJF$E&er-sbu;L?C%CoNLwxv$fnruuabA!NqZ@mi*VPk$MKp%qJ&XJu/eTdBsPEY.jTYd@LunNwTxShgEN+CWkLLaXVx%
check all 7280 K&/C*Sm.+IwWqzKSmQwSlxcHPVh!ukaMrn.pJ*fNZRWcTfzAvK!.$kN-MYgWR%p/B@+E.mRq--/jAyd*uTgAhr.%TBOymXSkbU;JOAJjlI+uiTr?whGCC;to
check all 7320 qIW*$tsKOf;aQbB*c*a&WPkf&ewnCoUoqvOJViq@Dfl/-Drvy.JUXei;BA/Oz/kn.yWKkWMNUDS*qk%wl%NB//+szVaqv@JCPdfBVUpo?iwlq+Paek/;vatj
check all 7360 QCYDKpkNdaYb%?/@pZkqosK@bzxMWkud%gAG.&nPM%IozuTUPyQMjfLf?Te*LOWGtOZH&qIKifDwMxSDiwxTzCEK-&u.WuJ*;naXlkFo.wnPrz+DF%ZadXgQ
check all 7400 AXRRCLHqy&pLW+F@cRXZTexpf+cHnfdNegbyxGbm!xeyfGvQxED*CdNSdA!!wEQyOez+WYKfPT!erqeh@?$@MZW&utsEfn&BIeMf/V!KpdzgnBkUlR&Fe-Zq
check all 7440 eSXlVnSoGQ%/tyKuuqZ$wchVduFKghscaRFVvwVYGbxdAcTeyiZFbGrbNqxXqWkMlhmcu*LtWR.-sY%X*aHI.DnqfCE&ItWs.jcNj!.JkftmQJSrv&fYDzhU
check all 7480 tWmfrDqcMXgRf&&OxlyNf-qFotk+hDamTTtNKXLziwvGt/IJXUBzEb$B@PK@?HTHX%sd%onUz!@wtxSoySe*+Vy*Gv$e$oXSMwMLcFjtIH+p?kEtRlqTYY%d
check all 7520 Cm!vv&J.&xrcvvA!KaAriDU?+ngG-UrrojsHa&q&xRt+&O..jDU/NhcTz@UOkvjDnVkBiEUYtA!$rqzHOpXnbdqcDhpaGr%FhqIeaPbXBb@mSkhQ%&VH;Fpo
check all 7560 -P;!kLVIpI$LQzNm*%UVHyXMn@PAhl*W-hHruB!F?EQ!VV.wg.$NYgfE+qEFop/!S;oH?lWppp/oindsvjpOSYH-xmnfmp@/Iohn.&voesRbzqS$h+g&bVlp
check all 7600 jMGp-c*Fjhx-YwZoTStMcXzEUCK-cCGo&ZJbp*mgPTTX-R!+gSrdLuC!ETHb;@/YB-@zge+a/gF;vbvyYUZIg!Q@pNI!Ac/DvejNAteN&CvbdmY$n!c%!QiG
check all 7640 hjDaYU*/pRBJsvcvDB?yy?tVY.b+i+vJnLNmoin?cnnKq-TtKO/FtfvKj/vUyEEPs%icZgWRXPEPattgNQmLLmMqOfimK%T+hQjbbQMa-xrFoxwdKs!Lhw*e
check all 7680 To-!HMTQxo&$!nqH!zppcT-JqYRJccgdcIRIvxZKTxAoYLTAzUBXTrsJG?Oc*c./?QQpEw-%aWuWeoGQoynP;;zqqeNGVfELw$@ftdwOvkJcsB-+DUwEC;@G
check all 7720 ujprZE/HOwpKvegwvqKLcND%x*VEmqvDN.WXqGFFImxw%x&-w-zHfduxSNlly/selEglGh%yA/uQ.yaYz!j/dBPK.&XVyUXQUTIzRkd%kddS%FXGNF+ByT/D
check all 7760 JPMvaxk;N-d?aScDhETCQny+QOueeFPMd%JZVDL-/pxUEIAYqe@ftPIAoP!FByY%.bRn;?+zXhNnPhTE@fanLRHfh@FRUc;yFP$GvtZg%btonDJTjkN;+Nmu
check all 7800 OodwG.tNp.lJ&IOTzSzkPBL@UkUVhO@y@g&gs*Dd@Na++?oVBuCloKQ;bw%EpJPNzRT;%tZ/@lDqmrf*yQah?/yyMUE%L&d+D-zDEqIeMsumOZGm*ehU@EcB
check all 7840 !FOFy@y%EfsEpGcGyTiwMsCUSJRJma*VxxqIkQIEEeMmMhx!KMyYMo+JFn-lpiL?QiEO@*y$NtVHoXhin.WIShf.U%+/OX+IAD;rCsq*DeX$spoRpgvIFOcS
check all 7880 ox-Ugcdz!oZvVzFBva+--WlVtSR%j;ucBUZmPMrVcAyrWewLBIPvrm-ld-IpFjAPwFjJoNj/Hly+ysfWpXnkUaE.cpyziANQapwaisZU-JykATCpPh*NSzWA
check all 7920 rP&JZsdRiCQMyrFsGVSEdFnsUJF?Ai!LP%wxBlQ/y$vYEGvkpmSOO;cKoigHvp-*VChsQ/HhATFAxcEIGGqhb;vxgr/$M%?hI@R+tdfVxudLtrz/DvXDWgrd
check all 7960 YK/CIssK@@RXxQlEOu*eIQRbnIfuBEUcoVa.Cm-KxcUEDwvs!Fm*HMq.waqMhcFyvZypgr.eVC+meAo*pLAJ?uTgX%ByB;tlcMjSuLJ.F?kllgZDg;HU%Ext
check all 8000 HyN+SZxRb/YIfzPLGBvqu/nm%iKeaG@&fnuY*%HDYnxZOksQJJ/watvOv&tcpPxrrSx!?AhSOiNAAO%MjBydloOSkY??VDDiihj@Yeeo;aG@qHpOUtRAtmBx
check all 8040 GziBQC$fLFxfwPfGYSlImoxoZ@hr/!ghzKbMwrR!-RbdwVioXQC!m@iUivX*XAxzRNfByGg&@riOfsVTXn;ogwIEh.agQNX!bREY/wJsO$Nb%AHYf@dTu*l/
check all 8080 e?AxU&o$iHCeKQ!!HPqALX;jOVynCF&OtWGVV$q?pjYwwgegPLOMeB-$.x-yJGOl.rY%axpass!ef;&.&DyGFKbcBA&UzYV/%acU%LNdma$-obNU/iUOJb@L
check all 8120 h%iPNpFCP*-Q!@jh-!RHWnbCgYLnjqwQGSxz@whpsk&vvUp!*&Ix-NliM$nhV+AojCIaomRrIWRlnDK$U?GLqoH$ZxatUraWfItx$g*x-IoB?rvk$EXT;X+w
check all 8160 qKrIFHCYjf&Qdm-Mr$.&x!+@tjZ@UDhLvGhwmH$SBhf$qRyM%fJ!uLX;IFQcyFYymaapF-yVeKqRqs?edahXomiwrSqGHmuiSy/wJdry.BuSKTD?/iOK.ljs
check all 8200 VPRKmJm+osKEgsGNQF;iUrDANZm@G@jg@Ap!hSBdlOX%LGWZ;dtFJIP-?VWRqr@lY?ZC!%a@@-@;/rVe!EQZXFaNS%DhYiUShIafb*$HAIhg!hA*mn;mtIso
check all 8240 lCJscjTn-GpamJjuJvPbvQuEC?Aa+roySrFioPBwzwenUJy*tiKo;Er$IpavDOA*YVIoVa+Pt!;gvr-pm%BqRNK/kakkTagcGGfYdK+DOBzmQ%sf;@DBI&qQ
check all 8280 t*L@ep?-$U;EOclkyaYrcbyBoR@hvyBf.tblWpDgjUsbnVl!wW.P/WOmEIgJh!NYFVSv.;E@Gv*ncQSc.wjHoyfnmak%/ss.JGcJ&l/e&ztWsI*twkS*nnYi
check all 8320 %r.Np&Z@KYYTerPsZdhWxmbEKF*J?/!-LzSIImL%%kzNpFDb*n%!bcaUIUeR$DqmRh/EDRNJb&mZ/M%Bm/*lFKJQ?/bRg$UVnxWKVQvLyt/QUOcBjbONeMND
check all 8360 bwJj%ZD;jEA!whFFRnRwVKx--Q/YnNYD.!VgOEvEa&vUkJevKTePsoq&AAmA/MATDkIw@lxZk;ZK&D?ajaX*cKidSRzyfs$I&%oK-.FnvYzWdL%TH+aE$KRG
check all 8400 ALa%$uvS;omq?UbXarZXcvCm%.DpBVPEP@OXwOM!%dHlTLUaSDlu-KgxxDwqNv!THgdOZ/MXHOQV/Dj+uhTEkz.UyauodpFLEeVOtSvmQanFgZyyJH.iTSm?
check all 8440 TJK?rmQU.iR+!&aqlFIIAtxNR!TZpCrkE;;$d;jA%dvO%iYiMTfN/gU/hoE/q-oy..zN@$LEsGg*WoYP!Lxp;gzQxfLlz!GRCdOQJDLFMcHAEjLmSUjKbuDy
check all 8480 ADkqkIvSBrVCsf;gyS..NYzcMO%gCt@abHAPmkhLc@&laNko!qca%RiIGFBSasM*Mi-l%%PcJZahvq*VMmvK&q@ZA*IhqfYbv-kj&NcdzHEtCBWT&P!&M&DI
check all 8520 *gPXdOqpR@NDvuIbUGeApmdD-dM.uEFxDUx&nDyHF?XgqOXyTgZRPRxhRYVYb+mE;AIkR&rOsTznqQ$MLloBkkl+jLpwkND/cLsnD+MLVCQhXezH;ZmsfL&%
check all 8560 F$vUojGDci&lo@IviCQEeANU;ZLy/qDJqdrbkizNHsWARnayiPQgU!!/EkpEN;gOAM@qfFcPlCdXOO@iiRQKNUEA+rRg@Imdfs$KerSM%UO*NJ!YEV&*axPI
check all 8600 n+vuoal+c-eEuLKPgK$x&wyeCUjJTwWoqPcjE$B&Y;PCOuv@QHhwm+c$GR?KDzJrJjWJndkFjXcE$&ikM@.VCf-jOLUAbIE?cIiVhVlj&CgkJwMABe;*vnxI
check all 8640 -fZeEhpujJa-QH*g/g&+rfk%xQ@%y;c-gLIMG@MWwHDktJlUUYG@U@euktfB+;u*%x$!;@xU.;YuZp.iqq&dgYDJxDet%zwD*JWD$!OaoG!SHcr?Fz!-U@ar
check all 8680 WB.WTKwUSVAAnK*Ii-itAO!Yo%gLuA*&sWZkxX$BsAR-&/TvY.bnEz?vPjcjuTt;ysbUuS.N!MulOYjIjKk!$hG*AB%YoNXWzKqfTbT?.zAv?SejHJKkxZL*
check all 8720 sG;BclkEToh/;y@.Vq+X!kBx*te?flsZxrGmIFgZCykn.cXaxw&yKbvvDsR-WEsJoEBjZ?UuimYQrYrVQt+ifBWXqvNAZWUdIPOUisG$iZ/!CISzecb.xbbG
check all 8760 uo;gH*HtUhYyY!-EgbEBFDpWkGpDAl+YPzEbBCkGDcfcbhE@pPXY$zzTrSor-P+ENAvew-dIJED$lHbyEEIhlvV/WKYYWZD&CM?PP/JdxccSeKYuGY@$WOo.
check all 8800 YhpiKeb-XkprHR$&vyIizW$KpcZY;;Xos+;-*r@Jz&Jsn;.AzNFueoUcyBk%HYFFX-CrglHs/b.Na@yK$wXkDSD*tCbrjP*cfetNCDkJB;o;!pUTVl!;-XDh
check all 8840 YeHAN?*KKWyA;xALWHRU*+WIo@X!xdti/%li*;?dKUqjjcat@yVK$q+FJOcQg?Da%nHcowBCBZli!afTcp%ZPIjPvq!yTwC.iP+p&U+rxL+*&Jucx@fZB/gP
check all 8880 HDu?M%tBcR*.-uGSW%N;x?sv@?!-yS.Laf&skzjsc-M/Nev+CBL?rrrX*T+njMA*RFKGiXvxdmo-FqSJQUrz!xHg!YJKLnp&pMC/wRWOrwl;E?oVpq&aaz-f
check all 8920 HFTY@YNhZ$xjlzmLIQhWA!%QK@Pg&ZMSzVDJP.HJlkDdzo+kuaD-CpuWvhK.-?+xoMnnT.FR*FhhYw$GIQZwJSYNOGWP/b!ynQZc&?MQFPwtf*JPJRNUkSB/
check all 8960 oGhocmjt.g+hh.HvUfrwmoHfLvobT?@L+$oh?;%H%!eaTxjFAhLVWCGCVRqc&VRv/Wg!IzJ&R??DjWZHkM+TTBQas$mAhzSDfx+moWg;aKq;EDOkzL+iyAHE
check all 9000 H*ni!EpPGyiXiuB%-XRbxSr%HR/BkKjF-@OOWdNhoFeTvjnrUe?k.iRo-ugEUUX!g+GyigANoF&.EAvZ%dPJYGHISJORneuar/;VIL@uWMR/UEfGU&RVnezb
check all 9040 ApuW%ukn$&WQdH@jSMAJLL&%chRkAgy?nbrq&j&obcJsNvSPYi%xrjnFHLycXZ-e$w!npw;A&Ty/ZPBp+eEeGVc?mjAfxjy@$CTNqW!vTbzRB;hG?rBiJJyq
check all 9080 DJYxT%.%%!eXe$T.LoUgjo/mGalLe*XsJZq%eaNBg.BwwqboHKfLbxV;rTRXfDud/pMGCwsb$yBkBKh;POBlm+CrwJDj.PUYA*!h;kFt.yoDfax-?OQihgT.
check all 9120 UZkmMUJ-kN+YpNzDCPyN?oNnGqPAptyFBJNuVCTtd+DKLYOb@/i!!cG*REp%XqSQYIZxrKGlUO!JmNX?@N+NoWkd-TZtgpDptYcavIcOPrCN?tCgbHKHjh&$
check all 9160 g*dXMr%ThDj&dL!!DjrFPvX-ANI-+ZcaZWbgAw?+PO.hCSj@!XiWhOhFbOrVOTEco*RuVQZSfSbvThcgTTKT!WT@d%VE$*O?GI;oGZBJ;eDvAoep@HkcFAY*
check all 9200 FI&ecdZIi%xx-CIw?-jX?w+*k;l;lJd?xlc%uWnn/&g.Tpz/O@egA!&VqCeZESbdl?!ZUxwOrCf!fwKzUucMdt;mL/-bWnLfDigtM.uFYAwLDWkrLLKGppJH
check all 9240 @s?iDVMSiu@aX@FLaMdtR&Jnnpht+ul?xph@Gba/ECLU&hTIP/iIXcEsgyTZIBKNU?gxp.U@auZgdTS%uLHMjhWb*nhqFjbV$*uOAq&qh!Ivo%SiEg-!rBAM
check all 9280 M@iVDwtqdzSf-+QdzT@l&eNtR/$vudGC@IgW%UGGohqot/kreuzuTqYpW%-gDi%XOSng+D%tpWfOkitRxRrgYnIwPBJicIFqpuFwc-N&Fnsy@imYwcAJyn%W
check all 9320 yyZWyD;EZYAmLaiKld?cKF-neV&PJtYNKOdKKel/AwE&L!abrNHE@gLd.$hC-isEb!Jl@ystoHo!I$jwVMjTZEKfW;S/DTHvrrM+fCZRoSjfS+U$y-A*TQYC
check all 9360 @aHLYyh?EVui-uc.-.QiMMu$sg!b+eJHXmU%XRt+SBNngzP+WzwQMZkncnNKJzDTlNWRrHxhd-oIniRa+BPVwrsS$t%Lcbr.MONf*woB+xz/*T@*U%vqXVdR
check all 9400 GDSbLlO&UdSqYyKisCiuObVUOWZclrIBiO.WAcYk!.smmJ.MkSGouYSXSPCT*;@.FYxs/x&HKoiHKMkfZHdGLHUL.DExCLs$TlohJXoNOM/I&lePAxhxwwlk
check all 9440 fJ@+hBXb?&lnIDYdXmCPHFwFD&jFoThmZdsWqgjU%VSXggpAQy?LJ;OPBekys+lqBWhQnGYWxFL!zjYXIt?VtvdT$a/OHL%*TLjvT*z.+pt+?%X?Q!-/fo!O
check all 9480 ?O%dXM.%PKs;wMr$DNTUZ.apnQUvESgEcYuf&-a?cD@uixt.A&lIjZpQjoBkf.;I!hB&YMOtvLj.p/yJq+qTzIZISYz/W*;beqQxjpiWz%-h-jml%Y@XR%Pz
check all 9520 dwUOUmqeecNzekYweucpVw;SUGvmRhCJqHVGtkaPdbSGTNlFvoFk%BvYuNni$gQisp*JanOifI?ltkkaetxzhSap%mIqVaZKeshMvfB?lXeGqXKLP-VU-iw+
check all 9560 -MFbdTRQnoYLvE&rQh*LwuemRgia@GuskIaQRxz&Ja*VgLNQkBalaEOpQOHUCWkq@JfXbXmXFAYwzYiLNWxFcbyexc-!Nnx*shfT;hPDRvXOFKesOqQPBlfb
check all 9600 ?ueZy+IvHkLIO&nGOQGDFlkaTUbNdZJkFrWE&/qdjqx;YldrXhIRftDl!B*DHCW!YfafkoQDG%ieebgLpX;EPeK*Ev+y.QPClBDwskonW&TSaZkxzJ@ohEwD
check all 9640 SuKTQr;SLk%SgpsVbCbAX.RhGUAIV/%tEuNCTHz&;RWn+Abkmc;.wiRU-bPni.nzXII.SHocYW+F?wIBpjxbGTApYfWndu!IH@-BlinNt@TEs@Tj-pbsID$m
check all 9680 Rz?re+TxPdtrSnPYn$cvpreXsOUduh-CV%@aKLvnsg-gE*.nklRLETQFXH?!bM*BdUPaVdphoSNWuwtsZmYRjJ/Uhioj%k*keRDVXxBQpfWuP-!u&EOwXbHO
check all 9720 EK%HAS?qfR$pqUEBD!?SRWg*HIRTojyefkUglrir;zx%hFeJV!LaCmvVEsEW$XgU?ONnipPlc.+gtre%kOJKrKaxBe!DYM*cr;JAjknW$WntnkKA;HCoY/G/
check all 9760 ovEksbPDFC%xpg+KuocxIgsiSqwcx-fnXDxTvbV+tqzGYE%tbDpHmQBrAe/-yi!/!--HeZPPWCprkbAGgaBCpj@JltqWvnkE-&eVibox$jk&xrzaFwIB$?z%
check all 9800 NssWK*hI@+Cc.NVZzWgcnBSTTPRF/ipVKOhFSngVwHmrkhBb?LuF;EVEb-ljGKI?t.QFGZB?NxzjSSsvyzlqmTWiSGNdfc&U@L@h@VSKE%Cktp$QZnQtNj*j
check all 9840 CREAoZ@?MR*qEtTIxA!eMk*zOz;NV?MZGx$.P+G-hivHnSeIi$XY$;EbItdkWNA*L-CF&g@?N$GYDtBl!peZP%KkmYRlPsxGnp$+iSnWi!P!;BcBwv/!sozL
check all 9880 NEsWc%msyGI/ojsX*Z&xpaD*AZ-TZzyhGIps$vif$bpHdaeVfk+jeBQHhO/SI+WHEPgfP/&!dnW!TnLgJrDNj/PijZWTe@%%z?c.@;qcnczU&vPkKv/&kDzT
check all 9920 cO%GYMOr$pLZBwBKZN$pybAhcQc;FYIVFWoZlMzdvcTxI%&/?wyLexe-/fCILkXaq&CNkioazfRwFfZuOqhBVVEQ!SOJ/aPgPt/DqHoe@crga/Ubdfs!%-?D
check all 9960 luvLEaMRCc?n&CqynfN&qudTVjtP.X+eGvI.O*eYX.c;yZ&tfWxz+%dDDZ!q?XSYT@zcxkQ@-&vEI-gUE+WpPxJBsD&k*Rkkf!BgoJmf$AWhkTnHIerKzNXk
check all 10000 ;iq@bXBNAb;q?!IBnpFy.i?jFe-bFfdnlrmYY+brvGuk**xPwpeHP$&ytKJFmGgYFn/y%LuG;IGvMBwkO.-.p+wlvRRHNAAwcRDLtYnYDrg$HIUtOYJ-g+Ko
check all 10040 T@QKiOmWKbqgG.RPDivcGNtRYNFe-fBCUN*QgFV%+?*DLxWKKplyPnsKmKy.iPprLFAnC*EnYCZt!Os$t@hp.wupCwi!J;oLs;egX;!xz;oJG*MmgYqM%HQi
check all 10080 KMGWJMwyWRdAcDwQqJ.mqDwaXQk.&V;Wj+BsPmB@xm-N@GkpNVuIvL/gt@sW&pOu*PjWyZJyFCuUumOQ!@wnjT@Y+pCKRSzWynXMm$!zhwQLwgI@+dBaMdza
check all 10120 kpi!&.OYFp-WA/KZdWUaCfGAoyqLJyOnZNQBku/xBmisezoZ?jPgfwro!yKo?ArH%@r!pzHnF+oMbk;iY;uvcH&A-ACIA;YiG$VmXsA&No%ybyETsrqVxSKS
check all 10160 gjeKe%JkBkkDr;MfLCsrFwdTkrYP*Zjcly!XTROStS;Wn*b+sX!@WjtA?A!Z;JQ-t+wqTOxLmZXba/bzxIQY?abqBgwSf;&S*%!oqZ@$dw@!OGOVKj$&DA@Z
check all 10200 g?XE!lrI!IdnuqW*cI!KrKrylz@oZ@trHfkNmD/.ACtU*-SPm?a?!!%IhkifcgjFFBqQ?lL/G.VywT$%PZdrL;xE;ndaq.cL-rkEyLCF;YVm@UokVxEl.LKv
check all 10240 -vL%HH@$llpyaYC%b$fOmIzofqpkbE$eFyXI+RzkMNsOiVi.GsqV/r?hzwo-@XftPhmmVxUjCQ*ljUz%JFTPIeUTSkjQelfgjKBrNwdJ?-uxEgSNYKIpu.td
check all 10280 vxsHIcKDHXOTyAIE?U$@xVE*Ep/hrNxtrV.ZgIPBN;@QEcDBKJDekn-jcr*DDwmFSPc?%OE?gIDDVJVbAoJyu/&bdcskc;SrIniGvo!MJRlq$zL+@PD!ZTSs
check all 10320 Zl$-m+vew?u.xSH.JavviRWChOMVL+%ZkIPAPwvstd-S+gXiqOizKaOhmIZZFGCQR@*@%yCoEdbgHbe/-/TKRZKncGhytneJMK@HcHuNr*vzxSyHMAJHJltg
check all 10360 HF?feAvBVVHVDhW;Tn.bcYKzM.EBHhq*hTZ?cNpQHl?clp/mlxDphs.cP&/bshInMpP./izf@hOZqJhC+P-L/q.M;rdN$zVYMY%DAjpmUSVdAbr%$wVqO&zg
check all 10400 UOnV?Fyf%IE@JvvA?sopQGmsS?VkVbE*C&Qa!PU-yJAguYE&PqHUS-fGHInwNqnmxLub*uCsCJRKoWutIAKNTHx;CgIH;!/%Vk@XVf&fet+?-IFdhocipmfJ
check all 10440 k*vPQjV.f?izARIC%Sztmp;fCkfieLlJryqCmtDwf;!CbqRWameG!rae/nZMa.IoYhBw!SpDrIc/KGPBhSPZSGeNkbntOn;?E-cujO@-ZV$U%chMDHHtum-J
check all 10480 ;Dm+VtOc$TFnDPGkg$.VX;l.n&R*XdxKhNLUqYeuzyXV!zIvuB%FXeL!yTXU+/-kSNYSVV!ihGKSritU?S@@YS.xvOwizL$cwNgwAocyR?@$QTBd-?TeAiq*
check all 10520 IhCGF&f@$JrmHjw&c;sckExLw.PlA*x-uFbcb$-SSRIVpHAiRdFiN+F?pb&yDppF;ldaIHzyYYyiULxOqbcwGxZOTr!ixSV%VRo%Wc*$;Zs!@ouz&yGDc/@Z
check all 10560 !@pySEJwO%vz+JDttmOk;BbakZ&?j-/cqiksZJvGGCXhhlS/R*fhRkHt!nhWKVjhEUhR$wnopxBN+LZlIHwKxRJdQnERkvkH.jkBU.vfjLoEP@UG.fKgVbYK
check all 10600 fOfdw/d-gTW.MUACbKN*aSmiHggJZkuMtcbL.RCu!cnciUtnGeVPDjCLvv+T@wMl-Sizjt.G!@*tltK;T?yGIKXVvWT%evx!YfzB;Up*mFlxXp?t-v/U/Fsq
check all 10640 -@aeha?qhl%DBxF*TM$Q!-GaMyyGlXRnct@*rH?MtuOber*-@Bmmy&!.abJ.Kt?yr-WxGQGCgTZwTegRWbumDKa@pYhs/DymExIqabd$.OpYWnTZT?rMGH+p
check all 10680 ciB!HPGUOqsZbkjlkFQG!XKipxkdlvDden@uXu$b/JHNe&LiwS??md?%f/T.ev-iiSRjK-I$JZXD-HZGZPsHhxPTX/toSRCgsX!/hrY/uqOeZmOLrphLdZHm
check all 10720 PbFUOdB$%.G@PNQoDnIA$iB;QC+oC.gE.d+wDJUQxGO.BYG!gLmVDIwEt%B/uIGm?Sk$@qixenPvqzq?cmkt;!Cq%JEB.;U%VytJay@bicLHeQ&PfxyTQTBX
check all 10760 pb/YvLpno&pmdRoLCgO+FaZ--sRUrVVCF&L$uW+??&+oPQY%JD!LQYHYqm+x.uwAteCdcmt*?exujoysrb@dQaR*+@Ka+hIP@F+CYssCEuByQtlCC$GkMgAx
check all 10800 H%bYmqygOotY@kWDzFox/!rl$-unV.vZBjvtOW*qo;dBLphf@BL-Q/-Z?%rKP+AkAKGOX&xs?GMRADmw!kpuNDGM$RhJXZ!txZmDBQE!yjb;UvUS*MrZjVJa
check all 10840 iHh%zDkpKIvJhytorwG;$-xQdSv;jx@CgYpmV/eSybb*wQKVNtUQCMsTpsE%YlEKUbbulFEqVTKbaXLwH&ncwFMSfrHt@kYv&ojb@NJNwdTZN&TRQNG@bnaj
check all 10880 &c;-DcKRKADfVslHTf.w&$rbH*l@%*+!*QlHJEOp/OJN+TSztKt$Otai*?CszjBtGV*lLS;iWOa@JRHmwXZsQIqsUvuKpBpl+ayAKJpB/nEYLQObqf-HBsNi
check all 10920 IzfKT/i+ZBwedO.dMsqlHMpkhS@IS*rR/AAzZT??B/N/!YUVz-MHldC?Yh@@!YNGXLtMOtndfmJ/Y&JAcYTtCAQVXgvTV&seC/khc+BAE?tpWde.wau&scM;
check all 10960 GORzR!SYRGTF%m!.VQM!LHpobP--;/h!?TfXRHJnBVHUzwlADNU-r??WVo$OGxK/h$iaoLMmRmCScLtgmxynqVFVtOvpnerKH$KhD?GF/xr&CKyqB@-kC?JN
check all 11000 O.*wmW!*WIh%IoHDwRCqK!zaeZxyBxRH!jJIuX.FON.qUeB/Kd;WfUlzsuRa$n%sNlox%FXEJsfXnzs.;ATKl/bI+LJ&XMjf@tqbPka!e!xYr@C+mXVUuIPm
check all 11040 ?$+Vr?ZmaY*hOoVIB.sYpnfz.fhbP+.D!G@vi$*DYKhjTkz@qUJLmCa&kJWcFc/M+g/sMTtw*zIwbDqdy-Poh?@zoNQ$mBz*W-ddUIo-PFXgfD/CKaYRLPoq
check all 11080 W-Uezz-NEHnzheiDzoQiw+X?idqhWiCx/$sW&H;LbcRgJsJEHR$;FalSxnsD;GICTEOB@%WN*%DSefECegqfMa/;?jcJOzuOdhS-XVFXFvnOBcl-MqyNIwFP
check all 11120 AHwWFhMfjfg;RoiutX/J!mOOpKV/CTnyxCm*ymtfl&hadwRrF//QyHUR;zuYeI%FN?uQWHd$UFSrC-Efgkx;$X$gtJD;KLCXQGv*%Wmrged?-uw.WOfnari$
check all 11160 Uyv?BBJorb&qXurQODbsBIja-z+UHQrURaEBFEK
check input 0 uhA3H3v3$3o43H3o1B1o7H3o31H3o17B1w35Z7S3Z7*3z3i1f1/3&19J3&11J3&11J3&5f1x3&15J3&11J3&11J3&9f1h3&3P1u3h3i3&19J3&11J3&7%3&1f
check input 420 h1M3P3%jY1D3/3J3/7V3/7r3H3r3/3r3e7y1j1KR3r67Y3r5Up40R3p7O7B1%1ni3E7V11+11k3U11n11O7l7A3d3+19X3+15Z3Y7d3jM1n$3a3e3r3e7u3e
check input 836 u3e11r3e3r1A1E3e15r3e7u3e11u3e11u1A1@3n5lP8Z3P7$3P7$3P7m8T1Vw3b11%23T3-11g7B7s3@3G3%3n3B24eB5r39n2;3d3c3a3!3e3y3D3e3H3%3q
check input 1215 F3k3q3L3w3b3F7S3b3C3F3W3b3I3F3S3b3I3F3SWV1.3a3M3a15f3E11xe3z7x7@23S15r7J7B3N3H3k3I13MI4b39O2N3j3h3D3-3G3r3i3B3G3F3w3j3?3a
check input 1559 C3@3V3z3Q3Y51n3Y34R2n3Y51%3;3q3$7n3g3-3U3/3b3q3y7A3y7A3y5z1A3y19!3y3!3y7O3y11O3y1z1X3y15;3t3s7B2.y3G3P3G3!8U1L-11A3-43q27C
check input 2037 ;3v3%3Q3g3&3Q3i1L1zk3M11N3&3@7/w6!3w3M3w7M3w1q1c3w11G3k3G7s3G7k3G7x8n1fu3K39U3K26hG15y3G31$11G3Q3G7Q3G3Q11Z1zO3z3M3K70hG
check input 2497 s3G47s3G7R8Z1zQ3M3C3K62hG43y3G39y3G8Z1zj7Y7K67hG46s3G27R3G3R3G8Z1zj11I3o3K51B1byG75y3G11Q7Z1zO3o3K39M3K31hG46e3G27s3G16Z
check input 3307 zj15r3o3K23M3K79M3K23B3K13z2j3q3K23Y3K11Y3K11Y1q5K11M3K7M3K3M3K7Y3K10o3K23M3K3M3K7Y3K11Y1q5K11;3K7Y1wkG7e3G3k3G12Z1zj3K83A
check input 3848 O15q11A3f3V3H9FH8q55K2z39R27w11L7G3L23c11P10o3j7o39x9D1x3d3c3f7P23f3c11x3o3E9v3p3&3/3d15g3d7v3d11v3d1@1U3d15v3d7g3d7Z3d3g
check input 4372 d7v1@1&3d7E3g3o3g3o3g3u2jN3m3d3Q3i8m1vx3k23h27v3F3v7D7s7w3C3V3E3g3L3n3m3D2O3S3l3c3;3?3M7?3M7x3M1KtW3t7g1z1t19W3t3g3t3W3t
check input 4687 W3t3.3t8s1lT3M63u3M10Kt55W3t21d2o7m3M47x3M17Kt44W3t3X15a3X7!1A1m&7f3k3v3G3H59-!34R3!11-3h3w3n3w3@10/1Jn7l7P3!3A15i3A39fW
check input 5343 C3W23C3W3C6I1Dz3A35I3A35E2rJ51h3.3K3F3o3F3P5&1UY3T11b3C3r47C3r7vP18T19k3T11W7D3i3P3&3+2L1uE3P3c75p*2W3*23Z3*19-3W3/3C7/3M
check input 5895 b1U@3D3@3D3%3U3p59AX10v3X11!27z3T7z3W3t6X1Go3w3o3w3W3&3M23x3M59u3M35l3M3p8d1Ve3a3M19x3M7&3M11&3M5T1L3M11x3M7&3M11&3M11&2@
check input 6375 g3a3M7Kt2i3M3k7m7X7d7GV1zr3M101pM4c39d2%3c3.3s3.3%3e3F3Q3e3O3H3A3i3t3/3b3N3E3j31U3j3U3j3UT$1c3$3c3$3c3$7c3U10I1Pf106lf7j
check input 6921 -2T?oDJYdZyj+m!oBKEXY$XReZKZ%ot+P?y%?tZ1Bl1SB1FSNSc*bUj1B1m1.1sW2kOIx?1XGU1%hU1HCn+MGl1a.ti1COZ1?d1a1J/n2G2l5f3u2E1gHZ1Y
check input 7053 p+&MJyO1hXCSWNy-LuznQ2F3xKE@onAGtbaNhEog$y?X!1%@2t2*2A1K1Pai1J1D3s2I4w3I1N2*N1D3.3V3N3W1I1Y3L23Y3L33c1Y3L23y3F3.11y3M3K3j
check input 7298 Q1D5u19!3u3!3u7!3u3!3u7v1D1U3u15!3u7!3u3!3u7a3u9D1U3u7*3t3d3*3d7U2tN7$3B12z1We3.27A27.11w11U3?3y3C3t3n3o3&3k3j2z3k3V3v3X
check input 7653 N7J3N7C3N1l@4z3@5c1*3@11z3@7$3@7z3@7z3@8%1N&3N71C3N1l@44$3Y19u13!1P$7t3u3H31n3H30&u35/3u11F3;3b3q3G11F2t1p4z3u23S27f3S19x
check input 8189 r18A3r19V3r7x3B3M3P7X7h1D-15c3&3j27k3j27yP38Q3P11B3&3B3s3i3s3b3h1dy11g3G3a3!59uF42e3F27e7?1RJ3u19@3u56/b45m3b3-3g3P3A3P3!
check input 8785 f1.f11k3l3Z3S59qG2O3G43O3M3&7B3g3B3s2R1Z16%3c3!95z2gs15F15@3$8K1hZ3p3+3C3N35h3N43C3N14tN7B13C2g3v3R3!19o3!3o3!7Q3!11a3!11a
check input 9363 !7o3!3X3!3o2;Y3k3Y3k3i3N6G846t*102al3J3*3b3*75o3G3!3r3j3c3B3l3t3.1C/3*3V57G1V65G1V12*3V7n3b3i3o3v3X3N3l7B7O1A1b3v11-3v7@
check input 10742 v7n3v11n3v5q1W3v15n3v11n3v11n3v9q1l3v15@3v7@3v3@3v7@3v3@3v1q1W3v15n3v11n3v11n3v2Vb3u1e1W3b11u3@7z3@7S3@3u3@12o1vf3u3g3N71h
check input 11138 N19h6v2Z3e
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
check rider 1682 tfNTVBlW%nKtPmJ/QX.RqORoM+L/w1QzacZhy&?xN+qj!SnbzKnZ.nGuFKx+yWtkpunCvaWjJLYLe@!rtKS$J&F-mwRVlxC!I%.W&/G/lC!jz%BN-?hKWJs!
check rider 1802 /g/O*fZ-i%!a&fw1hHt;ORzhwhEsxwsrow-nOP-?*ZktWiXjFh*R$o@Okq;yh$eAp$zHeNnJ&s&c%;GT$n*lm!P+!bUspQ*w+hM+pSAFx!?%a!&vEHDQNAIS
check rider 1922 VojQ@COpOWfpah!p+C@pwHsv+KiqRfGtEBq$qfOKJoxBs;eJmSl!tVUm/BZtue@X1/fB!kjncQ%L!L1.iRrMX!ArjaJCZyhjLHifJbpqR@LufekZHZhepEKJ
check rider 2042 qhJHkU1$;FE&QkY*vSus+!1hkNbw&@MlYK+jY1iL?nBU!ly1dl&b%oM-+ryAYJqEwkTP;&HwxtcuE%Qzc*h%AqzQm%tHd@kyOI-EhcmHCbBe+O+$xC@GOYgd
check rider 2162 VsalBGhlSsgJ1EQP+*pgyBFqDLVKoejM/yUy&qO-XVNtqEVDYLmxwndsAD!LwGnTCXaRDEFMqzXZ;!X&*QsoH&OJYZ?RjyFg+srqPAWQ?cTz;.b1HkKYiqDq
check rider 2282 nMj.Qr!sGkegHItdoW!BTgxwamYeVGuDZBahOuM$mW@MnFzoK*liul@UoW/v1M!xQoNQJnfKD1IDxVEgNVMmYjsHFyo-CP&akBNlZB+zul*gyXU%?ULt$jY!
check rider 2402 Q%qbOw?&-mveTA-U1+?+PD$yY-r!;TwKd-QesasUblZIXmc+kpFyTPTXfvfgrzcU-d!.%w!T-Fa+$ZdBNhDANAHtiSmcqw1zMGRBnYEv%Z%G*%kVPrZnz/Yk
check rider 2522 hV&Fp*VNi/u.DXpPIq-QTBQJI-ZwNRbULTAxY.WDfKYIp@Pjr/*l1Hzjc&wPVOrgeUEBT@PdNs?z*eHz1oVrtQIaJC@mW?hxFnfEatHdcgPafRdSLm?D!lyS
check rider 2642 $cT*+DWTjAV.S-BtSDbZ1ul/setd!f-lQNca@xD&gFDOyGITYEKRAN+hkgFDyYP@mzGSBl;Viba&TZJTdoSCOa+;?WC@tDjaMkhp-EHhIezf@ArZvHRBjsHd
check rider 2762 zDXdn;ePdYDwRxX@sx;rgoyRY*1deZJ&BQ-pj*ET$;XCOyWp&SWeASBtRxjMtNgeFgvt-UQwIPhj/HxCiSVo*Q!CJtZJif%KdZF.yhlqA1+h&fKCpVaZaMvU
check rider 2882 /Oxbt*G/jxNxQ1nOtUjAdE&I&dBbr!vFhtR$ruV;m@IMOjzeJnE!OBKVGkKh@qt%nDiIgZFrNlRvZG/fbgaemIU+hW?y?&gDPFwEKUfbgEmveGxSoktrzHe-
check rider 3002 qV&ZNUi$f?*IT&-%y&tT/1x*jBNF%yudHFVFOETx;DMzRZ&b1rDST?ruas@+coZwYrpBsnKGny;oKElTe?ucS;WQtiqj%Pt%DbvgMr;ncjgA.J+Dh*LAbWnl
check rider 3122 VQtHkKWYbH1ErJSxy/CXGz*1z*r.hkx*zXutHXw@PLhqiQkLZOV-xwQ-FBb.LAwOWL1iza!G%OIwM1QxzjhvTlsN+-MP!gR&KIuc.Aes1pWAWHpnZu;aDEIP
check rider 3242 .CkWj1UnvPmplXfh%zSkwi;G-/sB@VS?c.CbQZnZIYA*.WQ$mq?dNnuhgfldPY.HT&%yU/sKxANO&V@nKBCRHKOj&avBgqawxQ*bdxXdT1cGpFgFLkqRLIN!
check rider 3362 omJFrLEGZXjCUgfC+EejOo1%CAdh+?tHSsjhJWFN*ejEpUM%iMKl;+d%e1m*i?QyJamq*$h/fA%K.jOf&m+d$PGYpsiGk*b-1AFM%o/cEDTDFxT;w+fmu@;g
check rider 3482 lK$plA?qyWm@x@G@R?.AcQ?TlwPezGyaImPoMyZ$nm*pmCXtblFeP.nJ@jan.gxa.;eYuovsXgBXLY-@vExNCaIN$cpj/*gI1OrVHY/&LEy*@JjyLb?tqdbB
check rider 3602 P?hV@QkE%zLMcO%h?jF?X1F;QC-KSKPrDyUADYINdEa.HWDBTx/c/KRyXI@dobeLH%M.HS%DYAaIrelnieCkWhxc*mEz?aDhF.tDdq;eOzQdREfIKZ%cHGRj
check rider 3722 uENLpMri.&bIJQdQiemfzCVZ*uTog/1FnUR*JuV%g1.pRWsoKNxwV@L%TAFMO@GaFP@c?UE.-+RyBz@mbfigWMRNPlcINUSdurn!pER1nv@YtgWtPYSb*aUD
check rider 3842 cXjdQ1PgbWArH+*;sTZW@OrGuCuZs/jTKg+M%DNHKbzsI.z!VOyT;+-S%OvNl$sbHdNlela&-NFausf.U-FaOuPL;!SKa!&QfGSzGe-xNe%HM-.h$@*ATa.$
check rider 3962 /JkdjENhmrRoj&qvx+kP?b$dt-AlLm1;@mFSvfoBklhR&kibPboQTbXlVN-FyC!JbsgPUqF-NCIPwOvfe1TO/xaly/@N/p;xUpkAm@xFsCwW%AFV*wiRI.Ks
check rider 4082 !Y$FpfkXPK-?PqCSZhTtrMk.HyezLoD@t&pZ1YREqk!*D!zrpJB+tQB-$.ON*k$@ok/L%iVXYZpydFdDtcXtoGJDUmHI+YGJ?!V!NKImS?aXQmu-S%HUwF!j
check rider 4202 U!@Jt.@Bp-sqHTDzCW?F!?WgrbPeyhDcC;kPjAjUMxQ1p.PSkrI;MXGjaeT$S%nfTsxHv+zRy*BlkMO.KIVI@ada*dpTeJx+j.@e?1O?lkT@RyBTDcPdqWvo
check rider 4322 Jn;*BR?@OsJYab+jsAwtqVxWntesIJDmaWg@dkytNFAJiYP&g&.YDWlxwIlWJYnyI;tjdrbeAYUFuSO!u;?Vkw-crd!y!cbW;XI*/&tEXjmgdctcr+%;EPI-
check rider 4442 ATANQ-RhwHzP;IuEDdEfrWasmLnfGKf-M;AGIEqM@tzJnX!b*hiEL$qyKnD?JMfroibHtcvhx*;f!Ijrhb-tJFuDs1GaE&SpG&$y1epLifWeyWm1hLMv?JmX
check rider 4562 LUN%lUl&ejuRHF?kXJRegcYf;&1TrF.AMX-yWJ-rLzbM1QmVs@itI$tjmyzp.shnKWprzP-RcU1amL+arjapWOYQu@iNuESMRHSEl1MrDhDXrUbzXU;qOpW+
check rider 4682 gV$OmROgk-yDL&J&tUt?jgx$Bj+GaCw/T$+qso$UcqAso@pWrbZpkW+Sa.RqIHvrt.CbvKTsygE@*rJ&hbd!Yn/ynANm;F*qe1+ZbWUv-qYEOm;AHomXRMW%
check rider 4802 vEM$jJYs1bVrM$c/;+YTfvHoPmbEUj.a!HjXlCLWZvFODdoO/dVUamBq/IiYgXZsDAZtYij&fsMP;FM1ceorDL*tp-KfBF;1eK&rm%CBUtEWxRfs&QRouytE
check rider 4922 ;%Wd-IOQSL;E&MW-sNiAXCA-/m!P1gC;/t?XMC;!kCg.i*rDmCZUGLWDKrVfCV.Ffk1aWTp$vcPaEKs+zrbCaexl*n;!/rnUNDkTJIyMsWvk!pgrB$qUWp;S
check rider 5042 /yEN1MegIJ+KzTqyoxXRnYkghZCv1;R$q%KC1;lBO-cLf&ZVx&ePKikOGO+Ucfc%sgDX;lSrqCYquGbW-zSOih@x?chch?vTrFium/JdGiupWq;lxzDxkolr
check rider 5162 Xjy;tWusIMAjECaE1y*OXI$o%kT@O*G!%+Va.%Kv$V&Mo&zBWf&lf@eTnu%!?@c1b-1LPZR$FaPqeTG&DvI/nVxmlJf?O1/$Ag%+.z/wYjd%aZK-ivhSM$TL
check rider 5282 wX;yNqiKn1jKV.Qoh-N/tXZ-KGH+F?I&ARvdzDdjr+*.nTEnejDmGYVrV/*CjS?D.rosp1/XmvHusSVJ?H;snLpTtrbSk1d@xjibxWS!gsbSWv.MR&%KGn1K
check rider 5402 o;ItTN?G&H1FvTaP.B&G&MGue@o!IT@XTkj%nabNhjE$Rj%Qoz/yMJvxazsRTQGqoEnOnJomF@c&bd!Iiw&ERcNj&c-yX1;uluFReXf$oKFnus-UBoyPqMh$
check rider 5522 QIxgw%tA%GUKZxR@jpzvIadqr*ygolIJAQ%qpCVSy+vn/;JHbCBeAwE&mk1KEFqvTKwgsW&!-/?J@fa1rKA/peuHM1;djO;1imfa-Nz;XFmOZDYTC?1S/g@D
check rider 5642 &njOXO/*UcIUSXqPj?T%fw+&AcQZxyVZTN@KnqA1hPlEFKdjSg$ybFK%H-BbZpDQ$ErHvD.$RBuQ@1FejIkxiG*@x%z*Q@KYtma$KEV/ztzxCFVYHPw/GqPj
check rider 5762 k/zbgFCb@B.?di&TtGjdiqs&sISwcXqbvfawaXTIAFG-%Rvy+TPTbng+/;/wxCpSJtSh?pY&qzB+h@eShc;AdTYTfxoLgeZEidAyG/n!T.VtFvZqVgBh%E1N
check rider 5882 Sk1uNYfkjWaRWgi@1oRmntj.EV$/UPIPp;uqfYnxNi@dJwAmC/mG@?sKVIOn!BI.*!IXnpEvSVv.DgS1WSstldzLznbg@Uv$uBdINQocI!HhymkGbNomQxos
check rider 6002 wmjdul1CxZUMhMBilm-ZwlP@ylc?olyuY.FEuPyR!-VRNmE%hP?Y-BMKbw+E$hkfDSb&fOS1ZohApFvKeNMmErBa&Z@qQqWK1Mmc@edsyCqM-S+GjQGXucbl
check rider 6122 hyTPNo?RwUAG!QC$BjfK&IkGDl!H1oBjuDsc+BnPfnLcIZHpGA+hBUOk$LyPMtveRDIXIupF!C?O;euPM*P/;ylbX!s1XZQKrGC?vEm/PCjFINGi-dtqidLa
check rider 6242 %WnYlzIPkuz?Wos-?OA&jYCrwUL!ParetdBk?Xu@dMgRctkbo1WUohn/FmIN?%@PkQL%CAMvGe+pEYcBHVCgPJU-1JckXN@gBfEeq/uc?P!uh@dqyeiOo;H;
check rider 6363 *PtTc%OxKQruYl@g.FkB&fkA?rkIVZYlk*l.tGp%Hn*cv&HtukApPUho!jE$rOBIzhgY?rUd&ICidV-DhT$+REHTwn;%?zVxoaY%Ad+TbYWU*CxRE@gJST?r
check rider 6483 e/IL.J;N/%MsgoOwVJqkPfYLlTfQVFmCJD$TK;f?L?iZbhYBqiREP-S/eVo%N%EUbYj.RlY!&agosNk1Cns?+/FcxUc&oEuZH+xFAFYzufekYZdXdvJbNk*%
check rider 6603 &$jfpcZgZT/eKNgCAwu*zub*JF@OJHU?I&u%LmZODzRpfG%Wv$afmuYkaUqCcq.;Y+PwP;WAZsejY!/ID;*HMuHkSWGxDSXcpmVwJRSUVfWr.%NH%yj+gWPH
check rider 6723 I%-+nTKv1jLRai%IM@DoXFUy*FvtayBKwvmSCibp&wLWqS1@SbF.tSMxv@huE*SOch*sSjQozx&pwbe+*@/opYqGqrjk.?zVgw?UVuvkpa@SMa!/1WVCJs.k
check rider 6843 D.j.m*vL*EXdImY!lqSZFoYIlLJcohPhNrKyFDh;rv$Ecl%pciXlzJdH1q?YOMCaK-fbT@A&J!?vx&bYd$1;D/WRQhZEgWCZN;mKzpTwZbK$!IPWRwtAyQU$
check rider 6963 YzIcvCfQtchx%/2LQpdKXG?+*iBc&Qf!aVICeD*Qu+T%WNv!cIz!PqF+imZ;fAYEvu1vOgRnlIB;j@*+mwhXz;tj1ODwGZ$gWr$bT.Vzi-UTY$+icYcq.j+L
check rider 7084 i@TRVKBpSL$UidJL&MCsg*JgG!;+ZPMQVAf1j*dvx&MzYmG%Wq;sJUG*w!lC?ctxcesbE$fAwVMj@XUVNzaJB/$EJ1mI/cUgS!DMLUem&$ZUBEOMGYir.Bg%
check rider 7204 G-ftalV1+zkYGAal-JSUs*LOhUH/%1EftZo*slAYusbAWNvtek1Lnp?bM@;bibWTkBQK.xq*SKtNOfFRhfSPu$O*CZDYjcUwIQDAS*dsEp.pB.kNVBClESGp
check rider 7324 .!zcgESj@!@p&$jTRNhdNAdhXOsfKIWKS1-M.OyAX-vdCLsQAubk%yD@&UnAp1RBftmtbu!qj&Kgy?Hmf@fRatZDrQtPcms/@*rCvEfC$-qifCpvd.ZqeXBF
check rider 7444 zdJ-azIFl@j%KJnyH1Dsf1WPMbKPEqYUtUZAC?vOk;FHfiJ;jfkin?rfslexZagL@WoCM$C$o1!FIGb.hwdy@WCfO+&bFV;-htx@OvWTnfpr&+J$AOf-Onte
check rider 7564 O-U@tI;ZJaPFUKhx*L.K%sB1uHTKH%dgsrF1.HheX+nwQBAaewJOxjO;fOYa+1VBAb1Z-@+pBwvJCG-tkpFYWPRg+v@ri+GA.FtAtLHP.iC?*loWUL;@%lSe
check rider 7684 pRPACq;aTbXJ-UBCAvP!yP!FhKFLWfTxFU+SLPzIFlSyJMZsaMsCKAOB@Y/WoaRSbrVZM.agb%d1Wanf%@GpyQUDcQpxq@vc;VvRLrfZ@m;?qHhvSoqmV!D!
check rider 7804 c.tgsIE-Mcuy-b1ACQfF1kDnY&dzZCj&lWQHMxhXqNMHLOkDkUMlImjkiczYIvZW&thO$tJpXrJqsZUeTAWKrJtbHGV/pbkzPxa-@NZTRvtmk*&gK?QG;xyw
check rider 7924 ZRcPJ*mtsuh@qRfozkPvbBiFVpfPQcwVwKk.QY/dh?spNUBxJlhxBGmnXd1MfWGA*-?mxKmuMbaBJIkavoX@hQ;Dg1yrKOZ%N;+u1SYScYpe?XeDv*vBcsb-
check rider 8044 ta-WzuCiwUkft/YAiU*Q%OY%fbOCw1txsViPpu.igHQTWFqxa*DwoH@m+dpBwGBNu*/mrY.erA1qyiVvfaqUfnz@r+av.UNLgO!%?w&p@.UZzhYdvl;ptNq!
check rider 8164 yW?jYcsHXdh?oJeJ-qmFQ1nby%aqBPvoilVUkP*MmS+/CDC?QsCoWI-dDCXQ?cUqHJU@Qt*%-jiPH/Ptc;?Zm&Zn.vf/q%Y/BXm/kPyfDL/&J;VCWumywLk!
check rider 8284 NU+JnEiYK!%afLXxkX%1xbc*NoWIXdCSePzMmaJcPZyU+utedv;.fHpYz;wvi?$/@PXMlxYAiKIb?KLXOvB;HP1RBiK+ipE+1Eq-&OzyxiHCPIzEKsrRkfWk
check rider 8404 dGSPYDy@$RU&-e$cX1!q@f/kjDxp;aLHqKOY+SyYA;W/XTRxo!tGm$+STl+qo+cThkobuH.JmlhLJBSgbwCOXQfYlKcx!$%/xTIy!tcPcswKAeS;!SXU;DC!
check rider 8524 LBE!aU1NQYibE.IkTmE1YFTZ;daB+QYl&ETr.UCMisyS&iEWVBxOI/&C/TAcdOZOyt/VPwzdihe!.SHvO&YqBZynBKzIiSPxkVgZDn/mqC*Uye%sh%k%E*al
check rider 8644 .TVFP&FKg+UDL.CvIQO%oREZsR.EOqt-JXyputj$AGxcqQc/A/YZ/V/NdPneaYiF.xFr+cu*;@KVYoS+yoJW/UHBKqsrG?uXRjnHgY-d%G-x1Yz;sUEkHBKW
check rider 8764 gVfEjd?&+DBavE;VahLFdZIRcagwnIrqySaMcBU-luWUcSswRKgS-*t*uq;mKD/.%ntAMft*iZXNEiPocXhGz+Y.*ke@J1?r!HbVU1NM@B$1AOY+EV.vutkJ
check rider 8884 @x?$LhN.Iof+eMge?.?RuaGMZmXWVlKWjx.oa!wuBmJWZ@sArkG+Btf*YR-JFlJADeGMRwJN$Fycj%X.WGBaudg$rpzS$nqpQ1xGEMlxeHv!B%M.Ddum1-YD
check rider 9004 $tqtO%VhMsbmfx$JzDq@$zk/De?F$%Omjd&CkVaOCqoU-lXJMnhdxSJ@M-Ed@D*k;TSNGn!v?zpUBuDmhfWocwfuSWmChrnwij/B$YXPMa@HF1?1%NIP+Ll$
check rider 9124 mPgOfl!dlfe?lJpayknolyH*$UAm+Nb*&wE+A-MyboVbk;TklGXfo-%HCICytCaMpz&a+i+RwyCTS?iKpZhyWKIYH;yoe$%Nz&eaReVkoT&reRLWvEiyDcZH
check rider 9244 DXQe$xgNC-nVu+fzJvA/a&xUNy1UwKoF1x.Pf.eSqFn&sD&sAkAQlwI+zeBk/t-Ulx-%OtsNw;TWLQvSD+cGzJqfCLXdT-!uSLDyNHB&af!e.JsaMD.JkG+Y
check rider 9364 VJ*uKPaM.BK&QPAKtnOn-ZrbOga&Yqz/sdCap$Z.knfbwGvU?vMhPC951Ky1X+1QkHQworvnLCGcuflJwfjz$@E+Od.i?EGqpD!wBhGELWX!Kh&Av&/&auY!
check rider 10432 BFyi$HrTfFd&@F%SdXDyI;&oVR+&rizJNRlFDeKlhPFws-PSDlZmc?tuILsu1tkyJjytWPj&iJsfJrtRY@tPq%jO@/u%C+dl+f@jFkr;!UecFklJHqoxj1%W
check rider 10552 ijTmP&HSW?YZk.p+w/w1MNG$;gGQ?vE@dsAkvizusSqpa*AKOre-N&;*IN$hj?1Zfl/V1$Qk*kS!&BD.mc-.-C-W$GIriKfL1;ZuCb1-uDY&.gU.SOVObrUj
check rider 10672 fWpv/XV$zPjXbEwqHsh!yKS/UZgGmpenUXPvL@FU?doUwHxknP%eiyhusNiX*Djr$uwcibRNpfSIAY@qet.f*eazT/v$RVgZrXNY;ztyFwvw%Nw&Zbv;wKZF
check rider 10792 ul%PyUhBmsBv1&p$b-tJ1+$BEN%ICUK-LYnVIrCcwqLfoYdAeKNkz$TqRG+LIFeWrdYCu?XwhrP*fYLXMFJ1gNBgeilZAO%kgX@/wbGbxYkEnYeDqi/DzmbU
check rider 10912 QdJ@uDZ?xDSpvFzoagXLCIKqGeNh;Y+DF@qjCIuaZsFvJ;N&bKzh$fIyd-F-BMGAbDum$wgWIa*BbQOTwu&HlUTaY?E*-1nZw$gJTVU?oY+wP-+T%jPQsvW1n
check rider 11033 .&ACOCyHqWf@uR!%vsTKbet.Fmom&!WQtBVU%zheRgIYxln.VcWCRkLhw-e+sGEwbzZckqM.gcA@w*hxUeFj+Kne*lA+xCVlnqzLaBk$/B1CJ&Do&a.&!qGC
check rider 11153 U%J%QXYipUqj*rTzY&Hf
check timing 0 bAenvNLgWURoTy55&g$tMDqxlGEYo55pVwjC!i!*iHBw55uGBze@cgJRFax55s@jBnZBzDuc+A65+1GDCyMA!ivSG57*&PtT$@aGcSbUzvE$-FsCeiET!+Ct
check timing 450 dlvEuTEl?cEwFzV*1QqKTOhbibMnFqCe1KI1KG@Jl&F$E%!a*82uCqYwWPzT1M@YK!1PqA%SWqPu!kPDJa!j!mEV+m1ZM.AsF1QaqPOJuWx/*?i@VeLeyN147g
check timing 796 w/SRBCryQTH.55FBpYIf&MpEM*G55@ZLHGXuTIHO!&X@1B+c;q!S!oVaykrxw-hjW$MgBGxp+!y$LMwVmPxwp.dp.ve?tVFY&!166YzcE!LPZ?vTut117hk.
check timing 1299 yaJjYNawps!-b@M*GTnfegvpd;D;1*cXTwTnib1W!aqyo154A*JpdheLMQJTn161&ZvPjDUlkm@YZ55jpgZwXf%QH.LG55HhLFjPyfHfdz/55A$E@slngGhI
check timing 1887 wr27*Q;+a-brhkFxIs&FH1l!X%Ua;eyku124jcREjENtDhLq*20!n+MgWx!TdXcXtY$LAeKzWS!$.@t@N;mCx&/EpA@Insavk$yjvBHS1d1YqOLiH@Ipbx-f
check timing 2171 S/U.*gaLKyaGC?c!qW&DZcEvpsS7V75i?It%yR*H&;UpFpQBT@fmiNs2%$RbB+*A&T-Sr-+Ma*BlL;XJK/bPKWbKWJgGA;y?Y+%GE;kmAQnTMp+cNMe?yD!p
check timing 2371 wmGqBj7D83whABAO&1-P@%bPIvJ;Gbdq;CweH@DCMNy!ioLB-?WAloY-kHXaouSLG&SsFcLHMT?vNgQ@eLOLpL!gKNLUJ!aWaDNl*rMcjq8n75*reTi1pxR$
check timing 2658 dk@!1FBeFA-o%LdwDsyF&!djiJva-kY/FI?Yw?dwLEkriTnKAd1xDY@c.BKGQ$VpjYuVsxo-@ikw?rYU1LsXJx8p84coabuyj-jeiyGnQvug@Z+?DRjNrArF
check timing 2867 oQoRVBoBqAtSkeDErXFS/P&p1zL%hWQTL&DeS/crEY/exGhLIZYFynzl%n*Y-CDXgK7%74tQVFCI%xazTmdK!Dporu.aSHPQkophZ+Tq/ZXo%lbIkj?HNmpl
check timing 3065 @!m1ge@omft&a$bEOE+a$VFacF!;hJq1@AmGUSBwQBGbn9e84*G@fMSGb-KTlp+IDslelvriTX&$BhwKg.huBI!/*+fVXmOfGyLqPkjB?Hc-ywRQISfsWgpC
check timing 3275 ZUzRSYs%WAVF;QgjEMiXVJ!@?7c180ixEeaEjFUB!ek55agEfmvWA-IqI%50AaHJtO/t%Pzp?55q-Z?H%$Q.cknQ18PbmLjuGIBNQhmZHtZobyIEB+aXW*-z
check timing 3748 C$SI1;eF211JiNXJfWPj$UC122kdKzoEe1&tvP.133sY/;QICDch$ms55amkNSjE!aQWYZ55H@Orj;w-+Oxag27R@1UEJskXpWQ$X%AMtUpAMyYg-jCw122-
check timing 4575 mVTN.BJG$?W!38aAhdUEe@?w1geKR.T!vF.&isgdphMvKFYna?usljvsQqa-DUmAafriLQ/A;MkJdjW?%Z-!LJBq/AFz-C@sxVmU83yZ;t?pMpB*+F?RgWjS
check timing 4812 N1kB?rw!.!M.@%QpaXd?cEyerZG+NMPNJKNtaIC%xvkfXtsIN$.;?WNBZaRQqahJzjaF82SNmThZRvrqog?SrG@VSuy-+WDIlmlBV%&GE?.FGfEWoyWhwLvN
check timing 5012 PqYS*+s?KVjeNqgZgo1lFVU&TeH.N%hzTsnZb84E;y%n!KfNoZVCj1$-cdeC@PUdBhSVPE@h;%ACFx&PpcUjkt/nSd/xGlJ@W/jYkdBW1niUSJVI@mXtru;G
check timing 5214 /sAwi84HaM;t-UGq%E%?wjVC+;KLS!@fe*ReOvSnf%rx;y;GbCvaIy;@BEkWyGn!WzNI%AsQ1K;StlAHcGQX/ojie+/pX83bH@.-AIjWkM1Lum-AFw;RVSBq
check timing 5497 iB-$VTdNa@?myalxoEA1UWHyvsAQ$aEtLCLV&m*VpxTJd/v/%/W&lYtjMNUq;84LkunT*bh*RzMNzMyYt?EU.HUTWxNnhFn.dsAwY?AJfZMjDbOmes.Jis*a
check timing 5699 FAp@tTB-FvVWxQ$z$da$rdXlNJujz84XeIK-M/mdUsViGobINt/&OtxjC&gmO1D.$KRl;vfacB@ue.$S.w@xN.NEs;r1SEkgeljvL$wt1OPNwj+SUWQcL84F
check timing 5983 %CQarhALbL-S@WegNgKeoFXdmEoGdGLI*kFzveL*my;jUr&;tYhHwd@p%e%+D1b@T-h$BZNadrKRBfVo%nfyK171haAjDel%.vjTV55H!;aszrQSi.+B50vN
check timing 6372 qTIgjlB&QhK8n*RcAmyj;boyUKDljwhpo!/FOvuPXBUTyJuB/.cqFPsyw&;t154sTXGaHU.VlU*@113xIZduMF1tdf/KdltlGQVp1IZPlNK1myd*bsUX!yZP
check timing 6760 .!CRZqKr155$1c1jlfSO;hf-161qc*VwQcGXAb/K55G.itvLo/*UQXO55;ihOYWg@H*pct55fGuBTNgbfwzFs55Y&;@u/GIY!LbF55zOV*ETKEZQn/!27Vgz
check timing 7480 StrHwzuMoxv$.xRtj%-@HxAulp122*H@Ni!%lo-gTR38zk.v!jPVriTDAPxvYemT*YF%ri.ip+ozDp.1D+;s?P&Q&q$a@A@jdOoe;1FtumTgxuakgl-gD?yw
check timing 7755 a+*FwHBLKC82hD-ad1+V@d1QPzIUMdJ!ABvLe$*MqLXdzTs;!qdER?LVY/FGqc/rmj%Sed;$d!ANimbp!H+rEmQRmF+d+FVx*h+83sF%K;sC-VhqJO!Ca!OH
check timing 8036 p.K$a@njOCSGxujfMVUqe-r&ykXsOgpdrWVkr@+pQKE%Hft/QhNqU@dIiGF%F?exWdU.84+jiT1@.+Hz@X$&XE?;gSu.Bh-L1PA;j$*/nupNU$yAuc1OxTsG
check timing 8238 V-OE!CtLMruFNka?FZKjaAXOrLxkLQUWPeHTO84YTkMkO.Bp!wSZ!.ACcD@MLRycrl.vx.f.Jq%x-PCRKz.YtXKDMZtZ-zE&vlBorsQXG!lST-IiFqd@sC+Y
check timing 8440 @gOs1&84SucS?GVosPo!$guop$HgHS/FtMNMhOzUPV%KL1or%mgLvnIclu-E2LZq;wBQV?JRKVkyV%v.fzCiA%KR@nizrz85hOW@z%liw$z?!k-PwpQMGPN/
check timing 8726 awGNpi*mXenzoGR1;YMsOKyxOicYzFVilRqzH*vS+fHZS@qDN&sAuIoj1tb1W;84ckPOGDoHW+CgRUtR!PFmv?ncZ!gevf@B$vZJQpgcAVu.GvB!1j%yCokH
check timing 8928 mv;hGpPfET;-+LDgFyvxY$+lsBMWdD123bk.U$QjO$xco.fu*hqY%A/&ALR.xX1DTfJtqzduO*;bcieRDI144OikHguUP$do%E130%847BeXdYjmwEQDpacD
check timing 10280 zyNEHg*?pqSJbJO$mwa1?iB-AvH-yecy*/T!eBK1tV/l@m*hMD-HucUV1bBNoYDUn&T+MGIfx/bB;&t*s8X130Z&McP$ixdgqTb55nHE*cW+dLa?pt60DbXv
check timing 10645 %JiQjd!Ar55T-PEwFyFlSAKf55*UqATQ;x*uR%O55iCkpUbTaxlYd*55obLx/n;.l?%sJ47tKIdpGujiT$rcNV!J?Wylx@a/$+/TpkN!.lbHQgzuhV@Mix;C
check timing 11022 dGXBONHpKLcByPJFvL%*P1MU;oI!117*jc1+z
check grabber 0 A7073etmBWTROMYs+oYNgqHkTPhFPt1@KTSlW;y&T1b;QfI/LGzpG!dl&QTDCFnr;HbyHRqLOCA
check race 0 Iu67k67V67E67r657d67g166L176a154G173F67y67r51;15?51T15O124Q67k67B366J367p547e67b62B62T4D74;203M134e145?67S39G27u48+18;122I
check race 4642 G67Z677s850b67h62X23C43E15j138Z173&155;241R67v67s67G39H27u48R18/122j67d67e1364r144j142d1223N67x67l67i67w67h67R117m4%
check mover:0 0 F350V83$359F
check mover:1 0 F497V83$359F
check mover:2 0 F
check mover:3 0 F646V83$359F
check mover:4 0 F
check mover:5 0 F794V83$359F
check mover:6 0 F1121l
check mover:7 0 F1453l
check mover:8 0 F2383V215l
check mover:9 0 F
check mover:10 0 F2751V215l
check mover:11 0 F
check mover:12 0 F3118V215l
check mover:13 0 F
check mover:14 0 F3306V215l
check mover:15 0 F1983K2638GH224A2638EF
check mover:16 0 F1983K2638GH224A2638EF
check mover:17 0 F3905l
check mover:18 0 F4878V167l
check mover:19 0 F5047V167l
check mover:20 0 F5217V167l
check mover:21 0 F5556V167l
check mover:22 0 F5726V167l
check mover:23 0 F5896V167l
check mover:24 0 F6066V167l
check mover:25 0 F4490K2338GH1070A2338EF
check mover:26 0 F4490K2338GH1070A2338EF
check mover:27 0 F6548l
check mover:28 0 F6878l
check mover:29 0 F7177l
check mover:30 0 F7932V155l
check mover:31 0 F8102V155l
check mover:32 0 F8273V155l
check mover:33 0 F8444V155l
check mover:34 0 F8615V155l
check mover:35 0 F8786V155l
check mover:36 0 F8956V155l
check mover:37 0 F9253l
check mover:38 0 F7543K2458GH
check mover:39 0 F7543K2458GH
check mover:40 0 F9662K46GH
check trigger:0 0 a1982C2864a
check trigger:1 0 a1783C3063a
check trigger:2 0 y1982I2864y
check trigger:3 0 y1783I3063y
check trigger:4 0 n4489;3410n
check trigger:5 0 n4090;14n83;18n59;3631n
check trigger:6 0 p4489D3410p
check trigger:7 0 p4090D14p83D18p59D3631p
check trigger:8 0 ?7542Z
check trigger:9 0 ?7324Z
check trigger:10 0 Y
check trigger:11 0 Y
check trigger:12 0 Y9661e
check prop:0 0 YIEJPRQV.U&7063xPKA&$V!zPnUto+xzCmO&G!nvVk-ez.nEYO/$hwGmtqabOGcdoCf-M$-&JaTDL%Gg%AINJVRiVAKyWm?w@h!T+mEkWqzNwdX-aCeZQuEH
check prop:0 7179 KvLOjNWG-VybSqjFL.eZPcVQy-;$*nysPWX1+eVJoS+Z&B!&.XwpSyR;@dm1&M1ZefnDcoC$y+xWbagCtvJ$HFGP.B%FulLIML/NoLiGCgrBjuyBZUALs@pn
check prop:0 7299 ATlKJfqbcLA1ro1BXZ;ZUGQqzrmIk/FYZQdCY.vUltGwH@!s!h$E*U!AaMTIyILS!h.h;W?ScPu+/;q&C?dEn.MjofWna-
check prop:1 0 ;Qnum.+Jrqx
check prop:2 0 SZ&hnXfEokK
check prop:3 0 QVy+hE.vrP?
end 0a03853b0961497b
