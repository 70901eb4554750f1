pogo-replay 2
recording rules=2 ticks=8417 finish=8417 carrots=0 facing=28 marks=autopilot
identity name=drifting_stones map=e5bef87e78c5a3e7 tuning=1b33dbbd1ffb509e inputs=bd3bb20d6e76bb42 ode=bb85c73917633a6b seal=d3e74a4905c448bf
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
4 charge move=0.1,1 yaw=12
56 charge move=0,1 yaw=8
7 charge move=0.05,1
1 move=-0.2,1 yaw=7
32 charge move=0,1 yaw=14
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
19 charge move=0,1
1 charge move=0.4,0.9 yaw=40.09 pitch=-64.21
1 charge move=0.45,0.9 yaw=41.12 pitch=-64.86
1 charge move=0.45,0.9 yaw=42.23 pitch=-65.52
1 charge grab move=0.45,0.85 yaw=43.43 pitch=-66.18
1 charge move=0.45,0.85
4 charge move=0.2,0.95 yaw=27 pitch=-50
4 charge move=0,1 yaw=14 pitch=-34
4 charge move=0,1 pitch=-18
4 charge move=0,1 pitch=-2
12 charge move=0,1 pitch=0
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=15
4 charge move=0.05,1
2 charge move=0,1 yaw=14
1 charge stomp move=0,1
3 charge move=0,1
1 move=0.3,0.95
4 charge move=-0.2,0.8 yaw=358
8 charge move=-0.05,0.95 yaw=357
4 charge move=0,0.95 yaw=358
64 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1 yaw=357
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=0
1 charge move=-0.95,0.1 yaw=5
1 move=0.15,1
4 move=0.15,0.85 yaw=1
8 move=0.05,0.95 yaw=0
184 move=0,1
4 move=-0.05,0.95
36 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-0.05,0.95
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=1
20 move=0,0.95
4 move=-0.05,0.95
27 move=0,1
13 move=0.1,-1 yaw=354
4 move=0.05,-1
8 move=0.05,-1 yaw=353
4 move=-0.05,-0.75
4 move=-0.05,-0.4
4 move=0,-0.2
4 move=0,-0.15
6 move=0,-0.05
2 charge move=0,-0.05
16 charge move=0,-0.05 yaw=352
4 charge move=0,0.1
5 charge move=0,-0.05
2 charge
8 charge move=0,-0.05
4 charge move=-0.05,0.05
8 charge move=0,-0.05 yaw=351
4 charge move=0,0.1
8 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,-0.05 yaw=350
4 charge move=0,0.1
4 charge move=0,-0.05
4 charge move=-0.05,0.05
8 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
4 move=0.1,-1
4 move=0.05,-0.1
4 move=0,0.05
36 move=0,0.05 yaw=349
28 move=0,0.05 yaw=348
24 move=0,0.05 yaw=347
24 move=0,0.05 yaw=346
16 move=0,0.05 yaw=345
16 move=0,0.05 yaw=344
12 move=0,0.05 yaw=343
12 move=0,0.05 yaw=342
40 move=0,0.05 yaw=341
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
2 move=0,0.05
14 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05 yaw=342
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=358
4 charge move=-0.05,0 yaw=6
4 charge move=0,0.05 yaw=11
4 charge move=-0.05,0
3 charge move=-0.05,0 yaw=12
2 charge move=0.1,1
1 move=0.1,1
4 move=-0.15,-1
4 move=-0.1,-1
4 move=0,-0.35
4 move=0.05,-0.1
24 move=0,0.05
4 move=0.05,-0.05
16 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0 yaw=11
8 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
2 move=0,0.05
6 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
8 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
12 charge move=0.05,0.1
4 charge move=0,0.15
4 charge move=0.05,0.15 yaw=19
4 charge move=0.1,0.15 yaw=25
4 charge move=0.1,0.15 yaw=26
4 charge move=0.15,0.2
4 charge move=0.2,0.25
7 charge move=0.25,0.4 yaw=27
2 charge move=-0.3,0.95
1 move=-0.3,0.85
8 move=0.1,-1 yaw=28
4 move=0.15,-1
4 move=0.05,-0.5
4 move=0.05,-0.1
8 move=0,0.05
20 move=0,0.05 yaw=29
20 move=0,0.05 yaw=30
76 move=0,0.05 yaw=31
4 move=0,-0.05
100 move=0,0.05
4 move=-0.05,-0.05
60 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=32
4 move=0,0.05 yaw=34
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,-0.05
3 move=-0.05,-0.05 yaw=35
2 move=-0.05,0.4
5 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.1
4
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
4 yaw=36
4 move=0,-0.05
2
2 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
1 charge move=0,-0.05
2 charge
4 charge move=0,-0.05
4 charge
8 charge move=0,-0.05 yaw=37
4 charge
8 charge move=0,-0.05
4 charge
12 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
4 charge move=0,-0.05 yaw=38
4 charge
8 charge move=-0.05,-0.15
2 charge move=0,1
1 move=0,1
4 move=-0.9,0.45
4 move=-0.4,0.5
4 move=-0.25,0.5
4 move=-0.15,0.5
4 move=-0.1,0.5
36 move=-0.05,0.5
4 move=-0.1,0.5
44 move=-0.05,0.5
4 move=-0.1,0.5
32 move=-0.05,0.5
4 move=-0.1,0.5
28 move=-0.05,0.5
4 move=-0.1,0.5
20 move=-0.05,0.5
4 move=-0.1,0.5
16 move=-0.05,0.5
8 move=-0.05,0.5 yaw=39
4 move=-0.1,0.5
4 move=-0.05,0.5
4 move=-0.05,0.3
4 move=-0.05,0.05
4 move=-0.05,-0.2
4 move=0,-0.3
4 move=-0.05,-0.3
4 move=0,-0.3
4 move=-0.05,-0.35
4 move=0,-0.35
4 move=-0.05,-0.3
4 move=0,-0.35
4 move=-0.05,-0.3
4 move=-0.05,-0.35
4 move=0,-0.35
4 move=-0.05,-0.3
4 move=-0.1,-0.35 yaw=47
4 move=-0.1,-0.3 yaw=55
4 move=-0.15,-0.3
4 move=-0.15,-0.35
4 move=-0.1,-0.3 yaw=56
4 move=-0.15,-0.3
4 move=-0.15,-0.35
4 move=-0.15,-0.3
4 move=-0.15,-0.35
4 move=-0.15,-0.3
4 move=-0.15,-0.35
4 move=-0.2,-0.3
8 move=-0.2,-0.35 yaw=57
4 move=-0.25,-0.35
4 move=-0.25,-0.4
4 move=-0.3,-0.45
4 move=-0.5,-0.65
4 move=-0.35,-0.9
4 move=-0.2,-0.5
4 move=-0.1,-0.15
4 move=0.05,0.1
4 move=0.25,0.55
4 move=0.15,0.4
4 move=0.05,0.15
4 move=-0.05,-0.25
4 move=-0.25,-0.35
4 move=-0.15,-0.15
4 move=-0.05,0.15
4 move=0.25,0.3
4 move=0.15,0.15
4 move=-0.05,-0.05
4 move=-0.2,-0.3
24 move=0,1
4 move=0.05,1
4 move=0,0.65
4 move=0,0.35
4 move=0,0.2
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
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=65
4 move=0,0.05 yaw=73
4 move=-0.05,-0.05 yaw=81
4 move=0,0.05 yaw=87
4 move=0,-0.05 yaw=88
4 move=0,0.05
4 move=0,-0.05 yaw=89
4 move=0,0.05
4 move=0,-0.05 yaw=90
4 move=0,0.05 yaw=91
4 move=-0.05,-0.05
4 move=0,0.05 yaw=92
4 move=0,-0.1 yaw=93
3 move=0,-0.1 yaw=94
1 move=-0.5,0.85
1 move=-0.5,0.9 yaw=95
1 move=-0.45,0.85
4 move=0.1,-0.6
4 move=0.05,0.2
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
9 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
1 charge move=0,0.05
1 charge
1 move=0.05,1
4 move=0.05,0.95 yaw=93
24 move=0,1
4 move=0.05,0.95
44 move=0,1
4 move=-1,0.1
4 move=-0.55,0.45 yaw=97
4 move=-0.15,0.85 yaw=99
4 move=-0.05,0.95 yaw=100
132 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
40 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
40 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
40 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
40 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
40 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
36 move=0,1
8 move=0,0.95
4 move=-0.05,0.95
36 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
36 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
36 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
36 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
108 move=0,1
60 charge move=0,1
4 charge move=-0.3,0.95 yaw=84
4 charge move=-0.55,0.85 yaw=68
4 charge move=-0.75,0.65 yaw=52
4 charge move=-0.9,0.4 yaw=36
4 charge move=-1,0.15 yaw=20
8 charge move=-1,0.05 yaw=15
1 move=-1,-0.05
4 move=-0.7,0.1 yaw=31
4 move=-0.9,0.4 yaw=15
24 move=-1,0.1 yaw=359
4 move=-0.95,0.35 yaw=15
4 move=-0.8,0.6 yaw=31
4 move=-0.6,0.8 yaw=47
4 move=-0.35,0.95 yaw=63
4 move=-0.05,1 yaw=79
4 move=0.15,1 yaw=90
8 move=0.1,1 yaw=89
4 move=0.1,1 yaw=88
8 move=0.1,1 yaw=87
8 move=0.1,1 yaw=86
12 move=0.05,1 yaw=85
16 move=0.05,1 yaw=84
16 move=0.05,1 yaw=83
16 move=0.05,1 yaw=82
12 move=0.05,1 yaw=81
8 move=0,1 yaw=80
16 move=0.05,1
12 move=0.05,1 yaw=79
3 move=0.1,1
1 stomp move=0.1,1
79 move=0.2,1
67 charge move=0.2,1
1 move=-0.6,0.8
4 charge move=0.35,-0.95 yaw=95
4 charge move=0.1,-1 yaw=111
15 charge move=0,-1 yaw=116
1 charge stomp move=0,-1
32 charge move=0.2,1
1 move=-1,0.2
4 charge move=-0.85,0.4 yaw=132
4 charge move=-0.75,0.65 yaw=148
4 charge move=-0.5,0.85 yaw=164
4 charge move=-0.25,0.95 yaw=180
4 charge move=1,0.1 yaw=195
4 charge move=1,0.1 yaw=192
4 charge move=1,0.1 yaw=189
4 charge move=1,0.1 yaw=187
4 charge move=1,0.1 yaw=184
4 charge move=1,0.1 yaw=181
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=173
4 charge move=1,0.1 yaw=170
4 charge move=1,0.1 yaw=168
4 charge move=1,0.1 yaw=165
4 charge move=1,0.1 yaw=162
4 charge move=1,0.1 yaw=160
4 charge move=1,0.1 yaw=157
4 charge move=1,0.1 yaw=154
4 charge move=1,0.1 yaw=151
4 charge move=1,0.1 yaw=149
4 charge move=1,0.1 yaw=146
4 charge move=1,0.1 yaw=143
4 charge move=1,0.1 yaw=141
4 charge move=1,0.1 yaw=138
4 charge move=1,0.1 yaw=135
4 charge move=1,0.1 yaw=132
4 charge move=1,0.1 yaw=130
4 charge move=1,0.1 yaw=127
4 charge move=1,0.1 yaw=124
4 charge move=1,0.1 yaw=122
4 charge move=1,0.1 yaw=119
4 charge move=1,0.1 yaw=116
4 charge move=1,0.1 yaw=113
4 charge move=1,0.1 yaw=111
4 charge move=1,0.1 yaw=108
4 charge move=1,0.1 yaw=105
4 charge move=1,0.1 yaw=103
4 charge move=1,0.1 yaw=100
4 charge move=1,0.1 yaw=97
4 charge move=1,0.1 yaw=94
4 charge move=1,0.1 yaw=92
4 charge move=1,0.1 yaw=89
4 charge move=0.85,0.2 yaw=86
4 charge move=0.45,0.55 yaw=84
4 charge move=0.25,0.8 yaw=83
4 charge move=0.1,0.9 yaw=82
8 charge move=0.05,0.95
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1 yaw=81
4 charge move=-0.05,1
20 charge move=0,1 yaw=82
4 charge move=0.05,1
20 charge move=0,1 yaw=81
4 charge move=-0.05,1
16 charge move=0,1 yaw=82
4 charge move=0.05,1
16 charge move=0,1 yaw=81
4 charge move=-0.05,1
16 charge move=0,1 yaw=82
4 charge move=0.05,1
16 charge move=0,1 yaw=81
4 charge move=-0.05,1
8 charge move=0,1 yaw=82
12 charge move=0,-1
4 charge move=0,-1 yaw=81
4 charge move=0,-1 yaw=82
4 charge move=0,-1 yaw=81
4 charge move=0,-1 yaw=82
4 charge move=0,-1 yaw=81
4 charge move=0,-1 yaw=82
4 charge move=0,-1 yaw=81
4 charge move=0,-1 yaw=82
16 charge move=0,-1 yaw=81
4 charge move=0.3,-0.95 yaw=65
4 charge move=0.55,-0.85 yaw=49
4 charge move=0.75,-0.65 yaw=33
4 charge move=0.9,-0.45 yaw=17
4 charge move=1,-0.15 yaw=1
4 charge move=1,0.1 yaw=345
4 charge move=0.9,0.4 yaw=329
4 charge move=0.8,0.6 yaw=313
4 charge move=0.6,0.8 yaw=297
4 charge move=0.35,0.95 yaw=281
4 charge move=0.05,1 yaw=265
20 charge move=0,1 yaw=261
4 charge move=-0.05,1
4 charge move=-0.15,1
4 charge move=-0.05,-1 yaw=262
4 charge move=-0.05,-1 yaw=263
28 charge move=0,-1
4 charge move=-0.3,-0.95 yaw=279
4 charge move=-0.55,-0.85 yaw=295
4 charge move=-0.75,-0.65 yaw=311
4 charge move=-0.9,-0.45 yaw=327
4 charge move=-1,-0.15 yaw=343
4 charge move=-1,0.1 yaw=359
4 charge move=0.9,-0.45 yaw=15
4 charge move=0.75,-0.65 yaw=31
4 charge move=0.55,-0.8 yaw=47
4 charge move=0.35,-0.95 yaw=63
16 charge move=0.05,-1 yaw=79
3 charge move=0.35,-0.95 yaw=63
1 move=-1,-0.2
4 move=-0.7,0.3 yaw=79
4 move=-0.8,0.35 yaw=95
4 move=-0.75,0.5 yaw=111
4 move=-0.65,0.7 yaw=127
4 move=-0.45,0.85 yaw=143
4 move=-0.2,0.95 yaw=159
4 move=0.05,0.95 yaw=172
36 move=0,1
4 move=0.1,0.9
4 move=0.25,0.75 yaw=173
4 move=0.35,0.65 yaw=174
4 move=0.4,0.6
4 move=0.45,0.55
4 move=0.45,0.5
24 move=0.5,0.5
4 move=0.45,0.55
28 move=0.5,0.5
32 move=0.5,0.5 yaw=173
4 move=0.3,0.7 yaw=172
4 move=0.2,0.8 yaw=171
4 move=0.1,0.9 yaw=170
4 move=0.05,0.9
8 move=0.05,0.95
16 move=0,1
4 move=0.05,0.95
24 move=0,1
4 move=0.05,1
16 move=0,1
4 move=0.05,1
4 move=0,1
4 move=0.05,1
4 move=-1,0.1
4 move=-0.8,0.2 yaw=172
4 move=-0.45,0.55 yaw=174
4 move=-0.3,0.7 yaw=175
4 move=-0.25,0.75
4 move=-0.35,0.65
4 move=-0.4,0.6 yaw=174
12 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55 yaw=175
4 move=-0.5,0.5
4 move=-0.45,0.55
4 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
8 move=-0.5,0.5
4 move=-0.45,0.55
4 move=-0.25,0.75 yaw=176
4 move=-0.15,0.85 yaw=177
4 move=-0.1,0.9
8 move=-0.05,0.95
5 move=0,1 yaw=178
15 charge move=0,1
1 move=0.3,0.95
4 move=-0.3,0.65 yaw=162
4 move=-0.25,0.95 yaw=146
4 move=-0.55,0.85 yaw=130
2 move=-0.8,0.65 yaw=114
2 charge move=-0.8,0.65
4 charge move=-0.85,0.5 yaw=108
4 charge move=-0.8,0.55 yaw=114
4 charge move=-0.8,0.6 yaw=119
4 charge move=-0.75,0.65 yaw=124
4 charge move=-0.75,0.65 yaw=128
4 charge move=-0.75,0.65 yaw=132
4 charge move=-0.75,0.7 yaw=136
4 charge move=-0.7,0.7 yaw=140
4 charge move=-0.7,0.7 yaw=144
4 charge move=-0.7,0.7 yaw=148
4 charge move=-0.7,0.75 yaw=152
4 charge move=-0.7,0.75 yaw=156
4 charge move=-0.7,0.7 yaw=159
4 charge move=-0.7,0.7 yaw=163
4 charge move=-0.7,0.7 yaw=167
1 move=-0.5,0.9
4 move=-0.15,-0.35 yaw=183
12 move=0,0.05 yaw=190
4 move=-0.05,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05 yaw=191
8 move=0,0.1
4 move=0,0.15
4 move=0,0.2
20 move=0,1
4 move=0.25,0.75 yaw=192
4 move=0.35,0.65 yaw=193
4 move=0.4,0.6
8 move=0.45,0.55
32 move=0.5,0.5
32 move=0.5,0.5 yaw=192
4 move=0.55,0.45
8 move=0.5,0.5 yaw=191
16 move=0.55,0.45
8 move=0.55,0.45 yaw=190
4 move=0.4,0.6 yaw=189
4 move=0.25,0.75 yaw=188
4 move=0.2,0.8 yaw=187
4 move=0.1,0.9
4 move=-0.5,0.5
4 move=-0.3,0.7 yaw=188
4 move=-0.15,0.85 yaw=189
4 move=-0.1,0.9
4 move=0.25,0.95 yaw=205
4 move=0.5,0.85 yaw=221
1 move=0.75,0.65 yaw=237
1 move=0.55,-0.25 yaw=229
4 move=-0.05,0 yaw=221
4 move=0.85,0.5 yaw=213
4 move=0.8,0.6 yaw=205
4 move=0.7,0.75 yaw=197
4 move=0.6,0.8 yaw=189
4 move=0.35,0.75 yaw=181
4 move=0.15,0.4 yaw=173
4 move=0.05,0.25 yaw=165
4 move=0,0.15 yaw=157
14 move=0,0.05 yaw=155
4 move=0,-1
4 move=0,0.3
4 move=0,0.15 yaw=154
8 move=0,0.05
4 move=0,0.05 yaw=162
4 move=0,0.05 yaw=170
8 move=0,0.05 yaw=173
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
1 charge move=0,-0.05
4 charge move=0.1,0.45
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=174
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
10 charge move=0.05,-0.05
2 charge move=-0.1,0.85
1 move=-0.1,0.8
4 move=0.15,0.5
4 move=0.05,0.5
152 move=0,0.5
4 move=-0.05,0.5
48 move=0,0.5
4 move=0,-0.75
4 move=0,-0.45
8 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
8 move=0,-0.35
4 move=0,-0.3
4 move=-0.05,-0.35 yaw=182
4 move=-0.1,-0.3 yaw=190
4 move=-0.15,-0.3 yaw=198
4 move=-0.15,-0.25 yaw=206
4 move=-0.25,-0.25 yaw=214
4 move=-0.25,-0.25 yaw=222
4 move=-0.25,-0.2 yaw=230
4 move=-0.3,-0.15 yaw=235
4 move=-0.3,-0.2
4 move=-0.3,-0.15
4 move=-0.3,-0.15 yaw=236
4 move=-0.3,-0.2
4 move=-0.35,-0.15
4 move=-0.3,-0.15 yaw=237
8 move=-0.35,-0.2
4 move=-0.35,-0.15
4 move=-0.4,-0.2
4 move=-0.85,-0.45
4 move=-0.3,-0.2
4 move=-0.05,-0.05
4 move=0.35,0.25
4 move=0.15,0.1
4 move=-0.15,0
4 move=-0.15,-0.2
4 move=-0.05,-0.05
4 move=0.15,0.25
4 move=0.1,0.05
4 move=-0.15,-0.2
4 move=-0.1,-0.05
4 move=0.15,0.15
4 move=0.1,0.05
4 move=-0.2,-0.15
4 move=-0.05,0
4 move=0.2,0.1
4 move=0.05,0.05
12 move=-0.05,1
8 move=0,1
4 move=-0.05,1
4 move=0,0.8
4 move=0,0.4
4 move=0,0.2
8 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=238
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
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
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
4 move=0,0.05 yaw=246
4 move=0,0.05 yaw=254
4 move=0,-0.05 yaw=262
4 move=0.05,0.05 yaw=270
4 move=-0.05,-0.05 yaw=278
4 move=0.05,0.05 yaw=285
4 move=-0.05,-0.05 yaw=286
8 move=0.05,0.05
4 move=-0.1,-0.05 yaw=287
4 move=0.05,0.05
4 move=0.05,0.05 yaw=288
4 move=-0.1,-0.05
8 move=0.05,0.05 yaw=289
2 move=-0.6,0.8 yaw=290
1 move=-0.55,0.6
4 move=0.15,-0.4
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
5 move=0,0.05
1
1 move=-0.1,1
8 move=0.05,1 yaw=293
16 move=0.05,1 yaw=292
16 move=0.05,1 yaw=291
34 move=0,1 yaw=290
1 move=0,-0.1 pitch=4
1 move=0.05,-0.1 pitch=8
1 move=0.05,-0.1 pitch=12
1 move=0.05,-0.1 pitch=16
1 move=0.05,-0.1 pitch=20
1 move=0,0.05 pitch=24
1 move=0,0.05 pitch=28
1 move=0,0.05 pitch=27
2 move=0,0.05 pitch=26
1 move=0,0.05 pitch=25
1 move=0,0.05 pitch=26
2 move=0,0.05 pitch=25
2 move=0,0.05 pitch=24
4 move=0,0.05 pitch=23
5 move=0,0.05 pitch=22
4 move=0,-0.05 pitch=21
1 move=0,0.05 pitch=20
1 move=0,0.05 pitch=21
2 move=0,0.05 pitch=20
4 move=0,-0.05
1 move=0,0.05 pitch=19
2 move=0,0.05 pitch=20
5 move=0,0.05 pitch=19
2 move=0,-0.1
2 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05 pitch=20
2 charge
1 charge pitch=21
2 charge move=0.05,0.2
1 charge move=-0.25,-0.65 yaw=291 pitch=18
1 charge move=-0.25,-0.65 pitch=19
2 charge move=-0.2,-0.65 yaw=290
3 charge move=-0.05,0.25
1 charge move=-0.05,0.25 pitch=18
1 charge move=0,0.15
3 charge move=0,0.15 pitch=17
1 charge move=0,0.05
3 charge move=0,0.05 pitch=16
3 charge move=0,0.05 pitch=15
6 charge move=0,0.05 pitch=14
6 charge move=0,0.05 pitch=13
1 charge move=0,0.05 pitch=12
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge move=0,0.05 pitch=11
2 charge move=0,-0.1
2 charge move=0,-0.1 pitch=12
8 charge move=0,0.05
4 charge move=-0.05,-0.1
5 charge move=0,0.05
1 charge throw move=0,0.05
2 charge move=0,0.05
4 charge move=0,0.05 pitch=4
2 charge move=0,0.95 pitch=0
1 move=0,1
8 move=0,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,0.05
4 move=0,0.95
88 move=0,1
4 move=-0.05,1
55 move=0,1
1 move=-0.05,1 yaw=286 pitch=-4
1 move=-0.1,1 yaw=284 pitch=-8
1 move=-0.1,1 pitch=-10
1 move=-0.1,1 pitch=-11
2 move=-0.1,1 pitch=-12
2 move=-0.1,1 pitch=-13
2 move=-0.1,1 pitch=-14
2 move=-0.1,1 pitch=-15
3 move=-0.1,1 pitch=-16
2 move=-0.1,1 pitch=-17
3 move=-0.1,1 pitch=-18
3 move=-0.1,1 pitch=-19
3 move=-0.1,1 pitch=-20
4 move=-0.1,1 pitch=-21
5 move=-0.1,1 pitch=-22
8 move=-0.1,1 pitch=-23
8 move=-0.1,1 pitch=-24
5 move=-0.15,1 yaw=283
1 move=-0.1,1
3 move=-0.1,1 pitch=-23
4 move=-0.15,1
1 move=-0.1,1
3 move=-0.1,1 pitch=-22
2 move=-0.15,1
2 move=-0.15,1 pitch=-21
1 move=-0.1,1
3 move=-0.1,1 pitch=-20
3 move=-0.15,1 pitch=-19
1 move=-0.15,1 pitch=-18
1 move=-0.1,1
2 move=-0.1,1 pitch=-17
1 move=-0.1,1 pitch=-16
1 move=-0.15,1
2 move=-0.15,1 pitch=-15
1 move=-0.15,1 pitch=-14
1 move=-0.1,1
1 move=-0.1,1 pitch=-13
1 move=-0.2,1
2 move=-0.2,1 pitch=-14
1 move=-0.2,1 pitch=-15
1 move=-0.1,0.7 yaw=282
1 move=-0.1,0.7 pitch=-16
2 move=-0.1,0.7 pitch=-17
2 move=-0.1,0.7 pitch=-18
1 move=-0.1,0.7 pitch=-19
2 move=-0.1,0.7 pitch=-20
2 move=-0.1,0.7 pitch=-21
2 move=-0.1,0.7 pitch=-22
2 move=-0.15,0.7 yaw=281 pitch=-23
1 move=-0.15,0.7 pitch=-24
1 move=-0.1,0.7
3 move=-0.1,0.7 pitch=-25
2 move=-0.1,0.7 pitch=-26
1 move=-0.1,0.7 pitch=-27
2 move=-0.15,0.7 yaw=280
1 grab move=-0.15,0.7 pitch=-28
2 move=-0.15,0.7
4 move=-0.05,0.7 yaw=288 pitch=-20
4 move=0,0.7 yaw=290 pitch=-12
4 move=0,0.7 pitch=-4
29 move=0,0.7 pitch=0
2 move=0,0.4
72 move=0,0.7
1 move=-0.35,0.95
4 charge move=0.1,1 yaw=301
4 charge move=0.1,1 yaw=300
12 charge move=0.05,1 yaw=299
16 charge move=0.05,1 yaw=298
16 charge move=0.05,1 yaw=297
16 charge move=0.05,1 yaw=296
168 charge move=0,1 yaw=295
8 charge move=0.05,1
72 charge move=0,1 yaw=294
12 charge move=0.05,1
20 charge move=0,1 yaw=293
12 charge move=0.05,1
8 charge move=0.05,1 yaw=292
4 charge move=0.1,1
4 charge move=0.25,0.95 yaw=291
4 charge move=0.15,-1 yaw=290
8 charge move=0.05,-1 yaw=289
4 charge move=0.05,-1 yaw=288
4 charge move=0.05,-1 yaw=287
16 charge move=0.05,-1 yaw=286
4 charge move=0.35,-0.95 yaw=270
4 charge move=0.6,-0.8 yaw=254
4 charge move=0.8,-0.6 yaw=238
4 charge move=0.95,-0.35 yaw=222
4 charge move=1,-0.05 yaw=206
4 charge move=0.95,0.25 yaw=190
4 charge move=-0.95,-0.35 yaw=174
4 charge move=-0.75,-0.65 yaw=158
4 charge move=-0.55,-0.85 yaw=142
4 charge move=-0.25,-0.95 yaw=126
16 charge move=-0.05,-1 yaw=113
4 charge move=-0.3,-0.95 yaw=129
4 charge move=-0.55,-0.85 yaw=145
4 charge move=-0.75,-0.65 yaw=161
4 charge move=-0.9,-0.45 yaw=177
4 charge move=-1,-0.2 yaw=193
4 charge move=1,-0.2 yaw=209
4 charge move=0.9,-0.4 yaw=225
4 charge move=0.75,-0.65 yaw=241
8 charge move=0.55,-0.8 yaw=257
4 charge move=0.6,-0.8
4 charge move=0.55,-0.8
4 charge move=0.8,-0.65 yaw=241
4 charge move=0.9,-0.4 yaw=225
4 charge move=1,-0.15 yaw=209
4 charge move=1,0.15 yaw=193
4 charge move=-0.85,-0.5 yaw=177
4 charge move=-0.75,-0.65 yaw=161
16 charge move=-0.55,-0.85 yaw=145
4 charge move=-0.75,-0.65 yaw=161
4 charge move=-0.9,-0.4 yaw=177
4 charge move=-1,-0.05 yaw=193
4 charge move=1,0 yaw=209
4 charge move=0.95,-0.4 yaw=225
12 charge move=0.9,-0.4
4 charge move=0.9,-0.45
4 charge move=1,-0.2 yaw=209
4 charge move=1,0.05 yaw=193
4 charge move=-0.9,-0.45 yaw=177
4 charge move=-0.8,-0.65 yaw=161
12 charge move=-0.8,-0.6
4 charge move=-0.9,-0.4 yaw=177
4 charge move=-1,-0.1 yaw=193
4 charge move=-1,-0.1 yaw=209
4 charge move=0.9,-0.4 yaw=225
4 charge move=0.75,-0.65 yaw=241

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
event 69 bounce power meter=0.7
event 160 grab prop:0
event 252 stomp
event 256 slam
event 256 bounce power meter=1 combo=1
event 360 mover_arrived mover:3
event 361 mover_started mover:3
event 420 mover_arrived mover:4
event 421 mover_started mover:4
event 480 mover_arrived mover:5
event 481 mover_started mover:5
event 550 bounce power meter=1 combo=2
event 600 mover_arrived mover:0
event 600 mover_arrived mover:1
event 600 mover_arrived mover:2
event 601 mover_started mover:0
event 601 mover_started mover:1
event 601 mover_started mover:2
event 720 mover_arrived mover:3
event 721 mover_started mover:3
event 739 checkpoint 0
event 840 mover_arrived mover:4
event 841 mover_started mover:4
event 866 bounce default
event 941 bounce default
event 960 mover_arrived mover:5
event 961 mover_started mover:5
event 1016 bounce power meter=1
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
event 1370 bounce power meter=1 combo=1
event 1440 mover_arrived mover:3
event 1440 mover_arrived mover:5
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1680 mover_arrived mover:4
event 1681 mover_started mover:4
event 1724 bounce power meter=1 combo=2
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
event 2078 bounce default
event 2100 mover_arrived mover:4
event 2101 mover_started mover:4
event 2153 bounce default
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
event 2228 bounce power meter=1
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
event 2880 mover_arrived mover:3
event 2880 mover_arrived mover:5
event 2881 mover_started mover:3
event 2881 mover_started mover:5
event 2940 mover_arrived mover:4
event 2941 mover_started mover:4
event 2989 checkpoint 1
event 3000 mover_arrived mover:0
event 3000 mover_arrived mover:1
event 3000 mover_arrived mover:2
event 3001 mover_started mover:0
event 3001 mover_started mover:1
event 3001 mover_started mover:2
event 3150 bounce default
event 3225 bounce power meter=0.26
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
event 4118 bounce power meter=0.92 combo=1
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:1
event 4200 mover_arrived mover:2
event 4200 mover_arrived mover:4
event 4201 mover_started mover:0
event 4201 mover_started mover:1
event 4201 mover_started mover:2
event 4201 mover_started mover:4
event 4314 stomp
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
event 4461 slam
event 4461 bounce power meter=0.7 combo=2
event 4485 stomp
event 4518 slam
event 4518 bounce power meter=0.58 combo=3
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
event 4918 checkpoint 2
event 5040 mover_arrived mover:3
event 5040 mover_arrived mover:4
event 5041 mover_started mover:3
event 5041 mover_started mover:4
event 5210 bounce power meter=1 combo=3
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
event 5655 bounce power meter=0.16 combo=3
event 5732 bounce power meter=0.65 combo=3
event 5760 mover_arrived mover:3
event 5760 mover_arrived mover:5
event 5761 mover_started mover:3
event 5761 mover_started mover:5
event 5880 mover_arrived mover:4
event 5881 mover_started mover:4
event 5978 bounce default
event 6000 mover_arrived mover:0
event 6000 mover_arrived mover:1
event 6000 mover_arrived mover:2
event 6001 mover_started mover:0
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6028 bounce default
event 6101 bounce default
event 6120 mover_arrived mover:3
event 6121 mover_started mover:3
event 6174 bounce power meter=0.95
event 6240 mover_arrived mover:5
event 6241 mover_started mover:5
event 6300 mover_arrived mover:4
event 6301 mover_started mover:4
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
event 6815 checkpoint 3
event 6840 mover_arrived mover:3
event 6841 mover_started mover:3
event 7065 bounce default
event 7140 mover_arrived mover:4
event 7140 bounce default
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
event 7215 bounce default
event 7293 bounce default
event 7359 throw prop:0
event 7367 bounce default
event 7368 post_coyote_bounce power meter=1 released=1
event 7539 bounce default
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
event 7629 bounce default
event 7659 grab prop:0
event 7680 mover_arrived mover:5
event 7681 mover_started mover:5
event 7704 bounce default
event 7777 bounce default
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
event 8160 mover_arrived mover:5
event 8161 mover_started mover:5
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
event 8417 finish
pose rider position 0:-6,-3,2 1:-6,-3,2 10:-5.63,-2.95,2.37 21:-5.17,-2.89,2.67 32:-4.72,-2.83,2.8 43:-4.26,-2.77,2.76 54:-3.81,-2.7,2.55
pose rider position 64:-3.4,-2.65,2.22 69:-3.19,-2.62,2 79:-2.52,-2.45,2.9 89:-1.84,-2.27,3.65 98:-1.24,-2.12,4.22 109:-0.5,-1.93,4.75
pose rider position 120:0.24,-1.74,5.12 130:0.92,-1.57,5.3 139:1.52,-1.41,5.35 149:2.2,-1.24,5.28 162:3.07,-1.02,4.99 251:9.06,0.52,2.76
pose rider position 255:9.06,0.52,2.03 256:9.06,0.52,2 266:9.88,0.48,3.11 276:10.71,0.45,4.08 286:11.53,0.41,4.91 295:12.27,0.38,5.54
pose rider position 305:13.09,0.35,6.11 315:13.91,0.32,6.54 326:14.81,0.28,6.85 336:15.63,0.25,6.99 347:16.54,0.21,6.98
pose rider position 358:17.44,0.18,6.8 546:32.88,-0.44,2.1 550:33.21,-0.41,2 560:34.11,-0.4,3.11 570:35.01,-0.4,4.08 580:35.91,-0.4,4.91
pose rider position 589:36.72,-0.4,5.54 599:37.62,-0.39,6.11 609:38.52,-0.39,6.54 623:39.78,-0.39,7.06 637:41.04,-0.39,7.75
pose rider position 650:42.21,-0.39,8.53 664:43.47,-0.39,9.53 677:44.64,-0.39,10.61 694:46.17,-0.39,12.14 705:47.16,-0.39,12.96
pose rider position 715:48.06,-0.38,13.56 725:48.96,-0.38,14.02 735:49.86,-0.38,14.34 745:50.76,-0.38,14.53 756:51.75,-0.38,14.57
pose rider position 766:52.65,-0.38,14.46 837:59.04,-0.34,12.71 866:61.64,-0.29,12 874:61.88,-0.28,12.33 883:62.02,-0.27,12.6
pose rider position 893:62.02,-0.26,12.77 903:61.96,-0.25,12.8 913:61.88,-0.23,12.68 941:61.63,-0.17,12 950:61.55,-0.15,12.37
pose rider position 961:61.46,-0.13,12.67 972:61.36,-0.1,12.8 983:61.27,-0.08,12.76 995:61.17,-0.05,12.53 1016:61.01,0,12
pose rider position 1026:61.68,-0.12,13.11 1036:62.33,-0.24,14.08 1046:62.98,-0.36,14.91 1055:63.56,-0.47,15.54 1065:64.21,-0.59,16.11
pose rider position 1075:64.86,-0.71,16.54 1086:65.57,-0.84,16.85 1096:66.22,-0.96,16.99 1107:66.94,-1.09,16.98 1118:67.65,-1.22,16.8
pose rider position 1365:83.68,-4.25,10.62 1370:84,-4.3,10.5 1379:84.66,-4.27,11.51 1390:85.37,-4.23,12.58 1400:86.02,-4.19,13.41
pose rider position 1409:86.6,-4.16,14.04 1419:87.24,-4.12,14.61 1429:87.89,-4.09,15.04 1440:88.6,-4.05,15.35 1450:89.24,-4.01,15.49
pose rider position 1461:89.95,-3.97,15.48 1472:90.66,-3.94,15.3 1655:102.44,-3.34,10.72 1724:106.88,-3.15,9 1734:107.56,-2.82,10.11
pose rider position 1744:108.14,-2.57,11.08 1754:108.7,-2.33,11.91 1763:109.21,-2.11,12.54 1773:109.77,-1.87,13.11 1783:110.34,-1.63,13.54
pose rider position 1794:110.96,-1.36,13.85 1804:111.52,-1.12,13.99 1815:112.14,-0.86,13.98 1826:112.76,-0.59,13.8 2027:124.04,4.2,8.77
pose rider position 2078:126.87,5.43,7.5 2087:126.93,5.38,7.87 2098:126.97,5.3,8.17 2109:127.01,5.21,8.3 2120:127.04,5.13,8.26
pose rider position 2132:127.09,5.04,8.03 2153:127.16,4.88,7.5 2162:127.19,4.81,7.87 2173:127.23,4.73,8.17 2184:127.26,4.64,8.3
pose rider position 2195:127.3,4.56,8.26 2207:127.34,4.47,8.03 2228:127.41,4.31,7.5 2238:128.01,4.73,8.61 2248:128.59,5.18,9.58
pose rider position 2258:129.16,5.62,10.41 2267:129.68,6.02,11.04 2277:130.26,6.46,11.61 2287:130.84,6.9,12.04 2298:131.47,7.39,12.35
pose rider position 2308:132.04,7.84,12.49 2319:132.68,8.33,12.48 2330:133.31,8.82,12.3 2465:141.05,14.85,8.94 2479:141.83,15.46,8.76
pose rider position 2493:142.53,16.02,8.73 2507:143.15,16.51,8.87 2521:143.68,16.93,9.18 2533:144.07,17.24,9.57 2545:144.39,17.5,10.08
pose rider position 2557:144.66,17.71,10.71 2569:144.85,17.87,11.46 2581:144.98,17.97,12.33 2593:145.02,18.01,13.32 2605:144.99,18,14.43
pose rider position 2617:145,18,15.66 2629:145,18,17.01 2641:145,18,18.48 2653:145.01,18.01,20.07 2667:145.11,18.16,22.02
pose rider position 2678:145.26,18.4,23.41 2688:145.44,18.67,24.52 2698:145.62,18.96,25.49 2708:145.81,19.25,26.33 2718:146,19.54,27.03
pose rider position 2728:146.19,19.83,27.59 2739:146.4,20.15,28.04 2750:146.62,20.47,28.33 2760:146.81,20.76,28.44 2770:147,21.06,28.41
pose rider position 2780:147.19,21.35,28.25 3068:152.67,29.67,21.05 3150:154.17,32.02,19 3159:154.14,32.34,19.37 3170:154.1,32.74,19.67
pose rider position 3181:154.07,33.14,19.8 3192:154.03,33.54,19.76 3204:153.99,33.99,19.53 3225:153.92,34.76,19 3235:153.89,35.35,19.59
pose rider position 3245:153.86,35.93,20.04 3256:153.83,36.58,20.37 3267:153.8,37.22,20.53 3278:153.77,37.87,20.53 3288:153.74,38.45,20.38
pose rider position 3307:153.66,39.56,19.9 3438:152.34,47.16,16.63 3485:151.83,50.03,15.45 3536:151.26,53.32,14.18 3588:150.64,56.86,12.88
pose rider position 3637:150.03,60.36,11.65 3686:149.39,64.03,10.43 3733:148.75,67.7,9.25 3778:148.11,71.35,8.13 3827:147.39,75.49,6.9
pose rider position 3875:146.65,79.7,5.7 3921:145.92,83.88,4.55 4085:143.23,99.17,0.45 4096:143.62,99.61,0.18 4118:144.56,99.86,-0.36
pose rider position 4126:144.81,99.92,0.49 4138:144.84,99.87,1.61 4150:144.81,99.93,2.76 4162:144.79,100.12,4.03 4175:144.79,100.5,5.54
pose rider position 4189:144.81,101.07,7.32 4203:144.85,101.65,9.27 4217:144.9,102.23,11.38 4231:144.97,102.81,13.66 4244:145.03,103.35,15.92
pose rider position 4257:145.11,103.89,18.32 4270:145.19,104.42,20.86 4283:145.28,104.95,23.54 4296:145.38,105.49,26.36
pose rider position 4313:145.52,106.18,30.18 4460:145.52,106.18,3.23 4461:145.52,106.18,3.19 4471:145.2,106.84,5.83 4481:144.96,107.34,8.55
pose rider position 4484:144.9,107.46,9.38 4517:144.9,107.46,3.33 4518:144.9,107.46,3.19 4532:143.72,107.15,5.01 4544:142.69,106.93,6.71
pose rider position 4556:141.65,106.87,8.52 4567:140.69,106.94,10.29 4579:139.67,107.15,12.33 4591:138.68,107.51,14.49 4604:137.69,108.05,16.92
pose rider position 4615:136.92,108.62,18.82 4625:136.29,109.23,20.4 4635:135.74,109.9,21.85 4646:135.22,110.71,23.28 4657:134.82,111.58,24.54
pose rider position 4668:134.53,112.5,25.63 4678:134.38,113.36,26.48 4689:134.33,114.31,27.25 4700:134.39,115.27,27.85 4711:134.52,116.22,28.29
pose rider position 4721:134.65,117.09,28.54 4732:134.79,118.03,28.65 4743:134.93,118.98,28.6 4754:135.07,119.93,28.38 4986:138.05,139.94,22.58
pose rider position 4996:138.16,140.65,22.33 5006:138.24,141.19,22.08 5016:138.3,141.57,21.83 5026:138.33,141.78,21.58 5036:138.34,141.83,21.33
pose rider position 5048:138.32,141.72,21.03 5060:138.28,141.47,20.73 5073:138.22,141.03,20.4 5119:137.94,139.15,19.25 5129:137.91,138.91,19
pose rider position 5139:137.9,138.84,18.75 5150:137.91,138.91,18.48 5163:137.95,139.16,18.15 5181:138.02,139.72,17.7 5190:138.04,139.87,17.48
pose rider position 5200:138.04,139.89,17.23 5209:138.03,139.8,17 5210:138.02,139.78,17 5220:137.05,139.91,18.11 5230:136.09,140.04,19.08
pose rider position 5240:135.12,140.18,19.91 5249:134.25,140.3,20.54 5259:133.29,140.44,21.11 5269:132.32,140.58,21.54 5280:131.26,140.72,21.85
pose rider position 5290:130.29,140.82,21.99 5301:129.23,140.93,21.98 5312:128.17,141.04,21.8 5383:121.35,141.82,20.02 5454:114.62,143,18.25
pose rider position 5492:111.02,143.63,17.3 5548:105.61,144.15,15.9 5604:100.05,144.67,14.5 5632:97.23,144.84,13.8 5635:96.92,144.85,13.72
pose rider position 5636:96.85,144.86,13.7 5646:96.85,144.9,13.5 5655:96.85,144.93,13.29 5666:96.84,145.24,13.8 5677:96.72,145.58,14.14
pose rider position 5687:96.5,145.9,14.31 5698:96.18,146.23,14.33 5709:95.81,146.49,14.18 5725:95.19,146.74,13.79 5732:94.9,146.78,13.62
pose rider position 5742:94.05,146.63,14.44 5752:93.21,146.48,15.11 5761:92.46,146.34,15.61 5771:91.62,146.18,16.02 5781:90.79,146.03,16.29
pose rider position 5790:90.03,145.89,16.42 5800:89.2,145.73,16.44 5811:88.28,145.56,16.29 5860:84.14,144.64,15.07 5907:80.02,143.77,13.89
pose rider position 5941:76.96,143.22,13.04 5965:74.77,142.92,12.44 5966:74.71,142.91,12.42 5977:74.67,142.75,12.16 5978:74.67,142.74,12.16
pose rider position 5988:74.66,142.74,12.6 5999:74.57,142.78,12.92 6009:74.4,142.86,13.07 6020:74.2,142.95,13.07 6028:74.05,143.02,12.98
pose rider position 6038:73.92,143.08,13.42 6048:73.79,143.14,13.72 6058:73.66,143.21,13.88 6068:73.53,143.27,13.9 6078:73.4,143.33,13.79
pose rider position 6100:73.1,143.46,13.25 6101:73.09,143.47,13.25 6111:72.95,143.54,13.69 6122:72.78,143.62,14.01 6132:72.63,143.69,14.16
pose rider position 6143:72.46,143.77,14.16 6154:72.29,143.85,13.99 6174:71.98,144,13.51 6183:71.32,144.07,14.52 6193:70.58,144.14,15.5
pose rider position 6203:69.84,144.21,16.35 6214:69.03,144.29,17.12 6225:68.22,144.37,17.72 6236:67.41,144.45,18.15 6246:66.67,144.53,18.4
pose rider position 6257:65.86,144.61,18.51 6267:65.12,144.68,18.47 6278:64.31,144.76,18.26 6391:55.99,145.61,15.44 6406:55.05,145.7,15.22
pose rider position 6421:54.23,145.78,15.19 6435:53.57,145.85,15.33 6448:53.06,145.9,15.61 6462:52.61,145.94,16.06 6477:52.26,145.98,16.73
pose rider position 6490:52.06,145.99,17.46 6502:51.99,146,18.26 6517:52,146,19.43 6531:52,146,20.69 6544:52,146,22.01 6558:52,146,23.58
pose rider position 6573:51.99,145.99,25.45 6585:51.92,145.89,27.08 6595:51.81,145.71,28.42 6605:51.65,145.46,29.62 6615:51.47,145.19,30.68
pose rider position 6625:51.3,144.92,31.61 6636:51.1,144.62,32.46 6647:50.91,144.32,33.15 6657:50.73,144.04,33.62 6667:50.56,143.76,33.96
pose rider position 6677:50.38,143.49,34.16 6687:50.2,143.21,34.22 6697:50.03,142.94,34.15 6712:49.76,142.53,33.81 6969:45.27,135.5,27.38
pose rider position 7065:43.65,132.91,25 7074:43.77,132.59,25.37 7085:43.92,132.19,25.67 7096:44.07,131.79,25.8 7107:44.22,131.4,25.76
pose rider position 7119:44.38,130.96,25.53 7140:44.66,130.2,25 7149:44.8,129.85,25.37 7160:44.97,129.43,25.67 7171:45.14,129,25.8
pose rider position 7182:45.3,128.57,25.76 7194:45.47,128.1,25.53 7215:45.77,127.28,25 7224:45.88,126.98,25.37 7235:46.02,126.6,25.67
pose rider position 7246:46.16,126.21,25.8 7257:46.29,125.83,25.76 7269:46.44,125.42,25.53 7293:46.73,124.6,24.94 7303:46.84,124.26,25.34
pose rider position 7312:46.95,123.96,25.58 7321:47.06,123.65,25.71 7331:47.18,123.31,25.73 7341:47.3,122.96,25.6 7363:47.56,122.21,25.05
pose rider position 7366:47.6,122.11,24.94 7367:47.61,122.07,24.94 7377:47.84,121.43,26.05 7388:48.05,120.86,27.11 7399:48.23,120.35,28
pose rider position 7409:48.38,119.96,28.66 7419:48.52,119.57,29.19 7430:48.67,119.14,29.61 7441:48.83,118.71,29.86 7452:48.98,118.29,29.94
pose rider position 7462:49.12,117.9,29.87 7473:49.28,117.47,29.63 7483:49.42,117.08,29.27 7494:49.57,116.66,28.71 7505:49.73,116.23,27.98
pose rider position 7515:49.87,115.84,27.17 7525:50.01,115.45,26.22 7535:50.16,115.07,25.14 7538:50.2,114.95,24.79 7539:50.21,114.92,24.71
pose rider position 7550:50.17,115.03,25.34 7561:50.17,115.04,25.8 7572:50.18,115.01,26.09 7583:50.2,114.94,26.21 7594:50.23,114.85,26.17
pose rider position 7605:50.28,114.72,25.95 7615:50.33,114.57,25.61 7624:50.39,114.42,25.19 7628:50.41,114.35,24.96 7629:50.42,114.32,24.94
pose rider position 7639:50.56,113.93,25.34 7648:50.69,113.58,25.58 7657:50.82,113.23,25.71 7667:50.96,112.84,25.73 7677:51.11,112.45,25.6
pose rider position 7704:51.5,111.39,24.94 7714:51.64,111,25.34 7723:51.77,110.65,25.58 7732:51.9,110.3,25.71 7742:52.04,109.9,25.73
pose rider position 7752:52.18,109.51,25.6 7777:52.54,108.53,25 7786:52.72,108.21,25.37 7797:52.95,107.81,25.67 7811:53.22,107.29,25.83
pose rider position 7824:53.46,106.81,26.04 7838:53.72,106.28,26.43 7852:53.97,105.76,26.98 7865:54.2,105.27,27.64 7878:54.43,104.78,28.44
pose rider position 7891:54.66,104.29,29.38 7904:54.89,103.8,30.46 7917:55.12,103.31,31.68 7931:55.37,102.78,33.15 7945:55.61,102.25,34.79
pose rider position 7958:55.84,101.76,36.45 7971:56.07,101.27,38.26 7985:56.32,100.74,40.36 7999:56.57,100.21,42.63 8012:56.79,99.72,44.88
pose rider position 8026:57.04,99.19,47.46 8041:57.3,98.62,50.4 8051:57.47,98.24,52.32 8062:57.65,97.82,54.26 8073:57.84,97.4,56.04
pose rider position 8083:58.01,97.02,57.51 8094:58.2,96.6,58.96 8105:58.38,96.18,60.25 8116:58.56,95.76,61.37 8127:58.74,95.34,62.32
pose rider position 8138:58.92,94.92,63.1 8148:59.08,94.53,63.67 8159:59.22,94.13,64.13 8169:59.29,93.92,64.4 8179:59.31,93.86,64.54
pose rider position 8190:59.28,93.94,64.53 8201:59.21,94.13,64.35 8221:59,94.7,63.85 8231:58.95,94.83,63.6 8243:58.95,94.8,63.3
pose rider position 8255:59.02,94.63,63 8273:59.19,94.21,62.55 8282:59.22,94.13,62.32 8294:59.2,94.18,62.02 8306:59.12,94.37,61.72
pose rider position 8317:59.04,94.58,61.45 8328:59.03,94.61,61.17 8341:59.09,94.48,60.85 8352:59.15,94.3,60.57 8364:59.15,94.3,60.27
pose rider position 8376:59.09,94.45,59.97 8387:59.05,94.57,59.7 8400:59.07,94.5,59.37 8416:59.16,94.26,58.97 8417:59.17,94.26,58.95
pose rider meter 0:0 68:0.7 69:0 166:1 255:1 256:0 353:1 549:1 550:0 912:0 1009:1 1015:1 1016:0 1266:0 1363:1 1369:1
pose rider meter 1370:0 1620:0 1717:1 1723:1 1724:0 2124:0 2221:1 2227:1 2228:0 3199:0 3224:0.26 3225:0 4029:0 4117:0.92
pose rider meter 4118:0 4393:0 4460:0.7 4461:0 4517:0.58 4518:0 4615:1 5209:1 5210:0 5639:0 5654:0.16 5655:0 5669:0 5731:0.65
pose rider meter 5732:0 6082:0 6173:0.95 6174:0 7261:0 7358:1 7367:1 7368:0 7777:0 7874:1
pose mover:0 offset 0:0,0,0 601:0,5.99,0 1201:0,0.01,0 1801:0,5.99,0 2401:0,0.01,0 3001:0,5.99,0 3601:0,0.01,0 4201:0,5.99,0
pose mover:0 offset 4801:0,0.01,0 5401:0,5.99,0 6001:0,0.01,0 6601:0,5.99,0 7201:0,0.01,0 7801:0,5.99,0 8401:0,0.01,0 8417:0,0.17,0
pose mover:1 offset 0:0,0,0 601:1.04,-5.9,0 1201:0,-0.01,0 1801:1.04,-5.9,0 2401:0,-0.01,0 3001:1.04,-5.9,0 3601:0,-0.01,0
pose mover:1 offset 4201:1.04,-5.9,0 4801:0,-0.01,0 5401:1.04,-5.9,0 6001:0,-0.01,0 6601:1.04,-5.9,0 7201:0,-0.01,0 7801:1.04,-5.9,0
pose mover:1 offset 8401:0,-0.01,0 8417:0.03,-0.17,0
pose mover:2 offset 0:0,0,0 601:-2.11,4.52,0 1201:0,0.01,0 1801:-2.11,4.52,0 2401:0,0.01,0 3001:-2.11,4.52,0 3601:0,0.01,0
pose mover:2 offset 4201:-2.11,4.52,0 4801:0,0.01,0 5401:-2.11,4.52,0 6001:0,0.01,0 6601:-2.11,4.52,0 7201:0,0.01,0 7801:-2.11,4.52,0
pose mover:2 offset 8401:0,0.01,0 8417:-0.06,0.13,0
pose mover:3 offset 0:0,0,0 362:0,0,1.74 722:0,0,0.01 1082:0,0,1.74 1442:0,0,0.01 1802:0,0,1.74 2162:0,0,0.01 2522:0,0,1.74
pose mover:3 offset 2882:0,0,0.01 3242:0,0,1.74 3602:0,0,0.01 3962:0,0,1.74 4322:0,0,0.01 4682:0,0,1.74 5042:0,0,0.01 5402:0,0,1.74
pose mover:3 offset 5762:0,0,0.01 6122:0,0,1.74 6482:0,0,0.01 6842:0,0,1.74 7202:0,0,0.01 7562:0,0,1.74 7922:0,0,0.01 8282:0,0,1.74
pose mover:3 offset 8417:0,0,1.08
pose mover:4 offset 0:0,0,0 422:0,0,1.74 842:0,0,0.01 1262:0,0,1.74 1682:0,0,0.01 2102:0,0,1.74 2522:0,0,0.01 2942:0,0,1.74
pose mover:4 offset 3362:0,0,0.01 3782:0,0,1.74 4202:0,0,0.01 4622:0,0,1.74 5042:0,0,0.01 5462:0,0,1.74 5882:0,0,0.01 6302:0,0,1.74
pose mover:4 offset 6722:0,0,0.01 7142:0,0,1.74 7562:0,0,0.01 7982:0,0,1.74 8402:0,0,0.01 8417:0,0,0.07
pose mover:5 offset 0:0,0,0 482:0,0,1.74 962:0,0,0.01 1442:0,0,1.74 1922:0,0,0.01 2402:0,0,1.74 2882:0,0,0.01 3362:0,0,1.74
pose mover:5 offset 3842:0,0,0.01 4322:0,0,1.74 4802:0,0,0.01 5282:0,0,1.74 5762:0,0,0.01 6242:0,0,1.74 6722:0,0,0.01 7202:0,0,1.74
pose mover:5 offset 7682:0,0,0.01 8162:0,0,1.74 8417:0,0,0.81
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 1082:-5.43,-2.53,2 2161:-0.01,0,0 3242:-5.43,-2.53,2 4321:-0.01,0,0 5402:-5.43,-2.53,2 6481:-0.01,0,0
pose mover:7 offset 7562:-5.43,-2.53,2 8417:-1.12,-0.52,0.41
pose mover:8 offset 0:0,0,0 1082:-1.04,-5.9,2 2161:0,-0.01,0 3242:-1.04,-5.9,2 4321:0,-0.01,0 5402:-1.04,-5.9,2 6481:0,-0.01,0
pose mover:8 offset 7562:-1.04,-5.9,2 8417:-0.22,-1.22,0.41
pose mover:9 offset 0:0,0,0 1082:3.44,-4.91,2 2162:0.01,-0.01,0 3242:3.44,-4.91,2 4322:0.01,-0.01,0 5402:3.44,-4.91,2 6482:0.01,-0.01,0
pose mover:9 offset 7562:3.44,-4.91,2 8417:0.71,-1.01,0.41
pose mover:10 offset 0:0,0,0 1082:-2.99,-5.19,2 2162:-0.01,-0.01,0 3242:-2.99,-5.19,2 4322:-0.01,-0.01,0 5402:-2.99,-5.19,2
pose mover:10 offset 6482:-0.01,-0.01,0 7562:-2.99,-5.19,2 8417:-0.62,-1.07,0.41
pose mover:11 offset 0:0,0,0 1082:-3.85,-4.59,2 2162:-0.01,-0.01,0 3242:-3.85,-4.59,2 4322:-0.01,-0.01,0 5402:-3.85,-4.59,2
pose mover:11 offset 6482:-0.01,-0.01,0 7562:-3.85,-4.59,2 8417:-0.8,-0.95,0.41
pose prop:0 position 0:4,0,2.94 159:4,0,2.94 162:4.06,-0.04,3 166:4.29,-0.12,3.21 170:4.63,-0.17,3.57 179:5.45,-0.19,4.59
pose prop:0 position 184:5.88,-0.17,5.01 189:6.28,-0.14,5.29 193:6.58,-0.09,5.4 198:6.94,-0.02,5.4 210:7.76,0.18,5.18 242:9.91,0.75,4.39
pose prop:0 position 252:10.59,0.91,4.14 256:10.55,0.9,3.33 260:10.89,0.77,3.81 264:11.22,0.58,4.28 269:11.63,0.47,4.81 279:12.45,0.39,5.75
pose prop:0 position 289:13.27,0.35,6.54 300:14.18,0.31,7.25 311:15.08,0.28,7.79 322:15.98,0.24,8.16 332:16.8,0.21,8.35 342:17.63,0.18,8.41
pose prop:0 position 352:18.45,0.14,8.32 364:19.43,0.1,8.05 539:33.8,-0.5,3.67 545:34.3,-0.51,3.52 550:34.7,-0.41,3.4 557:35.34,-0.39,4.19
pose prop:0 position 567:36.24,-0.4,5.21 577:37.14,-0.4,6.08 587:38.04,-0.4,6.82 597:38.94,-0.39,7.41 608:39.93,-0.39,7.91
pose prop:0 position 622:41.19,-0.39,8.42 636:42.45,-0.39,9.09 650:43.71,-0.39,9.93 663:44.88,-0.39,10.85 676:46.05,-0.39,11.92
pose prop:0 position 694:47.67,-0.39,13.54 704:48.57,-0.39,14.29 714:49.47,-0.38,14.91 724:50.37,-0.38,15.39 735:51.36,-0.38,15.75
pose prop:0 position 745:52.26,-0.38,15.93 755:53.16,-0.38,15.98 766:54.15,-0.38,15.87 814:58.47,-0.35,14.68 866:63.14,-0.28,13.38
pose prop:0 position 874:63.38,-0.4,13.73 882:63.51,-0.42,13.98 892:63.52,-0.44,14.16 901:63.46,-0.43,14.21 912:63.37,-0.41,14.11
pose prop:0 position 941:63.12,-0.38,13.4 951:63.03,-0.36,13.81 962:62.93,-0.36,14.09 972:62.84,-0.34,14.2 982:62.76,-0.31,14.17
pose prop:0 position 991:62.68,-0.31,14.03 1016:62.48,-0.26,13.4 1025:63.09,-0.37,14.41 1036:63.8,-0.52,15.49 1047:64.51,-0.66,16.39
pose prop:0 position 1057:65.16,-0.78,17.07 1068:65.87,-0.93,17.66 1078:66.52,-1.05,18.04 1088:67.17,-1.17,18.29 1098:67.81,-1.31,18.4
pose prop:0 position 1108:68.46,-1.44,18.37 1118:69.11,-1.57,18.2 1187:73.56,-2.51,16.47 1232:76.47,-3.11,15.35 1326:82.57,-4.26,13
pose prop:0 position 1345:83.82,-4.47,12.52 1350:84.18,-4.38,12.4 1360:84.83,-4.07,12.15 1368:85.34,-4.01,11.95 1370:85.47,-4.02,11.9
pose prop:0 position 1379:86.13,-3.96,12.91 1390:86.84,-3.92,13.99 1401:87.55,-3.88,14.89 1411:88.2,-3.84,15.57 1422:88.9,-3.8,16.16
pose prop:0 position 1432:89.55,-3.77,16.54 1442:90.19,-3.73,16.79 1452:90.84,-3.69,16.9 1462:91.48,-3.66,16.87 1472:92.12,-3.62,16.7
pose prop:0 position 1551:97.22,-3.37,14.72 1695:106.47,-2.94,11.12 1705:107.02,-2.62,10.87 1721:108.02,-2.49,10.47 1724:108.21,-2.47,10.4
pose prop:0 position 1734:108.89,-2.11,11.51 1744:109.47,-1.86,12.49 1755:110.07,-1.58,13.39 1765:110.63,-1.33,14.07 1776:111.24,-1.05,14.66
pose prop:0 position 1786:111.81,-0.81,15.04 1796:112.36,-0.55,15.29 1806:112.92,-0.3,15.4 1816:113.48,-0.06,15.37 1826:114.05,0.18,15.2
pose prop:0 position 2033:125.66,5.12,10.02 2048:126.48,5.49,9.65 2066:127.45,5.98,9.2 2078:128.1,6.29,8.9 2088:128.17,6.23,9.31
pose prop:0 position 2099:128.2,6.15,9.59 2109:128.23,6.07,9.7 2119:128.26,6.01,9.67 2128:128.29,5.95,9.53 2153:128.37,5.76,8.9
pose prop:0 position 2163:128.4,5.7,9.31 2174:128.43,5.62,9.59 2184:128.46,5.54,9.7 2194:128.5,5.47,9.67 2203:128.53,5.4,9.53
pose prop:0 position 2228:128.59,5.23,8.9 2237:129.13,5.61,9.91 2248:129.77,6.1,10.99 2259:130.4,6.59,11.89 2269:130.98,7.03,12.57
pose prop:0 position 2280:131.61,7.52,13.16 2290:132.19,7.96,13.54 2300:132.77,8.41,13.79 2310:133.34,8.85,13.9 2320:133.92,9.3,13.87
pose prop:0 position 2330:134.49,9.74,13.7 2456:141.71,15.38,10.55 2469:142.45,15.97,10.27 2483:143.21,16.57,10.13 2497:143.88,17.11,10.15
pose prop:0 position 2511:144.47,17.58,10.34 2517:144.69,17.77,10.47 2522:144.75,18.03,10.6 2528:144.84,18.3,10.79 2539:145.09,18.62,11.2
pose prop:0 position 2553:145.42,18.89,11.88 2566:145.64,19.09,12.66 2579:145.79,19.22,13.57 2593:145.84,19.27,14.71 2607:145.81,19.25,16.02
pose prop:0 position 2621:145.82,19.26,17.49 2635:145.81,19.26,19.12 2649:145.82,19.26,20.92 2662:145.87,19.34,22.73 2671:145.97,19.49,23.95
pose prop:0 position 2682:146.14,19.76,25.27 2692:146.33,20.04,26.33 2702:146.51,20.33,27.25 2712:146.71,20.62,28.03 2723:146.92,20.94,28.73
pose prop:0 position 2734:147.13,21.26,29.26 2744:147.32,21.56,29.59 2753:147.49,21.82,29.78 2764:147.7,22.14,29.85 2774:147.89,22.43,29.77
pose prop:0 position 2787:148.14,22.81,29.48 3073:153.58,31.07,22.33 3093:153.94,31.66,21.83 3098:153.89,31.88,21.7 3109:153.63,32.33,21.43
pose prop:0 position 3114:153.63,32.48,21.3 3134:153.87,33.06,20.8 3150:154.06,33.51,20.4 3160:154.01,33.87,20.81 3171:153.97,34.27,21.09
pose prop:0 position 3181:153.93,34.63,21.2 3191:153.9,35,21.17 3200:153.87,35.33,21.03 3225:153.79,36.25,20.4 3235:153.81,36.84,20.99
pose prop:0 position 3245:153.78,37.43,21.44 3255:153.76,38.02,21.75 3266:153.72,38.66,21.93 3277:153.69,39.31,21.94 3288:153.66,39.95,21.78
pose prop:0 position 3306:153.59,41,21.33 3318:153.32,41.68,21.03 3436:152.1,48.52,18.08 3482:151.61,51.32,16.93 3529:151.08,54.34,15.75
pose prop:0 position 3575:150.54,57.44,14.6 3623:149.95,60.82,13.4 3672:149.32,64.44,12.18 3719:148.68,68.07,11 3767:148.01,71.92,9.8
pose prop:0 position 3817:147.28,76.11,8.55 3864:146.56,80.2,7.38 3909:145.85,84.25,6.25 4072:143.18,99.43,2.18 4077:143.2,99.41,2.14
pose prop:0 position 4086:143.25,99.42,1.85 4089:143.41,99.32,1.77 4092:143.62,99.32,1.69 4095:143.91,99.41,1.61 4100:144.45,99.65,1.48
pose prop:0 position 4104:144.73,99.81,1.38 4107:144.85,99.86,1.3 4111:144.86,99.81,1.26 4115:144.92,99.69,1.13 4118:145.04,99.63,1.04
pose prop:0 position 4119:145.04,99.68,1.16 4124:145.02,99.71,1.69 4126:145.07,99.67,1.89 4129:145.13,99.5,2.19 4132:145.28,99.39,2.47
pose prop:0 position 4135:145.52,99.34,2.75 4138:145.8,99.4,2.96 4141:146.01,99.54,3.23 4146:146.19,99.74,3.74 4152:146.25,99.91,4.35
pose prop:0 position 4155:146.23,100.12,4.66 4160:146.11,100.58,5.2 4165:145.88,101.05,5.76 4171:145.47,101.57,6.45 4176:145.12,101.9,7.06
pose prop:0 position 4181:144.94,102.18,7.68 4188:144.9,102.51,8.59 4202:144.95,103.1,10.52 4215:145.03,103.64,12.47 4227:145.1,104.14,14.39
pose prop:0 position 4239:145.19,104.63,16.43 4253:145.29,105.21,18.96 4266:145.39,105.74,21.46 4279:145.51,106.27,24.1 4291:145.6,106.76,26.66
pose prop:0 position 4303:145.71,107.25,29.34 4313:145.8,107.66,31.58 4314:145.81,107.7,31.79 4317:145.81,107.68,31.17 4322:145.8,107.66,30.06
pose prop:0 position 4330:145.8,107.66,28.49 4372:145.8,107.65,20.76 4461:145.8,107.65,4.44 4464:145.63,107.89,5.27 4468:145.28,108.12,6.37
pose prop:0 position 4472:144.86,108.31,7.47 4476:144.58,108.49,8.56 4482:144.33,108.75,10.22 4485:144.25,108.86,11.06 4488:144.25,108.84,10.44
pose prop:0 position 4493:144.24,108.82,9.3 4499:144.24,108.81,8.09 4516:144.24,108.81,4.92 4518:144.24,108.81,4.55 4522:143.8,108.63,5.07
pose prop:0 position 4527:143.1,108.27,5.73 4533:142.33,107.7,6.54 4539:141.72,107.09,7.38 4542:141.44,106.87,7.81 4546:141.06,106.74,8.4
pose prop:0 position 4551:140.6,106.7,9.15 4558:139.98,106.78,10.23 4567:139.2,106.99,11.68 4579:138.21,107.42,13.73 4591:137.28,107.98,15.89
pose prop:0 position 4602:136.5,108.62,17.96 4613:135.81,109.34,19.89 4624:135.22,110.15,21.66 4635:134.75,111.03,23.25 4645:134.41,111.87,24.56
pose prop:0 position 4654:134.2,112.66,25.61 4663:134.08,113.47,26.56 4672:134.04,114.29,27.39 4681:134.08,115.1,28.11 4691:134.24,115.99,28.77
pose prop:0 position 4701:134.49,116.85,29.3 4711:134.71,117.71,29.69 4722:134.87,118.66,29.96 4733:135.01,119.61,30.06 4744:135.15,120.56,29.99
pose prop:0 position 4756:135.3,121.59,29.73 4827:136.23,127.72,27.95 4851:136.53,129.79,27.35 4875:136.85,131.86,26.75 4900:137.16,134.02,26.13
pose prop:0 position 4936:137.63,137.13,25.23 4966:138.03,139.71,24.48 4987:138.28,141.51,23.95 4996:138.38,142.14,23.73
pose prop:0 position 5004:138.45,142.59,23.53 5013:138.51,142.96,23.3 5021:138.55,143.18,23.1 5029:138.56,143.3,22.9 5040:138.57,143.3,22.63
pose prop:0 position 5044:138.59,143.23,22.53 5048:138.77,143.09,22.43 5052:139.05,142.88,22.33 5057:139.34,142.48,22.2 5061:139.53,142.07,22.1
pose prop:0 position 5067:139.6,141.37,21.95 5071:139.55,140.86,21.85 5076:139.34,140.23,21.73 5081:139.01,139.66,21.6 5085:138.66,139.28,21.5
pose prop:0 position 5090:138.25,138.96,21.38 5094:138.03,138.73,21.28 5100:137.87,138.45,21.13 5114:137.73,137.86,20.78
pose prop:0 position 5122:137.73,137.57,20.58 5131:137.72,137.39,20.35 5140:137.71,137.34,20.13 5151:137.74,137.44,19.85
pose prop:0 position 5154:137.84,137.48,19.78 5158:138.11,137.61,19.68 5163:138.53,137.87,19.55 5168:138.91,138.28,19.43
pose prop:0 position 5173:139.2,138.82,19.3 5178:139.34,139.42,19.18 5183:139.33,140.02,19.05 5187:139.22,140.45,18.95 5192:138.95,140.88,18.83
pose prop:0 position 5197:138.63,141.14,18.7 5201:138.47,141.25,18.6 5206:138.38,141.28,18.48 5209:138.4,141.21,18.4 5210:138.43,141.18,18.38
pose prop:0 position 5213:138.16,141.23,18.74 5216:137.81,141.31,19.08 5219:137.35,141.35,19.4 5224:136.46,141.36,19.92 5229:135.57,141.26,20.39
pose prop:0 position 5234:134.73,141.05,20.84 5238:134.12,140.82,21.16 5243:133.47,140.62,21.54 5250:132.71,140.58,22.01
pose prop:0 position 5260:131.71,140.67,22.56 5270:130.74,140.8,22.98 5280:129.77,140.91,23.25 5290:128.8,140.98,23.39 5300:127.83,141.07,23.39
pose prop:0 position 5311:126.77,141.18,23.23 5358:122.25,141.7,22.05 5389:119.29,142.1,21.27 5411:117.21,142.53,20.72 5490:109.74,143.87,18.75
pose prop:0 position 5508:108,143.91,18.3 5567:102.25,144.49,16.82 5616:97.35,144.88,15.6 5636:95.32,144.92,15.1 5646:95.35,144.95,14.9
pose prop:0 position 5655:95.35,144.99,14.67 5656:95.3,145.02,14.73 5660:95.38,145.28,14.94 5666:95.57,145.88,15.2 5674:95.96,146.63,15.47
pose prop:0 position 5678:96.05,146.87,15.57 5682:95.96,147.03,15.64 5691:95.55,147.25,15.74 5702:94.99,147.38,15.7 5713:94.41,147.39,15.49
pose prop:0 position 5727:93.7,147.29,15.14 5732:93.46,147.2,15.01 5735:93.17,147.05,15.28 5740:92.75,146.66,15.68 5745:92.33,146.43,16.06
pose prop:0 position 5755:91.48,146.19,16.69 5764:90.73,146.02,17.15 5774:89.9,145.85,17.52 5784:89.06,145.69,17.75 5794:88.23,145.54,17.85
pose prop:0 position 5804:87.39,145.38,17.8 5813:86.64,145.24,17.65 5855:83.11,144.39,16.59 5905:78.73,143.5,15.34 5936:75.94,143.02,14.57
pose prop:0 position 5956:74.1,142.86,14.07 5966:73.2,142.68,13.82 5970:73.24,142.59,13.74 5973:73.29,142.42,13.66 5978:73.43,142.01,13.54
pose prop:0 position 5982:73.47,141.85,13.74 5986:73.45,141.85,13.92 5992:73.31,142.06,14.14 5999:73.12,142.4,14.32 6009:72.94,142.99,14.47
pose prop:0 position 6017:72.87,143.43,14.49 6025:72.74,143.6,14.42 6028:72.68,143.64,14.37 6038:72.57,143.73,14.82 6047:72.46,143.79,15.1
pose prop:0 position 6051:72.38,143.76,15.19 6060:72.17,143.52,15.3 6068:72.04,143.48,15.31 6079:71.89,143.52,15.17 6101:71.6,143.65,14.63
pose prop:0 position 6111:71.46,143.72,15.09 6121:71.31,143.79,15.39 6131:71.15,143.85,15.55 6141:70.99,143.91,15.57 6151:70.84,143.99,15.46
pose prop:0 position 6174:70.49,144.16,14.89 6183:69.83,144.22,15.92 6194:69.01,144.3,17 6204:68.28,144.37,17.83 6214:67.54,144.45,18.52
pose prop:0 position 6224:66.8,144.52,19.07 6234:66.06,144.59,19.49 6244:65.33,144.67,19.76 6254:64.59,144.74,19.9 6264:63.85,144.82,19.9
pose prop:0 position 6274:63.11,144.89,19.76 6392:54.43,145.77,16.82 6406:53.55,145.86,16.62 6419:52.84,145.93,16.58 6427:52.43,145.96,16.63
pose prop:0 position 6432:52.22,145.83,16.69 6440:51.94,145.49,16.82 6448:51.79,145.15,17.01 6457:51.76,144.83,17.28 6468:51.59,144.73,17.71
pose prop:0 position 6481:51.36,144.73,18.34 6495:51.19,144.74,19.18 6507:51.17,144.74,20.03 6521:51.18,144.74,21.17 6535:51.18,144.74,22.48
pose prop:0 position 6549:51.19,144.74,23.95 6563:51.19,144.74,25.58 6577:51.16,144.72,27.38 6590:51.06,144.56,29.17 6599:50.93,144.36,30.32
pose prop:0 position 6609:50.76,144.1,31.47 6620:50.57,143.8,32.57 6631:50.38,143.5,33.5 6642:50.18,143.19,34.26 6652:50.01,142.92,34.81
pose prop:0 position 6663:49.81,142.62,35.25 6674:49.62,142.31,35.52 6685:49.44,142,35.63 6695:49.27,141.72,35.58 6707:49.05,141.39,35.34
pose prop:0 position 6971:44.44,134.17,28.73 7003:43.91,133.3,27.93 7008:43.96,133.09,27.81 7017:44.21,132.73,27.58 7028:44.55,132.45,27.31
pose prop:0 position 7035:44.53,132.27,27.13 7065:44.15,131.5,26.38 7074:44.28,131.18,26.77 7084:44.42,130.82,27.05 7095:44.57,130.42,27.2
pose prop:0 position 7106:44.71,130.02,27.17 7115:44.83,129.7,27.03 7140:45.17,128.79,26.4 7150:45.38,128.42,26.81 7161:45.55,128,27.09
pose prop:0 position 7171:45.68,127.6,27.2 7181:45.81,127.2,27.17 7190:45.93,126.85,27.03 7215:46.29,125.88,26.41 7219:46.31,125.82,26.72
pose prop:0 position 7223:46.33,125.82,27.08 7226:46.37,125.73,27.32 7229:46.41,125.57,27.48 7236:46.51,125.27,27.65 7243:46.6,125.01,27.73
pose prop:0 position 7254:46.74,124.61,27.69 7265:46.87,124.22,27.52 7290:47.18,123.37,26.91 7293:47.21,123.28,26.85 7299:47.28,123.06,27.09
pose prop:0 position 7308:47.39,122.74,27.33 7319:47.53,122.35,27.46 7328:47.64,122.03,27.47 7336:47.74,121.75,27.39 7347:47.87,121.38,27.18
pose prop:0 position 7358:48,121,26.9 7368:48.56,119.48,27.1 7378:49.08,118.02,27.16 7388:49.58,116.64,27.09 7399:50.1,115.2,26.84
pose prop:0 position 7409:50.55,113.97,26.47 7418:50.94,112.89,26.02 7428:51.38,111.68,25.39 7430:51.47,111.44,25.25 7442:51.47,110.77,25.25
pose prop:0 position 7453:51.47,110.3,25.25 7465:51.47,109.94,25.25 7477:51.47,109.74,25.25 7492:51.47,109.69,25.25 7658:51.47,109.69,25.25
pose prop:0 position 7662:51.44,109.8,25.33 7666:51.48,110.05,25.54 7670:51.54,110.29,25.85 7676:51.62,110.5,26.31 7681:51.68,110.58,26.54
pose prop:0 position 7685:51.74,110.57,26.63 7692:51.84,110.41,26.59 7704:52.01,109.98,26.33 7713:52.14,109.63,26.71 7723:52.28,109.24,26.99
pose prop:0 position 7733:52.42,108.85,27.13 7744:52.58,108.42,27.12 7754:52.72,108.02,26.96 7777:53.05,107.12,26.39 7785:53.39,106.92,26.73
pose prop:0 position 7795:53.62,106.56,27.03 7805:53.81,106.19,27.18 7819:54.06,105.66,27.34 7833:54.3,105.13,27.67 7847:54.53,104.59,28.16
pose prop:0 position 7862:54.78,104.02,28.87 7876:55.03,103.49,29.7 7890:55.28,102.96,30.7 7903:55.51,102.47,31.77 7916:55.74,101.98,32.98
pose prop:0 position 7929:55.97,101.49,34.33 7943:56.21,100.96,35.94 7957:56.46,100.44,37.72 7970:56.69,99.94,39.51 7983:56.92,99.45,41.45
pose prop:0 position 7997:57.16,98.93,43.69 8011:57.41,98.4,46.1 8024:57.62,97.89,48.48 8031:57.74,97.63,49.82 8038:57.78,97.64,51.05
pose prop:0 position 8049:57.81,97.64,53.08 8052:57.84,97.62,53.56 8055:57.96,97.52,54.04 8058:58.06,97.32,54.58 8066:58.29,96.54,56.2
pose prop:0 position 8071:58.4,96.21,57.08 8079:58.55,95.83,58.33 8089:58.72,95.43,59.72 8099:58.89,95.04,60.97 8109:59.04,94.65,62.08
pose prop:0 position 8120:59.22,94.23,63.14 8131:59.4,93.81,64.03 8142:59.55,93.37,64.75 8152:59.68,92.98,65.26 8161:59.74,92.65,65.6
pose prop:0 position 8171:59.76,92.45,65.84 8180:59.73,92.41,65.95 8190:59.69,92.48,65.93 8193:59.58,92.5,65.9 8197:59.29,92.58,65.84
pose prop:0 position 8202:58.84,92.79,65.73 8206:58.48,93.05,65.62 8211:58.08,93.51,65.5 8216:57.77,94.07,65.37 8220:57.67,94.54,65.27
pose prop:0 position 8224:57.67,94.99,65.17 8227:57.73,95.3,65.1 8231:57.89,95.66,65 8236:58.13,95.96,64.87 8240:58.25,96.08,64.77
pose prop:0 position 8245:58.33,96.12,64.65 8249:58.28,96.02,64.55 8254:58.03,95.71,64.42 8259:57.82,95.27,64.3 8263:57.76,94.84,64.2
pose prop:0 position 8267:57.77,94.37,64.1 8272:57.9,93.82,63.97 8276:58.09,93.43,63.87 8280:58.35,93.11,63.77 8285:58.64,92.86,63.65
pose prop:0 position 8290:58.78,92.76,63.52 8294:58.81,92.76,63.42 8297:58.73,92.83,63.35 8300:58.56,92.97,63.27 8303:58.34,93.15,63.2
pose prop:0 position 8307:58.06,93.46,63.1 8312:57.78,93.96,62.97 8317:57.68,94.48,62.85 8322:57.72,94.96,62.72 8326:57.76,95.22,62.62
pose prop:0 position 8330:57.79,95.34,62.52 8334:57.8,95.36,62.42 8337:57.75,95.28,62.35 8340:57.69,95.09,62.27 8345:57.69,94.6,62.15
pose prop:0 position 8350:57.78,94.07,62.02 8355:57.94,93.63,61.9 8359:58.02,93.42,61.8 8363:58.05,93.33,61.7 8369:58.06,93.31,61.55
pose prop:0 position 8372:57.99,93.39,61.47 8375:57.87,93.57,61.4 8380:57.69,94.04,61.27 8386:57.64,94.59,61.12 8390:57.64,94.83,61.02
pose prop:0 position 8395:57.64,94.95,60.9 8399:57.63,94.93,60.8 8402:57.63,94.81,60.72 8405:57.64,94.59,60.65 8410:57.75,94.07,60.52
pose prop:0 position 8416:58.03,93.5,60.37 8417:58.09,93.43,60.35
pose prop:1 position 0:57,-3.75,12.94
pose prop:2 position 0:157.49,34.31,19.94
pose prop:3 position 0:142.31,143.49,17.94
pose prop:4 position 0:40.71,130.8,25.94
pose prop:0 turn 0:1,0,0,0 161:1,0,0,0 176:0.982,0,0,-0.19 203:0.968,0,0,-0.25 244:0.968,0,0,-0.25 257:0.964,0,0,-0.265
pose prop:0 turn 272:0.931,0,0,-0.365 552:0.929,0,0,-0.371 869:0.924,0,0,-0.381 929:0.902,0,0,-0.432 1307:0.855,0,0,-0.518
pose prop:0 turn 1320:0.855,0,0,-0.518 1348:0.872,0,0,-0.49 1368:0.949,0,0,-0.314 1413:0.963,0,0,-0.271 1546:0.963,0,0,-0.271
pose prop:0 turn 1697:0.965,0,0,-0.261 1718:0.987,0,0,-0.162 1867:0.994,0,0,-0.108 2044:0.994,0,0,-0.108 2255:0.999,0,0,-0.047
pose prop:0 turn 2444:0.999,0,0,-0.047 2519:1,0,0,-0.02 2537:0.996,0,0,0.085 2661:0.993,0,0,0.118 3092:0.993,0,0,0.118
pose prop:0 turn 3117:0.94,0,0,0.342 3171:0.901,0,0,0.433 3226:0.901,0,0,0.433 3311:0.899,0,0,0.437 3370:0.881,0,0,0.474
pose prop:0 turn 4073:0.881,0,0,0.474 4085:0.881,0,0,0.474 4092:0.898,0,0,0.441 4101:0.964,0,0,0.264 4106:0.993,0,0,0.119
pose prop:0 turn 4107:0.992,0.003,-0.042,0.117 4115:0.986,0.01,-0.019,0.164 4119:0.999,0.007,-0.013,0.045 4128:0.99,0.003,-0.005,-0.139
pose prop:0 turn 4137:0.958,0.001,-0.002,-0.287 4151:0.939,0,0,-0.344 4158:0.969,0,0,-0.247 4172:0.99,0,0,0.138 4181:0.956,0,0,0.293
pose prop:0 turn 4199:0.934,0,0,0.357 4398:0.952,0,0,0.305 4461:0.952,0,0,0.305 4477:0.853,0,0,0.522 4502:0.81,0,0,0.587
pose prop:0 turn 4520:0.791,0,0,0.612 4530:0.653,0,0,0.757 4540:0.427,0,0,0.904 4551:0.345,0,0,0.939 4576:0.422,0,0,0.906
pose prop:0 turn 4648:0.755,0,0,0.656 4711:0.935,0,0,0.354 4987:0.945,0,0,0.328 5002:0.945,0,0,0.328 5043:0.951,0,0,0.31
pose prop:0 turn 5051:0.985,0,0,0.172 5064:0.979,0,0,-0.202 5075:0.844,0,0,-0.536 5087:0.567,0,0,-0.823 5097:0.412,0,0,-0.911
pose prop:0 turn 5116:0.336,0,0,-0.942 5151:0.351,0,0,-0.936 5162:0.541,0,0,-0.841 5174:0.804,0,0,-0.595 5185:0.965,0,0,-0.261
pose prop:0 turn 5196:0.996,0,0,0.091 5206:0.973,0,0,0.231 5212:0.974,0,0,0.229 5222:0.917,0,0,0.398 5234:0.723,0,0,0.691
pose prop:0 turn 5242:0.569,0,0,0.822 5257:0.463,0,0,0.887 5337:0.418,0,0,0.908 5354:0.418,0,0,0.908 5495:0.442,0,0,0.897
pose prop:0 turn 5593:0.411,0,0,0.912 5656:0.4,0,0,0.917 5667:0.584,0,0,0.812 5676:0.745,0,0,0.667 5688:0.767,0,0,0.641
pose prop:0 turn 5724:0.575,0,0,0.818 5735:0.476,0,0,0.879 5748:0.339,0,0,0.941 5785:0.281,0,0,0.96 5931:0.281,0,0,0.96
pose prop:0 turn 5968:0.3,0,0,0.954 5976:0.175,0,0,0.985 5981:0.098,0,0,0.995 5990:0.115,0,0,0.993 6013:0.425,0,0,0.905
pose prop:0 turn 6027:0.532,0,0,0.847 6051:0.55,0,0,0.835 6071:0.444,0,0,0.896 6429:0.401,0,0,0.916 6446:0.198,0,0,0.98
pose prop:0 turn 6461:-0.019,0,0,1 6484:-0.105,0,0,0.994 7005:-0.146,0,0,0.989 7032:-0.461,0,0,0.887 7070:-0.542,0,0,0.84
pose prop:0 turn 7664:-0.564,0,0,0.825 7696:-0.618,0,0,0.786 7780:-0.64,0,0,0.769 7817:-0.671,0,0,0.742 8166:-0.618,0,0,0.786
pose prop:0 turn 8191:-0.573,0,0,0.82 8201:-0.397,0,0,0.918 8214:-0.007,0,0,1 8225:0.349,0,0,0.937 8234:0.604,0,0,0.797
pose prop:0 turn 8245:0.721,0,0,0.693 8253:0.658,0,0,0.753 8265:0.395,0,0,0.919 8277:0.019,0,0,1 8284:-0.186,0,0,0.983
pose prop:0 turn 8293:-0.3,0,0,0.954 8301:-0.219,0,0,0.976 8314:0.126,0,0,0.992 8323:0.382,0,0,0.924 8333:0.501,0,0,0.865
pose prop:0 turn 8341:0.425,0,0,0.905 8356:0.066,0,0,0.998 8368:-0.054,0,0,0.999 8375:0.013,0,0,1 8389:0.313,0,0,0.95
pose prop:0 turn 8398:0.38,0,0,0.925 8405:0.3,0,0,0.954 8417:-0.011,0,0,1
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.676,0,0,0.737
pose prop:3 turn 0:0.044,0,0,0.999
pose prop:4 turn 0:-0.819,0,0,0.574
pose prop:0 held 0:0 159:0 160:1 7358:1 7359:0 7658:0 7659:1
pose rider stomping 0:0 251:0 252:1 255:1 256:0 4313:0 4314:1 4460:1 4461:0 4484:0 4485:1 4517:1 4518:0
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
pose mover:6 turn 7944:-0.0906,0,0,-0.9959 8098:-0.0012,0,0,-1 8250:0.0872,0,0,-0.9962 8404:0.1759,0,0,-0.9844 8417:0.1834,0,0,-0.983
pose mover:6 angle 0:0 8417:561.1
check all 0 pk?bKDmpxj&@Y+SfRzWE@sS+k&W;/PlGDEmat%g%DdDUxKikxk.VLjQ/&cNcSNpieTmXtVvMKEv;B!@/a*vLUxiKctqAY/AE%ohJPYcywOKPs!sOZVnuiqJo
check all 40 efYq!jjVKmYzbA@GwOIqonko?q+tOZQxjuixOssCPBECgwX/pV;L;wXflmKwzuxyuNiRrPPh.YoIje.!cUK@cEWia$CJ$-s@bvAJ@yReglWnzuBRTLXNNOBf
check all 80 a/xLf/sTMkuaesTaoY*YzalC*PHRDpesPMJ!VVkym@$OuaXbk%w%.-vcnpQ@xZP-BnqWrQX;gVCh%Va;w*w@/SJmzYxqmJkMI%p$quRuKhrto??;UZpHrqLD
check all 120 N!ymp&Flbk;MjvO/haS-;!qDy/Yps.aypvxguVswhtDVVZz-qRt;kQboZzj?FqF+xJGbQUZfLszvWFN$coDVh;&a-AIG/U-ZGBUtQj?VTlBJJ?oOJetW?d-;
check all 160 ZYqHCiwiZqtx@o+HUihKPbPdb?ZSLbXhshqpTRbgG&$nJ*$XdDnKhaARCUSPy!DH-%ULQi;Eia?jgTwxd&axMAuceIwh;Y*-FRkaBVch$+ct;OLXbuipXdN%
check all 200 kp%EpfSg+sAlNaU.$nozi-mO$SRGoCnivS$+%CYtWQ.z/&%VfafXojyPRHQnPBVmmrfgoTMtITaVk+c$Oo.oJZkQEmk&KbBfi/;pr?GUanx%v;UBAahQ+ET?
check all 240 Pe-LG/q??DMxfJLxcL-+oinnRrCWcblnQzd.TRA-ZpTi!/fGcXvNwSQ$tDN.NjOqTfI?amWFNtnMB.hkDE@E@?JR&uHUFixWkqcZeYoagBxKwXhN%$Yt!Xbv
check all 280 QMq+qLNGmJ+I-Our-@vex.!W*bgbkVRg@-%G-DpaVD;wDuzK$RJxa;c&LFzAnH;RRXIOQdp-lUqeZVPj&HgWzhEIchM&u-ExNzpK;bi@YldLYtqTdX;r/&+w
check all 320 X-vd%-ntBWmaPPFyKxQJdccmIi%*eoASf*eetZS.JET..bWTDTaSNPpvdIelgn*VBrEaHyrFvodeae+*Du@OYFr%LB&rVJo*?PtyLlZ!MYlmZrZ?$FXi/MB-
check all 360 KW@J-d?EW&PWbL%V.T!p-IVgyWNCAb*xw$Cxpg+EGKVDpPGfeRMah&GMT%iCfu!nkp?WxxnaJKk%UJDAKc%zUJsHR/Mn?MvNJs*EzgTCkxRUclZk@JrMbpls
check all 400 gPxGd.aZj?+XPv@W+rkPQ/$%ck?dA-U$kFC%-GW*%?JY+YmHPxTmv.wyT+/%nB?w;uRKYB@Gf*fDSD.Tot$rHHlI;FSCxoQu!esCeG;myTzEMsUOfvuHjZ/j
check all 440 ad!ccVd%NViK*FKJOn;Cp+ColP?H!%P@&nBE!cFzS$zXS!ueT&;.AZh/haaF?V-F%EQxQjSM-ltss.+zCaqZISKcAVwKd+WXq+fpF&dvIXn;Mr@gMsM.AJEL
check all 480 sPZ@jmv.ZwGX!bXxVP;XJp*p*oAcvtz;q.aiQN??pna/vKgnu!+?FKlicxyBat@fE;KgORXYv$BIksfCfHZR*?G*louzEig!Q??y*!aCK*@xrloT?TOIFZIp
check all 520 UWvQp!@rjk+@@ENlkw-siSICuCou@LvaZS;LwybXjKLowvwGf%cU;koFv!iBu-d*tWg!R;?CTIDxmShAzvgNStYoNR!ozfNucCFBrLLCqQbBqqTg&J!xu?.p
check all 560 I??ib!pfTZ@ViKNSr&nDbtTpvgN!mlTiUFb!Gvg/rBVz.DBRk;bvjlxNC.&NSUX%YEFge%nLJlzmVHsJfpoItAa*RLNQNcMrWBLwXSvZseQU&MRHRRdeCWHc
check all 600 YR/&YOifgpy.TT!!$FZpCnLcmDmPvSIxSiLpqsgqQv$*nBjcbWdIvMC&WJzCgjodVvJNOalU&$tetL*Y/QEffAiSc+Arz.Tc%c$OxtKX.mH/nsuz%k;besXY
check all 640 FZ@Ghxe/t$QDUzD%;z%IivRdOUGLCWftOoQTK**z/mFksolq*$?EAtTHkY-*VDjWh.EmYD+IhSNML@Bg/fcoZZsxZcYTJujjqYy+HwYxM/jmoRaD+fSkzNt+
check all 680 pdz!miuEtzZQ-vNWZD-ELSfxEB@P;Q.$ML@mqnh-AFugPv.!$LNZUGvSn!UblpYrassdLg%KYipvYDh&?aSk%gwNY%@NEoo!u/viW?;LzOXo*yxGGq@*zQ*K
check all 720 bNtxiCSE.UQ-gX;ddKW@V*LErhAHrxemxCpTdFjqIBLjt%umQFw.Yedw&mg+dYwuWksAje;V!rqdogGrFMVuaEr@TtPfhY+ZBZDBHNYTh-CB+BStX*cIz&/C
check all 760 VHKDmHQ??HssxvZ@/cQ+NDV.YrbJSwLMN*d;+mquC?K+RZ;BZEQ;qT&Q;tCGGLTKN?dgTbXsZSZdKVXJ*B?zm+jml*pQDjTgLnSI!CWz@-zGI.nlYxDj*N/E
check all 800 h$nS@Bt.WrI!fPu.nC;bpU!AiwY.f.$PxV!iwz*Xk-e%+B@cJB?gO!wQV$S;%hhTJ+gCmOEalAsOerUe!%FMgzvyb/kxOxkW*EZ&FXgny+veqlTFojyaZcOv
check all 840 iWT!Vs$QFmXSrZYsnKhIUWg;VQLEbbr/AwXcXCkGjpbLouAq?Hte.XVgsoSCv+AYvKjiTh;;LksjSRgUaDM*eXcboSkJFjfS+Tr.qzm*xKJi?VTaWT/Dmriz
check all 880 yaGsfUB$;Vy-imYUlKy!PdJve!kvXxQodY.*oZJTHmdG;yf;TwiuAmjNtwOu!hNTrWrvfsdH.oyVYBXGi!UAZl+-ofjIjvRViOjxBRDz/;yWN;./reHDhf%T
check all 920 ?gWFy*nHoHUcK$oddhOzhBexsBnqXyhPyRRT?klfxSnPb.KI@@!UEUVOT?EKq@xnITShCzYNSh%/BhCfNAZ+B;jlnKMEyWHwmzvYlKKQH%TukrnmQcjyMGRb
check all 960 wGw*sMruAWGm-j?ZgRfrmQ?$;STVCIlJwjhvrL+kYdJJCfeXeAm.m;pJxUoLsuqPiniqkDTV?!mAOiFpMXLqhZNjwRE;NG%eWsSOskzMh**G@hpWeZNhqfjt
check all 1000 j.;Mw%nPDVbev-$eK*Mevv@CvDJDASnIOKiIa;PjLvShHKf/SYe$Q@PXf*zXa;lzAQ.WUJDz!YsjQ*mzZmTqiwIw%AR**sKIbiS-o!;GeBju@%JLsHJmiXS-
check all 1040 !gmtQX;xVF.X/iSou.kv$*MrSkUzs+jBe@/lbsDBn+.qXVXHJ*qEsYR@NyZnDZ**@MoTaoUaMV%keYd&OV?YnAr@MJsuzM-!DGF+CTnWqC%VsirJTB?kEjwz
check all 1080 MGfitdoEcjQV-.I&yuGZxYMSjK%E/w.jHxSBJTVLU&@;izAVL;Gk.!ncZm;-+sXHBl@KUD%xpgTtY/zbd+ol%Ok%/QyuWzYbnkl$zHfKva$wZZeRKzNkmB$c
check all 1120 XBBSER;A@u@gpLaS-CYL&eXmznLFhYxHfh&VW.VKZtqGnA;&hRoPZcZwV;bv&d./UEx&P$l;OMj@CbsBm$ywDkx/+cm!%VVPvyzOjVxjoUXFnjg/!*K$n/Vw
check all 1160 zHkKi&BHKvY*iWzTKcn&VTHfTzD;YBg;oquwb!V!LYwxtoPie%BBlVwzy&pXcBiyWxr$JWGUrLJIUjoXe-l%bYfOUy&/JxJtNs.bNg;mjbyINeQJGYQnrfLl
check all 1200 qg/igUteuSt-MBRFQPWWrjOu;KZaHTWaqlhK?pnt/;p+h;FybAyoIitQbUgeSdGSXz-gEB*jK@SqIFa!nUuwXXtFBwqEYckMXdjH*i.BN!+y;-i*nPQgkeJp
check all 1240 B%m!SJBK&Gy?HxLCFXSLPEvDZG/wcJ+T-/OBALSjccsBcnYem%vEcz/rAAPX$IRtHY&oBBvy$PI$zjLAXGuqz;C%Zi%%Q$kXhE&-V;WiTm*+Zgk$OG-Vjdyq
check all 1280 TTkZrGisQqOYL-CNLwzs;-%%?MpW;p?/vhEIsO.GHy!qpzOQHTgZ/gHOCfSA-VpM.SrzKFnS&.GiGg*Jf+H+ZA!YnN$b-YqcDXunS*j+oU/u!yDBnYQ+CFE!
check all 1320 ur@zaFOjqYv$$A+PFsXla$EK%aPCXpTlQL$ieG&/jp@Kf;nZhHgXwqFC.llmMn/wXbeYtxxTXPxyqHvlo!ikgdl!pybcWOADw*ur$Q!GAunCURwkcWodoODx
check all 1360 ys$qiR?LuVKaScTIlOPlmyUOSZ!SI.zqyunTecE&uMcBKZZcFoOqY*T*pUp$pvyh+LjDxuzMTUt.*Q/SXYSq;?ly?QeboClZKYNeLIDJMy.QC%$t--aGfeqS
check all 1400 AGNS+FDmzeEFikuxzbFScuBX+pQbedc*t?lwdMh$z-&mOqk?fQqKjjzudyK&VQVUKr.-MfVFDAqVxzecWiiArzdzW-QGHK%cN!Dw*&/xLD&jFLwDfks-ncG+
check all 1440 !Aih!WmmWLzbDYDeZkB!vONtsijIFoakLDuWBdGhKwsEzxl+vepUZLcB&@%rwB+&dmWd?aHKxC-Nba!pEN!dHQvcgx+-WJmcoO%M+w$UXPAPJwCV$kOizpiH
check all 1480 QgS&eICX/+kNGQXRJ@QtysbXJBsnZN&yk.&.RAo.lkAbjDOWkRZO&FGW.U.ObO&fUuJISjiMQzEo?ilycQFiHZBz.uXN*JGsLfcgENbD@gf&UoXPNFlWW*NM
check all 1520 x!PRK@+LqKdihghKTYonnvPGjuqVUPvK$g/rqV&QOvcTisMRQmXlnpthWxXpDEioB@dyCFn+*Vl&VHGdsllKjBJWPEHOWF@NPT/QwrNQmOYe-re@v-QV@uaT
check all 1560 RRnu%nKf@awPjN!qAc*Z%T@GxBg!F!Bf$@Y?XlArCI;Kd!SKScWVST/O;-ORbmy/Aj&TYBbegcei?U.dqWz&gHphviiGRkbAZ?kn$Db.DdWNYfx-/WPJpmgh
check all 1600 wst+oN;pnAD+Z.QLeHb?uKgDe?LrXVoANHzcjgKEB+m-GBFPS-WBgy?kUpZo/vNKB!pKOC!OmCJYvxIx+Oqg.vf/lhjTo;bIbw/YGOkfKm?fBLFByrtL.nUg
check all 1640 ??YdTPfqvYSFpnJEFirf-@jpwgpMUkAU@?JgJfRunVnet%-yVPHMRF%B+/dzo;EdRAEhPmZsAWqnq&RlB.RR/RNQZ;!c*ab+jNKiuPeAJh*YmiBhSF-!jf-F
check all 1680 NbVy/*HIjCsNgHb.FmmRVmthwsHsGlxDjMNWIDGxqIoehRDrnfJ?*zWRj!bre!JBKG;h&jjqWm-AIbvSCuj@ewanGsBSPkn?paeQ.quKvyXGR$NQkHj!!hOZ
check all 1720 lC-eRBtgFi+mBTw!+?BpqJXkti%;vWLwN;IOYY/P.CPWb-yjVh-@beJLPufqYJhBw+vkveLh%DSQZeg!pdqjc?M.nUkM@Ws;ASHVqBGTbBug+nBk+Y@rP;JC
check all 1760 c&NFDVnlqqj%+y;d?iwSuwuXZXIcfjGbYwrh/+vQ%eexNGR*zbzjG?dtqDyoU?!%RGDgCnWj*XjYX!*wENL*rfTCzhbGfQ-N-aghdtdI%Xz/ksjpafkF$igk
check all 1800 HfDVhF!qeSGrwHNPxpELz*fq$DPAMZPD+/$pmtjZPnMNARE;ZVOemnWghOiW%afT;XqNUhwtL%tK$;;vHOgcLo*T-c+DkXPb*vutT;ueFJ&YgHj%sNad;ydg
check all 1840 EkTg*+GSfp/UuNrwMozmPIHl+cTW$tFz;Vp@gM@gyvQ*JE&KPoGDdBjsjj%;XIuekFgif?aR%;JEFWYevyVS?WE+kZUMgi$xQbHmbazgbMxbn@K*IFb$mZ/d
check all 1880 kZrWjp/DJY;UnfBC?rx$%dNzkROfItMkalomRcVgtFpTlKQF+ef!YGtoerBvzLKjj*@-WQBEOLb.hEaI!QFQ/QmA&c?.ZXItNkSipqpx;&uskITRYzAhdz$h
check all 1920 pp.zpmE+evasrL+Ge;;i;tQ.znlaqwsfzyvAum+sEydseYpMYWX&+stHbz$Glpg$dHgFeLkmwkFQEe.%oNs-?cZVhCfwDhYAtQ@rAFKK;DOB!HlvbAl?upS.
check all 1960 pjW+kD&VWnuUvVMCvpq*%SPYWWHznR*muEhCSqkX?%/AgdumQuyQIQdGnmuzr*cxcGo-Z@l@EoCqOzoLcxi?D;GUwE/Ln;dkJJegrSgQwBHBvI+U/SXSdKv@
check all 2000 +-;YjGn-uOfJVLosVZ*tHgUz;gugcSJnzm/GF+&;vHM!!%oK/BPY!TE.yEj;SroPfS$UTllyJVntQJaut/L&Va%XbkhtYJIA.AU/.Hmnq*QVt?qvX+w.vTk&
check all 2040 vVwDxulWafo!JYN;rcLRic!Kz&T?z*BgWQJ@nH-WzOlSV?RGsSZlYBtm*?IUOJeIa*qAvdeD&gXIftA!oi.JDgWhhTRiKkFvRz;.g/DB%hk&fJusnn*du*Zl
check all 2080 !D$MTFG;G!wnLHSMP@yWfwjytESYCKHznvNBcqP*kidT*ehxOc/mPvhJNQ*fukiT$h%rDjjZ-UGttOxim%spBlfRWj.sIsVH+c;ubb*dbvwGrC&C!WRU!hjd
check all 2120 c/;NoAw@wXFaRp;NM&t+SujPI*spbJfGxD%KIVNeAQpYM*@MYUnMCNpMc%c%!zw+rY;L@LTTnBApmlM-!@;gQrJi%EY%-XqA;pDgLZY*v;ByU?gSA?!YA!Bb
check all 2160 UZ+x$YCYVzncFSgP.d@Lk*mdKcshnqug/yDeI&%TxBiijMiuSJ%&OAoe!Q!hZjlhtQIzbvspR$.cQLbF!Qu;+Atm@AcoLoO@@m%&-/FEUnVRqTGAMu@H/uWD
check all 2200 laq?KiE&W;.E%$qDM!&?Nmxz%JN/wsz;HU&sP+QRISt;fU&w*Plp*qo%cqv&lL+%kucDKi&uQ*SE;XdNW*W/aTXf%KU-rrMczYTevbL..ZmxZCemnVE/CK!A
check all 2240 URvEd!S.vgDJrRlS!S?qQnQGg?W-y?KFLGTDA!EY@HAus*lZUJh@O?lfTWNnY;-lvFdRtYxWSsYxpJe?PfsVVE%AR?Zz%f&YChuEuh*PPt&J+iAOzLszvO$%
check all 2280 KNcwSrY%VuhGxKUrTTUKenlTSjMyceu+pO*p%voras@sXB@F-vzwIBpi!M%Ud*NPiFdR@stjq$A%;X-vS.*TzdbLg+w+OipVsdtVofv$FRAs;nht.L&nO@ny
check all 2320 KwO%*?gdE%N%/yHKjYOvCRh?p*AiKRjkAyD?nMG&hpixllmSxZW$JDYi?CgDsudZ?lSkiLW&-nsrCRTVtwyOnvxTsU/fd?nIGSnDQiop&ymFoskpFz;wRSUU
check all 2360 xX@L!YuI%Jc*Z!kurXWNBdrVB;/pjqOONgcHkwYPHz%Osw-M+Vma%Rn;DLq-H?aUkXWtO%iCkmQhRlo$ZXaZfiGSefzfBssKQKsd+@S+HwuxejsJolMNXcHU
check all 2400 JtZ/Wm!Pzjk%$-zinK!?k.hn$Cob/*YLZBTAb%fLrl.gWD%YETYx&WmCDNf+Tbr;K?@BugQh/&tERpPx?%WE+RJg%KwnpTnmltC+gWqOjyV.prO?LHpK!L+E
check all 2440 y.YoQALt.SqRq%iD?&thS!lT!y*PkUlfnBFbm/tCwUvMo+DAtG/FxVHTyP/?loht!dpl&ZAfj-gwXKs+emt+vpVIcf@vm$vnaWCl@SYLl%iEoYEnvfniFU*W
check all 2480 mYZ&@Q;!nXR$&ewQ$p;dcDTLsFlkfJ/CuCRZGkPqnXAzjhXpEbYuJJNHMoAOa/t-IGEdrS!OYNdk?AtX.UF?xBc!lELymBnd?Pr?;QP$EV/qNVBBbQ@$sPCv
check all 2520 @l!RxMvQn*IlR.*EXjg/+SlVJNEO;tDHfi?sY?DCN;ITcTYsEeQUcNRULffDbKZB@ZGZmkf*+z+K%N+y;d/hMjg!GI;zQm-M$Cq?uE*aO$QdHYamm-ySOQro
check all 2560 @mHCoQlaZKvXB$SrZEaWEerwGJXFNOBIpCXxibLWrvMoHYSZ;yaDMp*EmUZbzt%!SUA.eVWyY-Svzi!wpaUuQ;DrEBwcUByC%gN-m%avF@k-GaW?qPeBjkwX
check all 2600 yBHZSx-oX?dGfrA*xaYBfXZptf.NxmoAPJd-&BX&.$RAGMoCXYLk?xiJoHPeKCJ!Xh+Qy$&CW@hXB@DKXhvZW%bhb/TjRhrostoDv-noqKJavLluToUrD?RM
check all 2640 klZa+Xft?yKUZVyMtMsBhLPcerFbam?FgP-VpBLo.;uW+?$V@XDFWqXU%Iq$k;p;Pty?.akrmozlGu%?pdEDyq+;WDqgGNHhY.MVvEpartryVazKKGfW+Hbv
check all 2680 SuejLp%+WjJA;a-d*Hm&dcZ&uSgN-BrOb.PSlBrrqqy+Ki$VXNGJyeOemlfcj@G.Q?!knJHt&ZQ$-dLO%wO%u@h;WBk$Ut$KVaAStdtiQniCUVgpk.tYgAoA
check all 2720 *ImL?ZIdOoUM?gdeQju!klRNLFi-$EFgEyxoXAjcwR.FzQQtPipEBRvHgNEZTV-DjnaQDqxzlLne&clwBZKRIboIiSSnrsQOMR$XnrnMfGT$BKS;heIyBZfM
check all 2760 bzB@UHZY/jyUKveJLTLmVzBs@%l*tU*y%CE-COV;!!%IWJWQzBhiiRnJClpPuDlurKIP./dp&i*gi!FcpmNpT*fr&W!mGvnN?r@ycplD&.XeIIKikgUTmlzS
check all 2800 JDrsXcM@AtxgDu@DRbnl!KqgyYgdIB@upufryTOPL@OsG$djqyb$/-sUHUZT/XLyeqXfBOO*/iFqaunWNRGzEg&c*WM%qq%/Ychd*LU;CsTFwknJ?/Pyh+tt
check all 2840 sPuImeDe?WaERMYMHT%mPJTXw.zigr+n@bUzcvF.cxt;kvIiedh@%ht%FjAOzxOE!wncWGXuBmtKaSol+vg*PzdfUfRXuHw@!BJA.YMSKfiGGshPrvSjzbu/
check all 2880 -SBusN.Sz;;YmwFTgS;HWsinUWgWGNLEJH/awGoCl$&W/AOon+mHnu;Sx--?ozJLvhYfLeS$V$HTCQYm$HDeQESNlijla$LGx/ZzOlpm$ofZicin?QGsRuzI
check all 2920 NE$doqPZrT+qObpJeOA?EB.PjnHS!tdXbsO!dzhbf.ZPFAWtCV.gZHeMP.GZ&wx@-nI+?xEZfcGZZcHU!/zmSlZzytyb-?j&$QryVpgGEVyCeKH*+VoWyzYv
check all 2960 Im@AM-hyI%;el/rYaP%AkPMHVSrAUy+z%tfOemevbJYEzVGHo;;z?ft%IQq!NyKo/TLXI;DDmyyx$uXRhzkkkpCrnBcgDQTW!KQBiFndO.OxyK*QUigO*L;.
check all 3000 Kabc$LNL.pQvqL!b%JT*UW+UEDqKKKaCOd@puJpFeCUMRyO*NKw@ktdL.bb+mhq+MORpU&ve-bZ!pGE*tNPwnq@/Gw+sBFDQcL*Nn.Maz@lXYkl!m!GgBEwb
check all 3040 pUQXP/kT;Zd%llcdnub//$!H-s+A+G@wmfCTUhwbkr!H?JyGV*BWGt;+kTk+oLEhylzRnrbb-%uQqhm*kpIdupPEaWR-.kVidwOUPFDm/vwzMO;O-wM!;NAK
check all 3080 Fjlf*oxUCEUvCagzEyTOW&DTb-GeepBuSHdIeN!%kDyaMzy+NFJoAbFkxmvpr!;;Y@SAKC.X+&vB%C-p&.sjY@oXSfnyHG@DdnkPK+xMoThPb-%nfSPXLU%K
check all 3120 jPx$ZbgT;usDRB$J-b-vhl&BiejUnwFKPsPGq?xvYdO!G&ufvsA!Ds@-K?PuChT?bJ;BzxBdyrCXDhaEybu?r@zjwTVwKCrtmHZC.KvhBoT;$keoOqpZYTnX
check all 3160 Z?fAgRg!exGg&PyyGGd$?m/vZQLFA*LrcStJvmc$DeNI+hDSFIoNF&ndr!aFBI-Aq+LT;%GRJteS/c?DsPAzJsFY/V%/QiqRO+k.;zqkifdPln!yaphkyy;R
check all 3200 AilMeS;Oza&Qh!sLm;q/!odpihUxBr-O@BZDYHhDRijzHEgUe&qr;N@lhwmqHNU;K/&FHliBbN+J@-rUweMfO%/Ye.wcoBDSaUNpkHsxQ&rIXRu.VeSyYK.U
check all 3240 vGo?A$erNlgYQx+Xy&//ytLmQsdQXzvw$gqHfqvPu@L/t$a.&&GRujwxnBbzWeWe.GQl-!UAtsIljsZAtaFNmwwdAXD/suGG-VK@wrjzD;vaAroXgFPmNxnh
check all 3280 R%?khRal?krwW$IQ@dCqysgPbklKCSFSroyQvcHoPcJaksCqtKSwFxbisrZUIf*JsyM*rqQoZ%$KVhzdmiWgSxRsLtZ*UY-&tm.UUbP&RUvr-@EAT&z@XL/.
check all 3320 eXnoQVJH-SyrTaYYNnVHvf%*HOUEwLAGq/fH$dmwLoxWKXx&TE?PgapQReSaMeIuQ&OtL-@HBRuL+CQUP+kcQgTkfvWwaVvRwil/ZPf-WDxyM$OCBMMFQa$H
check all 3360 .WV&oZSaU.!Zlpd./m*MSyD*SkhQTWk$%*blo-*dhBkhqIDnTZu?DijPTfFz/d.pXIFT&ft+F$*@-$HpHN-gdOixV;w@pQ*vNYKhkKkth@x@mnMuRG+yfawd
check all 3400 .QRFHiOvK@qtj@ruTciAn$PfSPX@cFXSkvmjUSljrM/WhCC?-$kRLoiIfFEe;gSVc-UH-eap.mTL/RxIHNHQYla.YplON!GZP@Diy@.DUhW;ZwesYEa!Fsa&
check all 3440 Sg%yuz*j?yswvDha+YHLKurGj/fwwQlAQwY-F;HGPSruCoTcMSCJFr*.iNwyeu+dfRyxKQS%Rq-UpT+A%MpvicR!O*/fVPbnAkDkmIApYYSgcSd/@GdO.rmD
check all 3480 LBbiLySlgoKnSDxhz;HMw+?do+FoeEdiCJHSmtcDkythUdt*zJP&bjWumY-lJOQ&joLI*MlLyh;z+bIoQ$/!&$PQCv$H&@C/Ut?y;$DtecZ$RBCn;;ynq.Ig
check all 3520 &X@y!Qauppx/$V!*D%WBWs$d+mRra&uUg/DIzQMHh@W*QT*f$/KnC/LwZeLNPmwLltfUFLwKaLFJ@xu%hn.vgsZuCpW.j$@Ebh@CDhagdpYtHdlNNIRhZ*%?
check all 3560 %Wa;$yhSQ*HwJS;$-ZO*Nb*JM!AxMxkoVDXZu+venlHM+gxcTD?FiTHWRBlx@ElF@-NZTX*bfMgNnllX$!$IHgCsPoi;DgKBBPXpLo;edkoIHHWwRSXryKPU
check all 3600 BL+HQvM.pHNDoKtr&OOCSxepJO-.GFCTWsmlcGXNfkSIGqdVkI+vULkOM?cSWAngGwnNziRAkPwC/dAPxKL!r/pK/r;V.xa;TTRw!ohC?!SAZxrIS&ND?zZe
check all 3640 TfA?vp..hTcHSySS/cam-g@QmNwwxkLu$u*Iwo&HtwvRPIfIdOO//ltCp@QyxtLI.QydEgjWgX*B&QF.%zyLSXcny.GOJySXLJeWqNAOFvz$fUW@PM!csl&H
check all 3680 Vwq;u+Dik/ci!vq/&VUipt%WWTSan*rlEanwHePVMYb@EkhIBI;@/%OiqW.JooVa@zmdEAAUCkBmLVvPAAnsuLEpcoNcXUhiQU&xNKpiLYXeoY@NNXWd./LQ
check all 3720 UEhOVXbR@BXdRJVi.Q+KSPBKChGdVOaoTaN!&GHLBi?b%WJ/grZpmJJWpekCDjK.nnUOm%c@lYCpjTGMpIPuSKX-hvQ.%ypyPdK%vlbRhLhImC+xqn&+Ilv/
check all 3760 H.zMIO-tzPuqIHUKv+kmc$-H!qKIXJLNj+SBXd%KYIvlPLXR-w+Qa++pSmhZtMMbxvzWeD*hmovp-wSfoBa.HsqI?ERufkexR-sa!*wzZ@xhzTVVeVpC&qGl
check all 3800 j+G?uR$JdFVKHp@Ms$iPzVN-an?sYr+Cd*Osq;;BpqTg+b.j.OhhisEHlG@b$GSqiJ*vMBGIdqwS*l&HjuSAjnK$zJh+DpL&m*f@K!Y%Dpn$FmRP-tN!ln@Z
check all 3840 kZLUsYGhB%LWzvk.jLcbYlEc%nsZrcrqzgGi+N;o-wee-ZJw.OZ;KNJfglX!KaqC/!C-m%cB-gWjNQjbyF-+lfCoGIZX-?Fg+&BnirFkJ/ir$Y&gorc*Y-x?
check all 3880 WeViFvJ&IVnDUSM*S*V%PEAkb*HiazCt%@B!KB&qNOFyyahi!S-Ouwlc/-H.vqFWZoALNMKrRPSWjXk*-jUwQzBcsEWhVlid;M;?rhB.cdReS$ThzsRldpCG
check all 3920 VSc?qnnO*?xziZ.CwE@%xARCmUMpw@q?vG+uWNnJIQ-lx-nhp&BUeeZ$hKQmo$wmiuBJ.DZgx!kKkDnTR/WVzUx&T/D@UC$;XAwvYzGcuRQ*@Gx;aGQpO@ZE
check all 3960 ZBuN;vCf!IUtOt*?Fqzf;HGDZAs*%AqhUdy!gNxa*sK%Mw%kDTLqSJ*ATduZ!!-L*QEIJ-dXknOd@K@NXRil&rZJbE@;dznXrlO.aE?BkT&!QYBzzu/*iuYw
check all 4000 qViX-Od%DH@RU+QZBHZ$G%p*zqIEZf-fN/@&@OPp@g+aIvles%qSxU?TNpxvQ@?LMJGZNfMudAusxMuOukXz+%EfIvKO*GonFptr!mcLL-o&BjilADn+$HF&
check all 4040 tsByF-@CTB.q%POiU;JUyTfgpSY?;NU%?Y@ehPp/neCC;ddiY$tbcT+ryRH%lFbumE*jV;T$KDUo.vRdUwkGk+v@Z.&PPecnA+*WJkXsB+MBOR+nUOkse*WC
check all 4080 YmfDvq%LmCcXFA.kK&.*GZes-@poDIptprdONl*W.OP$F@n*xd?iYrOqA%FvCC+$ojMH-.R-j-AsCe+/dtp&&GyZEa*wslkrxXcPKMMB@KpuYYYZoiy!NwJm
check all 4120 rwGroiNhgAhcVNw+Ft.KUVTMxHVkpM@oGYBe.*JaL/x;*DicjghexrBqJ!K?NbgGazOD@SobTX;$XGEeFJUzwP.XKBJ+ThPrsvlLFfw&vGhYEJ.Im.hXhXJW
check all 4160 BXBrweXCCe%/IIwxLYg*LHmWnk!Xya/MLX!PpW;z..c%wyZGdOWKtkeUnMqhfwDnUPSj!.UsqPZ-QLjgrGxXWfjtY@I??!IckdHfH;FyXjAzCUpUd/*UycdY
check all 4200 .zuEJ.IVTFfVJCOJhJZvkFd$l*I?kDJvRl;nOBXxwCkapjFAm@yWPASc?Ybt&qW!?zrdKdKSHR+pQOE+%l-@Wcpollwox-zWGgqtrK;;@HHN/@;+llhvuHKx
check all 4240 Pnxffi+ewDzILoSHE@/BHFMU/ljdSyBiuoW-dyapnHdn*ZH?wF@bYB;YaZ.@@AQOsKItCfAld%K&UCHxmBPhuwqjX/YlDUEudRbnmJSul@%js/-g?KICjvnf
check all 4280 lEVjf$TjM+Q.*cW%J+O@.SZqynZ&BboLxWDPfoKK/Ir!NK.EGW%nO*nFeQYxOsVoD@tv/IEkCFMbSrc+/*SpicNWpN%KWHrWd-+-MKZ*EPaHg$GnjLUhYrF?
check all 4320 ?uElKvDw?ckAJG;Sb@KET&dyF*BAUPrIz%*mhonq$B$bLzELDu%@eViF;ROSohZVQqS?wvB&luB&Jj.R?St-HRURfdWeglqg.Nd!u&zxKBTmIkhqXHQQfAQQ
check all 4360 DQVo@*rX+d.xLBopfOGJDnASgnhfG;tBWh+.IdGZ!P/JQUooool-rN&OaQKFRaAofvz-NKPukQJ+QoJQ-q&qy.*BRnW?Pah;CZs?cLXNEUQE+xeBm/C.Orvu
check all 4400 +EkQlw?VxBYsWuLiF*UlMKgV@XXQwLMDJoDDUIq*AzO$ww?;@%dHlvSz@GTgFSnYlKah/O&nIzn;?CcYkiN*E&e&L!QU$MNDk-iL+Cj.Q@mu+OqH.K*BM&vw
check all 4440 hEp+sP-uSNecVu!jzywLEgWMwTauAcvQ%?fFwJj-*GfrIXZm@rfeKyLxNwevIymWliXDUdJ;FVWo/OyxZRt;EHqxTNCUe/zbvTyS$s%Ysxu?mqgfHsZ!wBBg
check all 4480 XncEa%-%+.Ukl%mLfI&Wyues;KTej*S%uSW%RTo%fTPj/cns$P-rAx;J%pZKOcD-Pfel/a+@DxV!.;iQspazX$MGCnKrdQRAKOQbFXfnu;WFA;elxbHvp-ya
check all 4520 oxRT-zI;vWAuCz@%@vQCdZHacEZ!k*sfEh;K$PWsATf&gaf.pke%wDF%Pq.XIlVyJ.Br!baZh-%K+XrYIbrw/IZ+H+%?efnmRMTG$LF/UAczifOzXMrrvJ@f
check all 4560 xv.W*fQO/kqT%$UUZYu&-dsgjtNLbDZIWtMkN*J;+!M/N+zx/K&bH*j+H;ZZtYVrklAk&QF*X-hlEcTHX.ybEMeyhr-YIpxNOTivcVICCxkFcg%JqfYVul-E
check all 4600 CIJYerAR;!!d%WD@@MGE%urnDVBsLPDYllCETqLI/J@Vxsg+q%s&!JpGsatAqEeINdHqNV!pg*/wlpuGjkPUsRhfGRSHHmkBlNJETnNLSzwkjLslK-uIBndA
check all 4640 xCWDOTryjzHnHlKfT.m/?Iv-Dq$ZpohpXQsMJbepnBkHJi?E/hAVmfI!C*dgvrIVxV@%@NQJw?laY.MXBgRP&JbrYM.svlxhd.OOrtMUFJbpMkVlID;T/YUS
check all 4680 UP+S-fjLgXMvHh!DRhobrNzbNjwyPlkvSgJ$WJMHmi.mgOnbf%YNEE!lhHp!vL.b%enBXXpt-jTh.@mD;ypDr@&TyOokrWKnP$Feusus;PE$BaTIFLTYe/ot
check all 4720 Z&UpYi+ytvLcAPizUMppgixNqtF-qxE?WLF-kxIxTaaIdpo;gJXsX!.Sa$DK+AWZr/NsT%Gb+%bFa@!PtP/JtFziSBs@fKvvdKIUeDprQKO/UTes*A/QMEe-
check all 4760 ;YFbWpO.GU-?yROE@z-x@NMt-/OXC-&zmoq-jjq@BWEtegvYESknz%xm+yGamc?e*u-hbzXOR;Hj?TTnFWfuqUXIeQeJiaovNSZrE.IKSJs-VUjLCsXyPLxI
check all 4800 xWkJaJC!FOp-slBoBY.jJDmIZJl/dknDQj?JZ-drr$!MqULRYIrv*as&.SfLwGdYLM&UtTSVG-lihqoabyhrKObIGGDvSO%XQb-nIH&bDtVA?+V$JMkbJzQY
check all 4840 -kuNYdxID+hLTs$fzg%RUEg?n*.crHqoIVdLc!pwAh!QyIb+gU.FQTnJNoBdKWx*uNNc$u*FO*Om/A+gKPuDJz@/Z@k@v*NC.BXiGsBz.ZE-pS&rcHECjrkI
check all 4880 hqi;SLQcUBtmzozeS-Z.@iebCBQ%DmchUje+/RXk.@nWKEZKCz!Dn+fmWul;wSoRsfeUhX?AOqsywVhQrFDxbByYtHLcXtB/lIqJUSXlqj$Z;Uip;Gaepgcx
check all 4920 CVyPX!-Ehob$MnQ.c*Fadfkmsobe;&CXmFrzaBB??@MvhdRBNyQJ$nwVF/IY$y?c+abmzD;NRVsfAgQvv-&G?yE&ZbrT*&/xYPNTAxAcvWGB?zjeImkuxln+
check all 4960 rP/$XTTbj;TDVrqNZIDp*M-vCPqhAeX;q/OTHff.p;kV%shAaJxLy+s/$unTaSHHNJ$U&i+Y;EEgl-wWKT&KJzoqaBUIKa;VBB!$JHOYquuw/yD@JiGRSf+f
check all 5000 ruStGpLm@sr@psAn@LE!+xzQO*EwU&MNS-*b;PR-sIAZWeFsGu@XpulpTQRMSxLRTKDXb%M+.iJRNv+-ly$jgT?uuBRFrinPVEZxXXPVW-dIf+LQWweRDjSX
check all 5040 h-hE!!@?efJTQfVXIWVoYoKyar%bpT$FUsaHgGKQWHRyYurR$WvtqwpUP!phU;?.aIdsbB*HUuYIXzlnjcpYOAHNcx;LqLb/+vFA?l+gqfcq-v.PhJSsm-AW
check all 5080 JoRyqfGDGiSguRr/LJNe/jeJXNFCdHO+gQYDuoKeUcwXQGB%UiRUeeWFyEL-jHcHbTaVK!oMe$wefPqPlyP%dRdXz$EVvG+v?k+Osa$tMtjiDLUn@chcNT?v
check all 5120 F/dCzPxT@zC+h-lnTQe-.Ii+PvpkB+XlYY*ZbeLjUx.fnBfGB;dEMg*AtAOfy+VnzLvo/cjOFtdhanm/SkCQAQcoUqCtA/S*GQxpQaYavxBIpmoPJfsvgq.g
check all 5160 ;s%k?ut%+-FKLwicHupBkgxK!ytyhkYyjE/ymBRRcpAsVKRiNK%Cd&MQ@;j.DIH.jrsxEkzMYMGiWcXKukqcfKRw&@s.w-E;kszarJeeMDzAty&L*tlTKE/x
check all 5200 TJdppVuCAle*eSGFjlVs*dFMa/-c@AbFK.VJb-YUAMq-RSzdvNmpt&edYrtC!agyi$NmbcByynv!suOzkzHrcWc$+n@WjE$spe-pvcZxpIZzLtPMPXko@qDb
check all 5240 sLJltDjc+KBa+kDAfkE/d?OzWsy%aPkJtem*C;HDPmQAQxVl%$GvQpcpzGidpE&uUm/ejmmE.a@jsqccQxcfGGd;Ro*MAoyqALmsx%M.dWKdPK-VQQ?Yep?&
check all 5280 sG+T%goRvbhg*l-DwgPTRXgp/-HedtAjQkANmj-SCiu+zuws?.MgkoiJal%oqz/%ThBnag?ZxOeZuCuYXpOXGs&ux-nURzoSJ!cuISDpN@yRqBrL-hgOriC&
check all 5320 $gChuzwkDGDsept@XOz/cMfUCtEMAnSmzYeRPOy$velrzwg!K;JRMWTTLLXY?qoq/tP*k*SsY.xMcBn@qk?$@FTSgthRgwvgzQrAqmpdyt$Fs@e&YtVxPsx$
check all 5360 .LjZAQejzDrd&kC/a$By-gK.A/a!GCaxhCqLZDK*gZQL.S-!+ekJBoZRg@McZFery@uql%EoP%Vwd+rxmDJuJuGI;UOb+GNeL*fy!cEFHoGtXJXJ;u;q.frS
check all 5400 mjtN?PMKK-AGRFv%ZbPnGhNWuJ&Lz+czRg%IRhJHeWwe-XbnZdVTwX+uZdUTB*CjQyQxXPUjzdUErlnBIKBrvN/UxfC!WRZPskLdCr!faqdhbDXBuYcIQlF+
check all 5440 p&edslGXN;nG@x?l/&JEpq.G;zONGVNS?%gyA@@ZDX%XQ.hN!LTnvHmZiFf&X+L@PWvSXM@Gr!QwhC@*t-/LqaoP$ZVJ!zynESBjKc%L.lwcm?;mK?ilqCBH
check all 5480 rRzCfhG&uKfp-hr;PO%t*!Mp.c.IrQWTL!sh-zhGW?IptBiupS/ATk@JgSegfmfLlIBh&lXuv/iTJgNiCxO;vAf&!-oWCEY$@@QEnbfPWlbcoQan%yJrebGQ
check all 5520 @EqgmOVqDwb-Et+bfsRg$d.?zCvTVjgCFdoXHN;*Lja&glHdcy*?xFJ*HwtQveep$oHRKfoYFU@xTudMfOFHmTP@/&T*yaWuSbCgtfYZs.?scZacFufC+;K/
check all 5560 QPGCuLsl@/ZH!GT?NRFG!LcLjjZSVc;-NYIqRUbNBaxDgwcRpmH.CN*eEe!Fib*AscQn/YgMkwCc;ut&LBNqtc@mFV?TCUEisvsR?hU&%vXMhkv+xgte+QWs
check all 5600 cqOf@dGSyINi@gRTbvzHiaTXR-AP/u-maMvecpQBBxMSyu$/-VZLwXpr%pxU$kcUGX%i@jmpmD*ureOKdSgD+/pGIBPz@UlrAebAZUUUaC*Fsvsb!gwwVexD
check all 5640 jZgPLJyDFNPN!ZmJRGnq$MBmYDsV+G.IlBBo+U;lR?XHzNhDcyr!ChWDyoLPkQrT;nBo$EYJW/!%!xzgbg&bF;ZhSmEi*loD%!R@.%vFmQQFDOHzQV*xb-if
check all 5680 V?pcnNXU?ysT*FP?+XkqieM&CnJfbHt;aFM%jXQ+R-FS-LOWZqObsEgIFja;l/Hf&-!Wm@nv?vZqZSMu%bseXJM&QZyOm.flq-i@qTPVZ*@Qtk+RTtEMP-lA
check all 5720 TB/%JWEb!ZuD@+OVxf.lMAXksWw/v!OEPF.%dXrCIVDbdcrP/gmdT/X?L$t-Awfwcf&AsKVGs;lsu?gs$eIqljmaP%zZz$bZ!$ccpA-QOUyCeF-%irB/tFXj
check all 5760 ZuL@sXV/C@.ZZlN@YL!hY@MevJoBgz?TiTtzecBy-dBuWPAPft/vGu&dkfBcw$N?uAadxW!DCoehOgBOvY?y.wuzoX!tE;QcJLX-IoiRseRCrwnxO-%@PE%$
check all 5800 GnftU-;IEh%zXHua&hn;C$aWbY&&RVJGzYqnGOYNsy/x?e&Vo*H%KBEVyZVhlJg?ybZuJsUB?X?%xS?BiT%FIvs/IsKkPHCi&jSnWi@wNtmOmV?$y$pyJG%P
check all 5840 McYJ--pMKJuXKK!BSx+!SnmXHd*VJQhP-Fpn;%tlvJjovHyWVwcPNnRyXk&lJDjE+ExwuwCRHSKI&vLxQ-XKz.TcWCpdHWMRC?aHN*htBMCByWlXPnE.H%DI
check all 5880 dxFY;*!Dx$OoTDxSOE+bBRV-u!SIeeDR+@$%hdL@$Rmyhr!JCB-hA$.qEyeGo*irrDLL$gpnivzAHL-KvrXykr;IESA*cPnSfggg!cID-Y*&UdvDg?pOrVTg
check all 5920 NMuS?SKPWOcJxWZ@OrL;@YpNp$XR*mvLqUotfppJAEdhwQp$kXdBe*V/!CjkksTZesyCQMiLhY-NMjlwBWhdbK*yGvB%oZ/mpXDEYwHY*z*mWKSPrR@k&DGL
check all 5960 ec-PTesvIjNj.TwDG!cSX;UF$$+cTepUgidl&Ec?NnAVs$Wf&&odBRcIUZCwYBjnBgG/WmEOOSICW+ToNSFlpjALkc!Bbhe?t+aQAuoxLk!r-dsGUKTtwDYl
check all 6000 SkSFoO.lCW&;xmBsNHZHKYKLhO-$BDlcWaUqovsqd?/BJlus/%&bNdpdqsGFIYSfEr.EXKNMTjz/dzpdpcjAgb%vvB*giy%QmP$H+h*OGwAMxYrMkm+x@DGG
check all 6040 RA?x;kKJcUoaLVmvqaBhghURM.CsSCqsAKBOJ@QLaX*OvUFUOM.um&.ZqEJyw-bea@SfeOXby?Mbd$elpRL-FK$cqSWQjMEKh$KOQOWBH@*pPX%eU/iL$XKz
check all 6080 Ty/.atcE;E%r@nbU!&TNy-kyLvOuRysC?FP&WwFW$fKNUmtOuy&U;ov.HteuHV+;aJFN-Kz+DvDc&YzAJSilCaOtPzO+xI+a.fkuENEdxYbtX?ZKcyJKOGKD
check all 6120 %@nfbxoFrb!zekpsCo+.DMxJ@VHefqjTheogflb-HMg.Y;&XSbbCDSgWU?o-G&Th-GH@Til?bOeP?jESoZ%Zsol!WckmX?/!RFZBOkcHMijCTrfq%SGcgPUb
check all 6160 ?Cz%Ckkafo/v?xjPfGrYu@TNh;RbcuzWPWtqpYdquMEpu!G.PBdDQ?eFsCZq-a&LlkVKsBavdwLSxiuQ?XVVZ@%F&LpfqR*quOIZkRHbG*!ihtnRmwB*Swxg
check all 6200 Zoi-U*@faRvqx%AMYDdN+j/OV&KbpVdZfBC&A*QVvb!vmIofm/dDPhRn@.PAfxUs*K$poXPCBAbjwohQsyxsI&-up/Ow%v$YAPmWhNgoJYw*%!zV;buVL*$I
check all 6240 LffSQQ;Hi!&wNGK$v?&$iNqy!ga@@GZtZ*S.yNdwMBViVPvo$W;@tRqdhYYrGa!w@c?!j/CM?%ujjJqrNgLramxPi-aCyUN-qTfRmydFNiqaFpYEHXwIDi%m
check all 6280 xJ?+yCagEh?cKcNFT!?@mnjg;JgpqtTWYl*NjLMvyvUi$ABs.ml;XHDwzzKxUqBR.A%WbiRHXOXGXr;Ol*efIjxRo?RnO@JRgwVI*fuU%VFCQsGrRea&D%wk
check all 6320 shjNVUPBPIFQUKx?X-+dqB+zMegMZHQnACjHtyIIf-+g-zqSAaaf-!aaV*QRblkrjk*qHyBtlbyJNQAltzsKL&?xymVseC$%yh$%;e.PuZBfe?VdlqbtpbkU
check all 6360 hYmc.Rn+nkkPBH!Q.SXAcE$FTkmVADg?@yhEuSnE?lssh/KWgaVSYbpfqOmCOX!xB&*BRwd@rT&r;!lFTiWgjUUQG+d;F@Iu;J-sie.qMDMm.JsDBcAF*bSE
check all 6400 I!!zgfvNfY;DuhkHNxtcNuxUNQj;D.xovzLKczpiwj?Zblu;mxSP-CsNUP&V*YK*yAFdl+B.lBpJ%nN./ix&$tMP&.fT/?Pp/QcKRnW*uV+FRcJzK*b@s%L!
check all 6440 N$lGFmy!;$QLCfRPQ-azZtG*Kj-/al+g+RlGPEPeMGCVdipDJ?CeC*giSk@UMFs!hbCpBwPm!ZoTDPxFLxTnnV/ELocV?zfJpXtUtrvtORTnJrz?f-t;qfP/
check all 6480 wvjjfT%vqyB/Wv.-mpNBho.%is*w*beeKyJMlc;s!Y;fptFuRfp+shq-m-UMV.Z-DN%CgQgMP$/o*lVrm$UbprX;qQZrnaAKNEGPTVMkyHsYc&bi*hLj/Y.F
check all 6520 iadnlmWEA%wvKNlqlWcyOXmH*cpfT!V$DqYbaXOwMmy%*vg$xP?zNdj?tOQeEAqCRjYpzMyPGBfNeCYXLjza/tofAdd*tRfPq&dc+&Paah;N+%Pg+HAMfB&t
check all 6560 iLUEDbRe?gfJRMxxaOBrst@TxTAmi%CeuhL!Xa@oWhOOwKTQPmb-OL.TjGY*e*WW*;R@YewujKF.kNPpYpRrGL.oVPZWRtcUbus!qZpQxVhIsXnE-L?rOzeH
check all 6600 J%RpOAlwPSgr;.NSWL;Lbe&MMalQpnf-A*mJO@qachdrL%OqG@ay?RRJMKHUE*I;!mdzmIVXwUuiUB@mzi*DHRAslYw&dlyOxXE%&rRuOeQjei+/b.bvhccC
check all 6640 ig*kPrHvMu$wzd$PrFZ+aQs%RG.uj!G%dM&XFjEzRzLbd@$vUu/@NPTyn-*.$HGrJvKOCfswbMGM?faFc&vqhQOTbzLSk!UzmoYAGlO@RLpHGHcPWzDtn-%R
check all 6680 -!qAPZIhHxhcRough/@ur?$H*KXcolGaO@Hja&$VHBq$EVLtqwnYfbN?cihr%sED%BwwMAchlmGIRSibZ-GnE$iJngi-/@mL.zI.zZiCzFlnE@Fvu;&dA*+F
check all 6720 $@UhQMyHXKC$aNj!vurDGU*!rEpVp!r-gqKvk*mhhbyCZDXqNIsGe$iZ*MYyVGMNCMz+/moq;*uyL*TuMZwLaQP/;!HZwqT$S%sIB%c$gImlQtwSsG?EeFGH
check all 6760 YDC%@B/oi/PDLf/sknCgSj&lkHIIXcD-r%FKasK?EUAR;;;?&Mx.xAEHFuyz/p.z!bEo/h*Xg&BiSDqiZRLQG@GgBFjhfeFn&BsGDuATjKQMn.J?-KmVHbXm
check all 6800 CajhW.hQU.fygGE;rSv.VQn*dwjvCYOggVMsAoXq!fNr$A.qkK$AN/QnFpAryTErZlX%fqVbfWwx$p-sO-khXYTUo%YNkTuK/pEg@@ipBsDdLxscMlv-IE+!
check all 6840 xZ/ys-eIWKX@nITs+UeGhm?HeHlguaeFbTMcLkvnHR.BuKRZtZkOHvHFBnW;DIJKLH$AIZnxJsuNlIkPcK+JgzFDpT-uzbIjvxNvOx.NUtG*wA.nYj/jB*Bq
check all 6880 vg@tBq.tYaAg!hOtmZGjvwyGC-@jaf+oAxyHHjd-;CIw.Kc+@Nq/DF&tDtYzoGLt!b.RKaknnXjVl@.iLb;V!zCBgzzxfFOD+EZ@gBggiRj*iphd%xQUJCqT
check all 6920 uRmmrCAQfa;h$@/SIsFVlUoJUWC!B-WUhB$@gHSCjWQY/;At@cRRAgUx.?hLtGkyE$kh&$%iFnrPyECU@xBvN%*yhvBSU/KjY.e.zh*T.hcT..gSjsuPMmXh
check all 6960 dSFuFndBU!xQLeUwCUOwjhJWNEI/MeW+g@YB.jomrx+uvbAPGLyl/$Ak$TmYeEgZU@QWenYjRGHEyGHWD*DR/.GPvtF;YIZHG&mxDWLa*F@FmoJN$M$yh?*N
check all 7000 fTWE$myadQHJvtXFe@EyabZqyOI/R!xZhdcLbu-xeYqwdwXUX$s@U/aEIEOZIUlwKLGapGzZ/FAnQY%Y/ESTQqx!xAwzxffUlhL?GX@gg?HumxuMzAyWrKik
check all 7040 oDyUHKwHYFjPLiWWB$CeILSEivFby;hStPg-o?ZfB;.y+uRlIUq&EeSp@*frWIYob*oRVaWk%.?tzEssfKmhf/kOpXbBkNS+X*FGJQRwGlGskda!DzOYKy%%
check all 7080 wSh/b@&m/SGI-zQ&c.YlOx$$J%xU%thftkxdMxDCpmoJJxMMtrT+wq!NqN+BZ*OUIpYCqIb-TLte/+Gm&TbIFx!th!!pH$MZbYCITuHdoem-@kljU*i+i.?x
check all 7120 $&x-mwzuF.WtkIDiYgHM!MxpqHx;%CNnK/+r!VLFfaz@+MoJs$Vw&cC?P$G+btJcrVyFzeaMdrQ?JAHS.FqldXg?XZZzbqNG+zk&XLWWSHiXT&LNHxoMCfGq
check all 7160 RIaVskw+WNz$pRU%nc$JACeJ?DPS??eA@o.Z;h&tsb;?tUM?VyDQF%PTXyeE?eiCbX&mDXabdKkbQi?MgsVZDS!/ECxDYF;opq?ljPKNlZzkcna-oQF-F@&i
check all 7200 o+i!ncNLz;VHzay?uvGjFgzVGnkzmJi;CBws.!KEqvAdbrq+EaSuvIfWj%IYDcESLyQ&rjOaQR/Rvktz$IQWLSdaBgxa%k.cNf?BngWWkuWgEoge*;hz&?Rq
check all 7240 EcjOygjuBZneEundGMSe&woJMPFw*GlLfPKbbTMpwL%x?/dMFHxM!ZhjsOdmULZwCRUXYmx;HekhsBtkqCIsLNToX;cDwxHiBtjQuSJWjU+uZA*LFuoRD*pn
check all 7280 JVkoOyGAS@K@/ne;fxtemgQ$D.N*WS.u?fyZ@Y+Z&N.gF+@xf+GSc$NTJ%xv/rOIkTILcFsbA&-Ze@HJE;pjkCGcW$YbIu/V?IWz&PWgmr.se!DTwyfJx@C+
check all 7320 kizQAr*I.azCZFr+oJdwK&J++aMQOywgujK$T&!X$aYOA?bHmOZfRqnXYvlCVqVY&uO%QeZLFQ/YLunJrMrw@dEXXEx$jgb-$aoPl*S$lUdCSJSj*kjt$J@x
check all 7360 YhcXmT-!g?;*XINKR*&StSwUHawBCjqJj-o+$W-A-nz?YOYw&F&.QUZz*F*xb?Sj%vpvC;?!$-qAZmVVBZNozXrq/OSHHsDFVMq?gjfvJ*MOn&U/vuzQAEkp
check all 7400 En&SnAg%wMV;Svv*RZatb!%NHMcTEztDvFoK?pl+$nutZdak/VGkw;gTYgn$bkMmkrsDgVMU&RS@zZXxW%!wlIrGOXBv&DlfgHuND?OdWjBovuQs?-AvZ/@L
check all 7440 nH*RFO?pW.ilR;f.unyZq&Vpalpj&Uvr/$lDycIKDRQPukSz%Fn++cZgMbuz.gq-Szpoh.gd%h/KCkkAa&XhR/sKpd!X?B.dtZP.qwyCIbMCm%WQPSr!.ngs
check all 7480 Fe&%j/&GjuD/rF%;&OxKFhK$@BwzUwzGmcnqu%qPCEjbMtSbBLnnWICq&JQFyEFRR$ma;v&bY%wlA&lSxTjhjtpZsz%&TqjoWnR--Dc@Jm*I;vx-IMM/$Uk@
check all 7520 qP%GIqzQcIfd%E*Y&MTBi.Z&uTO+PCAHcebPiibZx;Gi!!Q-OA+%!/rResETLqCrqM%;$GLiW?OWLRz-RK?O!fO?dDYSr!.-ju@rfzHmanVQWLmd$YMBHHLi
check all 7560 zEVIVcyWqaHRu.BixjnOeFbMY*QVkf%-%eFhhXw/eqn?x-kwCvQG!e;YKTY&tHt.wkw*q@*OpeUv%?@Azt/B$OM$aQaPU!tAqy@nkqTAbHgVhFlUlQ;*Uowm
check all 7600 VkJkZpUuTUBzGZn+ZXCynd?JlqBxIv@V*fu&dZ?/gyQvVJJF;.%gbfROFfDDohcqoDuG;@@LHbacuDpy.bbwRfT/Qflt.!dmJO@TsP$?ziwKDmpYUarbmBug
check all 7640 DXHTK;VFQcrT+PeVRhzL&vUHzgMs&lwRsTBKh;YiQCCL+RZlbIW@OVhIv+EPEhootw$ifQLItwn?&$pa.FvK?hj*YICy-GQBfVAH.$DSpjDvJWu%kH-b-RT.
check all 7680 JjWtzaN-kM*PmXqNmuzQrf%&$/.xU*%tqEMAoDkVY@JacIb.hJO?.?NQtMTCzadAtpTttfBRA@G/.$&hbNvs;eXupLxRlVO@AAreo.u+yE;IzqXjxcjnHxfn
check all 7720 kXofRtNylDLdHCMJr$dDutsdDgUbSQdx.YQa%HzUcIpbHpupSpI;gX-WPiRffhOAEMsK-cRr;BaNbi@JH;gyrjfeJ$FTvJ@xEDEyppJeKh*v$ARfqZSICK.g
check all 7760 +BmaNyI?!RjIZ?vtgVjd!@hU*R%DLMUNoVsOE*/KggtQHkaK$BfFFPsQyXMqyyGKrTghNnDIF*JaWGoD-FP$VmgcSc!&v$sJ?;cf+Lm-EHiBS@OQ.XSQGzRS
check all 7800 Y$IY?E!p$cAxvY&vOI%JNXqSld/fEseGVgOWH.LIKvErUvWVgbpXvl;paXA$LzeLQUT@dd+u*OQBDmEjRR/yveQyzx*owyMaiBTJhjXZUqmRCPlIhsheBSeZ
check all 7840 -Yv!Ic$*mVqNQB&lbRxB+lNgkM;xsIg/c.!hj%fht?UijPF?fEaEvXDLh!pBAhZmS?lNSGc@RGIhDx&jgH&&x.$mwNHgrFtZK+NpkfYY/sA@LjA!U?uF?pIv
check all 7880 J+NLBUzD/JO!wGPvVG?XjZYTevXC!oKyN/KdADq&UJF/Sc@Wcdq-aQgJ-xmuoRKIve+oTHOfUz/%UrQwyyvSTto-G+V*j*xn$+NjfSONQIK@XEwPFoiGPemj
check all 7920 XK%VOK+gdRATZfy&BaeLjFmiMQWiBPzI-V$.mOQEIAMihRNubCJT$GXarnq@odMcLAonWRBDM+VAJjcLpIAsl+lOwUwUEzC$$r@@fTPARD;wbsALybeNynBM
check all 7960 *Ir-YzDy&em.-nalpDB;LA-uqjjZ+sjSMVbIN/%cO-mVkd+JWZlf@AkTRwThTOwhL?cLvFsyeSXjzroDTJu+KRcx&jdncDesCBMjCRy/DW&t?c&sb.wl+Zhk
check all 8000 gBY&/FRyv$$TgqzoVSaK$b-@XXdIxDWE$&pEVw&**cvVzFGJ*QgL+Nbw-UXU/BQa?CirqWo$mM+?$viN;?pwdc*v@NBXGKZSfKSEQpy+aTpJiYkShjpo*Cfa
check all 8040 IT@fuyohEmOXz?jyvB$XxUZxHd?@.MMdjyjGMjAVi?S;sK+e;!B;ImVDsN?GrJywRmSHdVWKYkGf@dEnIZRkB+%E.gqkOMD+v$@kMGIZ;meoDDAiRE@xwajE
check all 8080 @R@JczdF.AlqCt%UiO*KNJ!.qORbntrVjbOmLS/UBfrrxIZ-trm@xIEd+rDHc$FjEwz;bMsUuAhIo%nsMYSTp$nWhsJEIaWDPqUMno.mTEcJWu+WDVHMa+Jg
check all 8120 g?%vBmEFVDqlujE/HZ+nrOqdxMr@obvc;wL&@mfxHPCaMtrTQZGEDEV+-uqaPFxM.x..tim**!;F-R*OiIy@JqhyI;AO@*KigyImNn@$;ffvGUeD.lO!nL$d
check all 8160 QYoLiMKD?YUPqFvBNtOcH@pcwLJJdOLIcCG;rmJsza+qZFPhyapUP+ma;D?BvGLXRUbWYCegTJKvGQyxBVy&/PPbGKMXZJQK!FWCJHmUj;zHGemOw+DzEpsC
check all 8200 sy!zH;BNkAAQxkxhN@QzBJT$tWsj+Xs-OA@DSjhbd@NNJdOB$gqHNDkKYq/&Hwb$CHsuizyxhw?Oyy@tflDu-*!Tcf/zfbM;JZxOO!?JNo.ULkWWQWI-D-?D
check all 8240 O@y&C;ImzWdeqfPoWkzaDyVYRPgnfSUvoAAcRhuZPYA?LnCFffb?LSNMHd+SjBVa*QJHfT-wpi*J*NPhYOJAkj!Is@;xSMmUjVa%sT?eA+Prc@mp$EM%+sIa
check all 8280 nz+TYJHl-arvJ!qcuuXkl*y@c+SsduFQUmvUGPVkWLQ/N-YyhF@hYTbdKihZvAc@K%FkEu+zVevY-hkHVGztmzzGkG$z;@?T-s.g+icJwa;OCVRXK@ufe!?H
check all 8320 ;S.WeKFyUZwvT?BHFduWBqyw%wUCdVzN%/v*/.LCeJaCnrEGMaSdk;PrUoo;Qgx-MGElQ*&V?qFPG/qGOZE.KWp&SWSX-sS+ciHTPfUCmsguIhfMmv!uPlva
check all 8360 -LAqKy*fQIUKtWWvEdfJU-Unl-kSRLJwD;jR+AeXWxG-P-mgFlCZ*vGg&Ohcsqy?$fAt&&nXoIQmLyCQEFWR%WnMJFtDKuul/zw-oTltKPZXqoZGnInGBXPQ
check all 8400 HYPbSTCvkb!*!&bZ&g%&ew?P/vvpZKiu&$aEvlwJVKoPm?w.uqouf-
check input 0 rcpf2J55O6ofn30w3n27w3n18E?+NTe3V3&3C3n11w3n19w3n15w3k7-3n1?n2LWP2M7N3L63Z3L31Z3L31Z3L27Z3L23Z3L19Z3L19Z3L11Z3j3r3o3Kqh3;
check input 563 z183g3z35g3z11g3U3Z3J19Z3R26z12D3f7$3s3Z3I3Q5asV15K3V4v1V7W3-7v3-7Z3-3D3-3+3L3+3L3+7g1uo3f3I3H35r27d23h39&15H11I11l39+3l
check input 1261 +3l1!n12E3n11E3n15E3Y7F3Y7F3E3y3;3j3B3o2f1k?3P3*3T3E23.3E15D3E7D3E11D3E11D3E11D3E7D3E11D3E7D3E11.3;7.3;11.3;7.3;11.3;7.3;
check input 1621 Cj4R3j3R3j3R7j3R3j3R3y3m3y3m11a3.3@3H3a3r3c6l1YL7c3X3G3!7F19i19n179z3n59V3n3W3l3M3l3M3l3Q3L2u1K4/3R3t3C3t3C3t3C3k3B3k1wD
check input 2127 %3D3%3D3%3D3%D1%3D3&7S3&7S3&11S3c3&3q3c3X7T1VO3Z3N3Z3$3V35$3V43$3V31$3V27$3V19$3V15Z7e3Z3b3a3X3q3c3q3J3K3c3K3c3J3K3c3&3k
check input 2525 t3N3u3O3p3O3p3O3p3W3*7s3L3X3g7!3F3W3-3q3E3v3s3$3R3U3D3S3T27Q3d3/3Z3y3f19/3f11j3f3j3f7j3f3j3f7j3f7/3f11/3f11/3f11u3f11/3f
check input 2861 /3f11j3f3j3f7S3f3j3f7/3f11/3f11j3f3j3f7u3f11/3f11/3f11/3f7S3f7j3f3j3f7/3f11/3f7S3g3t3M3v3Q3x3-3%3x3Y3M3!3v3*2gNrl3;3P3p23U
check input 3191 p8AX1g3X11g3XZOv3@23v3@43e3h3A3h3*131A3h3*39A3h3*39A3h3*39A3h3*39A3h3*39A3h3*35A7h3*35A3h3*35A3h3*35A3h3*35A3h3*107HZ58i
check input 4094 X3w3$3e3v7KJ3W3J23k3;3I3C3+3Z3H7s3M7k7Q11b15?15O15m11h7Z15l11C2NB78/D65MPG2E3T14aD31v?s2P3y3M3d3O3*3E3W3V3s3z3E3I3H3G3K3S
check input 4591 u3I3j3C3E3K3X3r3-3x3o3-3K3X3.3-3@3A3W3/3Z3.3g3J3L3y3.3Z3k3u3B7-3E19-3E19-3E23-3E19-3c19P3E19-3c19P3E15-3c15P3E15-3c15P3E
check input 4983 -11o3-3o3-3o3-3o3-3o15+3P3B3e3X3p3;3T3m3%3B3E19L3t3;3*3m27K3m3L3*3C3Q3!3Q3Z3q3I15q2ep3Z3w3/3v3.3G3j35n3M3B3n3r3N3B23r3B27M
check input 5387 T3/3q3x3h7&15h3&23f3&15f3&3f3T3&3R3N3+3J3S3R11g7R3g7R3g7R3g7M3k3M3k3M3k7M3k7M3/3j3a3x7d4N/13nq3w3K3O1h1X3j3p3$3L3d3G3y3P
check input 5708 X3B3b3F3s3S3@4?11A3?3A3G19V7w3t3g19D3d3l3W7?31H31%3f7M15B7C3w3p3I3w3P3H7c3A3Hux3+3g3-3F3!3l3+3c3j13V3&3K3m7l3i3H7D3H11D1j
check input 6084 Mu7/3u3rV3-3u15A3Y3m3Y7t3Y3A3Y3A9r1gq3G3o151y3o47v3T3m7Z3m3Z3m7Z3a3c3k3.3U3R3u3P3J3P3-3f3e3$3j7T3D3%7s3T3r3%3v3s3+3y3v3P
check input 6547 j3y3.3+3l3t3M11%7M3;3w3u3H7-15g3-7q3-11g3-3g3-7g3S7L3S11L3S11L3S11s3S3s3S7s3S3s3S7s3S7L3S11L3S11L3S11s3S3s3S7s3S3s3S7s3S
check input 6887 s3S7h3S11s3S3s3S7L3S11L3S11L3S11L3S11L3z3p3f3w3J3M3n3D7X3e3A3w3;7a1Sp3X3g3-15k3-7a3-11k3-3k3-4mvN7.15m15%33PaMH*MPvK1JKJ
check input 7229 M1X3Z4H3W3K3TW1T4Z1EmS11m3E8l1Jf1Z*&1N2iZU2C&2C2v5.5L*3L5v1L1$1L7;3L4TL1n3U1%h7.3?3-3C3%87k3%54fJ$HL1C1c1o1m2h1-2z2V2v3L
check input 7575 c7h7Q5g2R3g&2Q1B1zr2K2?yw1nky1QulTP1NSEe1.1j+1i1$1F1IrN2P1eM1r$1j3S3q3p28u1p71sJ%2c3y11.15r15f15i167q7-71&11l19%11g7F3W3-
check input 8158 m7&3X3m15U3q3D3%3t3F3C3l3S3B3A15!3v3*3c3?3D3a3S3y7x3y3n3a3P3.3r3*3v15*3D3q3*3-3a11@3D3X3c3p3t11D3b3q3a3S
check rider 0 e?nZ/awBSMrjrDFTHju.h-PhAcq%/HY+kv!Sw1dTNRirx/t@XwZ*j-.1nKN+*xNuk%Cu1J?gzBjDvwSqVz!QWeM/lthFA.QYif.$JwSaVpvSpVgy!Demqv@k
check rider 120 %gay$;LoJDGKw@XtFTlyp?R@A*QFn@JdCBysUsalATQ?qpLD+SMt1-gq.OkAgiKhAGUrMJN/R/iFQdwEXpGm?zl/MWBvW&Fux1dj&iOip;U.k*&P*E/-rPwA
check rider 240 wUsjmf;seH%onHkPEYnzqNhgcwW*tf1qyrGZXwtwEdX*jn%/t@ixw!.j*suTSZdElULGO/w-bAEqQ1wpOw@stn1D.-1d!.@Nba&D-c?yERJqDvIjDrmU!?%D
check rider 360 eAIELJPkU?T$nXu!SuQExcvYw1!AZcMNnWC!/w-Jo%HQBuqI;A/zeWtVpK+C/%QsqO/wfomfBcP$IlserlroV-RnUThObsBx-dolNnE&.*kIFZTzdzrPD.+J
check rider 480 b.sw+KRjaO$g?A*&tXsr;NvgcFZ@;-N?cHamH!zsuACT?wSDYTl!GrlQiEpm&oH;KZgdHpQFGup.&UV*.bFMT&ziELbrg+MXAlTkt;mvfvGQFwMXd&wF+b&f
check rider 600 kgurU@.!.&Z?gE!ZX1fDBbDBNR/fFCPmNOzJjN&plm$l%SxsxRsuVk$uvlOMSzwyd&RBpEiQ-Mj%X;Vh%Fnv.PIYObKaSKCNACx&IQiHqaO$FhEbd&CIy+Ma
check rider 720 MNYe;yKFyHyHlmYaf@GVDw$hf-yU@Ae@X1G.baetOact1V$yrvXxIu.PjLNopW!htEZKWpqertBmUApXCBr&uhFY.qVQ;doMBVSDXZ+kVBcOXIrhZCl&YEse
check rider 840 D1.W*Wa@?!VskA@TsnaXgKEC/yEzsOwS.QYBF?odAFXuJbkDBm+VpC.dYV$YGhJxnVItNCRydygVFMbahj/o.A$HO;sYRtU&TIuRydJTAygSfCDfj@pwOHR/
check rider 960 RdNYok.dGTlLpqGi!$c!1hUBh/-bjhUiLC%HcAGojLKEYRcRLRmQodcPf1pXCtryBQnanN!YeBv*;yxefH-QxWGSECt+LNGaUly%+JLbcMfkY1Z*ud-CXItf
check rider 1080 FqcFpPWceHNLDfbvoBz&rBSwqQ+rWb;kFYU?zURfDrOdcbyF@ndidi+Yl&;M+IMdTkvbUmSZzS@Y&EPx-mlMv$d$ANlapIxwVrO1Ye-Zx?&YpnsqQtM.-&x$
check rider 1200 j/%hlrEL@zfilIMPhBiNQ;$?IXEtvDEC$PEpRSAoTST$Vg&xRgojnk-wtfw.Q?;q&di/s$FqoO-Qz1/dzqzJbXgDGsncmfTfknulY@MoXi&QAjYMDmAgZ*-b
check rider 1320 *AdNnsadoxMp?w%ZwmzjvJu/EMNErRV?J/tzthyNPq&/R$vDNgZDvE$V;F.g1sIF@dXrc.xmM!;EQz$I.+%JFinNuPqNUtNkXCatHbDPU-D.Ddx&s!C?Lr@!
check rider 1440 mANdCBLekYRbNO-wtHu;JOe!PQZIog!yf%QBV!;q1WaZyi1CmqMGaUgLflStyK;EqMySiDTGZ!NRmMx;BcDH-BrlWhFEToyjyk*ygbTtOwDkr;xn;tvWnE!p
check rider 1560 I1cEwHafhgkJV@;ZwDQUldFP+TSXYelHvbhHJZ@W%!VH!et&AXKXonFuer&SEs+FwBy%qdkKdUH/*yGir%m!e%xb*YSsQxf&noqYAIHOXpmbsRJUIKd.tzTz
check rider 1680 eBJEgXrgh/O!.IqBlZlz%?Uly!uaeu*ql%xcfkUB-x+S!weRQMQ!SIeofp.et.zO?dAPzTvRZ;axUE;k@+S+hmrmLbMhc-tqM!?zlO$GSvDHwU.ATkRs$Uwo
check rider 1800 MZJNME$+MZaIb%g@wigzpO&rBAEtmU?EgntvBknQYtYGjZYEhydP-$t*Djd;-1j-KuEdGbdDhwfLVMpJzgEbgG%*+lMOcfUkv*Q&loLYyp%R/l@AauWimoAY
check rider 1920 chPLFtaFEPI/oT*XxXfiywGnwDhJb-QENVyLl1i@XGPqx!v$Y*W1Pv!sW-ZUO@hJfgFELUOf+kWqW%lYku*%WuIA%ubRKo*/k;jbeszAixOe$WdTjH;qAlj+
check rider 2040 S-uZhMFMgBLDq.hd-hDR-$%qRYNvpMqbq$ZJK&bqegpsvLQh!f1hSu@y%HAul/A@&$XeyU.ugw$PM.N*-Cq;TyWnSEoNLnGWKc?THnwA;h$inO1uGT1JOdg-
check rider 2160 HFfzL!FmKn/RIQtC-$QrWA/HobyDXTPIDXJ$OtrPGVUXmDz$CeO*eF;O-Jvzj.zmUw!xSWjVUeb1AQs1pHnUjcqAB*On+@Wm;sne1Q?vgN*yW;wJxURmhjfr
check rider 2280 tz-pL/ogCL.Fa&Z*Z%Wgd%F$PMmsJdQjTMd*NbgMr%;/.%W/!U/TjMzNC$mATOoUusVHa!JX@;*ODHyhS%TqKF1QM*MmdIdob&mg&xy*NeIk*fo1YBrJxfEA
check rider 2400 pl&suUL1HCJwRcNzrijP-cM@yPLub1lVasAVA.Be!av!Cvwm%bCqw&?rRL$s-rR+yGNimTVg+EtkKmUamFx;N&sOf/%TZcZyOEUjF.&.?bOJ.guSKRAIyZTB
check rider 2520 /!Jz;ug;W$BUHkb+Aars;ndFjZNJY$mYMSYoGf%*wH&Dfo?dXCVtAYRZHix*AR!o&oTd+jA$bWZXo1.MPC-GR+Eyh$lKfDypl.rpfUenZy@XeDd1LpGanXz2+
check rider 2642 MLAqQhi%mJLhVQF$zap.gdJkJnkGQqDjCXiljOosOG&DyjZEj-mYof/EoMoCcTCjQN+HfI?+bcf*$IOfm$1ajFYd$VvfNT*;LT-tU+i!OXt$R1fD%1jKqxKC
check rider 2762 VUquKhd+E?@VJWzdTwH@gLQHTrMQIWfVWurXSewRLli@O?$hvghcZl!FJhOg&AgPDqRDpm.aIa&zcRNHq1AiIn/tG/Lh@+NWJZ%LRLQBePOjclK+eFSFMH;f
check rider 2882 t;QO!ljkPxs+KCSBjVk&+1Az$nqoIot$ip$yw/b$%uK1uGNb@;aMUg-UAlCGEQi%eGCu%oyjgPikl+XSDuz&xQNtJVkm-+vQGoi@TZUy*;mqyCzbQph*vaQ!
check rider 3002 ?Iezt1pxCUcFb;R$xUaWRfGxwDaHkmjX*1G;/xYhnxtrslJLcvxhXc%iji%AkRwTSwAx*TmwL1$IMu;$mV@;zo1iK$H*-Q&zdwQIP$c$Ahk/.lLDEU.TqPwz
check rider 3122 QXE/IG+TdU1op$E%YbdQ1yr$&kl@MvTYa%pwGbgqX%yfAwjFM-GjbWKSsk@xFUaeW$QYV@YJQDMB%1@Y!hCd!Ez*noRxgz.PwXqr!zjJODEp+XW+ypnwAQkg
check rider 3242 &kbPrPCXKjs!XjNKw!*JoMcH-+JhDyHNOQkPYXOwmdTM?c@pLknI*DZEBP&tjNd!mBo%YNWArAz%Bps%OAjeZqHwrSpdpfr-uRNTAohRhmVivkSrcNL@.GYR
check rider 3362 JPxTnR$*FQVpNY$C&O%i.isKzLJj/dJ1jxeB/CdGmCsxTqBKVcKHJDwgSFBZH!odUB.yYhH;xj;QC-WF*@Axh%FdzHtzg;vI%*blBrbdXVr.!kFoSOi;+aAX
check rider 3482 nohaD!vdZjG%@?*xCn@Fu&c?$KW;BoIKxv$phL@-tdfHpI.utjiEOn$GAP?l@xi&fOBsKfIUJCpoOKobFw@&VLPVcI!rQ!CnQ;yIrzUsK$pP;I%@%fkz!fIS
check rider 3602 $q.FblKcPLg%cAqPCjeC&XrzHCLnpbqUtKUTOCA;.;cY%oTs@uLm-IZLCe@&*k.XIveGKJz&GiHZdK$j%U*YSL%Xshlwz-eHKb;%pCFd;yQq?FlWlZy%ADKZ
check rider 3722 qvCdWlELrnVFzkwamIDZd&Vj-rwBo.LDPOgfOg*;GWpj.&PkTutXeTMmieTr.un;J1&.u?ya$xT;iF$JrD@*jya1BzGtV$RK&Q-aFP1za$c.cIUlREX@&!x$
check rider 3842 nc;zUv$Poc@in!c?Ilj.E*AOMr$gFtK1E.OyY+o!UM$*@iVsX+dg$/1iqmq/v?ig!?KwSQTSyiMDnGN%H?M@1VtGwg@LXWSb.UqJAtc%HB?-unmIluy$I./p
check rider 3962 GaO1gWoYOSgC1VQ$owyEqB$LfSfC@$FZmSoy1Z+MmAuoW/$Nbvj/HFJzGvDQd-Uqvu/1vBLyxz/UJuQTWfq%@Z+u.UQP;GbsSbTz@mgGhYJv$nholfa@i/mp
check rider 4082 .&MQ-sCS+BAPc&1/yYnCJqznrIX;sIERQGtHdLSoEi@MuUrP%a;uKCaTw@QEgtdAu$kd$Z+PMvymCypbCZKBWv?;UDBOTPwAn*-vEvy;lSwbJ&v+m!sBCSf;
check rider 4202 PpqRQXofMIB/DWl*+qj;O/zt&YHWgL%WG.zmXLOhBaxezN.tr?FEYiq;pkiG%@h&IveVt!Sc.ncq/lckR-?-yKADmnhAgxpRFmtLGE;jbeDXf!W$ZvZUhVH&
check rider 4322 kSkFeo?E/1alJaLy1.rG-xFAr!WaBvunuCT$T/$OSesoNnc1Jk%SosZ$B-sAXoX!FnNBbgNjR/1;wY%HZPSmN$cuTgi+du-Y*LtCHcoUhwTKJQoBx@jKRGmV
check rider 4442 mzL;a&YfvQbMJwX-$QL.rQag&CkdOndxJ+nvMJCOkeoEomZCEI&wBEba?Y@;fV/o?Xzkt1?AN!kt!Gth!+.HTONC.WhPKsjGfsvd!es$pqbuSQN/%z&xOkXQ
check rider 4562 LtAu+wltiN;IF/iaXrT$o%Wm@xscdRu?CBRVWtwQcNJ.r.;f!WONaDapUtYbaGHYXv&UfWUau!MiZFC&N+R$xqbzkfFrMDzOxIpiucIceWwEz/ZmMcaeUemX
check rider 4682 DvtlAZFj$!rapH;*&dHsJ1CqdBT@efkFgGWihqHqkHPHxy+/I+fb@BNjltRxomKAtUKNb@EMzIZwP1@FBjb*rBYK1qf;OTGMwG1gYNpOKlZ?j;v*Ky!aoyAO
check rider 4802 ?ojwz%d$JnDtKPjC!MLuL/oRAQ.cpx?I%AHF1WYUTSra!wxu;!-Cyx?%uNK/&fyEJVZ/jxE?BbLwGcnZ?A/$Ml+sEyKAR&gbogVoaUfD1dRsHPMKml$a$Rf@
check rider 4922 dT!1IT%?oIi$l;mBEA?*T;ASlYz/LdYqP-$L*Pp@EYK$qiR/SaPIsKFDJ-@XD-YznjK/Z$ydtRDcRM*eJBGv/;$tvWjFhe+svlqy.L*R.PW@B.?wQ&aU/Pye
check rider 5042 CPx&Z&+iusWCJf?fI&RdSGg-%1T.*Fba*qr&+C&.!%1f&bGIZ;lvtDfQV!D!mL&pfRkWIQDjculV1BWVJZGnTBjTK?hVqEw?OkLIC;hFablJuPoXKRr@vdwM
check rider 5162 @tm@-dZy+Gb;bPMfDGwmY+@juRNzojVsJnjD$%ZHoexHVNnlz1;Up!axpNGYZew.U&zbKjDibZ+O?wtuT*f-NWb$+alSLkwFs;QsLN1qkCnrakik@ZrOSTeU
check rider 5284 WXacNKIcpucBi;dolqAuiA!AUwdfod-mrnW@T&tLXlve!?JR1GE!KuoPLKtkbuI%MuCtzhSoJtZru+M&wGp%oe&YrDcAxYJGWBmyfa*?g*?jFN!IUFm+dZEu
check rider 5404 ;wR-z-rgQxcTH$dJghmAauOqYAviH-YlDA/YD@paG?dJh;&Cul;OiN?QNhsSOPsUdwJK*PuE*eAnfTXeF@h1KYvY-u-uLF*$Mc1!-a*OpN1Ck*$t!eC?FGsA
check rider 5524 lO?nVPJ$i;$-bvAurXUsGiyYW*ZOWufpmltWhNRE1XFi$LwWvLSKe&kvZuwgQLFZckutpj*BXV%L/@kbkuw?V@;gEXPbKAIs.s*!KMsrUKElAC-fBUeItcuz
check rider 5644 +L%pq$XR!lO&/f*p&OiCpin%!XJ;1J*mvxsPMgPsPmE*Hciqo.IJQv$CzSe;ynSJ@PETR%Bk*RPy./oCqvCiDIeED1R%*tD@N@QBVYTqC@XfU+nUC-uaG1Lb
check rider 5764 FSH?uj+Rs@Go1W-P+Qovrt;fsUKneJMmhI&A;IWGvZ@ibd@-$tzKChATpH.$qz;crZem!JABnDjJXb-OFwedAgwKI*VOHGokNd@1YREu@k1xp$fou.Q*?;Yy
check rider 5884 %?@Jiu*LuQhkaJdP%ixsvqvaPhMOg&K@KFCOvOSVc-ovmHTK$XmTrR@%i&BHRMcqJpfexchH$oigr/qNrMOk@qHq*ao@wjeaIuV$/pO+@x&G!%s!tlsjX$Ea
check rider 6004 pjzk1iPH+VWLJkY@!PuSl@?JLsdiwzb/F@WPhVZHJyOKLoU/wRTv!Kbxy@UCAPT*Me1ln&PMSF&rfyBPmFwJHQbKAFPYXZqw?XkY-ogw&ltFKgUfgHI;V*Ay
check rider 6124 HIV?fT?&DhZuEQI1-NYNoY.GqnYr-@T/-FESbGpYNl+V&fJM+*gel?uFra+enSUk&c-xB/J;1Xv;lKnNSWOnNOgvnOHTIB!miQPf&JqXviPyhKGXBJzB@dIg
check rider 6244 xWz1MBcA%f?ARCBk.kI&O?xmnlacVGtD@b1Qj1ie/PLzEyC%CsiM-BUqUYbFgEHMjrqYucxZK&MjhKolv@Iuj.Zq$gmNSpUiGN$aM-r&Y@EA/?FaRusS*YmV
check rider 6364 LZSaX.ab$ItjWXAF-Vabv&dSLEZLzSTuEw@V1TBCXQDJpoizCWlJQ.Brl*Bzh;qQVU*FvalSYO;M$YfxVEeap*$WeT.1FVBLcH$ZEyZLnvQitk-KPcYeG1!Y
check rider 6484 Q1JTIgQ;&d@ojhs&?t?U.AYelawTy1CB$K?vCHKfqGspT&nRLUGXn$SrROU%WOQimdiglQY*jxKLE.%;%Dag-tfrys/1?sE.TaXCkRUFmiFXuAVhM&orhGrq
check rider 6604 Qpavwo+gomTYMwBJr@KTWEYcS.bTlF%FgQaZhibEtxKVLT$vMOzPD-BR*!cCNOLTdvRLu+LrxDKJz.%Q$CZATfdsOqvnr*yow@/TKxyprw;QGAcdgCpHiOu.
check rider 6724 vGJ?r1%wcZU+VqVxKl1*QEJ;zkTk1wadjYHbxlxl&CfMrzGgdW*PQGXLyjtr+VKyKJHCeAmHthsDJSucHulbEAF/@&!BJ$mIxM*qGz+lC.Dk.VzBv.Lf&W.&
check rider 6844 haxPceImaLzZl+DQUA+-gytE-iFRBYvdLbfdN/sUhoKScPeMuoTF?ckySGt;dexdA-c?YikIMS/nKhHK?VC-LEUPVzPYIGhMOyUq@oC$w-?pQEIUsdkVCOGY
check rider 6964 ?jvGlyA!-TF*&.q&Zj&@omoqyOMNmTyMP.u+WEyd/v&Qs%QS*xviPyuBlNG.ytQ@E&jGOSshl;Xfmq-WO@LQubO+Tn.nBPKPMTg%LNxU!INB/+MlnK-bWSAS
check rider 7084 U!YAG%Av@BTiHCt$b$eJUzF.waLAj-@yHFqOpBsv-pb&Ihc@Ts+DuU1twO1?*$&CAI;hBoguqH$tzWE&ATscQTF/TZQWbSVwA?$XzvTijXBTD.;zKV1qihFt
check rider 7204 lIrSJnzMqru;-%wTr;aBPfGhxDfYWBCVSYB$hORXvE%PydbP?BoeT/CqcHpWwtBdvbJ%j/f./PvzbON-fEQ.Y-iT?!aH-*vdZuqWkW+a$OLYJOry1?Fr+co!
check rider 7324 n?.KUOuhY%r@T-KITPGU.bRwphmSOkB@IrtDuJKuEUC$JYuH;!hGqv+%vxyBGYoQIp%tm/MG.DvGyi&Kya@RKpADcj;1Lzc1fAtGC-EdYGEfZ/.-z-irGPSC
check rider 7444 TVhAY+x1z!GI+/yBi.NTlR%Kek+SHfrQZrIR*kC$1X@.XA;dgbhJCb-BAX+WO%sDaGfvlGlobdLu/U@ocxw1l%OFLBd.ALwEl;Fa*maeF?I$q-MkCTgCsToJ
check rider 7564 zA*i%/?E$IQ$DtQjlHG/j$W1m*A&MprfhBNHnI!;CGnO@GxJliCLEKowUgDuA1ocRHm-/VuSEcJ$a;gTQkmq-VrCGj-YuSZygM1lHWt;e/%;Mt/tAClQPHW+
check rider 7684 SiWt-hYEXf%Po;f!?Hgh-oPjhBIEkTiNjbI?+HXBFv%x;wrKEVJAGwsLoC?;.FhySs$%?&EWvpAg/IrmhO1bZVznVlIHv+lV!yOEdrvstAN$OjSubiaX-OCP
check rider 7804 RtG+SJso+*1wC.i/kTM&pNETMNsvcavKOvnkXYfP@F$gwWM.!gEAjgilbuknzi;R-NsdN;ANkCMURGsL$zxH%ZuqwtjnpGPmXKMuxIkFJMFHKUdKsx;UME@j
check rider 7924 eIxa&YCEyK&gv@v+w1de?zPtOyk+cxlTz%Nflm?rVSHXby+XphPB/CF@CZiwlOu.eKiBQ?p;j+lPndpIG/jpZ.kj1cWYnK$@/OyMs$Tx&Q*zChDWTDlB1-ZQ
check rider 8044 Vcizgbg.oyDyhDq@%RhXyJyOiryM&XHk+Z;V-aRgByk%c.j*FY/ckSXA/CFOlfpfG*C@RnrByYx/;1Rlf*Pr1jO*jOFAnqScY;mqH!MyCHD;.L%kQdiz;BA*
check rider 8164 xEgpZVDXgHdbYNM?dCbyBwckN@SiSW$-CpfHw;PqQD@pfGKaL!vYWcRj-W-Rf@OaH+ardGcsDp/EfwqQm+d-BVvZd-&TSqx!XUrOUmob%AWEpqzwv-V-uMti
check rider 8284 vgHQ%KPLM%NgsBGZK&UzBZOescip+%HDRH!1fUNKvCkVjieSCARUZTQSvgcZ-hEa%nzXhN+-v%MCz?GdGWeVNxaguDsy!nWkKzPO-ntBJaN+Gu$mtomJ+OCE
check rider 8404 Nix?SNSQW*sA$W
check timing 0 bPFfIt;dCoRbKFBT?ha?Ap@pj/Ab%TFvU%JsjHP@se1IAF+IZ?kTkEB*mpfrlIziaKH;/*XnhM-vImVtKYL.+?oG;V$OpnYJXKq+u@cavjz$XVO1QkJdFjuz
check timing 120 %PqZcp1kUmMUCv+UcDhY&I+klV@fPTwCs$YgGYrQ;pvkvN90qU%@?bUfB!ZBFNFt*MaNlVBYN*;EU-nDIipOQiTiJxurqIWfnv*eazUFjn$@gPXMwblk1qu&
check timing 328 nh*pijHTlC+f/sZnCgLVoQV*S197+315tQF+GoJ.J-%KM34c+1shruye-ZoCnH?IWSkFUzEedwMKe-TARVQzvJQ*H+$qJeEIScZXx?.SIxO*1d;vMUzk/NQC
check timing 986 SLWGCf-*-ZHFeM$!@VASdXS7e250jo&S1hl.bzYS/KzfAoE-GAN@RqQfp;WRGLbFsnJ-wte?U?xqXjQ+vf@MDNc?jMH/mAl*FgXzhvSbsmuISGjD/YnR&NsQ
check timing 1359 n-@M7O250HnIQVtdg+AnkxNr@*GEaQZ&u%zVUhT-;&+kUkOhyix?RqukXWBWMXNpbV1k-BUyEH;z-gB@gVvuvsSsZxqMxj+;@jLY1s;d*7l353N1ifePqsjQ
check timing 2088 xF?34abNCujTuKJwIgFx%+;/HkpisKPkxYoymouEm?CJ.WAl$n%FzcrLdcWmxO1IF-d%aZ;*ekrHvxY.gsrsZD;ORelme!a+QT*Ju7V921afaLl.he&dbqI37m
check timing 3201 iAf/iz1kHslBToEknHJGQXAFS804+WRVs/!i@zd*/+soM?LeayZliyUDgtEI.;W%KPtDNOjzcoqMQjo1cUqK!kFZBq&cR!Qc.@JBP&*!i1gMxs.v!c*xt275e
check timing 4395 yGZWoMYvzc$GA*nZYrmrYB+a+b&gN/?zsv$FD&BwuCp*P%HWo$U-iCzjPu%OpKflZHeczAn&RVL1zq1nBGpu-dhrmKF+oNIh!mA-BIDi;TK%a&TDqHmM?i/k
check timing 4515 LfFyK-sKBy$lqBIVKGad-/bjQte&I%PW&rjx%?tuM@rZCjiY%-gY.S;X$D-Lu&JOkXueXCwKeIoVf!O;eWZBK.QEd+$kpC+weQS!595T429LsaTY$Esti@/i
check timing 5653 KXD14r/r!lCqWvuQ?ECIQd@BWu?w.pbVoeEmcT?OkUvSfOWKmA;JmuC!pvPQ/J/HN@bx245/EYs$qpUryP.P37DvFH%elAfutYH42QXMU*K+HXkxzYyM?tMC
check timing 6102 isTfe%1H-$HUk;$NCK.W.AD$jJxcqxwQ/1DOEnbRME&*TyiMq.;n/P;C1!*MBQuoz;sFObTJQ890Npb$vSoa-kg+V62$fHUgPGxWILxP62nNKF/qKbd?qNg34e
check timing 7263 ?&D-Wwl;Js.VFrkYqp!nsJXoqMlz?KT&RDF;&O@dnavuDVXl*oEmIjwpac1vGzdse?+F+Ahqnl1.YgVSr;EVafnxAJ%RrdV181.ZAflW$+wekGu77tZBpBxs
check timing 7636 p;pMFK62M@N/!$RacCnAo60/LwFAfNPnA+gK1DFfM/lxpf&K%CUuTLcNuoIBApzAULXz@*SgR&WuHbMhv-?vKTZ/BCoOToY$XReF*Lza@YMDcvLStRWVxBIk
check grabber 0 A159wAkfSbSflU+KsrXLkNJe/jKAMdgKe@%$dkdowH!1RefuznO@ajXi&PqPf+Ogkbni-OhEBfBjyRVrgvL$pm-BpvGRuHgSkG3@&NWD!ywufZbER1JOPc;B
check grabber 278 SjiMrYf@jD-B;Ck/;&$wNZ&j-MHzL$Kk.dLRzPmQyKIUpvm?l!Xx&u+;gh.iXjiKJVRmJ!NJYC+;N!aM-JLPje%H$mnXkLwzhb.Ex$Y-HTrhv&IPuvX-VSTK
check grabber 398 tWnBK;oJ!FX%gBPt+oEcm.WD?wf.$Soe*dgHqlZEt*guSrEo.$%@MfR$iI2v.MPHC&DIEb/&a+OoR*Bu!LKWZ&;NxCdgpWBrd1Ncn+QXiuS*/SrVzfbRa!@a
check grabber 519 p&k!Y?Lqw/l@eKOqU?NU?BP;N?dFLrb1rFw1;GYaXUL2%-nAvbhc!C%NJ%!PRlJcbK@ZDCzk$fxprcIdik$RqsvosY1%i@$eZkf/UK+jvuFXnCo.DjP&Peod
check grabber 640 .XKtarmYHNYu$GldXDaLTm&NQE%e%pFcaVHbPgAapwD;ukEkAO%k*W$WIFhYe%dnRmI?Ue1im;g@1ORd;tGYxoBm&/y&.SUoN+dSQu$Qq?HjN.arTWys1Pqn
check grabber 760 XtHo;sNSaQY&Ch$c;*dnwcYVMxcdFMJ/b-PRqGBWXKco*kpHV-OnuXEO$ZzViRdv%oPfhX;KvqEJ+qNA*2bnbuxDT@ZFlF@YArhxYJAkxjE1v;tBD.PGk-Xh
check grabber 881 dvoD;J+&UmPx?Nh*eKsHTbDXPnuCivUmdGtNSu@FWgRPla*I!c&Ic@NOZTHpgK&Ow;P+GPZ;kY%/FRwR?MehcyIfDzwCjOjkZLZsfhG?GqG@Yeq&I@nj&Y@m
check grabber 1001 abj%pVm$T?UndCYF;UJmnk$J&l@!edUEVnPohNEPypwabFW+?W/T1RYcE?prLadyWHwXJUSUEw%z.kKvwbd;!s.*RgfH+ld+IDEH@uXNqXgmFCEZtg$*Dzfy
check grabber 1121 Iowp$vzcn&FyUEHkXG%VF&hvT*iUFj;eazbnvoO*?AK&eY@LSbfXkJ;E1TZTkntUSQg*hKJyuNw!zRHXgZJvnWp&%hWgnXactAVBAJ.sue+?B.ECSlg+yqVs
check grabber 1241 phAfq-qNxHXRoz&UhpkKYNwe-dDr@hmRBG+fHeoT@PEhQihWqMrv%HS/OpcvkhePEFrLtruZieNAeRmnr1;EHTqPtJM$V-HGQ/QuHoYlo$;t*cR.&tRMD%HJ
check grabber 1361 b*sQ*%iLxiwGU;dYVD!ULytgj@*BEMjJdHyA?FKIqQ$D+uCqd.gumhG+rXM@hTMeHKbivM.@DEvrtLNxlXxT;AlvG/cfgHpBAt*?gzd*by/qVPh$kp.G-g&e
check grabber 1481 E@KFPkdVEqZJd+GolH%sA+ZHW?&TZRkqEh*i-WNaLdaTiQ!WidbweThGzjP;k+YA@+Fxy1?xOoPOlisOFkwL@Q+@lFkcQ$c;r;ivF;WVfBvnWSxFYw!KhsRM
check grabber 1601 YlxKT&cTzJzlxhwH/il@v+YT.PZn$IVl-gJdeLRY1*e;XJjr$kZE!FG+rnjs1v.1!jzbc@!zZVOymebrFiAx+&SOpVuoCyZROl+Ss$jrOISwNHPjhFVNS@dq
check grabber 1721 !hc?LF.KGbPHTkUEaXSoFD/DYStjlX*GFeKRdxwo-nBuCxNlKuvtsNw.QK%Te1qtatohyPQcuzDMOiWVpUP?GTFlzkXpY!l?$eTiFzMsO?sVzCu&MRxNJWEM
check grabber 1841 pndoWrCbLSNTxiDkOvgP1xU*haogSUxTq&VXW1!n1vbNLvik+ipiAJENhGVlkHoC!piXIKeQHM%yFBfNDH@XoEz+?y1?!azvdNwKXxQzQuGlDdiPhHjl$k-X
check grabber 1961 GELW$aGDOtgeqj$dsIBSy?1&;etlEP!ye1xT1mqFdHfD$@vY-&Gbq-N;NwEtgG/I;DlrJwQkBtreUgkmFWe@QmZPSQJIwXL%DzNywU*jM&y*QicOmlhBrtPp
check grabber 2081 xgT?ZqkIXP;VSiactYLAXrRBp@KfEQFZHhIxWLImcy+@%;aIek&/3YWBpB3xmB&/3OBU@kwaFVhSazXbuPg/LpUh$FMfdFSBrz-lYButbuHLaWgstiC@mJBy
check grabber 2207 N$Q$IHmwq3ABedgxF&CXAZVIqfADYfl.H-AhlV-s?b!imrePWXFGYFluOkRWilDCT/qmw$YJNYFD;@O@dpIE$jNvpCdsyTX1QniG*ZR$Gk&.L&@rdfD1xZGh
check grabber 2329 Y$ytAS?TJTFAlUGs;n*LWUKWk1ijOgOEI1.isZq@giIRfc1!$vfmWGoXFuE/-REtMWSKr!TwxOy&wJ/Ecorx-NbLG*fCb*;$XB@;ZYvVC.csp1sy-G+PZJe%
check grabber 2449 $X!HPdgHl!zu.gnf;@K&qWYinvABrs;NXPcUh@.xDyVG+dK@/qOjbPQPAYs%yiwBWQtAiMUwe%ap%USgaYl+k.a;s%n+Ilxu/IDsUgO!h%dCrwAW/*WSoEly
check grabber 2569 kcdKoLSXGq;G!X@DHAuFWSzL*BeF&duLCSHICvhmVUdc+ALU@lg%AwgTKYAJIFN%WR+kjVL1i$KI*lhc!T.?OwKGdWVsBOJSrakjGJTLRNki&nYCc+$&UbtR
check grabber 2689 /gd%bN!;l@qY;Hr!Yf.SpZ$LwsM;veoyqWi/.Qt!t&FRQkXA%pO;PMz+R-+kEGh;+Ue.uk1c-@QKyxN;FH/POg1ycnX-.A?aMp;hrtp@+i&GPv.s?S-X$w?/
check grabber 2809 hWovrA@MYMhLisXR?xPVRWr.KgqM1fbIV*!QUb@Qhcoc1EBpucgCXkQROb?l;QZ$QJWgOBs@f?QlfjlUfK%Vi+SGkQXMLo!m%Kyq;c1tl*HXvEs;/kbzXSwR
check grabber 2929 fFWENXm?m+!l.lVbyJMj%xeotC;blxfaGsywS-;kmVMVNKkWMUT2kU1p!i*+P;*RyspnVYr!shU+qXZHtOcAMKaYpnCO$tnpwZcIBs+GPf$;KQOyPFOrVhPf
check grabber 3050 /+En1ipqrOS/lQMQ.T+kQR&xmzsg!do-V@q&!Qaw&N/tzKJbU1OWNlzyXnWQb@ITmUVO*ZT&a!KcJwmuhBObE+kJsU+DwxzVW.?jYAOq1gCcAmVg?efXfcYT
check grabber 3170 LY@FmeOBOB!GR&zy.ni+@1!+onvQNfu%FQ/JeE%E-PNr&!VahCY/XKV$T*p.ejHeHMgEHsjgzxY;hNsZNUcqMqYZtkOL1.uU.?&+Q@AHTYJxoqMIBdKNlSJO
check grabber 3290 xHtyeEXsjLExVL1txvM-O*qOKFKf-Jy$!WU@KhDWgVEngKnO+&E!MFgNw/1By1.q;SwKvxJbcht@Vot1dyegPXNeRQuDiUdabs1CMS!gtXueEJbQv;pxh1i?
check grabber 3410 YhQe%.-lw*BbPxybIK1uVc%DzM%!jgAD%d1MWYWoOb/QZERqLo&NZS*PnmuLcsJgJ+gMRXVBc-Gjv?gV1E&ZT!bS&nLrbVYP!v1O?OSRwSAJzOS%*U$gbKuL
check grabber 3530 nG!jSzZC$VoZtr.bwkuXjMJeM+lrFzqlw;NywsjMr1gjD-MYTtYFmagyhvqxfhJBpr&U$@phdFzhXPl-LcuS/-S?ywEX*YflaQHBm%PiBtlwpdZlvFtnFbh1%
check grabber 3651 ?!OdrGxoqQaCen@HNEcLFgCxW*!LP$c?yp?1HjWrlxPnBfdnUMPuC&cQ@Qpt%fvXLpmuSXDQ$xUglKknDok@hQJKdkaqN/+lEDGP;MNoYvzhThInp$B.Icxj
check grabber 3771 @?Z/GvVy%xXRP&QEWeCglgECAjRWfjmsLe;l!-Z;Q?wvu&seHk+?+TKcGvAmRmf;Vd&Pn-K%iMZupTZ-uI1yZgDnrkUFUuXSshYzrL*&Ph+RY@gYM@sSRUWi
check grabber 3891 SbQD*W%Wk@;vWYAeYBRvlaymv*jPAQaFp&MDt?j%cgPq?XWcyJutO-?%uMnBKAVxwKagmhvp*cQHek;wcLPTVUZ%Hlj;KC+yKRc!E-PtrRcC$dT%S;nuefsp
check grabber 4011 Y.ehMKqhm.szA-!iEwCM*!?SRGVRhb@jcKdflzlNmHyiwam.Dce1CQAJ.PygaLDh!quSJ$/y!rX-iWf*ejgtEGd$AxEe%JKI-loGrzsrJZ$WRrgWnmZ.CVRD
check grabber 4131 wgdLMqm+u@L$?nTPEGpZ-bthBz%wvgLtkjZpRMS$OQhQcopNzZU?yrU;XnQkDIdgeVF1IwKz@TPNr1dvQ-zr%ZJCqp-xnuAiZwn&DdmLKxwxqcaxgxc%NT$%
check grabber 4251 cgiaFVohQldPUaIR+kKgAQJ.%ImLxT&J;uyPIBFxbvK.emsRFNWSoF/wL&JWk?f*P.82+57wpw+wVDfwAl1aHBuOdw.$e-lv*$b?C28;x;C.DCXs&S1H!+QC
check grabber 4532 H.qwezSwg/Ufv?Bors?K!CZEIxSb+oedf%a.vIg*iT;g.Fr$TNke!JXU*Isi@AYzPkDwLrc?jIdv@1/.ce&gcnUgei!uPpWJRJS.rBtd%+TWsSOKZeyh*DO!
check grabber 4652 *UBch$T@;jTGbFLAWavey$wSvHT.b%Lof!JzkwSEJU-T1ZATpsPQg*StAfsbkuTleI-&VSAToHJ1&N;AtcyfxbgW!GIAIpvJtQD-@-IoMS+Ld&IUZ?vYGJu+
check grabber 4772 qhdnX-OcJE&J;$mU&k%cyV$erusSK?bMlZG%DEMZej@/P&;+zYzktvKQ/Q;MXigGD+&/sCiYtgnzYlCj!%EpJD1zA?jJYvUQLmWEFEpJTB*Sps&qvCoievBG
check grabber 4892 wWSkzsaRg?&SJvsWmY;&Yrm$IZ*-c?IJdkKXxOqI*MDJ%rYKpbz1YzvVF@*/@lmD1x-sBLueInj1m%DHTkJl*YhZhaVLdWljvzfuSB+PeC/RXaWcimhDZc@D
check grabber 5012 Tf@JibfqYbHmkKWJtVPpNFe;-rDBkgDEYXHzF;ICHuosIN$QLvI!ynR!bMhw*Y.L;uHFLD%OjL&wVIJadejwIgT%?FM!?KHRdqZfURv;YuHJ1pmKpT!cQi;z
check grabber 5132 gn%K&uDg/MfNXL%C&*C.!qs*CyNd!jDn.t+/ju1UBzJGYqUBp1-hMW*gDj%B!VD!THdF%M&!%Zp*aH.reiCL$u&zs@aoCZAmQCkSsz/@xLEezqTGOErM1z&x
check grabber 5253 -NzjJskqhQwMSx!OHT@Hywz&gB$cnahuEKt%$Q.C*-YKqKg&BcU?uVMksP+.!RdzotQetusM%l+moH$L!vhzCSczTWhnWQR+?yLjo&vlS-%VaunZVU&kJB&z
check grabber 5373 ZliS*iU;.QLFYfCWs$Gb$oWDy$!?u-c&SaijLpde/!cFQ;TtfoOhKCOZG@g@&izNi!1$qt%mPCXQGsTHyq!tTlyoLTW+KMGJOEh-x@-b;z&sYtGoGH1cgAuA
check grabber 5493 BjmBi+fPOy1IowFaCLgUbTb-?cy;ADR&R$B/z.Ice?aPu+.wV.bMwjsrytTfU*EfRq+rPg+Km$CvZY1IWx!s%maQVCadPT%GPBzCsKLaCYEng1I?xPwMiqtL
check grabber 5613 tZWgHrXU;&gnRKCo$lqJQqKeBJXKC/bWQpgf@FxwCkSzt-.V?I-V!BzglTS;TPf@iO/lxaAzSp$yhAbAqT$qiOq.pQabmGB+g.VwUkBSNjr@KRGNvzdYK&.q
check grabber 5733 ?UEQsC+XjgXm!W/Yb;go$qWUwNkLXDCzUnKNIQ.EOluA&eMx@gajZ!nTqektj$!xbzDarQI+nVUvMY!*H@opQ@ZT@%&R.n-1u-YS$EmAe?ilgGeC!PR?lhKz
check grabber 5853 buVxfh$*mPZkT-PSp-!b$uJu1/%+nKG*!?bEtFJVHC1csparqaRXGY1tCe.1S!WMxQz!o+FGwp1kWsS$KicVZYxW&DNoD+VqBbyqG?l.X;Xx?ps1Ey+%OFEf
check grabber 5973 xG.@&rm;X+Kxvs!y!&@g1IfDnjh%Q-kXP;&i/Dyg@&@pOFyVpkrJLt;Jt.@H&FzSwqhStYZbtL&$nlwQk.;WYizDPBiAGEhST%/@dN&HVLe.vIr-PC/pESMQ
check grabber 6093 LhH%qOSPo+;nHalxQ;TD*LiKTz&k$kwc%tN+1S.CG$PB-FcjrJoYZeXyRfoHg+@fgY/nF*FRgF!enaiOlMDVMEl&dJ&IV-aRx.V1kNgQKH%&JNx!*ecrOupP
check grabber 6214 xaw&dcsYIDZK-?/@j?.Zox?N*s1u/v+!$.n?bEJCaR!iR.j+sWoulTlTFfKeBDzSqrm?D&uXjPVnuoiMiIode!ifoJMQ?zN?jJDj1uzsUkJx/cnJFPozOdO/
check grabber 6335 b;OM*wIi%1rAU.%pQxOuHvGYbCVwo&Ab1CzxDKf/?YAR/THcuGv@AmJaBZF.IhdROPkZ.!CsVI;JKgpTKgMTicRw-+kuE;kJNDmBYJhg!WSbO+jLVqAdVFP1J
check grabber 6456 OUQ-+AlVLZ%EkBtXZuKwzi+MRCDcnGqxJ.eDgv&O$JpPGBEWq@/zFsfIWp1?l!IeGB*BX*vFNcTOMZBd-AuIyV&Q;WPZCsWwh-v;w1rszI.nefaYsOcehy.b
check grabber 6576 UwfBMz@wX+mVXioBuC*PC*RebVLpocyY!kyuH/WU*!CInCrMN.he.nBpmOjONijlJ@oKg!eRirg+pcydEKSgMOtO+ekoaj+vNQDV&jVU/E;pbQUfsN?jk;Kh
check grabber 6696 ubkycs!$Y!GQHQCpVye-XCqDX@R&L&-f!oel/@*NlsW?l@1ojSrlZdV+EsumpRyV$%iqnvNXrPIZlNeUiAFaRW%TrpCyLhpelKD!NpGNv$@.%jcTshbJVDuO
check grabber 6816 Kju$1Ke+.a%px/j$nF$PiLlZI!tPLGEMUQF&GQVkrluh+QGy+Fv1ASkQpMx@eaTsX*C@Tp@G/%bTrfzfG*zxMb-+1KYNxRa1Pqjs-Cl1YX/BxN/biQ*;/.RI
check grabber 6936 &k&*z?$+FPOVZg;KF1yqQYTSet?hkJ;TNvbTArtNYRz&pfGDzIs$!E*!X&hobKT1JxIU/R&zdjs$sCRZN+RJ?+X-xNY.?MxOo+q.KxOHWaFqmQagF%r&FHMc
check grabber 7056 r%Jy@zFZ!x;d1SBO$OLpmPMXy$+X?@hkJAnbQ*UG?wY*ouzSdH@.uEhoKA!Ae;NLh!bYQqzUT?eZ!*dM@l@SHkZzHCtxnoMKO.TfIACoTaN;y.S%CpOFN.y%
check grabber 7176 ZDx1$VfiZdTIg;vUAZjvCO.IfGJzKlX*hCqCewjzkSApxth$AZvmuCebjsqixR;yR1LEt-mBJSGCvLUfKFE-@ZfAPNDtT1$o@uGcXKt%;PUWu@cRx.iMIp?!
check grabber 7296 @&jq.Q@AslQ.;cJPxXY.VDz*JlHGsYUiyoix*ia.iXGbSI%awPkJtciVXBPYxlxA299;iCHv;TdtKtiuIdCx+VyueyWbFX?/.wjfsG;rLka;s%A1X&Z!B;lu
check grabber 7712 yb*ARsDBQEm1M@/Gpmwvuc?ASxWCPOZE;zY&Hun&+%HTLQp-XSqZP/LCGtpPIZbf+I%Cxe?qk$Tbn*QO!y.j/sLSL%LR$el;AqNoTYZg-m?NhTX1hprimlZt
check grabber 7832 .!S;MrWlSljal/FdAIZktjUg;e%NIcgILxaICwI!X*j?n*pPaK.CcXlG%MHJo*RVr?1Cf/cxaE%nPzYgRPuw1!qsrBUjuMuK+W/K@q*RsMdjUPws@dkEa?Ns
check grabber 7952 oC.Fam/npgMNTxzMxiKhA?D*UWwSTLfjH!wE!&l*!heNGfWxZ;M@FWLASVsFbNCI.h/p1u%;bL*Gb!LP;uRy-QNWjHfpUFzRgSRHhxsBKuFL;&%xw;IDBiMj
check grabber 8073 hE.r?SLqYo1-YqH&WNQ%Lki&DdzsmF*xC/t!nILQ.1MW-+brzLnOAKX;y&Dzd*-ZIMaRdYb*QLnom&g?n%PJnxg-/AtWdkzwG!EeVTmiUwQkerg@PjrAIvi!
check grabber 8193 lrHamtaAXK$WcF-TwB-chxD!cBZaJvYEgYsI%UGuVDKTp&yoT.%S@*iNlblWvmX.CvT%&NfMOpMX.Me@VXc;$IV1Hivp1alp/TEJvKcx?vc&f?U/w;OtxpLU
check grabber 8313 wsCxwng-Z@ol-@N.Zwe?Te%f.KxUv&+bGOaCOjm$%PwdetONP?pk*mBS?W%Ny.UPJl+hyfP.KAN?Q&UT&mKPZD&LimwQ*TzCP*gUfSO+e
check race 0 %o67O186g293s188+126U74y74m43-1928$160*74e95t796z342F56b399z291r24z1579v249f74P74u35G41z73P261z74K72*639+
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
check prop:0 0 PTviwCjbDGR149D*&TtJd!LJc@QBSh1%Df+xedeqZ1l.tWBwClal;z&gd;APc-OJhfCk&iRNiAp/lf/Q;/xwL?ypx+*+!FzIWgV1Ciq?ObDITOZ&V-x%QR!C
check prop:0 266 iQdGLIkJH%lPgfjegzhZWI!vndEMYWjPLJ@FE@MTWZOHI+/&liXKV$WNyPZ.R-C+1qTcdMFi?DC;amnIqYNuvM?BY;nDt1K*cBWUgM*nrNBeJEa!vjdq;vfK
check prop:0 386 uqQo.!eWBwSiYIxbuX+yF-tULlK*NscdAMivdAE;@ImFxrYoOR&PbvLl?.;JhHGS&;fRtZhKaAz%gGXSVBOz@THj-vjmeGYjwUBQUrNafVKQhXai$pk$gJHr
check prop:0 506 DQu!mjypD.rCt+jJZzjIvhs+Ojm&dvhqhtcZ;h/.BUDMvpjlBlQJQngFXayuLW&fhIkGuduNL@TtX;mlfLEQR1bgMOI/vGSRsLh&sJxZ%SMIX;$DN&@qc-NE
check prop:0 626 PeDAQlPdOJQ?Qf*Kk*DplLW;T$@Kz/LuAhAG-O+?/&-Rl$AEJlDweuPW!qPTuYNT!nTSxmkE;jm$XoSJBwketgncs$;hIAQYxIDPvOxPx@%oDkLfeteVmKjS
check prop:0 746 @XEARGDmCLtJGc+nVEMflCOcezavqN*+vhKuBwruIJFrAzxl?wqHIYVZflI?.Pa/LATLvO@n/Uw$/N*rBP?ayAy!aoyujDvZchvGCXMlzfiVywoSKaj?CkVI
check prop:0 866 QebKo&fwehEUX&AWsZlXyRWOs!rfc?sJE$koEidhnI1cO-GA.-rEpHJLj1BE&y*huWCxJUZ;*OCyg@wnzofkUMZy1cI&fo&Xhu$NB$OXC@SyoHCBGRqHbJgl
check prop:0 986 Yk*yWJVcTt@ImbM.ufsiMsZyZa%o@%C!jX-Hxs;P1%MuB&umM/m.iN;DCwKST-wYLgvI*WdkIsLASOafgW.;*WThLwpAd%VAaGkLndaF1nPKhBRjk?sk.Bup
check prop:0 1107 fTXNiuRcLmvwkDezSIZWFiDcXM!HSbPoe2MHpopQR!N;vFcojp$w-PM&iJSAM1Xp.K?FwjGVCBRs@lRobd1IC/L-QqwlyHUicXCx-aKWMaoDTjqa&.EhKVps
check prop:0 1228 UMBetrg?tqT?%mre%CrbpcZukfTY/xRSrVw-tBgtSzH!1gm-$%/ALJTaVvxz&sWEYWc.a&-?pHwuNohW&Yx/BnMISKfiHNZBjegS?wEi%Viu.n.QNrwA!TIo
check prop:0 1348 Is$v-c+z!$EJC;TMNJNSB!ENUS1r-.VsOmnOdQqIYsO.CRSz/tngj&sdaFt1PuaQEwQPDUXx1jcXmyNJ?GcxgKJbpVHtVDIxIQgSjcNO!oyeqFPSkwKqd*Bo
check prop:0 1468 Onc/kcwlCI/&BtJ%T$r%JOD.1eUQKyKd1nL1pDHTyzIZRT+gczqJq-hfdUeDKWeganV.n?S$tRju%+Ey;Z?MQk%cavoXkMHM.SuDjzMS!PuePbMEfoReWZ;w
check prop:0 1588 nb@!?v1tYtpeTFb.*G%pmWMoOkvpfNXu?kaAho;eG/SZaM!&L-e$iskIVaCo+XxQEOqCITPMI+ibxsZg$T@%ysY$XQA$ewQwd1mEHiGVuZINqFAlivnEQAe?
check prop:0 1708 +chPZqFLSoF%+ytr1UDkwdGhlxc&FH1cAHlFJTbX@wnzKiZjQaect+yYiqJ+qbPfTCPDHB?d-Z@iZ?F$%CXETe@evP!Sj+o;L*SPMy&*FeQuYTjNYkDPiAtA
check prop:0 1828 j$gYmnm%k+k%yVC.R/!uPo;kX?M*FcPvg;bGLyZc.RM*Dz&wRcb?elhdD@tStYvjuD-LY1-Yvo$-ZiB.gOcmsK@PwM$zDNy;!;p*qyD/;cOMT@OYSs@JfpZt
check prop:0 1948 $H+DRmZUIay%m?xYa&/$KOBo@CSxOqDZgLP*WnPxPnrZCZPhV/h*mvL;bDm@$oHafoZ.!%JTch@lw*1bkbAQz&aqBszjXZTl.fwe+/DtLSCr!S1uKOLgU*L@
check prop:0 2068 NqP-If.OAVT@U%fi-QSAyVRcjLnO%LMcYPNkjDrmy&!;V/LqFvEAfYJb@n*lUmK%bh+z.rU;!pcQqQ-.P*ib;jF@p&bukawd/&%Fe&tG.PfZEgv*gY!loAPO
check prop:0 2188 &nYs/Xpv.jDS?/1dtChpKkT!L1bhrorV-EOjT$kvcg?XgNIWei%+&APeD/nonOnYG&N+mQK&rm/@/q?KsNt&.FRANWS-jAyua@xAKbVSP%eB;DBvEQ!cYF$;
check prop:0 2308 pgCRjQbBuz.+!td*bti%sulCOVMU$MSRqE%$fxOBR$h1vMPIUHce.V.bScHk1U$%xfAX;N&wALM@CnZ;GMAfyQc*vfX-SDRwoJfwQDgEBfGEmbeqxe1hrgmP
check prop:0 2428 fHa+ci%qgITweAkBei+ud?vN$g*!OGFr-!lVugKI&.acm!GvyG&ysWNZMyKi1/HBnI&VcCOlTAmxsnQZb-buV?$gVB*+GvOvHe$y;eZvEH;u%nPzVfBUDO@h
check prop:0 2548 jCSGKbkc/EoPSQ/+/scA;MBhviMZyXN?YUFNmaWLBv!gkHsAM-ZHEa;r.$nBYXRuTW.fV*%AZIA*gV@$EZIVde-lLg+WdKbT?WP-$KLg;kM;P1+peKCoXQ?Q
check prop:0 2668 F+/B;JPXhadWlci@fS!/tXL!OvfeAD;rSbzrw;l1bjCVxKdt&*JpmdnTVm.ZVvbP.HkaDzYg.bjLG!Y!1?a$FrTmHIxrjuElCzeEZtlTuqk&%NE;%czwiBNW
check prop:0 2788 YHyhmxj%KE-PKdo%JCTzYnZEsGdnDubm*%UCnCnsvyHMfMBcXYLqVvkZa$R$YaVSI*%YX%KiRojXLHwBNF-gqZgZfeN-an/luRV*rH;jhj%aq.I1SGVdTvG+
check prop:0 2908 dXZ@tWCgboKa%B/-i;O*tfHpWT/$tdD$akQ&dNLzkgd*lK1r*mgnIo&VpW-LWsdoTE1RskwkJm*&UTNWvp-mQxqAuIo&@TDpUbcaICUzwglxDtQl.-Yi;QG-
check prop:0 3028 bEL@WyLH?!%PNPCT/PAlJrz@q.lJ%Vjs$jQIvu%WUQS.Gbum.pfQELiXZznLkWX1xthdZswEzFM$/sNQhOzyf-tEN%hOc1+$UfnvXLAmwzkxNOW$I?WodvE@
check prop:0 3148 A/%$&cUVJU*IuqV!/oeOQOVswXvfmL.kpjHr!MdPVu;BPbBvShg.%iBfBz;pyb%k1-hiaDt;%eaX@BrGBzraei$b/Makxkt;GBaO+.Jab@CiWf*SVb@evKve
check prop:0 3268 E?KmjLtQ1skGseZuW!/hfLxOkZch!k;tVhBxQnZecmu/pExpLZN$ZpKmeDhXQ/hJUkyHKQlHTeCfXr*TeV*iGUY;HLYMnqNxXQv$SzG1bF-YLkCWjcjeZi%G
check prop:0 3388 KChT%y-JZiNmf1M!udXLRqts+nGv$;gh-AERzdVPWEOTwB+!hozD/obgl$O%N@GK$@uNnpP@.XFW-V-yQ;AoA&waDTDE?qjt$om-MUJRl1/wKSyMEiPXnTYH
check prop:0 3508 gswjfF.?oqDHewcdCBFJaJFA1getSHTLhm?Vn/D/BdIrU;xjRPisyM.W&Q&@ks@mKlMh;gs&OiLbl/tqfavGh/!La+GbG+WaWJBCriGzD&kSuaxKI&tkRsrG
check prop:0 3628 /$Y*gsY/o/AS.OFNeMUS%R;@KV/*L.@Jv./!mbKhoqKhGxU.SqF/2&+HQPcVhsYsBE;Vs!cUY*qe;*-VTyP$!;yIZDxA%KpGp%y$XvsQOr/bAwCdyYq$hnDs
check prop:0 3749 ;1oAb!OxkD&IVNvNzCAEeToQVP*eyYT@dViWmzYTmeSlNP$m!qod+EyjPsFvlcEADWmTq1?wSIYoIuclp-VD.dqkFspXhvIaP1aIT%Dp*yBx/d/w1+ZrtgoT
check prop:0 3869 +m%U!BYj&u;ygkJM+hWqop+n;Pe$+*ukMtDc!t*g/zFeQXgbDdQuQc*gDLhbfxMHxQ1qepx*OsqCIRQRTWBMENY?&@KfT/CRyUDqfX*u+ej1fSI./?NGCFrg
check prop:0 3989 ?nRdFd+N%Hbf@OmoWXzh$ctdeQgkIkxUptvX&Z;%Tq;DMfHbaIfq-IPJeCRjIbno+lKt?gD$bqURNe%.f@BrJLuaDWb/vyAGNxJ?mP?A;RGEX@PjO!itDJ&q
check prop:0 4109 .KEV1Z*mr+?mOQzdTr/SKI.p;j?a&UGLyXTioeyBhQ%+EN/rxjIv-Yn-kd$LwNd?B.qnSDW-KePyxVq.VL?B-I@NpN1zOA;A?&cDvVSUya!uyI1WQUw@vWIn
check prop:0 4229 QNMqymQMj%qbj$KMr?-oa*-1$-mOa$ge+-QuY&rE@Mio@VwaUSM/%fuQY$Mx-i;VwzGthD.;V*MR.fYsxT;uqBKaoKNqvKiu?nGnXytoC?tyr;HUGTcHjvos
check prop:0 4349 BlvA%uTZq!$vM*ma.PObOZPXOTE&awrQTlXuKsmwZ?Vq&c+cdClgrqdysoXBVEbxaPNECpOmYf@AEJ.dzfuF@?vzE@O1.fjphuWkBx%kJjSldsqBQcU&Lnpy
check prop:0 4469 YrqHhHfTUpEuEXklDO1*wEtpsUD.R%z;WoW?RCpFH/OdgXUMQHLSwKr.LK/&eoBnzAlUQN-.YhQB*u/l$LXmP!Ny&Fi*+GtJQEdpO@BqU*$F?Zicg;wmXgQO
check prop:0 4589 H1-Ohk@iCM.xvwyij@+*qfsBTY-;pmEJctw;EaOV!QEMcI@xluAa@fPt@NEicZbcjh%eXmg-YBot!@MmUZRwWAmqhvq1e&Ld-U$m+o@G*BQ-1yk@?rQcBJ/$
check prop:0 4709 gh?@jpGlveakDeOhEc;gix&fnU$JrjwpsfQ%@sg%FXh-P%cE1/;qW@KN+aTEW?-tjlgS+OPQfx/GI;qwVxNIqiV.pj&@C/kdQWsJV@i;j1Isp/.yqaLDQLYK
check prop:0 4829 !HbK&aOdpDmlgfgXpEgLcjHq.xl-zRgcZUmWLT.1i.nlexgka@F!$ZUrkM%-tbBSAnl.p!;1x.BKJVGBJAKZmMnMUT@AzI+xfHzMG%Ihf$qVeQr1ifB%yzTt
check prop:0 4949 d%l*a1kGwfcy.cH$%wJn.ZyhUNu+VRd;oE.RbjoCHK@FyJK$syx+1WkLPrn/MQZ*FD/WTo*xCINv/ebmqwV!fy%qhytCFlg;yEeXKRnG$PTh$P$NuOK@1!@j
check prop:0 5069 lqdqUS@VE.UdoTjRTRJ.g/tQpaJR&ZmsDPJ?knz?qAdVpJPM+RusMIXxQOn;?psjYN*.y-yuVeui-M.%k/DNSFUD+WGzsJ;FS!1/O?&tBbkfyw+DdFzPRlnC
check prop:0 5189 U;@Lf$Li?Z;Tm%mGn&X&c+M@;RsUPfwWKUTxQCm+oaOMDIC2MqFhzCQFolYXiWUWP$Uv;ki!b-y?v1jul?eaXFbkP%fB.PQkqtsfM/N%or/MUcfalCx$-mCw
check prop:0 5310 djRgfTbpU/kPznw1%vtv;FAIoguQWI+tjapL.Arv+Qny;$eML+oxOklaTFmxjFi*Sa!EAZqimpMCaUNWc-mZ;TIc?TzwIN1YgYSmqV?!rXQcCPKHqYvNYk%z
check prop:0 5430 gc*k+MrfvH!IQ/jBL-@yo1zl1EA/F$dhLtZiDE-HYK1+pVZL$NZuV&-C-&Ddc&QIM@udzRElkVu1w?.JU$Lnkphgjwt;+u&ZKPaZFDWDcWDpF;GL?Huj;!&i
check prop:0 5550 @JiSMOzLIT%-eNycTcWxP&fx&+RNLrOsSzxfle&yu$@QfnT/IV/rptf*-vsYb+TLaoGneU*PjAC/k$f&;x%+P*Q+tY*cdxbVqB$dD-CfoKbknisdorW+ZY.z
check prop:0 5670 +RB/zHpykdnSc%IC1jz@zVS-*drQc$b%oMIney!euLrI@g&EG.*aQkXgfhZbcbtY-+@Odbn?%TRonbqRwclWb/vcS.-CX$bGabx/K1RSp1VjVNTOG1Sat$YS
check prop:0 5790 uOWhbiFEsXH&g$%rEg.Gv.qhfW-;$e&FTzbFOJwPbOnZ-htqjX/@QeqaExZpfrFatWvsegMN%1cQhYbGhUQK+@Fzan$m1a&+P/D?DQd/zEN/EvRdfkab-kcF
check prop:0 5910 OFE$*jZ*eDfsIOMv$IkcQslj-O+yF!FWa*TI$Fmg-px$U-R?*&r;$s.JGRvuCzGA@NsQojq%T!?NeMN$gvyXf.SCzTqbJmI;+guBAzcC$YKUuxEFbA1c$yTz
check prop:0 6030 ZMqCD@+HBh/QcpW-gAmofRh%gx@FpUOmJqzhAKob?1A?oyWInmGOqV?qOwGTuU&JhudKJYWIG;?;NQwIR@/SeLluSH/CvIFK&NU.Jmq.jUL-alTPgcj@nIWT
check prop:0 6150 D&GdBU1BZEOTpuPLFQcNnsqICXZ@DMfn$;hRcNce@*?kDlh/D?u?BdCig%jiKwhKEDG$WLswkj$Xow;@t-Cj?bIuoZCWXuoYTctGNXrPVfgvnQ@nBn.imjlK
check prop:0 6270 XfYvWAqfC@FbQ;owDcViWjJ.;dU?1evm?EYS1FnZYv+MaUOUOkOvC+wd/ZLzN.-UdYzTZaF*$N*cNF&qTZ!x!GuZBWj!pLcW-orVgakABuSBjKqEW%aXgrFh
check prop:0 6390 u*xNwnbBkyaz.pVB-Xc%tl1CEtgc$jmT*;VWyVugynmAZIl+b@&OjkV&jf;ziWogTtGlrXjLzPkTz&-!nRgMiaO$+Gt?/Yl1pK&XciANBZCMqgAq-p$1OJRC
check prop:0 6510 MqDQ@UhZBk$Yyw+GDAnKHY?sOCurMrahO?z;s?YbIOD.Skj!On-&jChEq?G2w%YdJxfZODjP!;$LamPWm.xp1sz/?lFSnN+zXGD1tftHYXWVu$oPXOj@PkxA
check prop:0 6631 wJ+xI.QHSIHsdcq1K/.!z%GmusQPSsBOVWxtkABWkYja+vRDTme1X+xMdPov&s%oyodfsqFK%iA$jh;gfoYLuFBh@rs.NAFjKjG!l%Y%dpmzPg1KDbahM&BA
check prop:0 6751 xFr&J!ZF+V.c/w$sZtRpC+.mHVRnULQUsw-*DHI*oP*v-w&qXz&Mb!@UJ+Y.cp&IFSwAjYKNFXqlwg1e.oue@YpZ.ZMNE1S?VOEepIhsCcx?n@QenhKry@Ly
check prop:0 6871 GCalKMvVhVs?R?BFnKaeDbNeD$YQyH&mecYbQKxWeK.rXw/NZGCVoF-nTuG/oAOIHZR?qlgPkTJdB$%Z1lYIdBg;+TotLrVEN-jZGPpbxELZ&!-K.%m;hR?J
check prop:0 6991 OhV1q*@KpeI$EQ?UHLH;LnS&HFbphDlPbYjNVkmroW;&kXS%pWzPtjHF.svqX%pyGXYcWDRiRpA-WF1/Y*WNjd+R*L.d-j$AU1rARkJ?V@Z%e?h$reIm$%jz
check prop:0 7111 ?RI?W!HTdyorkRnAJ&/suHgQ/;QLrRIzQwmXxeDxP.oQx/+plwAJpYB;XlzqKRAKcJb$cw1b%uCoh.paYsqyXO&nsmpaAOCPlW-DTimrztZnvdsLwkfRWgT/
check prop:0 7231 leMNndVdMprmN$wp?$&z%$TjijBdmz;xLuI?I/;yEL&gZt+sIspRYAWw.C-Ye&a;Mqjlzb*LNhE@hQ$Kc@o/?QE$E1sn&AKu1X*l?!TPpoNCTD+N;$wDg&g-
check prop:0 7351 &LYGQagAk/CHnb?YE+aFyQa+vELWOEMB?sDQbgx!T+/Im/teVlIOWrpJDgyx/Ga&s?RPHYxFRLXMt!z/$fiPhCy*J!TH-@lueJZGjiPgQOeN;SFVwOdGLRH$
check prop:0 7471 @A.cpo%$/KfrhuPFPW%kXLzENK%161BClaZfqEIrotGfLGMXem?MXnfDoKw&QLJwB+bz.Wl$hA/FNIu/CHyvXHwPD+SnokiSBli@sngGTdxoIerBWzQwZd%Y
check prop:0 7749 Mzu$eNVutCor?maeVmP-aDfLlt+k.DK1*?PM;1bHbJ-+GfrVNV;dz-cy/R-i+EF!EhJ?@N;KH;u%NTx*jPc?/kWkD@wRmoCLk?coISE-Jwlcq$aLy&LI?gTg
check prop:0 7869 rGHBqjYI1*IEAjaVC-1kSsLl@!n&czlyeNOq+Diqn-DtyegXiucjn1SEJo&lVTAfwISHoim$Xw.mk.@EuRLtaUQ.CXPL/K+oSuiVejhzxyDHX&LEYW@SKR$&
check prop:0 7989 UnBLcAPaTYb/Wplz$/EgctbIf$esjp!NdR;gyqeSbd*FNF%nArm%D+BVyrSNLCkS/vAuv;Osbz;fO$uJVMRB?AHe$ZUKoKj.sRb/Bbx@&rAs*vcCnuAXDrLf
check prop:0 8109 /+Bhk@gCfsMOegmKSD?E;aX/h1-Bcf*y.Xgu$Kel@oZjZzEq!@DmZPirk?G/gdDaBnoyxER+/k?1+?bU;vntBpthJcSBSRLtAVihGSmHUimSwW;iXKlP*xtA
check prop:0 8229 ?gzXUfvp/pFUzdfObK+!mZk*+&HGJsGjs$aiH@Euj&UAe+jqHQ1OETCbRNz?QebXAxmNZHxQ+J%gTU@fymF$?/SyMlJ;ImjI/ao*kvkB!-ty%;*KQVXLjusg
check prop:0 8349 FBswS!@gxOkuTHp$1odFuALqTy$?-dXg%cnQPCN;QY-RL-sMI&1-lHLuIivp+.RhYD?ZN
check prop:1 0 %EKntlVxhxF
check prop:2 0 dcFRThcDSU$
check prop:3 0 tNbQYRzTA;H
check prop:4 0 &+epPEqsYXf
end 3777295bbcad2e91
