pogo-replay 2
recording rules=2 ticks=8503 finish=8503 carrots=0 facing=20 marks=autopilot
identity name=carillon map=485220aa7206150e tuning=1b33dbbd1ffb509e inputs=9f564139691381ab ode=bb85c73917633a6b seal=5fbdb3dce4ca53b7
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
event 6053 mover_started mover:13
event 6053 mover_started mover:14
event 6053 mover_started mover:15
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
check all 0 hvELTGEi.LsECpvXpEeCez!-NbWNN!HwgyRZ.isQjz.xZlp+*KR$Ez&Rk&JNsJbLlYrjeCKdqMdLdEbRIHYDsQSCywKl&J&t?KtOFmH;FKEX/vaM;mPjs;MD
check all 40 OE*IIXZA@SPs+luxQPcQsWoXly*z$&xJ*GaDQ/u$snQ@/pwcJsB@HxQ$HqZXqU.olCJiN/ODIxMduljLt*aGZYzXC@QUN&XuZzP@@a$?noylrGgRC$;Oy@$.
check all 80 /iuxCJbCFWFFkEUUEp$;y;U;li&uVBdBvlavc;A?+ivlyRQ$IbUQQTAuErE/PmUbWaw-OZSdwAy;yEj**Ivrgxiv?aaAQ?gQ@AjQdpOCwwADtZm-Y&XmFpNt
check all 120 S-o&jsa+R?TPsdcLDuLIKRqE@ezV$zg.yVy?*BAs&VCKIyDi-F;jIq;Cqpx?bcuI?j-D?fiX-VZDr?UtgfDevSjdjjgMAjmjQ.OARqxvSrp%U+hGUTJkDnLK
check all 160 MP-qMyyJUci-fLr/zzPUaUpNecj%QQUkkSdY*Ahs&WaLMbPpbQT$%i$oaRiQdblXp&AncL+YFn@C@cm!zHaGdAb%VuoOsdLfW*pwWhOkBHfF.BvY%NCrmajk
check all 200 %$Bidh;+qKl;.&FvF-HRjlXZHg!R!wwd/Z&xyKZeWYtUPq?+udhIDZ;GBsRAdoex?h%Cu//tT*z+s!&XoRpTtCJFoGABgi/YhhgWUbs;WSonF.TOEI&uNA.g
check all 240 cZjbe-vO/sYwzp@MDhxDBnZZGkiZwMuN*JboTS+X@?pwO%FmzU@/OdTLqeRxWZp@Yn/jQvTfHaXIjK&/BHAmta*XUKKTNtqdr.NsPNeBVq!YcdAyEkn-NGyq
check all 280 twLXrokICdPDGUUmNSYug!&OVhwC.JtnJLuGOIYbonlVCnW+s&rSNJI%nsj+jQdMekBDa+Yj%x?wSoySUbMxhjGOEyrn&fq;*r+pQHTJo?hS-ujJLirvHw$X
check all 320 zl/KzZwKEvYde++KJwEeehLMurPYK+ZBMHmX+PofjxqO@cEQuGggDYJEdqwrP?/Jnj?C-LpHDo%cAXFK?mFnGMfUxyj.$gQ-bxjMzJLE&F?Os.KUj/qKoq!u
check all 360 V?VRkpLHhJbtiEPj.Fulhsw/nS-ZD&RBE.MjrHLv@*bfwRnYY+BkvCbY;.-/w*C+iK@vx@PPzq.qi-*mV?HiH+-aemCT-u+aPp-X$oUKfSmYTZVj;&lMIf;I
check all 400 oEo*&Bvt$G@kdFchr+Xn*+V?/c$V$O*bMD/s/;+rEVXf%/sPFf&?ObG?+GPejYi@iNx.m$veVcrM+Y$WksbgwUvZnJ+E/CxX&!;xPDnzyuqjH%kkCMbizlXT
check all 440 zlETW;v?JxsNaT+;vq*C.W*;Lcn+F?LR+Ys/uEkQ;yUihBEmiUjgt$@VepyhbY*n@J$IsDIsfoB/&p.XphY&PRCPrb&nYwpYlSnM/HUsU-ZT;iPZbefyYoFr
check all 480 PkpejJm?rC-Bn-uE*kzAP.gZ*voj-D.L!heuLkndZriEiyB;xLIcaEqsWDwSZO;/;Nl-;@pI%eorr;TK$xHPDTxCUUwnX;U!APJK-b*gKZFpXLfDcwcUM;BL
check all 520 clELLejQOfP@wA@&Amp!M*bJCkSNjVVtLqUvUWlJnlS-DLUWTJzFphVjIsNKagelqApMtGwTlV/hcGaXmY%orbZUChl/oKCvODj*?p?VdE!UfWjXvNiPl?k*
check all 560 wSi+okIWZGYCVoJrAzCXlWt+oSImKYCTtK&loiE@$v*j&ssmpdDHOW-/jNW*$DEAMmEKURPnk*SofEQCN/vckF*YIdeUJ@vP$leiBZHll!c/V&NNlmNemJw%
check all 600 h?vvvgwWdKzUvt;k+JYkt;/sh@voO+HUYxoEN*TSTdL*Fq;.!vnJkmG*Q$XeemF?S;GyJy-ka&UghlrBSSz-?jMN+!/y@F**Rsj&!*u?eTEOiYuzJ/+j+guD
check all 640 GRSPT-;uH.aHWB%.yjevKrG-pQEPhQUFNVRgObXyV;a;si;ytgxWQN/SXB.L-H&+LixIC.bp&pD*lM%yRH.IeTgQGAgYc.UhkX;B$TqzBBv-jmH%AoGwMqW@
check all 680 *w.R-XWfyrcoYuu$br-KXQ!+TpPvMau%DXE-ER&&v%OmaJ+qeUMb/cHV*GjWA$!oB+n?x%DedY+ScVsrI?;R*&ruKDswmP&fBTRkqenhdrFm-ya+uEYL.Ech
check all 720 wTOst$Dl!jlPyEo+TqD+sKm-dy*SrUI+oHprVFSrvV?ftI.JzGrdHMP.J/$Daj;IytPUsF---RZTBFkkBh&Q;%lgYFFFp%VXCfcSe-j@kEWd!N/pDEChWQdf
check all 760 F$Edk;@!Ey*iKSShwgxCZWXjtl/ERmwjlYHjup;awEUDa!HtwS.K+NlfyREx;JR.dIBXDBUSEv%wnuf;NN;wKHVvZt!YFxMLT+ojZk*f-NmyiH!DyJ+tvDm;
check all 800 boFI+Jpb$H*tCzaUpHkvjfEk@S?IdQ?G@mVln%jOjQHR.EpLju?YsJpAvkCdwP&irlN%JgDbP?UzLNpeSH&Wn-mKmk@utU%QpdfRdX;FjiAWlm//l+BZaT/x
check all 840 Qn?WzpSQQTTYb.nzTQh.%mpfcJIp&;gWjVpNf$J;D$GkCLOb$m.yrl@M?$$;*DEdWsBKXpUMXRLn@Zg$QfFSijxj%AXWMr&u@V%MhnSXDB-O@%DrIDvtHkUM
check all 880 gnprQ+?nJ%.HYug+?cUuVy*&uzGdcTyScNEzXuz*G.LfjOCl%l;$bYaK?zGSdMHTUqiW+uE*Eg@il@NlogmeDHquMu?o+d%xrMuO-RSZvKjB+o?*&X+zBLAl
check all 920 xRuhTotISx!KQJog.uORcjgyNmqDhFp%FpnMImpeDe/QmV@YUtI/GFXj+hBHuFNQ$UDfCUwbNqq@Jo.qpegBnyCQBNMiZqfl-vgsKL@nAfAR&ECJjg.rhF?I
check all 960 a&$tlT&;JQXH*dKNi@r$Le&+Pbrh&UQ!JXK-ieVPU.JPw/.S-SSbWH+HlgTaVTHKcbx?DVQthb/ZWVD%jRpl$V%@@MVhEk/nuCCOMZU&BlQdL&!bi!Lgl$Nu
check all 1000 hzi?Gc$+NVN@i;YeXlByklMFpl$gQNvUznaQEVrN$&gr/QcVBRzt;baCJSUcyEPILZoc+et/Vpqbi?PWPzmwgnac%d;YFlKB+Hi.KFn&HoyBGJMzLXlyvcab
check all 1040 x!a-q&BqWqIAcLm.;z&Vl-@RBH%@BluSoIUZH/KJgr?*lj-ar*uJQn/fi.slPuTNm+jiyRemHht/+/odngx!hPMGfa&QEEu;!!!.;*-dmg$nbLYPLBzfd*Wf
check all 1080 !Zr%nUSBYzgArnFg-d*pvk+iISzjyJ*&yCo@czf!PE*h-FeBIVRBsvRZjGbMxmR+fmEChyHq/SnwTfKHxt-rDhjiqNjZIg$uWaHPUIQKb*SucK+b@yA/oUXi
check all 1120 oNkn+BgJPkLr*Ad@zToWPmMHmFMGyhEX%X*p+pXyfijd;WCzUEeqCQmmnfqBrcO*jVPqQAmtpHTfFZZm/l?drlOMgti?%?x&w.w;EE-+iyHJF!rWGPkTLL$+
check all 1160 pzYJ%%MoyXrWjLUyo$LjOH!w$AtFNv*@tQICM*O@BYNama@M/YeJb@%PjWDTaEWd@hKpfBQ@A&rHhfjzGdRSu@lFaG!NDKRsIzf%GKdgBQryJfmE+EVz@HpN
check all 1200 k%fLvH/u?nmBmzFUaFFCkPuMRIFL$D*vNLkHyS*gFc$LCEcFTN@;PkYR?bAoxFxmnICfbKWKZmHHyQ$bktNYQGFfTrIOAiJutIUFL&DsvU/lowT-HnleCYe&
check all 1240 e-;HJf/*qBNXof.-hmhrnJtDYkjXEdyZExppWSVQIy-M/??cxyquMjt/aQ%?PJZJz+ej%UrDI?p*FrGUlmP@Fl.*$vJ-@QYKo+*xilltdN@;x%WI@fodznO;
check all 1280 ulTJH-XcMM$t$fG$UDWpHd@$SzxORlGllB@?OwTVw$dObqKnsevbKcGnRUd*DdTPe!&mh%bKC-qNZF$on&oS*&qgoC@MM!sXnOsefxcInHxKPA-Qilj?Alvf
check all 1320 Mmpe-?+nSUmnh?sAQ/v@d+PFCj!sZW;x@A$nbbamY@RDaUliG&spRRmkQiI&zlr*OceJ@a@L*u$AfB&tDVlYCxiMYJI+MD?bs/rA&Z?bJBkLLt!a+XxbjtEp
check all 1360 PsDc..xFdb@l$xaY?.&Ku!I&Vfk?x@ISp.L?ODR$LMGsB/SJFdHT$yGf!wXaCIGJZG&Yk.kD/CMhQ-O&jlX.O*gZPGYaFBdDRsXYMjT!cQJ!!jG%ug!dlcTQ
check all 1400 ?.D@qiK$&VHoT.vPmW$mjxFQ+z+xlZqRS-!;oTsdIZ?AXOLA@$uOls-ne&$?Egs&KLdWxB-M!NwDAJVVs@&y$kKtlIVOdq!;-gwMuX+IM;;Vb&%+MUwKH$iF
check all 1440 .!QW+Vn?dvmghAqaDWUMUjScic+RjIYaGyPbiXjGYBY*PhAmwJoI&RN*ls/-JlhlhfSftUvwebMbEniMVlwUxybv-MIOzsx.;%qnetUel&Y@&D;gETA;sSLq
check all 1480 D&%KemxpjfCoUdgsryJskHkjxnQYd*diUbf.H.xvcPRI?gmA@q@YWb&XWPXQNJg/XmRNgoT@lKWxZWLwmksjbNTbEvS/x&?TIrmuaVqwPWZ*P!n?qZiHb$fT
check all 1520 cttkG;+HgW.jktC-dKQ.!?pDJmLOM&HQgOV.OyrRe@fsRy$?BlV&UFqyCzz.qMbg*pMyFQlfwcWiyo%-PYktXLHK*rCfoemKoMHq+AbdRitYrgHoldoLPXCr
check all 1560 -q;sTaCfQZXiY;gcE@E!R-TEzBL.d.dWxSgLgpWML&pxQyc!VCeryGS!LB;yU?fDF%+fm*uyTHYQa.+A.-/QalJfMkFZShK&TYEHKanT!+ngWTLMO;AroC+s
check all 1600 bZTHp!tkze*ieg!styBKj$w.dvANe%j@LCBotcbmkr/FuqwFJTkc;cUEWAJFxi&KmM-syUscuKIU*.iUb&/-Aj%M.K?rEol-P.EFGOEAekbtON;me?I.vMvR
check all 1640 MBkEOUEGxYkf;TqraepEtqpURWEr/avoUnu;afQ/B&*lr-%TGcOWvgbaE-bIHmWy%-cWvHTSDebI+LrZUnyEqymsUTtHsdtV@VO/qHEjAc.sUArNePA&!qAv
check all 1680 e+IGcsJrtDSXuEHKwpP/buP@J;Aul%/K/bxqO;R*QsJNFaasi.*lYFeSBzYIZxWWkMVCJOzmOlEbtPb$booFllxUWjvfLE!J;eSi&PMF!hTusuBElGkDmuje
check all 1720 VTV!ldaN?tjuYWIT$cLunfE@aIInK/ShVMtRNNOBqvG+-i&N!v+z?F-RITvkZByOyl;bkVDHwhOK*Wh&fNnGimGblGc*vgZPQYCpVoS.b/&KQlHlW%MmjDc.
check all 1760 GfAcvYDe&xD@HFfHxuy.j?jaJVBDDobiGtbwwSDK+dheZSL.aAUgoVcYEeI!k;BtWBIMRSIDEQMNY&+WqdDk;?SBgPr;;TnxUV-bZ!y@qHfXpvsU.uh@tttb
check all 1800 qmSIwVTA/d$oXNKBngsygMPz!-uc$&JhiFwSzGAkWq?L+pu%kgDUUIs??vQKBqk&EZkgrxE&ELbQqYXyyxthOMigetRXLfxzSugDlToZDcIX;YQXoaf!eXHE
check all 1840 @$DOKy&ZTQyG+e@ezRJUQgBYGZ&aZSNqqx/nbcRFsNXJSEj/S$IbH$;aS+QuhFLDoqULtLnwPlbmPVD;STErbmgMtmCdQ?PGyAqcGslY/ttzu/oNt&-/HPdv
check all 1880 NWeWfpceaLoUkmNmMVwcNcskbAlq+YSeaB$q$Y?oFBkGQg;%dD+j-EgmC@KnnYUbSl?.qLoGhsPS?f/J?WDthR?cPngi-N?!qSPb;j@VpN&aJXOZKO+VO%BV
check all 1920 DTbLjBvtYIAJSLcl;p/kzSokjzvmjjIdE;FAiFa$QmKSEYk@-aOxqo+KLsyQp@??.skDLPf?HBbxs$;?UEI;os/.Lg/C.fvFHZxEF/loFxBUVozX-tc;*vul
check all 1960 NTwAzT$OIgD&aaU&erU&.oNI*/!rTdCCifQAJJWFQiB*AI?B@Mz@*ebP+eCMlsVPJya/WShbX$VmGtgaLVhI*GmqP*ZLy?qko?Lkr!MaENRvZ-kGmE+oDiZP
check all 2000 KQfHcuBY-agowgpSiHILBXQsTT@kvGuD*CrdhkLklnhl;Ff;BZehySBmuVqCp;GcIyFcctIaubx@/d/-!zcOv+FLCkLyMESkTQxoq;ax@sSCMZEotkFkbH$Q
check all 2040 vEmF.nw@ntTDfCAJKdJHEmEYPuq.DQMu%%aS*HwlmAA-tBJM!&dqLDNe/ZsDR+?V.@iGAu&DQglzowejrr/Uy&BPr*XeJHNfbGz;/VOyrw@?un$t.@UeI%Bj
check all 2080 GGlB+P%xHCf$jglnxAd!fX@GF%nTI&W!E+NtXKwxCFINOIbxqdFfcIsC*Gp.rSYZxiFsb/UOBQvTGjUj@faJejZ?t+S$*A!.tO%N-cwX*@&/WbJE*vO&KifY
check all 2120 doxqCq/FOL*q.qM@I!ZehhQb$sqNDORVMCmu;!l.&jHg$baj?m-k.@IAPUcUBRH?-LT&k!AO&&x+;A&AQdtmKNo/KeqMBu%S&$ZUOJopy/sybPl.%WvkcHwI
check all 2160 SHR@AvOtIFiMItMZz&ywwrJ/RmYnQ*Ij%Fuo$YOGjTa/RTEA-hyemMv.itei$zNE$D!lXoMQJsibPoxnOZuEBAwgxwFPXc&-judKIgGl@;.!G@DBGWKfjDQE
check all 2200 &$hTBCvyHdRU$hXAObT@!qgMaLoNlSfey;eOSGcK%Sw*HtQKILgFXGG.+kvHTvLm*@*VLiXm$CGJxkDTfjWQSNIjCYhdSmPdftlhfCY.bI@bSOXZA@moYPTi
check all 2240 rCLnAhqeYcBRzxq@Nx.v-gwqGrbk$eJYwolHTADJd*!Sd@BpSOJje!vIy%ucw;*di$FTETtjPOPXuZzIPxTly/r$sMMymlS&DryTvR$MI?a+!C;IF+rnIejy
check all 2280 KnSkbTyBCfzy/wctvptNrQHFw!Dku-V@ak&xkIsV@&OYdDttcHgNXlruFnPuPswm/htdoB+Zq$DaWgsI.hnegI;Lf%;?!ckZAhd?llXdjrDv+Ft;H+ZhQaZy
check all 2320 !CGzI!m$nmBrmYMo*U%JvNSBdaPi$u$bIJoSGQ$/E$vPXkaLPyh%emGv+.tgIWOlCHVgKP@eIz.eK*qPZ*+woMu/+Ii.LI-VPmApdMVDcEVHWug$VlpK*%Oc
check all 2360 PPglOEpZ+HDgRWzC$LYvDR;W!MYENhhu-@tX.aO%iq$L&MCO.&;tWlgxm$-pOUqjnjrTr&S*W@mftfBBxW;*&!mYRuoObZ!AFU/xx&UJCEC%XL?XyyXcK.eC
check all 2400 ?PP+&gt*ozhUUT+Tt&qTjNfIgGoVMaKsKWL@otWsUlpUFOFupq/M/??k!w*AhxexEf$YAc$yx@;yHyP/rnGGuvZnlApradTcsH!&GFbi;G*w-oZuSNP$m*oX
check all 2440 &DOY;uT&i$DHy/Lz?CE;HLDLiJFNasAjlyLDFBhoxaNdutGbS/FPi%M&yXgFFTInm!C.TEJzKzMvjQGndCqC*.qCrwI&q;gg&sxrW&a$Z/edz!Izr-ln!Mdl
check all 2480 ;jZvBEaeOjfrJRSx?YXZ&XZc@+TXkTcsnnxpSr;A@FcrvEhjyr;O-qpDlvcXxtd-VOaLLvVOL/ozMKXcPPHjyVn!$q?U@Sf%UeThOdVMbfx$teJsn-ZSd+AD
check all 2520 crtmi++fWMRNqs;f.P.Tfb.C*CQEWOEw-dC$vltFkwd?M*xUZ%lWAluKlSO;P-JYmTthHCeBVE/KAW@H!/YmEGhV!*CF;iQFxrc+FkX&*rS;NV$wHHg%W/Vc
check all 2560 FHDu&GewK*JjD-qOWlQLiek%hsfZre$rBWsto@IuiqGGbMJ.$Du!PrdmJ+.cgztDuXDDN;y!I$jSqu/AMjISC+Wuf;.fK@jD;RMzeNY-yjeAn&.N*kqLZu;h
check all 2600 rDPI%TLPLnOrVMmMYPfr.?wOInnDYxKwelKC/FOd?vkJoWQlTDFLUViHUJKvTHWKbRilKKibjcNqOmIaMTf+nGDMIura@sHnVfwhXlke.H..MP+AMYRgf.gc
check all 2640 rGVoBHK+wsRg*yjOXf/;jpidJsloqaOpq*i$SbzncNBHt?xcnqqvZ/?+BTV!OlYYn+WZLSjca?WaTCIUokWIlD!/gcvT.fn%CEtFJflDVRiRNUNQEQXYOIfB
check all 2680 IDeHPxv;w&?@WomRez%fhGregYXIARp$.cLdhfaLMGnHIkX;jBlynb&bDhmxu/kzSLNt-!;tOiAadH$Vhkybv%TYHLqwdp@L&wdBso?%+AfPGPrGiIESSwMv
check all 2720 SGv.yJCLZ!KymtvV!jY.AsIm@IcU@%Nl&Z?bZaj/%AgZfCAOVSHrly%s.!NnNFS?zS.hMzRk$!vXQTAOm-i*.$jM%LVsUuYW+qzt+IKcGHFelXcbCN!/kqwc
check all 2760 FDV*OM?J%eEOF..HH!Ty;n/Ma-wbYVlZQvzo.tXykcjSAaB%If.I-wARNbqYpWYVGRyOio;.FqNcP?VOXLK@I+ZWh$ugXMJ$@*-&$EPYk;rDzdcLv./e+qW/
check all 2800 yjRvBGBPGG$wUFB.?RPD$jGpq%Fb&$CX.q.%nb?F%n+V/DVXEK!We%hVbq@;A.eE+foYfk$YiQxEkylYbtnSMjsd;BNXjTC*jrCQ?W&ITCdPO%Yahrc+dZRg
check all 2840 jqO$DcDAld?fsdLAmc/felfGK$anMEIs*/nA-xpf&MKA+HM+WnuJxjNpQwcuxcVfAmmOAf@bcfe@tT?Rt//SeuWDy&xRs*OifDVcxniBpiF$hmHLEnVCfa+.
check all 2880 QTwbPc&QdaaOJ?QU!fZtxtvAZechlVIAFTG.DAs!a&?seigqOzKbSv+skn!mOOex*xe+vvPIWwbLI.SkLbMlb@LZUgfdLZn;mP-de/&UOk?ko.NzBFcxDMFB
check all 2920 uZix!I?;JqqZp$kQYW!sEE/acMo@ycWnhXPRvK!puY$feYH+iyoH+TNySFth-aa@FebxP-K$*xz!gS*X@E;wLVHoFovsJcTcaO+p!$U?*aodT+YcGbADTdIz
check all 2960 pj-jc;$cL?wkkrTkOU$pZVwfoNacoHYl&+r$Nh$/AsrhFVLmFgCXtQjz*HYHKN?zib@/ob%oXO!cVM/hGV.$ZOYJ*aqKDwzMWPJc$vEAVW-CvgfmGRvB;&h/
check all 3000 g//Rbr&v?GxmqMp/IZl*cPRc-tKxxCMM-NmzOxuER@u+?BYogeIqhunFek+?ohYDK%vC!Lbe!&T*?qAEaHZB%-VUjsO-yMD%Pba/chLtwTBPFBGM-IzavORR
check all 3040 M?rI!VOzIBFEapVUidVUGDVhvUQjJLKP*u;JOexzlwa+AP$GnHnEXSZ@/iQxldRyPfVvXWmv$nONAz!Z-lnRIuTG*YqUnpAy$Avft/uznZnsUeXWYdAbR.FQ
check all 3080 pQQ?qeZly+-OB$M+GT.XYPKu.ZtRnN;AWphvZkoP.bZEGk*stVWMvVZYkEMBhbmOGc*UX.olTlw*pQ%F+NZnw/CTlP?&aOfUdnoTp.;xRBWeXqRlVxvrZd/F
check all 3120 kwf.mWYran+Z@GNr.$HH@JefXPEqFCh&h%lSedF;/W**IH@E+Q.k-RaZ@DyChs@y*pO!d*oCSmmlATiBwQEewHGHRMu-Ez@klM?gKcJ@-STXUieWxEJW$rFK
check all 3160 OhyrTOVKFQWX;DIAWXdR?@K/vV$+FPRN&imYm%vGcWoB$JSTeY+obZeqYJZ+TkEVqgjQYz%!MRgSwufBzpF?VtcIEG/c%nDoSO@yqe+&myODuqyVpSecxeY;
check all 3200 AvJ@mnmXK!q*CNmPsxbZMrml@TpTSW?@YUJzNTuj%nvly.qKTZVq.+rQdg$X*yBs*mN;SBqrBLGiL?.+QiF*dyAK&thQT%lf$YvkfN&SdEvYvgV@XV*KhLa;
check all 3240 Ci-g!&;gECXLu-.;xMavTLwZEAKrZyMNjvp*@$Zh@rP?.?-W/Vp$ZssXvjLOaWGqWdqiHwxw!yIulM*gEMHpV;gRw$-V+WUtXBq%b.XtrHs-eJ&CrS@$F$pG
check all 3280 MfvOuo.YGn@IdbiDpWZ*M-?/&NJBY?/o*.oppgOpeP&zybgoHomwP;TsMuQoHjhnECPinhLB;ihSFHlQHT%mu-hZu%XyQE;W*SM*X*@d%P-qxCNJDdyAvYrQ
check all 3320 Z;s@dMjqIitwMCF&bQq+IfW?GkN*pkESsTVUGc!QVWJsDsnPUX/*+IRCjLKmkmoR?%vyezcQlFctkUaZwSJb/!PlwRHumvL?/JGgPLH;rk.&&-Uw/Ov/%&fZ
check all 3360 /?qLdjHX@DScPFgdWuzkHWjpwhihSrgKGzQ/%!vHeQJP?QCtB-GOnxnkNG?zpxm&.trrC%DYqk@-bvHllhTkSWkONuutcTaf?udI!/;@QpeDiEUKnHXAV?Iq
check all 3400 qFmhBg+GVjYzFnH%f/+Si%jCCGKaiw%TzwAoPOpQagUfdUY@vRotw;@t!UNbvpbes?j@kr!lw-Wk!AGwQbnrsRfxVpZ&?UPqEAECMWst%qtz*!J?cj-P%EOa
check all 3440 gVrsEotda%i-VRp!r!ZM%YzXXHl/ZF*fV;+gEdia?pveo;.hf&nV-?Orvu!LIeEpyGpYPa*EnvpIrWo*BOa+E%ToNLq@hnQctOptN&INH%wUBLN?JeUYQYS$
check all 3480 JJnflDl;/&QV%W+N$egTTs$rbexy-v!goNXdi&$nb;&hX-NFR@wXmhnYRigS?TYvBVbn.IQc*$jKFbGn!orVpgaIVUEn*!w/UhYZgQeVVZSSU+bx.Z$wiOR!
check all 3520 xuQsD?A-Vf/D@zOSxRaq;cBObunTkZcr./bDpXtqI$jCawXcYGA!VKf*-YiaAEgCM.pAQn@XHhmWV!WpYX.GqscJ.AdNdkLkDeCHhlj?!DcCXrP;cuDlERF/
check all 3560 Wl&otkzJLfRZSEHMOIKXYb;+SvRXxAPGWmN?rP*@mJDCbL/yAaqzMD/wfEJXfmtgsO-tjXiXtdSXyDIELbSbO.BZAf-QE-WwlEJl;SYTOQv;*yUfHucGmC++
check all 3600 !NjSTx%dd@TQsGAAv%UKfSli$Q.kW@wwiiRfbC$W?I$CwKxepio.ow@mEQcloAwiLP/EYYecqkb;?SehnGDzK+HnvDvLuOq&cXhEEH-ghBqKkdKlJUpw@I?x
check all 3640 Uet+;wP;nfKm+HmFAVFgwxsbOBtBW+F?dKp?ubwrz?AJAgQSIyyY$RgXLe*qGd?aoRTyk;tCKQjId-nDIcBzs?*dkTzfNbQyzAp@txKdfVfmwX%UuvhVBxVB
check all 3680 DJo-k+vKTc.XJYizzhOf$ewYEuJwNP%NV+wZ+WIeru@hVvrHaQ-tJ/ACpWDai/tU&jw*zxC&MecZAKrpFoCW?XY@MC?FJfo&UT-HKA/&*X+kThB&HmQAlTxN
check all 3720 B$mbY@;lIWPGKMv@Ga+.WoPFtySoQc!GyxEtyM/cTMvM-XXATrhib!!MkHcNHT!fH-s/SvSDCxYo@riN%VPfURcKfCf!?gbCYIV&!rs.IyP*PjCM!nKxKcNj
check all 3760 VuJ!F/BelJD*H*UAWfu-B.DaQbGiBc*txi@P?ihKTuZ.Ro-EKLQ?%+Y/zKHqo$CPAMRKG$WJU&;vOB&A*w/AXY!%C@O%-yFkd?eSHdMjXpqD!uedLKaWz!Ji
check all 3800 &pSbpqFzOaVF*fQEr?*B!cNL.yN$eVY?u@!Jo.PTjbaiOL@Lg?kcvDJ/;U&;Y$@kesHZWQx@jxVVZ.mhw/q/vlctVY.YJu$ydR++ZfjQ+tiHEH.R-e%Kz&&y
check all 3840 Yu*/HXgXdHcKugwIOrKImwCK-mVaC?a$W$rZ$.L*.&EBZgN&%agpPFPHl%&+.bI/@@cYGkjteowyKpoy.%$WFnqOUr&hGFx%JvmVh@-+fe*ZnE?zkh%SSM;I
check all 3880 cHDKYUhleNZtlT&;g/jveVBG@i-.CAsREO?yI?KXzgSrV%FoYWCHJSkYMFFyo+TNhXdcT.ePax$bzlBZAuqePKiRpRth$LEZLbduc@/lwrIDU-!xEI?BA/sU
check all 3920 WPgfOo;YyW*UUkuBHL+I@rIlw&Ts+vl-*HP*llU-NnHcSndiAMQTPvpHPDBiloQIvrqbnBn?cVETNs@Lvwz%;J;WaMBQzdZUZTAp@u+FueMRYlEUgONw*pbi
check all 3960 HGsdb@%KCJdZCI;eJdNarz.!%hzE@ZyETh%!/M*igyOhBL.$!*azYOL/M$JWJbI*mfALEF-%-uvcXX$gLTOsrwrF?JmdIum$MQtgFkyMvA?FOVgKarOpDDVT
check all 4000 eDVe;BoNskhi!$?qzVYK.cBRyjMng%xihfwcQucj$mubUJkOn;zh.ryZPdomqgrcmHiWlNPjZZmPaoFyHX$qsPbPpzdOeP!-g!-/Y*;+!H&GxzS;tNZK*hJ%
check all 4040 nDnsPom-hNRtVGUqpAXDmvR&lB?A;zBuBU$.T$Cdm%QidWS-P?yvAy;DuTXeWpptakomJFq/gaFOMeumNb&-sa&q&gZc!K$e.qUWYD;ZWbF-AnOX+Revhyqb
check all 4080 PlMmChxDdqI$IA?tfLy?XT-siM.ybEf*O;OO&.vs+QXqzzdZkGu@iNHsSCFWlEkeubZ+yszLlawlUxsOL/ecvWbU$%YvTy@JsSTPI/sFjbRt!nSZY$MxBZxB
check all 4120 iKXdbRJvquPBTjg&m+hEePl.hAwl@yI-MUdHKjKQolIoV?p.kxqFOZFeVV+vicbxg.bweUj%hGBz+YN$GYYnP$FOWvvB@NHyBXndYUWAMIqeGA*AWIfEetDg
check all 4160 Y-/$;b!YKxqglL!*H*c?DcRlQIASW$BVkXs%y%rwwNYGVVUL?ArqQTZQgD?Y*%%WgsgBlNXSk-DafBknQbYg-X&/FhoL/;ZHpnRP+/dKCUixjGFunggq%&Tl
check all 4200 +fiPDNRasrEs?eBeruxjONcnZP+BYTaMDLKISr/JDecE.k+A.!txXdc.bE@m/HrGgM%TmPoiMIjKzuEiv?M!UzxJzaI*@K&LluwekPZlfZn%f/defhlwroTD
check all 4240 gRO+.+HNF*d.OdfbJ/O$etXZJP-nOS.D@cmeTf!xJgDXtjQOuF.JXmBuzgKhC*Mb/N@UynbiGc@@Gi@Cqf-uY&xpQOU;aTg*ALrxIy+/xLProzoiS$kkZH&L
check all 4280 PQABCcYXhW+Qh*k-Yz/G$wVVt-d*?/mzHj+RdYmDmhukESv&mXxNQWLiP%&*bWYqZh%THgIW!V-MbobaVTvMXEejDbwRXNvDcoYpe@VQew-/wVYXLaixXok!
check all 4320 taT+gIVBaw/W*+QaP+awIRFpx!tO@aNx*yM;NhpmHW$edS$;TSpqRWw!Z&WO.Nk%+ZVCn&DbAIhXfAP$NLNjxmOzZcNJaR!$fGCSHctDCyNnU;yBlT!P-qcn
check all 4360 IjVQCL/!@eAtFyj;RF.@jlbGH*T*jGW!j./QDtACAEm-&/w.oD.hQmVifkwXkprdB-%yEGejYFCEKxnVSnCghKFFnbo?uEnxxPTkv+bwHlYZ;GppK$LI;A+P
check all 4400 ;@+oAghU*!*QPlJxe+fF-kCq+brW@FNFiZDrZDgs$pUCQa/z?ZkMHABqt!J/A$UR!LYDfUdAZWo-PxIf;Eiz-oegVTU/Z%nfJIgHcXFtySowJ@XBWs-HX$$B
check all 4440 E$?R$R!maIxJpaiMazJpX%mlqm$St/fs&-;CvpxsGT/UacPwFOBSOFkYEGCqbCP-bsiQRMMwnTscb.$*unICxdiCo*O@zyMd-eXYZQUacVkeCDzoq&eT-jVE
check all 4480 rUFTKIprpA$aUhZTFrYnFZPE*Lr*epq*BlWjN+daoyNFptx*$oVpI$JM-eEOJ;vAm?;Ho/rsRIMg-$N-XQr;QLU&YAh.mE?S!GeiJZH&WQY$cxsj+YHTjtWy
check all 4520 ca@ynBJa%kZDsvtMoonNYsqU?es.KIInSJ%Q$*Bm/nYh&zhB%JJjVf.vIwJf*vJomutkvsY+BvPWEx?dJjsLXUv-KnRDwB;gVNH+oTjimjs?HVENgoR$Hy@S
check all 4560 fQEu!hoe*BSElxzRl!q?DYFkhgQHLMni.jsdEZG@&VGZwDK.I;.&X?p.fUSrqj/By%mx+gkAKbuDmSZ?wPdjyo-hMsJaznB.fekKpUquUS$CMGVFIq$uhZtY
check all 4600 djUvLUY&aQfXkCDpFNiSF-ycMmxHKiZebTYYkuPAJ%/jCi$V.!BcJkPjeD%Kwj%GQ-dreGoihwMfcGjB&I.ypaM?nGS&GtUVBWCDPJPRmO!.xB@!!df..WfS
check all 4640 FpZ.qu;iWhgxTs!*ZwkhXc!+lrh-snWIwbjfx?HVn;jNaNcm*lz*pmADTxyFXIj-?l$gbwQzdGjQR?C/@cEDm?%j&BzRtM.hjRbO;BXjPjWnsQ@**TO$njXi
check all 4680 ;?Qg$.ABYjBRIK+b&ibwEus.lPLxn/cGVfTN&gJWN$r-Hv*!s%v.QY&Ywt-Ywj&lWduCtDIegpNfXpIZAXc-LPvlw-XT-ubSaEIF.vk%;&Zo&zgmF-wkSpWJ
check all 4720 N;uGPTc?;JTfkYhPV-QLE?pVkWSFiQkPf@+eMCw!PwvNKxLI.qNZDUUWeRAj@v$R.+YxoouipxxdQfy!W$Enetboc.V?.%@&/RC@x!$MFOXAle@ne%&PXXi-
check all 4760 PCaM@hIg;D?vbq.gRhi?T*NocNMHFwiQ-&VyWPjQZn?auUUMHwr;SjO@&.?GUGQalVtWaphoWYDKzByaZZRuunCsie!vOePX%&YU-+nrzxqFVv!;So&sHqDE
check all 4800 agfPUDiDrXq!JXj./qmTk-e%mSVuOG;ekWqxPUAv%cGLQl&IMe/DkqafpytIwZIC;YM*&Jkhm!+qwH*DR;VZkQgra$+-@npFUaHf%we+KuTywBRYUl&gG*Ic
check all 4840 udfkoK.vLE!LIjVdJDhjOt$AHlDLmj.JfEOLlKkRNCECXXy%yuqLswVrjYBP+k/?HvthXiSVB+TnbbZ;*g.uuQ?vJIGsdUHMdJL*sTin.gr%!FVR/?Jk.WTl
check all 4880 aRIjQ;VfY*vhMAXzuWeK/D?fGWFzGwU/lzv*tg-QbMnmX@mxAlw&Lg.$Kf%d;YZJLSZmhNfVr+u;mb!qguf$!hVs/nj++ixYyAeS+&yLHsweS&@rAIdboDmJ
check all 4920 *gMIXKQKZklJ+&?aN!eVxovYeTNhzhU;I$lZPPJ?XrL/RHNJlCoqpjEHhrT$IizbA;w/l+&IhicJQkENQdZMTCp*&pnA!rLBlTmriwFeBAPl.Co!v/db.*eu
check all 4960 idBdTSxbrBkJ/A$IZ@vHf!VNih*$v&-rEL-qGfAhcHu&QerEGxXiiqETMLJJhQ/AjZz?aqbBrqz!feQ/ecLky@J*uySYqai$eoJUAJt;dRxND-Ut+HkCbLdL
check all 5000 nLos;%BUZlqjI@iw/acOfIyZPAYpKt@Pv-@FkJfdR!oQBR.S+CdkKZvtDtO?RtebqUDstW+.PFohqf.!uRmbxkQQJrG@W.aYtugdRwdp-udmD!zlingVjwQD
check all 5040 S/uxCVHxt%DE;f*fRT.YZl;qB$-wbbqvZW%bfdPCJh!uOXzt.QwqAbM@zLpAqMD%.zQGKlBG&c&.s+d;l$?rrVHN/NjmXT.kYr?RexPUi%WdgEOQa&?paJxo
check all 5080 HcGLkiuVFo/&t$PFxUcmhP*O.AzhD&@RPiuzT;onWCISQnF.sY%%y+Ce@edLGsNaQQBLZbRSiduKjMFAPh!JUiWl?T-nF!OaxoXsNACn@tQXaeGY!bU!M.Dq
check all 5120 sE!MbRMJzDRTcCAFCzbSubPTr?UGSnAKqi.Bgk.g?+qnxFnrJNMyjkDmSGQguA;uPnY*ZQyEbmMvth%s/G*VAuuhJA*Z%ipatxl@;ul-t-x-H?.Fz;PjRzY*
check all 5160 ?TNtkgyv!Tf$L$yZKKKGeizyDzgTa/hcx.e.n*HPYi.bkNUtoLTgOCb+kNoOJblc@p+my/Kzg&gTXNLbZSYiP?FEoWvOqRcpjzuL%eqXfZllllr+r&OVz?cH
check all 5200 g-M?dY$AA&suQ+yBajjWOEZyfr@jMNnPudyLyKIkRJRSUjN/g@iBj!wPwmhquEqijkxf?BaoeDk+PWemwtow/OykQHSs?WYX?C.OlJQHQzmdo&j?XmrpSyC/
check all 5240 oMoF*DDVCsdg&gGeBPzvwDw?-DP?u@e/LpPuw.y@dj!!zxW/*Ya&egJo-VeXUUAwZ;+CQHXu?%JMu+gUI%;UObobo%DJ;rxiRgxApjGcjUkvtCOWGCoSlFFZ
check all 5280 oy.awURaMrmatzzSSkMlp&MZ!xMWnMJbVYOk+udDeybrSOAc?MMvAooO?alze/jR*S+c!FoWyNpe@EkbxshY$NdDmT/*IW@$XWrCLRwqVDqkITuPi&ui-PLW
check all 5320 wEvdEbrXPt%a-Z&QcBKPGjj?bU;ekyCWtM%jNDlZVMwq-sjBe/Ndmkw*cXdRjdTWxkwcbJHgmwJLmPzszSlvED!J;.%-jn&tIcNr@dstR?RZcnYx&%ofIMRy
check all 5360 wTeMJUgQL!T-kzQT?FFYlaz+ec@Kds;e?bf%ZKx+btl*iLvcLthxiv@QM;jLEvrtaXS$gOmGVabutRVAePm&VRY&$AjhQnfaeTkaUN?&V;msPA@@wlkKDRht
check all 5400 ZvZt;tq&+hidBQCej-RADDzfALl/-yNXYMbwYYHOXDLqc!gh;LQxg@BG!/i$UN;Jy%qGtUK+hJzVW&bVB*kPKjOWtH*pfGqUJ&Qh$dzpt$DJ/dsz@Ovp@lIx
check all 5440 KKikuMUe$drmJrz%Ii*nj%aotIgZ%qfPPnc??%cczRGIVQlHH/o@%ThBTUptvXLkmyHtLO@jShcAT&$Xjc-vfF@Xd+Pw%XK%H.DBOzRXDF+cukOZ+Syo%S;a
check all 5480 nUhAi@zGlLjQ$ylGTpTHvp-y?.gML-h+$H/K-HkzNwyMuSwYwQE+U;mIzhF%oj@wq$lK+aM.o&z;S*LXw.FhtOngfsipWl.ebbwBfN/xDjIoJg+G%LkXhOzF
check all 5520 DRCfNW-TK;QQdIVX%pE!iQ.kCIUD@DasGYkfobULsBD;$TLE;PFfQsx%qMimm;HfP*.WQls!qCap.FkQTVge$P%AvPgUy!Vb%Joncie-ahU!;.GTUVjZZLb/
check all 5560 UQ&hfrf&MqtVB+x-qoSVhBYBdywmH.nTxaqH*kMlc%%?zWCXV-ZSt!pUfWanofIEyWxwRvi%eW?NcEdaSvXtZSCPHRSFSLxf;EWh-lLOfXS!Dnxq-nb.o+DE
check all 5600 HS?U?BMWYdZaEuouXY-CfBKTfZt$LgLn-F@m%;yI$fxaIoxaxDg@rjnk+R@B/j*v!v/p!i*NdXjayajZ!!cYgXTWycd!uOHlTq+Bjz%.?KHgAx$oI*nTefUa
check all 5640 VcdVRzvjJw@$zKcHxVW+JNTinrBXn!rd?Fw-V%&Kg&XgbjDZ@Ueu-?XbOr;zL*JiK-jtwj%?lqqOIJ$-AgdT*u;Ke$wEEhsxXJABOKjMgQlRX$EdkMxzN;CN
check all 5680 EQkOXwwFtvenHuKIvxXidKnMV-DL@mmOq;O%IkQhBnc$+bAtSnKpULyGGjOJMP!RMs/XMTJIcybVla;xJT!Q-oBn!lH$cKKMKI+xw&r&LIjJxyvQFfQOc*EJ
check all 5720 Vj%;SvOwn-hoEbbj-R/!eIIrZJIF?r?H/%p+HcwlAhOiilUCgk!GeB&/vsuE/tt-*B@ibS*u+&gAPKv.+ulgZVmpgcGiIa.braO?A?+pjWzIxZWH%WUezxQx
check all 5760 Sc.KL*lyP-AVlpX/vsfcvolEbbrhrQsaQcpeTf*IbeijI!L&d*EmGOiMDle*gKc-cKi+MpdJ&c;EoS*KCzWYMXQCFhcb*!yX?@xvPP@maWdbxU;+QPAcdYEm
check all 5800 uXQmMqxl*&lwwh&uVEGftlFTxpnqkASg%d?aUtkbRifd?.%gjByaXa/Sj.PXXrworkqMXU/W.z%BbEP.Rj-WnZHi/ia.YJeXlEU@TgsCkGizIBFI+r&s/MBb
check all 5840 P?J$abK$eVBXrL*;U?iqZRxoIXQ&CcGkVBUI!TU$otmoQxNSgEuSCEhAsgBqejUx?PVrKPdj.Ty$HtCO*bJCysuJo/mJ@RruhF$jeKgybubWALaoFpbigLT/
check all 5880 NZq;.nyxXE-HleB-ERvu.lhgM&;To-CzXYolCOSQZSlwBmFwSjfrDv-@&Re!roghAfdPWzOmRBplo@?.U+%aqPXgJjig+/d;DrDCXsotk&.IO+?&-gDTGhx?
check all 5920 LfYXkIeLhFU/@Nk?n$xGnJyM*.*d&ANQo&G-EnmFb$CMHivz/aZnsGhz;M*nprqAeMJsk?BdpKHOfKioOu-LtycCjPtpdotHZsjOMJjr;%trUowhGpk&aimL
check all 5960 ZbCrqtu%.!CfDbic&DfkIc$YM.kdI%gSblWIz;SKrWU+&D%k%-ra*JQv%FY/y-WGr/ZTDiJVcuD@Dsxs//liJVcrEwhqaUofq?ns/dzop?X@hxpYkavav.VS
check all 6000 Q$@I@zuPtdLNqswgTfJAFp?gIaARFWd*cKwiVkeKIJZihdECg-Yp+@aodKCb&G*NmCkTVC+nIXUkgmk@o;O.JYA!noLegXq&rqUDJ*JR;xvbf/ylYI/vMdLR
check all 6040 sJN/OLJtetIrJOYoHZ.%JwZjEsCwvpUBu*lBwXjBF%*q!rb;*CIcQ@*gw%t?Li%xPUcJe@;JqVBxU-s&;iF!@K.dlYOMQeAcNjrfp!k*bwhV$TLfO%kyhGJb
check all 6080 xmTGEuaXxDSmQY$f%FAr;Vc/Q*BpjY!epBFwUdZIMxXdOJWp!-YgNRDbi?Tg;*NYS.S$Rs$hljOosGmeqPC+*HhHoRdj!.kTqjkd!m&gYJHtlQc-mJc%xQOm
check all 6120 Se&UZdjTsXFJAa%mJCOO;AXJlwj-iKZRbzI!Jf/LAXb?FArQBxI!lAcWAxSi%qUcI@TTFH!HKSeW.Li-Nts@duiE;xaonY$UQsHMmMJnsOHT%JTqsZpYycej
check all 6160 E*dfinsE.YVgBTaWmJXcBL&IDrRxOYVRZicLCifkAmAvTKgaDdniNJNITRgXcwx+.pI%a*;!tVk$BPkhfUO+yfmdIv&cBr/j/d%CgqHrz-AC?EOv!P&aVr%-
check all 6200 FZyCCEJufWBT$Vih$keD.JQv.ki-ay!RMGOTgMPoul!nymAX-pxRp*pBw&imFDqUmfYdgRElePL$Jwzm&kaXA?ZD?;sm?IhfCyDE!FthI%VqXYGJnTGA@d&L
check all 6240 QX;oO!AvSxJXmTGEt$A&BULQsxY;Au-iHNPrPwzo@PkBEUo.@rrHunJF.V+ced&o%@--;+LGytgAlhXtsjjPc/z/ilvnxr+WLDTossqKC-hyo@FYVc$jOsn*
check all 6280 -dsUReopFt*+HC%v*lMQwpWOt$qmSXgbaKxGEjSe%ORjKiZHo!@VXcUubpVnLh%xO@Fx+G?Az+pbpJFjPaGdLTJVvgta/.*L@jPb/MNJvLdIFctj/We*j-@s
check all 6320 JF-MLibEgLItfyCfWIv&TPurClNnxTPDegPbEeVKFetAdA.azTL&xGVzD!/RUNU;$ACZLWbND/.IYsQbl.-jvB@lyXTaNQJmvS&wkfS;k$VVqUStVSCW&bmj
check all 6360 zU.FH$kn.kj%xrm&PWibByq;vma.!aKkfF!*MfmGAMW$lCSVBKjvF-c@MdhXzbsh;EmSHm-/dbz+XDXg!q!d-msMZopQqUWS/Yd!JNdCsCHw?KaQLrYhsCZE
check all 6400 Oz.vl&;z%Oin!M!DAfpuI-ko!flOXUyuVnYLjmYRDaZVa/.Xwpr;aA$bQXpMYVXfpBToteRkl*pJlpEqkoONDqtKzEKJ&rXzIj+b!xiOZLqdGNSYG*ILNu?K
check all 6440 jZupBi/ktIQE+d%U-n.dzES;LB&wvrByXpONbvXSjOYnbYSNUDrjX.IZctEyh-kOhMN-z@rAFOHbejwy/EHvnltIB;eW%A$r&PBdlzc-+D@rfTLmLtPgtjzP
check all 6480 HCOIFy.z.daZ-iOsUi&ulJuI@aOJf@%E!oVtjzy!MRlqGf!sX!EbSGZ+V/;L&Dyzwux$FVquEVOhbvaoTLYSL;I?jd%Ahqp;OOmZLf.qaHdScdGoUjDwK$KZ
check all 6520 YWY;pzVVoEr+*GEO@.$BR$+EuTj-VHGDFoeSV/HgrtSvlhOLJC&fSJ%IemrABFx*;Dvp&HvxEx*%W!MuNd;N+p?nr$DpmqjEh.gpNPw!uANcW;-$pPkuVspD
check all 6560 mvGIkysHnqxRDl?zBI./PH/MuScSmJ-qy*TvFq.rXXzrgKMr$;AR&ErYKjDArCPgCQYjwY.&;$rbHv.FAa%NzwGix&Uj&LbfVC%S?DZQ@kXKzBRqUvFVfcAI
check all 6600 tYODi-ILtVWmMjEgU;DA&bPhfjIDJN.AaQB!WrCxZnEzXacfPiwbzvVsDNCes*KQblF!r?xkYGyN@ba+ZBTBPhEO?!rC*hj?pa&hP%dOP*sVSw!PwwoZMCFv
check all 6640 ALtC;;?W-cG&bESZYhf$hUu/QyKWNJxzGAEeNODq+@ZjnTJ!x+zY&mazfJWj?!DvMOqiz%sSmlOmLb*%lC;XQENnbqyli@*dBdieiLuh.KW+qTFqyUZsUMs.
check all 6680 $mxdL*%zpY;wrXovKrAipSMMQRPItHiQcz-GnIQB.Z!rYokSBiT%X/qs@-YVzKHAR?sjthHf;Ka??EReHEHB;gyb@UxRxQ%vAm*rtOLY*w-okj$IDtaPTti$
check all 6720 t!cXZG%iy;INcIUDa;!;dXGLPikkVZtG!UxM%XI.OSC-@&-$tsKKw*xkS$WyFGERyxVIj$.&TnEG!?xdeX.HnJtpb$IChxb;@K@Ws.NwkpZgRDDCWvt%h+h?
check all 6760 D%@Zmh!J+rZeSpPlu/$OHN+LNq.TFq&.$K%f;esLuGpyGqaBsx.AVGVXekzOL?@ACslgO$zMt-PvvcX+mmDY$MU*BCfj!QY&z-HGMVufxi;&!Lg*czjNWf%!
check all 6800 v/zKxtSMFwvdwZp!Fw+GaXSPVFJfBKKX*t+cPCvfzB?I*s$gbcJjWOisTwP!hekJQB.+!-g%vN-T-omkwrqP.vBdM*BKAX*.Cx+.?qAK&m.QbW-x;WzAzhYG
check all 6840 b*%NBFBavXf-NCFxoL.LFR!@vu?wMlxYeJXiCYNWwdxOVBzaHnyNNe;j&yytmpliHQsuP+hGmGG.InsodhznkQysTyzO;x?%ylY.yWbWs%UrD@%Wqk;xp?Cq
check all 6880 Hf?TYFrpqUGbzlD+NPbBUevTQRv?GEOhE.jVY-v;m*YMjUTghOzHLJ*G.bFbjDCFY@a$sjN%K!f*aTrQ!ipd-RYnB?H??wep*yiDps?vffU%vE;KiNn*;RoN
check all 6920 ;Fh*oRT-llk.mohFhWnEGH!ybVWBKdQ;ErPFg!UFYNoNfy+F;%DuhKX&bHB?wXwhEPJC&gk.TcvYjonuoGwJBLMsYocjGPR!%uvZM.z%fVfxTRZmZpUYGONN
check all 6960 @BPjz$mMmzz*$T%wSwfdEBPhH;iGZJt!cHYjOWjiAapos$uyQsjJb!psI*;$VzivXItPRNuvrk+N?AWmPy%ZCBBAWhUOlC;IpxRNn?WQIzVJhX.fGODjctYJ
check all 7000 izVm.eiz&OTL!u%*gj%AQZUT@ZoscXnZUwLHoCgKVD.nrHC*Ze!g?bSp%oNIiqwjHfaO?NfsZXw?SIryMCUubThBbN%nsb+iEsC!d+BGyuqo-hqk/./mTkn!
check all 7040 *-PvHrsf!$/Z$*xDY/&L-Pz%zCbj-;z.AaE!WKoceZK;;IrzTqE!Qne/l&yKC/mgCH/+nCYRbDaR.ejR;EKrnHGx$!oP?u/Qi@wlDSKR+Yvhu$yNtvPvZ;*B
check all 7080 e$OP*eL%//CEC/HriYkIjn@.osRRc+TfmH@yWa*iUoDMZWdeYqv%uk;Aq$OfAhD!Jqs/okixbuS@qPtJ+qqZiQMSpOKVg!ty$hztFs%yOMuJFmnPgJOIFHm?
check all 7120 seiRrn%l%GNllD.gp/MZKjmS&QCpfoo?/-CNBvJHO.n*.%KNFZhodQlKgqXhgWmNZ@/$nLN!m?AOtwOaRrKWbioycPCrILOSzwuFfPibGMbFcEM-xnjYAHwF
check all 7160 hVjrLTa&m+N$ZP&e@LXqErkuAK.+Vqe%Jb?sZjU$RZFjbxIJWKkVKfRraaLRSsVrjc+DcrjjYphcRf;bKV%Vetfhfl@qvy!xdjMn!ZbecuwHxl;@W;+%TS&U
check all 7200 $.tLaNlMd-QLOBGDaDJbJotOiKid.J;YxR@VqhNtlYnAuM/XZY-gO&+ly%LbnSwZLOSVLVANhvpj;/ql+buNVnlQG+EUnngJy.;JN%K@hknJyiimiVv/HDl+
check all 7240 evG%FouQXmzW;N/@exccVJX/eraMZWOgpwcWIZChVpurYPW;gcNHAqHeDYvCDxBz*DYp@urhZBls&b&;fR+EyDyj/cb;J%?yxnQiww&MbVYzE;fQRQWMD?+r
check all 7280 CjWcxym/RkTv?CXImZQPGFKRtq*st%kyI.-DD?LkCT$Wa%jLH-*BuWz&wCFVgV$SX$ny-fEy;%nkMt-SAPx-QS$m@H*fpl@fgrnUbY$cZ!SSA!wHTC!WZDS!
check all 7320 pVK+DCJ*b;f*dLFvpIavt&LWQ$yN%OqJVPZJHAZLziHmJRqeJ;hOuC-I$;gVlQCxOd&zeNAdEr/ywMSj$Kx++iVgi/QpiD.e@TkQ*afdkNrNfxDht&K-S+qg
check all 7360 ;cKP.Zv&B!Nzo;T+kKcBuoUKUx+ANa;/g?tD$hDlat+uCLVu+@zqTg$bwXagKcu+UCk.@ZnQXxJSPYk.WNGQE!ASVK@weUyYDAiyVUktexsdqmQphy;Rgllq
check all 7400 KqBysMc-Ff%H*+-L%l$Tmd!j;StgdJgNpdvLl;uzoEL?osbta*;UyjpmHcIlFZroeHJwFX@BdrLxnW&tUc$yGI-qIyqjnThAitTO&T-W?EZVKtIXCU?d+ydh
check all 7440 mt-VhQ*btk;jrE-jQ;rAe%ZdJEY&FtPhRCS/WcRTEJQkh@AkCXBzcuGWalTmmhjnONNF-n?FtgE?e*w&*qElELMoNR;@UlwSr*Z.DPLMd%;YKC;hAIx*lgsk
check all 7480 YvxdV!VSBdgql$Oo*Qb-Rr;lyI@ImZgr&zMZoAh-O-$fndT??VY!zuHct$EZsVaW*smpIv*w%q?zidkqKq;vc?gZgp/bt@UGn/Guw;$fZYkLbpZEoYW?JXpq
check all 7520 j-WOc.mRk$gyQOHHiRZD/sisTqPfYwyDJ@NZoHg;*cyZ.aw!hTPc!/Ow?a-VgIQz%@tlWDQPAIYoXVk$DyuLYqjztqhgXKhO+EIxaorDHpwuZ?zr%kieo%LX
check all 7560 yxK&u;AJHH;EwfkqIH.Tvc;gLXBphMXkCNB;!yksU!aQVHPnMck$GNXLIe?bfki-k?nGGEvtk-iCAWRSrPmPtoYjPfu*MxyFngyY%OdcQTx&F@+M@gqwuINr
check all 7600 vNhC;peaiGh.bN*rSKHBOwd?!fpST$NZQLLfB@zaJ-&R$CYSRoeatu.fxYu@Jf;?VyjkQKAhQAkFopUsG.O;xmnEnijPKQnMy&tgH.*oFKdEPOcHWerjnQXW
check all 7640 p;f%gWtdYQc+TVqresmtu%$ltaQYz-YIGaZdp@HV@wl*b&o*s;bJVbut.ST&Feb.qqffwPvxDXuY*&aqtWv**BiYoMSLsH*GDI*C!wfncCTH?!cff/TuEKJv
check all 7680 b-gDPf+-q@&lJZBvH;!SEnWM.HQXnd;FnrBp+GYITkJLsYn;GBGzzmgshxNSpkSYBX.xpaaYOyxtuNVnl?rMY$aeY&m%oqzPolgFQW@HMPk;blNcK%gesBra
check all 7720 sHYZpPx%w?.JeiCQe@pdt&eW;mi-ilRKSuL%ZQxZUpeYDwlE.sZdeqIO;b&bS%$VKjLQ@ShKj*@b-FFRuEC*i?lMidpbko?xdeWlDEAJtnayEjlymG/mUiPD
check all 7760 ErWb;MOzTPoUDUxnOmtc/Tkujepo/C&QxU!Z@TIzK*+XMI!PFHqs!CkZuJcG+TVGtjqAqIAUiiEv;J.JDy+WdjWoqXyw?F.dgpgUteQ*LAT/sSb+$XKTduJE
check all 7800 M;tv.GGjc&o?YIXXIQ!ZJ.&v!fjfufYTL@uSfx%$e+FvCXzO-&xkAX+caFiM;MvzIRpWELWi%lwJdAuackVtXvL-ljNcLq;;HEHuLygU@RiTUIOA-x/*Tzw+
check all 7840 wOtpbq&WGpABYxQ%YVHIMBzp?R!SqJl!GKJxKBgjlePH+Gz;Oe@KJGw$T?%QNQiCZ%ztIrflJpDYoWKfjJ.QjKRGnWf%IaI@iSJpMZJ!eIn;Ai%ADRArpVwZ
check all 7880 okEC!aIb*HpGId%uZl/?areyrSjqdR.TH;ZJnjjkY-o/Am.lKUmpM&NmZAHV.BORNWnB!.jRKJ+eEZf@iT.WpgplK!tjxB@gBSItN.MLzEYD;tZA.Gx.LY$v
check all 7920 r.Q&N-jRU?T@xzjlJPl-IfQN?GbzywIxYEa-YpmSNW;a-*hOK;$XqApoOhEiqZj*tjHnFtafmjQ+qannW&.-b%ISkJOOXBpAvN@/gcr-FCGGrawulZDKJttE
check all 7960 yYF-kfECDcBB@IeeC+x/nDPU@Jk&QE*KHEoyY+*J-W.NaiYFTdaEhjccYImbxbSK!Z!zppa;.%?tpkCX@ibQ+wzNBpfIlGVwmd.TDPVh&KZ.PrR%wSyf&ZuN
check all 8000 c%&IxFAYk&YLBtJTNx%HOVZrFM&%EwObHxMhtKbNcIlYjBfzka&NznTcshap!xMPYGZW-wRgi?Gz;/M!Hc-iqZlDrWIZnNn;WQBXXs*uOafnaqTGmpXLEOwv
check all 8040 @R*Egm.g@!$MPUsf%sn%jL%oadVM/JHnZR/nyaMO;gWMcnnd$fKdUn!V.tB%RQXemTxdnkwd?AcZ@HOIPFTGYa;Fe/hZao.?BxLLq&HkfAnCqfL*y&YIwuye
check all 8080 YDWZ;ZbNYzIex&OCQiIvWsGixTVwhPAYqWv&tPnIq*chWhBvKghAJnEHk+-tVinHC$dumHaNZz-b&J.Yt@+ofNtJraeO.aV%WfRr&yfeZgW!PuAYeeAbAVa-
check all 8120 EuHT/nUk!fQmxugxOema+?/OrdphBhnTaDc*Gqw%Cx+yLQ.o*hHZubKvXChpeXVJ;U+waEdXNj/&aYrzSFczZ$fDFOzSPDTOVaJV&+oEpk+ognvPMEgnts;K
check all 8160 t.&cnh+!cPkKm?&wHzeihWJ%BbxVIazBJ&tON+eMgTzhq$A$m+DptMXvf*VeD/fKSnr-L/lkNhdq$twWZLiZN.FB.&iSQ%fb@YGYjpjDBafJ!%nWUYcjSbSb
check all 8200 -$qORd?.sNRliJT$gyIkae?kBNJHo.Sm$qAimnJNbFMoTDfnc+*@kdAiNwP.y.?CFrVPsgacERJJ-fL&gXDZ-D;u*jnK-ZW*?AUGRvZdn/mmDPnGvqcez*TO
check all 8240 ufumXtIbfGyR./cPIsf?E*VAvymDzHAMTQd;pNptFNiYyqH*RKBwNTVSqTxsOhnsD&F/?EXEA-XpgU/k$.QzoRZOc+aTOKP?A+q;+Hih@kcyIQmUv@rKeNvh
check all 8280 DlwBoBPZs.*&;QtQwrBxoI$-sIriIrxfX$q%F?dYPLMnVcpsV!q!YRyU@+YZyhREdePmcTcv$ScrnpWAKdUB%el+ml$qv/nfzP%V.sj?soYKgaB%DYapQNyX
check all 8320 BSXzzg-Lj-r;K.wP&y*LH;C!cTw%SFM;NzeyYIy&sznJqebjfzYO-KODmXf@MvzboDqsJJ.@vSm!revu@b;t!&yntc%aVfJVpaJW+HUpZgZDTzLfJbW.I?ug
check all 8360 ?fdEu/CqzEeUb?EX?lvotSB+syCeU+bq$usVcCmqJkWq?mbEMd?pVU.AaH-&PVjCAM.PlLSj;d;QH&CSQ$HeJe+.dbVKPGYtBUdvIXQBDz-eH%lAlUpawlwu
check all 8400 L-F*Q@?YVBdbbGfHzDhCLd?zWVvEI!ziyP.HabNj-VmHxTCa.xnbqLYxHAbIJk%DXvZ?pfh%-FZXDlDnAlib@FNFBQLdDbEXdw?-a;Xdtq@/*ACc+pVLpNna
check all 8440 XAlryG?EGDH@oqjv/knAH*%uVk*jIzggLPaDMlbgDEJCmq%YsqUOO-n-HTyfVD&kBzGnvMX$.Op&fLotGy!pMOq+C+QJ%@CTW+KkfdDDGqr$!;D.NwlL@cks
check all 8480 uzug&pI*TBdU.A/pxSu?SxUHOYy-RsB!BmYXGlIpyjKlkbzc%I@b!&lA;vnAgyMYIFrigJK/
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
end ed145739d5416782
