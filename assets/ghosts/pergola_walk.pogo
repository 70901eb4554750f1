pogo-replay 2
recording rules=2 ticks=7163 finish=7163 carrots=0 facing=90 marks=autopilot
identity name=pergola_walk map=ceb3b1e0fecb7794 tuning=1b33dbbd1ffb509e inputs=7eb8a7c64493f6f2 ode=bb85c73917633a6b seal=ebea542742c03bf3
rules 2
level pergola_walk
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

1 move=0,0.9
4 move=0,-0.2
4 move=0,0.1
7 move=0,0.05
9 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,0.95
1 move=0,1
4 move=0,-1
4 move=0,-0.4
4 move=0,-0.15
58 move=0,0.05
30 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
52 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,-0.05
14 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.65
4 move=0,-0.2
32 move=0,0.05
4 move=0,-0.05
15 move=0,0.05
25 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
10 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,-0.05
44 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,-0.05
14 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
47 move=0,0.05
51 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
47 move=0,0.05
51 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
47 move=0,0.05
51 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
47 move=0,0.05
17 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=66
4 charge move=-0.05,0.05 yaw=59
8 charge move=-0.05,0.05 yaw=58
4 charge move=-0.05,0.05 yaw=57
4 charge move=-0.05,0.05 yaw=56
1 charge move=-0.05,0.05 yaw=55
2 charge move=0.4,0.7
1 move=0.35,0.85
8 move=0,-1 yaw=54
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.05
40 move=0,0.05
4 move=0.05,-0.05
7 move=0,0.05
21 charge move=0,0.05
4 charge move=0,0.05 yaw=46
4 charge move=0,0.05 yaw=38
4 charge move=0,0.05 yaw=30
4 charge move=-0.05,0.05 yaw=22
4 charge move=-0.05,0.05 yaw=15
4 charge move=0.05,-0.05 yaw=13
4 charge move=0.05,-0.05 yaw=12
1 charge move=0.05,-0.05 yaw=11
2 charge move=0.5,0.15
1 move=0.5,0.15
4 move=-0.35,-0.35 yaw=9
4 move=-0.1,0.05
8 move=-0.05,0.05
20 move=0,0.05
28 move=0,0.1
4 move=-0.05,0.1
2 move=0,0.1
2 charge move=0,0.1
16 charge move=0,0.15
4 charge move=0,0.2 yaw=16
4 charge move=0.05,0.2
4 charge move=0,0.25
4 charge move=0.05,0.3
4 charge move=0.05,0.35
4 charge move=0.05,0.45
9 charge move=0.05,0.6 yaw=17
2 charge move=-0.1,0.95
1 move=-0.1,0.95
12 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.6
4 move=0.05,-0.15
44 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=23
8 charge move=0,0.05 yaw=24
4 charge move=0.05,-0.05
12 charge move=0,0.05
6 charge move=0,0.05 yaw=25
2 charge move=-0.1,1
1 move=-0.1,0.95
16 move=0.05,-1
4 move=0.05,-0.65
4 move=0.05,-0.15
4 move=0.05,-0.05
43 move=0,0.05
17 charge move=0,0.05
4 charge move=0,0.05 yaw=31
4 charge move=0,0.05 yaw=32
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0.05,-0.05
6 charge move=0.05,-0.05 yaw=33
2 charge move=-0.1,0.1
1 move=-0.1,0.1
4 move=0.2,-0.55
8 move=0.05,0.1
32 move=0,0.1
24 move=0,0.15
3 move=0,0.2
9 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0.05,0.3 yaw=39
4 charge move=0,0.3
4 charge move=0.05,0.35 yaw=40
4 charge move=0.05,0.4
4 charge move=0.05,0.5
4 charge move=0.1,0.65
8 charge move=0.1,0.7
2 charge move=0.1,0.7 yaw=41
2 charge move=-0.1,0.9
1 move=-0.1,1
16 move=0.05,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
40 move=0,0.05
4 move=0.05,-0.05
3 move=0,0.05
17 charge move=0,0.05
12 charge move=0,0.05 yaw=47
4 charge move=0,0.05 yaw=48
4 charge move=0.05,-0.05
12 charge move=0,0.05
2 charge move=0,0.05 yaw=49
2 charge move=-0.1,0.8
1 move=-0.05,0.65
12 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.65
4 move=-0.05,-0.15
4 move=0,-0.05
43 move=0,0.05
9 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=55
24 charge move=0,0.05 yaw=56
2 charge move=0,0.05 yaw=57
2 charge move=-0.1,0.85
1 move=-0.05,0.9
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.65
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.05
35 move=0,0.05
13 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05 yaw=63
20 charge move=0,0.05 yaw=64
2 charge move=0,0.05 yaw=65
2 charge move=-0.05,0.95
1 move=-0.05,1
4 move=0,-1
12 move=-0.05,-1
4 move=0,-0.65
4 move=0,-0.15
4 move=0,-0.05
43 move=0,0.05
9 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
12 charge move=0,0.05 yaw=71
20 charge move=0,0.05 yaw=72
2 charge move=0,0.05 yaw=73
2 charge move=-0.05,0.95
1 move=-0.05,0.95
4 move=-0.05,-1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.65
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.05
35 move=0,0.05
17 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=79
8 charge move=0,0.05
22 charge move=0,0.05 yaw=80
2 charge move=-0.05,0.1
1 move=-0.05,0.1 yaw=81
4 move=-0.25,-0.65
4 move=-0.05,0.1
8 move=0,0.1
32 move=0,0.15
16 move=0,0.2
4 move=-0.05,0.25
8 move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0.05,0.35 yaw=88
4 charge move=0.05,0.4
4 charge move=0.05,0.5 yaw=89
4 charge move=0.1,0.55
4 charge move=0.1,0.65
12 charge move=0.1,0.7
2 charge move=0.1,0.7 yaw=90
2 charge move=-0.1,1
1 move=-0.1,0.95
4 move=0.1,-1
4 move=0.05,0.15
12 move=0,0.15
4 move=0.05,0.2
20 move=0,0.2
12 move=0,0.25
10 move=0,0.3
2 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.65
4 charge move=0.1,0.7 yaw=97
12 charge move=0.1,0.7 yaw=98
4 charge move=0.15,0.7 yaw=99
2 charge move=-0.15,0.65
1 move=-0.15,0.7
12 move=0.05,-1
4 move=0.05,-0.95
3 move=0,-0.2
1 charge move=0,-0.2
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=107
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=109
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=110
2 charge move=-0.1,1
1 move=-0.1,1
8 move=0,-1
8 move=0.05,-1
4 move=0.05,-0.9
4 move=0,-0.25
40 move=0,0.05
4 move=0,-0.05
49 move=0,0.05
11 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=118
4 charge move=0,0.05 yaw=119
4 charge move=0,-0.05
4 charge move=0,0.05
7 charge move=0.05,-0.05 yaw=120
2 charge move=-0.1,0.05
1 move=-0.15,0.05
4 move=0.25,-0.95
4 move=0.05,0.1
4 move=0.05,0.15
28 move=0,0.15
20 move=0,0.2
10 move=0,0.25
2 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0.1,0.45 yaw=127
4 charge move=0.05,0.55
4 charge move=0.1,0.65
4 charge move=0.1,0.7
13 charge move=0.1,0.7 yaw=128
2 charge move=-0.1,0.85
1 move=-0.1,0.75
16 move=0.05,-1
4 move=0,-0.35
4 charge move=0,-0.1
64 charge move=0,0.05
4 charge move=0,0.05 yaw=136
4 charge move=0.05,-0.05 yaw=138
12 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
6 charge move=0,0.05 yaw=139
2 charge move=-0.1,0.95
1 move=-0.1,0.85
4 move=0,-1
8 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.9
4 move=0,-0.25
48 move=0,0.05
4 move=0,-0.05
41 move=0,0.05
7 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=147
8 charge move=0,0.05 yaw=148
4 charge move=0.05,-0.05
4 charge move=0,0.05
7 charge move=0.1,0 yaw=149
2 charge move=-0.15,0.85
1 move=-0.15,0.9
4 move=0,-1 yaw=150
4 move=0.05,-1
8 move=0.05,-1 yaw=149
3 move=0.05,-0.35
1 charge move=0.05,-0.35
4 charge move=0,-0.1
64 charge move=0,0.05
4 charge move=0,0.05 yaw=157
12 charge move=0,0.05 yaw=159
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0.05,-0.05 yaw=160
2 charge move=-0.1,0.95
1 move=-0.1,1
12 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.9
4 move=0,-0.25
48 move=0,0.05
4 move=0,-0.05
41 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=168
8 charge move=0,0.05 yaw=169
4 charge move=0.05,-0.05
4 charge move=0,0.05
7 charge move=0.05,-0.05 yaw=170
2 charge move=-0.15,0.8
1 move=-0.15,0.75
8 move=0.05,-1 yaw=171
8 move=0.05,-1 yaw=170
4 move=0.05,-0.35
4 move=0.05,-0.1
13 move=0,0.05
51 charge move=0,0.05
4 charge move=0,0.05 yaw=162
4 charge move=0,0.05 yaw=154
4 charge move=0,0.05 yaw=146
4 charge move=-0.05,0.05 yaw=145
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05 yaw=144
4 charge move=-0.05,0.05 yaw=143
1 charge move=-0.05,0.05 yaw=142
2 charge move=0.25,0.95
1 move=0.25,0.85
12 move=-0.05,-1
4 move=-0.05,-0.7
4 move=0,-0.2
4 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=150
4 charge move=0,0.05 yaw=158
4 charge move=0,0.05 yaw=166
4 charge move=0.05,0.05 yaw=174
4 charge move=0.05,0.05 yaw=182
4 charge move=0.05,0.05 yaw=190
2 charge move=0.05,0.05 yaw=198
2 charge move=-0.9,0.4
1 move=-0.8,0.5 yaw=206
4 move=0.45,-0.9 yaw=214
4 move=0.1,-0.05 yaw=220
4 move=0.05,-0.05
13 move=0,0.05
15 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=212
4 charge move=0.05,0.05 yaw=204
4 charge move=0,0.05 yaw=202
11 charge move=0,0.05 yaw=201
1 charge move=0.3,0.7
1 charge move=0.25,0.75 yaw=200
1 move=0.25,0.95
8 move=-0.05,-1
4 move=-0.05,-0.45
4 move=0,-0.1
50 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=208
8 charge move=0,0.05 yaw=215
7 charge move=-0.05,-0.05 yaw=216
2 charge move=-0.25,0.85
1 move=-0.2,1
4 move=-0.05,-1
4 move=-0.05,-0.85
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
6 charge move=0,0.05
32 charge move=0,0.05 yaw=217
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=225
4 charge move=-0.05,0 yaw=232
4 charge move=0,0.05
4 charge move=-0.1,0
3 charge move=-0.1,0 yaw=233
2 charge move=-0.25,0.9
1 move=-0.2,0.95
4 move=-0.05,-1
4 move=-0.05,-0.85
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
34 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=234
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=242
4 charge move=0,0.05 yaw=248
4 charge move=-0.05,0
7 charge move=0,0.05 yaw=249
2 charge move=-0.25,0.6
1 move=-0.25,0.6
4 move=0.1,-1 yaw=250
4 move=0.15,-1
4 move=0.1,-0.45
4 move=0.05,-0.1
48 move=0,0.05 yaw=249
4 move=0.05,-0.05
44 move=0,0.05
32 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=257
4 charge move=0,0.05 yaw=263
4 charge move=0,0.05 yaw=264
7 charge move=0.05,-0.05
1 charge move=-0.25,0.95
1 charge move=-0.25,0.95 yaw=265
1 move=-0.25,0.95
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.3
4 move=0.05,-0.05
59 move=0,0.05
1 charge move=0,0.05
4 charge move=0.05,-0.05
68 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=263
8 charge move=0,0.05 yaw=262
9 charge move=0.1,0
2 charge move=0,0.65
1 move=0,0.65
24 move=0.05,-1
4 move=0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
2 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
12 charge move=0,0.05 yaw=269
4 charge move=0.05,-0.05
12 charge move=0,0.05
7 charge move=0.05,-0.05 yaw=270
2 charge move=-0.05,0.15
1 move=-0.05,0.15
4 move=-0.25,-0.5
4 move=-0.1,-0.05
36 move=0,0.05
32 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0 yaw=271
8 charge move=0,0.05
4 charge move=0,0.05 yaw=279
4 charge move=0,0.05 yaw=287
4 charge move=-0.05,0.05 yaw=295
4 charge move=0.05,0.05 yaw=296
4 charge move=-0.05,0.05 yaw=297
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=298
1 charge move=0.05,0.05 yaw=299
2 charge move=-0.3,0.95
1 move=-0.25,0.95
12 move=0,-1
4 move=-0.05,-1
4 move=0,-0.55
4 move=0,-0.15
24 move=0,0.05
4 move=-0.05,-0.05
76 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=307
4 charge move=0,0.05 yaw=315
4 charge move=0,0.05 yaw=323
4 charge move=0.05,0.05 yaw=331
4 charge move=0.05,0.05 yaw=339
4 charge move=0.05,0.05 yaw=341
1 charge move=0.05,0.05 yaw=342
2 charge move=-0.45,0.25
1 move=-0.45,0.4
8 move=0.05,-1 yaw=343
4 move=0,-0.65
4 move=0,-0.2
36 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=0,-0.05 yaw=359
4 charge move=0,0.05 yaw=7
4 charge move=0.05,0.05 yaw=15
4 charge move=-0.05,-0.05 yaw=23
4 charge move=-0.05,-0.05 yaw=27
1 charge move=-0.05,-0.05 yaw=28
2 charge move=-0.5,0.35
1 move=-0.5,0.7
12 move=0.15,-1 yaw=29
4 move=0.15,-0.45
4 move=0.05,-0.1
20 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
28 charge move=0,0.05
24 charge move=0,0.05 yaw=28
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=36
4 charge move=0.05,0 yaw=44
4 charge move=0.05,0 yaw=46
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=47
2 charge move=-0.25,0.9
1 move=-0.25,0.65
4 move=0,-1 yaw=48
8 move=0.05,-1
4 move=0,-0.5
4 move=0,-0.15
88 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
12 move=0,0.05 yaw=47
4 move=0,0.05 yaw=39
4 move=0,0.05 yaw=31
4 move=-0.05,0.05 yaw=23
4 move=0.05,0.05 yaw=15
4 move=0.05,0.05 yaw=13
4 move=0.05,0.05 yaw=11
1 move=0.05,0.05 yaw=9
2 move=1,0.05
1 move=1,0
4 move=-0.1,-0.85 yaw=7
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
3 move=0,0.05 yaw=359
1 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=0,-0.1 yaw=345
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=343
4 charge move=0,-0.05
4 charge move=-0.05,0.05 yaw=342
4 charge move=0,-0.05
4 charge move=-0.05,0.05 yaw=341
4 charge move=0.05,-0.05 yaw=340
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=339
4 charge move=0.05,-0.1 yaw=338
1 charge move=0.05,-0.1 yaw=337
2 charge move=0.4,0.8
1 move=0.4,0.9
4 move=-0.2,-1
8 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
8 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.2
4 move=0,0.2
4 move=0.05,0.2
4 move=0,0.2
4 move=0.05,0.2
4 move=0,0.25
6 move=0.05,0.25
2 charge move=0.05,0.25
4 charge move=0.05,0.3
4 charge move=0,0.3
4 charge move=0.05,0.35 yaw=336
4 charge move=0.05,0.4
4 charge move=0.05,0.45
4 charge move=0.1,0.5 yaw=344
4 charge move=0.2,0.5 yaw=352
4 charge move=0.3,0.55 yaw=0
4 charge move=0.35,0.6 yaw=2
4 charge move=0.4,0.6 yaw=3
4 charge move=0.4,0.6 yaw=4
4 charge move=0.4,0.55 yaw=5
1 charge move=0.4,0.55 yaw=6
2 charge move=-0.45,0.9
1 move=-0.4,0.85
4 move=0,-1 yaw=8
4 move=0.05,-0.65
4 move=0,-0.2 yaw=9
4 move=0,0.05
4 move=0,0.05 yaw=10
4 move=0.9,-0.45 yaw=9
4 move=0.95,-0.35
4 move=0.65,-0.15
4 move=0.35,-0.1 yaw=8
4 move=0.2,0
4 move=0.1,0
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
8 move=0,0.05
3 move=0.05,0
1 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0.05,0.05 yaw=9
4 charge move=0,0.1
4 charge move=0.05,0.1 yaw=10
10 charge move=0.05,0.15
2 charge move=-0.25,0.9
1 move=-0.2,1 yaw=11
8 move=0.1,-1
4 move=0.05,-1
4 move=0.05,-0.45
4 move=0,-0.15
32 move=0,0.05
4 move=-0.05,-0.05
15 move=0,0.05
9 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=-0.05,0 yaw=27
12 charge move=0,0.05
4 charge move=-0.05,0 yaw=28
10 charge move=0,0.05
2 charge move=-0.15,0.1
1 move=-0.15,0.1 yaw=29
4 move=-0.1,-0.4
12 move=0,0.05 yaw=28
4 move=0,0.1
4 move=0,0.1 yaw=27
4 move=-0.05,0.1
8 move=0,0.1
8 move=0,0.1 yaw=26
8 move=0,0.1 yaw=25
4 move=0,0.1 yaw=24
4 move=-0.05,0.1
4 move=0,0.15 yaw=23
4 move=0,0.15 yaw=22
3 move=-0.05,0.15
1 charge move=-0.05,0.15
8 charge move=0,0.15
4 charge move=-0.05,0.2
4 charge move=0,0.2
4 charge move=-0.05,0.25
4 charge move=0,0.25 yaw=30
4 charge move=0.05,0.3 yaw=38
4 charge move=0.1,0.35 yaw=46
4 charge move=0.2,0.35 yaw=54
4 charge move=0.25,0.45 yaw=60
4 charge move=0.4,0.55 yaw=61
6 charge move=0.4,0.55 yaw=62
2 charge move=-0.25,0.2
1 move=-0.15,0.7 yaw=63
4 move=-0.15,-1
4 move=-0.2,-1 yaw=64
8 move=-0.15,-1
4 move=-0.1,-0.65
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
4 move=0.05,-0.05
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=63
4 charge move=0,0.05 yaw=71
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.1,0 yaw=72
4 charge move=0,0.05
4 charge move=0.05,0 yaw=73
4 charge move=0.05,0.05
6 charge move=0.05,0.05 yaw=74
2 charge move=-0.3,0.85
1 move=-0.25,0.95 yaw=75
4 move=0.1,-1
12 move=0.05,-1
4 move=0.05,-0.45
4 move=0,-0.1
32 move=0,0.05
4 move=-0.05,-0.05
11 move=0,0.05
17 charge move=0,0.05
4 charge move=-0.05,0 yaw=83
4 charge move=0,0.05 yaw=84
4 charge move=-0.05,-0.05
12 charge move=0,0.05
8 charge move=-0.05,0
2 charge move=-0.05,0 yaw=85
2 charge move=-0.3,0.95
1 move=-0.25,0.95
16 move=0.1,-1
4 move=0.05,-0.7
4 move=0,-0.15
4 move=0,-0.05
28 move=0,0.05
4 move=-0.05,-0.05
11 move=0,0.05
9 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=93
4 charge move=-0.05,0 yaw=101
4 charge move=0,0.05 yaw=109
12 charge move=0,0.05 yaw=113
10 charge move=0,0.05 yaw=114
2 charge move=0.05,0.95
1 move=0.1,1 yaw=115
8 move=-0.25,-0.95
8 move=-0.2,-0.95
4 move=-0.15,-0.6 yaw=116
4 move=-0.05,-0.15
4 move=0,-0.05
28 move=0,0.05
4 move=0.05,-0.05
11 move=0,0.05 yaw=115
5 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0 yaw=123
4 charge move=0.05,0.05 yaw=131
4 charge move=0.05,0.05 yaw=133
4 charge move=0.05,0.05 yaw=134
8 charge move=0.05,0.05 yaw=135
4 charge move=0.05,0 yaw=136
4 charge move=0.05,0 yaw=137
2 charge move=0.05,0 yaw=138
2 charge move=-0.3,0.2
1 move=-0.3,0.2 yaw=139
4 move=0.1,-0.9
8 move=0,0.1
4 move=-0.05,0.1
4 move=0,0.1
8 move=0,0.15
4 move=-0.05,0.15
4 move=0,0.15
4 move=-0.05,0.15
4 move=0,0.15
4 move=1,-0.2
4 move=1,-0.1 yaw=138
4 move=0.65,0
4 move=0.35,0 yaw=137
4 move=0.2,0.05
7 move=0.1,0.05
1 charge move=0.1,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.1 yaw=145
12 charge move=0.05,0.1 yaw=150
8 charge move=0.05,0.15 yaw=151
10 charge move=0.1,0.2 yaw=152
2 charge move=-0.2,1
1 move=-0.15,1 yaw=153
12 move=0,-1
4 move=0.05,-1
4 move=0,-0.45
4 move=0,-0.1
60 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=161
8 move=0,0.05 yaw=163
4 move=0.05,-0.05 yaw=164
4 move=0,0.05
4 move=0,0.05 yaw=165
8 move=0,0.05 yaw=166
2 move=0,0.05 yaw=167
2 move=-0.35,0.95
1 move=-0.3,0.65 yaw=168
4 move=0.05,-1
4 move=0.05,-0.8
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
3 move=0,-0.1

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 mover5
entity mover:5 mover6
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 bounce default
event 69 bounce power meter=0.54
event 193 bounce power meter=0.55 combo=1
event 300 mover_arrived mover:0
event 300 mover_arrived mover:1
event 300 mover_arrived mover:2
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:0
event 301 mover_started mover:1
event 301 mover_started mover:2
event 301 mover_started mover:3
event 301 mover_started mover:4
event 301 mover_started mover:5
event 318 bounce power meter=0.55 combo=2
event 443 bounce power meter=0.55 combo=3
event 568 bounce power meter=0.55 combo=3
event 600 mover_arrived mover:0
event 600 mover_arrived mover:1
event 600 mover_arrived mover:2
event 600 mover_arrived mover:3
event 600 mover_arrived mover:4
event 600 mover_arrived mover:5
event 601 mover_started mover:0
event 601 mover_started mover:1
event 601 mover_started mover:2
event 601 mover_started mover:3
event 601 mover_started mover:4
event 601 mover_started mover:5
event 693 bounce power meter=0.55 combo=3
event 818 bounce power meter=0.55 combo=3
event 900 mover_arrived mover:0
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 900 mover_arrived mover:3
event 900 mover_arrived mover:4
event 900 mover_arrived mover:5
event 901 mover_started mover:0
event 901 mover_started mover:1
event 901 mover_started mover:2
event 901 mover_started mover:3
event 901 mover_started mover:4
event 901 mover_started mover:5
event 943 bounce power meter=0.55 combo=3
event 1067 bounce power meter=0.54 combo=3
event 1071 checkpoint 0
event 1191 bounce power meter=0.54 combo=3
event 1200 mover_arrived mover:0
event 1200 mover_arrived mover:1
event 1200 mover_arrived mover:2
event 1200 mover_arrived mover:3
event 1200 mover_arrived mover:4
event 1200 mover_arrived mover:5
event 1201 mover_started mover:0
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1201 mover_started mover:3
event 1201 mover_started mover:4
event 1201 mover_started mover:5
event 1315 bounce power meter=0.55 combo=3
event 1440 bounce power meter=0.55 combo=3
event 1500 mover_arrived mover:0
event 1500 mover_arrived mover:1
event 1500 mover_arrived mover:2
event 1500 mover_arrived mover:3
event 1500 mover_arrived mover:4
event 1500 mover_arrived mover:5
event 1501 mover_started mover:0
event 1501 mover_started mover:1
event 1501 mover_started mover:2
event 1501 mover_started mover:3
event 1501 mover_started mover:4
event 1501 mover_started mover:5
event 1565 bounce power meter=0.55 combo=3
event 1690 bounce power meter=0.55 combo=3
event 1800 mover_arrived mover:0
event 1800 mover_arrived mover:1
event 1800 mover_arrived mover:2
event 1800 mover_arrived mover:3
event 1800 mover_arrived mover:4
event 1800 mover_arrived mover:5
event 1801 mover_started mover:0
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:3
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1815 bounce power meter=0.55 combo=3
event 1940 bounce power meter=0.55 combo=3
event 2065 bounce power meter=0.55 combo=3
event 2100 mover_arrived mover:0
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2101 mover_started mover:0
event 2101 mover_started mover:1
event 2101 mover_started mover:2
event 2101 mover_started mover:3
event 2101 mover_started mover:4
event 2101 mover_started mover:5
event 2190 bounce power meter=0.55 combo=3
event 2315 bounce power meter=0.55 combo=3
event 2400 mover_arrived mover:0
event 2400 mover_arrived mover:1
event 2400 mover_arrived mover:2
event 2400 mover_arrived mover:3
event 2400 mover_arrived mover:4
event 2400 mover_arrived mover:5
event 2401 mover_started mover:0
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2401 mover_started mover:3
event 2401 mover_started mover:4
event 2401 mover_started mover:5
event 2440 bounce power meter=0.5 combo=3
event 2483 checkpoint 1
event 2559 bounce power meter=0.54 combo=3
event 2683 bounce power meter=1 combo=3
event 2700 mover_arrived mover:0
event 2700 mover_arrived mover:1
event 2700 mover_arrived mover:2
event 2700 mover_arrived mover:3
event 2700 mover_arrived mover:4
event 2700 mover_arrived mover:5
event 2701 mover_started mover:0
event 2701 mover_started mover:1
event 2701 mover_started mover:2
event 2701 mover_started mover:3
event 2701 mover_started mover:4
event 2701 mover_started mover:5
event 2853 bounce power meter=0.54 combo=3
event 2977 bounce power meter=0.55 combo=3
event 3000 mover_arrived mover:0
event 3000 mover_arrived mover:1
event 3000 mover_arrived mover:2
event 3000 mover_arrived mover:3
event 3000 mover_arrived mover:4
event 3000 mover_arrived mover:5
event 3001 mover_started mover:0
event 3001 mover_started mover:1
event 3001 mover_started mover:2
event 3001 mover_started mover:3
event 3001 mover_started mover:4
event 3001 mover_started mover:5
event 3102 bounce power meter=1 combo=3
event 3272 bounce power meter=0.54 combo=3
event 3300 mover_arrived mover:0
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3300 mover_arrived mover:3
event 3300 mover_arrived mover:4
event 3300 mover_arrived mover:5
event 3301 mover_started mover:0
event 3301 mover_started mover:1
event 3301 mover_started mover:2
event 3301 mover_started mover:3
event 3301 mover_started mover:4
event 3301 mover_started mover:5
event 3396 bounce power meter=1 combo=3
event 3566 bounce power meter=0.54 combo=3
event 3600 mover_arrived mover:0
event 3600 mover_arrived mover:1
event 3600 mover_arrived mover:2
event 3600 mover_arrived mover:3
event 3600 mover_arrived mover:4
event 3600 mover_arrived mover:5
event 3601 mover_started mover:0
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3690 bounce power meter=0.9 combo=3
event 3746 checkpoint 2
event 3819 bounce power meter=1 combo=3
event 3900 mover_arrived mover:0
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:2
event 3900 mover_arrived mover:3
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:0
event 3901 mover_started mover:1
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3901 mover_started mover:4
event 3901 mover_started mover:5
event 3949 bounce power meter=1 combo=3
event 4119 bounce power meter=1 combo=3
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:1
event 4200 mover_arrived mover:2
event 4200 mover_arrived mover:3
event 4200 mover_arrived mover:4
event 4200 mover_arrived mover:5
event 4201 mover_started mover:0
event 4201 mover_started mover:1
event 4201 mover_started mover:2
event 4201 mover_started mover:3
event 4201 mover_started mover:4
event 4201 mover_started mover:5
event 4289 bounce power meter=1 combo=3
event 4459 bounce power meter=1 combo=3
event 4500 mover_arrived mover:0
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4500 mover_arrived mover:3
event 4500 mover_arrived mover:4
event 4500 mover_arrived mover:5
event 4501 mover_started mover:0
event 4501 mover_started mover:1
event 4501 mover_started mover:2
event 4501 mover_started mover:3
event 4501 mover_started mover:4
event 4501 mover_started mover:5
event 4629 bounce power meter=0.59 combo=3
event 4760 checkpoint 3
event 4800 mover_arrived mover:0
event 4800 mover_arrived mover:1
event 4800 mover_arrived mover:2
event 4800 mover_arrived mover:3
event 4800 mover_arrived mover:4
event 4800 mover_arrived mover:5
event 4801 mover_started mover:0
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4801 mover_started mover:3
event 4801 mover_started mover:4
event 4801 mover_started mover:5
event 4809 bounce power meter=1 combo=3
event 4951 bounce power meter=1 combo=3
event 5099 bounce power meter=1 combo=3
event 5100 mover_arrived mover:0
event 5100 mover_arrived mover:1
event 5100 mover_arrived mover:2
event 5100 mover_arrived mover:3
event 5100 mover_arrived mover:4
event 5100 mover_arrived mover:5
event 5101 mover_started mover:0
event 5101 mover_started mover:1
event 5101 mover_started mover:2
event 5101 mover_started mover:3
event 5101 mover_started mover:4
event 5101 mover_started mover:5
event 5255 bounce power meter=1 combo=3
event 5400 mover_arrived mover:0
event 5400 mover_arrived mover:1
event 5400 mover_arrived mover:2
event 5400 mover_arrived mover:3
event 5400 mover_arrived mover:4
event 5400 mover_arrived mover:5
event 5401 mover_started mover:0
event 5401 mover_started mover:1
event 5401 mover_started mover:2
event 5401 mover_started mover:3
event 5401 mover_started mover:4
event 5401 mover_started mover:5
event 5411 bounce power meter=1 combo=3
event 5567 bounce power meter=1 combo=3
event 5690 checkpoint 4
event 5700 mover_arrived mover:0
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:2
event 5700 mover_arrived mover:3
event 5700 mover_arrived mover:4
event 5700 mover_arrived mover:5
event 5701 mover_started mover:0
event 5701 mover_started mover:1
event 5701 mover_started mover:2
event 5701 mover_started mover:3
event 5701 mover_started mover:4
event 5701 mover_started mover:5
event 5723 bounce default
event 5791 bounce default
event 5859 bounce power meter=0.54
event 5983 bounce power meter=0.55 combo=1
event 6000 mover_arrived mover:0
event 6000 mover_arrived mover:1
event 6000 mover_arrived mover:2
event 6000 mover_arrived mover:3
event 6000 mover_arrived mover:4
event 6000 mover_arrived mover:5
event 6001 mover_started mover:0
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6001 mover_started mover:3
event 6001 mover_started mover:4
event 6001 mover_started mover:5
event 6108 bounce power meter=0.55 combo=2
event 6233 bounce power meter=0.55 combo=3
event 6300 mover_arrived mover:0
event 6300 mover_arrived mover:1
event 6300 mover_arrived mover:2
event 6300 mover_arrived mover:3
event 6300 mover_arrived mover:4
event 6300 mover_arrived mover:5
event 6301 mover_started mover:0
event 6301 mover_started mover:1
event 6301 mover_started mover:2
event 6301 mover_started mover:3
event 6301 mover_started mover:4
event 6301 mover_started mover:5
event 6358 bounce power meter=0.55 combo=3
event 6483 bounce power meter=0.55 combo=3
event 6600 mover_arrived mover:0
event 6600 mover_arrived mover:1
event 6600 mover_arrived mover:2
event 6600 mover_arrived mover:3
event 6600 mover_arrived mover:4
event 6600 mover_arrived mover:5
event 6601 mover_started mover:0
event 6601 mover_started mover:1
event 6601 mover_started mover:2
event 6601 mover_started mover:3
event 6601 mover_started mover:4
event 6601 mover_started mover:5
event 6608 bounce power meter=0.55 combo=3
event 6733 bounce power meter=0.55 combo=3
event 6858 bounce power meter=0.55 combo=3
event 6900 mover_arrived mover:0
event 6900 mover_arrived mover:1
event 6900 mover_arrived mover:2
event 6900 mover_arrived mover:3
event 6900 mover_arrived mover:4
event 6900 mover_arrived mover:5
event 6901 mover_started mover:0
event 6901 mover_started mover:1
event 6901 mover_started mover:2
event 6901 mover_started mover:3
event 6901 mover_started mover:4
event 6901 mover_started mover:5
event 6983 bounce power meter=0.55 combo=3
event 7108 bounce default
event 7163 finish
pose rider position 0:0,-111,0 1:0,-111,0 10:0,-110.67,0.37 21:0,-110.26,0.67 32:0,-109.85,0.8 43:0,-109.45,0.76 54:0,-109.04,0.55
pose rider position 64:0,-108.68,0.22 69:0,-108.49,0 79:0,-107.93,0.79 90:0,-107.35,1.49 101:0,-106.77,2.03 112:0,-106.19,2.39
pose rider position 122:0,-105.67,2.58 133:0,-105.09,2.63 143:0,-104.56,2.52 153:0,-104.04,2.28 163:0,-103.51,1.9 174:0,-102.94,1.32
pose rider position 185:0,-102.36,0.57 192:0,-102,0.01 193:0,-101.95,0 202:0,-101.4,0.72 212:0,-100.87,1.39 222:0,-100.36,1.92
pose rider position 233:0,-99.79,2.34 243:0,-99.28,2.57 252:0,-98.82,2.67 262:0,-98.3,2.64 272:0,-97.79,2.48 282:0,-97.28,2.17
pose rider position 293:0,-96.72,1.68 304:0,-96.16,1.01 314:0,-95.65,0.26 317:0,-95.5,0.01 318:0,-95.45,0 326:0,-94.9,0.65
pose rider position 337:0,-94.29,1.39 347:0,-93.78,1.92 358:0,-93.23,2.34 368:0,-92.72,2.57 377:0,-92.26,2.67 387:0,-91.76,2.64
pose rider position 397:0,-91.26,2.48 407:0,-90.75,2.17 418:0,-90.2,1.68 429:0,-89.65,1.01 439:0,-89.15,0.26 442:0,-89,0.01
pose rider position 443:0,-88.96,0 452:0,-88.28,0.72 462:0,-87.69,1.39 472:0,-87.14,1.92 483:0,-86.54,2.34 493:0,-86,2.57
pose rider position 502:0,-85.51,2.67 512:0,-84.97,2.64 522:0,-84.43,2.48 532:0,-83.89,2.17 543:0,-83.29,1.68 554:0,-82.7,1.01
pose rider position 564:0,-82.16,0.26 567:0,-82,0.01 568:0,-81.95,0 577:0,-81.27,0.72 587:0,-80.68,1.39 597:0,-80.14,1.92
pose rider position 608:0,-79.54,2.34 618:0,-79,2.57 627:0,-78.51,2.67 637:0,-77.97,2.64 647:0,-77.43,2.48 657:0,-76.89,2.17
pose rider position 668:0,-76.3,1.68 679:0,-75.7,1.01 689:0,-75.16,0.26 692:0,-75,0.01 693:0,-74.95,0 702:0,-74.27,0.72
pose rider position 712:0,-73.68,1.39 722:0,-73.14,1.92 733:0,-72.54,2.34 743:0,-72,2.57 752:0,-71.52,2.67 762:0,-70.97,2.64
pose rider position 772:0,-70.43,2.48 782:0,-69.89,2.17 793:0,-69.3,1.68 804:0,-68.71,1.01 814:0,-68.17,0.26 817:0,-68,0.01
pose rider position 818:0,-67.95,0 826:0,-67.34,0.65 836:0,-66.73,1.33 847:0,-66.14,1.92 858:0,-65.54,2.34 868:0,-65,2.57
pose rider position 877:0,-64.52,2.67 887:0,-63.98,2.64 897:0,-63.44,2.48 907:0,-62.9,2.17 918:0,-62.3,1.68 929:0,-61.71,1.01
pose rider position 939:0,-61.17,0.26 942:0,-61,0.01 943:0,-60.95,0 952:0,-60.28,0.72 962:0,-59.68,1.39 972:0,-59.14,1.92
pose rider position 983:0,-58.54,2.34 993:0,-58,2.57 1002:0,-57.52,2.67 1012:0,-56.98,2.64 1022:0,-56.44,2.48 1032:0,-55.9,2.17
pose rider position 1043:0,-55.3,1.68 1054:0,-54.71,1.01 1064:0,-54.17,0.26 1066:0,-54.06,0.1 1067:0.01,-54.01,0.06 1076:0.4,-53.46,0.78
pose rider position 1087:0.8,-52.9,1.5 1098:1.19,-52.36,2.05 1109:1.58,-51.81,2.43 1119:1.94,-51.32,2.63 1129:2.29,-50.82,2.69
pose rider position 1139:2.65,-50.33,2.62 1149:3.01,-49.84,2.4 1159:3.36,-49.34,2.05 1170:3.75,-48.8,1.5 1181:4.15,-48.26,0.78
pose rider position 1191:4.5,-47.78,0 1201:5.03,-47.7,0.79 1212:5.61,-47.61,1.49 1223:6.19,-47.52,2.03 1234:6.77,-47.42,2.39
pose rider position 1244:7.3,-47.34,2.58 1255:7.87,-47.24,2.63 1265:8.4,-47.15,2.52 1275:8.93,-47.07,2.28 1285:9.45,-46.98,1.9
pose rider position 1296:10.03,-46.88,1.32 1307:10.61,-46.79,0.57 1314:10.98,-46.72,0.01 1315:11.03,-46.71,0 1324:11.67,-46.5,0.72
pose rider position 1334:12.24,-46.32,1.39 1344:12.73,-46.17,1.92 1355:13.27,-46,2.34 1365:13.76,-45.85,2.57 1374:14.2,-45.72,2.67
pose rider position 1384:14.69,-45.56,2.64 1394:15.18,-45.41,2.48 1404:15.67,-45.26,2.17 1415:16.21,-45.1,1.68 1426:16.74,-44.93,1.01
pose rider position 1436:17.23,-44.79,0.26 1439:17.37,-44.74,0.01 1440:17.42,-44.72,0 1449:18.03,-44.43,0.72 1459:18.56,-44.17,1.39
pose rider position 1469:19.02,-43.95,1.92 1480:19.53,-43.72,2.34 1490:19.99,-43.5,2.57 1499:20.4,-43.31,2.67 1509:20.86,-43.09,2.64
pose rider position 1519:21.32,-42.88,2.48 1529:21.78,-42.67,2.17 1540:22.28,-42.43,1.68 1551:22.79,-42.19,1.01 1561:23.24,-41.98,0.26
pose rider position 1564:23.38,-41.92,0.01 1565:23.42,-41.9,0 1574:23.82,-41.64,0.72 1584:24.26,-41.35,1.39 1594:24.69,-41.06,1.92
pose rider position 1605:25.18,-40.75,2.34 1615:25.61,-40.46,2.57 1624:26.01,-40.21,2.67 1634:26.45,-39.92,2.64 1644:26.89,-39.63,2.48
pose rider position 1654:27.32,-39.35,2.17 1665:27.81,-39.03,1.68 1676:28.29,-38.72,1.01 1686:28.73,-38.44,0.26 1689:28.86,-38.35,0.01
pose rider position 1690:28.9,-38.32,0 1699:29.4,-37.87,0.72 1709:29.85,-37.48,1.39 1719:30.24,-37.14,1.92 1730:30.67,-36.76,2.34
pose rider position 1740:31.06,-36.42,2.57 1749:31.41,-36.12,2.67 1759:31.8,-35.78,2.64 1769:32.19,-35.45,2.48 1779:32.58,-35.11,2.17
pose rider position 1790:33.01,-34.74,1.68 1801:33.43,-34.37,1.01 1811:33.82,-34.04,0.26 1814:33.94,-33.94,0.01 1815:33.98,-33.91,0
pose rider position 1824:34.43,-33.4,0.72 1834:34.82,-32.96,1.39 1844:35.16,-32.58,1.92 1855:35.52,-32.15,2.34 1865:35.85,-31.77,2.57
pose rider position 1874:36.15,-31.43,2.67 1884:36.49,-31.04,2.64 1894:36.82,-30.66,2.48 1904:37.15,-30.28,2.17 1915:37.51,-29.86,1.68
pose rider position 1926:37.87,-29.44,1.01 1936:38.2,-29.05,0.26 1939:38.3,-28.94,0.01 1940:38.33,-28.9,0 1949:38.7,-28.34,0.72
pose rider position 1959:39.03,-27.84,1.39 1969:39.31,-27.41,1.92 1980:39.61,-26.94,2.34 1990:39.89,-26.52,2.57 1999:40.14,-26.14,2.67
pose rider position 2009:40.41,-25.71,2.64 2019:40.69,-25.29,2.48 2029:40.97,-24.86,2.17 2040:41.27,-24.4,1.68 2051:41.57,-23.93,1.01
pose rider position 2061:41.84,-23.51,0.26 2064:41.92,-23.38,0.01 2065:41.95,-23.34,0 2074:42.24,-22.73,0.72 2084:42.49,-22.19,1.39
pose rider position 2094:42.71,-21.73,1.92 2105:42.95,-21.23,2.34 2115:43.16,-20.77,2.57 2124:43.36,-20.35,2.67 2134:43.58,-19.89,2.64
pose rider position 2144:43.79,-19.44,2.48 2154:44.01,-18.98,2.17 2165:44.24,-18.48,1.68 2176:44.47,-17.97,1.01 2186:44.68,-17.52,0.26
pose rider position 2189:44.75,-17.38,0.01 2190:44.77,-17.33,0 2199:44.97,-16.69,0.72 2209:45.15,-16.12,1.39 2219:45.3,-15.63,1.92
pose rider position 2230:45.46,-15.1,2.34 2240:45.62,-14.62,2.57 2249:45.75,-14.18,2.67 2259:45.9,-13.7,2.64 2269:46.05,-13.21,2.48
pose rider position 2279:46.2,-12.73,2.17 2290:46.36,-12.2,1.68 2301:46.53,-11.67,1.01 2311:46.67,-11.19,0.26 2314:46.71,-11.04,0.01
pose rider position 2315:46.73,-10.99,0 2324:46.81,-10.52,0.72 2334:46.89,-10.01,1.39 2344:46.98,-9.5,1.92 2355:47.07,-8.93,2.34
pose rider position 2365:47.16,-8.42,2.57 2374:47.23,-7.96,2.67 2384:47.32,-7.44,2.64 2394:47.4,-6.93,2.48 2404:47.48,-6.42,2.17
pose rider position 2415:47.57,-5.85,1.68 2426:47.66,-5.28,1.01 2436:47.75,-4.77,0.26 2439:47.77,-4.62,0.01 2440:47.78,-4.57,0
pose rider position 2451:47.77,-3.73,0.83 2462:47.77,-2.91,1.48 2472:47.78,-2.16,1.93 2483:47.78,-1.33,2.27 2494:47.78,-0.51,2.43
pose rider position 2504:47.78,0.24,2.44 2514:47.78,0.99,2.3 2523:47.78,1.66,2.07 2534:47.78,2.48,1.62 2544:47.78,3.23,1.07
pose rider position 2554:47.79,3.98,0.38 2559:47.79,4.35,0 2568:47.67,5.02,0.71 2577:47.59,5.55,1.31 2587:47.5,6.09,1.85
pose rider position 2598:47.4,6.68,2.28 2609:47.31,7.28,2.54 2620:47.21,7.87,2.63 2630:47.12,8.41,2.57 2641:47.03,9,2.34
pose rider position 2651:46.94,9.54,1.98 2660:46.86,10.02,1.55 2671:46.77,10.61,0.86 2682:46.67,11.19,0.01 2683:46.66,11.25,0
pose rider position 2693:46.36,12.06,1.11 2703:46.12,12.72,2.08 2713:45.91,13.3,2.91 2722:45.72,13.82,3.54 2732:45.51,14.4,4.11
pose rider position 2742:45.3,14.98,4.54 2753:45.07,15.61,4.85 2763:44.86,16.19,4.99 2774:44.63,16.82,4.98 2785:44.4,17.45,4.8
pose rider position 2795:44.19,18.03,4.49 2805:43.99,18.6,4.04 2815:43.78,19.18,3.46 2825:43.57,19.75,2.73 2835:43.36,20.32,1.87
pose rider position 2845:43.16,20.89,0.87 2852:43.01,21.29,0.08 2853:42.99,21.34,0 2863:42.71,21.81,0.79 2874:42.41,22.32,1.49
pose rider position 2885:42.11,22.84,2.03 2896:41.81,23.35,2.39 2906:41.53,23.81,2.58 2917:41.23,24.32,2.63 2927:40.96,24.79,2.52
pose rider position 2937:40.68,25.25,2.28 2947:40.41,25.72,1.9 2958:40.11,26.23,1.32 2969:39.82,26.75,0.57 2976:39.63,27.07,0.01
pose rider position 2977:39.6,27.12,0 2986:39.17,27.64,0.72 2996:38.8,28.11,1.39 3006:38.47,28.53,1.92 3017:38.1,28.99,2.34
pose rider position 3027:37.77,29.4,2.57 3036:37.47,29.78,2.67 3046:37.14,30.2,2.64 3056:36.81,30.62,2.48 3066:36.48,31.03,2.17
pose rider position 3077:36.11,31.49,1.68 3088:35.75,31.95,1.01 3098:35.42,32.37,0.26 3101:35.32,32.49,0.01 3102:35.29,32.53,0
pose rider position 3112:34.63,33.09,1.11 3122:34.1,33.55,2.08 3132:33.63,33.96,2.91 3141:33.21,34.32,3.54 3151:32.75,34.72,4.11
pose rider position 3161:32.28,35.12,4.54 3172:31.77,35.57,4.85 3182:31.31,35.97,4.99 3193:30.8,36.41,4.98 3204:30.29,36.85,4.8
pose rider position 3214:29.83,37.25,4.49 3224:29.37,37.65,4.04 3234:28.91,38.05,3.46 3244:28.45,38.45,2.73 3254:27.99,38.85,1.87
pose rider position 3264:27.53,39.25,0.87 3271:27.22,39.53,0.08 3272:27.17,39.57,0 3282:26.53,39.94,0.79 3293:25.98,40.25,1.49
pose rider position 3304:25.48,40.55,2.03 3315:24.98,40.85,2.39 3325:24.52,41.12,2.58 3336:24.02,41.41,2.63 3346:23.56,41.68,2.52
pose rider position 3356:23.1,41.95,2.28 3366:22.64,42.22,1.9 3377:22.14,42.52,1.32 3388:21.64,42.81,0.57 3395:21.33,43,0.01
pose rider position 3396:21.28,43.03,0 3405:20.54,43.29,1.01 3415:19.86,43.53,1.99 3425:19.28,43.74,2.84 3435:18.7,43.95,3.54
pose rider position 3445:18.13,44.16,4.11 3455:17.55,44.37,4.54 3466:16.91,44.6,4.85 3476:16.33,44.81,4.99 3487:15.7,45.04,4.98
pose rider position 3498:15.07,45.27,4.8 3508:14.49,45.47,4.49 3518:13.92,45.68,4.04 3528:13.34,45.89,3.46 3538:12.77,46.1,2.73
pose rider position 3548:12.2,46.3,1.87 3558:11.63,46.51,0.87 3565:11.23,46.66,0.08 3566:11.18,46.68,0 3575:10.51,46.78,0.71
pose rider position 3584:9.98,46.86,1.31 3594:9.46,46.95,1.85 3605:8.88,47.05,2.28 3616:8.3,47.15,2.54 3627:7.73,47.24,2.63
pose rider position 3637:7.21,47.33,2.57 3648:6.63,47.43,2.34 3658:6.11,47.52,1.98 3667:5.64,47.6,1.55 3678:5.06,47.69,0.86
pose rider position 3689:4.49,47.79,0.01 3690:4.44,47.8,0 3700:3.78,48.33,1.04 3711:3.18,48.81,2.02 3722:2.59,49.26,2.83
pose rider position 3733:2.01,49.72,3.47 3743:1.48,50.14,3.91 3754:0.89,50.6,4.23 3764:0.36,51.01,4.38 3775:-0.22,51.47,4.38
pose rider position 3786:-0.8,51.93,4.21 3796:-1.33,52.34,3.91 3806:-1.86,52.75,3.47 3816:-2.38,53.16,2.9 3818:-2.49,53.24,2.77
pose rider position 3819:-2.54,53.27,2.75 3829:-3.11,52.77,3.86 3839:-3.68,52.28,4.83 3849:-4.25,51.79,5.66 3858:-4.76,51.35,6.29
pose rider position 3868:-5.33,50.86,6.86 3878:-5.9,50.38,7.29 3889:-6.52,49.84,7.6 3899:-7.09,49.35,7.74 3910:-7.72,48.82,7.73
pose rider position 3921:-8.35,48.28,7.55 3931:-8.92,47.8,7.24 3941:-9.5,47.32,6.79 3948:-9.9,46.98,6.4 3949:-9.96,46.94,6.38
pose rider position 3959:-10.78,46.65,7.49 3970:-11.6,46.35,8.55 3981:-12.41,46.05,9.44 3992:-13.23,45.76,10.16 4003:-14.04,45.46,10.72
pose rider position 4013:-14.78,45.19,11.08 4024:-15.6,44.9,11.31 4035:-16.41,44.6,11.38 4045:-17.15,44.34,11.29 4056:-17.96,44.04,11.04
pose rider position 4066:-18.7,43.78,10.66 4076:-19.44,43.51,10.14 4086:-20.18,43.24,9.49 4097:-20.98,42.95,8.61 4108:-21.79,42.65,7.56
pose rider position 4118:-22.52,42.38,6.46 4119:-22.59,42.35,6.38 4130:-23.36,41.78,7.59 4140:-24.03,41.3,8.55 4151:-24.75,40.76,9.44
pose rider position 4162:-25.48,40.23,10.16 4173:-26.2,39.7,10.72 4183:-26.86,39.21,11.08 4194:-27.59,38.68,11.31 4205:-28.31,38.15,11.38
pose rider position 4215:-28.97,37.66,11.29 4226:-29.7,37.13,11.04 4236:-30.35,36.64,10.66 4246:-31.01,36.16,10.14 4256:-31.66,35.67,9.49
pose rider position 4267:-32.39,35.14,8.61 4278:-33.11,34.61,7.56 4288:-33.75,34.12,6.46 4289:-33.82,34.07,6.38 4300:-34.39,33.3,7.59
pose rider position 4310:-34.89,32.65,8.55 4321:-35.43,31.93,9.44 4332:-35.97,31.21,10.16 4343:-36.51,30.49,10.72 4353:-37.01,29.83,11.08
pose rider position 4364:-37.55,29.11,11.31 4375:-38.09,28.39,11.38 4385:-38.58,27.74,11.29 4396:-39.12,27.02,11.04 4406:-39.61,26.37,10.66
pose rider position 4416:-40.1,25.72,10.14 4426:-40.59,25.06,9.49 4437:-41.12,24.35,8.61 4448:-41.66,23.63,7.56 4458:-42.14,22.97,6.46
pose rider position 4459:-42.19,22.91,6.38 4468:-42.45,22.16,7.38 4479:-42.75,21.34,8.46 4489:-43.03,20.6,9.29 4499:-43.3,19.86,9.98
pose rider position 4509:-43.58,19.12,10.53 4519:-43.85,18.38,10.95 4529:-44.13,17.64,11.22 4539:-44.4,16.91,11.36 4549:-44.68,16.17,11.36
pose rider position 4560:-44.98,15.36,11.2 4571:-45.28,14.55,10.87 4582:-45.59,13.74,10.37 4593:-45.89,12.93,9.7 4603:-46.16,12.2,8.95
pose rider position 4614:-46.47,11.39,7.96 4624:-46.74,10.66,6.92 4628:-46.85,10.37,6.46 4629:-46.88,10.29,6.38 4639:-46.94,9.54,7.2
pose rider position 4649:-47,8.85,7.88 4659:-47.05,8.17,8.43 4669:-47.11,7.49,8.83 4680:-47.18,6.74,9.12 4690:-47.23,6.05,9.23
pose rider position 4700:-47.29,5.37,9.2 4710:-47.35,4.69,9.04 4720:-47.41,4.01,8.74 4730:-47.47,3.33,8.29 4739:-47.53,2.72,7.78
pose rider position 4749:-47.59,2.04,7.07 4760:-47.65,1.29,6.14 4771:-47.72,0.54,5.03 4782:-47.79,-0.21,3.76 4793:-47.85,-0.95,2.32
pose rider position 4804:-47.93,-1.69,0.71 4808:-47.95,-1.96,0.08 4809:-47.96,-2.03,0 4818:-48.06,-2.81,1.01 4827:-48.14,-3.46,1.9
pose rider position 4836:-48.21,-3.97,2.68 4847:-48.29,-4.51,3.48 4858:-48.37,-5.04,4.11 4868:-48.43,-5.53,4.54 4879:-48.51,-6.06,4.85
pose rider position 4889:-48.58,-6.54,4.99 4900:-48.65,-7.07,4.98 4911:-48.73,-7.6,4.8 4921:-48.79,-8.08,4.49 4931:-48.86,-8.56,4.04
pose rider position 4941:-48.93,-9.04,3.46 4951:-49,-9.51,2.75 4961:-49.01,-10.09,3.86 4971:-49.01,-10.67,4.83 4981:-49.01,-11.24,5.66
pose rider position 4990:-49.01,-11.76,6.29 5000:-49.02,-12.33,6.86 5010:-49.02,-12.9,7.29 5021:-49.02,-13.53,7.6 5031:-49.02,-14.11,7.74
pose rider position 5042:-49.02,-14.74,7.73 5053:-49.02,-15.37,7.55 5063:-49.02,-15.94,7.24 5073:-49.02,-16.52,6.79 5083:-49.02,-17.09,6.21
pose rider position 5093:-49.01,-17.66,5.48 5099:-49,-18.01,5 5109:-48.58,-18.77,6.11 5119:-48.24,-19.39,7.08 5129:-47.93,-19.95,7.91
pose rider position 5138:-47.65,-20.46,8.54 5148:-47.34,-21.02,9.11 5158:-47.02,-21.59,9.54 5169:-46.68,-22.2,9.85 5179:-46.37,-22.76,9.99
pose rider position 5190:-46.02,-23.38,9.98 5201:-45.68,-24,9.8 5211:-45.37,-24.56,9.49 5221:-45.06,-25.12,9.04 5231:-44.74,-25.68,8.46
pose rider position 5241:-44.43,-26.23,7.73 5251:-44.12,-26.79,6.87 5255:-43.99,-27.01,6.5 5264:-43.32,-27.21,7.51 5275:-42.61,-27.42,8.58
pose rider position 5285:-41.98,-27.61,9.41 5294:-41.4,-27.78,10.04 5304:-40.76,-27.97,10.61 5314:-40.13,-28.16,11.04 5325:-39.43,-28.36,11.35
pose rider position 5335:-38.79,-28.56,11.49 5346:-38.1,-28.77,11.48 5357:-37.4,-28.98,11.3 5367:-36.77,-29.17,10.99 5377:-36.13,-29.36,10.54
pose rider position 5387:-35.5,-29.55,9.96 5397:-34.87,-29.74,9.23 5407:-34.24,-29.93,8.37 5411:-33.99,-30,8 5421:-33.24,-29.56,9.11
pose rider position 5431:-32.6,-29.2,10.08 5441:-31.96,-28.85,10.91 5450:-31.39,-28.53,11.54 5460:-30.76,-28.18,12.11 5470:-30.13,-27.84,12.54
pose rider position 5481:-29.44,-27.46,12.85 5491:-28.81,-27.11,12.99 5502:-28.11,-26.73,12.98 5513:-27.42,-26.35,12.8 5523:-26.79,-26,12.49
pose rider position 5533:-26.15,-25.66,12.04 5543:-25.52,-25.31,11.46 5553:-24.89,-24.97,10.73 5563:-24.25,-24.63,9.87 5567:-24,-24.49,9.5
pose rider position 5577:-23.42,-23.85,10.61 5587:-22.93,-23.3,11.58 5597:-22.45,-22.77,12.41 5606:-22.02,-22.29,13.04 5616:-21.54,-21.76,13.61
pose rider position 5626:-21.06,-21.23,14.04 5637:-20.53,-20.65,14.35 5647:-20.05,-20.12,14.49 5658:-19.52,-19.53,14.48
pose rider position 5669:-19,-18.95,14.3 5679:-18.52,-18.42,13.99 5689:-18.04,-17.89,13.54 5699:-17.56,-17.37,12.96 5709:-17.08,-16.84,12.23
pose rider position 5719:-16.6,-16.32,11.37 5723:-16.4,-16.12,11 5732:-16.1,-16.08,11.37 5743:-15.73,-16.04,11.67 5754:-15.36,-15.99,11.8
pose rider position 5765:-14.98,-15.94,11.76 5776:-14.6,-15.9,11.55 5786:-14.26,-15.85,11.22 5791:-14.09,-15.83,11 5800:-13.79,-15.79,11.37
pose rider position 5811:-13.41,-15.74,11.67 5822:-13.04,-15.69,11.8 5833:-12.66,-15.65,11.76 5844:-12.29,-15.6,11.55 5854:-11.96,-15.55,11.22
pose rider position 5859:-11.79,-15.53,11 5869:-11.29,-15.82,11.79 5880:-10.76,-16.13,12.49 5891:-10.22,-16.44,13.03 5902:-9.68,-16.74,13.39
pose rider position 5912:-9.2,-17.02,13.58 5923:-8.66,-17.33,13.63 5933:-8.17,-17.61,13.52 5943:-7.68,-17.89,13.28 5953:-7.2,-18.18,12.9
pose rider position 5964:-6.66,-18.48,12.32 5975:-6.13,-18.79,11.57 5982:-5.78,-18.98,11.01 5983:-5.73,-19.01,11 5992:-5.19,-18.98,11.72
pose rider position 6001:-4.69,-18.94,12.33 6012:-4.07,-18.82,12.92 6023:-3.47,-18.78,13.34 6033:-2.93,-18.76,13.57 6042:-2.45,-18.75,13.67
pose rider position 6052:-1.9,-18.73,13.64 6062:-1.36,-18.72,13.48 6072:-0.82,-18.71,13.17 6083:-0.23,-18.7,12.68 6094:0.37,-18.69,12.01
pose rider position 6104:0.91,-18.68,11.26 6107:1.07,-18.68,11.01 6108:1.12,-18.68,11 6116:1.66,-18.56,11.65 6127:2.24,-18.45,12.39
pose rider position 6137:2.75,-18.36,12.92 6148:3.3,-18.26,13.34 6158:3.8,-18.16,13.57 6167:4.25,-18.08,13.67 6177:4.75,-17.99,13.64
pose rider position 6187:5.25,-17.9,13.48 6197:5.75,-17.8,13.17 6208:6.3,-17.7,12.68 6219:6.85,-17.59,12.01 6229:7.35,-17.49,11.26
pose rider position 6232:7.5,-17.46,11.01 6233:7.54,-17.45,11 6242:7.97,-17.23,11.72 6252:8.44,-16.98,12.39 6262:8.91,-16.73,12.92
pose rider position 6273:9.42,-16.45,13.34 6283:9.89,-16.2,13.57 6292:10.31,-15.98,13.67 6302:10.78,-15.73,13.64 6312:11.25,-15.48,13.48
pose rider position 6322:11.71,-15.23,13.17 6333:12.23,-14.95,12.68 6344:12.74,-14.68,12.01 6354:13.21,-14.43,11.26 6357:13.35,-14.35,11.01
pose rider position 6358:13.39,-14.32,11 6367:13.78,-13.76,11.72 6377:14.12,-13.26,12.39 6387:14.41,-12.82,12.92 6398:14.72,-12.34,13.34
pose rider position 6408:15.01,-11.9,13.57 6417:15.26,-11.51,13.67 6427:15.54,-11.08,13.64 6437:15.83,-10.65,13.48 6447:16.11,-10.22,13.17
pose rider position 6458:16.42,-9.74,12.68 6469:16.74,-9.27,12.01 6479:17.03,-8.84,11.26 6482:17.12,-8.71,11.01 6483:17.14,-8.67,11
pose rider position 6492:17.3,-8.03,11.72 6502:17.45,-7.47,12.39 6512:17.58,-6.98,12.92 6523:17.73,-6.44,13.34 6533:17.87,-5.95,13.57
pose rider position 6542:17.99,-5.51,13.67 6552:18.13,-5.02,13.64 6562:18.26,-4.53,13.48 6572:18.4,-4.04,13.17 6583:18.55,-3.5,12.68
pose rider position 6594:18.69,-2.97,12.01 6604:18.82,-2.48,11.26 6607:18.86,-2.34,11.01 6608:18.87,-2.29,11 6616:18.85,-1.68,11.65
pose rider position 6625:18.84,-1.13,12.27 6636:18.82,-0.57,12.87 6647:18.8,-0.01,13.31 6657:18.78,0.49,13.56 6667:18.77,0.99,13.67
pose rider position 6677:18.75,1.49,13.64 6687:18.74,2,13.48 6697:18.72,2.5,13.17 6708:18.7,3.05,12.68 6719:18.67,3.6,12.01
pose rider position 6729:18.65,4.1,11.26 6732:18.64,4.25,11.01 6733:18.64,4.29,11 6741:18.47,4.88,11.65 6751:18.29,5.47,12.33
pose rider position 6762:18.11,6.01,12.92 6773:17.93,6.55,13.34 6783:17.77,7.05,13.57 6792:17.62,7.49,13.67 6802:17.46,7.98,13.64
pose rider position 6812:17.29,8.46,13.48 6822:17.13,8.95,13.17 6833:16.95,9.49,12.68 6844:16.78,10.02,12.01 6854:16.62,10.51,11.26
pose rider position 6857:16.58,10.66,11.01 6858:16.56,10.71,11 6867:16.19,11.03,11.72 6877:15.8,11.37,12.39 6887:15.4,11.72,12.92
pose rider position 6898:14.96,12.11,13.34 6908:14.5,12.41,13.57 6917:14.11,12.71,13.67 6927:13.71,13.07,13.64 6937:13.32,13.44,13.48
pose rider position 6947:12.92,13.8,13.17 6958:12.49,14.2,12.68 6969:12.06,14.61,12.01 6979:11.66,14.97,11.26 6982:11.54,15.08,11.01
pose rider position 6983:11.5,15.12,11 6992:10.9,15.42,11.72 7002:10.37,15.69,12.39 7012:9.9,15.93,12.92 7023:9.38,16.19,13.34
pose rider position 7033:8.91,16.43,13.57 7042:8.49,16.65,13.67 7052:8.02,16.89,13.64 7062:7.55,17.12,13.48 7072:7.08,17.36,13.17
pose rider position 7083:6.57,17.62,12.68 7094:6.06,17.89,12.01 7104:5.59,18.12,11.26 7107:5.45,18.19,11.01 7108:5.41,18.21,11
pose rider position 7117:5.14,18.26,11.37 7128:4.89,18.32,11.67 7139:4.64,18.37,11.8 7150:4.39,18.42,11.76 7161:4.13,18.47,11.55
pose rider position 7163:4.09,18.48,11.49
pose rider meter 0:0 16:0 68:0.54 69:0 139:0 192:0.55 193:0 264:0 317:0.55 318:0 389:0 442:0.55 443:0 514:0 567:0.55
pose rider meter 568:0 639:0 692:0.55 693:0 764:0 817:0.55 818:0 889:0 942:0.55 943:0 1014:0 1066:0.54 1067:0 1138:0
pose rider meter 1190:0.54 1191:0 1261:0 1314:0.55 1315:0 1386:0 1439:0.55 1440:0 1511:0 1564:0.55 1565:0 1636:0 1689:0.55
pose rider meter 1690:0 1761:0 1814:0.55 1815:0 1886:0 1939:0.55 1940:0 2011:0 2064:0.55 2065:0 2136:0 2189:0.55 2190:0
pose rider meter 2261:0 2314:0.55 2315:0 2391:0 2439:0.5 2440:0 2506:0 2558:0.54 2559:0 2578:0 2675:1 2682:1 2683:0 2800:0
pose rider meter 2852:0.54 2853:0 2923:0 2976:0.55 2977:0 2997:0 3094:1 3101:1 3102:0 3219:0 3271:0.54 3272:0 3291:0
pose rider meter 3388:1 3395:1 3396:0 3513:0 3565:0.54 3566:0 3603:0 3689:0.9 3690:0 3714:0 3811:1 3818:1 3819:0 3844:0
pose rider meter 3941:1 3948:1 3949:0 4015:0 4112:1 4118:1 4119:0 4185:0 4282:1 4288:1 4289:0 4355:0 4452:1 4458:1 4459:0
pose rider meter 4571:0 4628:0.59 4629:0 4704:0 4801:1 4808:1 4809:0 4847:0 4944:1 4950:1 4951:0 4995:0 5092:1 5098:1
pose rider meter 5099:0 5151:0 5248:1 5254:1 5255:0 5307:0 5404:1 5410:1 5411:0 5463:0 5560:1 5566:1 5567:0 5806:0 5858:0.54
pose rider meter 5859:0 5929:0 5982:0.55 5983:0 6054:0 6107:0.55 6108:0 6179:0 6232:0.55 6233:0 6304:0 6357:0.55 6358:0
pose rider meter 6429:0 6482:0.55 6483:0 6554:0 6607:0.55 6608:0 6679:0 6732:0.55 6733:0 6804:0 6857:0.55 6858:0 6929:0
pose rider meter 6982:0.55 6983:0
pose mover:0 offset 0:0,0,0 301:0.57,1.91,0 601:0,0.01,0 901:0.57,1.91,0 1201:0,0.01,0 1501:0.57,1.91,0 1801:0,0.01,0 2101:0.57,1.91,0
pose mover:0 offset 2401:0,0.01,0 2701:0.57,1.91,0 3001:0,0.01,0 3301:0.57,1.91,0 3601:0,0.01,0 3901:0.57,1.91,0 4201:0,0.01,0
pose mover:0 offset 4501:0.57,1.91,0 4801:0,0.01,0 5101:0.57,1.91,0 5401:0,0.01,0 5701:0.57,1.91,0 6001:0,0.01,0 6301:0.57,1.91,0
pose mover:0 offset 6601:0,0.01,0 6901:0.57,1.91,0 7163:0.07,0.24,0
pose mover:1 offset 0:0,0,0 301:0.12,-1.99,0 601:0,-0.01,0 901:0.12,-1.99,0 1201:0,-0.01,0 1501:0.12,-1.99,0 1801:0,-0.01,0
pose mover:1 offset 2101:0.12,-1.99,0 2401:0,-0.01,0 2701:0.12,-1.99,0 3001:0,-0.01,0 3301:0.12,-1.99,0 3601:0,-0.01,0 3901:0.12,-1.99,0
pose mover:1 offset 4201:0,-0.01,0 4501:0.12,-1.99,0 4801:0,-0.01,0 5101:0.12,-1.99,0 5401:0,-0.01,0 5701:0.12,-1.99,0 6001:0,-0.01,0
pose mover:1 offset 6301:0.12,-1.99,0 6601:0,-0.01,0 6901:0.12,-1.99,0 7163:0.01,-0.25,0
pose mover:2 offset 0:0,0,0 302:1.36,-1.45,0 602:0.01,-0.01,0 902:1.36,-1.45,0 1202:0.01,-0.01,0 1502:1.36,-1.45,0 1802:0.01,-0.01,0
pose mover:2 offset 2102:1.36,-1.45,0 2402:0.01,-0.01,0 2702:1.36,-1.45,0 3002:0.01,-0.01,0 3302:1.36,-1.45,0 3602:0.01,-0.01,0
pose mover:2 offset 3902:1.36,-1.45,0 4202:0.01,-0.01,0 4502:1.36,-1.45,0 4802:0.01,-0.01,0 5102:1.36,-1.45,0 5402:0.01,-0.01,0
pose mover:2 offset 5702:1.36,-1.45,0 6002:0.01,-0.01,0 6302:1.36,-1.45,0 6602:0.01,-0.01,0 6902:1.36,-1.45,0 7163:0.17,-0.18,0
pose mover:3 offset 0:0,0,0 301:-1.78,0.9,0 601:-0.01,0,0 901:-1.78,0.9,0 1201:-0.01,0,0 1501:-1.78,0.9,0 1801:-0.01,0,0
pose mover:3 offset 2101:-1.78,0.9,0 2401:-0.01,0,0 2701:-1.78,0.9,0 3001:-0.01,0,0 3301:-1.78,0.9,0 3601:-0.01,0,0 3901:-1.78,0.9,0
pose mover:3 offset 4201:-0.01,0,0 4501:-1.78,0.9,0 4801:-0.01,0,0 5101:-1.78,0.9,0 5401:-0.01,0,0 5701:-1.78,0.9,0 6001:-0.01,0,0
pose mover:3 offset 6301:-1.78,0.9,0 6601:-0.01,0,0 6901:-1.78,0.9,0 7163:-0.22,0.11,0
pose mover:4 offset 0:0,0,0 301:-1.94,-0.44,0 601:-0.01,0,0 901:-1.94,-0.44,0 1201:-0.01,0,0 1501:-1.94,-0.44,0 1801:-0.01,0,0
pose mover:4 offset 2101:-1.94,-0.44,0 2401:-0.01,0,0 2701:-1.94,-0.44,0 3001:-0.01,0,0 3301:-1.94,-0.44,0 3601:-0.01,0,0
pose mover:4 offset 3901:-1.94,-0.44,0 4201:-0.01,0,0 4501:-1.94,-0.44,0 4801:-0.01,0,0 5101:-1.94,-0.44,0 5401:-0.01,0,0
pose mover:4 offset 5701:-1.94,-0.44,0 6001:-0.01,0,0 6301:-1.94,-0.44,0 6601:-0.01,0,0 6901:-1.94,-0.44,0 7163:-0.24,-0.05,0
pose mover:5 offset 0:0,0,0 301:1.68,1.08,0 601:0.01,0,0 901:1.68,1.08,0 1201:0.01,0,0 1501:1.68,1.08,0 1801:0.01,0,0 2101:1.68,1.08,0
pose mover:5 offset 2401:0.01,0,0 2701:1.68,1.08,0 3001:0.01,0,0 3301:1.68,1.08,0 3601:0.01,0,0 3901:1.68,1.08,0 4201:0.01,0,0
pose mover:5 offset 4501:1.68,1.08,0 4801:0.01,0,0 5101:1.68,1.08,0 5401:0.01,0,0 5701:1.68,1.08,0 6001:0.01,0,0 6301:1.68,1.08,0
pose mover:5 offset 6601:0.01,0,0 6901:1.68,1.08,0 7163:0.21,0.13,0
check all 0 -IItneADqoAsI;W/Me@OR/*n$eCR&TPqQspHAef!FeCXXO.bMKCke+XMvqPMK&hWgYUa?M%*xohnWzpjYcSdJ?NBznT/ehnNMSjGPhxoJXNYNHyM/;%J&IGg
check all 40 u$ELX*+;XcSanEFIaC@gtn-z/;OSlJ?vfbiw&%/AvuZS*nshCNr*cN-D/guL$j.W$xpFZU;oiF*Ct!aDEVG@%FGBSBGykqiJK/A%JkyNavEM;XU%F@u;ZP*d
check all 80 TgOtHEhGGlUEsigbzAdpIOSjDy+sh+Vszeag%tb*wl*j.LNgyTF*BqHiK$a!S;j&j$M%;uhfsuRFiCP-%OPlAqc-qJGRh+h&&LgyQivPeuVMrs$VYEGuUZL!
check all 120 t;/$nTjM?GLaOihEoIPekYxbB*%QBPVNhgqw!feW$U+n@AJ&eV$-&JxcV%ErMXOZtFf$zka.Rv+wyk+D;sJ/sezaMqVG*u+mqeB.PTPyHCZr&OERUuEfFm@+
check all 160 sYoy;ScAMlmh?Qg/$gPFnRcOBc!nZRYRIj&v.+zzlCn-I.e+rHzMGFq-;?%DeIMgkZUnj%*luGkQ&AHmASStxJy/.yrKBDeYNn-bg&Oai&RYWBB;fy?hV*$A
check all 200 qv+.gHJY.KsL!-FOKMkslgKnpeCddERgKUHqPpILx%Gcmt&RzY!Wv?N+TYsw?jkXYuuJv/QBJzBVk.wQwBb-C-$%;fEAoczGwQsG/ZB+BbgEuiAvscuT$mbq
check all 240 o-QHflW+QrV-hm-OJ+SjfIAZ!*qs.R%M@FkNNkwHtxYWZ!DhxiHas?Sxm*owG%TG&;%o.uRc+V?aZNa-nUtoMgZOwDShzgykCEhX;!;gUt?IhIKPJScpyIql
check all 280 YNU?%W*phvKS.QmzuEtLXSP&;NGd.FT%KDJhqo/x!MEkVyd@LUUEaJnzRoiVVCOYEY@uksJC&EVuHIozZ%.rsMh;n;-cgFoQtPG+NpItqDxkvUo?qyLGnP;l
check all 320 xZ!s@yPysKDkMsbqMXDT.zfr$!edKpzJc*XjgrLdw?dhy?IiWHWAHGjxY+L@$XAz.UOEAY@&@lpL**DhkiBm?WNqAEQlS-WA@v%BFDt$r/mYlHDSz?PA%clX
check all 360 e;*wMiYSj@EtzU&NH%wogvDCi@mgcxTDuJes!A*mcRHn?!Oc;*oq&xI;nKj%sOT.;dR+FGhxnLBhb*.lUqdc%SGD*foX/Zz!@B+!wJo$O-TDJDSB$MOsFMUv
check all 400 sY-*-dU+oJ$KbQW+xZsmFOBWTjHeFgj-;Nnqo-xd&MQH/nbOpLmZXB!PnTo%OsRzHLJoF-bmR.hXrvTclnGO-uulzWMbka*lRGd;eFXAWCM&?QWSxIRQ@!wj
check all 440 uPVErP%Sk/foCoUiC%rFCLRo+OvC&-V$fQxVlIZm%WAqE?rHAT?pjie/&qqirUJ;WVN*Zk$yiOFlEyals%IVtiZSlefH-cQUQpDVQ@Y!EA/w-UkoX?**UukF
check all 480 RR*T!ga@GOT&tGum@MsMj$;Q*lTrdvJe-przMby**DpYzuBD-bVolSov?LAwvHWqdoFceiy.HHuVj@.raYDYH/NJ*sjv*pINhGrglG*P+U.sxCl$&iJb*Tm?
check all 520 dlWtjkxMaA/ZR;hbQlLIToPFtBu&y?foBMMBjhFQ+mlMmjTpIgyukRDzZ.rewLThMtkbwiX/?eSEklLGil!/RDQBIPBKAOEb?eh+MJpXxqjST/fLV.xs;D%X
check all 560 PkZW&kavddNV?rrWxmaGC$qpPuClrIa-jyERDchRomyNx;j!vnxu;pPd&!Yepam*iw@hYpnY?edz?*fy*JcmC.YfdL;JbSOKQoHQHck*WOdw%IpyunqNs&;f
check all 600 Ohib*FhT!az-$rG*hq!wUAreS+VObH&?a-YAz*R!Kh?AuSeFVPagWyF+NysFcYMCPAuSmP@VdFm*?UeLCEutIwno*.%DKFbJFEvKrXNC@R!!g;kpqW%eLwEn
check all 640 MVSp/NiN$MqiWtvT?oBC*oafxjawgcmQ!e!K%E!Jn+$nBTaT$xHJkI!nQBD.v?JU@knzHOsz;KhPKhNpSzKUlqdrz.i!D;$LuAk&sS?Li;v@+hizMxn/&SF!
check all 680 BQgnAj-rMEkOm&DYgsGphk@.b&!NN*uGTbyBgnqsNdI+uxtMFhO-M/KVUkNBDvod&nifmm&y;OS+RcGZ@Kn%sqjqLUyUbsdRW%ulnWWaXpLPn.@LAhbAL+JS
check all 720 TwPMmnfflbDCkXxUO??EMdGKCmJiEqfV.koxhAoBfH&cCepgU*u.UlItweTBFVUqFaz;lTX&Kq*JPy.ncKKOBHnWCKs?/uM+GD&?quSOJ&x&VjgEW&@mnC?v
check all 760 o$ycOg$kyd*v+-NL.sfhmMkdqI/+aDw@L/$WKWnCtzFCxFLO?bWuyiyKeH-QRuRj/NJBpN+TANbS;$rQlvmechns%hdl$xqutIfs/N&@WEs-qHmeirfzGkkt
check all 800 ZGhSggWncQ@IdsFbndkrFPklcbQbYzA%?Jq&;SbTo+VHQsrqeprl?xW-T%ydziLZHnPM&bS?yAsUatotg/ayRR;OYuZNcXpy;V+;DBs.pTuodts+FpjE!!LK
check all 840 kqS!N@OMdN.FNJWU%NDsZxph%+uq@ny@ivWo@$kK*NF.vt;dY?S&.Hg%PPaEk@r/FNedMk&!Bc$L;*I@NqJ*jamQb-R/EdnJA%T!wNO$!Nh*s%HETCnBzOJu
check all 880 Jaj%SR/cEbSHyy.IkUfevftoBcueRhpGMSJKZb.qMvWqC/%ojuQXhYsxaS+$+hEQAdbvTutvK*qFKju$yFovYNKbHXID*J-Ixz?/kBhEQQGNlaIJwEwCWt$/
check all 920 exDiDhAOR;h!uzkozc%zqUBvkjJwoWrnAJdMp;RRdYUF+fsm*/aJWuIorE/AISz&ENExBYBXFxJfv$c!YHC;tDzF?mJbZdKrdt?Hbs**uMsvGB%isr-JLpYe
check all 960 XSrwrPkauwcSSFt%!ISGKZMZaWlwglI-MtwweWLP?$suUN*ip+fhd%P*!Sok@iBJZh-nm$;aqWQIzTIgwVSpDVs+vIPFi-w/k/W%n*.zBS/kYT%+J;pTQwuj
check all 1000 /SwllYCzPaSipBp!MyCpxtG;cn+kBACI.-DVqgqSxjlgRKwhFxpQ?WkPaO!HxYxVrw!SNrO+AFC;kLifYEy?$!yNeFEUjy%fT@wkGuBNKns!qsBTkdG@XvY$
check all 1040 +CR*UO+BKZnrq*J-R&oUthLX$.y@jj*+e@jVnqOtU$MKqnFc$ZS!cdGDa;rNFP?oVlRXl+nltgUaTmgoiubID-rB-egHxYHcJMl/.KAlpeFcLCjwCDs;zAui
check all 1080 -Q?ZF?YY$HW!R*eh.x-EluVi-pGcViAjVhKQI;faoZAF&nwS%CPx/wjZahgpjLXDfOswpkZ.qo-.$fQLdUv?t-hhKXv$GnhpPmwaVGPZTjUYmrbYB%Ktbnfm
check all 1120 zYBvnaacVQamTTIP$pIjoKyygmxhJUJBdn$rZWXffQD?BVctRsSKxQZJewNAhl-VuPKilThIzrUp*WVjHhDsqCPLbpXsVqIEcWKCTJMTrdbQtAVXNXJoDEJQ
check all 1160 -Hgxu?nHc*QNU..skCpiUEJ&GGHTShfMQzraR@GyGHCBnQC+DZpIjPp;&tc?+ixTL&$ZXt*NARenQzpvQ%a?WhuAjdnruCNhbSHQGzkTl*dlcILJTrlFSefW
check all 1200 /KWxt??LX&VrYH!;&T?HV!ExPm@qR?rTav.gkSI$ad/L+xpsdDVNRFuOqZbpZObnmKxWV;wBLdizLvy/&*uxEUEgwMeKue!m!LfIoMe!@lykly/aaX-+&!MC
check all 1240 raMjbOEkEdc&xI-Y!%hydlM%Q&WqYtteDzBkQoa?M@*Vp@FbAcgTJydiy?lHVoz$mMHgoug@V?./hevRNixHugHxa@jKcfFiC@xgSkcyVJFc*R+Z?vzsHgh*
check all 1280 JPlkPw.AVTb+*l@.G;XTNBGmAr.iVGIgahGUNJU.;ewJGqfEidbjPMIV/?&aImciWtBFF%EqdDjbjud!cuLAM*tXaAcTgjzcMeHgScKUqFFcXdLBtBVI?Vc!
check all 1320 qRoxu@Ewlvrqshia$kCBHuXq%@G$qKvvSI%pXDrY/FK!n/PI+zU/N&&EMtXYpG%ubqj%+?XwEUY?R-gL!FLKvZP!Kljk-okca*FCAFtAiO;NfbUe%?t!PNUK
check all 1360 PSRa;aZ%E?I@WJLkb+APc*TblUCHgWVDbF-ZQLcZkIMjX.%f@OmCiW;SAd.G$Z--PqoQlG&g@ULRax.P*$sLQT$K*fjmNUK/hzYi-hPAmDt@x?&dCfzKZsuj
check all 1400 DJyYPFNtJYfwhZjBNer-@FK-oaqBLFLptMrBw@-?wvRItjRzjZZzdlOG?KRgmNzc*WC*zwEx*@*rS/wqypKGJjQvHaTnOC/JFE;lp@PXt*%oWfS$cQ@G/cRl
check all 1440 dcHpBjF%dHJ&bDn!YT$fCxvCWZwdtkY.Bp.DHAEPM!BCX@tNUUqaqvcCZneU-.siyYpzBO%XCkYOA&k?RSMgx%R;ligA;QHt/!XdfPwhI;fdLZ-lfw-XpQpz
check all 1480 NIknXXyGQRomE-&UHQPthTxUEgOJoWqZsewjzLGlvvbykPeGQ+bWIPQpHkkG&sfLOJ?AJLGY$kmV!yzTHqKsnKMG;syoNtCDavj;cHjyhadHXrAqikfNjtYP
check all 1520 P;lqa%t-xlukA*bPwneaIO-$hg&u%-Qwc;L.!hhDU;SpSXzQr$-FBxPJOgqXVQu/Z!VW&VQw@H@iXgvM%H?oZaYaYr*dVVodphGO$&hMlZQf%-AA$?GozNEq
check all 1560 wM*DQReQmesLfcezwvC-gelskO+A;OVKshLycwczripNOaENT$R!Ol+XN-pE*M.yQVQv/VKXpybJyWi%LPGRrAvApcIqjn*oTVKPzo+ffvee.*pz+pg;!VyO
check all 1600 iP?VQe&JCLlIGghXmg&UVJHB$qQZwpMrRohb.m;Ab-kt?WnCUxE;i-mvQEJ%LYGUYBohKmV@CTUGJkYXFnJhFq!NIccwaDOFnQrhzChRSyIJd.ZJm%EpJiGJ
check all 1640 @qNXpL/B*CoddSBTuTojpig%kTbJIBngnBOBSIs!CdMUM;DROCabzgnklUYPo*HhWDX.LBiS%KKgfdK.BcK$F!VSQfoT$LebO$rv*b/QVBmhTV!BGs*i%FIV
check all 1680 FywZo&D%;h@fcdHFw-vZwkKYJbeuuXJp*SmMl-XOvScKekax.-VY@BUUenj%o/HfA*q?vnTvwixUe?fxy&GeHd-NtQmX;t!H@?SNkxNTVxFryJfjPzXeOhzM
check all 1720 GwIIvboyfpjgGVCk;vkhZgHlKlreWclkpZMOjWcI*CeW!/@db%gdq/KaNWwOih%niR+Fl@I@cVrJDnwtF&nRankYLbeLUIxCtkeSztJKsKQi$LnR-%tEUmQJ
check all 1760 ktA/PMJnO@hqiIwquv%@PUgKQJbbo?%!.aSUCYiyscrr@Sk&.PS;HFkihrqt/EjwRXUGj.YdJbPBsLD+WLiJACDcb*z;peG@iRPA$ygU.%s@-uN!bFcikCd%
check all 1800 $seb*AzUmZWNTlV%yMUtr@cAGHg-K*egmakzkkWB.pQWaRzr/eyUoDiV+XKd/oaLkwo@+fTadWFb/+;@ZaEV*eINci&asHU&VojOnbbJq-e/ZKNyjp.CqqKw
check all 1840 ce@hhwXAYA!CquHy!Ov$xli@nz!rNdjixYeVtj$A!?HwWJUMdxtkArErM/JbkRP.@IaIFa*fw@vSGqQrZby?KJvgbrp&@kEEa.-dr?mr*Qopm@pu&fGbqt%m
check all 1880 UhCE.vGPpQ/jKe!fq*+NkUON@HIkPsZi&DWDYBnvpBVySHNkyuP;etTeftMbd%WzeKIzqL/xo&$ZGvD@%gslcgPc*%&KdFdydgggoxh*zdINi*EnB?QtjsEL
check all 1920 sm@Y-n;-TJyZAjC.oFi%JICzAfAuoxfcxigvm*M@L-VoY%jYmmmF!AW*?FcpbMfMhqSTEpzd$UgIlNqy-wsx*XxgDn&hXpvu-Jalp;pr&uaTHE/GGst*hbgU
check all 1960 AQ.-Uv@*sxdK+O?KRnCYIhIbKnbrMbNNXwYCEnVwkkDBxoZsIBCP;.rRtO/YqC@ij%.wOElT*MC;zExBvT%DZzA*JmSSi%vHcI/-NuWNnKukOHNELbuVPC!m
check all 2000 DKxjZ%NZNa+jbKwJQBhT/sIGqc-$M*jAOMd?!aV;vwZEwOsdNij@WaAKZqDF$@RxlSXSRxWYapwPtmRcBB+K$uBiD$yWHB*P+HMvenRFXRqGjUeqe/W?rvU/
check all 2040 uvlgZF@CseMpkgiiozQMyv*dYe$FeEN!jh*qECcrSjETkkxs@d;aj-WQK@cOqy%ZZFA/jJKsr?oKkdAbqafmyMcd%VBXqk+Jp+PbZdUgdv.rd@!nrC;F%*Bb
check all 2080 QQpuxcAILMSTIxpKrUm%OND/maWKo!v&nN*KI!X;@*uHO-uh!tKKSRVFEvVVe$BrMC@gD+;R-$*KrGhyvxXk$jnxjIdwlutFFRp.*MGetdmzPNoLetfQ%DKk
check all 2120 kHYNP.mkkn!!su/aDyR+Dz-bcSVLY/C&HmZbJS&MCXKlbNOsWCfLhkoU.lW$hxnKst*QxM!aG$DwOu-!YgIAVcOBejhW/Lx@gODdpbIKyr+jT&TqZf-!vhcI
check all 2160 kbe?Mdp?HKo.vPJbFOex!Sjr;a&ljfImwdCAwseKALjR.ws.mllfRtyxCtAyUTMCYQch.JP%Oz@@IQXh&Z$IXYSV/kwHSUR;rIAOnFaFJvZDxS%Yqci@zjuI
check all 2200 r%RQX!ngdeSxjJJ*$u;;WX!iJUz@/HKWsDsTiJ@QRFpW$l?DyToU@SCWM%zeJ?ZeUGxoQpKXqXvEvXvFIDQjwR;?eMv;t/$QMGyh&DScTN$tkLlncITkPKja
check all 2240 -YrEbnP*FqKIZ%cueKb%CY;fevtB+;FvWfw!-NMKMRnfvYH-yZI-%zlXHMd!gMwhaR@SIgAoutJG?Vbz?TGdb;olV.hTdI/$pnJKm-z*PMP-!TakUsYSKw!U
check all 2280 Ic*;vWbDhf-.YpqD/LdfeNgD!MCMQ?siJusVWldVpdeEsUxPGwUUXL&n-AAwBkCIVBaiv%ojZfYrZGSEC?bqSrDXio;&/VtQwmyPXEHf&WJNmvHA/SSR!*r%
check all 2320 gjIzqHUpkiRgwSvc?*cTBUa;?PsgyO!*Vna;uVYKReXCS/AZNL&zKfAdD*EpFiuFi%.GTLlsUhoLWtwLZbf+BpZ.pzK$r-%A@RCTCEYVysjsIlL$HJiA!PNd
check all 2360 OSt@ixBPxF/DDNUWLerMlzjBZL&BUvgRUA%eIhzAClFl.R@NP;LZ&oQoNNbsmxUQKcbvkoXtX.GcnezVzFgCioJQGDK+DhYuNVKsB?+Urw.@P&u*M&r-rG*x
check all 2400 *-J?UxIxCpKi/Cx?t/YUmldbFHovNAPb%i!$.AQxhPcdnuO/LFyzc!JMMpCIOKOdKvbCuhyW/UsQimmKYXNqHJ-kvXY?GyIM?l/+gV*kXWT&WGnOwqJjJcLj
check all 2440 xcd/NgUoTOBi+fa&zCWBK%tVnP!pskFLPU+WZhGRWYFyJ*T+GfRtk/LpfHqk*fVT*DmFbDcaSxJyJGfYArqdAW+nE;f.tdAn.**.xhXEMK%aYY*fuC+m%l;g
check all 2480 nk--O.DUuD-LDrIRikz!LgMRFV+j-q%H;;I*%j+N.AK-sKzrLiNLQNOxr;thMB+UsJq+x*BPZTh/%reg?Zd?jkuT.LliDXxJYawMM.PL.rqDFoWlQhYU?D.K
check all 2520 cEmhsMMqo?UqvJPsdUOiPS;coPcbh*mW/?hYK+QDv/QGizof/gGNlkiS.y%$usQG;UNAS-S.jA/xri$*dKPuLLuCWlzblRz!LEH&ma&n.mrfK*L;yXf?svPy
check all 2560 gvu/;!UemZrGYAc+wPtyk/$SDZXENyK/TboKdmjn.sN$pE!L-b+ABUA-WmF/?&TrabSQOuJVBqc%Ju%DjtifqiItTylRS?-fe%$&DJf$@Hl%joQI/eAemUOF
check all 2600 ;agUWrOUpGC!?%bjNxkAD.sJZK+z.X@erNReB+nommp/*gklaTPE@KPC/-+Y*OYtwSSU-UTzxofRQLa@uAWonmLX!zvqFj%ikWeeHTfJlmeiUb.-hYIwbyTS
check all 2640 O-KQpqnVfYCgLn*sUMXigWjdqx/cVKl?l@YDBN-yDdHFmRSfRz;b-;x.JGk.EvtGZtvIvw/DDMf%cVn+*l?&eUZGS;NepJF-qoUx+rhwfqggx;+z@.SS!mCU
check all 2680 mCNuU-JupjJDrSE?VvCBcqZf-aW-aXeIoa!tYurSdzDP!WONe-qvNeRjbChOm.$JbyDuNLkqlA$PrOCnYKFPYhndaEIs@WGtnVe$h$;PoFwI@jIDI&cd*oQs
check all 2720 wNSKfc+hhulue+!q+yVtWYqIhotpw%KTMsvhdRxpHmPneFctO+ELp&yIqxensLJ;M@rHOOs%GJWCEMGRgm-!fTTS%+/W*KVlZstzLMivitrfBBg;ZrBNd.UG
check all 2760 aiRho-Il$DNZzSqEanSlFdN/!k*pQ+*&lgOEVOYR+yFCzRknemMMwgCzY+Cod/YVgH!OEVRaQ?!GHOEM*Gdr-vR;CVJJgSwb;QHsu/giyiW!;vj!BAmYXqUQ
check all 2800 HWQNMQIiusAZnZptBisCqOCNXDNXCmCgGqbTttSQ&LxMpxJfwQa.O-HMu-AsZHuy+wzhEa-FS/VMUkdA*GHWZ$kMK+meAljAoaHy&$NfoGan&+.nIVwwUi@l
check all 2840 yXEBJdlPPJG%XuwLMQTHR&hdx%CA&e!geZGDEwIhOlHZ%A?Xe+ZeXdb&.aIuND-hNuJ?NVA!iqzkmWWQ$%JTMNNWsuBIGZGupyCDBMlMv*!pTVIyCvspmoyR
check all 2880 qddxmk*zfD$GgD+xDwRybDla.e**qiyzu-kvD+Xb!izKNTG*YK/&H-EOc;GBmXOsZ-NZ+dqAqS-tIVwchTpMMix*nwTW!;XqD!vdN.S/XwmuUoBITLtxgG@?
check all 2920 E?PVYVqny+!Vmz!B&bmv%CHMUnNp!LNigoWFUp;KKO;TTJ$m.uHYYYdHUfkkF%+A?WFGW%kNKZaXOAfBTE%nOu.XMmO+x;CdoKNt@wYVRhmnc-VAoV%!Ednj
check all 2960 xkevMnEYQmzQlJCTN?zCFGKgMZQyLSb.ydcWZpSt$fFLyqyG.y@Aai&EfzJC!ogxWuRZrJZ%JJw$bwGU;aPndbc@qxgfrfptQHj&WoVcatTsVdzZ?A$UVllM
check all 3000 IrbF!Fbi%XH-$Gb/Kojy;G*CDIRwR$ctN*CD/BvI&GQKk!YBT%SA/djwaNumOAk@SVc/kInOprBua*PkSPwRrKoFslutamOA&W-;acAKokLq*k$ZBSvdDF;n
check all 3040 y@SX+ateFsv;*+RNbPFjSScuzgzPtV*iHXKO&U&-&souJi$A&UHVR*DqJgRncWaOURAC;C+?nDqMgcZ?Nga*xETrE!IFD-s.rFdEiJW?sopsCZndKsA@Q&+g
check all 3080 uau$C&%AOJoE!beEUOQj!Vw&%-BGcJHY!Pdn$XMMIayrws%xmkGsUQ+ZqdeB%-HNdjNsoB-I?gkX?HWJuBdYNJvZ!TGM@CRz*tyLhY&spTkvTMYdaj*;UCDj
check all 3120 W&mP+nLAONNnfBPvGSxq/NtnkMPqXmuyDj!B?pxKPNWi*YLzlWbGQPaRBlrSNnf-IvkTMoESbZ&V*EXbRrUxNg?UGiZrvRd@fYVNZfA.kVS.?-Hv%ViaFv-S
check all 3160 $IiJQwedYicpqmOolHGoWBhSO*BaOGFvtwqlB!RRIX.uoEG@nXwWv+SlO-lTtHz/lYVUi??e+sLUEV@znaikPZw@.LESSpj++DWfA-OLqOfjUbyqs@&Ekh@B
check all 3200 qNZKTvlqGZoaiMoqw@PtgsmNnWAUY%BTBn%/N*DeyQuEb&tUY%zGjN@J@bXM+%/;?toLG-&UEX%MUfuEm&.w-S*lfoM&tZYOePyhcLk+n+Q?OwRri&ttI.Fh
check all 3240 $L$!YRgNuuPd+XHGjF&+Tx+Cz.DRpw$gpRBiFB+rEdZmtMSS@oaRYRN;@LZBoMBSulVvafT-ll!ER-UejRYmz;j;CMo%UPteKb+YoeoY.$IVcHyFi&hwK%+L
check all 3280 hh&i@OOQq.@Hlb+/bePORHe%cqpk!o$LTpZXQTjhiHaomyk%EYPFX$KDdBNHrqPrGPGnVME&aVNDZqozN.!HmLVsrMo@CfM-rMTtf-jFhCgwwq*IbFZ&fOhS
check all 3320 vQXYmdiKWBegjRKMs&en%sWZm?uAEiR%KQkZPYq*tSGCVMAVM?.N@DTquvvfP*ONpDaA.rcPYsLzFszYTO/yFAA&e&wM?xl*ojultIk@rLI$%h%Wbnmv**jk
check all 3360 v!qblQIbg$/SfhxKnbWQ$Ueb?dNXIMERj&jOiGx@HJl$IsjM$ZzUn;DMNxDQnW/H&sIt&XZnEEwGfTmQ?wWSMxxH?SNJjy?bfpjRnM?QvqStySphgJxxvW;D
check all 3400 Idmb-wvJPRMubaO%%y*BjFMKxLZ@Ql/padxi&YYul*.?JB%R/IoxorU?Wb.kcpVtA/ifRxPOYWyf?jhxMZRljJCcwhMI.MpmIf;IiWf!KqF%$GU?HlRylF%A
check all 3440 wZ@vpdXQLKQTakRdPKuUCNHap%Lm-SHGJxoPgZi&MIRI?Pwo$ceFCO/oXp@PBPcFKFu%/EIgKr&MkxHv?Pr/fw$?xGW*gygaLDtpOwTfFWFfGtms+mKTeX?q
check all 3480 LYE?MtDS@j$BX-r-nFLBDYP%zodKVRXy/yskywxT$h?mHJvH-MHhb@XcgIaJ/&%&jYrAmiL@w/njUwIN%YGcqIyHEJxQrBTEJOQWXDQDqbHVr?ayWfNRGmLp
check all 3520 Tw*lO-HkgK*&rdKv;;IiZxQsRbBWih.Q$uA*foMWulN.mVaaz?ht*KA%JI;Xtgor-*$lBWJQurjgR%FuS/Fc-oKHgNkkdfTiBlx!XYvFghKwvrpG!ZYqCp!I
check all 3560 RSwyKM%xFO&aJU+Sc*-GB?qpG+&JKpTdgzAhDgMOWPHLnkArwAU?Z@GfrlYzR?Vxl&eMxfktlW?kXr!DAmBw&fqREhcxTP!kCaaPG&wF!vcLqtbjwXHlWi+.
check all 3600 +RxR&lv-T/s@OVjQ*t+nZfvFkSgwqWGbIw&;i&fm$HBWAFOeujUsjnbrAzt!/IkjCzAYeehZMq%PG!l.&rTFhzpPwZzf.qVFtXiK*$CUvny;pAfAMUQfw@Bb
check all 3640 +KgA-%szob!tIXeJLJWCeT/iBLHBydTKPFNv.+BhQYnq@KBaB$%LQDd%oZ&V%Fk$&qJyRz-fWcGmG%?J&DqoGUjZk@+BRxgyr/.e;%DUyFatE@%$ZVCWI+W&
check all 3680 KWxFcBhzH$JBKUtU;?bUNMmMLN*MnYlyshCF-OeR@nEoc@g-C&NlvRvQtPwsfFWtNNuAvCT;ogLMDSw!UPTa?w?odNprC?!ehj.AEse.c-myNaAAvb$Gcyml
check all 3720 SARclizz?Ktjho;PNhwGBxgE.TDhHh/!QuOLBTnZ?vS&?hjfVyAsntW$/Q+vRzhPsSt?X!SUJva-p*x-gbXDOeFS;olfg+z*@gtKwnFyKiymNWYYnfogb-xh
check all 3760 c@TUzMVptTDuXN?vGONkSkp@r%Bq/COrTyJh*eiWqhebu!cChk-lg$JKJHArvFDx*TXAKtqh!KflrBjFTMIsbkQM;rt&mYwxEf@QjX@slIPLSVTgNrAQ*&-B
check all 3800 ZPbAcpQCidcPU.oDS!ZatCneqPlvJYDToS!C@dy!GNyU+pzPR;WWf?CCHLioUe!kqBRp.cf&XxjS!+b.g@vS*dt&myZVbbr*GeTAuRq%aYryUazaTjHexkUl
check all 3840 yuJm-EP;;%skYkt/hdHn/ZxncFlf+fTfjaXi@/kPctqp?W./$R!%y?@fQHNs@xTHUJtihiAGqwqdLu/*kxfwMR%vxvmA!@QoZXm/MuDQgLngT+&Z;bhTKwBM
check all 3880 ?DfahGBUV.ipuU*iig;ybn.ZhTncAii*s!GjxsZS&ygcr?za!B!ICKUQePfQu$L*PE.WxI//r!davlJdHiMboAtYfo$gV.ycJ;nvgoysUDyred+w-CQ.tUVR
check all 3920 aQOLMfYcJqsYpz?UIDXejjJEaWQL.P&vyBHEmB*M&ab/yA$Xi$uCcVRIN&i?+@LW;jxwy.Ulqjg.l$O;LE%HWvEQkAyofRTcmljtJRg;sCn;VNakAxMqQ;HY
check all 3960 %B$L!t?a*nCnQRlS!rvsvMSAMTK.OE.!r-lLrcATqik%nNxDWP.QwHNnJPKanm$JO;wpNRTYFAkd-Nh.wQBmxCSwoQUA%Tl$wL/fdlv!ts@cmwiSHIqHvMrb
check all 4000 -ExUkvttFULn*V?EqeURuCThjLMuDQKfCh+%ry**BBOltnEqgArFGc$iEIeWMZkOSGao!ZrG+rSGD%EF.HyIa@fWkSKNe;UnuBGwmBR*fbChsUCctKm;ZVBD
check all 4040 BfIF?dUD/$P@KbTXQoA.fZKXFyV*mqRt&MADha*lcbqvMzpU%QpJrK-MLXQZ@GbX*Ulmo/+tH&?%Y&;tmd*OPQ?S;KP+G@vIeI?Gnv;+HW%n-LVnRZ&+vLSM
check all 4080 fTb*mZlOtdOtkfSz!ZtklURAVIJAmGVXnap?%E*DhnyYEjbVCptDV?sjCR/EYn;?YYrVK%dUiSJST@BlwdVwh;kczXm@iV?dwRs$EDlhDF&&HpxzgTQVJ-YH
check all 4120 vLFTtNinDo@%dvJo%pvGXovLU+KA/@jd$C%IaeIWMlQmhBkxY;+VrORQJMf;BPMYZt*drUX@Mqh-Fr*fW/D;q+wkJnE+-YGE/nNYWFH$DIzr.aMTB&jRL/sG
check all 4160 PNuWYlOZunV/wKAdh@i@fm!g+fwxw?AzV+MMjE;&GW*W.vWVAl/DwZnekmpOaBuIrkO-azQWx*wVOHQO!RRIW@&LVZcjPiEAf%YZ&WUy&z?GnxxHeUReQtiS
check all 4200 TKtGWwhMVngRoapXAGtCms!c;DErnJHGgk?AoZsxHOmoH*WF/G?.BMyX*idGaKHDTG@/fGurVRl.u@yKQ&gXq*seq?@OnWe+BapbzqdLQFgJh-f/&KwxwN@V
check all 4240 puApqyaOqms*ozEQsH@+ZgdsgRPsXjRqsSBy!Eadx@K@WG+MxzA@/%@gt&NMxNNTh/qJ-KFbRjQ+gLK*?W/rONh;DjSsDoSkC&p;g?G;Kn;zWVxZoCIiU&JM
check all 4280 CPWTQr*OJrhj-gRe*AghHV$+cu@tgVSvlnA%QjV!jPELjIhSq%l.Bp$DTk/-m?SRdrLYwaNZH?zaTaDQgaBl$WCUhjLQ&V-e@;XM$.jbZ@eSlXGyhTTcL+.k
check all 4320 s@%YePHcf/pgFsrvOmyoPX!YdfkXaqMpuwx-tbVtTTTlhsn!joyz;!dznavUcyeg-p.kNW+HqLyjxXMBkxPszYWmvLzO?%-W.FiTr%BzIE/w!yWmb?dhvohs
check all 4360 XIiLp?jSBKP!ENIItvEbAer;sQREWDdLFxSSCvEKSpOLfeNZJdZsOkq&&!LiglvlUeWOP*kC!c;HfqRDRrhgv$?fTHTMYcybjgUuADZ+wLRE?L./zmYC-bFO
check all 4400 hGeNxCnr!Rm;*$$aQKO%oVjXvJ.Ir;&tqL*%xbqpUGafcLb.ID@UiV?dKEr!ZnuHu*REVUQhpVIYBK%LTiV!/X/woQILGbonXvHBAMPsdCfYVUmqeLlv?hfY
check all 4440 NIlqXkTFM*xTpFA-cto@bY!@pX?&yjagtOjJeKwKYUv$EDqwhr+GXUbMLXyxLY%+/H!LnsonFGwMuuKDXE&@Xj;+f;qVnRFpK!$!U;whUVDicmjblBIlveB-
check all 4480 XBNrZKez-Efm&CoVhPmYOOobiFp;rJd;vmUFAxFtjji?P&XFL%VMUXdHZ/uT$RydnwmL$OajZusAM+SnH&&D$%+!Bp-n?KAhu/oTorOyfy/yevkBXxtl%hrR
check all 4520 DVSXiXQICz!S.wVY?zakdU$Dp%WUZGFWS&urFItzBIH?emzN.wuGYFzu?zdcWAh&h+j$*@zU@a.vaJvM$GGO$eGFxOB%weJHUR*N$tD?WW+X-&dm?+a+//&B
check all 4560 TBazmTwBgzWuu&j@Gpl;vofxr$IAYs@Hxf%eOHL.adln-cNeilX*.CKPdBgS;ptIKm*qPnagQwCkipKaRRTZ;Nm!nm*mDVovgkNOYPH*e$mkonGZlQ$XvR-B
check all 4600 /uIlcCLUUgIF$uist.ezLLnFidKFbcPsARdVk!MOZLyg@MPdZixRefHyPoXoR!@.%dXmXLnzww+twpyF@n!OoNTJVjacvL@b!Crg$-bOnqrBjr@OkhUStjRx
check all 4640 f%uEXZQcZ@DlHeOKg;oIL$Owf@NyV;Atrf-i%lhzGgdEywwC.;WkzIzhp%AGQXXmP$OHRb@RljIspu*i@M&EDKUp.vDOf+aR$mHjrytA&kR!Lb.BHokOCRGC
check all 4680 nEjNAGtOTveWuLUhPt%U!E&+p%$v%fSgB;gFeUxFER!xIXz&;TLK%wHWgU%.rMXT+sPcgh*NEnf$ylgik.veZPLHEXWyxfsvJzL!gh-RjNRSXSDE%GPtjxvt
check all 4720 W-gYQDC*cBzrQfQ&ekaR$aEIFwSM/JZbEv-.NYhWKTVWLNarELQZU;JWus&LfUKYKqvj&iY-kJ.+fjVLC+TdOigEaX+OJu.-eircJ+dDntl$z/zdfc;fWzqr
check all 4760 XhLKin@Q;e/OYsjZCn;aWP+owku-ols+/nbRkIaz%eLCwounVOZnpqNhH@bIZRpIpa!Nnc&BEGlPcyXsd/*nDh+lAHmEjvy-G@P*L+@UvV@NKLbQXXpmHJsy
check all 4800 OYTEpJQcgt;dqXMpwfUi+xTWx@KnAJmIbxT@GSePPnxQwWgMUjolCn;viaH/?jq.OtUZ.SZSm;XNi-m%qPQoV@;LQ-e-XvONuuhqaVzAeYOuzHawMCjrpd/Q
check all 4840 bf/c?VCfP?;@;xZn%LFVeUoQKOy*Bj;lE-Ew.j!raKdQLSzrBtjxFMSKo!$lgaL@naSRaWJi/TPRaCSi-yHCzyxQDqvL/vtmgHe-jkFgpwca/Ohoe@n*RXTP
check all 4880 e.?.INCfsxUgLXH-$!i$AW@oHRSdVYSO$$.CAIZI%+pZgpQ%CzPr..m/mCC*&&tX$O;?lu;RC.BVUIM-H%;vrJxAf%!tFk!H&QllzokF-$$LTW;T@.&usCtU
check all 4920 @q;vr?-;N+Gblk!q&bFy-%+zLViT%%etjeYym-su$pC;jUsfpk!vI!NS!xMBZNg+bS$OXHvFDeX.CfgPYu+Tt-ddxgNX$Ppzxw@ddBxbeicbilKMpG/%GC/q
check all 4960 IvmdMAA/nQ;UnEZkOpOaAp/;Jxq!aYput@MSdG&-FrEqcFNvUNADZKZ*dpgPuNDYp.U%$+qwr/NS%g-SMvTZkvEpBVdkHma;dOR.@HKfMSGRmj@yTOEZOMX?
check all 5000 S-Z+/K-R.xMPT/xGXJfUTk/k&qYJME$$VgEMfIx*I$&.fl&PdxqfknsKsINVAv$;RWRGD-nlaXY-lNDuaNzkSCEPr&YBha!xcAtX;HFJubLhseNIIesXmbTC
check all 5040 V@dutp&SI+qKUX$ifV?$DW+it%keJorE-;exAfRMuvCDQOLpaVo*UHUqNE!yFPe!R&czfEZB/HWGAk/Yk%QpVCQnvt&szEbWKl*itfdV*K@D-EvrM;KjdrKx
check all 5080 ZZOmlDDjspljLMO;/ERQiRroHxcB/ZTW+gPv?$aiYpsAtqGSiwohBI*%Of$tcpOFQnaZqnJZA+aPP%eoHBLSNPHUJeTtGbNVj.RwHyJPBvLRG+kC*w%JPVYP
check all 5120 H*bXM/j!zCxLljkZ&BYMU*F@cpZsfq$NpwKKUuPS;*ZzaB;CX!pEB!$ExqmRlFTOXImwqeOdJo?wpUvhJ%FvXwj?mr?.d@CHEbzANmtrA/Zv$ZKF%?tVVJp%
check all 5160 ;I?xtqptwHK*G/o!jJB/*ZcKHKRa-Ujbn?FGOtMWo/.ZTHfx%LBr$;K/snKO;D-/!f@UALOdpo$TVcXV;OJv&PtLDTOF+%KmnKAgAqzpvyQAofT+jfer/NhR
check all 5200 -$QFl+*;GZkAAA;Rt+DTClhxp!h/nH@HWfKA*XcgXECsUS&AveCIxOCiacc@UnyeNwxsD-b$KVq$aExnUX.DGY.HnMPtDIPYvwJGTnp?q&Ph-PJTj@wfKfQy
check all 5240 a$*IwYi&+QWYKRPcagYfQtNXVNz@n/GmGmMpUy$mALSkBCkjWljeDeRUhpL;qFvlRiritdqQ@Yo*PvHlz-K$+nsj?%e&*fIr+;tXqe!TIMyALKeh.ekI?wBB
check all 5280 BBLjf/-$RMngE.uCf$J!@DakuOVgxVjlUFaDBVMsh-o/jrCZ;SrGML/gmPUwj%.$GlY$veSXnrmLiGzI/RiTu?aqYSVo.hrUOuC;ouJtelzPi;N-xcN&HpCw
check all 5320 zxEZFww&IgZhQalaed-vZKL$hG@mru!*EAiSd!L/.mqbrwYQRQW/EL$uUBfVtcfLmombBxNKoCNcVRb.Zj;J@/y.+DrpLHtUZSOFKWl%eiBxj;c-K%JIUs/P
check all 5360 /-BFGPn$Xqp+I*kcImvIwSpcz%+BArF%sWJ%.viasCoj!-@sjOOb.b+Ql@GdxBR!hy?XTUKDjgMlGlk&USu$hWvInmjuVinJxhJo-mOiU@sqDCKGrcPmOCQm
check all 5400 FA--&.+VDwM/-O?@OQgVOipuctUavdvXk@Udi@RNr;vZdl?@tlSf/TV@eF/FZ-G*!pN+!cItlGW-STx&R;&ZXRI&@Nxlw/u@PAqi*D;XoetrmnpnBdnVjYCS
check all 5440 si.ozV&?cjEW.FChlhNd.PCJvNbwgyByb!v$nQ;@/jJCpTxUAP*?pckNPTyCWDstIooousNJGyKjf!-IHKMcEPZVUhUiC/$mSCt;?*$MseUATRtWkYXVnIT!
check all 5480 NiXreAIMqAWotoKArCkGu$GocsJoOxu;cS@xh;!xPOPgXDoi;WkY-@;iSHfsm&a!PUOsSDkMzvkZUnexaAuwK!l$MIynphZrvO?@Uk!MRGxEDFVJ!FzkjljP
check all 5520 AvK/HaSjqhCZOfa/aepG;ige@BJ$jLmH/;uEc$cigXgriel&PKradXXP?+$sHVmHiFHdKhKFvoiymlPC?;+?PP&QfkKz$DnrTplUhBmlTYNQOqPfxg$hUNgE
check all 5560 YfSj+@TC+&RMeMh-tj!!&ry-$.afqPu?vCBecNXbT%vI%cUlCZDIw%LGZcTYL-ucHpLpYMdmv&QNJfSqpNnEtoXsaHtOZKlOUJ+@klt@LWb%@vaCOGySP%Xm
check all 5600 .ngkm*I+rB!DWh/G$$W/Y&uoyQ*amJry*EcmtfO!UrncVPMHvwiKJO&*qZ?gb+wInNny@.+FWRugY$@%ckUCtn%ENh+JEiTopPab$+iczcHw$+SutSN.js@$
check all 5640 .Xuu!lYjnPJiCX/K@SY;qMBNl-A/UUDu*RNTmxthQBvZcghAQ%QY!GvKqHJlmePMW&DcTClAM&+TXmYe-XMwos%AWFyk?&&dDHB+BEzpdwNostu*YXenvACu
check all 5680 rpxKybVulQFIr&&Z*$azf$XLgwqLv&y?ibmLT+Zzf@nll-SbO?keRVb%wYCLViJF.Bya*Ox@%?.+Yd&QOvdJAZd&ZYtO!O%A;N!!hfgkMAZn@EbXEpE$Ra.I
check all 5720 FYbrjE%ICtAopZF-RX-?KUjO*!A*?aDvLUCdQEABGEOCJupOxpOeqb@$gdThXzomdI/.Y-@+&F*@XAjUMD.%vgFPaTOYvadqrbz&IvKd$TFDOB?Q+RjJjmQR
check all 5760 YKvuAxupILScag&BmswNwxth.Fyz@kE!m$$-@S%J/+!WXJ/cLkIzPMXwaj&vJHckAm;f$Sxk@rifWeJCa-VdDvN!HvsT%WeSfxALceEPiIusuUJ.pTTqWLTh
check all 5800 RmJK-QXAxT!D/hYT+NbEDxC%vnm%!zJPVYYUUP-qlZauY*?//ouXteB;ebbOv?Bo@hO?cuWzDyBL-ZtA/@JmPHmv.GOybHmykScjVxA$ADgG-dHXEUX@F-oY
check all 5840 WVFRBfwhI.PxCGQHzifozT-TE!hz?Qk@KCEmEszqCy+kcinJuGpxE?!?&rZqhWxfRaeBrz;YIKijDS$bYiLS/dhmw&%LSEQmlTes.OY/f+/Z@lxa-.pJsUJa
check all 5880 %YeNLRwByxMeJhU!QAVAQUwxhkZ+URpNJh&ARcmU-rUp?uQrnFR-b*SR!ESxT-V+I?s!X&MflQUobw-;@IBECO/ZIwjJVFy-hipfoKlSYPEKbGl;RtHknGQA
check all 5920 DE**KPYvWz$eguJb?&L?hrxB.-dsKIEJUMYoKeQKIJuT*jmejAMQdMZvyUzWNF!XKh!%lGJXgWjs/dBCcSaDj%s.OzZHEDj%Gb+*?aL$XC/z.mxQXzwtKjAU
check all 5960 AuSGlc!OBrKudpaiPhqXNXRF?jANs-XjWLv?nrIHUXrk-yOZE!N*nAOaR$MvgqyQLRnXWCKQ?%m?QqQxWAsXVK*&NxiEa$jd/fhFaONzC;pRk&jatBMzhOoU
check all 6000 D.fGI?spqf-jVI/@UD?H!T-F&cBvjSP?REnhL@qGhhytDpDFC$Py$DUu.FLDA?TmPyDSJjgrVmju$dqyN/DPjPZtXfdvOwpyq!rtW!fAeyO!lEs&%q-PR!rb
check all 6040 KxbkFnyzbWFzX%-euGIkdHeKPBETPCEFpTUZiH!b.KnDXKYwNQL&aNMGjCUVXHxRLfDqskRP.Mxem/zF%eGDZQvRKi;%.ixsLZoqVMjRn--sCAzT*Ivfk/$J
check all 6080 ?iLp-kcMWzJAMRjSR/HRFlESVqlKsCSgIRK;OaOKo%BE*HiDfg/SLNt*lgVWjU!zzdKg+fhesfZ%hTOcq//GhMByLXY?k*UYx?Y!rt+-z.cJPNaBhlSLh@@*
check all 6120 MY?kTYHIHuLOTvj@rvut&;*FzcrBVBaxnCJc%*C&J!*ga.?vz?FFM*BZ?sLaPv@OD!NzVyCxyTnklVlga%?NI*.+x-x$tUoMx.swu;K.?;-TvJGpTScAmmXh
check all 6160 V!S&GxdWuCiAkh$vkx-DGDHZJXckTr$&eEdWJtK.%g;%lwzvsabLzdvC@$syLYU!Phv!ZoW$JfOlYahYxpzIWs-oizu&*!&avcMMljRzTm@z*rHEXA+j.lV;
check all 6200 Bzr&G!QlBtsnbhGD/McSlV+Bp;rhHH$Gb@t/x%MZWrz%fWck+Z+JuaO@X*Biw$ez*OzDu/AX$*K&n;Kua&?$VbGWphOdr+zkRaOVC@PhQDcvroKVIHc%LGGm
check all 6240 I?;PFBj!rNEvolTwKDL;apj-xnw.$Yh?ie$nIE/zUJ$dDE.--$z&kEWw+c&UeKCCDr&KjiQk*EPryMBZin*dUcIL+x/KXUrfb%I+OCcZnyI@nknzTNTMyCU-
check all 6280 lzESr!WOV@bUteWryx.ffrHJIXRBU%AgRt$!VrM$$oFx%+UbTfMw@FeLs*TM;pdsxOA$K.cG;nLafvP;cKEGb@L*iFCTh%y&qzmekHFuk-E%gXCLYHBYlXRC
check all 6320 qogZofYa?RFLWovuEHVblDJK*N+%uz*%lzI&bsUvjB%gQuVSk@Aje&UQaIl&CvAxC+J?HcJfNDhiCVkSTaludDz@?jPyuAV$x@vo%tvwqZutKbIimPgc$XA+
check all 6360 +QU!BvIv-PgqfNbBGstvu+IoskoHq-/JvezBlALcKJTTwjLC@qHhyI*BPl?PUqFL.r!YUyW;W/pL?TdLp@GHG;uSw.dkwDcdmL;ffQS-Tl&iuF*n-fBF!OMe
check all 6400 O.uE;XUVS$sFR-WtWQBjbwYsVRfkSCw?DHSirOdYf-xjwqeEK$$zOAGALG;KeNrf$+*QTjGWTCve?Xvyk&SanzGcq%KAJWK%cn;yF-$dHzOEhGqr+vcSCZvp
check all 6440 aL?%dwDENm@eqMrSZV$VnnZM%HGHwR?gPxkyft@Ge+efg!w;s+?QRBT-twHwX;!;fi-f;N/Doi&HlpHUxcL;*esGJfx!P+PweDw/!JZ!csxTdjYV&-+Yz-*J
check all 6480 JL-E?yMTPZXNekIKK&e*VEdNjRPvVPpdAUVBypj.FilD.vbI/TAS;EObTM-yVUU@C%F-Bd*tPEuy@%Wm;jk-/i!%m!O%q*dByqYGChvR!obwlGy+/FUksXim
check all 6520 mU+fiKSZtJwg@fBIUAHNNiauUdEYSAKpytbwvl;?;BjbMyl/dmcLgz;ekfYo+;q.OcxRL+&@q;M!yz%GiT!;xZSbSmgbi*o-ZZ*vcBVqV-g;-FQ/P%vm$Bqz
check all 6560 ?hEDxsVKIvQ.sdTdr&h&hMv&JNLSs-%t/stzGgqyQ-demuUmsqduspIMqAEIuTvRmebQRgOAwfFPFKmGgYIYI@b!FsSmAiF?K/qX&XtICX/VB-DNj!iz$tTp
check all 6600 l$kh.f*yxE/xZUf$EQynWmy*aoybS!.bNNsvufIGctDdmE+;iiolXTLgvx?sZFqha?/hdk!k@sJbvMre$-HzWKYWOayXOP@oOpr$MYu/*hAmiLZOjq@;c-BQ
check all 6640 BPd?Nn*ctq.-f!Vw.IDZnfbbzRfPISI!K$@o;*rTen/l$NhHXiBlFXOCoN$-rNaovPZRDiGPytSXG/.ookxXomMOEsOyEu!F.l-%z!Qvq@bxARc!-/VyoaSr
check all 6680 JlZDfY*K$hlOoUiJkbea@EqEw$LQBWZPl?*Aed!VxX+AMCq+Vq!i*SaFmpnXl!NsGTMisHF-LyaKQOM.gStJNQFpwtvC$GDe?IVTYoJJ&EWqZYJxX&DIVJjH
check all 6720 vC!&F-K%UlM%nANlvQeWtwGQuGju+/EZ/KqLY-Wro&E!tm;ClLTEXMqPaPHiRmmds?&QHfpedR+n/tuhkWxvNxd+Ga&+y@jb&O!rLk+dJhcLBr$KEiCSUmI@
check all 6760 evpXQD%!ePg!%@Uw;dYOD.FNsPuSizhU-bUEZVs.ocWEvsdv?D-phQ?OeUMaPXqPIG/BrhU??!?lwkusjQp;ItsFBFjXvpZT?OvRqGdV@I?MSZ@A*?C@PPEK
check all 6800 IXXaYdsRpIV/Jaf-gKGehjgW/!QDXADF&pySqweWAx-Eh@DkZ.dO!cxXjedRsz;I?V%wg%b?saRbwVto%Gk.yPhn@eBMmVIAqORaceASX&jqsKWwiOD!/L;j
check all 6840 a/L;VV!ukWDsp+OqEeZJac%ug/SFxMr-CNahVaMW+rnm.jRCBe&t/b;aZuFSvZyNKBgbhG&d+oI$TeW$MgXGyzGlB!VJr;?rBWaqQ?aqBFABA.JAoVnLTIfP
check all 6880 UgBHuv.m*&tvEtt?JnBJZtoACF+Y?!/.;x!&R$;AzF!NSinoOZtXSBe%OqWLYbF!gK?d;xy.vMLXexBIqZCyemubsE/n/t%HnH?yH;NeKY$McVo!w!f@rXzX
check all 6920 /N/Mkb$M.T@HnmWvwz?GoJR+SfPfBaFew%Ht!mWRuyqC?v-fgRIdpPtx&fClv@IzCtlEC@oL;ArsUF-VoYh$wb.y?o-$wl!sndB-jU-xRf&eXzA+tUMqPfUN
check all 6960 ;M%qKMLYOgDL.ym?mTO/-%*c$HvV!$oqBrhTZ*pPGZLwIYcxriaQ@E?KNeotdbRuBd;Z@nDM@VzhBMBg+m!auC+jM@kxP;gZZDiDXikSE-/bvZ@!j@?xDSrJ
check all 7000 nJNRxy/ebzttJO*dMWNnO&C$aca/mW@H./vHyWdEhPQO%-IbSBxPgDqk$qu-;BTlPTR-+yqSduT?PEmKTYUsCvo%txIClKhv$G$+wde;ZCuBzrnor@jENNak
check all 7040 cOKktAgpkITmUGX/Ume.;rkuaYNNBptjbn&JbQJjRp$AXle;cSx-E*r@Wh*Px$%n?au*@%wV&eXVfS/BMsbE%R;Kugf?kZeVUAWslgXdf--QujfZmwN!TASA
check all 7080 wYDKG&Swx//ae@o!*%-wPz;cqeAFP$vPMMr!+AkU+EtCjVezGT/AP/CCi&*knzHhEDYhFf$yGyxSb+eD&MljagSoab?m.Hprf&farJ$AHD$BZWDLpWnN!FM+
check all 7120 LkI@QLQTlpmnesayD+erEZfI&@eeHJMN?FtwFiVwAe@kHSSo%DNqk*ibqSJ$ZEjvFMdZTCAMEJez$UyDzfyyMnAoVOs?urFQFGTfoIw--eBfBXs;rkGoikIE
check all 7160 ;-aU+OSoxYov
check input 0 T@M3a3M6Kt7W3t3W3t3W3t3W3t3W8o1do3D7M57Kt28W3t7W8d2o7b3D3M51x2.t31W3t13d2o11N3M35x3M14Kt23W3t11W9d2o15w3x3M43x2.t31W3t13d
check input 569 o15w3&3M46Kt49d2o15w3&3M46Kt49d2o15w3&3M46Kt49d2o15w3&3M46Kt15i3M3P3j3!7L3p3;C1Y*7d3k3S3D50aq19x3n3I3%3q3m3k3ij1Oe3O3l7u
check input 1228 v27a3v1/k@15F3e3E3w3b3e3E8i1b@11M3H3u3g43o2u+15@3I7X3I11g5M1Ym15p3w3t3$42jg15P3N3z3N11T3f5J1Z!3M7F31w23o2Ok7V7O3H3/3$3h7F
check input 1686 Z1N1M@15X3K3x39i3x2sK15f11E3.3E11w1!1WY11h3B3x3Y3;43w7y3w3S7E23-1w1dS3F3S7%3@3f7j3f34h-11z3V11@19L1b1OS3T11d3q3U3g42ML7x
check input 2150 L3c11Q19V1%1xu3@3u7k3H3t7k3t34JV15y3K7*21U1Kp3K3?39p15l3i7yI6h3U3R3q3;3$3S11W3z&3D3g11p3L19u11g9-bO7r3l3s3r3v3x3C11j3P1X
check input 2560 n11v3n2Sv3F39v3F19D3N3B3X3B3%3B3C6dx7f7W3h3o39W3o48KC9f3C7W11m3W3&6A1lu3X3-3g27w19;9f/o7N7%3/3I3j3S3x12N1&I15+3q@2S63@3j
check input 3074 m11j3m3t5k1eK3;7K3q3m3F47*3F40Et21N3j7h3j3z6+1dz3V3D7x2du3V63k3@11u3@3J8d1LP11S3%3*3k47w3k40lz13Q3z3G3a7S3a3*6R1Q?7z7o3A
check input 3591 i12mP49k3S3Z3J3d3V7F3$f1o.11b3d3W3gp38+3p31d3S3i3S3q3x3u1*1y@3$3;3U12T$13i3$31i3$15i3$3k3x3b3l10Vbj*7N3g3y49qD8i3D51p3D11t
check input 4102 n7A6/1%b3Z3z3n11z3n37Wi4y31f3y39b3U3m3P3a2!1*m3M3J3?11D3?37.O32g3O35!3o3r3D3u3;6+1GZ3S3T3*3z47X3z43$;30w3$3D3Z3l6OaW+3R3U
check input 4642 k3I58;c3?67c3D7*7s8J1rV23X3?3f3k1f*36b3*23o11w3o11Z6t1ep3Z3n35lP30E3P23t3?7l3y3G3Y3K3J3!3Zm1lL11H3!3i3p23l3eg74Y3P3D3a3/
check input 5248 r3sI1HO7H3u3H35ah14k3h55D3E3P3&3+3r3+g1H+11j3!3F19c3F7%w26Z23D3Z15D3Z3+3k3C3z3l4H1Ks3W7C3/3-87s3-3f11!3n3.3j3$3t3ku1hP3q
check input 5732 F3l3m15-3m3-3m7E3m3-3m1&1F3m7h2PD3r3i3h3F3Y3W3-3?3P3O3S3Hm1!f3P7K3P3K3P7K3P3y3N3y3N3y3!3D5zDR3o3+3z3l3+3*3P3T3*3q3K3vt2T
check input 5988 u3q3u3y3X3U3-3Q3d3!3Q3p7Q3p7Q2JX7R3X3/3V11k3L3-9T1/&7W3e3J3;31$3;14Cj7B3j3Q3+3-11N3Z11LM3!11&3k3B3k7F19!3B3K3k2ql7?3g3J3b
check input 6330 k3W3P3Q3I3c5W1cK3S3E11r3M11d3M15u3M10kT3@3T3V3c3l3c3S3Q3t3?3r5J1oB3q11H3*3u31x3u10Kw15;3J3X3J11a7@1T1ol15h3H3i3A27a3A10f
check input 6681 W7@3W7I3B3O11o9?1n*7H7&3e3Y3A27a3/10ji3C3i7J3w3g3x3&7E3b3/1t1l$3T7!3T3n7p3n3p3n3-3u3i3j3G3o6X4C3X3C3U3H11f7q9.1Tf11J3K3?
check input 7008 D59;3L3K7u3M3c3C7j1q1AQ3y3r3S7z3S11z3S11z
check rider 0 G*.?DW!HZsSeQt!xgsBbC.$r!zrGMY%z%OiU+S%;T-.HJU?AHegR+VTvtWcb&*hnaOmCTweJqx-m&RwEw*o-InhO%gzuOU@mrbd?oDMPYMj&vaALnht.BXNu
check rider 120 LSiMOC;ztm.RNaE-/uBKJXh/E;Oro+ahVCIHoab+hpgwqer;ehGpfkqnBuqpnPwLkNzubTsYqXvo+EeQ;eOpdwXCscKR-rwKEdhrbJeTIHc?xQkjsflxfZUp
check rider 240 d1KXpVJT$LlRDSRa-QYnrxXmrKbUfAp;JgmesuMF?jebpgl-a1F.JG/@GFWf*scox-;bZ-NnFQLkj@I%wnwLx.xsBzuGdsMBJmJFJV/s;-TnML;+JtGjingm
check rider 360 tIMwd*ut*bZQGdVBAf$Gdz;IE$P;YKunAQ&W!d&rX$yFxnRL1+mkI1qRyDYGFkjDjc%ai-Y@fyNHC?vXn?nMBZtEPVECBAg@H?UBzLU.LyJr+Cbm.iz*LNib
check rider 480 YNrv$e?wfDVMnGWBv-Xhq?ogFWqnU/rY?VUJk;!$VW$ReSqzU-Ntus$fvm&-zDszuexiIxn.M.fbVTbm@O+TQ/g%/IhYR*fOt$Gv%/HFXidxJxSkeQRUkZwm
check rider 600 @$LXzqi;rEFdGPt%P!/?Kd*l!hXQN1!WGY-FuA.sSu/agfLm@h%z@ufmIGcT?;gJOBfQq-ZpnxOtiZSWmvVIjlsPlA+$Ji.zu;D&Ho.f*dV.bjSxvdAWPBy+
check rider 720 lkOzAKWxtW@rI?zdIXbKNx$KMgZ@ZhEG+m&OfIgns%W!ZrKkQAT@O!.nDJG.rlNTo!fHM%C1Li?-$!&@ve1btiDszH+qb;DTV@.i@A@fd@dlt&P.l-&%Rc;R
check rider 840 w$1&TC/FWnCH-BCFW%Dn1K%@eMJo1gJhA$Z.cPsH@KpK/OS-F+LB!;cgAS$GmBaq?EZK&NPoVTze?vo?NMa.;ML?t;mFgESmg-.K!LtJyJ%Xu*mP.u*MwaEW
check rider 960 c!@OjRkKy1.Huhvg-lY!;Yxkn$pP&p*POYWbPxcxwVZcF-Q$&$v$STSJXmB-*lvKJtL!CEOyCwN-1e.nHNyWqrIoh/?aRgWrReljJV*PsUHzkdcMUIYUQ-M?
check rider 1080 l%/xCIUc?VtK/SvfW%FjUuqvlJnvU%.fGhs$M-%Z.oOKHrfwNbiLMeg&lGjEaBwYJTR%a+JpxyY&i/CTdzVsj?Rpz+@XEPULkvFh&TRGIcA?/b1LzZ-foO+i
check rider 1200 oBo-MtYGC1MSsM&nW*guIT!eh?moD*KZUwMkf$x$AR@Wk1hw&f+t!.&N?WvWYcGIyFvmBl*E%;imw-uo1ZoVrf+E$/qcma;JAPku+-OlSQr&?-*eq;fY.D.n
check rider 1320 WEq-S$x@;k;msKan%Ln-s-AqyNyd1$aRezrADSuCY1RbwUJ%G1%!PO;?pnQ%qfUjCc@K1hAMkeqoiHkDuU/tLpdYJkQ1+ibLoAQhrwcEBD&EaRm+h%qmwskS
check rider 1440 kbZACO.bUKfvA;SPV&$dluI-O%xImJ!@.S;rIFYj+EivoXbegcgCpRgzsQ+slob/UbDU$S!.gtlnAK-%cw$fCHUxbaWt@KZH?i$q*CrPGBEdLKbySPLaVGtA
check rider 1560 v!heW@nHjwYCczPWb$ps*LcMVxVm?dUYVAy!DC1kAiPJ$zk&%T?gaHbqGB-G*WbkCwdDvGFzlJ.+*Wglyo%mj1+ltUWL+qFOw@Z/nQH-SEvyiNJ!noa/ibVp
check rider 1680 B+QJhXevLsHuHB*sA-*ViC!KETgfsYXT/S+-r;.GZYx;V@tD@-XImR$d%b1BM@VsuUdJgB1!MvLp&vy/@vewE$YRvRLiezAcW&s&yIc.Owc!ms&FaZ1QSxVZ
check rider 1800 LVMK@c*adE$ZnAIZP?vXlRMTwOXd;kAeDj.!PVljVyn&acUafuFXaEltW$E/Ud1PcjGVL1uQ;MqlUaXJBVaQnFv/-kT&;GVUmKUSDFVMVy;aIFsCZQZloWCa
check rider 1920 tpkObJdJU!HsySyxyS?vtMeMFuwFYUwm1kDk.$?EkxVvXDsWAx*$+;V!UzNG!G%*cqJRKwxWD/pqiM.pnMtlosq+adwqy+@AVj!K&Yr!RUJGP/Zsqd1OziQg
check rider 2040 lzVsbZy.YlkVHfgol+udGf;UgUI.E*sVFISa.FtHujaSUaQceWKMb&cD/Grx$JTrjrv%C/yHLZjvEAU@kJnGE.WE@dR;BC%I-qn?fp*zU1pJ/vmr@HAuXbHT
check rider 2160 cnpP+CSBILhVrSL?a.WcAni1RoboiT@Vpu&Sb1thX/PAUsxGQYsRB%/MLXWJinA*ZrKVISc@qB@laEBlFDNcuWQqYpEAm*oTte!%OcukUxo&+jPk@j-lnRWc
check rider 2280 /smwTolOBHa-SMEfIx%GDgEynQue+QoX?IlmqP1-&.1HwzfipuZra;XZzKAWzVE+fdVdPLkx+l!gMhXcuj!A+JvYUiKZa$iBsYt;ZpgP+EcEyd;Qv@MNMKNT
check rider 2400 e1R@u;XyfL;HY-*not.usbQex+NPAHr/Ua@BxvZf%dUjup-@oQgYgkWFTgo.hAmGuDFLKPJnG%!j%uAa-kryC$VZMenW$@zRnACo-Gjc?;hi.YPq/%GShRNl
check rider 2520 pcGo?D+-iyRk*%OS+?.1SA;RG;JrJSDIYaCp/jwfyP;OZ+HPfjPumnUySirqTBaUWn%lbi!YuLrSpQ?&fzdBldICN;ntp1UAlZKF@wSLq@ZMQPs/-uQc?fx;
check rider 2640 Cmu+PWTkeqTSV/@jZYEaGWmgdHaRORxsDYQix*rLnerwKxpc?Uc?@J$HtfkMKRUiWMDAqkpIczZCZvjzlWiyd%-z?HVuaHL-;/x&*%b?oiT1%ZG;KX/Hv*Ko
check rider 2760 +wiftKMQ!.bgoVSVTHL/rPAzFX-r%iQvpx$uSEB-!zQsRmBapL%DXr-orEaqjXk./xIfEiIAMkd!*-NEwHaWZp?pBEuXA-PWULMNM.wlt.!IYM?dqwsVk1KI
check rider 2880 OgFVXkzeEYlAYvj/.oehDPpbwhDoNoj1s;pO!a!GmEdr$MTDQkByu;eEXQYCcdTn*GgCK*RBtXo&xwjwYida$zTg-S@vC.ULrM+@Qo+rYVNC.d+tW/;rQiuH
check rider 3000 Zgd!%HUB.XYv+uA.kUM1+F-GUXKbfI;sAgJ&LPzg&GP%Qlm!ujqdwMsVkOakWCPUI1Z/T*NgYTBGgdIeu-.pdmf%ujcJf/HxyG1jHiHJ@rgRS+PrmQfSo/n&
check rider 3120 ftuWgTpK@JMRxjDiv;hkGqO*BDhESrzA.%*DtP/e/xKTtJ$pTPs!xvgX?hwg%@B/l.y?GAt-%M$cZwzdchQA%MWTxkIQI@LiN+i+pMcjJta.e;MoaM%dBPKd
check rider 3240 *ukYKnuZ@.-M1@!I!NpulLw;@/kKgp.Hi$jlWTm/PE*IvDPNgL-ZTzXs?1l1sMV$&IMbASDJtD?wP+Rkr+M@GPs%dRSoWQB;/PUOqEQ%Sac$rgtMQT1!fMtn
check rider 3360 @/N1ZeyG?;zCujoN/SOjwQ.K%o+HX%EfB*Uam!jWJO1TP?%UaxR!K.AQ+fI/jnV?e?t?hrHkIPRDVf@Axdk&xJ-X;1hJ-.P*BWGVeXlRFuoyn@gabMFwiTuI
check rider 3480 uizWwqnR1-GvfmR?.c/etTwE+URaYZ-E$*c@pBsfnahBkV$*wxITEjmJhvGp-aq&@wnW*PieQq&hdw!u$XOCR%mt!pfp?KG*RqrhHG%B/BuBHQYqxFb&d@Ik
check rider 3600 Hd+Jg?EdthBWOHP1Dvebt;Bj!A&KWZbkAePTPVGCLuUVTUKTXkc+IDg*n.DleVrsd%SCsK.CLsQ&@HvFgCFBlzcT!?zOrGUSjHnCYsZq.esN?wi$dq;XIf-L
check rider 3720 !;lmF;+HcLMe@Jzg;!n$ludGtUvdoPkMe;lGJFEW@ywMmQ$@.S@Bx.pK?!aqOucs*@LKdhb/e/sf%JRCgbqk?qlUDElNc?BIa;Je+QYkl&qsjU;ARpSngsgT
check rider 3840 idvlAiH*+y;U?S/RuR$Qid/IYpZKHtNmL%/%ZGLvyjn!XF-@jDiB$gNeE@!CsH@?p@?BYEqKCfyC&pz$UmC-KTzu?JP!noe%yq.AIzDWBTFUtoBkmpuEogOf
check rider 3960 ;kKsVUv$be%&z@-iETruCyG+VBUI?Casl1P.H&X/?dZa+P.sXzsUOE*%c.y!ODYSuaBCp$o*z&sbzgSCDfG$FmxGRO+f-bs-+RoFgLDMJTbmjM&kzjF!lyCY
check rider 4080 vujmPw$phY@&Up%oh+sdciaIhjBQmpqrR?ub!M;et.cv+rXWUFR+cj$WG$J!vpyAtXcrd/GLThJ%nZHLmG@U1RxnJ;.;&@RrtZkbSF@lKmr!zHSxOdN/n1MA
check rider 4200 %t+VMInfU%*.?kwsT%hyYUkOd-r!$Pscij+*xyMUP*n+X;GTjphewl!o;Xe.nsSwnAaIFKEsdp;b-Gpsmb@tkBTXTcocVIqcO-?$c&yqGmQqv!EFDWhBSBK-
check rider 4320 $D1rgydCfw1+JnzN$MUAh/zWjvA;xaLfrl?%h@xNYurNx@zjtTYvlV&StycVGESn-AFXAdjQOHm-vJGk/FLYJzxqBeHmz&oCykjOnYX-f!LnIzgOPTYhgjNw
check rider 4440 IcxSJl$-TJM.F?yT!PCLhWtEp$qhluVdz@VYIhYMvMj$GVXKXsfD1&Kpk*SJds?n%h?.MRMCt&@tmIgKx$;vFEjtRLlcFlMd!u@aJShbrH@O$dD%nRrWKuda
check rider 4560 d.e@+qTYQOtuVPWgiKPgZWLcFcgdaQVc/&K&MFShIWH?1-xbQm?pvm1oKiT.@zFco-CxRSqCfzWH/KLjFGaXFOUka.ZQpz-C&XbmCTLV$RZRQBuBmGwF/D$A
check rider 4680 +Ty@sJWaVHOqxZjCG@qTF&!HvH.B!*wAJiAxvEs!iYd%MDMGACtcqWCgGpHwBfjODkcxD@TWhD1jmQsOm*CQRHp1tCcPAc*OzIk*dyNtAgPVClzMBkOK!tRL
check rider 4800 wOLRwtDCUTrXWcQwYVgaWA-B$.nl%WItCxVQZKzW+OjrIUD+%1fREJniqH!wJW;bwuLRURIvC%NUM*+gaG$zbatNjif!@*gdtq-yceMqInLongGjKnaqBpFG
check rider 4920 q/ApMWkomK+FMrQd+Lh?FGdA%TSmCM+&+bJpGjwCL!A.h$Cvd!f$ModyDbMzVg+$SHNRb;$Qxwig*tiDpZBYi%vdpogQg!Sh-GFUIFlWDOn-JE@cXp;gKqFj
check rider 5040 uENyghiWjEyuWi-/YRFSxQeZw!k/APdcM$UfjYRaHy!P?IGi/caBju?UbM&ahj!CqVJ1Ng@xoCce;s.!pPATngzQzekbU1%qhs;G!@ihRrabvXtT&DxRIG$@
check rider 5160 XW?bczgEG?HMIFBbuodShls@/bqWBmi-FE;yh%fKLJZEk+;hPnwjoV!*TobayMvnkDTazaBxHIVnXSvX;MqJW$bDq+lm;NUaztLF;bQl.t.WzZq1W+*eM1tI
check rider 5280 ovMhqr.aC&Y?JZQh+O?1LRxtkFry.Ly2zBDayETX$qBYe$mQ@qIwQsHY!PmUx&eNPWhX@icFsjJC-R-P%.dlXqDzkW%+?mkf+aw@H%ijSY/1CqcGpVx1Gljq
check rider 5401 *ijcaoZG*JKuOV;YC/;VOBTjARKEdFzDGzCAb!qBm?YI1UyNYsNa-wi.GvrAoX*RqrGocsvSUmM!ZHQB!%DOYcti$1AEURYyIzpJbfgUxkQFx;*rbaHKW*!p
check rider 5521 goPw.YmfHkXAXocpLECE$qEozmrXyQsKAD*R%OD?pEFLvu?XeMohDtw1ML&uvwaVBQlgJmcn?&C+XSeExqEZ;cnV;!@B@sdm&rJOWinXCS&IVMSLMhNRAah/
check rider 5641 LoMUhe-%pQW.@l!vbYRQk!;b;/Q@pDli%SBJK1-Q?jcSRX@VyBSy&lCqK;.mTDT/Iced-+-Z+tPzQLzJLt!Eib*!WMBvC;G$UW%jCaPD.omz?-hIYcwSBU-V
check rider 5761 lsfel.&hzByB/Io;Tjxc/mEwHZ!yXAwDVJI$%&A?WPcdxRv+ckcJzrB1wN/bNVM.rzkV;%csY;!YLveM-qEZanuX1?ZUB*ZI&e$ExQuCTMSr?FZxjd%Be.*p
check rider 5881 N+V?ZtQLu-GvhK;YD+QuKC?KF*aWaQI$@vLdhjNhgEbMDri&RCVfF-$wsujnOZ+@a/+Y+WiJAvc;oYbPCPtlubNzpwFhsUToR!-HoR?&kCMk@RG/Bd&WIMtR
check rider 6001 tnwL*ivFUCOI@/B;fMFUeIWaTX@TdTfmqNWb+1W1.P;eOdPWquLO?hrNb@%UTreMQaCXYJOUo+yOJu/TsNnyJ%;cuTrU@tsj*zwDZ@RHAgBIq$gSu$1y&aRk
check rider 6121 !Z.HDALw?tse+cv!EA.kmkykqSkwDsU;*DBJNLOr.viBbUoLohfJXWpzcns/v@bqEZhXVZ?qz-RHweTg-ZYUPnX.au@aj?HBpKNfBlRimecZ+Y@!djlmlc+o
check rider 6241 .z+FulXjS!-Ha-UiNVBnu?vcLabvZV.Isj%K$r$rPyQEZbtl@PTSsMiGyutv%AuJqIjWMavpSGjCAUwF1WbPH/JKgosKa$YW1Otq;QxB!sm?a$kdZ?F!Byc+
check rider 6361 OUZzIyf+fRD?X;rCBfMWbm.+csWkSNczr;!xAFx/OfLs*h/XoaYqvy?POShiYWPW%nNEGg*OGYhrWMaVbWfSi-zxQYjYNui1@Gwu.g-mi1nEAlsy?-.;hKOX
check rider 6481 ECw!h$reNgUyk!W-MenCSN?%TWnP?gyZOav*@1zGJxRF&trDQaKvTnUQ%!cEy@nFLcRE?F1pmg-z;jvl%gW1AWjALShJVXpaLwAV-.fPj&x+-AQdy+b&k/.%
check rider 6601 FiN-@%LFvgmOCgCB?Cfe;iceqJ!IkX%DNTBx1ca?FPqZJkIbvQvbVvk+1qQpT;CLyh+tqkHScZAc%NWdTc&?XvQndO!%+/g;!+GTSdTwQBmgxc%lsqQv;rBo
check rider 6721 iPbvj.mXn$D;DCUWSY@+QEO%pM@gMjWFPIeFGvqLXqD$So?fMy&RQZ@SvP@XJD$Ex-K1WJi$fwFGDmyAET;a-XBFjf$JFj1VwqnwVRIqmoG!S;+NQrN1.sWV
check rider 6841 rCUiqdI1ykFv$bKtUBYU$EmWEv-ywQcdrbA1tLkvHtFjtE*/JTJc1xh&i?kuMBIe*o+DpweQ/ta;/a%urIbamwEfEH.K%HbhFhcN%!UI-hRtRLfOaPp%-Ia/
check rider 6961 KSu/Y*@NrMP-UF?a.qCf+naKaQgPvBC&V-/WfxWAkvjo@STnHUobP$dFXe+?Kdhq$UZTo/X@HC%?R+B*TLwOX!pqS?XEHZP/NYh*+&;hwm$UHiSqIXqrwG!q
check rider 7081 SxOQRzZ1GKABDfz/BvEACJKrR?.SXqnaMvHONUwJilbcgk/QISoZm@/lX.e/jSy!pybPyTNeD.*tvG.is+!
check timing 0 befrn.vn/pjk1-3sr&mbuCJ@j?sv%/Gwp?MJPeT+l&Q@iaB?GOSvOnwrjLgbTzKCLj?U70.fjPLq$SuM@dPThYh&n!YJvi?HhQgj;MRndfeOQOqdLSY?i%LG
check timing 190 IPTz71fZiV.BaljNvRSXSsz&TgB+@thf$xfnOy*COq-*uzIfbQk%xLYBEJw72o$sQroAc$1u&Cx?ioBeFizo/DJBJy-QEWCU.hJ;?Jvi-E/*SFAq@+!71Sno
check timing 518 m/BSkKjbEADf.PzH@Ffos*Z*/G$%PQ*nQhpksmjh-FS-$Ydhq-e71WVv?Ywe@cSD-nqOC1egis+s$tfjk!mf!nYQ@/UmKEMfuDBwn!$D@DG71zoSnouFiUoJ
check timing 776 VIRAV$%V-K@;cZbE.jAiX&DMH$OgGs$n&fY-KhJ/DGx71zbp?oSoWnOQcwM@Q&;wnSgRp$gPjLBAnzGsMFGgC&nMs&Gn?im$gIB71/nkjtSqxdrc%zszLhgS
check timing 1034 JvrMc;*UOHsHUeQ*pIaik%/y-/*Ghv!@iC71pG-TJaY$MoDvdW;FkO/euCa&OFkIu1DRC-;UobnitMUpBgaSCgXPU70H?mhiArpFg@xU;ACvYE+ntugI%YB&
check timing 1291 MA1lCmDkbZ$qm/y1/YAWczh/F71UpGVskdwTq-NdL$oOmKyIy&aD-y-+-vctr.ra.tulcds1w*eSruIBc71.M$h&BcNqLAFwdL$cEHUWI*XclU*fh-PJiS&J
check timing 1549 *yDmPtCJU*!qOCuhU71NIxpGA-to-U@mBeF?RQm.q?x!CrJ/CDgNnAN+GZC%-?mS+vE+1%Ixb71uHJ%*bh;AdIUVmVaMO-ryNgRwkBuJ;AZVkINmPbT;N/rC
check timing 1807 jo$F;UlZ+71wpdQ*xnjnTQzcQRm*bZrkCiQ1AEtmSOwn%TqD?.rCmWxLAXqJIjl%N71qVKP&fbdYU&sfjaC-G1.!;oYhXuncOrmeCMUdwsJbLV!gJTCwpCYC
check timing 2065 w71Cm/EHDyLS!D.lA&*Wk?ujBiAD/TrBawlo.Z!mR;q/B1OSmjdrbqQMI71OTiWZUuZplEl+vhmFu@IGWMejJoE@tol?fH?eOZ?VQTCm;P1x*@jOx76eQeAK
check timing 2397 oOCqOxp!SfTIVIg*aSsZ.kg!jEYFCWnQ;DMk%klEYgJO66.?UwqFjZRNUMLdPK?muHLbcjtcnxt/rxFk/e$uHSsOTgxv$XQOA1l19!goePhpW&1UpKLhJl-v
check timing 2598 U!1ceR1Qm&tfUENoHsP?Vw+&JfdtpogXFDHRTUniYKN*YCgcgS1TQlNpJcBD?YfdsNqumQU@KHJmR8i117yITzIaRhCv*chdvazNXmK;lBQ$pUpvEhJNis-H
check timing 2839 ysIQ/bz.1cgZ$Af70CaG+Z1+nMWQTASbKGqzx.IrxdirTyhvC+BaoqIP.FJh-SCfgszhaLv20kAu/IR*w+v+-jQ1ALlEa&@rTEDipDHwbjlzbml$k%f$gqtq
check timing 3045 !JihyKyHGDsCVrsQ+LivwLwBmrVQW/jkW$o.iha&QX%IBOy*w8i117+wfGXjzaw!i&uOwonfHo1JNFVxD&TPBAGWzLy@gIjWQzKtED/GYjd19mYsE@d.G+ET
check timing 3303 %;bweUVGITx+FRvNRjfn*Lgo*gUIgpbgyM.O?gW+bCRvEqEYWS/OqLdmGb!KS+FLRMiPCfTsXsMIsEx*xD+wm8k117BDdf*Gn$XFjk-.!AHwjwZl!sQduNy*
check timing 3544 bSbSpf%luIHRgX@+QG?cXiy37ZO&G!niWnrbXl.WSfsDZqv!EgzEe!kOtcN&yN?/.pYHJKEqSU$O&k*LUzwCVCVWg$i%@RacdQa+yPXMIOWJv/dY24F*eyGC
check timing 3721 /+n$&FVd;nbnxB-*e-waQVgdLHKJsTyRZRXHWxgUreCmSElIcRv+?sBkLHdK+ZOhmS*rO1/VAI*1!tfNOqk*qfZEfc8*26;i+hg/YxVdV;wgS/a?-yn$WE;G
check timing 3872 &%DJ&bQWpOfMLlX-hmTwfsdGPuJtShiF.EjBla@BvgNCpvpIaybNRQS%nwH/Af@J+ibYW8I66.K!hUn$G1-MkEwj*OpiGvirZJDGYLNJQa/b?BtLHyHqbu;u
check timing 4063 %mr%!oP!b;&pwaj+TUosdmOd@Xfys!iVHhsR!OXibup?xGm+R7r66K!1XaR-Yd@eM$etdKtrBi$IidQugow?nkieUJl%mRDt.YL?PDa!EVJq!@blkubqIHBp
check timing 4253 -QCF!B1hc&LCORZnBw+e@1ceZTMUG7S66PU1dp@%fhtRzU/kRiwDI*ivkvw@uGzSbHd/bW$*L/vpxLdCvB@.PWDtwG!+uoYcgfeO@wC/a1oycVW1x$CpxbK;
check timing 4443 KApvUcSo8!112tR./FdAvkgrfyf$lWvlbiRoV!a-PIWNzL.c$rB%-gvnpXyTaOrpTvBVhg-75ZkmypXJzVrqQMAOuFyvsjMG+@pViWdgNJbAMIynfAeniOFS
check timing 4752 J&?m!xF1aIT@cLiq%vMagGR;OtKGrgEVQHSmYrNkU+rQIk.Sz8*38nXhOXoEUE+LCwRcWkMUxFnOG/bj%jaelBa.ECpYrJYcyFvgHV*PqLQFRwALPLc&bF;q
check timing 4915 y/ew;KqVZzy.JwzREeG!lC.Vx1caX7b44oY.TrUEPTYAboqFAlkn?uhaOsYP*&dMY1TdbhV;MQ%u;&eyTGjCfZGDAKbeZKIbzJf;gSuM%IzKdrcHkdPoLat.
check timing 5083 PgQB@%Tlz7p52*1onzt;xljzlqVKDxNYQoVaS/-&BACrTxGKsKqzrvXSi1RUM%B&?Pem.HmT-j-lrjqv!CZxPga1;FVA@M$eb$/RT/oQC;q/x7A52TV$fKJC
check timing 5315 %VCSBXDo-*Ffp@Wm$&l$Ghaq;hec+?LQkKv?v!CZFwJ+%FdGXeiF!+ODSuhLeHIoED;Soi.iNZaR?BiH;sVG-uRqn7t52hoQtY&VWnudbyb+ezPpLlIyOjSh
check timing 5491 sicUWi@Nd+.MwQZ1-MALZU$vz;xS%mjeNSL@.sLbk@o-!kJcMkN@YJZciL.AISbQ;ikBc7B155fy*iV+s$-C*B.55MrN/wt-uKEbyv3&YdDzZr?YkTWbzN?&
check timing 5824 O1J+p+?AkZRvZYBxhHSLFyiHvw1@/smZqIq*70ZaQaw%/yU&AwpgGhxc-&$Qyh;.?PCGbvag;Q/vZ1tJfldkBPDEq$U72kiRpNuhCSRgz$&jVHbs?eNQ@mgB
check timing 6082 zFmg-@GLZ$-aFehrq2YKg&fPZ$71TvBjPpigNerb!gyTqLP!-c+/Em@?zCtdT$/W@y@qX1qKGRmdCn1O1&71hXwMXU@Pp+DlTAxnQBjsCdGliPad$SB*inMA
check timing 6341 XvMn/Izk?ASx%f+f*P71jAh/v&ydO@!eB&NkLHIszBAfLtC%$w;BfhLd&KRk@zsU*-jt-RoeT$71kR%B$h1GSbxdIe.Bji+q-JQ!k;F$avQwfwalohxjbUHU
check timing 6599 %KNnYWZXzS71k@sT-niQ+q/hQbRXZs.bkYhdsNaqTJeFA.LCP&KbBlCvrqFyGOPjc.71l.TG1%TCQxVQN@TGKAk/*iWa&-Zytim?!zt%;q?P/K-!Mcg.;KOZ
check timing 6857 R/71pNz!jR1oCYLBOb%Wx1/FciodiAnyoplEVX/CNWnU-wIQGM&1BWu*n!124;*Eharq%Tnmbo
check grabber 0 A
check race 0 v+67x123i124.124x124i124H124I124&123T3w55z63U123T124M124p124e124D124@124K124j124Y124*42H35F39e123Y169p123H124K169s123r169y
check race 3690 m55G50W21e129?169k169?169o169K130R38l9c141n147@155G155%278X32c36I30m67r373@374N374k124Y54L
check mover:0 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:1 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:2 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:3 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:4 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
check mover:5 0 FK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC298GK298GC
end 9821ddb558ee58a3
