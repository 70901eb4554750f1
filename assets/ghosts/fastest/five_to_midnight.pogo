pogo-replay 2
recording rules=2 ticks=4063 finish=4063 carrots=0 facing=0 marks=autopilot
identity name=five_to_midnight map=375e631a56c438e7 tuning=1b33dbbd1ffb509e inputs=94334edef835df2e ode=bb85c73917633a6b seal=a7224eb68184cda5
rules 2
level five_to_midnight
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

14 plant move=0.25,0.95
1 charge plant move=0.25,0.95
1 move=0.25,0.95
32 move=0,1 yaw=345
8 move=-0.05,1
16 move=0,1 yaw=346
2 move=-0.05,1
9 charge move=-0.05,1
1 move=-0.65,0.8
4 move=-0.65,0.35 yaw=2
3 move=0.05,0.95 yaw=13
5 charge move=0.05,0.95
20 charge move=0,1 yaw=12
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
13 charge move=0,1
106 move=0,1
37 charge move=0,1
1 move=0.9,0.4
4 charge move=0.85,-0.1 yaw=356
4 charge move=0.25,0.75 yaw=340
4 charge move=0.1,0.9 yaw=338
4 charge move=0.05,0.95
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=-0.05,0.9
8 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.1,0.9
20 charge move=-0.05,0.95 yaw=339
4 charge move=-0.05,1
8 charge move=0,1
8 charge move=0.05,0.95
4 charge move=0.05,0.9
4 charge move=0.15,0.85
4 charge move=0.2,0.85
4 charge move=0.25,0.75 yaw=338
4 charge move=0.35,0.65 yaw=337
3 charge move=-0.7,0.7
1 move=-0.65,0.8 yaw=338
4 charge move=-1,0 yaw=354
4 charge move=-0.5,0.5 yaw=2
4 charge move=-0.3,0.7 yaw=3
4 charge move=-0.15,0.85 yaw=4
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=0.05,0.95
12 charge move=0.1,0.9
4 charge move=0.1,0.9 yaw=3
8 charge move=0.15,0.85
8 charge move=0.15,0.85 yaw=2
4 charge move=0.2,0.8
8 charge move=0.2,0.8 yaw=1
4 charge move=0.2,0.8 yaw=0
4 charge move=0.25,0.75
4 charge move=0.25,0.7 yaw=359
4 charge move=0.3,0.7
4 charge move=0.35,0.65 yaw=358
4 charge move=0.35,0.65 yaw=357
4 charge move=0.4,0.6 yaw=356
4 charge move=0.4,0.6 yaw=355
4 charge move=0.4,0.6 yaw=354
4 charge move=0.45,0.55 yaw=353
4 charge move=0.5,0.5 yaw=352
4 charge move=0.55,0.45 yaw=351
4 charge move=0.6,0.4 yaw=350
4 charge move=0.6,0.4 yaw=348
4 charge move=0.65,0.35 yaw=347
4 charge move=0.75,0.25 yaw=345
4 charge move=0.8,0.2 yaw=343
4 charge move=0.9,0.1 yaw=341
4 charge move=1,0.1 yaw=339
4 charge move=1,0.1 yaw=337
4 charge move=1,0.1 yaw=334
4 charge move=1,0.1 yaw=332
1 charge move=1,0.1 yaw=330
1 move=-0.8,0.6
4 move=0.9,0.45 yaw=346
4 move=1,0.1 yaw=2
4 move=0.95,0.1 yaw=0
4 move=0.55,0.45 yaw=358
4 move=0.35,0.7 yaw=357
4 move=0.2,0.8 yaw=356
4 move=0.1,0.9 yaw=355
8 move=0.05,0.95
4 move=0.05,1
28 move=0,1
4 move=0.05,1
28 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
9 move=0,1
4 charge move=0,1
1 move=0.1,1
4 move=-0.2,-0.7 yaw=350
4 move=-0.15,0.25 yaw=351
4 move=-0.2,0.25
8 move=-0.25,0.25 yaw=352
4 move=-0.25,0.3 yaw=353
4 move=-0.25,0.3 yaw=354
4 move=-0.25,0.35
4 move=-0.3,0.35 yaw=355
3 move=-0.3,0.4 yaw=356
1 charge move=-0.3,0.4
4 charge move=-0.25,0.45 yaw=357
4 charge move=-0.3,0.55
4 charge move=-0.3,0.65 yaw=358
4 charge move=1,0.1 yaw=359
4 charge move=0.95,0.1 yaw=356
4 charge move=0.5,0.5 yaw=354
4 charge move=0.25,0.75 yaw=352
4 charge move=0.15,0.85
2 charge move=0.05,0.95 yaw=351
1 move=0.2,0.95
4 move=-0.25,-0.95 yaw=345
4 move=-0.35,-0.95 yaw=346
4 move=-0.4,-0.9 yaw=347
4 move=-0.55,-0.85 yaw=349
4 move=-0.65,-0.75 yaw=351
4 move=-0.85,-0.55 yaw=353
4 move=-0.6,-0.15 yaw=357
1 move=-0.4,0 yaw=0
3 charge move=-0.4,0
4 charge move=-0.25,0.05 yaw=2
4 charge move=-0.2,0.05 yaw=3
4 charge move=-0.2,0.1 yaw=4
4 charge move=-0.15,0.1 yaw=5
4 charge move=-0.15,0.15 yaw=6
4 charge move=-0.15,0.2
4 charge move=-0.15,0.25 yaw=7
4 charge move=-0.15,0.3 yaw=8
4 charge move=-0.15,0.35
4 charge move=-0.15,0.4 yaw=9
4 charge move=-0.1,0.5 yaw=10
4 charge move=-0.15,0.6
8 charge move=-0.15,0.7 yaw=11
4 charge move=-0.15,0.7 yaw=12
4 charge move=1,0.1 yaw=13
4 charge move=1,0.1 yaw=8
3 charge move=-1,-0.05 yaw=4
1 move=0.55,0.85
4 charge move=-1,0.2 yaw=348
4 charge move=-0.95,0.3 yaw=347
4 charge move=-0.9,0.45 yaw=349
4 charge move=-0.6,0.5 yaw=351
4 charge move=-0.45,0.6 yaw=353
4 charge move=-0.35,0.65 yaw=354
4 charge move=-0.3,0.7 yaw=355
8 charge move=-0.25,0.7 yaw=356
4 charge move=-0.2,0.7 yaw=357
4 charge move=-0.15,0.7
4 charge move=-0.05,0.7 yaw=358
4 charge move=1,0.1
4 charge move=1,0.1 yaw=355
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=350
4 charge move=1,0.1 yaw=348
4 charge move=0.9,0.1 yaw=345
4 charge move=0.35,0.65 yaw=343
4 charge move=0,1 yaw=342
4 charge move=-0.25,0.75
4 charge move=-0.35,0.65 yaw=343
4 charge move=-0.45,0.55
4 charge move=-0.55,0.45 yaw=345
4 charge move=-0.6,0.4 yaw=346
4 charge move=-0.65,0.35 yaw=348
4 charge move=-0.7,0.3 yaw=349
4 charge move=-0.75,0.25 yaw=351
4 charge move=-0.85,0.15 yaw=353
4 charge move=-0.9,0.1 yaw=355
4 charge move=-1,0.1 yaw=357
4 charge move=-1,0.1 yaw=0
4 charge move=-1,0.1 yaw=3
4 charge move=-1,0.1 yaw=5
4 charge move=-1,0.1 yaw=8
4 charge move=-1,0.1 yaw=10
2 charge move=-1,0.1 yaw=13
1 move=0,1
4 move=-0.95,0.1 yaw=8
4 move=-0.5,0.5 yaw=11
4 move=-0.3,0.7 yaw=12
4 move=-0.2,0.8 yaw=13
4 move=-0.15,0.85
8 move=-0.1,0.9 yaw=14
12 move=-0.05,0.95
8 move=0,0.95 yaw=15
12 move=0,1
4 move=0.05,1
4 move=0.05,0.95
12 move=0.05,0.95 yaw=14
8 move=0.1,0.9
4 move=0.15,0.85
8 move=0.15,0.85 yaw=13
8 move=0.2,0.8 yaw=12
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=11
4 charge move=0.3,0.65 yaw=10
8 charge move=0.4,0.6 yaw=9
4 charge move=0.5,0.5 yaw=8
4 charge move=0.55,0.45 yaw=6
4 charge move=0.6,0.4 yaw=5
4 charge move=0.7,0.3 yaw=4
4 charge move=0.8,0.2 yaw=2
4 charge move=0.9,0.1 yaw=0
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=355
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=350
1 charge move=1,0.1 yaw=348
1 move=-0.9,0.4 yaw=347
4 move=0.85,0.55 yaw=3
4 move=1,0.2 yaw=19
4 move=0.9,0.15 yaw=23
4 move=0.5,0.5 yaw=21
4 move=0.3,0.7 yaw=20
4 move=0.2,0.8 yaw=19
4 move=0.1,0.9
4 move=0.1,0.9 yaw=18
4 move=0.05,0.95
16 move=0,1
4 move=0.05,1
16 move=0,1
16 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.7,0.3
1 move=0.6,0.8
4 move=0.55,0.45 yaw=2
4 move=0.2,0.8 yaw=356
4 move=0.1,0.9
4 move=0.1,0.95
4 move=0.05,0.95 yaw=355
61 move=0,1
3 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
1 move=-0.2,1
4 move=0.05,0.95 yaw=1
8 move=0,1
4 move=-1,0.1
4 charge move=-0.7,0.3 yaw=3
4 charge move=-0.4,0.6 yaw=5
4 charge move=-0.25,0.75 yaw=6
4 charge move=-0.15,0.85 yaw=7
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1 yaw=8
4 charge move=0.05,1
16 charge move=0,1
1 move=0.75,0.65
4 move=1,-0.05 yaw=352
4 move=0.7,0.3 yaw=339
4 move=0.45,0.55 yaw=338
4 move=0.25,0.75 yaw=337
4 move=0.15,0.85 yaw=336
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=335
36 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-1,0.1
1 move=1,0.05 yaw=337
4 charge move=0.5,0.8 yaw=321
4 charge move=0.25,0.95 yaw=305
12 charge move=0,1 yaw=293
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=290
4 charge move=1,0.1 yaw=288
4 charge move=1,0.1 yaw=285
4 charge move=1,0.1 yaw=283
4 charge move=0.8,0.2 yaw=280
4 charge move=0.45,0.55 yaw=278
4 charge move=0.3,0.7 yaw=277
4 charge move=0.15,0.85 yaw=276
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0.05,1
9 charge move=0,1 yaw=275
1 move=0,1
4 move=0.05,0.95
8 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,1
1 charge move=0,1
1 charge stomp move=0,1
8 charge move=0,1
1 move=0.15,1
4 move=0.05,-1 yaw=266
4 move=0,-1
12 move=0.05,-1
4 move=0,-1
1 move=0.05,-1
3 charge move=0.05,-1
4 charge move=0.05,-1 yaw=265
4 charge move=0.05,-0.3
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=-0.5,0.85
4 charge move=-0.5,0.9 yaw=268
4 charge move=-0.45,0.9 yaw=271
4 charge move=-0.4,0.95 yaw=275
4 charge move=-0.35,0.95 yaw=277
4 charge move=-0.3,0.95 yaw=280
4 charge move=-0.3,0.95 yaw=281
4 charge move=-0.25,0.95 yaw=283
4 charge move=-0.25,0.95 yaw=284
4 charge move=-0.25,0.95 yaw=286
4 charge move=-0.2,0.95 yaw=287
1 move=-0.2,-1
4 charge move=-0.4,0.2 yaw=303
4 charge move=-0.2,0.1 yaw=319
4 charge move=-0.1,0.05 yaw=335
4 charge move=-0.1,0.05 yaw=351
4 charge move=-0.1,0.05 yaw=7
4 charge move=-0.05,0.1 yaw=23
4 charge move=-0.05,0.1 yaw=39
4 charge move=-0.05,0.1 yaw=55
4 charge move=-0.05,0.1 yaw=71
4 charge move=0,0.1 yaw=82
20 charge move=0,0.15
4 charge move=0,0.2
20 charge move=0,1
4 charge move=0.1,0
4 charge move=0.05,0.95 yaw=81
4 charge move=-1,0.1
4 charge move=-0.85,0.2 yaw=86
4 charge move=-0.2,0.8 yaw=89
1 charge move=-0.05,0.95 yaw=90
1 move=0,1
4 charge move=0.05,0.95
76 charge move=0,1
4 charge move=0.05,1
52 charge move=0,1
4 charge move=0.05,0.95
32 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.5,0.5
4 charge move=0.25,0.75 yaw=88
4 charge move=0.15,0.9
6 charge move=0.05,0.95 yaw=87
1 move=0,1
8 charge move=-0.05,0.95
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.9,0.1
4 charge move=-0.55,0.45 yaw=90
4 charge move=-0.3,0.7 yaw=91
4 charge move=-0.2,0.8 yaw=92
8 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=93
21 charge move=0,1
1 move=0.45,0.9
4 move=-0.55,0.45 yaw=77
4 move=-0.2,0.8 yaw=79
4 move=-0.15,0.85 yaw=80
8 move=-0.05,0.95
24 move=0,1 yaw=81
4 move=0.05,0.95
8 move=0,1
4 move=0.05,0.95
24 move=0,1 yaw=80
4 move=0,0.95
1 move=0.05,0.95
3 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-0.9,0.45 yaw=64
4 charge move=-1,0.1 yaw=48
4 charge move=-1,0.1 yaw=53
4 charge move=-1,0.1 yaw=57
4 charge move=-1,0.1 yaw=62
4 charge move=0.55,0.5 yaw=78
8 charge move=0.5,0.5 yaw=90
4 charge move=0.55,0.45
4 charge move=0.6,0.4
4 charge move=0.65,0.35
4 charge move=0.7,0.3
4 charge move=0.8,0.2
4 charge move=0.85,0.15
6 charge move=1,0.1
1 move=-0.6,0.8
4 charge move=-0.1,0.95 yaw=106
12 charge move=0,1 yaw=115
4 charge move=0.05,1
20 charge move=0,1
4 charge move=-1,0.1
4 charge move=-0.65,-0.75 yaw=117
4 charge move=-0.6,-0.8 yaw=119
4 charge move=-0.55,-0.85 yaw=121
4 charge move=-0.5,-0.85 yaw=122
4 charge move=-0.5,-0.85 yaw=124
4 charge move=-0.5,-0.85 yaw=126
4 charge move=-0.5,-0.9 yaw=127
4 charge move=-0.5,-0.85 yaw=129
4 charge move=-0.5,-0.85 yaw=132
4 charge move=-0.5,-0.85 yaw=134
4 charge move=-0.55,-0.85 yaw=137
4 charge move=-0.6,-0.8 yaw=141
4 charge move=-0.65,-0.75 yaw=146
4 charge move=-0.7,-0.7 yaw=152
4 charge move=-0.8,-0.6 yaw=160
4 charge move=-0.9,-0.45 yaw=172
4 charge move=-1,-0.2 yaw=187
1 charge move=-1,0.05 yaw=203
1 move=-1,0
4 move=-0.55,0.55 yaw=219
4 move=-0.6,0.65 yaw=235
4 move=-0.4,0.8 yaw=251
4 move=-0.2,0.9 yaw=267
4 move=0,0.95 yaw=283
4 move=0.05,0.95 yaw=284
8 move=0,1
4 move=0.05,1
8 move=0,1
4 move=0.05,0.95
4 move=1,0.1
4 move=1,0.1 yaw=281
4 move=1,0.1 yaw=279
4 move=0.95,0.1 yaw=276
3 move=0.6,0.4 yaw=274
1 charge move=0.6,0.4
1 move=0.1,1
4 move=-0.1,0.9 yaw=270
1 move=-0.05,0.95
3 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1 yaw=271
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1 yaw=270
1 move=0.25,0.95
4 charge move=-0.2,0.8 yaw=261
4 charge move=-0.1,0.9 yaw=262
8 charge move=-0.05,0.95
4 charge move=0,0.95 yaw=263
40 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,1
4 charge move=0,1 yaw=262
8 charge move=0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=265
4 charge move=-1,0.1 yaw=268
4 charge move=-0.95,0.1 yaw=271
4 charge move=-0.5,0.5 yaw=273
4 charge move=-0.25,0.75 yaw=275
4 charge move=-0.15,0.85 yaw=276
8 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
7 charge move=0,1
1 move=0.15,1
4 charge move=0.2,0.8 yaw=271
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=270
88 charge move=0,1
4 charge move=-0.05,1
34 charge move=0,1
1 move=0,1
4 move=-0.05,0.95
48 move=0,1
4 move=-0.05,1
13 move=0,1
11 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
8 charge move=0.05,0.95 yaw=271
4 charge move=0,1 yaw=270
1 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
2 charge move=-0.05,0.95
1 move=-0.45,-0.9
4 move=1,-0.15 yaw=286
4 move=0.85,-0.5 yaw=302
4 move=0.6,-0.8 yaw=318
4 move=0.2,-0.75 yaw=334
4 move=-0.05,-0.4 yaw=350
3 move=-0.1,-0.25 yaw=6
1 charge move=-0.1,-0.25
4 charge move=-0.1,-0.1 yaw=22
4 charge move=-0.05,-0.05 yaw=38
4 charge move=0,0.05 yaw=54
4 charge move=-0.05,0 yaw=70
8 charge move=0,0.05 yaw=75
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=76
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.1
4 charge move=-0.05,0.95
2 charge move=1,0.1
1 move=-0.35,0.95
4 move=0.1,0.9 yaw=86
9 move=0,1
35 charge move=0,1
8 charge move=0,0.95
4 charge move=0.05,0.95
5 charge move=0,1
1 move=-0.15,1
4 move=1,0.1 yaw=70
4 move=1,0.15 yaw=64
4 move=-0.95,-0.35 yaw=62
4 move=-0.95,-0.3 yaw=64
4 move=-0.95,-0.25 yaw=66
4 move=-1,0.1 yaw=68
4 move=-0.8,0.1 yaw=84
4 move=-0.55,0.45 yaw=93
4 move=-0.4,0.6 yaw=94
4 move=-0.3,0.7
4 move=-0.2,0.8 yaw=95
4 move=-0.2,0.85
4 move=-0.1,0.9 yaw=96
4 move=0.1,0.9
12 move=0.05,0.95
1 move=0,1
4 charge move=0,1
1 move=-0.1,1
4 charge move=-0.25,0.75 yaw=99
12 charge move=-0.05,0.95 yaw=100
4 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=98
4 charge move=0.95,0.1 yaw=96
4 charge move=0.6,0.4 yaw=94
4 charge move=0.35,0.6 yaw=92
4 charge move=0.25,0.75 yaw=91
4 charge move=0.15,0.85
4 charge move=0.1,0.9
1 move=-0.25,0.95 yaw=90
4 move=0,1 yaw=98
1 move=0.05,1
3 charge move=0.05,1
28 charge move=0,1 yaw=97
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1 yaw=98
6 charge move=0,-1
1 charge move=-0.05,-1
4 charge move=0.15,-1 yaw=96
4 charge move=0.2,-1 yaw=94
4 charge move=0.2,-1 yaw=93
4 charge move=0.25,-0.95 yaw=91
4 charge move=0.3,-0.95 yaw=87
16 charge move=0.4,-0.9 yaw=81
4 charge move=0.65,-0.75 yaw=65
4 charge move=0.85,-0.55 yaw=49
4 charge move=0.95,-0.3 yaw=33
4 charge move=1,0 yaw=17
1 charge move=0.95,0.25 yaw=1
1 move=1,0
4 move=0.7,-0.1 yaw=345
4 move=0.8,0.5 yaw=329
4 move=0.6,0.8 yaw=313
4 move=0.35,0.9 yaw=297
4 move=0.1,1 yaw=281
12 move=0,1 yaw=276
4 move=-0.05,0.95
8 move=0,1
4 move=-0.05,0.95
8 move=0,1
4 move=-0.05,0.95
4 move=-0.05,1
4 move=0,1
4 move=-0.05,0.95
4 move=0,1 yaw=277
4 move=-0.05,0.95
4 move=0,1
8 move=-0.05,0.95
4 move=0,1
6 move=-0.05,0.95
2 charge move=-0.05,0.95
16 charge move=-0.05,0.95 yaw=278
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=279
8 charge move=-0.1,0.9
8 charge move=-0.1,0.9 yaw=280
4 charge move=-0.15,0.85
4 charge move=-0.2,0.8 yaw=281
4 charge move=-0.25,0.75 yaw=282
3 charge move=-0.3,0.7 yaw=283
1 move=0.65,0.75
4 charge move=0.4,0.65 yaw=267
4 charge move=0.2,0.8 yaw=260
4 charge move=-0.85,0.15 yaw=259
4 charge move=-0.5,0.5 yaw=261
4 charge move=-0.3,0.7 yaw=262
4 charge move=-0.2,0.8 yaw=263
4 charge move=-0.15,0.85 yaw=264
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
4 charge move=0,0.95 yaw=265
4 charge move=-0.05,0.95
8 charge move=0,1
8 charge move=-0.05,0.95
1 charge move=0,-1

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 lifting
entity mover:5 sinking_hand
entity mover:6 second_hand
entity mover:7 mover5
entity mover:8 mover6
entity mover:9 mover7
entity mover:10 mover8
entity mover:11 minute_hand
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:10
event 1 plant
event 16 bounce power meter=0.01
event 45 mover_arrived mover:3
event 45 mover_arrived mover:8
event 45 mover_arrived mover:9
event 45 mover_arrived mover:10
event 84 bounce power meter=0.09 combo=1
event 162 bounce power meter=0.73 combo=2
event 196 mover_started mover:8
event 196 mover_started mover:9
event 226 mover_started mover:10
event 240 mover_arrived mover:7
event 240 mover_arrived mover:8
event 240 mover_arrived mover:9
event 256 mover_started mover:3
event 270 mover_arrived mover:10
event 271 mover_started mover:7
event 300 mover_arrived mover:3
event 305 bounce power meter=0.39 combo=3
event 391 mover_started mover:8
event 391 mover_started mover:9
event 413 bounce power meter=1 combo=3
event 435 mover_arrived mover:8
event 435 mover_arrived mover:9
event 451 mover_started mover:10
event 495 mover_arrived mover:10
event 510 mover_arrived mover:7
event 511 mover_started mover:3
event 541 mover_started mover:7
event 555 mover_arrived mover:3
event 555 checkpoint 0
event 579 bounce power meter=1 combo=3
event 586 mover_started mover:8
event 586 mover_started mover:9
event 630 mover_arrived mover:8
event 630 mover_arrived mover:9
event 676 mover_started mover:10
event 720 mover_arrived mover:10
event 749 bounce power meter=0.04 combo=3
event 766 mover_started mover:3
event 780 mover_arrived mover:7
event 781 mover_started mover:8
event 781 mover_started mover:9
event 810 mover_arrived mover:3
event 811 mover_started mover:7
event 824 bounce power meter=0.36 combo=3
event 825 mover_arrived mover:8
event 825 mover_arrived mover:9
event 901 mover_started mover:10
event 928 bounce power meter=0.77 combo=3
event 945 mover_arrived mover:10
event 976 mover_started mover:8
event 976 mover_started mover:9
event 1020 mover_arrived mover:8
event 1020 mover_arrived mover:9
event 1021 mover_started mover:3
event 1050 mover_arrived mover:7
event 1065 mover_arrived mover:3
event 1075 bounce power meter=1 combo=3
event 1081 mover_started mover:7
event 1126 mover_started mover:10
event 1170 mover_arrived mover:10
event 1171 mover_started mover:8
event 1171 mover_started mover:9
event 1215 mover_arrived mover:8
event 1215 mover_arrived mover:9
event 1245 bounce power meter=0.64 combo=3
event 1276 mover_started mover:3
event 1320 mover_arrived mover:3
event 1320 mover_arrived mover:7
event 1351 mover_started mover:7
event 1351 mover_started mover:10
event 1366 mover_started mover:8
event 1366 mover_started mover:9
event 1366 bounce power meter=0.5 combo=3
event 1395 mover_arrived mover:10
event 1410 mover_arrived mover:8
event 1410 mover_arrived mover:9
event 1479 bounce power meter=0.32 combo=3
event 1531 mover_started mover:3
event 1561 mover_started mover:8
event 1561 mover_started mover:9
event 1575 mover_arrived mover:3
event 1576 mover_started mover:10
event 1580 bounce power meter=0.88 combo=3
event 1590 mover_arrived mover:7
event 1605 mover_arrived mover:8
event 1605 mover_arrived mover:9
event 1620 mover_arrived mover:10
event 1621 mover_started mover:7
event 1689 bounce power meter=0.92 combo=3
event 1756 mover_started mover:8
event 1756 mover_started mover:9
event 1786 mover_started mover:3
event 1800 mover_arrived mover:8
event 1800 mover_arrived mover:9
event 1801 mover_started mover:10
event 1830 mover_arrived mover:3
event 1843 bounce power meter=1 combo=3
event 1845 mover_arrived mover:10
event 1860 mover_arrived mover:7
event 1891 mover_started mover:7
event 1909 stomp
event 1918 slam
event 1918 bounce power meter=0.73 combo=3
event 1951 mover_started mover:8
event 1951 mover_started mover:9
event 1995 mover_arrived mover:8
event 1995 mover_arrived mover:9
event 2015 bounce power meter=0.74 combo=3
event 2026 mover_started mover:10
event 2041 mover_started mover:3
event 2070 mover_arrived mover:10
event 2085 mover_arrived mover:3
event 2097 trigger_on trigger:0
event 2098 mover_started mover:4
event 2121 bounce power meter=1 combo=3
event 2130 mover_arrived mover:7
event 2146 mover_started mover:8
event 2146 mover_started mover:9
event 2161 mover_started mover:7
event 2190 mover_arrived mover:8
event 2190 mover_arrived mover:9
event 2251 mover_started mover:10
event 2295 mover_arrived mover:10
event 2296 mover_started mover:3
event 2315 trigger_off trigger:0
event 2316 mover_started mover:4
event 2320 bounce power meter=1 combo=3
event 2340 mover_arrived mover:3
event 2341 mover_started mover:8
event 2341 mover_started mover:9
event 2385 mover_arrived mover:8
event 2385 mover_arrived mover:9
event 2400 mover_arrived mover:7
event 2431 mover_started mover:7
event 2476 mover_started mover:10
event 2487 trigger_on trigger:1
event 2488 mover_started mover:5
event 2498 bounce power meter=1 combo=3
event 2520 mover_arrived mover:10
event 2533 mover_arrived mover:4
event 2536 mover_started mover:8
event 2536 mover_started mover:9
event 2551 mover_started mover:3
event 2580 mover_arrived mover:8
event 2580 mover_arrived mover:9
event 2595 mover_arrived mover:3
event 2670 mover_arrived mover:7
event 2673 bounce power meter=0.89 combo=3
event 2678 checkpoint 3
event 2692 trigger_off trigger:1
event 2693 mover_started mover:5
event 2701 mover_started mover:7
event 2701 mover_started mover:10
event 2731 mover_started mover:8
event 2731 mover_started mover:9
event 2745 mover_arrived mover:10
event 2775 mover_arrived mover:8
event 2775 mover_arrived mover:9
event 2787 bounce power meter=1 combo=3
event 2806 mover_started mover:3
event 2822 trigger_on trigger:2
event 2823 mover_started mover:6
event 2850 mover_arrived mover:3
event 2856 bounce power meter=0.01 combo=3
event 2897 mover_arrived mover:5
event 2926 mover_started mover:8
event 2926 mover_started mover:9
event 2926 mover_started mover:10
event 2940 mover_arrived mover:7
event 2941 bounce power meter=0.82 combo=3
event 2970 mover_arrived mover:8
event 2970 mover_arrived mover:9
event 2970 mover_arrived mover:10
event 2971 mover_started mover:7
event 3061 mover_started mover:3
event 3105 mover_arrived mover:3
event 3121 mover_started mover:8
event 3121 mover_started mover:9
event 3121 bounce power meter=1 combo=3
event 3148 checkpoint 4
event 3151 mover_started mover:10
event 3165 mover_arrived mover:8
event 3165 mover_arrived mover:9
event 3195 mover_arrived mover:10
event 3210 mover_arrived mover:7
event 3241 mover_started mover:7
event 3268 bounce power meter=1 combo=3
event 3298 trigger_off trigger:2
event 3299 mover_started mover:6
event 3316 mover_started mover:3
event 3316 mover_started mover:8
event 3316 mover_started mover:9
event 3360 mover_arrived mover:3
event 3360 mover_arrived mover:8
event 3360 mover_arrived mover:9
event 3376 mover_started mover:10
event 3398 stomp
event 3398 checkpoint 5
event 3401 slam
event 3401 bounce power meter=0.66 combo=3
event 3420 mover_arrived mover:10
event 3480 mover_arrived mover:7
event 3484 bounce power meter=0.61 combo=3
event 3511 mover_started mover:7
event 3511 mover_started mover:8
event 3511 mover_started mover:9
event 3550 bounce power meter=0.54 combo=3
event 3555 mover_arrived mover:8
event 3555 mover_arrived mover:9
event 3571 mover_started mover:3
event 3601 mover_started mover:10
event 3615 mover_arrived mover:3
event 3624 bounce power meter=0.04 combo=3
event 3645 mover_arrived mover:10
event 3697 bounce power meter=0.75 combo=3
event 3706 mover_started mover:8
event 3706 mover_started mover:9
event 3750 mover_arrived mover:7
event 3750 mover_arrived mover:8
event 3750 mover_arrived mover:9
event 3774 mover_arrived mover:6
event 3781 mover_started mover:7
event 3783 trigger_on trigger:3
event 3784 mover_started mover:11
event 3784 bounce default
event 3826 mover_started mover:3
event 3826 mover_started mover:10
event 3838 bounce power meter=1
event 3870 mover_arrived mover:3
event 3870 mover_arrived mover:10
event 3901 mover_started mover:8
event 3901 mover_started mover:9
event 3945 mover_arrived mover:8
event 3945 mover_arrived mover:9
event 3998 bounce power meter=0.59 combo=1
event 4013 trigger_on trigger:4
event 4020 mover_arrived mover:7
event 4023 trigger_off trigger:3
event 4024 mover_started mover:11
event 4029 trigger_on trigger:5
event 4045 trigger_on trigger:6
event 4051 mover_started mover:7
event 4051 mover_started mover:10
event 4063 finish
pose rider position 0:-149,0,0 15:-149,0,0 25:-148.57,-0.11,0.41 35:-148.14,-0.23,0.68 45:-147.72,-0.34,0.81 55:-147.29,-0.45,0.81
pose rider position 66:-146.82,-0.57,0.64 76:-146.39,-0.68,0.34 84:-146.04,-0.76,0 94:-145.48,-0.64,0.47 104:-144.93,-0.52,0.8
pose rider position 114:-144.37,-0.4,0.99 124:-143.81,-0.28,1.04 133:-143.31,-0.17,0.97 144:-142.7,-0.04,0.73 155:-142.08,0.1,0.32
pose rider position 161:-141.75,0.17,0.02 162:-141.69,0.18,0 172:-140.87,0.36,0.92 183:-139.97,0.56,1.77 194:-139.06,0.75,2.45
pose rider position 204:-138.24,0.93,2.92 214:-137.41,1.1,3.26 224:-136.59,1.28,3.45 234:-135.77,1.45,3.51 244:-134.95,1.63,3.43
pose rider position 254:-134.12,1.8,3.2 263:-133.38,1.96,2.89 274:-132.48,2.16,2.35 285:-131.57,2.35,1.64 296:-130.67,2.54,0.76
pose rider position 304:-130.01,2.68,0.01 305:-129.92,2.7,0 315:-129.14,2.27,0.68 326:-128.26,1.81,1.26 336:-127.46,1.41,1.64
pose rider position 345:-126.73,1.07,1.87 356:-125.82,0.68,1.99 366:-124.99,0.35,1.96 377:-124.07,0.01,1.76 387:-123.22,-0.28,1.43
pose rider position 397:-122.37,-0.56,0.97 408:-121.44,-0.87,0.3 412:-121.1,-0.97,0.01 413:-121.01,-1,0 423:-120.02,-0.87,1.11
pose rider position 433:-119.03,-0.69,2.08 443:-118.04,-0.49,2.91 452:-117.16,-0.29,3.54 462:-116.18,-0.06,4.11 472:-115.21,0.17,4.54
pose rider position 483:-114.15,0.43,4.85 493:-113.18,0.66,4.99 504:-112.13,0.92,4.98 515:-111.08,1.16,4.8 525:-110.13,1.34,4.49
pose rider position 535:-109.19,1.48,4.04 545:-108.26,1.56,3.46 555:-107.34,1.57,2.73 565:-106.45,1.5,1.87 575:-105.6,1.34,0.87
pose rider position 578:-105.35,1.28,0.54 579:-105.27,1.26,0.5 589:-104.3,1.29,1.61 599:-103.32,1.23,2.58 609:-102.35,1.15,3.41
pose rider position 618:-101.48,1.07,4.04 628:-100.51,0.98,4.61 638:-99.54,0.89,5.04 649:-98.47,0.79,5.35 659:-97.5,0.7,5.49
pose rider position 670:-96.43,0.6,5.48 681:-95.36,0.5,5.3 691:-94.39,0.41,4.99 701:-93.42,0.32,4.54 711:-92.45,0.23,3.96
pose rider position 721:-91.48,0.14,3.23 731:-90.51,0.05,2.37 741:-89.54,-0.05,1.37 748:-88.86,-0.11,0.58 749:-88.76,-0.12,0.5
pose rider position 758:-88,-0.19,0.9 769:-87.08,-0.27,1.23 780:-86.16,-0.35,1.39 791:-85.25,-0.42,1.38 802:-84.33,-0.49,1.21
pose rider position 812:-83.5,-0.63,0.9 823:-82.6,-0.87,0.41 824:-82.52,-0.89,0.4 833:-81.9,-1.16,1 843:-81.34,-1.4,1.54
pose rider position 854:-80.84,-1.58,1.97 865:-80.35,-1.72,2.23 876:-79.87,-1.85,2.32 886:-79.44,-1.97,2.25 895:-79.06,-2.08,2.08
pose rider position 905:-78.64,-2.19,1.75 915:-78.23,-2.31,1.29 926:-77.77,-2.48,0.62 928:-77.69,-2.52,0.5 938:-76.9,-2.97,1.45
pose rider position 948:-76.11,-3.37,2.26 959:-75.24,-3.78,2.99 970:-74.39,-4.18,3.55 981:-73.53,-4.59,3.94 991:-72.77,-5.05,4.15
pose rider position 1001:-72.02,-5.61,4.22 1010:-71.36,-6.16,4.17 1021:-70.55,-6.8,3.95 1031:-69.79,-7.33,3.6 1041:-69.02,-7.79,3.12
pose rider position 1051:-68.25,-8.17,2.5 1061:-67.47,-8.44,1.74 1072:-66.63,-8.63,0.74 1074:-66.48,-8.65,0.54 1075:-66.4,-8.66,0.5
pose rider position 1085:-65.31,-8.55,1.61 1095:-64.23,-8.38,2.58 1105:-63.16,-8.16,3.41 1114:-62.21,-7.94,4.04 1124:-61.15,-7.66,4.61
pose rider position 1134:-60.11,-7.34,5.04 1145:-58.97,-6.97,5.35 1155:-57.94,-6.6,5.49 1166:-56.82,-6.16,5.48 1177:-55.71,-5.71,5.3
pose rider position 1187:-54.71,-5.29,4.99 1197:-53.72,-4.87,4.54 1207:-52.74,-4.46,3.96 1217:-51.75,-4.08,3.23 1227:-50.77,-3.78,2.37
pose rider position 1237:-49.78,-3.57,1.37 1244:-49.11,-3.49,0.58 1245:-49.01,-3.48,0.5 1255:-48.14,-3.08,1.35 1265:-47.24,-2.75,2.07
pose rider position 1276:-46.23,-2.41,2.69 1286:-45.32,-2.12,3.11 1296:-44.41,-1.82,3.39 1305:-43.58,-1.56,3.53 1316:-42.58,-1.24,3.54
pose rider position 1326:-41.66,-0.94,3.4 1336:-40.75,-0.65,3.13 1347:-39.74,-0.32,2.67 1358:-38.74,0,2.04 1366:-38,0.22,1.5
pose rider position 1377:-36.97,0.15,2.33 1388:-35.93,0.07,2.98 1398:-34.99,-0.01,3.43 1409:-33.96,-0.09,3.77 1420:-32.93,-0.18,3.93
pose rider position 1430:-31.99,-0.26,3.94 1440:-31.05,-0.34,3.8 1449:-30.2,-0.41,3.57 1460:-29.17,-0.5,3.12 1470:-28.23,-0.57,2.57
pose rider position 1478:-27.47,-0.64,2.03 1479:-27.38,-0.64,2 1489:-26.46,-0.63,2.63 1498:-25.63,-0.6,3.08 1509:-24.63,-0.49,3.48
pose rider position 1519:-23.71,-0.37,3.69 1529:-22.8,-0.25,3.76 1539:-21.89,-0.13,3.7 1549:-20.98,-0.01,3.5 1559:-20.07,0.12,3.16
pose rider position 1570:-19.06,0.25,2.62 1580:-18.15,0.37,2 1590:-17.27,0.03,3.02 1599:-16.49,-0.32,3.82 1609:-15.63,-0.71,4.58
pose rider position 1619:-14.77,-1.11,5.2 1630:-13.82,-1.55,5.72 1641:-12.88,-1.99,6.07 1651:-12.02,-2.39,6.24 1661:-11.16,-2.79,6.28
pose rider position 1671:-10.3,-3.19,6.17 1682:-9.36,-3.63,5.9 1688:-8.84,-3.86,5.68 1689:-8.79,-3.89,5.72 1699:-8.42,-4.77,6.77
pose rider position 1710:-8.01,-5.74,7.76 1721:-7.61,-6.71,8.59 1732:-7.2,-7.68,9.25 1743:-6.79,-8.65,9.74 1754:-6.39,-9.63,10.06
pose rider position 1764:-6.02,-10.51,10.21 1775:-5.61,-11.48,10.21 1785:-5.26,-12.37,10.06 1795:-4.98,-13.28,9.78 1805:-4.8,-14.22,9.36
pose rider position 1815:-4.69,-15.17,8.8 1826:-4.58,-16.22,8.02 1836:-4.49,-17.17,7.17 1843:-4.43,-17.84,6.5 1853:-4.34,-18.81,7.61
pose rider position 1863:-4.26,-19.78,8.58 1873:-4.18,-20.75,9.41 1882:-4.1,-21.62,10.04 1892:-4.02,-22.6,10.61 1902:-3.94,-23.57,11.04
pose rider position 1908:-3.89,-24.15,11.23 1917:-3.89,-24.15,9.58 1918:-3.89,-24.15,9.5 1927:-3.94,-24.88,10.33 1936:-3.98,-25.47,11.05
pose rider position 1944:-4.01,-25.89,11.6 1954:-4.04,-26.27,12.16 1965:-4.08,-26.64,12.61 1977:-4.1,-27.03,12.94 1987:-4.08,-27.33,13.15
pose rider position 1997:-4,-27.71,13.22 2007:-3.9,-28.12,13.15 2015:-3.8,-28.43,13 2025:-3.73,-27.88,13.93 2035:-3.66,-27.34,14.71
pose rider position 2045:-3.58,-26.8,15.36 2055:-3.51,-26.25,15.87 2066:-3.42,-25.66,16.27 2077:-3.33,-25.06,16.5 2088:-3.25,-24.46,16.56
pose rider position 2098:-3.17,-23.92,16.47 2108:-3.09,-23.37,16.24 2118:-3.07,-22.82,15.88 2121:-3.07,-22.66,15.74 2126:-3.07,-22.28,16.52
pose rider position 2136:-3.06,-21.49,17.95 2147:-3.06,-20.61,19.36 2158:-3.06,-19.72,20.6 2169:-3.06,-18.81,21.67 2179:-3.06,-17.97,22.5
pose rider position 2190:-3.06,-17.04,23.25 2200:-3.06,-16.19,23.79 2211:-3.05,-15.25,24.22 2222:-3.05,-14.3,24.48 2232:-3.05,-13.44,24.57
pose rider position 2242:-3.05,-12.58,24.52 2252:-3.05,-11.72,24.34 2262:-3.04,-10.86,24.01 2271:-3.04,-10.09,23.6 2281:-3.04,-9.24,23.02
pose rider position 2292:-3.04,-8.31,22.21 2302:-3.03,-7.47,21.33 2312:-3,-6.65,20.31 2319:-2.97,-6.09,19.51 2320:-2.97,-6.01,19.5
pose rider position 2330:-2.92,-5.03,20.61 2340:-2.87,-4.06,21.58 2350:-2.83,-3.08,22.41 2359:-2.79,-2.21,23.04 2369:-2.74,-1.23,23.61
pose rider position 2379:-2.69,-0.26,24.04 2390:-2.64,0.81,24.35 2400:-2.6,1.79,24.49 2411:-2.55,2.86,24.48 2422:-2.5,3.93,24.3
pose rider position 2432:-2.46,4.9,23.99 2442:-2.41,5.88,23.54 2452:-2.38,6.85,22.96 2462:-2.39,7.83,22.23 2472:-2.43,8.8,21.37
pose rider position 2482:-2.48,9.77,20.37 2493:-2.53,10.85,19.11 2498:-2.56,11.33,18.48 2508:-2.4,12.18,19.7 2518:-2.26,13.04,20.78
pose rider position 2529:-2.11,14,21.81 2539:-1.97,14.89,22.59 2549:-1.84,15.78,23.24 2559:-1.7,16.67,23.75 2569:-1.56,17.57,24.12
pose rider position 2579:-1.42,18.48,24.35 2589:-1.28,19.38,24.45 2600:-1.12,20.38,24.39 2610:-0.96,21.27,24.18 2619:-0.63,21.65,23.7
pose rider position 2629:-0.35,22.12,23.04 2640:-0.35,22.67,22.15 2650:-0.35,23.17,21.19 2660:-0.35,23.67,20.09 2670:-0.35,24.17,18.86
pose rider position 2672:-0.35,24.27,18.59 2673:-0.35,24.32,18.5 2684:-0.79,25.27,19.63 2695:-1.23,26.22,20.58 2706:-1.66,27.17,21.37
pose rider position 2717:-2.11,28.11,21.99 2727:-2.54,28.88,22.4 2737:-2.95,29.5,22.68 2747:-3.32,29.97,22.82 2757:-3.64,30.3,22.82
pose rider position 2767:-3.9,30.5,22.68 2776:-4.07,30.57,22.44 2787:-4.22,30.54,22 2797:-3.98,29.59,23.11 2807:-3.75,28.65,24.08
pose rider position 2817:-3.51,27.7,24.91 2826:-3.31,26.84,25.54 2836:-3.08,25.9,26.11 2846:-2.92,24.94,26.54 2855:-2.86,24.06,26.8
pose rider position 2856:-2.85,23.98,26.86 2859:-2.85,23.75,27.19 2869:-2.85,22.95,28.13 2879:-2.84,22.13,28.93 2890:-2.83,21.23,29.65
pose rider position 2901:-2.82,20.32,30.2 2912:-2.81,19.4,30.58 2922:-2.8,18.56,30.78 2931:-2.8,17.8,30.84 2941:-2.79,16.96,30.8
pose rider position 2945:-2.84,16.65,31.38 2954:-2.94,15.94,32.56 2965:-3.05,15.06,33.85 2976:-3.17,14.16,34.97 2987:-3.28,13.24,35.92
pose rider position 2998:-3.4,12.31,36.7 3009:-3.51,11.38,37.32 3020:-3.63,10.43,37.76 3030:-3.74,9.57,38.02 3039:-3.79,8.79,38.14
pose rider position 3050:-3.74,7.83,38.13 3061:-3.65,6.88,37.95 3072:-3.55,5.93,37.6 3082:-3.46,5.07,37.14 3093:-3.36,4.14,36.47
pose rider position 3103:-3.27,3.29,35.72 3114:-3.17,2.38,34.73 3120:-3.11,1.89,34.12 3121:-3.1,1.8,34.06 3131:-3.09,0.8,35.16
pose rider position 3140:-3.08,-0.11,36.03 3150:-3.08,-1.13,36.87 3160:-3.07,-2.15,37.57 3170:-3.07,-3.18,38.13 3181:-3.07,-4.31,38.58
pose rider position 3192:-3.06,-5.43,38.87 3202:-3.06,-6.46,38.98 3213:-3.06,-7.58,38.95 3224:-3.05,-8.71,38.74 3234:-3.05,-9.73,38.41
pose rider position 3244:-3.05,-10.76,37.94 3253:-3.04,-11.68,37.4 3263:-3.04,-12.71,36.67 3267:-3.04,-13.12,36.34 3268:-3.04,-13.22,36.3
pose rider position 3273:-3.04,-13.64,37.12 3283:-3.04,-14.52,38.61 3293:-3.03,-15.42,39.96 3303:-3.03,-16.35,41.18 3313:-3.03,-17.3,42.25
pose rider position 3323:-3.02,-18.27,43.19 3333:-3.02,-19.26,43.99 3343:-3.02,-20.26,44.65 3354:-3.01,-21.37,45.21 3364:-3.01,-22.39,45.58
pose rider position 3374:-3,-23.42,45.81 3382:-3,-24.24,45.89 3392:-2.99,-24.84,46.4 3397:-2.99,-25.14,46.6 3400:-2.99,-25.18,46.05
pose rider position 3401:-2.99,-25.2,46 3411:-2.68,-24.56,46.87 3421:-2.47,-23.93,47.6 3431:-2.29,-23.3,48.18 3440:-2.14,-22.73,48.59
pose rider position 3450:-1.98,-22.09,48.92 3460:-1.81,-21.46,49.1 3470:-1.65,-20.82,49.15 3480:-1.49,-20.18,49.06 3484:-1.42,-19.93,49
pose rider position 3494:-1.36,-19.05,49.84 3505:-1.29,-18.08,50.6 3515:-1.23,-17.2,51.14 3525:-1.17,-16.32,51.55 3536:-1.11,-15.35,51.84
pose rider position 3546:-1.04,-14.48,51.95 3550:-1.02,-14.14,51.98 3555:-1.24,-13.55,52.39 3566:-0.61,-12.28,53.17 3571:-0.37,-11.71,53.47
pose rider position 3580:-0.38,-10.67,53.92 3590:-0.47,-9.52,54.28 3599:-0.57,-8.48,54.5 3609:-0.69,-7.33,54.6 3620:-0.81,-6.06,54.56
pose rider position 3624:-0.86,-5.6,54.5 3633:-1.02,-4.65,54.9 3644:-1.22,-3.48,55.23 3655:-1.43,-2.31,55.39 3666:-1.63,-1.14,55.38
pose rider position 3677:-1.75,0.04,55.21 3687:-1.78,1.11,54.9 3696:-1.79,2.08,54.51 3697:-1.79,2.19,54.5 3706:-1.92,3.13,55.35
pose rider position 3717:-2.07,4.28,56.23 3728:-2.21,5.43,56.94 3738:-2.35,6.48,57.44 3747:-2.47,7.42,57.77 3756:-2.59,8.36,57.99
pose rider position 3766:-2.73,9.4,58.11 3776:-2.87,10.45,58.08 3784:-2.97,11.23,57.98 3792:-2.99,11.29,58.34 3801:-2.99,11.22,58.64
pose rider position 3811:-2.97,10.99,58.83 3822:-2.93,10.61,58.88 3833:-2.85,10.1,58.76 3838:-2.81,9.83,58.65 3848:-2.74,8.91,60.02
pose rider position 3858:-2.68,7.97,61.25 3869:-2.61,6.92,62.44 3880:-2.54,5.86,63.46 3891:-2.47,4.78,64.31 3901:-2.4,3.79,64.94
pose rider position 3911:-2.33,2.8,65.43 3922:-2.25,1.7,65.81 3932:-2.17,0.7,66.01 3943:-2.09,-0.4,66.07 3954:-1.99,-1.5,65.96
pose rider position 3965:-1.89,-2.6,65.68 3975:-1.79,-3.59,65.28 3985:-1.68,-4.58,64.74 3995:-1.55,-5.55,64.07 3997:-1.52,-5.75,63.92
pose rider position 3998:-1.51,-5.8,63.95 4008:-1.68,-6.73,64.77 4018:-1.81,-7.66,65.45 4028:-1.91,-8.59,66 4038:-2,-9.53,66.4
pose rider position 4048:-2.09,-10.47,66.67 4059:-2.19,-11.5,66.8 4063:-2.22,-11.87,66.81
pose rider meter 0:0 14:0 74:0 83:0.09 84:0 93:0.02 161:0.73 162:0 267:0 304:0.39 305:0 402:1 412:1 413:0 510:1 578:1
pose rider meter 579:0 744:0 748:0.04 750:0 788:0 823:0.36 824:0 853:0 927:0.77 928:0 1025:1 1074:1 1075:0 1183:0 1244:0.64
pose rider meter 1245:0 1317:0 1365:0.5 1366:0 1447:0 1478:0.32 1479:0 1495:0 1579:0.88 1580:0 1600:0 1688:0.92 1689:0
pose rider meter 1786:1 1842:1 1843:0 1851:0.04 1917:0.73 1918:0 1943:0 2014:0.74 2015:0 2112:1 2120:1 2121:0 2218:1
pose rider meter 2319:1 2320:0 2417:1 2497:1 2498:0 2587:0 2672:0.89 2673:0 2770:1 2786:1 2787:0 2854:0 2863:0.02 2940:0.82
pose rider meter 2941:0 3038:1 3120:1 3121:0 3218:1 3267:1 3268:0 3337:0 3400:0.66 3401:0 3424:0 3483:0.61 3484:0 3497:0
pose rider meter 3549:0.54 3550:0 3619:0 3623:0.04 3624:0 3696:0.75 3697:0 3705:0.03 3799:1 3837:1 3838:0 3940:0 3997:0.59
pose rider meter 3998:0 4063:0.68
pose rider standing 0:0 1:1 15:1 16:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 45:4.5,0,0 255:4.5,0,0 300:0,0,0 510:0,0,0 555:4.5,0,0 765:4.5,0,0 810:0,0,0 1020:0,0,0 1065:4.5,0,0
pose mover:3 offset 1275:4.5,0,0 1320:0,0,0 1530:0,0,0 1575:4.5,0,0 1785:4.5,0,0 1830:0,0,0 2040:0,0,0 2085:4.5,0,0 2295:4.5,0,0
pose mover:3 offset 2340:0,0,0 2550:0,0,0 2595:4.5,0,0 2805:4.5,0,0 2850:0,0,0 3060:0,0,0 3105:4.5,0,0 3315:4.5,0,0 3360:0,0,0
pose mover:3 offset 3570:0,0,0 3615:4.5,0,0 3825:4.5,0,0 3870:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 45:4.5,0,0 195:4.5,0,0 240:0,0,0 390:0,0,0 435:4.5,0,0 585:4.5,0,0 630:0,0,0 780:0,0,0 825:4.5,0,0
pose mover:8 offset 975:4.5,0,0 1020:0,0,0 1170:0,0,0 1215:4.5,0,0 1365:4.5,0,0 1410:0,0,0 1560:0,0,0 1605:4.5,0,0 1755:4.5,0,0
pose mover:8 offset 1800:0,0,0 1950:0,0,0 1995:4.5,0,0 2145:4.5,0,0 2190:0,0,0 2340:0,0,0 2385:4.5,0,0 2535:4.5,0,0 2580:0,0,0
pose mover:8 offset 2730:0,0,0 2775:4.5,0,0 2925:4.5,0,0 2970:0,0,0 3120:0,0,0 3165:4.5,0,0 3315:4.5,0,0 3360:0,0,0 3510:0,0,0
pose mover:8 offset 3555:4.5,0,0 3705:4.5,0,0 3750:0,0,0 3900:0,0,0 3945:4.5,0,0
pose mover:9 offset 0:0,0,0 45:-4.5,0,0 195:-4.5,0,0 240:0,0,0 390:0,0,0 435:-4.5,0,0 585:-4.5,0,0 630:0,0,0 780:0,0,0 825:-4.5,0,0
pose mover:9 offset 975:-4.5,0,0 1020:0,0,0 1170:0,0,0 1215:-4.5,0,0 1365:-4.5,0,0 1410:0,0,0 1560:0,0,0 1605:-4.5,0,0 1755:-4.5,0,0
pose mover:9 offset 1800:0,0,0 1950:0,0,0 1995:-4.5,0,0 2145:-4.5,0,0 2190:0,0,0 2340:0,0,0 2385:-4.5,0,0 2535:-4.5,0,0
pose mover:9 offset 2580:0,0,0 2730:0,0,0 2775:-4.5,0,0 2925:-4.5,0,0 2970:0,0,0 3120:0,0,0 3165:-4.5,0,0 3315:-4.5,0,0
pose mover:9 offset 3360:0,0,0 3510:0,0,0 3555:-4.5,0,0 3705:-4.5,0,0 3750:0,0,0 3900:0,0,0 3945:-4.5,0,0
pose mover:10 offset 0:0,0,0 45:4.5,0,0 225:4.5,0,0 270:0,0,0 450:0,0,0 495:4.5,0,0 675:4.5,0,0 720:0,0,0 900:0,0,0 945:4.5,0,0
pose mover:10 offset 1125:4.5,0,0 1170:0,0,0 1350:0,0,0 1395:4.5,0,0 1575:4.5,0,0 1620:0,0,0 1800:0,0,0 1845:4.5,0,0 2025:4.5,0,0
pose mover:10 offset 2070:0,0,0 2250:0,0,0 2295:4.5,0,0 2475:4.5,0,0 2520:0,0,0 2700:0,0,0 2745:4.5,0,0 2925:4.5,0,0 2970:0,0,0
pose mover:10 offset 3150:0,0,0 3195:4.5,0,0 3375:4.5,0,0 3420:0,0,0 3600:0,0,0 3645:4.5,0,0 3825:4.5,0,0 3870:0,0,0 4050:0,0,0
pose mover:10 offset 4063:1.3,0,0
pose mover:11 offset 0:0,0,0
pose trigger:0 on 0:0 2096:0 2097:1 2314:1 2315:0
pose trigger:1 on 0:0 2486:0 2487:1 2691:1 2692:0
pose trigger:2 on 0:0 2821:0 2822:1 3297:1 3298:0
pose trigger:3 on 0:0 3782:0 3783:1 4022:1 4023:0
pose trigger:4 on 0:0 4012:0 4013:1
pose trigger:5 on 0:0 4028:0 4029:1
pose trigger:6 on 0:0 4044:0 4045:1
pose rider stomping 0:0 1908:0 1909:1 1917:1 1918:0 3397:0 3398:1 3400:1 3401:0
pose mover:0 turn 0:1,0,0,0 88:0.996,0,0,0.0895 176:0.984,0,0,0.1782 264:0.9641,0,0,0.2656 354:0.9358,0,0,0.3527 446:0.8987,0,0,0.4386
pose mover:0 turn 539:0.8532,0,0,0.5216 637:0.797,0,0,0.604 739:0.7301,0,0,0.6834 841:0.6553,0,0,0.7554 941:0.5751,0,0,0.8181
pose mover:0 turn 1037:0.4926,0,0,0.8703 1131:0.4071,0,0,0.9134 1222:0.3209,0,0,0.9471 1311:0.2339,0,0,0.9723 1399:0.1459,0,0,0.9893
pose mover:0 turn 1487:0.0568,0,0,0.9984 1575:-0.0327,0,0,0.9995 1663:-0.122,0,0,0.9925 1749:-0.2083,0,0,0.9781 1839:-0.297,0,0,0.9549
pose mover:0 turn 1929:-0.3831,0,0,0.9237 2020:-0.4669,0,0,0.8843 2113:-0.5484,0,0,0.8362 2210:-0.6282,0,0,0.7781 2312:-0.7055,0,0,0.7088
pose mover:0 turn 2415:-0.7758,0,0,0.631 2513:-0.8348,0,0,0.5506 2607:-0.8836,0,0,0.4683 2700:-0.9239,0,0,0.3827 2790:-0.955,0,0,0.2965
pose mover:0 turn 2878:-0.9777,0,0,0.2099 2966:-0.9926,0,0,0.1216 3054:-0.9995,0,0,0.0323 3142:-0.9984,0,0,-0.0573 3231:-0.9891,0,0,-0.1474
pose mover:0 turn 3320:-0.9717,0,0,-0.2363 3410:-0.946,0,0,-0.3242 3500:-0.9124,0,0,-0.4094 3594:-0.8691,0,0,-0.4947 3689:-0.8172,0,0,-0.5763
pose mover:0 turn 3787:-0.7558,0,0,-0.6549 3892:-0.6816,0,0,-0.7318 3992:-0.6037,0,0,-0.7972 4063:-0.5445,0,0,-0.8387
pose mover:1 turn 0:1,0,0,0 61:0.9961,0,0,-0.0886 122:0.9843,0,0,-0.1765 184:0.9644,0,0,-0.2644 247:0.9362,0,0,-0.3516
pose mover:1 turn 311:0.8994,0,0,-0.4371 376:0.8542,0,0,-0.52 443:0.7995,0,0,-0.6007 512:0.7353,0,0,-0.6777 584:0.6604,0,0,-0.7509
pose mover:1 turn 653:0.5819,0,0,-0.8133 721:0.4987,0,0,-0.8668 787:0.4134,0,0,-0.9106 850:0.3283,0,0,-0.9446 912:0.2419,0,0,-0.9703
pose mover:1 turn 973:0.155,0,0,-0.9879 1035:0.0654,0,0,-0.9979 1097:-0.0247,0,0,-0.9997 1158:-0.1132,0,0,-0.9936 1219:-0.2008,0,0,-0.9796
pose mover:1 turn 1281:-0.2882,0,0,-0.9576 1344:-0.3746,0,0,-0.9272 1409:-0.4605,0,0,-0.8877 1475:-0.5434,0,0,-0.8395
pose mover:1 turn 1544:-0.6248,0,0,-0.7808 1614:-0.7009,0,0,-0.7133 1685:-0.7707,0,0,-0.6372 1754:-0.8307,0,0,-0.5568
pose mover:1 turn 1821:-0.8809,0,0,-0.4733 1885:-0.9211,0,0,-0.3894 1949:-0.9533,0,0,-0.3021 2011:-0.9766,0,0,-0.215 2072:-0.9918,0,0,-0.1276
pose mover:1 turn 2132:-0.9992,0,0,-0.0407 2194:-0.9988,0,0,0.0494 2256:-0.9903,0,0,0.1392 2318:-0.9737,0,0,0.2278 2379:-0.9497,0,0,0.3132
pose mover:1 turn 2442:-0.9171,0,0,0.3987 2507:-0.8753,0,0,0.4835 2572:-0.8258,0,0,0.564 2641:-0.7651,0,0,0.6439 2712:-0.6947,0,0,0.7193
pose mover:1 turn 2781:-0.6191,0,0,0.7853 2848:-0.5398,0,0,0.8418 2913:-0.4579,0,0,0.889 2976:-0.3746,0,0,0.9272 3039:-0.2882,0,0,0.9576
pose mover:1 turn 3101:-0.2008,0,0,0.9796 3162:-0.1132,0,0,0.9936 3223:-0.0247,0,0,0.9997 3285:0.0654,0,0,0.9979 3347:0.155,0,0,0.9879
pose mover:1 turn 3408:0.2419,0,0,0.9703 3471:0.3297,0,0,0.9441 3535:0.416,0,0,0.9094 3600:0.5,0,0,0.866 3667:0.5819,0,0,0.8133
pose mover:1 turn 3736:0.6604,0,0,0.7509 3808:0.7353,0,0,0.6777 3878:0.8004,0,0,0.5995 3946:0.8557,0,0,0.5175 4011:0.9007,0,0,0.4344
pose mover:1 turn 4063:0.9309,0,0,0.3651
pose mover:2 turn 0:1,0,0,0 61:0.9961,0,0,0.0886 122:0.9843,0,0,0.1765 184:0.9644,0,0,0.2644 247:0.9362,0,0,0.3516 311:0.8994,0,0,0.4371
pose mover:2 turn 376:0.8542,0,0,0.52 443:0.7995,0,0,0.6007 512:0.7353,0,0,0.6777 584:0.6604,0,0,0.7509 653:0.5819,0,0,0.8133
pose mover:2 turn 721:0.4987,0,0,0.8668 787:0.4134,0,0,0.9106 850:0.3283,0,0,0.9446 912:0.2419,0,0,0.9703 973:0.155,0,0,0.9879
pose mover:2 turn 1035:0.0654,0,0,0.9979 1097:-0.0247,0,0,0.9997 1158:-0.1132,0,0,0.9936 1219:-0.2008,0,0,0.9796 1281:-0.2882,0,0,0.9576
pose mover:2 turn 1344:-0.3746,0,0,0.9272 1409:-0.4605,0,0,0.8877 1475:-0.5434,0,0,0.8395 1544:-0.6248,0,0,0.7808 1614:-0.7009,0,0,0.7133
pose mover:2 turn 1685:-0.7707,0,0,0.6372 1754:-0.8307,0,0,0.5568 1821:-0.8809,0,0,0.4733 1885:-0.9211,0,0,0.3894 1949:-0.9533,0,0,0.3021
pose mover:2 turn 2011:-0.9766,0,0,0.215 2072:-0.9918,0,0,0.1276 2132:-0.9992,0,0,0.0407 2194:-0.9988,0,0,-0.0494 2256:-0.9903,0,0,-0.1392
pose mover:2 turn 2318:-0.9737,0,0,-0.2278 2379:-0.9497,0,0,-0.3132 2442:-0.9171,0,0,-0.3987 2507:-0.8753,0,0,-0.4835
pose mover:2 turn 2572:-0.8258,0,0,-0.564 2641:-0.7651,0,0,-0.6439 2712:-0.6947,0,0,-0.7193 2781:-0.6191,0,0,-0.7853 2848:-0.5398,0,0,-0.8418
pose mover:2 turn 2913:-0.4579,0,0,-0.889 2976:-0.3746,0,0,-0.9272 3039:-0.2882,0,0,-0.9576 3101:-0.2008,0,0,-0.9796 3162:-0.1132,0,0,-0.9936
pose mover:2 turn 3223:-0.0247,0,0,-0.9997 3285:0.0654,0,0,-0.9979 3347:0.155,0,0,-0.9879 3408:0.2419,0,0,-0.9703 3471:0.3297,0,0,-0.9441
pose mover:2 turn 3535:0.416,0,0,-0.9094 3600:0.5,0,0,-0.866 3667:0.5819,0,0,-0.8133 3736:0.6604,0,0,-0.7509 3808:0.7353,0,0,-0.6777
pose mover:2 turn 3878:0.8004,0,0,-0.5995 3946:0.8557,0,0,-0.5175 4011:0.9007,0,0,-0.4344 4063:0.9309,0,0,-0.3651
pose mover:4 turn 0:1,0,0,0 2097:1,0,0,0 2263:0.9961,-0.0884,0,0 2315:0.9932,-0.116,0,0 2480:0.9996,-0.0283,0,0 2534:1,0,0,0
pose mover:5 turn 0:1,0,0,0 2487:1,0,0,0 2663:0.9961,-0.0883,0,0 2693:0.9948,-0.1023,0,0 2872:0.9999,-0.0126,0,0 2899:1,0,0,0
pose mover:6 turn 0:1,0,0,0 2822:1,0,0,0 2968:0.9961,0.0887,0,0 3116:0.9841,0.1779,0,0 3266:0.9638,0.2668,0,0 3298:0.9584,0.2855,0,0
pose mover:6 turn 3447:0.9803,0.1976,0,0 3595:0.9941,0.1087,0,0 3742:0.9998,0.0195,0,0 3775:1,0,0,0
pose mover:7 turn 0:1,0,0,0 95:0.996,0.0897,0,0 190:0.9839,0.1787,0,0 241:0.9744,0.225,0,0 270:0.9744,0.225,0,0 365:0.9906,0.1367,0,0
pose mover:7 turn 458:0.9988,0.0491,0,0 511:1,0,0,0 540:1,0,0,0 635:0.996,0.0897,0,0 730:0.9839,0.1787,0,0 781:0.9744,0.225,0,0
pose mover:7 turn 810:0.9744,0.225,0,0 905:0.9906,0.1367,0,0 998:0.9988,0.0491,0,0 1051:1,0,0,0 1080:1,0,0,0 1175:0.996,0.0897,0,0
pose mover:7 turn 1270:0.9839,0.1787,0,0 1321:0.9744,0.225,0,0 1350:0.9744,0.225,0,0 1445:0.9906,0.1367,0,0 1538:0.9988,0.0491,0,0
pose mover:7 turn 1591:1,0,0,0 1620:1,0,0,0 1715:0.996,0.0897,0,0 1810:0.9839,0.1787,0,0 1861:0.9744,0.225,0,0 1890:0.9744,0.225,0,0
pose mover:7 turn 1985:0.9906,0.1367,0,0 2078:0.9988,0.0491,0,0 2131:1,0,0,0 2160:1,0,0,0 2255:0.996,0.0897,0,0 2350:0.9839,0.1787,0,0
pose mover:7 turn 2401:0.9744,0.225,0,0 2430:0.9744,0.225,0,0 2525:0.9906,0.1367,0,0 2618:0.9988,0.0491,0,0 2671:1,0,0,0
pose mover:7 turn 2700:1,0,0,0 2795:0.996,0.0897,0,0 2890:0.9839,0.1787,0,0 2941:0.9744,0.225,0,0 2970:0.9744,0.225,0,0
pose mover:7 turn 3065:0.9906,0.1367,0,0 3158:0.9988,0.0491,0,0 3211:1,0,0,0 3240:1,0,0,0 3335:0.996,0.0897,0,0 3430:0.9839,0.1787,0,0
pose mover:7 turn 3481:0.9744,0.225,0,0 3510:0.9744,0.225,0,0 3605:0.9906,0.1367,0,0 3698:0.9988,0.0491,0,0 3751:1,0,0,0
pose mover:7 turn 3780:1,0,0,0 3875:0.996,0.0897,0,0 3970:0.9839,0.1787,0,0 4021:0.9744,0.225,0,0 4050:0.9744,0.225,0,0
pose mover:7 turn 4063:0.9771,0.213,0,0
pose mover:11 turn 0:1,0,0,0 3783:1,0,0,0 3930:0.9961,0.0884,0,0 4023:0.9896,0.1439,0,0 4063:0.9928,0.1201,0,0
pose trigger:0 hold 0:0 2134:0 2135:180 2315:0
pose trigger:1 hold 0:0 2511:0 2512:180 2692:0
pose trigger:2 hold 0:0 2956:0 2957:180 3105:32 3106:0 3117:0 3118:180 3298:0
pose trigger:3 hold 0:0 3842:0 3843:180 4023:0
pose mover:0 angle 0:0 4063:474
pose mover:1 angle 0:0 4063:-677.2
pose mover:2 angle 0:0 4063:677.2
pose mover:4 angle 0:0 2097:0 2319:13.1 2541:0
pose mover:5 angle 0:0 2487:0 2696:11.6 2906:0
pose mover:6 angle 0:0 2822:0 3301:-33 3781:0
pose mover:7 angle 0:0 244:-26 270:-26 514:0 540:0 784:-26 810:-26 1054:0 1080:0 1324:-26 1350:-26 1594:0 1620:0 1864:-26
pose mover:7 angle 1890:-26 2134:0 2160:0 2404:-26 2430:-26 2674:0 2700:0 2944:-26 2970:-26 3214:0 3240:0 3484:-26 3510:-26
pose mover:7 angle 3754:0 3780:0 4024:-26 4050:-26 4063:-24.6
pose mover:11 angle 0:0 3783:0 4026:-16.3 4063:-13.8
check all 0 q.q@PPMHEVH;rLHDBJ/mN+;ZrGOsFN+DplzA*/aUGkaiBHKZe?pNTIVpUXLFs@Hvjm/?MszV@ESPfSho/LHMvXATcoFLEyRdgMg?$JLpwO/JriGWMxcQEKTY
check all 40 fae.VG/VPft+DV*YBnPBGPfVZLXyd+XVSCywqdYwG$nO;YrhheCdItdP/nhKKORgBVDAMTslXhNGAUAgc.weLpT$JMA&siieHWrcgc@ORnf?/.Nf&dKTDOm*
check all 80 wKeUxA;RTR?*Fa&ka+kZ!W..%Rcg$tbjTKhS@WTq%m&xPAZg-YHdSOi/mlLBrLxASS/Y/?M-bFNOke$swUATbsTcCpnZ;BljMkc?%OHpDz;B.AyxJUb*BjcE
check all 120 v$NW+WK*@s*q@MMn&Jstcr?XCIfDXvjgfeh;EqVVsp!jn-a?Ki+DvkZjknYJMn%uZrfRBNFWB+YmVOgpnHdwZl$;z%O;KagdDxfK%+mA/PziUeFH-JzyFoLF
check all 160 /*KZTWsRVDsHpsdI!tip*f;Ww@DYC%ZirGAqMQKEGlPnG*YFBywd$CHUI$n/NenGSHG$rI+sk%OV-fcJXfBItCKSY&vET!cOcKIVE;G*FgeLzwzL-GvgLYv!
check all 200 %CbpFgKmVvZP;u-Kkb;hJFSglgPVGwdp&&gLJIXiG/pY@u!kX%i%x*k&t;LbUVRTpz/RYJ-@cps$jhA;XCquxxtNKzmIp?EtYhvySfZQicT.@ndU+@wCUysA
check all 240 VC-h%T$vEQNesSheCshZJX?PY*SgQS-@GF!-m@tO;SlGUGSTO&KPJB%itK+*sduHz!pGf&*PvVWy%@j&CdFgg-LcDTWydpnjxlNgcc?HBVfd*%!Gh?sR;MCG
check all 280 qMoIQEsSDmRhh@ORM/@pBGUJGW/pFPzxS$Yv?CHYEr$OWZQ@Pw&yXcv-yt$.KvEqMVnmGS.fC$n.;+Ymsg!WKo-zHjnPg/NyAtO@Pe+afTKfNdNW.zCK;WlD
check all 320 -zySeGn+NIZcvvnfo-K-F?Bli@AKXa?%HHdyfVMlyEFUbmyrXi@AfGCTFLp-Uy.FaawpHIPrrUzl;CxvaSF$Y$!!piDf@GIMVgfnlGLDa@.cX*M/*XEolAp-
check all 360 xE$SUae+J@RzyajCSUyOhukFlbX+gU$kT!QbO@cHRWbjxxBJ$otVdYsOwtxfwf-;Oh*?*C$ZMDi+SR?mBqywtdiM?egETwSTHIcf+tSjykehhWKJlqkGbOW/
check all 400 bawhPnoIgzYldzTjdB@QzbAJ;LBjbR-NJmzBze.HbbhR%.JPa@dG@R;SgDSdv-YZHpnnlXZKz$s@cRWN!Jg-EvWRgn&cq.Yc-kpRnfG.LNRHmtwxUHLLBk?i
check all 440 TdXIuorCsK;xGnishu&yVjpUsZvUEwzrYUNQUoOUp;RvNfCmahEg+KUhPM@W!@B$qn%jc!SgudJ/qJ/EBBectWUUmJm;OZUO%tHtQHny!VqcEkQP.U$PtXam
check all 480 s;TeXpH@yTn?vZi.I@nZrovX@RcGjIbpp?i+kuaLTExVsxXMtpyzuLCNMa@GsXJsdPkXrtJlHoXalFzpjWpIVu*mX%Nef!Zc!mWhSW+KfUzo-z*Xwgmpl!dX
check all 520 byXeOiFu?bOs%HKdY;./vKOKkU&!/lA?gQxJnwm*AikJCONefwg&TE@q$!gMLZfoPVLf$TMHbc;CxZAuCUm;UQeaM?i/RsC*yLlu&+GKQfgiAwgdbreUJGRS
check all 560 x/+GceUps*Jr-PYBiF@ClQFGz+VbthpWS.kZv?;sOtkdSO@kTbWGn;&zdsN!%Ru-W&$-gUJQCmqxlO;dLOsjZQM$Suy$BWjmU$PKLSlz+SfbG!MLmXeQO+iV
check all 600 CJXyhX*YR@@Y@hjNTxtFB$BCg$l.KLvdevTVrsA;jqi?gTRUYSARvOKd+IxkWw%g/Yfq-lG&wqEG%GaTgh$VFTn-RqXPQqSKI+DCtqK-jlYSrBb%ludb%G/M
check all 640 VWjQXjk.lbKHfNhosUxBfsB&j/I?Qq--UFpgm%W@MO%fcFeua?sKvFnm-bgDwoKI!ZF?vAZYjztzn?jWvZBQgGJ.sACy@yZQAI?EHPqqqK.ID?gPKaNtd?QM
check all 680 DEWfThfg*R&Da&ZEh%pxgteQShcB$Csp?swhb?KZhQZ*FyAs/Vk$IQ-QeLpQ;Q;XoADPidUmgH/BCrP!qVlV!l?zyAdwQsBXJplfFYt*zJS;jVoO-mRvgq&k
check all 720 i*NphyLX!h/Y*+rQmGLC.M/mDD%pkSJ?whv?E-Wy/xOOvQ-zbJpgZSsgHSeDs$ZIn/pm+LdaeBa*gSnNz+%db&$u/.Gcu*l%TKD-vmVJn&cil.W+CqBpmJm+
check all 760 XrpTctIQ+VUL&RV-tG%$-ROIicfiNxYPZOwhmzKIqddfRpagkGAXurZUtbkN*@ygJF*%C!!?A!!wHGKLb?w*Uj+WUtT@tK%!iocaky&bFIy?hivlNIMqEtws
check all 800 qaTLEq&gvvLkWtCH;OvwG-Z$fR$aRG!DUkvajj.oBpSfUVpJXoKMCcin@SpPTvN/guNbBckSgJrH?z$-WhK%uiPRiPbBSzP.nyvJTBb+COkW-yfideRaEvo&
check all 840 *fmmB*p-OaBaYfptYE*Ja%r?+LHfYGvWh%oIT@zUoWRyIWROvERi.mIZY$HUaqE$gJRkzgGDdX+.DJA-aSxgTV!itTgFSScBlEpKt$ZlFF-WJXhU.dkkRflp
check all 880 uZAvu$cidLipYtRUwX*gv/h.AJNJZSfzhgZvhcwg?-lbuBaRNlMwVYJtv@xVp/KvHY%@zxVHyWnbBplmPGhj?lp$bZ*BDZjKLK&PzSFHetxvS@sD%CegUZ+y
check all 920 i?*f-K@%*ADP!AJiWD/vPVvPO&udT.RsATd-q@@j@$?*HiS&NIYuih@AsDN*-fQHFaepV+ZXpUnu$vKYAY/+xZsfBZtbDHfhZVSn!AyAsygTpiwhM/n!de*x
check all 960 %WFYqaSPhZVRqxPm/;oxAWC+T.oqXVZ.HDeSTwtBNqD$ha@VJXkdB*FebKGe?MDy!IGGb!nNvGT!mj!szMsquTty!H!AEYsVLpMalxgOIJPFV@OdJbkXSL*h
check all 1000 -zfVvQ.qdcJ-u@RpAZLvsWhk.i/Ufq/dPIT%xyK.hxtR!zPqhCt.gB&iVN$!YklVOrxsV%v?Jl%mWZP*q;yfhWSAUKxMPqTe@JUp*VhA-UBg@.NuCwNf+rAq
check all 1040 PEqny/B-.xi+&-ZUJU&bBMnyER/?Lg@LyUrPdtbzjXj;j$Uu%CiCu+oKK%b$DvO.xO+-LrgVmJG+MF-JyBepRGKFJQxe-Ctm$rYLw;/dYa@oa$/X;JfC@;gD
check all 1080 hRYrdH%n@JC@E.VqFoo+OPXAzznXrVJY.;QKAAwU&zCZHPDGw--@u@eaDoVC-LS+cKhxt!pbm&i;.PGOe!nfutBKNWbY*qqT@pLzTEX*+EC-o/Badhv?wBhd
check all 1120 XASdPWaDjjV&e-x+ISI.&woM!&lfJr%BiCJkHFfFfrjo;.ptc+-EesjX!YXoRVCO.lbXj!p$$*K+mKZtSVAOCM&*nTREJ?ymGgR/%hPyJthHU@ey?gs*nvRI
check all 1160 tCBKY%q&HqciqXmGh.Y%RXAfesqSQs+QRfd$SwV%dLqdWXG$.jCOxPUxwGYBaWPRNyPyjVAplD@EBWr;/G!NjS&dcGTJvx$kHKrKLXZNoKRIzqaep$abLHeB
check all 1200 xCYIGNSRhq?TBICZz!OrAQeu?qwHqO;A!STS.bCW@ePWnVJt$;ClIiORkaAK?TmH%EBtBndrTFijuJIKCTTFz!db/WAUTO.;iOeBeKYhPI$lenxDOADSxjrc
check all 1240 igk/ldwLH%xtiteQsbZeFkvUYv-rbJ;&dkN-toZsdfIqnyMizw@;yptTBW+fxny@H$tXN*CtTobzzlw+NgL?;%Cdp+m&.Q$RnshdE.-QMjuPH+TTAlsZ/xly
check all 1280 snwZ$aHDetv&zptNd!&tkm%TDwx!TWZIhm!xvyEs!ytLBstNWaum+*&oSe!BQcpL!ErBAHJIk$@F$wlb+j?P.AZBceps@!q*pCrFSUTOHD$wsJynioqPk;+U
check all 1320 oKKKqSSQayOmdtfPXLxtCPGUjyo/PgzfNY+kzPPu?.slhBzZ&fyuCg!+uef$EKOmaKY@YPPShR+VigFK@;H%IoaLfWhQ?!;qWiw+HxORwDRSOnY!rgOExzZX
check all 1360 DQ@M$-P!ZIBQg%TmiRLAr%MoPP$.C?SuInTR-m&maT@skd$cln?!F?LQDnETd?&JMZXN+A-@./SPmUcfNEYxrpEbknJNqaj;tTeaC-oABWBJhEM?wvSMMTD&
check all 1400 FXv.@Y.WXAqVVK@z*%h&+OksvuwfYPFr%+BgjR@bBQzqGgwdr+uVHOZhVJ&P-tR.hVEWrQ;O!Peb;?aDCnkCIgZtl;bFeNPP*Y?m-vHmUxwd*ZVJy+hlsss;
check all 1440 KeLDNzSYYnPDJ.AfsIMJMyGSZkc?osiFod@g?Bp+y@YZCl!ABqfuxGtpczl@rzdlL;aodqsT$EeMJqrkW-?mlcMQACApvsONQnxdEXpdmy@gIu-B;;/KjB&S
check all 1480 %*VG.sWOPa%%RoZdz.$ZyC.sKP!josO!xke.mJKqpd/h?aCrXFA+f*R?kCQQmeuz+MJ&fWQijfYNpkmjtPyWj&lRryOfNvdQBzl;sIZ!HRFIjuQxyPUacAX-
check all 1520 dCFc+?Xcwu%mDPn*OIcbkAR/uf*RazUJ?%/eNKGK;VFIyT&LEld?QIDIqvf@OwTjzp-mniIadl/FtD.IWRp%Sl.VaWxtfOVj*TId?VqupdJSJI%Qs+xzKnKe
check all 1560 efFebUPaK??g*;;NTk.TcbbtYjyNHg;yQLAklsnV;sFLptwVWsJBRzLmlDiC&W*H!j*Zd;vEI+KKKakioZi%z@qQfB-llnvBlrrPVvNcPzLKzkP*fb$VAjEn
check all 1600 wF&/Ve$ZB/VCPl/FjenJ$IdoDWlyiuJWHupYcP$+!VORw/@AzASUCnXn/%SkMYcjAuAcyvwnwIf+Epz/FFqaW&!OO%AxPSVeU?/.Yk$;-lmLsWSn/DbDo.eD
check all 1640 BTiirk+;TYFf?&cDEJXehQ*aCRDg.vrGaOq@h-rlW@Tg-e!-T%?frmLLhVKlu/sRiVGRW&ggKh@%hIt$;qGuGHV@MhlyoJ?@jKWUvYP*swAS*!EIXRbiwFZg
check all 1680 IxZmmmF&;wj**KWUcezhteuLJnQnC-lzEF+O&MD/rWvvxTppfDEB?rneNHbfKQopzzGjhHc*&uLW@Eyt;PPXRrrnc;-rv&bX!qmwiTZk;m*ENHBRDzr;plmQ
check all 1720 JrNcFZg!tvASQgW/mYaZtz/XOf?rRb?HE$EnD$gqeayFMFpIKwNab;SAwE-xcFUkaQcsd+eTkyMASfGLJuedfvr?cGlfHB;T$xW;?fwqlhLNqOqPF%+sW.bg
check all 1760 -ZIuwhdRy!yHYat;$/ckRmNQVuvZKU!lIQUNNVNCj?LxWT$wbEK*Cjcakrpnav!Vp&PmXuWOxXGkJUcj-OdFYfr&OZVkzbuOZy+l/RgMmVD$CqvUm*Rax*Y!
check all 1800 nrdjNrgOwGk/ZJg?@MQBM.f%Yrg%ph%ET!Z;r.dTKGjiYwSODLcVAM-@;FYrWAYV@fZ?QDH-F%-W;QnddaKyBc%!+JOzcm;gLZ*We-+$h.-kZpIpbczCXn;i
check all 1840 sENyU?.oZb/peYMcLjVYM/zcQVxbtfZo+bN+XAasfKZKgKOPUNfeQpx!gRL*txpIx-R*rrrQ?Ie..+DUcvcTRnicIFJse!iBNPxfUvZdqgMJ?WIb+HFZRLJO
check all 1880 uA!/NYYTI*IaeB&pLPAR+e-sSp.HSwAPqlNJ+KsVyl*jBaIs/?P@;e+!F;fRlzPcvlApwQi-$CVJHPH&L$*lqBJknTel-LEM.fP!J-facQJkkuM-Pn;w+ntR
check all 1920 dCZ?iGooRFbnbDKp/MezfIK;A-Gn-PG+TRLUZDrQDsYmFSh/WD*RM$D@rX;@BHt.aJ.uiICYZ.Lw&UHynCpMlzlaIRbtwLnCGAeiPeB.f.LFX+Q?kR&$obZ&
check all 1960 KaVjZy&!$@xsm@OiFz?jYPg/MQZHSjznGq%x.jT&omzNUXGxYK$YeYNQsz/mEFJvpxa!QV&XTKOUPsMRkhiNkgAKHl$.&X?zFrKPxAxcQAtneoQ?L+kYj%we
check all 2000 wCnWVLXRSMJwkszws/DDpoNWdIaami;&JeETnU%tXEOe!;tbsEBeOX+bzDjGWg?DuYggAnCtfpH/g?sDKx@s-XudJVqMlVYx?Y?roHQKvOTTJRKuzY%jLo+!
check all 2040 AkNVwJ*?BpvfjRFVomKY?wq;nwurQlMWyVimLfAWtDAZtFM?PbhD-*;E/zYLc.cSTCwLgHU!sYekKBQ-+@s?jvQGv%w+YCEtM;%Sx$cQHsXgVPjAuxKR/sJP
check all 2080 PUvlC?!;Io-iZ@FXEJYo*xf*@EvlyhdAE!uMnsNWogwIXvUW@Zdv@$sLlb?iaSq%JS*z&Lfk;aDZgpR/lEwX-IfWGcjY+DBy;e;f+cB+fi*hS$JuDSgPuXtI
check all 2120 FSmjNMkGBcikpA/c+O%*zl;QZeXJlxJw*yac;mqaPTxoT/.hdaQacXOTFZqab@TsvhLIR$v.DKoL;rXfB!&sKMmlubaZF/QJM-%CVGqmBzth%HzuBEEU$Qhu
check all 2160 tKNAITXM;S;FNZfS@dIPGZfvArx;&jsbouAunMVltWw/thyAMSLYJ.Rgqz%nNzX*PJmIAILJEKTNUufzaaLh?gEiXBNpYTkjbpDWLxHEzJzM*+;BU@C*eDvN
check all 2200 PFMDyQVqMx/C&pOzUhPHLq.yjWGsSs%TD+Y?Vk-dtX!fyo.TEvJ$KR.d/QbUQQJB&*%wwEGiD$VCk!$TCaeOMPB!S!ny/vnLXc/NPPk.ByOf?@P+%AvqtCrR
check all 2240 JxqoVA%STF-wAJspypX!%aJcmEKARBWju%nCj*@kAvww$ZJCff?YUkN+dbZMJhG+SNY+rOquck%kLzr+TGO&*Eg+J.UXjTcU?QMknJdCBAQDIgbgyccrxDwJ
check all 2280 N$xpNgtma*uVxbEFz/OYnY*mUitruTXCcP.ISAj$yDXffVaNQTS+tb*tjmsY/oTS+LqBlV%qJ;TeUszlHWq.q+dzJHcSXnI-GSNgYhUnL.aejkr-exDdGX/a
check all 2320 n%eQE*EYjFd$IoW+mMBshjFEPc-DTPfE%hGCgRUkQzk+lLNsp$xcrBNqfl;hkOcLjsdP$LGvR%Gwx&IPiqrHhCabK?RPpmrFu$OlMfI!-%soNNktQXE-pjey
check all 2360 NJrHmaI$kIIiP&VubrJ?s.Qmkzz+B*$BwR.Jd$?FSO.pFQIGkj$-@sxJ&wVWQ*A%C@nuRtJQEPI!y&k;f@.QPp%/&S@ldXW!Lt;BK.RE;L*/.FJk?Y&UBm.a
check all 2400 LTnryxEEcfT$I-ENrQ?qcfhznIp*hBNrYnG;jOGeaFefUXMZ%d?-TLfDttZwbWoxzmYH/@FijOKOTjRISXCuLUr%PsQhh/slexUWC+PwBbXmdc-pft/fTbiX
check all 2440 N/kjPddEcNpLHA$t*YEYR*wLOiM@oj;&WTtMimACKnWILbAzkxscORwxyaVzWFz&?nQh@ryc+h-@aoBU&+L-l*hO$FKURzsgwxNbA;$JrVMKUeiBg!m@NtcF
check all 2480 jdqcs*R.qY/ISFAF+MtIKS?ly%NoOvCOgWwBbygqV?/tJ&n&PDMW;L!Nb!iGR@m@Er%hwR?qujo!ZdjvVoEujQBXzMe?YXbdRGZ+nfQekdPNQv&sdK?hPchT
check all 2520 Zlzi&Izd+ko!NfOUeRQtz$M!vv%$ymglL?E;ory%jotjFAaBfJNXk%N?YIWQjw*Mg*%obOI?SaVPfVeGel@HdiYrGeWB/jlI/NbEjTGXpXcCsL$LbYEJWn.Y
check all 2560 %AaogPdBNJg*XFW&%sc-YOza+hIAWO$gqfMNpSCXi%zDAgfuyv?rtRtjaeEcFGCsxT.O&sN@QfIJJG/lO@?fPSFlzJlxjK%/g;-IqI;B.+TqC-ZPC.O&lBJb
check all 2600 *+xgbgUIdVgtbmJ+D@WBGYPpgnQprKkv?S;ZudUtg!V&pWiKCTFgT!ZkRC;!mQeBf+UPUFWDxgf!y.FHlS%FGUdrVNLy.mdYYWPYMSb/u/ORmnFIzzasV@$&
check all 2640 f%YfF-P*NEqVRqzNXmfRc+upTwYEsjAvfsgVR+ASy-ErpS+m%kr-fQweT++w.g@F*z;EPitev%rXbqAQ.;C%buIpV&zBWmDw+PlCkX*nXMlXcczGlN;.q*;P
check all 2680 W;wkyvkysHzAqQNfHiedcJDUolvGTHvsxVs!BT-cHSc$W&N$+I$lq.y-x&QIAkhTWsuocVSU&At&UkQESO%E+Bc;%+heJIDJbaAZElP!.XLlXCQoHfvfZRVu
check all 2720 .xUxPj+LTwlnMaq*oc?o?q@KcjUg?xLjZ%qIsPjRTKIzJR&Vb*Zo+fedCo$TJVebIY!Jc/&m+AZ.ncjbYZOr*fvN-PfrRnTNi-GBZK/-KdsEc-nTdsaCWKg&
check all 2760 zQy$uAArhlNWJ*EIZmVZEwt*mLsChvGNZsNsYMhrERYi*NqVbfxExkmMWCSqbLUpVyyW%FyLmEJItReyVEy?GGT&t.EJoRb$xq&%*d.HoT%MmJyArpfYISVd
check all 2800 .UHxcSOGxayXkXuow-%NUYHnXRpdR;?HS?*&jV.&V$kuTaGo?JgTHo-ubIEWGj&k-XNYXrCPo*OODYtUxLPQMfKVGkkHVBjkBX&GQUW!FLS*/++oWs+yLU*b
check all 2840 *D@Hd!Bibb$WkPQpzYwV;Wfo&d!MDWnASyxcatg.bSJgRrBrlb?CWlbiR!jnN+;VQ*VCn@?WH.XCaXOqWmLvA!rDx;&KLIck;KAJtK*bf+VruljzOfD/jOAF
check all 2880 ?d$MTMbDnWKM@syunAA%I!RQ+q&T$h+bOe@deCcARhJj%zdbXupv/IFmHfBbjhUw$vMDLQ/UM+LOqOOAVdAwu;OX?lI&xSLrt$Mnh.ZalCpGcABPakrxbKcL
check all 2920 TA-OQuCp$q&VqSPBxsZA*LLVI-R*+uM?&o.LDf*Mqjgd%rOn%RQzL+nPO%W%Hpt%iFi*xdjtPWZolPYHYqAhGjeOKCkTIlpON@JSZwz%rebS*&Pg?O%GChFl
check all 2960 hKCWAA*tIoww%BszOHpxUq-oR?IzYe@kRZfLek*hdpokr+rVA;+@$ZBFrW.Ql$sTXJ?TbaJ-ZAQS/&uVz.mGl!awJ%RiROTE&gEornprD?X+rmiHGzOYjihy
check all 3000 Pcr;jxZkx;x%!?H/Ef.*FMuHEpk-qOFUfOJ$wQ?SgJFqwO&-epHu.+U$IQTWBPrbKa&-irvbzARAoxP%%Y.E?alcpHLLv.Vcd%&GcaXKNuuiuFoF%LI*I?%b
check all 3040 eLw!i&Myfcdlv/o/i+BQngPy-f*gD$af&iJFMtOudao$KMC;hBeHvI$roAPQRnoxtacRPQNqg*LnIdgQslo;xKfTAJobrfnsBOt$Sm.sqhCUJPpogZ?!oqbx
check all 3080 OfrKcK%Qx?RQD*IpUR/KjmrdfKlbv?+RdWEyvUqAd@nkuo&uf*a!aq&.rLVQmxQgrGgdgoImRD?XBnoFDY-;n.;TSQ$%lUwYOKtc*CJ;e%i!SVPii/&uxP$a
check all 3120 WRijDhE?G/fJd/OvVHwg&F*!L;out?nhzK/KA&.AeG@FoZ-Y!QoeJQTiuQsQpKzie-L;NKGIDId&$HhvSIRfp&p.YRGpmKEY.P$$Ti/G+OOa!XEAMahO-jL/
check all 3160 mu;T/ixh@w.*BZ/ZDyyR+P@chfWhCqQm!xPzniS/Mv*gb$OlCRDhlg&rz;M&e;DWICfAa%Dn*q;$rlu?/p/cEnovLBhreG&vq!@qwOrOJPA/iMBTKo$fZEnI
check all 3200 b@s.JZRuE%;GNI!XUwFCoR&@yyCyVdlSjVrytrtsitQTph&gnMCUh?CweGKW;IkfLpErrMtk*BX+.WFE--bdlWW.suaZEmsu;U?LhzLLIEje/dED-*h%JcNm
check all 3240 *DxMvSelfjXMAkCkWd-SmqWlclTjdPNOd@eQbpUtPeBCur$uo+/yXnwVTkhAirAR$!qHpOWdq!?H@c&g!&tnBalpG%rV-qMXNywOc$iN;wJ&Oz!n-uMVSP%D
check all 3280 @zD*O;xPiNjKI!m?PVxoz%weMCJahMDf?-/wfh;ouhEu%bx$heWFVaJVcbG+raISpGVqxNIg*C;LdUozF*BLR!!!OWiD$WcgM$SXqiWhOQoQy;OF&M?H%YTG
check all 3320 gUzBn.VfLWi;ATU;ZaNVVQsp.?ITYec-CpvFsaA&+CPEMY@$?GUbt?phhT+PyLBqB+MUMdHapElQsjfzs-FxEWsTAh.rdEiVGK*&P-Qip!$iQcJErAR!;i/x
check all 3360 ?Akqpc+B-fU/vhvWhkSQFMus+SjzEqCqDNkO$dtDdeh*Lam?My//!ZrN;hcyTPxeUMmfHBrSnD;FTHCIfRbSC+e*B!SUxLooqrVHSItVVP*G+ac.@Z!STwVe
check all 3400 XVYQwPUYZ$lX;?G@sV@Czh*?DgP.uXwT-NdDzxq&;/qvvg$VRmeZvioW*!%IgEsNTQTQx@EsZ$YE;Vzq!Np/LNoJdpCM$USnL-uxMWQp&p..C$E.n/JC-?S/
check all 3440 P;CuREYcnlEi?!sUiIfASS&Sv;zVJmkXtcCyOt;iBS-hIMnE;cEqXOyycMO&xt+Qo!Ttvw/gcWNECi&hYVMWnLdUW@rS-vz@ppIMt/yy&TeVfr$SspRbO.mh
check all 3480 GLRNn+-Y&v.HSV%jkc&Yohflxt@e.RCbXxi-bcR@;Nae.RLzBs?VrlSaAooFmbu.!zl*njSvr;;bptHgwMZsdKBEpfQboYYjEZGAF$dWntHvxfZM-suk$RmI
check all 3520 QEiIWqXzijDQWZ?pB+f.@AztXVIPJI$AL@QeRY-BopyGfhPWu?NopY&uiajBdPWcJp/FnJnN!mk-Faj//Ts!+JEqT*E+FwqdkeoZz$+WF/QRuC$RwqUsCIjI
check all 3560 J?AOyQPERcsogqDZ*wtJK+g$nGOZ-&ZNpcA$*GB%wkqTSDYlmwFTLd!&StRiGQRZiL$f!QVrVeZjvGlj*qdkOkWc$sz;uXeUS?wx$KkHKr!HsB$b;WozMlvG
check all 3600 Q/VTNQEPKhsOifaP;Uow!dKs%nnkk*;!j@UkUaP;mLRcWmlm/TGJ%nr$hLZkOeU?-UuyttVZfphrOgQmb@iN.ggj!J.S.-;PbYRHonQg!iepvqtvy?/eW+-/
check all 3640 NKb&zJVXxWs!WgEUgJLi!cRhGV$BYh?gf/&HBBXuc&Ey%dZ+fE.CU*wvBEtlqjcm-tD-M@kqjE&I!pyJ*njoVcTvvSBT%;pJAVls%/wMPAJuLW.DYDHgZ**e
check all 3680 kChAqAZaE@VMreQmc.pjCOQPxqZnkgNBlFzL$ueyjuuKwGJuGjunPfrY+A*LhC%;YJxkIIJQb+&iH+WLy!lQ@VN@m!CA@lGNlbxT*bRb/EDBCAT*LQHEC$YR
check all 3720 @+/R$Spfew!dcnIm!RBfnAamIfbAnkXdEFVFUzERkMS+j/%rRJ-cK+VRHjYKA/nngquGNlc!;-$pjf$&PbTjQ/aKRHf$HiHr%vF+ZKNjP&kMWy&GUTq*R@WX
check all 3760 +zux!VG.SYCwJAAd*%Yh*S*?kAt$HGkbvMyPUjrKi?MCearnQXbHi*SKNjCPbr;AhfS*iqAEbN-iUh*d!IlJA/*vZP-/rAdl%PRd-/QLaC%ABTZ+YXgOBZUn
check all 3800 !;r&Z;Z!cndFTs&Y?%+SzDLXN-VUZY/E!B%ykczNPfBHhbXx-edeSTeqpz-ADb-/afghjU%qs?yWvfFTdzChLRxoK.MuS?auXFcVxjVWL*vxTQh&wxb*Bd@z
check all 3840 ;r/@cZdOa%.NhkxIzL-.&GWtxNH-Fvr/MmMQ;WPL!CFFNp.qJmoUtbWEgWWZTfmJHXqO@v*Xrf$-pwFjueyy*%!--ZXwb@yGEZZ&SVlg.yfuko/*RbKCse-%
check all 3880 +yTgzJdKGzC%RM?wMzGU*rdALLE@dzSkRrh%ePGQN?zTi$xiF+*gvco@TlZIOzzIDXxPVGaN.?+SXbIa%L-ZbUTP%Ghs%@D-Tj%@lXjVNmwYDhTuLO**mQHP
check all 3920 nMPs;RLj/&U.w/Vc?@vmhSQzimsNk-JJqzvGpeX/n-yVESiJWLNmGTo%Vz.jehPJ/QtrjNmeSW.;lz*cnoJMv?&QNadhVB;?jpQfJE&$fOs.bG&g%FyYh@B/
check all 3960 TSoGttDG/LTKgSl*/jZD$EbYO.WsCCdDhuftAeuYdzFM$s?$o*&vI.%sFtPprzpXxCipFNiugC*.qZIREgm$/!lbNz?-Qb;mW@aYHdJ@ABcPBdobXapsuiP-
check all 4000 +oUfwO@.+@?$GRb*!GJlLKXotStnvgNS.mN*L$Z.&vqDyASGDfLbRiIQaOYDId@TC+WEZHKLatjHGsng@CB?c@BFxDgeIn/du%ezAjm%T;rguxLDXw;OdBAR
check all 4040 r?hif+!%@UZ@UXhE?&LHHRuUsGBvdpvxb+r/-sfLDIs$Bl*@YauR%sBFrz!Df@M-KvBP!FK@
check input 0 qAB12oAC31B7r15.1sD7bJ3/2ie3!19u3!23u3!12Y105o!35pYF2b3m3$3B7t3E7B3E3y19F3O7r7V3Z3g3d3y3T2pmk2s3R3?3S3r7M3o11m3c7B7v3h7m
check input 494 !3+3m3f3C3/3+3;3g3k3T3h3!3?3C3i3!3X3*3p3q3J1W3A3f3*3W3c3b3U7z3t27z3t27z3t23z3t19z3t9k2CY3.3v3S7.3/3@3t3g2EF3@3I3h3g3I3&3-
check input 822 %1Jz3H3b3q3E3l3F3-Pk1&3Q3P3-3l3N3k3M3c3?3f3!3I7V3Z3M3D2E.E2F3E3v3R3E3t3v7h3W3S3n3$3t3j3d3g3k3b3V3P3O3*3C3X3b3I3G3t3r3o3+
check input 1061 U3R3i3o1KI3D3j3O3p3t7C11d7u11-3M3G11U7O3x7g7SH2I3&3T7U3?3W3%3q3a3n3$3t3j3dZn3z3l3f3a3S3W3e3/3i15&3i15kP14U3P15U3P7i;3c3b
check input 1379 v3U3t61k1$3k15D3k3!z3R7p3CV2-3s3I3p3r3H7.3J27O3J15W$3W3m3c3n3az2a7k35&3a3k23a3/3Gsy2e3l11%3l27%3l27%3l3*3v3S3T3p3h3.3v3R
check input 1818 w11F3m8WM3La6m27a3m11a3w3mxm8q3m3q11m3qCr1&3J3v3?7c3D3*3+3y3Y3N3S3F3!3d3w3DGo2i3J3W3Q3-3J3B3X3D3s19m3E19g3C3s3!3P3-day2d
check input 2202 X3d51y3d31X3d3I3h3;3r5j1q6O3a27O3a23O3a23O3a15O3a7h3A3K3G3X7&3n20RG3F3;3p7D23v3D7v3h23F3wCf1m3u3f3m3f3/3n3&3L3J3d3I7H3y3T
check input 2655 j3O3Q3H5&Sw14o3w19l3O3!3z3a3y3F3w3Q3j3x3l3?3Y3u3E3f3v3&nF3.3o3J3-3L3T19L3.3%3H3&3;2BoN3VKr1T11&3k19a3k19a3T12LS2N3v7D3*39l
check input 3006 *3l3$3A3Y7V3x3E3Q3*3K3e3@7b3x3b15x3b15x3b6-TG2F3i7N3T87&3T33V52s3V12nT9&3T15&3T7&3i7T3ryr1D-3M3$3H3X3A2z!3m3q3M3w7m3.3k3.
check input 3466 k3G11d1%!3U8OA33K7a3A4wy3S3A3p3G3w3j3*3v3U3O3D3a3p3c11K;e2nEM2x11Z3T3x3Z11.3z3+3R3e3.3r3Z3MD3ZmY1w27p3w15p3w11z3M3D5R@3c
check input 3793 u3F3q3k15C3X3f3;3jI;3.3K3t3J3c11R3c7R3c7R3+3c3R3Y3!3Y3!7Y3!5Hkc15E3W3.7L7Y3z3H3.2qpw2G3N3Q3?3f3h3;3!7q3+3v7+7S
check rider 0 CR14eD$W*ZG+pXGtzrK*swZfpbjwh+RZa+NYluvlqChld%INRQwEyuTaqSCDht1Cg+OzD1CUkuWFTk!YKbtWVfJC&@i.nq@DdwMcHt;pUTnsiO-*vFy.AXJb
check rider 132 STk/@%JOxIO.GhGMD%gacpoecZ/vUgSfFZ1p-Px&UQdZUmbxWet/KjcYIyeHpVSVk?ISsWZD$zDjnE&B;V@l*pxuzRb;NlRUm?gFSJ@GY$ojZsvn;Spe*U$S
check rider 252 l+s?CtZyiq/DKSqElcOg;CS/IvMpB%k.NIRN?eIdyBC$mSAZpMyFaZGR!*-e$N!Mz@kP!d-CGRTWRG+bT1Au;Z%-WuglWzfMC;xoOH/jVn$WubhHa$A/ng?/
check rider 372 yJBENTV%Zwsjo!cEIFxnpJ+z.D%Is/lR.SO*z;HT.eZVnC%$MyrAJNweibjTsurAbqzlonqKIWy;qjlEQ?/!-nfwuF!PUp!yd1&t;QyGt*l&b%rXTP1hdo@z
check rider 492 $ra?iVNLGLHPWnA&Qn1DcmvEFOFfinltQBgnB?uivJAtVDR/x/hLwKo$dix!QoVYV%XymL$+jr;DPq;fsWDY!Si/bHplgOJVfqx+EnqAGDJXzmwmNSPHKL-C
check rider 612 oxZPMBQkbECeEGJkOqab1YK.jRM&*dRLArGQxhohG!qxMIML*wJpsIDeQM?&!o/SzNTAF1Ue-ip*panv%kpqWifkSdXyHbLO;/Vg%*CVLZTR*+GdZJlqjm+x
check rider 732 Jy$T;pOBlg$iLEUfLtbiy*%K-JyhzcTBM@QMc&o$ea+MjMS*PtwoKU!dTdM&mMVXYwQEBAYqkc$GzjuYZzcOTcMO%1&@xPtNmpjikDif.zPW/dx.SyKz@pe-
check rider 852 QH&LSiLuLW;a?xIy-jxOkTpwxDqU&Q+XWwROJv1FlflolbsgFZ1fDh*djsdNbUetmxgK%wDT1pP.gAh+$EBouTrcqIdHlLsqCL&JZIUqHG+%?fFv+nJnuWp/
check rider 972 AxR;TGYiVLU/wM/tQC*Q;zF!SLxWPOkTF$bYkZf;MXH$n!Z&OisXpW;NhH1+rgz/ubhKgce;Vogx1*.1G@CXfl-T/umDfciD.OBD$K-I-/eGeUld.tCw*r?M
check rider 1092 /fMOghub@O;ZgLDo;Bj1AsHxHvA%JjiFCpV-FNB@Wgr?G.RvPCN1X;B1/1i$RcXi.Z;dazDvirzioQ1jeLoTICfC+$XdUfYCwchgXtv;-IeqmjwWzTAXIdQW
check rider 1212 w;tJ&d/MdhzHETUe-MjRcHkatW*-WeZtT%/@n-XZegspaUzi%ztLwQzy-n&TXsQmGSqyToakJCmGCdc1htPeXx?am;SpJ!TnD1;AsyYePX+PMT@ws-p-IHCE
check rider 1332 puwzaY;SToF?kUZHIvpH1pqASTlNh/M;?yYfwn+S?bHR1OUt;HYF-lU$*%/eQpUwBcb;*UPG$z-Ox1cB?hukM;eTQcKqY-tns*W$GykxQKSpXi/uLcPrgtvi
check rider 1452 ?edpDlcGCKNOEGmfe;IupUaHCyl.aP&DeaQizweCdWwHx%$f.y-paCnK/qOMsB%?oP/NxWxG%VdReyV%1o?b;FUE;mUjer2q@VpjN%dPJcLKRwTYWG-ce?og
check rider 1573 xRa$Kh?GfdU%Et?FpUk?qjFlNCkMgyIsXo+o?-*-iy;gZyir%PaewzGUM/k&ms*qH-fPnV%Xm%PMTmuT!/$xdw%BVt&AaWOy+AeQ+iQur&jmgPLsrkm?nDnx
check rider 1693 ?TDLS;c?BfeK;nmzN%M&ZrabXqsI1lWeKap+u-MvBRFA+Uqx&x/ndqaoxKtbW*clivnSCr@g;kBHuPc2PIp?WP!X.qPC%qkVR/I1v+;QlFb/cWOb;NBc-Hrn
check rider 1814 DMP+ePhLQg$MU&YjVCJYqGMuyWSxNoy*kaheatN@1mJovlh/xnhjiINrB@ICWYMZO-OPw@b/o+YExOqCfTeAecoTgPuao*myRBoQzkHJMocyc*FU1pa*P;OF
check rider 1934 j+u+M@.rngRfAYgaCVbTs;@Zr?GmNreiOIhT.FgPtKrk@ra?XwuJtYnEAqgBiU&*@1VTOhyLcWItq-dV.qc-e.1Y!XBY$VdPXfpdOzjA*jnJlAUYX/fxlwMf
check rider 2054 O/F*wN/AeE1WHRsgY&kozL-$&qDprxtJjvnWYHsSzJc&HjOrKne%zDE%zNgEoyJxAGn@U@xWx-JU+M&f@y.l$Vxv/bfUORMTZIa/IVBogM.MIDP&x$/ha-@z
check rider 2174 J-kb?cwzyFV&NMEZSZX/QnBfC.vjt+XSERzo$n1.S&IbxGykUP&t-cmAyAKQ1F-YwO$WjkaUqkJMrXaP@Csm1xAd!K-R/jkxq$k/bmoXGrsSJu*Y*eWitMSQ
check rider 2294 *RptA/KF@cHgcidDX+*$QdEg1WPTvkb&gq$xOV%&RnMHwk.tSNBrQhV%.hZV.1EKa$rTqiTzKE@eGXzvKBdJRJTXzbQu.a;bnbeR!tlH;&;WQzr1H1!x;DX-
check rider 2414 tKM/BEwhEhcrejbu1RjwWaPA&/Yb-r$TKRUNcg;!RE/ouUNtrnKV!&$falO/BNDk*CemSVW+qbInCNRGEp.H/Ewbh-iQdtWg?v1LduKtFlGZ.JEgoiZyZ?Mt
check rider 2534 NIWUpswlfAdnjWqLyWRhzHnW@V.*YtmJPsf+mWNS*Za.KmuW$*VxQM%uvifRlBd-jcEdzJAGb;HPunTRP&.&$PtJnAhLDoAl&S+?DyFUb!FSf!kOqDw.@UYF
check rider 2654 xA*PVC@mbD1A!p&eDMzfxLM/;VbnuQpMjxiVwNMdQNg1PTshvQktYfiNdAfLrjaDJSMxF&?YMrq.j-GrAhNUm+VX%?E1SvGYmzH*$WNOr$T.@pMG+m.@&Csx
check rider 2774 sAFxckG.S@*!@GZyLKagVxALtPRE;NgsLw%ckhoG%o$Bts;az?IqGJF;ajNXdGx+tLEQ*R?mi$m?U.lSw1s!vl-h1H-bK!rtXdTjxP?deQE*ZRhTthkXOmWA
check rider 2894 HzV/HgUxPG&z/ah.K*vO?inO@XNnon*AeQpRGRXfEWj*wXy.1UxRwlOfMWprRnspZ;?RuFyKPFBtTmJXAwP+bO1-nTyp.Gl!S%s-mvwlkjAyK1SdLIxPUJv&
check rider 3014 L+mspKj&JvKmkTf-$SVe+1nIRErEkNl1GoZNibNq1pqdSMZer$MXFue$QL.xvhm/;&@uki&yZOkrvcCNuxIqehfT&@a$bYNtdiOKfO?+RuiC$xUljgifrAUz
check rider 3134 Jowi%SvkhMm+fG;K$vEaXRjrPrBmdkMemy?Kvc.d$QYXxNutKZ&e1.-;mp.Kc%rlpr/A!knyeib*LdX*yft$SgeGre.rZ&yOQO?yaFPe$X%kBo$JMmSDj.xo
check rider 3254 YzUeDXIWJmqRG+KQ;uBQCboEYe&lVmPsoInJ1A.pT+K1xudYQIGS+RWQukX1igC%@GzCBok/Lr!wa;BCwT%aCt-HdESXWxYzY;.hipqRFP;IniomsT?KMlUo
check rider 3374 M&bpQWEbVEu;yHpugz@RBFu/D&c1eWnZj@dbiF%ODKMK*MO@k.L&/tYq+ZxOKq!/;yLO1PfWK+vbAcF-1@LCN.M;By*@f&ltW1DvtawDgLXeRHD-@ThPW.tN
check rider 3494 L.fdBGkYUFs%y@SZaM!AQZxhaVjI!%.*RSDp-kas;i!fSUe+eXfkY%;lRVYQdUpZVy@N&TxABFO;wSXkHRTn$plPA%I/&XOyef@nvpBLInzQHCbH$.u.psQq
check rider 3614 s&jBCT/FrDsrioJWQIxKnIS$j%ncKsasxfQ!mAELxuYUzV.LkGfEOtXO&qnUZ!YU$hckCun?r%-Ba@ot+T-nJ*Ox1Ta%.K-iQ%Ln*AU-C@U@N;D*%cpvA$.P
check rider 3734 t@ND.B+@2Ko;GoCH@Apxc/B.R?WBD!tiW@aS+VfLZjQ$e/vevYqA$kb@oSawxymlHPGpwQPDqD&Vskfp@QkuEjvU!@;T!MlnX1hDmnySeyZcOTs;IW*.lyEx
check rider 3855 n-Sn?Lou/o?+MnyrEdwsWIMsWePhYL.-nDbW/.m$vVUSaXCFWZwNVnca/qvhy;1REfZvcovZOBgUzVb1TRIoqyE-oBeQknvXd.PJeMnJK!PiP!%$%r.LnXnj
check rider 3976 s&xkPBVedje!QbNQHL1OlJ!%hDPdjQbI;/UaUPiEkEwxX%mtJTzVo&$znaepGiDVXDf%BDdHncY&UeU;La&bNOUi
check timing 0 bx13Fu58A/o+e%zrYh7M*Nu/iPuJp/sNshr@i%.KTg.jHZDp&aS.HhUmoS&HeDBnplPKecWSvLfFsJiBrIOMdGqvu106!zd.WtPUSqC/&YvFBtTRE&/chCt/
check timing 296 XvCzhrQpF1urlWcpSX%xcT&;t!KRlpWf;-Ac?1QBN+/A/Z+%dK/FqsLU&BNXRksHkgX$rb%qZTFmuX*$kH+/$NsSzTVCSceYjde?gIx;Qk11lO$qb$@LTpmn
check timing 425 g.RA@XCvtfTDOdwvJPzONZUWG-SCf!*&revHnirlZVS@r%PMnxK%mbXmQ!;l.?aSQL%-h.;VtF.siljHC@SOU69/165*nYlN39/IGmyJoYt?Fn.BqL!n!Igm
check timing 811 XFPUKu!PJO$ekF29*arlAn?;w@ea!f;C$WR+f&uqJb/!OZsejKE*Z+/f;DhXr.poPwbo?WPOac!+LR!1xwM+iZJWiYcRc?FiPiDH.gxJWsvampsOVQ%tSgqV
check timing 958 dRYsqEDT!jkvfKF@MBqrsQjliRDavYFXkUpwXhRpaASTv$BL@umG%E.Dhx.lm;tA!mn50O108;VKsa+ea!x$EINK?FL$*N%jRhq?N%QcAN.+g1u%EiWFUy+m
check timing 1231 MxQya*PvxmPaWec72tZRSL1nikynFsl*mMdyqZPtC!MIohDunQkVtxqn$tn;dNKCDZ81p!Od-jsVip*ljushkDG*QgQU*g/-TurR16clk.xnRodXYJwp!AYh
check timing 1514 aJO;BNEDSyiUqL&KBN!1rTqZiOTozLn.@i-tb.m/f?StD&JXWPAcp+cO$NLa/hQeWH?20+Y*cHQ+dnZfJfQFwOm?-TvMsMuTbH*zbOi1Bxd$KyekOQwquN+u
check timing 1652 FzNaYv!.ngmd@L?%eT1MAzFyqzj$-Yq;OL?uFUOCTFT%rSC;aOQ.UN&XDlQF*F&peVXsDLarsQ*C%oKmZ1bN-Z;wUBv@Ysvqj$I$z%$DBDQyoKieajJEAHWq
check timing 1772 rcT$;HKLAK!vKF57r4dm.WmCRJ+HitJgRxgkc&sBjDGpDdrcjTxGTQw&r+QTZ@LtpCdsTNO%bGouF+ijpKaH@F.Bx25ODv+cW$hQUe*N.I%DxsJLPRhXw/Z;
check timing 1973 syH@nlVnRkl+tk?xvbhP/.eVU%P1lAF%-Rn/Z?R%cxX-ozFwzuwerc?nmzpOMriDlFPJ/*zHveT;VzXrg?wKko+-Imp*AWqOvL%P+!*%e/U+fgczqEvL$qM*
check timing 2093 .-;M@VIe!HIJuhFlNRU9-Yidby&CNBbgrDkbr!kyvUk!u$FgrU+;pCPHnHkC$c&o$M&lsbFHK+i1g@XfkN&AvHy1DzjustcsFq?UgjR$Qp%kNQ$.TvN+r102L
check timing 2321 E!ezPOaiA%;O@?LcoHesd;kiHCXqXQfjuq?1m&EOUxwEybu1qkQAw1rDyl%ufX+KJv&g;AVwrNFohXHzWXmCG?*GB.a1gVSQ81G89vRAf%qotOwaig-*UAcT
check timing 2607 nz-?Hef%?1uX!ftzwON1xJyR?Mn+$bDMtOJmn?SEWlw/XPDU!HBtXV+Q!v;rUircUR&@%dQ;vSDk.lz?;Npbc%NKQE*XsuNVqvpDvfQWhWQLRgBAZOgRud?N
check timing 2727 J!mJsC&kaHMtStg&e&Dfq%pwc%tfwLRFZINKkYQJLVw17l67x6jB*Po$Dnpc-g@cRd*lG-F1HGvNvmjzwpB&kQ.FMFP*&OjsLHsZc$yw%$s+M.qQISvY/niT
check timing 2932 XH*xApyRmwX%@Y@MZqZ@ECAmkyNGF*YGFVFatEc.jA/eFe@;hzqoG;sC;$Q?Mz?$FNBbZBJRGYZRNmgiTEp.ECZ$AaniJsHek!1x?xG@m84QgvnJtpLMYwSi
check timing 3134 xlDfSnZXSQTU$QZpN;Wh+lxv1rvcibshT@P1xc%Jk?WkG!-J-UnIYD%*PSH!RkVPOUcQsD.EHhmVcZ+aCeq$50z69V-/H;F/&iEF;Nag/m-;YqHhL!t/cum-
check timing 3369 w;z1hu/Rk.bErC+gfZDQWQ.j$ZvkHTqkw23s?1asRmCp&QbGCsCv/UFErn-uljX1iT?hxSmtHjTIU1YJKbjxk!NV-kQ!1Zq13tr/NaoiwJwd*AX*VSHXxj?j
check timing 3521 hQ?J;xDumRyIFCr@+/%Bl;gLn1Dva.69qQ2Yu!*dSNr%MHy;&c!MVyv.UgGZKPb?%FXhN1/Qx/EbHJDn$PHBLgwWQ;yw*?VXVBZsWnPxv/Zb-5j;YZgJkEVP
check timing 3713 USwPtfM&qbKmUG!/+qE1?q.z@w*s+sgyxv!D&M-akZVjoEUTyOVUPKzTG$KvnwYGghcAWBiKiBAB$+PLdUFJB&39M102$mTbOircypFQiWjrwv%Ew.MLjO1d
check timing 3969 &nWDTbsb;PKdjo@eOB?sbhwfHGNwWIDHkPI$sFpbltuIj@A%/GF?KS;JR;EdKVhN!kacAJp;kHXmOkPm$huZmldMpQxjXMP
check grabber 0 A
check race 0 ?$82d77b392/23p665U120t112f100%108v228C96n304u352d4k28F79C360e3x245C2Jx221b72N300x64a
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:3 3870 GH
check mover:4 0 F2097K217A216EF
check mover:5 0 F2487K204A203EF
check mover:6 0 F2822K475A474EF
check mover:7 0 FK238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C
check mover:8 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:8 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH
check mover:9 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:9 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH
check mover:10 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:10 3420 GH179K43GH179C43GH179K
check mover:11 0 F3783K239A
check trigger:0 0 w2096N37/xFjPYCxA@M$Pc*cRf&DcKhTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZq
check trigger:0 2247 HjYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:1 0 L2486-24j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI
check trigger:1 2624 *S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:2 0 b2821I134QVbfaYchPuUaVSmMAkv?;CTRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUS
check trigger:2 3068 IZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYuTehMTJI11QVbfaYchPuUaVSmMAkv?;CTRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz
check trigger:2 3197 +/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYuTehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:3 0 p3782/59z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqXV
check trigger:3 3955 *k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:4 0 r4012&
check trigger:5 0 r4028&
check trigger:6 0 r4044&
end 9a9af91661ecd070
