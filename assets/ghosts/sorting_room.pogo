pogo-replay 2
recording rules=2 ticks=8763 finish=8763 carrots=0 facing=0 marks=autopilot
identity name=sorting_room map=fa9c504067cb7162 tuning=1b33dbbd1ffb509e inputs=8a3ae186e905878c ode=bb85c73917633a6b seal=86c7099080241b80
rules 2
level sorting_room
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

33
101 charge
2 charge move=0,1
1 move=0,1
4 move=0,-0.5
62 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
6 charge move=0,-0.1
2 charge move=0,0.25
1 move=0,0.25
4 move=0,-1
4 move=0,-0.25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
11 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.7
4 move=0,-0.2
84 move=0,0.05
4 move=0,-0.05
13 move=0,0.05
31 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0,-0.65
1 move=0,-0.6
4 move=0,-0.5
20 move=0,0.1
20 charge move=0,0.1
24 charge move=0,0.15
16 charge move=0,0.2
4 charge move=-0.05,0.25 yaw=352
4 charge move=-0.05,0.25 yaw=350
4 charge move=-0.05,0.3
8 charge move=-0.05,0.35
4 charge move=-0.1,0.45
4 charge move=-0.1,0.5
4 charge move=-0.1,0.65 yaw=349
10 charge move=-0.1,0.7
2 charge move=0.05,0.25
1 move=0.1,0.25
4 move=-0.25,-0.6
4 move=-0.1,-0.05
4 move=-0.05,0
36 move=0,0.05
4 move=-0.05,0
14 move=0,0.05
30 charge move=0,0.05
4 charge move=-0.05,0.05
20 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=357
4 charge move=0,0.1 yaw=5
4 charge move=0.05,0.1 yaw=13
4 charge move=0.05,0.1 yaw=14
4 charge move=0.05,0.15
7 charge move=0.1,0.2 yaw=15
1 charge move=0.1,0.95
1 charge move=0.1,0.95 yaw=16
1 move=0.15,1
12 move=-0.35,-0.95
4 move=-0.3,-0.95
4 move=-0.25,-0.85 yaw=17
4 move=0,-0.25
4 move=0.05,-0.1
38 move=0.05,0.05
2 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=9
4 charge move=0,0.05 yaw=1
8 charge move=0,0.05 yaw=357
4 charge move=0,0.05 yaw=356
4 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=355
2 charge move=-0.2,1
1 move=-0.05,0.75
4 move=0.35,-0.95
4 move=0.35,-0.95 yaw=354
8 move=0.3,-0.95
4 move=0.05,-0.4
4 move=0,-0.15
42 move=-0.05,0.05
10 charge move=-0.05,0.05
4 charge move=0.05,0
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=359
4 charge move=-0.05,0.05
8 charge move=0.05,0.05 yaw=0
11 charge move=0,0.05
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0.1,-0.4
64 move=0,0.05
4 move=0.05,0
36 move=0,0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0 yaw=359
4 move=0,0.05
4 move=0.05,0.05 yaw=351
4 move=0,0.05 yaw=343
4 move=0.05,0.05 yaw=335
3 move=0,0.05 yaw=327
1 move=1,0.1
1 move=0.95,0.25 yaw=319
1 move=1,0.2
1 move=0.8,-0.65 yaw=315 pitch=-4
1 move=0.8,-0.6 yaw=311 pitch=-8
1 move=0.85,-0.5 yaw=307 pitch=-10
1 move=0.9,-0.45 yaw=303 pitch=-11
1 move=0.9,-0.4 yaw=299 pitch=-12
1 move=0.95,-0.35 yaw=295 pitch=-13
1 move=0.95,-0.25 yaw=291 pitch=-14
1 move=1,-0.2 yaw=287
1 move=1,-0.15 yaw=283 pitch=-15
1 move=1,-0.05 yaw=279 pitch=-16
1 move=1,0 yaw=275 pitch=-17
1 move=1,0.05 yaw=271
1 grab move=1,0.15 yaw=267 pitch=-18
3 move=1,0.15
4 move=0.95,0.25 yaw=259 pitch=-10
4 move=0.9,0.4 yaw=251 pitch=-2
4 move=0.85,0.5 yaw=243 pitch=0
4 move=0.8,0.6 yaw=235
4 move=0.75,0.7 yaw=227
4 move=0.65,0.75 yaw=219
4 move=0.55,0.85 yaw=211
4 move=0.45,0.9 yaw=203
4 move=0.35,0.95 yaw=195
4 move=0.35,0.95 yaw=193
4 move=0.35,0.95 yaw=192
4 move=0.4,0.95 yaw=191
2 move=0.75,0.65 yaw=190
2 move=0.15,0.4
4 move=-0.2,0.7 yaw=182
4 move=-0.2,0.65 yaw=174
4 move=-0.3,0.65 yaw=166
4 move=-0.35,0.6 yaw=158
3 move=-0.45,0.55 yaw=150
1 move=-0.5,0.5 yaw=146 pitch=2
1 move=0.9,0.45 yaw=142
1 move=0.85,0.5 yaw=138 pitch=1
1 move=0.85,0.55 yaw=134
1 move=0.8,0.6 yaw=130
1 move=0.75,0.65 yaw=126 pitch=0
1 move=0.7,0.7 yaw=122
1 move=0.65,0.75 yaw=118
1 move=0.6,0.8 yaw=114
1 move=0.55,0.8 yaw=110 pitch=-1
1 move=0.5,0.85 yaw=106
1 move=0.45,0.9 yaw=102
1 move=0.4,0.9 yaw=98
1 move=0.35,0.95 yaw=94
1 move=0.3,0.95 yaw=90 pitch=-2
2 move=0.2,1 yaw=86
3 move=0.25,0.95
1 move=0.25,0.95 pitch=-3
2 move=0.3,0.95
2 move=0.25,0.95 yaw=85
4 move=0.3,0.95
4 move=0.35,0.95
8 move=0.4,0.9
3 move=0.45,0.9
1 move=0.45,0.9 pitch=-2
2 move=0.65,0.75
1 move=0.35,0.55
1 move=0.35,0.55 pitch=-1
1 move=-0.2,0.7 yaw=89 pitch=-2
1 move=-0.2,0.7 yaw=91
1 throw move=-0.2,0.7 pitch=-3
1 move=-0.2,0.7
4 move=-0.1,0.7 yaw=83 pitch=0
4 move=-0.25,0.65 yaw=75
4 move=-0.3,0.65 yaw=67
4 move=-0.4,0.6 yaw=59
4 move=1,-0.15 yaw=51
4 move=1,0 yaw=43
4 move=1,0.2 yaw=35
4 move=0.95,0.35 yaw=30
4 move=0.9,0.4 yaw=29
8 move=0.9,0.45 yaw=28
4 move=0.65,0.3
4 move=0.35,0.2 yaw=27
4 move=0.15,0.1
4 move=0.1,0.05
2 move=0.05,0.05
2
4 move=0.05,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05 yaw=35
2 charge
4 charge move=0.05,0.1 yaw=43
12 charge move=0,0.05 yaw=51
8 charge move=0.05,0.05 yaw=52
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=53
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.1,-0.05
4 charge move=0.05,0.05 yaw=54
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05
1 charge move=0.05,0.05 yaw=55
2 charge move=-0.15,1
1 move=-0.15,0.95
4 move=-0.05,-1
4 move=0,-0.65
4 move=0,-0.15
28 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=63
4 charge move=0,0.05 yaw=71
8 charge move=0,0.05 yaw=77
4 charge move=0,0.05 yaw=78
7 charge move=-0.05,-0.05
1 charge move=-0.3,0.8
1 charge move=-0.3,0.8 yaw=79
1 move=-0.3,0.7
4 move=0.15,-1
4 move=0.1,-0.7
4 move=0.05,-0.15
4 move=0.05,-0.05
36 move=0,0.05
44 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=87
4 charge move=0,0.05 yaw=95
4 charge move=0.05,0 yaw=103
4 charge move=0.05,0.05 yaw=104
8 charge move=0.05,0.05 yaw=105
1 charge move=0.05,0.05 yaw=106
2 charge move=-0.35,0.75
1 move=-0.35,0.8
8 move=0.05,-1 yaw=107
4 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
32 move=0,0.05
28 charge move=0,0.05
20 charge move=0,0.05 yaw=106
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=90
4 charge move=0.05,0 yaw=82
4 charge move=0,0.05
8 charge move=-0.05,0.05 yaw=81
1 charge move=-0.05,0.05 yaw=80
2 charge move=0.3,0.15
1 move=0.3,0.15
4 move=-0.1,-0.95
4 move=-0.05,-0.05
58 move=0,0.05
14 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=88
12 charge move=0,0.05 yaw=89
4 charge move=0,0.05 yaw=90
7 charge move=-0.05,0
2 charge move=-0.1,0.6
1 move=-0.1,0.6
4 move=-0.05,-1
4 move=-0.05,-0.5
4 move=0,-0.1
69 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
31 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.3
4 move=0,-0.1
50 move=0,0.05
82 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
7 charge move=0.1,0
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.95
4 move=0,-0.25
32 move=0,0.05
4 move=-0.05,-0.05
10 move=0,0.05
70 charge move=0,0.05
4 charge move=0,0.05 yaw=95
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
3 charge move=0,0.05 yaw=96
2 charge move=-0.05,0.75
1 move=-0.05,0.6
4 move=0.05,-1
4 move=0.1,-0.6
4 move=0.05,-0.15
4 move=0,0.05
4 move=0,-0.05
46 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05 yaw=95
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=87
4 charge move=0.05,0.05 yaw=81
4 charge move=0,0.05
12 charge move=0,0.05 yaw=80
4 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=79
2 charge move=0.15,0.95
1 move=0.15,1
16 move=0,-1
4 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
38 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
24 charge move=0,0.05 yaw=78
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=86
4 charge move=0,0.05 yaw=94
4 charge move=0,0.05 yaw=98
4 charge move=0.05,-0.05 yaw=99
4 charge move=0,0.05
4 charge move=0.05,0 yaw=100
4 charge move=0.1,0
3 charge move=0.1,0 yaw=101
2 charge move=-0.25,0.1
1 move=-0.25,0.1
4 move=0.3,-0.6
4 move=0.1,0
4 move=0,0.05
4 move=0.05,0
60 move=0,0.05
4 move=0.05,-0.05
56 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=109
4 move=0,0.05 yaw=114
4 move=0.05,0 yaw=115
4 move=0,0.05
4 move=0.1,0 yaw=116
4 move=0,0.05 yaw=117
4 move=0.1,0
3 move=0.1,0 yaw=118
1 move=-0.5,0.85
1 move=-0.45,0.9 yaw=119
1 move=-0.45,0.6
4 move=0.05,-1 yaw=120
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
2 move=0,-0.1 yaw=119
2
4 move=0,0.1 yaw=111
4 move=0,0.05 yaw=103
8 move=0,0.05 yaw=97
4 move=0,0.05 yaw=96
4 move=0,-0.05
4 move=0,0.05 yaw=95
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=94
4 move=-0.05,0.05
4 move=0,-0.05 yaw=93
4 move=-0.05,0.05
4 move=0,-0.1 yaw=92
4 move=-0.05,0.05
5 move=-0.05,0.05 yaw=91
2 move=0.4,0.95
1 move=0.35,0.95
4 move=-0.05,0.7 yaw=90
62 move=0,0.7
2 move=0,0.4
24 move=0,0.7
4 move=0.05,0.7
8 move=0,0.7
8 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=-0.05,-0.05 yaw=106
2 charge move=0,0.05 yaw=114
2 charge
4 charge move=0.05,0.1 yaw=122
4 charge move=0.05,0.05 yaw=130
8 charge move=0.05,0.05 yaw=131
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=132
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=133
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
12 charge move=-0.05,-0.05 yaw=134
1 charge move=-0.05,-0.05 yaw=135
2 charge move=-0.2,1
1 move=-0.2,1
4 move=0,-0.5
62 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=127
4 charge move=-0.05,0 yaw=119
4 charge move=0,0.05 yaw=115
4 charge move=-0.1,0
4 charge move=-0.05,0.05 yaw=114
3 charge move=-0.05,0.05 yaw=113
2 charge move=0.35,0.85
1 move=0.35,0.9
12 move=-0.05,-1 yaw=112
4 move=-0.1,-0.9
4 move=-0.05,-0.25
16 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
14 move=0,0.05 yaw=113
54 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=121
4 charge move=0,0.05 yaw=129
4 charge move=0,0.05 yaw=137
4 charge move=0.05,0.05 yaw=145
4 charge move=0.05,0.05 yaw=153
4 charge move=-0.05,-0.05 yaw=160
4 charge move=0.05,0.05 yaw=161
4 charge move=0.05,0.05 yaw=162
3 charge move=0.05,0.05 yaw=163
1 charge move=-0.45,0.4
1 charge move=-0.45,0.45 yaw=164
1 move=-0.45,0.4
4 move=0.15,-0.65 yaw=165
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
17 move=0,0.05 yaw=164
67 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0.05,-0.05 yaw=178
8 charge move=0,0.05
10 charge move=0.1,0 yaw=179
2 charge move=-0.2,1
1 move=-0.2,1 yaw=180
12 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.65
4 move=0.05,-0.15
8 move=0,0.05
4 move=0,-0.05
51 move=0,0.05
9 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
10 charge move=0.05,-0.05
2 charge move=0,0.4
1 move=0,0.4
4 move=-0.1,-0.9
4 move=0,0.15
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
10 charge move=0,-0.05
2 charge move=0,0.5
1 move=0,0.5
4 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
4 move=0,-0.05
72 move=0,0.05
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=188
4 move=0,0.05 yaw=196
4 move=0,0.05 yaw=201
2 move=-1,0.1 yaw=204
1 move=-1,0.05
4 move=-0.2,-1 yaw=207
4 move=-0.25,-0.7
4 move=-0.1,-0.15
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=215
4 charge move=0,0.05 yaw=223
4 charge move=0,-0.05 yaw=231
2 charge move=0.05,0.05 yaw=239
2 charge
4 charge move=0.05,0.1 yaw=247
4 charge move=0.05,0.05 yaw=255
4 charge move=0.05,0.05 yaw=263
4 charge move=-0.05,-0.05 yaw=271
4 charge move=0.05,0 yaw=279
4 charge move=0.05,0 yaw=285
4 charge move=-0.1,0 yaw=286
4 charge move=0.05,0
4 charge move=0.05,0 yaw=287
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=288
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=289
4 charge move=-0.05,0
4 charge move=0.05,0
5 charge move=0.05,0 yaw=290
2 charge move=-0.3,0.95
1 move=-0.3,0.95
4 move=-0.05,-0.6 yaw=291
53 move=0,0.05
11 charge move=0,0.05
4 charge move=-0.05,-0.05
56 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=299
4 charge move=-0.05,0 yaw=302
4 charge move=0,0.05 yaw=303
10 charge move=-0.05,0
2 charge move=-0.4,0.85
1 move=-0.35,0.75 yaw=304
8 move=0.2,-1
4 move=0.25,-0.95 yaw=303
4 move=0.2,-0.95
4 move=0.2,-1
4 move=0.1,-0.6
4 move=0,-0.15
4 move=0,-0.05
20 move=0,0.05
4 move=-0.05,-0.05
10 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=304
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=312
4 charge move=-0.05,0.05 yaw=320
4 charge move=0,0.05 yaw=328
4 charge move=0,0.1 yaw=336
4 charge move=0,0.1 yaw=344
4 charge move=0.05,0.1 yaw=352
3 charge move=0.1,0.1 yaw=359
1 charge move=-0.5,0.85
1 charge move=-0.5,0.9 yaw=0
1 move=-0.45,0.9
4 move=-0.8,-0.15
4 move=-0.35,0
4 move=-0.2,0
4 move=-0.1,0
20 move=0,0.05
4 move=-0.05,0
48 move=0,0.05
4 move=-0.05,0
28 move=0,0.05
4 move=-0.05,0.05
12 move=0,0.05
4 move=-0.05,0.05
4 move=0,0.05
4 move=-0.05,0.05
4 move=0,0.05
4 move=-0.05,0.1 yaw=1
4 move=0,0.1 yaw=9
4 move=0.05,0.15 yaw=17
3 move=0.05,0.15 yaw=25
1 move=-1,0.05
2 move=-1,0.1 yaw=29
4 move=-0.25,-0.95 yaw=31
4 move=-0.3,-0.95
4 move=-0.15,-0.35
4 move=-0.1,-0.1 yaw=32
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=40
4 charge move=0,0.05 yaw=48
4 charge move=0,0.05 yaw=56
4 charge move=-0.05,-0.05 yaw=64
4 charge move=0.05,0.05 yaw=72
4 charge move=0.05,0.05 yaw=80
2 charge move=-0.1,-0.05 yaw=88
2 charge
4 charge move=0.05,0 yaw=96
4 charge move=0.05,0 yaw=104
4 charge move=0.05,0 yaw=112
4 charge move=0.05,0 yaw=120
4 charge move=0.05,0 yaw=127
4 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0 yaw=128
4 charge move=0.05,0
4 charge move=-0.05,0 yaw=129
4 charge move=0.05,0
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=130
4 charge move=-0.05,0
9 charge move=0.05,0 yaw=131
2 charge move=-0.3,0.85
1 move=-0.25,0.8
4 move=0,-0.8 yaw=132
92 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
10 charge move=0,0.05
32 charge move=0,0.05 yaw=131
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=139
4 charge move=0,0.05 yaw=147
4 charge move=0.05,-0.05 yaw=155
4 charge move=0.05,0.05 yaw=163
8 charge move=0.05,0.05 yaw=169
7 charge move=0.1,0 yaw=170
1 charge move=-0.45,0.9
1 charge move=-0.4,0.9 yaw=171
1 move=-0.4,0.9
4 move=0.05,0.1
20 move=0,0.1
32 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
24 move=0,0.2
16 move=0,0.25
12 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.55
4 move=0,0.65
4 move=0.05,0.7
8 move=0.1,0.7 yaw=178
11 move=0.1,0.7 yaw=179
1 move=-0.35,0.95
2 move=-0.3,0.95 yaw=180
4 move=0.05,-0.2
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1 yaw=188
8 charge move=0,0.05 yaw=189
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=190
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=-0.1,0.85
1 move=-0.1,0.85
4 move=0,-0.35 yaw=191
68 move=0,0.05
4 move=-0.7,0.7
4 move=-0.35,0.7
4 move=-0.15,0.7
4 move=-0.1,0.7
4 move=0,0.7
4 move=-0.85,0.5
4 move=-0.85,0.5 yaw=192
4 move=-0.85,0.5 yaw=193
4 move=-0.85,0.55
4 move=-0.7,0.7
4 move=-0.35,0.7
4 move=-0.1,0.7
4 move=-0.05,0.7 yaw=194
16 move=0,0.7
4 move=0.05,0.7
4 move=-0.05,0.7 yaw=186
2 move=0.45,0.75 yaw=184
1 move=0.45,0.9
4 move=-0.25,-0.95 yaw=183
4 move=-0.1,-0.15
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05 yaw=184
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1 yaw=181
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=180
4 move=0,-0.1
8 move=0,0.05
9 move=-0.05,-0.1
3 move=0.05,1
60 move=0,0.7
8 move=0,1
4 move=0,0.7
64 move=0,1
4 move=0,0.7
62 move=0,1
1 move=0,0.95
1 move=0,0.9
4 move=-0.05,0.7
16 move=0,0.7
4 move=-0.1,0.7 yaw=172
4 move=-0.15,0.7 yaw=167
8 move=-0.15,0.7 yaw=166
4 move=-0.2,0.7
4 move=0.8,0.6 yaw=165
4 move=0.75,0.65
4 move=0.6,0.75
4 move=0.2,0.7 yaw=164
4 move=0.1,0.7
6 move=0,0.7
2 move=0,0.4
3 move=0,0.7
1 move=-0.05,0.7 yaw=160 pitch=-4
1 move=-0.1,0.7 yaw=157 pitch=-5
3 move=-0.1,0.7 pitch=-6
3 move=-0.1,0.7 pitch=-7
2 move=-0.1,0.7 pitch=-8
1 move=-0.1,0.7 yaw=156
4 move=-0.1,0.7 pitch=-9
4 move=-0.1,0.7 pitch=-10
5 move=-0.1,0.7 pitch=-11
3 move=-0.1,0.7 pitch=-12
2 move=-0.1,0.7 yaw=155
2 move=-0.15,0.7
2 move=-0.15,0.7 pitch=-13
8 move=-0.1,0.7
4 move=-0.15,0.7 yaw=154
4 move=-0.15,0.7 pitch=-12
2 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-11
2 move=-0.15,0.7 yaw=153
3 move=-0.15,0.7 pitch=-10
3 move=-0.15,0.7 pitch=-9
2 move=-0.15,0.7 pitch=-8
2 move=-0.1,0.4 yaw=152 pitch=-7
1 move=-0.1,0.7 pitch=-6
1 move=-0.1,0.7 pitch=-7
2 move=-0.1,0.7 pitch=-8
1 move=-0.15,0.7 pitch=-9
1 move=-0.15,0.7 pitch=-10
1 move=-0.15,0.7 yaw=151
2 move=-0.15,0.7 pitch=-11
1 move=-0.15,0.7 pitch=-12
1 move=-0.15,0.7 pitch=-13
1 grab move=-0.15,0.7
4 move=-0.1,0.7 yaw=159 pitch=-5
1 move=-0.8,-0.6 yaw=163 pitch=-1
1 move=-0.85,-0.55 yaw=167 pitch=3
1 move=-0.85,-0.5 yaw=171 pitch=2
1 move=-0.9,-0.45 yaw=175
1 move=-0.9,-0.4 yaw=179
1 move=-0.95,-0.35 yaw=183 pitch=1
1 move=-0.95,-0.25 yaw=187
1 move=-1,-0.2 yaw=191
1 move=-1,-0.15 yaw=195 pitch=0
1 move=-1,-0.1 yaw=199
1 move=-1,0 yaw=203
1 move=-1,0.05 yaw=207
1 move=-1,0.1 yaw=211 pitch=-1
1 move=-1,0.15 yaw=215
1 move=-0.95,0.25 yaw=219
1 move=-0.95,0.3 yaw=223
1 move=-0.95,0.35 yaw=227
1 move=-0.9,0.4 yaw=231 pitch=-2
1 move=-0.9,0.45 yaw=235
1 move=-0.85,0.55 yaw=239
1 move=-0.8,0.55 yaw=243
1 move=-0.8,0.65 yaw=247
1 move=-0.75,0.7 yaw=251
1 move=-0.7,0.75 yaw=255
1 move=-0.65,0.75 yaw=259 pitch=-3
1 move=-0.6,0.8 yaw=263
1 move=-0.55,0.85 yaw=267
1 move=-0.5,0.9 yaw=271
1 move=-0.45,0.9 yaw=275
7 move=-0.4,0.9 yaw=279
4 move=-0.45,0.9
4 move=-0.5,0.85
1 move=-0.55,0.85
3 move=-0.55,0.85 yaw=278 pitch=-2
2 move=-0.6,0.8
1 move=-0.5,0.6 pitch=-1
1 move=-0.45,0.6
1 move=-0.15,0.7 yaw=274 pitch=-2
1 move=-0.2,0.65 yaw=272
1 throw move=-0.2,0.65 pitch=-3
1 move=-0.2,0.65
4 move=-0.25,0.65 yaw=264 pitch=0
4 move=-0.35,0.6 yaw=256
4 move=-0.4,0.55 yaw=248
4 move=-0.5,0.5 yaw=240
4 move=-0.55,0.4 yaw=232
4 move=0.95,0.25 yaw=224
4 move=0.9,0.4 yaw=216
4 move=0.85,0.5 yaw=214
8 move=0.85,0.55 yaw=213
4 move=0.8,0.6 yaw=212
12 move=0.8,0.6 yaw=211
4 move=0.5,0.4
2 move=0.25,0.2
2 move=0.05,0.05
4 move=-0.05,-0.1 yaw=210
8 move=0,0.05
8 move=0,0.05 yaw=211
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=219
4 charge move=0,0.05 yaw=227
4 charge move=0,0.05 yaw=235
4 charge move=0.05,0.05 yaw=243
4 charge move=-0.05,-0.1 yaw=247
8 charge move=0.05,0.05 yaw=248
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=249
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.1,-0.05 yaw=250
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=251
2 charge move=-0.3,0.85
1 move=-0.3,0.85
4 move=0.15,-1 yaw=252
4 move=0.1,-0.2
8 move=0,0.05
4 move=0.05,-0.05
46 move=0,0.05
10 charge move=0,0.05
52 charge move=0,0.05 yaw=251
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=259
8 charge move=0,0.05 yaw=266
4 charge move=0.05,-0.05
4 charge move=0,0.05
6 charge move=0.05,0 yaw=267
2 charge move=-0.2,1
1 move=-0.2,0.8
4 move=0.05,-1
4 move=0,-0.3
4 move=0.05,-0.1
92 move=0,0.05
4 move=0.05,-0.05
15 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0 yaw=269
8 charge move=0,0.05 yaw=270
2 charge move=-0.05,1
1 move=-0.05,1
14 move=0,-1
2 charge move=0,-1
4 charge move=0,-0.85
4 charge move=0,-0.25
12 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,-0.05
7 charge move=0,0.05
2 charge move=0,0.15
1 move=0,0.15
4 move=0,-1
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
41 move=0,0.05
47 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05
18 charge move=0,0.05
2 charge move=-0.3,0.3
1 move=-0.3,0.3
8 move=0.45,-0.9
12 move=0.45,-0.9 yaw=269
4 move=0.2,-0.5
4 move=0,-0.15
56 move=-0.05,0.05
4 move=0.05,0
12 move=-0.05,0.05
1 move=0.05,0.05
3 charge move=0.05,0.05
16 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=268
12 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0.05 yaw=270
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
7 charge move=0.05,0.05
2 charge move=-0.05,1
1 move=0,1
8 move=-0.1,-1
4 move=-0.1,-0.9
4 move=-0.05,-0.2
4 move=-0.05,-0.1
25 move=0,0.05
43 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0 yaw=271
4 charge move=0,0.05
4 charge move=0,0.05 yaw=265
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0 yaw=264
10 charge move=0,0.05
2 charge move=0.05,1
1 move=0.05,0.9
12 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.15
37 move=0,0.05
47 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=272
8 charge move=0,0.05 yaw=274
4 charge move=0,-0.05
14 charge move=0,0.05 yaw=275
2 charge move=-0.1,0.95
1 move=-0.1,0.9
16 move=0,-1
4 move=-0.05,-1 yaw=276
4 move=-0.05,-0.65
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.05
76 move=0,0.05
4 move=-0.05,-0.05
24 charge move=0,0.05
12 charge move=0,0.05 yaw=271
4 charge move=-0.05,-0.05
4 charge move=0,0.05
11 charge move=-0.05,0 yaw=270
2 charge move=0.1,1
1 move=0.05,1
4 move=0.1,-1
80 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
8 move=0,0.1
4 move=0.05,0.1
14 move=0,0.15
3 move=0,1
4 move=0,-0.85
4 move=0,0.3
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
3 move=0,-0.05
4 move=-0.05,0.5

entity mover:1 posting_door
entity mover:2 points_door
entity mover:3 stop
entity mover:4 ram1
entity mover:5 mover1
entity mover:6 ram2
entity mover:7 mover2
entity mover:8 gate1
entity mover:9 gate2
entity mover:10 gate3
entity trigger:0 lock
entity trigger:1 plate1
entity trigger:2 sorted
entity trigger:3 plate2
entity trigger:4 plate3
entity prop:0 first_key
entity prop:1 second_key
entity prop:2 third_key
event 1 mover_started mover:0
event 1 bounce default
event 1 trigger_on trigger:1
event 69 bounce default
event 108 mover_arrived mover:0
event 137 bounce power meter=1
event 169 mover_started mover:0
event 276 mover_arrived mover:0
event 306 bounce power meter=1 combo=1
event 337 mover_started mover:0
event 444 mover_arrived mover:0
event 476 bounce power meter=1 combo=2
event 505 mover_started mover:0
event 612 mover_arrived mover:0
event 647 bounce power meter=0.59 combo=3
event 673 mover_started mover:0
event 674 checkpoint 0
event 776 bounce power meter=1 combo=3
event 780 mover_arrived mover:0
event 841 mover_started mover:0
event 946 bounce power meter=1 combo=3
event 948 mover_arrived mover:0
event 1009 mover_started mover:0
event 1116 mover_arrived mover:0
event 1116 bounce power meter=1 combo=3
event 1177 mover_started mover:0
event 1284 mover_arrived mover:0
event 1286 bounce power meter=1 combo=3
event 1345 mover_started mover:0
event 1373 checkpoint 1
event 1452 mover_arrived mover:0
event 1456 bounce default
event 1469 grab prop:0
event 1513 mover_started mover:0
event 1524 bounce default
event 1592 bounce default
event 1595 throw prop:0
event 1620 mover_arrived mover:0
event 1660 bounce default
event 1681 mover_started mover:0
event 1728 bounce default
event 1788 mover_arrived mover:0
event 1796 bounce power meter=1
event 1849 mover_started mover:0
event 1956 mover_arrived mover:0
event 1966 bounce power meter=1 combo=1
event 2017 mover_started mover:0
event 2122 bounce power meter=1 combo=2
event 2124 mover_arrived mover:0
event 2185 mover_started mover:0
event 2278 bounce power meter=1 combo=3
event 2292 mover_arrived mover:0
event 2353 mover_started mover:0
event 2448 bounce power meter=1 combo=3
event 2460 mover_arrived mover:0
event 2521 mover_started mover:0
event 2628 mover_arrived mover:0
event 2634 bounce power meter=1 combo=3
event 2689 mover_started mover:0
event 2796 mover_arrived mover:0
event 2804 bounce power meter=1 combo=3
event 2857 mover_started mover:0
event 2964 mover_arrived mover:0
event 2974 bounce power meter=1 combo=3
event 3025 mover_started mover:0
event 3132 mover_arrived mover:0
event 3144 bounce power meter=1 combo=3
event 3193 mover_started mover:0
event 3290 trigger_on trigger:0
event 3291 mover_started mover:1
event 3300 mover_arrived mover:0
event 3314 bounce power meter=1 combo=3
event 3361 mover_started mover:0
event 3362 mover_arrived mover:1
event 3468 mover_arrived mover:0
event 3492 bounce default
event 3529 mover_started mover:0
event 3560 bounce default
event 3628 bounce default
event 3636 mover_arrived mover:0
event 3696 bounce default
event 3697 mover_started mover:0
event 3741 checkpoint 2
event 3764 bounce default
event 3804 mover_arrived mover:0
event 3832 bounce default
event 3865 mover_started mover:0
event 3900 bounce power meter=1
event 3972 mover_arrived mover:0
event 4033 mover_started mover:0
event 4044 rewired trigger:1
event 4044 mover_started mover:3
event 4067 mover_arrived mover:3
event 4070 bounce power meter=1 combo=1
event 4140 mover_arrived mover:0
event 4201 mover_started mover:0
event 4227 trigger_off trigger:1
event 4228 mover_started mover:3
event 4240 bounce power meter=1 combo=2
event 4251 mover_arrived mover:3
event 4290 trigger_on trigger:3
event 4291 mover_started mover:5
event 4308 mover_arrived mover:0
event 4338 mover_arrived mover:5
event 4369 mover_started mover:0
event 4385 bounce power meter=1 combo=3
event 4476 mover_arrived mover:0
event 4530 bounce power meter=0.59 combo=3
event 4537 mover_started mover:0
event 4540 prop_returned prop:1
event 4541 trigger_on trigger:1
event 4542 mover_started mover:3
event 4565 mover_arrived mover:3
event 4577 trigger_off trigger:3
event 4578 mover_started mover:5
event 4625 mover_arrived mover:5
event 4644 mover_arrived mover:0
event 4659 bounce power meter=1 combo=3
event 4705 mover_started mover:0
event 4725 trigger_off trigger:1
event 4726 mover_started mover:3
event 4749 mover_arrived mover:3
event 4788 trigger_on trigger:3
event 4789 mover_started mover:5
event 4804 rewired trigger:4
event 4810 bounce default
event 4812 mover_arrived mover:0
event 4836 mover_arrived mover:5
event 4873 mover_started mover:0
event 4878 bounce default
event 4946 bounce power meter=1
event 4980 mover_arrived mover:0
event 5039 prop_returned prop:1
event 5040 trigger_on trigger:1
event 5041 mover_started mover:0
event 5041 mover_started mover:3
event 5064 mover_arrived mover:3
event 5075 trigger_off trigger:3
event 5076 mover_started mover:5
event 5107 bounce power meter=1 combo=1
event 5123 mover_arrived mover:5
event 5148 mover_arrived mover:0
event 5209 mover_started mover:0
event 5223 trigger_off trigger:1
event 5224 mover_started mover:3
event 5247 mover_arrived mover:3
event 5277 bounce power meter=1 combo=2
event 5287 trigger_on trigger:3
event 5288 mover_started mover:5
event 5316 mover_arrived mover:0
event 5335 mover_arrived mover:5
event 5377 mover_started mover:0
event 5437 rewired trigger:3
event 5437 mover_started mover:4
event 5437 mover_started mover:5
event 5447 bounce default
event 5484 mover_arrived mover:0
event 5484 mover_arrived mover:5
event 5496 mover_arrived mover:4
event 5515 bounce default
event 5537 prop_returned prop:1
event 5538 trigger_on trigger:1
event 5539 mover_started mover:3
event 5545 mover_started mover:0
event 5562 mover_arrived mover:3
event 5573 trigger_off trigger:3
event 5574 mover_started mover:4
event 5583 bounce power meter=1
event 5633 mover_arrived mover:4
event 5652 mover_arrived mover:0
event 5713 mover_started mover:0
event 5721 trigger_off trigger:1
event 5722 mover_started mover:3
event 5745 mover_arrived mover:3
event 5785 trigger_on trigger:3
event 5786 mover_started mover:4
event 5805 bounce power meter=1 combo=1
event 5820 mover_arrived mover:0
event 5845 mover_arrived mover:4
event 5881 mover_started mover:0
event 5975 bounce default
event 5988 mover_arrived mover:0
event 6043 bounce default
event 6049 mover_started mover:0
event 6082 trigger_off trigger:3
event 6083 mover_started mover:4
event 6111 bounce default
event 6142 mover_arrived mover:4
event 6156 mover_arrived mover:0
event 6179 bounce power meter=1
event 6208 trigger_on trigger:4
event 6209 mover_started mover:6
event 6217 mover_started mover:0
event 6268 mover_arrived mover:6
event 6324 mover_arrived mover:0
event 6330 bounce default
event 6385 mover_started mover:0
event 6398 bounce default
event 6466 bounce default
event 6492 mover_arrived mover:0
event 6505 trigger_off trigger:4
event 6506 mover_started mover:6
event 6534 bounce default
event 6553 mover_started mover:0
event 6565 mover_arrived mover:6
event 6602 bounce default
event 6656 trigger_on trigger:2
event 6657 mover_started mover:2
event 6660 mover_arrived mover:0
event 6670 bounce default
event 6721 mover_started mover:0
event 6728 mover_arrived mover:2
event 6738 bounce default
event 6786 checkpoint 3
event 6806 bounce default
event 6828 mover_arrived mover:0
event 6874 bounce default
event 6886 grab prop:2
event 6889 mover_started mover:0
event 6942 bounce default
event 6945 throw prop:2
event 6996 mover_arrived mover:0
event 7010 bounce default
event 7057 mover_started mover:0
event 7078 bounce default
event 7146 bounce default
event 7164 mover_arrived mover:0
event 7214 bounce power meter=1
event 7225 mover_started mover:0
event 7281 trigger_on trigger:5
event 7282 mover_started mover:8
event 7323 mover_arrived mover:8
event 7332 mover_arrived mover:0
event 7383 bounce power meter=1 combo=1
event 7393 mover_started mover:0
event 7500 mover_arrived mover:0
event 7554 bounce power meter=0.49 combo=2
event 7561 mover_started mover:0
event 7668 mover_arrived mover:0
event 7672 bounce power meter=1 combo=3
event 7729 mover_started mover:0
event 7761 trigger_on trigger:6
event 7762 mover_started mover:9
event 7803 mover_arrived mover:9
event 7833 bounce power meter=1 combo=3
event 7836 mover_arrived mover:0
event 7897 mover_started mover:0
event 7918 trigger_off trigger:5
event 7919 mover_started mover:8
event 7960 mover_arrived mover:8
event 8004 mover_arrived mover:0
event 8011 bounce power meter=0.79 combo=3
event 8065 mover_started mover:0
event 8160 bounce power meter=1 combo=3
event 8172 mover_arrived mover:0
event 8233 mover_started mover:0
event 8241 trigger_on trigger:7
event 8242 mover_started mover:10
event 8283 mover_arrived mover:10
event 8321 bounce power meter=1 combo=3
event 8340 mover_arrived mover:0
event 8398 trigger_off trigger:6
event 8399 mover_started mover:9
event 8401 mover_started mover:0
event 8440 mover_arrived mover:9
event 8499 bounce power meter=0.59 combo=3
event 8508 mover_arrived mover:0
event 8569 mover_started mover:0
event 8620 prop_returned prop:2
event 8628 bounce default
event 8676 mover_arrived mover:0
event 8696 bounce default
event 8737 mover_started mover:0
event 8759 bounce default
event 8763 finish
pose rider position 0:-7,0,0 1:-7,0,0 10:-7,0,0.37 21:-7,0,0.67 32:-7,0,0.8 43:-7,0,0.76 54:-7,0,0.55 64:-7,0,0.22 69:-7,0,0
pose rider position 78:-7,0,0.37 89:-7,0,0.67 100:-7,0,0.8 111:-7,0,0.76 122:-7,0,0.55 132:-7,0,0.22 137:-6.99,0,0 147:-6.28,0,1.11
pose rider position 157:-5.57,0,2.08 167:-4.86,0,2.91 176:-4.22,0,3.54 186:-3.51,0,4.11 196:-2.81,0,4.54 207:-2.03,0,4.85
pose rider position 217:-1.32,0,4.99 228:-0.54,0,4.98 239:0.24,0,4.8 249:0.95,0,4.49 259:1.65,0,4.04 269:2.36,0,3.46 279:3.06,0,2.73
pose rider position 289:3.76,0,1.87 299:4.46,0,0.87 305:4.88,0,0.2 306:4.95,0,0.13 317:5.85,0,1.34 327:6.64,0,2.3 338:7.52,0,3.19
pose rider position 349:8.39,0,3.91 360:9.27,0,4.47 370:10.06,0,4.83 381:10.93,0,5.06 392:11.81,0,5.13 402:12.6,0,5.04 413:13.47,0,4.79
pose rider position 423:14.26,0,4.41 433:15.05,0,3.89 443:15.85,0,3.24 454:16.71,0,2.36 465:17.58,0,1.31 475:18.37,0,0.21
pose rider position 476:18.45,0,0.13 487:19.79,0,1.34 497:20.97,0,2.3 508:22.26,0,3.19 519:23.55,0,3.91 530:24.84,0,4.47
pose rider position 540:26.01,0,4.83 551:27.3,0,5.06 562:28.59,0,5.13 572:29.77,0,5.04 583:31.05,0,4.79 593:32.22,0,4.41
pose rider position 603:33.39,0,3.89 613:34.56,0,3.24 624:35.85,0,2.36 635:37.13,0,1.31 645:38.29,0,0.21 647:38.52,0,0 656:38.9,0,0.75
pose rider position 667:39.36,0,1.51 678:39.83,0,2.1 689:40.29,0,2.52 699:40.71,0,2.76 709:41.13,0,2.86 720:41.59,0,2.81
pose rider position 731:42.05,0,2.59 741:42.47,0,2.24 751:42.89,0,1.76 762:43.35,0,1.07 773:43.81,0,0.21 775:43.89,0,0.03
pose rider position 776:43.93,0,0 786:44.53,-0.13,1.11 796:45.12,-0.25,2.08 806:45.71,-0.37,2.91 815:46.24,-0.48,3.54 825:46.84,-0.6,4.11
pose rider position 835:47.43,-0.72,4.54 846:48.08,-0.85,4.85 856:48.67,-0.97,4.99 867:49.32,-1.1,4.98 878:49.97,-1.23,4.8
pose rider position 888:50.56,-1.34,4.49 898:51.15,-1.46,4.04 908:51.75,-1.58,3.46 918:52.34,-1.69,2.73 928:52.93,-1.8,1.87
pose rider position 938:53.52,-1.91,0.87 945:53.94,-1.99,0.08 946:54,-2,0 956:54.85,-1.84,1.11 966:55.54,-1.66,2.08 976:56.14,-1.48,2.91
pose rider position 985:56.68,-1.32,3.54 995:57.28,-1.14,4.11 1005:57.88,-0.97,4.54 1016:58.54,-0.78,4.85 1026:59.13,-0.6,4.99
pose rider position 1037:59.79,-0.41,4.98 1048:60.45,-0.22,4.8 1058:61.04,-0.04,4.49 1068:61.64,0.13,4.04 1078:62.24,0.31,3.46
pose rider position 1088:62.84,0.49,2.73 1098:63.43,0.67,1.87 1108:64.03,0.86,0.87 1115:64.45,0.99,0.08 1116:64.51,1.01,0
pose rider position 1125:65.25,1,1.01 1136:65.98,0.94,2.08 1146:66.58,0.87,2.91 1155:67.13,0.81,3.54 1165:67.73,0.75,4.11
pose rider position 1175:68.34,0.69,4.54 1186:69,0.62,4.85 1196:69.6,0.57,4.99 1207:70.26,0.5,4.98 1218:70.92,0.43,4.8 1228:71.52,0.37,4.49
pose rider position 1238:72.12,0.31,4.04 1248:72.72,0.25,3.46 1258:73.32,0.19,2.73 1268:73.92,0.12,1.87 1278:74.53,0.05,0.87
pose rider position 1285:74.95,0,0.08 1286:75.01,-0.01,0 1296:75.96,0,1.11 1306:76.9,0,2.08 1316:77.84,0.01,2.91 1325:78.69,0.01,3.54
pose rider position 1335:79.63,0.01,4.11 1345:80.57,0.02,4.54 1356:81.61,0.02,4.85 1366:82.55,0.02,4.99 1377:83.58,0.02,4.98
pose rider position 1388:84.62,0.02,4.8 1398:85.56,0.03,4.49 1408:86.5,0.02,4.04 1418:87.45,0.02,3.46 1428:88.39,0.02,2.73
pose rider position 1438:89.33,0.02,1.87 1448:90.27,0.01,0.87 1455:90.93,0,0.08 1456:91.02,0,0 1465:91.24,-0.18,0.37 1475:91.36,-0.36,0.65
pose rider position 1485:91.38,-0.53,0.79 1496:91.27,-0.73,0.78 1507:91.03,-0.91,0.6 1518:90.68,-1.09,0.26 1524:90.44,-1.17,0
pose rider position 1533:90.07,-1.23,0.37 1544:89.62,-1.31,0.67 1555:89.19,-1.32,0.8 1566:88.81,-1.21,0.76 1577:88.48,-0.98,0.55
pose rider position 1587:88.23,-0.68,0.22 1592:88.12,-0.5,0 1601:88.1,-0.12,0.37 1612:88.07,0.33,0.67 1622:88.09,0.68,0.79
pose rider position 1632:88.17,0.93,0.78 1643:88.36,1.12,0.6 1654:88.6,1.26,0.26 1660:88.74,1.34,0 1669:88.96,1.45,0.37
pose rider position 1680:89.22,1.58,0.67 1691:89.49,1.72,0.8 1702:89.76,1.86,0.76 1713:90.02,1.99,0.55 1723:90.27,2.12,0.22
pose rider position 1728:90.38,2.18,0 1737:90.59,2.28,0.37 1748:90.86,2.42,0.67 1759:91.12,2.55,0.8 1770:91.39,2.69,0.76
pose rider position 1781:91.65,2.82,0.55 1791:91.89,2.94,0.22 1796:92.02,3.01,0 1806:92.4,3.55,1.11 1816:92.75,4.05,2.08
pose rider position 1826:93.1,4.55,2.91 1835:93.42,5,3.54 1845:93.78,5.5,4.11 1855:94.13,5.99,4.54 1866:94.52,6.54,4.85
pose rider position 1876:94.87,7.04,4.99 1887:95.26,7.59,4.98 1898:95.64,8.14,4.8 1908:95.99,8.63,4.49 1918:96.35,9.13,4.04
pose rider position 1928:96.69,9.63,3.46 1938:97.04,10.13,2.73 1948:97.39,10.62,1.87 1958:97.74,11.12,0.87 1965:97.97,11.47,0.08
pose rider position 1966:98.01,11.52,0 1976:98.13,12.24,1.11 1986:98.26,12.91,2.08 1996:98.39,13.58,2.91 2005:98.5,14.18,3.54
pose rider position 2015:98.62,14.85,4.11 2025:98.75,15.52,4.54 2036:98.89,16.26,4.85 2046:99.02,16.93,4.99 2057:99.15,17.67,4.98
pose rider position 2068:99.29,18.41,4.8 2078:99.42,19.08,4.49 2088:99.55,19.74,4.04 2098:99.68,20.41,3.46 2108:99.81,21.08,2.73
pose rider position 2118:99.94,21.74,1.87 2122:99.99,22.01,1.5 2132:99.76,22.77,2.61 2142:99.57,23.41,3.58 2152:99.38,24.04,4.41
pose rider position 2161:99.2,24.61,5.04 2171:99.01,25.24,5.61 2181:98.82,25.88,6.04 2192:98.61,26.57,6.35 2202:98.42,27.2,6.49
pose rider position 2213:98.21,27.9,6.48 2224:98,28.59,6.3 2234:97.81,29.23,5.99 2244:97.62,29.86,5.54 2254:97.43,30.49,4.96
pose rider position 2264:97.25,31.12,4.23 2274:97.06,31.76,3.37 2278:96.99,32.01,3 2288:97.12,32.67,4.11 2298:97.24,33.32,5.08
pose rider position 2308:97.36,33.97,5.91 2317:97.46,34.55,6.54 2327:97.58,35.2,7.11 2337:97.7,35.85,7.54 2348:97.83,36.57,7.85
pose rider position 2358:97.95,37.21,7.99 2369:98.08,37.93,7.98 2380:98.21,38.64,7.8 2390:98.33,39.28,7.49 2400:98.45,39.93,7.04
pose rider position 2410:98.57,40.57,6.46 2420:98.69,41.22,5.73 2430:98.8,41.86,4.87 2440:98.92,42.5,3.87 2447:98.99,42.95,3.08
pose rider position 2448:99,43.02,3 2458:99.01,44.16,4.11 2468:99.01,45.27,5.08 2478:99.01,46.37,5.91 2487:99.01,47.37,6.54
pose rider position 2497:99.01,48.47,7.11 2507:99.01,49.58,7.54 2518:99.01,50.8,7.85 2528:99.01,51.9,7.99 2539:99.01,53.12,7.98
pose rider position 2550:99.01,54.33,7.8 2560:99.01,55.44,7.49 2570:99.01,56.54,7.04 2580:99.01,57.64,6.46 2590:99.01,58.75,5.73
pose rider position 2600:99.01,59.85,4.87 2610:99.01,60.95,3.87 2621:99,62.16,2.61 2632:99,63.37,1.18 2633:99,63.48,1.04
pose rider position 2634:99,63.59,1 2644:99,64.56,2.11 2654:99,65.47,3.08 2664:99,66.37,3.91 2673:99,67.19,4.54 2683:99,68.09,5.11
pose rider position 2693:99,68.99,5.54 2704:99,69.99,5.85 2714:99,70.89,5.99 2725:99,71.89,5.98 2736:98.99,72.88,5.8 2746:98.99,73.79,5.49
pose rider position 2756:98.99,74.69,5.04 2766:98.99,75.59,4.46 2776:98.99,76.5,3.73 2786:98.99,77.4,2.87 2796:98.99,78.3,1.87
pose rider position 2803:99,78.93,1.08 2804:99,79.02,1 2813:99,79.72,2.01 2823:99,80.35,2.99 2833:99.01,80.92,3.84 2843:99.01,81.5,4.54
pose rider position 2853:99.01,82.08,5.11 2863:99.01,82.66,5.54 2874:99.01,83.29,5.85 2884:99.01,83.86,5.99 2895:99.01,84.49,5.98
pose rider position 2906:99.01,85.13,5.8 2916:99.01,85.7,5.49 2926:99.01,86.27,5.04 2936:99.01,86.85,4.46 2946:99.01,87.42,3.73
pose rider position 2956:99,87.99,2.87 2966:99,88.56,1.87 2973:99,88.96,1.08 2974:99,89.02,1 2984:98.93,89.65,2.11 2994:98.87,90.24,3.08
pose rider position 3004:98.81,90.82,3.91 3013:98.76,91.35,4.54 3023:98.69,91.94,5.11 3033:98.63,92.53,5.54 3044:98.57,93.17,5.85
pose rider position 3054:98.51,93.76,5.99 3065:98.44,94.4,5.98 3076:98.38,95.04,5.8 3086:98.32,95.63,5.49 3096:98.26,96.21,5.04
pose rider position 3106:98.2,96.79,4.46 3116:98.14,97.38,3.73 3126:98.09,97.96,2.87 3136:98.04,98.54,1.87 3143:98,98.95,1.08
pose rider position 3144:98,99.01,1 3153:98.15,99.79,2.01 3163:98.29,100.49,2.99 3173:98.4,101.07,3.84 3183:98.52,101.64,4.54
pose rider position 3193:98.63,102.21,5.11 3203:98.74,102.77,5.54 3214:98.87,103.4,5.85 3224:98.98,103.96,5.99 3235:99.1,104.58,5.98
pose rider position 3246:99.23,105.2,5.8 3256:99.34,105.77,5.49 3266:99.45,106.33,5.04 3276:99.56,106.89,4.46 3286:99.68,107.45,3.73
pose rider position 3296:99.79,108.01,2.87 3306:99.9,108.57,1.87 3313:99.99,108.96,1.08 3314:100,109.01,1 3324:99.88,109.58,2.11
pose rider position 3334:99.76,110.14,3.08 3344:99.65,110.71,3.91 3353:99.54,111.21,4.54 3363:99.43,111.78,5.11 3373:99.31,112.34,5.54
pose rider position 3384:99.19,112.96,5.85 3394:99.07,113.52,5.99 3405:98.95,114.13,5.98 3416:98.83,114.75,5.8 3426:98.71,115.31,5.49
pose rider position 3436:98.6,115.87,5.04 3446:98.49,116.43,4.46 3456:98.38,116.99,3.73 3466:98.27,117.55,2.87 3476:98.16,118.11,1.87
pose rider position 3487:98.05,118.73,0.61 3492:97.99,119.01,0 3501:97.85,119.25,0.37 3512:97.69,119.54,0.67 3523:97.52,119.82,0.8
pose rider position 3534:97.36,120.1,0.76 3545:97.2,120.39,0.55 3555:97.05,120.64,0.22 3560:96.98,120.77,0 3569:96.85,121,0.37
pose rider position 3580:96.69,121.28,0.67 3591:96.54,121.57,0.8 3602:96.38,121.85,0.76 3613:96.22,122.13,0.55 3623:96.07,122.38,0.22
pose rider position 3628:96,122.52,0 3637:96,122.89,0.37 3648:96,123.35,0.67 3659:96,123.81,0.8 3670:96,124.27,0.76 3681:95.99,124.72,0.55
pose rider position 3691:95.99,125.14,0.22 3696:95.99,125.35,0 3705:95.99,125.72,0.37 3716:95.99,126.18,0.67 3727:96,126.64,0.8
pose rider position 3737:96,127.03,0.77 3748:96,127.33,0.58 3759:96,127.6,0.22 3764:96,127.72,0 3773:96,127.93,0.37 3784:96,128.2,0.67
pose rider position 3795:96,128.47,0.8 3806:96.01,128.74,0.76 3817:96.01,129.01,0.55 3827:96.01,129.25,0.22 3832:96.01,129.37,0
pose rider position 3841:96.01,129.59,0.37 3852:96.01,129.86,0.67 3863:96,130.12,0.8 3874:96,130.39,0.76 3885:96,130.65,0.55
pose rider position 3895:96,130.89,0.22 3900:95.99,131.01,0 3910:95.49,131.51,1.11 3920:94.99,132.01,2.08 3930:94.49,132.52,2.91
pose rider position 3939:94.04,132.97,3.54 3949:93.54,133.47,4.11 3959:93.04,133.97,4.54 3970:92.49,134.52,4.85 3980:91.99,135.03,4.99
pose rider position 3991:91.44,135.58,4.98 4002:90.89,136.13,4.8 4012:90.39,136.63,4.49 4022:89.9,137.13,4.04 4032:89.4,137.63,3.46
pose rider position 4042:88.9,138.13,2.73 4052:88.4,138.62,1.87 4062:87.9,139.12,0.87 4069:87.54,139.46,0.08 4070:87.49,139.52,0
pose rider position 4080:87.23,140.18,1.11 4090:87.02,140.71,2.08 4100:86.82,141.2,2.91 4109:86.63,141.64,3.54 4119:86.43,142.13,4.11
pose rider position 4129:86.23,142.62,4.54 4140:86.01,143.16,4.85 4150:85.81,143.64,4.99 4161:85.58,144.18,4.98 4172:85.36,144.72,4.8
pose rider position 4182:85.16,145.21,4.49 4192:84.96,145.7,4.04 4202:84.76,146.18,3.46 4212:84.56,146.67,2.73 4222:84.35,147.15,1.87
pose rider position 4232:84.16,147.63,0.87 4239:84.01,147.97,0.08 4240:83.99,148.01,0 4250:83.36,148.18,1.11 4260:82.74,148.35,2.08
pose rider position 4270:82.12,148.52,2.91 4279:81.56,148.68,3.54 4289:80.94,148.85,4.11 4299:80.32,149.02,4.54 4310:79.64,149.21,4.85
pose rider position 4320:79.02,149.38,4.99 4331:78.33,149.56,4.98 4342:77.65,149.75,4.8 4352:77.03,149.92,4.49 4362:76.41,150.09,4.04
pose rider position 4372:75.79,150.27,3.46 4382:75.18,150.45,2.73 4385:74.99,150.5,2.5 4394:74.2,150.49,3.51 4405:73.42,150.48,4.58
pose rider position 4415:72.78,150.48,5.41 4424:72.21,150.48,6.04 4434:71.57,150.48,6.61 4444:70.94,150.48,7.04 4455:70.24,150.48,7.35
pose rider position 4465:69.6,150.48,7.49 4476:68.9,150.48,7.48 4487:68.2,150.48,7.3 4497:67.57,150.49,6.99 4507:66.94,150.49,6.54
pose rider position 4517:66.31,150.49,5.96 4527:65.68,150.5,5.23 4530:65.49,150.5,5 4539:64.69,150.5,5.75 4550:63.7,150.5,6.51
pose rider position 4561:62.71,150.5,7.1 4572:61.72,150.5,7.52 4582:60.83,150.5,7.76 4592:59.93,150.5,7.86 4603:58.94,150.5,7.81
pose rider position 4614:57.96,150.51,7.59 4624:57.06,150.51,7.24 4634:56.17,150.5,6.76 4645:55.19,150.5,6.07 4656:54.21,150.5,5.21
pose rider position 4658:54.03,150.5,5.03 4659:53.94,150.5,5 4669:52.64,150.5,6.11 4679:51.38,150.5,7.08 4689:50.12,150.5,7.91
pose rider position 4698:48.99,150.5,8.54 4708:47.74,150.49,9.11 4718:46.48,150.49,9.54 4729:45.1,150.49,9.85 4739:43.84,150.49,9.99
pose rider position 4750:42.46,150.49,9.98 4761:41.08,150.49,9.8 4771:39.83,150.49,9.49 4781:38.57,150.49,9.04 4791:37.32,150.49,8.46
pose rider position 4801:36.07,150.5,7.73 4809:35.07,150.49,7.05 4810:34.95,150.49,7 4819:34.7,150.38,7.37 4830:34.46,150.27,7.67
pose rider position 4841:34.23,150.15,7.8 4852:33.99,150.03,7.76 4863:33.75,149.91,7.55 4873:33.54,149.79,7.22 4878:33.43,149.74,7
pose rider position 4887:33.24,149.64,7.37 4898:33.01,149.52,7.67 4909:32.77,149.4,7.8 4920:32.54,149.28,7.76 4931:32.31,149.16,7.55
pose rider position 4941:32.1,149.05,7.22 4946:32,148.99,7 4956:32.25,148.33,8.11 4966:32.49,147.67,9.08 4976:32.74,147.02,9.91
pose rider position 4985:32.96,146.43,10.54 4995:33.21,145.77,11.11 5005:33.46,145.12,11.54 5016:33.73,144.4,11.85 5026:33.98,143.75,11.99
pose rider position 5037:34.25,143.03,11.98 5048:34.52,142.32,11.8 5058:34.77,141.67,11.49 5068:35.02,141.01,11.04 5078:35.27,140.36,10.46
pose rider position 5088:35.52,139.71,9.73 5098:35.77,139.07,8.87 5107:36.01,138.49,8 5117:36.55,137.77,9.11 5127:36.98,137.17,10.08
pose rider position 5137:37.33,136.65,10.91 5146:37.63,136.18,11.54 5156:37.96,135.67,12.11 5166:38.3,135.15,12.54 5177:38.66,134.59,12.85
pose rider position 5187:38.99,134.08,12.99 5198:39.36,133.51,12.98 5209:39.73,132.95,12.8 5219:40.06,132.44,12.49 5229:40.39,131.93,12.04
pose rider position 5239:40.72,131.42,11.46 5249:41.06,130.91,10.73 5259:41.39,130.4,9.87 5269:41.73,129.9,8.87 5276:41.97,129.55,8.08
pose rider position 5277:42,129.5,8 5287:43.15,129.47,9.11 5297:44.3,129.47,10.08 5307:45.45,129.46,10.91 5316:46.48,129.46,11.54
pose rider position 5326:47.63,129.46,12.11 5336:48.78,129.46,12.54 5347:50.04,129.46,12.85 5357:51.19,129.46,12.99 5368:52.45,129.46,12.98
pose rider position 5379:53.71,129.46,12.8 5389:54.86,129.46,12.49 5399:56.01,129.47,12.04 5409:57.16,129.47,11.46 5419:58.31,129.47,10.73
pose rider position 5429:59.45,129.48,9.87 5439:60.6,129.49,8.87 5446:61.4,129.5,8.08 5447:61.52,129.51,8 5456:61.75,129.62,8.37
pose rider position 5467:61.95,129.74,8.67 5478:62.15,129.86,8.8 5489:62.35,129.98,8.76 5500:62.55,130.1,8.55 5510:62.73,130.21,8.22
pose rider position 5515:62.82,130.27,8 5524:62.97,130.36,8.37 5535:63.17,130.48,8.67 5546:63.36,130.6,8.8 5557:63.56,130.72,8.76
pose rider position 5568:63.75,130.84,8.55 5578:63.92,130.95,8.22 5583:64,131.01,8 5593:63.63,131.42,9.11 5603:63.27,131.83,10.08
pose rider position 5613:62.9,132.23,10.91 5622:62.58,132.6,11.54 5632:62.21,133.01,12.11 5642:61.85,133.41,12.54 5653:61.45,133.86,12.85
pose rider position 5663:61.09,134.27,12.99 5674:60.69,134.72,12.98 5685:60.29,135.16,12.8 5695:59.93,135.57,12.49 5705:59.57,135.97,12.04
pose rider position 5715:59.21,136.37,11.46 5725:58.84,136.78,10.73 5735:58.48,137.18,9.87 5745:58.12,137.59,8.87 5756:57.73,138.03,7.61
pose rider position 5767:57.34,138.47,6.18 5778:56.94,138.92,4.58 5789:56.55,139.36,2.81 5800:56.16,139.8,0.88 5804:56.02,139.97,0.13
pose rider position 5805:55.99,140.01,0 5815:55.17,140.13,1.11 5825:54.36,140.26,2.08 5835:53.54,140.39,2.91 5844:52.81,140.51,3.54
pose rider position 5854:51.99,140.64,4.11 5864:51.18,140.77,4.54 5875:50.28,140.91,4.85 5885:49.47,141.04,4.99 5896:48.57,141.19,4.98
pose rider position 5907:47.68,141.33,4.8 5917:46.86,141.46,4.49 5927:46.05,141.59,4.04 5937:45.23,141.73,3.46 5947:44.42,141.86,2.73
pose rider position 5957:43.6,141.99,1.87 5967:42.79,142.12,0.87 5974:42.22,142.21,0.08 5975:42.14,142.23,0 5984:41.78,142.22,0.37
pose rider position 5995:41.34,142.23,0.67 6006:40.9,142.23,0.8 6017:40.46,142.23,0.76 6028:40.01,142.23,0.55 6038:39.61,142.23,0.22
pose rider position 6043:39.41,142.23,0 6052:39.06,142.23,0.37 6063:38.62,142.23,0.67 6074:38.18,142.23,0.8 6085:37.74,142.23,0.76
pose rider position 6096:37.29,142.23,0.55 6106:36.89,142.23,0.22 6111:36.69,142.23,0 6120:36.34,142.23,0.37 6131:35.9,142.24,0.67
pose rider position 6142:35.46,142.24,0.8 6153:35.02,142.24,0.76 6164:34.58,142.24,0.55 6174:34.19,142.25,0.22 6179:33.98,142.25,0
pose rider position 6189:33.27,142.11,1.11 6199:32.56,141.98,2.08 6209:31.86,141.84,2.91 6218:31.22,141.72,3.54 6228:30.51,141.59,4.11
pose rider position 6238:29.8,141.45,4.54 6247:29.17,141.33,4.8 6256:28.53,141.25,4.75 6267:27.76,141.11,4.52 6278:26.99,141.1,4.13
pose rider position 6288:26.29,141.02,3.62 6299:25.54,140.85,2.91 6309:24.86,140.69,2.11 6319:24.18,140.52,1.17 6330:23.43,140.35,0
pose rider position 6339:23.15,140.34,0.37 6350:22.83,140.33,0.67 6361:22.5,140.31,0.8 6372:22.18,140.29,0.76 6383:21.86,140.27,0.55
pose rider position 6393:21.57,140.26,0.22 6398:21.42,140.25,0 6407:21.16,140.23,0.37 6418:20.84,140.21,0.67 6429:20.52,140.19,0.8
pose rider position 6440:20.2,140.17,0.76 6451:19.88,140.15,0.55 6461:19.59,140.13,0.22 6466:19.45,140.12,0 6475:19.19,140.11,0.37
pose rider position 6486:18.87,140.09,0.67 6497:18.55,140.07,0.8 6508:18.24,140.05,0.76 6519:17.92,140.03,0.55 6529:17.64,140.01,0.22
pose rider position 6534:17.49,140,0 6543:17.12,140,0.37 6554:16.66,140,0.67 6565:16.2,140,0.8 6576:15.74,140,0.76 6587:15.28,140,0.55
pose rider position 6593:15.04,140,0.37 6602:15.04,140.01,0 6611:15.04,140.01,0.37 6622:15.04,140.01,0.67 6633:15.04,140.01,0.8
pose rider position 6644:15.04,140.01,0.76 6655:15.04,140.01,0.55 6665:15.04,140.01,0.22 6670:15.04,140.01,0 6679:15.04,140.01,0.37
pose rider position 6690:15.04,140.01,0.67 6701:15.04,140.01,0.8 6712:15.04,140.01,0.76 6723:15.02,140.01,0.55 6733:14.91,140.01,0.22
pose rider position 6738:14.82,140.01,0 6747:14.44,140.01,0.37 6758:13.98,140,0.67 6769:13.53,140,0.8 6780:13.07,140,0.76
pose rider position 6791:12.62,140.08,0.55 6801:12.21,140.19,0.22 6806:12.01,140.24,0 6815:11.65,140.34,0.37 6826:11.21,140.47,0.67
pose rider position 6837:10.77,140.59,0.8 6848:10.33,140.71,0.76 6859:9.89,140.84,0.55 6869:9.48,140.95,0.22 6874:9.28,141,0
pose rider position 6883:8.92,141.1,0.37 6894:8.49,141.22,0.67 6905:8.12,141.23,0.8 6916:7.84,141.13,0.76 6927:7.62,140.92,0.55
pose rider position 6937:7.48,140.65,0.22 6942:7.44,140.48,0 6951:7.55,140.12,0.37 6962:7.67,139.68,0.67 6973:7.77,139.26,0.8
pose rider position 6984:7.75,138.94,0.76 6995:7.62,138.68,0.55 7005:7.41,138.49,0.22 7010:7.28,138.4,0 7019:7.02,138.25,0.37
pose rider position 7030:6.7,138.07,0.67 7041:6.39,137.88,0.8 7052:6.07,137.7,0.76 7063:5.76,137.52,0.55 7073:5.47,137.35,0.22
pose rider position 7078:5.33,137.27,0 7087:5.08,137.12,0.37 7098:4.76,136.94,0.67 7109:4.45,136.75,0.8 7120:4.14,136.57,0.76
pose rider position 7131:3.83,136.38,0.55 7141:3.54,136.21,0.22 7146:3.4,136.13,0 7155:3.15,135.98,0.37 7166:2.84,135.8,0.67
pose rider position 7177:2.53,135.61,0.8 7188:2.22,135.43,0.76 7199:1.91,135.25,0.55 7209:1.63,135.08,0.22 7214:1.49,134.99,0
pose rider position 7224:1.28,134.35,1.11 7234:1.08,133.73,2.08 7244:0.87,133.11,2.91 7253:0.69,132.55,3.54 7263:0.48,131.94,4.11
pose rider position 7273:0.28,131.32,4.54 7284:0.05,130.64,4.85 7294:-0.15,130.02,4.99 7305:-0.38,129.34,4.98 7316:-0.6,128.66,4.8
pose rider position 7326:-0.81,128.04,4.49 7336:-1.01,127.43,4.04 7346:-1.22,126.81,3.46 7356:-1.42,126.2,2.73 7366:-1.63,125.58,1.87
pose rider position 7376:-1.84,124.97,0.87 7382:-1.96,124.6,0.2 7383:-1.98,124.54,0.13 7394:-2.04,123.22,1.34 7404:-2.1,122.05,2.3
pose rider position 7415:-2.17,120.76,3.19 7426:-2.23,119.47,3.91 7437:-2.3,118.18,4.47 7447:-2.36,117,4.83 7458:-2.42,115.71,5.06
pose rider position 7469:-2.49,114.42,5.13 7479:-2.54,113.25,5.04 7490:-2.61,111.96,4.79 7500:-2.67,110.79,4.41 7510:-2.73,109.62,3.89
pose rider position 7520:-2.79,108.45,3.24 7531:-2.85,107.16,2.36 7542:-2.92,105.87,1.31 7552:-2.98,104.71,0.21 7554:-2.99,104.47,0
pose rider position 7563:-3,103.58,0.68 7572:-3,102.82,1.25 7583:-3,102,1.79 7593:-3,101.26,2.13 7603:-3,100.53,2.34 7613:-3,99.8,2.41
pose rider position 7623:-3,99.06,2.34 7634:-3,98.25,2.1 7644:-3,97.52,1.74 7655:-3,96.72,1.18 7666:-3,95.92,0.45 7672:-3,95.48,0
pose rider position 7682:-3,94.68,1.11 7692:-3,93.91,2.08 7702:-3,93.13,2.91 7711:-3,92.43,3.54 7721:-3,91.65,4.11 7731:-3.01,90.88,4.54
pose rider position 7742:-3.01,90.02,4.85 7752:-3.01,89.24,4.99 7763:-3.01,88.39,4.98 7774:-3.01,87.54,4.8 7784:-3.01,86.76,4.49
pose rider position 7794:-3.01,85.99,4.04 7804:-3.01,85.21,3.46 7814:-3.01,84.44,2.73 7824:-3.01,83.67,1.87 7833:-3,82.98,1
pose rider position 7843:-2.88,82.24,2.11 7852:-2.85,81.7,2.99 7862:-2.85,81.2,3.84 7872:-2.86,80.71,4.54 7882:-2.87,80.23,5.11
pose rider position 7892:-2.88,79.74,5.54 7903:-2.89,79.21,5.85 7913:-2.9,78.73,5.99 7924:-2.9,78.2,5.98 7935:-2.91,77.67,5.8
pose rider position 7945:-2.92,77.18,5.49 7955:-2.93,76.7,5.04 7965:-2.94,76.22,4.46 7975:-2.95,75.74,3.73 7985:-2.96,75.25,2.87
pose rider position 7995:-2.97,74.77,1.87 8006:-2.99,74.24,0.61 8011:-3,73.99,0 8020:-3.01,73.25,0.87 8030:-3.02,72.53,1.71
pose rider position 8040:-3.02,71.84,2.41 8051:-3.02,71.07,3.02 8061:-3.02,70.37,3.42 8071:-3.02,69.67,3.69 8081:-3.02,68.98,3.82
pose rider position 8092:-3.02,68.21,3.8 8102:-3.03,67.51,3.64 8113:-3.02,66.74,3.3 8124:-3.02,65.98,2.79 8134:-3.02,65.28,2.18
pose rider position 8144:-3.02,64.58,1.43 8154:-3.01,63.88,0.55 8159:-3.01,63.54,0.05 8160:-3.01,63.47,0 8169:-3.07,62.83,1.01
pose rider position 8180:-3.14,62.2,2.08 8190:-3.2,61.65,2.91 8199:-3.26,61.16,3.54 8209:-3.32,60.61,4.11 8219:-3.38,60.06,4.54
pose rider position 8230:-3.45,59.45,4.85 8240:-3.51,58.91,4.99 8251:-3.58,58.3,4.98 8262:-3.64,57.7,4.8 8272:-3.71,57.15,4.49
pose rider position 8282:-3.77,56.6,4.04 8292:-3.83,56.06,3.46 8302:-3.89,55.51,2.73 8312:-3.95,54.97,1.87 8321:-4,54.48,1
pose rider position 8330:-3.93,53.7,2.01 8339:-3.87,53.05,2.9 8350:-3.81,52.4,3.84 8360:-3.76,51.83,4.54 8370:-3.71,51.26,5.11
pose rider position 8380:-3.65,50.7,5.54 8391:-3.6,50.07,5.85 8401:-3.54,49.51,5.99 8412:-3.48,48.89,5.98 8423:-3.43,48.26,5.8
pose rider position 8433:-3.37,47.7,5.49 8443:-3.32,47.13,5.04 8453:-3.26,46.57,4.46 8463:-3.21,46.01,3.73 8473:-3.15,45.45,2.87
pose rider position 8483:-3.1,44.89,1.87 8494:-3.03,44.27,0.61 8499:-3,43.99,0 8508:-3,43.28,0.75 8519:-3,42.43,1.51 8530:-3,41.57,2.1
pose rider position 8541:-3,40.72,2.52 8551:-3,39.94,2.76 8561:-2.99,39.17,2.86 8572:-2.99,38.32,2.81 8583:-2.99,37.46,2.59
pose rider position 8593:-2.99,36.69,2.24 8603:-2.99,35.91,1.76 8614:-3,35.06,1.07 8625:-3,34.2,0.21 8627:-3,34.05,0.03
pose rider position 8628:-3,33.97,0 8637:-3,33.67,0.37 8648:-3,33.3,0.67 8659:-3,32.92,0.8 8670:-3,32.54,0.76 8681:-3,32.16,0.55
pose rider position 8691:-3,31.81,0.22 8696:-3,31.64,0 8705:-3.01,31.34,0.37 8716:-3.01,30.96,0.67 8727:-3.01,30.58,0.8
pose rider position 8738:-3.01,30.2,0.76 8749:-3.01,29.82,0.55 8758:-3.01,29.51,0.26 8759:-3.01,29.48,0.25 8763:-3.01,29.34,0.43
pose rider meter 0:0 33:0 130:1 136:1 137:0 203:0 300:1 305:1 306:0 373:0 470:1 475:1 476:0 589:0 646:0.59 647:0 671:0
pose rider meter 768:1 775:1 776:0 842:0 939:1 945:1 946:0 1012:0 1109:1 1115:1 1116:0 1182:0 1279:1 1285:1 1286:0 1692:0
pose rider meter 1789:1 1795:1 1796:0 1862:0 1959:1 1965:1 1966:0 2018:0 2115:1 2121:1 2122:0 2174:0 2271:1 2277:1 2278:0
pose rider meter 2344:0 2441:1 2447:1 2448:0 2529:0 2626:1 2633:1 2634:0 2700:0 2797:1 2803:1 2804:0 2870:0 2967:1 2973:1
pose rider meter 2974:0 3040:0 3137:1 3143:1 3144:0 3210:0 3307:1 3313:1 3314:0 3796:0 3893:1 3899:1 3900:0 3966:0 4063:1
pose rider meter 4069:1 4070:0 4136:0 4233:1 4239:1 4240:0 4281:0 4378:1 4384:1 4385:0 4472:0 4529:0.59 4530:0 4554:0
pose rider meter 4651:1 4658:1 4659:0 4842:0 4939:1 4945:1 4946:0 5003:0 5100:1 5106:1 5107:0 5173:0 5270:1 5276:1 5277:0
pose rider meter 5479:0 5576:1 5582:1 5583:0 5701:0 5798:1 5804:1 5805:0 6075:0 6172:1 6178:1 6179:0 7110:0 7207:1 7213:1
pose rider meter 7214:0 7280:0 7377:1 7382:1 7383:0 7506:0 7553:0.49 7554:0 7568:0 7665:1 7671:1 7672:0 7729:0 7826:1
pose rider meter 7832:1 7833:0 7934:0 8010:0.79 8011:0 8056:0 8153:1 8159:1 8160:0 8217:0 8314:1 8320:1 8321:0 8441:0
pose rider meter 8498:0.59 8499:0
pose mover:0 offset 0:0,0,0 108:0,0,4 168:0,0,4 276:0,0,0 336:0,0,0 444:0,0,4 504:0,0,4 612:0,0,0 672:0,0,0 780:0,0,4 840:0,0,4
pose mover:0 offset 948:0,0,0 1008:0,0,0 1116:0,0,4 1176:0,0,4 1284:0,0,0 1344:0,0,0 1452:0,0,4 1512:0,0,4 1620:0,0,0 1680:0,0,0
pose mover:0 offset 1788:0,0,4 1848:0,0,4 1956:0,0,0 2016:0,0,0 2124:0,0,4 2184:0,0,4 2292:0,0,0 2352:0,0,0 2460:0,0,4 2520:0,0,4
pose mover:0 offset 2628:0,0,0 2688:0,0,0 2796:0,0,4 2856:0,0,4 2964:0,0,0 3024:0,0,0 3132:0,0,4 3192:0,0,4 3300:0,0,0 3360:0,0,0
pose mover:0 offset 3468:0,0,4 3528:0,0,4 3636:0,0,0 3696:0,0,0 3804:0,0,4 3864:0,0,4 3972:0,0,0 4032:0,0,0 4140:0,0,4 4200:0,0,4
pose mover:0 offset 4308:0,0,0 4368:0,0,0 4476:0,0,4 4536:0,0,4 4644:0,0,0 4704:0,0,0 4812:0,0,4 4872:0,0,4 4980:0,0,0 5040:0,0,0
pose mover:0 offset 5148:0,0,4 5208:0,0,4 5316:0,0,0 5376:0,0,0 5484:0,0,4 5544:0,0,4 5652:0,0,0 5712:0,0,0 5820:0,0,4 5880:0,0,4
pose mover:0 offset 5988:0,0,0 6048:0,0,0 6156:0,0,4 6216:0,0,4 6324:0,0,0 6384:0,0,0 6492:0,0,4 6552:0,0,4 6660:0,0,0 6720:0,0,0
pose mover:0 offset 6828:0,0,4 6888:0,0,4 6996:0,0,0 7056:0,0,0 7164:0,0,4 7224:0,0,4 7332:0,0,0 7392:0,0,0 7500:0,0,4 7560:0,0,4
pose mover:0 offset 7668:0,0,0 7728:0,0,0 7836:0,0,4 7896:0,0,4 8004:0,0,0 8064:0,0,0 8172:0,0,4 8232:0,0,4 8340:0,0,0 8400:0,0,0
pose mover:0 offset 8508:0,0,4 8568:0,0,4 8676:0,0,0 8736:0,0,0 8763:0,0,1
pose mover:1 offset 0:0,0,0 3290:0,0,0 3362:0,0,-8.06
pose mover:2 offset 0:0,0,0 6656:0,0,0 6728:0,0,-8.06
pose mover:3 offset 0:0,0,0 4043:0,0,0 4067:0,0,-1.12 4227:0,0,-1.12 4251:0,0,0 4541:0,0,0 4565:0,0,-1.12 4725:0,0,-1.12
pose mover:3 offset 4749:0,0,0 5040:0,0,0 5064:0,0,-1.12 5223:0,0,-1.12 5247:0,0,0 5538:0,0,0 5562:0,0,-1.12 5721:0,0,-1.12
pose mover:3 offset 5745:0,0,0
pose mover:4 offset 0:0,0,0 5436:0,0,0 5496:0,2.25,0 5573:0,2.25,0 5633:0,0,0 5785:0,0,0 5845:0,2.25,0 6082:0,2.25,0 6142:0,0,0
pose mover:5 offset 0:0,0,0 4290:0,0,0 4338:0,-3,0 4577:0,-3,0 4625:0,0,0 4788:0,0,0 4836:0,-3,0 5075:0,-3,0 5123:0,0,0
pose mover:5 offset 5287:0,0,0 5335:0,-3,0 5436:0,-3,0 5484:0,0,0
pose mover:6 offset 0:0,0,0 6208:0,0,0 6268:0,2.25,0 6505:0,2.25,0 6565:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 7281:0,0,0 7323:0,0,-8.06 7918:0,0,-8.06 7960:0,0,0
pose mover:9 offset 0:0,0,0 7761:0,0,0 7803:0,0,-8.06 8398:0,0,-8.06 8440:0,0,0
pose mover:10 offset 0:0,0,0 8241:0,0,0 8283:0,0,-8.06
pose trigger:0 on 0:0 3289:0 3290:1
pose trigger:1 on 0:0 1:1 4226:1 4227:0 4540:0 4541:1 4724:1 4725:0 5039:0 5040:1 5222:1 5223:0 5537:0 5538:1 5720:1 5721:0
pose trigger:2 on 0:0 6655:0 6656:1
pose trigger:3 on 0:0 4289:0 4290:1 4576:1 4577:0 4787:0 4788:1 5074:1 5075:0 5286:0 5287:1 5572:1 5573:0 5784:0 5785:1
pose trigger:3 on 6081:1 6082:0
pose trigger:4 on 0:0 6207:0 6208:1 6504:1 6505:0
pose trigger:5 on 0:0 7280:0 7281:1 7917:1 7918:0
pose trigger:6 on 0:0 7760:0 7761:1 8397:1 8398:0
pose trigger:7 on 0:0 8240:0 8241:1
pose prop:0 position 0:90.5,-3,0.94 1468:90.5,-3,0.94 1471:90.56,-2.94,0.99 1475:90.7,-2.71,1.16 1478:90.8,-2.49,1.37 1482:90.81,-2.28,1.71
pose prop:0 position 1486:90.72,-2.12,1.94 1491:90.51,-1.96,2.1 1497:90.2,-1.81,2.14 1506:89.74,-1.56,2.02 1511:89.51,-1.44,1.9
pose prop:0 position 1519:89.18,-1.43,1.62 1524:88.97,-1.45,1.4 1529:88.75,-1.35,1.62 1539:88.39,-0.95,1.96 1544:88.27,-0.73,2.08
pose prop:0 position 1547:88.29,-0.52,2.14 1550:88.4,-0.23,2.17 1553:88.61,0,2.18 1557:88.95,0.16,2.19 1561:89.23,0.21,2.16
pose prop:0 position 1564:89.35,0.25,2.12 1567:89.37,0.29,2.08 1571:89.27,0.37,2.02 1575:89,0.46,1.93 1579:88.71,0.56,1.82
pose prop:0 position 1586:88.42,0.77,1.58 1592:88.26,0.99,1.35 1594:88.23,1.08,1.44 1603:88.19,2.65,1.32 1614:88.14,4.58,1.01
pose prop:0 position 1625:88.09,6.5,0.54 1627:88.08,6.85,0.43 1640:88.08,8.47,0.44 1652:88.08,9.8,0.44 1665:88.08,11.06,0.44
pose prop:0 position 1677:88.08,12.05,0.44 1688:88.08,12.83,0.44 3289:88.08,119.56,0.44 3290:88,120.88,0.31
pose prop:1 position 0:79,137.75,-0.97 11:78.93,137.75,-0.98 21:78.77,137.75,-0.98 4043:78.77,137.75,-0.98 4056:78.8,137.76,-0.97
pose prop:1 position 4072:78.76,137.76,-0.98 4083:78.61,137.76,-0.98 4096:78.25,137.76,-0.98 4108:77.75,137.76,-0.98 4473:59.49,137.76,-0.99
pose prop:1 position 4483:58.97,137.76,-1.12 4493:58.45,137.76,-1.38 4503:57.93,137.76,-1.79 4513:57.41,137.75,-2.33 4523:56.89,137.75,-3.01
pose prop:1 position 4533:56.37,137.75,-3.84 4539:56.06,137.75,-4.39 4540:79,137.75,-0.97 4551:78.93,137.75,-0.98 4561:78.77,137.75,-0.97
pose prop:1 position 4572:78.73,137.74,-0.97 4585:78.49,137.74,-0.96 4595:78.21,137.74,-0.98 4607:77.7,137.74,-0.98 4971:59.49,137.74,-0.99
pose prop:1 position 4981:58.97,137.74,-1.11 4991:58.45,137.74,-1.37 5002:57.87,137.74,-1.82 5012:57.35,137.74,-2.37 5023:56.77,137.74,-3.14
pose prop:1 position 5033:56.25,137.74,-3.99 5038:55.99,137.74,-4.46 5039:79,137.75,-0.97 5050:78.93,137.75,-0.98 5060:78.77,137.75,-0.97
pose prop:1 position 5071:78.71,137.75,-0.97 5083:78.51,137.75,-0.98 5095:78.14,137.75,-0.98 5107:77.61,137.75,-0.98 5470:59.45,137.75,-0.99
pose prop:1 position 5481:58.87,137.75,-1.15 5492:58.3,137.75,-1.47 5502:57.78,137.75,-1.91 5513:57.2,137.75,-2.56 5523:56.68,137.75,-3.29
pose prop:1 position 5533:56.16,137.75,-4.16 5536:56,137.75,-4.45 5537:79,137.75,-0.97 5548:78.93,137.75,-0.98 5558:78.77,137.75,-0.97
pose prop:1 position 5569:78.71,137.75,-0.97 5582:78.49,137.75,-0.98 5594:78.1,137.75,-0.98 5605:77.61,137.75,-0.98 5801:67.81,137.75,-0.98
pose prop:1 position 5827:67.21,138.72,-0.98 5846:66.63,139.44,-0.97 5858:66.13,139.79,-0.98 5870:65.53,139.98,-0.98 5885:64.78,140.02,-0.98
pose prop:1 position 6225:47.78,140.02,-0.98 6240:47.44,140.6,-0.98 6265:46.74,141.54,-0.98 6277:46.31,141.94,-0.98 6289:45.74,142.18,-0.98
pose prop:1 position 6300:45.19,142.26,-0.98 6655:27.44,142.26,-0.98 6656:26.13,142.25,-1.1
pose prop:2 position 0:5.5,143,0.94 6885:5.5,143,0.94 6889:5.54,142.9,1.02 6892:5.65,142.71,1.16 6896:5.85,142.3,1.44 6899:6.03,141.87,1.63
pose prop:2 position 6904:6.41,141.01,1.86 6908:6.78,140.44,1.99 6912:7.19,139.99,2.06 6916:7.58,139.7,2.06 6920:7.95,139.56,2.01
pose prop:2 position 6924:8.21,139.5,1.94 6928:8.31,139.42,1.85 6932:8.26,139.32,1.72 6936:8.05,139.2,1.59 6940:7.83,139.07,1.43
pose prop:2 position 6942:7.76,139,1.35 6944:7.71,138.9,1.44 6954:7.87,137.17,1.29 6964:8.03,135.44,1.01 6974:8.19,133.71,0.58
pose prop:2 position 6977:8.23,133.19,0.43 6988:8.23,131.82,0.44 7001:8.23,130.38,0.44 7012:8.23,129.31,0.44 7023:8.23,128.37,0.44
pose prop:2 position 7034:8.23,127.56,0.44 8540:8.23,33.42,0.42 8550:8.23,32.78,0.28 8560:8.23,32.13,0.01 8570:8.23,31.49,-0.41
pose prop:2 position 8580:8.23,30.85,-0.96 8590:8.23,30.2,-1.65 8601:8.23,29.5,-2.57 8612:8.23,28.79,-3.66 8619:8.23,28.34,-4.44
pose prop:2 position 8620:5.5,143,0.94
pose prop:0 turn 0:0.707,0,0,0.707 1472:0.707,0,0,0.707 1488:0.817,0,0,0.577 1512:0.972,0,0,0.235 1532:0.998,0,0,0.067
pose prop:0 turn 1548:0.98,0,0,-0.199 1563:0.821,0,0,-0.57 1576:0.73,0,0,-0.683 1598:0.717,0,0,-0.697 1635:0.794,0,0,-0.608
pose prop:0 turn 3289:0.794,0,0,-0.608 3290:0.707,0,0,0.707
pose prop:1 turn 0:0,0,0,1 4044:0,0,0,1 4082:-0.022,0.001,0,1 4464:-0.022,0.001,0,1 4539:-0.022,-0.181,-0.005,0.983 4540:0,0,0,1
pose prop:1 turn 4560:0,0,0,1 4592:0.013,0.001,0,1 4973:0.013,-0.02,0,1 5038:0.013,-0.207,-0.003,0.978 5039:0,0,0,1 5059:0,0,0,1
pose prop:1 turn 5471:0.005,-0.019,0,1 5536:0.005,-0.202,-0.001,0.979 5537:0,0,0,1 5557:0,0,0,1 5837:0,0,0,1 6226:0,0,0,1
pose prop:2 turn 0:-0.707,0,0,0.707 6886:-0.707,0,0,0.707 6896:-0.779,0,0,0.627 6908:-0.935,0,0,0.356 6920:-1,0,0,-0.024
pose prop:2 turn 6928:-0.98,0,0,-0.197 6942:-0.956,0,0,-0.292 6987:-0.978,0,0,-0.209 8533:-0.978,0,0,-0.209 8619:-0.947,-0.242,0.061,-0.202
pose prop:2 turn 8620:-0.707,0,0,0.707
pose prop:0 held 0:0 1468:0 1469:1 1594:1 1595:0
pose prop:2 held 0:0 6885:0 6886:1 6944:1 6945:0
pose prop:0 pinned 0:0 3289:0 3290:1
pose prop:1 pinned 0:0 6655:0 6656:1
pose trigger:1 hold 0:0 4106:0 4107:120 4227:0 4604:0 4605:120 4725:0 5102:0 5103:120 5223:0 5600:0 5601:120 5721:0
pose trigger:3 hold 0:0 4336:0 4337:240 4577:0 4834:0 4835:240 5075:0 5332:0 5333:240 5573:0 5841:0 5842:240 6082:0
pose trigger:4 hold 0:0 6264:0 6265:240 6505:0
pose trigger:5 hold 0:0 7317:0 7318:600 7918:0
pose trigger:6 hold 0:0 7797:0 7798:600 8398:0
pose trigger:7 hold 0:0 8277:0 8278:600 8763:115
check all 0 ;LrltMcX*kagnLm$ufIZR&I+ApN.n*OSd--&Mn+UrBPbc+h*xKkCFGDX;tzogDcckcEOtiSQs%AWhzJ&DZsSbjKiiMLM/;ZthtyOM;KPGDb.fmyBhSApBMQc
check all 40 uVjiuAVpkSAZ;dEhQ$kw@oz/RLebMZ-yFDkuAIf@iN%dpDMUCAERN-.GqEZTsbgOjT%$P!&WRMr-aZY%WQPS.ihdcuCqvlutnYChrHx-/GvTSoDBb?;qEJq&
check all 80 YZkxmftzezgjjgutpwM$@uJTRKI@Ib+yQBrZtjqRyXjA;rOtgJ$cCKxTa@OeTI;h@N.nq;I*FjUxLsqJ%CCkxVHwcjAH@hdgFH%Fuu/sg%$mAHP@$cvok;U$
check all 120 X?%MQAIraPtTxrLCLAQ!tFxi!PFGXjzi+$nPVU.XnlCs&K@w&W*CN/@ewekVoy.NbN.&j/M*E/@wJITY@-UXJyeh+Bg*KRydJbvVdnszDssGFpUvjaceu!lJ
check all 160 *hGzIKpymujkYlIttC&iWAvPACk/mPQUIFJBG!@bYTd;HcNtkDKWgk!PjH!tJcdS$fTw@eD&uC;q+op*UbNeU;OcyPXcfxELC?$SFzE.aSFH;SHCucOzj*Ti
check all 200 ;$B-RpGD.SEDHCJJdufxwL!RHlSbiOb/EV$M%TykR?hgfW+*gIXfmqSfqzp..xfrtsqbLZWwlxDTookpTq@R-?FwUozYd?j@QOHnTFlI%iIIj/eJeFc;.nRI
check all 240 gikwKyv+RYumsapoNTP&*ob$GzbOMbFpEljP!P?w;+-Q@DWFvsgp.@&BxlRXNDumNITnRKABxhMqdnWahNFiCYx%zs?&DxRCgunZUNN/JDRqk+G*?ZkTJ.!P
check all 280 ydc-etLjialI?CBGL;hYtqe!WsAs+O+GVvHHP&YOBBspF$wgRXzeH?twkVew!PmojAlPYDT*MBiT+UMZ@C@fUFoQa+!Y%b;QjWHIe%+Hmt;Lh?LVMNc;qyLF
check all 320 &yA&z$?WEiL%fe*uoYl$FPbxIcsmr@a-XY-NyH&I!zFcaInpiPfQAkMCdSwCQBKdw/fQVAe/aQQSvPwoMR+kbiYKnGDJ@jNGgOqZnGS*ImRcZE!kbmCC@o%Z
check all 360 @REoVK*SJKcUtpCkUnKnQiIlWB%fgpENsMOar-o-BIBopeXVbjY/S;TWi!iQImQZO.xt-&F@-*WjL*EonFESlWdL!.FrUQVdWnKMqzVuPmTycT/T%Op;axjo
check all 400 QMIN%sCI.IoSvkZKheeANusnuTMLyCtSrWPQA!%mtE&nTtc/jT+bEGZuOBrKWvFTykbeKq@lPby$-VZVPNumjzkpvWbQN-cvKJYNZgoLO;nAP?QfTFuu%!tN
check all 440 XwtPP@dyGH;ifCCfgcl*Sav-Kc;GNvKmD*vr%wDnQKmYgtj+QMPrhFo.?pkEpIRuIUaMR.QOyapLv@/Mqm;&XvBZ.rSszd@c/PguP*EOhsLiR*&?oQPALbHd
check all 480 OjnaAnAHqyziQ%w!mDGvW%C-xBW.?na*xnjyoGmTTDUIMYaiexvUsQxhieAdxv$YDpo/qdFOFf;?XAqIILpvUqEbxYOOTghjuBlDwa&h*.HwGP*hqAXbawiM
check all 520 $WQu$xr$GgsmnpJiHeP?;HGv$o!dyCS@oNGQWcJFjnE&lyPOi+wKntE-V*?lonZK&zdKHaMSsqBjPApBuqQsnRtBOifojAIf!&ootNTWuTWw!tZWHuqST;zu
check all 560 ejxZbBvCuKIP%POoYt+vmUwaSJ.nnZFUZrKqa@reBu$ibkCj?vijNE.spML@usJOVjq%EbvDO%;rMBVmjDX-ySjKPikJPMbnQGu!GPjMZMj-ba!dGCyFUFE;
check all 600 hQWa-OwFOkb;T&TvxmpG%kXVGnqiUvNST&@xaR.eVGQrXybpGG%U!WMQxoihsZ!vncbaVIvW!LWdWCrDJeRhlPQey*/u*xjyQqNAKKvsn$zbzENB.%If?NCX
check all 640 IHdf?SaASMdLgixTJBpyi/!!JJ-mo+dVX&zJkDjdM;R?yL?Lw@OFY/DzbFn%wVC;h.$KuD+Rjrw+vSCsRHbH;@FK*a!alzyUjVopqcCAvkOWHupQVm*MKe;n
check all 680 B/ytfB$UFqPwgrzI+D@TVUk/&@EZWws-O*TDc/nCf.sIWz-*CAm?FQdSXAp-TTBpo?!EIr.aO&%PRCvrd&iXjW$Y+-ffzWZSjriNsVuuDljssDZhowajy@Nk
check all 720 AIVcFaeRjKCvkNWzGj-NJhs%AB?bvHqGlhKB$vmahE*gZxztGNFrcQJrwDN&cG$pVDO.Y/fbnkyqOuSpg?Gc.BhP%QxJqoIP;knIUz/Q;HIhLQg!ss!N;VgL
check all 760 GdlkfPBVn/UuNmZ+Nh%-NNp-Sj/*A$phNipREKgjFsnUpq!xPpO;QfGlVppi?o$XtyosrG;cGjIdW?XVYL$%K!ZrZYAxfWMTRg-rmz?ThNYly-jb*;*yXYX.
check all 800 /lzEytw$JgttzP%SyleJdiHarR+LTrOLliAJ-+vqIuVy&LrF%Cx-ZOpOyAtWwq/tazGO.VY!%YO&%hTZ;i+drbO$Ge%aBbVWQSz**tMKt!MKfrP-%HpT%PE*
check all 840 EvRmrPlbvfRfjwCoBX@xEEWqt&QrRqEZdHCbJSf*wJE!ICA&.o;AsA%StKURcvHgPCBxjsnbAyqomO@hIpDxjrEUs!u.sjy%KiH?+dsDhrobSs;omthlc?-y
check all 880 &N+H$xrEthcTDTSeo.ACgyENL%sdECvLILk-COW?LzMLdHNeFPOcDNYRxRjqWlTnMcImLcj!!w?JDBh;!ZoOjIr!ljCT%das+TpXdHZZ--oQsx?Wh+?X&uxB
check all 920 s.xEZEjqhcpPKW%w$$BG@;fofvyiZZ%rBfAe;%CyCl+w/?s/LkAY+BVOXBzEXIo-ytL.V+@HGslwbX*QBxOGZYOZaMjLeOtqiEjo;!P.BFIs*esxUXRanqyg
check all 960 tSYuJqBLAt-kQkyjaygSmgREJkUCCWb?-A@J-pKXpjHITAXHnpQZPPBmNEthDw;@K@nKMMEfw+e;F$+yP*DjMIenMFGATcsgiuzrrcOzsnRETkCUstQZP@--
check all 1000 Dn&&gM.r%qg!*pDEunyKaSCTXchF$HgzRkNsE!PsQFeS;C%PmJBvY$Ie;Jw$syicggD&e!%WtCblFsQrPR!JIxq-Sq&zgvEB/xpbucQK@BppDQZzH$/BDQfM
check all 1040 kS@Oi/ia*QASuiD;VZILs?EG/SlKGi*xH/rVorRmUZe+@lI*B%m$huKNVKTImdK;VkbUhYSZ+Le;olRJt&ap;HIXP/j!JI@/PVr?&!jGMYijviPt%Gvjw%EA
check all 1080 S-XE!L;BTf?iuoEbE;On.pYlkKhiUdvtWLCLfVX!amupjXXgAE.+ANf.qboSA&KIPtsflQk@D+CDuMbdB.!SZsfKN%Li!dYGWfpqtkk?SqPoROBoqiEEURLt
check all 1120 qsgwp?mVPCxkHkswKEiVP&CYdzp!pJPOHSQ?gbM%?XWvLrGcNEunixWzO;BEipr/uX*bbSJFSR-ki!aFAHaZJgoTY@G/biAlpRYBdjEq?/+RARnG.LL?V+Sg
check all 1160 &eg$H.eyGU/lvBcqZWX?H@NiJFl;BtjMvMnnEkgdzyvCpnxr-Bb@hZW!zped.+Wbb&zfy/oF/qwtdw+P?ICq*?ZylehkD$&Mxmk;u!Ao&BCSM.c/ER*F*QS$
check all 1200 JDfeUc%RAdwD$Eh;SiqJV$xsuI%ZwkRoQe*VlRJWaCH@GgHZeDkL!ozHupTF;$CjsIO%AS%G/AHWE.pJJyNBK*MbIDLawsSxuPJZjO!H/I@&NMKXFw;Kw;?U
check all 1240 Q/$w+ZUXSk.laWmFn/f-dncg?&Z/yhKSBKQWi/YkGqbDu-;CwVeI&HRMAFFAG-h-mZOuGMF.gKw!%!remTQWrsZuOjywMfhRk+@xIx!EUo*VbQBBpMVJr!iW
check all 1280 LZfIbrkBw/y@?pwm.knRvJISU$W;PrRknPW$NDv/kK$sr!.AF+mOuZcUU@rs.T.SiWxzMRqkAjcWMTj+WXAg*oV$Fpqh;H+vNVjCCqUIZGLmgsTxabjTWt-@
check all 1320 &tbH&Y*OG/b;BAzZrc%Vk-D?ozk&dVk*&P$QFNpJiqEpxnQ&iGKPG-P@NV%pnSdAb%?IQ%spEZNdZgcufUOHE-vfRxTsYYqe.XSgv+tUQ?USU/J;Jn%uRNuy
check all 1360 ?PtDGVXNCjKFcnnGgqkpFH!COXPovse/PaZE-JsBumYLpgdCIQq.eLJ!D;*%t@+ErX@mWBJneNTPllYGW.Rj!s%rGj-RdQ+NJ!HEJRdWaI&L?JJjehzx;fIz
check all 1400 .VI&%.UOFFKPJYK!i.a!ltOIm$?rRbuoFm@C$%%Va?q.cCgTIQFIbmhyXQqwahrnszk@xnQNRyW.aupi/H!R/+CNu.*QBlaUkBebCMHUCLpi?pzP&dSU/B@D
check all 1440 XV.!aKpTZy!GFU$J.+z@ejXNQ&eZHLQa@Gtp.hvA%TgzlQ;NgTOKCF.DhUGoYgGKJwqGK?Xu&DgkGcdYU$WUvRUJ?SF;T.kDuiEGEegPFQ?XRxbkHZaluTi&
check all 1480 neNDPbR!BXhV/IDjAjYvFGSSmUrfyyqjDOJWosnf$;WMPYomSC+u+ABAEfMtZMyqocFWmdHyuNdU&YKeJTHjBhFrSKVLWDaBJXm*lgiwOW$-zKpoeBPycd-I
check all 1520 Hqbfv?DIxJFpvP*NcL+&m!d+tpcF+TpdA!yX@r/eWBHmSh%o?hEvnBIO*HIJdmYmby@Cbj*WPneFzE&sucHcgYnjajRbFitdHEms-J?+JalbaZsUqM-.stUW
check all 1560 QazyqWGdawFNlWXF+W$OS/?bHGdVSEqmk*S/*FrWt-Hkj%UOimjO/bAI.N@BRIrNQpg!AybO@?V./S.CiAQmbkyxT+M!fQSmfGWdUPTKHtZIsOOTCuOjSBCH
check all 1600 @&L%Os/FG%P$WnawKovZhzOiwmXIMY%PDz+l?SsqmIEkFEOqNfx?jDzklTGKzVXi$Rfry/nb;GBZCkmk!E$p$Z/%NBx&H?Rd-oDIcmJDaL$yXO%VRBsCY!OM
check all 1640 UEo.y/vHet@Moe/LxRFOhiQm$e!Glqf%du;fdVVQQukSrdUDnQ/eNlWgyuiy/bEbKsTcwl*Tedl+.N&l.&uu/BNxIajQR-Yp+-.bRVW&bZCzA/!PAtYV%jv-
check all 1680 D$Xhe-+ZrNiGC?HKNJ$JcCnwS@a@;bIDNM%lQfKOsW$s$-qfF$KTbSgrN$K?tHYY@KomPFC/MHliOaSsvh!bposnf;e@-hBrN$dEGsOSW/A.mafq$l%CkTDG
check all 1720 /ua!TIT/.+iAX!gcZJP$eDhuItKEKna@m@rUux?JglR*wkhbHSHt/NpnhceUPQ$P&YfiBKFTVIWIOSR!Wuu%l-BcYxRnnZfTAP?mGxDDGGLRD?cP?ZH*/Nuq
check all 1760 lUbF?Ua!NIULQQHgfXPjP!HHftpIkV@knvMzMV/;xcHtUvkC;!&aZzT.hP.ZARKJ@v+v!LvwRmo$*XEuFbFlPj&kBN$m$/k!.C$rt+ljpja%&GLaLySgKokh
check all 1800 D$gBmc*TJD@V!/gxvS%XYXWQ.xwKCEBptiRapR%ICyg&p&xB%woE/eWKg/vkFHF+CZDwvDWMGSh?eiFMgVTTAfhwieXFPn*d?PSC;boZv;?M?lJrzy%ATVmP
check all 1840 ywKk!&KztmiBTQMB;O@a&QJ!pFy*JLoiS%h.nVWPiD.edu%@xs%wgUzNVy%yDLrNRbgbYRLkX&b?v+*tWC.fCdBDlNw?AfFJNWh?DbLAA/VrCP**wmWDgIRY
check all 1880 Vwnk?xOLoVsT&ivF$WsJDbLFjoC+cxF-QmBbq&TLWwqq?LGV;u@$QUBkPdPJVAppe%Zyql?Hrovd*!WFYL$-*ttMxPzRkRljfM!vLAx%kXH*mv$f.!ktRNXm
check all 1920 dZzadmD/mURA&MEKKxWQDx?-b%Tmx!ahBl&KNgkkV*MswMang*UiAS%JyXZw%;.ePG+FA;?f+NIU%YiVSMhZODXqCm.UY$SLu%SHIhdcojf$uIvK@eWVzEZT
check all 1960 &oZvjuu.yK.RnOVvMW@&QYabfAGE;Wvpq;J/pLl$OInZ--/wf$TVQrlJemcV&ZfUZO*ZjdCv..$.zsCmCGPJF@g?TT*pyjp?-Q@gutqXvWIwdUXkt..i;iQy
check all 2000 HdihVHKCMzkHhvBCvg.Kg/dra/EHDsxwkpDDAWX.V+bf@cQsyDBPE+BXx@sf&bVKKbB?lO/tFOX$$mxabrLLiy-B&e!IV@Tbmz/+JNqC-qACeMXeL@gtgXBN
check all 2040 aQdoqrgRoXH.BQYM.;VPRH!OME@HwPjf&@cJ.$@.uvPrirZ@tWphcJdB%ID*vcakdufmrLzFEtifUJUlcuSriBpt+PbRNKGhVdEPCLtcRzpQ;vrtQNZNN$X/
check all 2080 wROJkA!liDvjfs?gsNouswCXw/aBIPRoEDw$jA?bVA?Xte%lMJYND;?;jtfOFebYFsZ@?XXWOzBArs*NSyNErw?.h&DpErH$OCNIMdD@v*N;RffnJpNowpmm
check all 2120 LzCJFDOpaj$Jif?UT+DzYGahPnLoEAeIcsXnkPjcu$EuF$Fvr??QR.UwBlvCcn@onY@LvycDh@GM*%ZT?EkLzrNkcK@gUMRPPI%tSZU$muna*w$yfozy&fdl
check all 2160 SKrP?A;wvebfq?YFQmT!wnyYNHClToneVRF?%@ROrPr?ZEYMgPat/&qpmhn%;z@xNFSVHs.*WrofYj*Y.LTjNUwqZwflhWmoEbOk@$gDUmAXoXGamKYaMyaM
check all 2200 %JUB*a*b;*z;qeduBWLCcqPY*?WUqZ$MdiI+vcA;LScMOz@lO+zWauCg%OHBaQwicomZ.R*IQi$-.O;/EedwoTUITLZd%t$LzXOljVhcAlMNpJuG@pcEPzNQ
check all 2240 lHMK&CgjKqt%B@Jc&.aSpPtH;;ech++YuUEQBB&aBvbqGIVSJ?KFo@qwnGg;YKqALqq*amAaPw-cO?eriY@wmKVjT&HnQM;E$ycuIlWFcF$H;LSZvNQ.CyM%
check all 2280 cm;js-sZq-;aOIUQRKA;y%KS*%k$?MSYIyXUoqXi*PA-uOi+Snnn;Mb@fYQbIh-GMRD@IFOdHAfOkgfitD%JcJoWJKfwkfLVLCdJb$Yj*odumY%SWWF;NRtP
check all 2320 M;%Bqpef@zFQoAcCPS?MZAiXToIKpYXTk$&R?+o!IFRggH!I+%YluDWsm*cAonadiJCnkPbNiUJ-psl/!i/@uVdh;Fs+dK?g?hAxp/YAcettPNDb.*IWvwwS
check all 2360 DTD;mgmsFjV?UhAvbADoU!VWHkjg;E?su;EuOEXvay$$SWMHmBDkmkY;UEKKnQyOkwqGKG+VkYpVPHUrZ;icybn!f?q&hhDCaWXLlMZALps-k@lxl&UVs.yw
check all 2400 *xN%PEALtKqr&c?hhFatWBJ&@KTatFHWRjGX./+DaDJ-l*Xp*;tzB$hiOvEsknr!r$kaz@PnV*.yDJTQDriXnq&PZP%JbXnBUbGJe*k%sKjH$h!qBLrb!ZmY
check all 2440 jqAqflmB?DIdsQO.ZAcsFzTeswBLTmA.R+On%K%TzdM*twP*P!anXFlywv!XrSttenE$ZyKP++.zYKRJfr;lTaAsyecJ/boQsqAqiMSwIlAPjmOgPbDhs*-T
check all 2480 gt+!YMow.@%Qwkz.Z?qwEu+?lpyfRXkPAkoEg!*&B.thPstl-KEqChmL@Nt*BXqXfe!l@ULgtj?topXxjxFPwrC/htuGtNEukQLId?.@aQvUHR.;QpRcOXic
check all 2520 if/@gg?a&LU;AhSP+LNy.X%nsQfq-yYTnpF$!v/J@HNlqgF?YphsQAcNqmDYz+EmNvXTKQmJzevHTC;aPnxWa-.&ElftDltMfZ;%QFxQ-PQgzGFbX?tQVWsQ
check all 2560 jGbdjxBV@;YNCan.iHcLyH%?+Jd/ouNp@kHT&DXrSeQ$cfIZNu*%sX/lH.wwHibKv+*XScuDOPoxuSzgIx/X$eJMhEQ*JSfbAnDvyByEb*U-vVcxUohq.&pQ
check all 2600 Z&svFVEUlY&HYA+wekFF@EQUTcYGfbP%CYG%BIQHgf.v.RsvM%wzAwYU@B&SN/r*Ey-JffeYDXgH!vIRu?StDmrEjg$w?&pfxE%dbSd$kWVYTSw&JflYmDGC
check all 2640 $vGjfP+eQoSQZbNjdwtoPh*mp&*opj/-qWc-/H!nDAdXTSYCbOl;%.XD?YDWzqzdmy$.NRptJR&+JbAkij;?/Q!?PmIGoEVIehmaARdqR$$kj+twWrhURZ@M
check all 2680 uCSV?b?OtVbhydqGaa/h-ewZU/ZS;hwIb!@ECPPqqzWicJBvHBpi&dWHyvYVVWlU?MaZRqxKz-+XQN*uSEHIzAZAzaf.*@St.cS?jnw/oqva+eSNG&NCpVfX
check all 2720 eeKNr?;cN!nSwN&*cjxvqDOBHS+J?pQB$;iAfsOyUu!!Q;C@mfD%YvdTQsgQHTKFhzwi/oA@kfFRnD-GJuL/MTsfMNJ-xrE&Y-Qc%cR-y/hGXc+@-f/vodxA
check all 2760 D.xrB/Aw.c!hkOG/!DbuzfPJVfEzGGKw/jc!Os-Yhs-.tV?!XpQ@+CYCL!QDAB!zK%YcJdzzOsccBdA%WJMH*-;rcuhdx$SHUAd@.ebwCTvY!+KnZYBL@Tdb
check all 2800 aPKAKvfyW.s&zy/PA.$osWJvUnBeYPl@IEOkP$AD-/s-Nmc/Ege$KFP;+geWkxW?/Qax/tqqWlJWZp;peSpvq.vLf.I!WZH%HoKkZqL$BTkqA$Oe&g*ofvvo
check all 2840 X-vEGA-C;strjj-Igxlyf&L-zT!;RUpr&ICbcvUDc?-.V?FZuLW@kJCLYYKk-tb?%/osztElv$uMMOr.@aIArgorrem*CmW!AuBUWbiIms&;D&-JJ$tI.mHb
check all 2880 uFAn.jYzWIPH-h*Wk$jXvVSZpLHmDcEZVvGwGCUPno-%qx;@%nXdfKGgv;ofTvbzHT%lzQY%-D/V;JCix?fwRsZi?JaEMs-jR+*rYv?lDaebSRx;ArmP-M-.
check all 2920 t?kOet+QDchoSdkJaLo@SCr!olTN*!UgDue$$oGwhaIf.lkXtz%+M!FSgOYfTj&WaoLbaEVkC.L/.fBkJUOHtGCItoPjgZKzxDRqyTPcm.ifidnw?vot$Coh
check all 2960 DaeR-DSSFXNjZIqxDfu$EV&$pVw@/qQEuIrMPjeHkDCxAExCnRp?FC@K//@z*Nu!ZyTQyJWzgvM&o.cuSYszbZm-Zzzr?ToKruKZEQOjtqOVb;!ts$fHeRmw
check all 3000 ++OABispPCsG&penZI%CEMb+SDzHLWl$@?pFHRBEsUZbKeeoboty*-cKLemutl/VHkSlgz@a+wyjbJxhj+chUKtMOzd;+b&hpSRLgUmv%-;jC!O+NSHsSK+H
check all 3040 +ciRfCApE/pko?Rqe;!kQQXrYOXijAcfWv+/ZaV!/plumT+$tNlS;&;tff!IAi%wLOOi&R.z?krH/kOuEdZXGy!uwC@yhpeFDSV$q?BGitMvgoWqhlyiV%Vp
check all 3080 jEL?lkn-KJ*CPB%hJKrIotFGusum-NdkIslYKP;ecabW.BRHt@rFK-%Y.ukxBZU;?RtgeYFsEF.RcZAUmksNzUXFzPIhQ?;qCUI+c-FaCM!CZ%*BkKGKhYb!
check all 3120 +dqzwTbtymo@QgHnmk-O$sYtesq!lom!nCMsQpHD;+%hq.GFZ?a!qvY-bAFJnuJAa%AUrCSzxExK;QZhPYhd+XL;JwRE@RyHN!@f%gH%QhpZdh.HnPlghWTX
check all 3160 C%DvXUj@/Ux&!&z!Aylz;@XE.E!aisa?mlk.QCtxK.BXIgzrBRgUDLWqoSKCgdpWR%t.supXYzBHKLYK%zdbI&W/zMo&npGdCIRTqn.XyGuHbXC!XAn.RKjL
check all 3200 EnMnINramSaW*DRsEYBxzyaBU&lzUktXS$cpBT%oCjJNcIJvF@sovcqp?J$nvbHrf-/eGAbs/bgJTKbns+oAnIAkU%ePxfhH/*iNJfzZO?LA?B*oeVKgq$UN
check all 3240 d?WANvLvbOQZFjahTjW/RmQ?VAIKV+nk$eMiVHU!QUkhcRv;M.V+HHhCVgwrBmbwK-VliaOIjJ/?v&@BknwIJvtwuqFHi%ACtYKuP&WDiUTZF$*HQ;u.c;a.
check all 3280 J-*xp-by%MKZnMxmUT$nof!DbdwhfaOSiMrRfBBKaEM%w%ZNFCVUjK/iqV!$-FwAFW-tyrm+Q-.WcRTLziINoh&Id;Q/+bqOlAct%boeIMpMw@cU.Nwlu/qy
check all 3320 gszz-/X@%+HdECy?R+fD*c?&vVSqG%GkgSisJhVdXpl%g&b-ide.Rwefn;oowumRbSyE&*VYetP%Dl!jTOznDiee/knhuseeADSUcGf+E!Il/MfMrYjMCxHA
check all 3360 NU.BNSHJvvZ?CKKcEsdpppHMkhLi!AZDR@qnbU*Se-sd-tu;%taJP*jSCbd?.gq*tPvBolemHyAAau%mSoplOTiO*GM!x;tbfzBZpIQh-///ypxI&xhuw%tV
check all 3400 Hfn/!LCfYpiqzl%cVo--cq$MQ?V.WUBKh-ZU*z%*YMeqBp+@yC/?X?JGkn.HYL%hb+MSTHWGgV+z@YjGzSccxuKaJewYPHfoj.drdhFloCuG@slfA*va&UNH
check all 3440 %b$Hj%gGqZQroK.J;KDFIavxn%a@d&UH+ZtyDXSwSHgIh;nGWQVeNxcEGkPJK-dtKVFLQ/xaEkv+EmmBDP*D*?NlzYdGMiHcJQ*SeXdQOJT.$Wu;drjmJlYt
check all 3480 ulyPsJ/;zrhWEEtFJZccbNzrPGki//-m-D;ibF?GJw@oNGYNWt;-ifJqsrnIgovzhJ?ZNqgqPx%&vhP-CGcM@HdFsQpdTBABx$/J+HizB;e+cY;N-WvU/pOu
check all 3520 aO?l@$Hd?ZEgsaN%muI.eQd-qNKkObWJ;.Wl;y-/vN-K;BZ+k?vDiFJ;Io!UvX&WCKvc.gGHxsmxanix/OTmYZiAlpLXbSz%Fkd/nFvRD.YxzM;kQxzc+@wz
check all 3560 YqV!/@&WRvZj+o?iJO!E&el!XV;l.MHpqoLITiMeDIWEKVsm*xoTG!tKTCdhevtpVEd*T;$eo!dein@cf;clc%BlUESMHT?FddbPeFFRPu-DEhDlFwdXidI?
check all 3600 aBNREXRVOuSB;hHq&qdviEA?hNzzGzuoL$n!ytP$qa@jgmgqbf$gOjnKvm&d-LK.P&;VJThTiNZfGEYTQUfn!QyIwYFxWLYzmrPnl+;pnfPhOZmtnnmitnup
check all 3640 &C-kpjvW!@KrsOvcVGxNHgDYv%cX@wnluZscFhGetYxX+Hqa*MLxjzNjkhHn$ItMGTv%;fKR%?OrdV%Szr-$osZuF/Q$Q.Z.!+lTnEx.Y+B@uDupzeMuC.+D
check all 3680 zhxhawMaok&Lzkq&reAQCFJuKNWp.hcfeft-!iyNxT&GrEFyA-VLbq!hAiWvQ@MMi+Uw;Q@cSRpwbnyPhKijybZofpTtmtcYuJqeKbZXC.npxCCbl*imQPsG
check all 3720 zz+*c%LKqlHq;O*Lb+Qx*$GInzg@.ByfGcFmaNUEBXGN+%cQT@VWzGI%WS;t&qCphefQoA&CXtPDUuOMvb?$SDD@D+LHp//ec*-Qydvm$bB+kA@sK@mzZelc
check all 3760 KDgVXW?UoMlyvLJDu/dmljMUK/pFG-*nA*EjOYofQ?!SmjEJz&qtT$;BRFS+t.dS@etESnFJTkvC-rC.NB&sie!-xNujn;sh?bXPRc@NVRiKGBVdMaCZq/nV
check all 3800 *rqoPkwCTwiyZj%zoZpC@GHIYwbGlNnIHBzEho!h.WlaIQzFgda%kRKUSNs+aklqInGYbFjsgN+lG/P&wDp!JY+PlOGRv/PbmKBrNANXd*F;wKmerifdSx-?
check all 3840 uVjsJ&SHHC;ypH!cnzDFuSsGXbFLYhNPdkxNNSZBGU+WgO$IA-g$?r?;XDvh@-XT+VHorO$oxAwVv-LpZxwL@bh?Rv?-i*EhOPiKWcCeh?DrZUOZYENbLwwr
check all 3880 N?+sBBnGrYOV*SUFPcG%BrIMDAp@iKW.ABdcZSkG?LYV/$iDG&U+fpyZC@x?QpCfZCVDR.toHwBGDE*ts-Il/BGwZKXm?lgWZIyNzslFCEgQ&UBLKQPdiGle
check all 3920 xP?$%yBuhYQtsvEAkqhTCz@C$AVetULAkBnC+-vRPjjdT@RPNrgwOyvva;bVaQPT@AyJN@Zv&%bW?;RkGn.Q;-BUoI&xjJ%zRRS&!AVGQs!rRq-HwnjSOpsN
check all 3960 mdavaZZCgFvCArvTnY*o?g;V+TiTqR%k-eBInOUbJHmNoOTxrJyGjE&fJuL.tN/MJ$Tw&w@?+BgzjLmJ.GMaBTGmsFFo/e$-po.mYYRSYtZNG-B-%QFsIw?z
check all 4000 ;x!MIU@xRqh*EjJfRxVJwjYrbwb;gpYx+-*yWtrio%Za@IPRsptgyNRfY@mLGch?;/trY$SS@KxK!AvbY$-YRxDhoFhCATJy.XRZImGn;nGsSYK$izWcXf$I
check all 4040 GB;-%gam*nVYIS%HXed;CutCK*EOqPfMo!VMpO@LcTWfBpvXpFGAvBtqarXq&txq?hUBYfkD?vyrQ/%oSY@@HJ+@Zk!!pY-fXoaKpmTytye?EfbUn/+Sifiq
check all 4080 LenUMI$W%PZBONlteZWMpGUrt-NferrV/hEo%;kL?S$C$VTjFGpC*mVEGutdMRhU/ywT*+IWSizwYswrLcO!Xbp-P%RLELF?o$/Q*cf.FY$-wkILEJxXbsAd
check all 4120 go$vdbZEXDklF.KP+TzfanltO//s?LPTFxI+uVC/zZ.qTT@lDU-UcH+DoMd&TVCTIVxHrXNLsPGNMA&op*p&.wfXPJ@C*K*fMUSOMGrlm-%AgR*R-ujNcaWZ
check all 4160 YERpdiA/p/oIGlcdFw%@!IQLqzf.sElidwquCDFGS/&DIYofNheWkBHr;xDntdW!oOvfwY+dPBxuP-gnMB/i.NlX&dMa;c!rlSTXreULWxl!O;CUxH@iOn;r
check all 4200 ClIfu?$WJwcEdg;UC?vMmAbyOl+RY/@yNJMr&STuvSJqBkRVgGP+W&Ibt$xkStgkQ%+cse&nc+-RXrz+P!tkobXvBY&;j%RCs@I.Gqpb.&kjZ$ccnxoAYDfA
check all 4240 MPLeCZhJS$!kayQKzhwLCa@FjY@QM/KPV/fE?nAnCJbL!slN-gHiCqlrLgoQAgSq/h&Pk-ltTXQqAyfbT$U;fSvflItNUmxG*oECmBnYkk+Gu%?fZtLHT&EK
check all 4280 ejJXiQxaCQz&ua*VV&lf!/YSJ%Ec/zg$Nr.Gcoi+nGsF@PCSKgdYsfPCL-li!$B&QDOXmamT?!@em@lH+VntMrjj?dYEsmgWdsxtzDTedaqUahWl!iF-gKVz
check all 4320 GIUQyWGFAJFSl*jCXWfOBAfdUMozQPI++NBkGFZG@rh-DY*pF+rcsfA&wq/EjDu-UgY+O%EdFJzjrUhgH!HWx?Dy%AvH;&PraxiuJ*eb*.ZcinqmDrTeZup-
check all 4360 qNwGzzcFA&GGJO$iK@hh*k&XRPzFK?SsF+q$EANSoTrM?RuUWcIjNC-vIgjw/V%fs&-&QxZBLLnI-Jlgrc+yiftMNqnwSHa@rhPKDinZtlWHTizexyUliDxS
check all 4400 GohoC;wHHNDRFauLV;pOs&atejFwFXv&RYCizg*ywiXSZVq&zEpr&A.sSeAl-lZ&!$aKht&Ng-faVR?vLW%?ljDKWdfDC/t$+irP-StihFOEsblBT!NLSeU.
check all 4440 EjO!CmYW&-?MOZicBHjYzvIPfXux$tLmmHYWtV$Mqw**iuziDDYVL%b%U*+DKxGuYg+ZlI.Gx!tXugDvS/D+BmdCkMFOILrUHTAaA!F+SkGOfG-DuciXFTBO
check all 4480 Y+WfTxiIaZyyDaVJGNlKnDKXUaL-Wi!JwMr.J-f$Ct%AHQRmD?Pk&JzKEFN//xUZbvVZGxYFkb%n.X!Y*NKjiYsP%?*rr;&mDrFUJyzfT*UUjwYCrAt-z-%+
check all 4520 @Ten.jhOXotl-yVdIfIRcvbfKhFNjXFCnLEZkZlfCsCRG%BRPmb*ZDIopVqS&Dv.ROg.WDvwNp$AVMO*B&F%UX@nEZ&PI;bU&xT;&%.kFXkMwfOgrywtgM+*
check all 4560 bBgRt+EepMy?+NAUQsn*Qz-oEvXRmZvSiMeU.?xo?vBQ$hB;U*zJ/?ZRrbzNT.%Q$x+-Ldvj!$WL@/ANaUveM&CrPE-VYSnO/vByxaqDMusgh%!pQ@@JK&Wb
check all 4600 fA!oY+wWaTBIqgIwwyrEFIi@&KrTha@g!SXnPkBPqkFkj%?Qu-sc%KhwW!Fetvd.h;W/%s/PTrPlVCig&E+ldlXNDJoLjnlTJP$HRnGNukK+sRt-UgZvVvqX
check all 4640 *PUj$.GSYBv/dzjHVWmKWBNkzKlew-vQeqajcHQfg-GvN!UxUb-XxWAEd*+XVn/z-t;%D*WQ/?aTaGhqqwaLfKdxeDgEDvaM./bPwSjEROxmJNrUsEu!b?+s
check all 4680 d%gF/iugo?dcjDRaDxYp+Lrusv+-PyayUerlcbbog*scQAxu-uA&.IUq*$y*aCZYaYicW@aaZQID;QjlwUkyT@YWdvdh@Ylplkd!F&T%S@LZW&iwdvuux/;D
check all 4720 *r&!XanQmkDtDs@w+PFXYw!/GUhVBwS.&r-AXi$y.dm+GF+CiDSADnXr&r+GrBq+TEud&Ii+iNpllfJquOdeUqnjID@eoD!Av$Z?w*rL&d-/.JBlohlNGxcB
check all 4760 OkKbP/vx!u$YMWYiD;BjYnlaXUSP;T*oCtRP%okYthTM.UgfkOG*&FoA+NdPXglO$deAj-DE*uJe$*M%nlCt-DSdxPTWeBFlICiL@.s/C@rPW?yzQtzQM-jN
check all 4800 oD!EB*!r;cUJ@QnHxv/.jh!NkQx!jPHtBxJzcQ&VR%iCZSOybSvAPVQe-XdkQLgL+dqKIsQobmbeSaegTQOMDuqrCK*zWVj!$KG;w*wdAYYkVzSOj&tL+O*+
check all 4840 cKjvV/V@JbsYUyjM$d&g.HxkkQdxyl@sWqHCncz@bTotFi;CGiMPYT;SqG&qEme&nmfQC;mR-oxc;SmtNA.nALNs/CvkolJte!vtQYuPT;zueimguVLxN-uX
check all 4880 c@FAfvyLiGNBX&&FOGer%Oy.+RubPYwYb%tNfT!jF-VcNT!hBbp&Qa!qtH?bagcCP%lKjBqmaWCCidMefLVg!hUFSB.oTAuckQwZsc.VYUJtmJS+HLOj-hF;
check all 4920 PVlnFdFpWJsXndtmNTAisqQ@;iDdfh/yILLNgIJosBoGCOjzw*$+@!KSYPXtB+MCoJYAlf!;$N%;!ekK%TpnpGsFtoBXK/@MCjMJ&xZbUjHagbTwiyUevi+D
check all 4960 tQQ/dpYKOxw.BceEDp%bZhemWSH.ERpZZqwVGdYTTniqWkJdp?yf%TOygXM$RRLlw$wbBqVovDM;wBQwGLyBiXzdPgyydnw%D-ZWiCspli.-AZ+bm!K-aesO
check all 5000 /lbzOcEb$r?XG$n?yA@hLl.uKgsZK-QVirZqC@!tibSac?MMoG!Ur@hcoGo?T.E!BrjvAChvZvggg?mSOieoLP!&jhJAhwdbj-imnXcd$UFrv?nn!%I.%gHM
check all 5040 xsxWELUf&ngX%ZnmueH-m%PDXKZoO!dtGO@W+.v-kDhwk-jdHEByBvuAHaNEe$cIJlnZks@N%Yb!OHeqtq*nqn;%!sKFtrptFpqmfzMdTrjyNP*tKPco/.XK
check all 5080 yaKoiN;wnWKb$SJ/LnwFacaDU/ulh!PoiP@cvZKyJMfuNDD;r?jcwx?XXRa;kgZXaXzhSnU?@EmGUH*erqf/lfLTnXkUYvO@!Vjq&X;nCt+qJBRjIqH;-$PR
check all 5120 &PyAeRtkqSGeUZz*Vy!kQXUuzaxq*NahW%LTN-OT+dJduDIP%upxEE&xPISFe;BN%aeRwQTCR-;gwbNlddtBAEBC!zqJO*iYCYLbB?jQ$clmCYcyM$hrT/&-
check all 5160 N%DhjZNzljgmwT-ogtr/bqhYQK%GVZi!TMB%axls;Q*%vVHtwTkrR+;MMf?-TcZ%EIEmjXxgK$Wk+GtqttQtuz;?%JpAZupunJV.hT%&Mq!hnThRGXwpfUo/
check all 5200 MpobhWcl;Bumla-XHgUxIQtVtMe%qF!!oFGmUpHjIPmRgkiqnivNwfltLn!gSC?+A+WVjYQW-@CmFMGxFhMgqG$wxyaXuhrBQo.Nm&Q&rE*lpgFrbyNdi;MV
check all 5240 !Mv;XtmmmFw&J;uyKfhQM?tM&krLmGOMVDc?.Ltzw@diF*qoOzA&zMMSO+Fitd%oOJOVjROfUTQsv%KJN/e;qYWm-se;HR;uvBWX?hWkjDRnx@YZGnPmm@oF
check all 5280 xa&XYnfqsBOW?vj/sZCgtCS&kSsVECye%R$EQ.*/nlrYMOqRwbQvS@n;vD%FXKAbTb&Meb$Tt+MwAnT&LhxsoQFKWFz*?UlbCAMFAJcY-l@VTMQj&gpARVg-
check all 5320 X%PpfvunjcHDAXV/QLGn%kY.DlI&TDQN-vwjzIyKz&%NDrz/sLpLlq+HXhAl%cKKNBmNaFCurjf&x@M&BJlzS&ela?BJRTo$cAFZ+Ab&GTBviuBfrHtieG/p
check all 5360 UWZFNmqXxhg-DQ%+$fR/KmHJwcKR%j;Eq@X-xVQtnZFAhBhkH%DMwH*Jf-kCwPEOgG/cHU/h-flyF$ClXXRg-;Q.&x$b@DLtKf$JK@;kEBG$Fh-@KQiKKzSL
check all 5400 TyD!FThzYVZBWQDkAM$wLtTKfiRvgGfm?v;T@IUOWdi?dk+*JQCZNuuUQnuHZc/oW*Co-L&Y.YNZfkpFi;MOEbvt&dfaIh$ujfGeI;zYqWvO+C*WCBYAWu;R
check all 5440 cCX$*JX!$HyZpfKnhROG+Kb-d/tVoPbnDmy?ko+O*ITLB!DR.y/uy+vH$V!NAtHWF.WXv%FvXohck*nwcP?NCxxcr;ixn.swYN?Pc$DzkfwqcN@rK&;.ptcT
check all 5480 MIyVqDq*Tq+.+KybgSr?hxsfV$xm&$AI.vQwJCw.kGTtBOKfYtAqS&jS/dBLgEkW;F$afpn$QNHrNN%l&gqWWH$QvzYi.lEgntw$t!jzGvbpCGxm+thAUINo
check all 5520 mlN+y%ux*mSgRRcraGiqsMJxd@nsyBtLpS?sduRmToRjUFItHeAShgXzBe+@-orgdRqa%ENZj;-fBMDFhGuvQO?o/tFBwWkoHodZUPeBRMx-W;UQKmhOBMQx
check all 5560 Q!JM%kw/C.NMvfXJM/I&Rwzx&lpkc-&M!xO;mCAEX*$dvhBjxKSHjo-wFwk%SLJilaKosaFl@;S@yJ*ZyVADC$PI;xBmRNtW?MtNaNohqVLcVMZJS@m.ARCh
check all 5600 *DVsJXt+*VxowHcII.%ija*+Itb*OsTSGcM%U+AB&CbTuJEJHtRyYTiVNw&pgUL%lp&lJ@vhkzajhxvnaWPUjjHAmLzAJ&y*j&MtxXKpfh/S$ZFhMqD+EWbA
check all 5640 sqjyySWOdLpWcAq/FPMsHIDWXbojGRN*iLbD-Tk+VU@qP/.lU/yYq+SnZmEcfsMBdZ.GH+hmxQuz%F$W?hUQ@cM&dZVm/Pieip@wMHxGrLOExq.JeZFr!Gsw
check all 5680 $heCtbHWD!.+WP*Ytupw-ey*d?&TC-+sxWMDGypUFbmcqgZ%w@$SaGlh?aphyYPr*zQRlwY!tfUMdPSmEruqgJdhHACHIhOWQL+VFRD%UkUjYls;Fq@!AD+/
check all 5720 QaB&T@G.+jTPSpRmxI$wCWwuuQjLaIFENuD/MHIB$eb.Kx&cseWVfxxq;.;i*myFm*v&STWvU.GTmyua!@Y.MHWwJm+c&vqiRpaXWC*?!;o$lWA@m/rENIZr
check all 5760 tsOwIPqfnEcuw@rjW@?eM?AFYcYCDh?tQAeQ*ZkjSH/WiwQmzVsvLH+&@y!JiknC?fpKppwhFtrqWJ&rJ+-u.Z*jd/M&ZfzyLu-n%nFIM?IF.kGSC$qTMe$A
check all 5800 q!B@jVNNdU-;BQg?m%IIk?;W-JxZjU$xzLSqR@Dg!YfnbAEkiI.fjSBepTKo-qyKMmJQUoaZiNta;lrWodgUdAJwoSIASOVoY@lqFidsmjDhRJKJVKgaZ$XH
check all 5840 xvPa*YsxU-OsPc$BLjKepPlgMTIlBJGjcUfKJuRDKBCV/.DEdL.glON+eTiN&M?+nK@@am/xJo?gQzWO%%+%;GTNrtLxbL@Wz/zsp+JwNF&FMzlCG&PwhglH
check all 5880 pcMsvjSt$Tur;gFppgwNF-yFGpqznnVblPHkxbl*k;Xf?S&huZgbI.+YK!RbL+yyzvARiIPJRbMOQ$MLBuldDUDjkwed?oVggOiBrXbIUrz$fwePMzpbYHlx
check all 5920 Qsy*J**KiLwYh$j*.+&NbgpL&InYZzHpC$y%OPlrS+rFxbNIE.B*UoUScQdWAPlulm*WCrhR;H;z?tZHefZcUHLQgeQ*iD/A%BKq%cOd$?$fB$X!&gxIwR$O
check all 5960 Do%gfpIqXuOeh$BftNgbwOuBPxTFEUaeAqvbXrS.@;oPLElCQfpuwQ*I/nNGsOsn?Jstw&UnJ;oEjkmsLCVOUvq!J!y?jYiD/-NALrznyt!ro*YjPKTjm!zg
check all 6000 -iqZ@XkKHwn;?gqFmSq$;GGxmVKExfsVExqdUq./YUbb/@%s.HsUwd!KFaSx.@rw.-dmp.wUvcDKvSv-oqWQ-C%EdcTJjpPs&Rr/hdAwWi/IRwwKMP-IEfsS
check all 6040 pYAl+V@gDmehcM!HAMuYm*qkl*f-oDfldNNUq%NmeB-i;NkXrItLzz?NVD;vGKG$J%ZeNZ!xrgJa*sgMF/gh*D*IoaGOTa;FH%bw$XSlc/HOawCjTc$qd&bt
check all 6080 Z@C!/h@.TPKb%EpUQ.wnvlRRk&C!?Y?/piS;;VvJNQOqH*XrUAzjxRe?C+NJIffW+SqXMVM!JQ*PDExCrOQxv@yymCDciPoqbi*!P+JwlX?ny&mKQwZL-LLb
check all 6120 Zaove;ob?LrOwjXodl@WPyNMG&ajQCpSZZUjp%*seCc@uNEZcFbVH@aB&NoX*QDrVlb!hzXseC/SUyCzExhVsJRUuvFD?GwIGddRnO@HBotnHmD*h$mLsotu
check all 6160 KV+uPfEhi;dxGNym@hTyH;kpxJDm@W@JLDEZKx%/.EG.vDpjqz/-hU&*BiiUvhFdcJ@BqqzxXhLiFPpNfcLBp+uyuIfaOKO+DJfRx+VwrOs+ewi!zquSnOcB
check all 6200 nCZrGzUWuLrlZ!zjnffn&/?idHU*WE.eSpReirBael.Q*e?B/d&moOBu+Tpn@@gUMgpHeqL-FoSSt+XQoV%rncxazKdvzw$NUdRjMZvSvhEhl*+tfrsTp+vl
check all 6240 tWnTY@-@ZKigi;dMo;mQv*HOhvZu$./ZpqcIvjqtBaSCh+F?fvP%b-;K.tJ%;-IuvgJIxA$FMYoF*z%NAxwpi-L.;o-AzME.lUvrZH&i+Wqy+V$d-MW+ANor
check all 6280 %a.$bT.*Lh*ah.mbBZDTby%Pq%&dJCa&*.JkuiFEl/K!X$mn!.LvynPfRgXm@pfa.O-NmYIVWR&+AblCCHienfWMRetFkX;iNcd*!iWe!$g-JW!Cmb;jEFM/
check all 6320 pVE!aOQ/gpmtK&w@JpugfTckYyVcj;bAU$HwUTRn//QN!z-cDGrpc*pactpxWvTpHtxfuDMnstx&H+TH@HhglIhKCt.CUuK+CFCVM/pFiEsyOKk/@MtQR?CK
check all 6360 UBx&ohXpHrK-I%kV$Sf&B;PZvC?+zCyjllM..zD$ijCZZADUu-zUMP&nYQuLL-@p?*H%CKE@c@bNoSl&Kli;ULFzMAaJ;D%LeudnykySw%P;jQn.bZW*GfZU
check all 6400 mLvZITQ/.HGw*g&&IimO.nBlRrmpLoAmdFMi%FY+cz+DFFeVBWLrRqgwURNzOLxCrq*-vx-CjSA?-BHusjLsA%&/R!*cPGiySERgjCY+deRTBn!/PFUhdGKn
check all 6440 xP-Vz-ZLkwHcaEs%VJoVGb%-VAi*oUIZqeJ@tG-x;QB-Hu+FpNAQuwwF&b*b!mvjGzIIgzOSpW-awLfcqFu;/Yn$IeZa*PXl%J/-WYXbFr@@-//W$n@wEiw.
check all 6480 mag.QvYhY&jYyP$u?LWO&!NW!HfnxmdToBvN%fPgfjU&THHltciMp%fIBYfBByfgwzj@MtY/JrNhspQra++tCvrHAxbfv.axE.T-XsN@aBQCmx@$/K?QQeNz
check all 6520 y-dxNhn-rhRAVXqpISk?fGNiwvYkAwYmin;GNLz!nfpUWqjqz!.N?f$/jaMfco?@SXxp@ovo-H!nuSgnPqc$gb&a/dDIqynXsR!NImUBVitjOrxnpceZV+zJ
check all 6560 ZuvFhc-bgQh$-FAC+$BDqNOd-av-@nlq?SNOJ?BKkxDRWZ*rVjbUnRB.O!h?.dadKpPETX$ZZzWMu$%PP@XCOayk-;Ltnlc%ApXP+wEhR!eI@MS?fJReBV!u
check all 6600 zN.?vxTEGw@Z$-NdeiuzWGZZL*Ob/nCvpGFgbCLUZERHg;JWO?dTO-/ciEh/KPmWg*D+UXm*@NoO/YouqEO$S%YNUfoqtQTWfRB-J!P;Pb-VpFJIk-EzM*eA
check all 6640 z*xQdQfN%m*pEzyWTzJoQWJsAOZrTKCwXmicy@..i@!E!;!ZMf@r-&nM;YMi?W;MSiwV;Ae+$KeaxQzlnTSBpjaPOAu$/LZKyepkyJIFP-g&jAACUN?iezlH
check all 6680 Ww+/Bsr+PuTCxj--fEEeGu&S?F;LE%!LobNPxpmCG!dAo&orLj&%&VKz$JHkq%&o.cEyZgexqGjnBYIIFLRuEZUmwkPOXQR!?%KU+Itkf!Fw%mlBzHne/iVt
check all 6720 OL$UsOQyMu%NJ%Om+rkPfMWHN%alIi$JtbJ!ED?oaeoBs*OTYXuxzkBuWFbOwApS+$JBqaOnIhoxeJz-$fvizjR%XqSAMPe?rel*dpckZ.dZYlkP!@viedOy
check all 6760 uBoTlHQparq/RfOkwVxU-FbX$-h$iV.zwg.qeTBPtz%Mdm?MDTFs?B-xR!!PI?M*@L&LkmuRY!%-X%C@uu;DvWUDeYZE@.bRj*pT%cVb&yMjXOXckbIYZSCQ
check all 6800 LLps/-p$dD&bo*V*u!lTB?AbIPteh?RBdFLvljGDLmy.tG?w?nQUqFIQDmdIbrr*W-Z!Cefrm$t-fULKeSmwYId@*fjY!@fj+XpWXI+*xjrNDmJRrJmKEPBW
check all 6840 %QuOYREbvnlK-c+?t*egtb*.*NqmehDqUeWHz+DeZLV$j$ASjvXDKzbKmiOgHj@th;gwhXSMRUkJE$*U?+&&*%Jx%G&hQicod?Yi$?nPn@Sel&rgllrC;V!V
check all 6880 kLipSOsPb/P*hqeW?dNBrYxfr*zp&OaLwcb?Yfjt@zX?!?ftkOGLGu&oWsRaZu&Ltud%PSse;YXQpQimlRqNQGKCFjsM@s$FZ/I+dKzub+vneXAD!MtKRZ+L
check all 6920 -;ux.kRRemRlMaamHUkYVXnGsLIQpkBv;YNuZg;!omQFRMA;?+mwR-vApLKF%/iCMX/&pyINGnx;@@qkpA$QMRDsbj.!*Rv!&Aw?yxEm-aGPE$ZMWE;q.YXv
check all 6960 ;llVZeTCxJs-M*kAHo&ka&.DxgPjlcXDpjkKCmX*sTJPAGLczBNvvEhKnpd%Ed&&+sihy$;&yJGHEj&ZDpROJD?ChTfN-jecPcDRAGtsjOBE-$FmsC@QOAA/
check all 7000 ggfquNRCHKv*EW?!vCHDe*yjCl*LAK?OVTRTWvyuHdPj%lPXpt!!qGvwNSVR-J*pcX-BuYyuMWR!WDGpVIMOmRKCzmoqGDfsC/eZ%cR/Wh*l;igSBLIR!pii
check all 7040 y/;wL-z/lDYIV$!l.AultjSzy*F*Pt+uUZq+.DRb%zT*%WR@?@X;O-twCc%eIOOMo!N%iLCdZOd+uRiulMwdKsN*SdYHoBJEd*qDqgdhy@M*VdvF@az/bIiX
check all 7080 i??ihZlsB%/UQxWeBuASCg@!duuNHxFDvnMeQrKr+tK$GPf$bxeeSNuKp*lyYCPr$ggNNDEYLm@v&itjrlZTSmZJEJx%hiyy?GXXn$$KPeS!uX&Oyd.RY+lj
check all 7120 @kAjJQSXZk;actpkOL.M%rXk-zaCgryW+KvmXAFx/b&-;qZKgDOY.GQqmEmaojMx$/YtbSCpWXuSkCXSVe$rUgWpkKGRO$SXOGSX&P%SMb.SuvDfzcNGPMyU
check all 7160 SZ/W.TAGRYx+/jjh&*&.tASZxDA/Eq$B.Z@-H&nU.PKFjszH$LoJHjQqEkujjEjc?bnOgl-$hz.$znNnzof@GDEOBBuyGsM&FOOkFYd.-VZT!cR!/-l!+%.L
check all 7200 $UZcX@uO??A@mTwNv%oEY*pHTTGUX*@mfXI;@&sx?Rn;-MdE?xa/!erQhAMGYQly%wFkl!$uhrktedba/XA/?z;p!UNaSwsGz$nSuRF%.awsMaYb?xf!Uiu!
check all 7240 Q&VmVuJcNggIr!LM-wQVkuLa-LlPhKYduv*qC&+rqXIys;Jkc!!!rAEcW%@qVMVTfT!MySJJJH;/efy+yvN+wHBUKhh@uQZ+lF.&dSW%Xr@kve%xNiHoGf*&
check all 7280 WFYrxmn?@qaekSLnknJHaj.J*V;K/OSPZvBuOhujyPdXJ;CcE$URLyiVqDYIupvs$u$aJVT;EDphLEEJ+FKhLwKWwHekvD+BKT-cqA$dIlVUjhiMsfMUjcCZ
check all 7320 TFGaOa/dkpI/OdVcLBeZbcupwonlFTEabJ;qpB*YzCFmS+kg*YrHq?/BTehOtcXLS$PRcbC-IhLYYi?kHI&c*.JNoiobgDBpLnW%LXQZ!yQ/eVa?b?LOXlf.
check all 7360 *$+SCHkAb!BPRrnWQvYg$uLwf+a%-MYbWmO@%$Oeu-QYVwFYoJBEV*ct@YAJk+NOkqTrDT!T&dmzR+SPnQcnA@iYZ.Nr;.t+-&i%U@hTdHcwr%!;dW;bZS%w
check all 7400 vCV.JkSr.b*HAZaP!jB/dXj/mvTRl%;*K$-+y+ASgt*GhdXroOKVABZCEGykj+i$rgnorHI$OIa//Eh$.-lCVjrRiEHwtIdjdPl@bzilQ/J&IpZZJYWYPEqG
check all 7440 @dkmk!nUQB/P-UQJkcxvnwdzz/fWnDfBkKhx*DzqIK;duMg*uDU-SdHFAHzgVreWxxMoAbGpzhL/cxb-xM;geFcWV!gMl+&AJFVdR/UgLA?Jz-kazTRlQ.WD
check all 7480 fFgxG?Dm/cz%yLLYAowsR*rK/UdJHMUisMyEaSsq;?ETTOLBxzXRbYOV+zmgKMPB;SOQwFeKgDgPFNdfsYSSl&hPyF@BhEYni$BTMpXgsqshSA@-tPVHSDiv
check all 7520 itHxtNvzMUGNVEce@ou!AE;T;YtXFUMLk?dos%%ZXWG%L*+hdrv*uiasaLUZ.MfvwUjbJibtFdCH+GgAeL$H+F$bG*jb%ZxZkqK;EsXX/tFQ@$u&ZMnpRsRG
check all 7560 ++lLq*rRD@B?NgimaFrLIXyBPltenANImtFf.D/TJxkUuAZj;FJjSHryLmZvRv$f@B+M.dhnhXILwP+%?v$oxsXTBCn*lnR/FWo%HIXO!SVR+sCZ+oedADHC
check all 7600 gRgdvs-dxH%m@v.C+bZZw-L;TMFljqaGmUKFvCy%WRizEvUDw?f.JEfLgZ&!jT+$iwL-RtJb@jJJtCqNC@o&yJmdKhslHCur+rHiUhKqwrtgFYDPHD.rWF.y
check all 7640 YMGCMc*Ab*ZeGJ.VAD-EghPJH!R?ruui?YCaHCpGr;FtSIclmwdqL*Ee!GV!aArzhKo@Si%wzzmrINlFzcr@cnN?TSLtQHmLeB.enPMUgCRXeKS&Qx%KjiMb
check all 7680 lPV-?V!UnYNMzxvbZK*w-lGPb@QcY$XZchNzQbrWYzS;GaM%.jr&?Xohks@II@nhNYwp;QNUP$zsPkd+!tw@PkEznxfuOHwjqucRDIb*GJMja$lv.BJQ&VaV
check all 7720 $!d$B$ro.HM*/xTxtTMncuMS+hNyhXH*hu@lcPpFUcNcCgdXAf!.R+SewyochOGRv;b+SCoJosT&MxrQENY-?iiEU@sQRvb*ZwYL/KVNhJvMu?Gbs.Wi/iou
check all 7760 PZR/x;/TYXJyfjkHGITkM%A/aqX!@SMO+KKyebKgC;LsZT.LmZnAClAEx;XcFQB!WCd!JGdDo;cSkUbuA&RW$C-C?xwic$rYvcxmQ-D*UEs+KcH!BZKUYd-Y
check all 7800 *!goHnZo?vPmB$ss$;z&MqQ-oKLvIjrSjDh/S+.VbZA?ODjs.+LyOl*RPgkcW&eb!vCGap%+cAtQbJAD$v*PShrIfVvsH&GsoowotAAi*GsYkRDBizelJTns
check all 7840 &LhgYzbM-ZcXcxsFOQJVkEiWoDsTSJsKZd.bYuB/T;s;X.otNf&GjYfc/HL+vp%jFqYGfYppC*-EPYNxXyUP?ykKqWHC-XAXMEvl@KF/rnfb.l+ida&R%jcu
check all 7880 -HrH;-cODk&isezDzWnppL%etYKFsxspojjwHH;rrAsXuaLgDdnRsYMQWaPo&GdXjztT%S!Ogra$.%s*AtmKteYVgBErXtEdZDu%Fn-ueK%LJgQ;hG!twUyn
check all 7920 wWp;BnhSQnpscnd+!PWCf?TnnGgQcvnc&Df@k$dKrn%hULyg.vSWq&jxmbZSI;.oghdVniKzCPgJuSHc*mE!QrZIe;v+AO%jL&slUmE+opwBpn+bt?C*QK&Q
check all 7960 p-X*M-+flhnCeaZGFTb-cugN+BPDdCMnMSjXoehfPpSTNOz$w%s*beD*nN;ZC+%qKKrmpAcpCNC/xooZJbZP+Z%MktaYXC!ZODN-BElJ/MNFUsiUEph@U?Nz
check all 8000 CN..GuebaCSnsd&nQsXa*bFbScFUGaf&-n.SUNIH/@MS+K@.!V+t;JMM-TClSSocXQZC*ArgDo&BG!y$$lEFUvw.S*pbM/Kkny!+O/hsisSW/Y&cSVocErVk
check all 8040 CGqTebvB/HQ$Biw$Z.;B*Grm@.AbCONqccOZVwN!/IlAx%hu?CMXChbypzFdY*zfCvA+CwOrCZKPlitT+*;bpmXYz*kjIsoqLlj?uWpfi+%ON*iHBiZ;KE;u
check all 8080 AOuuEN*qDiIqcxFrZEqFDMTNwVTLJ;Vr;XHifbaXqKupn+ekCOr?ny&o/ouSgeCPQEbxV!*TvCR$e$ngoSDXbE!rjSevvyn.krat$elosj!UF.RmTKxulaim
check all 8120 -Cv%SJKGl?DtvH*ZzWo++V?Ztwx.@XjySOKf?hrmg+UNIWD*%WVmyixfOn&jGbKzgkRa@OCZwiQMFARDPRcKEGKr*@WfkRlg*@AsIvyUy&hg&?eCbnrkScOW
check all 8160 uoJjJAKaUxxGpN$FWgJNwe/jUmVc.Bb;JPmPyyP?..ypkjS?htlH.lMHZ-ZUD.WTzvY%X$bpiVubgfQT&DBFlsLH?mlu!ZpnryD!Bwr?!YUTJRaqOqfQ-.XA
check all 8200 qN-FaGDya?toBKxcwccMnqq-XYsZrkGvGTU@mHNvFkDTED!mtW;drn/gPV$nKFTNCCY;@leH;dmOC+*Li/-eD;eVHEdc%-wTHnJ*XF?geCYr$uPucoeWaCEl
check all 8240 c%jHbVG*!yjaF%LEVFn$qPe?T%t$FB+TaEbVU;Qxskv$;yuVx.AWdonR-reYoXSPnztUkA?%;vLNll?n%HdRnDK;Q+lUrUnyvCGB/R/-hnZRRFBAeLPRij.?
check all 8280 &wk*.JJ?.hGfxG?F?ceQ!AfMe@FG@nlXn.@LzXCSeh.qUvkJSt%@jAzChSqHO*HIbOabURlZiKiIuhJ+oaeJuZ@KJhi*hERwzykPadYrzwVq&plLH*%Fy-BQ
check all 8320 vNHXoor?Grlwq&wYcLQIAxePKcHUb!bjS.rjBmg@cBe&yUkG;VUcNgrWyM&T?O;TwQYi;oPPpSVYw&pusYaahEL*LsowMqlVdaH*gjhoT*Ima@EouFcQ&fMs
check all 8360 bn*/pB.dBld%lXMLuaVzduj;FHXLNmzeVStrvESnR*!lm.fUXe$UFbGUVR.rstfZ!BZTLAxWr;-$fJetNC$%TpvFNbwTC?$@LeohwcYSZv/lRx?qTSTWIv+E
check all 8400 osZn*qNP*TT$gymiOGSvwm!;nRvCZj&bXYcCWCLbOL*HNZ.Qj-mOG;+IFzzgK-ghLE?xrRiwqIbdk;QG*eqa/$ROfGxYys+/rVqiroFr+mvvMeAPDH-yYIey
check all 8440 OkP%Vwy*fsB$R&DhCfkcMaQl;YZliH;afTqsNf+z@UUfsq;tFoSPKIKXpNqrjTeNtmoCsjATdt&HAQuQGj?RjFUS$GTsxnhmGgnNsy*dGDH%wDiZ.jtpvVN@
check all 8480 JwQGg$KIEMRas-.KonkbIv*khoiKexwkdYz/P-&f.jyxFqmIjuZMqG&VbIstZ/JW+ArS+?;Q+OKT--!FQK$bT$-icd.AMoF*R!CgbaXO-w$vQjgLQQ$*dqi$
check all 8520 FB$.Co;CGBx%ofBquJFluuAxpAioxiinwUT.S!a!mlq?RpbaHRVNOIFRNruNA$X-SkpIF.CHbfTlygJWGEAV@+!CjfPZ.cQvZbCB.DO;Wf@o;;PYSQ?IhO/w
check all 8560 PTSVclGJoaADiM./LRtGz@-OXVnwtAlOKNRkUToCK*UdQlIyq%KV$M?kroNz!RQkgqyQQPGEijQUnCtSO@%t/qNnjwcrWuHTIk?bHLvCky?m$drw%gQ/ysIj
check all 8600 -I!rNDxu!Bx;FWBPv&vuPuEvpCCs;FcRDl+qEPb.MJTE-xXWW/Ivr/!GV/orKOUE?G!ZGXWY;gP*$PGbOoqqGedhmMC;UXAXwmWwkSlkCOI+ZrqYVEQD/vq%
check all 8640 L*L$RADaD*w%udF%E/PhgW/QxI?yFRH.Gou+LaAavsaRZL$p+&BO&YqZ!qr*HcbttT*UhquydE/GhqnjjOvKvrh*cHc.OsacAByNEtFL!P?Hmfd*YNUzOUKl
check all 8680 WauBUlxipPQgZ&XFC!!TQ.MkqvH+;KN&DaALlLiAqTcSPzA;erRpu!aghVY;Zd%JpYYskjE.g+n!M&xdJIJXjsAGHKpkRZ+b$s%nYscl?;WEVBgiKZOgdGdA
check all 8720 idXEyf;/ZfArnnPqxRGW!QZU%pVqgnJZjsebtskNaq$r*zLm@V&K;IaZBA!OKeuYvy*.hozEIiKWYtoplI$/QVl*ZbjeeaDiLG!d/lsXDz$WZgJ!myMe@Hnm
check all 8760 Wx*x$X@BECYX
check input 0 q33&O99Z1zw3K61hG36e3G35e3G11k5n1fj3v3M3K7Y3K11Y3K11Y3K10hk3G11k3G7e3G7k3G7e3G7k3G7e3G3k3G10Z1zj3g3o3K83M3K12hG29e3G11e7K
check input 647 @w3O19$&18a23m15Q3y3c3Q7y3Q3$3.9H1*k3n3H57Eb28D3b19D3b7D3b3B3l3$3P3*3m6vCk@11D3t3K3g3y37tIo3I7%3I11%3I7%3I11%3I7%3F3w3B7Q
check input 1107 c3S2Q1oA3m3x7?3+3K41!n8v3n11Y3n7v3n7Y3n7Y3n7?3b3D7G10-1ML3K63U3K35U3K19U3K7v3h3J3H3y3R2/N!HODZt?UzoNiovl2+3W3j3K3b3+3c3R
check input 1505 e3C3W3u3p1P5*3r3x3S2bJZ@xn/xGsFVK*rc4Zn1w1z3f3S7U2iN1&PLE!Vl3m3l3H3*3T3c3n3R3S7p3O3+3i3+1C1y3p11m3p7Q3N-10m3-11m3A1C1-3V
check input 1745 /7X3/3*3y3*3/3@3i3@7hr1xt3C3A3x27e3x21US48O3S19V3c3f7X3h6VtJ.3h3t3k3e35AK42&3K15G3K7z3X3e3w3G7ts1bv7r3z3m3d31@D26O19j3O15j
check input 2247 O3K3t3L3i3R7Bt1FD3P3c57p*12;3*47Z3*3-3I11t3W6t1bs3%3&3M68Kt13W3t47g3t30d2o7T3&3M49Kt80F3t7i6d2o7s3?3w3M31?3M9Kt68X3a3X11v
check input 2965 X3!2W1ZN3I3K3H3V3H45-!12?3X39N3X7z3r3V3*11!3E2o2N15W3/3K3e37AKH3K23X23K3X11w3C3K3o3F3/3G3u2Q1kR3*7%3*59G3*55%3*3a3J3L3/3S
check input 3479 E3i3w2pzDM3.3Q7W3Q11W3Q11N3Q11e1f1C3*3$7H3V3p3n3p3f3F3!7+3O3p4f1Ye3U61N1U23V3U7o7W3D3M7x3M1T1a3M11x3M7x3Kt2W3t7.3t3K3B3o
check input 3831 D1U3A3w7a3w3N3b3N3g7f3g3f11AW1DL3t61Bv40A3v27&3x3?3i3Q3V3T2I1g$11?3m3-15x3-11*13$O52/3O7I3l3C3I3j3S3B3z3W2&?eR3c7-3c7M16w
check input 4283 &65g3&3L3q3-7C9%1*f11M3q3W3N7C3N50l@7$3@31$9U1fT3K3N15l@2S3@7z3@11z3@7S3@7z3@7%3@3S3@3S3@3S9%1NZ3R3g3C3N71h3N39h3*3m3p3g
check input 4810 xy3.3&3C3K7C3K3E&2W3&7R3n3v3A3f1d1e3/3w3R3N3?3$3x3U3X3n3b3i3w3i8/1Uh3Y52zX9&3X55g3X3g3L3e3O9I1Kv7g3l3t3I3r3L3s19o3s9Ue4O
check input 5184 e7O3e7h3e7O3e3b3J3b3J3b3J3f3.3B3m3X3H3O2X1F?3%3I3k3K19-3K47-3K27F3K11F3K3F3K3V3v3i3j2&e1.3Y3X3@3W7r3W3lN2k3r3E7I3n3!3J1M
check input 5516 +3f3k3J3$3Y3$3&3m3d3v3d3A3x3i8;1!F3h91s3h17IL8z31Q3z23t3N3e3W3J7.6&-TQ3Y19b31/3b3?23m15k11w7O3p3e3U3S3R3.7h10ug1!3N23e3N
check input 6020 e3N11e3N1B1u3N19C3N3mS2@7$3@3S3@7z1c1?3@15j3;7@3?3z3?3$3?12J1bH3G67@3Y3F3W3F3l3y3Y3X3h3A3G3Q3e15r7t1@y3C3I3r7k3C7A3C3A3C
check input 6383 k3C7-1t1&3C19-3C11-3C7A3C7-1t1S3N19B3N7B3N3e3N7T8h2B59v7B3v63B3v61!iX3B15$3k3D7c3L3O3;3.3C3t5*1t2xpr2e2;1pR3z3y4s2Y1p1G1i
check input 6851 S3Z3k1D1&1l2O2W1e1$?%1DX-l1zuet3Ga.BkEkh?kn.QbZNHNajm1szd.Rcm7?3y3w-2n1Z$fySuP3$3i3d3o3A3q3r3G7-3o11R3/1A1-3z7r7!3r11!3r
check input 7063 !3r9M1O3r15O3r7SX2I7-3I7X3I5*1t3I3B3i3/3w3W3Y7f3z3s3z3E3X3E4X1qs3G3-7b3-45ra8y51N3y7k3a7U3a3d5Y1l4J3N3e91h3e14f$19@3$7K3P
check input 7552 &1sj13GaY3N3P11y3P47y3P11y3P6y1bj7n3.3n40lP45y3P27;3P17+1!T7d11P3b3$55W3$11@HO1J15@3E11$3A3V3A7V3A7V6&1VP7K3B3.3n24lP41E
check input 8104 P19t3?7z3?3q3Z9R1@T11a3s3Q36*Z45i3Z19S3s7m3I13b1+q15e3U3i3E7R3E75s3Ed22?11R3?3E10P1&V3n79w3n11@7N3b13V2;3g3b3n23c3n11.3n
check input 8689 .3n1r1b3n15.3n7c3n11c3n7.2?
check rider 0 bs+EiwMsSBomPkS1l*maLrIagq$L*1mb$y$PDFG$PCcDkJeQ;FwrVhbunWZhubiUn!mxa$+EiwMsSBomPkS1l*maLrIagq$L*1mb$y$PDFG$PCcDkJeQ;Fwr
check rider 120 VhbunWZhubiUn!mKl-BUWELg%PawUdpTabmaI1VS+!PSm-XZ*Ror!sveztih.qL$gnmTeSL1Oca%NWf?wGje-vP+MHaLiqjiCjPsW/tymaTFDGd$lv+N%PpQ
check rider 240 X?ohkobcxJUxry!/PcVSv.K;&%L@;FvOVJ&!xflxuhNln*KOZpazWPvoH/!Lf&MGlY+IysgWUbS-XUASxq/;1k*WwAhmRFP/zp/;*lK1Z.-PcJsaMFaTuS.M
check rider 360 pY+AXvxB&GoP@qOgR*ucPZpeVglL*NcdCSZoVq!sEf*Ccltr%oeMKq-GOJDtBOP$mVM+.bUeIzPGzAtf1&Xgc.Qt.Z-Stchy.1V+lrZ&1iVKX.Bv*O1fxMJ;
check rider 480 TMvbIYOB$Ly;mzbY/c*SB1gzw/BckB!LrX.gN/Set.Z-CYzm%xC%/&xPmVPH-@jG!gIYPqjc*alkw*Zzxi$gQYbylUva$CqAPBl/Oh?jChYEsxeULWBO.oTo
check rider 600 K@;UmunMpBUfBpIirZSbJRZiHYMwFyIH-tquGsNqnauBb!lnKhsJjCyvY+fyR+uX$BGxQtEFs+iPI?uAI*rGPVJIbpGpZP;dGRvMh@ceWkmv$XnLoYdMc.BX
check rider 720 EiSm?sRv+fPDnW@Qtusw%G%nBNEKUF&$oNwOyUV-WOrgwdiWyCH%CtcWYset?Lx*1?.KuZGOzerRQhn-M*ipI@ozGFXTgpkGItV/HNAXl*zmC*cagAt.v?la
check rider 840 JXgrNCgAK+lHf.ezgmWdXGFj/asq&hPAxAPJapOeKp@XmAiHe%sp1ZGODOZh&uVezmyk!SHYXq+Pb.HzHPe+UYXm;MAWr*@fizlRoWFmbAuCTVK1VKM?S*Bc
check rider 960 &JNIkc/b1dV.Zufw/$w1zMkTr%!gAxzxOZ%WbGmjz-/UFGKyxoytGEvUQ+EzIiLlm*tpM.FTkmo!K/iS$dqCptIj*jeieVes/@iEbZaR/lGEvYdFEbvql/Ap
check rider 1080 Bw/slvyIz-xtF$HfwrUNgQxZqS;bFv!Rp@Le!zK/@ks/mu1&wP&hrQCkq-Sj+IcHWegNq*?g!nGWmOIOfMdkMXP.Joqh+?NPIcxUEDktZJI/P;!dh-jWAb%K
check rider 1200 BNl.wKaGTtF;DNyu/khWGy%xvw$vfAv;j!SL.XN-?D;FUyPHgWILN*JL?G*TSxQl%wrX+xINKBwYkpfN1kJ;!fcnIxCuTD?SCUTct*qnoBIpS/IXC+Ye?hPZ
check rider 1320 xU@ZUEPzbzxgkrbHWGRyvjoQnAds%brZGFKFNut@JCpAY.Zm!gCp1aEMiodH.ZYvT;Ln/F?gIi/sqN*FoA%mYkOwAJE$iGbjl/ThWRlN/Nlhmkq?Ngv.O&QN
check rider 1441 PoK.OaS;CQVG/RSGEKvO;.*!bVlGu!lLKlYrDw1YV%Pl$J+1Z&$rtkU%BQ.$hIVIDIAn;lGxfZXtVWxV$xK!besjd/nJGdoHZ%ELv.SG!w$BIfVbW@TceUzM
check rider 1561 bN%X/-DQiSgIwt$Y$hL&U?rPUQiau1s%.y@+@$HJENfzXPuHBOdMuTKifVA%Q@EiEM@gU.WasdJB+FW1FIRjAmTlLUGiYPb*Ci!KWv+OlAMS+SmfEXtb*vYg
check rider 1681 owep1UeWi$@gfbVqlqFZQgZYiSqEGxI/+KLMgnR!GwTwgCnrAwuI/B&$tHOPuEQVQfxwgbtLgCE*k*HpN-?%KrQKmGXYGteo1.qKEF/iM&j&Jrlv%VWSbPvB
check rider 1801 Zi!X@dQnjbOcA-E;BicN;y%Cx*jSc@v-F&gmJK@p1NTBRWQqJgw1xvMDHrOW!ZqsT/%MXh-*veqEa1O?%N%Gyjex/VLQZaxW!TWModJ*$wamHZwlrY!HR%Ae
check rider 1921 I$GeRUyGfCLr-1Kr+ot@hzGAtxUCI?cy%y&r/ix@KbuIUu+gGmK$hpPGnslYRMShEvJ$+xZF&eIAPwfpzQa!EsdSAJLyQW/PFjLYqJzkeF-*n%rhJ1YzmZef
check rider 2041 gdZmKrm@*SqUjRxmfcqZSwzJNHjuOK?m+fVhow.kg!DdueEXQVKtzyDVgHfaYq;zhd?&.uM!fZa*BX/.Awfxt1dpHu?fz%a1kCkX!dpH!ljKhiB./fUZgZYs
check rider 2161 .XpDsaD!YeiuV+OVtM&ieX$yekxW$D&BiY$ztBZ&hpRc$mJGcmvUoWT!-TptBT$YrG*kvxQB*wOj1-ldZefk$N*TkFnerX%e.GPJEVE!%q$!hs$NxeRINL?/
check rider 2281 pAcpvet1nQh@sd+;JNV*cy!HxrfZsHJbF&TGI$P+L*!z;!iOgxE1-MDFrYRKW@Tspbje/Te1Cb;NuYs;h*.Le*S*$L!rVLDE1FlpyuBXemiyHK*UkK!l$s;P
check rider 2401 kXQ;Z+euyWNyD&L/fb%NT;A!FgxEyjCyZcmKk$tXcRsIyHFWgouAh.y;jXPJuMQsqTPG$H%sZCc*WCxp-$t?dk;IJroZwF-ox%qYfvzJdkBQEwlZFztP.hXf
check rider 2521 AHX?.sHw;hAHPcRdXHueJT%sxwFWZF.wrJh?@okaYVrsfK+GgviQP@VZVgPNp.&yDvbSu?l/q-uoTHM?+yQjN;PMKb/dn+fePipqhrEo.zwuFIvUvc!L-&PF
check rider 2641 qO?shr!QWcoeuePQ/.dBkjEOJEihiVGYH@BgrO!+fg.EqAiSVLQeWmI%a&f+vThm&%*Ct1gyRxQj@/-kDXV.LTJaCGd;OWr$!fQK!*D?$g/fCDGucyT*qxRd
check rider 2761 ZYlsjXPew*vSQC$+-Xz/hQpdrwPlVGrFfrdhoP;Ty/D1N+U/tjs@W*yUYK-!%&czFY2j-W?EupHk/DpCfJM&$+-jJNmXAQzcwcHPQSW-WK&hxp$cxJ*ydy?/
check rider 2882 hSa!WbPqiWX@Ns*d-?hDz$q!?plhFtpDNOQIdVkdIPVEzsf!zJ.%JGc+YFz*Z+W@YOWDyuF$khlP;p$xTkEWhSkGs*kCP;.lrR-d!Dq1WZr+Hlx-%eNL&exa
check rider 3002 p.-DIanNyrHFvmrElvuQrE%a.$&H/NCyv&+-*&wlRs@NIv/xpRok/RC-q$*GgH.Nvc$.SuzlhS$xjhnYEHxGbHlXybyT&ulNtKUwx-ZpXFtPI@c!dMtCs;km
check rider 3122 bHe*x%F.DntIqVsVGZRqDcILtWgcm?&Z1FGEnjhN*+wifsMbipfL&P.vLSG+nIsg+oXzD;XvO;OCwRCO+LU+ZHJY$o?RCyYs*nOjICjd*qBEiqK;BG&wL/wY
check rider 3242 VasxSEg%QFQ!XB-@fqKG%LfVzU+@z.XMz/QJ*?gMe?AOtQqWRK$dL+NS+JTx?pNZPWtGsJt1MEONAfnHxlfd1*m%/SjVB%EGQqSqBA1C*1@up%oSrGMWRFgi
check rider 3362 ZkQcyxT1HaRextTnwQqZm1qk*OhKZtc*o1iBPgR-%!vc+;Ve*wDUa&$rfWM$aVk-vbI*smDX?;YOsn1Bb1prT$kBlx$xqFVTS1CfGouULCrPtKkzLuEbX1y*
check rider 3482 xrH-@lPVcgmZ?DrZDbz?fIqtoi+?fzhtPH!JuMn/s1VDJ;FfLtkhIeF?hF/IzltkGPM?bjIwAt1LrVtdjoVHREhyzAteI/uHjUJDabsb.LVfZnGIYxsNhQUC
check rider 3602 FekoxfnGU/zbWFv@h-QLTpBrjpZVHUoirGoDcuB$gwdya!sOLHbTV;Vqxth-r1oyGPl*aFyn!Yf%BGwCZ%!$TtQvNo!uei!-XmZMQgp%r@CdSE?MCs*$+EBm
check rider 3722 $%PZCF@RY%KRMfX*VY!ZMJCx-ImQI%AmEvf1gYl!bU$yFSrl?RrnHJZxOYZfTfX;UwhuFlmqazgGfq@.bBPEztZaquYHRnKbDisKh*BfufLJ@U1+vDG!j1xR
check rider 3842 BbWhWGMuzwFlvgVly+qyHUJZBmCWaKG1pQywMhMoVe-uXFiVnAL-OWkI@1%mvs+zsfH-GSKjDh@wmJ$HLYZL?BETeYPXrCofw+FRg&UfcyQz.hU.u$NUpbR!
check rider 3962 +AQ+WZT.be1WUvgFzJQJdTrZvzdh@WXSx1-omOWbk$WuIpHIEJRshO!/y?rfD?XlRsSuPXrG$jf+%-$x-CjUoDvOplBcQp@/s+Q&dDi!U1TOsZv@P1;c!@sp
check rider 4082 wKzLQPAB;-mJrdY?@BuoDCtCec+!;cG@cNVyiUMPiKnxT1i1!WQy-vh?LDyr&tNcKkoGN@WjAkdEXsIv&D&TBHGr!odlEHKHb1+IST*qK;vMZH/!RyZJaiuB
check rider 4202 Y;aYBjAzwhxMh$dhQVQrL*rkpIRl?qAjwA@fXWImJWoqQnzn+ep1vYiJB/BRBJEhZA$nxL*Y-wtbx.$zajUC%.hG.EDgt;fc-DQ$!DxrNHBeT+a-jI&uR$1U
check rider 4322 zjGnEpO!px/ewAHdsXtBghV/?ukmi+WkZjhYRwPF?*LSNAx-v$OtY.tzfefAKLw-NWLwATpJNPBCzpwxFM@buxINVu1xR-V*$-sJQUXJETVFdqA;hvai@RTX
check rider 4442 hGyBTXsW+cjShl!iOt*DuIybtRaHNI!Hpdf-e%rjedsXNKYn%;CJziYnzhPU*NVL/oG%u.-HNenP/aF&LzOs%Q$P$tSxBqTHYuWnc@XWJd?PIQW!PSRd+PGR
check rider 4562 qlz!Uwr-ydkebHYKgucd?JzvIGyJ@vE;LeOvAqljfBVIW/uJpHm&p%TtSerzcEMJGtl!KB.;mwH@P&fEJC@p+At$Xuod*/jKBfzYqQ$TsG@fMDXubGfCDTLz
check rider 4682 l@P.OI+GAop$gPQMgJyf@osr&iyIQOids1kZ@Cn?CdJQxd&v$nUym*AaV$DjZxM-QBc*E.J?quhjcNhQh!NZhzIdT.fLSceKRhTz%.v!*v%Ot*BhNCLNQnxv
check rider 4802 mOy*EtJoRqVCg?LW*oGhQgdmQs&S.&Sgv$mzo1lp.OlodBjfT?TnxBlCSwUHNuCswsPgYH1$Ed@NfzwdLbIotJqwcWIRTydPg&pI1CZIHR$D@P1CNe*+&Blu
check rider 4922 KCquRq1Itjp1mV*wce+H*baf;do.VeBrTVNXO$wK?b+iHyBWp@baoO&gDpx@og!rHiKuwu/WNncSoks!-eWOqzid@.XMI&MyfUqZ$Gltei%;qCrUFA%fmcy*
check rider 5042 e@Rrm;KmU1RKZevg&cFa.ZFSI?&LBJPrlNZSU;V;uBkR!vNKYT/+ik;GWq/bJ%CPy%.*Ur1uhUpxnLjUY&W.ZCv*D@/kCsTB!Eqy@luAPNMDGn.Et&YqiET;
check rider 5162 NiACuC/IAW%cEmM%MU&NzYfOdCc$BY-ivnjm1xKLe%*/&eFWaG+lISXhQsrBtEDMS+P$rlaNkdLa@mZlCdJjRQITqtGax*FzLNDIBwmF-fGy&SwsEa.bDUG%
check rider 5282 xrIifXiL+W*vRqvBwn1ZV/C!HtHW?oE-xioyvhvyR&!nsRexqbvkjlzNDxp-hqni1FfhoB$NJXKo@hCyni;W&*/yOJefvGjusVMdURJncTbhdy/.cBqpv-%L
check rider 5402 d?dbPGF%g$ps+e@u&O.F.GuVFOb+I;I-/xB&QvSuMXiDpGflmr-sqASIgZGUxA1cvex;*RMtxZnU&Z-%OIzQ&NyIPr!hnCZa*K%xeVpcARyvU+1w+MGejBQ%
check rider 5522 zgGeC/g1w?C+VXOum?A$dzoH-%lBg?kjk/@vK&!XtTI@alV;eOaNkl.LP!fxW!StQ/bDcFMucY/PldY%fYbHWFoMOmtjLy!hxK?1c1Brqs+tfQKzrX@%ukLD
check rider 5642 &EdPYavdZhvVpDt-F/l.CdzxQNW$z+J&NUmMFQV@Tdr*CNrlicpI/b-OKB.$+jUqBCk@LOu?uJi/MgZ+UNoM-IHGXWYmeX.ZU-CUDSVFmNk;TVmhWvN@yY?F
check rider 5762 *IyjXU%AFaW!O+pOgyqbrURS+ICG.jnr.XJlouG;V;&iKRaypANeDizk1p/AC*.UV$EdHq&Chx&Rhe&kWzh+lslaDXDyVGkUiCoYgJjkomwJZLClTp/?obDe
check rider 5882 vtQBVfe%HsoNjFz?gDjJuKdIAXx*irwJrltjzYM?-@rL$EMwOmwr!$FcTab@mjDyfxhJCgEtqc*jcQ1rzxA@cqjtImSpU@.FYg!?nhctuZUaV@sKW?RZg;eg
check rider 6002 NPO+KLq!*du/xkAFNMgJTAV.V%rDi-?FGnfpyoDYr-biU&xzdqI1lVgHcbrSOdcMYiN+mX@nL@fNGtCqOvw?$wAbN*?dgkVCmDvnrgulcADa?vas!?O?dBzk
check rider 6122 IRG$c+.Ba*rP&-DhERYLKAvekGqE1VrQF*oMsIxfBwN.g%JzbSoDPfPYzSB$-pbVDJf!a@j?.AHPyx+RKXaZdH%KWgFJD&PsaUB%jD1Cxrfm/%rLo!No%RdW
check rider 6242 lm/$PljoVvrLsQ.BshVrFUlS+d$tJvHeulGE+/!&lNt+.czPDeg;*?CY;Aqva+wS.PReJCuxOqy/IflsCZp%MLK!1NFvY%MEYqExVyNVCBu&*Bf/CKcR1!WJ
check rider 6362 XiYL;qgjpTbV$*rfAtQ1/zvi/&IP*.kRa+D@Yz+jJz@X*ZaGCFJr?bdaqhUixo.j*w%@Ek.&PqEuYDET?!SGUSymMFJ*/JQO!CJQBCY;-bnA/WZ+-TGMQCz&
check rider 6482 yrYXt!@D.MPwcvxlYZSrtJwve%nYI;.zGIPY1TuLqIed&xstT.F;brCnRQ!vLoyiC!u.ij.EzntYABqmIdjEL&sb*!TnSfbAnh-FESNREciYuiH!e?&em%wx
check rider 6602 vHq*1hPq$g+@?jIUwf+zocCM@H1n;cAKbBVS-cAhKqH%EQje&TaMqQG*iHc%i%ECsKpERwcOC./Hh1?GAq+x%MF$YcrvTPpbzBQ$EgKDcGsPkGVE.ovKa!vm
check rider 6722 %shuihSXLgYSJcGVkMZWTIzM&LR;H&d/I$eReUiLNypElPLfmTCAxa&OjL$mcyw?brNRlkKpdohY!CalzVpx&GOG/%*1hf1kCq$gK;aEToWTn+gqjklf-Heg
check rider 6842 lV+Qw$jnkNyglfhsc/NAftNp+nvoE%v*JM;o.XKNvJsX-mkTwGSVTJbEQ/veE1n1TBvI%lWr+Ax!rdYuKLJHzdOjz/a+tGEN$dqgBu/quZ1fjHiRBTgSqZgD
check rider 6962 eo+fC;SwM;%pJ;+uGj;/Cp;B+mG-CtXusK&z$/KDlht+TheSYV$sM*ADXEqTYdkqrKWkpESW@X-gJzj*-DA+-u$NiQmG;.FGKB?gwPOj1hNtvlWiN/CTbKSJ
check rider 7082 CGi?Vkt&yY$BKTBZWhoFNjsJHxmn+oXQTApixh&hjI1fETvPjfuGi?$-L;e!rU/CGehfRC?ucS$JK$KZiT1KsERScUF*vWzbyrOTscCph?mvo*?u;vUveW/n
check rider 7202 WlCUaCMI@tEdeG*n$Z;.vWRiYz@%PoE$d@RA&BFW/sul;!-D*&CwbXxcMXwE.*-BzhzYevp;rsry$?bqdamTwUfNqy/miqP&Eo@X%IlcGS&ULBvsy*-YWdRt
check rider 7322 XK$WZfTC-qYkaU;LzlTjyP$AoHq1@yYkqXd/kM-hbCkILy.RBs/D*KtS$&heD%&@SryGfBGY?E/FOmusiV%f1MWzHQB?tyUjTcO/YQ;mnO/nRbcFroJUS1GW
check rider 7442 h*ZoQSvcEOyvYVuiVuNp/tbgVM*LGaDaA.1ejNacTKhjsZeIsrc-ECgXsDFBfkTGQ1F?v?C.UG+-pdzZp*H*wmKnmqmKPrh/-vURHLjaItFHj&UD1$;L-jqZ
check rider 7562 A.mM&MTR&kBji!b;ZfEgtou@NakC$1VKznjt/p$f+Ntla@oCsyBaGP!DjycPicd$oYAbjF-/bPUACWlmJNPMVEds?hSxoYvm$RmQoe!V1YT*;!nf&Vz%yg&!
check rider 7683 Al*!*MbEnHMWOzO/BDkU*ruAmbnOITx.SPJadQWZszHmzo?YkajaSdTc$Slov.&c%NMqSn/LPayRwtXg-ZAqXD1e!pEPOgcp/CF/FNZztyB$@;Tu/Td@VwmN
check rider 7803 PHVwn*.P!@c+-+fDWyTdPjwz/HJNckEsCioPd*oiI!H!*Oswh*&V$CpiAKUsuTJDTrI&%tmeHZunCiO&pF1h?nBbAlsxE!/TNSHsRPVPtklSn+qMqEM-;sjP
check rider 7923 K$@PEa+%YuBieNxHs@Bz.JrmoULFhWpdaU/cUSc*muQFLrh!ZO?dY+$qB!Y1+*;KrhP$yMh-Hk&hOgZax/aFQdOu!MBfeXS%onPCij*/HEm;o;1gmfiKFmaB
check rider 8043 VRwzFM;uS!$dwnGrP.RIg-!.rZGnfzewbuzWZ;VkWH+vsjyJOoPXYwHSQ*j%d.gTmofQTisQ1gcBxE-$@?jLMNkiWAi-DAQ*ve$uQH.Ao%HEK*bl1kLvtIEF
check rider 8163 kfQn.ZsyjO&swsmZBJMv&h?giYIjszNJCG?rPm+KlvjT+g+U@NAlPhBRnZDnIT1k%w%IXSbZTt?w!dxC+Os!+!NB*tvbV+?ZJ/Ifl%LiCoI&DcSzM-XrnZbS
check rider 8283 afSC.aEpG*UGxnC*vQ;IAthBZWt-wvCz?t1MsMz%zRc$ML%t;c1pEhlE*%/bCRdzmRphVbTRB1AJ!wrBX*;bDqh;j&R@Q%+WnQ1ltZ-;BNxJzl-+kjwSwerb
check rider 8403 wEZc&DqFfn$mV+Tc.1!nIcqB%X$@Hy&JzYE1*&*dV/*HGz1T1pOzZPuTwgBf*e1!wOu@-+x.nJuYlQHqga!XO&b@ZySJyjxeq-zIUJVW+km1LICDwpdn.tWa
check rider 8523 v/vLg/%M!$KQbVsQAFMK%im1pfHxj*OY-igbeuLO.imPjMaoqU$.eAunh1AfJnKgXjawfkuK1q.;-mXipSYpubtldecFPj+PePGIDdh+?NA%-IXS!o;Wqbr*
check rider 8643 eR.KXywNWqIphSCaDRZBq$+SJ*?l1xZNu$Msa!Y;jLn!V&c$dnzQ$eEVGxH@WruVDBLAMfZWhbPFeFL&yiBytH%!BjK?caiVbRL@?o.QseGMuqmJ1j/?PU$o
check rider 8763 e
check timing 0 bLrI-n/fIon@&i20MO%R*IOc$wYjYwC?/xSx1+ztxGMeirGQwo!eVzjzBUg2Opu/%HAS%!nhivNQu$E@xtNCnc/N&RYXKB?R.tiyjT@GC?Zvrjs7N66xvtM?
check timing 210 jNv/thB@!ORF*$%NG;R@pBvRNewED$Vym/BAnIuNygZiflPLf-v.NmkQyctZEa;/wfMoczV-Uj@kg-u@hM/1.QFhUM6;67I%-hw&qRkLOAmxNQlw%I.IwnRk
check timing 400 OE/C-pC+F&QpJ?tzI-LIw+M;kQUMcwoXwI?htKlhds-1bd*?Fjz%CH!Gymw&lkZBsxKlw@6u113;pizRZGVnNeDUIpyn%jP*h%heZbUmdMFIFKxwC;*Qh?!Y
check timing 635 %V?fiOAVNrho$24+szIPanltym+Q-eopZ*;-j+.qDhBPNuaDvBF$-qYTsDXIWCNOx!ihvDUWTmQzW-htaA+lbse;%o@.@KqXBV.?Rpie&WH$/VF8p66-GRit
check timing 848 %SAezgexnyLNKtNVp@Z&vRacpyf$H@Z.msSOTqxBVQAacTPDHRFY+HY@&UaZzQTklHuKkJFdq-KcGWlKavT!EC;GTaS7c66CGR-jW!.?Rp/tOw$z1iAgKP/a
check timing 1038 ixWJQWf$BCFh;gkm/?pKO?1iUQI1EF-rbmg/mE1-t%uqN%!GnQak1mWXRUTJvlBTIy!y/hu7c66IcArzw%BmqiSEx;JKA@N$gy@Fybxgo&qw1jcbY@%!rkCY
check timing 1228 EuwLZ1yOlsa?BC/rf!Y&cxKJIXm+;nxQ+x&JkuSZBzjpbCrGs*m7$169@!wdfXGQFlKaI55+igPmVfighmdg55eJx*PZGlH!hWN55q+i+icSQi-xgr20Jklw
check timing 1697 ;?su$kFSbxIX$+Oerk$Pm@Kog!OipIiUhGH.Ley%LDMO;AaIejH&F&jSm?q*ExlC1DWgXRlm+uXTZFLxln$uNf1QlzcB7M66L!%WBpIaju1wqjM;O-gsLReK
check timing 1887 $n1PXwPFPDq*GRaRIes1V1CesAb?YcfqZCPLS&H.r&yIuLSGdCUALJmUbEQBhKI!OeIrqBE.7g52Jzq!kd+p.Rc$Rvk!E@Yahf;N%;z?TMqznIeEWdNoUGXm
check timing 2063 ZAcmfs-tqEwGaIERhP!qofRLF!%Yi@NwYmVXZqsrDjrs-mo1/DWG7w52tnrGbDBERgYAlJcXZ*ObdnlgIxl.TupjEl1QpAZ-MRU?hkIrJayKLsJhaPqewO@n
check timing 2239 Lm$+rWV&VUna-xKu-ZO!O+w$Ue@CuyOE7r66Ou!YR@ZA;LX1.mh+tRxqGKr/MnzaPoHCDU;pcyBGH+uTqrqMxq@ngL1h%&FJgVXYac+@ro.*mRpzGd.@DPY+
check timing 2429 BRPzcYVr?wQn7O81EyTi1gYv&k@Ko+pPQYKC.kYBmUuyM@tPl/v.DeFlUOVO1VcqXkD.spuzRZ@/By/vApfGZAOpaKtpl.Bek1RLEKd&iH1r&rsK8I66bFBf
check timing 2705 j1ZbagFEIrU&nm@oCf1vzw@O@IM.1fX%+/ilGXRa!eAJ%?QFcnL1h&fZA!Gl1LavJGSoqup-KsRQdXLe-bfurDORAp%Q7y66LlMlzmuB+KuTfeTnRQf/ADsC
check timing 2895 ZYcqgwE;Ncl*s!Kk;xfhv@BfHZY*ese!fgDbL1S!ENSVct%sIbVG-odvzBtMwrWXF@QSOZmQ7F66TIPnVrK;s+d+Yayw-$cVmsmeaWXHnQfrVW/!e-DPTSCh
check timing 3085 il$AiUy.TqNM1*g;?DWcSHF$j?PpyHFEhdHvSFNbyH$WjbYFpvhv7g66VgAesX*afMrfYq1FflFmf@1H&$N$lTVzpvnrDX*ougL1Vdb?oDCBG*.TR1vEJ?LK
check timing 3275 ChR%QdfAD?H%WvLz;lvMe+edA%mecEqY7G177fNcnI.+?SlAX*55Rfm/;M*%o/swo55@piar.XU;itnw55Mrk/eNzBfViM/55&?@;*q+cO!RYn20*aVwb?qo
check timing 3805 VQl;Pzd$nkq;bdcazaJXQDiK&HY&AGKsxp.&EyGJpQbf&pi@.EbYpwecs@dp!OIAdKcbN?Tl1R;Y.YzMq1t$*!/l7s66W!WaHzlvEch-GZjHKD!ZYdAmRHgl
check timing 3995 ElqJ1FrvahGkfY+cRhTv&+Cupo-TkmlHqfxavTEH.lRh/kTaK%?nVFkiOcAOTlAVnQ+e7o66OSPFIPTZGrYn$*ORcpgT/wGXFKB1AvQsX+Z@j@xSC*LvZIy-
check timing 4185 %ifjPWyZhT%hAsD!SVLmETGJTEu;/cARENADcJOghyJn1AkX7-41rBUMX&+y-$Vh1Jnv?PEI-oQVvF%ZiZDdMDFUOdzYdi1o$K@ekdA%1PQgIQkjmNWp?!JV
check timing 4350 lkGz/Idchl+b;AxbEcqjlpCFRp$o7+87Tjz@gGgDK+lIkiteXulE!qIegJI*YAQrMGHmXEzwQWLbtDTa%d1HisZ.uU24uilaWqjn+frk&D-eGm&RDdXLFI?H
check timing 4583 j?y*/%qwrdGRBTkDK;aNpfvRMTny-dswSRKGNTbkXg/&SMtPFyJkY-QugaG$b1MNV-JX8K150VWaCdhq*qGEV/20wk.Oj;*c.aepiNAV$iWepxe1JithENiU
check timing 4875 TYQPOsGHrHEaJ@1qfVqEIARHQ%kGHfG-U+OA/N%zpmpspLy?mI$fG?fMLoKyf;A8M57afqjBEVOg%i;nJF*oYlO%reDkc1OZsItsKZHVMCiDv!CB-ge+W@WV
check timing 5057 U.n1XCtyMGEQZfsOysK@MxNk+%qReHTf&o@vcb&i/qQ7v66sJZv%rwaLQW@V!vpPqIEsLU%QsO?z-op.ebtXBbWR*tP*rN-;c%gH&J-o.oGZHjqTBCY&YFW&
check timing 5247 Z;aXVNOlM+*xoszAxW-TtEk7M169?gjk+ONzqNu&Y20kJkEOM+vRzp/HRqtjO@YFKicVyERMKeM+/oQKQ-Yhp1qkKnZp1s.+hiycCUMsgiQsGd!Ptcbh*oaj
check timing 5557 tNvKhFgWRyNrF&NM&vk7Q118dbDfdzvc%jAG.VeUreazEJaU-wmXPsCzlONoNT!x@-qfk$hJ%tfEi+XmH.w?@z-1O1QmHC-.zbyNXrFypdTruGFkbgGVp?CZ
check timing 5805 +169Uim+ebqNZbftC55yIc%@bvjKtKXy20wIQ$WgOlzOlsmORcMr;EeHrz;cK+ljyi!ATZNc%f!vEglMEIVj&Zc1@Xw;xQym$mbi@Fkh&CNiZDrD*gX$C+Rj
check timing 6162 %mFP;ASlg+7F150vFbx%nsrizcRf55&G;.+L&hJUr.j55KQnmrTujGB+-?55u*JHGUGb;ZyeV55MkN+XRz*p*gbJ55+@W;mZSlhsEKz55kEZfCzo;F%IvN55r
check timing 6807 wJReK?$iQh;M55d1Nq/EsfY?kaF55P;n&Iqifv-iWt55/@vwLjzmtsoVI55QFLcEjDwJjIYd20lYpxGurS-QDwR?%1H&$H.eqQVhz.NPjv@x-ytfeTdAEM*w
check timing 7157 BQDtHk!$&$Aq!h1/dv@1uiMip!wa?J1fufybav;?-ECqdvdUbj7M66phYhUATHEvSA1VLpyCzwOIaL1y%Cy*gGqbt;j-BntYRIv;GaF%NLewWRHtarqIpwCO
check timing 7347 zo1M1*xoTRBvaGcRoVg?QoYcNQUajK6Z123pfXB.NikOIJpudrYAYzdMHOLsm-VdZgMELecNWb%;iSVCDdN14n&RW+mk/NqpnZ+O$g1mSaMV&YvyGtSp*r;d
check timing 7604 Q*NftcIev$/*+?tBHSM.CSpMmJImlXcr/-St1*-Ey&!.sqnWKhKP+HTxq!qrv7U57QuJAFin!Wb-P$FWBJ%K?qPFiGdTusNr@sUo*yZHOxICHUDv!gPBYPQF
check timing 7785 !jnrtW$F!%+PCEDSFMokAIvGrGrMgCoaoOuiztAX@7Z101&cxSacwFHL.jgTNeVGSkI&zhVvEQVwqPyVBpgGzXeJGTsgN1quGbW!QaPA$o1Xbo@qPI&rmIQA
check timing 8009 -T!45nfoulcdPzFh!B&!;zbNtVYOxEqf*bL1S$DsD?VYV*@te@jNKPq.kHTrkExuTJwkwfQf;HSE%1L&KVi@w;HqR/x-k;zS$yJi.7G57T;MbGi%Zb1A;RyR
check timing 8233 shIEXRz.KB&LuRgaNSV&+sFr&*zk&VFBA.XJT/XeMmFcFO-ZxypnxdYtRmtbf@*Cw+*KiDT-NgfwISNXK7A120VSpw+UaQ*yuwCuyIBW@wmAW!&dZn;wzs-h
check timing 8476 -W;zHrVpv/d;mjVC/IoP&yng128INHAKUs1M-Ops55SbeR!UsigG-?v50QTAep
check grabber 0 A1468QovrHu?Ja*kiwjP?D?c-EVreEcR&DTpM*kHp@NXDP%.uUfDP.dpefo@vQkm.wvqvd&CcHLXfnB$vF1iCVc/&wc!V*cD$noaVrLYjr*Zgibfi;Et%+iC
check grabber 1584 rCwTjuVmWJTA5290SHJgtigMKdNLV*heV&*gLtZYGqvUdtKL@MSUo1TeminxZuEFQe*!ADZcFAFA
check race 0 mU67j67t168n169K170I26Y64%36&169q169M169m86g28K53D67h67H67&67/67e169C155F155&169P185h169S169*169P169n177N67a67v67J44*22Q
check race 3832 v19?47q169A169Q144d144b128O150!67T67D160W169m169x67y67U221?169G67c67N67g150I67G67V67h67a67;67C47;19o46d20M67+67j67*67&67R
check race 7383 o170/117S160v177r148v338x128P67S62m3u
check mover:0 0 FK106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C
check mover:0 2628 GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106G
check mover:0 5149 H59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K106GH59C106G
check mover:0 7669 H59K106GH59C106GH59K106GH59C106GH59K106GH59C106GH59K
check mover:1 0 F3290K70GH
check mover:2 0 F6656K70GH
check mover:3 0 F4043K22GH159A22EF289K22GH159A22EF290K22GH158A22EF290K22GH158A22EF
check mover:4 0 F5436K58GH76A58EF151K58GH236A58EF
check mover:5 0 F4290K46GH238A46EF162K46GH238A46EF163K46GH100A46EF
check mover:6 0 F6208K58GH236A58EF
check mover:7 0 F
check mover:8 0 F7281K40GH594A40EF
check mover:9 0 F7761K40GH594A40EF
check mover:10 0 F8241K40GH
check trigger:0 0 $3289Z
check trigger:1 0 r&4042-62p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1B
check trigger:1 4218 Kqi.YinZlk313-63p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+P
check trigger:1 4709 wMT@q1BKqi.YinZlk314-62p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM
check trigger:1 5200 ;Q?K.+PwMT@q1BKqi.YinZlk314-62p+-$IXCNQT!iKd@KNc%WCZghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP
check trigger:1 5691 .GY&ByM;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:2 0 f6655?
check trigger:3 0 L4289-46bBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQ
check trigger:3 4449 cbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyh
check trigger:3 4569 Xnek%ZFcL210-46bBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%x
check trigger:3 4940 YdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwf
check trigger:3 5060 MRePqyhXnek%ZFcL211-45bBkLmMy-uvQKICY;f.Fiv?mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUo
check trigger:3 5431 ZCwaB%hFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-sMIxDv
check trigger:3 5551 %wAPS@!a&Nuq@%-R-P%rwow211N57FQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNyu*j$EOL/xFjPYCxA@M$Pc*cRf&DcKhTyWPMeMgS
check trigger:3 5934 hQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-
check trigger:3 6054 sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:4 0 c4803b1403I56TYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;CTRw!MrTu$jhPWjX!q+;Ad;V+t
check trigger:4 6372 qYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYuTehMTJqKjsH-x./+sfn-G@rp
check trigger:4 6492 Ag?DWbaOo.xu+b
check trigger:5 0 !7280G36Bwnh-&pOpVo%&$txRbwdWdGyz1K$GZG/FDX*PAnqvKV*tkNrtwBbxkBYpk@WCl?!WRe@s$R.1VsBkFdOuhIx?Y%s@VR?V*uyBey@SVKYCn@iqwlb
check trigger:5 7430 LmJsyM@+&?-x*mSQ-jFDm/1FA?V;khBbl!YmeXkBr%xpwntamOlCK-PHYEnSe$MyQslQtlt-G1E@DruSVdgFRU!gzveMAiEgB-j*c+$B?+mHi%xD&xmseW/F
check trigger:5 7550 kP@&gwerL/s@t&aoQDiWKBar!DYuQcJmrtwIQuKA/Amxpxp&-J*+xPFEveHSa@QCNx*A/hN+kplUszK;B;EweVOrMW@kZ/fMQmJyLODK.MbetktnZ1ahlX&w
check trigger:5 7670 yejdjoE*v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeC
check trigger:5 7790 y@-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMx
check trigger:5 7910 AVI-dHJl!
check trigger:6 0 Z7760V36%A+z/gqhsh;DHoukNviNenxTMt.!cvVirHgA$yKdHeTd/B@d?pw$T1imTNGYVX+adp&%!ndrbrEfMf*mOFojNi?mx%IjJpFxexi%RkWlMjCmSLAg
check trigger:6 7910 sHtKyhiE/toDB&icP?wI$p1PmXkmf%Lud-kM.Sg.kxmoBof1!qkqYQdU;IB!@eEV%fgdDPG?c1lCqsY@HwKp$@RvhIzdjN;az-/*tZyW+I2knK$@sWJSPawZ
check trigger:6 8031 %uQBHoyBPQmIp*vBNW1hpsq1sHpetICxcOD*xDkVOlXIKp/&ueYOKaGiUmAqj!/VmH.1XF%+RkWOmt!rI*pIA1nyL&Kkp*l+;chQCICqt/zDG%WQsXZAIZqv
check trigger:6 8151 k$zoJxFn+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwcpL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBf
check trigger:6 8271 nrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il
check trigger:6 8391 &vOzm+yZ
check trigger:7 0 ?8240v36LgCS*nGsLWcKuJpUKtwUKJDV%Ldxuo1txrdvNSvUsc1/DEm?byvYqNlNWcNuztDfuyns&?IOvUvO.?sEFGRikUxCwdDBt$YlkgevQhmsIWOYxs*P
check trigger:7 8390 dFSofxILtl/PcDraW@nRFe%KB!bTvGFMN+1HVCShvXabtIEnLRkxn1wSOVpOVH$;!.ZDlgFvR.O@vQ?xCw1EO.pMVOrvy;NjLenELbMXN+VKr+pKaj%XicJG
check trigger:7 8510 N/WnQruBwEmQJb+MPcX?QlQGCnV-/pth;XwrM$;+mHpWtGjpxDA.Z?PyXm&nTBXxjgwjcWJTKbB!1RtacB?-IGxq?fSu+Uc@*Kb-KkQE+mWtg.jkpWuNx-;l
check trigger:7 8630 wp?RN?hZtoGT/srIFmS&dqhg-@-&icVBiafhtBlIDKtbMKU&dgem/xylWRFq;PQVOfRztSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAiz
check trigger:7 8750 k1HZTN@EJLDj&Z
check prop:0 0 HcRHULZwQEw1458TWM1!DoSPVlrW+MdnA*KTRAyIMqT@GkIgP*?XENFjIVFSF$H-Ui!OvNCRyLlQM@;aDvVWpLf!yi1jKYprhfPhUavGJwl1nQ&;rdav@ewU
check prop:0 1574 *mGoS&mCFw@XBY.!lyBwkxy1OsJyPgLUvdybyjknJGQUrz-sf1s/TjVB/mSonpE@uPkuEWSR$WgaYafxsXiVPXDKIUrR@JSHJ+&vgfaNvFZE$bMR*lcOJaM*
check prop:0 1694 NCjO?Z%nD%tnLRmdVsQS-e?aymV.jVdYvOtbXkMH?XAajO.q;d%XU?ylvPg@RGfUp/o@!WZIoQndrvbZuW?IXmkBfP+VBUxaJEYu/d/tHG.X/VyEIR*kT+;P
check prop:0 1814 n&GUrBQnRgswRQEzTSKe*@MNqw1PtsDGUazD+/l!ajUSTA;!LK?eCYgih;fWHDA%WbiV-Ft$.Ysz.xjENh@jfJQ;KxRQdpybRrTz!wt*QNXfbk%yW/@%C1/z
check prop:0 1935 uOoM;a&c@Iyr1otya?W!lmQBb@YBj1;PHM-u&UF$KvHZbRtrljxecGcfdt/BDleP!SJeU.k*tI?myoax!$WPUowrfCesJ?+&.-nOT!?DjMekpT.B!Ivcmlp!
check prop:0 2055 IKcfsDsI/Uoit%eNEV&ML?.msC$BfXphj-bpOMj-%M!TPbk!wLGQbHdra;jIdD*$eBhjdLYpbp?y/pix?ku&B%zRjFfcXafh.odcrLU@wIQe.rPaluxBm/Mi
check prop:0 2175 ?LSPw.JVfT*LfKij/;JP?kYcAxjuAEjkJhUfcuLyV!LjNOEcxCUKJpEchmxak*r1zr@WN+zN@X!yCWjebDsuHJqXQRcRb1ALy;iAoKvCrM&puK.AFLNHzUY@
check prop:0 2295 %@snmGEmDx+fbtcl!PBtBapQ@w!wewiUbvucD@jdtV;oTVAYHpcmDqiTbhbQjGvaReshJ@ckaD;BvcT+zShFjb.+ReZu%Ssu?xUk@&x-o?U*O?kyveRNHrvI
check prop:0 2415 @.@vChn%AU@jv&fHDtKAGzuwJpSqNZ;NsOk+cLOceI?-utfC@1yI$CGKu+sPxfGJiFE$od+ZhR$dTAsvcPI&GCoI?LnPiSm%*F&qZQ!g$htkhcPd/iH!c$tp
check prop:0 2535 *?!lQHRh?okI*B;b.ciDcpsRBqbNGEMZ?sf!@R+dZMhfBo@!MfEBSMSHVGJUOKI%&ipymjSCrdohArCrl%tneRwNoIC1jCtGsU-EWF*X*pfgx$Fnz;VLbr1I
check prop:0 2655 CawBMnNV$g&aR$bP&gzw?cXma?E%SQ%jPDAF+LTX@IGAeQO!HZSj$rinm-FIWmGXNIUw?q!t@g$CxNdpLVD-emahLJx&QdPD.FxbWFBiRW%cwLyUw%;fFOcM
check prop:0 2775 EfBDAykMPFOC$n!up!FYZYP.fEdgYsUaqnxC&dpUEOl!E-Mk-qF%GlTKXINF@J-cUWD!kUH+Is*BaT1u!1ZmaZWZbeNicJlKayG/P-oeo1YdsV-PxXfYZdks
check prop:0 2895 .oBxKdRIusN$Hr;CuakqPsSe/TjWQ;@&lC.t.owNRfwKe*d@fYEmCE&YyrlaZY?;+oiXz/QfKMt*1/1VWYeKTpIO&q+w1nwfNswH$H!kjWrIF1RBoMACTtLR
check prop:0 3015 C+SHkSxhNHQ?Izsz$*zrwDivdX%UfcFGcW-awx/-LoDB+bA!RkZCKyWw!Pg?wIx?a%iCVS&n!bt@CxqKiAsu.iK!Uwdl%q/wjGigDojb$D/-1Jvz-fKDo%RS
check prop:0 3135 QL;CF*QcA&e;&YDctbJeV+AHIb1ZQ1@?stO+?xcs+eOU;$QGdrIUY*GwUJ;u@sQVIKSXYiHk;HI?pBWtF;qxBQn$PaD/+MkD-AQimeQS%Zu@uhwX+QrhGEUa
check prop:0 3255 Ll*;BniQdWrFIHT.fB1NkMAKgGbpZtgqTP1B
check prop:1 0 yRAO%TtWRM*+uNH?TJkYujhXsM@y/O%iXv1IURfh4004Z;$XDQhZfDmEU.qLcEKSk!NjzjEYtM@qf/OtKU*aec?EvKUP?GspRTqxhmjEP&IUR;IvNWQxECNX
check prop:1 4120 vWART/VJZoCA;gamHVutkdDzMDr;$%$?ABI?I&BAv@eNv?$!hAYODHcAu&WawoizP&%ojbJApFx;DuDeSKp/XcDi-MqjgpqLo@Rp+!k%LB.cVwS.lFzxrbA*
check prop:1 4240 CO%*zPvOd/+?eLzHBMbSgxL/D*FAxfrLvmsM;D/ur?TvmZ$RGC-HByMfxcymDXZKdMTKOYC+Dbzhe/ar@Gy;MYX;C1mnIcAQBWKxn/a!clVZSl*?oZVC!mJO
check prop:1 4360 ?JxhCebDaAjzgmRbjV@Zv/;T1nf?o?YVf?&NmsfMO.Z-1GtrcfT+?z1b@jJjMdY%&HWKVAmDgq;VozOpC*nIiulFLGoQ;jWMikr&eNyvUehc$*xz!QyF.p&d
check prop:1 4480 m.xY.Ns?-?1l.hTlkTofbm&ZBc?HTdX-f%pTygm*IJjyhN.ZwD+KJEPHI1NL-g*&mEr/vjZVZHDmu;Pkcx%F;SpU%s1LJIkuFk&RTMmlduyrWy%U.huXZCEk
check prop:1 4600 czGXISY;BlOnhzJxo$p@nQcOSODRcyOetpf+pVvcGcjTbv*.ashMu&;Q&.usyZwWB+PU+?$.QJDOx.A*uxboasgf;k@bnD;1WThtDUdWy%nagijw/uVGBJ&U
check prop:1 4720 rNUtwi?@Pf-$%ZkdQ/nGXMeYufKD@Mwl?&Dcm;.RzncmLdJxShFo1ifQ?Sx*DOIN?xcr%ol.S+vrpup&Ej&tiS?QzI.ygMYuj-FAPkEAh/-agVm%mCSR&sEl
check prop:1 4840 u!VUHTGjL/XHzvAqVAeaCbRxPqdzXIv.xKy@QLy&;@ShaV!sWoiIDjLtKMWCwRP-FQIz-ozy/Ugr/ts?Ppl%fPZYmSEcUibWGypb%MK.N+SqBSkAD1kir!pQ
check prop:1 4960 Mpy&GI&R/Xpnkhr*I?IVn/SrqlKs%E.YoaQh+j;/BbP*id-aGnw;1?VWCVOd$KT%YxLy1$ILKMirkf?-bEcbjEuFioV1Xa*-nBuUQgYiS/OrMonrpVz%smWJ
check prop:1 5080 C.*gzuQp;O!uhvszVN-Ba1OBq+IWu?FskzeHoP-TjiCDmP?ImzLsgz+*NAYIz&@UwPxMm$eWqm&lw!LtBzr+$uwWX%wILfB;B?Y;-NXNyKHptyo/LnkJoY.!
check prop:1 5200 I@h*w*hxFs1PcaRDkhjEthQv-RSRlMvS+B&ypDSeVUfwkd+oc1/MBS!x!&fIVKJxtV.ul+nMCMD%MGsepFx-.D-Mf$dDIabf$XAD+lcQ!YhpSFERhuR-SM+w
check prop:1 5320 nP-TelLMB!zSaiB$x%jryZjEQLvAqe$lvTPNRm+wlJrQCdT1HjMpZz;KIGf*havsnFDh$lc/EVakdpVDvFBDL1Vqdt@$;hNVH+jiU!rfcF&ZWNFrpXdSt.He
check prop:1 5440 ;yb+PRcf!?sOhUqLN%rC%vMwiQxohZjK/r?zfYVy/Pmd%svnmtCLjaST+Cmuc%Z1pBh?oLgxUof-$lCTBfrhZkMxTtVf*qjni-uLk@vKTCxkCrtcDbkXc%H&
check prop:1 5560 atGQ@&K&tCTpfVxz-Mmb/%jdvRNT*j%xdawKi?w-rG*MlMfvtYQaX+trCUBlWQW*TsW+QCc/QlIWuvlcMW;vIzMu$%IGYjcsXKpt.xZMtewamguGhY/B+QWc
check prop:1 5680 HT/1BdB%nwrwDUDMA$iQuOsFZau!Mb&qCjmS$TAaP+pGFfuZg/jSzYnTY+FSfNAykZfdbLt-Q&-GraN.in;iMYKeU%$/1krEw-j@znTM@HQmkj&+X-l+R&YR
check prop:1 5800 PHztYh+/W*$!PvEmw?VG&XdUtdF%hy@aEft&sU&VIjbUPBeWVUtEV+j*mtgw&$Clf*/JYtuv1u$bGRzr%HRiPVJpPF&eLa*MpQ?Knu-yVDgsCtk&@WdgeJ&W
check prop:1 5920 SO&C!vLZvZzTefiJRHrYd+Kvkbi!f1gTG?waTZYvPHRVpfNqgTI/gmsEfog+kHiuWsGqAhVmvFfKILe;b+dZ$@ca;Wn$o!fSkY&yOu?ARKgP@Ug1hUSgLxiA
check prop:1 6040 FDc*N@M!LsZarAxDG*ZmZkGZxs/Hjscgpdy/+SrYZO+$O;qC.cdBzM.*t&nKk$Da*ZlHAHqACj.ioNbjNi+bAYO@$p!u.YqUhwPkW?;maQ$HqAqVe+YUXpsV
check prop:1 6160 CRHdI;NtuhMKfn&C&nJ+bCiKZxb%fU/-.IZh%?GKrnbSDP/jPZWAiZq?dKUrBzyXgqULV+$acbhbJenLWKdyr%v1bZzCFy/%vmdvgA*TfDotm*rFLU;IrEt%
check prop:1 6280 j/NgaKJLNWJj@M+MH1bTFhnZuMRBJRYgTv?n;%wsnha;UzuJErkPst$n*V?GW-nuLImNMqyCSF$k+vuXEM@XHu!u-hNG;RPyl&?fIFy1OsoWhNEBGwJMlLjA
check prop:1 6400 *v!gvIP$fkDt*xpZTF/spBiuQHU*ifX.-vsNhlrV%KzSlT&ZUcy!V*&TSuD/sy&mGeo!aMIQCF/oN+1Q-mG@StTFRZ&M@O$VLnHyVovx@HdML!Y%J!gvomuo
check prop:1 6520 BGF$*Vu!rDKyGLILoZmw/r/N-js$sreWMoMcfiOjqil!cmEPvEiPyEy/G.UQom1nW$Nh@z+mhC1W/aHSiQ1s@ljbQ@Ws/XGkH+AR;No+z.EpCdchnfOs+pTY
check prop:1 6640 F/*JZRZW/alhTSk@
check prop:2 0 L$pGljuijMQ6875LAKsZylqorqZFygC;.!v!pv1IF-VYdJz;iyxAJAKLpVuWMTIVgW/AobrbuC%rjvtC-$wY.KdOay.jrBEOq$QXGKO?imGnZY-K.OJuQMGY
check prop:2 6991 nG!dk+fZ*K%&YaZ.axewWPliIwrAQVg@;klK@1C;pv*$?+NZke!Mv*%a%UJnjcx@*RHN@MQua@bLiTQUD-GZIbsSNWi@jK!/xgo+DvcpmfR;Pfxsb;bJuKTj
check prop:2 7111 Hl;p!NfJ1?oxP.OMi;tM-Al/s;a!TRkQWdOCDy.E&sUZ;+-t?FEZOtVjM-v;!lSrhLu/CTEFWieS@J$?yp;wk.!@ZWOLk%yWs?N;Yr!li!UHoBI-qAP?G/N?
check prop:2 7231 gXmILsSInlEk*!sB!h*oKzVdoVvLPKmTK&dBvmZUdBxlPZECzmVFxiPGCvKcSP+1xh-tuwqYLHVtiw;/nAnmEQFZ?FByHIENeh?ulkSY.BvFdogiLiGT?wmn
check prop:2 7351 iZX/zeUCmS.MTO!tuRFhZHqF*%POh@UNSy%-qJk$nLo&hFhRA+O1jiJ.;YDJshcyavximIRxnD*Y+gUXo-yO$!p!ItXdjcabOYurKCWnw%uzb/;tClDIvZ@I
check prop:2 7471 q?HlGzkr/LuJU$JEbt?IBxSdmW@gX@*kwWIkqVrUPsaXN%hXt%EIqVLgzvDrFRrSug.@P+ilFJQBiJ?M@MmMr-OEg.*rOGiPRWmGZH-1j1&H?X1dQy?QCVbu
check prop:2 7591 -aE?TUBqeiqGBl.zdOpba.ApMCx!GtVSVFTo?D?dHqXeZo;vQ@O+@;QidJheajUCZfgALqmXWNXh$Wl%n*JeJd@CMKndMum$j.rSfA*osL!sNXBurdSdz1YP
check prop:2 7711 nj%GWul@xG?vY*KbEe%u%KPMpelWc1/E1xg.H1MwnRaqyt;@A-yqd/ke/M+IJVBxaYfvQM!ipUayPXC&HrUwhJyVibnpkhZgWa*kHK*DMADXjD2aEQ*m1-AW
check prop:2 7832 hZ+efmuF;pV?Pi+Zzg-?i;%Nr1n@heX$GQKx&OeQ$*-UOSId*;*/TJiqH-+Xl&K/nuRK%xydqcLZY.CBCmAqzd!lKkB!.wJ&/J.TshVchKADk$%JwpsB.1;R
check prop:2 7952 ;E*%$oiPaoDT*Ci&MAjIhHB/hoImAgVZY&X-GB*Sweo+Krt1NWF&RuUCing/WDaRaIyjS@*YVt?k!Guxkm1$@Y*n&m.RGfD;ol&v1bxUTMZj!gsuxRM;F*ap
check prop:2 8072 BrOgnV@UWZu@d/S%vX&eUaLg*HOjdY+JpLOXL%GIdwqdiOHgEFcMQ&/.x*a+@S?qI1&hnAjSmymGsrY*jGDpjbf%HLqP!LFHbWSnBeBzV+DVgZavzUwinI/$
check prop:2 8192 eb&g%KdEYIqJPNVb-RYX!/JSVyN&jadVfE!blIhwAgOBqONrXye&-eg*CNvrHgHpWiHJfakzJ1@ucUaIdQ*om$xhvhHzslfugXhBsjQTBaUTrAn/QT$cuLe?
check prop:2 8312 nucalwOCtWZj*YjhaG&!$HcaTE?.RlNnlIR@RY1ApMsXHdhRfscoqF%NAy/gh;OVwqV?raIimOn%kNK*PHJDzfR-TV$aVL/xkLRS+NV?TImSPQu1X/NG;VK/
check prop:2 8432 g&1ifSt/VKoBhKFH1;@s-UNYW!t;k-xbepH&iQ*%qHumHeRXW1J$iH!eLbaRK$m$MmFlb+Xl.!KUurYcZkJ/.j!LVJ1vHSAUX$XjsMaOv?ZpTkFx&pC1fQhD
check prop:2 8552 $NCHFAiWGmBN;Q.lTgDp?mk$EPJYy$Pej@*?1$pJRE-bIHKexNgeGF?f!m&CJ1sYOl&cvTP!oUO@T*F
end 6187027c8b6840c7
