pogo-replay 2
recording rules=2 ticks=8503 finish=8503 carrots=0 facing=20 marks=autopilot
identity name=carillon map=08b9aba15e7595f7 tuning=1b33dbbd1ffb509e inputs=9f564139691381ab ode=bb85c73917633a6b seal=4f01e3894e063a18
rules 2
level carillon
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

1 move=-0.2,1 yaw=16 pitch=-4
1 move=-0.1,0.7 yaw=12 pitch=-5
1 move=-0.15,0.7 yaw=8
2 move=-0.2,0.7 yaw=5 pitch=-6
1 move=-0.25,0.65 pitch=-7
1 move=-0.25,0.65 yaw=4
2 move=-0.25,0.65 pitch=-8
2 move=-0.3,0.65 pitch=-9
3 move=-0.3,0.65 yaw=3 pitch=-10
2 move=-0.3,0.65 pitch=-11
1 move=-0.3,0.65 pitch=-12
2 move=-0.3,0.65 yaw=2
3 move=-0.3,0.65 pitch=-13
3 move=-0.3,0.65 yaw=1 pitch=-14
1 move=-0.3,0.65 pitch=-15
3 move=-0.3,0.65 yaw=0
1 move=-0.3,0.6 pitch=-16
3 move=-0.35,0.6 yaw=359
1 move=-0.3,0.6
1 move=-0.35,0.6 yaw=358
2 move=-0.35,0.6 pitch=-17
1 move=-0.3,0.6
3 move=-0.35,0.6 yaw=357
4 move=-0.35,0.6 yaw=356
3 move=-0.35,0.6 yaw=355
3 move=-0.35,0.6 yaw=354
1 grab move=-0.4,0.6 yaw=353
1 move=-0.4,0.6
4 move=-0.3,0.65 yaw=1 pitch=-9
4 move=-0.2,0.65 yaw=9 pitch=-1
4 move=-0.15,0.7 yaw=17 pitch=0
2 move=0,0.7 yaw=25
2 move=0,0.4
4 move=-0.05,0.7 yaw=27
4 move=0,0.7
4 move=-0.1,0.7 yaw=19
4 move=-0.15,0.7 yaw=11
4 move=-0.25,0.65 yaw=5
4 move=-0.3,0.65 yaw=4
1 move=0.75,-0.7 yaw=8 pitch=4
1 move=0.7,-0.75 yaw=12 pitch=8
1 move=0.65,-0.75 yaw=16 pitch=12
1 move=0.6,-0.8 yaw=20 pitch=16
1 move=0.55,-0.8 yaw=24 pitch=20
1 move=0.55,-0.85 yaw=26 pitch=24
1 move=0.55,-0.85 pitch=28
1 move=0.55,-0.85 pitch=31
1 move=0.65,-0.75
3 move=0.65,-0.75 yaw=27
3 move=0.45,-0.35 yaw=28
1 move=0.45,-0.35 pitch=32
4 move=0.25,-0.15 yaw=29
2 move=0.15,-0.05
2 move=0.15,-0.05 yaw=30
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=33
4 move=0.05,0.05
2 move=0.05,0.05 yaw=31
2 move=0.05,0.05 pitch=34
3 move=0,-0.05
1 move=0,-0.05 pitch=35
2 move=0.05,0.05
1
1 pitch=36
2 move=0.05,0.1
1 move=0.05,0.1 pitch=35
1 move=0.05,0.1 yaw=32
1 move=0.05,0.05
3 move=0.05,0.05 pitch=34
4 move=0.05,0.05 pitch=33
4 move=0.05,0.05 pitch=32
2 move=-0.05,-0.05 pitch=31
2 move=-0.05,-0.05 yaw=33
1 move=0.05,0.05
3 move=0.05,0.05 pitch=30
4 move=-0.05,-0.05
2 move=0.05,0.05
4 move=0.05,0.05 pitch=29
2 move=0.05,0.05 yaw=34
4 move=-0.05,-0.05
4 move=0.05,0.05
1 move=-0.05,-0.05
3 move=-0.05,-0.05 pitch=30
2 move=0.05,0.05 yaw=35
2 charge move=0.05,0.05
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=31
2 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=32
4 charge move=0.05,0.05 yaw=36
1 charge move=0.05,0.05 pitch=33
2 charge move=-0.05,-0.05
2 charge pitch=34
3 charge move=0.05,0.1
1 charge move=0.05,0.1 pitch=33
2 charge move=0.05,0.05 yaw=37
3 charge move=0.05,0.05 pitch=32
3 charge move=0.05,0.05 pitch=31
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=30
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=29
2 charge move=0.05,0.05 yaw=38
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 pitch=28
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=39
4 charge move=-0.1,-0.05
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=40
4 charge move=-0.1,-0.05
1 charge move=0.05,0.05
2 charge move=0.05,0.05 pitch=29
1 charge move=0.05,0.05 yaw=41
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=30
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=33 pitch=22
1 charge move=0,0.05 yaw=25 pitch=14
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=0.05,-0.45 yaw=17 pitch=6
4 move=0.05,0 yaw=9 pitch=0
4 move=0,0.05 yaw=1
48 move=0,0.05 yaw=0
4 move=0.05,0
32 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0 yaw=359
8 move=0,0.05 yaw=0
4 move=0.05,0
4 move=0,0.05
8 move=0.05,0.05
2 move=0,1
1 move=-0.05,1
4 move=0.05,-0.8
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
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
4 move=0,0.2
16 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1
8 charge move=0,0.05
12 charge move=0,0.05 yaw=5
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=6
4 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.05,0.4
1 move=-0.05,0.35
4 move=0,-0.6
57 move=0,0.05
51 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=342
8 charge move=-0.05,0.05 yaw=339
4 charge move=0.05,0 yaw=338
7 charge move=0.05,0 yaw=337
1 charge move=0.35,0.9
1 charge move=0.35,0.9 yaw=336
1 move=0.3,0.85
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.6
4 move=0,-0.15
36 move=0,0.05
56 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=352
4 charge move=0.05,-0.05 yaw=0
4 charge move=0.05,0.05 yaw=8
4 charge move=0.05,0.05 yaw=16
4 charge move=0,-0.05 yaw=21
4 charge move=0,-0.05 yaw=22
1 charge move=0,-0.05 yaw=23
2 charge move=-0.5,0.3
1 move=-0.5,0.3
4 move=0.1,-0.95 yaw=24
8 move=0,0.05
4 move=0.05,-0.05
41 move=0,0.05
67 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=0
4 charge move=-0.05,0.05 yaw=352
8 charge move=-0.05,0.05 yaw=345
4 charge move=-0.05,0.05 yaw=344
2 charge move=-0.05,0.05 yaw=343
2 charge move=0.4,0.2
1 move=0.4,0.2 yaw=342
4 move=0.05,-0.55 yaw=341
48 move=0,0.05
44 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=349
4 charge move=0.05,-0.05 yaw=357
4 charge move=0,0.05 yaw=5
8 charge move=0.05,0.05 yaw=9
4 charge move=0.05,0.05 yaw=10
5 charge move=0.05,0.05 yaw=11
2 charge move=-0.3,0.1
1 move=-0.3,0.1
4 move=-0.05,-0.4 yaw=12
12 move=0,0.05
4 move=-0.05,-0.05
108 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05 yaw=17
16 move=0,0.05 yaw=18
7 move=0,0.05 yaw=19
2 move=-0.2,0.9
1 move=-0.15,0.85
1 move=0,0.7 yaw=23 pitch=-4
3 move=0,0.7 pitch=-5
2 move=0.05,0.7 pitch=-6
3 move=0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
3 move=0.05,0.7 pitch=-9
4 move=0.05,0.7 pitch=-10
3 move=0.05,0.7 pitch=-11
4 move=0.05,0.7 pitch=-12
5 move=0.05,0.7 pitch=-13
2 move=0.05,0.7 pitch=-14
9 move=0.05,0.7 yaw=24
2 move=0.05,0.7 pitch=-15
10 move=0.05,0.7 pitch=-14
4 move=0.05,0.7 pitch=-13
3 move=0.1,0.7 yaw=25 pitch=-12
2 move=0.05,0.7 pitch=-11
1 move=0.05,0.7 pitch=-10
1 grab move=0.05,0.7
2 move=0.15,0.7 yaw=33 pitch=-2
2 move=0.1,0.4
4 move=0.25,0.65 yaw=41 pitch=0
4 move=0.35,0.6 yaw=49
3 move=0.4,0.55 yaw=57
1 move=0.45,0.55 yaw=61 pitch=4
1 move=-1,0.1 yaw=65 pitch=8
1 move=-1,0.2 yaw=69 pitch=12
1 move=-0.95,0.25 yaw=73 pitch=16
1 move=-0.95,0.3 yaw=77 pitch=20
1 move=-0.9,0.4 yaw=81 pitch=24
1 move=-0.9,0.5 yaw=85 pitch=28
1 move=-0.85,0.55 yaw=89 pitch=32
1 move=-0.8,0.6 yaw=93 pitch=36
1 move=-0.75,0.7 yaw=97 pitch=40
1 move=-0.7,0.75 yaw=101 pitch=39
1 move=-0.65,0.8 yaw=105
1 move=-0.55,0.8 yaw=109 pitch=38
1 move=-0.5,0.9 yaw=113 pitch=37
1 move=-0.4,0.9 yaw=117
1 move=-0.35,0.95 yaw=121 pitch=36
1 move=-0.3,0.95 yaw=125
1 move=-0.2,1 yaw=129 pitch=35
1 move=-0.1,1 yaw=133
2 move=-0.15,1 yaw=132 pitch=34
1 charge move=-0.15,1
5 charge move=-0.15,1 pitch=33
2 charge move=-0.15,1 pitch=32
4 charge move=-0.1,0.85
4 charge move=-0.05,0.45
4 charge move=-0.05,0.25
2 charge move=0,0.15
2 charge move=0,0.15 yaw=133
4 charge move=0,0.1 pitch=33
1 charge move=0.05,0.05 yaw=134
4 charge move=0.05,0.05 pitch=34
1 charge move=0.05,0.05 yaw=135 pitch=35
2 charge
1 charge move=0.1,0.15 pitch=36
2 charge move=0.1,0.15 pitch=35
1 charge move=0.1,0.15 pitch=34
2 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=33
2 charge move=0.05,0.05 yaw=136
4 charge move=0.05,0.05 pitch=32
1 charge move=0.05,0.05 pitch=31
2 charge move=0.05,0.05 yaw=137
2 charge move=-0.05,-0.1
2 charge move=-0.05,-0.1 pitch=30
2 charge move=0.05,0.05
2 charge move=0.05,0.05 yaw=138
4 charge move=0.05,0.05 pitch=29
4 charge move=-0.05,-0.05 yaw=139
3 charge move=0.05,0.05
1 charge move=0.05,0.05 yaw=140
4 charge move=0,-0.1
4 charge move=0.05,0.05 yaw=141
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=142
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=30
2 charge move=0.05,0.05 yaw=143
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=144 pitch=31
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=136 pitch=23
1 charge move=0.05,0.05 yaw=128 pitch=15
2 charge move=0.2,0.35
1 move=0.2,0.3
4 move=-0.4,-0.45 yaw=120 pitch=7
4 move=0.05,0.05 yaw=112 pitch=0
4 move=0,0.05 yaw=104
4 move=0,0.05 yaw=96
4 move=0,0.05 yaw=88
32 move=0,0.05 yaw=87
4 move=-0.05,-0.05
10 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,0 yaw=88
16 charge move=0,0.05
4 charge move=-0.05,0 yaw=90
8 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
7 charge move=-0.05,0.1
2 charge move=-0.05,1
1 move=-0.05,1
8 move=0.1,-1
4 move=0.05,-0.4
4 move=0.05,-0.1
16 move=0,0.05
4 move=0,-0.05
23 move=0,0.05
45 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
13 charge move=0.05,0
2 charge move=0,1
1 move=0,1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
31 move=0,0.05
49 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,-0.05
31 move=0,0.05
33 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=103
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05 yaw=104
2 charge move=-0.2,0.9
1 move=-0.15,0.9
4 move=0,-1 yaw=105
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
49 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=97
4 charge move=0,0.05 yaw=89
4 charge move=0,0.05 yaw=81
4 charge move=-0.05,0.05 yaw=73
4 charge move=-0.05,-0.05 yaw=68
4 charge move=-0.05,0.05 yaw=67
4 charge move=-0.05,0.05 yaw=66
4 charge move=-0.05,0.05 yaw=65
1 charge move=-0.05,0.05 yaw=64
2 charge move=0.4,0.2
1 move=0.4,0.2
4 move=-0.2,-0.55 yaw=63
4 move=-0.05,-0.05
56 move=0,0.05
4 move=-0.05,0
4 charge move=0,0.05
24 charge move=0,0.05 yaw=64
4 charge move=-0.05,0.05
16 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0.05,0.1 yaw=96
4 charge move=0.05,0.1 yaw=100
4 charge move=0.1,0.1 yaw=101
4 charge move=0.1,0.15
4 charge move=0.1,0.15 yaw=102
2 charge move=-0.4,0.15 yaw=103
1 move=-0.4,0.15
4 move=0.3,-0.7 yaw=104
4 move=0.1,0
4 move=0.05,0
20 move=0,0.05
4 move=0.05,-0.05
56 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0.05 yaw=103
4 move=0,0.05
4 move=0,0.05 yaw=109
4 move=0.05,0.05
4 move=0,0.05 yaw=110
4 move=0.05,0.05
4 move=0,0.05
4 move=0.05,0.1
8 move=0.05,0.15 yaw=111
2 move=-0.2,0.45 yaw=112
1 move=-0.2,0.5
1 move=0.15,0.7 yaw=114 pitch=-4
2 move=0.15,0.7 pitch=-5
1 move=0.15,0.7 yaw=115 pitch=-6
1 move=0,0.7
2 move=0,0.7 pitch=-7
1 move=0,0.7 pitch=-8
2 move=0.05,0.7
2 move=0.05,0.7 pitch=-9
3 move=0.05,0.7 pitch=-10
3 move=0.05,0.7 pitch=-11
2 move=0.05,0.7 pitch=-12
1 move=0,0.7
3 move=0,0.7 pitch=-13
1 move=0.05,0.7
4 move=0.05,0.7 pitch=-14
7 move=0.05,0.7 pitch=-15
4 move=0.05,0.7 pitch=-16
1 move=0,0.7
9 move=0.05,0.7 yaw=116
4 move=0.05,0.7 pitch=-15
1 grab move=0.05,0.7
1 move=0.05,0.7
4 move=0.15,0.7 yaw=124 pitch=-7
4 move=0.25,0.65 yaw=132 pitch=0
2 move=0.3,0.65 yaw=140
2 move=0.2,0.35
4 move=-1,-0.1 yaw=148
4 move=-1,0.1 yaw=156
4 move=-0.95,0.3 yaw=164
4 move=-0.95,0.35 yaw=165
4 move=-0.9,0.4
4 move=-0.9,0.4 yaw=166
4 move=-0.5,0.2
4 move=-0.25,0.15
4 move=-0.15,0.05 yaw=167
4 move=-0.05,0.05
12 move=0,0.05
4 move=-0.05,-0.05
3 move=0,0.05
5 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=-0.05,-0.05 yaw=188
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=189
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=190
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
5 charge move=0,0.05 yaw=191
2 charge move=-0.2,0.9
1 move=-0.2,0.95
4 move=0.15,-0.3
4 move=0.05,-0.05
24 move=0,0.05
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0.05 yaw=199
4 move=0,0.05
8 move=0.05,0.05
10 move=0.05,0.05 yaw=200
2 move=-0.3,0.65
1 move=-0.3,0.25
4 move=0.1,-1 yaw=201
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05
12 move=0,0.05 yaw=200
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
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=208
4 charge move=0,0.05 yaw=216
4 charge move=0,0.05 yaw=224
4 charge move=0,-0.05 yaw=232
4 charge move=0.05,0.05 yaw=240
4 charge move=-0.05,-0.05 yaw=248
4 charge move=0.05,0.05 yaw=256
4 charge move=0.05,0.05 yaw=258
4 charge move=-0.05,-0.05 yaw=259
4 charge move=0.05,0.05 yaw=260
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05 yaw=261
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=262
5 charge move=0.05,0.05 yaw=263
2 charge move=-0.4,0.85
1 move=-0.4,0.9
4 move=0.15,-0.8 yaw=264
4 move=0.05,-0.05
72 move=0,0.05
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,0 yaw=263
4 move=0,0.05
14 move=0.05,0
3 move=0,-1
4 move=-0.1,-1 yaw=270
4 move=-0.05,-0.55
4 move=0,-0.15
12 move=0,-0.05
4
4 move=0,-0.15
4 move=0,-0.1
4 move=0,-0.05
4 plant
4 plant move=-0.05,-0.2
8 plant move=0,-0.1
12 plant move=0,-0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
1 plant pitch=12
1 plant pitch=14
1 plant pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
1 plant pitch=32
1 plant pitch=34
1 plant pitch=36
18 plant pitch=38
1 plant throw
19 plant
1 move=0,0.7 pitch=30
4 move=0,-0.15 pitch=22
4 move=0,0.05 pitch=14
4 move=0,0.05 pitch=6
8 move=0,0.05 pitch=0
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=262
4 move=0,0.05 yaw=260
4 move=0,-0.05 yaw=259
1 move=0,0.05 yaw=257
2
4 move=-0.05,0.15 yaw=256
4 move=0,0.05 yaw=254
4 move=0,0.05 yaw=251
4 move=0,0.05 yaw=249
4 move=0,-0.05 yaw=247
4 move=-0.05,0.05 yaw=244
4 move=0.05,-0.05 yaw=241
4 move=-0.05,0.05 yaw=237
4 move=0.05,-0.05 yaw=234
4 move=-0.05,0.05 yaw=230
4 plant move=-0.05,0.05 yaw=226
4 plant move=0.05,-0.05 yaw=221
4 plant move=-0.05,0.05 yaw=216
4 plant move=0.1,-0.1 yaw=212
4 plant move=-0.05,0.05 yaw=208
4 plant move=-0.05,0 yaw=204
4 plant move=-0.05,0 yaw=201
1 plant yaw=199 pitch=-2
1 plant yaw=198 pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
2 plant pitch=-30
1 grab plant
1 plant
1 move=0.8,-0.15 yaw=190 pitch=-22
4 move=-0.25,0.05 yaw=182 pitch=-14
4 move=0.05,0 yaw=174 pitch=-6
4 move=0.05,0 yaw=166 pitch=0
4 move=0.05,0 yaw=158
4 move=0.05,0.05 yaw=150
4 move=-0.05,0 yaw=142
4 move=0.05,0.05 yaw=134
4 move=-0.05,-0.05 yaw=126
4 move=0.05,0.05 yaw=118
4 move=-0.05,-0.05 yaw=110
4 move=0,0.05 yaw=102
4 move=0,0.05 yaw=94
4 move=0,-0.05 yaw=90
5 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.1
1 charge move=0,0.05
2 charge
4 charge move=0,0.1
20 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.5
1 move=0,0.5
4 move=0,-0.9
4 move=0,-0.05
72 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
4 move=0.05,-0.05
23 move=0,0.05
3 move=0,-1
4 move=-0.15,-1 yaw=98
4 move=-0.1,-0.4 yaw=106
4 move=-0.05,-0.1
8 move=0,-0.05
4
8 move=0,-0.1
4 move=0,-0.05
4 move=-0.05,0
4 plant
4 plant move=-0.05,-0.15
8 plant move=0,-0.1
12 plant move=0,-0.05
1 plant yaw=104 pitch=2
1 plant yaw=102 pitch=4
1 plant yaw=100 pitch=6
1 plant yaw=98 pitch=8
1 plant yaw=96 pitch=10
1 plant yaw=94 pitch=12
1 plant yaw=92 pitch=14
1 plant yaw=90 pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
18 plant pitch=32
1 plant throw
19 plant
1 move=-0.1,0.65 yaw=98 pitch=24
4 move=0.05,-0.2 yaw=106 pitch=16
4 move=0,0.05 pitch=8
12 move=0,0.05 pitch=0
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=90
4 move=0.05,-0.05 yaw=82
4 move=-0.05,0.05 yaw=74
4 move=0.05,-0.05 yaw=71
1 move=-0.05,0.05 yaw=69
2
4 move=-0.05,0.05 yaw=67
4 move=-0.05,0.05 yaw=65
4 move=-0.05,0.05 yaw=62
4 move=-0.05,0.05 yaw=59
4 move=0.05,-0.05 yaw=56
4 move=-0.05,0.05 yaw=53
4 move=0.05,-0.05 yaw=50
4 move=-0.05,0.05 yaw=46
4 move=-0.05,0.05 yaw=43
4 move=0.1,-0.05 yaw=39
4 plant move=-0.05,0 yaw=36
4 plant move=-0.05,0 yaw=33
4 plant move=0.1,0 yaw=31
4 plant move=-0.05,0 yaw=28
4 plant move=0.05,0 yaw=26
4 plant move=0.05,0 yaw=24
4 plant move=0.05,0 yaw=22
1 plant yaw=20 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
2 plant pitch=-22
1 grab plant
1 plant
1 move=-0.55,-0.7 yaw=28 pitch=-14
4 move=0.05,0.15 yaw=36 pitch=-6
4 move=-0.05,-0.05 yaw=44 pitch=0
4 move=-0.05,-0.05 yaw=52
4 move=0,0.05 yaw=60
4 move=-0.05,0 yaw=68
4 move=-0.05,0 yaw=76
4 move=0.1,0 yaw=84
4 move=-0.05,0 yaw=92
4 move=-0.05,0 yaw=100
4 move=0.05,0 yaw=108
4 move=-0.05,0.05 yaw=116
4 move=0.05,0 yaw=124
4 move=-0.05,0.05 yaw=132
4 move=0.05,-0.05 yaw=140
1 move=0,0.05 yaw=148
3 charge move=0,0.05
4 charge move=0,0.05 yaw=156
1 charge move=0,-0.05 yaw=164
2 charge
4 charge move=0,0.1 yaw=168
4 charge move=0,0.05
8 charge move=0,0.05 yaw=169
4 charge move=0,-0.05 yaw=173
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=174
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=-0.05,0.5
1 move=-0.05,0.45
4 move=0.1,-0.7
4 move=0.05,-0.05
32 move=0,0.05
1 move=0,0.05 yaw=170 pitch=4
1 move=0,0.05 yaw=166 pitch=8
1 move=0,0.05 yaw=162 pitch=12
1 move=0,0.05 yaw=158
1 move=0,0.05 yaw=154 pitch=11
1 move=0,0.05 yaw=152
1 charge move=0,0.05
2 charge move=0,0.05 pitch=10
1 charge move=0,0.05 pitch=9
2 charge move=0,0.05 yaw=151
4 charge move=0,0.05 pitch=8
3 charge move=0,0.05 pitch=7
3 charge move=0,0.05 pitch=6
1 charge move=0,0.05 yaw=150
4 charge move=0,0.05 pitch=5
1 charge move=0,0.05 pitch=4
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=149
1 charge move=-0.05,0.05
6 charge move=-0.05,0.05 pitch=3
2 charge move=-0.05,0.05 yaw=148
5 charge move=-0.05,0.05 pitch=2
7 charge move=-0.05,0.05 yaw=147
4 charge move=-0.05,0.05 yaw=146
2 charge move=-0.05,0.05 pitch=3
1 charge move=-0.05,0.05 yaw=145
4 charge move=0.05,0
1 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=4
3 charge move=-0.05,0.05 yaw=144
2 charge move=-0.05,0.05 pitch=5
1 charge move=-0.05,0.05 yaw=143
1 charge move=0.05,0
3 charge move=0.05,0 pitch=6
1 charge move=-0.05,0.05 pitch=7
2 charge move=-0.05,0.05 yaw=142
1 charge move=-0.05,0.05 pitch=8
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=9
2 charge move=0.05,0.05 yaw=141
2 charge move=-0.05,0.05 pitch=10
1 charge move=-0.05,0.05 pitch=11
2 charge move=-0.05,0.05 yaw=140 pitch=12
2 charge move=-0.05,0.05 pitch=13
1 charge move=-0.05,0.05 yaw=139 pitch=14
2 charge move=0.05,0.05 pitch=15
1 charge move=0.05,0.05 pitch=16
1 charge move=0.05,0.05 yaw=138 pitch=17
1 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=18
1 charge move=-0.05,0.05 pitch=19
1 charge move=-0.05,0.05 yaw=137 pitch=20
1 charge throw move=-0.05,0.05
3 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=145 pitch=12
1 charge move=-0.7,0.6
1 charge move=-0.6,0.7 yaw=153 pitch=4
1 move=-0.6,0.7
4 move=0.4,-0.9 yaw=161 pitch=0
4 move=0.25,-0.95 yaw=169
4 move=0.1,-0.7 yaw=177
4 move=0,-0.2 yaw=185
32 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
48 move=0,0.05 yaw=186
4 move=-0.05,-0.05
16 move=0,0.05
12 move=0,0.05 yaw=181
4 move=-0.05,-0.05
4 move=0,0.05 yaw=180
7 move=-0.05,0
3 move=0.15,1
4 move=-0.05,-0.75
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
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
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,1
1 move=0,1
4 move=0,-0.25
120 move=0,0.05
4 move=-0.05,0.05 yaw=188
4 move=0,0.05 yaw=192
4 move=0,0.05 yaw=193
4 move=-0.05,0.05
4 move=0,0.1 yaw=194
4 move=0,0.1 yaw=195
2 move=-0.5,0.8
1 move=-0.45,0.8
4 move=0.1,0.7 yaw=196
4 move=-0.05,0.7
4 move=0,0.7
1 move=0.05,0.7 yaw=200 pitch=-4
2 move=0.05,0.7 pitch=-8
4 move=0.05,0.7 pitch=-9
5 move=0.05,0.7 pitch=-10
7 move=0.05,0.7 pitch=-11
2 move=0.05,0.7 pitch=-12
11 move=0.05,0.7 yaw=201
4 move=0.1,0.7
3 move=0.05,0.7
5 move=0.05,0.7 pitch=-11
3 move=0.05,0.7 pitch=-10
3 move=0.1,0.7 yaw=202 pitch=-9
2 move=0.1,0.7 pitch=-8
1 move=0.05,0.7
1 move=0.05,0.7 pitch=-7
1 move=0.05,0.4
1 move=0.05,0.4 pitch=-6
2 move=0.05,0.7
1 move=0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
2 move=0.05,0.7 pitch=-9
1 move=0.05,0.7 pitch=-10
2 move=0.1,0.7 pitch=-11
2 move=0.1,0.7 yaw=203 pitch=-12
2 move=0.1,0.7 pitch=-13
2 move=0.1,0.7 pitch=-14
2 move=0.05,0.7 pitch=-15
2 move=0.05,0.7 pitch=-16
1 move=0.1,0.7 pitch=-17
1 grab move=0.1,0.7
2 move=0.1,0.7
4 move=0.2,0.7 yaw=211 pitch=-9
4 move=0.25,0.65 yaw=219 pitch=-1
2 move=0.35,0.6 yaw=227 pitch=0
2 charge move=0.35,0.6
4 charge move=-1,0.15 yaw=235
4 charge move=-1,-0.15 yaw=243
4 charge move=-1,0 yaw=251
4 charge move=-1,0.15 yaw=256
4 charge move=-0.95,0.25 yaw=257
4 charge move=-0.95,0.35 yaw=258
4 charge move=-0.85,0.35
2 charge move=-0.5,0.2 yaw=259
1 charge move=-0.1,0.05
1 charge move=-0.05,0.05
4 charge move=-0.1,-0.15
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=267
4 charge move=0,0.05 yaw=268
2 charge move=-0.05,-0.1
2 charge
4 charge move=0,0.1
8 charge move=0,0.05 yaw=269
4 move=-0.15,-1
4 move=-0.15,-0.8
4 move=-0.05,-0.2
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=-0.05,-0.35
4 charge move=0.05,0.15
24 charge move=0,0.05
4 charge move=0,-0.05
2 charge yaw=270
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.85
1 move=0,0.8
4 move=-0.15,-0.85
4 move=-0.05,-0.05
49 move=0,0.05
7 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=271
8 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=270
8 charge move=0,0.05
4 charge move=-0.05,0.1
10 charge move=0,0.1
2 charge move=0,1
1 move=0,1
1 move=0.1,-1 yaw=266 pitch=4
1 move=0.15,-1 yaw=262 pitch=8
1 move=0.25,-0.95 yaw=258 pitch=12
1 move=0.3,-0.95 yaw=254 pitch=16
1 move=0.35,-0.95 yaw=250 pitch=20
1 move=0.4,-0.9 yaw=247 pitch=24
1 move=0.4,-0.9 pitch=28
1 move=0.4,-0.9 yaw=248 pitch=32
1 move=0.25,-0.65 pitch=36
1 move=0.25,-0.65 pitch=40
1 move=0.25,-0.65 pitch=44
1 move=0.25,-0.65 pitch=48
3 move=0.1,-0.15 yaw=249 pitch=49
1 move=0.1,-0.15 yaw=248 pitch=50
11 move=0,0.05
9 move=0,0.05 yaw=247
1 move=-0.05,-0.05 yaw=248 pitch=46
1 move=-0.05,-0.05 pitch=44
1 move=-0.05,-0.05 pitch=42
1 move=-0.05,-0.05 pitch=41
1 move=0,0.05 pitch=40
1 move=0,0.05 pitch=39
2 move=0,0.05 pitch=38
1 move=0,0.05 pitch=37
2 move=0,0.05 pitch=36
1 move=0,0.05 pitch=35
1 throw move=0,0.05 pitch=34
3 move=0,0.05
4 move=0,0.05 yaw=256 pitch=26
1 move=0,0.05 yaw=264 pitch=18
3 charge move=0,0.05
4 charge move=-0.05,0 yaw=270 pitch=10
4 charge move=0,0.05 pitch=2
28 charge move=0,0.05 pitch=0
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=-0.05,0 yaw=273
8 charge move=0,0.05
4 charge move=-0.05,0
10 charge move=0,0.05
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=0.25,-0.6
4 move=0.1,-0.05
48 move=0,0.05
4 move=0.05,0
1 move=0,0.05
35 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
16 charge move=0,0.05 yaw=272
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05 yaw=270
8 charge move=0,0.05
4 charge move=0.05,0.1
11 charge move=0,0.1
2 charge move=0,1
1 move=0.05,1
16 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.55
4 move=-0.05,-0.15
33 move=0,0.05
71 charge move=0,0.05
4 charge move=0,0.05 yaw=272
4 charge move=0,-0.05
12 charge move=0,0.05 yaw=273
11 charge move=-0.05,-0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=-0.25,-0.5
4 move=-0.1,0
36 move=0,0.05
4 move=-0.05,0
9 move=0,0.05
35 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=281
4 charge move=0,0.05 yaw=289
4 charge move=-0.05,0.05 yaw=297
4 charge move=0.05,0.05 yaw=305
4 charge move=0,0.05 yaw=313
4 charge move=0,0.05 yaw=321
2 charge move=0,0.05 yaw=329
2 charge move=-0.7,0.35
1 move=-0.65,0.45 yaw=337
4 move=0.4,-0.8 yaw=343
4 move=0.15,-0.05
4 move=0.1,0
12 move=0,0.05
4 move=0.05,0
24 move=0,0.05
28 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0 yaw=351
4 charge move=0,0.05 yaw=357
4 charge move=0.05,0 yaw=358
4 charge move=0,0.05
4 charge move=0.1,0
5 charge move=0.1,0 yaw=359
2 charge move=-0.25,0.95
1 move=-0.2,1
12 move=0,-1 yaw=0
12 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
72 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
9 move=-0.05,-0.05
3 move=0,1
4 move=0.05,0.7
18 move=0,0.7
1 move=0.05,0.7 yaw=3 pitch=-4
1 move=0.05,0.7 pitch=-8
4 move=0,0.7 pitch=-10
12 move=0.05,0.7 pitch=-11
4 move=0,0.7
8 move=0.05,0.7
4 move=0.05,0.7 pitch=-10
1 move=0,0.7
3 move=0,0.7 pitch=-9
1 move=0.05,0.7
2 move=0.05,0.7 pitch=-8
3 move=0.05,0.7 pitch=-7
1 move=0,0.4 pitch=-6
1 move=0.05,0.4 yaw=4
1 move=-0.05,0.7 pitch=-5
1 move=-0.05,0.7 pitch=-6
2 move=-0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
2 move=0.05,0.7 pitch=-9
2 move=0.05,0.7 pitch=-10
2 move=0.05,0.7 pitch=-11
2 move=0.05,0.7 pitch=-12
2 move=0.05,0.7 pitch=-13
2 move=0.05,0.7 pitch=-14
3 move=0.05,0.7 pitch=-15
3 move=0.05,0.7 pitch=-16
2 move=0.05,0.7 pitch=-17
3 move=0.05,0.7 yaw=5 pitch=-18
1 grab move=0.05,0.7
2 move=0.05,0.7
3 move=0.15,0.7 yaw=13 pitch=-10
1 move=0.2,0.65 yaw=17 pitch=-6
1 move=-0.95,-0.35 yaw=21 pitch=-2
1 move=-0.95,-0.3 yaw=25 pitch=2
1 move=-0.95,-0.3 yaw=26 pitch=6
1 move=-0.95,-0.3 pitch=10
1 move=-0.95,-0.25 pitch=14
1 move=-0.95,-0.25 yaw=25 pitch=18
1 move=-0.95,-0.25 pitch=22
1 move=-0.95,-0.25 yaw=24 pitch=26
1 move=-1,-0.2 pitch=30
1 move=-1,-0.2 pitch=33
2 move=-0.95,-0.2 yaw=23
2 move=-1,-0.2 yaw=22
2 move=-1,-0.2 yaw=21 pitch=34
2 move=-1,-0.2 yaw=20
2 move=-1,-0.2 yaw=19
2 move=-1,-0.2 yaw=18 pitch=35
2 move=-0.95,-0.25 yaw=17
1 move=-0.65,-0.15 yaw=16
1 move=-0.65,-0.15 pitch=36
2 move=-0.65,-0.15 yaw=15
1 move=-0.35,-0.1
1 move=-0.35,-0.1 yaw=14 pitch=37
2 move=-0.05,0
3 move=0,-0.1 yaw=13
1 move=0,-0.1 pitch=36
1 move=-0.05,0.05
1 move=-0.05,0.05 yaw=12
4 move=-0.05,0.05 pitch=35
3 move=-0.05,0.05 pitch=34
3 move=-0.05,0.05 pitch=33
1 move=0.05,-0.05
1 move=0.05,-0.05 yaw=11
2 move=0.05,-0.05 pitch=32
3 move=-0.05,0.05
5 move=-0.05,0.05 pitch=31
4 move=0.05,-0.05 yaw=10
1 charge move=-0.05,0.05
3 charge move=-0.05,0.05 pitch=30
3 charge move=0.05,-0.05
1 charge move=0.05,-0.05 yaw=9
4 charge move=-0.05,0.05
4 charge move=0.05,0 pitch=31
1 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=8
2 charge move=0.05,-0.05
2 charge move=0.05,-0.05 pitch=32
1 charge move=-0.05,0.05
2 charge move=-0.05,0.05 yaw=7
4 charge move=-0.05,0.05 pitch=33
1 charge move=-0.05,0.05 yaw=6 pitch=34
2 charge move=0.05,-0.05
1 charge
1 charge pitch=35
2 charge move=-0.05,0.1
2 charge move=-0.05,0.1 pitch=34
1 charge move=-0.05,0.05
2 charge move=-0.05,0.05 pitch=33
1 charge move=-0.05,0.05 yaw=5
4 charge move=-0.05,0.05 pitch=32
4 charge move=-0.05,0.05 pitch=31
4 charge move=0.05,-0.05 yaw=4 pitch=30
1 charge move=-0.05,0.05
3 charge move=-0.05,0.05 pitch=29
1 charge move=0.05,-0.05
3 charge move=0.05,-0.05 yaw=3
2 charge move=-0.05,0.05
3 charge move=-0.05,0.05 pitch=28
3 charge move=-0.05,0.05 yaw=2
4 charge move=0.05,-0.1
1 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=1
3 charge move=0,-0.05 pitch=29
1 charge move=0,-0.05 yaw=0
4 charge move=-0.05,0.05
1 charge move=0.05,-0.05 pitch=30
3 charge move=0.05,-0.05 yaw=359
1 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=31
1 charge throw move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=7 pitch=23
1 charge move=-0.05,0.05 yaw=15 pitch=15
2 charge move=-0.7,0.7
1 move=-0.7,0.7
4 move=0.55,-0.7 yaw=23 pitch=7
4 move=0.05,-0.05 yaw=31 pitch=0
4 move=0,0.05 yaw=39
4 move=0,0.05 yaw=47
4 move=0,0.05 yaw=55
32 move=0,0.05 yaw=57
52 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=65
4 charge move=0,0.05 yaw=73
4 charge move=0.05,-0.05 yaw=81
4 charge move=0.05,0.05 yaw=89
4 charge move=0.05,0.05 yaw=97
4 charge move=0.05,0.05 yaw=105
1 charge move=0.05,0.05 yaw=113
2 charge move=-0.8,0.15
1 move=-0.75,0.2
4 move=0.05,-0.9 yaw=121
37 move=0,0.05 yaw=125
43 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=117
4 charge move=0,0.05 yaw=109
4 charge move=0,0.05 yaw=101
4 charge move=0,-0.05 yaw=93
4 charge move=-0.05,0.05 yaw=86
4 charge move=-0.05,0.05 yaw=85
4 charge move=0,-0.05 yaw=84
4 charge move=-0.05,0.05 yaw=83
4 charge move=-0.05,0.05 yaw=82
2 charge move=-0.05,0.05 yaw=81
2 charge move=0.4,0.2
1 move=0.35,0.2 yaw=80
4 move=-0.05,-0.55
37 move=0,0.05
63 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=-0.05,-0.05 yaw=64
4 charge move=0,0.05 yaw=56
4 charge move=-0.05,0.05 yaw=48
4 charge move=-0.05,0.05 yaw=41
4 charge move=-0.05,0.05 yaw=40
4 charge move=-0.05,-0.05 yaw=39
4 charge move=-0.05,0.05 yaw=38
4 charge move=-0.05,0.05 yaw=37
2 charge move=-0.05,0.05 yaw=36
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=35
4 move=-0.25,-0.7
4 move=-0.1,-0.05
4 move=-0.05,0
29 move=0,0.05
11 charge move=0,0.05
4 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=27
4 charge move=-0.05,-0.05 yaw=19
4 charge move=0,0.05 yaw=11
4 charge move=-0.05,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=356
4 charge move=-0.05,0.05 yaw=355
4 charge move=-0.05,0.05 yaw=354
4 charge move=-0.05,-0.05 yaw=353
4 charge move=-0.05,-0.05 yaw=352
2 charge move=-0.05,-0.05 yaw=351
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=350
4 move=-0.2,-0.65 yaw=349
4 move=-0.1,-0.05 yaw=350
33 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0 yaw=342
4 charge move=0,0.05 yaw=334
4 charge move=0,0.05 yaw=326
4 charge move=-0.05,-0.05 yaw=318
4 charge move=-0.05,0.05 yaw=311
4 charge move=-0.05,-0.05 yaw=310
4 charge move=-0.05,0.05 yaw=309
4 charge move=-0.05,0.05 yaw=308
4 charge move=-0.05,0.05 yaw=307
2 charge move=-0.05,0.05 yaw=306
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=305
4 move=-0.25,-0.7
4 move=-0.1,-0.05
32 move=0,0.05
1 move=-0.05,0
3 charge move=-0.05,0
40 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=0,0.05 yaw=297
4 charge move=-0.05,0 yaw=289
4 charge move=0,0.05 yaw=281
4 charge move=-0.05,0 yaw=273
4 charge move=-0.05,0.05 yaw=266
4 charge move=-0.05,0 yaw=265
4 charge move=-0.05,0 yaw=264
4 charge move=-0.05,0 yaw=263
4 charge move=-0.05,0 yaw=262
2 charge move=-0.05,0 yaw=261
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=260
4 move=-0.2,-0.65
4 move=-0.1,-0.05
33 move=0,0.05
15 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=252
4 charge move=0,0.05 yaw=244
4 charge move=0,0.05 yaw=236
4 charge move=-0.05,-0.05 yaw=228
4 charge move=-0.05,0.05 yaw=221
4 charge move=-0.05,0 yaw=220
4 charge move=-0.05,0 yaw=219
4 charge move=-0.05,0 yaw=218
4 charge move=-0.05,0 yaw=217
2 charge move=-0.05,0 yaw=216
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=215
4 move=-0.25,-0.65
4 move=-0.1,-0.05
33 move=0,0.05
31 charge move=0,0.05
4 charge move=0.95,0.35 yaw=214
4 charge move=0.9,0.4 yaw=213
4 charge move=0.9,0.45
4 charge move=0.65,0.55 yaw=212
4 charge move=0.35,0.55
4 charge move=0.15,0.55
4 charge move=0.1,0.6
4 charge move=0.05,0.65 yaw=211
4 charge move=0,0.7
4 charge move=-0.05,0.7 yaw=203
4 charge move=-0.2,0.65 yaw=195
4 charge move=-0.3,0.65 yaw=187
4 charge move=-0.35,0.6 yaw=179
4 charge move=-0.45,0.55 yaw=171
4 charge move=-0.55,0.45 yaw=163
4 charge move=-0.6,0.4 yaw=155
4 charge move=-0.65,0.3 yaw=147
2 charge move=-0.65,0.2 yaw=139
2 charge move=0.5,0.4
1 move=0.45,0.45 yaw=134
4 move=-0.4,-0.6 yaw=133
4 move=-0.15,0
4 move=-0.1,0 yaw=134
16 move=0,0.05
4 move=0.5,0.85 yaw=133
4 move=0.5,0.85 yaw=132
8 move=0.5,0.9 yaw=131
4 move=0.45,0.9 yaw=130
4 move=0.45,0.9 yaw=129
4 move=0.45,0.9 yaw=128
8 move=0.4,0.9 yaw=127
4 move=0.4,0.9 yaw=126
4 move=0.8,0.6
4 move=0.75,0.65 yaw=125
4 move=0.5,0.75
4 move=0.1,0.7
4 move=-0.4,0.9
4 move=-0.85,0.55 yaw=126
4 move=-0.85,0.5 yaw=127
4 move=-0.85,0.5 yaw=128
4 move=-0.85,0.55
4 move=-0.55,0.75 yaw=129
4 move=0.05,0.7
8 move=0,0.7
4 move=0.05,0.7
4 move=-0.05,0.7 yaw=121
1 move=-0.15,0.7 yaw=113
2 move=0.95,-0.25
1 move=0.95,-0.3
4 move=-0.95,0.35 yaw=105
4 move=-0.25,0.2 yaw=97
4 move=-0.15,0.1 yaw=89
4 move=-0.1,0.05 yaw=81
4 move=-0.05,0 yaw=74
8 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
14 move=0,0.05

entity mover:0 mover1
entity mover:1 first_gate
entity mover:2 mover2
entity mover:3 mover3
entity mover:4 mover4
entity mover:5 mover5
entity mover:6 mover6
entity mover:7 mover7
entity mover:8 gold_gate
entity mover:9 mover8
entity mover:10 copper_gate
entity mover:11 mover9
entity mover:12 metal_gate
entity mover:13 mover10
entity mover:14 mover11
entity mover:15 mover12
entity mover:16 mover13
entity mover:17 mover14
entity mover:18 mover15
entity mover:19 mover16
entity mover:20 mover17
entity mover:21 mover18
entity mover:22 mover19
entity mover:23 mover20
entity mover:24 mover21
entity mover:25 cover
entity trigger:0 first_bell
entity trigger:2 nave_bell
entity trigger:7 gold_bell
entity trigger:9 copper_bell
entity trigger:11 metal_bell
entity trigger:13 far_bell
entity trigger:16 stair_bell
entity prop:0 first_clapper
entity prop:1 nave_clapper
entity prop:2 peal_clapper
entity prop:3 far_clapper
entity prop:4 belfry_clapper
event 1 bounce default
event 52 grab prop:0
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 264 throw prop:0
event 273 bounce power meter=0.89
event 309 trigger_on trigger:0
event 309 trigger_on trigger:1
event 309 trigger_on trigger:29
event 310 mover_started mover:0
event 310 mover_started mover:1
event 369 mover_arrived mover:0
event 370 mover_started mover:0
event 399 mover_arrived mover:1
event 429 mover_arrived mover:0
event 430 mover_started mover:0
event 430 prop_returned prop:0
event 432 bounce default
event 489 mover_arrived mover:0
event 490 mover_started mover:0
event 500 bounce default
event 549 mover_arrived mover:0
event 550 mover_started mover:0
event 568 bounce default
event 609 mover_arrived mover:0
event 610 mover_started mover:0
event 636 bounce default
event 669 mover_arrived mover:0
event 670 mover_started mover:0
event 704 bounce power meter=1
event 729 mover_arrived mover:0
event 730 mover_started mover:0
event 789 mover_arrived mover:0
event 790 mover_started mover:0
event 849 mover_arrived mover:0
event 850 mover_started mover:0
event 870 bounce power meter=1 combo=1
event 909 mover_arrived mover:0
event 910 mover_started mover:0
event 969 mover_arrived mover:0
event 970 mover_started mover:0
event 1026 bounce power meter=1 combo=2
event 1029 mover_arrived mover:0
event 1030 mover_started mover:0
event 1089 mover_arrived mover:0
event 1090 mover_started mover:0
event 1149 mover_arrived mover:0
event 1150 mover_started mover:0
event 1187 bounce power meter=1 combo=3
event 1209 mover_arrived mover:0
event 1210 mover_started mover:0
event 1269 mover_arrived mover:0
event 1270 mover_started mover:0
event 1314 trigger_off trigger:0
event 1314 trigger_off trigger:1
event 1315 mover_started mover:0
event 1315 mover_started mover:1
event 1343 bounce power meter=1 combo=3
event 1359 mover_arrived mover:0
event 1404 mover_arrived mover:1
event 1468 checkpoint 0
event 1509 bounce default
event 1573 grab prop:1
event 1577 bounce default
event 1645 bounce default
event 1704 throw prop:1
event 1713 bounce power meter=1
event 1757 trigger_on trigger:2
event 1757 trigger_on trigger:3
event 1757 trigger_on trigger:4
event 1757 trigger_on trigger:5
event 1757 trigger_on trigger:6
event 1757 trigger_on trigger:30
event 1758 mover_started mover:2
event 1758 mover_started mover:3
event 1758 mover_started mover:4
event 1758 mover_started mover:5
event 1758 mover_started mover:6
event 1817 mover_arrived mover:2
event 1817 mover_arrived mover:3
event 1817 mover_arrived mover:4
event 1817 mover_arrived mover:5
event 1817 mover_arrived mover:6
event 1818 mover_started mover:2
event 1877 mover_arrived mover:2
event 1878 mover_started mover:2
event 1883 bounce power meter=1 combo=1
event 1914 prop_returned prop:1
event 1937 mover_arrived mover:2
event 1938 mover_started mover:2
event 1997 mover_arrived mover:2
event 1998 mover_started mover:2
event 2047 bounce power meter=1 combo=2
event 2057 mover_arrived mover:2
event 2058 mover_started mover:2
event 2117 mover_arrived mover:2
event 2118 mover_started mover:2
event 2177 mover_arrived mover:2
event 2178 mover_started mover:2
event 2211 bounce power meter=1 combo=3
event 2237 mover_arrived mover:2
event 2238 mover_started mover:2
event 2238 trigger_off trigger:3
event 2239 mover_started mover:3
event 2297 mover_arrived mover:2
event 2298 mover_started mover:2
event 2298 mover_arrived mover:3
event 2357 mover_arrived mover:2
event 2358 mover_started mover:2
event 2375 bounce power meter=1 combo=3
event 2417 mover_arrived mover:2
event 2418 mover_started mover:2
event 2418 trigger_off trigger:4
event 2419 mover_started mover:4
event 2477 mover_arrived mover:2
event 2478 mover_started mover:2
event 2478 mover_arrived mover:4
event 2537 mover_arrived mover:2
event 2538 mover_started mover:2
event 2539 bounce power meter=0.9 combo=3
event 2597 mover_arrived mover:2
event 2598 mover_started mover:2
event 2598 trigger_off trigger:5
event 2599 mover_started mover:5
event 2657 mover_arrived mover:2
event 2658 mover_started mover:2
event 2658 mover_arrived mover:5
event 2694 bounce power meter=0.9 combo=3
event 2717 mover_arrived mover:2
event 2718 mover_started mover:2
event 2777 mover_arrived mover:2
event 2778 mover_started mover:2
event 2778 trigger_off trigger:2
event 2778 trigger_off trigger:6
event 2779 mover_started mover:6
event 2794 checkpoint 1
event 2837 mover_arrived mover:2
event 2838 mover_arrived mover:6
event 2849 bounce default
event 2904 grab prop:2
event 2917 bounce default
event 2985 bounce default
event 3053 bounce power meter=0.79
event 3202 bounce default
event 3270 bounce default
event 3338 bounce default
event 3406 bounce default
event 3474 bounce power meter=0.79
event 3623 bounce default
event 3691 plant
event 3728 throw prop:2
event 3748 bounce default
event 3759 trigger_on trigger:7
event 3759 trigger_on trigger:8
event 3760 mover_started mover:7
event 3760 mover_started mover:8
event 3815 bounce default
event 3849 mover_arrived mover:7
event 3849 mover_arrived mover:8
event 3850 mover_started mover:7
event 3883 plant
event 3900 grab prop:2
event 3902 bounce default
event 3939 mover_arrived mover:7
event 3940 mover_started mover:7
event 3969 bounce default
event 4029 mover_arrived mover:7
event 4030 mover_started mover:7
event 4037 bounce power meter=0.8
event 4119 mover_arrived mover:7
event 4120 mover_started mover:7
event 4187 bounce default
event 4209 mover_arrived mover:7
event 4210 mover_started mover:7
event 4255 plant
event 4289 throw prop:2
event 4299 mover_arrived mover:7
event 4300 mover_started mover:7
event 4309 bounce default
event 4318 trigger_on trigger:9
event 4318 trigger_on trigger:10
event 4319 mover_started mover:9
event 4319 mover_started mover:10
event 4376 bounce default
event 4386 mover_arrived mover:9
event 4387 mover_started mover:9
event 4389 mover_arrived mover:7
event 4390 mover_started mover:7
event 4408 mover_arrived mover:10
event 4444 plant
event 4454 mover_arrived mover:9
event 4455 mover_started mover:9
event 4457 grab prop:2
event 4459 bounce default
event 4479 mover_arrived mover:7
event 4480 mover_started mover:7
event 4522 mover_arrived mover:9
event 4523 mover_started mover:9
event 4526 bounce default
event 4569 mover_arrived mover:7
event 4570 mover_started mover:7
event 4590 mover_arrived mover:9
event 4591 mover_started mover:9
event 4594 bounce power meter=0.8
event 4658 mover_arrived mover:9
event 4659 mover_arrived mover:7
event 4659 mover_started mover:9
event 4660 mover_started mover:7
event 4726 mover_arrived mover:9
event 4727 mover_started mover:9
event 4735 throw prop:2
event 4744 bounce power meter=1 combo=1
event 4749 mover_arrived mover:7
event 4750 mover_started mover:7
event 4769 trigger_on trigger:11
event 4769 trigger_on trigger:12
event 4769 trigger_on trigger:31
event 4770 mover_started mover:11
event 4770 mover_started mover:12
event 4794 mover_arrived mover:9
event 4795 mover_started mover:9
event 4818 mover_arrived mover:11
event 4819 mover_started mover:11
event 4839 mover_arrived mover:7
event 4840 mover_started mover:7
event 4859 mover_arrived mover:12
event 4862 mover_arrived mover:9
event 4863 mover_started mover:9
event 4867 mover_arrived mover:11
event 4868 mover_started mover:11
event 4914 bounce default
event 4916 mover_arrived mover:11
event 4917 mover_started mover:11
event 4929 mover_arrived mover:7
event 4930 mover_started mover:7
event 4930 mover_arrived mover:9
event 4931 mover_started mover:9
event 4934 prop_returned prop:2
event 4965 mover_arrived mover:11
event 4966 mover_started mover:11
event 4982 bounce default
event 4998 mover_arrived mover:9
event 4999 mover_started mover:9
event 5014 mover_arrived mover:11
event 5015 mover_started mover:11
event 5019 mover_arrived mover:7
event 5020 mover_started mover:7
event 5050 bounce default
event 5063 mover_arrived mover:11
event 5064 mover_started mover:11
event 5066 mover_arrived mover:9
event 5067 mover_started mover:9
event 5109 mover_arrived mover:7
event 5110 mover_started mover:7
event 5112 mover_arrived mover:11
event 5113 mover_started mover:11
event 5118 bounce default
event 5134 mover_arrived mover:9
event 5135 mover_started mover:9
event 5161 mover_arrived mover:11
event 5162 mover_started mover:11
event 5186 bounce power meter=1
event 5199 mover_arrived mover:7
event 5200 mover_started mover:7
event 5202 mover_arrived mover:9
event 5203 mover_started mover:9
event 5207 trigger_off trigger:11
event 5207 trigger_off trigger:12
event 5208 mover_started mover:11
event 5208 mover_started mover:12
event 5253 mover_arrived mover:11
event 5270 mover_arrived mover:9
event 5271 mover_started mover:9
event 5289 mover_arrived mover:7
event 5290 mover_started mover:7
event 5297 mover_arrived mover:12
event 5319 checkpoint 2
event 5337 bounce default
event 5338 mover_arrived mover:9
event 5339 mover_started mover:9
event 5379 mover_arrived mover:7
event 5380 mover_started mover:7
event 5405 bounce default
event 5406 mover_arrived mover:9
event 5407 mover_started mover:9
event 5427 grab prop:3
event 5469 mover_arrived mover:7
event 5470 mover_started mover:7
event 5473 bounce default
event 5474 mover_arrived mover:9
event 5475 mover_started mover:9
event 5541 bounce default
event 5542 mover_arrived mover:9
event 5543 mover_started mover:9
event 5554 miss meter=1 by=1
event 5559 mover_arrived mover:7
event 5560 mover_started mover:7
event 5609 bounce penalty meter=1
event 5610 mover_arrived mover:9
event 5611 mover_started mover:9
event 5647 bounce default
event 5649 mover_arrived mover:7
event 5650 mover_started mover:7
event 5655 trigger_off trigger:9
event 5655 trigger_off trigger:10
event 5656 mover_started mover:10
event 5678 mover_arrived mover:9
event 5715 bounce power meter=1
event 5739 mover_arrived mover:7
event 5740 mover_started mover:7
event 5745 mover_arrived mover:10
event 5829 mover_arrived mover:7
event 5830 mover_started mover:7
event 5876 bounce power meter=1 combo=1
event 5919 mover_arrived mover:7
event 5920 mover_started mover:7
event 5925 throw prop:3
event 6009 mover_arrived mover:7
event 6010 mover_started mover:7
event 6037 bounce power meter=1 combo=2
event 6052 trigger_on trigger:13
event 6052 trigger_on trigger:14
event 6052 trigger_on trigger:15
event 6052 trigger_on trigger:32
event 6053 mover_started mover:13
event 6053 mover_started mover:14
event 6053 mover_started mover:15
event 6053 mover_started mover:25
event 6097 mover_arrived mover:14
event 6097 mover_arrived mover:15
event 6099 mover_arrived mover:7
event 6100 mover_started mover:7
event 6135 mover_arrived mover:13
event 6136 mover_started mover:13
event 6189 mover_arrived mover:7
event 6190 mover_started mover:7
event 6203 bounce power meter=1 combo=3
event 6218 mover_arrived mover:13
event 6219 mover_started mover:13
event 6233 prop_returned prop:3
event 6279 mover_arrived mover:7
event 6280 mover_started mover:7
event 6292 mover_arrived mover:25
event 6301 mover_arrived mover:13
event 6302 mover_started mover:13
event 6369 mover_arrived mover:7
event 6369 bounce power meter=1 combo=3
event 6370 mover_started mover:7
event 6384 mover_arrived mover:13
event 6385 mover_started mover:13
event 6459 mover_arrived mover:7
event 6460 mover_started mover:7
event 6467 mover_arrived mover:13
event 6468 mover_started mover:13
event 6486 trigger_off trigger:7
event 6486 trigger_off trigger:8
event 6487 mover_started mover:7
event 6487 mover_started mover:8
event 6513 mover_arrived mover:7
event 6530 bounce power meter=1 combo=3
event 6550 mover_arrived mover:13
event 6551 mover_started mover:13
event 6576 mover_arrived mover:8
event 6633 mover_arrived mover:13
event 6634 mover_started mover:13
event 6663 trigger_off trigger:13
event 6663 trigger_off trigger:14
event 6663 trigger_off trigger:15
event 6664 mover_started mover:14
event 6664 mover_started mover:15
event 6686 bounce power meter=1 combo=3
event 6708 mover_arrived mover:14
event 6708 mover_arrived mover:15
event 6716 mover_arrived mover:13
event 6825 checkpoint 3
event 6842 bounce default
event 6910 bounce default
event 6940 grab prop:4
event 6978 bounce default
event 7046 bounce default
event 7105 throw prop:4
event 7114 bounce power meter=1
event 7154 trigger_on trigger:16
event 7154 trigger_on trigger:17
event 7154 trigger_on trigger:18
event 7154 trigger_on trigger:19
event 7154 trigger_on trigger:20
event 7154 trigger_on trigger:21
event 7154 trigger_on trigger:22
event 7154 trigger_on trigger:23
event 7154 trigger_on trigger:24
event 7155 mover_started mover:16
event 7155 mover_started mover:17
event 7155 mover_started mover:18
event 7155 mover_started mover:19
event 7155 mover_started mover:20
event 7155 mover_started mover:21
event 7155 mover_started mover:22
event 7155 mover_started mover:23
event 7155 mover_started mover:24
event 7214 mover_arrived mover:16
event 7214 mover_arrived mover:17
event 7214 mover_arrived mover:18
event 7214 mover_arrived mover:19
event 7214 mover_arrived mover:20
event 7214 mover_arrived mover:21
event 7214 mover_arrived mover:22
event 7214 mover_arrived mover:23
event 7214 mover_arrived mover:24
event 7215 mover_started mover:16
event 7270 bounce power meter=1 combo=1
event 7274 mover_arrived mover:16
event 7275 mover_started mover:16
event 7334 mover_arrived mover:16
event 7335 mover_started mover:16
event 7361 prop_returned prop:4
event 7394 mover_arrived mover:16
event 7395 mover_started mover:16
event 7415 bounce power meter=1 combo=2
event 7454 mover_arrived mover:16
event 7455 mover_started mover:16
event 7514 mover_arrived mover:16
event 7515 mover_started mover:16
event 7560 bounce power meter=1 combo=3
event 7574 mover_arrived mover:16
event 7575 mover_started mover:16
event 7633 trigger_off trigger:17
event 7634 mover_arrived mover:16
event 7634 mover_started mover:17
event 7635 mover_started mover:16
event 7693 mover_arrived mover:17
event 7694 mover_arrived mover:16
event 7695 mover_started mover:16
event 7705 bounce power meter=1 combo=3
event 7754 mover_arrived mover:16
event 7755 mover_started mover:16
event 7798 trigger_off trigger:18
event 7799 mover_started mover:18
event 7814 mover_arrived mover:16
event 7815 mover_started mover:16
event 7850 bounce power meter=1 combo=3
event 7858 mover_arrived mover:18
event 7874 mover_arrived mover:16
event 7875 mover_started mover:16
event 7934 mover_arrived mover:16
event 7935 mover_started mover:16
event 7963 trigger_off trigger:19
event 7964 mover_started mover:19
event 7994 mover_arrived mover:16
event 7995 mover_started mover:16
event 7995 bounce power meter=1 combo=3
event 8023 mover_arrived mover:19
event 8054 mover_arrived mover:16
event 8055 mover_started mover:16
event 8114 mover_arrived mover:16
event 8115 mover_started mover:16
event 8128 trigger_off trigger:20
event 8129 mover_started mover:20
event 8140 bounce power meter=1 combo=3
event 8174 mover_arrived mover:16
event 8175 mover_started mover:16
event 8188 mover_arrived mover:20
event 8234 mover_arrived mover:16
event 8235 mover_started mover:16
event 8285 bounce power meter=1 combo=3
event 8293 trigger_off trigger:21
event 8294 mover_arrived mover:16
event 8294 mover_started mover:21
event 8295 mover_started mover:16
event 8353 mover_arrived mover:21
event 8354 mover_arrived mover:16
event 8355 mover_started mover:16
event 8357 trigger_on trigger:25
event 8389 trigger_on trigger:26
event 8414 mover_arrived mover:16
event 8415 mover_started mover:16
event 8417 bounce default
event 8434 trigger_on trigger:27
event 8458 trigger_off trigger:22
event 8459 mover_started mover:22
event 8468 trigger_on trigger:28
event 8474 mover_arrived mover:16
event 8475 mover_started mover:16
event 8485 bounce default
event 8503 finish
pose rider position 0:-41,-40,0 1:-41,-40,0 10:-40.66,-39.83,0.37 21:-40.25,-39.63,0.67 32:-39.84,-39.42,0.8 43:-39.43,-39.22,0.76
pose rider position 54:-39.02,-39.01,0.55 64:-38.65,-38.82,0.22 69:-38.47,-38.73,0 78:-38.13,-38.56,0.37 89:-37.72,-38.36,0.67
pose rider position 100:-37.34,-38.18,0.8 111:-37.05,-38.12,0.76 122:-36.78,-38.11,0.55 132:-36.52,-38.1,0.22 137:-36.4,-38.09,0
pose rider position 146:-36.17,-38.08,0.37 157:-35.89,-38.08,0.67 168:-35.62,-38.07,0.8 179:-35.34,-38.06,0.76 190:-35.06,-38.06,0.55
pose rider position 200:-34.81,-38.05,0.22 205:-34.68,-38.05,0 214:-34.46,-38.04,0.37 225:-34.18,-38.03,0.67 236:-33.91,-38.03,0.8
pose rider position 247:-33.63,-38.02,0.76 258:-33.36,-38.01,0.55 268:-33.11,-38,0.22 273:-32.98,-38,0 284:-32.21,-37.99,1.13
pose rider position 295:-31.44,-37.99,2.08 306:-30.68,-37.99,2.87 317:-29.91,-37.98,3.49 328:-29.15,-37.98,3.94 339:-28.38,-37.98,4.22
pose rider position 350:-27.62,-37.98,4.34 361:-26.85,-37.98,4.28 371:-26.16,-37.98,4.09 381:-25.47,-37.98,3.75 390:-24.84,-37.98,3.34
pose rider position 400:-24.15,-37.98,2.74 410:-23.46,-37.98,2 420:-22.77,-37.99,1.13 431:-22.01,-38,0.01 432:-21.94,-38,0
pose rider position 441:-21.63,-38,0.37 452:-21.25,-37.99,0.67 463:-20.87,-37.99,0.8 474:-20.48,-37.99,0.76 485:-20.1,-37.99,0.55
pose rider position 495:-19.75,-37.99,0.22 500:-19.57,-37.99,0 509:-19.26,-37.99,0.37 520:-18.88,-37.99,0.67 531:-18.49,-37.99,0.8
pose rider position 542:-18.11,-37.99,0.76 553:-17.72,-37.99,0.55 563:-17.37,-37.99,0.22 568:-17.2,-37.98,0 577:-16.89,-37.98,0.37
pose rider position 588:-16.51,-37.98,0.67 599:-16.12,-37.98,0.8 610:-15.74,-37.99,0.76 621:-15.36,-37.99,0.55 631:-15.01,-37.99,0.22
pose rider position 636:-14.84,-37.99,0 645:-14.53,-37.99,0.37 656:-14.15,-37.99,0.67 667:-13.77,-37.99,0.8 678:-13.39,-37.99,0.76
pose rider position 689:-13.01,-37.99,0.55 699:-12.66,-38,0.22 704:-12.48,-38,0 714:-11.9,-37.93,1.11 724:-11.33,-37.87,2.08
pose rider position 734:-10.76,-37.81,2.91 743:-10.24,-37.76,3.54 753:-9.66,-37.69,4.11 763:-9.09,-37.63,4.54 774:-8.46,-37.57,4.85
pose rider position 784:-7.88,-37.5,4.99 795:-7.25,-37.44,4.98 806:-6.62,-37.37,4.8 816:-6.05,-37.31,4.49 826:-5.48,-37.25,4.04
pose rider position 836:-4.9,-37.19,3.46 846:-4.33,-37.13,2.73 856:-3.76,-37.07,1.87 866:-3.19,-37.01,0.87 869:-3.02,-37,0.54
pose rider position 870:-2.97,-37,0.5 879:-2.37,-37.26,1.51 890:-1.73,-37.54,2.58 900:-1.16,-37.8,3.41 909:-0.65,-38.03,4.04
pose rider position 919:-0.08,-38.28,4.61 929:0.49,-38.54,5.04 940:1.12,-38.82,5.35 950:1.69,-39.07,5.49 961:2.32,-39.35,5.48
pose rider position 972:2.95,-39.63,5.3 982:3.52,-39.88,4.99 992:4.09,-40.14,4.54 1002:4.66,-40.39,3.96 1012:5.22,-40.64,3.23
pose rider position 1022:5.78,-40.9,2.37 1026:6.01,-41,2 1036:6.58,-40.74,3.11 1046:7.14,-40.49,4.08 1056:7.7,-40.24,4.91
pose rider position 1065:8.2,-40.02,5.54 1075:8.76,-39.77,6.11 1085:9.32,-39.52,6.54 1096:9.93,-39.24,6.85 1106:10.49,-38.99,6.99
pose rider position 1117:11.11,-38.72,6.98 1128:11.72,-38.45,6.8 1138:12.28,-38.2,6.49 1148:12.84,-37.95,6.04 1158:13.4,-37.7,5.46
pose rider position 1168:13.96,-37.46,4.73 1178:14.52,-37.21,3.87 1187:15.02,-36.99,3 1197:15.6,-37.19,4.11 1207:16.18,-37.38,5.08
pose rider position 1217:16.76,-37.57,5.91 1226:17.28,-37.75,6.54 1236:17.85,-37.94,7.11 1246:18.43,-38.13,7.54 1257:19.07,-38.34,7.85
pose rider position 1267:19.65,-38.54,7.99 1278:20.28,-38.75,7.98 1289:20.92,-38.96,7.8 1299:21.49,-39.15,7.49 1309:22.07,-39.34,7.04
pose rider position 1319:22.64,-39.54,6.46 1329:23.21,-39.73,5.73 1339:23.78,-39.92,4.87 1343:24.01,-40,4.5 1353:24.59,-39.88,5.61
pose rider position 1363:25.17,-39.76,6.58 1373:25.75,-39.64,7.41 1382:26.26,-39.53,8.04 1392:26.84,-39.41,8.61 1402:27.41,-39.29,9.04
pose rider position 1413:28.04,-39.16,9.35 1423:28.62,-39.04,9.49 1434:29.25,-38.91,9.48 1445:29.88,-38.77,9.3 1455:30.45,-38.65,8.99
pose rider position 1465:31.03,-38.53,8.54 1475:31.6,-38.41,7.96 1485:32.17,-38.29,7.23 1495:32.74,-38.17,6.37 1505:33.31,-38.04,5.37
pose rider position 1508:33.48,-38.01,5.04 1509:33.54,-37.99,5 1518:33.89,-37.87,5.37 1529:34.33,-37.71,5.67 1540:34.76,-37.56,5.8
pose rider position 1551:35.19,-37.41,5.76 1562:35.62,-37.25,5.55 1572:36.01,-37.11,5.22 1577:36.21,-37.04,5 1586:36.56,-36.92,5.37
pose rider position 1597:36.95,-36.75,5.67 1608:37.22,-36.53,5.8 1619:37.38,-36.23,5.76 1630:37.47,-35.87,5.55 1640:37.54,-35.52,5.22
pose rider position 1645:37.57,-35.35,5 1654:37.63,-35.04,5.37 1665:37.69,-34.66,5.67 1676:37.76,-34.27,5.8 1687:37.83,-33.89,5.76
pose rider position 1698:37.9,-33.51,5.55 1708:37.96,-33.16,5.22 1713:37.99,-32.99,5 1723:38.03,-32.39,6.11 1733:38.06,-31.8,7.08
pose rider position 1743:38.09,-31.21,7.91 1752:38.12,-30.68,8.54 1762:38.16,-30.09,9.11 1772:38.19,-29.5,9.54 1783:38.22,-28.86,9.85
pose rider position 1793:38.25,-28.27,9.99 1804:38.29,-27.63,9.98 1815:38.32,-26.98,9.8 1825:38.35,-26.39,9.49 1835:38.38,-25.81,9.04
pose rider position 1845:38.41,-25.22,8.46 1855:38.44,-24.63,7.73 1865:38.46,-24.05,6.87 1875:38.49,-23.46,5.87 1882:38.5,-23.05,5.08
pose rider position 1883:38.5,-22.99,5 1893:38.49,-22.27,6.11 1903:38.49,-21.63,7.08 1913:38.49,-20.98,7.91 1922:38.49,-20.41,8.54
pose rider position 1932:38.49,-19.77,9.11 1942:38.49,-19.13,9.54 1953:38.48,-18.43,9.85 1963:38.48,-17.79,9.99 1974:38.48,-17.08,9.98
pose rider position 1985:38.48,-16.38,9.8 1995:38.48,-15.75,9.49 2005:38.48,-15.11,9.04 2015:38.48,-14.47,8.46 2025:38.49,-13.84,7.73
pose rider position 2035:38.49,-13.2,6.87 2045:38.5,-12.57,5.87 2046:38.5,-12.5,5.76 2047:38.5,-12.44,5.75 2056:38.5,-11.72,6.76
pose rider position 2067:38.5,-10.99,7.83 2077:38.5,-10.36,8.66 2086:38.51,-9.79,9.29 2096:38.51,-9.16,9.86 2106:38.51,-8.53,10.29
pose rider position 2117:38.51,-7.84,10.6 2127:38.51,-7.21,10.74 2138:38.51,-6.52,10.73 2149:38.51,-5.82,10.55 2159:38.51,-5.19,10.24
pose rider position 2169:38.51,-4.57,9.79 2179:38.51,-3.94,9.21 2189:38.51,-3.31,8.48 2199:38.5,-2.69,7.62 2209:38.5,-2.06,6.62
pose rider position 2210:38.5,-2,6.51 2211:38.5,-1.94,6.5 2221:38.5,-1.07,7.61 2231:38.5,-0.37,8.58 2241:38.5,0.26,9.41
pose rider position 2250:38.49,0.82,10.04 2260:38.49,1.44,10.61 2270:38.49,2.06,11.04 2281:38.49,2.74,11.35 2291:38.49,3.36,11.49
pose rider position 2302:38.49,4.05,11.48 2313:38.49,4.73,11.3 2323:38.49,5.35,10.99 2333:38.49,5.97,10.54 2343:38.49,6.58,9.96
pose rider position 2353:38.49,7.2,9.23 2363:38.49,7.82,8.37 2373:38.49,8.43,7.37 2374:38.49,8.49,7.26 2375:38.49,8.55,7.25
pose rider position 2384:38.3,9.32,8.26 2394:38.12,10.01,9.24 2404:37.97,10.58,10.09 2414:37.82,11.14,10.79 2424:37.67,11.7,11.36
pose rider position 2434:37.53,12.25,11.79 2445:37.37,12.86,12.1 2455:37.22,13.42,12.24 2466:37.06,14.03,12.23 2477:36.9,14.64,12.05
pose rider position 2487:36.75,15.19,11.74 2497:36.61,15.74,11.29 2507:36.46,16.3,10.71 2517:36.32,16.85,9.98 2527:36.17,17.39,9.12
pose rider position 2537:36.02,17.94,8.12 2538:36.01,18,8.01 2539:35.99,18.05,8 2549:36.26,18.57,9.04 2560:36.55,19.13,10.02
pose rider position 2571:36.83,19.7,10.83 2582:37.12,20.26,11.47 2592:37.38,20.77,11.91 2603:37.67,21.33,12.23 2613:37.93,21.85,12.38
pose rider position 2624:38.22,22.41,12.38 2635:38.5,22.97,12.21 2645:38.76,23.49,11.91 2655:39.02,24,11.47 2665:39.27,24.52,10.9
pose rider position 2675:39.53,25.03,10.18 2685:39.78,25.55,9.33 2693:39.98,25.96,8.55 2694:40,26.01,8.5 2704:39.86,26.54,9.54
pose rider position 2715:39.71,27.11,10.52 2726:39.57,27.67,11.33 2737:39.42,28.24,11.97 2747:39.29,28.76,12.41 2758:39.15,29.32,12.73
pose rider position 2768:39.02,29.84,12.88 2779:38.88,30.4,12.88 2790:38.73,30.97,12.71 2800:38.61,31.49,12.41 2810:38.48,32,11.97
pose rider position 2820:38.35,32.52,11.4 2830:38.23,33.03,10.68 2840:38.1,33.55,9.83 2848:38.01,33.96,9.05 2849:38,34.02,9
pose rider position 2858:37.86,34.36,9.37 2869:37.69,34.79,9.67 2880:37.52,35.22,9.8 2891:37.35,35.64,9.76 2902:37.18,36.07,9.55
pose rider position 2912:37.02,36.45,9.22 2917:36.94,36.65,9 2926:36.79,36.91,9.37 2937:36.54,37.11,9.67 2948:36.23,37.23,9.8
pose rider position 2959:35.9,37.31,9.76 2970:35.56,37.4,9.55 2980:35.25,37.48,9.22 2985:35.09,37.51,9 2994:34.82,37.58,9.37
pose rider position 3005:34.47,37.66,9.67 3016:34.13,37.74,9.8 3027:33.79,37.82,9.76 3038:33.45,37.9,9.55 3048:33.14,37.97,9.22
pose rider position 3053:32.98,38,9 3062:32.37,37.87,9.87 3072:31.7,37.73,10.71 3082:31.03,37.59,11.41 3093:30.3,37.44,12.02
pose rider position 3103:29.62,37.31,12.42 3113:28.95,37.17,12.69 3123:28.28,37.03,12.82 3134:27.54,36.88,12.8 3144:26.87,36.75,12.64
pose rider position 3155:26.14,36.6,12.3 3166:25.4,36.46,11.79 3176:24.72,36.33,11.18 3186:24.05,36.2,10.43 3196:23.38,36.07,9.55
pose rider position 3201:23.04,36.01,9.05 3202:22.98,35.99,9 3211:22.71,35.89,9.37 3222:22.39,35.77,9.67 3233:22.06,35.65,9.8
pose rider position 3244:21.74,35.52,9.76 3255:21.41,35.4,9.55 3265:21.11,35.29,9.22 3270:20.97,35.23,9 3279:20.71,35.13,9.37
pose rider position 3290:20.38,35.01,9.67 3301:20.06,34.89,9.8 3312:19.73,34.77,9.76 3323:19.41,34.64,9.55 3333:19.11,34.53,9.22
pose rider position 3338:18.97,34.48,9 3347:18.71,34.38,9.37 3358:18.38,34.25,9.67 3369:18.06,34.13,9.8 3380:17.74,34.01,9.76
pose rider position 3391:17.41,33.89,9.55 3401:17.12,33.78,9.22 3406:16.97,33.73,9 3415:16.71,33.63,9.37 3426:16.39,33.51,9.67
pose rider position 3437:16.07,33.39,9.8 3448:15.74,33.27,9.76 3459:15.42,33.15,9.55 3469:15.14,33.05,9.22 3474:14.99,32.98,9
pose rider position 3483:14.93,32.4,9.87 3493:14.87,31.76,10.71 3503:14.8,31.12,11.41 3514:14.73,30.41,12.02 3524:14.67,29.77,12.42
pose rider position 3534:14.6,29.13,12.69 3544:14.54,28.5,12.82 3555:14.47,27.79,12.8 3565:14.4,27.15,12.64 3576:14.33,26.46,12.3
pose rider position 3587:14.25,25.76,11.79 3597:14.18,25.12,11.18 3607:14.12,24.48,10.43 3617:14.04,23.85,9.55 3622:14.01,23.53,9.05
pose rider position 3623:14,23.48,9 3632:13.99,23.44,9.37 3643:13.99,23.45,9.67 3654:13.99,23.45,9.8 3665:13.99,23.46,9.76
pose rider position 3676:14,23.47,9.55 3686:14,23.49,9.22 3691:14,23.5,9 3747:14,23.5,9 3756:14,23.23,9.37 3767:14,22.91,9.67
pose rider position 3778:14,22.58,9.8 3789:14,22.25,9.76 3800:14,21.92,9.55 3810:14,21.63,9.22 3815:14,21.48,9 3824:14,21.22,9.37
pose rider position 3835:14,20.9,9.67 3846:14,20.57,9.8 3857:14,20.25,9.76 3868:14,19.93,9.55 3878:14,19.64,9.22 3883:14,19.49,9
pose rider position 3901:14,19.49,9 3910:14,19.79,9.37 3921:14,20.16,9.67 3932:14,20.54,9.8 3943:14,20.91,9.76 3954:14,21.28,9.55
pose rider position 3964:14,21.61,9.22 3969:14,21.78,9 3978:14,22.07,9.37 3989:14,22.43,9.67 4000:14,22.79,9.8 4011:14,23.16,9.76
pose rider position 4022:14,23.52,9.55 4032:14,23.85,9.22 4037:14,24.02,9 4047:14,24.66,9.97 4058:14,25.36,10.88 4068:14,26,11.55
pose rider position 4077:14,26.57,12.05 4088:13.99,27.27,12.49 4097:13.99,27.84,12.73 4107:13.99,28.48,12.87 4118:13.99,29.18,12.86
pose rider position 4129:13.99,29.87,12.68 4139:13.99,30.5,12.37 4149:13.99,31.14,11.92 4159:13.99,31.77,11.34 4170:13.99,32.46,10.53
pose rider position 4180:13.99,33.09,9.65 4186:13.99,33.46,9.06 4187:13.99,33.52,9 4196:14,33.55,9.37 4207:14,33.55,9.67
pose rider position 4218:14,33.54,9.8 4229:14,33.53,9.76 4240:14,33.53,9.55 4250:14,33.51,9.22 4255:14,33.5,9 4308:14,33.5,9
pose rider position 4317:13.93,33.74,9.37 4328:13.85,34.03,9.67 4339:13.77,34.31,9.8 4350:13.68,34.6,9.76 4361:13.6,34.89,9.55
pose rider position 4371:13.53,35.15,9.22 4376:13.49,35.28,9 4385:13.43,35.51,9.37 4396:13.35,35.79,9.67 4407:13.26,36.07,9.8
pose rider position 4418:13.19,36.35,9.76 4429:13.11,36.63,9.55 4439:13.04,36.88,9.22 4444:13,37,9 4458:13,37,9 4467:12.67,37.07,9.37
pose rider position 4478:12.25,37.14,9.67 4489:11.84,37.22,9.8 4500:11.43,37.3,9.76 4511:11.02,37.39,9.55 4521:10.65,37.46,9.22
pose rider position 4526:10.47,37.5,9 4535:10.14,37.56,9.37 4546:9.74,37.65,9.67 4557:9.33,37.73,9.8 4568:8.93,37.81,9.76
pose rider position 4579:8.53,37.89,9.55 4589:8.17,37.97,9.22 4594:8,38,9 4604:7.35,38.06,9.97 4615:6.65,38.14,10.88 4625:6.01,38.2,11.55
pose rider position 4634:5.44,38.26,12.05 4645:4.74,38.34,12.49 4654:4.17,38.4,12.73 4664:3.53,38.47,12.87 4675:2.84,38.55,12.86
pose rider position 4686:2.14,38.62,12.68 4696:1.5,38.68,12.37 4706:0.87,38.74,11.92 4716:0.24,38.81,11.34 4727:-0.45,38.88,10.53
pose rider position 4737:-1.09,38.95,9.65 4743:-1.46,38.99,9.06 4744:-1.53,38.99,9 4753:-2.18,38.93,10.01 4764:-2.86,38.87,11.08
pose rider position 4774:-3.48,38.81,11.91 4783:-4.03,38.76,12.54 4793:-4.65,38.7,13.11 4803:-5.26,38.65,13.54 4814:-5.93,38.58,13.85
pose rider position 4824:-6.54,38.53,13.99 4835:-7.21,38.46,13.98 4846:-7.88,38.4,13.8 4856:-8.5,38.35,13.49 4866:-9.11,38.29,13.04
pose rider position 4876:-9.71,38.23,12.46 4886:-10.32,38.17,11.73 4896:-10.93,38.11,10.87 4906:-11.53,38.05,9.87 4913:-11.96,38.01,9.08
pose rider position 4914:-12.02,38,9 4923:-12.33,38,9.37 4934:-12.71,38,9.67 4945:-13.1,38,9.8 4956:-13.49,38,9.76 4967:-13.89,38,9.55
pose rider position 4977:-14.24,38,9.22 4982:-14.42,38,9 4991:-14.73,38,9.37 5002:-15.12,38,9.67 5013:-15.51,38,9.8 5024:-15.89,38,9.76
pose rider position 5035:-16.27,38,9.55 5045:-16.63,38,9.22 5050:-16.8,38,9 5059:-17.11,38,9.37 5070:-17.49,38,9.67 5081:-17.87,38,9.8
pose rider position 5092:-18.26,38,9.76 5103:-18.64,38,9.55 5113:-18.99,38,9.22 5118:-19.16,38,9 5127:-19.47,37.99,9.37
pose rider position 5138:-19.85,37.99,9.67 5149:-20.23,37.99,9.8 5160:-20.62,37.99,9.76 5171:-20.99,38,9.55 5181:-21.33,38,9.22
pose rider position 5186:-21.51,38,9 5196:-22.24,38,10.11 5206:-22.97,38,11.08 5216:-23.7,38,11.91 5225:-24.36,38,12.54
pose rider position 5235:-25.08,38,13.11 5245:-25.81,38,13.54 5256:-26.62,38.01,13.85 5266:-27.35,38.01,13.99 5277:-28.15,38.01,13.98
pose rider position 5288:-28.95,38.01,13.8 5298:-29.68,38.01,13.49 5308:-30.41,38.01,13.04 5318:-31.14,38.01,12.46 5328:-31.87,38.01,11.73
pose rider position 5336:-32.45,38,11.05 5337:-32.52,38,11 5346:-32.88,37.89,11.37 5357:-33.32,37.77,11.67 5368:-33.76,37.64,11.8
pose rider position 5379:-34.2,37.51,11.76 5390:-34.64,37.39,11.55 5400:-35.05,37.27,11.22 5405:-35.25,37.22,11 5414:-35.61,37.11,11.37
pose rider position 5425:-36.05,36.99,11.67 5436:-36.49,36.86,11.8 5447:-36.91,36.72,11.76 5458:-37.18,36.55,11.55 5468:-37.31,36.37,11.22
pose rider position 5473:-37.35,36.26,11 5482:-37.4,36.04,11.37 5493:-37.45,35.78,11.67 5504:-37.51,35.51,11.8 5515:-37.56,35.24,11.76
pose rider position 5526:-37.61,34.98,11.55 5536:-37.66,34.73,11.22 5541:-37.69,34.62,11 5550:-37.73,34.4,11.37 5561:-37.77,34.19,11.67
pose rider position 5572:-37.79,34.07,11.8 5583:-37.81,33.96,11.76 5594:-37.83,33.84,11.55 5604:-37.85,33.74,11.22 5609:-37.86,33.69,11
pose rider position 5619:-37.88,33.62,11.2 5630:-37.89,33.55,11.25 5640:-37.9,33.49,11.15 5647:-37.91,33.44,11 5656:-37.92,33.38,11.37
pose rider position 5667:-37.94,33.31,11.67 5678:-37.95,33.23,11.8 5689:-37.96,33.16,11.76 5700:-37.98,33.09,11.55 5710:-37.99,33.03,11.22
pose rider position 5715:-38,32.99,11 5725:-38,32.36,12.11 5735:-38.01,31.74,13.08 5745:-38.01,31.12,13.91 5754:-38.01,30.56,14.54
pose rider position 5764:-38.02,29.94,15.11 5774:-38.02,29.32,15.54 5785:-38.02,28.64,15.85 5795:-38.02,28.02,15.99 5806:-38.02,27.34,15.98
pose rider position 5817:-38.02,26.66,15.8 5827:-38.02,26.04,15.49 5837:-38.02,25.42,15.04 5847:-38.02,24.8,14.46 5857:-38.01,24.18,13.73
pose rider position 5867:-38.01,23.56,12.87 5876:-38,23,12 5885:-38,22.34,13.01 5896:-38,21.66,14.08 5906:-38,21.04,14.91
pose rider position 5915:-38,20.48,15.54 5925:-38,19.87,16.11 5935:-38.01,19.25,16.54 5946:-38.01,18.57,16.85 5956:-38.01,17.96,16.99
pose rider position 5967:-38.02,17.28,16.98 5978:-38.02,16.6,16.8 5988:-38.02,15.99,16.49 5998:-38.02,15.38,16.04 6008:-38.02,14.76,15.46
pose rider position 6018:-38.01,14.15,14.73 6028:-38.01,13.54,13.87 6037:-38.01,12.99,13 6047:-37.97,12.38,14.11 6057:-37.93,11.77,15.08
pose rider position 6067:-37.9,11.17,15.91 6076:-37.87,10.63,16.54 6086:-37.84,10.03,17.11 6096:-37.8,9.42,17.54 6107:-37.77,8.76,17.85
pose rider position 6117:-37.74,8.16,17.99 6128:-37.7,7.5,17.98 6139:-37.67,6.83,17.8 6149:-37.64,6.23,17.49 6159:-37.61,5.63,17.04
pose rider position 6169:-37.58,5.02,16.46 6179:-37.55,4.42,15.73 6189:-37.53,3.82,14.87 6199:-37.51,3.22,13.87 6202:-37.5,3.04,13.54
pose rider position 6203:-37.5,2.97,13.5 6213:-37.51,2.11,14.61 6222:-37.52,1.47,15.49 6232:-37.52,0.88,16.34 6242:-37.52,0.3,17.04
pose rider position 6252:-37.52,-0.28,17.61 6262:-37.52,-0.86,18.04 6273:-37.52,-1.5,18.35 6283:-37.51,-2.08,18.49 6294:-37.51,-2.71,18.48
pose rider position 6305:-37.51,-3.35,18.3 6315:-37.51,-3.93,17.99 6325:-37.51,-4.51,17.54 6335:-37.51,-5.09,16.96 6345:-37.51,-5.66,16.23
pose rider position 6355:-37.51,-6.24,15.37 6365:-37.5,-6.81,14.37 6368:-37.5,-6.98,14.04 6369:-37.5,-7.03,14 6379:-37.48,-7.66,15.11
pose rider position 6389:-37.45,-8.28,16.08 6399:-37.42,-8.9,16.91 6408:-37.4,-9.46,17.54 6418:-37.37,-10.08,18.11 6428:-37.34,-10.7,18.54
pose rider position 6439:-37.31,-11.38,18.85 6449:-37.28,-12,18.99 6460:-37.24,-12.69,18.98 6471:-37.21,-13.37,18.8 6481:-37.18,-13.99,18.49
pose rider position 6491:-37.14,-14.61,18.04 6501:-37.11,-15.22,17.46 6511:-37.08,-15.84,16.73 6521:-37.04,-16.46,15.87
pose rider position 6530:-37,-17.01,15 6540:-36.34,-17.19,16.11 6550:-35.7,-17.38,17.08 6560:-35.06,-17.57,17.91 6569:-34.48,-17.74,18.54
pose rider position 6579:-33.84,-17.93,19.11 6589:-33.2,-18.12,19.54 6600:-32.5,-18.33,19.85 6610:-31.85,-18.52,19.99 6621:-31.15,-18.73,19.98
pose rider position 6632:-30.45,-18.94,19.8 6642:-29.81,-19.13,19.49 6652:-29.17,-19.33,19.04 6662:-28.53,-19.52,18.46 6672:-27.89,-19.72,17.73
pose rider position 6682:-27.25,-19.92,16.87 6686:-26.99,-20,16.5 6695:-26.21,-20,17.51 6704:-25.55,-20.01,18.4 6715:-24.93,-20.01,19.34
pose rider position 6725:-24.42,-20.01,20.04 6735:-23.91,-20.01,20.61 6745:-23.4,-20.01,21.04 6756:-22.84,-20.01,21.35 6766:-22.33,-20.01,21.49
pose rider position 6777:-21.77,-20.01,21.48 6788:-21.21,-20.01,21.3 6798:-20.71,-20.01,20.99 6808:-20.2,-20.01,20.54 6818:-19.7,-20.01,19.96
pose rider position 6828:-19.19,-20.01,19.23 6838:-18.69,-20,18.37 6842:-18.49,-20,18 6851:-18.12,-20,18.37 6862:-17.66,-20,18.67
pose rider position 6873:-17.2,-20,18.8 6884:-16.74,-20,18.76 6895:-16.28,-20,18.55 6905:-15.87,-20,18.22 6910:-15.66,-20,18
pose rider position 6919:-15.28,-20,18.37 6930:-14.82,-20,18.67 6941:-14.37,-20,18.8 6952:-13.93,-19.98,18.76 6963:-13.6,-19.88,18.55
pose rider position 6973:-13.36,-19.7,18.22 6978:-13.26,-19.59,18 6987:-13.08,-19.36,18.37 6998:-12.86,-19.09,18.67 7009:-12.64,-18.81,18.8
pose rider position 7020:-12.42,-18.54,18.76 7031:-12.2,-18.26,18.55 7041:-12,-18.01,18.22 7046:-11.9,-17.89,18 7055:-11.72,-17.67,18.37
pose rider position 7066:-11.5,-17.4,18.67 7077:-11.28,-17.13,18.8 7088:-11.05,-16.86,18.76 7099:-10.84,-16.59,18.55 7109:-10.64,-16.34,18.22
pose rider position 7114:-10.53,-16.21,18 7124:-10.16,-15.64,19.11 7134:-9.8,-15.07,20.08 7144:-9.43,-14.51,20.91 7153:-9.11,-14,21.54
pose rider position 7163:-8.74,-13.44,22.11 7173:-8.38,-12.87,22.54 7184:-7.97,-12.25,22.85 7194:-7.61,-11.69,22.99 7205:-7.21,-11.07,22.98
pose rider position 7216:-6.81,-10.45,22.8 7226:-6.44,-9.89,22.49 7236:-6.08,-9.33,22.04 7246:-5.71,-8.77,21.46 7256:-5.35,-8.21,20.73
pose rider position 7266:-4.98,-7.66,19.87 7270:-4.84,-7.44,19.5 7280:-5.11,-7.04,20.61 7290:-5.38,-6.65,21.58 7300:-5.64,-6.27,22.41
pose rider position 7309:-5.88,-5.92,23.04 7319:-6.15,-5.53,23.61 7329:-6.41,-5.14,24.04 7340:-6.7,-4.72,24.35 7350:-6.97,-4.33,24.49
pose rider position 7361:-7.26,-3.9,24.48 7372:-7.55,-3.48,24.3 7382:-7.81,-3.1,23.99 7392:-8.08,-2.71,23.54 7402:-8.34,-2.33,22.96
pose rider position 7412:-8.6,-1.95,22.23 7415:-8.68,-1.84,22 7425:-8.59,-1.37,23.11 7435:-8.5,-0.91,24.08 7445:-8.41,-0.45,24.91
pose rider position 7454:-8.34,-0.04,25.54 7464:-8.25,0.42,26.11 7474:-8.16,0.89,26.54 7485:-8.07,1.39,26.85 7495:-7.98,1.85,26.99
pose rider position 7506:-7.89,2.36,26.98 7517:-7.79,2.87,26.8 7527:-7.71,3.33,26.49 7537:-7.62,3.78,26.04 7547:-7.54,4.24,25.46
pose rider position 7557:-7.46,4.7,24.73 7560:-7.43,4.84,24.5 7570:-7.04,5.1,25.61 7580:-6.65,5.36,26.58 7590:-6.26,5.63,27.41
pose rider position 7599:-5.91,5.86,28.04 7609:-5.52,6.13,28.61 7619:-5.14,6.39,29.04 7630:-4.71,6.68,29.35 7640:-4.33,6.95,29.49
pose rider position 7651:-3.9,7.24,29.48 7662:-3.48,7.53,29.3 7672:-3.09,7.8,28.99 7682:-2.71,8.06,28.54 7692:-2.33,8.33,27.96
pose rider position 7702:-1.95,8.6,27.23 7705:-1.84,8.68,27 7715:-1.37,8.59,28.11 7725:-0.91,8.5,29.08 7735:-0.45,8.41,29.91
pose rider position 7744:-0.04,8.33,30.54 7754:0.42,8.25,31.11 7764:0.88,8.16,31.54 7775:1.39,8.06,31.85 7785:1.85,7.97,31.99
pose rider position 7796:2.35,7.88,31.98 7807:2.86,7.79,31.8 7817:3.32,7.7,31.49 7827:3.78,7.62,31.04 7837:4.24,7.54,30.46
pose rider position 7847:4.7,7.46,29.73 7850:4.83,7.44,29.5 7860:5.1,7.04,30.61 7870:5.36,6.65,31.58 7880:5.62,6.26,32.41
pose rider position 7889:5.86,5.92,33.04 7899:6.12,5.53,33.61 7909:6.38,5.14,34.04 7920:6.68,4.72,34.35 7930:6.94,4.33,34.49
pose rider position 7941:7.23,3.91,34.48 7952:7.52,3.49,34.3 7962:7.79,3.1,33.99 7972:8.06,2.72,33.54 7982:8.32,2.34,32.96
pose rider position 7992:8.6,1.96,32.23 7995:8.68,1.84,32 8005:8.58,1.38,33.11 8015:8.49,0.91,34.08 8025:8.41,0.45,34.91
pose rider position 8034:8.33,0.04,35.54 8044:8.24,-0.42,36.11 8054:8.15,-0.88,36.54 8065:8.06,-1.39,36.85 8075:7.97,-1.85,36.99
pose rider position 8086:7.88,-2.36,36.98 8097:7.79,-2.86,36.8 8107:7.7,-3.32,36.49 8117:7.62,-3.78,36.04 8127:7.54,-4.24,35.46
pose rider position 8137:7.46,-4.7,34.73 8140:7.44,-4.83,34.5 8150:7.04,-5.1,35.61 8160:6.65,-5.36,36.58 8170:6.27,-5.62,37.41
pose rider position 8179:5.92,-5.86,38.04 8189:5.53,-6.12,38.61 8199:5.15,-6.39,39.04 8210:4.73,-6.68,39.35 8220:4.45,-7.02,39.49
pose rider position 8231:4.07,-7.31,39.48 8242:3.66,-7.57,39.3 8252:3.29,-7.8,38.99 8262:2.92,-8.03,38.54 8272:2.55,-8.25,37.96
pose rider position 8282:2.17,-8.48,37.23 8285:2.06,-8.54,37 8295:1.72,-8.17,38.11 8305:1.38,-7.8,39.08 8312:1.14,-7.55,39.68
pose rider position 8323:0.86,-7.58,40.48 8334:0.55,-7.53,41.11 8344:0.26,-7.37,41.54 8355:-0.09,-7.09,41.85 8365:-0.36,-6.77,41.99
pose rider position 8370:-0.44,-6.6,42 8381:-0.59,-6.17,41.92 8392:-0.84,-5.78,41.66 8401:-1.07,-5.49,41.33 8412:-1.36,-5.13,40.77
pose rider position 8416:-1.46,-5,40.52 8417:-1.48,-4.97,40.5 8426:-1.35,-4.65,40.87 8437:-1.23,-4.25,41.17 8448:-1.11,-3.85,41.3
pose rider position 8459:-0.99,-3.44,41.26 8470:-0.87,-3.04,41.05 8480:-0.76,-2.67,40.72 8485:-0.71,-2.48,40.5 8494:-0.61,-2.16,40.87
pose rider position 8503:-0.52,-1.83,41.13
pose rider meter 0:0 187:0 272:0.89 273:0 600:0 697:1 703:1 704:0 765:0 862:1 869:1 870:0 922:0 1019:1 1025:1 1026:0
pose rider meter 1083:0 1180:1 1186:1 1187:0 1239:0 1336:1 1342:1 1343:0 1609:0 1706:1 1712:1 1713:0 1779:0 1876:1 1882:1
pose rider meter 1883:0 1942:0 2039:1 2046:1 2047:0 2106:0 2203:1 2210:1 2211:0 2270:0 2367:1 2374:1 2375:0 2452:0 2538:0.9
pose rider meter 2539:0 2607:0 2693:0.9 2694:0 2976:0 3052:0.79 3053:0 3397:0 3473:0.79 3474:0 3959:0 4036:0.8 4037:0
pose rider meter 4516:0 4593:0.8 4594:0 4640:0 4737:1 4743:1 4744:0 5082:0 5179:1 5185:1 5186:0 5439:0 5536:1 5552:1
pose rider meter 5553:0 5573:0 5670:1 5714:1 5715:0 5772:0 5869:1 5875:1 5876:0 5933:0 6030:1 6036:1 6037:0 6098:0 6195:1
pose rider meter 6202:1 6203:0 6264:0 6361:1 6368:1 6369:0 6426:0 6523:1 6529:1 6530:0 6582:0 6679:1 6685:1 6686:0 7010:0
pose rider meter 7107:1 7113:1 7114:0 7166:0 7263:1 7269:1 7270:0 7311:0 7408:1 7414:1 7415:0 7456:0 7553:1 7559:1 7560:0
pose rider meter 7601:0 7698:1 7704:1 7705:0 7746:0 7843:1 7849:1 7850:0 7891:0 7988:1 7994:1 7995:0 8036:0 8133:1 8139:1
pose rider meter 8140:0 8181:0 8278:1 8284:1 8285:0
pose rider standing 0:0 3690:0 3691:1 3747:1 3748:0 3882:0 3883:1 3901:1 3902:0 4254:0 4255:1 4308:1 4309:0 4443:0 4444:1
pose rider standing 4458:1 4459:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0 309:0,0,0 399:0,0,5.5 1314:0,0,5.5 1404:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1757:0,0,0 1817:-3.31,0,0 2238:-3.31,0,0 2298:0,0,0
pose mover:4 offset 0:0,0,0 1757:0,0,0 1817:-3.31,0,0 2418:-3.31,0,0 2478:0,0,0
pose mover:5 offset 0:0,0,0 1757:0,0,0 1817:-3.31,0,0 2598:-3.31,0,0 2658:0,0,0
pose mover:6 offset 0:0,0,0 1757:0,0,0 1817:-3.31,0,0 2778:-3.31,0,0 2838:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 3759:0,0,0 3849:0,0,5.5 6486:0,0,5.5 6576:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 4318:0,0,0 4408:0,0,5.5 5655:0,0,5.5 5745:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0 4769:0,0,0 4859:0,0,5.5 5207:0,0,5.5 5297:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0 7154:0,0,0 7214:-1.8,-2.78,0 7633:-1.8,-2.78,0 7693:0,0,0
pose mover:18 offset 0:0,0,0 7154:0,0,0 7214:-3.24,-0.69,0 7798:-3.24,-0.69,0 7858:0,0,0
pose mover:19 offset 0:0,0,0 7154:0,0,0 7214:-2.78,1.8,0 7963:-2.78,1.8,0 8023:0,0,0
pose mover:20 offset 0:0,0,0 7154:0,0,0 7214:-0.69,3.24,0 8128:-0.69,3.24,0 8188:0,0,0
pose mover:21 offset 0:0,0,0 7154:0,0,0 7214:1.8,2.78,0 8293:1.8,2.78,0 8353:0,0,0
pose mover:22 offset 0:0,0,0 7154:0,0,0 7214:3.24,0.69,0 8458:3.24,0.69,0 8503:0.81,0.17,0
pose mover:23 offset 0:0,0,0 7154:0,0,0 7214:2.78,-1.8,0
pose mover:24 offset 0:0,0,0 7154:0,0,0 7214:0.69,-3.24,0
pose mover:25 offset 0:0,0,0 6052:0,0,0 6292:0,0,13
pose trigger:0 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:1 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:2 on 0:0 1756:0 1757:1 2777:1 2778:0
pose trigger:3 on 0:0 1756:0 1757:1 2237:1 2238:0
pose trigger:4 on 0:0 1756:0 1757:1 2417:1 2418:0
pose trigger:5 on 0:0 1756:0 1757:1 2597:1 2598:0
pose trigger:6 on 0:0 1756:0 1757:1 2777:1 2778:0
pose trigger:7 on 0:0 3758:0 3759:1 6485:1 6486:0
pose trigger:8 on 0:0 3758:0 3759:1 6485:1 6486:0
pose trigger:9 on 0:0 4317:0 4318:1 5654:1 5655:0
pose trigger:10 on 0:0 4317:0 4318:1 5654:1 5655:0
pose trigger:11 on 0:0 4768:0 4769:1 5206:1 5207:0
pose trigger:12 on 0:0 4768:0 4769:1 5206:1 5207:0
pose trigger:13 on 0:0 6051:0 6052:1 6662:1 6663:0
pose trigger:14 on 0:0 6051:0 6052:1 6662:1 6663:0
pose trigger:15 on 0:0 6051:0 6052:1 6662:1 6663:0
pose trigger:16 on 0:0 7153:0 7154:1
pose trigger:17 on 0:0 7153:0 7154:1 7632:1 7633:0
pose trigger:18 on 0:0 7153:0 7154:1 7797:1 7798:0
pose trigger:19 on 0:0 7153:0 7154:1 7962:1 7963:0
pose trigger:20 on 0:0 7153:0 7154:1 8127:1 8128:0
pose trigger:21 on 0:0 7153:0 7154:1 8292:1 8293:0
pose trigger:22 on 0:0 7153:0 7154:1 8457:1 8458:0
pose trigger:23 on 0:0 7153:0 7154:1
pose trigger:24 on 0:0 7153:0 7154:1
pose trigger:25 on 0:0 8356:0 8357:1
pose trigger:26 on 0:0 8388:0 8389:1
pose trigger:27 on 0:0 8433:0 8434:1
pose trigger:28 on 0:0 8467:0 8468:1
pose trigger:29 on 0:0 308:0 309:1
pose trigger:30 on 0:0 1756:0 1757:1
pose trigger:31 on 0:0 4768:0 4769:1
pose trigger:32 on 0:0 6051:0 6052:1
pose prop:0 position 0:-35.5,-39.5,0.94 51:-35.5,-39.5,0.94 55:-35.6,-39.4,1.01 59:-35.87,-39.18,1.1 64:-36.25,-38.87,1.17
pose prop:0 position 68:-36.47,-38.58,1.15 69:-36.5,-38.51,1.14 72:-36.61,-38.3,1.36 77:-36.66,-38.03,1.66 81:-36.56,-37.95,1.83
pose prop:0 position 89:-36.24,-38.08,2.06 93:-36.08,-38.11,2.13 96:-36.03,-38.04,2.23 100:-36.1,-37.83,2.45 103:-36.11,-37.71,2.66
pose prop:0 position 107:-36.02,-37.59,2.81 111:-35.94,-37.55,2.88 118:-35.77,-37.49,2.82 126:-35.6,-37.47,2.64 136:-35.37,-37.46,2.3
pose prop:0 position 137:-35.35,-37.47,2.26 144:-35.17,-37.42,2.55 153:-34.92,-37.4,2.79 165:-34.6,-37.37,2.94 177:-34.3,-37.33,2.91
pose prop:0 position 188:-34.04,-37.32,2.75 198:-33.83,-37.32,2.48 205:-33.67,-37.32,2.22 211:-33.52,-37.28,2.48 222:-33.22,-37.25,2.77
pose prop:0 position 232:-32.96,-37.21,2.89 243:-32.7,-37.19,2.9 253:-32.47,-37.17,2.77 262:-32.28,-37.16,2.57 263:-32.25,-37.16,2.54
pose prop:0 position 272:-31.25,-36.47,3.08 282:-30.13,-35.7,3.55 293:-28.9,-34.86,3.9 304:-27.68,-34.02,4.08 315:-26.45,-33.18,4.1
pose prop:0 position 317:-26.22,-33.02,4.08 327:-26.36,-32.64,4.02 338:-26.51,-32.23,3.79 348:-26.65,-31.85,3.43 357:-26.78,-31.51,3
pose prop:0 position 368:-26.93,-31.09,2.31 378:-27.07,-30.71,1.54 388:-27.2,-30.33,0.63 399:-27.36,-29.91,-0.53 410:-27.51,-29.49,-1.86
pose prop:0 position 420:-27.65,-29.12,-3.22 429:-27.77,-28.77,-4.55 430:-35.5,-39.5,0.94
pose prop:1 position 0:39.5,-35.5,5.94 1573:39.5,-35.5,5.94 1577:39.41,-35.51,5.93 1580:39.28,-35.52,6.2 1584:38.97,-35.57,6.46
pose prop:1 position 1589:38.55,-35.54,6.73 1592:38.22,-35.45,6.94 1595:37.79,-35.43,7.23 1599:37.26,-35.52,7.7 1602:36.92,-35.53,7.96
pose prop:1 position 1605:36.62,-35.57,8.1 1608:36.4,-35.65,8.12 1611:36.27,-35.65,8.08 1615:36.23,-35.5,8.04 1618:36.3,-35.36,7.98
pose prop:1 position 1624:36.5,-35.14,7.89 1635:36.64,-34.78,7.61 1645:36.7,-34.47,7.25 1651:36.73,-34.27,7.51 1663:36.74,-33.84,7.81
pose prop:1 position 1673:36.77,-33.5,7.92 1684:36.81,-33.15,7.92 1696:36.87,-32.79,7.74 1703:36.9,-32.57,7.56 1712:36.12,-31.66,8.12
pose prop:1 position 1723:35.17,-30.54,8.65 1733:34.31,-29.52,8.98 1743:33.45,-28.51,9.17 1753:32.59,-27.49,9.23 1764:31.64,-26.37,9.13
pose prop:1 position 1765:31.56,-26.27,9.11 1773:31.01,-26.3,9.08 1783:30.37,-26.53,9 1793:29.73,-26.76,8.79 1803:29.08,-27,8.43
pose prop:1 position 1812:28.5,-27.21,8 1823:27.8,-27.46,7.31 1833:27.15,-27.7,6.54 1843:26.51,-27.93,5.63 1854:25.81,-28.18,4.47
pose prop:1 position 1865:25.1,-28.44,3.14 1875:24.46,-28.67,1.78 1884:23.88,-28.88,0.45 1895:23.17,-29.14,-1.34 1905:22.53,-29.37,-3.11
pose prop:1 position 1913:22.01,-29.56,-4.63 1914:39.5,-35.5,5.94
pose prop:2 position 0:35.5,39.5,9.94 2903:35.5,39.5,9.94 2907:35.56,39.4,9.98 2910:35.65,39.21,10.02 2915:35.69,38.79,10.05
pose prop:2 position 2917:35.68,38.65,10.03 2923:35.56,38.23,10.47 2930:35.33,37.81,10.83 2933:35.23,37.67,10.94 2941:34.99,37.58,11.13
pose prop:2 position 2950:34.71,37.61,11.2 2960:34.41,37.66,11.15 2971:34.06,37.75,10.93 2982:33.72,37.83,10.54 2985:33.63,37.85,10.4
pose prop:2 position 2994:33.34,37.91,10.77 2999:33.17,37.79,10.93 3006:32.96,37.58,11.09 3016:32.65,37.53,11.2 3026:32.34,37.58,11.17
pose prop:2 position 3035:32.07,37.62,11.03 3046:31.73,37.68,10.7 3053:31.51,37.72,10.4 3063:30.84,37.57,11.37 3074:30.1,37.42,12.27
pose prop:2 position 3084:29.43,37.28,12.94 3095:28.69,37.13,13.51 3105:28.02,36.99,13.89 3116:27.28,36.84,14.15 3126:26.61,36.71,14.23
pose prop:2 position 3136:25.94,36.57,14.18 3146:25.27,36.44,13.99 3156:24.6,36.3,13.66 3167:23.86,36.16,13.14 3174:23.4,36.05,12.72
pose prop:2 position 3181:22.96,35.83,12.23 3191:22.3,35.64,11.41 3201:21.63,35.5,10.46 3202:21.57,35.48,10.35 3210:21.33,35.37,10.73
pose prop:2 position 3220:21.05,35.25,11.03 3231:20.72,35.13,11.19 3241:20.43,35.02,11.19 3252:20.1,34.9,11.03 3263:19.77,34.77,10.7
pose prop:2 position 3270:19.57,34.69,10.4 3280:19.27,34.6,10.81 3291:18.95,34.49,11.09 3301:18.65,34.38,11.2 3311:18.35,34.26,11.17
pose prop:2 position 3320:18.09,34.16,11.03 3331:17.76,34.04,10.7 3338:17.56,33.96,10.4 3348:17.27,33.85,10.81 3359:16.94,33.73,11.09
pose prop:2 position 3369:16.65,33.62,11.2 3379:16.36,33.51,11.17 3388:16.09,33.41,11.03 3399:15.77,33.29,10.7 3406:15.56,33.21,10.4
pose prop:2 position 3411:15.43,33.15,10.62 3418:15.33,32.87,10.87 3427:15.34,32.43,11.09 3436:15.46,32.06,11.2 3441:15.51,31.92,11.21
pose prop:2 position 3448:15.44,31.81,11.16 3458:15.2,31.68,10.98 3468:14.96,31.57,10.66 3474:14.8,31.5,10.4 3484:14.77,30.84,11.37
pose prop:2 position 3495:14.7,30.14,12.27 3505:14.63,29.5,12.94 3516:14.56,28.79,13.51 3526:14.5,28.15,13.89 3537:14.43,27.45,14.15
pose prop:2 position 3547:14.36,26.81,14.23 3557:14.3,26.17,14.18 3567:14.23,25.54,13.99 3577:14.16,24.9,13.66 3588:14.09,24.2,13.14
pose prop:2 position 3599:14,23.5,12.45 3610:13.91,22.8,11.59 3621:13.83,22.1,10.56 3623:13.82,21.98,10.35 3630:13.93,21.93,10.69
pose prop:2 position 3639:13.98,21.94,10.98 3649:13.99,21.95,11.16 3659:13.99,21.96,11.2 3669:13.99,21.96,11.11 3680:14,21.97,10.84
pose prop:2 position 3691:14,22,10.4 3695:14,22.01,10.49 3700:14,22.07,10.78 3707:14,22.23,11.17 3711:14,22.34,11.35 3715:14,22.34,11.36
pose prop:2 position 3727:14,22.32,11.33 3737:14,21.27,12.07 3747:14,20.22,12.68 3758:14,19.06,13.19 3768:14,18.01,13.5 3771:14,17.7,13.57
pose prop:2 position 3781:13.74,17.68,13.52 3792:13.55,17.83,13.43 3803:13.35,17.99,13.17 3814:13.16,18.14,12.74 3824:12.98,18.28,12.2
pose prop:2 position 3834:12.8,18.42,11.53 3845:12.6,18.57,10.63 3856:12.41,18.72,9.56 3858:12.37,18.75,9.35 3859:12.36,18.76,9.3
pose prop:2 position 3870:12.23,18.89,9.31 3885:12.21,18.93,9.31 3899:12.21,18.93,9.31 3901:12.24,18.96,9.34 3905:12.29,19.25,9.68
pose prop:2 position 3912:12.44,19.83,10.41 3916:12.51,20.19,10.72 3920:12.59,20.55,10.94 3927:12.75,21.14,11.13 3936:13.07,21.81,11.2
pose prop:2 position 3945:13.46,22.35,11.13 3953:13.83,22.72,10.98 3960:13.95,22.97,10.77 3969:13.99,23.28,10.4 3979:14,23.6,10.81
pose prop:2 position 3990:14,23.96,11.09 4000:14,24.3,11.2 4010:14,24.62,11.17 4019:14,24.92,11.03 4030:14,25.28,10.7 4037:14,25.51,10.4
pose prop:2 position 4046:14,26.1,11.28 4056:14,26.74,12.13 4067:14,27.43,12.9 4078:14,28.13,13.5 4089:13.99,28.83,13.93
pose prop:2 position 4099:13.99,29.47,14.18 4110:13.99,30.17,14.29 4121:13.99,30.87,14.23 4132:13.99,31.56,14.01 4143:13.99,32.26,13.61
pose prop:2 position 4153:13.99,32.89,13.11 4164:13.99,33.58,12.4 4174:13.99,34.21,11.6 4185:13.99,34.91,10.57 4187:13.99,35.03,10.36
pose prop:2 position 4191:13.91,35.05,10.56 4197:13.7,35.01,10.8 4206:13.6,34.99,11.05 4217:13.59,34.99,11.2 4228:13.58,34.97,11.17
pose prop:2 position 4237:13.58,34.97,11.03 4248:13.59,34.96,10.7 4255:13.59,34.94,10.4 4258:13.65,34.97,10.45 4262:13.87,34.96,10.65
pose prop:2 position 4265:14.03,34.91,10.85 4268:14.1,34.85,11.02 4272:14.06,34.76,11.21 4275:14.04,34.76,11.25 4288:14.01,34.77,11.2
pose prop:2 position 4298:14.01,35.9,11.83 4307:14.01,36.92,12.28 4318:14.01,38.16,12.68 4327:14.01,39.18,12.87 4337:14.24,39.16,12.82
pose prop:2 position 4346:14.38,39.02,12.76 4356:14.54,38.87,12.55 4366:14.7,38.71,12.21 4376:14.86,38.55,11.73 4386:15.02,38.39,11.1
pose prop:2 position 4395:15.16,38.25,10.43 4405:15.32,38.09,9.54 4407:15.35,38.06,9.35 4408:15.37,38.04,9.3 4421:15.48,37.91,9.31
pose prop:2 position 4457:15.47,37.88,9.32 4458:15.45,37.86,9.34 4461:15.21,37.87,9.58 4465:14.76,37.93,10.01 4470:14.14,38.07,10.47
pose prop:2 position 4476:13.46,38.29,10.85 4482:12.82,38.5,11.07 4489:12.13,38.68,11.18 4498:11.3,38.74,11.18 4507:10.53,38.68,11.05
pose prop:2 position 4516:9.8,38.48,10.8 4526:9.13,38.14,10.4 4530:8.91,38,10.58 4537:8.61,37.92,10.84 4545:8.29,37.9,11.05
pose prop:2 position 4556:7.88,37.92,11.2 4567:7.48,37.99,11.17 4576:7.15,38.03,11.03 4587:6.75,38.11,10.7 4594:6.51,38.16,10.4
pose prop:2 position 4603:5.92,38.22,11.28 4613:5.29,38.28,12.13 4624:4.59,38.35,12.9 4635:3.9,38.44,13.51 4638:3.8,38.55,13.72
pose prop:2 position 4642:3.65,38.79,13.97 4647:3.32,38.99,14.16 4653:2.93,39.09,14.31 4663:2.3,39.2,14.39 4672:1.74,39.29,14.37
pose prop:2 position 4682:1.13,39.4,14.23 4696:0.27,39.53,13.85 4708:-0.45,39.64,13.35 4719:-1.1,39.74,12.76 4733:-1.89,39.86,11.92
pose prop:2 position 4734:-1.94,39.88,11.85 4744:-3.48,40.8,12.23 4754:-5.03,41.72,12.47 4765:-6.73,42.73,12.58 4773:-7.97,43.47,12.55
pose prop:2 position 4775:-7.99,43.66,12.54 4784:-7.46,44.17,12.49 4794:-6.89,44.73,12.31 4805:-6.25,45.35,11.94 4816:-5.61,45.97,11.41
pose prop:2 position 4826:-5.03,46.53,10.77 4835:-4.51,47.04,10.09 4845:-3.93,47.6,9.19 4855:-3.35,48.16,8.16 4866:-2.71,48.78,6.86
pose prop:2 position 4877:-2.08,49.4,5.39 4888:-1.44,50.02,3.76 4898:-0.86,50.59,2.12 4907:-0.34,51.09,0.54 4917:0.24,51.66,-1.36
pose prop:2 position 4927:0.82,52.22,-3.39 4933:1.17,52.56,-4.68 4934:35.5,39.5,9.94
pose prop:3 position 0:-39.5,35.5,11.94 5426:-39.5,35.5,11.94 5430:-39.4,35.58,12.02 5434:-39.13,35.68,12.22 5439:-38.76,35.69,12.58
pose prop:3 position 5445:-38.41,35.59,12.85 5451:-38.09,35.39,12.95 5457:-37.82,35.19,12.92 5460:-37.7,35.1,12.86 5464:-37.62,35,12.75
pose prop:3 position 5473:-37.66,34.79,12.4 5483:-37.69,34.55,12.81 5494:-37.74,34.28,13.09 5504:-37.79,34.04,13.2 5514:-37.84,33.8,13.17
pose prop:3 position 5523:-37.89,33.58,13.03 5530:-37.91,33.4,12.84 5537:-37.78,33.22,12.58 5541:-37.77,33.12,12.4 5551:-37.77,32.88,12.81
pose prop:3 position 5560:-37.8,32.7,13.05 5571:-37.82,32.58,13.2 5582:-37.84,32.47,13.17 5591:-37.85,32.37,13.03 5602:-37.88,32.26,12.7
pose prop:3 position 5609:-37.89,32.18,12.4 5619:-37.9,32.12,12.6 5629:-37.91,32.06,12.66 5640:-37.93,31.99,12.56 5647:-37.92,31.94,12.4
pose prop:3 position 5657:-37.93,31.87,12.81 5668:-37.94,31.8,13.09 5678:-37.95,31.73,13.2 5688:-37.96,31.67,13.17 5697:-37.97,31.61,13.03
pose prop:3 position 5708:-37.99,31.54,12.7 5715:-38,31.5,12.4 5724:-38,30.92,13.41 5735:-38.01,30.24,14.49 5746:-38.01,29.56,15.39
pose prop:3 position 5756:-38.01,28.94,16.07 5767:-38.02,28.26,16.66 5777:-38.02,27.64,17.04 5787:-38.02,27.02,17.29 5797:-38.02,26.4,17.4
pose prop:3 position 5807:-38.02,25.78,17.37 5817:-38.02,25.16,17.2 5826:-38.02,24.6,16.93 5836:-38.01,23.98,16.5 5846:-38,23.36,15.93
pose prop:3 position 5857:-38.01,22.68,15.14 5867:-38.01,22.06,14.28 5876:-38,21.5,13.38 5879:-38.06,21.31,13.78 5883:-38.27,21.21,14.42
pose prop:3 position 5886:-38.36,21.18,14.99 5890:-38.36,21.19,15.78 5893:-38.37,21.1,16.25 5896:-38.36,20.92,16.6 5903:-38.36,20.37,17.22
pose prop:3 position 5912:-38.38,19.79,17.9 5917:-38.43,19.35,18.09 5924:-38.46,18.8,18.32 5934:-38.88,17.16,18.99 5945:-39.34,15.35,19.57
pose prop:3 position 5955:-39.76,13.71,19.94 5964:-40.13,12.23,20.16 5974:-40.55,10.59,20.28 5984:-40.96,8.95,20.25 5994:-41.38,7.31,20.09
pose prop:3 position 6005:-41.84,5.51,19.75 6016:-42.3,3.7,19.24 6026:-42.71,2.06,18.63 6036:-43.13,0.42,17.88 6046:-43.55,-1.22,17
pose prop:3 position 6057:-44.01,-3.03,15.86 6059:-44.09,-3.36,15.64 6070:-44.45,-3.35,15.56 6081:-44.8,-3.33,15.33 6092:-45.07,-3.18,14.97
pose prop:3 position 6103:-45.34,-3.03,14.44 6113:-45.59,-2.9,13.81 6123:-45.84,-2.77,13.05 6133:-46.08,-2.64,12.14 6143:-46.33,-2.5,11.1
pose prop:3 position 6153:-46.58,-2.37,9.92 6164:-46.85,-2.22,8.46 6174:-47.1,-2.09,6.99 6184:-47.35,-1.96,5.37 6194:-47.6,-1.83,3.62
pose prop:3 position 6205:-47.87,-1.68,1.54 6216:-48.14,-1.53,-0.72 6226:-48.39,-1.4,-2.91 6232:-48.54,-1.32,-4.3 6233:-39.5,35.5,11.94
pose prop:4 position 0:-10.72,-19.7,18.94 6939:-10.72,-19.7,18.94 6942:-10.78,-19.73,18.99 6945:-10.93,-19.72,19.11 6948:-11.19,-19.64,19.29
pose prop:4 position 6952:-11.53,-19.53,19.65 6957:-11.95,-19.54,20.25 6960:-12.12,-19.52,20.52 6963:-12.2,-19.51,20.68 6966:-12.21,-19.47,20.72
pose prop:4 position 6970:-12.19,-19.42,20.61 6978:-12.07,-19.29,20.29 6984:-11.95,-19.17,20.55 6994:-11.71,-18.93,20.81
pose prop:4 position 7003:-11.5,-18.71,20.94 7013:-11.28,-18.48,20.97 7027:-11,-18.16,20.82 7039:-10.78,-17.9,20.5 7046:-10.67,-17.75,20.24
pose prop:4 position 7054:-10.49,-17.57,20.56 7062:-10.3,-17.38,20.76 7073:-10.05,-17.15,20.91 7085:-9.79,-16.88,20.9 7096:-9.58,-16.65,20.75
pose prop:4 position 7104:-9.45,-16.48,20.56 7115:-7.98,-16.23,21.22 7126:-6.5,-15.98,21.72 7136:-5.16,-15.76,22.02 7147:-3.69,-15.51,22.2
pose prop:4 position 7157:-2.35,-15.29,22.21 7163:-1.55,-15.15,22.15 7164:-1.47,-15.18,22.15 7174:-1.35,-15.87,22.08 7184:-1.23,-16.57,21.87
pose prop:4 position 7194:-1.1,-17.26,21.52 7204:-0.98,-17.95,21.04 7215:-0.85,-18.72,20.34 7225:-0.73,-19.41,19.56 7235:-0.61,-20.1,18.65
pose prop:4 position 7246:-0.47,-20.86,17.48 7256:-0.35,-21.56,16.27 7266:-0.23,-22.25,14.92 7276:-0.11,-22.94,13.44 7286:0.01,-23.64,11.81
pose prop:4 position 7296:0.13,-24.33,10.05 7307:0.26,-25.09,7.95 7318:0.4,-25.85,5.68 7328:0.52,-26.55,3.47 7338:0.64,-27.24,1.12
pose prop:4 position 7348:0.76,-27.93,-1.36 7358:0.88,-28.63,-3.99 7360:0.9,-28.77,-4.53 7361:-10.72,-19.7,18.94
pose prop:0 turn 0:1,0,0,0 53:1,0,0,0 67:0.99,0,0,0.145 78:0.971,0,0,0.238 96:0.988,0,0,0.152 115:0.96,0,0,0.281 217:0.929,0,0,0.37
pose prop:0 turn 317:0.9,0,0,0.435 324:0.998,0,0,0.07 331:0.952,0,0,-0.305 338:0.771,0,0,-0.636 346:0.432,0,0,-0.902
pose prop:0 turn 353:0.067,0,0,-0.998 360:-0.308,0,0,-0.951 367:-0.639,0,0,-0.769 375:-0.903,0,0,-0.429 382:-0.998,0,0,-0.064
pose prop:0 turn 389:-0.951,0,0,0.311 397:-0.732,0,0,0.682 405:-0.377,0,0,0.926 412:-0.007,0,0,1 419:0.365,0,0,0.931
pose prop:0 turn 427:0.722,0,0,0.691 429:0.793,0,0,0.609 430:1,0,0,0
pose prop:1 turn 0:0.707,0,0,0.707 1573:0.707,0,0,0.707 1588:0.587,0,0,0.81 1599:0.369,0,0,0.93 1611:0.038,0,0,0.999
pose prop:1 turn 1622:-0.09,0,0,0.996 1670:-0.188,0,0,0.982 1765:-0.336,0,0,0.942 1769:0.003,0,0,1 1774:0.409,0,0,0.913
pose prop:1 turn 1779:0.731,0,0,0.682 1784:0.939,0,0,0.344 1789:0.999,0,0,-0.049 1794:0.901,0,0,-0.433 1799:0.662,0,0,-0.75
pose prop:1 turn 1804:0.318,0,0,-0.948 1809:-0.075,0,0,-0.997 1814:-0.457,0,0,-0.889 1819:-0.767,0,0,-0.641 1824:-0.956,0,0,-0.293
pose prop:1 turn 1829:-0.995,0,0,0.102 1834:-0.877,0,0,0.481 1839:-0.621,0,0,0.784 1844:-0.267,0,0,0.964 1849:0.129,0,0,0.992
pose prop:1 turn 1854:0.505,0,0,0.863 1859:0.801,0,0,0.599 1864:0.971,0,0,0.241 1869:0.988,0,0,-0.156 1874:0.849,0,0,-0.528
pose prop:1 turn 1879:0.577,0,0,-0.816 1884:0.214,0,0,-0.977 1889:-0.182,0,0,-0.983 1894:-0.55,0,0,-0.835 1899:-0.832,0,0,-0.555
pose prop:1 turn 1904:-0.982,0,0,-0.188 1909:-0.978,0,0,0.209 1913:-0.863,0,0,0.505 1914:0.707,0,0,0.707
pose prop:2 turn 0:0,0,0,1 2905:0,0,0,1 2919:-0.145,0,0,0.99 2935:-0.35,0,0,0.937 2962:-0.424,0,0,0.906 2997:-0.452,0,0,0.892
pose prop:2 turn 3015:-0.567,0,0,0.824 3104:-0.609,0,0,0.793 3173:-0.609,0,0,0.793 3214:-0.673,0,0,0.74 3284:-0.673,0,0,0.74
pose prop:2 turn 3414:-0.687,0,0,0.727 3434:-0.857,0,0,0.516 3448:-0.93,0,0,0.367 3488:-0.96,0,0,0.28 3606:-0.96,0,0,0.28
pose prop:2 turn 3628:-0.966,0,0,0.26 3692:-0.974,0,0,0.225 3771:-0.974,0,0,0.225 3782:-0.991,0,0,-0.135 3798:-0.859,0,0,-0.511
pose prop:2 turn 3816:-0.55,0,0,-0.835 3832:-0.18,0,0,-0.984 3848:0.218,0,0,-0.976 3861:0.507,0,0,-0.862 3875:0.64,0,0,-0.769
pose prop:2 turn 3903:0.629,0,0,-0.777 3923:0.378,0,0,-0.926 3946:-0.004,0,0,-1 3958:-0.168,0,0,-0.986 3982:-0.234,0,0,-0.972
pose prop:2 turn 4190:-0.221,0,0,-0.975 4208:-0.121,0,0,-0.993 4259:-0.118,0,0,-0.993 4277:-0.219,0,0,-0.976 4327:-0.26,0,0,-0.966
pose prop:2 turn 4338:0.11,0.001,0,-0.994 4354:0.48,0.012,-0.001,-0.877 4373:0.822,0.022,-0.001,-0.569 4390:0.982,0.027,-0.002,-0.189
pose prop:2 turn 4406:0.979,0.028,-0.002,0.2 4416:0.928,0.003,0,0.373 4429:0.904,0.001,0,0.428 4456:0.904,0.001,0,0.428
pose prop:2 turn 4467:0.853,0,0,0.521 4491:0.591,0,0,0.807 4514:0.228,0,0,0.974 4533:-0.075,0,0,0.997 4556:-0.189,0,0,0.982
pose prop:2 turn 4636:-0.204,0,0,0.979 4651:-0.06,0,0,0.998 4773:0.179,0,0,0.984 4775:-0.069,0,0,0.998 4779:-0.426,0,0,0.905
pose prop:2 turn 4783:-0.725,0,0,0.688 4787:-0.926,0,0,0.378 4791:-1,0,0,0.017 4795:-0.938,0,0,-0.347 4799:-0.748,0,0,-0.664
pose prop:2 turn 4803:-0.456,0,0,-0.89 4807:-0.103,0,0,-0.995 4811:0.265,0,0,-0.964 4815:0.597,0,0,-0.802 4820:0.893,0,0,-0.45
pose prop:2 turn 4824:0.995,0,0,-0.096 4828:0.962,0,0,0.272 4832:0.798,0,0,0.603 4837:0.444,0,0,0.896 4841:0.089,0,0,0.996
pose prop:2 turn 4845:-0.279,0,0,0.96 4849:-0.608,0,0,0.794 4853:-0.855,0,0,0.519 4857:-0.985,0,0,0.174 4861:-0.981,0,0,-0.195
pose prop:2 turn 4865:-0.843,0,0,-0.538 4870:-0.513,0,0,-0.858 4874:-0.167,0,0,-0.986 4878:0.202,0,0,-0.979 4882:0.544,0,0,-0.839
pose prop:2 turn 4887:0.862,0,0,-0.507 4891:0.987,0,0,-0.16 4895:0.978,0,0,0.209 4899:0.836,0,0,0.549 4904:0.501,0,0,0.865
pose prop:2 turn 4908:0.153,0,0,0.988 4912:-0.216,0,0,0.976 4916:-0.555,0,0,0.832 4921:-0.869,0,0,0.495 4925:-0.989,0,0,0.146
pose prop:2 turn 4929:-0.975,0,0,-0.222 4933:-0.828,0,0,-0.561 4934:0,0,0,1
pose prop:3 turn 0:-0.707,0,0,0.707 5429:-0.707,0,0,0.707 5445:-0.817,0,0,0.577 5463:-0.93,0,0,0.367 5489:-0.955,0,0,0.298
pose prop:3 turn 5532:-0.962,0,0,0.274 5567:-0.978,0,0,0.21 5878:-0.978,0,0,0.209 5892:-0.941,0,0,0.338 5928:-0.924,0,0,0.383
pose prop:3 turn 5998:-0.924,0,0,0.383 6059:-0.923,0,0,0.384 6072:-0.984,-0.066,0.16,0.031 6080:-0.95,-0.082,0.228,-0.197
pose prop:3 turn 6091:-0.84,0.106,0.115,-0.52 6103:-0.564,0.29,-0.03,-0.773 6114:-0.213,0.409,-0.158,-0.873 6125:0.173,0.462,-0.26,-0.83
pose prop:3 turn 6137:0.56,0.433,-0.322,-0.629 6149:0.837,0.319,-0.322,-0.306 6160:0.949,0.16,-0.266,0.045 6171:0.906,-0.025,-0.167,0.388
pose prop:3 turn 6182:0.714,-0.207,-0.04,0.668 6194:0.372,-0.365,0.104,0.847 6205:-0.006,-0.448,0.22,0.866 6216:-0.384,-0.458,0.3,0.744
pose prop:3 turn 6229:-0.745,-0.373,0.33,0.445 6232:-0.806,-0.34,0.326,0.358 6233:-0.707,0,0,0.707
pose prop:4 turn 0:0.879,0,0,0.477 6942:0.879,0,0,0.477 6959:0.81,0,0,0.587 7163:0.926,0,0,0.378 7164:0.874,0.005,0.004,0.487
pose prop:4 turn 7169:0.619,0.006,0,0.785 7174:0.269,0.006,-0.003,0.963 7179:-0.122,0.005,-0.006,0.992 7184:-0.495,0.003,-0.008,0.869
pose prop:4 turn 7189:-0.791,0.001,-0.008,0.612 7194:-0.966,-0.002,-0.008,0.26 7199:-0.991,-0.004,-0.006,-0.131 7204:-0.864,-0.005,-0.003,-0.503
pose prop:4 turn 7209:-0.604,-0.006,0,-0.797 7214:-0.251,-0.006,0.003,-0.968 7219:0.141,-0.005,0.006,-0.99 7224:0.511,-0.003,0.008,-0.86
pose prop:4 turn 7230:0.847,0,0.008,-0.532 7235:0.986,0.002,0.008,-0.165 7240:0.974,0.004,0.006,0.227 7245:0.811,0.005,0.003,0.585
pose prop:4 turn 7250:0.524,0.006,-0.001,0.852 7255:0.156,0.006,-0.004,0.988 7260:-0.236,0.004,-0.006,0.972 7265:-0.592,0.002,-0.008,0.806
pose prop:4 turn 7270:-0.857,0,-0.008,0.516 7275:-0.989,-0.002,-0.007,0.146 7280:-0.969,-0.004,-0.005,-0.246 7285:-0.8,-0.006,-0.003,-0.6
pose prop:4 turn 7290:-0.508,-0.006,0.001,-0.861 7295:-0.137,-0.006,0.004,-0.991 7300:0.255,-0.004,0.006,-0.967 7305:0.607,-0.002,0.008,-0.795
pose prop:4 turn 7310:0.866,0,0.008,-0.5 7315:0.992,0.002,0.007,-0.128 7320:0.965,0.004,0.005,0.264 7325:0.789,0.006,0.002,0.614
pose prop:4 turn 7330:0.492,0.006,-0.001,0.871 7335:0.119,0.006,-0.004,0.993 7340:-0.273,0.004,-0.007,0.962 7345:-0.622,0.002,-0.008,0.783
pose prop:4 turn 7350:-0.875,0,-0.008,0.484 7355:-0.994,-0.002,-0.007,0.109 7360:-0.96,-0.004,-0.005,-0.281 7361:0.879,0,0,0.477
pose prop:0 held 0:0 51:0 52:1 263:1 264:0
pose prop:1 held 0:0 1572:0 1573:1 1703:1 1704:0
pose prop:2 held 0:0 2903:0 2904:1 3727:1 3728:0 3899:0 3900:1 4288:1 4289:0 4456:0 4457:1 4734:1 4735:0
pose prop:3 held 0:0 5426:0 5427:1 5924:1 5925:0
pose prop:4 held 0:0 6939:0 6940:1 7104:1 7105:0
pose mover:0 turn 0:1,0,0,0 309:1,0,0,0 334:0.9962,0.0872,0,0 359:0.9848,0.1736,0,0 369:0.9781,0.2079,0,0 394:0.9925,0.1219,0,0
pose mover:0 turn 419:0.9994,0.0349,0,0 429:1,0,0,0 454:0.9962,0.0872,0,0 479:0.9848,0.1736,0,0 489:0.9781,0.2079,0,0
pose mover:0 turn 514:0.9925,0.1219,0,0 539:0.9994,0.0349,0,0 549:1,0,0,0 574:0.9962,0.0872,0,0 599:0.9848,0.1736,0,0
pose mover:0 turn 609:0.9781,0.2079,0,0 634:0.9925,0.1219,0,0 659:0.9994,0.0349,0,0 669:1,0,0,0 694:0.9962,0.0872,0,0
pose mover:0 turn 719:0.9848,0.1736,0,0 729:0.9781,0.2079,0,0 754:0.9925,0.1219,0,0 779:0.9994,0.0349,0,0 789:1,0,0,0
pose mover:0 turn 814:0.9962,0.0872,0,0 839:0.9848,0.1736,0,0 849:0.9781,0.2079,0,0 874:0.9925,0.1219,0,0 899:0.9994,0.0349,0,0
pose mover:0 turn 909:1,0,0,0 934:0.9962,0.0872,0,0 959:0.9848,0.1736,0,0 969:0.9781,0.2079,0,0 994:0.9925,0.1219,0,0
pose mover:0 turn 1019:0.9994,0.0349,0,0 1029:1,0,0,0 1054:0.9962,0.0872,0,0 1079:0.9848,0.1736,0,0 1089:0.9781,0.2079,0,0
pose mover:0 turn 1114:0.9925,0.1219,0,0 1139:0.9994,0.0349,0,0 1149:1,0,0,0 1174:0.9962,0.0872,0,0 1199:0.9848,0.1736,0,0
pose mover:0 turn 1209:0.9781,0.2079,0,0 1234:0.9925,0.1219,0,0 1259:0.9994,0.0349,0,0 1269:1,0,0,0 1294:0.9962,0.0872,0,0
pose mover:0 turn 1314:0.9877,0.1564,0,0 1339:0.9976,0.0698,0,0 1359:1,0,0,0
pose mover:2 turn 0:1,0,0,0 1757:1,0,0,0 1782:0.9962,0,0.0872,0 1807:0.9848,0,0.1736,0 1817:0.9781,0,0.2079,0 1842:0.9925,0,0.1219,0
pose mover:2 turn 1867:0.9994,0,0.0349,0 1877:1,0,0,0 1902:0.9962,0,0.0872,0 1927:0.9848,0,0.1736,0 1937:0.9781,0,0.2079,0
pose mover:2 turn 1962:0.9925,0,0.1219,0 1987:0.9994,0,0.0349,0 1997:1,0,0,0 2022:0.9962,0,0.0872,0 2047:0.9848,0,0.1736,0
pose mover:2 turn 2057:0.9781,0,0.2079,0 2082:0.9925,0,0.1219,0 2107:0.9994,0,0.0349,0 2117:1,0,0,0 2142:0.9962,0,0.0872,0
pose mover:2 turn 2167:0.9848,0,0.1736,0 2177:0.9781,0,0.2079,0 2202:0.9925,0,0.1219,0 2227:0.9994,0,0.0349,0 2237:1,0,0,0
pose mover:2 turn 2262:0.9962,0,0.0872,0 2287:0.9848,0,0.1736,0 2297:0.9781,0,0.2079,0 2322:0.9925,0,0.1219,0 2347:0.9994,0,0.0349,0
pose mover:2 turn 2357:1,0,0,0 2382:0.9962,0,0.0872,0 2407:0.9848,0,0.1736,0 2417:0.9781,0,0.2079,0 2442:0.9925,0,0.1219,0
pose mover:2 turn 2467:0.9994,0,0.0349,0 2477:1,0,0,0 2502:0.9962,0,0.0872,0 2527:0.9848,0,0.1736,0 2537:0.9781,0,0.2079,0
pose mover:2 turn 2562:0.9925,0,0.1219,0 2587:0.9994,0,0.0349,0 2597:1,0,0,0 2622:0.9962,0,0.0872,0 2647:0.9848,0,0.1736,0
pose mover:2 turn 2657:0.9781,0,0.2079,0 2682:0.9925,0,0.1219,0 2707:0.9994,0,0.0349,0 2717:1,0,0,0 2742:0.9962,0,0.0872,0
pose mover:2 turn 2767:0.9848,0,0.1736,0 2777:0.9781,0,0.2079,0 2802:0.9925,0,0.1219,0 2827:0.9994,0,0.0349,0 2837:1,0,0,0
pose mover:7 turn 0:1,0,0,0 3759:1,0,0,0 3797:0.9961,0,-0.0883,0 3835:0.9844,0,-0.1759,0 3849:0.9781,0,-0.2079,0 3887:0.9927,0,-0.1207,0
pose mover:7 turn 3925:0.9995,0,-0.0326,0 3939:1,0,0,0 3977:0.9961,0,-0.0883,0 4015:0.9844,0,-0.1759,0 4029:0.9781,0,-0.2079,0
pose mover:7 turn 4067:0.9927,0,-0.1207,0 4105:0.9995,0,-0.0326,0 4119:1,0,0,0 4157:0.9961,0,-0.0883,0 4195:0.9844,0,-0.1759,0
pose mover:7 turn 4209:0.9781,0,-0.2079,0 4247:0.9927,0,-0.1207,0 4285:0.9995,0,-0.0326,0 4299:1,0,0,0 4337:0.9961,0,-0.0883,0
pose mover:7 turn 4375:0.9844,0,-0.1759,0 4389:0.9781,0,-0.2079,0 4427:0.9927,0,-0.1207,0 4465:0.9995,0,-0.0326,0 4479:1,0,0,0
pose mover:7 turn 4517:0.9961,0,-0.0883,0 4555:0.9844,0,-0.1759,0 4569:0.9781,0,-0.2079,0 4607:0.9927,0,-0.1207,0 4645:0.9995,0,-0.0326,0
pose mover:7 turn 4659:1,0,0,0 4697:0.9961,0,-0.0883,0 4735:0.9844,0,-0.1759,0 4749:0.9781,0,-0.2079,0 4787:0.9927,0,-0.1207,0
pose mover:7 turn 4825:0.9995,0,-0.0326,0 4839:1,0,0,0 4877:0.9961,0,-0.0883,0 4915:0.9844,0,-0.1759,0 4929:0.9781,0,-0.2079,0
pose mover:7 turn 4967:0.9927,0,-0.1207,0 5005:0.9995,0,-0.0326,0 5019:1,0,0,0 5057:0.9961,0,-0.0883,0 5095:0.9844,0,-0.1759,0
pose mover:7 turn 5109:0.9781,0,-0.2079,0 5147:0.9927,0,-0.1207,0 5185:0.9995,0,-0.0326,0 5199:1,0,0,0 5237:0.9961,0,-0.0883,0
pose mover:7 turn 5275:0.9844,0,-0.1759,0 5289:0.9781,0,-0.2079,0 5327:0.9927,0,-0.1207,0 5365:0.9995,0,-0.0326,0 5379:1,0,0,0
pose mover:7 turn 5417:0.9961,0,-0.0883,0 5455:0.9844,0,-0.1759,0 5469:0.9781,0,-0.2079,0 5507:0.9927,0,-0.1207,0 5545:0.9995,0,-0.0326,0
pose mover:7 turn 5559:1,0,0,0 5597:0.9961,0,-0.0883,0 5635:0.9844,0,-0.1759,0 5649:0.9781,0,-0.2079,0 5687:0.9927,0,-0.1207,0
pose mover:7 turn 5725:0.9995,0,-0.0326,0 5739:1,0,0,0 5777:0.9961,0,-0.0883,0 5815:0.9844,0,-0.1759,0 5829:0.9781,0,-0.2079,0
pose mover:7 turn 5867:0.9927,0,-0.1207,0 5905:0.9995,0,-0.0326,0 5919:1,0,0,0 5957:0.9961,0,-0.0883,0 5995:0.9844,0,-0.1759,0
pose mover:7 turn 6009:0.9781,0,-0.2079,0 6047:0.9927,0,-0.1207,0 6085:0.9995,0,-0.0326,0 6099:1,0,0,0 6137:0.9961,0,-0.0883,0
pose mover:7 turn 6175:0.9844,0,-0.1759,0 6189:0.9781,0,-0.2079,0 6227:0.9927,0,-0.1207,0 6265:0.9995,0,-0.0326,0 6279:1,0,0,0
pose mover:7 turn 6317:0.9961,0,-0.0883,0 6355:0.9844,0,-0.1759,0 6369:0.9781,0,-0.2079,0 6407:0.9927,0,-0.1207,0 6445:0.9995,0,-0.0326,0
pose mover:7 turn 6459:1,0,0,0 6486:0.998,0,-0.0628,0 6513:1,0,0,0
pose mover:9 turn 0:1,0,0,0 4318:1,0,0,0 4346:0.9962,0,0.0868,0 4374:0.9849,0,0.173,0 4385:0.9784,0,0.2066,0 4386:0.9781,0,0.2079,0
pose mover:9 turn 4414:0.9925,0,0.1222,0 4442:0.9994,0,0.0355,0 4453:1,0,0.0014,0 4454:1,0,0,0 4482:0.9962,0,0.0868,0
pose mover:9 turn 4510:0.9849,0,0.173,0 4521:0.9784,0,0.2066,0 4522:0.9781,0,0.2079,0 4550:0.9925,0,0.1222,0 4578:0.9994,0,0.0355,0
pose mover:9 turn 4589:1,0,0.0014,0 4590:1,0,0,0 4618:0.9962,0,0.0868,0 4646:0.9849,0,0.173,0 4657:0.9784,0,0.2066,0 4658:0.9781,0,0.2079,0
pose mover:9 turn 4686:0.9925,0,0.1222,0 4714:0.9994,0,0.0355,0 4725:1,0,0.0014,0 4726:1,0,0,0 4754:0.9962,0,0.0868,0
pose mover:9 turn 4782:0.9849,0,0.173,0 4793:0.9784,0,0.2066,0 4794:0.9781,0,0.2079,0 4822:0.9925,0,0.1222,0 4850:0.9994,0,0.0355,0
pose mover:9 turn 4861:1,0,0.0014,0 4862:1,0,0,0 4890:0.9962,0,0.0868,0 4918:0.9849,0,0.173,0 4929:0.9784,0,0.2066,0 4930:0.9781,0,0.2079,0
pose mover:9 turn 4958:0.9925,0,0.1222,0 4986:0.9994,0,0.0355,0 4997:1,0,0.0014,0 4998:1,0,0,0 5026:0.9962,0,0.0868,0
pose mover:9 turn 5054:0.9849,0,0.173,0 5065:0.9784,0,0.2066,0 5066:0.9781,0,0.2079,0 5094:0.9925,0,0.1222,0 5122:0.9994,0,0.0355,0
pose mover:9 turn 5133:1,0,0.0014,0 5134:1,0,0,0 5162:0.9962,0,0.0868,0 5190:0.9849,0,0.173,0 5201:0.9784,0,0.2066,0 5202:0.9781,0,0.2079,0
pose mover:9 turn 5230:0.9925,0,0.1222,0 5258:0.9994,0,0.0355,0 5269:1,0,0.0014,0 5270:1,0,0,0 5298:0.9962,0,0.0868,0
pose mover:9 turn 5326:0.9849,0,0.173,0 5337:0.9784,0,0.2066,0 5338:0.9781,0,0.2079,0 5366:0.9925,0,0.1222,0 5394:0.9994,0,0.0355,0
pose mover:9 turn 5405:1,0,0.0014,0 5406:1,0,0,0 5434:0.9962,0,0.0868,0 5462:0.9849,0,0.173,0 5473:0.9784,0,0.2066,0 5474:0.9781,0,0.2079,0
pose mover:9 turn 5502:0.9925,0,0.1222,0 5530:0.9994,0,0.0355,0 5541:1,0,0.0014,0 5542:1,0,0,0 5570:0.9962,0,0.0868,0
pose mover:9 turn 5598:0.9849,0,0.173,0 5609:0.9784,0,0.2066,0 5610:0.9781,0,0.2079,0 5638:0.9925,0,0.1222,0 5666:0.9994,0,0.0355,0
pose mover:9 turn 5677:1,0,0.0014,0 5680:1,0,0,0
pose mover:11 turn 0:1,0,0,0 4769:1,0,0,0 4789:0.9963,-0.0859,0,0 4809:0.9853,-0.1711,0,0 4817:0.9788,-0.2049,0,0 4818:0.9781,-0.2079,0,0
pose mover:11 turn 4838:0.9924,-0.1231,0,0 4858:0.9993,-0.0375,0,0 4866:1,-0.0031,0,0 4867:1,0,0,0 4887:0.9963,-0.0859,0,0
pose mover:11 turn 4907:0.9853,-0.1711,0,0 4915:0.9788,-0.2049,0,0 4916:0.9781,-0.2079,0,0 4936:0.9924,-0.1231,0,0 4956:0.9993,-0.0375,0,0
pose mover:11 turn 4964:1,-0.0031,0,0 4965:1,0,0,0 4985:0.9963,-0.0859,0,0 5005:0.9853,-0.1711,0,0 5013:0.9788,-0.2049,0,0
pose mover:11 turn 5014:0.9781,-0.2079,0,0 5034:0.9924,-0.1231,0,0 5054:0.9993,-0.0375,0,0 5062:1,-0.0031,0,0 5063:1,0,0,0
pose mover:11 turn 5083:0.9963,-0.0859,0,0 5103:0.9853,-0.1711,0,0 5111:0.9788,-0.2049,0,0 5112:0.9781,-0.2079,0,0 5132:0.9924,-0.1231,0,0
pose mover:11 turn 5152:0.9993,-0.0375,0,0 5160:1,-0.0031,0,0 5161:1,0,0,0 5181:0.9963,-0.0859,0,0 5201:0.9853,-0.1711,0,0
pose mover:11 turn 5207:0.9805,-0.1965,0,0 5227:0.9938,-0.1115,0,0 5248:0.9998,-0.0215,0,0 5253:1,0,0,0
pose mover:13 turn 0:1,0,0,0 6052:1,0,0,0 6087:0.9961,0,-0.0887,0 6122:0.9843,0,-0.1766,0 6134:0.9784,0,-0.2065,0 6135:0.9781,0,-0.2079,0
pose mover:13 turn 6169:0.9924,0,-0.1229,0 6204:0.9994,0,-0.0344,0 6217:1,0,-0.0014,0 6218:1,0,0,0 6253:0.9961,0,-0.0887,0
pose mover:13 turn 6288:0.9843,0,-0.1766,0 6300:0.9784,0,-0.2065,0 6301:0.9781,0,-0.2079,0 6335:0.9924,0,-0.1229,0 6370:0.9994,0,-0.0344,0
pose mover:13 turn 6383:1,0,-0.0014,0 6384:1,0,0,0 6419:0.9961,0,-0.0887,0 6454:0.9843,0,-0.1766,0 6466:0.9784,0,-0.2065,0
pose mover:13 turn 6467:0.9781,0,-0.2079,0 6501:0.9924,0,-0.1229,0 6536:0.9994,0,-0.0344,0 6549:1,0,-0.0014,0 6550:1,0,0,0
pose mover:13 turn 6585:0.9961,0,-0.0887,0 6620:0.9843,0,-0.1766,0 6632:0.9784,0,-0.2065,0 6633:0.9781,0,-0.2079,0 6667:0.9924,0,-0.1229,0
pose mover:13 turn 6702:0.9994,0,-0.0344,0 6715:1,0,-0.0014,0 6718:1,0,0,0
pose mover:14 turn 0:1,0,0,0 6052:1,0,0,0 6057:0.9962,0,0.0872,0 6062:0.9848,0,0.1736,0 6067:0.9659,0,0.2588,0 6072:0.9397,0,0.342,0
pose mover:14 turn 6077:0.9063,0,0.4226,0 6082:0.866,0,0.5,0 6087:0.8192,0,0.5736,0 6092:0.766,0,0.6428,0 6097:0.7071,0,0.7071,0
pose mover:14 turn 6663:0.7071,0,0.7071,0 6668:0.766,0,0.6428,0 6673:0.8192,0,0.5736,0 6678:0.866,0,0.5,0 6683:0.9063,0,0.4226,0
pose mover:14 turn 6688:0.9397,0,0.342,0 6693:0.9659,0,0.2588,0 6698:0.9848,0,0.1736,0 6703:0.9962,0,0.0872,0 6708:1,0,0,0
pose mover:15 turn 0:1,0,0,0 6052:1,0,0,0 6057:0.9962,0,0.0872,0 6062:0.9848,0,0.1736,0 6067:0.9659,0,0.2588,0 6072:0.9397,0,0.342,0
pose mover:15 turn 6077:0.9063,0,0.4226,0 6082:0.866,0,0.5,0 6087:0.8192,0,0.5736,0 6092:0.766,0,0.6428,0 6097:0.7071,0,0.7071,0
pose mover:15 turn 6663:0.7071,0,0.7071,0 6668:0.766,0,0.6428,0 6673:0.8192,0,0.5736,0 6678:0.866,0,0.5,0 6683:0.9063,0,0.4226,0
pose mover:15 turn 6688:0.9397,0,0.342,0 6693:0.9659,0,0.2588,0 6698:0.9848,0,0.1736,0 6703:0.9962,0,0.0872,0 6708:1,0,0,0
pose mover:16 turn 0:1,0,0,0 7154:1,0,0,0 7179:0.9962,0.0475,0.0731,0 7204:0.9848,0.0946,0.1456,0 7214:0.9781,0.1133,0.1744,0
pose mover:16 turn 7239:0.9925,0.0664,0.1022,0 7264:0.9994,0.019,0.0293,0 7274:1,0,0,0 7299:0.9962,0.0475,0.0731,0 7324:0.9848,0.0946,0.1456,0
pose mover:16 turn 7334:0.9781,0.1133,0.1744,0 7359:0.9925,0.0664,0.1022,0 7384:0.9994,0.019,0.0293,0 7394:1,0,0,0 7419:0.9962,0.0475,0.0731,0
pose mover:16 turn 7444:0.9848,0.0946,0.1456,0 7454:0.9781,0.1133,0.1744,0 7479:0.9925,0.0664,0.1022,0 7504:0.9994,0.019,0.0293,0
pose mover:16 turn 7514:1,0,0,0 7539:0.9962,0.0475,0.0731,0 7564:0.9848,0.0946,0.1456,0 7574:0.9781,0.1133,0.1744,0 7599:0.9925,0.0664,0.1022,0
pose mover:16 turn 7624:0.9994,0.019,0.0293,0 7634:1,0,0,0 7659:0.9962,0.0475,0.0731,0 7684:0.9848,0.0946,0.1456,0 7694:0.9781,0.1133,0.1744,0
pose mover:16 turn 7719:0.9925,0.0664,0.1022,0 7744:0.9994,0.019,0.0293,0 7754:1,0,0,0 7779:0.9962,0.0475,0.0731,0 7804:0.9848,0.0946,0.1456,0
pose mover:16 turn 7814:0.9781,0.1133,0.1744,0 7839:0.9925,0.0664,0.1022,0 7864:0.9994,0.019,0.0293,0 7874:1,0,0,0 7899:0.9962,0.0475,0.0731,0
pose mover:16 turn 7924:0.9848,0.0946,0.1456,0 7934:0.9781,0.1133,0.1744,0 7959:0.9925,0.0664,0.1022,0 7984:0.9994,0.019,0.0293,0
pose mover:16 turn 7994:1,0,0,0 8019:0.9962,0.0475,0.0731,0 8044:0.9848,0.0946,0.1456,0 8054:0.9781,0.1133,0.1744,0 8079:0.9925,0.0664,0.1022,0
pose mover:16 turn 8104:0.9994,0.019,0.0293,0 8114:1,0,0,0 8139:0.9962,0.0475,0.0731,0 8164:0.9848,0.0946,0.1456,0 8174:0.9781,0.1133,0.1744,0
pose mover:16 turn 8199:0.9925,0.0664,0.1022,0 8224:0.9994,0.019,0.0293,0 8234:1,0,0,0 8259:0.9962,0.0475,0.0731,0 8284:0.9848,0.0946,0.1456,0
pose mover:16 turn 8294:0.9781,0.1133,0.1744,0 8319:0.9925,0.0664,0.1022,0 8344:0.9994,0.019,0.0293,0 8354:1,0,0,0 8379:0.9962,0.0475,0.0731,0
pose mover:16 turn 8404:0.9848,0.0946,0.1456,0 8414:0.9781,0.1133,0.1744,0 8439:0.9925,0.0664,0.1022,0 8464:0.9994,0.019,0.0293,0
pose mover:16 turn 8474:1,0,0,0 8499:0.9962,0.0475,0.0731,0 8503:0.9949,0.055,0.0847,0
pose trigger:0 hold 0:0 353:0 354:960 1314:0
pose trigger:1 hold 0:0 353:0 354:960 1314:0
pose trigger:2 hold 0:0 1787:0 1788:990 2778:0
pose trigger:3 hold 0:0 1787:0 1788:450 2238:0
pose trigger:4 hold 0:0 1787:0 1788:630 2418:0
pose trigger:5 hold 0:0 1787:0 1788:810 2598:0
pose trigger:6 hold 0:0 1787:0 1788:990 2778:0
pose trigger:7 hold 0:0 3845:0 3846:2640 6486:0
pose trigger:8 hold 0:0 3845:0 3846:2640 6486:0
pose trigger:9 hold 0:0 4394:0 4395:1260 5655:0
pose trigger:10 hold 0:0 4394:0 4395:1260 5655:0
pose trigger:11 hold 0:0 4786:0 4787:420 5207:0
pose trigger:12 hold 0:0 4786:0 4787:420 5207:0
pose trigger:13 hold 0:0 6122:0 6123:540 6663:0
pose trigger:14 hold 0:0 6122:0 6123:540 6663:0
pose trigger:15 hold 0:0 6122:0 6123:540 6663:0
pose trigger:16 hold 0:0 7182:0 7183:1620 8503:300
pose trigger:17 hold 0:0 7182:0 7183:450 7633:0
pose trigger:18 hold 0:0 7182:0 7183:615 7798:0
pose trigger:19 hold 0:0 7182:0 7183:780 7963:0
pose trigger:20 hold 0:0 7182:0 7183:945 8128:0
pose trigger:21 hold 0:0 7182:0 7183:1110 8293:0
pose trigger:22 hold 0:0 7182:0 7183:1275 8458:0
pose trigger:23 hold 0:0 7182:0 7183:1440 8503:120
pose trigger:24 hold 0:0 7182:0 7183:1605 8503:285
pose trigger:29 hold 0:0 353:0 354:1000000 355:1000000 356:1000000 357:1000000 358:1000000 359:1000000 360:1000000 361:1000000
pose trigger:29 hold 362:1000000 363:1000000 364:1000000 365:1000000 366:1000000 367:1000000 368:1000000 369:1000000 370:1000000
pose trigger:29 hold 371:1000000 372:1000000 373:1000000 374:1000000 375:1000000 376:1000000 377:1000000 378:1000000 379:1000000
pose trigger:29 hold 380:1000000 381:1000000 382:1000000 383:1000000 384:1000000 385:1000000 386:1000000 387:1000000 388:1000000
pose trigger:29 hold 389:1000000 390:1000000 391:1000000 392:1000000 393:1000000 394:1000000 395:1000000 396:1000000 397:1000000
pose trigger:29 hold 398:1000000 399:1000000 400:1000000 401:1000000 402:1000000 403:1000000 404:1000000 405:1000000 406:1000000
pose trigger:29 hold 407:1000000 408:1000000 409:1000000 410:1000000 411:1000000 412:1000000 413:1000000 414:1000000 415:1000000
pose trigger:29 hold 416:1000000 417:1000000 418:1000000 419:1000000 420:1000000 421:1000000 422:1000000 423:1000000 424:1000000
pose trigger:29 hold 425:1000000 426:1000000 427:1000000 428:1000000 429:1000000 430:1000000 431:1000000 432:1000000 433:1000000
pose trigger:29 hold 434:1000000 435:1000000 436:1000000 437:1000000 438:1000000 439:1000000 440:1000000 441:1000000 442:1000000
pose trigger:29 hold 443:1000000 444:1000000 445:1000000 446:1000000 447:1000000 448:1000000 449:1000000 450:1000000 451:1000000
pose trigger:29 hold 452:1000000 453:1000000 454:1000000 455:1000000 456:1000000 457:1000000 458:1000000 459:1000000 460:1000000
pose trigger:29 hold 461:1000000 462:1000000 463:1000000 464:1000000 465:1000000 466:1000000 467:1000000 468:1000000 469:1000000
pose trigger:29 hold 470:1000000 471:1000000 472:1000000 473:1000000 474:1000000 475:1000000 476:1000000 477:1000000 478:1000000
pose trigger:29 hold 479:1000000 480:1000000 481:1000000 482:1000000 483:1000000 484:1000000 485:1000000 486:1000000 487:1000000
pose trigger:29 hold 488:1000000 489:1000000 490:1000000 491:1000000 492:1000000 493:1000000 494:1000000 495:1000000 496:1000000
pose trigger:29 hold 497:1000000 498:1000000 499:1000000 500:1000000 501:1000000 502:1000000 503:1000000 504:1000000 505:1000000
pose trigger:29 hold 506:1000000 507:1000000 508:1000000 509:1000000 510:1000000 511:1000000 512:1000000 513:1000000 514:1000000
pose trigger:29 hold 515:1000000 516:1000000 517:1000000 518:1000000 519:1000000 520:1000000 521:1000000 522:1000000 523:1000000
pose trigger:29 hold 524:1000000 525:1000000 526:1000000 527:1000000 528:1000000 529:1000000 530:1000000 531:1000000 532:1000000
pose trigger:29 hold 533:1000000 534:1000000 535:1000000 536:1000000 537:1000000 538:1000000 539:1000000 540:1000000 541:1000000
pose trigger:29 hold 542:1000000 543:1000000 544:1000000 545:1000000 546:1000000 547:1000000 548:1000000 549:1000000 550:1000000
pose trigger:29 hold 551:1000000 552:1000000 553:1000000 554:1000000 555:1000000 556:1000000 557:1000000 558:1000000 559:1000000
pose trigger:29 hold 560:1000000 561:1000000 562:1000000 563:1000000 564:1000000 565:1000000 566:1000000 567:1000000 568:1000000
pose trigger:29 hold 569:1000000 570:1000000 571:1000000 572:1000000 573:1000000 574:1000000 575:1000000 576:1000000 577:1000000
pose trigger:29 hold 578:1000000 579:1000000 580:1000000 581:1000000 582:1000000 583:1000000 584:1000000 585:1000000 586:1000000
pose trigger:29 hold 587:1000000 588:1000000 589:1000000 590:1000000 591:1000000 592:1000000 593:1000000 594:1000000 595:1000000
pose trigger:29 hold 596:1000000 597:1000000 598:1000000 599:1000000 600:1000000 601:1000000 602:1000000 603:1000000 604:1000000
pose trigger:29 hold 605:1000000 606:1000000 607:1000000 608:1000000 609:1000000 610:1000000 611:1000000 612:1000000 613:1000000
pose trigger:29 hold 614:1000000 615:1000000 616:1000000 617:1000000 618:1000000 619:1000000 620:1000000 621:1000000 622:1000000
pose trigger:29 hold 623:1000000 624:1000000 625:1000000 626:1000000 627:1000000 628:1000000 629:1000000 630:1000000 631:1000000
pose trigger:29 hold 632:1000000 633:1000000 634:1000000 635:1000000 636:1000000 637:1000000 638:1000000 639:1000000 640:1000000
pose trigger:29 hold 641:1000000 642:1000000 643:1000000 644:1000000 645:1000000 646:1000000 647:1000000 648:1000000 649:1000000
pose trigger:29 hold 650:1000000 651:1000000 652:1000000 653:1000000 654:1000000 655:1000000 656:1000000 657:1000000 658:1000000
pose trigger:29 hold 659:1000000 660:1000000 661:1000000 662:1000000 663:1000000 664:1000000 665:1000000 666:1000000 667:1000000
pose trigger:29 hold 668:1000000 669:1000000 670:1000000 671:1000000 672:1000000 673:1000000 674:1000000 675:1000000 676:1000000
pose trigger:29 hold 677:1000000 678:1000000 679:1000000 680:1000000 681:1000000 682:1000000 683:1000000 684:1000000 685:1000000
pose trigger:29 hold 686:1000000 687:1000000 688:1000000 689:1000000 690:1000000 691:1000000 692:1000000 693:1000000 694:1000000
pose trigger:29 hold 695:1000000 696:1000000 697:1000000 698:1000000 699:1000000 700:1000000 701:1000000 702:1000000 703:1000000
pose trigger:29 hold 704:1000000 705:1000000 706:1000000 707:1000000 708:1000000 709:1000000 710:1000000 711:1000000 712:1000000
pose trigger:29 hold 713:1000000 714:1000000 715:1000000 716:1000000 717:1000000 718:1000000 719:1000000 720:1000000 721:1000000
pose trigger:29 hold 722:1000000 723:1000000 724:1000000 725:1000000 726:1000000 727:1000000 728:1000000 729:1000000 730:1000000
pose trigger:29 hold 731:1000000 732:1000000 733:1000000 734:1000000 735:1000000 736:1000000 737:1000000 738:1000000 739:1000000
pose trigger:29 hold 740:1000000 741:1000000 742:1000000 743:1000000 744:1000000 745:1000000 746:1000000 747:1000000 748:1000000
pose trigger:29 hold 749:1000000 750:1000000 751:1000000 752:1000000 753:1000000 754:1000000 755:1000000 756:1000000 757:1000000
pose trigger:29 hold 758:1000000 759:1000000 760:1000000 761:1000000 762:1000000 763:1000000 764:1000000 765:1000000 766:1000000
pose trigger:29 hold 767:1000000 768:1000000 769:1000000 770:1000000 771:1000000 772:1000000 773:1000000 774:1000000 775:1000000
pose trigger:29 hold 776:1000000 777:1000000 778:1000000 779:1000000 780:1000000 781:1000000 782:1000000 783:1000000 784:1000000
pose trigger:29 hold 785:1000000 786:1000000 787:1000000 788:1000000 789:1000000 790:1000000 791:1000000 792:1000000 793:1000000
pose trigger:29 hold 794:1000000 795:1000000 796:1000000 797:1000000 798:1000000 799:1000000 800:1000000 801:1000000 802:1000000
pose trigger:29 hold 803:1000000 804:1000000 805:1000000 806:1000000 807:1000000 808:1000000 809:1000000 810:1000000 811:1000000
pose trigger:29 hold 812:1000000 813:1000000 814:1000000 815:1000000 816:1000000 817:1000000 818:1000000 819:1000000 820:1000000
pose trigger:29 hold 821:1000000 822:1000000 823:1000000 824:1000000 825:1000000 826:1000000 827:1000000 828:1000000 829:1000000
pose trigger:29 hold 830:1000000 831:1000000 832:1000000 833:1000000 834:1000000 835:1000000 836:1000000 837:1000000 838:1000000
pose trigger:29 hold 839:1000000 840:1000000 841:1000000 842:1000000 843:1000000 844:1000000 845:1000000 846:1000000 847:1000000
pose trigger:29 hold 848:1000000 849:1000000 850:1000000 851:1000000 852:1000000 853:1000000 854:1000000 855:1000000 856:1000000
pose trigger:29 hold 857:1000000 858:1000000 859:1000000 860:1000000 861:1000000 862:1000000 863:1000000 864:1000000 865:1000000
pose trigger:29 hold 866:1000000 867:1000000 868:1000000 869:1000000 870:1000000 871:1000000 872:1000000 873:1000000 874:1000000
pose trigger:29 hold 875:1000000 876:1000000 877:1000000 878:1000000 879:1000000 880:1000000 881:1000000 882:1000000 883:1000000
pose trigger:29 hold 884:1000000 885:1000000 886:1000000 887:1000000 888:1000000 889:1000000 890:1000000 891:1000000 892:1000000
pose trigger:29 hold 893:1000000 894:1000000 895:1000000 896:1000000 897:1000000 898:1000000 899:1000000 900:1000000 901:1000000
pose trigger:29 hold 902:1000000 903:1000000 904:1000000 905:1000000 906:1000000 907:1000000 908:1000000 909:1000000 910:1000000
pose trigger:29 hold 911:1000000 912:1000000 913:1000000 914:1000000 915:1000000 916:1000000 917:1000000 918:1000000 919:1000000
pose trigger:29 hold 920:1000000 921:1000000 922:1000000 923:1000000 924:1000000 925:1000000 926:1000000 927:1000000 928:1000000
pose trigger:29 hold 929:1000000 930:1000000 931:1000000 932:1000000 933:1000000 934:1000000 935:1000000 936:1000000 937:1000000
pose trigger:29 hold 938:1000000 939:1000000 940:1000000 941:1000000 942:1000000 943:1000000 944:1000000 945:1000000 946:1000000
pose trigger:29 hold 947:1000000 948:1000000 949:1000000 950:1000000 951:1000000 952:1000000 953:1000000 954:1000000 955:1000000
pose trigger:29 hold 956:1000000 957:1000000 958:1000000 959:1000000 960:1000000 961:1000000 962:1000000 963:1000000 964:1000000
pose trigger:29 hold 965:1000000 966:1000000 967:1000000 968:1000000 969:1000000 970:1000000 971:1000000 972:1000000 973:1000000
pose trigger:29 hold 974:1000000 975:1000000 976:1000000 977:1000000 978:1000000 979:1000000 980:1000000 981:1000000 982:1000000
pose trigger:29 hold 983:1000000 984:1000000 985:1000000 986:1000000 987:1000000 988:1000000 989:1000000 990:1000000 991:1000000
pose trigger:29 hold 992:1000000 993:1000000 994:1000000 995:1000000 996:1000000 997:1000000 998:1000000 999:1000000 1000:1000000
pose trigger:29 hold 1001:1000000 1002:1000000 1003:1000000 1004:1000000 1005:1000000 1006:1000000 1007:1000000 1008:1000000
pose trigger:29 hold 1009:1000000 1010:1000000 1011:1000000 1012:1000000 1013:1000000 1014:1000000 1015:1000000 1016:1000000
pose trigger:29 hold 1017:1000000 1018:1000000 1019:1000000 1020:1000000 1021:1000000 1022:1000000 1023:1000000 1024:1000000
pose trigger:29 hold 1025:1000000 1026:1000000 1027:1000000 1028:1000000 1029:1000000 1030:1000000 1031:1000000 1032:1000000
pose trigger:29 hold 1033:1000000 1034:1000000 1035:1000000 1036:1000000 1037:1000000 1038:1000000 1039:1000000 1040:1000000
pose trigger:29 hold 1041:1000000 1042:1000000 1043:1000000 1044:1000000 1045:1000000 1046:1000000 1047:1000000 1048:1000000
pose trigger:29 hold 1049:1000000 1050:1000000 1051:1000000 1052:1000000 1053:1000000 1054:1000000 1055:1000000 1056:1000000
pose trigger:29 hold 1057:1000000 1058:1000000 1059:1000000 1060:1000000 1061:1000000 1062:1000000 1063:1000000 1064:1000000
pose trigger:29 hold 1065:1000000 1066:1000000 1067:1000000 1068:1000000 1069:1000000 1070:1000000 1071:1000000 1072:1000000
pose trigger:29 hold 1073:1000000 1074:1000000 1075:1000000 1076:1000000 1077:1000000 1078:1000000 1079:1000000 1080:1000000
pose trigger:29 hold 1081:1000000 1082:1000000 1083:1000000 1084:1000000 1085:1000000 1086:1000000 1087:1000000 1088:1000000
pose trigger:29 hold 1089:1000000 1090:1000000 1091:1000000 1092:1000000 1093:1000000 1094:1000000 1095:1000000 1096:1000000
pose trigger:29 hold 1097:1000000 1098:1000000 1099:1000000 1100:1000000 1101:1000000 1102:1000000 1103:1000000 1104:1000000
pose trigger:29 hold 1105:1000000 1106:1000000 1107:1000000 1108:1000000 1109:1000000 1110:1000000 1111:1000000 1112:1000000
pose trigger:29 hold 1113:1000000 1114:1000000 1115:1000000 1116:1000000 1117:1000000 1118:1000000 1119:1000000 1120:1000000
pose trigger:29 hold 1121:1000000 1122:1000000 1123:1000000 1124:1000000 1125:1000000 1126:1000000 1127:1000000 1128:1000000
pose trigger:29 hold 1129:1000000 1130:1000000 1131:1000000 1132:1000000 1133:1000000 1134:1000000 1135:1000000 1136:1000000
pose trigger:29 hold 1137:1000000 1138:1000000 1139:1000000 1140:1000000 1141:1000000 1142:1000000 1143:1000000 1144:1000000
pose trigger:29 hold 1145:1000000 1146:1000000 1147:1000000 1148:1000000 1149:1000000 1150:1000000 1151:1000000 1152:1000000
pose trigger:29 hold 1153:1000000 1154:1000000 1155:1000000 1156:1000000 1157:1000000 1158:1000000 1159:1000000 1160:1000000
pose trigger:29 hold 1161:1000000 1162:1000000 1163:1000000 1164:1000000 1165:1000000 1166:1000000 1167:1000000 1168:1000000
pose trigger:29 hold 1169:1000000 1170:1000000 1171:1000000 1172:1000000 1173:1000000 1174:1000000 1175:1000000 1176:1000000
pose trigger:29 hold 1177:1000000 1178:1000000 1179:1000000 1180:1000000 1181:1000000 1182:1000000 1183:1000000 1184:1000000
pose trigger:29 hold 1185:1000000 1186:1000000 1187:1000000 1188:1000000 1189:1000000 1190:1000000 1191:1000000 1192:1000000
pose trigger:29 hold 1193:1000000 1194:1000000 1195:1000000 1196:1000000 1197:1000000 1198:1000000 1199:1000000 1200:1000000
pose trigger:29 hold 1201:1000000 1202:1000000 1203:1000000 1204:1000000 1205:1000000 1206:1000000 1207:1000000 1208:1000000
pose trigger:29 hold 1209:1000000 1210:1000000 1211:1000000 1212:1000000 1213:1000000 1214:1000000 1215:1000000 1216:1000000
pose trigger:29 hold 1217:1000000 1218:1000000 1219:1000000 1220:1000000 1221:1000000 1222:1000000 1223:1000000 1224:1000000
pose trigger:29 hold 1225:1000000 1226:1000000 1227:1000000 1228:1000000 1229:1000000 1230:1000000 1231:1000000 1232:1000000
pose trigger:29 hold 1233:1000000 1234:1000000 1235:1000000 1236:1000000 1237:1000000 1238:1000000 1239:1000000 1240:1000000
pose trigger:29 hold 1241:1000000 1242:1000000 1243:1000000 1244:1000000 1245:1000000 1246:1000000 1247:1000000 1248:1000000
pose trigger:29 hold 1249:1000000 1250:1000000 1251:1000000 1252:1000000 1253:1000000 1254:1000000 1255:1000000 1256:1000000
pose trigger:29 hold 1257:1000000 1258:1000000 1259:1000000 1260:1000000 1261:1000000 1262:1000000 1263:1000000 1264:1000000
pose trigger:29 hold 1265:1000000 1266:1000000 1267:1000000 1268:1000000 1269:1000000 1270:1000000 1271:1000000 1272:1000000
pose trigger:29 hold 1273:1000000 1274:1000000 1275:1000000 1276:1000000 1277:1000000 1278:1000000 1279:1000000 1280:1000000
pose trigger:29 hold 1281:1000000 1282:1000000 1283:1000000 1284:1000000 1285:1000000 1286:1000000 1287:1000000 1288:1000000
pose trigger:29 hold 1289:1000000 1290:1000000 1291:1000000 1292:1000000 1293:1000000 1294:1000000 1295:1000000 1296:1000000
pose trigger:29 hold 1297:1000000 1298:1000000 1299:1000000 1300:1000000 1301:1000000 1302:1000000 1303:1000000 1304:1000000
pose trigger:29 hold 1305:1000000 1306:1000000 1307:1000000 1308:1000000 1309:1000000 1310:1000000 1311:1000000 1312:1000000
pose trigger:29 hold 1313:1000000 1314:1000000 1315:1000000 1316:1000000 1317:1000000 1318:1000000 1319:1000000 1320:1000000
pose trigger:29 hold 1321:1000000 1322:1000000 1323:1000000 1324:1000000 1325:1000000 1326:1000000 1327:1000000 1328:1000000
pose trigger:29 hold 1329:1000000 1330:1000000 1331:1000000 1332:1000000 1333:1000000 1334:1000000 1335:1000000 1336:1000000
pose trigger:29 hold 1337:1000000 1338:1000000 1339:1000000 1340:1000000 1341:1000000 1342:1000000 1343:1000000 1344:1000000
pose trigger:29 hold 1345:1000000 1346:1000000 1347:1000000 1348:1000000 1349:1000000 1350:1000000 1351:1000000 1352:1000000
pose trigger:29 hold 1353:1000000 1354:1000000 1355:1000000 1356:1000000 1357:1000000 1358:1000000 1359:1000000 1360:1000000
pose trigger:29 hold 1361:1000000 1362:1000000 1363:1000000 1364:1000000 1365:1000000 1366:1000000 1367:1000000 1368:1000000
pose trigger:29 hold 1369:1000000 1370:1000000 1371:1000000 1372:1000000 1373:1000000 1374:1000000 1375:1000000 1376:1000000
pose trigger:29 hold 1377:1000000 1378:1000000 1379:1000000 1380:1000000 1381:1000000 1382:1000000 1383:1000000 1384:1000000
pose trigger:29 hold 1385:1000000 1386:1000000 1387:1000000 1388:1000000 1389:1000000 1390:1000000 1391:1000000 1392:1000000
pose trigger:29 hold 1393:1000000 1394:1000000 1395:1000000 1396:1000000 1397:1000000 1398:1000000 1399:1000000 1400:1000000
pose trigger:29 hold 1401:1000000 1402:1000000 1403:1000000 1404:1000000 1405:1000000 1406:1000000 1407:1000000 1408:1000000
pose trigger:29 hold 1409:1000000 1410:1000000 1411:1000000 1412:1000000 1413:1000000 1414:1000000 1415:1000000 1416:1000000
pose trigger:29 hold 1417:1000000 1418:1000000 1419:1000000 1420:1000000 1421:1000000 1422:1000000 1423:1000000 1424:1000000
pose trigger:29 hold 1425:1000000 1426:1000000 1427:1000000 1428:1000000 1429:1000000 1430:1000000 1431:1000000 1432:1000000
pose trigger:29 hold 1433:1000000 1434:1000000 1435:1000000 1436:1000000 1437:1000000 1438:1000000 1439:1000000 1440:1000000
pose trigger:29 hold 1441:1000000 1442:1000000 1443:1000000 1444:1000000 1445:1000000 1446:1000000 1447:1000000 1448:1000000
pose trigger:29 hold 1449:1000000 1450:1000000 1451:1000000 1452:1000000 1453:1000000 1454:1000000 1455:1000000 1456:1000000
pose trigger:29 hold 1457:1000000 1458:1000000 1459:1000000 1460:1000000 1461:1000000 1462:1000000 1463:1000000 1464:1000000
pose trigger:29 hold 1465:1000000 1466:1000000 1467:1000000 1468:1000000 1469:1000000 1470:1000000 1471:1000000 1472:1000000
pose trigger:29 hold 1473:1000000 1474:1000000 1475:1000000 1476:1000000 1477:1000000 1478:1000000 1479:1000000 1480:1000000
pose trigger:29 hold 1481:1000000 1482:1000000 1483:1000000 1484:1000000 1485:1000000 1486:1000000 1487:1000000 1488:1000000
pose trigger:29 hold 1489:1000000 1490:1000000 1491:1000000 1492:1000000 1493:1000000 1494:1000000 1495:1000000 1496:1000000
pose trigger:29 hold 1497:1000000 1498:1000000 1499:1000000 1500:1000000 1501:1000000 1502:1000000 1503:1000000 1504:1000000
pose trigger:29 hold 1505:1000000 1506:1000000 1507:1000000 1508:1000000 1509:1000000 1510:1000000 1511:1000000 1512:1000000
pose trigger:29 hold 1513:1000000 1514:1000000 1515:1000000 1516:1000000 1517:1000000 1518:1000000 1519:1000000 1520:1000000
pose trigger:29 hold 1521:1000000 1522:1000000 1523:1000000 1524:1000000 1525:1000000 1526:1000000 1527:1000000 1528:1000000
pose trigger:29 hold 1529:1000000 1530:1000000 1531:1000000 1532:1000000 1533:1000000 1534:1000000 1535:1000000 1536:1000000
pose trigger:29 hold 1537:1000000 1538:1000000 1539:1000000 1540:1000000 1541:1000000 1542:1000000 1543:1000000 1544:1000000
pose trigger:29 hold 1545:1000000 1546:1000000 1547:1000000 1548:1000000 1549:1000000 1550:1000000 1551:1000000 1552:1000000
pose trigger:29 hold 1553:1000000 1554:1000000 1555:1000000 1556:1000000 1557:1000000 1558:1000000 1559:1000000 1560:1000000
pose trigger:29 hold 1561:1000000 1562:1000000 1563:1000000 1564:1000000 1565:1000000 1566:1000000 1567:1000000 1568:1000000
pose trigger:29 hold 1569:1000000 1570:1000000 1571:1000000 1572:1000000 1573:1000000 1574:1000000 1575:1000000 1576:1000000
pose trigger:29 hold 1577:1000000 1578:1000000 1579:1000000 1580:1000000 1581:1000000 1582:1000000 1583:1000000 1584:1000000
pose trigger:29 hold 1585:1000000 1586:1000000 1587:1000000 1588:1000000 1589:1000000 1590:1000000 1591:1000000 1592:1000000
pose trigger:29 hold 1593:1000000 1594:1000000 1595:1000000 1596:1000000 1597:1000000 1598:1000000 1599:1000000 1600:1000000
pose trigger:29 hold 1601:1000000 1602:1000000 1603:1000000 1604:1000000 1605:1000000 1606:1000000 1607:1000000 1608:1000000
pose trigger:29 hold 1609:1000000 1610:1000000 1611:1000000 1612:1000000 1613:1000000 1614:1000000 1615:1000000 1616:1000000
pose trigger:29 hold 1617:1000000 1618:1000000 1619:1000000 1620:1000000 1621:1000000 1622:1000000 1623:1000000 1624:1000000
pose trigger:29 hold 1625:1000000 1626:1000000 1627:1000000 1628:1000000 1629:1000000 1630:1000000 1631:1000000 1632:1000000
pose trigger:29 hold 1633:1000000 1634:1000000 1635:1000000 1636:1000000 1637:1000000 1638:1000000 1639:1000000 1640:1000000
pose trigger:29 hold 1641:1000000 1642:1000000 1643:1000000 1644:1000000 1645:1000000 1646:1000000 1647:1000000 1648:1000000
pose trigger:29 hold 1649:1000000 1650:1000000 1651:1000000 1652:1000000 1653:1000000 1654:1000000 1655:1000000 1656:1000000
pose trigger:29 hold 1657:1000000 1658:1000000 1659:1000000 1660:1000000 1661:1000000 1662:1000000 1663:1000000 1664:1000000
pose trigger:29 hold 1665:1000000 1666:1000000 1667:1000000 1668:1000000 1669:1000000 1670:1000000 1671:1000000 1672:1000000
pose trigger:29 hold 1673:1000000 1674:1000000 1675:1000000 1676:1000000 1677:1000000 1678:1000000 1679:1000000 1680:1000000
pose trigger:29 hold 1681:1000000 1682:1000000 1683:1000000 1684:1000000 1685:1000000 1686:1000000 1687:1000000 1688:1000000
pose trigger:29 hold 1689:1000000 1690:1000000 1691:1000000 1692:1000000 1693:1000000 1694:1000000 1695:1000000 1696:1000000
pose trigger:29 hold 1697:1000000 1698:1000000 1699:1000000 1700:1000000 1701:1000000 1702:1000000 1703:1000000 1704:1000000
pose trigger:29 hold 1705:1000000 1706:1000000 1707:1000000 1708:1000000 1709:1000000 1710:1000000 1711:1000000 1712:1000000
pose trigger:29 hold 1713:1000000 1714:1000000 1715:1000000 1716:1000000 1717:1000000 1718:1000000 1719:1000000 1720:1000000
pose trigger:29 hold 1721:1000000 1722:1000000 1723:1000000 1724:1000000 1725:1000000 1726:1000000 1727:1000000 1728:1000000
pose trigger:29 hold 1729:1000000 1730:1000000 1731:1000000 1732:1000000 1733:1000000 1734:1000000 1735:1000000 1736:1000000
pose trigger:29 hold 1737:1000000 1738:1000000 1739:1000000 1740:1000000 1741:1000000 1742:1000000 1743:1000000 1744:1000000
pose trigger:29 hold 1745:1000000 1746:1000000 1747:1000000 1748:1000000 1749:1000000 1750:1000000 1751:1000000 1752:1000000
pose trigger:29 hold 1753:1000000 1754:1000000 1755:1000000 1756:1000000 1757:1000000 1758:1000000 1759:1000000 1760:1000000
pose trigger:29 hold 1761:1000000 1762:1000000 1763:1000000 1764:1000000 1765:1000000 1766:1000000 1767:1000000 1768:1000000
pose trigger:29 hold 1769:1000000 1770:1000000 1771:1000000 1772:1000000 1773:1000000 1774:1000000 1775:1000000 1776:1000000
pose trigger:29 hold 1777:1000000 1778:1000000 1779:1000000 1780:1000000 1781:1000000 1782:1000000 1783:1000000 1784:1000000
pose trigger:29 hold 1785:1000000 1786:1000000 1787:1000000 1788:1000000 1789:1000000 1790:1000000 1791:1000000 1792:1000000
pose trigger:29 hold 1793:1000000 1794:1000000 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000 1800:1000000
pose trigger:29 hold 1801:1000000 1802:1000000 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000 1808:1000000
pose trigger:29 hold 1809:1000000 1810:1000000 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000 1816:1000000
pose trigger:29 hold 1817:1000000 1818:1000000 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000 1824:1000000
pose trigger:29 hold 1825:1000000 1826:1000000 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000 1832:1000000
pose trigger:29 hold 1833:1000000 1834:1000000 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000 1840:1000000
pose trigger:29 hold 1841:1000000 1842:1000000 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000 1848:1000000
pose trigger:29 hold 1849:1000000 1850:1000000 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000 1856:1000000
pose trigger:29 hold 1857:1000000 1858:1000000 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000 1864:1000000
pose trigger:29 hold 1865:1000000 1866:1000000 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000 1872:1000000
pose trigger:29 hold 1873:1000000 1874:1000000 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000 1880:1000000
pose trigger:29 hold 1881:1000000 1882:1000000 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000 1888:1000000
pose trigger:29 hold 1889:1000000 1890:1000000 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000 1896:1000000
pose trigger:29 hold 1897:1000000 1898:1000000 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000 1904:1000000
pose trigger:29 hold 1905:1000000 1906:1000000 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000 1912:1000000
pose trigger:29 hold 1913:1000000 1914:1000000 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000 1920:1000000
pose trigger:29 hold 1921:1000000 1922:1000000 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000 1928:1000000
pose trigger:29 hold 1929:1000000 1930:1000000 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000 1936:1000000
pose trigger:29 hold 1937:1000000 1938:1000000 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000 1944:1000000
pose trigger:29 hold 1945:1000000 1946:1000000 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000 1952:1000000
pose trigger:29 hold 1953:1000000 1954:1000000 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000 1960:1000000
pose trigger:29 hold 1961:1000000 1962:1000000 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000 1968:1000000
pose trigger:29 hold 1969:1000000 1970:1000000 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000 1976:1000000
pose trigger:29 hold 1977:1000000 1978:1000000 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000 1984:1000000
pose trigger:29 hold 1985:1000000 1986:1000000 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000 1992:1000000
pose trigger:29 hold 1993:1000000 1994:1000000 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000 2000:1000000
pose trigger:29 hold 2001:1000000 2002:1000000 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000 2008:1000000
pose trigger:29 hold 2009:1000000 2010:1000000 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000 2016:1000000
pose trigger:29 hold 2017:1000000 2018:1000000 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000 2024:1000000
pose trigger:29 hold 2025:1000000 2026:1000000 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000 2032:1000000
pose trigger:29 hold 2033:1000000 2034:1000000 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000 2040:1000000
pose trigger:29 hold 2041:1000000 2042:1000000 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000 2048:1000000
pose trigger:29 hold 2049:1000000 2050:1000000 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000 2056:1000000
pose trigger:29 hold 2057:1000000 2058:1000000 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000 2064:1000000
pose trigger:29 hold 2065:1000000 2066:1000000 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000 2072:1000000
pose trigger:29 hold 2073:1000000 2074:1000000 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000 2080:1000000
pose trigger:29 hold 2081:1000000 2082:1000000 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000 2088:1000000
pose trigger:29 hold 2089:1000000 2090:1000000 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000 2096:1000000
pose trigger:29 hold 2097:1000000 2098:1000000 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000 2104:1000000
pose trigger:29 hold 2105:1000000 2106:1000000 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000 2112:1000000
pose trigger:29 hold 2113:1000000 2114:1000000 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000 2120:1000000
pose trigger:29 hold 2121:1000000 2122:1000000 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000 2128:1000000
pose trigger:29 hold 2129:1000000 2130:1000000 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000 2136:1000000
pose trigger:29 hold 2137:1000000 2138:1000000 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000 2144:1000000
pose trigger:29 hold 2145:1000000 2146:1000000 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000 2152:1000000
pose trigger:29 hold 2153:1000000 2154:1000000 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000 2160:1000000
pose trigger:29 hold 2161:1000000 2162:1000000 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000 2168:1000000
pose trigger:29 hold 2169:1000000 2170:1000000 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000 2176:1000000
pose trigger:29 hold 2177:1000000 2178:1000000 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000 2184:1000000
pose trigger:29 hold 2185:1000000 2186:1000000 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000 2192:1000000
pose trigger:29 hold 2193:1000000 2194:1000000 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000 2200:1000000
pose trigger:29 hold 2201:1000000 2202:1000000 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000 2208:1000000
pose trigger:29 hold 2209:1000000 2210:1000000 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000 2216:1000000
pose trigger:29 hold 2217:1000000 2218:1000000 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000 2224:1000000
pose trigger:29 hold 2225:1000000 2226:1000000 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000 2232:1000000
pose trigger:29 hold 2233:1000000 2234:1000000 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000 2240:1000000
pose trigger:29 hold 2241:1000000 2242:1000000 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000 2248:1000000
pose trigger:29 hold 2249:1000000 2250:1000000 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000 2256:1000000
pose trigger:29 hold 2257:1000000 2258:1000000 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000 2264:1000000
pose trigger:29 hold 2265:1000000 2266:1000000 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000 2272:1000000
pose trigger:29 hold 2273:1000000 2274:1000000 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000 2280:1000000
pose trigger:29 hold 2281:1000000 2282:1000000 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000 2288:1000000
pose trigger:29 hold 2289:1000000 2290:1000000 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000 2296:1000000
pose trigger:29 hold 2297:1000000 2298:1000000 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000 2304:1000000
pose trigger:29 hold 2305:1000000 2306:1000000 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000 2312:1000000
pose trigger:29 hold 2313:1000000 2314:1000000 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000 2320:1000000
pose trigger:29 hold 2321:1000000 2322:1000000 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000 2328:1000000
pose trigger:29 hold 2329:1000000 2330:1000000 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000 2336:1000000
pose trigger:29 hold 2337:1000000 2338:1000000 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000 2344:1000000
pose trigger:29 hold 2345:1000000 2346:1000000 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000 2352:1000000
pose trigger:29 hold 2353:1000000 2354:1000000 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000 2360:1000000
pose trigger:29 hold 2361:1000000 2362:1000000 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000 2368:1000000
pose trigger:29 hold 2369:1000000 2370:1000000 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000 2376:1000000
pose trigger:29 hold 2377:1000000 2378:1000000 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000 2384:1000000
pose trigger:29 hold 2385:1000000 2386:1000000 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000 2392:1000000
pose trigger:29 hold 2393:1000000 2394:1000000 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000 2400:1000000
pose trigger:29 hold 2401:1000000 2402:1000000 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000 2408:1000000
pose trigger:29 hold 2409:1000000 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000
pose trigger:29 hold 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000
pose trigger:29 hold 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000
pose trigger:29 hold 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000
pose trigger:29 hold 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000
pose trigger:29 hold 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000
pose trigger:29 hold 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000
pose trigger:29 hold 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000
pose trigger:29 hold 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000
pose trigger:29 hold 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000
pose trigger:29 hold 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000
pose trigger:29 hold 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000
pose trigger:29 hold 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000
pose trigger:29 hold 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000
pose trigger:29 hold 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000
pose trigger:29 hold 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000
pose trigger:29 hold 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000
pose trigger:29 hold 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000
pose trigger:29 hold 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000
pose trigger:29 hold 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000
pose trigger:29 hold 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000
pose trigger:29 hold 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000
pose trigger:29 hold 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000
pose trigger:29 hold 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000
pose trigger:29 hold 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000
pose trigger:29 hold 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000
pose trigger:29 hold 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000
pose trigger:29 hold 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000
pose trigger:29 hold 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000
pose trigger:29 hold 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000
pose trigger:29 hold 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000
pose trigger:29 hold 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000
pose trigger:29 hold 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000
pose trigger:29 hold 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000
pose trigger:29 hold 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000
pose trigger:29 hold 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000
pose trigger:29 hold 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000
pose trigger:29 hold 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000
pose trigger:29 hold 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000
pose trigger:29 hold 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000
pose trigger:29 hold 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000
pose trigger:29 hold 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000
pose trigger:29 hold 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000
pose trigger:29 hold 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000
pose trigger:29 hold 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000
pose trigger:29 hold 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000
pose trigger:29 hold 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000
pose trigger:29 hold 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000
pose trigger:29 hold 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000
pose trigger:29 hold 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000
pose trigger:29 hold 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000
pose trigger:29 hold 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000
pose trigger:29 hold 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000
pose trigger:29 hold 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000
pose trigger:29 hold 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000
pose trigger:29 hold 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000
pose trigger:29 hold 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000
pose trigger:29 hold 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000
pose trigger:29 hold 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000
pose trigger:29 hold 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000
pose trigger:29 hold 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000
pose trigger:29 hold 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000
pose trigger:29 hold 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000
pose trigger:29 hold 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000
pose trigger:29 hold 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000
pose trigger:29 hold 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000
pose trigger:29 hold 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000
pose trigger:29 hold 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000
pose trigger:29 hold 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000
pose trigger:29 hold 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000
pose trigger:29 hold 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000
pose trigger:29 hold 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000
pose trigger:29 hold 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000
pose trigger:29 hold 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000
pose trigger:29 hold 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000
pose trigger:29 hold 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000
pose trigger:29 hold 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000
pose trigger:29 hold 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000
pose trigger:29 hold 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000
pose trigger:29 hold 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000
pose trigger:29 hold 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000
pose trigger:29 hold 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000
pose trigger:29 hold 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000
pose trigger:29 hold 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000
pose trigger:29 hold 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000
pose trigger:29 hold 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000
pose trigger:29 hold 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000
pose trigger:29 hold 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000
pose trigger:29 hold 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000
pose trigger:29 hold 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000
pose trigger:29 hold 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000
pose trigger:29 hold 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000
pose trigger:29 hold 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000
pose trigger:29 hold 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000
pose trigger:29 hold 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000
pose trigger:29 hold 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000
pose trigger:29 hold 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000
pose trigger:29 hold 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000
pose trigger:29 hold 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000
pose trigger:29 hold 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000
pose trigger:29 hold 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000
pose trigger:29 hold 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000
pose trigger:29 hold 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000
pose trigger:29 hold 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000
pose trigger:29 hold 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000
pose trigger:29 hold 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000
pose trigger:29 hold 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000
pose trigger:29 hold 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000
pose trigger:29 hold 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000
pose trigger:29 hold 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000
pose trigger:29 hold 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000
pose trigger:29 hold 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000
pose trigger:29 hold 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000
pose trigger:29 hold 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000
pose trigger:29 hold 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000
pose trigger:29 hold 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000
pose trigger:29 hold 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000
pose trigger:29 hold 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000
pose trigger:29 hold 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000
pose trigger:29 hold 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000
pose trigger:29 hold 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000
pose trigger:29 hold 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000
pose trigger:29 hold 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000
pose trigger:29 hold 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000
pose trigger:29 hold 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000
pose trigger:29 hold 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000
pose trigger:29 hold 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000
pose trigger:29 hold 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000
pose trigger:29 hold 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000
pose trigger:29 hold 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000
pose trigger:29 hold 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000
pose trigger:29 hold 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000
pose trigger:29 hold 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000
pose trigger:29 hold 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000
pose trigger:29 hold 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000
pose trigger:29 hold 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000
pose trigger:29 hold 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000
pose trigger:29 hold 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000
pose trigger:29 hold 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000
pose trigger:29 hold 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000
pose trigger:29 hold 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000
pose trigger:29 hold 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000
pose trigger:29 hold 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000
pose trigger:29 hold 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000
pose trigger:29 hold 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000
pose trigger:29 hold 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000
pose trigger:29 hold 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000
pose trigger:29 hold 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000
pose trigger:29 hold 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000
pose trigger:29 hold 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000
pose trigger:29 hold 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000
pose trigger:29 hold 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000
pose trigger:29 hold 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000
pose trigger:29 hold 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000
pose trigger:29 hold 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000
pose trigger:29 hold 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000
pose trigger:29 hold 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000
pose trigger:29 hold 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000
pose trigger:29 hold 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000
pose trigger:29 hold 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000
pose trigger:29 hold 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000
pose trigger:29 hold 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000
pose trigger:29 hold 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000
pose trigger:29 hold 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000
pose trigger:29 hold 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000
pose trigger:29 hold 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000
pose trigger:29 hold 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000
pose trigger:29 hold 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000
pose trigger:29 hold 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000
pose trigger:29 hold 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000
pose trigger:29 hold 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000
pose trigger:29 hold 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000
pose trigger:29 hold 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000
pose trigger:29 hold 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000
pose trigger:29 hold 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000
pose trigger:29 hold 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000
pose trigger:29 hold 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000
pose trigger:29 hold 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000
pose trigger:29 hold 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000
pose trigger:29 hold 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000
pose trigger:29 hold 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000
pose trigger:29 hold 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000
pose trigger:29 hold 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000
pose trigger:29 hold 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000
pose trigger:29 hold 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000
pose trigger:29 hold 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000
pose trigger:29 hold 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000
pose trigger:29 hold 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000
pose trigger:29 hold 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000
pose trigger:29 hold 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000
pose trigger:29 hold 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000
pose trigger:29 hold 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000
pose trigger:29 hold 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000
pose trigger:29 hold 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000
pose trigger:29 hold 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000
pose trigger:29 hold 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000
pose trigger:29 hold 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000
pose trigger:29 hold 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000
pose trigger:29 hold 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000
pose trigger:29 hold 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000
pose trigger:29 hold 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000
pose trigger:29 hold 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000
pose trigger:29 hold 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000
pose trigger:29 hold 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000
pose trigger:29 hold 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000
pose trigger:29 hold 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000
pose trigger:29 hold 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000
pose trigger:29 hold 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000
pose trigger:29 hold 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000
pose trigger:29 hold 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000
pose trigger:29 hold 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000
pose trigger:29 hold 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000
pose trigger:29 hold 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000
pose trigger:29 hold 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000
pose trigger:29 hold 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000
pose trigger:29 hold 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000
pose trigger:29 hold 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000
pose trigger:29 hold 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000
pose trigger:29 hold 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000
pose trigger:29 hold 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000
pose trigger:29 hold 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000
pose trigger:29 hold 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000
pose trigger:29 hold 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000
pose trigger:29 hold 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000
pose trigger:29 hold 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000
pose trigger:29 hold 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000
pose trigger:29 hold 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000
pose trigger:29 hold 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000
pose trigger:29 hold 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000
pose trigger:29 hold 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000
pose trigger:29 hold 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000
pose trigger:29 hold 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000
pose trigger:29 hold 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000
pose trigger:29 hold 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000
pose trigger:29 hold 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000
pose trigger:29 hold 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000
pose trigger:29 hold 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000
pose trigger:29 hold 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000
pose trigger:29 hold 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000
pose trigger:29 hold 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000
pose trigger:29 hold 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000
pose trigger:29 hold 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000
pose trigger:29 hold 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000
pose trigger:29 hold 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000
pose trigger:29 hold 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000
pose trigger:29 hold 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000
pose trigger:29 hold 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000
pose trigger:29 hold 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000
pose trigger:29 hold 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000
pose trigger:29 hold 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000
pose trigger:29 hold 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000
pose trigger:29 hold 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000
pose trigger:29 hold 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000
pose trigger:29 hold 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000
pose trigger:29 hold 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000
pose trigger:29 hold 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000
pose trigger:29 hold 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000
pose trigger:29 hold 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000
pose trigger:29 hold 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000
pose trigger:29 hold 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000
pose trigger:29 hold 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000
pose trigger:29 hold 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000
pose trigger:29 hold 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000
pose trigger:29 hold 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000
pose trigger:29 hold 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000
pose trigger:29 hold 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000
pose trigger:29 hold 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000
pose trigger:29 hold 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000
pose trigger:29 hold 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000
pose trigger:29 hold 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000
pose trigger:29 hold 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000
pose trigger:29 hold 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000
pose trigger:29 hold 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000
pose trigger:29 hold 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000
pose trigger:29 hold 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000
pose trigger:29 hold 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000
pose trigger:29 hold 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000
pose trigger:29 hold 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000
pose trigger:29 hold 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000
pose trigger:29 hold 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000
pose trigger:29 hold 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000
pose trigger:29 hold 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000
pose trigger:29 hold 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000
pose trigger:29 hold 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000
pose trigger:29 hold 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000
pose trigger:29 hold 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000
pose trigger:29 hold 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000
pose trigger:29 hold 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000
pose trigger:29 hold 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000
pose trigger:29 hold 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000
pose trigger:29 hold 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000
pose trigger:29 hold 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000
pose trigger:29 hold 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000
pose trigger:29 hold 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000
pose trigger:29 hold 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000
pose trigger:29 hold 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000
pose trigger:29 hold 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000
pose trigger:29 hold 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000
pose trigger:29 hold 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000
pose trigger:29 hold 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000
pose trigger:29 hold 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000
pose trigger:29 hold 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000
pose trigger:29 hold 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000
pose trigger:29 hold 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000
pose trigger:29 hold 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000
pose trigger:29 hold 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000
pose trigger:29 hold 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000
pose trigger:29 hold 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000
pose trigger:29 hold 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000
pose trigger:29 hold 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000
pose trigger:29 hold 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000
pose trigger:29 hold 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000
pose trigger:29 hold 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000
pose trigger:29 hold 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000
pose trigger:29 hold 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000
pose trigger:29 hold 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000
pose trigger:29 hold 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000
pose trigger:29 hold 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000
pose trigger:29 hold 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000
pose trigger:29 hold 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000
pose trigger:29 hold 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000
pose trigger:29 hold 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000
pose trigger:29 hold 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000
pose trigger:29 hold 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000
pose trigger:29 hold 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000
pose trigger:29 hold 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000
pose trigger:29 hold 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000
pose trigger:29 hold 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000
pose trigger:29 hold 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000
pose trigger:29 hold 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000
pose trigger:29 hold 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000
pose trigger:29 hold 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000
pose trigger:29 hold 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000
pose trigger:29 hold 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000
pose trigger:29 hold 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000
pose trigger:29 hold 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000
pose trigger:29 hold 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000
pose trigger:29 hold 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000
pose trigger:29 hold 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000
pose trigger:29 hold 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000
pose trigger:29 hold 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000
pose trigger:29 hold 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000
pose trigger:29 hold 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000
pose trigger:29 hold 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000
pose trigger:29 hold 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000
pose trigger:29 hold 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000
pose trigger:29 hold 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000
pose trigger:29 hold 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000
pose trigger:29 hold 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000
pose trigger:29 hold 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000
pose trigger:29 hold 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000
pose trigger:29 hold 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000
pose trigger:29 hold 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000
pose trigger:29 hold 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000
pose trigger:29 hold 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000
pose trigger:29 hold 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000
pose trigger:29 hold 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000
pose trigger:29 hold 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000
pose trigger:29 hold 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000
pose trigger:29 hold 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000
pose trigger:29 hold 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000
pose trigger:29 hold 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000
pose trigger:29 hold 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000
pose trigger:29 hold 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000
pose trigger:29 hold 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000
pose trigger:29 hold 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000
pose trigger:29 hold 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000
pose trigger:29 hold 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000
pose trigger:29 hold 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000
pose trigger:29 hold 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000
pose trigger:29 hold 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000
pose trigger:29 hold 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000
pose trigger:29 hold 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000
pose trigger:29 hold 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000
pose trigger:29 hold 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000
pose trigger:29 hold 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000
pose trigger:29 hold 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000
pose trigger:29 hold 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000
pose trigger:29 hold 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000
pose trigger:29 hold 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000
pose trigger:29 hold 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000
pose trigger:29 hold 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000
pose trigger:29 hold 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000
pose trigger:29 hold 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000
pose trigger:29 hold 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000
pose trigger:29 hold 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000
pose trigger:29 hold 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000
pose trigger:29 hold 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000
pose trigger:29 hold 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000
pose trigger:29 hold 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000
pose trigger:29 hold 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000
pose trigger:29 hold 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000
pose trigger:29 hold 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000
pose trigger:29 hold 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000
pose trigger:29 hold 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000
pose trigger:29 hold 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000
pose trigger:29 hold 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000
pose trigger:29 hold 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000
pose trigger:29 hold 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000
pose trigger:29 hold 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000
pose trigger:29 hold 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000
pose trigger:29 hold 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000
pose trigger:29 hold 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000
pose trigger:29 hold 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000
pose trigger:29 hold 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000
pose trigger:29 hold 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000
pose trigger:29 hold 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000
pose trigger:29 hold 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000
pose trigger:29 hold 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000
pose trigger:29 hold 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000
pose trigger:29 hold 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000
pose trigger:29 hold 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000
pose trigger:29 hold 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000
pose trigger:29 hold 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000
pose trigger:29 hold 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000
pose trigger:29 hold 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000
pose trigger:29 hold 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000
pose trigger:29 hold 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000
pose trigger:29 hold 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000
pose trigger:29 hold 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000
pose trigger:29 hold 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000
pose trigger:29 hold 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000
pose trigger:29 hold 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000
pose trigger:29 hold 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000
pose trigger:29 hold 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000
pose trigger:29 hold 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000
pose trigger:29 hold 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000
pose trigger:29 hold 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000
pose trigger:29 hold 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000
pose trigger:29 hold 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000
pose trigger:29 hold 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000
pose trigger:29 hold 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000
pose trigger:29 hold 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000
pose trigger:29 hold 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000
pose trigger:29 hold 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000
pose trigger:29 hold 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000
pose trigger:29 hold 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000
pose trigger:29 hold 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000
pose trigger:29 hold 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000
pose trigger:29 hold 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000
pose trigger:29 hold 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000
pose trigger:29 hold 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000
pose trigger:29 hold 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000
pose trigger:29 hold 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000
pose trigger:29 hold 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000
pose trigger:29 hold 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000
pose trigger:29 hold 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000
pose trigger:29 hold 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000
pose trigger:29 hold 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000
pose trigger:29 hold 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000
pose trigger:29 hold 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000
pose trigger:29 hold 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000
pose trigger:29 hold 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000
pose trigger:29 hold 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000
pose trigger:29 hold 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000
pose trigger:29 hold 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000
pose trigger:29 hold 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000
pose trigger:29 hold 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000
pose trigger:29 hold 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000
pose trigger:29 hold 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000
pose trigger:29 hold 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000
pose trigger:29 hold 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000
pose trigger:29 hold 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000
pose trigger:29 hold 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000
pose trigger:29 hold 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000
pose trigger:29 hold 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000
pose trigger:29 hold 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000
pose trigger:29 hold 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000
pose trigger:29 hold 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000
pose trigger:29 hold 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000
pose trigger:29 hold 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000
pose trigger:29 hold 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000
pose trigger:29 hold 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000
pose trigger:29 hold 6193:1000000 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000
pose trigger:29 hold 6201:1000000 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000
pose trigger:29 hold 6209:1000000 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000
pose trigger:29 hold 6217:1000000 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000
pose trigger:29 hold 6225:1000000 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000
pose trigger:29 hold 6233:1000000 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000
pose trigger:29 hold 6241:1000000 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000
pose trigger:29 hold 6249:1000000 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000
pose trigger:29 hold 6257:1000000 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000
pose trigger:29 hold 6265:1000000 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000
pose trigger:29 hold 6273:1000000 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000
pose trigger:29 hold 6281:1000000 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000
pose trigger:29 hold 6289:1000000 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000
pose trigger:29 hold 6297:1000000 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000
pose trigger:29 hold 6305:1000000 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000
pose trigger:29 hold 6313:1000000 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000
pose trigger:29 hold 6321:1000000 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000
pose trigger:29 hold 6329:1000000 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000
pose trigger:29 hold 6337:1000000 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000
pose trigger:29 hold 6345:1000000 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000
pose trigger:29 hold 6353:1000000 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000
pose trigger:29 hold 6361:1000000 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000
pose trigger:29 hold 6369:1000000 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000
pose trigger:29 hold 6377:1000000 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000
pose trigger:29 hold 6385:1000000 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000
pose trigger:29 hold 6393:1000000 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000
pose trigger:29 hold 6401:1000000 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000
pose trigger:29 hold 6409:1000000 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000
pose trigger:29 hold 6417:1000000 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000
pose trigger:29 hold 6425:1000000 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000
pose trigger:29 hold 6433:1000000 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000
pose trigger:29 hold 6441:1000000 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000
pose trigger:29 hold 6449:1000000 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000
pose trigger:29 hold 6457:1000000 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000
pose trigger:29 hold 6465:1000000 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000
pose trigger:29 hold 6473:1000000 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000
pose trigger:29 hold 6481:1000000 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000
pose trigger:29 hold 6489:1000000 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000
pose trigger:29 hold 6497:1000000 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000
pose trigger:29 hold 6505:1000000 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000
pose trigger:29 hold 6513:1000000 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000
pose trigger:29 hold 6521:1000000 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000
pose trigger:29 hold 6529:1000000 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000
pose trigger:29 hold 6537:1000000 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000
pose trigger:29 hold 6545:1000000 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000
pose trigger:29 hold 6553:1000000 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000
pose trigger:29 hold 6561:1000000 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000
pose trigger:29 hold 6569:1000000 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000
pose trigger:29 hold 6577:1000000 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000
pose trigger:29 hold 6585:1000000 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000
pose trigger:29 hold 6593:1000000 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000
pose trigger:29 hold 6601:1000000 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000
pose trigger:29 hold 6609:1000000 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000
pose trigger:29 hold 6617:1000000 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000
pose trigger:29 hold 6625:1000000 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000
pose trigger:29 hold 6633:1000000 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000
pose trigger:29 hold 6641:1000000 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000
pose trigger:29 hold 6649:1000000 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000
pose trigger:29 hold 6657:1000000 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000
pose trigger:29 hold 6665:1000000 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000
pose trigger:29 hold 6673:1000000 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000
pose trigger:29 hold 6681:1000000 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000
pose trigger:29 hold 6689:1000000 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000
pose trigger:29 hold 6697:1000000 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000
pose trigger:29 hold 6705:1000000 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000
pose trigger:29 hold 6713:1000000 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000
pose trigger:29 hold 6721:1000000 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000
pose trigger:29 hold 6729:1000000 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000
pose trigger:29 hold 6737:1000000 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000
pose trigger:29 hold 6745:1000000 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000
pose trigger:29 hold 6753:1000000 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000
pose trigger:29 hold 6761:1000000 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000
pose trigger:29 hold 6769:1000000 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000
pose trigger:29 hold 6777:1000000 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000
pose trigger:29 hold 6785:1000000 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000
pose trigger:29 hold 6793:1000000 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000
pose trigger:29 hold 6801:1000000 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000
pose trigger:29 hold 6809:1000000 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000
pose trigger:29 hold 6817:1000000 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000
pose trigger:29 hold 6825:1000000 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000
pose trigger:29 hold 6833:1000000 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000
pose trigger:29 hold 6841:1000000 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000
pose trigger:29 hold 6849:1000000 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000
pose trigger:29 hold 6857:1000000 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000
pose trigger:29 hold 6865:1000000 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000
pose trigger:29 hold 6873:1000000 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000
pose trigger:29 hold 6881:1000000 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000
pose trigger:29 hold 6889:1000000 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000
pose trigger:29 hold 6897:1000000 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000
pose trigger:29 hold 6905:1000000 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000
pose trigger:29 hold 6913:1000000 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000
pose trigger:29 hold 6921:1000000 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000
pose trigger:29 hold 6929:1000000 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000
pose trigger:29 hold 6937:1000000 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000
pose trigger:29 hold 6945:1000000 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000
pose trigger:29 hold 6953:1000000 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000
pose trigger:29 hold 6961:1000000 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000
pose trigger:29 hold 6969:1000000 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000
pose trigger:29 hold 6977:1000000 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000
pose trigger:29 hold 6985:1000000 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000
pose trigger:29 hold 6993:1000000 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000
pose trigger:29 hold 7001:1000000 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000
pose trigger:29 hold 7009:1000000 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000
pose trigger:29 hold 7017:1000000 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000
pose trigger:29 hold 7025:1000000 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000
pose trigger:29 hold 7033:1000000 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000
pose trigger:29 hold 7041:1000000 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000
pose trigger:29 hold 7049:1000000 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000
pose trigger:29 hold 7057:1000000 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000
pose trigger:29 hold 7065:1000000 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000
pose trigger:29 hold 7073:1000000 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000
pose trigger:29 hold 7081:1000000 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000
pose trigger:29 hold 7089:1000000 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000
pose trigger:29 hold 7097:1000000 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000
pose trigger:29 hold 7105:1000000 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000
pose trigger:29 hold 7113:1000000 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000
pose trigger:29 hold 7121:1000000 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000
pose trigger:29 hold 7129:1000000 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000
pose trigger:29 hold 7137:1000000 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000
pose trigger:29 hold 7145:1000000 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000
pose trigger:29 hold 7153:1000000 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000
pose trigger:29 hold 7161:1000000 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000
pose trigger:29 hold 7169:1000000 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000
pose trigger:29 hold 7177:1000000 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000
pose trigger:29 hold 7185:1000000 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000
pose trigger:29 hold 7193:1000000 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000
pose trigger:29 hold 7201:1000000 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000
pose trigger:29 hold 7209:1000000 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000
pose trigger:29 hold 7217:1000000 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000
pose trigger:29 hold 7225:1000000 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000
pose trigger:29 hold 7233:1000000 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000
pose trigger:29 hold 7241:1000000 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000
pose trigger:29 hold 7249:1000000 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000
pose trigger:29 hold 7257:1000000 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000
pose trigger:29 hold 7265:1000000 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000
pose trigger:29 hold 7273:1000000 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000
pose trigger:29 hold 7281:1000000 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000
pose trigger:29 hold 7289:1000000 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000
pose trigger:29 hold 7297:1000000 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000
pose trigger:29 hold 7305:1000000 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000
pose trigger:29 hold 7313:1000000 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000
pose trigger:29 hold 7321:1000000 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000
pose trigger:29 hold 7329:1000000 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000
pose trigger:29 hold 7337:1000000 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000
pose trigger:29 hold 7345:1000000 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000
pose trigger:29 hold 7353:1000000 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000
pose trigger:29 hold 7361:1000000 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000
pose trigger:29 hold 7369:1000000 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000
pose trigger:29 hold 7377:1000000 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000
pose trigger:29 hold 7385:1000000 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000
pose trigger:29 hold 7393:1000000 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000
pose trigger:29 hold 7401:1000000 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000
pose trigger:29 hold 7409:1000000 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000
pose trigger:29 hold 7417:1000000 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000
pose trigger:29 hold 7425:1000000 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000
pose trigger:29 hold 7433:1000000 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000
pose trigger:29 hold 7441:1000000 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000
pose trigger:29 hold 7449:1000000 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000
pose trigger:29 hold 7457:1000000 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000
pose trigger:29 hold 7465:1000000 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000
pose trigger:29 hold 7473:1000000 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000
pose trigger:29 hold 7481:1000000 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000
pose trigger:29 hold 7489:1000000 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000
pose trigger:29 hold 7497:1000000 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000
pose trigger:29 hold 7505:1000000 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000
pose trigger:29 hold 7513:1000000 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000
pose trigger:29 hold 7521:1000000 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000
pose trigger:29 hold 7529:1000000 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000
pose trigger:29 hold 7537:1000000 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000
pose trigger:29 hold 7545:1000000 7546:1000000 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000
pose trigger:29 hold 7553:1000000 7554:1000000 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000
pose trigger:29 hold 7561:1000000 7562:1000000 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000
pose trigger:29 hold 7569:1000000 7570:1000000 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000
pose trigger:29 hold 7577:1000000 7578:1000000 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000
pose trigger:29 hold 7585:1000000 7586:1000000 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000
pose trigger:29 hold 7593:1000000 7594:1000000 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000
pose trigger:29 hold 7601:1000000 7602:1000000 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000
pose trigger:29 hold 7609:1000000 7610:1000000 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000
pose trigger:29 hold 7617:1000000 7618:1000000 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000
pose trigger:29 hold 7625:1000000 7626:1000000 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000
pose trigger:29 hold 7633:1000000 7634:1000000 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000
pose trigger:29 hold 7641:1000000 7642:1000000 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000
pose trigger:29 hold 7649:1000000 7650:1000000 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000
pose trigger:29 hold 7657:1000000 7658:1000000 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000
pose trigger:29 hold 7665:1000000 7666:1000000 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000
pose trigger:29 hold 7673:1000000 7674:1000000 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000
pose trigger:29 hold 7681:1000000 7682:1000000 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000
pose trigger:29 hold 7689:1000000 7690:1000000 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000
pose trigger:29 hold 7697:1000000 7698:1000000 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000
pose trigger:29 hold 7705:1000000 7706:1000000 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000
pose trigger:29 hold 7713:1000000 7714:1000000 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000
pose trigger:29 hold 7721:1000000 7722:1000000 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000
pose trigger:29 hold 7729:1000000 7730:1000000 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000
pose trigger:29 hold 7737:1000000 7738:1000000 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000
pose trigger:29 hold 7745:1000000 7746:1000000 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000
pose trigger:29 hold 7753:1000000 7754:1000000 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000
pose trigger:29 hold 7761:1000000 7762:1000000 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000
pose trigger:29 hold 7769:1000000 7770:1000000 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000
pose trigger:29 hold 7777:1000000 7778:1000000 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000
pose trigger:29 hold 7785:1000000 7786:1000000 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000
pose trigger:29 hold 7793:1000000 7794:1000000 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000
pose trigger:29 hold 7801:1000000 7802:1000000 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000
pose trigger:29 hold 7809:1000000 7810:1000000 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000
pose trigger:29 hold 7817:1000000 7818:1000000 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000
pose trigger:29 hold 7825:1000000 7826:1000000 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000
pose trigger:29 hold 7833:1000000 7834:1000000 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000
pose trigger:29 hold 7841:1000000 7842:1000000 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000
pose trigger:29 hold 7849:1000000 7850:1000000 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000
pose trigger:29 hold 7857:1000000 7858:1000000 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000
pose trigger:29 hold 7865:1000000 7866:1000000 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000
pose trigger:29 hold 7873:1000000 7874:1000000 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000
pose trigger:29 hold 7881:1000000 7882:1000000 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000
pose trigger:29 hold 7889:1000000 7890:1000000 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000
pose trigger:29 hold 7897:1000000 7898:1000000 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000
pose trigger:29 hold 7905:1000000 7906:1000000 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000
pose trigger:29 hold 7913:1000000 7914:1000000 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000
pose trigger:29 hold 7921:1000000 7922:1000000 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000
pose trigger:29 hold 7929:1000000 7930:1000000 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000
pose trigger:29 hold 7937:1000000 7938:1000000 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000
pose trigger:29 hold 7945:1000000 7946:1000000 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000
pose trigger:29 hold 7953:1000000 7954:1000000 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000
pose trigger:29 hold 7961:1000000 7962:1000000 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000
pose trigger:29 hold 7969:1000000 7970:1000000 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000
pose trigger:29 hold 7977:1000000 7978:1000000 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000
pose trigger:29 hold 7985:1000000 7986:1000000 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000
pose trigger:29 hold 7993:1000000 7994:1000000 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000
pose trigger:29 hold 8001:1000000 8002:1000000 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000
pose trigger:29 hold 8009:1000000 8010:1000000 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000
pose trigger:29 hold 8017:1000000 8018:1000000 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000
pose trigger:29 hold 8025:1000000 8026:1000000 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000
pose trigger:29 hold 8033:1000000 8034:1000000 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000
pose trigger:29 hold 8041:1000000 8042:1000000 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000
pose trigger:29 hold 8049:1000000 8050:1000000 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000
pose trigger:29 hold 8057:1000000 8058:1000000 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000
pose trigger:29 hold 8065:1000000 8066:1000000 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000
pose trigger:29 hold 8073:1000000 8074:1000000 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000
pose trigger:29 hold 8081:1000000 8082:1000000 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000
pose trigger:29 hold 8089:1000000 8090:1000000 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000
pose trigger:29 hold 8097:1000000 8098:1000000 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000
pose trigger:29 hold 8105:1000000 8106:1000000 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000
pose trigger:29 hold 8113:1000000 8114:1000000 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000
pose trigger:29 hold 8121:1000000 8122:1000000 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000
pose trigger:29 hold 8129:1000000 8130:1000000 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000
pose trigger:29 hold 8137:1000000 8138:1000000 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000
pose trigger:29 hold 8145:1000000 8146:1000000 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000
pose trigger:29 hold 8153:1000000 8154:1000000 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000
pose trigger:29 hold 8161:1000000 8162:1000000 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000
pose trigger:29 hold 8169:1000000 8170:1000000 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000
pose trigger:29 hold 8177:1000000 8178:1000000 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000
pose trigger:29 hold 8185:1000000 8186:1000000 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000
pose trigger:29 hold 8193:1000000 8194:1000000 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000
pose trigger:29 hold 8201:1000000 8202:1000000 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000
pose trigger:29 hold 8209:1000000 8210:1000000 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000
pose trigger:29 hold 8217:1000000 8218:1000000 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000
pose trigger:29 hold 8225:1000000 8226:1000000 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000
pose trigger:29 hold 8233:1000000 8234:1000000 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000
pose trigger:29 hold 8241:1000000 8242:1000000 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000
pose trigger:29 hold 8249:1000000 8250:1000000 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000
pose trigger:29 hold 8257:1000000 8258:1000000 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000
pose trigger:29 hold 8265:1000000 8266:1000000 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000
pose trigger:29 hold 8273:1000000 8274:1000000 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000
pose trigger:29 hold 8281:1000000 8282:1000000 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000
pose trigger:29 hold 8289:1000000 8290:1000000 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000
pose trigger:29 hold 8297:1000000 8298:1000000 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000
pose trigger:29 hold 8305:1000000 8306:1000000 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000
pose trigger:29 hold 8313:1000000 8314:1000000 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000
pose trigger:29 hold 8321:1000000 8322:1000000 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000
pose trigger:29 hold 8329:1000000 8330:1000000 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000
pose trigger:29 hold 8337:1000000 8338:1000000 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000
pose trigger:29 hold 8345:1000000 8346:1000000 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000
pose trigger:29 hold 8353:1000000 8354:1000000 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000
pose trigger:29 hold 8361:1000000 8362:1000000 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000
pose trigger:29 hold 8369:1000000 8370:1000000 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000
pose trigger:29 hold 8377:1000000 8378:1000000 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000
pose trigger:29 hold 8385:1000000 8386:1000000 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000
pose trigger:29 hold 8393:1000000 8394:1000000 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000
pose trigger:29 hold 8401:1000000 8402:1000000 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000
pose trigger:29 hold 8409:1000000 8410:1000000 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000
pose trigger:29 hold 8417:1000000 8418:1000000 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000
pose trigger:29 hold 8425:1000000 8426:1000000 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000
pose trigger:29 hold 8433:1000000 8434:1000000 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000
pose trigger:29 hold 8441:1000000 8442:1000000 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000
pose trigger:29 hold 8449:1000000 8450:1000000 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000
pose trigger:29 hold 8457:1000000 8458:1000000 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000
pose trigger:29 hold 8465:1000000 8466:1000000 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000
pose trigger:29 hold 8473:1000000 8474:1000000 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000
pose trigger:29 hold 8481:1000000 8482:1000000 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000
pose trigger:29 hold 8489:1000000 8490:1000000 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000
pose trigger:29 hold 8497:1000000 8498:1000000 8499:1000000 8500:1000000 8501:1000000 8502:1000000
pose trigger:30 hold 0:0 1787:0 1788:1000000 1789:1000000 1790:1000000 1791:1000000 1792:1000000 1793:1000000 1794:1000000
pose trigger:30 hold 1795:1000000 1796:1000000 1797:1000000 1798:1000000 1799:1000000 1800:1000000 1801:1000000 1802:1000000
pose trigger:30 hold 1803:1000000 1804:1000000 1805:1000000 1806:1000000 1807:1000000 1808:1000000 1809:1000000 1810:1000000
pose trigger:30 hold 1811:1000000 1812:1000000 1813:1000000 1814:1000000 1815:1000000 1816:1000000 1817:1000000 1818:1000000
pose trigger:30 hold 1819:1000000 1820:1000000 1821:1000000 1822:1000000 1823:1000000 1824:1000000 1825:1000000 1826:1000000
pose trigger:30 hold 1827:1000000 1828:1000000 1829:1000000 1830:1000000 1831:1000000 1832:1000000 1833:1000000 1834:1000000
pose trigger:30 hold 1835:1000000 1836:1000000 1837:1000000 1838:1000000 1839:1000000 1840:1000000 1841:1000000 1842:1000000
pose trigger:30 hold 1843:1000000 1844:1000000 1845:1000000 1846:1000000 1847:1000000 1848:1000000 1849:1000000 1850:1000000
pose trigger:30 hold 1851:1000000 1852:1000000 1853:1000000 1854:1000000 1855:1000000 1856:1000000 1857:1000000 1858:1000000
pose trigger:30 hold 1859:1000000 1860:1000000 1861:1000000 1862:1000000 1863:1000000 1864:1000000 1865:1000000 1866:1000000
pose trigger:30 hold 1867:1000000 1868:1000000 1869:1000000 1870:1000000 1871:1000000 1872:1000000 1873:1000000 1874:1000000
pose trigger:30 hold 1875:1000000 1876:1000000 1877:1000000 1878:1000000 1879:1000000 1880:1000000 1881:1000000 1882:1000000
pose trigger:30 hold 1883:1000000 1884:1000000 1885:1000000 1886:1000000 1887:1000000 1888:1000000 1889:1000000 1890:1000000
pose trigger:30 hold 1891:1000000 1892:1000000 1893:1000000 1894:1000000 1895:1000000 1896:1000000 1897:1000000 1898:1000000
pose trigger:30 hold 1899:1000000 1900:1000000 1901:1000000 1902:1000000 1903:1000000 1904:1000000 1905:1000000 1906:1000000
pose trigger:30 hold 1907:1000000 1908:1000000 1909:1000000 1910:1000000 1911:1000000 1912:1000000 1913:1000000 1914:1000000
pose trigger:30 hold 1915:1000000 1916:1000000 1917:1000000 1918:1000000 1919:1000000 1920:1000000 1921:1000000 1922:1000000
pose trigger:30 hold 1923:1000000 1924:1000000 1925:1000000 1926:1000000 1927:1000000 1928:1000000 1929:1000000 1930:1000000
pose trigger:30 hold 1931:1000000 1932:1000000 1933:1000000 1934:1000000 1935:1000000 1936:1000000 1937:1000000 1938:1000000
pose trigger:30 hold 1939:1000000 1940:1000000 1941:1000000 1942:1000000 1943:1000000 1944:1000000 1945:1000000 1946:1000000
pose trigger:30 hold 1947:1000000 1948:1000000 1949:1000000 1950:1000000 1951:1000000 1952:1000000 1953:1000000 1954:1000000
pose trigger:30 hold 1955:1000000 1956:1000000 1957:1000000 1958:1000000 1959:1000000 1960:1000000 1961:1000000 1962:1000000
pose trigger:30 hold 1963:1000000 1964:1000000 1965:1000000 1966:1000000 1967:1000000 1968:1000000 1969:1000000 1970:1000000
pose trigger:30 hold 1971:1000000 1972:1000000 1973:1000000 1974:1000000 1975:1000000 1976:1000000 1977:1000000 1978:1000000
pose trigger:30 hold 1979:1000000 1980:1000000 1981:1000000 1982:1000000 1983:1000000 1984:1000000 1985:1000000 1986:1000000
pose trigger:30 hold 1987:1000000 1988:1000000 1989:1000000 1990:1000000 1991:1000000 1992:1000000 1993:1000000 1994:1000000
pose trigger:30 hold 1995:1000000 1996:1000000 1997:1000000 1998:1000000 1999:1000000 2000:1000000 2001:1000000 2002:1000000
pose trigger:30 hold 2003:1000000 2004:1000000 2005:1000000 2006:1000000 2007:1000000 2008:1000000 2009:1000000 2010:1000000
pose trigger:30 hold 2011:1000000 2012:1000000 2013:1000000 2014:1000000 2015:1000000 2016:1000000 2017:1000000 2018:1000000
pose trigger:30 hold 2019:1000000 2020:1000000 2021:1000000 2022:1000000 2023:1000000 2024:1000000 2025:1000000 2026:1000000
pose trigger:30 hold 2027:1000000 2028:1000000 2029:1000000 2030:1000000 2031:1000000 2032:1000000 2033:1000000 2034:1000000
pose trigger:30 hold 2035:1000000 2036:1000000 2037:1000000 2038:1000000 2039:1000000 2040:1000000 2041:1000000 2042:1000000
pose trigger:30 hold 2043:1000000 2044:1000000 2045:1000000 2046:1000000 2047:1000000 2048:1000000 2049:1000000 2050:1000000
pose trigger:30 hold 2051:1000000 2052:1000000 2053:1000000 2054:1000000 2055:1000000 2056:1000000 2057:1000000 2058:1000000
pose trigger:30 hold 2059:1000000 2060:1000000 2061:1000000 2062:1000000 2063:1000000 2064:1000000 2065:1000000 2066:1000000
pose trigger:30 hold 2067:1000000 2068:1000000 2069:1000000 2070:1000000 2071:1000000 2072:1000000 2073:1000000 2074:1000000
pose trigger:30 hold 2075:1000000 2076:1000000 2077:1000000 2078:1000000 2079:1000000 2080:1000000 2081:1000000 2082:1000000
pose trigger:30 hold 2083:1000000 2084:1000000 2085:1000000 2086:1000000 2087:1000000 2088:1000000 2089:1000000 2090:1000000
pose trigger:30 hold 2091:1000000 2092:1000000 2093:1000000 2094:1000000 2095:1000000 2096:1000000 2097:1000000 2098:1000000
pose trigger:30 hold 2099:1000000 2100:1000000 2101:1000000 2102:1000000 2103:1000000 2104:1000000 2105:1000000 2106:1000000
pose trigger:30 hold 2107:1000000 2108:1000000 2109:1000000 2110:1000000 2111:1000000 2112:1000000 2113:1000000 2114:1000000
pose trigger:30 hold 2115:1000000 2116:1000000 2117:1000000 2118:1000000 2119:1000000 2120:1000000 2121:1000000 2122:1000000
pose trigger:30 hold 2123:1000000 2124:1000000 2125:1000000 2126:1000000 2127:1000000 2128:1000000 2129:1000000 2130:1000000
pose trigger:30 hold 2131:1000000 2132:1000000 2133:1000000 2134:1000000 2135:1000000 2136:1000000 2137:1000000 2138:1000000
pose trigger:30 hold 2139:1000000 2140:1000000 2141:1000000 2142:1000000 2143:1000000 2144:1000000 2145:1000000 2146:1000000
pose trigger:30 hold 2147:1000000 2148:1000000 2149:1000000 2150:1000000 2151:1000000 2152:1000000 2153:1000000 2154:1000000
pose trigger:30 hold 2155:1000000 2156:1000000 2157:1000000 2158:1000000 2159:1000000 2160:1000000 2161:1000000 2162:1000000
pose trigger:30 hold 2163:1000000 2164:1000000 2165:1000000 2166:1000000 2167:1000000 2168:1000000 2169:1000000 2170:1000000
pose trigger:30 hold 2171:1000000 2172:1000000 2173:1000000 2174:1000000 2175:1000000 2176:1000000 2177:1000000 2178:1000000
pose trigger:30 hold 2179:1000000 2180:1000000 2181:1000000 2182:1000000 2183:1000000 2184:1000000 2185:1000000 2186:1000000
pose trigger:30 hold 2187:1000000 2188:1000000 2189:1000000 2190:1000000 2191:1000000 2192:1000000 2193:1000000 2194:1000000
pose trigger:30 hold 2195:1000000 2196:1000000 2197:1000000 2198:1000000 2199:1000000 2200:1000000 2201:1000000 2202:1000000
pose trigger:30 hold 2203:1000000 2204:1000000 2205:1000000 2206:1000000 2207:1000000 2208:1000000 2209:1000000 2210:1000000
pose trigger:30 hold 2211:1000000 2212:1000000 2213:1000000 2214:1000000 2215:1000000 2216:1000000 2217:1000000 2218:1000000
pose trigger:30 hold 2219:1000000 2220:1000000 2221:1000000 2222:1000000 2223:1000000 2224:1000000 2225:1000000 2226:1000000
pose trigger:30 hold 2227:1000000 2228:1000000 2229:1000000 2230:1000000 2231:1000000 2232:1000000 2233:1000000 2234:1000000
pose trigger:30 hold 2235:1000000 2236:1000000 2237:1000000 2238:1000000 2239:1000000 2240:1000000 2241:1000000 2242:1000000
pose trigger:30 hold 2243:1000000 2244:1000000 2245:1000000 2246:1000000 2247:1000000 2248:1000000 2249:1000000 2250:1000000
pose trigger:30 hold 2251:1000000 2252:1000000 2253:1000000 2254:1000000 2255:1000000 2256:1000000 2257:1000000 2258:1000000
pose trigger:30 hold 2259:1000000 2260:1000000 2261:1000000 2262:1000000 2263:1000000 2264:1000000 2265:1000000 2266:1000000
pose trigger:30 hold 2267:1000000 2268:1000000 2269:1000000 2270:1000000 2271:1000000 2272:1000000 2273:1000000 2274:1000000
pose trigger:30 hold 2275:1000000 2276:1000000 2277:1000000 2278:1000000 2279:1000000 2280:1000000 2281:1000000 2282:1000000
pose trigger:30 hold 2283:1000000 2284:1000000 2285:1000000 2286:1000000 2287:1000000 2288:1000000 2289:1000000 2290:1000000
pose trigger:30 hold 2291:1000000 2292:1000000 2293:1000000 2294:1000000 2295:1000000 2296:1000000 2297:1000000 2298:1000000
pose trigger:30 hold 2299:1000000 2300:1000000 2301:1000000 2302:1000000 2303:1000000 2304:1000000 2305:1000000 2306:1000000
pose trigger:30 hold 2307:1000000 2308:1000000 2309:1000000 2310:1000000 2311:1000000 2312:1000000 2313:1000000 2314:1000000
pose trigger:30 hold 2315:1000000 2316:1000000 2317:1000000 2318:1000000 2319:1000000 2320:1000000 2321:1000000 2322:1000000
pose trigger:30 hold 2323:1000000 2324:1000000 2325:1000000 2326:1000000 2327:1000000 2328:1000000 2329:1000000 2330:1000000
pose trigger:30 hold 2331:1000000 2332:1000000 2333:1000000 2334:1000000 2335:1000000 2336:1000000 2337:1000000 2338:1000000
pose trigger:30 hold 2339:1000000 2340:1000000 2341:1000000 2342:1000000 2343:1000000 2344:1000000 2345:1000000 2346:1000000
pose trigger:30 hold 2347:1000000 2348:1000000 2349:1000000 2350:1000000 2351:1000000 2352:1000000 2353:1000000 2354:1000000
pose trigger:30 hold 2355:1000000 2356:1000000 2357:1000000 2358:1000000 2359:1000000 2360:1000000 2361:1000000 2362:1000000
pose trigger:30 hold 2363:1000000 2364:1000000 2365:1000000 2366:1000000 2367:1000000 2368:1000000 2369:1000000 2370:1000000
pose trigger:30 hold 2371:1000000 2372:1000000 2373:1000000 2374:1000000 2375:1000000 2376:1000000 2377:1000000 2378:1000000
pose trigger:30 hold 2379:1000000 2380:1000000 2381:1000000 2382:1000000 2383:1000000 2384:1000000 2385:1000000 2386:1000000
pose trigger:30 hold 2387:1000000 2388:1000000 2389:1000000 2390:1000000 2391:1000000 2392:1000000 2393:1000000 2394:1000000
pose trigger:30 hold 2395:1000000 2396:1000000 2397:1000000 2398:1000000 2399:1000000 2400:1000000 2401:1000000 2402:1000000
pose trigger:30 hold 2403:1000000 2404:1000000 2405:1000000 2406:1000000 2407:1000000 2408:1000000 2409:1000000 2410:1000000
pose trigger:30 hold 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000 2417:1000000 2418:1000000
pose trigger:30 hold 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000 2425:1000000 2426:1000000
pose trigger:30 hold 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000 2433:1000000 2434:1000000
pose trigger:30 hold 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000 2441:1000000 2442:1000000
pose trigger:30 hold 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000 2449:1000000 2450:1000000
pose trigger:30 hold 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000 2457:1000000 2458:1000000
pose trigger:30 hold 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000 2465:1000000 2466:1000000
pose trigger:30 hold 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000 2473:1000000 2474:1000000
pose trigger:30 hold 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000 2481:1000000 2482:1000000
pose trigger:30 hold 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000 2489:1000000 2490:1000000
pose trigger:30 hold 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000 2497:1000000 2498:1000000
pose trigger:30 hold 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000 2505:1000000 2506:1000000
pose trigger:30 hold 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000 2513:1000000 2514:1000000
pose trigger:30 hold 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000 2521:1000000 2522:1000000
pose trigger:30 hold 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000 2529:1000000 2530:1000000
pose trigger:30 hold 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000 2537:1000000 2538:1000000
pose trigger:30 hold 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000 2545:1000000 2546:1000000
pose trigger:30 hold 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000 2553:1000000 2554:1000000
pose trigger:30 hold 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000 2561:1000000 2562:1000000
pose trigger:30 hold 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000 2569:1000000 2570:1000000
pose trigger:30 hold 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000 2577:1000000 2578:1000000
pose trigger:30 hold 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000 2585:1000000 2586:1000000
pose trigger:30 hold 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000 2593:1000000 2594:1000000
pose trigger:30 hold 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000 2601:1000000 2602:1000000
pose trigger:30 hold 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000 2609:1000000 2610:1000000
pose trigger:30 hold 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000 2617:1000000 2618:1000000
pose trigger:30 hold 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000 2625:1000000 2626:1000000
pose trigger:30 hold 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000 2633:1000000 2634:1000000
pose trigger:30 hold 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000 2641:1000000 2642:1000000
pose trigger:30 hold 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000 2649:1000000 2650:1000000
pose trigger:30 hold 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000 2657:1000000 2658:1000000
pose trigger:30 hold 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000 2665:1000000 2666:1000000
pose trigger:30 hold 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000 2673:1000000 2674:1000000
pose trigger:30 hold 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000 2681:1000000 2682:1000000
pose trigger:30 hold 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000 2689:1000000 2690:1000000
pose trigger:30 hold 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000 2697:1000000 2698:1000000
pose trigger:30 hold 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000 2705:1000000 2706:1000000
pose trigger:30 hold 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000 2713:1000000 2714:1000000
pose trigger:30 hold 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000 2721:1000000 2722:1000000
pose trigger:30 hold 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000 2729:1000000 2730:1000000
pose trigger:30 hold 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000 2737:1000000 2738:1000000
pose trigger:30 hold 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000 2745:1000000 2746:1000000
pose trigger:30 hold 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000 2753:1000000 2754:1000000
pose trigger:30 hold 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000 2761:1000000 2762:1000000
pose trigger:30 hold 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000 2769:1000000 2770:1000000
pose trigger:30 hold 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000 2777:1000000 2778:1000000
pose trigger:30 hold 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000 2785:1000000 2786:1000000
pose trigger:30 hold 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000 2793:1000000 2794:1000000
pose trigger:30 hold 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000 2801:1000000 2802:1000000
pose trigger:30 hold 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000 2809:1000000 2810:1000000
pose trigger:30 hold 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000 2817:1000000 2818:1000000
pose trigger:30 hold 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000 2825:1000000 2826:1000000
pose trigger:30 hold 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000 2833:1000000 2834:1000000
pose trigger:30 hold 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000 2841:1000000 2842:1000000
pose trigger:30 hold 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000 2849:1000000 2850:1000000
pose trigger:30 hold 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000 2857:1000000 2858:1000000
pose trigger:30 hold 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000 2865:1000000 2866:1000000
pose trigger:30 hold 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000 2873:1000000 2874:1000000
pose trigger:30 hold 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000 2881:1000000 2882:1000000
pose trigger:30 hold 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000 2889:1000000 2890:1000000
pose trigger:30 hold 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000 2897:1000000 2898:1000000
pose trigger:30 hold 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000 2905:1000000 2906:1000000
pose trigger:30 hold 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000 2913:1000000 2914:1000000
pose trigger:30 hold 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000 2921:1000000 2922:1000000
pose trigger:30 hold 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000 2929:1000000 2930:1000000
pose trigger:30 hold 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000 2937:1000000 2938:1000000
pose trigger:30 hold 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000 2945:1000000 2946:1000000
pose trigger:30 hold 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000 2953:1000000 2954:1000000
pose trigger:30 hold 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000 2961:1000000 2962:1000000
pose trigger:30 hold 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000 2969:1000000 2970:1000000
pose trigger:30 hold 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000 2977:1000000 2978:1000000
pose trigger:30 hold 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000 2985:1000000 2986:1000000
pose trigger:30 hold 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000 2993:1000000 2994:1000000
pose trigger:30 hold 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000 3001:1000000 3002:1000000
pose trigger:30 hold 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000 3009:1000000 3010:1000000
pose trigger:30 hold 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000 3017:1000000 3018:1000000
pose trigger:30 hold 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000 3025:1000000 3026:1000000
pose trigger:30 hold 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000 3033:1000000 3034:1000000
pose trigger:30 hold 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000 3041:1000000 3042:1000000
pose trigger:30 hold 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000 3049:1000000 3050:1000000
pose trigger:30 hold 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000 3057:1000000 3058:1000000
pose trigger:30 hold 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000 3065:1000000 3066:1000000
pose trigger:30 hold 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000 3073:1000000 3074:1000000
pose trigger:30 hold 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000 3081:1000000 3082:1000000
pose trigger:30 hold 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000 3089:1000000 3090:1000000
pose trigger:30 hold 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000 3097:1000000 3098:1000000
pose trigger:30 hold 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000 3105:1000000 3106:1000000
pose trigger:30 hold 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000 3113:1000000 3114:1000000
pose trigger:30 hold 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000 3121:1000000 3122:1000000
pose trigger:30 hold 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000 3129:1000000 3130:1000000
pose trigger:30 hold 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000 3137:1000000 3138:1000000
pose trigger:30 hold 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000 3145:1000000 3146:1000000
pose trigger:30 hold 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000 3153:1000000 3154:1000000
pose trigger:30 hold 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000 3161:1000000 3162:1000000
pose trigger:30 hold 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000 3169:1000000 3170:1000000
pose trigger:30 hold 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000 3177:1000000 3178:1000000
pose trigger:30 hold 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000 3185:1000000 3186:1000000
pose trigger:30 hold 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000 3193:1000000 3194:1000000
pose trigger:30 hold 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000 3201:1000000 3202:1000000
pose trigger:30 hold 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000 3209:1000000 3210:1000000
pose trigger:30 hold 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000 3217:1000000 3218:1000000
pose trigger:30 hold 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000 3225:1000000 3226:1000000
pose trigger:30 hold 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000 3233:1000000 3234:1000000
pose trigger:30 hold 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000 3241:1000000 3242:1000000
pose trigger:30 hold 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000 3249:1000000 3250:1000000
pose trigger:30 hold 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000 3257:1000000 3258:1000000
pose trigger:30 hold 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000 3265:1000000 3266:1000000
pose trigger:30 hold 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000 3273:1000000 3274:1000000
pose trigger:30 hold 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000 3281:1000000 3282:1000000
pose trigger:30 hold 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000 3289:1000000 3290:1000000
pose trigger:30 hold 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000 3297:1000000 3298:1000000
pose trigger:30 hold 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000 3305:1000000 3306:1000000
pose trigger:30 hold 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000 3313:1000000 3314:1000000
pose trigger:30 hold 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000 3321:1000000 3322:1000000
pose trigger:30 hold 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000 3329:1000000 3330:1000000
pose trigger:30 hold 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000 3337:1000000 3338:1000000
pose trigger:30 hold 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000 3345:1000000 3346:1000000
pose trigger:30 hold 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000 3353:1000000 3354:1000000
pose trigger:30 hold 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000 3361:1000000 3362:1000000
pose trigger:30 hold 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000 3369:1000000 3370:1000000
pose trigger:30 hold 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000 3377:1000000 3378:1000000
pose trigger:30 hold 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000 3385:1000000 3386:1000000
pose trigger:30 hold 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000 3393:1000000 3394:1000000
pose trigger:30 hold 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000 3401:1000000 3402:1000000
pose trigger:30 hold 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000 3409:1000000 3410:1000000
pose trigger:30 hold 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000 3417:1000000 3418:1000000
pose trigger:30 hold 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000 3425:1000000 3426:1000000
pose trigger:30 hold 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000 3433:1000000 3434:1000000
pose trigger:30 hold 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000 3441:1000000 3442:1000000
pose trigger:30 hold 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000 3449:1000000 3450:1000000
pose trigger:30 hold 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000 3457:1000000 3458:1000000
pose trigger:30 hold 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000 3465:1000000 3466:1000000
pose trigger:30 hold 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000 3473:1000000 3474:1000000
pose trigger:30 hold 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000 3481:1000000 3482:1000000
pose trigger:30 hold 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000 3489:1000000 3490:1000000
pose trigger:30 hold 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000 3497:1000000 3498:1000000
pose trigger:30 hold 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000 3505:1000000 3506:1000000
pose trigger:30 hold 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000 3513:1000000 3514:1000000
pose trigger:30 hold 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000 3521:1000000 3522:1000000
pose trigger:30 hold 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000 3529:1000000 3530:1000000
pose trigger:30 hold 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000 3537:1000000 3538:1000000
pose trigger:30 hold 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000 3545:1000000 3546:1000000
pose trigger:30 hold 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000 3553:1000000 3554:1000000
pose trigger:30 hold 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000 3561:1000000 3562:1000000
pose trigger:30 hold 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000 3569:1000000 3570:1000000
pose trigger:30 hold 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000 3577:1000000 3578:1000000
pose trigger:30 hold 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000 3585:1000000 3586:1000000
pose trigger:30 hold 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000 3593:1000000 3594:1000000
pose trigger:30 hold 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000 3601:1000000 3602:1000000
pose trigger:30 hold 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000 3609:1000000 3610:1000000
pose trigger:30 hold 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000
pose trigger:30 hold 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000
pose trigger:30 hold 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000
pose trigger:30 hold 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000
pose trigger:30 hold 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000
pose trigger:30 hold 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000
pose trigger:30 hold 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000
pose trigger:30 hold 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000
pose trigger:30 hold 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000
pose trigger:30 hold 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000
pose trigger:30 hold 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000
pose trigger:30 hold 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000
pose trigger:30 hold 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000
pose trigger:30 hold 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000
pose trigger:30 hold 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000
pose trigger:30 hold 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000
pose trigger:30 hold 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000
pose trigger:30 hold 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000
pose trigger:30 hold 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000
pose trigger:30 hold 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000
pose trigger:30 hold 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000
pose trigger:30 hold 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000
pose trigger:30 hold 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000
pose trigger:30 hold 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000
pose trigger:30 hold 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000
pose trigger:30 hold 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000
pose trigger:30 hold 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000
pose trigger:30 hold 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000
pose trigger:30 hold 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000
pose trigger:30 hold 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000
pose trigger:30 hold 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000
pose trigger:30 hold 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000
pose trigger:30 hold 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000
pose trigger:30 hold 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000
pose trigger:30 hold 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000
pose trigger:30 hold 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000
pose trigger:30 hold 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000
pose trigger:30 hold 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000
pose trigger:30 hold 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000
pose trigger:30 hold 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000
pose trigger:30 hold 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000
pose trigger:30 hold 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000
pose trigger:30 hold 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000
pose trigger:30 hold 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000
pose trigger:30 hold 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000
pose trigger:30 hold 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000
pose trigger:30 hold 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000
pose trigger:30 hold 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000
pose trigger:30 hold 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000
pose trigger:30 hold 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000
pose trigger:30 hold 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000
pose trigger:30 hold 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000
pose trigger:30 hold 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000
pose trigger:30 hold 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000
pose trigger:30 hold 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000
pose trigger:30 hold 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000
pose trigger:30 hold 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000
pose trigger:30 hold 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000
pose trigger:30 hold 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000
pose trigger:30 hold 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000
pose trigger:30 hold 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000
pose trigger:30 hold 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000
pose trigger:30 hold 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000
pose trigger:30 hold 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000
pose trigger:30 hold 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000
pose trigger:30 hold 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000
pose trigger:30 hold 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000
pose trigger:30 hold 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000
pose trigger:30 hold 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000
pose trigger:30 hold 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000
pose trigger:30 hold 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000
pose trigger:30 hold 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000
pose trigger:30 hold 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000
pose trigger:30 hold 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000
pose trigger:30 hold 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000
pose trigger:30 hold 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000
pose trigger:30 hold 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000
pose trigger:30 hold 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000
pose trigger:30 hold 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000
pose trigger:30 hold 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000
pose trigger:30 hold 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000
pose trigger:30 hold 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000
pose trigger:30 hold 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000
pose trigger:30 hold 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000
pose trigger:30 hold 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000
pose trigger:30 hold 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000
pose trigger:30 hold 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000
pose trigger:30 hold 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000
pose trigger:30 hold 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000
pose trigger:30 hold 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000
pose trigger:30 hold 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000
pose trigger:30 hold 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000
pose trigger:30 hold 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000
pose trigger:30 hold 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000
pose trigger:30 hold 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000
pose trigger:30 hold 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000
pose trigger:30 hold 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000
pose trigger:30 hold 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000
pose trigger:30 hold 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000
pose trigger:30 hold 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000
pose trigger:30 hold 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000
pose trigger:30 hold 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000
pose trigger:30 hold 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000
pose trigger:30 hold 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000
pose trigger:30 hold 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000
pose trigger:30 hold 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000
pose trigger:30 hold 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000
pose trigger:30 hold 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000
pose trigger:30 hold 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000
pose trigger:30 hold 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000
pose trigger:30 hold 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000
pose trigger:30 hold 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000
pose trigger:30 hold 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000
pose trigger:30 hold 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000
pose trigger:30 hold 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000
pose trigger:30 hold 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000
pose trigger:30 hold 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000
pose trigger:30 hold 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000
pose trigger:30 hold 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000
pose trigger:30 hold 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000
pose trigger:30 hold 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000
pose trigger:30 hold 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000
pose trigger:30 hold 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000
pose trigger:30 hold 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000
pose trigger:30 hold 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000
pose trigger:30 hold 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000
pose trigger:30 hold 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000
pose trigger:30 hold 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000
pose trigger:30 hold 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000
pose trigger:30 hold 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000
pose trigger:30 hold 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000
pose trigger:30 hold 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000
pose trigger:30 hold 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000
pose trigger:30 hold 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000
pose trigger:30 hold 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000
pose trigger:30 hold 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000
pose trigger:30 hold 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000
pose trigger:30 hold 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000
pose trigger:30 hold 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000
pose trigger:30 hold 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000
pose trigger:30 hold 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000
pose trigger:30 hold 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000
pose trigger:30 hold 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000
pose trigger:30 hold 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000
pose trigger:30 hold 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000
pose trigger:30 hold 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000
pose trigger:30 hold 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000
pose trigger:30 hold 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000
pose trigger:30 hold 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000
pose trigger:30 hold 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000
pose trigger:30 hold 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000
pose trigger:30 hold 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000
pose trigger:30 hold 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000
pose trigger:30 hold 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000
pose trigger:30 hold 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000
pose trigger:30 hold 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000
pose trigger:30 hold 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000
pose trigger:30 hold 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000
pose trigger:30 hold 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000
pose trigger:30 hold 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000
pose trigger:30 hold 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000
pose trigger:30 hold 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000
pose trigger:30 hold 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000
pose trigger:30 hold 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000
pose trigger:30 hold 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000
pose trigger:30 hold 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000
pose trigger:30 hold 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000
pose trigger:30 hold 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000
pose trigger:30 hold 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000
pose trigger:30 hold 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000
pose trigger:30 hold 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000
pose trigger:30 hold 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000
pose trigger:30 hold 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000
pose trigger:30 hold 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000
pose trigger:30 hold 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000
pose trigger:30 hold 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000
pose trigger:30 hold 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000
pose trigger:30 hold 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000
pose trigger:30 hold 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000
pose trigger:30 hold 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000
pose trigger:30 hold 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000
pose trigger:30 hold 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000
pose trigger:30 hold 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000
pose trigger:30 hold 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000
pose trigger:30 hold 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000
pose trigger:30 hold 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000
pose trigger:30 hold 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000
pose trigger:30 hold 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000
pose trigger:30 hold 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000
pose trigger:30 hold 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000
pose trigger:30 hold 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000
pose trigger:30 hold 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000
pose trigger:30 hold 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000
pose trigger:30 hold 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000
pose trigger:30 hold 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000
pose trigger:30 hold 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000
pose trigger:30 hold 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000
pose trigger:30 hold 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000
pose trigger:30 hold 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000
pose trigger:30 hold 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000
pose trigger:30 hold 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000
pose trigger:30 hold 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000
pose trigger:30 hold 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000
pose trigger:30 hold 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000
pose trigger:30 hold 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000
pose trigger:30 hold 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000
pose trigger:30 hold 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000
pose trigger:30 hold 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000
pose trigger:30 hold 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000
pose trigger:30 hold 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000
pose trigger:30 hold 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000
pose trigger:30 hold 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000
pose trigger:30 hold 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000
pose trigger:30 hold 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000
pose trigger:30 hold 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000
pose trigger:30 hold 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000
pose trigger:30 hold 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000
pose trigger:30 hold 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000
pose trigger:30 hold 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000
pose trigger:30 hold 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000
pose trigger:30 hold 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000
pose trigger:30 hold 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000
pose trigger:30 hold 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000
pose trigger:30 hold 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000
pose trigger:30 hold 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000
pose trigger:30 hold 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000
pose trigger:30 hold 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000
pose trigger:30 hold 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000
pose trigger:30 hold 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000
pose trigger:30 hold 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000
pose trigger:30 hold 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000
pose trigger:30 hold 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000
pose trigger:30 hold 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000
pose trigger:30 hold 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000
pose trigger:30 hold 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000
pose trigger:30 hold 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000
pose trigger:30 hold 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000
pose trigger:30 hold 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000
pose trigger:30 hold 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000
pose trigger:30 hold 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000
pose trigger:30 hold 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000
pose trigger:30 hold 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000
pose trigger:30 hold 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000
pose trigger:30 hold 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000
pose trigger:30 hold 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000
pose trigger:30 hold 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000
pose trigger:30 hold 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000
pose trigger:30 hold 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000
pose trigger:30 hold 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000
pose trigger:30 hold 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000
pose trigger:30 hold 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000
pose trigger:30 hold 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000
pose trigger:30 hold 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000
pose trigger:30 hold 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000
pose trigger:30 hold 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000
pose trigger:30 hold 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000
pose trigger:30 hold 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000
pose trigger:30 hold 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000
pose trigger:30 hold 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000
pose trigger:30 hold 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000
pose trigger:30 hold 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000
pose trigger:30 hold 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000
pose trigger:30 hold 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000
pose trigger:30 hold 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000
pose trigger:30 hold 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000
pose trigger:30 hold 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000
pose trigger:30 hold 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000
pose trigger:30 hold 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000
pose trigger:30 hold 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000
pose trigger:30 hold 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000
pose trigger:30 hold 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000
pose trigger:30 hold 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000
pose trigger:30 hold 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000
pose trigger:30 hold 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000
pose trigger:30 hold 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000
pose trigger:30 hold 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000
pose trigger:30 hold 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000
pose trigger:30 hold 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000
pose trigger:30 hold 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000
pose trigger:30 hold 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000
pose trigger:30 hold 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000
pose trigger:30 hold 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000
pose trigger:30 hold 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000
pose trigger:30 hold 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000
pose trigger:30 hold 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000
pose trigger:30 hold 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000
pose trigger:30 hold 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000
pose trigger:30 hold 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000
pose trigger:30 hold 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000
pose trigger:30 hold 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000
pose trigger:30 hold 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000
pose trigger:30 hold 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000
pose trigger:30 hold 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000
pose trigger:30 hold 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000
pose trigger:30 hold 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000
pose trigger:30 hold 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000
pose trigger:30 hold 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000
pose trigger:30 hold 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000
pose trigger:30 hold 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000
pose trigger:30 hold 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000
pose trigger:30 hold 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000
pose trigger:30 hold 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000
pose trigger:30 hold 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000
pose trigger:30 hold 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000
pose trigger:30 hold 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000
pose trigger:30 hold 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000
pose trigger:30 hold 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000
pose trigger:30 hold 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000
pose trigger:30 hold 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000
pose trigger:30 hold 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000
pose trigger:30 hold 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000
pose trigger:30 hold 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000
pose trigger:30 hold 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000
pose trigger:30 hold 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000
pose trigger:30 hold 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000
pose trigger:30 hold 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000
pose trigger:30 hold 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000
pose trigger:30 hold 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000
pose trigger:30 hold 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000
pose trigger:30 hold 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000
pose trigger:30 hold 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000
pose trigger:30 hold 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000
pose trigger:30 hold 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000 6194:1000000
pose trigger:30 hold 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000 6202:1000000
pose trigger:30 hold 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000 6210:1000000
pose trigger:30 hold 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000 6218:1000000
pose trigger:30 hold 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000 6226:1000000
pose trigger:30 hold 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000 6234:1000000
pose trigger:30 hold 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000 6242:1000000
pose trigger:30 hold 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000 6250:1000000
pose trigger:30 hold 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000 6258:1000000
pose trigger:30 hold 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000 6266:1000000
pose trigger:30 hold 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000 6274:1000000
pose trigger:30 hold 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000 6282:1000000
pose trigger:30 hold 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000 6290:1000000
pose trigger:30 hold 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000 6298:1000000
pose trigger:30 hold 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000 6306:1000000
pose trigger:30 hold 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000 6314:1000000
pose trigger:30 hold 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000 6322:1000000
pose trigger:30 hold 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000 6330:1000000
pose trigger:30 hold 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000 6338:1000000
pose trigger:30 hold 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000 6346:1000000
pose trigger:30 hold 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000 6354:1000000
pose trigger:30 hold 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000 6362:1000000
pose trigger:30 hold 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000 6370:1000000
pose trigger:30 hold 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000 6378:1000000
pose trigger:30 hold 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000 6386:1000000
pose trigger:30 hold 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000 6394:1000000
pose trigger:30 hold 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000 6402:1000000
pose trigger:30 hold 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000 6410:1000000
pose trigger:30 hold 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000 6418:1000000
pose trigger:30 hold 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000 6426:1000000
pose trigger:30 hold 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000 6434:1000000
pose trigger:30 hold 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000 6442:1000000
pose trigger:30 hold 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000 6450:1000000
pose trigger:30 hold 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000 6458:1000000
pose trigger:30 hold 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000 6466:1000000
pose trigger:30 hold 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000 6474:1000000
pose trigger:30 hold 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000 6482:1000000
pose trigger:30 hold 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000 6490:1000000
pose trigger:30 hold 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000 6498:1000000
pose trigger:30 hold 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000 6506:1000000
pose trigger:30 hold 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000 6514:1000000
pose trigger:30 hold 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000 6522:1000000
pose trigger:30 hold 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000 6530:1000000
pose trigger:30 hold 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000 6538:1000000
pose trigger:30 hold 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000 6546:1000000
pose trigger:30 hold 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000 6554:1000000
pose trigger:30 hold 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000 6562:1000000
pose trigger:30 hold 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000 6570:1000000
pose trigger:30 hold 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000 6578:1000000
pose trigger:30 hold 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000 6586:1000000
pose trigger:30 hold 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000 6594:1000000
pose trigger:30 hold 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000 6602:1000000
pose trigger:30 hold 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000 6610:1000000
pose trigger:30 hold 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000 6618:1000000
pose trigger:30 hold 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000 6626:1000000
pose trigger:30 hold 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000 6634:1000000
pose trigger:30 hold 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000 6642:1000000
pose trigger:30 hold 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000 6650:1000000
pose trigger:30 hold 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000 6658:1000000
pose trigger:30 hold 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000 6666:1000000
pose trigger:30 hold 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000 6674:1000000
pose trigger:30 hold 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000 6682:1000000
pose trigger:30 hold 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000 6690:1000000
pose trigger:30 hold 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000 6698:1000000
pose trigger:30 hold 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000 6706:1000000
pose trigger:30 hold 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000 6714:1000000
pose trigger:30 hold 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000 6722:1000000
pose trigger:30 hold 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000 6730:1000000
pose trigger:30 hold 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000 6738:1000000
pose trigger:30 hold 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000 6746:1000000
pose trigger:30 hold 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000 6754:1000000
pose trigger:30 hold 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000 6762:1000000
pose trigger:30 hold 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000 6770:1000000
pose trigger:30 hold 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000 6778:1000000
pose trigger:30 hold 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000 6786:1000000
pose trigger:30 hold 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000 6794:1000000
pose trigger:30 hold 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000 6802:1000000
pose trigger:30 hold 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000 6810:1000000
pose trigger:30 hold 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000 6818:1000000
pose trigger:30 hold 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000 6826:1000000
pose trigger:30 hold 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000 6834:1000000
pose trigger:30 hold 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000 6842:1000000
pose trigger:30 hold 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000 6850:1000000
pose trigger:30 hold 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000 6858:1000000
pose trigger:30 hold 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000 6866:1000000
pose trigger:30 hold 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000 6874:1000000
pose trigger:30 hold 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000 6882:1000000
pose trigger:30 hold 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000 6890:1000000
pose trigger:30 hold 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000 6898:1000000
pose trigger:30 hold 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000 6906:1000000
pose trigger:30 hold 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000 6914:1000000
pose trigger:30 hold 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000 6922:1000000
pose trigger:30 hold 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000 6930:1000000
pose trigger:30 hold 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000 6938:1000000
pose trigger:30 hold 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000 6946:1000000
pose trigger:30 hold 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000 6954:1000000
pose trigger:30 hold 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000 6962:1000000
pose trigger:30 hold 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000 6970:1000000
pose trigger:30 hold 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000 6978:1000000
pose trigger:30 hold 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000 6986:1000000
pose trigger:30 hold 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000 6994:1000000
pose trigger:30 hold 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000 7002:1000000
pose trigger:30 hold 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000 7010:1000000
pose trigger:30 hold 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000 7018:1000000
pose trigger:30 hold 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000 7026:1000000
pose trigger:30 hold 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000 7034:1000000
pose trigger:30 hold 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000 7042:1000000
pose trigger:30 hold 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000 7050:1000000
pose trigger:30 hold 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000 7058:1000000
pose trigger:30 hold 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000 7066:1000000
pose trigger:30 hold 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000 7074:1000000
pose trigger:30 hold 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000 7082:1000000
pose trigger:30 hold 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000 7090:1000000
pose trigger:30 hold 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000 7098:1000000
pose trigger:30 hold 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000 7106:1000000
pose trigger:30 hold 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000 7114:1000000
pose trigger:30 hold 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000 7122:1000000
pose trigger:30 hold 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000 7130:1000000
pose trigger:30 hold 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000 7138:1000000
pose trigger:30 hold 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000 7146:1000000
pose trigger:30 hold 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000 7154:1000000
pose trigger:30 hold 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000 7162:1000000
pose trigger:30 hold 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000 7170:1000000
pose trigger:30 hold 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000 7178:1000000
pose trigger:30 hold 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000 7186:1000000
pose trigger:30 hold 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000 7194:1000000
pose trigger:30 hold 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000 7202:1000000
pose trigger:30 hold 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000 7210:1000000
pose trigger:30 hold 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000 7218:1000000
pose trigger:30 hold 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000 7226:1000000
pose trigger:30 hold 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000 7234:1000000
pose trigger:30 hold 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000 7242:1000000
pose trigger:30 hold 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000 7250:1000000
pose trigger:30 hold 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000 7258:1000000
pose trigger:30 hold 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000 7266:1000000
pose trigger:30 hold 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000 7274:1000000
pose trigger:30 hold 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000 7282:1000000
pose trigger:30 hold 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000 7290:1000000
pose trigger:30 hold 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000 7298:1000000
pose trigger:30 hold 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000 7306:1000000
pose trigger:30 hold 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000 7314:1000000
pose trigger:30 hold 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000 7322:1000000
pose trigger:30 hold 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000 7330:1000000
pose trigger:30 hold 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000 7338:1000000
pose trigger:30 hold 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000 7346:1000000
pose trigger:30 hold 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000 7354:1000000
pose trigger:30 hold 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000 7362:1000000
pose trigger:30 hold 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000 7370:1000000
pose trigger:30 hold 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000 7378:1000000
pose trigger:30 hold 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000 7386:1000000
pose trigger:30 hold 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000 7394:1000000
pose trigger:30 hold 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000 7402:1000000
pose trigger:30 hold 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000 7410:1000000
pose trigger:30 hold 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000 7418:1000000
pose trigger:30 hold 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000 7426:1000000
pose trigger:30 hold 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000 7434:1000000
pose trigger:30 hold 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000 7442:1000000
pose trigger:30 hold 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000 7450:1000000
pose trigger:30 hold 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000 7458:1000000
pose trigger:30 hold 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000 7466:1000000
pose trigger:30 hold 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000 7474:1000000
pose trigger:30 hold 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000 7482:1000000
pose trigger:30 hold 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000 7490:1000000
pose trigger:30 hold 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000 7498:1000000
pose trigger:30 hold 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000 7506:1000000
pose trigger:30 hold 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000 7514:1000000
pose trigger:30 hold 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000 7522:1000000
pose trigger:30 hold 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000 7530:1000000
pose trigger:30 hold 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000 7538:1000000
pose trigger:30 hold 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000 7546:1000000
pose trigger:30 hold 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000 7553:1000000 7554:1000000
pose trigger:30 hold 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000 7561:1000000 7562:1000000
pose trigger:30 hold 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000 7569:1000000 7570:1000000
pose trigger:30 hold 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000 7577:1000000 7578:1000000
pose trigger:30 hold 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000 7585:1000000 7586:1000000
pose trigger:30 hold 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000 7593:1000000 7594:1000000
pose trigger:30 hold 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000 7601:1000000 7602:1000000
pose trigger:30 hold 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000 7609:1000000 7610:1000000
pose trigger:30 hold 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000 7617:1000000 7618:1000000
pose trigger:30 hold 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000 7625:1000000 7626:1000000
pose trigger:30 hold 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000 7633:1000000 7634:1000000
pose trigger:30 hold 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000 7641:1000000 7642:1000000
pose trigger:30 hold 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000 7649:1000000 7650:1000000
pose trigger:30 hold 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000 7657:1000000 7658:1000000
pose trigger:30 hold 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000 7665:1000000 7666:1000000
pose trigger:30 hold 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000 7673:1000000 7674:1000000
pose trigger:30 hold 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000 7681:1000000 7682:1000000
pose trigger:30 hold 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000 7689:1000000 7690:1000000
pose trigger:30 hold 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000 7697:1000000 7698:1000000
pose trigger:30 hold 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000 7705:1000000 7706:1000000
pose trigger:30 hold 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000 7713:1000000 7714:1000000
pose trigger:30 hold 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000 7721:1000000 7722:1000000
pose trigger:30 hold 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000 7729:1000000 7730:1000000
pose trigger:30 hold 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000 7737:1000000 7738:1000000
pose trigger:30 hold 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000 7745:1000000 7746:1000000
pose trigger:30 hold 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000 7753:1000000 7754:1000000
pose trigger:30 hold 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000 7761:1000000 7762:1000000
pose trigger:30 hold 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000 7769:1000000 7770:1000000
pose trigger:30 hold 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000 7777:1000000 7778:1000000
pose trigger:30 hold 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000 7785:1000000 7786:1000000
pose trigger:30 hold 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000 7793:1000000 7794:1000000
pose trigger:30 hold 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000 7801:1000000 7802:1000000
pose trigger:30 hold 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000 7809:1000000 7810:1000000
pose trigger:30 hold 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000 7817:1000000 7818:1000000
pose trigger:30 hold 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000 7825:1000000 7826:1000000
pose trigger:30 hold 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000 7833:1000000 7834:1000000
pose trigger:30 hold 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000 7841:1000000 7842:1000000
pose trigger:30 hold 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000 7849:1000000 7850:1000000
pose trigger:30 hold 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000 7857:1000000 7858:1000000
pose trigger:30 hold 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000 7865:1000000 7866:1000000
pose trigger:30 hold 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000 7873:1000000 7874:1000000
pose trigger:30 hold 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000 7881:1000000 7882:1000000
pose trigger:30 hold 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000 7889:1000000 7890:1000000
pose trigger:30 hold 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000 7897:1000000 7898:1000000
pose trigger:30 hold 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000 7905:1000000 7906:1000000
pose trigger:30 hold 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000 7913:1000000 7914:1000000
pose trigger:30 hold 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000 7921:1000000 7922:1000000
pose trigger:30 hold 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000 7929:1000000 7930:1000000
pose trigger:30 hold 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000 7937:1000000 7938:1000000
pose trigger:30 hold 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000 7945:1000000 7946:1000000
pose trigger:30 hold 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000 7953:1000000 7954:1000000
pose trigger:30 hold 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000 7961:1000000 7962:1000000
pose trigger:30 hold 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000 7969:1000000 7970:1000000
pose trigger:30 hold 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000 7977:1000000 7978:1000000
pose trigger:30 hold 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000 7985:1000000 7986:1000000
pose trigger:30 hold 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000 7993:1000000 7994:1000000
pose trigger:30 hold 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000 8001:1000000 8002:1000000
pose trigger:30 hold 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000 8009:1000000 8010:1000000
pose trigger:30 hold 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000 8017:1000000 8018:1000000
pose trigger:30 hold 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000 8025:1000000 8026:1000000
pose trigger:30 hold 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000 8033:1000000 8034:1000000
pose trigger:30 hold 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000 8041:1000000 8042:1000000
pose trigger:30 hold 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000 8049:1000000 8050:1000000
pose trigger:30 hold 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000 8057:1000000 8058:1000000
pose trigger:30 hold 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000 8065:1000000 8066:1000000
pose trigger:30 hold 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000 8073:1000000 8074:1000000
pose trigger:30 hold 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000 8081:1000000 8082:1000000
pose trigger:30 hold 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000 8089:1000000 8090:1000000
pose trigger:30 hold 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000 8097:1000000 8098:1000000
pose trigger:30 hold 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000 8105:1000000 8106:1000000
pose trigger:30 hold 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000 8113:1000000 8114:1000000
pose trigger:30 hold 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000 8121:1000000 8122:1000000
pose trigger:30 hold 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000 8129:1000000 8130:1000000
pose trigger:30 hold 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000 8137:1000000 8138:1000000
pose trigger:30 hold 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000 8145:1000000 8146:1000000
pose trigger:30 hold 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000 8153:1000000 8154:1000000
pose trigger:30 hold 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000 8161:1000000 8162:1000000
pose trigger:30 hold 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000 8169:1000000 8170:1000000
pose trigger:30 hold 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000 8177:1000000 8178:1000000
pose trigger:30 hold 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000 8185:1000000 8186:1000000
pose trigger:30 hold 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000 8193:1000000 8194:1000000
pose trigger:30 hold 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000 8201:1000000 8202:1000000
pose trigger:30 hold 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000 8209:1000000 8210:1000000
pose trigger:30 hold 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000 8217:1000000 8218:1000000
pose trigger:30 hold 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000 8225:1000000 8226:1000000
pose trigger:30 hold 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000 8233:1000000 8234:1000000
pose trigger:30 hold 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000 8241:1000000 8242:1000000
pose trigger:30 hold 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000 8249:1000000 8250:1000000
pose trigger:30 hold 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000 8257:1000000 8258:1000000
pose trigger:30 hold 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000 8265:1000000 8266:1000000
pose trigger:30 hold 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000 8273:1000000 8274:1000000
pose trigger:30 hold 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000 8281:1000000 8282:1000000
pose trigger:30 hold 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000 8289:1000000 8290:1000000
pose trigger:30 hold 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000 8297:1000000 8298:1000000
pose trigger:30 hold 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000 8305:1000000 8306:1000000
pose trigger:30 hold 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000 8313:1000000 8314:1000000
pose trigger:30 hold 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000 8321:1000000 8322:1000000
pose trigger:30 hold 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000 8329:1000000 8330:1000000
pose trigger:30 hold 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000 8337:1000000 8338:1000000
pose trigger:30 hold 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000 8345:1000000 8346:1000000
pose trigger:30 hold 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000 8353:1000000 8354:1000000
pose trigger:30 hold 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000 8361:1000000 8362:1000000
pose trigger:30 hold 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000 8369:1000000 8370:1000000
pose trigger:30 hold 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000 8377:1000000 8378:1000000
pose trigger:30 hold 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000 8385:1000000 8386:1000000
pose trigger:30 hold 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000 8393:1000000 8394:1000000
pose trigger:30 hold 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000 8401:1000000 8402:1000000
pose trigger:30 hold 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000 8409:1000000 8410:1000000
pose trigger:30 hold 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000 8417:1000000 8418:1000000
pose trigger:30 hold 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000 8425:1000000 8426:1000000
pose trigger:30 hold 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000 8433:1000000 8434:1000000
pose trigger:30 hold 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000 8441:1000000 8442:1000000
pose trigger:30 hold 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000 8449:1000000 8450:1000000
pose trigger:30 hold 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000 8457:1000000 8458:1000000
pose trigger:30 hold 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000 8465:1000000 8466:1000000
pose trigger:30 hold 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000 8473:1000000 8474:1000000
pose trigger:30 hold 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000 8481:1000000 8482:1000000
pose trigger:30 hold 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000 8489:1000000 8490:1000000
pose trigger:30 hold 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000 8497:1000000 8498:1000000
pose trigger:30 hold 8499:1000000 8500:1000000 8501:1000000 8502:1000000
pose trigger:31 hold 0:0 4786:0 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000
pose trigger:31 hold 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000
pose trigger:31 hold 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000
pose trigger:31 hold 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000
pose trigger:31 hold 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000
pose trigger:31 hold 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000
pose trigger:31 hold 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000
pose trigger:31 hold 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000
pose trigger:31 hold 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000
pose trigger:31 hold 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000
pose trigger:31 hold 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000
pose trigger:31 hold 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000
pose trigger:31 hold 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000
pose trigger:31 hold 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000
pose trigger:31 hold 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000
pose trigger:31 hold 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000
pose trigger:31 hold 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000
pose trigger:31 hold 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000
pose trigger:31 hold 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000
pose trigger:31 hold 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000
pose trigger:31 hold 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000
pose trigger:31 hold 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000
pose trigger:31 hold 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000
pose trigger:31 hold 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000
pose trigger:31 hold 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000
pose trigger:31 hold 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000
pose trigger:31 hold 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000
pose trigger:31 hold 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000
pose trigger:31 hold 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000
pose trigger:31 hold 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000
pose trigger:31 hold 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000
pose trigger:31 hold 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000
pose trigger:31 hold 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000
pose trigger:31 hold 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000
pose trigger:31 hold 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000
pose trigger:31 hold 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000
pose trigger:31 hold 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000
pose trigger:31 hold 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000
pose trigger:31 hold 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000
pose trigger:31 hold 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000
pose trigger:31 hold 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000
pose trigger:31 hold 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000
pose trigger:31 hold 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000
pose trigger:31 hold 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000
pose trigger:31 hold 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000
pose trigger:31 hold 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000
pose trigger:31 hold 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000
pose trigger:31 hold 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000
pose trigger:31 hold 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000
pose trigger:31 hold 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000
pose trigger:31 hold 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000
pose trigger:31 hold 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000
pose trigger:31 hold 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000
pose trigger:31 hold 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000
pose trigger:31 hold 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000
pose trigger:31 hold 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000
pose trigger:31 hold 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000
pose trigger:31 hold 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000
pose trigger:31 hold 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000
pose trigger:31 hold 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000
pose trigger:31 hold 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000
pose trigger:31 hold 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000
pose trigger:31 hold 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000
pose trigger:31 hold 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000
pose trigger:31 hold 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000
pose trigger:31 hold 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000
pose trigger:31 hold 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000
pose trigger:31 hold 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000
pose trigger:31 hold 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000
pose trigger:31 hold 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000
pose trigger:31 hold 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000
pose trigger:31 hold 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000
pose trigger:31 hold 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000
pose trigger:31 hold 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000
pose trigger:31 hold 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000
pose trigger:31 hold 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000
pose trigger:31 hold 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000
pose trigger:31 hold 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000
pose trigger:31 hold 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000
pose trigger:31 hold 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000
pose trigger:31 hold 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000
pose trigger:31 hold 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000
pose trigger:31 hold 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000
pose trigger:31 hold 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000
pose trigger:31 hold 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000
pose trigger:31 hold 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000
pose trigger:31 hold 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000
pose trigger:31 hold 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000
pose trigger:31 hold 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000
pose trigger:31 hold 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000
pose trigger:31 hold 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000
pose trigger:31 hold 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000
pose trigger:31 hold 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000
pose trigger:31 hold 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000
pose trigger:31 hold 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000
pose trigger:31 hold 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000
pose trigger:31 hold 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000
pose trigger:31 hold 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000
pose trigger:31 hold 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000
pose trigger:31 hold 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000
pose trigger:31 hold 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000
pose trigger:31 hold 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000
pose trigger:31 hold 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000
pose trigger:31 hold 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000
pose trigger:31 hold 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000
pose trigger:31 hold 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000
pose trigger:31 hold 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000
pose trigger:31 hold 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000
pose trigger:31 hold 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000
pose trigger:31 hold 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000
pose trigger:31 hold 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000
pose trigger:31 hold 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000
pose trigger:31 hold 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000
pose trigger:31 hold 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000
pose trigger:31 hold 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000
pose trigger:31 hold 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000
pose trigger:31 hold 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000
pose trigger:31 hold 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000
pose trigger:31 hold 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000
pose trigger:31 hold 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000
pose trigger:31 hold 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000
pose trigger:31 hold 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000
pose trigger:31 hold 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000
pose trigger:31 hold 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000
pose trigger:31 hold 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000
pose trigger:31 hold 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000
pose trigger:31 hold 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000
pose trigger:31 hold 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000
pose trigger:31 hold 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000
pose trigger:31 hold 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000
pose trigger:31 hold 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000
pose trigger:31 hold 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000
pose trigger:31 hold 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000
pose trigger:31 hold 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000
pose trigger:31 hold 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000
pose trigger:31 hold 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000
pose trigger:31 hold 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000
pose trigger:31 hold 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000
pose trigger:31 hold 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000
pose trigger:31 hold 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000
pose trigger:31 hold 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000
pose trigger:31 hold 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000
pose trigger:31 hold 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000
pose trigger:31 hold 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000
pose trigger:31 hold 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000
pose trigger:31 hold 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000
pose trigger:31 hold 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000
pose trigger:31 hold 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000
pose trigger:31 hold 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000
pose trigger:31 hold 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000
pose trigger:31 hold 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000
pose trigger:31 hold 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000
pose trigger:31 hold 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000
pose trigger:31 hold 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000
pose trigger:31 hold 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000
pose trigger:31 hold 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000
pose trigger:31 hold 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000
pose trigger:31 hold 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000
pose trigger:31 hold 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000
pose trigger:31 hold 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000
pose trigger:31 hold 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000
pose trigger:31 hold 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000
pose trigger:31 hold 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000
pose trigger:31 hold 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000
pose trigger:31 hold 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000
pose trigger:31 hold 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000
pose trigger:31 hold 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000
pose trigger:31 hold 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000
pose trigger:31 hold 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000
pose trigger:31 hold 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000
pose trigger:31 hold 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000
pose trigger:31 hold 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000
pose trigger:31 hold 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000
pose trigger:31 hold 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000
pose trigger:31 hold 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000
pose trigger:31 hold 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:31 hold 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000
pose trigger:31 hold 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000
pose trigger:31 hold 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000
pose trigger:31 hold 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000
pose trigger:31 hold 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000
pose trigger:31 hold 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000
pose trigger:31 hold 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000
pose trigger:31 hold 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000
pose trigger:31 hold 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000
pose trigger:31 hold 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000
pose trigger:31 hold 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000
pose trigger:31 hold 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000
pose trigger:31 hold 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000
pose trigger:31 hold 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000
pose trigger:31 hold 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000
pose trigger:31 hold 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000
pose trigger:31 hold 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000
pose trigger:31 hold 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000
pose trigger:31 hold 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000
pose trigger:31 hold 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000
pose trigger:31 hold 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000
pose trigger:31 hold 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000
pose trigger:31 hold 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000
pose trigger:31 hold 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000
pose trigger:31 hold 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000
pose trigger:31 hold 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000
pose trigger:31 hold 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000
pose trigger:31 hold 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000
pose trigger:31 hold 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000
pose trigger:31 hold 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000
pose trigger:31 hold 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000
pose trigger:31 hold 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000
pose trigger:31 hold 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000
pose trigger:31 hold 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000
pose trigger:31 hold 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000
pose trigger:31 hold 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000
pose trigger:31 hold 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000
pose trigger:31 hold 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000
pose trigger:31 hold 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000
pose trigger:31 hold 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000
pose trigger:31 hold 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000
pose trigger:31 hold 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000
pose trigger:31 hold 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000
pose trigger:31 hold 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000
pose trigger:31 hold 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000
pose trigger:31 hold 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000
pose trigger:31 hold 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000
pose trigger:31 hold 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000
pose trigger:31 hold 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000
pose trigger:31 hold 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000
pose trigger:31 hold 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000
pose trigger:31 hold 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000
pose trigger:31 hold 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000
pose trigger:31 hold 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000
pose trigger:31 hold 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000
pose trigger:31 hold 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000
pose trigger:31 hold 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000
pose trigger:31 hold 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000
pose trigger:31 hold 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000
pose trigger:31 hold 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000
pose trigger:31 hold 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000
pose trigger:31 hold 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000
pose trigger:31 hold 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000
pose trigger:31 hold 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000
pose trigger:31 hold 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000
pose trigger:31 hold 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000
pose trigger:31 hold 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000
pose trigger:31 hold 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000
pose trigger:31 hold 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000
pose trigger:31 hold 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000
pose trigger:31 hold 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000
pose trigger:31 hold 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000
pose trigger:31 hold 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000
pose trigger:31 hold 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000
pose trigger:31 hold 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000
pose trigger:31 hold 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000
pose trigger:31 hold 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000
pose trigger:31 hold 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000
pose trigger:31 hold 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000
pose trigger:31 hold 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000
pose trigger:31 hold 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000
pose trigger:31 hold 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000
pose trigger:31 hold 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000
pose trigger:31 hold 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000
pose trigger:31 hold 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000
pose trigger:31 hold 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000
pose trigger:31 hold 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000
pose trigger:31 hold 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000
pose trigger:31 hold 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000
pose trigger:31 hold 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000
pose trigger:31 hold 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000
pose trigger:31 hold 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000
pose trigger:31 hold 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000
pose trigger:31 hold 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000
pose trigger:31 hold 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000
pose trigger:31 hold 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000
pose trigger:31 hold 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000
pose trigger:31 hold 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000
pose trigger:31 hold 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000
pose trigger:31 hold 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000
pose trigger:31 hold 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000
pose trigger:31 hold 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000
pose trigger:31 hold 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000
pose trigger:31 hold 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000
pose trigger:31 hold 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000
pose trigger:31 hold 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000
pose trigger:31 hold 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000
pose trigger:31 hold 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000
pose trigger:31 hold 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000
pose trigger:31 hold 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000
pose trigger:31 hold 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000
pose trigger:31 hold 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000
pose trigger:31 hold 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000
pose trigger:31 hold 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000
pose trigger:31 hold 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000
pose trigger:31 hold 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000
pose trigger:31 hold 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000
pose trigger:31 hold 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000
pose trigger:31 hold 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000
pose trigger:31 hold 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000
pose trigger:31 hold 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000
pose trigger:31 hold 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000
pose trigger:31 hold 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000
pose trigger:31 hold 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000
pose trigger:31 hold 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000
pose trigger:31 hold 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000
pose trigger:31 hold 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000
pose trigger:31 hold 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000
pose trigger:31 hold 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000
pose trigger:31 hold 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000
pose trigger:31 hold 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000
pose trigger:31 hold 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000
pose trigger:31 hold 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000
pose trigger:31 hold 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000
pose trigger:31 hold 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000
pose trigger:31 hold 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000
pose trigger:31 hold 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000
pose trigger:31 hold 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000
pose trigger:31 hold 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000
pose trigger:31 hold 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000
pose trigger:31 hold 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000
pose trigger:31 hold 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000
pose trigger:31 hold 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000
pose trigger:31 hold 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000
pose trigger:31 hold 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000
pose trigger:31 hold 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000
pose trigger:31 hold 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000
pose trigger:31 hold 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000
pose trigger:31 hold 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000
pose trigger:31 hold 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000
pose trigger:31 hold 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000
pose trigger:31 hold 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000
pose trigger:31 hold 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000
pose trigger:31 hold 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000
pose trigger:31 hold 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000
pose trigger:31 hold 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000
pose trigger:31 hold 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000
pose trigger:31 hold 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000
pose trigger:31 hold 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000
pose trigger:31 hold 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000
pose trigger:31 hold 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000
pose trigger:31 hold 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000
pose trigger:31 hold 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000
pose trigger:31 hold 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000
pose trigger:31 hold 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000
pose trigger:31 hold 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000
pose trigger:31 hold 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000
pose trigger:31 hold 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000
pose trigger:31 hold 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000
pose trigger:31 hold 7546:1000000 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000 7553:1000000
pose trigger:31 hold 7554:1000000 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000 7561:1000000
pose trigger:31 hold 7562:1000000 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000 7569:1000000
pose trigger:31 hold 7570:1000000 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000 7577:1000000
pose trigger:31 hold 7578:1000000 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000 7585:1000000
pose trigger:31 hold 7586:1000000 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000 7593:1000000
pose trigger:31 hold 7594:1000000 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000 7601:1000000
pose trigger:31 hold 7602:1000000 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000 7609:1000000
pose trigger:31 hold 7610:1000000 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000 7617:1000000
pose trigger:31 hold 7618:1000000 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000 7625:1000000
pose trigger:31 hold 7626:1000000 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000 7633:1000000
pose trigger:31 hold 7634:1000000 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000 7641:1000000
pose trigger:31 hold 7642:1000000 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000 7649:1000000
pose trigger:31 hold 7650:1000000 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000 7657:1000000
pose trigger:31 hold 7658:1000000 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000 7665:1000000
pose trigger:31 hold 7666:1000000 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000 7673:1000000
pose trigger:31 hold 7674:1000000 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000 7681:1000000
pose trigger:31 hold 7682:1000000 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000 7689:1000000
pose trigger:31 hold 7690:1000000 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000 7697:1000000
pose trigger:31 hold 7698:1000000 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000 7705:1000000
pose trigger:31 hold 7706:1000000 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000 7713:1000000
pose trigger:31 hold 7714:1000000 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000 7721:1000000
pose trigger:31 hold 7722:1000000 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000 7729:1000000
pose trigger:31 hold 7730:1000000 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000 7737:1000000
pose trigger:31 hold 7738:1000000 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000 7745:1000000
pose trigger:31 hold 7746:1000000 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000 7753:1000000
pose trigger:31 hold 7754:1000000 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000 7761:1000000
pose trigger:31 hold 7762:1000000 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000 7769:1000000
pose trigger:31 hold 7770:1000000 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000 7777:1000000
pose trigger:31 hold 7778:1000000 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000 7785:1000000
pose trigger:31 hold 7786:1000000 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000 7793:1000000
pose trigger:31 hold 7794:1000000 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000 7801:1000000
pose trigger:31 hold 7802:1000000 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000 7809:1000000
pose trigger:31 hold 7810:1000000 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000 7817:1000000
pose trigger:31 hold 7818:1000000 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000 7825:1000000
pose trigger:31 hold 7826:1000000 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000 7833:1000000
pose trigger:31 hold 7834:1000000 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000 7841:1000000
pose trigger:31 hold 7842:1000000 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000 7849:1000000
pose trigger:31 hold 7850:1000000 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000 7857:1000000
pose trigger:31 hold 7858:1000000 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000 7865:1000000
pose trigger:31 hold 7866:1000000 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000 7873:1000000
pose trigger:31 hold 7874:1000000 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000 7881:1000000
pose trigger:31 hold 7882:1000000 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000 7889:1000000
pose trigger:31 hold 7890:1000000 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000 7897:1000000
pose trigger:31 hold 7898:1000000 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000 7905:1000000
pose trigger:31 hold 7906:1000000 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000 7913:1000000
pose trigger:31 hold 7914:1000000 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000 7921:1000000
pose trigger:31 hold 7922:1000000 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000 7929:1000000
pose trigger:31 hold 7930:1000000 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000 7937:1000000
pose trigger:31 hold 7938:1000000 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000 7945:1000000
pose trigger:31 hold 7946:1000000 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000 7953:1000000
pose trigger:31 hold 7954:1000000 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000 7961:1000000
pose trigger:31 hold 7962:1000000 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000 7969:1000000
pose trigger:31 hold 7970:1000000 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000 7977:1000000
pose trigger:31 hold 7978:1000000 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000 7985:1000000
pose trigger:31 hold 7986:1000000 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000 7993:1000000
pose trigger:31 hold 7994:1000000 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000 8001:1000000
pose trigger:31 hold 8002:1000000 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000 8009:1000000
pose trigger:31 hold 8010:1000000 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000 8017:1000000
pose trigger:31 hold 8018:1000000 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000 8025:1000000
pose trigger:31 hold 8026:1000000 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000 8033:1000000
pose trigger:31 hold 8034:1000000 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000 8041:1000000
pose trigger:31 hold 8042:1000000 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000 8049:1000000
pose trigger:31 hold 8050:1000000 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000 8057:1000000
pose trigger:31 hold 8058:1000000 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000 8065:1000000
pose trigger:31 hold 8066:1000000 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000 8073:1000000
pose trigger:31 hold 8074:1000000 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000 8081:1000000
pose trigger:31 hold 8082:1000000 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000 8089:1000000
pose trigger:31 hold 8090:1000000 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000 8097:1000000
pose trigger:31 hold 8098:1000000 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000 8105:1000000
pose trigger:31 hold 8106:1000000 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000 8113:1000000
pose trigger:31 hold 8114:1000000 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000 8121:1000000
pose trigger:31 hold 8122:1000000 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000 8129:1000000
pose trigger:31 hold 8130:1000000 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000 8137:1000000
pose trigger:31 hold 8138:1000000 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000 8145:1000000
pose trigger:31 hold 8146:1000000 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000 8153:1000000
pose trigger:31 hold 8154:1000000 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000 8161:1000000
pose trigger:31 hold 8162:1000000 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000 8169:1000000
pose trigger:31 hold 8170:1000000 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000 8177:1000000
pose trigger:31 hold 8178:1000000 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000 8185:1000000
pose trigger:31 hold 8186:1000000 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000 8193:1000000
pose trigger:31 hold 8194:1000000 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000 8201:1000000
pose trigger:31 hold 8202:1000000 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000 8209:1000000
pose trigger:31 hold 8210:1000000 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000 8217:1000000
pose trigger:31 hold 8218:1000000 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000 8225:1000000
pose trigger:31 hold 8226:1000000 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000 8233:1000000
pose trigger:31 hold 8234:1000000 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000 8241:1000000
pose trigger:31 hold 8242:1000000 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000 8249:1000000
pose trigger:31 hold 8250:1000000 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000 8257:1000000
pose trigger:31 hold 8258:1000000 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000 8265:1000000
pose trigger:31 hold 8266:1000000 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000 8273:1000000
pose trigger:31 hold 8274:1000000 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000 8281:1000000
pose trigger:31 hold 8282:1000000 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000 8289:1000000
pose trigger:31 hold 8290:1000000 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000 8297:1000000
pose trigger:31 hold 8298:1000000 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000 8305:1000000
pose trigger:31 hold 8306:1000000 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000 8313:1000000
pose trigger:31 hold 8314:1000000 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000 8321:1000000
pose trigger:31 hold 8322:1000000 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000 8329:1000000
pose trigger:31 hold 8330:1000000 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000 8337:1000000
pose trigger:31 hold 8338:1000000 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000 8345:1000000
pose trigger:31 hold 8346:1000000 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000 8353:1000000
pose trigger:31 hold 8354:1000000 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000 8361:1000000
pose trigger:31 hold 8362:1000000 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000 8369:1000000
pose trigger:31 hold 8370:1000000 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000 8377:1000000
pose trigger:31 hold 8378:1000000 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000 8385:1000000
pose trigger:31 hold 8386:1000000 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000 8393:1000000
pose trigger:31 hold 8394:1000000 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000 8401:1000000
pose trigger:31 hold 8402:1000000 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000 8409:1000000
pose trigger:31 hold 8410:1000000 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000 8417:1000000
pose trigger:31 hold 8418:1000000 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000 8425:1000000
pose trigger:31 hold 8426:1000000 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000 8433:1000000
pose trigger:31 hold 8434:1000000 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000 8441:1000000
pose trigger:31 hold 8442:1000000 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000 8449:1000000
pose trigger:31 hold 8450:1000000 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000 8457:1000000
pose trigger:31 hold 8458:1000000 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000 8465:1000000
pose trigger:31 hold 8466:1000000 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000 8473:1000000
pose trigger:31 hold 8474:1000000 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000 8481:1000000
pose trigger:31 hold 8482:1000000 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000 8489:1000000
pose trigger:31 hold 8490:1000000 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000 8497:1000000
pose trigger:31 hold 8498:1000000 8499:1000000 8500:1000000 8501:1000000 8502:1000000
pose trigger:32 hold 0:0 6122:0 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000
pose trigger:32 hold 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000
pose trigger:32 hold 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000
pose trigger:32 hold 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000
pose trigger:32 hold 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000
pose trigger:32 hold 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000
pose trigger:32 hold 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000
pose trigger:32 hold 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000
pose trigger:32 hold 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000
pose trigger:32 hold 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000
pose trigger:32 hold 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000
pose trigger:32 hold 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000
pose trigger:32 hold 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000
pose trigger:32 hold 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000
pose trigger:32 hold 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000
pose trigger:32 hold 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000
pose trigger:32 hold 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000
pose trigger:32 hold 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000
pose trigger:32 hold 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000
pose trigger:32 hold 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000
pose trigger:32 hold 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000
pose trigger:32 hold 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000
pose trigger:32 hold 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000
pose trigger:32 hold 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000
pose trigger:32 hold 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000
pose trigger:32 hold 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000
pose trigger:32 hold 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000
pose trigger:32 hold 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000
pose trigger:32 hold 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000
pose trigger:32 hold 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000
pose trigger:32 hold 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000
pose trigger:32 hold 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000
pose trigger:32 hold 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000
pose trigger:32 hold 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000
pose trigger:32 hold 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000
pose trigger:32 hold 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000
pose trigger:32 hold 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000
pose trigger:32 hold 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000
pose trigger:32 hold 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000
pose trigger:32 hold 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000
pose trigger:32 hold 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000
pose trigger:32 hold 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000
pose trigger:32 hold 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000
pose trigger:32 hold 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000
pose trigger:32 hold 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000
pose trigger:32 hold 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000
pose trigger:32 hold 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000
pose trigger:32 hold 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000
pose trigger:32 hold 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000
pose trigger:32 hold 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000
pose trigger:32 hold 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000
pose trigger:32 hold 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000
pose trigger:32 hold 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000
pose trigger:32 hold 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000
pose trigger:32 hold 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000
pose trigger:32 hold 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000
pose trigger:32 hold 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000
pose trigger:32 hold 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000
pose trigger:32 hold 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000
pose trigger:32 hold 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000
pose trigger:32 hold 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000
pose trigger:32 hold 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000
pose trigger:32 hold 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000
pose trigger:32 hold 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000
pose trigger:32 hold 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000
pose trigger:32 hold 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000
pose trigger:32 hold 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000
pose trigger:32 hold 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000
pose trigger:32 hold 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000
pose trigger:32 hold 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000
pose trigger:32 hold 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000
pose trigger:32 hold 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000
pose trigger:32 hold 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000
pose trigger:32 hold 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000
pose trigger:32 hold 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000
pose trigger:32 hold 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000
pose trigger:32 hold 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000
pose trigger:32 hold 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000
pose trigger:32 hold 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000
pose trigger:32 hold 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000
pose trigger:32 hold 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000
pose trigger:32 hold 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000
pose trigger:32 hold 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000
pose trigger:32 hold 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000
pose trigger:32 hold 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000
pose trigger:32 hold 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000
pose trigger:32 hold 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000
pose trigger:32 hold 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000
pose trigger:32 hold 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000
pose trigger:32 hold 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000
pose trigger:32 hold 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000
pose trigger:32 hold 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000
pose trigger:32 hold 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000
pose trigger:32 hold 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000
pose trigger:32 hold 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000
pose trigger:32 hold 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000
pose trigger:32 hold 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000
pose trigger:32 hold 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000
pose trigger:32 hold 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000
pose trigger:32 hold 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000
pose trigger:32 hold 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000
pose trigger:32 hold 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000
pose trigger:32 hold 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000
pose trigger:32 hold 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000
pose trigger:32 hold 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000
pose trigger:32 hold 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000
pose trigger:32 hold 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000
pose trigger:32 hold 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000
pose trigger:32 hold 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000
pose trigger:32 hold 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000
pose trigger:32 hold 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000
pose trigger:32 hold 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000
pose trigger:32 hold 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000
pose trigger:32 hold 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000
pose trigger:32 hold 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000
pose trigger:32 hold 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000
pose trigger:32 hold 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000
pose trigger:32 hold 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000
pose trigger:32 hold 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000
pose trigger:32 hold 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000
pose trigger:32 hold 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000
pose trigger:32 hold 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000
pose trigger:32 hold 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000
pose trigger:32 hold 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000
pose trigger:32 hold 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000
pose trigger:32 hold 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000
pose trigger:32 hold 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000
pose trigger:32 hold 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000
pose trigger:32 hold 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000
pose trigger:32 hold 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000
pose trigger:32 hold 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000
pose trigger:32 hold 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000
pose trigger:32 hold 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000
pose trigger:32 hold 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000
pose trigger:32 hold 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000
pose trigger:32 hold 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000
pose trigger:32 hold 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000
pose trigger:32 hold 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000
pose trigger:32 hold 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000
pose trigger:32 hold 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000
pose trigger:32 hold 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000
pose trigger:32 hold 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000
pose trigger:32 hold 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000
pose trigger:32 hold 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000
pose trigger:32 hold 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000
pose trigger:32 hold 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000
pose trigger:32 hold 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000
pose trigger:32 hold 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000
pose trigger:32 hold 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000
pose trigger:32 hold 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000
pose trigger:32 hold 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000
pose trigger:32 hold 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000
pose trigger:32 hold 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000
pose trigger:32 hold 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000
pose trigger:32 hold 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000
pose trigger:32 hold 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000
pose trigger:32 hold 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000
pose trigger:32 hold 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000
pose trigger:32 hold 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000
pose trigger:32 hold 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000
pose trigger:32 hold 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000
pose trigger:32 hold 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000
pose trigger:32 hold 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000
pose trigger:32 hold 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000
pose trigger:32 hold 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000
pose trigger:32 hold 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000
pose trigger:32 hold 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000
pose trigger:32 hold 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000
pose trigger:32 hold 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000
pose trigger:32 hold 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000
pose trigger:32 hold 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000
pose trigger:32 hold 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000
pose trigger:32 hold 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000
pose trigger:32 hold 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000
pose trigger:32 hold 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000
pose trigger:32 hold 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000
pose trigger:32 hold 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000
pose trigger:32 hold 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000
pose trigger:32 hold 7546:1000000 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000 7553:1000000
pose trigger:32 hold 7554:1000000 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000 7561:1000000
pose trigger:32 hold 7562:1000000 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000 7569:1000000
pose trigger:32 hold 7570:1000000 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000 7577:1000000
pose trigger:32 hold 7578:1000000 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000 7585:1000000
pose trigger:32 hold 7586:1000000 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000 7593:1000000
pose trigger:32 hold 7594:1000000 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000 7601:1000000
pose trigger:32 hold 7602:1000000 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000 7609:1000000
pose trigger:32 hold 7610:1000000 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000 7617:1000000
pose trigger:32 hold 7618:1000000 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000 7625:1000000
pose trigger:32 hold 7626:1000000 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000 7633:1000000
pose trigger:32 hold 7634:1000000 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000 7641:1000000
pose trigger:32 hold 7642:1000000 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000 7649:1000000
pose trigger:32 hold 7650:1000000 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000 7657:1000000
pose trigger:32 hold 7658:1000000 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000 7665:1000000
pose trigger:32 hold 7666:1000000 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000 7673:1000000
pose trigger:32 hold 7674:1000000 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000 7681:1000000
pose trigger:32 hold 7682:1000000 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000 7689:1000000
pose trigger:32 hold 7690:1000000 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000 7697:1000000
pose trigger:32 hold 7698:1000000 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000 7705:1000000
pose trigger:32 hold 7706:1000000 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000 7713:1000000
pose trigger:32 hold 7714:1000000 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000 7721:1000000
pose trigger:32 hold 7722:1000000 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000 7729:1000000
pose trigger:32 hold 7730:1000000 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000 7737:1000000
pose trigger:32 hold 7738:1000000 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000 7745:1000000
pose trigger:32 hold 7746:1000000 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000 7753:1000000
pose trigger:32 hold 7754:1000000 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000 7761:1000000
pose trigger:32 hold 7762:1000000 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000 7769:1000000
pose trigger:32 hold 7770:1000000 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000 7777:1000000
pose trigger:32 hold 7778:1000000 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000 7785:1000000
pose trigger:32 hold 7786:1000000 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000 7793:1000000
pose trigger:32 hold 7794:1000000 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000 7801:1000000
pose trigger:32 hold 7802:1000000 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000 7809:1000000
pose trigger:32 hold 7810:1000000 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000 7817:1000000
pose trigger:32 hold 7818:1000000 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000 7825:1000000
pose trigger:32 hold 7826:1000000 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000 7833:1000000
pose trigger:32 hold 7834:1000000 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000 7841:1000000
pose trigger:32 hold 7842:1000000 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000 7849:1000000
pose trigger:32 hold 7850:1000000 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000 7857:1000000
pose trigger:32 hold 7858:1000000 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000 7865:1000000
pose trigger:32 hold 7866:1000000 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000 7873:1000000
pose trigger:32 hold 7874:1000000 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000 7881:1000000
pose trigger:32 hold 7882:1000000 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000 7889:1000000
pose trigger:32 hold 7890:1000000 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000 7897:1000000
pose trigger:32 hold 7898:1000000 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000 7905:1000000
pose trigger:32 hold 7906:1000000 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000 7913:1000000
pose trigger:32 hold 7914:1000000 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000 7921:1000000
pose trigger:32 hold 7922:1000000 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000 7929:1000000
pose trigger:32 hold 7930:1000000 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000 7937:1000000
pose trigger:32 hold 7938:1000000 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000 7945:1000000
pose trigger:32 hold 7946:1000000 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000 7953:1000000
pose trigger:32 hold 7954:1000000 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000 7961:1000000
pose trigger:32 hold 7962:1000000 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000 7969:1000000
pose trigger:32 hold 7970:1000000 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000 7977:1000000
pose trigger:32 hold 7978:1000000 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000 7985:1000000
pose trigger:32 hold 7986:1000000 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000 7993:1000000
pose trigger:32 hold 7994:1000000 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000 8001:1000000
pose trigger:32 hold 8002:1000000 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000 8009:1000000
pose trigger:32 hold 8010:1000000 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000 8017:1000000
pose trigger:32 hold 8018:1000000 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000 8025:1000000
pose trigger:32 hold 8026:1000000 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000 8033:1000000
pose trigger:32 hold 8034:1000000 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000 8041:1000000
pose trigger:32 hold 8042:1000000 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000 8049:1000000
pose trigger:32 hold 8050:1000000 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000 8057:1000000
pose trigger:32 hold 8058:1000000 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000 8065:1000000
pose trigger:32 hold 8066:1000000 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000 8073:1000000
pose trigger:32 hold 8074:1000000 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000 8081:1000000
pose trigger:32 hold 8082:1000000 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000 8089:1000000
pose trigger:32 hold 8090:1000000 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000 8097:1000000
pose trigger:32 hold 8098:1000000 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000 8105:1000000
pose trigger:32 hold 8106:1000000 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000 8113:1000000
pose trigger:32 hold 8114:1000000 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000 8121:1000000
pose trigger:32 hold 8122:1000000 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000 8129:1000000
pose trigger:32 hold 8130:1000000 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000 8137:1000000
pose trigger:32 hold 8138:1000000 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000 8145:1000000
pose trigger:32 hold 8146:1000000 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000 8153:1000000
pose trigger:32 hold 8154:1000000 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000 8161:1000000
pose trigger:32 hold 8162:1000000 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000 8169:1000000
pose trigger:32 hold 8170:1000000 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000 8177:1000000
pose trigger:32 hold 8178:1000000 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000 8185:1000000
pose trigger:32 hold 8186:1000000 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000 8193:1000000
pose trigger:32 hold 8194:1000000 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000 8201:1000000
pose trigger:32 hold 8202:1000000 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000 8209:1000000
pose trigger:32 hold 8210:1000000 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000 8217:1000000
pose trigger:32 hold 8218:1000000 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000 8225:1000000
pose trigger:32 hold 8226:1000000 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000 8233:1000000
pose trigger:32 hold 8234:1000000 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000 8241:1000000
pose trigger:32 hold 8242:1000000 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000 8249:1000000
pose trigger:32 hold 8250:1000000 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000 8257:1000000
pose trigger:32 hold 8258:1000000 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000 8265:1000000
pose trigger:32 hold 8266:1000000 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000 8273:1000000
pose trigger:32 hold 8274:1000000 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000 8281:1000000
pose trigger:32 hold 8282:1000000 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000 8289:1000000
pose trigger:32 hold 8290:1000000 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000 8297:1000000
pose trigger:32 hold 8298:1000000 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000 8305:1000000
pose trigger:32 hold 8306:1000000 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000 8313:1000000
pose trigger:32 hold 8314:1000000 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000 8321:1000000
pose trigger:32 hold 8322:1000000 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000 8329:1000000
pose trigger:32 hold 8330:1000000 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000 8337:1000000
pose trigger:32 hold 8338:1000000 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000 8345:1000000
pose trigger:32 hold 8346:1000000 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000 8353:1000000
pose trigger:32 hold 8354:1000000 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000 8361:1000000
pose trigger:32 hold 8362:1000000 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000 8369:1000000
pose trigger:32 hold 8370:1000000 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000 8377:1000000
pose trigger:32 hold 8378:1000000 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000 8385:1000000
pose trigger:32 hold 8386:1000000 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000 8393:1000000
pose trigger:32 hold 8394:1000000 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000 8401:1000000
pose trigger:32 hold 8402:1000000 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000 8409:1000000
pose trigger:32 hold 8410:1000000 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000 8417:1000000
pose trigger:32 hold 8418:1000000 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000 8425:1000000
pose trigger:32 hold 8426:1000000 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000 8433:1000000
pose trigger:32 hold 8434:1000000 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000 8441:1000000
pose trigger:32 hold 8442:1000000 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000 8449:1000000
pose trigger:32 hold 8450:1000000 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000 8457:1000000
pose trigger:32 hold 8458:1000000 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000 8465:1000000
pose trigger:32 hold 8466:1000000 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000 8473:1000000
pose trigger:32 hold 8474:1000000 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000 8481:1000000
pose trigger:32 hold 8482:1000000 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000 8489:1000000
pose trigger:32 hold 8490:1000000 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000 8497:1000000
pose trigger:32 hold 8498:1000000 8499:1000000 8500:1000000 8501:1000000 8502:1000000
pose mover:0 angle 0:0 309:0 369:24 429:0 489:24 549:0 609:24 669:0 729:24 789:0 849:24 909:0 969:24 1029:0 1089:24 1149:0
pose mover:0 angle 1209:24 1269:0 1314:18 1360:0
pose mover:2 angle 0:0 1757:0 1817:24 1877:0 1937:24 1997:0 2057:24 2117:0 2177:24 2237:0 2297:24 2357:0 2417:24 2477:0
pose mover:2 angle 2537:24 2597:0 2657:24 2717:0 2777:24 2838:0
pose mover:7 angle 0:0 3759:0 3849:24 3939:0 4029:24 4119:0 4209:24 4299:0 4389:24 4479:0 4569:24 4659:0 4749:24 4839:0
pose mover:7 angle 4929:24 5019:0 5109:24 5199:0 5289:24 5379:0 5469:24 5559:0 5649:24 5739:0 5829:24 5919:0 6009:24 6099:0
pose mover:7 angle 6189:24 6279:0 6369:24 6459:0 6486:7.2 6515:0
pose mover:9 angle 0:0 4318:0 4386:24 4454:0 4522:24 4590:0 4658:24 4726:0 4794:24 4862:0 4930:24 4998:0 5066:24 5134:0
pose mover:9 angle 5202:24 5270:0 5338:24 5406:0 5474:24 5542:0 5610:24 5678:0
pose mover:11 angle 0:0 4769:0 4818:24 4867:0 4916:24 4965:0 5014:24 5063:0 5112:24 5161:0 5207:22.7 5254:0
pose mover:13 angle 0:0 6052:0 6135:24 6218:0 6301:24 6384:0 6467:24 6550:0 6633:24 6717:0
pose mover:14 angle 0:0 6052:0 6097:-90 6663:-90 6708:0
pose mover:15 angle 0:0 6052:0 6097:-90 6663:-90 6708:0
pose mover:16 angle 0:0 7154:0 7214:24 7274:0 7334:24 7394:0 7454:24 7514:0 7574:24 7634:0 7694:24 7754:0 7814:24 7874:0
pose mover:16 angle 7934:24 7994:0 8054:24 8114:0 8174:24 8234:0 8294:24 8354:0 8414:24 8474:0 8503:11.6
check all 0 jIqMboDprJMPZVkbkIyPy%x-$xVR&sem;mvPB?hT&fxkOYR$PFhflC%Jjf.JBLQX+PfpaBfx!Lkah/nWT?cKqD-@GWQDY&xob%*tWhkChkIrJVQwUgUzkWDT
check all 40 pHEFciJ;i.Icv+x*-jgBgNfYRaxDtf+FZs;Xdnh-F;r-!@FrmQq-hAjWV?KUSybXYylItgXo?hePS?IqVlgTDvp$M%IkRP;eQpE;qXoyhB/yGJdo-y+fYnHH
check all 80 QDAFDRTFEalunOUHVOcLo?q&zELePmaMA;$EK%Y-@JgH;$UeOGrL$dQnf/ZGldCEZB*.nbAGOId!gDbquhVpS/Vu&xmDVc?Yj;T.xZs@Us.?bClpYbW/bm/Z
check all 120 ?/iX?;J+u-EODldKxOGqT*&Fis?o;&QbnCdZ@JVcSPXWlLlOz$r;g!Es&Wbrdp+MQqOe!SwpZAjVeStR.d+vrdUUUrK*X?MvBcSz;%SMrrD?-JrGJpYNmZpH
check all 160 ;sW-xN/.cuJN@Ztnmkhei$nJogFRnqA-NrvnP%ke%s/M&GWUKzk?W!FcrKJo$&d$DJnGgNh$W*dBL!THwUwMrPFEgE/cz%hfS!AQc$.e;SEMmg?DCtLdrNSU
check all 200 nZhqXvR$Za.WPwKyklqbHWUDtOq/?RXHMlojeRHNQrM*d@$RAQO$Jrz.%yWFjsjOPUCr-yoXwQYAuwAqllrYiri!cm!$-bfXk%uznzlx@JssvrhN&qRxMEwR
check all 240 /f$VgszLIkWIoGSO&!-t&wXHFryJm-g.pdXyAm%if/utuDcYjCXRowAfTQfVhpCNRGQgMsSMOFTJarp@@V;PH-rkUxHFhzXx/FWQcdwo-yOaxNCEyQT+iqaz
check all 280 BYF.kiOHIFLSbUIElIq;gczB;xqVjHFA/fwjwvNl-rMBj+;t/RSpC@dUkd?/G%mAVtGjW@dQf*HPb*EF%/QMLnZ?AMa!hDbpt&nCwX;TOJ?@I%CfNEpQGB-;
check all 320 JNP.ybBkgQWH@pnKgtzlai.RW$.FNwW$YyIF.FalgKrPht@xPaiMeZIIc/Sw..!Jixi@XeK@v$@EIdmCApB.ntMAhaXcKOw-zFJ+%qV--p&Bt*s?EWNB-XFS
check all 360 mAKXI$;Pr$VZorOC*!T?&zXTwpRK.+kRV&PERJarBAwtoFl!xk;UjQHJPpeWx@WnLWZ!!gAoMOt!+naEsUAzeqUVzO/!&/+MPlw.XxlYnsLX;ULPT$fNlAws
check all 400 OSZsUvy$pimFlydPf%Dk-.@oXn@KhM-tEXWgQk-mw;D!o!lATs*;eSYPoneoK-%zbT&Xl?s;Q-JWzLltph/kkfOwGMajvLIrZyh?XNqjC;AB%sqUq&lznFId
check all 440 T?enYKDRwzu?wmzx*$DigEJdonLtgIECHAGEkq@oic.JWoqww;?szF$USQpk/@wL;uYH!ayopyJXTIEV+lFPXBwhC-UNFrSD;;&e*;bgIunjbmtt?HjjKmee
check all 480 !kORipxa*N?Y&QsgFA-KWtI&Mwc+zzycEzYnETgetepu/X?!ynx&nhD$O@zKh!KpQS+yEYjqNXRdWtC?hJisd/Uepe$Z&DJctLgJI!eQp//op;ECeGITYiUi
check all 520 ;fJq!nAeZUW/KiDcrBer&I&!OpqKt!?q!Tp*NLL??fHWoUTDb*m@%+pNYztCGshuDUTx&GPahJ?OVmB&DmD/qf+IcMU?gRM*kMNGSx@.ZapXGyWWzDJBnenB
check all 560 zGdENeFF$wTeMNa@NfMibX-lXWCtZZGxuhgruhfWPiWuk&CLkB$kISBDf.pKym/MAsN!%?ZkCHOR-wPj*-ImL;FMVAUxB;PkLUwQWFKPF+!dPBG?&v-pNqTX
check all 600 uuqVh*uIuPHD%%c@y-XGkn$jXvE;YkgqifxYk+!SMn/l&!UNhVbyDCwVohWEPErRZfjO/XQRagNHFzqt$teZ?eggFcSdP-WXd@OpHkD@/B/eiuvxxvVO&I*.
check all 640 *pVb!uAyCPN;gtXM%waB/b+h;UUU!bWzKoe&xj$YHd?*GJu+?APcKGu?QUzTnE@nqwjNow!Rx&fSDveD@jvDoTiyCR@zo/Nmy;!Y*YLGbl+exZOHjYtY+PVd
check all 680 m&DXlg$;kpCntk*OlCGlMgZOEBDhD-hULsQj@BZIDoF.eBhkpscAscBjHpJpshObIL/.BQWSK!Lk*vr.--;nm.@nrIpSciLyLXZ.xiGEPQo.-fAKqwTrwooW
check all 720 Ptbi-qKnhmn*XRrXz;Ix-ET+qoWsGooIczqVdbwDRomW&+%PiqcgUtw-hzyWcPxZ+OFQT..EZC;hRxu/bfkARCbP!Gq-Y+&@B*@mMF-m;cqpyY?/akM$OXbt
check all 760 AceY.TJdQvybNGvxnEV?KKt-XZLl/!ubKlIa.hcT%lnF%.tD%&xjMatK.rdzTKuxM@yFI/z$fO!vdtu?VyWlHyi&Rwvdk?X?X%xVQ+gAVnNbNA;YKWaHfSRX
check all 800 G$R%N+$X-?o!HoOLbT%x&!RZjOo&bA$miufxR!tkDQWMeOLx.pqIdUGCIithqM+AnvJRDo+s$zBCjoVlTw/RqGL!DbgkaDco*vfpHVoofrdFpKNo;E-Gstgc
check all 840 GEbOOqWttdzUEN!*U+ICmkMLAiNUwfHOF%!$t/?RYF.D-A%xoF$uGmC&sm/Emmlgsr*DVv%YkZStzxKqNwXsqnX/DtiubIDVZ!zzYk-AhLTD.;u*lDy+!x$g
check all 880 Jqbq@fLn-fzba.PWWv-LgQDT;QDs*wFDqJBkoUGAazcksLRm-&nRgSOk*xFBYfIZfJsJKy+&zcWBA*+QWKdawjbExAdSlxeucAw*pU$n+*;iMzCZ!MFMtCpX
check all 920 aCaWiLTSyvOL%OZqbSvXb&pXBkOatgdKejGDRJDQHE&;*Bt&vCxUYWhbFAAaYhU;od&EKEuL/uIXSh+z!TYtcG/lqAeebuTdPjfH+OHoIuhO%CSFndHEoY;q
check all 960 Ktr;mfCCsIBHX?PLQ@ha$tQpA!!pOyUVS%PP.tQRm/dpqjBc$n&NZx-hGlAc/uuONX!;Ab&Zn$x;q@alJ*N.L@qC%HPqV-hjUh%cV!@FTNa&wqctLlXucDsn
check all 1000 OeKeGlM;hnzRaEJU%HaC&EiRJQYGT@ZwlCEhjHSfuPJIbsZR?%cB@QlZKtLHBaxcEhDDLwozr$bYwLE$qK/A&ZkGLLk$b/V.Qvc%+JmVdaYcdLEzMXf*zQFg
check all 1040 pq$.pn*E.DAyoJ!h+R.cZkRT@X-evR$wySnAO-.Tg!K$fkoWAChbWW/!G;JKGTdtp@myXmSBq&fygSzibkfL-lb@;g?YaMjHOJ?BjypHzoXrzoF&ndOGNj%Y
check all 1080 FVTvFG/ziXdeBnG-i/T?WlyXtOjkeXq*CIpEU%Bbiw&ZvSjKWdCib%QFhX**vpvEXTowbDyHZfL-VXVMckqCRz+$HoAEHEZAB+Qofoj$+jmQ;Vuksc+;HXf/
check all 1120 zwF/bbR$EBp+MVU$?mlx;DFmq&N/?nf%eAYDav%$M-DKrhvodMyBEevPjFiFIiWzIww/!Mc$jFll.dY%$.ckMZIzV?DwGJi/KwX-vJeIu;Z/Y$JUvX.NFHD!
check all 1160 /K%QGBi*/Yee;!bflEhicRyC@i!GeuiDGd!voBxKL!POgxmbAxidiWmspov%VDkHUQDqY.VH?YJGsSh+z%$h;RFy/DMM.sh%$F*Upb*s*$aWjSk-wiBT*nIM
check all 1200 !$@!roFvkQ+oW?hvOYdFw;gVDJpYCoSabFfD-gtSeVXw!SCQAZn%$jX+oitBr$b+u/PDV-nS?x+&!lJp;zJdo!;sZoTnaX+T*bwzAidiOrR*Prkd-sGFI$Zz
check all 1240 .SjPKsnIu&PoJLtc.Eg%y.?zp;.hr?mEOWh*NzIX$ePYD;*WlF&GEU@UWSedq%H;&lJh&oay*aznKa;TPkK%PXVDLXpQ*kPIwiK/qu%BuDLOcKKSmQ;moggO
check all 1280 hiDnFjMpMsCQem%AL&JMd;xxf;odb?BFQe-AhUyrUMUgC+!;xqu?sVfYkrwdOee?C*EQU@f@wMITO;!bpYvTR@iuipwJTEeh*L?$ro++TkX*dwib@eiEbT!L
check all 1320 tQvCTT!IlCvJOAl$nkdPVf+BMVKyUUHMM?SB-+%HLAY;fhkwW&ro!r?vzY%FXWkkZGcqA/v.JeUvCn@%G&?zsoQ@lVoJhPST?BPmBwTOketjxWDtN;efSOU-
check all 1360 wUKrQJ/CO/TBG!TiAl@R@vjixUl*@HAHrzwn&MgsEcwvCQjWSssHyEyC+hFaYO+Bun?D!FZMEAxEL$ECH?RLdzHYqETsnMCZe-k.PTsGlZtftcPfwwv%T&ql
check all 1400 bwtwYjCWRmPYG%ubQ.+AsHip-TFbWVZiAjWgGbSrCiUMRxInQ.!NwJCNGpG.kOlIfmqIrYRDGGIXXVNY$ivGN;oh*j-JSlIdYJzLTtvq%aQz@LAsSLVze-DU
check all 1440 &NcfH-lmc+c@lj-Qsr/ATwcaexq-EOEXsbqiaAnan+lv!C$pAtiiJ;tKIM.v--HZBTC!Jhz/JFYiOuEQMJJhgEi&v?ZpBeQfgIrmj.HTEgemB@R.xMeNTKO?
check all 1480 ?u*BWwvGMh/BdlWv$*sC*pFYTkYrTz;.?CCfdOUjLCeBoOIB!VA*j+?OHJEM!I@pdxiK?k.lg!@QbnXQeXRPJX?vFB@UW$-zWO&VWsuzqRglXXuLvgcliaIU
check all 1520 f-WWmoEJV-@.tYK-cKqvT?q+BfHHzsNFSDHEAm*yVfFlAPhERmOkznsTW?RboDi+Ijc*%-!ggHR$l;aozE%YhQubQCMQEieLC%gau*eg@cjuuQ?ljrct-HHD
check all 1560 sIEDPzM.dQNIQ$$l.LJ+dQToMtm!Z*R.h%SJF!kRJ?AAtJNiPRUSV@mMdC-sm$.!VF;RzCPXKtY/lQ?MNZpOKanQY.dMzEEV%-O;.Ps@e?LSsTPD$Jz@fz%$
check all 1600 fY?p/iAmWK+dfh&HHxDcuPIzqevNamkSfGQqdKdkjAPmzywu.*MD+aokpA$+iTFHKosvWjUj/Ffj$RfaJq?nchKsJSHmzYMNlEpUjrBaslxvElpru*IWYnOy
check all 1640 Pp/-WIC%LD*QsEY.YS?PGolgeaIEx/!/@oueyqmdW.zd$a*pXuvuHVhS*riBgizuyvBq?adgUEd?/ijhO@+u!;f%+l;TfENVJ&;Sd$XS+NNexv/qeBIY!rIU
check all 1680 SOAB!oV+QOZpMD*aoMgPmgj!UJsVY@Y.xXMkP@T/AemzLPBGfD?oe.AzmCS/HGN$T$jMJ.Lb*URM-JgfK/BKJofoqmvYV+p?r%sR$/$Nf/TbjM*R;RIvheWH
check all 1720 FRb*xD+@zwE/tVfUVUbUMM.WjjeAURtt@BplFBZZhO-L@+lA*vaWy&l%Ue&bThdGtJiPiUJXxJH&H;ZsqsGAp/IS;DbYyIevVi;yl%i+ILSDjopnnyVah%Mk
check all 1760 eax.nwg?JDGnrSQITT&dYYY+uaU!Mp.ORA*lKKcRhYBpzEyT$C.BwpTCh!&x%hR.jlvHEzTO/wbe*KfmeRgUb-gvJ-ZtNYoN.kR-TrhrfWngg/!Pa%--$spY
check all 1800 &xVVqmQldtRvtUWLUQ+;bdIYLCIA.LSHJE?!UYtkPtmL!WF?YDKJE/SY;.K*lX.axL&XFed@H*SYgvT/CNz!elvn?YjuV*%jUqGhIGL&z+fyM-LMVDnUmqNp
check all 1840 lcUyDeaZtsZneksT!FtdgbRL$h!dUp/wnUsbRmogTuY$eXFoGl@x&$glQmpUvc!Lt-BMVb/Dvxsff?S/?T?Mc%/-VKLcJsczgm@gHsmhf/tHhi.?*OwGrhhI
check all 1880 +Od/bmwKJnlaJykRLC!uYsPeAD?xCizpLUpw?FJpsMLmjlUsFH@FlXsZo?xCkDsDJw&%jA%Hj%Bls-vE/l/sZJHJ%YyLa*ktA$eZ/VGDF;LYbu$xGyxexXr/
check all 1920 umhxE/&kp;&ffAbjR;RoEePTCVgHZc!xt%zUTZTHqVjFLTrplwoCo*hI$FqXoa.xO&v%/b?J*m;IMVyEpXNAEUEhaUyB-EanW!DebFwIrBQ?mSpQAt/p*TgC
check all 1960 dNC/WFnbvTYDHuxKYdpoLaa!QvBifSLmgUDy?yjltS?$Fm&rASHSA*swEIq?gGcMHh*/cJYgGusCNWL@zDtyqZiW-z;fLCb/c!lJ@dCO!$Tj;E-yEl;ZG.l$
check all 2000 uRQFt+jCNwqkUjsI$kpzBNEJqNKOT%kQZjSMb.IoO.LyzyZmRk.OiGXhrzW?U?uJeDRqudeA%;lT*IMfSfd?TraOxxvZEMD*WuMwTwyZKTwC;JBiWAbfTaKq
check all 2040 !XYjdvvuqtrSeuuLglh$+u?sPbo*dwOIk!GJgiOX$CVH$QF!WFfjPaMU%L--+aniAO-YqJ%fNceWlBYCXlErirTe+UfLdtY%XrtD*cdnKa?sscu.IePvqG;D
check all 2080 oNlpxt$CJfLO$ZGcY+Xh.drRybx@P/qSrqTsVePkSJ-MWrspj/+ep!bFrJotjj%Rchb;;bkA.peMcuE*q?Hdw&@-yRWmZZZCoUlc/pJKjwBk.MKBpGq?VVrZ
check all 2120 SaslXxW*JGm!bntT!gTjSdAZUb*jZK*l;kZK%MTDRtkpiKH;bXElRjIH*pr!quK;iqB+jMIF.l-NQSdy%YzR+r.XOwXDtOQRfVRbU%kSlGqPwNepM*U*F%Ys
check all 2160 lz*oamlIa;zOlpFfxlX?EP@USIaau$E$+/XWkGMocaFp;kTY*P/oNG*t/dpQH.+Tdhtjr-ysH*-.KwezEyJ-AxrOg$@%mmcdc?VrFg/Gr@eVEz.%@oZPRsYG
check all 2200 jyBjSB*kV.%tBWsyCoAkRdnA?elkhvPNU-n@;iptfCmgSA*JmnRiQ-oQMhs.ineVV-FAusiWmK-mN+fDq+sETvweTkzRJYzIR-%-aBrzomJCTBgv!&KeMhkD
check all 2240 m&fG%*o;zMky$Aa&MMhWK*n$!UdeYnI/c;?AT@rBtn.%Bzhib;*CAh&+%QCoc$OkhwEUxmdonu!&MO-.ba-i*OauuIFnU$WVaYHxgFsQVnzB@%yq%yMoVydC
check all 2280 xK;QYSR%qA+HbeGeIxxwIEl?Bpw;?vqhUHWOGBEaICRH-iOYqwbSxBgKrOfcaEsFApMmg%cva$egXlTX/HZA!zsdf-a-@/snLzbHf%HjLP*qDCyqHQxoHqfk
check all 2320 zQskR;nHfZQ+j?vfEvnWkJmKIk!HLC!Cxyt-YP&IKDTGGAwBSif$gaVCboWPYQgCx&aos?GSontVjQA/.%xWKPQlOSS-Fb!ZzXOdw.Dlg*aa&dly*xistgPZ
check all 2360 cm@.bh.x?BZNdsIMgF?-pP/;NGZP.xPkk@@HaYuRuRTf%iM&IRul!!rQDh.U.BHBKOk;B&AC@?NoPM!pxiysOudkOHixRTMen*LpDTAbLRm+TPqzpqzBGYZG
check all 2400 hGl.beyBTiIG%?k;/gMOagP*clrDdd?W+oNYhfAq.w@NCKhdmljb+$!nxJhO*&U?iNrYC$YFv/-PGDx$sQOAyTsBURb*BMsAK?gh@hdMLitmKd-GX!u?tGNx
check all 2440 /j&uNbq+CQl$hUyQrYj;keSdh-Tf@dWfWuDHDRlchT%C?ZxVdflYPShIpUlR?su+w%BKCiz?wvgPyNAXOZZ-OZpHKUt$fr%.JssZ?GOnGCZkU+T$FOV+fBh&
check all 2480 tMAJtWUxfgZxmHA?ukhYYcmXf&kgXRd$+hUkZzQ/u.GszEffYSMEMdDkCzoFhdwP!%h&diV!vOYKnXvjKjqh&DVA!pJtjIF?nwFc$t!RW%f$A*zlOd$ke%cv
check all 2520 jr!+.l$%&VRVf$ies.+xbQ;e.TyDvnf!qQB@E-nC-lFQH-&%P&JBpeVRgVItIEhI?@vr-$%NxjT;tkAJdrdnWXVjsyM%Bbpa@ynMcTT+U@Lhk.zODDpgLM!j
check all 2560 CAMcMqva%jbqhF!PZbKFJa-ko@hXP;SKmXTvPiKPTNQpiuVR/%PDVOBEn+gJMH$Wp&DKNBdf?hMIoCncP&;rnenf+fNmqEnG%%neb+@M.cuOFAtVRi@Kp&.O
check all 2600 LDzx@MGRbamRy-sEPzjUj-z%EL%%jZ-InVSE%IPcfFQLwI*nJ.ZfNKltn-dYTAQujogQMuZX&VLv&rzd?DVVTPVA+h;DNx+yfQ?N/ZhcAPaRdzP?IjKTBTwM
check all 2640 dQaQTF;**HeHBFxvjiTvhQLYFBHivhBt&?OhLl-eeLAyDwSBrkPiIePrf++FppudaOogXfj!RzsEDjplj-Np&u/$ImXuVaceEScDrpxkDGgwKJResHZ&sYyh
check all 2680 vY+oeXL+vx%fR&LYSYCxjTuEsb*ywgSjve*jqXOcyc!vKC%tjrEWnLxZDXcthgxO;R.yCyXuNc*RAY/ey@yvJAZwiU!UFh+nSpxkW*nknkviMUX.zfcWTqFt
check all 2720 @mQLeoMjgJY$NB!?e&ZZB@X&tLP&$Fg*H;Ihusad*rHGAZU/azUvo&LBTgLbIAHcxHVJ;NVSLYHx;cQ$jR+Dr.FEGrrcFhFfuMp!WPZXqKcJ$;/YTL&qBKDv
check all 2760 I$I%AA/EAXi;cdw.Gg$hjulCf@udKJVbN@XDuEeiJp*OzH*KoUKA-%GpdOBbJNKcDcI%zj&JJ.lXWEPkNGrqELBj!omHjhuk!NuteYzlEb&zCc.Zd$Ko&-&T
check all 2800 Mbg@yrGGZQN*r!aVcVOjO%SIax+V;JQ.IsZcwmfxCtLaM./hzRy%Xc%D@/SvuHmAY.o%GgXkx!lF!TW%g;@FBr$KjREuJ*gqcxwpbB$FlfDzrHQm*aSN;mjP
check all 2840 xXXvK&FMeBP%U;ibv!FA/wtoWPR*CeBozlsm&T;%H?DkU*Lbu?%WMPZanPNVgywFfQ/@kfI+fNgoBm?UIYiOVVI$fzetJvZgjiL;DtX!gGDKGGOjqUUG?qGH
check all 2880 eyvp.kzT*/f&cOF%wTyhRTkf@z-HsK+WWrkRzuFFld?aaYiR&ftull$zSX/k+y;KWhLodiYMa!lf&QVUyVhouGPq*Sr?raJlpBrx&F/RRokEsDULhMBdGOTe
check all 2920 YCt@RPdm-UJMYjwhCSZbxh?MPzof$kGQuyHXVu+HQxtG%vKFpatnI;*QFWGdMlJOWBjAy&FdajW!vHgLy!zfNgCVKJeTZVJX;P+PYq-xpe*TM+gjGO+vI$Dk
check all 2960 O@-RAQqHu%smEq;tXHDiO@yq$ltP*ayWZHiifHCyPjIAjWMYQW+vAqeYFIm%-coiRbaPRBd-@%.K$DXtItrZwKkMI.oWpZeoNNuFGs/nzoIUW&SlGNIyat$O
check all 3000 YksEPVfechCNwgkeZGAglCSTnJP@QcLd$$CGdX-q?UzLsiXj!kzUOQQ+gmAhsyQPDmUPukPKIy?-cULwxIxV*Yorg?wVB&c-JkNZwKMaOw%+-lm$vqN-Nzrb
check all 3040 vJSEwphN&IHLSTpjpjiA-ZeaeBmIe!VswzQNFV.;mw.Z@hISQK?Dbr;!OjofbNwTOC;Jx&aFOlgraFEIuUGZ%fB!JxY@dcQ!eQjPUP./ag?GWNayzSFXj!Eo
check all 3080 +T-zykKtVAacP;$Vv%UfFChJroK-J-LG;Gd&fo?h/bCB%C-BkXVXhRem/dbKBl!HLZCozmOLO@MwQB@h;e;&R@sBOBjiYLCVGnCD?/wBzgZ/AWUDmjfBxm%z
check all 3120 NJxqP!UTAssCcpr&XvZJcR*XDZ.?*nmcvZ!n!tpzVkvyDwafBaFqnZBSzjD*ZEvD*kRcYIySQHVAwbB%QNjQz*jCUoeM+.iuM%wSaJHb*dgDwYtJceQNFpw@
check all 3160 hCpeeV./;@pXu*cXdZ%UbZVsxnBqtWkYbBuuMcBK@khlsyPXZdbyKckc;sMuI-Iu&cWPdS/@S-U&ApnwRztKMRwneD/AUUjGhKXMxWcsI-P/sIapVQ&SxKVv
check all 3200 trFDDX+?ecyP&xfDREszgcx-ly-MgPraHjiDbq;$VC/ra;PXgPww!BIUDt;PN;-wtFTSUGN$HcV@RkZJQOed-RHoLQqPERgjWB?YwfJsAqp&X@TXADP*XpVs
check all 3240 HdmSn$%IjL-Dp-TAV.MZYyM!z?yNzZqS;zdlnWfEgbJj&UVw/hDdRzf/YjZmX-wWneWbj&wKWZxdF.hRLhHA+VXGUpiT%-FJ!-rn%NS@n;jRrrALlgMZxHPL
check all 3280 ynoBF!W*oGaNalMd@+BiUbC!ko/.-Tt$OuOyTASzsXNsNq+&FjWvu*-Q$.L$d%?qLxmKqOrHnMnbKkuA@!;ALtItT?$LY&*NOYhI?lOIl?ND%VmekUsup@vZ
check all 3320 AjXNFmNIs@*KETSB?FAdE/iDNXw?%.hGELwiB%BjuIPTUbv/AIFhURV@tKMAidI/kGnJsXA-i.AjNfMNDS?*PIm%PP!aRKsJg*qqyqR/DBCkoKK-F$eqpSfG
check all 3360 Xi?+JxWq*%zfbJukCp!CQUxy+FA%SyvpnaRTXjxupITanil;&!EghbIvLuKKFfbpo&dpeKka/PWnViPGPpXbGqnhBAzXyHgkWK?R$X%Y+-?QWqWm@B;!+pww
check all 3400 PziMsRZv-a?MfbZig@!r/AIiimZCzp@A;cFKSnsrM/eRT?t+VTso%XB?cbU?CPlHTKffMkh*KqI.KELt!Tzk!*ijVcWeMkCGSMqfpsGD/tTihfBDDdS%bSp@
check all 3440 cohcz--Dzf.YAaxiBprjJ*dlHhawxxy./!l-zWdDqciEslGpK;J@iOQEly*Vc?aXq@l!SZViWX?DpyuGV&c;nTM;HD-H&dsBPkjSaPP@rTl&zC@Rkd&-YIut
check all 3480 eDhYgJozoMSEEHpoUHyuzGDZihEYw?aoQ?CORXzVxRlOzRg/r$TTbID*$&K!rY+s;MJGC&Ne?hnYzh*&UIhmMN%L;dYovebMd;zfIVRD@&i$!Nk&qUbBxgNk
check all 3520 z&D+SRC?gxo!kpjdR@oIhCT/AoQdnwIGv*P;Di..YH-wB$?Gzgl%GgyO&AN;AWwPFGn;lhYto&+liWuh.UPy$D%fEVe*NG!uhlkxrkUNi/BIjLWXUbcKiB+%
check all 3560 LqdhJQHZpjrYR!!EOPt$QTLBRi*lJV&tEt?WXQHOXFyJC*MxQvJ/xZIPcFDg&-APetwnvfJO+MyWn.whcO?r@TIS?Z+&q/Mt$ZK;LSM/oB?Vo?+WpZTS-KgL
check all 3600 j@S+FMsJkwfjxEseh$-OTWhquX$mNAZpOF%pgd!YYb%R-qVLu+zk*rGo+UsF!/jOzFhVtM@J*?I*WzZj*hQ!*!fiDra-oJchW;&&jM!KaNBKgWFJ.GVVVFUP
check all 3640 YZYc@YRo$Uhzo%KQJw%UP?QXe/EPGYS;EzXavr*q.?*kLXEUofUbVYEMk?mPilH$SSwmNbKU&e.TWWfmWmKVT&LkAi!f;MS?weZwZl+japZnHL%;ZOgeMRR!
check all 3680 UxIbi?pJN/ku$HYBxhPeJSTYBjZkOnvXiQfWImdx;ee$Xbjp/qOJWbjP@R-?C+GRpxrIdm/SsTemIg?JU?DApiP;qSrDwwFJOQjCmIkt*dGkpB/Dsl!t.+?q
check all 3720 o?bzltCHlh;No@vqtOt&hJz@h@G!cYwGtJMlTB!EiL+fia.cCyBqh$xJAbCy$DHCvJ!.!&ejwpYPGhl%RsJT.rLvF%h*./dalATmxx@x!BkZg@wPymM/Xh@P
check all 3760 kG&ttjA+ZaooAEDLJKcZvop*R+HWIW;KXNUNGMJx.ixF&$WDKeNe/KB+LEoNGS%wkil/ZMgDuBgklDw%?@vdzSX$f;*L.f%+z*v&UqWwaEAKYzUIPlI;tIpB
check all 3800 qhD%arq!ryeLK!gzt%@cv&rKgZj+FceJ+!Dim?vKZG!sz*QJzyAl?u;t+TgcQUgf*xQyZKw$aWefxvWsaulkzVEh/itXpbkExURuV-zs!@aV!.Yw+MHJLUXd
check all 3840 f&mCEH!cmexNyBGfx-;ZU/SeG?xVp+VJ@$TGWezpdNxE@uIbNRGFvd*SwZMjs?rTsSNJg!lvwOrYDY..bhB%CpysMyMEwEuW%uSM+!/GeR;uyGboE@?EgaZ+
check all 3880 LAUrKYzgVqKxJmCUQ&;eYGp?lhfjTGeSbMxl&luMGQ.eo/DDrl/KLcZKoLIzIuEg-bAgNZw;tML$N;oAp-wp/ioA-JW*E.YZNuXl.Lfx!lQ%%+F%;OMktwxJ
check all 3920 fBOa/p&EN&tbPjc@?kYwBiuh?%b?LgluP/qMBRlVQS@uDoxEY%tlTwLv.Pf$KXIwTIe$h%ggSomGL.LhGmosFi-!?p&ZHagfZOqL?f?;Ga.SF.bHp?g?M!@d
check all 3960 emSoFOXhJU&MQ-!aJpAcfWsWAU/@wiSWC/uVUL%RW+NN@QKCP-BWdVN&$%aKV-IxnpOCVJ!vHTFTGPhvUAQqyXHJlEBJvBQrRl$c*R.@.RSl+IpyknLKeaXu
check all 4000 $lckO@kr$qqzROsRUTeUnMOtlvMIcW.PKZlOE/CwC/.YMyqjunDdyfY;Lgsxmgb;pcIQstK;ESE/txSsYuMuYvU%hz@;V-dpk*$fZiqwgq@CRkuB.$dp!A$w
check all 4040 SO;mWp-xRa.c.oVX.t&ZYyjXfm.&DYi.eNsKOExUml;+sGrW%GVnHk**mxpaqJyutBAJcFxsp$/e@lUPiE@hrUabKZ$WoKxKrXh;AHR+BDREmb.RQ*uXXqJ?
check all 4080 XHH;LBV%lUz;$lcGK$;h;?zI;pguMbUvkM.CZv?irR-%ymOq!XlP+laAs/%e?CQOz@SOVr@wOYWwigSsI$dl?hpVet%asnZM%MhD?UorFYJwD%pVSIEvNm!p
check all 4120 pOMpWd-Uf+im.!mmWkf/geU*M*-/mO?TtuGdxBtcKpKOyGbrZxlbpwdojcOu?xEGZl+yNZGR&N%&$RK?&a%ki*N.oyyJi$HsA-UPs-SKlDF*Um/zopc&EmST
check all 4160 M&bUHw!&PqqwJ*dYhl;czF*KMq.oqpXbb&G.ibR!QNTDMOc/wF?FOD+UelYGvUkCxyL$;J%TngrC;LYcnN%aX/HOUDktK;oVQ@fWcKiY@%lMdnxgUiWZrMjz
check all 4200 f%-EcM/e.vpqUTT.-XiGyaaHLKgGDkVSwlWLWHCzSUJPTIwkH$pjiEItMHSVw-tBntNtwV.G@WfRITJr*Y@DD$V+kMCJtD-+NVYTwJNjjD+$yFo$WOafvU/o
check all 4240 UnRY$pRz&E.AhfayYuFewZIAnWp?S&DwP*e!vGf;Qm;h?C!uLE&fLVcgu%;eBR*aYkWEGlJYXOr%WtVmXzq+TaCUuS-iHmzunP+Wy*BjDGaLh-mjeCDIxX+L
check all 4280 OKv&Ruo*c-OstlVYqiXTaZQhLU$cUv-u+dxROIEWmxWpusVkyLaJx!XEn?A/I$J+!zjREmTBnmRTW$YwtRwczInW/elJRnBDxdMSAtoJxnHOgSYp+Ip/gh%A
check all 4320 NEG-qopt&YEuFpl$jKWkOt;UVYxdD$iMP-.jJgF/YBCtsBjVcznVC?PSrq+idETWGDUnsuVba%qXobw?zWSiPPT;t?x.U;WqA;t&$$@ZB$uObFzHGuH&vAfI
check all 4360 QsZBgCmVzjY!.gY*xQvp+SnGAtqbfzG&*%j%ch/BcLXxB*UL+w&wyoTFJ!uK;EDcsOqDus+zBF.OO.Nm!oRxxOtpqnmKPofdb;NobfEG!!LcqS%icf.AgXad
check all 4400 EGKOiYhXfai*Sj%SsesdOkUTb+cjM.PGnmhDwjtz+f?Saa;*VfYEs/&N+&WzJddYv.zkpGi+qERLT&MoPHBK?.DxbqhMWeuYMsafQD$nlAKRwhXs&GKQgVEv
check all 4440 oPQSJsMhOdLkNvmnw*R./cwRwHLvMRdutzXe$JWMYS/bL$;.enutgBPVT*!-JY&MIoNBTsbQkXlh;zlZmZ&f.yF@j&rBJx.&Tl.cFBkqL!cvRU!FmmI@KOcf
check all 4480 XQC/@tYatGPQwlv%!x$kolW@qsQi/hROefjQoGL$hmafXFQra%SjPaQb!w%xu$kKImrR;Ibmm!pvN?wQPd&QfkmA/?vInkDdFL+cq*qcA/ZRWzXpf@DL@+KQ
check all 4520 R%t+RM!PK&sVKPZ?!%-zhbxaHYoCugTMW$dwUb%vaj+WwHkOG?hjzNOMXmcbrlKljk;jaAgD%P?x?G/dz+poReL@vJTvNyjJRV!Kje?SkUcObIP;oMVVyH-Y
check all 4560 rSqdq;ZyvuVMMav*YtK+CFaJ%AsYAXRUp.yCmjJg+rzmKe%g@wvi*lhAaL%.EKRHBFmn%@aBeC&!@@svgHerEzJYEGxiuuQMTIbgyuOhPZdi$bG%Q@UBtmwa
check all 4600 W+ENeXkcDisef!VdoVabQTkKTPS.bMULlHz$$t$GNb%mzF/j&ACM/qni;?/WE+/kHldyp;ANwnuLWtl;s!F*Th@@ghQRKlV/vYEIJoXcZMxbrQ/@dr$$.Zgz
check all 4640 Xcc.?VqMmVx+ma!LGpb-vCYIf%XHT*XUBYy-BKz.$TaP@JSS+yB*mPMhVACju+Er%jLaYWLsFIJQ*&X%?ZtucBv;-KBdZlDH/aGn&RW/PssF@Q?arpdFOJY$
check all 4680 pJbRrzuobpOonLfiAkqEGNQNu/&+tw+Fa@kjo*j?ho$l+@&;vzJdm?D?NZrTWBeIurHgkjMQiJpNndV*rzURI@YJv@-FNLeE/PEl?.cnvaKbbKz?nVPP$Jew
check all 4720 wPiGXGAMHuAnU$EsofwpCybbQ@EkY.f!L.+hc/$GGPssb*/eiEXAaeXnhUPfC-G@tYO&+cqWfQrgy&Ezi-!!&JkVG/xocXhDpo*lJIqUdE*;SMgIabcJODhr
check all 4760 KUmoZ&oVRd$!cB$bC!SJMP-t@C*@M-!chQEhyvmA&tVGmtj$SjPz?gBQ.GA.;QaxEToNy!V$Iy*BjvOKYWyf@qAJlEc++AJNTeKqjRbR$iAaPRSK!cL&BXdH
check all 4800 Gt&.ahXZEk/!;g-iA!qCnhq@/GgKedGD&zwTxkJkzPcoHmoLmObtGyFJfS%s*KGTiH??;sAOBthz*xvOEHO!IrPpEcqAZyjKVNuHYdv&XydxTFKJJqaYYOf%
check all 4840 @PZtYg&*;yOgvXANUEw&zGTpL&SlSV$+N-vlZHikwSTzhqGXlthfXfrrf?ji@XZuwTgLuw%yYyWBEfOtpAJOWG;ufSOgwmebS!XkZoElvDTl+O$U@rxhe;I$
check all 4880 zimYIz+l;$!/l?znce&dUdhj?mPpSOUV@hz/wyCh+YJyRW@aA/NFZaE+B*P%TVXq&ATye?j-.qyhvo$@joYxNT?XQbt/d*Y$XHFaCFSbkeeTS!xZdeHSycVP
check all 4920 &rOOQc*!DLUrR;jPc@!?yQVNKSqjxhFPkjdwZ%inNVRpS$soi&*W%TVTYp!BYaBpcHKYcd.eAUnjSS?jm$j;xHgLGDItzDWEKvphNtiWpyB%YSPkwVwGEXOk
check all 4960 fKUk/$KuyP?VRtu-/I.MVBBqR@uh+PNYpTpxopiQEK!e/Y?Y-;Klz.mlygc&q?ccjLVXfNBMTkUO-mc*Q%vub+f*jEXI.AIGagxraqh;-mA@wbk/ixt-sAxZ
check all 5000 ImCkUUBqBBPm!QlhYAcd.-JfQ*b%%toF!$B@LWtmC-wTFskN?IrbGE$XW%COXkqTMBm!KBuJjSf?Taq-q$TfVwQX?VRq@lX.?PI/AVMiP@?-@ckAF&KQL.pS
check all 5040 OSf$YVKl!c/e+oaVWY+E;&SXa-VDHBue@zBpA@LpxE?oJTR.Tqm*XrKwlD+m-oavpvfC/RfHxPvrj?w!cwIkpdjJQqpgo@Uxzvyz&/BA.$bHQPJCp&lLfdph
check all 5080 t;gPjDhuD&cqt?Oysi&;mkp&RWnE+HDyLGRaYr/fQdW;&petsnAZK/EfsPy*LxAARMAdWK-wObhEOP/ViANY!c@vqH-mykLJnTQaA.mIVVFHLSkpKkxXgkE&
check all 5120 eovf;AtEpJp;ZLqJTg%EKapwMZeWBPwfUeh.qkmJP/VuX!ZsiTFj-TlAuGO&SOBgO-Q%CYfOoxVtrFekeWlnF/HAFRutG!/h$pJpk&WtlaxiGhwdkbaQxlMm
check all 5160 C;jZHIjR-MwXDaLcKo;/yKCOQO!XiqxoedV@IKB+mxgS!PkRIW;QGfcEUZquPLANN+.r/NGu%EHOof-NN$wrFD?TpKGxd-%@LWRGhgO!b$ct!;ldDJl/uI$g
check all 5200 JX?K.;sItv@pr*U-h!gHe+eSHeUqh%YID+.tqIxUNsS&QjcJr@xPtPg*aqfEyc.L.FIQIZJSP?-YbKVzrtL;bke;RVfxOgS&H*.Jxbz--BAlBXb*kb.Dg!?v
check all 5240 qp.txFj?!HGJRmlbNqqRlNll;Yyn?ZFBbDISSokpoOM;yLzjDxLmecL$Ih@@;t!sgAqJmdSIzYQ+yNE/UDzwpZqGhtDcLR@*ZxEltlTsDur$Q+ziB+WConBQ
check all 5280 jVZ+o/FC*d/ckDFvBbHhuj&!KGUxLFXhsVwncOkUuFk/;avjnrirjSM.TyVEaJxhNVQI@lL.yUIGu+Qq+TqOpEUbjvS$&wl%eoIZfREUdgPk*b%MFF$RWS&-
check all 5320 K$hl?wA+Ky!t;IT.apHoSNAXEk%CHNQaGFs@FSuVQ*RTjz%nn;pNOzr??qLWKsfjGAN.lV.tTfEtv.UxYuhfEz+ZJBFLDr!hzRUrVkV?/*OWnqBGguWCWEvf
check all 5360 HgVeT!q%;.%i?;HGGPvO;/aiWYlQZqzPnBJc?$FLhxOyL;CC+v;BvwqpteqRZ%A-SXsJ.kjp@YpQaNZPe;u/oS+.G?%/bZvngTlxPm;H.Ab!-y*Yd**+@.E&
check all 5400 nkdaCAP@QGGCgJEyxLWoH-xK!NYOlv$LsPv%/WlNyl.TNtk&MRFPIKIB/RWPhtX.ASlEoVmVDKDZKepONo*tAH$kOCkpX?.oNRwETvpR.;AORYsVmzU*+At&
check all 5440 ef&vMdDl@ViEKfkmIUX&uAbI%Y?PZCs&iOd&ER-.WFSMeh-IOwvRymoBfhdkWt/UeYg&ELmAO%l/+%XRKGjG*ZK!yZpC%gy*h/;-Y*TLccsB&ktthOPIZkU&
check all 5480 fkm/vYhcEAyF?!Sr*X-Qw!VwrrXE&*.ta!ge;@x;VnoEXCnpJWP$RHd/snbGk-v*lrxftUMQrIDc$EecpIL@BgPye@YUO/TMIZR&vQV+%ey@lsHOC;KzNpvW
check all 5520 wXIHN.mbJeIFRKmpKlJ&Mq$+ZWBOS*WX&lb$EZRxa?u$SOgm@rGhHMi!vlhr-ahf;uRIkgurh+qHCLnF+eN&d%W.z!BkuKGJAZL@/Rmnq%YUwC?;o$zeUnQI
check all 5560 FChkdA-qXFr$;E+Wop--mAkLI&CPU!yOq.MQ$JSjB.km*!/lHjpc?F.Pzwx?YmSCOwj@K$Isb!Qgcau@t&uVb@pUcN.mZIx*m+/wiawHkLHlH;!ARziIpuGE
check all 5600 a+;fJg-BXgHJc+!%cJgOtrYbCLg/zXLoMU-RCp;LcyGLHTGs*lAHLQ*Q+KXH$a?.yKVHi%S.fBd-aKx-&$QIqCPUO*v%nHRvRVvuYR;BBS!Qw!OmjL@!EDpY
check all 5640 !TByHGxQ*h&r@OOax-Pm+/oz/?*rOODEa%!qzKAr%CT*n+T%FMiqNxnCUTaz%Hruu+AVScN;VfzaYHOmXkGBMK!Mn;i$WJUC@WDxuJ+/ltQNJBJUF?/lMz.Q
check all 5680 hZM%j&$qh%mJlNLjOxmzzfp.LIChLxK.fOeVPY-jyJ?z!xrMh.n/d&s+HqjtCt%FdGKhCcFEcSC@$%%YVT/PbKsmc/m@rW&?IYmHsmxsYzvht&SOdG?NBdba
check all 5720 Dn?alCsKO+DhvfUen*$sZIWEKX$yu%zBy%K-C*R@vejXIC$N-;B%tsxzkvfWRqvSHJ%qy*EY*h@ss*roOPGdOAMnEMVzC/i+SzMMTkOfkIMY+*AjD-BV@f*G
check all 5760 kFEcg$bej*mDRp@Hg-$goXJdNkENh//xOiFZ*/mMsyzNDlK*hnE!nX;WziPQ&GrnU.EnYXOZ?YECMDIq*ZfHPy%VNkdCNpQBbE.zqciP!kw$rviOi%.yfdl?
check all 5800 CUk!dhqMlaJStbo!iZr$&jJ@CmqidKMWKx;EMYGa-RfZmUTrSlEF.sABQz$%LYEjuemaWGhJRVgZfQrMkklH;vOGaDsZF?R+SGcRMpGK@t/QoYU*pVpAVAX&
check all 5840 *y!*THA%P+YQiS;GPJsOk&n+hZS.tQqJELSZgK&L@GODiokn@SCiHv$Xdewtl*rGJLQ!.WpR+d!iCJrtaxK@hvyDWXcyLyfC/GVfekBHxGkZHRPYvCKzQ/s!
check all 5880 Ll%A-lrz@pK?Be.@ES%DQ!x%$x$NDU+UEDR*bB;Tb$JosoaHiIgdbsJRoxpf/YOHb&??uIzLambmoEkGAjny.BBWmFBL!emCfWr!Vkivt-LJr&y!X/Yv%H!Y
check all 5920 fKnOftLAPmclkOP-gHB.WiXBK-yKdnhYv%mq.c-i@dXvPx!&RQNPpdqGeyMfKGf&APnYj@Q;e+ysayYK!gsquqg&qs+!FrV.$xQ&*?Qkx?mv.YQ*MnlNuXV&
check all 5960 rKOUvILjUsaf%cWNHe*e@$UZ%LqD?mbvzq?**nFnAjmV%&db!+M+@IdWF+GvxmbJmn$E+?/bbmPcfG.YREYtYnB&dNk?xrgo$rks$jx?Idcp!Mhf!M*@cxsZ
check all 6000 SPTBdp-MDPvg+Jal-/pYfzll?FVyvFITEO%N*UJjEekuQNxnINXvyT+n&nX$AipyzzJnAjAclkqFoiAiQaUzkreieFxGtdwuLMb-SyZTCNRxgYopQuc.P&$h
check all 6040 FPz-qN%CQ+kueWmQWEg$tPIIRhGqgfVO*AaXqCDJblPTMjYCZQz%NmA%gi%C;%BvLj%PmxLT*d/h;BnUn;wSFrAnk*gLlzwIt/BkxrC%HNrDVQnvDUxcIxRx
check all 6080 unp/mRt+M$yF/PumgVjxhzpS!BOVMzjohMuqwhV!?kgfLll/;.yQLzGhBRTaazFnyxWcmY*GneQYs!KBBrFibpvHx$mZMWXaqVCvAlV.PV!EQUd&@PVtagWG
check all 6120 NKjGYd*EZtlE/RhPQ.zNfbFcd.hfSPjZi;NutEOh;CVtc*BAszQ%V-baM++-XA@zM-mZDv;sDzQcN$*jHpiRhP&tRvLgghGLvMXHUhWnjW/@;!SarLQG%chw
check all 6160 @cShYUhqfafX%r$GFKYgW$J%%wPKCAsnTVEwwoKYI!VnE$Qr!YBDPHH+f%fygKhDff?Fx&ZzLmro!*fxI!n-OD?qjCEs@z?XTJQcjIzD!nbq/bmSiyJnLl%d
check all 6200 SlAIKsvjuNUscyQNlQmXw-R;MpPxIizaV/+IFl@!/OG!C!XqtrhRWWhpzBFzIUXt*xz$;z@nJD+@.F*M!xxHmUzZBMQ/.RzAWEf%ZCiqVYsZHq?@opmpxlAn
check all 6240 Xrb?Ub!moT+eD@sCmqrSDEKHM&j!r$Uk&;navCZ;d%NGJa+qrDMcJavRKQ$UxkYMEE/BocUEyZM*vD*egDRQiU&uVKc@u@H-p%lwK-g/KNsIJ*YR-EbvrQv+
check all 6280 av?gjfr;?FFtlVjwzYUicNM$!LLF@$o!IpGlx%egfRvYiDjbD$gROMdcJP.lfHmsirC**w@!MQCgz/UycmzYWHdbDlY*;oAo&lK.SzeeuglIPbIVrtkAWvSJ
check all 6320 MBnVNDkMKBMi?.kM?vArDVRyBnj?WeAQCW.PuXbL;WB@vWDRryAwY*vxaRKGgW&F;IqUt/os?Vz+Qtlj?-@NmWOIltR;HzVYSx@/Z@vjIAmThRyD?dfSvMdh
check all 6360 eq%EngEbA;XsW-Q/XsA$G!WSmiqtUnDRFQccaSohaG/ILpte!vXQKY/Om&NnJdgc;Hv@IIUzUlNRpIleEPtJTGEVizi+xiXSzY@P*MbJJfCFTCaDCwKChnoZ
check all 6400 d!?VaMWHPf!mqaxlk%.UHnyunkgOn?+AGbaS%&MDGeCr?CHCDwVeNbq%sOUNitUhvB/mG.k*eHPj@yRkbd-LfNNRCfUP$EzrEV!T?mYzZWjZEE/OPxGycjEh
check all 6440 t?xY%?.Y.;heq!fl;kK-Q?e&gqChhJc-xTdTm--?;DjS%I!O&Lcxxx*%XWxwYfvvMt-@C%@/vtlg&K-KsMrou.HmXIR/A$$wgaHtdlXAPBbVHLYojpojN%mr
check all 6480 $Moj+JF.e?WvGeltYKM*Rg!k%pOwrtJFCvhZkE!zhdMjUyXne/hryDlvfsAW&I@CblfzzbrxOUX!wn*mY?orTrvdo!Zh&w;b.hG?SYoTmu@wweAtQVsSDI%P
check all 6520 gxwRQBNHlFXfVzMJLzHCxTF-+YsGIbvomLB&aAFmkeqzVpAm*AK&rP?dX%EWKax%J-JfFvfwAXFos!lODEhjc$pin-yEI-y%dnPU?!gwlkWNAT&pze*Rg?ec
check all 6560 C%PJANR/&GM/pJSawS-DrAGi.FeoP/LQpiUn@AQntzPCUudOBgYW-tqs%I/*HJ?gme@hmQ-?ZIfna*qKXMHnjeCIZrLULMyqfgT@tBUouL@*GD&&%D!lf!t?
check all 6600 xI-dJ!JGsU.LLhQdweH$Da+OYDO&?oGjOKR$gDYLCF!aicKwtza;pG;KtDnVdXHAVucfGO!BEKGEFx/WJ!+?+HRxt/dVm-.kMKItur;ktvsmUpU*%pMoK-iS
check all 6640 BwZg%A/kuJcXOZc;My@+zXE;SZRj;dfTZZXetYN-jXOqKj+F%$C%.v+As&AWNT*ZA?BL+zypVXMUhxwX$y*TPIlBI;yigL?$pORgLrjeT/bJQH/rhRNXDTOd
check all 6680 JSrRT@eGR-yrUdMLGy*cyXJWRv%ji-ZGtK$nBA/mLAyRsIIdBzH%eb%uLa&Jq$KLjvZbIgzEE;Pn%oavzJJxJG$SL-%qPommE&BPX-oFdesZuW@AFB@AXrTl
check all 6720 CnOruKpDQdT!?ReDUKyhBoMfoU/-XnKgTazJCYVy./;Z/EoBwaWE.WnT;CeDsMaFQnmfIIOaWaEpD&Nw%WFB!fzX/%x@Qi;&wNgiSuN.lbrs$;!nrwQS@$aC
check all 6760 hHYUATct/wp@QO%zTMUr.!VdNuzT*Qr@$FRLpnexxSk$q-CZyzep$L@uX&hEHNBYo*oUW;i/keNkAXSbU*JCRhoECyfLESG$WcxvCREo%UneqeoKp-BkCNVZ
check all 6800 .JYZJvnDtF!C&LY!.J&bnPCAgUyLc@OZUvozAh+JYMms*@EvxBfYrkBRvo+TaoZfclmifOV@NNQpBaAi?d%zjPq.-Abb-xr@;rQp.YnAh;IUf@tLRc&gW?fj
check all 6840 oDG&+B.vBOa.?KIhgd?LZGE!Z/h*xUi$fc$BHkiWzxnrvw.mGxuKJx%w*WJCk@gaYigVik$zEBZAK@UsF+Ex&sujodpXr/&Q%a@CUdjtB;@AwEZ-lpaePsHR
check all 6880 $Qp?Uzt/U?jnrf!UWX*ENHNuM+ioTBgudSntsFfgq$myQhnvQFEuVmw/q%DeRftzyTl@aMUsW*XUsGnFgLlCc-?!BHtQC&COw&JAd&zP+IwytRjV*crxB-Uw
check all 6920 *drrNQSSAoRn/NQTNbPgIv%DOWHrguhjCvojNp-AVYeGZmE?fEvbg$d.O;yAYLONascnasmecJy%UmsrBkzhxgbVuexmTB!J/SeWZzEwD.oePnUQcCJku%LW
check all 6960 IfYwThzrbHKLixnP/y+&HWRQQS?ZSuk.ZEpdaUiddZ;nqG;TIy&yD?JjXrdE?$qyk*SKeYAyTv.DOzBkxoiZ.KXByMLpAhU+SrKAymk%GDOvDSbye%&MhCrd
check all 7000 Rdna/ZPXIf*TO.*$wyj?y+q+z$jZuLwadABfKu/zwZSeKlM/lVbeobW%Gy$Wbzbp@HPUnLI-ml?CRt$EuN/ithBmBn+YtsVZyq-MEqCKKBMf+trFILjIH+jD
check all 7040 $qMgHNWaUiz*gshUc?It-MMkD!A.XvEOCiv;k$GhUML/F*cIRHJFw;uZKRNV!eRPzu&QrWTTdAzehr&T$uuWMS&lLCQrO?Se/.PRzqhHpBnWtEuHiNkdIFJQ
check all 7080 qaFaX.UW!!AzrZkXDRsHoVp+tu.v/aB%ABI./FC$K&hv*Uf;J-nXPldWpdmDuzO.&TrngwhAym&/UgZvV?LJ;cq?RwDBcqyRfkMT-QvYkYZRxmYKoK+;AJO$
check all 7120 iP;CJRqnVW+@yoJqKZ-k?;AOLYduwwlMNELcbGpRrXcYC!Hqq-.Ii%kc%EHPMuxejyjfa$RWIXtm/?PRVJy;$&fUZV%gQlR%dYmH*QEeRMmaRuhn*;zvC+Du
check all 7160 rcGZ!y!FoBDNs+ddXn%XAMGLkIGYy*!XaTGQkgxKLosg;prXnMlAbjKbOwmnC.d;iVAKIkQWhNB&D%JLMyKeOZxWdyGJ/;diPnISv@;Tv%D+/Q?cHaSOUDpn
check all 7200 rKrYbU*ANXbO%eUqvmFf/vCoZeo&fqNlvMszhy+mMSG$oZogFUbslY/LXWkHxcowMSQrbLJE-Ydu-id$rIxNJ*B?;-PmrNsenUCUd+lqEeWPZ%cSyu/ZDPtG
check all 7240 e.GOLfTp$h$&BsSl.GT!WfNZs+r&RN/Pv-v.$;KXhD/Nd;@;..I%i@FjeuoUY-eMKM?.oNQY&zH.;WvpbzyOy?NvnrigFvCPDOmeoUfrMOl*OEuQts%?YuWW
check all 7280 !Tn?l/huParCw%xc!kfVGU-P/WUcObTS!dcvV@oDHhJlhn.V$XdXP%CnIv$ydhDZ/fUhcwInU;SYcnTzEVgtN$Kxf*EEURWsIEFgjm.vSgMG;I&MaDr%@FA!
check all 7320 T-PPdpzfVNtNi@%Ahoypj.iKkJbYEi%s%bq+L%JykXT!KZSk.qAXdd+kbcVTl+cojTVumRmBS/QKRGbtSPdvd&;SuXAK.VyU-PDcIy$DkB/%.i;;RusxHA$o
check all 7360 aBIeOCluW&zMlqlDZc@DXmwf!R?hoVsyMm*%.EqFyl-rq;ByDsLWgNtXe;bCuaFezShgY@HPrlO&SnVYriYxhqlx$g?CivZMSOFktf+PnZ&GHoN.LdQHIxd&
check all 7400 EYkjTmii/t$zPzBIe;@*CBkfgZMMrlm-vq!j+%Kr@rxJp-X-mcQB&sssZiET!xUHVWniasSZs*A*szgWdGYvr-LcJod.ykv.mGOy$RWRUxnBM!eVgwww%bnP
check all 7440 mnTiz;&gHKnavilPKILAbTk-tCDKkv+FwDQRGPY?KgbvYjERg+!EvHU!VyYn$hSswHrXj.Q/ZUuGdZQy/rCrHoxAPjbXIHRQhjCfUbPJqhfucbC/XoYNJoxo
check all 7480 C&nCNauMMHo-KqY-$@O-JarHlm%Z*.lFhnRlH?gW%KGFy%-mA?;$bAly-ZmkvIWZGEdfnlkqtmAIL.uY*n+zwbzW%NsFIYBx?I;sSFd;A-ZJgvc-SNpY?Rf-
check all 7520 atydb*jVt!QPJvyy;t$@h@z&hCnqt+l*;yJG+BQOmZgaM+;r$MMhAuFNtpbVpDv%aqfZcoc./QOgdGdQ&kXMyh-&@Puqmf&wAvI&WRpxeR-evOrrkcqXXx-h
check all 7560 .$Ewn@IqxU$c+W!*KsjWK?M%W?LQG&BEazfnIi&;Z%SQ.p@qIxBTsA.dh?Z/wyZd%XojeFJ/DzJkULG???G&EV&GIlVhHHGHagf/BWi&WPYA+fnsLDwa??;L
check all 7600 !*r;Ix&B.Uq?jgIH*qN*Pl!eX?vB@qv!E$CcP&kwbrH%%!GXnx/w-QsJjs!/@$LJ-FFBI*CgO!B+jetjP.&o?GuVI@SzEB.&PPUSMSD!AwhW-*aUifpKCxpU
check all 7640 X%Bf!cHIjV%Z+eyYV;SHTVZrHDFqaUYaerTIFQIMcbR;f&X$j-Mj-Ra+m?palToZKHEHa-s!auGFK$nqB?l%/WCtImDQpKQ!rZ$Vgpu-dpgOPUd$ZY;kre;?
check all 7680 IqTMx?s/DNgMHixpQANcjzltO%L-q+ReIc.Y?fY?tGDMH@zIjMS;o!MQBcv$gm;wkQSgReH-%y+?o?H?tL/yfgKT%VLtnPgctDhOagp$K;Eb+RqWZGAGZSMA
check all 7720 DflobxmXPqmSOf*RHTAX./pdd&zijiotx$eiZNYcKIEHUFMIp$pJKXTNKiWv/U/XmfFrtBks+swhUiaozZMuybPweP-HIt$U/Vjn@w*tMRNoLw!E?nTum!*f
check all 7760 WOjiQCjBXjG&DhSxikMmdpTicIbKXmSOpBa-%pnu.&JOdJPuf+ZcJF&maEWkOGCzMRXv&.HNWIHNt&GYDPJoK$J-hDuCgbGi&?x!YAQrYMZbxsbfJF&ZMCjG
check all 7800 @!MDFl?fXrL;oy@LDVn@QWRH/f@wO-k-M?hl;h!YENEq/PwjlR%J-ToRIpCxvqNydbQTgBDaaFn&.au$//pKXRX+pC!oztTdrbbIzYLLOUvQBQMPrU@L%NZv
check all 7840 ly!uwmb@OBf@jGL!BS$t!qhNHsHBQ*U!$Bj$qerYrTkxy/V.MPWjEwaKLQtZKnNcrXuPHxNno@he/MuaVWEjY&Mjrj%SBxCmjvJQwdZsWAVpAQLSSWv.CGWv
check all 7880 PP/i$.SOH@uXiZt!A$Ib+kEePCcLUrQKpOGftonMHF;Umgg?h+k$FfxG.+D-?leXe?TU@XswOWn;!M*i.bmowqx;&ws/Qfec.vqeXlVTauNVPyg%j.Q*mjqC
check all 7920 lyLQ-Zmkz.$ZcqI%OfDTIs!ZLOryn@lKTZfjyo-o*Z+Ir*miwarC-FWhkucP;$HUDrqPtoNuQ&GEOdVs&e-co@jBJmjVMFvS+ZjATBu;Ooq&iSMtZv!bESf%
check all 7960 n%UAl?DARtU$BSBebdkJ;Vxe/Giu?&gFAX&dJ?NqxMGKXPDt$kRvSDlffKKKa/VGKNOU@QxD$-p*XokNiPV$;&wAto$SHqjVHOO@S;%.z;pcGNvj%SLPjYW@
check all 8000 iryz!*SK!maE&CQdPS+EpcsYHMqHdXPrSVtKZn*-I?F$MhzqA&Q;XdHGRSm*PLEikkkN*k-mcHCr.qOSfTcAGLCN;gSzK!X%lxlJIAvsUS!&hHwl+IsFaks&
check all 8040 &svtefkwE?%geiQxNdS$esE?EuizZqFQN!r+oA!&-mvRZsl%MeJXm*po;M+d/.XRZfljLri+vzTUjALMwEkzHXUQcs+%dPd!p.Iw./PCMzUP%aRIG*@oHmbk
check all 8080 .Wy*hcfPnk%faZBh$%;AhL+NZbhdYAnibU$khVR&YF-R?SwasqGnlRH&&V.ZnXYwXW.DuSlWSBvJb.ws/Bu+d*sq%ggqs.mX?uYw!MSGxSgDI;&gtRF&$&!P
check all 8120 .YpR++ZZvTA!aP+;M.qWqi+F-+Zgx+$-aJnCJ/i@FFo-yDJR;OIjjjo%BMcz+swV;KQRX%Dr+EDVGnLPS$ztVLtNQKldHyng;PPZmNI*nNhLnIJtAKok+/om
check all 8160 T%@M%@nDCzHEZKdAIDozk+NaWb/iiEokTYkNXbaEqIAmQ;@oIptrRkK$JdZ;pdL$s$M/gMcW+FdLM-WEqn/N&wP?hBGXIUwWal!uEbDlfIvkrKW$%Aq&gWM?
check all 8200 ;qVQTYvnRD$kLx?Qdyqp*-UEkYF-@FeTnAh@dHQEeW&gJS.W!kteg?ps?kIwOVO;%*quwmoWNZky-HbsqS;XqlBKeGOwD-nD*eSzV%CS*sHCBtsKaNITc%?k
check all 8240 n-isJ?gH.Y.kKb&ZNLEqxT$RrnwniSIildjFrQxFnnFnlYytG+?;?kRSuv+aluoeOEx$$?AH&+dF!ad@l+Wk-tCd!L%!agrfq*Zly$yNmoWncR-aeT?IW+hX
check all 8280 P%j%KuGMbmiIB!U;oaS/%LmVPi!vlxhM/cVhq$Ad@LntDgvPTapkdgyDgyax-FNrfAnySR?AFNnCBcbdHZruLliPi/cnylYxDyUT%pI-ncQ!W$cFxLTeL.iI
check all 8320 LF!EfSKnbsbIqae&OuU.CIeXnPb+kOs$K/zDFzaAO*.s&StMWuWDLi/sE+QiKfAIeMv-gEAeiO%EAjazZ$nBNq/z%J!D?X/SL.RzU;%FGAgpLtveXBBL?lGq
check all 8360 Cr&pYAX*olHLVcwu@BPPdCpIb$%rV&pH-yJJzHGmurhUxZylrr@MheKhObnEWwKOBXLkAwgZ.kUhwV;rrrKZVZsR;KsH@QUz-pGk?gPp/l-b/dm$?eSIZpk$
check all 8400 /c&Zxwa?w%ZR;@vrEAKsOEU+YpaOnc&%ZMugRbzSylEgXFjgR&@nTfZHrApKVA$pZSx@Gk+/iDlp+yN?AiS&N/Mss!iuobe&t+OxmDkU&vyrK$o*JXIFdLj/
check all 8440 +lHUfcbaSiyo*ul@kgPyhKA-Ps;!ZXLWmSrVocdGDHCzwPOvWJBTldcN-u%wqLyl-/pPv.aAjU.yuRfstbYpi+qpI/$N/Ta&MaLxIjoSvXdv;SvsJC&sMk-A
check all 8480 /Rq?A;@Gq;pua?.gcMOiykCdoSNIbGsYeP-BXQhf.E?-@LeFhXZD.V$Pi%./Yqly$b/VY-xC
check input 0 r/Knf1sZj1/1-2z1Kw1I2p2/B2ph2*kg1Pa2;3n2z2+;t3v3h3S1j1+3a3?3f3A3p3WA$J/Kl&Gw2X2FO3H1?1K2ab3Z1N1p2-%1hY@1LzR-2@3B3E1V1Nz2J
check input 166 z1Q3C1I3C3Ic2l1qHau2Y1cA3Z;3k2Ol1d2i2Tu2ct+1w2J5l2%3l4W2P3WY1zi1O1B1CBG3Pg1Bh3V3@3K47U3K31B3K27v3K7U3K3O7z1HT3f3q3O3K19Y
check input 473 K11Y3K9q5K11M3K7Y3K11Y3K11Y3K1q1A3K15U3K7hG2k3G11k3G9O1&3G7T11;3T7z3T3R3l3w3l8D1EG60il49w3l15y3E3Y3f7s3r6?Mcx3$3%3V3-35n
check input 924 r54M3r11i3$3y3/3R3g3+3xP1sD3x7/3x40-I65X3p3X3G3W3a7*3n1P1a!3l47!n42F3n23b3U3T3V7e3R6V*3E11+3E107+3g7u15c6y1vg3O1o2i1!2k3P
check input 1531 p3o4u1v8i1v9l3k2F1%oJ1n1a3Q3e2Po1B-RwDoUPf*Jt$NIs?1c5R1c3j3Y3S1f1u3fY3Qp1ec1RY1*y1&3M*1p1C1X1t1A3&3r2E4m3ku2z%i1m2@r1.rK
check input 1710 Oi1T%3h3+3H3x3v31W3v9gz48V3-15W3t7M3t3M3*6!1V&7d3v3M15x3M22Kt43F3t31E3t3E12d2o3s7b3D3M3x3M30Kt47g3t35g3t8d2o15R3M3x3M30K
check input 2272 t31F3t35K3u3;3u3;3C8j1RU3k3U3k7j3;52Zp5%3p39.3I3V3a3*3a3X3e3rc1W4U3c55b3KV2@23r3@15r3Q3*3-3M3q3H3L3!3R1pw3Z3i3+19A3+55i3+
check input 2807 s3*3a3K3o3N3o3g3A7X1WXh1d?d1TE1@4r2G1mi2UE3Y6%3i!8w3twl3u3a1w1.3V3r3Z3M3a3c7+3X3j11B3j2yP3Q1D1W3P3B3&3f3c7@3;3@3;3z3?3$3?
check input 3046 b4R1J*3i3G23O3G43O3G23O3G7d3G3d7c9.1Qf3b3p23F3p7m3p11m3p1*1b3p3y11Q3y7Q3y3Q3y7Q3y3Q3y1b1K3y15g3y7Q3y7S3y3Q3y2qD3s1t1z3t3i
check input 3419 &3F3v3f3H3l3P3w3u3N3D3X3w4v1F@3l3Q71l3Q39C3?3C13O2P3+3j3.11r3j3c3.3BO2a3.7X11f/R+pi;BdqrpwFSANl+17Q+18pa3j3X3n7.3n7c3n11c
check input 3801 k3i3F3kJ1C3p3C3z3c3p3N3P3Q3F3BD2p3f3+3r3z3B3+uATkcrNiG/aPMK1RKet3A3x3V3j3M3X3m3P3A3X3t3x3M4Kt1.3tz1B3t19.3t7W3t3W3t3W3t8s
check input 4037 lc3x3M71x3M35u3M22o2b3/3X3t7n3f7t3s3p%2v3V7D11@ClFM;NL!F/EeUH$17O$18M$3M3w11f3w11f3w3K3M3w3R3b3Ys1g3e3*3o3n3f3Q3e3Y3v3j$
check input 4421 e3W3H3D3p3/3QiQ@$1u?ARQ1/Qgq3C3b3N3*3&3P3%3l3g3s3d3E3B3cYj1D3ji1E3G3a7r3u7M3u7r3Y3m3Y3R8x1DO3-3w31mRe;cnCt1Qe1b3X2G2?+3A
check input 4663 i2+i!5%1C4M6v3M1-Q3-pf2U1Jzv2-Z1rW+c1*1Fj1K1af1%S&O-Y&Y2z2CXLe3*3%3b3!31J3!19u47k3u15N11*3N3X6h2y3b3K3Q3N15C3N7C3N3C3N7C
check input 4981 B1Q3N11C3N7e3N11e3N11e3N1B1u3N15e3N7l@2z3@7S3@7z3@1c1?3@15z3@7S3@3$3@3S3@3z8o1v+3N119j7u3X3Z3h3E1!c3j3B3-b1K3O4w6C1p10Q3p
check input 5389 F4f2R2/1erkTX1re1q1p2M1O1L1-1x1!c!1k3u3;1bxq3u3s3X3t3V3b3o1dFV3*3k15s3k3s3k7s3k3s3$3Z3F1I1f3o7y3k3L3r3e3io2d3o7x3o7d3o1F
check input 5610 H3F3o23x3o1P11$3P7y3P7m3P7Z3P3$8L1yN3!3n48lP5E3P31E3P15X3?7A3P7%3@9T1VEeyefyuKHmByN2C!10y8bxfbxgG1zi1fjx2V3UMN1Z3&3P27;3P
check input 6009 c3d7c3d9.1xS3?3.47l3.ed33G3d3S15T3S11V3P11@10T1&U15P3+3x3n32lP69S3L3d11c10P1sb3M3.35W3.8ed33c3d19c3d11f3!3K3I3*3B3h1W1QW
check input 6535 L7H11G3H23ah26t3h27t3h11Q3B3U3y3J3a4x1Jj11O11@3C3K71;3K35;8z2!3R17VaY3$11d3$7z3YC2?a1+2XvI!b1&1*1&1J1z1f1;1k2I2x1g2ag1m2e
check input 6947 GoMmZuGH!Ad1o1d1o1%1!1y1RKe1&dT1v2eOLh3g2W3*U1L2h4R3I3-2qH3s3Pt2R1*1Rb1Y3PN1TOd1s1PZ1tv3%3.3+y2nQ2/1b2j2S3j/2.2Tp3%;2x;%
check input 7106 ;D3JQ1O4L3!3f3x3f31h-50f3-19L3V3*3o3+3G3x@1bl3a36LR41a3R15.3B3T3*3c3w3h3Y3P3R1G1p+3c36p*61Q3I3E3I3u3d3y3x3l3w1+1lj3u3k3-
check input 7602 HA9R3A35R3A7-3o3j3I3c3S3n3K3w3!1x1ij3H3I32qE29M3E27F3/3m3h3V3E3v3T3E3q1H1.N3X3v31.FV1P39V3P15%3w3f3c3o3z3q3i3s3r3SG3S3i32e
check input 8038 T13k3T27n3T11a3*7@3f3x3T3%3z3X1g1nS3m3;32Hn29l3-3h7-3E3-3n3z3i3?3K7X3v3Q3@3J1G1S+3R3i3!15Q3G3?7k3m3j3A7F3R3p3S3M3U3s3D3u
check input 8386 S3%3V3!7V3L3Pf1tZ3o3W3+3w3s7+3s11+3s3g3s7v1S1e3s
check rider 0 QmBdIfkxGfhYeR@a+%/LmMI.LAGE*agVD/e-!&fCFaXc!kdV?W-DCV%AiwA1pxFeHsykben@+cH*-PMPJOZj!kJRFdkHM.eonYHX-yuba@ZTwd;WxTFAIuYU
check rider 120 $&wHkG&hNu+flXYP;ayecFjK?SmsZHaBieNZiAbDOKj+B+Fvf$&xUvPD+RMAwLl/V?1LOjNMBiTyBTM@LGrd$G*@NyVGirvJaVdm?gh;aU1?BMey%Vmqk+ag
check rider 240 ;Bkothas;BVhCUY/l$agiGNwqks.lPfptYjqN/CMaQ+.?e?N@?E*/L-FY+SKcq.Zdx&;1d;VgzRVbqVl?KUulR$FnUdxC@SvKXswOmZAXOXdBYXJp;?LeBMh
check rider 360 ZL&akLKPbLrWCrUteY/zcMkSLM1WV*&1EyLGkhBaK$1-U&hfWnEIvZ!loEqUliTHOp/xAmqyO1lZN.FXJBPz$rU+leial/rjSfpmRLB%OPlctHg+L/UXd&Vy
check rider 480 SP%xHxCBLtul+jhaWokOw?qV%*PNJZQ.Bx1+QWhlbJx%G$cGkzqj?nMLvW.fAYNj.o?dCHGTu!ikZbDWrNYRj@h/%!e%UmBk/bMSzlgxcNE@Q.UNcFgOdOK.
check rider 600 QK$&?os-su;co-;GtgBnGmokFIRDPS.$jgSHsM?$fbdHSE!/lS1RfTrs/UVO?L$KhpgZPzPl@mfLWOo*Z$YUAUHBQWf1sndxOzG;.frSb*-yFBU1foCATvd$
check rider 720 STnFcThHRDWo?iYK@jVB.aZPgeRIERr.fx%WPXGaZ/pf&Ch+b-iljiEVfk/$GYfm;qTQK%ip+!d!.PYwLZT?KlIFZXl?@&hE*HjRsi?LnztAhXoQW?Eay.p!
check rider 840 zTDYBHDJPBcTcagb%BXRLme%vVIrXoJYJlHFLTJ1LmoTBuO1+jdLct!NIe;jfCPH!dks@A!m.1uVS*jY!dFCbfuVsRQIfztUP-Qq1$HrTlRJWa+xKY*qY%DY
check rider 960 jaE$Nom+Ebx.q%WyuK/$+OrDKX+Tsu.Dep;vHAPK+SK$Gb%M$TkUPXPsmIJZdPysESRu1l%mMl%+oZuPzdlbx-rN+E1Smq?&A&aLg&jvcy.T.?i/RN%OTEf!
check rider 1080 @kx!UZRJBU?N$i%*irjbGdS%hgK;1E!&EnAFjGCXEPodfvBQKq?BsH%HRTG.EdgZDhMICv?kVXyxFEoBxDuGkOaz&rqLh*UJ-PpZehmv$rnKSPY$-.MZRL+G
check rider 1200 bcHAPRl&wY.nYUhVhgCZKdgzFepz+O/xLKFr-T@Xg+&bsIfj-GQB/uXvYP?iGN1+*CkI!klKUvqcG.uqVUH@UT%xl*oCIkxlrpIcisIakt/y$?KPsE$%@Ixt
check rider 1320 RyrZ%sxLaf%iXYBWGZRaXeu%UgIxXuRG!XeHZ*SUv@wTYxkS&lp@HXR*WqduYKPr+&.M*FgwXE!Zi!P@Q&rCJL?s?k*uWuZ.aVR&Np$+FjAp1XwSxo/JISk1o
check rider 1441 a$TfgmxWEWF+LQu-/f$+YlSkdDzI+/JgJmaGke%rULNrdGqj@b!C.;OLPDFHkxiy@crU/uzENIU*RHl/WnQY*GzQ$VXt?-oOMxvOqkP$;?s.my*jynbWYfe+
check rider 1561 JnZo/vYA+jQtPbrGn%JfgP?oV*DHTyP!r%JC$gaW*z/KgaQ.o*z$F*C-DnzuHuFhtfQ%lqW1&HtpFqSK$bFzvR!@W*envz;P1*?iu%UNUvRqXUokQrDoITE@
check rider 1681 w!eh/yUWgnpxJ%MBhuxV/SDVRbsm;YQKNXx$awihoKot?wRWMxdWsfRXEBE/.jBr!nGnW*fg/b?N.N%vCbqMgh+F1&fYQE;sNtfwEgUx-yMUN*TnFNPbWrXj
check rider 1801 J*PwsKPu1rtMpzT;eLXAnPKcRcriwyd&Gx-RMP*/CSXCT!%CfrCOAQ.zRmzHwnysVfwh*aMChEzdjJx.Xp;UdJZVJwnBlwzM1fnLjqj;NX$@tNpdPKObwCml
check rider 1921 %vndmqLV$UYuBZD?xPENT!w.aT*UWgvA/eZvMgesK%JNudy/KbjdclyMWm;BIjvNU*vwKxvoQLsj.dWePoYXMXF+Lx&zgp.Y/@zrVHE&uPvu@&agbXHhqE%N
check rider 2041 ;IF*LGU@W&jLrvt*ktdmOh/RugUhevAGSZfSHp-kFnV/XkHLPIfrcuL-ylIRdfX?u%?F%rJk*dYAn$lVaq.APqkhBrfCO+qQ$.tBsnWCphbyaNQISV&nD.%R
check rider 2161 HgG%Lobm!L@npy$KMG%OXUhTzdNYKOdks.c*OcT&Ji/$ULi;kHWG/p+R&1$g;./lekzkT!XomWcxRiYquUh1vI&yXcfNvYtAXFw*%!NUrz;Y@l.iaWwhlbuU
check rider 2281 -!IwmBzoFvNG/veGErCU!rxhcz2.PCbE.1MBrOKujeCtfSZfyxtzuzEnmBIe?%VbRkBO@!kmPo+2k!tLN@$NZu.GbnOXpDAE/VXnOGKlZX!-vDhbt@UpHV@r
check rider 2403 l@UqAzCbEt&HSnOL+Wvap@ZE&AOqZElVKaXyRTpWUaNcSyxWKs*a$i/+!Kw%sO?ZY+E%-T+/noBTAnOsUIkI+mkD.g%wOWrpO;ifmtRMq*HWdR/DHUTIKfUt
check rider 2523 RQNtJh;NiVxHQtcCDazE/i$aK!+fyrAtuZEj.hC.gH*Bq%nf-Gd@KFAX1tq;vpsq/-B-FxMzegxstqF@yPETwlGj.%ht!;aPJQ-jzA!pxjJANMBaXUKO?jb+
check rider 2643 g.nYkG1t%;MLjmD.dOabIjcFx?YS1k+L.jKXikVU@DSqjw$xVP@efrenxpbAQhUxa.JRGrS@+Juiyf$kswOwzpMA;%HZM%HlZs/CQcI!wsmOmAXnbxiS;h-O
check rider 2763 TGm1/Kzlkq!XN1?/;Wu;ho*JFRwcVMnRaJKf/h!.lESc;PW@?FIHm;CaGKhy;/$*&p+Ma&dedPdSR!*+nL%ky&tSrI.AVZjUj.SNf$zwMUIlqF;sTWs1?RB%
check rider 2883 GsqyWreBuBhAYdJiKb*qIvrAxIYNa$L%iTBybf*vMhKeuMDfeOKkC/fxl%wCezTj$p1fpjbKOuQDLu-1;xu;YdAJW*cHMAVC%h+BXG$aezWVN%kZ!oKwR&d&
check rider 3003 H@lYbGyK@G*m!Agz/cqL-xzdZwofI/fHWTOP;Zr?A-@*XZLtyHYqX?VFtPanbscJyO!lOJesCYP+;owyGRtdQmbrn+pX.PwPOq$atc+&wEuElxdP/FB.xdrG
check rider 3123 EjC!-PZv*ntnb*o+yuI-unJSyhVQYqyzSw@HivGOVPXBu&Ixv@&%eyz&IjRMW*pcGTYjqmz1nLolpkAiXkH.qZuw&%MnwE!n1zxaQK.1pUazut1woDfRX/Rd
check rider 3243 bhULuSZa;IkmLZ+*rQRXRK@AKUEIJPbWGUx;L$M?VZrg$F$!BT$-fHgKscF-/JVNJ@.jr*BZoPNKbYMot-OTfyO+WMmcCH$qOS!%GQdck!&w.$Q+su*T!MBq
check rider 3363 Lz+@&FMlAgmtJ+gwfAMfsrga&K+g.roUuRUdaHLzmLAOeyWcAwp-+Vrx1kWhfCm!BSkhtXRCjFDGpMuAUMKTWCA?vhoTglxn$fbLNrX%ZaNWeKSz-+U;kFE!
check rider 3483 zFgYxFSdOnPx;H+JKTbOcweuJ&VBqmh$MFgD.EoiTtuLUWw;PEx*BaF+NfHbqGUanhCmEVf%Q.vbfw?$V*cTArFWyLOPr;jGIGFR&f?KmXCF$DH@CNe@GSQg
check rider 3603 buo/rJcs!Gv!@F;y&GAjpezPDm&LZR*G!vFm&bEmQ.+hznvCfjheR?WekxlqWwqsIpb/Dv/yL&x/BUewap+Pc1;a$56@$ak/acAYJWSXeg/Z&dXqVuVt!pI&
check rider 3777 pm%vBa-Fn&iQa%to!vnXieJoDjpBiDXPm;X.gNEXEFdD;/msMIKl/n.o-Ys.xhy.aR?FCmB!hE.g.Qs.AMlu1MUXe%X/Y@Ph!mUt@.u%$mB18Ulx*%wzBuD$
check rider 3913 ZcWZ.ybWLybeBJEl!b?.OUw1W!myoszDYR?d*tnxZfy/r$nUxg+DeGV?gIvEKG1c+Vp-+f;aWoPKaulierY$%Nhy-ldklQe;1I1yDNhN+rLars1XoRX%QbQD
check rider 4033 G!-LvZAV!Ziv1R*-J&QInKdtoEuE&NuZ?xaVYtnFlJxmtkh-wM*C?iIAX!;e$PSNiUKSwSnVgabomV@oyrHT+B?Xt-D@hRs?+fQ!Uh;h+WOk%RDqJiIexzCA
check rider 4153 BFtHsJzainvuh1iAGBD%!AKey/vqHf&hI%1J1cCQol;vp!uATpbxrMXtqXmf.hW/bnPOLgQqYHPWJtjuhKwakrUvScvX;xZV!pcwmY!53Sm-jkJo!XBWPA1s
check rider 4324 lWqeER-VhVPgYZ?yhBWEsE%MtgxRJOQ%*ATd$/twMPcnwT*%Tn/SnqX1ZGSP3EjFnsPX/Hs.OBzB+o;k-T$UMHhwxExCujYFX/RWXNDhmxM1qZK*1BtQNYv14y
check rider 4460 dU.f;mi1x$jMkeCJTj/gRHwBXbz.q;&m1$gANIhIzDLMDhqo%ZVrymeTm!wTumGuASM/gKqekDxL+-nYrtTY;!Wc?hCRUqXzE/WF!LZKvz!Jo?.Eo1-Wg%-T
check rider 4580 b*x@Kj%ALkd@i1AgUx;*kD-SlIVYi.nbf*EMS?p+mwMtpo.pLM;u;IlDERhC?+SJwV-zEjgvJbH;dXoWzE@l-iNIWE&R!ANpgMT%RFfslpjrzpWs.v!rtGn/
check rider 4700 iNOJ&TXrhoRwqRyhUwk&ViniEPKahPr!%CaSK?SF!V!LogMk@*wvVldp;MkExgKFahFs/hqQ@-+jfXLsOV-xTATJgSnaMcQAG?icBK$JubNb&N?KCQrbN!ua
check rider 4820 yWyCI@IDSEYenBChsgGY&$c1x$HlHuqA.-dxSTmKjUwNbaYTaV;nOjkg;R.Fr!/$JpTC&bjmXVELjlrLWAhseN*SViAjK&.kWDzitC%a*-Jw@Tb+/beHFag@
check rider 4940 ;CnORpGr@Qs!WkAobvuhJHk-deTRfFVK.zc&lsql*UGlnW!JftkstBmqoGlbMPSmYiBm!FmULle$C1qIEX$akJlTVZpvHeheEy?/cq+pKcdJgcrAlGqz/XNq
check rider 5060 $mrzngavPhE!pIsnipJvge&JBiA.n;SWBHLeKp-L1pv.cNzOch/1*aRiN?QY&JAraFhfEmIKYrFzyLtw*HJ?1kZDQdLUDdHD%nwp?w@uI+1qXu*yxe+ELX*W
check rider 5180 $XrcTncfes;hoYHYm&FuDafzxBUwimgLCzaTuIs$p?.KGe.lIljxmIs?JQElv-!X?MJNKhfyIDyMu+BKZcG$iJSh+I?%wz@l@h/H*k;o&rcT1SCY?RJ!oQTh
check rider 5300 S?.NBpAW&evEBfjC$!eDE$tdIAIsa%*?fQ!XVRB?H*zOABKcI-zuvsrJjhZCB?x*EBk1mGbN+DXWJgEmYutEryqYNMbJVsZYi+rXzL-FEgPrX%AFeIyeQ&!$
check rider 5420 KVMvomFOnmwamL@j$ESgu1o+OJeRlCwcVeaonO;FHBeAbRaboHAgKz;yM!*UHVg&EzswDcdiqUfTyk;@RNcn/bYJQTpfqWX+f-lZHcr&Guk.*MAs+qu+DQDg
check rider 5540 M!r&%/dKuOQNAPOD1K-i@bewusC1Lkdosqe;?OG+aUkdnkJF;-Z?U$yZjGMfplzpCA-N&v*yrCExBQuNaWPSRT-Hv-TyTm?bKH.tXeVArXLJ/F@$FmJnqr@w
check rider 5660 lk/OwyXksUyV-Sul/bmrJLU$wbL/.-hLtBuGhPTKtN?.@tvYajIbWJTPSzxVCrVMErvwW&rpaYm$@XjpfM;sSg%r@FOsLPqAO$d1Ndf;r%bQge1or&*sBZNM
check rider 5780 xm.Nmq-Mx&$aZwduXsl/HaBeIKtBIOfcnpok1w1N/Mo?R$oNl-sV%RANMp%MHsxveYG?kKOFaiw/1Zews;Ih1apeqlikjvgu/LB/x-ByJUTo%jKkSk&cv!nD
check rider 5900 LrG&k*iNiKPj!A+TID+BaQJMCagd$P@QlLW/L@Noi%+WMawDHYThrXp;xQKX/.RqE-d/yq/fOGNy$oI.A1/AFo@.bzRIr@RSUc/z@H@fb@BarIcsThpsgsvq
check rider 6020 %;fTjiD!bTQVIuqg;pr-oPxaKvJGyVXP+$UC*lTE!rwOXhvpKgH!d%*EDn-!@rJEbe?XfOm%BIFaWcUWU;Io;f%G?q!-;p$EVH-jmYv!U;A1fbHfaXu1chOc
check rider 6140 GNyS-TjKPF$zAQ?e+aSPnx$am;RKumdYTL!Lt$lAKNC@jDFmtBa%+;U*e&@sMEnMSL%?CSaY!ZJmcmuXz.RUAJ&;KX*./fxW!Tt&yHoDYGqziyP;H%ztBFwJ
check rider 6260 fs;g*-xyLryc.CcN*Hgj@HF-LBFeRto%rQxIbFJ@-qBOSG+GrmFP-tfNswcK$*wq%NB@Kybd-iSyf;&x/t/gXA?eKofOozyRqH!VHtmybhWlxLUxF?VhGyjk
check rider 6380 M%ixODT!cdI.*!hmuF-JxPfXNEnfVZV%LtXWZMcgDS/H;AjsjF?AeQn1AEJWFyKZ+OBsMYzVHsmgzg-hiu@MdmEjm&qw/vyB1O$gEWuS?A1jF&j;1FfgB?wL
check rider 6500 cKx&D;GiEneO-cYGDdBgj.tEDEX1&cMjzx.Txup%BTo!AQ1SkMjOnf?TYkl$yR%ongAx1dBOpjevm&zct+HjkenQReqgoqb1KMHUrZkwKt;ik!%oPSKjEkmt
check rider 6620 NDcBQ*%QVXtLR!YjZ;FzoGbB@KBg&.-iR;&rR%QcB-;ng*bhMtCMVvM$cS;akVn/DGHLbI?EMqL.hd+GwsK&!rdELCw&hUE.&KryP@!bBiE!K!adVoEnsFJm
check rider 6740 CBWp@q%WrHj.SRznTfPY;!rxPbPNqPWcT/XAk;D&FPGqn+QUO@AJvw%+M/ADtQMhKOq*lvJFtc@tc/aQpKXvyTCw@;H;gZwPD+Wga1Ng@U&LenmIeg;JT$cA
check rider 6860 OrFgZxlNgagF!h!ajn-&-tGwiDBXd+V!yYFA$xjeoYWt-u$1-VjrvaBcH*xfxzAraPpPxPiX*n1Iwz%uIumstY+vQLy*?Tmyk*AuzY.fe*/x+chRyKZNfrSJ
check rider 6980 TVTzjDgOE?NIEe1Dm/vCRhsR.rWGeS%qvraUveBWJ1ImXYeAhUJT-FJt-GvxQ;-Y!D1VMJu+KeUYGeI@Gu+u1zaUpGxtSXJ1sdLJWUC1jr%Vo?X$TGzmndUE
check rider 7100 vT;dJjec/CicKeQhZeFGvoHMQO$z$bDMGXBi+BjhlLfemzvS!zn-1&1VGmcI@-YPXnFoUugk*IW/rVO.VpiXpd.ZD%oVM%o/xqo&wrxsCLW.APtzGfjZtyHe
check rider 7220 FXYE!mO@%YO@LodWKwtJIeAaqkHEOUsAJmsklUmgHKO%jCfXnIThVJhR&hSpMpudOIYNUQH*/h$ixDYKcZau&yeAq!?rmsc@SgZkfokXnDXGSQmE.mt@SBcQ
check rider 7340 eXmYPgyHYLYUeHX/J;Kj.O;kMTGvRVFpFRTlZ/SauHLeCSqQD!A/1WlXbWiSz!HpftiKW*wFx?;DqNZWsQ/OI&+pthkRH%KxYfb;oYTp/$zcOPiIYjqaVFpm
check rider 7460 cKmKpTV+;d;lNv@nqenIej%TGdpaW;rolJSsvs$NkTK/G.JORsgvMaWKItMOLfqfrjtae+Umr&hZKnLetCkzSKOilmP+iBZ;hxEkC1NwYlNgV!fE$NdeCU.n
check rider 7580 mwrtAzrvGIpa/NDPk.+%.qpG*.QDghNENrWY*lG/Z1JwXUb-CXFMCsRe?gHjNGPw@V1k@C%ytx-IZnoW-J+&ZguGMBrR@ew.ibG!C%*msUSsTAsvGMrQYD&D
check rider 7700 $pvtvtv/%DhqWTvB%&VJLYTtOnCty$ljC@yIuGb.m+wtSEO@uZ&*?HS;rSt?Oj1wDuRS&WVdxtHS*o*VAPr/CeSQ!ymHzBG+*RzEkujfWASeHCxW@ft/@-%O
check rider 7820 d*?qMDyOz%hqaF%cQ&/DqT%HFqIM%Z1qk%phx/bOMAk;qbxocSNUnYt&QXS+lWgMypPVK!xuts*NQxYwZncJlL1KBuUNtLH.mW@YnFltAivr-&kK1SE?LlBV
check rider 7940 KDyhf*EoAeBcCb@+MyOFde$/RVDgN?wz@-xYlFUcKqsQp.1KfunYag-!.jvEh@GSHr@Pbr!NQon/csx;LSwczDd;Vi%McPAZ.@anAjSexkGb&YhTgWgXZ*um
check rider 8060 !rlStG?zjBp@zCfatcyQn1ahIq&m@&;lTR!hbzOzbjmnJRDnwXUB1A$kgwM!uvpJryamONxowl@*ZwIUXdzC%TCodATQk/skDQVgMTcJheBIMNcpR/;$H&ji
check rider 8180 Mm/*;Ord/I/.C/XJHhBicrvqbPvIm!osKUrEPV%lk!uW/U$vDOiJvQ&kWav.&PTNf!BLMeVAbru+kbNW+yfZcHFkFjfSAu?-VR*gPkPpLVKCPTkDkOvEqZht
check rider 8300 PtWuDahNZ@itHuGA;NXiDL/U*Zt1hBbtfh*nrDL%JPECzhtdSBJA/P1O.!qa-Y%KpFSmIzTrdiWo+?*gdhQdaWTl+LNsR$wuMdtRtxNuJcNTA-vmkFA$NjAc
check rider 8420 Dg$uQlLAuLQimf*ODx.fH?rxIj@xp%/@kwp?@Rt%$v1ioD*HSqDNugoH&*$1KCfDAC&kK.GZv*!JFu?gc.EX
check timing 0 bZx.YJIdFj.ht!55gIthoBrKfPkI56@.d1v?MG$K&JE38O@mMSAQOgcgtZfQCK&sxGFvQl.E-mUdF-!NHToHYMA!NrJO-$nzgnBd*hQ;d;Z+g@xt!dJfmHIQ
check timing 263 !VKdO.L*!Lf158BD@%Ivyw%sAb%55yNuAFA!RBCfAL55XqpWvB-GKgcLZ20DEuDUWhP;+N%unB/yieL*oz-!y;FGgc@QP;&?XL.MskSEfP!qiBdN?-o/GpEO
check timing 662 -$g/se&PGXR;DUk*w!geXoeMc*N1EYN;.yG7i61yhyxET.y$@gau/vx;PNcNwjfH;QTyWsRjbOPYQfY/PDmLryl+h!zd$tUG+PoU/d+yru+RmeSa.Y*QXful
check timing 847 $zw*i%JbZnBEtDK8$52EZDZSYd@fJf@v/S?uKCoeR*pPpNzAqxs&xv*uBQFzeityYCOgh$Whe@rAnOkfM&?$bBjYVbtKXghOzS;M*X%rPrTEfIYxyKT7m57+
check timing 1085 CJ/zgvu%WmcS-FU$iGmre!W1hIh&YWF$F%Ov$GWGHqFEIvZzjxr;Mb-tOTfeMXEB;TYmlgjK!-ApXv$uwb&UZTjRLvdbFWJ7?52Z-q%q-$?EAluWEq+ULNt!
check timing 1261 INDbL&UPDL*%eQNrnkzKAz$tqOu;AqXaP/DN1kstUkPxYFDJ;z.S+mzfvrskMdaDY@KE?wuaiO8y165VFRVEcq-XAZFV55@NCH/MdHmpah21gG;fy/E1KUyf
check timing 1622 TyCRq+aO&uZbNBn;fQtZE-FicYEKCazWTHLq.oKJ&!gytxcjMWmfid@ptTHkOoUM&gs!HiTirC@Q*iAl+laW7R66kcbypcGwQ.PDdhYui?FBIdgFTO.c1BQN
check timing 1812 ISWkZkX1zu&Gy1q+YyJHa;ct;iEX@/1&vt?+&THNgI1sADkagPI%TK%rHq1+.Egq7O59!W1wIBGfzIUtw!SCqYXiu+Ti/JIziCYwXxH%jMECi!V;TcEtbHsV
check timing 1995 T;S@xZV/yOjFKkJ%C1&S.K-K?gZ1Tr$iDAQT;atrtTHG8e59uxcgF1gaymAo;P&mXhmgCsFmUpquE@ka-!xD1rBqkFVaDuerKSIn*wqphdz+osD/?a&yM1@y
check timing 2179 CX!EL1fDM%usDS;$TGmbmC!M8O59MyDTiRKlglc1asu&kpc!kWNZFH.g*CyTnYuwI@kLvGxcDUh1QmqiOt-n1f$ErsGuon@%ZDZu-SlgmAerm!PXTpKJNEFW
check timing 2363 RjlT8g77CSA1XS$taR-ed/%LIJVqliytGVx@uB$?Al%oOj-eJPJGq@vFYvJI%i;h;PHevw*FRU.PFvN+BOexiRmFK$epY*v68ZzLfu*.mvpHFf-QJ+p!B+o+
check timing 2631 kzxvVQ&nyY!%Srlv1B.MwiwP%Uqla;q1BTcOV%b@kDwaZEn-bd+qv?nx*JMcX/Jp154z*HPkMRL/Ne*/55kgcsIXWZP-h$G47KoahJcSBgoumbRx/vGORoHQ
check timing 3000 I@&UyBW?Si*t&PR?A.v/c&Z@!Lhm?QbgTambT!zMiKhui;PIAPFVAC148.?!VJajOXlgLc55DXK;YZ&tWYfbR55N1PzeN$HfA1PO47hSDLEPxtW/MGblFakP
check timing 3416 ZplxnqytGo&GKreuwXSCprQkQBVBDbyldWDW-LFt1.$xjpDCTehySNZVWsa148vXMYnMZ.-c+J*55u56JWI/LAVNsWbC/54c-fZI1ouH.Y%F55j18HpdaWID
check timing 3909 X@$Zge45RomE;eN;S$z.GwhGc*-fpiXikCR.LHT1fgzRvYcFswxT?g.?Z@jB/.pkL$E!+?n?yLkNpFrSsfQo&*149N?zFPq+U!jGts55e53lyjAvdQheIoFk
check timing 4376 lXdX$lqhRO%Nx55;14G;@-OkB?BA1Of45@eOKg*d&fruR%oSqkgYA&DwTuTh*E.wYe/;Tp%wJxN1+xb.Wlr?dGqBZOR;CrJ*jhuQRaZKJMqsjqG46m-snq.A
check timing 4648 O$T;&KLeOoZF$XDQzxR-AmNFgjLSv*HbqvBDebdua%at+zAycHOyE1gcS+mx?dTYQ&MoZ;CXEA&YRvFGceDkhSJiI7T169LYi.@saV/HFtH55Gq+elabENoV
check timing 4993 R*55SxoiUJHefRn;S20Y;PH1pn?%h!x*oCMsBikGRMncM$HqQBWZVXJUyp.vgau?zrRhvLrypPGhB%vsP?wCOPtlszJuP&CgcscmvSkYIwZv?pYepHS7q150N
check timing 5338 kQSCB%1.Wue$55SAoNrLxiTEcoT22hNpuwQqKthL&EnXvUkMy&+J*N%Qja1KsJM?It?QaWxqcCng?UZqbn/@vXfMa;tIYue&sbcaM.CPDqCSrzwNeZ$ukipo
check timing 5531 hBOT!5IQ?Dkafx*IsDEY19;WVZ$LFZVZVdps;SmIawktxhG;.iUcGV*v&catSA&ZgvEQ?DbG&DxNWA?hYUE&dbTe.txXpKBENUV+bj$b!ipxvOvn/+fzoc45M
check timing 5773 BxEDSCSIbNrGtz+OZUhLokEogFXZEBuwo;$Scs$rde?qd!h/dg*wd%HVyPELJqsRW@%J%qX1vlydqavPz+mE*u?d1OAcY$nD7@57Zf+T%GH@nM+iGVcfumTd
check timing 5954 OUvodtnGHNPDisGMbBpqi-DvHwOI!1BLIjfGAdVi@OqfnhP@o;$lSWHtlFqwSR.hNOtm$XvwHKBp7J61&LgH?XOogU+waS1.yuH-1?o!J%Fn*-EpjaTnrta@
check timing 6139 poqHt*w?w%klSZ?Q@L@1bq?gVSY@PnzpJWAq1vDr.cvROjC*lfqi&qbh8o61cfWGxyVP/c1.VMdomfPfJhQhKQw/sdYOeCKnKXe?;iRpfE.+l*QO/S%.FtxC
check timing 6325 %$fEI*Lb@nTmXC@+fwEgkD$AiSdifs!YCxPl8D57$ExbF*wlNaq+a;MIhZGdiRpCw$%P/fO?DKWDm.t;ZxpMeH?eGzs+2Xvy$t;jXuTR-eIkhW+EoYAS%Ty@
check timing 6508 -STu!JqHKZlQAUc7o52-orhGz?Gkl%i;IMZxLAHajRumT+pgXM1uIx+zK-dUB&MfJOewLuiAF!x/Sc1v$DjYPfUBxwU/kPCE/O;MnzBN@FEYXHiCT@/7L155q
check timing 6843 mzYCvhZQcTmi55xgIw1zbSbXNuE55jNGgOiEP/FtE.20aK*lWgj1I.@Lnan/VlRHY@ya$HsMc1rq*zjoY*l;DJmC?jaxPMiP*eM%OtxI%QYkSKIy%k1;.Y?O
check timing 7088 PJINeDvtyNHGS%.G.zi7@52CsQAt$?kLeamGFBzgc@JwmCtGdZWdSdaQZJKLB.SpCt%Lu&caWBL.Pw1D&jZgkOk.TONLI-!OWlZgjEApFbzH@AtEh!y+byI7a
check timing 7312 En!TCMbwFcdh&Q;/.ZmU+1knhNExO$K@Kh-!hgtIFzW;UJj.TOvVIntaDGeaUEgQK/qA%QBw*OU;D*KcRuRfvrZjX@lyxkr-7l41abqRPdG1ZvhXZ&cUFoED
check timing 7477 ;EXVidM!@Bo&JpUrY$QTrRF%Jl?Xgea-KJfVkPWl/kSt-!JM+fpfbc?xRt&kPEPewZfUuGiA-IW?7F41LzC;uSCWHO1ajgIXFv;hfU1pNVo1-UfuAGsG;Cb@
check timing 7642 LE/VBqJ?pqf*XaXfnha&hUTYQ&qW!IvhjHTO$B;bHf+%&WRuzfRfpwfS7d41LQ.IFLShm&J.Gn$W@WRULo-S&cJPiF*.a+jbfl-sw+Id*EneYbGIZzs/1cXO
check timing 7807 jTsPfGB@tCuYf!SdRHPX1ksGLPK;A;b*!qk!7G41EKEwG?ayQeBm&epr/Wx1yprLkM.?&vqKXYgWqAfZUp1AuqjJDzOoT@+QFIp$LG$doPsi@IQ*WGHUeEAr
check timing 7972 vCNfUL?j*RvhywDl7m41pJZ;dReqYIdT/pkKN*S1cAID-ePsRvFehEKSHKhLGbMl&BQ!yCdHv?DxjmlrnS*M@wTvHR%MQlKaz@HhOcoMGu-1zTWSw%GE7T41R
check timing 8183 USIxj;VMO@oE/NxBzVBrlc1;$DvI+gd%@RjWx%r/VyXRKn1-*rtKAWfCjkGIReSHAM@1/UH*PcJ-O%&Hoz+GR;J?f@+l%P@7E131HN&SyPxJlcP%K55bRhAU
check timing 8490 nWI*SNn@
check grabber 0 A51X-1x&cLP?ylplBiF&VuN1R-sK@KhMZaP&V%h;1u&FsTpH*cL$dg%zjJYi;BUo1/%H/SIPybk1I1SIJIseo?rA1XpVMGSVt@-!egJvy&lyO*XZJaNzeJbc
check grabber 169 +LztkZuEd.1Aenj?.+HulqN.csbHoBLkn@Di&Y!IpM$fRjoPhRAiQB1Kw;wKhJVzIpA/IjO%pRzl*!BXQ@.u&wLPavINMl-A1308Fxvg/HSPX1H$PKPG$HBT
check grabber 1594 J;/y.;gfhbuXKTSxMQLyW;iEL&IBIrl1POz?@MSF&Zv$SQOlTS1JFw/d?JtpeFpF.ABPASUxehxzbU.*.UpOFZLOJAuqOJ1@E$@cRO+YqPDzo@A1199QLqCS
check grabber 2909 mCmR;uKpV;PJzvPvt!g1V?ZmXpodxC!dEl-Kwn*%U$?ace%wjuWrt?FIZaFM/1qFnNdAMZXhHAkD$tHKcQmCoBFde$@GUYBHm-Uug*bCPCK/pCHzL+$1B?vz
check grabber 3029 RQ.zyuP$Y@R/+VIKETieD;lXHjyMu+RlrhBzaUSmDVA$.aJaMGXaIl*MOPAsvd&I*ifG+Iv$Ta%fHR$SJXgwxLBHC*&uV@reLmn/HMR;qL-NPF+EpmUYLmcK
check grabber 3149 yKRM?hAgGgbczCQho?UJcnQo$DODtboOSBPmEAsiqEcKqNjuDQP1U/FG!Q!kVFVQLBvqX?ixdryeMBvmwnha&KTMUFe-whKaV?%cUGBy@uQO$c@IuShc/zh;
check grabber 3269 TK&vW$jOoGCp.gb!N.HkZPEKOW*OnSAch1X-jeW@Vzk/YnzPp$inpAxXGELeRQJWqMligvc-$s.wTh%iBHN1gTeveGeyT1CfPrYTfwsPa/KEYjW$?+whkC%.
check grabber 3389 oqK+Aj;GDMXwQSp&lqg1fBQmWAX/g!%nUeSwP;%JFS*YTkNnLs$jsBhJfHXE+USkDAlgQEtfSWL1mBipdJ!SO$Hcwej@DxPwpeYDbtEFtjWS+dmXw;%fxjFq
check grabber 3509 @+zywMzDueWOgo&@KJskONOUrF%dZHEaj*?SJI+l/gGclt;HLuzJabpIRfGTfZtVe$Q@uEc+DIwAfGQp1.xsbIv$TsKAoSHNytiONO-?ahUMUAVzwBx+NocY
check grabber 3629 vFRG%FVR1!dR@baLsl%tKwMfHAtyk%onGv?n&iIyLBAU%1grWjSAVu*ymIvYucYunjq/C/dnXhePAguw-d17A171I1mIW!MRr&eVIX!WoT-Agnp/%su&vLQw
check grabber 3932 a+fa+vszJIo*Bv;cyrlFbW?abeslAL$HXAKCg&TZi&%RznY&.kYkMel/dLVu.X*!@ndTt.R*Y?eVWLc@&B@HVX.CyZI$l-+hsTzhm@Kt*umOc*OWPz*ZKb?Z
check grabber 4052 IsipjlDG-?*v%SvHM+$;KwP?J!Pc/&fGuWko-mJrInUgujBFD%aGyvRHrFhxYrCj;$Zb!-lr?keNFDtAIZi/uc%EDLAnFYVP%tbLSwHvYfaYId;rsWkfn*S+
check grabber 4172 mrfx!U%rdLF@Jp.txHAz!1Gs1YozE/nZlRtPi@M!R!-LbivGIv@S@u/wgG%beGJoA.mLyx-MsldYxIvuIRbC*ktxa-N&R!@TxjUf17A167U1zjpgHDNlw%zZ
check grabber 4471 Ln%QFTLv!kwTg?Zh.n-bS;%G@q%*+Mb+uc+K!cV%ZYT;&Mp!tZvtcWgMj!v*;o-;SnkfngFe-Z&I!Pf?.dJd;izsTbYIqbIR!zp&dV&vkTP*h-%QroRFQWFo
check grabber 4591 ntRerCuF/QTGi!nlxCXywh/WRSjuwor%LMm+K+XNsL@gv?jd?BE1r+wzd?YCdGisngNXTFS?YgYDsMd+;RrNaLefzNOp;YOYluxVKC.hfTsgaLtvGxzL+Pcd
check grabber 4711 jB&@fx$EFH@P+r%FDQHGWI+hA691oqNON?eiS!p$u$&E$f?lcEGDd!Sac@nCKoFb$v+E$1sRBX?dQqDGg+.TLZ%&-PGMqig$ws-S+i/E!YaOoV-RyTc?nBCt
check grabber 5519 Tt$vF/PNS@VuFlJuxHUKyBgPuOWO!vYd@hMj+Mgx$/;.gSwx@pMhKaYeScrLHmEJpskwBmoxGv.sDoJ+twiZ!d&Y%cb@o&EwLYbq%.bfKfTXxtgayCBm%lU$
check grabber 5639 XzieNSgJ.vrHz+@wny-eKciQ.QhEcOEyzxc?axfjMmtTxSKpLvA?IvI+K*pDWXla$L*qc-DG%cYs$tDQ%GA1@s.eWzLapCWOXm/@CKTplxcx&pQg/LZ/SC@-
check grabber 5759 PO?Y/A!OkeUFxYsBzFmBFTwk-AIhwnodhIwAzL+IdxANsUPcHTGByZU*arW?LF;1qxwim?a+PZKg$mdqxwjtZM1%UCw/izdO.qsPBDmqxejE1G@CpJAMe/pT
check grabber 5879 X&hz*/IfB$bXygRidGIRjKoHCaGOLkzPsVp.Qbjiw$PSjxA1014&dVo%mev&feOutcyHOubCP%tpgwmxi@j+kBuKB1!cal*kA*C+L-sWVcBue1Hyp$tcKu$b
check grabber 7009 %Ck@Sqtc&Qyo;Lq@TD@hVuogflL.znBuTepBLpKUX;jhfw2zemdo!fqO1mzF%IkxJXQ/Vl@tkfCgzMcOTsHpVG-&;L!i%*bA
check race 0 cr67c67s67y67l158s67M67h67P67o165Y155F160K155A124C40c67r67z34O32m825h154s99@54q67M67v30C36/148!67b67k67-67/148K67B123x67e
check race 3969 x67W149f67V120y67$81&67V149$169s67Z67V67G67J150d67q67l67L23b43e37*67a160&160-492/155%138.16t67@67-67J67w36&1265;67y17R
check mover:0 0 F309K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK44A43EF
check mover:1 0 F309K88GH914A88EF
check mover:2 0 F1757K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GCA57EF
check mover:3 0 F1757K58GH420A58EF
check mover:4 0 F1757K58GH600A58EF
check mover:5 0 F1757K58GH780A58EF
check mover:6 0 F1757K58GH960A58EF
check mover:7 0 F3759K88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88G
check mover:7 6370 C88GK26A25EF
check mover:8 0 F3759K88GH2636A88EF
check mover:9 0 F4318K66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC44A21EF
check mover:10 0 F4318K88GH1246A88EF
check mover:11 0 F4769K47GC47GK47GC47GK47GC47GK47GC47GK45A44EF
check mover:12 0 F4769K88GH347A88EF
check mover:13 0 F6052K81GC81GK81GC81GK81GC81GK81GC29A51EF
check mover:14 0 F6052K43GH565A43EF
check mover:15 0 F6052K43GH565A43EF
check mover:16 0 F7154K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK
check mover:17 0 F7154K58GH418A58EF
check mover:18 0 F7154K58GH583A58EF
check mover:19 0 F7154K58GH748A58EF
check mover:20 0 F7154K58GH913A58EF
check mover:21 0 F7154K58GH1078A58EF
check mover:22 0 F7154K58GH1243A
check mover:23 0 F7154K58GH
check mover:24 0 F7154K58GH
check mover:25 0 F6052K238GH
check trigger:0 0 u308S44D%vUl?lbxcsfIuMgNWeyFDCPcpbKpR%MZd+EGmNDNlze&G*xD.*hgq./ZWSwJAm%mxlvWQ?1uCZxq-ILrI+iVMutipHzgAGBmCyt/+1&cLCTEi!qC
check trigger:0 467 fie?%G$?m;Ow;IDnlP+f*n-+MENbniS@FPWdy-LtSrpJK&S$aA.axXsIVFGyUjb;I;alGqamVohNWwMe.;foCry&1X!cy+HXBJGBmUeGvzIpuXC*W$YwouUz
check trigger:0 587 HEIdrKZ+K%m.tYn@LB%nk?i+&-tuRqxnaFhKSULaIj-*QmX/sLQvbnkS!@U$CS$!u/BbszeAhN1+.@aP/S-avqfG!qT.gt?IEXcpNDMxKGajCdgvSgsu?/+;
check trigger:0 707 DO;pfplVFbu.FibvCeLSNjYsObWn*ktko-vU!PGU$@KAJt!u?D;qrQ-au*kfe;SQIs+LHJQSOmUiV-DeSfBGvRzVRCle.eQqXWOTrZhm&CPM!&QNmC*SWvUD
check trigger:0 827 $R1Q@LmKtyYls?t?wz;P?SnZR+lQArJRhiqylBaC$Me!@RQ/abTlcQHu?jL&ifIEIRPiNtn!oFc.G%kGnadIfEXVHmAO*uTmr&Igdg*uFGYHw?!X.Ebi/Da?
check trigger:0 947 ma%Z;WDzFKngYz$FUwF*ZtGUdnYCExoABojuSkgedp@ej*uE!fghRSxO-ZsxbpO+h?vG!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*
check trigger:0 1067 xboP/inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQB$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lT
check trigger:0 1187 RyogOdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1prTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXR
check trigger:0 1307 CeonWRcu
check trigger:1 0 $308w44j&y/hPy/t@*&u-ILVYqg+%rmjUZ1+JAfHMC@Y*uW%PH-%@pvtjROwAcCRQahL1!Vzl+IGKGA+*EBX$puMf$tYtCVQnxCNLq.PlzhUg/R$WtUOK1&i
check trigger:1 467 yGW?XGr$rBs.f.V%w*vh1v@vX-Z-Mv;wf-V+Z%b1AhmD!RhucbOw!AlE$Td*pkFWOReP*gdAC$PzTCHlDp1Ga/*rD$-rWU.gemniW*-I$F*ngx%eDZ@bh$wQ
check trigger:1 587 @mzmL-yEJcXQ@-b.c&-Fs1LkKYn;hNYgq%HPQh.jcKIKpAhwj&tT-LirILqXb-psah.Hm%Jiv%xjifHvsmatcsCt/*cdYVUQTNB.p/%Ew-kz$veF/rXrCrkL
check trigger:1 707 hBV/WA/IRmxDtzHmkmrB%SIGQvGWNncHPGpk-p*a-GSK*FcNr?eau;nJQFBJX$+xmDkTVGPisyLofyn$uH@cLMEr/&M1FGm$jfw!S&zpQfjc?HZ?LibQI%-A
check trigger:1 827 h1cKuPW%Cq@xV*+Jyu-NoSoM*tyMwpD$zbRkfIMOih;ms$Xi@xYLGMSAMxepbeb&s.qV/1T-xMxkNQePpodKdT!J%Nm*PnmX%fINFjAEKmXOTj&GNXN$SJUt
check trigger:1 948 ECO&$gqMwRGlyf.*?Ji.brGEGgxl-k1D&/BqVYReTC.m$Z?THDt.d?GIaEWZTSB*tkeUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n
check trigger:1 1068 .nAtraOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U
check trigger:1 1188 -+etkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$k
check trigger:1 1308 rVTCyq$
check trigger:2 0 f1756b30ClFMJSDjBZlnR?bYETt?/Wj$vl&zZHjamxzdoa1S/jyHCWOpN&olfjARywswSqfLf!dboD+&HV;szLBJuzQoGfxt!vMiQCi%FmvjDuDmBrbqQOYG
check trigger:2 1900 b%dySlsNekCxqZdhipf1GEy-s?jEG;i$gD!WKOUcUAp?CRvuB.BzFcYdX+%.QCwt/e+.Hju!WlHoj?qQRQia-.jnJzAi1oskng/jDBNwPkFlxfNEY-VLrmxV
check trigger:2 2020 xGx@j%zA?aWs%BKc&QSGvUAC-ckRm;QIdeIcw.wtTfLmoC%$ZJtTSo&oF-$nlO?b$hISGbv&uiLsoVorPWhnOWCubRGh-Abiox?Q?o@aKvk@Vjid.AQrLTmY
check trigger:2 2140 KG?r;?&-ZLljnbvqYowAMiZU+I-NIFbk@m*!.XnMfoAtPCB2L!YR&MRMTzm!sAoKga$vmS?nhfHYxU%gwHTq$&b+E1vlH@k$Ww&da%TrqKx?2zTwmE*lDEB*
check trigger:2 2262 xK%TxKmoREmUkcU!scbcbuzi@iCPM.iadSVSdQtQmyUbjmXDwmjRuL&$qZT$&IaGpLen%yZNH%bG/nzxLHp-V-@dnH.gvct.@kqAQEqy&*!ocUwXtGxTwfGr
check trigger:2 2382 ERpFibYA/jbrJOLQikq/oQbzShZG*@dVKmy@Ooqr1ISs$JxyeA@?T&?Xnk+@fD!Vv&yN/*wglaz?Ons+hODWRCo+J&U+lpsOQB&b?QhW%YHsRsbXk-AohRWS
check trigger:2 2502 vpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqzySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqO
check trigger:2 2622 rEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hf
check trigger:2 2742 OftAg/TY?p*hF1&IHknKfxuvbdxFA&axOhOpf
check trigger:3 0 k1756-30sVUMDm/TOqO*SbvlKRINWfDRr@xbfidsZkdx*YzUVP$pq$tP*PJ-SmRxTfyPx&Fs-*JMI+JWjp/N@NhGOg%rXNF$RD%p$aOqykIln$A&rivtGamE
check trigger:3 1900 pzA!dWkjVo+ETvBVEZWqjBZPk@qG!@krjM&xjRc.KCKqZx/rYMco+ouSKYEysW+Qj/zSi1X.S/*aq&MS!ET+e+nZvXYS*zE1qfT@MzUZLJr$BPp+;XPdF/.I
check trigger:3 2020 TGJHnGhacyg?IqfhPpSLXMyEuoBC1e%su.ceFi@R.HCTWupd!a?h@Eyj/-dvd-xJDOKmD-Hia%de$XJHe%PX!X@H!dPzSHXiMyp+-$IXCNQT!iKd@KNc%WCZ
check trigger:3 2140 ghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:4 0 w1756N30;h;An?ApfYQdZnfdqO!F?vXa-UYqH-/xt$gu1Z1Jjxj;QdZv!-zLlR$yN-FuJo*B.x&?$OHnC?CWCR+/hgHlCaYvntwR;KJCNduiLnQnwJAW1JF+
check trigger:4 1900 hqVhpGqI/IKb*trNcfcoHxc.GyBSeBi$ZKiU!D?C!lNScqFzuU-yFTC-U1NbNb%+VtOj&ED%vWxcUPkRL;fF?O.sm?SRASZcs-PGNI%rShtxUoqLrfLlJUBu
check trigger:4 2020 KqDMGF/RVcQ&bjtWTA-ms/gYszM%Z%AEyZDSMIkU1?Ue*YcY?!AnGIwTfbqW-xFrX;ANpgpIenb/*VDi@MjEM@Wcg.qTUefRp&zEVztu*dKCSz%Evy$BU*v+
check trigger:4 2140 uzspEJWELYQ!ixQ;m-aXwh?LahX?rz@%ziGfZoNFQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNyu*j$EOL/xFjPYCxA@M$Pc*cRf&DcK
check trigger:4 2260 hTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ
check trigger:4 2380 .Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:5 0 L1756-30FqSkEWSFnWhwAkPzu-IvV?-Egy+mgRmHAN!Ze*W!lJ@VZN&L1mVXLdzIxXipz1lrYe@?PalTh1QyrV.PJuZauH*;yFgB/W*+UuSdGKu.XEBZKfvA
check trigger:5 1900 fDHCUapWaAlIQ.LCrJRerWuCt?SJVNFivh;1sgDl1T.!@iv@re1ciquBCoBkipyksVzM+T;JO/.OhFTP@ECFrtPC.OGgYVMAEbcBrA1PUgR.HjXT&gfAFP/q
check trigger:5 2020 &j*MASXfScoVxIped@dyewxrlG%CK?TZQR!cy;nHkQjLCSGltDbqbtuN*jQS&JeG+xPEsE!Y+UuryHyxS&?!NYmblyOQ-QDT@$AWU%H%DbibXolP$eNb&wxY
check trigger:5 2140 miaNc@!vz;MIUucx!+j!eTpvSgxR-&1NbGZiCMRsjLixLyrUqBohfMi%Hrh?gZx&cjFi-m/IPdHSdgMBMeaR/uFchLeyKXnTDp*oNKTSwUxRe&W@E!bLfkRc
check trigger:5 2260 WMT/imJACUnfdbObTKEp1&knctU1lDuLq+mcH%WY$SrMt$SmCnDuN+!OdxMjNglqFBN*AnYAph1u$hrPX%FhYWfOI$/qmDuctWbBkLmMy-uvQKICY;f.Fiv?
check trigger:5 2380 mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Y
check trigger:5 2500 ti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:6 0 b1756I30.Gu/lNLFp*eHmcBsPWqxROVYaXky*S&nTKtwcfMVZxw.%JGshbU-w-bzl/j&?nbtFIL%EH&RjL-US&zmr-fA%eB?G/RlvPRe.1qukzfU@Q+ormbZ
check trigger:6 1900 dNSDiMGVFnwieGuf+N@Bwedr?ERnuYikWd$&-h-pFJ-r+OtWnhabvSKEQ&Wwglv-DcENwfEsJj/bEVrNqeIs%oOPRuGxBm-va;uRqPhc;zY1XbVy1HtnOahI
check trigger:6 2020 e+Bc?*$kfPhVLToAMt/iIlE?U+qr/iH1lWCJtPNpjp@&SzjnNujLr$rVxwd&tM+yPMZ*+&pO@jAf$-&T@f.jV@Qa%gV$GBhEGEBcxE?j.!;1i$w;CQJmwuTq
check trigger:6 2140 aohbKlrALnzp*J.k?;vrH1z.zbY!zPFa&ySABX;&QkNfO+EcTDnbpD;%mCRTeh+SB/tmsFKQNqh1RLCtzr%?cj1;-c/o$!Z+zOSu-fNbK;gv1yowrIPY;QoJ
check trigger:6 2260 *ue1*uVcuR$aMpi@nTW&aFM@JP+hJxgu!xHts$C/z.ltjE1iJ/pyn!.ViSUc!u/R;OhlzJ%sQ$wqBjydjtUHr1hCIFa%zXHwmBfJ;IRBKDf&XC&TX*Y;dcfh
check trigger:6 2380 *REW-JID&X$bIAobe.Tthctnti?ishaS/Qhe$+KXLmytrBhkyOJDRdQZv/BE?-CMSRdxTx!sHPN1*igT%xLTkqEuyxFfboM$iyl$qt.meP+huCFe?Q!yWLio
check trigger:6 2500 /*Tp+rqWx%hx?CbIkyuI?ajR@1gMsk?P+ylNhRTYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;C
check trigger:6 2620 TRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhY
check trigger:6 2740 uTehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:7 0 c3758%86J?Z*CFEirgCSWmeOImSq+DE1ifpqrWIGFvlVDh%Eey1Yrwj!?jDoV%*HgpJxSfLsL+Ec;VnCiATXB1b%?gfKkxESuI+JXPv?YuHyaVskiKWAIC;w
check trigger:7 3958 /rHzb;EnHSDf!mZwZsN.fOJC+p/Zh-@osQXLjWw-l*PV&x$mgtGEockgfuPdgeftcJB%?YPdRFZ-qjywNlcDLRwYWGVUrL?Fjpmb!M-zE&%Pie/F&%OqM.my
check trigger:7 4078 Z@wmGTo*KywmWbqEt.Di+W*hQvPwaRi?&M*A@rvmkZwoBlyDgwXnco-szR1O*J.kjSv+z!wo+-dqde*%dwUbXU%DaWyNEK1hL./*OvAQyOg*Ju+hLWv/Sn1m
check trigger:7 4198 Q%xZSMD+CEXlq-VvE&ZsTqRzxnVnrK?%.vgag?lAxVvhbGIFWaGAY+VkOl1.@Qoa-.qGPG;dpvi+Tst.ElZNuG?rl+mxnyKsuCAEN*yl*1rOUPIlTW;P@Tx1J
check trigger:7 4319 loVuMomoEt%dqC;y?sZOdD*rqmhnY/@B?dX+M!m+yBoT;eSfb$kg-/aImVCd@$ox-*I@ZMAFaAIxqjkq/kyb!OZKbQBHFzNT$tUWABr@neu%-f;ji/gCERnm
check trigger:7 4439 %C.rTZ$njbxgBrolB!@QbmkgLM+*&hyebeb.HnORDJHKkDAF*!OX!rqS;ZwSFehvjzcQg&laSQ+XgLpeHe?XtBvP+%k+g&mRvDwVQmwlraVxXF@oEm/DqpEU
check trigger:7 4559 &GdCY$OxELSkirk*ERgBftUBLapKOyVIe1zhecGfyLQFgAuWiLSNSkTNhxXAeSBDJQnaQ!RKfIyDKkTQMj$&-*nuK$T$anJD&*-Uxk&@HrRaQybftQOspUWa
check trigger:7 4679 pPf$L1qTunHuqr-VGDoPTnJ;ztGfyR1mWtyK-/JCIdVXJz$lpg.IRUJxEHQtEzmybNFhJG&*JvT!.TORDZ/xw*/uOf+GIpmIng!T;WAaMFEPgrVtyjOY;C+p
check trigger:7 4799 t$GCV*/iJ*p%NSeX+NVy?+fGk+1ZzG*C!soC1qkzqhK*ck+h?hOv/LRubINLjhFENE$YpZL&Sgu-1Xf%InW1gjypV&CskG@zgNwW/tVxDhUdLy!ckoaiOBPC
check trigger:7 4919 eKCI%nGRdbXzoCLGUmABfwMAiuU%QBehZ*yWDgTlAJMBytVAmIgTM;vb%UiXcZfjHSk&adYZQUa%nNFrNQvkp;NaXJe?wLUuwZdRpK-Z?os@QLw;ailBFk1E
check trigger:7 5039 s/qlHZMw&-fij?nPzgSqT;buR!bySMe%;bRu?Wn/BDy&M@EwB?QNnxc!I!MZe@UPtDz%pDQDYtFmjoKeuTO/GLx@XnoWuVWsNzEOSqyncxDmGIWmxq!qaOig
check trigger:7 5159 B?GPkh-G1HG$RdfTk1V!jX*kywGsTm/.NJO/+Zflui1KtwEFl@h&RstOgUEPzjtfc$h$%CFMUd&hNBqcF@gtFYuxE;GomDKgDJ@pPHkcR&ydXGBVJTwLYrMZ
check trigger:7 5279 *PoN%IZ;D&uwThyv1@gQJIWli@OZBsp-G;pelrDApcj+$LfsuVedQVCXTRv!AC+.K*lXvs$EjV*dfy*FAFcaZkZynrOrncL-BL@dH.m!o%pYK/flJ%tsp*&B
check trigger:7 5399 VPCckzCaF+N&QogVXCyQ@HQKoWRQTetXYh-ylPscKbm@YbhxCb+nDKHr!&H+&*fQE%RThIi&@foMS%BXf/nVkfDUExgtkW.XM;@GTBz1dm/YlRWTicYpwbra
check trigger:7 5519 !NDR+1!-1;vq@+fPYHvSmziH$ZxzsQ;SjDHarXtpmH$jC$f/las@G@rXlG/Xr@ECLVbEXL@a!F*&MqibK%lZeDhs*Wfb&G-M$YGtB*de1$PXo@JrAoQTBkGZ
check trigger:7 5639 n%F$t.?j.u1XgNXut?iyiWohpk-FhoUgOw*/K.wyhPIwQsK@AIrEDhiBbj*qi&GjV!MVW$VG*dZfuK1Q.rfT-CTnjrg1WltbwGaDH%rEPG$eZOvhesGNDeBN
check trigger:7 5759 c-F%1VgjD*kwg*ia!g1YmeSBSXBXTLteS/T+dB-im/EbViQFUVx+VOzs+!u!Dyla?h?/&ToJnJtPkKXTlaPdgpX-vW$cSNcJQC*yLfQrL.KqNhNuqLl%dAl/
check trigger:7 5879 Z$/YLIP*Pl?AyGVyz%QM@KD;+ymoEJ%SbmbhmntV+nNsfFzGOTfnq%;ABjwaUgmKZK@gmfTf!1km.-XHPCbmbr-m+osZcEw@fatN-t*mb@AHuLceawloQbFL
check trigger:7 5999 g+PCVgLHbI&TKOWyMjTd?zYEcrSlbROvLbpmzHP.Z?IGCFlP/BVYikfJE&hsqC.x1XpvqEtN-Ge/GkE;f;uIcrDw+JIo!HLid&itEG/zw;A%*oXRVYeI%xl$
check trigger:7 6119 z;E;czVlk%JPdBIK*PrBND-JQmyA$NhJIC+XlqXlOgKW-%;m1yPQo&wxgWOW.KnxHgwfqZ@BrwMZVJrS?bDhoT/SDHXShTbe.NR@+Kt?gsdauHOlEhZ.JlPT
check trigger:7 6239 zsW&LsUKx1*gu@*DR1+of;M+yFGfLdm$%Uv?j!yrD!mXAt/Wxmz%xCWFRX%WPBn/igwzqI+XQu;evE@nWEiN&bosOoUyR%t/@Ax.aJ;OftjiZcRiOw.gsq%m
check trigger:7 6359 %YlV&!ktaPTzsIjJrdSsRjd-l/l1cf-wmf/bsCEY1oExDnjAq?*+@GND&?ucycutVXqSh@OnqV?s&.k!YH./uB%K*&udzjOW;*DGwBy-rLRirmN*LReEoM?a
check trigger:7 6479 X&JbVb-c
check trigger:8 0 !3758G86mt/eX;hvVr.iRd-xUErnB1NVntbh@dp!Kkm/LuO+uBM!-foSocVxjKgNvie.?peTjF!L1yr-OWVWbyoQs;TbGVwUIg1sSZGYrftdaDRkUi!IbN?B
check trigger:8 3958 FH?Di;*xAVfLbSxBbM?JNQ-Msel&*R&bCMiIiFYJfrTexXoToCwyqY@GqeSXy?%eF%.xyXTFE.1qctW?tWx!UHMj?pfmwd.&$buQPuOmNjNitv*CMKf-avbM
check trigger:8 4078 yo;fiuH-wzWnpSie1sa1VzaG.DUQX.ck%kmKDte!wdZ*LNXTVya/L+y.Vf;O@If.xS*MDs.Qc&UIK*KBRy$FBYD.Fj?W%JVJGxBZzt+X%ZFhb%+wKcW%cGhn
check trigger:8 4198 vIXhu/TdUpM-v;rz;wDLqs*+HMzbmNqX1wf$IAESeNjcFs-.tr/Nn?LFqrXW-DWXcK$wBF*SXTb1+mBOAZQMDYo+uGcYL?aef1YFVfn?Awg-sgUR!maQHWB%
check trigger:8 4318 Otf.suWNOCuvbTDuXSP+-gbxw-Qt/awDKXADuw?ndciNy;KP&pwkm1PL/&*X$/P?/Qa@&*RJhHcz-s1YuR%FRCUrsLrXPvCYvMNgaAVOySu$?U.?+d?WdG?O
check trigger:8 4438 zvPBQu&lYkhvHGx+/AMmqiZ+eb!UhEQYFCL@f$+fTj!HjEb+QjUCH+;ZHI&ZhlnGN&GlNrvHoDlautJOq%xKl@BNeq*%Ldq?*abVwpdsHxIR$eQlID1Nuep?
check trigger:8 4558 ;Q.@L!G/1Yr!Bpz!i%LHo+?S?XnzizgBoOwLE/XqCpjyow@StIwqOKZh*W!d$tOofMnT&!VKqhbXHKCecewgArBWKoq&Uj1Dn+BENGOmul-JPlc?/YnwdnjB
check trigger:8 4678 XC-&!edfsm;?WxswjXM.*1B-XcXu?hn.dXj!FLtA*;M/+OnK?E;&jIZYWU;N.Jxd/+DS+cDz1Gd@oa*A1%ATZw!K?zvONrSy!*/W*eXC$?nVdswe+EXq&TxZ
check trigger:8 4798 sbVJzg?GlH+ucd?po?+SDu1/UxFuGLdzMxClRk?uCP$MQGrLwyQ&$L/?RfExzxvpM+&/XoE1!1swPU-r/RM$DNYsFPUzlpmSv.-rcdDKocBfCHe!mfWe-Okd
check trigger:8 4918 TOdsdZDkG!c!cMlktr-!TiMihi&jB?QsRCPkM?VnYiHXrRdN%UVTEw&g;o/YegR/JULu*AZxmc*GaMoK;t@Pol;cwM?CO;he*v!lufD@jQNPCNjNZMGsjdr+
check trigger:8 5038 HOiwjyXnfVK/i@JaDVg1LhEGY/C/nhI$hvKVpvaOi?;Fn+qcaKGOurz$Ed%VaT&Pj$puN?JM&.iBQKXJ1s;!.m1KH&Q&GBpJT/oTsfhI-mw@dDEISqWEcY/h
check trigger:8 5158 -hWRLKzp?jp$FXYHBsgvbjpFIW@*oZEK;LS%Svu&D*zwlfFQDQswyvgnm.zWehx$bjX-exAh%nTXCoZwswKbfuJx%d+MbCN?iOP1CwFzDHDJgdkBKDc;vKsh
check trigger:8 5278 aO1Zx*$LWI?ka+yDHUd@a+*cjszSF%QZsVsik&iGn!pLxs.f*s$biBk*XcV&DM-Tm;MSVeCY?aKzx&.S?ymp%AoLKYUVTkgm/mBXQd?tSYrT$?%GVPJ*m$Iy
check trigger:8 5398 mWl$YZgckI*bzlNaudr;hK*OaQTiIGFlgk;pDIv*iI$kE1DvBIqkM+?1@zEB?W1/xaxnO;HZTR&tcKX;+pIzpenWi-.sGYpoUs*ArfZWGg-*EsmG-ViQvEnm
check trigger:8 5518 VWzZutcqcrOvFLZ?EfFZWq!ZVpiY$lLD&G-oyrQAnsSR.Ozd-dj-/w/KR&RfydIJx$GMc1AxCq?AvJK&ZJ!C;$!h*!VehPq+&ewJGj&Qkx/VMYUFHSLZyN*O
check trigger:8 5638 dJUKJVF!PKXDatjPejxH%AZKHBW$LHdtHIrK-aOVi&rM$F.QFgr*HvAjX+x/I$1@uzC1@Mh-FAPwQ/oD*Q$BxiFgRDrpd@nIR+TDCQaw%J;d-R?YMH+lXt;.
check trigger:8 5758 I$twQtlbxPmVU@1QNzVrHSeIF!c/lUzirUeU.y!H$rqFs$FtqgAOa$w1x;R;m/-XUwTD@KfzM+%;-SQ1MI$cKnLsxciCshG%Rg;JuF-gdEurpA1nKF@Cj/hV
check trigger:8 5878 ?AOB.JzWBwnh-&pOpVo%&$txRbwdWdGyz1K$GZG/FDX*PAnqvKV*tkNrtwBbxkBYpk@WCl?!WRe@s$R.1VsBkFdOuhIx?Y%s@VR?V*uyBey@SVKYCn@iqwlb
check trigger:8 5998 LmJsyM@+&?-x*mSQ-jFDm/1FA?V;khBbl!YmeXkBr%xpwntamOlCK-PHYEnSe$MyQslQtlt-G1E@DruSVdgFRU!gzveMAiEgB-j*c+$B?+mHi%xD&xmseW/F
check trigger:8 6118 kP@&gwerL/s@t&aoQDiWKBar!DYuQcJmrtwIQuKA/Amxpxp&-J*+xPFEveHSa@QCNx*A/hN+kplUszK;B;EweVOrMW@kZ/fMQmJyLODK.MbetktnZ1ahlX&w
check trigger:8 6238 yejdjoE*v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeC
check trigger:8 6358 y@-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMx
check trigger:8 6478 AVI-dHJl!
check trigger:9 0 Z4317V76qxA-T.+Vq*M!*wyam%@?hZUEtS!1kuHDlq%!uktvnmiTNJwkS@s+KljXAwQxp$gBc$-k-i.PIbiu$ls*PE-LNzSboLxCRlxsCAxdP-Dqz*rU!lkt
check trigger:9 4507 cmFIvx@U*ZBy$!FeRx$;AzJHjoju%f/%!X1@jixDZxhEq$L!+dO;Ah.ZoKQOzAFEPxzekOUuUHYVygVplDlIaAdTludepokzZhA*lFktiQMFcns*mMd1eBCN
check trigger:9 4627 *!xTJmAOxd;!PrE.+LjfCymaIJhBJyZm*$UtNqdhFB.zSUKUklNi1De&OUAuJ@%o&D&YUN!FbH;fr@Gv!g/V&$SKlB1T+?$.xTSsnkrKWjUgtgG.+z$+z/y1H
check trigger:9 4748 AJ;!f@uz&af*WiTwpgDMOyz!zJHSYlqaRrF*vZcogKZI.Sc&PzFvX+we+S1hGpvBJcWD?daBbkiHeJGQh?MVYKUK.YaoNvfhzZks%$aPgrd/aiu$gL1&WxeR
check trigger:9 4868 Nmgd+upmr%ErRzoFXfkR*yv&tiAB.MdiESRtfzwA$CsV/;Zyp?F@kv*;XQs.KG-.%isqFO?Xo+$aN?jEV.T@$OWltPg&TYjPbzbBZrHGx&EZcfoi&?sfKQWD
check trigger:9 4988 VGusSD+geEQ-BJcyouGWGowCd!G-CuxIek&QDLRZYNE%?Lj?xZRh1C+HDAr+-UFMIA?%A+z/gqhsh;DHoukNviNenxTMt.!cvVirHgA$yKdHeTd/B@d?pw$T
check trigger:9 5109 imTNGYVX+adp&%!ndrbrEfMf*mOFojNi?mx%IjJpFxexi%RkWlMjCmSLAgsHtKyhiE/toDB&icP?wI$p1PmXkmf%Lud-kM.Sg.kxmoBof1!qkqYQdU;IB!@e
check trigger:9 5229 EV%fgdDPG?c1lCqsY@HwKp$@RvhIzdjN;az-/*tZyW+I2knK$@sWJSPawZ%uQBHoyBPQmIp*vBNW1hpsq1sHpetICxcOD*xDkVOlXIKp/&ueYOKaGiUmAqj!
check trigger:9 5350 /VmH.1XF%+RkWOmt!rI*pIA1nyL&Kkp*l+;chQCICqt/zDG%WQsXZAIZqvk$zoJxFn+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwc
check trigger:9 5470 pL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+
check trigger:9 5590 jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il&vOzm+yZ
check trigger:10 0 ?4317v76grOd%Xif%+&jfNpte/*kHKeyHzZalF+t$uA$m?pvbt*p*jKWaoDpRfKeObYGf@!1NjV@KvtQc%YjEDX;K?-%wyBrN?ojphBhWvtXOhFckNkKlXev
check trigger:10 4507 nkcgbXnAPdK!H$iHr&cYRMw1zYoMckIMiV/KLBb!Fk+RjqX-Ze!ypZyZRel&Ad%IQKbIVZO-KHmH&FoDOulfohm.-cScalSNh&ReY&D%yAYORLqwvfR+?FBF
check trigger:10 4627 vLaYnqgWYiP%LURGVw*K$UsPAFVTbZipYLe@+PkpAkA+eSO.Ko@+eJVGWGo&x+VHabCoeyR1HbU*spRDTH?M-EuKo*1JA%RSzVKXHQTBcSy+iJadmxVZphty
check trigger:10 4747 lFVL1pcYja1?cKIlqlz+VHie+taNuowk!yvanTNa?TjpAaoSA&AKymK/bcrRst&tsLv?oSEdC1$XCA*&1WPwCnF*VydZVa;d+HNoGuzb;L.*jr*jJKlmMW-z
check trigger:10 4867 .NSszhjM1xmr1pGAfUgenm-HyKhG*yDxOFD-;?DpojAZHZJ@wGljY+HqYu+akRd/vXCobX$PyxFGf$+r+LV&kVAT%;QGM%Jp!pMtcuyQOstART?j.fevENkZ
check trigger:10 4987 /.oux;VIeMgKfEf-ATwu?hpOT+y/I@XaMeyD@O;*iLo$Mp?&ky.RpWQPsXaXgQrGN*dMLgCS*nGsLWcKuJpUKtwUKJDV%Ldxuo1txrdvNSvUsc1/DEm?byvY
check trigger:10 5107 qNlNWcNuztDfuyns&?IOvUvO.?sEFGRikUxCwdDBt$YlkgevQhmsIWOYxs*PdFSofxILtl/PcDraW@nRFe%KB!bTvGFMN+1HVCShvXabtIEnLRkxn1wSOVpO
check trigger:10 5227 VH$;!.ZDlgFvR.O@vQ?xCw1EO.pMVOrvy;NjLenELbMXN+VKr+pKaj%XicJGN/WnQruBwEmQJb+MPcX?QlQGCnV-/pth;XwrM$;+mHpWtGjpxDA.Z?PyXm&n
check trigger:10 5347 TBXxjgwjcWJTKbB!1RtacB?-IGxq?fSu+Uc@*Kb-KkQE+mWtg.jkpWuNx-;lwp?RN?hZtoGT/srIFmS&dqhg-@-&icVBiafhtBlIDKtbMKU&dgem/xylWRFq
check trigger:10 5467 ;PQVOfRztSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW%
check trigger:10 5587 FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:11 0 p4768/17Uf&herxh-KmgNT-%Btf$rpAN?Nh1jdz!Osn?b-gvQxulBC!qZ;YGuf*w.am!sP/x!DQ!KVrEdb!AkJUYS!z-rj-@*y.Hk+RlZXKkq;mZ;.f-1ibz
check trigger:11 4899 qilA&GALp-iHKSsB?HE/NBcnRovygUNHtncm*nfCZCBhFLN*RQiWtNRqBcZmrL%Gn+nasxQokbFS&otb&mRCK*;lKSDTFmv!Yf;D+&AKpuXFLoqdmq!@QqFQ
check trigger:11 5019 oJ/nx+Fhz/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqXV
check trigger:11 5139 *k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:12 0 A4768q17;%BPr&kqVf&bNrnGI$UhYQFxFZo?;IdvuXS!do.xtAV&vJeLOoFXx?Tm$xvuTgJ1cNMoRmaRuEizk+dfmZkIN.iLVAxBh&EUrnit$znLH*&SouvE
check trigger:12 4899 pWUAHUazNhJvAisuR%mMXhazVFrmcYbPyMd;f!M*AEZe@qSVaT%BsmrBQvmLt%!PN/W-q.skgSrRrEosc?Z?PB.vW?gIgRl/z@aqybfyGSlgm/msji/sZkSL
check trigger:12 5019 TIsAgziametWCXEpDnC1DsofP$iozDq/Bxn-ftzIfgzZOzWfaHC&pNW$hHUHeKDOgklia%zZhBLW+BS+.TkvbIEa1xyqjNgYRmqDh?LVcm!p-VNatG@lWe1;
check trigger:12 5139 qlP.pKWUqQMHb$RmCoUY;xZQJgRHDF%xckI-Mk.uswhXr-CvdGSIR.b;bQ?L?EKrNZ.nA
check trigger:13 0 @6051*70Mgkcj/hDwqWXz1K1F.zJIdH+i.1Rk!u&LO?qMHMqp/.Jog%@WRySaG%mJ+nO&uq1hV$.hMK+HjyOQ1V%w&B$jwVQTE%xEkLE.x?Io&eQ!&b/bLXO
check trigger:13 6235 HE$;syZVOhB;hsCAB.X/um!jGKwNgVkZFBytXH/eV1eb+qlCQJCQbcd-xylumuktyusgRrjrhynAcWtiUnjl+V?pFzg&gEtVIeft*/yfz!B!kw-pVwKyn-gq
check trigger:13 6355 &?T;Dt!WH?H.uTkK/*it+yD@O+b+&-gqW!tdjUAwUuRFw.;q;@j@*-YCJeFKOJiX!XWvVN*j/hN?eE/SCaReSr?TITFpCNEWcRQwgLuvWfaV*i*JnlcV.g?b
check trigger:13 6476 ?RtJp!SwWLAvBsodMF-yxJOIyihi+FLrSAgfpSOaKmf!PwEFE?+dldE.WF;qEefThS2A/xn$S!VZ$mwQOsXxkPJ&.IrKfJhvfgQTjWk!QUAnfQrDt+/ytolP
check trigger:13 6597 F$@XTROqSKMvLu@Gdl1wR$R-Zjz$WDSvLqwsVlT?h-M@tOLrvGCpgd.pZH&.N?lOAR@
check trigger:14 0 U6051m70/Kv?qS&CNQVdfHX;hN!X$zWmZLf/BpXYNa.MdnzY+b&;YL&em+S?kEByLKEdgr?j-pPeltbzfz*IsyWyfHC.YH!B&.DtJ$eO-j;mrBWy;CQLCMAH
check trigger:14 6235 tRvLR*&SBdVyN1%Vzahg!k%&dEz/U?-EHCcsm*kb1MbLhtuMK1!%NACluo%aqoaAafuUJZrN.xR1yQ+xWq@K!eAzO.-wNWcLyzvGCLdFtKgzyuZ!/hWGH;eG
check trigger:14 6355 BmbPWe&HjRseAr*rf$traFxhRaMxJMEK?L?RTKDbBueQ1D;bZRaDvxwAUNovMXPKx@/E;&G@lkoN?$-oxwdfgbRC;JtSmEvHXRr%xLZnwketH*/i?bGAcfAL
check trigger:14 6475 I*&Ge*ri&1HhBoDLK%L/+tubaPjT*uOHCblCVYCG!+OKBTZynhVeHDCHl%dj+;m*HzlwBm?A%Z;ATYx*L-esq@DZ!JthVl$n;mrprMP-DkcNRGLgjV%OPuaF
check trigger:14 6595 HcGsTd@Dtu*d.z+UsNdZfaLONg-HetkqKZBLr-$Vh&.ixPGBV!Lq+DnWAE+gfyAJynoYU
check trigger:15 0 a6051C70EoxfcD$gcVWtn!&MoTsfUqjJcaJ%gjvJoILE!MkQEdjzy?-yksoyMTceFoetehvoQrV$OxNHMA@XVTH1LF1awpe%FpFVrDIQNCOwlW1oltpyeRcH
check trigger:15 6235 ADf.@pcS%cteo%coZ&znqfbTbExzPGoHbY!q;NDx-Yd%;COPxMyGntdj1AJEeoM$QB&weHSNji/gXyDaqU!r!yVk*F@oFm@;R+jyoIklFCpQ/@+UWhtAT&iI
check trigger:15 6355 M%LStgGxNClfHJqTL.DSjgc@GW1eDgIxNHLasEcTwBa@TemkcAH%1/OfxYgBOx-?s/n@S@jylkUHmaWeQipWjPlWyb.fc@pZkYPOnoiGCn+tNWGzIoSVyQLk
check trigger:15 6475 UJcoJt&jOBknosxG?;@%ONg+ql*TogJCVucRtdeY/OzB.xzJbo%W./Qx$jG-YEY?+x@JmL*Lq.SA?K.GY!pnIWs-j;MmoGNew;-d&F@+t+QOIbTFAqSCRwmr
check trigger:15 6595 kN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.KAcyegSoa
check trigger:16 0 y7153I28&!WctlO.iYoBMs1DKVtBLbd;zqG&j?;aoueTvJ$wxNxRpMg!PQnQcTY*VIHXcRqaHy?j@dWKRqpL;CFnQiG$VtIiPCJP&pIOj?lXmTM!e&dcwik!
check trigger:16 7295 Xv$XU/$tfHCRHvsIo$Cu+MuZMAo-CW$SFd?.xtyrfgWn;sfgRkl;otP/Dq&fK.Tpv-qxFSpPu+tiY@VK?uBgzT+%exL+dFSIijeTz/-vQvtFYP@KZT+xMeR&
check trigger:16 7415 ?m!svRvz*C;XD%A@t!DKbQl!Reu?QtV/soBwtOmhgZi-WjxMD;CAjIQhpiOeoRVkK@BjQawJYGXuv&xSYCYi&l.hHm*JN!ocoOHW-+p!Xt+m;SnzVpdKVWET
check trigger:16 7535 cLCkPWf*lhC/tn?WApzXO@M&FU$!?ZKL1-CXBslEnO-EsoB+klICre*-HL$rsLs+EguP&ck@eScMj%k?tZi;cGlZmuhBCvrFSPe?Ce@Lx!GrFHkPT@Bgutgv
check trigger:16 7655 dU/HOGhnZI1c@FTb*?UTElG@;GuCy$se;Q-XVC-DYpQBgQXZUGaSyuB;ZVN.m$hdn@ZCbyba*zHJOJNDXHT$O!AEBRmI1oKHCiJ/BHwiUA+?WBytP?BtdTaQ
check trigger:16 7775 !hlD?W.qxHQq+*ycMxUs@Q?NvBfEgFCTxBRejsyFK$*1!wfLe;V+?hUBRsL%*oyxYtaCB;XPM!FPDZelG-mxIxS%?eVKUI*fTgFDxGxvRI-VoIBY/UE$XI-j
check trigger:16 7895 edE@aKrGJRAYrEzy?GQAEJXLqyNCjMrOMn@WawCHSCJ*rVI%dhXNDF*U;eVm$;@XvfWpXRFLnDh%CrZMJs2uyANfncF*Da.XUDjAH1Ul/kS&ZwO1J;+Rton;
check trigger:16 8016 jWKJmCqDRrLM.p!KkoIJRmUpuM/%Gyu+AmkDVhiSd$h?mVehWdaLyQCJrnCJyG1nP$.MNeZ;TWQGt-NqXlT&*E&rE?Z+SQhjHfoIFJGDxYen$rVKJSIY1Qk!
check trigger:16 8136 tahSsYUtWIYMmKvGCuGZ$H*v@.pJMVme?IiI-Pe+tsxm.TZ.ygOMmiC?GBvJLsUgpcLmsCApmkM*pUY?fqyB;fAr@fE.?ci/OiPTabtrBIbe%bq+USHc%Wsy
check trigger:16 8256 oOWBgf-x&VJmXRB1eb.P+&lkHpYm@KdH.Xy%YBhunECK+$tuSVemX!IYW1yNEBP*+njZobfOwVMWaKR%?b.s/mQaLviEnjY.fTfGtfbrjKUeXFgSwX%WQkao
check trigger:16 8376 xEF%A;EJvLh!KX%jR$Ia&jdnPX&H&1MtljLuiJ.dc@dfDpIUwql@FGD.@;mgZrORc&*GXrzF1.BgbM!j1F.qeQf+VTcNsedyPMORZPiUsCWPl1c&@wGPFhlr
check trigger:16 8496 omuTvNSq
check trigger:17 0 h7153G28.@InbvWeoDtyr-aqfNk-sxwgaETSg@RVeylZSCdHSeb!tuIpc$JBcfq$ryAs@oGucfHfC$xnJMSK1tDmR%doHshPhBYUZMkDu&*wEc.qzW1kDzUg
check trigger:17 7295 hCLkl@fFolIfey@rFjYh&dA@/*YMkTNVBV&-TK;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMx
check trigger:17 7415 Kc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne
check trigger:17 7535 */kxeG/IJqAV@z&nUjtpsJBvU/P.JcktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:18 0 *7153P28nb?aLcscu1eJG@+KCiRengRQJ&xGOfjiHfQgy.pbHIBDSNBvHufI.;&P;wjvZLyGlhptY*lJpVS*OQvdV?c!%Drg*gJ-dHoO*qs;%BY-p&XPgtRA
check trigger:18 7295 d/jAlCfJa$cTyMwfchNp@CkZ-Psp%V/VufvsD/fwrCEpvTm*ioa$CgS*E*j-R@jIv$tP$a-HVLdCFEzoPOznFUrsDyGRzOf$QYJYp.fYcDcfJNdGcsc.$VGh
check trigger:18 7415 JYZSsrPJHYJ@!s&PIyo/otfJK1zdLJjaRfnyXWAlhFp@X?naO;NQ.o!ACA%RP;NEYzdIQ.jV?FNGhaouYyWIlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$
check trigger:18 7535 o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%wyfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;h
check trigger:18 7655 WZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFdwD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn
check trigger:18 7775 -AzdURskjGQPxHFMFaoRsBg*
check trigger:19 0 J7153&28Xsu!x+NuCVpjPbWF?fWT.RWQU+FuEIq?plK;M%B!*vMTXLH1Y*phnFIcUDlXNLcDSr.VtF/zNGo?tQValrS@fA+!*ygC$hY/;ou%VhHi/cU1nHcP
check trigger:19 7295 weUrxr;!hIzos!*p!L*di-Z.tVUAOWX%GXpkA*ZEn+wbkYju*Dja@G%$;AsZf$ekqH+@GPsR!tx/TpB.@&;XVH+yf?cW-kp!QAixtwn&%-TOaFDTiB-FAP1c
check trigger:19 7415 Tkq/D@o*MI;1DVN!rJIOFiWFGpuFLCA-d$mY$hcNBY/KFBRV&/$+-dUvk$xHY/*$TAtM?SysQmZ*/LJvKWUw/.x%ofK%gq%@MmdMSktrGP?yBQTYXTOHE%kF
check trigger:19 7535 agL+G*eo/MXnmQfa+qfs+a-xzJL+K%inze;?vBOajSyQJW@DZ*ODv$zYHfCb$rbsuJuzcb+Be!FB.GS%?/lE&xB?a*vWQ+EXcUnS%xuh&PN-FLjkYM@bvw%G
check trigger:19 7655 ?BjZ?VPVOM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:19 7775 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:19 7895 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:20 0 N7153l28.Y%MFU;LOk?jAg*HIRWZA1b%l!jugz-kSRylwqmkoJc-fMTkEYHn;vh*ofQIhCLe;/qwiHErK?T-1eqKwi!RHl-D$eDCeYeRQbHVtvnckfEO?wIu
check trigger:20 7295 ITE*VPbl&DweWc*cf+os@C%XOcjzsUHANb@HTOlPt&lOuq.Wc%H-EiO!pd%zpL1Eyt&fTG;uO@XZaEVK&i1kdbNVQNt/p*uFQ;ANOziLhRODhNwtG@BI@;VB
check trigger:20 7415 wHY%;wKPRnadaNB;@fcp%gC@;LRkFEfUhR+BxfdE-&eBwenV$.noCidL/AlrjKPg+S*ye$wGRE-/L$bKvVoRuXt@&ci&sj&Ly-I%+$-fcxzOrxHnB%mHmTro
check trigger:20 7535 .*UC+v-LnXN&MJDSv.vPUYo1O%KSay/LayigItANkWo;qoRGcb-!FcjuYDULIQoc+GbRj!U1hBFhZsxtRGODqVCLRpsXs1SIqYV@vxdDY-HKoyDVclZHGhr%
check trigger:20 7655 ZsxAi.cv/h@g!gwnHR$M;gyeXC@Kxux*cmgit*GoHg;Y&XoKHW.cXMq-?;XYp@NSdrbOje?pxSGdGhAo?ktCvt$KnQzEdulvnZCpFqj?xiUfoKuf%&qW-Z1F
check trigger:20 7775 PWE1jiTtOzPtsAPdOeTmC-$ETwdI;tMO;OduzhtGFrJ1/GI;KYkWTURKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g
check trigger:20 7895 @YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjrQJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUo
check trigger:20 8015 BFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBDkDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMvz/oC+s/To+cmEJ&bush;$l?$FLQ@HL-N
check trigger:21 0 x7153A28s-bKwo;ESF&n-OCy@$URhea&FUOBGuWaoKWqNx;Zk%isqDl+*jO1oZomw!GbrzyTKy*aZFJ!?/n*dYoJnYfoDnl+PWYhe-j*I-1ruG$zqAghE?PH
check trigger:21 7295 MxEtdkZ&B;&Y?!g@KA!r/M!WIik/;y.HJAOzrhFcM?y*@JWbgLNWAou*Kh!oNDCyMzIE-C+e$QkwQCVnNIWU;X/a-TP?bTBl/oUosvz.XuJSsqnUSdsN-+ck
check trigger:21 7415 SVdHefgwy%+BDZiWn/hwW@!MhwfeWQ;.*Z-uIZwQR@oKay;LvbXRjboEF+-i-qp1V;V+kOKumxbq$m*fIdb;snpaMBICxKhDIU/s%rgZFWLrTUqBxRX%*;IN
check trigger:21 7535 a-+@;sWGlAxJocsnMJgZzZB$Zz.AgGfnkQMgeHeMXW-s&pDQwYHJZfApg*fG$vM&!a+kYcx*tDb!DQIlxMJldrpyV.IQgTVgYstqzuBKuz*-Lg?KewKHoRul
check trigger:21 7655 fQfBfl@l!SJTEF;AaMtb%VkW@bN!iV$veQ;pS.wgM?EuXPNrXnd/;IUwRoBzE!sI-oAbYiKHEcdzULIiMhBZTyg-za;d*zPuTcki/K.MugEjbahz*k%u;-Ba
check trigger:21 7775 upQE1?erhXe&ZHrM&rc*haEUxS;A+Hn.DGUmPeB!KHzP$IpJqDBuNrOFfzELFzuJ-OdeTQVJWMSDI@drWk?hKtvqThDd%ZFM&W?1qzp.Zt@jPKv?hdPO+IQ&
check trigger:21 7895 NK$u1DJDWy+qPLvbrQuNyW1qgjZ*neI.ZGhN@akElvQpbh?pAEReQl/sNb/dtKcVHmJi!CqIFM?lLtS.MQC.Tn$QoSBzxH1dow+tTchwUwSo!i?Cx-UL/t+L
check trigger:21 8016 YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLYMh1%kA+VuAWGyhVU;JHJZKPj?xY/wjSf$lb+Oo&
check trigger:21 8136 CzitM?/uNDFq;@JTDWJ!*YamVU$hgIOjHWcktmi?QgjD+Q$tgJGs.N/zot$nuv.BMwLAYoUT!pqKHbOZGJlym$xNumjzSQGC-/qP1qEl@hnS%EjuLv$;!fkJ
check trigger:21 8256 lk&kmNO!lZvpuBC1UquRiW.hKwl%UOjiWbvVOx
check trigger:22 0 g7153!28iIWHGq@xBfGhcMXz1eOQr?+1Kvnov%GXhk%X+BA+T1pG.pBbSNVdUzVlR&RzOHbQaC.a*SB?JdlF/*Y%Nx%J-iB@1Nk%Q-gBYTpRnUtcTzSgY-Vl
check trigger:22 7295 xvXE.Aav+UQjHELGHivkjUzVjo.vHX$iCU!cXQj%;?mI&dRKQEhxpx$i@ACS-luYGJZI%M!s$?;LhkKfDGTCQCyZV!?@VyEa&uw.jikPeCJFHYZtXW+WBqvl
check trigger:22 7415 f.xgJlJhI-R-iDlK$T1f1zLNg-;fbwkEZscs+kyZIXDlEkNka1Eb!TeO$/TVdvmgYc+z.+w@mqopeNQcIKdNzgsMWKlXBgm@FWKrLc&;NDVClJW2%+jltvbr
check trigger:22 7536 LOoV/-aJRGw/bks1HCtIQy/K1?mdaMzF1@m$EQGz@B/k/MgESF&NMTsZbLuJTJdkNwtybo!@T/rpDNfegLP!me.noNDf-*Jjbh1acjuY+2z.Axa$&XOtw@gV
check trigger:22 7657 gWmtvU*EuCbKGl1IkPC?dz!dDsYqgjn&zD1QtYF!T.GH$qyCtq@VF.Y+cZdGXyrRP+LBAUje;YtkMYD%VsW$UfD&1H?V/nf@uQm@qBO$gOE-?Gx-;f$oJL&t
check trigger:22 7777 oYpUsWJ1I%rObs/sH@%HgpC%eVSV?kJFjuipdJbJhvoA/bE&IB@mLmBtbGe1airDlY;!XL;%HcuiTEsJW/1RIOtw%Ab$zVcf/jzpjAI&cjPBwBDOViDAqI!N
check trigger:22 7897 y-A+Cetwcz-@%T;tKWNjIS?QIedr?RvHuMB@jrOikev;QyApXC*qXU+dBLVGvcfzA-&NpkjTDf+1US/&d@qgaHfxC.$K+y!LkoIiSRgnqEcnlXeOPc?NAmLz
check trigger:22 8017 J-1JE*-VA@-SZbc%KqknOLCsOJnCQ/Y&PU*SmqdK.of+aejWDIP!HD%;/CkGEicUc&pVJjvWLSrGkoMKN-K%ElZMu$ObjPr%;SdesyPRt/I1MBSlCKP*$*MF
check trigger:22 8137 ;O/CzGPQcID/1LIwXulF$g$ABX$1OgGSyxq$dpfaK*CjLDZBY%CwYb$X&PwIOkR/piZ&IHNIgx%!I/S$?m&o1ZVX+Kc%Qsd$L;aBNFo.wzQ1ZPe?BUDKVekJ
check trigger:22 8257 !DwVfO!OWF&tVztYaAgfYO/ZV!r&;Naea@pWPbgpDJv1chTUIzsRgvRLDFGYBN%gZw$fFJgqsORFtgFXJhRwh-Q?pSD&k&%T?eV+ehjwCKo-MCHKAC@FYEM@
check trigger:22 8377 ldxHpFeJ/*o.EuZvhUmsUzaDbKt;PL;y-ayOJXGKAT&$ieUynErs-bemhYnNksMyzX1lg+/.iIaRP;A%Zg
check trigger:23 0 u7153r28mHZgi1jtgTo+AZy-Zz.+tA1Lvw!jleN*l/+BTBiAOCbLPL/H/BoEGUfd;F/lQk-O+?aZ+1w-fzHwvsun-1zFzf!dqFK$ZeUwE?BgPaYCU/IicUOv
check trigger:23 7295 ky@xI-nVHLJubE%/FtcABPM%qXkHEGovfhpWM*Oc-IHxcw@?TdW&!U@Qb&jJxi1DqRTLAyz?Weip&%-@+bVfu.c*+gVFe*yD%eN/$z$CYDk$d?yz!cTA.V/e
check trigger:23 7415 qLAUj%sYBNVH%Zvu!rdLo-Pvks+ztwiWShaWJWsgnXmW;rAoMTWg?LGQhPa?mNhGb-i$YvAObsMiPEtKhTMw;usFBodJofJBt/nJNM$;rf@O*cjwkXd$FCo+
check trigger:23 7535 n$megSUw1vPnPmAPTufyfQH%Q&D?+/TK%YuBaZHbfrwn1Wby*wSkbAzseCd/u1;R@vDqS@tO.-ry.*xkv%+Yx1YP%aGQ&rcG1jMibG@+os-H+nqRi&GfTaKX
check trigger:23 7655 CcRHE/HVS;eUpwrl$&jQg*cOvUydp%!wfzU;Q;&FifSsJwj?xEiOmE-nYKmxTUeQdnVLZ+KWXjl+U;IQ*Pmdz/GEhN&.@/ncieAGTYmvgO;+JEoftgUbjNsW
check trigger:23 7775 $QvbxMYjwTLBPpUEIoIBrVA+LHm+-*tqVTcM@IcJ-;whtoruJ/?oLx?IZcezK;CiQ/BM/FDIA@gxXcJgBn&Hh-H%CIm-KuyRpg!TkOb-g1BwIl@I2$;rzo-c
check trigger:23 7896 ZYTfh&D@vp*c&j-hq.HL+yBo@Rtkzth&Zr.y1JcA$Y-RhNT$o+FJIB%$e&yLodJtYlLKb*uEuGO+oQqyVluvp?u+ispO%d/AkQE;pYCKStirm!N!mJa&/dW+
check trigger:23 8016 fH+@rIGbOuJWPdREpF*G?GsEnj%LiE/HvFAblf-KNfdH;?Re1MfGetTs%/gTbaxzsuqRh@PdlyzqWVFv-oO/;JE!wAHAoWDR*+HnbBc%w$hNbUB;KGHDSwF-
check trigger:23 8136 N?Hs-NXo@V-rYlA1;%F;lQP/Tisc?Zn%+WgV@HOTuLyIjAMqo/U;g*twYdj/nEpJzQYJBTmF@vEQ;sZ/jkcD-rUCaDMheQIsuKH$xBG@HY!DzS+Fc@whSilQ
check trigger:23 8256 xu/Erfm;*vcGB@$W!JXczm-a&VQSqOPJ&;?JXHqRhW*ygCP$Z-bzF-yXJK*R%TheoRIv@Fo&IDQNtMb%cV1NKP&fMpagyEpYHWj@E1Cj!OEulqwz?jnwKSL$
check trigger:23 8376 &u.TC!rWhJm1trDhknmIF$QbBoLwr?x?RVGy&@i+FatRd&zD%BULeJy.vkE*qSI!%zrdYTNnp/W%mz1yL;AOvY+PR$RJ!&gdh!PR%lcOZjzCA.VTKob+Ykm$
check trigger:23 8496 ZMvsvTqy
check trigger:24 0 x7153C28t/IC1.Uem%JizitNrnKjN;gvTg-D*ZU-VnmHxsHForAo/wzTpOXqmZGkSTAMhuW;jZJv$T*/omNfab!vmzLt*hRKArmIAYaTVHZuiDWebJltEw-&
check trigger:24 7295 iKuBmR%dcOzMsq;EX-rtyc+/$A$JtkGWI-CBDFz*DbS-.NcB/ShAr!JGLC;ZH!cjtB&AziA1sW%snVg%&p!qG?b;SB%;u*DwCvskX@/KUJA/D/vhLN.VsteA
check trigger:24 7415 TiIE$Vk@OJ*u@/tdlfuyzl-%XjhxiFMxnjEz!deV;cgCamwzWop/d;D@wPWqOXQs%a$W&-ykx$zJaZqQcjfnEWv+K1ZFMm@QwH+*jFo-pD1OBzQDHhNSbRzx
check trigger:24 7535 !z&!uGjLWygIvZuXxtI@CaM?1RQKBgUIzmhBVyHSf-xBQ&jmzZUz-J-QTXVI?&-D%-b.W-uxOM%lGax$aKAYl%.qkPMPlz$opzKCuR+pSixSqkFAHhJd+alX
check trigger:24 7655 qdnB+.IoyLxQz$-tVA-BaE$dXZx&.rqKu?f/WTU-KCgbKm*gxQ$J&GgcWqijGU+p;@c!S*XfWGnf%WCnzudjxsmeSTWlOfbnSIuTuUebGMOyVQ@$ljhsgci1l
check trigger:24 7776 RZhiPkZ-v?Dd-A%v%XLjrUDpa$MLholAukJ/B/bEqTpOyNgUKfieli$;Blop?QLqJyzNqaoj-rqowY+p@QUwDKuFxYiUPJ.i;1lgIWZ%*f;UzI+PfjZpHoxr
check trigger:24 7896 -!S*zo@kNYm$E*Q/1kWP1%FHcUujb?IZUz!PtOS-t&!C%;vBNQTtaQSz*mHVkhuPFDzpzP-MPhlMEwdrhP?U1Mk%CevWDhQuYgvI.YgmdwVJaUg+az@xm+tL
check trigger:24 8016 EhWZaidXnsjZMJ%;r/THgw+BU;paXSwFIoKZUIHtEwkY!Q!dZ?krH;kQAfTlUJLr%Szb?TfKqrLMWnZJmoV.iRqnoj@lBvpZUqoPlqM!.fsSxAVZz&v1Dqg*
check trigger:24 8136 kEy!FNyhqhiRaw.HaRi@DLNA@ekeux1Vtzjo+Fj?+q;gOySsg@RKoA*%Txl*ktAp@+M+HklS-o?L?UnNG*HgLwJMAdODLv$sOYls/GSUkTA+zvSRiYz.ZJmj
check trigger:24 8256 mXJ%.kBgcsXC+oDLVBLky*C/$B*wModrW+Lf&GLusHOFnJo*Og-+.$Qo@lxEPV%pHdHg%uUh.TVFWz!ym!FLZ*+RS+zjAo@lnENOKamKqHEKA!HOY%NZUyfz
check trigger:24 8376 l/kAy%eEnGNa*DuKBrmCEGC-wpmgT@xGo?aXjZhWAYKHqXz;s;h*coMaI;$P*Peb&cgulsXIYfybqLek@+qHthxwbJD@TeX1sWtfv1@rt*kXmnLEjnkEyhMv
check trigger:24 8496 jPdIcjN%
check trigger:25 0 r8356&
check trigger:26 0 r8388&
check trigger:27 0 r8433&
check trigger:28 0 r8467&
check trigger:29 0 n308;44@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA-
check trigger:29 467 hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q&
check trigger:29 587 Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEbO
check trigger:29 708 qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVUu?
check trigger:29 828 CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?jx&
check trigger:29 948 PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!Db
check trigger:29 1068 zrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z-P
check trigger:29 1188 RqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZkc
check trigger:29 1308 -DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMWEM
check trigger:29 1428 Aq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZvy
check trigger:29 1548 hvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-HkzMb
check trigger:29 1668 rIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqTkE
check trigger:29 1788 DX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkNbQ
check trigger:29 1909 $fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy!R
check trigger:29 2029 A?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*OMp
check trigger:29 2149 NSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfSYL
check trigger:29 2269 TpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA.1A
check trigger:29 2390 pvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-SWP
check trigger:29 2510 ALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZBtng
check trigger:29 2630 R;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf/Fm
check trigger:29 2750 @CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&So;Z
check trigger:29 2870 s/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgqU!.
check trigger:29 2990 eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cnaFSq
check trigger:29 3110 ;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s%?
check trigger:29 3230 &PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/$w
check trigger:29 3350 jx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLti!
check trigger:29 3470 gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWslebms&NAlq&dO+UbWKCFq+
check trigger:29 3591 t;B*iqg;yJxQ+LK$BxQNV-cIkoB@!mBc.sbcn*e-gStH?sLVIiHYE?c+WaYDs@1efEYul.VSY%raMDbdkfd1Jq;w&s-KYbVRIdcvhpwpIpl1smjKWPSx%UhR
check trigger:29 3711 DkbV.FqWXo*jGhq;QKkI1*A-aS!IsuHU&tFSjYqL/CkcsI%-JF/Dq.NjksEPXwUpTswT1XMHx$tlm/q$&FjFZXb?pACI;YF*tfWGwbTBkpcWJlvDJrRzPUtM
check trigger:29 3831 Yehbu&xVre.Ctp?JMQC-GEriuDB&AvcGd!kG%qmqrI.Bk.IU%kF;Wi%o-Nz.V$ZA?e&v-Y@YGYRJkeqctyj$yNR1@se%pPNSk&!%cnQSpR$hlmOHvkGdLDTp
check trigger:29 3951 Q*X*!;A!anOYpFpToQ;cYR;HP.vBGbru$bRGH%hj&FhfqYtkV@j/NwQTHhsuLYLSo!lUro1/IYRqrBW!kRKqyHSb&mTPV*yO/twnB!pI/VLQrYm;oRvbiDyv
check trigger:29 4071 DbcCukHv.k-YxKPfYZcXZqLagb1iOA+tMBMXGn+FbtTfZsVkU$AtdmT*w&-ZhgEz.OMUBWt?h%gF?AIivZJa1lTsyjIrjSMpd;N.Nd$dZMO%qQPGnC-yZkS+
check trigger:29 4191 LXtnOY*Pw;bwXbPFqoPG/1rJWUFcC;ljZCWK/1rEQtuSLoh.-ok%r+RdlwLF*UOQTURmLSMGX$Dxz/INz+P?dobqaTYXp+fjKklu$X/B/?;vTBwJ&Q.Phq/c
check trigger:29 4311 UGg.sD.FwIR1iFjeujwJpOTNz?G;g!%*RrfbhPJPtlcB%u@CanWhB+u&nuBa-s/$Xmg@bUbTdLG;c;p&jyPkjCx!vAHEmPcASGhk1xwRaqa@xniw&FuI.xP/
check trigger:29 4431 shIr1Xea&ohl;?TnEn.KcYo?zvNcV+a?XFofS!O+c@OVrbfjoc;HKA%ztJR*dme-ZqXBaSmo-G/WkzCLyKJI1Oo1;DBi&ZfTMhsyYRNXL/MUk$s1qBboP$xD
check trigger:29 4551 &WjhD+-!jnPg?WPkQxHi*Hzvt?-FGIXKo1wgzdW$wz;/BJ+Jxem+T1*?Ugbi!h+FOg/pHTgUHuVowQncb*@s*1nqVfiubBQTat!o*bz+IOJXC+rcyd*xQjvz
check trigger:29 4671 ?L.fFSiI.q!pwg%WXQ/Cs$mKBwxBNeOwcs;HqlDZvZ.XJf;/xgze!PlWXtpqf@FADFYZwpVW!I%k+b?ILsdK*skX!h.QzwulF/fxlrejtqE1H$jbdLX$bTBX
check trigger:29 4791 qT%vP@Xd%J1sNiFJ-1IgQPcQez-uVZcm1wFRPO+-$U@HTm*oTkW1BINyjBYOmwcaiEQ%UJ?NXUXLRu-BtIa?N1.ASB.nP&kSaZCZA%flTzP/1J!EwuoTmgzO
check trigger:29 4911 dUHZdXr%kSGI1pgiAKY?-LNoH@KEzTPv/X@%/f/xKpFjysuqDxezFSuygMGifzm1ec+kQLCIZM%k1*DFoKNfAW?XFYwj*1XJoM*DKPJU&LhclvBK-XQFdnRo
check trigger:29 5031 WCHfePa-vJ&*cf@RnxSor%P!YJ1mGd%O%cx-Z$?AJ%$qSl@AOVoDp1&xyZH$%&c@xebh?K*i-BxOWJmy1HuGDSEqxktime1XZ$BdcFAdv-TcgeIEBrfzbIXa
check trigger:29 5151 +w-%gjJ%*%iK@Jgop1MpiCIBXbnjlUcrDxG;VEXOn&cGPojuDUGMmXz*;ezqemgkxPrlP!i-gNJe@yYS+oOodl1!tbp+AoO/?SAbgNXhJDh$Wx*g;ag/SMeZ
check trigger:29 5271 kyKXad!qM;sUy1Bsd;&NlSzhvGSx1ICaV;inRMfJXdwVeqlfGchISm%Zv/Olu!LVSCKRAK*+gA1UeYSZIaW%OF+UJIu%emsmEukmbxSi$hyO$DM/.&w&!y!u
check trigger:29 5391 $xMhfrjoMobJ%yeXBfKCmpxvP-JqH!B?/JsxN@&nMU;ELimdo;AN@f;l@Vx-wsL?ym.g$I%Fj-I.!x;bAEtG?XB&dWI/Sqhwz/LzLwsRtQ+rkxYSQVSTfpUY
check trigger:29 5511 fGrK&?PgOTIcodOCXHF%.cZNXnA%?SJCF+?tZn%J+pgqI1kHvuieTvWTYaGc%GKSTw+/tCbKbVkw-y?HvlkIOsTXLeUJAGVNEiN1ozaTktY1JhYuopZ%OQ1k
check trigger:29 5631 RVSQ@yqH-DdAlwcwxLcsIL/QkU$BASXlbFzAOIlvWiJ-EW;zaN?!.B?A+s$KQUEDIctlsWEwC!sXmsblOSr.qgMs!udaw!%Lr*TfNGKGA;r1exe&PBtPHQhp
check trigger:29 5751 U;+TmrnCQG@tD;IZIQExIGpnKtZYONMN%vuG;J$GVGc@MHvRTSURB%?Dhjx%pfDT&/qiXjMmwClN*wL!1lW.bo*SQkM?BT;xBxIc!GVxG-jzat1aQq1eAacr
check trigger:29 5871 w$rHSbD1!wlJ%+yeG/WVkaXpGAv*JCcqd1SDpYWp+VACakY-UkHwK+Z&jV;+c;&wY&Pc$c!ifLfEB*nt$T+1WksB.@sT%V-*J&!zHjpQOvcphXIMsy%xSEiU
check trigger:29 5991 VQgw@kF1YxndAD@HrvRz/&Ec%dbOYIX@ThYNgKXlSxAo-YVQrn*!r?kq!uvEUBSipgTFVRHLBJ%r;fb&Dgk+1f1KVrHOsza1djegGqKahuEnK@v-JUO%I;mz
check trigger:29 6111 %E-g$+OaA&RiPDb@;qlcAI?qPE/Wi!elBrjJuUfGpSN1WCeml&iJjmwWg*V;.vIdGBLduMd/B+/?eCXsfCQKThfDtvkaLzdEnGITIYih;QV/@nRgnl!WXdx-
check trigger:29 6231 uRIqCnWi;PHMU*CofhnQkbDnHNCXo+nVX&q1b;Hf$O1jbe.+fOgm!U$xweHlH%Q+xY1FpaeLNdNaVfaM+wES$zTfx*T%mp?gBNdQ+&be*Cgyg%RdLplmE%nM
check trigger:29 6351 KlP*-GPylW&im.@sjx*!vfpzFUXUTSXWwJbaGx-VQwOfjnA*ya@ZBEuI&nd@S&shKlG.l$AdywVjtFkD.o!RqNpvrVH$.vX$UTI&o$xv/bFOC/lLGZtRy$j1X
check trigger:29 6472 LyVPJxb&YgEa;OERyOjXFnVWrmKkATeJXVY+Bsz2pmc-nJhEygdw1m/gdaMj%qYkFGMjY/ES/MrZS;UhuiflrqezFzqdGocHJCaYjs$?*Er*sj/sElu/q.ik
check trigger:29 6593 U.;Z?.+A/+pxaFEJ!L/n*l&nHbI%swBmL/J*DwpM.-@J!1BIPWLWLoAM;UlNI+CXB1HatxuDbULAZGJPSvTytaBNpUGtsGWE%xyWmg;QYVvDBE+-V%jgaDA;
check trigger:29 6713 mMsL?Uub?Ij$xgYQJhcDUT1VN?VWg1MAZX@H$QUO;U/woG%j;rNEYFSkpArzk;bcJ1zVzyvrl!DJAsyH.+Y@SM?if@fEnF+PY/@g-ct/WDweSVz?VB.dhF.i
check trigger:29 6833 +YSNqaVxHa;MFexbRtQbtfjHJm&Z?jU%tDI%?AdR/wZDFg&PzKbX/1oG%A%oZD%wHAR!etTQqA.Lr!NURrT/XTXFrQJ@kqI+/nHXfh!GPdpm+1LpBo/m$xS%
check trigger:29 6953 srgmxAgyK+NQz@-X1GFGHLoD+p%I*-qQEMGMnHiSOYintO.FICxgSZhJHNMeLRnDumczoVTrtpuiGdeIvse*bPoWaQdgoSo%urW-cRjW+Lh@aUln!WzBUgQg
check trigger:29 7073 VQnRPp/Ur&tvI1zQhTRwdqSn/1czao.IEjvom&iAclqOQb/TI+@WfPG+e%VEp+!ZTKlBe?xyKTSPiYie/*izNinr?sXfL$TwQnj$kNOkInkGFIoNiokDOK.Z
check trigger:29 7193 Q@wir*V;p&XuZC%cCXNQXZyR;au+p+FGfe+*gdRagRDh1e.Cm+X%AhRA;akh?!ql@gJ%QgkfsXW?PlmF1hHXMOGRDQvzBN-df&rjCg1%?.bLZ?sqeNILfRWj
check trigger:29 7313 fR.ejR!@GCrodV+%X.tGESimweCePYSp!1.wfLzRxZhJWim&SqlOhRzfUTYNf;/CvrflfIQLdsbpLoNHx;*VBaQk$DFwKPStZ/%Tfpa+$RgvwAY?c@NjRq;Q
check trigger:29 7433 ZmR!NdmpYTr?OCiqkB-$wnOoaRDCJ+CYmRk!kaD!i1rBWzypj!qzstzde.vNEganJ@.bg-jgScEk&tMZRb@bV?bpZNfgHzNSmXlNfRDYJ-w?WN.YyxbAlz$W
check trigger:29 7553 hs!i/cnMalB/SmXEk;gE1n&q1eTpFd$Exa!sfXPBIXPfsw&+.mhwD/XG;ba$kd*QUn%erx/MI1kTIubW@avqklor?/B+f*b;UY@JusZUbCFlxL*ghzyF+bh&
check trigger:29 7673 vxQ+Jbtd$xSQlhR;U;%xMTOE1b/k%yqFuanl+LHRuxHi%Lsl1!pJzfRo?;LWEewKo/izAM?B%IR+acflMQNE/e%uoCkZDWL1&kRjEjUy.*HMdJSZdo1FWAF@
check trigger:29 7793 Q&ncWawKcVC%wmhqsGu@NTUl&/XqfNWF.mpcKmB%qUGyuKLYAta/MGwxAxP-ZXBcwa?TjyWC-mfR!vLrS?yb!ATd1bZ-JEGHtkUjJqo%JoIOdki$nWZumCxM
check trigger:29 7913 dvRyJCVwGtfsAy;VqB?+oLehKaVUHMlCxfRyiSj?$K;esdfkLE$oIO;Ph.$IKnzNsSh*vwCMCMfu!BwmHialPDnWwhDLnBex;zU1jr+PoemT$1W!ypysds?d
check trigger:29 8033 Zoyq.yKrbqbhsT$bDRWu;F-SMufg/m1hBhA-Vct.C1lQS.+nyDKIBTfGDdpWwOJnTeoX+aR@wsYoGOarObPcOkmElUMFline1jGx?%rofUgClJkJEshNHZKA
check trigger:29 8153 QldoyxUWQN1+fNj-veMec?xs+YfGTZ%oSqCxMl$KJXk;HdtRDPw@iAyLcusl@TnRMJPdf!CUrEcSRCrmtMuGXoNiUI;/1VNG&H;g/M*lKXz/AqYO!-Pt+xHw
check trigger:29 8273 GukheGly@VNo.WXFISoOAYb?hudJuAFdjz$uKIf!JMhLHNJpiJ.t.bp@iDLSh+a$1&!Gbe-mr-eGwrfpzcwsgYaXk!P@%yzL+fn?W&TzVN@*ZKv@1+nmG?ez
check trigger:29 8393 S.$yd-a%oOa%dm$mzY!Lt?yD1t$KDoQspSedXANI+D*1AmfkT.%fjQNVA&zvVAt1/gs&bD/ci@VNy+ahun@ugPcIrTOb.D%TqWnmnqh?xRLoR$b
check trigger:30 0 n1756;30@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:30 1900 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:30 2020 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:30 2140 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:30 2260 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:30 2380 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:30 2500 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:30 2620 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:30 2740 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:30 2860 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:30 2980 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:30 3100 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:30 3220 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:30 3341 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:30 3461 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:30 3581 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:30 3701 YLTpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA
check trigger:30 3821 .1ApvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-
check trigger:30 3941 SWPALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZB
check trigger:30 4061 tngR;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf
check trigger:30 4181 /Fm@CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&S
check trigger:30 4301 o;Zs/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgq
check trigger:30 4421 U!.eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cna
check trigger:30 4541 FSq;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s
check trigger:30 4662 %?&PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/
check trigger:30 4782 $wjx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLt
check trigger:30 4902 i!gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWslebms&NAlq&dO+UbWKCF
check trigger:30 5022 q+1t;B*iqg;yJxQ+LK$BxQNV-cIkoB@!mBc.sbcn*e-gStH?sLVIiHYE?c+WaYDs@1efEYul.VSY%raMDbdkfd1Jq;w&s-KYbVRIdcvhpwpIpl1smjKWPSx%
check trigger:30 5142 UhRDkbV.FqWXo*jGhq;QKkI1*A-aS!IsuHU&tFSjYqL/CkcsI%-JF/Dq.NjksEPXwUpTswT1XMHx$tlm/q$&FjFZXb?pACI;YF*tfWGwbTBkpcWJlvDJrRzP
check trigger:30 5262 UtMYehbu&xVre.Ctp?JMQC-GEriuDB&AvcGd!kG%qmqrI.Bk.IU%kF;Wi%o-Nz.V$ZA?e&v-Y@YGYRJkeqctyj$yNR1@se%pPNSk&!%cnQSpR$hlmOHvkGdL
check trigger:30 5382 DTpQ*X*!;A!anOYpFpToQ;cYR;HP.vBGbru$bRGH%hj&FhfqYtkV@j/NwQTHhsuLYLSo!lUro1/IYRqrBW!kRKqyHSb&mTPV*yO/twnB!pI/VLQrYm;oRvbi
check trigger:30 5502 DyvDbcCukHv.k-YxKPfYZcXZqLagb1iOA+tMBMXGn+FbtTfZsVkU$AtdmT*w&-ZhgEz.OMUBWt?h%gF?AIivZJa1lTsyjIrjSMpd;N.Nd$dZMO%qQPGnC-yZ
check trigger:30 5622 kS+LXtnOY*Pw;bwXbPFqoPG/1rJWUFcC;ljZCWK/1rEQtuSLoh.-ok%r+RdlwLF*UOQTURmLSMGX$Dxz/INz+P?dobqaTYXp+fjKklu$X/B/?;vTBwJ&Q.Ph
check trigger:30 5742 q/cUGg.sD.FwIR1iFjeujwJpOTNz?G;g!%*RrfbhPJPtlcB%u@CanWhB+u&nuBa-s/$Xmg@bUbTdLG;c;p&jyPkjCx!vAHEmPcASGhk1xwRaqa@xniw&FuI.
check trigger:30 5862 xP/shIr1Xea&ohl;?TnEn.KcYo?zvNcV+a?XFofS!O+c@OVrbfjoc;HKA%ztJR*dme-ZqXBaSmo-G/WkzCLyKJI1Oo1;DBi&ZfTMhsyYRNXL/MUk$s1qBboP
check trigger:30 5982 $xD&WjhD+-!jnPg?WPkQxHi*Hzvt?-FGIXKo1wgzdW$wz;/BJ+Jxem+T1*?Ugbi!h+FOg/pHTgUHuVowQncb*@s*1nqVfiubBQTat!o*bz+IOJXC+rcyd*xQ
check trigger:30 6102 jvz?L.fFSiI.q!pwg%WXQ/Cs$mKBwxBNeOwcs;HqlDZvZ.XJf;/xgze!PlWXtpqf@FADFYZwpVW!I%k+b?ILsdK*skX!h.QzwulF/fxlrejtqE1H$jbdLX$b
check trigger:30 6222 TBXqT%vP@Xd%J1sNiFJ-1IgQPcQez-uVZcm1wFRPO+-$U@HTm*oTkW1BINyjBYOmwcaiEQ%UJ?NXUXLRu-BtIa?N1.ASB.nP&kSaZCZA%flTzP/1J!EwuoTm
check trigger:30 6342 gzOdUHZdXr%kSGI1pgiAKY?-LNoH@KEzTPv/X@%/f/xKpFjysuqDxezFSuygMGifzm1ec+kQLCIZM%k1*DFoKNfAW?XFYwj*1XJoM*DKPJU&LhclvBK-XQFd
check trigger:30 6462 nRoWCHfePa-vJ&*cf@RnxSor%P!YJ1mGd%O%cx-Z$?AJ%$qSl@AOVoDp1&xyZH$%&c@xebh?K*i-BxOWJmy1HuGDSEqxktime1XZ$BdcFAdv-TcgeIEBrfzb
check trigger:30 6582 IXa+w-%gjJ%*%iK@Jgop1MpiCIBXbnjlUcrDxG;VEXOn&cGPojuDUGMmXz*;ezqemgkxPrlP!i-gNJe@yYS+oOodl1!tbp+AoO/?SAbgNXhJDh$Wx*g;ag/S
check trigger:30 6702 MeZkyKXad!qM;sUy1Bsd;&NlSzhvGSx1ICaV;inRMfJXdwVeqlfGchISm%Zv/Olu!LVSCKRAK*+gA1UeYSZIaW%OF+UJIu%emsmEukmbxSi$hyO$DM/.&w&!
check trigger:30 6822 y!u$xMhfrjoMobJ%yeXBfKCmpxvP-JqH!B?/JsxN@&nMU;ELimdo;AN@f;l@Vx-wsL?ym.g$I%Fj-I.!x;bAEtG?XB&dWI/Sqhwz/LzLwsRtQ+rkxYSQVSTf
check trigger:30 6942 pUYfGrK&?PgOTIcodOCXHF%.cZNXnA%?SJCF+?tZn%J+pgqI1kHvuieTvWTYaGc%GKSTw+/tCbKbVkw-y?HvlkIOsTXLeUJAGVNEiN1ozaTktY1JhYuopZ%O
check trigger:30 7062 Q1kRVSQ@yqH-DdAlwcwxLcsIL/QkU$BASXlbFzAOIlvWiJ-EW;zaN?!.B?A+s$KQUEDIctlsWEwC!sXmsblOSr.qgMs!udaw!%Lr*TfNGKGA;r1exe&PBtPH
check trigger:30 7182 QhpU;+TmrnCQG@tD;IZIQExIGpnKtZYONMN%vuG;J$GVGc@MHvRTSURB%?Dhjx%pfDT&/qiXjMmwClN*wL!1lW.bo*SQkM?BT;xBxIc!GVxG-jzat1aQq1eA
check trigger:30 7302 acrw$rHSbD1!wlJ%+yeG/WVkaXpGAv*JCcqd1SDpYWp+VACakY-UkHwK+Z&jV;+c;&wY&Pc$c!ifLfEB*nt$T+1WksB.@sT%V-*J&!zHjpQOvcphXIMsy%xS
check trigger:30 7422 EiUVQgw@kF1YxndAD@HrvRz/&Ec%dbOYIX@ThYNgKXlSxAo-YVQrn*!r?kq!uvEUBSipgTFVRHLBJ%r;fb&Dgk+1f1KVrHOsza1djegGqKahuEnK@v-JUO%I
check trigger:30 7542 ;mz%E-g$+OaA&RiPDb@;qlcAI?qPE/Wi!elBrjJuUfGpSN1WCeml&iJjmwWg*V;.vIdGBLduMd/B+/?eCXsfCQKThfDtvkaLzdEnGITIYih;QV/@nRgnl!WX
check trigger:30 7662 dx-uRIqCnWi;PHMU*CofhnQkbDnHNCXo+nVX&q1b;Hf$O1jbe.+fOgm!U$xweHlH%Q+xY1FpaeLNdNaVfaM+wES$zTfx*T%mp?gBNdQ+&be*Cgyg%RdLplmE
check trigger:30 7782 %nMKlP*-GPylW&im.@sjx*!vfpzFUXUTSXWwJbaGx-VQwOfjnA*ya@ZBEuI&nd@S&shKlG.l$AdywVjtFkD.o!RqNpvrVH$.vX$UTI&o$xv/bFOC/lLGZtRy
check trigger:30 7902 $j1XLyVPJxb&YgEa;OERyOjXFnVWrmKkATeJXVY+Bsz2pmc-nJhEygdw1m/gdaMj%qYkFGMjY/ES/MrZS;UhuiflrqezFzqdGocHJCaYjs$?*Er*sj/sElu/
check trigger:30 8023 q.ikU.;Z?.+A/+pxaFEJ!L/n*l&nHbI%swBmL/J*DwpM.-@J!1BIPWLWLoAM;UlNI+CXB1HatxuDbULAZGJPSvTytaBNpUGtsGWE%xyWmg;QYVvDBE+-V%jg
check trigger:30 8143 aDA;mMsL?Uub?Ij$xgYQJhcDUT1VN?VWg1MAZX@H$QUO;U/woG%j;rNEYFSkpArzk;bcJ1zVzyvrl!DJAsyH.+Y@SM?if@fEnF+PY/@g-ct/WDweSVz?VB.d
check trigger:30 8263 hF.i+YSNqaVxHa;MFexbRtQbtfjHJm&Z?jU%tDI%?AdR/wZDFg&PzKbX/1oG%A%oZD%wHAR!etTQqA.Lr!NURrT/XTXFrQJ@kqI+/nHXfh!GPdpm+1LpBo/m
check trigger:30 8383 $xS%srgmxAgyK+NQz@-X1GFGHLoD+p%I*-qQEMGMnHiSOYintO.FICxgSZhJHNMeLRnDumczoVTrtpuiGdeIvse*bPoWaQdgoSo%urW-cRjW+Lh@aUln!WzB
check trigger:30 8503 U
check trigger:31 0 n4768;17@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:31 4899 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:31 5019 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:31 5139 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:31 5259 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:31 5379 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:31 5499 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:31 5619 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:31 5739 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:31 5859 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:31 5979 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:31 6099 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:31 6219 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:31 6340 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:31 6460 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:31 6580 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:31 6700 YLTpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA
check trigger:31 6820 .1ApvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-
check trigger:31 6940 SWPALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZB
check trigger:31 7060 tngR;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQFm*HCj-@yFJf
check trigger:31 7180 /Fm@CkAE*;yB&WDeQDhFbAY!HK!f%z%.iuz/Jj!nErXlyoU%BLIKXRmrcTPo@!Dr.FwgNJWZytE1r;mMUlANeaKfvhnVj-KM/Fwk?jfvGbcDZ-?fm/vzt@&S
check trigger:31 7300 o;Zs/iwxpQ?ngOUlOQ/&pDip?OvYES%Aj+DnSPQGdJQFH?CVUpUtkw-/.Db1FMQOZA-AqIRF@baXvUq/tnm$lMkJs?V$@+1%OgFuMWlWInC;qEmzg%EqTsgq
check trigger:31 7420 U!.eQ*Nbzs!bWqf/A.HM!CpjQysTzf&L1wf&WkxoXxOpr?qvPgtpiyDALTyD&hm%1U1.@E.VhbTVEkon&1DgxXZs&uq%z&mK;YF@-OU$.jokY/SKbOUT-cna
check trigger:31 7540 FSq;ZkGtN1QMrMX.FfF&hlnI$1yr.1c$iTa@L?z%&xezhAso@E;-HFaF1lHyVY%wZcUAbQx!AecTP&jNJ$1qjrKmGphfzIw+lozVM;DzROkGqLu@N/beYBE1s
check trigger:31 7661 %?&PukUVu*cMK1CIhHfmuv+zcpC@b%fJi@f@SgEqbN*UaiYfdkowpR1qK.dFX&-pDTJHecWFQralTkfbA/TuXMEQYOfZ1dWMXr&YqrYzAEBxbEN-LaX@hpZ/
check trigger:31 7781 $wjx1OEMZ%IMZjX&qSVAGdy/R?iMGzkQhcKM;xuFPVzb%c?+*Ae1w1%1RUdgV*HevhmMHUnLwzJ%n;Hpn+sy/BTa!gzgeV*$A;iuoxa%kXqlnOVcUd?LGPLt
check trigger:31 7901 i!gKy%QiYKJr$xH/KlzKnZuvdvp+mpiHSE/lqiPXTVNYCF/IZrdTdqVs$itMyZ-YIa+pS+eYJj?A$xfC1&+i;.e.*iRKm!ukUgWslebms&NAlq&dO+UbWKCF
check trigger:31 8021 q+1t;B*iqg;yJxQ+LK$BxQNV-cIkoB@!mBc.sbcn*e-gStH?sLVIiHYE?c+WaYDs@1efEYul.VSY%raMDbdkfd1Jq;w&s-KYbVRIdcvhpwpIpl1smjKWPSx%
check trigger:31 8141 UhRDkbV.FqWXo*jGhq;QKkI1*A-aS!IsuHU&tFSjYqL/CkcsI%-JF/Dq.NjksEPXwUpTswT1XMHx$tlm/q$&FjFZXb?pACI;YF*tfWGwbTBkpcWJlvDJrRzP
check trigger:31 8261 UtMYehbu&xVre.Ctp?JMQC-GEriuDB&AvcGd!kG%qmqrI.Bk.IU%kF;Wi%o-Nz.V$ZA?e&v-Y@YGYRJkeqctyj$yNR1@se%pPNSk&!%cnQSpR$hlmOHvkGdL
check trigger:31 8381 DTpQ*X*!;A!anOYpFpToQ;cYR;HP.vBGbru$bRGH%hj&FhfqYtkV@j/NwQTHhsuLYLSo!lUro1/IYRqrBW!kRKqyHSb&mTPV*yO/twnB!pI/VLQrYm;oRvbi
check trigger:31 8501 Dyv
check trigger:32 0 n6051;70@?uT@H*YnJfvZGvhn+CZAmA;t!FBCh;-dIxZb*uERMg%L!MhARfVwjdGqhZakP/PoH$!BM@Tfqe-KQ+GejrL*yT/Gm.!LHE!xCJvz+U@iN*VMruA
check trigger:32 6235 -hNl.hqBZp*eCIeRv&pX@Y?w*NUdenb.r/kYfxknv1pkRhmq!GvD@/&f&hq-XUhTPB&pQ*?+LHhzRv.b$-&qYDs$frOfMgupzdxgWCdKzFcjYMJ!MdWYDl@Q
check trigger:32 6355 &Uf%r?LZirXk-Fwgn!d$UWh1WPk/gGR$+1EvHPBVu/FiQAL!kv.QwcA1fJREje&K@*KmgiKqnLy/$!zimb!A/h@BTKjo&+guawg@;W/JqrazYBIv$SimlcEb
check trigger:32 6475 O1qAqo.&T@KenmfTCD%uIBAS?xwRn+kJPLVlhJvzTAkpVxYwoGez&+JI-&oiWEl@rT?Sz*Hgil;+RYu+bMzn+dhx/kE!PKVJoeQl?Zi;Jbr*ZQRORHQ.WTVU
check trigger:32 6595 u?CHDICbzANe*ZRVYGKdSWuB$F.Gt/YqMj&YES*F.ZJkXnbtu?ndacUujd1q?gHVUfiGyXhIESHUlqwMgJ;BCfrqN.ok%Rodjr*qUFjpQWis*vfx?GUoZD?j
check trigger:32 6715 x&PHsj?fQmAHItQL?q/@fMCcptnc*aI;.L*anw;Avwm+@fl!-IRkGQ&B@hIESYQfxg*i-gASiMG&-S!oxCUSWxr-bpSDxCh/hg-LUex@pS.vSQ%xmOsi1o?!
check trigger:32 6835 DbzrlMZSq$ZrqmH!lZvf$1dLNqoN1VABwWRgyWqiz.hzpNDL/W.jNZCaINXl!ZcinETBkY+y&?IHbYRmFQ*oEVtZ1HBKI?fpNK!t-k@S1gj/tShprJyXug&Z
check trigger:32 6955 -PRqTN%nN@Wwu/LtEk+hynX;Y.txgp&iW-vADk+Zo$qwQKIA/fSbrKDVIEbjJOsLcJXwIs*SfTvPaDfX$c!AIEwRJ-L@;@QNCPxXJma!d%nVyPjz/RPLdSCZ
check trigger:32 7075 kc-DhInhad!IjtrVcVwI.KYBcr1XDsH%?vnfx?nDeqMPIf?!hrmOAqcxy&XcC?L?eGvsjl1xGNTyPOzFiViaEK*rVH%LE-&uoK$GKMzYIxiUw/WC.dltUCMW
check trigger:32 7195 EMAq!P*DWw%lS@xGZXRihAenMOH/-r$I1*AEFpoZiVgL.WicoPbpHO?h%N$bkLaLbqVbZb/Nx!wRpj!flW&wI?r!KvqkXGlbaVXECH+vzhg!nr1oSrR%@olZ
check trigger:32 7315 vyhvVKjQKD1PZ&?qDMEZAOiXDYXApo$?.XuqpCKEGl.MWYLaeGITwP*z;-/&%Ed-zhTrEvN/YEXW*KJGelaKFOHZ@E%BILGo@qxSel/fSVmzIS?+!VaQ-Hkz
check trigger:32 7435 MbrIoQRP&NS!A+rJ.A-TfYgFr-?qarlBdNCgzvh@Ssa?taqtQwTK+U!irBy?ZGkjBEISNXtH!1IcETSlhq1&QDnuUwFofwqdMe-G%deo-Y*wcKN1lASA;gqT
check trigger:32 7555 kEDX*fmlmWAV.wgUPZ?g@lRhJdWIe&eYG1AU-a$yjk-p$InlfQ$ghtDN*caZ.CPSY1-kjhFBCjpzSBqNp@P.LNWd!I.2w.@Wd$bQgF-BEdcfpwb&rAsYORkN
check trigger:32 7676 bQ$fgims-%aJf!vfCZvEWM?*bCYRL!C+p&wQEd1F;CPZKWRXw%GVrZb$r1NWMxac-@CRd&hWfqm1WeywAXvz-QPmKRVQw.Ui+VfoREylmkoWLBPLNMVusnQy
check trigger:32 7796 !RA?sk@FdvXQ.rqLtKPOFrwLfh;YSEAyrKwsiBleQdkudDHXvuWnEt+eigsJH-SDS*G;FWOrbP/joDyGcoTyPEDC?msjnB*cGAU!wWP;nRjgMCgLD;N!eh*O
check trigger:32 7916 MpNSdF1Yfs.%1XTpZ1VNFV%Ta*GYfifrwnEfB1$hQos-;IQxb&u.aOFtgtBPSJCR+acLM/aFSj!Mfpo$+IRdMDtpmgL+$q1TL+Ju/imhCgTNKlF-1wCr+DfS
check trigger:32 8036 YLTpmERzyaPqsbgUG&Cp!N%kN1*iROczone@Mwkt-kKbqoOS*$Aq;suPvRtD/U$xKAdJb*ejRWGtZoOnIJlW!/ICdeQ/tn%i-ImfwH$WqWlvHxwXzBofQGcA
check trigger:32 8156 .1ApvltgGtE*v-NQa-iX/$mKXqTb%?tZTWs*/b+UExYQNKPtmfl&BNnbkSLNp+wqdN@*qxEyiX%lvi1Ijqrf1xIrYOlM!zahxgCZOetpzplhCM?KECSdVwK-
check trigger:32 8276 SWPALla$FtxmqrkiVUlbE.FlfOHvh&/JoxsNBThbqundpPyGQ!H!iVlBITzxo@y%Vz@hUCA&wYf$nDfTAc.P/tHg@PaGk!X%KY@sRTiRIVrufkTY?ms.W!ZB
check trigger:32 8396 tngR;GlSGqyWCoj&aRPwk@JMSZ/cFm/bzGuehFpY/1?W?A!r!/h!mKUTfaiFi-i%+mE$+1Xe+HUfEy!VFCLmJ1Q1;qGvl*+O1ghm;gbnp;gQ
check prop:0 0 O?HJCjatwbw41%nGLA/MbLzZ-CI1?1i$VQK&ab.@ZqCaO%YrODrwfn&kwaGPqaW%F;Snisw!RcTcpfdu.xsndV@&qOL&EhE;@+&aB1n+aSqFOA;yEJqL?pFR
check prop:0 159 ZDZr&n@gEnCH@&@x.H;XK1J/O!k!xZ.LOUOSI*rk%zeDVXHbCY.K.vt?ZaGeTGR/ti&1FH?uBzcISyLbt+c*qcku@sAJY&uFK/bJHZ1eiW!.n!lpunGtCcP/
check prop:0 279 Y;bvXD?S?!lIY-?Lp;Lu$KHgM%UmPhKRa!VDaYuAGzfTUDc&p!CEbxV.hj;Hh.@y;skVEMm$Z?Oty-RtZN1EdLvuYcr1&C-cMrIpisvauD1BgEkFxCMluod!
check prop:0 399 RL-VoXG+Ql+UQz/BXsCmP;zC*;jfJlmFYnRQWJLr&p
check prop:1 0 SZQ$VWAk%gL1562SnFBJd%ZUCAPEbSmU+RjfkKbfT@Vzt-FwZw*h$-EKy?Bd+aR1DLtw+&gfX1+O$KzxDESwsxorR%D$vwcsQywSLB-J?.PQGaR?$fPKClP$
check prop:1 1678 XW!%E*p?/usWZ?nBzjywCGRxLu$or$sQnYO$VXRt1Cx@lFvt;!mXI*XzypMVNwRCH%1kLUcg?CiSwTQIxoH1;/ENl!JtOvYRc$DkpW$!oFmzp-kN@VcVmaHz
check prop:1 1798 qS1b!iZSQPNEJCJ@qOQBl?!w?MqW;kdCwxWpWDM@L@NbqrMre@mtDYHgy-R/XGZDB!-r*i+QGvbMhYcvwKfJNfuvim?p+xig+zsz*AVpR1d1pDfsCjNZG%EM
check prop:1 1918 aApocKm
check prop:2 0 Euqd/FVaLQz2893+BPNRDbIDqQ?mAsmLvQ$jFRjQsSgtW&hBvKkpH.W!Oa!QR;Xdx@NgTg-S!*!MShXHZhuVoiSFYco!Lb1j+ufQf!fBV-iOHlS+.mOGzmbi
check prop:2 3009 BQIMN1xsdThmvIloBaj.izNwjbBSUFN1Y.j.vUq;hOwxPb*nQ1utZ+M1zN/mD!vOzZsP@xYXKrnm&eqpMX+?Uas1MwjK+!de-VyZuTq;eXF+*kmsV1TQ/uYN
check prop:2 3129 ImK%/@ZHhaZ*zyL?ZpbZ+ji$fr+nDUmMBbsiFYMm;DH/$p.Si1UfeMRrtO.Z.OEpIPBqdxZ*X@ZQvds%1?ejmahzxnu1AunCq-vhY%lcschMSdTVxhbn1St+
check prop:2 3249 FbXl.VOCUdvr-FLnRtc1-QRmE/Qiw@FuJhwAxtwpge@ZBVkR%SGbZryvTFzoIeBCh%tko;kC&hs/nmtwdgsoR&iRvsOVmHauZt;nhYEh$K*DU!iLli+IqC!d
check prop:2 3369 F-?LNP+ZxmaKDgiHSZcEsU+CFUM%wukq1EIN+%?%AfTLP*Y@;Cvbu&-E1o$+lRD!Zh-P1@ft/NSG%/klaUOtMe?ZnWre1TG-xK%hT!qJ&qvE%DYqy.k*WJi%
check prop:2 3489 Nk.pdKXxAJMZy?TSFcgjOthXeFYK$EYGxVm&J+VhR@ErCy+pQim&XG-lR/!Sif.1QWlLxXIuSCKA1ovYsMxEBwOZwNiIQU?nMb*/nKDJou1;GfQr%gqwPpot
check prop:2 3609 @d$yBFf%MkdNuXwmRnxTeoiOpnktUBPSpZAb-y!RnsRxKNVcpjHkEf%SZWz;WHJVWg;tLtL-qgfvbAe-QSMdmFcmDFUFwXcPe.eCGjn1VTzbL.Iy1mLZMy&.
check prop:2 3729 VJ;.syNvhG@y+k*N*sRBn@DyT!tWYWCboCIjPVAFzkFJp/O*bcLIhlG/eK;oj+moPqeR@SpB+yzOdqwcPsnN*SF!rCGOtABfh;nJePUCWvG-HF$y*Hz?gs%w
check prop:2 3849 jLiD%kulrD+Oj@FMR!.uwdM?KfIJhPfwS.iH@J*N$10/M*ykMTfkuQa?iGkeoThdjyPaPNpn1lyzaHmvjgfAGjs&+jHCfKJSLNc?MNgEABmAxJ1KzKmE?Pk/
check prop:2 3977 RNwqldxGOKrDgQ-jw+hAT1O%CRI-%itiDA!%*lZvPvSbzhogIvu.l-$O-AZB?BQlLORDr?!vX%?IkeJYAp@v$S&LibOLn%sXKGE!+Da@JrzTWbvrxaeQk%EA
check prop:2 4097 otzgWnDGDuGr!HKF-icouy;&naHy;ea?UNhc?s*?vtZY1qFBevs%vFAjG%TBeiHC.gUKZqFmNRwK-mkxrmic.HOl+-GNJiN;rm-lXWJS&MFN%K*Usz.*/Zj&
check prop:2 4217 yePOH%EgtC&GD+ANiqJw*JGJeVz/wazAMGAGo%tIjbvrol%JrjbJNaSbLx$N1XL@Re%s;ARKIF.SNUVen?QpUiemkfg-UpyYNrIq.@zWKktbvJoFhsIf!Psu
check prop:2 4337 Gp-BdVUmP-1wEOk$S%MEIElRLqc*AbSpFI%gwWJGLAw?xNsg?Ablq/j;k;bxyvjBf;AuFYRc!WegzJUWgjBv1AoWlhihz*LPXo$Q$19/JDM;oq/A.v*+AgDE
check prop:2 4474 SuL+.-;FJ;DpJIC-SrIxk?jhTGY!/U/RTpZjVIs%@kTo@PikJAI@D/c.e!N%ic?bQla*tZCohwDrt%-*wJNpZ-TmL&pJrmJpeirXE?VirJvaBe?uJb1%j;G%
check prop:2 4594 Mqf;$YbhEf%l%vUdiagNbSpw1NTxuBtd%S;CrUl!tes.ekDPV$bARYNbUV-xzYVlchRxKFimK$D+&qtu!oA1N*QsQoZCjNpaeZhdpSa*@IhVNbht$YXSd%f!
check prop:2 4714 cJ+JW+O-fpolLzZ&-WR-kF%XPwc!CDuYhLW/1jD;BucSw+ehtZTbHaA;R@HTSspNpZYNwdqL@QZ&M*TG-aqPXKcF1Zeh+w+&gwi%YHm*inKB-;lytmqoBwZ+
check prop:2 4834 nK1nDa&-;Vsd!/rlkdQqGlx*%VgwCc*!s;BKwNYOm!f!gp@erz-%clTybJU?Dc.h!*V&UjAXALJE/gHCgj;RZjzowl+lBH%IkLCO+%i@TsBtP!d
check prop:3 0 zu$LENHJBeg5416*TYvk&w$s!sAYvrdMFU;b;VfZA%PeZD;ZVeaPCpihZ?gjh-nLNRaU.Ll/&dDvHOdJi$H%nzW%/RB&qCVeYRPr.f&NMWcUlENA@LaeVjay
check prop:3 5532 amn;dmAM%wohtLjtai?z/fdekCQHg.gfSstLnjReq-j;vHs+KWDcwKHYhkMRJeV&S/JBQMsTAa-ERgy+hEjyBf*FPj/A-R$rnpkIfidMP*wz$TNA?gN@ys;z
check prop:3 5652 .GH%Gg@z;YaG%;fQAkC@T*H.vTZbpPuMvRDb*$Rp%/;Wp-eArJKlatC.!FRVihHus1TmnGhFWt@cPEbcDJKsSlSnW*hxagWGgDB!fyoZPcEdJXijpKzZSlVW
check prop:3 5772 niXOSgf.mIh@dFhfXzT!kP1A?NDE.DkXun;rm$a$Np*y-ELZ;*;kJsNTsbBTpYA+WR;+ykD;-dYQdcEqbvkNGlanUZSs*-v+JgDE*elGJLFyFW!pjd$S+Tf@
check prop:3 5892 RwpeaTpfF.VlB.YAFCVkY.zZcZVMDLF&jSlfWs1m?rB!aX+qrCvTx@pjpTU1ibKO*IOvJBdXZlYovqonOEDobCR!a*?b1CbZUQy%rOWNvYrNElomfVYhb+lj
check prop:3 6012 FUT@KsD1akKNYdHeuKk.F.%Wzvx1cXAOqruO!%1FxCrmSpoAC+maULoIbiBlMKRE.t@KyUhxjDwFPy;CFoMbf!w@.zIKVEqH+u%LfDSaVvkzc@?vx+W/jhdE
check prop:3 6132 xRvn?.K!?t*VP!wRujmWRik1/K!fOmdCvwMW/Kh@hIijiEYM%TCeXQHP@yE-1;hBYgLQNMHPu$wF/!jVLH%!+s1DzqF@qeH;&1RCOs?g&dGQ-@Zc
check prop:4 0 @VdIYlzTZpO6929Cx;TGEzXw%!ZcQLu@t*Tr/eAom.$%?*tw.yKao@vs@BFdAsHUnadK+tvOr%?AlWLXM&fJwphkBaxLuJNuNZwOsT?yCVeNCBTmOvGxsF?F
check prop:4 7045 jP!i*SgbueA.iD+oHs$fGrfvxMgt+WnhQLKSDLxZlRzBCLIGZ+qrEKUXc@TObFoWlsAPJv/VomCW/WHf.ZKtBKwDdWa1$DmYsnurXcVPwjirUZYGqc.nCh;/
check prop:4 7165 nRzGQpl+pJDYzfhjPMY?Qq%Vo;GvSbKLyu!QWENYNMOjv+MkcQt-kdLW1fhIB%gqWgi&KzRIKPZdZMczLq!%Ar+-msfPqpc!Bf?bh1uxaOxSxaUI?Tsz+A;!
check prop:4 7285 hyOXvVJB1U$xiuUaS-Mt*U%vAxBICvUaV?lPctyOyV/QXsMi-Hk!$BNta/c!&R.JPut*POS$*JOzdZNZ&X&MDLC
end febf473c8c9b4ad7
