pogo-replay 2
recording rules=2 ticks=8757 finish=8757 carrots=0 facing=42 marks=autopilot
identity name=star_bearer map=aa518dd8b5df9674 tuning=1b33dbbd1ffb509e inputs=45482455b85ba724 ode=bb85c73917633a6b seal=35f262285a7567ab
rules 2
level star_bearer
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

33 yaw=47
101 charge
2 charge move=0,0.9
1 move=0,0.85
4 move=0,-0.9
8 move=0,0.05
4 move=0,-0.05
96 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,0.05 yaw=39
4 move=0,0.05 yaw=31
4 move=0.05,-0.05 yaw=23
4 move=-0.05,0.05 yaw=15
4 move=-0.05,0.05 yaw=7
4 move=-0.05,0.05 yaw=2
3 move=-0.05,0.05 yaw=0
1 move=1,0.05
2 move=1,0.1 yaw=358
1 move=-0.15,0.7 yaw=2 pitch=-4
1 move=-0.1,0.75 yaw=6 pitch=-5
1 move=-0.05,0.75 yaw=10
1 move=0,0.75 yaw=14 pitch=-6
1 move=0.2,0.65
3 move=0.2,0.65 yaw=15 pitch=-7
2 move=0.2,0.65 pitch=-8
3 move=0.2,0.65 pitch=-9
3 move=0.25,0.65 yaw=16 pitch=-10
3 move=0.2,0.65 pitch=-11
1 move=0.2,0.65 pitch=-12
3 move=0.25,0.65 yaw=17
4 move=0.25,0.65 pitch=-13
6 move=0.25,0.65 yaw=18 pitch=-14
5 move=0.25,0.65 yaw=19 pitch=-15
5 move=0.25,0.65 yaw=20
1 move=0.25,0.65 yaw=21
4 move=0.3,0.65
2 move=0.3,0.65 yaw=22
2 move=0.3,0.65 pitch=-14
3 move=0.3,0.65 yaw=23
1 move=0.3,0.65 pitch=-13
2 move=0.3,0.65 yaw=24
2 move=0.3,0.65 pitch=-12
1 move=0.35,0.6 yaw=25
1 grab move=0.35,0.6 pitch=-11
2 move=0.35,0.6
2 move=0.2,0.65 yaw=17 pitch=-3
2 move=0.15,0.4
4 move=0.1,0.7 yaw=9 pitch=0
4 move=0.05,0.7 yaw=1
20 move=0,0.7 yaw=358
4 move=0.1,0.7 yaw=5
16 move=0.1,0.7 yaw=6
4 move=-0.75,0.7
4 move=-0.45,0.75 yaw=7
4 move=-0.15,0.7
4 move=-0.1,0.7
2 move=0,0.7
2 move=0,0.4
56 move=0,0.7
4 move=0.05,0.7
6 move=0,0.7
2 move=0,0.4
16 move=0,0.7
20 move=0,0.7 yaw=6
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
16 charge move=0,0.05 yaw=1
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0.05,1
1 move=0.05,1
4 charge move=0,-1
4 charge move=-0.05,-1
4 charge move=0,-0.4
4 charge move=0,-0.1
80 charge move=0,0.05
4 move=0,1
12 move=0,-1
4 move=-0.05,-0.9
4 move=0,-0.25
4 move=0,-0.05
64 move=0,0.05
12 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
7 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.3
4 move=0,-0.05
8 move=0,0.05
52 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05
18 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 charge move=0,-1
4 charge move=0,-0.4
4 charge move=0,-0.1
80 charge move=0,0.05
8 charge move=0,-0.2
4 charge move=0,-0.15
4 move=0,1
16 move=0,-1
4 move=0,-0.65
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
92 move=0,0.05
3 move=-0.05,-0.05
1 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
10 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
12 move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=6
4 charge move=0.05,-0.05
8 charge move=0,0.05
6 charge move=0,0.05 yaw=7
2 charge move=-0.1,0.95
1 move=-0.05,1
12 charge move=-0.05,-1
4 charge move=-0.05,-0.7
4 charge move=-0.05,-0.15
80 charge move=0,0.05
4 charge move=0,-0.2
4 move=0,0.05
4 move=0,-0.75
4 move=0,-0.2
76 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
12 move=0,0.05 yaw=13
4 move=0,0.05 yaw=14
8 move=-0.05,-0.05
1 move=-0.05,-0.05 yaw=15
2 move=-0.2,0.55
1 move=-0.2,0.65
4 move=0.05,-1
4 move=0,0.3
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=23
8 charge move=0,0.05 yaw=30
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=31
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0.05,-0.05
2 charge move=-0.15,1
1 move=-0.15,1
4 charge move=0.15,-0.55
4 charge move=0.05,-0.05
92 charge move=0,0.05
4 charge move=0.05,-0.15
4 move=0,0.95
8 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
104 move=0,0.05
32 move=0,0.05 yaw=32
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=40
4 move=-0.05,0.05 yaw=44
4 move=0,0.05
4 move=0,0.05 yaw=45
8 move=-0.05,0.05 yaw=46
2 move=-0.05,0.05 yaw=47
2 move=-0.45,0.9
1 move=-0.4,0.9 yaw=48
4 move=0.05,-1
4 move=0,0.3
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=56
4 charge move=0,0.05 yaw=62
4 charge move=0,0.05 yaw=63
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
5 charge move=0,0.05 yaw=64
2 charge move=-0.1,1
1 move=-0.1,0.8
4 charge move=-0.05,-0.8
94 charge move=0,0.05
2 move=0,0.8
8 move=0,-1
4 move=0,-0.25
4 move=0,-0.05
72 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=72
8 move=0,0.05 yaw=76
4 move=0.05,-0.05 yaw=77
8 move=0,0.05 yaw=78
1 move=0,0.05 yaw=79
2 move=-0.45,0.5
1 move=-0.45,0.9
4 move=0.05,-1 yaw=80
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
12 charge move=0,0.05 yaw=86
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=87
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=-0.05,0.95
1 move=-0.05,0.85
4 charge move=0,-1
4 charge move=0.05,-0.6
4 charge move=0,-0.15
84 charge move=0,0.05
4 move=0,0.1
4 move=0,-1
4 move=0,-0.25
36 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0.05,-0.05 yaw=86
32 move=0,0.05
4 move=0,0.05 yaw=94
4 move=0,0.05 yaw=98
4 move=0.05,-0.05
4 move=0,0.05 yaw=99
12 move=0.05,0
3 move=-0.35,0.9 yaw=100
4 move=0.1,-0.8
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
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=92
4 charge move=0,0.05 yaw=89
4 charge move=0,-0.1 yaw=88
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
5 charge move=0,-0.05 yaw=87
2 charge move=0.1,0.75
1 move=0.1,0.7
8 charge move=-0.05,-1
4 charge move=0,-0.35
4 charge move=0,-0.1
80 charge move=0,0.05
4 move=0,0.1
4 move=-0.05,-1
4 move=0,-0.25
28 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
62 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=95
4 charge move=0,0.05 yaw=103
4 charge move=0,0.05 yaw=111
4 charge move=0.05,0.05 yaw=119
4 charge move=0.05,0.05 yaw=127
4 charge move=-0.05,-0.05 yaw=130
7 charge move=0.05,0.05 yaw=131
1 charge move=-0.45,0.8
1 charge move=-0.45,0.8 yaw=132
1 move=-0.4,0.9
4 charge move=0,-1
12 charge move=-0.05,-1
4 charge move=0,-0.25
4 charge move=0,-0.05
72 charge move=0,0.05
4 move=0,0.05
4 move=0,-0.6
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=133
16 charge move=0,0.05
4 charge move=0,0.05 yaw=141
4 charge move=0,0.05 yaw=149
8 charge move=0,0.05 yaw=153
4 charge move=0,0.05 yaw=154
4 charge move=0,-0.1
4 charge move=0,0.05
3 charge move=0,0.05 yaw=155
2 charge move=-0.25,0.55
1 move=-0.2,0.5
16 charge move=-0.05,-1
4 charge move=0,-0.9
4 charge move=0,-0.2
4 charge move=0,-0.05
68 charge move=0,0.05
4 move=0,0.95
20 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
60 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=163
8 move=0,0.05 yaw=168
4 move=-0.05,-0.05
12 move=0,0.05 yaw=169
3 move=0,0.05 yaw=170
2 move=-0.35,0.85
1 move=-0.3,0.85
4 move=0.05,-1
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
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
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=178
4 charge move=0,0.05 yaw=179
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=180
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.05,0.45
1 move=-0.05,0.45
4 move=-0.15,-0.45
4 move=-0.05,-0.05
95 move=0,0.05
17 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
12 charge move=0,0.05 yaw=181
4 charge move=0,0.05 yaw=180
4 charge move=-0.05,0
8 charge move=0,0.05
16 charge move=-0.05,0
1 charge stomp move=-0.05,0
7 charge move=-0.05,0
2 charge move=0,1
1 move=0,1
4 charge move=0,-1
4 charge move=0,-0.3
4 charge move=0,-0.1
120 charge move=0,0.05
5 charge move=0,-0.25
3 move=0,1
12 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
92 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
3 move=0,1
1 move=0,0.7 pitch=4
2 move=0,0.7 pitch=7
2 move=0,0.7 pitch=6
2 move=0,0.7 pitch=5
3 move=0,0.7 pitch=4
2 move=0,0.7 pitch=3
3 move=0,0.7 pitch=2
4 move=0,0.7 pitch=1
3 move=0,0.7 pitch=0
4 move=0,0.7 pitch=-1
6 move=0,0.7 pitch=-2
4 move=0,0.7 pitch=-3
1 throw move=0,0.7
3 move=0,0.7
4 move=0.1,0.7 yaw=188 pitch=0
4 move=0.2,0.65 yaw=196
4 move=0.2,0.65 yaw=200
4 move=0.25,0.65
8 move=-0.8,0.6 yaw=201
2 move=-0.75,0.65
2 move=-0.15,0.4
4 move=0.1,0.7 yaw=202
52 move=0,0.7
4 move=0.05,0.7
6 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
20 move=0,0.7
12 move=0,0.7 yaw=201
4 move=-0.1,0.7 yaw=193
4 move=-0.2,0.65 yaw=185
4 move=-0.3,0.65 yaw=177
4 move=-0.35,0.6 yaw=169
4 move=-0.4,0.6
2 move=1,0.1 yaw=168
1 move=0.5,0.05
1 move=0.45,0.05
4 move=-0.05,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=176
4 charge move=0,0.05 yaw=178
4 charge move=0,-0.1 yaw=179
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1 yaw=180
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0,-1
4 move=0,-0.1
70 move=0,0.05
74 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=172
4 charge move=0,0.05 yaw=164
12 charge move=0,0.05 yaw=163
7 charge move=0,0.05 yaw=162
2 charge move=0.25,0.35
1 move=0.25,0.4
4 move=-0.1,-1
4 move=-0.1,-0.55
4 move=-0.05,-0.15
66 move=0,0.05
30 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=170
4 charge move=0,0.05 yaw=178
12 charge move=0,0.05 yaw=183
3 charge move=0,0.05 yaw=184
2 charge move=-0.3,0.8
1 move=-0.3,0.95
8 move=0.1,-1
4 move=0.05,-0.6
4 move=0.05,-0.15
40 move=0,0.05
4 move=0,-0.05
21 move=0,0.05
51 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=192
4 charge move=0,0.05 yaw=200
4 charge move=0.05,-0.05 yaw=208
8 charge move=0.05,0.05 yaw=211
3 charge move=0.05,0.05 yaw=212
2 charge move=-0.35,0.95
1 move=-0.35,0.8
4 move=0.05,-1 yaw=213
4 move=0.1,-1
4 move=0.1,-1 yaw=212
4 move=0.1,-0.8
4 move=0.05,-0.2
61 move=0,0.05
15 charge move=0,0.05
4 charge move=0.05,-0.05
60 charge move=0,0.05
4 charge move=0,0.05 yaw=204
4 charge move=0.05,-0.05 yaw=196
4 charge move=0,0.05 yaw=188
4 charge move=-0.05,0.05 yaw=186
7 charge move=-0.05,0.05 yaw=185
1 charge move=0.35,0.95
1 charge move=0.35,0.95 yaw=184
1 move=0.3,0.95
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.45
4 move=0,-0.1
68 move=0,0.05
24 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=192
4 charge move=0,0.05 yaw=200
4 charge move=0.05,-0.05 yaw=208
8 charge move=0.05,0.05 yaw=216
2 charge move=0.05,0.05 yaw=217
2 charge move=-0.4,0.2
1 move=-0.4,0.9 yaw=218
8 move=0.05,-1
4 move=0.05,-0.95
4 move=0.05,-0.25
24 move=0,0.05
4 move=0,-0.05
88 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
4 move=0,0.05 yaw=226
4 move=0,0.05 yaw=229
4 move=0,-0.05
4 move=0,0.05
9 move=0,0.05 yaw=230
1 stomp move=0,0.05
2 move=0,0.05
5 move=0,0.05 yaw=231
3 move=0,1
4 move=0.05,-0.4
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=230
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,0.05 yaw=238
4 charge move=0,-0.05 yaw=245
8 charge move=0,0.05
4 charge move=0.05,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=246
4 charge move=0,-0.1
8 charge move=0,0.05
8 charge move=0.05,-0.1
1 charge move=0.05,-0.1 yaw=247
2 charge move=-0.15,1
1 move=-0.15,0.95
4 move=0.1,-1
4 move=0.05,-0.2
60 move=0,0.05
4 move=0,-0.05
9 move=0,0.05
55 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
16 charge move=0,0.05 yaw=244
11 charge move=0,-0.05
1 charge move=0.05,0.9
1 charge move=0.05,0.9 yaw=243
1 move=0.05,0.95
4 move=-0.1,-1
4 move=-0.05,-0.25
8 move=0,0.05
4 move=0,-0.05
61 move=0,0.05
15 charge move=0,0.05
20 charge move=0,0.05 yaw=244
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=252
4 charge move=0,0.05 yaw=260
4 charge move=-0.05,-0.05 yaw=268
4 charge move=0.05,0.05 yaw=272
4 charge move=0.05,0.05 yaw=273
3 charge move=0.05,0.05 yaw=274
2 charge move=-0.4,0.9
1 move=-0.4,0.85
4 move=0.05,-1 yaw=275
4 move=0.05,-1 yaw=274
4 move=0.05,-0.75
4 move=0,-0.2
4 move=0,-0.05
65 move=0,0.05
23 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=282
4 charge move=0,0.05 yaw=290
4 charge move=0.05,-0.05 yaw=294
4 charge move=0,0.05 yaw=295
4 charge move=0.05,-0.05
6 charge move=0.05,-0.05 yaw=296
2 charge move=-0.25,0.8
1 move=-0.25,0.75
12 move=-0.05,-1 yaw=297
4 move=0,-0.65
4 move=0,-0.2
65 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=289
4 charge move=0,-0.05 yaw=281
4 charge move=0,0.05 yaw=273
4 charge move=-0.05,0.05 yaw=265
8 charge move=-0.05,0.05 yaw=263
2 charge move=-0.05,0.05 yaw=262
2 charge move=0.4,0.85
1 move=0.4,0.7 yaw=261
8 move=0,-1
8 move=-0.05,-1
4 move=0,-0.25
32 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=262
4 charge move=0,0.05 yaw=270
4 charge move=0,0.05 yaw=278
4 charge move=0,0.05 yaw=286
4 charge move=0.05,0.05 yaw=294
4 charge move=-0.05,0 yaw=302
4 charge move=-0.05,0 yaw=310
2 charge move=-0.05,0 yaw=318
2 charge move=-0.65,0.4
1 move=-0.6,0.45 yaw=324
4 move=0.35,-0.9
4 move=0.1,-0.05
4 move=0.05,0
52 move=0,0.05
4 move=0.05,0
27 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=323
4 charge move=0.05,0 yaw=331
4 charge move=0,0.05 yaw=339
4 charge move=0.05,0 yaw=347
4 charge move=0.05,0 yaw=351
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=352
2 charge move=-0.35,0.95
1 move=-0.35,0.85
4 move=0.05,-1
8 move=0.1,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
48 move=0,0.05
4 move=0.05,-0.05
104 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=0
4 move=0,0.05 yaw=7
4 move=0.05,-0.05 yaw=8
8 move=0,0.05
4 move=0,0.05 yaw=9
2 move=-0.5,0.75
1 move=-0.45,0.75
12 move=0,0.7
4 move=-0.05,0.7
36 move=0,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7
32 move=0,0.7
4 move=-0.05,0.7
22 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
48 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7 yaw=10
6 move=0,0.7 yaw=9
2 move=0,0.4
4 move=0,0.7
36 move=0,0.7 yaw=10
4 move=0.1,0.7 yaw=18
4 move=0.2,0.65 yaw=26
4 move=0.3,0.65 yaw=34
4 move=0.4,0.6 yaw=42
4 move=0.45,0.55 yaw=50
4 move=-1,0.05 yaw=58
2 move=-1,0.2 yaw=66
1 move=-0.9,0.2
1 move=-0.85,0.2
4 move=0.3,0.05 yaw=74
4 move=0.05,0 yaw=82
8 move=0,0.05 yaw=85
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,0.05 yaw=84
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
9 move=0,0.05

entity mover:0 house_door
entity mover:1 cistern_stones
entity mover:2 cascade_stones
entity mover:3 beacon_stones
entity mover:4 constellation
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity trigger:3 socket
entity prop:0 star
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 307 bounce default
event 369 grab prop:0
event 375 bounce default
event 443 bounce default
event 511 bounce default
event 579 bounce default
event 647 bounce default
event 715 bounce default
event 783 bounce default
event 851 bounce power meter=1
event 948 bounce power meter=1 combo=1
event 1097 bounce power meter=0.59 combo=2
event 1226 bounce power meter=1 combo=3
event 1339 bounce power meter=1 combo=3
event 1527 bounce power meter=0.59 combo=3
event 1564 checkpoint 0
event 1656 bounce power meter=1 combo=3
event 1761 bounce power meter=1 combo=3
event 1964 bounce default
event 2032 bounce default
event 2100 bounce power meter=1
event 2205 bounce power meter=1 combo=1
event 2405 bounce default
event 2473 bounce default
event 2541 bounce power meter=1
event 2640 bounce power meter=1 combo=1
event 2841 bounce default
event 2909 bounce default
event 2977 bounce power meter=1
event 3074 bounce power meter=1 combo=1
event 3232 trigger_on trigger:0
event 3232 checkpoint 1
event 3233 mover_started mover:1
event 3272 bounce default
event 3340 bounce default
event 3408 bounce default
event 3472 mover_arrived mover:1
event 3476 bounce default
event 3544 bounce power meter=1
event 3641 bounce power meter=1 combo=1
event 3790 bounce power meter=1 combo=2
event 3887 bounce power meter=1 combo=3
event 4036 bounce power meter=1 combo=3
event 4133 bounce power meter=1 combo=3
event 4237 trigger_on trigger:1
event 4237 checkpoint 2
event 4238 mover_started mover:2
event 4282 bounce default
event 4350 bounce default
event 4418 bounce default
event 4477 mover_arrived mover:2
event 4486 bounce default
event 4554 bounce power meter=1
event 4763 stomp
event 4773 slam
event 4773 bounce power meter=1 combo=1
event 4911 bounce power meter=1 combo=2
event 5040 trigger_on trigger:2
event 5040 checkpoint 3
event 5041 mover_started mover:3
event 5068 bounce default
event 5105 throw prop:0
event 5132 trigger_on trigger:3
event 5132 trigger_on trigger:4
event 5133 mover_started mover:0
event 5133 mover_started mover:4
event 5136 bounce default
event 5204 bounce default
event 5272 bounce default
event 5276 mover_arrived mover:0
event 5280 mover_arrived mover:3
event 5340 bounce default
event 5372 mover_arrived mover:4
event 5408 bounce default
event 5476 bounce default
event 5544 bounce power meter=1
event 5726 bounce power meter=1 combo=1
event 5908 bounce power meter=1 combo=2
event 6094 bounce power meter=1 combo=3
event 6280 bounce power meter=1 combo=3
event 6473 bounce power meter=1 combo=3
event 6667 stomp
event 6677 slam
event 6677 bounce default
event 6760 checkpoint 4
event 6847 bounce default
event 6915 bounce power meter=1
event 7101 crack mover:5
event 7101 bounce power meter=1 combo=1
event 7173 break mover:5
event 7287 crack mover:6
event 7287 bounce power meter=1 combo=2
event 7359 break mover:6
event 7476 crack mover:7
event 7476 bounce power meter=1 combo=3
event 7533 appear mover:5
event 7548 break mover:7
event 7665 bounce power meter=1 combo=3
event 7719 appear mover:6
event 7858 bounce power meter=1 combo=3
event 7908 appear mover:7
event 8057 bounce power meter=1 combo=3
event 8268 bounce default
event 8336 bounce default
event 8404 bounce default
event 8472 bounce default
event 8540 bounce default
event 8608 bounce default
event 8676 bounce default
event 8744 bounce default
event 8757 finish
pose rider position 0:-7,-9,0 1:-7,-9,0 10:-7,-9,0.37 21:-7,-9,0.67 32:-7,-9,0.8 43:-7,-9,0.76 54:-7,-9,0.55 64:-7,-9,0.22
pose rider position 69:-7,-9,0 78:-7,-9,0.37 89:-7,-9,0.67 100:-7,-9,0.8 111:-7,-9,0.76 122:-7,-9,0.55 132:-7,-9,0.22 137:-6.99,-8.99,0
pose rider position 147:-6.57,-8.54,1.11 157:-6.16,-8.1,2.08 167:-5.75,-7.66,2.91 176:-5.38,-7.26,3.54 186:-4.96,-6.82,4.11
pose rider position 196:-4.55,-6.37,4.54 207:-4.1,-5.89,4.85 217:-3.68,-5.44,4.99 228:-3.23,-4.96,4.98 239:-2.78,-4.47,4.8
pose rider position 249:-2.36,-4.03,4.49 259:-1.95,-3.59,4.04 269:-1.54,-3.15,3.46 279:-1.13,-2.71,2.73 289:-0.72,-2.27,1.87
pose rider position 299:-0.31,-1.83,0.87 306:-0.03,-1.53,0.08 307:0.01,-1.49,0 316:0.39,-1.51,0.37 327:0.84,-1.53,0.67 338:1.3,-1.55,0.8
pose rider position 349:1.76,-1.57,0.76 360:2.22,-1.59,0.55 370:2.63,-1.61,0.22 375:2.84,-1.62,0 384:3.22,-1.63,0.37 395:3.67,-1.65,0.67
pose rider position 406:4.13,-1.67,0.8 417:4.59,-1.69,0.76 428:5.05,-1.7,0.55 438:5.46,-1.66,0.22 443:5.67,-1.63,0 452:6.04,-1.59,0.37
pose rider position 463:6.5,-1.53,0.67 474:6.95,-1.48,0.8 485:7.41,-1.42,0.76 496:7.86,-1.37,0.55 506:8.28,-1.32,0.22 511:8.48,-1.3,0
pose rider position 520:8.86,-1.25,0.37 531:9.31,-1.2,0.67 542:9.77,-1.14,0.8 553:10.19,-1.09,0.76 564:10.56,-1.05,0.55
pose rider position 574:10.89,-1.01,0.22 579:11.06,-0.99,0 588:11.35,-0.96,0.37 599:11.71,-0.92,0.67 610:12.08,-0.87,0.8
pose rider position 621:12.45,-0.83,0.76 632:12.81,-0.79,0.55 642:13.14,-0.75,0.22 647:13.31,-0.73,0 656:13.6,-0.7,0.37
pose rider position 667:13.97,-0.66,0.67 678:14.33,-0.62,0.8 689:14.7,-0.58,0.76 700:15.06,-0.54,0.55 710:15.39,-0.5,0.22
pose rider position 715:15.55,-0.49,0 724:15.85,-0.45,0.37 735:16.21,-0.41,0.67 746:16.58,-0.37,0.8 757:16.94,-0.33,0.76
pose rider position 768:17.3,-0.29,0.55 778:17.63,-0.26,0.22 783:17.79,-0.24,0 792:18.08,-0.21,0.37 803:18.44,-0.17,0.67
pose rider position 814:18.8,-0.13,0.8 825:19.16,-0.09,0.76 836:19.52,-0.05,0.55 846:19.84,-0.02,0.22 851:20.01,0,0 860:20.59,-0.01,1.01
pose rider position 871:21.22,-0.01,2.08 881:21.79,-0.01,2.91 890:22.3,-0.01,3.54 900:22.87,-0.01,4.11 910:23.43,-0.01,4.54
pose rider position 921:24.06,-0.01,4.85 931:24.62,-0.02,4.99 942:25.25,-0.02,4.98 947:25.53,-0.02,4.92 957:26.32,-0.02,6.02
pose rider position 966:26.9,-0.02,6.9 976:27.45,-0.02,7.75 987:28.05,-0.02,8.52 997:28.59,-0.02,9.07 1007:29.14,-0.01,9.49
pose rider position 1017:29.68,-0.01,9.76 1027:30.23,-0.01,9.9 1037:30.77,-0.01,9.9 1047:31.32,-0.01,9.76 1058:31.92,-0.01,9.44
pose rider position 1068:32.46,-0.01,9.01 1078:33,-0.01,8.44 1089:33.59,0,7.65 1096:33.97,0,7.06 1097:34.02,0,7 1106:34.65,0,7.75
pose rider position 1117:35.33,0,8.51 1128:36.01,0,9.1 1139:36.69,0,9.52 1149:37.31,0,9.76 1159:37.93,0,9.86 1170:38.61,0,9.81
pose rider position 1181:39.28,0,9.59 1191:39.9,0,9.24 1201:40.51,0.01,8.76 1212:41.19,0,8.07 1223:41.86,0,7.21 1225:41.98,0,7.03
pose rider position 1226:42.04,0,7 1235:42.83,0,8.01 1246:43.65,0,9.08 1256:44.38,0,9.91 1265:45.03,0,10.54 1275:45.75,0,11.11
pose rider position 1285:46.48,0,11.54 1296:47.28,0,11.85 1306:48,-0.01,11.99 1317:48.8,-0.01,11.98 1328:49.59,-0.01,11.8
pose rider position 1338:50.3,-0.01,11.49 1348:51.24,-0.01,12.6 1358:52.02,-0.01,13.57 1369:52.75,-0.01,14.48 1379:53.4,-0.01,15.15
pose rider position 1388:53.99,-0.01,15.65 1399:54.71,-0.01,16.1 1410:55.42,-0.01,16.38 1421:56.14,-0.01,16.49 1431:56.79,-0.01,16.44
pose rider position 1440:57.38,-0.01,16.29 1451:58.1,-0.01,15.94 1462:58.81,-0.01,15.43 1472:59.46,-0.01,14.81 1482:60.11,-0.01,14.06
pose rider position 1492:60.76,-0.01,13.17 1502:61.41,-0.01,12.14 1513:62.12,-0.01,10.85 1524:62.83,0,9.39 1526:62.96,0,9.1
pose rider position 1527:63.02,0,9 1536:63.71,0,9.75 1547:64.48,0,10.51 1558:65.25,0,11.1 1569:66.01,0,11.52 1579:66.71,0,11.76
pose rider position 1589:67.4,0,11.86 1600:68.17,0,11.81 1611:68.94,0,11.59 1621:69.63,0,11.24 1631:70.32,0.01,10.76 1642:71.08,0.01,10.07
pose rider position 1653:71.84,0,9.21 1655:71.98,0.01,9.03 1656:72.05,0.01,9 1666:72.91,0.1,10.11 1676:73.63,0.18,11.08
pose rider position 1686:74.33,0.26,11.91 1695:74.95,0.34,12.54 1705:75.65,0.42,13.11 1715:76.35,0.5,13.54 1726:77.12,0.59,13.85
pose rider position 1736:77.81,0.67,13.99 1747:78.58,0.76,13.98 1758:79.34,0.85,13.8 1760:79.48,0.87,13.75 1771:80.26,0.96,14.96
pose rider position 1781:80.93,1.04,15.92 1792:81.66,1.12,16.81 1802:82.33,1.2,17.47 1812:83,1.28,18 1823:83.74,1.37,18.42
pose rider position 1834:84.47,1.45,18.67 1845:85.21,1.54,18.75 1855:85.88,1.62,18.68 1866:86.61,1.7,18.44 1877:87.34,1.79,18.03
pose rider position 1887:88.01,1.87,17.51 1897:88.67,1.95,16.86 1908:89.41,2.03,15.98 1919:90.14,2.12,14.93 1929:90.8,2.2,13.83
pose rider position 1939:91.46,2.28,12.59 1949:92.12,2.36,11.22 1960:92.85,2.45,9.54 1963:93.05,2.48,9.05 1964:93.11,2.49,9
pose rider position 1973:93.39,2.56,9.37 1984:93.73,2.65,9.67 1995:94.09,2.75,9.8 2006:94.44,2.84,9.76 2017:94.79,2.93,9.55
pose rider position 2027:95.11,3.02,9.22 2032:95.27,3.06,9 2041:95.55,3.14,9.37 2052:95.9,3.23,9.67 2063:96.25,3.33,9.8
pose rider position 2074:96.6,3.43,9.76 2085:96.95,3.52,9.55 2095:97.26,3.61,9.22 2100:97.42,3.65,9 2110:98.03,4.03,10.11
pose rider position 2120:98.62,4.4,11.08 2130:99.22,4.76,11.91 2139:99.75,5.1,12.54 2149:100.35,5.46,13.11 2159:100.95,5.83,13.54
pose rider position 2170:101.6,6.24,13.85 2180:102.2,6.61,13.99 2191:102.85,7.01,13.98 2202:103.51,7.41,13.8 2204:103.63,7.49,13.75
pose rider position 2215:104.36,7.93,14.96 2225:104.94,8.28,15.92 2236:105.57,8.67,16.81 2246:106.14,9.01,17.47 2256:106.71,9.36,18
pose rider position 2267:107.34,9.74,18.42 2278:107.97,10.12,18.67 2289:108.6,10.5,18.75 2299:109.17,10.85,18.68 2310:109.8,11.23,18.44
pose rider position 2321:110.43,11.61,18.03 2331:111,11.96,17.51 2341:111.57,12.31,16.86 2352:112.2,12.69,15.98 2363:112.82,13.07,14.93
pose rider position 2373:113.39,13.42,13.83 2383:113.96,13.76,12.59 2393:114.52,14.11,11.22 2404:115.14,14.5,9.54 2405:115.2,14.54,9.5
pose rider position 2414:115.39,14.76,9.87 2425:115.63,15.02,10.17 2436:115.87,15.29,10.3 2447:116.11,15.57,10.26 2458:116.36,15.84,10.05
pose rider position 2468:116.58,16.08,9.72 2473:116.69,16.21,9.5 2482:116.88,16.42,9.87 2493:117.13,16.7,10.17 2504:117.37,16.97,10.3
pose rider position 2515:117.61,17.24,10.26 2526:117.85,17.5,10.05 2536:118.07,17.75,9.72 2541:118.18,17.88,9.5 2551:118.49,18.5,10.61
pose rider position 2561:118.79,19.11,11.58 2571:119.09,19.72,12.41 2580:119.37,20.27,13.04 2590:119.67,20.88,13.61 2600:119.98,21.5,14.04
pose rider position 2611:120.31,22.17,14.35 2621:120.61,22.78,14.49 2632:120.95,23.45,14.48 2639:121.16,23.88,14.38 2649:121.5,24.57,15.49
pose rider position 2659:121.8,25.18,16.46 2669:122.09,25.78,17.29 2678:122.36,26.32,17.92 2688:122.66,26.92,18.49 2698:122.95,27.53,18.92
pose rider position 2709:123.28,28.19,19.23 2719:123.58,28.79,19.37 2730:123.9,29.45,19.36 2741:124.23,30.11,19.18 2751:124.52,30.71,18.87
pose rider position 2761:124.82,31.31,18.42 2771:125.11,31.91,17.84 2781:125.41,32.51,17.11 2791:125.7,33.11,16.25 2801:126,33.71,15.25
pose rider position 2812:126.32,34.36,13.99 2823:126.65,35.02,12.56 2834:126.97,35.67,10.96 2840:127.15,36.03,10.01 2841:127.17,36.09,10
pose rider position 2850:127.22,36.38,10.37 2861:127.28,36.73,10.67 2872:127.34,37.08,10.8 2883:127.4,37.44,10.76 2894:127.46,37.8,10.55
pose rider position 2904:127.52,38.12,10.22 2909:127.55,38.28,10 2918:127.6,38.57,10.37 2929:127.66,38.93,10.67 2940:127.72,39.28,10.8
pose rider position 2951:127.78,39.64,10.76 2962:127.85,39.99,10.55 2972:127.9,40.31,10.22 2977:127.93,40.47,10 2987:127.97,41.13,11.11
pose rider position 2997:128,41.74,12.08 3007:128.04,42.36,12.91 3016:128.07,42.91,13.54 3026:128.1,43.53,14.11 3036:128.13,44.15,14.54
pose rider position 3047:128.17,44.82,14.85 3057:128.21,45.44,14.99 3068:128.24,46.12,14.98 3073:128.26,46.42,14.92 3084:128.3,47.15,16.13
pose rider position 3094:128.33,47.77,17.08 3103:128.37,48.32,17.83 3114:128.4,49,18.58 3125:128.44,49.67,19.17 3135:128.47,50.28,19.55
pose rider position 3145:128.51,50.9,19.8 3155:128.54,51.51,19.91 3165:128.57,52.12,19.88 3176:128.61,52.79,19.69 3187:128.65,53.46,19.33
pose rider position 3198:128.69,54.14,18.8 3209:128.72,54.81,18.1 3219:128.76,55.42,17.32 3229:128.79,56.02,16.4 3239:128.83,56.63,15.34
pose rider position 3249:128.86,57.24,14.15 3260:128.91,57.91,12.67 3271:128.95,58.57,11.03 3272:128.95,58.63,11 3281:128.9,58.94,11.37
pose rider position 3292:128.83,59.31,11.67 3303:128.76,59.69,11.8 3314:128.69,60.07,11.76 3325:128.63,60.45,11.55 3335:128.56,60.79,11.22
pose rider position 3340:128.53,60.96,11 3349:128.48,61.27,11.37 3360:128.41,61.65,11.67 3371:128.34,62.03,11.8 3382:128.27,62.41,11.76
pose rider position 3393:128.21,62.79,11.55 3403:128.15,63.13,11.22 3408:128.11,63.3,11 3417:128.06,63.6,11.37 3428:127.99,63.98,11.67
pose rider position 3439:127.93,64.36,11.8 3450:127.86,64.74,11.76 3461:127.79,65.12,11.55 3471:127.73,65.46,11.22 3476:127.7,65.63,11
pose rider position 3485:127.65,65.94,11.37 3496:127.58,66.31,11.67 3507:127.52,66.69,11.8 3518:127.46,67.07,11.76 3529:127.39,67.44,11.55
pose rider position 3539:127.33,67.78,11.22 3544:127.31,67.95,11 3553:127.34,68.53,12.01 3564:127.37,69.17,13.08 3574:127.4,69.73,13.91
pose rider position 3583:127.43,70.25,14.54 3593:127.46,70.82,15.11 3603:127.49,71.39,15.54 3614:127.52,72.01,15.85 3624:127.55,72.58,15.99
pose rider position 3635:127.58,73.21,15.98 3640:127.6,73.49,15.92 3651:127.63,74.17,17.13 3661:127.66,74.74,18.08 3670:127.68,75.25,18.83
pose rider position 3681:127.71,75.88,19.58 3692:127.74,76.5,20.17 3702:127.77,77.06,20.55 3712:127.8,77.63,20.8 3722:127.82,78.2,20.91
pose rider position 3732:127.85,78.76,20.88 3743:127.88,79.38,20.69 3754:127.91,80,20.33 3765:127.94,80.62,19.8 3776:127.97,81.24,19.1
pose rider position 3786:127.99,81.8,18.32 3789:127.99,81.97,18.06 3790:127.99,82.02,18 3800:127.46,82.61,19.11 3810:127.04,83.08,20.08
pose rider position 3820:126.63,83.53,20.91 3829:126.27,83.92,21.54 3839:125.87,84.36,22.11 3849:125.47,84.81,22.54 3860:125.03,85.29,22.85
pose rider position 3870:124.63,85.73,22.99 3881:124.18,86.22,22.98 3886:123.98,86.44,22.92 3897:123.52,86.95,24.13 3907:123.12,87.39,25.08
pose rider position 3916:122.76,87.78,25.83 3927:122.32,88.27,26.58 3938:121.88,88.75,27.17 3948:121.48,89.19,27.55 3958:121.09,89.62,27.8
pose rider position 3968:120.69,90.06,27.91 3978:120.29,90.5,27.88 3989:119.85,90.98,27.69 4000:119.41,91.46,27.33 4011:118.98,91.94,26.8
pose rider position 4022:118.54,92.41,26.1 4032:118.14,92.84,25.32 4035:118.02,92.97,25.06 4036:117.98,93.01,25 4046:117.2,93.38,26.11
pose rider position 4056:116.56,93.68,27.08 4066:116,93.94,27.91 4075:115.5,94.18,28.54 4085:114.94,94.44,29.11 4095:114.38,94.7,29.54
pose rider position 4106:113.77,94.98,29.85 4116:113.21,95.24,29.99 4127:112.6,95.53,29.98 4132:112.32,95.66,29.92 4143:111.39,96.09,31.13
pose rider position 4152:110.76,96.39,31.99 4162:110.19,96.65,32.83 4173:109.62,96.91,33.58 4184:109.05,97.18,34.17 4194:108.53,97.42,34.55
pose rider position 4204:108.01,97.66,34.8 4214:107.49,97.9,34.91 4224:106.97,98.14,34.88 4235:106.4,98.4,34.69 4246:105.84,98.66,34.33
pose rider position 4257:105.27,98.93,33.8 4268:104.7,99.18,33.1 4278:104.19,99.42,32.32 4281:104.03,99.49,32.06 4282:103.98,99.51,32
pose rider position 4291:103.7,99.56,32.37 4302:103.36,99.62,32.67 4313:103.01,99.68,32.8 4324:102.66,99.74,32.76 4335:102.32,99.81,32.55
pose rider position 4345:102,99.86,32.22 4350:101.85,99.89,32 4359:101.57,99.94,32.37 4370:101.22,100,32.67 4381:100.88,100.07,32.8
pose rider position 4392:100.53,100.13,32.76 4403:100.19,100.19,32.55 4413:99.87,100.25,32.22 4418:99.72,100.27,32 4427:99.44,100.32,32.37
pose rider position 4438:99.09,100.38,32.67 4449:98.75,100.44,32.8 4460:98.41,100.5,32.76 4471:98.06,100.56,32.55 4481:97.75,100.61,32.22
pose rider position 4486:97.59,100.64,32 4495:97.32,100.69,32.37 4506:96.97,100.75,32.67 4517:96.63,100.81,32.8 4528:96.29,100.86,32.76
pose rider position 4539:95.95,100.92,32.55 4549:95.65,100.97,32.22 4554:95.49,101,32 4564:94.85,101,33.11 4574:94.23,101.01,34.08
pose rider position 4584:93.6,101.01,34.91 4593:93.03,101.01,35.54 4603:92.41,101.01,36.11 4613:91.78,101.01,36.54 4624:91.09,101.02,36.85
pose rider position 4634:90.46,101.02,36.99 4645:89.77,101.02,36.98 4656:89.08,101.02,36.8 4666:88.45,101.03,36.49 4676:87.82,101.03,36.04
pose rider position 4686:87.19,101.03,35.46 4696:86.57,101.03,34.73 4706:85.94,101.03,33.87 4716:85.31,101.02,32.87 4727:84.63,101.02,31.61
pose rider position 4738:83.94,101.02,30.18 4749:83.25,101.01,28.58 4760:82.57,101,26.81 4762:82.44,101,26.47 4772:82.44,101,24.64
pose rider position 4773:82.44,101,24.5 4783:81.7,101,26.2 4793:80.98,101,27.76 4803:80.27,101,29.18 4813:79.55,101,30.46
pose rider position 4822:78.91,101,31.5 4833:78.12,101,32.61 4843:77.41,101,33.47 4853:76.69,101,34.2 4864:75.91,101,34.84
pose rider position 4875:75.12,101,35.31 4885:74.41,101,35.59 4895:73.69,101,35.73 4905:72.98,101,35.74 4910:72.63,101,35.69
pose rider position 4920:71.77,101,36.8 4930:71.07,101,37.77 4940:70.41,101,38.6 4951:69.68,101,39.35 4962:68.95,101,39.94
pose rider position 4972:68.29,101,40.32 4981:67.7,101,40.55 4991:67.04,101,40.68 5002:66.31,101,40.65 5012:65.65,101,40.48
pose rider position 5021:65.06,101,40.21 5031:64.4,101,39.78 5041:63.74,101,39.21 5052:63.02,101,38.42 5062:62.37,101,37.56
pose rider position 5067:62.04,101,37.07 5068:61.98,101,37 5077:61.6,101,37.37 5088:61.14,101,37.67 5099:60.69,101,37.8
pose rider position 5110:60.23,101,37.76 5121:59.77,101,37.55 5131:59.35,100.97,37.22 5136:59.15,100.93,37 5145:58.8,100.79,37.37
pose rider position 5156:58.37,100.62,37.67 5167:57.95,100.46,37.8 5178:57.52,100.29,37.76 5189:57.1,100.12,37.55 5199:56.71,99.96,37.22
pose rider position 5204:56.52,99.89,37 5213:56.17,99.75,37.37 5224:55.74,99.58,37.67 5235:55.31,99.41,37.8 5246:54.89,99.24,37.76
pose rider position 5257:54.46,99.08,37.55 5267:54.07,98.92,37.22 5272:53.88,98.86,37 5281:53.56,98.93,37.37 5292:53.15,99.01,37.67
pose rider position 5303:52.75,99.1,37.8 5314:52.35,99.19,37.76 5325:51.94,99.27,37.55 5335:51.57,99.35,37.22 5340:51.39,99.39,37
pose rider position 5349:51.07,99.46,37.37 5360:50.67,99.54,37.67 5371:50.26,99.63,37.8 5382:49.86,99.72,37.76 5393:49.46,99.8,37.55
pose rider position 5403:49.1,99.88,37.22 5408:48.91,99.92,37 5417:48.59,99.99,37.37 5428:48.19,100.08,37.67 5439:47.79,100.17,37.8
pose rider position 5450:47.39,100.26,37.76 5461:46.99,100.34,37.55 5471:46.62,100.42,37.22 5476:46.44,100.46,37 5485:46.12,100.53,37.37
pose rider position 5496:45.72,100.62,37.67 5507:45.32,100.71,37.8 5518:44.93,100.79,37.76 5529:44.53,100.88,37.55 5539:44.17,100.96,37.22
pose rider position 5544:43.99,101,37 5554:43.32,101,38.11 5564:42.66,101,39.08 5574:42,100.99,39.91 5583:41.4,100.99,40.54
pose rider position 5593:40.74,100.99,41.11 5603:40.08,100.99,41.54 5614:39.36,100.99,41.85 5624:38.7,100.99,41.99 5635:37.97,100.99,41.98
pose rider position 5646:37.25,100.99,41.8 5656:36.59,100.99,41.49 5666:35.93,100.99,41.04 5676:35.27,100.99,40.46 5686:34.61,100.99,39.73
pose rider position 5696:33.95,100.99,38.87 5706:33.29,100.99,37.87 5717:32.57,100.99,36.61 5725:32.04,101,35.58 5726:31.98,101,35.5
pose rider position 5736:31.28,101.24,36.61 5746:30.62,101.46,37.58 5756:29.96,101.68,38.41 5765:29.37,101.88,39.04 5775:28.71,102.1,39.61
pose rider position 5785:28.05,102.32,40.04 5796:27.33,102.56,40.35 5806:26.67,102.78,40.49 5817:25.94,103.03,40.48 5828:25.22,103.27,40.3
pose rider position 5838:24.56,103.49,39.99 5848:23.9,103.71,39.54 5858:23.25,103.93,38.96 5868:22.59,104.15,38.23 5878:21.93,104.36,37.37
pose rider position 5888:21.28,104.58,36.37 5899:20.56,104.82,35.11 5907:20.04,104.99,34.08 5908:19.97,105,34 5918:19.18,104.94,35.11
pose rider position 5928:18.48,104.88,36.08 5938:17.78,104.82,36.91 5947:17.15,104.78,37.54 5957:16.45,104.72,38.11 5967:15.75,104.67,38.54
pose rider position 5978:14.99,104.61,38.85 5988:14.29,104.55,38.99 5999:13.53,104.49,38.98 6010:12.77,104.43,38.8 6020:12.07,104.38,38.49
pose rider position 6030:11.38,104.32,38.04 6040:10.68,104.27,37.46 6050:9.99,104.22,36.73 6060:9.3,104.16,35.87 6070:8.61,104.11,34.87
pose rider position 6081:7.84,104.06,33.61 6092:7.09,104,32.18 6093:7.02,104,32.04 6094:6.95,103.99,32 6104:6.22,103.51,33.11
pose rider position 6114:5.62,103.12,34.08 6124:5.03,102.74,34.91 6133:4.51,102.41,35.54 6143:3.93,102.04,36.11 6153:3.34,101.66,36.54
pose rider position 6164:2.7,101.25,36.85 6174:2.12,100.88,36.99 6185:1.48,100.47,36.98 6196:0.84,100.06,36.8 6206:0.26,99.69,36.49
pose rider position 6216:-0.32,99.32,36.04 6226:-0.91,98.95,35.46 6236:-1.49,98.58,34.73 6246:-2.07,98.22,33.87 6256:-2.65,97.85,32.87
pose rider position 6267:-3.29,97.44,31.61 6278:-3.93,97.04,30.18 6279:-3.98,97.01,30.04 6280:-4.04,96.97,30 6289:-4.83,96.91,31.01
pose rider position 6300:-5.64,96.86,32.08 6310:-6.36,96.81,32.91 6319:-7.01,96.76,33.54 6329:-7.73,96.71,34.11 6339:-8.45,96.66,34.54
pose rider position 6350:-9.24,96.61,34.85 6360:-9.96,96.55,34.99 6371:-10.76,96.5,34.98 6382:-11.55,96.44,34.8 6392:-12.27,96.39,34.49
pose rider position 6402:-12.99,96.34,34.04 6412:-13.7,96.29,33.46 6422:-14.42,96.24,32.73 6432:-15.14,96.19,31.87 6442:-15.85,96.14,30.87
pose rider position 6453:-16.64,96.09,29.61 6464:-17.42,96.04,28.18 6472:-17.99,96,27.03 6473:-18.06,95.99,27 6483:-18.74,95.45,28.11
pose rider position 6493:-19.34,94.99,29.08 6503:-19.92,94.53,29.91 6512:-20.45,94.12,30.54 6522:-21.04,93.67,31.11 6532:-21.63,93.21,31.54
pose rider position 6543:-22.27,92.71,31.85 6553:-22.86,92.26,31.99 6564:-23.5,91.76,31.98 6575:-24.14,91.25,31.8 6585:-24.73,90.8,31.49
pose rider position 6595:-25.31,90.34,31.04 6605:-25.9,89.89,30.46 6615:-26.49,89.44,29.73 6625:-27.07,88.98,28.87 6635:-27.65,88.53,27.87
pose rider position 6646:-28.3,88.04,26.61 6657:-28.94,87.54,25.18 6666:-29.46,87.13,23.88 6676:-29.46,87.13,22.05 6677:-29.46,87.13,22
pose rider position 6687:-29.71,86.83,23.11 6697:-29.95,86.53,24.08 6707:-30.2,86.24,24.91 6716:-30.42,85.97,25.54 6726:-30.66,85.67,26.11
pose rider position 6736:-30.91,85.37,26.54 6747:-31.18,85.04,26.85 6757:-31.42,84.74,26.99 6768:-31.69,84.42,26.98 6779:-31.96,84.09,26.8
pose rider position 6789:-32.2,83.79,26.49 6799:-32.45,83.5,26.04 6809:-32.69,83.2,25.46 6819:-32.93,82.9,24.73 6829:-33.18,82.61,23.87
pose rider position 6839:-33.42,82.31,22.87 6846:-33.59,82.1,22.08 6847:-33.61,82.08,22 6856:-33.83,81.82,22.37 6867:-34.09,81.49,22.67
pose rider position 6878:-34.36,81.17,22.8 6889:-34.62,80.85,22.76 6900:-34.89,80.53,22.55 6910:-35.13,80.24,22.22 6915:-35.25,80.09,22
pose rider position 6925:-35.51,79.47,23.11 6935:-35.77,78.87,24.08 6945:-36.03,78.27,24.91 6954:-36.26,77.73,25.54 6964:-36.52,77.13,26.11
pose rider position 6974:-36.77,76.53,26.54 6985:-37.05,75.87,26.85 6995:-37.31,75.27,26.99 7006:-37.59,74.61,26.98 7017:-37.87,73.95,26.8
pose rider position 7027:-38.13,73.36,26.49 7037:-38.38,72.76,26.04 7047:-38.64,72.16,25.46 7057:-38.89,71.56,24.73 7067:-39.15,70.97,23.87
pose rider position 7077:-39.41,70.37,22.87 7088:-39.69,69.72,21.61 7099:-39.97,69.07,20.18 7100:-39.99,69.02,20.04 7101:-40.02,68.96,20
pose rider position 7111:-40.35,68.29,21.11 7121:-40.68,67.64,22.08 7131:-41,67,22.91 7140:-41.29,66.42,23.54 7150:-41.62,65.77,24.11
pose rider position 7160:-41.94,65.13,24.54 7171:-42.3,64.42,24.85 7181:-42.62,63.77,24.99 7192:-42.98,63.06,24.98 7203:-43.33,62.35,24.8
pose rider position 7213:-43.66,61.71,24.49 7223:-43.98,61.06,24.04 7233:-44.3,60.42,23.46 7243:-44.62,59.78,22.73 7253:-44.94,59.13,21.87
pose rider position 7263:-45.26,58.49,20.87 7274:-45.61,57.78,19.61 7285:-45.96,57.08,18.18 7286:-45.99,57.01,18.04 7287:-46.02,56.95,18
pose rider position 7296:-45.96,56.23,19.01 7307:-45.9,55.47,20.08 7317:-45.84,54.79,20.91 7326:-45.79,54.17,21.54 7336:-45.74,53.49,22.11
pose rider position 7346:-45.68,52.81,22.54 7357:-45.62,52.06,22.85 7367:-45.57,51.38,22.99 7378:-45.51,50.63,22.98 7389:-45.45,49.88,22.8
pose rider position 7399:-45.39,49.2,22.49 7409:-45.34,48.52,22.04 7419:-45.29,47.85,21.46 7429:-45.23,47.17,20.73 7439:-45.18,46.49,19.87
pose rider position 7449:-45.13,45.81,18.87 7460:-45.07,45.07,17.61 7471:-45.02,44.32,16.18 7475:-45,44.05,15.61 7476:-44.99,43.99,15.5
pose rider position 7486:-44.61,43.21,16.61 7496:-44.28,42.56,17.58 7506:-43.97,41.93,18.41 7515:-43.69,41.37,19.04 7525:-43.38,40.74,19.61
pose rider position 7535:-43.06,40.11,20.04 7546:-42.72,39.42,20.35 7556:-42.41,38.79,20.49 7567:-42.06,38.1,20.48 7578:-41.72,37.41,20.3
pose rider position 7588:-41.4,36.78,19.99 7598:-41.09,36.16,19.54 7608:-40.78,35.53,18.96 7618:-40.46,34.91,18.23 7628:-40.15,34.28,17.37
pose rider position 7638:-39.83,33.66,16.37 7649:-39.49,32.98,15.11 7660:-39.15,32.29,13.68 7664:-39.02,32.04,13.11 7665:-38.99,31.98,13
pose rider position 7675:-39.13,31.12,14.11 7685:-39.24,30.42,15.08 7695:-39.35,29.75,15.91 7704:-39.44,29.15,16.54 7714:-39.54,28.49,17.11
pose rider position 7724:-39.65,27.82,17.54 7735:-39.76,27.09,17.85 7745:-39.86,26.43,17.99 7756:-39.98,25.7,17.98 7767:-40.09,24.97,17.8
pose rider position 7777:-40.19,24.3,17.49 7787:-40.3,23.64,17.04 7797:-40.4,22.97,16.46 7807:-40.5,22.31,15.73 7817:-40.6,21.65,14.87
pose rider position 7827:-40.7,20.99,13.87 7838:-40.81,20.26,12.61 7849:-40.92,19.54,11.18 7857:-41,19.01,10.03 7858:-41,18.95,10
pose rider position 7868:-40.43,18.55,11.11 7878:-39.88,18.15,12.08 7888:-39.32,17.75,12.91 7897:-38.82,17.4,13.54 7907:-38.27,17,14.11
pose rider position 7917:-37.71,16.6,14.54 7928:-37.1,16.16,14.85 7938:-36.54,15.76,14.99 7949:-35.93,15.32,14.98 7960:-35.32,14.88,14.8
pose rider position 7970:-34.77,14.48,14.49 7980:-34.22,14.08,14.04 7990:-33.67,13.69,13.46 8000:-33.11,13.29,12.73 8010:-32.56,12.89,11.87
pose rider position 8020:-32.01,12.49,10.87 8031:-31.41,12.05,9.61 8042:-30.81,11.6,8.18 8053:-30.2,11.16,6.58 8056:-30.04,11.04,6.11
pose rider position 8057:-29.98,11,6 8067:-29.12,10.89,7.11 8077:-28.4,10.8,8.08 8087:-27.69,10.71,8.91 8096:-27.05,10.63,9.54
pose rider position 8106:-26.35,10.53,10.11 8116:-25.64,10.44,10.54 8127:-24.87,10.34,10.85 8137:-24.16,10.24,10.99 8148:-23.39,10.14,10.98
pose rider position 8159:-22.62,10.03,10.8 8169:-21.92,9.94,10.49 8179:-21.21,9.85,10.04 8189:-20.51,9.75,9.46 8199:-19.81,9.66,8.73
pose rider position 8209:-19.11,9.56,7.87 8219:-18.4,9.47,6.87 8230:-17.63,9.36,5.61 8241:-16.86,9.26,4.18 8252:-16.09,9.15,2.58
pose rider position 8263:-15.33,9.05,0.81 8267:-15.05,9.01,0.13 8268:-14.98,9.01,0 8277:-14.61,9.07,0.37 8288:-14.15,9.14,0.67
pose rider position 8299:-13.7,9.22,0.8 8310:-13.25,9.29,0.76 8321:-12.8,9.37,0.55 8331:-12.39,9.43,0.22 8336:-12.18,9.47,0
pose rider position 8345:-11.81,9.53,0.37 8356:-11.36,9.61,0.67 8367:-10.91,9.68,0.8 8378:-10.46,9.75,0.76 8389:-10,9.83,0.55
pose rider position 8399:-9.59,9.9,0.22 8404:-9.39,9.93,0 8413:-9.02,9.99,0.37 8424:-8.56,10.07,0.67 8435:-8.11,10.15,0.8
pose rider position 8446:-7.66,10.22,0.76 8457:-7.21,10.3,0.55 8467:-6.8,10.36,0.22 8472:-6.59,10.4,0 8481:-6.22,10.46,0.37
pose rider position 8492:-5.77,10.54,0.67 8503:-5.32,10.61,0.8 8514:-4.87,10.69,0.76 8525:-4.41,10.76,0.55 8535:-4.01,10.84,0.22
pose rider position 8540:-3.85,10.89,0 8549:-3.83,11.19,0.37 8560:-3.8,11.56,0.67 8571:-3.76,11.93,0.8 8582:-3.73,12.31,0.76
pose rider position 8593:-3.69,12.68,0.55 8603:-3.66,13.02,0.22 8608:-3.65,13.18,0 8617:-3.62,13.48,0.37 8628:-3.58,13.85,0.67
pose rider position 8639:-3.55,14.22,0.8 8650:-3.52,14.59,0.76 8661:-3.48,14.97,0.55 8671:-3.45,15.3,0.22 8676:-3.43,15.47,0
pose rider position 8685:-3.41,15.77,0.37 8696:-3.37,16.14,0.67 8707:-3.34,16.51,0.8 8718:-3.3,16.88,0.76 8729:-3.27,17.25,0.55
pose rider position 8739:-3.24,17.58,0.22 8744:-3.22,17.75,0 8753:-3.2,18.05,0.37 8757:-3.18,18.18,0.5
pose rider meter 0:0 33:0 130:1 136:1 137:0 747:0 844:1 850:1 851:0 947:1 948:0 1039:0 1096:0.59 1097:0 1121:0 1218:1
pose rider meter 1225:1 1226:0 1323:1 1338:1 1339:0 1469:0 1526:0.59 1527:0 1551:0 1648:1 1655:1 1656:0 1753:1 1760:1
pose rider meter 1761:0 1996:0 2093:1 2099:1 2100:0 2197:1 2204:1 2205:0 2437:0 2534:1 2540:1 2541:0 2638:1 2639:1 2640:0
pose rider meter 2873:0 2970:1 2976:1 2977:0 3073:1 3074:0 3440:0 3537:1 3543:1 3544:0 3640:1 3641:0 3686:0 3783:1 3789:1
pose rider meter 3790:0 3886:1 3887:0 3932:0 4029:1 4035:1 4036:0 4132:1 4133:0 4450:0 4547:1 4553:1 4554:0 4657:0 4754:1
pose rider meter 4772:1 4773:0 4870:1 4910:1 4911:0 5440:0 5537:1 5543:1 5544:0 5622:0 5719:1 5725:1 5726:0 5804:0 5901:1
pose rider meter 5907:1 5908:0 5989:0 6086:1 6093:1 6094:0 6175:0 6272:1 6279:1 6280:0 6368:0 6465:1 6472:1 6473:0 6811:0
pose rider meter 6908:1 6914:1 6915:0 6996:0 7093:1 7100:1 7101:0 7182:0 7279:1 7286:1 7287:0 7372:0 7469:1 7475:1 7476:0
pose rider meter 7561:0 7658:1 7664:1 7665:0 7753:0 7850:1 7857:1 7858:0 7953:0 8050:1 8056:1 8057:0
pose mover:0 offset 0:0,0,0 5132:0,0,0 5276:0,0,-4.56
pose mover:1 offset 0:0,0,0 3232:0,0,0 3472:0,0,-45
pose mover:2 offset 0:0,0,0 4237:0,0,0 4477:0,0,-45
pose mover:3 offset 0:0,0,0 5040:0,0,0 5280:0,0,-45
pose mover:4 offset 0:0,0,0 5132:0,0,0 5372:0,0,-45
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose trigger:0 on 0:0 3231:0 3232:1
pose trigger:1 on 0:0 4236:0 4237:1
pose trigger:2 on 0:0 5039:0 5040:1
pose trigger:3 on 0:0 5131:0 5132:1
pose trigger:4 on 0:0 5131:0 5132:1
pose prop:0 position 0:6,0,0.94 371:6,0,0.94 375:5.97,-0.09,0.93 378:5.9,-0.21,1.2 381:5.75,-0.43,1.4 387:5.51,-0.97,1.72
pose prop:0 position 393:5.4,-1.36,1.96 397:5.41,-1.54,2.07 403:5.56,-1.66,2.17 407:5.69,-1.62,2.2 415:6,-1.55,2.18 425:6.42,-1.55,2.03
pose prop:0 position 436:6.87,-1.49,1.7 443:7.16,-1.45,1.4 453:7.57,-1.4,1.81 464:8.03,-1.35,2.09 474:8.44,-1.3,2.2 484:8.85,-1.25,2.17
pose prop:0 position 493:9.23,-1.2,2.03 504:9.68,-1.15,1.7 511:9.97,-1.11,1.4 521:10.39,-1.06,1.81 532:10.84,-1.03,2.09 542:11.26,-0.99,2.2
pose prop:0 position 552:11.65,-0.94,2.17 561:11.95,-0.91,2.03 572:12.32,-0.86,1.7 579:12.55,-0.84,1.4 589:12.87,-0.8,1.81
pose prop:0 position 600:13.24,-0.76,2.09 610:13.57,-0.72,2.2 620:13.91,-0.68,2.17 629:14.2,-0.64,2.03 640:14.57,-0.6,1.7
pose prop:0 position 647:14.8,-0.57,1.4 657:15.13,-0.54,1.81 668:15.49,-0.5,2.09 678:15.82,-0.46,2.2 688:16.15,-0.43,2.17
pose prop:0 position 697:16.45,-0.39,2.03 708:16.82,-0.35,1.7 715:17.05,-0.33,1.4 725:17.37,-0.29,1.81 736:17.74,-0.25,2.09
pose prop:0 position 746:18.07,-0.22,2.2 756:18.4,-0.18,2.17 765:18.69,-0.15,2.03 776:19.06,-0.11,1.7 783:19.29,-0.08,1.4
pose prop:0 position 792:19.58,-0.06,1.77 801:19.88,-0.13,2.03 811:20.21,-0.11,2.18 820:20.5,-0.1,2.2 830:20.83,-0.07,2.09
pose prop:0 position 840:21.15,-0.04,1.84 851:21.5,0,1.4 859:22.04,-0.01,2.3 868:22.56,-0.01,3.21 878:23.12,-0.01,4.08 888:23.69,-0.01,4.82
pose prop:0 position 898:24.25,-0.01,5.41 909:24.88,-0.01,5.91 920:25.5,-0.01,6.23 930:26.07,-0.02,6.38 939:26.58,-0.02,6.4
pose prop:0 position 948:27.09,-0.02,6.3 955:27.67,-0.02,7.18 963:28.23,-0.02,8.02 973:28.79,-0.02,8.91 982:29.28,-0.02,9.59
pose prop:0 position 992:29.82,-0.02,10.22 1002:30.37,-0.01,10.7 1012:30.91,-0.01,11.05 1023:31.51,-0.01,11.27 1034:32.11,-0.01,11.32
pose prop:0 position 1045:32.71,-0.01,11.2 1055:33.25,-0.01,10.95 1066:33.85,-0.01,10.51 1076:34.39,-0.01,9.97 1087:34.99,0,9.21
pose prop:0 position 1097:35.52,0,8.37 1105:36.09,0,9.07 1116:36.77,0,9.85 1126:37.39,0,10.41 1137:38.07,0,10.86 1148:38.75,0,11.15
pose prop:0 position 1158:39.36,0,11.26 1168:39.98,0,11.23 1178:40.6,0,11.07 1189:41.28,0,10.73 1200:41.95,0,10.22 1210:42.56,0,9.61
pose prop:0 position 1220:43.18,0,8.86 1226:43.54,0,8.35 1234:44.26,0,9.29 1243:44.94,0,10.21 1253:45.66,0,11.08 1263:46.38,0,11.82
pose prop:0 position 1273:47.11,0,12.41 1284:47.91,0,12.91 1295:48.7,0,13.23 1305:49.43,-0.01,13.38 1314:50.08,-0.01,13.4
pose prop:0 position 1325:50.88,-0.01,13.27 1336:51.66,-0.01,12.97 1339:51.87,-0.01,12.86 1347:52.65,-0.01,13.86 1356:53.38,-0.01,14.78
pose prop:0 position 1366:54.06,-0.01,15.65 1376:54.71,-0.01,16.37 1386:55.36,-0.01,16.95 1396:56.01,-0.01,17.39 1406:56.66,-0.01,17.7
pose prop:0 position 1417:57.38,-0.01,17.87 1428:58.1,-0.01,17.88 1438:58.75,-0.01,17.74 1449:59.47,-0.01,17.42 1460:60.18,-0.01,16.94
pose prop:0 position 1470:60.83,-0.01,16.35 1481:61.55,-0.01,15.55 1491:62.19,-0.01,14.67 1501:62.84,-0.01,13.65 1511:63.49,-0.01,12.5
pose prop:0 position 1522:64.2,0,11.07 1527:64.52,0,10.36 1534:65.08,0,10.98 1543:65.7,0,11.65 1552:66.33,0,12.2 1562:67.03,0,12.67
pose prop:0 position 1571:67.65,0,12.98 1580:68.28,0,13.18 1591:69.04,0,13.27 1601:69.74,0,13.2 1611:70.44,0,12.99 1621:71.13,0,12.65
pose prop:0 position 1628:71.61,0.02,12.32 1636:72.16,0.13,11.87 1646:72.85,0.16,11.18 1656:73.54,0.18,10.35 1664:74.25,0.26,11.29
pose prop:0 position 1673:74.92,0.34,12.21 1683:75.61,0.42,13.08 1693:76.3,0.5,13.82 1703:77,0.58,14.41 1714:77.77,0.67,14.91
pose prop:0 position 1725:78.53,0.76,15.23 1735:79.23,0.85,15.38 1744:79.86,0.92,15.4 1755:80.63,1.01,15.27 1761:81.04,1.06,15.12
pose prop:0 position 1768:81.55,1.12,16 1776:82.08,1.18,16.85 1785:82.68,1.25,17.66 1795:83.35,1.33,18.43 1805:84.02,1.41,19.05
pose prop:0 position 1815:84.69,1.49,19.53 1825:85.36,1.56,19.88 1836:86.1,1.65,20.1 1847:86.83,1.74,20.15 1857:87.5,1.82,20.05
pose prop:0 position 1867:88.17,1.89,19.81 1877:88.83,1.97,19.43 1887:89.5,2.05,18.92 1898:90.23,2.14,18.19 1908:90.9,2.22,17.38
pose prop:0 position 1918:91.56,2.29,16.44 1928:92.22,2.38,15.35 1937:92.81,2.46,14.25 1946:93.39,2.65,13.05 1957:94.11,2.78,11.42
pose prop:0 position 1964:94.56,2.86,10.29 1971:94.78,2.93,10.67 1980:95.06,3.01,10.98 1990:95.37,3.09,11.16 2000:95.7,3.18,11.2
pose prop:0 position 2010:96.02,3.26,11.11 2021:96.37,3.36,10.84 2032:96.72,3.45,10.4 2041:96.99,3.54,10.77 2046:97.09,3.72,10.93
pose prop:0 position 2051:97.2,3.89,11.05 2062:97.52,4.07,11.2 2073:97.86,4.19,11.17 2082:98.14,4.27,11.03 2093:98.49,4.36,10.7
pose prop:0 position 2100:98.71,4.42,10.4 2109:99.25,4.76,11.41 2120:99.91,5.17,12.49 2131:100.56,5.57,13.39 2141:101.16,5.94,14.07
pose prop:0 position 2152:101.81,6.35,14.66 2162:102.41,6.72,15.04 2172:103.01,7.08,15.29 2182:103.6,7.45,15.4 2192:104.2,7.82,15.37
pose prop:0 position 2202:104.79,8.19,15.2 2205:104.97,8.3,15.12 2212:105.46,8.59,16 2220:105.94,8.88,16.85 2229:106.46,9.2,17.66
pose prop:0 position 2239:107.03,9.54,18.43 2249:107.6,9.89,19.05 2259:108.17,10.24,19.53 2269:108.74,10.58,19.88 2280:109.37,10.96,20.1
pose prop:0 position 2291:110,11.35,20.15 2301:110.57,11.69,20.05 2311:111.14,12.04,19.81 2321:111.71,12.39,19.43 2331:112.27,12.75,18.92
pose prop:0 position 2342:112.9,13.13,18.19 2352:113.47,13.48,17.38 2362:114.04,13.83,16.44 2372:114.61,14.18,15.35 2377:114.88,14.36,14.76
pose prop:0 position 2386:115.25,14.85,13.6 2397:115.8,15.32,12.03 2405:116.22,15.64,10.78 2411:116.34,15.8,11.12 2420:116.52,16.01,11.45
pose prop:0 position 2430:116.74,16.26,11.65 2440:116.96,16.51,11.71 2451:117.21,16.78,11.61 2462:117.45,17.05,11.34 2473:117.69,17.32,10.9
pose prop:0 position 2482:117.88,17.55,11.27 2492:117.85,17.97,11.55 2503:118.04,18.27,11.7 2514:118.27,18.55,11.67 2523:118.46,18.77,11.53
pose prop:0 position 2534:118.69,19.04,11.2 2541:118.84,19.22,10.9 2550:119.12,19.78,11.91 2561:119.45,20.46,12.99 2572:119.78,21.13,13.89
pose prop:0 position 2582:120.09,21.74,14.57 2593:120.42,22.42,15.16 2603:120.72,23.03,15.54 2613:121.03,23.64,15.79 2623:121.33,24.25,15.9
pose prop:0 position 2633:121.64,24.86,15.87 2640:121.85,25.29,15.77 2647:122.1,25.79,16.64 2655:122.34,26.29,17.48 2664:122.6,26.83,18.3
pose prop:0 position 2675:122.93,27.49,19.13 2685:123.23,28.09,19.74 2696:123.55,28.75,20.25 2707:123.88,29.42,20.59 2717:124.18,30.02,20.75
pose prop:0 position 2727:124.47,30.62,20.78 2738:124.8,31.28,20.65 2749:125.12,31.94,20.35 2760:125.45,32.6,19.88 2770:125.74,33.2,19.31
pose prop:0 position 2781:126.07,33.86,18.52 2791:126.36,34.46,17.66 2802:126.69,35.12,16.55 2813:127.01,35.77,15.27 2823:127.08,36.46,13.96
pose prop:0 position 2833:127.28,37.08,12.51 2841:127.48,37.56,11.26 2849:127.49,37.83,11.7 2858:127.53,38.11,12 2868:127.58,38.43,12.17
pose prop:0 position 2878:127.63,38.76,12.2 2888:127.69,39.08,12.09 2898:127.75,39.41,11.84 2909:127.81,39.76,11.4 2918:127.85,40.06,11.77
pose prop:0 position 2926:127.78,40.32,12.01 2936:127.81,40.65,12.17 2946:127.86,40.97,12.2 2956:127.92,41.3,12.09 2966:127.95,41.62,11.84
pose prop:0 position 2977:128.01,41.97,11.4 2986:128.04,42.57,12.41 2997:128.08,43.24,13.49 3008:128.12,43.92,14.39 3018:128.15,44.53,15.07
pose prop:0 position 3029:128.19,45.21,15.66 3039:128.22,45.83,16.04 3049:128.26,46.44,16.29 3059:128.29,47.06,16.4 3069:128.33,47.67,16.37
pose prop:0 position 3074:128.34,47.98,16.3 3081:128.37,48.47,17.18 3089:128.4,48.96,18.02 3099:128.43,49.57,18.91 3108:128.46,50.13,19.59
pose prop:0 position 3118:128.49,50.74,20.22 3128:128.53,51.35,20.7 3138:128.56,51.97,21.05 3149:128.6,52.64,21.27 3160:128.64,53.31,21.32
pose prop:0 position 3171:128.67,53.98,21.2 3181:128.71,54.6,20.95 3192:128.74,55.27,20.51 3202:128.78,55.88,19.97 3213:128.84,56.55,19.21
pose prop:0 position 3223:128.88,57.16,18.37 3233:128.91,57.76,17.4 3242:128.93,58.31,16.4 3251:128.74,58.85,15.29 3260:128.69,59.39,14.07
pose prop:0 position 3270:128.7,59.99,12.59 3272:128.71,60.11,12.27 3279:128.65,60.35,12.66 3287:128.6,60.62,12.95 3297:128.54,60.96,13.15
pose prop:0 position 3307:128.48,61.3,13.21 3318:128.41,61.68,13.11 3329:128.34,62.06,12.84 3340:128.27,62.44,12.4 3350:128.21,62.78,12.81
pose prop:0 position 3361:128.14,63.16,13.09 3371:128.08,63.5,13.2 3381:128.02,63.85,13.17 3390:127.97,64.16,13.03 3401:127.9,64.54,12.7
pose prop:0 position 3408:127.85,64.78,12.4 3418:127.79,65.12,12.81 3429:127.73,65.49,13.09 3439:127.66,65.84,13.2 3449:127.6,66.18,13.17
pose prop:0 position 3458:127.55,66.49,13.03 3469:127.48,66.87,12.7 3476:127.44,67.11,12.4 3486:127.38,67.45,12.81 3490:127.39,67.6,12.93
pose prop:0 position 3499:127.56,67.91,13.12 3509:127.55,68.26,13.21 3520:127.49,68.63,13.14 3531:127.43,69.01,12.9 3541:127.39,69.34,12.54
pose prop:0 position 3544:127.38,69.44,12.4 3552:127.41,69.98,13.3 3561:127.44,70.5,14.21 3571:127.47,71.06,15.08 3581:127.5,71.63,15.82
pose prop:0 position 3591:127.53,72.2,16.41 3602:127.56,72.83,16.91 3613:127.59,73.45,17.23 3623:127.62,74.02,17.38 3632:127.65,74.54,17.4
pose prop:0 position 3641:127.68,75.05,17.3 3648:127.7,75.5,18.18 3656:127.72,75.95,19.02 3666:127.75,76.52,19.91 3675:127.77,77.03,20.59
pose prop:0 position 3685:127.8,77.6,21.22 3695:127.83,78.17,21.7 3705:127.86,78.73,22.05 3716:127.89,79.35,22.27 3727:127.92,79.98,22.32
pose prop:0 position 3738:127.95,80.6,22.2 3748:127.97,81.16,21.95 3757:127.99,81.67,21.6 3762:127.84,81.93,21.36 3771:127.46,82.35,20.84
pose prop:0 position 3779:127.14,82.63,20.28 3784:127.05,82.85,19.89 3790:127.02,83.15,19.37 3798:126.56,83.63,20.3 3808:126.11,84.12,21.3
pose prop:0 position 3818:125.71,84.55,22.16 3829:125.27,85.04,22.95 3839:124.87,85.48,23.51 3848:124.51,85.88,23.91 3859:124.06,86.36,24.23
pose prop:0 position 3869:123.66,86.8,24.38 3878:123.3,87.2,24.4 3887:122.94,87.6,24.3 3894:122.64,87.93,25.18 3902:122.32,88.28,26.02
pose prop:0 position 3912:121.92,88.72,26.91 3921:121.56,89.12,27.59 3931:121.16,89.56,28.22 3941:120.76,89.99,28.7 3951:120.36,90.43,29.05
pose prop:0 position 3962:119.92,90.91,29.27 3973:119.49,91.4,29.32 3984:119.03,91.87,29.2 3994:118.63,92.3,28.95 4003:118.26,92.68,28.6
pose prop:0 position 4010:117.83,92.8,28.26 4015:117.54,92.88,27.97 4024:117.12,93.18,27.36 4034:116.7,93.57,26.55 4036:116.62,93.65,26.37
pose prop:0 position 4044:115.98,93.95,27.3 4053:115.37,94.24,28.21 4063:114.81,94.5,29.08 4073:114.25,94.76,29.82 4083:113.69,95.02,30.41
pose prop:0 position 4094:113.08,95.3,30.91 4105:112.47,95.59,31.23 4115:111.91,95.85,31.38 4124:111.41,96.08,31.4 4133:110.91,96.32,31.3
pose prop:0 position 4140:110.27,96.61,32.18 4148:109.66,96.9,33.02 4157:109.09,97.16,33.83 4167:108.57,97.41,34.59 4177:108.05,97.64,35.22
pose prop:0 position 4187:107.53,97.88,35.7 4197:107.01,98.12,36.05 4208:106.44,98.39,36.27 4219:105.87,98.65,36.32 4230:105.3,98.92,36.2
pose prop:0 position 4240:104.79,99.15,35.95 4249:104.31,99.36,35.6 4258:103.77,99.34,35.14 4267:103.28,99.47,34.57 4277:102.76,99.67,33.81
pose prop:0 position 4282:102.5,99.78,33.37 4291:102.22,99.82,33.77 4301:101.91,99.87,34.05 4312:101.57,99.94,34.2 4323:101.22,100,34.17
pose prop:0 position 4332:100.93,100.05,34.03 4343:100.59,100.11,33.7 4350:100.37,100.15,33.4 4360:100.06,100.21,33.81 4371:99.71,100.27,34.09
pose prop:0 position 4381:99.4,100.33,34.2 4391:99.09,100.38,34.17 4400:98.8,100.43,34.03 4411:98.46,100.5,33.7 4418:98.24,100.53,33.4
pose prop:0 position 4428:97.93,100.59,33.81 4439:97.59,100.65,34.09 4449:97.27,100.7,34.2 4459:96.96,100.75,34.17 4468:96.68,100.8,34.03
pose prop:0 position 4479:96.33,100.86,33.7 4486:96.12,100.9,33.4 4495:95.83,100.94,33.77 4502:95.6,100.81,33.98 4512:95.29,100.82,34.16
pose prop:0 position 4521:95.01,100.86,34.21 4532:94.67,100.91,34.11 4543:94.33,100.95,33.84 4554:93.99,101,33.4 4563:93.42,101,34.41
pose prop:0 position 4574:92.73,101.01,35.49 4585:92.04,101.01,36.39 4595:91.41,101.01,37.07 4606:90.72,101.01,37.66 4616:90.09,101.02,38.04
pose prop:0 position 4626:89.46,101.02,38.29 4636:88.83,101.02,38.4 4646:88.21,101.02,38.37 4656:87.58,101.02,38.2 4665:87.01,101.03,37.93
pose prop:0 position 4675:86.39,101.03,37.5 4685:85.76,101.03,36.93 4696:85.07,101.03,36.14 4706:84.44,101.03,35.28 4717:83.75,101.02,34.17
pose prop:0 position 4728:83.07,101,32.89 4738:82.44,101.02,31.58 4748:81.82,101.01,30.13 4758:81.19,101.01,28.55 4763:80.88,101,27.7
pose prop:0 position 4773:80.93,101,25.86 4781:80.34,101,27.26 4790:79.7,101,28.71 4800:78.98,101,30.17 4810:78.27,101,31.5
pose prop:0 position 4821:77.48,101,32.79 4831:76.77,101,33.82 4841:76.05,101,34.72 4852:75.27,101,35.54 4862:74.55,101,36.14
pose prop:0 position 4873:73.76,101,36.64 4883:73.05,101,36.95 4894:72.26,101,37.13 4904:71.55,101,37.15 4911:71.05,101,37.08
pose prop:0 position 4918:70.43,101,37.95 4927:69.76,101,38.89 4937:69.1,101,39.76 4946:68.51,101,40.43 4956:67.85,101,41.04
pose prop:0 position 4966:67.19,101,41.51 4975:66.6,101,41.82 4986:65.87,101,42.04 4997:65.14,101,42.09 5008:64.42,101,41.97
pose prop:0 position 5019:63.69,101,41.69 5029:63.03,101,41.28 5040:62.31,101,40.68 5051:61.59,101,39.9 5061:60.93,101,39.05
pose prop:0 position 5068:60.48,101,38.37 5075:60.19,101,38.78 5081:59.94,101,38.97 5090:59.56,101,39.12 5101:59.1,101,39.15
pose prop:0 position 5104:58.98,101,39.14 5115:57.06,101,38.97 5125:55.31,101,38.67 5131:54.26,101,38.42 5132:53,101,37.94
pose prop:0 turn 0:1,0,0,0 371:1,0,0,0 394:0.981,0,0,-0.196 407:0.979,0,0,-0.203 468:0.988,0,0,-0.157 528:0.988,0,0,-0.157
pose prop:0 turn 797:0.983,0,0,-0.185 910:0.976,0,0,-0.216 1627:0.976,0,0,-0.216 1669:0.987,0,0,-0.158 1940:0.99,0,0,-0.139
pose prop:0 turn 1995:0.996,0,0,-0.088 2043:0.998,0,0,-0.068 2062:1,0,0,0.029 2379:0.997,0,0,0.08 2408:0.983,0,0,0.183
pose prop:0 turn 2484:0.976,0,0,0.218 2504:0.95,0,0,0.311 2816:0.936,0,0,0.352 2847:0.893,0,0,0.45 2923:0.875,0,0,0.483
pose prop:0 turn 3073:0.857,0,0,0.515 3205:0.857,0,0,0.515 3245:0.849,0,0,0.528 3273:0.8,0,0,0.6 3492:0.808,0,0,0.59
pose prop:0 turn 3520:0.85,0,0,0.526 3758:0.85,0,0,0.526 3778:0.697,0,0,0.717 3800:0.607,0,0,0.795 4005:0.573,0,0,0.82
pose prop:0 turn 4026:0.452,0,0,0.892 4130:0.423,0,0,0.906 4248:0.423,0,0,0.906 4272:0.323,0,0,0.946 4497:0.283,0,0,0.959
pose prop:0 turn 4528:0.227,0,0,0.974 5131:0.216,0,0,0.976 5132:1,0,0,0
pose prop:0 held 0:0 368:0 369:1 5104:1 5105:0
pose prop:0 pinned 0:0 5131:0 5132:1
pose rider stomping 0:0 4762:0 4763:1 4772:1 4773:0 6666:0 6667:1 6676:1 6677:0
pose rider spent 0:0 947:0 948:1 1096:1 1097:0 1338:0 1339:1 1526:1 1527:0 1760:0 1761:1 1963:1 1964:0 2204:0 2205:1
pose rider spent 2404:1 2405:0 2639:0 2640:1 2840:1 2841:0 3073:0 3074:1 3271:1 3272:0 3640:0 3641:1 3789:1 3790:0 3886:0
pose rider spent 3887:1 4035:1 4036:0 4132:0 4133:1 4281:1 4282:0 4910:0 4911:1 5067:1 5068:0
pose mover:5 absent 0:0 7172:0 7173:1 7532:1 7533:0
pose mover:6 absent 0:0 7358:0 7359:1 7718:1 7719:0
pose mover:7 absent 0:0 7547:0 7548:1 7907:1 7908:0
pose mover:5 fuse 0:0 7100:0 7101:72 7172:1 7173:360 7533:0
pose mover:6 fuse 0:0 7286:0 7287:72 7358:1 7359:360 7719:0
pose mover:7 fuse 0:0 7475:0 7476:72 7547:1 7548:360 7908:0
pose trigger:0 hold 0:0 3611:0 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000 3617:1000000 3618:1000000
pose trigger:0 hold 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000 3625:1000000 3626:1000000
pose trigger:0 hold 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000 3633:1000000 3634:1000000
pose trigger:0 hold 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000 3641:1000000 3642:1000000
pose trigger:0 hold 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000 3649:1000000 3650:1000000
pose trigger:0 hold 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000 3657:1000000 3658:1000000
pose trigger:0 hold 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000 3665:1000000 3666:1000000
pose trigger:0 hold 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000 3673:1000000 3674:1000000
pose trigger:0 hold 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000 3681:1000000 3682:1000000
pose trigger:0 hold 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000 3689:1000000 3690:1000000
pose trigger:0 hold 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000 3697:1000000 3698:1000000
pose trigger:0 hold 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000 3705:1000000 3706:1000000
pose trigger:0 hold 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000 3713:1000000 3714:1000000
pose trigger:0 hold 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000 3721:1000000 3722:1000000
pose trigger:0 hold 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000 3729:1000000 3730:1000000
pose trigger:0 hold 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000 3737:1000000 3738:1000000
pose trigger:0 hold 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000 3745:1000000 3746:1000000
pose trigger:0 hold 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000 3753:1000000 3754:1000000
pose trigger:0 hold 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000 3761:1000000 3762:1000000
pose trigger:0 hold 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000 3769:1000000 3770:1000000
pose trigger:0 hold 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000 3777:1000000 3778:1000000
pose trigger:0 hold 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000 3785:1000000 3786:1000000
pose trigger:0 hold 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000 3793:1000000 3794:1000000
pose trigger:0 hold 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000 3801:1000000 3802:1000000
pose trigger:0 hold 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000 3809:1000000 3810:1000000
pose trigger:0 hold 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000 3817:1000000 3818:1000000
pose trigger:0 hold 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000 3825:1000000 3826:1000000
pose trigger:0 hold 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000 3833:1000000 3834:1000000
pose trigger:0 hold 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000 3841:1000000 3842:1000000
pose trigger:0 hold 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000 3849:1000000 3850:1000000
pose trigger:0 hold 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000 3857:1000000 3858:1000000
pose trigger:0 hold 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000 3865:1000000 3866:1000000
pose trigger:0 hold 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000 3873:1000000 3874:1000000
pose trigger:0 hold 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000 3881:1000000 3882:1000000
pose trigger:0 hold 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000 3889:1000000 3890:1000000
pose trigger:0 hold 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000 3897:1000000 3898:1000000
pose trigger:0 hold 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000 3905:1000000 3906:1000000
pose trigger:0 hold 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000 3913:1000000 3914:1000000
pose trigger:0 hold 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000 3921:1000000 3922:1000000
pose trigger:0 hold 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000 3929:1000000 3930:1000000
pose trigger:0 hold 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000 3937:1000000 3938:1000000
pose trigger:0 hold 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000 3945:1000000 3946:1000000
pose trigger:0 hold 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000 3953:1000000 3954:1000000
pose trigger:0 hold 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000 3961:1000000 3962:1000000
pose trigger:0 hold 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000 3969:1000000 3970:1000000
pose trigger:0 hold 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000 3977:1000000 3978:1000000
pose trigger:0 hold 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000 3985:1000000 3986:1000000
pose trigger:0 hold 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000 3993:1000000 3994:1000000
pose trigger:0 hold 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000 4001:1000000 4002:1000000
pose trigger:0 hold 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000 4009:1000000 4010:1000000
pose trigger:0 hold 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000 4017:1000000 4018:1000000
pose trigger:0 hold 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000 4025:1000000 4026:1000000
pose trigger:0 hold 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000 4033:1000000 4034:1000000
pose trigger:0 hold 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000 4041:1000000 4042:1000000
pose trigger:0 hold 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000 4049:1000000 4050:1000000
pose trigger:0 hold 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000 4057:1000000 4058:1000000
pose trigger:0 hold 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000 4065:1000000 4066:1000000
pose trigger:0 hold 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000 4073:1000000 4074:1000000
pose trigger:0 hold 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000 4081:1000000 4082:1000000
pose trigger:0 hold 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000 4089:1000000 4090:1000000
pose trigger:0 hold 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000 4097:1000000 4098:1000000
pose trigger:0 hold 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000 4105:1000000 4106:1000000
pose trigger:0 hold 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000 4113:1000000 4114:1000000
pose trigger:0 hold 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000 4121:1000000 4122:1000000
pose trigger:0 hold 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000 4129:1000000 4130:1000000
pose trigger:0 hold 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000 4137:1000000 4138:1000000
pose trigger:0 hold 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000 4145:1000000 4146:1000000
pose trigger:0 hold 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000 4153:1000000 4154:1000000
pose trigger:0 hold 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000 4161:1000000 4162:1000000
pose trigger:0 hold 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000 4169:1000000 4170:1000000
pose trigger:0 hold 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000 4177:1000000 4178:1000000
pose trigger:0 hold 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000 4185:1000000 4186:1000000
pose trigger:0 hold 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000 4193:1000000 4194:1000000
pose trigger:0 hold 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000 4201:1000000 4202:1000000
pose trigger:0 hold 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000 4209:1000000 4210:1000000
pose trigger:0 hold 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000 4217:1000000 4218:1000000
pose trigger:0 hold 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000 4225:1000000 4226:1000000
pose trigger:0 hold 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000 4233:1000000 4234:1000000
pose trigger:0 hold 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000 4241:1000000 4242:1000000
pose trigger:0 hold 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000 4249:1000000 4250:1000000
pose trigger:0 hold 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000 4257:1000000 4258:1000000
pose trigger:0 hold 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000 4265:1000000 4266:1000000
pose trigger:0 hold 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000 4273:1000000 4274:1000000
pose trigger:0 hold 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000 4281:1000000 4282:1000000
pose trigger:0 hold 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000 4289:1000000 4290:1000000
pose trigger:0 hold 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000 4297:1000000 4298:1000000
pose trigger:0 hold 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000 4305:1000000 4306:1000000
pose trigger:0 hold 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000 4313:1000000 4314:1000000
pose trigger:0 hold 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000 4321:1000000 4322:1000000
pose trigger:0 hold 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000 4329:1000000 4330:1000000
pose trigger:0 hold 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000 4337:1000000 4338:1000000
pose trigger:0 hold 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000 4345:1000000 4346:1000000
pose trigger:0 hold 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000 4353:1000000 4354:1000000
pose trigger:0 hold 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000 4361:1000000 4362:1000000
pose trigger:0 hold 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000 4369:1000000 4370:1000000
pose trigger:0 hold 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000 4377:1000000 4378:1000000
pose trigger:0 hold 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000 4385:1000000 4386:1000000
pose trigger:0 hold 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000 4393:1000000 4394:1000000
pose trigger:0 hold 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000 4401:1000000 4402:1000000
pose trigger:0 hold 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000 4409:1000000 4410:1000000
pose trigger:0 hold 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000 4417:1000000 4418:1000000
pose trigger:0 hold 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000 4425:1000000 4426:1000000
pose trigger:0 hold 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000 4433:1000000 4434:1000000
pose trigger:0 hold 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000 4441:1000000 4442:1000000
pose trigger:0 hold 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000 4449:1000000 4450:1000000
pose trigger:0 hold 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000 4457:1000000 4458:1000000
pose trigger:0 hold 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000 4465:1000000 4466:1000000
pose trigger:0 hold 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000 4473:1000000 4474:1000000
pose trigger:0 hold 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000 4481:1000000 4482:1000000
pose trigger:0 hold 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000 4489:1000000 4490:1000000
pose trigger:0 hold 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000 4497:1000000 4498:1000000
pose trigger:0 hold 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000 4505:1000000 4506:1000000
pose trigger:0 hold 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000 4513:1000000 4514:1000000
pose trigger:0 hold 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000 4521:1000000 4522:1000000
pose trigger:0 hold 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000 4529:1000000 4530:1000000
pose trigger:0 hold 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000 4537:1000000 4538:1000000
pose trigger:0 hold 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000 4545:1000000 4546:1000000
pose trigger:0 hold 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000 4553:1000000 4554:1000000
pose trigger:0 hold 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000 4561:1000000 4562:1000000
pose trigger:0 hold 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000 4569:1000000 4570:1000000
pose trigger:0 hold 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000 4577:1000000 4578:1000000
pose trigger:0 hold 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000 4585:1000000 4586:1000000
pose trigger:0 hold 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000 4593:1000000 4594:1000000
pose trigger:0 hold 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000 4601:1000000 4602:1000000
pose trigger:0 hold 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000 4609:1000000 4610:1000000
pose trigger:0 hold 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000 4617:1000000 4618:1000000
pose trigger:0 hold 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000 4625:1000000 4626:1000000
pose trigger:0 hold 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000 4633:1000000 4634:1000000
pose trigger:0 hold 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000 4641:1000000 4642:1000000
pose trigger:0 hold 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000 4649:1000000 4650:1000000
pose trigger:0 hold 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000 4657:1000000 4658:1000000
pose trigger:0 hold 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000 4665:1000000 4666:1000000
pose trigger:0 hold 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000 4673:1000000 4674:1000000
pose trigger:0 hold 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000 4681:1000000 4682:1000000
pose trigger:0 hold 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000 4689:1000000 4690:1000000
pose trigger:0 hold 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000 4697:1000000 4698:1000000
pose trigger:0 hold 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000 4705:1000000 4706:1000000
pose trigger:0 hold 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000 4713:1000000 4714:1000000
pose trigger:0 hold 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000 4721:1000000 4722:1000000
pose trigger:0 hold 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000 4729:1000000 4730:1000000
pose trigger:0 hold 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000 4737:1000000 4738:1000000
pose trigger:0 hold 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000 4745:1000000 4746:1000000
pose trigger:0 hold 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000 4753:1000000 4754:1000000
pose trigger:0 hold 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000 4761:1000000 4762:1000000
pose trigger:0 hold 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000 4769:1000000 4770:1000000
pose trigger:0 hold 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000 4777:1000000 4778:1000000
pose trigger:0 hold 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000 4785:1000000 4786:1000000
pose trigger:0 hold 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000 4793:1000000 4794:1000000
pose trigger:0 hold 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000 4801:1000000 4802:1000000
pose trigger:0 hold 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000 4809:1000000 4810:1000000
pose trigger:0 hold 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000 4817:1000000 4818:1000000
pose trigger:0 hold 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000 4825:1000000 4826:1000000
pose trigger:0 hold 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000 4833:1000000 4834:1000000
pose trigger:0 hold 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000 4841:1000000 4842:1000000
pose trigger:0 hold 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000 4849:1000000 4850:1000000
pose trigger:0 hold 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000 4857:1000000 4858:1000000
pose trigger:0 hold 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000 4865:1000000 4866:1000000
pose trigger:0 hold 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000 4873:1000000 4874:1000000
pose trigger:0 hold 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000 4881:1000000 4882:1000000
pose trigger:0 hold 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000 4889:1000000 4890:1000000
pose trigger:0 hold 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000 4897:1000000 4898:1000000
pose trigger:0 hold 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000 4905:1000000 4906:1000000
pose trigger:0 hold 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000 4913:1000000 4914:1000000
pose trigger:0 hold 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000 4921:1000000 4922:1000000
pose trigger:0 hold 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000 4929:1000000 4930:1000000
pose trigger:0 hold 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000 4937:1000000 4938:1000000
pose trigger:0 hold 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000 4945:1000000 4946:1000000
pose trigger:0 hold 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000 4953:1000000 4954:1000000
pose trigger:0 hold 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000 4961:1000000 4962:1000000
pose trigger:0 hold 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000 4969:1000000 4970:1000000
pose trigger:0 hold 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000 4977:1000000 4978:1000000
pose trigger:0 hold 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000 4985:1000000 4986:1000000
pose trigger:0 hold 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000 4993:1000000 4994:1000000
pose trigger:0 hold 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000 5001:1000000 5002:1000000
pose trigger:0 hold 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000 5009:1000000 5010:1000000
pose trigger:0 hold 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000 5017:1000000 5018:1000000
pose trigger:0 hold 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000 5025:1000000 5026:1000000
pose trigger:0 hold 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000 5033:1000000 5034:1000000
pose trigger:0 hold 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000 5041:1000000 5042:1000000
pose trigger:0 hold 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000 5049:1000000 5050:1000000
pose trigger:0 hold 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000 5057:1000000 5058:1000000
pose trigger:0 hold 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000 5065:1000000 5066:1000000
pose trigger:0 hold 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000 5073:1000000 5074:1000000
pose trigger:0 hold 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000 5081:1000000 5082:1000000
pose trigger:0 hold 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000 5089:1000000 5090:1000000
pose trigger:0 hold 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000 5097:1000000 5098:1000000
pose trigger:0 hold 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000 5105:1000000 5106:1000000
pose trigger:0 hold 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000 5113:1000000 5114:1000000
pose trigger:0 hold 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000 5121:1000000 5122:1000000
pose trigger:0 hold 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000 5129:1000000 5130:1000000
pose trigger:0 hold 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000 5137:1000000 5138:1000000
pose trigger:0 hold 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000 5145:1000000 5146:1000000
pose trigger:0 hold 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000 5153:1000000 5154:1000000
pose trigger:0 hold 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000 5161:1000000 5162:1000000
pose trigger:0 hold 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000 5169:1000000 5170:1000000
pose trigger:0 hold 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000 5177:1000000 5178:1000000
pose trigger:0 hold 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000 5185:1000000 5186:1000000
pose trigger:0 hold 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000 5193:1000000 5194:1000000
pose trigger:0 hold 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000 5201:1000000 5202:1000000
pose trigger:0 hold 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000 5209:1000000 5210:1000000
pose trigger:0 hold 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000 5217:1000000 5218:1000000
pose trigger:0 hold 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000 5225:1000000 5226:1000000
pose trigger:0 hold 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000 5233:1000000 5234:1000000
pose trigger:0 hold 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000 5241:1000000 5242:1000000
pose trigger:0 hold 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000 5249:1000000 5250:1000000
pose trigger:0 hold 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000 5257:1000000 5258:1000000
pose trigger:0 hold 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000 5265:1000000 5266:1000000
pose trigger:0 hold 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000 5273:1000000 5274:1000000
pose trigger:0 hold 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000 5281:1000000 5282:1000000
pose trigger:0 hold 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000 5289:1000000 5290:1000000
pose trigger:0 hold 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000 5297:1000000 5298:1000000
pose trigger:0 hold 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000 5305:1000000 5306:1000000
pose trigger:0 hold 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000 5313:1000000 5314:1000000
pose trigger:0 hold 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000 5321:1000000 5322:1000000
pose trigger:0 hold 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000 5329:1000000 5330:1000000
pose trigger:0 hold 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000 5337:1000000 5338:1000000
pose trigger:0 hold 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000 5345:1000000 5346:1000000
pose trigger:0 hold 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000 5353:1000000 5354:1000000
pose trigger:0 hold 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000 5361:1000000 5362:1000000
pose trigger:0 hold 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000 5369:1000000 5370:1000000
pose trigger:0 hold 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000 5377:1000000 5378:1000000
pose trigger:0 hold 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000 5385:1000000 5386:1000000
pose trigger:0 hold 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000 5393:1000000 5394:1000000
pose trigger:0 hold 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000 5401:1000000 5402:1000000
pose trigger:0 hold 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000 5409:1000000 5410:1000000
pose trigger:0 hold 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000 5417:1000000 5418:1000000
pose trigger:0 hold 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000 5425:1000000 5426:1000000
pose trigger:0 hold 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000 5433:1000000 5434:1000000
pose trigger:0 hold 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000 5441:1000000 5442:1000000
pose trigger:0 hold 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000 5449:1000000 5450:1000000
pose trigger:0 hold 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000 5457:1000000 5458:1000000
pose trigger:0 hold 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000 5465:1000000 5466:1000000
pose trigger:0 hold 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000 5473:1000000 5474:1000000
pose trigger:0 hold 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000 5481:1000000 5482:1000000
pose trigger:0 hold 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000 5489:1000000 5490:1000000
pose trigger:0 hold 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000 5497:1000000 5498:1000000
pose trigger:0 hold 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000 5505:1000000 5506:1000000
pose trigger:0 hold 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000 5513:1000000 5514:1000000
pose trigger:0 hold 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000 5521:1000000 5522:1000000
pose trigger:0 hold 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000 5529:1000000 5530:1000000
pose trigger:0 hold 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000 5537:1000000 5538:1000000
pose trigger:0 hold 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000 5545:1000000 5546:1000000
pose trigger:0 hold 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000 5553:1000000 5554:1000000
pose trigger:0 hold 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000 5561:1000000 5562:1000000
pose trigger:0 hold 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000 5569:1000000 5570:1000000
pose trigger:0 hold 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000 5577:1000000 5578:1000000
pose trigger:0 hold 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000 5585:1000000 5586:1000000
pose trigger:0 hold 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000 5593:1000000 5594:1000000
pose trigger:0 hold 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000 5601:1000000 5602:1000000
pose trigger:0 hold 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000 5609:1000000 5610:1000000
pose trigger:0 hold 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000 5617:1000000 5618:1000000
pose trigger:0 hold 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000 5625:1000000 5626:1000000
pose trigger:0 hold 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000 5633:1000000 5634:1000000
pose trigger:0 hold 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000 5641:1000000 5642:1000000
pose trigger:0 hold 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000 5649:1000000 5650:1000000
pose trigger:0 hold 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000 5657:1000000 5658:1000000
pose trigger:0 hold 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000 5665:1000000 5666:1000000
pose trigger:0 hold 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000 5673:1000000 5674:1000000
pose trigger:0 hold 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000 5681:1000000 5682:1000000
pose trigger:0 hold 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000 5689:1000000 5690:1000000
pose trigger:0 hold 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000 5697:1000000 5698:1000000
pose trigger:0 hold 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000 5705:1000000 5706:1000000
pose trigger:0 hold 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000 5713:1000000 5714:1000000
pose trigger:0 hold 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000 5721:1000000 5722:1000000
pose trigger:0 hold 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000 5729:1000000 5730:1000000
pose trigger:0 hold 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000 5737:1000000 5738:1000000
pose trigger:0 hold 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000 5745:1000000 5746:1000000
pose trigger:0 hold 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000 5753:1000000 5754:1000000
pose trigger:0 hold 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000 5761:1000000 5762:1000000
pose trigger:0 hold 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000 5769:1000000 5770:1000000
pose trigger:0 hold 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000 5777:1000000 5778:1000000
pose trigger:0 hold 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000 5785:1000000 5786:1000000
pose trigger:0 hold 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000 5793:1000000 5794:1000000
pose trigger:0 hold 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000 5801:1000000 5802:1000000
pose trigger:0 hold 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000 5809:1000000 5810:1000000
pose trigger:0 hold 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000 5817:1000000 5818:1000000
pose trigger:0 hold 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000 5825:1000000 5826:1000000
pose trigger:0 hold 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000 5833:1000000 5834:1000000
pose trigger:0 hold 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000 5841:1000000 5842:1000000
pose trigger:0 hold 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000 5849:1000000 5850:1000000
pose trigger:0 hold 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000 5857:1000000 5858:1000000
pose trigger:0 hold 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000 5865:1000000 5866:1000000
pose trigger:0 hold 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000 5873:1000000 5874:1000000
pose trigger:0 hold 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000 5881:1000000 5882:1000000
pose trigger:0 hold 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000 5889:1000000 5890:1000000
pose trigger:0 hold 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000 5897:1000000 5898:1000000
pose trigger:0 hold 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000 5905:1000000 5906:1000000
pose trigger:0 hold 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000 5913:1000000 5914:1000000
pose trigger:0 hold 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000 5921:1000000 5922:1000000
pose trigger:0 hold 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000 5929:1000000 5930:1000000
pose trigger:0 hold 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000 5937:1000000 5938:1000000
pose trigger:0 hold 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000 5945:1000000 5946:1000000
pose trigger:0 hold 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000 5953:1000000 5954:1000000
pose trigger:0 hold 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000 5961:1000000 5962:1000000
pose trigger:0 hold 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000 5969:1000000 5970:1000000
pose trigger:0 hold 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000 5977:1000000 5978:1000000
pose trigger:0 hold 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000 5985:1000000 5986:1000000
pose trigger:0 hold 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000 5993:1000000 5994:1000000
pose trigger:0 hold 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000 6001:1000000 6002:1000000
pose trigger:0 hold 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000 6009:1000000 6010:1000000
pose trigger:0 hold 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000 6017:1000000 6018:1000000
pose trigger:0 hold 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000 6025:1000000 6026:1000000
pose trigger:0 hold 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000 6033:1000000 6034:1000000
pose trigger:0 hold 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000 6041:1000000 6042:1000000
pose trigger:0 hold 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000 6049:1000000 6050:1000000
pose trigger:0 hold 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000 6057:1000000 6058:1000000
pose trigger:0 hold 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000 6065:1000000 6066:1000000
pose trigger:0 hold 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000 6073:1000000 6074:1000000
pose trigger:0 hold 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000 6081:1000000 6082:1000000
pose trigger:0 hold 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000 6089:1000000 6090:1000000
pose trigger:0 hold 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000 6097:1000000 6098:1000000
pose trigger:0 hold 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000 6105:1000000 6106:1000000
pose trigger:0 hold 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000 6113:1000000 6114:1000000
pose trigger:0 hold 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000 6121:1000000 6122:1000000
pose trigger:0 hold 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000 6129:1000000 6130:1000000
pose trigger:0 hold 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000 6137:1000000 6138:1000000
pose trigger:0 hold 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000 6145:1000000 6146:1000000
pose trigger:0 hold 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000 6153:1000000 6154:1000000
pose trigger:0 hold 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000 6161:1000000 6162:1000000
pose trigger:0 hold 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000 6169:1000000 6170:1000000
pose trigger:0 hold 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000 6177:1000000 6178:1000000
pose trigger:0 hold 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000 6185:1000000 6186:1000000
pose trigger:0 hold 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000 6193:1000000 6194:1000000
pose trigger:0 hold 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000 6201:1000000 6202:1000000
pose trigger:0 hold 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000 6209:1000000 6210:1000000
pose trigger:0 hold 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000 6217:1000000 6218:1000000
pose trigger:0 hold 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000 6225:1000000 6226:1000000
pose trigger:0 hold 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000 6233:1000000 6234:1000000
pose trigger:0 hold 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000 6241:1000000 6242:1000000
pose trigger:0 hold 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000 6249:1000000 6250:1000000
pose trigger:0 hold 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000 6257:1000000 6258:1000000
pose trigger:0 hold 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000 6265:1000000 6266:1000000
pose trigger:0 hold 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000 6273:1000000 6274:1000000
pose trigger:0 hold 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000 6281:1000000 6282:1000000
pose trigger:0 hold 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000 6289:1000000 6290:1000000
pose trigger:0 hold 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000 6297:1000000 6298:1000000
pose trigger:0 hold 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000 6305:1000000 6306:1000000
pose trigger:0 hold 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000 6313:1000000 6314:1000000
pose trigger:0 hold 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000 6321:1000000 6322:1000000
pose trigger:0 hold 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000 6329:1000000 6330:1000000
pose trigger:0 hold 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000 6337:1000000 6338:1000000
pose trigger:0 hold 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000 6345:1000000 6346:1000000
pose trigger:0 hold 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000 6353:1000000 6354:1000000
pose trigger:0 hold 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000 6361:1000000 6362:1000000
pose trigger:0 hold 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000 6369:1000000 6370:1000000
pose trigger:0 hold 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000 6377:1000000 6378:1000000
pose trigger:0 hold 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000 6385:1000000 6386:1000000
pose trigger:0 hold 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000 6393:1000000 6394:1000000
pose trigger:0 hold 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000 6401:1000000 6402:1000000
pose trigger:0 hold 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000 6409:1000000 6410:1000000
pose trigger:0 hold 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000 6417:1000000 6418:1000000
pose trigger:0 hold 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000 6425:1000000 6426:1000000
pose trigger:0 hold 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000 6433:1000000 6434:1000000
pose trigger:0 hold 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000 6441:1000000 6442:1000000
pose trigger:0 hold 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000 6449:1000000 6450:1000000
pose trigger:0 hold 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000 6457:1000000 6458:1000000
pose trigger:0 hold 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000 6465:1000000 6466:1000000
pose trigger:0 hold 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000 6473:1000000 6474:1000000
pose trigger:0 hold 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000 6481:1000000 6482:1000000
pose trigger:0 hold 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000 6489:1000000 6490:1000000
pose trigger:0 hold 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000 6497:1000000 6498:1000000
pose trigger:0 hold 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000 6505:1000000 6506:1000000
pose trigger:0 hold 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000 6513:1000000 6514:1000000
pose trigger:0 hold 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000 6521:1000000 6522:1000000
pose trigger:0 hold 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000 6529:1000000 6530:1000000
pose trigger:0 hold 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000 6537:1000000 6538:1000000
pose trigger:0 hold 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000 6545:1000000 6546:1000000
pose trigger:0 hold 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000 6553:1000000 6554:1000000
pose trigger:0 hold 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000 6561:1000000 6562:1000000
pose trigger:0 hold 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000 6569:1000000 6570:1000000
pose trigger:0 hold 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000 6577:1000000 6578:1000000
pose trigger:0 hold 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000 6585:1000000 6586:1000000
pose trigger:0 hold 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000 6593:1000000 6594:1000000
pose trigger:0 hold 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000 6601:1000000 6602:1000000
pose trigger:0 hold 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000 6609:1000000 6610:1000000
pose trigger:0 hold 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000 6617:1000000 6618:1000000
pose trigger:0 hold 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000 6625:1000000 6626:1000000
pose trigger:0 hold 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000 6633:1000000 6634:1000000
pose trigger:0 hold 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000 6641:1000000 6642:1000000
pose trigger:0 hold 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000 6649:1000000 6650:1000000
pose trigger:0 hold 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000 6657:1000000 6658:1000000
pose trigger:0 hold 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000 6665:1000000 6666:1000000
pose trigger:0 hold 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000 6673:1000000 6674:1000000
pose trigger:0 hold 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000 6681:1000000 6682:1000000
pose trigger:0 hold 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000 6689:1000000 6690:1000000
pose trigger:0 hold 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000 6697:1000000 6698:1000000
pose trigger:0 hold 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000 6705:1000000 6706:1000000
pose trigger:0 hold 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000 6713:1000000 6714:1000000
pose trigger:0 hold 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000 6721:1000000 6722:1000000
pose trigger:0 hold 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000 6729:1000000 6730:1000000
pose trigger:0 hold 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000 6737:1000000 6738:1000000
pose trigger:0 hold 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000 6745:1000000 6746:1000000
pose trigger:0 hold 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000 6753:1000000 6754:1000000
pose trigger:0 hold 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000 6761:1000000 6762:1000000
pose trigger:0 hold 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000 6769:1000000 6770:1000000
pose trigger:0 hold 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000 6777:1000000 6778:1000000
pose trigger:0 hold 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000 6785:1000000 6786:1000000
pose trigger:0 hold 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000 6793:1000000 6794:1000000
pose trigger:0 hold 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000 6801:1000000 6802:1000000
pose trigger:0 hold 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000 6809:1000000 6810:1000000
pose trigger:0 hold 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000 6817:1000000 6818:1000000
pose trigger:0 hold 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000 6825:1000000 6826:1000000
pose trigger:0 hold 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000 6833:1000000 6834:1000000
pose trigger:0 hold 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000 6841:1000000 6842:1000000
pose trigger:0 hold 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000 6849:1000000 6850:1000000
pose trigger:0 hold 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000 6857:1000000 6858:1000000
pose trigger:0 hold 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000 6865:1000000 6866:1000000
pose trigger:0 hold 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000 6873:1000000 6874:1000000
pose trigger:0 hold 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000 6881:1000000 6882:1000000
pose trigger:0 hold 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000 6889:1000000 6890:1000000
pose trigger:0 hold 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000 6897:1000000 6898:1000000
pose trigger:0 hold 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000 6905:1000000 6906:1000000
pose trigger:0 hold 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000 6913:1000000 6914:1000000
pose trigger:0 hold 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000 6921:1000000 6922:1000000
pose trigger:0 hold 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000 6929:1000000 6930:1000000
pose trigger:0 hold 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000 6937:1000000 6938:1000000
pose trigger:0 hold 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000 6945:1000000 6946:1000000
pose trigger:0 hold 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000 6953:1000000 6954:1000000
pose trigger:0 hold 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000 6961:1000000 6962:1000000
pose trigger:0 hold 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000 6969:1000000 6970:1000000
pose trigger:0 hold 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000 6977:1000000 6978:1000000
pose trigger:0 hold 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000 6985:1000000 6986:1000000
pose trigger:0 hold 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000 6993:1000000 6994:1000000
pose trigger:0 hold 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000 7001:1000000 7002:1000000
pose trigger:0 hold 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000 7009:1000000 7010:1000000
pose trigger:0 hold 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000 7017:1000000 7018:1000000
pose trigger:0 hold 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000 7025:1000000 7026:1000000
pose trigger:0 hold 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000 7033:1000000 7034:1000000
pose trigger:0 hold 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000 7041:1000000 7042:1000000
pose trigger:0 hold 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000 7049:1000000 7050:1000000
pose trigger:0 hold 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000 7057:1000000 7058:1000000
pose trigger:0 hold 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000 7065:1000000 7066:1000000
pose trigger:0 hold 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000 7073:1000000 7074:1000000
pose trigger:0 hold 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000 7081:1000000 7082:1000000
pose trigger:0 hold 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000 7089:1000000 7090:1000000
pose trigger:0 hold 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000 7097:1000000 7098:1000000
pose trigger:0 hold 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000 7105:1000000 7106:1000000
pose trigger:0 hold 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000 7113:1000000 7114:1000000
pose trigger:0 hold 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000 7121:1000000 7122:1000000
pose trigger:0 hold 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000 7129:1000000 7130:1000000
pose trigger:0 hold 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000 7137:1000000 7138:1000000
pose trigger:0 hold 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000 7145:1000000 7146:1000000
pose trigger:0 hold 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000 7153:1000000 7154:1000000
pose trigger:0 hold 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000 7161:1000000 7162:1000000
pose trigger:0 hold 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000 7169:1000000 7170:1000000
pose trigger:0 hold 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000 7177:1000000 7178:1000000
pose trigger:0 hold 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000 7185:1000000 7186:1000000
pose trigger:0 hold 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000 7193:1000000 7194:1000000
pose trigger:0 hold 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000 7201:1000000 7202:1000000
pose trigger:0 hold 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000 7209:1000000 7210:1000000
pose trigger:0 hold 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000 7217:1000000 7218:1000000
pose trigger:0 hold 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000 7225:1000000 7226:1000000
pose trigger:0 hold 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000 7233:1000000 7234:1000000
pose trigger:0 hold 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000 7241:1000000 7242:1000000
pose trigger:0 hold 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000 7249:1000000 7250:1000000
pose trigger:0 hold 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000 7257:1000000 7258:1000000
pose trigger:0 hold 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000 7265:1000000 7266:1000000
pose trigger:0 hold 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000 7273:1000000 7274:1000000
pose trigger:0 hold 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000 7281:1000000 7282:1000000
pose trigger:0 hold 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000 7289:1000000 7290:1000000
pose trigger:0 hold 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000 7297:1000000 7298:1000000
pose trigger:0 hold 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000 7305:1000000 7306:1000000
pose trigger:0 hold 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000 7313:1000000 7314:1000000
pose trigger:0 hold 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000 7321:1000000 7322:1000000
pose trigger:0 hold 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000 7329:1000000 7330:1000000
pose trigger:0 hold 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000 7337:1000000 7338:1000000
pose trigger:0 hold 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000 7345:1000000 7346:1000000
pose trigger:0 hold 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000 7353:1000000 7354:1000000
pose trigger:0 hold 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000 7361:1000000 7362:1000000
pose trigger:0 hold 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000 7369:1000000 7370:1000000
pose trigger:0 hold 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000 7377:1000000 7378:1000000
pose trigger:0 hold 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000 7385:1000000 7386:1000000
pose trigger:0 hold 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000 7393:1000000 7394:1000000
pose trigger:0 hold 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000 7401:1000000 7402:1000000
pose trigger:0 hold 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000 7409:1000000 7410:1000000
pose trigger:0 hold 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000 7417:1000000 7418:1000000
pose trigger:0 hold 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000 7425:1000000 7426:1000000
pose trigger:0 hold 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000 7433:1000000 7434:1000000
pose trigger:0 hold 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000 7441:1000000 7442:1000000
pose trigger:0 hold 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000 7449:1000000 7450:1000000
pose trigger:0 hold 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000 7457:1000000 7458:1000000
pose trigger:0 hold 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000 7465:1000000 7466:1000000
pose trigger:0 hold 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000 7473:1000000 7474:1000000
pose trigger:0 hold 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000 7481:1000000 7482:1000000
pose trigger:0 hold 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000 7489:1000000 7490:1000000
pose trigger:0 hold 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000 7497:1000000 7498:1000000
pose trigger:0 hold 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000 7505:1000000 7506:1000000
pose trigger:0 hold 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000 7513:1000000 7514:1000000
pose trigger:0 hold 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000 7521:1000000 7522:1000000
pose trigger:0 hold 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000 7529:1000000 7530:1000000
pose trigger:0 hold 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000 7537:1000000 7538:1000000
pose trigger:0 hold 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000 7545:1000000 7546:1000000
pose trigger:0 hold 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000 7553:1000000 7554:1000000
pose trigger:0 hold 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000 7561:1000000 7562:1000000
pose trigger:0 hold 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000 7569:1000000 7570:1000000
pose trigger:0 hold 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000 7577:1000000 7578:1000000
pose trigger:0 hold 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000 7585:1000000 7586:1000000
pose trigger:0 hold 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000 7593:1000000 7594:1000000
pose trigger:0 hold 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000 7601:1000000 7602:1000000
pose trigger:0 hold 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000 7609:1000000 7610:1000000
pose trigger:0 hold 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000 7617:1000000 7618:1000000
pose trigger:0 hold 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000 7625:1000000 7626:1000000
pose trigger:0 hold 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000 7633:1000000 7634:1000000
pose trigger:0 hold 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000 7641:1000000 7642:1000000
pose trigger:0 hold 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000 7649:1000000 7650:1000000
pose trigger:0 hold 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000 7657:1000000 7658:1000000
pose trigger:0 hold 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000 7665:1000000 7666:1000000
pose trigger:0 hold 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000 7673:1000000 7674:1000000
pose trigger:0 hold 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000 7681:1000000 7682:1000000
pose trigger:0 hold 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000 7689:1000000 7690:1000000
pose trigger:0 hold 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000 7697:1000000 7698:1000000
pose trigger:0 hold 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000 7705:1000000 7706:1000000
pose trigger:0 hold 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000 7713:1000000 7714:1000000
pose trigger:0 hold 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000 7721:1000000 7722:1000000
pose trigger:0 hold 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000 7729:1000000 7730:1000000
pose trigger:0 hold 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000 7737:1000000 7738:1000000
pose trigger:0 hold 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000 7745:1000000 7746:1000000
pose trigger:0 hold 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000 7753:1000000 7754:1000000
pose trigger:0 hold 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000 7761:1000000 7762:1000000
pose trigger:0 hold 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000 7769:1000000 7770:1000000
pose trigger:0 hold 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000 7777:1000000 7778:1000000
pose trigger:0 hold 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000 7785:1000000 7786:1000000
pose trigger:0 hold 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000 7793:1000000 7794:1000000
pose trigger:0 hold 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000 7801:1000000 7802:1000000
pose trigger:0 hold 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000 7809:1000000 7810:1000000
pose trigger:0 hold 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000 7817:1000000 7818:1000000
pose trigger:0 hold 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000 7825:1000000 7826:1000000
pose trigger:0 hold 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000 7833:1000000 7834:1000000
pose trigger:0 hold 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000 7841:1000000 7842:1000000
pose trigger:0 hold 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000 7849:1000000 7850:1000000
pose trigger:0 hold 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000 7857:1000000 7858:1000000
pose trigger:0 hold 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000 7865:1000000 7866:1000000
pose trigger:0 hold 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000 7873:1000000 7874:1000000
pose trigger:0 hold 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000 7881:1000000 7882:1000000
pose trigger:0 hold 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000 7889:1000000 7890:1000000
pose trigger:0 hold 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000 7897:1000000 7898:1000000
pose trigger:0 hold 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000 7905:1000000 7906:1000000
pose trigger:0 hold 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000 7913:1000000 7914:1000000
pose trigger:0 hold 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000 7921:1000000 7922:1000000
pose trigger:0 hold 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000 7929:1000000 7930:1000000
pose trigger:0 hold 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000 7937:1000000 7938:1000000
pose trigger:0 hold 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000 7945:1000000 7946:1000000
pose trigger:0 hold 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000 7953:1000000 7954:1000000
pose trigger:0 hold 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000 7961:1000000 7962:1000000
pose trigger:0 hold 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000 7969:1000000 7970:1000000
pose trigger:0 hold 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000 7977:1000000 7978:1000000
pose trigger:0 hold 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000 7985:1000000 7986:1000000
pose trigger:0 hold 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000 7993:1000000 7994:1000000
pose trigger:0 hold 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000 8001:1000000 8002:1000000
pose trigger:0 hold 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000 8009:1000000 8010:1000000
pose trigger:0 hold 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000 8017:1000000 8018:1000000
pose trigger:0 hold 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000 8025:1000000 8026:1000000
pose trigger:0 hold 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000 8033:1000000 8034:1000000
pose trigger:0 hold 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000 8041:1000000 8042:1000000
pose trigger:0 hold 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000 8049:1000000 8050:1000000
pose trigger:0 hold 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000 8057:1000000 8058:1000000
pose trigger:0 hold 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000 8065:1000000 8066:1000000
pose trigger:0 hold 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000 8073:1000000 8074:1000000
pose trigger:0 hold 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000 8081:1000000 8082:1000000
pose trigger:0 hold 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000 8089:1000000 8090:1000000
pose trigger:0 hold 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000 8097:1000000 8098:1000000
pose trigger:0 hold 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000 8105:1000000 8106:1000000
pose trigger:0 hold 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000 8113:1000000 8114:1000000
pose trigger:0 hold 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000 8121:1000000 8122:1000000
pose trigger:0 hold 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000 8129:1000000 8130:1000000
pose trigger:0 hold 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000 8137:1000000 8138:1000000
pose trigger:0 hold 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000 8145:1000000 8146:1000000
pose trigger:0 hold 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000 8153:1000000 8154:1000000
pose trigger:0 hold 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000 8161:1000000 8162:1000000
pose trigger:0 hold 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000 8169:1000000 8170:1000000
pose trigger:0 hold 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000 8177:1000000 8178:1000000
pose trigger:0 hold 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000 8185:1000000 8186:1000000
pose trigger:0 hold 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000 8193:1000000 8194:1000000
pose trigger:0 hold 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000 8201:1000000 8202:1000000
pose trigger:0 hold 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000 8209:1000000 8210:1000000
pose trigger:0 hold 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000 8217:1000000 8218:1000000
pose trigger:0 hold 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000 8225:1000000 8226:1000000
pose trigger:0 hold 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000 8233:1000000 8234:1000000
pose trigger:0 hold 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000 8241:1000000 8242:1000000
pose trigger:0 hold 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000 8249:1000000 8250:1000000
pose trigger:0 hold 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000 8257:1000000 8258:1000000
pose trigger:0 hold 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000 8265:1000000 8266:1000000
pose trigger:0 hold 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000 8273:1000000 8274:1000000
pose trigger:0 hold 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000 8281:1000000 8282:1000000
pose trigger:0 hold 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000 8289:1000000 8290:1000000
pose trigger:0 hold 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000 8297:1000000 8298:1000000
pose trigger:0 hold 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000 8305:1000000 8306:1000000
pose trigger:0 hold 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000 8313:1000000 8314:1000000
pose trigger:0 hold 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000 8321:1000000 8322:1000000
pose trigger:0 hold 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000 8329:1000000 8330:1000000
pose trigger:0 hold 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000 8337:1000000 8338:1000000
pose trigger:0 hold 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000 8345:1000000 8346:1000000
pose trigger:0 hold 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000 8353:1000000 8354:1000000
pose trigger:0 hold 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000 8361:1000000 8362:1000000
pose trigger:0 hold 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000 8369:1000000 8370:1000000
pose trigger:0 hold 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000 8377:1000000 8378:1000000
pose trigger:0 hold 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000 8385:1000000 8386:1000000
pose trigger:0 hold 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000 8393:1000000 8394:1000000
pose trigger:0 hold 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000 8401:1000000 8402:1000000
pose trigger:0 hold 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000 8409:1000000 8410:1000000
pose trigger:0 hold 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000 8417:1000000 8418:1000000
pose trigger:0 hold 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000 8425:1000000 8426:1000000
pose trigger:0 hold 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000 8433:1000000 8434:1000000
pose trigger:0 hold 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000 8441:1000000 8442:1000000
pose trigger:0 hold 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000 8449:1000000 8450:1000000
pose trigger:0 hold 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000 8457:1000000 8458:1000000
pose trigger:0 hold 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000 8465:1000000 8466:1000000
pose trigger:0 hold 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000 8473:1000000 8474:1000000
pose trigger:0 hold 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000 8481:1000000 8482:1000000
pose trigger:0 hold 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000 8489:1000000 8490:1000000
pose trigger:0 hold 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000 8497:1000000 8498:1000000
pose trigger:0 hold 8499:1000000 8500:1000000 8501:1000000 8502:1000000 8503:1000000 8504:1000000 8505:1000000 8506:1000000
pose trigger:0 hold 8507:1000000 8508:1000000 8509:1000000 8510:1000000 8511:1000000 8512:1000000 8513:1000000 8514:1000000
pose trigger:0 hold 8515:1000000 8516:1000000 8517:1000000 8518:1000000 8519:1000000 8520:1000000 8521:1000000 8522:1000000
pose trigger:0 hold 8523:1000000 8524:1000000 8525:1000000 8526:1000000 8527:1000000 8528:1000000 8529:1000000 8530:1000000
pose trigger:0 hold 8531:1000000 8532:1000000 8533:1000000 8534:1000000 8535:1000000 8536:1000000 8537:1000000 8538:1000000
pose trigger:0 hold 8539:1000000 8540:1000000 8541:1000000 8542:1000000 8543:1000000 8544:1000000 8545:1000000 8546:1000000
pose trigger:0 hold 8547:1000000 8548:1000000 8549:1000000 8550:1000000 8551:1000000 8552:1000000 8553:1000000 8554:1000000
pose trigger:0 hold 8555:1000000 8556:1000000 8557:1000000 8558:1000000 8559:1000000 8560:1000000 8561:1000000 8562:1000000
pose trigger:0 hold 8563:1000000 8564:1000000 8565:1000000 8566:1000000 8567:1000000 8568:1000000 8569:1000000 8570:1000000
pose trigger:0 hold 8571:1000000 8572:1000000 8573:1000000 8574:1000000 8575:1000000 8576:1000000 8577:1000000 8578:1000000
pose trigger:0 hold 8579:1000000 8580:1000000 8581:1000000 8582:1000000 8583:1000000 8584:1000000 8585:1000000 8586:1000000
pose trigger:0 hold 8587:1000000 8588:1000000 8589:1000000 8590:1000000 8591:1000000 8592:1000000 8593:1000000 8594:1000000
pose trigger:0 hold 8595:1000000 8596:1000000 8597:1000000 8598:1000000 8599:1000000 8600:1000000 8601:1000000 8602:1000000
pose trigger:0 hold 8603:1000000 8604:1000000 8605:1000000 8606:1000000 8607:1000000 8608:1000000 8609:1000000 8610:1000000
pose trigger:0 hold 8611:1000000 8612:1000000 8613:1000000 8614:1000000 8615:1000000 8616:1000000 8617:1000000 8618:1000000
pose trigger:0 hold 8619:1000000 8620:1000000 8621:1000000 8622:1000000 8623:1000000 8624:1000000 8625:1000000 8626:1000000
pose trigger:0 hold 8627:1000000 8628:1000000 8629:1000000 8630:1000000 8631:1000000 8632:1000000 8633:1000000 8634:1000000
pose trigger:0 hold 8635:1000000 8636:1000000 8637:1000000 8638:1000000 8639:1000000 8640:1000000 8641:1000000 8642:1000000
pose trigger:0 hold 8643:1000000 8644:1000000 8645:1000000 8646:1000000 8647:1000000 8648:1000000 8649:1000000 8650:1000000
pose trigger:0 hold 8651:1000000 8652:1000000 8653:1000000 8654:1000000 8655:1000000 8656:1000000 8657:1000000 8658:1000000
pose trigger:0 hold 8659:1000000 8660:1000000 8661:1000000 8662:1000000 8663:1000000 8664:1000000 8665:1000000 8666:1000000
pose trigger:0 hold 8667:1000000 8668:1000000 8669:1000000 8670:1000000 8671:1000000 8672:1000000 8673:1000000 8674:1000000
pose trigger:0 hold 8675:1000000 8676:1000000 8677:1000000 8678:1000000 8679:1000000 8680:1000000 8681:1000000 8682:1000000
pose trigger:0 hold 8683:1000000 8684:1000000 8685:1000000 8686:1000000 8687:1000000 8688:1000000 8689:1000000 8690:1000000
pose trigger:0 hold 8691:1000000 8692:1000000 8693:1000000 8694:1000000 8695:1000000 8696:1000000 8697:1000000 8698:1000000
pose trigger:0 hold 8699:1000000 8700:1000000 8701:1000000 8702:1000000 8703:1000000 8704:1000000 8705:1000000 8706:1000000
pose trigger:0 hold 8707:1000000 8708:1000000 8709:1000000 8710:1000000 8711:1000000 8712:1000000 8713:1000000 8714:1000000
pose trigger:0 hold 8715:1000000 8716:1000000 8717:1000000 8718:1000000 8719:1000000 8720:1000000 8721:1000000 8722:1000000
pose trigger:0 hold 8723:1000000 8724:1000000 8725:1000000 8726:1000000 8727:1000000 8728:1000000 8729:1000000 8730:1000000
pose trigger:0 hold 8731:1000000 8732:1000000 8733:1000000 8734:1000000 8735:1000000 8736:1000000 8737:1000000 8738:1000000
pose trigger:0 hold 8739:1000000 8740:1000000 8741:1000000 8742:1000000 8743:1000000 8744:1000000 8745:1000000 8746:1000000
pose trigger:0 hold 8747:1000000 8748:1000000 8749:1000000 8750:1000000 8751:1000000 8752:1000000 8753:1000000 8754:1000000
pose trigger:0 hold 8755:1000000 8756:1000000
pose trigger:1 hold 0:0 4583:0 4584:1000000 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000
pose trigger:1 hold 4591:1000000 4592:1000000 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000
pose trigger:1 hold 4599:1000000 4600:1000000 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000
pose trigger:1 hold 4607:1000000 4608:1000000 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000
pose trigger:1 hold 4615:1000000 4616:1000000 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000
pose trigger:1 hold 4623:1000000 4624:1000000 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000
pose trigger:1 hold 4631:1000000 4632:1000000 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000
pose trigger:1 hold 4639:1000000 4640:1000000 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000
pose trigger:1 hold 4647:1000000 4648:1000000 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000
pose trigger:1 hold 4655:1000000 4656:1000000 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000
pose trigger:1 hold 4663:1000000 4664:1000000 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000
pose trigger:1 hold 4671:1000000 4672:1000000 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000
pose trigger:1 hold 4679:1000000 4680:1000000 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000
pose trigger:1 hold 4687:1000000 4688:1000000 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000
pose trigger:1 hold 4695:1000000 4696:1000000 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000
pose trigger:1 hold 4703:1000000 4704:1000000 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000
pose trigger:1 hold 4711:1000000 4712:1000000 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000
pose trigger:1 hold 4719:1000000 4720:1000000 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000
pose trigger:1 hold 4727:1000000 4728:1000000 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000
pose trigger:1 hold 4735:1000000 4736:1000000 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000
pose trigger:1 hold 4743:1000000 4744:1000000 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000
pose trigger:1 hold 4751:1000000 4752:1000000 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000
pose trigger:1 hold 4759:1000000 4760:1000000 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000
pose trigger:1 hold 4767:1000000 4768:1000000 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000
pose trigger:1 hold 4775:1000000 4776:1000000 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000
pose trigger:1 hold 4783:1000000 4784:1000000 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000
pose trigger:1 hold 4791:1000000 4792:1000000 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000
pose trigger:1 hold 4799:1000000 4800:1000000 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000
pose trigger:1 hold 4807:1000000 4808:1000000 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000
pose trigger:1 hold 4815:1000000 4816:1000000 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000
pose trigger:1 hold 4823:1000000 4824:1000000 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000
pose trigger:1 hold 4831:1000000 4832:1000000 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000
pose trigger:1 hold 4839:1000000 4840:1000000 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000
pose trigger:1 hold 4847:1000000 4848:1000000 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000
pose trigger:1 hold 4855:1000000 4856:1000000 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000
pose trigger:1 hold 4863:1000000 4864:1000000 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000
pose trigger:1 hold 4871:1000000 4872:1000000 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000
pose trigger:1 hold 4879:1000000 4880:1000000 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000
pose trigger:1 hold 4887:1000000 4888:1000000 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000
pose trigger:1 hold 4895:1000000 4896:1000000 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000
pose trigger:1 hold 4903:1000000 4904:1000000 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000
pose trigger:1 hold 4911:1000000 4912:1000000 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000
pose trigger:1 hold 4919:1000000 4920:1000000 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000
pose trigger:1 hold 4927:1000000 4928:1000000 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000
pose trigger:1 hold 4935:1000000 4936:1000000 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000
pose trigger:1 hold 4943:1000000 4944:1000000 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000
pose trigger:1 hold 4951:1000000 4952:1000000 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000
pose trigger:1 hold 4959:1000000 4960:1000000 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000
pose trigger:1 hold 4967:1000000 4968:1000000 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000
pose trigger:1 hold 4975:1000000 4976:1000000 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000
pose trigger:1 hold 4983:1000000 4984:1000000 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000
pose trigger:1 hold 4991:1000000 4992:1000000 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000
pose trigger:1 hold 4999:1000000 5000:1000000 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000
pose trigger:1 hold 5007:1000000 5008:1000000 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000
pose trigger:1 hold 5015:1000000 5016:1000000 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000
pose trigger:1 hold 5023:1000000 5024:1000000 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000
pose trigger:1 hold 5031:1000000 5032:1000000 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000
pose trigger:1 hold 5039:1000000 5040:1000000 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000
pose trigger:1 hold 5047:1000000 5048:1000000 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000
pose trigger:1 hold 5055:1000000 5056:1000000 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000
pose trigger:1 hold 5063:1000000 5064:1000000 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000
pose trigger:1 hold 5071:1000000 5072:1000000 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000
pose trigger:1 hold 5079:1000000 5080:1000000 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000
pose trigger:1 hold 5087:1000000 5088:1000000 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000
pose trigger:1 hold 5095:1000000 5096:1000000 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000
pose trigger:1 hold 5103:1000000 5104:1000000 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000
pose trigger:1 hold 5111:1000000 5112:1000000 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000
pose trigger:1 hold 5119:1000000 5120:1000000 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000
pose trigger:1 hold 5127:1000000 5128:1000000 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000
pose trigger:1 hold 5135:1000000 5136:1000000 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000
pose trigger:1 hold 5143:1000000 5144:1000000 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000
pose trigger:1 hold 5151:1000000 5152:1000000 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000
pose trigger:1 hold 5159:1000000 5160:1000000 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000
pose trigger:1 hold 5167:1000000 5168:1000000 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000
pose trigger:1 hold 5175:1000000 5176:1000000 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000
pose trigger:1 hold 5183:1000000 5184:1000000 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000
pose trigger:1 hold 5191:1000000 5192:1000000 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000
pose trigger:1 hold 5199:1000000 5200:1000000 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000
pose trigger:1 hold 5207:1000000 5208:1000000 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000
pose trigger:1 hold 5215:1000000 5216:1000000 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000
pose trigger:1 hold 5223:1000000 5224:1000000 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000
pose trigger:1 hold 5231:1000000 5232:1000000 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000
pose trigger:1 hold 5239:1000000 5240:1000000 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000
pose trigger:1 hold 5247:1000000 5248:1000000 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000
pose trigger:1 hold 5255:1000000 5256:1000000 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000
pose trigger:1 hold 5263:1000000 5264:1000000 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000
pose trigger:1 hold 5271:1000000 5272:1000000 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000
pose trigger:1 hold 5279:1000000 5280:1000000 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000
pose trigger:1 hold 5287:1000000 5288:1000000 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000
pose trigger:1 hold 5295:1000000 5296:1000000 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000
pose trigger:1 hold 5303:1000000 5304:1000000 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000
pose trigger:1 hold 5311:1000000 5312:1000000 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000
pose trigger:1 hold 5319:1000000 5320:1000000 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000
pose trigger:1 hold 5327:1000000 5328:1000000 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000
pose trigger:1 hold 5335:1000000 5336:1000000 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000
pose trigger:1 hold 5343:1000000 5344:1000000 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000
pose trigger:1 hold 5351:1000000 5352:1000000 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000
pose trigger:1 hold 5359:1000000 5360:1000000 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000
pose trigger:1 hold 5367:1000000 5368:1000000 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000
pose trigger:1 hold 5375:1000000 5376:1000000 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000
pose trigger:1 hold 5383:1000000 5384:1000000 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000
pose trigger:1 hold 5391:1000000 5392:1000000 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000
pose trigger:1 hold 5399:1000000 5400:1000000 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000
pose trigger:1 hold 5407:1000000 5408:1000000 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000
pose trigger:1 hold 5415:1000000 5416:1000000 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000
pose trigger:1 hold 5423:1000000 5424:1000000 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000
pose trigger:1 hold 5431:1000000 5432:1000000 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000
pose trigger:1 hold 5439:1000000 5440:1000000 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000
pose trigger:1 hold 5447:1000000 5448:1000000 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000
pose trigger:1 hold 5455:1000000 5456:1000000 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000
pose trigger:1 hold 5463:1000000 5464:1000000 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000
pose trigger:1 hold 5471:1000000 5472:1000000 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000
pose trigger:1 hold 5479:1000000 5480:1000000 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000
pose trigger:1 hold 5487:1000000 5488:1000000 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000
pose trigger:1 hold 5495:1000000 5496:1000000 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000
pose trigger:1 hold 5503:1000000 5504:1000000 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000
pose trigger:1 hold 5511:1000000 5512:1000000 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000
pose trigger:1 hold 5519:1000000 5520:1000000 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000
pose trigger:1 hold 5527:1000000 5528:1000000 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000
pose trigger:1 hold 5535:1000000 5536:1000000 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000
pose trigger:1 hold 5543:1000000 5544:1000000 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000
pose trigger:1 hold 5551:1000000 5552:1000000 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000
pose trigger:1 hold 5559:1000000 5560:1000000 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000
pose trigger:1 hold 5567:1000000 5568:1000000 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000
pose trigger:1 hold 5575:1000000 5576:1000000 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000
pose trigger:1 hold 5583:1000000 5584:1000000 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000
pose trigger:1 hold 5591:1000000 5592:1000000 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000
pose trigger:1 hold 5599:1000000 5600:1000000 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000
pose trigger:1 hold 5607:1000000 5608:1000000 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000
pose trigger:1 hold 5615:1000000 5616:1000000 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000
pose trigger:1 hold 5623:1000000 5624:1000000 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000
pose trigger:1 hold 5631:1000000 5632:1000000 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000
pose trigger:1 hold 5639:1000000 5640:1000000 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000
pose trigger:1 hold 5647:1000000 5648:1000000 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000
pose trigger:1 hold 5655:1000000 5656:1000000 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000
pose trigger:1 hold 5663:1000000 5664:1000000 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000
pose trigger:1 hold 5671:1000000 5672:1000000 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000
pose trigger:1 hold 5679:1000000 5680:1000000 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000
pose trigger:1 hold 5687:1000000 5688:1000000 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000
pose trigger:1 hold 5695:1000000 5696:1000000 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000
pose trigger:1 hold 5703:1000000 5704:1000000 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000
pose trigger:1 hold 5711:1000000 5712:1000000 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000
pose trigger:1 hold 5719:1000000 5720:1000000 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000
pose trigger:1 hold 5727:1000000 5728:1000000 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000
pose trigger:1 hold 5735:1000000 5736:1000000 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000
pose trigger:1 hold 5743:1000000 5744:1000000 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000
pose trigger:1 hold 5751:1000000 5752:1000000 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000
pose trigger:1 hold 5759:1000000 5760:1000000 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000
pose trigger:1 hold 5767:1000000 5768:1000000 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000
pose trigger:1 hold 5775:1000000 5776:1000000 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000
pose trigger:1 hold 5783:1000000 5784:1000000 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000
pose trigger:1 hold 5791:1000000 5792:1000000 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000
pose trigger:1 hold 5799:1000000 5800:1000000 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000
pose trigger:1 hold 5807:1000000 5808:1000000 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000
pose trigger:1 hold 5815:1000000 5816:1000000 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000
pose trigger:1 hold 5823:1000000 5824:1000000 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000
pose trigger:1 hold 5831:1000000 5832:1000000 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000
pose trigger:1 hold 5839:1000000 5840:1000000 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000
pose trigger:1 hold 5847:1000000 5848:1000000 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000
pose trigger:1 hold 5855:1000000 5856:1000000 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000
pose trigger:1 hold 5863:1000000 5864:1000000 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000
pose trigger:1 hold 5871:1000000 5872:1000000 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000
pose trigger:1 hold 5879:1000000 5880:1000000 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000
pose trigger:1 hold 5887:1000000 5888:1000000 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000
pose trigger:1 hold 5895:1000000 5896:1000000 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000
pose trigger:1 hold 5903:1000000 5904:1000000 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000
pose trigger:1 hold 5911:1000000 5912:1000000 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000
pose trigger:1 hold 5919:1000000 5920:1000000 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000
pose trigger:1 hold 5927:1000000 5928:1000000 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000
pose trigger:1 hold 5935:1000000 5936:1000000 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000
pose trigger:1 hold 5943:1000000 5944:1000000 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000
pose trigger:1 hold 5951:1000000 5952:1000000 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000
pose trigger:1 hold 5959:1000000 5960:1000000 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000
pose trigger:1 hold 5967:1000000 5968:1000000 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000
pose trigger:1 hold 5975:1000000 5976:1000000 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000
pose trigger:1 hold 5983:1000000 5984:1000000 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000
pose trigger:1 hold 5991:1000000 5992:1000000 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000
pose trigger:1 hold 5999:1000000 6000:1000000 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000
pose trigger:1 hold 6007:1000000 6008:1000000 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000
pose trigger:1 hold 6015:1000000 6016:1000000 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000
pose trigger:1 hold 6023:1000000 6024:1000000 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000
pose trigger:1 hold 6031:1000000 6032:1000000 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000
pose trigger:1 hold 6039:1000000 6040:1000000 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000
pose trigger:1 hold 6047:1000000 6048:1000000 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000
pose trigger:1 hold 6055:1000000 6056:1000000 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000
pose trigger:1 hold 6063:1000000 6064:1000000 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000
pose trigger:1 hold 6071:1000000 6072:1000000 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000
pose trigger:1 hold 6079:1000000 6080:1000000 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000
pose trigger:1 hold 6087:1000000 6088:1000000 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000
pose trigger:1 hold 6095:1000000 6096:1000000 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000
pose trigger:1 hold 6103:1000000 6104:1000000 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000
pose trigger:1 hold 6111:1000000 6112:1000000 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000
pose trigger:1 hold 6119:1000000 6120:1000000 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000
pose trigger:1 hold 6127:1000000 6128:1000000 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000
pose trigger:1 hold 6135:1000000 6136:1000000 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000
pose trigger:1 hold 6143:1000000 6144:1000000 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000
pose trigger:1 hold 6151:1000000 6152:1000000 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000
pose trigger:1 hold 6159:1000000 6160:1000000 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000
pose trigger:1 hold 6167:1000000 6168:1000000 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000
pose trigger:1 hold 6175:1000000 6176:1000000 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000
pose trigger:1 hold 6183:1000000 6184:1000000 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000
pose trigger:1 hold 6191:1000000 6192:1000000 6193:1000000 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000
pose trigger:1 hold 6199:1000000 6200:1000000 6201:1000000 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000
pose trigger:1 hold 6207:1000000 6208:1000000 6209:1000000 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000
pose trigger:1 hold 6215:1000000 6216:1000000 6217:1000000 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000
pose trigger:1 hold 6223:1000000 6224:1000000 6225:1000000 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000
pose trigger:1 hold 6231:1000000 6232:1000000 6233:1000000 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000
pose trigger:1 hold 6239:1000000 6240:1000000 6241:1000000 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000
pose trigger:1 hold 6247:1000000 6248:1000000 6249:1000000 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000
pose trigger:1 hold 6255:1000000 6256:1000000 6257:1000000 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000
pose trigger:1 hold 6263:1000000 6264:1000000 6265:1000000 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000
pose trigger:1 hold 6271:1000000 6272:1000000 6273:1000000 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000
pose trigger:1 hold 6279:1000000 6280:1000000 6281:1000000 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000
pose trigger:1 hold 6287:1000000 6288:1000000 6289:1000000 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000
pose trigger:1 hold 6295:1000000 6296:1000000 6297:1000000 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000
pose trigger:1 hold 6303:1000000 6304:1000000 6305:1000000 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000
pose trigger:1 hold 6311:1000000 6312:1000000 6313:1000000 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000
pose trigger:1 hold 6319:1000000 6320:1000000 6321:1000000 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000
pose trigger:1 hold 6327:1000000 6328:1000000 6329:1000000 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000
pose trigger:1 hold 6335:1000000 6336:1000000 6337:1000000 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000
pose trigger:1 hold 6343:1000000 6344:1000000 6345:1000000 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000
pose trigger:1 hold 6351:1000000 6352:1000000 6353:1000000 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000
pose trigger:1 hold 6359:1000000 6360:1000000 6361:1000000 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000
pose trigger:1 hold 6367:1000000 6368:1000000 6369:1000000 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000
pose trigger:1 hold 6375:1000000 6376:1000000 6377:1000000 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000
pose trigger:1 hold 6383:1000000 6384:1000000 6385:1000000 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000
pose trigger:1 hold 6391:1000000 6392:1000000 6393:1000000 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000
pose trigger:1 hold 6399:1000000 6400:1000000 6401:1000000 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000
pose trigger:1 hold 6407:1000000 6408:1000000 6409:1000000 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000
pose trigger:1 hold 6415:1000000 6416:1000000 6417:1000000 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000
pose trigger:1 hold 6423:1000000 6424:1000000 6425:1000000 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000
pose trigger:1 hold 6431:1000000 6432:1000000 6433:1000000 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000
pose trigger:1 hold 6439:1000000 6440:1000000 6441:1000000 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000
pose trigger:1 hold 6447:1000000 6448:1000000 6449:1000000 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000
pose trigger:1 hold 6455:1000000 6456:1000000 6457:1000000 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000
pose trigger:1 hold 6463:1000000 6464:1000000 6465:1000000 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000
pose trigger:1 hold 6471:1000000 6472:1000000 6473:1000000 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000
pose trigger:1 hold 6479:1000000 6480:1000000 6481:1000000 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000
pose trigger:1 hold 6487:1000000 6488:1000000 6489:1000000 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000
pose trigger:1 hold 6495:1000000 6496:1000000 6497:1000000 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000
pose trigger:1 hold 6503:1000000 6504:1000000 6505:1000000 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000
pose trigger:1 hold 6511:1000000 6512:1000000 6513:1000000 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000
pose trigger:1 hold 6519:1000000 6520:1000000 6521:1000000 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000
pose trigger:1 hold 6527:1000000 6528:1000000 6529:1000000 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000
pose trigger:1 hold 6535:1000000 6536:1000000 6537:1000000 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000
pose trigger:1 hold 6543:1000000 6544:1000000 6545:1000000 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000
pose trigger:1 hold 6551:1000000 6552:1000000 6553:1000000 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000
pose trigger:1 hold 6559:1000000 6560:1000000 6561:1000000 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000
pose trigger:1 hold 6567:1000000 6568:1000000 6569:1000000 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000
pose trigger:1 hold 6575:1000000 6576:1000000 6577:1000000 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000
pose trigger:1 hold 6583:1000000 6584:1000000 6585:1000000 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000
pose trigger:1 hold 6591:1000000 6592:1000000 6593:1000000 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000
pose trigger:1 hold 6599:1000000 6600:1000000 6601:1000000 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000
pose trigger:1 hold 6607:1000000 6608:1000000 6609:1000000 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000
pose trigger:1 hold 6615:1000000 6616:1000000 6617:1000000 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000
pose trigger:1 hold 6623:1000000 6624:1000000 6625:1000000 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000
pose trigger:1 hold 6631:1000000 6632:1000000 6633:1000000 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000
pose trigger:1 hold 6639:1000000 6640:1000000 6641:1000000 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000
pose trigger:1 hold 6647:1000000 6648:1000000 6649:1000000 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000
pose trigger:1 hold 6655:1000000 6656:1000000 6657:1000000 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000
pose trigger:1 hold 6663:1000000 6664:1000000 6665:1000000 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000
pose trigger:1 hold 6671:1000000 6672:1000000 6673:1000000 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000
pose trigger:1 hold 6679:1000000 6680:1000000 6681:1000000 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000
pose trigger:1 hold 6687:1000000 6688:1000000 6689:1000000 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000
pose trigger:1 hold 6695:1000000 6696:1000000 6697:1000000 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000
pose trigger:1 hold 6703:1000000 6704:1000000 6705:1000000 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000
pose trigger:1 hold 6711:1000000 6712:1000000 6713:1000000 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000
pose trigger:1 hold 6719:1000000 6720:1000000 6721:1000000 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000
pose trigger:1 hold 6727:1000000 6728:1000000 6729:1000000 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000
pose trigger:1 hold 6735:1000000 6736:1000000 6737:1000000 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000
pose trigger:1 hold 6743:1000000 6744:1000000 6745:1000000 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000
pose trigger:1 hold 6751:1000000 6752:1000000 6753:1000000 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000
pose trigger:1 hold 6759:1000000 6760:1000000 6761:1000000 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000
pose trigger:1 hold 6767:1000000 6768:1000000 6769:1000000 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000
pose trigger:1 hold 6775:1000000 6776:1000000 6777:1000000 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000
pose trigger:1 hold 6783:1000000 6784:1000000 6785:1000000 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000
pose trigger:1 hold 6791:1000000 6792:1000000 6793:1000000 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000
pose trigger:1 hold 6799:1000000 6800:1000000 6801:1000000 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000
pose trigger:1 hold 6807:1000000 6808:1000000 6809:1000000 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000
pose trigger:1 hold 6815:1000000 6816:1000000 6817:1000000 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000
pose trigger:1 hold 6823:1000000 6824:1000000 6825:1000000 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000
pose trigger:1 hold 6831:1000000 6832:1000000 6833:1000000 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000
pose trigger:1 hold 6839:1000000 6840:1000000 6841:1000000 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000
pose trigger:1 hold 6847:1000000 6848:1000000 6849:1000000 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000
pose trigger:1 hold 6855:1000000 6856:1000000 6857:1000000 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000
pose trigger:1 hold 6863:1000000 6864:1000000 6865:1000000 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000
pose trigger:1 hold 6871:1000000 6872:1000000 6873:1000000 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000
pose trigger:1 hold 6879:1000000 6880:1000000 6881:1000000 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000
pose trigger:1 hold 6887:1000000 6888:1000000 6889:1000000 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000
pose trigger:1 hold 6895:1000000 6896:1000000 6897:1000000 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000
pose trigger:1 hold 6903:1000000 6904:1000000 6905:1000000 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000
pose trigger:1 hold 6911:1000000 6912:1000000 6913:1000000 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000
pose trigger:1 hold 6919:1000000 6920:1000000 6921:1000000 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000
pose trigger:1 hold 6927:1000000 6928:1000000 6929:1000000 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000
pose trigger:1 hold 6935:1000000 6936:1000000 6937:1000000 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000
pose trigger:1 hold 6943:1000000 6944:1000000 6945:1000000 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000
pose trigger:1 hold 6951:1000000 6952:1000000 6953:1000000 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000
pose trigger:1 hold 6959:1000000 6960:1000000 6961:1000000 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000
pose trigger:1 hold 6967:1000000 6968:1000000 6969:1000000 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000
pose trigger:1 hold 6975:1000000 6976:1000000 6977:1000000 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000
pose trigger:1 hold 6983:1000000 6984:1000000 6985:1000000 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000
pose trigger:1 hold 6991:1000000 6992:1000000 6993:1000000 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000
pose trigger:1 hold 6999:1000000 7000:1000000 7001:1000000 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000
pose trigger:1 hold 7007:1000000 7008:1000000 7009:1000000 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000
pose trigger:1 hold 7015:1000000 7016:1000000 7017:1000000 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000
pose trigger:1 hold 7023:1000000 7024:1000000 7025:1000000 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000
pose trigger:1 hold 7031:1000000 7032:1000000 7033:1000000 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000
pose trigger:1 hold 7039:1000000 7040:1000000 7041:1000000 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000
pose trigger:1 hold 7047:1000000 7048:1000000 7049:1000000 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000
pose trigger:1 hold 7055:1000000 7056:1000000 7057:1000000 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000
pose trigger:1 hold 7063:1000000 7064:1000000 7065:1000000 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000
pose trigger:1 hold 7071:1000000 7072:1000000 7073:1000000 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000
pose trigger:1 hold 7079:1000000 7080:1000000 7081:1000000 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000
pose trigger:1 hold 7087:1000000 7088:1000000 7089:1000000 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000
pose trigger:1 hold 7095:1000000 7096:1000000 7097:1000000 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000
pose trigger:1 hold 7103:1000000 7104:1000000 7105:1000000 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000
pose trigger:1 hold 7111:1000000 7112:1000000 7113:1000000 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000
pose trigger:1 hold 7119:1000000 7120:1000000 7121:1000000 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000
pose trigger:1 hold 7127:1000000 7128:1000000 7129:1000000 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000
pose trigger:1 hold 7135:1000000 7136:1000000 7137:1000000 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000
pose trigger:1 hold 7143:1000000 7144:1000000 7145:1000000 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000
pose trigger:1 hold 7151:1000000 7152:1000000 7153:1000000 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000
pose trigger:1 hold 7159:1000000 7160:1000000 7161:1000000 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000
pose trigger:1 hold 7167:1000000 7168:1000000 7169:1000000 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000
pose trigger:1 hold 7175:1000000 7176:1000000 7177:1000000 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000
pose trigger:1 hold 7183:1000000 7184:1000000 7185:1000000 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000
pose trigger:1 hold 7191:1000000 7192:1000000 7193:1000000 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000
pose trigger:1 hold 7199:1000000 7200:1000000 7201:1000000 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000
pose trigger:1 hold 7207:1000000 7208:1000000 7209:1000000 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000
pose trigger:1 hold 7215:1000000 7216:1000000 7217:1000000 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000
pose trigger:1 hold 7223:1000000 7224:1000000 7225:1000000 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000
pose trigger:1 hold 7231:1000000 7232:1000000 7233:1000000 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000
pose trigger:1 hold 7239:1000000 7240:1000000 7241:1000000 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000
pose trigger:1 hold 7247:1000000 7248:1000000 7249:1000000 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000
pose trigger:1 hold 7255:1000000 7256:1000000 7257:1000000 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000
pose trigger:1 hold 7263:1000000 7264:1000000 7265:1000000 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000
pose trigger:1 hold 7271:1000000 7272:1000000 7273:1000000 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000
pose trigger:1 hold 7279:1000000 7280:1000000 7281:1000000 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000
pose trigger:1 hold 7287:1000000 7288:1000000 7289:1000000 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000
pose trigger:1 hold 7295:1000000 7296:1000000 7297:1000000 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000
pose trigger:1 hold 7303:1000000 7304:1000000 7305:1000000 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000
pose trigger:1 hold 7311:1000000 7312:1000000 7313:1000000 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000
pose trigger:1 hold 7319:1000000 7320:1000000 7321:1000000 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000
pose trigger:1 hold 7327:1000000 7328:1000000 7329:1000000 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000
pose trigger:1 hold 7335:1000000 7336:1000000 7337:1000000 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000
pose trigger:1 hold 7343:1000000 7344:1000000 7345:1000000 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000
pose trigger:1 hold 7351:1000000 7352:1000000 7353:1000000 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000
pose trigger:1 hold 7359:1000000 7360:1000000 7361:1000000 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000
pose trigger:1 hold 7367:1000000 7368:1000000 7369:1000000 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000
pose trigger:1 hold 7375:1000000 7376:1000000 7377:1000000 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000
pose trigger:1 hold 7383:1000000 7384:1000000 7385:1000000 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000
pose trigger:1 hold 7391:1000000 7392:1000000 7393:1000000 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000
pose trigger:1 hold 7399:1000000 7400:1000000 7401:1000000 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000
pose trigger:1 hold 7407:1000000 7408:1000000 7409:1000000 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000
pose trigger:1 hold 7415:1000000 7416:1000000 7417:1000000 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000
pose trigger:1 hold 7423:1000000 7424:1000000 7425:1000000 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000
pose trigger:1 hold 7431:1000000 7432:1000000 7433:1000000 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000
pose trigger:1 hold 7439:1000000 7440:1000000 7441:1000000 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000
pose trigger:1 hold 7447:1000000 7448:1000000 7449:1000000 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000
pose trigger:1 hold 7455:1000000 7456:1000000 7457:1000000 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000
pose trigger:1 hold 7463:1000000 7464:1000000 7465:1000000 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000
pose trigger:1 hold 7471:1000000 7472:1000000 7473:1000000 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000
pose trigger:1 hold 7479:1000000 7480:1000000 7481:1000000 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000
pose trigger:1 hold 7487:1000000 7488:1000000 7489:1000000 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000
pose trigger:1 hold 7495:1000000 7496:1000000 7497:1000000 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000
pose trigger:1 hold 7503:1000000 7504:1000000 7505:1000000 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000
pose trigger:1 hold 7511:1000000 7512:1000000 7513:1000000 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000
pose trigger:1 hold 7519:1000000 7520:1000000 7521:1000000 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000
pose trigger:1 hold 7527:1000000 7528:1000000 7529:1000000 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000
pose trigger:1 hold 7535:1000000 7536:1000000 7537:1000000 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000
pose trigger:1 hold 7543:1000000 7544:1000000 7545:1000000 7546:1000000 7547:1000000 7548:1000000 7549:1000000 7550:1000000
pose trigger:1 hold 7551:1000000 7552:1000000 7553:1000000 7554:1000000 7555:1000000 7556:1000000 7557:1000000 7558:1000000
pose trigger:1 hold 7559:1000000 7560:1000000 7561:1000000 7562:1000000 7563:1000000 7564:1000000 7565:1000000 7566:1000000
pose trigger:1 hold 7567:1000000 7568:1000000 7569:1000000 7570:1000000 7571:1000000 7572:1000000 7573:1000000 7574:1000000
pose trigger:1 hold 7575:1000000 7576:1000000 7577:1000000 7578:1000000 7579:1000000 7580:1000000 7581:1000000 7582:1000000
pose trigger:1 hold 7583:1000000 7584:1000000 7585:1000000 7586:1000000 7587:1000000 7588:1000000 7589:1000000 7590:1000000
pose trigger:1 hold 7591:1000000 7592:1000000 7593:1000000 7594:1000000 7595:1000000 7596:1000000 7597:1000000 7598:1000000
pose trigger:1 hold 7599:1000000 7600:1000000 7601:1000000 7602:1000000 7603:1000000 7604:1000000 7605:1000000 7606:1000000
pose trigger:1 hold 7607:1000000 7608:1000000 7609:1000000 7610:1000000 7611:1000000 7612:1000000 7613:1000000 7614:1000000
pose trigger:1 hold 7615:1000000 7616:1000000 7617:1000000 7618:1000000 7619:1000000 7620:1000000 7621:1000000 7622:1000000
pose trigger:1 hold 7623:1000000 7624:1000000 7625:1000000 7626:1000000 7627:1000000 7628:1000000 7629:1000000 7630:1000000
pose trigger:1 hold 7631:1000000 7632:1000000 7633:1000000 7634:1000000 7635:1000000 7636:1000000 7637:1000000 7638:1000000
pose trigger:1 hold 7639:1000000 7640:1000000 7641:1000000 7642:1000000 7643:1000000 7644:1000000 7645:1000000 7646:1000000
pose trigger:1 hold 7647:1000000 7648:1000000 7649:1000000 7650:1000000 7651:1000000 7652:1000000 7653:1000000 7654:1000000
pose trigger:1 hold 7655:1000000 7656:1000000 7657:1000000 7658:1000000 7659:1000000 7660:1000000 7661:1000000 7662:1000000
pose trigger:1 hold 7663:1000000 7664:1000000 7665:1000000 7666:1000000 7667:1000000 7668:1000000 7669:1000000 7670:1000000
pose trigger:1 hold 7671:1000000 7672:1000000 7673:1000000 7674:1000000 7675:1000000 7676:1000000 7677:1000000 7678:1000000
pose trigger:1 hold 7679:1000000 7680:1000000 7681:1000000 7682:1000000 7683:1000000 7684:1000000 7685:1000000 7686:1000000
pose trigger:1 hold 7687:1000000 7688:1000000 7689:1000000 7690:1000000 7691:1000000 7692:1000000 7693:1000000 7694:1000000
pose trigger:1 hold 7695:1000000 7696:1000000 7697:1000000 7698:1000000 7699:1000000 7700:1000000 7701:1000000 7702:1000000
pose trigger:1 hold 7703:1000000 7704:1000000 7705:1000000 7706:1000000 7707:1000000 7708:1000000 7709:1000000 7710:1000000
pose trigger:1 hold 7711:1000000 7712:1000000 7713:1000000 7714:1000000 7715:1000000 7716:1000000 7717:1000000 7718:1000000
pose trigger:1 hold 7719:1000000 7720:1000000 7721:1000000 7722:1000000 7723:1000000 7724:1000000 7725:1000000 7726:1000000
pose trigger:1 hold 7727:1000000 7728:1000000 7729:1000000 7730:1000000 7731:1000000 7732:1000000 7733:1000000 7734:1000000
pose trigger:1 hold 7735:1000000 7736:1000000 7737:1000000 7738:1000000 7739:1000000 7740:1000000 7741:1000000 7742:1000000
pose trigger:1 hold 7743:1000000 7744:1000000 7745:1000000 7746:1000000 7747:1000000 7748:1000000 7749:1000000 7750:1000000
pose trigger:1 hold 7751:1000000 7752:1000000 7753:1000000 7754:1000000 7755:1000000 7756:1000000 7757:1000000 7758:1000000
pose trigger:1 hold 7759:1000000 7760:1000000 7761:1000000 7762:1000000 7763:1000000 7764:1000000 7765:1000000 7766:1000000
pose trigger:1 hold 7767:1000000 7768:1000000 7769:1000000 7770:1000000 7771:1000000 7772:1000000 7773:1000000 7774:1000000
pose trigger:1 hold 7775:1000000 7776:1000000 7777:1000000 7778:1000000 7779:1000000 7780:1000000 7781:1000000 7782:1000000
pose trigger:1 hold 7783:1000000 7784:1000000 7785:1000000 7786:1000000 7787:1000000 7788:1000000 7789:1000000 7790:1000000
pose trigger:1 hold 7791:1000000 7792:1000000 7793:1000000 7794:1000000 7795:1000000 7796:1000000 7797:1000000 7798:1000000
pose trigger:1 hold 7799:1000000 7800:1000000 7801:1000000 7802:1000000 7803:1000000 7804:1000000 7805:1000000 7806:1000000
pose trigger:1 hold 7807:1000000 7808:1000000 7809:1000000 7810:1000000 7811:1000000 7812:1000000 7813:1000000 7814:1000000
pose trigger:1 hold 7815:1000000 7816:1000000 7817:1000000 7818:1000000 7819:1000000 7820:1000000 7821:1000000 7822:1000000
pose trigger:1 hold 7823:1000000 7824:1000000 7825:1000000 7826:1000000 7827:1000000 7828:1000000 7829:1000000 7830:1000000
pose trigger:1 hold 7831:1000000 7832:1000000 7833:1000000 7834:1000000 7835:1000000 7836:1000000 7837:1000000 7838:1000000
pose trigger:1 hold 7839:1000000 7840:1000000 7841:1000000 7842:1000000 7843:1000000 7844:1000000 7845:1000000 7846:1000000
pose trigger:1 hold 7847:1000000 7848:1000000 7849:1000000 7850:1000000 7851:1000000 7852:1000000 7853:1000000 7854:1000000
pose trigger:1 hold 7855:1000000 7856:1000000 7857:1000000 7858:1000000 7859:1000000 7860:1000000 7861:1000000 7862:1000000
pose trigger:1 hold 7863:1000000 7864:1000000 7865:1000000 7866:1000000 7867:1000000 7868:1000000 7869:1000000 7870:1000000
pose trigger:1 hold 7871:1000000 7872:1000000 7873:1000000 7874:1000000 7875:1000000 7876:1000000 7877:1000000 7878:1000000
pose trigger:1 hold 7879:1000000 7880:1000000 7881:1000000 7882:1000000 7883:1000000 7884:1000000 7885:1000000 7886:1000000
pose trigger:1 hold 7887:1000000 7888:1000000 7889:1000000 7890:1000000 7891:1000000 7892:1000000 7893:1000000 7894:1000000
pose trigger:1 hold 7895:1000000 7896:1000000 7897:1000000 7898:1000000 7899:1000000 7900:1000000 7901:1000000 7902:1000000
pose trigger:1 hold 7903:1000000 7904:1000000 7905:1000000 7906:1000000 7907:1000000 7908:1000000 7909:1000000 7910:1000000
pose trigger:1 hold 7911:1000000 7912:1000000 7913:1000000 7914:1000000 7915:1000000 7916:1000000 7917:1000000 7918:1000000
pose trigger:1 hold 7919:1000000 7920:1000000 7921:1000000 7922:1000000 7923:1000000 7924:1000000 7925:1000000 7926:1000000
pose trigger:1 hold 7927:1000000 7928:1000000 7929:1000000 7930:1000000 7931:1000000 7932:1000000 7933:1000000 7934:1000000
pose trigger:1 hold 7935:1000000 7936:1000000 7937:1000000 7938:1000000 7939:1000000 7940:1000000 7941:1000000 7942:1000000
pose trigger:1 hold 7943:1000000 7944:1000000 7945:1000000 7946:1000000 7947:1000000 7948:1000000 7949:1000000 7950:1000000
pose trigger:1 hold 7951:1000000 7952:1000000 7953:1000000 7954:1000000 7955:1000000 7956:1000000 7957:1000000 7958:1000000
pose trigger:1 hold 7959:1000000 7960:1000000 7961:1000000 7962:1000000 7963:1000000 7964:1000000 7965:1000000 7966:1000000
pose trigger:1 hold 7967:1000000 7968:1000000 7969:1000000 7970:1000000 7971:1000000 7972:1000000 7973:1000000 7974:1000000
pose trigger:1 hold 7975:1000000 7976:1000000 7977:1000000 7978:1000000 7979:1000000 7980:1000000 7981:1000000 7982:1000000
pose trigger:1 hold 7983:1000000 7984:1000000 7985:1000000 7986:1000000 7987:1000000 7988:1000000 7989:1000000 7990:1000000
pose trigger:1 hold 7991:1000000 7992:1000000 7993:1000000 7994:1000000 7995:1000000 7996:1000000 7997:1000000 7998:1000000
pose trigger:1 hold 7999:1000000 8000:1000000 8001:1000000 8002:1000000 8003:1000000 8004:1000000 8005:1000000 8006:1000000
pose trigger:1 hold 8007:1000000 8008:1000000 8009:1000000 8010:1000000 8011:1000000 8012:1000000 8013:1000000 8014:1000000
pose trigger:1 hold 8015:1000000 8016:1000000 8017:1000000 8018:1000000 8019:1000000 8020:1000000 8021:1000000 8022:1000000
pose trigger:1 hold 8023:1000000 8024:1000000 8025:1000000 8026:1000000 8027:1000000 8028:1000000 8029:1000000 8030:1000000
pose trigger:1 hold 8031:1000000 8032:1000000 8033:1000000 8034:1000000 8035:1000000 8036:1000000 8037:1000000 8038:1000000
pose trigger:1 hold 8039:1000000 8040:1000000 8041:1000000 8042:1000000 8043:1000000 8044:1000000 8045:1000000 8046:1000000
pose trigger:1 hold 8047:1000000 8048:1000000 8049:1000000 8050:1000000 8051:1000000 8052:1000000 8053:1000000 8054:1000000
pose trigger:1 hold 8055:1000000 8056:1000000 8057:1000000 8058:1000000 8059:1000000 8060:1000000 8061:1000000 8062:1000000
pose trigger:1 hold 8063:1000000 8064:1000000 8065:1000000 8066:1000000 8067:1000000 8068:1000000 8069:1000000 8070:1000000
pose trigger:1 hold 8071:1000000 8072:1000000 8073:1000000 8074:1000000 8075:1000000 8076:1000000 8077:1000000 8078:1000000
pose trigger:1 hold 8079:1000000 8080:1000000 8081:1000000 8082:1000000 8083:1000000 8084:1000000 8085:1000000 8086:1000000
pose trigger:1 hold 8087:1000000 8088:1000000 8089:1000000 8090:1000000 8091:1000000 8092:1000000 8093:1000000 8094:1000000
pose trigger:1 hold 8095:1000000 8096:1000000 8097:1000000 8098:1000000 8099:1000000 8100:1000000 8101:1000000 8102:1000000
pose trigger:1 hold 8103:1000000 8104:1000000 8105:1000000 8106:1000000 8107:1000000 8108:1000000 8109:1000000 8110:1000000
pose trigger:1 hold 8111:1000000 8112:1000000 8113:1000000 8114:1000000 8115:1000000 8116:1000000 8117:1000000 8118:1000000
pose trigger:1 hold 8119:1000000 8120:1000000 8121:1000000 8122:1000000 8123:1000000 8124:1000000 8125:1000000 8126:1000000
pose trigger:1 hold 8127:1000000 8128:1000000 8129:1000000 8130:1000000 8131:1000000 8132:1000000 8133:1000000 8134:1000000
pose trigger:1 hold 8135:1000000 8136:1000000 8137:1000000 8138:1000000 8139:1000000 8140:1000000 8141:1000000 8142:1000000
pose trigger:1 hold 8143:1000000 8144:1000000 8145:1000000 8146:1000000 8147:1000000 8148:1000000 8149:1000000 8150:1000000
pose trigger:1 hold 8151:1000000 8152:1000000 8153:1000000 8154:1000000 8155:1000000 8156:1000000 8157:1000000 8158:1000000
pose trigger:1 hold 8159:1000000 8160:1000000 8161:1000000 8162:1000000 8163:1000000 8164:1000000 8165:1000000 8166:1000000
pose trigger:1 hold 8167:1000000 8168:1000000 8169:1000000 8170:1000000 8171:1000000 8172:1000000 8173:1000000 8174:1000000
pose trigger:1 hold 8175:1000000 8176:1000000 8177:1000000 8178:1000000 8179:1000000 8180:1000000 8181:1000000 8182:1000000
pose trigger:1 hold 8183:1000000 8184:1000000 8185:1000000 8186:1000000 8187:1000000 8188:1000000 8189:1000000 8190:1000000
pose trigger:1 hold 8191:1000000 8192:1000000 8193:1000000 8194:1000000 8195:1000000 8196:1000000 8197:1000000 8198:1000000
pose trigger:1 hold 8199:1000000 8200:1000000 8201:1000000 8202:1000000 8203:1000000 8204:1000000 8205:1000000 8206:1000000
pose trigger:1 hold 8207:1000000 8208:1000000 8209:1000000 8210:1000000 8211:1000000 8212:1000000 8213:1000000 8214:1000000
pose trigger:1 hold 8215:1000000 8216:1000000 8217:1000000 8218:1000000 8219:1000000 8220:1000000 8221:1000000 8222:1000000
pose trigger:1 hold 8223:1000000 8224:1000000 8225:1000000 8226:1000000 8227:1000000 8228:1000000 8229:1000000 8230:1000000
pose trigger:1 hold 8231:1000000 8232:1000000 8233:1000000 8234:1000000 8235:1000000 8236:1000000 8237:1000000 8238:1000000
pose trigger:1 hold 8239:1000000 8240:1000000 8241:1000000 8242:1000000 8243:1000000 8244:1000000 8245:1000000 8246:1000000
pose trigger:1 hold 8247:1000000 8248:1000000 8249:1000000 8250:1000000 8251:1000000 8252:1000000 8253:1000000 8254:1000000
pose trigger:1 hold 8255:1000000 8256:1000000 8257:1000000 8258:1000000 8259:1000000 8260:1000000 8261:1000000 8262:1000000
pose trigger:1 hold 8263:1000000 8264:1000000 8265:1000000 8266:1000000 8267:1000000 8268:1000000 8269:1000000 8270:1000000
pose trigger:1 hold 8271:1000000 8272:1000000 8273:1000000 8274:1000000 8275:1000000 8276:1000000 8277:1000000 8278:1000000
pose trigger:1 hold 8279:1000000 8280:1000000 8281:1000000 8282:1000000 8283:1000000 8284:1000000 8285:1000000 8286:1000000
pose trigger:1 hold 8287:1000000 8288:1000000 8289:1000000 8290:1000000 8291:1000000 8292:1000000 8293:1000000 8294:1000000
pose trigger:1 hold 8295:1000000 8296:1000000 8297:1000000 8298:1000000 8299:1000000 8300:1000000 8301:1000000 8302:1000000
pose trigger:1 hold 8303:1000000 8304:1000000 8305:1000000 8306:1000000 8307:1000000 8308:1000000 8309:1000000 8310:1000000
pose trigger:1 hold 8311:1000000 8312:1000000 8313:1000000 8314:1000000 8315:1000000 8316:1000000 8317:1000000 8318:1000000
pose trigger:1 hold 8319:1000000 8320:1000000 8321:1000000 8322:1000000 8323:1000000 8324:1000000 8325:1000000 8326:1000000
pose trigger:1 hold 8327:1000000 8328:1000000 8329:1000000 8330:1000000 8331:1000000 8332:1000000 8333:1000000 8334:1000000
pose trigger:1 hold 8335:1000000 8336:1000000 8337:1000000 8338:1000000 8339:1000000 8340:1000000 8341:1000000 8342:1000000
pose trigger:1 hold 8343:1000000 8344:1000000 8345:1000000 8346:1000000 8347:1000000 8348:1000000 8349:1000000 8350:1000000
pose trigger:1 hold 8351:1000000 8352:1000000 8353:1000000 8354:1000000 8355:1000000 8356:1000000 8357:1000000 8358:1000000
pose trigger:1 hold 8359:1000000 8360:1000000 8361:1000000 8362:1000000 8363:1000000 8364:1000000 8365:1000000 8366:1000000
pose trigger:1 hold 8367:1000000 8368:1000000 8369:1000000 8370:1000000 8371:1000000 8372:1000000 8373:1000000 8374:1000000
pose trigger:1 hold 8375:1000000 8376:1000000 8377:1000000 8378:1000000 8379:1000000 8380:1000000 8381:1000000 8382:1000000
pose trigger:1 hold 8383:1000000 8384:1000000 8385:1000000 8386:1000000 8387:1000000 8388:1000000 8389:1000000 8390:1000000
pose trigger:1 hold 8391:1000000 8392:1000000 8393:1000000 8394:1000000 8395:1000000 8396:1000000 8397:1000000 8398:1000000
pose trigger:1 hold 8399:1000000 8400:1000000 8401:1000000 8402:1000000 8403:1000000 8404:1000000 8405:1000000 8406:1000000
pose trigger:1 hold 8407:1000000 8408:1000000 8409:1000000 8410:1000000 8411:1000000 8412:1000000 8413:1000000 8414:1000000
pose trigger:1 hold 8415:1000000 8416:1000000 8417:1000000 8418:1000000 8419:1000000 8420:1000000 8421:1000000 8422:1000000
pose trigger:1 hold 8423:1000000 8424:1000000 8425:1000000 8426:1000000 8427:1000000 8428:1000000 8429:1000000 8430:1000000
pose trigger:1 hold 8431:1000000 8432:1000000 8433:1000000 8434:1000000 8435:1000000 8436:1000000 8437:1000000 8438:1000000
pose trigger:1 hold 8439:1000000 8440:1000000 8441:1000000 8442:1000000 8443:1000000 8444:1000000 8445:1000000 8446:1000000
pose trigger:1 hold 8447:1000000 8448:1000000 8449:1000000 8450:1000000 8451:1000000 8452:1000000 8453:1000000 8454:1000000
pose trigger:1 hold 8455:1000000 8456:1000000 8457:1000000 8458:1000000 8459:1000000 8460:1000000 8461:1000000 8462:1000000
pose trigger:1 hold 8463:1000000 8464:1000000 8465:1000000 8466:1000000 8467:1000000 8468:1000000 8469:1000000 8470:1000000
pose trigger:1 hold 8471:1000000 8472:1000000 8473:1000000 8474:1000000 8475:1000000 8476:1000000 8477:1000000 8478:1000000
pose trigger:1 hold 8479:1000000 8480:1000000 8481:1000000 8482:1000000 8483:1000000 8484:1000000 8485:1000000 8486:1000000
pose trigger:1 hold 8487:1000000 8488:1000000 8489:1000000 8490:1000000 8491:1000000 8492:1000000 8493:1000000 8494:1000000
pose trigger:1 hold 8495:1000000 8496:1000000 8497:1000000 8498:1000000 8499:1000000 8500:1000000 8501:1000000 8502:1000000
pose trigger:1 hold 8503:1000000 8504:1000000 8505:1000000 8506:1000000 8507:1000000 8508:1000000 8509:1000000 8510:1000000
pose trigger:1 hold 8511:1000000 8512:1000000 8513:1000000 8514:1000000 8515:1000000 8516:1000000 8517:1000000 8518:1000000
pose trigger:1 hold 8519:1000000 8520:1000000 8521:1000000 8522:1000000 8523:1000000 8524:1000000 8525:1000000 8526:1000000
pose trigger:1 hold 8527:1000000 8528:1000000 8529:1000000 8530:1000000 8531:1000000 8532:1000000 8533:1000000 8534:1000000
pose trigger:1 hold 8535:1000000 8536:1000000 8537:1000000 8538:1000000 8539:1000000 8540:1000000 8541:1000000 8542:1000000
pose trigger:1 hold 8543:1000000 8544:1000000 8545:1000000 8546:1000000 8547:1000000 8548:1000000 8549:1000000 8550:1000000
pose trigger:1 hold 8551:1000000 8552:1000000 8553:1000000 8554:1000000 8555:1000000 8556:1000000 8557:1000000 8558:1000000
pose trigger:1 hold 8559:1000000 8560:1000000 8561:1000000 8562:1000000 8563:1000000 8564:1000000 8565:1000000 8566:1000000
pose trigger:1 hold 8567:1000000 8568:1000000 8569:1000000 8570:1000000 8571:1000000 8572:1000000 8573:1000000 8574:1000000
pose trigger:1 hold 8575:1000000 8576:1000000 8577:1000000 8578:1000000 8579:1000000 8580:1000000 8581:1000000 8582:1000000
pose trigger:1 hold 8583:1000000 8584:1000000 8585:1000000 8586:1000000 8587:1000000 8588:1000000 8589:1000000 8590:1000000
pose trigger:1 hold 8591:1000000 8592:1000000 8593:1000000 8594:1000000 8595:1000000 8596:1000000 8597:1000000 8598:1000000
pose trigger:1 hold 8599:1000000 8600:1000000 8601:1000000 8602:1000000 8603:1000000 8604:1000000 8605:1000000 8606:1000000
pose trigger:1 hold 8607:1000000 8608:1000000 8609:1000000 8610:1000000 8611:1000000 8612:1000000 8613:1000000 8614:1000000
pose trigger:1 hold 8615:1000000 8616:1000000 8617:1000000 8618:1000000 8619:1000000 8620:1000000 8621:1000000 8622:1000000
pose trigger:1 hold 8623:1000000 8624:1000000 8625:1000000 8626:1000000 8627:1000000 8628:1000000 8629:1000000 8630:1000000
pose trigger:1 hold 8631:1000000 8632:1000000 8633:1000000 8634:1000000 8635:1000000 8636:1000000 8637:1000000 8638:1000000
pose trigger:1 hold 8639:1000000 8640:1000000 8641:1000000 8642:1000000 8643:1000000 8644:1000000 8645:1000000 8646:1000000
pose trigger:1 hold 8647:1000000 8648:1000000 8649:1000000 8650:1000000 8651:1000000 8652:1000000 8653:1000000 8654:1000000
pose trigger:1 hold 8655:1000000 8656:1000000 8657:1000000 8658:1000000 8659:1000000 8660:1000000 8661:1000000 8662:1000000
pose trigger:1 hold 8663:1000000 8664:1000000 8665:1000000 8666:1000000 8667:1000000 8668:1000000 8669:1000000 8670:1000000
pose trigger:1 hold 8671:1000000 8672:1000000 8673:1000000 8674:1000000 8675:1000000 8676:1000000 8677:1000000 8678:1000000
pose trigger:1 hold 8679:1000000 8680:1000000 8681:1000000 8682:1000000 8683:1000000 8684:1000000 8685:1000000 8686:1000000
pose trigger:1 hold 8687:1000000 8688:1000000 8689:1000000 8690:1000000 8691:1000000 8692:1000000 8693:1000000 8694:1000000
pose trigger:1 hold 8695:1000000 8696:1000000 8697:1000000 8698:1000000 8699:1000000 8700:1000000 8701:1000000 8702:1000000
pose trigger:1 hold 8703:1000000 8704:1000000 8705:1000000 8706:1000000 8707:1000000 8708:1000000 8709:1000000 8710:1000000
pose trigger:1 hold 8711:1000000 8712:1000000 8713:1000000 8714:1000000 8715:1000000 8716:1000000 8717:1000000 8718:1000000
pose trigger:1 hold 8719:1000000 8720:1000000 8721:1000000 8722:1000000 8723:1000000 8724:1000000 8725:1000000 8726:1000000
pose trigger:1 hold 8727:1000000 8728:1000000 8729:1000000 8730:1000000 8731:1000000 8732:1000000 8733:1000000 8734:1000000
pose trigger:1 hold 8735:1000000 8736:1000000 8737:1000000 8738:1000000 8739:1000000 8740:1000000 8741:1000000 8742:1000000
pose trigger:1 hold 8743:1000000 8744:1000000 8745:1000000 8746:1000000 8747:1000000 8748:1000000 8749:1000000 8750:1000000
pose trigger:1 hold 8751:1000000 8752:1000000 8753:1000000 8754:1000000 8755:1000000 8756:1000000
pose trigger:2 hold 0:0 5265:0 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000
pose trigger:2 hold 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000
pose trigger:2 hold 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000
pose trigger:2 hold 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000
pose trigger:2 hold 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000
pose trigger:2 hold 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000
pose trigger:2 hold 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000
pose trigger:2 hold 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000
pose trigger:2 hold 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000
pose trigger:2 hold 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000
pose trigger:2 hold 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000
pose trigger:2 hold 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000
pose trigger:2 hold 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000
pose trigger:2 hold 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000
pose trigger:2 hold 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000
pose trigger:2 hold 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000
pose trigger:2 hold 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000
pose trigger:2 hold 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000
pose trigger:2 hold 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000
pose trigger:2 hold 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000
pose trigger:2 hold 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000
pose trigger:2 hold 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000
pose trigger:2 hold 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000
pose trigger:2 hold 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000
pose trigger:2 hold 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000
pose trigger:2 hold 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000
pose trigger:2 hold 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000
pose trigger:2 hold 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000
pose trigger:2 hold 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000
pose trigger:2 hold 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000
pose trigger:2 hold 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000
pose trigger:2 hold 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000
pose trigger:2 hold 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000
pose trigger:2 hold 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000
pose trigger:2 hold 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000
pose trigger:2 hold 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000
pose trigger:2 hold 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000
pose trigger:2 hold 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000
pose trigger:2 hold 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000
pose trigger:2 hold 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000
pose trigger:2 hold 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000
pose trigger:2 hold 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000
pose trigger:2 hold 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000
pose trigger:2 hold 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000
pose trigger:2 hold 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000
pose trigger:2 hold 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000
pose trigger:2 hold 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000
pose trigger:2 hold 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000
pose trigger:2 hold 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000
pose trigger:2 hold 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000
pose trigger:2 hold 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000
pose trigger:2 hold 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000
pose trigger:2 hold 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000
pose trigger:2 hold 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000
pose trigger:2 hold 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000
pose trigger:2 hold 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000
pose trigger:2 hold 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000
pose trigger:2 hold 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000
pose trigger:2 hold 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000
pose trigger:2 hold 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000
pose trigger:2 hold 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000
pose trigger:2 hold 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000
pose trigger:2 hold 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000
pose trigger:2 hold 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000
pose trigger:2 hold 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000
pose trigger:2 hold 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000
pose trigger:2 hold 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000
pose trigger:2 hold 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000
pose trigger:2 hold 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000
pose trigger:2 hold 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000
pose trigger:2 hold 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000
pose trigger:2 hold 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000
pose trigger:2 hold 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000
pose trigger:2 hold 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000
pose trigger:2 hold 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000
pose trigger:2 hold 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000
pose trigger:2 hold 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000
pose trigger:2 hold 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000
pose trigger:2 hold 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000
pose trigger:2 hold 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000
pose trigger:2 hold 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000
pose trigger:2 hold 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000
pose trigger:2 hold 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000
pose trigger:2 hold 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000
pose trigger:2 hold 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000
pose trigger:2 hold 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000
pose trigger:2 hold 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000
pose trigger:2 hold 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000
pose trigger:2 hold 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000
pose trigger:2 hold 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000
pose trigger:2 hold 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000
pose trigger:2 hold 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000
pose trigger:2 hold 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000
pose trigger:2 hold 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000
pose trigger:2 hold 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000
pose trigger:2 hold 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000
pose trigger:2 hold 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000
pose trigger:2 hold 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000
pose trigger:2 hold 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000
pose trigger:2 hold 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000
pose trigger:2 hold 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000
pose trigger:2 hold 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000
pose trigger:2 hold 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000
pose trigger:2 hold 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000
pose trigger:2 hold 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000
pose trigger:2 hold 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000
pose trigger:2 hold 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000
pose trigger:2 hold 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000
pose trigger:2 hold 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000
pose trigger:2 hold 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000
pose trigger:2 hold 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000
pose trigger:2 hold 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000
pose trigger:2 hold 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000
pose trigger:2 hold 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000
pose trigger:2 hold 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000
pose trigger:2 hold 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000
pose trigger:2 hold 6193:1000000 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000
pose trigger:2 hold 6201:1000000 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000
pose trigger:2 hold 6209:1000000 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000
pose trigger:2 hold 6217:1000000 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000
pose trigger:2 hold 6225:1000000 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000
pose trigger:2 hold 6233:1000000 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000
pose trigger:2 hold 6241:1000000 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000
pose trigger:2 hold 6249:1000000 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000
pose trigger:2 hold 6257:1000000 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000
pose trigger:2 hold 6265:1000000 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000
pose trigger:2 hold 6273:1000000 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000
pose trigger:2 hold 6281:1000000 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000
pose trigger:2 hold 6289:1000000 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000
pose trigger:2 hold 6297:1000000 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000
pose trigger:2 hold 6305:1000000 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000
pose trigger:2 hold 6313:1000000 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000
pose trigger:2 hold 6321:1000000 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000
pose trigger:2 hold 6329:1000000 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000
pose trigger:2 hold 6337:1000000 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000
pose trigger:2 hold 6345:1000000 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000
pose trigger:2 hold 6353:1000000 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000
pose trigger:2 hold 6361:1000000 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000
pose trigger:2 hold 6369:1000000 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000
pose trigger:2 hold 6377:1000000 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000
pose trigger:2 hold 6385:1000000 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000
pose trigger:2 hold 6393:1000000 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000
pose trigger:2 hold 6401:1000000 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000
pose trigger:2 hold 6409:1000000 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000
pose trigger:2 hold 6417:1000000 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000
pose trigger:2 hold 6425:1000000 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000
pose trigger:2 hold 6433:1000000 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000
pose trigger:2 hold 6441:1000000 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000
pose trigger:2 hold 6449:1000000 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000
pose trigger:2 hold 6457:1000000 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000
pose trigger:2 hold 6465:1000000 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000
pose trigger:2 hold 6473:1000000 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000
pose trigger:2 hold 6481:1000000 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000
pose trigger:2 hold 6489:1000000 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000
pose trigger:2 hold 6497:1000000 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000
pose trigger:2 hold 6505:1000000 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000
pose trigger:2 hold 6513:1000000 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000
pose trigger:2 hold 6521:1000000 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000
pose trigger:2 hold 6529:1000000 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000
pose trigger:2 hold 6537:1000000 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000
pose trigger:2 hold 6545:1000000 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000
pose trigger:2 hold 6553:1000000 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000
pose trigger:2 hold 6561:1000000 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000
pose trigger:2 hold 6569:1000000 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000
pose trigger:2 hold 6577:1000000 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000
pose trigger:2 hold 6585:1000000 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000
pose trigger:2 hold 6593:1000000 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000
pose trigger:2 hold 6601:1000000 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000
pose trigger:2 hold 6609:1000000 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000
pose trigger:2 hold 6617:1000000 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000
pose trigger:2 hold 6625:1000000 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000
pose trigger:2 hold 6633:1000000 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000
pose trigger:2 hold 6641:1000000 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000
pose trigger:2 hold 6649:1000000 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000
pose trigger:2 hold 6657:1000000 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000
pose trigger:2 hold 6665:1000000 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000
pose trigger:2 hold 6673:1000000 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000
pose trigger:2 hold 6681:1000000 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000
pose trigger:2 hold 6689:1000000 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000
pose trigger:2 hold 6697:1000000 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000
pose trigger:2 hold 6705:1000000 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000
pose trigger:2 hold 6713:1000000 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000
pose trigger:2 hold 6721:1000000 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000
pose trigger:2 hold 6729:1000000 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000
pose trigger:2 hold 6737:1000000 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000
pose trigger:2 hold 6745:1000000 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000
pose trigger:2 hold 6753:1000000 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000
pose trigger:2 hold 6761:1000000 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000
pose trigger:2 hold 6769:1000000 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000
pose trigger:2 hold 6777:1000000 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000
pose trigger:2 hold 6785:1000000 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000
pose trigger:2 hold 6793:1000000 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000
pose trigger:2 hold 6801:1000000 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000
pose trigger:2 hold 6809:1000000 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000
pose trigger:2 hold 6817:1000000 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000
pose trigger:2 hold 6825:1000000 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000
pose trigger:2 hold 6833:1000000 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000
pose trigger:2 hold 6841:1000000 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000
pose trigger:2 hold 6849:1000000 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000
pose trigger:2 hold 6857:1000000 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000
pose trigger:2 hold 6865:1000000 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000
pose trigger:2 hold 6873:1000000 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000
pose trigger:2 hold 6881:1000000 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000
pose trigger:2 hold 6889:1000000 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000
pose trigger:2 hold 6897:1000000 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000
pose trigger:2 hold 6905:1000000 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000
pose trigger:2 hold 6913:1000000 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000
pose trigger:2 hold 6921:1000000 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000
pose trigger:2 hold 6929:1000000 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000
pose trigger:2 hold 6937:1000000 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000
pose trigger:2 hold 6945:1000000 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000
pose trigger:2 hold 6953:1000000 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000
pose trigger:2 hold 6961:1000000 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000
pose trigger:2 hold 6969:1000000 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000
pose trigger:2 hold 6977:1000000 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000
pose trigger:2 hold 6985:1000000 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000
pose trigger:2 hold 6993:1000000 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000
pose trigger:2 hold 7001:1000000 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000
pose trigger:2 hold 7009:1000000 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000
pose trigger:2 hold 7017:1000000 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000
pose trigger:2 hold 7025:1000000 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000
pose trigger:2 hold 7033:1000000 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000
pose trigger:2 hold 7041:1000000 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000
pose trigger:2 hold 7049:1000000 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000
pose trigger:2 hold 7057:1000000 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000
pose trigger:2 hold 7065:1000000 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000
pose trigger:2 hold 7073:1000000 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000
pose trigger:2 hold 7081:1000000 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000
pose trigger:2 hold 7089:1000000 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000
pose trigger:2 hold 7097:1000000 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000
pose trigger:2 hold 7105:1000000 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000
pose trigger:2 hold 7113:1000000 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000
pose trigger:2 hold 7121:1000000 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000
pose trigger:2 hold 7129:1000000 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000
pose trigger:2 hold 7137:1000000 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000
pose trigger:2 hold 7145:1000000 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000
pose trigger:2 hold 7153:1000000 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000
pose trigger:2 hold 7161:1000000 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000
pose trigger:2 hold 7169:1000000 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000
pose trigger:2 hold 7177:1000000 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000
pose trigger:2 hold 7185:1000000 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000
pose trigger:2 hold 7193:1000000 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000
pose trigger:2 hold 7201:1000000 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000
pose trigger:2 hold 7209:1000000 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000
pose trigger:2 hold 7217:1000000 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000
pose trigger:2 hold 7225:1000000 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000
pose trigger:2 hold 7233:1000000 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000
pose trigger:2 hold 7241:1000000 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000
pose trigger:2 hold 7249:1000000 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000
pose trigger:2 hold 7257:1000000 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000
pose trigger:2 hold 7265:1000000 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000
pose trigger:2 hold 7273:1000000 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000
pose trigger:2 hold 7281:1000000 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000
pose trigger:2 hold 7289:1000000 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000
pose trigger:2 hold 7297:1000000 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000
pose trigger:2 hold 7305:1000000 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000
pose trigger:2 hold 7313:1000000 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000
pose trigger:2 hold 7321:1000000 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000
pose trigger:2 hold 7329:1000000 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000
pose trigger:2 hold 7337:1000000 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000
pose trigger:2 hold 7345:1000000 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000
pose trigger:2 hold 7353:1000000 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000
pose trigger:2 hold 7361:1000000 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000
pose trigger:2 hold 7369:1000000 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000
pose trigger:2 hold 7377:1000000 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000
pose trigger:2 hold 7385:1000000 7386:1000000 7387:1000000 7388:1000000 7389:1000000 7390:1000000 7391:1000000 7392:1000000
pose trigger:2 hold 7393:1000000 7394:1000000 7395:1000000 7396:1000000 7397:1000000 7398:1000000 7399:1000000 7400:1000000
pose trigger:2 hold 7401:1000000 7402:1000000 7403:1000000 7404:1000000 7405:1000000 7406:1000000 7407:1000000 7408:1000000
pose trigger:2 hold 7409:1000000 7410:1000000 7411:1000000 7412:1000000 7413:1000000 7414:1000000 7415:1000000 7416:1000000
pose trigger:2 hold 7417:1000000 7418:1000000 7419:1000000 7420:1000000 7421:1000000 7422:1000000 7423:1000000 7424:1000000
pose trigger:2 hold 7425:1000000 7426:1000000 7427:1000000 7428:1000000 7429:1000000 7430:1000000 7431:1000000 7432:1000000
pose trigger:2 hold 7433:1000000 7434:1000000 7435:1000000 7436:1000000 7437:1000000 7438:1000000 7439:1000000 7440:1000000
pose trigger:2 hold 7441:1000000 7442:1000000 7443:1000000 7444:1000000 7445:1000000 7446:1000000 7447:1000000 7448:1000000
pose trigger:2 hold 7449:1000000 7450:1000000 7451:1000000 7452:1000000 7453:1000000 7454:1000000 7455:1000000 7456:1000000
pose trigger:2 hold 7457:1000000 7458:1000000 7459:1000000 7460:1000000 7461:1000000 7462:1000000 7463:1000000 7464:1000000
pose trigger:2 hold 7465:1000000 7466:1000000 7467:1000000 7468:1000000 7469:1000000 7470:1000000 7471:1000000 7472:1000000
pose trigger:2 hold 7473:1000000 7474:1000000 7475:1000000 7476:1000000 7477:1000000 7478:1000000 7479:1000000 7480:1000000
pose trigger:2 hold 7481:1000000 7482:1000000 7483:1000000 7484:1000000 7485:1000000 7486:1000000 7487:1000000 7488:1000000
pose trigger:2 hold 7489:1000000 7490:1000000 7491:1000000 7492:1000000 7493:1000000 7494:1000000 7495:1000000 7496:1000000
pose trigger:2 hold 7497:1000000 7498:1000000 7499:1000000 7500:1000000 7501:1000000 7502:1000000 7503:1000000 7504:1000000
pose trigger:2 hold 7505:1000000 7506:1000000 7507:1000000 7508:1000000 7509:1000000 7510:1000000 7511:1000000 7512:1000000
pose trigger:2 hold 7513:1000000 7514:1000000 7515:1000000 7516:1000000 7517:1000000 7518:1000000 7519:1000000 7520:1000000
pose trigger:2 hold 7521:1000000 7522:1000000 7523:1000000 7524:1000000 7525:1000000 7526:1000000 7527:1000000 7528:1000000
pose trigger:2 hold 7529:1000000 7530:1000000 7531:1000000 7532:1000000 7533:1000000 7534:1000000 7535:1000000 7536:1000000
pose trigger:2 hold 7537:1000000 7538:1000000 7539:1000000 7540:1000000 7541:1000000 7542:1000000 7543:1000000 7544:1000000
pose trigger:2 hold 7545:1000000 7546:1000000 7547:1000000 7548:1000000 7549:1000000 7550:1000000 7551:1000000 7552:1000000
pose trigger:2 hold 7553:1000000 7554:1000000 7555:1000000 7556:1000000 7557:1000000 7558:1000000 7559:1000000 7560:1000000
pose trigger:2 hold 7561:1000000 7562:1000000 7563:1000000 7564:1000000 7565:1000000 7566:1000000 7567:1000000 7568:1000000
pose trigger:2 hold 7569:1000000 7570:1000000 7571:1000000 7572:1000000 7573:1000000 7574:1000000 7575:1000000 7576:1000000
pose trigger:2 hold 7577:1000000 7578:1000000 7579:1000000 7580:1000000 7581:1000000 7582:1000000 7583:1000000 7584:1000000
pose trigger:2 hold 7585:1000000 7586:1000000 7587:1000000 7588:1000000 7589:1000000 7590:1000000 7591:1000000 7592:1000000
pose trigger:2 hold 7593:1000000 7594:1000000 7595:1000000 7596:1000000 7597:1000000 7598:1000000 7599:1000000 7600:1000000
pose trigger:2 hold 7601:1000000 7602:1000000 7603:1000000 7604:1000000 7605:1000000 7606:1000000 7607:1000000 7608:1000000
pose trigger:2 hold 7609:1000000 7610:1000000 7611:1000000 7612:1000000 7613:1000000 7614:1000000 7615:1000000 7616:1000000
pose trigger:2 hold 7617:1000000 7618:1000000 7619:1000000 7620:1000000 7621:1000000 7622:1000000 7623:1000000 7624:1000000
pose trigger:2 hold 7625:1000000 7626:1000000 7627:1000000 7628:1000000 7629:1000000 7630:1000000 7631:1000000 7632:1000000
pose trigger:2 hold 7633:1000000 7634:1000000 7635:1000000 7636:1000000 7637:1000000 7638:1000000 7639:1000000 7640:1000000
pose trigger:2 hold 7641:1000000 7642:1000000 7643:1000000 7644:1000000 7645:1000000 7646:1000000 7647:1000000 7648:1000000
pose trigger:2 hold 7649:1000000 7650:1000000 7651:1000000 7652:1000000 7653:1000000 7654:1000000 7655:1000000 7656:1000000
pose trigger:2 hold 7657:1000000 7658:1000000 7659:1000000 7660:1000000 7661:1000000 7662:1000000 7663:1000000 7664:1000000
pose trigger:2 hold 7665:1000000 7666:1000000 7667:1000000 7668:1000000 7669:1000000 7670:1000000 7671:1000000 7672:1000000
pose trigger:2 hold 7673:1000000 7674:1000000 7675:1000000 7676:1000000 7677:1000000 7678:1000000 7679:1000000 7680:1000000
pose trigger:2 hold 7681:1000000 7682:1000000 7683:1000000 7684:1000000 7685:1000000 7686:1000000 7687:1000000 7688:1000000
pose trigger:2 hold 7689:1000000 7690:1000000 7691:1000000 7692:1000000 7693:1000000 7694:1000000 7695:1000000 7696:1000000
pose trigger:2 hold 7697:1000000 7698:1000000 7699:1000000 7700:1000000 7701:1000000 7702:1000000 7703:1000000 7704:1000000
pose trigger:2 hold 7705:1000000 7706:1000000 7707:1000000 7708:1000000 7709:1000000 7710:1000000 7711:1000000 7712:1000000
pose trigger:2 hold 7713:1000000 7714:1000000 7715:1000000 7716:1000000 7717:1000000 7718:1000000 7719:1000000 7720:1000000
pose trigger:2 hold 7721:1000000 7722:1000000 7723:1000000 7724:1000000 7725:1000000 7726:1000000 7727:1000000 7728:1000000
pose trigger:2 hold 7729:1000000 7730:1000000 7731:1000000 7732:1000000 7733:1000000 7734:1000000 7735:1000000 7736:1000000
pose trigger:2 hold 7737:1000000 7738:1000000 7739:1000000 7740:1000000 7741:1000000 7742:1000000 7743:1000000 7744:1000000
pose trigger:2 hold 7745:1000000 7746:1000000 7747:1000000 7748:1000000 7749:1000000 7750:1000000 7751:1000000 7752:1000000
pose trigger:2 hold 7753:1000000 7754:1000000 7755:1000000 7756:1000000 7757:1000000 7758:1000000 7759:1000000 7760:1000000
pose trigger:2 hold 7761:1000000 7762:1000000 7763:1000000 7764:1000000 7765:1000000 7766:1000000 7767:1000000 7768:1000000
pose trigger:2 hold 7769:1000000 7770:1000000 7771:1000000 7772:1000000 7773:1000000 7774:1000000 7775:1000000 7776:1000000
pose trigger:2 hold 7777:1000000 7778:1000000 7779:1000000 7780:1000000 7781:1000000 7782:1000000 7783:1000000 7784:1000000
pose trigger:2 hold 7785:1000000 7786:1000000 7787:1000000 7788:1000000 7789:1000000 7790:1000000 7791:1000000 7792:1000000
pose trigger:2 hold 7793:1000000 7794:1000000 7795:1000000 7796:1000000 7797:1000000 7798:1000000 7799:1000000 7800:1000000
pose trigger:2 hold 7801:1000000 7802:1000000 7803:1000000 7804:1000000 7805:1000000 7806:1000000 7807:1000000 7808:1000000
pose trigger:2 hold 7809:1000000 7810:1000000 7811:1000000 7812:1000000 7813:1000000 7814:1000000 7815:1000000 7816:1000000
pose trigger:2 hold 7817:1000000 7818:1000000 7819:1000000 7820:1000000 7821:1000000 7822:1000000 7823:1000000 7824:1000000
pose trigger:2 hold 7825:1000000 7826:1000000 7827:1000000 7828:1000000 7829:1000000 7830:1000000 7831:1000000 7832:1000000
pose trigger:2 hold 7833:1000000 7834:1000000 7835:1000000 7836:1000000 7837:1000000 7838:1000000 7839:1000000 7840:1000000
pose trigger:2 hold 7841:1000000 7842:1000000 7843:1000000 7844:1000000 7845:1000000 7846:1000000 7847:1000000 7848:1000000
pose trigger:2 hold 7849:1000000 7850:1000000 7851:1000000 7852:1000000 7853:1000000 7854:1000000 7855:1000000 7856:1000000
pose trigger:2 hold 7857:1000000 7858:1000000 7859:1000000 7860:1000000 7861:1000000 7862:1000000 7863:1000000 7864:1000000
pose trigger:2 hold 7865:1000000 7866:1000000 7867:1000000 7868:1000000 7869:1000000 7870:1000000 7871:1000000 7872:1000000
pose trigger:2 hold 7873:1000000 7874:1000000 7875:1000000 7876:1000000 7877:1000000 7878:1000000 7879:1000000 7880:1000000
pose trigger:2 hold 7881:1000000 7882:1000000 7883:1000000 7884:1000000 7885:1000000 7886:1000000 7887:1000000 7888:1000000
pose trigger:2 hold 7889:1000000 7890:1000000 7891:1000000 7892:1000000 7893:1000000 7894:1000000 7895:1000000 7896:1000000
pose trigger:2 hold 7897:1000000 7898:1000000 7899:1000000 7900:1000000 7901:1000000 7902:1000000 7903:1000000 7904:1000000
pose trigger:2 hold 7905:1000000 7906:1000000 7907:1000000 7908:1000000 7909:1000000 7910:1000000 7911:1000000 7912:1000000
pose trigger:2 hold 7913:1000000 7914:1000000 7915:1000000 7916:1000000 7917:1000000 7918:1000000 7919:1000000 7920:1000000
pose trigger:2 hold 7921:1000000 7922:1000000 7923:1000000 7924:1000000 7925:1000000 7926:1000000 7927:1000000 7928:1000000
pose trigger:2 hold 7929:1000000 7930:1000000 7931:1000000 7932:1000000 7933:1000000 7934:1000000 7935:1000000 7936:1000000
pose trigger:2 hold 7937:1000000 7938:1000000 7939:1000000 7940:1000000 7941:1000000 7942:1000000 7943:1000000 7944:1000000
pose trigger:2 hold 7945:1000000 7946:1000000 7947:1000000 7948:1000000 7949:1000000 7950:1000000 7951:1000000 7952:1000000
pose trigger:2 hold 7953:1000000 7954:1000000 7955:1000000 7956:1000000 7957:1000000 7958:1000000 7959:1000000 7960:1000000
pose trigger:2 hold 7961:1000000 7962:1000000 7963:1000000 7964:1000000 7965:1000000 7966:1000000 7967:1000000 7968:1000000
pose trigger:2 hold 7969:1000000 7970:1000000 7971:1000000 7972:1000000 7973:1000000 7974:1000000 7975:1000000 7976:1000000
pose trigger:2 hold 7977:1000000 7978:1000000 7979:1000000 7980:1000000 7981:1000000 7982:1000000 7983:1000000 7984:1000000
pose trigger:2 hold 7985:1000000 7986:1000000 7987:1000000 7988:1000000 7989:1000000 7990:1000000 7991:1000000 7992:1000000
pose trigger:2 hold 7993:1000000 7994:1000000 7995:1000000 7996:1000000 7997:1000000 7998:1000000 7999:1000000 8000:1000000
pose trigger:2 hold 8001:1000000 8002:1000000 8003:1000000 8004:1000000 8005:1000000 8006:1000000 8007:1000000 8008:1000000
pose trigger:2 hold 8009:1000000 8010:1000000 8011:1000000 8012:1000000 8013:1000000 8014:1000000 8015:1000000 8016:1000000
pose trigger:2 hold 8017:1000000 8018:1000000 8019:1000000 8020:1000000 8021:1000000 8022:1000000 8023:1000000 8024:1000000
pose trigger:2 hold 8025:1000000 8026:1000000 8027:1000000 8028:1000000 8029:1000000 8030:1000000 8031:1000000 8032:1000000
pose trigger:2 hold 8033:1000000 8034:1000000 8035:1000000 8036:1000000 8037:1000000 8038:1000000 8039:1000000 8040:1000000
pose trigger:2 hold 8041:1000000 8042:1000000 8043:1000000 8044:1000000 8045:1000000 8046:1000000 8047:1000000 8048:1000000
pose trigger:2 hold 8049:1000000 8050:1000000 8051:1000000 8052:1000000 8053:1000000 8054:1000000 8055:1000000 8056:1000000
pose trigger:2 hold 8057:1000000 8058:1000000 8059:1000000 8060:1000000 8061:1000000 8062:1000000 8063:1000000 8064:1000000
pose trigger:2 hold 8065:1000000 8066:1000000 8067:1000000 8068:1000000 8069:1000000 8070:1000000 8071:1000000 8072:1000000
pose trigger:2 hold 8073:1000000 8074:1000000 8075:1000000 8076:1000000 8077:1000000 8078:1000000 8079:1000000 8080:1000000
pose trigger:2 hold 8081:1000000 8082:1000000 8083:1000000 8084:1000000 8085:1000000 8086:1000000 8087:1000000 8088:1000000
pose trigger:2 hold 8089:1000000 8090:1000000 8091:1000000 8092:1000000 8093:1000000 8094:1000000 8095:1000000 8096:1000000
pose trigger:2 hold 8097:1000000 8098:1000000 8099:1000000 8100:1000000 8101:1000000 8102:1000000 8103:1000000 8104:1000000
pose trigger:2 hold 8105:1000000 8106:1000000 8107:1000000 8108:1000000 8109:1000000 8110:1000000 8111:1000000 8112:1000000
pose trigger:2 hold 8113:1000000 8114:1000000 8115:1000000 8116:1000000 8117:1000000 8118:1000000 8119:1000000 8120:1000000
pose trigger:2 hold 8121:1000000 8122:1000000 8123:1000000 8124:1000000 8125:1000000 8126:1000000 8127:1000000 8128:1000000
pose trigger:2 hold 8129:1000000 8130:1000000 8131:1000000 8132:1000000 8133:1000000 8134:1000000 8135:1000000 8136:1000000
pose trigger:2 hold 8137:1000000 8138:1000000 8139:1000000 8140:1000000 8141:1000000 8142:1000000 8143:1000000 8144:1000000
pose trigger:2 hold 8145:1000000 8146:1000000 8147:1000000 8148:1000000 8149:1000000 8150:1000000 8151:1000000 8152:1000000
pose trigger:2 hold 8153:1000000 8154:1000000 8155:1000000 8156:1000000 8157:1000000 8158:1000000 8159:1000000 8160:1000000
pose trigger:2 hold 8161:1000000 8162:1000000 8163:1000000 8164:1000000 8165:1000000 8166:1000000 8167:1000000 8168:1000000
pose trigger:2 hold 8169:1000000 8170:1000000 8171:1000000 8172:1000000 8173:1000000 8174:1000000 8175:1000000 8176:1000000
pose trigger:2 hold 8177:1000000 8178:1000000 8179:1000000 8180:1000000 8181:1000000 8182:1000000 8183:1000000 8184:1000000
pose trigger:2 hold 8185:1000000 8186:1000000 8187:1000000 8188:1000000 8189:1000000 8190:1000000 8191:1000000 8192:1000000
pose trigger:2 hold 8193:1000000 8194:1000000 8195:1000000 8196:1000000 8197:1000000 8198:1000000 8199:1000000 8200:1000000
pose trigger:2 hold 8201:1000000 8202:1000000 8203:1000000 8204:1000000 8205:1000000 8206:1000000 8207:1000000 8208:1000000
pose trigger:2 hold 8209:1000000 8210:1000000 8211:1000000 8212:1000000 8213:1000000 8214:1000000 8215:1000000 8216:1000000
pose trigger:2 hold 8217:1000000 8218:1000000 8219:1000000 8220:1000000 8221:1000000 8222:1000000 8223:1000000 8224:1000000
pose trigger:2 hold 8225:1000000 8226:1000000 8227:1000000 8228:1000000 8229:1000000 8230:1000000 8231:1000000 8232:1000000
pose trigger:2 hold 8233:1000000 8234:1000000 8235:1000000 8236:1000000 8237:1000000 8238:1000000 8239:1000000 8240:1000000
pose trigger:2 hold 8241:1000000 8242:1000000 8243:1000000 8244:1000000 8245:1000000 8246:1000000 8247:1000000 8248:1000000
pose trigger:2 hold 8249:1000000 8250:1000000 8251:1000000 8252:1000000 8253:1000000 8254:1000000 8255:1000000 8256:1000000
pose trigger:2 hold 8257:1000000 8258:1000000 8259:1000000 8260:1000000 8261:1000000 8262:1000000 8263:1000000 8264:1000000
pose trigger:2 hold 8265:1000000 8266:1000000 8267:1000000 8268:1000000 8269:1000000 8270:1000000 8271:1000000 8272:1000000
pose trigger:2 hold 8273:1000000 8274:1000000 8275:1000000 8276:1000000 8277:1000000 8278:1000000 8279:1000000 8280:1000000
pose trigger:2 hold 8281:1000000 8282:1000000 8283:1000000 8284:1000000 8285:1000000 8286:1000000 8287:1000000 8288:1000000
pose trigger:2 hold 8289:1000000 8290:1000000 8291:1000000 8292:1000000 8293:1000000 8294:1000000 8295:1000000 8296:1000000
pose trigger:2 hold 8297:1000000 8298:1000000 8299:1000000 8300:1000000 8301:1000000 8302:1000000 8303:1000000 8304:1000000
pose trigger:2 hold 8305:1000000 8306:1000000 8307:1000000 8308:1000000 8309:1000000 8310:1000000 8311:1000000 8312:1000000
pose trigger:2 hold 8313:1000000 8314:1000000 8315:1000000 8316:1000000 8317:1000000 8318:1000000 8319:1000000 8320:1000000
pose trigger:2 hold 8321:1000000 8322:1000000 8323:1000000 8324:1000000 8325:1000000 8326:1000000 8327:1000000 8328:1000000
pose trigger:2 hold 8329:1000000 8330:1000000 8331:1000000 8332:1000000 8333:1000000 8334:1000000 8335:1000000 8336:1000000
pose trigger:2 hold 8337:1000000 8338:1000000 8339:1000000 8340:1000000 8341:1000000 8342:1000000 8343:1000000 8344:1000000
pose trigger:2 hold 8345:1000000 8346:1000000 8347:1000000 8348:1000000 8349:1000000 8350:1000000 8351:1000000 8352:1000000
pose trigger:2 hold 8353:1000000 8354:1000000 8355:1000000 8356:1000000 8357:1000000 8358:1000000 8359:1000000 8360:1000000
pose trigger:2 hold 8361:1000000 8362:1000000 8363:1000000 8364:1000000 8365:1000000 8366:1000000 8367:1000000 8368:1000000
pose trigger:2 hold 8369:1000000 8370:1000000 8371:1000000 8372:1000000 8373:1000000 8374:1000000 8375:1000000 8376:1000000
pose trigger:2 hold 8377:1000000 8378:1000000 8379:1000000 8380:1000000 8381:1000000 8382:1000000 8383:1000000 8384:1000000
pose trigger:2 hold 8385:1000000 8386:1000000 8387:1000000 8388:1000000 8389:1000000 8390:1000000 8391:1000000 8392:1000000
pose trigger:2 hold 8393:1000000 8394:1000000 8395:1000000 8396:1000000 8397:1000000 8398:1000000 8399:1000000 8400:1000000
pose trigger:2 hold 8401:1000000 8402:1000000 8403:1000000 8404:1000000 8405:1000000 8406:1000000 8407:1000000 8408:1000000
pose trigger:2 hold 8409:1000000 8410:1000000 8411:1000000 8412:1000000 8413:1000000 8414:1000000 8415:1000000 8416:1000000
pose trigger:2 hold 8417:1000000 8418:1000000 8419:1000000 8420:1000000 8421:1000000 8422:1000000 8423:1000000 8424:1000000
pose trigger:2 hold 8425:1000000 8426:1000000 8427:1000000 8428:1000000 8429:1000000 8430:1000000 8431:1000000 8432:1000000
pose trigger:2 hold 8433:1000000 8434:1000000 8435:1000000 8436:1000000 8437:1000000 8438:1000000 8439:1000000 8440:1000000
pose trigger:2 hold 8441:1000000 8442:1000000 8443:1000000 8444:1000000 8445:1000000 8446:1000000 8447:1000000 8448:1000000
pose trigger:2 hold 8449:1000000 8450:1000000 8451:1000000 8452:1000000 8453:1000000 8454:1000000 8455:1000000 8456:1000000
pose trigger:2 hold 8457:1000000 8458:1000000 8459:1000000 8460:1000000 8461:1000000 8462:1000000 8463:1000000 8464:1000000
pose trigger:2 hold 8465:1000000 8466:1000000 8467:1000000 8468:1000000 8469:1000000 8470:1000000 8471:1000000 8472:1000000
pose trigger:2 hold 8473:1000000 8474:1000000 8475:1000000 8476:1000000 8477:1000000 8478:1000000 8479:1000000 8480:1000000
pose trigger:2 hold 8481:1000000 8482:1000000 8483:1000000 8484:1000000 8485:1000000 8486:1000000 8487:1000000 8488:1000000
pose trigger:2 hold 8489:1000000 8490:1000000 8491:1000000 8492:1000000 8493:1000000 8494:1000000 8495:1000000 8496:1000000
pose trigger:2 hold 8497:1000000 8498:1000000 8499:1000000 8500:1000000 8501:1000000 8502:1000000 8503:1000000 8504:1000000
pose trigger:2 hold 8505:1000000 8506:1000000 8507:1000000 8508:1000000 8509:1000000 8510:1000000 8511:1000000 8512:1000000
pose trigger:2 hold 8513:1000000 8514:1000000 8515:1000000 8516:1000000 8517:1000000 8518:1000000 8519:1000000 8520:1000000
pose trigger:2 hold 8521:1000000 8522:1000000 8523:1000000 8524:1000000 8525:1000000 8526:1000000 8527:1000000 8528:1000000
pose trigger:2 hold 8529:1000000 8530:1000000 8531:1000000 8532:1000000 8533:1000000 8534:1000000 8535:1000000 8536:1000000
pose trigger:2 hold 8537:1000000 8538:1000000 8539:1000000 8540:1000000 8541:1000000 8542:1000000 8543:1000000 8544:1000000
pose trigger:2 hold 8545:1000000 8546:1000000 8547:1000000 8548:1000000 8549:1000000 8550:1000000 8551:1000000 8552:1000000
pose trigger:2 hold 8553:1000000 8554:1000000 8555:1000000 8556:1000000 8557:1000000 8558:1000000 8559:1000000 8560:1000000
pose trigger:2 hold 8561:1000000 8562:1000000 8563:1000000 8564:1000000 8565:1000000 8566:1000000 8567:1000000 8568:1000000
pose trigger:2 hold 8569:1000000 8570:1000000 8571:1000000 8572:1000000 8573:1000000 8574:1000000 8575:1000000 8576:1000000
pose trigger:2 hold 8577:1000000 8578:1000000 8579:1000000 8580:1000000 8581:1000000 8582:1000000 8583:1000000 8584:1000000
pose trigger:2 hold 8585:1000000 8586:1000000 8587:1000000 8588:1000000 8589:1000000 8590:1000000 8591:1000000 8592:1000000
pose trigger:2 hold 8593:1000000 8594:1000000 8595:1000000 8596:1000000 8597:1000000 8598:1000000 8599:1000000 8600:1000000
pose trigger:2 hold 8601:1000000 8602:1000000 8603:1000000 8604:1000000 8605:1000000 8606:1000000 8607:1000000 8608:1000000
pose trigger:2 hold 8609:1000000 8610:1000000 8611:1000000 8612:1000000 8613:1000000 8614:1000000 8615:1000000 8616:1000000
pose trigger:2 hold 8617:1000000 8618:1000000 8619:1000000 8620:1000000 8621:1000000 8622:1000000 8623:1000000 8624:1000000
pose trigger:2 hold 8625:1000000 8626:1000000 8627:1000000 8628:1000000 8629:1000000 8630:1000000 8631:1000000 8632:1000000
pose trigger:2 hold 8633:1000000 8634:1000000 8635:1000000 8636:1000000 8637:1000000 8638:1000000 8639:1000000 8640:1000000
pose trigger:2 hold 8641:1000000 8642:1000000 8643:1000000 8644:1000000 8645:1000000 8646:1000000 8647:1000000 8648:1000000
pose trigger:2 hold 8649:1000000 8650:1000000 8651:1000000 8652:1000000 8653:1000000 8654:1000000 8655:1000000 8656:1000000
pose trigger:2 hold 8657:1000000 8658:1000000 8659:1000000 8660:1000000 8661:1000000 8662:1000000 8663:1000000 8664:1000000
pose trigger:2 hold 8665:1000000 8666:1000000 8667:1000000 8668:1000000 8669:1000000 8670:1000000 8671:1000000 8672:1000000
pose trigger:2 hold 8673:1000000 8674:1000000 8675:1000000 8676:1000000 8677:1000000 8678:1000000 8679:1000000 8680:1000000
pose trigger:2 hold 8681:1000000 8682:1000000 8683:1000000 8684:1000000 8685:1000000 8686:1000000 8687:1000000 8688:1000000
pose trigger:2 hold 8689:1000000 8690:1000000 8691:1000000 8692:1000000 8693:1000000 8694:1000000 8695:1000000 8696:1000000
pose trigger:2 hold 8697:1000000 8698:1000000 8699:1000000 8700:1000000 8701:1000000 8702:1000000 8703:1000000 8704:1000000
pose trigger:2 hold 8705:1000000 8706:1000000 8707:1000000 8708:1000000 8709:1000000 8710:1000000 8711:1000000 8712:1000000
pose trigger:2 hold 8713:1000000 8714:1000000 8715:1000000 8716:1000000 8717:1000000 8718:1000000 8719:1000000 8720:1000000
pose trigger:2 hold 8721:1000000 8722:1000000 8723:1000000 8724:1000000 8725:1000000 8726:1000000 8727:1000000 8728:1000000
pose trigger:2 hold 8729:1000000 8730:1000000 8731:1000000 8732:1000000 8733:1000000 8734:1000000 8735:1000000 8736:1000000
pose trigger:2 hold 8737:1000000 8738:1000000 8739:1000000 8740:1000000 8741:1000000 8742:1000000 8743:1000000 8744:1000000
pose trigger:2 hold 8745:1000000 8746:1000000 8747:1000000 8748:1000000 8749:1000000 8750:1000000 8751:1000000 8752:1000000
pose trigger:2 hold 8753:1000000 8754:1000000 8755:1000000 8756:1000000
check all 0 K!Rf.?tI&/?Om%lLE$VvjpE@bXZvyUpxALwTXGQX&-f%@uJHnogxXAaiVmQXWvotAPCzRjRvo/Rdb&$Yk@vd%T*PEe+@CgK?WnhXU@oPlNQSHwSeCQG+zs!N
check all 40 ir!YxaUE;dK*j?oIzZ;nN+y/zRSRslvGTYXZJ.wyrY?;RaCFZCmDzkidVBgacYP/woL-Lw@ijOymaP.YnEP+ns$w%I$wM@ui!*Nng$VpP*eoQjdKgqq&sjTQ
check all 80 a/NdDvBWbyceiDBBovrmMmFdc;JiNVTrDLjvBCSiqlx-AHogl-iv;@VgIm$N&&otZLYgPhXkT-+qSjFL+bHkhzkcBWEw;noVD@dBE.Gk$IglASqkroeol?mC
check all 120 &MbnaT*bmflXt$?wVpehvjmq@n?d&UtP@kltFBIO+UC!g@!icMd;UfXohM.mV%dl;XrOdoBZqJMq/SZaHeTRuQdGX?%sEApaJoKPQTzIILnu-jTOnH%fBYI/
check all 160 Vagvk++wpIZzJejECYok%o*PWSCewcTutEkKGiaHLAIz-+%l-m!jQeB/ugZwlda-i$nTcy/CPyj$?tGa-fX!LF-xLpg.$-yNUeSFMp%vU@*vGZO!?yTRJ?nU
check all 200 +yRaqE*;dTVac?t-AH;AXq-qclRtfQu@w$NPPoQXbvI$IeRjahRZAh@QTgVO.iM?IMXeDIk.%&EY+S.DsxHKVHWnROIRp&v*E-tOWuyT-ChLEjEYLcLVwzZS
check all 240 BEbE*d-M/MS!KQvFcuadcvsujF%foFVEUVX.mQqRGNkisq/&U.yaKY*gnRPJrKGj&HJi$DcmVAzussr-fGiTkhk.MPDMQaTLKsHnm;GPrpTOul$bGR/%cIhg
check all 280 QzgiH%PMlAAEaSA*OBLJekCa.$dvKSTDHHh!dSEhlLsQsOjXgpuS;pVcmXTM.bejK-I$pBl?GGstN.hO$Cfmhe+/IJv.Q+ObCqycZgqWIcybfBzPCsHAFJoR
check all 320 %nODwsoeh&Dl?Cqt;suRgq&ogMRa;rPYBVGd!YUCj@KmM@p.dFf?vhO.KNwxNDJq&gDEppxIYhRmIa/k&YHsJOxQb+YeoNjHZoOu*wavDkQfc+gOM!MVJPGm
check all 360 DcZzuotgzQKb;nXwRadgRQIEuQqpbWG+nWDboFc;Z.J/ee&sAZg!ojrkkkUM!TQB?T+jX%n/%m%olQKwLOuVXWcjWeEPO+?F?u?zoZKrlA/;llyF.$eDU?Lm
check all 400 XTLbrR/TWMlaD!dDX$-d@AzvS!+juCJ.Dx!*Fya-YQkd&BvI&%$FhRbk@cr-QzxMs?lurMIwvEnhb+r&IqLIFKzr-eHNI*AhLJlPwSN@uG%WV?@DEt!tweTh
check all 440 nlIs%ohSAgSbgdDeSftgm+LbSVgbVeCoGL!B!heF/XdmE?spLsRA.z?WyLROKzXMj-MzKwNGX-!WmXLD@FPSog/UY-!IC;$DviAHah%D!ILUWyY*TaXWd-sD
check all 480 mSyU?kPjB?-yWUKemKHmasDq*UYtzMKN@T+r?gC!IrobN+oIN!ubnLlzR.jg/zG;EsZVh&D-@iwJ*kAI$wJYpaazABXotUqubyBQbZOIsemwNKPG+Kj!/PEP
check all 520 HkufBs;DdaLnBiMt/CCeYbJe&ca;sTVHqArBMbCYBYeXLBTEv%b$EfsnqEsCoraRmDQQzsyxsRHVqB/?ECBdA@ogBUGb&Vu&fuAuxDxJrQA+xsG.nd.awA/d
check all 560 mBtMvV@M.ly+cR/kBCS@/gsce/+tK*$IEJdd%NJCjI//C$lde-alv%zFoxURkgTcY*;k!o&Hm&o!r&EpNhCdMw-hG$hlQr!jT-DMHvgjehp;fyHqs+$&--mR
check all 600 /WN@cTChZFuFb*xAvUKQY*KfBHsT@gTK/tRF$?IFfw%L&TLqXXuDimzSOAOn$T+BGtLwqrlXMPYWbpbcViXm-Ig/qRPpHiD!OlDEgMlvaGruS!p;dC/.?KDe
check all 640 QW/SnQ$rRH.mEESSt+-&!&+dYH&%fstb+&brCcuSmUjUQGiLBekNsCmzyjNyvz.JJW&zR;hKMU?W.PSgFzFboekTJzH!dSejaxpy&XyMd&qSzCrxpmzyRoxk
check all 680 pg-Gua.Ov?OWcKhBl.jN!rLkXxFiRhaZHHGNoHHm!ki$NMgcbLGYQqJeHIz%r//eeQ%.oj&QqETYzH!BBt$hDEBJutNB-I/tZ@YhekrUr&iwiIa@Hh*vERlv
check all 720 u$a$DGi*bSnmvYIf;vsZASGzNgtc-wgJOu&fjcYFQMHn?Aia!@KcIY/-kJQoK&LHzQPHZCJyjU*%cqQCQ-NtWioo/.RzLH&GsuD-eQim-cX*Rqfk*gfruZr+
check all 760 G&ScQeVnjjWhVfAqPjkTx/XQUpKJ@TVoPbqIruSGUbu;l+Tdz.BU@u?L@aw-hn/QN-Hap?;i*L$wGbTRwYxm.eIxDB?U%Ly@rll@*YXEyWlR-CzcS+&ulHTU
check all 800 -FlaG-UZLapywmT%WUfVTcNQ*pM!u/Mm-/f-wA?eOp.$E*c$qeYRd&AB.rnvL/kvhLMavLy@wrS?zFM&k*CA+TJHCube/AHWoU%n+xzG@.LrqcE/kB.xX&Nw
check all 840 RCPEK+yzC*ZhsCD.I+.%AHh!Qr-pbRiV.NYk?PTCMGeLrsVaR@mXuQdVY?%gw!z?NbNOUCYR.cmLVFTuh%zz&SuCpjHPCrEdN*exga//@ZhfKnBUFeiARgxH
check all 880 Ozlrewk?wN?awySUb@tGC&ckFSfB@HzQl%vZ&hMP?PlMCI?EC/gawWZHqkvkbQL$g-Iq+wz?ZvxQpqasLQ.%$eiQ&L$KfGh*Yt+J/KLE&Gua@CaBlQvZv;D?
check all 920 bjKThLzQgR@%nYl!B$?VNEpcn!@t-BVNKqRvQ$jUnDMaUofeCHCYBWYeIcv?%J.bArYXWOY&m?WDLQvrbtQXkv;&F$TO*tCIaxMTf@+R@qXR?hwni@jI.;NP
check all 960 YlJ*uiSUbD*DhDdPkhxqhjiTrmfqkBklS+mMxEO@tnrMiyghJbkqJwWQzmjlU%F-WvOAdbmGnCKie$C+Ysyz?PL!qdDy!g*Y.?uxpU$Ki?b+hvjBAjqCatRS
check all 1000 OAXiuhLMqw%-gQ+Fd@KuYNOpDHyG+bP;&p+sVdqd&gFgm?DRT&pcxAjYW%%JsH@-ftV*Hdxj$r&%Je-KBWO$Nlsuotr+whKVcVT?TeWPzeL+/$P%j/eKZaQu
check all 1040 +@O-J*UviJ.+Ggj-?IH.+Q?ntp$TtrjgzIOWMjCoRFfGHl/PTvyqMrdY&XIxda@V%-FpDXKTeNAJZuB?XyD$Koss%vADjv-QHXdhVDsDVjadftdZA;&p&RhQ
check all 1080 *M!zDWL?A.jRJThkNRnUaD+iKxCRK!?px/*JQkBWqaLWOZMuEeZMt?/qgZ+*$;FCYCgChwq!rn*kQ;epOZIVw+JdxRH;&bhYh*xnwCHJgbvoTKXtFxeZhf.n
check all 1120 abwxZ*.rQ*ZYL.RxrgCzzv%ZRSSAxEML&WNtLoPwnZD.++?ysvkE*XCjYeNaXmrII*-sqial/gxJ-E%ABtjL/Tkux%mRlGCROQFB%eJMkq%XM;WCfC-alaSD
check all 1160 jESMluLxOLOdkOWAdr@%lgGXIqrSIMUp$EayNspgZ$gKTdtHr!kZqOxPCCVxzla*&!SEt%Djw.n/ntBTUWPUV-!O@./pXXfnTet&xT.+j?/dPcSdeArdPiun
check all 1200 gOVziWL*EXtnBD&xLKJJF!WKVk.kjzeoubs+kBHsep!&a-hRMVgXjxLO-vZKV-S$hgp$CXdDuvcRRJHSRlDG.P;+;mBTgkl;HafjG-.Zrq%eytmMEwsFKT+m
check all 1240 ;WlqtmOjD!UWXRK-RuVg;hwUjhZlXcFL+ipy@QtV-HJaAaiJc$g.gfA.hXbtGTNcaETohUoheoJXpFAj/UAVydd@tob!FPIu?KBIB+TJMMFqH&G$A!RFQS@b
check all 1280 lk*Y+Xpwoip.lHDbMU$qZYiclw%iWS$p&sKVo@taeANm%-J*swEWPbsZ-oOiU+wImGiAuE@;.lG?LU+Nu%$fPJqnq%qdWYGzGO.z*-lmKc*IoSrhcgmcP!YE
check all 1320 U&cUzeJr@MOjn/ig!yQKvGnus$;!kkRAcESjGDiq;BKZfaMSKiVdp;grpgY+e.lVNk?TpUAGLsqYyfj.KVOKxifYygXkx&.+ye&UzAFV/XWwgktQNFSTppY?
check all 1360 jRObCt//$qSGDkhT&xFqj/?Pi$?aKsdvXb+kjJPX%WLSVOfxMrhu+/*Jy.FmOjCw%HsZU.aTd%C!PEMoCmNvAOfe%EDER?k-&ttYSTl?QH&ANlhIZwLcuiVu
check all 1400 em*pRBpEWt!BAobI!orbTUtpct%/dqZBJUSf;@N&r%-rqKiL/uruK*a;XZlagoG@I*PeMOgU&Ox$$mXiTI$fRuLS;xuNGO$IMJyLS.Cj+Ydi$j$+VU?VPHXh
check all 1440 AESWRRbG@.t*XkEuYNQ-tN.KqBcdsitsysK&JEbKy/qEE/tlyc-TPvw*ay%LO!qCv;rL.sHyniEW*%NMzeagqygmnNrSTbvDbRQYw!X*BK/BJDZPYfAO.eww
check all 1480 zBi$ipX-$zXFiVx-VsEO+mH?ZfoYrMtPArnfdJbH%TBvWmkKfsWRkZ$PjidZJ*&BWT?JAAgQvKN$abhCH+yLMvAwwctwKSuE&lURSkOb%t-cmBH./&%?OQW&
check all 1520 @h/vut*chQk@+&xPJ+&i%uVJ*SVH/CwJeZoTkdb%MqSQaHDMq?gcsuvS$c;@JpX&TqaUF@tsvN/@PfyqaAncscvZrjXkphfUYJ&Or+uHBDRTt@BPNoPmn*pi
check all 1560 cKxHCOmbYx@gYgON&BQ;QS?y+oh%JThKW?vR$e.exa&Ms$JtYwfkGJoLhSUO$@ift$ZVqgJfYq?Os%Np&/b@E-*Drrwt$xxxubQ@wX!-vjKAES!K-F;R%gKh
check all 1600 v?KF-clYCjRBdk%;VI+&MZHfiaIzDtHEGzLoMRUbz$iP@L!+w*PqTMUx/mr$lyIjRFYvUupA-uFNnSB*@kJFR*fJYDaYKKw+;otyxboqr$yxJDxuAPluMWbE
check all 1640 Q&!xA%nlo?cUHf/.IVdPkUncymCrsBKnl+kUKrNWmXaJB+ngnDSx/P-iUyH+k$ZUuRKVBT&eMIEBUneDLWWE+wNjlsvQE+.o!TKugD+fN;LrDZ?I!oK+O+SG
check all 1680 q&JZ+Km/FJuW.t+KyR*HQ!P+JIEVoJtHoFEXJTkNNZ$Fw;Yat+EJ&@%KPdK&I/sWDPkhwUs&fq$Yo.HDUythx-cznMApm@huAyJezxWmj%Q@hmxByTyV;FeA
check all 1720 @wDzKEfQ!MRs&T*tp*mChw/%xeVyxa.AfqxR.wBavYIMxbmc.L?%YvSQICElqtIGpYXy?/?M&yGXa!.NZfyMh@%qtwQMFgpqGxyyZ*ff/!TDmO$uLgWj@vSj
check all 1760 S?BIGSdIfzUSV-ZFAP.!kbeqIeGuyhvpSkpe@buART?DTdrFxrK!M/&;lWIWhG-TnxCkMcijFasFhKw%p&;*h?!xMyqmkpQohLnBxSMwimc%a.a-h$UM.Mua
check all 1800 YIOycUVQS$zDpjlvmiwG+sel?$g&++olEYG+&@B&BFSmEaQSwabbp%xnRSFGG$;pF+;Or@SBqdqhEhjahmuGtEP*chT$si$$z?/ubD;AXBchT&Z.Wj/Y&pcC
check all 1840 SmzAkmQ+&q-XDmexec/N@aHh-KEtXQFejU&aRU*MSnlk-OUQR+pl&@QhZ@*MdemyUvBQXwEP%;UIz*unA%hEne@tyhyF+B/JQ!k!XITYoJTXxeq$xY?ZA$tn
check all 1880 WHneN@KePudMuRy$VRAYd-FwqXjWAxrPZamj*FBzJ/t&ioox*m.Uu-$@-&!IFp$kbO+AOb/xJxPEMKZT-zfry%XfbOX?PmYVLQb$oeSwVTLxv;g%xbmqJv+l
check all 1920 tEFzjbyq/YJy*?/gkjMH%H?$Htxt;t$b!H/i&PjpPtitpb$BjvW$sF.Z%awg$meDIczJlKMFwRX+I;gWF%/YI+IdaPcOgvbqllKWB&$f$Cypm+!$m&fW;ogt
check all 1960 YsW+ZdCJ.BF@LpGh*l*TR.++SO!nek$K?mBBoVEXyjW?dW*OhnleByS%DRaxqw+%@QRQMi!PUssaYKDATnbJ%rDEUf+&PPpXgAh$IBpfDTtB@Vd;UqBtSDeI
check all 2000 .kq+zZlXdnxahssDZGYT?VjkHZP*EJ+wYtaHNtu/l.wxyH+mMI!rVxSqn;c!U$vIsdL+qb@HeU?r!rnyvrjTvCZdHK.NIpdwzHTF+ikIS!Dv!PHa;AFNkMee
check all 2040 Yr*uGXyUs/pQ?TXDrEtsviQaLnoiGCXigSlDlcXHLV?tacDXFo%Q*RFcVOro-BCAh&kIQg.q%WFzqqsavaO+Y@UUdaMY?drco&uCiZ+pzbSuIj*MblR-sSmB
check all 2080 tH?aqStkigYhZLlzsCoXfAtWrfJlebYmhDhuIa*RtSDr/TAIkuUD%gqypKQST&&sb!ih.?.oLlsaDY/+Apf%oR-tSqbaREfGQVTla?at.q/eYLMAnYxhbiU.
check all 2120 c?@yUkdGZgfQWm;f/CG@!%a$hGY@iIJ?VTBJGAORgeBlknBjQ/?*TUdrepYG!wy;K-dDs/Gw*adQVDmVaBdxoaT;jephZopjnO-gnEHXPbUg@QpiWmYDJmWo
check all 2160 .M%CM!%@FJodZmu;/hWeByN./+YvwVX;SpcyreoWjUV!VKjn%adghV$gLqrGDh@-vlTVOlJzhCXdigkBcnU+IPtrCWYytlMwpHUtVCxGF*KEwV*Qw!N?zvhq
check all 2200 &joEaIK?RHN%z/AvwKyjS&L-ewdoZ@h-YKHOT/v/hrIcWA.S;EQBx!dop-yp@dYFZjQto?qNhnKJU@EfXbAO!vScmc*$jqPnqklrgpdJoJ$pAdzgLmiVQr?+
check all 2240 M-PPkAYylcxxYTE/B.AWYEXiB@;AhP.njX!isL@bMcAq@GWfMd$.dJ%sLSUpTqnSVDp!&o;$oqq/bdWoXH!nDwbvrFbpXDng*tWsilNBxgrEitbkTOjzkb+W
check all 2280 /+gk;JP-iOma!@Y@jJ!iiVemfhv+m%cH%LxOAyETlkEXuG*CCi+&Azsv$dkBXyLJnhN;muOnPrWMv!kNfFvyylh$OGFbkLrzOUuQrMZZVE-*zneWaEyHswnx
check all 2320 SPj%IpL&!@iZWdtLQ&XEK!GhuC??dWf&Wx%Ez*yG!xFeOr-qWpyAEH*x&uUodnipgI?HPJ+!nuxNY!BOfPEIARs+LdA.Mwpl+qL-qaoCvc%*aDr/kyFep+$o
check all 2360 rRqE$hb?S-*NMBItMrmin&mn+fAjUXXd+Ia?i-*fvFYjxG+Mspyct;eQ&FWVp+/+WYybAfC.DX$DveyXJWu@BUoPFMb%q+YbkG.cVV&+bqxotX$dOyt*PpDQ
check all 2400 .kEMjOf@n-nkiqlBx./D.rcDWE$hFqKQJjyryBwpHlYdQwooYtXYu@Ybm%+ce/MHP+vqIz.ojF.M$xzTrUPWoIo&Obz$v;ff$-CYAS?z$Ez-eRI$Jd&n?/RF
check all 2440 A-kevd;SBOY+wPi%j-M-@wKjX*VRtI&vNuDJte@yAIdbolK$YiuJKN+rNodZoTBPlsHBEcKUQLbwAIt$-zlPPPNTYGGwpncTBL*p%krFCJmyMLJ@&oBj&TCJ
check all 2480 nzp&$XH;YfJpatqp;N+@fkusdokPMTjXzhjLtlux!kwvFun$X-.zs?+JORXYxyr?Nuuthu/OfxKIyAEAGorXIoQnUakKOP*XR%/+ZVAEsG?BkePPJL@.klVB
check all 2520 BQd@wjRZpVU$B$pQc--/T$pWNrJELSe*S+whgPpFQegGloMkJgZNYXirpchlje!oCj;M&fuoEWlR/m*SAZw/cnvzLNIV+-ZALlt!Np$!X&HtREMuWrE@zp/l
check all 2560 mpnvQEsBX$.Yqx-HjM/WyCTFw+xahhC@woO&vFo%J-yTVL.GWFu@nnpsvcHTUI.-%fqNtwc$*WxOOB$WGV&UKfCj-Ea%zuzUDWyChc?WALkhROuLJ?ZtKRCD
check all 2600 MtXNx.BuAXjccmBxtc?t!ctBrz+/-jjR?+dD!-nXFiDs/KSRz/aB*d&YqmdD?nkpHLK*rwTWfXpFbb-Li;usbIYYFh+c$lUfL!f!gmL%gnyMdeuZQ%M;YVrQ
check all 2640 lNIF++RTCstWQLh;SLh.tqa!DbuaesJmzGFqsZLnxxDDVY*WbMjPxWL;ZFGGmQ;pUTjT&?FZY.e.KekezyaOVvyvt;wZZuD!b;j-IFHQ+&*?*$gq!sXjw-v/
check all 2680 FAuCVuuPIYosvQeIzI?xTzOzyxBc-lWm/heFE!v/$ekdqr$DrcJLTNEdHG*cGhSJW@ngCtjitTEN@VaYWeHg.UAKHPyFKRsY;hbe$i%TZtrIS/VKbQ/dtpfM
check all 2720 cqCiVGNtb!XuZdKR*/ppG-fXIHzZIyySp/@eGdRm$P&R*i.HI*fS$Rsznh/+$-ad-.jx$eecZoWuXPKBlfaNWqR;?+nQWF&@JbO;zKPCeR*lf&Q?cNTNCEYW
check all 2760 q+sIZ!O.wTAoA/gCGW.QneSvfor.BDfcj-InS@Xs/;f!t+T%TIaQJ+hZJQbZTZY//NWe@sIxMTzsghOR+&;H--Ffqeokd?QJs?k!ruIPV*?&je$sPCFuQr&e
check all 2800 isBWyBs;XDu/BZT?Cxwh/yRriInI*Ovpmx-bNqYLCqgfwCRVlFYk.aI@pVh-QA;pIQlv@lzXr?frWpEe$ZLUBSBXk-lVp-VxnHAOFevy@t&GhUpkWJAOa/rb
check all 2840 HGZTZAy*LnbMHJLzKSCi!WNWpgPe*jzW&EeiUNevUO&rkOvbf.yr$qI?b?q.CHG+u@GI*RKVbI;NevnyzN/fAJFS-?rB&LnoGGuzSqwOTBBWFkfMzckAZ?IU
check all 2880 DSBfyfWN!cl!rMAh/IyuapFR%gabq?*b$!z$MnMLBPlY*j?jAYtbp;BaefclRY/?acMHWx+rGMAltzqoYQ;tX+NK?@Z/iQGEC;hureL!JHLNa%-xYghQVYAi
check all 2920 gQx$q/LCA$OAqY.ReehZKh+BLJr*YZJcpkE$SIYnz-bt$kvQ*QJUFR.TmGwH/cMlMTBOz$Sntztc/yHAetlWebHP-ih.VBDZYuZHZZKiT;k$;vaNHykimMYR
check all 2960 *nWzzFX!uvh?sBghg+LCJG?Najo+XwNXlNUHP+cZqvDC!dE;*Xh.ZEyFYLh@a*nQI@hxes!iu+euaiE+@aY*WQidNOHM;flRoQR@mssHTBN&vKKw*gQuKVBB
check all 3000 o;.-VWBebY$SLbWvgDv$weyWSE/piPrG$flQX%!d+HuAgawS@;VIczLo?/.umRl%%*VHuEt!U.xi@zMuvI$EMNek!uPpu-m*.LVLywbU;Neo/cmL%g%syFjJ
check all 3040 I?rbou*tqrWH;-UmXOtwCldF/xhCa?%w-y&yMZVdoayMDyZQkOPJxy/kvbQrlZRmFU-!s.//+h&RkWUU@-Sf?oG-cQWQyITxJRi%+?*!XvYobMlauYeCTAuo
check all 3080 LrhHcB*pyZF&ODKPFgyK$IiWcZncQB/;%h+B&&GiRTrdj+T+XZddT@ATpKalhLumFdLrt%hqs+Jz@w!iAQeew&ke;EwQvjP+e&cxLV&xToi*&SMW/Pj@+NRB
check all 3120 ;j-rr!IBtfPxqmf%gkbrHoejjiv$QalQCrbYiPZfrGJK*pMjDlvNXD!.Awp$OW!D??%zxdjCpZ!Z+?YWDZtjxXgqn&Szy*tk*imWn;SJsGM-ZBHVTO%wmd@e
check all 3160 VEHl*PLTIq!PUWX$XJZ-G%!snSjD/iqPavozSBk!k.aIBwzhAj$+ladGnZi*/;.*gPq?rW@lzPDqHQB-xWrjZzzg@sI%kCBFd/Ud;SrkxUYv%OWbIj@pp.ba
check all 3200 qvqkobVUbJ;!JE-qfmJPw-CrMyk@YLiEiqljucVAK$GrFqFWxCUA-qK*ZYYDE!KgP/kQWIyHfdS.RrU+hOftN!p?iOHexZd$uR/-qleB;XGQhK!eEYzyErfU
check all 3240 piq;jV?XCcZI;U%ggUc.KNoBP.oZXtCEo@EEHZf@%cDGuANitlQGev&+coSf+Jf@ngSVOw*mLz;&L$;d&&hiFjPNOQ-BgSLOdUHKdpC-XRahMTUrDPWleA$@
check all 3280 uQ&QdyRGz;*-K;P-gGNZCigqImSaHLidYzC*PWp+UIBcOh&XRgAYYonuuuBF$!bmpHaXnuIm?MCOie%+;U-yfXtyb/HgAEaDZd?YT-BUyh@COrTDA;LAVeTi
check all 3320 Id&Ca@EWKRVpDUiLCMm;Xd%?UrzWe/w*@gXy?BRsU.mn/!ZS*ea$BD%mDtO%+ivkhilUUVIaC$dDgWCaDYnSc-;wkOf*SAwOrIG!hHpn%Vssm@m&UqRpMobc
check all 3360 &MJ/mI;j%iytv*vL;zdKtIT!s/EUW.YznEjNROyQ?Jbz+VdL&jJh!TuKYvy.w%-hC@gWVG-UnqYnXByNOxD?BzIuXIQbGZGjIBDN$uxpA;!@CnIHG%wEezRC
check all 3400 ErONf;fhg+LfXtp$LhOQ!VNLdY.VKHpsY!xxZAaxyDpIi/aPtzegZwPsRUd*to;l@DtpcO;epljo+.CgeO?DRDXdpS!IeTWR&JsqpmklE;NhhDYAye?WYLxw
check all 3440 qHE%&RpfkaDt%;kBFmoXKLvN+zDJTAMmLgsUBIT.bBhURhqDhSY$COUKBVmiDgYbeWMwbEfhMys$aNnZuQVgbxyILkJydfWhhcerOWPKVNWPF%l+WihWgnBt
check all 3480 JaDoitsIY!nANh@$SX*-NMtsc.CMB/?T&t;ykenmAGsvZ*!hcLz%JjJzFUYwB.rjIJtUAPDv%nmkeHzRreB!KAV&s*TlJqsFDNViijow@NRhcTIn%Qm!FmhS
check all 3520 bo+D@qU*vjZGXg%EEsXFkchsNPlHgNx!xofY.Fw!ucd%pq.yGqYosE!mMzQqFj+bYQ;B/l&u$$/sVuUM;BkrEkMPSDr$ZzljtvK;BiDNiBzOXws*H-NDlFP+
check all 3560 UMnULxCIyHCM%xQPxWESdeLCCt@!cpGROQtDJs$LUJr*y*G/-eiXhxP!eZSVhAcyu*OPguw$Q.SUX$m@VJUWP/aJyIxcGMhdVh/EGqFDemHQJM;S.;lTzGLc
check all 3600 SzC!wG@eJaAZqDLfW@*CUOY/u-cYHHOYyeDtDVcWA*ZCVIC%JKKqA@Nvou@E*$+rhReKSnjVbpWIe$E&LjtRWNlXS/cbFD;%kTaQdnpazH!z/t.tk!**urx.
check all 3640 +@f..UfDLged%;QIb&Qcd-h-ol@HpqG$ik-pmHEEd&qfFcdAlKt?QxNtcrV*&DfzePPmnP.bAIgD%?DL*j*J.Vao;!MrOYmFEkOGU%zSueGPpdz-!cZyJa;c
check all 3680 UzKTQE.paGB?scyWQeNxbyb/D*H-LFtVVMI;i+Fo%w.dlYpbT*n%zF/L+Wezd+h?nG+%eG!BVFQiykJ@!j!rl-*?YRy%j?ZF;xj.aioGALWZT/*;pmCTJL*&
check all 3720 RPvONQEX%taiJv%rzoUIJ-I!%wP.aqTVJt;ooc-.hnQsEVdm*sMnIjPduwiW&eFU+u%hKvfbN.IPuCJ$km?g;+FqPs*HnFOJ*N*UH/VDxxogLigOaal*snTd
check all 3760 vRKVfS+u?SWDvIPvXU.DEwQBM.QWmZvNRtXiXu;T/kTtvhad&sdm-KG@NE.grRhVXeD&v$TAj!$U-BuM*tsGn$kld.eAyXUOmT!ZFkBxKX?L&VqTft/JLpqJ
check all 3800 eplxpCdz+YcYjE;?HicM-Ta-I?&xv!i%tl&yp-.G&WMls*?b-p;mTX+k?uaJIUwNvn$uBo%cn+I;SZlVvrfxjj+HhC!bHqZWy?TLAS;umh@udYkt;qk!iIaz
check all 3840 VbBhbCdQrApqgd-!A%+j$$jC!@nvb*;GgjIk*&+teoVyjAKBQhPi;uq-o%fMdBKvaNVUbFT?FulVdUYsUyzHujFa.LRJLrd+bRVW.sQ/sPV$IMCNQBzh-ubE
check all 3880 MT/%-Dl/f+pTBOOnUsBqjayU$gLFFjIzoYw?nCyqWsBq/VJJBhusBmm&iFSgq*XIt%o/QaA-rrfLOajJSmgnXEZiUPIGiuso.HA?IHXF*CmGuzHsRWNvScaH
check all 3920 zVKaiT&xI?$Zg-BWJSMMvR!NR-$zW$qjOinS*UOrA/e.dOe-AfTaCDLgwWQTow&mxxYynK;lXmwfTddj*aPWKZAffjiDZ/iBsZpRVaMkTzx*yjT+qJeg/IO!
check all 3960 DvEEjKkVLQ*rEoLQ+D@z@.GIcP/&USi*+Uk+V!*s+g!BUjUTq/O!M!YGm$%TWJS*Q;rHyTHNNEdGG..*PNFMfRnokxUjFWmLGZgNlnCWF&hf/Vk.WPgtN!n!
check all 4000 DBLntZUrrnwatLzKG.*UlzJY!Q$KywaIPcRPyRuhEmPxOX-vOMDhwhnaFOE!ZexjBSATDpQJTLNFdOMs%kP%@PzNKq@kcEb;YtmmW%-Ay+QfAuqmQOGCu?Xn
check all 4040 JWE+IxQOoZHnBw..w-kqkHzPIMfS%NtWyu!UpMb-RUSqLKTjk+*Kxu;dzMSJzczuLM/FM;FuptG/&GLP.Y@!QoCnOFahbwwGmAtGHMfqRTX@$lKQ$J/V%+%d
check all 4080 WgnO;-NxwS.uGC-gxS@wpXuHl!h@+k?yVBXTIsTE%A?%O@IAj+TpVJWOVourkDDe@cbTGTC?T!GxYoya;TeYyTKNedB*GfW.hv-rTGhTN@;Wi;zhW/oZUzCt
check all 4120 Nb-hLkwgIx+Kn-JmeMetPkhiExWWLMRFyqSNRR@VBDkC?/+MVn&IAcadiNC?$QWBFMcdutprAjFahCoRlNZvxlERzgrTuDJSgz%HIy;P.zoTGcz*VC+i-?hO
check all 4160 vt.Bvt-xiHo?jSEjq/i*vF/vRcUqDETYy+ev?XsiTIBN/QKky-T$TkSwhZeJZ$&jS!LMccpGNV+oOKErbdipVRD?iK+GVLdNy/nbCax%*yyoiwCzbCpAlbfV
check all 4200 UOv-Jc/*T&KlOMR%kgjB-KR*CdSCGzB@%riwErYIagq.KP!wjJvtqT-ogq%;+ymLpL;jgdA+EARhATDr$e$!xS+VxkD;OyXYvSOvbX/ZkOtIb!@&Ul.aDuC$
check all 4240 ft%mz?SFiCBZui-oM%mW!TZ.nEec$qL&nv@EU&RPT$CckvpTAIzXzo;luNn?g!HaEUQGsiOJbeslT$JSMTuIbmWwPfucJY!EZSnVRMuSYPg;z&@-QSdyh&M?
check all 4280 @OgBKRKTlf@DQNQ?Wk$BbPUN.ESlsaFtwgerv+Tz$IWHqd?u*EMRn+o?D+?gd.FDmSVlynwCz&SjaSApjas;dgRJeZ;&X++PoZbidq;e;wxpGLphfez%OsMl
check all 4320 Ve;%i%bgyP!wVod-JpPxf&eQ!$@kCBgy-&nnkcpQlzt*YvhCJjfKEQceEWt&c&k+.gqt@;/w&s*Lwdil!lW%MUYfe+xtIXPFyyATITXpxpJkc+gOUqopf-fD
check all 4360 mpwD$ZoBjFvLtxtQv?dLzIyccxyqFFnVZwBiyISG!G&HQQpKtid&$$qQA*nCrcmKdGqcp+iKZXE?$/Wvh/V/Cqozt/az+qMb!QuOo;i-Yvd*+AuG-Qc*qB?E
check all 4400 pQGrlPb?;/fAkuoAo-fiuptpfG?QMXzR+XWVyAjq-ZLcmSSrevCCu$BKGe.KF$io+K.tShp?O@O!nT&VgtlfodRR$vVw%Z$xoHvhXPLsx.RCcpTWGCux.DTA
check all 4440 zfj-T;/yIIBhkXvwxuZFi.&HifBRyU/ah-YwLx!EPPyEFeFXpFPj/cg!W-SHpEcbAGAiyHrxrEN%/@uAGeC?whnSu%!SWFcYttLwv.way%s?St$yK?VS%Sx!
check all 4480 LOrw/-*AlWiLdyiiinkwJQHGN*G-E.$b*!XYfwY@.eJE;h+;q+LtFuggBz?.qjAudspDOSqbLQtNtLCYTrukHFV.b.HqqRi!Kpyue.fs&rGCX?;CDQJPu@p-
check all 4520 hPROu$aMtrdXFMmKoPP;aVr.E*C-MLwwndBWToOVYJ*O*bS!opHMdf@urL&J%mhQUJt+WAfO!vt;MfYqaUaE&DzhNiklhq%NRKw;mAvEBjbbHxaYGM@KbCCJ
check all 4560 re$JLf*KdFQ&%MCKhcjWCNpMqPP;m$kPB/gHJDh.sIDeIXadCmcdotaifJYQ;SfzHNoYz%sNO*@%@GduYLKEajV/Lfh?A?qwU*Sss-&HNmzmM@Y+/rbe.*E*
check all 4600 AtJx+cDLRLenofyLS*xVBI&i-E*psvI+Esffn?vDWOtPDALdHrsgJ?nwwx;kFRzMldi?WCUwKmCGYhDLkTj*qRyzkka-AB+EpWq+GXeUXZPFFq+PlibOuvEB
check all 4640 RrVEir/N+smSUkRTWE;LJEyUvll!gRBIrb+N&EiGHsMzRZ/a$!aaTfczull&WXly&XKiVE&@rI&reC@dVS&GP-K;mEJxUdSteAqMpPXghxezfJki/M/RyqxN
check all 4680 P-ZkUH!!nUHodk/gG-u;jFiZfzmC.UIUCmTWcgaTZkDJmPqbdmKlqujQY&TvOc+/u-$wo%seru@SCo!GMeNIsicLf/FCqrXGIjI-$nTpUy.qkEzLruTf!IAf
check all 4720 rDoVxU@ZF+K/LRPiMQeXr.Wi@EbSxFJK!g@%HpjYn;pI&!Oe.B.UkJtN*EKDQD?Our-TeWqwfQbjB**D/vLdTPR?Yfqhqw+Poe$HTTLl@;QYavsHPvAaXjAe
check all 4760 a!daEm?E?bi/jte$%VCmqbZGLIGxn-gFjkGAEAsLgP?IC%jIKtb?Kz@E*h$$JxiTQGyKQmWS%@f+ScjvOUnTu+U/I?SEUyJ$E-QhObzcxEMWohxTF+K;Rwdr
check all 4800 T@FFRDM@DpD$!Wpqt?vcFjeQeXWTGod-RMzF?lxFRNrPABt??/cP/L%$B!HNwcuMqr?hZPxaTZYeuUtEc.I$VkeRCM-c&bvK-%w;K;gvl-*%oIjVBmq$uOU/
check all 4840 ?zeAyPut.VMKamvCgtYCCs&CkzcYzdh?+s?y!nFx*dbhnb@!BB&Perjg%be!Zwn!EB@aH?ySHmPMrfVjMEqu$%LUcPfUEQwva$GsSEr*jxY@ni$KNhAKJcE.
check all 4880 BTzaeB%rMRBpJ/nrsHAh.euPD@Gaf!RJaPK+jFTvZdTh/JMPvtGKuBTSrnB!aAPCe&cIYHvX-!?Gq*wlvlCJI%vBvhbJ*!-PZHEIDV?A.-H&lUdDwdKwvtBW
check all 4920 ZPa/kceV;HV-jkFkXQaYpNKb/HSQA!drG*Ipg/DAwg+Lfwg%D-kXhO@S!Dbpv@uo*-RkDDGNR.ZAdnwRMA.REx/flS+OFDcsoWBN/rOijcC.$*-Xcya!%Gm!
check all 4960 +k-PXiNV&-C*D!z*ivYkFHVBIHnqMyNynr?pOOQPiTrBZtOG$I$-Lwlo@lfSm&VODQ&rBtsIFiEH-gIPfRW-./EGjyKnf.BrWam?Hp@N?Kn$HSacr*XkPIqz
check all 5000 fH+Ti@.Retc-K@k!Netpbo.aEGhdWB;T?.LwWjQAjKqR%My!qbulI&iSX*xJCrbo@qrtm!kfBjmbAss?%PrjEKvmqf@BzprJb/kVTBUqB/Pg+rWXR*koE+Oz
check all 5040 JtefgQ--vtTbtS@P!ROiUK;D!Aqu$YUhmn%mVxCS;KWsDzVAw@KukSFQXAmPPmZP&.z..LCeis%omuhR/-L;Tz@cKYx*oyiO@$zDI+wDgcL%EyAk.aJF;TdJ
check all 5080 sLj-MCgX;-MHDPeidq@azXfp%esWZPS?&pnEj;io-CfRrLxfogCqfy?bJCrvwubYsdMFhyAmoyxRQoaACbZMX@Lgey-WQFHFkdqcltOGUpEJthTKP!zXTUTN
check all 5120 LQBRUEgClZebi-dT%gfYV.+IpIDg?weO/huL.LIznrzkSY@ePpp%bqrxLtHlR$tFq+xM&YPUpK%EOukzSH;gj*oa%kNrX@RSQqiVFr+PvrVvGfVnqhR$rSHG
check all 5160 !PQgkOd?PUddmDJwXS-ndUSRhdNJZj*p@TATtC@mNOtn-wBrADewR;HIezknMdkrn*h&*KyhZeGFxAs.klOO;vRtm+exImyETyHX?ECATIv-Xk*$FKesAZF-
check all 5200 DS;hRWm;JS*tgEYPGbw&xvsjTsxBdMx%W.Y@UVkaAxUNAV!+tKjqpegzeT$$/b?Vcazq?VqyuQWuS&F!ipY$;lbHHGVUo!vtYgR%omvHXQaz-ROIVZd%LfwH
check all 5240 IbL%WON/;j;XSqmM/vumNy!dVLf-QqJBZZ$fESGAkqpnP&tWy&-u!AJHIbnP&Ul@%f/?xO%vEBihFprSY@?H*pPER!y/LYEYH*Qp;miQVQ%/pleU$jFBJQOW
check all 5280 Qn!&nPnNE*YaeE+;MY&bnDD&;rph+dbTig@uDCHHltV%PvphU$wm&OniAKx.U*Iy!F?ZXj;X-CxN?wweoYrS.dhIAPWWmBAgd&X*xudAUi*/xVUKxBySjx/S
check all 5320 flaceYeNz%NZg.ND/$&@rWqmhuNpBckNcallrG!l&IUW.kxTOFfUgGE.yoGdhTHb-xS@WDRnwsr;A/w+Im??RtsL?e$POtEg@WdudakhGNPk*;bie%qwFsne
check all 5360 ;Jcy?Ys@LOYRLFLjv+zVV.i//O%mIL.utfkLlXbm&Gq%NMHMLCwMvCRzjkoh!+NYADnrrDnSuYdeyy&.dNa%D%C!g!TvHhfmqTfudBg!oaYBuOPjjrieqAEP
check all 5400 wx*s!YHwoj%hnUKDRL&!V+shlmdW-+@aV;P%$MYwRfiJHIQ$ENz+MtSscCaUG&sjTHHNwNaHCJp*MFiMIJvXOYab?LRp*-KDBSSiNyHjhnqcmrJre-/NB/mx
check all 5440 %qru?XuZ@iYBJNn+CXOiUS*wz+!evR&HtVRnfncuhPQwL??NHT&Ne%/%dNwL%jNBRQ!aKtP&DJCR.FlD%DfLfkH;.lkiWtJuDxZaPsc*Iia$BXjBWiN$;C$*
check all 5480 EAlEVjCu&NKeL?*Y@-P-dlO;l!RBbiHEJrmIeTsGlDYMTjGTTfAE?G!sTK&xkaz@Mfbk?/v&wvQ-h?ZWU%LbHC&-HGIs!nABvUty*YTHbjIoi?N+;jqLNr%@
check all 5520 CZ@WpRwCAOPTUEYU*Oc+SY;rAMJxco!kYYKwIcHvAnvS@B;FLCG-h!L*pmgqQS$bxVfmIL+l&JsRRK%kgIhJbVV+Tu!ksCtAsbLuptW-KTfPaFy$RCXOWyIE
check all 5560 LnFb.yNpvj*KajZpOEznndJUPcsy*IEAs-VD@ip%!zR!un%VTxYuHUy+eed&MEWdx&!PLGK@.*&KoF&bLm%sA%X/fjpsdK@%pS%$XR?PBuWC?XTXjNyW%NJU
check all 5600 S$@Ck-QvubulODY&$w$@wkGFkeiub%E*pPWw?Oa-KIH;;YEL%xDx/XDcT!goh/ylJTYBJ*EK/MYvzwrR+o$UPOvTZE$QZ.;wNMRoftZz!+bpYwXi?nD@bxxW
check all 5640 LIDMBjRWtWTXX%mkT?uwW&CZvozguuxPy!!v-yENTSRCuGM-@PB$FuBi$Osp%@Wg*BOcoLWh!HtGebyNxXO/v$VhKCtSfubjjA.eakxtWWTZCSyy%rK$M.j*
check all 5680 fLc-Z&Iw*?!XtYTD%H*qwIGcR%BUQmCOKBtEq&lYRJxZAsjLiLGqn+FEyZqE&pR;G-*ASY$hsGxYCDR.kqQRgKq&V$Q.Kwf!tSvwN?XSZZziWtOuWQEQKuWL
check all 5720 QGV-xIQdKiXxza+@.wp&UeeFHjM%@@gOZWnuw@ZSTw+IRyY.GnoNEaYXYYfDNduGVEX/L$AffVQlE$WKUx@Nu?!CSKw!+rYwH+vk%PgU%&Rq!x-wYZisUBK/
check all 5760 H*@;.Shbza/VN.eFAGqRnC.EXZh.Y@px?cbmVoAyUtbsK!A+CkDjejkPgrTiu&KXSuEbtmlM+uWCa-QvO.Cv?$XfPLQoibPyeYOGkUQ-kGQW?SqnvDymAK&B
check all 5800 DG*ffSbE-Au@.WYuyyk-DHWHJkPWFFxgw?bccowVKa?cXwNqXfoBmY.AqJMWXi*Z*OtkoFVAmf;rdABPGU@rWNlrxXD+elcr/?JGFzDG/Kmr*tt-+&m--!Ea
check all 5840 zag?KVqv&.h--jrymvSO?DagoEgGqGuiE+uFUzBu$%W%&C+GsQrRlaQ&GJ%!fvE?Miq@$hLBVJmI@gNpYkeogt+sY;EQNnVvBi.*tUKQ@FzoGBqMrHSnnELG
check all 5880 TzuzNpU.@nC$foisaoSrGH@-zRwVvPpQeJH&UmVP.&CfsAKkSw$cHvxTPGckK+LD&mKBFYQud*WtSi*mP@wtKaVnMTrZM!aFpxhr.L&+!bfg.ryJo?aaZMjV
check all 5920 IcMBkqTq;bXBL+wRrtmeydorysaCLv?yzhUC$rsA;vTcpNlfAkp$v%@ylC-LB-@Sialb;A&tSc.nGi;bLAK$GGm/f&&ONr!qJ/laZ?GqXeWdA.dQqnNWFwPY
check all 5960 gzqM@j?H&WAixe@q.Bfoxzuy!$t%bwcPn-ppuuIyqWf&ZNlJ?Unj.MbVKZBL.EwHVl.aZ-aZv;P!TTs&.L/wo?f?Z/?$VwpI&wymeTxfW.uY?vAt-QX&rupi
check all 6000 /hk+HY@eWPye$vO/jc-?XYq&birA+.Rge+ZgCl!C&CV&dTi&NcO/@rqVAwgRA.KYzj/p/t%jsq&yxeGSs/Yr;yIeWPEIpKYBvAIPJOHQhTPvkzABzZ-HYBoK
check all 6040 WgPz+%hBPF;rc;$Csbh%LoQd%DDtr-iiFZDe-Sk&u!eZwjlA$%/eoB!FkijKcPjSCX-KlSYcVyOyVX-sArBxyovEEuJtOH;$*x+m%T%!nBWTDeF-;iWWzGgF
check all 6080 QYwcnvADrB+pwfMmkLTIpOFlkW..@vT-UKPGZMWcQjPHwCMf;VQyfrGCHAg&lfvDqiL*QdTjrFv%lpaSUALIrOf%G!.Zgi%QjgpxNpY?ZUITKdVmGkPy@b+Z
check all 6120 PFnuOEdg/i.eQ$y&p!xQ-IDu/J&Tnk*llsO/;Ch!PPvV;!kKx%GpNLwejPuKgF@$+NZR?olq$T+CZQaDgEQw.QdJoZXzxW%EnYPHiSDt!sM?ICMWIJAolm.N
check all 6160 ITlxdKt+ghMed-L%L%OlRfSg-GKzNy.@caPh+NZbGsz?qJ/bHh&?$jma*oI?EMySkPb@MaIu%zqELd?P-&HEi%C&bX@xx-vJOmaTxEiobS-S-&fHYPxFA;kJ
check all 6200 CAGpYspFEckJfsnE/HNjYEei+EW-!+$QEqigIjLPXqW+Q!c-sHlto-.QbxTX.B&htAxOC$R?ZDTiVtWvc@YKoUDO?rUCdPsuFYwZjCDM+zuMiC!AEitUO+Tf
check all 6240 TlkTgIYmdayno$qdqvaqWunho-mXkIh&nFV*pMXn--X%PhrQrr-or@%ZT?xTWw.n?Xnd?KL$dC?UMrnmdIG.!RmK.k;fsFazZ$IHHM-UM&@poLIot*GYMtwM
check all 6280 EElyLbY$&anrYFwJ@aCX@pOsQx;PMOoba!sGt+ogO%ZrL.TVVAHcIwjbmlAG-WFWzVYGJHkEzX@zeF/?kORHin?/SeN&ZSCeAPlaI;;M$XKYLoot.zLjqXxy
check all 6320 ;Jndx$Nlxnb!u%dpul/JtroyH.b%rQlT.t@z$ZFPizMWSNo@Qt!b.*olvLE+.$cLraz&Lkuw;epD/Mx.zvUhS%-mytKnAoxMWWqzxmqB@Gu+fE%&EU?aXRgg
check all 6360 l?vnWkAJz&!NAyL+bdZbr%?@e$hC?IAQb&iAEqEIHBc*?*DUAzc*Kl+RBbFi.@IOVOx/Af@vprtec?uMHGd/@j*WNx!AfPdxJDjA+ognl&JHsiDpSBt&lgeP
check all 6400 ETEg.K&nb!+%dwwcAbx@DmvjG?M+.RFKs+w%Kqc?$rBApsHZY@oj%$cWrG*ucnDo+JUADAMDwloL;nwMeIWHyyIrR+b?uDE@bumYBpWTLmQwLF+h;rwGusJY
check all 6440 WiAODDVglcEazdPsZ&gxylfp?rkCxiNmIGTPzSywceKmOvCYpZrsf+aHkWMzG/Tt$QPN&cXTUK;%+WCH/B%CfXWQamlmBaeKc;LKNkmWwo!CZFa@kBXJG&?U
check all 6480 hVotSgGD?pW.-?QW?mUdbez?*zJ%;nuA;y@UnsCfvSAbSbbTaAwCIwpdnrF*a&%bCv%jV**SKGl;.HJjsGBtcpBaoLyIW.W+yoDHpIdGXst&JdMU.rdBC.CR
check all 6520 QX-+E%LbJGoikZtovv+w+CP/UOxpfV&KOffme$Qes.ttAmxOc!*sP.JbZH*IDUulP+/TET-CCZ-?p&l;n?TCjol/+TbLYbp/gGMMagFG*a$JYl$+QRLsNQtE
check all 6560 WOJ+&SmzlFfYzui*fbaiPxdXzx/VmABKO@-xUgUxu.da%HYdsVojEJboLdxd.bSoSY-X$s$I@qO%boQwimyDnVB$o.TMSDdLCYVblaVDf-HbXgwtGQkYXcex
check all 6600 &UWFZGkRCJl/*&r%!$Q%rA;UFwAgXk*SIcHdGVo!sLEpIUrjPpU!l$KWRsGNTe-vug-NDFl$?jVLQ?+GOWMXDquKuCwymF-@QIfYeWhWEn-LzUarBEi$x?Jm
check all 6640 -JEWXTq&ptrCazOMw%.eUwQ@+NWoFdb.xl$nUKKcL/KHKFpE%$P*+cu$dY!TPMLUG?lKOXSl%yawYm-?GIztDB;@w*;ElyX*SOVpdeTD!vTcdHzYE.jwItsX
check all 6680 wEMJ!TkJafEvAnWsbjiM;DV-gs+PIk%UJIEcpRZQkCrWfD*?hQV!rYaozkg&%cqZSMmklF;D$CbicnC/bETRGWmv$A$JolSS$?EjEP&mbyIO@.OglT;UqmLr
check all 6720 FQPtB+L??cjPYgNCZxGzOOs?eXhTbNIsV%d$ce@TNKZIoowbkbq-Z&P+twP$JjqOX!eobr-Z!AxcgsYVChxocFZOjzijIhLsVPl-!X/oIa.D&M&fab?aBjB*
check all 6760 RIJblDDh.h%b%?@%LSnvVJCg$I.zGqEXwjfOXx.TL-?$IY%eXB-aKQC&MW-&;;K@diKonLPd?pb%!Nkkr-PTNa.vAqQZ/QyzqlSLy$tv$G/OBgTkOd/!XMM?
check all 6800 JxXnpUt;sAAUlZC;%BrrjYC@lQs%NhMH%Ye@!xnlW%U/n@&kR.JcGEvyDgp%YSwBIXD?XUK;zS+YWQZbhDpcHOH&gvSzqpEeoaD$HKx&Sm/c?WNm*fo/dyiR
check all 6840 z*umhlmdn.bQ/fRVOu%GwtlhVd$f-tGCTo$Ki@QNp?CejEjnOas&Yq&.alj!/?OiKRf/JndChXQT.m&/HmXAcFgTklwtBe$xIKja*TXglYySOllleLtgDKJx
check all 6880 Ff&aEYLlf*FlTfSi*OQOemvlpYb;P&yyA$S/NOtArH@%I!T%eZh*w-Ji%nYywlw&@FiW?BpJJXv&bfxtnIvcaBWVoLUdAp&UKl&ZlzVNMqmr%wKBhX&EXk.*
check all 6920 PlQSgUs?veaNm?fhshsUDJChITqFyQcrESvZM**wCo.jpfRuNJv&PqEQSrnKhMgyG!@sNqrlGz/zJi$XDxjY!mtMA&vkiYtOXPa$JQBPURPPS/BDeSm.cjx;
check all 6960 *j@PLS*nyOUE?Szj*t?A-oXX%Veg!llPB/UD+a&WYTYatKai%PumW$TSjqroGssHucUFVf/o;d;.OGawyREYXDq%t;-RcpN??%PDl*$kz*T&FV&/siwAgjJC
check all 7000 kRyfNwFG@ogpv%!ALn%MWPVyWWo%cADVsDyouoQIN*&!SjsuS@J-@DwXzQIkQkuGy/@DL;&CMa?sDbiPOgJjAE/v*FS-DF?iP@$hlLtjKZfMuiHfybJ.$TIG
check all 7040 ./.T?petWvxPRhlyqAkt+hdTIclxIce?kP;elehOs-*@yzaHN;bjBlA-aMjgzVff?t?L@ZWAvSA?ih;ajMLeYLlf/!BP/eF&snQrLfXqIgF++nrAiirxt%Fq
check all 7080 tIypvsMvcm/&mA*ZuAaiARVMwo$QpozPDQUWOOS.iyDkOynRpr/gYttsh%FIn+r.XcnI/AnOXix+I$ia+RAmM*Bsb+F?f+u+Tcg$KwSoDn*dHVLcZ+lDjIRi
check all 7120 IzdcVLcBwYyxbzVuyDzMEDeM!/ZEp?i/r%wzWMycS@*Neah!ZY%ns&&uWkIaSABqsutPKcC$OKci%uncqyzEOhjRd!/LGu;?MkzLNyuBZIJ.i*;WATKRPlr&
check all 7160 BFctGkN!QE?nlepGaclKrsxritC&x@L@RDUsdHvendxamNsyF.Re*ioyhpz!uMse-TEehXQU-l&z$/uJRjQ*AVX+jaP?@UwQIG*rzqko*++KeqZU+ezgKjkj
check all 7200 aFFWuSEZSixddYS;z?vJETjoSjxfh.WpzvwklmE!nX@&%ju@@sThNDlBF-WyEBDCzhcEAnumt-sAt;PMs!V.zBmNYp@IwkN?T;qW$G;GAO!*yzKOPAj%XmyA
check all 7240 @*PfW?@RL&KtW?/uruytvXOmkSGnXx?O?j;*JWjBcooWjtUc-JvPOIivpWJ@ZHqMus!RG!wKXGtyecgUprP%YLJ@jkLHm/qtul/o/WQhiqYI@sEIxM@nxmAL
check all 7280 Vezc;TN!qG+M?Smb/tX.IoMY%jo+Ejy!?S%$tiK/O%jWABCTAVqaVCTStUn?PNtqTSoMsvxqU%PYFhy*LVHPfdc/emzy?nt.@GpuJ+JEglXOrqUcyht.DcFG
check all 7320 NTaWT@rA$;vHddcJgtafUvvSJSa-%Id?a+V*kiP$C+hi@;cZ*HV@$t!bH;kw/xONIcij$CISOH/x/l?PGGwuD*NWVKTjcQ&zz/sxsljov/Pl;raI$RS-Kt$A
check all 7360 yt?$lGM?aNCPvaT?jhCrkE*/GwtcZ*vENbB@Yet-&eOtWz-Uu/JJy;S!v!xcUDRUGM!P?+tEp!c%cPHS-xnwWd$ZZN$IxyvxP?cCDlRsT!agRMxu;qcWliVC
check all 7400 o&-%WGETiejpMFUdm*OSQZvqvQPmYpO;ecjt*pCCFYBMfy*Je!IxCsbVv!d-vwGCUiIGoLvpsFjBeAPlT.oY&zgNYVd?AhaZGPMnzxrn*uU@OxXRsLjP@L?M
check all 7440 q;RHSOIaWiQxUe/l+mwmDm@vaRkgblOX.EDsTSv*-Ikbdfh*/oAiNIwVtl$PNwPRnO-hPaMBlsyS+I+Qtky?O!ZoC;gNIlDoKxdZOVgWe+mSpR$U;wHyM@xd
check all 7480 OOUCqMdRvaJwPTMD$VxZy*dBTBApOloL!VDvP/HyoT+yUTxJkUTe;kl?huSbzl%YVIWYH/aq.JIB-YTN?myz$WUrYjwCkGHp.PdP+/mCgSM*dr$KLbAi&cR!
check all 7520 vI.I?Z.ZRWvGzBkMt/?!UXPBYNO-v&IPTqhM+WPxVln+&N$AxDBlIhb@el&SwtPLMla*+Wu&J!dDpktCsNLKSnV*yyTyejFu!cvIsRyDbugmj/cjQa&dbUvi
check all 7560 jEDpeNd-*eVFoO%owIA-Hk*Pmmo%CDMv/*?*RRZ%sko@PRGAdVFx?/Lmov;U/bIYKrcUl&RdH%TGSNQQ/LA&cKDsfxJeMP*Hwr/i&ScsdyNTUYQpX/UpqQUi
check all 7600 x/yBd$leP.N%zfaKpa@qUago&QmxBeLGtG;AwTUa!LtyD;cbu-OVbl+tPw-d&w+hmlTzJMPKca!BDE$b++R&SUuae%hKVcn/jQXE?WUzq%KzY@sHweNnGLCU
check all 7640 ARIbwaFTqY$ypzsGrPWkaOVL-lyzieblDy$@ourVYvV$uDDSeJls!hl+pcXXMrmTKo?hxu//tYRSYFHQG!zV$j;QBopgE+&eCcvDpDcNXKGXPN.A%X&-YzGd
check all 7680 .WyzOloztU;qwQhFVu$WpYOMl@EuhV-wPk$&$y/NGKe*?y!hVtftsPxZgBN@gxQRhfeyYVGsXEviKmEmRHrnhF.X*ugyduIGgr;dXMmvmDZZWDUGObnL;s+W
check all 7720 ;XlSoF.d*$mFzKkkSaL@YH;&KEQWLR.Vw?!J&!l@n+hsHOL+pI*HwuNMCSk-NIl+jm-Je.tKeLCVPf%apzad%Rqh-PHb*&mE!&N?$c?%yOGqIQpcoQ;!jTUy
check all 7760 fvAHNnNRZ!pESCPiwOta.SLVz!RpIpuB*eWftbVlq.oc&jd?uAT-l%oDBUJrpaGN%giyrXkCGqO?rTPHMhKGpbkAp.QBblyUb!Ql/aBpRb;Fc@TDyeGWCwxJ
check all 7800 g&&mgB+BeaH+x*slSRa$Zt%nJ?O!Iit.CQI;nGuEW?XN.Has%&pordhJHtSa@nIke&R?YGTPggtKSfmzcDSPmY@vAdfM$u.qPrNYP*cJmwb*PWJtnors+*wG
check all 7840 SqSKa?uaztwAEJAOkK?HJBsEDyDDG;ixuf-T$sNaLrMwqjaZnslqcAUW?oUGIDYySGquFVl!;gwR*eUjYmpbivmfElOiKyD+?SSktGnaGt-?Edukd+q-kloC
check all 7880 NGGVuOoYVke-SNro+@CGoomiMTyL+dyuO$hvAgrDeuux%BGp&@X+UaPR;ISu!loKQ/xz;fumOWTFxF-r.g*lJD&&@ZnqqgDIjiFc%ShtwE/nzsBtPK?qdNnJ
check all 7920 *tNfSyUtDg;bdnBNxJUT&tTTf&Eix&TehFd&xXlX;qKtOMKHrXkYHOZOEisENH/XnAluP!wrqXl$me?GFaOrhS&Z;knMoua.pXYzxWRJLc-XVazj.VW.m$zR
check all 7960 r/y*nckeABRb*iLKdXPNId-*+&Fyqdd-$ewC;/i*J/dPSKBssh-TP@BW?DnBVf&LHJOuCUZtbFakoA-*yuVl&MEvicqlQwxtotvb!nFWWybqEMXwWm&VCkre
check all 8000 /N+MT!..CX$jId$nthFUKs!&p@dxC-@coNU%RQ%-N-InbXGXoJNAEJE$feknLvh-RmDWzmsQyg&;fiW/dh@+%JLlNlakfkr%FRqTbzxF*KXS?qXCIjNrqU@p
check all 8040 dINAq+OdrMMptEcPk@ScigI-G;fiaae?SXAqIyhXgAs.MMdwitR*ilGwgBL+XIGrxdDSxpVxJG@TNLM%%JembkCwqMOKe$EZ!MtfEfa+JG+LJc*FDL+fPE-o
check all 8080 !pWhfeufWggRWpjJ?k?as&X?$pOwwRPK%fKGPXPMC?DyUwBbq-fedwcxl/+ITKC$au&JlsptA@$YI+dea%DtF&o-A@Vy.Ll&hGtWzSimVRo/yYSvUGUPKpC;
check all 8120 NHEhz?PWpbm/tUDPN?%IXguuSRirpOPhHD-G&h*HZg/vN%xe&a%JliJHySDDRt+AJQkkRi@ZrsSsCEG!iFkEqh%!nPVLSHmUKnECOIy%svbgJ?-A?vOvMxHh
check all 8160 x*Rwb;QeYwPtD*T;XrEnFLNqhXdis+@tRMuthbgBEMTdE+WpV.c$sAYKawIKDbMLEVQC&*/He@;fcsk*Y%;N;mTFh+BGSNCEgwVKSWDp-H;RbZVvtBPCUNsa
check all 8200 mymzB$nJaoqZp!RZk&IQW.tTKMhBOf$i.srK%v+nTRK@QV%K%%ySpu;EYIDHMKZkFO&imMvtfiEY?jnHwI.DPYG&;Z%kG@*AefNCETReQHZytIPinysI-k?f
check all 8240 BCBEt&Gd*AQZyGUPFfyPi?N;Hsp&qMj./.EF;z&BTGVHSvM%!P!GqT$gmmnH.!sp?dxXVuqMewFVsONdXoQxezvgnyYbmGe?Kbze+de@.yyGMuzmWwQJThY*
check all 8280 n$bNN;by/;Oahjw@OkEb$OwNSF@m;aYEostsf&nQr?Ukrw&!CyrL?@EPIgRbv&vo/Nkmt?cXlOg?QarpR;UAeznNL.VegF%+gd!wfYHoOjJDHWEZ@$F*VC.O
check all 8320 LQI*WkegFNQ$-h.LmgcwaKLoDPITMU+LXDSBb.;owe.Ia&!xDGpU.gPheMoyNQDdr@H/V/knwRoBgTuuDWC+QhKdXwJAI-;CLQbCZXDG-r*Ng@*h@cfVs-Sq
check all 8360 RUTyL!XFFDz;d$vvsNCrI$EvD?DNHpgy.E-Xo+qrYW?krRX$E%XYyTTnaWp@NMNgaH%yMTrh?XKc%kApddDD$FN/OUqWl%QO?mOYOrOFlc&z;FyS-JhD.*Lq
check all 8400 t-avr!bRq/bHWhqPHAgn@C?seox/qNlm%UMSK/t@pU%JZ/P.cUgcTtiK$rA@CqiJVs%+d&.@Y;qwghkK/ubXlhh@CQOrJesE$ZqQmnN*wMwC.k.DLGJIj*TZ
check all 8440 ?*asgfPXDiAtWe%gral;CMKT*wq!SpFvMAbaMsVbMHc/Mr-wEHMvuynLKQ;D?o$usK%mMxa.HpTCXJJxyrSlrEUwwaCVocO&Y?fsws+Iq!QeAJcXKiRlpDz/
check all 8480 M?egZHhbi*@D@lWbFqPlxhgO$xALsv;F!NqvPv!PI%ekBQnptMm&/jHemLcB!$X+sBRP@;UwBOzX@?AT%JPC+Ihw;dAIWPhpi!$;ZmnvbfiTNyCqVLwXGBzD
check all 8520 *ow-f%Yjp$YO&vvU@OT;bGb-mdkHD@;N*S&h.rm!NSE+mPqeFSQcDTferG?BbToMpJ!l.CJvuRs?cprrR.TkkRDS?LKktKueFBvo-LLCZ$!FGZO$b@Urr;I+
check all 8560 t!csEH!*mq*+wMtoLYYxBizJGyc?z/yUafSNN.NrnFkSKsy+yaXu$pYBStaOxb.iPWWf%MIMqvBHLtFTmeKdhwnfHCHjuRsjqP//WV!SiTKIvs.-dnQijVO%
check all 8600 &uopf.DWa*-%%+iA;uDz.SgW!GH/UwpVOW%MKEHR*F/gREAL$r&;JaZ*OBwAM?YFtAxFpLi&cISNc@iYX*UBiD.udDxOb-voL*LQmJTl&LBHUif&VtHIfdwi
check all 8640 Kekep/E$PPpZlsb.e%y-KanV+kDDEDoDV;MDJrEcjg+u/Y$zh*sJBBm?bd/q*.yXVqbfBFpNRykOE@MTa$HHr?.oFJg.NiJ*R/wAKqK&HRKp&%PIISfhC$oa
check all 8680 PKaWI*zhJHMOVN/FwjNlMciu!zMJy?VYvtCaasKJHtMpWcdiiUvempABBuhPSifFFIbktOg!jd*SiRp*IIBSZ&ErEURCW;iu?MzOOKdpepfUrGAbkwb&UuEI
check all 8720 KMx;tkZm?mxJLJTkC*JLh@d!CpVcWHLu?MsM?Xt*xOw.YZLfQIubK*QXR*CVSGO-O//CBNhraqAUIzG%CpqKENCQDvhdPYM@aSflMzGlTDBzpIGX?b
check input 0 gq32dV99!1wT3f7j3f95j3f23!3n3z3d3P3X3F2y+1uYbwjX2v1t2x2h2&u2y3G5i4n4il3Z1*1I2AI1b1kzB1P1+1E3*3e19D3N15l3h3g3T3G1H1G55N3G
check input 510 H1G15f19H3$3j3G7j3G3j1V1W3G15j3G3j3G7j3G3j3G7*3G1V1W3G15N3G11N3G11N3G9V1W3G11j3G3j3G3il2K3l11K3l9@1d3l3w15M3w3G3k3G7e3G3k
check input 849 O1bp@2%3R3k3G79z3j11*3v3M3K63hG10e3G23e3G3s6Z1zj3Q3!3M3K7hG50e3G23y3G17Z1zp@10R3k3G79g7A3z3j15m3C3K3M3K91;2ZG39e3G9Z1zj3V
check input 1536 v3K11Oe2G59e3G7l7w3l7P5p1wDC10+3N3P79D3m3l3r3m75-3m59E3m19y11?3C7r%1bk3%3N3j3k15n@2y3@11y3@7D1N1k3@7I7o3I3V3P3V3P3V3P3V3F
check input 2098 Q1HkW2F3P91/3L3o7!3/3n103W31r3W11B7?3j3e7/1M1rW3L3S3T3-15fE2D3E11D3E7g1b1R3E7&3V3u3V7?3V3?3V3S3V7@4&1Ycf2@93Q1b7!3d3M71d
check input 2734 M59u3M15U3*7h3Q7en1FJ3q3v3k3c15p*2f3*3;3*7h3*5j1X3*3w11&3w7@3w3N3w3b3z3T8q1Ug$2y3w3z83-3h3V3v35Q3v79R3+31t3K3p3U3B11a2u3E
check input 3281 I3r23N3r11C3r3C3r1!1I3r19N3r11N3r11N3r5!1I3r15C3r7pV2P11s3P11V1!1G3P7.3I3G3-11G3-7G3-3d3b4O1SOG6*3T3z79-3S3V3v27Q3v1gz60R
check input 3753 z3X3u3I3L3P3R3w6dx%Yx2$11i3H3L71h3U3X3h11s3h17IL48f3/15W3V3&7S3@3S3C2%1T*F14b3h3-3C67R3V19&3k3+3j59+3j15K3S7k3X11i2o1&z3*
check input 4291 &3i19G3i3G3i7G3i3G3i1N1D3i15e3i11e3i11G3i3Z3i1N1D3i15e3i7mP2/3P11/3P7A1g1i3P3-3.3D3.7S3.7S3.3@3z3@8T1.d3J3N94l@15y3@27%3@
check input 4719 F11@3y3@7y15.y6o1ve@2F3z3@119*4v2Z11G3g3N91C3N19C3N11v2Wm1Z1-1W2&1z2I3B2t3f5l3yl2%3K3N3L3y7s1?1M3*51p3*5s1*7p3*19D11G3%3P
check input 5261 e3c3E1OLC3S11Z3S7Z3S3Z3S7Z3S3Z3S5A1V3S15Z3S7f3S11z3S11Z1A1V3S15Z3S7!r2G11r3G11r1U1B3G11M3-3S3.7S3.7t3.3z8S1eZ3e3N69l@72*
check input 5701 &3J11k6t1fT7K3l65sk28y3k35M3k3P3-3&11B2l1+?7$3g3C39A3C20&B49U3B23G3D3q3b7V2N1kX3n3T3l3e3R60Gk13m3k59;3B3c3x3!6Pi@*3;3*3R
check input 6297 -3C67&B22g3B43g3B3G3D3q3N7Y1u1tW7*3+3k23C3k87F3k31O3D3P3D3V8BV1X4p2h3X11C3X11C3X11L3X3L3V7p3V3p3V7p3V11p3V11p3V9h!?3!11?
check input 6834 !11i1K3!11h3q3X7g3X3.3o3.7E7xk1FN3G3S59c3S8kG53u3G15*15f10FTcC3M3G7l3G60+/13*19L3*39a3T3a3T3i3+2?1n*3K3e3R3w3S64@s21N3s47F
check input 7452 G3Y3h3t3M5P1Da11/3B3;64p%25G3%43!3@3d3z3I7P1!1G&7/7*3$31B3$31/S42D3S23*3P3@3b3Y3L3.3b1@1sw3%3k3K51k3K26Ym19A3m35n3m7D3@3-
check input 8039 J3Q3K3r3L1fs3J7n3$3G47W3G103C3G3K3m3L3p7u3I1kb11j3b35j3b9s1b3j3b31j3b21s1j3b47j3f3b5s1b3f35/3y3l3+3Z3W3f1u?m3F3A7I3A11I3A
check input 8585 T3A11T3A1V1E3A19i3A7T3A11T3A9V1D3A15E3r3E11r3E7G3E7r1a1u3E
check rider 0 !-NzNGv?KL$J.wCg%T/CRMm?wzgfgILJkA;SF@Bc;Yhmj?MrzUgK-aM;!K/OcgRJukNRaiNzNGv?KL$J.wCg%T/CRMm?wzgfgILJkA;SF@Bc;Yhmj?MrzUgK
check rider 120 -aM;!K/OcgRJukNS;@B&hGQnNz$*ohNLQZPTtbzZhxPXQh*vyMgEJ;iYKvxkfyD%OrJazdqP%UjT$SJn$ywUWES&mc.w$BcGZG@gu&MewvSPueqQb&Q./Ixp
check rider 240 moUnhvL@PBGYhNiHjz/zTxoJQOLJEeV1oQvt+MOr?OpJgx&Z*MFwiZ?DFb1EWJbWIAq$sRCEsU*R1r;D*tSGzjOBFGVGYcFPgYdo-bo$YtFK-cBmnCDC1E1.
check rider 360 *FvEaT+EYNZ1KG1T&-&WUd*c&cJxW?rcP@UvPAQi&DgScNThCJjQ%s$+GCRyAhUSsKtRNnMzjxOuj$FXegUZroZRmkoZvbKdLiyNJHJkvq&dNbzKLecbpYzL
check rider 480 l1GdAdU&wSrnYt@KGrsf!mNky!Pl@JSH*sZbVfsJKmHM%V$bYVz/V?eMhdFOrBFhOpJ&kezi1D+B/M1iLa-vzOUvj@+ewqJESfTRUabmXHsVC/UAqEFmk+M&
check rider 600 jrSA?-$G*UnVqTKBPl1$l&xDxXn;AIiKj1qAosHq!V;Q$E?bnXBins?/1AOJQgl!Ln-?rG@mZdJ*EBWnLJhA+K?KpxjcpBb!Sv*YNGeOpgxYv*%u@Bz&!+IA
check rider 720 aQ-kamI-?;EYMdDJ@wgCVmfDUtitCvbSgEkGVzCa@+IWZVETlJadGZLygwZEBunyesovBVxN@/DQK!.@1ySgvz?op&U/wWFsmU!K@P%jFQRisrwqduQ/@*hZ
check rider 840 /H&w1doxUTNHsKXrv+VxA/wuigJ/r%hNVAMxlNJtDGSTD;jxtn;n!./NVW.pL+SmOGtTELJNbHSh!Up&U-y1/HUo$Y@O/nMdQEY&fMAZrbfcvQR;mOHlsa+p
check rider 960 bo?-ER%VLbh*UKvLFLwvOD*NrBQUZMxen/!r+rujB;/UWm&kv;rPLrEAbnK?hoJrEm$gBeUcGkb/x?p%YjU-ljSm&U?CZc&tEX*ILIepCikif.GBsG/xdpRd
check rider 1080 rz$vaoTwOJe-OQV&zrm1CLojB.K&pMe+ksOnWXgw1qbYpQkVJ&*wQRAKzfYs.EgnBc1nQ1tf-HipmVsRKxOlGETGArAXqiwv!DJHfI&CHZJlOFvPUg%yVydf
check rider 1200 JwxVCECFpouFTex;fOzT!U+O@OHslyH*wdmnugvfelDox%j/lUJU%TzUC%/CKZA1HjsZUT?tqjZk!W;De1QIN*Wt;V.+HCMlC;y$pZ-U+@OtRCfFNrb;el$+
check rider 1320 -tIZK$x$C-/UrpJkpxGs-wqut?QjlkTQn@nRQ.fE-1xztCJX@ojgCLMpgrnGrvj1fVdUgf!yWbj?oxNOzycK/b$iR?GkxeyZ%hnZrxvbC?l-tkjD$QX?$Nfz
check rider 1440 o@npEHmkeDwxHefV&dp.CrfzamSwHbm/p?DqBAp!vQAEneFf/p+ioNRU*?*a?esQWDF;ziYgQFWI;ib.BUI+$MxpC-@$pY.TMuTqrwTDua&;g!VYGn-*w&j?
check rider 1560 EGdgtVr?zrf;mT?qeUFGX!rbX;mXZ@1raL-QvFVh$Fr/KLwZ;Ztu.J&TCP;qTyO1NXIvs.VQqCX@$yLtu%-qT-qgb$B.t&nXn!cGsRfAl%wS1We*eN-/1ebG
check rider 1680 drqgI-e!MV-jWIAb!GHjLMCZgp?X!?c*@mhrjkeHGv.ic?&FROEqxXIMOoQskDGcFfheH.&$xhGs1HJSEjWrYLD?Eo1PtB.oMVoKVb-TUWz*/hB?!dyt@cri
check rider 1800 bzST*ZvaDrtcRrXf&ExNQ;gnKNroVWVGq%BDg!hNqweGKbCld/rya1sox1uLni1;dbui$t.f+agmiEDJwWVu&noEeYnUtDCZjH*Vu@VXbdwbhZli$NO%L.-i
check rider 1920 d!%ueNqT!-1/WsBM&kJmSqP-wXCMKo?lSXHa!S!lwTKVTxMB$Nb&xn!PUBD;LCbk!YqegH?dbJLs&.+GHcDTYSBTC.Ek%;jZ%lAMtM$bskIXWEXgXS@/g@$d
check rider 2040 foldlNCcWhqaptFKRUd-qxW$cEa!@*SC?fXaI%IoGmHCUK+fNhezWCs1%.WBkg&bv/YVXesWVMBiXCac?BpLa@Zi-.BQ.xQA;bh$UAkK$ehDFlMYTlxryZXj
check rider 2160 s&wu.LCQb@gyE-Dk&I-cAelZkp;Z+skoqlu@Z*aA%-.%j@lzjLzDLQCuOYpxgVsDoRWfcpzMckfq+LZOg;$WpKqRCezWzH/fyAIKqIoBhwiIGmTC*qPE%wRK
check rider 2280 Q%n$gmVTz@SQl@/CQSKE?RJWOLczeHK?Am@kBJS@NwENnqzuIz?%qX*RHZFg!jISYTLl$qSIsOaYmIv1BYRWsA!VoTP-QdNx!PiGP1lZBW$QdB&yOJ$.LBQR
check rider 2400 Ur*XrXgI%kHLVIt@g/VZbPyVnxl.xvgcpmE?WdAtRzvJ!bXfa@VGweRjW/sntI*+/I&%wbyMIwTtZU!.Y+I*OqwbM/C;u/;bCDBtcSmgW;CNULKfB&QPCGbP
check rider 2520 ;rXt@1yKcPfe*PFjxhPW?Zfwg&PVCc!A*yKcBZ.EJf!dKisnf/OPBsoH&IYG!SwrjYZ%B.qFOkq+Zjrvu;EeAI@q/knoVrx!N?FrUzOoE*hHWMxnpwvGU&lP
check rider 2640 YlBp+PzGfPgVDv*tqiuA;WZJZmqDiU!QDxNVqXw+ms$yMZ-kcXnA$ase!1bdZnOoQSfZIT1iaQesWMtw;M-xd&gKekUw&i*Zl!ij@Do$dyzRkeP;X@vdq$h!
check rider 2760 xUzx1KBu%hcMrF$FvwoRb/srzB@Rjuzw;oK$h!Q;Moct*$WSeqDBVzquO@hHWme*XlxF$YFZzrMOTyFDuUYQ&hJik2vWAgwPU/SVh+/bBNqLqDfljsWgihZQ
check rider 2881 z!pdKqwLZQL.NdeQ%GqMyluLy*-nln1tAoKZNjxYnNtMjzuN.PZI.FSyvHAVXiZ%ztDh;IqjLPN/Wcj.o*YaspUWFIlzdbURltOyhdZPXyoNaDSRBjE?e/pr
check rider 3001 aDC*Twgb;yQ.CcMNd!FWYz&qwoVXVwdsPRCPB@!O@t&FMrX+evZ$swdOY$oseyaRldmK/ZYyoQD1nZwZJnBxM/eKzofKZS.uGuqn.*VQxUzp%gAm&VyT$dfV
check rider 3121 Du?KujWeMSekE@&YFKDacGmGZ!aoCukyi.phtrjxmDS@Cck@+wjQKvLkMTdRJZc%wivdrzC&UDaPZPpAm$ndpr-uLHIlLX;UgTAflZEX*QasiBw&MZH.kgf@
check rider 3241 jwP1/fFjXZDgSZ&!wyE;cCqf;Sg+Ye!laxdZpT+XliW/zS%;ymz.M@QCMReEi&y?MoE*wExgp%!-ijZSre%c$!CLqZrJbVYcvudiznVhEPLcjMJneANZ*Dej
check rider 3361 k1ScPsVxU&@gsKZckUwlcCUD%DCuSeaH@QCg+@XutL%f/-!arwmkQRKszf@!/kgBqUMGPiHjCBHqCdL%hPUr*HA?f.hahTOEi?Jvo;O!nyGg1CukezfZ%o1P
check rider 3481 O*cg%vHs$@yel-TKmDqRfjGjZM!/eau%bkz;pTHcDS$LKFf;*K;TLvNATvMkCP@gHXjcJPsI1zgXpAw?M?GjyPpuLFpxhidDZbVM$DUi.HzuPod$o&BhjbZb
check rider 3601 tXcylD1;EthitOgcC-w&Avyn.HVxIZkwG-OrVwyZSRH+;bS.WcQUMpamcyQaeC*$;@UpqRBwHmpCHgzh-u&Tk?wZlbYBmqcFwkE%m$YXPUP!dTnaP-qbkHVa
check rider 3721 %Mzg%b$B$lgWB;yI;UAJFJ+Zto.Z/GPVAgdAhCIlPNiEgxnkWdiNk;J$NwA-P&h%KPlg1LS$VMSFOdKsahFbFe.c-vgPf!mE%cL*ushZlc-FWTdcahGLrnHb
check rider 3841 dlFzV-Rh%GL!uWktdGC!V*eOQlz?t;ujR*qd!Jsy?QyunbkfDg;Kg!pCcxGbsVFc*rQAFWNM/?siD*K/u@p$SJp&UzAVqZHSH-QRNoJw.?fR;T.Gi+i/DtUm
check rider 3961 yFXv*&DnsPiECQijVAI*PGZlMhG%jiSdAPfIm1RXl!TBa-LXKRpqCBL;.R;W!Y+GcjHuegJ+dqQO-qi;Lw?;c+frYlxVWf*PbrwmABNbnFXSGCic&HEha.B!
check rider 4081 xCbs*$.rfDklg;Jf*ALpkh;-XfGCnpe*U1-CTF+TOmPZdcOP&WK*-EM%;Z&n+UdYtkuxqImzU%GiS1fJ-!r.xAED+CvTG+WGQFui$fBGIA;QN*;OkN;Q%oOz
check rider 4201 A!YvyhZt$R.Rdo*B.tS1;bOpxsN$tlfAokqs&qQXS&IZ1k.ABpItvNVA?u?AeiaT%MFtYupIqAL&DyAQNAHmtW@iP;B%XkmLnlN+dpbf-$g.!E.e@Zp%Wt.k
check rider 4321 be.+YHvMNQpzor$WPN?JulFBk.QfsIGo;k%/?IwQzZShgEfYM$UP&upX-/qAs&?CNpAyWjDAPUDdAMDAfMxtngJXE&.LJygqin*&gYtykB.I$T$pNoR!/biQ
check rider 4441 jG-&-siCTlWmC*rBEZyxSGchMOD1Que*xR%zAQ@yJC+lQGeDWjfLiTpOEp%a+aOxUrtkis1Ej/gwCJZxd*n-.aYk*d&l+tbBoFCT$S.t+LUCcBXHUf&lbKjw
check rider 4561 -p1enm-bOifNOuExdl$/XpjtbmRWJCbEtoXHJoP@al-;Od?Au&ElRN*;+z@URAMRZmh$-@rD?cUrRCeZA$+sFIDM!;y$go@irj!GVE!LHFXJVP$KdK?yO&x?
check rider 4681 SYWwe.ahay.P.JfOk!zgbYhG-Gv@y?pNyUVlNs%LN$RvdqL*KshqKqUtvKC@WLloz*+;Ai%1Dhvs%iVm-*PNUKcOJFu$qMplZSYMIl@K$BPq&VxbyATGQ1kg
check rider 4801 bMvZJH*pip.DmXHl&nL$HlxSYQ&/Ks*vn/Zel1OsinwLfm+YQ1ATwENaqLJtk!olZOIKa!oxbHWc1bNwCyIPrCyWZygdzY-vKSEjyQ$vEk;UwxIl/RnUYn%z
check rider 4921 E*dBPQrEJriMK!lRjETrkYq.kdukj%-oWqb%jrM$RSLwYXcgz@Qx-iUP?O/$SUs;y?TwSwaLxn*qzqPFmqnzEiugk*qxtoViO!VAnDqk&ctjgnHoAmC;BS1!
check rider 5041 %ARMlpycbJ;jk-niF%s!xjsbsKOlsIpwxFyZ-IOJsXmkik.;FEh!vdjZT;MBgSCJAV$-uIGSOqU+hH?lfOxtE/ArFb@uMKAwFI+DvQBfgAPYBqtLnVY%FIKN
check rider 5161 UaYdCUHaX%hxV+nS?.Lqn@iJ?!GSklLy1-cfughHl$K1XJ+UlGHQp*%XKuZRwjhuXFkHfnb%kv.xw?oPRJHhL?o$+H!kdTfaQCduXJfO*Kjmnx!ngyROR.w+
check rider 5281 jTd&SQ*IUPLJpQBZwoXNOH&zW*FHaU@fpRs.NR@*z?sriRH/IAIl?DPap%1XFbCyw-LY1XJ&DAQUv1PRNxX&%-kxGzXZuP%C-CD@&lRgA/aoSMeZ1YmDrtYj
check rider 5401 gaD$GWjaJ/rwug-1H1Bn%XqQl.o$iAtGvrx;%cH@RzZR;NkPqAH.%sWVLVS.iQcM;?UK!eqpaVNulsKC1OAjwV+KfZlT?OZOMXRnaK/y$ukb.tERL1cZhAYm
check rider 5521 EwaF@w;@RsjOjpl*wOx?XuVC1*xTvqoTVZSBMA$i?!OGZQAf1pQgbQVZr?ldhZM.j-GWhWXyrjw*+PXMaTLmT@DfP/JqOJZcEtvrxyUwn1CTHxK$Pa1?O?yz
check rider 5641 JBL.HsWhXxSHgW&RBs%BNBl/mKkrWK.de&eFZa$I.hfH/@qJI@q%uh?Xa!sG&RFPbHUOw@A.!zp&cMgdzUf1kWERbTai;AywNZDQkfaGZFXOQY$OpRMxt$N-
check rider 5761 uTrN+cTL&cB1$EqrjzTi%OjXFti@ACVgw!jPvyZfikjBjrWlBUX$SeIedX$%;+rbxrQWanJB!@gwqFrgiND+i&TKiBNLMIVqfKE;xXsS*!ygj!x.h.XPMuZt
check rider 5881 gsOTCHcm&XS./QmDqydfbsTFme!ntr!k*hPXDb@sD;*ociVkwfwNFTNUNqKbQSaxDyd;TfL%MypfTMurQ.HYP*MWMY!L-Jzmw/Iox*VIinxaI%TjLCeMRz?I
check rider 6001 Q%nrlH&ToFfEeb*XbL$/ScNTxZ&HPwcSGcyieE&Nh@Q/gUHUnVh+C;GCmnSsNufW*LEt-!m*SUjLfFZDfhpJz;F.uKC+NvOmgunlw!$CDQ?URoYcPGSvV+Ui
check rider 6121 hfuJm1IPE.ibcPYb@zaHhHpxAH%fJrLUoY1n+epkDVBxOHcL/!gnS&;cp@cWnCMYsugXR;lYiop?HwQLchnLWyvWSEPuTLjS%ipu@h?+eGVzpO@ZrkgqNWi-
check rider 6241 iu1jEgTnuEzm;-dm%muCxU$TZhiy+zq!Te-WJg-mpaYAzDn&KjmKdJGUkyHdM;eLj&pTZrnAGp$eKE;OSmj;HyryAwVXL?zSTF*HWdfcJVuSlg%GX.-z/C/j
check rider 6361 WEObsh*yivl.Nl/Vzip?Jy*Pi*MaUX&MxpnQuXOeD@ZROGJZr;jLC.CKUF!xQJUVFtv$jlF;CYN1SWasPKb!OeW?!MFLZys!FRVrH-;LgsoI&IJr&-;-AtLz
check rider 6481 tVW$-bZtIAL$UaBiUS+.UOaymoRwAIbqZGsMGPOI%Z?FwBFZY%apw+L?$a.EykXFErahWkyDd/WtEIJZAoT1gizYzHVbHj+Yd?y@Ter.PkC;Frlj!wiQEACg
check rider 6601 A;QqZEriXd.RVrM$q!Pj&uH.UtBx-cm.c.M@wW%AeIiXuD.@l$s/M/*TZWQPuonwCqHPyn+WDCn$;bpEGnah$naASqdV/m@UK-VcrDpcLCXJ1STJUC!lBD.O
check rider 6721 hU%uU&koKX%X%zETPoU;ULZbIRVMD-SdveJwb&OhnMApNQ@ftTD/@.SdFqDImU+yJf!+GONp.q+nl/QAHpgfWnKWahyZSNvITprn;@PTbfhJpUSPtkPX!VBp
check rider 6841 zxAgvOg&njrpGNYOGZRp?;UI-edvcP;vdL@zU!AxBvKVcijcvuq!@OnWReBVxTWrlJhxj%SgfTFUKj&1EOxUp*EUubOKS@kgeOwT@VxUIxm-Gt-KuFHyFvxz
check rider 6961 f.cSjOXOnMKM;RtORoTGQIYk&;ZSjLG.CUqa-ZXaIy+zMoGHw-UAKsihUjBkZN%.1mECf?VSoL/BXd&mF/gMo-B@CYJAF-*F1a.DKM@xjJbh$x-udAsDjWnU
check rider 7081 S+-RYaS;m/IuDrP.s*!LXyp*-B+dB1!JXvtKcWryhf@nCvD*IcKjDy+sL$;ZyRnVHKixwpsKBdW+IVR*jwBlxbrjI1Njk@;OCAmePXwgVp?WnOQG-sBu;1w;
check rider 7201 xWHY-zUWC;Med@o;hsWCRq%bt1*TcCzXxroyXdC-DXhN?!iSVX%N$S.%VB;mAQihph.bglD!s;DF!/x/?dR!eApfSe&E-kZYsP;nyI;s$P?YlvMJHP+idT+r
check rider 7321 CrHCr$K.!fO?beuax$VDbNQbcKx-N.ihtnNobz.!-XLU*ptXHKB/lHfSLr&z.Z.CrtoLQ$HdAvWwPIHNMbEoXVPtJpJ-YGoqLHlapo?UARnE.HUh&HcSMC@J
check rider 7441 UWDRPOPYJPuVj/cNLCG!J;L@RGqO!u$SnC.mcE@;.HDQEGBDERDM*kskSYedpk@QigMHs@tuNnkD-c.+VSXHxgorojEZwUVf&.Rye?s;Rbi*J?pozf/bJ;FH
check rider 7561 uwe1KVwZGlbc.jb-f%A.ec$VLQ*o*&tYaJgzKhcwkY.cUvpbACoabrsAjQo%W&U&iPYLZQo$@W;$gEeJgP*%Rugpu%nfWmYq/jW.fMj.zervTzKHRtG%!MbG
check rider 7681 wvghZ$FUdeSjJD.n1$l;@nI$@Fe&Zs+tSJluwF?cYs!ndDivK&%TDNDkZz@T;FDwQzf*Uk.uSjpPkE?OUvJNpX$PouJ-NpOhn!j*+ZFdLy*+?EtZ.Q+SwL$z
check rider 7801 sb*SGRZ;Bqu&nuNI.qZTHWEodPrDGMnybA*xtDt%jXLvtjQl+LFpmxkH1d&Ej;Vg%x?Nny1NG-KAn%TsOoDSse?jL&dAWXYZOBHTcNcfgzLMi;A!DiqNT;*M
check rider 7921 ol;SmjA&wEoGVsRFR-oT?XzycLTtFzmj;?e;LgPnTqSA?/CYnC1V&;GtaByvJ@Khk1JRPrV+P!PmYeLT*%TJbp&lSRfSfiCu&-qVGXs*yBW+i@u@ozWH%XKJ
check rider 8041 qnT;PCPInIUgW.+BQTqih?;Hh;*X.djBm@D&Bicj;!ZEQqdvB%p%AtjwgBiRg%rasQoBU?!mgni&MfrZvpfOCrkUDwPvFnq1kEN!HfMDJ+qZ!p;.Wb*Zfk.o
check rider 8161 MA?hctnCSl;w%.ghS!SnZQ@wlre;COFG/z-LSLFlsZMR.W-alX!yV;YsXfkx1?gfRpVpfao$BcYs./kNHtwX%UCKlyuizkOGawTt&R+fE-hQINag/mOmQB%f
check rider 8281 iTBoC?v+ix?lRb1XqjUWDH*zwOJhJC/HdEkjrdl%NfDWJxU?K!+-%QeAoG+GnZxKPWy;d$qtLDf/&p%xbP!dumfdPKGg*QEehvJnfbSWdctbYOCivQkM1vk*
check rider 8401 NKPCJ$Q@fNd/&F@isRdkcTG-zGVuza-M&iIdmnv%ntuJ;1lK!XKmujMTmT-$IEUu&jQ*wt1ApN?dz*@zYv?$I$OuKDgdI;FxMJEbkZnjLc!Uz-ni&EdA@K1u
check rider 8521 ZnaiLSeG%?iP*UYChi&TSZh@flqKSMwAoUwjSAwu-yg%gT.1e;cqMk@fuDcnCNzH/bvGOQFaXuYqcltbaSDEGbkDtDpGhj!wsDTUOQxvJSzp&t-BCrDAleOe
check rider 8641 S$/GV/qUrmpGD$+;.EnBn.a$IJmldZ!aBXDv*SOWlnaGtrqueRFTS$f$qPHda1SwPhrkRDn@Fsz-B?jYJzmaiXpt&Lx+b!xpa@b!j-rwZuar+&CnXEZ$z
check timing 0 bzadwGhMad?cgp20K*fxjHMzoLq+U$EspABq$Z!IT?m;sWUpr*dJkIP?wVdsuWv$hEHoRLHZ1yzDVs!SofLMrRBRgbH!vPQRnxjuJEiE/hFeg1p;7W169@b@
check timing 310 LAtSjqhFsw55.bi$xW!YqkPQu55CaCj.na+xslF/55sJUliP.sQVOyR55DfuKqw%gzVz@q55GoCZaYILTpSzb55?E?nc@$EZuXNJ21oeIJFap$qPpu%A&g+F
check timing 767 OzEOQrYdal;C?QzBfyfr$w;pCjAlwEw$V.$?S%B%yk/NtBz-Mkmb+rIhSxdYLFWPsu+K?HOIgEJa?7mO&X%fhE?xXRq$UCXG.HICe;/Jpdr+zcknuo.SHw/h
check timing 893 b.SMqB$wdfdrwjCd&u%sANhJX%nGi;PThxzGAZ&+mxJqjwgidNrCtY&r91/@?LaB?HxTRmoK*dtYQvuPQ%RxlarvFkb$pnFldb-;TfEcEsh+S+TAo+/@24;i
check timing 1124 cI$&@UrQs$g!ozge*Que/s$JAH?V+DMwa%tlBYTRsiwhk@f$RygC1GTq*zGWaZEBmcC-OYOrnh?+HcJGEOHfa!ixUOJnG*8%!I!vrQRIDGfYswNfsJUohceU
check timing 1251 jGkSIEHwCm*GigSCtb+PFD.wHJ%t!K1BLQnv.$zmKFGnFBUAOU$%1asYSx&%-L%usRyj?KXq16Y130&IyqG-EWZErTun-GNDVz%$H1CkV&J;LKwczDy/oHKq
check timing 1512 e?yo/qQqluhgHhAV24*E1VlCVw%wjci-T-n$%V@Z+.oxTgouCztNZjTX%DPCu/Izsd&+Ct+OkY.Hlbv%jVQo-SifmPJXDP&*A&vuOW.@SFNmAudXKF8wvzJg
check timing 1661 %wdyQ*nzNx-m1tksGcOVxcSucAEk-chH*gcflUykdbE.T;QLPXAYOdKG!arL%j!MqMv!qQAG2n.FR+RO%CpuCstR/$o8F202C+eca$1jhP;VH20UuqoRSujC
check timing 2006 LHPdqlBVBbeHUAtjAvw/iU-yAw*UkRkB%MsvbqwZkw$BrtoSfN/HY%wGE.muN*mM+CZoOu.VPzlauIjMV1k%c&L7kWmWqmT&ODwthjycbECiX!*;%M&SkJAx
check timing 2132 XAbf!jZA!spW;.lwtb*S.qasTIP?$rmphAEiQvVPMqa&MpORixqAk.tZrD1Zd&VJZ8s199d$mvVPdG1ZhQz20gHp1xZI*olDQqsehFW@f!ePUZChSnr&zLz-
check timing 2473 CRGp!OeSwcZ/v?AJiOaIOm&VmZFTe+Xb&qLlLeClQWagn;*C!rcq+1ag.sGNq7sXO?TpwJlhQ?/-A&DmobtqfbgnmSkAG!nDUcANyOAI/.aBPcGSE@$c?hPQ
check timing 2600 @Enmn!;?kdYHZoi$hnaUALPgn@*Vir@uV*t*/I2@200iIibAdfeQP1g%20O*pmDHpT@T;$IvVfv%EFTJSLJAVmA1?KX.M$eKltoKebUGkw!jBJEaZ+?ZQckd
check timing 2936 hV&xnBvDspokYb?&gH+Iyz@?eYzyCwIxfv7Qwozep*YFdKEMvds2aEPi@ZRwrkUZ$Z?rfoju+FxLlkTQDSMbwArzN?%S/c!Yvc?VoVYtHXEqHD-mynKhKafV
check timing 3063 bXrMZv*up?jY197yUiqmAnKr/CHa55MdFDfMkYyt*.T55OzxWvtBDT%1yf20bO/YOn*cOSXtViFvz*RPkSs;FEfaM?cS&X!sOeVtXvKZXeWv+c+@L%iJi!xZ
check timing 3501 lF1sFR%xALWRXWVAHnQIBTPLXha$ASiI+RPm7WMjMbUhSN.XxuV1mT/SjPn%ULyrYjzTQ$F@xLab@jBuYprnATYz?UhNhl+ihI!%?GY/yhgMN&qvjp$SJzCW
check timing 3627 yfEYcqLDzGIU!kt45hEy*PWfx;B/rcaz$ZIpfRksYHDndCkeqhbXF1sWgxLc*YOHkNtANnpC+gpfYSmS$y.An*UBQcIf*rd./Bv*tZxoPuSLKbTEf7Aw?Tvz
check timing 3796 GWQWgCBLQ.&@kNgFQ!PGOTXQy%ItMhCDPs+IgIYnxOvXjRhQnPxBUrXAiDhfro$Iat!OaqRMntoyp@?I*gGoHyq&B;NP45ClNkElF-zmzDPAygW;.rPd?;YC
check timing 3959 AdrfefwoAwBdoHy*r&QlkzUqcDkswxBlKzKXRPhojD.gPJ%rqAySX.;liszebBgJu-Sga?7DmUosyIoNB@F/x;dE+FO/Mzv?NRAqvuGHQeRPSwaJGX?OkC*F
check timing 4085 iyhRbPaPvxUhG%TEMum1cV&Lr;$*K%Y?f%$?*CuQ-gOcsJ1.X148JIv.eE*xzjUxs55cSZ;QwAXG%c.S55uHelqbEOSG!Ma20yCS&pocvUArEPv/DVAPLvAz
check timing 4474 CzyRjAJF@R@F&GlwW-1wH;xcfjx&rJK1plMLRszAy%P/fz/;+Uk+JyKhcH!&Xlx%giwum%+BL7K103yGEJH$dscXOVq/%jPC1jX/KWyebcVywgF$BYr1v&JM
check timing 4700 NrAEpLESOqfkA!bOROfDRdze;jKz.vhLbp*ezsyObgd$YjfaQNIr$K19@-+V/!XvhCsdJ;zk&S&Fl+$eEchg;pMBOSlCfeY.ZvHTQoh;WkHp!PvKnNn/Zwjz
check timing 4837 FpVEjAo$zMAwdU;jQm+GlMAgjsa?AUz&a41o156g.CRL&KHKmqCz55xzTU;ui@aQ/mI55Fx;fX!DcoDTDR55IQ*OkA;TX@qaO55LdPlEGN1&1yGL55bAX%os
check timing 5414 K*fORbA20Lv-dLsfgLrIc;Tef?hlOsMGkEHRz.X/XdeWYZgb&dP*zLVJbQO*@By.CMALd?dmkBl*XZT1m.YKYTAl;*@f@e?JZAB;/+1u?7$78QlGWHX/M;Vj
check timing 5634 hdlZ+newMpfZNKr-+bm+1HDnMKLu.Aofm/JhapnbPHw$XHa%wNVNuqikoMDlZEwYFKG!P?wJlYZwPz&ilJTH;7C78HYb/lnDJKvXjwYT!bo/Y?mgx.h.fI%u
check timing 5836 kCOBUHYvYXxXcWiQW+eLPi!MzLn&?eLn@?/1Ruy;oeA%.fAtLfNShwTUGjicWIZ&L7j81+iKXs-WHzudlLjvSFvghyTtky;noc?sE%xSZW;QJL%MS?vh@-OS
check timing 6041 ;L$uLQBy%M+;naYbv.zjA@RqSjE-GkIuSIvPyONKjYR$g8i81WYf$FVaLRDug/mV$CkBfob1S+OaJRjgS/+zmBz1d%.pwKGgQCbFBbfgjqvXAyYQVZT*+N*F
check timing 6247 R?T%q-c1*BDHrlanEngUOiU*R8J88dv-lBwFm;yh%x%RpG%-oFKLARxYcuz!IRPjLaVmAyXIQwB&gK$cZ+olRmuCy;QdlziD1q/dvoA?nZMz*Csp-WMHRv/!
check timing 6460 VSN;P8?203Mcj$BYV*%aKx$122I1idZHWPzY*ckGtknfbJQsyeaGDC+-A!Pa-Z$*-d@y+Km/AGcfnorvfueUFjfxFR.BKkg.1GIq.W?SgEMN.Wq!l$OBHDMd
check timing 6906 kx7R81YzT@NJnhPKpZc+mTI.k+$K/WsOCmW/DbxUqLvu-+D-kiDQBdMC@pDYZKhNW.pQWMj/c$utQyGTnBWbwHS/PjtiZbPS&t;CAZ8h82UWIXJ$Ka@u+nzl
check timing 7198 i!SrFk;p.hKLk$zKzVEoKhI.tXS!$x&x!o-L+&fpUD&dn1gRivDVUtU@is-ULiRs?EiPT@NjYgR;HU-LW8j85vMBat%-SqtQirf.ler$hg/yLTdFYfya+VjO
check timing 7408 ;EqQDLpt-eHPZJ&!lBsP;o!oHmvijqmiUjc1%$F@xw*.nBNzN&pzEMFJfPIET7h85T*JlVEdJsRNGrYixtiQpDbUXFH*1%i$%?EtuUd-XCVYPQeHp/yQXoQ@
check timing 7617 P+TcMxm?/M-?$STW.c%lM+!zpgVDjNW.ZUm$jZSJ$7l88!$S;R?ei@GlnwUKRElu+f.&X+hk!ivwK!ReTeo%C@LpJzMOxYba+v%Mu;ns;LUKfyCd%J+pYJ;F
check timing 7829 XV;$qHMsZYZnZ&/Qkd$Ir8P95yJn!tdHFKYGvrJWpDiV?*R!%C!Go/EnYoCzJFxQjcwpajlAws%?myN1Js1lLUv?AEXz+ATbu?XuNLz-*Jx!AotBVOWYLbp@
check timing 8049 U7%210L?f+a!IDzLmQ-55HFvCGONkglMjX55rakCzrXPXmLJx55;QWwUmAhLy%.l55rgUAgPVXCLxTD55@nRZz.GAuIkn;55JbFEa@v.IJUTt55XurZLMaYQ
check timing 8753 tJ+G
check grabber 0 A368ZOpfy1Ixj-$@jTnEXVIik1v$f+eP-fZuIyAP?Q;LzZJwrOolaw.&jPTRaqMcTyHt/-fzDqu+$Y&hzRtugjfxe;OoMGXa$GEhsLhENzH;NJqdqJsMVTQ-
check grabber 485 *QYnXlF!roRaivaNv&s;zirdvFcBUBy+daIoAGmGNEmBOSENirLHNfKv!mDWBLvAf%dN$MNfC.fSEj&l?+bCR?LNgNw+k/P.&s@-ZhgNwHQ1*CIavOjUlq%K
check grabber 605 bvqP*wEXZH&EVxg!WQkgmc*.Ic;x1rXJEpJ&l?$ql&ZHPMpg?DUhdWr$U*riGWdRvmKiVic-+Q+PmkZPvc1udz-.o-MdCz1kAOIlHoUnbtqds-uaZ%BeiraJ
check grabber 725 ECczFgtxEMQUI!NXKHd;WfMx.+caXoqk1rDefVmkpFX.+Vludp.jwBVxYh$!mG.lolKD/NMxIQG;RYyRNMKhOcTUPTFekVyYQ%n$ukomZ*odyUyo?/cqH%!*
check grabber 845 pkY+hBPmUki.WILptgtnmHLArbDFXCyjqZFJZUB!+Wws!*R;!yKlpnPuif*qEoY+&A&enVB@.XwgIJzB&MdTXCPEwx!k%.pZoIhmB!I.dT.VHtqi@T!@snrx
check grabber 965 otWfJDb.;W%X.Bf.QUxyRK!GTsYnp-zFcFvtg!.qSDbT&NyW?!PVGLfYbBMXjEa?Gj@?g+ZiCl$FOo-RL;ZIcWxl-YID?HDFyaXhzbVT$;w;QMqzrpeXK/;q
check grabber 1085 ncK&OJUPJdD*Hi?Mz&mB$BE1e%WAO-;@%gQz*VulMv%X1txGcp1PghH;OFeGY!n.%yd?IvLxNx;FVTbzEibqiNboauyV1HAqNbTE/;./$pxK@!Kn@FtSgryF
check grabber 1205 twpeQjK!i$JYFZqTgNtM%GEpC1bgRi*E?NrBdlXW*vAyjaTXcR$XiWI;fvPEpt?GUiR.ZJFmgAXTnuEAQA;cSaiLl-*dILX*a?P1wakpwp;%IwzATFfyIY!*
check grabber 1325 &ftQzQq;G$fmCGw?VRUdIkdgIVQlP?D/IncnHp&@gSQjeNZLHiY;*+.UMVFtj*&LthOuZnRny!OMaCfVn;MtUE!i?ue&N@.eNuJCz-wP+qaBg$kcq;eWnTYu
check grabber 1445 q.IS-ViuSAmnqaZQrL-TLdwsaPxf1qSel&CrjQWSIDTD;.ly?!/RfWzNim@PvAH+h-m?$@1jcfjBpsZT+oBj%QAibxG.q.jS*rvzHpk.sEySWpEuK.W;&TqL
check grabber 1565 Ui+uqbPq;znuH$geCqg*gpRSOwc@NmwAjtzR%tn/sV@l-/AsMLEe+xHqYsVE;B.ESR;+&nRZ.Sdx?WLpupWs-@d$P@LUNIEoSAL!oFzeTErKaQzZnSmCG1wu
check grabber 1685 xMb&/kL*mFyWqzg$Y$g+EL$K%Qlnvy$/ivlenMOn?ONi/%vCivZTZPVJ*RTQ&+esYLtP.AEX1CMEZP-IVAMZyzBCwWxKw./pu+@uNIqDVJPmL/@bqCIeRMx1!
check grabber 1806 %laGq-hEZUEJQiV!CPli.nZ%Ih?S1?U;TqfyG/VvVKsoW;uV-?o*qnrN-UqnqrZDLgST!+KY%GOEljOnsj!eY/ktl+%;UxjJLuTCNwJRFxzNVRGiVEeoZ&Ge
check grabber 1926 olWYlw-KCyjhLbWdFoDmcdbknUhjkJO1W1Nb+bHAeW!iXRysHlALD+s+z-kYN/fJyNT$omZAE1WguW$FMPnSHa-jmkNXEc-BuQDi;go&?OtZpCdkK+!T?QJN
check grabber 2046 s+EjErCXOKjgBCYA?O+-UcJPJh/TZ@HtHLfwO1b$Pe2ErquUEvLicndf!Tlwkgpr;qEAB*$AURTXFq1I@bFjghYHgCKcWAKtjGxSc$dXl&.adIc+pJPaKhLo
check grabber 2167 jKOEtmu&um1QGwq?XK+LH/tEOWU1ViOv*GAHn%txBHEcTird1kc?g-w@Jh.LORBKrbQzB$&$nc$1WiJ%@+gAlyRm%tkWHZ.LHU@KoCh1HGIQ.SZn/Bw+;Mp/
check grabber 2287 Py+HiHoE%BGDfrdow!CspI$HM+YAUvxYjI*jN%uq1!&LiKX-ub;1ma/kfplauUd.&DsLV!rNO%*CrM*r*VEqrCD&USnknk1!IUzGgzs@1q.+L&1u$!LHXBbN
check grabber 2407 CkSHUd?tjIqfKeh*eB1QpXf&1UqZ?Ci%o&Goi+&$MzqCvGeRaYRO-znP&TkhtY?spxqQNTO$dzJ%*W.nxcJTYvWQDX+NlYzveiD%*YNKz&HXhY-M*GjhcjyI
check grabber 2527 ;X1%pmMJxGAdzSua$pNzDIWQxbHDbqIcYQiPaoziKW!By1YlLHr!?gqTYRU-;.WAPRxQEpo;iGqrNFT.*OyZlAeyM$XJblt&.Rdkek1m+TPY$dOR-jUcoWOJ
check grabber 2647 deuYEA1sRgqJD;v-U-xudjQ-pFXW?wEhukPBGyXv-*vwQ.HbQEr&1@DYlnxwtY$LckGvtOUwt-bNrQutjny&PE!+aSxu@PacptbXyeHlIUu%TcI@PZqSxm;v
check grabber 2767 Ji$CzW;geyVHClCcwC1;WISB;m-wyuXfeQl*TNiOnRfWjD!vGQx.?YXbfy$RIvoCiqZtKbkJLQyufr.pixdM*QapIHILqALF&v-v.*JzEdiM.LRBWMVOMDY1T
check grabber 2888 o&Wr1CyqG!&!HByd!;d&lL1*vJIDfGhi1jtUKguSXNPzS+jUAmgfyCE$U1FjUnwI?RfzgeucXD$IgjQdzLcD.AbtLIAVmXQ.XTs/L.RtvKDdSLnkj@t.otNP
check grabber 3008 Bzi/MVu@!+rUMRQRAHRSw&H+mEaqNsdfXAKFrk*@lYtkg1ecB;yNgc*nxUAUwsn;QrZqWDn!YG?KrePdfpFLP1ilpPRkPwiL;vJN+DjwWCLuEtpaBpWsKaV/
check grabber 3128 tF.RBGUCIlka-ykv@lPrx;QqgZEv!QmekRNZ.MI+;Uhw&y%;qD;yeZUcEHKSaAVTRIExTlvTcr;UBpSF;AHDoIMuQkAqTDbOy/L/LrU%YHy-DHu$GAHBWONv
check grabber 3248 !rBwUwQ*khSdasN1OYuvlDHCoKfRbgVNpiv+Btctyr;r!Dbp-wfe!;yjSozrDw1p@yEDYC*WGsb;Ys-mOktgzQfL+KZ+g%gDx&Dz*E-mZ-RhSfnSNHxheXbU
check grabber 3368 GdlHzL%/PyKSL.Bf@zilVNoPvxdXx&Kbv&oG?spMoWEK;?OpPiq-Yf1hNUOH@QREuZiaXDZcQCe&SuqzKO;ucxrmwtuYIqVXEAHclr$WwyFf?&sQMDpwLbur
check grabber 3488 yfC!YSGlPwS&QAClMq@H-g1DBFmoFA+*FfJpXqm%kUCMVy-Djio&Y?GrOtx+J%aMdC-nRdXnOZvTaN.rz&n?kZF.P/UKHLy!CtIXi*%DBaRERLqTcwVIZkx;
check grabber 3609 O/@Tg+/A@&xzCfMJKoYk@?IsPEBP-aQ+eRuleUuvjrP%q?F@$V$BMk.FixPzt&qxqSR-Dbf*bnwhV$byb;j!FPe@zWtwy$!cVDV.o+@$HIgrvkqM.dLOABV%
check grabber 3729 fv1N.XQbO/ljH$OjUjAXdNxBXfJaUkqb1@Hs-U1*N*nyK*nbZ/QPaiu*cN+-Okc&XNYQkQacQWgUo?mEY*!z$ud%xcArk.ZSEm@&U+;durUvWvzNQ-jEtmCi
check grabber 3849 /ZgPQC.n.Nask;Hq%Y*KoEcl?yzg.;dl;okMpLgQZqj/IQWqxO@wy?QO&sWv1%a/Dsj.YWBR-vyE+iSRcEMq?!neALcXE+GPAuTsPO?uPe/cZfcGNC/TIEy/
check grabber 3969 QGgYe;MnhXnP.yMi.M1qC?UL.EQMUZUbfhSDunFMnavr&tGr-T1nqOVq-Yw$L&$YeUbBxiwgOu.f1ByQEsTSVAeHaYRwONp%Of.vStJt*zO%gBAMwT@DYoeb
check grabber 4089 OZnL;-k&nFwG-TPwaX;-uNa?Q;+.SVbp!qAwXxXDJVugsrvE;zNiEvnF!nV.%DVT$NFn*%$hvD-?!FVTb.ZMmjIwPBISKtwF1I!Au$h!&ZRr$b1DiyTSK?ge
check grabber 4209 @$Imj?Xk*epUSIzpb?WSQUvzky$VRCPus*spfA1cy1brWnFdfA*dIpXnQ-AP.x.iFjBLC.d%.rktRovIykMpupyraUNxfnM+/HRTsBklNO%.ZAxfKu$mqAzm
check grabber 4329 -*-VPCGIkTL2w1FwC*X@prIWT;G?kJu-1EmU@d!ChpVWosyb+gECqY;?JjdSdqMa*!yKFZ1MObHn%p.?wJX@/Fp!W@MtPrmO%UtEKI/+ouWBhw-tOh$pX-WZ
check grabber 4450 FJru@PKiQb?VdxBWA/pLq?qrv@EbUPOmf@VjACfC?dn+SWEUCDeNof/lD$GOTyOj@d1X.sd;!yMHLPpd*wM/B&SJHjuLnwV&-shQvk%.i/!Ka$q?jB@Bfe;F
check grabber 4570 cIXS%wK%ze.-&WDIt$.kaPG?Q+p*cAzm!Zgflj;w*XYhMowz!du.1fSmVP1rYo1TAwVE+rWgh%jmlm&FSAOmXqcD%byetHXC-siGeRE/lAGSlQN@Df1BAOsB
check grabber 4690 vtCGEvg+CUo.Br@inRZbl!PWbpjpxySJQD1Yg*juwZ/h.bsd%!$G@gq@wHBh%;VvW$XsxL+kJdY9+1uZc&wTj?QEB%/EIN.;j/B.cJ;@dCe?Y&e!%pYPsw;$
check grabber 4818 qiOWh%JaOxL%/@TF1.K?nRbYFDADpCe+qntux/bx-@yEgL!Mm/LEze.EMLo!%$ZScidSmgGy?YqmjVin1?Jj*!AVx*Dnl.bS?Ov+P+csDoxI&?H/+p?ok+No
check grabber 4938 /S;myTw;+;EkjBO@;FZp?PpsB/jF@HQ%?yaT$Tr;Di!;b@Td!aOt+Qdo!*G.jraCf;DuXi+N@sv&EjtrsrHvs*nyXPgPiuI-*+1pPH.i?X1noRCvkbrmYMi.
check grabber 5058 dZJIoygpi&Xb@!VoOr.;BCqEl!eE1Mh?YQlBqE+;1oFcMq&A
check race 0 eL67q67A169%67L67X67W67I67G67o67Z67E245W128R300.36W38s52L307z67V67G304T67$67f299P67G67w254I39%67@67%67p67R67I177l245*200b
check race 4282 q67U67E67Q67m29Q188f266y27K67.67/61-5j67g67w67T67u1132U82v70w15.67s1352e67B67$67M67Z67F67M67e12+
check mover:0 0 F5132K142GH
check mover:1 0 F3232K238GH
check mover:2 0 F4237K238GH
check mover:3 0 F5040K238GH
check mover:4 0 F5132K238GH
check mover:5 0 F7100V71$359F
check mover:6 0 F7286V71$359F
check mover:7 0 F7475V71$359F
check trigger:0 0 $3231w379INWYpWyunqmkBtotHOhxdTvI1zLdh;MZPVUvKi;ct@OlfGdp&J/sPAMwdSi.iXfPA-UlxHtjr+Yab1+EZtN$-Y+*p?!jBqfjeXYAgwWiCeP*Z/U
check trigger:0 3723 ?+Qzk%t%IJvf-QogTVawYeB&oX1GT&TuA%BMXwROyw-$m*ToAfup;PzXP;NigOD!aKZb/WA;SUSk-d/t+WjOHD*BuSgjJUneZC%BgxczPEzY*RF-b$y1PCz?
check trigger:0 3843 sQBDVscOMu+y;skh@ukACmh@qgWvUsTM-aB$yxigzTwhiGRk!StOVmS;nwYDckXMKjb&JbxpZaVxbCaKnXtNP.abkjRu?nr?BjS$X.bH+gGuvT-ypVaXg.&p
check trigger:0 3963 Gtjitc;fLaAHr1*kba1C%S.@/Hx/T!xfqL+qP/TQMAOC;wFK-JnusnDJ&tA1agLtxl/p;OkNGFpK+KTd.AMBMsym-lRNcdTFK%UWFRYc?JQ&$I%MaIwSuvHl
check trigger:0 4083 hUKMTVYpvxt+z@KcxGPhih1$yh*csWlb&ab&Ca!1eTL!iadtLx@RXkmArfjG*Aerjzym&rownW.GX!O-/NtseqK?yMZUTLeS@AlsXhtld@mPrSeC1Noy1+@x
check trigger:0 4203 .o;.LZ?MQkP1nQ*OdUEh.tG%QpNz*Ej!?BdFZLQume+pk!Fvmt*@rLceb+d&s$?YvfzeMHTf+hgY.YlMef1YFmfFwlwNswd!BE/qzmMkp!v$VpRj?&;pKZQn
check trigger:0 4323 veilaIzy&mpXt;Y&!.cMFTmUKtqMVeRN!nvCEnu-CrG@u-@1-B.QJbR+@fZ+vys*PcpNbs&seUt*t+Ev-mBoiuV&S?@.EzXJjDABYOFTWcQ/d$AbKRJwBc*u
check trigger:0 4443 D?n*fwKeVOPzNMrnZtbB@fJSLmsmg%jr*I1H@bw*oA@pcqUou;HnyDjcIwhnRO%lArN/%f*/nMETaU%e/m$OdWrNE%-*@BamcXDuORY!@AXFUbG?+ixvDi$B
check trigger:0 4563 TbhFiW*u*N!Ad!VsyJ+d%eoKp%Z/Rt&ab.pSM.bRuPsde!vKqX?N*CRCTs%tU!qTYr&uUKyHCVwO@VSVeDa1lyv+jMY%DCI/gE;aBJOPOaw1CTQUMW1NPfSr
check trigger:0 4683 nyFvui!EIC&;fB.!gN$N/-SG&Wc!reQR!hIx?Z$pabsaTDWYyZSWbI%-y*bFbZGOilIZp!o;cJFnPXlugpJwlwsqQv1qKN+*IHJ+asB?DIdFwE$NWjG!@?iW
check trigger:0 4803 ePQ%x;k&$byWUjyVo/L$YRTLF$rFyXh1suaq/CA;icZv&D?!x*%mq@Mj-f.qi-NjAxj/OxhbWYuv1zEu-?sva?orLe@FbSMxEmYwBjnuWKy-ZuZM@YEvNnA;
check trigger:0 4923 hnuxbuxWbSqzQVxrezh%cSUEdx@lpaTC1bMa+ais&nVWBQjNLu*!dziq-xK+LFG@j;.PcJp*&YO+kc$u.augEh1vDnTcj1lhKA!WxOoFrhF.M&jN/R$ODs@K
check trigger:0 5043 ocGI&S$kMELJIhdbDLwBox/VSeX!LqXdEh&QZK?dPLfPESLas.ZrTWIksU.andTOUM+@qSQMLMbltxFx?ATVI@KL.oC%bhtD?mG;B@ksyOIHMSz!ZUbOaZmM
check trigger:0 5163 f?iwOx+r/b.v%B@K.y&-XLHduD@KdZmo%a/PDxGAUtry@V$M@XqSxXGdbKfDh/rkFdO&o&yXb/CmsbQVkb*gA*NjIJuTnR1MvaKpy/xkSdK%POm!b1fASl?c
check trigger:0 5283 E?R-yWj-k@bkdHYo.T%vQxmcmak1-QOdsAVkdg!eEA.N%mCTHT*;%wCASG/1XFaOYa$FOmFVXA;YmKbyAIWiJR1LG.N/?;HRWsl*;.OHzKkOSowygv+1lLn!
check trigger:0 5403 uKwb/;clOvS-lJiAwInfcXBtXbTEHdYLgoun?sp.oYLxoaqIwyhra?FbVIJDsUnpZvg&izx?CLMALUbdVLp?.kVQ+rax!XCywzQEZnDZYwgb*csLYDVSYqrS
check trigger:0 5523 bgDUi+?ZqeEFvRIvR!uoQO@aAXu$?&OiUdZdv;y+thXtNj?LRlF&;CzXlJ1?OFKzsnD/h.V;QDlIdZ$eGaFrDBDu!WJ/@X;PXGyZO1!HU$U+Xj!lqGwhArQH
check trigger:0 5643 /rHKjK%lBHmtIGNpYn?+EFkOetcx%XsRkiUas+GlwHYuzGyHmxwJq%EZoAqxpI!yLtXI1!JiP@xeKIrWVyDEUdIxRAQZBIgkWZIUXiGyFvqV*JUisf+YyNIN
check trigger:0 5763 zuNJXB@CqceBrtW?NGLNDPgZtAVGp%/MHaNA;EKGnvkIUpVKSQzZESm*+zAL.K.neg?-haxuSpADSeSByjclqfsesECbfUw@YZj;rey&funqCNzQqusAVPLR
check trigger:0 5883 vaCzMF/ZAgu1ecx@F?fewQC;c$%KASfYnkwnWeXkhQpwa$wfo%jgZlDoPnkqhxro*UuxcEf@Q@%lDnXUhC!M*inQE.Sq+cWgiAkSoTCf.U1cQfUV2GzhSEV?
check trigger:0 6004 jkgN*!eFI&*+yvWAmXIkznWBdX&.VE-spViUWKoO&o/VtAMce+vE!gmCphftfohniY@sCiQ;u+n;iVQz?I+voDuThjRZNJ.Iac*/PcvOogMp.SArs/1?xvo@
check trigger:0 6124 utmra$KGOdC1alK$Hm1$ZTUfeVbt;xNiPd&dxdKg.c1sCHz&XBZB&dUZOj-oWBVd@aZ;cYKgEqJClnY!WcZT1imDQ?xkUnwVmEKr$oQmAyieznulKVkNtrJp
check trigger:0 6244 ;?w/ghgCetGznA;HaSlfJ%gbx&%JiHlCEJepoZjtIlICHwCfGkgdAsMB$tSVfgjtyncM?SPWwdlG@tRJPt+-fQHrHTvdM!TZ?1xIm?kHkMkEQywlTgfnXK?W
check trigger:0 6364 %xCQfb?1JvyKfyw;1$uVdKTMe?Gfo+a/X1.Hwyu$HcNLi/TlWToQ;RdOodmk*coHfbltY@hXGqFkFSc%M?jyNTLtgWbGuULXGm?B.Syp@FtePHQd1WeMScUM
check trigger:0 6484 vuNDf-fV*;-yrEzH&FxPOMrc1W1YFKsZwMLnk/OqnhL!pX1myb$Lwrj?dF1kgSAX+lKw;+CYpkamy*Dr@BYPEhQTy;/DVSHtQlkdy?c!&UBfCbOZMBSiQtAJ
check trigger:0 6604 OXbY*JlQ@yHz.xfbZBP@W+z$YgPpa&YLg-kWkokYsbRs@?vLqzfm*wFd/uCaHxHWNPYCVLTlYeRDISV*eFihGYBWVKISpSBnYgTF!UnXdsoJVq.*%ulQ@hmi
check trigger:0 6724 Or/Vz&!bpdejlhzRTg;UJUcKJOAPxD&tuTpwaEZ;hj*&/F*yEFtobmIfdr;olt&yuJYfTzDrpACZhHJ$S!MSCKjrsquEDjUgkx;/FHIgSQ?lfmT+JMI%Doay
check trigger:0 6844 YtmnTGRkX-SQGlWw?ATNGn?!%/A%vfEuGko@n+*WhioB?vT.SKq!PC1sEHgBR1whQUa;uyCVd%edQoianfAMS%MvHtYn?tCqtPh;wTWKOH/EgbQYr?nWBJfm
check trigger:0 6964 AK/$RUMoTNq+T-EkH%Yt?BEgRskQv.XkUZgNOlwMdx&giPQ/u!?!yPA&MwOp1-MUFPQA/%HXbLey/v!W?H.j1mvOY$@Z%vnOmTDiUHJrfGcT*RktYyqhgmBi
check trigger:0 7084 l1xMNWJ/HLrgE-OIP/nI?W/xiH%DJdIP?ukWIzth*vRcanlkjteFZmQjZKJE%mZ+dVF;W1cTURgF@vsl;TkhQFRZ-rPMH@mos&xwhNKJcLnMmhIlKqYjOnw-
check trigger:0 7204 wcoSqo!Uj$qSngvtKilRg;e!KfeLtO%n%IN1!UwNO%&Bz+GCE@t+B!W%MzPmLlnHOPFHK.d$o%U%UbtGTchRIcHpXjpljR1usYDCb+.k+JDug@$@BoQ@%Jf&
check trigger:0 7324 iChwu&+n*aqI?lD%vT+mPWw*kmkF$?wKRPdveMILSJ;vCj@MF@.l;P/rwkSq?+BtGhCkvBGOy&%.b.;p/1%LY.AKx-slsMqQm/KOnoxskISXOF1!;.sblA-C
check trigger:0 7444 WGo&vSFBi+tS&/m;hujCI/kA-GmQe.rWioQ+/?R&c*n;!iryYHkfmK?ij-KlUn1g+zqGFiqEQ;DmdDP*Eyi1WjLwxBIdCZo!eLmuqevLgOeGMcHrINkLTjrQ
check trigger:0 7564 JgB$o;*$TUN%KfYKcyb+$ed@XC%@/@s?WHiBQR1pNhLhs;VdWfPRqxhMIar&lPfJDEAQiPZUAlcxaqcXoF@MpFEdamT.@YzbRc1ypBODc@$rFH$;fQo!bcZU
check trigger:0 7684 +RHmHbMJ%K-mqnRks+Ttbvoyc*KDv&nRd+ihOgLfLSbdNqJqVJM1tqYxS@YePqe!sdYQWtzezYOnb1aKXcgAy;/1Zw.yTbMIjVlyqY/aeKbnM$eAgnTGeZqR
check trigger:0 7804 JoX?&ZhqXjrNRLa!1N/I/ylMS.AhkUJ&hi&b$COTt/bRKA&dZvbzBpq;FGKbgbG;&$nC$SRa;mPeKzMfw$QrCnpFWBNAhqa%z@v1lBVmEbB?-w.f&O-G@qd%
check trigger:0 7924 AD1amaPvXul?IVMI+fh@RJ&WU1ogSwz1JavA+l1mkfZxKMUAj!JSQmQ-c?+UrL*PwtSCPv*kbCQ*JmdgAzM;Of;cCunpNWBScguwrjvHj;Rms-A%a2&DxD&q
check trigger:0 8045 xlqWFSVUsn.?-/qhOo/i-Jsr;uJTtq$TxcQGm/uR@+O&s/mv/QY/QCuTuPYTmS$inMnCS1TSxX*JDl-DkgbxAmdjCUmQWbu!+ZKuVcW$xI*eGrAndY@vQNyY
check trigger:0 8165 wst1ITouYtjINwx&d*%gdTHhKwZN/Ul1zWu-fe+wxf?TX-;FkPyBp$WunRpnY!cfXaTXpYESyFPsT.Od!nr?yau;1RHD1TH/YJlEu+YV.QVfvTvVqljv.iTf
check trigger:0 8285 /bCakxj+Oosndmic-+bE+vukoyWGHVt?mY/BfaVWm-LnYsB.f%bk-FI$*Ed/ioqoBeZQpV@*O!zHL.c%l;V/QXBRmYQDiF%ztd/C-&Od*;U$;wsw1Dv+VbJX
check trigger:0 8405 -B;NZN&arA!%EAIAGv$sakQFPBrKpHTXFV*$%A/iJwdQhjdfgdyR@cmi?KJI$fyUQ%mM@ZxckWKgpueQ%bD-@PVry+Bh;p%&P$cxkJdwc1LSYX!eUT1HRjlZ
check trigger:0 8525 j;OjrYisWj!dgAkpb%zGtPapmbmhOmuC+gOsuIkxRi/tsDdaQwUL!ltTigX;IpDQVuxko&u%sBORaW*zOZWJkOwZvGAGhX/JgCuBPD*e1hlKAT1Jon$.?Na%
check trigger:0 8645 mTZsRG/S-EG1DmPXZhcfdBYDExH@DkiPYs.ar$wA+qhzsO&SQL!nYOFNRvLt?JcZ?!wDxEsach!;&J@WV+Sba@AseXE*idzJk-IFleszx%ilEJBDa
check trigger:1 0 f4236b346O-&;UtT-@yDPVscDFkiE/GSeKTvh?JGulRs+ahO!Xa1sVbE/vGsSYCZTbToKxFpelvDB!OMaGJ;xdbQt&VgjVy1RKsk;.I@OCZjkdcxz$eB*qB;
check trigger:1 4695 RI?wvbc+aur@h+jODubYIGoeXA.pfJV/hyjnJxoAPmo?brcIvrgHXH1ziRsHSmowNxPSV$lnUvqwu/zwvczXGLZjCvAe;a&rW!oN+TUFN$wO$Im1jUoWuqac
check trigger:1 4815 xoasGw&ARSOM$/V-Cm1&ELZgcVW-DPCXJi*Vy/T@rtRsgO!+Zf@hQM$vN.m-xjJpyLNmuqoZRm?yrasFQEt/FX$Vlbh!wFJxG%hKBTeATnVqHXI&I-v!EnmM
check trigger:1 4935 bq1bjV-hf;oyCDrQJ+cVg?B.T%Sh.AeUL?vRG&%rm?NPVY?PO$p?%OkS1?Gt$c1wsmlnoIgLzxDCrNtJZWP+NtNzbi&oa;hQ%KiJXYMgZDaRZwtlMqGrMdzh
check trigger:1 5055 V+C1aIgmvQctRLbwa-nuv?WKZLhihDgNT*vUmck&b@zbGJWexyNxLba!OqKjlwUHX?bPV.sat?azfPqRfoXbLFfRnuDFzywysz;t-WUgamkvrByoCfinM&xs
check trigger:1 5175 /.OXolo1;OJ/!D.fXcXt-DryFd/sNQSpWCIMXR/g+ALJnEltxH-C%dnVT%ZYymxiUWVsQJFdoeLgH@RVswFNVtSeVW/zorzWLkZgUJiOyKUqPTQEcxUYnpo;
check trigger:1 5295 mFZY.iWERZofiXZkq!fNA1iKqvsHQF/oXg$gAlu*$ofxBYEke-t!QhA*Oy@oF/nAnVOhd;oL*vhAHdgZmwuB;Sx&SR@KWKpBJG-ju+/1-BdG$AhGOW!jVhso
check trigger:1 5415 cPSbP&.PfOHq$D%EGI;lXbvz*@MGud$u/xvKTOW.iR?yaUSlMHuoO-AqGDXS&uAfzEPA;%TYXOcGaM&q.Lrk*wdsxoETtgNz+jByiNhgWP;qLr-*j&QkPgZV
check trigger:1 5535 BSRKIhVJX1YQNADzqT+*eg?g$jCVzkfOwz@TLv?ZfrpJjAU/UiQScaoel/aJVMA/ZfEvDAi!yUsZ;n1wRZgE?S-+W/nw*QopqJ!$VhgzRjGDhnr?xnWhMj?d
check trigger:1 5655 Tzl&bJFeBoacZ;.GQ.BOeNek/j@;@UIJFeRn+isIeKZWYWfKe.VS1c%*F@pT&gB?JHCWKW1dbAbtnmKXwPxCcyObzcUc-$peA;bmnRnPoVvDSJcN&KxSePxW
check trigger:1 5775 w$hykdx.UFYXgKPHjt*is?ve$SnUCWOLuZ?qRXoEV$ynKDNA;pkwgD&xPwY1b!NLj$NoLw*nUn&ADQWYtC@ZHzpetchg!Q-$ijodczlFZweVftPGQN+cj*om
check trigger:1 5895 YZRP-BFsLZthZ.sjGrbEy1QwfmcdUhRZjy@fCbDbXwkRoAPFO/Aot@tmJcF-zfDwk@ue&leMr-R-%HrLXZJneTI;wSKuw;WMUCgvX1muHwV1fcWdlxeB?hgM
check trigger:1 6015 eEe?/ym%ojaU1&NhQ*vkp*cAUuHp1FSNAepMHpbhb*pZriNGouz%?IU@YbLCWXuRV;pB+EaKSK-ATc@HRydPKNBE*!eSm*M&+lCSV*AC*f&Yu1hVoXGAjt%c
check trigger:1 6135 Jk*vEF*?O?T$USt%y*LsaOyg@b?He@cviD&hYDavYkFnB+p;$e1W*WfgH;a.*Abt/Mx.fBcVuK;fzCgNRKhPjPK@3pI!DiUnanarkw.jJ.aT/C*mJi?ZgDGt
check trigger:1 6257 -$sj&wPSuU1n1mPc1o%$GB!rXKW@uqYq%&%huI1KaBUXyoDnKaXcoC.a?q%iv*oCVx/r!WSUP$Ui?QJfbqW+C&LCT;P%AXjtFgnYX;w-oqDNW&vzUuO/@olz
check trigger:1 6377 G&sj/dSBbdC/PWbYct!IvtdzVv1MJCGsJAmT$O*FYro$MO@+PePOrHkGHndrPhwdZcpDRC/hXm%Ta-rJ?zsPyIAZMpVvnbqnVn%LxM/AK@AOyMWQl*C$-dlk
check trigger:1 6497 lWXPelBhVYVJnxNqbSzpXODpwVUcxoDkHqVzFIxVkNbCFIW-.-LhChz/eKxijCZ?.cGfo.gXtrBtpR*LK*-%BaW!+uF@jTkJe%FWxGAMxTPld&wAxu-@;g;Q
check trigger:1 6617 LXa&GRqwfqa1bwz&/udbKWFqk*1GOczmBF?!RTmxq*io;ZXwpDkc$d;WL$KcR!k$%;HU1ytBc$o@InmbeTjN.lQG!+UVvRunCMjgx@IXF@xW+IcifnkhdG;X
check trigger:1 6737 FQScOBSMVMncsPc;uyb&l.-z+WsjSUQx+zbRpaIoShoKA-O-d!g&M?/PDeGkVHX*PNKF!$FUZGe&DI1-DqDrudqXofrk.KkgYaxbD%W*SvFfICKFL$Ul@&bI
check trigger:1 6857 Ov;g?ivwnEbAvM/1HDROLZbNYcDP/+!pqetZs@kwHmS;x?@qu/zfmCjOoyS!PamYzBPEa-MB/dTdP.$Ge-t-mEtNuVBrl@D/$Ui;1N%?sAFXUOd$WfNn.Krj
check trigger:1 6977 cup1fy;U$zqWV1k;QIMPRoxXFKN+eKIGuBXx1TNsIpLh!%AQHSbnqh-EpBEbAiW*GCxiBmzT$TZwMfqFrn/eBd-hkgIQ?yjURe@LQ&+z;F/s.tO$qR@fu1;K
check trigger:1 7097 +hLqTI@vAoRumNkNbtqFHjFakO&jKdi@o&Q@Wfkgds!@xGaz+?1caw!qo1.iHBmSQ*QRfQN.K+.M&uVx.zIgd.Mpugpfj%*K1sK$;uQlnWsHrISaC?hx-!Gj
check trigger:1 7217 @e*UeCuIKzb+brHdtRqfZoCVy1t%ah+f-mfKY&JxUrOCkyhD-xhNRj-Q-W%hqJEVkUB@c$DVQjis+iX;+SNRKkupz-;Ilyn!wYavGDLFHxCgMLpFi!y-NLX/
check trigger:1 7337 SQwUHsgWLiVKNwe?EmLPuKFw$IdqmCYLhB&?/Cqhlt@p-kbLt*/tO-mbcbAIpAGZTD;X/M!@VrOr!GhqtHQSPnY&k1OS@pbuj;%mzxKVnev1AYzhY&cYe-kf
check trigger:1 7457 EYbZwvI/B?ECXlcQGFR+jvud.tTXnM*jGLcol%Uy/GgbZ@vYLFMIJLr1UY@%.-o/a%jxp?uAPJIWBWJdK%WHiO@MndcU$1tIDguV?+o*+tB-BUvTvHI.ZJE$
check trigger:1 7577 gRKxJrBMiJPjNcUTGxDGRo1*@aQnPsc*OKoTxdQw?cWIrKpV;-EtkuB$uL;UqfygBN?vh.ul.XF;ntW*;joBxQeMEXv%EdWOQbp.CnsE$FY*pDXuxZgT.CZ$
check trigger:1 7697 IBjidBQ%!Eqa;OLJQpNJ@zF-C@EX/obuZBMxWs-$+b$?nfUBpiO?i$KxSz/I1AslbNBspQU.pmdFeEOYi-kU!mdpzmi/YD*FT?zaB$BWkZPjDYXujasbuPh$
check trigger:1 7817 pcU/jZphzkLMXyf?NFAN-F;qhnIqZ&zyc+yn*;cib%rGzYBW$ZHday%fpJIF/hOPEu-Kg.AO/StrHXhmFNK@MjdM%WYZy*HpQShTkjC/AhIzAndnyIqYeT!H
check trigger:1 7937 iEFvr/HVDYO-B+uGR-nrund@;CchY/KMwdzdKQVOWS-+E%Fh-i%EWuXh/u*E&fqL1sGbkx&@Phs-;gGclInq&FARCcu1w!JPt!NI*nmnYK+zJMXWsVNrQn*R
check trigger:1 8057 Ob-LSYD/Wj/phZ%PajARlUbS&IpGvjtaYNgORxQRVtvsZ/TL.S?g.p.pyjM+ZxRtH+t%laCtgvPCQh?oESNk+MKYsOp1TAJqOEYyq?TerPUF-tAYbzCy?bQu
check trigger:1 8177 DVBQEblVwGe/xZYNhAU$N?AbfqwEaLU%uQFRZsxyRvglmUso!h$W@XcHy+gt*gEGTJQ%ueqEg.BGFtlAxyiPcmBVbm.+MATceGiYBYXpbtEiKhR&bycFEgIJ
check trigger:1 8298 OYvu*1JpqQYFscUlwhlibmDflb-IKneI*t+Op.PVHlqsY?%DhuLpT1d!PUd@*ZLzAmBpZcUW+SM$DfPW!vqvWDsR$dolWTiG1Srj!bpz+Qf$Rw%SBROXOJci
check trigger:1 8418 EkOZDvfwiIntR+AD@UNBGOqx-VCLEnkhTbOh@$Tfrh*%+C&-?sMEGQfczWisLyl$XFyl*EWQnsEka.CRpGVFOxnzWuEz*ZcCADq?1*.q.QiSD1*NoKdk*nRB
check trigger:1 8538 -cMJw.QsbI1/jEtir!Zjs$I.bOcvNlCxI$dlGm&IVoGI/dDw.;l?LnQ%Xc&b@HDYHVLlc-A?uv+s!F+/GsgH%eJBHUDK!RV@%jNQOLYKmj1fTEN$ywyp+gh*
check trigger:1 8658 cTAz1R!lYVUBfov;oRUjC;O*v;+ntIx;Wyu+UQ@tdZYDBvCUJ?*&YHgVWo%PweFzqL$UBEF$EPQDgVOx.gGYqOmDnDqmUX-;mDs@
check trigger:2 0 k5039-225BFyTomx$Bdx+oX*FEce1qMDtqNanNGy?F-CmTDB!VbVQs.Qi/ASrtDErQbfG+AhU;QlNhyZju1jfGBST.%LaI@&HybVt$pwzItvQcfzwxv/aAb?
check trigger:2 5377 *nypfJSyxEhIaOf-1AFYC.dLkXj-?tfdfqcW+Gz*BW*tSmH$%KQcUjadwcxsCc?d&w&-z-;Y/NDTB.J.Vaf/DvH.j+oSgzTfoDOEDgZnkQ@!%wX/Z;!/pKrW
check trigger:2 5497 xr.KN/o!tx%fopdiuzchBRhnAHcPz&j%;vnIN;-uRu;zurjLbGTh!.;dxvFtWAO?ZGugtmjZTrt-af-lwtQwfegkJ?tJ;aiQYpgjzxF*@HR&AxhykFCp%O+i
check trigger:2 5617 .vykmrBhDhFOxIfCfxSoRMrtB&GLQtCF%dzK!F!wGw.jAnVjojnYJSCvsNUIaw*LDNyTyJ.rSyVHfYtnSeQrcpO/?QgaE.Y1gaCmICdHomi/XkYKQOo1CQdO
check trigger:2 5737 XlPZYxbC$*!OMSTWkcsY*SxJykJkw*VLej@?1OK%uABrYaYMR-wRtZcRdEVeEchwKUFaMsXD?obszPX&gRexUbHnW;P!eEG;KuAfYVQZi/*!FMin*z-kAiCJ
check trigger:2 5857 d@EWYf?gw1Q-1NDPCKR-ZSntjUNMxPChg*JrCr.@lLa-mrWGANvnBfEKZNTXa@agtreHpxTFAz/MDzd$vS&Lqv%aJ@lYuX?aIPYh$ZtzH-cZLjKGEQ%g%OBj
check trigger:2 5977 QngU*tfUm@RDe*?ucL!Z%IV1?*?urXNK.-qT@zTN+?QItu@l.b@uo&D+BN*-IkY&bdObj&+%x*TgjD/j@yQ@ZIH*t$oNxm./r%J.QyeXs%-J&$E;tbn@T?no
check trigger:2 6097 Xb$Z*!%DVHqQEwT@A@OMIL*V$FEMPczBZ%.m@P*vJ/xIeRM/h/&Mvoxe;yAM-Km.YQqc;xhFDhreRmgywvpgQPTiZU-VX1HbdsO/cgHYMjSWs-B;DlJWCx-K
check trigger:2 6217 NWhxAJK1iEt+;?DNENZ1X?i;h$tSFaIUK&*yeaNl@/jIMEDZ@RXHwhireZSZQoyahH$!U&k+rF1SuMFfINPhdbi1ofHJB%Fjh.lTJVhsT.e&HNZpO.Zlgjti
check trigger:2 6337 stHiY$?bdAxzdN.Ul/&pIR*IOYuRVY*Tp.GvR*uMvMibl;HQ$yd.SZdiliM;?EiHCMWgLIYx1BjqMC;/1Fnzl-K&!.HQ1E1sf1+WZxoJaqp;V@th-!GJOFea
check trigger:2 6457 V;+cb.kg./Yqw.sUmkR1iPT!TavHLT&CrjLotok!VELCgCeOPZgCNXb$!XaIQMhJlFYIHy*nVeRxKkq$mdFpUNFwvMVFsOck1V.XMORBIr?jO.yTwNaDlR.d
check trigger:2 6577 ToNZv/-wzVY!QpHKGRP;z?uAGPL?L!p@SOm@tHXVXAqBASxOyGZD!KwCD@X@%uKu$oy/%bal1VN&cIZzRG1!yt1v&dThqVMlgegmz$dvlj$y/xbGpJF$E/Pl
check trigger:2 6697 dgviGCRLjUIDRtokV1APjKRK/xU!csGweavBHF.m/VTISw%klH/MGs$z+SuUMiMRzT@*YWzMZAqviuIHjIYHPEDkfj-O-qfYlo!ktR%E-yhrVwTcfxCLjGKw
check trigger:2 6817 VivtWgQKNFubmvnPKqiOIj*h1rL-$tJKFx1?LH!/o;%WqNxrMSc!jWTGJr&F%XO?.u.!S*Fq.XoB$KClMCXufbLIuM-rNRioC!OC%/oUO*g@ZPS;-Q*kx*ui
check trigger:2 6937 mzUW&YiEQOwqLEGFzbzmk!;QWNnGxSACNT?eT!zHDqBOCPaF@TOzTY.yI.LpO+bcF!CA?$&!%@K/pGSm1@RxZQ*Ui!wVb1qraIxU!mq/T&D$j.*@ReYAfH.E
check trigger:2 7057 getN/&!@O@o&Uv*i&C@?&1RxcznEm@ymy?X.J*Jz@MfoxyBlOehnmPAPoghnHlDoG+DgSj;bS+UAEjJbMtEqdP+pug%nhdtITGZJ!%V-iq&N?MPOPHnvUAfu
check trigger:2 7177 @zpkz/pJco1a%GCit%pCRuhfFRisU!RO.B&UdFV+KuherC/$.OhNXtvD/%C1-+@ChCdZi-v.&.CbcHoFAW-K*O1D.B$WiLO&A/@qMRuXZlnwneI.@DN?cfOA
check trigger:2 7297 oC-YwZupLYMGcF$o*;.zlJgkKMtsPuM%/fiMh!lp+TqcmOrSMO&vRYxIfpxGC.t/kvzdcGyLQjEZRzipYW?PF$W?$PYmHmR*$BuaBfrV@ElNd/lGaBCvcLBW
check trigger:2 7417 ?Y&hpt?kbSlO*b;J?kiDeL/dJp%.koSiWm?w1adMNCe-H!JpZtigovWzjnrBRB@g@zp*LCQKt;Bfx%RdkNrRacZ1T.HeiF+tu*lsy;uJdXrhq*n;okaBs/h?
check trigger:2 7537 fCVfH&nEWwdI/kPMRBt*LHIgXYxPBLmuWR*zd/p!Ze-p*HWzCnCl+XVcWEd?%?jNs.w!Z%Y&zcOgvtIQGlJTeNGxTO+wZcB?tTLkf&ep&/UtbBEcnkvLPTbJ
check trigger:2 7657 VOltINd*z$DkHC&.rzjT+Xk%GANCEjfKVcFTQrTJwQpntm*?*kt;MxMw$ldGQf!tIK/EJczlknXmrp/I1dLhQI@wD/NG/Xph*jPsFml/x.BqUiXE1u.U1cRz
check trigger:2 7777 -@UR+;@xcqye/Rl+N1hD;.qlfK1zb*l%&vH!MA$MXatTm?-ltHNSMRu&U%*H!S-PKw*GQak*M%zjr.?Oc&wWjfJsEGuKbl+;hIfSekc1o&d+sVeHOmVIeTqf
check trigger:2 7897 E?S!IZMOu+uqdnoqAPLmqz&*jwKYtifI;iYIbCe?MTVCfDMQd?uk;jqohl!EJUDp/!ye@mnv!f*xtHAZsLWJE!U*s/R/yjxKMTqeAX%dq1CdW+?aPOPyR!yh
check trigger:2 8017 !AzcHgj+SQhR*J*L!FD$mGveviRaIhtAwtl.bES1&Ki!JKFgXU%OHULwHeThuyfYnJ@C.Plkuaj1kni;t;cVgwTXjto@s1aPruqXgPzpS@CwZa*iqoWxMKcl
check trigger:2 8137 XVs?NqhVPK@HgrXfMO1fBeuT.*C!@eHPxNFbR%qmYuEZgzpdgMkdE!yMDWlMz!HrkDzIwC1R;JSMHZPpFSxpRu1DvQ+*Af&PeJfOl$eK-OmTSnxwPtKvbV$r
check trigger:2 8257 h+kj*TBunzrISVA+UXb?vZNBebr1P%-x-hcHzEzXL$nFT.zmSri!La&ru+e%TpPpFMrnsGlvCAEqlgSzhRdrqg$uCPg&YkxmB-HbkMxXx$zd*bPmr&O&lMxw
check trigger:2 8377 de/aodZd*NJZ@KiBlnwW!mCQe-FOz?rMDxhz?XuVwapwiUH/I*/C-wPbjaprmWvVEHnRE%ColrIzXjlFbeLIca;Uvl$nGlqirx/+vySotQICr+qDnDSA1kGu
check trigger:2 8497 lwyhQlyPf/hG.OE1@HgJk;ov1!QbU?U%PnGR!+B&GOYwJ&VXDXo&kTm?dUnRn?FmUt?znioBXT/hLVxEPJ&MHRiO&AGhu/nOWAJbtZkdyCvls&F?rW%JnHgr
check trigger:2 8617 %b.UlRc/do@rzJqVR;SwuleM@QFd*kwDmiX%BwrJViFtnxsqSp*vB$THQcldY-H;fW&@QAfzPrn@FejxCoBP1&GnTXSPVbltVoxu/+qN*G&1@cj&kLamo@Md
check trigger:2 8737 HnezuLwArts1l*fLgOLj%
check trigger:3 0 u5131k
check trigger:4 0 w5131N
check prop:0 0 ob$!LOZS;Kv358Q/*uIqPB&$yR1DszxZQSBXGRlNChiD@zDfIxqesmEd.GRzNWrbOBcHtZKVtJkYRnkFt*gAlFS-$K&fG.@WyBR%/E%XEy1SqcQR;myjvZiv
check prop:0 475 zvE+crbKDSro-.z-sLq?BcvIEh+JaYRE;cixbJRfOWZS/nfdPbUhwUxXltH;sdin&esD%aMCwl;WT1jbHo1YvI&d+wM$NwfLipXMIZnX&ekecA?aeqWtXzlG
check prop:0 595 FWfM&!my?w!i/u;pwbMuL+-vrFxe1-*cSKUI+v$vpIe*J?iD.olB-GvcfhPHP&Ke&mP+o&zNmAI/WgsbNcVR/M1XT1+BorYsIP/v*Q!urjh/;EB%/HSBd1ak
check prop:0 715 ci1txlKXLWIDvh$mtAiwN!?Etq&dnFh-DdHI@oCPKYhCWuJfzXHizg%Xw+bZwXbrPHVc+m@1d;Vl.cYEQIg?1SFfjFyZo.yzCn*tYGKBioIFvIZ1NbCeBXKQ
check prop:0 835 fjScZt-hHqoht+ZsEKnw%xiRli+?pMi-EgwSZFjbc-QrCN*ylmZ+&ZjRQ;ePfIJ1L.GKCObRuf&uIHzt!Ro-aoPX;K?zP+wQEQEaokeTj*U/JrHCpNZJP?*+
check prop:0 955 *bwPGuvLslhE+QIGUl-1RiNItU&F-imnEqjYz*D%W$lzx+iejFGZOCdZrwHWPTCQCLWTmL?oVd;zf-lnxTC?!cGtuFZoJRvQsEtY+Zb?*sBvauZ%slJQfowA
check prop:0 1075 ph1rADAECydLNMpwNmw;hr1+@iT1GRYD$xSkwuJsY.$ZPgU&Q*zTq%;xT?j/lO1jWuBx.jC1Op;VXSCyxFJ;mpQ%lSRA/rL;ZTm-zUK&l/mjdiGn%F!XBcdR
check prop:0 1195 .TugS*-;SEzSReOCUavcKrCtPoSLkzYKSM%zHRh.OAJVBfptaxbo;Ax1M?eKOJzTzvt-WIZ&PzW+&LYUg/x@/pt.oMsUl1&1t+T@OCyV@G%BkqSm/Dqd1-oD
check prop:0 1315 S@W&BxbkJiAB&br*VUlfsEU+N/T%-?qBi!;QRHovYSH%+A?a/RIwoNWyVJFC;GQCBeHSwiSj+QmzvwHgXuxBWHfZKNq-aeMRHI%cxPArRY/Ex*tkpUS.$IQ;
check prop:0 1435 D&jAVMwM?F+@qBWai+qmbPgczB-hc-IsBEHQwK*fE*%SsnVID@K!AE&C?H*mvuETk!JvHc/HFfI!.U1ChtS?.-e;rNFjtPYUgLkPHCVjb&ksrHSqIaQEGRBt
check prop:0 1555 H1$kbyme!ogzw+;/wenzN-hIxrJL!zS*UeqHCSfac;/BY.h;J1rkR.cs?ftNOrl!sbITH&oA!o1B?JKhyh&KMkd%XRxBibvClwhgv;kljTSgZWXbos.ovbmE
check prop:0 1675 oDdu@oGR*gU@yjMT$k.nlyjLkM1*gZ?+LqMHCw1ZtYo-StAYFfGXIb$LH1dmRW$pOb;IC-dOx?uSpILWYxZF@-J*ZDlT@PgS;-RrU$rbu-OB*WpTdho&QU/o
check prop:0 1795 IHTsRqZtiMQpSBve/Etoxbxmn/bMTEfQqp+*ePdLmg/xZbYXjmW1eaAugaP*1e-PiR1Dr1MyJpNz?cOgaFMIXlj?sQyZJ&A$P/1-JSG-ts$TCvtFPY;g+Hqo
check prop:0 1915 f@!QUMwmNtKGd1goDMLKy%W&tf@v1RGVg1jsnMSuTKz@axASOxcR-DkE*z*N!PqQ&;zZLU&tYUJZthxoP.&hjWmHVTWSsFhubljHImcNKwbwTxsehOEnXypT
check prop:0 2035 ePSaYCv*ni&?oA+dPgT-iSRjElWozRXv1q$IzfR+rZLkmsXKu?!Obvo.j&j%.iKU/j*KB-jhueLtgLXbyi%pyk-z*M%gH@zWjmg-CSqhF%iviubSKFK%&*Rn
check prop:0 2155 Oyj!gTjgK/x1/b?rA;lUswADx&tres$SpIyucoyb&%!PY@XZyrEjucWDjwHw;USy$taGFs1BMTJ/Nv-EizK?QGTuev$pcNT/e+mBAl*aXCRtSWwVn@Zac%*D
check prop:0 2275 *&-Lzi%-xhFitpYx+cniHrOKhF@SDl&COK+WdyrTn%NQ$@KB$KcMtciNGv*j?l!%I&jgWTiCiqy/swAlkgIm&A-QMqS1QhW.VXf;IPLuxVZlygK+BuXomC*w
check prop:0 2395 TLAmG!Dn!?e?PFAjKG.bKAy%dh?rbyX*E-o1cecG1SzfMnabcJCjY&$Kh&-Xl;.KcdNGjut;l&lqm&Uwh$K%+h*uh@CJ@rGgqJr!vnS@$AVyJ;jbJKjqtBc$
check prop:0 2515 hyI&IWs;GqAqfa$KBZ*ncunwN/$o?RNBwz*B1f!luk;j.cSnAjmhOvKLqGAEOLdPZJzARmXlvr;faMbpByms;ib+1gF$V@czUOht-tNkbTcO%xQOJjQGa*hx
check prop:0 2635 YLW!.aGTMwbpGUr+%Ig?oeVEUdyP-1%.AVD-yWboaq&lM@UOBw?/mIav*T/gnP-f;lMJ!Q;qBGzbn.odIo/gtsxXOP@IdOwFfFkDzf$VEzg&*mpStv?vOBjt
check prop:0 2755 Xk*tl/XhExGUXZ!DPAuvl/-q1TJMEADapSExSFuqcBNMjGkozn*H/yIz@KgFEsmo/LEwd.tMrBbe;@jGtiHeVYy&vWna1HZTw%tbAFrbrwvIUiq@GrEwvzFO
check prop:0 2875 EzfsiueXcmnxn!/M1RBH/loS-fIp;-tLVgLgZswnfAimwKMtDVnm$Nd.oGWEadmKvyoOe!mQ+i1GHlXVvysgmRHA.m$Q!PLznBeoK%x?$s$WfUIZpfQbzrVs
check prop:0 2995 ejdmNR;fPgcnQsw!IGv1HfaePojPysEvR-Y?z;UadrF@UBE%m?dcTNki/*oV$QpJ/yD1%WfrQhKSyBqaZmkUCIHeSQHes?i/ATXjYO!a%UmIPGYN+sQIQ?u.
check prop:0 3115 A+@WvZgVDYdIGrnVBY;Wn-wZL.GJUAv/XzZNivDBL;OJ+.hajYt&luj@YnfepOy-qdzlsXsmkSQ&wymf%qc/?cl/q.OkEcF-mH1agk;XzN.;iGv-@.Vxes!I
check prop:0 3235 hx+UkwkrJKjvVKNZ@bpkbuUANUxJBROdCIWaxGU-qB*uh;b%DkpGmBU;Wv/aoD+?pK@FzHU*.cTOKSljqxztuwhAyO!JD*RIRHAGhfgzAEMBq@Yqw;yqUQgo
check prop:0 3355 nLfo1OzQJP+rBAubhHB$NDCJYxW/!C/FwOPSiBfzc/E+rIBUvrwyPIyhC1*@uShdEYy+tWa.d-+dbDyvBVI/%pE&FIQD+-?KD%Rk1RQq;NsVRdpJ+QIUilM&
check prop:0 3475 PcsgH@$FDfhgFupy!P*s/r;*evNK@I+EGrQiLTd+CxRqp/j!S!qRoy/&*Nw&NvIMD/yS$rGKM*Jlnkain+bJ?HCHsECG-KjFgsRgizpTlext!UfyUOlCDi*n
check prop:0 3595 $FV%aIRzIbLsxFt;rED!EX@/VclmIoVBmf@AmWd/.r$GVUBPcBFnkwSJWxlC!LTR1rsBu/./WxobM1ourtRiBnMkIGcqg$R&;+iWMwJW+qbycgry.PHcIPuW
check prop:0 3715 !XAvbioR-big*hpdHobzGUjXeCBPJsq@y1Wt+HWtWrp*$i&BslAhkAysb+o$S;r;bRF;avIZPAWfoM*DP$&qrF/ztn!XAXIJSi1hiaMwMkKTvnRt;@tf@M$E
check prop:0 3835 njvrG.IJKoi!kIC;/qRc@pjG*1CGwvfyKmk*I%+pcisp-aVPwVAI!P&LUBAFwj?+sKz-H-Gs/a&ZFsKEnOLTysrReaVogLQCGsZa-clRwf*Jf@&b&yTL!EWL
check prop:0 3955 Q?h;QvL@!rJlp%h/bDqJG;DEBywHxAjMA+@fIVXIBWOzEe/Ewg@dTC!%UfZsvciSavmzVE@V?ZGhi1f.Nkp;j;VyHcJ$p%TL%ZL?%EdTU?S?WYIbwLqSQvPL
check prop:0 4075 AWo%cfkOgFsm?IOZyr&.ZVD/dnLOImY$iVMbxMSw1vIFtwMdhpwEn;?-N!*-MQsM;fT&neCHz1E-YtC.DPZYlKk1vZb%U/.IilZ&Ljz-%T&vhuVCevTXcAXn
check prop:0 4195 OnegyBXmYJ/K&%.aiNFoKdrxV%roXGCS@VcSBxtF$!$N%YDuQMXjot/OPGkmB@FThCPMCJznDAalaFiKBlwcnfJElKCVXwLoWSM@.i.!SyLiJDLBYXhOn;Pj
check prop:0 4315 LpwAUqEe?f1I/MP1cXE+IGQECXIe-has1B!1NKBC$NPI.qUGEUbaZA/!CeX/NVErhauCbAMEF-cb%jsTZdiDTrPiaWpSPelblfpWcHtJfbw*p?MC+vjMm;QK
check prop:0 4435 tUS*bkJy@QZSGKA@TvfTaiWAkHfw1bMf%xlUaNzZ-rLr@KJh1GolRS+oVmtNMeE$s!U*oH+JGa%A1YF;s%KB@mcd&VBgipftE1pSPmJxVgjtJ&;MAW1IxDB*
check prop:0 4555 KMRP/;qpgPFyRr*zRxM@CSrK1qkN%KVa!AOcEpoxn/X1EIgYB&eABa&?Xw;mi&fEWHeg.gtLVc?!@SI+TkG.-DcB!rbM@c%VPvqEQ@mEfPDa!&cBPN%LXK?i
check prop:0 4675 gZoBhN/yQNQEyvy$i&mJisbiuIqLol.PhNdljbnxM!qECnTQKfxd$He?sum.GOJMROenfeEJbVikO!diVaWQVoUIoyJduRPkgVeACjiqo;VamMzJQ.MhQJ?d
check prop:0 4795 k&mr.vcFI1!KHa*IGkKQ%saja1mQKNQzlrForHS&r$tS1a?E!Sk-baCmCk&d+bcM$.DJw!YnHT&DO-sYm.L!xZxJ@pHqJywf-WfD1G?rt&TJ/p*m$*QCijt1N
check prop:0 4916 YKgbNensnsU%Fg;ORkAaBoYCtlaiAMRV&TI!jn&y$M;-GPsCk;N/vl-U$haXIkP+OEdk1dH$lWRGCEeI$hn.thbNwGZFBoFIi+JUM.*WfMj.X&cdxgnPoDsk
check prop:0 5036 ef+1&qQTIxMARE;AdZu&Eeioc/CMlmfxyebl$XYQAmW*-*Ih1xZecuHe-ZR;J-badSUp$1+eQnmlLHsejmQ&jSXti1SN$Z%ma
end 39cd788f1a88b660
