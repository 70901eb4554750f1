pogo-replay 2
recording rules=2 ticks=6200 finish=6200 carrots=0 facing=35 marks=autopilot
identity name=cog_yard map=5f33bf0794a2fa5e tuning=1b33dbbd1ffb509e inputs=91beebf78c099b0e ode=bb85c73917633a6b seal=60dd12364cdb5faa
rules 2
level cog_yard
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

1 move=-0.15,1
8 move=0,1 yaw=44
4 move=0.05,1
1 move=0,1 yaw=43
27 charge move=0,1
4 charge move=0.55,0.8
4 charge move=0.55,0.85 yaw=40
4 charge move=0.5,0.85 yaw=37
4 charge move=0.45,0.9 yaw=34
4 charge move=0.4,0.9 yaw=32
4 charge move=0.4,0.9 yaw=30
3 charge move=0.35,0.95 yaw=28
1 move=0.1,1 yaw=26
52 move=0,1 yaw=22
4 move=-0.05,1
26 move=0,1
10 charge move=0,1
4 charge move=-0.05,0.95
20 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=19
1 charge move=0.95,0.1 yaw=15
1 move=-0.85,0.5
4 move=-1,-0.15 yaw=31
4 move=-0.55,0.45 yaw=47
4 move=-0.25,0.75 yaw=53
4 move=-0.1,0.9
6 move=-0.05,0.95 yaw=54
2 charge move=-0.05,0.95
40 charge move=0,1
4 charge move=0.75,0.65
4 charge move=0.75,0.65 yaw=52
4 charge move=0.7,0.7 yaw=49
4 charge move=1,0.1 yaw=47
4 charge move=1,0.1 yaw=43
4 charge move=1,0.1 yaw=40
4 charge move=1,0.1 yaw=37
4 charge move=1,0.1 yaw=33
4 charge move=1,0.1 yaw=30
4 charge move=1,0.1 yaw=27
4 charge move=1,0.1 yaw=23
1 charge move=1,0.1 yaw=20
1 move=0.45,0.9 yaw=19
4 move=1,0.1 yaw=13
4 move=0.4,0.6 yaw=9
4 move=0.15,0.85 yaw=8
4 move=0.05,0.95
8 move=-0.05,0.95
8 move=-0.1,0.9
4 move=-0.1,0.9 yaw=9
4 move=-0.05,0.95
4 move=-0.1,0.9
8 move=-0.05,0.95
4 move=-0.05,0.95 yaw=10
11 move=0,1
1 charge move=0,1
8 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.1,0.9 yaw=9
4 charge move=0.95,-0.3
4 charge move=-0.25,0.8 yaw=6
4 charge move=0,1 yaw=7
4 charge move=0.1,0.9
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=6
4 charge move=0.35,0.65 yaw=5
4 charge move=0.45,0.55 yaw=4
4 charge move=0.55,0.45 yaw=3
4 charge move=0.65,0.35 yaw=2
4 charge move=0.75,0.25 yaw=0
4 charge move=0.85,0.15 yaw=358
4 charge move=1,0.1 yaw=355
4 charge move=-1,0.1 yaw=353
4 charge move=-0.95,0.1 yaw=355
4 charge move=-0.45,0.55 yaw=358
4 charge move=-0.2,0.8 yaw=359
4 charge move=-0.1,0.9 yaw=0
4 charge move=0,1
1 move=0.45,0.9
4 move=1,0.1 yaw=354
4 move=0.95,0.1 yaw=351
4 move=0.7,0.3 yaw=349
4 move=0.55,0.45 yaw=347
4 move=0.45,0.55 yaw=346
4 move=0.4,0.6 yaw=345
4 move=0.35,0.65 yaw=344
4 move=0.35,0.65 yaw=343
4 move=0.3,0.7 yaw=342
4 move=0.25,0.75
4 move=0.25,0.75 yaw=341
4 move=0.2,0.8 yaw=340
4 move=-1,0.1
4 move=-1,0.1 yaw=342
4 move=-1,0.1 yaw=345
4 move=-1,0.1 yaw=347
4 move=-1,0.1 yaw=350
4 move=-1,0.1 yaw=352
4 move=-1,0.1 yaw=355
4 move=-1,0.1 yaw=357
4 move=-1,0.1 yaw=359
4 move=-0.6,0.4 yaw=2
4 move=-0.35,0.65 yaw=3
4 move=-0.2,0.8 yaw=4
4 move=-0.15,0.85 yaw=5
4 move=-0.1,0.9
12 move=-0.05,0.95
24 move=-0.05,0.95 yaw=6
1 move=-0.1,0.9
3 charge move=-0.1,0.9
8 charge move=-0.05,0.95 yaw=7
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
8 charge move=-0.1,0.9
1 move=0.15,1
4 move=-1,0.15 yaw=351
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=356
4 move=-1,0.1 yaw=358
4 move=-0.6,0.4 yaw=1
4 move=-0.35,0.65 yaw=2
4 move=-0.2,0.8 yaw=3
4 move=-0.1,0.9 yaw=4
12 move=-0.05,0.95
4 move=-0.05,1
1 move=0,1 yaw=5
19 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1 yaw=4
1 move=-0.9,0.45
4 move=0.1,0.75 yaw=20
4 move=0.1,0.9 yaw=35
12 move=0.05,0.95
4 move=0.05,1
9 move=0,1 yaw=34
15 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-0.65,0.35 yaw=37
4 charge move=-0.35,0.65 yaw=39
4 charge move=-0.2,0.75 yaw=40
4 charge move=-0.15,0.85
4 charge move=-0.05,0.9 yaw=41
8 charge move=-0.05,0.95
9 charge move=0,1
1 move=1,0.15
4 charge move=-1,-0.1 yaw=25
4 charge move=-0.4,-0.1 yaw=9
4 charge move=0.1,-0.1 yaw=5
4 charge move=0.3,-0.05
4 charge move=0.45,-0.05 yaw=4
4 charge move=0.55,-0.05 yaw=3
4 charge move=0.6,-0.05 yaw=2
4 charge move=0.6,-0.05 yaw=1
4 charge move=0.6,0 yaw=359
4 charge move=0.6,0 yaw=358
4 charge move=0.6,0 yaw=357
4 charge move=0.65,0 yaw=356
4 charge move=0.6,0.05 yaw=354
4 charge move=0.65,0.05 yaw=353
4 charge move=0.6,0.1 yaw=351
4 charge move=0.65,0.15 yaw=350
4 charge move=0.6,0.2 yaw=349
4 charge move=0.65,0.25 yaw=347
4 charge move=0.6,0.35 yaw=346
4 charge move=0.6,0.4 yaw=345
4 charge move=0.65,0.5 yaw=344
4 charge move=0.6,0.6 yaw=342
4 charge move=0.6,0.7 yaw=341
4 charge move=0.6,0.7 yaw=340
4 charge move=0.6,0.7 yaw=338
4 charge move=0.55,0.7 yaw=337
4 charge move=0.55,0.7 yaw=336
4 charge move=0.6,0.7 yaw=335
4 charge move=0.55,0.7 yaw=333
4 charge move=0.5,0.7 yaw=332
4 charge move=0.55,0.7 yaw=331
4 charge move=0.5,0.7 yaw=330
4 charge move=0.5,0.7 yaw=329
4 charge move=0.45,0.7 yaw=328
4 charge move=-1,0.1 yaw=327
4 charge move=-1,0.1 yaw=329
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=333
4 charge move=-1,0.1 yaw=336
1 charge move=-1,0.1 yaw=338
1 move=-0.35,0.95
4 charge move=0.95,0.3 yaw=354
4 charge move=1,0.1 yaw=4
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=357
4 charge move=1,0.1 yaw=354
4 charge move=1,0.1 yaw=352
4 charge move=0.75,0.25 yaw=350
4 charge move=0.45,0.55 yaw=348
4 charge move=0.25,0.75 yaw=347
4 charge move=0.15,0.85 yaw=346
4 charge move=0.1,0.9
12 charge move=0.05,0.95 yaw=345
68 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=342
1 charge move=0.55,0.45 yaw=340
1 move=-0.35,0.95
4 move=-0.8,0.2 yaw=350
4 move=-0.4,0.6 yaw=353
4 move=-0.2,0.8 yaw=354
4 move=-0.15,0.85
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=355
83 move=0,1
37 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
1 move=0.95,0.3
4 move=-0.15,-1 yaw=339
4 move=0,-1 yaw=327
4 move=-0.05,-1
4 move=-0.15,-1
4 move=1,0.1
4 move=1,0.1 yaw=323
4 move=-0.6,-0.8 yaw=320
4 move=1,0.1 yaw=322
4 move=1,0.1 yaw=318
4 move=0.65,0.35 yaw=314
4 move=-0.05,0.95 yaw=311
4 move=-0.3,0.7
4 move=-0.9,-0.45 yaw=312
4 move=-0.1,0.9 yaw=316
4 move=-0.45,0.55 yaw=317
4 move=-0.95,-0.25 yaw=319
4 move=-0.35,0.65 yaw=323
4 move=-0.7,0.3 yaw=325
4 move=-0.85,0.15 yaw=328
3 move=-0.95,0.1 yaw=332
1 charge move=-0.95,0.1
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=341
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=359
4 charge move=-1,0.1 yaw=3
4 charge move=-1,0.1 yaw=8
4 charge move=-1,0.1 yaw=13
4 charge move=-1,0.1 yaw=17
4 charge move=-1,0.1 yaw=22
1 charge move=-1,0.1 yaw=26
1 move=0.15,1 yaw=27
4 move=-0.65,-0.75 yaw=20
4 move=-0.7,-0.75 yaw=22
4 move=-0.7,-0.7 yaw=25
4 move=-0.75,-0.65 yaw=28
4 move=1,0.1 yaw=31
4 move=0.3,0.7 yaw=27
4 move=-0.05,0.95 yaw=25
4 move=-0.15,0.85 yaw=26
4 move=-0.65,-0.75
4 move=0.15,0.85 yaw=29
4 move=-0.1,0.9 yaw=28
4 move=-0.2,0.8 yaw=29
4 move=-0.2,0.8 yaw=30
4 move=-0.5,-0.85 yaw=31
4 move=0.05,0.95 yaw=33
4 move=-0.15,0.85
4 move=-0.15,0.85 yaw=34
4 move=-0.35,-0.95
4 move=0,1 yaw=36
4 move=-0.3,-0.95
4 move=0,1 yaw=38
4 move=-0.2,-1
4 move=-0.2,-0.95 yaw=40
4 move=0,1 yaw=42
1 move=-0.15,-1
3 charge move=-0.15,-1
4 charge move=-0.15,-1 yaw=43
4 charge move=-0.15,-1 yaw=45
1 charge stomp move=-0.2,-1 yaw=48
1 charge move=-0.2,-1
1 move=-0.1,1
4 charge move=0.1,0.9 yaw=54
4 charge move=0,1 yaw=53
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.35,-0.95
4 charge move=-0.1,0.9 yaw=52
4 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.2,0.8
4 charge move=0.25,0.75 yaw=51
4 charge move=0.7,-0.7 yaw=50
4 charge move=0.05,0.95 yaw=47
4 charge move=0.3,0.7
4 charge move=0.85,-0.55 yaw=46
4 charge move=0.35,0.65 yaw=42
4 charge move=0.65,0.35 yaw=41
4 charge move=0.95,-0.3 yaw=38
4 charge move=1,0.1 yaw=34
4 charge move=1,0.1 yaw=30
4 charge move=1,0.1 yaw=25
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=16
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=8
1 move=-0.75,0.65 yaw=2
4 charge move=0.7,0.5 yaw=18
4 charge move=0.35,0.6 yaw=34
4 charge move=0.3,0.7 yaw=42
4 charge move=0.25,0.75 yaw=41
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=40
8 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=-0.1,0.9
4 charge move=-0.15,0.85
4 charge move=-0.15,0.85 yaw=41
4 charge move=-0.2,0.8
4 charge move=-0.25,0.75
4 charge move=-0.35,0.65 yaw=42
4 charge move=-0.4,0.6 yaw=43
4 charge move=-0.45,0.55 yaw=44
4 charge move=-0.55,0.45 yaw=45
4 charge move=-0.65,0.35 yaw=46
4 charge move=-0.75,0.25 yaw=48
4 charge move=-0.9,0.1 yaw=50
4 charge move=-1,0.1 yaw=52
4 charge move=-1,0.1 yaw=54
4 charge move=-1,0.1 yaw=57
4 charge move=-1,0.1 yaw=59
4 charge move=-1,0.1 yaw=62
4 charge move=-1,0.1 yaw=64
4 charge move=-1,0.1 yaw=66
4 charge move=-1,0.1 yaw=69
4 charge move=-1,0.1 yaw=71
4 charge move=-1,0.1 yaw=74
4 charge move=-1,0.1 yaw=76
4 charge move=-1,0.1 yaw=79
4 charge move=-1,0.1 yaw=81
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=86
4 charge move=-1,0.1 yaw=88
4 charge move=-1,0.1 yaw=91
4 charge move=-1,0.1 yaw=93
4 charge move=-1,0.1 yaw=96
1 charge move=-1,0.1 yaw=98
1 move=0.2,-1
4 charge move=0.25,0.95 yaw=82
4 charge move=-0.05,1 yaw=66
4 charge move=-0.35,0.95 yaw=50
4 charge move=-0.6,0.8 yaw=34
4 charge move=-0.8,0.6 yaw=18
4 charge move=-0.95,0.35 yaw=2
4 charge move=-0.95,0.25 yaw=356
4 charge move=-0.95,0.3 yaw=359
4 charge move=-0.95,0.3 yaw=1
4 charge move=-0.95,0.35 yaw=3
4 charge move=-0.95,0.35 yaw=6
4 charge move=-0.9,0.4 yaw=8
4 charge move=-0.9,0.4 yaw=10
4 charge move=-0.9,0.45 yaw=12
4 charge move=-0.9,0.45 yaw=14
4 charge move=-0.85,0.5 yaw=17
4 charge move=-0.85,0.5 yaw=19
4 charge move=-0.85,0.55 yaw=21
4 charge move=-0.8,0.55 yaw=23
4 charge move=-0.8,0.6 yaw=25
4 charge move=-0.8,0.6 yaw=27
4 charge move=-0.75,0.65 yaw=29
4 charge move=-0.75,0.65 yaw=30
4 charge move=-0.75,0.65 yaw=32
4 charge move=-0.7,0.7 yaw=34
4 charge move=-1,0.1 yaw=36
4 charge move=-1,0.1 yaw=38
4 charge move=-1,0.1 yaw=40
4 charge move=-1,0.1 yaw=43
4 charge move=-1,0.1 yaw=45
4 charge move=-1,0.1 yaw=48
4 charge move=-1,0.1 yaw=50
4 charge move=-1,0.1 yaw=53
4 charge move=-1,0.1 yaw=55
4 charge move=-1,0.1 yaw=57
4 charge move=-1,0.1 yaw=60
4 charge move=-1,0.1 yaw=62
4 charge move=-1,0.1 yaw=65
3 charge move=-1,0.1 yaw=67
1 move=-0.2,1
4 move=0.95,0.25 yaw=83
4 move=1,0.1 yaw=90
4 move=1,0.1 yaw=88
4 move=0.95,0.1 yaw=86
4 move=0.6,0.4 yaw=84
4 move=0.35,0.65 yaw=83
4 move=0.15,0.85 yaw=82
4 move=0.05,0.95
4 move=-0.05,0.95
4 move=-0.1,0.9
4 move=-0.15,0.85
4 move=-0.2,0.8
4 move=-0.2,0.8 yaw=83
8 move=-0.25,0.75
4 move=-0.25,0.75 yaw=84
4 move=-0.3,0.7
4 move=-0.3,0.7 yaw=85
1 move=-0.3,0.7 yaw=86
7 charge move=-0.3,0.7
4 charge move=-0.3,0.7 yaw=87
4 charge move=-0.35,0.65
4 charge move=-0.35,0.65 yaw=88
4 charge move=-0.35,0.65 yaw=89
4 charge move=-0.35,0.65 yaw=90
4 charge move=-0.4,0.6
4 charge move=-0.4,0.6 yaw=91
4 charge move=-0.4,0.6 yaw=92
4 charge move=-0.4,0.6 yaw=93
4 charge move=-0.45,0.55
4 charge move=-0.45,0.55 yaw=94
4 charge move=-0.45,0.55 yaw=95
4 charge move=-0.5,0.5 yaw=96
4 charge move=-0.5,0.5 yaw=97
4 charge move=-0.55,0.45 yaw=98
4 charge move=-0.55,0.45 yaw=99
4 charge move=-0.55,0.4 yaw=100
4 charge move=-0.6,0.4 yaw=101
3 charge move=-0.65,0.35 yaw=103
1 move=0.25,0.95
4 move=-1,0.15 yaw=87
4 move=-0.9,0.1 yaw=88
4 move=-0.6,0.4 yaw=90
4 move=-0.4,0.6 yaw=91
4 move=-0.25,0.75 yaw=92
4 move=-0.15,0.85
4 move=-0.1,0.9 yaw=93
12 move=-0.05,0.95
12 move=0,1
4 move=-0.05,1
22 move=0,1
6 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.9,0.1
4 charge move=-0.55,0.45 yaw=95
4 charge move=-0.35,0.65 yaw=96
3 charge move=-0.25,0.75 yaw=97
1 move=0.2,1
4 move=0.05,0.95 yaw=93
8 move=0,0.95 yaw=92
28 move=0,1
4 move=-0.05,1
8 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,1
8 move=0,1 yaw=93
12 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
8 charge move=-0.05,0.95
12 charge move=-0.05,1
4 charge move=0,1 yaw=94
6 charge move=-0.05,0.95
1 move=0,1
4 charge move=-0.15,0.85 yaw=93
4 charge move=-0.1,0.9 yaw=94
24 charge move=-0.05,0.95
4 charge move=0,0.95 yaw=95
4 charge move=-0.05,0.95
4 charge move=0,0.95
36 charge move=-0.05,0.95
12 charge move=-0.05,0.95 yaw=96
12 charge move=-0.1,0.9
4 charge move=-0.15,0.85
4 charge move=-0.15,0.85 yaw=97
4 charge move=-0.2,0.8
4 charge move=-0.25,0.8
4 charge move=-0.65,0.35 yaw=98
4 charge move=-0.45,0.55 yaw=99
1 charge move=-0.35,0.65 yaw=100
1 move=0.05,1
4 move=-0.15,0.85 yaw=98
12 move=-0.1,0.9
24 move=-0.05,0.95 yaw=99
4 move=-0.1,0.95
4 move=-0.05,0.95
4 move=-0.1,0.9
4 move=-0.1,0.95
4 move=-0.05,0.95 yaw=100
4 move=-0.1,0.9
16 charge move=-0.1,0.9
8 charge move=-0.1,0.9 yaw=101
8 charge move=-0.15,0.85
4 charge move=-0.2,0.8
8 charge move=-0.2,0.8 yaw=102
4 charge move=-0.25,0.75
4 charge move=-0.3,0.7 yaw=103
4 charge move=-0.35,0.65
4 charge move=-0.4,0.6 yaw=104
4 charge move=-0.55,0.45 yaw=105
3 charge move=-0.7,0.3 yaw=106
1 move=-0.1,1
4 charge move=-0.35,0.65 yaw=107
4 charge move=-0.25,0.8
8 charge move=-0.15,0.85 yaw=108
12 charge move=-0.1,0.9
12 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=109
4 charge move=0,0.95
4 charge move=-0.05,0.95
20 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=1,0.1
4 charge move=1,0.1 yaw=108
4 charge move=1,0.1 yaw=106
4 charge move=1,0.1 yaw=105
4 charge move=1,0.1 yaw=104
4 charge move=1,0.1 yaw=102
4 charge move=1,0.1 yaw=101
4 charge move=1,0.1 yaw=100
4 charge move=1,0.1 yaw=98
4 charge move=1,0.1 yaw=97
3 charge move=1,0.1 yaw=96
1 move=0.95,0.35
4 move=-0.45,-0.9 yaw=80
4 move=-0.35,-0.95 yaw=68
4 move=-0.4,-0.9
4 move=-0.5,-0.9 yaw=69
4 move=-0.55,-0.8 yaw=70
4 move=-0.65,-0.75 yaw=71
4 move=-0.75,-0.7 yaw=73
4 move=-0.8,-0.6 yaw=74
4 move=-0.85,-0.55 yaw=76
4 move=-0.9,-0.45 yaw=78
4 move=-0.95,-0.35 yaw=81
4 move=-0.95,-0.25 yaw=83
4 move=0.75,0.25 yaw=86
4 move=-1,-0.2 yaw=84
4 move=0.35,0.65 yaw=86
4 move=-1,-0.2 yaw=85
4 move=0.05,0.95 yaw=88
4 charge move=-0.35,0.65
4 charge move=-1,-0.1 yaw=89
4 charge move=-0.5,0.5 yaw=92
4 charge move=-0.7,0.3 yaw=93
4 charge move=-0.8,0.2 yaw=95
4 charge move=-0.95,0.1 yaw=97
4 charge move=-1,0.1 yaw=100
4 charge move=-1,0.1 yaw=102
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=108
4 charge move=-1,0.1 yaw=111
4 charge move=-1,0.1 yaw=113
4 charge move=-1,0.1 yaw=116
4 charge move=-1,0.1 yaw=119
3 charge move=-1,0.1 yaw=122
1 charge move=-0.75,0.7 yaw=158.9 pitch=-33.24
1 charge grab move=-0.75,0.65 yaw=160.27 pitch=-32.63
3 charge move=-0.75,0.65
4 charge move=-0.95,0.4 yaw=144 pitch=-17
4 charge move=-1,0.1 yaw=130 pitch=-1
4 charge move=-1,0.1 yaw=133 pitch=0
4 charge move=-1,0.1 yaw=135
2 charge move=-1,0.1 yaw=134
1 move=-0.85,-0.5
4 charge move=-0.65,0.75 yaw=150
4 charge move=-0.35,0.95 yaw=166
4 charge move=0,1 yaw=182
4 charge move=0.35,0.95 yaw=198
4 charge move=0.65,0.75 yaw=214
4 charge move=0.9,0.45 yaw=230
4 charge move=0.4,0.6 yaw=246
4 charge move=0.1,0.9 yaw=245
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=249
4 charge move=-1,0.1 yaw=254
4 charge move=-1,0.1 yaw=258
4 charge move=-1,0.1 yaw=263
4 charge move=-0.7,0.35 yaw=268
4 charge move=-0.15,0.85 yaw=271
4 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1 yaw=272
4 charge move=0.05,1
4 charge move=0,1 yaw=271
4 charge move=-0.05,1
4 charge move=0,1 yaw=272
4 charge move=0.05,1
6 charge move=0,1 yaw=271
1 move=-0.25,0.95
4 move=0.8,0.2 yaw=281
4 move=0.4,0.6 yaw=278
4 move=0.2,0.8 yaw=277
4 move=0.15,0.85
4 move=0.1,0.9
4 move=0.05,0.95 yaw=276
77 move=0,1
43 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
3 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
16 charge move=-0.85,-0.55
1 move=0.7,0.75
4 move=1,-0.2 yaw=260
4 move=0.75,0.2 yaw=244
4 move=0.2,0.8 yaw=234
4 move=0,1 yaw=233
1 move=-0.05,0.95
1 throw move=-0.15,0.95 yaw=226.03 pitch=48.52
2 move=-0.15,0.95
4 move=-0.05,0.95 yaw=233 pitch=33
4 move=-0.1,0.95 pitch=17
4 move=-0.05,0.95 yaw=234 pitch=1
8 move=-0.1,0.9 pitch=0
4 move=-0.1,0.9 yaw=235
4 move=-0.15,0.85
8 move=-0.15,0.85 yaw=236
4 move=-0.15,0.85 yaw=237
4 move=-0.15,0.8 yaw=238
4 move=-0.2,0.8
4 move=-0.2,0.8 yaw=239
4 move=-0.25,0.75 yaw=240
4 move=-0.2,0.8 yaw=241
4 move=-0.25,0.75 yaw=242
4 move=-0.25,0.75 yaw=243
4 move=-0.25,0.75 yaw=244
4 move=-0.25,0.75 yaw=245
4 move=-0.25,0.75 yaw=246
4 move=-0.3,0.7 yaw=247
4 move=-0.25,0.75 yaw=248
4 move=-0.3,0.7 yaw=249
4 move=-0.3,0.7 yaw=250
4 move=-0.3,0.7 yaw=251
4 move=-0.3,0.7 yaw=252
4 move=-0.3,0.7 yaw=254
4 move=-0.35,0.65 yaw=255
4 move=-0.3,0.7 yaw=256
4 move=-0.35,0.65 yaw=257
4 move=-0.35,0.65 yaw=259
4 move=-0.35,0.65 yaw=260
4 move=-0.35,0.65 yaw=262
3 move=-0.35,0.65 yaw=263
1 charge move=-0.35,0.65
4 charge move=-0.35,0.65 yaw=264
4 charge move=-0.4,0.6 yaw=266
4 charge move=-0.35,0.65 yaw=267
4 charge move=-0.4,0.6 yaw=269
4 charge move=-0.4,0.6 yaw=270
4 charge move=-0.4,0.6 yaw=272
4 charge move=-0.4,0.6 yaw=273
4 charge move=-0.4,0.6 yaw=275
2 charge move=-0.35,0.65 yaw=277
1 move=0.95,-0.35
4 move=-0.2,0.9 yaw=261
4 move=0.5,0.65 yaw=245
4 move=0.45,0.8 yaw=229
4 move=0.25,0.9 yaw=213
4 move=0,0.95 yaw=197
68 move=0,1 yaw=195
4 move=-0.05,0.95
32 move=0,1
1 move=-0.35,-0.95 yaw=203
4 move=0,0.8 yaw=211
4 move=0,0.3 yaw=216
4 move=-0.15,0.05
4 move=-0.15,-0.15
4 move=-0.2,-0.2
4 move=-0.2,-0.2 yaw=217
4 move=-0.2,-0.25
8 move=-0.15,-0.2
8 move=-0.1,-0.15
4 move=-0.1,-0.1
8 move=-0.05,-0.05
8 move=-0.05,0
3 move=0.05,0
1 charge move=0.05,0
4 charge move=0.05,0.05
4 charge move=0.05,0.1
4 charge move=0.1,0.1
1 charge move=0.05,0.15
4 charge move=0.25,0.8
4 charge move=-0.15,0.15
4 charge move=-0.15,-0.05
4 charge move=-0.2,-0.15
4 charge move=-0.15,-0.15
4 charge move=-0.15,-0.2
8 charge move=-0.15,-0.15
4 charge move=-0.1,-0.15 yaw=209
4 charge move=-0.05,-0.15 yaw=201
4 charge move=0,-0.1 yaw=193
4 charge move=0,-0.05 yaw=185
8 charge move=-0.05,-0.05 yaw=181
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0,0.15
5 charge move=0,0.15 yaw=180
2 charge move=0.35,0.95
1 move=0.3,0.95
4 move=0.1,0.7
116 move=0,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.1,0.7
4 move=0.25,0.7
10 move=-0.7,0.7
2 charge move=-0.7,0.7
2 charge move=0.05,1 yaw=179
1 move=0.45,0.9
4 charge move=-0.7,0.75 yaw=163
4 charge move=-0.9,0.45 yaw=147
4 charge move=-1,0.1 yaw=131
4 charge move=-1,0.1 yaw=135
4 charge move=-1,0.1 yaw=139
4 charge move=-1,0.1 yaw=143
4 charge move=-1,0.1 yaw=147
4 charge move=-1,0.1 yaw=151
4 charge move=-1,0.1 yaw=155
4 charge move=-1,0.1 yaw=159
4 charge move=-0.95,0.1 yaw=163
4 charge move=-0.25,0.75 yaw=167
4 charge move=-0.1,0.9 yaw=168
4 charge move=-0.05,0.95 yaw=169
32 charge move=0,1
4 charge move=0.05,1
40 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=173
4 charge move=-1,0.1 yaw=177
4 charge move=-1,0.1 yaw=181
4 charge move=-0.3,0.7 yaw=185
4 charge move=-0.1,0.9 yaw=186
4 charge move=0,0.95 yaw=187
45 charge move=0,1
1 move=-0.3,0.95
4 charge move=0.15,0.85 yaw=198
8 charge move=0.05,0.95 yaw=197
166 charge move=0,1
1 move=0.3,0.95
4 move=1,0.1 yaw=203
4 move=1,0.1 yaw=199
4 move=1,0.1 yaw=196
4 move=0.7,0.3 yaw=193
4 move=0.25,0.75 yaw=191
4 move=0.05,0.95 yaw=190
4 move=0,0.95
8 move=-0.05,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
8 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.2,0.8
4 charge move=0.25,0.75 yaw=189
4 charge move=0.3,0.7 yaw=188
4 charge move=0.35,0.65 yaw=187
4 charge move=0.45,0.55 yaw=186
4 charge move=0.55,0.45 yaw=185
4 charge move=0.65,0.35 yaw=183
4 charge move=0.8,0.2 yaw=181
4 charge move=0.95,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=172
4 charge move=1,0.1 yaw=169
4 charge move=1,0.1 yaw=166
4 charge move=1,0.1 yaw=163
4 charge move=1,0.1 yaw=160
4 charge move=1,0.1 yaw=157
4 charge move=-1,0.1 yaw=154
2 charge move=-1,0.1 yaw=157
1 move=-0.95,-0.35
4 charge move=0.7,0.75 yaw=173
4 charge move=0.85,0.55 yaw=189
4 charge move=0.95,0.3 yaw=205
4 charge move=1,0.05 yaw=221
4 charge move=1,-0.1 yaw=232
4 charge move=1,-0.05 yaw=229
4 charge move=1,0.1 yaw=226
4 charge move=1,0.1 yaw=224
4 charge move=1,0.1 yaw=221
4 charge move=0.55,0.45 yaw=218
4 charge move=0.3,0.7 yaw=217
4 charge move=0.2,0.8 yaw=216
4 charge move=0.1,0.9 yaw=215
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
60 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=218
4 charge move=-1,0.1 yaw=220
3 charge move=-1,0.1 yaw=223
1 move=-1,-0.1
4 move=0.3,0.65 yaw=239
4 move=0.05,0.75 yaw=255
4 move=0.15,0.8 yaw=271
4 move=0.15,0.9 yaw=273
8 move=0.05,0.95 yaw=272
20 move=0,1
4 move=0,0.95
4 move=0.05,0.95
21 move=0,1
43 charge move=0,1
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,0.95
12 charge move=0,1
1 move=0.3,0.95
4 move=0.3,-0.3 yaw=256
4 move=0.35,0 yaw=254
4 move=0.55,0.1 yaw=253
4 move=0.65,0.25 yaw=252
4 move=0.65,0.35 yaw=250
4 move=0.7,0.5 yaw=248
4 move=0.65,0.7 yaw=245
4 move=0.6,0.7 yaw=243
4 move=0.6,0.7 yaw=242
4 move=0.6,0.7 yaw=240
4 move=0.55,0.7 yaw=238
4 move=0.45,0.7 yaw=236
4 move=0.45,0.7 yaw=235
4 move=0.45,0.7 yaw=234
4 move=0.4,0.7 yaw=232
4 move=0.35,0.7 yaw=231
4 move=0.3,0.7 yaw=230
4 move=0.3,0.7 yaw=229
4 move=0.25,0.7 yaw=228
4 move=-1,0.1 yaw=227
4 move=-1,0.1 yaw=230
4 move=-1,0.1 yaw=234
4 move=-1,0.1 yaw=237
4 move=-1,0.1 yaw=240
4 move=-0.95,0.1 yaw=243
4 move=0.05,0.95 yaw=246
4 move=0.6,0.4
4 charge move=0.9,0.1 yaw=244
4 charge move=1,0.1 yaw=241
4 charge move=1,0.1 yaw=238
4 charge move=1,0.1 yaw=235
4 charge move=1,0.1 yaw=232
4 charge move=1,0.1 yaw=229
4 charge move=1,0.1 yaw=225
4 charge move=1,0.1 yaw=222
4 charge move=0.95,0.1 yaw=219
2 charge move=0.8,0.2 yaw=216
1 move=-0.75,0.65
4 charge move=0.65,0.75 yaw=232
4 charge move=0.9,0.45 yaw=248
4 charge move=1,0.15 yaw=264
4 charge move=1,0.1
4 charge move=1,0.1 yaw=261
4 charge move=1,0.1 yaw=258
4 charge move=1,0.1 yaw=255
4 charge move=1,0.1 yaw=252
4 charge move=0.8,0.2 yaw=249
4 charge move=0.4,0.6 yaw=247
4 charge move=0.2,0.8 yaw=246
4 charge move=0.1,0.9 yaw=245
12 charge move=0.05,0.95
20 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=248
4 charge move=-1,0.1 yaw=251
4 charge move=-1,0.1 yaw=253
4 charge move=-1,0.1 yaw=256
4 charge move=-1,0.1 yaw=259
4 charge move=-1,0.1 yaw=262
1 move=0.1,1
4 move=0.05,0.95 yaw=261
12 move=0,0.95 yaw=260
67 move=0,1
49 charge move=0,1
4 charge move=-0.05,1
13 charge move=0,1
1 move=-1,0.1
4 move=0.6,-0.8 yaw=276
4 move=-0.2,0.85 yaw=292
4 move=-0.05,0.95 yaw=299
4 move=0.05,0.95
4 move=0.1,0.9
4 move=0.1,0.9 yaw=298
4 move=0.15,0.85
2 move=0.2,0.8
2 charge move=0.2,0.8
4 charge move=0.25,0.75 yaw=297
4 charge move=0.35,0.65 yaw=296
4 charge move=0.35,0.65 yaw=295
4 charge move=0.45,0.55 yaw=294
4 charge move=0.5,0.5 yaw=293
4 charge move=0.55,0.45 yaw=291
4 charge move=0.65,0.35 yaw=290
4 charge move=0.75,0.25 yaw=288
4 charge move=0.85,0.15 yaw=286
4 charge move=0.95,0.1 yaw=283
4 charge move=1,0.1 yaw=280
4 charge move=1,0.1 yaw=277
4 charge move=1,0.1 yaw=275
4 charge move=1,0.1 yaw=272
4 charge move=1,0.1 yaw=269
4 charge move=1,0.1 yaw=266
4 charge move=1,0.1 yaw=263
4 charge move=1,0.1 yaw=260
4 charge move=1,0.1 yaw=257
4 charge move=1,0.1 yaw=254
1 move=-0.75,0.65
4 charge move=0.95,0.25 yaw=270
4 charge move=1,0 yaw=286
4 charge move=1,-0.15 yaw=296
4 charge move=1,-0.05 yaw=293
4 charge move=1,0 yaw=291
4 charge move=1,0.05 yaw=288
4 charge move=1,0.1 yaw=285
4 charge move=1,0.15 yaw=283
4 charge move=0.95,0.25 yaw=280
4 charge move=0.95,0.35 yaw=277
4 charge move=0.9,0.4 yaw=275
4 charge move=0.9,0.45 yaw=273
4 charge move=0.85,0.5 yaw=270
4 charge move=0.85,0.55 yaw=268
4 charge move=0.75,0.65 yaw=266
4 charge move=0.7,0.7 yaw=264
4 charge move=0.55,0.7 yaw=262
4 charge move=0.45,0.7 yaw=261
4 charge move=0.45,0.7 yaw=259
4 charge move=0.4,0.7 yaw=258
4 charge move=0.4,0.7 yaw=257
4 charge move=0.35,0.7 yaw=256
4 charge move=0.35,0.7 yaw=255
4 charge move=0.35,0.7 yaw=254
4 charge move=0.35,0.7 yaw=253
4 charge move=0.35,0.7 yaw=252
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=254
4 charge move=-0.45,0.5 yaw=257
4 charge move=0.25,0.75 yaw=258
4 charge move=0.8,0.2 yaw=257
4 charge move=1,0.1 yaw=255
4 charge move=1,0.1 yaw=253
1 charge move=1,0.1 yaw=250
1 move=-1,0.05 yaw=249
4 move=0.4,0.95 yaw=265
4 move=0.6,0.7 yaw=281
4 move=0.3,0.65 yaw=297
4 move=0.2,0.75 yaw=313
4 move=0.1,0.9 yaw=319
8 move=0.05,0.95
8 move=0,1
8 move=0.05,0.95
4 move=0.05,0.95 yaw=318
8 move=0.1,0.9
4 move=0.15,0.85
4 move=0.15,0.85 yaw=317
4 move=0.2,0.8
4 move=0.25,0.75
4 move=0.3,0.7 yaw=316
4 move=0.3,0.7 yaw=315
4 move=0.4,0.6
4 move=0.45,0.55 yaw=314
2 move=0.45,0.55 yaw=313
2 charge move=0.45,0.55
4 charge move=0.55,0.45 yaw=311
4 charge move=0.6,0.4 yaw=310
4 charge move=0.65,0.35 yaw=309
4 charge move=0.7,0.3 yaw=307
4 charge move=0.75,0.25 yaw=305
4 charge move=0.8,0.2 yaw=304
4 charge move=0.85,0.15 yaw=302
4 charge move=0.9,0.1 yaw=300
4 charge move=0.9,0.1 yaw=297
4 charge move=0.95,0.1 yaw=295
4 charge move=1,0.1 yaw=293
4 charge move=1,0.1 yaw=290
4 charge move=1,0.1 yaw=288
4 charge move=1,0.1 yaw=286
1 charge move=1,0.1 yaw=283
1 move=-0.95,-0.3
4 move=0.45,0.9 yaw=299
4 move=0.7,0.7 yaw=315
4 move=0.9,0.45 yaw=331
4 move=1,0.1 yaw=347
4 move=1,0.1 yaw=345
4 move=0.65,0.35 yaw=343
4 move=0.4,0.6 yaw=341
4 move=0.3,0.7 yaw=340
4 move=0.3,0.7 yaw=339
4 charge move=0.25,0.75 yaw=338
4 charge move=0.3,0.7
4 charge move=0.3,0.7 yaw=337
4 charge move=0.35,0.65 yaw=336
4 charge move=0.4,0.6 yaw=335
4 charge move=0.45,0.55 yaw=334
4 charge move=0.5,0.5 yaw=333
4 charge move=0.55,0.45 yaw=332
4 charge move=0.65,0.35 yaw=330
4 charge move=0.7,0.3 yaw=328
4 charge move=0.75,0.25 yaw=326
4 charge move=0.8,0.2 yaw=324
4 charge move=-1,0.1 yaw=322
4 charge move=-1,0.1 yaw=325
4 charge move=-1,0.1 yaw=328
4 charge move=-1,0.1 yaw=330
3 charge move=-1,0.1 yaw=333
1 move=-0.75,0.7
4 move=0.75,0.7 yaw=349
4 move=0.85,0.5 yaw=5
4 move=0.95,0.35 yaw=14
4 move=0.9,0.45 yaw=12
4 move=0.85,0.5 yaw=9
4 move=0.85,0.5 yaw=7
4 move=0.85,0.55 yaw=5
4 move=0.8,0.6 yaw=3
4 move=0.8,0.6 yaw=1
4 move=-0.1,0.9 yaw=359
4 move=-0.05,0.95
3 move=0.05,0.95
1 charge move=0.05,0.95
4 charge move=0.15,0.85
4 charge move=0.2,0.8
4 charge move=0.25,0.75 yaw=358
4 charge move=0.3,0.7
4 charge move=0.35,0.65 yaw=357
4 charge move=0.45,0.55 yaw=356
4 charge move=0.55,0.45 yaw=355
4 charge move=0.6,0.4 yaw=353
4 charge move=0.7,0.3 yaw=352
4 charge move=0.8,0.2 yaw=350
4 charge move=0.9,0.1 yaw=348
4 charge move=-1,0.1 yaw=346
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=351
4 charge move=-1,0.1 yaw=353
4 charge move=-1,0.1 yaw=356
2 charge move=-1,0.1 yaw=359
1 move=-1,-0.2
4 move=-0.45,-0.9 yaw=15
4 move=-0.7,-0.7 yaw=31
4 move=-0.55,-0.25 yaw=47
4 move=-0.35,-0.05 yaw=63
4 move=-0.15,0 yaw=74
4 move=-0.1,0 yaw=75
4 move=-0.05,0.05
10 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,0.05
16 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.1
8 charge move=0,0.1 yaw=76
4 charge move=0,0.15
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=78
4 charge move=-1,0.1 yaw=81
2 charge move=-1,0.1 yaw=84
1 move=-0.85,0.5 yaw=86
4 move=-0.95,-0.35 yaw=102
4 move=-1,-0.1 yaw=118
4 move=-1,0.15 yaw=134
4 move=-0.95,0.25 yaw=138
4 move=-0.95,0.3 yaw=140
4 move=-0.85,0.5 yaw=143
4 move=-0.6,0.7 yaw=144
4 move=0.05,0.7 yaw=146
4 move=0.3,0.7
4 move=0.4,0.7 yaw=145
4 move=0.5,0.7 yaw=144
4 move=0.5,0.7 yaw=143
4 move=0.5,0.7 yaw=142
4 move=0.55,0.7 yaw=141
4 move=0.5,0.7 yaw=139
4 move=0.5,0.7 yaw=138
4 move=0.5,0.7 yaw=137
4 move=0.5,0.7 yaw=136
4 move=0.5,0.7 yaw=135
4 move=-0.8,0.2 yaw=134
4 move=-0.4,0.6 yaw=136
4 move=-0.1,0.9 yaw=137
4 move=0.15,0.85
1 move=0.3,0.7 yaw=136
3 charge move=0.3,0.7
4 charge move=0.45,0.55
4 charge move=0.6,0.4 yaw=135
4 charge move=-1,0.1 yaw=133
4 charge move=-1,0.1 yaw=136
4 charge move=-0.9,0.1 yaw=138
4 charge move=-0.4,0.6 yaw=140
4 charge move=-0.1,0.9 yaw=141
2 charge move=0.1,0.9
1 move=-0.4,0.9
4 charge move=0.95,0.35 yaw=157
4 charge move=0.9,0.15 yaw=170
4 charge move=0.55,0.45 yaw=167
4 charge move=0.25,0.75 yaw=165
4 charge move=0.15,0.85
8 charge move=0.05,0.95 yaw=164
12 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=167
4 charge move=-1,0.1 yaw=170
4 charge move=-1,0.1 yaw=173
4 charge move=-1,0.1 yaw=176
2 charge move=-1,0.1 yaw=179
1 move=0.6,0.8
4 charge move=-1,0.15 yaw=163
1 charge move=-1,0.1 yaw=162

entity mover:9 mover1
entity mover:13 great
entity trigger:0 drive
entity prop:0 cog
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:10
event 1 mover_started mover:11
event 1 mover_started mover:12
event 1 mover_started mover:14
event 1 mover_started mover:15
event 1 mover_started mover:16
event 1 mover_started mover:17
event 1 mover_started mover:18
event 1 mover_started mover:19
event 1 mover_started mover:20
event 1 mover_started mover:21
event 1 mover_started mover:22
event 1 mover_started mover:23
event 1 bounce default
event 69 bounce power meter=0.56
event 195 bounce power meter=0.45 combo=1
event 305 bounce power meter=0.91 combo=2
event 466 bounce power meter=0.97 combo=3
event 635 bounce power meter=0.28 combo=3
event 656 checkpoint 0
event 732 bounce power meter=0.49 combo=3
event 850 bounce power meter=0.88 combo=3
event 1008 bounce power meter=1 combo=3
event 1091 checkpoint 1
event 1178 bounce power meter=1 combo=3
event 1339 bounce power meter=0.55 combo=3
event 1465 bounce power meter=0.48 combo=3
event 1574 stomp
event 1576 slam
event 1576 bounce power meter=0.14 combo=3
event 1685 bounce power meter=1 combo=3
event 1855 bounce power meter=1 combo=3
event 2011 bounce power meter=1 combo=3
event 2129 checkpoint 2
event 2167 bounce power meter=0.85 combo=3
event 2323 bounce power meter=0.8 combo=3
event 2466 bounce power meter=0.73 combo=3
event 2596 bounce power meter=1 combo=3
event 2695 checkpoint 3
event 2728 bounce power meter=0.7 combo=3
event 2868 bounce power meter=1 combo=3
event 2997 grab prop:0
event 3019 bounce power meter=0.85 combo=3
event 3174 bounce power meter=1 combo=3
event 3334 stomp
event 3351 slam
event 3351 bounce power meter=0.78 combo=3
event 3369 throw prop:0
event 3512 trigger_on trigger:0
event 3513 mover_started mover:13
event 3542 bounce power meter=0.36 combo=3
event 3667 bounce default
event 3748 bounce default
event 3824 bounce power meter=0.93
event 3987 bounce power meter=0.04 combo=1
event 4154 checkpoint 4
event 4193 bounce power meter=1 combo=2
event 4372 bounce power meter=1 combo=3
event 4499 bounce power meter=0.94 combo=3
event 4663 bounce power meter=1 combo=3
event 4828 bounce power meter=0.95 combo=3
event 4975 bounce power meter=0.4 combo=3
event 5023 checkpoint 5
event 5084 bounce power meter=1 combo=3
event 5234 bounce power meter=0.69 combo=3
event 5347 bounce power meter=0.85 combo=3
event 5481 bounce power meter=1 combo=3
event 5631 bounce power meter=0.61 combo=3
event 5735 bounce power meter=0.7 combo=3
event 5850 bounce power meter=0.7 combo=3
event 5965 bounce power meter=0.79 combo=3
event 6092 bounce power meter=0.34 combo=3
event 6195 bounce power meter=1 combo=3
event 6200 finish
pose rider position 0:-17,-12,0 1:-17,-12,0 10:-16.73,-11.74,0.37 21:-16.39,-11.43,0.67 32:-16.06,-11.11,0.8 43:-15.73,-10.8,0.76
pose rider position 54:-15.36,-10.52,0.55 64:-15,-10.31,0.22 69:-14.82,-10.22,0 79:-14.2,-9.96,0.8 89:-13.58,-9.71,1.46
pose rider position 98:-13.03,-9.48,1.94 109:-12.35,-9.21,2.37 120:-11.67,-8.93,2.63 130:-11.05,-8.68,2.72 140:-10.44,-8.42,2.67
pose rider position 150:-9.82,-8.17,2.49 161:-9.14,-7.9,2.12 172:-8.46,-7.62,1.59 183:-7.78,-7.34,0.89 194:-7.09,-7.11,0.02
pose rider position 195:-7.02,-7.09,0 205:-6.58,-6.54,0.72 215:-6.17,-5.97,1.3 225:-5.75,-5.4,1.74 236:-5.3,-4.78,2.07 246:-4.88,-4.21,2.22
pose rider position 257:-4.43,-3.58,2.22 267:-3.99,-3.03,2.08 278:-3.45,-2.48,1.76 288:-2.88,-2.07,1.33 299:-2.19,-1.71,0.69
pose rider position 305:-1.8,-1.56,0.28 315:-0.85,-1.63,1.33 325:0.1,-1.67,2.23 335:1.05,-1.66,2.99 344:1.9,-1.61,3.56 354:2.85,-1.5,4.07
pose rider position 365:3.88,-1.32,4.46 376:4.9,-1.08,4.68 386:5.81,-0.83,4.74 397:6.79,-0.53,4.64 407:7.67,-0.23,4.4 417:8.53,0.1,4.03
pose rider position 428:9.46,0.45,3.46 439:10.38,0.76,2.72 449:11.19,1.05,1.9 460:12.08,1.5,0.84 465:12.47,1.72,0.3 466:12.55,1.76,0.28
pose rider position 475:13.47,1.75,1.27 485:14.47,1.64,2.23 495:15.46,1.44,3.05 505:16.43,1.17,3.74 515:17.39,0.84,4.28
pose rider position 525:18.34,0.53,4.69 536:19.41,0.26,4.98 547:20.48,0.07,5.1 558:21.54,-0.05,5.05 569:22.6,-0.18,4.83
pose rider position 579:23.55,-0.33,4.48 588:24.4,-0.49,4.06 599:25.44,-0.72,3.38 610:26.46,-0.99,2.54 620:27.38,-1.26,1.62
pose rider position 629:28.19,-1.53,0.68 635:28.73,-1.72,0 646:29.75,-1.82,0.66 657:30.76,-1.8,1.14 667:31.69,-1.74,1.44
pose rider position 678:32.7,-1.67,1.6 689:33.72,-1.59,1.6 699:34.64,-1.51,1.45 709:35.56,-1.44,1.16 719:36.48,-1.37,0.73
pose rider position 729:37.4,-1.29,0.17 732:37.68,-1.27,0 742:38.43,-0.75,0.75 752:39.18,-0.23,1.36 762:39.93,0.29,1.83
pose rider position 773:40.76,0.86,2.19 784:41.59,1.42,2.38 795:42.42,1.99,2.4 806:43.25,2.56,2.25 816:43.98,3.1,1.97 826:44.68,3.68,1.55
pose rider position 836:45.38,4.28,0.99 846:46.07,4.88,0.3 849:46.27,5.06,0.06 850:46.34,5.11,0.06 860:47.28,4.99,1.08 870:48.21,4.92,1.96
pose rider position 880:49.13,4.85,2.71 891:50.15,4.78,3.36 900:50.98,4.72,3.77 910:51.9,4.65,4.1 920:52.81,4.58,4.29 930:53.72,4.5,4.34
pose rider position 941:54.7,4.41,4.23 951:55.57,4.33,3.99 962:56.51,4.25,3.56 972:57.34,4.18,3.02 982:58.15,4.11,2.35 993:59.04,4.09,1.45
pose rider position 1004:59.98,4.23,0.38 1008:60.32,4.33,-0.04 1019:61.4,4.39,1.17 1029:62.37,4.33,2.12 1038:63.23,4.18,2.87
pose rider position 1049:64.28,3.94,3.62 1060:65.32,3.67,4.21 1070:66.26,3.42,4.59 1080:67.2,3.17,4.84 1090:68.14,2.92,4.95
pose rider position 1100:69.08,2.67,4.92 1111:70.12,2.39,4.73 1122:71.16,2.11,4.37 1133:72.19,1.83,3.84 1144:73.23,1.56,3.14
pose rider position 1154:74.17,1.3,2.36 1164:75.11,1.05,1.44 1174:76.05,0.77,0.38 1177:76.32,0.67,0.04 1178:76.41,0.64,0
pose rider position 1188:77.38,0.52,1.11 1198:78.35,0.42,2.08 1208:79.32,0.33,2.91 1217:80.19,0.25,3.54 1227:81.17,0.16,4.11
pose rider position 1237:82.14,0.07,4.54 1248:83.2,-0.02,4.85 1258:84.18,-0.11,4.99 1269:85.24,-0.21,4.98 1280:86.31,-0.3,4.8
pose rider position 1290:87.28,-0.39,4.49 1300:88.25,-0.48,4.04 1310:89.23,-0.56,3.46 1320:90.2,-0.65,2.73 1330:91.17,-0.74,1.87
pose rider position 1339:92.04,-0.82,1 1347:92.62,-1.4,1.65 1356:93.13,-2.02,2.27 1367:93.63,-2.81,2.87 1378:94,-3.64,3.31
pose rider position 1388:94.26,-4.45,3.56 1398:94.49,-5.22,3.67 1408:94.71,-5.95,3.64 1418:94.93,-6.63,3.48 1428:95.19,-7.22,3.17
pose rider position 1439:95.5,-7.76,2.68 1450:95.81,-8.17,2.01 1460:96.07,-8.43,1.26 1464:96.16,-8.51,0.92 1465:96.19,-8.53,0.89
pose rider position 1475:97.13,-8.42,1.63 1484:97.87,-8.28,2.18 1494:98.68,-8.12,2.66 1504:99.45,-7.91,3 1515:100.26,-7.64,3.21
pose rider position 1526:101,-7.33,3.25 1537:101.68,-6.98,3.13 1547:102.23,-6.65,2.87 1558:102.75,-6.28,2.42 1569:103.17,-5.93,1.81
pose rider position 1573:103.28,-5.83,1.54 1576:103.34,-5.78,1 1586:103.92,-5.05,1.68 1596:104.47,-4.28,2.23 1607:105.03,-3.42,2.66
pose rider position 1617:105.47,-2.66,2.91 1627:105.89,-1.89,3.02 1637:106.27,-1.14,3 1648:106.66,-0.36,2.81 1659:107.04,0.35,2.45
pose rider position 1670:107.44,0.98,1.92 1681:107.85,1.51,1.23 1684:107.96,1.64,1.01 1685:108,1.68,1 1695:108.81,2.59,2.11
pose rider position 1705:109.7,3.42,3.08 1715:110.64,4.19,3.91 1724:111.52,4.84,4.54 1734:112.53,5.51,5.11 1744:113.57,6.13,5.54
pose rider position 1755:114.74,6.77,5.85 1765:115.8,7.32,5.99 1776:116.94,7.92,5.98 1787:118.03,8.51,5.8 1797:118.97,9.06,5.49
pose rider position 1807:119.83,9.61,5.04 1817:120.59,10.19,4.46 1827:121.25,10.8,3.73 1837:121.81,11.43,2.87 1847:122.27,12.05,1.87
pose rider position 1854:122.53,12.49,1.08 1855:122.56,12.54,1 1865:123.23,12.3,2.11 1875:123.92,12.19,3.08 1885:124.62,12.22,3.91
pose rider position 1894:125.25,12.37,4.54 1904:125.93,12.66,5.11 1914:126.58,13.07,5.54 1925:127.22,13.67,5.85 1935:127.75,14.32,5.99
pose rider position 1946:128.23,15.16,5.98 1957:128.62,16.1,5.8 1967:128.89,17.04,5.49 1977:129.09,18.06,5.04 1987:129.21,19.14,4.46
pose rider position 1997:129.25,20.29,3.73 2007:129.2,21.48,2.87 2011:129.15,21.97,2.5 2020:129.37,23.08,3.51 2031:129.82,24.4,4.58
pose rider position 2041:130.35,25.58,5.41 2050:130.89,26.61,6.04 2060:131.47,27.75,6.61 2070:132.04,28.89,7.04 2081:132.64,30.16,7.35
pose rider position 2091:133.14,31.31,7.49 2102:133.67,32.58,7.48 2113:134.15,33.84,7.3 2123:134.54,35,6.99 2133:134.89,36.15,6.54
pose rider position 2143:135.2,37.29,5.96 2153:135.45,38.43,5.23 2163:135.65,39.56,4.37 2167:135.72,40.01,4 2177:135.75,41.11,5.01
pose rider position 2187:135.72,42.22,5.88 2198:135.66,43.43,6.67 2208:135.6,44.53,7.24 2218:135.54,45.63,7.68 2228:135.47,46.74,7.98
pose rider position 2238:135.41,47.84,8.14 2249:135.34,49.05,8.15 2260:135.27,50.26,8 2270:135.21,51.36,7.71 2281:135.14,52.58,7.24
pose rider position 2291:135.08,53.68,6.66 2301:135.01,54.78,5.94 2311:134.94,55.88,5.09 2322:134.8,57.09,3.99 2323:134.78,57.2,3.98
pose rider position 2333:134.74,58.59,4.9 2343:134.7,60.04,5.69 2354:134.66,61.7,6.39 2364:134.62,63.24,6.88 2374:134.58,64.81,7.24
pose rider position 2384:134.54,66.41,7.45 2395:134.5,68.17,7.53 2405:134.45,69.76,7.45 2415:134.41,71.36,7.23 2425:134.36,72.96,6.88
pose rider position 2436:134.31,74.72,6.33 2447:134.25,76.48,5.61 2457:134.19,78.07,4.81 2465:134.14,79.35,4.07 2466:134.13,79.51,4.02
pose rider position 2477:134.05,81.28,4.92 2487:133.96,82.95,5.59 2498:133.86,84.83,6.16 2508:133.77,86.56,6.54 2518:133.67,88.32,6.78
pose rider position 2528:133.57,90.07,6.88 2539:133.45,92,6.83 2549:133.33,93.75,6.64 2560:133.2,95.67,6.27 2571:133.06,97.6,5.73
pose rider position 2582:132.91,99.52,5.02 2592:132.73,101.27,4.23 2595:132.67,101.79,3.97 2596:132.65,101.96,3.92 2606:132.46,103.75,4.77
pose rider position 2617:132.23,105.78,5.54 2627:132.03,107.67,6.09 2637:131.81,109.58,6.51 2648:131.57,111.72,6.81 2659:131.32,113.85,6.94
pose rider position 2670:131.05,115.99,6.9 2680:130.8,117.93,6.72 2691:130.51,120.05,6.36 2702:130.2,122.18,5.83 2712:129.9,124.11,5.2
pose rider position 2721:129.6,125.83,4.52 2727:129.37,126.98,4.01 2728:129.33,127.17,4 2738:128.8,128.87,4.9 2748:128.25,130.57,5.65
pose rider position 2757:127.74,132.1,6.22 2768:127.12,133.96,6.75 2779:126.49,135.83,7.12 2789:125.92,137.52,7.3 2798:125.4,139.04,7.35
pose rider position 2808:124.83,140.73,7.28 2818:124.25,142.43,7.06 2828:123.68,144.12,6.71 2839:123.15,146.01,6.16 2850:122.74,147.93,5.44
pose rider position 2860:122.48,149.7,4.64 2867:122.35,150.95,4 2868:122.34,151.12,3.97 2877:123.09,152.51,4.98 2887:123.93,153.87,5.96
pose rider position 2896:124.67,154.96,6.73 2907:125.54,156.15,7.51 2918:126.36,157.23,8.13 2929:127.14,158.29,8.58 2940:127.88,159.34,8.86
pose rider position 2951:128.55,160.38,8.97 2961:129.07,161.31,8.92 2970:129.46,162.14,8.77 2981:129.83,163.12,8.42 2992:130.08,164.05,7.91
pose rider position 3002:130.22,164.84,7.29 3012:130.28,165.56,6.54 3016:130.3,165.81,6.2 3018:130.36,165.89,6.02 3019:130.39,165.93,6
pose rider position 3029:130.37,165.41,7.01 3039:130.26,164.91,7.88 3050:130.03,164.39,8.67 3060:129.81,163.92,9.24 3070:129.59,163.45,9.68
pose rider position 3080:129.37,162.98,9.98 3090:129.15,162.51,10.14 3101:128.91,162,10.15 3112:128.68,161.48,10 3122:128.56,160.97,9.71
pose rider position 3133:128.54,160.4,9.24 3143:128.55,159.89,8.66 3153:128.57,159.37,7.94 3163:128.58,158.85,7.09 3174:128.6,158.28,6
pose rider position 3184:128.74,157.32,7.11 3194:128.85,156.35,8.08 3204:128.96,155.38,8.91 3213:129.05,154.51,9.54 3223:129.16,153.54,10.11
pose rider position 3233:129.26,152.57,10.54 3244:129.38,151.5,10.85 3254:129.48,150.53,10.99 3265:129.6,149.47,10.98 3276:129.71,148.4,10.8
pose rider position 3286:129.82,147.43,10.49 3296:129.92,146.46,10.04 3306:130.02,145.49,9.46 3316:130.13,144.52,8.73 3326:130.23,143.55,7.87
pose rider position 3333:130.31,142.87,7.18 3350:130.31,142.87,4.07 3351:130.31,142.87,4 3361:129.68,142.18,5.26 3371:128.98,141.56,6.37
pose rider position 3382:128.17,140.92,7.44 3392:127.4,140.39,8.26 3402:126.6,139.91,8.94 3412:125.79,139.48,9.49 3423:124.88,139.05,9.93
pose rider position 3434:123.97,138.67,10.2 3444:123.16,138.31,10.3 3455:122.3,137.9,10.25 3465:121.55,137.52,10.06 3476:120.75,137.09,9.69
pose rider position 3487:119.99,136.65,9.15 3497:119.33,136.24,8.51 3507:118.71,135.82,7.74 3518:118.07,135.36,6.73 3529:117.47,134.9,5.55
pose rider position 3540:116.93,134.44,4.2 3541:116.88,134.4,4.07 3542:116.83,134.36,4 3552:116.05,134.17,4.66 3562:115.27,133.97,5.18
pose rider position 3571:114.57,133.78,5.53 3581:113.8,133.57,5.79 3591:113.02,133.37,5.91 3602:112.17,133.14,5.88 3613:111.31,132.91,5.68
pose rider position 3623:110.54,132.7,5.35 3633:109.76,132.5,4.89 3643:108.99,132.29,4.28 3653:108.21,132.08,3.54 3663:107.43,131.87,2.66
pose rider position 3666:107.2,131.81,2.37 3667:107.15,131.78,2.31 3677:106.86,131.58,2.96 3688:106.51,131.34,3.51 3699:106.15,131.09,3.89
pose rider position 3710:105.81,130.85,4.1 3720:105.5,130.63,4.15 3731:105.17,130.38,4.04 3741:104.88,130.16,3.8 3748:104.68,130,3.55
pose rider position 3758:104.33,129.75,4.06 3768:103.95,129.48,4.43 3778:103.58,129.21,4.67 3788:103.22,128.94,4.76 3799:102.83,128.65,4.71
pose rider position 3809:102.49,128.38,4.51 3819:102.15,128.11,4.17 3824:101.97,127.99,3.97 3834:100.85,127.99,5.02 3844:99.66,127.99,5.94
pose rider position 3854:98.42,127.99,6.71 3864:97.13,127.99,7.35 3875:95.68,127.99,7.89 3886:94.18,127.99,8.26 3896:92.81,127.99,8.45
pose rider position 3906:91.43,127.99,8.5 3916:90.05,127.99,8.42 3926:88.67,127.99,8.19 3936:87.3,127.99,7.83 3947:85.79,127.99,7.27
pose rider position 3957:84.42,127.99,6.61 3967:83.04,127.99,5.82 3977:81.67,127.99,4.89 3987:80.31,127.93,3.82 3997:79.95,128.38,5.19
pose rider position 4008:79.48,128.8,6.53 4019:78.93,129.11,7.7 4029:78.39,129.3,8.62 4039:77.83,129.42,9.4 4050:77.21,129.55,10.1
pose rider position 4061:76.59,129.67,10.63 4072:75.97,129.79,10.99 4082:75.41,129.9,11.17 4092:74.84,130.01,11.22 4103:74.22,130.14,11.11
pose rider position 4114:73.6,130.26,10.83 4125:72.98,130.36,10.38 4135:72.4,130.35,9.83 4146:71.78,130.28,9.06 4156:71.21,130.21,8.21
pose rider position 4165:70.69,130.15,7.34 4176:70.07,130.07,6.11 4186:69.49,130.01,4.85 4192:69.15,129.96,4.02 4193:69.1,129.96,4
pose rider position 4203:68.24,129.69,5.11 4213:67.38,129.42,6.08 4223:66.52,129.16,6.91 4232:65.74,128.92,7.54 4242:64.88,128.65,8.11
pose rider position 4252:64.02,128.39,8.54 4263:63.08,128.1,8.85 4273:62.22,127.83,8.99 4284:61.27,127.54,8.98 4295:60.32,127.25,8.8
pose rider position 4305:59.46,126.99,8.49 4315:58.6,126.73,8.04 4325:57.74,126.46,7.46 4335:56.88,126.2,6.73 4345:56.02,125.94,5.87
pose rider position 4355:55.16,125.67,4.87 4366:54.21,125.38,3.61 4371:53.78,125.25,2.98 4372:53.7,125.22,2.88 4381:52.97,125.23,4.16
pose rider position 4391:52.14,125.24,5.44 4401:51.31,125.19,6.59 4411:50.48,125.06,7.6 4421:49.67,124.84,8.46 4430:48.95,124.59,9.13
pose rider position 4440:48.17,124.26,9.73 4451:47.33,123.87,10.24 4461:46.59,123.51,10.55 4471:45.89,123.19,10.72 4481:45.22,122.92,10.76
pose rider position 4491:44.6,122.7,10.65 4499:44.12,122.51,10.48 4509:43.64,121.73,11.55 4520:43.03,120.96,12.56 4531:42.34,120.28,13.4
pose rider position 4541:41.65,119.74,14.02 4551:40.93,119.23,14.5 4561:40.22,118.73,14.84 4571:39.5,118.22,15.05 4581:38.77,117.72,15.11
pose rider position 4591:38.05,117.21,15.04 4602:37.26,116.66,14.8 4613:36.47,116.11,14.39 4624:35.67,115.55,13.81 4634:34.95,115.05,13.14
pose rider position 4645:34.16,114.5,12.24 4655:33.46,113.96,11.28 4662:33.01,113.54,10.52 4663:32.95,113.48,10.5 4673:33.01,112.51,11.61
pose rider position 4683:33.05,111.53,12.58 4693:33.09,110.56,13.41 4702:33.12,109.68,14.04 4712:33.15,108.71,14.61 4722:33.18,107.73,15.04
pose rider position 4733:33.22,106.66,15.35 4743:33.25,105.69,15.49 4754:33.29,104.62,15.48 4765:33.32,103.54,15.3 4775:33.36,102.57,14.99
pose rider position 4785:33.39,101.59,14.54 4795:33.42,100.62,13.96 4805:33.45,99.65,13.23 4815:33.48,98.67,12.37 4825:33.51,97.7,11.37
pose rider position 4827:33.52,97.5,11.15 4828:33.52,97.41,11.1 4838:33.47,96.71,12.45 4848:33.44,96.02,13.67 4859:33.43,95.3,14.84
pose rider position 4870:33.42,94.61,15.85 4880:33.44,94.01,16.61 4889:33.47,93.5,17.19 4900:33.53,92.91,17.74 4910:33.63,92.37,18.09
pose rider position 4920:33.86,91.79,18.3 4930:34.21,91.18,18.37 4940:34.61,90.59,18.31 4951:34.99,90.03,18.08 4962:35.27,89.54,17.68
pose rider position 4972:35.45,89.17,17.17 4975:35.49,89.07,17 4984:35.48,88.34,17.62 4994:35.37,87.54,18.18 5004:35.16,86.75,18.6
pose rider position 5015:34.82,85.92,18.9 5026:34.45,85.11,19.03 5037:34.07,84.3,18.99 5048:33.68,83.49,18.79 5058:33.34,82.75,18.45
pose rider position 5067:33.1,82.06,18.04 5077:32.92,81.26,17.44 5083:32.87,80.78,17.02 5084:32.86,80.69,17 5094:32.7,79.73,18.11
pose rider position 5104:32.53,78.77,19.08 5114:32.37,77.81,19.91 5123:32.22,76.95,20.54 5133:32.06,75.99,21.11 5143:31.89,75.02,21.54
pose rider position 5154:31.71,73.97,21.85 5164:31.54,73.01,21.99 5175:31.36,71.95,21.98 5186:31.18,70.89,21.8 5196:31.01,69.93,21.49
pose rider position 5206:30.84,68.97,21.04 5216:30.67,68.01,20.46 5226:30.51,67.05,19.73 5234:30.38,66.28,19.06 5243:30.85,65.55,19.87
pose rider position 5253:31.42,64.78,20.63 5263:32.04,64.05,21.26 5273:32.7,63.35,21.74 5283:33.37,62.69,22.09 5293:34.04,62.06,22.3
pose rider position 5303:34.69,61.46,22.37 5314:35.34,60.83,22.28 5325:35.92,60.23,22.03 5336:36.37,59.65,21.61 5347:36.71,59.1,21.03
pose rider position 5357:37.04,58.5,22.04 5368:37.33,57.85,22.99 5378:37.54,57.24,23.7 5388:37.69,56.62,24.27 5397:37.79,56.07,24.67
pose rider position 5407:37.85,55.46,24.99 5418:37.89,54.81,25.17 5428:37.92,54.23,25.19 5439:37.96,53.6,25.05 5449:38,53.04,24.78
pose rider position 5459:38.1,52.49,24.37 5469:38.29,51.93,23.82 5479:38.45,51.4,23.13 5480:38.46,51.35,23.05 5481:38.47,51.3,23.03
pose rider position 5490:39.04,50.7,24.04 5500:39.68,50.02,25.02 5510:40.36,49.39,25.87 5521:41.16,48.75,26.64 5532:42.01,48.17,27.24
pose rider position 5542:42.8,47.7,27.64 5553:43.71,47.23,27.92 5563:44.54,46.85,28.03 5574:45.45,46.47,27.99 5585:46.34,46.11,27.78
pose rider position 5595:47.1,45.76,27.44 5605:47.78,45.37,26.97 5616:48.44,44.89,26.29 5627:48.99,44.37,25.44 5631:49.16,44.17,25.1
pose rider position 5642:50.09,44.09,26.01 5652:50.93,43.98,26.69 5662:51.75,43.86,27.24 5673:52.66,43.76,27.68 5684:53.55,43.69,27.95
pose rider position 5695:54.43,43.66,28.05 5705:55.2,43.64,28 5716:56,43.61,27.78 5726:56.76,43.65,27.44 5735:57.48,43.78,27.03
pose rider position 5745:58.31,43.92,27.93 5755:59.16,44.04,28.69 5766:60.1,44.13,29.36 5777:61.03,44.22,29.86 5788:61.95,44.37,30.2
pose rider position 5798:62.78,44.56,30.36 5809:63.66,44.79,30.37 5819:64.45,45.01,30.24 5829:65.21,45.2,29.97 5840:66.05,45.48,29.51
pose rider position 5849:66.75,45.8,29.01 5850:66.82,45.85,29 5860:67.12,46.68,29.9 5870:67.36,47.52,30.65 5879:67.57,48.28,31.22
pose rider position 5890:67.81,49.22,31.75 5901:68.06,50.15,32.12 5911:68.28,51,32.3 5920:68.48,51.76,32.35 5930:68.7,52.61,32.28
pose rider position 5940:68.92,53.46,32.06 5950:69.14,54.31,31.71 5961:69.31,55.26,31.16 5964:69.34,55.52,30.98 5965:69.34,55.61,30.97
pose rider position 5975:69.1,56.27,31.93 5985:68.73,56.83,32.76 5996:68.21,57.33,33.5 6007:67.64,57.78,34.08 6018:67.07,58.21,34.49
pose rider position 6029:66.49,58.62,34.73 6040:65.91,59.03,34.8 6050:65.35,59.35,34.72 6060:64.76,59.6,34.5 6070:64.16,59.81,34.14
pose rider position 6080:63.52,59.94,33.65 6091:62.75,59.95,32.94 6092:62.7,59.95,32.94 6102:61.92,60.1,33.59 6112:61.15,60.31,34.09
pose rider position 6122:60.39,60.53,34.46 6132:59.63,60.75,34.69 6143:58.78,60.99,34.78 6153:58.02,61.22,34.71 6162:57.33,61.42,34.54
pose rider position 6172:56.57,61.64,34.21 6182:55.79,61.81,33.75 6192:55,61.87,33.14 6194:54.84,61.87,33 6195:54.76,61.87,33
pose rider position 6200:54.3,62.03,33.57
pose rider meter 0:0 14:0 68:0.56 69:0 151:0 194:0.45 195:0 217:0 304:0.91 305:0 372:0 465:0.97 466:0 607:0 634:0.28
pose rider meter 635:0 684:0 731:0.49 732:0 765:0 849:0.88 850:0 947:1 1007:1 1008:0 1105:1 1177:1 1178:0 1285:0 1338:0.55
pose rider meter 1339:0 1418:0 1464:0.48 1465:0 1562:0 1575:0.14 1576:0 1673:1 1684:1 1685:0 1782:1 1854:1 1855:0 1952:1
pose rider meter 2010:1 2011:0 2084:0 2166:0.85 2167:0 2245:0 2322:0.8 2323:0 2395:0 2465:0.73 2466:0 2563:1 2595:1 2596:0
pose rider meter 2660:0 2727:0.7 2728:0 2825:1 2867:1 2868:0 2936:0 3018:0.85 3019:0 3116:1 3173:1 3174:0 3275:0 3350:0.78
pose rider meter 3351:0 3506:0 3541:0.36 3542:0 3734:0 3823:0.93 3824:0 3982:0 3986:0.04 3987:0 4084:1 4192:1 4193:0
pose rider meter 4290:1 4371:1 4372:0 4408:0 4498:0.94 4499:0 4596:1 4662:1 4663:0 4736:0 4827:0.95 4828:0 4936:0 4974:0.4
pose rider meter 4975:0 5072:1 5083:1 5084:0 5167:0 5233:0.69 5234:0 5264:0 5346:0.85 5347:0 5444:1 5480:1 5481:0 5571:0
pose rider meter 5630:0.61 5631:0 5667:0 5734:0.7 5735:0 5782:0 5849:0.7 5850:0 5888:0 5964:0.79 5965:0 6058:0 6091:0.34
pose rider meter 6092:0 6189:1 6194:1 6195:0 6200:0.05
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
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose trigger:0 on 0:0 3511:0 3512:1
pose prop:0 position 0:127,165.5,6.94 2996:127,165.5,6.94 3000:127.1,165.6,6.99 3004:127.35,165.84,7.05 3007:127.64,165.95,7.11
pose prop:0 position 3010:127.97,165.95,7.15 3014:128.52,165.83,7.1 3015:128.68,165.81,7.07 3017:128.94,165.68,7.05 3019:129.22,165.54,6.98
pose prop:0 position 3023:129.62,164.91,7.53 3026:129.81,164.47,7.92 3029:129.9,164.13,8.26 3032:129.89,163.85,8.57 3037:129.68,163.49,9.04
pose prop:0 position 3042:129.37,163.27,9.48 3045:129.28,163.19,9.71 3054:129.25,162.83,10.32 3064:129.08,162.37,10.84 3074:128.87,161.9,11.22
pose prop:0 position 3084:128.65,161.43,11.46 3094:128.43,160.97,11.57 3105:128.19,160.45,11.52 3112:128.05,160.11,11.4 3118:128.07,159.77,11.25
pose prop:0 position 3126:128.22,159.3,10.96 3136:128.49,158.75,10.48 3146:128.59,158.23,9.86 3156:128.6,157.71,9.11 3167:128.63,157.14,8.11
pose prop:0 position 3174:128.63,156.78,7.39 3181:128.87,156.12,8.19 3191:129,155.15,9.21 3201:129.09,154.18,10.08 3211:129.19,153.21,10.82
pose prop:0 position 3221:129.29,152.24,11.41 3232:129.41,151.17,11.91 3243:129.53,150.11,12.23 3253:129.63,149.14,12.38
pose prop:0 position 3262:129.72,148.26,12.4 3273:129.84,147.2,12.27 3284:129.95,146.13,11.97 3295:130.07,145.07,11.5 3305:130.17,144.1,10.93
pose prop:0 position 3316:130.28,143.03,10.14 3326:130.39,142.06,9.28 3334:130.47,141.28,8.48 3345:130.46,141.37,6.4 3351:130.46,141.38,5.29
pose prop:0 position 3354:130.23,141.17,5.72 3357:129.89,140.99,6.13 3366:128.64,140.59,7.22 3368:128.42,140.49,7.45 3378:127.1,139.24,8.37
pose prop:0 position 3388:125.78,137.98,9.15 3398:124.46,136.73,9.8 3409:123.02,135.34,10.35 3420:121.57,133.96,10.73 3431:120.12,132.58,10.94
pose prop:0 position 3441:118.8,131.33,10.99 3452:117.35,129.95,10.88 3462:116.03,128.69,10.64 3473:114.59,127.31,10.21 3484:113.14,125.93,9.61
pose prop:0 position 3494:111.82,124.68,8.92 3504:110.5,123.42,8.09 3511:109.58,122.54,7.43 3512:108.5,121.5,6.44
pose prop:0 turn 0:0.707,0,0,0.707 3000:0.707,0,0,0.707 3014:0.818,0,0,0.575 3021:0.819,0,0,0.573 3031:0.702,0,0,0.712
pose prop:0 turn 3043:0.411,0,0,0.912 3050:0.224,0,0,0.975 3062:0.097,0,0,0.995 3097:0.047,0,0,0.999 3118:0.016,0,0,1
pose prop:0 turn 3143:-0.153,0,0,0.988 3177:-0.204,0,0,0.979 3254:-0.223,0,0,0.975 3351:-0.223,0,0,0.975 3360:-0.074,0,0,0.997
pose prop:0 turn 3372:0.096,0,0,0.995 3409:0.479,0,0,0.878 3451:0.818,0,0,0.575 3489:0.98,0,0,0.197 3511:0.999,0,0,-0.042
pose prop:0 turn 3512:0.707,0,0,0.707
pose prop:0 held 0:0 2996:0 2997:1 3368:1 3369:0
pose prop:0 pinned 0:0 3511:0 3512:1
pose rider stomping 0:0 1573:0 1574:1 1575:1 1576:0 3333:0 3334:1 3350:1 3351:0
pose mover:0 turn 0:1,0,0,0 37:0.9961,0,0,0.0882 74:0.9845,0,0,0.1757 112:0.9645,0,0,0.2641 150:0.9366,0,0,0.3503 188:0.9011,0,0,0.4337
pose mover:0 turn 228:0.8556,0,0,0.5176 269:0.801,0,0,0.5987 311:0.7371,0,0,0.6758 355:0.6622,0,0,0.7494 397:0.5839,0,0,0.8118
pose mover:0 turn 437:0.5038,0,0,0.8638 477:0.4192,0,0,0.9079 516:0.3331,0,0,0.9429 554:0.2463,0,0,0.9692 591:0.1599,0,0,0.9871
pose mover:0 turn 628:0.0722,0,0,0.9974 665:-0.016,0,0,0.9999 702:-0.1041,0,0,0.9946 740:-0.1937,0,0,0.9811 778:-0.2818,0,0,0.9595
pose mover:0 turn 816:-0.3675,0,0,0.93 855:-0.4523,0,0,0.8919 895:-0.5353,0,0,0.8447 936:-0.6152,0,0,0.7884 979:-0.6927,0,0,0.7212
pose mover:0 turn 1022:-0.7629,0,0,0.6465 1063:-0.8224,0,0,0.5689 1103:-0.8729,0,0,0.4879 1142:-0.9145,0,0,0.4047 1180:-0.9474,0,0,0.3202
pose mover:0 turn 1218:-0.9725,0,0,0.2331 1256:-0.9896,0,0,0.1441 1293:-0.9984,0,0,0.0563 1330:-0.9995,0,0,-0.032 1367:-0.9928,0,0,-0.12
pose mover:0 turn 1404:-0.9783,0,0,-0.2071 1442:-0.9556,0,0,-0.2948 1480:-0.9249,0,0,-0.3801 1518:-0.8867,0,0,-0.4623
pose mover:0 turn 1557:-0.8399,0,0,-0.5427 1598:-0.7829,0,0,-0.6221 1641:-0.7151,0,0,-0.6991 1685:-0.6379,0,0,-0.7702
pose mover:0 turn 1727:-0.5576,0,0,-0.8301 1767:-0.476,0,0,-0.8795 1806:-0.3922,0,0,-0.9199 1845:-0.305,0,0,-0.9524 1883:-0.2175,0,0,-0.9761
pose mover:0 turn 1920:-0.1306,0,0,-0.9914 1957:-0.0427,0,0,-0.9991 1994:0.0456,0,0,-0.999 2031:0.1335,0,0,-0.991 2068:0.2204,0,0,-0.9754
pose mover:0 turn 2106:0.3078,0,0,-0.9515 2144:0.3927,0,0,-0.9197 2183:0.4764,0,0,-0.8792 2223:0.5581,0,0,-0.8298 2264:0.6364,0,0,-0.7713
pose mover:0 turn 2307:0.7121,0,0,-0.7021 2350:0.7803,0,0,-0.6255 2391:0.8376,0,0,-0.5463 2431:0.8859,0,0,-0.4639 2470:0.9251,0,0,-0.3796
pose mover:0 turn 2508:0.9557,0,0,-0.2943 2545:0.9779,0,0,-0.2089 2582:0.9926,0,0,-0.1218 2619:0.9994,0,0,-0.0338 2656:0.9985,0,0,0.0544
pose mover:0 turn 2693:0.9898,0,0,0.1422 2730:0.9734,0,0,0.229 2767:0.9495,0,0,0.3139 2806:0.9162,0,0,0.4008 2845:0.875,0,0,0.4842
pose mover:0 turn 2886:0.8235,0,0,0.5673 2928:0.7626,0,0,0.6469 2971:0.6923,0,0,0.7216 3014:0.6148,0,0,0.7887 3055:0.5348,0,0,0.845
pose mover:0 turn 3095:0.4518,0,0,0.8921 3134:0.367,0,0,0.9302 3171:0.2835,0,0,0.959 3209:0.1955,0,0,0.9807 3246:0.1083,0,0,0.9941
pose mover:0 turn 3283:0.0202,0,0,0.9998 3320:-0.068,0,0,0.9977 3357:-0.1557,0,0,0.9878 3394:-0.2422,0,0,0.9702 3431:-0.3268,0,0,0.9451
pose mover:0 turn 3469:-0.411,0,0,0.9116 3508:-0.494,0,0,0.8695 3549:-0.5765,0,0,0.8171 3591:-0.6554,0,0,0.7553 3634:-0.7293,0,0,0.6842
pose mover:0 turn 3676:-0.7941,0,0,0.6078 3717:-0.8497,0,0,0.5273 3757:-0.8961,0,0,0.4439 3796:-0.9334,0,0,0.3588 3834:-0.9621,0,0,0.2728
pose mover:0 turn 3871:-0.9824,0,0,0.1869 3909:-0.9953,0,0,0.0971 3946:-1,0,0,0.009 3984:-0.9967,0,0,-0.0816 4022:-0.9852,0,0,-0.1715
pose mover:0 turn 4059:-0.9662,0,0,-0.2577 4096:-0.9397,0,0,-0.3419 4134:-0.9049,0,0,-0.4256 4173:-0.8615,0,0,-0.5078
pose mover:0 turn 4213:-0.8091,0,0,-0.5876 4255:-0.7463,0,0,-0.6656 4299:-0.6724,0,0,-0.7402 4341:-0.595,0,0,-0.8037 4381:-0.5157,0,0,-0.8568
pose mover:0 turn 4421:-0.4317,0,0,-0.902 4459:-0.3483,0,0,-0.9374 4497:-0.2619,0,0,-0.9651 4534:-0.1758,0,0,-0.9844 4571:-0.0883,0,0,-0.9961
pose mover:0 turn 4608:-0.0002,0,0,-1 4645:0.088,0,0,-0.9961 4682:0.1755,0,0,-0.9845 4719:0.2616,0,0,-0.9652 4757:0.3479,0,0,-0.9375
pose mover:0 turn 4795:0.4314,0,0,-0.9022 4834:0.5134,0,0,-0.8582 4875:0.5947,0,0,-0.8039 4917:0.6722,0,0,-0.7404 4962:0.7477,0,0,-0.6641
pose mover:0 turn 5004:0.8104,0,0,-0.5859 5045:0.8637,0,0,-0.504 5084:0.9068,0,0,-0.4215 5123:0.9421,0,0,-0.3355 5162:0.9692,0,0,-0.2465
pose mover:0 turn 5200:0.9875,0,0,-0.1577 5237:0.9975,0,0,-0.07 5273:0.9999,0,0,0.0158 5310:0.9946,0,0,0.1039 5347:0.9815,0,0,0.1912
pose mover:0 turn 5384:0.9609,0,0,0.277 5423:0.931,0,0,0.3651 5462:0.893,0,0,0.45 5502:0.8461,0,0,0.5331 5544:0.7885,0,0,0.6151
pose mover:0 turn 5587:0.7213,0,0,0.6926 5631:0.6448,0,0,0.7644 5673:0.5651,0,0,0.8251 5714:0.4818,0,0,0.8763 5753:0.3983,0,0,0.9173
pose mover:0 turn 5791:0.3136,0,0,0.9496 5829:0.2263,0,0,0.9741 5866:0.1395,0,0,0.9902 5903:0.0517,0,0,0.9987 5940:-0.0366,0,0,0.9993
pose mover:0 turn 5977:-0.1246,0,0,0.9922 6015:-0.2139,0,0,0.9769 6054:-0.3037,0,0,0.9528 6093:-0.391,0,0,0.9204 6132:-0.4748,0,0,0.8801
pose mover:0 turn 6172:-0.5565,0,0,0.8308 6200:-0.6107,0,0,0.7918
pose mover:1 turn 0:1,0,0,0 47:0.996,0,0,-0.0896 93:0.9843,0,0,-0.1766 140:0.9645,0,0,-0.2641 188:0.9363,0,0,-0.3512 237:0.8994,0,0,-0.4371
pose mover:1 turn 286:0.8546,0,0,-0.5192 336:0.8013,0,0,-0.5983 389:0.7367,0,0,-0.6762 444:0.6618,0,0,-0.7497 497:0.5827,0,0,-0.8127
pose mover:1 turn 548:0.5009,0,0,-0.8655 598:0.4162,0,0,-0.9093 647:0.3294,0,0,-0.9442 695:0.2417,0,0,-0.9704 742:0.1537,0,0,-0.9881
pose mover:1 turn 788:0.0665,0,0,-0.9978 834:-0.0213,0,0,-0.9998 880:-0.1089,0,0,-0.9941 927:-0.1975,0,0,-0.9803 974:-0.2845,0,0,-0.9587
pose mover:1 turn 1022:-0.3711,0,0,-0.9286 1071:-0.4562,0,0,-0.8899 1121:-0.5389,0,0,-0.8424 1173:-0.6197,0,0,-0.7848
pose mover:1 turn 1227:-0.6972,0,0,-0.7169 1281:-0.7673,0,0,-0.6413 1333:-0.827,0,0,-0.5621 1383:-0.8769,0,0,-0.4807 1433:-0.9187,0,0,-0.395
pose mover:1 turn 1482:-0.9516,0,0,-0.3075 1530:-0.9757,0,0,-0.2191 1577:-0.9914,0,0,-0.1308 1623:-0.9991,0,0,-0.0433
pose mover:1 turn 1670:-0.9989,0,0,0.0463 1717:-0.9908,0,0,0.1357 1764:-0.9746,0,0,0.2239 1811:-0.9506,0,0,0.3103 1859:-0.9183,0,0,0.396
pose mover:1 turn 1908:-0.8773,0,0,0.48 1958:-0.8275,0,0,0.5615 2010:-0.7678,0,0,0.6407 2064:-0.6978,0,0,0.7163 2117:-0.6219,0,0,0.7831
pose mover:1 turn 2168:-0.5428,0,0,0.8399 2218:-0.4603,0,0,0.8878 2267:-0.3754,0,0,0.9269 2315:-0.289,0,0,0.9573 2362:-0.202,0,0,0.9794
pose mover:1 turn 2408:-0.1154,0,0,0.9933 2455:-0.0259,0,0,0.9997 2502:0.0638,0,0,0.998 2548:0.151,0,0,0.9885 2594:0.2372,0,0,0.9715
pose mover:1 turn 2642:0.3251,0,0,0.9457 2690:0.4102,0,0,0.912 2739:0.4936,0,0,0.8697 2790:0.5758,0,0,0.8176 2842:0.654,0,0,0.7565
pose mover:1 turn 2897:0.7297,0,0,0.6838 2951:0.7962,0,0,0.6051 3002:0.8512,0,0,0.5248 3052:0.8974,0,0,0.4413 3101:0.9347,0,0,0.3556
pose mover:1 turn 3149:0.9633,0,0,0.2686 3196:0.9835,0,0,0.1812 3243:0.9957,0,0,0.0923 3289:1,0,0,0.0046 3336:0.9964,0,0,-0.085
pose mover:1 turn 3383:0.9848,0,0,-0.1739 3430:0.9652,0,0,-0.2615 3477:0.9379,0,0,-0.3469 3525:0.9022,0,0,-0.4312 3574:0.858,0,0,-0.5136
pose mover:1 turn 3625:0.804,0,0,-0.5946 3678:0.7399,0,0,-0.6728 3733:0.6653,0,0,-0.7466 3786:0.5865,0,0,-0.81 3836:0.5066,0,0,-0.8622
pose mover:1 turn 3885:0.4239,0,0,-0.9057 3933:0.3392,0,0,-0.9407 3980:0.2535,0,0,-0.9673 4027:0.1659,0,0,-0.9862 4074:0.0768,0,0,-0.997
pose mover:1 turn 4119:-0.009,0,0,-1 4165:-0.0967,0,0,-0.9953 4212:-0.1855,0,0,-0.9827 4260:-0.2746,0,0,-0.9616 4308:-0.3614,0,0,-0.9324
pose mover:1 turn 4357:-0.4469,0,0,-0.8946 4407:-0.5302,0,0,-0.8479 4458:-0.6101,0,0,-0.7924 4512:-0.6884,0,0,-0.7254
pose mover:1 turn 4567:-0.7606,0,0,-0.6492 4620:-0.8223,0,0,-0.5691 4671:-0.8737,0,0,-0.4865 4720:-0.9153,0,0,-0.4027
pose mover:1 turn 4768:-0.9483,0,0,-0.3173 4815:-0.9729,0,0,-0.2311 4861:-0.9895,0,0,-0.1448 4908:-0.9985,0,0,-0.0556
pose mover:1 turn 4955:-0.9994,0,0,0.0341 5001:-0.9926,0,0,0.1216 5048:-0.9777,0,0,0.21 5096:-0.9544,0,0,0.2986 5144:-0.923,0,0,0.3847
pose mover:1 turn 5193:-0.8831,0,0,0.4692 5244:-0.8333,0,0,0.5528 5296:-0.7744,0,0,0.6327 5350:-0.7052,0,0,0.709 5403:-0.63,0,0,0.7766
pose mover:1 turn 5454:-0.5515,0,0,0.8342 5504:-0.4695,0,0,0.8829 5552:-0.3867,0,0,0.9222 5600:-0.3007,0,0,0.9537 5647:-0.214,0,0,0.9768
pose mover:1 turn 5694:-0.1257,0,0,0.9921 5740:-0.0382,0,0,0.9993 5787:0.0515,0,0,0.9987 5833:0.1389,0,0,0.9903 5880:0.2271,0,0,0.9739
pose mover:1 turn 5927:0.3134,0,0,0.9496 5975:0.399,0,0,0.917 6025:0.4846,0,0,0.8748 6076:0.5673,0,0,0.8235 6128:0.6461,0,0,0.7632
pose mover:1 turn 6182:0.7212,0,0,0.6927 6200:0.7446,0,0,0.6675
pose mover:2 turn 0:1,0,0,0 23:0.9961,0,0,0.0877 46:0.9846,0,0,0.1747 69:0.9655,0,0,0.2604 92:0.9389,0,0,0.3441 115:0.9052,0,0,0.4251
pose mover:2 turn 140:0.8605,0,0,0.5094 165:0.8081,0,0,0.5891 191:0.7457,0,0,0.6663 218:0.6732,0,0,0.7395 244:0.5966,0,0,0.8026
pose mover:2 turn 269:0.5174,0,0,0.8558 294:0.4335,0,0,0.9012 318:0.3492,0,0,0.9371 342:0.262,0,0,0.9651 365:0.1763,0,0,0.9843
pose mover:2 turn 388:0.0893,0,0,0.996 411:0.0016,0,0,1 434:-0.0861,0,0,0.9963 457:-0.1731,0,0,0.9849 480:-0.2588,0,0,0.9659
pose mover:2 turn 503:-0.3425,0,0,0.9395 527:-0.4271,0,0,0.9042 551:-0.508,0,0,0.8614 577:-0.5909,0,0,0.8068 603:-0.6679,0,0,0.7442
pose mover:2 turn 630:-0.741,0,0,0.6716 656:-0.8039,0,0,0.5948 681:-0.8569,0,0,0.5155 705:-0.9005,0,0,0.4349 729:-0.9365,0,0,0.3507
pose mover:2 turn 752:-0.9636,0,0,0.2672 775:-0.9834,0,0,0.1817 799:-0.9959,0,0,0.091 822:-1,0,0,0.0033 845:-0.9964,0,0,-0.0844
pose mover:2 turn 868:-0.9852,0,0,-0.1715 892:-0.9654,0,0,-0.2609 916:-0.9374,0,0,-0.3482 939:-0.9033,0,0,-0.429 964:-0.8583,0,0,-0.5132
pose mover:2 turn 989:-0.8055,0,0,-0.5926 1015:-0.7428,0,0,-0.6695 1042:-0.6699,0,0,-0.7424 1068:-0.5931,0,0,-0.8052 1094:-0.5104,0,0,-0.86
pose mover:2 turn 1119:-0.4261,0,0,-0.9047 1143:-0.3415,0,0,-0.9399 1167:-0.2541,0,0,-0.9672 1190:-0.1683,0,0,-0.9857
pose mover:2 turn 1213:-0.0812,0,0,-0.9967 1236:0.0065,0,0,-1 1259:0.0942,0,0,-0.9956 1283:0.1849,0,0,-0.9828 1306:0.2704,0,0,-0.9628
pose mover:2 turn 1330:0.3573,0,0,-0.934 1354:0.4413,0,0,-0.8974 1379:0.5248,0,0,-0.8512 1404:0.6036,0,0,-0.7973 1430:0.6796,0,0,-0.7336
pose mover:2 turn 1457:0.7515,0,0,-0.6598 1483:0.8132,0,0,-0.582 1508:0.8649,0,0,-0.5019 1532:0.9072,0,0,-0.4206 1556:0.9419,0,0,-0.3359
pose mover:2 turn 1579:0.9677,0,0,-0.252 1602:0.9861,0,0,-0.1661 1625:0.9969,0,0,-0.079 1648:1,0,0,0.0087 1671:0.9953,0,0,0.0964
pose mover:2 turn 1694:0.9831,0,0,0.1833 1718:0.9622,0,0,0.2725 1742:0.9332,0,0,0.3594 1766:0.8964,0,0,0.4433 1791:0.8501,0,0,0.5267
pose mover:2 turn 1817:0.7937,0,0,0.6083 1844:0.7269,0,0,0.6868 1871:0.6523,0,0,0.7579 1896:0.5771,0,0,0.8166 1921:0.4967,0,0,0.8679
pose mover:2 turn 1945:0.4152,0,0,0.9097 1969:0.3302,0,0,0.9439 1993:0.2425,0,0,0.9702 2017:0.1527,0,0,0.9883 2040:0.0654,0,0,0.9979
pose mover:2 turn 2063:-0.0224,0,0,0.9997 2085:-0.1062,0,0,0.9943 2108:-0.193,0,0,0.9812 2131:-0.2783,0,0,0.9605 2154:-0.3614,0,0,0.9324
pose mover:2 turn 2178:-0.4452,0,0,0.8954 2202:-0.5253,0,0,0.8509 2227:-0.604,0,0,0.797 2253:-0.68,0,0,0.7332 2280:-0.7518,0,0,0.6593
pose mover:2 turn 2306:-0.8135,0,0,0.5816 2331:-0.8652,0,0,0.5014 2356:-0.9091,0,0,0.4167 2380:-0.9434,0,0,0.3317 2404:-0.9698,0,0,0.244
pose mover:2 turn 2427:-0.9874,0,0,0.1581 2450:-0.9975,0,0,0.0708 2473:-0.9999,0,0,-0.0169 2496:-0.9945,0,0,-0.1045 2519:-0.9815,0,0,-0.1913
pose mover:2 turn 2542:-0.961,0,0,-0.2767 2566:-0.9316,0,0,-0.3635 2590:-0.8944,0,0,-0.4472 2615:-0.8478,0,0,-0.5304 2640:-0.7934,0,0,-0.6088
pose mover:2 turn 2667:-0.7265,0,0,-0.6872 2694:-0.6519,0,0,-0.7583 2720:-0.5736,0,0,-0.8192 2746:-0.4896,0,0,-0.872 2771:-0.4042,0,0,-0.9147
pose mover:2 turn 2795:-0.3189,0,0,-0.9478 2818:-0.2345,0,0,-0.9721 2841:-0.1483,0,0,-0.9889 2864:-0.061,0,0,-0.9981 2886:0.0229,0,0,-0.9997
pose mover:2 turn 2909:0.1105,0,0,-0.9939 2932:0.1972,0,0,-0.9804 2956:0.2861,0,0,-0.9582 2980:0.3726,0,0,-0.928 3004:0.4559,0,0,-0.89
pose mover:2 turn 3029:0.5387,0,0,-0.8425 3055:0.6195,0,0,-0.785 3082:0.697,0,0,-0.7171 3109:0.7671,0,0,-0.6415 3135:0.8269,0,0,-0.5624
pose mover:2 turn 3160:0.8767,0,0,-0.481 3184:0.9171,0,0,-0.3987 3208:0.9497,0,0,-0.3132 3232:0.9744,0,0,-0.225 3255:0.9903,0,0,-0.1386
pose mover:2 turn 3278:0.9987,0,0,-0.0512 3301:0.9993,0,0,0.0365 3324:0.9923,0,0,0.124 3347:0.9776,0,0,0.2106 3370:0.9553,0,0,0.2955
pose mover:2 turn 3393:0.9257,0,0,0.3781 3417:0.8873,0,0,0.4613 3442:0.8393,0,0,0.5437 3467:0.7836,0,0,0.6212 3493:0.7182,0,0,0.6958
pose mover:2 turn 3519:0.6457,0,0,0.7636 3545:0.5669,0,0,0.8238 3570:0.4858,0,0,0.8741 3594:0.4037,0,0,0.9149 3618:0.3183,0,0,0.948
pose mover:2 turn 3641:0.234,0,0,0.9722 3664:0.1478,0,0,0.989 3687:0.0605,0,0,0.9982 3710:-0.0273,0,0,0.9996 3733:-0.1148,0,0,0.9934
pose mover:2 turn 3756:-0.2015,0,0,0.9795 3779:-0.2866,0,0,0.958 3802:-0.3695,0,0,0.9292 3826:-0.453,0,0,0.8915 3851:-0.5359,0,0,0.8443
pose mover:2 turn 3877:-0.617,0,0,0.787 3903:-0.6919,0,0,0.722 3930:-0.7625,0,0,0.647 3956:-0.8229,0,0,0.5682 3981:-0.8733,0,0,0.4872
pose mover:2 turn 4006:-0.9158,0,0,0.4017 4030:-0.9487,0,0,0.3163 4053:-0.9728,0,0,0.2319 4077:-0.9899,0,0,0.1419 4100:-0.9985,0,0,0.0545
pose mover:2 turn 4123:-0.9994,0,0,-0.0333 4146:-0.9927,0,0,-0.1208 4169:-0.9783,0,0,-0.2074 4193:-0.9552,0,0,-0.296 4217:-0.9241,0,0,-0.3822
pose mover:2 turn 4241:-0.8852,0,0,-0.4651 4266:-0.8369,0,0,-0.5474 4292:-0.7785,0,0,-0.6276 4319:-0.7098,0,0,-0.7044
pose mover:2 turn 4346:-0.6335,0,0,-0.7737 4372:-0.5538,0,0,-0.8327 4397:-0.4719,0,0,-0.8817 4421:-0.3892,0,0,-0.9211
pose mover:2 turn 4444:-0.3069,0,0,-0.9517 4467:-0.2223,0,0,-0.975 4490:-0.1359,0,0,-0.9907 4513:-0.0485,0,0,-0.9988 4536:0.0393,0,0,-0.9992
pose mover:2 turn 4559:0.1267,0,0,-0.9919 4582:0.2132,0,0,-0.977 4605:0.2981,0,0,-0.9545 4629:0.3842,0,0,-0.9233 4653:0.4671,0,0,-0.8842
pose mover:2 turn 4678:0.5492,0,0,-0.8357 4703:0.6263,0,0,-0.7795 4730:0.7032,0,0,-0.711 4757:0.7727,0,0,-0.6348 4783:0.8318,0,0,-0.5551
pose mover:2 turn 4808:0.8809,0,0,-0.4733 4832:0.9205,0,0,-0.3907 4856:0.9524,0,0,-0.3049 4879:0.9755,0,0,-0.2202 4902:0.991,0,0,-0.1338
pose mover:2 turn 4925:0.9989,0,0,-0.0463 4948:0.9991,0,0,0.0414 4971:0.9917,0,0,0.1289 4994:0.9765,0,0,0.2154 5017:0.9539,0,0,0.3002
pose mover:2 turn 5041:0.9224,0,0,0.3862 5065:0.8832,0,0,0.469 5090:0.8345,0,0,0.551 5116:0.7758,0,0,0.631 5143:0.7067,0,0,0.7075
pose mover:2 turn 5170:0.6302,0,0,0.7765 5196:0.5501,0,0,0.8351 5221:0.468,0,0,0.8837 5245:0.3852,0,0,0.9228 5268:0.3028,0,0,0.9531
pose mover:2 turn 5292:0.2143,0,0,0.9768 5315:0.1278,0,0,0.9918 5338:0.0403,0,0,0.9992 5361:-0.0474,0,0,0.9989 5384:-0.1349,0,0,0.9909
pose mover:2 turn 5407:-0.2212,0,0,0.9752 5430:-0.3059,0,0,0.9521 5454:-0.3917,0,0,0.9201 5479:-0.4776,0,0,0.8786 5504:-0.5592,0,0,0.829
pose mover:2 turn 5529:-0.6357,0,0,0.772 5556:-0.7117,0,0,0.7025 5582:-0.7778,0,0,0.6285 5607:-0.8342,0,0,0.5515 5632:-0.8829,0,0,0.4695
pose mover:2 turn 5656:-0.9222,0,0,0.3867 5680:-0.9537,0,0,0.3007 5703:-0.9764,0,0,0.2159 5726:-0.9916,0,0,0.1294 5749:-0.9991,0,0,0.042
pose mover:2 turn 5772:-0.999,0,0,-0.0458 5795:-0.9911,0,0,-0.1332 5818:-0.9756,0,0,-0.2196 5842:-0.9514,0,0,-0.308 5866:-0.9192,0,0,-0.3937
pose mover:2 turn 5890:-0.8793,0,0,-0.4762 5915:-0.83,0,0,-0.5578 5941:-0.7706,0,0,-0.6373 5968:-0.7009,0,0,-0.7133 5995:-0.6238,0,0,-0.7816
pose mover:2 turn 6021:-0.5433,0,0,-0.8396 6046:-0.4608,0,0,-0.8875 6070:-0.3776,0,0,-0.926 6094:-0.2913,0,0,-0.9566 6117:-0.2063,0,0,-0.9785
pose mover:2 turn 6140:-0.1197,0,0,-0.9928 6163:-0.0322,0,0,-0.9995 6186:0.0556,0,0,-0.9985 6200:0.1089,0,0,-0.9941
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 456:0.0785,0,0,0.9969 483:-0.0098,0,0,1 510:-0.098,0,0,0.9952 537:-0.1855,0,0,0.9827 565:-0.2746,0,0,0.9616
pose mover:3 turn 593:-0.3614,0,0,0.9324 621:-0.4452,0,0,0.8954 650:-0.5281,0,0,0.8492 680:-0.6088,0,0,0.7934 711:-0.686,0,0,0.7276
pose mover:3 turn 743:-0.7583,0,0,0.6519 773:-0.8185,0,0,0.5745 802:-0.8693,0,0,0.4943 831:-0.9122,0,0,0.4097 859:-0.9459,0,0,0.3245
pose mover:3 turn 887:-0.9716,0,0,0.2366 914:-0.9887,0,0,0.15 941:-0.9981,0,0,0.0621 968:-0.9997,0,0,-0.0262 995:-0.9934,0,0,-0.1143
pose mover:3 turn 1022:-0.9795,0,0,-0.2015 1049:-0.9579,0,0,-0.2872 1077:-0.9276,0,0,-0.3736 1105:-0.8895,0,0,-0.4569
pose mover:3 turn 1134:-0.8422,0,0,-0.5391 1164:-0.7853,0,0,-0.6191 1195:-0.7186,0,0,-0.6954 1226:-0.6445,0,0,-0.7646
pose mover:3 turn 1256:-0.5664,0,0,-0.8241 1285:-0.4858,0,0,-0.8741 1314:-0.4007,0,0,-0.9162 1342:-0.3152,0,0,-0.949 1369:-0.2303,0,0,-0.9731
pose mover:3 turn 1396:-0.1435,0,0,-0.9897 1423:-0.0556,0,0,-0.9985 1450:0.0327,0,0,-0.9995 1477:0.1208,0,0,-0.9927 1504:0.2079,0,0,-0.9781
pose mover:3 turn 1531:0.2934,0,0,-0.956 1559:0.3797,0,0,-0.9251 1587:0.4627,0,0,-0.8865 1616:0.5446,0,0,-0.8387 1646:0.6242,0,0,-0.7812
pose mover:3 turn 1677:0.7001,0,0,-0.714 1708:0.7688,0,0,-0.6394 1738:0.8278,0,0,-0.561 1767:0.8773,0,0,-0.48 1796:0.9188,0,0,-0.3947
pose mover:3 turn 1824:0.9511,0,0,-0.309 1851:0.9746,0,0,-0.2239 1878:0.9906,0,0,-0.137 1905:0.9988,0,0,-0.0491 1932:0.9992,0,0,0.0393
pose mover:3 turn 1959:0.9919,0,0,0.1273 1987:0.9761,0,0,0.2175 2015:0.9521,0,0,0.3059 2043:0.9201,0,0,0.3917 2071:0.8804,0,0,0.4743
pose mover:3 turn 2100:0.8315,0,0,0.5556 2130:0.773,0,0,0.6344 2162:0.7025,0,0,0.7117 2193:0.6268,0,0,0.7792 2223:0.5474,0,0,0.8369
pose mover:3 turn 2252:0.4656,0,0,0.885 2280:0.3827,0,0,0.9239 2308:0.2965,0,0,0.955 2335:0.2111,0,0,0.9775 2362:0.124,0,0,0.9923
pose mover:3 turn 2389:0.036,0,0,0.9994 2416:-0.0523,0,0,0.9986 2443:-0.1403,0,0,0.9901 2470:-0.2271,0,0,0.9739 2497:-0.3121,0,0,0.95
pose mover:3 turn 2525:-0.3977,0,0,0.9175 2554:-0.4829,0,0,0.8757 2583:-0.5637,0,0,0.826 2613:-0.642,0,0,0.7667 2644:-0.7163,0,0,0.6978
pose mover:3 turn 2675:-0.7833,0,0,0.6217 2705:-0.8404,0,0,0.5419 2733:-0.8865,0,0,0.4627 2761:-0.9251,0,0,0.3797 2789:-0.956,0,0,0.2934
pose mover:3 turn 2816:-0.9781,0,0,0.2079 2843:-0.9927,0,0,0.1208 2870:-0.9995,0,0,0.0327 2897:-0.9985,0,0,-0.0556 2924:-0.9897,0,0,-0.1435
pose mover:3 turn 2952:-0.9724,0,0,-0.2334 2979:-0.948,0,0,-0.3183 3007:-0.9149,0,0,-0.4037 3036:-0.8725,0,0,-0.4886 3065:-0.8223,0,0,-0.5691
pose mover:3 turn 3095:-0.7625,0,0,-0.647 3126:-0.6931,0,0,-0.7209 3158:-0.6139,0,0,-0.7894 3188:-0.5336,0,0,-0.8457 3217:-0.4511,0,0,-0.8925
pose mover:3 turn 3245:-0.3675,0,0,-0.93 3272:-0.284,0,0,-0.9588 3299:-0.1983,0,0,-0.9801 3326:-0.111,0,0,-0.9938 3353:-0.0229,0,0,-0.9997
pose mover:3 turn 3380:0.0654,0,0,-0.9979 3407:0.1532,0,0,-0.9882 3434:0.2398,0,0,-0.9708 3461:0.3245,0,0,-0.9459 3489:0.4097,0,0,-0.9122
pose mover:3 turn 3518:0.4943,0,0,-0.8693 3547:0.5745,0,0,-0.8185 3577:0.6519,0,0,-0.7583 3609:0.7276,0,0,-0.686 3640:0.7934,0,0,-0.6088
pose mover:3 turn 3670:0.8492,0,0,-0.5281 3699:0.8954,0,0,-0.4452 3727:0.9324,0,0,-0.3614 3755:0.9616,0,0,-0.2746 3783:0.9827,0,0,-0.1855
pose mover:3 turn 3810:0.9952,0,0,-0.098 3837:1,0,0,-0.0098 3864:0.9969,0,0,0.0785 3891:0.9861,0,0,0.1661 3918:0.9676,0,0,0.2525
pose mover:3 turn 3945:0.9415,0,0,0.3369 3973:0.9068,0,0,0.4216 4002:0.8627,0,0,0.5057 4031:0.8109,0,0,0.5851 4061:0.7497,0,0,0.6618
pose mover:3 turn 4093:0.6764,0,0,0.7365 4124:0.5983,0,0,0.8013 4154:0.5169,0,0,0.856 4183:0.4335,0,0,0.9012 4211:0.3492,0,0,0.9371
pose mover:3 turn 4239:0.262,0,0,0.9651 4266:0.1758,0,0,0.9844 4293:0.0882,0,0,0.9961 4320:0,0,0,1 4347:-0.0882,0,0,0.9961
pose mover:3 turn 4374:-0.1758,0,0,0.9844 4401:-0.262,0,0,0.9651 4429:-0.3492,0,0,0.9371 4457:-0.4335,0,0,0.9012 4486:-0.5169,0,0,0.856
pose mover:3 turn 4516:-0.5983,0,0,0.8013 4547:-0.6764,0,0,0.7365 4579:-0.7497,0,0,0.6618 4609:-0.8109,0,0,0.5851 4638:-0.8627,0,0,0.5057
pose mover:3 turn 4667:-0.9068,0,0,0.4216 4695:-0.9415,0,0,0.3369 4722:-0.9676,0,0,0.2525 4749:-0.9861,0,0,0.1661 4776:-0.9969,0,0,0.0785
pose mover:3 turn 4803:-1,0,0,-0.0098 4830:-0.9952,0,0,-0.098 4857:-0.9827,0,0,-0.1855 4885:-0.9616,0,0,-0.2746 4913:-0.9324,0,0,-0.3614
pose mover:3 turn 4941:-0.8954,0,0,-0.4452 4970:-0.8492,0,0,-0.5281 5000:-0.7934,0,0,-0.6088 5031:-0.7276,0,0,-0.686 5063:-0.6519,0,0,-0.7583
pose mover:3 turn 5093:-0.5745,0,0,-0.8185 5122:-0.4943,0,0,-0.8693 5151:-0.4097,0,0,-0.9122 5179:-0.3245,0,0,-0.9459
pose mover:3 turn 5207:-0.2366,0,0,-0.9716 5234:-0.15,0,0,-0.9887 5261:-0.0621,0,0,-0.9981 5288:0.0262,0,0,-0.9997 5315:0.1143,0,0,-0.9934
pose mover:3 turn 5342:0.2015,0,0,-0.9795 5369:0.2872,0,0,-0.9579 5397:0.3736,0,0,-0.9276 5425:0.4569,0,0,-0.8895 5454:0.5391,0,0,-0.8422
pose mover:3 turn 5484:0.6191,0,0,-0.7853 5515:0.6954,0,0,-0.7186 5546:0.7646,0,0,-0.6445 5576:0.8241,0,0,-0.5664 5605:0.8741,0,0,-0.4858
pose mover:3 turn 5634:0.9162,0,0,-0.4007 5662:0.949,0,0,-0.3152 5689:0.9731,0,0,-0.2303 5716:0.9897,0,0,-0.1435 5743:0.9985,0,0,-0.0556
pose mover:3 turn 5770:0.9995,0,0,0.0327 5797:0.9927,0,0,0.1208 5824:0.9781,0,0,0.2079 5851:0.956,0,0,0.2934 5879:0.9251,0,0,0.3797
pose mover:3 turn 5907:0.8865,0,0,0.4627 5936:0.8387,0,0,0.5446 5966:0.7812,0,0,0.6242 5997:0.714,0,0,0.7001 6028:0.6394,0,0,0.7688
pose mover:3 turn 6058:0.561,0,0,0.8278 6087:0.48,0,0,0.8773 6116:0.3947,0,0,0.9188 6144:0.309,0,0,0.9511 6171:0.2239,0,0,0.9746
pose mover:3 turn 6198:0.137,0,0,0.9906 6200:0.1305,0,0,0.9914
pose mover:4 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:4 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:4 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:4 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:4 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:4 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:4 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:4 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:4 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:4 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:4 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:4 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:4 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:4 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:4 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:4 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:4 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:4 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:4 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:4 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:4 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:4 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:4 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:4 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:4 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:4 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:4 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:4 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:4 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:4 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:4 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:4 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:4 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:4 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:4 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:4 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:4 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6200:-0.3624,0,0,0.932
pose mover:5 turn 0:1,0,0,0 37:0.996,0,0,0.0896 74:0.984,0,0,0.1784 112:0.9634,0,0,0.2682 149:0.9355,0,0,0.3534 187:0.899,0,0,0.4379
pose mover:5 turn 226:0.8537,0,0,0.5208 267:0.7978,0,0,0.603 309:0.7323,0,0,0.6809 351:0.6594,0,0,0.7518 391:0.5835,0,0,0.8121
pose mover:5 turn 430:0.5042,0,0,0.8636 469:0.4204,0,0,0.9073 507:0.3352,0,0,0.9422 545:0.2471,0,0,0.969 582:0.1593,0,0,0.9872
pose mover:5 turn 618:0.0727,0,0,0.9974 655:-0.017,0,0,0.9999 692:-0.1064,0,0,0.9943 729:-0.1951,0,0,0.9808 766:-0.2821,0,0,0.9594
pose mover:5 turn 804:-0.3692,0,0,0.9294 843:-0.4553,0,0,0.8904 883:-0.5393,0,0,0.8421 923:-0.6183,0,0,0.7859 964:-0.6932,0,0,0.7207
pose mover:5 turn 1007:-0.7645,0,0,0.6447 1048:-0.8247,0,0,0.5656 1087:-0.8744,0,0,0.4853 1126:-0.9163,0,0,0.4006 1164:-0.9492,0,0,0.3146
pose mover:5 turn 1201:-0.9736,0,0,0.2283 1238:-0.9901,0,0,0.1402 1274:-0.9986,0,0,0.0533 1310:-0.9994,0,0,-0.0339 1346:-0.9927,0,0,-0.1209
pose mover:5 turn 1383:-0.9779,0,0,-0.2093 1421:-0.9545,0,0,-0.2984 1459:-0.923,0,0,-0.3849 1498:-0.8825,0,0,-0.4703 1537:-0.8342,0,0,-0.5515
pose mover:5 turn 1578:-0.7753,0,0,-0.6315 1620:-0.7071,0,0,-0.7071 1662:-0.6316,0,0,-0.7753 1702:-0.5536,0,0,-0.8328
pose mover:5 turn 1742:-0.4704,0,0,-0.8825 1780:-0.3872,0,0,-0.922 1818:-0.3007,0,0,-0.9537 1855:-0.2141,0,0,-0.9768 1892:-0.1258,0,0,-0.9921
pose mover:5 turn 1928:-0.0388,0,0,-0.9992 1964:0.0484,0,0,-0.9988 2000:0.1353,0,0,-0.9908 2037:0.2235,0,0,-0.9747 2074:0.3099,0,0,-0.9508
pose mover:5 turn 2112:0.396,0,0,-0.9182 2151:0.4809,0,0,-0.8768 2191:0.5636,0,0,-0.8261 2232:0.6427,0,0,-0.7661 2274:0.7173,0,0,-0.6968
pose mover:5 turn 2316:0.7844,0,0,-0.6203 2357:0.8421,0,0,-0.5394 2396:0.8892,0,0,-0.4575 2434:0.9275,0,0,-0.3738 2472:0.958,0,0,-0.2869
pose mover:5 turn 2509:0.9798,0,0,-0.1999 2546:0.9938,0,0,-0.1113 2583:0.9998,0,0,-0.0219 2620:0.9977,0,0,0.0678 2656:0.988,0,0,0.1545
pose mover:5 turn 2693:0.9702,0,0,0.2423 2730:0.9446,0,0,0.3283 2768:0.9104,0,0,0.4137 2807:0.8673,0,0,0.4978 2847:0.815,0,0,0.5795
pose mover:5 turn 2888:0.7535,0,0,0.6575 2931:0.681,0,0,0.7323 2973:0.603,0,0,0.7977 3012:0.525,0,0,0.8511 3051:0.4424,0,0,0.8968
pose mover:5 turn 3088:0.3602,0,0,0.9329 3125:0.2752,0,0,0.9614 3162:0.188,0,0,0.9822 3199:0.0993,0,0,0.9951 3236:0.0098,0,0,1
pose mover:5 turn 3273:-0.0798,0,0,0.9968 3310:-0.1688,0,0,0.9857 3347:-0.2564,0,0,0.9666 3385:-0.3442,0,0,0.9389 3423:-0.4291,0,0,0.9032
pose mover:5 turn 3461:-0.5104,0,0,0.8599 3501:-0.5912,0,0,0.8065 3542:-0.6683,0,0,0.7439 3585:-0.7421,0,0,0.6703 3626:-0.805,0,0,0.5933
pose mover:5 turn 3667:-0.8599,0,0,0.5105 3706:-0.9042,0,0,0.4271 3744:-0.9397,0,0,0.3421 3781:-0.9665,0,0,0.2566 3817:-0.9852,0,0,0.1714
pose mover:5 turn 3853:-0.9964,0,0,0.0848 3890:-1,0,0,-0.0048 3926:-0.9958,0,0,-0.0919 3963:-0.9835,0,0,-0.1807 4000:-0.9634,0,0,-0.2681
pose mover:5 turn 4038:-0.9347,0,0,-0.3556 4076:-0.898,0,0,-0.44 4115:-0.8524,0,0,-0.5228 4154:-0.7993,0,0,-0.601 4196:-0.7341,0,0,-0.6791
pose mover:5 turn 4240:-0.6576,0,0,-0.7534 4281:-0.5796,0,0,-0.8149 4321:-0.498,0,0,-0.8672 4360:-0.4139,0,0,-0.9103 4397:-0.3307,0,0,-0.9437
pose mover:5 turn 4434:-0.2448,0,0,-0.9696 4471:-0.157,0,0,-0.9876 4508:-0.0679,0,0,-0.9977 4545:0.0217,0,0,-0.9998 4582:0.1112,0,0,-0.9938
pose mover:5 turn 4619:0.1997,0,0,-0.9799 4656:0.2867,0,0,-0.958 4693:0.3714,0,0,-0.9285 4731:0.4552,0,0,-0.8904 4770:0.5372,0,0,-0.8435
pose mover:5 turn 4811:0.6182,0,0,-0.786 4853:0.6949,0,0,-0.7191 4896:0.766,0,0,-0.6429 4937:0.826,0,0,-0.5637 4977:0.8767,0,0,-0.4811
pose mover:5 turn 5016:0.9182,0,0,-0.3962 5054:0.9507,0,0,-0.3101 5091:0.9747,0,0,-0.2237 5128:0.9908,0,0,-0.1355 5164:0.9988,0,0,-0.0486
pose mover:5 turn 5201:0.9992,0,0,0.0411 5238:0.9915,0,0,0.1304 5275:0.9758,0,0,0.2187 5312:0.9523,0,0,0.3052 5350:0.9202,0,0,0.3915
pose mover:5 turn 5389:0.8791,0,0,0.4766 5428:0.8302,0,0,0.5575 5469:0.7708,0,0,0.6371 5512:0.7003,0,0,0.7138 5554:0.6241,0,0,0.7813
pose mover:5 turn 5594:0.5456,0,0,0.8381 5633:0.464,0,0,0.8858 5671:0.3806,0,0,0.9248 5709:0.2939,0,0,0.9558 5745:0.2095,0,0,0.9778
pose mover:5 turn 5781:0.1235,0,0,0.9924 5818:0.0341,0,0,0.9994 5855:-0.0556,0,0,0.9985 5892:-0.1448,0,0,0.9895 5929:-0.2328,0,0,0.9725
pose mover:5 turn 5966:-0.319,0,0,0.9478 6004:-0.4048,0,0,0.9144 6043:-0.4893,0,0,0.8721 6082:-0.5695,0,0,0.822 6122:-0.6464,0,0,0.763
pose mover:5 turn 6164:-0.7206,0,0,0.6934 6200:-0.7783,0,0,0.6279
pose mover:6 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:6 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:6 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:6 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:6 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:6 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:6 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:6 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:6 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:6 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:6 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:6 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:6 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:6 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:6 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:6 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:6 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:6 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:6 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:6 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:6 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:6 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:6 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:6 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:6 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:6 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:6 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:6 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:6 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:6 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:6 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:6 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:6 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:6 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:6 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:6 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:6 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6200:-0.3624,0,0,0.932
pose mover:7 turn 0:1,0,0,0 33:0.996,0,0,0.0899 65:0.9843,0,0,0.1763 97:0.9652,0,0,0.2615 130:0.9378,0,0,0.3471 163:0.9028,0,0,0.43
pose mover:7 turn 197:0.8591,0,0,0.5118 232:0.8064,0,0,0.5913 269:0.7428,0,0,0.6695 307:0.6695,0,0,0.7428 344:0.5913,0,0,0.8064
pose mover:7 turn 379:0.5118,0,0,0.8591 413:0.43,0,0,0.9028 447:0.3446,0,0,0.9388 480:0.2588,0,0,0.9659 513:0.171,0,0,0.9853
pose mover:7 turn 546:0.0817,0,0,0.9967 579:-0.0082,0,0,1 612:-0.098,0,0,0.9952 644:-0.1844,0,0,0.9829 677:-0.272,0,0,0.9623
pose mover:7 turn 710:-0.3573,0,0,0.934 744:-0.4423,0,0,0.8969 778:-0.5234,0,0,0.8521 814:-0.6044,0,0,0.7967 852:-0.6836,0,0,0.7299
pose mover:7 turn 890:-0.7554,0,0,0.6552 926:-0.816,0,0,0.578 961:-0.8674,0,0,0.4976 996:-0.9109,0,0,0.4127 1030:-0.9452,0,0,0.3266
pose mover:7 turn 1063:-0.9707,0,0,0.2403 1096:-0.9884,0,0,0.1521 1128:-0.9979,0,0,0.0654 1161:-0.9997,0,0,-0.0245 1193:-0.9938,0,0,-0.1116
pose mover:7 turn 1226:-0.9797,0,0,-0.2004 1259:-0.9577,0,0,-0.2877 1292:-0.928,0,0,-0.3726 1326:-0.8895,0,0,-0.4569 1360:-0.8434,0,0,-0.5373
pose mover:7 turn 1396:-0.7867,0,0,-0.6174 1434:-0.7186,0,0,-0.6954 1471:-0.6449,0,0,-0.7643 1508:-0.5646,0,0,-0.8254
pose mover:7 turn 1543:-0.4834,0,0,-0.8754 1577:-0.4002,0,0,-0.9164 1610:-0.3163,0,0,-0.9487 1643:-0.2297,0,0,-0.9733
pose mover:7 turn 1676:-0.1413,0,0,-0.99 1709:-0.0518,0,0,-0.9987 1742:0.0382,0,0,-0.9993 1775:0.1278,0,0,-0.9918 1808:0.2164,0,0,-0.9763
pose mover:7 turn 1841:0.3033,0,0,-0.9529 1874:0.3877,0,0,-0.9218 1908:0.4714,0,0,-0.8819 1943:0.5533,0,0,-0.833 1979:0.6323,0,0,-0.7747
pose mover:7 turn 2016:0.7071,0,0,-0.7071 2054:0.7765,0,0,-0.6302 2090:0.8345,0,0,-0.551 2125:0.8832,0,0,-0.469 2159:0.9228,0,0,-0.3852
pose mover:7 turn 2192:0.9537,0,0,-0.3007 2225:0.9769,0,0,-0.2138 2257:0.9918,0,0,-0.1278 2290:0.9993,0,0,-0.0382 2323:0.9987,0,0,0.0518
pose mover:7 turn 2356:0.99,0,0,0.1413 2389:0.9733,0,0,0.2297 2422:0.9487,0,0,0.3163 2456:0.9153,0,0,0.4027 2490:0.8741,0,0,0.4858
pose mover:7 turn 2525:0.8238,0,0,0.5669 2561:0.7643,0,0,0.6449 2599:0.6935,0,0,0.7205 2636:0.6174,0,0,0.7867 2673:0.535,0,0,0.8449
pose mover:7 turn 2708:0.452,0,0,0.892 2742:0.3675,0,0,0.93 2775:0.2824,0,0,0.9593 2808:0.1951,0,0,0.9808 2840:0.1089,0,0,0.9941
pose mover:7 turn 2873:0.0191,0,0,0.9998 2905:-0.0681,0,0,0.9977 2937:-0.1548,0,0,0.9879 2969:-0.2403,0,0,0.9707 3002:-0.3266,0,0,0.9452
pose mover:7 turn 3036:-0.4127,0,0,0.9109 3071:-0.4976,0,0,0.8674 3106:-0.578,0,0,0.816 3142:-0.6552,0,0,0.7554 3180:-0.7299,0,0,0.6836
pose mover:7 turn 3218:-0.7967,0,0,0.6044 3254:-0.8521,0,0,0.5234 3289:-0.8981,0,0,0.4398 3323:-0.9349,0,0,0.3548 3355:-0.9623,0,0,0.272
pose mover:7 turn 3388:-0.9829,0,0,0.1844 3420:-0.9952,0,0,0.098 3453:-1,0,0,0.0082 3486:-0.9967,0,0,-0.0817 3519:-0.9853,0,0,-0.171
pose mover:7 turn 3552:-0.9659,0,0,-0.2588 3585:-0.9388,0,0,-0.3446 3619:-0.9028,0,0,-0.43 3653:-0.8591,0,0,-0.5118 3688:-0.8064,0,0,-0.5913
pose mover:7 turn 3725:-0.7428,0,0,-0.6695 3763:-0.6695,0,0,-0.7428 3800:-0.5913,0,0,-0.8064 3835:-0.5118,0,0,-0.8591
pose mover:7 turn 3869:-0.43,0,0,-0.9028 3903:-0.3446,0,0,-0.9388 3936:-0.2588,0,0,-0.9659 3969:-0.171,0,0,-0.9853 4002:-0.0817,0,0,-0.9967
pose mover:7 turn 4035:0.0082,0,0,-1 4068:0.098,0,0,-0.9952 4100:0.1844,0,0,-0.9829 4133:0.272,0,0,-0.9623 4166:0.3573,0,0,-0.934
pose mover:7 turn 4200:0.4423,0,0,-0.8969 4234:0.5234,0,0,-0.8521 4270:0.6044,0,0,-0.7967 4308:0.6836,0,0,-0.7299 4346:0.7554,0,0,-0.6552
pose mover:7 turn 4382:0.816,0,0,-0.578 4417:0.8674,0,0,-0.4976 4452:0.9109,0,0,-0.4127 4486:0.9452,0,0,-0.3266 4519:0.9707,0,0,-0.2403
pose mover:7 turn 4552:0.9884,0,0,-0.1521 4584:0.9979,0,0,-0.0654 4617:0.9997,0,0,0.0245 4649:0.9938,0,0,0.1116 4682:0.9797,0,0,0.2004
pose mover:7 turn 4715:0.9577,0,0,0.2877 4748:0.928,0,0,0.3726 4782:0.8895,0,0,0.4569 4816:0.8434,0,0,0.5373 4852:0.7867,0,0,0.6174
pose mover:7 turn 4890:0.7186,0,0,0.6954 4927:0.6449,0,0,0.7643 4964:0.5646,0,0,0.8254 4999:0.4834,0,0,0.8754 5033:0.4002,0,0,0.9164
pose mover:7 turn 5066:0.3163,0,0,0.9487 5099:0.2297,0,0,0.9733 5132:0.1413,0,0,0.99 5165:0.0518,0,0,0.9987 5198:-0.0382,0,0,0.9993
pose mover:7 turn 5231:-0.1278,0,0,0.9918 5264:-0.2164,0,0,0.9763 5297:-0.3033,0,0,0.9529 5330:-0.3877,0,0,0.9218 5364:-0.4714,0,0,0.8819
pose mover:7 turn 5399:-0.5533,0,0,0.833 5435:-0.6323,0,0,0.7747 5472:-0.7071,0,0,0.7071 5510:-0.7765,0,0,0.6302 5546:-0.8345,0,0,0.551
pose mover:7 turn 5581:-0.8832,0,0,0.469 5615:-0.9228,0,0,0.3852 5648:-0.9537,0,0,0.3007 5681:-0.9769,0,0,0.2138 5713:-0.9918,0,0,0.1278
pose mover:7 turn 5746:-0.9993,0,0,0.0382 5779:-0.9987,0,0,-0.0518 5812:-0.99,0,0,-0.1413 5845:-0.9733,0,0,-0.2297 5878:-0.9487,0,0,-0.3163
pose mover:7 turn 5912:-0.9153,0,0,-0.4027 5946:-0.8741,0,0,-0.4858 5981:-0.8238,0,0,-0.5669 6017:-0.7643,0,0,-0.6449
pose mover:7 turn 6055:-0.6935,0,0,-0.7205 6092:-0.6174,0,0,-0.7867 6129:-0.535,0,0,-0.8449 6164:-0.452,0,0,-0.892 6198:-0.3675,0,0,-0.93
pose mover:7 turn 6200:-0.3624,0,0,-0.932
pose mover:8 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:8 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:8 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:8 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:8 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:8 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:8 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:8 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:8 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:8 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:8 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:8 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:8 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:8 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:8 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:8 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:8 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:8 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:8 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:8 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:8 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:8 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:8 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:8 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:8 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:8 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:8 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:8 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:8 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:8 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:8 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:8 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:8 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:8 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:8 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:8 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:8 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6200:-0.3624,0,0,0.932
pose mover:9 turn 0:1,0,0,0 16:0.9962,0,0,0.0872 32:0.9848,0,0,0.1736 48:0.9659,0,0,0.2588 64:0.9397,0,0,0.342 81:0.904,0,0,0.4276
pose mover:9 turn 98:0.8605,0,0,0.5094 115:0.8097,0,0,0.5869 133:0.7482,0,0,0.6634 152:0.6756,0,0,0.7373 170:0.6001,0,0,0.7999
pose mover:9 turn 187:0.5234,0,0,0.8521 204:0.4423,0,0,0.8969 221:0.3573,0,0,0.934 237:0.2746,0,0,0.9616 253:0.1897,0,0,0.9818
pose mover:9 turn 269:0.1034,0,0,0.9946 285:0.0164,0,0,0.9999 301:-0.0708,0,0,0.9975 317:-0.1575,0,0,0.9875 333:-0.243,0,0,0.97
pose mover:9 turn 349:-0.3266,0,0,0.9452 366:-0.4127,0,0,0.9109 383:-0.4953,0,0,0.8687 400:-0.5736,0,0,0.8192 418:-0.6511,0,0,0.759
pose mover:9 turn 437:-0.7261,0,0,0.6876 455:-0.79,0,0,0.6131 472:-0.8434,0,0,0.5373 489:-0.8895,0,0,0.4569 506:-0.928,0,0,0.3726
pose mover:9 turn 522:-0.9569,0,0,0.2903 538:-0.9786,0,0,0.2058 554:-0.9928,0,0,0.1197 570:-0.9995,0,0,0.0327 586:-0.9985,0,0,-0.0545
pose mover:9 turn 602:-0.99,0,0,-0.1413 618:-0.9739,0,0,-0.2271 634:-0.9504,0,0,-0.3111 651:-0.9175,0,0,-0.3977 668:-0.8767,0,0,-0.481
pose mover:9 turn 685:-0.8284,0,0,-0.5601 703:-0.7695,0,0,-0.6386 722:-0.6994,0,0,-0.7148 741:-0.6217,0,0,-0.7833 759:-0.5419,0,0,-0.8404
pose mover:9 turn 776:-0.4617,0,0,-0.887 793:-0.3776,0,0,-0.926 809:-0.2955,0,0,-0.9553 825:-0.2111,0,0,-0.9775 841:-0.1251,0,0,-0.9921
pose mover:9 turn 857:-0.0382,0,0,-0.9993 873:0.0491,0,0,-0.9988 889:0.1359,0,0,-0.9907 905:0.2218,0,0,-0.9751 921:0.3059,0,0,-0.9521
pose mover:9 turn 938:0.3927,0,0,-0.9197 955:0.4762,0,0,-0.8793 972:0.5556,0,0,-0.8315 990:0.6344,0,0,-0.773 1008:0.7071,0,0,-0.7071
pose mover:9 turn 1027:0.7765,0,0,-0.6302 1045:0.8345,0,0,-0.551 1062:0.8819,0,0,-0.4714 1079:0.9218,0,0,-0.3877 1095:0.9521,0,0,-0.3059
pose mover:9 turn 1111:0.9751,0,0,-0.2218 1127:0.9907,0,0,-0.1359 1143:0.9988,0,0,-0.0491 1159:0.9993,0,0,0.0382 1175:0.9921,0,0,0.1251
pose mover:9 turn 1191:0.9775,0,0,0.2111 1207:0.9553,0,0,0.2955 1223:0.926,0,0,0.3776 1240:0.887,0,0,0.4617 1257:0.8404,0,0,0.5419
pose mover:9 turn 1275:0.7833,0,0,0.6217 1294:0.7148,0,0,0.6994 1313:0.6386,0,0,0.7695 1331:0.5601,0,0,0.8284 1348:0.481,0,0,0.8767
pose mover:9 turn 1365:0.3977,0,0,0.9175 1382:0.3111,0,0,0.9504 1398:0.2271,0,0,0.9739 1414:0.1413,0,0,0.99 1430:0.0545,0,0,0.9985
pose mover:9 turn 1446:-0.0327,0,0,0.9995 1462:-0.1197,0,0,0.9928 1478:-0.2058,0,0,0.9786 1494:-0.2903,0,0,0.9569 1510:-0.3726,0,0,0.928
pose mover:9 turn 1527:-0.4569,0,0,0.8895 1544:-0.5373,0,0,0.8434 1562:-0.6174,0,0,0.7867 1581:-0.6954,0,0,0.7186 1599:-0.7625,0,0,0.647
pose mover:9 turn 1617:-0.8223,0,0,0.5691 1634:-0.8714,0,0,0.4905 1651:-0.9131,0,0,0.4077 1667:-0.9452,0,0,0.3266 1683:-0.97,0,0,0.243
pose mover:9 turn 1699:-0.9875,0,0,0.1575 1715:-0.9975,0,0,0.0708 1731:-0.9999,0,0,-0.0164 1747:-0.9946,0,0,-0.1034 1763:-0.9818,0,0,-0.1897
pose mover:9 turn 1779:-0.9616,0,0,-0.2746 1795:-0.934,0,0,-0.3573 1812:-0.8969,0,0,-0.4423 1829:-0.8521,0,0,-0.5234 1847:-0.7967,0,0,-0.6044
pose mover:9 turn 1866:-0.7299,0,0,-0.6836 1885:-0.6552,0,0,-0.7554 1903:-0.578,0,0,-0.816 1920:-0.5,0,0,-0.866 1937:-0.4177,0,0,-0.9086
pose mover:9 turn 1954:-0.3317,0,0,-0.9434 1970:-0.2483,0,0,-0.9687 1986:-0.1629,0,0,-0.9866 2002:-0.0763,0,0,-0.9971
pose mover:9 turn 2018:0.0109,0,0,-0.9999 2034:0.098,0,0,-0.9952 2050:0.1844,0,0,-0.9829 2066:0.2693,0,0,-0.963 2082:0.3523,0,0,-0.9359
pose mover:9 turn 2099:0.4374,0,0,-0.8993 2116:0.5188,0,0,-0.8549 2133:0.5957,0,0,-0.8032 2151:0.6716,0,0,-0.741 2170:0.7446,0,0,-0.6675
pose mover:9 turn 2188:0.8064,0,0,-0.5913 2205:0.8577,0,0,-0.5141 2222:0.9016,0,0,-0.4325 2238:0.9359,0,0,-0.3523 2254:0.963,0,0,-0.2693
pose mover:9 turn 2270:0.9829,0,0,-0.1844 2286:0.9952,0,0,-0.098 2302:0.9999,0,0,-0.0109 2318:0.9971,0,0,0.0763 2334:0.9866,0,0,0.1629
pose mover:9 turn 2350:0.9687,0,0,0.2483 2366:0.9434,0,0,0.3317 2383:0.9086,0,0,0.4177 2400:0.866,0,0,0.5 2417:0.816,0,0,0.578
pose mover:9 turn 2435:0.7554,0,0,0.6552 2454:0.6836,0,0,0.7299 2473:0.6044,0,0,0.7967 2491:0.5234,0,0,0.8521 2508:0.4423,0,0,0.8969
pose mover:9 turn 2525:0.3573,0,0,0.934 2541:0.2746,0,0,0.9616 2557:0.1897,0,0,0.9818 2573:0.1034,0,0,0.9946 2589:0.0164,0,0,0.9999
pose mover:9 turn 2605:-0.0708,0,0,0.9975 2621:-0.1575,0,0,0.9875 2637:-0.243,0,0,0.97 2653:-0.3266,0,0,0.9452 2670:-0.4127,0,0,0.9109
pose mover:9 turn 2687:-0.4953,0,0,0.8687 2704:-0.5736,0,0,0.8192 2722:-0.6511,0,0,0.759 2741:-0.7261,0,0,0.6876 2759:-0.79,0,0,0.6131
pose mover:9 turn 2776:-0.8434,0,0,0.5373 2793:-0.8895,0,0,0.4569 2810:-0.928,0,0,0.3726 2826:-0.9569,0,0,0.2903 2842:-0.9786,0,0,0.2058
pose mover:9 turn 2858:-0.9928,0,0,0.1197 2874:-0.9995,0,0,0.0327 2890:-0.9985,0,0,-0.0545 2906:-0.99,0,0,-0.1413 2922:-0.9739,0,0,-0.2271
pose mover:9 turn 2938:-0.9504,0,0,-0.3111 2955:-0.9175,0,0,-0.3977 2972:-0.8767,0,0,-0.481 2989:-0.8284,0,0,-0.5601 3007:-0.7695,0,0,-0.6386
pose mover:9 turn 3026:-0.6994,0,0,-0.7148 3045:-0.6217,0,0,-0.7833 3063:-0.5419,0,0,-0.8404 3080:-0.4617,0,0,-0.887 3097:-0.3776,0,0,-0.926
pose mover:9 turn 3113:-0.2955,0,0,-0.9553 3129:-0.2111,0,0,-0.9775 3145:-0.1251,0,0,-0.9921 3161:-0.0382,0,0,-0.9993
pose mover:9 turn 3177:0.0491,0,0,-0.9988 3193:0.1359,0,0,-0.9907 3209:0.2218,0,0,-0.9751 3225:0.3059,0,0,-0.9521 3242:0.3927,0,0,-0.9197
pose mover:9 turn 3259:0.4762,0,0,-0.8793 3276:0.5556,0,0,-0.8315 3294:0.6344,0,0,-0.773 3312:0.7071,0,0,-0.7071 3331:0.7765,0,0,-0.6302
pose mover:9 turn 3349:0.8345,0,0,-0.551 3366:0.8819,0,0,-0.4714 3383:0.9218,0,0,-0.3877 3399:0.9521,0,0,-0.3059 3415:0.9751,0,0,-0.2218
pose mover:9 turn 3431:0.9907,0,0,-0.1359 3447:0.9988,0,0,-0.0491 3463:0.9993,0,0,0.0382 3479:0.9921,0,0,0.1251 3495:0.9775,0,0,0.2111
pose mover:9 turn 3511:0.9553,0,0,0.2955 3527:0.926,0,0,0.3776 3544:0.887,0,0,0.4617 3561:0.8404,0,0,0.5419 3579:0.7833,0,0,0.6217
pose mover:9 turn 3598:0.7148,0,0,0.6994 3617:0.6386,0,0,0.7695 3635:0.5601,0,0,0.8284 3652:0.481,0,0,0.8767 3669:0.3977,0,0,0.9175
pose mover:9 turn 3686:0.3111,0,0,0.9504 3702:0.2271,0,0,0.9739 3718:0.1413,0,0,0.99 3734:0.0545,0,0,0.9985 3750:-0.0327,0,0,0.9995
pose mover:9 turn 3766:-0.1197,0,0,0.9928 3782:-0.2058,0,0,0.9786 3798:-0.2903,0,0,0.9569 3814:-0.3726,0,0,0.928 3831:-0.4569,0,0,0.8895
pose mover:9 turn 3848:-0.5373,0,0,0.8434 3866:-0.6174,0,0,0.7867 3885:-0.6954,0,0,0.7186 3903:-0.7625,0,0,0.647 3921:-0.8223,0,0,0.5691
pose mover:9 turn 3938:-0.8714,0,0,0.4905 3955:-0.9131,0,0,0.4077 3971:-0.9452,0,0,0.3266 3987:-0.97,0,0,0.243 4003:-0.9875,0,0,0.1575
pose mover:9 turn 4019:-0.9975,0,0,0.0708 4035:-0.9999,0,0,-0.0164 4051:-0.9946,0,0,-0.1034 4067:-0.9818,0,0,-0.1897 4083:-0.9616,0,0,-0.2746
pose mover:9 turn 4099:-0.934,0,0,-0.3573 4116:-0.8969,0,0,-0.4423 4133:-0.8521,0,0,-0.5234 4151:-0.7967,0,0,-0.6044 4170:-0.7299,0,0,-0.6836
pose mover:9 turn 4189:-0.6552,0,0,-0.7554 4207:-0.578,0,0,-0.816 4224:-0.5,0,0,-0.866 4241:-0.4177,0,0,-0.9086 4258:-0.3317,0,0,-0.9434
pose mover:9 turn 4274:-0.2483,0,0,-0.9687 4290:-0.1629,0,0,-0.9866 4306:-0.0763,0,0,-0.9971 4322:0.0109,0,0,-0.9999 4338:0.098,0,0,-0.9952
pose mover:9 turn 4354:0.1844,0,0,-0.9829 4370:0.2693,0,0,-0.963 4386:0.3523,0,0,-0.9359 4403:0.4374,0,0,-0.8993 4420:0.5188,0,0,-0.8549
pose mover:9 turn 4437:0.5957,0,0,-0.8032 4455:0.6716,0,0,-0.741 4474:0.7446,0,0,-0.6675 4492:0.8064,0,0,-0.5913 4509:0.8577,0,0,-0.5141
pose mover:9 turn 4526:0.9016,0,0,-0.4325 4542:0.9359,0,0,-0.3523 4558:0.963,0,0,-0.2693 4574:0.9829,0,0,-0.1844 4590:0.9952,0,0,-0.098
pose mover:9 turn 4606:0.9999,0,0,-0.0109 4622:0.9971,0,0,0.0763 4638:0.9866,0,0,0.1629 4654:0.9687,0,0,0.2483 4670:0.9434,0,0,0.3317
pose mover:9 turn 4687:0.9086,0,0,0.4177 4704:0.866,0,0,0.5 4721:0.816,0,0,0.578 4739:0.7554,0,0,0.6552 4758:0.6836,0,0,0.7299
pose mover:9 turn 4777:0.6044,0,0,0.7967 4795:0.5234,0,0,0.8521 4812:0.4423,0,0,0.8969 4829:0.3573,0,0,0.934 4845:0.2746,0,0,0.9616
pose mover:9 turn 4861:0.1897,0,0,0.9818 4877:0.1034,0,0,0.9946 4893:0.0164,0,0,0.9999 4909:-0.0708,0,0,0.9975 4925:-0.1575,0,0,0.9875
pose mover:9 turn 4941:-0.243,0,0,0.97 4957:-0.3266,0,0,0.9452 4974:-0.4127,0,0,0.9109 4991:-0.4953,0,0,0.8687 5008:-0.5736,0,0,0.8192
pose mover:9 turn 5026:-0.6511,0,0,0.759 5045:-0.7261,0,0,0.6876 5063:-0.79,0,0,0.6131 5080:-0.8434,0,0,0.5373 5097:-0.8895,0,0,0.4569
pose mover:9 turn 5114:-0.928,0,0,0.3726 5130:-0.9569,0,0,0.2903 5146:-0.9786,0,0,0.2058 5162:-0.9928,0,0,0.1197 5178:-0.9995,0,0,0.0327
pose mover:9 turn 5194:-0.9985,0,0,-0.0545 5210:-0.99,0,0,-0.1413 5226:-0.9739,0,0,-0.2271 5242:-0.9504,0,0,-0.3111 5259:-0.9175,0,0,-0.3977
pose mover:9 turn 5276:-0.8767,0,0,-0.481 5293:-0.8284,0,0,-0.5601 5311:-0.7695,0,0,-0.6386 5330:-0.6994,0,0,-0.7148 5349:-0.6217,0,0,-0.7833
pose mover:9 turn 5367:-0.5419,0,0,-0.8404 5384:-0.4617,0,0,-0.887 5401:-0.3776,0,0,-0.926 5417:-0.2955,0,0,-0.9553 5433:-0.2111,0,0,-0.9775
pose mover:9 turn 5449:-0.1251,0,0,-0.9921 5465:-0.0382,0,0,-0.9993 5481:0.0491,0,0,-0.9988 5497:0.1359,0,0,-0.9907 5513:0.2218,0,0,-0.9751
pose mover:9 turn 5529:0.3059,0,0,-0.9521 5546:0.3927,0,0,-0.9197 5563:0.4762,0,0,-0.8793 5580:0.5556,0,0,-0.8315 5598:0.6344,0,0,-0.773
pose mover:9 turn 5616:0.7071,0,0,-0.7071 5635:0.7765,0,0,-0.6302 5653:0.8345,0,0,-0.551 5670:0.8819,0,0,-0.4714 5687:0.9218,0,0,-0.3877
pose mover:9 turn 5703:0.9521,0,0,-0.3059 5719:0.9751,0,0,-0.2218 5735:0.9907,0,0,-0.1359 5751:0.9988,0,0,-0.0491 5767:0.9993,0,0,0.0382
pose mover:9 turn 5783:0.9921,0,0,0.1251 5799:0.9775,0,0,0.2111 5815:0.9553,0,0,0.2955 5831:0.926,0,0,0.3776 5848:0.887,0,0,0.4617
pose mover:9 turn 5865:0.8404,0,0,0.5419 5883:0.7833,0,0,0.6217 5902:0.7148,0,0,0.6994 5921:0.6386,0,0,0.7695 5939:0.5601,0,0,0.8284
pose mover:9 turn 5956:0.481,0,0,0.8767 5973:0.3977,0,0,0.9175 5990:0.3111,0,0,0.9504 6006:0.2271,0,0,0.9739 6022:0.1413,0,0,0.99
pose mover:9 turn 6038:0.0545,0,0,0.9985 6054:-0.0327,0,0,0.9995 6070:-0.1197,0,0,0.9928 6086:-0.2058,0,0,0.9786 6102:-0.2903,0,0,0.9569
pose mover:9 turn 6118:-0.3726,0,0,0.928 6135:-0.4569,0,0,0.8895 6152:-0.5373,0,0,0.8434 6170:-0.6174,0,0,0.7867 6189:-0.6954,0,0,0.7186
pose mover:9 turn 6200:-0.7373,0,0,0.6756
pose mover:10 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:10 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:10 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:10 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:10 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:10 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:10 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:10 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:10 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:10 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:10 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:10 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:10 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:10 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:10 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:10 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:10 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:10 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:10 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:10 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:10 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:10 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:10 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:10 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:10 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:10 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:10 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:10 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:10 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:10 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:10 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:10 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:10 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:10 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:10 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:10 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:10 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:10 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:10 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:10 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:10 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:10 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:10 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:10 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:10 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:10 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:10 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:10 turn 6200:-0.6552,-0.7554,0,0
pose mover:11 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:11 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:11 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:11 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:11 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:11 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:11 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:11 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:11 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:11 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:11 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:11 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:11 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:11 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:11 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:11 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:11 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:11 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:11 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:11 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:11 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:11 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:11 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:11 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:11 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:11 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:11 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:11 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:11 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:11 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:11 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:11 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:11 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:11 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:11 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:11 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:11 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:11 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:11 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:11 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:11 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:11 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:11 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:11 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:11 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:11 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:11 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:11 turn 6200:-0.6552,-0.7554,0,0
pose mover:12 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:12 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:12 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:12 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:12 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:12 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:12 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:12 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:12 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:12 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:12 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:12 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:12 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:12 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:12 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:12 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:12 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:12 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:12 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:12 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:12 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:12 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:12 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:12 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:12 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:12 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:12 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:12 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:12 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:12 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:12 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:12 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:12 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:12 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:12 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:12 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:12 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:12 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:12 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:12 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:12 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:12 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:12 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:12 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:12 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:12 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:12 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:12 turn 6200:-0.6552,-0.7554,0,0
pose mover:13 turn 0:1,0,0,0 3512:1,0,0,0 3539:0.9962,0,-0.0869,0 3566:0.9849,0,-0.1732,0 3594:0.9653,0,-0.2612,0 3622:0.9378,0,-0.3471,0
pose mover:13 turn 3650:0.9027,0,-0.4302,0 3679:0.8586,0,-0.5126,0 3709:0.8051,0,-0.5931,0 3740:0.742,0,-0.6705,0 3773:0.6666,0,-0.7454,0
pose mover:13 turn 3804:0.5889,0,-0.8082,0 3834:0.5081,0,-0.8613,0 3863:0.4255,0,-0.9049,0 3891:0.3423,0,-0.9396,0 3919:0.2562,0,-0.9666,0
pose mover:13 turn 3947:0.168,0,-0.9858,0 3974:0.0817,0,-0.9967,0 4002:-0.0084,0,-1,0 4029:-0.0953,0,-0.9954,0 4056:-0.1814,0,-0.9834,0
pose mover:13 turn 4083:-0.2662,0,-0.9639,0 4111:-0.352,0,-0.936,0 4140:-0.4378,0,-0.8991,0 4169:-0.5198,0,-0.8543,0 4200:-0.6024,0,-0.7982,0
pose mover:13 turn 4231:-0.679,0,-0.7341,0 4263:-0.751,0,-0.6603,0 4294:-0.8131,0,-0.5821,0 4323:-0.8639,0,-0.5037,0 4352:-0.9071,0,-0.4208,0
pose mover:13 turn 4380:-0.9414,0,-0.3374,0 4408:-0.9679,0,-0.2512,0 4435:-0.9861,0,-0.1661,0 4463:-0.9971,0,-0.0765,0
pose mover:13 turn 4490:-0.9999,0,0.0104,0 4517:-0.9953,0,0.0973,0 4544:-0.983,0,0.1834,0 4571:-0.9634,0,0.2681,0 4599:-0.9353,0,0.3539,0
pose mover:13 turn 4628:-0.8982,0,0.4396,0 4658:-0.8516,0,0.5243,0 4688:-0.797,0,0.604,0 4720:-0.7306,0,0.6829,0 4753:-0.6539,0,0.7566,0
pose mover:13 turn 4784:-0.5752,0,0.818,0 4814:-0.4936,0,0.8697,0 4843:-0.4102,0,0.912,0 4872:-0.3233,0,0.9463,0 4900:-0.2367,0,0.9716,0
pose mover:13 turn 4928:-0.1482,0,0.989,0 4956:-0.0585,0,0.9983,0 4983:0.0285,0,0.9996,0 5011:0.1185,0,0.993,0 5038:0.2043,0,0.9789,0
pose mover:13 turn 5066:0.2917,0,0.9565,0 5094:0.3767,0,0.9263,0 5122:0.4586,0,0.8886,0 5151:0.5396,0,0.8419,0 5181:0.6183,0,0.7859,0
pose mover:13 turn 5213:0.696,0,0.7181,0 5246:0.7683,0,0.6401,0 5277:0.8283,0,0.5603,0 5307:0.8785,0,0.4777,0 5336:0.9193,0,0.3937,0
pose mover:13 turn 5365:0.952,0,0.3062,0 5393:0.9757,0,0.2191,0 5421:0.9915,0,0.1303,0 5449:0.9992,0,0.0404,0 5477:0.9988,0,-0.0498,0
pose mover:13 turn 5505:0.9902,0,-0.1396,0 5532:0.9743,0,-0.2251,0 5560:0.9501,0,-0.312,0 5588:0.9181,0,-0.3964,0 5617:0.8771,0,-0.4803,0
pose mover:13 turn 5646:0.8284,0,-0.5601,0 5676:0.7705,0,-0.6374,0 5708:0.7008,0,-0.7134,0 5740:0.6236,0,-0.7817,0 5770:0.5452,0,-0.8383,0
pose mover:13 turn 5800:0.4618,0,-0.887,0 5829:0.377,0,-0.9262,0 5857:0.292,0,-0.9564,0 5884:0.2077,0,-0.9782,0 5911:0.122,0,-0.9925,0
pose mover:13 turn 5938:0.0352,0,-0.9994,0 5965:-0.0518,0,-0.9987,0 5992:-0.1384,0,-0.9904,0 6020:-0.227,0,-0.9739,0 6048:-0.3139,0,-0.9495,0
pose mover:13 turn 6076:-0.3982,0,-0.9173,0 6104:-0.4792,0,-0.8777,0 6133:-0.559,0,-0.8291,0 6163:-0.6365,0,-0.7713,0 6195:-0.7125,0,-0.7017,0
pose mover:13 turn 6200:-0.7237,0,-0.6901,0
pose mover:14 turn 0:1,0,0,0 26:0.9961,0,0,-0.0885 52:0.9843,0,0,-0.1763 78:0.9649,0,0,-0.2628 105:0.9366,0,0,-0.3503 132:0.9005,0,0,-0.4349
pose mover:14 turn 160:0.8549,0,0,-0.5188 188:0.8016,0,0,-0.5979 218:0.7364,0,0,-0.6766 249:0.6609,0,0,-0.7505 278:0.5836,0,0,-0.8121
pose mover:14 turn 307:0.5006,0,0,-0.8657 335:0.4158,0,0,-0.9095 362:0.3305,0,0,-0.9438 388:0.2456,0,0,-0.9694 414:0.1589,0,0,-0.9873
pose mover:14 turn 440:0.0708,0,0,-0.9975 466:-0.0177,0,0,-0.9998 491:-0.1028,0,0,-0.9947 517:-0.1904,0,0,-0.9817 543:-0.2766,0,0,-0.961
pose mover:14 turn 569:-0.3605,0,0,-0.9327 596:-0.4447,0,0,-0.8957 624:-0.5281,0,0,-0.8492 652:-0.6066,0,0,-0.795 681:-0.6821,0,0,-0.7313
pose mover:14 turn 711:-0.7532,0,0,-0.6578 740:-0.8144,0,0,-0.5803 768:-0.866,0,0,-0.5 795:-0.9083,0,0,-0.4183 822:-0.9429,0,0,-0.333
pose mover:14 turn 848:-0.9687,0,0,-0.2483 874:-0.9869,0,0,-0.1615 900:-0.9973,0,0,-0.0736 926:-0.9999,0,0,0.015 952:-0.9946,0,0,0.1034
pose mover:14 turn 978:-0.9816,0,0,0.1911 1005:-0.9599,0,0,0.2805 1032:-0.93,0,0,0.3675 1059:-0.8923,0,0,0.4514 1086:-0.847,0,0,0.5315
pose mover:14 turn 1114:-0.7925,0,0,0.6098 1143:-0.7285,0,0,0.6851 1174:-0.6521,0,0,0.7581 1203:-0.5741,0,0,0.8188 1231:-0.4935,0,0,0.8698
pose mover:14 turn 1258:-0.4115,0,0,0.9114 1285:-0.326,0,0,0.9454 1311:-0.241,0,0,0.9705 1337:-0.1541,0,0,0.988 1362:-0.0695,0,0,0.9976
pose mover:14 turn 1388:0.0191,0,0,0.9998 1414:0.1075,0,0,0.9942 1440:0.1951,0,0,0.9808 1466:0.2811,0,0,0.9597 1493:0.3681,0,0,0.9298
pose mover:14 turn 1520:0.452,0,0,0.892 1548:0.535,0,0,0.8449 1577:0.6158,0,0,0.7879 1606:0.6905,0,0,0.7233 1636:0.7608,0,0,0.649
pose mover:14 turn 1665:0.8211,0,0,0.5708 1693:0.8718,0,0,0.4899 1721:0.9145,0,0,0.4046 1748:0.9478,0,0,0.3189 1774:0.9723,0,0,0.2337
pose mover:14 turn 1800:0.9892,0,0,0.1467 1826:0.9983,0,0,0.0586 1852:0.9996,0,0,-0.03 1878:0.993,0,0,-0.1183 1904:0.9786,0,0,-0.2058
pose mover:14 turn 1930:0.9565,0,0,-0.2916 1956:0.927,0,0,-0.3751 1983:0.8886,0,0,-0.4587 2011:0.8408,0,0,-0.5413 2040:0.7833,0,0,-0.6217
pose mover:14 turn 2070:0.7157,0,0,-0.6984 2100:0.6407,0,0,-0.7678 2129:0.5618,0,0,-0.8273 2157:0.4804,0,0,-0.8771 2184:0.3977,0,0,-0.9175
pose mover:14 turn 2211:0.3117,0,0,-0.9502 2237:0.2264,0,0,-0.974 2262:0.1427,0,0,-0.9898 2288:0.0545,0,0,-0.9985 2314:-0.0341,0,0,-0.9994
pose mover:14 turn 2340:-0.1224,0,0,-0.9925 2366:-0.2098,0,0,-0.9777 2392:-0.2955,0,0,-0.9553 2418:-0.3789,0,0,-0.9254
pose mover:14 turn 2445:-0.4624,0,0,-0.8867 2473:-0.5448,0,0,-0.8386 2501:-0.6222,0,0,-0.7829 2531:-0.6989,0,0,-0.7153
pose mover:14 turn 2561:-0.7682,0,0,-0.6402 2590:-0.8277,0,0,-0.5612 2618:-0.8774,0,0,-0.4798 2645:-0.9178,0,0,-0.3971
pose mover:14 turn 2672:-0.9504,0,0,-0.3111 2698:-0.9742,0,0,-0.2257 2724:-0.9903,0,0,-0.1386 2749:-0.9985,0,0,-0.0538
pose mover:14 turn 2774:-0.9995,0,0,0.0314 2800:-0.9928,0,0,0.1197 2826:-0.9783,0,0,0.2071 2852:-0.9561,0,0,0.2929 2878:-0.9265,0,0,0.3764
pose mover:14 turn 2905:-0.888,0,0,0.4599 2933:-0.8401,0,0,0.5425 2961:-0.7846,0,0,0.6201 2991:-0.7172,0,0,0.6969 3021:-0.6423,0,0,0.7665
pose mover:14 turn 3050:-0.5635,0,0,0.8261 3078:-0.4822,0,0,0.8761 3105:-0.3996,0,0,0.9167 3132:-0.3137,0,0,0.9495 3158:-0.2284,0,0,0.9736
pose mover:14 turn 3184:-0.1413,0,0,0.99 3210:-0.0532,0,0,0.9986 3236:0.0354,0,0,0.9994 3262:0.1238,0,0,0.9923 3288:0.2111,0,0,0.9775
pose mover:14 turn 3314:0.2968,0,0,0.9549 3340:0.3802,0,0,0.9249 3367:0.4636,0,0,0.8861 3395:0.5459,0,0,0.8379 3424:0.6259,0,0,0.7799
pose mover:14 turn 3454:0.7023,0,0,0.7119 3484:0.7713,0,0,0.6365 3513:0.8303,0,0,0.5573 3541:0.8797,0,0,0.4756 3569:0.921,0,0,0.3896
pose mover:14 turn 3596:0.9529,0,0,0.3033 3622:0.976,0,0,0.2178 3648:0.9914,0,0,0.1305 3673:0.999,0,0,0.0457 3699:0.9991,0,0,-0.0429
pose mover:14 turn 3725:0.9914,0,0,-0.1312 3751:0.9759,0,0,-0.2184 3777:0.9527,0,0,-0.304 3804:0.9207,0,0,-0.3902 3831:0.881,0,0,-0.4732
pose mover:14 turn 3860:0.83,0,0,-0.5578 3889:0.7708,0,0,-0.637 3919:0.7018,0,0,-0.7124 3949:0.6254,0,0,-0.7803 3977:0.5482,0,0,-0.8364
pose mover:14 turn 4005:0.466,0,0,-0.8848 4032:0.3827,0,0,-0.9239 4058:0.2994,0,0,-0.9541 4084:0.2138,0,0,-0.9769 4110:0.1265,0,0,-0.992
pose mover:14 turn 4136:0.0382,0,0,-0.9993 4162:-0.0504,0,0,-0.9987 4187:-0.1353,0,0,-0.9908 4213:-0.2224,0,0,-0.9749 4239:-0.3078,0,0,-0.9514
pose mover:14 turn 4265:-0.3909,0,0,-0.9205 4292:-0.4738,0,0,-0.8806 4320:-0.5556,0,0,-0.8315 4349:-0.6349,0,0,-0.7726
pose mover:14 turn 4379:-0.7105,0,0,-0.7037 4409:-0.7786,0,0,-0.6275 4437:-0.8349,0,0,-0.5505 4465:-0.8835,0,0,-0.4684
pose mover:14 turn 4492:-0.9228,0,0,-0.3852 4518:-0.9533,0,0,-0.302 4544:-0.9763,0,0,-0.2164 4570:-0.9916,0,0,-0.1292 4596:-0.9992,0,0,-0.0409
pose mover:14 turn 4622:-0.9989,0,0,0.0477 4648:-0.9907,0,0,0.1359 4674:-0.9748,0,0,0.2231 4700:-0.9512,0,0,0.3085 4726:-0.9202,0,0,0.3915
pose mover:14 turn 4753:-0.8803,0,0,0.4744 4781:-0.8311,0,0,0.5561 4810:-0.7721,0,0,0.6354 4839:-0.7057,0,0,0.7086 4869:-0.6296,0,0,0.7769
pose mover:14 turn 4898:-0.5499,0,0,0.8352 4925:-0.4708,0,0,0.8822 4952:-0.3877,0,0,0.9218 4979:-0.3014,0,0,0.9535 5005:-0.2158,0,0,0.9764
pose mover:14 turn 5031:-0.1285,0,0,0.9917 5057:-0.0402,0,0,0.9992 5083:0.0484,0,0,0.9988 5108:0.1332,0,0,0.9911 5134:0.2204,0,0,0.9754
pose mover:14 turn 5160:0.3059,0,0,0.9521 5187:0.3921,0,0,0.9199 5214:0.475,0,0,0.88 5242:0.5567,0,0,0.8307 5271:0.636,0,0,0.7717
pose mover:14 turn 5301:0.7114,0,0,0.7028 5331:0.7795,0,0,0.6265 5360:0.8375,0,0,0.5465 5388:0.8857,0,0,0.4642 5415:0.9247,0,0,0.3808
pose mover:14 turn 5442:0.9557,0,0,0.2942 5468:0.978,0,0,0.2084 5493:0.9922,0,0,0.1244 5518:0.9992,0,0,0.0395 5544:0.9988,0,0,-0.0491
pose mover:14 turn 5570:0.9905,0,0,-0.1373 5596:0.9745,0,0,-0.2244 5622:0.9508,0,0,-0.3098 5649:0.9183,0,0,-0.3959 5676:0.878,0,0,-0.4786
pose mover:14 turn 5703:0.8303,0,0,-0.5573 5732:0.7713,0,0,-0.6365 5762:0.7023,0,0,-0.7119 5792:0.6259,0,0,-0.7799 5821:0.5459,0,0,-0.8379
pose mover:14 turn 5849:0.4636,0,0,-0.8861 5876:0.3802,0,0,-0.9249 5902:0.2968,0,0,-0.9549 5928:0.2111,0,0,-0.9775 5954:0.1238,0,0,-0.9923
pose mover:14 turn 5980:0.0354,0,0,-0.9994 6006:-0.0532,0,0,-0.9986 6032:-0.1413,0,0,-0.99 6058:-0.2284,0,0,-0.9736 6085:-0.3169,0,0,-0.9485
pose mover:14 turn 6112:-0.4027,0,0,-0.9153 6139:-0.4852,0,0,-0.8744 6167:-0.5663,0,0,-0.8242 6196:-0.6449,0,0,-0.7643
pose mover:14 turn 6200:-0.6552,0,0,-0.7554
pose mover:15 turn 0:1,0,0,0 16:0.9962,0,0,0.0872 32:0.9848,0,0,0.1736 48:0.9659,0,0,0.2588 64:0.9397,0,0,0.342 81:0.904,0,0,0.4276
pose mover:15 turn 98:0.8605,0,0,0.5094 115:0.8097,0,0,0.5869 133:0.7482,0,0,0.6634 152:0.6756,0,0,0.7373 170:0.6001,0,0,0.7999
pose mover:15 turn 187:0.5234,0,0,0.8521 204:0.4423,0,0,0.8969 221:0.3573,0,0,0.934 237:0.2746,0,0,0.9616 253:0.1897,0,0,0.9818
pose mover:15 turn 269:0.1034,0,0,0.9946 285:0.0164,0,0,0.9999 301:-0.0708,0,0,0.9975 317:-0.1575,0,0,0.9875 333:-0.243,0,0,0.97
pose mover:15 turn 349:-0.3266,0,0,0.9452 366:-0.4127,0,0,0.9109 383:-0.4953,0,0,0.8687 400:-0.5736,0,0,0.8192 418:-0.6511,0,0,0.759
pose mover:15 turn 437:-0.7261,0,0,0.6876 455:-0.79,0,0,0.6131 472:-0.8434,0,0,0.5373 489:-0.8895,0,0,0.4569 506:-0.928,0,0,0.3726
pose mover:15 turn 522:-0.9569,0,0,0.2903 538:-0.9786,0,0,0.2058 554:-0.9928,0,0,0.1197 570:-0.9995,0,0,0.0327 586:-0.9985,0,0,-0.0545
pose mover:15 turn 602:-0.99,0,0,-0.1413 618:-0.9739,0,0,-0.2271 634:-0.9504,0,0,-0.3111 651:-0.9175,0,0,-0.3977 668:-0.8767,0,0,-0.481
pose mover:15 turn 685:-0.8284,0,0,-0.5601 703:-0.7695,0,0,-0.6386 722:-0.6994,0,0,-0.7148 741:-0.6217,0,0,-0.7833 759:-0.5419,0,0,-0.8404
pose mover:15 turn 776:-0.4617,0,0,-0.887 793:-0.3776,0,0,-0.926 809:-0.2955,0,0,-0.9553 825:-0.2111,0,0,-0.9775 841:-0.1251,0,0,-0.9921
pose mover:15 turn 857:-0.0382,0,0,-0.9993 873:0.0491,0,0,-0.9988 889:0.1359,0,0,-0.9907 905:0.2218,0,0,-0.9751 921:0.3059,0,0,-0.9521
pose mover:15 turn 938:0.3927,0,0,-0.9197 955:0.4762,0,0,-0.8793 972:0.5556,0,0,-0.8315 990:0.6344,0,0,-0.773 1008:0.7071,0,0,-0.7071
pose mover:15 turn 1027:0.7765,0,0,-0.6302 1045:0.8345,0,0,-0.551 1062:0.8819,0,0,-0.4714 1079:0.9218,0,0,-0.3877 1095:0.9521,0,0,-0.3059
pose mover:15 turn 1111:0.9751,0,0,-0.2218 1127:0.9907,0,0,-0.1359 1143:0.9988,0,0,-0.0491 1159:0.9993,0,0,0.0382 1175:0.9921,0,0,0.1251
pose mover:15 turn 1191:0.9775,0,0,0.2111 1207:0.9553,0,0,0.2955 1223:0.926,0,0,0.3776 1240:0.887,0,0,0.4617 1257:0.8404,0,0,0.5419
pose mover:15 turn 1275:0.7833,0,0,0.6217 1294:0.7148,0,0,0.6994 1313:0.6386,0,0,0.7695 1331:0.5601,0,0,0.8284 1348:0.481,0,0,0.8767
pose mover:15 turn 1365:0.3977,0,0,0.9175 1382:0.3111,0,0,0.9504 1398:0.2271,0,0,0.9739 1414:0.1413,0,0,0.99 1430:0.0545,0,0,0.9985
pose mover:15 turn 1446:-0.0327,0,0,0.9995 1462:-0.1197,0,0,0.9928 1478:-0.2058,0,0,0.9786 1494:-0.2903,0,0,0.9569 1510:-0.3726,0,0,0.928
pose mover:15 turn 1527:-0.4569,0,0,0.8895 1544:-0.5373,0,0,0.8434 1562:-0.6174,0,0,0.7867 1581:-0.6954,0,0,0.7186 1599:-0.7625,0,0,0.647
pose mover:15 turn 1617:-0.8223,0,0,0.5691 1634:-0.8714,0,0,0.4905 1651:-0.9131,0,0,0.4077 1667:-0.9452,0,0,0.3266 1683:-0.97,0,0,0.243
pose mover:15 turn 1699:-0.9875,0,0,0.1575 1715:-0.9975,0,0,0.0708 1731:-0.9999,0,0,-0.0164 1747:-0.9946,0,0,-0.1034 1763:-0.9818,0,0,-0.1897
pose mover:15 turn 1779:-0.9616,0,0,-0.2746 1795:-0.934,0,0,-0.3573 1812:-0.8969,0,0,-0.4423 1829:-0.8521,0,0,-0.5234 1847:-0.7967,0,0,-0.6044
pose mover:15 turn 1866:-0.7299,0,0,-0.6836 1885:-0.6552,0,0,-0.7554 1903:-0.578,0,0,-0.816 1920:-0.5,0,0,-0.866 1937:-0.4177,0,0,-0.9086
pose mover:15 turn 1954:-0.3317,0,0,-0.9434 1970:-0.2483,0,0,-0.9687 1986:-0.1629,0,0,-0.9866 2002:-0.0763,0,0,-0.9971
pose mover:15 turn 2018:0.0109,0,0,-0.9999 2034:0.098,0,0,-0.9952 2050:0.1844,0,0,-0.9829 2066:0.2693,0,0,-0.963 2082:0.3523,0,0,-0.9359
pose mover:15 turn 2099:0.4374,0,0,-0.8993 2116:0.5188,0,0,-0.8549 2133:0.5957,0,0,-0.8032 2151:0.6716,0,0,-0.741 2170:0.7446,0,0,-0.6675
pose mover:15 turn 2188:0.8064,0,0,-0.5913 2205:0.8577,0,0,-0.5141 2222:0.9016,0,0,-0.4325 2238:0.9359,0,0,-0.3523 2254:0.963,0,0,-0.2693
pose mover:15 turn 2270:0.9829,0,0,-0.1844 2286:0.9952,0,0,-0.098 2302:0.9999,0,0,-0.0109 2318:0.9971,0,0,0.0763 2334:0.9866,0,0,0.1629
pose mover:15 turn 2350:0.9687,0,0,0.2483 2366:0.9434,0,0,0.3317 2383:0.9086,0,0,0.4177 2400:0.866,0,0,0.5 2417:0.816,0,0,0.578
pose mover:15 turn 2435:0.7554,0,0,0.6552 2454:0.6836,0,0,0.7299 2473:0.6044,0,0,0.7967 2491:0.5234,0,0,0.8521 2508:0.4423,0,0,0.8969
pose mover:15 turn 2525:0.3573,0,0,0.934 2541:0.2746,0,0,0.9616 2557:0.1897,0,0,0.9818 2573:0.1034,0,0,0.9946 2589:0.0164,0,0,0.9999
pose mover:15 turn 2605:-0.0708,0,0,0.9975 2621:-0.1575,0,0,0.9875 2637:-0.243,0,0,0.97 2653:-0.3266,0,0,0.9452 2670:-0.4127,0,0,0.9109
pose mover:15 turn 2687:-0.4953,0,0,0.8687 2704:-0.5736,0,0,0.8192 2722:-0.6511,0,0,0.759 2741:-0.7261,0,0,0.6876 2759:-0.79,0,0,0.6131
pose mover:15 turn 2776:-0.8434,0,0,0.5373 2793:-0.8895,0,0,0.4569 2810:-0.928,0,0,0.3726 2826:-0.9569,0,0,0.2903 2842:-0.9786,0,0,0.2058
pose mover:15 turn 2858:-0.9928,0,0,0.1197 2874:-0.9995,0,0,0.0327 2890:-0.9985,0,0,-0.0545 2906:-0.99,0,0,-0.1413 2922:-0.9739,0,0,-0.2271
pose mover:15 turn 2938:-0.9504,0,0,-0.3111 2955:-0.9175,0,0,-0.3977 2972:-0.8767,0,0,-0.481 2989:-0.8284,0,0,-0.5601 3007:-0.7695,0,0,-0.6386
pose mover:15 turn 3026:-0.6994,0,0,-0.7148 3045:-0.6217,0,0,-0.7833 3063:-0.5419,0,0,-0.8404 3080:-0.4617,0,0,-0.887 3097:-0.3776,0,0,-0.926
pose mover:15 turn 3113:-0.2955,0,0,-0.9553 3129:-0.2111,0,0,-0.9775 3145:-0.1251,0,0,-0.9921 3161:-0.0382,0,0,-0.9993
pose mover:15 turn 3177:0.0491,0,0,-0.9988 3193:0.1359,0,0,-0.9907 3209:0.2218,0,0,-0.9751 3225:0.3059,0,0,-0.9521 3242:0.3927,0,0,-0.9197
pose mover:15 turn 3259:0.4762,0,0,-0.8793 3276:0.5556,0,0,-0.8315 3294:0.6344,0,0,-0.773 3312:0.7071,0,0,-0.7071 3331:0.7765,0,0,-0.6302
pose mover:15 turn 3349:0.8345,0,0,-0.551 3366:0.8819,0,0,-0.4714 3383:0.9218,0,0,-0.3877 3399:0.9521,0,0,-0.3059 3415:0.9751,0,0,-0.2218
pose mover:15 turn 3431:0.9907,0,0,-0.1359 3447:0.9988,0,0,-0.0491 3463:0.9993,0,0,0.0382 3479:0.9921,0,0,0.1251 3495:0.9775,0,0,0.2111
pose mover:15 turn 3511:0.9553,0,0,0.2955 3527:0.926,0,0,0.3776 3544:0.887,0,0,0.4617 3561:0.8404,0,0,0.5419 3579:0.7833,0,0,0.6217
pose mover:15 turn 3598:0.7148,0,0,0.6994 3617:0.6386,0,0,0.7695 3635:0.5601,0,0,0.8284 3652:0.481,0,0,0.8767 3669:0.3977,0,0,0.9175
pose mover:15 turn 3686:0.3111,0,0,0.9504 3702:0.2271,0,0,0.9739 3718:0.1413,0,0,0.99 3734:0.0545,0,0,0.9985 3750:-0.0327,0,0,0.9995
pose mover:15 turn 3766:-0.1197,0,0,0.9928 3782:-0.2058,0,0,0.9786 3798:-0.2903,0,0,0.9569 3814:-0.3726,0,0,0.928 3831:-0.4569,0,0,0.8895
pose mover:15 turn 3848:-0.5373,0,0,0.8434 3866:-0.6174,0,0,0.7867 3885:-0.6954,0,0,0.7186 3903:-0.7625,0,0,0.647 3921:-0.8223,0,0,0.5691
pose mover:15 turn 3938:-0.8714,0,0,0.4905 3955:-0.9131,0,0,0.4077 3971:-0.9452,0,0,0.3266 3987:-0.97,0,0,0.243 4003:-0.9875,0,0,0.1575
pose mover:15 turn 4019:-0.9975,0,0,0.0708 4035:-0.9999,0,0,-0.0164 4051:-0.9946,0,0,-0.1034 4067:-0.9818,0,0,-0.1897 4083:-0.9616,0,0,-0.2746
pose mover:15 turn 4099:-0.934,0,0,-0.3573 4116:-0.8969,0,0,-0.4423 4133:-0.8521,0,0,-0.5234 4151:-0.7967,0,0,-0.6044 4170:-0.7299,0,0,-0.6836
pose mover:15 turn 4189:-0.6552,0,0,-0.7554 4207:-0.578,0,0,-0.816 4224:-0.5,0,0,-0.866 4241:-0.4177,0,0,-0.9086 4258:-0.3317,0,0,-0.9434
pose mover:15 turn 4274:-0.2483,0,0,-0.9687 4290:-0.1629,0,0,-0.9866 4306:-0.0763,0,0,-0.9971 4322:0.0109,0,0,-0.9999 4338:0.098,0,0,-0.9952
pose mover:15 turn 4354:0.1844,0,0,-0.9829 4370:0.2693,0,0,-0.963 4386:0.3523,0,0,-0.9359 4403:0.4374,0,0,-0.8993 4420:0.5188,0,0,-0.8549
pose mover:15 turn 4437:0.5957,0,0,-0.8032 4455:0.6716,0,0,-0.741 4474:0.7446,0,0,-0.6675 4492:0.8064,0,0,-0.5913 4509:0.8577,0,0,-0.5141
pose mover:15 turn 4526:0.9016,0,0,-0.4325 4542:0.9359,0,0,-0.3523 4558:0.963,0,0,-0.2693 4574:0.9829,0,0,-0.1844 4590:0.9952,0,0,-0.098
pose mover:15 turn 4606:0.9999,0,0,-0.0109 4622:0.9971,0,0,0.0763 4638:0.9866,0,0,0.1629 4654:0.9687,0,0,0.2483 4670:0.9434,0,0,0.3317
pose mover:15 turn 4687:0.9086,0,0,0.4177 4704:0.866,0,0,0.5 4721:0.816,0,0,0.578 4739:0.7554,0,0,0.6552 4758:0.6836,0,0,0.7299
pose mover:15 turn 4777:0.6044,0,0,0.7967 4795:0.5234,0,0,0.8521 4812:0.4423,0,0,0.8969 4829:0.3573,0,0,0.934 4845:0.2746,0,0,0.9616
pose mover:15 turn 4861:0.1897,0,0,0.9818 4877:0.1034,0,0,0.9946 4893:0.0164,0,0,0.9999 4909:-0.0708,0,0,0.9975 4925:-0.1575,0,0,0.9875
pose mover:15 turn 4941:-0.243,0,0,0.97 4957:-0.3266,0,0,0.9452 4974:-0.4127,0,0,0.9109 4991:-0.4953,0,0,0.8687 5008:-0.5736,0,0,0.8192
pose mover:15 turn 5026:-0.6511,0,0,0.759 5045:-0.7261,0,0,0.6876 5063:-0.79,0,0,0.6131 5080:-0.8434,0,0,0.5373 5097:-0.8895,0,0,0.4569
pose mover:15 turn 5114:-0.928,0,0,0.3726 5130:-0.9569,0,0,0.2903 5146:-0.9786,0,0,0.2058 5162:-0.9928,0,0,0.1197 5178:-0.9995,0,0,0.0327
pose mover:15 turn 5194:-0.9985,0,0,-0.0545 5210:-0.99,0,0,-0.1413 5226:-0.9739,0,0,-0.2271 5242:-0.9504,0,0,-0.3111 5259:-0.9175,0,0,-0.3977
pose mover:15 turn 5276:-0.8767,0,0,-0.481 5293:-0.8284,0,0,-0.5601 5311:-0.7695,0,0,-0.6386 5330:-0.6994,0,0,-0.7148 5349:-0.6217,0,0,-0.7833
pose mover:15 turn 5367:-0.5419,0,0,-0.8404 5384:-0.4617,0,0,-0.887 5401:-0.3776,0,0,-0.926 5417:-0.2955,0,0,-0.9553 5433:-0.2111,0,0,-0.9775
pose mover:15 turn 5449:-0.1251,0,0,-0.9921 5465:-0.0382,0,0,-0.9993 5481:0.0491,0,0,-0.9988 5497:0.1359,0,0,-0.9907 5513:0.2218,0,0,-0.9751
pose mover:15 turn 5529:0.3059,0,0,-0.9521 5546:0.3927,0,0,-0.9197 5563:0.4762,0,0,-0.8793 5580:0.5556,0,0,-0.8315 5598:0.6344,0,0,-0.773
pose mover:15 turn 5616:0.7071,0,0,-0.7071 5635:0.7765,0,0,-0.6302 5653:0.8345,0,0,-0.551 5670:0.8819,0,0,-0.4714 5687:0.9218,0,0,-0.3877
pose mover:15 turn 5703:0.9521,0,0,-0.3059 5719:0.9751,0,0,-0.2218 5735:0.9907,0,0,-0.1359 5751:0.9988,0,0,-0.0491 5767:0.9993,0,0,0.0382
pose mover:15 turn 5783:0.9921,0,0,0.1251 5799:0.9775,0,0,0.2111 5815:0.9553,0,0,0.2955 5831:0.926,0,0,0.3776 5848:0.887,0,0,0.4617
pose mover:15 turn 5865:0.8404,0,0,0.5419 5883:0.7833,0,0,0.6217 5902:0.7148,0,0,0.6994 5921:0.6386,0,0,0.7695 5939:0.5601,0,0,0.8284
pose mover:15 turn 5956:0.481,0,0,0.8767 5973:0.3977,0,0,0.9175 5990:0.3111,0,0,0.9504 6006:0.2271,0,0,0.9739 6022:0.1413,0,0,0.99
pose mover:15 turn 6038:0.0545,0,0,0.9985 6054:-0.0327,0,0,0.9995 6070:-0.1197,0,0,0.9928 6086:-0.2058,0,0,0.9786 6102:-0.2903,0,0,0.9569
pose mover:15 turn 6118:-0.3726,0,0,0.928 6135:-0.4569,0,0,0.8895 6152:-0.5373,0,0,0.8434 6170:-0.6174,0,0,0.7867 6189:-0.6954,0,0,0.7186
pose mover:15 turn 6200:-0.7373,0,0,0.6756
pose mover:16 turn 0:1,0,0,0 24:0.9962,0.0269,0,0.0829 48:0.9848,0.0537,0,0.1651 72:0.9659,0.08,0,0.2462 96:0.9397,0.1057,0,0.3253
pose mover:16 turn 121:0.9048,0.1316,0,0.4051 147:0.8605,0.1574,0,0.4845 173:0.8086,0.1818,0,0.5596 200:0.747,0.2054,0,0.6323
pose mover:16 turn 228:0.6756,0.2278,0,0.7012 256:0.5972,0.2479,0,0.7629 283:0.5157,0.2648,0,0.8149 310:0.4292,0.2791,0,0.859
pose mover:16 turn 336:0.342,0.2904,0,0.8937 361:0.2553,0.2988,0,0.9195 386:0.1665,0.3047,0,0.9378 411:0.0763,0.3081,0,0.9483
pose mover:16 turn 436:-0.0145,0.309,0,0.951 461:-0.1053,0.3073,0,0.9458 486:-0.1951,0.3031,0,0.9328 511:-0.2833,0.2964,0,0.9121
pose mover:16 turn 537:-0.3726,0.2868,0,0.8826 563:-0.4585,0.2746,0,0.8452 590:-0.5434,0.2594,0,0.7984 618:-0.6259,0.241,0,0.7417
pose mover:16 turn 646:-0.7019,0.2201,0,0.6774 674:-0.7707,0.1969,0,0.606 701:-0.8294,0.1726,0,0.5313 727:-0.8785,0.1476,0,0.4544
pose mover:16 turn 753:-0.9197,0.1214,0,0.3735 778:-0.9515,0.0951,0,0.2926 803:-0.9755,0.068,0,0.2092 827:-0.991,0.0414,0,0.1276
pose mover:16 turn 851:-0.9989,0.0146,0,0.0449 875:-0.9992,-0.0124,0,-0.038 899:-0.9919,-0.0392,0,-0.1207 923:-0.9771,-0.0658,0,-0.2025
pose mover:16 turn 948:-0.9537,-0.0929,0,-0.286 973:-0.9225,-0.1193,0,-0.3671 998:-0.8836,-0.1447,0,-0.4453 1024:-0.8355,-0.1698,0,-0.5226
pose mover:16 turn 1051:-0.7776,-0.1943,0,-0.598 1079:-0.7097,-0.2177,0,-0.67 1108:-0.6316,-0.2396,0,-0.7374 1136:-0.5495,-0.2582,0,-0.7946
pose mover:16 turn 1163:-0.465,-0.2736,0,-0.842 1189:-0.3793,-0.2859,0,-0.88 1215:-0.2903,-0.2957,0,-0.9101 1240:-0.2022,-0.3026,0,-0.9314
pose mover:16 turn 1265:-0.1125,-0.3071,0,-0.945 1289:-0.0254,-0.3089,0,-0.9507 1313:0.0618,-0.3084,0,-0.9492 1338:0.1521,-0.3054,0,-0.94
pose mover:16 turn 1363:0.2412,-0.2999,0,-0.923 1388:0.3283,-0.2919,0,-0.8983 1413:0.4127,-0.2815,0,-0.8663 1439:0.4968,-0.2682,0,-0.8254
pose mover:16 turn 1467:0.5825,-0.2512,0,-0.7731 1496:0.6648,-0.2308,0,-0.7105 1525:0.7397,-0.2079,0,-0.64 1552:0.8021,-0.1845,0,-0.5679
pose mover:16 turn 1578:0.8549,-0.1603,0,-0.4934 1604:0.9001,-0.1347,0,-0.4144 1629:0.9359,-0.1089,0,-0.335 1654:0.964,-0.0821,0,-0.2528
pose mover:16 turn 1678:0.9835,-0.0559,0,-0.172 1702:0.9955,-0.0292,0,-0.0898 1726:1,-0.0022,0,-0.0069 1750:0.9968,0.0247,0,0.076
pose mover:16 turn 1774:0.986,0.0514,0,0.1583 1798:0.9678,0.0778,0,0.2395 1823:0.9409,0.1046,0,0.322 1848:0.9063,0.1306,0,0.4019
pose mover:16 turn 1874:0.8624,0.1565,0,0.4815 1901:0.8086,0.1818,0,0.5596 1928:0.747,0.2054,0,0.6323 1956:0.6756,0.2278,0,0.7012
pose mover:16 turn 1984:0.5972,0.2479,0,0.7629 2011:0.5157,0.2648,0,0.8149 2038:0.4292,0.2791,0,0.859 2064:0.342,0.2904,0,0.8937
pose mover:16 turn 2089:0.2553,0.2988,0,0.9195 2114:0.1665,0.3047,0,0.9378 2139:0.0763,0.3081,0,0.9483 2164:-0.0145,0.309,0,0.951
pose mover:16 turn 2189:-0.1053,0.3073,0,0.9458 2214:-0.1951,0.3031,0,0.9328 2239:-0.2833,0.2964,0,0.9121 2265:-0.3726,0.2868,0,0.8826
pose mover:16 turn 2291:-0.4585,0.2746,0,0.8452 2318:-0.5434,0.2594,0,0.7984 2346:-0.6259,0.241,0,0.7417 2374:-0.7019,0.2201,0,0.6774
pose mover:16 turn 2402:-0.7707,0.1969,0,0.606 2429:-0.8294,0.1726,0,0.5313 2455:-0.8785,0.1476,0,0.4544 2481:-0.9197,0.1214,0,0.3735
pose mover:16 turn 2506:-0.9515,0.0951,0,0.2926 2531:-0.9755,0.068,0,0.2092 2555:-0.991,0.0414,0,0.1276 2579:-0.9989,0.0146,0,0.0449
pose mover:16 turn 2603:-0.9992,-0.0124,0,-0.038 2627:-0.9919,-0.0392,0,-0.1207 2651:-0.9771,-0.0658,0,-0.2025 2676:-0.9537,-0.0929,0,-0.286
pose mover:16 turn 2701:-0.9225,-0.1193,0,-0.3671 2726:-0.8836,-0.1447,0,-0.4453 2752:-0.8355,-0.1698,0,-0.5226 2779:-0.7776,-0.1943,0,-0.598
pose mover:16 turn 2807:-0.7097,-0.2177,0,-0.67 2836:-0.6316,-0.2396,0,-0.7374 2864:-0.5495,-0.2582,0,-0.7946 2891:-0.465,-0.2736,0,-0.842
pose mover:16 turn 2917:-0.3793,-0.2859,0,-0.88 2943:-0.2903,-0.2957,0,-0.9101 2968:-0.2022,-0.3026,0,-0.9314 2993:-0.1125,-0.3071,0,-0.945
pose mover:16 turn 3017:-0.0254,-0.3089,0,-0.9507 3041:0.0618,-0.3084,0,-0.9492 3066:0.1521,-0.3054,0,-0.94 3091:0.2412,-0.2999,0,-0.923
pose mover:16 turn 3116:0.3283,-0.2919,0,-0.8983 3141:0.4127,-0.2815,0,-0.8663 3167:0.4968,-0.2682,0,-0.8254 3195:0.5825,-0.2512,0,-0.7731
pose mover:16 turn 3224:0.6648,-0.2308,0,-0.7105 3253:0.7397,-0.2079,0,-0.64 3280:0.8021,-0.1845,0,-0.5679 3306:0.8549,-0.1603,0,-0.4934
pose mover:16 turn 3332:0.9001,-0.1347,0,-0.4144 3357:0.9359,-0.1089,0,-0.335 3382:0.964,-0.0821,0,-0.2528 3406:0.9835,-0.0559,0,-0.172
pose mover:16 turn 3430:0.9955,-0.0292,0,-0.0898 3454:1,-0.0022,0,-0.0069 3478:0.9968,0.0247,0,0.076 3502:0.986,0.0514,0,0.1583
pose mover:16 turn 3526:0.9678,0.0778,0,0.2395 3551:0.9409,0.1046,0,0.322 3576:0.9063,0.1306,0,0.4019 3602:0.8624,0.1565,0,0.4815
pose mover:16 turn 3629:0.8086,0.1818,0,0.5596 3656:0.747,0.2054,0,0.6323 3684:0.6756,0.2278,0,0.7012 3712:0.5972,0.2479,0,0.7629
pose mover:16 turn 3739:0.5157,0.2648,0,0.8149 3766:0.4292,0.2791,0,0.859 3792:0.342,0.2904,0,0.8937 3817:0.2553,0.2988,0,0.9195
pose mover:16 turn 3842:0.1665,0.3047,0,0.9378 3867:0.0763,0.3081,0,0.9483 3892:-0.0145,0.309,0,0.951 3917:-0.1053,0.3073,0,0.9458
pose mover:16 turn 3942:-0.1951,0.3031,0,0.9328 3967:-0.2833,0.2964,0,0.9121 3993:-0.3726,0.2868,0,0.8826 4019:-0.4585,0.2746,0,0.8452
pose mover:16 turn 4046:-0.5434,0.2594,0,0.7984 4074:-0.6259,0.241,0,0.7417 4102:-0.7019,0.2201,0,0.6774 4130:-0.7707,0.1969,0,0.606
pose mover:16 turn 4157:-0.8294,0.1726,0,0.5313 4183:-0.8785,0.1476,0,0.4544 4209:-0.9197,0.1214,0,0.3735 4234:-0.9515,0.0951,0,0.2926
pose mover:16 turn 4259:-0.9755,0.068,0,0.2092 4283:-0.991,0.0414,0,0.1276 4307:-0.9989,0.0146,0,0.0449 4331:-0.9992,-0.0124,0,-0.038
pose mover:16 turn 4355:-0.9919,-0.0392,0,-0.1207 4379:-0.9771,-0.0658,0,-0.2025 4404:-0.9537,-0.0929,0,-0.286 4429:-0.9225,-0.1193,0,-0.3671
pose mover:16 turn 4454:-0.8836,-0.1447,0,-0.4453 4480:-0.8355,-0.1698,0,-0.5226 4507:-0.7776,-0.1943,0,-0.598 4535:-0.7097,-0.2177,0,-0.67
pose mover:16 turn 4564:-0.6316,-0.2396,0,-0.7374 4592:-0.5495,-0.2582,0,-0.7946 4619:-0.465,-0.2736,0,-0.842 4645:-0.3793,-0.2859,0,-0.88
pose mover:16 turn 4671:-0.2903,-0.2957,0,-0.9101 4696:-0.2022,-0.3026,0,-0.9314 4721:-0.1125,-0.3071,0,-0.945 4745:-0.0254,-0.3089,0,-0.9507
pose mover:16 turn 4769:0.0618,-0.3084,0,-0.9492 4794:0.1521,-0.3054,0,-0.94 4819:0.2412,-0.2999,0,-0.923 4844:0.3283,-0.2919,0,-0.8983
pose mover:16 turn 4869:0.4127,-0.2815,0,-0.8663 4895:0.4968,-0.2682,0,-0.8254 4923:0.5825,-0.2512,0,-0.7731 4952:0.6648,-0.2308,0,-0.7105
pose mover:16 turn 4981:0.7397,-0.2079,0,-0.64 5008:0.8021,-0.1845,0,-0.5679 5034:0.8549,-0.1603,0,-0.4934 5060:0.9001,-0.1347,0,-0.4144
pose mover:16 turn 5085:0.9359,-0.1089,0,-0.335 5110:0.964,-0.0821,0,-0.2528 5134:0.9835,-0.0559,0,-0.172 5158:0.9955,-0.0292,0,-0.0898
pose mover:16 turn 5182:1,-0.0022,0,-0.0069 5206:0.9968,0.0247,0,0.076 5230:0.986,0.0514,0,0.1583 5254:0.9678,0.0778,0,0.2395
pose mover:16 turn 5279:0.9409,0.1046,0,0.322 5304:0.9063,0.1306,0,0.4019 5330:0.8624,0.1565,0,0.4815 5357:0.8086,0.1818,0,0.5596
pose mover:16 turn 5384:0.747,0.2054,0,0.6323 5412:0.6756,0.2278,0,0.7012 5440:0.5972,0.2479,0,0.7629 5467:0.5157,0.2648,0,0.8149
pose mover:16 turn 5494:0.4292,0.2791,0,0.859 5520:0.342,0.2904,0,0.8937 5545:0.2553,0.2988,0,0.9195 5570:0.1665,0.3047,0,0.9378
pose mover:16 turn 5595:0.0763,0.3081,0,0.9483 5620:-0.0145,0.309,0,0.951 5645:-0.1053,0.3073,0,0.9458 5670:-0.1951,0.3031,0,0.9328
pose mover:16 turn 5695:-0.2833,0.2964,0,0.9121 5721:-0.3726,0.2868,0,0.8826 5747:-0.4585,0.2746,0,0.8452 5774:-0.5434,0.2594,0,0.7984
pose mover:16 turn 5802:-0.6259,0.241,0,0.7417 5830:-0.7019,0.2201,0,0.6774 5858:-0.7707,0.1969,0,0.606 5885:-0.8294,0.1726,0,0.5313
pose mover:16 turn 5911:-0.8785,0.1476,0,0.4544 5937:-0.9197,0.1214,0,0.3735 5962:-0.9515,0.0951,0,0.2926 5987:-0.9755,0.068,0,0.2092
pose mover:16 turn 6011:-0.991,0.0414,0,0.1276 6035:-0.9989,0.0146,0,0.0449 6059:-0.9992,-0.0124,0,-0.038 6083:-0.9919,-0.0392,0,-0.1207
pose mover:16 turn 6107:-0.9771,-0.0658,0,-0.2025 6132:-0.9537,-0.0929,0,-0.286 6157:-0.9225,-0.1193,0,-0.3671 6182:-0.8836,-0.1447,0,-0.4453
pose mover:16 turn 6200:-0.8511,-0.1622,0,-0.4993
pose mover:17 turn 0:1,0,0,0 24:0.9962,0,0.0269,0.0829 48:0.9848,0,0.0537,0.1651 72:0.9659,0,0.08,0.2462 96:0.9397,0,0.1057,0.3253
pose mover:17 turn 121:0.9048,0,0.1316,0.4051 147:0.8605,0,0.1574,0.4845 173:0.8086,0,0.1818,0.5596 200:0.747,0,0.2054,0.6323
pose mover:17 turn 228:0.6756,0,0.2278,0.7012 256:0.5972,0,0.2479,0.7629 283:0.5157,0,0.2648,0.8149 310:0.4292,0,0.2791,0.859
pose mover:17 turn 336:0.342,0,0.2904,0.8937 361:0.2553,0,0.2988,0.9195 386:0.1665,0,0.3047,0.9378 411:0.0763,0,0.3081,0.9483
pose mover:17 turn 436:-0.0145,0,0.309,0.951 461:-0.1053,0,0.3073,0.9458 486:-0.1951,0,0.3031,0.9328 511:-0.2833,0,0.2964,0.9121
pose mover:17 turn 537:-0.3726,0,0.2868,0.8826 563:-0.4585,0,0.2746,0.8452 590:-0.5434,0,0.2594,0.7984 618:-0.6259,0,0.241,0.7417
pose mover:17 turn 646:-0.7019,0,0.2201,0.6774 674:-0.7707,0,0.1969,0.606 701:-0.8294,0,0.1726,0.5313 727:-0.8785,0,0.1476,0.4544
pose mover:17 turn 753:-0.9197,0,0.1214,0.3735 778:-0.9515,0,0.0951,0.2926 803:-0.9755,0,0.068,0.2092 827:-0.991,0,0.0414,0.1276
pose mover:17 turn 851:-0.9989,0,0.0146,0.0449 875:-0.9992,0,-0.0124,-0.038 899:-0.9919,0,-0.0392,-0.1207 923:-0.9771,0,-0.0658,-0.2025
pose mover:17 turn 948:-0.9537,0,-0.0929,-0.286 973:-0.9225,0,-0.1193,-0.3671 998:-0.8836,0,-0.1447,-0.4453 1024:-0.8355,0,-0.1698,-0.5226
pose mover:17 turn 1051:-0.7776,0,-0.1943,-0.598 1079:-0.7097,0,-0.2177,-0.67 1108:-0.6316,0,-0.2396,-0.7374 1136:-0.5495,0,-0.2582,-0.7946
pose mover:17 turn 1163:-0.465,0,-0.2736,-0.842 1189:-0.3793,0,-0.2859,-0.88 1215:-0.2903,0,-0.2957,-0.9101 1240:-0.2022,0,-0.3026,-0.9314
pose mover:17 turn 1265:-0.1125,0,-0.3071,-0.945 1289:-0.0254,0,-0.3089,-0.9507 1313:0.0618,0,-0.3084,-0.9492 1338:0.1521,0,-0.3054,-0.94
pose mover:17 turn 1363:0.2412,0,-0.2999,-0.923 1388:0.3283,0,-0.2919,-0.8983 1413:0.4127,0,-0.2815,-0.8663 1439:0.4968,0,-0.2682,-0.8254
pose mover:17 turn 1467:0.5825,0,-0.2512,-0.7731 1496:0.6648,0,-0.2308,-0.7105 1525:0.7397,0,-0.2079,-0.64 1552:0.8021,0,-0.1845,-0.5679
pose mover:17 turn 1578:0.8549,0,-0.1603,-0.4934 1604:0.9001,0,-0.1347,-0.4144 1629:0.9359,0,-0.1089,-0.335 1654:0.964,0,-0.0821,-0.2528
pose mover:17 turn 1678:0.9835,0,-0.0559,-0.172 1702:0.9955,0,-0.0292,-0.0898 1726:1,0,-0.0022,-0.0069 1750:0.9968,0,0.0247,0.076
pose mover:17 turn 1774:0.986,0,0.0514,0.1583 1798:0.9678,0,0.0778,0.2395 1823:0.9409,0,0.1046,0.322 1848:0.9063,0,0.1306,0.4019
pose mover:17 turn 1874:0.8624,0,0.1565,0.4815 1901:0.8086,0,0.1818,0.5596 1928:0.747,0,0.2054,0.6323 1956:0.6756,0,0.2278,0.7012
pose mover:17 turn 1984:0.5972,0,0.2479,0.7629 2011:0.5157,0,0.2648,0.8149 2038:0.4292,0,0.2791,0.859 2064:0.342,0,0.2904,0.8937
pose mover:17 turn 2089:0.2553,0,0.2988,0.9195 2114:0.1665,0,0.3047,0.9378 2139:0.0763,0,0.3081,0.9483 2164:-0.0145,0,0.309,0.951
pose mover:17 turn 2189:-0.1053,0,0.3073,0.9458 2214:-0.1951,0,0.3031,0.9328 2239:-0.2833,0,0.2964,0.9121 2265:-0.3726,0,0.2868,0.8826
pose mover:17 turn 2291:-0.4585,0,0.2746,0.8452 2318:-0.5434,0,0.2594,0.7984 2346:-0.6259,0,0.241,0.7417 2374:-0.7019,0,0.2201,0.6774
pose mover:17 turn 2402:-0.7707,0,0.1969,0.606 2429:-0.8294,0,0.1726,0.5313 2455:-0.8785,0,0.1476,0.4544 2481:-0.9197,0,0.1214,0.3735
pose mover:17 turn 2506:-0.9515,0,0.0951,0.2926 2531:-0.9755,0,0.068,0.2092 2555:-0.991,0,0.0414,0.1276 2579:-0.9989,0,0.0146,0.0449
pose mover:17 turn 2603:-0.9992,0,-0.0124,-0.038 2627:-0.9919,0,-0.0392,-0.1207 2651:-0.9771,0,-0.0658,-0.2025 2676:-0.9537,0,-0.0929,-0.286
pose mover:17 turn 2701:-0.9225,0,-0.1193,-0.3671 2726:-0.8836,0,-0.1447,-0.4453 2752:-0.8355,0,-0.1698,-0.5226 2779:-0.7776,0,-0.1943,-0.598
pose mover:17 turn 2807:-0.7097,0,-0.2177,-0.67 2836:-0.6316,0,-0.2396,-0.7374 2864:-0.5495,0,-0.2582,-0.7946 2891:-0.465,0,-0.2736,-0.842
pose mover:17 turn 2917:-0.3793,0,-0.2859,-0.88 2943:-0.2903,0,-0.2957,-0.9101 2968:-0.2022,0,-0.3026,-0.9314 2993:-0.1125,0,-0.3071,-0.945
pose mover:17 turn 3017:-0.0254,0,-0.3089,-0.9507 3041:0.0618,0,-0.3084,-0.9492 3066:0.1521,0,-0.3054,-0.94 3091:0.2412,0,-0.2999,-0.923
pose mover:17 turn 3116:0.3283,0,-0.2919,-0.8983 3141:0.4127,0,-0.2815,-0.8663 3167:0.4968,0,-0.2682,-0.8254 3195:0.5825,0,-0.2512,-0.7731
pose mover:17 turn 3224:0.6648,0,-0.2308,-0.7105 3253:0.7397,0,-0.2079,-0.64 3280:0.8021,0,-0.1845,-0.5679 3306:0.8549,0,-0.1603,-0.4934
pose mover:17 turn 3332:0.9001,0,-0.1347,-0.4144 3357:0.9359,0,-0.1089,-0.335 3382:0.964,0,-0.0821,-0.2528 3406:0.9835,0,-0.0559,-0.172
pose mover:17 turn 3430:0.9955,0,-0.0292,-0.0898 3454:1,0,-0.0022,-0.0069 3478:0.9968,0,0.0247,0.076 3502:0.986,0,0.0514,0.1583
pose mover:17 turn 3526:0.9678,0,0.0778,0.2395 3551:0.9409,0,0.1046,0.322 3576:0.9063,0,0.1306,0.4019 3602:0.8624,0,0.1565,0.4815
pose mover:17 turn 3629:0.8086,0,0.1818,0.5596 3656:0.747,0,0.2054,0.6323 3684:0.6756,0,0.2278,0.7012 3712:0.5972,0,0.2479,0.7629
pose mover:17 turn 3739:0.5157,0,0.2648,0.8149 3766:0.4292,0,0.2791,0.859 3792:0.342,0,0.2904,0.8937 3817:0.2553,0,0.2988,0.9195
pose mover:17 turn 3842:0.1665,0,0.3047,0.9378 3867:0.0763,0,0.3081,0.9483 3892:-0.0145,0,0.309,0.951 3917:-0.1053,0,0.3073,0.9458
pose mover:17 turn 3942:-0.1951,0,0.3031,0.9328 3967:-0.2833,0,0.2964,0.9121 3993:-0.3726,0,0.2868,0.8826 4019:-0.4585,0,0.2746,0.8452
pose mover:17 turn 4046:-0.5434,0,0.2594,0.7984 4074:-0.6259,0,0.241,0.7417 4102:-0.7019,0,0.2201,0.6774 4130:-0.7707,0,0.1969,0.606
pose mover:17 turn 4157:-0.8294,0,0.1726,0.5313 4183:-0.8785,0,0.1476,0.4544 4209:-0.9197,0,0.1214,0.3735 4234:-0.9515,0,0.0951,0.2926
pose mover:17 turn 4259:-0.9755,0,0.068,0.2092 4283:-0.991,0,0.0414,0.1276 4307:-0.9989,0,0.0146,0.0449 4331:-0.9992,0,-0.0124,-0.038
pose mover:17 turn 4355:-0.9919,0,-0.0392,-0.1207 4379:-0.9771,0,-0.0658,-0.2025 4404:-0.9537,0,-0.0929,-0.286 4429:-0.9225,0,-0.1193,-0.3671
pose mover:17 turn 4454:-0.8836,0,-0.1447,-0.4453 4480:-0.8355,0,-0.1698,-0.5226 4507:-0.7776,0,-0.1943,-0.598 4535:-0.7097,0,-0.2177,-0.67
pose mover:17 turn 4564:-0.6316,0,-0.2396,-0.7374 4592:-0.5495,0,-0.2582,-0.7946 4619:-0.465,0,-0.2736,-0.842 4645:-0.3793,0,-0.2859,-0.88
pose mover:17 turn 4671:-0.2903,0,-0.2957,-0.9101 4696:-0.2022,0,-0.3026,-0.9314 4721:-0.1125,0,-0.3071,-0.945 4745:-0.0254,0,-0.3089,-0.9507
pose mover:17 turn 4769:0.0618,0,-0.3084,-0.9492 4794:0.1521,0,-0.3054,-0.94 4819:0.2412,0,-0.2999,-0.923 4844:0.3283,0,-0.2919,-0.8983
pose mover:17 turn 4869:0.4127,0,-0.2815,-0.8663 4895:0.4968,0,-0.2682,-0.8254 4923:0.5825,0,-0.2512,-0.7731 4952:0.6648,0,-0.2308,-0.7105
pose mover:17 turn 4981:0.7397,0,-0.2079,-0.64 5008:0.8021,0,-0.1845,-0.5679 5034:0.8549,0,-0.1603,-0.4934 5060:0.9001,0,-0.1347,-0.4144
pose mover:17 turn 5085:0.9359,0,-0.1089,-0.335 5110:0.964,0,-0.0821,-0.2528 5134:0.9835,0,-0.0559,-0.172 5158:0.9955,0,-0.0292,-0.0898
pose mover:17 turn 5182:1,0,-0.0022,-0.0069 5206:0.9968,0,0.0247,0.076 5230:0.986,0,0.0514,0.1583 5254:0.9678,0,0.0778,0.2395
pose mover:17 turn 5279:0.9409,0,0.1046,0.322 5304:0.9063,0,0.1306,0.4019 5330:0.8624,0,0.1565,0.4815 5357:0.8086,0,0.1818,0.5596
pose mover:17 turn 5384:0.747,0,0.2054,0.6323 5412:0.6756,0,0.2278,0.7012 5440:0.5972,0,0.2479,0.7629 5467:0.5157,0,0.2648,0.8149
pose mover:17 turn 5494:0.4292,0,0.2791,0.859 5520:0.342,0,0.2904,0.8937 5545:0.2553,0,0.2988,0.9195 5570:0.1665,0,0.3047,0.9378
pose mover:17 turn 5595:0.0763,0,0.3081,0.9483 5620:-0.0145,0,0.309,0.951 5645:-0.1053,0,0.3073,0.9458 5670:-0.1951,0,0.3031,0.9328
pose mover:17 turn 5695:-0.2833,0,0.2964,0.9121 5721:-0.3726,0,0.2868,0.8826 5747:-0.4585,0,0.2746,0.8452 5774:-0.5434,0,0.2594,0.7984
pose mover:17 turn 5802:-0.6259,0,0.241,0.7417 5830:-0.7019,0,0.2201,0.6774 5858:-0.7707,0,0.1969,0.606 5885:-0.8294,0,0.1726,0.5313
pose mover:17 turn 5911:-0.8785,0,0.1476,0.4544 5937:-0.9197,0,0.1214,0.3735 5962:-0.9515,0,0.0951,0.2926 5987:-0.9755,0,0.068,0.2092
pose mover:17 turn 6011:-0.991,0,0.0414,0.1276 6035:-0.9989,0,0.0146,0.0449 6059:-0.9992,0,-0.0124,-0.038 6083:-0.9919,0,-0.0392,-0.1207
pose mover:17 turn 6107:-0.9771,0,-0.0658,-0.2025 6132:-0.9537,0,-0.0929,-0.286 6157:-0.9225,0,-0.1193,-0.3671 6182:-0.8836,0,-0.1447,-0.4453
pose mover:17 turn 6200:-0.8511,0,-0.1622,-0.4993
pose mover:18 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:18 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:18 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:18 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:18 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:18 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:18 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:18 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:18 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:18 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:18 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:18 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:18 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:18 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:18 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:18 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:18 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:18 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:18 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:18 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:18 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:18 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:18 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:18 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:18 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:18 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:18 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:18 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:18 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:18 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:18 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:18 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:18 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:18 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:18 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:18 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:18 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:18 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:18 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:18 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:18 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:18 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:18 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:18 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:18 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:18 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:18 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:18 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:18 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:18 turn 6194:-0.8624,0,0,-0.5063 6200:-0.8511,0,0,-0.525
pose mover:19 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:19 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:19 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:19 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:19 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:19 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:19 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:19 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:19 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:19 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:19 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:19 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:19 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:19 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:19 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:19 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:19 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:19 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:19 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:19 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:19 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:19 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:19 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:19 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:19 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:19 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:19 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:19 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:19 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:19 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:19 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:19 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:19 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:19 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:19 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:19 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:19 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:19 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:19 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:19 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:19 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:19 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:19 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:19 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:19 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:19 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:19 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:19 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:19 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:19 turn 6194:-0.8624,0,0,-0.5063 6200:-0.8511,0,0,-0.525
pose mover:20 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:20 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:20 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:20 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:20 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:20 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:20 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:20 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:20 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:20 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:20 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:20 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:20 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:20 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:20 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:20 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:20 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:20 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:20 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:20 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:20 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:20 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:20 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:20 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:20 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:20 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:20 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:20 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:20 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:20 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:20 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:20 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:20 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:20 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:20 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:20 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:20 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:20 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:20 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:20 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:20 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:20 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:20 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:20 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:20 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:20 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:20 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:20 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:20 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:20 turn 6194:-0.8624,0,0,-0.5063 6200:-0.8511,0,0,-0.525
pose mover:21 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:21 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:21 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:21 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:21 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:21 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:21 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:21 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:21 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:21 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:21 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:21 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:21 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:21 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:21 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:21 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:21 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:21 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:21 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:21 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:21 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:21 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:21 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:21 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:21 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:21 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:21 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:21 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:21 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:21 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:21 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:21 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:21 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:21 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:21 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:21 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:21 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:21 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:21 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:21 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:21 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:21 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:21 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:21 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:21 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:21 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:21 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:21 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:21 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:21 turn 6194:-0.8624,0,0,-0.5063 6200:-0.8511,0,0,-0.525
pose mover:22 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:22 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:22 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:22 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:22 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:22 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:22 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:22 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:22 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:22 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:22 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:22 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:22 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:22 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:22 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:22 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:22 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:22 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:22 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:22 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:22 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:22 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:22 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:22 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:22 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:22 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:22 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:22 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:22 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:22 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:22 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:22 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:22 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:22 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:22 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:22 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:22 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:22 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:22 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:22 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:22 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:22 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:22 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:22 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:22 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:22 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:22 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:22 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:22 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:22 turn 6194:-0.8624,0,0,-0.5063 6200:-0.8511,0,0,-0.525
pose mover:23 turn 0:1,0,0,0 19:0.9961,0,0,0.0887 38:0.9843,0,0,0.1767 57:0.9647,0,0,0.2633 76:0.9375,0,0,0.3479 95:0.903,0,0,0.4297
pose mover:23 turn 115:0.8589,0,0,0.5121 135:0.8074,0,0,0.5901 156:0.7456,0,0,0.6663 178:0.6733,0,0,0.7394 199:0.5976,0,0,0.8018
pose mover:23 turn 219:0.5201,0,0,0.8541 239:0.4381,0,0,0.8989 258:0.3566,0,0,0.9343 278:0.2678,0,0,0.9635 297:0.1813,0,0,0.9834
pose mover:23 turn 315:0.098,0,0,0.9952 334:0.0093,0,0,1 353:-0.0794,0,0,0.9968 372:-0.1675,0,0,0.9859 391:-0.2543,0,0,0.9671
pose mover:23 turn 410:-0.3391,0,0,0.9408 430:-0.4254,0,0,0.905 450:-0.5081,0,0,0.8613 471:-0.5901,0,0,0.8074 492:-0.6664,0,0,0.7456
pose mover:23 turn 514:-0.7394,0,0,0.6733 535:-0.8018,0,0,0.5976 555:-0.8541,0,0,0.5201 575:-0.8989,0,0,0.4381 594:-0.9343,0,0,0.3566
pose mover:23 turn 614:-0.9635,0,0,0.2678 633:-0.9834,0,0,0.1813 651:-0.9952,0,0,0.098 670:-1,0,0,0.0093 689:-0.9968,0,0,-0.0794
pose mover:23 turn 708:-0.9859,0,0,-0.1675 727:-0.9671,0,0,-0.2543 746:-0.9407,0,0,-0.3391 765:-0.907,0,0,-0.4212 785:-0.8637,0,0,-0.5041
pose mover:23 turn 806:-0.8101,0,0,-0.5863 827:-0.7487,0,0,-0.6629 849:-0.6767,0,0,-0.7362 870:-0.6013,0,0,-0.799 890:-0.5241,0,0,-0.8517
pose mover:23 turn 910:-0.4423,0,0,-0.8969 930:-0.3566,0,0,-0.9343 949:-0.2723,0,0,-0.9622 968:-0.1859,0,0,-0.9826 987:-0.098,0,0,-0.9952
pose mover:23 turn 1006:-0.0093,0,0,-1 1025:0.0794,0,0,-0.9968 1044:0.1675,0,0,-0.9859 1063:0.2543,0,0,-0.9671 1082:0.3391,0,0,-0.9407
pose mover:23 turn 1101:0.4212,0,0,-0.907 1121:0.5041,0,0,-0.8637 1142:0.5863,0,0,-0.8101 1163:0.6629,0,0,-0.7487 1185:0.7362,0,0,-0.6767
pose mover:23 turn 1206:0.799,0,0,-0.6013 1226:0.8517,0,0,-0.5241 1246:0.8969,0,0,-0.4423 1266:0.9343,0,0,-0.3566 1285:0.9622,0,0,-0.2723
pose mover:23 turn 1304:0.9826,0,0,-0.1859 1323:0.9952,0,0,-0.098 1342:1,0,0,-0.0093 1361:0.9968,0,0,0.0794 1380:0.9859,0,0,0.1675
pose mover:23 turn 1399:0.9671,0,0,0.2543 1418:0.9407,0,0,0.3391 1437:0.907,0,0,0.4212 1457:0.8637,0,0,0.5041 1478:0.8101,0,0,0.5863
pose mover:23 turn 1499:0.7487,0,0,0.6629 1521:0.6767,0,0,0.7362 1542:0.6013,0,0,0.799 1562:0.5241,0,0,0.8517 1582:0.4423,0,0,0.8969
pose mover:23 turn 1602:0.3566,0,0,0.9343 1621:0.2723,0,0,0.9622 1640:0.1859,0,0,0.9826 1659:0.098,0,0,0.9952 1678:0.0093,0,0,1
pose mover:23 turn 1697:-0.0794,0,0,0.9968 1716:-0.1675,0,0,0.9859 1735:-0.2543,0,0,0.9671 1754:-0.3391,0,0,0.9407 1773:-0.4212,0,0,0.9069
pose mover:23 turn 1793:-0.5041,0,0,0.8637 1814:-0.5863,0,0,0.8101 1835:-0.6629,0,0,0.7487 1857:-0.7362,0,0,0.6767 1878:-0.799,0,0,0.6013
pose mover:23 turn 1898:-0.8517,0,0,0.5241 1918:-0.8969,0,0,0.4423 1938:-0.9343,0,0,0.3566 1957:-0.9622,0,0,0.2723 1976:-0.9826,0,0,0.1859
pose mover:23 turn 1995:-0.9952,0,0,0.098 2014:-1,0,0,0.0093 2033:-0.9968,0,0,-0.0794 2052:-0.9859,0,0,-0.1675 2071:-0.9671,0,0,-0.2543
pose mover:23 turn 2090:-0.9407,0,0,-0.3391 2109:-0.9069,0,0,-0.4212 2129:-0.8637,0,0,-0.5041 2150:-0.8101,0,0,-0.5863
pose mover:23 turn 2171:-0.7487,0,0,-0.6629 2193:-0.6767,0,0,-0.7363 2214:-0.6013,0,0,-0.799 2234:-0.5241,0,0,-0.8517 2254:-0.4422,0,0,-0.8969
pose mover:23 turn 2274:-0.3566,0,0,-0.9343 2293:-0.2723,0,0,-0.9622 2312:-0.1859,0,0,-0.9826 2331:-0.098,0,0,-0.9952 2350:-0.0093,0,0,-1
pose mover:23 turn 2369:0.0794,0,0,-0.9968 2388:0.1676,0,0,-0.9859 2407:0.2543,0,0,-0.9671 2426:0.3391,0,0,-0.9407 2445:0.4213,0,0,-0.9069
pose mover:23 turn 2465:0.5041,0,0,-0.8637 2486:0.5863,0,0,-0.8101 2507:0.6629,0,0,-0.7487 2529:0.7363,0,0,-0.6767 2550:0.799,0,0,-0.6013
pose mover:23 turn 2570:0.8517,0,0,-0.524 2590:0.8969,0,0,-0.4422 2610:0.9343,0,0,-0.3566 2629:0.9622,0,0,-0.2723 2648:0.9826,0,0,-0.1859
pose mover:23 turn 2667:0.9952,0,0,-0.098 2686:1,0,0,-0.0093 2705:0.9968,0,0,0.0794 2724:0.9859,0,0,0.1676 2743:0.9671,0,0,0.2544
pose mover:23 turn 2762:0.9407,0,0,0.3391 2781:0.9069,0,0,0.4213 2800:0.866,0,0,0.5001 2820:0.8155,0,0,0.5787 2841:0.7549,0,0,0.6559
pose mover:23 turn 2863:0.6835,0,0,0.7299 2884:0.6087,0,0,0.7934 2904:0.532,0,0,0.8468 2924:0.4506,0,0,0.8927 2943:0.3696,0,0,0.9292
pose mover:23 turn 2962:0.2857,0,0,0.9583 2981:0.1996,0,0,0.9799 3000:0.1119,0,0,0.9937 3018:0.028,0,0,0.9996 3036:-0.0561,0,0,0.9984
pose mover:23 turn 3055:-0.1445,0,0,0.9895 3074:-0.2317,0,0,0.9728 3093:-0.3171,0,0,0.9484 3113:-0.4042,0,0,0.9147 3133:-0.4879,0,0,0.8729
pose mover:23 turn 3153:-0.5672,0,0,0.8236 3174:-0.6452,0,0,0.764 3196:-0.7203,0,0,0.6937 3218:-0.7877,0,0,0.6161 3239:-0.8443,0,0,0.5359
pose mover:23 turn 3259:-0.8906,0,0,0.4548 3279:-0.9292,0,0,0.3696 3298:-0.9583,0,0,0.2857 3317:-0.9799,0,0,0.1996 3336:-0.9937,0,0,0.1119
pose mover:23 turn 3354:-0.9996,0,0,0.028 3372:-0.9984,0,0,-0.0561 3391:-0.9895,0,0,-0.1445 3410:-0.9728,0,0,-0.2317 3429:-0.9484,0,0,-0.3171
pose mover:23 turn 3449:-0.9147,0,0,-0.4042 3469:-0.8729,0,0,-0.4879 3489:-0.8236,0,0,-0.5672 3510:-0.764,0,0,-0.6452 3532:-0.6937,0,0,-0.7203
pose mover:23 turn 3554:-0.6161,0,0,-0.7877 3575:-0.5359,0,0,-0.8443 3595:-0.4548,0,0,-0.8906 3615:-0.3696,0,0,-0.9292
pose mover:23 turn 3634:-0.2857,0,0,-0.9583 3653:-0.1996,0,0,-0.9799 3672:-0.1119,0,0,-0.9937 3690:-0.028,0,0,-0.9996 3708:0.0561,0,0,-0.9984
pose mover:23 turn 3727:0.1445,0,0,-0.9895 3746:0.2317,0,0,-0.9728 3765:0.3171,0,0,-0.9484 3785:0.4042,0,0,-0.9147 3805:0.4879,0,0,-0.8729
pose mover:23 turn 3825:0.5672,0,0,-0.8236 3846:0.6452,0,0,-0.764 3868:0.7203,0,0,-0.6937 3890:0.7877,0,0,-0.6161 3911:0.8443,0,0,-0.5359
pose mover:23 turn 3931:0.8906,0,0,-0.4548 3951:0.9292,0,0,-0.3696 3970:0.9583,0,0,-0.2857 3989:0.9799,0,0,-0.1996 4008:0.9937,0,0,-0.1119
pose mover:23 turn 4026:0.9996,0,0,-0.028 4044:0.9984,0,0,0.0562 4063:0.9895,0,0,0.1445 4082:0.9728,0,0,0.2317 4101:0.9484,0,0,0.3171
pose mover:23 turn 4120:0.9165,0,0,0.4 4140:0.8752,0,0,0.4838 4160:0.8262,0,0,0.5634 4181:0.767,0,0,0.6417 4203:0.6971,0,0,0.717
pose mover:23 turn 4225:0.6198,0,0,0.7848 4246:0.5399,0,0,0.8418 4266:0.4589,0,0,0.8885 4286:0.3739,0,0,0.9275 4305:0.2902,0,0,0.957
pose mover:23 turn 4324:0.2042,0,0,0.9789 4343:0.1165,0,0,0.9932 4362:0.028,0,0,0.9996 4380:-0.0562,0,0,0.9984 4399:-0.1445,0,0,0.9895
pose mover:23 turn 4418:-0.2317,0,0,0.9728 4437:-0.3171,0,0,0.9484 4456:-0.4,0,0,0.9165 4476:-0.4838,0,0,0.8752 4496:-0.5634,0,0,0.8262
pose mover:23 turn 4517:-0.6417,0,0,0.767 4539:-0.717,0,0,0.6971 4560:-0.7819,0,0,0.6234 4581:-0.8392,0,0,0.5438 4601:-0.8863,0,0,0.463
pose mover:23 turn 4620:-0.9239,0,0,0.3826 4639:-0.9542,0,0,0.2991 4658:-0.977,0,0,0.2133 4677:-0.9921,0,0,0.1258 4696:-0.9993,0,0,0.0373
pose mover:23 turn 4715:-0.9987,0,0,-0.0515 4734:-0.9902,0,0,-0.1399 4753:-0.9739,0,0,-0.2272 4772:-0.9499,0,0,-0.3127
pose mover:23 turn 4791:-0.9184,0,0,-0.3957 4811:-0.8774,0,0,-0.4797 4831:-0.8288,0,0,-0.5595 4852:-0.77,0,0,-0.6381 4874:-0.7004,0,0,-0.7138
pose mover:23 turn 4896:-0.6234,0,0,-0.7819 4917:-0.5438,0,0,-0.8392 4937:-0.463,0,0,-0.8863 4956:-0.3826,0,0,-0.9239 4975:-0.2991,0,0,-0.9542
pose mover:23 turn 4994:-0.2133,0,0,-0.977 5013:-0.1258,0,0,-0.9921 5032:-0.0373,0,0,-0.9993 5051:0.0515,0,0,-0.9987 5070:0.1399,0,0,-0.9902
pose mover:23 turn 5089:0.2272,0,0,-0.9739 5108:0.3127,0,0,-0.9499 5127:0.3957,0,0,-0.9184 5147:0.4797,0,0,-0.8774 5167:0.5595,0,0,-0.8288
pose mover:23 turn 5188:0.6381,0,0,-0.77 5210:0.7138,0,0,-0.7004 5232:0.7819,0,0,-0.6234 5253:0.8392,0,0,-0.5438 5273:0.8863,0,0,-0.463
pose mover:23 turn 5292:0.9239,0,0,-0.3826 5311:0.9542,0,0,-0.2991 5330:0.977,0,0,-0.2133 5349:0.9921,0,0,-0.1258 5368:0.9993,0,0,-0.0373
pose mover:23 turn 5387:0.9987,0,0,0.0515 5406:0.9902,0,0,0.1399 5425:0.9739,0,0,0.2272 5444:0.9499,0,0,0.3127 5463:0.9184,0,0,0.3957
pose mover:23 turn 5483:0.8774,0,0,0.4797 5503:0.8288,0,0,0.5595 5524:0.77,0,0,0.6381 5546:0.7004,0,0,0.7138 5568:0.6234,0,0,0.7819
pose mover:23 turn 5589:0.5438,0,0,0.8392 5609:0.463,0,0,0.8863 5628:0.3826,0,0,0.9239 5647:0.2991,0,0,0.9542 5666:0.2133,0,0,0.977
pose mover:23 turn 5685:0.1258,0,0,0.9921 5704:0.0373,0,0,0.9993 5723:-0.0515,0,0,0.9987 5742:-0.1399,0,0,0.9902 5761:-0.2272,0,0,0.9738
pose mover:23 turn 5780:-0.3127,0,0,0.9499 5799:-0.3957,0,0,0.9184 5819:-0.4797,0,0,0.8774 5839:-0.5596,0,0,0.8288 5860:-0.6381,0,0,0.77
pose mover:23 turn 5882:-0.7138,0,0,0.7004 5904:-0.7819,0,0,0.6234 5924:-0.8367,0,0,0.5477 5944:-0.8842,0,0,0.4672 5964:-0.9239,0,0,0.3826
pose mover:23 turn 5983:-0.9542,0,0,0.2991 6002:-0.977,0,0,0.2133 6021:-0.9921,0,0,0.1258 6040:-0.9993,0,0,0.0373 6059:-0.9987,0,0,-0.0515
pose mover:23 turn 6078:-0.9902,0,0,-0.1399 6097:-0.9738,0,0,-0.2272 6116:-0.9499,0,0,-0.3127 6135:-0.9184,0,0,-0.3957
pose mover:23 turn 6155:-0.8774,0,0,-0.4797 6175:-0.8288,0,0,-0.5596 6196:-0.77,0,0,-0.6381 6200:-0.7579,0,0,-0.6524
pose mover:0 angle 0:0 6200:1695.3
pose mover:1 angle 0:0 6200:-1356.2
pose mover:2 angle 0:0 6200:2712.5
pose mover:3 angle 0:0 6200:2325
pose mover:4 angle 0:0 6200:-1937.5
pose mover:5 angle 0:0 6200:1722.2
pose mover:6 angle 0:0 6200:-1937.5
pose mover:7 angle 0:0 6200:1937.5
pose mover:8 angle 0:0 6200:-1937.5
pose mover:9 angle 0:0 6200:3875
pose mover:10 angle 0:0 6200:2421.9
pose mover:11 angle 0:0 6200:2421.9
pose mover:12 angle 0:0 6200:2421.9
pose mover:13 angle 0:0 3512:0 6200:992.7
pose mover:14 angle 0:0 6200:-2421.9
pose mover:15 angle 0:0 6200:3875
pose mover:16 angle 0:0 6200:2583.3
pose mover:17 angle 0:0 6200:2583.3
pose mover:18 angle 0:0 6200:2583.3
pose mover:19 angle 0:0 6200:2583.3
pose mover:20 angle 0:0 6200:2583.3
pose mover:21 angle 0:0 6200:2583.3
pose mover:22 angle 0:0 6200:2583.3
pose mover:23 angle 0:0 6200:3321.4
check all 0 DrQsW/HOcqqjdT+?IJQirtinPXGODLlN+NtQ?iYjP-UFBBCzjY//FRpxPuVgvkUQDEARnCusNNQrxAGaIrOKG@-lz&MJgqhm-fRstAdTXZK$LHII&LftnFE;
check all 40 iRleDCeHcbcBzqaU&dDYZKgVzMCbJaZf;hZVj@*Yp+Y+lgXcYKs&ytylSD+QXay;&GeicbIjbWfP!NZsT;ZjeCQnLxvKNBcZcJGaGXunYWFxJ.nj$/WDlMAI
check all 80 zGusk*+?R;TkVYHYtDiBVfxbK+wf;E%DWZUun@.DsxucfcLownQk+WN;pvIxvyZIrC@WgxSyQ*%PAXXFIQOXt/.;tIJN$kXqO%U.R*jPI;v/KpcinG?uCjuT
check all 120 dw$y.OQI&ejzl/-@wtucBKHQZ@oj/t$beLx%-Y.Rk&tmzJJuBW&QvXOTC-SqB-N!jZvXWkFVTdy&dovokmTMbeNkm*NeadT/tj&tHDvd$RD$Z?hSBI;Nx!Po
check all 160 kY/FM;IRSJJVHiNypmJ/jq-vC%seqMRE&DIORJH*KYtOSqKOjs&Ul+HXDiSxhzDEmloEQmAvxAHl&%BJbcIdUeklhlvenLczexAEyZXuPqZMooNlmS&B?VJq
check all 200 Q@tNMAQeGQdSnKnqaYj/n*Nl-KhQkqsgdz/VEmDzv$jlnTUAt.Cqp.CDpZ!IyttiAbd!*ACfortBZRP&nzQa;FubBtap$&$ApZjzXvvSIupOsh?urETZbRpG
check all 240 hFThmXMBB/a?GQFtmlziMh@oWO@GLt+-Dwy-DW%Kqkw/tIeHkwg!y?FStq$M%rsYOc&CTBbbc/HuUxAJk%Pqa*CXfqUdplGr+bHGetfVbb+Hjc&M&TSaH&$+
check all 280 B/@DQVZ!EJRcqHPTYttt$z%WCZDWQjcJDbVGYlAqTgnIdsRcggJUCPfuhbBajF;pdi!jFNJiQkZHNIQp-wAsEJYoNPymInPclW$Ai.ME!FZijHZeRQnjzbuL
check all 320 ooi%W+DCrM?-nWdKDwbatmNJnf!fA?/nmotQtkXxoX/qdRxW&%oL$xVbKTfr+NJUsKQ%DvvtKIAl?pEFVp$;SF&?xNnbmD%Sr*Bk*xuuR?XUGGlKjtgm!q$n
check all 360 &wnRyW&kTp$iXLVTgZ-mV$f&zUn-Y*+odZstiYAzcpUb$FR*!y-!tuleHLduWskQuVyu?xFHuR?nLpyyzyjVHf&QJIMZgemZ$Uq.XgdOZ%d&MuVVn;ue@Qz!
check all 400 AySWWoH%vk/fCrnkWKB+dD/badGBfAlDS&SXuzAfD/&Mz?c*xi%%wFEhHYuVsQFvUNHd.FOAVqfcIGFYvzJnCmh-ILGcofeaIRIH??CVJbhwGBa$YCqoXkSB
check all 440 -VS&+uoinEDG;lfwfhz*BlofjPQLyf%rCRkPY-kpv?i$xnQD;Iy*HtO+D!;EHuEQMcewjAaTGTjzDMVNpvQrmr+JiFez/*wy;ApvthrVx/bpZibKwvrIuZYY
check all 480 opePTa@B*?WVNnLyZcAxWh?J-Iw/rKktC?QCdjJQ*?Zz!yFebzDcY&GmY*jnFN+.tjs&KCfg.cTg@CJl.yX%B.jU/$l%Ms*rHwq&Ui@ekI.SG%HTmC-%;ry!
check all 520 @NrZL?!H.tqfUvWqp-DbjnYz@FvVYKydcDjqSuzQ?lpfzRts.JBInRg-uLg?ZjIPAW+ZLdQdweHQuwlcqkvPn%$n;qOvNmLfePyrmbmjlAV?JoMX.gKPFaG$
check all 560 TTyfPFcH*TU*toJNkKpCwG;*EhxOTSRUJymJvbXtaMzS*RC%?!QkFXWONkRgpXC-VyL?TxYQuZnFpW@dOuVxJxH.VrJcj@$QtnCvQ%AApq;cXkMeQwN;x+Mp
check all 600 TeHqjh%*%goXbh&PhE/vDS$h+rjgzxUj-V@+U*M*qxOZz!bjLkXclL!BGbx%M*+g*P*HQB%Ed+qG$ytvzLS+rWDMrP;QvdIeZQPH$xkjTYh.bj?LdC/Q%pTU
check all 640 yCg&;IeE%@K@NpQYfYCCexHTBIRSv;YDaizzGTu?o+ibekCO*DTXXn/yK+kASH.bfmz/AvceBdNfVhpkiwi-qUD+mEXntMc*ZMKSp$mR;PgP@cwVz$rNZ&qY
check all 680 hNEu*GgtQLR;%AxQggYEc!rYHiJBIaTUbN$AeFYvkUfeXPRxn$hiwwrST!kIuYrnqYmTSvBLkLqD%ARMLcfYzV$?EkrWRb?ojZXmduSVAcUT?qlg%&vfYlfe
check all 720 j/+$OtQ+$WHxoGUrM*aBFT;N+Ww&alOhFC?;HNoqt.kHGLJOX-y%DgEFRbZBIVts/tltmBCAnRzCULqGJkiam/!sdztsJXagQT*j+x!jMkClaZcRfHfeJMmv
check all 760 RXoZZ+eI*JwazFRUJ$AktbUkYKBrrl&LQH@PiOinOE-bpOqnDIA!+JWqHmnBOx+OfgKELoiX*eLwwgJLhPprARAzMzgCRlssMmp!pZjGpiNXSXXlyMCzkQR$
check all 800 vnbE!UYw+SSFLSgy+t-;a;%o.Qz/HfWKU$Ed%thWL!DPbEw/-hL&s@lcp;m*gVysRw&sOU%QxWZeIrVE;XL@kd$IfP@JoEChQ;+SuFwSSqtLGQhaWrI;*DD?
check all 840 ?lYoaVFJGYoZAl?/zLd%vwJdpCEHY?DQc/RwLW?C&hGaA-QivfdkSjQu/kpo&CgLiIEjIX/!WdkHC*l;QshrYfciFYGWhXhsMwkZ%WeCx;!cLhxGw!cZaZQV
check all 880 .$gGiYRKAV/YyXuEE/Wa!Be&UKoSMzqE%K?O%rBkC?!CbpDzLo;YS+TNfdGFQVdpAjx&JGiPTj*unKPqt;zsLFDIIFQ/Wk*GU@ZynmhqzcarQZ*!f!*Drr@f
check all 920 *j%Np!CyMLpvBLEf%@n*CKUpf&YmdqfykUo%OYbFdepmYaf-DSh;CLznTeeeiC@amIgL%HHZCRCosYYBImvixy*RpqY/k/UvgNz-pPROfN&QYu/hflx.yp@q
check all 960 dWiJs/yNo!@aLcICJDdsojaDGNyM$V*tgMZ@zKQGdsPCV;wm+-rpCal&-WPXkMazTtKXDwPOKvmvJRvFStvQjJZLVRVWu-IaAg!Zy-ifjUGb.i?dJ/qY;FlB
check all 1000 ONSUbSMYwl&-vG.DwWAALdUZIRKRuNOiJVByUrMrlCirdIg@iUEszDE?;w*RQwEBr*kecAju$oW!xlGdA*Ea*RYrPNmnZOkQhjVsX;DukUtI@gqhAoulOqvo
check all 1040 AwWKphTrYrPSMrj.bTMgeoDZ-rEQt/YAcNv$GCjhzbe;NDS&AbhTkjvyuaeocTfDlpgbiEKL&mcOT$Y/U&mLdjPPLvBOXbsyLqu!XGm;*oWMV+%U/msrhh!@
check all 1080 WswzOihkjmHiDTqN$S?PbftKuRKmY$w+XX-MhmHFtmwf/kmOo?!SVv&!E@$?M+y$I?TeaApgxrsqiRtFBABTD;!crkDCHp/tBlXyH/JiGfSoRWo;pqGSJStV
check all 1120 kYBDOcWQBZjKHx@HA&mMwXHPGu-/inCyonUANrRgqVYb/VIJLiQPDMe;/OOa!-dzfjjkhWsk/rupSecN!n@DQ@jVxWJ%?wK$OAHbu$WPU@jg.n-L@ub-JGWo
check all 1160 HIrXlfxBb@ZXDJ+MvJqLz%ifD;$+.lhgJ*g.vs./bImHNEZNFF;DXTlSC;rys+bBvZckaxvqFMM!aJPsgsTkHqRp*$$n+$IR/OeQAfKTgRWCPw.*JfHRXHQT
check all 1200 R;YJHfePVqMQ-+-CGCH/xUNdoPzcuWpyxv-APOoSaI//pg?XW@tutK.wwE-OihiLgg/t.YRJevX$-J;ZxRu+KO$NzDAbVZiERA/kxzGI&lMYxz;BhsylrvIw
check all 1240 @UvdKgMgyqpaarvXBs*Z!HNYLjdA!KX%ECRyS&MA%Gur;VISBgzF-A&i/JBFS*dx+/EZAB!u&ii.ghb&Ep@V!RUUbfbSK-n*DcF*&yaA*VSDiCfir$$Pq@p!
check all 1280 WFeO$bDb-Kjvo?AdZ%+EBxRh&YdlOEd$?R%%-iNwrd$GRzqcZuL!!eroXIVxqJHlLjCTN$Z!ngTwFY!xfse.i!KW!Sxo$BxMKLW;Lace+x&e./gUzs.mhJXA
check all 1320 t.XdfTD-YXul/$jpi!??MUbAdMP-fXfCCJiGXX$fv/tw-rlGsQwhRmasxppTp$RQp!cRgDKAWrMH+EdTx!VHJkB%J$qDxjBCcTF$O!t$WVvjBNGDZazDPnGZ
check all 1360 IkytZ;.wqPTBIrXg!h*$NMFn/CVzZ/xvNDkv+ruewt%cTbxWpzXh@&r-s%uaEWUlBAVbySxms@aBNsSu$G.Gd-nTyMIVwbFSdBwjKacwdHB%Uw.jH/oEBbg.
check all 1400 -SHtNOa*?IC-guDxrL%Sr@IaORb.KA@o%zFBXOrYKfk$ylJ!dVJ*D&VuHHVSVB*ShmC%NlZ$oiEr/YQeZDz+S-/QGvXATzZis*O.?mDineSqqnBs!QqPDCke
check all 1440 $Fk*w-r@i-Szi@l&@U?%/P/KGZUqAi/-nng/o$QMth%+;c;E/y!qyQjA.OCfD?JkYaYo*?Jtin.I&fI%msRnPvokBc@.vM;nShYDUM-JkB.V!RezElH+ycJs
check all 1480 KgLP?;IFFXpFn-yxRyGFd@s/&;M@&LmqsBN-n+ByQPH.HeI.b*np-mpQrnH+XcAUfgwb*XC+ykcKU/Sy&INMlO.;IFdKkTHnJG$hlt!ZNk%sDo*KFyc*ek;J
check all 1520 mXEOMV;TtDflGwWZ$stAwokySLbPBoaWr@z$q/qOtpL?wnM!FD!aKalYvfgK/;UfzqanIGv;hWKotr?sqsZR!vFl&AmuycqjWY&?BIcVFaQPlNw;PUayJukJ
check all 1560 CV@&tKXkxficZ.ZZSHjxpl;;QPqO%s!&v+cp/M*i?u%FQXjRAzlrfzW?sh@AgXpFIhSxE@lRGKvQh+rEnjRXwN@qJPDBw%Wh;/zzRF*uAFhiMNQE;-POcXf&
check all 1600 uUrU?/!VfEGOYMZsWDp.Z@L@l?O**sF+IRlo;af;V/n.z*fYS*;Ms.wYWFu.&zJyrdeRrhnPTLO?cVrgC?FSET&N*!u@lHxCpZy+t&HYnPxpFQpVf.oAVXs$
check all 1640 Hx&yThmuePa*Xr&LsBluECow@Jj-IAz$KHGsqcsh&SQDD/jYOKqdvtb!nG.sj!%K@-@mwq;aSEG!nsBqsh+av.-Yv;PH-YOkgHGYqLOWJJfSv%AEv-Dt/DCF
check all 1680 GekAoiWAFixvSlJKfV;s@f*$EMmX@oF+gslywiegx/lAkp?;zoyBBTkm&Li;nDlMT.VtoZ?ECK!Gs*$a+CcjEzrXc@$.@OxDGiPkWaCjQf%K.IJj@dsSzhQg
check all 1720 eL?W*YIzJuQ/H!ow$sY*HM@MFMRmofoy@FGrnv&/MHDz*mAmaO.XBqULHcbxI/o@KNEGNtgXcbxkOCZ/mhtuoWp;Fb.wpcRz.cQXsaOIYwSqPVCRjTT?+U$T
check all 1760 t&eFSOGa&SuFtkn;eVHSFRt&gY$*rDyXTTvmGjbybvfLr+sk-nq%HOt+ju%nbEJd;IcySxKkMVf-%rOuE+GFQrAV+DQFihkarr&iZ/OWeEnb-!A&zGK+CGN*
check all 1800 VU%UOD%SAYShp!pF-Eiez*mOE/sjNxAtawPJ.G+bqf!pnsLB--Oy*j!JAJHpzUp%Bm+GZIV;o*pp%cRQ@bJv;V&YGcjFHevS!Mqffp+!EKdtlw.GxZl.&TSJ
check all 1840 EqpB?-bQZ*mkO@LvZ/akiHK;GyJyz-PgL$JRPTajaDOXzMypynT/%wStaY/LkyDTOY.&vwm/CZU!TJpMcZP/QNF!uiLZ*UvcxbLWWe*PtBu/xtpgRUP.V;$F
check all 1880 &cPKhJwODZb%xEiLd$.PUJ!+@TbeXG$Nlv;pGkZJYHmQ%XiwVgkB;VmTEu*;DmEbpkiu%HIWUIrF/@Gm!IaVa;;dYjhfRAzDXvSOz.LrwiosT$QQeliGJTnL
check all 1920 ZNYD@!z.zby-X*$pVPIKyRkGTeNcZXc?Yluxtf+Slj;GOg@HfUKSh-IJB%OjJwg;SyWhAak$;Dd.RMbN@M?*@MBQROkJ.UCINGuLixx/wShR@lmB!pHbmhh@
check all 1960 c/yGOH$i/lKrlnVPz@R%hL$Pu;VOUDwJ-yW*RKONwDMaN;@oxuDTTxk$vhrqud$slVPjv&wmlUGdoruF;$hn-Qa@zpT@M$IFz$hO&XvF&urmKtWxte?$@t*o
check all 2000 fXTYRC;MSfat?CT;$$OQoQ/gDOhZnRl;Vnooig$.Mhr.-&efp/?jk;DOtcww&Vn+vw;jQZvxdOUWgC+uyMGfkX?IyhZU+YwJ$Czzrfeuli@dECi-vaDoWJKY
check all 2040 G.cvLZhQrMFnlT?HQ-bLhRcigdHNUqITqHRfykkdcnDLDukk+iEDOuxxOMtn%ssf&OFsz%xYuN/Hr$ZSXd;eJfvV;Xpb/GD$FfXCNW@n%kwIt*@gqTpC*J!V
check all 2080 sHxvMdl/FsGzj@NuYMbv!LPYVMp-IuMkwaFZ*-vmFXHT!Ieoes.W&RUtzA$@iGBDfmtyez@s/Ib?!dLzl;D/C./OtZAMCUErWz+bz/T@uIEsW+TL%$@/!@S+
check all 2120 hE$m/.usJieHQzd%aAZus.XWFgB*R@$lmxpBNGOHsANOY!Tc%CbOV!NMqqTp$&?dYoPt-j%mTDMrz&J$%fGdBpP&DcYYdrz@toorthD&hY.jdwY*/my$QK!d
check all 2160 hXxpmTpQWtJ@m&TN%&XiXrXaTiPI!gNc+hg*vgN/%@HZAWO&%Ct/vHXTOgxldbSbx$egGgsABc!&leaBU/@KvEAaX$cppFvJwvfcTORqfSgO-bYIFU$@xLt%
check all 2200 ZWharV+o!aiP!J.RwdJvyWKEI?CUIheusz$iC.Fmbz-ZNmNYa?uf*gC-P+?G$fmIcyqTkl;F!Lr?*@?/+O%MnVHT!x$aG.kbgp&vEL*!yFO!kS;MaE&Oe%+G
check all 2240 CikOA%%@LWJaykjZTavL;TtYzZaQzhuvceSsQjIJDDTpM/d%jnMe+GH$BrL@-&FX&GveCrFmvVUUrN?BZgqHeFADzR/V-?n!JNA$IdnsT-+I&rnQ.Lsfi.VV
check all 2280 SfBtd!uH$QNHNOvdCcZh;hu*dx?gVJTAx*gxIryR!ZXVEHVoTb?LUyw/ZEExnqfB*@laKMg$!xgBt!pxZNKfGKgqvFA.@Q-dKYFWMwCy&OdmbKZoAPSVNYtQ
check all 2320 EvpHnCzTTbuOdBZm&GUba-Dj?+orQUOILxywp$/ICx-/+/anZj%$hpA;iYvAUrUX&b;yzTTfSVL-qtB.Y-Y?+UUYxAMHKmKJBLtILvmWvFLA$!T-P*b@+@io
check all 2360 uwS.ZEs-YGwKqUlK;$ATxd-j!WZlcYtVkRxJpTzKLJv;k!iIFXO-hWdd!kNy$;uy&?UVHac+twH$EsBABAbv&KLFnqcr+*lcsjlagFi.TSYpXr&dIIBlKFsh
check all 2400 B.gPwFxSLHKFhr/jSILIRKZgzxRuG*NtuUGKftPJUyB!xUxDZ!cKTQV%+WafebfHAsVJD-dSKd%UobSYlp.!!ZQl*PyzzZ-%&XfOZ+ie;SxDSiUf@s;.coTi
check all 2440 &vSXqlt%yYY$kpFdw*bpQBqqshrrRk+P-IjP/KSfApJban+F;yMARe+/JZq/?Y@?WB-ZN!l;i/o&;bJhHVg%wbkOdImWy-$O.ldHJfqOQ!eFG*zBGgOBhMpm
check all 2480 HNKOq!%.LOFHI.!/$L/?xlUpmBOwRRgKC%pL*KoXN@h&GsKLdOww$l-*tB*GICqiHIf$.UpIJv%Ui?h!b&QMOZfsAVNzOWTSLOW@YeKyPpKyFPBt-WYYxBhn
check all 2520 O!VWyvTFfUSBTr?AnCifi;cR;F*XSN;IdFXi&-?hTxIdZC$tsAlrUELK+XcssTHlMMoGciiHXEb?m/tXDd;wD$cKP?HVFa.rNmK%.CAjMmAUQ.Rgv!jaZKbo
check all 2560 ycqLEw+YRgFiuN!K&bXqI-e-P$rT+p%dvwJaaeord;yDKjS?e.%jyoKZV&JonFXow$+crDmdEh*Vm?zjCHjkr!FcrfjKdS!r$Fjj&zIAk&OLaRprybR*KjBy
check all 2600 jkH.z$pMNsnrWK%gLoHmrOoMh?+Ll+ZXw;$QaTJ/YAp@MHxlgpKQf&G/yxe%$JAVssn;+bQ-WwKeeuGcav!djJzeGhmCgP?ZjJ.nO&;syPinoEBZ$!gOz!ZM
check all 2640 Nf?RG-UeT-lGCVfIThNpKROb.n?yY$Ah.yTZQqOAhmiyqNYT&rqemgSzo@iWs%mkCILdXYI!RHhqIWqb;eSRfCZi.S;NkgXxU@i+DlPtZQh&MEjh?;NlHjL%
check all 2680 ERe!x%;QoeQ@vfjwVPFDGHpkgq+sCpDijC/EfiLjXnD-&LjEPol?mmgDhZPk@EKiC-%V?dz@tGbxQU@Ta?OxGCxplfz;P+u?MNA*d+yDKRUs%meQ!aZfj&Kp
check all 2720 m-;u/P%*NLAXTJ$ocPaUNb/NVCKGFDiH&DJjcDXp&ISRPdEkAacNNT+akcwOvRVK$YaZBen*is-@GPNN;.CiVmu$pmnfCYCCXDtCBkme@L/OCXQJ@F*Wc@ib
check all 2760 Ek$AdrLO*zjDR;uX*zwlE*IaJ&v@QNkYR$X%goPlbgS*jnly*-EzYZwvkum&.v+N@%GXCmisFcVdvPYgOlJZGyL?ZlttetzSY%KcrNYbhYgQZIFIau%z!*xz
check all 2800 hr.+cxuXrX?;@sTe-a@$py.Ck.HiGaZkHkKQ?jN@QN-@uRhXfh&mmhKwucjX@AaNFBBEQ&TyUjiM!es+OQVHSibHQ.cju?gSKfbKDvrkX$FWcJlaPwlyxofP
check all 2840 /G$CicBj;hEtZFqXFSFM&MjACXviL;nmGdNS@GFUoHZlnEgS@v-TXGB&kQx&gpFNEotn/yHiQD;dQOJQBt%lYiHlGbgH@bdDCrNijeFE+rqZQxllwJFqXZGU
check all 2880 x.T.n-C-tJFYpVhNpcK*bUw-EJj&YqxC!Hm!AOas.HjtpFhegMvAEuDYN+kFaVgBfrWs$$dwa*;CTLzABokacjXFFs-gOAb@N/hiIk&++mpCMm&t/$.NAVwf
check all 2920 rkefYxfouGCThLu&@ZNaS*kh-/V&ugMJxnc*;x.HYIi.PMZ@MRWaUwdFUe*PzB-iVopUE/LqoEX!%FwLF*n.xaTqvsJ*U+SomtEmod*WIvZ%+x.x/fTvZ+W.
check all 2960 FYzN$bxObBYSzwfT@G;;/VjhnrcD$o@*aHd$Jqju$!N$*-gCr?!srYnrw$xcreLxaz$HOqkcLkVjm$Ob*gXKYxXhBAijrFKZeB%gjSir-PpMkGOa@m*JcUhb
check all 3000 JYgUTlXeGhOqsQ.ygn.hRjVjNHai?nBQJRDYW&$!Eg@Bs*pU.-ynQjTcedqnddYXJHuPK@kjn.QLYvxESqICYYiUbILLcrDhFLQ/WjaDq&e;qIPPfBhH.v&L
check all 3040 sfFFg%jU&/dnTB!qfWZyjCJdqx?YGU?;OUJlBDF/PtVxuPfk@@jWArHTbBJBFL!FDjfVibjeZ+M@c?gEg@c$Li@NNSIFwBy;$Kve+tLdO@!bYIWb@rpCnjrW
check all 3080 .-zpCA*$ogDF?aEalRQYqZ+BY$wvN@yIsgZ@jJX;-IkoAI!Osp$LVq%.bv$GZh$SjRjYSBZyH*mPHLzOdbWXMI.d;%acmwo%vo?nu%blKQRWex;Tio!CU?WA
check all 3120 Sch%OxmCdVc@Ko;TbVQHKYmrkgWgl!%;uaRdCi-ftsRM!onNvaTjN-aeWMWQNBPvhz.@K-J?nnhsmNImsMecXOJPQg/%dLpQCrXJq*jXnMrCyBpbEHFu/R.d
check all 3160 OlvVKiRo%jU/ZmOfAOkI/!U*w*!@KRx%dNdIeu%BOpGFE-*xoJxs!NVzz.@tHw*kpnYL$hpx/I-EOiswO/gSgoD$dT*OWhcpxdN/d;AO%@*HzD.Bz?+-&;@+
check all 3200 KjGEBy&vK*vpM+sRFYdCqEEbgfeoEIyX@VgcNRg-G;R@b/LNfZ.rO*uhqoWtUA.IK?KywmcYpB;Q%Op;xXRxhy.z$H*AcVnouKN-UzPUhtcCAmyTJuqsW-H$
check all 3240 h%APm@Ocgi.$+eiB+DguUB%vhikH;t&Nj*xZbCSXvtTj*;K+RVxLC!SkcOXW/U@Rj&mgwgFooZ;?Jx;a;TQuTQyQHSbOvyN.jUtQKw@NfVQJvMNlVZhAPsPM
check all 3280 xom$;VuhEYRegfT@PDAWVdE$xWz;e*hNhYUo?oDsOlU@$vAIOqZzoOHsk-bsCkK$lGlQ?E;QjIyTttqtj%;dbThCTqynGe@DfpUEfoohifKlUAY?Fo+f-nNK
check all 3320 SpVxtHLywyVNzZZlvVw?YcY.sw+k!qoJzPBVKpBTgjkLWHj@CFKu@l-d*AJ;DW.vYwFfI$yhdsvxckmOyQZahfu%C+IOi%EAT;jpNLtyWw;tKyhr?$.zmuUd
check all 3360 BM*VO-j!HY-X?*KWeX&Z-Tl!?L?eExFBYh@fuiMIKLxnl;iKB-B&NrcvexzUshAGtC*&&%fh$?YZtUqcqa+FwpPj.NRfWqye$uhLbZJVKvoiVebl&.TzBwJH
check all 3400 u$l+g%PPKqVZ@QWJ@qy%rj&%UK!NNrcamqyRhEj.Mzgb%gRNhDNwnJMQKLKQl$AjDtDcovTKFf+BEPDcThDocV.fzXp+-HfIimxp%?e/pmTMw-Yeqz*bOMHs
check all 3440 THsXWctiDUlzTzaosE&vkXYv+IcKZl?kYm.M;LL&JV%!m*jxVjfAbYiYva.qUJ*SI*uYGj/JWzzG;yVnTU&fcg*wh$-?;YBGaIUNFBUiO?S!xx$gYLR.rY@m
check all 3480 ovPjnJ?MizQSu.BqsBpIFjUM/Ri@ugHDpZ*uyVncU*ghRtKoZOu%EpNy!m.NKOXT$GM-@S/tlL.zkcGPvbyCdrP$ZemYtXX&-DD+AFeDk-wPYVbNzznoHkQa
check all 3520 &*MdNkcDiPjieCg+KO!E$ehKewcOdicTeAm%WOXmaXudjjHbkD;+hgzaWXG*gIaaj!M*cbAFfix%OjqnLL&chFGdGhRrtj$P%yuAneY+CosLdFyxnFHScOia
check all 3560 YaU-wNlKXgIFit&Y-%gRHzh&IAj.+.$U/aTZ+PvxuWRjWVUa+UP?FqqrsfQVDkMeLys*Jzlm&A%ww;Sl!ENx;!YljgbtsYs$eD?*JXElY.coXGShiqylZfNn
check all 3600 XgPXyvOhGH%o%kbAFwpVyfC?-;sMzVZkjnmAWns!*vKILS&!Y!W%nUc!&Ydxm-uw!XNt+%OMZZbf$c/Nh+PEDD.ZahhEZrlxEC;mykZ@ryrsvwEwZxkFccSW
check all 3640 ln@qevZZLR*dxgoqjScs/D.*hcTvbMoxq@Jx.zMcvqAjRM+RsUenOciZ$RiOieql/XuSdP?K*zaDMsltZTZLIgh+E-*NtFdJx?@hKwObwce&ssR+IlK@Y!ke
check all 3680 gZyBvVnTamfzhg.!pjl;rwTRaFZvqqkFZrvuhVtfrUBuQtUwrwoFlwEs@QaTTdiZ-gtwCsis$wBL@gALRVl-&?le.At$-tV.NHMeMGNqIUKyXkPZ+sJ-!zy@
check all 3720 RKc.JawK.bTrB!vvM@YreND%jk$p%QfKrAqHLVel.pZDHHhTDW@br+kiw-wx.Oi!q!nAcNyU+;piWor@MgbGha&*@r;U+TEOd+.WyyJwqtDPRBypu*hId%d&
check all 3760 bhAPBYyZsC;cPSw+vF$wj@BHXrZ!QQ&-HeVNJbDsZsL/LLh*nCypnIyi;iCQJ!UjL.CReSLd%*pKyKBh;TNGwAj&jGJK/rLh.hfYj;P?aP/gZQrr%ycU+J/w
check all 3800 RItNAglDcOPG@xZn@VbPHwWGVOI?.TayUH?ExsepREGzhMn!BCy%g;iltXAQN.%Az-hx!Zc/eW;EKJ-+kxNjI$AO-YMWnv*UlVy+towAlcn.?osP&PXEd-*U
check all 3840 ;eve.W.DT*CDE-def&;PMjVfnkTYFp%KCbx;ZN;tNcM.K/zoEOelw!OzOc!MX/DRB&;GYdY%@px?geU.%roW?wqv?wIV?BZmQMJfzsDSdjVRH/B..okg%$S$
check all 3880 htdG?@mj+VONzI/?jIKNqp/n.lYXOq@neShQK@CWtgUAQbKrGY!nC*EMt/cfNoDQ%fDvGQa@MKivybVuuWMZkhT?zgJz!MSBmMnPa?vZVOoOLFGE-cxYUSO!
check all 3920 ;oVFDFVOp*rb/Xelo/VQqNzYK!@loeaTgfPcs-Smxq@CVMHQi.YPN+!DbznBgO%uEybyUK!wQ!Pja*Ib$TWe;JXR.Nm;tJwmpviKqayz*;UKp/IA-wDJNVrx
check all 3960 /uWUHBIPZJKCIbV.Bn%vsOGORQkaftln.%tB+dRcJ&.aQiLx$mJTHJVXFBxx?adwAqXcte+uzQBu@m+dOrTyygrWo/ew.@KVBRquDfbf%vpo!+oKyy!PY-XF
check all 4000 ;mCGGOjfZzTCZyr$s!DxJ@dzxwqyrOiqDsI+W$;NCcZIdnrv$FHb&u*GPVJuwdhAiRNSS*HFb%bIuD@?YfCGeA!F?ijnh%%fuRLl!?z$FLdWziMqA?KYFXT%
check all 4040 c!xGSnfdc.TS%RD+%/vZmj!wc$XjcSZ%!dC+H$RQ+O$+J$vamHHYU/V@VmOZqO!+xFVGWe;rp/rvuCPyP$uQfEqUPTT+uo&@SxIwJ-P&BaxrJ!%VXCibu*!u
check all 4080 XioKG?q;MD!Zv&aZa&zdErwpTWkY/iFRn@?qntu%l*&rbzGFVjHQ+NyTUqLQfSWMUgtfpqRS%kBtWnsHorNsbnPJIQOu/WWgaOtkbkSjK.heKKmck+kIn;a/
check all 4120 LJuBY!IDAdb;uquTD;riUAYjXMzJU&mWf*HoiKPrkKrioa!C!RwXYMYj.x?aw?qlYi-&nWpmVNX.XIlPs-myJX&&EwWiVNSjIcEjTCRztMHRZxeZtjqLrksb
check all 4160 &X@;ZkXJNqqZa/wSmY$CLGUKdb?AIo%lCAIy+-l&Ju.rmWMw;ja-Wjmwxjhi!oo+SSS%!NpXHUmtWHuqOhXkzTVyURs.nPueCuArcMikS-hXl;b.rxSD+y*V
check all 4200 Wfs..$uC&Ww/d;YP!v.%Op+qBExwA;DFtGOCt;GvMgB@gtvXXWTdA-NRY.ieNzfOdgfoKtBOWvQM.WLmaTf+bqY$ik.;lu%;eqnzq*Ua+SQVz@ROWUkmYN.T
check all 4240 iHK-mKNquUvIS?*hz%BOYJ-CAqTViluWj!@k.PLP-df*rmo-k%$fzI+GAAQ$Edf?%$bsVc@y/yGYZCiGaYdEh*%IUG&tUKXWBP?;o/M&;kEXbaIaLqr.BRrY
check all 4280 bZT$y.qCZdpy@NJflj&Ne?TcJP*?UG/HyjJEC&abbnQgIk!CV+LWZSK&bGkI;fQdmG*igh!RKGhXQEyvqKe&URMpk.RWiXg./kT/VOLWQuHRaMVXsh*bKj-q
check all 4320 +tXtBrp&U.Z/RiOLiv@xtrhVolwnBpQf&eMyADQZEoq&hfgMp*ZRUUAaJ*oKNYdA$efasVSNZGK?lJ%WPOQkjqq.pS?R.kkOEVCQUfX!OA.NDuxqanpDJrCw
check all 4360 vhX!YbLIa%q%N@V!O.N-Md-XFxPd..sTcrusftmxEON/!dcu$?iy&mUo+klpSykICIU.zchISg?KM%oAzDKFadWSuVwP$%MwPLMm*yp$@qEgMXMkDdMkH/Ri
check all 4400 YDcdcZVD;;cHPDUQOt;od%vwANSzP/G;semPGYTMY$tNs/jMGVoEOalp!IXGg$s&AL@.ZuHpVfKYSWANA!ZTuAGHNnv*lsiQNFMryJ&%JiB$sjHfRROK;TYO
check all 4440 rqNWu?TLmQjqQ;gA+P@&sECzi-$k;uFHZyx$xc*;+;/JJSgvyCamLXoY?yGjj/!ScxrM%+AFSujXzS!%IZBAylFTnxID/&Sw+lu*QDsmoMIGrISzkzB@eXyQ
check all 4480 ;c*Ey?zehRmAoB?ED;HRchPO@rzBPqPXKwlxRE/dEhp$a%EJtjIIM$wqQjFCBTiSeNRi&oZOwCM&IXu.BfoY$$jLLSjY*k&uunyVA*rkQlYdPGOUveCnjeR;
check all 4520 ZZxMfmm%knh!kTuRzcN//glfb!ckdtOjBVqpbuXmNW?powYTPHn$XVV-ILOGo/UytdH$LxSafrAy%XdFnQQpHmSJpT@aMDF&+/Q+O+?kAupi?/scu*?Mo.%Z
check all 4560 Nafn+Xw;ocOvjhQs;R&rnLyMPWm@TDC+V*um.K&BFAT@Rk*dgSOJn;gzZSFf*acrENwj!vbmSSIPjBWGoMrdm@fPIlyDDqeaA/dNCESHaGnoWmyco@WZJncW
check all 4600 &lao%FEslF@*U*yiDobkZytakocQB;mkkU*LwpUznv+STCslKKMYWbflxB$-csRVt?zV!HkpgOUB@.$J$Zlkchq.jfWeKMvzBjQ$sKBpwS.Q@KUuMacM+exZ
check all 4640 gBhd+e?.FtliooEpKhx+E;TpnUFYmOTugbmW;diVNKgUHT@EAm&!Lf-TsQiK%gDweSg*UCxu&bBndMEYlwPEdymtyVr--k/PaRJp%ILKWJVjlAN*DKByHi!S
check all 4680 J.!pp&%gyJNAoLxbcNz@XBOc$MloYwYzIvcV-CSPofVYWZlmDehS$vc&aF+leAMuHmM+nIZ-sARFY!rehgEOdqbSEBbhZvXMHYCr/leTwZi!pxaVMc-nRdvz
check all 4720 ZDo?+$NRXOw;$gz-AjKJeC%?ZsSWP/EdAYBHamvdP%o?FhIvvBzsOwOcz?ZlgmdcDJ/KqNRBLfW&RVP?pEAgm;yEo+hK-pXNWWFGeEEj*Hwp;JrW&oz!ylTm
check all 4760 ?x;Yt.?jHEJw!iNAUztev%Ey@&P%B/+PVDYSJxmoPKSstHSTIRbAB;zD?qdLTlH$EL&mjFQrc@Y*UEaQEufZfvRx?x+*YllHMZd*J&bLORpyI@nUXqP.&eia
check all 4800 ?r/FwQdCGbSRgDPlS*wqlb;!KsYjKgGNHmS!sN.!eJzS%jreNLbzRr;&FcBnZMhWqv-ulO&mftb;DtR;wnFRiUl%&fP$rP+PdeD!rI+KY!WLQBFfoxwYr?MY
check all 4840 JA%qHPb;bU$v$n*Miy$vq.qrW@dPOFEiKVLgJLSJJUEQt*rvvd+&GaZD*QziqLSsMdwke/klAWN%voayh$+C$x-A@t$prkciKPkmKDsY;vuudYGqjKIVG*Hi
check all 4880 FvklWsQ!@A;ElBWCbTgguKNkORYhZbXG.YFp&sJIRvJFC/%x;*x$FqcmngnMlbKeIVblySWL!L@irlpzEva$XOTi@.zoisoNjQKbGPsO@Yw+BYN%Y+OYdqyU
check all 4920 hMhVZam&dNsB;h;zIH%oSdb+fuMWdG%q/jG@xusqxO+aaR!M;jANelf@UyBpWcESUJayCkxYgzAHuOihaLFyZQN!vCoxExlP$o%X%RPhGBI;pEOf$mmhck.-
check all 4960 e;*/Uoo%r%?or+%uqGDmxlNSMWrMORWve@uS*H$k/L*ZalYOed*QtoUr*uqfpJ!i@v?-drnhO*&bzDjqjClQj/rs+lLE+xmzG.E+Yt&PoH$/?RMwzlUkjyg+
check all 5000 CvZfRf$%QhZfrbatl+NK%p@!?*@$IhMIs+zxc-&XJWR!KOA!.sZA!ZLXlK&Nu.u@WHWTXnDrWL!UqUit@/CeKryn$kz.dM/wEGGQKbuJhT.lEr$qW.xRhdF-
check all 5040 vIROmJEZwXYptIMCQ/hFV;Wo!JVXskghG%BRyJhgFM!L-LHiBDlzLTqLsHabIEk--*n/&HpsCRpr*sq+ROIfKXkyelsEqDEtkh/OvWT*sbVfMAcsMCSv+qYH
check all 5080 OPa%hm;.OraQnP*XeebCLF+qUAyc-DQqa%ViHPWaUxvViHW;yYBqa?fZZK&neVtzCqWjcGDooOvlms-fB/HpijZ%waesSpa%i@CcoYDgvcOkgTM%SaolMax.
check all 5120 @;&wWrCNeVgk;XCXIUjsysX.oAQpue.%i!zBmKT!?%.McgPtylrGwtzh@gEbXEKeiu!*daxqpYaNZSJCvXyljbZhQY.qEAig!FYA.nWbwn!jj;J%ISh@!/UT
check all 5160 a/+JNIbiwCMkoJXh/;D.!WO/WCfbCjWE%Rnd;zavpweUNC?vdo@@SNI-C+mcBfA%p%B.VmmkQGSNwjKrrjgmiXfqU?Gkr@zeWRuz$;gormn*jgES&T%DLNEI
check all 5200 mGQfOCpWKhdpr&jAKvyQLawVRvanH$*XEXz!JHFAO/;FeDGJx@Mz%KSgzcm?b!VShqvmVgxqamFFFT;qUBfJd@vA+o%z;r&AVlhbT.-y-DZTrxO@nnQ?HIdi
check all 5240 FVZ;O+fRlqiokZD-Pm.rzzRjYibqzR&cFKtAXG?$NbvgWQfO$/uEo!$aIZAS/f.Ck+W?vDk*qaxLLAq;JkTt-%AjWzdm/;rckvhqSmXdID+-p*Y&jK-kcKyf
check all 5280 mJf!OkVGjn*?jjd*BE@mT?ZeiQLRR%?YkqFkbUt&wqJHvwhjNqRglh?BxkoMe??TA%KcBnAhpy++NGgEfZDvYq%Sem;s-jpzwUy&rcQsCRuRLZIUBEDouAxk
check all 5320 ww!fLhgpa!a?UIic?II$XwVO&MZ!rtTLH/NS+Zmwxb$ousdqCx@RuAgILlD$-JrI+V?Z%VQhJOc$z;?Oby$FzfdLu?pBMGT;k$E*?pmNsmhrG*ErC!-FVOuW
check all 5360 nDIWBIr*uxYcJS?+zNdhi@cpGipVXlTjKTMfA!+vs@jLlk+mkwOlOAynAQns+dUodJo;G+HbX$PYKBxKaRhdxvTpVcV.fY$Oxo$DC*$bP;Oa%NvsXabjDUBQ
check all 5400 FCATt*ouNiE&FoFSpKRYXhx@EX%Qd+MSJtEIoDvnuXcu-HZHBny!?!/HvnR!$@vOfll@/Sx/YZKA;;YOvDe&&JzK%EPqg-!zXJ%+U?uOnC$XuLW/AGlD/Amn
check all 5440 QE.YNigLIskJI+CfmRGDwWOErYHDrxXz/wo-FBjphilyeLgKMjYwbhyiGfZzIEyA?*WNNGbmCXGIxd*PQu-;jmMQ/pISONvKG$*sjC/gHFHDgSjtZ$UZVMuO
check all 5480 xelHBt%vdB&d?%ETF+-C.WX!Gww%SVgj-lRJGXoXWC?bbGPfCO/fLNlv.yZCg$c!gbJibEsvYGqdaVV.mWaNAOQmjsIJMSFPlkL.&IIczd+DuzJ+$L!;UQRQ
check all 5520 @zi@sMaKRz.%RkQrqJcfA+wSFwVmnETxCzvF-ew-n-P?BPJQ;dKe-PYJI;Y-cT@.N%DU*vGdT+-OCYcoOpUpjkn!bpz-jPYsQlC/zXafuVFNUxDIuH-&tYHI
check all 5560 +QNZXP?%XS*pW%cH+ilxUweTYFGUk@L@k%A/NwGZHPd-qZidO?NaOukEaN;bgCf?y$fabGFFzBwr-?-Xl+-c;xZwwt.n.-Ae$HQy@%zOkW-wYGs+.vr$cD-;
check all 5600 E&!EaWlQ+gl;k$ronCwWt;G;-Uj$UkndGtflPLncG%jcSfmXdmvwpusp*I?XgSn@QI?ltwFLDvsxUiYoBwYOR&KLHHRBWxituTAQ?AO$J*wdy%MNsgRkx@+p
check all 5640 kxQIEDIG%qjImnsm;ocGeeiJYsupMiY$+zm!AJvdkwJ??ezoZmUWZBR%In/&A$HRKGmH/KXP.lWuQcxCLhk-cALq*S+Y;*aRad-WLUYZGQ?Xe/jRFx@!;FiU
check all 5680 DiRjLc/LLgWqix-eftjLAxTkd@RFiu/W!rr$k!;ieSMRPAjVeWmk?-/$Qls%IApQ*DXbV+xwUirvGgf-uz!xriHHORBGAy%dwfP$sI*MEkxTU;B;T@aQhD/*
check all 5720 ;O@?yhY/ns?U?xyYk?Fvlm@D+n%YtCM@Jgu%@.No+xqZltax/xgXeVeHeEp@d%vWuAFzSWz-SKCSSCMoxbKnAywDHXXgHdYjYqACeQUCOfDP!GXpDH?iEgOu
check all 5760 HHmVcTWei.DNpJHsgLF$sb%?rJaSl!WYgOUsR!%VTQHOwTxFSYei@zdxgDbqlzQG*S;DsTeihaj!AbaIG-PkVQoHrYMuTxblANpidiNynygRs!sFY!kpzmdv
check all 5800 ;VYBh$zwNrp/!?H;-!uh.I@vT-IM%sDLL-dqVv$!to/H@yS+?lM@.i+zlaCYQmTx-TPJtZElyt-++?yN&bkIQ*!&BO;ZD!/NdUYUtLDuRKd!yjsopUA+y?Xp
check all 5840 @E$whctwS/-ghc$HEV?PcLX%sJqTHlorH$+qpCklbhEGtuvE+/pFEn.ecJWBL;oT;AZxcKHduayjDHmzRBZqXBqON;!fg*gvS?%noN+ZYQHLGqRm-h*zoY!p
check all 5880 vahq!ouCUApn%XV!dLmcozS*tor-lgg@IQNUNPQvUb!Cumin$jTY-S$oCDLK?MM%CRpIJxWqcm+gy;%ylXgHe+%Slv;IMlRxhVuFkg/o*T@hW%jgJDvfTI!V
check all 5920 pjMFDv+kW%@vurgMJ*d?*RzMwLnYytpFnWruTtTYRLHxWTiw/*/KcF/wFzXO*NzrIQYAVNssbqvbZR/Yx%PjZA%tSgTCFJW;Cx.qPeot%w-NddJJ$Z%SuWiR
check all 5960 aBw?IM/negNOftFzCD@P*lyDDhhs&UYUnxVLm;-hBwHVX@JV!mVofOuhaZCi$kLF$&xJne-iu/!MwhMv*$OJw%ge@QIi+ygtV/;xnt@vC.OGG*Yd+AqgT-R@
check all 6000 zdKdq&AbmSY+nmpdyU.%b*PNbfUbbF$H%iMg&viB$FUlsfK!zHWy%WuWBpM%sYAHOVgCCSgBtv%$yxKRjPrjVcetGH/JLc-gMbmwsK$Xh@TlREKbbwLAjlEL
check all 6040 +sigsWHUw;$Nb?h@msGmjq?AhSfTwdLoYAIxAOOHL%/tbbMWG-;r!WNvBJ/TwQD?Jf$SteyA*BhFzZSL.z*;BKRZqc@se!zvS?RjoH$EuywOPw-o&VABMRG.
check all 6080 %UX/vZ$YJpLBTe?K.iqYpju;RFmqIFPyJyMHSx$@X&n&afxqhWAP@!.Ur%Ufb!Lo+cA.PI-aTyf.-WhzJiyCSkQtIvKM;cPVunxkuJe.Th-?;YCAznNq-tF;
check all 6120 vcgPpZPAtlcXdH$KeCI*ZL.bP/xwk/MrcjQ@XAnBjSDp@EoK%staUIlRSNpFC;BarepafGrkKJ&*oAm.kHzhUUBXuVnZwCGKp/KnU-*NGVBUkaHk&sECMcZZ
check all 6160 OfZF@$Wf.UF@dxS*jYxk-Oxuyb*jmiaw.mGWfSkpzztzTy-kIae+hWozkuHFLP;%F/Mvk*TNThNEpHbQd%v.cAwoZNx/sMdS.J;+nZ;Amy.cS&$Kaq?RxKd;
check all 6200 hcn
check input 0 t+C7d3ehJ25l3f3X3q3b3D3a2+U51d3U25?z8g3z19p3@4TZ3c3R3e3$5%Oi39l3W3q7R3D3f3W3x3D3/3Xg?3$3D3/3K7y7O3&3O3&7m3W10GJ7H7G3R3H3@
check input 406 f3X3M3D3d3V3Y3W3$3k3Z3N3z3k3Z3sd3E3j3f3x3%3D3N3i3H3/3R3K3n3@3;3X3P3S3j3J3q3S3y3b3L3B11-23eQ-1r7p3r3p7Wg3G3m3j3$3.3x3V3g11n
check input 684 *OS17!3S11!3r7x.3;3P11g3%8Q!13e3!11e3!7X3;3M3l7s3/7.8Wke2B3D3$3l3o3N3M3*3i3$3m3j3f3B3E3P3A3U3o3U3X3K3Q3%3S3x3D3.3N3g3E3L
check input 983 ;3m3Q3%3O3i3Uybm2y3i3h3P3d3@3P3z3$3*3H3F11e67L3F3e15F3e3p3H3XLk3O3K3G3z3K3t83k35M3k11K;3L3M3F3/3?3i3%3M3q3T3k3M3F3%3o3O3H
check input 1412 Y3L2;i3p3t3z3r3Q3+3R3o3q3L3UNG3A3Y3.3t3F3v3t3R3*3F3R3x3m3V3j3F3H3L3A3V3Q3-3p3dLa1W3*3jvDqo2G3Y3G11N3E3Z3T3g3w3d3c7R3j3b3n
check input 1653 E3q3x3C3?3y3-3M3XFe2j3S3n3O3l3L7v3V3o3x3l3s3v3-3a3b3l3+3a3R7.3x3L3D3J3c3C3K3Q3U3F3X3s3E3Y3X3f3/3;3+lk+2X3C3?3@3m3C7Y3r3n
check input 1900 M3m3U3-3g3H3@3w3v3!3R3p3J3i3f3W3%3p3&3n3f3&3t3L3I3J3h3k2;%3*3e3q3O3X3Y3.3s3T3x3u3x3D7B3*3S3Fjk5A3t3S3Z3/3g3z3t3A3J3f3J3H
check input 2144 %3j3Q3N3T3Y2%S3V3K3V3E3z3J3z11@11t3@21xn4X3n19X3n15X3n7R3O3f3!2lv3I7l27R3l7R3l3R3@7xn10a3&3n3&3n3&3n3&7X11U3K5HkT2!3K23A
check input 2503 ;3A3;35K11B11!3K3Y3H3x3!3Esh3T11!23p3!3t3p3h3a3lK14a7b7v3R7S3K3H3M3G3c2eog2%3-7M11N15L3N3L23N3L3N3L3N3.3W3n3/3.3W3p3.3z3g
check input 2865 H2cJ3Q3j3A3.3q3n3e3i3%3J3?3A3X3p3s3M3TS2@3k3$3K3r3$3g3a3g3T3l3+3F3m2NR?2l3j3l3$3e1xq.2G3?3m3J3F3B3L3Z3j27!3j19l3o3a3I3n3K
check input 3132 a3k3j3I3v3k3j3I3v3k5!q3G3s3C3z3D3c76Lb41@3b7@2!16@z3g7n3-rO1Z3M3I3h7T3m3$7s3S3t3f3c3a3i3W3a3z3d3N3E3m3O3V3b3U3r3h3v7t3j3K
check input 3507 b-3!3s3U3W3J3f3e3%1Ry3C3F3l3X3F67k3F31L%3d3*3+3a3.3&3c7J7c3r7w7$2+Y3t3+3QA3m3u3Q3?3O3?7R3r3$3i3M7r3d3s3R6Kr3B115%3X3%3X3%
check input 3965 +3Z3j9xow1oGK2c3D3$3d3W3f3H3s3Y3*3;3F3s3U31w3U39*3l7M3z3;3a3Q44AXi2L7%165mM3N3O3w3O3X3-3p7WF2d3r7K3D3$3Y3n3g3L3s3h3U3z3P
check input 4473 U3F3W3S3u3t3m1JHy2K3b3M3J3&3-3X3*3h3C3d3P3H15e3H75l3H3v3S2X@3%3f3;3.7/19X3.3/20bI41t3I27t3I11ng3U3p3T3r3p3D3Z3M3d3n3c3W3S
check input 4885 P3%3;3H3r3m3*3.3e3i3j3P3a3Kg2W3m3A3H3d3p3B3.3n1tue2r3O3W3p3Y3h3+3J3H3a3L3Z11j19l3;3!3T3-3N3V3!c3l11j66/G47-3G12fu3M3C3z3p
check input 5255 N3e3;1VPU3Y3T3b3/3m3k3w3j3J3p3J3L3k3S3.3h3s3W3*3.Aw2y3L3J3f3@3T3&3@3A3L3@3I3M3$3E3-3h3O3I3;3O3T7q7N3a3y3s3g3h3r3hrg3w3/3K
check input 5498 e3x7o7x7o3p7+3Y3s3T3p3c3i3l3@1/YN3-3.3-3N3M3t3D3r3q3*3v3S3*3ptr3k3/3%3z3N3s3J3O3cd2M3t3m3v3G3m3$3%3m3d3k3?3s3!3Z3O2qn3A3h
check input 5748 F3E3@3n3K3-3k3$3T2PF3$3q3K3C3u3e3I3t3s3G3-3e3-3k3e3Q1H?3N3l3m3O3E3h3u9Kw8m3w15m3w11J3G7q3F3f3s3l1$M3!3F3r3T3i3S3N3O3x3H3w
check input 6014 n3E3?3*3/3!3J3!7R3o3D?2l3m3l3k3s3r3W3-1&uO2-3k3O3f3v7@11?3@31?3d3Y3m3l3V3z1nve2?
check rider 0 a;fRJ/dVq+ReJTqvT.gS+oVMlY@GqhT+1TnuWgU%wbamd+iaw!aIKtiv-k&*lOjlzxe-+?&wArPogDrkea1cJHSphegCPFz-OwdYHFBtxOWXciUjrlcPK@/Y
check rider 120 /1gM$uqA&;!Ij;UnWMBl+XjagzPRjW!OB?RqBiB!;fil+kSOyoM&kuevCWmk.G/uvIgvkMGQ1jhsdXlSqp$dovBv+FhanWg%EbjRb$+J%hbg!VgX&cepa+!E
check rider 240 &$eTpF!;Fmj+QjOq1NKFEGVv*T*l/hCnz@1WXqtN@Ce&ic-eAhsDfYUJnECHzrgqUlZ%Z$w1I@v%pn$@.D$R&mwFPl@!-fLBSXUQ+tm@I/OtLZ!Q1PMqOb@$
check rider 360 &LAOdf$vG.E+SPFwtIcWImt;-QD2pwCEvs*GL$HGbqukmSnHebYTX!%*GvPtgE%XS1dziS@&APdFsiI%KlquMRydshYijwqtIEZCBYBqKHa/.XFqPdm.ptfB
check rider 481 $/k1WgoDOzieoaKTsH/A-m.baVBpqF$UJ-KDCcfIrTY?qa.!VzwmIg1BqUEUSgYf/@NF@hIlTbV*jepAHT1AZXfTcvEN.fYWTQYLrl;jZsQM?UIShr?QihSg
check rider 601 ba1Z$HwGaOSAiszcvSIZXDRj1U%PJZboc+Yp-z/zTYwHRIO.VGbNdB*%!XNvP$CAe1HR!PjA%PgQWG?TRlR&rop$@LaNiuDQw@xGDxKUW1+!KOQcSol@Elw$
check rider 721 P@nmUGMLviUcp$DAS/dyadXKaEGTAur;qfe+ZvW1&p?S;/OVd+mG&!rZsmjwTHEB.@S&CNWBwg*JYMFJfYAb1jLAPEPVKI/QhX$Tdrm;u!aT%g*qTcgwt!@-
check rider 841 xFWN/pXJdBPm!hBwVEKZdzK$ckD/Be&iYCS@nL;cTydXF%J*/d!VF@!X+!ndITFiDv@kMito.f/yJZKH/i?gaSC@jbPaJtODZRjSryLnO$1!YF&$?Tv?Ka!O
check rider 961 tdDwSxeV&@c+giC?RU@ltwng.lNcJYbIFh*1ms?!F;jMLq%GFWFtSI@jHNBEnb-buw!Pl;TgrXVOerL!ursFoX&R.kjRIW/J@+JfkWYc1NEJyzhcU!bHxMsO
check rider 1081 ;LJ*lNUfue+gAzNtTXPxfkoXa!XQnO%UMWklsY+uoCkXH&qcZX1/EmtlrHsYCdX/N*Khs/Wa1FTkx;uX1WDS1+;-rBC$ZW$-iw1PVWLexS1ljqA/Am1D!Msf
check rider 1201 ?$RK$.wRLNSE1tvLcWwB+S?oz*%HEGwA?PAOZeSueQVanD@!btjiNBc1XKLyRLgK/-YiET?sV1TFomVv@pCBnwF/UJ-YfJHhCEFU?ME%A$-K!zWpCyexzGDq
check rider 1321 g@mlIbK%$eQ-RFQTSIaLXtYvU&AiXFJ!O1HSQqMretljKpCgOCpJFEy$pypq-k&Jp%-r%j&IKtQzqaCRvfUqMY@phvT!/nSq$pDXzN1Vv1qwyGHZEtZWZ$?B
check rider 1441 pLx;%coZwUVirpIUjcMaXVhVuyIxqeAsQpNB1LU!Eog1+qStsEpY+n$OPqV/auA-?ZiXGELN.yS+;amhiFhx;Ai+1$YLY@WpN.WM!Xb;1@dmLAh*pRFlkNf$
check rider 1561 z&t$W@N&?eiAsEDN$PXOdJ*paVn&NIEcaB+m/SZsW/?fkZtyLi&l+AuvwG$pOoZ.TQThw&q@pYZfmgAtoTRcVqJB!Hz;/W$cPMYZSYmF@LP;LA&?vMXOK?r;
check rider 1681 h!rWybB;EsMOFJZTHo.m$.RLy;ukPcgo!blyQrHWHf$&SQcaJpbm1;flCSjM!lcsCGMIjmcU-+yZNgdF$1?s&pa.&l;eR&lUr&nxmBHJ@/*CMkfCghcU@Q$t
check rider 1801 w$P;OgAc*Dk?BNskM*ahzW&@YE+BH/hqnzL+edpr*ZwYWYXflS$MsfmSb1ldR$w;oC&qWUPpHdzgQlNDZNlHuwEDJ%mhjerdfBJl@KYL&;zgi$ZDdbd%pjKt
check rider 1922 q*Ujczwsh!HXx%WeLbY;Vh;Qu-EWJMphCzXRv.@JVSZM@!DZGQ*oVgPyrEqSFmrIeYKzqpn*zdEZcJ?kRBRig+AyLl-k;soghKtKLI/nuOcDhAhfORxLpn+I
check rider 2042 PgFQiy.IC!byQsaFW+q;kbEHbp?BZvAPd*XPq-eIy?Vyhw$jNwXmS?jR&K+vheMgMhbaYc&SVYoqtF%CI/PJ&MylEKzJzU1GiL/pmE&YdIrtXwVyqJihW@At
check rider 2162 Q/!RURT*OBglHXWsJC$AJZYk*w?NVYr+wutaslpgcXd@f$wkTFnW;FxJiFB@AnVjs&oOiny!1-%;xEqL-+ix;oQsKRwzYMg&xVAtZaviVsTUc.?YlQdjc-KN
check rider 2282 SMW.U@suManopSbZ!*%MU!Tvb@wboX!+lbJKBKjIiCXNwZE%@.XMWhqTeqImTSD@l!RpF-EcDydnriTr$hxvQFQNVBqR+/GS$EfwYlrUCFz$fZTlrCsAboUW
check rider 2402 -G?%vg%+u&b.MrN1Su?j;XC$RkeD.jhxCo$reaTkJCWwyM!hpOfGnzR/MRN*C*NqjnUKUBTboGkgwfNyvny$w&c-IEt.nLtD+U&A@eBSH%NBz?nGBVWwGAr$
check rider 2522 PrWlD&q@F&HS;cUkf*QEXYc!@slSejrMsuAZinzh/O/EBwZhtXP$U?VuUPrUtiZJoQ-TzbFSXx@lwz@VXyxTXeGPtkf-v1s;ogQpP;%Rwvd&OTY1X/RWGLVk
check rider 2642 rY!IWjy%ow-1d1ROjgQOnpZibV-dUFE-jALs1o%Svp@%.nQKHbxjHz+FeDzkfhV1!dbIw&LRcA+dwsxjA1dcjPh.PGtE1v!%qVgBuUbN/KJj?vikpZSBUc$j
check rider 2762 MnOtQ+tLdzNiLxid$mxsxEz;Sm%EdGs&ZpdUIqOJvuULvjdFLsHOtqXUSBxb/j-$Z&dCVp1QSZnORbjZslyUOp&-?FUKxl!p!XCwRxtqhmkQ$nmfFZovoFUT
check rider 2882 XcXyRLXoNkInhbewZbnGQyQ@XfkWkKioK-f?Ein*&@BdFRaTzCFmj/K;MCkBY%Retke?.pA+RJjazEKpA.FgkczCOeARtGvd.p.l+TvmNACuKpI@ix!Sve+$
check rider 3002 UWBzp*E!g?qyjUlXRa.;S!P/@YLr/jqNds-fI@u1A1kMqrTAN+gd-Fv$yMzHolm$VTZyLv-U/DFLfV;miYF&f-d*w@SbGD+U*Ye+CamzBWiqWI!zDsUauFlL
check rider 3122 !mq@teXz.H!KVCyxcUvYuC$smDhqOtY?1fzh?nZh-pHObY-/j?&Xjeaw%k*VTgA$procWPE*OM+DzhJdHNGKN@c%uV.ePiATwhMHP&cbQojvN?eEuyG/tcW@
check rider 3242 JNfHpd&oXmMNToCBvnsN$;pXeyWvu;P;WxEp*cdgn+Er&sGaV%gcHQXkrktCQP-mR$frL/SW/qX-WcEuNnEWihlk%SXA+wcm%nqWcKkJ*A@bU@Hunbd;cpIT
check rider 3362 ?wc*q+JK%1?rXxhfYWFeiUJfHWgJmR1.%MqIVtlBcTBg?BKaNUvQ/$nTlDszsfNi%YmPf/bP%hM.JYxMjm@eOIbVBfTEQl-XbSwrjbe%&loutW;Dj+X%Tux.
check rider 3482 S*u/wVvKjkTvSVphQrIdet.BdujK.Hvxd%nRQk@DZgqPC@q@KMkbKs-pLEX&x+ELZ;P-lUArgLI&R-RGLjMzE%Bw*YlwRwX-v%wd1I%$;-@Ny+m-VD.JfJQY
check rider 3602 F?as@mJ.HwueswmuMBPhMVm*IHvky!YBEI1-DUY&/JGksgOCVpJ.EcFJdrV-?/Fes.&OpuvpRcq@qyKQ./XFJ?dEZjrNRw@tX%i@*;!knTKHE$YzQwAqystH
check rider 3722 in!AU-%DeIwXjocA?KGe+H.mVPMFZgFTq.BNrxZujNXzBmW1u-lCeEoQEDJU%&J/LaRtn@HaoUIDZ&tJKm%DOS$VaTwZTfZkh%;pr1$Qm1hG+P?!-OdLl*dN
check rider 3842 YIGov$;XRFsaZ*mqG&GOzHiFWZk+LGdTMc!PkSNu1lxfrf/sAfl/FUIYmqEztn&/mvpdsoUByh-/UqYWjtdN-R@?E/MwhNaMRPKCQ*&aCvfosR+Xaf$QgAo;
check rider 3963 MgkztQaE@i&XWuNJHpApPZG-RjBhqWbXl1+UwrjoRyNtHkJF*gOujTs$U+&lkw!k$yT.TWMzAandT*ybzVWRAGRBfnYZ?KM-iYIufTm.GpVUNFzi.&WjGOR-
check rider 4083 BOLxdt!T$;cJ;ARFWPvuUdyWBcbQfzGXaLsVruLu!Xjz-xu-JZlMl@Jw?yeaEnPQYIY*R&caFTcuCkFlOI$!;wpB@Nd*J!QSqxnOxj&;L@IQcC?+z;IwRofQ
check rider 4203 dTMZKiyBkSBgiRk?!tWYjmNToqhXW+Qu&Dcbx*AksonWwQTAKGLAhsJ+l!IMVhP%/eTha1VeJ*C/l?un@YB/oyaTAeMhOL1IePih%tV%1Ar%uEakjY*HxLIS
check rider 4323 m&v/.RK@!xrcnFDR&/-pyis+DsjAmQmZ?wkvDdPE$bc.IH@E!?$TuzeVnfTqFhTNVlWUj;ZNZNGYNpPL-KVDHlDS?COp&VSOQWY/zA&kPbI-$BjhqmUaM@K.
check rider 4443 zjzSTaxiV;okudlVtisH;YWfP%qfeVI;YIwhz?%PSVqBE*nwt1Az$%mszO@HsLCVWCfUDrI$GYpnZkFjS&fEcIBiuDdQfv.hOBODiWfVUpPXCZ.bmOxuVqXu
check rider 4563 D@%WwzKagzBumxRPMTK!o;Zo%rgj-1Ysw&gKDV1THCR@/GKk@%KoArA?.$U1NtV+gdow?w?!BJlHIsmJF%@M?rcAw%k?TNp!vJpJgT@Sjzy$c/e!;G$zUosJ
check rider 4683 o%-&fqBcjUfGOqil-zJH%SFUSug.;nrvGnD-V@ZzVFjNiF.obhJXjRuqltp%Qy;sUr?CQvgYoE*fqdBOmiXCLnS$mfJeV$vJO%L;L%VBxypeZpQY;wGwq-Au
check rider 4803 tjfDoa/TXm&+Zb.vSWs-1w*rM@%Qb+YI1BqEIXFysZYKjuxZcEIrS-kLvFxpSz$*F.gJMc!kUjvn/%gEjBamA*awmaAxMDvpqC+Njp.b.cvboNfiCUb%an@*
check rider 4923 umFlz?&?SlIA%yRSfMLXkb@;rBymLzFxt-nSHDwdz/u%$jUP&%&W.x*Z@1AFf1bx@NhOQ*wr;*-j1kqNz@-V@*KD-KOuDjC@Os*styUv$iysKMI1jNFktLTV
check rider 5043 vQ!NYXOpq+E/1GcD@.XB;-s%UPsI@&upzkxuNsePN.+c%oILRwN;TGF.GHcZxqZMsBtPXOHaQys*FU/f+U%LysRHrZG1PZvZBcdynqg*/Bcj*1H*rCfkW+Z.
check rider 5163 @ral?o+y?L/@dzwQN/-Hd!EbPQTQ!BQ&BbGQwbZWXcqQ$%;n.xiWc-!lAo@EP1jq?kNq$OXcSyFJ?rSQopOqXKcsmHAoGX-+?Uy!lur?;*%gjZR;ne;Trat.
check rider 5283 K@xbv1h?%uM%1Idg-pIiemOTmlZQFb1l@hH2i+xhMItL!dH$jI;IyVAqcy@Fwb$qh+;epa$-obup.ApuWlPGunSRVE.N-lXuh-INa1QOuo?DkvhUY1nH@leG
check rider 5404 HQ.X-z&HR$TbLAGryemXqeYo;Y-aKZJzE.SY;fDuiJ&q;dB!If?LcxuAaGfdlcFzko&RJxs&E!KpWKkqOx$TD1daPBVYJF?KG@LM@gu%jUJq*iWO@?y@B.Xi
check rider 5524 GcxT*1hbu/?TnlnlP;LutUqenSduMP-rJ.FTJ!oSYVpnWt*S/GMFTu/NELieSzIlgDjQ&$+-x&wYkRI./wDnav$tF.qYwbm/PA+L.BGY/yUriLgqOHUq;CAT
check rider 5644 bNxkaWal!z*Gv.EkT?OdGpHr%IYM+zWNFKdyEmExVdw+JqAXHY@Zq;pYsvEScMW-!-dBtk1BYPmSN-f$aLVw?umMzAcNCJzl!*-korVuLFAv$B$KDx&sj@n*
check rider 5764 B?c.I@rG@%xK1Bodmja%$tqG-u!S+zZmrglmstSMaim$1HSrPX&.L;Q+Pxk$e;zFI/OZ;-BTmJKNul1Gvgl%1?WziK*+VPmfF.IrDVAiOzDJl%wb;l!vXe?B
check rider 5884 PrgYQGHfDdYkhsd*aLpO-&1UyqXwNDCyO1@PI-gdx!pnwFyPlx%EiLhV$qoaEuNbv&MJIxfEi@Fr*@YHsAg*V$e+Bc&ldGsfhPHn-&NfGZRAfovGmLgH.vQK
check rider 6004 @*@-b%*VIyrEsoAy!j-SO@PgoX%dWQCpx/DY;lO*xdfb+u$blmxfSryXjToqX.VgEswQ.hlvouqs$PwKQX/%PhDi%zuPL@YF&j*Nyf%i*TMQhMhdq$oY-RuL
check rider 6124 DLmENtFVW-;K&A1ZkZjA*oAG+kgOREZWimszbGU;jRduHNsxuMD?As?bBH;K&l!aL@z$u+!TnZhn%
check timing 0 bPsEwZWv@kQNor1.&*+yEM-b%L%-.WwV;uLmYdnYU/Zy.kWZaIELbdmXrR+bvs!Vn1zygu82;-Ui&EHTW+KvLqgZ*dj*H.KLA?gc$XN$/t1xuewuRL!J22Q-
check timing 220 mMCF;Y!isnAPlDX;gL/sXktQY/-uNZhO+ljBJLF$yO!sZaLKPUX+OsLFjHKrgLh.IECoio&KGVmjbYQzTbjqc&67vWXoPJBkKJY1JOFRWJsZi?Pe/ZeDmz!a
check timing 405 GRCAzN?G@To;Lvm+lom1MEaw/VSRAEBUt?D@BqyfbV%dlYPl/zIhEQnrTIBEYu141lgh&muzQM?iCAiUsGNeoi@$SGpIk49PA+dS$RkLmUmHKJw-f&BdNtE*
check timing 710 GmlV1Bv*QTPYQHoteA+vocg33*ngjKMRVCEOx!Uhlpve?;$%eVafGfM%&wIuKkdSFkP$a&tV!YB;%wfP.C@RTlGZMOkvNyMArfRv@1tiY;vg.QRaKp/gZDBW
check timing 861 DyDwvKOhzOuEX.ebiODuws%UFMIdOpMxKVatXhn*timie-eYhUCjwvtpXGKRNriyEBA1EW@bqGcGWwQvWGAo&u61s*/v*c+wJBg/FTf!?r+ezBdaPVW1hsgj
check timing 1040 tFU-LXOYer!+AMUR@1RZPvSbFE@TVEJ?zxuX&CWSYdaUvMbli+S-s!R$CDuWSy$kU73c107p@YyCdqQyMOGyI@I-zZQxG%rytDPGULv!oL@WcBYsYqTmFiP+
check timing 1335 uIyVu79tTZ+1&-fC?G$iplpzkbKCE+f.%t-HIWjqAMHM$k?pkX%m$p97Z1-iGWS-DG.*y?SYEi*SgSeQgYMKQn/uXLFBcl%QG;lUBEiz%zYS&CVzrXpXG$w%
check timing 1627 XDosW!S!YHTO.XoGYzQR%Gb$eMWywoX;nlQhq+CZAfnhV;12IVE*OcuFzP*;li$r;ZlWfKzFHfSwZRnDHryTPZK.X*viD;&R/Cdzmkpx/ZfkPQid%cDO;pXV
check timing 1757 ?Ov;RsM%JKboVjs!V+sTHMX*m73@cjWM*WAMa$AahMLSTF-r?bUylpKFbg!c%C/C.L.WVLJhBEGxf*kG@EjmfB+xDpjTtBz/&S;sEfjzPWY?*$CrkBfM+?Qu
check timing 1948 LNjM59F73nXwHq;EpnkEQNJiZ/Wh+/cZFvwTK1PIksL&iSiG*$pO.@-R+uQRtwI?vh/yRf$YcrXDJ-QhEGNlqSUpz&1P78B&hXqf;V/CgYrNGO%?.FTO;peF
check timing 2272 BPk?nGMX+.sfxrI;ufOK.!Ryu+rZ?.iyiQl/pPWvGPmxaqYkxy/A72h;sgWoyuE?gJwsG%WAN%OtMWi;a&*nG/%/ESzuPvSGPMYar;HtTbusyMnzJ.tZaY@1z
check timing 2463 cZIb!QFBySo.gKyt;a&Mm+R*NY?xaRfz?gDenXnNHDNJzNAXf/*LP$/uxNuDBbk/cSn!TmSxReCjBqXzQdUtgqr1g1dLGjoxhPE?33B64GT!rHpxLRJXdofs
check timing 2676 VOwI@Xa$XNG!N+KXm!?/flBH.dkHG@IE1H$-&Ugtvlr&sTGyVEJ$XjscCZOEVrZh-hI%N;ENjL.kPzhGWyCTvymGgceAl*l&lUu/T&IMkbLw$GVFy+%KqCZi
check timing 2796 HZ$XGNEl1jf/HjKuT;laNOThnNf;G43p68Zd@rG%V$RvY-ZTwzoLgkm1ArV;pdmIlMcme+owV;b/fkxFd&!ctG?hcw;t-Vixc&Dm%BbDxGiKJH;hOCra@PvD
check timing 3023 zwGxUI-CiNBlAz?;NjF/hcdcGHOWSBEmOhrRFbK$su@cSk@ognd$.aqHnQY%-*nREIhRF?Ly&@Wu.blzs-gK!.aMQ/mKf58A101ed-JT@CRdufq/bMwtd@FV
check timing 3297 Z1H;tfP?JL-JSLbYe-pnqx;x$T*vjtG1nu!tH+X?N/1byx%SDrqg?mK155-mr@AVCyrzbcjiJfhH-cXFaMkjmQkD!+HJs+124cWxF/K&W!l@zl55-Idydfl.
check timing 3743 wmL/Q1ry*$Knptm&PU1ch@dJLwdOqXtEFX$QoXcMa@xvFqkhFA-d%kWEsNpl.qkHF!FOXCaT1%QnfNHAQr158x-x*h/dXRA!+TsC$lzE1dJ-W$E$aLViT/qj
check timing 4018 yW;JWfoHFYQYJsayDPRf$!rQpJ&KgC&nb$/@J!MvwNyBqtcCigF+zeagfuhNOhMurZ109h*b&EGcF?@tRoAjbOiskQMQ+-gj&F$D@r@-/;FB&pViO@;G1fWj
check timing 4244 z?k.y%FDSezFUpFp$Fa.kyTc&$qUZxRXyQTjTemd&jP.-T82@36LHqFg/oJyj!$HtpIHXiBh&oJ*NcPZEMbYz-yqV-G*TMbYg+uOe+Wh+HTyth+uOT!gyfyU
check timing 4478 J?u%!-;dAv*LHulvSHEgREoPI/FzXnBDvXVv$BcmlsedtADsG1oy+*GPbCK1oZC/q.ExDT1iY!c&b*eYwLZ@MwSu1&uoOYc!E.pw$yl+dwiUYeI-/tcKIi67v
check timing 4737 D/PBSOD1&%RX%1SV!l$w.ZXvUnsMRDKzh$bSJGxmlhn@%bq!oVjPyEBJbJ?1uz$r;qp;$igek@Rmb!UBOLPVigqSMCe/108xPqjUnGrCOwJDcQ&oIsG+/hmq
check timing 4962 ZU%Joem+BNQVnDwn@KRu%UV$zvQgOiVzre@xo;y@*lvymqIbWqAJDwNWGJ;I-+l&EVAW1IlTdgtfPoeU.OUFwuO@MAne1LkP1muJq@s.mcB;my12!83UZmbr
check timing 5173 ZR;hD.S/vOfnTnv!U&%dGW@Q!Y@Z/Mr@%KiDHnNF/oEre?yhEqH1?VD&Uk&cIi30xBsyOLOVgZURQV/skvgqQrVeu-xXnZlfdM.*rvHim/XsBr$JvKoD/Yj.
check timing 5321 ?!w-*Zb!cAGbGgO.xzBqHbCq*wXdGwLJQYzd$hjlbH-aGp!tROfe%SdMt-%/PRF!NtyvwjG$OTPNKFmeo1Nh@LtV!uT;GYVSXDyXfNtj;Ifqw.aou$cqKtKb
check timing 5441 uH!37T90w1UeT-$O/-TfuFw*vR1;XR&mXxD?1DP@QZLiZHg+GA?jUR.d?DC?oF$sTLE&36.XLji.Cu@lTVmR&+kLXfR.mpzVwehWxhCmxlpeTUvFx*pSAkla
check timing 5718 rePJIoIy;%odmupR;b47gGUcIvWgPqb?NPS?oCoMn+&iAXVftoHbCmOFkuAF&DpJUeIZcJ&vgqoS$Nb*PN-RXsml38tyoNcyDK;Lzh!*daX!+mPbUik$+SRF
check timing 5919 CLyrChLDmbrPspgjPwHIN;ce-izynmV!$JMVcbTOdEhUb!*93$hutmYMYoSv-$hZcZjcu/av%sQ.mk@EXGa+VYD;dlmQ1rDnieq1+;1xfbMiDlIO;WkuhDzZ
check timing 6130 gh%tiB&Nk!ypC1h.+?F!QW?EYvZSC/&pQI.mp+;fBr&p;sMu@$@iNnJi.j*6er.aIu
check grabber 0 A2996POy.*xuig.irubavsxY+ZGPv+G-MsYgJZwH$NFe/pD*uW1I-O+mzMFKjqHYoXW1on1jrITsJ1zVfcv;zu+f-wrUYFZq%Cnc&WT%b!+I-HKbymfzLJW-
check grabber 3112 .MnLpfLr@*PzpY$QgBEhCgCBxgnKSHN.A/@JPngjP?J!UHpu-T*oMBN+iW@b?+gm-k.X+W*ws-Hsj@hlct@QZ.pUESEGLnfBvk$ghqnlPWJp!B?Jz1&gYJri
check grabber 3232 oyfASfIj?eio@oYyNAuQBMyN;SyNm-nv.+f!imsXDuKptC.T&pn$lLgDnF+B?aBDln%FS.&F@YOnhcZRD@wgGT*y?.Orpmi!L&Cw-@Nb16VuTXmtWqsVXFaL
check grabber 3366 PYQA
check race 0 lr67c125f439u20p29r45j275u82;27s58S950*23Q13K527P32D48I241-154q344L22G66j544g38?5o299C163.311/47E36Z23-765!241d102$4%
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 FK
check mover:11 0 FK
check mover:12 0 FK
check mover:13 0 F3512K
check mover:14 0 FK
check mover:15 0 FK
check mover:16 0 FK
check mover:17 0 FK
check mover:18 0 FK
check mover:19 0 FK
check mover:20 0 FK
check mover:21 0 FK
check mover:22 0 FK
check mover:23 0 FK
check trigger:0 0 @3511&
check prop:0 0 l?r?GIJYkGq2986+MSzrBW&ondgK&+z/z%AYyC?h$Yl*EL/cNBMb?dpbAjgjVPZFTgpioQ+pcpb@Ac-;HByRzmIpyobAu&loG+GPvxPUY.hNF$tao-KTgdNx
check prop:0 3102 %g@FEv+Pv*ukmBLaKD1PZg;JvqtO*R-PdqWofAtkwYzsASFfMhOyqOjNnI-E+rGjtqXqBt/fQFlWMPdDmKsHdLDaALJ*yb!g$.WZB1xIiwRzdhRtg&.OxKX!
check prop:0 3222 xfq%aCM&d1yCB$Upwstf.rjI;tfh?kRBkv!ETWY%vi$iVLyY@KIuJz@*d&W!A.fhjXJw$oxpSPQN*&AypyLr-;xkoA1GOja%KXUJpIty&YTaiTUCbey*SDO/
check prop:0 3342 ajUHGUr;qAMNUjPrRgDcJnFA&eykqBDqFTjVs./G+/MDhP!sRJlDjyHlz-kVthQtmiPlTEITpglGzeK@vIYB$mQDJN$T;rahq*rYwFOzeDMEyiQje1apu1JM
check prop:0 3463 bJ.vmcX-OqSTxQbmfSmlmk.k;@v@AdqV-dXT$S!RCVtgCFSlkE
end ff2a276096fe9e48
