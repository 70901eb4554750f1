pogo-replay 2
recording rules=2 ticks=8472 finish=8472 carrots=1 facing=28 marks=autopilot
identity name=drifting_stones map=7190352b18aca4c6 tuning=1b33dbbd1ffb509e inputs=903178113349686d ode=bb85c73917633a6b seal=cf40d73698b2022b
rules 2
level drifting_stones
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

1 move=0.35,0.95
4 move=0.1,1 yaw=12
45 move=0,1 yaw=8
11 charge move=0,1
7 charge move=0.05,1
1 move=0.25,0.95 yaw=7
4 move=0.15,0.85 yaw=358
20 move=0,1
4 move=0.05,1
4 move=0,1 yaw=357
4 move=-0.05,1
4 move=-1,0.1 yaw=358
4 move=-1,0.1 yaw=2
4 move=-1,0.1 yaw=6
4 move=-0.4,0.65 yaw=10
2 move=-0.1,0.9 yaw=12
2 charge move=-0.1,0.9
4 charge move=-0.05,1
14 charge move=0,1
1 charge move=0.4,0.9 yaw=37.28 pitch=-16.3
1 charge grab move=0.4,0.9 yaw=37.63 pitch=-15.91
4 charge move=0.15,1 yaw=22 pitch=0
19 charge move=0,1 yaw=12
1 move=-0.15,1
4 charge move=-0.55,0.45 yaw=17
8 charge move=-0.05,0.95 yaw=20
52 charge move=0,1
4 charge move=-0.05,1
32 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=17
4 charge move=1,0.1 yaw=14
4 charge move=1,0.1 yaw=10
4 charge move=1,0.1 yaw=7
4 charge move=1,0.1 yaw=4
4 charge move=1,0.1 yaw=0
4 charge move=0.8,0.2 yaw=357
4 charge move=0.35,0.65 yaw=354
4 charge move=0.15,0.85 yaw=353
4 charge move=0.05,0.95
48 charge move=0,1 yaw=352
4 charge move=-0.05,1
36 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=-0.3,0.95
80 move=0,0.05 yaw=2
40 move=0,0.1
12 move=0,0.15
4 move=0.05,0.15
2 move=0,1
26 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
1 move=0.95,-0.35
4 move=-0.7,0.7 yaw=346
4 move=-0.9,0.4 yaw=330
4 move=-1,0.1 yaw=314
4 move=-1,0.1 yaw=316
4 move=-1,0.1 yaw=319
4 move=-1,0.1 yaw=322
4 move=-1,0.1 yaw=324
4 move=-1,0.1 yaw=327
4 move=-1,0.1 yaw=330
4 move=-1,0.1 yaw=332
4 move=-1,0.1 yaw=335
4 move=-1,0.1 yaw=338
4 move=-1,0.1 yaw=341
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=349
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=354
4 move=-1,0.1 yaw=357
4 move=-1,0.1 yaw=359
4 move=-1,0.1 yaw=2
4 move=-1,0.1 yaw=5
4 move=-1,0.1 yaw=8
4 move=-0.6,0.4 yaw=10
4 move=-0.35,0.65 yaw=12
4 move=-0.15,0.8 yaw=13
4 move=-0.1,0.9
4 move=-0.1,0.95
8 move=0,0.95 yaw=14
68 move=0,1
4 move=-0.05,0.95
20 move=0,1
4 move=-0.05,0.95
40 move=0,-1
1 move=0.2,0.25 yaw=6
4 move=0.05,-0.15 yaw=358
24 move=0,0.05 yaw=351
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
1 charge move=0.05,-0.05
2 charge
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=350
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,1 yaw=349
1 move=0,1
4 move=-0.05,-1
4 move=0,-0.1
28 move=0,0.05
28 move=0,0.05 yaw=348
28 move=0,0.05 yaw=347
20 move=0,0.05 yaw=346
20 move=0,0.05 yaw=345
4 move=0,0.05 yaw=344
4 move=-0.05,0
8 move=0,0.05
12 move=0,0.05 yaw=343
4 move=0,0.05 yaw=342
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
4 move=-0.05,0.05
4 move=0,0.05
8 move=-0.05,0.05
4 move=0,0.05
4 move=0,0.1
4 move=0,0.1 yaw=350
4 move=0,0.1 yaw=358
4 move=0.05,0.15 yaw=6
4 move=0.05,0.15 yaw=11
5 move=0.05,0.25
2 charge move=0.05,0.25
2 charge move=0.1,0.9
1 move=-1,-0.05 yaw=355
4 move=0.45,-0.9 yaw=11
4 move=0.25,-0.95 yaw=27
4 move=0.1,-1 yaw=34
4 move=0.15,-1
4 move=0.15,-0.5 yaw=33
2 move=-0.2,1 yaw=32
2 charge move=-0.2,1
4 charge move=0.2,-0.65 yaw=33
4 charge move=-0.25,0.95 yaw=31
4 charge move=0.2,-0.7 yaw=33
4 charge move=-0.2,1 yaw=32
4 charge move=0.25,-0.7 yaw=33
4 charge move=-0.2,1 yaw=31
4 charge move=0.25,-0.75 yaw=32
4 charge move=-0.25,0.95 yaw=30
4 charge move=0.3,-0.75 yaw=32
4 charge move=-0.2,1 yaw=30
4 charge move=0.35,-0.85 yaw=31
4 charge move=-0.2,0.95 yaw=28
4 charge move=0.35,0.95 yaw=30
4 charge move=0.3,0.95 yaw=27
1 charge move=0.3,0.95 yaw=24
1 move=0.45,0.9
4 move=1,0.05 yaw=8
4 move=0.5,0.5 yaw=1
4 move=0.25,0.75 yaw=0
4 move=0.15,0.85 yaw=359
8 move=0.1,0.9
24 move=0.05,0.95 yaw=358
28 move=0.05,0.95 yaw=357
24 move=0.05,0.95 yaw=356
4 move=0.1,0.95
12 move=0.05,0.95 yaw=355
4 move=0.1,0.9
4 move=0.05,0.95
4 move=0.05,0.9 yaw=354
8 move=0.1,0.9
4 move=0.05,0.95
4 move=0.1,0.9
4 move=0.1,0.9 yaw=353
4 move=0.05,0.95
8 move=0.1,0.9
12 move=0.1,0.9 yaw=352
12 move=0.1,0.9 yaw=351
4 move=0.15,0.85
8 move=0.15,0.85 yaw=350
8 charge move=0.15,0.85 yaw=349
8 charge move=0.15,0.85 yaw=348
4 charge move=0.2,0.8
4 charge move=0.2,0.8 yaw=347
4 charge move=0.2,0.8 yaw=346
4 charge move=0.25,0.75
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=351
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=357
4 charge move=-1,0.1 yaw=0
1 move=-0.5,0.9
4 move=-0.7,0 yaw=16
4 move=-0.2,0.1 yaw=27
4 move=-0.1,0.15 yaw=28
4 move=-0.05,0.15
60 move=0,0.15
36 move=0,0.2
20 move=0,0.25
4 move=-0.05,0.25
20 move=0,0.3
12 move=0,0.35
8 move=0,0.4
8 move=0,0.45
4 move=1,0.1
4 move=0.55,0.45 yaw=25
4 move=0.25,0.75 yaw=24
4 move=0.05,0.95 yaw=23
4 move=-0.05,0.95
4 move=-0.15,0.85
4 move=-0.2,0.8 yaw=24
4 move=-0.25,0.75
4 move=-0.3,0.7 yaw=25
4 move=-0.35,0.65 yaw=26
4 move=-0.4,0.6 yaw=27
4 move=-0.5,0.5 yaw=28
4 move=-0.6,0.4 yaw=29
4 move=-0.8,0.2 yaw=31
4 move=-1,0.1 yaw=33
1 move=-1,0.1 yaw=37
13 move=0.1,-1 yaw=32
4 move=0.15,-1
4 move=0.1,-0.95 yaw=33
4 move=0.05,-0.25
4 move=0.05,-0.05
4 move=0,-0.05
4
4 move=0.05,-0.1
4 move=0.05,-0.05
2
2 charge
4 charge move=0.05,-0.1
4 charge move=0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=0.05,-0.1 yaw=34
4 charge move=0.05,-0.05
1 charge move=0,-0.05
2 charge
4 charge move=0.05,-0.1
4 charge move=0,-0.05
4 charge
8 charge move=0.05,-0.1
4 charge move=0.05,-0.05
4 charge
4 charge move=0.1,-0.15
4 charge move=0.05,-0.1 yaw=35
4 charge move=0,-0.05
4 charge
4 charge move=0.1,-0.2
8 charge move=0.05,-0.1
4 charge move=0.05,-0.05
4 charge move=0,-0.05
8 charge
2 charge move=-0.05,1
1 move=-0.05,1
4 move=-0.6,0.5 yaw=36
4 move=-0.3,0.5
4 move=-0.15,0.5
8 move=-0.1,0.5
108 move=-0.05,0.5
4 move=-0.1,0.5
48 move=-0.05,0.5
4 move=-0.1,0.5
24 move=-0.05,0.5
4 move=-0.1,0.5
20 move=-0.05,0.5
4 move=-0.1,0.05
4 move=-0.05,-0.2
4 move=0,-0.3
4 move=-0.05,-0.3
4 move=0,-0.35
4 move=-0.05,-0.35
4 move=0,-0.3
4 move=-0.05,-0.35
4 move=0,-0.3
4 move=-0.05,-0.35
4 move=0,-0.35
4 move=-0.05,-0.3
4 move=0,-0.35
4 move=-0.1,-0.3 yaw=44
4 move=-0.1,-0.35 yaw=52
12 move=-0.15,-0.3 yaw=55
4 move=-0.15,-0.3 yaw=56
4 move=-0.15,-0.35
4 move=-0.2,-0.3
4 move=-0.15,-0.3
4 move=-0.2,-0.3
4 move=-0.15,-0.35
4 move=-0.2,-0.35
4 move=-0.2,-0.3
4 move=-0.2,-0.35 yaw=57
4 move=-0.25,-0.35
8 move=-0.3,-0.4
4 move=-0.5,-0.55
4 move=-0.4,-0.9
4 move=-0.3,-0.55
4 move=-0.1,-0.25
4 move=0.05,0
4 move=0.3,0.55
4 move=0.15,0.45
4 move=0,0.2
4 move=-0.15,-0.1
4 move=-0.1,-0.45
4 move=-0.1,-0.25
4 move=-0.1,0.05
4 move=0.1,0.4
4 move=0.15,0.25
4 move=0.1,0
4 move=-0.2,-0.3
28 move=0,1
4 move=0,0.6
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=65
4 move=0,0.05 yaw=73
4 move=-0.05,-0.05 yaw=81
4 move=0,0.05 yaw=87
4 move=0,0.05 yaw=88
4 move=0,-0.05
4 move=0,0.05 yaw=89
4 move=0,-0.05
4 move=0,0.05 yaw=90
4 move=0,-0.05 yaw=91
4 move=0,0.05
4 move=0,-0.1 yaw=92
4 move=0.05,0.05 yaw=93
3 move=0.05,0.05 yaw=94
1 move=-0.5,0.85
1 move=-0.5,0.85 yaw=95
1 move=-0.45,0.7
4 move=0.1,-0.6
4 move=0,0.2
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
9 move=0,0.05
1
1 move=0,-0.4
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=87
2 move=0.05,-0.05 yaw=84
2 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
5 charge move=0,0.05
2 charge
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0.05,0.85
1 move=0.05,0.75
4 move=-0.1,0.5
108 move=0,0.5
4 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
12 move=0,-1
4 move=0.05,-0.8
4 move=0,-0.5
4 move=0,-0.4
4 move=0.05,-0.35
4 move=0,-0.35
4 move=0,-0.4
4 move=0,-0.35
4 move=0.05,-0.4
4 move=0,-0.35
4 move=-0.05,-0.35 yaw=92
4 move=-0.1,-0.35 yaw=100
4 move=-0.15,-0.35 yaw=108
8 move=-0.15,-0.35 yaw=110
24 move=-0.15,-0.35 yaw=111
8 move=-0.2,-0.35
4 move=-0.15,-0.35
4 move=-0.2,-0.35
8 move=-0.2,-0.4
4 move=-0.2,-0.45
4 move=-0.4,-0.85
4 move=-0.15,-0.3
4 move=0,-0.1
36 move=0,1
4 move=-0.05,1
12 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.65
4 move=-0.05,0.6
4 move=0,0.6
4 move=-0.05,0.55
4 move=0,0.5
4 move=-0.05,0.5
4 move=0,0.45
4 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
80 move=0,0.5
4 move=-0.05,0.5
76 move=0,0.5
4 move=-0.05,0.5
56 move=0,0.5
4 move=-0.05,0.45
4 move=0,0.25
4 move=0,0.05
4 move=0,-0.25
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0.05,-0.35 yaw=103
4 move=0.1,-0.3 yaw=95
4 move=0.1,-0.3 yaw=93
4 move=0.1,-0.35
4 move=0.1,-0.3 yaw=92
4 move=0.15,-0.3
4 move=0.1,-0.35
8 move=0.1,-0.3
4 move=0.15,-0.35
20 move=0.25,0.95
4 move=0.45,0.75
4 move=0.2,0.7
8 move=0.05,0.7
56 move=0,0.7
72 move=0,0.05
272 move=0,0.1
104 move=0,0.15
4 move=0.05,0.15
8 move=0,0.15
68 move=0,0.2
40 move=0,0.25
28 move=0,0.3
4 move=0,0.35
4 move=0.05,0.35
12 move=0,0.35
16 move=0,0.4
16 move=0,0.45
8 move=0,0.5
8 move=0,0.55
4 move=0.05,0.6
4 move=0,0.6
8 move=0,0.65
8 move=0,0.7
28 move=0,0.7 yaw=91
4 move=0.1,0.7 yaw=99
4 move=0.15,0.7 yaw=107
4 move=0.3,0.65 yaw=115
4 move=0.35,0.6 yaw=123
4 move=0.45,0.55 yaw=131
4 move=0.55,0.45 yaw=139
4 move=0.55,0.4 yaw=146
4 move=0.6,0.4 yaw=148
4 move=0.6,0.4 yaw=150
1 move=0.6,0.35 yaw=153
1 stomp move=0.6,0.35
1 move=-0.3,0.95
4 charge move=0,1 yaw=169
84 charge move=0,1 yaw=170
12 charge move=0.05,1
80 charge move=0,1 yaw=169
12 charge move=0.05,1
24 charge move=0,1 yaw=168
12 charge move=0.05,1
8 charge move=0.05,1 yaw=167
8 charge move=-0.05,1
4 charge move=0,1 yaw=169
4 charge move=0.05,1 yaw=172
4 charge move=0.1,1 yaw=174
4 charge move=0.15,1 yaw=176
4 charge move=0.15,1 yaw=178
4 charge move=0.2,1 yaw=180
4 charge move=0.2,1 yaw=181
4 charge move=0.25,0.95 yaw=183
4 charge move=0.25,0.95 yaw=184
4 charge move=0.3,0.95 yaw=185
4 charge move=0.3,0.95 yaw=186
4 charge move=0.3,0.95 yaw=187
8 charge move=0.35,0.95 yaw=188
4 charge move=0.35,0.95 yaw=189
4 charge move=0.4,0.95 yaw=190
4 charge move=1,0.1
4 charge move=1,0.1 yaw=187
4 charge move=1,0.1 yaw=184
4 charge move=1,0.1 yaw=182
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=174
4 charge move=0.65,0.35 yaw=171
8 charge move=0.5,0.5 yaw=170
4 charge move=0.45,0.55
4 charge move=0.5,0.5
8 charge move=0.45,0.55
4 charge move=0.05,1
4 charge move=0.1,1 yaw=172
4 charge move=0.1,1 yaw=174
4 charge move=0.15,1 yaw=176
4 charge move=0.2,1 yaw=178
4 charge move=0.2,1 yaw=179
4 charge move=0.25,0.95 yaw=180
4 charge move=1,0.1 yaw=181
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=173
4 charge move=0.7,0.3 yaw=171
4 charge move=0.5,0.5 yaw=169
4 charge move=0.05,1
4 charge move=0.1,1 yaw=171
4 charge move=0.1,1 yaw=173
4 charge move=0.15,1 yaw=175
4 charge move=0.2,1 yaw=177
4 charge move=0.2,1 yaw=178
4 charge move=0.2,1 yaw=179
4 charge move=0.25,0.95 yaw=181
4 charge move=1,0.1 yaw=182
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=174
4 charge move=0.9,0.1 yaw=171
4 charge move=0.55,0.45 yaw=169
4 charge move=0.05,1 yaw=168
4 charge move=0.05,1 yaw=170
4 charge move=0.1,1 yaw=172
8 charge move=0.1,1 yaw=171
8 charge move=0.1,1 yaw=170
16 charge move=0.05,1 yaw=169
16 charge move=0.05,1 yaw=168
16 charge move=0.05,1 yaw=167
11 charge move=0,1 yaw=166
1 move=-0.1,1
4 move=-0.1,0.9 yaw=170
8 move=-0.05,0.95
24 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
8 move=0,1
4 move=-0.2,0.8 yaw=169
4 move=-0.35,0.65
4 move=-0.4,0.6 yaw=168
12 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
4 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.5,0.55
4 move=-0.45,0.55 yaw=169
4 move=-0.45,0.5
4 move=-0.5,0.5 yaw=168
8 move=-0.5,0.5 yaw=169
4 move=-0.45,0.55
28 move=-0.5,0.5
24 move=-0.5,0.5 yaw=170
4 move=-0.45,0.55
4 move=-0.25,0.75 yaw=172
4 move=-0.15,0.85
1 move=-0.1,0.9 yaw=173
3 charge move=-0.1,0.9
8 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=-1,0.1 yaw=174
4 charge move=-1,0.1 yaw=176
4 charge move=-1,0.1 yaw=179
4 charge move=-0.7,0.3 yaw=182
4 charge move=-0.4,0.6 yaw=184
2 charge move=-0.2,0.8 yaw=185
1 move=-0.1,1
8 move=-0.05,-1 yaw=188
4 move=-0.05,-0.85
4 move=-0.05,-0.2 yaw=189
24 move=0,0.05
8 move=0,0.1
8 move=0,0.15
4 move=0,0.2
4 move=0.65,0.15 yaw=190
4 move=0.1,0.9 yaw=189
4 move=0.35,0.65 yaw=191
4 move=0.4,0.6
4 move=0.45,0.55
8 move=0.5,0.5
4 move=0.45,0.55
8 move=0.5,0.5
4 move=0.45,0.55
4 move=0.85,0.1
4 move=0.65,0.05 yaw=190
4 move=0.6,0.05 yaw=189
4 move=0.5,0
8 move=0.5,-0.05 yaw=188
4 move=0.45,-0.05
4 move=0.5,-0.05
4 move=0.45,-0.05
4 move=0.45,-0.1
4 move=0.45,-0.05
4 move=0.5,-0.05
4 move=0.45,-0.1
4 move=0.45,-0.05
4 move=0.5,-0.05
4 move=0.45,-0.1
8 move=0.45,-0.05
4 move=0.5,-0.1
4 move=0.45,-0.05
8 move=0.45,-0.1
4 move=0.5,-0.05
8 move=0.45,-0.1
4 move=0.5,-0.05
12 move=0.45,-0.1
4 move=0.5,-0.1
4 move=0.45,-0.1
4 move=-0.1,-0.1 yaw=187
8 move=-0.05,-0.1 yaw=188
4 move=-0.05,-0.15
12 move=0,-0.15
4 move=0,-0.2 yaw=189
4 move=0,-0.2 yaw=188
4 move=0,-0.25 yaw=189
21 move=0,1 yaw=188
1 move=0.3,-0.7 yaw=180
4 move=-0.1,0.3 yaw=172
4 move=-0.05,0.15 yaw=164
4 move=-0.05,0.05 yaw=162
20 move=0,0.05
4 move=0,-0.1
2 move=0,0.05 yaw=170
2 charge move=0,0.05
4 charge move=0,0.05 yaw=173
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=174
1 charge move=0,0.05
4 charge move=-0.05,-0.4
4 charge move=0.05,0.1
20 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
13 charge move=0.05,-0.05
2 charge move=-0.05,0.9
1 move=-0.05,0.95
4 move=-0.05,0.5
52 move=0,0.5
4 move=-0.05,0.5
68 move=0,0.5
4 move=-0.05,0.5
52 move=0,0.5
4 move=-0.05,0.5
24 move=0,0.5
4 move=0,-1
4 move=0,-0.55
12 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=-0.05,-0.35 yaw=182
4 move=-0.1,-0.3 yaw=190
4 move=-0.15,-0.3 yaw=198
4 move=-0.15,-0.3 yaw=206
4 move=-0.2,-0.25 yaw=214
4 move=-0.25,-0.25 yaw=222
4 move=-0.3,-0.2 yaw=230
4 move=-0.3,-0.15 yaw=235
4 move=-0.3,-0.2
8 move=-0.3,-0.15 yaw=236
4 move=-0.3,-0.2
4 move=-0.3,-0.15 yaw=237
4 move=-0.35,-0.15
8 move=-0.35,-0.2
4 move=-0.4,-0.2
4 move=-0.55,-0.25
4 move=-0.65,-0.35
4 move=-0.2,-0.1
4 move=0.05,0.1
4 move=0.5,0.25
4 move=0.15,0.1
4 move=-0.15,-0.15
4 move=-0.3,-0.1
4 move=-0.05,-0.05
4 move=0.3,0.1
4 move=0.1,0.05
4 move=-0.25,-0.1
4 move=-0.05,-0.05
4 move=0.2,0.1
4 move=0.05,0.05
4 move=-0.2,-0.15
4 move=-0.05,0
4 move=0.2,0.15
4 move=0.05,0
4 move=-0.2,-0.15
4 move=-0.05,-0.05
24 move=0,1
4 move=0,0.6
4 move=0,0.35
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=245
4 move=0,0.05 yaw=253
4 move=0,-0.1 yaw=261
4 move=0.05,0.05 yaw=269
4 move=0.05,0.05 yaw=277
4 move=-0.1,-0.05 yaw=285
4 move=0.05,0.05
4 move=0.05,0.05 yaw=286
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=287
4 move=-0.05,-0.05
4 move=0.05,0.05
4 move=-0.1,-0.05 yaw=288
4 move=0.05,0.05
8 move=-0.05,-0.05 yaw=289
1 move=-0.05,-0.05 yaw=290
2 move=-0.55,0.8
1 move=-0.5,0.75
4 move=0.2,0.7
69 move=0,0.7
1 move=0,0.4
29 move=0,1
8 move=-0.05,1
12 move=0,1 yaw=291
9 move=-0.05,1
7 charge move=-0.05,1
4 charge move=0.45,0.9 yaw=292
4 charge move=0.45,0.9 yaw=289
2 charge move=0.45,0.9 yaw=287
1 move=-0.1,1
4 charge move=-0.05,0.95 yaw=289
8 charge move=0,1 yaw=290
4 charge move=0.05,1
8 charge move=0,1 yaw=289
4 charge move=-0.05,1
8 charge move=0,1 yaw=290
4 charge move=0.05,1
8 charge move=0,1 yaw=289
4 charge move=-0.05,1
8 charge move=0,1 yaw=290
4 charge move=0.05,1
4 charge move=0,1 yaw=289
4 charge move=-0.05,1
8 charge move=-0.05,0.95 yaw=290
25 charge move=0,1
1 grab move=-0.55,0.85
1 move=-0.95,-0.25 yaw=289.96 pitch=0.38
1 grab move=-0.95,-0.25 yaw=288.71 pitch=-4.79
2 move=-0.95,-0.25
4 move=-1,-0.05 yaw=305 pitch=0
4 move=1,0.1 yaw=317
4 move=1,0.1 yaw=315
4 move=1,0.1 yaw=314
4 move=1,0.1 yaw=312
4 move=1,0.1 yaw=310
4 move=1,0.1 yaw=307
4 move=1,0.1 yaw=305
4 move=1,0.1 yaw=301
12 move=0.2,1 yaw=297
16 move=0.15,1 yaw=296
16 move=0.15,1 yaw=295
8 move=0.15,1 yaw=294
8 move=0.15,1 yaw=293
4 move=0.1,1 yaw=292
8 move=0.1,1 yaw=291
4 move=0.1,1 yaw=290
8 move=0.05,1 yaw=289
8 move=0.05,1 yaw=288
4 move=0.05,1 yaw=287
4 move=0,1 yaw=286
4 move=0,1 yaw=285
4 move=0,1 yaw=284
4 move=-0.05,1 yaw=283
4 move=-0.05,1 yaw=282
4 move=-0.05,1 yaw=281
4 move=-0.1,1 yaw=280
4 move=-0.1,1 yaw=279
4 move=-0.1,1 yaw=278
4 move=-0.15,1 yaw=276
4 move=-0.2,1 yaw=275
4 move=-0.2,1 yaw=274
4 move=-0.2,1 yaw=273
4 move=-0.25,0.95 yaw=271
4 move=-0.25,0.95 yaw=270
4 move=-0.3,0.95 yaw=268
4 move=-0.3,0.95 yaw=267
4 move=-0.35,0.95 yaw=265
4 move=-0.4,0.9 yaw=263
4 move=-0.4,0.9 yaw=262
4 move=-0.45,0.9 yaw=260
4 move=-0.5,0.9 yaw=258
4 move=-0.4,0.9 yaw=264
4 move=-0.3,0.95 yaw=268
4 move=-0.3,0.95 yaw=270
4 move=-0.25,0.95 yaw=272
4 move=-0.25,0.95 yaw=274
4 move=-0.2,1 yaw=275
4 move=-0.2,1 yaw=276
4 move=-0.2,1 yaw=277
4 move=-0.15,1 yaw=278
4 move=-0.15,1 yaw=279
2 move=-0.15,1 yaw=280
2 charge move=-0.15,1
4 charge move=-0.15,1 yaw=281
8 charge move=-0.1,1 yaw=282
8 charge move=-0.1,1 yaw=283
4 charge move=-0.1,1 yaw=284
1 charge move=-0.05,1 yaw=285
1 move=-0.1,1
12 charge move=0,-1 yaw=289
4 charge move=0,-1 yaw=288
104 charge move=0,1 yaw=289
2 charge move=-0.05,1
1 move=-0.2,1
8 move=0.1,0.9 yaw=297
4 move=0.05,0.95
4 move=0.05,1
28 move=0,1 yaw=296
4 move=1,0.1
4 move=0.75,0.25 yaw=294
4 move=0.45,0.55 yaw=292
4 move=0.25,0.75 yaw=291
4 move=0.15,0.8 yaw=290
8 move=0.1,0.9
4 move=0.05,0.95
4 move=0.05,0.95 yaw=289
24 move=0,1
4 move=0,0.95
24 move=0,1
19 move=-0.05,1
61 charge move=-0.05,1
4 charge move=0,1
4 charge move=0.15,1 yaw=298
4 charge move=0.1,1 yaw=295
4 charge move=0.1,1 yaw=294
8 charge move=0.05,1 yaw=293
8 charge move=0.05,1 yaw=292
2 charge move=0.05,1 yaw=291
1 move=0,1
4 charge move=0.15,0.85
4 charge move=0.05,0.95
8 charge move=0.05,0.95 yaw=290
4 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.85,-0.5

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 mover5
entity mover:5 mover6
entity prop:0 moon
entity prop:1 cliff_moon
entity prop:2 stack_moon
entity prop:3 refuge_moon
entity prop:4 porch_moon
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
event 1 bounce default
event 69 bounce power meter=0.19
event 145 grab prop:0
event 169 bounce power meter=0.47 combo=1
event 360 mover_arrived mover:3
event 361 mover_started mover:3
event 420 mover_arrived mover:4
event 421 mover_started mover:4
event 451 bounce power meter=1 combo=2
event 480 mover_arrived mover:5
event 481 mover_started mover:5
event 600 mover_arrived mover:0
event 600 mover_arrived mover:1
event 600 mover_arrived mover:2
event 601 mover_started mover:0
event 601 mover_started mover:1
event 601 mover_started mover:2
event 624 bounce power meter=0.35 combo=3
event 720 mover_arrived mover:3
event 721 mover_started mover:3
event 783 checkpoint 0
event 840 mover_arrived mover:4
event 841 mover_started mover:4
event 881 bounce default
event 956 bounce default
event 960 mover_arrived mover:5
event 961 mover_started mover:5
event 1031 bounce power meter=1
event 1080 mover_arrived mover:3
event 1080 mover_arrived mover:7
event 1080 mover_arrived mover:8
event 1080 mover_arrived mover:9
event 1080 mover_arrived mover:10
event 1080 mover_arrived mover:11
event 1081 mover_started mover:3
event 1081 mover_started mover:7
event 1081 mover_started mover:8
event 1081 mover_started mover:9
event 1081 mover_started mover:10
event 1081 mover_started mover:11
event 1200 mover_arrived mover:0
event 1200 mover_arrived mover:1
event 1200 mover_arrived mover:2
event 1201 mover_started mover:0
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1260 mover_arrived mover:4
event 1261 mover_started mover:4
event 1385 bounce power meter=0.04 combo=1
event 1440 mover_arrived mover:3
event 1440 mover_arrived mover:5
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1467 bounce power meter=0.61 combo=2
event 1680 mover_arrived mover:4
event 1681 mover_started mover:4
event 1720 bounce power meter=0.58 combo=3
event 1800 mover_arrived mover:0
event 1800 mover_arrived mover:1
event 1800 mover_arrived mover:2
event 1800 mover_arrived mover:3
event 1801 mover_started mover:0
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:3
event 1920 mover_arrived mover:5
event 1921 mover_started mover:5
event 1966 bounce default
event 2041 bounce default
event 2100 mover_arrived mover:4
event 2101 mover_started mover:4
event 2116 bounce power meter=1
event 2160 mover_arrived mover:3
event 2160 mover_arrived mover:7
event 2160 mover_arrived mover:8
event 2160 mover_arrived mover:9
event 2160 mover_arrived mover:10
event 2160 mover_arrived mover:11
event 2161 mover_started mover:3
event 2161 mover_started mover:7
event 2161 mover_started mover:8
event 2161 mover_started mover:9
event 2161 mover_started mover:10
event 2161 mover_started mover:11
event 2400 mover_arrived mover:0
event 2400 mover_arrived mover:1
event 2400 mover_arrived mover:2
event 2400 mover_arrived mover:5
event 2401 mover_started mover:0
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2401 mover_started mover:5
event 2520 mover_arrived mover:3
event 2520 mover_arrived mover:4
event 2521 mover_started mover:3
event 2521 mover_started mover:4
event 2875 checkpoint 1
event 2880 mover_arrived mover:3
event 2880 mover_arrived mover:5
event 2881 mover_started mover:3
event 2881 mover_started mover:5
event 2940 mover_arrived mover:4
event 2941 mover_started mover:4
event 3000 mover_arrived mover:0
event 3000 mover_arrived mover:1
event 3000 mover_arrived mover:2
event 3001 mover_started mover:0
event 3001 mover_started mover:1
event 3001 mover_started mover:2
event 3038 bounce default
event 3113 bounce default
event 3188 bounce default
event 3240 mover_arrived mover:3
event 3240 mover_arrived mover:7
event 3240 mover_arrived mover:8
event 3240 mover_arrived mover:9
event 3240 mover_arrived mover:10
event 3240 mover_arrived mover:11
event 3241 mover_started mover:3
event 3241 mover_started mover:7
event 3241 mover_started mover:8
event 3241 mover_started mover:9
event 3241 mover_started mover:10
event 3241 mover_started mover:11
event 3263 bounce power meter=1
event 3360 mover_arrived mover:4
event 3360 mover_arrived mover:5
event 3361 mover_started mover:4
event 3361 mover_started mover:5
event 3600 mover_arrived mover:0
event 3600 mover_arrived mover:1
event 3600 mover_arrived mover:2
event 3600 mover_arrived mover:3
event 3601 mover_started mover:0
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3780 mover_arrived mover:4
event 3781 mover_started mover:4
event 3840 mover_arrived mover:5
event 3841 mover_started mover:5
event 3960 mover_arrived mover:3
event 3961 mover_started mover:3
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:1
event 4200 mover_arrived mover:2
event 4200 mover_arrived mover:4
event 4201 mover_started mover:0
event 4201 mover_started mover:1
event 4201 mover_started mover:2
event 4201 mover_started mover:4
event 4320 mover_arrived mover:3
event 4320 mover_arrived mover:5
event 4320 mover_arrived mover:7
event 4320 mover_arrived mover:8
event 4320 mover_arrived mover:9
event 4320 mover_arrived mover:10
event 4320 mover_arrived mover:11
event 4321 mover_started mover:3
event 4321 mover_started mover:5
event 4321 mover_started mover:7
event 4321 mover_started mover:8
event 4321 mover_started mover:9
event 4321 mover_started mover:10
event 4321 mover_started mover:11
event 4620 mover_arrived mover:4
event 4621 mover_started mover:4
event 4680 mover_arrived mover:3
event 4681 mover_started mover:3
event 4800 mover_arrived mover:0
event 4800 mover_arrived mover:1
event 4800 mover_arrived mover:2
event 4800 mover_arrived mover:5
event 4801 mover_started mover:0
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4801 mover_started mover:5
event 4840 carrot 1
event 5040 mover_arrived mover:3
event 5040 mover_arrived mover:4
event 5041 mover_started mover:3
event 5041 mover_started mover:4
event 5142 checkpoint 2
event 5261 stomp
event 5262 slam
event 5262 bounce default
event 5280 mover_arrived mover:5
event 5281 mover_started mover:5
event 5400 mover_arrived mover:0
event 5400 mover_arrived mover:1
event 5400 mover_arrived mover:2
event 5400 mover_arrived mover:3
event 5400 mover_arrived mover:7
event 5400 mover_arrived mover:8
event 5400 mover_arrived mover:9
event 5400 mover_arrived mover:10
event 5400 mover_arrived mover:11
event 5401 mover_started mover:0
event 5401 mover_started mover:1
event 5401 mover_started mover:2
event 5401 mover_started mover:3
event 5401 mover_started mover:7
event 5401 mover_started mover:8
event 5401 mover_started mover:9
event 5401 mover_started mover:10
event 5401 mover_started mover:11
event 5460 mover_arrived mover:4
event 5461 mover_started mover:4
event 5760 mover_arrived mover:3
event 5760 mover_arrived mover:5
event 5761 mover_started mover:3
event 5761 mover_started mover:5
event 5822 bounce power meter=1
event 5880 mover_arrived mover:4
event 5881 mover_started mover:4
event 6000 mover_arrived mover:0
event 6000 mover_arrived mover:1
event 6000 mover_arrived mover:2
event 6001 mover_started mover:0
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6120 mover_arrived mover:3
event 6121 mover_started mover:3
event 6145 bounce power meter=0.76 combo=1
event 6240 mover_arrived mover:5
event 6241 mover_started mover:5
event 6300 mover_arrived mover:4
event 6301 mover_started mover:4
event 6435 bounce default
event 6480 mover_arrived mover:3
event 6480 mover_arrived mover:7
event 6480 mover_arrived mover:8
event 6480 mover_arrived mover:9
event 6480 mover_arrived mover:10
event 6480 mover_arrived mover:11
event 6481 mover_started mover:3
event 6481 mover_started mover:7
event 6481 mover_started mover:8
event 6481 mover_started mover:9
event 6481 mover_started mover:10
event 6481 mover_started mover:11
event 6512 bounce default
event 6592 bounce power meter=1
event 6600 mover_arrived mover:0
event 6600 mover_arrived mover:1
event 6600 mover_arrived mover:2
event 6601 mover_started mover:0
event 6601 mover_started mover:1
event 6601 mover_started mover:2
event 6720 mover_arrived mover:4
event 6720 mover_arrived mover:5
event 6721 mover_started mover:4
event 6721 mover_started mover:5
event 6840 mover_arrived mover:3
event 6841 mover_started mover:3
event 7140 mover_arrived mover:4
event 7141 mover_started mover:4
event 7200 mover_arrived mover:0
event 7200 mover_arrived mover:1
event 7200 mover_arrived mover:2
event 7200 mover_arrived mover:3
event 7200 mover_arrived mover:5
event 7201 mover_started mover:0
event 7201 mover_started mover:1
event 7201 mover_started mover:2
event 7201 mover_started mover:3
event 7201 mover_started mover:5
event 7258 checkpoint 3
event 7524 bounce default
event 7560 mover_arrived mover:3
event 7560 mover_arrived mover:4
event 7560 mover_arrived mover:7
event 7560 mover_arrived mover:8
event 7560 mover_arrived mover:9
event 7560 mover_arrived mover:10
event 7560 mover_arrived mover:11
event 7561 mover_started mover:3
event 7561 mover_started mover:4
event 7561 mover_started mover:7
event 7561 mover_started mover:8
event 7561 mover_started mover:9
event 7561 mover_started mover:10
event 7561 mover_started mover:11
event 7599 bounce default
event 7674 bounce power meter=0.18
event 7680 mover_arrived mover:5
event 7681 mover_started mover:5
event 7780 release prop:0
event 7780 bounce power meter=1 combo=1
event 7782 grab prop:0
event 7800 mover_arrived mover:0
event 7800 mover_arrived mover:1
event 7800 mover_arrived mover:2
event 7801 mover_started mover:0
event 7801 mover_started mover:1
event 7801 mover_started mover:2
event 7920 mover_arrived mover:3
event 7921 mover_started mover:3
event 7980 mover_arrived mover:4
event 7981 mover_started mover:4
event 8074 bounce power meter=0.28 combo=2
event 8160 mover_arrived mover:5
event 8161 mover_started mover:5
event 8197 bounce power meter=1 combo=3
event 8280 mover_arrived mover:3
event 8281 mover_started mover:3
event 8400 mover_arrived mover:0
event 8400 mover_arrived mover:1
event 8400 mover_arrived mover:2
event 8400 mover_arrived mover:4
event 8401 mover_started mover:0
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8401 mover_started mover:4
event 8444 bounce power meter=0.99 combo=3
event 8472 finish
pose rider position 0:-6,-3,2 1:-6,-3,2 10:-5.63,-2.95,2.37 21:-5.17,-2.89,2.67 32:-4.72,-2.83,2.8 43:-4.26,-2.77,2.76 54:-3.81,-2.7,2.55
pose rider position 64:-3.4,-2.65,2.22 69:-3.19,-2.62,2 79:-2.63,-2.64,2.54 89:-2.07,-2.67,2.93 99:-1.51,-2.69,3.19 109:-0.95,-2.7,3.31
pose rider position 120:-0.34,-2.62,3.28 131:0.26,-2.49,3.08 142:0.87,-2.35,2.71 146:1.09,-2.31,2.58 169:2.35,-2.03,2 179:3.01,-1.79,2.74
pose rider position 190:3.75,-1.52,3.38 200:4.41,-1.28,3.82 210:5.08,-1.04,4.13 221:5.81,-0.77,4.3 231:6.48,-0.53,4.31 241:7.15,-0.28,4.18
pose rider position 286:10.15,0.8,3.07 296:10.84,0.95,2.82 309:11.76,0.98,2.49 451:21.75,-0.35,-1.04 461:22.64,-0.32,0.07
pose rider position 472:23.63,-0.28,1.13 483:24.62,-0.25,2.02 493:25.52,-0.21,2.68 503:26.42,-0.18,3.21 514:27.41,-0.15,3.63
pose rider position 525:28.4,-0.11,3.88 536:29.39,-0.07,3.96 546:30.29,-0.04,3.89 558:31.37,0,3.63 623:37.22,0.2,2 624:37.3,0.2,2
pose rider position 633:37.82,-0.39,2.6 644:38.54,-1.03,3.17 656:39.41,-1.62,3.71 669:40.44,-2.11,4.43 681:41.44,-2.42,5.22
pose rider position 692:42.39,-2.58,6.05 704:43.44,-2.61,7.07 717:44.57,-2.47,8.31 736:46.19,-2.1,10.29 746:47.04,-1.89,11.18
pose rider position 756:47.89,-1.68,11.94 766:48.74,-1.47,12.56 776:49.59,-1.27,13.04 787:50.53,-1.04,13.41 798:51.46,-0.8,13.61
pose rider position 809:52.4,-0.57,13.64 819:53.24,-0.36,13.52 845:55.43,0.18,12.89 855:56.11,0.36,12.64 864:56.58,0.48,12.41
pose rider position 873:56.92,0.56,12.19 880:57.09,0.6,12.01 881:57.1,0.61,12 890:57.34,0.57,12.37 901:57.62,0.53,12.67
pose rider position 912:57.91,0.49,12.8 923:58.2,0.44,12.76 935:58.52,0.39,12.53 956:59.07,0.31,12 965:59.3,0.28,12.37 976:59.58,0.23,12.67
pose rider position 987:59.87,0.19,12.8 998:60.16,0.14,12.76 1010:60.47,0.09,12.53 1031:61.02,0,12 1041:61.68,-0.12,13.11
pose rider position 1051:62.33,-0.24,14.08 1061:62.98,-0.36,14.91 1070:63.57,-0.47,15.54 1080:64.21,-0.59,16.11 1090:64.86,-0.71,16.54
pose rider position 1101:65.58,-0.84,16.85 1111:66.23,-0.96,16.99 1122:66.94,-1.09,16.98 1133:67.66,-1.22,16.8 1337:80.87,-3.62,11.7
pose rider position 1385:83.98,-4.14,10.5 1394:84.37,-3.78,10.9 1405:84.71,-3.46,11.23 1416:85.01,-3.16,11.39 1427:85.31,-2.86,11.38
pose rider position 1438:85.59,-2.57,11.21 1463:86.24,-1.95,10.58 1467:86.39,-1.85,10.5 1477:87.2,-1.73,11.34 1488:88.1,-1.64,12.1
pose rider position 1498:88.91,-1.56,12.64 1508:89.73,-1.49,13.05 1519:90.62,-1.42,13.34 1529:91.43,-1.36,13.45 1539:92.24,-1.31,13.43
pose rider position 1550:93.14,-1.26,13.24 1596:96.87,-1.11,12.09 1639:100.34,-1.11,11.01 1672:102.98,-1.25,10.19 1704:105.52,-1.5,9.39
pose rider position 1717:106.58,-1.43,9.06 1720:106.82,-1.38,9 1730:107.61,-1.08,9.82 1740:108.4,-0.77,10.49 1750:109.19,-0.46,11.03
pose rider position 1761:110.06,-0.12,11.46 1771:110.85,0.19,11.7 1781:111.63,0.5,11.81 1792:112.5,0.85,11.77 1803:113.37,1.19,11.56
pose rider position 1910:121.8,4.51,8.88 1941:124.33,5.3,8.11 1958:125.66,5.84,7.68 1966:126.24,6.16,7.5 1975:126.46,6.24,7.87
pose rider position 1985:126.58,6.23,8.15 1995:126.62,6.15,8.29 2006:126.66,6.06,8.28 2017:126.69,5.98,8.1 2041:126.77,5.79,7.5
pose rider position 2050:126.8,5.71,7.87 2061:126.84,5.63,8.17 2072:126.88,5.54,8.3 2083:126.91,5.45,8.26 2095:126.95,5.35,8.03
pose rider position 2116:127.01,5.16,7.5 2126:127.62,5.57,8.61 2136:128.22,5.99,9.58 2146:128.82,6.41,10.41 2155:129.36,6.79,11.04
pose rider position 2165:129.95,7.21,11.61 2175:130.55,7.63,12.04 2186:131.21,8.09,12.35 2196:131.8,8.51,12.49 2207:132.46,8.98,12.48
pose rider position 2218:133.12,9.44,12.3 2351:141.02,15.08,8.99 2364:141.76,15.62,8.8 2378:142.48,16.15,8.75 2392:143.11,16.61,8.87
pose rider position 2405:143.62,16.98,9.12 2418:144.06,17.3,9.52 2430:144.39,17.54,10.01 2442:144.66,17.74,10.62 2454:144.86,17.88,11.35
pose rider position 2466:144.99,17.98,12.2 2478:145.02,18.01,13.17 2490:144.99,18,14.26 2502:145,18,15.47 2514:145,18,16.8
pose rider position 2526:145,18,18.25 2538:145.02,18.02,19.82 2551:145.11,18.16,21.64 2562:145.27,18.4,23.07 2572:145.45,18.67,24.22
pose rider position 2581:145.61,18.93,25.15 2592:145.82,19.24,26.12 2602:146.01,19.53,26.86 2613:146.22,19.85,27.51 2623:146.41,20.14,27.96
pose rider position 2634:146.62,20.46,28.29 2644:146.81,20.75,28.44 2653:146.98,21.01,28.47 2664:147.19,21.32,28.34 2967:152.89,30.01,20.78
pose rider position 3038:154.17,32.02,19 3047:154.14,32.34,19.37 3058:154.1,32.74,19.67 3069:154.07,33.14,19.8 3080:154.03,33.55,19.76
pose rider position 3092:153.99,33.99,19.53 3113:153.93,34.76,19 3122:153.91,34.93,19.37 3133:153.89,35.13,19.67 3144:153.87,35.33,19.8
pose rider position 3155:153.86,35.54,19.76 3167:153.84,35.76,19.53 3188:153.81,36.14,19 3197:153.79,36.3,19.37 3208:153.78,36.5,19.67
pose rider position 3219:153.76,36.7,19.8 3230:153.74,36.9,19.76 3242:153.72,37.12,19.53 3263:153.7,37.5,19 3273:153.78,38.24,20.11
pose rider position 3283:153.86,38.99,21.08 3293:153.94,39.74,21.91 3302:154.02,40.41,22.54 3312:154.1,41.15,23.11 3322:154.18,41.9,23.54
pose rider position 3333:154.27,42.72,23.85 3343:154.35,43.46,23.99 3354:154.44,44.28,23.98 3365:154.52,45.1,23.8 3417:154.95,49.04,22.5
pose rider position 3465:155.36,52.83,21.3 3515:155.8,56.95,20.05 3562:156.24,60.98,18.87 3592:156.52,63.6,18.13 3601:156.59,64.26,17.98
pose rider position 3614:156.68,65.06,17.88 3626:156.75,65.71,17.91 3638:156.81,66.28,18.06 3650:156.86,66.78,18.33 3662:156.91,67.19,18.72
pose rider position 3674:156.95,67.53,19.23 3686:156.98,67.78,19.86 3698:156.99,67.95,20.61 3710:157,68.01,21.48 3722:157,68,22.47
pose rider position 3733:156.96,68.08,23.48 3745:156.87,68.32,24.7 3757:156.72,68.71,26.04 3767:156.57,69.1,27.14 3777:156.42,69.5,28.1
pose rider position 3788:156.24,69.94,28.99 3799:156.07,70.4,29.72 3809:155.91,70.81,30.23 3819:155.74,71.24,30.6 3829:155.57,71.67,30.84
pose rider position 3839:155.41,72.1,30.94 3849:155.23,72.55,30.9 3861:155.02,73.08,30.67 3911:154.11,75.43,29.42 3960:153.16,77.87,28.19
pose rider position 4012:152.09,80.63,26.89 4061:151.02,83.39,25.67 4110:149.89,86.29,24.44 4334:144.6,99.91,18.86 4348:144.27,100.75,18.67
pose rider position 4362:143.97,101.52,18.65 4376:143.71,102.19,18.79 4390:143.49,102.76,19.09 4404:143.3,103.23,19.56 4418:143.16,103.6,20.19
pose rider position 4431:143.06,104.05,20.92 4444:143.02,104.59,21.79 4458:143,105.17,22.89 4472:142.98,105.76,24.15 4486:142.96,106.34,25.57
pose rider position 4500:142.94,106.92,27.16 4515:142.92,107.55,28.97 4525:142.91,107.96,30.04 4536:142.89,108.42,31.06
pose rider position 4546:142.88,108.84,31.83 4555:142.87,109.21,32.42 4565:142.85,109.63,32.93 4575:142.84,110.04,33.3 4585:142.82,110.46,33.54
pose rider position 4595:142.81,110.88,33.64 4605:142.8,111.29,33.6 4617:142.78,111.79,33.37 5152:142.05,134.07,19.99 5260:141.92,138.57,17.29
pose rider position 5261:141.92,138.57,17.11 5262:141.92,138.57,17 5272:141.51,138.64,18.45 5281:141.14,138.7,19.64 5292:140.69,138.78,20.94
pose rider position 5303:140.24,138.86,22.07 5314:139.79,138.94,23.03 5324:139.38,139.01,23.76 5335:138.93,139.09,24.4 5345:138.52,139.16,24.84
pose rider position 5356:138.07,139.24,25.16 5367:137.61,139.33,25.31 5377:137.21,139.41,25.3 5387:136.8,139.48,25.15 5498:132.26,140.4,22.38
pose rider position 5518:131.44,140.54,21.88 5543:130.39,140.52,21.26 5581:128.7,140.31,20.31 5597:127.95,140.35,19.91 5637:126.13,140.66,18.91
pose rider position 5667:124.75,140.71,18.16 5692:123.62,140.89,17.53 5723:122.2,140.93,16.76 5788:119.3,141.47,15.13 5822:117.79,141.82,14.3
pose rider position 5832:117.05,141.95,15.47 5843:116.24,142.09,16.58 5853:115.5,142.21,17.44 5862:114.84,142.33,18.11 5873:114.02,142.46,18.76
pose rider position 5884:113.21,142.6,19.25 5895:112.4,142.74,19.57 5906:111.58,142.88,19.72 5917:110.77,143.02,19.7 5927:110.03,143.14,19.54
pose rider position 5966:107.08,143.76,18.56 6007:103.82,144.41,17.54 6049:100.31,145.05,16.49 6071:98.41,145.34,15.94 6127:93.54,145.9,14.54
pose rider position 6140:92.41,145.87,14.21 6145:91.97,145.83,14.11 6155:91.22,145.73,15.09 6164:90.65,145.64,15.86 6175:89.95,145.53,16.64
pose rider position 6185:89.32,145.43,17.2 6195:88.69,145.34,17.63 6206:87.99,145.23,17.94 6217:87.29,145.1,18.08 6228:86.59,144.97,18.05
pose rider position 6238:85.95,144.84,17.88 6273:83.66,144.46,17 6314:81.03,144.1,15.98 6352:78.73,143.77,15.03 6386:76.83,143.5,14.18
pose rider position 6410:75.63,143.32,13.58 6434:74.55,143.16,12.98 6437:74.49,143.17,13.07 6446:74.33,143.22,13.39 6457:74.14,143.29,13.61
pose rider position 6467:73.96,143.35,13.67 6477:73.78,143.41,13.59 6487:73.6,143.47,13.38 6512:73.16,143.61,12.76 6522:73.01,143.66,13.13
pose rider position 6533:72.85,143.71,13.37 6543:72.7,143.76,13.44 6553:72.55,143.81,13.38 6564:72.39,143.86,13.15 6592:71.98,144,12.47
pose rider position 6602:71.23,144.08,13.54 6611:70.56,144.15,14.39 6622:69.74,144.23,15.27 6632:68.99,144.31,15.93 6643:68.17,144.39,16.49
pose rider position 6654:67.35,144.47,16.88 6664:66.6,144.55,17.09 6673:65.93,144.62,17.16 6683:65.19,144.69,17.11 6693:64.44,144.77,16.92
pose rider position 6808:55.87,145.62,14.06 6822:55,145.71,13.86 6835:54.29,145.78,13.82 6850:53.58,145.85,13.95 6865:52.99,145.9,14.27
pose rider position 6879:52.56,145.94,14.74 6892:52.26,145.97,15.32 6906:52.05,145.99,16.1 6919:51.98,146,16.97 6934:52,146,18.15
pose rider position 6949:52,146,19.52 6963:52,146,20.97 6976:52,146,22.46 6990:52,146,24.22 7003:51.99,145.98,26 7017:51.88,145.8,28.03
pose rider position 7028:51.73,145.56,29.47 7039:51.55,145.28,30.74 7049:51.39,145.02,31.75 7059:51.22,144.77,32.62 7069:51.06,144.51,33.36
pose rider position 7079:50.9,144.25,33.95 7089:50.73,143.99,34.41 7100:50.55,143.71,34.75 7111:50.37,143.42,34.92 7121:50.21,143.16,34.93
pose rider position 7131:50.04,142.91,34.8 7396:45.72,136.12,28.19 7524:43.66,132.92,25 7533:43.79,132.57,25.37 7544:43.95,132.14,25.67
pose rider position 7555:44.1,131.71,25.8 7566:44.26,131.28,25.76 7578:44.43,130.81,25.53 7599:44.73,129.98,25 7608:44.86,129.63,25.37
pose rider position 7619:45.01,129.2,25.67 7630:45.17,128.77,25.8 7641:45.33,128.34,25.76 7653:45.51,127.87,25.53 7674:45.8,127.05,25
pose rider position 7684:45.99,126.52,25.53 7695:46.19,125.95,25.95 7705:46.38,125.42,26.18 7715:46.56,124.9,26.28 7726:46.77,124.32,26.23
pose rider position 7737:46.97,123.74,26.01 7780:47.79,121.49,24.94 7790:48.36,120.91,26.05 7800:48.88,120.37,27.02 7811:49.3,119.83,27.93
pose rider position 7821:49.56,119.4,28.6 7830:49.73,119.07,29.1 7840:49.9,118.71,29.51 7851:50.08,118.34,29.81 7861:50.23,118,29.93
pose rider position 7871:50.38,117.68,29.91 7881:50.5,117.37,29.76 7914:50.84,116.42,28.94 7949:51.03,115.54,28.06 7984:51.06,114.79,27.19
pose rider position 8009:51,114.29,26.56 8023:51.02,113.82,26.21 8051:51.19,112.66,25.51 8074:51.41,111.73,24.94 8083:51.58,111.22,25.49
pose rider position 8093:51.72,110.79,25.96 8104:51.87,110.36,26.33 8115:52.01,109.93,26.52 8126:52.16,109.49,26.55 8137:52.31,109.06,26.41
pose rider position 8187:52.98,107.09,25.18 8196:53.11,106.73,25.05 8197:53.11,106.72,25.06 8211:53.73,105.5,26.79 8224:54.29,104.36,28.55
pose rider position 8237:54.85,103.22,30.44 8250:55.37,102.07,32.48 8263:55.82,100.88,34.65 8277:56.27,99.6,37.15 8299:56.98,97.57,41.33
pose rider position 8301:57.05,97.39,41.69 8303:57.06,97.35,42.05 8313:57.04,97.35,43.75 8323:57.03,97.34,45.31 8333:57.01,97.34,46.74
pose rider position 8344:57,97.33,48.15 8355:56.99,97.33,49.39 8366:56.99,97.33,50.46 8376:56.99,97.33,51.29 8387:57,97.33,52.04
pose rider position 8397:57.01,97.34,52.58 8408:57.03,97.32,53.01 8419:57.09,97.2,53.27 8429:57.19,96.98,53.36 8439:57.32,96.66,53.31
pose rider position 8444:57.39,96.46,53.25 8453:57.7,95.65,54.25 8464:58.07,94.64,55.32 8472:58.35,93.92,55.99
pose rider meter 0:0 50:0 68:0.19 69:0 123:0 168:0.47 169:0 266:1 450:1 451:0 589:0 623:0.35 624:0 927:0 1024:1 1030:1
pose rider meter 1031:0 1380:0 1384:0.04 1386:0 1407:0 1466:0.61 1467:0 1663:0 1719:0.58 1720:0 2012:0 2109:1 2115:1
pose rider meter 2116:0 3159:0 3256:1 3262:1 3263:0 5262:0 5359:1 5821:1 5822:0 6071:0 6144:0.76 6145:0 6473:0 6570:1
pose rider meter 6591:1 6592:0 7656:0 7673:0.18 7674:0 7771:1 7779:1 7780:0 8046:0 8073:0.28 8074:0 8171:1 8196:1 8197:0
pose rider meter 8348:0 8443:0.99 8444:0 8472:0.29
pose mover:0 offset 0:0,0,0 601:0,5.99,0 1201:0,0.01,0 1801:0,5.99,0 2401:0,0.01,0 3001:0,5.99,0 3601:0,0.01,0 4201:0,5.99,0
pose mover:0 offset 4801:0,0.01,0 5401:0,5.99,0 6001:0,0.01,0 6601:0,5.99,0 7201:0,0.01,0 7801:0,5.99,0 8401:0,0.01,0 8472:0,0.72,0
pose mover:1 offset 0:0,0,0 601:1.04,-5.9,0 1201:0,-0.01,0 1801:1.04,-5.9,0 2401:0,-0.01,0 3001:1.04,-5.9,0 3601:0,-0.01,0
pose mover:1 offset 4201:1.04,-5.9,0 4801:0,-0.01,0 5401:1.04,-5.9,0 6001:0,-0.01,0 6601:1.04,-5.9,0 7201:0,-0.01,0 7801:1.04,-5.9,0
pose mover:1 offset 8401:0,-0.01,0 8472:0.13,-0.71,0
pose mover:2 offset 0:0,0,0 601:-2.11,4.52,0 1201:0,0.01,0 1801:-2.11,4.52,0 2401:0,0.01,0 3001:-2.11,4.52,0 3601:0,0.01,0
pose mover:2 offset 4201:-2.11,4.52,0 4801:0,0.01,0 5401:-2.11,4.52,0 6001:0,0.01,0 6601:-2.11,4.52,0 7201:0,0.01,0 7801:-2.11,4.52,0
pose mover:2 offset 8401:0,0.01,0 8472:-0.25,0.54,0
pose mover:3 offset 0:0,0,0 362:0,0,1.74 722:0,0,0.01 1082:0,0,1.74 1442:0,0,0.01 1802:0,0,1.74 2162:0,0,0.01 2522:0,0,1.74
pose mover:3 offset 2882:0,0,0.01 3242:0,0,1.74 3602:0,0,0.01 3962:0,0,1.74 4322:0,0,0.01 4682:0,0,1.74 5042:0,0,0.01 5402:0,0,1.74
pose mover:3 offset 5762:0,0,0.01 6122:0,0,1.74 6482:0,0,0.01 6842:0,0,1.74 7202:0,0,0.01 7562:0,0,1.74 7922:0,0,0.01 8282:0,0,1.74
pose mover:3 offset 8472:0,0,0.82
pose mover:4 offset 0:0,0,0 422:0,0,1.74 842:0,0,0.01 1262:0,0,1.74 1682:0,0,0.01 2102:0,0,1.74 2522:0,0,0.01 2942:0,0,1.74
pose mover:4 offset 3362:0,0,0.01 3782:0,0,1.74 4202:0,0,0.01 4622:0,0,1.74 5042:0,0,0.01 5462:0,0,1.74 5882:0,0,0.01 6302:0,0,1.74
pose mover:4 offset 6722:0,0,0.01 7142:0,0,1.74 7562:0,0,0.01 7982:0,0,1.74 8402:0,0,0.01 8472:0,0,0.3
pose mover:5 offset 0:0,0,0 482:0,0,1.74 962:0,0,0.01 1442:0,0,1.74 1922:0,0,0.01 2402:0,0,1.74 2882:0,0,0.01 3362:0,0,1.74
pose mover:5 offset 3842:0,0,0.01 4322:0,0,1.74 4802:0,0,0.01 5282:0,0,1.74 5762:0,0,0.01 6242:0,0,1.74 6722:0,0,0.01 7202:0,0,1.74
pose mover:5 offset 7682:0,0,0.01 8162:0,0,1.74 8472:0,0,0.61
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 1082:-5.43,-2.53,2 2161:-0.01,0,0 3242:-5.43,-2.53,2 4321:-0.01,0,0 5402:-5.43,-2.53,2 6481:-0.01,0,0
pose mover:7 offset 7562:-5.43,-2.53,2 8472:-0.85,-0.39,0.31
pose mover:8 offset 0:0,0,0 1082:-1.04,-5.9,2 2161:0,-0.01,0 3242:-1.04,-5.9,2 4321:0,-0.01,0 5402:-1.04,-5.9,2 6481:0,-0.01,0
pose mover:8 offset 7562:-1.04,-5.9,2 8472:-0.16,-0.92,0.31
pose mover:9 offset 0:0,0,0 1082:3.44,-4.91,2 2162:0.01,-0.01,0 3242:3.44,-4.91,2 4322:0.01,-0.01,0 5402:3.44,-4.91,2 6482:0.01,-0.01,0
pose mover:9 offset 7562:3.44,-4.91,2 8472:0.54,-0.76,0.31
pose mover:10 offset 0:0,0,0 1082:-2.99,-5.19,2 2162:-0.01,-0.01,0 3242:-2.99,-5.19,2 4322:-0.01,-0.01,0 5402:-2.99,-5.19,2
pose mover:10 offset 6482:-0.01,-0.01,0 7562:-2.99,-5.19,2 8472:-0.47,-0.81,0.31
pose mover:11 offset 0:0,0,0 1082:-3.85,-4.59,2 2162:-0.01,-0.01,0 3242:-3.85,-4.59,2 4322:-0.01,-0.01,0 5402:-3.85,-4.59,2
pose mover:11 offset 6482:-0.01,-0.01,0 7562:-3.85,-4.59,2 8472:-0.6,-0.71,0.31
pose prop:0 position 0:4,0,2.94 144:4,0,2.94 146:3.99,-0.03,2.97 149:3.93,-0.16,3.07 152:3.86,-0.37,3.16 158:3.8,-0.91,3.27
pose prop:0 position 163:3.82,-1.25,3.32 168:3.92,-1.48,3.32 169:3.94,-1.51,3.31 173:4.12,-1.49,3.67 180:4.51,-1.27,4.19
pose prop:0 position 189:5.1,-1.04,4.73 199:5.76,-0.79,5.19 209:6.42,-0.55,5.51 219:7.09,-0.31,5.68 228:7.69,-0.09,5.73 238:8.36,0.16,5.64
pose prop:0 position 252:9.29,0.5,5.32 286:11.57,1.31,4.47 293:12.07,1.34,4.29 305:12.97,1.17,3.99 321:14.1,0.75,3.59 337:15.22,0.53,3.19
pose prop:0 position 451:23.23,-0.56,0.34 460:24.05,-0.33,1.36 470:24.95,-0.25,2.35 480:25.85,-0.21,3.2 491:26.84,-0.17,3.97
pose prop:0 position 502:27.83,-0.13,4.57 513:28.82,-0.1,5 523:29.72,-0.06,5.25 534:30.71,-0.03,5.36 544:31.61,0,5.32 555:32.6,0.04,5.11
pose prop:0 position 624:38.8,0.25,3.38 628:39,-0.12,3.67 633:39.2,-0.79,3.99 637:39.31,-1.32,4.22 641:39.5,-1.74,4.43 645:39.77,-2.01,4.62
pose prop:0 position 652:40.3,-2.34,4.92 660:40.98,-2.59,5.32 669:41.78,-2.78,5.83 681:42.87,-2.9,6.62 694:44.05,-2.85,7.61
pose prop:0 position 705:45.03,-2.67,8.56 715:45.88,-2.38,9.51 727:46.89,-1.99,10.76 737:47.73,-1.74,11.78 747:48.58,-1.51,12.67
pose prop:0 position 758:49.52,-1.28,13.48 768:50.37,-1.07,14.07 778:51.22,-0.86,14.52 788:52.07,-0.65,14.84 799:53,-0.42,15.02
pose prop:0 position 809:53.85,-0.21,15.04 819:54.7,0,14.93 846:56.97,0.57,14.26 856:57.63,0.74,14.01 865:58.09,0.85,13.79
pose prop:0 position 875:58.45,0.94,13.54 881:58.58,0.96,13.39 884:58.67,0.86,13.53 889:58.79,0.56,13.73 895:58.95,0.39,13.93
pose prop:0 position 905:59.21,0.29,14.14 916:59.5,0.24,14.21 927:59.79,0.19,14.11 956:60.55,0.08,13.4 966:60.8,0.04,13.81
pose prop:0 position 977:61.09,-0.01,14.09 987:61.35,-0.05,14.2 997:61.61,-0.11,14.17 1006:61.84,-0.15,14.03 1031:62.49,-0.28,13.4
pose prop:0 position 1040:63.09,-0.4,14.41 1051:63.8,-0.53,15.49 1062:64.52,-0.66,16.39 1072:65.16,-0.8,17.07 1083:65.88,-0.93,17.66
pose prop:0 position 1093:66.53,-1.05,18.04 1103:67.17,-1.19,18.29 1113:67.82,-1.32,18.4 1123:68.47,-1.44,18.37 1133:69.11,-1.58,18.2
pose prop:0 position 1196:73.17,-2.43,16.62 1351:83.21,-4.24,12.75 1360:83.8,-4.33,12.52 1365:84.16,-4.23,12.4 1375:84.81,-3.91,12.15
pose prop:0 position 1382:85.26,-3.87,11.97 1385:85.47,-3.89,11.9 1390:85.69,-3.64,12.14 1393:85.76,-3.43,12.26 1397:85.81,-3.07,12.41
pose prop:0 position 1401:85.89,-2.83,12.53 1411:86.14,-2.49,12.74 1422:86.44,-2.2,12.81 1431:86.68,-1.96,12.74 1439:86.9,-1.77,12.59
pose prop:0 position 1454:87.29,-1.41,12.21 1460:87.45,-1.29,12.06 1467:87.72,-1.17,11.88 1470:88.02,-1.22,12.16 1475:88.5,-1.47,12.58
pose prop:0 position 1479:88.85,-1.61,12.89 1482:89.1,-1.68,13.11 1492:89.92,-1.64,13.74 1503:90.82,-1.58,14.27 1514:91.71,-1.51,14.63
pose prop:0 position 1524:92.52,-1.47,14.81 1534:93.34,-1.41,14.86 1545:94.23,-1.37,14.75 1577:96.82,-1.28,13.96 1611:99.57,-1.25,13.11
pose prop:0 position 1640:101.9,-1.33,12.39 1663:103.74,-1.45,11.81 1688:105.71,-1.71,11.19 1700:106.66,-1.86,10.89 1708:107.33,-1.77,10.69
pose prop:0 position 1717:108.07,-1.54,10.46 1720:108.32,-1.44,10.39 1723:108.54,-1.26,10.65 1731:109.06,-0.51,11.29 1734:109.28,-0.32,11.51
pose prop:0 position 1744:110.05,0.05,12.13 1755:110.91,0.4,12.65 1765:111.7,0.71,12.98 1776:112.56,1.05,13.18 1786:113.35,1.36,13.21
pose prop:0 position 1795:114.06,1.64,13.13 1811:115.32,2.14,12.76 1909:123.06,5.18,10.31 1923:124.25,5.42,9.96 1940:125.61,5.89,9.53
pose prop:0 position 1956:126.82,6.48,9.13 1966:127.51,6.96,8.88 1975:127.74,7.04,9.27 1983:127.84,7.05,9.51 1994:127.88,6.98,9.68
pose prop:0 position 2003:127.91,6.9,9.7 2013:127.94,6.83,9.59 2041:128.02,6.62,8.9 2051:128.05,6.54,9.31 2062:128.09,6.46,9.59
pose prop:0 position 2072:128.12,6.38,9.7 2082:128.14,6.31,9.67 2091:128.16,6.24,9.53 2116:128.24,6.02,8.9 2125:128.78,6.4,9.91
pose prop:0 position 2136:129.43,6.87,10.99 2147:130.09,7.33,11.89 2157:130.69,7.75,12.57 2168:131.35,8.22,13.16 2178:131.94,8.64,13.54
pose prop:0 position 2188:132.54,9.06,13.79 2198:133.14,9.48,13.9 2208:133.73,9.9,13.87 2218:134.33,10.32,13.7 2351:142.24,15.97,10.39
pose prop:0 position 2363:142.92,16.47,10.21 2375:143.55,16.92,10.15 2387:144.11,17.34,10.21 2399:144.61,17.7,10.39 2404:144.74,17.91,10.5
pose prop:0 position 2411:144.8,18.28,10.69 2423:145.06,18.64,11.11 2435:145.35,18.87,11.65 2447:145.59,19.05,12.31 2459:145.74,19.19,13.09
pose prop:0 position 2471:145.84,19.26,13.99 2483:145.83,19.27,15.01 2495:145.81,19.25,16.15 2507:145.82,19.26,17.41 2519:145.81,19.25,18.79
pose prop:0 position 2531:145.82,19.26,20.29 2543:145.86,19.31,21.91 2555:145.98,19.49,23.58 2565:146.13,19.73,24.83 2575:146.32,20.01,25.95
pose prop:0 position 2585:146.5,20.3,26.92 2595:146.69,20.59,27.76 2606:146.9,20.91,28.52 2616:147.09,21.2,29.06 2626:147.28,21.49,29.47
pose prop:0 position 2636:147.47,21.77,29.74 2647:147.68,22.09,29.87 2657:147.87,22.38,29.84 2667:148.06,22.67,29.68 2959:153.56,31.04,22.38
pose prop:0 position 2981:153.95,31.67,21.83 2986:153.9,31.89,21.7 2997:153.64,32.34,21.43 3002:153.63,32.49,21.3 3027:153.94,33.2,20.68
pose prop:0 position 3038:154.07,33.51,20.4 3048:154.01,33.87,20.81 3059:153.97,34.27,21.09 3069:153.94,34.64,21.2 3079:153.91,35.01,21.17
pose prop:0 position 3088:153.88,35.34,21.03 3113:153.79,36.26,20.4 3123:153.78,36.44,20.81 3134:153.76,36.64,21.09 3144:153.74,36.83,21.2
pose prop:0 position 3154:153.74,37.01,21.17 3162:153.92,37.16,21.05 3175:153.98,37.4,20.73 3188:153.96,37.63,20.4 3198:153.95,37.81,20.81
pose prop:0 position 3209:153.93,38.01,21.09 3219:153.92,38.2,21.2 3229:153.9,38.38,21.17 3238:153.89,38.54,21.03 3263:153.85,38.99,20.4
pose prop:0 position 3272:153.93,39.66,21.41 3283:154.02,40.48,22.49 3294:154.11,41.3,23.39 3304:154.19,42.05,24.07 3315:154.28,42.87,24.66
pose prop:0 position 3325:154.36,43.61,25.04 3335:154.44,44.36,25.29 3345:154.52,45.1,25.4 3355:154.6,45.85,25.37 3365:154.68,46.6,25.2
pose prop:0 position 3411:155.05,50.07,24.05 3461:155.48,54,22.8 3512:155.93,58.19,21.52 3559:156.37,62.21,20.35 3593:156.69,65.18,19.51
pose prop:0 position 3603:156.76,65.89,19.35 3617:156.85,66.72,19.27 3631:156.93,67.45,19.35 3636:156.95,67.69,19.42 3641:156.82,67.9,19.51
pose prop:0 position 3649:156.5,68.18,19.7 3658:156.39,68.47,19.97 3672:156.41,68.88,20.53 3686:156.44,69.18,21.25 3700:156.46,69.37,22.14
pose prop:0 position 3713:156.46,69.42,23.11 3726:156.45,69.41,24.22 3738:156.39,69.56,25.37 3749:156.29,69.83,26.53 3762:156.11,70.3,28.01
pose prop:0 position 3772:155.96,70.7,29.04 3783:155.79,71.14,30.01 3793:155.63,71.55,30.74 3802:155.48,71.92,31.29 3813:155.3,72.38,31.8
pose prop:0 position 3823:155.14,72.81,32.12 3833:154.97,73.24,32.3 3844:154.78,73.72,32.34 3855:154.59,74.21,32.21 3905:153.69,76.54,30.97
pose prop:0 position 3952:152.78,78.86,29.79 4005:151.7,81.65,28.47 4056:150.59,84.5,27.19 4105:149.47,87.39,25.97 4334:144.07,101.31,20.26
pose prop:0 position 4347:143.76,102.09,20.08 4361:143.45,102.87,20.04 4375:143.19,103.55,20.17 4380:143.22,103.81,20.26
pose prop:0 position 4386:143.35,104.09,20.39 4396:143.32,104.47,20.67 4409:143.19,104.87,21.16 4423:143.06,105.25,21.85
pose prop:0 position 4437:142.98,105.79,22.7 4451:142.96,106.38,23.72 4464:142.94,106.92,24.81 4477:142.92,107.46,26.04 4490:142.91,108,27.41
pose prop:0 position 4503:142.89,108.55,28.92 4516:142.87,109.09,30.49 4526:142.86,109.5,31.54 4536:142.84,109.92,32.46 4546:142.83,110.34,33.24
pose prop:0 position 4556:142.81,110.75,33.88 4567:142.8,111.21,34.42 4577:142.78,111.63,34.77 4588:142.77,112.09,34.99 4598:142.75,112.5,35.04
pose prop:0 position 4608:142.74,112.92,34.96 4621:142.72,113.46,34.67 5158:141.99,135.82,21.24 5199:141.95,137.53,20.22
pose prop:0 position 5224:141.93,138.56,19.59 5229:141.77,138.75,19.47 5237:141.4,138.98,19.27 5245:141.04,139.11,19.07 5253:140.76,139.19,18.87
pose prop:0 position 5261:140.64,139.38,18.67 5262:140.63,139.36,18.47 5266:140.38,139.2,19.04 5270:140.16,139,19.59 5277:139.84,138.96,20.53
pose prop:0 position 5286:139.46,139.01,21.66 5297:139.01,139.08,22.88 5308:138.56,139.16,23.93 5318:138.15,139.23,24.74
pose prop:0 position 5327:137.78,139.29,25.35 5337:137.37,139.37,25.9 5347:136.96,139.44,26.31 5357:136.55,139.51,26.58 5368:136.1,139.62,26.72
pose prop:0 position 5379:135.65,139.71,26.69 5390:135.2,139.79,26.49 5460:132.34,140.37,24.73 5508:130.38,140.81,23.53 5519:129.91,140.72,23.26
pose prop:0 position 5572:127.64,140.09,21.93 5579:127.29,140.1,21.76 5592:126.68,140.32,21.43 5606:126.05,140.65,21.08 5630:124.97,140.88,20.48
pose prop:0 position 5642:124.4,140.82,20.18 5658:123.67,140.67,19.78 5664:123.39,140.73,19.63 5681:122.65,141.09,19.21 5690:122.23,141.09,18.98
pose prop:0 position 5714:121.12,140.87,18.38 5722:120.75,140.98,18.18 5738:120.06,141.34,17.78 5750:119.51,141.38,17.48
pose prop:0 position 5797:117.44,141.88,16.31 5822:116.34,142.18,15.68 5830:115.73,142.21,16.64 5840:114.99,142.31,17.7 5851:114.17,142.45,18.69
pose prop:0 position 5862:113.36,142.59,19.51 5872:112.62,142.71,20.11 5882:111.88,142.84,20.58 5892:111.14,142.96,20.9 5903:110.33,143.1,21.1
pose prop:0 position 5913:109.59,143.23,21.13 5923:108.85,143.35,21.02 5958:106.23,143.94,20.16 5997:103.16,144.54,19.19
pose prop:0 position 6035:100.02,145.12,18.24 6063:97.62,145.5,17.54 6095:94.83,145.77,16.74 6125:92.22,146.06,15.99 6133:91.52,146,15.79
pose prop:0 position 6145:90.48,145.75,15.49 6152:89.94,145.58,16.21 6162:89.29,145.44,17.1 6172:88.66,145.33,17.85 6182:88.03,145.23,18.45
pose prop:0 position 6192:87.4,145.13,18.92 6202:86.76,145.03,19.25 6213:86.07,144.91,19.45 6223:85.44,144.75,19.49 6234:84.74,144.6,19.37
pose prop:0 position 6257:83.24,144.34,18.8 6281:81.65,144.18,18.2 6322:79.05,143.82,17.18 6359:76.84,143.5,16.25 6388:75.24,143.28,15.53
pose prop:0 position 6411:74.1,143.09,14.95 6435:73.01,142.96,14.35 6438:72.97,143.07,14.49 6445:72.9,143.5,14.75 6449:72.84,143.62,14.86
pose prop:0 position 6459:72.68,143.75,15.04 6470:72.48,143.83,15.07 6474:72.38,143.8,15.03 6480:72.24,143.69,14.95 6492:72.02,143.69,14.66
pose prop:0 position 6512:71.67,143.78,14.15 6521:71.54,143.81,14.5 6532:71.38,143.87,14.76 6543:71.21,143.92,14.85 6554:71.05,143.97,14.77
pose prop:0 position 6569:70.82,144.04,14.43 6592:70.49,144.16,13.85 6601:69.81,144.23,14.84 6611:69.07,144.3,15.79 6621:68.32,144.38,16.6
pose prop:0 position 6631:67.57,144.46,17.27 6642:66.75,144.54,17.85 6653:65.93,144.62,18.26 6664:65.11,144.7,18.5 6675:64.29,144.79,18.57
pose prop:0 position 6685:63.54,144.86,18.49 6698:62.57,144.96,18.2 6809:54.31,145.79,15.44 6822:53.5,145.86,15.26 6836:52.74,145.94,15.22
pose prop:0 position 6845:52.3,145.97,15.29 6850:52.09,145.84,15.35 6857:51.85,145.55,15.48 6865:51.69,145.2,15.67 6874:51.68,144.87,15.95
pose prop:0 position 6882:51.6,144.75,16.26 6896:51.36,144.73,16.92 6910:51.19,144.74,17.75 6923:51.17,144.74,18.67 6936:51.18,144.74,19.72
pose prop:0 position 6950:51.19,144.74,21.02 6963:51.18,144.74,22.37 6976:51.18,144.74,23.86 6989:51.18,144.74,25.49 7002:51.18,144.73,27.26
pose prop:0 position 7016:51.08,144.57,29.29 7027:50.93,144.33,30.75 7037:50.77,144.07,31.92 7046:50.62,143.84,32.87 7056:50.46,143.59,33.78
pose prop:0 position 7066:50.29,143.33,34.55 7075:50.14,143.09,35.13 7084:50,142.86,35.6 7095:49.82,142.58,36.02 7106:49.64,142.29,36.27
pose prop:0 position 7117:49.46,142.01,36.35 7128:49.28,141.73,36.26 7142:49.05,141.36,35.94 7410:44.67,134.51,29.24 7457:43.92,133.32,28.06
pose prop:0 position 7462:43.98,133.12,27.94 7469:44.16,132.83,27.76 7480:44.53,132.55,27.49 7487:44.59,132.39,27.31 7502:44.43,132.03,26.94
pose prop:0 position 7524:44.16,131.51,26.39 7534:44.32,131.12,26.81 7545:44.47,130.69,27.09 7555:44.62,130.3,27.2 7565:44.76,129.9,27.17
pose prop:0 position 7574:44.89,129.55,27.03 7599:45.24,128.57,26.4 7609:45.38,128.18,26.81 7620:45.54,127.75,27.09 7630:45.68,127.36,27.2
pose prop:0 position 7640:45.85,126.98,27.17 7649:45.98,126.63,27.03 7668:46.28,125.89,26.55 7674:46.29,125.62,26.4 7684:46.49,125.11,26.93
pose prop:0 position 7694:46.67,124.58,27.32 7704:46.86,124.06,27.57 7714:47.06,123.54,27.68 7724:47.22,123.01,27.65 7734:47.43,122.49,27.49
pose prop:0 position 7755:47.82,121.39,26.96 7779:48.28,120.13,26.36 7783:48.33,120.05,26.35 7787:48.55,119.88,26.45 7791:48.94,119.69,26.68
pose prop:0 position 7795:49.35,119.51,27.03 7799:49.66,119.31,27.5 7803:49.91,119.1,28.09 7807:50.1,118.89,28.71 7811:50.23,118.67,29.18
pose prop:0 position 7816:50.34,118.41,29.63 7824:50.38,117.99,30.17 7833:50.47,117.62,30.64 7843:50.61,117.26,31.01 7853:50.75,116.91,31.25
pose prop:0 position 7863:50.9,116.58,31.34 7874:51.02,116.21,31.29 7886:51.12,115.82,31.04 7916:51.3,114.94,30.29 7943:51.29,114.21,29.61
pose prop:0 position 7961:51.2,113.77,29.16 7981:51.03,113.35,28.66 8004:50.73,112.94,28.09 8010:50.82,112.77,27.94 8023:51.06,112.33,27.61
pose prop:0 position 8067:51.66,110.55,26.51 8074:51.77,110.28,26.34 8081:52,109.89,26.78 8090:52.15,109.48,27.24 8101:52.31,109.06,27.65
pose prop:0 position 8112:52.46,108.63,27.89 8122:52.59,108.23,27.96 8132:52.73,107.84,27.9 8145:52.9,107.32,27.62 8188:53.49,105.63,26.56
pose prop:0 position 8197:53.61,105.28,26.43 8207:54.2,104.49,27.67 8220:54.77,103.36,29.39 8233:55.34,102.23,31.24 8246:55.88,101.07,33.23
pose prop:0 position 8259:56.23,99.84,35.37 8272:56.63,98.65,37.64 8285:57.02,97.44,40.05 8286:57.05,97.35,40.25 8296:57.03,97.42,41.25
pose prop:0 position 8302:57.03,97.43,41.74 8305:56.99,97.64,42.01 8308:57,97.77,42.35 8312:57,97.78,42.91 8316:57,97.67,43.6
pose prop:0 position 8320:57,97.57,44.4 8325:57,97.48,45.58 8329:57,97.42,46.61 8334:56.99,97.42,47.74 8338:56.99,97.42,48.53
pose prop:0 position 8342:56.99,97.42,49.18 8348:56.98,97.41,49.98 8357:56.98,97.41,50.99 8367:56.98,97.41,51.95 8377:56.98,97.41,52.77
pose prop:0 position 8389:57.02,97.39,53.6 8392:57.11,97.29,53.77 8396:57.24,97,53.96 8402:57.38,96.46,54.21 8407:57.46,96.14,54.38
pose prop:0 position 8413:57.52,95.94,54.55 8419:57.69,95.86,54.67 8428:57.77,95.63,54.76 8438:57.87,95.32,54.73 8444:57.94,95.07,54.64
pose prop:0 position 8454:58.26,94.15,55.76 8465:58.62,93.14,56.81 8472:58.86,92.51,57.39
pose prop:1 position 0:57,-3.75,12.94
pose prop:2 position 0:157.49,34.31,19.94
pose prop:3 position 0:142.31,143.49,17.94
pose prop:4 position 0:40.71,130.8,25.94
pose prop:0 turn 0:1,0,0,0 145:1,0,0,0 160:0.986,0,0,-0.167 174:0.982,0,0,-0.189 236:0.988,0,0,-0.153 285:0.988,0,0,-0.153
pose prop:0 turn 330:0.929,0,0,-0.369 453:0.928,0,0,-0.372 480:0.951,0,0,-0.31 625:0.948,0,0,-0.319 634:0.881,0,0,-0.473
pose prop:0 turn 643:0.813,0,0,-0.582 659:0.813,0,0,-0.582 733:0.973,0,0,-0.232 865:0.979,0,0,-0.205 880:0.979,0,0,-0.205
pose prop:0 turn 897:0.934,0,0,-0.357 950:0.918,0,0,-0.396 988:0.918,0,0,-0.396 1307:0.884,0,0,-0.467 1359:0.884,0,0,-0.467
pose prop:0 turn 1383:0.963,0,0,-0.268 1390:0.97,0,0,-0.243 1403:0.996,0,0,-0.094 1435:0.999,0,0,-0.051 1467:0.996,0,0,-0.084
pose prop:0 turn 1481:0.965,0,0,-0.261 1508:0.943,0,0,-0.334 1707:0.909,0,0,-0.418 1722:0.945,0,0,-0.327 1735:0.988,0,0,-0.155
pose prop:0 turn 1760:0.996,0,0,-0.089 1910:0.996,0,0,-0.089 1944:0.994,0,0,-0.111 1986:0.999,0,0,-0.047 2403:1,0,0,0.005
pose prop:0 turn 2421:0.992,0,0,0.126 2508:0.986,0,0,0.168 2980:0.986,0,0,0.168 3005:0.921,0,0,0.389 3059:0.878,0,0,0.478
pose prop:0 turn 3156:0.886,0,0,0.463 3183:0.917,0,0,0.398 3638:0.912,0,0,0.411 3658:0.826,0,0,0.563 3723:0.802,0,0,0.597
pose prop:0 turn 4375:0.802,0,0,0.597 4399:0.88,0,0,0.476 5226:0.885,0,0,0.466 5245:0.743,0,0,0.669 5266:0.534,0,0,0.846
pose prop:0 turn 5281:0.431,0,0,0.902 5379:0.41,0,0,0.912 5514:0.41,0,0,0.912 5570:0.253,0,0,0.967 5592:0.308,0,0,0.951
pose prop:0 turn 5619:0.396,0,0,0.918 5647:0.361,0,0,0.933 5667:0.344,0,0,0.939 5690:0.389,0,0,0.921 5720:0.333,0,0,0.943
pose prop:0 turn 5746:0.394,0,0,0.919 5831:0.415,0,0,0.91 5943:0.415,0,0,0.91 5990:0.415,0,0,0.91 6134:0.356,0,0,0.934
pose prop:0 turn 6167:0.256,0,0,0.967 6272:0.249,0,0,0.969 6436:0.275,0,0,0.961 6452:0.425,0,0,0.905 6474:0.446,0,0,0.895
pose prop:0 turn 6502:0.383,0,0,0.924 6847:0.354,0,0,0.935 6864:0.149,0,0,0.989 6879:-0.07,0,0,0.998 6901:-0.156,0,0,0.988
pose prop:0 turn 7459:-0.187,0,0,0.982 7478:-0.422,0,0,0.906 7493:-0.534,0,0,0.846 7555:-0.59,0,0,0.807 7635:-0.59,0,0,0.807
pose prop:0 turn 7784:-0.59,0,0,0.807 7798:-0.717,0,0,0.697 7815:-0.717,0,0,0.697 7852:-0.641,0,0,0.768 7953:-0.524,0,0,0.852
pose prop:0 turn 8008:-0.39,0,0,0.921 8057:-0.529,0,0,0.849 8114:-0.592,0,0,0.806 8197:-0.592,0,0,0.806 8225:-0.639,0,0,0.769
pose prop:0 turn 8246:-0.639,0,0,0.769 8318:-0.593,0,0,0.805 8330:-0.593,0,0,0.805 8385:-0.602,-0.006,-0.008,0.799 8388:-0.596,-0.01,-0.033,0.802
pose prop:0 turn 8417:-0.614,0,-0.002,0.789 8472:-0.601,0,0,0.8
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.676,0,0,0.737
pose prop:3 turn 0:0.044,0,0,0.999
pose prop:4 turn 0:-0.819,0,0,0.574
pose prop:0 held 0:0 144:0 145:1 7779:1 7780:0 7781:0 7782:1
pose rider stomping 0:0 5260:0 5261:1 5262:0
pose mover:6 turn 0:1,0,0,0 152:0.9961,0,0,0.0883 307:0.9841,0,0,0.1777 462:0.9641,0,0,0.2656 619:0.9359,0,0,0.3524 780:0.8988,0,0,0.4384
pose mover:6 turn 942:0.8536,0,0,0.521 1111:0.7983,0,0,0.6023 1285:0.7333,0,0,0.6799 1467:0.6574,0,0,0.7536 1640:0.5783,0,0,0.8158
pose mover:6 turn 1807:0.4965,0,0,0.8681 1971:0.4115,0,0,0.9114 2129:0.3261,0,0,0.9453 2285:0.2391,0,0,0.971 2442:0.1495,0,0,0.9888
pose mover:6 turn 2597:0.0599,0,0,0.9982 2751:-0.0297,0,0,0.9996 2905:-0.119,0,0,0.9929 3059:-0.2073,0,0,0.9783 3216:-0.2957,0,0,0.9553
pose mover:6 turn 3376:-0.3832,0,0,0.9237 3538:-0.4684,0,0,0.8835 3702:-0.5505,0,0,0.8348 3869:-0.6289,0,0,0.7775 4046:-0.7055,0,0,0.7088
pose mover:6 turn 4226:-0.7757,0,0,0.6311 4396:-0.8342,0,0,0.5515 4559:-0.8827,0,0,0.47 4721:-0.923,0,0,0.3848 4881:-0.9548,0,0,0.2974
pose mover:6 turn 5038:-0.9779,0,0,0.209 5193:-0.9928,0,0,0.1201 5347:-0.9995,0,0,0.0308 5498:-0.9984,0,0,-0.057 5653:-0.9892,0,0,-0.1467
pose mover:6 turn 5808:-0.972,0,0,-0.2351 5967:-0.9461,0,0,-0.3239 6127:-0.9119,0,0,-0.4105 6289:-0.8692,0,0,-0.4944 6455:-0.8175,0,0,-0.576
pose mover:6 turn 6629:-0.7551,0,0,-0.6556 6811:-0.6816,0,0,-0.7318 6987:-0.6032,0,0,-0.7976 7155:-0.5225,0,0,-0.8526
pose mover:6 turn 7316:-0.4405,0,0,-0.8978 7476:-0.3551,0,0,-0.9348 7632:-0.2689,0,0,-0.9632 7789:-0.1799,0,0,-0.9837
pose mover:6 turn 7944:-0.0906,0,0,-0.9959 8098:-0.0012,0,0,-1 8250:0.0872,0,0,-0.9962 8404:0.1759,0,0,-0.9844 8472:0.2147,0,0,-0.9767
pose mover:6 angle 0:0 8472:564.8
check all 0 pk?bKDTqw.gToD&x/IySWslVv+iJSVgjd;l*svBKRz&eQ!la!&Q?lnFwjAPaDoqUMBepeCgUSS&!jOvh?COn%ovFq?Bxd!Ehf-o&wj$-ZcQnqmUoTmxXqK@K
check all 40 N/O-n*mg%I@DcPhbSy;fVWqJL%mZWKSByxpt;nrROizYKu?OylGXFoDOBGVqDui?mFCuYWcpjRNRZJdANkTwdJRHyFwtkibUWYbKIXKEjF-y/%ueQ.Bodvtx
check all 80 yhIBpBfa*/pEqs;IuW*@kZV;/qNEVE?ty+g$db+LOg/S-ad%MJzkIxIAlGx+jmC/I&yo+UO!qvFVmoofQmi$EEr$-bW?G$JhbK?cjstiO!IxWQYwBQdEXOrs
check all 120 JgC.;XR+BKKv?-Ux*D@UYgJgoAABIk/wUExyd*&FpDP$/BSSUaa?Dl&rUbuclP/vOnqz%IQmPCDEgB/A$xRh@PgI;S%PvI@zVWoO+;-yyTDYiausTDBQcy/K
check all 160 -i$O..ZbvltGwINcH.;kio.RZvfIdwhb+.X*KRL;TKBYBgnxrznKNoRSnP/HLUK?m-QyzcA&KTBnrrG&x;F?saHEpHxza!Jw!!.m%ZORVRnVfw!aNRHTP;bH
check all 200 ly-buW.lNmGP*n$Xm$ng&dC%eebVUaAyYm!o!yRhSD*vgOlAzqaCdY!&xiDSrGpFFBeX./ZuuDgCNVGUNJfVO?!F%pIsAxFShALT&ob?&VgsHcTxsZv!pa-+
check all 240 AR@*vAcC+T-RBoW%HHlaj/FTY?L$xqKrG?g;t;/Ba?tLC/mZppvlG?thdokwCyw*ysvghsNJO@R&K%laGYX;O@SVbiG?eXzFi.OTsGnjdMhSmQYXhVbcCDZh
check all 280 iVi!wO--Br!Sr&?$RfgcYFLiUSqvXcVABxcAQj%%*o$J.l+rGhxmxyltlmYJJ+jVh+%sMWFhJFqpVZ$Z+Qq%YV/$oZL%dV;nH/pXBZYLK@IIGlscTG-ybyhl
check all 320 f.TIqFnNkbe&-BvLfPlx&LgXxdzlYMVwaUlSCI?FMPCkyXNKsHFCRFx.Bc!zTc--mmleCWxTJQ;hktIXf&adx*DfuQtIo!Wl!@mqvdCYPgkNU$aPHdCZAkDd
check all 360 QePhHqvb+rKaOIigKNix;Hu%Ox;HwQ@JSD/S%E+kC!Rrtw.G@gDNSAAAELTSWpIzu$jgMvXAcgj!vvLYiv;jthUbWEiFAq@tGjrOQzSipAzUko?z$oQMmCYk
check all 400 FrW$QXvZgs+py@;&.jVXs%QY*Q+r!YGqi@wzQTBpe&gGiw!/x!DjM+qirEeACcoTb;G-xM.inj%wh+phj+tlE;Hh$&qQFjzg.DZWdrJWZsufb*vFrhSvdOUg
check all 440 mF@-Gujo;eYfKpans?T&TIbmEs-tXSXc&;NM?nRuPSTwIeN.fWqyeUNlvRE?v?gH/Mfr-fD!syJ$kUuHeJjtGJIUAv&eEdl?y$piqjY$mgp@*m%HT%LjjJuZ
check all 480 uFKWF?NTceWZEU;itMV+Ul%lpF?kovB?QHb*EF!/JdoV?@nolui;+CzfeGL+wjhWwMqMhulPzjK+QvDnbFQQewTLEGuLdbz%tNDmoIsYpQZYP!zVNJnYruVr
check all 520 XlJ%kYsCoK.Ko.K/OOhhLI+EYAuJC@$UsonZecWitgAMoTpjN/rUCRFxF&E/DBfWNd%&eOLRpkLbqBnaMn!G*uJznI.oaPwKhsCc%UDcU$pH+kF$NS-;jMtF
check all 560 TT-Fn$T+NY?@PU/.S/+SqqQh%W*nu/Q+p!%rpjRfKSff.R$swIsCTFpM*FlsqSmmjTba+d!AqYwL&%g@wA+U-ufiLgCCyseyGdZrgOZQTMf+lhOaRUTYpKm@
check all 600 ujIoWNdO%Zn+plEyPQ+&cbVihtQn$CZgqfLokOxh-koSwiiMEKlKbz-oq/g@.?ibIOv%gzI;RMY*byAxYbbVV*F%.MzC/P+mqku+udOPToa+*z;MKFuWUOQ+
check all 640 mIFVoUpmm?wdi$ZbegsqUVE/*;sbad*M*nOxNBluMikI%dLWl!IdT&%W-qwlPcLwpP%lhAS-sFWiVGVc.D!xxryzLmgJ+Mqlgqy?w&Y-i&@qlKdDBVxr$YeL
check all 680 ;pXPGfXd%FfU+?hlYxfrMzD%PU?UI-vrumzIbRJRehx;REJPEML!H;yQp+yl$i-G?TAbfSKp;hQ&tgM;ebpPRm$-B$a;xq*UmRtPEQxTYyoCrBymtYxtd&NC
check all 720 ME+iVRdDC?!KEss;PpsX!sEZmsMLcp$/UOFPmuCtMV.KQupSn;ptJXMHRlVvllQCeQWbOQyzNJHfT+Qpi%YXe+c.DOi&Iyqa&tVrCm!YI$SfDKFmaRJ@Bvh$
check all 760 rTdpMx/lnoNMnPixSx;qLL.NNME;yqutBEBwuJgSX-AMQ*wvT!xAEHZbZpKsORYrSUsqI*BgxLzvXIY$lfJtKrIgKT;sd!xk/QaKYL!QHxMhr;L?KCy@wRuA
check all 800 pl@LTKt!pwWXfEsHVnU;HO-@XBDVmYgOH&QYIWQMS@SD-klaOTopptasYJRxU.+y?@-BR-vJFn&eeVsBRYR*+@FVAos.uKx-;IYK$%cdp+.%yb@syqd!f*--
check all 840 aNa.t/uXhRxbmbRCYXhDPkSfSbntb?Xe@vz$%DD+!Ji;vGmB*HUBEC%gEeZGcc&+q@XbP-ODNO?G+ZMPKUUSkiQdpK!r-PG/PFLGKUsJlFNY+rfkl;l*zAuK
check all 880 Hr.umkQctHmu?wgnL&Ejz?D*O&g.?RDwAu+I;lgYODY-H.wcy@s/ybaT%+Lg?vtxUXV@*GV;Tc/DPVAuASfSmYAri&*nlNa*wBblDjhpcQwfadIF$?uUGY-I
check all 920 aMui@@pMqPLOuc&grPqQx%.U-lnqQCpR+Ps/kxlP$?rxrQpVCZrvtq&dlEma%*Mby/GRaDFSgJv-VUcHySyW&BGLfjeLp;Hl%pZ.E%RA!uKfx%JYbEPGXBAQ
check all 960 Y/fphSzJfJcSW$;UCQopkerK$*KjUPPIELQw?tiV@Jw;@Iwqnf*CJWMeluH@g+KFudTrUoGB$&OWm&kU&cd%rpMZkJKGVvLjwW;LhcxZgqJOTLPlM%X+I*Rq
check all 1000 N.idQzSoMiQ/xX%hQhkGdrcEmmr!@wH@nT?PyYLxDwyKJzZmjj/g+NF.IdJAIOKQefn%Z%!Ep@Y!wn/wTxE%nV+ibQvjujsoql!?.vAvmCp%CqaMXyKjGn/a
check all 1040 UncwZ&ZsLYkzWvX+D/gurt+GUSr/VsUVAfKnPz%AvvX/x?!Lh-gWdgPbSM?mlQzrClaz.@wgu-*zYvdnLGJ.gIRESBAPoD.%Q&YN?nX+%oPxj!B&bT*nipcc
check all 1080 tSDRuHwsgTOlpGoA&ynTCEEW&PlpJkP@tjURONxBLwe/MQSlMbCeudA@plIRbefXBScrQRn$yVwLBGpG&IMmmtGzZP;q+jw/UtMqxTIWeAGi+TZ@rgTqXvTW
check all 1120 *!ya/yE+SXyitfHp*!DjATFt?YhILxRl-UXlsgAiH?EaatGpr.&vZU?eivSM!.YCVSDIfH+cisjKBsc&tmF?y/WzEV&;/*&WpQ$?LFUJMzBfnY.zgDfqeC+.
check all 1160 gtcwrbcYPY@tSsbIFAAnSp%s--&OnDBYc*sG%lAkHVXlAHmdqlRtiRiKQLlVIXjOAI.f/?qgND$KRzDS;Vj.$YQpipsdDCgrePVbN@-ONCSyZTTTftXU$pOa
check all 1200 QV@ufaG$Vz!MZh$+uqcmL!F*tkFGbFUx*Phczb-D/CN/gcfX*c/d$XtfvBwGAo&iMBYpCyzX@pQPUG;a$hYiY/S*Hj&Hpos!Lcn$+F.pL;AIFLv!nSjiJ%MK
check all 1240 g/EkuW-/csZoo%!/Yo&IzykA$YfIVOfQC.hhLyp;pLqgFSMaAo$T.?I*SqjXxXhIefbZ-bh.J;xItfPLkEnnJ%e+!E%mkZsSWa!eEAl.AnkthlnXxLSzK/Mw
check all 1280 /vJL%@g?OrkVFKn!T;SrJgYBcxU@@L?/$CPr*?Br?OEmTDlsHVBawP+TG%Adhz@BE?&wHaYXx;BwnMWhxTkm;IHsfLySTGJmBM.-*pPkYDWwIxmBNxcBN@sy
check all 1320 Glf%..yRat&d+%H!-DDchhyL$PeAPguenHJhOSizeJu+s@-AMvf$Ky@-LzM%&NFBY/kpGB;hVaNMs;x/vcD@svvl%AXUqWUjnRKgqST/mbR$&sct?uSPnKe.
check all 1360 *uN@*FItbVdfXgonPfcWSUY..BTPqi!HewzPD/wmI.?OPZr+vlvxF$Emk&t!q+gL./SH&himseGzvsoNDrJqXHhjjGowPgJ.fvG.Pt?J;Yy*$f@MCmCAgEs*
check all 1400 O&U%AAB;;rf.!ep!HEhEJ@cjA&AOXhvta;DIaOfX$?;c-E%-%@.jwWCMNPPIelUpKGnL;Qs/?*tys&AiGg@SZBeSP%XSBHnqVksxm+aZNE@RIuYbrwgnFFGm
check all 1440 eXi$aBMUGruhurJsT%are?O/SKNXjQFDK;VIhyQprb.An?-FAEf+mn;G?egv*TfpTQAz/qKqQbxZLjxacDYjMm@MyrveuvuccgjoKOkKs?KbffYwE$XYnoh/
check all 1480 deRm@aU-tD-!blTDQrvbwXqXZaTeZYDXvi/X%Ylcwu+DQx/Ct&YXyv&dbdYH$SSMAQ-BOK*GBwC%eP!KFIkUbsJOj.tKcW@wSZStmAKFvzGrGHH;y.t&E&DN
check all 1520 ZB;LO/zCuqTv@hbLh;rfjwitflpLEyE-J*XDeU!Nxd.tLVNx?YZKUWqpZfVy./-;waX/vrf+fDTO;nLUgX@rKTxO+!CQAud@iv?v/vxVTa;q.CsfTBk+wg;J
check all 1560 HwcSQRuaA*Tkr&ajcNSalmAA;ppF*hFiwiMJ;m-h*E@dKp*d!qfkbe?&QA?tFb*u%idwobN/lDEaARARzN-blyJINrhrSDkMBjivGyn%.b+HJR?thvweUWFY
check all 1600 oka+tfVIZxic+qrzcHzLLqWwzQ.MsrW;fpLEnD%oQpseHQK+VxlZ%vKnr*e$EOn.z.SwJKykRdXJqMUiVUFZNHHK+nom-;+RoLgtntcIaiBmmLQg*N/q%-Nd
check all 1640 JgQ+Z@LKrBDJcV.Qr&qteeseKPft@FfglH!NJ?zQ.rMNyx@k.!;QZ.c.WoWzPiwqGPBMTHb*zrSlLR&EqnzhG&WnOGvQYT%MWM;AWyKsjhDC@A!B.CoTH/Kj
check all 1680 X@o@UuUh+aAKC;SsebVlYVPaUYu.cf$+jo&R;UOVhv$oaoPXKmdT/kH+J*n$&tJQZUy.ZppPpYFhOR!XpoiR$rKstmxY-!@Ph$?Wu!u?Nc*kuFW;vz%fa!Bt
check all 1720 ugcCP.u+SrVmgbQjnzh!En-pLA-TImeUXWXINGQMpUDi&+D+zpjDiuvt?@mY*@$Dr/-m*x$NZ!%EmjjiR-l!T!XQMWiXiteTsSZJeEHvY!+vW%Us/XgfnMsD
check all 1760 wj!X.YQB&/nt@TS?yzf-hrmDPiNLyggrAKfWqnlPuPYcTWYxGoBv.nvSRErCYwcEFyPo*cf;OBsw?oGHUlzC-RJADvwID?eQIyxEoGrw$.jji&OSuf&?WfkD
check all 1800 M?LxBHS$;.vXlMsDS%eIjq+DC@B?aIlYDH?*+X+u%trNJCWe.kqELzNrs&uaHldPsR;ivTns!aL!VQlGvE/fYiqPQ.Xdm!Bow;cJTuVbhCzcs/Wv;%KGdnak
check all 1840 HcOHJLgUT.KzpiJR.ThDCk.enk;+L-GQCLf&Ik*aM-mqr$MVoOAJRKQUPm/sHsw$Y.Y/HhAxRBeq!@Ofg$FRabTPfMQkAwCb?KZunkya+?hv$&EIsHwCObfG
check all 1880 QtUlmivmE*!DlkryAOMlAkq;DR+w@+LT@YjLNOqP;JfonrbN@GooE@qe;fxIxAXSSRRdIOQ%C;Ndy!uQT/dLTv&&.nNLTztbrn-OlwBB!EjlhT/OZ?-REVGX
check all 1920 cQ@bhN$u*MDZIFK+acU.eNQxXqxiH?&P%H&Z;t/mSitRCOgqjPY+ZsaOVb@e*VHmRU/BSrPd&CZqIiGutp!p%;yTpWneQ$&XNiSV-%$*SL&DxL%FW$oAfIxV
check all 1960 lS$kxfw/&cYXo-ysX*.-qVaGMs!kMhTMl?SXCqkIPjst!i?UdNZ;csUoMXVICS;&PDUwwVQHTrXG&CZDwt$T.Efhf?&RERuBme@xkBXoVym&k/dXvIBduUiX
check all 2000 cnvMys@v.cvFN$JVLr@f-if@wmuoS+ShEYHIkGBo!nzXFge-&NjuK?.fwUht@!MN?mykn&AY$V%wdHUqJIiuPRB+VqVdLMc%BdinAD-uqX;nEg%KnX$Y!zvK
check all 2040 UP.K.T/FQ-on%Jl/dw+eeXKYZqHFi$ITh&TCqOhIpkhgnYYAOyBNSHvf!BVZ&Ni!xCoonUD%Pe.Hg@;X@!U&;/U?F+!CRcpu?T&xl.a;U.sPU;YYc;xULzSL
check all 2080 !E+pJLhwjGJnrmhfNWDvlF@o-Xyz+Lql@%a&k+.VBQCOmRgMn%zG.bUzba;Y@uRg.l+.hkX/;FwCS$s.txne%+yg?;qYWgsuBCteWYLVBtZi?a.AsKmHNecc
check all 2120 i&DSktFC-r@$&kUEIFzbQaA+hplYKEM&uJIYjf.xqdUmc?Yw$ZrSpNmc$AkGWGPpYZrMqZ?OO+qbNjf*&hOOmRD&H@YqBkgAZr-cEmoWQqUIlPkHHb/klKvC
check all 2160 I%NtOjFLbmSOHlbYFnnpUbSJbvYGAWDybtYD/dsPdoNyFAvVjrgWAPmzIy@BNt!!gPWCYh!dpiPPqyaC@?CW$sgDMtTlrO%.joiiPt;t&/mD@JeMNV-m-ss%
check all 2200 UxR/ogVKr%gu*nmaWx-PQRQe&uWVMU-DtwqJJ/P&qcA?K@$&nijWMhgXKrhq&UqevDs%kZdxEKUtpKzxO*lwKIimyQC$EQtE*VLRad$p?;u&*uBrBBAnK*U$
check all 2240 AWkL-gF%%oQCt$/y;oeAJp$@KKZpTyITVJ&gxqSW;aIkVeYOlAMLBFwgbvwijImXQlaRStPEm+WbruuOEpxQPOrOgyeOIjKi&/RI*BfL-QhvW+Z&SodHBsNI
check all 2280 MwDZN@QtdGpTQzzhxqWh!yKNATgNT+PHyW*kks$ncBSnPVeS!G.!q/vTwKA/n-$n*hDW/JryejHduI*fPIYcmx-lpuwxCg@xKQ&!EKEp&M@xSklA$B@K$cwu
check all 2320 VmeWIxAXtzTqoN%yt.i?UQT*%cKBbTyusHiDj!UtaPysHZ%$KzZ/Uq&VpW/xSgRMR.e+JleLTSAMlEDz?dG%+cYZp/gJqVcoUGlFItZ-K!Qji.C%bPZx.A/e
check all 2360 TFPG+D%JNv/mJ+uiB%wf-lOHK!/pPG!X$!+su&e/fXTqgyH??IvYaTSE.IFRcHOXL@$gV*acHTXNmJpkG.lSr&UVUXQ@h@CC@GKRBAQx&$T%h@ovKRyEbnGp
check all 2400 Fhm+ZOfEWdq+eF&cOkJp&EXufflXI$xFKiAbMvBvjZHiwwf%.%KwrVG$?xyWtEVSi*V!+dLMtrYhXqXo!EZZOzKLrSgaqfrUy%Y!+jO*D$f.lZY%oCJu!;Le
check all 2440 VCNtYhXGqxogz/WYXWn%sXE-bjSpwG$se*JH&UfGmOxzESMmb+HjR.TzrAfXIdKHK!M$bs&bhu$X&hjJHKtJplZmumO;VL.D@yCRU;Ci&-+AZJRVFrjg;U.F
check all 2480 vzv*p@&zvlLiGb;i.SiptqXz.Prk%.waXpnz-eCQbzMmWuTGEKhYdgat-gz/usMhQGrhWuhM+VhkkLKR.dzglqye@BkTUj?iIWYKWkGhIW@gGZeudqDTd+P@
check all 2520 x+gFXBa-I/Fq@GvCDMl@$c?whO/cNSvLragLTR/Uuz;WAyG.TFcxKSzRPxOLi$dGJChNSkE?TCyCUOTLypi&FnWsxQ/yanaiR@tbBqdLBubu+ZvD!pp+&z@H
check all 2560 U?hWX;eYFX.XusIhQ&NgFl+BKmDzt$iY+p+JELbn&LlbTQ*p;zhVdOyDeB;byp;IMv+HFH&TVdONToQOjaxkbvX&ZjGOvHSvDawt/;wXBzaPRf-aUbgrTc+r
check all 2600 QguKcY.RsU+aIoJsRI.J+.R@aUsA&Ff%svzoJyM?VbBL&*e*PkpGj;iwxxcoXnj+fcEB!ZNEMmmaK*V.rJ@ueRvdzuHy*pY?.kkL.OCoT@&eO.GYpuPvtEdG
check all 2640 JnOTb%@Dbbpgc@j*PUFs$tCqF*!MzsOhMw?BR$Wp%Sun%-vEwPdqwsQYFVgARUA-Wqy!WUiG/X.BIwYhQ%avTfT-mWMutBvgnWYP?E%coO!@RjVHM?+MoB/o
check all 2680 -Y@ovu%XmsKk&w?Q@E&+.jJAsGzyOGxnr%RC.gGKG&sR.XSBbmH-YXvgf/sHLv&H?Yi;H;iIF&&ZvvU$vfxAlwDPxN@r!DnUW!+*g;foAinla&XNBrGI+gw$
check all 2720 sMkJb/keP%P!puYUZ/PPmWSslkuBLVYf@MwBOTzQdvcLk.vQYBTNNIelbYNT@YRVBu/c$NdoUH-OuxNh.-n/ZuBSUORfG$UkTEsnnJLXlERs.fDBpNS?i.s*
check all 2760 K@!gO!Jjd-mH%UbyD-iYj&RwOka!T@S;DDqfcP!IsHKubNk.mkD@G+AmeiPkmKJcpyYVYMcwgE-Zdm?Vv-+gB+jbozJ.X;jGdU!d!Wd&QvqNrgIrg!wQF+bF
check all 2800 ?eoWK$JRjtJVwl*?;RLtNL-!FLgeuOuO$HaQ&MKvxgrQX.GmZpe*!K&wpNaTpQAQCZyEIFLVsumSApxOQk.LXG.dVyl$K$kK!dZ;!eLn%XmQDZxTA%CxyOf?
check all 2840 HKbPMXAHvmMJRVX-;R@/FgT/KjpGV-$Rllw/NdHHrYLeZ?sp-q*CEIU-CbZ*Jak&eMb!tpUuk*su/./%JfuiqrcG!bIRdmpIKYFboIEXaFP+.SAfi.V+KR;+
check all 2880 ?rVZN@EsAbpwCQvFgHdwTZmZo.zelM!BxsdVSAn-hc/JMd&TZx@dymU!pL&JJc!vMaMPQ!HjwA%@l!jApKtVbIVTeE%eXuto.kHGYyXxa*qEe%SR$Ch.hwPh
check all 2920 QkmhQV/&jpPIrW-ki-/v@zLFihro$tzzXkdQXx%ZPZTjcxQ+evtYw+wZc-a-jD%MYrY+sjSxavLLV/uPtuw/LvyHgYV-VBiWFMDDyDdfVk$&PCc!SeKXJCSo
check all 2960 leaoPLyKK*sjqH.ktjJof$M?QUesZUukZP*.s/TpMUvEUcdc/ZRAKJ+@sVc@;FMAr$hYteAxzDBdNlEnbZxZOPX@wrsE+VsBW&;v?VVRMcuIXHyq;YSCSZXd
check all 3000 CYCifaDDdPc.pAYBPPnCNyg/CK*gxc+MDFkuF/uwlHuGHGJQg;-B?Th/i*NELDTPu/oKtQXuL;sCTgMSu-*qY!tAFla&kMCB+QO@Vfat?.Oo/+e.R*CPEoXV
check all 3040 LQoLM?NwhpV-;cav;+-ebLnolRuhnEsnMh@O+UsRqz/CaobdOo%YBRWyhpyLp$GJE@pyLJ&rnEuSvebZIRS$X*oHTKqDqp*gFZG?uh%R%svaMHTxP.xXNsHk
check all 3080 cwEjkZfdo*AeefO?Cz.jLRHru%t&J;AXzKL*eQ@q$CxE&bz&Bj+GBzYgDYUn$YOvDTFKkW&aoILwGOMYvrI.SFhJVGPJ&/g@Sz!&pGBS-ih!JQx+-NyTLPLx
check all 3120 nNyDobq%/Oo+XDR?X/w*G!b@dDVvl.Omblwly!s$vtz@sE/sjx&Xbp%iv+i?NcTyS!H*-h?LPuVHlS!Jczvu;hh/wsPcbw/sI.e.EUVpzxq!E.kpDz+vuJHZ
check all 3160 @tcPj/JfXjnH;XeVu&EBjssY/L.bgCTQf&%hkpmPWdMPF&&Hqj?y@sBYqGUOAtdHzRUePgITxjqNQ@pWShYq@mrKJwxpMr@g;K;GKCtYOnJgsF+QdKMdQxdX
check all 3200 I&/dfY@qUi$csrkTLJsLEGXUkuKcDQX$d;gcfzEEfBLRXDGlWcT@@$rhALX-fiNdOCyOnTkrW.yDmrcdR.al+/kZUiD+XbTp%$EIlJR%qYLf@.coB.MIVuDS
check all 3240 &P*DI;CVzRnQfVpCcvT*!bVPpuIs;hnIdLd$IHP$MWCXBzcdfhYWAhaA?SuWCLnDsMzGUKdhtQFF+ClBMcW*/wSsWVh/mYcydhcXeBGZ-$*RJEuw+peiI-+$
check all 3280 YNhLVs*TMZg%JPMLxJbBRlPVAI%KwSRqmXTUBgdAh?E?tGyaUBxSYWmtTgLxd;w*LDCmb-y!;&UtzkcRl.tTUAESKrgynhcYfQ*fNHsE*$rRVRVdQ.MTmPxO
check all 3320 CkDg!LuorVWgepX?DsLW@$S*TOcqyhCwfZPvrdM!ItTzywEgninunzLpiRkYCohImlfpQMLTahHEo.i+FzCkOblmJFmF?hXAxzcYhPNPBSl.nJgmN/bDfgZc
check all 3360 *rJbeIf-Y.M&x-YaCoktZdKBJHsg%/F$JWfDuH.IOLUreAmqP&CII&wJhhPIKAre;ASrD;!n;./meT.zNA?Icq@Poiv;;WknjePEVdpYjKNbarWicSZKsJt-
check all 3400 h!.XnWusjBPu$c;bXF;CpJXYXvqQD?UOpPKKFDxnzjUroIkrfz*axP@Cx%ppkWxL!AyLQfiJzGmhpxcUojpAVttJiK*eivgjEPLfD-vqjyA%LD%?yOEgriNL
check all 3440 wqWvSihD+h*MANdI@lxZIYSMNKMYmk&bciwAKD/zCYMM%?-XREtkRm+eXWtElIQSvIDihRaGYEvz;$ML.Su./jhZhJUHp!S!-.vUqJ-NpnxTdBsXiWO-q/tO
check all 3480 S/gmhp@nI@v/LqdLyGd;?PoBcXXR+cI;T&+BxoFVE%UiQopCL-LJ+AUor$GIxrOxf$rkCR/*RHpEMwQQYQxCMIzPrNJ-e!UdQo?jWfgA@;lNfUYFAAcARD/&
check all 3520 fx$ksWQShE!.g+ZeQSL&CYmK-PQiRoK+vR-rjYu&JsqOhWoAUvxyeOedR@QfJZwYup?Y;g?W!KGMOVLZB@ir-J$ou-hQG;k-MPsbeg?.orExw*gsAQiddjwz
check all 3560 *;FUywEnLRarflvEZ@QT$ZU@AdtrPoQwhbKVyUNTVp.NP$m@QTWeaEEpu-n/$qImFh&XeI*%htwXDWEhS$YjZub;lv$%bZ$WYFLfhp;UHoD+sm@H!%JAFm+q
check all 3600 eqkQdYeDQHIpD-jRH/hZFQMuSxC;Z-uZWNfOaJIF@YkmcBX?dVeMQkeRnnk*OgdQNSSHKxTkvdSbzfG;+/Qgez-uoC!R/mpW-escUiWvrBCsHeQRpT&Vixd*
check all 3640 eEUGG?CzYWYJiOnTfN;cre;@XUbJxVUHLnyxzTzcnifHR;InKAq?J.WTvuoG/g!VuXkky?tSmDpsxFuH;PTx&EUijaLRkfVsOu?gVJgVFzUqrUe;lyfChxb.
check all 3680 yI-gNwcYl+hbvyYlEM;hJ+QXDZm&aWnXRWTK.VlFjF/;fOEMSvPvLD%ZGVEdQ/.m%rAjSr$ALvrNpYPwqEpMiBcUlTon;$pGMGdEgXGJ@cdqZm*kJ&RvZB+E
check all 3720 CcaB!!HifI;&FttEDjobProw.yymySb;RMh+QYi@&*pbanNh/jW*ennJjw;Ok;Qw+KgdoQattP?ceLkURxnJNBmbVE.q/tP?EsEosIyMH/VujS?DpfuDwTcj
check all 3760 -OqSBBtiF.anr?F*xumRVkVH/RmBTOaZ+fAh-gMNEm$dRqWiR@KK&vkCc@lj$FSPh?WVQzWi$ck-UKJPc!jJdK.mzMb/sGjAyQoLPwHIomI*KAEvtCoUPvb&
check all 3800 VT.vZEtBOuE?ayYs&Ltm!qu/xKjcrjbyre&EoJEYMT@NJbIFmoyQJ!hTSxH?HERv;GQ?mhl@egAmyCfSEQ*FAo$/YiP*E*zOmCAubVSSxcVIVZhx?SM&$ZeJ
check all 3840 QSw;GcJfrD*Zn-MHiSGIaqZvAP@N-Oo$.s+lsP+fS%WsJHuv-SntJn$qv!QCqPj@R%VsLaDHJc@Nz!UE%m@UrRTE/MbMPIsHTXnRS&mZB-+XcOnrn?*-d@?;
check all 3880 pSDy?+imgvfAugkPFV%QkGpBTigzqksLIB&bBKm!hCpqeGDvdBv.cqQX+?FAXt?TPCOc!k$$dWY@U--FjdG@P&Jab.VPLFn/UTB$A+UMiRP;Aj+BQn;K%l&e
check all 3920 iIjP+M/;FwvdTj*wNYvE!Jz/-uyON.AQLmhEiSL!jkeUrWyOgAntiRBvjOoKQKBt&-k;R*sBwM-@ZUr-KHWcGnuUfE/jdUMiZoTa%I@YeFZ+aUni.spzhVsb
check all 3960 jji?;Jnqe&naTQoosNyqKvdHlhIQFnh%!iPojcxCmG*KJQWFtH*qbIuAVamKXQG&b+K!!%SaSME++AZ!/wc&?.zFjmHMi%jvAsTzPtMexCuo@/ci/J;XmW$L
check all 4000 KVNqwTb;bCYp+qyQbvXU@+C@BkDAnAdpYSFOLu&*$QpMtO?CAYGBcDVy%@.Csm/@CmZwPMYIuBzF&/E$Uyt+uZbr+CQ@EUwA!AqfXSbONSoAHd;rTdaoc?n+
check all 4040 MYDPHdTm&DQk%lnSh.OXFqVKpPwl-JlkW+OhUEonuF%u-qrIXos?s+&QY-Ju!k&REoOxaKJRZIRrl?RuGp&xQP@gWKEowD*Y%eiEeikBLqIHp-+/&-&XXvoZ
check all 4080 CAXsTcGCJmL@AIYgmDxhXtDM!aob-%D-eZU.bNoEw+tEgfs;X-%VysnvhIvTczu&-R*Pp@/f%!hWdzQPUFI%jN!GLrMgWwsnnm?%KfJ/qPJBFSlNG$Po@f+j
check all 4120 @+N&wNpMahpItQursX!WeKxX%BEOhrNgxX@HRYheIgOz&zhI!MY!QmJ!pBonYr%+DcKswMIfy-R-%!TBSj?GXM-XNn&l&yQVGhYhjJn@KNuFPRc%NcdvOxrU
check all 4160 HnxXdVtrVR-aJDRA@%@XYR!AQ;DZVhL!n.kWv?GIEyp@HY*Oz.$T-YAfmKvzZkyKqnzMpvIHiM?qUqji?rFr!quCR+Q!IBtJ&ofzqZ+m?d!VEAbZVjNFOXhy
check all 4200 GZ&b/A.%Q?mkWXNmE;Jsxz/vtMMwYpgDvEPfS%GiiORcH@M&S@/dfPaWt/o/IoKKbATxKbGI+pIZCDwlq*UsHprjUUd/Rr*PD*J;CQwmOq?jYhI*qQ;M;t!s
check all 4240 EF.v$Bj%OPEaWzp-d*la?h.AoPeRYjTsOZ*/qIAbvvCP*IRrfpETyO-N*klyW@L%Z/m?GRqDfIKk%nu.h&B;wQ+h&hIjmnnMgawChqql+pmvIS$/vFyU?i*D
check all 4280 RP?tesXmbrwaBX@rzT;$KEYDgyAH;NySsVpUQdIKc/uMi-QlAfw@zeH*z&Tu/Aru+WVhpv+&K$Fkwl*Zi?c-U@NiW$ymrr%gI-oxvgwxEXTG;fKWfxM.m+SE
check all 4320 IWVZyeEppafXe+otwqjS%EDleb/xvjA/EmQtKRFEZXNezZ-s*ym*.OAoYtkBVzy!gbvm@bC$aO%;KgAzsRLZt;w+HpUgAaxZcN&vtXYpxmLbwASHcmEumbM.
check all 4360 +XT&D$dXYFXv!fD*UpXJJkRmNPLSCPsFxAx.wSc!iDfjMhlbhhM?AoOZc?*SPS!sGmL@AsZkDfxJxQ-$Qu!xZ$QVvb*puvH&wes;zpP%e!*mvLQfv-RBJ?dn
check all 4400 VZRg?yto;&;mwO$E&oM.Y-JzOAvxmyXWy%anchZxFHPwrkhFTDs.v&pWFDC*&NMG?pC.*fa&H.iHtG!eg*ppmCtgxGKlDpRJQTojya!kM/+&**Whjjq*&qk!
check all 4440 ??AEAwQkUq+GniYBQG+OFkKUsZLhW?EjGK/x+nF-dFFKS;!yoe;uj*czhnoVDGXazMC&dB+GA%LcBwYrhNAmdXhN$-N.k.FWPRqagUrFUEUpKfbvf.JlhC*y
check all 4480 dRchi*$Rtf-nzgcwlxGPDLTtXDIhjzO??BGqXLq;OIJSsotRhecfti-Th%/mn&tqN?.zpmdRGbFupMoRSnBaA*lQ*c!%WlC@EWIa-ZpJ&C!$&y+PM@czlx?O
check all 4520 &DFt&UQH/GKq/KY%@OH-BuuDMj@ugCjut*ULo!L%fDQzAQwwa%-D&H;eHHHaJkjKXtwL.v+NPye+FnK;&J+syucwFzggUPW-Edvfw$L*Qidt&PY$;r-GOI?Y
check all 4560 FSOJP&GiWcRiSzK;%u$WscuBwMXB*WMjM?nfYnECt*pNvCqU/Mq*/&;zp.eVwmI!NvVrY$TmQfvC/GqLNwC??GGtbwxluGIDTQTJcSrzOTUNkgnXAXQpVx?h
check all 4600 FkbeoX.T*vdFS%qTe$GMM?w*PgbEchXsgxDqQEYFBlJvyjYM*rx&LFl+WaxK!-Y.Xw@+zxXbq%kIT@fKgYN.RZwfyG*aQARkkiAyRxf&rVWHGYNSmOn!@n$U
check all 4640 jd?OFX$uypqSwP/KAnZXMl!Cvyexcnhx?DoWXtc;gwNZQ$&NJSJUelEG.CI+$JiYAaJK?O.nqYS+bgxeI$X;nS&B%SkIrbZd*pW?M.-hlc*o/XB/aX?ia?;J
check all 4680 Bb@ORD$bl-m&FhZZ!tMjrAi.tL?fVREL!A!&SOnl$NSaAzu-fnb.lHIVftGT/vFmFXlK/vqqa!!af!?$x-/?l-OvlsD&xQQb?&hsC!kdfhOyZ;wSqENezHOn
check all 4720 &o$!cFscjNCjV/NUpKSBuiSzA@*DETpnvtLvaZSQ-jZS$brZxmJU@.fa+YyTcy-ff+t&acHX;Hba?MXQCsjXHc&EBsBVSIBmE;fTZF**SMVkFONUWh;bQq@D
check all 4760 aGhp/mfHv$on;/yat%X/IMal+twBG$gl;.cTG*Vo$dIEzlkKgQed@L@U-qotRdWmNIQ!AkSgRKSYl/OnN?vOOA*?axjtglSYwrdomH$iiyudEBQ&oXZ&iG@U
check all 4800 HkDUOGAF$iyTnHdUww*kmM-GUnoy%MNYuOriIZ;@pspBdTgw.ogcxpETnplpndm-V*!tDCQTRMmCnhQzxjBmZxjRTO-?xNerul*fayX/r.HSYVP;Y%!YyAZ%
check all 4840 qrM?ID$eeRBNUIsBJAy&uCk!LRhGX!MLHfa$AEjG$MIiJuTGUxGRX.zRMuX.CpKYCpz;KFeOVt;gSH%aHx;ZoYLrXajJTZaGyVfcvnOQfpUufCw;MHt$;Blg
check all 4880 rFpRKXVesHhnHKYjGcEkNBZr+xkKSTzu$jH-?rDYVxWJwYWY.mJADp$fJdic+!!C!EtcR?pMTs-v?b?y/;+uWdRjf/M!vy+zgPmmii$qTqovySwZMmLi-OHq
check all 4920 xE;NH%c/mFCqdq-uI*!xJ/p-SiVkh+WNWRzK-rEBUqFIX.+AiKzBn!QCfJFDEitBtPyEqnifwtdKfQIJux*MR?h%Dpyr@U-?V;oSiRvpnV@*!a;@NH*zw*Iz
check all 4960 ;f@OcIHfIxWL%ymNGJoa%zIkoMJmTULIgoVpKmqqyNhW$I%hyVOxaB&vn;DnWz$R/.TnDha%MXFcE?gnmlkQEU@K!mMDgNC!pCpJKC/q@Flrv&;HRBB-gc?Q
check all 5000 KRrKtOvvtau-O-kWHw!&WPmufDgcyxZeYM&pdbaZ&NrYjnSRZgBlk$CDm$n@Z?uQ$;eo.ujzJA*D.Ji!o?WBjAlO;qaXP-DrvU@kLq&ny-p!lJqfCOH/$P!K
check all 5040 OMVKpj*MX.Ez!qrpl?En*Zk&j$Ltp%iUN$H+EA%LOmwbwC.bX/@*HT&sBaUuMbf++*kFjhM-BjJDbbSKlqGMMvVJXgKqTczFbQdsFwf.KmdAGi?F;SCvZSSk
check all 5080 K$YNumhLKZw/H$JDH%;snFT.fSIk?iS!OgndrU+yFvmMM$M+mtkhRSz*@?Uu$Tl@.CjX!OHlMRs@FMT$Q.!ytXREgTyBQ@F@dIi?GihxB!RXz!ns*D!+nvj;
check all 5120 nBsh@uBOL;?njeVeNV.TWLD-*/;GBFTuDg*?Z-&CyAkiSfLcxU%rEN+TC@F-HuLILqOth.ftYxCPXmT;.&KqDunapB-Mr%QI+Qd-s&Yrv.JI$TQHM&if/YbX
check all 5160 AAWT&a/HG/QOSRcTs.fd;PL+uZUbouo+;kui+cdkxHjP$@Jn!CX;ddrwQxbwTKsPFgOSKGwU@o-WnDpyKdCEX+c@sSVbvf/bx@x!jOHfwqmTlHgE-XxIeHLL
check all 5200 a*RVamGEsIggqOLOoHzrF&%ocbD/*KlKvRw$QBkJqCklqUWQRikIKjLdOg@CVZEydNJH/@L-MxqxtxxX.;CTRofkL-;tVb-Lw+lsBqKiPzioS/NoiiCcebAT
check all 5240 Ad/wYwAHshWvUACbgS?.D&mcnj-Jk$nkzVhHAWMuZg@?c?EhYgZIP-oYBg&+Y$ikyQC*ki+JG$l%BmYb/f$rwJ-/Dhqa&q@de+-!U%eOeMOndHqHweMHCoYh
check all 5280 B.osakLj/zjSFeXG+i+iJNf$/JT!XvJoGFoOK*!C!rH&Ps!rpPG?dlGlMN$?cG%@x+!EHnJh!QnFivJ@GFVkP;IbTpybgyPcNv!AZIg*SewXU+nqoraCY*BA
check all 5320 H!gvtrcD.$anoWSeG$Cd-R-OtCUvZLhTMaWJ?ENf-SbryIHTljwECsONxFHID&QFtE/-p&mDhyCPHPlp-vCZwgk$CJot!zNfkPyffq?DDUVjR/H!Gm$bExV;
check all 5360 TSb?Gcq.nracz/gRxaGcZyn+;%+EgAfpr@i/JAHm%Qq.VNHgBZoZ*ofjdkf-nkKjjhDtIg$Cqe$deXMhy-rxq+dbAALH-xNQPh/X!SGkg?GEgGgPvZvEETvK
check all 5400 KzptBcxfHLmtrJzcI?LU+tJUiM.qlTqUMtIHr&RPIEdoMJZTwSKy+@?YdlCaJ&;uD/pRJ+e/!.Qx/u*?%?&yHI.Lz?IGK+MpBmlOP%O+oy!Db/?hss+*UVv.
check all 5440 /sREc-I+UZqRJA%XIQZ%a*f@LLQ/JPF*R%LcO.GhjahoTWJ+YQaIJS$jxjqX;;NO??F%Yy$Fsztvrr%AqaYjrj+tVEXyDq@cxy/cjEx@cGGU*jg;T@oOf!Dy
check all 5480 aGt$WCQvbcS$C;AyQ/!V?YGqhSBR.otlYmxjIOSItpSS*??ObMt.TBxgeEaakJCODzGOcjuXKF-C?k@Z/dAjsmySppP?TucbP@FT?HevYRU$mgbE$P!$*RCT
check all 5520 vuFFwvCocSK+IEmrCanj!XFlAa/YwNlZWCgS-fIu?mlN/fqMEUkZfwTx$GhWOv%WlP?rCIdJT*!Rt?-VYHuj.n%dlFr;PG+@SrYoBQ-RhC-w&nYIEdK-fh$B
check all 5560 ?N!w-OnX;TRL;Wg@M$OcnTquZ.NtDqN%qTOjErMLYRBmHnxpH-dkkOMENa?TeWVLuVOVPYdQcL$JoeKBmTGt;Rj%sDCh%*?l&lZi!h!$avC.fKfzv@XfVhCg
check all 5600 YNutdXxmxWDulljpJ.uAXsaauyv--Ue&jlreNGpQjuqVC@QKxL/&zFjcAc%GwuJNvPyxpI?PqIfN!?&LK$bhWHXdlG*I%rE/U&CIHRhctxGK!oqC/Is;nq$P
check all 5640 f-LQ@UOZtE&uQXkoHUVNqSWb&pYvvdpR;Pac$$OYLN.skwQY@PLGWjDagzDQsLGxiM/ARSM?XT/KAIplWV%;d;gadfPgh%BCyfM;&OEjbmLhwXzuOXnh+Yml
check all 5680 $*ZeDFIJcRKngQzwc?-KiD%DYDBYRyMqDo%LhvahYnjjWUrcj*!DB%QZjNLsiwy/oUUPtG*!HmvuvXGQrAbMm%MSXD$xa-nnXLnlXouXpAmtwBp/qPSGcXzt
check all 5720 ETGMzLdv@i-zEzk.VMLBhi/A;y+$$qgOPezw$/gCswZyrBSeT.Dtpn%&ZLAVJEJKizqGtiwWSOkJZQQmeHfo-sXw&-Hx!$gvTtsWyS@$LzTETbyE$Gm-&Hny
check all 5760 B-oBWL%PvWG-GIs/waCRxmRXL%D;;hE;uhRAxlLCgkgx@fLGy/faWmQ@zJoAAKECm.Y&toHw;MFWKZjxM-*f-Qgp-;Q!kiAVWmKmtQSIV*gzjy&bp$%.cWk@
check all 5800 R-kRSRnr%VbPC$!lt+nNfoZ*hBZCms?Nn+vkrl.gbRDGPNnsfs+vTOspE@OOrSrFhU+&WZJNOMrWGKtfTLPMuGOhC$dJeGHBcDrIBJckMPynXCThwOe?pTi$
check all 5840 ?y/!l@RXtWs%;Vxz&pnDIibYRKOD;!/kPe%e.chPpo&UVYUOM.bFkrc-$nhJ&HuaQcbCdOB%UvstWbU&XvAHSsm?r&-*ZDGgLDZgchZV&wRhNZPjPXag/!mB
check all 5880 trUDhuAk+NRHG-IFe!hX?HeVpZFXQjgbAF$;blJ&EzNO@KZnQQAykDQbqKFu&ezdPOSWDo?q-TMLDcN;aSljPncruTJiB*PXoSch+n/RJO*naUqHFlPAM;xG
check all 5920 xe@xbTq*Nl&vYFs@MQEvPbA.N-ERS@UPMl*wXiZvzivCM-oKzcVCkx/Khzv?tLymAPFvj&oLQfB/JnycRc?c@uIgUG.CzEi$?NSRtTVCYigue/o+Ccokpwh;
check all 5960 nEZDqVOx.cZRnfPIkDpokZaBze*H&dFp+paUYjTpOFOdMXhZGNpOCzFAxmCkPGCqgTaLyQMcdoEztQ/APOvat+kZFjhac*Xrq-jE-D;.I@jwAYxA%myWqeJj
check all 6000 MJSeOzeOBXDCPb@OyHYxfiica*cb@YMPOChYbB?X*P/NaVOYH-mne+J%caXEsHN+F$LZcMFXfGkJkfORw-f!.wXp*pPDQ*BWcFx&$Vlb&;c%cbAapzWWCTVu
check all 6040 &V;HCiQBe*L;J@etnShbwZJTUI-LSRa/mc!xhOEbVqqnW%/nrmPNaJ//%.XUeHnhug-/UwABaH?tFxoxkYac@!H;ADCo.Hx%ncJtwonpiyQKw&@U-FqIaH&g
check all 6080 hWtPwurlO;ZIDTMMXePmbUUPmmNNAgLpXESOGwbBU-!gROVGnpZa!pVO$UIsXT;yBlfh@FQsj.TJNWgHTFbEoFYU?Zhf;jaK;qSTy@U/-cmxy.NMt&FSn+lM
check all 6120 UnPYjcDe?JnoqrVho!Gv@ibq%n?llLZyZX.-+&PZHg.nYGZpmVDI;wRM-V!@?UBs;SEd&iRv&jvMvpBqf!qjGo/pHPCfgr-dprVlDfJxH;m%-K.RJLBZph?x
check all 6160 ga;..DuxSk-%awn$HxT$bZ$Q&JvI+*qvczkvoyVQUBFtWBrLu+..%DBdPlYge$bFUNdo+LOXlCrkz$&udTAFKrug-qDmCbaTkktmehqZEJEElueb/+G*-VYu
check all 6200 u;P!BFRD%Vv@&WYIonnX?D?fuoBkPDadZxbbqb$WePRzDPWbV$EqHPFehVPmQP;RXZSBIpe&OJosyxpAsXpSBVq@?xAbTn&xqgMwPlS%hP!yr.%.AC&K!eyK
check all 6240 ZTDcuzjr?EE@ilMSSD@P!YNbyjAclEAgSHbdT-K@ZCj*UK.lpaxjYkSTaanVj*$koqgp$tElnREwL*+r.UxTQoSi!SM$eCrhb;WK!bDNS+V;FRVQMmJrYJwE
check all 6280 IwCDnoyiLgJv+iRrl-UE+?n*gwxO@mVLkkf.X/AnkEmNG*EQKyMuBF.NEhFFkZkZuDKAgU&I-cpAUOn!/AED$JXZ-XgFsbWwP-c@o.lKUh!M/n&EN!HCaYGQ
check all 6320 b%*ZK@ymYqO;Kjl!LwcKGUYpZkn;G.fjvmgFAljczlLr*RHV/tzxxqeWCn!mK$xR%EBjsaPpBVEO.Lk!+yWPiZy!!d&-EteKKdvKJs;wgeoo*OZRo/F%dWo$
check all 6360 $XN!icOy+EpJCMw-pHLopCrx;+MqYDF;s@i+lYxzfJSfGAHPXrwSLFrUwuZqidYGf%khSlK!VEI&pGWleuRiJLCB+pUNPbZqLlfVhU@;XJGiz@go*mQ?WV*b
check all 6400 QD&LsitNzz&&rs$*iYdPNa+$q-FSSqAezgCjtQofpb*BNpecXD.aNSCwz%ueujfEth;CnS@brEV%*ytv/*@nOsnQ%L/MY$-*V$-AFi%ylWXj&FG$+NU!VnHx
check all 6440 tAxB-@LhwM-t$AkuAHFKqFMu?dACagkbZtjqzkShQX@IEv*Ol-uiQaN$$l-vsmS*q*eMueYhS%%wANL%EF/+$KqPCAWStVJ;*dzNQWiswxF*&Sv?M%fkiQWr
check all 6480 ;Dqlpky?%@uR+*$F$vLrNaXQxdHXoLrEmc..XABuw!cAXpLeiHoE*H&GYuIGNN+yYe.Fxk+VNowEcOIvjmxo$&d?AHgfY!OUt**Ngx.$xCSVWEhm*qL*unIe
check all 6520 B$*w/CcH*UaQvGpXYAqBIoRoKnSzLzWzIKvrGt?Kgn?BYyD*.c!wJqgWML%GXjECFHzlh?UZmpK%n!HIl$PmxT;ej?NpkojAWMzAPweEKP!YCfLOcOdPN*Sy
check all 6560 znPd?.e/C!m.VYHBbAGDBzSmkyv?oy+zm!EFC.H-ME$h-ZHR;scyRoGl@AWnqdxFDO@pOWg..BBsn-liJvsMzWOu+JHem%PfyJxU+Dl*H$QVilQ?YBD.NW%V
check all 6600 VdAQwybXhpptZ!DU;qcUhWWJm;FmFiEhp-SLSkYEQCsJQBj.BwD+lope*DzAf+oj$STKokkpNzTIAqc!/VzW$N?HDwpwmDl;+*peLMjvoZbaHRjHhfILwtG.
check all 6640 FITsXjaG*Uf@G@-qMowsMs@HPMqoQ;?f.@TkqPls;SZw?*o@rvsx.&@q@%qJaCWMAjuHzZGKvxJuGH/hc;sMAVWtdCPrvcY+OQ!QSQXfhPtwmLJOmm&$RRIL
check all 6680 zlSDyg-ciJtpbJ%TM.&YWYXrYeZH*A%$oVSrvmeOwSf%FI?wmfeZRJooaNfDTNj%F/TPBVH?VIyZfXkWgfLNwvf;nA*PsDaWlPNkpmYJQErd-AGWCkrp+zAx
check all 6720 !ApEY?gSizZQ?@&svzuSHmd$u$xzN*BZVCOcyGOQKebHZr!VnG&&;@BKNM**v*AsHqSma&T?zNSWgtXIgb-gUsl!!BL-wd.BTLIvQQGaXTqbShKmVPPi.E?y
check all 6760 GdcbuPrjq@-o$DZQ&s/&VxN?%MorjGjSvDHxTF.MiMrs&@aFw/r%wLOwNuHxxcsZIJ@JAXEsO*OFBHgSQWZTgu@QPSILBXoemxsIMmseO+!a+slAiLmQtQOj
check all 6800 q%J+jowPcIl+*Qocx%YT%v;VG@-dCNnqwr!xi*ChgbMavQ%?.bEPTmNFgSe-%ZY.@U+MbPC!y;gYaY---bdsHvISXllQqgR;!VtwI%Y@YF-rYS.DRQ./vfYC
check all 6840 DTZ%eJrILUY+EPNcWiEjO;;HJwq;Fs$Zhhf.U$!exb;t$W/K*GNvdXhyb*?qGFRW;WW;x@i$J*j;U*ww.+@t/KNQpCCQ.B/oa?c*tD*K$AFFyJeSUg.WlFKd
check all 6880 J@@q?$bydWi-zGBS$d$LKBS;jygNk%ZosINp*dDjCqfkiCqyUs!tyG!P/vA!Exzk&mdOvJR&syfdordErmVnMOxBdgZmJdJIVaYN@PqhtuWdeGYzQqYerqDI
check all 6920 U?%lpjwhjP&-mlmhtyxPJ/Ds;o-qqozrPwGZFFgCB@$iq$HV.ic%TKEziTNN$gSiESM$QIwSCcAJk*-qUTw$KM!tbAEv@jFjfHQUpSu&RZE/RkJ$hSL.qggV
check all 6960 ?S@kWyG.Sq+?jDp;CFEDNVxlPJrncbpL&wEkkNvkzIy*Cjd*?mbclCJ$WRW!QHMTj$ddtsm@HYf?yaQxQRqE@GOrBqY@.oKufe%JzkvgnvkfXZRnyP-ceH?V
check all 7000 $VYLdNhsgYqyolbJmqVYU.XlbeywOTuopjERjHQoLSiZS&eWceEYMgI-Jy.eqqxl-u$pKtdGGv+E+qKtkQYh+BU!vKuSjw+P/azXSQKAKoUxQKU*;qHCMPYD
check all 7040 ypF+&svgqIO!/SZC?$?zkf+s$%zL?taLYeOMb*hFLp%V.p*tL.qh;hURWCEbaT-LxfG-dMohXLlz/T-TU$tmmqrqrCLAvDxK@+d/?aP&Q.v+KiVI/g$crJdh
check all 7080 oId&&nK%GZaeodnqPdpFZSRei?*QpSLXqh?g+qfzj?Zjto!tHud%GqtdbESRVHDmevawQ*Tcnu/U-!YGp%-N?lBYbHK+wR.&DEck&FP%qKf$uQWUOwq@yzap
check all 7120 P!-lNNQa!We.hoU*K$Sz$;OEpEit;+$TcozkXheqVMMed*;UI.MbtzQkuK@@vjMFV$xUeRulLHHCflcrsgvnMKoEYtSi&Q;+JqmREpfEkeCkLAoCXNVwf/@x
check all 7160 osCLbHCDL&%XzoyCbiYKibvEognBJuxm%D&sCJae-e!aItnaNGNk;%Xzy@EWFZsfC+%elm@T-rCj@FXThvrbW.R/Faof.QarBCT/zBj!xAaBEvxh?/uFHQFQ
check all 7200 KtuJFXUATxcqh/@AflL*rYPteOawhTXMOSefwFS*QFGBlLL+K**dgh$zdBFd%CJjJ*/xUeJWJwenTwgUybGzXzyH$VQpS-Up-Ky/VmMLdi!EwTA.fVpRNPfW
check all 7240 jhaHagDY/@DHWf;MpO$?SG?uP-XwBifh;WSRskUuQI+aw&XhNDuq+zlkK&hWH$hgpcXzxNvY?Zyp%qtMSklrSoZqd&wLYqO?GNzCtvUXSZlqgdYWjx.PfJdJ
check all 7280 zDOgEBkG/RaHIvF$v.osMy%EfPuprvZQhWONWAiV?p!WOe*VPZudlyTjIYkhUZd;;$J&DOPgIMuMOcXO$MzcZ?nYjmfbYwBbM.ls;bD@A!ojjR&AlSt;DDgp
check all 7320 w!ZKgY/H!*$unobExeEpxczHeSqrtQNBuGGK!?/hugTNZ!D!DHNBBZdaHYywMMtjBXJa!jwSSmGv.OKQZQn;FANCh.BCw!+FDfwrHnkDCUr?CLvWUlnk*+A-
check all 7360 EmHcomAeQNxckxhjkopB;aowDnCOkdXO%&-AA@ZaLPzdZLT$Zndvtdz+BHeW&a@CdnRToo@CnQN$R;aZnjdh!/C&OFA/gJe/JaGdw-e!!NCPSe*&SVwZo;fo
check all 7400 Dywf*l%ExGrdW+ocx*Mz&YUGfe@Cx+/CWk+@u.ziI!RaVLiVkxCFxMRMSD!*KcyDBwIQ?kCziQVCEmTCh-N.!xgQG;MTc*Mqd$HEPJKIxeYAgVqDymGbEU/W
check all 7440 FhHonQHx-KqSTPc.xXnCUVmqPP-BLgEy&MZt;WiGzz%JLPkXwNJnJfH;jFIQpODpOjAqNpJiT.Mj*Uegb/LtaVdZ-HJod+FGQ?OorXGpRtFJp?LI;Bker@E$
check all 7480 OHxVQVwJQuVJ?$;tUJrLdtUCkEFjKnePdu.ls!Y*Fa/SbixlfwWpyu*yJstpEvIa%dos%-VyhNRqRN-/Obz+nYqQmLMsekEu&ehKayIGAu$Pn;tU;ZEEJQtM
check all 7520 !JkXL!ZxQuSSj%;PEnx-%lcfZCMXUm@XWmdjnswSwEzaYKcFWrWsS+QhpaRnSyAjEHuJvrja-/!!GU;X;CS/o;aI*l?;Q-f;yCQfiNiyAmlXi++s$fv@BOht
check all 7560 aZoqtPhV*A.ubjxeolURds-eecegQK%%msXncMfV/WvTyjudRxK@dfyTzfEtjKEu!EZGx*@%HrNglpmQ/frwiUo.%ezwaCF*sA%SSpM?biuemmmz-+hryRO-
check all 7600 %$DMak?CTdhxjtLJrCfTLZjK&/yZ;pTjcnGsOv@OaXWMRh@VRgbLEWU;ICt&a&LPfNflqnq;QbZ&Tv@%?f@Ci+NZ-*rKLWVwkXUud*wxwj@G-w%Oq/&vRAf%
check all 7640 w+!T%!UdCIVkF!ckREIj-NZE/+zyJlSYozxd%wcD&*.kpeDm&.AXi?-hbgji%jxZO*LPr-LwwMMmGxX.KVyqnBi?WMB?.fshd/SJoIfVAQEFRNLjYSQAdGxb
check all 7680 ZA$vrzXiD!Bd+d%S%aw&ehl?JZ?sZc$Eiz@hgaXnVeV$eIBDljpDqPI-EwDY/@H;ppoNi;sY*FUPLUAY+F@cu%PN%?e*+JyF&SMsn%mUvUQdxgOd%$atN?J%
check all 7720 p%jEPlC.Z&wvqkGqJfzO/qcaiKixT&NhI$zP%J*qs@!Mhz&JniZaRjL!TBRoYuVlhlj*c+hJpestEo?ii+.hsG+X-.-wpHUQweML@PVbjZnjos!C.fAqgMwI
check all 7760 LcCEINWwRH;huzOGulr*.OPHrWaEqb$DJYp+FUbKIxujuoVBYehELUoVhi-ilRWLrD*Kn/um!PlY*yLkznT.TvDSVUgAXXNEJS*HgygQ;L!kiI&BOR;k$Yd+
check all 7800 S-ti@l!;ucrBQHAlLVjeY$BijW@rMEPIODvFBNqR/pjy@FInIbb;BPmjg-%Vw+OxTVe;@bO?K@lq;R.CuZkO&ffRczQAx&N&tvswsQDOCSH-ZvtX&SuBQJtl
check all 7840 HiT*-iUzmgV$h$h+OixCT-kUUXxbRLgHEEjL?t.Blg&yzUA$+OP;fwQPvWJ@yue!AhTUarTUQLPbqJpczkSahkGM+?mXxe&**zVRoQpaDHPsOfr$;zNUGhbR
check all 7880 MrhLx/BBCZXV+DfC;H@rcIAczXhu?SqgZex.Qu?b+zGmKel-jcSXKC?oxl/!O/%CBtYUr!YVkWKiZ+pe+xbDuwnMznpe!Lgv%HtC;m/*QUhBFlPJzeX!rCAs
check all 7920 WlQC!dmfu$wzGhONmbVZabAAuL*Sh;!!pYMhZzON?-$scJOi$PB@Ar@OkjsWYdiYe@tSQZTRy+cKyh.eScf!E+q@If-HRrgtXgsm!g++uDVWvNSoaMNJUyhn
check all 7960 xEGyFOUj/KuRomcpnGFBQ-wB.?f@%ZIKrS&uREHuwgyc!LFkWqrKwvWjjbWc$zwIcPXS*EttCoVna?-/OLJp.PWmttzqJ/r.FP$Xp;wWxCIFIKS&SAI*!RvV
check all 8000 CXEhLZCgDtYy&uwuftIJTzsb/UHabOfNYJxj+DjKQL;FLCCWfE@Ma;LlxTEmgl&u*ZlmHHPS-?X@p@&BvQjL;I@GSRMlDaUdCDi&zIfvXz;@P;kVSIlI!$!W
check all 8040 oheavYecLGUOo&h$sEdQW@o@F+GnMpMoPvS/CjXQagCuBP&e?j$UV!hjKmDhg&$NZ!UoNc@udeY-&jeJOLXOGovGmlfFc.**HrbyJ%bqyL$%SkBnVe;VrEBm
check all 8080 NpMCIhjqLRXFyHbDmmyBVNJSAfdj*G%AHANVv!lESDD@cVqfdVx?jdHxPH+WQtl*NOvxAJ@.DM&Li?PkECa;O!yETQCdbWEdyXOjohHQ!hBg$Eze-xOmUClm
check all 8120 iBsU?DRbpob.NqjH/@PJ;jH@XrN-rHF$FUY%jqd@dL/zmJjygrw.AmiPbp*erabTZJyO/H+nNCKGvGZ-r&*+BUvHtsejl%GBUT?RKjxnqgXY?qlXSp*h$LNP
check all 8160 T$+n!r+?BUOhfIsT*OuHhGmIpCN.Dfkg!Qcn+mme/$FLQgzAujtiXUwhtT$+ol+!G/ye?QB/PvCM@OeBUXCSD/mdHm@+FlBqKNujczIQso.sOEJiEOiBi.Ou
check all 8200 HSiBrKtN@GUXJrBMWXL?Bh$r-?+-ujc-/KpMU.th!KbSixNWfh.fZE$lyyJ@!?lds-dnSYfs+azqEKUs%@;@VBxddQkL&UG!aJNIu*wdEcYFL?epohQzSO*-
check all 8240 $-.uJrmXcVMMZFm&cMrq+LK-fUPxjy*ys*!;o;bjhV/fr/d%RBEhWdDKEBB!Sm-Ix%!zcVZOomNEGxOxvWcTknQYeGSi.X/Ms/ghu;-lnVnyvmNzbNX;PMcX
check all 8280 z*ZVPXwHKCmMtC@HIO;;ZipTTlMUU@bwOoY.KcFjKZ$++r/BKpi;ePEw$iz?en/?oxWve@COmeld*xvBOxkMMwcELhrSHkTQOS%t.@xizOiM;yvf*LlP$%l.
check all 8320 P/pjGN.$vWhG-EJlH!e/SSyZF$HkTajE/Ql?;WtZoNs*CvYhRwRxAX@.bqAqVipS@bj-gQI.tEeMGuzWij;FLn+t-mQwP&MQwg.PR.nSAa;ppsIeC+H/qfbm
check all 8360 GFpvf&.+.YtWSfMODrBtc-tmHJgcseR/tuRlexSEHTQqt%hOxRuctXlPVlNhtBuV*ex@*wWTau&R&vr$FlC*ksKACiWxgvuo$Xj&PFwaGdGrs*@PMEw&iS&+
check all 8400 AvfpU-Shv;VS%gD/JmKDgwFFzS*WZ*KSV-%UxO/a%Uil!bHaztsZVE!B&EHeczwrgYx$$xDruLdVZkm/GXh/j+hSMV;gv/SLQcp+YXfV&.TcK&N!ekt!!uRY
check all 8440 y$mhTSt-OFBdrOCrr/CizP$&wHsd*hn+VvS?&SDfzkR/%f@N*y@RCypFPxgxDnBUbIGqRtCPO&rdi.ua@CF*Dk@$&?UH/Sba&Mq
check input 0 rck3P44RJ9O6+A3g19o3c3F3j3C3!3Z3H1LKu3!13Gf*3!18zD*2q7J51t3J31t3J7X3x3T3%3Z3y3m3x3E3u3o3+47%3+35%3+27%3+tq79U39q11D3*1Yk
check input 616 /3k3yS3y3;3Y3%3w3W3j3/3p3n3h3L3+3P3T3c3G3j3J3C3Y3F3R3n3w3-3p3y7e67C3e19C3F39su3H23$3H11$1&wD11w3D7uf1v3D15-3D3u3E3+3E7p3E
check input 1017 p3E7M1tH3O3H27r27d27h39&3b3&7H11I3i3I19;3I23i3I15i3I19i3I11i3I11t3I7t3I3t7I3g3l3n3R3O3z4y&v1-x3D3u3k3U3I1rmt3R3m7A3!3x3y
check input 1442 -3B3n3z3X3f3JnI3z3n3j3B7L23R27X23v3U11b3U3E3-7u3-3j3+3j7e11x11.3v7T?6/7F3G3z3E3t3e3-3r7o3Qv3p3X3u3N59B35I19.3+19I11n7S7F
check input 1909 v3J3$3x3a3L3F3S3F3$3p3c3i3*3SG12a3;3N3?3u3/3q3?3/1OlO3f3+3l3&3f3pB1&3p3B3&7f3B3*3T3?3C3m3T7s3?3C7c1vL3?3-3@7q107@3q47@3q
check input 2325 @3q19e3c3A7G3E3A3E3A3E3G3A3G3c3n3t11O3p3W3O3W3p3s3W3*3s3i7h3l3N3P3v3K3$3Z3/3b3P3!3U3h3p3T31w3P3f3y3f19/3f11j3f3j3f7j3f3j
check input 2645 f7j3f3j3f7j3f3j3f7S3f7/3f11/3f11/3f11/3f11S3f3j3f7/3f11/3f11j3f3S3f7/3f11/3f11/3f11/3f7S3f7j3f3j3f7j3f3j3f7u3f7j3f7/3g3t
check input 2989 M3v3x3Q3%3-3M3I3Y3+3J3w2gO+l3z3P3p23U3p7t3p7U3p8t?p11U3p11U3p7v3$1mOJ3h3J7v3J4O1Z3J11h3J7v3J7h3J3h3J3O3J3h7.1xc3&107d211F
check input 3600 L3S3M3P3W3M3W3S3W3;3c3G3z7/23K7/3K3I7N3w3Q3E3I35i3p11z7p3z3p3z3p3z7p3z3p3z3p3z7p3z3p3z3p3z7p3z3p3z3p3z7p3z3p3z3p3z7L3P3m
check input 3932 !3O3@3U3Y3U3Y3U7Y3U3Y3U7Y3U3Y3U3Y3U7Y3U3Y3U7Y3U3Y3U7Y3U3Y3U7Y3U3Y3U3Y3U7Y3U3!79O3!75O3!55C3/3n3D3%3J3%3J3%3J3%3p3q3r3K3P
check input 4396 Y3y3P7s3p19%3B3h7n55!71M271h103b3h7Z67-39y27.3h3.11s15Y15N7@7R3F3t7n7h27v3@3A3W3h3*3e3.3!3z?!vU2/83a11U79w11c23U11&7v7U3Q
check input 5515 !3D3k3b3p3t3H3r3X3e3p7;3g3x3E3W3G3s3z3r3@3l7p3l3p7a3%3!3D3O3%3Q3V3s3z3E3t3e3w3Z3r3/3j3O3%3/3G3s3z3r3a3Q3U3a3%3Z7@7w15U15&
check input 5811 I10cu3;7&23E3&23E3&23E3&7*3Q3.3R11q7R3q3R3q7*3l3I3q3%7l3%27j23p3I3v3WAC1t7H3K3H15K3H7K3f3V3z3B3F3L1!J7g3/3$23D7S7Y3E3A3C
check input 6218 K3f27g3F3z3a3x7g3x3g3M3g3x3M3g3x3M3g7q3g3M7x3M7x3M11q3M3?3K7B3J11-3!3W3x20aN3W3!3l19Q3i1mPu3r3u7M3u5X1u3t3Ya3s3Y19m3Y7;3Y
check input 6565 t3Y7A12m1ny3o51y3o67y3o51y3o23A3h3m11Z3m3Z3m3Z3a3c3k3M3a3R3W3P3J3-7f3$3T3j7D3r3a3n3/3x3r3a3c3s3x3y3z3s3l3t3.3+3A3@3.3s3%
check input 7021 &3+3u3H3-15g3-7g3-7q3-11q3-11g3-3g3-7g3-3g3-7g3-7q3-11q3-11q3-11g3-3g3-7g3-3g3-7g3-7q3-11q3-11q3-11g3-3g3-7g3-3W3-7q3-11g
check input 7369 -3g3-7q3-11q3-11q3-11q3-11q3-3h3m3g3@3+3n3M3D3n3e3N3e3w3A3w7nl1Ft3p68u%28k7l11.8iG5W3X3e1zBd2r7S3b7&3r7S3b7&3r7S3b3&3z7r
check input 7780 L.%n1b3D3x3w3t3b3X3n3t3I11U15z15l7N7C3H7B3f7O7m3g3k3T3+3x3b3@3-3N3g3x3!3N3!3X3x3J3Z3F3J3d3f3$3x3b3A3J3x3;3X3b3E3-1&wF3-7$
check input 8069 z3XPrA10;3b103&1Le7@3K3p27b3*3?3F3x3m7r3;3L23U3L23*18U&59b3m3M3F3%7g7R1lft2A3$7r3U3.
check rider 0 e?nZ/awBSMrjrDFTHju.h-PhAcq%/HY+kv!Sw1dTNRirx/t@XwZ*j-.1nKN+*xNuk%Cu1FKzWsXDnRGWAj@$AuS%hFf*eF$bA!dm?WCOYJ1utLsy*zHx-cMA
check rider 121 -GPugEl;!pHJrAtctWE@kUKrlcGZSECkTKMyZUZLkI-IXfFkv;pMo.lkuvmbBU%cj-%sdaCWTO!Fm$bY!y;/VcCLg1zCWV1/AEb.ExBVzFZ$Bc*+wy-qyrDJ
check rider 241 %TlZ1BwcJAfB+aDGY;Pdo;WYEOoqoQhxFdcWErUAU.PvZDlZyFZSsFes?cwWejRyPlcU/*$IsWCvTMDz.fp/oHp*ZchvsilJWuXcByZAOsywn.ErZvTcejrK
check rider 361 xNxWa*VDhq!B/ySV.YEHV.*eA@+-*P/rqpDASV-B1VCAF-G-u*cQn!d/wABN$O+OI1ZNIUeZan?dSAnxWXue@gRgk+C%y/wbaIrZECaXfN$-qcrh&vZyWhVW
check rider 481 aF$mhaYDGSvek*sG.Xq;nOvRvGgPCLrZ-ubNs@I@z;Lfw-v%bRYziqiX*.YERQm@COGsOfCWSv&MLiFtjYFhvIn1.e*hSGTu-t/p;na&YpZOX$MEi.fpzLjX
check rider 601 !vpz?u1pELUgyezVEfj*Dygd&!/OYM-k/NzsXYFgaMWN+-s-KdEtaQF1h?MYyHZVz!ovfW%BHY*bu*%lbI.I!gmd-RVa*vBQlRQVpgGiBlZpYS1Jy.YRokql
check rider 721 sUPYzehD!Sc@oU?F&GtIwz;GB/EScKNvtwsPQAyXCm%XPLN$cThDjuE?qlmuSg*-RF1nNa&hQqWgKoDNqF$pCSsr*mjKY;vSeAtsLCxShzeVpje%IXV%Cy%&
check rider 841 ?g+KXzKbKFG@/1KBMUSFnyMmG/JdfreNsXlJD&Yp-RPdZODhnxtO$rfIlsxUdMEO;ua/hj@SBlMxWPNsQpz?!w*cdXwtejcCWQo?m!SB1KsIklcyG%k;WCnC
check rider 961 lLm&vaqAF*YAx/lICBg1bBAS.$+GmdGR.etjBmW1s%F1G&rhx!$%Scy$i+/?gP;FgkSPX$Q%y+vrLuPXK.LnrkCUz*KiutY$bY-NUf-O.IxGHqfagXUaW$sF
check rider 1081 Ct-aXKdH$Nq?UP*jM;p.-.K%OyM.Bvi/uH@Yk*AilSGxiWc$qgKS&al@ZjZjw;eLoMq/BrPRBtWpRzIb/bBeXOyXD?GfGuBvyagt+1oSVuQKQd&en+s?-GsO
check rider 1201 ?K!LPOc-QtGg?FjZzv*UyhI-XW@Z&oUGA1!m$lh!i;cuxSqdytwyvL1;!/eB!@hVoqVBCj/BP$HLljWYv!w-aFovfx/&v@sj&ePI/SWyR$-bS.o!WDArQmW*
check rider 1321 Ivm.u/$qEaBj?msPRepIC-!TwDavoMFwriTnRkum!GQ-xTIq.J?s.&UuH%oZmZ+%vANpjE!IcKMDMFRNrdIxpFIpGSdUyCDTpVPKWohJmprvWhJeRM;YNYJP
check rider 1441 LFoU.QMU&AiVfLsZ.?EMwG1*qX$a?BTMOfdlnBX-WMhyo%/XJ&pBiDZz+TvlgfEf!IWby@rywTAjgbgR?.%sezvsmWfCY;&-.j*nRtRBU@TXzk/!r;Sb@uzZ
check rider 1561 UTxtjsqMFUKF&IfoNWMVKuebwdqyxUQoTa&-dF!dnR?n*gZaACBr-j+piZ/gC-JsZAEW!-*yOmpnISdGM+UF.kuYrYqg1.biYyYUl+ka!C1oq%Ao&YxF@jeI
check rider 1681 /ignhVe*XJZvKr1Un1f-XwYI@dDpdFnTQt*+ZbhAhnHjFEuQMGI?-&sLHO?QbSejHXE/;W1PcaYptJG1.YfLK.1eglhc%&Fg.k?DmhxRC%HSORy.TpxiXQO1z
check rider 1802 CTYev$W1GISNiPivzr%WgADA*B;XMFSu%ghfuE$sB?KlfXtSaKRt?Z$mUWwj1HJ-jtcs.VPVDT.WiLXA1Kr.tmp$!uq/QOxOZCDSLXiypQL%VLTszGK+/sMa
check rider 1922 KuD/jx?AWOD?;Hzreq%$gkqrw/JpcLnwhqz;knvlPGSc-Tei%qMUGY!h$Pw&vqynPf;+&+tEN&-Ml/p@l@D/wdDi.q.kxskBbY/azL1!rQ*pjCF*&gJEhH@n
check rider 2042 TI+V+*f&nKevaYnNhvnDXf$Xot$OisTU@KspSaB*!P@LQOnIPI.Xx%OdDnFkgOJXf;ixdBfWOYEG?o*@ILjnzZ.dBV+rG&Xh-nbFhQ$1Mw/V;z%UbS?zsdv;
check rider 2162 aZvp%jePveNwGWUh/c@IPznSQpqOAyEQdm/FuqbZshZC?EfLSM?t/Rv-KPfvrPEVE1!H+up;i&nvwgN;ShkNrymHYexFsZEaCNO1XbyUdCEOAu%MNhcbmNQ-
check rider 2282 jEDKitTrTo.bPMLmowA.bYrU.$ofcecgrs*v&A.mOM&YhMV&lHuZd&oHPE%pVusvLMP1wx/CF/$zeTFXK+Jtz*mILp@yGFJ.CwVHjtA1?Dpcelt1gyJ+SKaM
check rider 2402 Rx!mbchlUEeguBiM.h@wUYL!+/cUj1%RkBbCiNIF&AySf-ie?OKLk?f?NvwvVzgyBW1*LBcRF+rO!*!OR/hlHF1ZvyAohVP%Vpdg?QrdJnLtrfT+oiz?NCth
check rider 2522 LqRwOUdnb!Ba$eSPbRy?wvkWoES@$jJlUED/WDo/zTHqafy%!cBrGZlYAO@wUg@*HL!ReRmti-tBAwGB*vZRU!fChkbuTWZ;*AHxVwzrn@s;e+?pgnxvf*al
check rider 2642 J%W$C?qZgJwlPBZh*MnUE.tGJp-sEsmc@+lWBd?wmt*fUYGiKQyv/VSIFlIZ;JziKaQvc&dQv&QKQZ/adGvpb$ghNGVscUHVgSyfrx@vsXqAJMUBKbUITmIE
check rider 2762 Ao&Z!ok%jpGEJ$?cQ1mZQBW$pM$jvwLqMAN%BQZjYJh$DcRUbnXBZJKA-CQBOdQBuogmaJ+ksItS%V?1ZqPyznG-U!ah%bBQ/UFdPD.jVhNKy.WBnivu/?dr
check rider 2882 &JwMLGzIQeH1&AJFp@gh?m/scLaW.UzWw/UxIB!gPdCcjL.ZJdVl%utUG&PhY&O1GBd?QyzpHS.iRFblk?1psVjy-G/BlitIY;CuihmGLESPQXbStuUaTj.O
check rider 3002 +@mHSCz%kKoJe-qH/j?Mtm+bScExnweEd-chgG+KLNnsG+ctiUc$Gbih$1OUPETYp*sZlAEm.H;bTIkhGHeGC1e/sDUvaRgQ/EH-S%*.xVuFthSxfxG%WN+*
check rider 3122 vOxfKEYzen/Ka+uqIYZC;M/Ha%w&-zXYXWDH.WtHdgzd.&-FIk-JRMDo-CNulAm/G!fmV/qWw;FXiuszuDm+zrmx+sv;d*+DB-lvlwo&N-Z%G+a@m?vuPgem
check rider 3242 pQV.P/lh;g@TstjPM1HUJLAjp;./RwBj-SdSlaPpd!ym/VRqipwzB?DN%vqOLTg;ZKd$YAtpZGJ&C@pA&@ep;oO+Z;O/eyRydjbcqEu&exg%rfiLcpG*Nqjp
check rider 3362 D;wCHxeKo.cabLGiSqM/l!JLW*BdMr?yJkxkGaceqZ;p.;SAyHe-LYVAZh.?+Yc%WvB+.TpWPfrZbYKpByZwJWgQby&Vl-px@SETvkf/iDNBPofSgbCJy!BE
check rider 3482 qZvsV/yjAwbLoSlhYeLEoLcM%R%EDIdE+%LPjW&sTb;u;AiACezwzHL&JL%rLJ*j@!eEjfWwzLnawvj*@zO1P.on$CySnI-nF;wD@aBlD!Lfxja;ekfJL%iM
check rider 3602 Cu?@TZaVnF$YMVnCc*k.LcnGNC1@XTXFY+/znRGNf$%owWD?&Ox+zIfKyG&JIR+-wEhGaFih@Qj.lg@u.iHSgPRLgpTJ$INjI!gPWI1E$re*bfHu%L.pc*JR
check rider 3722 fhpao/w1Ypyp.W;aez/EJK+V&UhnKlpDfN1$YuJu-WsRbnJrqumlPCS&tZ!FxX&v*mSnWV%kLF;xcQNCz@KTaCnQ*ZtEWUAHJE/$sJWQgO/n!lGJaUMnOchy
check rider 3842 .G%k1eY!sJuiI.GEpz%GRErRy@gJfCezUS1zWm/+yWT*;W1t-EILqltJG-*nKCsIOXB*ZTc-UcQlPf-mpQKRG*kTcM%@f;$M-OEqJb?IKS&m*d!XSrKcjhpZ
check rider 3962 uwnMACQoq%geQAygSoB$fCD*ao.rV@uOfxeWKwKLX*$lJtn/kTpoHukuO.rlYRuP-JONHGc+doHqgrUnTiNxMNBjHuFbt;1qNsuYWABthfyVGSdaC@+rkuNc
check rider 4082 ?Vnythg&/K*fKpkI*1jK+aIBFbAZJUE;ApyXQR+Fi%felwE$Gr@Xy*MsWYnljwfKzfSdXdlpd!.yWNTnozOaY*dBI./1t/*rGM1IqPIiFjGn!-zps&Uukek@
check rider 4202 vh&TPeMkwW/@Qe&q.Lc-a-jgECv/uJgv;DSqeb%dANk&LOcJHepC&eaBG$VtkWUzPHMfoTeGsjziYKY1h-Gt-VcPx%e-L*By+v;xVwKmVeIm?-jT&F+;Z1vP
check rider 4322 vzGBwDqAG.sqzV@rqCuGnsSVJ&oRjaF1Ht%FKUAJlsvb&ndQnmt*AQgZc*rp*du/WQHzXOKx*GYnJwV-xWs$AHtk$nB;qKeVlpUGM.RUB-CBY*eyQtl!WBNE
check rider 4442 kOi.GzBHKXOLA&WSkohbROej.l&GqYFHm1b+SMlD/ABgVLM*t/THKcRg%;iljeUC$Ltw*?yNyKq?JHkb1G$JGy+*AdX%Y@JOzJf+n*-ChA+JKZnmqhDawVID
check rider 4562 $ku-AaSEtACcPCu1So!RsO&x&%$*H*;bM!DCiwdCl.L/$pv@A;uigHqF1NwhVPDgYQiDljDjOl/ZW.?DgliJFzUrSvLnSuW+co?r.1!$ue-wMFYRV$UJs!n?
check rider 4682 zc&ERe!yeIA.!Utuw&pV1bkpevcF*JMQy+QxLoxhwf1xZue;tdF&u-LPpy$diRo%.VyS$/GVZSy?/GBeZKf?fsjOD.UlbQRY*EXO1VUgJ1D?1vXVsk/hZYTC
check rider 4802 Tf+o-dVYBlOnqsliTPObqdNk&w1gMfPN/aKj$-PxckxRzC&cGrN&myNwyvG!aURh+sYDJkOX2ceYxey@QnQCzNsPGaPpm!JA%CUs!uWKPa@V+f?GP;eqQw-b
check rider 4923 OT@IzIBNSTQn$bOYHhBRtmdPBX$oMWurQfnB&JNS!-?!.VWLu1JsaNSD*CKTmbSpG?bkwrxZRefABdNHSJhOEi1.asi/IVIJThn-!nHrVk.n1wEV.n&PdgBR
check rider 5043 HL.l!COeXjg&g%TzE/a?vg$rWnKatGvSIM*o/QvO-+vpbIoj+fj.&T1aSoryRLNJn1CvNfzi/o-f.ETBla;MdsRz.$jSXgj-WZjGZHonud%JlnteEqB*/xwK
check rider 5163 Mq*&xom+SVR$FUyBOc*ILWf/&yBXHD.mvXzZ;$OPwsfK%-mxYUKH?AO/R1TND/dOnvIKCgHYJ1lNUPjD/U;fTZX*-QuQ1*Ff$fsVEsmHfQvpCyKAhQOYlNQX
check rider 5283 FgPS-?w!J1Y!QvYcZXhkFwCRBXlNcDVtFckOYXhPTAL%&?O@YPJP/FGm%izptv&Tdygc$DaDm&DRrt/nJBiyP-ugEKx*ZtHXJ&Ppq!dNFLKv.zRenrgVJOJG
check rider 5403 wtXdCVm@xOZTxvdfq$1?VGdblZoPKfhZzrSQnkjkzx!MTQOcEjyrXl@yCMB&tcRVZsQbg!nPDas;zNJDa/zVS/s$MEt-tKYIySP;VCRqAvkZCw$WjhpQ1vlW
check rider 5523 DdUgaKF%wZk?GFHT.ZAvFSH.rlrJm$L;KfaujEl;XDCT@-r*jB?PsKbu$nbH?OYZhuvBM;!FA1.n/pSxUN*hsCc/jJ$b?OfLzIJepQfUuQNRpJCJOt%ybLCj
check rider 5643 lBWZmeQCJRw@woHEbTO$rZl&D@M*fW!J-zBh1IDS?csp!KsP+TMscqD?XfaoIQt1h$UVBMK?FP/p.tp1R1Zn.A;gRsdTtvK-oPFosyg&/XWUVWE/?L?fUOX!
check rider 5763 *g$OLX@Ug1@PYsr&A&P%$S.qt%YRsNhQE;umpwYC$tvRLcVrow+1xR@Og/JbVwo&YFHJYev$-CTakYP*YHCFR1DxOCq%PzQOaUCZo/ZP%x!IXPdc?.MwDN?p
check rider 5883 ceOqF;zvLSchVbNznCoHU+ecMiZzrBi&BGRsA-r*wxNiYGys%FdVlR!u+&*an&ol+j?.f&K.zQwYU%ORcw?lAMWJzibrH-ZYdRig?p1RAROCKX*o.c%lQmHB
check rider 6003 vzKN%-KrcnNbGHcun/TgKGmuDfS/*YnSdWs;UzVoRQoGxWK@BKk1!poRmwutpmPi&ZGg-NbgA%+I.chrmcbxMX*gv*+oRutsw1$sx1wg@IkR&c+Vkv/docxX
check rider 6123 Cbz1r&vuEGAoe1CSbzfhRD*1WJNpCzpW1NDqLUTroVjv-cUnOwEhkr/q@Vh&uCKV@UeaFEP/Tctgs$CU-JEg+ikj+NRk+qc*&edABzGBpVZw-*+DczKR-zo!
check rider 6243 NL*w*dzy!@?CqEibr@UE%iYSL.G-q$YAHsUxMgrIwyGy+ftC@e;ZY/zKcI%d.nCz*;OACJwQW-JYEnrGjV-PTBQV@zLQbQsDNK./fZBWHFSF1pJQYdUFCXgp
check rider 6363 W?/dwogUaSuRB.&LPpjVNi.p-A/oGK&+wSsbY?xgXVF-Uki.OZTd@vU$LZSisYl/ycF+?O*GgJVyNxDJ*qoxfBc%r$x+@B;!k/YIK@QLdHqx&MIb$CJF+1SU
check rider 6483 hJCshV;IVxtY-+yxe@l&iHZ1RAdU@?1sItieMlTWjvjg*SQeE1Y+f+z1+dWor!noI+OsK@xqUrU?hgVo.SRy1+AkpAeEmfYBmrdPHLBvNia@OJyPXvruonNc
check rider 6603 VcCIW/f%1DaTyPEziqLjZe!ICFpdJihTf.BDkclsq1pLuOgAuyxYOuadJm!UCK/rzHcoKTM.tldP@xG1e@k$RCHCuSjbCOyqyrIpKBZ.Tcxe1F?CfuktZC!o
check rider 6723 TyfQ-/fbn!*igELqaLGRj?kO$GoxzTbukRHbBN-.ZFo+PLI+LZE?SisQbWmqRZstug;PVs+$cztUDnKjaE@O/IQ/hQO;1?En+v&O-SaOqnCGd+NEz!oH.gJ?
check rider 6843 W.?KGgvJPYaKWPX+mvhetsyBKhyty.$KQDQS!WacKLj1%+b%y.w;fglXe/*+BlFBcmSG$M/ibjWF@mHgAOVY1/YElPLhyG.E;o-nfpAZCtWdEJlHJXBlCB$M
check rider 6963 KlqOby/*QEtA*G;JOVtRpk!PC1AQ-DcjXQHblQE$PY-YIl&1Kt%FDVpZ%MY!E&y@Wk;vsYLfa/%@M-nctsLT?*xS$ZU%1;yxSAlqsMHjx?1BcohbHVp@dTP&
check rider 7083 qxgvb+!I;VTWymxrVPOV-wsm!R&xG.!tQ-QochXWjlTXjMCt;pFLRgyrpTrXOfQq%!Rm$%w@%@MQ*hAuhJr+qIWIUAHX*maXYk%UykiF1!KSx*ZdQhe.LWAJ
check rider 7203 $PTPFgbMhlGrWJ?jeaDdnVA.Z!LNO@ifw+@AElid$hg+%*KS*g.cQ&Al-pUf@aPbkA&bNXRGAeDdfuDsYAVsg/aCKWyXZ/&fZLjdl$JuaCjRylhBQr+syxnN
check rider 7323 nDG;G;gXAm$FKXATlhPZNPgnpTbnXO*AVG.osipHKMv-aYDzDiNwdmTSvlQObrHEmgHN;A.lVrtUZH-EamlqWJST@DhV%t-+PpxHmj1pHkLs;meoYsaix$@S
check rider 7443 +.Ywm@DeuWHiX+CKZpxfG*SCmZlckz+MCaoP;1fZx/?@ZFs?Na?!Mp/FoAtg*S1D?+Ihrl+vjVP;xf@jx/1*pdvBTush@OoHhcEDZ;I@RsYkuGYFmo-DOhFb
check rider 7563 pKgIKba!b;FSDedX;rdH@YsK?/dzBlwCZGeg;fBCzBt+!dUZRyeg$m/q.AD;q$Bb.adKP.vBqeS;1hglWyPasPwodSXDlV+%-CwYN1ixBp%d;bXWD/Ft%XbE
check rider 7683 C*C$g@pRA?cZGb@veEnxl&oHr.cbeu!GxGoX*M.DIhK?YkdE1&!Y!?seD?WNogMUC$Mtjl@kN-YTf.Xt%WXHarQpEtWNeaQA.P?bIRW@-IvjYNMrTZl*PqKu
check rider 7803 JwJz*DkcGFsKzpHKZ*i;1UIyDxpXbpPCxkC/HB?XMABncD1eIFKf.%Bz&Ee$dRsWte?q&+hBL1@m.$TCzx@AU1N@NGkMKsS&d@ghldR!Am?+mMmflHhcYyJK
check rider 7923 aRrdzGvah%@Z@+ERvP?!nxQ1+kIKGo%eCJyqLUo+BJdmwNbNf-OJLhgO$rH$;Xn;lkaRc+ujFk%jFEumHQ%Ctp.aT+H$wJCB-are?IzWojHLHJfUa+jvOfBn
check rider 8043 kP;ld.NIAMD-vl.&qEcSFjrIvrfjCgwh;aQinxz*Zi%MT%1$D?&SnTEtaFnmQKln;IevJkh!yw+nSpsuqgW+;xzo.oOrC1ZxPFGSnTonjYlKt1Q+?usDV.ds
check rider 8164 yXqMb@.1WBz-*gry%az-jc+Oo?vEY@zAL;+tFYcH?S1edVfIMeouEBIoR%qDG1lKf&nJvWNILXWusBkyz/WD*yOTgyG+XvPl+?BkWztK-$V?-GeV+YxAHq&%
check rider 8284 AQq$&rYJq!wNe;yP*bzoFwEjsBS*+1PCRCRfvZ?/%F?.MHghpCJ?qMyHPDjrAIZqM*Kqk&kz1pAtqUMUenpPrEloNie&N&sukD-+?*;OjP.BH+filDtMNkbZ
check rider 8404 McjDYKysfNqKjioUN!DmWI/+loG@t/$icJmaJCROWm1;BYD&o1k.HSoJbF@.;I!oqsjP*
check timing 0 bPWVNENzFm.X+y37;@BZFeL/LktFBT?ha?&54s1WB!@T.ayXRrT;C/wg1f@Cir+wx/EW@dQMYk;WmxzbG%*srweqZ;u/ZUZiI?mOcbyWC+@WbB$ubWwWdgsR
check timing 207 !jA!sQ1tgxz+B%-YWgsTodTE.kw%zGauheKJMygIlpcDtZoNXySjoLwO.cl185c138G.GMDek+-%!MF@.CImKklJz%nDQo;r!lnqe256vWcuXKFsJkXMn34d
check timing 929 @eJmFr&uYE.x;N;XG;cWXU&@Rpb$IBOBuZQgNAxC&mnSy+zjtDvmReaYfgC.p.vTVdPLn&W1Qwex%V1c+M/!dMWDetgaThx7v349bYa;C22VWjfVyeoUR.yO
check timing 1421 vRMi?thvMA@oKCk!F+.mSwb&i!-ruQ@HDec@wm@!Yo1NxSt196xZ&L&-FizvQXkRY*Gh/pCDtPbo*ED*RmvAq-hxIUrdIfINAgSjBX/UqJ&245RkMqEPUzA&
check timing 1976 xCI34HZ@f$&e;-Zu;IBR;wXmgAMdP+!jUj+VbXmnACQ-TahN1WncJknRvxPiJ.+rsO/DPHcYAqO%zVfWzPdbgwjAj;ptveV/tsSRJ7R921bRo+@IPWzTuT+62K
check timing 3114 *MHE1Bylqn@b34-A*RlVY?D%hM.vXM?ADN!c;-rZUEYKEhfjl%Rt1v;%kHDHn$Ir+LWh-%YOlqu&WLZovT/dSa*/yGNZ?W/@TKGs@.VCXhP&T@7p1998aQCE
check timing 5266 vtjDh;+ry%JyxlJuwI?Nvc%-QwV+TszcTuRf-Bv-jdSP/+TK*+1n!pN&tC%tCJ?ek?.M.S-DImCoXNcqA!Ki./v*DCS1L463R249XcG?bjFe@IZnK+j/qxhy
check timing 6092 r%ws?xAMeDCsmgH;@Ivz.+HDJDlozc&le1tvKsBXdIjR&xiL+PJ!&!289;Y@z+SJ?fRF$g26e/gd-UqnV*P-i&AGitxyrdlLx/aK1d&jInLfSrOuUEAMf/MP
check timing 6522 ;VtLYNxIneHumR;TD/FMd%fWmHC$wJ@K+QxDB&riwxgM.jVU22y931K%YQF%c@PXsbr62sjbI$MCyj&Zcy45tj?njal-yK%*f$TvUQs%TFuYlzJcoSkXipXf
check timing 7693 -&qLmPR/dioQMetcz%BRDzwcfRVUYj1sIKg-KfJi/wyW;X!sFfTVyEx%;EMw?vz$Bv/yRMBS+yQWKw9d266LEHD;?;e2YubvyESjSq-1ynTiD*GwTYSFyz-h
check timing 8085 j1uQ&FX;GiZfwHy*h-oqm.hQYqGjCH@lrCuAMTbVLjcYJbi+DgqAQLKVwbf*C?NT.DMbZgh1S@%k?XlY1d!UHk26H151*ldwrULDWQHMAhDH&gIMf*aqQLH&
check timing 8377 LoqUs!tTd@UaP&MyUTMXO+ni!OgHDJgfqyeX-myYPyjxlOMI;j+.wMFC.mjuQvQ;dnlGBOJMCyzOz!anvnxymNfhtaCT$XBq
check grabber 0 A144%efIlvJtWGUWv;IDjtj1mMgmn1;MLaWQiyMiv@Tj&FADo*smDzUbZskLwKiemcW!@Ddq&Tb&+/oIFvazuWm+goD/pNIqTSf*gpOLbsHa;*-/qohXbZiR
check grabber 261 sIZDVMyV*IrxYO;ZXIB-Bnlxndwfs@slPNdgQNR@.VEYTSmiPuQSBsx/?&BfkS?f*BOIGoB*XDJj&aCNGOHaSng1GrGJwKmOF-BLvVO./;YSwcj&G%;aGRWx
check grabber 381 +McAtTph$d.mNWJbsRirOiMZt*bUhnTJZsCpxKoSJldWVAcm!WkS$/YaMzeWBaJSMfW+nDPvWh;H%lsFxUMXmPjh&IPWRSd*tqcJl1@pqaXv!*kbyVdJlbIR
check grabber 501 N1!MY*w?Sh*BP&eic%JNvW$AfPszYNognefQs&bZbJxAnQ&hvswbA-COspfPf&syGwchcrG*StulOqjSudJAdLcbMr%qrRLTNzDR%JN@sk*eVrdFPw%hk!-V
check grabber 621 qCxzwt/mejlLyCHlTe?mO-SGabvDLe&wiv?&YFKbk@SgKwsbYP@cFqERmSNP*DzblCz@IdAZ%DKtadE@LT&CoQrNmhYTXq*rlziKlzQtlwxv.EN@!@XeaY*z
check grabber 741 VOgzJaA-f@pVulfRnx/Z.UAa?r%Wq%Hz&JMg-Lhi.RMZnAISxOC*fZjkaq&nyL?j?1J*+kcB/thfyVlm;EKGs2byOeyuIEXhtnG$FYTcl?it-np*KRfseOad
check grabber 862 jJ$@o-r&%P1Y1uBlMXwUASMBEM1*V%1!fnoOaduXCpTF&!;HVXSxAt$Ha.nLQlA?fAvd+-Pf/tOKZU!a.yc&U.gya@sSOduYGiX/OYGTzlMwcDyFxFOw-1*A
check grabber 982 M!WnKgDgvMT1YoA%KZoQBVjqVQgxstwzSQ@BEIHiV?oHgVDUhogS!ghe+m;?viRgm!Jp+xPxht&IUgAZz?!&jGAl+ic1jsfrINzkc!f?FG.YTPRqHN/&KQt-
check grabber 1102 ?o@%NlSA!$1IbETQiX+qH/GHPISuhD*fcChZ$YbZYbM?Ab/!SIclET@lzUAe&?agHoM.vCswbOdV?1JbASwc%k.JvCxa.+VJKLdOXTkILcD/UJeh!g*T$td@
check grabber 1222 BXwBCwGLPgjhfyj1w$GL*Wadxm+ENBmg?MIyoBUmRL!q!Y@.gEnMk1HeOp*biKOboV$tA*fdpgJaT!oN*GfFKeusBCjs.x/nk*QnY-Ho/Y1d1uxrpzGARzd$
check grabber 1342 !B&jaem+vz/B/1vKsoOm+XTngq1SuEbwxWDWV1S@RlaVkH.zuv-VzuDKCAoxgyKQ$mVKp+L@RyH+isjw?mfXItV-Q$wgwyBu?cB$;1S*$Fd?s+duzqZu*IAC
check grabber 1462 bsxAkN@TfOjQxudkeYvDFy.@JeGzFCOq$eFXh;PXmAqYPktD-*U!+bx/WfKiJ/p*Wc?zdqhez&yuy1nSXVj/yFbuSq.vdDkJFNv?xQOl*rs/UPVRsynmDNZT
check grabber 1582 AK@RhZEsIeIx1oujYF;B%X*.+e@wCUu+ZTILu;ywGMJMZ1r%qXnJdu?cMBIFsxCg-s?bfy*1VQ$ReDQ/jzc/uzwyEArHRhTEguePzsdPmh.lc+QMS-*VY@HY
check grabber 1702 -b$f&UwgGfWjGpJtS@zv;vxOnqzWdIHYbx$rG@pGWsCsxKpQOR&SQ+WYQSoHdg?ZotoJ+hz@?exRgoxGcemspYwHu;mZ.gjo@Tv1zxhiy!XiPoOavdryEUuS
check grabber 1822 Cq?1gDbt-Mgzk+eUlspm*/%ZYpZIaUaZWkUhdOQcY/!XBbEJ@lpPT&+LujG*$px*&qSTF+iF1PMEor!QK;R./yx/EJ.bD-CZmIBXnr$xrOyYMlGiBT$Tc$%K
check grabber 1942 aT!*/Dpm&P?tUONBbF*+ciMbDjON&zgr/gEkKg$daEqhwvVjW.BlUjDOiwKan%+qk;AXuhi/pQ.E1IVh?$;/CWUkU+sgDGHkG&O+d/S&GHLBSkna*r+&jbDk
check grabber 2062 ;*PEhKYTRQvgl1t+kFA$RTWDZ%LmDmUXGXi!JS*RmaLQ%Sv-;!;FlP%.Ul+F&Rn.oyOW1;E&zflIaJKrFtJlw1*S;OdTkAMR.OqAmJW&iu+/u.GesD&piq1W
check grabber 2182 $HinWl;!oyeKpT?X1hGuLIJ/*RAJLx!M1Qaw@vQIp$?V%1hp*T/UAwysb;EgZ?AYN.f&ZBJyg@vNpfVMw;VD%xpwyf!h%TmoY%hquYrzhPB$mA+pdpeJf-AI
check grabber 2302 uKQAVamS.QsL$Kf-alZLR$od*M/IWe&TXsiFLopyIc;ZXH%vT*ZOxUWlyO?*KIXyei&/-wL;zQbFNPJAyqzrS1mHB?AJgcR.TecZbSlD&bS&erHfGF*1a*NA
check grabber 2422 cEku$kVyinrB*IMsqRsS$+fz!&klqnFxlydGpY&*avMU.L-PTHwo?qExsu$vn/NIgiknxYxSlmFP+vITgu$-Fb@z*UJZR-pMuFXm&f+RjZJHCz&tE.h;iAnM
check grabber 2542 *T+fwCAmG/GwYjmH*qfTuGQMnrZ;Pzv&qGS2GaWGcUNB;ctIGM!fwGHdz@cyczE;FV-Q+DbOB/TC/odndYwtHGMv;UYRD+eqK-@Peoni1KliFBI1?rYCBcLC
check grabber 2663 v2!IJm1?EnvrcD1;MyaLOzwoHFQgdq%ue+n&ucXlRjoIarlrvAG&XDzCnV%ZpWCJl+cMKIeJ.cMhz/LFv;S@NFQOJAltJp@ms?jI.Lh1kzA&ka@pSJiRtoFg
check grabber 2784 BDlV/+y.t%Wudm;EMtp%zMUGWg-zXdIU.1nW$EDa-vIkg.MjGxvY?kHZ&Xx$Iarkn@j-Cnt%Q1@1jB&jfIc%yDhKBdJd$&.x!m.ruPhFoG&.jarjMbL-lM$k
check grabber 2904 ipCf-;WBzWfy.mRJGnL*nEKHU?r$M@HVCZTQs&d!SYNzSmbxu?jc/@*YPOFH;NRNT/!Sh.eKBrqhkHDxI$mhx@JqN*n$%!ZwCBGgtx@UF!OIOwQlcKNOs!NZ
check grabber 3024 CLQBJZyA?qaACyN1Ww$%DjxUq.wAsX+zX+w!rGlZSXvc!XIzR@JWlsV/Kk%P&pGDZVXN%&MrD-Q%akRzBG@&gZuPOFj+?/QOx+mDfd$Jt@OrhJ$;p-pB-e?Y
check grabber 3144 sPnBqd%P@Tp*dgVBRZiH&;CVcE?;NW!EsPVZCQ%ExYpCnp-$uZNHBH&LhWKn1VOAb%WdcWNgMtezYVfWiRQl%xR@hJYHlnDeYl&pI;D$M.DRxAuvMQ1ACmsi
check grabber 3264 HaN&gM$XUW!dRey!Q+vfQV$.vhmKvFRgjYqHW?ae*tBbCpdvHYf%RVjoGvrQkfRIfgFI?+DKCulAvqfPbqnmAYj*RzTmrjyRjL-HOwDKyV;qrXrDfUDWalRS
check grabber 3384 il$Q+gVPoMuB.KQWqHfv@/rcErBm/tjso.Q%$VCEBWpqb-aIGFZNzDCAJ;gFjTRNi+KLz+bDIASh*yM1!C$dglrP@NjtwbuoNhQvjahUls+khb?ocKaE$Egt
check grabber 3504 yQrPFa!z?L@zw?JMoIOvBkBpFOx%.r%mbSZk!Vf?E@jS*EPGpLNs$F*.xNXBmc1rABizxC$+okSelD%ztai&djXoge/rfrX+l;CucKEL.d+$IeCSip/FnMUV
check grabber 3624 *BkE!JQw%JjyzgC&hMblG&yGYNpGoF@gUYhavjuTkdKxv*&DNu/&XmUYorRIn-TzZR&ZCiNHQobsDvdkwp$eZcdC&YChch$sOBXpS*AV-g1SOY+uvPW?MUnM
check grabber 3744 d/cr/TC$yih@GzeVqhqDb?hzoGz%V!jcYJZsKg+TqdaJ/V$Z.&QLQd!cdqmi%SD+uDdzcN*LwcQyqKHKypd.bNuOAsmoxQ!-rSKC/$IjZSLM%IoigeQCbF+?
check grabber 3864 PljfB$vR+1bFTwrM$NBs;m@!U?UNMRip*AjMoqTwOkm/%L-!n/1mfCaiGrv@FboAWGiBw&wX!?t!WVDPK.uB%oKhijga;X1g.vQRovBsX.mCQupeF*dC@Vtq
check grabber 3984 dEoCFWFLnzFv+S?fTxGg&LpRsBpcTK!QgrVtBS1iDH-YS$M;1+wMFDzPXAZfR;bf;OnlKV!an!LTl@khabz-Hay@?Wj&k%zdDpfQzTazwAOY*DSFt$ZcqFxv
check grabber 4104 GKFikdI&clkP-hk&%-J$hr@1L%dVrLpRpA*ZzvPr&dBka+&ZBGIP;N+fPErN1chZYfXR$BgWlYqNexIbPD&%ewdBs$?Uq&xNCBL/LExoPL-ZRDfbrNJ@CZd@
check grabber 4224 .ePLM/fzwKCDv!ACqARptSKZ!UpVpW;/PgKAQ/wFxOyOIWA@h;?WYau1$BdpQYms%CFkWPjKowgLQRTNZY@cvNSE&ousBSjEOxcZ-Rv?e/CxSQoVujXAeXHB
check grabber 4344 C.gBzePCMsQkwT*bhQYTzuWJxbeOsNIHXwc1o;$&HuGCquhqSWS%!Mki!lVBZ*tF!y$jVQSnxM?MCMYbi@-@Iw$-p-?oGbN?sIWu&IlA+D@fdl;oFtBIeEl@
check grabber 4464 *EWfNQWLeT1LZHzs&g+pCQqiU!VKp1!FMYgFeF?mdbIHc@Xrtr1hSHLVpDz?&;rN$xplDRgX;wO*GB-LD%sfevqYw&VdrPeo%I@vLZBT?AacAi.wQVGCbyHh
check grabber 4584 $W.vnjmze@fvNKT.mxIrPQKkm1qXzf+aQ&X-lcA$SuhqzKAJZ.vEiXFM$faY&FM*bgSZOdKZNfRxKFiZjvZUNzs!1wB$WRn$+jPDmXJHjcVJ@SnxZF%UFqK;
check grabber 4704 ocLFXYinF*vHkPatlIKNzUwD.DR&lKYU-TdE!aV+L*rCfIFW&u1XYnVCWo?1N?eVnpd@flzZre&NKS-eyuZGMxrCYoa@x+@gZt?rdXNHRoF+Q&NgeaD$.;b/
check grabber 4824 ;TRzyJtTwZjklgI.Lf@dAPp.vXpmqYhWGCtwM;?tSRN;pxtjydKBrqngSbQR+bDmwZKpTgNq1FA;Wor*FQ&ustSqc+Nx?w!OkUuR@LBoOM*vXco+joqIzgzN
check grabber 4944 VACqdhOE-OEAcAYNsOKeHAEAC&ER&orAZ$esn1XYZWcLawNaTJdPWN.aOANL$AGsvPGqvOzt!eoqFVIDzp$%*a;*qUah-+OkwtDUgm-pX?*O@fiR.RPWUihG
check grabber 5064 /jwyamc?JhTE1HmpKkg+%y!Wnyj$WOLf!NdGP+lcxlihHFKPlIEsMv.rEZ&@acu1k1?Cs1fEz&hA/dBYbz$wH.cz?Q&v&jQKgcINAjDgxDxPBh.k!BPCu?YB
check grabber 5184 /OkvxtM$*D+lmrKQf!SVqsd$PbOWMA-M!BnVdfkJ@?IUhoyFZFGCSYxX$yJy*OCT1h?MQYeF-r/PdbZvHkvqU&KWzHMkHFoEZOrmC+YiQrIaqT+-%dw?bmLA
check grabber 5304 V;Pl%uHRs&1/D!Ma$vwY.GCFOj&KzYs$MaSb.tcC.rSG+AcK+lWa@CTtakoXZx*FGdL$JWVQ.DlLB*a-Pqp+sTIUOmbN.dFX+uW!ML+VZpvAS@%UYlGMZvY.
check grabber 5424 DAazMhCPd.cy/WhLAiI1RLT@CGzijBA%zD?uMa;+Tsif+/zU$mpT/kYL?oVR-nVXewrxTUJl!PRFOmi$u@sue.stZeKR;.@ELWMFT!W?t;ghL$qaWRrA?$OR
check grabber 5544 @Phbrn!NlbH&hPCUsF+wqIs$!f@ouGeE*/XyJZNRAqWEDs;XgJ1o%jhg/;xTNWVeY*1NdZ@Y.ulCZyreXMCqfvDaL!cW?IoJu;Kl?Q?NAz?XvrV?qsvT;QC!
check grabber 5664 bSFm&RFntFWlqKNQ-V/vyHQeq@;!esSmxh;1Ea&f+KGD$VrPVXS+wqQHvUKrh1GMjk1MIpqgu;u&ZxydMT;VCwDjzqr.mEZF.qlwc+XpxdZPhert!hWKpX!N
check grabber 5784 &IK@frYno?e*wG+PAsbf@vu?GIGM*FCLVHqMUhBogiY@E?tuY1U/SWyi!Xsu*ZKvqDyu!v*NH+FeNnquvs/UiEMCtQSQB&DEa/DNR-KP&;fEUOi%OKqvGIZ?
check grabber 5904 jfy&cOSehRT.TumKj-1lTNVt;J%V?MFtruAWxUX+pi-ocEhmiqCp?YQGjNSvY$a.nBa&x-k-uK+U&kaVvMR/*mvBiPZ*BzjaTzyg@qvjPfgG@X&Iez?JQwQU
check grabber 6024 XeznUSBb1sZdGJiluhdefyq;?XV/vey?Dnv+*zC/%KlQZWIQlvmS;+iyvlHqXdCpOEGaS;y1uvZfVG*uwPnHrdXgjHpHowrt@YHhZmLUA@QbZHPDyqg-PIGM
check grabber 6144 LVND!vMIxyI@VcqNQ%y$Ad&cmytXEv+wDW/d1LnDYIYLagNDW!Ys%ACOcw@nGy.LFrD1H$LkqJtL%HN*hdMdTAu$1*mlsymWs$A&SVEvUCuvyrT%ek/-yKf1A
check grabber 6265 LI*rvA;cb$e+itjrP.MnGcl+za-Fnv/+V?GTj+sZgJyqZd1?p+ah?xV-VXAd*cY-f1rWaD!xD%XZ@dlIvsbyoq&A!UgWzg1qnfCupmvBJT-t;rXJ&H;%oAdF
check grabber 6385 ygz1JUVdnmGM+V.sVm*JSWh&*YUNHnRsxkaNBG;ME@HoGyXl!@KBrtxG+zoQvjOFfkJTm?gDx%WCAyZVy+oL.Z.iLkUJ/HCXdTsX%DylWHS+w%$FvJD*lM&G
check grabber 6505 rmIeVcALD*i1&yrnFSdsPgDHdoFLAR%D/zZVelYUKZDARKLlUZGY!P1f?yxmCjeLYhc$+Dw$T?qzZFpeQy1+aHweAH*fQhb1u%bx!+WwAUcEBwlawSgeZeNv
check grabber 6625 bGDlvhX1IGvwKsHFZ$f$qmxDXSwbj?1ij&w+E/GJr?fWb!O-uV$wI!cG+IjwKmx+UowmSfkUksexFqe+$LCBWA@&gkNiWQ1LkMhm@USrUF+j1%DeEt?/A+sZ
check grabber 6745 XU@-xOULDM;-bsJQ&.tH!IMngA&PYX$LwabNpsPugbCiRCtvSvpM*iSeT1nO!xJor.FU;asG1jq?M;u$YdjR;Jvxb+aeqdb%!KwoLCxZf-qSbt?b1Ub@yPf-
check grabber 6865 x%!zTOXvIc*cYQ&j.T.c%p+qb?Y.wT-Aof+JKl&hitd-hFUWjDlGV$/KEXUec*tIxjO!xTpBhnPcMvG;Vs@C@Jvt-YqYUu.JHEseio$-$fBQ%UlGoUawl$&t
check grabber 6985 EOnAI@;lQXnx%1u!krP/dkr-JDh&S+GkL?sUPu1dBWTejRtJYcGiBWhSlIgd+mSaXfTk+NAY;S$&!GQkjSo1%jFumjVdwAVzcC%qerz$!s/rU%avxYjxn@KA
check grabber 7105 RFD&RhdHlJ*uGxY*Vld$w-GRnaj*gib1TluX+-kGqf?xHxV*K.Vw/CvZsFyb@mphciuLo1zPSQEZUjcvm@aOIo&Etg/KvmU.cOG-wilXdIpyGWOr+i&;metf
check grabber 7225 rwF/IXpJEg?J!WxaUC?fKdVz&%Y*-vSH+fS+POrpxr/pWSiUZPR+GZJ-yQj?1YzOHzxoKLFxyILXFjyEYdBaMzQvNKuLmW%ZTiOzZPuHV?QFJ?rSJVivxMWw
check grabber 7345 l@/iQO%uqvObeP%lkN;ikbs%jCUowQIXoU$Kk&nMP!e?DrF1ebqzJS.dU;1?sF+O*TkaXEa+IiB/Gx$IOc%nEb;AVAxfKpAt+uXYtC;XQ-yK;j*&HUgO!kKZ
check grabber 7465 fR1fhWgT+d;Slm%jGHCrRLnIDUDfNKUPAjCUsRCIECmd;iZLA&CBlyzX+zdmcjT$gPNUqkF;*ahK*cqUux%NZrSAxAs.+Y1FRirAFALxX!SgJUKAgS@*zTzQ
check grabber 7585 U.DK!GsWi.s?l1KziFWj/nwPRsd;Kq$NVGC%QEFoD;?fWkz1sr@Fw&Oh1;HSUfA/OplswlYE+DvzXoD?e.y/cqbuK?lnmcTycFQjoAjJRpWKShOdP+x$kAv?
check grabber 7705 l+n?RxuDYhHxORkXq%TvUt/*aAgo?b-Ded@.VnMtgDIHrik*aq+@PV+PCMenA%JiHs;*wSAtfL;A1QGBasV@cxE-qRzpQ-afytQLsIKoNz&eaQ$w&kyACX*H
check grabber 7825 Djt!H1WV.QP;Or.LHsEMiFNfsjU-jdDFtcRkAzyzrfysMoS;mvGRHFLMFe*aKieotFATGh.GvsN/ylYt/*$ceFy?lyXHT+gm&FO+OoT.@eyOBToY%Hatp*oJ
check grabber 7945 dNvo*r+/YiezFzrbPnEpVc@rm%sRfJWrHiA!XHvGFiIs?VBIk$ckEbU;LkqJNp?*UXv/aPy@u;W%.ji?L/&OiIqMrlIde/&klX!n%FU$x*HmOaQ*1NB+JY%f
check grabber 8065 cT?$?gnwr?;X*$b;MEOzBf?sgDe-IbsLWr.f!gikFemL.RTFi@lsxlLFOHWy%oxQ-/%r;s&Iw.iCF*N-YbWt&O&uf/mvmiemwyXw-%1?jBN.YxHRIrk.gQLz
check grabber 8185 gdqNmRTjwYeP.V*gLD;IHt@nZ/s?qkFSJDsnNDoXlpchHriV-pK1S@*hw&MrP&LtIes.SJ&nWuzE1NnwlQZV/yHd*MeqbN&j;mIAdrE&OeTd1+cC1l&ZOR?l
check grabber 8305 .QtK;Ploeh;iT%1TOUBcjt+?/?xTFyxviN!R*&$H*c%Svt$pZEe*ULinsXTeyhGZJp.&*pBtIhQbfTdxbMNcJYNel$WRBa*Sz.xaNhyBg&NLKTHTJBl$v&YC
check grabber 8425 GtrZym1eaD/*FyxNx.rUlJ!Di;@Mb&ho*sM%/MJSKWjY1Pv/
check race 0 %o67S99-281J172D158t97g74-74*43Y1799q162a74i74.74X38S1537p301N119B154O1840h265B74x74a19&85I293E122f246C27U
check mover:0 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:1 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:2 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:3 0 FK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC
check mover:4 0 FK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK
check mover:5 0 FK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC
check mover:6 0 FK
check mover:7 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC
check mover:8 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC
check mover:9 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC
check mover:10 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC
check mover:11 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC
check prop:0 0 PTviwCjbDGR134wV*wPBGgKrVCxXiKghPOZfafy$HIpm?EOp&Mn$oCF@*X$QkhbsUz%PYf1dVJUuSyI-SOXyl*IEXYiGHfczSp?BwSNJAfBtAVsFvjSaWrwv
check prop:0 251 aRGSa*I?QO1&CwYdmaC%&AWtd/KP1q!GgRt/@NSoL!tKsnYs1OlqXTM.JM+B/s;dr-RBcQxrkLoX@!$F!fJxRbgx*!RsCBkrGR.TSoPJq1WhIsLhMUAph@VA
check prop:0 371 Ow$VBOxPBQbdrywD?v?nMY*oG;NU/.oc&kHryMRJIc*OfpZYOF-DnwsFzjWXuAe!OebmbkUsY$h%dOn1h.*-l!/.$h@WdXtE!z.qHurRM%DWIdlVl@fhFn@?
check prop:0 491 ZjSlZ&nHVMnc&qcUX-bxdhD+W+Ptiz-jDQ;vYouiLEZ.rz;kc/ZmuY*JX!m;Cijmyo%zFcCmvJN!pbuxZtU@/@$L-nF+ysjMaY@f*%UTl@cVe.RlyfGCXGLb
check prop:0 611 PtgaNqw;x&1EmypLs+Oip/u@;otLPlsRx-oexpJHsG2tBkdYWrYu;.$igsGOypH1ny@dykMgA!/krLxoKrxJWyFMZlDu*sy?@dxclAvYD-io/hStyui;d%1h
check prop:0 732 iB?z!tWTJUu/MnA.s?QB;Up@v*GA?*pOkga/SjuPqR%f%!nW?whq*Jo%cWm&hEumUMqdpwjv-ng/kE$sGAEzBiRVfK.PZvutHsgDHQ.r.bNphehD&Fd&P.vs
check prop:0 852 MkAE&o@Y*ZQNhJyBz+PqG!xqI1hgzsNVr1HBJIgvQ/EhiYjs@rfrUskiEjwLNaNh/Lgi/s@Cv-nbCTuNQD/LWYDi.abPUYv?urlDSc@a@v%YLwS@om@;W*J1D
check prop:0 973 $tS-ENw$.%!h&PJ*%GRgSUfrkBYIp@L/BCmYW?KDH@;@k$jtuXwqQmVotKmG-uD/ZGtOBKrcCp%1oHuVwd+$&@YGK.1KriwhcX1zWTGDqAxEWrIWZHQVkwS$
check prop:0 1093 w$HY./Zc;-uc-vjhmJiPfUJU%QNZ$glGAHp@i;oYlmKja*PlFHEPEw?FqsPTCPS/UZOfVjPerVN@Ri1pG!F./qokFKsx%ZoManEid/H@nMEdaqRfpGsuzfIC
check prop:0 1213 R/1WpfG$Ua*cWQ$oEGk;DV-@ycbWnloMKTvhFp/yxBxI$inCHtUMIKbh1.ZGncIzBWGbIQOxfXf/&tM&pclL1dk@XAHl;*bmKpKd1!sw!Vo$w+hSpJd.uN/-
check prop:0 1333 FLAF-HKekCRzCfEg@zOiyR/fBTGX%UE*mOGWJ!vIHohxfVsiz?WcVeMD1EnpSc*%djJjV$MEyN1cfg$lk1Pkq?ASFmsbQ@x+kUiaUxWv$onIZQ!T!CUzn*-z
check prop:0 1453 PcFhVcQNTpW1.srYm@BM-CSxoVFXSIN-HtfpvZzjJvSyan-n&so!moyM.$SCJcPQURFRuHixLZGA$idgT*JzP?eoAVj@fGm+rRgx-eYyhNnqSizXRpYcP?em
check prop:0 1573 AELjyAeRdPS*+n!W+!w*/EhzkiQJfGK./peqkz*Ud*XA@VGRJSBNKmaC$cABhmI%RtTbOHM/v/vsRlcJk.UJ$;AHqyDSQasBySwDLq%YDFEz*xhM*+nYePSf
check prop:0 1693 Or+-!ojGOQbAYniDdrASJfP-cA/%*tgGTbpkIA;1*uZm.jpqI;D/cqhfZYNaqaeScN+YBEX$ReqaYdlD*CKLjzVIL%VY-w+JNPbLTLeL?$MgPD-xyXgrkLIl
check prop:0 1813 cpwxtIqtq!SBXkQUoIpocHxn.pPxVi%Gkpyw!EYO$+1QJ1N!TBKU1dDa!snsH;+ILNcJWSWo-EYVezi1@zNWVWwoB+xiWAw.MysAO1dcDgk%TiZoyw+%RIYV
check prop:0 1933 &c?j/KA-I+kznCvRoXu.Ndek.zk?wJRIviHsTPbDVyxh@XC&TfP%VmdzoaJw-c!FBcV1?ZU&kCGFnKFgW%;Gpkj%BarsUimVwcuoPS@faMSKFKfh!-HhmBbf
check prop:0 2053 LngDRli.@RCeM1QE+%ilxV1&aNt&yREgnGEgB$viQVKIBQwAitpB;MaVG1eNn+X%ESL@MHfbRNbmZOS1RwdQU?vpelP/1$NTy;D/F*Cnc*iUr1QOdbfXIcPR
check prop:0 2173 ?HUN?XteAjEe?IktYcDScrGF/fyG+h!$He&ue;ncWouXkjhPcFCX!JoW;G+jCwgTvLnMCRE+c@hKx-!ZWtvlRo!L?.KjwksFj?!Wn;KRpeWCLM%wgdQOUZOh
check prop:0 2293 GW!IriXyq;%r;@GjNLu%QV*p;$VMc.nobmEDo%/qGqY-&hoSa/k$*hgKlH@tN;bvEKrNToLkfkQh-w+dzLpWg-*yvzvoPjx/;gjDZwZiqzhvInu*tMZCjnU$
check prop:0 2413 ArFRqfYxwpHIK-hjgKXy;Fzc?dI+TGJmqD+/J.u!r1wyIU-&*-?RInOfnza/qfwKD+@EqznQK*TLRVLx&jygOcQ-E*LCNalT%n%PmLCo/PrW$cry*@!p!/!R
check prop:0 2533 dG+ra&OrA%tq;k+!+JSaM;pGkRF@HD*DP*DazhIRSnlDZpSz/vCPL1-/oI;j?$1dv?Df%Zq*W@p*f!HaJCH+Lk?nu-oRgob*WI&UfdUpoiWc1.Htgrf?naN&
check prop:0 2653 vRsXi%Tsrs@Ivtk!rWfVDF$lQHKsBoWt?pKefBkGB/E/CIecBCTWTjcBTAbd&T-Sek%J/!/bq&yShHlzhDy?!$&SO/F+RKmYyE$K$UQ-pNKRVYb!ywCXPLlD
check prop:0 2773 LeOPKmbG-Rl-&fGaX*xeNUm.TmM-Ibvh&HXWP$fgjy;1xdQWtKjSz!Yuwn!UZxv!JqTcjcgGOVB;-fRuPDdg*$zfc?+awIFl/ZWrsB%sHpcq/pyxw$YWq%Ea
check prop:0 2893 lmXIT?btvRJMdrPoQv-F*QG/$JEjD+LqrWlOiIOzgY!t-CWVq.eKyAjADWiE/lZ&Q@ycZNb?V@NOuKne+1bzruc?QUf-1Frs.jLGOHs$GVgCYT?cbRgqKu!Z
check prop:0 3013 u*!eQIun-gzJTNSWkslLVKgI;iAgmlM%eygCakhHSV+f&Qc%othGZwKOo/iqEneMh&?jIjZEnoEATHpzeNQxakX$ST1gUjnclB@;bMTVuJFBF@blU&%GTX!Y
check prop:0 3133 tC+VCIm+!sgG?LzluLNTw$R.lV/GQF1B$huHlfqtmlVk@EH*yutuspeIMEYLhP%na;mKG@1e;j*ia%sGx?+$KuivuvksXGykcHg-?BJeSstGJRPncFQDl%Du
check prop:0 3253 UCKQqxV!ky/UsXRxLZQ/&*&@NDG$rufocX.?/RutcEUboDzOGErjlQMicPbxmuK!cGpZ&Ml+%xMLz;TCyFIrNhDQ@QH*eW@yIzmMCZWAKGLeIY;SbBaHoMlL
check prop:0 3373 xpxUVAGoKUO?El;lI.Rb?yJvfbkqSIT?T%WK+raLfgHcep$J*LSvqbBICZtf$mhMiA+W&DfsC.eS*R/@N;!%!Jj&iPb+nEGTV/-ZqFlndaoWvr?;h1*qasYg
check prop:0 3493 z!jaSfiVb*QiMBCrR+dRA;Xu-Sj+&ZgvRXj$G$qfbMYJNRbDmgX&IfsRbjscCHU.ifdAMDYVXePae@KqHhuBGELZ-?twOkd+vUhLVuk.%oXOinC1FqsVaZ/p
check prop:0 3613 *iD&-?;+qYO!xQ-$-x*EP.pTaiEdCbgCH*RPj.Cj/PCoIh!V;Udx!@QMxcSYw%@uYq/+uCdSnErpWD&Qc@+eoZrpWxUGAS?yas@lBXkik1E/sQvfC&e1$coq
check prop:0 3733 jMqN&fo.%ASO?%tj*Rtr*hzTN&epn-+QclpD;Qou@vRwWwsW?hG*VTKqJkAHk!R*jHuBy$UE-Sjd1PbYNZ&GusNbfXVXe$RsKHpTyXohPiB@xGrq/a@Fr?Ml
check prop:0 3853 yLwOUmaDbTlu*eiyOJjGr$YsKy-sufPTzt+A?dxPWyzcq*EguQxQP%H;TYLwX&FYC/ilQTU-dM%;-&1Tlr;f&/+ZSKzw1@ISsn$UQYBZQ;YfPF?huJjnEqXn
check prop:0 3973 v-?ZFtd!oHR@X$C;EK!r1%Oe-g-J.+tn%Ku?N1.Qd-Bp/+!JDBy?vNavlQNQhT$%CLvUYeH*mnakg-zW%p.EXrzFHGVrEMJZ!;RwcBzka!/kBS!-*dWbJG.G
check prop:0 4093 @mUVcf&?;rYPWUkTfNm%qaBmBfFOskNmcukZGfVUAuBjQ-JrjP?KRDvWVYOPTHf/$WF.-v-hXzQ+UFvPgq.Ymph%mLl+VADR$dn;CPOB.yhNe@AdDWn$bLoe
check prop:0 4213 z;.!KXf1F;AB@Hqr/XhgEx+mnExU?pmPx@-Tv%fL+B%-tMz?ChYV!nt&GaUyqJlGq.OcmQGPwWYNP/Xc%Hp*LhG1ZLP!InZshoI@o+p-VzjRPq;UI%kh-YL!
check prop:0 4333 rLhjygUFQ*ZkR/jbZANQI;MsPBF*QsB?-pyONFVlWsfudRQXl1aN&SO&NUzGZrCUMH%QDXUzDt?wcA?qTrQtZ?@UHQyMHxYzPNTy;hWLMekZj!ovCnZLe&SY
check prop:0 4453 FCMEcrb2AplgHt1FlamGvjue*QiRyt;qFschXfd&ia@m1B/qoH+D-MmEsA1$Wf/GlXoWKoyLgvF1QkxnqR!YtSUXvM/F!v&%uIYb-/jEYq+ceCeCohr+vhkG
check prop:0 4574 .riZYrBYQTgXYB$v!va.R-!@EkQguArV&.Yw!izbPKxC!Y%@DmIeMB.Gz*MF+a%VP/RrDjXxwXZnwxQNPuKA%d$lpuHdyEnJwxgoXILRGzVB@UrnjSnVRltO
check prop:0 4694 ouchQBlJEYshbg;ANdk@L@Uc%s@VLfvMDz;r?bguiEACiUhB/OfeJ1na$H;Kx-a?W@HTagQtp?eaIL!Ch@Jp!yaNGJpXzUIo&xGW1CALE+FZ1qjl$AoYBL%H
check prop:0 4814 NwGmATmHJOs$JGLFbKAY1oU*Z&CjSV$jmkt*/SuzXmB%paj@O%oL!OdOCBqhvPZ!VyrEnJqUDElwe&OQFHvf+RMicH/OCX@SLh%QJHo!OyS/&kfSF+oalgFY
check prop:0 4934 E/Q&k@EAoTpD-pbw/XIe-h@KUDqpBjdMO&dMyRjfT+aGi1!HKXCgaU*WQLh&zMDydchFesTJSmnmrGeAa*I?y/BY?xqMBrK@1ISbQW$eIN*E1%W$GyjZv/?C
check prop:0 5054 M-vja@YSkg;zM+r;spek%;C1uHM$C2ZIcu.BNKOdXQFxSHC@d.vhurFerKC;tzefUT&PSraNrV.nhgYBx;ou%IPoEKub.-W;JjHMHT%sJb1z-%S?INysBoml
check prop:0 5175 HoTwD.;Ky;PvY*DpQy.!SAwfzE?VRUCwEaTs$-U@QHEgbIaha1L%*VqWgt!t.YjtSVQac&pgpI;fNRqikbuIlwfvY1PpkBhPgsdBNAREvXHk@&dpWoeC-Yti
check prop:0 5295 &rjGnWz-oQtshn*HP%Zs?sNYvGuqlZfz!tgZYfHuRHkXPV&$e&l/InCoGctcmLYz1;kZu+LZfHZMu1!wfT&vcUiY-dsDMigfIJbM+.%hMRQK*KBg.w!my1ar
check prop:0 5415 ;Y1%Bnv%ZMcGa.wJ!?u%tYmSqFaWV/LqUpNyTtLKyazsT/NBFy!EJUvO$IjbG.OkEDARTPfAKCKkBQOrf@nl*tRXGsOQXbUVGJH/LD&Zg&TGnmyfjcPORTX1j
check prop:0 5536 !1NRVZal!fCU%f.qE!*E;smlIa+lI/JaYsbq$FglJthQWhag!TbWuB&OjdEh?+nr!S%Si$kr!uoAVXvXoFZC/z+U%aTJ/u*ngnTg$?jw1VNAwPM$IQne*tIW
check prop:0 5656 fYwvUxHCnqtQhWZ&A$uf+l+A-eqFieTpHpWfEdqKq.mi+CWJaz*iACXQwdIwbt;W.yn!ZFfTLY!-tGK*zZTDszI+Q@-/+GvHc%J!XtNulmaMDzr$WU*lrybV
check prop:0 5776 rEZms!Em-+SN&j/d?CWp1/jPyq%dILpvH%znosgClB;Z$y.aM+OiAUtIiDXuq!VhsqVCx+hTp!&zyYhM-xZAdnic+Q@lOrBi+RTfn?Ix1mlvN;S-cZIqN$Rc
check prop:0 5896 MgjFck;vO;yk1Sfwl%N.RA1TMa*lEn;-bCVfw$LJjNqrXow%zdh+.-rQhTfw-tjMqYojobG$MoOlERY$mCr.KP.BxZ%@Gv&Z*+NkeordzebVGxvW1NgoIakm
check prop:0 6016 wHC1WinCzqLzPf@-!hIPsR&TZvAnHrkW1xpBAIyP!ZOzS1z.Sgj;1Z@$EgFmZiP.YCrF&CKtI%+IjrKQ+uS$I@glV/zvjxHQyZYJqKHSLwoyYbCqt&%oQXcG
check prop:0 6136 &XB.;a*eagZoGBQAg@EzQAdT@xOpqATIORFNWQ*Gjb.EPko-sQzMkfiL;GqwWpSJwz.1*fy$1yGoyzL&BzZkLZ+frcyiUwU$?eVaP@AprG+*KkDKhdzQ@PeA
check prop:0 6256 ZwqV&X$?YH?vcgHQSEPIgqV1cIvQKYp+x?LTSZqoS%YzDYZ/1oIr!GTwR?wA&JAK$@;Edc-ymHCc?rvrJ%ExJE-kuteQxd;!JloAP.XoOD@Zw/ukjO!JN/e!
check prop:0 6376 mBMSAPjxOxVgfs*xXwK;o!Fc%!*P$BW.z?PgT?GKjgOakAThuZYEv$cGx;VeIPhUf1A*KCnGahWEZdSEhO+SBMm?UYgSRQfIy$DI%APCVD+-;?-JSXl?GABF
check prop:0 6496 !exVC.&1QFeyVaZyaWaYEQPX!bm1Wd;UKEQ@fJBfZL@ACHxoQG/yJ*K+;tVBZ-J/Vb?E*d!OSodL.Jn$%QiJgZGSk+VtreKh*C$r@wsFDAKblTBzWPX-z?FG
check prop:0 6616 objP1Dz.ZCn-hVF/Q*/rOQ!?G;dmZX.xPIyeTJsgS.MpwvGMTI-XGlW;UDN%UuK@;ZkMDohH!q-C+Ao?*wQ!?yBzWNMIQi-pujxUtZM1VLKfwXKiosX!Wt;w
check prop:0 6736 FtUSPhkCD&N*M!b*GUM@FcNnYL.rdMVEnOWrLHwoqCEw*DItEaBPchX$*ScrPohr*oW;PkU@!N-lj!EjrkFaKcVbDX%Lr@vyhMR@P@nlv$Ijv1PWIsdizdS.
check prop:0 6856 nRCxCDXZBaX-tUd!D&eB+gLqNDiowsjd@mVJ$HUGXSQMBVp&s1Szu1WqI*S;/nb%.MmxRXHZOunASLxJ&cZqrzupUE-+f/%XOCUOp*1MBioZqLkY$WkzodYt
check prop:0 6976 bO$HVJ+$oNxqwTBh.$qcEQI+gUOSaYBntyGdBpTKvYp1gsV*arVjzEZG$P@Bw&CLujpMXF*UWnvr.l/xlSFLEv/EKNz!stE$n!vJ?wVNiOZfqnxpPOa+nvo1E
check prop:0 7097 J1&jcWi%NrL!zmpGud&XDLhmr/ro*YgsRDabYn*sAvaTShEzcZSa+km&jwEsWVArI;kN/KxV1bWsYftP1-?sG*AgUZtOYwTNPMoXneYLQ+UmHSGnEq?EYTer
check prop:0 7217 Mfuvb.oY-p.KO-rdT.@PuArwFvMDPIHAIxHEn%WFRAHrN1WdKbEJ*KElYSvt;Bv?TBeY+lDpPIsBEB@BbNy?yr-F+o;ygN;NmS!Rz*RA+&RaAKTEB/+kHP/R
check prop:0 7337 J-L+/!PQk*kvjDGOcPN&VnUixe!Vzkrm1g/!AFwIxWOgITwiSYX+%+UumjIaGosyFEYpFzJtksNWZ$IxgA$nx&yB.ExSoBKZ+!ihIZzsFMldewz$OlKUlGwl
check prop:0 7457 fAjOCGp;K+U-!hwOCbWaGLI@RQYDwg*$jtn?WTnj;snHzF%ERHgOEq1wnwbNfQW1yQYxVUzljPpPeYctGIGBxgZe!*uqiTuRl&/Oa?e?k$Mt1-&OltvokCGH
check prop:0 7577 -S&SFMgt$@JSr.&V/WdMqhHi?tzlmnQGwDYg%wE@&WFoejR%f;iHuQxtdMgaFkniLMZqbH/d;cXW&INtayWncbeObjRCG@awmbhrx1nz/p.C/l/J*kYZgtVM
check prop:0 7697 n+K-qEGeHCNcH;AcsLTi*giOxVGtczLqbRq1pI*NOQ1LeIlOSfzs&a;WL@&.q+u/&JfR;uw1o*nZT;/;YFIg@-f-zp!oXsJzj1KS%*AGjZXYH/-pIQZK%@FH
check prop:0 7817 nSPNar&/FBcn+IiK+m.qarRmAi;jd*oJ&s@etQPJ@gcZS/iOtfwR+!DZGdx@seTLKOmg@hWrqfB&w$/VaS&turQ;iwFK+bgAcb1Dvd1IQAFiCRMmL-/jNkp-
check prop:0 7937 JuEipoPbgLc+Yzfa%f/QghGIxpJkCJfmeIg.l.tGBlnFjJyP?dQ%t-Hq$iNWrmlxXGL!iDXc.xy-ilvaVnJfcuMRtezdBSXrYdxr-yeH&WApI1OehoG!OdOX
check prop:0 8057 yoJoMcIVaRgisQlZeA!B%muJq%1-Vi@svo$l+*.NoGYtapfZpAblzJPVjtNuhF*pn*CoQV$KoM$Jz%d/lV@wYTfCDQwATUC?v@;PfazRFlsu-QZgV&sm*J&S
check prop:0 8177 rvA;sfcB%$JBf!gn?JPt&$V%dIgIVChN/U1/Mo+;+DjXhH!eSDOc;Sd/K-/aBDQ@?IhH/*&*xUqUi;aldbQ@jW!lKNe;&iOCZL$ksvepIwovydqwkFs!d%em
check prop:0 8297 gFQT;@j/yQasO%lQ-Aufvb-XQFvGR$h/uI@+!f1CMFpdgWukiqocgbPrE/bwISKpkftQL%@V@NvoR@XRyLlxaMSsrE;LqN1IaR-wLnYSkFjXFM@Qms?snO*U
check prop:0 8417 N1SsC1ncQ&YgaF%CESzSdD.@!CKmiSQuVaqXCXVrNlf*tqguleBLqvB-
check prop:1 0 %EKntlVxhxF
check prop:2 0 dcFRThcDSU$
check prop:3 0 tNbQYRzTA;H
check prop:4 0 &+epPEqsYXf
end ae70b5dee7bf3502
