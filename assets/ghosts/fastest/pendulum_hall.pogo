pogo-replay 2
recording rules=2 ticks=7316 finish=7316 carrots=0 facing=348 marks=autopilot
identity name=pendulum_hall map=bd49c12c90008022 tuning=1b33dbbd1ffb509e inputs=f04f388b215f20c0 ode=bb85c73917633a6b seal=09eb97201bb28e3b
rules 2
level pendulum_hall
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

1 move=0,0.8 yaw=350
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 charge move=0,0.05 yaw=342
4 charge move=0,0.05 yaw=334
4 charge move=0,0.05 yaw=332
4 charge move=0,-0.1 yaw=331
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=330
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
5 charge move=0,-0.05 yaw=329
2 charge move=0.15,0.9
1 move=0.15,1
4 move=-0.05,-0.75
62 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=337
4 charge move=0,0.05 yaw=345
4 charge move=0,0.05 yaw=351
4 charge move=0,-0.05 yaw=352
4 charge move=0,0.05
3 charge move=0,0.05 yaw=353
1 charge move=-0.35,0.85
1 charge move=-0.35,0.85 yaw=354
1 move=-0.35,0.7
4 move=0.1,-1
4 move=0.15,-1
4 move=0.1,-0.35
4 move=0.05,-0.1
26 move=0,0.05
70 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05 yaw=359
4 charge move=0.05,0
4 charge move=0,0.05
8 charge move=0.05,0
7 charge move=0.05,0 yaw=0
1 charge stomp move=0.05,0
2 charge move=0.05,0
2 charge move=0,0.6
1 move=0,0.6
4 move=0,0.35
8 move=0,-1
4 move=0,-0.55
4 move=0,0.2
4 move=0,0.4
4 move=0,0.5
4 move=0,0.55
25 move=0,0.7
104 charge move=0,0.7
2 charge move=0,0.5
2 move=0,0.5
4 move=0,0.05
4 move=0,0.6
4 move=0,0.45
4 move=0,0.3
4 move=0,0.15
4 move=0,0.05
4 move=0,-0.2
8 move=0,-0.25
4 move=0,-0.2
4 move=0,-0.25
6 move=0,-0.2
10 charge move=0,-0.2
4 charge move=0,-0.1
40 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0,0.9
1 move=0,0.9
24 move=0,-1
4 move=0,-0.75
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
54 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=356
8 charge move=0,0.05 yaw=355
8 charge move=0,0.05 yaw=354
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=353
4 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=352
2 charge move=0.2,0.95
1 move=0.2,0.95
4 move=-0.1,-1
12 move=-0.1,-1 yaw=351
4 move=-0.05,-1
4 move=-0.05,-0.85
4 move=0,-0.25
4 move=0,0.05 yaw=350
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0.05,0 yaw=349
8 move=0,0.05
1 move=0.05,0.05
3 charge move=0.05,0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=348
4 charge move=-0.05,0.05
4 charge move=-0.05,0
20 charge move=-0.1,0 yaw=349
4 charge move=-0.15,-0.05
4 charge move=-0.15,0
4 charge move=-0.1,0
4 charge move=-0.15,0 yaw=357
4 charge move=-0.15,0 yaw=5
4 charge move=-0.15,0.05 yaw=13
4 charge move=-0.15,0.05 yaw=21
8 charge move=-0.15,0.1 yaw=26
6 charge move=-0.15,0.1 yaw=27
2 charge move=-0.2,0.25
1 move=-0.2,0.25 yaw=28
4 move=-0.15,-1
4 move=0.05,-0.2
4 move=0.1,-0.1 yaw=27
8 move=0.15,-0.05
4 move=0.2,-0.1
4 move=0.15,-0.05
4 move=0.2,-0.1
4 move=0.2,-0.05 yaw=26
8 move=0.2,-0.1
4 move=0.2,-0.05
4 move=0.2,-0.05 yaw=25
4 move=0.2,-0.1
4 move=0.2,-0.05
3 move=0.2,-0.1
1 charge move=0.2,-0.1
4 charge move=0.2,-0.1 yaw=24
4 charge move=0.2,-0.05
4 charge move=0.25,-0.1
12 charge move=0.25,-0.1 yaw=23
4 charge move=0.3,-0.1 yaw=22
4 charge move=0.3,-0.15
4 charge move=0.3,-0.1
4 charge move=0.35,-0.15
4 charge move=0.35,-0.15 yaw=21
4 charge move=0.4,-0.15
4 charge move=0.25,-0.05
4 charge move=0.2,0
4 charge move=0.15,0
4 charge move=0.15,0.05
8 charge move=0.1,0.05 yaw=20
4 charge move=0.1,0.1 yaw=12
4 charge move=0.1,0.1 yaw=4
4 charge move=0.1,0.15 yaw=358
4 charge move=0.1,0.2 yaw=359
4 charge move=0.1,0.25
8 charge move=0.1,0.3 yaw=0
2 charge move=0.1,0.3 yaw=1
2 charge move=-0.5,0.85
1 move=-0.55,0.85
12 move=0.45,-0.9 yaw=2
4 move=0.4,-0.9
4 move=0.25,-0.65
4 move=0.05,-0.2 yaw=3
8 move=-0.05,0.05
8 move=-0.05,0.05 yaw=4
4 move=-0.1,0 yaw=5
4 move=-0.15,0
4 move=-0.15,0.05
4 move=-0.15,0.1 yaw=6
4 move=-0.2,0.15
4 move=-0.2,0.15 yaw=7
1 move=-0.25,0.2
3 charge move=-0.25,0.2
4 charge move=-0.25,0.25
4 charge move=-0.3,0.3 yaw=8
4 charge move=-0.3,0.35
4 charge move=-0.3,0.45 yaw=9
4 charge move=-0.35,0.5
4 charge move=-0.4,0.55
4 charge move=-0.45,0.55 yaw=10
4 charge move=-0.4,0.6
8 charge move=-0.4,0.6 yaw=11
4 charge move=-0.4,0.55
4 charge move=-0.35,0.6 yaw=12
8 charge move=-0.25,0.65
8 charge move=-0.2,0.7 yaw=13
4 charge move=-0.2,0.7 yaw=14
4 charge move=-0.15,0.7
4 charge move=-0.25,0.65 yaw=6
4 charge move=-0.3,0.65 yaw=358
4 charge move=-0.4,0.6 yaw=350
4 charge move=-0.5,0.5 yaw=342
4 charge move=-0.55,0.5 yaw=334
4 charge move=-0.55,0.45 yaw=330
2 charge move=-0.55,0.45 yaw=329
2 charge move=0.4,0.4
1 move=0.4,0.4 yaw=328
4 move=-0.3,-0.8
4 move=-0.2,-0.1
4 move=-0.15,-0.1
4 move=-0.2,-0.05
4 move=-0.15,-0.05
4 move=-0.2,-0.1
8 move=-0.2,-0.05
4 move=-0.2,-0.1
4 move=-0.2,-0.05
4 move=-0.2,-0.1
4 move=-0.2,-0.05
8 move=-0.15,-0.05
1 move=-0.1,-0.05
3 charge move=-0.1,-0.05
8 charge move=-0.15,-0.05
4 charge move=-0.15,-0.1
4 charge move=-0.15,-0.05 yaw=329
4 charge move=-0.15,-0.1
4 charge move=-0.2,-0.05
4 charge move=-0.2,-0.1
12 charge move=-0.25,-0.1
4 charge move=-0.3,-0.15 yaw=330
8 charge move=-0.25,-0.1
4 charge move=-0.2,-0.1
4 charge move=-0.2,-0.05
4 charge move=-0.2,-0.1
4 charge move=-0.15,-0.1
4 charge move=-0.2,-0.1
4 charge move=-0.15,-0.1 yaw=331
4 charge move=-0.2,-0.05 yaw=339
4 charge move=-0.2,-0.05 yaw=347
4 charge move=-0.25,-0.05 yaw=355
4 charge move=-0.25,0 yaw=3
4 charge move=-0.3,0.05 yaw=11
3 charge move=-0.3,0.05 yaw=12
1 charge move=0.05,0.8
1 charge move=0.05,0.8 yaw=13
1 move=0.15,1
16 move=-0.25,-0.95
4 move=-0.25,-0.95 yaw=14
4 move=-0.2,-1
4 move=0,-0.4
4 move=0.05,-0.1
4 move=0,-0.05
12 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0 yaw=13
8 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0 yaw=5
4 charge move=0,0.05 yaw=357
4 charge move=0.05,0 yaw=355
4 charge move=0,0.05 yaw=354
4 charge move=0,0.05 yaw=353
4 charge move=0.05,0
4 charge move=0.05,0.05 yaw=352
6 charge move=0.05,0.05 yaw=351
2 charge move=0.25,0
1 move=0.25,0 yaw=350
4 move=-0.2,-0.25
11 move=0,0.05
13 charge move=0,0.05
4 charge move=-0.05,0.05
32 charge move=0,0.05
12 charge move=0,0.1
4 charge move=-0.05,0.1
8 charge move=0,0.1 yaw=358
4 charge move=0.05,0.15
4 charge move=0,0.15 yaw=359
4 charge move=0.05,0.2
4 charge move=0.05,0.25
4 charge move=0.05,0.3
4 charge move=0.05,0.4
4 charge move=0.05,0.4 yaw=0
2 charge move=-0.1,0.15
1 move=-0.1,0.1
4 move=0.25,0.2
4 move=0.1,0.2
8 move=0.05,0.2
8 move=0,0.2
13 move=0,0.25
7 charge move=0,0.25
16 charge move=0,0.3
8 charge move=0,0.35
8 charge move=0,0.4
8 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0.05,0.55
4 charge move=0,0.65
28 charge move=0,0.7
13 charge move=0.05,0.7
1 charge stomp move=0.05,0.7
2 charge move=0.05,0.7
2 charge move=0,0.5
1 move=0,0.5
4 move=0,0.55
8 move=0,-1
4 move=0,-0.4
4 move=0,0.25
4 move=0,0.45
4 move=0,0.55
4 move=0,0.65
68 move=0,0.7
62 charge move=0,0.7
2 charge move=-0.05,0.5
1 move=-0.05,0.5 yaw=6
4 move=0.45,0
4 move=0.2,0.4
4 move=0.1,0.3
4 move=0.05,0.25
4 move=0.05,0.15
4 move=0,0.05
4 move=0,-0.05
4 move=0,-0.15
4 move=-0.05,-0.15
4 move=0,-0.15
4 move=-0.05,-0.1
4 move=0,-0.15
4 move=-0.05,-0.15
8 move=0,-0.1
4 move=-0.05,-0.1
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
72 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=352
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=-0.05,0 yaw=351
8 charge move=0,0.05
1 charge move=0,0.05 yaw=350
2 charge move=0.15,0.95
1 move=0.15,0.9
20 move=0,-1
4 move=-0.05,-1
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.05
30 move=0,0.05
34 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=351
16 charge move=0,0.05 yaw=359
12 charge move=0,0.05 yaw=0
11 charge move=-0.05,0
2 charge move=-0.1,1
1 move=-0.05,1
4 move=-0.1,0.5
8 move=-0.05,0.5
55 move=0,0.5
100 charge move=0,0.5
2 charge move=0,-0.5
1 move=0,0.05
32 move=0,-1
4 move=0,-0.5
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=354
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
7 charge move=0,0.05
1 charge move=0.05,0.5
1 charge move=0.05,0.5 yaw=353
1 move=0.05,0.5
4 move=-0.1,-1
4 move=-0.05,-0.3
4 move=0,-0.1
40 move=0,0.05
22 move=0,0.05 yaw=354
18 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=2
8 charge move=0,0.05 yaw=4
4 charge move=-0.05,0 yaw=5
7 charge move=-0.05,0.05
1 charge move=-0.15,0.95
1 charge move=-0.15,0.95 yaw=6
1 move=-0.95,0.35
4 move=0.4,0.6 yaw=22
4 move=0.25,0.7 yaw=38
4 move=0.15,0.8 yaw=39
8 move=0.1,0.9
4 move=0.05,0.95 yaw=38
68 move=0,1
28 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=41
4 charge move=-1,0.1 yaw=43
4 charge move=-1,0.1 yaw=45
4 charge move=-1,0.1 yaw=48
4 charge move=-1,0.1 yaw=50
4 charge move=-1,0.1 yaw=53
4 charge move=-1,0.1 yaw=55
4 charge move=-1,0.1 yaw=58
4 charge move=-1,0.1 yaw=60
4 charge move=-1,0.1 yaw=62
1 move=0.05,-1
8 move=-0.45,-0.9
4 move=-0.7,-0.7 yaw=78
4 move=-0.85,-0.5 yaw=94
4 move=-0.95,-0.25 yaw=110
4 move=-1,0.05 yaw=126
4 move=-0.95,0.35 yaw=142
4 move=-0.8,0.6 yaw=158
4 move=-0.6,0.8 yaw=174
4 move=-0.35,0.95 yaw=190
4 move=0.05,1 yaw=206
4 move=0.15,-1 yaw=213
2 move=0.05,-1 yaw=212
1 stomp move=0.05,-1
1 move=0.05,-1
4 move=-0.95,-0.3
4 move=-0.95,-0.25
3 move=-1,-0.2
1 charge move=-1,-0.2
6 charge move=-1,-0.15
1 move=0.3,-0.95
4 move=0.95,0.35 yaw=196
4 move=0.75,0.65 yaw=180
2 move=0.45,0.9 yaw=164
1 charge stomp move=0.45,0.9
1 charge move=0.45,0.9
4 charge move=-0.95,-0.35
1 move=0.95,0.25
4 move=0.75,0.55 yaw=148
4 move=0.7,0.7 yaw=132
4 move=0.45,0.85 yaw=116
4 charge move=0.2,0.95 yaw=100
4 charge move=0.05,0.95 yaw=89
4 charge move=0.1,0.9
12 charge move=0,1 yaw=88
8 charge move=0,0.95
4 charge move=0.05,0.95
17 charge move=0,1
1 move=-0.05,1
4 charge move=0.05,1 yaw=90
4 charge move=-0.05,1 yaw=89
8 charge move=0,1 yaw=90
4 charge move=0.05,1
4 charge move=0,1 yaw=89
4 charge move=-0.05,1
8 charge move=0,1 yaw=90
4 charge move=0.05,1
4 charge move=0,1 yaw=89
4 charge move=-0.05,1
8 charge move=0,1 yaw=90
4 charge move=0.05,1
4 charge move=0,1 yaw=89
4 charge move=-0.05,1
4 charge move=0,1 yaw=90
4 charge move=0.05,1
4 charge move=0,1 yaw=89
4 charge move=-0.05,1
8 charge move=0,1 yaw=90
4 charge move=0.05,1
8 charge move=0,1 yaw=89
4 charge move=-0.05,1
3 charge move=0,1 yaw=90
1 move=-0.8,0.6
4 move=-0.35,0.95 yaw=106
4 move=-0.05,1 yaw=122
4 move=0.25,0.95 yaw=138
4 move=0.55,0.85 yaw=154
4 move=0.75,0.65 yaw=170
4 move=0.95,0.35 yaw=186
4 move=1,0.1 yaw=201
4 move=1,0.1 yaw=199
4 move=1,0.1 yaw=196
4 move=1,0.15 yaw=194
4 move=1,0.15 yaw=192
4 move=1,0.15 yaw=189
4 move=1,0.15 yaw=187
4 move=1,0.2 yaw=184
4 move=1,0.2 yaw=182
4 move=1,0.2 yaw=180
4 move=1,0.2 yaw=177
4 move=1,0.2 yaw=175
4 move=0.95,0.25 yaw=172
4 move=0.95,0.25 yaw=170
4 move=0.95,0.25 yaw=168
4 move=0.95,0.25 yaw=166
4 move=0.95,0.3 yaw=163
1 move=0.95,0.3 yaw=161
3 charge move=0.95,0.3
4 charge move=0.95,0.3 yaw=159
4 charge move=0.95,0.3 yaw=156
4 charge move=0.95,0.3 yaw=154
4 charge move=0.95,0.3 yaw=152
4 charge move=0.95,0.35 yaw=149
4 charge move=0.95,0.35 yaw=147
4 charge move=0.95,0.35 yaw=145
4 charge move=0.95,0.35 yaw=143
4 charge move=0.95,0.35 yaw=140
4 charge move=0.95,0.35 yaw=138
4 charge move=0.95,0.35 yaw=136
4 charge move=0.95,0.4 yaw=133
4 charge move=0.9,0.4 yaw=131
4 charge move=0.9,0.4 yaw=129
4 charge move=0.9,0.4 yaw=127
4 charge move=0.95,0.4 yaw=125
4 charge move=0.9,0.4 yaw=122
4 charge move=0.9,0.4 yaw=120
4 charge move=0.9,0.4 yaw=118
4 charge move=0.9,0.4 yaw=116
4 charge move=0.9,0.4 yaw=114
4 charge move=0.9,0.4 yaw=112
1 move=-0.3,-0.95
4 move=-0.85,0.5 yaw=128
4 move=-0.7,0.75 yaw=144
4 move=-0.45,0.9 yaw=160
4 move=-0.2,1 yaw=176
8 move=0.1,1 yaw=192
8 move=0.1,1 yaw=191
8 move=0.1,1 yaw=190
8 move=0.1,1 yaw=189
4 move=0.1,1 yaw=188
8 move=0.1,1 yaw=187
4 move=-0.05,1 yaw=186
80 move=0,1 yaw=187
12 move=-0.05,1
7 move=0,1 yaw=188
1 move=0,-1 yaw=185
4 move=-0.1,-0.2
12 move=-0.05,-0.05
4 move=0.1,0
4 move=-0.05,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.05
1 move=0.05,0.05
3 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=184
4 charge move=0.05,0.1
4 charge move=-0.05,-0.05
4 charge move=0.05,0.1
4 charge move=-0.05,-0.05
11 charge move=0,0.1
2 charge
4 charge move=-0.05,-0.1
4 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,0.1
12 charge move=0,0.05
4 charge
4 charge move=-0.05,0.05
4 charge yaw=183
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0
4 charge
10 charge move=-0.05,0
2 charge move=0,0.7
1 move=0,0.65
4 move=0.2,-0.9
4 move=0.1,0.05
4 move=0.05,0.15
4 move=0.05,0.25
4 move=0,0.35
4 move=0,0.45
4 move=0,0.55
4 move=0,0.65
8 move=0,0.7
4 move=0.05,0.7
20 move=0,0.7
1 move=0.05,0.7
3 charge move=0.05,0.7
20 charge move=0,0.7
4 charge move=0.05,0.7
24 charge move=0,0.7
4 charge move=0.05,0.7
47 charge move=0,0.7
2 charge move=0,0.15
1 move=0,0.1
4 move=-0.05,0.7
69 move=0,0.7
35 charge move=0,0.7
4 charge move=-0.05,0.7
12 charge move=0,0.7
4 charge move=-0.05,0.7
12 charge move=0,0.7
4 charge move=-0.05,0.7
16 charge move=0,0.7
4 charge move=-0.05,0.7
4 charge move=0,0.7 yaw=181
7 charge move=-0.05,0.7 yaw=180
2 charge move=0.05,1
1 move=0.05,1
4 move=-0.1,-1
4 move=-0.1,-0.9
4 move=-0.05,-0.25
4 move=0,-0.1
8 move=0,-0.05
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
20 move=0,0.05
36 move=0,0.05 yaw=181
4 move=-0.05,-0.05 yaw=173
8 move=0,0.05 yaw=170
4 move=0,0.05 yaw=169
4 move=-0.1,0
8 move=0,0.05 yaw=168
3 move=0,0.05 yaw=167
1 move=0.35,0.75
1 move=0.35,0.75 yaw=166
1 move=0.3,0.95
4 move=0,-1
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
1 move=0,0.05
7 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
4 charge move=0,0.05 yaw=174
4 charge move=0,0.05 yaw=177
8 charge move=0,0.05 yaw=178
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=179
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=180
2 charge move=-0.1,0.35
1 move=-0.1,0.35
4 move=0.1,-0.05
12 move=0,0.05
4 move=0.05,0
17 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0 yaw=179
8 charge move=0,0.05
4 charge move=0,0.05 yaw=180
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,-0.05
13 charge move=0,0.05
1 charge stomp move=0,0.05
2 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.55
4 move=0,0.7
8 move=0,-1
4 move=0,-0.1
4 move=0,0.3
4 move=0,0.45
8 move=0,0.55
69 move=0,0.7
31 charge move=0,0.7
4 charge move=0.05,0.7
4 charge move=-0.05,0.7
4 charge move=0.05,0.7
4 charge move=-0.05,0.7
12 charge move=0.05,0.7
2 charge move=0.15,0.7 yaw=188
2 charge move=-0.05,0.25
1 move=-0.05,0.3
4 move=0.2,0.2
4 move=0.15,0.7
4 move=0.05,0.65
4 move=0.05,0.55
4 move=0,0.5
4 move=0,0.4
4 move=0,0.3
4 move=0,0.25
4 move=0,0.15
4 move=0,0.05
4 move=-0.05,-0.05
4 move=-0.05,-0.1
8 move=0,-0.1
4 move=-0.05,-0.1
4 move=0,-0.1
4 move=0,0.05
4 charge move=-0.05,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
8 charge move=0,0.05 yaw=181
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
10 charge move=0,0.05 yaw=180
2 charge move=0.05,0.25
1 move=0.05,0.25
4 move=0.05,-0.7
44 move=0,0.05
4 move=0.05,-0.05
14 move=0,0.05
58 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=179
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=170
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=169
7 charge move=0.05,0.05
2 charge move=0.1,0.75
1 move=0.1,0.75
20 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
38 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=177
4 charge move=0,0.05 yaw=185
4 charge move=0,0.05 yaw=193
4 charge move=0.05,0.05 yaw=194
4 charge move=0,-0.05
8 charge move=0.05,0.05 yaw=195
3 charge move=0.05,0.05 yaw=196
2 charge move=-0.25,0.2
1 move=-0.3,0.15
4 move=0.35,-0.5 yaw=197
4 move=0.15,0
4 move=0.1,0
28 move=0,0.05
4 move=0.05,0
22 move=0,0.05
2 charge move=0,0.05
20 charge move=0,0.05 yaw=196
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=188
4 charge move=0.05,0.05 yaw=180
4 charge move=0,0.05 yaw=177
8 charge move=0,0.05 yaw=176
7 charge move=0,0.1 yaw=175
2 charge move=0.25,0.9
1 move=0.25,0.9
16 move=-0.05,-1 yaw=174
4 move=-0.1,-1
4 move=-0.05,-0.7
4 move=-0.05,-0.15
28 move=0,0.05
4 move=0,0.05 yaw=175
4 move=0,-0.05
2 move=0,0.05
54 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
16 charge move=0,0.05 yaw=179
8 charge move=0,0.05 yaw=180
7 charge move=-0.05,-0.05
2 charge move=-0.05,1
1 move=-0.05,1
20 move=0,-1
4 move=0.05,-1
4 move=0,-0.35
4 move=0,-0.1
34 move=0,0.05
54 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=170
16 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=172
7 charge move=0.05,-0.05
1 charge move=-0.15,0.95
1 charge move=-0.15,0.95 yaw=173
1 move=-0.15,0.95
4 move=0.15,-1
8 move=0.1,-1
4 move=0,-1 yaw=174
4 move=-0.05,-1
4 move=-0.15,-1 yaw=175
4 move=-0.25,-0.45
4 move=-0.25,-0.1 yaw=176
4 move=-0.25,-0.05
8 move=-0.2,-0.05 yaw=177
4 move=-0.25,0 yaw=178
4 move=-0.2,0
5 move=-0.25,0.05 yaw=179
3 charge move=-0.25,0.05
4 charge move=-0.25,0.1 yaw=180
4 charge move=-0.25,0.15
4 charge move=-0.3,0.15 yaw=181
4 charge move=-0.3,0.2
4 charge move=-0.3,0.25 yaw=182
4 charge move=-0.3,0.3
4 charge move=-0.35,0.35 yaw=183
4 charge move=-0.4,0.45
4 charge move=-0.4,0.5
8 charge move=-0.45,0.6 yaw=184
4 charge move=-0.35,0.6
4 charge move=-0.25,0.65 yaw=185
4 charge move=-0.2,0.7
8 charge move=-0.15,0.7
4 charge move=-0.1,0.7 yaw=186
4 charge move=-0.15,0.7 yaw=182
8 charge move=-0.1,0.7 yaw=181
4 charge move=-0.1,0.7 yaw=180
4 charge move=-0.1,0.7 yaw=179
4 charge move=-0.1,0.7 yaw=178
4 charge move=-0.1,0.7 yaw=177
1 charge move=-0.1,0.7 yaw=176
2 charge move=0.25,0.15
1 move=0.25,0.15
4 move=-0.5,-0.5 yaw=175
4 move=-0.15,0
4 move=-0.1,0
4 move=-0.1,0 yaw=174
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,0
8 move=0,0.05 yaw=173
12 move=0,0.05 yaw=172
4 move=0.15,0 yaw=171
1 move=0.2,0.05
3 charge move=0.2,0.05
4 charge move=0.25,0.1
4 charge move=0.25,0.15 yaw=170
4 charge move=0.3,0.2
4 charge move=0.3,0.25 yaw=169
4 charge move=0.35,0.35
4 charge move=0.35,0.4 yaw=168
4 charge move=0.4,0.5
4 charge move=0.45,0.6
8 charge move=0.45,0.6 yaw=167
4 charge move=0.5,0.6 yaw=166
4 charge move=0.35,0.6
4 charge move=0.3,0.65
4 charge move=0.2,0.65
4 charge move=0.2,0.7 yaw=165
8 charge move=0.15,0.7
4 charge move=0.15,0.7 yaw=164
4 charge move=0.1,0.7
4 charge move=0.2,0.7 yaw=172
4 charge move=0.25,0.65 yaw=177
4 charge move=0.25,0.65 yaw=178
4 charge move=0.2,0.7 yaw=179
4 charge move=0.25,0.7 yaw=180
2 charge move=0.25,0.65 yaw=181
2 charge move=-0.35,0.05
1 move=-0.3,0.05 yaw=182
4 move=-0.05,0.05
8 move=0,0.05 yaw=183
4 move=0.05,0.05
4 move=0,0.05 yaw=184
4 move=0.05,0
4 move=0,0.05
4 move=0.05,0
8 move=0,0.05 yaw=185
8 move=0,0.05 yaw=186
4 move=-0.1,0
2 move=-0.15,0.05 yaw=187
2 charge move=-0.15,0.05
4 charge move=-0.2,0.05
4 charge move=-0.25,0.1
4 charge move=-0.25,0.15 yaw=188
4 charge move=-0.3,0.2
4 charge move=-0.35,0.3 yaw=189
4 charge move=-0.35,0.35
4 charge move=-0.35,0.45 yaw=190
4 charge move=-0.45,0.5
4 charge move=-0.45,0.6
8 charge move=-0.45,0.6 yaw=191
4 charge move=-0.4,0.6
4 charge move=-0.3,0.65 yaw=192
4 charge move=-0.25,0.65
4 charge move=-0.2,0.7
4 charge move=-0.15,0.7
8 charge move=-0.15,0.7 yaw=193
4 charge move=-0.1,0.7 yaw=194
4 charge move=-0.2,0.7 yaw=186
4 charge move=-0.25,0.65 yaw=179
4 charge move=-0.25,0.65 yaw=178
4 charge move=-0.25,0.65 yaw=177
4 charge move=-0.3,0.65 yaw=176
3 charge move=-0.3,0.65 yaw=175
1 charge move=0.6,0.75
1 charge move=0.6,0.75 yaw=174
1 move=0.6,0.75
8 move=-0.45,-0.9 yaw=173
4 move=-0.5,-0.85
4 move=-0.55,-0.85
4 move=-0.55,-0.7
4 move=-0.25,-0.15 yaw=172
4 move=-0.1,-0.05
4 move=-0.1,0
4 move=0,0.05
4 move=-0.05,0 yaw=171
4 move=0,0.05
4 move=0.05,0.05 yaw=170
2 move=0.15,0.05
2 charge move=0.15,0.05
4 charge move=0.15,0.1
4 charge move=0.2,0.15 yaw=169
4 charge move=0.2,0.2
4 charge move=0.25,0.25
4 charge move=0.25,0.3 yaw=168
4 charge move=0.3,0.35
4 charge move=0.3,0.4
4 charge move=0.3,0.5 yaw=167
4 charge move=0.35,0.55
4 charge move=0.35,0.6
4 charge move=0.35,0.65 yaw=166
4 charge move=0.25,0.65
4 charge move=0.2,0.65
4 charge move=0.15,0.7
4 charge move=0.1,0.7
8 charge move=0.05,0.7
4 charge move=0.05,0.7 yaw=165
4 charge move=0,0.7
4 charge move=0.1,0.7 yaw=173
4 charge move=0.2,0.7 yaw=181
4 charge move=0.25,0.65 yaw=189
4 charge move=0.3,0.65 yaw=192
4 charge move=0.3,0.65 yaw=193
2 charge move=0.3,0.65 yaw=194
2 charge move=-0.55,0.65
1 move=-0.55,0.65 yaw=195
8 move=0.4,-0.9 yaw=196
4 move=0.45,-0.9
4 move=0.5,-0.85
4 move=0.55,-0.7
4 move=0.3,-0.15
4 move=0.2,-0.05
4 move=0.15,0 yaw=197
8 move=0.1,0
4 move=0.05,0
3 move=0,0.05 yaw=198
5 charge move=0,0.05
12 charge move=-0.05,0.05
12 charge move=-0.05,0.1 yaw=199
4 charge move=-0.05,0.15
12 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.15,0.15
4 charge move=0.15,0.1
4 charge move=0.2,0.1
8 charge move=0.2,0.05
4 charge move=0.2,0.05 yaw=191
4 charge move=0.25,0.05 yaw=183
4 charge move=0.25,0.05 yaw=175
8 charge move=0.3,0.1 yaw=171
4 charge move=0.35,0.1 yaw=170
3 charge move=0.35,0.1 yaw=169
2 charge move=0.15,0.95
1 move=0.15,0.9
4 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.15,-1
4 move=-0.2,-1
4 move=-0.3,-0.75
4 move=-0.25,-0.25
4 move=-0.2,-0.05
4 move=-0.15,-0.05
4 move=-0.1,0
12 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
16 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0.05 yaw=177
4 move=0,0.05 yaw=178
4 move=-0.05,0.05 yaw=179
4 move=0,0.05
8 move=-0.05,0.05
1 move=-0.05,0.05 yaw=180
3 move=-0.25,0.95
4 move=0,-1
4 move=0,0.15
24 move=0,0.05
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
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05

entity mover:0 "first_rocker" kind=body
entity mover:1 "body1" kind=body
entity mover:2 "body2" kind=body
entity mover:3 "body3" kind=body
entity mover:4 "body4" kind=body
entity mover:5 "second_rocker" kind=body
entity mover:6 bridge
entity mover:7 "body5" kind=body
entity mover:8 "body6" kind=body
entity mover:9 "third_rocker" kind=body
entity mover:10 "body7" kind=body
entity mover:11 "body8" kind=body
entity mover:12 "body9" kind=body
entity mover:13 "body10" kind=body
entity mover:14 "last_rocker" kind=body
entity mover:15 steps
entity mover:16 "body11" kind=body
entity mover:17 "body12" kind=body
entity mover:18 "body13" kind=body
entity mover:19 "body14" kind=body
entity mover:20 "body15" kind=body
entity trigger:0 first_bell
entity trigger:1 last_bell
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=1
event 511 bounce power meter=1 combo=1
event 659 stomp
event 664 slam
event 664 bounce power meter=1 combo=2
event 829 bounce power meter=1 released=-1 combo=3
event 984 bounce power meter=1 combo=3
event 1025 checkpoint 0
event 1154 bounce power meter=1 combo=3
event 1323 bounce power meter=1 combo=3
event 1492 bounce power meter=1 combo=3
event 1661 bounce power meter=1 combo=3
event 1823 bounce power meter=1 combo=3
event 1996 bounce power meter=0.5 combo=3
event 2021 checkpoint 1
event 2115 bounce power meter=1 combo=3
event 2257 stomp
event 2262 slam
event 2262 bounce power meter=1 combo=3
event 2345 trigger_on trigger:0
event 2346 mover_started mover:6
event 2427 bounce power meter=0.67 combo=3
event 2525 mover_arrived mover:6
event 2607 bounce power meter=1 combo=3
event 2777 bounce power meter=1 combo=3
event 2947 bounce power meter=1 combo=3
event 3108 checkpoint 2
event 3117 bounce power meter=1 combo=3
event 3287 bounce power meter=0.99 combo=3
event 3452 bounce power meter=0.75 combo=3
event 3503 stomp
event 3523 slam
event 3523 bounce power meter=0.07 combo=3
event 3534 stomp
event 3540 slam
event 3540 bounce power meter=0.06 combo=3
event 3606 bounce power meter=0.55 combo=3
event 3718 bounce power meter=1 combo=3
event 3903 bounce power meter=0.95 combo=3
event 4067 bounce default
event 4136 bounce default
event 4205 bounce power meter=1
event 4375 bounce power meter=1 combo=1
event 4553 bounce power meter=1 combo=2
event 4727 bounce default
event 4748 checkpoint 4
event 4795 bounce default
event 4863 bounce power meter=1
event 5005 stomp
event 5010 slam
event 5010 bounce power meter=1 combo=1
event 5101 trigger_on trigger:1
event 5102 mover_started mover:15
event 5175 bounce power meter=0.66 combo=2
event 5281 mover_arrived mover:15
event 5348 bounce power meter=1 combo=3
event 5518 bounce power meter=1 combo=3
event 5688 bounce power meter=1 combo=3
event 5858 bounce power meter=1 combo=3
event 6028 bounce power meter=1 combo=3
event 6078 checkpoint 5
event 6198 bounce power meter=1 combo=3
event 6230 trigger_off trigger:1
event 6231 mover_started mover:15
event 6358 bounce power meter=1 combo=3
event 6410 mover_arrived mover:15
event 6515 bounce power meter=1 combo=3
event 6673 bounce power meter=1 combo=3
event 6826 bounce power meter=1 combo=3
event 6976 bounce power meter=1 combo=3
event 7136 bounce default
event 7204 bounce default
event 7272 bounce default
event 7316 finish
pose rider position 0:-7,-2,0 1:-7,-2,0 10:-6.71,-2.05,0.37 21:-6.35,-2.11,0.67 32:-5.99,-2.18,0.8 43:-5.63,-2.24,0.76 54:-5.27,-2.31,0.55
pose rider position 64:-4.94,-2.36,0.22 69:-4.78,-2.39,0 78:-4.49,-2.45,0.37 89:-4.13,-2.51,0.67 100:-3.77,-2.58,0.8 111:-3.42,-2.65,0.76
pose rider position 122:-3.06,-2.71,0.55 132:-2.73,-2.78,0.22 137:-2.57,-2.81,0 146:-2.28,-2.86,0.37 157:-1.93,-2.93,0.67
pose rider position 168:-1.57,-2.99,0.8 179:-1.21,-3.06,0.76 190:-0.85,-3.13,0.55 200:-0.53,-3.19,0.22 205:-0.37,-3.22,0
pose rider position 214:-0.08,-3.27,0.37 225:0.28,-3.33,0.67 236:0.63,-3.4,0.8 247:0.99,-3.46,0.76 258:1.35,-3.52,0.55 268:1.67,-3.58,0.22
pose rider position 273:1.83,-3.61,0 282:2.12,-3.66,0.37 293:2.47,-3.73,0.67 304:2.83,-3.79,0.8 315:3.18,-3.86,0.76 326:3.53,-3.92,0.55
pose rider position 336:3.85,-3.98,0.22 341:4.01,-4.01,0 351:4.6,-4.37,1.11 361:5.19,-4.72,2.08 371:5.78,-5.08,2.91 380:6.31,-5.39,3.54
pose rider position 390:6.9,-5.75,4.11 400:7.49,-6.1,4.54 411:8.14,-6.49,4.85 421:8.73,-6.85,4.99 432:9.38,-7.24,4.98 443:10.02,-7.63,4.8
pose rider position 453:10.61,-7.98,4.49 463:11.2,-8.33,4.04 473:11.79,-8.68,3.46 483:12.38,-9.03,2.73 493:12.96,-9.38,1.87
pose rider position 503:13.55,-9.73,0.87 510:13.96,-9.97,0.08 511:14.02,-10.01,0 520:14.67,-10.06,1.01 531:15.39,-10.14,2.08
pose rider position 541:16.03,-10.2,2.91 550:16.61,-10.26,3.54 560:17.25,-10.33,4.11 570:17.89,-10.4,4.54 581:18.6,-10.47,4.85
pose rider position 591:19.24,-10.54,4.99 602:19.95,-10.61,4.98 613:20.65,-10.69,4.8 623:21.29,-10.75,4.49 633:21.94,-10.82,4.04
pose rider position 643:22.58,-10.89,3.46 653:23.22,-10.96,2.73 658:23.54,-11,2.32 663:23.54,-11,1.4 664:23.54,-11,1.25
pose rider position 672:24.16,-11,2.15 681:24.72,-11,3.05 691:25.27,-11,3.93 702:25.86,-11,4.73 713:26.4,-11,5.36 723:26.87,-11,5.79
pose rider position 734:27.37,-11,6.1 744:27.81,-11,6.24 755:28.28,-11,6.23 766:28.75,-11,6.05 776:29.18,-11,5.74 786:29.59,-11,5.29
pose rider position 796:29.99,-11,4.71 806:30.37,-11,3.98 816:30.73,-11,3.12 826:31.05,-11,2.12 828:31.11,-11,1.9 829:31.14,-11,1.88
pose rider position 840:31.72,-11,3.32 850:32.29,-11,4.48 860:32.89,-11,5.51 871:33.54,-11,6.48 882:34.2,-11,7.28 892:34.78,-11,7.86
pose rider position 902:35.36,-11,8.3 912:35.93,-11,8.61 923:36.56,-11,8.78 934:37.2,-11,8.79 944:37.77,-11,8.65 955:38.4,-11,8.33
pose rider position 965:38.97,-11,7.9 975:39.53,-11,7.33 983:39.98,-11,6.77 984:40.04,-11,6.75 993:40.83,-11,7.76 1003:41.55,-11,8.74
pose rider position 1013:42.1,-11,9.59 1023:42.6,-11,10.29 1033:43.09,-11,10.86 1043:43.58,-11,11.29 1054:44.12,-11,11.6
pose rider position 1064:44.62,-11,11.74 1075:45.16,-11,11.73 1086:45.7,-11,11.55 1096:46.19,-11,11.24 1106:46.68,-11,10.79
pose rider position 1116:47.17,-11,10.21 1126:47.66,-11,9.48 1136:48.14,-11,8.62 1146:48.63,-11,7.62 1153:48.97,-11,6.83
pose rider position 1154:49.01,-11,6.75 1163:49.78,-11.19,7.76 1173:50.48,-11.36,8.74 1183:51.04,-11.49,9.59 1193:51.57,-11.62,10.29
pose rider position 1203:52.1,-11.76,10.86 1213:52.64,-11.89,11.29 1224:53.22,-12.04,11.6 1234:53.75,-12.18,11.74 1245:54.34,-12.33,11.73
pose rider position 1256:54.92,-12.48,11.55 1266:55.45,-12.61,11.24 1276:55.99,-12.72,10.79 1286:56.52,-12.83,10.21 1296:57.06,-12.92,9.48
pose rider position 1306:57.59,-13,8.62 1316:58.13,-13.06,7.62 1323:58.5,-13.09,6.84 1333:59.09,-12.81,7.93 1343:59.66,-12.54,8.88
pose rider position 1353:60.22,-12.29,9.7 1363:60.79,-12.05,10.37 1373:61.36,-11.84,10.91 1383:61.92,-11.64,11.31 1394:62.54,-11.45,11.59
pose rider position 1404:63.11,-11.31,11.69 1414:63.67,-11.19,11.66 1424:64.24,-11.11,11.49 1435:64.86,-11.06,11.14 1445:65.42,-11.05,10.67
pose rider position 1454:65.92,-11.05,10.14 1464:66.47,-11.06,9.41 1474:67.03,-11.08,8.55 1484:67.58,-11.1,7.54 1491:67.97,-11.12,6.75
pose rider position 1492:68.02,-11.12,6.75 1501:68.71,-10.93,7.75 1511:69.33,-10.78,8.74 1522:69.93,-10.65,9.66 1533:70.53,-10.5,10.41
pose rider position 1544:71.13,-10.34,10.99 1553:71.61,-10.21,11.34 1563:72.14,-10.04,11.6 1573:72.66,-9.87,11.72 1582:73.12,-9.71,11.71
pose rider position 1592:73.63,-9.52,11.57 1602:74.13,-9.33,11.29 1613:74.68,-9.1,10.82 1624:75.24,-8.89,10.18 1634:75.75,-8.7,9.45
pose rider position 1644:76.26,-8.52,8.59 1654:76.79,-8.36,7.58 1660:77.11,-8.27,6.91 1661:77.16,-8.25,6.9 1671:77.78,-8.68,7.95
pose rider position 1681:78.39,-9.1,8.87 1692:79.06,-9.56,9.71 1703:79.73,-10,10.39 1713:80.34,-10.39,10.86 1724:81.01,-10.79,11.21
pose rider position 1734:81.62,-11.15,11.39 1744:82.23,-11.48,11.43 1755:82.9,-11.81,11.31 1766:83.57,-12.12,11.02 1777:84.24,-12.38,10.57
pose rider position 1787:84.85,-12.59,10.01 1797:85.45,-12.78,9.31 1807:86.05,-12.95,8.47 1817:86.65,-13.1,7.5 1823:87.01,-13.17,6.85
pose rider position 1832:87.79,-13.06,7.86 1842:88.5,-12.94,8.86 1853:89.11,-12.79,9.79 1863:89.63,-12.66,10.5 1874:90.21,-12.52,11.11
pose rider position 1885:90.78,-12.38,11.56 1895:91.3,-12.25,11.81 1905:91.82,-12.12,11.94 1916:92.39,-11.98,11.91 1926:92.91,-11.85,11.74
pose rider position 1937:93.48,-11.71,11.39 1947:94,-11.58,10.93 1958:94.57,-11.45,10.26 1969:95.14,-11.31,9.42 1979:95.66,-11.19,8.51
pose rider position 1989:96.18,-11.07,7.47 1995:96.49,-11,6.77 1996:96.54,-10.99,6.75 2007:97.04,-11.09,7.58 2018:97.54,-11.18,8.23
pose rider position 2028:98,-11.27,8.68 2039:98.5,-11.36,9.02 2050:99,-11.45,9.18 2060:99.46,-11.54,9.19 2070:99.92,-11.62,9.05
pose rider position 2079:100.33,-11.7,8.82 2090:100.83,-11.79,8.37 2100:101.29,-11.87,7.82 2110:101.74,-11.95,7.13 2115:101.97,-11.99,6.75
pose rider position 2125:102.53,-11.99,7.86 2135:103.08,-11.99,8.83 2145:103.64,-11.99,9.66 2154:104.14,-11.99,10.29 2164:104.69,-11.99,10.86
pose rider position 2174:105.25,-11.99,11.29 2185:105.86,-11.99,11.6 2195:106.42,-11.99,11.74 2206:107.03,-11.99,11.73 2217:107.64,-11.99,11.55
pose rider position 2227:108.19,-11.99,11.24 2237:108.75,-11.99,10.79 2247:109.3,-12,10.21 2256:109.8,-12,9.56 2261:109.8,-12,8.65
pose rider position 2262:109.8,-12,8.57 2271:110.5,-12,9.56 2282:111.16,-12,10.61 2293:111.77,-12,11.5 2303:112.29,-12,12.16
pose rider position 2314:112.83,-12,12.72 2325:113.34,-12,13.12 2336:113.83,-12,13.35 2347:114.32,-12,13.41 2358:114.79,-12,13.3
pose rider position 2368:115.22,-12,13.05 2377:115.6,-12,12.72 2388:116.05,-12,12.15 2398:116.44,-12,11.49 2408:116.81,-12,10.69
pose rider position 2417:117.12,-12,9.85 2427:117.42,-12,8.8 2437:117.95,-11.93,9.87 2447:118.5,-11.88,10.8 2458:119.13,-11.82,11.66
pose rider position 2469:119.76,-11.76,12.35 2480:120.39,-11.7,12.87 2490:120.96,-11.64,13.2 2500:121.52,-11.59,13.39 2511:122.14,-11.53,13.44
pose rider position 2522:122.75,-11.47,13.32 2532:123.31,-11.42,13.06 2541:123.82,-11.37,12.72 2552:124.43,-11.31,12.14
pose rider position 2562:124.99,-11.25,11.47 2572:125.55,-11.2,10.66 2582:126.11,-11.15,9.71 2592:126.67,-11.09,8.62 2602:127.23,-11.03,7.4
pose rider position 2607:127.51,-11.01,6.75 2617:128.36,-11.16,7.86 2627:129.05,-11.29,8.83 2637:129.58,-11.38,9.66 2646:129.99,-11.46,10.29
pose rider position 2656:130.45,-11.54,10.86 2666:130.91,-11.62,11.29 2677:131.42,-11.71,11.6 2687:131.88,-11.79,11.74 2698:132.39,-11.88,11.73
pose rider position 2709:132.9,-11.97,11.55 2719:133.36,-12.05,11.24 2729:133.81,-12.13,10.79 2739:134.27,-12.21,10.21 2749:134.73,-12.29,9.48
pose rider position 2759:135.19,-12.37,8.62 2769:135.65,-12.45,7.62 2776:135.97,-12.5,6.83 2777:136.01,-12.5,6.75 2787:136.99,-12.51,7.86
pose rider position 2797:137.96,-12.51,8.83 2807:138.94,-12.51,9.66 2816:139.82,-12.51,10.29 2826:140.79,-12.51,10.86 2836:141.77,-12.51,11.29
pose rider position 2847:142.84,-12.51,11.6 2857:143.81,-12.51,11.74 2868:144.89,-12.51,11.73 2879:145.96,-12.51,11.55 2889:146.93,-12.51,11.24
pose rider position 2899:147.91,-12.51,10.79 2909:148.88,-12.51,10.21 2919:149.86,-12.51,9.48 2929:150.83,-12.51,8.62 2939:151.81,-12.51,7.62
pose rider position 2946:152.49,-12.51,6.83 2947:152.58,-12.51,6.75 2956:153.37,-12.51,7.76 2965:154.02,-12.51,8.65 2974:154.54,-12.51,9.43
pose rider position 2985:155.01,-12.51,10.23 2996:155.43,-12.51,10.86 3006:155.81,-12.51,11.29 3017:156.23,-12.51,11.6 3027:156.61,-12.51,11.74
pose rider position 3038:157.03,-12.51,11.73 3049:157.45,-12.51,11.55 3059:157.83,-12.51,11.24 3069:158.21,-12.51,10.79
pose rider position 3079:158.59,-12.51,10.21 3089:158.97,-12.51,9.48 3099:159.34,-12.51,8.62 3109:159.72,-12.5,7.62 3116:159.98,-12.5,6.83
pose rider position 3117:160.02,-12.5,6.75 3127:160.81,-12.6,7.86 3137:161.57,-12.69,8.83 3147:162.34,-12.78,9.66 3156:163.03,-12.86,10.29
pose rider position 3166:163.79,-12.95,10.86 3176:164.56,-13.04,11.29 3187:165.4,-13.14,11.6 3197:166.16,-13.23,11.74 3208:167,-13.33,11.73
pose rider position 3219:167.84,-13.43,11.55 3229:168.6,-13.51,11.24 3239:169.36,-13.6,10.79 3249:170.13,-13.69,10.21 3259:170.89,-13.77,9.48
pose rider position 3269:171.65,-13.86,8.62 3279:172.41,-13.94,7.62 3286:172.94,-14,6.83 3287:173.02,-14,6.75 3296:173.69,-13.44,7.75
pose rider position 3307:174.53,-12.77,8.82 3318:175.37,-12.11,9.72 3329:176.21,-11.45,10.45 3340:177.05,-10.78,11.01 3350:177.81,-10.18,11.37
pose rider position 3360:178.58,-9.58,11.6 3370:179.34,-8.98,11.69 3380:180.11,-8.38,11.64 3390:180.87,-7.78,11.45 3401:181.71,-7.12,11.08
pose rider position 3411:182.47,-6.51,10.6 3422:183.24,-5.76,9.91 3433:183.91,-4.93,9.05 3443:184.44,-4.12,8.12 3451:184.8,-3.42,7.28
pose rider position 3452:184.84,-3.34,7.25 3461:184.79,-3.28,8.1 3472:184.64,-3.3,8.98 3483:184.38,-3.41,9.69 3493:184.05,-3.58,10.19
pose rider position 3502:183.77,-3.72,10.52 3522:183.77,-3.62,6.86 3523:183.77,-3.62,6.84 3533:184.14,-2.87,7.77 3539:184.14,-2.7,6.67
pose rider position 3540:184.14,-2.67,6.63 3550:184.15,-1.63,7.2 3560:184.17,-0.67,7.64 3570:184.18,0.22,7.94 3580:184.2,1.04,8.1
pose rider position 3590:184.22,1.8,8.11 3599:184.23,2.25,8.01 3606:184.25,2.57,7.86 3616:184.25,3.02,9.06 3626:184.25,3.46,10.11
pose rider position 3636:184.26,3.91,11.02 3646:184.26,4.37,11.79 3656:184.27,4.85,12.43 3666:184.27,5.35,12.92 3676:184.27,5.87,13.28
pose rider position 3686:184.28,6.41,13.5 3697:184.28,7.01,13.58 3708:184.29,7.62,13.49 3718:184.29,8.17,13.26 3729:183.38,7.59,14.6
pose rider position 3740:182.42,7.13,15.77 3751:181.4,6.78,16.77 3762:180.35,6.56,17.6 3772:179.38,6.46,18.21 3782:178.41,6.46,18.68
pose rider position 3791:177.53,6.55,18.99 3802:176.48,6.76,19.21 3812:175.55,7.06,19.26 3822:174.66,7.45,19.18 3832:173.8,7.92,18.96
pose rider position 3842:173,8.48,18.6 3853:172.19,9.18,18.04 3863:171.52,9.89,17.39 3874:170.87,10.75,16.51 3885:170.31,11.66,15.46
pose rider position 3896:169.85,12.63,14.25 3902:169.65,13.18,13.51 3903:169.61,13.27,13.5 3912:169.34,13.2,14.47 3922:168.95,13.11,15.42
pose rider position 3932:168.54,13.03,16.23 3943:168.09,12.96,16.96 3954:167.63,12.89,17.52 3964:167.22,12.84,17.88 3974:166.81,12.79,18.11
pose rider position 3984:166.39,12.74,18.19 3994:165.98,12.69,18.14 4004:165.56,12.64,17.95 4015:165.11,12.59,17.58 4026:164.65,12.53,17.04
pose rider position 4036:164.24,12.48,16.4 4046:163.83,12.43,15.63 4056:163.41,12.38,14.71 4067:162.96,12.32,13.56 4078:162.96,12.29,14
pose rider position 4089:162.96,12.26,14.27 4099:162.94,12.24,14.37 4108:162.91,12.21,14.34 4117:162.87,12.19,14.21 4128:162.8,12.17,13.88
pose rider position 4136:162.73,12.15,13.54 4146:162.62,12.13,13.95 4156:162.49,12.11,14.21 4166:162.35,12.09,14.34 4177:162.19,12.06,14.32
pose rider position 4188:162.02,12.04,14.13 4199:161.84,12.02,13.77 4205:161.73,12,13.5 4215:161.1,11.96,14.61 4226:160.43,11.93,15.66
pose rider position 4237:159.77,11.9,16.54 4248:159.12,11.87,17.26 4258:158.53,11.85,17.76 4269:157.89,11.82,18.16 4280:157.27,11.79,18.38
pose rider position 4290:156.7,11.77,18.44 4299:156.19,11.75,18.38 4310:155.57,11.73,18.15 4321:154.95,11.7,17.75 4332:154.33,11.68,17.18
pose rider position 4342:153.76,11.66,16.52 4353:153.14,11.64,15.63 4363:152.58,11.62,14.67 4373:152.01,11.59,13.58 4374:151.95,11.59,13.46
pose rider position 4375:151.9,11.59,13.42 4385:151.32,11.56,14.59 4396:150.7,11.53,15.71 4406:150.15,11.5,16.59 4416:149.61,11.47,17.33
pose rider position 4427:149.04,11.44,17.98 4437:148.52,11.41,18.42 4446:148.07,11.38,18.71 4456:147.57,11.36,18.89 4466:147.08,11.33,18.93
pose rider position 4476:146.59,11.3,18.84 4486:146.1,11.27,18.61 4497:145.56,11.24,18.19 4507:145.06,11.2,17.66 4517:144.57,11.17,17
pose rider position 4528:144.03,11.14,16.11 4539:143.49,11.1,15.05 4550:142.95,11.06,13.82 4552:142.85,11.06,13.58 4553:142.8,11.05,13.49
pose rider position 4564:142.12,11.06,14.73 4575:141.49,11.05,15.8 4586:140.87,11.05,16.71 4596:140.31,11.05,17.38 4606:139.74,11.05,17.92
pose rider position 4616:139.18,11.04,18.32 4626:138.61,11.04,18.58 4636:138.05,11.04,18.7 4646:137.49,11.04,18.69 4657:136.87,11.03,18.51
pose rider position 4668:136.26,11.03,18.16 4678:135.7,11.03,17.7 4689:135.08,11.03,17.03 4699:134.52,11.02,16.28 4710:133.91,11.02,15.29
pose rider position 4721:133.3,11.01,14.13 4726:133.02,11.01,13.55 4727:132.97,11.01,13.5 4736:132.69,11.08,13.87 4747:132.37,11.16,14.17
pose rider position 4758:132.05,11.24,14.3 4769:131.73,11.33,14.26 4780:131.41,11.41,14.05 4790:131.12,11.48,13.72 4795:130.97,11.51,13.5
pose rider position 4804:130.72,11.58,13.87 4815:130.39,11.66,14.17 4826:130.07,11.74,14.3 4837:129.75,11.81,14.26 4848:129.43,11.89,14.05
pose rider position 4858:129.14,11.96,13.72 4863:128.99,12,13.5 4873:128.42,11.99,14.61 4883:127.85,11.99,15.58 4893:127.28,11.99,16.41
pose rider position 4902:126.76,11.98,17.04 4912:126.19,11.98,17.61 4922:125.62,11.98,18.04 4933:125,11.98,18.35 4943:124.43,11.98,18.49
pose rider position 4954:123.8,11.98,18.48 4965:123.17,11.98,18.3 4975:122.6,11.98,17.99 4985:122.03,11.98,17.54 4995:121.46,11.99,16.96
pose rider position 5004:120.96,11.99,16.31 5009:120.96,11.99,15.4 5010:120.96,11.99,15.31 5018:120.36,11.99,16.19 5027:119.84,11.99,17.08
pose rider position 5037:119.29,11.99,17.94 5048:118.71,11.99,18.72 5059:118.16,11.99,19.33 5069:117.69,11.99,19.74 5079:117.24,11.99,20.01
pose rider position 5088:116.84,11.99,20.14 5099:116.37,11.99,20.14 5109:115.94,11.99,19.99 5119:115.51,11.99,19.71 5130:115.05,11.99,19.24
pose rider position 5141:114.61,11.99,18.6 5152:114.19,11.99,17.79 5163:113.8,12,16.81 5175:113.42,12,15.58 5186:113.04,11.94,16.68
pose rider position 5197:112.64,11.88,17.61 5207:112.25,11.82,18.31 5217:111.84,11.76,18.87 5227:111.42,11.71,19.29 5237:111.01,11.65,19.58
pose rider position 5248:110.55,11.59,19.73 5258:110.14,11.53,19.72 5268:109.73,11.47,19.57 5278:109.32,11.41,19.29 5288:108.91,11.35,18.86
pose rider position 5298:108.5,11.29,18.3 5308:108.09,11.23,17.6 5319:107.64,11.17,16.67 5329:107.23,11.11,15.67 5339:106.83,11.05,14.54
pose rider position 5347:106.51,11.01,13.53 5348:106.47,11,13.5 5358:105.87,11,14.61 5368:105.28,11,15.58 5378:104.69,10.99,16.41
pose rider position 5387:104.16,10.99,17.04 5397:103.57,10.99,17.61 5407:102.99,10.99,18.04 5418:102.34,10.98,18.35 5428:101.76,10.98,18.49
pose rider position 5439:101.11,10.98,18.48 5450:100.47,10.98,18.3 5460:99.88,10.98,17.99 5470:99.3,10.98,17.54 5480:98.71,10.98,16.96
pose rider position 5490:98.12,10.98,16.23 5500:97.54,10.98,15.37 5510:96.95,10.99,14.37 5517:96.54,11,13.58 5518:96.49,11,13.5
pose rider position 5527:95.71,11.15,14.51 5537:95.01,11.29,15.49 5547:94.43,11.41,16.34 5557:93.86,11.52,17.04 5567:93.29,11.64,17.61
pose rider position 5577:92.73,11.75,18.04 5588:92.1,11.88,18.35 5598:91.54,11.99,18.49 5609:90.92,12.11,18.48 5620:90.3,12.24,18.3
pose rider position 5630:89.73,12.35,17.99 5640:89.17,12.46,17.54 5650:88.61,12.58,16.96 5660:88.04,12.69,16.23 5670:87.48,12.8,15.37
pose rider position 5680:86.93,12.91,14.37 5687:86.54,12.99,13.58 5688:86.48,13,13.5 5698:85.89,12.81,14.61 5708:85.3,12.63,15.58
pose rider position 5718:84.71,12.45,16.41 5727:84.19,12.29,17.04 5737:83.6,12.11,17.61 5747:83.01,11.93,18.04 5758:82.36,11.73,18.35
pose rider position 5768:81.77,11.56,18.49 5779:81.13,11.36,18.48 5790:80.48,11.17,18.3 5800:79.9,10.99,17.99 5810:79.31,10.82,17.54
pose rider position 5820:78.72,10.64,16.96 5830:78.14,10.47,16.23 5840:77.55,10.3,15.37 5850:76.96,10.13,14.37 5857:76.55,10.02,13.58
pose rider position 5858:76.49,10,13.5 5867:75.71,10.09,14.51 5876:75.06,10.17,15.4 5887:74.41,10.23,16.34 5897:73.85,10.29,17.04
pose rider position 5907:73.28,10.35,17.61 5917:72.71,10.4,18.04 5928:72.09,10.46,18.35 5938:71.53,10.52,18.49 5949:70.91,10.58,18.48
pose rider position 5960:70.29,10.64,18.3 5970:69.73,10.7,17.99 5980:69.17,10.75,17.54 5990:68.61,10.81,16.96 6000:68.05,10.86,16.23
pose rider position 6010:67.49,10.91,15.37 6020:66.93,10.97,14.37 6027:66.54,11,13.58 6028:66.49,11,13.5 6036:65.78,11,14.4
pose rider position 6045:65.11,11,15.3 6055:64.52,11,16.18 6066:63.94,10.99,16.98 6077:63.36,10.99,17.61 6087:62.83,10.99,18.04
pose rider position 6098:62.25,10.99,18.35 6108:61.72,10.99,18.49 6119:61.14,10.99,18.48 6130:60.56,10.99,18.3 6140:60.03,10.99,17.99
pose rider position 6150:59.5,10.99,17.54 6160:58.97,10.99,16.96 6170:58.45,10.99,16.23 6180:57.92,10.99,15.37 6190:57.4,11,14.37
pose rider position 6197:57.04,11,13.58 6198:56.98,11,13.5 6208:56.12,10.98,14.61 6217:55.48,10.97,15.49 6227:54.91,10.93,16.34
pose rider position 6237:54.38,10.86,17.04 6247:53.86,10.78,17.61 6257:53.34,10.67,18.04 6268:52.78,10.53,18.35 6278:52.27,10.37,18.49
pose rider position 6289:51.72,10.17,18.48 6300:51.18,9.95,18.3 6310:50.7,9.73,17.99 6320:50.21,9.51,17.54 6330:49.73,9.3,16.96
pose rider position 6340:49.24,9.1,16.23 6350:48.74,8.92,15.37 6357:48.38,8.8,14.68 6358:48.33,8.78,14.64 6368:47.73,8.93,15.72
pose rider position 6378:47.14,9.09,16.66 6389:46.49,9.28,17.53 6399:45.9,9.48,18.17 6409:45.3,9.68,18.68 6419:44.71,9.9,19.05
pose rider position 6429:44.13,10.14,19.28 6440:43.51,10.43,19.37 6450:42.95,10.72,19.31 6461:42.36,11.05,19.08 6471:41.82,11.37,18.72
pose rider position 6481:41.29,11.68,18.23 6491:40.75,11.99,17.6 6501:40.2,12.29,16.83 6512:39.59,12.61,15.82 6514:39.48,12.66,15.62
pose rider position 6515:39.42,12.69,15.59 6525:38.83,12.58,16.67 6535:38.23,12.45,17.62 6545:37.64,12.3,18.43 6556:36.98,12.12,19.16
pose rider position 6566:36.39,11.94,19.67 6576:35.79,11.74,20.05 6586:35.21,11.54,20.29 6597:34.58,11.28,20.39 6607:34.02,11.03,20.33
pose rider position 6616:33.52,10.78,20.17 6627:32.92,10.47,19.81 6638:32.32,10.16,19.29 6648:31.77,9.89,18.66 6658:31.21,9.63,17.9
pose rider position 6668:30.65,9.38,17 6672:30.42,9.28,16.6 6673:30.36,9.26,16.6 6683:29.57,9.56,17.66 6694:28.86,9.81,18.66
pose rider position 6705:28.21,10.03,19.49 6715:27.62,10.24,20.1 6725:27.03,10.45,20.57 6735:26.44,10.68,20.91 6745:25.86,10.92,21.1
pose rider position 6756:25.24,11.2,21.16 6767:24.62,11.5,21.04 6777:24.07,11.79,20.79 6788:23.46,12.09,20.36 6798:22.9,12.36,19.81
pose rider position 6807:22.38,12.59,19.21 6818:21.75,12.85,18.32 6825:21.34,13,17.66 6826:21.28,13.02,17.64 6835:20.57,12.65,18.59
pose rider position 6845:19.91,12.32,19.5 6856:19.25,12.01,20.35 6866:18.65,11.72,20.97 6876:18.05,11.44,21.45 6886:17.45,11.16,21.8
pose rider position 6897:16.8,10.84,22.02 6908:16.14,10.52,22.07 6918:15.55,10.23,21.97 6929:14.89,9.92,21.7 6939:14.28,9.65,21.31
pose rider position 6950:13.61,9.38,20.72 6961:12.93,9.14,19.96 6971:12.3,8.95,19.12 6976:11.99,8.87,18.67 6985:11.21,9.05,19.66
pose rider position 6994:10.55,9.21,20.54 7005:9.84,9.36,21.46 7016:9.14,9.51,22.21 7026:8.5,9.64,22.75 7037:7.8,9.78,23.18
pose rider position 7048:7.1,9.92,23.44 7058:6.47,10.05,23.53 7068:5.83,10.17,23.48 7078:5.19,10.3,23.3 7088:4.55,10.42,22.97
pose rider position 7097:3.98,10.54,22.56 7107:3.34,10.66,21.98 7118:2.64,10.79,21.17 7128:2.01,10.91,20.29 7136:1.5,11,19.5
pose rider position 7145:1.21,11,19.87 7156:0.87,11,20.17 7167:0.52,11,20.3 7178:0.17,11,20.26 7189:-0.17,11,20.05 7199:-0.49,10.99,19.72
pose rider position 7204:-0.65,10.99,19.5 7213:-0.92,10.99,19.87 7224:-1.27,10.99,20.17 7235:-1.62,10.99,20.3 7246:-1.96,10.99,20.26
pose rider position 7257:-2.31,10.99,20.05 7267:-2.62,10.99,19.72 7272:-2.78,10.99,19.5 7281:-3.06,10.99,19.87 7292:-3.4,10.99,20.17
pose rider position 7303:-3.75,10.99,20.3 7314:-4.09,10.99,20.26 7316:-4.15,10.99,20.23
pose rider meter 0:0 237:0 334:1 340:1 341:0 407:0 504:1 510:1 511:0 553:0 650:1 663:1 664:0 721:0 818:1 827:1 828:0
pose rider meter 879:0 976:1 983:1 984:0 1050:0 1147:1 1153:1 1154:0 1219:0 1316:1 1322:1 1323:0 1386:0 1483:1 1491:1
pose rider meter 1492:0 1557:0 1654:1 1660:1 1661:0 1718:0 1815:1 1822:1 1823:0 1947:0 1995:0.5 1996:0 2011:0 2108:1
pose rider meter 2114:1 2115:0 2152:0 2249:1 2261:1 2262:0 2362:0 2426:0.67 2427:0 2503:0 2600:1 2606:1 2607:0 2673:0
pose rider meter 2770:1 2776:1 2777:0 2844:0 2941:1 2946:1 2947:0 3013:0 3110:1 3116:1 3117:0 3191:0 3286:0.99 3287:0
pose rider meter 3379:0 3451:0.75 3452:0 3515:0 3522:0.07 3523:0 3535:0.02 3539:0.06 3540:0 3552:0 3605:0.55 3606:0 3703:1
pose rider meter 3717:1 3718:0 3811:0 3902:0.95 3903:0 4100:0 4197:1 4204:1 4205:0 4270:0 4367:1 4374:1 4375:0 4448:0
pose rider meter 4545:1 4552:1 4553:0 4760:0 4857:1 4862:1 4863:0 4900:0 4997:1 5009:1 5010:0 5111:0 5174:0.66 5175:0
pose rider meter 5243:0 5340:1 5347:1 5348:0 5414:0 5511:1 5517:1 5518:0 5584:0 5681:1 5687:1 5688:0 5754:0 5851:1 5857:1
pose rider meter 5858:0 5924:0 6021:1 6027:1 6028:0 6094:0 6191:1 6197:1 6198:0 6255:0 6352:1 6357:1 6358:0 6411:0 6508:1
pose rider meter 6514:1 6515:0 6569:0 6666:1 6672:1 6673:0 6723:0 6820:1 6825:1 6826:0 6873:0 6970:1 6975:1 6976:0
pose mover:0 offset 0:0,0,0 663:0,0,0 704:0.55,0,0.05 735:0.84,0,0.11 766:0.97,0,0.15 792:0.97,0,0.15 825:0.81,0,0.11 860:0.41,0,0.03
pose mover:0 offset 912:-0.28,0,0.01 947:-0.65,0,0.07 981:-0.85,0,0.12 1013:-0.88,0,0.13 1044:-0.78,0,0.1 1085:-0.47,0,0.03
pose mover:0 offset 1164:0.31,0,0.01 1205:0.59,0,0.05 1243:0.68,0,0.07 1255:0.68,0,0.07 1297:0.54,0,0.05 1351:0.17,0,0 1420:-0.33,0,0.02
pose mover:0 offset 1465:-0.5,0,0.04 1505:-0.51,0,0.04 1555:-0.34,0,0.02 1661:0.25,0,0.01 1711:0.39,0,0.02 1747:0.39,0,0.02
pose mover:0 offset 1808:0.21,0,0.01 1907:-0.21,0,0.01 1961:-0.3,0,0.01 1986:-0.3,0,0.01 2055:-0.14,0,0 2153:0.17,0,0 2214:0.23,0,0.01
pose mover:0 offset 2227:0.23,0,0.01 2310:0.07,0,0 2406:-0.15,0,0 2477:-0.17,0,0 2656:0.12,0,0 2732:0.12,0,0 2905:-0.1,0,0
pose mover:0 offset 2960:-0.1,0,0 3159:0.08,0,0 3193:0.08,0,0 3408:-0.06,0,0 3442:-0.06,0,0 3666:0.05,0,0 3908:-0.03,0,0
pose mover:0 offset 3951:-0.03,0,0 4160:0.02,0,0 4207:0.02,0,0 4429:-0.02,0,0 4710:0.01,0,0 6156:-0.01,0,0
pose mover:1 offset 0:0,0,0 12:0,0,0 65:0,-0.13,-0.02 124:0,-0.46,-0.05 207:0,-1.13,-0.11 295:0,-1.85,-0.12 352:0,-2.18,-0.12
pose mover:1 offset 400:0,-2.32,-0.11 446:0,-2.33,-0.11 499:0,-2.17,-0.12 561:0,-1.79,-0.12 715:0,-0.52,-0.06 774:0,-0.17,-0.02
pose mover:1 offset 825:0,-0.02,0 870:0,-0.01,0 923:0,-0.17,-0.02 981:0,-0.52,-0.06 1072:0,-1.27,-0.11 1151:0,-1.9,-0.12
pose mover:1 offset 1208:0,-2.21,-0.12 1256:0,-2.33,-0.11 1295:0,-2.33,-0.11 1347:0,-2.17,-0.12 1404:0,-1.83,-0.12 1504:0,-1,-0.1
pose mover:1 offset 1581:0,-0.4,-0.05 1638:0,-0.11,-0.01 1689:0,0,0 1709:0,0,0 1762:0,-0.13,-0.02 1817:0,-0.43,-0.05 1893:0,-1.03,-0.1
pose mover:1 offset 1991:0,-1.84,-0.12 2051:0,-2.19,-0.12 2103:0,-2.33,-0.11 2144:0,-2.33,-0.11 2196:0,-2.17,-0.12 2254:0,-1.82,-0.12
pose mover:1 offset 2347:0,-1.05,-0.1 2427:0,-0.42,-0.05 2484:0,-0.12,-0.02 2532:0,-0.01,0 2567:0,-0.01,0 2618:0,-0.16,-0.02
pose mover:1 offset 2676:0,-0.5,-0.06 2766:0,-1.24,-0.11 2850:0,-1.91,-0.12 2908:0,-2.22,-0.12 2960:0,-2.34,-0.11 2985:0,-2.34,-0.11
pose mover:1 offset 3038:0,-2.2,-0.12 3096:0,-1.87,-0.12 3181:0,-1.18,-0.11 3267:0,-0.48,-0.06 3323:0,-0.16,-0.02 3371:0,-0.02,0
pose mover:1 offset 3416:0,-0.01,0 3469:0,-0.17,-0.02 3526:0,-0.51,-0.06 3615:0,-1.24,-0.11 3696:0,-1.89,-0.12 3752:0,-2.2,-0.12
pose mover:1 offset 3801:0,-2.33,-0.11 3842:0,-2.33,-0.11 3896:0,-2.16,-0.12 3956:0,-1.79,-0.12 4113:0,-0.5,-0.06 4173:0,-0.15,-0.02
pose mover:1 offset 4226:0,-0.01,0 4265:0,-0.01,0 4318:0,-0.17,-0.02 4375:0,-0.51,-0.06 4466:0,-1.26,-0.11 4549:0,-1.92,-0.12
pose mover:1 offset 4606:0,-2.22,-0.12 4657:0,-2.34,-0.11 4682:0,-2.34,-0.11 4733:0,-2.21,-0.12 4789:0,-1.9,-0.12 4866:0,-1.29,-0.11
pose mover:1 offset 4959:0,-0.52,-0.06 5018:0,-0.17,-0.02 5068:0,-0.02,0 5114:0,-0.01,0 5167:0,-0.17,-0.02 5225:0,-0.52,-0.06
pose mover:1 offset 5316:0,-1.27,-0.11 5395:0,-1.9,-0.12 5452:0,-2.21,-0.12 5500:0,-2.33,-0.11 5539:0,-2.33,-0.11 5591:0,-2.17,-0.12
pose mover:1 offset 5648:0,-1.83,-0.12 5740:0,-1.07,-0.1 5822:0,-0.42,-0.05 5879:0,-0.12,-0.02 5927:0,-0.01,0 5963:0,-0.01,0
pose mover:1 offset 6016:0,-0.17,-0.02 6077:0,-0.54,-0.06 6238:0,-1.86,-0.12 6296:0,-2.19,-0.12 6346:0,-2.33,-0.11 6388:0,-2.33,-0.11
pose mover:1 offset 6440:0,-2.17,-0.12 6498:0,-1.82,-0.12 6590:0,-1.06,-0.1 6671:0,-0.42,-0.05 6728:0,-0.12,-0.02 6776:0,-0.01,0
pose mover:1 offset 6811:0,-0.01,0 6862:0,-0.16,-0.02 6920:0,-0.5,-0.06 7009:0,-1.23,-0.11 7094:0,-1.91,-0.12 7152:0,-2.22,-0.12
pose mover:1 offset 7204:0,-2.34,-0.11 7229:0,-2.34,-0.11 7282:0,-2.2,-0.12 7316:0,-2.03,-0.12
pose mover:2 offset 0:0,0,0 40:0,0.07,-0.01 86:0,0.32,-0.05 141:0,0.81,-0.11 262:0,2.23,-0.19 317:0,2.79,-0.18 362:0,3.11,-0.16
pose mover:2 offset 404:0,3.26,-0.15 447:0,3.26,-0.15 490:0,3.09,-0.17 538:0,2.73,-0.18 598:0,2.1,-0.19 704:0,0.85,-0.12
pose mover:2 offset 754:0,0.38,-0.06 801:0,0.1,-0.02 844:0,0,0 859:0,0,0 904:0,0.13,-0.02 949:0,0.43,-0.07 1003:0,0.95,-0.13
pose mover:2 offset 1133:0,2.47,-0.19 1183:0,2.93,-0.17 1228:0,3.19,-0.16 1271:0,3.28,-0.15 1283:0,3.28,-0.15 1328:0,3.15,-0.16
pose mover:2 offset 1373:0,2.85,-0.18 1428:0,2.32,-0.19 1545:0,0.94,-0.13 1598:0,0.42,-0.07 1645:0,0.12,-0.02 1686:0,0.01,0
pose mover:2 offset 1716:0,0.01,0 1761:0,0.17,-0.03 1809:0,0.52,-0.08 1864:0,1.08,-0.14 1982:0,2.47,-0.19 2032:0,2.93,-0.17
pose mover:2 offset 2079:0,3.2,-0.16 2123:0,3.28,-0.15 2163:0,3.21,-0.16 2210:0,2.95,-0.17 2263:0,2.47,-0.19 2352:0,1.43,-0.17
pose mover:2 offset 2417:0,0.7,-0.1 2466:0,0.28,-0.05 2513:0,0.05,-0.01 2557:0,0,0 2600:0,0.12,-0.02 2645:0,0.41,-0.06 2698:0,0.91,-0.12
pose mover:2 offset 2816:0,2.3,-0.19 2870:0,2.84,-0.18 2917:0,3.15,-0.16 2959:0,3.27,-0.15 2989:0,3.27,-0.15 3032:0,3.12,-0.16
pose mover:2 offset 3075:0,2.82,-0.18 3130:0,2.28,-0.19 3253:0,0.83,-0.12 3308:0,0.33,-0.05 3354:0,0.08,-0.01 3396:0,0,0
pose mover:2 offset 3437:0,0.07,-0.01 3481:0,0.31,-0.05 3533:0,0.76,-0.11 3620:0,1.77,-0.18 3692:0,2.59,-0.19 3742:0,3.01,-0.17
pose mover:2 offset 3787:0,3.23,-0.16 3831:0,3.28,-0.15 3876:0,3.15,-0.16 3922:0,2.84,-0.18 3972:0,2.36,-0.19 4093:0,0.93,-0.13
pose mover:2 offset 4147:0,0.41,-0.06 4193:0,0.12,-0.02 4237:0,0,0 4256:0,0,0 4298:0,0.12,-0.02 4344:0,0.41,-0.06 4401:0,0.96,-0.13
pose mover:2 offset 4528:0,2.45,-0.19 4576:0,2.9,-0.18 4622:0,3.18,-0.16 4666:0,3.28,-0.15 4680:0,3.28,-0.15 4725:0,3.15,-0.16
pose mover:2 offset 4770:0,2.85,-0.18 4824:0,2.33,-0.19 4942:0,0.94,-0.13 4990:0,0.46,-0.07 5036:0,0.15,-0.02 5079:0,0.01,0
pose mover:2 offset 5113:0,0.01,0 5158:0,0.17,-0.03 5207:0,0.53,-0.08 5266:0,1.14,-0.14 5378:0,2.46,-0.19 5429:0,2.93,-0.17
pose mover:2 offset 5474:0,3.19,-0.16 5517:0,3.28,-0.15 5529:0,3.28,-0.15 5572:0,3.16,-0.16 5618:0,2.86,-0.18 5672:0,2.34,-0.19
pose mover:2 offset 5791:0,0.94,-0.13 5844:0,0.42,-0.07 5891:0,0.12,-0.02 5932:0,0.01,0 5962:0,0.01,0 6007:0,0.17,-0.03
pose mover:2 offset 6055:0,0.52,-0.08 6110:0,1.08,-0.14 6228:0,2.47,-0.19 6277:0,2.92,-0.17 6321:0,3.18,-0.16 6364:0,3.28,-0.15
pose mover:2 offset 6378:0,3.28,-0.15 6421:0,3.16,-0.16 6466:0,2.87,-0.18 6516:0,2.4,-0.19 6640:0,0.94,-0.13 6692:0,0.43,-0.07
pose mover:2 offset 6740:0,0.12,-0.02 6786:0,0,0 6803:0,0,0 6846:0,0.12,-0.02 6891:0,0.41,-0.06 6945:0,0.92,-0.12 7061:0,2.29,-0.19
pose mover:2 offset 7116:0,2.84,-0.18 7163:0,3.15,-0.16 7205:0,3.27,-0.15 7235:0,3.27,-0.15 7278:0,3.12,-0.16 7316:0,2.87,-0.18
pose mover:3 offset 0:0,0,0 40:0,-0.07,-0.01 86:0,-0.32,-0.05 141:0,-0.81,-0.11 262:0,-2.23,-0.19 317:0,-2.79,-0.18 362:0,-3.11,-0.16
pose mover:3 offset 404:0,-3.26,-0.15 447:0,-3.26,-0.15 490:0,-3.09,-0.17 538:0,-2.73,-0.18 598:0,-2.1,-0.19 704:0,-0.85,-0.12
pose mover:3 offset 754:0,-0.38,-0.06 801:0,-0.1,-0.02 844:0,0,0 859:0,0,0 904:0,-0.13,-0.02 949:0,-0.43,-0.07 1003:0,-0.95,-0.13
pose mover:3 offset 1133:0,-2.47,-0.19 1183:0,-2.93,-0.17 1228:0,-3.19,-0.16 1271:0,-3.28,-0.15 1283:0,-3.28,-0.15 1328:0,-3.15,-0.16
pose mover:3 offset 1373:0,-2.85,-0.18 1428:0,-2.32,-0.19 1545:0,-0.94,-0.13 1598:0,-0.42,-0.07 1645:0,-0.12,-0.02 1690:0,0,0
pose mover:3 offset 1710:0,0,0 1753:0,-0.13,-0.02 1799:0,-0.43,-0.07 1851:0,-0.93,-0.13 1979:0,-2.43,-0.19 2026:0,-2.88,-0.18
pose mover:3 offset 2073:0,-3.17,-0.16 2116:0,-3.28,-0.15 2134:0,-3.28,-0.15 2178:0,-3.15,-0.16 2224:0,-2.84,-0.18 2274:0,-2.36,-0.19
pose mover:3 offset 2395:0,-0.93,-0.13 2450:0,-0.4,-0.06 2495:0,-0.12,-0.02 2538:0,0,0 2559:0,0,0 2603:0,-0.13,-0.02 2649:0,-0.44,-0.07
pose mover:3 offset 2702:0,-0.95,-0.13 2830:0,-2.45,-0.19 2879:0,-2.91,-0.18 2924:0,-3.18,-0.16 2967:0,-3.28,-0.15 2983:0,-3.28,-0.15
pose mover:3 offset 3027:0,-3.15,-0.16 3072:0,-2.85,-0.18 3125:0,-2.34,-0.19 3244:0,-0.93,-0.13 3298:0,-0.41,-0.06 3342:0,-0.13,-0.02
pose mover:3 offset 3383:0,-0.01,0 3415:0,-0.01,0 3460:0,-0.17,-0.03 3509:0,-0.53,-0.08 3568:0,-1.14,-0.14 3678:0,-2.44,-0.19
pose mover:3 offset 3727:0,-2.9,-0.18 3773:0,-3.18,-0.16 3817:0,-3.28,-0.15 3832:0,-3.28,-0.15 3876:0,-3.15,-0.16 3920:0,-2.86,-0.18
pose mover:3 offset 3976:0,-2.32,-0.19 4093:0,-0.94,-0.13 4146:0,-0.42,-0.07 4191:0,-0.13,-0.02 4232:0,-0.01,0 4264:0,-0.01,0
pose mover:3 offset 4307:0,-0.16,-0.03 4351:0,-0.47,-0.07 4404:0,-0.99,-0.13 4526:0,-2.43,-0.19 4580:0,-2.93,-0.17 4625:0,-3.19,-0.16
pose mover:3 offset 4667:0,-3.28,-0.15 4681:0,-3.28,-0.15 4723:0,-3.16,-0.16 4768:0,-2.87,-0.18 4817:0,-2.41,-0.19 4933:0,-1.04,-0.14
pose mover:3 offset 4988:0,-0.48,-0.07 5034:0,-0.16,-0.03 5075:0,-0.02,0 5114:0,-0.01,0 5158:0,-0.17,-0.03 5204:0,-0.5,-0.08
pose mover:3 offset 5263:0,-1.1,-0.14 5374:0,-2.41,-0.19 5424:0,-2.89,-0.18 5471:0,-3.18,-0.16 5515:0,-3.28,-0.15 5531:0,-3.28,-0.15
pose mover:3 offset 5577:0,-3.14,-0.16 5626:0,-2.8,-0.18 5686:0,-2.19,-0.19 5802:0,-0.82,-0.11 5852:0,-0.36,-0.06 5898:0,-0.09,-0.02
pose mover:3 offset 5941:0,0,0 5956:0,0,0 6002:0,-0.14,-0.02 6051:0,-0.48,-0.07 6106:0,-1.03,-0.13 6221:0,-2.39,-0.19 6272:0,-2.88,-0.18
pose mover:3 offset 6319:0,-3.17,-0.16 6362:0,-3.28,-0.15 6380:0,-3.28,-0.15 6424:0,-3.15,-0.16 6470:0,-2.84,-0.18 6520:0,-2.36,-0.19
pose mover:3 offset 6641:0,-0.93,-0.13 6696:0,-0.4,-0.06 6741:0,-0.12,-0.02 6785:0,0,0 6805:0,0,0 6849:0,-0.13,-0.02 6898:0,-0.46,-0.07
pose mover:3 offset 6957:0,-1.05,-0.14 7075:0,-2.44,-0.19 7125:0,-2.91,-0.18 7172:0,-3.19,-0.16 7216:0,-3.28,-0.15 7229:0,-3.28,-0.15
pose mover:3 offset 7273:0,-3.15,-0.16 7316:0,-2.87,-0.18
pose mover:4 offset 0:0,0,0 40:0,0.08,-0.02 83:0,0.34,-0.06 132:0,0.82,-0.13 200:0,1.7,-0.21 278:0,2.75,-0.23 325:0,3.27,-0.21
pose mover:4 offset 368:0,3.59,-0.18 407:0,3.73,-0.17 445:0,3.73,-0.17 487:0,3.55,-0.19 529:0,3.21,-0.21 579:0,2.65,-0.23
pose mover:4 offset 689:0,1.16,-0.17 741:0,0.56,-0.09 785:0,0.2,-0.04 825:0,0.03,-0.01 866:0,0.01,0 908:0,0.17,-0.03 954:0,0.53,-0.09
pose mover:4 offset 1007:0,1.13,-0.16 1111:0,2.54,-0.23 1160:0,3.12,-0.21 1200:0,3.48,-0.19 1240:0,3.69,-0.18 1281:0,3.75,-0.17
pose mover:4 offset 1320:0,3.64,-0.18 1361:0,3.37,-0.2 1408:0,2.9,-0.22 1481:0,1.94,-0.22 1556:0,0.94,-0.14 1604:0,0.43,-0.07
pose mover:4 offset 1647:0,0.13,-0.02 1686:0,0.01,0 1715:0,0.01,0 1755:0,0.16,-0.03 1798:0,0.48,-0.08 1846:0,1,-0.15 1957:0,2.5,-0.23
pose mover:4 offset 2012:0,3.15,-0.21 2055:0,3.52,-0.19 2096:0,3.71,-0.17 2133:0,3.74,-0.17 2170:0,3.64,-0.18 2213:0,3.35,-0.2
pose mover:4 offset 2260:0,2.87,-0.22 2334:0,1.89,-0.22 2404:0,0.96,-0.14 2450:0,0.46,-0.08 2494:0,0.14,-0.03 2535:0,0.01,0
pose mover:4 offset 2565:0,0.01,0 2607:0,0.17,-0.03 2654:0,0.54,-0.09 2705:0,1.12,-0.16 2811:0,2.56,-0.23 2866:0,3.2,-0.21
pose mover:4 offset 2911:0,3.56,-0.19 2950:0,3.72,-0.17 2988:0,3.74,-0.17 3029:0,3.59,-0.18 3071:0,3.27,-0.21 3116:0,2.79,-0.23
pose mover:4 offset 3220:0,1.39,-0.19 3275:0,0.71,-0.11 3320:0,0.29,-0.05 3362:0,0.06,-0.01 3403:0,0,0 3443:0,0.1,-0.02
pose mover:4 offset 3488:0,0.4,-0.07 3535:0,0.88,-0.14 3610:0,1.87,-0.22 3679:0,2.79,-0.23 3725:0,3.29,-0.21 3769:0,3.61,-0.18
pose mover:4 offset 3810:0,3.74,-0.17 3838:0,3.74,-0.17 3878:0,3.59,-0.18 3921:0,3.27,-0.21 3972:0,2.71,-0.23 4078:0,1.27,-0.18
pose mover:4 offset 4133:0,0.62,-0.1 4175:0,0.25,-0.05 4218:0,0.04,-0.01 4257:0,0,0 4298:0,0.13,-0.02 4341:0,0.43,-0.07
pose mover:4 offset 4392:0,0.97,-0.15 4507:0,2.52,-0.23 4562:0,3.17,-0.21 4608:0,3.55,-0.19 4649:0,3.72,-0.17 4687:0,3.74,-0.17
pose mover:4 offset 4728:0,3.59,-0.18 4770:0,3.27,-0.21 4819:0,2.74,-0.23 4928:0,1.27,-0.18 4977:0,0.68,-0.11 5019:0,0.29,-0.05
pose mover:4 offset 5059:0,0.07,-0.01 5098:0,0,0 5137:0,0.08,-0.02 5178:0,0.33,-0.06 5222:0,0.75,-0.12 5277:0,1.43,-0.19
pose mover:4 offset 5373:0,2.73,-0.23 5424:0,3.29,-0.21 5468:0,3.61,-0.18 5509:0,3.74,-0.17 5537:0,3.74,-0.17 5577:0,3.59,-0.18
pose mover:4 offset 5621:0,3.26,-0.21 5671:0,2.71,-0.23 5777:0,1.27,-0.18 5831:0,0.63,-0.1 5874:0,0.25,-0.05 5917:0,0.04,-0.01
pose mover:4 offset 5956:0,0,0 5997:0,0.13,-0.02 6037:0,0.41,-0.07 6080:0,0.84,-0.13 6152:0,1.78,-0.21 6228:0,2.8,-0.23
pose mover:4 offset 6279:0,3.34,-0.2 6320:0,3.62,-0.18 6359:0,3.74,-0.17 6386:0,3.74,-0.17 6427:0,3.59,-0.18 6470:0,3.26,-0.21
pose mover:4 offset 6518:0,2.74,-0.23 6627:0,1.26,-0.18 6685:0,0.58,-0.1 6728:0,0.22,-0.04 6770:0,0.03,-0.01 6812:0,0.01,0
pose mover:4 offset 6852:0,0.16,-0.03 6896:0,0.49,-0.08 6946:0,1.04,-0.15 7050:0,2.45,-0.23 7104:0,3.1,-0.22 7146:0,3.48,-0.19
pose mover:4 offset 7189:0,3.7,-0.17 7228:0,3.75,-0.17 7269:0,3.63,-0.18 7313:0,3.32,-0.2 7316:0,3.29,-0.21
pose mover:5 offset 0:0,0,0 22:0,0,0 226:-0.2,0,0.01 271:-0.2,0,0.01 473:-0.05,0,0 520:-0.05,0,0 734:-0.17,0,0 980:-0.08,0,0
pose mover:5 offset 1023:-0.08,0,0 1237:-0.14,0,0 1271:-0.14,0,0 1494:-0.09,0,0 1763:-0.13,0,0 2065:-0.11,0,0 2262:-0.11,0,0
pose mover:5 offset 2300:0.46,0,0.03 2332:0.8,0,0.1 2361:0.95,0,0.14 2391:0.96,0,0.14 2422:0.8,0,0.1 2452:0.48,0,0.03 2510:-0.31,0,0.01
pose mover:5 offset 2547:-0.73,0,0.08 2579:-0.95,0,0.14 2609:-1.02,0,0.17 2641:-0.96,0,0.14 2680:-0.7,0,0.08 2750:0,0,0
pose mover:5 offset 2793:0.38,0,0.02 2831:0.56,0,0.05 2869:0.58,0,0.05 2911:0.41,0,0.03 2974:-0.06,0,0 3030:-0.46,0,0.03
pose mover:5 offset 3074:-0.63,0,0.06 3114:-0.64,0,0.06 3163:-0.47,0,0.03 3272:0.15,0,0 3321:0.29,0,0.01 3357:0.29,0,0.01
pose mover:5 offset 3412:0.13,0,0 3519:-0.33,0,0.02 3574:-0.43,0,0.03 3591:-0.43,0,0.03 3655:-0.3,0,0.01 3765:0.06,0,0 3829:0.13,0,0
pose mover:5 offset 3905:0.01,0,0 4014:-0.26,0,0.01 4083:-0.29,0,0.01 4171:-0.16,0,0 4270:0.01,0,0 4349:0.01,0,0 4516:-0.21,0,0.01
pose mover:5 offset 4591:-0.21,0,0.01 4765:-0.04,0,0 4833:-0.04,0,0 5028:-0.18,0,0 5051:-0.18,0,0 5274:-0.07,0,0 5320:-0.07,0,0
pose mover:5 offset 5534:-0.15,0,0 5559:-0.15,0,0 5791:-0.09,0,0 5820:-0.09,0,0 6059:-0.13,0,0 6081:-0.13,0,0 6316:-0.1,0,0
pose mover:5 offset 6764:-0.12,0,0
pose mover:6 offset 0:0,0,0 2345:0,0,0 2525:0,0,13
pose mover:7 offset 0:0,0,0 28:0,-0.08,-0.03 57:0,-0.32,-0.1 89:0,-0.77,-0.22 121:0,-1.38,-0.36 159:0,-2.28,-0.5 210:0,-3.64,-0.59
pose mover:7 offset 260:0,-4.95,-0.55 295:0,-5.75,-0.45 326:0,-6.32,-0.35 356:0,-6.71,-0.27 384:0,-6.93,-0.21 414:0,-6.99,-0.2
pose mover:7 offset 442:0,-6.88,-0.23 471:0,-6.61,-0.29 501:0,-6.16,-0.38 535:0,-5.49,-0.49 579:0,-4.41,-0.58 626:0,-3.14,-0.58
pose mover:7 offset 674:0,-1.9,-0.45 710:0,-1.11,-0.3 740:0,-0.59,-0.17 769:0,-0.24,-0.07 797:0,-0.04,-0.01 825:0,0,0 853:0,-0.12,-0.04
pose mover:7 offset 880:0,-0.37,-0.11 912:0,-0.84,-0.24 947:0,-1.54,-0.39 991:0,-2.62,-0.54 1042:0,-4,-0.59 1088:0,-5.18,-0.52
pose mover:7 offset 1124:0,-5.96,-0.42 1155:0,-6.47,-0.32 1183:0,-6.79,-0.25 1210:0,-6.96,-0.21 1239:0,-6.98,-0.2 1269:0,-6.82,-0.24
pose mover:7 offset 1298:0,-6.5,-0.31 1328:0,-6.01,-0.41 1362:0,-5.3,-0.51 1409:0,-4.11,-0.59 1460:0,-2.73,-0.55 1502:0,-1.68,-0.41
pose mover:7 offset 1538:0,-0.93,-0.26 1569:0,-0.45,-0.13 1596:0,-0.16,-0.05 1626:0,-0.01,0 1649:0,-0.01,0 1678:0,-0.17,-0.05
pose mover:7 offset 1705:0,-0.45,-0.13 1736:0,-0.94,-0.26 1770:0,-1.64,-0.4 1814:0,-2.74,-0.55 1867:0,-4.17,-0.59 1910:0,-5.26,-0.52
pose mover:7 offset 1946:0,-6.02,-0.41 1977:0,-6.52,-0.31 2007:0,-6.84,-0.24 2036:0,-6.98,-0.2 2058:0,-6.98,-0.2 2086:0,-6.83,-0.24
pose mover:7 offset 2113:0,-6.55,-0.3 2144:0,-6.06,-0.4 2178:0,-5.36,-0.5 2222:0,-4.26,-0.59 2275:0,-2.83,-0.56 2316:0,-1.79,-0.43
pose mover:7 offset 2350:0,-1.06,-0.29 2380:0,-0.55,-0.16 2411:0,-0.19,-0.06 2441:0,-0.02,-0.01 2471:0,-0.02,-0.01 2501:0,-0.2,-0.06
pose mover:7 offset 2531:0,-0.55,-0.16 2562:0,-1.08,-0.29 2596:0,-1.81,-0.43 2642:0,-2.99,-0.57 2696:0,-4.44,-0.58 2734:0,-5.38,-0.5
pose mover:7 offset 2767:0,-6.06,-0.4 2796:0,-6.52,-0.31 2823:0,-6.81,-0.24 2848:0,-6.96,-0.21 2876:0,-6.98,-0.2 2905:0,-6.83,-0.24
pose mover:7 offset 2934:0,-6.52,-0.31 2966:0,-6,-0.41 3001:0,-5.26,-0.52 3047:0,-4.09,-0.59 3098:0,-2.71,-0.55 3142:0,-1.62,-0.4
pose mover:7 offset 3177:0,-0.9,-0.25 3207:0,-0.44,-0.13 3236:0,-0.14,-0.04 3265:0,-0.01,0 3286:0,-0.01,0 3316:0,-0.17,-0.05
pose mover:7 offset 3346:0,-0.5,-0.15 3377:0,-1.01,-0.28 3410:0,-1.7,-0.41 3457:0,-2.89,-0.56 3511:0,-4.35,-0.59 3553:0,-5.39,-0.5
pose mover:7 offset 3587:0,-6.09,-0.4 3617:0,-6.55,-0.3 3644:0,-6.83,-0.24 3670:0,-6.97,-0.2 3699:0,-6.97,-0.2 3728:0,-6.79,-0.25
pose mover:7 offset 3754:0,-6.5,-0.31 3784:0,-6.01,-0.41 3818:0,-5.3,-0.51 3863:0,-4.16,-0.59 3912:0,-2.84,-0.56 3955:0,-1.75,-0.42
pose mover:7 offset 3987:0,-1.06,-0.29 4019:0,-0.53,-0.16 4047:0,-0.21,-0.06 4073:0,-0.04,-0.01 4099:0,0,0 4128:0,-0.12,-0.04
pose mover:7 offset 4158:0,-0.41,-0.12 4188:0,-0.87,-0.24 4218:0,-1.46,-0.37 4259:0,-2.45,-0.52 4314:0,-3.93,-0.6 4361:0,-5.14,-0.53
pose mover:7 offset 4394:0,-5.86,-0.43 4422:0,-6.36,-0.34 4452:0,-6.74,-0.26 4480:0,-6.94,-0.21 4508:0,-6.99,-0.2 4535:0,-6.88,-0.23
pose mover:7 offset 4561:0,-6.65,-0.28 4592:0,-6.2,-0.37 4623:0,-5.6,-0.47 4660:0,-4.73,-0.56 4712:0,-3.34,-0.59 4762:0,-2.03,-0.47
pose mover:7 offset 4797:0,-1.24,-0.33 4828:0,-0.67,-0.19 4859:0,-0.27,-0.08 4888:0,-0.05,-0.02 4918:0,0,0 4948:0,-0.13,-0.04
pose mover:7 offset 4979:0,-0.44,-0.13 5010:0,-0.93,-0.26 5043:0,-1.6,-0.4 5086:0,-2.67,-0.54 5134:0,-3.97,-0.59 5183:0,-5.22,-0.52
pose mover:7 offset 5220:0,-6.01,-0.41 5252:0,-6.52,-0.31 5279:0,-6.81,-0.24 5304:0,-6.96,-0.21 5332:0,-6.98,-0.2 5361:0,-6.83,-0.24
pose mover:7 offset 5390:0,-6.52,-0.31 5422:0,-6,-0.41 5457:0,-5.26,-0.52 5503:0,-4.09,-0.59 5554:0,-2.71,-0.55 5597:0,-1.64,-0.4
pose mover:7 offset 5633:0,-0.9,-0.25 5663:0,-0.44,-0.13 5692:0,-0.14,-0.04 5721:0,-0.01,0 5742:0,-0.01,0 5772:0,-0.17,-0.05
pose mover:7 offset 5802:0,-0.5,-0.15 5833:0,-1.01,-0.28 5866:0,-1.7,-0.41 5913:0,-2.89,-0.56 5967:0,-4.35,-0.59 6009:0,-5.39,-0.5
pose mover:7 offset 6043:0,-6.09,-0.4 6073:0,-6.55,-0.3 6100:0,-6.83,-0.24 6126:0,-6.97,-0.2 6155:0,-6.97,-0.2 6184:0,-6.79,-0.25
pose mover:7 offset 6210:0,-6.5,-0.31 6240:0,-6.01,-0.41 6274:0,-5.3,-0.51 6319:0,-4.16,-0.59 6368:0,-2.84,-0.56 6411:0,-1.75,-0.42
pose mover:7 offset 6443:0,-1.06,-0.29 6475:0,-0.53,-0.16 6503:0,-0.21,-0.06 6529:0,-0.04,-0.01 6555:0,0,0 6584:0,-0.12,-0.04
pose mover:7 offset 6614:0,-0.41,-0.12 6644:0,-0.87,-0.24 6674:0,-1.46,-0.37 6713:0,-2.4,-0.51 6761:0,-3.69,-0.59 6810:0,-4.97,-0.55
pose mover:7 offset 6845:0,-5.76,-0.45 6874:0,-6.3,-0.36 6905:0,-6.71,-0.27 6933:0,-6.93,-0.21 6963:0,-6.99,-0.2 6991:0,-6.88,-0.23
pose mover:7 offset 7017:0,-6.65,-0.28 7048:0,-6.2,-0.37 7080:0,-5.58,-0.48 7118:0,-4.68,-0.57 7172:0,-3.23,-0.58 7222:0,-1.93,-0.45
pose mover:7 offset 7257:0,-1.16,-0.31 7286:0,-0.64,-0.19 7316:0,-0.26,-0.08
pose mover:8 offset 0:0,0,0 28:0,0.08,-0.03 57:0,0.32,-0.1 89:0,0.77,-0.22 121:0,1.38,-0.36 159:0,2.28,-0.5 210:0,3.64,-0.59
pose mover:8 offset 260:0,4.95,-0.55 295:0,5.75,-0.45 326:0,6.32,-0.35 356:0,6.71,-0.27 384:0,6.93,-0.21 414:0,6.99,-0.2
pose mover:8 offset 442:0,6.88,-0.23 471:0,6.61,-0.29 501:0,6.16,-0.38 535:0,5.49,-0.49 579:0,4.41,-0.58 626:0,3.14,-0.58
pose mover:8 offset 674:0,1.9,-0.45 710:0,1.11,-0.3 740:0,0.59,-0.17 769:0,0.24,-0.07 797:0,0.04,-0.01 825:0,0,0 853:0,0.12,-0.04
pose mover:8 offset 880:0,0.37,-0.11 912:0,0.84,-0.24 947:0,1.54,-0.39 991:0,2.62,-0.54 1042:0,4,-0.59 1088:0,5.18,-0.52
pose mover:8 offset 1124:0,5.96,-0.42 1155:0,6.47,-0.32 1183:0,6.79,-0.25 1210:0,6.96,-0.21 1239:0,6.98,-0.2 1269:0,6.82,-0.24
pose mover:8 offset 1298:0,6.5,-0.31 1328:0,6.01,-0.41 1362:0,5.3,-0.51 1409:0,4.11,-0.59 1460:0,2.73,-0.55 1502:0,1.68,-0.41
pose mover:8 offset 1538:0,0.93,-0.26 1569:0,0.45,-0.13 1596:0,0.16,-0.05 1626:0,0.01,0 1649:0,0.01,0 1678:0,0.17,-0.05
pose mover:8 offset 1705:0,0.45,-0.13 1736:0,0.94,-0.26 1770:0,1.64,-0.4 1814:0,2.74,-0.55 1867:0,4.17,-0.59 1910:0,5.26,-0.52
pose mover:8 offset 1946:0,6.02,-0.41 1977:0,6.52,-0.31 2007:0,6.84,-0.24 2036:0,6.98,-0.2 2058:0,6.98,-0.2 2086:0,6.83,-0.24
pose mover:8 offset 2113:0,6.55,-0.3 2144:0,6.06,-0.4 2178:0,5.36,-0.5 2222:0,4.26,-0.59 2275:0,2.83,-0.56 2316:0,1.79,-0.43
pose mover:8 offset 2350:0,1.06,-0.29 2380:0,0.55,-0.16 2411:0,0.19,-0.06 2441:0,0.02,-0.01 2471:0,0.02,-0.01 2501:0,0.2,-0.06
pose mover:8 offset 2531:0,0.55,-0.16 2562:0,1.08,-0.29 2596:0,1.81,-0.43 2642:0,2.99,-0.57 2696:0,4.44,-0.58 2734:0,5.38,-0.5
pose mover:8 offset 2767:0,6.06,-0.4 2796:0,6.52,-0.31 2823:0,6.81,-0.24 2848:0,6.96,-0.21 2876:0,6.98,-0.2 2905:0,6.83,-0.24
pose mover:8 offset 2934:0,6.52,-0.31 2966:0,6,-0.41 3001:0,5.26,-0.52 3047:0,4.09,-0.59 3098:0,2.71,-0.55 3142:0,1.62,-0.4
pose mover:8 offset 3177:0,0.9,-0.25 3207:0,0.44,-0.13 3236:0,0.14,-0.04 3265:0,0.01,0 3286:0,0.01,0 3316:0,0.17,-0.05 3346:0,0.5,-0.15
pose mover:8 offset 3377:0,1.01,-0.28 3410:0,1.7,-0.41 3457:0,2.89,-0.56 3511:0,4.35,-0.59 3553:0,5.39,-0.5 3587:0,6.09,-0.4
pose mover:8 offset 3617:0,6.55,-0.3 3644:0,6.83,-0.24 3670:0,6.97,-0.2 3699:0,6.97,-0.2 3728:0,6.79,-0.25 3754:0,6.5,-0.31
pose mover:8 offset 3784:0,6.01,-0.41 3818:0,5.3,-0.51 3863:0,4.16,-0.59 3912:0,2.84,-0.56 3955:0,1.75,-0.42 3987:0,1.06,-0.29
pose mover:8 offset 4019:0,0.53,-0.16 4047:0,0.21,-0.06 4073:0,0.04,-0.01 4099:0,0,0 4128:0,0.12,-0.04 4158:0,0.41,-0.12
pose mover:8 offset 4188:0,0.87,-0.24 4218:0,1.46,-0.37 4259:0,2.45,-0.52 4314:0,3.93,-0.6 4361:0,5.14,-0.53 4394:0,5.86,-0.43
pose mover:8 offset 4422:0,6.36,-0.34 4452:0,6.74,-0.26 4480:0,6.94,-0.21 4508:0,6.99,-0.2 4535:0,6.88,-0.23 4561:0,6.65,-0.28
pose mover:8 offset 4592:0,6.2,-0.37 4623:0,5.6,-0.47 4660:0,4.73,-0.56 4712:0,3.34,-0.59 4762:0,2.03,-0.47 4797:0,1.24,-0.33
pose mover:8 offset 4828:0,0.67,-0.19 4859:0,0.27,-0.08 4888:0,0.05,-0.02 4918:0,0,0 4948:0,0.13,-0.04 4979:0,0.44,-0.13
pose mover:8 offset 5010:0,0.93,-0.26 5043:0,1.6,-0.4 5086:0,2.67,-0.54 5134:0,3.97,-0.59 5183:0,5.22,-0.52 5220:0,6.01,-0.41
pose mover:8 offset 5252:0,6.52,-0.31 5279:0,6.81,-0.24 5304:0,6.96,-0.21 5332:0,6.98,-0.2 5361:0,6.83,-0.24 5390:0,6.52,-0.31
pose mover:8 offset 5422:0,6,-0.41 5457:0,5.26,-0.52 5503:0,4.09,-0.59 5554:0,2.71,-0.55 5597:0,1.64,-0.4 5633:0,0.9,-0.25
pose mover:8 offset 5663:0,0.44,-0.13 5692:0,0.14,-0.04 5721:0,0.01,0 5742:0,0.01,0 5772:0,0.17,-0.05 5802:0,0.5,-0.15 5833:0,1.01,-0.28
pose mover:8 offset 5866:0,1.7,-0.41 5913:0,2.89,-0.56 5967:0,4.35,-0.59 6009:0,5.39,-0.5 6043:0,6.09,-0.4 6073:0,6.55,-0.3
pose mover:8 offset 6100:0,6.83,-0.24 6126:0,6.97,-0.2 6155:0,6.97,-0.2 6184:0,6.79,-0.25 6210:0,6.5,-0.31 6240:0,6.01,-0.41
pose mover:8 offset 6274:0,5.3,-0.51 6319:0,4.16,-0.59 6368:0,2.84,-0.56 6411:0,1.75,-0.42 6443:0,1.06,-0.29 6475:0,0.53,-0.16
pose mover:8 offset 6503:0,0.21,-0.06 6529:0,0.04,-0.01 6555:0,0,0 6584:0,0.12,-0.04 6614:0,0.41,-0.12 6644:0,0.87,-0.24
pose mover:8 offset 6674:0,1.46,-0.37 6713:0,2.4,-0.51 6761:0,3.69,-0.59 6810:0,4.97,-0.55 6845:0,5.76,-0.45 6874:0,6.3,-0.36
pose mover:8 offset 6905:0,6.71,-0.27 6933:0,6.93,-0.21 6963:0,6.99,-0.2 6991:0,6.88,-0.23 7017:0,6.65,-0.28 7048:0,6.2,-0.37
pose mover:8 offset 7080:0,5.58,-0.48 7118:0,4.68,-0.57 7172:0,3.23,-0.58 7222:0,1.93,-0.45 7257:0,1.16,-0.31 7286:0,0.64,-0.19
pose mover:8 offset 7316:0,0.26,-0.08
pose mover:9 offset 0:0,0,0 3451:0,0,0 3511:0,0.3,0.01 3523:0,0.35,0.02 3540:0,0.63,0.06 3565:0,1.21,0.24 3587:0,1.57,0.42
pose mover:9 offset 3601:0,1.58,0.42 3628:0,1.42,0.34 3655:0,1.12,0.2 3690:0,0.54,0.05 3727:0,-0.15,0 3761:0,-0.71,0.08
pose mover:9 offset 3792:0,-1.06,0.18 3820:0,-1.21,0.24 3849:0,-1.21,0.24 3880:0,-1.03,0.17 3914:0,-0.67,0.07 3966:0,0.06,0
pose mover:9 offset 4004:0,0.54,0.05 4034:0,0.81,0.1 4067:0,0.94,0.14 4087:0,0.94,0.14 4122:0,0.79,0.1 4166:0,0.41,0.03
pose mover:9 offset 4231:0,-0.28,0.01 4268:0,-0.58,0.05 4307:0,-0.72,0.08 4330:0,-0.72,0.08 4370:0,-0.57,0.05 4424:0,-0.17,0
pose mover:9 offset 4487:0,0.32,0.02 4528:0,0.51,0.04 4568:0,0.55,0.05 4610:0,0.44,0.03 4679:0,0.04,0 4742:0,-0.31,0.01
pose mover:9 offset 4790:0,-0.42,0.03 4814:0,-0.42,0.03 4866:0,-0.28,0.01 4981:0,0.23,0.01 5033:0,0.32,0.02 5057:0,0.32,0.02
pose mover:9 offset 5124:0,0.16,0 5224:0,-0.18,0.01 5288:0,-0.25,0.01 5362:0,-0.13,0 5472:0,0.15,0 5537:0,0.18,0.01 5617:0,0.07,0
pose mover:9 offset 5720:0,-0.12,0 5801:0,-0.13,0 5972:0,0.1,0 6042:0,0.1,0 6222:0,-0.08,0 6277:0,-0.08,0 6470:0,0.06,0
pose mover:9 offset 6523:0,0.06,0 6729:0,-0.05,0 6753:0,-0.05,0 6990:0,0.04,0 7241:0,-0.03,0 7316:0,0,0
pose mover:10 offset 0:0,0,0 18:0,0,0 101:0.13,0.13,-0.02 280:0.65,0.65,-0.05 356:0.74,0.74,-0.05 386:0.74,0.74,-0.05 469:0.6,0.6,-0.05
pose mover:10 offset 644:0.09,0.09,-0.01 723:0,0,0 745:0,0,0 828:0.13,0.13,-0.02 1007:0.65,0.65,-0.05 1083:0.74,0.74,-0.05
pose mover:10 offset 1113:0.74,0.74,-0.05 1196:0.6,0.6,-0.05 1372:0.09,0.09,-0.01 1449:0,0,0 1472:0,0,0 1555:0.13,0.13,-0.02
pose mover:10 offset 1735:0.65,0.65,-0.05 1809:0.74,0.74,-0.05 1840:0.74,0.74,-0.05 1924:0.6,0.6,-0.05 2098:0.09,0.09,-0.01
pose mover:10 offset 2177:0,0,0 2199:0,0,0 2282:0.13,0.13,-0.02 2462:0.65,0.65,-0.05 2536:0.74,0.74,-0.05 2567:0.74,0.74,-0.05
pose mover:10 offset 2651:0.6,0.6,-0.05 2825:0.09,0.09,-0.01 2904:0,0,0 2926:0,0,0 3009:0.13,0.13,-0.02 3189:0.65,0.65,-0.05
pose mover:10 offset 3263:0.74,0.74,-0.05 3294:0.74,0.74,-0.05 3378:0.6,0.6,-0.05 3549:0.1,0.1,-0.01 3626:0,0,0 3653:0,0,0
pose mover:10 offset 3736:0.13,0.13,-0.02 3916:0.65,0.65,-0.05 3990:0.74,0.74,-0.05 4021:0.74,0.74,-0.05 4105:0.6,0.6,-0.05
pose mover:10 offset 4276:0.1,0.1,-0.01 4353:0,0,0 4380:0,0,0 4463:0.13,0.13,-0.02 4643:0.65,0.65,-0.05 4717:0.74,0.74,-0.05
pose mover:10 offset 4749:0.74,0.74,-0.05 4836:0.59,0.59,-0.05 5003:0.1,0.1,-0.01 5081:0,0,0 5107:0,0,0 5191:0.13,0.13,-0.02
pose mover:10 offset 5370:0.65,0.65,-0.05 5444:0.74,0.74,-0.05 5476:0.74,0.74,-0.05 5563:0.59,0.59,-0.05 5730:0.1,0.1,-0.01
pose mover:10 offset 5808:0,0,0 5835:0,0,0 5922:0.14,0.14,-0.02 6096:0.65,0.65,-0.05 6173:0.74,0.74,-0.05 6203:0.74,0.74,-0.05
pose mover:10 offset 6290:0.59,0.59,-0.05 6457:0.1,0.1,-0.01 6535:0,0,0 6562:0,0,0 6649:0.14,0.14,-0.02 6824:0.65,0.65,-0.05
pose mover:10 offset 6899:0.74,0.74,-0.05 6930:0.74,0.74,-0.05 7017:0.59,0.59,-0.05 7184:0.1,0.1,-0.01 7262:0,0,0 7289:0,0,0
pose mover:10 offset 7316:0.03,0.03,0
pose mover:11 offset 0:0,0,0 46:0.08,0,-0.02 98:0.35,0,-0.06 167:0.91,0,-0.14 256:1.68,0,-0.19 310:2,0,-0.19 356:2.11,0,-0.19
pose mover:11 offset 384:2.11,0,-0.19 431:1.96,0,-0.19 484:1.62,0,-0.19 623:0.43,0,-0.08 676:0.12,0,-0.02 725:0,0,0 744:0,0,0
pose mover:11 offset 790:0.12,0,-0.02 840:0.41,0,-0.07 914:1.03,0,-0.15 994:1.71,0,-0.19 1047:2.01,0,-0.19 1090:2.11,0,-0.19
pose mover:11 offset 1118:2.11,0,-0.19 1167:1.95,0,-0.19 1223:1.58,0,-0.19 1354:0.45,0,-0.08 1408:0.13,0,-0.03 1453:0.01,0,0
pose mover:11 offset 1486:0.01,0,0 1535:0.17,0,-0.03 1590:0.53,0,-0.09 1725:1.69,0,-0.19 1776:1.99,0,-0.19 1821:2.11,0,-0.19
pose mover:11 offset 1851:2.11,0,-0.19 1899:1.96,0,-0.19 1954:1.6,0,-0.19 2089:0.44,0,-0.08 2142:0.13,0,-0.02 2186:0.01,0,0
pose mover:11 offset 2220:0.01,0,0 2269:0.17,0,-0.03 2325:0.54,0,-0.09 2456:1.67,0,-0.19 2509:1.99,0,-0.19 2556:2.11,0,-0.19
pose mover:11 offset 2585:2.11,0,-0.19 2632:1.96,0,-0.19 2684:1.63,0,-0.19 2823:0.44,0,-0.08 2877:0.12,0,-0.02 2922:0.01,0,0
pose mover:11 offset 2954:0.01,0,0 3000:0.16,0,-0.03 3052:0.49,0,-0.08 3190:1.67,0,-0.19 3241:1.98,0,-0.19 3287:2.11,0,-0.19
pose mover:11 offset 3319:2.11,0,-0.19 3366:1.96,0,-0.19 3419:1.62,0,-0.19 3558:0.43,0,-0.08 3611:0.12,0,-0.02 3660:0,0,0
pose mover:11 offset 3679:0,0,0 3725:0.12,0,-0.02 3775:0.41,0,-0.07 3849:1.03,0,-0.15 3929:1.71,0,-0.19 3982:2.01,0,-0.19
pose mover:11 offset 4025:2.11,0,-0.19 4053:2.11,0,-0.19 4100:1.96,0,-0.19 4152:1.63,0,-0.19 4294:0.42,0,-0.07 4349:0.11,0,-0.02
pose mover:11 offset 4393:0.01,0,0 4421:0.01,0,0 4468:0.16,0,-0.03 4522:0.5,0,-0.09 4661:1.69,0,-0.19 4712:1.99,0,-0.19 4758:2.11,0,-0.19
pose mover:11 offset 4786:2.11,0,-0.19 4834:1.96,0,-0.19 4887:1.62,0,-0.19 5025:0.44,0,-0.08 5078:0.13,0,-0.03 5123:0.01,0,0
pose mover:11 offset 5154:0.01,0,0 5202:0.16,0,-0.03 5254:0.49,0,-0.08 5392:1.67,0,-0.19 5446:1.99,0,-0.19 5492:2.11,0,-0.19
pose mover:11 offset 5519:2.11,0,-0.19 5566:1.97,0,-0.19 5621:1.62,0,-0.19 5759:0.44,0,-0.08 5812:0.13,0,-0.02 5857:0.01,0,0
pose mover:11 offset 5888:0.01,0,0 5936:0.16,0,-0.03 5989:0.5,0,-0.09 6127:1.68,0,-0.19 6180:1.99,0,-0.19 6225:2.11,0,-0.19
pose mover:11 offset 6253:2.11,0,-0.19 6302:1.96,0,-0.19 6356:1.61,0,-0.19 6490:0.46,0,-0.08 6541:0.15,0,-0.03 6588:0.01,0,0
pose mover:11 offset 6622:0.01,0,0 6672:0.17,0,-0.03 6728:0.54,0,-0.09 6862:1.69,0,-0.19 6916:2,0,-0.19 6961:2.11,0,-0.19
pose mover:11 offset 6987:2.11,0,-0.19 7033:1.97,0,-0.19 7083:1.66,0,-0.19 7170:0.91,0,-0.14 7239:0.35,0,-0.06 7292:0.08,0,-0.02
pose mover:11 offset 7316:0.02,0,0
pose mover:12 offset 0:0,0,0 46:0.08,0,-0.02 98:0.35,0,-0.06 167:0.91,0,-0.14 256:1.68,0,-0.19 310:2,0,-0.19 356:2.11,0,-0.19
pose mover:12 offset 384:2.11,0,-0.19 431:1.96,0,-0.19 484:1.62,0,-0.19 623:0.43,0,-0.08 676:0.12,0,-0.02 725:0,0,0 744:0,0,0
pose mover:12 offset 790:0.12,0,-0.02 840:0.41,0,-0.07 914:1.03,0,-0.15 994:1.71,0,-0.19 1047:2.01,0,-0.19 1090:2.11,0,-0.19
pose mover:12 offset 1118:2.11,0,-0.19 1167:1.95,0,-0.19 1223:1.58,0,-0.19 1354:0.45,0,-0.08 1408:0.13,0,-0.03 1453:0.01,0,0
pose mover:12 offset 1486:0.01,0,0 1535:0.17,0,-0.03 1590:0.53,0,-0.09 1725:1.69,0,-0.19 1776:1.99,0,-0.19 1821:2.11,0,-0.19
pose mover:12 offset 1851:2.11,0,-0.19 1899:1.96,0,-0.19 1954:1.6,0,-0.19 2089:0.44,0,-0.08 2142:0.13,0,-0.02 2186:0.01,0,0
pose mover:12 offset 2220:0.01,0,0 2269:0.17,0,-0.03 2325:0.54,0,-0.09 2456:1.67,0,-0.19 2509:1.99,0,-0.19 2556:2.11,0,-0.19
pose mover:12 offset 2585:2.11,0,-0.19 2632:1.96,0,-0.19 2684:1.63,0,-0.19 2823:0.44,0,-0.08 2877:0.12,0,-0.02 2922:0.01,0,0
pose mover:12 offset 2954:0.01,0,0 3000:0.16,0,-0.03 3052:0.49,0,-0.08 3190:1.67,0,-0.19 3241:1.98,0,-0.19 3287:2.11,0,-0.19
pose mover:12 offset 3319:2.11,0,-0.19 3366:1.96,0,-0.19 3419:1.62,0,-0.19 3558:0.43,0,-0.08 3611:0.12,0,-0.02 3660:0,0,0
pose mover:12 offset 3679:0,0,0 3725:0.12,0,-0.02 3775:0.41,0,-0.07 3849:1.03,0,-0.15 3929:1.71,0,-0.19 3982:2.01,0,-0.19
pose mover:12 offset 4025:2.11,0,-0.19 4053:2.11,0,-0.19 4102:1.95,0,-0.19 4158:1.58,0,-0.19 4289:0.45,0,-0.08 4343:0.13,0,-0.03
pose mover:12 offset 4392:0,0,0 4427:0,0,0 4476:0.17,0,-0.03 4529:0.52,0,-0.09 4661:1.67,0,-0.19 4713:1.99,0,-0.19 4759:2.12,0,-0.19
pose mover:12 offset 4792:2.12,0,-0.19 4838:1.97,0,-0.19 4891:1.63,0,-0.19 5028:0.44,0,-0.08 5081:0.12,0,-0.02 5126:0,0,0
pose mover:12 offset 5160:0,0,0 5206:0.15,0,-0.03 5259:0.49,0,-0.08 5395:1.67,0,-0.19 5445:1.98,0,-0.19 5491:2.12,0,-0.19
pose mover:12 offset 5526:2.12,0,-0.19 5574:1.96,0,-0.19 5627:1.61,0,-0.19 5763:0.43,0,-0.08 5815:0.12,0,-0.02 5860:0,0,0
pose mover:12 offset 5894:0,0,0 5942:0.16,0,-0.03 5995:0.51,0,-0.09 6131:1.69,0,-0.19 6183:2,0,-0.19 6228:2.12,0,-0.19 6259:2.12,0,-0.19
pose mover:12 offset 6306:1.97,0,-0.19 6358:1.63,0,-0.19 6498:0.42,0,-0.07 6549:0.12,0,-0.02 6593:0,0,0 6628:0,0,0 6676:0.16,0,-0.03
pose mover:12 offset 6730:0.52,0,-0.09 6866:1.7,0,-0.19 6917:2,0,-0.19 6961:2.12,0,-0.19 6993:2.12,0,-0.19 7042:1.96,0,-0.19
pose mover:12 offset 7097:1.59,0,-0.19 7229:0.44,0,-0.08 7284:0.11,0,-0.02 7316:0.01,0,0
pose mover:13 offset 0:0,0,0 46:0.08,0,-0.02 98:0.35,0,-0.06 167:0.91,0,-0.14 256:1.68,0,-0.19 310:2,0,-0.19 356:2.11,0,-0.19
pose mover:13 offset 384:2.11,0,-0.19 431:1.96,0,-0.19 484:1.62,0,-0.19 623:0.43,0,-0.08 676:0.12,0,-0.02 725:0,0,0 744:0,0,0
pose mover:13 offset 790:0.12,0,-0.02 840:0.41,0,-0.07 914:1.03,0,-0.15 994:1.71,0,-0.19 1047:2.01,0,-0.19 1090:2.11,0,-0.19
pose mover:13 offset 1118:2.11,0,-0.19 1167:1.95,0,-0.19 1223:1.58,0,-0.19 1354:0.45,0,-0.08 1408:0.13,0,-0.03 1453:0.01,0,0
pose mover:13 offset 1486:0.01,0,0 1535:0.17,0,-0.03 1590:0.53,0,-0.09 1725:1.69,0,-0.19 1776:1.99,0,-0.19 1821:2.11,0,-0.19
pose mover:13 offset 1851:2.11,0,-0.19 1899:1.96,0,-0.19 1954:1.6,0,-0.19 2089:0.44,0,-0.08 2142:0.13,0,-0.02 2186:0.01,0,0
pose mover:13 offset 2220:0.01,0,0 2269:0.17,0,-0.03 2325:0.54,0,-0.09 2456:1.67,0,-0.19 2509:1.99,0,-0.19 2556:2.11,0,-0.19
pose mover:13 offset 2585:2.11,0,-0.19 2632:1.96,0,-0.19 2684:1.63,0,-0.19 2823:0.44,0,-0.08 2877:0.12,0,-0.02 2922:0.01,0,0
pose mover:13 offset 2954:0.01,0,0 3000:0.16,0,-0.03 3052:0.49,0,-0.08 3190:1.67,0,-0.19 3241:1.98,0,-0.19 3287:2.11,0,-0.19
pose mover:13 offset 3319:2.11,0,-0.19 3366:1.96,0,-0.19 3419:1.62,0,-0.19 3558:0.43,0,-0.08 3611:0.12,0,-0.02 3660:0,0,0
pose mover:13 offset 3679:0,0,0 3725:0.12,0,-0.02 3775:0.41,0,-0.07 3849:1.03,0,-0.15 3929:1.71,0,-0.19 3982:2.01,0,-0.19
pose mover:13 offset 4025:2.11,0,-0.19 4053:2.11,0,-0.19 4102:1.95,0,-0.19 4158:1.58,0,-0.19 4289:0.45,0,-0.08 4343:0.13,0,-0.03
pose mover:13 offset 4388:0.01,0,0 4421:0.01,0,0 4470:0.17,0,-0.03 4522:0.51,0,-0.09 4658:1.66,0,-0.19 4711:1.97,0,-0.19
pose mover:13 offset 4757:2.09,0,-0.19 4787:2.09,0,-0.19 4835:1.94,0,-0.19 4891:1.58,0,-0.19 5025:0.45,0,-0.08 5077:0.15,0,-0.03
pose mover:13 offset 5122:0.03,0,-0.01 5156:0.03,0,-0.01 5205:0.19,0,-0.04 5259:0.54,0,-0.09 5393:1.67,0,-0.19 5445:1.97,0,-0.19
pose mover:13 offset 5491:2.09,0,-0.19 5520:2.09,0,-0.19 5569:1.94,0,-0.19 5626:1.57,0,-0.19 5756:0.47,0,-0.08 5810:0.15,0,-0.03
pose mover:13 offset 5856:0.03,0,-0.01 5889:0.03,0,-0.01 5939:0.19,0,-0.04 5994:0.55,0,-0.09 6127:1.67,0,-0.19 6181:1.98,0,-0.19
pose mover:13 offset 6226:2.09,0,-0.19 6254:2.09,0,-0.19 6302:1.94,0,-0.19 6353:1.62,0,-0.19 6494:0.44,0,-0.08 6547:0.14,0,-0.03
pose mover:13 offset 6591:0.03,0,-0.01 6623:0.03,0,-0.01 6670:0.18,0,-0.03 6724:0.52,0,-0.09 6862:1.68,0,-0.19 6915:1.98,0,-0.19
pose mover:13 offset 6959:2.09,0,-0.19 6988:2.09,0,-0.19 7036:1.94,0,-0.19 7091:1.59,0,-0.19 7226:0.45,0,-0.08 7280:0.14,0,-0.03
pose mover:13 offset 7316:0.04,0,-0.01
pose mover:14 offset 0:0,0,0 22:0,0,0 226:0.2,0,0.01 271:0.2,0,0.01 473:0.05,0,0 520:0.05,0,0 734:0.17,0,0 980:0.08,0,0 1023:0.08,0,0
pose mover:14 offset 1237:0.14,0,0 1271:0.14,0,0 1494:0.09,0,0 1763:0.13,0,0 2065:0.11,0,0 5010:0.11,0,0 5049:-0.45,0,0.03
pose mover:14 offset 5079:-0.76,0,0.09 5111:-0.92,0,0.13 5140:-0.92,0,0.13 5174:-0.74,0,0.09 5218:-0.21,0,0.01 5269:0.47,0,0.03
pose mover:14 offset 5305:0.82,0,0.11 5339:0.99,0,0.16 5371:1,0,0.16 5408:0.83,0,0.11 5455:0.42,0,0.03 5526:-0.28,0,0.01
pose mover:14 offset 5567:-0.52,0,0.04 5604:-0.58,0,0.05 5643:-0.48,0,0.04 5696:-0.13,0,0 5768:0.41,0,0.03 5811:0.6,0,0.06
pose mover:14 offset 5854:0.64,0,0.06 5902:0.5,0,0.04 6019:-0.15,0,0 6066:-0.28,0,0.01 6106:-0.28,0,0.01 6165:-0.1,0,0 6265:0.33,0,0.02
pose mover:14 offset 6319:0.42,0,0.03 6344:0.42,0,0.03 6413:0.26,0,0.01 6512:-0.06,0,0 6570:-0.12,0,0 6588:-0.12,0,0 6673:0.05,0,0
pose mover:14 offset 6763:0.26,0,0.01 6836:0.29,0,0.01 7018:-0.01,0,0 7093:-0.01,0,0 7263:0.21,0,0.01 7316:0.22,0,0.01
pose mover:15 offset 0:0,0,0 5101:0,0,0 5281:0,0,18 6230:0,0,18 6410:0,0,0
pose mover:16 offset 0:0,0,0 35:0,0.07,-0.02 73:0,0.3,-0.06 116:0,0.71,-0.13 220:0,2.04,-0.22 270:0,2.59,-0.2 312:0,2.89,-0.18
pose mover:16 offset 351:0,3,-0.17 365:0,3,-0.17 404:0,2.87,-0.18 442:0,2.59,-0.2 489:0,2.09,-0.22 584:0,0.86,-0.15 633:0,0.35,-0.07
pose mover:16 offset 673:0,0.09,-0.02 711:0,0,0 747:0,0.06,-0.01 787:0,0.3,-0.06 833:0,0.75,-0.13 931:0,2,-0.22 978:0,2.53,-0.21
pose mover:16 offset 1017:0,2.84,-0.18 1053:0,2.98,-0.17 1090:0,2.98,-0.17 1128:0,2.81,-0.19 1172:0,2.44,-0.21 1231:0,1.73,-0.21
pose mover:16 offset 1306:0,0.77,-0.13 1348:0,0.34,-0.07 1387:0,0.09,-0.02 1425:0,0,0 1460:0,0.06,-0.01 1498:0,0.28,-0.06
pose mover:16 offset 1540:0,0.67,-0.12 1610:0,1.55,-0.21 1674:0,2.35,-0.21 1717:0,2.75,-0.19 1755:0,2.95,-0.17 1793:0,3,-0.17
pose mover:16 offset 1832:0,2.87,-0.18 1873:0,2.56,-0.2 1919:0,2.06,-0.22 2012:0,0.86,-0.15 2056:0,0.39,-0.08 2098:0,0.1,-0.02
pose mover:16 offset 2137:0,0,0 2150:0,0,0 2187:0,0.12,-0.03 2225:0,0.39,-0.08 2271:0,0.87,-0.15 2373:0,2.18,-0.22 2417:0,2.64,-0.2
pose mover:16 offset 2456:0,2.9,-0.18 2494:0,3,-0.17 2506:0,3,-0.17 2544:0,2.88,-0.18 2586:0,2.57,-0.2 2636:0,2.02,-0.22
pose mover:16 offset 2732:0,0.78,-0.14 2778:0,0.32,-0.06 2817:0,0.08,-0.02 2854:0,0,0 2891:0,0.07,-0.02 2932:0,0.33,-0.07
pose mover:16 offset 2979:0,0.8,-0.14 3079:0,2.09,-0.22 3130:0,2.63,-0.2 3171:0,2.91,-0.18 3210:0,3,-0.17 3247:0,2.93,-0.18
pose mover:16 offset 3287:0,2.68,-0.2 3335:0,2.2,-0.22 3433:0,0.94,-0.16 3477:0,0.45,-0.09 3518:0,0.14,-0.03 3556:0,0.01,0
pose mover:16 offset 3584:0,0.01,0 3622:0,0.16,-0.03 3665:0,0.5,-0.1 3721:0,1.15,-0.18 3806:0,2.24,-0.22 3847:0,2.66,-0.2
pose mover:16 offset 3888:0,2.92,-0.18 3925:0,3,-0.17 3961:0,2.93,-0.18 4001:0,2.68,-0.2 4047:0,2.22,-0.22 4147:0,0.94,-0.16
pose mover:16 offset 4194:0,0.42,-0.08 4234:0,0.13,-0.03 4271:0,0.01,0 4298:0,0.01,0 4338:0,0.17,-0.04 4379:0,0.51,-0.1 4427:0,1.05,-0.17
pose mover:16 offset 4522:0,2.27,-0.22 4567:0,2.71,-0.19 4607:0,2.94,-0.18 4645:0,3,-0.17 4681:0,2.9,-0.18 4722:0,2.62,-0.2
pose mover:16 offset 4770:0,2.11,-0.22 4867:0,0.86,-0.15 4914:0,0.37,-0.07 4953:0,0.1,-0.02 4993:0,0,0 5005:0,0,0 5045:0,0.13,-0.03
pose mover:16 offset 5088:0,0.46,-0.09 5136:0,0.99,-0.16 5234:0,2.25,-0.22 5277:0,2.68,-0.2 5318:0,2.93,-0.18 5356:0,3,-0.17
pose mover:16 offset 5393:0,2.91,-0.18 5433:0,2.64,-0.2 5478:0,2.18,-0.22 5574:0,0.94,-0.16 5626:0,0.38,-0.08 5669:0,0.09,-0.02
pose mover:16 offset 5708:0,0,0 5743:0,0.06,-0.01 5782:0,0.29,-0.06 5826:0,0.71,-0.13 5895:0,1.58,-0.21 5957:0,2.35,-0.21
pose mover:16 offset 6001:0,2.76,-0.19 6041:0,2.96,-0.17 6075:0,3,-0.17 6113:0,2.88,-0.18 6155:0,2.57,-0.2 6205:0,2.02,-0.22
pose mover:16 offset 6301:0,0.78,-0.14 6347:0,0.32,-0.06 6386:0,0.08,-0.02 6423:0,0,0 6460:0,0.07,-0.02 6500:0,0.32,-0.06
pose mover:16 offset 6548:0,0.8,-0.14 6648:0,2.09,-0.22 6699:0,2.63,-0.2 6740:0,2.91,-0.18 6779:0,3,-0.17 6816:0,2.93,-0.18
pose mover:16 offset 6855:0,2.69,-0.2 6898:0,2.27,-0.22 6994:0,1.04,-0.17 7046:0,0.45,-0.09 7087:0,0.14,-0.03 7125:0,0.01,0
pose mover:16 offset 7154:0,0.01,0 7193:0,0.17,-0.04 7237:0,0.53,-0.1 7290:0,1.15,-0.18 7316:0,1.49,-0.2
pose mover:17 offset 0:0,0,0 35:0,0.07,-0.02 73:0,0.3,-0.06 118:0,0.73,-0.13 211:0,1.9,-0.21 261:0,2.44,-0.2 302:0,2.73,-0.18
pose mover:17 offset 339:0,2.84,-0.17 358:0,2.84,-0.17 395:0,2.71,-0.18 435:0,2.41,-0.2 484:0,1.88,-0.21 576:0,0.73,-0.13
pose mover:17 offset 621:0,0.29,-0.06 659:0,0.07,-0.01 696:0,0,0 732:0,0.08,-0.02 771:0,0.33,-0.07 815:0,0.76,-0.13 903:0,1.87,-0.21
pose mover:17 offset 953:0,2.41,-0.2 989:0,2.69,-0.18 1026:0,2.83,-0.17 1058:0,2.83,-0.17 1096:0,2.67,-0.18 1137:0,2.34,-0.2
pose mover:17 offset 1192:0,1.71,-0.21 1272:0,0.71,-0.13 1318:0,0.27,-0.06 1356:0,0.06,-0.01 1394:0,0,0 1431:0,0.1,-0.02
pose mover:17 offset 1473:0,0.39,-0.08 1523:0,0.92,-0.15 1609:0,2.01,-0.21 1659:0,2.52,-0.2 1700:0,2.77,-0.18 1735:0,2.84,-0.17
pose mover:17 offset 1747:0,2.84,-0.17 1786:0,2.7,-0.18 1827:0,2.38,-0.2 1876:0,1.84,-0.21 1967:0,0.7,-0.13 2011:0,0.28,-0.06
pose mover:17 offset 2050:0,0.06,-0.01 2088:0,0,0 2125:0,0.1,-0.02 2166:0,0.38,-0.08 2214:0,0.88,-0.15 2307:0,2.05,-0.21
pose mover:17 offset 2356:0,2.54,-0.19 2396:0,2.78,-0.18 2433:0,2.84,-0.17 2469:0,2.76,-0.18 2509:0,2.49,-0.2 2553:0,2.05,-0.21
pose mover:17 offset 2641:0,0.94,-0.16 2691:0,0.4,-0.08 2734:0,0.1,-0.02 2774:0,0,0 2786:0,0,0 2826:0,0.13,-0.03 2868:0,0.45,-0.09
pose mover:17 offset 2915:0,0.96,-0.16 3011:0,2.16,-0.21 3058:0,2.6,-0.19 3097:0,2.8,-0.17 3136:0,2.84,-0.17 3175:0,2.7,-0.18
pose mover:17 offset 3218:0,2.36,-0.2 3268:0,1.8,-0.21 3356:0,0.7,-0.13 3401:0,0.27,-0.06 3442:0,0.05,-0.01 3480:0,0,0 3518:0,0.12,-0.03
pose mover:17 offset 3558:0,0.41,-0.08 3607:0,0.93,-0.16 3704:0,2.14,-0.21 3746:0,2.55,-0.19 3785:0,2.78,-0.18 3821:0,2.84,-0.17
pose mover:17 offset 3855:0,2.77,-0.18 3893:0,2.53,-0.19 3937:0,2.1,-0.21 4030:0,0.94,-0.16 4079:0,0.41,-0.08 4119:0,0.12,-0.03
pose mover:17 offset 4159:0,0,0 4175:0,0,0 4212:0,0.12,-0.03 4250:0,0.39,-0.08 4298:0,0.89,-0.15 4389:0,2.04,-0.21 4439:0,2.54,-0.19
pose mover:17 offset 4480:0,2.78,-0.18 4515:0,2.84,-0.17 4549:0,2.77,-0.18 4589:0,2.52,-0.2 4637:0,2.04,-0.21 4724:0,0.94,-0.16
pose mover:17 offset 4773:0,0.41,-0.08 4814:0,0.12,-0.03 4853:0,0,0 4869:0,0,0 4909:0,0.13,-0.03 4950:0,0.44,-0.09 4999:0,0.97,-0.16
pose mover:17 offset 5092:0,2.13,-0.21 5136:0,2.56,-0.19 5176:0,2.79,-0.18 5214:0,2.84,-0.17 5250:0,2.74,-0.18 5289:0,2.47,-0.2
pose mover:17 offset 5334:0,2.01,-0.21 5426:0,0.85,-0.15 5472:0,0.37,-0.07 5512:0,0.1,-0.02 5551:0,0,0 5563:0,0,0 5601:0,0.12,-0.03
pose mover:17 offset 5641:0,0.41,-0.08 5686:0,0.88,-0.15 5779:0,2.05,-0.21 5823:0,2.5,-0.2 5865:0,2.77,-0.18 5902:0,2.84,-0.17
pose mover:17 offset 5936:0,2.78,-0.18 5975:0,2.54,-0.19 6017:0,2.14,-0.21 6106:0,1.03,-0.17 6153:0,0.5,-0.1 6192:0,0.18,-0.04
pose mover:17 offset 6230:0,0.02,0 6269:0,0.02,0 6309:0,0.2,-0.04 6350:0,0.55,-0.1 6403:0,1.16,-0.18 6479:0,2.11,-0.21 6521:0,2.53,-0.2
pose mover:17 offset 6560:0,2.77,-0.18 6599:0,2.85,-0.17 6638:0,2.75,-0.18 6677:0,2.48,-0.2 6723:0,2.01,-0.21 6815:0,0.85,-0.15
pose mover:17 offset 6863:0,0.35,-0.07 6903:0,0.09,-0.02 6939:0,0,0 6955:0,0,0 6994:0,0.14,-0.03 7035:0,0.45,-0.09 7085:0,1,-0.16
pose mover:17 offset 7174:0,2.12,-0.21 7219:0,2.56,-0.19 7259:0,2.79,-0.17 7295:0,2.85,-0.17 7316:0,2.81,-0.17
pose mover:18 offset 0:0,0,0 35:0,0.07,-0.02 73:0,0.3,-0.06 120:0,0.75,-0.13 214:0,1.9,-0.21 261:0,2.37,-0.19 302:0,2.62,-0.18
pose mover:18 offset 342:0,2.69,-0.17 380:0,2.58,-0.18 420:0,2.3,-0.2 468:0,1.8,-0.21 562:0,0.66,-0.12 605:0,0.26,-0.05 644:0,0.05,-0.01
pose mover:18 offset 683:0,0,0 720:0,0.12,-0.03 758:0,0.39,-0.08 804:0,0.86,-0.15 903:0,2.06,-0.21 946:0,2.45,-0.19 986:0,2.65,-0.17
pose mover:18 offset 1024:0,2.68,-0.17 1062:0,2.54,-0.18 1103:0,2.22,-0.2 1154:0,1.66,-0.2 1238:0,0.64,-0.12 1282:0,0.24,-0.05
pose mover:18 offset 1322:0,0.04,-0.01 1357:0,0,0 1397:0,0.13,-0.03 1438:0,0.44,-0.09 1486:0,0.95,-0.16 1574:0,2.02,-0.21
pose mover:18 offset 1615:0,2.41,-0.19 1654:0,2.63,-0.17 1691:0,2.69,-0.17 1729:0,2.58,-0.18 1770:0,2.29,-0.2 1821:0,1.75,-0.21
pose mover:18 offset 1910:0,0.67,-0.12 1951:0,0.28,-0.06 1990:0,0.06,-0.01 2028:0,0,0 2065:0,0.1,-0.02 2106:0,0.38,-0.08
pose mover:18 offset 2151:0,0.84,-0.15 2251:0,2.05,-0.21 2292:0,2.43,-0.19 2331:0,2.64,-0.17 2366:0,2.68,-0.17 2399:0,2.6,-0.18
pose mover:18 offset 2440:0,2.33,-0.2 2487:0,1.85,-0.21 2582:0,0.69,-0.13 2628:0,0.26,-0.05 2670:0,0.04,-0.01 2706:0,0,0
pose mover:18 offset 2746:0,0.13,-0.03 2788:0,0.45,-0.09 2838:0,0.99,-0.16 2922:0,2.01,-0.21 2965:0,2.42,-0.19 3003:0,2.63,-0.17
pose mover:18 offset 3039:0,2.69,-0.17 3078:0,2.58,-0.18 3120:0,2.28,-0.2 3169:0,1.76,-0.21 3257:0,0.69,-0.12 3301:0,0.27,-0.06
pose mover:18 offset 3342:0,0.05,-0.01 3380:0,0,0 3418:0,0.12,-0.03 3458:0,0.41,-0.08 3505:0,0.9,-0.15 3598:0,2.03,-0.21
pose mover:18 offset 3642:0,2.44,-0.19 3683:0,2.65,-0.17 3722:0,2.68,-0.17 3761:0,2.53,-0.18 3803:0,2.2,-0.2 3859:0,1.57,-0.2
pose mover:18 offset 3934:0,0.66,-0.12 3977:0,0.26,-0.05 4016:0,0.05,-0.01 4055:0,0,0 4092:0,0.12,-0.03 4130:0,0.39,-0.08
pose mover:18 offset 4176:0,0.86,-0.15 4275:0,2.06,-0.21 4318:0,2.45,-0.19 4355:0,2.64,-0.17 4389:0,2.68,-0.17 4422:0,2.6,-0.18
pose mover:18 offset 4462:0,2.34,-0.2 4511:0,1.84,-0.21 4610:0,0.64,-0.12 4654:0,0.24,-0.05 4694:0,0.04,-0.01 4729:0,0,0
pose mover:18 offset 4769:0,0.13,-0.03 4810:0,0.44,-0.09 4857:0,0.94,-0.16 4946:0,2.02,-0.21 4987:0,2.41,-0.19 5026:0,2.63,-0.17
pose mover:18 offset 5063:0,2.69,-0.17 5101:0,2.58,-0.18 5142:0,2.29,-0.2 5193:0,1.75,-0.21 5281:0,0.68,-0.12 5323:0,0.28,-0.06
pose mover:18 offset 5362:0,0.06,-0.01 5400:0,0,0 5437:0,0.1,-0.02 5478:0,0.38,-0.08 5529:0,0.91,-0.15 5622:0,2.04,-0.21
pose mover:18 offset 5664:0,2.43,-0.19 5703:0,2.64,-0.17 5738:0,2.68,-0.17 5771:0,2.6,-0.18 5809:0,2.35,-0.19 5852:0,1.93,-0.21
pose mover:18 offset 5947:0,0.77,-0.14 5996:0,0.29,-0.06 6036:0,0.06,-0.01 6075:0,0,0 6114:0,0.11,-0.02 6157:0,0.42,-0.08
pose mover:18 offset 6210:0,0.99,-0.16 6293:0,2,-0.21 6337:0,2.42,-0.19 6375:0,2.63,-0.17 6411:0,2.69,-0.17 6450:0,2.58,-0.18
pose mover:18 offset 6492:0,2.28,-0.2 6545:0,1.71,-0.21 6629:0,0.69,-0.12 6673:0,0.27,-0.06 6713:0,0.05,-0.01 6751:0,0,0
pose mover:18 offset 6789:0,0.11,-0.02 6833:0,0.43,-0.09 6888:0,1.03,-0.17 6970:0,2.03,-0.21 7014:0,2.44,-0.19 7052:0,2.64,-0.17
pose mover:18 offset 7089:0,2.69,-0.17 7129:0,2.56,-0.18 7172:0,2.23,-0.2 7223:0,1.67,-0.21 7306:0,0.66,-0.12 7316:0,0.55,-0.11
pose mover:19 offset 0:0,0,0 35:0,0.07,-0.02 73:0,0.3,-0.06 117:0,0.72,-0.13 209:0,1.8,-0.2 254:0,2.24,-0.19 294:0,2.47,-0.17
pose mover:19 offset 332:0,2.53,-0.17 369:0,2.43,-0.18 410:0,2.14,-0.2 461:0,1.61,-0.2 545:0,0.62,-0.12 587:0,0.24,-0.05
pose mover:19 offset 627:0,0.04,-0.01 662:0,0,0 702:0,0.13,-0.03 743:0,0.44,-0.09 794:0,0.98,-0.16 872:0,1.9,-0.2 913:0,2.28,-0.19
pose mover:19 offset 951:0,2.48,-0.17 989:0,2.53,-0.17 1026:0,2.41,-0.18 1066:0,2.12,-0.2 1119:0,1.56,-0.2 1197:0,0.64,-0.12
pose mover:19 offset 1238:0,0.26,-0.06 1279:0,0.04,-0.01 1316:0,0,0 1355:0,0.13,-0.03 1396:0,0.43,-0.09 1446:0,0.96,-0.16
pose mover:19 offset 1530:0,1.95,-0.2 1574:0,2.33,-0.19 1614:0,2.51,-0.17 1650:0,2.52,-0.17 1690:0,2.35,-0.18 1735:0,1.98,-0.2
pose mover:19 offset 1819:0,1,-0.16 1869:0,0.45,-0.09 1912:0,0.13,-0.03 1950:0,0.01,0 1976:0,0.01,0 2014:0,0.16,-0.03 2055:0,0.48,-0.09
pose mover:19 offset 2109:0,1.07,-0.17 2183:0,1.94,-0.2 2225:0,2.31,-0.19 2264:0,2.5,-0.17 2303:0,2.52,-0.17 2342:0,2.36,-0.18
pose mover:19 offset 2382:0,2.04,-0.2 2439:0,1.41,-0.19 2509:0,0.59,-0.11 2551:0,0.22,-0.05 2591:0,0.03,-0.01 2630:0,0.01,0
pose mover:19 offset 2668:0,0.16,-0.03 2711:0,0.5,-0.1 2771:0,1.17,-0.18 2837:0,1.94,-0.2 2877:0,2.3,-0.19 2918:0,2.5,-0.17
pose mover:19 offset 2957:0,2.52,-0.17 2996:0,2.36,-0.18 3038:0,2.02,-0.2 3096:0,1.37,-0.19 3162:0,0.6,-0.11 3202:0,0.24,-0.05
pose mover:19 offset 3242:0,0.04,-0.01 3277:0,0,0 3317:0,0.13,-0.03 3358:0,0.44,-0.09 3409:0,0.98,-0.16 3487:0,1.9,-0.2 3528:0,2.28,-0.19
pose mover:19 offset 3566:0,2.48,-0.17 3604:0,2.53,-0.17 3641:0,2.41,-0.18 3681:0,2.12,-0.2 3734:0,1.56,-0.2 3812:0,0.64,-0.12
pose mover:19 offset 3853:0,0.26,-0.06 3892:0,0.05,-0.01 3931:0,0,0 3970:0,0.13,-0.03 4011:0,0.43,-0.09 4061:0,0.96,-0.16
pose mover:19 offset 4145:0,1.95,-0.2 4189:0,2.33,-0.19 4229:0,2.51,-0.17 4265:0,2.52,-0.17 4305:0,2.35,-0.18 4350:0,1.98,-0.2
pose mover:19 offset 4434:0,1,-0.16 4485:0,0.44,-0.09 4529:0,0.12,-0.03 4569:0,0,0 4585:0,0,0 4624:0,0.13,-0.03 4666:0,0.44,-0.09
pose mover:19 offset 4719:0,1.01,-0.16 4797:0,1.93,-0.2 4840:0,2.31,-0.19 4879:0,2.5,-0.17 4918:0,2.52,-0.17 4957:0,2.36,-0.18
pose mover:19 offset 4997:0,2.04,-0.2 5054:0,1.41,-0.19 5123:0,0.6,-0.11 5166:0,0.22,-0.05 5206:0,0.03,-0.01 5245:0,0.01,0
pose mover:19 offset 5283:0,0.16,-0.04 5326:0,0.5,-0.1 5386:0,1.17,-0.18 5451:0,1.93,-0.2 5492:0,2.3,-0.19 5533:0,2.5,-0.17
pose mover:19 offset 5572:0,2.52,-0.17 5611:0,2.36,-0.18 5653:0,2.02,-0.2 5715:0,1.32,-0.19 5778:0,0.59,-0.11 5820:0,0.22,-0.05
pose mover:19 offset 5860:0,0.03,-0.01 5899:0,0.01,0 5939:0,0.17,-0.04 5985:0,0.55,-0.11 6056:0,1.37,-0.19 6117:0,2.06,-0.2
pose mover:19 offset 6160:0,2.39,-0.18 6198:0,2.52,-0.17 6226:0,2.52,-0.17 6265:0,2.36,-0.18 6310:0,1.99,-0.2 6381:0,1.17,-0.18
pose mover:19 offset 6442:0,0.48,-0.1 6485:0,0.15,-0.03 6523:0,0.01,0 6553:0,0.01,0 6592:0,0.17,-0.04 6632:0,0.49,-0.1 6686:0,1.08,-0.17
pose mover:19 offset 6761:0,1.96,-0.2 6804:0,2.33,-0.19 6844:0,2.51,-0.17 6880:0,2.52,-0.17 6919:0,2.36,-0.18 6964:0,1.99,-0.2
pose mover:19 offset 7035:0,1.17,-0.18 7094:0,0.5,-0.1 7137:0,0.16,-0.04 7176:0,0.01,0 7207:0,0.01,0 7246:0,0.17,-0.04 7286:0,0.49,-0.1
pose mover:19 offset 7316:0,0.8,-0.14
pose mover:20 offset 0:0,0,0 35:0,0.07,-0.02 73:0,0.3,-0.06 118:0,0.72,-0.13 214:0,1.82,-0.2 260:0,2.2,-0.18 300:0,2.36,-0.17
pose mover:20 offset 333:0,2.36,-0.17 371:0,2.2,-0.18 415:0,1.84,-0.2 511:0,0.75,-0.14 559:0,0.29,-0.06 597:0,0.07,-0.02
pose mover:20 offset 634:0,0,0 670:0,0.08,-0.02 712:0,0.35,-0.07 763:0,0.86,-0.15 847:0,1.82,-0.2 888:0,2.17,-0.18 927:0,2.35,-0.17
pose mover:20 offset 966:0,2.36,-0.17 1003:0,2.2,-0.18 1044:0,1.87,-0.2 1104:0,1.21,-0.18 1163:0,0.55,-0.11 1204:0,0.2,-0.04
pose mover:20 offset 1242:0,0.03,-0.01 1280:0,0.01,0 1320:0,0.17,-0.04 1365:0,0.54,-0.11 1444:0,1.43,-0.19 1497:0,1.99,-0.19
pose mover:20 offset 1536:0,2.26,-0.18 1573:0,2.37,-0.17 1592:0,2.37,-0.17 1631:0,2.23,-0.18 1672:0,1.91,-0.2 1728:0,1.31,-0.19
pose mover:20 offset 1796:0,0.54,-0.11 1838:0,0.19,-0.04 1877:0,0.02,-0.01 1912:0,0.01,0 1950:0,0.16,-0.04 1991:0,0.48,-0.1
pose mover:20 offset 2050:0,1.12,-0.17 2113:0,1.83,-0.2 2154:0,2.18,-0.18 2193:0,2.35,-0.17 2230:0,2.36,-0.17 2268:0,2.2,-0.18
pose mover:20 offset 2311:0,1.85,-0.2 2384:0,1.03,-0.17 2436:0,0.47,-0.09 2475:0,0.16,-0.04 2515:0,0.01,0 2545:0,0.01,0 2584:0,0.17,-0.04
pose mover:20 offset 2628:0,0.52,-0.1 2701:0,1.34,-0.19 2756:0,1.94,-0.19 2800:0,2.26,-0.18 2838:0,2.37,-0.17 2857:0,2.37,-0.17
pose mover:20 offset 2896:0,2.23,-0.18 2939:0,1.89,-0.2 2997:0,1.26,-0.18 3060:0,0.55,-0.11 3101:0,0.2,-0.04 3139:0,0.03,-0.01
pose mover:20 offset 3177:0,0.01,0 3215:0,0.16,-0.04 3258:0,0.5,-0.1 3319:0,1.17,-0.18 3382:0,1.88,-0.2 3424:0,2.21,-0.18
pose mover:20 offset 3462:0,2.36,-0.17 3495:0,2.36,-0.17 3533:0,2.2,-0.18 3578:0,1.83,-0.2 3673:0,0.75,-0.14 3722:0,0.28,-0.06
pose mover:20 offset 3764:0,0.05,-0.01 3803:0,0,0 3842:0,0.13,-0.03 3884:0,0.44,-0.09 3943:0,1.07,-0.17 4010:0,1.83,-0.2
pose mover:20 offset 4051:0,2.18,-0.18 4090:0,2.35,-0.17 4128:0,2.36,-0.17 4167:0,2.19,-0.18 4210:0,1.83,-0.2 4282:0,1.02,-0.16
pose mover:20 offset 4337:0,0.43,-0.09 4378:0,0.13,-0.03 4415:0,0.01,0 4442:0,0.01,0 4482:0,0.17,-0.04 4528:0,0.55,-0.11
pose mover:20 offset 4632:0,1.73,-0.2 4679:0,2.15,-0.19 4718:0,2.34,-0.17 4754:0,2.37,-0.17 4793:0,2.23,-0.18 4834:0,1.91,-0.2
pose mover:20 offset 4889:0,1.32,-0.19 4957:0,0.55,-0.11 4997:0,0.21,-0.05 5036:0,0.03,-0.01 5074:0,0.01,0 5112:0,0.16,-0.04
pose mover:20 offset 5153:0,0.48,-0.1 5212:0,1.12,-0.17 5274:0,1.82,-0.2 5313:0,2.16,-0.19 5351:0,2.34,-0.17 5387:0,2.37,-0.17
pose mover:20 offset 5425:0,2.23,-0.18 5468:0,1.9,-0.2 5535:0,1.16,-0.18 5597:0,0.47,-0.09 5639:0,0.15,-0.03 5678:0,0.01,0
pose mover:20 offset 5707:0,0.01,0 5746:0,0.17,-0.04 5790:0,0.52,-0.1 5868:0,1.4,-0.19 5918:0,1.94,-0.19 5962:0,2.26,-0.18
pose mover:20 offset 6000:0,2.37,-0.17 6019:0,2.37,-0.17 6058:0,2.23,-0.18 6101:0,1.89,-0.2 6158:0,1.27,-0.18 6222:0,0.55,-0.11
pose mover:20 offset 6263:0,0.2,-0.04 6301:0,0.03,-0.01 6339:0,0.01,0 6379:0,0.17,-0.04 6423:0,0.53,-0.1 6492:0,1.3,-0.19
pose mover:20 offset 6545:0,1.89,-0.2 6589:0,2.23,-0.18 6626:0,2.36,-0.17 6657:0,2.36,-0.17 6697:0,2.19,-0.18 6745:0,1.78,-0.2
pose mover:20 offset 6841:0,0.68,-0.13 6888:0,0.25,-0.05 6929:0,0.04,-0.01 6965:0,0,0 7004:0,0.13,-0.03 7046:0,0.44,-0.09
pose mover:20 offset 7103:0,1.05,-0.17 7171:0,1.82,-0.2 7213:0,2.18,-0.18 7252:0,2.35,-0.17 7289:0,2.36,-0.17 7316:0,2.26,-0.18
pose trigger:0 on 0:0 2344:0 2345:1
pose trigger:1 on 0:0 5100:0 5101:1 6229:1 6230:0
pose prop:0 position 0:121,-6.75,12.38 7316:121,-6.75,12.37
pose prop:1 position 0:110,6.75,19.13 7316:110,6.75,19.12
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose rider stomping 0:0 658:0 659:1 663:1 664:0 2256:0 2257:1 2261:1 2262:0 3502:0 3503:1 3522:1 3523:0 3533:0 3534:1 3539:1
pose rider stomping 3540:0 5004:0 5005:1 5009:1 5010:0
pose mover:0 turn 0:1,0,0,0 663:1,0,0,0 690:0.9982,0,-0.0601,0 711:0.995,0,-0.0996,0 729:0.992,0,-0.1262,0 746:0.9896,0,-0.1441,0
pose mover:0 turn 763:0.988,0,-0.1545,0 780:0.9876,0,-0.1571,0 797:0.9884,0,-0.1522,0 815:0.9903,0,-0.1393,0 829:0.9923,0,-0.1239,0
pose mover:0 turn 853:0.9969,0,-0.0786,0 894:1,0,0.0081,0 921:0.9981,0,0.0612,0 942:0.9954,0,0.0955,0 961:0.9929,0,0.1191,0
pose mover:0 turn 979:0.991,0,0.134,0 997:0.99,0,0.1411,0 1015:0.9901,0,0.1404,0 1034:0.9913,0,0.1315,0 1054:0.9935,0,0.1142,0
pose mover:0 turn 1077:0.9963,0,0.0859,0 1110:0.9994,0,0.0354,0 1154:0.9994,0,-0.0345,0 1179:0.9977,0,-0.0677,0 1201:0.996,0,-0.0897,0
pose mover:0 turn 1222:0.9947,0,-0.1029,0 1242:0.9942,0,-0.108,0 1263:0.9944,0,-0.1054,0 1285:0.9955,0,-0.0946,0 1310:0.9973,0,-0.0738,0
pose mover:0 turn 1343:0.9993,0,-0.0369,0 1398:0.9996,0,0.0296,0 1426:0.9984,0,0.0568,0 1450:0.9973,0,0.073,0 1473:0.9967,0,0.0812,0
pose mover:0 turn 1496:0.9966,0,0.0819,0 1521:0.9972,0,0.0745,0 1549:0.9983,0,0.0576,0 1587:0.9997,0,0.0251,0 1643:0.9997,0,-0.0261,0
pose mover:0 turn 1674:0.9989,0,-0.0477,0 1702:0.9982,0,-0.0595,0 1728:0.998,0,-0.063,0 1756:0.9983,0,-0.0586,0 1787:0.999,0,-0.0454,0
pose mover:0 turn 1831:0.9999,0,-0.0167,0 1888:0.9997,0,0.0226,0 1922:0.9992,0,0.0394,0 1953:0.9989,0,0.0472,0 1982:0.9989,0,0.0472,0
pose mover:0 turn 2015:0.9992,0,0.0394,0 2057:0.9998,0,0.0206,0 2132:0.9998,0,-0.0189,0 2171:0.9995,0,-0.0323,0 2206:0.9993,0,-0.0367,0
pose mover:0 turn 2242:0.9994,0,-0.0332,0 2285:0.9998,0,-0.0205,0 2378:0.9999,0,0.0162,0 2421:0.9997,0,0.0262,0 2462:0.9996,0,0.0276,0
pose mover:0 turn 2507:0.9998,0,0.0205,0 2627:0.9999,0,-0.0144,0 2674:0.9998,0,-0.021,0 2704:0.9998,0,-0.021,0 2757:0.9999,0,-0.0138,0
pose mover:0 turn 2871:0.9999,0,0.0116,0 2925:0.9999,0,0.0163,0 2981:0.9999,0,0.0128,0 3120:1,0,-0.0098,0 3180:0.9999,0,-0.0123,0
pose mover:0 turn 3251:1,0,-0.0064,0 3364:1,0,0.0078,0 3433:1,0,0.0091,0 3539:1,0,-0.0002,0 3630:1,0,-0.007,0 3672:1,0,-0.007,0
pose mover:0 turn 3869:1,0,0.0053,0 3915:1,0,0.0053,0 4119:1,0,-0.0042,0 4145:1,0,-0.0042,0 4371:1,0,0.0032,0 4388:1,0,0.0032,0
pose mover:0 turn 4622:1,0,-0.0024,0 4635:1,0,-0.0024,0 4878:1,0,0.0018,0 7316:1,0,0.0012,0
pose mover:1 turn 0:1,0,0,0 58:1,-0.004,0,0 123:0.9999,-0.017,0,0 244:0.9985,-0.0539,0,0 324:0.9971,-0.0758,0,0 386:0.9963,-0.0855,0,0
pose mover:1 turn 444:0.9962,-0.0867,0,0 503:0.9968,-0.0799,0,0 572:0.998,-0.0635,0,0 727:0.9999,-0.0164,0,0 792:1,-0.0037,0,0
pose mover:1 turn 851:1,0,0,0 909:1,-0.0043,0,0 975:0.9998,-0.0178,0,0 1153:0.9975,-0.0712,0,0 1217:0.9965,-0.0835,0,0
pose mover:1 turn 1275:0.9962,-0.0872,0,0 1334:0.9966,-0.0828,0,0 1401:0.9976,-0.069,0,0 1577:0.9999,-0.0161,0,0 1641:1,-0.0037,0,0
pose mover:1 turn 1699:1,0,0,0 1757:1,-0.0042,0,0 1823:0.9998,-0.0176,0,0 2003:0.9974,-0.0715,0,0 2067:0.9965,-0.0837,0,0
pose mover:1 turn 2125:0.9962,-0.0872,0,0 2184:0.9966,-0.0826,0,0 2251:0.9976,-0.0687,0,0 2427:0.9999,-0.0158,0,0 2492:1,-0.0034,0,0
pose mover:1 turn 2550:1,0,0,0 2608:1,-0.0045,0,0 2675:0.9998,-0.0184,0,0 2851:0.9975,-0.0713,0,0 2916:0.9965,-0.0837,0,0
pose mover:1 turn 2973:0.9962,-0.0872,0,0 3033:0.9966,-0.0826,0,0 3100:0.9976,-0.0686,0,0 3275:0.9999,-0.016,0,0 3340:1,-0.0035,0,0
pose mover:1 turn 3398:1,0,0,0 3457:1,-0.0045,0,0 3524:0.9998,-0.0185,0,0 3699:0.9975,-0.0711,0,0 3764:0.9965,-0.0836,0,0
pose mover:1 turn 3822:0.9962,-0.0872,0,0 3881:0.9966,-0.0827,0,0 3947:0.9976,-0.0691,0,0 4125:0.9999,-0.0157,0,0 4189:1,-0.0035,0,0
pose mover:1 turn 4247:1,0,0,0 4305:1,-0.0044,0,0 4371:0.9998,-0.018,0,0 4549:0.9975,-0.0714,0,0 4613:0.9965,-0.0836,0,0
pose mover:1 turn 4671:0.9962,-0.0872,0,0 4730:0.9966,-0.0827,0,0 4797:0.9976,-0.0688,0,0 4973:0.9999,-0.0159,0,0 5039:1,-0.0033,0,0
pose mover:1 turn 5098:1,0,0,0 5157:1,-0.0049,0,0 5222:0.9998,-0.0186,0,0 5397:0.9975,-0.0712,0,0 5461:0.9965,-0.0835,0,0
pose mover:1 turn 5520:0.9962,-0.0872,0,0 5579:0.9966,-0.0826,0,0 5644:0.9976,-0.0693,0,0 5823:0.9999,-0.0156,0,0 5888:1,-0.0033,0,0
pose mover:1 turn 5947:1,0,0,0 6006:1,-0.0049,0,0 6072:0.9998,-0.0189,0,0 6247:0.9974,-0.0715,0,0 6312:0.9965,-0.0838,0,0
pose mover:1 turn 6370:0.9962,-0.0871,0,0 6428:0.9966,-0.0826,0,0 6494:0.9976,-0.069,0,0 6670:0.9999,-0.0161,0,0 6734:1,-0.0037,0,0
pose mover:1 turn 6792:1,0,0,0 6850:1,-0.0042,0,0 6916:0.9998,-0.0176,0,0 7095:0.9975,-0.0713,0,0 7160:0.9965,-0.0837,0,0
pose mover:1 turn 7218:0.9962,-0.0872,0,0 7277:0.9966,-0.0826,0,0 7316:0.9972,-0.0754,0,0
pose mover:2 turn 0:1,0,0,0 49:1,0.004,0,0 103:0.9999,0.017,0,0 172:0.9991,0.0433,0,0 290:0.9955,0.0944,0,0 348:0.9937,0.1125,0,0
pose mover:2 turn 398:0.9927,0.1207,0,0 446:0.9926,0.1211,0,0 497:0.9936,0.1133,0,0 555:0.9954,0.0956,0,0 653:0.9986,0.0536,0,0
pose mover:2 turn 729:0.9997,0.0224,0,0 784:1,0.0069,0,0 833:1,0.0004,0,0 865:1,0.0004,0,0 915:1,0.0072,0,0 971:0.9997,0.0233,0,0
pose mover:2 turn 1053:0.9983,0.0574,0,0 1143:0.9954,0.0958,0,0 1200:0.9936,0.1132,0,0 1250:0.9927,0.121,0,0 1296:0.9927,0.121,0,0
pose mover:2 turn 1346:0.9936,0.1133,0,0 1403:0.9954,0.096,0,0 1496:0.9984,0.0564,0,0 1577:0.9997,0.0228,0,0 1633:1,0.0069,0,0
pose mover:2 turn 1682:1,0.0004,0,0 1714:1,0.0004,0,0 1764:1,0.0071,0,0 1819:0.9997,0.0229,0,0 1900:0.9984,0.0564,0,0
pose mover:2 turn 1993:0.9954,0.0961,0,0 2050:0.9936,0.1134,0,0 2101:0.9926,0.1211,0,0 2144:0.9926,0.1211,0,0 2194:0.9935,0.1136,0,0
pose mover:2 turn 2251:0.9953,0.0965,0,0 2343:0.9984,0.0574,0,0 2424:0.9997,0.0236,0,0 2480:1,0.0074,0,0 2529:1,0.0005,0,0
pose mover:2 turn 2565:1,0.0005,0,0 2615:1,0.0075,0,0 2671:0.9997,0.0239,0,0 2755:0.9983,0.059,0,0 2843:0.9953,0.0964,0,0
pose mover:2 turn 2901:0.9935,0.1138,0,0 2951:0.9926,0.1212,0,0 2992:0.9926,0.1212,0,0 3042:0.9935,0.1139,0,0 3099:0.9953,0.0969,0,0
pose mover:2 turn 3186:0.9982,0.0602,0,0 3271:0.9997,0.0244,0,0 3328:1,0.0076,0,0 3378:1,0.0006,0,0 3416:1,0.0006,0,0
pose mover:2 turn 3467:1,0.0081,0,0 3525:0.9997,0.0256,0,0 3619:0.9978,0.0657,0,0 3699:0.9951,0.0988,0,0 3755:0.9934,0.1148,0,0
pose mover:2 turn 3805:0.9926,0.1215,0,0 3836:0.9926,0.1215,0,0 3886:0.9934,0.115,0,0 3941:0.995,0.0995,0,0 4021:0.9978,0.0666,0,0
pose mover:2 turn 4115:0.9997,0.0263,0,0 4172:1,0.0088,0,0 4223:1,0.0008,0,0 4268:1,0.0008,0,0 4318:1,0.0086,0,0 4373:0.9997,0.0252,0,0
pose mover:2 turn 4462:0.998,0.0629,0,0 4545:0.9952,0.0977,0,0 4601:0.9935,0.1141,0,0 4651:0.9926,0.1213,0,0 4689:0.9926,0.1213,0,0
pose mover:2 turn 4740:0.9935,0.114,0,0 4796:0.9952,0.0974,0,0 4880:0.9981,0.0622,0,0 4968:0.9997,0.0249,0,0 5024:1,0.0082,0,0
pose mover:2 turn 5074:1,0.0007,0,0 5116:1,0.0007,0,0 5167:1,0.0085,0,0 5224:0.9997,0.0258,0,0 5321:0.9977,0.0673,0,0
pose mover:2 turn 5399:0.9951,0.0994,0,0 5454:0.9934,0.1149,0,0 5504:0.9926,0.1215,0,0 5535:0.9926,0.1215,0,0 5586:0.9934,0.1147,0,0
pose mover:2 turn 5642:0.9951,0.0986,0,0 5725:0.9979,0.0641,0,0 5814:0.9997,0.0261,0,0 5871:1,0.0087,0,0 5921:1,0.0009,0,0
pose mover:2 turn 5967:1,0.0009,0,0 6017:1,0.0087,0,0 6074:0.9997,0.0261,0,0 6172:0.9977,0.0681,0,0 6248:0.9951,0.0993,0,0
pose mover:2 turn 6304:0.9934,0.1151,0,0 6354:0.9926,0.1215,0,0 6384:0.9926,0.1215,0,0 6434:0.9934,0.1149,0,0 6489:0.9951,0.0993,0,0
pose mover:2 turn 6566:0.9977,0.0678,0,0 6662:0.9996,0.0266,0,0 6718:1,0.0092,0,0 6768:1,0.0011,0,0 6815:1,0.0008,0,0
pose mover:2 turn 6865:1,0.0084,0,0 6922:0.9997,0.0257,0,0 7013:0.9979,0.0644,0,0 7093:0.9952,0.0978,0,0 7149:0.9935,0.1142,0,0
pose mover:2 turn 7199:0.9926,0.1213,0,0 7237:0.9926,0.1213,0,0 7288:0.9935,0.1139,0,0 7316:0.9943,0.1066,0,0
pose mover:3 turn 0:1,0,0,0 49:1,-0.004,0,0 103:0.9999,-0.017,0,0 172:0.9991,-0.0433,0,0 290:0.9955,-0.0944,0,0 348:0.9937,-0.1125,0,0
pose mover:3 turn 398:0.9927,-0.1207,0,0 446:0.9926,-0.1211,0,0 497:0.9936,-0.1133,0,0 555:0.9954,-0.0956,0,0 653:0.9986,-0.0536,0,0
pose mover:3 turn 729:0.9997,-0.0224,0,0 784:1,-0.0069,0,0 833:1,-0.0004,0,0 865:1,-0.0004,0,0 915:1,-0.0072,0,0 971:0.9997,-0.0233,0,0
pose mover:3 turn 1053:0.9983,-0.0574,0,0 1143:0.9954,-0.0958,0,0 1200:0.9936,-0.1132,0,0 1250:0.9927,-0.121,0,0 1296:0.9927,-0.121,0,0
pose mover:3 turn 1346:0.9936,-0.1133,0,0 1403:0.9954,-0.096,0,0 1496:0.9984,-0.0564,0,0 1576:0.9997,-0.0232,0,0 1632:1,-0.0071,0,0
pose mover:3 turn 1683:1,-0.0003,0,0 1713:1,-0.0003,0,0 1763:1,-0.0068,0,0 1818:0.9997,-0.0224,0,0 1897:0.9985,-0.0549,0,0
pose mover:3 turn 1992:0.9954,-0.0956,0,0 2049:0.9936,-0.1131,0,0 2099:0.9927,-0.121,0,0 2148:0.9927,-0.1209,0,0 2198:0.9936,-0.1128,0,0
pose mover:3 turn 2255:0.9955,-0.0951,0,0 2354:0.9986,-0.0526,0,0 2430:0.9998,-0.0216,0,0 2484:1,-0.0066,0,0 2533:1,-0.0003,0,0
pose mover:3 turn 2562:1,-0.0003,0,0 2612:1,-0.0068,0,0 2667:0.9998,-0.0223,0,0 2746:0.9985,-0.0548,0,0 2840:0.9955,-0.0951,0,0
pose mover:3 turn 2897:0.9936,-0.1128,0,0 2948:0.9927,-0.121,0,0 2996:0.9927,-0.121,0,0 3046:0.9936,-0.1131,0,0 3104:0.9955,-0.0952,0,0
pose mover:3 turn 3203:0.9986,-0.0527,0,0 3278:0.9998,-0.022,0,0 3333:1,-0.0066,0,0 3382:1,-0.0003,0,0 3412:1,-0.0003,0,0
pose mover:3 turn 3462:1,-0.007,0,0 3517:0.9997,-0.0226,0,0 3597:0.9985,-0.0556,0,0 3690:0.9954,-0.0954,0,0 3747:0.9936,-0.113,0,0
pose mover:3 turn 3797:0.9927,-0.1209,0,0 3845:0.9927,-0.121,0,0 3896:0.9936,-0.1129,0,0 3954:0.9955,-0.0949,0,0 4056:0.9987,-0.051,0,0
pose mover:3 turn 4130:0.9998,-0.0211,0,0 4184:1,-0.0063,0,0 4233:1,-0.0002,0,0 4259:1,-0.0002,0,0 4309:1,-0.0065,0,0
pose mover:3 turn 4364:0.9998,-0.0218,0,0 4441:0.9986,-0.0533,0,0 4539:0.9954,-0.0954,0,0 4597:0.9936,-0.1132,0,0 4648:0.9926,-0.1211,0,0
pose mover:3 turn 4693:0.9926,-0.1211,0,0 4744:0.9936,-0.1132,0,0 4802:0.9954,-0.0954,0,0 4903:0.9986,-0.052,0,0 4978:0.9998,-0.0215,0,0
pose mover:3 turn 5032:1,-0.0065,0,0 5082:1,-0.0002,0,0 5108:1,-0.0002,0,0 5157:1,-0.0063,0,0 5211:0.9998,-0.0211,0,0
pose mover:3 turn 5286:0.9987,-0.0514,0,0 5387:0.9955,-0.0949,0,0 5445:0.9936,-0.1129,0,0 5496:0.9927,-0.121,0,0 5543:0.9927,-0.121,0,0
pose mover:3 turn 5593:0.9936,-0.1132,0,0 5650:0.9954,-0.0958,0,0 5743:0.9984,-0.0561,0,0 5822:0.9997,-0.0233,0,0 5877:1,-0.0074,0,0
pose mover:3 turn 5926:1,-0.0005,0,0 5963:1,-0.0005,0,0 6013:1,-0.0077,0,0 6068:0.9997,-0.0238,0,0 6151:0.9983,-0.0585,0,0
pose mover:3 turn 6241:0.9953,-0.0967,0,0 6297:0.9935,-0.1135,0,0 6347:0.9926,-0.1211,0,0 6391:0.9926,-0.1211,0,0 6442:0.9936,-0.1133,0,0
pose mover:3 turn 6499:0.9954,-0.0959,0,0 6592:0.9984,-0.0562,0,0 6672:0.9997,-0.023,0,0 6728:1,-0.007,0,0 6777:1,-0.0004,0,0
pose mover:3 turn 6810:1,-0.0004,0,0 6860:1,-0.0072,0,0 6915:0.9997,-0.023,0,0 6996:0.9984,-0.0566,0,0 7088:0.9954,-0.0959,0,0
pose mover:3 turn 7146:0.9935,-0.1135,0,0 7197:0.9926,-0.1212,0,0 7239:0.9926,-0.1212,0,0 7289:0.9935,-0.1138,0,0 7316:0.9943,-0.1067,0,0
pose mover:4 turn 0:1,0,0,0 46:1,0.0041,0,0 95:0.9999,0.0167,0,0 154:0.9992,0.0408,0,0 288:0.9943,0.1069,0,0 343:0.9919,0.1271,0,0
pose mover:4 turn 391:0.9906,0.1371,0,0 437:0.9903,0.1389,0,0 483:0.9912,0.1327,0,0 533:0.993,0.118,0,0 598:0.996,0.0894,0,0
pose mover:4 turn 712:0.9995,0.0328,0,0 768:0.9999,0.0121,0,0 815:1,0.0022,0,0 860:1,0.0002,0,0 907:1,0.0063,0,0 958:0.9998,0.0215,0,0
pose mover:4 turn 1021:0.9988,0.0493,0,0 1136:0.9943,0.1063,0,0 1191:0.9919,0.1266,0,0 1238:0.9906,0.1368,0,0 1284:0.9903,0.139,0,0
pose mover:4 turn 1331:0.9911,0.1331,0,0 1382:0.993,0.1181,0,0 1445:0.9959,0.0906,0,0 1562:0.9995,0.0326,0,0 1616:0.9999,0.0126,0,0
pose mover:4 turn 1664:1,0.0022,0,0 1709:1,0.0002,0,0 1756:1,0.0062,0,0 1807:0.9998,0.0213,0,0 1872:0.9987,0.05,0,0 1985:0.9944,0.1061,0,0
pose mover:4 turn 2040:0.992,0.1265,0,0 2088:0.9906,0.1369,0,0 2134:0.9903,0.139,0,0 2180:0.9911,0.1332,0,0 2231:0.993,0.1183,0,0
pose mover:4 turn 2294:0.9959,0.0908,0,0 2411:0.9995,0.0328,0,0 2465:0.9999,0.0127,0,0 2512:1,0.0024,0,0 2557:1,0.0001,0,0
pose mover:4 turn 2604:1,0.0059,0,0 2654:0.9998,0.0204,0,0 2718:0.9988,0.0483,0,0 2834:0.9944,0.1059,0,0 2889:0.992,0.1264,0,0
pose mover:4 turn 2937:0.9906,0.1368,0,0 2983:0.9903,0.139,0,0 3029:0.9911,0.1333,0,0 3080:0.993,0.1185,0,0 3143:0.9959,0.091,0,0
pose mover:4 turn 3261:0.9995,0.0325,0,0 3317:0.9999,0.0119,0,0 3364:1,0.0021,0,0 3409:1,0.0002,0,0 3455:1,0.0062,0,0
pose mover:4 turn 3505:0.9998,0.021,0,0 3568:0.9988,0.0486,0,0 3685:0.9943,0.1066,0,0 3740:0.9919,0.1268,0,0 3787:0.9906,0.1369,0,0
pose mover:4 turn 3833:0.9903,0.139,0,0 3879:0.9911,0.1331,0,0 3928:0.9929,0.119,0,0 3990:0.9957,0.0922,0,0 4111:0.9995,0.0323,0,0
pose mover:4 turn 4165:0.9999,0.0124,0,0 4213:1,0.0021,0,0 4259:1,0.0003,0,0 4304:1,0.0061,0,0 4355:0.9998,0.0212,0,0
pose mover:4 turn 4418:0.9988,0.0489,0,0 4534:0.9943,0.1064,0,0 4589:0.9919,0.1267,0,0 4637:0.9906,0.137,0,0 4683:0.9903,0.1389,0,0
pose mover:4 turn 4729:0.9911,0.133,0,0 4778:0.9929,0.1188,0,0 4841:0.9958,0.0915,0,0 4959:0.9995,0.0329,0,0 5014:0.9999,0.0125,0,0
pose mover:4 turn 5062:1,0.0022,0,0 5108:1,0.0002,0,0 5154:1,0.0063,0,0 5204:0.9998,0.021,0,0 5269:0.9988,0.0496,0,0 5383:0.9943,0.1062,0,0
pose mover:4 turn 5439:0.9919,0.1269,0,0 5487:0.9906,0.137,0,0 5532:0.9903,0.139,0,0 5579:0.9911,0.1329,0,0 5630:0.993,0.1179,0,0
pose mover:4 turn 5694:0.996,0.0897,0,0 5809:0.9995,0.0327,0,0 5864:0.9999,0.0123,0,0 5912:1,0.0021,0,0 5958:1,0.0003,0,0
pose mover:4 turn 6004:1,0.0064,0,0 6054:0.9998,0.0212,0,0 6118:0.9988,0.0494,0,0 6233:0.9943,0.1064,0,0 6287:0.992,0.1264,0,0
pose mover:4 turn 6334:0.9906,0.1367,0,0 6379:0.9903,0.139,0,0 6424:0.991,0.1338,0,0 6473:0.9928,0.1202,0,0 6534:0.9955,0.0943,0,0
pose mover:4 turn 6660:0.9995,0.032,0,0 6715:0.9999,0.0119,0,0 6763:1,0.0019,0,0 6808:1,0.0003,0,0 6854:1,0.0065,0,0 6904:0.9998,0.0214,0,0
pose mover:4 turn 6968:0.9988,0.0497,0,0 7082:0.9943,0.1062,0,0 7137:0.992,0.1266,0,0 7185:0.9906,0.1369,0,0 7231:0.9903,0.139,0,0
pose mover:4 turn 7278:0.9911,0.1329,0,0 7316:0.9925,0.1224,0,0
pose mover:5 turn 0:1,0,0,0 54:1,0,0.0041,0 189:0.9996,0,0.0281,0 249:0.9995,0,0.0312,0 317:0.9997,0,0.0255,0 435:1,0,0.0094,0
pose mover:5 turn 501:1,0,0.0076,0 589:0.9999,0,0.0151,0 690:0.9997,0,0.0248,0 761:0.9997,0,0.0248,0 940:0.9999,0,0.012,0
pose mover:5 turn 995:0.9999,0,0.012,0 1191:0.9998,0,0.0222,0 1229:0.9998,0,0.0222,0 1445:0.9999,0,0.0142,0 1467:0.9999,0,0.0142,0
pose mover:5 turn 1700:0.9998,0,0.0204,0 1959:0.9999,0,0.0157,0 2211:0.9998,0,0.0191,0 2261:0.9998,0,0.0189,0 2288:0.999,0,-0.0458,0
pose mover:5 turn 2308:0.9962,0,-0.0867,0 2326:0.9932,0,-0.1162,0 2343:0.9907,0,-0.1363,0 2359:0.989,0,-0.148,0 2375:0.9883,0,-0.1524,0
pose mover:5 turn 2392:0.9888,0,-0.1492,0 2410:0.9905,0,-0.1374,0 2427:0.9929,0,-0.1188,0 2449:0.9968,0,-0.0797,0 2485:1,0,-0.0047,0
pose mover:5 turn 2518:0.998,0,0.0636,0 2540:0.9947,0,0.1024,0 2560:0.9915,0,0.1303,0 2578:0.989,0,0.148,0 2596:0.9874,0,0.1581,0
pose mover:5 turn 2614:0.987,0,0.1604,0 2632:0.9879,0,0.1551,0 2651:0.9899,0,0.1419,0 2672:0.9928,0,0.1195,0 2698:0.9965,0,0.0831,0
pose mover:5 turn 2753:1,0,-0.0053,0 2781:0.999,0,-0.0447,0 2804:0.9976,0,-0.0694,0 2825:0.9964,0,-0.0844,0 2846:0.9958,0,-0.0913,0
pose mover:5 turn 2860:0.9958,0,-0.0913,0 2881:0.9964,0,-0.0848,0 2904:0.9976,0,-0.0696,0 2931:0.9991,0,-0.0432,0 3006:0.9989,0,0.0472,0
pose mover:5 turn 3034:0.9972,0,0.0747,0 3058:0.9958,0,0.0912,0 3081:0.995,0,0.0997,0 3104:0.9949,0,0.1007,0 3128:0.9956,0,0.0941,0
pose mover:5 turn 3156:0.997,0,0.0778,0 3193:0.9989,0,0.0465,0 3252:1,0,-0.0081,0 3283:0.9995,0,-0.0301,0 3310:0.9991,0,-0.042,0
pose mover:5 turn 3336:0.9989,0,-0.0462,0 3363:0.9991,0,-0.0428,0 3393:0.9995,0,-0.031,0 3434:1,0,-0.0051,0 3499:0.9992,0,0.0405,0
pose mover:5 turn 3534:0.9983,0,0.0579,0 3565:0.9978,0,0.0656,0 3595:0.9978,0,0.0656,0 3628:0.9983,0,0.0575,0 3671:0.9993,0,0.0378,0
pose mover:5 turn 3745:1,0,-0.0016,0 3784:0.9999,0,-0.0152,0 3820:0.9998,0,-0.0197,0 3856:0.9999,0,-0.0161,0 3901:1,0,-0.0024,0
pose mover:5 turn 3991:0.9994,0,0.0338,0 4033:0.999,0,0.044,0 4073:0.9989,0,0.046,0 4116:0.9992,0,0.04,0 4186:0.9998,0,0.0193,0
pose mover:5 turn 4248:1,0,0.0019,0 4295:1,0,-0.004,0 4315:1,0,-0.004,0 4366:1,0,0.0021,0 4488:0.9996,0,0.0295,0 4542:0.9994,0,0.0344,0
pose mover:5 turn 4598:0.9995,0,0.031,0 4739:1,0,0.0076,0 4799:1,0,0.005,0 4870:0.9999,0,0.0111,0 4984:0.9997,0,0.0257,0
pose mover:5 turn 5054:0.9996,0,0.027,0 5153:0.9998,0,0.0183,0 5247:0.9999,0,0.0106,0 5298:0.9999,0,0.0106,0 5490:0.9997,0,0.0231,0
pose mover:5 turn 5541:0.9997,0,0.0231,0 5742:0.9999,0,0.0134,0 5774:0.9999,0,0.0134,0 5995:0.9998,0,0.021,0 6015:0.9998,0,0.021,0
pose mover:5 turn 6248:0.9999,0,0.0152,0 6261:0.9999,0,0.0152,0 6505:0.9998,0,0.0196,0 7316:0.9998,0,0.019,0
pose mover:7 turn 0:1,0,0,0 31:1,-0.004,0,0 63:0.9999,-0.0162,0,0 98:0.9993,-0.0379,0,0 138:0.9974,-0.0716,0,0 198:0.9912,-0.1326,0,0
pose mover:7 turn 263:0.9799,-0.1993,0,0 303:0.9723,-0.2336,0,0 338:0.9666,-0.2563,0,0 370:0.9629,-0.2697,0,0 402:0.9613,-0.2755,0,0
pose mover:7 turn 415:0.9613,-0.2755,0,0 446:0.9628,-0.2702,0,0 478:0.9664,-0.2572,0,0 513:0.972,-0.2348,0,0 553:0.9796,-0.2009,0,0
pose mover:7 turn 617:0.9908,-0.1355,0,0 678:0.9973,-0.0731,0,0 718:0.9992,-0.0392,0,0 752:0.9998,-0.0176,0,0 783:1,-0.005,0,0
pose mover:7 turn 815:1,0,0,0 846:1,-0.0032,0,0 878:0.9999,-0.0144,0,0 912:0.9994,-0.0346,0,0 950:0.9979,-0.0654,0,0 1004:0.9929,-0.1192,0,0
pose mover:7 turn 1079:0.9805,-0.1968,0,0 1121:0.9725,-0.2331,0,0 1157:0.9666,-0.2565,0,0 1190:0.9628,-0.2701,0,0 1221:0.9613,-0.2755,0,0
pose mover:7 turn 1234:0.9613,-0.2755,0,0 1266:0.9629,-0.2698,0,0 1298:0.9666,-0.2565,0,0 1334:0.9725,-0.2331,0,0 1376:0.9805,-0.1968,0,0
pose mover:7 turn 1451:0.9929,-0.1192,0,0 1505:0.9979,-0.0654,0,0 1543:0.9994,-0.0346,0,0 1577:0.9999,-0.0144,0,0 1609:1,-0.0032,0,0
pose mover:7 turn 1640:1,0,0,0 1672:1,-0.005,0,0 1705:0.9998,-0.0186,0,0 1740:0.9991,-0.0414,0,0 1781:0.997,-0.0769,0,0
pose mover:7 turn 1860:0.9873,-0.1587,0,0 1912:0.9777,-0.2101,0,0 1951:0.9704,-0.2413,0,0 1985:0.9653,-0.2611,0,0 2017:0.9622,-0.2723,0,0
pose mover:7 turn 2048:0.9613,-0.2756,0,0 2079:0.9625,-0.2714,0,0 2112:0.9659,-0.2589,0,0 2147:0.9714,-0.2373,0,0 2187:0.979,-0.204,0,0
pose mover:7 turn 2245:0.9894,-0.1454,0,0 2313:0.9972,-0.0753,0,0 2353:0.9992,-0.0409,0,0 2387:0.9998,-0.0188,0,0 2419:1,-0.0054,0,0
pose mover:7 turn 2450:1,-0.0001,0,0 2481:1,-0.0027,0,0 2513:0.9999,-0.0133,0,0 2547:0.9995,-0.033,0,0 2585:0.998,-0.0633,0,0
pose mover:7 turn 2637:0.9934,-0.1146,0,0 2715:0.9807,-0.1955,0,0 2757:0.9727,-0.2321,0,0 2792:0.9669,-0.2552,0,0 2824:0.9631,-0.2691,0,0
pose mover:7 turn 2855:0.9614,-0.2753,0,0 2874:0.9614,-0.2753,0,0 2906:0.9631,-0.269,0,0 2939:0.9671,-0.2545,0,0 2974:0.9729,-0.231,0,0
pose mover:7 turn 3015:0.9808,-0.1952,0,0 3104:0.9947,-0.1028,0,0 3151:0.9983,-0.0578,0,0 3187:0.9995,-0.03,0,0 3221:0.9999,-0.0114,0,0
pose mover:7 turn 3253:1,-0.0018,0,0 3284:1,-0.0004,0,0 3315:1,-0.0068,0,0 3347:0.9998,-0.0212,0,0 3383:0.9989,-0.0458,0,0
pose mover:7 turn 3425:0.9965,-0.0834,0,0 3505:0.986,-0.1667,0,0 3553:0.977,-0.2133,0,0 3590:0.9702,-0.2425,0,0 3624:0.9651,-0.2619,0,0
pose mover:7 turn 3656:0.9621,-0.2727,0,0 3688:0.9613,-0.2756,0,0 3720:0.9627,-0.2704,0,0 3753:0.9664,-0.257,0,0 3788:0.9721,-0.2346,0,0
pose mover:7 turn 3829:0.9799,-0.1996,0,0 3894:0.9911,-0.133,0,0 3954:0.9974,-0.0719,0,0 3993:0.9992,-0.0389,0,0 4027:0.9998,-0.0174,0,0
pose mover:7 turn 4059:1,-0.0047,0,0 4090:1,0,0,0 4121:1,-0.0032,0,0 4153:0.9999,-0.0146,0,0 4187:0.9994,-0.0348,0,0 4225:0.9978,-0.0658,0,0
pose mover:7 turn 4277:0.9931,-0.1174,0,0 4352:0.9808,-0.1952,0,0 4394:0.9728,-0.2318,0,0 4430:0.9668,-0.2556,0,0 4463:0.963,-0.2696,0,0
pose mover:7 turn 4494:0.9613,-0.2754,0,0 4510:0.9613,-0.2754,0,0 4541:0.9629,-0.2697,0,0 4573:0.9666,-0.2563,0,0 4608:0.9723,-0.2336,0,0
pose mover:7 turn 4649:0.9801,-0.1983,0,0 4715:0.9915,-0.1305,0,0 4774:0.9975,-0.0706,0,0 4814:0.9993,-0.0372,0,0 4848:0.9999,-0.0162,0,0
pose mover:7 turn 4880:1,-0.004,0,0 4911:1,0,0,0 4942:1,-0.0038,0,0 4974:0.9999,-0.0157,0,0 5008:0.9993,-0.0365,0,0 5047:0.9976,-0.0688,0,0
pose mover:7 turn 5103:0.9921,-0.1252,0,0 5173:0.9803,-0.1974,0,0 5214:0.9725,-0.2328,0,0 5249:0.9667,-0.2557,0,0 5281:0.963,-0.2694,0,0
pose mover:7 turn 5312:0.9614,-0.2753,0,0 5330:0.9614,-0.2753,0,0 5362:0.9631,-0.269,0,0 5395:0.9671,-0.2545,0,0 5431:0.9731,-0.2302,0,0
pose mover:7 turn 5472:0.981,-0.1942,0,0 5561:0.9948,-0.1018,0,0 5608:0.9984,-0.0569,0,0 5645:0.9996,-0.0287,0,0 5678:0.9999,-0.011,0,0
pose mover:7 turn 5709:1,-0.0018,0,0 5740:1,-0.0004,0,0 5771:1,-0.0068,0,0 5803:0.9998,-0.0212,0,0 5838:0.999,-0.0451,0,0
pose mover:7 turn 5880:0.9966,-0.0824,0,0 5961:0.986,-0.1667,0,0 6009:0.977,-0.2133,0,0 6046:0.9702,-0.2425,0,0 6080:0.9651,-0.2619,0,0
pose mover:7 turn 6112:0.9621,-0.2727,0,0 6144:0.9613,-0.2756,0,0 6176:0.9627,-0.2704,0,0 6209:0.9664,-0.257,0,0 6244:0.9721,-0.2346,0,0
pose mover:7 turn 6285:0.9799,-0.1996,0,0 6350:0.9911,-0.133,0,0 6409:0.9973,-0.0728,0,0 6449:0.9992,-0.0389,0,0 6483:0.9998,-0.0174,0,0
pose mover:7 turn 6515:1,-0.0047,0,0 6546:1,0,0,0 6577:1,-0.0032,0,0 6609:0.9999,-0.0146,0,0 6643:0.9994,-0.0348,0,0 6681:0.9978,-0.0658,0,0
pose mover:7 turn 6734:0.993,-0.1185,0,0 6808:0.9808,-0.1952,0,0 6850:0.9728,-0.2318,0,0 6886:0.9668,-0.2556,0,0 6919:0.963,-0.2696,0,0
pose mover:7 turn 6950:0.9613,-0.2754,0,0 6966:0.9613,-0.2754,0,0 6997:0.9629,-0.2697,0,0 7029:0.9666,-0.2563,0,0 7064:0.9723,-0.2336,0,0
pose mover:7 turn 7105:0.9801,-0.1983,0,0 7171:0.9915,-0.1305,0,0 7230:0.9975,-0.0706,0,0 7270:0.9993,-0.0372,0,0 7304:0.9999,-0.0162,0,0
pose mover:7 turn 7316:0.9999,-0.0107,0,0
pose mover:8 turn 0:1,0,0,0 31:1,0.004,0,0 63:0.9999,0.0162,0,0 98:0.9993,0.0379,0,0 138:0.9974,0.0716,0,0 198:0.9912,0.1326,0,0
pose mover:8 turn 263:0.9799,0.1993,0,0 303:0.9723,0.2336,0,0 338:0.9666,0.2563,0,0 370:0.9629,0.2697,0,0 402:0.9613,0.2755,0,0
pose mover:8 turn 415:0.9613,0.2755,0,0 446:0.9628,0.2702,0,0 478:0.9664,0.2572,0,0 513:0.972,0.2348,0,0 553:0.9796,0.2009,0,0
pose mover:8 turn 617:0.9908,0.1355,0,0 678:0.9973,0.0731,0,0 718:0.9992,0.0392,0,0 752:0.9998,0.0176,0,0 783:1,0.005,0,0
pose mover:8 turn 815:1,0,0,0 846:1,0.0032,0,0 878:0.9999,0.0144,0,0 912:0.9994,0.0346,0,0 950:0.9979,0.0654,0,0 1004:0.9929,0.1192,0,0
pose mover:8 turn 1079:0.9805,0.1968,0,0 1121:0.9725,0.2331,0,0 1157:0.9666,0.2565,0,0 1190:0.9628,0.2701,0,0 1221:0.9613,0.2755,0,0
pose mover:8 turn 1234:0.9613,0.2755,0,0 1266:0.9629,0.2698,0,0 1298:0.9666,0.2565,0,0 1334:0.9725,0.2331,0,0 1376:0.9805,0.1968,0,0
pose mover:8 turn 1451:0.9929,0.1192,0,0 1505:0.9979,0.0654,0,0 1543:0.9994,0.0346,0,0 1577:0.9999,0.0144,0,0 1609:1,0.0032,0,0
pose mover:8 turn 1640:1,0,0,0 1672:1,0.005,0,0 1705:0.9998,0.0186,0,0 1740:0.9991,0.0414,0,0 1781:0.997,0.0769,0,0 1860:0.9873,0.1587,0,0
pose mover:8 turn 1912:0.9777,0.2101,0,0 1951:0.9704,0.2413,0,0 1985:0.9653,0.2611,0,0 2017:0.9622,0.2723,0,0 2048:0.9613,0.2756,0,0
pose mover:8 turn 2079:0.9625,0.2714,0,0 2112:0.9659,0.2589,0,0 2147:0.9714,0.2373,0,0 2187:0.979,0.204,0,0 2245:0.9894,0.1454,0,0
pose mover:8 turn 2313:0.9972,0.0753,0,0 2353:0.9992,0.0409,0,0 2387:0.9998,0.0188,0,0 2419:1,0.0054,0,0 2450:1,0.0001,0,0
pose mover:8 turn 2481:1,0.0027,0,0 2513:0.9999,0.0133,0,0 2547:0.9995,0.033,0,0 2585:0.998,0.0633,0,0 2637:0.9934,0.1146,0,0
pose mover:8 turn 2715:0.9807,0.1955,0,0 2757:0.9727,0.2321,0,0 2792:0.9669,0.2552,0,0 2824:0.9631,0.2691,0,0 2855:0.9614,0.2753,0,0
pose mover:8 turn 2874:0.9614,0.2753,0,0 2906:0.9631,0.269,0,0 2939:0.9671,0.2545,0,0 2974:0.9729,0.231,0,0 3015:0.9808,0.1952,0,0
pose mover:8 turn 3104:0.9947,0.1028,0,0 3151:0.9983,0.0578,0,0 3187:0.9995,0.03,0,0 3221:0.9999,0.0114,0,0 3253:1,0.0018,0,0
pose mover:8 turn 3284:1,0.0004,0,0 3315:1,0.0068,0,0 3347:0.9998,0.0212,0,0 3383:0.9989,0.0458,0,0 3425:0.9965,0.0834,0,0
pose mover:8 turn 3505:0.986,0.1667,0,0 3553:0.977,0.2133,0,0 3590:0.9702,0.2425,0,0 3624:0.9651,0.2619,0,0 3656:0.9621,0.2727,0,0
pose mover:8 turn 3688:0.9613,0.2756,0,0 3720:0.9627,0.2704,0,0 3753:0.9664,0.257,0,0 3788:0.9721,0.2346,0,0 3829:0.9799,0.1996,0,0
pose mover:8 turn 3894:0.9911,0.133,0,0 3954:0.9974,0.0719,0,0 3993:0.9992,0.0389,0,0 4027:0.9998,0.0174,0,0 4059:1,0.0047,0,0
pose mover:8 turn 4090:1,0,0,0 4121:1,0.0032,0,0 4153:0.9999,0.0146,0,0 4187:0.9994,0.0348,0,0 4225:0.9978,0.0658,0,0
pose mover:8 turn 4277:0.9931,0.1174,0,0 4352:0.9808,0.1952,0,0 4394:0.9728,0.2318,0,0 4430:0.9668,0.2556,0,0 4463:0.963,0.2696,0,0
pose mover:8 turn 4494:0.9613,0.2754,0,0 4510:0.9613,0.2754,0,0 4541:0.9629,0.2697,0,0 4573:0.9666,0.2563,0,0 4608:0.9723,0.2336,0,0
pose mover:8 turn 4649:0.9801,0.1983,0,0 4715:0.9915,0.1305,0,0 4774:0.9975,0.0706,0,0 4814:0.9993,0.0372,0,0 4848:0.9999,0.0162,0,0
pose mover:8 turn 4880:1,0.004,0,0 4911:1,0,0,0 4942:1,0.0038,0,0 4974:0.9999,0.0157,0,0 5008:0.9993,0.0365,0,0 5047:0.9976,0.0688,0,0
pose mover:8 turn 5103:0.9921,0.1252,0,0 5173:0.9803,0.1974,0,0 5214:0.9725,0.2328,0,0 5249:0.9667,0.2557,0,0 5281:0.963,0.2694,0,0
pose mover:8 turn 5312:0.9614,0.2753,0,0 5330:0.9614,0.2753,0,0 5362:0.9631,0.269,0,0 5395:0.9671,0.2545,0,0 5431:0.9731,0.2302,0,0
pose mover:8 turn 5472:0.981,0.1942,0,0 5561:0.9948,0.1018,0,0 5608:0.9984,0.0569,0,0 5645:0.9996,0.0287,0,0 5678:0.9999,0.011,0,0
pose mover:8 turn 5709:1,0.0018,0,0 5740:1,0.0004,0,0 5771:1,0.0068,0,0 5803:0.9998,0.0212,0,0 5838:0.999,0.0451,0,0 5880:0.9966,0.0824,0,0
pose mover:8 turn 5961:0.986,0.1667,0,0 6009:0.977,0.2133,0,0 6046:0.9702,0.2425,0,0 6080:0.9651,0.2619,0,0 6112:0.9621,0.2727,0,0
pose mover:8 turn 6144:0.9613,0.2756,0,0 6176:0.9627,0.2704,0,0 6209:0.9664,0.257,0,0 6244:0.9721,0.2346,0,0 6285:0.9799,0.1996,0,0
pose mover:8 turn 6350:0.9911,0.133,0,0 6409:0.9973,0.0728,0,0 6449:0.9992,0.0389,0,0 6483:0.9998,0.0174,0,0 6515:1,0.0047,0,0
pose mover:8 turn 6546:1,0,0,0 6577:1,0.0032,0,0 6609:0.9999,0.0146,0,0 6643:0.9994,0.0348,0,0 6681:0.9978,0.0658,0,0
pose mover:8 turn 6734:0.993,0.1185,0,0 6808:0.9808,0.1952,0,0 6850:0.9728,0.2318,0,0 6886:0.9668,0.2556,0,0 6919:0.963,0.2696,0,0
pose mover:8 turn 6950:0.9613,0.2754,0,0 6966:0.9613,0.2754,0,0 6997:0.9629,0.2697,0,0 7029:0.9666,0.2563,0,0 7064:0.9723,0.2336,0,0
pose mover:8 turn 7105:0.9801,0.1983,0,0 7171:0.9915,0.1305,0,0 7230:0.9975,0.0706,0,0 7270:0.9993,0.0372,0,0 7304:0.9999,0.0162,0,0
pose mover:8 turn 7316:0.9999,0.0107,0,0
pose mover:9 turn 0:1,0,0,0 3451:1,0,0,0 3490:0.9994,0.0335,0,0 3519:0.9987,0.0516,0,0 3522:0.9986,0.053,0,0 3539:0.9954,0.0956,0,0
pose mover:9 turn 3554:0.9878,0.1556,0,0 3568:0.9789,0.2042,0,0 3581:0.9703,0.2419,0,0 3588:0.9659,0.2588,0,0 3596:0.9658,0.2592,0,0
pose mover:9 turn 3610:0.9678,0.2516,0,0 3624:0.9716,0.2365,0,0 3639:0.9772,0.2125,0,0 3655:0.9838,0.1792,0,0 3674:0.9913,0.1313,0,0
pose mover:9 turn 3702:0.9987,0.0505,0,0 3732:0.9993,-0.0379,0,0 3753:0.9956,-0.0936,0,0 3770:0.9913,-0.1317,0,0 3786:0.987,-0.1605,0,0
pose mover:9 turn 3801:0.9836,-0.1803,0,0 3816:0.9812,-0.1928,0,0 3831:0.9802,-0.1979,0,0 3846:0.9807,-0.1955,0,0 3862:0.9827,-0.1852,0,0
pose mover:9 turn 3879:0.9861,-0.1662,0,0 3897:0.9904,-0.1382,0,0 3919:0.9954,-0.0955,0,0 3959:1,-0.006,0,0 3988:0.9984,0.0564,0,0
pose mover:9 turn 4009:0.9955,0.0946,0,0 4028:0.9926,0.1216,0,0 4045:0.9903,0.1387,0,0 4062:0.9889,0.1485,0,0 4079:0.9886,0.1509,0,0
pose mover:9 turn 4097:0.9894,0.1454,0,0 4115:0.9912,0.1325,0,0 4135:0.9939,0.1104,0,0 4159:0.9971,0.0756,0,0 4211:0.9999,-0.0129,0,0
pose mover:9 turn 4239:0.9984,-0.0566,0,0 4261:0.9965,-0.0841,0,0 4281:0.9948,-0.1021,0,0 4301:0.9936,-0.1125,0,0 4320:0.9934,-0.1151,0,0
pose mover:9 turn 4340:0.9939,-0.1103,0,0 4362:0.9953,-0.0968,0,0 4387:0.9973,-0.073,0,0 4422:0.9996,-0.0298,0,0 4470:0.9995,0.0318,0,0
pose mover:9 turn 4497:0.9982,0.0598,0,0 4521:0.997,0.0773,0,0 4543:0.9963,0.0861,0,0 4565:0.9962,0.0876,0,0 4589:0.9967,0.0811,0,0
pose mover:9 turn 4615:0.9978,0.0658,0,0 4648:0.9993,0.0374,0,0 4713:0.9997,-0.0262,0,0 4743:0.9988,-0.0491,0,0 4770:0.9981,-0.0622,0,0
pose mover:9 turn 4796:0.9978,-0.067,0,0 4822:0.9979,-0.0641,0,0 4851:0.9986,-0.0527,0,0 4888:0.9996,-0.029,0,0 4958:0.9997,0.0229,0,0
pose mover:9 turn 4991:0.9992,0.0408,0,0 5021:0.9988,0.0497,0,0 5051:0.9987,0.0506,0,0 5083:0.9991,0.0434,0,0 5123:0.9997,0.0252,0,0
pose mover:9 turn 5203:0.9998,-0.0197,0,0 5240:0.9994,-0.0336,0,0 5274:0.9992,-0.039,0,0 5286:0.9992,-0.039,0,0 5322:0.9994,-0.0335,0,0
pose mover:9 turn 5368:0.9999,-0.0173,0,0 5447:0.9999,0.0163,0,0 5489:0.9996,0.0273,0,0 5528:0.9996,0.0297,0,0 5570:0.9997,0.024,0,0
pose mover:9 turn 5635:1,0.0042,0,0 5700:0.9999,-0.0156,0,0 5746:0.9998,-0.0223,0,0 5777:0.9998,-0.0223,0,0 5829:0.9999,-0.0147,0,0
pose mover:9 turn 5941:0.9999,0.012,0,0 5993:0.9999,0.0173,0,0 6010:0.9999,0.0173,0,0 6069:0.9999,0.0113,0,0 6187:1,-0.0099,0,0
pose mover:9 turn 6246:0.9999,-0.0132,0,0 6312:1,-0.0083,0,0 6434:1,0.0081,0,0 6501:1,0.0098,0,0 6591:1,0.0021,0,0 6689:1,-0.007,0,0
pose mover:9 turn 6757:1,-0.007,0,0 6937:1,0.0056,0,0 6989:1,0.0056,0,0 7187:1,-0.0044,0,0 7223:1,-0.0044,0,0 7316:1,-0.0007,0,0
pose mover:10 turn 0:1,0,0,0 78:1,0.0041,-0.0041,0 209:0.9995,0.0229,-0.0229,0 306:0.9988,0.0348,-0.0348,0 382:0.9986,0.0368,-0.0368,0
pose mover:10 turn 465:0.9991,0.0303,-0.0303,0 649:1,0.004,-0.004,0 727:1,0,0,0 805:1,0.0041,-0.0041,0 937:0.9995,0.023,-0.023,0
pose mover:10 turn 1033:0.9988,0.0348,-0.0348,0 1109:0.9986,0.0368,-0.0368,0 1192:0.9991,0.0303,-0.0303,0 1376:1,0.004,-0.004,0
pose mover:10 turn 1454:1,0,0,0 1532:1,0.0041,-0.0041,0 1660:0.9995,0.0224,-0.0224,0 1757:0.9988,0.0346,-0.0346,0 1835:0.9986,0.0368,-0.0368,0
pose mover:10 turn 1916:0.9991,0.0307,-0.0307,0 2104:1,0.0039,-0.0039,0 2182:1,0,0,0 2260:1,0.0042,-0.0042,0 2395:0.9994,0.0236,-0.0236,0
pose mover:10 turn 2488:0.9988,0.0349,-0.0349,0 2565:0.9987,0.0367,-0.0367,0 2648:0.9991,0.0301,-0.0301,0 2830:1,0.004,-0.004,0
pose mover:10 turn 2909:1,0,0,0 2987:1,0.0042,-0.0042,0 3118:0.9995,0.023,-0.023,0 3215:0.9988,0.0349,-0.0349,0 3292:0.9987,0.0367,-0.0367,0
pose mover:10 turn 3374:0.9991,0.0302,-0.0302,0 3557:1,0.004,-0.004,0 3636:1,0,0,0 3714:1,0.0042,-0.0042,0 3843:0.9995,0.0227,-0.0227,0
pose mover:10 turn 3941:0.9988,0.0348,-0.0348,0 4017:0.9986,0.0368,-0.0368,0 4098:0.9991,0.0306,-0.0306,0 4285:1,0.0039,-0.0039,0
pose mover:10 turn 4364:1,0,0,0 4442:1,0.0043,-0.0043,0 4576:0.9994,0.0236,-0.0236,0 4671:0.9988,0.035,-0.035,0 4748:0.9987,0.0367,-0.0367,0
pose mover:10 turn 4831:0.9991,0.0298,-0.0298,0 5012:1,0.0039,-0.0039,0 5091:1,0,0,0 5169:1,0.0043,-0.0043,0 5301:0.9995,0.0233,-0.0233,0
pose mover:10 turn 5396:0.9988,0.0348,-0.0348,0 5471:0.9986,0.0368,-0.0368,0 5553:0.9991,0.0305,-0.0305,0 5739:1,0.0039,-0.0039,0
pose mover:10 turn 5818:1,0,0,0 5895:1,0.0041,-0.0041,0 6040:0.9994,0.0251,-0.0251,0 6132:0.9987,0.0355,-0.0355,0 6208:0.9987,0.0365,-0.0365,0
pose mover:10 turn 6294:0.9992,0.0287,-0.0287,0 6462:1,0.0044,-0.0044,0 6540:1,0,0,0 6619:1,0.0038,-0.0038,0 6745:0.9995,0.0217,-0.0217,0
pose mover:10 turn 6844:0.9988,0.0344,-0.0344,0 6921:0.9986,0.0369,-0.0369,0 7003:0.999,0.031,-0.031,0 7192:1,0.0041,-0.0041,0
pose mover:10 turn 7269:1,0,0,0 7316:1,0.0014,-0.0014,0
pose mover:11 turn 0:1,0,0,0 46:1,0,-0.0041,0 96:0.9999,0,-0.0169,0 165:0.999,0,-0.0443,0 255:0.9966,0,-0.0826,0 308:0.9952,0,-0.0982,0
pose mover:11 turn 355:0.9945,0,-0.1043,0 378:0.9945,0,-0.1043,0 425:0.9952,0,-0.0981,0 478:0.9966,0,-0.0825,0 627:0.9998,0,-0.0202,0
pose mover:11 turn 679:1,0,-0.0055,0 726:1,0,-0.0001,0 742:1,0,-0.0001,0 788:1,0,-0.0056,0 841:0.9998,0,-0.0207,0 929:0.9983,0,-0.0578,0
pose mover:11 turn 999:0.9963,0,-0.0862,0 1050:0.995,0,-0.0998,0 1096:0.9945,0,-0.1045,0 1142:0.9949,0,-0.1012,0 1191:0.996,0,-0.0895,0
pose mover:11 turn 1256:0.9979,0,-0.0646,0 1355:0.9998,0,-0.0223,0 1408:1,0,-0.0065,0 1454:1,0,-0.0003,0 1480:1,0,-0.0003,0
pose mover:11 turn 1526:1,0,-0.0065,0 1579:0.9998,0,-0.0223,0 1727:0.9964,0,-0.0842,0 1779:0.9951,0,-0.0989,0 1825:0.9945,0,-0.1044,0
pose mover:11 turn 1843:0.9945,0,-0.1044,0 1889:0.9951,0,-0.0988,0 1940:0.9964,0,-0.0844,0 2019:0.9987,0,-0.0516,0 2096:0.9998,0,-0.0197,0
pose mover:11 turn 2148:1,0,-0.0052,0 2194:1,0,-0.0001,0 2209:1,0,-0.0001,0 2255:1,0,-0.0056,0 2305:0.9998,0,-0.0195,0
pose mover:11 turn 2383:0.9987,0,-0.0518,0 2461:0.9964,0,-0.0843,0 2512:0.9951,0,-0.0987,0 2558:0.9945,0,-0.1044,0 2577:0.9945,0,-0.1044,0
pose mover:11 turn 2624:0.9951,0,-0.0986,0 2677:0.9965,0,-0.0833,0 2765:0.9989,0,-0.0461,0 2836:0.9998,0,-0.0175,0 2886:1,0,-0.0044,0
pose mover:11 turn 2932:1,0,0,0 2978:1,0,-0.0036,0 3028:0.9999,0,-0.0159,0 3095:0.9991,0,-0.0421,0 3190:0.9966,0,-0.0826,0
pose mover:11 turn 3243:0.9952,0,-0.0982,0 3290:0.9945,0,-0.1043,0 3313:0.9945,0,-0.1043,0 3360:0.9952,0,-0.0981,0 3413:0.9966,0,-0.0825,0
pose mover:11 turn 3561:0.9998,0,-0.0206,0 3613:1,0,-0.0057,0 3660:1,0,-0.0001,0 3677:1,0,-0.0001,0 3723:1,0,-0.0057,0
pose mover:11 turn 3774:0.9998,0,-0.02,0 3857:0.9985,0,-0.0547,0 3931:0.9964,0,-0.0852,0 3982:0.9951,0,-0.0992,0 4027:0.9945,0,-0.1044,0
pose mover:11 turn 4044:0.9945,0,-0.1044,0 4092:0.9951,0,-0.0986,0 4144:0.9965,0,-0.0837,0 4228:0.9988,0,-0.0485,0 4301:0.9998,0,-0.0187,0
pose mover:11 turn 4352:1,0,-0.005,0 4398:1,0,-0.0001,0 4444:1,0,-0.0033,0 4494:0.9999,0,-0.0152,0 4561:0.9992,0,-0.0411,0
pose mover:11 turn 4658:0.9966,0,-0.0824,0 4711:0.9952,0,-0.098,0 4758:0.9946,0,-0.1042,0 4781:0.9946,0,-0.1042,0 4828:0.9952,0,-0.0981,0
pose mover:11 turn 4881:0.9966,0,-0.0825,0 4976:0.9991,0,-0.0422,0 5042:0.9999,0,-0.0163,0 5091:1,0,-0.004,0 5137:1,0,-0.0001,0
pose mover:11 turn 5183:1,0,-0.0042,0 5233:0.9999,0,-0.0169,0 5302:0.999,0,-0.0443,0 5393:0.9966,0,-0.0829,0 5446:0.9952,0,-0.0983,0
pose mover:11 turn 5493:0.9946,0,-0.1042,0 5515:0.9946,0,-0.1042,0 5562:0.9952,0,-0.098,0 5614:0.9966,0,-0.0828,0 5707:0.9991,0,-0.0434,0
pose mover:11 turn 5775:0.9999,0,-0.0165,0 5826:1,0,-0.0038,0 5872:1,0,-0.0001,0 5918:1,0,-0.0044,0 5968:0.9998,0,-0.0174,0
pose mover:11 turn 6036:0.999,0,-0.0444,0 6127:0.9966,0,-0.083,0 6180:0.9952,0,-0.0983,0 6226:0.9946,0,-0.1042,0 6249:0.9946,0,-0.1042,0
pose mover:11 turn 6296:0.9952,0,-0.098,0 6350:0.9966,0,-0.082,0 6497:0.9998,0,-0.0205,0 6549:1,0,-0.0058,0 6595:1,0,-0.0003,0
pose mover:11 turn 6615:1,0,-0.0003,0 6662:1,0,-0.0064,0 6714:0.9998,0,-0.0216,0 6807:0.9981,0,-0.061,0 6875:0.9961,0,-0.0879,0
pose mover:11 turn 6925:0.9949,0,-0.1005,0 6971:0.9945,0,-0.1044,0 7016:0.9949,0,-0.1006,0 7066:0.9961,0,-0.0881,0 7134:0.9981,0,-0.0614,0
pose mover:11 turn 7228:0.9998,0,-0.0215,0 7280:1,0,-0.0064,0 7316:1,0,-0.001,0
pose mover:12 turn 0:1,0,0,0 46:1,0,-0.0041,0 96:0.9999,0,-0.0169,0 165:0.999,0,-0.0443,0 255:0.9966,0,-0.0826,0 308:0.9952,0,-0.0982,0
pose mover:12 turn 355:0.9945,0,-0.1043,0 378:0.9945,0,-0.1043,0 425:0.9952,0,-0.0981,0 478:0.9966,0,-0.0825,0 627:0.9998,0,-0.0202,0
pose mover:12 turn 679:1,0,-0.0055,0 726:1,0,-0.0001,0 742:1,0,-0.0001,0 788:1,0,-0.0056,0 841:0.9998,0,-0.0207,0 929:0.9983,0,-0.0578,0
pose mover:12 turn 999:0.9963,0,-0.0862,0 1050:0.995,0,-0.0998,0 1096:0.9945,0,-0.1045,0 1142:0.9949,0,-0.1012,0 1191:0.996,0,-0.0895,0
pose mover:12 turn 1256:0.9979,0,-0.0646,0 1355:0.9998,0,-0.0223,0 1408:1,0,-0.0065,0 1454:1,0,-0.0003,0 1480:1,0,-0.0003,0
pose mover:12 turn 1526:1,0,-0.0065,0 1579:0.9998,0,-0.0223,0 1727:0.9964,0,-0.0842,0 1779:0.9951,0,-0.0989,0 1825:0.9945,0,-0.1044,0
pose mover:12 turn 1843:0.9945,0,-0.1044,0 1889:0.9951,0,-0.0988,0 1940:0.9964,0,-0.0844,0 2019:0.9987,0,-0.0516,0 2096:0.9998,0,-0.0197,0
pose mover:12 turn 2148:1,0,-0.0052,0 2194:1,0,-0.0001,0 2209:1,0,-0.0001,0 2255:1,0,-0.0056,0 2305:0.9998,0,-0.0195,0
pose mover:12 turn 2383:0.9987,0,-0.0518,0 2461:0.9964,0,-0.0843,0 2512:0.9951,0,-0.0987,0 2558:0.9945,0,-0.1044,0 2577:0.9945,0,-0.1044,0
pose mover:12 turn 2624:0.9951,0,-0.0986,0 2677:0.9965,0,-0.0833,0 2765:0.9989,0,-0.0461,0 2836:0.9998,0,-0.0175,0 2886:1,0,-0.0044,0
pose mover:12 turn 2932:1,0,0,0 2978:1,0,-0.0036,0 3028:0.9999,0,-0.0159,0 3095:0.9991,0,-0.0421,0 3190:0.9966,0,-0.0826,0
pose mover:12 turn 3243:0.9952,0,-0.0982,0 3290:0.9945,0,-0.1043,0 3313:0.9945,0,-0.1043,0 3360:0.9952,0,-0.0981,0 3413:0.9966,0,-0.0825,0
pose mover:12 turn 3561:0.9998,0,-0.0206,0 3613:1,0,-0.0057,0 3660:1,0,-0.0001,0 3677:1,0,-0.0001,0 3723:1,0,-0.0057,0
pose mover:12 turn 3774:0.9998,0,-0.02,0 3857:0.9985,0,-0.0547,0 3931:0.9964,0,-0.0852,0 3982:0.9951,0,-0.0992,0 4027:0.9945,0,-0.1044,0
pose mover:12 turn 4044:0.9945,0,-0.1044,0 4091:0.9951,0,-0.0987,0 4144:0.9965,0,-0.0835,0 4233:0.9989,0,-0.0459,0 4303:0.9998,0,-0.0177,0
pose mover:12 turn 4353:1,0,-0.0045,0 4403:1,0,0.0005,0 4448:1,0,-0.0027,0 4498:0.9999,0,-0.0148,0 4564:0.9992,0,-0.0406,0
pose mover:12 turn 4661:0.9966,0,-0.0825,0 4714:0.9951,0,-0.0984,0 4760:0.9945,0,-0.1047,0 4788:0.9945,0,-0.1047,0 4835:0.9952,0,-0.098,0
pose mover:12 turn 4889:0.9967,0,-0.0814,0 5032:0.9998,0,-0.0206,0 5084:1,0,-0.0055,0 5129:1,0,0.0003,0 5152:1,0,0.0003,0
pose mover:12 turn 5197:1,0,-0.0055,0 5249:0.9998,0,-0.0207,0 5338:0.9983,0,-0.0587,0 5408:0.9962,0,-0.0872,0 5459:0.9949,0,-0.1007,0
pose mover:12 turn 5505:0.9945,0,-0.1051,0 5550:0.9948,0,-0.1016,0 5599:0.996,0,-0.0897,0 5665:0.998,0,-0.0639,0 5763:0.9998,0,-0.0216,0
pose mover:12 turn 5815:1,0,-0.0061,0 5861:1,0,0.0002,0 5888:1,0,0.0002,0 5934:1,0,-0.0062,0 5987:0.9998,0,-0.0223,0 6134:0.9964,0,-0.0845,0
pose mover:12 turn 6186:0.9951,0,-0.0994,0 6233:0.9945,0,-0.105,0 6249:0.9945,0,-0.105,0 6296:0.9951,0,-0.0994,0 6348:0.9964,0,-0.0845,0
pose mover:12 turn 6429:0.9987,0,-0.0503,0 6504:0.9998,0,-0.019,0 6555:1,0,-0.0048,0 6601:1,0,0.0005,0 6615:1,0,0.0005,0
pose mover:12 turn 6661:1,0,-0.0048,0 6712:0.9998,0,-0.0191,0 6790:0.9987,0,-0.0517,0 6868:0.9964,0,-0.0846,0 6920:0.995,0,-0.0994,0
pose mover:12 turn 6966:0.9945,0,-0.1049,0 6985:0.9945,0,-0.1049,0 7031:0.9951,0,-0.0991,0 7082:0.9964,0,-0.0844,0 7165:0.9988,0,-0.0493,0
pose mover:12 turn 7238:0.9998,0,-0.0189,0 7290:1,0,-0.0045,0 7316:1,0,-0.0007,0
pose mover:13 turn 0:1,0,0,0 46:1,0,-0.0041,0 96:0.9999,0,-0.0169,0 165:0.999,0,-0.0443,0 255:0.9966,0,-0.0826,0 308:0.9952,0,-0.0982,0
pose mover:13 turn 355:0.9945,0,-0.1043,0 378:0.9945,0,-0.1043,0 425:0.9952,0,-0.0981,0 478:0.9966,0,-0.0825,0 627:0.9998,0,-0.0202,0
pose mover:13 turn 679:1,0,-0.0055,0 726:1,0,-0.0001,0 742:1,0,-0.0001,0 788:1,0,-0.0056,0 841:0.9998,0,-0.0207,0 929:0.9983,0,-0.0578,0
pose mover:13 turn 999:0.9963,0,-0.0862,0 1050:0.995,0,-0.0998,0 1096:0.9945,0,-0.1045,0 1142:0.9949,0,-0.1012,0 1191:0.996,0,-0.0895,0
pose mover:13 turn 1256:0.9979,0,-0.0646,0 1355:0.9998,0,-0.0223,0 1408:1,0,-0.0065,0 1454:1,0,-0.0003,0 1480:1,0,-0.0003,0
pose mover:13 turn 1526:1,0,-0.0065,0 1579:0.9998,0,-0.0223,0 1727:0.9964,0,-0.0842,0 1779:0.9951,0,-0.0989,0 1825:0.9945,0,-0.1044,0
pose mover:13 turn 1843:0.9945,0,-0.1044,0 1889:0.9951,0,-0.0988,0 1940:0.9964,0,-0.0844,0 2019:0.9987,0,-0.0516,0 2096:0.9998,0,-0.0197,0
pose mover:13 turn 2148:1,0,-0.0052,0 2194:1,0,-0.0001,0 2209:1,0,-0.0001,0 2255:1,0,-0.0056,0 2305:0.9998,0,-0.0195,0
pose mover:13 turn 2383:0.9987,0,-0.0518,0 2461:0.9964,0,-0.0843,0 2512:0.9951,0,-0.0987,0 2558:0.9945,0,-0.1044,0 2577:0.9945,0,-0.1044,0
pose mover:13 turn 2624:0.9951,0,-0.0986,0 2677:0.9965,0,-0.0833,0 2765:0.9989,0,-0.0461,0 2836:0.9998,0,-0.0175,0 2886:1,0,-0.0044,0
pose mover:13 turn 2932:1,0,0,0 2978:1,0,-0.0036,0 3028:0.9999,0,-0.0159,0 3095:0.9991,0,-0.0421,0 3190:0.9966,0,-0.0826,0
pose mover:13 turn 3243:0.9952,0,-0.0982,0 3290:0.9945,0,-0.1043,0 3313:0.9945,0,-0.1043,0 3360:0.9952,0,-0.0981,0 3413:0.9966,0,-0.0825,0
pose mover:13 turn 3561:0.9998,0,-0.0206,0 3613:1,0,-0.0057,0 3660:1,0,-0.0001,0 3677:1,0,-0.0001,0 3723:1,0,-0.0057,0
pose mover:13 turn 3774:0.9998,0,-0.02,0 3857:0.9985,0,-0.0547,0 3931:0.9964,0,-0.0852,0 3982:0.9951,0,-0.0992,0 4027:0.9945,0,-0.1044,0
pose mover:13 turn 4044:0.9945,0,-0.1044,0 4091:0.9951,0,-0.0987,0 4144:0.9965,0,-0.0835,0 4233:0.9989,0,-0.0459,0 4303:0.9998,0,-0.0177,0
pose mover:13 turn 4353:1,0,-0.0045,0 4399:1,0,0,0 4445:1,0,-0.0035,0 4494:0.9999,0,-0.0154,0 4562:0.9991,0,-0.0418,0 4657:0.9967,0,-0.0816,0
pose mover:13 turn 4711:0.9953,0,-0.0973,0 4758:0.9947,0,-0.1033,0 4781:0.9947,0,-0.1033,0 4828:0.9953,0,-0.0972,0 4880:0.9966,0,-0.0823,0
pose mover:13 turn 4976:0.9991,0,-0.0423,0 5042:0.9999,0,-0.0169,0 5091:1,0,-0.0048,0 5138:1,0,-0.001,0 5184:1,0,-0.0052,0
pose mover:13 turn 5235:0.9998,0,-0.0183,0 5306:0.9989,0,-0.0463,0 5394:0.9966,0,-0.0828,0 5447:0.9952,0,-0.0977,0 5494:0.9946,0,-0.1034,0
pose mover:13 turn 5512:0.9946,0,-0.1034,0 5559:0.9952,0,-0.0978,0 5611:0.9965,0,-0.0833,0 5700:0.9989,0,-0.0465,0 5771:0.9998,0,-0.0184,0
pose mover:13 turn 5822:1,0,-0.0053,0 5868:1,0,-0.001,0 5914:1,0,-0.0046,0 5964:0.9999,0,-0.0167,0 6032:0.9991,0,-0.0429,0
pose mover:13 turn 6125:0.9967,0,-0.0818,0 6179:0.9952,0,-0.0974,0 6226:0.9947,0,-0.1033,0 6249:0.9947,0,-0.1033,0 6296:0.9953,0,-0.0971,0
pose mover:13 turn 6348:0.9966,0,-0.0821,0 6446:0.9992,0,-0.0412,0 6511:0.9999,0,-0.0164,0 6561:1,0,-0.0044,0 6608:1,0,-0.001,0
pose mover:13 turn 6654:1,0,-0.0057,0 6706:0.9998,0,-0.0194,0 6784:0.9987,0,-0.0509,0 6865:0.9965,0,-0.084,0 6917:0.9952,0,-0.0982,0
pose mover:13 turn 6963:0.9946,0,-0.1034,0 6980:0.9946,0,-0.1034,0 7027:0.9952,0,-0.0977,0 7079:0.9965,0,-0.0831,0 7167:0.9989,0,-0.0467,0
pose mover:13 turn 7239:0.9998,0,-0.0182,0 7290:1,0,-0.0052,0 7316:1,0,-0.0019,0
pose mover:14 turn 0:1,0,0,0 54:1,0,-0.0041,0 189:0.9996,0,-0.0281,0 249:0.9995,0,-0.0312,0 317:0.9997,0,-0.0255,0 435:1,0,-0.0094,0
pose mover:14 turn 501:1,0,-0.0076,0 589:0.9999,0,-0.0151,0 690:0.9997,0,-0.0248,0 761:0.9997,0,-0.0248,0 940:0.9999,0,-0.012,0
pose mover:14 turn 995:0.9999,0,-0.012,0 1191:0.9998,0,-0.0222,0 1229:0.9998,0,-0.0222,0 1445:0.9999,0,-0.0142,0 1467:0.9999,0,-0.0142,0
pose mover:14 turn 1700:0.9998,0,-0.0204,0 1959:0.9999,0,-0.0157,0 2211:0.9998,0,-0.0191,0 5009:0.9998,0,-0.0189,0 5036:0.9991,0,0.0435,0
pose mover:14 turn 5056:0.9966,0,0.083,0 5074:0.9938,0,0.1114,0 5091:0.9914,0,0.1308,0 5108:0.9898,0,0.1426,0 5125:0.9892,0,0.1463,0
pose mover:14 turn 5142:0.9898,0,0.1423,0 5160:0.9915,0,0.13,0 5175:0.9935,0,0.1137,0 5197:0.9972,0,0.0745,0 5240:0.9999,0,-0.0147,0
pose mover:14 turn 5269:0.9974,0,-0.0723,0 5290:0.9942,0,-0.1074,0 5309:0.9912,0,-0.1322,0 5327:0.9889,0,-0.1484,0 5345:0.9876,0,-0.1571,0
pose mover:14 turn 5363:0.9874,0,-0.1581,0 5382:0.9885,0,-0.1511,0 5402:0.9908,0,-0.1356,0 5424:0.9939,0,-0.1104,0 5453:0.9977,0,-0.0682,0
pose mover:14 turn 5506:0.9999,0,0.0155,0 5532:0.9988,0,0.0498,0 5554:0.9974,0,0.0717,0 5575:0.9964,0,0.0849,0 5596:0.9959,0,0.0902,0
pose mover:14 turn 5617:0.9962,0,0.0874,0 5639:0.9971,0,0.0765,0 5664:0.9984,0,0.0558,0 5697:0.9998,0,0.0191,0 5752:0.9989,0,-0.0469,0
pose mover:14 turn 5780:0.9973,0,-0.074,0 5805:0.9959,0,-0.0907,0 5828:0.9951,0,-0.0988,0 5852:0.9951,0,-0.0993,0 5877:0.9958,0,-0.0917,0
pose mover:14 turn 5906:0.9973,0,-0.074,0 5947:0.9993,0,-0.0386,0 5999:1,0,0.0086,0 6030:0.9995,0,0.03,0 6057:0.9991,0,0.0415,0
pose mover:14 turn 6084:0.999,0,0.0454,0 6112:0.9992,0,0.0412,0 6143:0.9996,0,0.0282,0 6188:1,0,-0.001,0 6246:0.9992,0,-0.0408,0
pose mover:14 turn 6280:0.9984,0,-0.0573,0 6311:0.9979,0,-0.065,0 6340:0.9979,0,-0.065,0 6373:0.9984,0,-0.0572,0 6416:0.9993,0,-0.038,0
pose mover:14 turn 6490:1,0,0.0009,0 6529:0.9999,0,0.0145,0 6564:0.9998,0,0.0191,0 6600:0.9999,0,0.016,0 6644:1,0,0.0032,0
pose mover:14 turn 6739:0.9994,0,-0.0343,0 6782:0.999,0,-0.0441,0 6823:0.999,0,-0.0454,0 6867:0.9993,0,-0.0386,0 6988:1,0,-0.0034,0
pose mover:14 turn 7035:1,0,0.0034,0 7067:1,0,0.0034,0 7120:1,0,-0.0039,0 7233:0.9996,0,-0.0292,0 7287:0.9994,0,-0.0341,0
pose mover:14 turn 7301:0.9994,0,-0.0341,0 7316:0.9994,0,-0.0334,0
pose mover:16 turn 0:1,0,0,0 36:1,0.004,0,0 74:0.9999,0.0163,0,0 118:0.9992,0.039,0,0 241:0.9928,0.1197,0,0 285:0.9899,0.1416,0,0
pose mover:16 turn 323:0.9882,0.1531,0,0 359:0.9877,0.1564,0,0 395:0.9884,0.152,0,0 433:0.9902,0.1394,0,0 477:0.9932,0.1166,0,0
pose mover:16 turn 599:0.9993,0.0365,0,0 643:0.9999,0.0145,0,0 681:1,0.0031,0,0 717:1,0,0,0 753:1,0.0047,0,0 792:0.9998,0.0181,0,0
pose mover:16 turn 838:0.9991,0.0427,0,0 954:0.9929,0.1192,0,0 998:0.99,0.1413,0,0 1037:0.9882,0.1532,0,0 1074:0.9877,0.1564,0,0
pose mover:16 turn 1111:0.9885,0.1515,0,0 1150:0.9904,0.1381,0,0 1196:0.9935,0.1134,0,0 1312:0.9993,0.0369,0,0 1356:0.9999,0.0149,0,0
pose mover:16 turn 1394:1,0.0033,0,0 1430:1,0,0,0 1466:1,0.0046,0,0 1504:0.9999,0.0173,0,0 1549:0.9992,0.041,0,0 1668:0.9929,0.1193,0,0
pose mover:16 turn 1712:0.99,0.1414,0,0 1750:0.9882,0.153,0,0 1786:0.9877,0.1564,0,0 1822:0.9884,0.1521,0,0 1860:0.9902,0.1397,0,0
pose mover:16 turn 1904:0.9931,0.1169,0,0 2027:0.9993,0.0362,0,0 2070:0.9999,0.0148,0,0 2107:1,0.0035,0,0 2143:1,0,0,0
pose mover:16 turn 2179:1,0.0044,0,0 2217:0.9999,0.017,0,0 2262:0.9992,0.0405,0,0 2382:0.9928,0.1194,0,0 2426:0.9899,0.1415,0,0
pose mover:16 turn 2464:0.9882,0.153,0,0 2500:0.9877,0.1564,0,0 2537:0.9884,0.1519,0,0 2576:0.9903,0.1387,0,0 2621:0.9934,0.115,0,0
pose mover:16 turn 2741:0.9993,0.0361,0,0 2784:0.9999,0.0147,0,0 2822:1,0.0032,0,0 2858:1,0,0,0 2894:1,0.0047,0,0 2932:0.9998,0.0175,0,0
pose mover:16 turn 2977:0.9991,0.0413,0,0 3096:0.9928,0.1196,0,0 3140:0.9899,0.1415,0,0 3178:0.9882,0.1531,0,0 3214:0.9877,0.1564,0,0
pose mover:16 turn 3250:0.9884,0.152,0,0 3288:0.9902,0.1395,0,0 3333:0.9932,0.1161,0,0 3454:0.9993,0.0366,0,0 3497:0.9999,0.015,0,0
pose mover:16 turn 3535:1,0.0034,0,0 3571:1,0,0,0 3607:1,0.0045,0,0 3645:0.9999,0.0171,0,0 3690:0.9992,0.0408,0,0 3810:0.9928,0.1197,0,0
pose mover:16 turn 3853:0.99,0.1412,0,0 3891:0.9882,0.1529,0,0 3927:0.9877,0.1564,0,0 3963:0.9883,0.1522,0,0 4001:0.9902,0.1399,0,0
pose mover:16 turn 4046:0.9932,0.1166,0,0 4168:0.9993,0.0365,0,0 4211:0.9999,0.0149,0,0 4250:1,0.0031,0,0 4286:1,0,0,0
pose mover:16 turn 4322:1,0.0048,0,0 4360:0.9998,0.0177,0,0 4405:0.9991,0.0415,0,0 4523:0.9929,0.1192,0,0 4566:0.99,0.1409,0,0
pose mover:16 turn 4605:0.9882,0.153,0,0 4641:0.9877,0.1564,0,0 4677:0.9884,0.1522,0,0 4715:0.9902,0.1398,0,0 4760:0.9932,0.1164,0,0
pose mover:16 turn 4882:0.9993,0.0363,0,0 4925:0.9999,0.0149,0,0 4962:1,0.0035,0,0 4998:1,0,0,0 5034:1,0.0043,0,0 5073:0.9998,0.0173,0,0
pose mover:16 turn 5118:0.9992,0.041,0,0 5237:0.9929,0.1193,0,0 5280:0.99,0.141,0,0 5318:0.9883,0.1528,0,0 5354:0.9877,0.1564,0,0
pose mover:16 turn 5390:0.9883,0.1523,0,0 5428:0.9901,0.1401,0,0 5472:0.9931,0.1175,0,0 5597:0.9994,0.0356,0,0 5640:0.9999,0.0144,0,0
pose mover:16 turn 5677:1,0.0033,0,0 5713:1,0,0,0 5749:1,0.0046,0,0 5787:0.9998,0.0174,0,0 5832:0.9992,0.0412,0,0 5951:0.9928,0.1195,0,0
pose mover:16 turn 5995:0.9899,0.1415,0,0 6033:0.9882,0.153,0,0 6069:0.9877,0.1564,0,0 6105:0.9884,0.1521,0,0 6144:0.9903,0.1392,0,0
pose mover:16 turn 6190:0.9934,0.115,0,0 6309:0.9993,0.0367,0,0 6352:0.9999,0.0151,0,0 6390:1,0.0034,0,0 6426:1,0,0,0 6462:1,0.0044,0,0
pose mover:16 turn 6501:0.9998,0.0174,0,0 6547:0.9991,0.0418,0,0 6665:0.9928,0.1196,0,0 6709:0.9899,0.1416,0,0 6747:0.9882,0.1531,0,0
pose mover:16 turn 6783:0.9877,0.1565,0,0 6820:0.9884,0.1519,0,0 6859:0.9903,0.1387,0,0 6904:0.9934,0.1149,0,0 7023:0.9993,0.0366,0,0
pose mover:16 turn 7066:0.9999,0.015,0,0 7104:1,0.0034,0,0 7139:1,0,0,0 7175:1,0.0042,0,0 7213:0.9999,0.0167,0,0 7258:0.9992,0.0401,0,0
pose mover:16 turn 7316:0.9969,0.0785,0,0
pose mover:17 turn 0:1,0,0,0 35:1,0.004,0,0 72:0.9999,0.0163,0,0 115:0.9992,0.0391,0,0 235:0.9928,0.12,0,0 277:0.9899,0.1415,0,0
pose mover:17 turn 314:0.9882,0.1531,0,0 349:0.9877,0.1564,0,0 384:0.9884,0.1521,0,0 422:0.9903,0.1391,0,0 465:0.9933,0.116,0,0
pose mover:17 turn 583:0.9993,0.0363,0,0 626:0.9999,0.0143,0,0 663:1,0.003,0,0 698:1,0.0001,0,0 732:1,0.0046,0,0 769:0.9998,0.0174,0,0
pose mover:17 turn 813:0.9991,0.0413,0,0 929:0.9928,0.1198,0,0 972:0.9899,0.1418,0,0 1009:0.9882,0.1532,0,0 1044:0.9877,0.1564,0,0
pose mover:17 turn 1079:0.9884,0.1519,0,0 1116:0.9903,0.1393,0,0 1160:0.9933,0.1156,0,0 1278:0.9994,0.0359,0,0 1320:0.9999,0.0145,0,0
pose mover:17 turn 1357:1,0.0031,0,0 1392:1,0,0,0 1428:1,0.005,0,0 1466:0.9998,0.0186,0,0 1511:0.999,0.0436,0,0 1622:0.9929,0.1189,0,0
pose mover:17 turn 1664:0.99,0.1408,0,0 1701:0.9883,0.1527,0,0 1736:0.9877,0.1564,0,0 1771:0.9883,0.1525,0,0 1809:0.9902,0.1399,0,0
pose mover:17 turn 1852:0.9931,0.1171,0,0 1972:0.9993,0.0362,0,0 2013:0.9999,0.0151,0,0 2050:1,0.0034,0,0 2085:1,0,0,0
pose mover:17 turn 2120:1,0.0044,0,0 2158:0.9998,0.0175,0,0 2202:0.9991,0.0415,0,0 2317:0.9929,0.1193,0,0 2359:0.99,0.141,0,0
pose mover:17 turn 2396:0.9883,0.1528,0,0 2431:0.9877,0.1564,0,0 2466:0.9883,0.1523,0,0 2503:0.9901,0.14,0,0 2546:0.9931,0.1173,0,0
pose mover:17 turn 2667:0.9994,0.0358,0,0 2709:0.9999,0.0144,0,0 2746:1,0.0031,0,0 2781:1,0,0,0 2816:1,0.0048,0,0 2853:0.9998,0.0178,0,0
pose mover:17 turn 2897:0.9991,0.0419,0,0 3012:0.9928,0.1197,0,0 3055:0.9899,0.1417,0,0 3092:0.9882,0.1532,0,0 3128:0.9877,0.1564,0,0
pose mover:17 turn 3164:0.9885,0.1515,0,0 3202:0.9904,0.138,0,0 3247:0.9936,0.1132,0,0 3360:0.9993,0.0366,0,0 3402:0.9999,0.015,0,0
pose mover:17 turn 3438:1,0.0036,0,0 3473:1,0,0,0 3508:1,0.0043,0,0 3544:0.9999,0.0163,0,0 3587:0.9992,0.0391,0,0 3706:0.9928,0.1194,0,0
pose mover:17 turn 3748:0.99,0.1411,0,0 3785:0.9882,0.1529,0,0 3820:0.9877,0.1564,0,0 3855:0.9883,0.1523,0,0 3892:0.9902,0.14,0,0
pose mover:17 turn 3935:0.9931,0.1172,0,0 4055:0.9993,0.0363,0,0 4097:0.9999,0.0147,0,0 4134:1,0.0032,0,0 4169:1,0,0,0
pose mover:17 turn 4204:1,0.0046,0,0 4242:0.9998,0.0179,0,0 4287:0.9991,0.0426,0,0 4400:0.9929,0.1192,0,0 4443:0.99,0.1414,0,0
pose mover:17 turn 4480:0.9882,0.153,0,0 4515:0.9877,0.1564,0,0 4550:0.9884,0.1521,0,0 4587:0.9902,0.1397,0,0 4631:0.9932,0.1162,0,0
pose mover:17 turn 4749:0.9993,0.0365,0,0 4791:0.9999,0.0149,0,0 4828:1,0.0033,0,0 4863:1,0,0,0 4898:1,0.0045,0,0 4936:0.9998,0.0177,0,0
pose mover:17 turn 4980:0.9991,0.0418,0,0 5095:0.9928,0.1196,0,0 5137:0.99,0.1412,0,0 5174:0.9882,0.1529,0,0 5209:0.9877,0.1564,0,0
pose mover:17 turn 5244:0.9883,0.1522,0,0 5281:0.9902,0.1399,0,0 5325:0.9932,0.1164,0,0 5444:0.9993,0.0361,0,0 5487:0.9999,0.0142,0,0
pose mover:17 turn 5524:1,0.003,0,0 5559:1,0.0001,0,0 5594:1,0.0049,0,0 5632:0.9998,0.0185,0,0 5676:0.9991,0.0428,0,0 5788:0.9929,0.1187,0,0
pose mover:17 turn 5830:0.9901,0.1406,0,0 5867:0.9883,0.1526,0,0 5902:0.9877,0.1564,0,0 5937:0.9883,0.1525,0,0 5974:0.9901,0.1405,0,0
pose mover:17 turn 6018:0.9931,0.1173,0,0 6138:0.9993,0.0364,0,0 6180:0.9999,0.0148,0,0 6216:1,0.0035,0,0 6251:1,0,0,0
pose mover:17 turn 6286:1,0.0044,0,0 6323:0.9999,0.0169,0,0 6367:0.9992,0.0407,0,0 6484:0.9928,0.1197,0,0 6526:0.99,0.1413,0,0
pose mover:17 turn 6563:0.9882,0.1531,0,0 6599:0.9877,0.1566,0,0 6634:0.9884,0.1522,0,0 6672:0.9903,0.1391,0,0 6716:0.9933,0.1153,0,0
pose mover:17 turn 6832:0.9993,0.0367,0,0 6874:0.9999,0.0149,0,0 6911:1,0.0032,0,0 6946:1,-0.0002,0,0 6982:1,0.0045,0,0
pose mover:17 turn 7019:0.9998,0.0174,0,0 7064:0.9991,0.042,0,0 7178:0.9928,0.1194,0,0 7221:0.9899,0.1416,0,0 7258:0.9882,0.1532,0,0
pose mover:17 turn 7293:0.9877,0.1566,0,0 7316:0.988,0.1546,0,0
pose mover:18 turn 0:1,0,0,0 34:1,0.004,0,0 70:0.9999,0.0163,0,0 113:0.9992,0.0399,0,0 228:0.9928,0.1199,0,0 269:0.9899,0.1415,0,0
pose mover:18 turn 305:0.9882,0.1531,0,0 339:0.9877,0.1564,0,0 373:0.9884,0.152,0,0 409:0.9902,0.1395,0,0 451:0.9932,0.1163,0,0
pose mover:18 turn 567:0.9994,0.0358,0,0 608:0.9999,0.0143,0,0 644:1,0.003,0,0 678:1,0.0001,0,0 712:1,0.0049,0,0 749:0.9998,0.0184,0,0
pose mover:18 turn 792:0.9991,0.0429,0,0 901:0.9929,0.119,0,0 942:0.99,0.1409,0,0 978:0.9883,0.1528,0,0 1012:0.9877,0.1564,0,0
pose mover:18 turn 1046:0.9883,0.1524,0,0 1083:0.9902,0.1397,0,0 1126:0.9933,0.116,0,0 1241:0.9994,0.036,0,0 1282:0.9999,0.0145,0,0
pose mover:18 turn 1318:1,0.0031,0,0 1352:1,0,0,0 1386:1,0.0048,0,0 1422:0.9998,0.0178,0,0 1465:0.9991,0.042,0,0 1576:0.9928,0.1194,0,0
pose mover:18 turn 1617:0.99,0.1412,0,0 1653:0.9882,0.1529,0,0 1687:0.9877,0.1564,0,0 1721:0.9883,0.1522,0,0 1757:0.9902,0.1398,0,0
pose mover:18 turn 1798:0.9931,0.1175,0,0 1915:0.9993,0.0363,0,0 1955:0.9999,0.0151,0,0 1991:1,0.0034,0,0 2025:1,0,0,0
pose mover:18 turn 2059:1,0.0045,0,0 2094:0.9999,0.0167,0,0 2136:0.9992,0.0398,0,0 2251:0.9928,0.1198,0,0 2293:0.9899,0.1419,0,0
pose mover:18 turn 2330:0.9882,0.1535,0,0 2364:0.9877,0.1564,0,0 2398:0.9884,0.1516,0,0 2435:0.9904,0.1382,0,0 2478:0.9935,0.1139,0,0
pose mover:18 turn 2589:0.9993,0.0365,0,0 2630:0.9999,0.0148,0,0 2666:1,0.0033,0,0 2700:1,0,0,0 2734:1,0.0046,0,0 2770:0.9998,0.0174,0,0
pose mover:18 turn 2813:0.9991,0.0415,0,0 2925:0.9928,0.1195,0,0 2966:0.99,0.1413,0,0 3002:0.9882,0.153,0,0 3036:0.9877,0.1564,0,0
pose mover:18 turn 3070:0.9884,0.1522,0,0 3107:0.9903,0.1393,0,0 3149:0.9932,0.1161,0,0 3263:0.9993,0.0368,0,0 3304:0.9999,0.015,0,0
pose mover:18 turn 3340:1,0.0033,0,0 3375:1,0,0,0 3410:1,0.005,0,0 3446:0.9998,0.0182,0,0 3488:0.9991,0.0419,0,0 3599:0.9929,0.1193,0,0
pose mover:18 turn 3640:0.99,0.1411,0,0 3676:0.9882,0.1529,0,0 3710:0.9877,0.1564,0,0 3744:0.9883,0.1523,0,0 3781:0.9902,0.1395,0,0
pose mover:18 turn 3824:0.9933,0.1157,0,0 3938:0.9993,0.0364,0,0 3979:0.9999,0.0147,0,0 4015:1,0.0032,0,0 4049:1,0,0,0
pose mover:18 turn 4084:1,0.0049,0,0 4120:0.9998,0.018,0,0 4163:0.9991,0.0423,0,0 4274:0.9928,0.1197,0,0 4316:0.9899,0.1418,0,0
pose mover:18 turn 4352:0.9882,0.1532,0,0 4386:0.9877,0.1564,0,0 4420:0.9884,0.1519,0,0 4456:0.9903,0.1392,0,0 4499:0.9933,0.1153,0,0
pose mover:18 turn 4612:0.9993,0.0366,0,0 4653:0.9999,0.0149,0,0 4689:1,0.0033,0,0 4723:1,0,0,0 4757:1,0.0046,0,0 4792:0.9999,0.0169,0,0
pose mover:18 turn 4834:0.9992,0.0401,0,0 4948:0.9928,0.1194,0,0 4989:0.99,0.1412,0,0 5025:0.9882,0.1529,0,0 5059:0.9877,0.1564,0,0
pose mover:18 turn 5093:0.9883,0.1522,0,0 5130:0.9902,0.1394,0,0 5172:0.9932,0.1162,0,0 5286:0.9993,0.0369,0,0 5326:0.9999,0.0155,0,0
pose mover:18 turn 5362:1,0.0036,0,0 5396:1,0,0,0 5430:1,0.0042,0,0 5466:0.9999,0.0167,0,0 5508:0.9992,0.0399,0,0 5623:0.9928,0.1198,0,0
pose mover:18 turn 5664:0.9899,0.1415,0,0 5701:0.9882,0.1533,0,0 5736:0.9877,0.1564,0,0 5770:0.9884,0.1516,0,0 5807:0.9904,0.1382,0,0
pose mover:18 turn 5851:0.9936,0.1132,0,0 5960:0.9993,0.0371,0,0 6001:0.9999,0.0152,0,0 6037:1,0.0035,0,0 6071:1,0,0,0
pose mover:18 turn 6105:1,0.0044,0,0 6141:0.9999,0.017,0,0 6183:0.9992,0.0403,0,0 6298:0.9928,0.1202,0,0 6339:0.9899,0.1417,0,0
pose mover:18 turn 6375:0.9882,0.1532,0,0 6409:0.9877,0.1564,0,0 6443:0.9884,0.1519,0,0 6479:0.9903,0.1393,0,0 6522:0.9933,0.1154,0,0
pose mover:18 turn 6636:0.9993,0.0361,0,0 6677:0.9999,0.0145,0,0 6713:1,0.003,0,0 6748:1,-0.0001,0,0 6782:1,0.0048,0,0
pose mover:18 turn 6818:0.9998,0.018,0,0 6860:0.9991,0.0417,0,0 6971:0.9929,0.1192,0,0 7012:0.99,0.1411,0,0 7048:0.9882,0.153,0,0
pose mover:18 turn 7083:0.9877,0.1566,0,0 7118:0.9884,0.152,0,0 7155:0.9903,0.1387,0,0 7198:0.9934,0.1146,0,0 7310:0.9993,0.0364,0,0
pose mover:18 turn 7316:0.9995,0.0328,0,0
pose mover:19 turn 0:1,0,0,0 33:1,0.004,0,0 68:0.9999,0.0164,0,0 109:0.9992,0.0396,0,0 221:0.9928,0.1199,0,0 262:0.9899,0.1421,0,0
pose mover:19 turn 297:0.9882,0.1534,0,0 331:0.9877,0.1564,0,0 365:0.9885,0.1512,0,0 401:0.9905,0.1373,0,0 443:0.9937,0.1125,0,0
pose mover:19 turn 548:0.9993,0.0368,0,0 588:0.9999,0.0149,0,0 623:1,0.0033,0,0 656:1,0,0,0 690:1,0.0048,0,0 726:0.9998,0.0184,0,0
pose mover:19 turn 768:0.9991,0.0431,0,0 874:0.9928,0.1194,0,0 914:0.99,0.1413,0,0 949:0.9882,0.153,0,0 982:0.9877,0.1564,0,0
pose mover:19 turn 1015:0.9884,0.1521,0,0 1050:0.9902,0.1396,0,0 1091:0.9932,0.1163,0,0 1203:0.9994,0.036,0,0 1243:0.9999,0.0144,0,0
pose mover:19 turn 1278:1,0.003,0,0 1311:1,0.0001,0,0 1344:1,0.0049,0,0 1380:0.9998,0.0185,0,0 1423:0.999,0.0439,0,0 1527:0.9929,0.1189,0,0
pose mover:19 turn 1567:0.99,0.141,0,0 1602:0.9883,0.1528,0,0 1635:0.9877,0.1564,0,0 1668:0.9883,0.1523,0,0 1704:0.9902,0.1395,0,0
pose mover:19 turn 1746:0.9933,0.1155,0,0 1856:0.9993,0.0365,0,0 1896:0.9999,0.0147,0,0 1930:1,0.0034,0,0 1963:1,0,0,0
pose mover:19 turn 1996:1,0.0045,0,0 2031:0.9999,0.0172,0,0 2073:0.9991,0.0414,0,0 2181:0.9929,0.1191,0,0 2221:0.99,0.1411,0,0
pose mover:19 turn 2256:0.9882,0.1529,0,0 2289:0.9877,0.1564,0,0 2322:0.9883,0.1522,0,0 2357:0.9902,0.1398,0,0 2398:0.9932,0.1166,0,0
pose mover:19 turn 2511:0.9994,0.0357,0,0 2550:0.9999,0.0146,0,0 2585:1,0.0031,0,0 2618:1,0,0,0 2652:1,0.005,0,0 2688:0.9998,0.0188,0,0
pose mover:19 turn 2730:0.999,0.0436,0,0 2834:0.9929,0.1186,0,0 2874:0.99,0.1407,0,0 2908:0.9883,0.1525,0,0 2941:0.9877,0.1564,0,0
pose mover:19 turn 2973:0.9882,0.1529,0,0 3008:0.99,0.141,0,0 3047:0.9928,0.1197,0,0 3115:0.9975,0.0708,0,0 3170:0.9995,0.0324,0,0
pose mover:19 turn 3209:0.9999,0.0124,0,0 3243:1,0.0023,0,0 3276:1,0.0002,0,0 3310:1,0.0062,0,0 3347:0.9998,0.0214,0,0
pose mover:19 turn 3391:0.9988,0.0486,0,0 3488:0.9929,0.1188,0,0 3528:0.99,0.1409,0,0 3563:0.9883,0.1528,0,0 3596:0.9877,0.1564,0,0
pose mover:19 turn 3629:0.9883,0.1524,0,0 3665:0.9902,0.1396,0,0 3706:0.9932,0.1163,0,0 3818:0.9994,0.036,0,0 3857:0.9999,0.0148,0,0
pose mover:19 turn 3892:1,0.0032,0,0 3925:1,0,0,0 3959:1,0.0049,0,0 3994:0.9998,0.0181,0,0 4035:0.9991,0.0419,0,0 4143:0.9928,0.1196,0,0
pose mover:19 turn 4184:0.9899,0.1419,0,0 4219:0.9882,0.1533,0,0 4253:0.9877,0.1564,0,0 4287:0.9885,0.1513,0,0 4322:0.9904,0.138,0,0
pose mover:19 turn 4364:0.9935,0.1135,0,0 4470:0.9993,0.0371,0,0 4510:0.9999,0.0151,0,0 4545:1,0.0034,0,0 4578:1,0,0,0
pose mover:19 turn 4611:1,0.0045,0,0 4646:0.9999,0.0172,0,0 4688:0.9991,0.0414,0,0 4796:0.9929,0.1191,0,0 4836:0.99,0.1411,0,0
pose mover:19 turn 4871:0.9882,0.1529,0,0 4904:0.9877,0.1564,0,0 4937:0.9883,0.1522,0,0 4972:0.9902,0.1398,0,0 5013:0.9932,0.1166,0,0
pose mover:19 turn 5125:0.9993,0.0363,0,0 5165:0.9999,0.0146,0,0 5200:1,0.0031,0,0 5233:1,0,0,0 5266:1,0.0048,0,0 5301:0.9998,0.0178,0,0
pose mover:19 turn 5343:0.9991,0.0423,0,0 5450:0.9929,0.1193,0,0 5490:0.99,0.1412,0,0 5524:0.9883,0.1527,0,0 5557:0.9877,0.1564,0,0
pose mover:19 turn 5590:0.9883,0.1524,0,0 5625:0.9901,0.1401,0,0 5665:0.993,0.1177,0,0 5747:0.9983,0.0582,0,0 5795:0.9996,0.0265,0,0
pose mover:19 turn 5832:1,0.0093,0,0 5865:1,0.0012,0,0 5898:1,0.0008,0,0 5931:1,0.0081,0,0 5968:0.9997,0.0247,0,0 6013:0.9986,0.0536,0,0
pose mover:19 turn 6101:0.9931,0.1175,0,0 6141:0.9902,0.14,0,0 6177:0.9883,0.1526,0,0 6210:0.9877,0.1564,0,0 6243:0.9883,0.1526,0,0
pose mover:19 turn 6278:0.9901,0.1405,0,0 6319:0.9931,0.1176,0,0 6433:0.9994,0.036,0,0 6472:0.9999,0.0148,0,0 6507:1,0.0032,0,0
pose mover:19 turn 6540:1,0,0,0 6574:1,0.0049,0,0 6609:0.9998,0.0181,0,0 6651:0.9991,0.0426,0,0 6758:0.9928,0.1196,0,0
pose mover:19 turn 6798:0.9899,0.1414,0,0 6833:0.9882,0.1531,0,0 6866:0.9877,0.1565,0,0 6900:0.9884,0.1519,0,0 6936:0.9904,0.1386,0,0
pose mover:19 turn 6977:0.9934,0.1149,0,0 7085:0.9993,0.0372,0,0 7124:0.9999,0.0156,0,0 7159:1,0.0036,0,0 7192:1,0,0,0
pose mover:19 turn 7224:1,0.0039,0,0 7259:0.9999,0.0162,0,0 7299:0.9993,0.0387,0,0 7316:0.9987,0.0503,0,0
pose mover:20 turn 0:1,0,0,0 32:1,0.0041,0,0 65:0.9999,0.016,0,0 105:0.9992,0.0393,0,0 214:0.9928,0.12,0,0 253:0.9899,0.1419,0,0
pose mover:20 turn 287:0.9882,0.1533,0,0 319:0.9877,0.1564,0,0 351:0.9884,0.1517,0,0 385:0.9903,0.1387,0,0 424:0.9933,0.1156,0,0
pose mover:20 turn 531:0.9993,0.0362,0,0 569:0.9999,0.0148,0,0 603:1,0.0032,0,0 635:1,0,0,0 667:1,0.0047,0,0 701:0.9998,0.0178,0,0
pose mover:20 turn 741:0.9991,0.0418,0,0 846:0.9928,0.1198,0,0 885:0.9899,0.1417,0,0 919:0.9882,0.1532,0,0 951:0.9877,0.1564,0,0
pose mover:20 turn 983:0.9884,0.1518,0,0 1017:0.9903,0.1389,0,0 1057:0.9933,0.1152,0,0 1163:0.9993,0.0365,0,0 1202:0.9999,0.0145,0,0
pose mover:20 turn 1236:1,0.0031,0,0 1267:1,0,0,0 1299:1,0.0046,0,0 1333:0.9998,0.0176,0,0 1373:0.9991,0.0415,0,0 1478:0.9928,0.1195,0,0
pose mover:20 turn 1516:0.99,0.1411,0,0 1550:0.9882,0.1529,0,0 1582:0.9877,0.1564,0,0 1614:0.9884,0.1522,0,0 1648:0.9902,0.1396,0,0
pose mover:20 turn 1687:0.9932,0.1168,0,0 1796:0.9993,0.0361,0,0 1834:0.9999,0.0147,0,0 1867:1,0.0034,0,0 1899:1,0,0,0
pose mover:20 turn 1931:1,0.0045,0,0 1965:0.9998,0.0174,0,0 2005:0.9991,0.0412,0,0 2110:0.9929,0.1192,0,0 2148:0.99,0.1409,0,0
pose mover:20 turn 2182:0.9883,0.1528,0,0 2214:0.9877,0.1564,0,0 2246:0.9883,0.1523,0,0 2280:0.9902,0.1398,0,0 2320:0.9932,0.1164,0,0
pose mover:20 turn 2428:0.9993,0.0363,0,0 2467:0.9999,0.0144,0,0 2501:1,0.003,0,0 2533:1,0.0001,0,0 2564:1,0.0047,0,0 2598:0.9998,0.0177,0,0
pose mover:20 turn 2638:0.9991,0.0417,0,0 2743:0.9928,0.1197,0,0 2782:0.9899,0.1416,0,0 2816:0.9882,0.1532,0,0 2848:0.9877,0.1564,0,0
pose mover:20 turn 2880:0.9884,0.1519,0,0 2914:0.9903,0.139,0,0 2954:0.9933,0.1153,0,0 3061:0.9994,0.0359,0,0 3099:0.9999,0.0146,0,0
pose mover:20 turn 3133:1,0.0031,0,0 3165:1,0,0,0 3198:1,0.0051,0,0 3233:0.9998,0.019,0,0 3274:0.999,0.0442,0,0 3374:0.9929,0.1187,0,0
pose mover:20 turn 3413:0.99,0.141,0,0 3447:0.9882,0.1529,0,0 3479:0.9877,0.1564,0,0 3511:0.9883,0.1522,0,0 3545:0.9902,0.1397,0,0
pose mover:20 turn 3584:0.9931,0.1169,0,0 3694:0.9994,0.0355,0,0 3732:0.9999,0.0143,0,0 3766:1,0.003,0,0 3797:1,0,0,0 3829:1,0.0047,0,0
pose mover:20 turn 3864:0.9998,0.0183,0,0 3905:0.9991,0.0432,0,0 4006:0.993,0.1185,0,0 4045:0.99,0.1408,0,0 4079:0.9883,0.1528,0,0
pose mover:20 turn 4111:0.9877,0.1564,0,0 4143:0.9883,0.1523,0,0 4177:0.9902,0.1399,0,0 4217:0.9932,0.1165,0,0 4325:0.9993,0.0365,0,0
pose mover:20 turn 4363:0.9999,0.015,0,0 4396:1,0.0035,0,0 4428:1,0,0,0 4460:1,0.0044,0,0 4494:0.9999,0.0171,0,0 4534:0.9992,0.0409,0,0
pose mover:20 turn 4640:0.9928,0.1195,0,0 4678:0.99,0.1411,0,0 4712:0.9882,0.1529,0,0 4744:0.9877,0.1564,0,0 4776:0.9884,0.1522,0,0
pose mover:20 turn 4811:0.9903,0.1391,0,0 4851:0.9933,0.1154,0,0 4958:0.9994,0.036,0,0 4997:0.9999,0.0142,0,0 5031:1,0.0029,0,0
pose mover:20 turn 5063:1,0.0001,0,0 5095:1,0.0051,0,0 5129:0.9998,0.0184,0,0 5169:0.9991,0.0427,0,0 5272:0.9929,0.1193,0,0
pose mover:20 turn 5311:0.99,0.1414,0,0 5345:0.9882,0.1531,0,0 5377:0.9877,0.1564,0,0 5409:0.9884,0.152,0,0 5443:0.9903,0.1393,0,0
pose mover:20 turn 5482:0.9932,0.1163,0,0 5591:0.9994,0.0356,0,0 5629:0.9999,0.0144,0,0 5663:1,0.003,0,0 5695:1,0.0001,0,0
pose mover:20 turn 5726:1,0.0047,0,0 5760:0.9998,0.0177,0,0 5800:0.9991,0.0417,0,0 5905:0.9928,0.1197,0,0 5943:0.99,0.1412,0,0
pose mover:20 turn 5977:0.9882,0.153,0,0 6009:0.9877,0.1564,0,0 6041:0.9884,0.1521,0,0 6075:0.9902,0.1395,0,0 6115:0.9933,0.1159,0,0
pose mover:20 turn 6222:0.9993,0.0366,0,0 6260:0.9999,0.015,0,0 6294:1,0.0033,0,0 6326:1,0,0,0 6358:1,0.0046,0,0 6392:0.9998,0.0175,0,0
pose mover:20 turn 6433:0.9991,0.0421,0,0 6536:0.9929,0.1188,0,0 6575:0.99,0.141,0,0 6609:0.9882,0.1529,0,0 6641:0.9877,0.1564,0,0
pose mover:20 turn 6673:0.9884,0.1522,0,0 6707:0.9902,0.1397,0,0 6747:0.9932,0.1162,0,0 6854:0.9993,0.0368,0,0 6892:0.9999,0.0152,0,0
pose mover:20 turn 6926:1,0.0034,0,0 6958:1,0,0,0 6990:1,0.0045,0,0 7024:0.9998,0.0174,0,0 7063:0.9992,0.0406,0,0 7169:0.9929,0.1193,0,0
pose mover:20 turn 7208:0.99,0.1414,0,0 7242:0.9882,0.1531,0,0 7274:0.9877,0.1564,0,0 7306:0.9884,0.152,0,0 7316:0.9888,0.1491,0,0
pose trigger:0 hold 0:0 2409:0 2410:1000000 2411:1000000 2412:1000000 2413:1000000 2414:1000000 2415:1000000 2416:1000000
pose trigger:0 hold 2417:1000000 2418:1000000 2419:1000000 2420:1000000 2421:1000000 2422:1000000 2423:1000000 2424:1000000
pose trigger:0 hold 2425:1000000 2426:1000000 2427:1000000 2428:1000000 2429:1000000 2430:1000000 2431:1000000 2432:1000000
pose trigger:0 hold 2433:1000000 2434:1000000 2435:1000000 2436:1000000 2437:1000000 2438:1000000 2439:1000000 2440:1000000
pose trigger:0 hold 2441:1000000 2442:1000000 2443:1000000 2444:1000000 2445:1000000 2446:1000000 2447:1000000 2448:1000000
pose trigger:0 hold 2449:1000000 2450:1000000 2451:1000000 2452:1000000 2453:1000000 2454:1000000 2455:1000000 2456:1000000
pose trigger:0 hold 2457:1000000 2458:1000000 2459:1000000 2460:1000000 2461:1000000 2462:1000000 2463:1000000 2464:1000000
pose trigger:0 hold 2465:1000000 2466:1000000 2467:1000000 2468:1000000 2469:1000000 2470:1000000 2471:1000000 2472:1000000
pose trigger:0 hold 2473:1000000 2474:1000000 2475:1000000 2476:1000000 2477:1000000 2478:1000000 2479:1000000 2480:1000000
pose trigger:0 hold 2481:1000000 2482:1000000 2483:1000000 2484:1000000 2485:1000000 2486:1000000 2487:1000000 2488:1000000
pose trigger:0 hold 2489:1000000 2490:1000000 2491:1000000 2492:1000000 2493:1000000 2494:1000000 2495:1000000 2496:1000000
pose trigger:0 hold 2497:1000000 2498:1000000 2499:1000000 2500:1000000 2501:1000000 2502:1000000 2503:1000000 2504:1000000
pose trigger:0 hold 2505:1000000 2506:1000000 2507:1000000 2508:1000000 2509:1000000 2510:1000000 2511:1000000 2512:1000000
pose trigger:0 hold 2513:1000000 2514:1000000 2515:1000000 2516:1000000 2517:1000000 2518:1000000 2519:1000000 2520:1000000
pose trigger:0 hold 2521:1000000 2522:1000000 2523:1000000 2524:1000000 2525:1000000 2526:1000000 2527:1000000 2528:1000000
pose trigger:0 hold 2529:1000000 2530:1000000 2531:1000000 2532:1000000 2533:1000000 2534:1000000 2535:1000000 2536:1000000
pose trigger:0 hold 2537:1000000 2538:1000000 2539:1000000 2540:1000000 2541:1000000 2542:1000000 2543:1000000 2544:1000000
pose trigger:0 hold 2545:1000000 2546:1000000 2547:1000000 2548:1000000 2549:1000000 2550:1000000 2551:1000000 2552:1000000
pose trigger:0 hold 2553:1000000 2554:1000000 2555:1000000 2556:1000000 2557:1000000 2558:1000000 2559:1000000 2560:1000000
pose trigger:0 hold 2561:1000000 2562:1000000 2563:1000000 2564:1000000 2565:1000000 2566:1000000 2567:1000000 2568:1000000
pose trigger:0 hold 2569:1000000 2570:1000000 2571:1000000 2572:1000000 2573:1000000 2574:1000000 2575:1000000 2576:1000000
pose trigger:0 hold 2577:1000000 2578:1000000 2579:1000000 2580:1000000 2581:1000000 2582:1000000 2583:1000000 2584:1000000
pose trigger:0 hold 2585:1000000 2586:1000000 2587:1000000 2588:1000000 2589:1000000 2590:1000000 2591:1000000 2592:1000000
pose trigger:0 hold 2593:1000000 2594:1000000 2595:1000000 2596:1000000 2597:1000000 2598:1000000 2599:1000000 2600:1000000
pose trigger:0 hold 2601:1000000 2602:1000000 2603:1000000 2604:1000000 2605:1000000 2606:1000000 2607:1000000 2608:1000000
pose trigger:0 hold 2609:1000000 2610:1000000 2611:1000000 2612:1000000 2613:1000000 2614:1000000 2615:1000000 2616:1000000
pose trigger:0 hold 2617:1000000 2618:1000000 2619:1000000 2620:1000000 2621:1000000 2622:1000000 2623:1000000 2624:1000000
pose trigger:0 hold 2625:1000000 2626:1000000 2627:1000000 2628:1000000 2629:1000000 2630:1000000 2631:1000000 2632:1000000
pose trigger:0 hold 2633:1000000 2634:1000000 2635:1000000 2636:1000000 2637:1000000 2638:1000000 2639:1000000 2640:1000000
pose trigger:0 hold 2641:1000000 2642:1000000 2643:1000000 2644:1000000 2645:1000000 2646:1000000 2647:1000000 2648:1000000
pose trigger:0 hold 2649:1000000 2650:1000000 2651:1000000 2652:1000000 2653:1000000 2654:1000000 2655:1000000 2656:1000000
pose trigger:0 hold 2657:1000000 2658:1000000 2659:1000000 2660:1000000 2661:1000000 2662:1000000 2663:1000000 2664:1000000
pose trigger:0 hold 2665:1000000 2666:1000000 2667:1000000 2668:1000000 2669:1000000 2670:1000000 2671:1000000 2672:1000000
pose trigger:0 hold 2673:1000000 2674:1000000 2675:1000000 2676:1000000 2677:1000000 2678:1000000 2679:1000000 2680:1000000
pose trigger:0 hold 2681:1000000 2682:1000000 2683:1000000 2684:1000000 2685:1000000 2686:1000000 2687:1000000 2688:1000000
pose trigger:0 hold 2689:1000000 2690:1000000 2691:1000000 2692:1000000 2693:1000000 2694:1000000 2695:1000000 2696:1000000
pose trigger:0 hold 2697:1000000 2698:1000000 2699:1000000 2700:1000000 2701:1000000 2702:1000000 2703:1000000 2704:1000000
pose trigger:0 hold 2705:1000000 2706:1000000 2707:1000000 2708:1000000 2709:1000000 2710:1000000 2711:1000000 2712:1000000
pose trigger:0 hold 2713:1000000 2714:1000000 2715:1000000 2716:1000000 2717:1000000 2718:1000000 2719:1000000 2720:1000000
pose trigger:0 hold 2721:1000000 2722:1000000 2723:1000000 2724:1000000 2725:1000000 2726:1000000 2727:1000000 2728:1000000
pose trigger:0 hold 2729:1000000 2730:1000000 2731:1000000 2732:1000000 2733:1000000 2734:1000000 2735:1000000 2736:1000000
pose trigger:0 hold 2737:1000000 2738:1000000 2739:1000000 2740:1000000 2741:1000000 2742:1000000 2743:1000000 2744:1000000
pose trigger:0 hold 2745:1000000 2746:1000000 2747:1000000 2748:1000000 2749:1000000 2750:1000000 2751:1000000 2752:1000000
pose trigger:0 hold 2753:1000000 2754:1000000 2755:1000000 2756:1000000 2757:1000000 2758:1000000 2759:1000000 2760:1000000
pose trigger:0 hold 2761:1000000 2762:1000000 2763:1000000 2764:1000000 2765:1000000 2766:1000000 2767:1000000 2768:1000000
pose trigger:0 hold 2769:1000000 2770:1000000 2771:1000000 2772:1000000 2773:1000000 2774:1000000 2775:1000000 2776:1000000
pose trigger:0 hold 2777:1000000 2778:1000000 2779:1000000 2780:1000000 2781:1000000 2782:1000000 2783:1000000 2784:1000000
pose trigger:0 hold 2785:1000000 2786:1000000 2787:1000000 2788:1000000 2789:1000000 2790:1000000 2791:1000000 2792:1000000
pose trigger:0 hold 2793:1000000 2794:1000000 2795:1000000 2796:1000000 2797:1000000 2798:1000000 2799:1000000 2800:1000000
pose trigger:0 hold 2801:1000000 2802:1000000 2803:1000000 2804:1000000 2805:1000000 2806:1000000 2807:1000000 2808:1000000
pose trigger:0 hold 2809:1000000 2810:1000000 2811:1000000 2812:1000000 2813:1000000 2814:1000000 2815:1000000 2816:1000000
pose trigger:0 hold 2817:1000000 2818:1000000 2819:1000000 2820:1000000 2821:1000000 2822:1000000 2823:1000000 2824:1000000
pose trigger:0 hold 2825:1000000 2826:1000000 2827:1000000 2828:1000000 2829:1000000 2830:1000000 2831:1000000 2832:1000000
pose trigger:0 hold 2833:1000000 2834:1000000 2835:1000000 2836:1000000 2837:1000000 2838:1000000 2839:1000000 2840:1000000
pose trigger:0 hold 2841:1000000 2842:1000000 2843:1000000 2844:1000000 2845:1000000 2846:1000000 2847:1000000 2848:1000000
pose trigger:0 hold 2849:1000000 2850:1000000 2851:1000000 2852:1000000 2853:1000000 2854:1000000 2855:1000000 2856:1000000
pose trigger:0 hold 2857:1000000 2858:1000000 2859:1000000 2860:1000000 2861:1000000 2862:1000000 2863:1000000 2864:1000000
pose trigger:0 hold 2865:1000000 2866:1000000 2867:1000000 2868:1000000 2869:1000000 2870:1000000 2871:1000000 2872:1000000
pose trigger:0 hold 2873:1000000 2874:1000000 2875:1000000 2876:1000000 2877:1000000 2878:1000000 2879:1000000 2880:1000000
pose trigger:0 hold 2881:1000000 2882:1000000 2883:1000000 2884:1000000 2885:1000000 2886:1000000 2887:1000000 2888:1000000
pose trigger:0 hold 2889:1000000 2890:1000000 2891:1000000 2892:1000000 2893:1000000 2894:1000000 2895:1000000 2896:1000000
pose trigger:0 hold 2897:1000000 2898:1000000 2899:1000000 2900:1000000 2901:1000000 2902:1000000 2903:1000000 2904:1000000
pose trigger:0 hold 2905:1000000 2906:1000000 2907:1000000 2908:1000000 2909:1000000 2910:1000000 2911:1000000 2912:1000000
pose trigger:0 hold 2913:1000000 2914:1000000 2915:1000000 2916:1000000 2917:1000000 2918:1000000 2919:1000000 2920:1000000
pose trigger:0 hold 2921:1000000 2922:1000000 2923:1000000 2924:1000000 2925:1000000 2926:1000000 2927:1000000 2928:1000000
pose trigger:0 hold 2929:1000000 2930:1000000 2931:1000000 2932:1000000 2933:1000000 2934:1000000 2935:1000000 2936:1000000
pose trigger:0 hold 2937:1000000 2938:1000000 2939:1000000 2940:1000000 2941:1000000 2942:1000000 2943:1000000 2944:1000000
pose trigger:0 hold 2945:1000000 2946:1000000 2947:1000000 2948:1000000 2949:1000000 2950:1000000 2951:1000000 2952:1000000
pose trigger:0 hold 2953:1000000 2954:1000000 2955:1000000 2956:1000000 2957:1000000 2958:1000000 2959:1000000 2960:1000000
pose trigger:0 hold 2961:1000000 2962:1000000 2963:1000000 2964:1000000 2965:1000000 2966:1000000 2967:1000000 2968:1000000
pose trigger:0 hold 2969:1000000 2970:1000000 2971:1000000 2972:1000000 2973:1000000 2974:1000000 2975:1000000 2976:1000000
pose trigger:0 hold 2977:1000000 2978:1000000 2979:1000000 2980:1000000 2981:1000000 2982:1000000 2983:1000000 2984:1000000
pose trigger:0 hold 2985:1000000 2986:1000000 2987:1000000 2988:1000000 2989:1000000 2990:1000000 2991:1000000 2992:1000000
pose trigger:0 hold 2993:1000000 2994:1000000 2995:1000000 2996:1000000 2997:1000000 2998:1000000 2999:1000000 3000:1000000
pose trigger:0 hold 3001:1000000 3002:1000000 3003:1000000 3004:1000000 3005:1000000 3006:1000000 3007:1000000 3008:1000000
pose trigger:0 hold 3009:1000000 3010:1000000 3011:1000000 3012:1000000 3013:1000000 3014:1000000 3015:1000000 3016:1000000
pose trigger:0 hold 3017:1000000 3018:1000000 3019:1000000 3020:1000000 3021:1000000 3022:1000000 3023:1000000 3024:1000000
pose trigger:0 hold 3025:1000000 3026:1000000 3027:1000000 3028:1000000 3029:1000000 3030:1000000 3031:1000000 3032:1000000
pose trigger:0 hold 3033:1000000 3034:1000000 3035:1000000 3036:1000000 3037:1000000 3038:1000000 3039:1000000 3040:1000000
pose trigger:0 hold 3041:1000000 3042:1000000 3043:1000000 3044:1000000 3045:1000000 3046:1000000 3047:1000000 3048:1000000
pose trigger:0 hold 3049:1000000 3050:1000000 3051:1000000 3052:1000000 3053:1000000 3054:1000000 3055:1000000 3056:1000000
pose trigger:0 hold 3057:1000000 3058:1000000 3059:1000000 3060:1000000 3061:1000000 3062:1000000 3063:1000000 3064:1000000
pose trigger:0 hold 3065:1000000 3066:1000000 3067:1000000 3068:1000000 3069:1000000 3070:1000000 3071:1000000 3072:1000000
pose trigger:0 hold 3073:1000000 3074:1000000 3075:1000000 3076:1000000 3077:1000000 3078:1000000 3079:1000000 3080:1000000
pose trigger:0 hold 3081:1000000 3082:1000000 3083:1000000 3084:1000000 3085:1000000 3086:1000000 3087:1000000 3088:1000000
pose trigger:0 hold 3089:1000000 3090:1000000 3091:1000000 3092:1000000 3093:1000000 3094:1000000 3095:1000000 3096:1000000
pose trigger:0 hold 3097:1000000 3098:1000000 3099:1000000 3100:1000000 3101:1000000 3102:1000000 3103:1000000 3104:1000000
pose trigger:0 hold 3105:1000000 3106:1000000 3107:1000000 3108:1000000 3109:1000000 3110:1000000 3111:1000000 3112:1000000
pose trigger:0 hold 3113:1000000 3114:1000000 3115:1000000 3116:1000000 3117:1000000 3118:1000000 3119:1000000 3120:1000000
pose trigger:0 hold 3121:1000000 3122:1000000 3123:1000000 3124:1000000 3125:1000000 3126:1000000 3127:1000000 3128:1000000
pose trigger:0 hold 3129:1000000 3130:1000000 3131:1000000 3132:1000000 3133:1000000 3134:1000000 3135:1000000 3136:1000000
pose trigger:0 hold 3137:1000000 3138:1000000 3139:1000000 3140:1000000 3141:1000000 3142:1000000 3143:1000000 3144:1000000
pose trigger:0 hold 3145:1000000 3146:1000000 3147:1000000 3148:1000000 3149:1000000 3150:1000000 3151:1000000 3152:1000000
pose trigger:0 hold 3153:1000000 3154:1000000 3155:1000000 3156:1000000 3157:1000000 3158:1000000 3159:1000000 3160:1000000
pose trigger:0 hold 3161:1000000 3162:1000000 3163:1000000 3164:1000000 3165:1000000 3166:1000000 3167:1000000 3168:1000000
pose trigger:0 hold 3169:1000000 3170:1000000 3171:1000000 3172:1000000 3173:1000000 3174:1000000 3175:1000000 3176:1000000
pose trigger:0 hold 3177:1000000 3178:1000000 3179:1000000 3180:1000000 3181:1000000 3182:1000000 3183:1000000 3184:1000000
pose trigger:0 hold 3185:1000000 3186:1000000 3187:1000000 3188:1000000 3189:1000000 3190:1000000 3191:1000000 3192:1000000
pose trigger:0 hold 3193:1000000 3194:1000000 3195:1000000 3196:1000000 3197:1000000 3198:1000000 3199:1000000 3200:1000000
pose trigger:0 hold 3201:1000000 3202:1000000 3203:1000000 3204:1000000 3205:1000000 3206:1000000 3207:1000000 3208:1000000
pose trigger:0 hold 3209:1000000 3210:1000000 3211:1000000 3212:1000000 3213:1000000 3214:1000000 3215:1000000 3216:1000000
pose trigger:0 hold 3217:1000000 3218:1000000 3219:1000000 3220:1000000 3221:1000000 3222:1000000 3223:1000000 3224:1000000
pose trigger:0 hold 3225:1000000 3226:1000000 3227:1000000 3228:1000000 3229:1000000 3230:1000000 3231:1000000 3232:1000000
pose trigger:0 hold 3233:1000000 3234:1000000 3235:1000000 3236:1000000 3237:1000000 3238:1000000 3239:1000000 3240:1000000
pose trigger:0 hold 3241:1000000 3242:1000000 3243:1000000 3244:1000000 3245:1000000 3246:1000000 3247:1000000 3248:1000000
pose trigger:0 hold 3249:1000000 3250:1000000 3251:1000000 3252:1000000 3253:1000000 3254:1000000 3255:1000000 3256:1000000
pose trigger:0 hold 3257:1000000 3258:1000000 3259:1000000 3260:1000000 3261:1000000 3262:1000000 3263:1000000 3264:1000000
pose trigger:0 hold 3265:1000000 3266:1000000 3267:1000000 3268:1000000 3269:1000000 3270:1000000 3271:1000000 3272:1000000
pose trigger:0 hold 3273:1000000 3274:1000000 3275:1000000 3276:1000000 3277:1000000 3278:1000000 3279:1000000 3280:1000000
pose trigger:0 hold 3281:1000000 3282:1000000 3283:1000000 3284:1000000 3285:1000000 3286:1000000 3287:1000000 3288:1000000
pose trigger:0 hold 3289:1000000 3290:1000000 3291:1000000 3292:1000000 3293:1000000 3294:1000000 3295:1000000 3296:1000000
pose trigger:0 hold 3297:1000000 3298:1000000 3299:1000000 3300:1000000 3301:1000000 3302:1000000 3303:1000000 3304:1000000
pose trigger:0 hold 3305:1000000 3306:1000000 3307:1000000 3308:1000000 3309:1000000 3310:1000000 3311:1000000 3312:1000000
pose trigger:0 hold 3313:1000000 3314:1000000 3315:1000000 3316:1000000 3317:1000000 3318:1000000 3319:1000000 3320:1000000
pose trigger:0 hold 3321:1000000 3322:1000000 3323:1000000 3324:1000000 3325:1000000 3326:1000000 3327:1000000 3328:1000000
pose trigger:0 hold 3329:1000000 3330:1000000 3331:1000000 3332:1000000 3333:1000000 3334:1000000 3335:1000000 3336:1000000
pose trigger:0 hold 3337:1000000 3338:1000000 3339:1000000 3340:1000000 3341:1000000 3342:1000000 3343:1000000 3344:1000000
pose trigger:0 hold 3345:1000000 3346:1000000 3347:1000000 3348:1000000 3349:1000000 3350:1000000 3351:1000000 3352:1000000
pose trigger:0 hold 3353:1000000 3354:1000000 3355:1000000 3356:1000000 3357:1000000 3358:1000000 3359:1000000 3360:1000000
pose trigger:0 hold 3361:1000000 3362:1000000 3363:1000000 3364:1000000 3365:1000000 3366:1000000 3367:1000000 3368:1000000
pose trigger:0 hold 3369:1000000 3370:1000000 3371:1000000 3372:1000000 3373:1000000 3374:1000000 3375:1000000 3376:1000000
pose trigger:0 hold 3377:1000000 3378:1000000 3379:1000000 3380:1000000 3381:1000000 3382:1000000 3383:1000000 3384:1000000
pose trigger:0 hold 3385:1000000 3386:1000000 3387:1000000 3388:1000000 3389:1000000 3390:1000000 3391:1000000 3392:1000000
pose trigger:0 hold 3393:1000000 3394:1000000 3395:1000000 3396:1000000 3397:1000000 3398:1000000 3399:1000000 3400:1000000
pose trigger:0 hold 3401:1000000 3402:1000000 3403:1000000 3404:1000000 3405:1000000 3406:1000000 3407:1000000 3408:1000000
pose trigger:0 hold 3409:1000000 3410:1000000 3411:1000000 3412:1000000 3413:1000000 3414:1000000 3415:1000000 3416:1000000
pose trigger:0 hold 3417:1000000 3418:1000000 3419:1000000 3420:1000000 3421:1000000 3422:1000000 3423:1000000 3424:1000000
pose trigger:0 hold 3425:1000000 3426:1000000 3427:1000000 3428:1000000 3429:1000000 3430:1000000 3431:1000000 3432:1000000
pose trigger:0 hold 3433:1000000 3434:1000000 3435:1000000 3436:1000000 3437:1000000 3438:1000000 3439:1000000 3440:1000000
pose trigger:0 hold 3441:1000000 3442:1000000 3443:1000000 3444:1000000 3445:1000000 3446:1000000 3447:1000000 3448:1000000
pose trigger:0 hold 3449:1000000 3450:1000000 3451:1000000 3452:1000000 3453:1000000 3454:1000000 3455:1000000 3456:1000000
pose trigger:0 hold 3457:1000000 3458:1000000 3459:1000000 3460:1000000 3461:1000000 3462:1000000 3463:1000000 3464:1000000
pose trigger:0 hold 3465:1000000 3466:1000000 3467:1000000 3468:1000000 3469:1000000 3470:1000000 3471:1000000 3472:1000000
pose trigger:0 hold 3473:1000000 3474:1000000 3475:1000000 3476:1000000 3477:1000000 3478:1000000 3479:1000000 3480:1000000
pose trigger:0 hold 3481:1000000 3482:1000000 3483:1000000 3484:1000000 3485:1000000 3486:1000000 3487:1000000 3488:1000000
pose trigger:0 hold 3489:1000000 3490:1000000 3491:1000000 3492:1000000 3493:1000000 3494:1000000 3495:1000000 3496:1000000
pose trigger:0 hold 3497:1000000 3498:1000000 3499:1000000 3500:1000000 3501:1000000 3502:1000000 3503:1000000 3504:1000000
pose trigger:0 hold 3505:1000000 3506:1000000 3507:1000000 3508:1000000 3509:1000000 3510:1000000 3511:1000000 3512:1000000
pose trigger:0 hold 3513:1000000 3514:1000000 3515:1000000 3516:1000000 3517:1000000 3518:1000000 3519:1000000 3520:1000000
pose trigger:0 hold 3521:1000000 3522:1000000 3523:1000000 3524:1000000 3525:1000000 3526:1000000 3527:1000000 3528:1000000
pose trigger:0 hold 3529:1000000 3530:1000000 3531:1000000 3532:1000000 3533:1000000 3534:1000000 3535:1000000 3536:1000000
pose trigger:0 hold 3537:1000000 3538:1000000 3539:1000000 3540:1000000 3541:1000000 3542:1000000 3543:1000000 3544:1000000
pose trigger:0 hold 3545:1000000 3546:1000000 3547:1000000 3548:1000000 3549:1000000 3550:1000000 3551:1000000 3552:1000000
pose trigger:0 hold 3553:1000000 3554:1000000 3555:1000000 3556:1000000 3557:1000000 3558:1000000 3559:1000000 3560:1000000
pose trigger:0 hold 3561:1000000 3562:1000000 3563:1000000 3564:1000000 3565:1000000 3566:1000000 3567:1000000 3568:1000000
pose trigger:0 hold 3569:1000000 3570:1000000 3571:1000000 3572:1000000 3573:1000000 3574:1000000 3575:1000000 3576:1000000
pose trigger:0 hold 3577:1000000 3578:1000000 3579:1000000 3580:1000000 3581:1000000 3582:1000000 3583:1000000 3584:1000000
pose trigger:0 hold 3585:1000000 3586:1000000 3587:1000000 3588:1000000 3589:1000000 3590:1000000 3591:1000000 3592:1000000
pose trigger:0 hold 3593:1000000 3594:1000000 3595:1000000 3596:1000000 3597:1000000 3598:1000000 3599:1000000 3600:1000000
pose trigger:0 hold 3601:1000000 3602:1000000 3603:1000000 3604:1000000 3605:1000000 3606:1000000 3607:1000000 3608:1000000
pose trigger:0 hold 3609:1000000 3610:1000000 3611:1000000 3612:1000000 3613:1000000 3614:1000000 3615:1000000 3616:1000000
pose trigger:0 hold 3617:1000000 3618:1000000 3619:1000000 3620:1000000 3621:1000000 3622:1000000 3623:1000000 3624:1000000
pose trigger:0 hold 3625:1000000 3626:1000000 3627:1000000 3628:1000000 3629:1000000 3630:1000000 3631:1000000 3632:1000000
pose trigger:0 hold 3633:1000000 3634:1000000 3635:1000000 3636:1000000 3637:1000000 3638:1000000 3639:1000000 3640:1000000
pose trigger:0 hold 3641:1000000 3642:1000000 3643:1000000 3644:1000000 3645:1000000 3646:1000000 3647:1000000 3648:1000000
pose trigger:0 hold 3649:1000000 3650:1000000 3651:1000000 3652:1000000 3653:1000000 3654:1000000 3655:1000000 3656:1000000
pose trigger:0 hold 3657:1000000 3658:1000000 3659:1000000 3660:1000000 3661:1000000 3662:1000000 3663:1000000 3664:1000000
pose trigger:0 hold 3665:1000000 3666:1000000 3667:1000000 3668:1000000 3669:1000000 3670:1000000 3671:1000000 3672:1000000
pose trigger:0 hold 3673:1000000 3674:1000000 3675:1000000 3676:1000000 3677:1000000 3678:1000000 3679:1000000 3680:1000000
pose trigger:0 hold 3681:1000000 3682:1000000 3683:1000000 3684:1000000 3685:1000000 3686:1000000 3687:1000000 3688:1000000
pose trigger:0 hold 3689:1000000 3690:1000000 3691:1000000 3692:1000000 3693:1000000 3694:1000000 3695:1000000 3696:1000000
pose trigger:0 hold 3697:1000000 3698:1000000 3699:1000000 3700:1000000 3701:1000000 3702:1000000 3703:1000000 3704:1000000
pose trigger:0 hold 3705:1000000 3706:1000000 3707:1000000 3708:1000000 3709:1000000 3710:1000000 3711:1000000 3712:1000000
pose trigger:0 hold 3713:1000000 3714:1000000 3715:1000000 3716:1000000 3717:1000000 3718:1000000 3719:1000000 3720:1000000
pose trigger:0 hold 3721:1000000 3722:1000000 3723:1000000 3724:1000000 3725:1000000 3726:1000000 3727:1000000 3728:1000000
pose trigger:0 hold 3729:1000000 3730:1000000 3731:1000000 3732:1000000 3733:1000000 3734:1000000 3735:1000000 3736:1000000
pose trigger:0 hold 3737:1000000 3738:1000000 3739:1000000 3740:1000000 3741:1000000 3742:1000000 3743:1000000 3744:1000000
pose trigger:0 hold 3745:1000000 3746:1000000 3747:1000000 3748:1000000 3749:1000000 3750:1000000 3751:1000000 3752:1000000
pose trigger:0 hold 3753:1000000 3754:1000000 3755:1000000 3756:1000000 3757:1000000 3758:1000000 3759:1000000 3760:1000000
pose trigger:0 hold 3761:1000000 3762:1000000 3763:1000000 3764:1000000 3765:1000000 3766:1000000 3767:1000000 3768:1000000
pose trigger:0 hold 3769:1000000 3770:1000000 3771:1000000 3772:1000000 3773:1000000 3774:1000000 3775:1000000 3776:1000000
pose trigger:0 hold 3777:1000000 3778:1000000 3779:1000000 3780:1000000 3781:1000000 3782:1000000 3783:1000000 3784:1000000
pose trigger:0 hold 3785:1000000 3786:1000000 3787:1000000 3788:1000000 3789:1000000 3790:1000000 3791:1000000 3792:1000000
pose trigger:0 hold 3793:1000000 3794:1000000 3795:1000000 3796:1000000 3797:1000000 3798:1000000 3799:1000000 3800:1000000
pose trigger:0 hold 3801:1000000 3802:1000000 3803:1000000 3804:1000000 3805:1000000 3806:1000000 3807:1000000 3808:1000000
pose trigger:0 hold 3809:1000000 3810:1000000 3811:1000000 3812:1000000 3813:1000000 3814:1000000 3815:1000000 3816:1000000
pose trigger:0 hold 3817:1000000 3818:1000000 3819:1000000 3820:1000000 3821:1000000 3822:1000000 3823:1000000 3824:1000000
pose trigger:0 hold 3825:1000000 3826:1000000 3827:1000000 3828:1000000 3829:1000000 3830:1000000 3831:1000000 3832:1000000
pose trigger:0 hold 3833:1000000 3834:1000000 3835:1000000 3836:1000000 3837:1000000 3838:1000000 3839:1000000 3840:1000000
pose trigger:0 hold 3841:1000000 3842:1000000 3843:1000000 3844:1000000 3845:1000000 3846:1000000 3847:1000000 3848:1000000
pose trigger:0 hold 3849:1000000 3850:1000000 3851:1000000 3852:1000000 3853:1000000 3854:1000000 3855:1000000 3856:1000000
pose trigger:0 hold 3857:1000000 3858:1000000 3859:1000000 3860:1000000 3861:1000000 3862:1000000 3863:1000000 3864:1000000
pose trigger:0 hold 3865:1000000 3866:1000000 3867:1000000 3868:1000000 3869:1000000 3870:1000000 3871:1000000 3872:1000000
pose trigger:0 hold 3873:1000000 3874:1000000 3875:1000000 3876:1000000 3877:1000000 3878:1000000 3879:1000000 3880:1000000
pose trigger:0 hold 3881:1000000 3882:1000000 3883:1000000 3884:1000000 3885:1000000 3886:1000000 3887:1000000 3888:1000000
pose trigger:0 hold 3889:1000000 3890:1000000 3891:1000000 3892:1000000 3893:1000000 3894:1000000 3895:1000000 3896:1000000
pose trigger:0 hold 3897:1000000 3898:1000000 3899:1000000 3900:1000000 3901:1000000 3902:1000000 3903:1000000 3904:1000000
pose trigger:0 hold 3905:1000000 3906:1000000 3907:1000000 3908:1000000 3909:1000000 3910:1000000 3911:1000000 3912:1000000
pose trigger:0 hold 3913:1000000 3914:1000000 3915:1000000 3916:1000000 3917:1000000 3918:1000000 3919:1000000 3920:1000000
pose trigger:0 hold 3921:1000000 3922:1000000 3923:1000000 3924:1000000 3925:1000000 3926:1000000 3927:1000000 3928:1000000
pose trigger:0 hold 3929:1000000 3930:1000000 3931:1000000 3932:1000000 3933:1000000 3934:1000000 3935:1000000 3936:1000000
pose trigger:0 hold 3937:1000000 3938:1000000 3939:1000000 3940:1000000 3941:1000000 3942:1000000 3943:1000000 3944:1000000
pose trigger:0 hold 3945:1000000 3946:1000000 3947:1000000 3948:1000000 3949:1000000 3950:1000000 3951:1000000 3952:1000000
pose trigger:0 hold 3953:1000000 3954:1000000 3955:1000000 3956:1000000 3957:1000000 3958:1000000 3959:1000000 3960:1000000
pose trigger:0 hold 3961:1000000 3962:1000000 3963:1000000 3964:1000000 3965:1000000 3966:1000000 3967:1000000 3968:1000000
pose trigger:0 hold 3969:1000000 3970:1000000 3971:1000000 3972:1000000 3973:1000000 3974:1000000 3975:1000000 3976:1000000
pose trigger:0 hold 3977:1000000 3978:1000000 3979:1000000 3980:1000000 3981:1000000 3982:1000000 3983:1000000 3984:1000000
pose trigger:0 hold 3985:1000000 3986:1000000 3987:1000000 3988:1000000 3989:1000000 3990:1000000 3991:1000000 3992:1000000
pose trigger:0 hold 3993:1000000 3994:1000000 3995:1000000 3996:1000000 3997:1000000 3998:1000000 3999:1000000 4000:1000000
pose trigger:0 hold 4001:1000000 4002:1000000 4003:1000000 4004:1000000 4005:1000000 4006:1000000 4007:1000000 4008:1000000
pose trigger:0 hold 4009:1000000 4010:1000000 4011:1000000 4012:1000000 4013:1000000 4014:1000000 4015:1000000 4016:1000000
pose trigger:0 hold 4017:1000000 4018:1000000 4019:1000000 4020:1000000 4021:1000000 4022:1000000 4023:1000000 4024:1000000
pose trigger:0 hold 4025:1000000 4026:1000000 4027:1000000 4028:1000000 4029:1000000 4030:1000000 4031:1000000 4032:1000000
pose trigger:0 hold 4033:1000000 4034:1000000 4035:1000000 4036:1000000 4037:1000000 4038:1000000 4039:1000000 4040:1000000
pose trigger:0 hold 4041:1000000 4042:1000000 4043:1000000 4044:1000000 4045:1000000 4046:1000000 4047:1000000 4048:1000000
pose trigger:0 hold 4049:1000000 4050:1000000 4051:1000000 4052:1000000 4053:1000000 4054:1000000 4055:1000000 4056:1000000
pose trigger:0 hold 4057:1000000 4058:1000000 4059:1000000 4060:1000000 4061:1000000 4062:1000000 4063:1000000 4064:1000000
pose trigger:0 hold 4065:1000000 4066:1000000 4067:1000000 4068:1000000 4069:1000000 4070:1000000 4071:1000000 4072:1000000
pose trigger:0 hold 4073:1000000 4074:1000000 4075:1000000 4076:1000000 4077:1000000 4078:1000000 4079:1000000 4080:1000000
pose trigger:0 hold 4081:1000000 4082:1000000 4083:1000000 4084:1000000 4085:1000000 4086:1000000 4087:1000000 4088:1000000
pose trigger:0 hold 4089:1000000 4090:1000000 4091:1000000 4092:1000000 4093:1000000 4094:1000000 4095:1000000 4096:1000000
pose trigger:0 hold 4097:1000000 4098:1000000 4099:1000000 4100:1000000 4101:1000000 4102:1000000 4103:1000000 4104:1000000
pose trigger:0 hold 4105:1000000 4106:1000000 4107:1000000 4108:1000000 4109:1000000 4110:1000000 4111:1000000 4112:1000000
pose trigger:0 hold 4113:1000000 4114:1000000 4115:1000000 4116:1000000 4117:1000000 4118:1000000 4119:1000000 4120:1000000
pose trigger:0 hold 4121:1000000 4122:1000000 4123:1000000 4124:1000000 4125:1000000 4126:1000000 4127:1000000 4128:1000000
pose trigger:0 hold 4129:1000000 4130:1000000 4131:1000000 4132:1000000 4133:1000000 4134:1000000 4135:1000000 4136:1000000
pose trigger:0 hold 4137:1000000 4138:1000000 4139:1000000 4140:1000000 4141:1000000 4142:1000000 4143:1000000 4144:1000000
pose trigger:0 hold 4145:1000000 4146:1000000 4147:1000000 4148:1000000 4149:1000000 4150:1000000 4151:1000000 4152:1000000
pose trigger:0 hold 4153:1000000 4154:1000000 4155:1000000 4156:1000000 4157:1000000 4158:1000000 4159:1000000 4160:1000000
pose trigger:0 hold 4161:1000000 4162:1000000 4163:1000000 4164:1000000 4165:1000000 4166:1000000 4167:1000000 4168:1000000
pose trigger:0 hold 4169:1000000 4170:1000000 4171:1000000 4172:1000000 4173:1000000 4174:1000000 4175:1000000 4176:1000000
pose trigger:0 hold 4177:1000000 4178:1000000 4179:1000000 4180:1000000 4181:1000000 4182:1000000 4183:1000000 4184:1000000
pose trigger:0 hold 4185:1000000 4186:1000000 4187:1000000 4188:1000000 4189:1000000 4190:1000000 4191:1000000 4192:1000000
pose trigger:0 hold 4193:1000000 4194:1000000 4195:1000000 4196:1000000 4197:1000000 4198:1000000 4199:1000000 4200:1000000
pose trigger:0 hold 4201:1000000 4202:1000000 4203:1000000 4204:1000000 4205:1000000 4206:1000000 4207:1000000 4208:1000000
pose trigger:0 hold 4209:1000000 4210:1000000 4211:1000000 4212:1000000 4213:1000000 4214:1000000 4215:1000000 4216:1000000
pose trigger:0 hold 4217:1000000 4218:1000000 4219:1000000 4220:1000000 4221:1000000 4222:1000000 4223:1000000 4224:1000000
pose trigger:0 hold 4225:1000000 4226:1000000 4227:1000000 4228:1000000 4229:1000000 4230:1000000 4231:1000000 4232:1000000
pose trigger:0 hold 4233:1000000 4234:1000000 4235:1000000 4236:1000000 4237:1000000 4238:1000000 4239:1000000 4240:1000000
pose trigger:0 hold 4241:1000000 4242:1000000 4243:1000000 4244:1000000 4245:1000000 4246:1000000 4247:1000000 4248:1000000
pose trigger:0 hold 4249:1000000 4250:1000000 4251:1000000 4252:1000000 4253:1000000 4254:1000000 4255:1000000 4256:1000000
pose trigger:0 hold 4257:1000000 4258:1000000 4259:1000000 4260:1000000 4261:1000000 4262:1000000 4263:1000000 4264:1000000
pose trigger:0 hold 4265:1000000 4266:1000000 4267:1000000 4268:1000000 4269:1000000 4270:1000000 4271:1000000 4272:1000000
pose trigger:0 hold 4273:1000000 4274:1000000 4275:1000000 4276:1000000 4277:1000000 4278:1000000 4279:1000000 4280:1000000
pose trigger:0 hold 4281:1000000 4282:1000000 4283:1000000 4284:1000000 4285:1000000 4286:1000000 4287:1000000 4288:1000000
pose trigger:0 hold 4289:1000000 4290:1000000 4291:1000000 4292:1000000 4293:1000000 4294:1000000 4295:1000000 4296:1000000
pose trigger:0 hold 4297:1000000 4298:1000000 4299:1000000 4300:1000000 4301:1000000 4302:1000000 4303:1000000 4304:1000000
pose trigger:0 hold 4305:1000000 4306:1000000 4307:1000000 4308:1000000 4309:1000000 4310:1000000 4311:1000000 4312:1000000
pose trigger:0 hold 4313:1000000 4314:1000000 4315:1000000 4316:1000000 4317:1000000 4318:1000000 4319:1000000 4320:1000000
pose trigger:0 hold 4321:1000000 4322:1000000 4323:1000000 4324:1000000 4325:1000000 4326:1000000 4327:1000000 4328:1000000
pose trigger:0 hold 4329:1000000 4330:1000000 4331:1000000 4332:1000000 4333:1000000 4334:1000000 4335:1000000 4336:1000000
pose trigger:0 hold 4337:1000000 4338:1000000 4339:1000000 4340:1000000 4341:1000000 4342:1000000 4343:1000000 4344:1000000
pose trigger:0 hold 4345:1000000 4346:1000000 4347:1000000 4348:1000000 4349:1000000 4350:1000000 4351:1000000 4352:1000000
pose trigger:0 hold 4353:1000000 4354:1000000 4355:1000000 4356:1000000 4357:1000000 4358:1000000 4359:1000000 4360:1000000
pose trigger:0 hold 4361:1000000 4362:1000000 4363:1000000 4364:1000000 4365:1000000 4366:1000000 4367:1000000 4368:1000000
pose trigger:0 hold 4369:1000000 4370:1000000 4371:1000000 4372:1000000 4373:1000000 4374:1000000 4375:1000000 4376:1000000
pose trigger:0 hold 4377:1000000 4378:1000000 4379:1000000 4380:1000000 4381:1000000 4382:1000000 4383:1000000 4384:1000000
pose trigger:0 hold 4385:1000000 4386:1000000 4387:1000000 4388:1000000 4389:1000000 4390:1000000 4391:1000000 4392:1000000
pose trigger:0 hold 4393:1000000 4394:1000000 4395:1000000 4396:1000000 4397:1000000 4398:1000000 4399:1000000 4400:1000000
pose trigger:0 hold 4401:1000000 4402:1000000 4403:1000000 4404:1000000 4405:1000000 4406:1000000 4407:1000000 4408:1000000
pose trigger:0 hold 4409:1000000 4410:1000000 4411:1000000 4412:1000000 4413:1000000 4414:1000000 4415:1000000 4416:1000000
pose trigger:0 hold 4417:1000000 4418:1000000 4419:1000000 4420:1000000 4421:1000000 4422:1000000 4423:1000000 4424:1000000
pose trigger:0 hold 4425:1000000 4426:1000000 4427:1000000 4428:1000000 4429:1000000 4430:1000000 4431:1000000 4432:1000000
pose trigger:0 hold 4433:1000000 4434:1000000 4435:1000000 4436:1000000 4437:1000000 4438:1000000 4439:1000000 4440:1000000
pose trigger:0 hold 4441:1000000 4442:1000000 4443:1000000 4444:1000000 4445:1000000 4446:1000000 4447:1000000 4448:1000000
pose trigger:0 hold 4449:1000000 4450:1000000 4451:1000000 4452:1000000 4453:1000000 4454:1000000 4455:1000000 4456:1000000
pose trigger:0 hold 4457:1000000 4458:1000000 4459:1000000 4460:1000000 4461:1000000 4462:1000000 4463:1000000 4464:1000000
pose trigger:0 hold 4465:1000000 4466:1000000 4467:1000000 4468:1000000 4469:1000000 4470:1000000 4471:1000000 4472:1000000
pose trigger:0 hold 4473:1000000 4474:1000000 4475:1000000 4476:1000000 4477:1000000 4478:1000000 4479:1000000 4480:1000000
pose trigger:0 hold 4481:1000000 4482:1000000 4483:1000000 4484:1000000 4485:1000000 4486:1000000 4487:1000000 4488:1000000
pose trigger:0 hold 4489:1000000 4490:1000000 4491:1000000 4492:1000000 4493:1000000 4494:1000000 4495:1000000 4496:1000000
pose trigger:0 hold 4497:1000000 4498:1000000 4499:1000000 4500:1000000 4501:1000000 4502:1000000 4503:1000000 4504:1000000
pose trigger:0 hold 4505:1000000 4506:1000000 4507:1000000 4508:1000000 4509:1000000 4510:1000000 4511:1000000 4512:1000000
pose trigger:0 hold 4513:1000000 4514:1000000 4515:1000000 4516:1000000 4517:1000000 4518:1000000 4519:1000000 4520:1000000
pose trigger:0 hold 4521:1000000 4522:1000000 4523:1000000 4524:1000000 4525:1000000 4526:1000000 4527:1000000 4528:1000000
pose trigger:0 hold 4529:1000000 4530:1000000 4531:1000000 4532:1000000 4533:1000000 4534:1000000 4535:1000000 4536:1000000
pose trigger:0 hold 4537:1000000 4538:1000000 4539:1000000 4540:1000000 4541:1000000 4542:1000000 4543:1000000 4544:1000000
pose trigger:0 hold 4545:1000000 4546:1000000 4547:1000000 4548:1000000 4549:1000000 4550:1000000 4551:1000000 4552:1000000
pose trigger:0 hold 4553:1000000 4554:1000000 4555:1000000 4556:1000000 4557:1000000 4558:1000000 4559:1000000 4560:1000000
pose trigger:0 hold 4561:1000000 4562:1000000 4563:1000000 4564:1000000 4565:1000000 4566:1000000 4567:1000000 4568:1000000
pose trigger:0 hold 4569:1000000 4570:1000000 4571:1000000 4572:1000000 4573:1000000 4574:1000000 4575:1000000 4576:1000000
pose trigger:0 hold 4577:1000000 4578:1000000 4579:1000000 4580:1000000 4581:1000000 4582:1000000 4583:1000000 4584:1000000
pose trigger:0 hold 4585:1000000 4586:1000000 4587:1000000 4588:1000000 4589:1000000 4590:1000000 4591:1000000 4592:1000000
pose trigger:0 hold 4593:1000000 4594:1000000 4595:1000000 4596:1000000 4597:1000000 4598:1000000 4599:1000000 4600:1000000
pose trigger:0 hold 4601:1000000 4602:1000000 4603:1000000 4604:1000000 4605:1000000 4606:1000000 4607:1000000 4608:1000000
pose trigger:0 hold 4609:1000000 4610:1000000 4611:1000000 4612:1000000 4613:1000000 4614:1000000 4615:1000000 4616:1000000
pose trigger:0 hold 4617:1000000 4618:1000000 4619:1000000 4620:1000000 4621:1000000 4622:1000000 4623:1000000 4624:1000000
pose trigger:0 hold 4625:1000000 4626:1000000 4627:1000000 4628:1000000 4629:1000000 4630:1000000 4631:1000000 4632:1000000
pose trigger:0 hold 4633:1000000 4634:1000000 4635:1000000 4636:1000000 4637:1000000 4638:1000000 4639:1000000 4640:1000000
pose trigger:0 hold 4641:1000000 4642:1000000 4643:1000000 4644:1000000 4645:1000000 4646:1000000 4647:1000000 4648:1000000
pose trigger:0 hold 4649:1000000 4650:1000000 4651:1000000 4652:1000000 4653:1000000 4654:1000000 4655:1000000 4656:1000000
pose trigger:0 hold 4657:1000000 4658:1000000 4659:1000000 4660:1000000 4661:1000000 4662:1000000 4663:1000000 4664:1000000
pose trigger:0 hold 4665:1000000 4666:1000000 4667:1000000 4668:1000000 4669:1000000 4670:1000000 4671:1000000 4672:1000000
pose trigger:0 hold 4673:1000000 4674:1000000 4675:1000000 4676:1000000 4677:1000000 4678:1000000 4679:1000000 4680:1000000
pose trigger:0 hold 4681:1000000 4682:1000000 4683:1000000 4684:1000000 4685:1000000 4686:1000000 4687:1000000 4688:1000000
pose trigger:0 hold 4689:1000000 4690:1000000 4691:1000000 4692:1000000 4693:1000000 4694:1000000 4695:1000000 4696:1000000
pose trigger:0 hold 4697:1000000 4698:1000000 4699:1000000 4700:1000000 4701:1000000 4702:1000000 4703:1000000 4704:1000000
pose trigger:0 hold 4705:1000000 4706:1000000 4707:1000000 4708:1000000 4709:1000000 4710:1000000 4711:1000000 4712:1000000
pose trigger:0 hold 4713:1000000 4714:1000000 4715:1000000 4716:1000000 4717:1000000 4718:1000000 4719:1000000 4720:1000000
pose trigger:0 hold 4721:1000000 4722:1000000 4723:1000000 4724:1000000 4725:1000000 4726:1000000 4727:1000000 4728:1000000
pose trigger:0 hold 4729:1000000 4730:1000000 4731:1000000 4732:1000000 4733:1000000 4734:1000000 4735:1000000 4736:1000000
pose trigger:0 hold 4737:1000000 4738:1000000 4739:1000000 4740:1000000 4741:1000000 4742:1000000 4743:1000000 4744:1000000
pose trigger:0 hold 4745:1000000 4746:1000000 4747:1000000 4748:1000000 4749:1000000 4750:1000000 4751:1000000 4752:1000000
pose trigger:0 hold 4753:1000000 4754:1000000 4755:1000000 4756:1000000 4757:1000000 4758:1000000 4759:1000000 4760:1000000
pose trigger:0 hold 4761:1000000 4762:1000000 4763:1000000 4764:1000000 4765:1000000 4766:1000000 4767:1000000 4768:1000000
pose trigger:0 hold 4769:1000000 4770:1000000 4771:1000000 4772:1000000 4773:1000000 4774:1000000 4775:1000000 4776:1000000
pose trigger:0 hold 4777:1000000 4778:1000000 4779:1000000 4780:1000000 4781:1000000 4782:1000000 4783:1000000 4784:1000000
pose trigger:0 hold 4785:1000000 4786:1000000 4787:1000000 4788:1000000 4789:1000000 4790:1000000 4791:1000000 4792:1000000
pose trigger:0 hold 4793:1000000 4794:1000000 4795:1000000 4796:1000000 4797:1000000 4798:1000000 4799:1000000 4800:1000000
pose trigger:0 hold 4801:1000000 4802:1000000 4803:1000000 4804:1000000 4805:1000000 4806:1000000 4807:1000000 4808:1000000
pose trigger:0 hold 4809:1000000 4810:1000000 4811:1000000 4812:1000000 4813:1000000 4814:1000000 4815:1000000 4816:1000000
pose trigger:0 hold 4817:1000000 4818:1000000 4819:1000000 4820:1000000 4821:1000000 4822:1000000 4823:1000000 4824:1000000
pose trigger:0 hold 4825:1000000 4826:1000000 4827:1000000 4828:1000000 4829:1000000 4830:1000000 4831:1000000 4832:1000000
pose trigger:0 hold 4833:1000000 4834:1000000 4835:1000000 4836:1000000 4837:1000000 4838:1000000 4839:1000000 4840:1000000
pose trigger:0 hold 4841:1000000 4842:1000000 4843:1000000 4844:1000000 4845:1000000 4846:1000000 4847:1000000 4848:1000000
pose trigger:0 hold 4849:1000000 4850:1000000 4851:1000000 4852:1000000 4853:1000000 4854:1000000 4855:1000000 4856:1000000
pose trigger:0 hold 4857:1000000 4858:1000000 4859:1000000 4860:1000000 4861:1000000 4862:1000000 4863:1000000 4864:1000000
pose trigger:0 hold 4865:1000000 4866:1000000 4867:1000000 4868:1000000 4869:1000000 4870:1000000 4871:1000000 4872:1000000
pose trigger:0 hold 4873:1000000 4874:1000000 4875:1000000 4876:1000000 4877:1000000 4878:1000000 4879:1000000 4880:1000000
pose trigger:0 hold 4881:1000000 4882:1000000 4883:1000000 4884:1000000 4885:1000000 4886:1000000 4887:1000000 4888:1000000
pose trigger:0 hold 4889:1000000 4890:1000000 4891:1000000 4892:1000000 4893:1000000 4894:1000000 4895:1000000 4896:1000000
pose trigger:0 hold 4897:1000000 4898:1000000 4899:1000000 4900:1000000 4901:1000000 4902:1000000 4903:1000000 4904:1000000
pose trigger:0 hold 4905:1000000 4906:1000000 4907:1000000 4908:1000000 4909:1000000 4910:1000000 4911:1000000 4912:1000000
pose trigger:0 hold 4913:1000000 4914:1000000 4915:1000000 4916:1000000 4917:1000000 4918:1000000 4919:1000000 4920:1000000
pose trigger:0 hold 4921:1000000 4922:1000000 4923:1000000 4924:1000000 4925:1000000 4926:1000000 4927:1000000 4928:1000000
pose trigger:0 hold 4929:1000000 4930:1000000 4931:1000000 4932:1000000 4933:1000000 4934:1000000 4935:1000000 4936:1000000
pose trigger:0 hold 4937:1000000 4938:1000000 4939:1000000 4940:1000000 4941:1000000 4942:1000000 4943:1000000 4944:1000000
pose trigger:0 hold 4945:1000000 4946:1000000 4947:1000000 4948:1000000 4949:1000000 4950:1000000 4951:1000000 4952:1000000
pose trigger:0 hold 4953:1000000 4954:1000000 4955:1000000 4956:1000000 4957:1000000 4958:1000000 4959:1000000 4960:1000000
pose trigger:0 hold 4961:1000000 4962:1000000 4963:1000000 4964:1000000 4965:1000000 4966:1000000 4967:1000000 4968:1000000
pose trigger:0 hold 4969:1000000 4970:1000000 4971:1000000 4972:1000000 4973:1000000 4974:1000000 4975:1000000 4976:1000000
pose trigger:0 hold 4977:1000000 4978:1000000 4979:1000000 4980:1000000 4981:1000000 4982:1000000 4983:1000000 4984:1000000
pose trigger:0 hold 4985:1000000 4986:1000000 4987:1000000 4988:1000000 4989:1000000 4990:1000000 4991:1000000 4992:1000000
pose trigger:0 hold 4993:1000000 4994:1000000 4995:1000000 4996:1000000 4997:1000000 4998:1000000 4999:1000000 5000:1000000
pose trigger:0 hold 5001:1000000 5002:1000000 5003:1000000 5004:1000000 5005:1000000 5006:1000000 5007:1000000 5008:1000000
pose trigger:0 hold 5009:1000000 5010:1000000 5011:1000000 5012:1000000 5013:1000000 5014:1000000 5015:1000000 5016:1000000
pose trigger:0 hold 5017:1000000 5018:1000000 5019:1000000 5020:1000000 5021:1000000 5022:1000000 5023:1000000 5024:1000000
pose trigger:0 hold 5025:1000000 5026:1000000 5027:1000000 5028:1000000 5029:1000000 5030:1000000 5031:1000000 5032:1000000
pose trigger:0 hold 5033:1000000 5034:1000000 5035:1000000 5036:1000000 5037:1000000 5038:1000000 5039:1000000 5040:1000000
pose trigger:0 hold 5041:1000000 5042:1000000 5043:1000000 5044:1000000 5045:1000000 5046:1000000 5047:1000000 5048:1000000
pose trigger:0 hold 5049:1000000 5050:1000000 5051:1000000 5052:1000000 5053:1000000 5054:1000000 5055:1000000 5056:1000000
pose trigger:0 hold 5057:1000000 5058:1000000 5059:1000000 5060:1000000 5061:1000000 5062:1000000 5063:1000000 5064:1000000
pose trigger:0 hold 5065:1000000 5066:1000000 5067:1000000 5068:1000000 5069:1000000 5070:1000000 5071:1000000 5072:1000000
pose trigger:0 hold 5073:1000000 5074:1000000 5075:1000000 5076:1000000 5077:1000000 5078:1000000 5079:1000000 5080:1000000
pose trigger:0 hold 5081:1000000 5082:1000000 5083:1000000 5084:1000000 5085:1000000 5086:1000000 5087:1000000 5088:1000000
pose trigger:0 hold 5089:1000000 5090:1000000 5091:1000000 5092:1000000 5093:1000000 5094:1000000 5095:1000000 5096:1000000
pose trigger:0 hold 5097:1000000 5098:1000000 5099:1000000 5100:1000000 5101:1000000 5102:1000000 5103:1000000 5104:1000000
pose trigger:0 hold 5105:1000000 5106:1000000 5107:1000000 5108:1000000 5109:1000000 5110:1000000 5111:1000000 5112:1000000
pose trigger:0 hold 5113:1000000 5114:1000000 5115:1000000 5116:1000000 5117:1000000 5118:1000000 5119:1000000 5120:1000000
pose trigger:0 hold 5121:1000000 5122:1000000 5123:1000000 5124:1000000 5125:1000000 5126:1000000 5127:1000000 5128:1000000
pose trigger:0 hold 5129:1000000 5130:1000000 5131:1000000 5132:1000000 5133:1000000 5134:1000000 5135:1000000 5136:1000000
pose trigger:0 hold 5137:1000000 5138:1000000 5139:1000000 5140:1000000 5141:1000000 5142:1000000 5143:1000000 5144:1000000
pose trigger:0 hold 5145:1000000 5146:1000000 5147:1000000 5148:1000000 5149:1000000 5150:1000000 5151:1000000 5152:1000000
pose trigger:0 hold 5153:1000000 5154:1000000 5155:1000000 5156:1000000 5157:1000000 5158:1000000 5159:1000000 5160:1000000
pose trigger:0 hold 5161:1000000 5162:1000000 5163:1000000 5164:1000000 5165:1000000 5166:1000000 5167:1000000 5168:1000000
pose trigger:0 hold 5169:1000000 5170:1000000 5171:1000000 5172:1000000 5173:1000000 5174:1000000 5175:1000000 5176:1000000
pose trigger:0 hold 5177:1000000 5178:1000000 5179:1000000 5180:1000000 5181:1000000 5182:1000000 5183:1000000 5184:1000000
pose trigger:0 hold 5185:1000000 5186:1000000 5187:1000000 5188:1000000 5189:1000000 5190:1000000 5191:1000000 5192:1000000
pose trigger:0 hold 5193:1000000 5194:1000000 5195:1000000 5196:1000000 5197:1000000 5198:1000000 5199:1000000 5200:1000000
pose trigger:0 hold 5201:1000000 5202:1000000 5203:1000000 5204:1000000 5205:1000000 5206:1000000 5207:1000000 5208:1000000
pose trigger:0 hold 5209:1000000 5210:1000000 5211:1000000 5212:1000000 5213:1000000 5214:1000000 5215:1000000 5216:1000000
pose trigger:0 hold 5217:1000000 5218:1000000 5219:1000000 5220:1000000 5221:1000000 5222:1000000 5223:1000000 5224:1000000
pose trigger:0 hold 5225:1000000 5226:1000000 5227:1000000 5228:1000000 5229:1000000 5230:1000000 5231:1000000 5232:1000000
pose trigger:0 hold 5233:1000000 5234:1000000 5235:1000000 5236:1000000 5237:1000000 5238:1000000 5239:1000000 5240:1000000
pose trigger:0 hold 5241:1000000 5242:1000000 5243:1000000 5244:1000000 5245:1000000 5246:1000000 5247:1000000 5248:1000000
pose trigger:0 hold 5249:1000000 5250:1000000 5251:1000000 5252:1000000 5253:1000000 5254:1000000 5255:1000000 5256:1000000
pose trigger:0 hold 5257:1000000 5258:1000000 5259:1000000 5260:1000000 5261:1000000 5262:1000000 5263:1000000 5264:1000000
pose trigger:0 hold 5265:1000000 5266:1000000 5267:1000000 5268:1000000 5269:1000000 5270:1000000 5271:1000000 5272:1000000
pose trigger:0 hold 5273:1000000 5274:1000000 5275:1000000 5276:1000000 5277:1000000 5278:1000000 5279:1000000 5280:1000000
pose trigger:0 hold 5281:1000000 5282:1000000 5283:1000000 5284:1000000 5285:1000000 5286:1000000 5287:1000000 5288:1000000
pose trigger:0 hold 5289:1000000 5290:1000000 5291:1000000 5292:1000000 5293:1000000 5294:1000000 5295:1000000 5296:1000000
pose trigger:0 hold 5297:1000000 5298:1000000 5299:1000000 5300:1000000 5301:1000000 5302:1000000 5303:1000000 5304:1000000
pose trigger:0 hold 5305:1000000 5306:1000000 5307:1000000 5308:1000000 5309:1000000 5310:1000000 5311:1000000 5312:1000000
pose trigger:0 hold 5313:1000000 5314:1000000 5315:1000000 5316:1000000 5317:1000000 5318:1000000 5319:1000000 5320:1000000
pose trigger:0 hold 5321:1000000 5322:1000000 5323:1000000 5324:1000000 5325:1000000 5326:1000000 5327:1000000 5328:1000000
pose trigger:0 hold 5329:1000000 5330:1000000 5331:1000000 5332:1000000 5333:1000000 5334:1000000 5335:1000000 5336:1000000
pose trigger:0 hold 5337:1000000 5338:1000000 5339:1000000 5340:1000000 5341:1000000 5342:1000000 5343:1000000 5344:1000000
pose trigger:0 hold 5345:1000000 5346:1000000 5347:1000000 5348:1000000 5349:1000000 5350:1000000 5351:1000000 5352:1000000
pose trigger:0 hold 5353:1000000 5354:1000000 5355:1000000 5356:1000000 5357:1000000 5358:1000000 5359:1000000 5360:1000000
pose trigger:0 hold 5361:1000000 5362:1000000 5363:1000000 5364:1000000 5365:1000000 5366:1000000 5367:1000000 5368:1000000
pose trigger:0 hold 5369:1000000 5370:1000000 5371:1000000 5372:1000000 5373:1000000 5374:1000000 5375:1000000 5376:1000000
pose trigger:0 hold 5377:1000000 5378:1000000 5379:1000000 5380:1000000 5381:1000000 5382:1000000 5383:1000000 5384:1000000
pose trigger:0 hold 5385:1000000 5386:1000000 5387:1000000 5388:1000000 5389:1000000 5390:1000000 5391:1000000 5392:1000000
pose trigger:0 hold 5393:1000000 5394:1000000 5395:1000000 5396:1000000 5397:1000000 5398:1000000 5399:1000000 5400:1000000
pose trigger:0 hold 5401:1000000 5402:1000000 5403:1000000 5404:1000000 5405:1000000 5406:1000000 5407:1000000 5408:1000000
pose trigger:0 hold 5409:1000000 5410:1000000 5411:1000000 5412:1000000 5413:1000000 5414:1000000 5415:1000000 5416:1000000
pose trigger:0 hold 5417:1000000 5418:1000000 5419:1000000 5420:1000000 5421:1000000 5422:1000000 5423:1000000 5424:1000000
pose trigger:0 hold 5425:1000000 5426:1000000 5427:1000000 5428:1000000 5429:1000000 5430:1000000 5431:1000000 5432:1000000
pose trigger:0 hold 5433:1000000 5434:1000000 5435:1000000 5436:1000000 5437:1000000 5438:1000000 5439:1000000 5440:1000000
pose trigger:0 hold 5441:1000000 5442:1000000 5443:1000000 5444:1000000 5445:1000000 5446:1000000 5447:1000000 5448:1000000
pose trigger:0 hold 5449:1000000 5450:1000000 5451:1000000 5452:1000000 5453:1000000 5454:1000000 5455:1000000 5456:1000000
pose trigger:0 hold 5457:1000000 5458:1000000 5459:1000000 5460:1000000 5461:1000000 5462:1000000 5463:1000000 5464:1000000
pose trigger:0 hold 5465:1000000 5466:1000000 5467:1000000 5468:1000000 5469:1000000 5470:1000000 5471:1000000 5472:1000000
pose trigger:0 hold 5473:1000000 5474:1000000 5475:1000000 5476:1000000 5477:1000000 5478:1000000 5479:1000000 5480:1000000
pose trigger:0 hold 5481:1000000 5482:1000000 5483:1000000 5484:1000000 5485:1000000 5486:1000000 5487:1000000 5488:1000000
pose trigger:0 hold 5489:1000000 5490:1000000 5491:1000000 5492:1000000 5493:1000000 5494:1000000 5495:1000000 5496:1000000
pose trigger:0 hold 5497:1000000 5498:1000000 5499:1000000 5500:1000000 5501:1000000 5502:1000000 5503:1000000 5504:1000000
pose trigger:0 hold 5505:1000000 5506:1000000 5507:1000000 5508:1000000 5509:1000000 5510:1000000 5511:1000000 5512:1000000
pose trigger:0 hold 5513:1000000 5514:1000000 5515:1000000 5516:1000000 5517:1000000 5518:1000000 5519:1000000 5520:1000000
pose trigger:0 hold 5521:1000000 5522:1000000 5523:1000000 5524:1000000 5525:1000000 5526:1000000 5527:1000000 5528:1000000
pose trigger:0 hold 5529:1000000 5530:1000000 5531:1000000 5532:1000000 5533:1000000 5534:1000000 5535:1000000 5536:1000000
pose trigger:0 hold 5537:1000000 5538:1000000 5539:1000000 5540:1000000 5541:1000000 5542:1000000 5543:1000000 5544:1000000
pose trigger:0 hold 5545:1000000 5546:1000000 5547:1000000 5548:1000000 5549:1000000 5550:1000000 5551:1000000 5552:1000000
pose trigger:0 hold 5553:1000000 5554:1000000 5555:1000000 5556:1000000 5557:1000000 5558:1000000 5559:1000000 5560:1000000
pose trigger:0 hold 5561:1000000 5562:1000000 5563:1000000 5564:1000000 5565:1000000 5566:1000000 5567:1000000 5568:1000000
pose trigger:0 hold 5569:1000000 5570:1000000 5571:1000000 5572:1000000 5573:1000000 5574:1000000 5575:1000000 5576:1000000
pose trigger:0 hold 5577:1000000 5578:1000000 5579:1000000 5580:1000000 5581:1000000 5582:1000000 5583:1000000 5584:1000000
pose trigger:0 hold 5585:1000000 5586:1000000 5587:1000000 5588:1000000 5589:1000000 5590:1000000 5591:1000000 5592:1000000
pose trigger:0 hold 5593:1000000 5594:1000000 5595:1000000 5596:1000000 5597:1000000 5598:1000000 5599:1000000 5600:1000000
pose trigger:0 hold 5601:1000000 5602:1000000 5603:1000000 5604:1000000 5605:1000000 5606:1000000 5607:1000000 5608:1000000
pose trigger:0 hold 5609:1000000 5610:1000000 5611:1000000 5612:1000000 5613:1000000 5614:1000000 5615:1000000 5616:1000000
pose trigger:0 hold 5617:1000000 5618:1000000 5619:1000000 5620:1000000 5621:1000000 5622:1000000 5623:1000000 5624:1000000
pose trigger:0 hold 5625:1000000 5626:1000000 5627:1000000 5628:1000000 5629:1000000 5630:1000000 5631:1000000 5632:1000000
pose trigger:0 hold 5633:1000000 5634:1000000 5635:1000000 5636:1000000 5637:1000000 5638:1000000 5639:1000000 5640:1000000
pose trigger:0 hold 5641:1000000 5642:1000000 5643:1000000 5644:1000000 5645:1000000 5646:1000000 5647:1000000 5648:1000000
pose trigger:0 hold 5649:1000000 5650:1000000 5651:1000000 5652:1000000 5653:1000000 5654:1000000 5655:1000000 5656:1000000
pose trigger:0 hold 5657:1000000 5658:1000000 5659:1000000 5660:1000000 5661:1000000 5662:1000000 5663:1000000 5664:1000000
pose trigger:0 hold 5665:1000000 5666:1000000 5667:1000000 5668:1000000 5669:1000000 5670:1000000 5671:1000000 5672:1000000
pose trigger:0 hold 5673:1000000 5674:1000000 5675:1000000 5676:1000000 5677:1000000 5678:1000000 5679:1000000 5680:1000000
pose trigger:0 hold 5681:1000000 5682:1000000 5683:1000000 5684:1000000 5685:1000000 5686:1000000 5687:1000000 5688:1000000
pose trigger:0 hold 5689:1000000 5690:1000000 5691:1000000 5692:1000000 5693:1000000 5694:1000000 5695:1000000 5696:1000000
pose trigger:0 hold 5697:1000000 5698:1000000 5699:1000000 5700:1000000 5701:1000000 5702:1000000 5703:1000000 5704:1000000
pose trigger:0 hold 5705:1000000 5706:1000000 5707:1000000 5708:1000000 5709:1000000 5710:1000000 5711:1000000 5712:1000000
pose trigger:0 hold 5713:1000000 5714:1000000 5715:1000000 5716:1000000 5717:1000000 5718:1000000 5719:1000000 5720:1000000
pose trigger:0 hold 5721:1000000 5722:1000000 5723:1000000 5724:1000000 5725:1000000 5726:1000000 5727:1000000 5728:1000000
pose trigger:0 hold 5729:1000000 5730:1000000 5731:1000000 5732:1000000 5733:1000000 5734:1000000 5735:1000000 5736:1000000
pose trigger:0 hold 5737:1000000 5738:1000000 5739:1000000 5740:1000000 5741:1000000 5742:1000000 5743:1000000 5744:1000000
pose trigger:0 hold 5745:1000000 5746:1000000 5747:1000000 5748:1000000 5749:1000000 5750:1000000 5751:1000000 5752:1000000
pose trigger:0 hold 5753:1000000 5754:1000000 5755:1000000 5756:1000000 5757:1000000 5758:1000000 5759:1000000 5760:1000000
pose trigger:0 hold 5761:1000000 5762:1000000 5763:1000000 5764:1000000 5765:1000000 5766:1000000 5767:1000000 5768:1000000
pose trigger:0 hold 5769:1000000 5770:1000000 5771:1000000 5772:1000000 5773:1000000 5774:1000000 5775:1000000 5776:1000000
pose trigger:0 hold 5777:1000000 5778:1000000 5779:1000000 5780:1000000 5781:1000000 5782:1000000 5783:1000000 5784:1000000
pose trigger:0 hold 5785:1000000 5786:1000000 5787:1000000 5788:1000000 5789:1000000 5790:1000000 5791:1000000 5792:1000000
pose trigger:0 hold 5793:1000000 5794:1000000 5795:1000000 5796:1000000 5797:1000000 5798:1000000 5799:1000000 5800:1000000
pose trigger:0 hold 5801:1000000 5802:1000000 5803:1000000 5804:1000000 5805:1000000 5806:1000000 5807:1000000 5808:1000000
pose trigger:0 hold 5809:1000000 5810:1000000 5811:1000000 5812:1000000 5813:1000000 5814:1000000 5815:1000000 5816:1000000
pose trigger:0 hold 5817:1000000 5818:1000000 5819:1000000 5820:1000000 5821:1000000 5822:1000000 5823:1000000 5824:1000000
pose trigger:0 hold 5825:1000000 5826:1000000 5827:1000000 5828:1000000 5829:1000000 5830:1000000 5831:1000000 5832:1000000
pose trigger:0 hold 5833:1000000 5834:1000000 5835:1000000 5836:1000000 5837:1000000 5838:1000000 5839:1000000 5840:1000000
pose trigger:0 hold 5841:1000000 5842:1000000 5843:1000000 5844:1000000 5845:1000000 5846:1000000 5847:1000000 5848:1000000
pose trigger:0 hold 5849:1000000 5850:1000000 5851:1000000 5852:1000000 5853:1000000 5854:1000000 5855:1000000 5856:1000000
pose trigger:0 hold 5857:1000000 5858:1000000 5859:1000000 5860:1000000 5861:1000000 5862:1000000 5863:1000000 5864:1000000
pose trigger:0 hold 5865:1000000 5866:1000000 5867:1000000 5868:1000000 5869:1000000 5870:1000000 5871:1000000 5872:1000000
pose trigger:0 hold 5873:1000000 5874:1000000 5875:1000000 5876:1000000 5877:1000000 5878:1000000 5879:1000000 5880:1000000
pose trigger:0 hold 5881:1000000 5882:1000000 5883:1000000 5884:1000000 5885:1000000 5886:1000000 5887:1000000 5888:1000000
pose trigger:0 hold 5889:1000000 5890:1000000 5891:1000000 5892:1000000 5893:1000000 5894:1000000 5895:1000000 5896:1000000
pose trigger:0 hold 5897:1000000 5898:1000000 5899:1000000 5900:1000000 5901:1000000 5902:1000000 5903:1000000 5904:1000000
pose trigger:0 hold 5905:1000000 5906:1000000 5907:1000000 5908:1000000 5909:1000000 5910:1000000 5911:1000000 5912:1000000
pose trigger:0 hold 5913:1000000 5914:1000000 5915:1000000 5916:1000000 5917:1000000 5918:1000000 5919:1000000 5920:1000000
pose trigger:0 hold 5921:1000000 5922:1000000 5923:1000000 5924:1000000 5925:1000000 5926:1000000 5927:1000000 5928:1000000
pose trigger:0 hold 5929:1000000 5930:1000000 5931:1000000 5932:1000000 5933:1000000 5934:1000000 5935:1000000 5936:1000000
pose trigger:0 hold 5937:1000000 5938:1000000 5939:1000000 5940:1000000 5941:1000000 5942:1000000 5943:1000000 5944:1000000
pose trigger:0 hold 5945:1000000 5946:1000000 5947:1000000 5948:1000000 5949:1000000 5950:1000000 5951:1000000 5952:1000000
pose trigger:0 hold 5953:1000000 5954:1000000 5955:1000000 5956:1000000 5957:1000000 5958:1000000 5959:1000000 5960:1000000
pose trigger:0 hold 5961:1000000 5962:1000000 5963:1000000 5964:1000000 5965:1000000 5966:1000000 5967:1000000 5968:1000000
pose trigger:0 hold 5969:1000000 5970:1000000 5971:1000000 5972:1000000 5973:1000000 5974:1000000 5975:1000000 5976:1000000
pose trigger:0 hold 5977:1000000 5978:1000000 5979:1000000 5980:1000000 5981:1000000 5982:1000000 5983:1000000 5984:1000000
pose trigger:0 hold 5985:1000000 5986:1000000 5987:1000000 5988:1000000 5989:1000000 5990:1000000 5991:1000000 5992:1000000
pose trigger:0 hold 5993:1000000 5994:1000000 5995:1000000 5996:1000000 5997:1000000 5998:1000000 5999:1000000 6000:1000000
pose trigger:0 hold 6001:1000000 6002:1000000 6003:1000000 6004:1000000 6005:1000000 6006:1000000 6007:1000000 6008:1000000
pose trigger:0 hold 6009:1000000 6010:1000000 6011:1000000 6012:1000000 6013:1000000 6014:1000000 6015:1000000 6016:1000000
pose trigger:0 hold 6017:1000000 6018:1000000 6019:1000000 6020:1000000 6021:1000000 6022:1000000 6023:1000000 6024:1000000
pose trigger:0 hold 6025:1000000 6026:1000000 6027:1000000 6028:1000000 6029:1000000 6030:1000000 6031:1000000 6032:1000000
pose trigger:0 hold 6033:1000000 6034:1000000 6035:1000000 6036:1000000 6037:1000000 6038:1000000 6039:1000000 6040:1000000
pose trigger:0 hold 6041:1000000 6042:1000000 6043:1000000 6044:1000000 6045:1000000 6046:1000000 6047:1000000 6048:1000000
pose trigger:0 hold 6049:1000000 6050:1000000 6051:1000000 6052:1000000 6053:1000000 6054:1000000 6055:1000000 6056:1000000
pose trigger:0 hold 6057:1000000 6058:1000000 6059:1000000 6060:1000000 6061:1000000 6062:1000000 6063:1000000 6064:1000000
pose trigger:0 hold 6065:1000000 6066:1000000 6067:1000000 6068:1000000 6069:1000000 6070:1000000 6071:1000000 6072:1000000
pose trigger:0 hold 6073:1000000 6074:1000000 6075:1000000 6076:1000000 6077:1000000 6078:1000000 6079:1000000 6080:1000000
pose trigger:0 hold 6081:1000000 6082:1000000 6083:1000000 6084:1000000 6085:1000000 6086:1000000 6087:1000000 6088:1000000
pose trigger:0 hold 6089:1000000 6090:1000000 6091:1000000 6092:1000000 6093:1000000 6094:1000000 6095:1000000 6096:1000000
pose trigger:0 hold 6097:1000000 6098:1000000 6099:1000000 6100:1000000 6101:1000000 6102:1000000 6103:1000000 6104:1000000
pose trigger:0 hold 6105:1000000 6106:1000000 6107:1000000 6108:1000000 6109:1000000 6110:1000000 6111:1000000 6112:1000000
pose trigger:0 hold 6113:1000000 6114:1000000 6115:1000000 6116:1000000 6117:1000000 6118:1000000 6119:1000000 6120:1000000
pose trigger:0 hold 6121:1000000 6122:1000000 6123:1000000 6124:1000000 6125:1000000 6126:1000000 6127:1000000 6128:1000000
pose trigger:0 hold 6129:1000000 6130:1000000 6131:1000000 6132:1000000 6133:1000000 6134:1000000 6135:1000000 6136:1000000
pose trigger:0 hold 6137:1000000 6138:1000000 6139:1000000 6140:1000000 6141:1000000 6142:1000000 6143:1000000 6144:1000000
pose trigger:0 hold 6145:1000000 6146:1000000 6147:1000000 6148:1000000 6149:1000000 6150:1000000 6151:1000000 6152:1000000
pose trigger:0 hold 6153:1000000 6154:1000000 6155:1000000 6156:1000000 6157:1000000 6158:1000000 6159:1000000 6160:1000000
pose trigger:0 hold 6161:1000000 6162:1000000 6163:1000000 6164:1000000 6165:1000000 6166:1000000 6167:1000000 6168:1000000
pose trigger:0 hold 6169:1000000 6170:1000000 6171:1000000 6172:1000000 6173:1000000 6174:1000000 6175:1000000 6176:1000000
pose trigger:0 hold 6177:1000000 6178:1000000 6179:1000000 6180:1000000 6181:1000000 6182:1000000 6183:1000000 6184:1000000
pose trigger:0 hold 6185:1000000 6186:1000000 6187:1000000 6188:1000000 6189:1000000 6190:1000000 6191:1000000 6192:1000000
pose trigger:0 hold 6193:1000000 6194:1000000 6195:1000000 6196:1000000 6197:1000000 6198:1000000 6199:1000000 6200:1000000
pose trigger:0 hold 6201:1000000 6202:1000000 6203:1000000 6204:1000000 6205:1000000 6206:1000000 6207:1000000 6208:1000000
pose trigger:0 hold 6209:1000000 6210:1000000 6211:1000000 6212:1000000 6213:1000000 6214:1000000 6215:1000000 6216:1000000
pose trigger:0 hold 6217:1000000 6218:1000000 6219:1000000 6220:1000000 6221:1000000 6222:1000000 6223:1000000 6224:1000000
pose trigger:0 hold 6225:1000000 6226:1000000 6227:1000000 6228:1000000 6229:1000000 6230:1000000 6231:1000000 6232:1000000
pose trigger:0 hold 6233:1000000 6234:1000000 6235:1000000 6236:1000000 6237:1000000 6238:1000000 6239:1000000 6240:1000000
pose trigger:0 hold 6241:1000000 6242:1000000 6243:1000000 6244:1000000 6245:1000000 6246:1000000 6247:1000000 6248:1000000
pose trigger:0 hold 6249:1000000 6250:1000000 6251:1000000 6252:1000000 6253:1000000 6254:1000000 6255:1000000 6256:1000000
pose trigger:0 hold 6257:1000000 6258:1000000 6259:1000000 6260:1000000 6261:1000000 6262:1000000 6263:1000000 6264:1000000
pose trigger:0 hold 6265:1000000 6266:1000000 6267:1000000 6268:1000000 6269:1000000 6270:1000000 6271:1000000 6272:1000000
pose trigger:0 hold 6273:1000000 6274:1000000 6275:1000000 6276:1000000 6277:1000000 6278:1000000 6279:1000000 6280:1000000
pose trigger:0 hold 6281:1000000 6282:1000000 6283:1000000 6284:1000000 6285:1000000 6286:1000000 6287:1000000 6288:1000000
pose trigger:0 hold 6289:1000000 6290:1000000 6291:1000000 6292:1000000 6293:1000000 6294:1000000 6295:1000000 6296:1000000
pose trigger:0 hold 6297:1000000 6298:1000000 6299:1000000 6300:1000000 6301:1000000 6302:1000000 6303:1000000 6304:1000000
pose trigger:0 hold 6305:1000000 6306:1000000 6307:1000000 6308:1000000 6309:1000000 6310:1000000 6311:1000000 6312:1000000
pose trigger:0 hold 6313:1000000 6314:1000000 6315:1000000 6316:1000000 6317:1000000 6318:1000000 6319:1000000 6320:1000000
pose trigger:0 hold 6321:1000000 6322:1000000 6323:1000000 6324:1000000 6325:1000000 6326:1000000 6327:1000000 6328:1000000
pose trigger:0 hold 6329:1000000 6330:1000000 6331:1000000 6332:1000000 6333:1000000 6334:1000000 6335:1000000 6336:1000000
pose trigger:0 hold 6337:1000000 6338:1000000 6339:1000000 6340:1000000 6341:1000000 6342:1000000 6343:1000000 6344:1000000
pose trigger:0 hold 6345:1000000 6346:1000000 6347:1000000 6348:1000000 6349:1000000 6350:1000000 6351:1000000 6352:1000000
pose trigger:0 hold 6353:1000000 6354:1000000 6355:1000000 6356:1000000 6357:1000000 6358:1000000 6359:1000000 6360:1000000
pose trigger:0 hold 6361:1000000 6362:1000000 6363:1000000 6364:1000000 6365:1000000 6366:1000000 6367:1000000 6368:1000000
pose trigger:0 hold 6369:1000000 6370:1000000 6371:1000000 6372:1000000 6373:1000000 6374:1000000 6375:1000000 6376:1000000
pose trigger:0 hold 6377:1000000 6378:1000000 6379:1000000 6380:1000000 6381:1000000 6382:1000000 6383:1000000 6384:1000000
pose trigger:0 hold 6385:1000000 6386:1000000 6387:1000000 6388:1000000 6389:1000000 6390:1000000 6391:1000000 6392:1000000
pose trigger:0 hold 6393:1000000 6394:1000000 6395:1000000 6396:1000000 6397:1000000 6398:1000000 6399:1000000 6400:1000000
pose trigger:0 hold 6401:1000000 6402:1000000 6403:1000000 6404:1000000 6405:1000000 6406:1000000 6407:1000000 6408:1000000
pose trigger:0 hold 6409:1000000 6410:1000000 6411:1000000 6412:1000000 6413:1000000 6414:1000000 6415:1000000 6416:1000000
pose trigger:0 hold 6417:1000000 6418:1000000 6419:1000000 6420:1000000 6421:1000000 6422:1000000 6423:1000000 6424:1000000
pose trigger:0 hold 6425:1000000 6426:1000000 6427:1000000 6428:1000000 6429:1000000 6430:1000000 6431:1000000 6432:1000000
pose trigger:0 hold 6433:1000000 6434:1000000 6435:1000000 6436:1000000 6437:1000000 6438:1000000 6439:1000000 6440:1000000
pose trigger:0 hold 6441:1000000 6442:1000000 6443:1000000 6444:1000000 6445:1000000 6446:1000000 6447:1000000 6448:1000000
pose trigger:0 hold 6449:1000000 6450:1000000 6451:1000000 6452:1000000 6453:1000000 6454:1000000 6455:1000000 6456:1000000
pose trigger:0 hold 6457:1000000 6458:1000000 6459:1000000 6460:1000000 6461:1000000 6462:1000000 6463:1000000 6464:1000000
pose trigger:0 hold 6465:1000000 6466:1000000 6467:1000000 6468:1000000 6469:1000000 6470:1000000 6471:1000000 6472:1000000
pose trigger:0 hold 6473:1000000 6474:1000000 6475:1000000 6476:1000000 6477:1000000 6478:1000000 6479:1000000 6480:1000000
pose trigger:0 hold 6481:1000000 6482:1000000 6483:1000000 6484:1000000 6485:1000000 6486:1000000 6487:1000000 6488:1000000
pose trigger:0 hold 6489:1000000 6490:1000000 6491:1000000 6492:1000000 6493:1000000 6494:1000000 6495:1000000 6496:1000000
pose trigger:0 hold 6497:1000000 6498:1000000 6499:1000000 6500:1000000 6501:1000000 6502:1000000 6503:1000000 6504:1000000
pose trigger:0 hold 6505:1000000 6506:1000000 6507:1000000 6508:1000000 6509:1000000 6510:1000000 6511:1000000 6512:1000000
pose trigger:0 hold 6513:1000000 6514:1000000 6515:1000000 6516:1000000 6517:1000000 6518:1000000 6519:1000000 6520:1000000
pose trigger:0 hold 6521:1000000 6522:1000000 6523:1000000 6524:1000000 6525:1000000 6526:1000000 6527:1000000 6528:1000000
pose trigger:0 hold 6529:1000000 6530:1000000 6531:1000000 6532:1000000 6533:1000000 6534:1000000 6535:1000000 6536:1000000
pose trigger:0 hold 6537:1000000 6538:1000000 6539:1000000 6540:1000000 6541:1000000 6542:1000000 6543:1000000 6544:1000000
pose trigger:0 hold 6545:1000000 6546:1000000 6547:1000000 6548:1000000 6549:1000000 6550:1000000 6551:1000000 6552:1000000
pose trigger:0 hold 6553:1000000 6554:1000000 6555:1000000 6556:1000000 6557:1000000 6558:1000000 6559:1000000 6560:1000000
pose trigger:0 hold 6561:1000000 6562:1000000 6563:1000000 6564:1000000 6565:1000000 6566:1000000 6567:1000000 6568:1000000
pose trigger:0 hold 6569:1000000 6570:1000000 6571:1000000 6572:1000000 6573:1000000 6574:1000000 6575:1000000 6576:1000000
pose trigger:0 hold 6577:1000000 6578:1000000 6579:1000000 6580:1000000 6581:1000000 6582:1000000 6583:1000000 6584:1000000
pose trigger:0 hold 6585:1000000 6586:1000000 6587:1000000 6588:1000000 6589:1000000 6590:1000000 6591:1000000 6592:1000000
pose trigger:0 hold 6593:1000000 6594:1000000 6595:1000000 6596:1000000 6597:1000000 6598:1000000 6599:1000000 6600:1000000
pose trigger:0 hold 6601:1000000 6602:1000000 6603:1000000 6604:1000000 6605:1000000 6606:1000000 6607:1000000 6608:1000000
pose trigger:0 hold 6609:1000000 6610:1000000 6611:1000000 6612:1000000 6613:1000000 6614:1000000 6615:1000000 6616:1000000
pose trigger:0 hold 6617:1000000 6618:1000000 6619:1000000 6620:1000000 6621:1000000 6622:1000000 6623:1000000 6624:1000000
pose trigger:0 hold 6625:1000000 6626:1000000 6627:1000000 6628:1000000 6629:1000000 6630:1000000 6631:1000000 6632:1000000
pose trigger:0 hold 6633:1000000 6634:1000000 6635:1000000 6636:1000000 6637:1000000 6638:1000000 6639:1000000 6640:1000000
pose trigger:0 hold 6641:1000000 6642:1000000 6643:1000000 6644:1000000 6645:1000000 6646:1000000 6647:1000000 6648:1000000
pose trigger:0 hold 6649:1000000 6650:1000000 6651:1000000 6652:1000000 6653:1000000 6654:1000000 6655:1000000 6656:1000000
pose trigger:0 hold 6657:1000000 6658:1000000 6659:1000000 6660:1000000 6661:1000000 6662:1000000 6663:1000000 6664:1000000
pose trigger:0 hold 6665:1000000 6666:1000000 6667:1000000 6668:1000000 6669:1000000 6670:1000000 6671:1000000 6672:1000000
pose trigger:0 hold 6673:1000000 6674:1000000 6675:1000000 6676:1000000 6677:1000000 6678:1000000 6679:1000000 6680:1000000
pose trigger:0 hold 6681:1000000 6682:1000000 6683:1000000 6684:1000000 6685:1000000 6686:1000000 6687:1000000 6688:1000000
pose trigger:0 hold 6689:1000000 6690:1000000 6691:1000000 6692:1000000 6693:1000000 6694:1000000 6695:1000000 6696:1000000
pose trigger:0 hold 6697:1000000 6698:1000000 6699:1000000 6700:1000000 6701:1000000 6702:1000000 6703:1000000 6704:1000000
pose trigger:0 hold 6705:1000000 6706:1000000 6707:1000000 6708:1000000 6709:1000000 6710:1000000 6711:1000000 6712:1000000
pose trigger:0 hold 6713:1000000 6714:1000000 6715:1000000 6716:1000000 6717:1000000 6718:1000000 6719:1000000 6720:1000000
pose trigger:0 hold 6721:1000000 6722:1000000 6723:1000000 6724:1000000 6725:1000000 6726:1000000 6727:1000000 6728:1000000
pose trigger:0 hold 6729:1000000 6730:1000000 6731:1000000 6732:1000000 6733:1000000 6734:1000000 6735:1000000 6736:1000000
pose trigger:0 hold 6737:1000000 6738:1000000 6739:1000000 6740:1000000 6741:1000000 6742:1000000 6743:1000000 6744:1000000
pose trigger:0 hold 6745:1000000 6746:1000000 6747:1000000 6748:1000000 6749:1000000 6750:1000000 6751:1000000 6752:1000000
pose trigger:0 hold 6753:1000000 6754:1000000 6755:1000000 6756:1000000 6757:1000000 6758:1000000 6759:1000000 6760:1000000
pose trigger:0 hold 6761:1000000 6762:1000000 6763:1000000 6764:1000000 6765:1000000 6766:1000000 6767:1000000 6768:1000000
pose trigger:0 hold 6769:1000000 6770:1000000 6771:1000000 6772:1000000 6773:1000000 6774:1000000 6775:1000000 6776:1000000
pose trigger:0 hold 6777:1000000 6778:1000000 6779:1000000 6780:1000000 6781:1000000 6782:1000000 6783:1000000 6784:1000000
pose trigger:0 hold 6785:1000000 6786:1000000 6787:1000000 6788:1000000 6789:1000000 6790:1000000 6791:1000000 6792:1000000
pose trigger:0 hold 6793:1000000 6794:1000000 6795:1000000 6796:1000000 6797:1000000 6798:1000000 6799:1000000 6800:1000000
pose trigger:0 hold 6801:1000000 6802:1000000 6803:1000000 6804:1000000 6805:1000000 6806:1000000 6807:1000000 6808:1000000
pose trigger:0 hold 6809:1000000 6810:1000000 6811:1000000 6812:1000000 6813:1000000 6814:1000000 6815:1000000 6816:1000000
pose trigger:0 hold 6817:1000000 6818:1000000 6819:1000000 6820:1000000 6821:1000000 6822:1000000 6823:1000000 6824:1000000
pose trigger:0 hold 6825:1000000 6826:1000000 6827:1000000 6828:1000000 6829:1000000 6830:1000000 6831:1000000 6832:1000000
pose trigger:0 hold 6833:1000000 6834:1000000 6835:1000000 6836:1000000 6837:1000000 6838:1000000 6839:1000000 6840:1000000
pose trigger:0 hold 6841:1000000 6842:1000000 6843:1000000 6844:1000000 6845:1000000 6846:1000000 6847:1000000 6848:1000000
pose trigger:0 hold 6849:1000000 6850:1000000 6851:1000000 6852:1000000 6853:1000000 6854:1000000 6855:1000000 6856:1000000
pose trigger:0 hold 6857:1000000 6858:1000000 6859:1000000 6860:1000000 6861:1000000 6862:1000000 6863:1000000 6864:1000000
pose trigger:0 hold 6865:1000000 6866:1000000 6867:1000000 6868:1000000 6869:1000000 6870:1000000 6871:1000000 6872:1000000
pose trigger:0 hold 6873:1000000 6874:1000000 6875:1000000 6876:1000000 6877:1000000 6878:1000000 6879:1000000 6880:1000000
pose trigger:0 hold 6881:1000000 6882:1000000 6883:1000000 6884:1000000 6885:1000000 6886:1000000 6887:1000000 6888:1000000
pose trigger:0 hold 6889:1000000 6890:1000000 6891:1000000 6892:1000000 6893:1000000 6894:1000000 6895:1000000 6896:1000000
pose trigger:0 hold 6897:1000000 6898:1000000 6899:1000000 6900:1000000 6901:1000000 6902:1000000 6903:1000000 6904:1000000
pose trigger:0 hold 6905:1000000 6906:1000000 6907:1000000 6908:1000000 6909:1000000 6910:1000000 6911:1000000 6912:1000000
pose trigger:0 hold 6913:1000000 6914:1000000 6915:1000000 6916:1000000 6917:1000000 6918:1000000 6919:1000000 6920:1000000
pose trigger:0 hold 6921:1000000 6922:1000000 6923:1000000 6924:1000000 6925:1000000 6926:1000000 6927:1000000 6928:1000000
pose trigger:0 hold 6929:1000000 6930:1000000 6931:1000000 6932:1000000 6933:1000000 6934:1000000 6935:1000000 6936:1000000
pose trigger:0 hold 6937:1000000 6938:1000000 6939:1000000 6940:1000000 6941:1000000 6942:1000000 6943:1000000 6944:1000000
pose trigger:0 hold 6945:1000000 6946:1000000 6947:1000000 6948:1000000 6949:1000000 6950:1000000 6951:1000000 6952:1000000
pose trigger:0 hold 6953:1000000 6954:1000000 6955:1000000 6956:1000000 6957:1000000 6958:1000000 6959:1000000 6960:1000000
pose trigger:0 hold 6961:1000000 6962:1000000 6963:1000000 6964:1000000 6965:1000000 6966:1000000 6967:1000000 6968:1000000
pose trigger:0 hold 6969:1000000 6970:1000000 6971:1000000 6972:1000000 6973:1000000 6974:1000000 6975:1000000 6976:1000000
pose trigger:0 hold 6977:1000000 6978:1000000 6979:1000000 6980:1000000 6981:1000000 6982:1000000 6983:1000000 6984:1000000
pose trigger:0 hold 6985:1000000 6986:1000000 6987:1000000 6988:1000000 6989:1000000 6990:1000000 6991:1000000 6992:1000000
pose trigger:0 hold 6993:1000000 6994:1000000 6995:1000000 6996:1000000 6997:1000000 6998:1000000 6999:1000000 7000:1000000
pose trigger:0 hold 7001:1000000 7002:1000000 7003:1000000 7004:1000000 7005:1000000 7006:1000000 7007:1000000 7008:1000000
pose trigger:0 hold 7009:1000000 7010:1000000 7011:1000000 7012:1000000 7013:1000000 7014:1000000 7015:1000000 7016:1000000
pose trigger:0 hold 7017:1000000 7018:1000000 7019:1000000 7020:1000000 7021:1000000 7022:1000000 7023:1000000 7024:1000000
pose trigger:0 hold 7025:1000000 7026:1000000 7027:1000000 7028:1000000 7029:1000000 7030:1000000 7031:1000000 7032:1000000
pose trigger:0 hold 7033:1000000 7034:1000000 7035:1000000 7036:1000000 7037:1000000 7038:1000000 7039:1000000 7040:1000000
pose trigger:0 hold 7041:1000000 7042:1000000 7043:1000000 7044:1000000 7045:1000000 7046:1000000 7047:1000000 7048:1000000
pose trigger:0 hold 7049:1000000 7050:1000000 7051:1000000 7052:1000000 7053:1000000 7054:1000000 7055:1000000 7056:1000000
pose trigger:0 hold 7057:1000000 7058:1000000 7059:1000000 7060:1000000 7061:1000000 7062:1000000 7063:1000000 7064:1000000
pose trigger:0 hold 7065:1000000 7066:1000000 7067:1000000 7068:1000000 7069:1000000 7070:1000000 7071:1000000 7072:1000000
pose trigger:0 hold 7073:1000000 7074:1000000 7075:1000000 7076:1000000 7077:1000000 7078:1000000 7079:1000000 7080:1000000
pose trigger:0 hold 7081:1000000 7082:1000000 7083:1000000 7084:1000000 7085:1000000 7086:1000000 7087:1000000 7088:1000000
pose trigger:0 hold 7089:1000000 7090:1000000 7091:1000000 7092:1000000 7093:1000000 7094:1000000 7095:1000000 7096:1000000
pose trigger:0 hold 7097:1000000 7098:1000000 7099:1000000 7100:1000000 7101:1000000 7102:1000000 7103:1000000 7104:1000000
pose trigger:0 hold 7105:1000000 7106:1000000 7107:1000000 7108:1000000 7109:1000000 7110:1000000 7111:1000000 7112:1000000
pose trigger:0 hold 7113:1000000 7114:1000000 7115:1000000 7116:1000000 7117:1000000 7118:1000000 7119:1000000 7120:1000000
pose trigger:0 hold 7121:1000000 7122:1000000 7123:1000000 7124:1000000 7125:1000000 7126:1000000 7127:1000000 7128:1000000
pose trigger:0 hold 7129:1000000 7130:1000000 7131:1000000 7132:1000000 7133:1000000 7134:1000000 7135:1000000 7136:1000000
pose trigger:0 hold 7137:1000000 7138:1000000 7139:1000000 7140:1000000 7141:1000000 7142:1000000 7143:1000000 7144:1000000
pose trigger:0 hold 7145:1000000 7146:1000000 7147:1000000 7148:1000000 7149:1000000 7150:1000000 7151:1000000 7152:1000000
pose trigger:0 hold 7153:1000000 7154:1000000 7155:1000000 7156:1000000 7157:1000000 7158:1000000 7159:1000000 7160:1000000
pose trigger:0 hold 7161:1000000 7162:1000000 7163:1000000 7164:1000000 7165:1000000 7166:1000000 7167:1000000 7168:1000000
pose trigger:0 hold 7169:1000000 7170:1000000 7171:1000000 7172:1000000 7173:1000000 7174:1000000 7175:1000000 7176:1000000
pose trigger:0 hold 7177:1000000 7178:1000000 7179:1000000 7180:1000000 7181:1000000 7182:1000000 7183:1000000 7184:1000000
pose trigger:0 hold 7185:1000000 7186:1000000 7187:1000000 7188:1000000 7189:1000000 7190:1000000 7191:1000000 7192:1000000
pose trigger:0 hold 7193:1000000 7194:1000000 7195:1000000 7196:1000000 7197:1000000 7198:1000000 7199:1000000 7200:1000000
pose trigger:0 hold 7201:1000000 7202:1000000 7203:1000000 7204:1000000 7205:1000000 7206:1000000 7207:1000000 7208:1000000
pose trigger:0 hold 7209:1000000 7210:1000000 7211:1000000 7212:1000000 7213:1000000 7214:1000000 7215:1000000 7216:1000000
pose trigger:0 hold 7217:1000000 7218:1000000 7219:1000000 7220:1000000 7221:1000000 7222:1000000 7223:1000000 7224:1000000
pose trigger:0 hold 7225:1000000 7226:1000000 7227:1000000 7228:1000000 7229:1000000 7230:1000000 7231:1000000 7232:1000000
pose trigger:0 hold 7233:1000000 7234:1000000 7235:1000000 7236:1000000 7237:1000000 7238:1000000 7239:1000000 7240:1000000
pose trigger:0 hold 7241:1000000 7242:1000000 7243:1000000 7244:1000000 7245:1000000 7246:1000000 7247:1000000 7248:1000000
pose trigger:0 hold 7249:1000000 7250:1000000 7251:1000000 7252:1000000 7253:1000000 7254:1000000 7255:1000000 7256:1000000
pose trigger:0 hold 7257:1000000 7258:1000000 7259:1000000 7260:1000000 7261:1000000 7262:1000000 7263:1000000 7264:1000000
pose trigger:0 hold 7265:1000000 7266:1000000 7267:1000000 7268:1000000 7269:1000000 7270:1000000 7271:1000000 7272:1000000
pose trigger:0 hold 7273:1000000 7274:1000000 7275:1000000 7276:1000000 7277:1000000 7278:1000000 7279:1000000 7280:1000000
pose trigger:0 hold 7281:1000000 7282:1000000 7283:1000000 7284:1000000 7285:1000000 7286:1000000 7287:1000000 7288:1000000
pose trigger:0 hold 7289:1000000 7290:1000000 7291:1000000 7292:1000000 7293:1000000 7294:1000000 7295:1000000 7296:1000000
pose trigger:0 hold 7297:1000000 7298:1000000 7299:1000000 7300:1000000 7301:1000000 7302:1000000 7303:1000000 7304:1000000
pose trigger:0 hold 7305:1000000 7306:1000000 7307:1000000 7308:1000000 7309:1000000 7310:1000000 7311:1000000 7312:1000000
pose trigger:0 hold 7313:1000000 7314:1000000 7315:1000000
pose trigger:1 hold 0:0 5149:0 5150:1080 6230:0
pose mover:0 angle 0:0 663:0 712:-11.6 748:-16.8 784:-18 821:-15.3 851:-9.5 929:8.6 968:14.5 1007:16.3 1047:13.9 1099:6.1
pose mover:0 angle 1177:-7.5 1223:-11.9 1266:-12 1316:-7.8 1423:6.2 1473:9.3 1502:9.3 1559:5.7 1671:-5.3 1728:-7.2 1787:-5.2
pose mover:0 angle 1919:4.4 1986:5.4 2071:1.5 2171:-3.7 2244:-3.8 2417:2.9 2485:2.9 2666:-2.3 2720:-2.3 2917:1.8 2957:1.8
pose mover:0 angle 3170:-1.4 3195:-1.4 3429:1.1 3684:-0.8 3939:0.5 3951:0.5 4211:-0.3 4486:0.1 4792:0.1
pose mover:1 angle 0:0 18:0 157:3 357:9.4 481:9.6 661:4.1 809:0.2 891:0.2 1045:4.4 1213:9.5 1330:9.6 1507:4.2 1653:0.3
pose mover:1 angle 1747:0.3 1907:4.9 2068:9.6 2179:9.6 2359:4.1 2506:0.2 2588:0.2 2743:4.4 2910:9.5 3028:9.6 3211:4 3355:0.2
pose mover:1 angle 3437:0.2 3592:4.4 3759:9.5 3876:9.6 4051:4.3 4198:0.3 4294:0.3 4459:5.1 4615:9.6 4725:9.6 4903:4.2 5048:0.3
pose mover:1 angle 5143:0.3 5308:5.1 5464:9.6 5574:9.6 5754:4.1 5901:0.2 5984:0.2 6141:4.5 6306:9.5 6423:9.6 6600:4.2 6746:0.3
pose mover:1 angle 6840:0.3 7003:5 7161:9.6 7272:9.6 7316:8.7
pose mover:2 angle 0:0 15:0 128:-2.9 341:-12.7 442:-13.9 550:-11.2 768:-1.2 873:-0.1 984:-3.2 1190:-12.7 1291:-13.9 1397:-11.3
pose mover:2 angle 1617:-1.2 1722:-0.1 1833:-3.2 2039:-12.7 2141:-13.9 2249:-11.2 2464:-1.3 2565:-0.1 2673:-2.8 2891:-12.8
pose mover:2 angle 2996:-13.9 3107:-10.8 3313:-1.3 3414:-0.1 3520:-2.7 3740:-12.8 3845:-13.9 3956:-10.8 4162:-1.3 4264:-0.1
pose mover:2 angle 4372:-2.8 4587:-12.7 4688:-13.9 4796:-11.2 5014:-1.2 5119:-0.1 5230:-3.2 5436:-12.7 5537:-13.9 5643:-11.3
pose mover:2 angle 5863:-1.2 5968:-0.1 6079:-3.2 6285:-12.7 6387:-13.9 6495:-11.2 6710:-1.3 6811:-0.1 6917:-2.7 7137:-12.8
pose mover:2 angle 7242:-13.9 7316:-12.2
pose mover:3 angle 0:0 15:0 128:2.9 341:12.7 442:13.9 550:11.2 768:1.2 873:0.1 984:3.2 1190:12.7 1291:13.9 1397:11.3 1617:1.2
pose mover:3 angle 1722:0.1 1831:3.1 2039:12.7 2141:13.9 2249:11.2 2464:1.3 2565:0.1 2671:2.7 2891:12.8 2996:13.9 3108:10.8
pose mover:3 angle 3313:1.3 3414:0.1 3520:2.7 3738:12.7 3838:14 3950:11.1 4162:1.3 4264:0.1 4372:2.8 4587:12.7 4688:13.9
pose mover:3 angle 4794:11.3 5014:1.2 5119:0.1 5231:3.2 5436:12.7 5537:13.9 5643:11.3 5861:1.3 5961:0 6073:2.9 6285:12.7
pose mover:3 angle 6387:13.9 6495:11.2 6710:1.3 6811:0.1 6917:2.7 7137:12.8 7242:13.9 7316:12.2
pose mover:4 angle 0:0 14:0 117:-2.8 337:-14.4 437:-16 539:-13.3 762:-1.6 861:0 964:-2.7 1187:-14.4 1286:-16 1389:-13.3
pose mover:4 angle 1613:-1.5 1713:0 1818:-2.9 2036:-14.4 2135:-16 2236:-13.4 2461:-1.6 2560:0 2663:-2.7 2888:-14.5 2987:-16
pose mover:4 angle 3090:-13.2 3310:-1.6 3410:0 3512:-2.7 3735:-14.4 3834:-16 3937:-13.3 4160:-1.6 4258:0 4360:-2.6 4587:-14.5
pose mover:4 angle 4686:-16 4789:-13.2 5009:-1.6 5108:0 5209:-2.6 5434:-14.4 5533:-16 5636:-13.3 5859:-1.6 5957:0 6059:-2.6
pose mover:4 angle 6285:-14.5 6385:-16 6488:-13.2 6708:-1.6 6807:0 6908:-2.6 7133:-14.4 7232:-16 7316:-14.1
pose mover:5 angle 0:0 16:0 244:3.6 256:3.6 493:0.9 516:0.9 752:2.9 1012:1.4 1279:2.4 1560:1.9 1879:1.9 2032:1.9 2262:1.9
pose mover:5 angle 2310:-10.4 2347:-16.1 2382:-17.5 2419:-14.8 2458:-7.1 2535:10.8 2574:16.6 2611:18.5 2650:16.4 2700:9.2
pose mover:5 angle 2783:-5.4 2827:-9.8 2869:-10.3 2918:-6.5 3035:8.7 3085:11.5 3109:11.5 3165:8.1 3282:-3.4 3339:-5.3 3400:-3.1
pose mover:5 angle 3531:6.5 3595:7.5 3673:4.2 3782:-1.7 3855:-1.9 4032:5 4099:5 4285:-0.4 4329:-0.4 4537:3.9 4571:3.9 4788:0.6
pose mover:5 angle 4815:0.6 5042:3.1 5063:3.1 5305:1.2 5564:2.6 5833:1.7 6120:2.1 6407:2.1 7316:2.2
pose mover:7 angle 0:0 66:2 144:8.9 299:26.7 370:31.3 436:31.7 507:27.7 609:16.6 715:4.7 786:0.5 849:0.4 921:4.7 1028:16.6
pose mover:7 angle 1129:27.7 1199:31.6 1258:31.6 1329:27.4 1430:16.3 1535:4.6 1606:0.4 1667:0.4 1737:4.5 1837:15.4 1943:27.3
pose mover:7 angle 2014:31.5 2080:31.5 2151:27.1 2261:14.8 2357:4.3 2427:0.4 2486:0.4 2557:4.6 2658:15.7 2763:27.4 2834:31.6
pose mover:7 angle 2895:31.6 2965:27.5 3065:16.6 3171:4.7 3242:0.5 3308:0.5 3379:4.9 3489:17.2 3585:27.7 3655:31.6 3714:31.6
pose mover:7 angle 3785:27.4 3886:16.3 3991:4.6 4062:0.4 4123:0.4 4193:4.5 4293:15.4 4399:27.3 4470:31.5 4536:31.5 4607:27.1
pose mover:7 angle 4716:14.9 4813:4.3 4883:0.4 4942:0.4 5013:4.6 5114:15.7 5219:27.4 5290:31.6 5351:31.6 5421:27.5 5521:16.6
pose mover:7 angle 5627:4.7 5698:0.5 5764:0.5 5835:4.9 5944:17.1 6041:27.7 6111:31.6 6170:31.6 6241:27.4 6342:16.3 6447:4.6
pose mover:7 angle 6518:0.4 6579:0.4 6649:4.5 6749:15.4 6855:27.3 6926:31.5 6992:31.5 7063:27.1 7172:14.9 7269:4.3 7316:1.2
pose mover:8 angle 0:0 66:-2 144:-8.9 299:-26.7 370:-31.3 436:-31.7 507:-27.7 609:-16.6 715:-4.7 786:-0.5 849:-0.4 921:-4.7
pose mover:8 angle 1028:-16.6 1129:-27.7 1199:-31.6 1258:-31.6 1329:-27.4 1430:-16.3 1535:-4.6 1606:-0.4 1667:-0.4 1737:-4.5
pose mover:8 angle 1837:-15.4 1943:-27.3 2014:-31.5 2080:-31.5 2151:-27.1 2261:-14.8 2357:-4.3 2427:-0.4 2486:-0.4 2557:-4.6
pose mover:8 angle 2658:-15.7 2763:-27.4 2834:-31.6 2895:-31.6 2965:-27.5 3065:-16.6 3171:-4.7 3242:-0.5 3308:-0.5 3379:-4.9
pose mover:8 angle 3489:-17.2 3585:-27.7 3655:-31.6 3714:-31.6 3785:-27.4 3886:-16.3 3991:-4.6 4062:-0.4 4123:-0.4 4193:-4.5
pose mover:8 angle 4293:-15.4 4399:-27.3 4470:-31.5 4536:-31.5 4607:-27.1 4716:-14.9 4813:-4.3 4883:-0.4 4942:-0.4 5013:-4.6
pose mover:8 angle 5114:-15.7 5219:-27.4 5290:-31.6 5351:-31.6 5421:-27.5 5521:-16.6 5627:-4.7 5698:-0.5 5764:-0.5 5835:-4.9
pose mover:8 angle 5944:-17.1 6041:-27.7 6111:-31.6 6170:-31.6 6241:-27.4 6342:-16.3 6447:-4.6 6518:-0.4 6579:-0.4 6649:-4.5
pose mover:8 angle 6749:-15.4 6855:-27.3 6926:-31.5 6992:-31.5 7063:-27.1 7172:-14.9 7269:-4.3 7316:-1.2
pose mover:9 angle 0:0 3451:0 3524:-6.7 3542:-12.4 3573:-25.4 3590:-30.1 3618:-28.2 3650:-22 3695:-8.2 3753:10.7 3787:18.7
pose mover:9 angle 3820:22.5 3847:22.5 3882:18.7 3929:8.5 4001:-9.3 4041:-15.6 4079:-17.4 4118:-14.9 4168:-7 4246:7.6 4290:12.4
pose mover:9 angle 4333:13 4381:9.1 4497:-6.9 4547:-10 4570:-10 4623:-6.8 4742:5.6 4799:7.7 4858:5.6 4989:-4.6 5053:-5.8
pose mover:9 angle 5129:-2.5 5238:3.8 5309:4.2 5489:-3.1 5556:-3.1 5738:2.5 5787:2.5 5991:-2 6016:-2 6242:1.5 6265:1.5
pose mover:9 angle 6492:-1.2 6750:0.8 6765:0.8 7010:-0.6 7267:0.4 7316:0.1
pose mover:10 angle 0:0 20:0 198:3.4 354:6 384:6 566:2.5 719:0 747:0 925:3.4 1081:6 1111:6 1293:2.5 1446:0 1474:0 1652:3.4
pose mover:10 angle 1808:6 1838:6 2020:2.5 2173:0 2201:0 2379:3.4 2536:6 2565:6 2747:2.5 2900:0 2928:0 3106:3.4 3263:6 3292:6
pose mover:10 angle 3474:2.5 3628:0 3655:0 3833:3.4 3990:6 4019:6 4201:2.5 4355:0 4383:0 4564:3.5 4719:6 4746:6 4924:2.6
pose mover:10 angle 5080:0 5110:0 5292:3.5 5445:6 5473:6 5651:2.6 5807:0 5837:0 6019:3.5 6172:6 6200:6 6378:2.6 6534:0 6564:0
pose mover:10 angle 6746:3.5 6899:6 6927:6 7105:2.6 7261:0 7291:0 7316:0.2
pose mover:11 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:11 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:11 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:11 angle 4182:7.9 4338:0.9 4435:0.2 4549:4.1 4705:11.1 4802:11.8 4916:7.9 5072:0.9 5169:0.2 5285:4.2 5439:11.1
pose mover:11 angle 5536:11.8 5652:7.8 5803:1 5897:0.2 6004:3.5 6172:11.1 6270:11.8 6383:7.9 6540:0.9 6637:0.2 6752:4.2
pose mover:11 angle 6907:11.1 7003:11.8 7117:7.9 7273:0.9 7316:0.1
pose mover:12 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:12 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:12 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:12 angle 4181:7.9 4337:0.9 4437:0.1 4549:3.9 4707:11.1 4804:11.9 4916:8.1 5074:0.9 5171:0.1 5283:3.9 5441:11.1
pose mover:12 angle 5538:11.9 5650:8.1 5808:0.9 5905:0.1 6019:4 6175:11.1 6272:11.9 6386:8 6541:0.9 6639:0.1 6753:4 6908:11.1
pose mover:12 angle 7005:11.9 7115:8.2 7275:0.9 7316:0.1
pose mover:13 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:13 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:13 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:13 angle 4181:7.9 4337:0.9 4435:0.2 4548:4.1 4705:11 4802:11.7 4917:7.8 5072:1 5169:0.3 5284:4.2 5439:11 5536:11.7
pose mover:13 angle 5653:7.7 5806:1 5903:0.3 6020:4.3 6175:11.1 6273:11.6 6389:7.6 6542:0.9 6640:0.4 6756:4.4 6906:11 7003:11.7
pose mover:13 angle 7118:7.8 7273:1 7316:0.2
pose mover:14 angle 0:0 16:0 244:3.6 256:3.6 493:0.9 516:0.9 752:2.9 1012:1.4 1279:2.4 1560:1.9 1879:1.9 2032:1.9 5010:1.9
pose mover:14 angle 5058:-9.9 5094:-15.3 5128:-16.8 5165:-14.4 5196:-8.8 5282:10.9 5322:16.6 5358:18.2 5396:16.2 5446:9.1
pose mover:14 angle 5529:-5.3 5574:-9.7 5618:-10 5667:-6.1 5779:8.4 5830:11.4 5854:11.4 5910:8.1 6026:-3.2 6084:-5.2 6145:-3.1
pose mover:14 angle 6276:6.4 6340:7.5 6422:4 6527:-1.6 6603:-1.8 6779:5 6843:5 7029:-0.3 7081:-0.3 7283:3.9 7313:3.9 7316:3.8
pose mover:16 angle 0:0 77:2 215:11.9 308:17.2 383:17.8 468:14 634:2.1 712:0 725:0 808:2.9 995:16.1 1073:18 1152:15.8 1354:1.8
pose mover:16 angle 1432:0 1511:2.3 1712:16.3 1792:18 1871:15.5 2067:1.8 2146:0 2224:2.3 2426:16.3 2505:18 2585:15.5 2781:1.8
pose mover:16 angle 2860:0 2938:2.3 3138:16.2 3217:18 3295:15.7 3495:1.8 3573:0 3652:2.3 3852:16.2 3930:18 4009:15.7 4207:1.9
pose mover:16 angle 4285:0 4364:2.2 4566:16.2 4644:18 4723:15.7 4924:1.7 5004:0 5083:2.5 5279:16.2 5358:18 5436:15.7 5638:1.7
pose mover:16 angle 5718:0 5797:2.5 5993:16.2 6072:18 6150:15.7 6350:1.8 6429:0 6507:2.3 6707:16.2 6785:18 6862:15.8 7064:1.8
pose mover:16 angle 7142:0 7219:2.2 7316:9
pose mover:17 angle 0:0 75:2 213:12.2 300:17.2 372:17.8 452:14.2 620:1.9 697:0 773:2.2 971:16.3 1049:18 1126:15.5 1315:1.9
pose mover:17 angle 1391:0 1468:2.2 1664:16.2 1740:18 1817:15.7 2011:1.8 2088:0 2164:2.3 2358:16.2 2435:18 2511:15.7 2707:1.7
pose mover:17 angle 2785:0 2862:2.5 3051:16.1 3127:18 3204:15.8 3400:1.8 3476:0 3553:2.3 3747:16.2 3824:18 3900:15.7 4094:1.8
pose mover:17 angle 4171:0 4247:2.3 4443:16.3 4521:18 4600:15.4 4787:1.9 4863:0 4940:2.2 5136:16.2 5212:18 5289:15.7 5483:1.8
pose mover:17 angle 5560:0 5636:2.3 5830:16.2 5907:18 5983:15.7 6179:1.7 6257:0 6336:2.6 6524:16.2 6601:18 6676:15.8 6872:1.8
pose mover:17 angle 6947:0 7021:2.1 7221:16.3 7297:18 7316:17.8
pose mover:18 angle 0:0 73:2 269:16.3 344:18 419:15.5 604:1.8 679:0 753:2.3 940:16.1 1013:18 1086:15.9 1279:1.8 1353:0 1427:2.3
pose mover:18 angle 1616:16.2 1690:18 1764:15.7 1953:1.8 2028:0 2103:2.4 2292:16.3 2367:18 2442:15.5 2629:1.7 2704:0 2779:2.5
pose mover:18 angle 2963:16.1 3037:18 3111:15.8 3302:1.8 3376:0 3450:2.3 3639:16.2 3713:18 3788:15.7 3976:1.8 4051:0 4126:2.4
pose mover:18 angle 4315:16.3 4390:18 4465:15.5 4649:1.9 4723:0 4797:2.2 4988:16.2 5062:18 5136:15.7 5325:1.8 5399:0 5474:2.3
pose mover:18 angle 5662:16.2 5737:18 5812:15.6 6001:1.7 6076:0 6151:2.5 6335:16.1 6409:18 6481:15.9 6676:1.7 6749:0 6823:2.3
pose mover:18 angle 7011:16.2 7085:18 7158:15.8 7316:3.8
pose mover:19 angle 0:0 71:2 259:16.2 331:18 403:15.7 586:1.8 658:0 730:2.3 913:16.2 984:18 1057:15.7 1238:1.9 1309:0 1380:2.1
pose mover:19 angle 1568:16.3 1641:18 1714:15.5 1893:1.8 1966:0 2037:2.3 2220:16.2 2292:18 2364:15.7 2547:1.8 2619:0 2691:2.3
pose mover:19 angle 2874:16.2 2946:18 3018:15.7 3201:1.8 3273:0 3345:2.3 3526:16.1 3598:18 3670:15.8 3856:1.7 3929:0 4002:2.5
pose mover:19 angle 4181:16.2 4254:18 4325:15.7 4510:1.7 4583:0 4657:2.6 4835:16.2 4907:18 4979:15.7 5162:1.8 5234:0 5306:2.3
pose mover:19 angle 5489:16.2 5561:18 5633:15.7 5816:1.8 5888:0 5960:2.3 6141:16.1 6213:18 6285:15.8 6471:1.7 6544:0 6617:2.5
pose mover:19 angle 6796:16.2 6869:18 6940:15.7 7125:1.7 7197:0 7269:2.4 7316:5.8
pose mover:20 angle 0:0 68:2 188:11.7 270:17.1 339:17.8 413:14.1 563:2 633:0 702:2.1 883:16.2 952:18 1020:15.8 1199:1.8
pose mover:20 angle 1269:0 1338:2.3 1517:16.3 1587:18 1658:15.5 1831:1.8 1902:0 1972:2.4 2148:16.2 2217:18 2287:15.7 2464:1.8
pose mover:20 angle 2533:0 2601:2.2 2780:16.2 2850:18 2919:15.7 3096:1.8 3166:0 3235:2.3 3414:16.3 3484:18 3553:15.6 3727:1.9
pose mover:20 angle 3796:0 3864:2.1 4045:16.2 4114:18 4182:15.8 4361:1.8 4431:0 4500:2.3 4677:16.2 4747:18 4816:15.7 4995:1.7
pose mover:20 angle 5065:0 5136:2.5 5308:16.1 5377:18 5445:15.9 5626:1.8 5695:0 5765:2.3 5942:16.2 6012:18 6081:15.7 6258:1.8
pose mover:20 angle 6328:0 6397:2.3 6576:16.3 6646:18 6717:15.5 6889:1.9 6958:0 7026:2.1 7208:16.3 7279:18 7316:17.1
check all 0 tlNPHGl@cdoONq?AZr+Sq@MM-DNa+Jprj%En$CP/ZEULXUl;OEcOpd+EtG+qtiBENqrl.BAaZYjZEN-?h&LDPO/NI%jsr!I+y@iaTqSW%Qfpptzlwa?ttp$N
check all 40 ZmGEeX+nhwDuirX@?v/MHqBxnEMq+x%Hu?HqmnS;gzO%k@!qShTdU/o/$iDVdm$szBXpe-yOnsp@+?XAOlJyVL!l+w@CaXooAS;e/LTtU;qSqpqR+kjHOYtU
check all 80 GbGntFKG;uqoojpKRGf@gGGZdeTgesF..vXS&vVEvOlhQdeCKGHX@lPHv?waGgjZWFQqCCsYF$?y!yFwyZn;Gtb;XXZdQ?CU?jtD+dOXkQt-jk%I$!T+@@o!
check all 120 qEEJLfqwxB/UOEtUhUsw;ETiL%!na!goEqFK*Wgac-KKIZ*E?y$.YjY!+KuCM!hZiv;QlN/n-Sy--PObuosjJugLOcgd$Rs.MvFEJ@;wzpxuYoR@jyKIE!&;
check all 160 hf;eO$HS?!XDySuHqe!xv!@%@%KxdH!Xfh%sw?WRrkcOzVZdXRnEUUU@igIIQ;wmvlVAJ.RxlDjbGgCmlkAggbhCqWXox+.&fu!?hZ&iE$jFX&vWmL$tefie
check all 200 liyRIVSMuohfaGYUZcjUCJnYDiLTpRKBJZzwFcnHf?K&&DWFh$B&QzKFjEEZ*@l-SesN@B*.trF-AmNMtzEa!ODRJ!M&y+-x$-M.IvQf;iIl/iE&/JzWpG/h
check all 240 Qd-OK?WnbkkcRZcUjQW+pwDxSYeKkcgLcjGUjTsCouRnZX?!*@JKkmCSqOWeQHjnHWx+G$HE.X!t%j.*rVs?iEiPeHDSsuqSEWTUUO+-!AnRtRCbNIlVhbAa
check all 280 ?UrFIvW!GMjp+rNwCZfLaY.CXWjWpVxcUzbfNknc$cHO$u!KFnO*gAHWMC.;as*-W&ZwkDHOI*ZqxseottW@ZFqgRPDBkVmKZqWDqtZcUEUeVeWmU$tYV@*V
check all 320 vn?scxxkBa?WhkWf%FR-*RSk/RR&fECdptY%AYdmdJofkIyKSJxW;PjiM$ftvb*YMcy+PFlQq@QVAqvPdD+i%KUFQ$Qnbu@FUb.t/IqpnzMJp/aU?WwbEetT
check all 360 QCk.sgNxvr*PcfnPKroirhGUW-%HqrcLDtUAvkjeJtCBr.cw+bKSlRPLVuX+wlrEAUIEjuP$$wIb-P;eYKuzB!BUJ%Y&uvzznEqVy.xB!z?eFCKVG.?VESOb
check all 400 &BDP?JOwZJKBVXcloBBWEdGoy.eJRjTrCffE&k+a;ixvuVFVl-!?$NP*db;bJFfH;HzpSiAkBNyR+z;kd.CgnawC!CeeeAYHjm?Owfd$BcADwklHN-iYvabp
check all 440 &Y*fXD$lLe&mHlVwPangs!f+KB&Xf.wamHbE&?mP$jIdp*SRtRlzm$%d&-Dp@e!LzCdkhahNu*CSzTSMoeVk;.qGXSFGaiVEz*OLG+&QK@n?l@myWfCNdNqD
check all 480 G?-ivz$snvNb*WO.biCq*cm!ibi*+NxrjyzS@$ypWilTqgYerBQQu!NFFkUIldx+MjKQcJs@nD%iH$jChlqckRh?KyMVvyHlrCrzt+EaD*!rdA/L$Zve$Hda
check all 520 lFWxoups!o&n&XyIUbKQW$vP&@l&nk%gnFB/ZV%+cRGbbushB&c&L@N$zUbF!jDhtyQc/@iHQBABLuVX;@TqBFpn*fBr*%.BeHa;u!qjGBweVvigzGf;LHxd
check all 560 E$X;?&m;gkRWkio@igK+oY-$CtOkZM+UPekU%*qm;t*D@IrESR/EhECI?AMMhVx/pNrtEM!pd@T;qCGmBoAVvAEvAwlwNPXKTEgRcEpj;eHZCYJfVcSfpSfg
check all 600 r.s!;RbTDsGQXsxFS%YLSD.CGggbiEgWXC;QNJyCil;h%*/O&vYYl;$%-kZOpt;wiLna;bVPuH$hLb+$-Xc$N+@S*qJgHyWmtE%vP@LryYewkajg!*mVJgt?
check all 640 bK/ZjDaS%vIudmf-*PwRSSpR%UI+jNwRTcnDjwohhlJUdwJRMm+U;copErTDpTexzkUvC$teZdzNanamn?-UlUDsorawISCvRLhPTCBOScJWuftW*TQZkGqB
check all 680 n!GJc&;OLPlOTRJKBRspkRmQBbttj@Tfms-XH@zhUcKkPO%bmbdMINjmuNap!TGTcZIjoC/RZBX?SioFPCTMWOuf!tjyhlnhmBnRKplQo@X;PWkhrWpMuTnT
check all 720 oFAsVmHMogGGoJJGTq;VQL;!*dgw@F?a@@fqZ%D?UoRnVQV++QnBE/QhZlMpDKRy!pN?L@@*nwV&xgbSp?Uj.d?DvhBtN!ewHrvSYJT+@BUN..xs@tgGJ&!d
check all 760 DW.g&AJCBeeaF-bYfTPOYfbRSL%A-wa+UCzfPmM&tR/B&KO?;%skt?N@lx?CNxdn@gwP@*QNBkEMf.D?Ldf%FzbMOT.sk.d*DRdvN.nt&Pgs*vrrH$*R@%B*
check all 800 O/eMbPnMeTeHYInd%L?+zKrJ%;LhC*AckknOMQ+slgh-iuEDiHFd&KJz!b+xAgw$EOiQ$;dV/JDZc.@rcDDSkawxVDFxXdpyQTrqjrX*QUaxtcdTWR.siAtF
check all 840 bpSE@Ef&lJdKS.yBs?zRO*Q$SatFf?xFldbGrIG$+-A/VCPTuo/tWdO&c&Cx?ZpjohoXTJg+goayBjJPXz&!rY@*$ivM*sCkubGNjPus/PtRhwvBIS@RPOXG
check all 880 B$kR/YFM&bcCEQDROEbbtQjhaSNR-HAeOhsleEcXmzVPwjjesOAAxbDyc&iCKr/Un-E*!KJshCPoqW+GNdsY!VWNjI/w*y%zeO&o;D+WpeU/-bzu*Qx?RFGI
check all 920 OeOzuPvM+*IsO$GrCAZ/Rp/b!C$xlsZeEZ%QlRf-Tji!rvLqROb&AdhPTB+VFhYnMlMRqSnv-A;oYUXznIIjmUo-UuzQeIDcfVnMMzjSSZ-CfKzDCJsPbxNm
check all 960 OusVEEbBFU!qwetFggK/b@+!jWacKF!.aZnkLx%qDry?hUijerw+KKL!YUF&nSWJRxT.iMqQKKgKTlhUxJUzPmzgY$m;+lSiSnKiKdj!tagLkdm?;FaVJb;W
check all 1000 skVxj%UbHbjlD..o-a%Kp&Uo;a!@Og@;X!&;TfSmHPPd@fqqbGnqm!yfB%mgvv;tZbhdsfsIwWcsX+zeu?coVDHP/x-wvAptczDChu?syzYgf+Rmkts*KmHg
check all 1040 ZkaFnApFr*BNM*EfVvYzulbeEgWsyHC@D%$Bjem.NrDxdFnWIMwibIkmoKkLmnEIkqM*xeGin!ZFhRejQA$F$gMHZt;oObAcuKmIvqBCwcdn&hV&KdA-OcA%
check all 1080 RpvnRF!TgGEfh%KXMB/&;FxL;V/woAetVejSQS@%?*NfZ+nGzLUljidU@MQ?K;p/K!X$we%oXw%HgPCkW/GrEcwAGANlX;qauRc..M$CK/OgiF+kNRRT&rYG
check all 1120 +BC?c-zc;NOocLRomYvdeWCZZf*PNkemVIPW.Nw&RoIUdqS;Mz!oKLSgnFSJ%?qJC&CmiKjapofVHrTKNJHsZAPGpbNgk+yhNkc$PGfyBazfexiBiZ/*-Yfd
check all 1160 ZRotYF!!$mPI+z%w-cxo%b+NLKKnVPANZmKWO&UhZRDX+fsCM-$EmVbldgV-kmObv!algUfVxqh-hSp@EvJBj!ya@/AQeemv/KrvAoeHwlIb/ntxwh$n.Aws
check all 1200 W+p*@ob/$EbG@bBW!eOP@$lbEn!pOx.ShIP*v*VEauzf/xkWunmyBFptUvs!.dtnKlUAMd!IanQv;i$HLL-YFrPFEtNSFzto-&J?ynAPxIdVdL&g?aqb*Jlu
check all 1240 upUFAva!wEb*!UxgqVcsAp+HNpRDvzLLEPb$wZ;UKC@XjCRoFW+TAw@Te.Qb/@Sjrwea&UAbw+aiHAtZhz/U@HlhKgYXOGdW!uQ!HvWmcu?@sENlfTxI+oFY
check all 1280 /v*@$QjLrTCV&.CjHATvRxRkuZ$&o+%tRaMwtmhgH*+ggYPmnojgfNAmFs;QX$kApSEzrsfDsOxZ;CZvXjsF!pa%+GlWUtoa.-BcWCBU;h%?/x*zFp*TCsb.
check all 1320 UWE.Fe;ndTpV*!%wEkuS!h%o-BLBeqvuEgrbEdrXq?;y;+$-KzC!bjVcApym.*ODxBdFl.CQvG$CqCgyVYNtL+gQcY/.Y?@Od%SP-o&j%*gt/Md/zmIG@UiW
check all 1360 &-ZxXA&eOUqLzOH$iexskZ+qgB!/zR%bsZVRGNJD.LgK;+OLrY+wZcM%+Ph+VV.c?A.+w/ycLE@;fpiikUeN;c++udIBl+ChAgmG@fdMN!iAMyVk+jifZmXM
check all 1400 R+qQac+@XFU-im;X@-LlojId$sYl.D.A@ESuNtAT%gmlflYz;ubGGI-;?-+SQCD@tg.lv@?wnIkhsgMo/GQvJYJaapjd-eZmFIe;apjcbq?-bqhLLqrvroSB
check all 1440 LonRkh*zEx/sTCSWlTy-V%LeKCj$hOWz+SwBpkRbP!Nsr+ayVt/eM??tputwIDgz;zJuk$KxIKkV;mPTOkc%n@spQIs*$LkiXJFQWUFO+WOjtrg*Vp%eIgk?
check all 1480 JNtRsoKnJa@WK+kCdYgz%B?aRKC.&WZoEOXZvIdIlCPk&NIVOXJrv&Sxu%S.L$oLbXiU!IFxDgHhSGYBeCXUvyOTufKmYC@ppe.wWC;G@wBI;Zbg+FWD%jJc
check all 1520 u;ze.eutk%eMREa!goTnRxw$E&QQEGOEaUNyHkE!vlOtnE-E%anzNr-?nPfbiSqbF-zQ?ZCyiiAV!aHmTzJuXSiWmPbrnE%%Tp-y-*wNSdzaN$$&&XP/++Su
check all 1560 .auzugfneisn&xykN!ZeTVhNXg?zef?uUIVJStmSzJUBDcI$RcPXQN.EGDlny;BzcApIwu@?yy-XSEbfTZVT.yLcDT/RTZSGWRVm+;xLiCRRtRz*tS%algpM
check all 1600 ;$Us-stFG%Dz/VYofg?Xd/M?dWMs%$QczVA;As/nVI++!yPGklW.Ay!mG;I;HYxoIRZqJYIRUD*;?GQ?tVut/C?YBbKriDAnt/-cWu!cXGF*NRBF@KG-Xhs$
check all 1640 SjWPBGrbeNu?mXH.cXi$gk/ms!G-iB&sNi-acj*s?CFxZRDpYhP-kw*z!u.l-nCTYeHDgBnDXMH;$hW&-jbygZI-qeWVHWR@qRHhE*&bRgJTsd;eN;cSPSnY
check all 1680 Q;NXpZG!;+qhcLfW+OJGW+hvXh+tDrT@i&/kXzI.ZLwU$OzWFq$FOFJhwhX$P&AEj$r@gxcwGxWtPZzfYMi%SmSLrdAoeIQugRLHX$eRlKOOZzxKvITKj;mi
check all 1720 &Ecn@@;DwutjwSkuDw&eDsswO/xp*nuhx!aMWi$eVf%yPTWFbH!SDzyLo&.HLEvDtrcuovD%MhfT/%NVTXOePz%yKnsQnc*nkAY!gY*DlzjwLckj-DWkKtQH
check all 1760 k-R/-MtlVHlhjIBrsJjqBFwPDWshucL!Ax%pUqx&vlYrzd@O?Bs.dS;qgr+T.m+cKwyAZ-rQuFnprhGRZDnF@qI$Gj!BSCkxISHwDFW./mfNquJjdxptKMAa
check all 1800 ?cL**$BzaZnE?vGdF;*Pt&uajSL;ur*CN.DSwTX*Wd!c?T.GtX;%xqKmr-oFJvlddh&NzGngnp.OIirT/xyIZ@;xYq-NlbhPfTQFsFGQd%iUjUm$!!haroKh
check all 1840 +@.;XLIYgh+lWp;eOS%edBVHJ+vfNL*OfBKX/eMrSu/dWZn@Z%C$KnDGWXcYbolPq%lylJuc.JpTX/cMQLckHVY$CFVhtQKZ%OHL@%bTdjl+bJrwxGxmNvvT
check all 1880 UenuPtugct;ittKM%ccogL&HT%MBz.pYtYgs-!Fy-HXDqiCOz;&Mr&gfDUhQJjS+cw%XKA!ZsDlLbOZz&UvFmAj-F*XcVQKc?PPaazO;jaKmxsuE.fz+TPWO
check all 1920 cLkybNYZJ$ecqkas;LEFtneLRUus&BF$ik&lkQxSkjslE-IrZRPg*yT%qfoxsRf-GR$bihtHhDeLhUzEtzyVgO*BcYmPJsmHJ;DmzJxIw!hSLI;urSlqnxV!
check all 1960 g/%iV?Y/xaaVaBW&V+cCzs%!OEBuHaUa.@jsmmfkDAVAHicgmOTRl+HYVV-j$mzpA$DVo$&$OTWEf;zzZzQ-ayzklK%?*JKo.MoPol?iWGjYftxpxcu$ND!J
check all 2000 OOxPqFWn-e?higNWAwvMQFcDqil!Wdw!fpZPFZDpbh%orhXlyfc$xkpiodlfcLwXeF?FjeDUIXJJxBimmlLdOyLdieQVmwyn?Y+xrMfvz;WK$vn;kG?SrFyX
check all 2040 /xe+hq%RCnVI/xqWgQ%ES?Y*%KlCn;BGoAY++vCJAbWTECok*oZ.EgGwmbqsWWbEpfcJzI?%HAhJsnc-RXLKb?Gs@uEMm*BfsTLhdJalZqwkHHatJ/!!b!di
check all 2080 IteX*vJdzm?!@cdYDKUMmDvhqzzbsLWc*vPtLVsnV&yWh&bGn%xdyMmuGbNtyoejYqSvXu!KFTk*Ffp.rG%ykFtp.$DBPLSoH;!MTbhTJkhZIvSARFT&kjGZ
check all 2120 COyqnYY*Z%uhZe?UsWQ*jUitvJahwpX?XtwuOwewSJoGXmQeZ!*&+%bNj+iu;B&.aFblhTSpp&QStrnfn$wpRidsn?L;Ry&ifLdSEyxLUFTiJPCGV@!ssG@@
check all 2160 jVDNJ$-CPipb/xYj+VlyedRvoKrk+biogCjAmKRfmce!XvQltsURlkzyYXt*fgSr!vSJGiW-LmK*AAOLd$j-D?evB@J$q?tjhy;YcyYMc*D&tyTlvadlIcHK
check all 2200 X&fzfoDV.Ek+VATeXCyEGttVqvvSFm.f-/p&p?Bz$/fSd/ZT*wl?rGP?/$W;Y@WDKX&UnD@FER$@s&GsGGnzaIWr$.d@GD*sTiHHl;IQJypTUMXwsq!jeWPa
check all 2240 ;UC.GJ?-kawpoz*uSaX+OIANDEv+!hcGqp;lzX+zTtgdXX-TwZFGpOnazSRZFuIK.Mf@rCGFw+YLb%;*Vebevew*A?cz&An@dKcHU.-k!.J@jHmbgEgsl$ne
check all 2280 PUaAhAib;@ALYC&QubPT;TXl$OzK&TMkZU.Y*.eatcSCsnPOb!dJJAaz&TiOFDApZbMAFQCCS+VDY!ZiRiQCf%e$KDePEwYdfHVoKH.IFXc?Fy$+%wAEyVsV
check all 2320 U+bTnSNe@wgLaW;mKVR!voeuM!K-II$WlgsDQLTrv@fMBS+lKXkd&&jIC$znX+Ln$EZl.sJiVoG!lhArChScze%z;m/kwyS$?Kq.w$q%lrA!TZuDCTkv%wzm
check all 2360 jSrUzccvMdcwj$@k.AejndTcVerMzN$?.@NaCpC+JTrDFtVSw.XX!q;EsSSd%Mho@vEvG&nniEbIM!bGzC-VWhR!uViEH%dGm*yikYplKpzN.MU!lNocFbnJ
check all 2400 EYMmrU/vuUHiYKXheg/fhTbMa&c@/DX;gQZZDly/ynZudkSwOcmnDJvECvkYeMCev%JEZ/GYASQUepeiIP*L*%GvJxX&-xNaVnMU@aPoPiq+yQXOpnwNdzvI
check all 2440 ?rVjQng$Bj%;;oaM&rNefnGEEjP+BvlyV.pcs@Xp.TKZ.SfXIpqyQMBCRoDjcq-k/AInPw+@aQqn@sfdmBzlzIFvbBebmNQJXQSvsNL.KJyaYksefG&pMDBk
check all 2480 c/wjeZuvLslHU.PRgdrtcexFC;KFzVa@iZTy!vHOPWTh/EQlLLRwGCiqvIF*h@bMVBbvCupCF.SMjad+zWzR;s/aiFvzeQcnGBQ%-!tbMQWQy%qt.eMOSQeD
check all 2520 LkH;xWBDXIEMn$VtZvSD/yBYlOezBk*OdGHfPZCX@TCyHNDicr.La.ug@Lius!XzLIaUzTESHYkeKYwkskSIjpbhZ.hMl?SsceR.vp-VHG@.AndePZ@;ydyw
check all 2560 nb?pCL+hyeCfi!TSuSajNFHoIJSAK/lk?-uHbLbX@GdSkj-skXDCspGPPt@gA.vpFR$AiRgSBhfHNFU%CFovikyaJ@XuGhau&olCFBqh+&%MraShAcPvVYy/
check all 2600 AGntogg!&mPqE%d;qw&jJzULcm@YHF.bUNNgaTCYyOiYaho;bVRXkv!VGlfNRW-@!XKHXmqrVv;-pGubMEEQ;-bPilN@js@/lGTZszR/L;LBXx!ThIzwINiW
check all 2640 YfuuRZ;MhNxkTzyfg@SZfjC%XsTj!.xEa%YgHfJQVOWnRKY.jdwsv&?Cn;/SsYXu$o-!qWUm$Ueqv%Ep?NnG;mmNbKNDMY$jgY@vM%iMVJkyf%!Lt-YVo!Fk
check all 2680 f.yownt.AeOAcxePR*qc-rE&kG@AFI/RT?wyzGjc!.paKi@vQYBHBxGxWYsnT?dx%.Kjuwhri@nucGhS.gyLBJ&OSIZI;wx!-bGE*WffJKy-v&PjTRv.jQB@
check all 2720 c;u-clmQni@YVTzv!PNzhOBjeckA?i@Rd.XgBzaD*KA*vbQ*aPwmhmoAel!?sTCo.s%sKzqaY%u+d$VCRwjdmUU.TqIiOPFDC%fp$ZMCmg/oKm*--+ZLWg?&
check all 2760 ;+TZrKckZG$Wk&PSx%AwEkt@NTIcsCU-iEujfJ*f*ZzkueN?npqauIHogdCRh?!zOCOJ.iRZDAFVf*uBg?yXcJ+SP?jJDU?UX$vj!Jxxh*j*w!dtAuGwIR;?
check all 2800 N&y!n/oMDQ&EjyoijmjLzLhLUd+uC%ChaLcS$e+m+Qp@OmmsbFaINryDPBiirnaIYXjcO-ZrM!payWwxEvug/B;kcn$E?AyMNRfy&-iyN*A-ma;nqg!XDxcT
check all 2840 %jjR@WmiKMvlXBxXQeAzpPYATvDd;ZKuaEBSIbm?+cbtn-RmA-ejwvfybe.+sGgnb/WU&SdUvgO@q;$zyNzdRV;wWJt@kck?qEu$Gizc;%Krd.*itCsCW*nR
check all 2880 Pyc+*XmfaSLRsbXi%JOXYNGi&Qu;Uk?mZBehH.bt$VOoBxCNr-g!Y*?SSJA-XRN-vjfgBAzJxxNrTtnSGc-WC&MOPsF.idTVrPRaNK;!G&-JbSYcyoiqSQ?R
check all 2920 kwCfJHYgbJHvWxxFG.t?pFy-MOEhaQL&KzHDRcnqMOiKurG@ivlZ?oAitRfBEyxfdF+lV@&tTgkZW@zvSBjDJqUcG&lkEuaY..Yz/erRTHYLX!LrUXQmo*Qv
check all 2960 fWy*mREg@YUk/Sj-w$KGghuSDy.mOc-!efMedZ!jkRqski;N!gcAUkyDhN/cmj*iruh.EZjUJJrq;%+dYLGIOAT*NaK!&CTRUBIIcE.ruiHK/ZP;F$x;egBr
check all 3000 @HIDpbl$Am;JJ@xOox!vpWENGhB+u.YzkvOTAN;HRu!ETrTNfoZ+e*+BAqK.s%ZQQz&.nv%bDZ%&oTa@aPQxZmXmx/dcoXy&brQ.WwF%AI*K+dCv?/-w*CWs
check all 3040 zB-UgzSW&Ak@/jYTw//oZ&snnPb%XDyrP;GBtTv&GKMEiJRbcY@au%BVrFPID*JNHSWyIWGNxa$yaSfrzZ-g%ol.QCgxKfJKcpKlRi-pqw!SYRpPvA@mAsGI
check all 3080 @iXyZRrAxOd+V$RHOPEjUDj?Z@O?WsixLy@sdu$f?/-jRJuwPYOyp!G$mqYkJd;E%.DnyWrA?yxgmjXHw@i&-Jxd%yU-FYUDx/+cRck%IWhpgSrhKsT;U.MJ
check all 3120 %xjNV$-iwL*ppnq.NwW!h%jz%;GKr@?!yC+*jgPmbz;bZ$kra$hCNWBeiuYLogcrVCPcYYxsMXHBSbpoX.OOcOxH&*jj!m.g&bj;$Xd+IurSC!-reHWNkzYT
check all 3160 !+OpFkp%fhVUIP?BfpROsyr!LSp&g%PLhQvRKiy*cPH-KgHrNAyEXu/%WV+m+n%SPRPBwoyUhfilqRleIrVlE*m@k!xi@pXhdhDu-u&;EdepoC@wuVk@ubZR
check all 3200 NcvDVdjIKnkk!Wq$FhWGbGkTk%eiK*Df&$Np;Usu.oyey%%+JLTpbXLK$gj*eMaVddDhEf.r-t?Bc+CrApp/THZSqWo%AJ!M*aCu$zIdnpoEPpnwMB;U@jSx
check all 3240 u+Q@qzOt%FI/pvzDJM/E-vCJIWOhHDI!t;;uIAdEx-yKVsT&o+Feygdx?tukaLT&!oGEUh*pibFGN$CA;OiruZ+bwCVN-g!Ez!%BvnyjjY+xUaB!Phupb?ek
check all 3280 DQ$phbcbxw@Nj;CgGHIXtPDzzxpIVhBfMxYIvO-hgtL!R.?UeymmZBKk/CsoUQ.Xn.KJTXe&DOugOmSS&?mxHcPH&PCQZCeYn+$EscP@.i.Ua+/MQ%?RGptj
check all 3320 x-WC?ofCqrmEIFlzYr@fA.E+JHtVkdV?.B%a;LNsU!N;XHK?lVvqO@dJu+KD?Z-DlAubLrQ?gMb%!LRcnjTCYpvLySdFLunGws/BsHj%GCrarP/Ij%LSNEPW
check all 3360 $LjqmJR$KFIvcPFLDSBQUPCHbgCG*V%AVQbZpEPZeZFoElZvt$+?VSxbzvqlSDflh@!Dt/tsYfYbgmah&ibCeHX.xwXU$VcZf@Tlt?gYGbFPAQlyhBEb@eL!
check all 3400 ;U+wv.srNcHUXZaYAChhmYuKwIssIIHYmpM.bGpwhd%jjESqvfqsAmcWHEQLLEvq%wYSLhAfTffTNHCr$Gom;E&AWcd+vwFbNzXkCAXv%XPWFlpqokOSpVdN
check all 3440 HeMxr&ex.nrAVHJzMoDutUNRVdOjs?$vTSfO.oLTUq?WgT+oXHUM$brKN!DbhoHdFWo@.shu&svb;qtsBTjkpHBZqpAI-zH%F?-!!AJu/%&iAMU*?;@xkTDF
check all 3480 ZW+x.aGRGik+zBvMLBhKJvGl;VZshcJGQf/A-r!oabnMyIGFRppI*f+&qjyEORvJWm$qErWJHXIRcXDH;/rKOHP.*JkuL?SBjK;@IfG*CuFn/jzFjPyKG;$w
check all 3520 PnCLq.&sE*oEys&t%Hv*Q*sqSymIBqQLadlHJhDgCKwfznVu+qtsAtKhEtPKsYe+A%JeSEbO!qzxnZx&R*-Dg@cVNXM+t&YmQRfLtX?NXO.Orgg%?zPPvQmt
check all 3560 .db@gf;dpUfAq*JvxuOHJccMZoqmOQyQogv*@!;fc-%w%$QKbQWJLTlVsaq.P?uYDCfMyzW.QSGwP&kUR$;zz-?eHLh$fcBndkWW-kATopx-Cp?kkAJV@/U;
check all 3600 $TveG+JemRsQthURjgHM;VUrcPnXoGFZMfDHDb-oFoEZb-%fc?*JG+//DYyuj-MKQkoGu!@YaAiG?MoarjaOXxOIGUhB?EFCnDRLfyl$HkS&NCRJGWclpjOK
check all 3640 G*BbDENM@MKT-uVDeaiY-g&+hTYq*&buPDETAcQ&G@+.tWMXrP$Ka-@tO/gdUCOAOxgS/-btY;l/TNsXeZRvcknveztOvRvEx!hHp$JzpP&WukmFXoqsbI&I
check all 3680 LXoIdZ%Agb-iVhI-yxhNICygbxz&.V!!I?XBr.dfP.bNSOCiJvGrsAL-hWVCcFohbctNPHgfeuQKuyQUmrGEa%fdJ&V;isu%TP%GWK@;-@?&WcEPeGpU%;tf
check all 3720 O&IP;wzDytuyUZjZ/+KqsmocWtTpBa@JlijxKIge&VndTDkaH!kb/eG?KZSBTYtX?vu*-LR!DWXN+GRVoZgyB+EGPp$-eh!DzjjDsEcPSlK@+CYOU-KACsjJ
check all 3760 FEjSBU.Y*%Y*WwaiGqeaDkxJEMijx-hnq;uNbxepwrOqdWSokqVDWVmCR/UvW/a%h-wnDSD@;kRDMgPeOvqLKdz&dD*moCTUwaQincBtQF$Rve+l$dTYDNpq
check all 3800 UDS?!MWzizotD&uYrdeA!IGS!/pD*FRCKVeq/;jI+zICKjfmKVre@PevOvfu@mpSbtNtm!h&wxMa-r%%FMZi!FhbcrgPc+RlIJlloB-Qu*xbBsfEpRxrIU?B
check all 3840 me;hraH/+iJEWRXPM?/W-f$g@BgXn&$RwKiv+z!Fn&/*BKMbRReXonofSX$pLPeFownmYyD&cVzPolVUZnAhqk@ZNgbuU@ZeMSp*UmZayg.-Ob&@OnlbskXv
check all 3880 m+DY*d!jsX$!*+cjTbhzWeY?oqhobacqSGaem?CboM+rLaSb@XAvD+IkcMn?Z.IKyob!mH*xXQ;K-OOVr;GF!Yo%RskdwJp&Ic+DBfXUirZLiK?cc?Q+yFgB
check all 3920 &Vq&/kx&e.S*ck&bFhYAQN$eXyGEpoj!-LvbXZGKS@+V%*NpiNC*TQATMuwMyZwO.xeAssP@ft*M&+?vTZ;I/JIUKZpLIDTN@N+Y?PXhhjjXV?$TwCiWlDxP
check all 3960 D;zLL@anqJfUq.IV*ZtEZBhsQZHV@v.sp%cVKi/nZTD-oVPyIYjNAYkKsRkcDpNI;k-FQawMuumao;W-YZunw%P/DTGbOLL.aSfKj!LryQ*qsUNhGM$Nr./L
check all 4000 xd;teIVN+Iprfth/e*.tv+IxZu$O@YKofPFRcF+tX&sH%lOjAznIPaYbTOC%cGUShpEMrJ*FMR.kDFlgQvnRgp.bkcgaUuOjkXA@-AL+qWZwjqva&t-YGhb-
check all 4040 qOIwhYcHpUAZy&@akzLScdqZV;mlMDpgzTRBB/;!ZbCzNgbR@%NTfJMMeCS-qP+DoLcmJdO$w&D%dgZnM@yYip&OTmgjTIaNxY$dUGKwHknBMks!J!*hBn*r
check all 4080 zbSsSkEfdsAmU;lyNhBpg-;-EiqAbE@%JpM;HuzoaWYSYab;tmDgOG;LhIfUNsnytLOpzfac?@VG@D+&W*D%YfykSBOi/q.jH*TlELdmfkgF@Vu@!uLWQ&Sb
check all 4120 MmS%!zTTEy$+wWNHzNWkGmZSUCqO+AuZcqe;gIXa@yJVTLvtptsY!cgVZtDfViQTSZ?K&ZXFv!IXtuL@dBNRHKdzjtpOnLCnjS.A$iO/r*O.DxWeyOv;@R@i
check all 4160 QX&xmTUqZHkhuy$NFqg.Km*a/VIbaXuKD&;@vsVkTx$@RZ*?X$@qtxy@N%!qatML&yeHOtkT*qkO-.RT;MhoBKd;xv/!D$z-/@fmRSU@MFWb.P+@lX;LDHJu
check all 4200 kYsioKtD.B/V.m-F%U$hoYfDM*DnpsEQMCBzdmGFhhUmx.mW!cLOR$imenRZVBu!rJV.Z;HOGKsgPlWwRKfDCkPmjOzN*GSp.pbmWdSbtyMTsdXNkwjjG+.v
check all 4240 iWqsNmjlh@Vy;GaKVRqozbU;qDe/N*T+BtiKPHeKQLRpvb/!Ashx/sUv+QBg/-*gSgaTK@nSDC.$IGQpJEQ?$Lw*FLkPZhbamkp$tOFyb;ZYMBeZ-b$?/b/J
check all 4280 @tDnECjC$gVYLTs$brZcSRYQ.PsDiOoZoSwgimvJnyr*LABbq@yR!lmNsDWUmYOLKZgimS-Gokn/dz*&hxYyHbSHoMbxja!nYINNrkHBXm;HGktA*%l/AVj$
check all 4320 MIcwFPX/y*tVoEUafKV;KV?Ku*%zlhPLI;SYvGFmsDYGj!ID!rKwxNsF-MFAS$efB?Pu?sV&$G!y?ocP!ZcfvKYu%b&wd./dhNYYCZEMDL$.!YFtB+COEQqa
check all 4360 ?SWIqKH!jh.*oW!orzSE*jBsOkWi;YKfosM/fkVu*qiAHC%tZsYyDYo-Ql$HyjcLCODM%oLtSiE?Vdobh$.fI/ZeNpqtWXWDOefbEvy&L?eO*pTjWDpChXQT
check all 4400 LawUOc+HdA&L!ukz@w;eei?Lzo.ilDq%/+kc;HYPNcI*e;tm!U;Po;gdCVra++dzkzovdAg-hRUcEOl.x?eMe@PMJwnQZvDEitkqzS%l;N-Kz-coEwafiP-y
check all 4440 kc-DGEvSQbtMrnXv@Zknd+eyQkZOqz/c?u/E@-QQ*t&qtAzCesMGffnhs@fbqDtvpoe/WlWBZB!xwWb+..+LExgjVR-BYK/stkqKDxQWjDImG;Bp-UMYTmLZ
check all 4480 VmpLMToNcDYvligmetzf?iX&J/VTB$qsH&fnVewFIS-lmXsejMJxkDCm@LStfULa*@LYyuUdK?%n$seW+OZe.e/DU!WfCk-*ER+*z+Ptp-pdTIIgFt@ITvb-
check all 4520 /CISyn*wojjD;k%jnQ-XKu!;oRArDv$FCjiVL$cIsvY/%Id&RtF;lm;nsRwqRus%NVBjUbsJZx$Aov;CkEoJuD!.NxfLxCeIcx@wr*dH?Fi!Dv%SqS@waK!K
check all 4560 hO&bKQJ%.?aNFwmRCfAZQYfWQrswokkwNNh$ihWqMPTph?zlmETEqj;J$.OCUbrVUKeItDQyzUEOOq;/qFh/U-;kP@DPlVIy&tvJ%LREOJSizbOoUhRtdKA-
check all 4600 .@t&U;je%AK.hnAYqHSLuHciRPsWMF$gfQ/E?pPDnpnbP?V@vMjtsYs-ULwns-I$kTYyRgDZhItkdMoklcnQtmFKgVFAxyu&%$Rkd?mQ$wAA%U.xQM.PDu/h
check all 4640 yWFZV*S?mAPAtilkMdWfnTrN/aWk%tkgixHG!!myXgmEyKMR@cgxWgqI&GPba;@ZriObjqMxXKVSkup*&ZuoEVgqsvCkkK?ScVW+NQfM.OgqyRWxMt%t@tC&
check all 4680 fIM-vlHlRm&-asaRC+jnQXZWCP.z.QLDFTqd&$Vgsp$@$$%?%DsEQXFa@L$?nyj@zl*E-YiyrGvWE++G*Z?JRGX*hkWwVKkFsZZmJ+kXz-JF?aEgub;cuDh!
check all 4720 cULWoYIHyR.Eba+ajFjXx$ak!%?gNQXv%xvZPrWzOLDHUg%O.xrexwiOQ%AdC/lQH;ONxy!HufMe$rZ*JtzwwyAYIyqTUHjmKSAaEg/KdvBS@$KOnrCUBjJM
check all 4760 lIJ$FcQh*XZPNJ?FbGDu.;JqIRlMPijw&vWV!Hyb.JJhd.kxJiLr.sItdnnDNr;pp.lQHfn&LMQL@+yGIzshaHaQJTkXSM+SFkHBQ+C*QcaLnPlxs;RIrIPH
check all 4800 RM!MphXErDxFh$/GuxBYHBAx%PohU?EGNXzyYo*?e?Bcmaodo.cubiUh.fzgMvhsWAriQmukaKzqZv*;*QtO/jBNtXZJ!r?S.;o?KZtD!xPg;BaNDzqXzptk
check all 4840 IU/cQZU*B$VKGuvMavhccRlbWufjXW@oRiyAuYSjKcE&pNThwcBJzK@*q*mz/yyZj!TSeHv%O/*DWzRCyKv@gG*/g-aBINFVxcRvFcgoYRDwMbWF-/%gmJQA
check all 4880 srpdY@dz.o.ru&rRvFDTDf!jJPpBlaIsNDtErcgOsVLIkvPl-gizkN&SlcJwaNqoVlm-QtDHJY%Hz$cXmJ%C%lpwX+.CVkg?Lag/IHxe+dgEbApjknFBLeJw
check all 4920 yaWdw$$BZH&No?o%Z%&XQBpoD;BhYVKAd&;VBJNXQEcEkB%$OYwgIjeQ@V*UaENCsZYcOTOrMxi+@AbwLwC;qS$MpucfEaJInKf+NzXn%*.N?ru%ROvZRPLW
check all 4960 BVncZ%w&jTTkXoK/U+d!n@!Vi/qs&shJ-WXxQMoDbOHho@iq!iwW;!-s;!/.R$bpvFMPegR+xZtVMLDN!IQHl@ssqK.LysCmwaOKhsC/oESeWGOfgrMqkhed
check all 5000 &M.LGiwmkrprYHNrggJGozFAIB*XSWh@FHSOs@&p!ocb..hy@AqULNZRkB!jwp&iPb/FwSCNlD+qxycI*Sq?HBJUKdb+A*-ndXAlRsnAuXN$IM!No*ks!b&S
check all 5040 abtgN?VBzC@&kGq+*jM$$zTdLa/+$afZo/QXsZG@ZqC*MLHuTf.-os$n-VLDpkpJwaVnzMbpomz&-XBC-GS%DZny/lWwUUsWrzaIsnuBYNUV/wp!t&pZFjfQ
check all 5080 vssiN&A?enIcbzyrlK@DMjnHHOqspj%bTqcXLKRb@bKNlIyuqrez?eT/C%tDMBa.;d%IQVrmvZOW%XRqiNPHxntEILdV?yIjkIT$db@&bDzAkiXjozghc;oS
check all 5120 Frf!$H*+URnYUTkDIZMYe*/w.aQISDyRv$izKeoon%&rVKgU!NpB@hXXfRj&tTSGBgtyS%iWY&cbtInLDOXW$pWsnAJ$iN+FCC+Qxhm-Dmu/XdUUKjlTdyFC
check all 5160 ?-kN.b@+CiyZg-*nfRwr*zpGFNS%XdpAi-j&Goyde.rVkRvMurt!KOe?zgae?KIN!NTka@yyuFIlAzo&&KfcYcY*QXMneAtNEd$-owz$%.x%ltEvO;CtX*aq
check all 5200 zvRRXmqjq?GcBN?HDEIU@.VUXj$hfHu%Ha;RGta%BQXtr*mV$wmyVFwB?t-bhGyXK/gJWElaQPJpvIz&mbtzm;BQZ!NyVwpb.nRriG*axVHkcgCMaUn?!JVT
check all 5240 N!tGpeAY/%TxbuOOxT@woUJ&QZFppOrb/TMGtuhPH*d&?e;GeOPH%dAFydX*rPuLuJKz.WxA@@drsWvm/QqSDin+my?M$wi%PKu/.?GzCXbnlX-JcOi%YE.&
check all 5280 +ODsc$wYxI*NwJBj*m&-aJqNEpNqIH@$$a;dwZ-q%!EjhhG/OsjiESR-K?SiLCBJQ%jx*TW!&Lle*qICB@$FSytuWAZhkKJSA%N/NcenHj%VtOYIi;P;a!lB
check all 5320 .!o%XGsOgyHUI&-&nSQZdMK.tBhCD.cA?gdUMmn?PfBia**Wz;drM+uuThmJwSVyF@Xen$f*Umuwy/CYbecPnoJWHdY%/Jyek/x/O;dPRQ/kHkRB*ZhEnrG.
check all 5360 %tAgyLHpzkecavBf$SbO-ZD?vlyB;sSSFd*ftoEhtwoSJUkA%RMr%MSy?HwA;pXmACumh&nu*kotqRnFqKtw;EL-fXMgzzQq%Na-.dndCiV%XIMfMOJ/RHkR
check all 5400 eiUvtsL!ON.OJdbGkHRbGHF.mSPPWXhqW;NbCi-Cybwe-pKgR.SfXiQi;VvgrZ*!*GbrnjdEcB+caFchmz?cX%$bhKEyvUkcVRvEjnB/WPIQm?.xVt.uM/D?
check all 5440 GMUX;EcOk/LBxt!n@JCyqxICIujYK$?iaro%J-JaEEnZ/L%lzMyC.Ra.RXydE@ERPTHMXk/%caTuOtj+ncYNkRBO*Vd;KMO$XzHbYwPUWxUGYic!TP;sOS!.
check all 5480 ?gB&E%vpnVpVp/nztqhPIudnIn@akwyTyEq&$vJ-MfGSjZw+BUoLdQB!$QeOROMcv%rq&&@-f.dNUsSyckHeZiUOU.S-VWI/gItfWCapPQv.BquHjzXfso?g
check all 5520 lpwMRtckDhtIibFgWwt+tMXNDNGJO.*k-nIQtqaqkJykTR+dP.Jxhai&U;ub+%zattGWnFkT-syEVgRN?uBSI?F//@$tsdOsTaTYTLiBblRZ&!dlYRcGMSoV
check all 5560 z&BVdVd!KJ;bq%%kzj*geeQ$+NcgUeAmXLZqm+jRor&dtBUL@+*FXcEtde%Tw/Xsi**@kG?zTLop.JNpb!hs*!QEW@ap+xGWEkbIarWZ;*+QxDnnT.fzsPjs
check all 5600 $f;dQHPWeBEXSDJG*tkzshnTWoJSL*+n+diZCLUu*SSapieAoEXSFqWkQ.?E;N%+Z.XimzJKlkDbcekl?DEQconyoWIN-Waijt%!Ufjp@W@QIuSAsz!+Jdb&
check all 5640 DHNKZyPHiZHx%HW/LJIT&cqQw?NSja.uoo%hTQvedjpX?.o$.$udS%$sskQTApsW;fhXvRuL!tHRGQOMyEzQayhACxwFIxzPAyEwDOCUnteYlhDY.h?tSNdo
check all 5680 L!?F+FLgQEeDTQ?m%KVkBCJfT*dltm.MjufY/$KyUfaLTvJZSvalBYXCmfC;%j&iEaqKoEx$V*.YX&C+W/KAve@pKq$rYjeI?wD-edhqfBex?ojxzkdx?;EK
check all 5720 aBqCy%ujIvbRJ+PcAKiGZo.kShB@@+Jfc$uL-NsdUQSGjoyCVQBToNLVP?;F-ah$k;mlhHojAI@FMci?+y@bn-E.NNgnRFhIBriNvAYzlM+$RaTqb+gBlSWN
check all 5760 Lnrq@ljA.ZbKw-acjOOveAJeW*@VjMjUSYfIKBVwfhez+*NfChfy@BkV$JDNMTWoVN/QqjsyFJRAv?kjpTMXXR?WSsMJ-FJuUBT!d/JM;TMT-jPOfoEEmJc-
check all 5800 BZN@?+y$?WDClsXGXIUB!ZYwjqRMaQtxaVTHXVeJ.;f;J-a@FDiq/cFWu-mzp!Qt!*jTh?-;gTYbHeSJBGwGKKlMXNM;Ne!&EDh$CmkvR$NIBbXXWpHn.KlP
check all 5840 IEqQWPMgWX@Ur!ru&dJrs.xw$$!--gNoL$auQv*@qCCwK.eKWqV%km@-&Dh&sEiWKgninD/sgJSM!?aOLXI-yOoq!VA*-BFnyt;IUONQHedYMB+-o&jtnKeP
check all 5880 XNomX;ta@kIXcFJkdphQu?oqfq%hw%qL/yd%glkE&htVw%zBPrGjTGuMYkL*AEOo*fE$aQ*y*tB!GZWBnKhnLTaNAUMtwW.$RMMwLvZUs%TxnuRhfUiraznu
check all 5920 ?qMKFhEf+ILO+%X*n$XdM?EAvekM%;aC%WEmas@YeQNKOiQl;O;!wPTQRWowuEVJeOcGWrW+jfjHt+U&Jwv%tTuXFB&EbPahSYz%gwqWpn@?Cv&afYT@s*-s
check all 5960 //KUkQQycW+.CBqbkqFHfsxoJ;ls?rZrhMRbCHa*CSFSQNCUgCkdiWSodzzBB/stVM;s/WRzNtSMuWDLFOkE!?VQ%JMTKYAfqGfCsU.U$qZrMoUH*XclYeI&
check all 6000 qQLQfAlHPZBYSP!j/@YZVcmtWHtWn+-lFxDfRvKjgnlxJajgi!GdtomLyekB?g?hDtV+kHTjKeAV-rDoxEBDws-truEti$meqJykJI$Bc*EI/-cEjrjP@iR%
check all 6040 nwZ;vpKBUkGr+QhBhA+GKkASIOpsyXwtyCZ?Va*Lr/R!SDf$l-VoI?L*!sONXKCksO@hJb$H@btCxaL.LDFiKMzDC@?oPqiKGvT!o*K?lm@SM$aCRfLe.UMo
check all 6080 RzkkfrhlMf@GJzW&@CdYxg.dmpuGYrlq;mQfjyClxpbJlblltPC?.urzVun!%AeOy@EM.Fq-.FYyXUiambD?!XVij&Pk@gtE%pjB/yC@TA@ivokwyBl++niP
check all 6120 fi$*z/?d.zgEnlQW?ypMVIW.a+kWzMwNtVGfp!xQjcwfgG!qVx%WTB$Lh*ypISbtSRicSag-rN!I&uD&rcwJp%IO?PM.onQ-qBi?NM%KX-+v?UzR@XEw*K+-
check all 6160 UUw%cv*DVPB.QneE.*z&.gZwdzlSUcwHbMTZgMLPq@UZfpserAuBdc?!&@qdlSaZ$OdzHSUJO.TMP!Ef$/wHjUActjciZ&v;Wy&rGq?ZFe+iMV-HaCZnXuhq
check all 6200 nXeX!aJ@$OwtdNVak!nImwsfjPYO-gUGlJJhhg/Ipss-eVbw;RaVyAmUeLQ!W*uCcl$sdHYDauPSIVoTjIWPdYOoDolJ!TUiwJqcMfReQcOapmLqM&ktavC?
check all 6240 VOZDYO;XhtM?lhvCBseCVCrrCnt*@z/;ihC@Il!&kzvuIkpC!IpBSFtwVjk/gUJIMdo/lWpMzRR-maZDh.Jfeycyi&zJoxYuuiLkg;AKkbASe-eVlzsCp!*+
check all 6280 U&*@UB$MR?dfErSVDMb.?H%xt@PE-.X$eLtoDx!Ygsi*xBI%M.JzclNjxMNcgCUb-KiXMmMptnI-aH;AVQ%dPSkWTvftwoKSy*-iXGayXDA$aWqDjFF.iOWf
check all 6320 r.$mYoUtsAhgIv@nWH/ErrQlyNZVJaG&NG?gEzJYz/pxuxpvrp-dtSFmiKMJffg!nY?;zhOYKgP;fqQABn@Iw-yMPsdUZOrCV$AqyNJuLsVAOiZqg;nCtRSp
check all 6360 SdZCB$Mu%jMEK$b&?UeSWECRlOSth!NCGGO@OTVTRrwiiDFly!CVGfDa!yVW;Ywm!EiBF?LcMDt@rB*MUnbdVCZXYMo-.Vdh+qnftxL/eipDmxsstYKNWDWz
check all 6400 DAch+sYyeD;uuGqkaiVxFKcBd?Z%YgM*NRt/.?tuE$&ePnZYFmJb?fx%BsOmGWsmA%A-TW-hYPYGUuFJwieWIzmxq!?*OhffZzVAd-hJDJRRbBMRnOuGXJJZ
check all 6440 !BNzOHt*OTn%ZyxGNE@uATLhvt-ZxxRq.nrCgqEHeYBLU*w.;Yt-@vNtVQAkFX@qPfkm;claar.SVHXYKaF@STEiFYHoetf$.ennWgUwjQFakLB/Web@Y&g-
check all 6480 gkQQ%DoPYpW?bSN$iXgRbjPrBjjmu@P/ODrfpbROj-SpsGUVIMtlcSrNdS?aS.;kPbcnjXwycFNeLaX.R.*EQVjI.b.AlLaVwAea!/zs/$-esIoOYKJdPvWH
check all 6520 X!H&;XRKKKDlPK-ftICZtNdfcPhJw/+gmgGQcm!iD+!cZ?i+AMxKqqsuSp!WNWFhVhfZPX;&+Di;jPG.H/hEyr.!Q!XbgXEJ&Q;.NNTYZkBK;n&Or?s!$ZIg
check all 6560 Faw+;?BvkNdJUSKnmlQTiKW&XS;S+uiSjxEQ!kheql+!wpszaK/QrEFfx+nfrjXxaPK;YKepz*qztzncTvGoGjtGvlwjJSGPBSeErPhDVDUV%hU@jb*p?IJS
check all 6600 VM.F?ENmblwUaTihuwieQQs&jlDPk.uXBbhRQRZUhxeWKVzfl/g;cWuqJLgHiJYDkiv-xVcSI;+%.Y&shr@hbJe*vkRnX$oMS-$!bHw?k$!/k$I+EqEjR!&E
check all 6640 NG&.VGldM;E*eXkWjRN/u?zQiLbbG%ZUDqX;pmFSEBFbMEZNWaLqwpiyREQtrWpDV@ynpGR%l@VSMfllyogkZOGcnbrcOlDAuxNyfK%W*IdEwntBW&jxTTb@
check all 6680 .NbJVDCQbcjIgaZadqLaxp?lKswbcpy-BjV/r;?-/AfHtdwvxkX;A@JS@h*yzQ;taYFQmAZ/mA/L-oQoMHev!I;cukqjiB*SiiVVUdtl%qo!dsRUiSk;jumB
check all 6720 XB*?hCZyD-ESl%ZUegLP+OwLNW.V/ifZjJxSnpEDgyYicDKV&%eR?z*sFptO.Jecu/P;b;ZpMDsbZDzSMTpDy+dcNikVd?gsZH?LT.AZQ;G*-CH&!icNXcb.
check all 6760 KqEUlRPP$EEXS&vRZ.oqhGtphgkdavJNhiwPISHgNisDyugnhjRoVLkLJGxrY$taNLCEGzyBcMBck!gRTQf/vfTMOpO$ccsvD?!J!Ahe;tnCHnZnvXinGkyN
check all 6800 jTWXIuql*dbnvbBfiSz?vcr!Xtnt/kkPvqzn?$HeT%f?OvaOA.VW-J.x&ftAAbKYztaRXS-hZyx$maWVfpLmt?Jba/rNHsFSqrAGWv-EwsTpU@UPOYRQa+zM
check all 6840 zzDuaKzY-Fc&!/bjhXGWG%GqECQuwbodlTcs&YGKyJ*KVsrWjO&Dl.q;PP!HNNZsa.EG@ts+y;LNB+uH-FR-uUQ;&iKXMcTN-%oXx-o-EwP*J%q&J&agkKlB
check all 6880 vR;pejyQJRwzKnHxdVAq/bbfFukU+-MN*p%doFOKhqeiC&jhAzSftUO?AL$*iQSm@UAFDTYMP+!MfZLYSxryUdmbmhUiy!qHtFDCZ.lOcNg/VNiHsLY*bKhO
check all 6920 +SFz!OzB+bXa??zKQ@.wCTQq*m$gnvbYxqitvth?sDSYf?UnWEUdjhneElJEDePyeUEjl&-&rhkMCmC@?xx-i!/n+D;m&dxktTln@raUVazm&%X/M!;yp*j$
check all 6960 koT!Y;tv*;g&CKrZFyGUGz%rxJbUxAPUsjKBEnLqUIAeUoGdGAAqKIjfAEYk*nI$hizXb.KpkAFgt?XAgIGHGTH!GJ!uoDOSA$Bzm-gDBVnEV?ywkjpaCwQ&
check all 7000 FGf+CTLrH+ANDhKExJuzqYd!Z/$nxeEeB$$SgrOQlYGsExBKQbbxVUW!kwC&R%uEIhVd!MnYak/JxjdW;rY.FvJS@K@q+NxuCBt./b/MXrBcmanF+mspvS*T
check all 7040 .+RlF+d!r$kc-%/LlpjyWUf?UdW*wOZkkzD@SzwNxbb@@lS+WmuoWMRkqG?tsmmnYfbalTu+*xHm@/v+OZt?bJmBqzmfWSXJI@zjpNZKSu@i.keGJFXHj+po
check all 7080 xW%ZMZOBU/T?eruUHKbO&oxUsZTcmT*dFmwoIyl+-$d!*p/!nNsbObcnzrbJxsgtb&UUsQ&y*nw-x*iMf/ep?I&wno$xb*ZgK&&XD%FF!n*&n/UGqdXCAlg$
check all 7120 txFxh.rWrgELmUZTsVpCq@igO&TIH/xxD!hn?dGJZrYx/DiSXBtRP/axW*AqkfvcNYg.*@ZwjI.FBd+KZ$+ToyUw++?EOAzwvZeHiAsH.Qehz%.o&ixACO%$
check all 7160 ?LGYLDD-r.*S?CB+llqAiy?dFb+?ehC?oUPSZDnL/JOYQa!DumgXmoWWrI@Q;eUgrQ&XgQQXAgI@egbJIBKPIrDUvgLnYaavPPSA&LUs!y-kCuio/BI$SqAE
check all 7200 R?aVIfljtQjHsZ@tTHBVU*PgITd.wMINsm!mdpk$fO/P$Vb$C!SJUw%uNc*WTh!X?YNCVdRSdZXVQmp&Pi?tprb@.peV/@SlF;NKTHfWeVNFpHZlNjfU/%sb
check all 7240 QjThDNcYo.s.VDTZ*u@f$YM;i@VsdBdqVmFQB.YM-UYwOSrYvFn$qK/jBYsi&YtPv.lZdxZCQfuxm@xHHm@YmzPSOMlqLhBgTm%PDGMUcf-sP&HpIRnU+iem
check all 7280 &qPis@!wq;QnSRTH$EmK&ZtwM+ONR;Hl@phdK+ZD;vZYEQgzHoeihJgDL!L;jIOrtsBTgMB;SZcuj+k/GnmCyjDy&&$B$/tYoPgdpTaBp@klo;$
check input 0 bqX3I19*3I7*3I3*3I7*3I3*1q1R3I15Z3I11Z3I11*3I3*3I1q1O3I15*3I3*3I7*3I3*3I7z3I1q1O3I15Z3I7qE2p3E11p3E7+1y5E3Y3/3J3v3P7v3P7u
check input 322 R3u7C4U1Ck3K61Jh48!3h23l3J3D3V3$3A2OLlz3w3m3Y3+25Xc68v3$7a3$3a7Q6CQ1@1gK3j7%3A3a3f3J3R24CL102*1f1K3g3H3V3q3K3o3v7o3v3o5k
check input 881 g8k3G39e3G27e3G3e7&1Fj23!3o3K7M3K21hG52e3G7Q3d7c7H3A3K3w2E1Vp3+11o3J3;3I3W3I7H3I3S3H7N$;1b23G3d3%23w3.3%3L3P3-3u3?7A5N1n
check input 1324 X3k3t3b7K3b3K3/3J7/3y3s3y3s2VJ3G3m3P11J3w3J3u3Q3?3q3+3m3D3I7f3x3Q3q3x3O7Y1.1LZ11/3a3N3p7m7P3q3$3Z3U3X3m1J1u3y3l3b3c3o3c3Z
check input 1593 a7b3a3!7z7G3Z3I7v3F3Y3M3O1l1@u3h3q3d3w3h3d7h3d3h3d3w7r.J1s11+3Q3r3E3k11v3%7m3D3m3K3m3w3M3Q3c3p3F3h2cNCr15T3X3f3v3G3?11r3?
check input 1888 F3?7z3y7z3y7z3y3z3y7z3!f2H3f3X3B3o3c3A3.3r3K5m1GA3I10qE11L3E31L11y3!7B3y3q3I3j3s3Z3T1Dt3+3O7A7f12Kn5H15m7@7T7*3;3S3.3L27;
check input 2257 J;1*1fJ3j7Y3f3H3J3a3R67CL60B1AN3d3.3n3R3G3j3q11A3q7N7A3N3G3N3il70y3$3w3$3x3D7EV1;!19+3!3z3*3I29qE32S3E19D3$15G11R10-1Hv3*
check input 2790 f54u*98r1Kj31w3C3K7Y3K7M3K1hG4k3G11k3G11k3G7e3c7&3c7H3c3@3c3&3c6AHOR3h3k3J39+21Xc16@3c43G3W3j7g3o6T-e?3N3f3Y7O3V67NT26W3b
check input 3416 p3&3n3f3&3t3-3I3J3RV7W3n3z3e3z3t3S3K3e3f3d1bdV3i3m3Q5@C3q3A1@DG3Fg3$3X3La2b3P3U11q7V3U16;?X2r3d7X3J3r3d7X3J3r3d7X3J3r3d3X
check input 3683 J3r3d7X3J7r3d2ER3D3*3q3H3L3K3N3O7Y3y3k3$3Y3E3a3E3V3&3s3L3V3Qu-1J3j3&3.3h3e3r3i3T3e3*3.3M3.3k3+3q3?3Y3W3m3A3/u3H3P3&3i7@7b
check input 3944 v7K3g7U3z79D11x6Np3w11k3w3F3w3Fln1E3x3E3x3E3o10V1j3o3N3o3B11V3h7/3h3/3h3/9c1uw3r3n3a3D3s3a3u3P7T3P19TVH1c19H3c23H3c46h1F
check input 4376 C3P68nc33U3c11U3c11U3c15U3Q3Y6K1h.3T3R3e3C7N3e3N3e3N3C3N3e3N3C3N3e3N7e3N55X3i7X3.3S7j2+lUt3C7v3C11v3Chi5D3i7E3i3E3i1$1f3Y
check input 4804 t3-7g3-7g3.7D3.3D3.3@4Q1kG3N11$3N16l@29;3@23a3.7@3;3@7$3@12x@1d1zB3Z7e3K3.3z7B68oc29z3Y3z3Y3z11U1m1JN3&3-3@3u3q3J3q3L3*3C
check input 5220 K3d7K3d3*3tL2c3T3c43F7.3F11M3F7@9U1.&3N43h3N13l@56;3@3.3g3P3R3P7w3J6G1TP19x3*3X37Fa4v3a55v3t3s3F3w3Y3X7x2$1qb3L3w3U27-3U
check input 5755 Nh/19B3/35Z3/7c3f3t3M7+6U1db15r3n3U3w27d3H3d1JB52w3B11.15@7%6.1YZ19f3m3e3N33l@52$3@7L3P3g15L3*6NfRZ3B7A3b3r3z3%3h3.7K3C3U
check input 6256 Ys1m3b7R3X3!3s3v3;3n7T3f3R3d7g3P3H7W3q3*3i3BR1ur3.3I3G3*3w3*3H7O11s3Gyr1S3O3N3V3/3K3k3i3h7D3&3Y3U3Z3M7p3V3k3q3M3&3Z3R1v1L
check input 6516 y3r7@3C3B3C3B3!7u7-3;1Ytg3@3P3X3M3T3K7g3!7g3V3$3o3N3x7T3k3t3*3q3u3N2-YsC7@3;3M3v3h3x3O3a3;3J3N1Ph.3r3C3;7*3V3D3b3G3i3!3U
check input 6778 S3+3;7&3i3V3.3X3d3f3?1l1Ig7S3A3t3e3w3L3w7-3y2b/3Q11n11j3?11C3j3J3.3G3T7a3M3;11R3u2-1m*3B3i3e3L3!3s3I3.3X11D3X15D3X15D3X15D
check input 7089 X7D3X7m3/3p3I3p7%N2Z3K3N23C3N3C3N7C3N3C3N1B1K3N15e3N11e3N11e3N9B1Q3N15C3N7e3N
check rider 0 oS%DAYMGdYX&HVe$hRTDecd-Ij?&-%fx-mvLjSopyACNUVucDvFhQeHB+nCtelCnyjhAvGlQwNKBLS$ajnh$ewVswnGw/PtpCGkF;Wpv&!ATIULpdYyRNdv;
check rider 120 W;zXLHtHewIXEj!/+xDiNsmxJTZCfAQ$RzU;f;YS+JK&!GVD&On?QIjg$bxhJcmDmLvSV;ZxQpJF$/@oIcoYlCNFNaRlA-Ra-!oJZxIQ/hfgPqdbxde?k&xr
check rider 240 VcUF@Pp$h@OFxvbFQ&qTCadPz$Yu@cjS&Yy1SuIpntQoP.MlK/SdrpHSNka1HSu.rIt-AFPnxzT+!/hZoeX%bO$kPiKMlNhL+LYoSN.Yv*@QZa/mEvOQhgvl
check rider 361 dgaOxm;PTMcbY1/hXgOmQWOSRJrf!Ud/uOCVkTOvum?LbeC?;?lE/HaVvI?mrOvna*YKjTQMZOYJaxoLSA/Wc.AmEXKPGnqVev?id.-aSvwe*coOl-*-yNX@
check rider 481 pcbz%/kj1AXEsY-MSkuxKLlyKna-dSp@-rxejYxFMLTX1k;Yw1d@qMBDVOGOWU?bQPSFr$dlRK$JkH$CK&Zy+JlCDHTl!yTR1CWct@plqr.mhRmsAzxaxKls
check rider 601 iNWK&KfLgjePMVTJgHAgChO?BvOlRHFRWN.ipSE-WSnFqXDqtkclpOTIZhND/ieG*NeKlmhDFY&RrvNtwgGVd.-zK&U-*AgopvgVCqsAwqmIT!CFCfQYZmST
check rider 721 HXKLg%Uk*u;GTdqiElF&uWouCWZrwdZm%@wJRAGjtK*uh-Ms/ExZMGM-gtrvqL+F+SRm.anYt1C@Xo@TxLuwtV-htkbDjASU+@p?nT!?Q-RvhBSHA;vPcdPF
check rider 841 K.HWkheP1WCsvEIeTwu+F+Oa&B1rXUkYTk/aJpHBEq+jvDyWFIzxHOsgysJN%@AcUnmHy;-$ZAoucYE/QiHXozXSTrHGKbZuzoJi-Z*HcZWQoXDIejzDYVWn
check rider 961 -;p/zCVvL@Oj&xlG?AtwaDUOjFYgHNoF%f*-LuHxJO@klIx-zWt1/Ezk+;Urykd/po!ImhqgD!nDgYLivo-MuvX%jEdypjG/LrMTYyQoZzrnqCEd!pwy1W1b
check rider 1081 &VkEynl$y-jXKCcvMCv;-sqBVpO$yCFz;bVOJ.ETsky!iRja!CVe!xelC&a@Hj1+F/sLwVZn1LSLyjdv/@bcWwfnh?ycig-Yv%1CfUkCbfuzYLUOFWw+NS&C
check rider 1201 SbnvVOKJ&Auv!UyMkjmXmPwOBI?r.HiIXx%nFuRlWluEn$rZOA&-gKSyGhuWKJbHkdVR%m-ivKWZKbGgf!cyU1XMe?geIXK%&AdR$OtP%Ctr@1cu$J+OjHQY
check rider 1321 gU$JgBTEiNFrobQhqN$IRTEO&rz+!FLEVBxujDzypIHOpearUIQ%BISVc$Af/X!?UTdV!XNnzpfEum+DL%f@cK$Gs?&z/PydH+iZj*&LGTi?XMWjgfnMSHq$
check rider 1441 AxTIqYK1zxMXq.UAjAPyJgqDh;/fgh&RqCZdio*!Ow@$vdxwzJIyAe$*rQzpiugHBCLeStMl-Y@EW*q?LgY1q+f%;$HwiX$iotRrAyASWKvd&fOWyYA@-v*e
check rider 1561 MGO!VUg%LwyXFoUg+cCosUat-qYVPQkM1T.$vsS.nDE$Pwtd&SyG&ShRpvwi@eHlCpJGt!QA?%HxW%GQBiz/I?1P%xIHmdtdrc@rk@S.!oBNd&hypLw/J.HA
check rider 1681 ZFXzVtj.xheXNto$bmoJkjs/I1/NuDj@1ODohTtkm+@!KGu+k?WSqvH!pWSwzE.oX*ld1D@G+TCzfCO!POMpIKJt?Ch.@ebHkyJuin?vYFKPnlt%Qcmk$Unf
check rider 1801 +$P?OPcYZu.xcydCdl.Gu/fZsoZgxYUNbkNLAe$b$aT$nvUqbEMsBLIm+O%PNovgw@-&b?lDkACUopHmIr*h!.yfGpjUnoLyALbNQT-RZ%-VvVGYk%DbI1NK
check rider 1921 D1dNeirMD&-vawXLwsuX/u1&!PrHTN;mtxfB?ealL@$Gxyxnl+qubwhgn;GWXzrVl;Ssg%ewHXoaj+UOLhy*O-LxgY/@yg/M1LBFwTWBueg1;vUAB1SZEvnk
check rider 2041 sVuNtWAO&!LCPaynKOqbXqLv&OaBd.oylJ%T@1x%+Der@OpGStMACh-UVfBsFKYF$tdKH./RwgAj!G;K$W.$eUaKPdyZpU1rcWxFYvIyB%Hidc&zh&UjsDwS
check rider 2161 e%EjqyuvrY?Tw!*-%kxZa%*ACMgtWOCdru.ei1KpPrPkwbOSprFGA!-j.$i+g-BSQ/undeNi.savZecv1UGEFE?MdGcyUCkU$ahsgWsvU/rupSU&zqeTuDH$
check rider 2281 nNLkeS!Rt@yhtGi$Tm+Scg-QionYxXIEpEYoVczxUPiG;EwngywJv&fAjhyw%YV+aqDlpUjYfn1PfOYgfT$!jdElO%@linyxf.hzvjFx$fXirBiRTtFYrPhx
check rider 2401 ugOJ-bh.gi!MPU1nPoenBd/TdTDE-biIz/iXZNeqxRayLXljsaoYIv?;f/cB;qp*%uxqSF1LMhO.EGWF$DENwsRbju@.ELPQn%rJTkdJ;BmwRZEKei?qGx$Z
check rider 2521 naUKvuEhX@IVrZ*.s+WBErNm1F?ndpjxGImR@juKNWtlvYklRmaOop!ZKO$VMnS;boSVdUXngtAmGOqkli+%$xinixwgLcYT+*M*oM*gNRCHbl?UStqPDL.R
check rider 2641 FCZqz?niqh.H!u$r/yPAunMlAb1ulNk/mKR.NEp&adk!XBCs*zpMI*@e@wmeZ1a@ihUQEojKdXux/;-BfGRoRh.gw-CtShoCdWnRbDKZEUgXkXGKuxlxQXft
check rider 2761 hJX1WN?FNVDx?Z;!qZ.oyx!%!tAsuyiylZJThYn-UqF&eqzZvNDRKoOc;LbmiS*CcJij%SBgcemKeqxsTZzw+%SvXjubebxt%w.PC$bZPR&MkgdYSdGv*k-j
check rider 2881 c+gFOYDclU$pO$XO;VkIEdHWsAuGymdRlhifZ!@;cfWPHJj/eTRDlX$M.LRJH-Sd@iqnN@&UxbU?UZU-GMyHZmVKzZ!N!y*mEX?@*z;/&ofo+ZMYapbAuDZ%
check rider 3001 xdPCW!tk-Vx!dUhr/o*wLaHrVHf1CQzxJ?VrJp*ALyC*B*tLM%XP.Yqcm+cB;lPpwhzCEQgH!.X-M?$A&skgHFIaAocWA%aR?@zbwxlL;qQth;gIkYOJOEVO
check rider 3121 TwJvn*tYG$EDYIRCWCkKlFQ$AysB@QUb;*QlnKfZ/ovDZR?EdjEafMlt1b/E$i/vtc.ZUvQTfr.ktoelEksO+/@eOwUK/kOpQzN+vn*vluipobOliR;nLEi%
check rider 3241 bYQH%;PHfLIpY1I?H?-?tuMhekL%*LrdJIPxDdlmrQuHxqHFETOkGoDr*UEUMiAvThvZDT;ASsNP/GBhFrPjce+ijITG!EsEnJcqYf1nBNCtXcUc.CQCaG/z
check rider 3361 -QC?yomFq!IySFQzhzgbZoYjGghINmWw%QCkHZNHJU!c$tovZAKYfqF%DmRcebKV+u;R*S$f?Zzo.%Ui?QVHysFXyfrH.%k?@MHP$*msm;LlLTBLRSYGp@ra
check rider 3481 HOnz1TB!JrHP?SIQ;&IVcfa-qQAofZbG*iDR!qGbZI;HvFLGSunWuzeGle/kgvNongG&dSjCJvJA%XLMJkXLWQsRD$ZDQPiWOnfKaAHSoFN1jPsQbEtCasgh
check rider 3601 ?BsNUIx;ZPq1ieC+zjN+1gAtc$aUF?%IE?VDv;Em/M?xj%yxZbwMwh$@PcO&mrwcgtKDnl@hP?avJX1E.&UEyftq1VfyOUb*EFsr&@PRCzo$@EHFEc-dfMCr
check rider 3721 &SpL*RMyLa*nz.CsUqjKYQB-FkSEmB+kAW&kKtonjgLNMaTsGY?pBjbeGRNY1s1veHSsIX+/h-KQjMHiBez+*Z&!@r-tkFg!R;+i/I1;jFEPTS$VbAQL+c?u
check rider 3841 .OA@COTEJotG%qFilDPm?EJ*+1QJdhchZ1+eoehqJLHeYse&-pbBfdi!R;g-yizZ%tfV@%DlhmeWDkjn.t.I-K%-TS$vR+f.dzXWqSyGt.mhep-ElAmaIksL
check rider 3961 XQlHYUjYOjrqn&qBqNqWwrWMKQiZwizYsxiV@fYEcg@DYfSyBLMVSx!HOTK1WVI?gS.S+zfsZNeLbKI+.$YgVyRIbGrAc-UjpXQudk/&SbdGFldokU!ISRS%
check rider 4081 mSKIkrazFfIKWO@jd;WHYBGj;zv+hXlqyOVKqobBCTsv$@GW@CrgjWc+qmPLC?+KTpREoUu&ehtx!Ukzv&vl.b/niuvlCZ@QgF1AhINtnUh%XFzgYQikKT&U
check rider 4201 jDzAMGxNW!fe&SZUOVmbG;mDH1Ae;h-uvTtCY@!BAtfaLsnOyeNlnlMJme%1ebEZuBZmcPoq?fVwbPEHtYE+.pv?wz?YN$IpFdETP/$@?jPSzkYX%!*o1c&y
check rider 4321 WghDaQztxOXbrf/xZ?d1CjsRwYHyY;YeK-cxEAyGJD&J@hG+rsyJbBT!RZzOcDCmfk$wfhnN.RETDxRreC*aRb-Avo!jsTf+KFWIy!mgpBcFRoRAyXtnyLcB
check rider 4441 ISwmb&@?r&rYRyhCa+J*IuNzKptUdD%r/QVdrOpXJ%v+E/AwqcefbeFxNm$FPyoHgTb1c;!Mb/fH*yTMLyEF/qba%&YoEsuPTD%Z?MDZeysQwogrT*inud/D
check rider 4561 f-soJ1EQoACQiP!&NoSdW+dZ$Kgvwj.AZuYa/1JE.rREbqaxqzi?TKFJMnIWOACi-p&w?jkKJZ?/WpjH.Gji.wvyn.mkmde-upF1CPEJ/$Wr1hFbphA;iW/j
check rider 4681 x%A+*/S/nQ?&RCRsIoKD.;YA.pvUPQPDl?OdCfgjiE/uE/U@?Xrn-boV$gDayI1CAU%VrMdxYiLqHDRvdDFQocpXgCILtCSeCWloWTcXer+$BSA$dlepKazv
check rider 4801 mkjcGHu%$QxLuOwr%lXbgLDo/RjmDLjngcj?%VyxdgiHvSD*V;TgatliPUuvsQyQG*.w?ec$rQPIQqj-q*kw-WSJH+vtufm@dQy-pAk!Fnbf%eA.S&f!hwFV
check rider 4921 ?jl@F@z%sYFUyItPSszoy$RB$IX;.Rds;.&;n?rGyfGVDvQKsAhoitQgs%S?S;M&zLZNpSWyMbCspZKL!Sm@dlzpMC;iU+h!U;HNr/BQe*/jM1OAmTIP/ZS-
check rider 5041 +hBbS1&aKYlD!VYkGAH;psxKe?HrR$m@jzyHkgh1YxaHWL-lbX-V.z$AUSj@;rQmnjWR-rHawZYA-$PGisZE.MCL*Atiq/e;ZQUgQE-$-@mvq$B&bRKajYma
check rider 5161 lWaNMG;sZ?RUxZo&DgqTOZmuNpDLx*CSog$+bBtF$uWuvS-DKuJQcS-$BYNDZfPY.h1wH!-DzFh.q+pOufz.Q1u/ML1E1P@!EY?-t1.+Xu$S/L;ELTcvEHX$
check rider 5281 vyBRN-+MZKg.t+Rd&?hEmz$KX&AB&EtysgAxANWjqBlVvgscXd+DyCAvgxsa-%V.?pq!mrE-tbNrE;GUJV&o$KJGcnbXk&SeMqWLC.PGdp;VasTjhUxqIzwc
check rider 5401 a!SAEOMB$fiRP.Wq.CVXHfAPjp+-kGdHKxNkHbvT%mR?*hCyBo;wXk%i+?vXkLFPdeqKlcDOYkBYoXP+JFzG-O%y-yvyHxV!F/Q/Bf*-zNAPcCVH!.jCQxb-
check rider 5521 nNBN@PiOL@-FJgKapHkirNZDtTlGdgoNu+D%zq%HC;Glymwq%t%y!XPVs@NkQgF%umL&/xaYPvAGYR$Hve.biY$wPGhuSP?kU!slpzxh&%*.xaKmY*.u@$+r
check rider 5641 A?-Do;teIsWEN*vDqpGJRiLyVsV$1qojvxWry1GZR?y!+rCcuGKSuSuwhmTJrghUL2AkIGNwB;s%WnKWU%QmCDdL?bpxNq!PU%pzhq%yCsor&lUwDyf/wg-k
check rider 5762 dPY?!NIsDFxcdczNw&%dFe&sg@epWpa.hAGgywbZ@Pec;aQxVWOx!DO*x+j&-FDAl!nVO-SkNSvBniqt$@TFkE%TOnvVYITeNJz-G$rtSy*TtnCTAV?z%c-B
check rider 5882 YXZ-Jo&Q$l?ibczrBAjeckByUW-vHwSOvjMGBtcmQseb1Cj*SQsAti?NljB+Oy/guax.AkwSN?N*%w$uJLkpNFiPQzXUbTnK.sUZRkg1zyizyWMLkPnrmnLX
check rider 6002 MgVCJLQwpWHOHc1CHBIxeb+Ka!nYtFJbzE%/L@aI;fwMsM/MHikE+&uYU!RLwkAOlE.vZJ/DFPwrpKPrBFKPF.C*!VMatfLBfzw-npSQJHv@t;Q@H$mpkraJ
check rider 6122 H1Lod!Tmejut.-*wUsp!ED.x.ri&YJPaiXQDE/W@sR%1BL+DoOfs.M*yrq/yu!wr.yz?;AF@vZt;pnamLCK+pP@BA?iDESJ1n%-Z$BuW&a&u-EyzE?p-+lZA
check rider 6242 Zo/FQSBcZJmh.IDoW*;$DVy+IPASsVZK$cT%jKynXVv*NpW.UOiJvl&Q!.SvmC;uLWbxDH;c;f%vgAr@KS&R+%BxmCc/N?vfGXsr*1DYRMxHYAf&foxVIY.l
check rider 6362 LVXP+.@TIJp/yJoN$zgVEqa@Q&;ohYQx%B?XWiV*MJG$+.*lFcwMZT!JdomkN/xLkuqkx.Gvs/bB-Rxew1E!KXwu1;P&mpPlkwKXzrTI%EaieHiFEnh@Qid&
check rider 6482 GArX.T!i*jtUxJPHeNhs/K1dQPrsPYaNc%eKCmbet1+YicbO-!a1&cZQS1j$XgN-tFZGx+$SdhDFo$qt-C&lbRuzOgehT!Wt/OBCt.QI-XR.jqCQRk!jH$rD
check rider 6602 &uThIhgXlw@TW-G!lYihP%m%@CdW!exztmVG.kx$uyvUphlnMm*FeMbaR.HtU!bjurNnxzovMvPiXjGxGaRgjd$XCuSu*-E-BysGvom.bKd!JTa@qVLq-xrx
check rider 6722 hbzMzcbH@CvzyQMRZvDw.HR$?e+iZThX.A+H@tamDo+hV@RZyg&IPnQycM@I&-?Tsvt+qm+WsDV*kLc.gEUaFzXjkDceDm-/?j$FApElKAfEiwQ*$ehGVT!n
check rider 6842 o*&guoGqT-saJIDeQ!rCXgT!aI1ysJcy@kJG%MfqX*R-1Tpvzb/WxA*kK!xKrkLNVLuSH/I@zWN!iTWmJXUZRp-Cm%LGUIcV1R&@HTPg$vZiPORjzLUnQ-Br
check rider 6962 YM*qHerWFzPXeHuNitTVore!e;MC$EPzvOxh;zoJ*vMGpwmVh%g*MV$hZ?YL*U.zN;HBbNtUhI@tawSaCkZMas*MLfSYc*wNTDKZXDzA?+%fCxhax.;@lREf
check rider 7082 MEwOkSiUuviM/F+sP%TS$uD@/SNsrCE&eC@IMUaX-WJG/cW-n/biIFXcmUJzdtk%E?i*WQFWIlWFvBodNct?XIMv%s;MBaDy@E-$xZJVs.SHhZyfm+?h!LFu
check rider 7202 BPlxIQkFzfw+GPqTtlosCkPQlz%*p%Z/k/yBDzYZsnEVg-ist*q?hsAf$BngCLYi*ZEQyiOym;pkHQ/iATDLCbtCOowQU$StiBi+$XxjaxNrAhAlUO*
check timing 0 bTQILjBvOr@F/m55yq@rmfNO%?bFk55!FfMzxWEkmZAb55TNgw1v&gm.nU-20@.PfVc%.wpYbOYSiFI-+ZFCmU+imGXZ*YWNdt$PhUPd&s/yTslh+xa%Lzwu
check timing 297 QCKXgr+IhEDCbZXM/bvGw$wTJ!B1LATIuhabZ7P66C.JGVLs2DzTGplQi1uGT;oMAXDR$CVnVM;cj.aY/siuRspInJEJPMnVzVKstHr1GgK?kX+O%Wep;yTJ
check timing 488 *-np-%evaMxWf&bG7%42JPo&otG?NRU+WBiMztr$T1jqBhdHU&ZWLawuqd$/HYfrArhHOSc/GFzvYH@pyfSCu*&$lf*!w@+gQ1DRz;rxXdGA-!UC*%C-14;57j
check timing 723 eyvoDhXUiDhjJY@A1DZIoTytyuk1dYhJA!r&s/*+Ay/e?&g;$UIGfcWOBZJF?MDrJW1vqAnRvOgbhdwRks1IuLPDb-gaL?K10Ag50GhSnwRA&i*l!-!YeQ.&
check timing 899 MxXAQ/xz?wWMe.s?BRX1fe/@O@XHgQ/dt-+vudChweVdf&LUP+ypIlr+%h;*Gc+;tJc./hW*CiQV?8s66uwgs!bjR/eWvu.wAcBGLOdqCj1xVQRHBxGpeYmI
check timing 1090 ;N-qD-zSvqBGxdcAF.baLondqyX$L$nFlE?Ei*lFpA!aS;z;e;I/dPBqY7Q65pvEqIUAD.!DHtCDKo%q%Srm!uFKjq*T-kJPrcv?XkuA-GVDZrMe@xzsON.A
check timing 1279 DLOeunCDiuk%aYN;movA1;erW*wPxjLDypD*$7W63sumMfJPEhmdBmtFRykFM/SK?nzAI.fJy+b-rZUhwmjV?*;FCn/Hw&zs!anwJFnKNQjxAaRTHwr$ByHg
check timing 1466 vyjOSQ*e!qmLsdtl*9v65&ANWYhgEL/wklV%FfMCNkgre1?rzAWiwSxIgtemN/mq/@jmlpy&OUIfnCwOLHNHBS$QCtyfBURu$rmJW?+Lnl%VuZJOFG-TZ7A57;
check timing 1720 lnD*rlAwOZJgiG$I-@laRZew%JEPDUoEgG/cexQ?H@MCrNyx1oDVv&nMTHDyTewPSpa-/yf@;krB;hDO+M;mqOwdFWoqr@w8F124+C1uC%.!LaEQFdkB!TX-
check timing 1968 eWhTUt&S$ydTbm@;gyKYGp%ufwKs!15aYzMSwF/1ryOqytJ.Wz1xHxrWrHR!zAc/-AYFaMO1kvf%nylCw$+yeTNvrxMjs/mreDNhEIq%wC!@/EBa%oKr&*bp
check timing 2101 MU-Kpvj7;37CUQolReuIrqocnmC;NC;TKEWO*jr+P.ETGwG/sVyiLauCxfCHqB!CJv/D+AHpOzmCJrVCOu+UvnbZ/X.LtrpFtgA&zGRObJG13A100GFTEA$L
check timing 2370 v%Nc&Sov!-VMDOcKUD$w$ljQ&cAx@UDmU*eVHSB-@kTP*;qM.vJ$S*JGMe76%-sVEzk.UhIuIzy&fn+RIEMO;RY$/SX+c%!Rqo!&y&;EiNeScvWn&;ISzBFy
check timing 2564 rbBCnUEreoLpkxHb+1abxOlydseHylFRDqsu7g66;jn;Cy@OHM;harauRr1!BSD;AsYaGTQdHrKz@-q&a$N&MENach*@&Y!c*;1oN;KIdWLRG*DsjgytQP1M
check timing 2754 ;T-Sw*.?wPfQRCAJ7q67Cv1eHYXLgkRl+Eex@xl?+ucS$ETd.gtyWx/iubOuO!UiaTgmYdKsbeg1zjIOq+$hRYJD;R+uCBXGqg-ThVBRNYwQFT$LZ.I$6C66Y
check timing 3015 nMCGTzt!@agjezwEp1BATgL!k?lnoa$IUqVZtkLM-LNLWpe!$CSqSr.FbSjYad1AirM%M+t$TFvJpqko$-$hDudUIxfyHim7R74dCD?jzpY/Fqe%wnX!*oPk
check timing 3213 viUZrEsGTnSPV*E-XsaUkjp1SZWcw1udk@xUPiDKguRzSj?/Qz%xbfVmC?nMu$&UJmKOpX!Y?mb92Ylp+AWGBk.tPF*@rS&BloLUlULif/wnLHlAzreJTNMO
check timing 3423 XdQ/KML1B%$SHuh+E?XbaFZpXZSse/63*dBE!cFM10kGHVv.&12P;y!yFr-+Rfit+.&.LEY?kPJKjVmlhVYaeESmW;w+ZTnDfvdt*!Tcic;1m/m!MPMEPTyV
check timing 3622 /QKF@Jt/I@dBbBN+NGLEwCGmKd1wx.ZJWbyer.aT%mbIFpIW%tUc@&.TZWQ1U@q/GBHQo.aHlDT?YP%ta15b93+lQ!fO.OTKJAHq&DL/?kRzoO%v%ywKsLsT
check timing 3846 fndTI1p/?kUj/KD.OKBjhzSUXBJD?kl%!.!M/.mb;LFsPy%.uvImcR;hSE163$fqF?.!NJhLUl21BJF-ho1M1gmkKN-g.uCO+tXLam1k/OZhREbcA.lDTWL1p
check timing 4146 OPWK.%oVQ@-.?WJlKPm-QjE/BAHmiXePDfZuDaOVs.LlFGqf@rC8K65lomVuSxqEoONtbr1A&W1*bU1rmkr;IJDl!jxSojG-BtLyFj&HCyHLNg$W?CbmrBzl
check timing 4336 jlYLlsC!yv@g+GlOI.IiKGTka;i?wfi8s73?KDkRm%TY*dO+Xf.vQAbcVKfZU-CuGgMEPScRCr&K*HOya;ohC1IN.dgnN?uiWx1I1BGHE/1d/xZJatSCu+IB
check timing 4534 DhMxvWNepVy8O173i/?i?Zw*Maf;!21bYy$i*kyK-Gt&j.gWaMPO-IwrcBJwYqABbUqSFPrxhkGcMAD1!cBq.lfE*P!fWsfl+YPriP/TQ%;uy.c*auSsPOGc
check timing 4850 IuJfYoG6K37oFZovJbJSfXSgOVtN&GBz&XjdhRSRHZU?b-HAK!/yPOjde;up!bVqcy1L$f/wPOgOmJhBUXfg1cfbw+@c&s&dyoTQBAl+wbq13t101fYoLdbi
check timing 5119 xLTDzh*ty&O/nS/l?NjD%PWO1DLoh&@mRtdpwEj*slL*WevInjSCFc+qe68n;F@.-B$K!OJNVTb%NxdpPi&.FaJVvS.oSQm@gaAfDzgNnxVpfj+;FmXLWZ!X
check timing 5305 JSiu!uIhDRG*zcFr;SUIYD?dCj.s?Xd;x/e8J66q!n.PU?mTqJ.1lNHFZVztTPipTZPswVQMnDs;&h;HNyVw?nyP$Sgs1hn1WFI-uU&Jsm%RF!Eip/1sxuBt
check timing 5496 ;nKfp?VeKOnYMu@7p66$PiTg%okxBRVZi/SdxFWmPOePFgJrH&QKp/?+$ceALga?I$I1laSOD@URwKNqE.eNsPfC$PCpJ$xFpxTw+YNa%SDtn/vBJx.7h66M
check timing 5756 .!QwKE.muZRYK;ob.OxTOoZKgCcOVWmCxzTRvTyn@p&aqTmzsd-lxskWu1?n$UZkA/wzxBTO$!lLK.PTJ$S1styopJzDK-u7!66hgoCVuNTNwfLCQcNWBRXO
check timing 5946 !QYd*1O.i1M$HCk-+RefKWg1-h@n1r&UE1lH%-Ka1pLDJKF!i+DoUDICG1-@x!/o!WbxUBF-.UJ7M66qNz/@FHtWGFcyUKx.Quy@OZYFcpnyYBwAFEieAWbA
check timing 6136 Ikhye!j+iNcpJynkhyNaZlRQwOrGXT!M$;yDGS!I+JOeMB-OL/*R.A*7%57GD+umehkFjntrfaPg1byIPRusLFPwF@gFP+sOIiqdT;SJgc.1;xspT/wEbq1c
check timing 6317 ?/PYN&1KmN2delmjAf.tPtvN$?WoOBu?l.6?53dU!GjaheYfv1;bVi-b?B/QbubT@Yqa*BLEWgD%aWgzyfnt-/BeD!z&!g.xX-.uqBb;ApQ!GX%zSxi-L1hc
check timing 6494 ?IfXyqBr*zmWs;7O54-/+.j/.%kfYXwKeQtu?y@NUPT&1q-p$%ovWpBZAxBH*UoirePyUhyqoBHP!XZoOFC;hLijWD%Eu$RcFA@h;NLMXtSypYk&FP7Z50Lu
check timing 6726 N!PwLm&q-S!Xk!qtBg1k$rZhfe*RjMIbN1;WYibRz.lR/brVNOjcagMyS$xN.JF+lTs.-.hH&*Xz/vUjXcSvz/peAwTZni6!47+zGRDUDojIKJjra-Dsg%y;
check timing 6896 HN/PI.YS+CoBD-H?IYs-YpXUlwRzBhZGwoDwzbRsxjZzkj%-OxOLkebliR!VXifFzT?eniM-H.6t159jv@kcThdxe.Ma55SGVw&/+i-xed56VjUAu@CeEifY
check timing 7284 u
check grabber 0 A
check race 0 +@67V67@67y67k67H169m472U40d53u74m841F24Q58N34/491r500Z8/30y138&615h823n20M46w45Q21q484S679W49G50;68m937/67?67I43D
check mover:0 0 VH?w/m&W@mBLWkhUixt/re;qh@y!eq*/FrTlXZ*xgwtZAghpa%e?B!eylwXM;BfTH*ieEn.zkK?ZRwBQNX1Ia&@Lj;goPSFgF-U!r$ViykcRTgO1tL*Lc?OY
check mover:0 120 F543Iq-nkChJpk?qifnNU1-!yL*EwaiIHevZDdxyVDmpVHopRbCdnPJYbwvtdTlkwFKdNGZbGTWdpqLvPpeintZMrtAvh&DMHUTb.wnih&OsUrvZD-o%VAGB
check mover:0 780 &Zb;Gz/*t%o+iHoReAwDd!.oTV!@ZRmu$.PjbU1gQtvY/!jh.MivnfhejteYOHQH@BIH*o%F&X?%T+.-p-KLzaQvf/GP/FpgAaGJS$zXoEpe$A;SqjaB*it/
check mover:0 900 KCxEYc;f$n!rAmASWuxUGNazRnrQkFK;rXngAMK@hI/iSznjHNDba1qWSVEWvLxGgUiZLhGqpSmzvGY/vocR;%X@?XgPxYLJc+EODawgwfr!v*IB1WBLStij
check mover:0 1020 fP.XFEWS?YWzgaY?zflfwc@XeFf-y?ej%vSsY*Ut&/vmV;QfOqeJeOei.CK-.buYFbuIpPFQbxPIsd-oHqWu%$Y+Rp1gEsTSspFTuYV!ybPuBEa?LAG?.!y-
check mover:0 1140 UBGkw1!-%$Yf.f;?Hhu$;CHmExCi.IJYyMx?mPakbLFcovpavQPMy-&txnwQ*v%xQ+rGfIAIL-HFH1!Bq+OVg*g&$MCEnIpgv.yKmz%m@zhKJnbHhoWw$BPd
check mover:0 1260 tPGAIxMdVx*?PkEDb%V;dkSQ+DwFrGmc$SHfjDNDNvj.W&odO%O-@aG?!AHX$f;-udejey&kSj@rkM&sI/FgVCFn?aYJGV1laPv.voF/J.boUAloOi;duEBZ
check mover:0 1380 nF/*?UBjkHN%-CjWlw?kxNIrIMrVqWemvIYC!JV+VxWIF+&1ho$bDTrPIsEAULl/%-VLRVWFs&zlNiSp$%!K@BedlTkY-?dIYLM*xrYUuxvr!DyNmQMifZkf
check mover:0 1500 *nK?n+Zrp+%MIhf@BrQmikB&MLEBJQBbpe$pK%KryI-yaD!rSPhn-GPo$+O.AXgvAWn$cFW+*nbeCiZlZCVMP&fs-?C/m/?aKNmw$SqoWMNr+-@%xp*cRf?N
check mover:0 1620 Eh*S-NEongRhOQkvolvYVbQRm1ql/GJIcsydpo?EwiGXyrA$meEgHKY;D$.VG1!Vn/TKBno$uSqc/kOJFbq*luNQepm-1sIDv$-vPXTG-1&Yum!kTrL/QA.v
check mover:0 1740 BOZXa%N?NlxOyUB+UC@OBOilM+zpCo@xNXgzbWXMAEmJwDhxW!beK*HvTosqcyGPVnNnS%rDPeL+M/?cJIcEIL@DeXTQZgd/HTt$duKzVrk*FGmg;mDACYL-
check mover:0 1860 Ua1RG.tnIDTX&u&1uSLxfqBH!*VWYeh/o-;!VCfN@b$jWXLR$GBpf&.Q$-y%MF+Kgu?%CrXNQvnrbj;CoBEuKfe*yKuaqB$qnmOkOwjwbYhbiyWplb1aLzUk
check mover:0 1981 JlhB!.J/IqHX1haboYyfFV&VzN!;peTxOjBbSoAbjpUG?vF?bGq/b$+NtJqkD1iVsJ%?FK%pC+VEOYI+I1oJsI?@K;RGs?o.?/fhP!FhWuMcKTNlwjf.e%@J
check mover:0 2101 .xDG%fgu+vz!TIQv!LbFaQqF+bN@Uh&LzHOXwFUbDg?YDA&aM!xYbFwHE.-EYJEhUr+rBlS%Q$1.qTo;n-aRJ.JkEtuAhD&*lHWTPS?-G?S?/GykCHoCberi
check mover:0 2221 -z!DZOZWIwN!O!L?X/Xbtx-H$FnNAYCEFWPkHMHq-H;zEsP?EHi!JAtVLQ@i%ZThdqesXTvcK@wGlwxUGQWBCQGsP?ZcZAEYAQrOoxczVLqWMVzkbo@m&djz
check mover:0 2341 fBzgqvt;?Kj?!Aq;c;NoN!H%UjvxchRgqWpIzRd!vns1*ry$PqndDfv+d.BJwsaf%*R/CnVQ/bvkH.f1BZ$-osVpAR?rS.Cvl.r1xs.Zx1VfNML;uNfiJAzJ
check mover:0 2461 !Cjg?PAdOzk*?FuQrfKBPM1fnrwdX/RQxvEip&IQV!DBFlH*IkdkD!Dy;-q1PNildjzFUNF/*UKVds/BWdnvargTqoWgptCtzrnpmXGE.L+$FjZUGCS?J/g1D
check mover:0 2582 -+ZYygxK1Av/fdozEWXj!vI.HnWxbgo;Y/daMdRn&xzDTxXq@.H!wKq?.ZC@IYpr1EH-xBT!HEp%v!w?Hra+svlevIndM%u@wgxzajWkI;+SK-?Z1VaSv+lL
check mover:0 2702 Q*ag@1$SuXvL/CawO?MVDb&xsQnLwD$L;T%HqbkpcBoz1KgTdL%rBPaxhlyHZ.ZWET;kupbs1UCOvyMV!%LvI*XDOoXvgCz;WrP*HPSt%ZuG!rdiuFxfcI$J
check mover:0 2822 +xmOt*kA*.!@1ouRa*Z*.G.TUL@BfM&OV1pHu@/&!qTrNxQYbR;&Cq%$WJcwWAZXrdfyYc!Q&*!ftxLrzx/1KPy&!.sNBvzv*LzWJnTAw;b%l*svy1UGbPKj
check mover:0 2942 ZaM;rH?mMENJSXlHTG$YkX&m/&ATqDTqPiJ%pXLzfAyMPil+Awo-JEnsgNgWAZQkSQgLPa?nH%nAaZ?AbMLEjKZm@fX&?z1hwKMtY.e1r+gL%jqUI;&qMGuv
check mover:0 3062 flf@H?l!uXLDPYD@!El$oVj+WhTRH1pGJmXUG;enxSqFCn1bxdDf;fqPwBNBUwcxeE@lSTbSQVuQskC*pokFTJGBXS/AJMcrJQcZegCWGouNtK%dSCZEu%Bf
check mover:0 3182 -Kz-beRAOT&n;MGQD@s!fx%JkmVMF@e1ZHJKxEzdzcuKc/@Qqath@hY;RNbVyUOTyt%oXJ$if!wal/@.EV?ncyFbs%tmg*DenO.@g+?Q@+&iW!vkPKxu?mDv
check mover:0 3302 rWRzMYzodo?!dKVMj%zmZz!*JK/POdqg*laHX.UsDkb.OCRD+yrnjIaFLSsa@/WjLBt+vW;qk/rpK@tlYmkd@UPtS-gLKGsj!C*oJPtmWeLWL.1HIuQh*?&C
check mover:0 3422 %!v/?s.Aoi+y;gS1AJh!lgxjs+TNpf!sA/1ZlzNMv?B!?Fvom!PZB.yW?mogTef*;/bu!*kyjNdhiKbxD&QUmyIpfpXmfpcDWUN1b&wC%-hwBx$Jl/ceKQyE
check mover:0 3542 RhJdtAZIBbgYiXgbn+Nu;n;Mw/EMXNuZM+/In$%I*MK?!@-ciXKJas1ESZXHj*iF1oxa$mEVKGJoFXSGfPysQCg$bwNtBz;fw@rOq/sfys&CloIhVhac.NLw
check mover:0 3662 zG&jACHWkKidFPvaxBUxOc-DesRn+Yo/h;kAp-ItTXgDv&ackdH/IBkrLS?SMfiX.vVbH;pTR%sP.g/-aHIf?pqJ&@$jGg1A@$pzGM1Dhdz!QCHThQl%YJnX
check mover:0 3782 xikXEI+;z*Bht%p*/afEzEZq$uEI!?atvqbf+zQNrGuPlbCMd;zoTHsLtzSnJM!NL.f!Ef+&vc-rW/&DbnzpHyVoaWU;z1ImI?@;.$o/q;NfGqFyron$KtC1o
check mover:0 3903 GsEC%Pc-oga&+MDnoE/%ZKDWXo.bYsL%e$;oOhNT.g;skch?sCDzDou&Uwrz@UlGpfW@;C1D?lonxsPI1z@tmdmkCl1BG!HUOiQm$?g1zdbFdRk+slhjNza*
check mover:0 4023 hJQm/pQeCmB/FBsVtlIVyfi+*?+q+/jOeuiBamIfnpSy1bsMtxvY?JVd1@+wJ;dFdq.KOa%@q1e+/$*CjAJ.bovaUc*st?u/QyG*gvVwZ&msAgCT?@xKibeZ
check mover:0 4143 q;zWbwz+*+xSiQzuNRMix!foMm%dMtOGU/gMRrXE1Zy1mO.bPfSUX?s%T@zLZnlOf*J%pnIP-BiPkrzDiJ?c;+qZmarO.uto?kXxswlrL.w&YBj+/;Q;clHk
check mover:0 4263 bhHmEnapkqhx%xCVSsMjWB1$aDa*T.-xkbTg!bfaJEMtUSen@kHZoSgAXT.D!1g/s*bgbAQ/UqdwtgY+rT&EU!VJiP%;wsXW*!&?Y.&$cvSmhl/QIWbR%W*c
check mover:0 4383 IbjPY%KmUKncW@UP&ePMapjvedOvAEovY-SbjkPL*HZcXI;UHENFxQlH1WQKU!G%aVaqoJje/SCozR.-HJyZTa?yuXAIt/YS!VOPCBtJCWegt+uKBGlgMJVK
check mover:0 4503 TFSL/Q;pxiVorYZNDJM;1deanbpb*uTshHSg@IYJXYeMCEjDjJAOs$c1+tsmeaTy@BCVWxf-CkgO@.muISEAePJNQ&a/vKuLpvuJGd*oDLfDs@tJdsXW+f&v
check mover:0 4623 +KmKdXZcVqJZXchHgfrXmUkijtk*JBzCTE-dT$GyPLZRB1WFLY/CEz/%*qyxVM$NdhYFLXr?TtEp!LQCQW-M;pbBRyG;ybs%bekTycd!TYlIFZKZGlXm&oT*
check mover:0 4743 Gk@&Mk!P-z1P*fAJsJuSDRleDgXFW!*nrepOAQb-zdWr*iQPorT$TqsoQyAXaSbP?LwSPYHPnXPS&DW&ArCdTXrZyUs/hZVIzNwFGu.Iiod;lLUNzmRo.CTO
check mover:0 4863 gqxmRZcZSenbzrKONd1op%rxhMc?xbwaJPMW%?v@KXR@Oy/a+eSA;@-F
check mover:1 0 Q%pNftcK?%!yGUIGSL1D*?1.GWCH@i&+BYF1-pfnoAHrGCXmBAGNumxabwcO$bidxwYQJv+pNkXWF!qX1uNXFvws1+DZauF;EhYm*o+/ZHR;PvWBYR$.EMPn
check mover:1 120 aMn-ykovC.BbXJK.PaD-GdtU&*mi&jxta-.dJ.-&?aU!wLYhrTh&$guhlXly/B!MLmU1XFcajgmJjXZjEBFual1I.&dgYBgJ/!lI+ielhN+!;CqsYokDFyGt
check mover:1 240 N.$qbZvl$HOH1yNeBgpD;lXyQDxpDBrh.KR*HrCZE1o?O.gfMUqCHk?lvSJFtrMH;MwdljryamyJd-aft/yU*!F%krK+rZbFs@RMa&ZXtwGKNzbe*R&et/NM
check mover:1 360 kpuFjlI/@wcj*ymfbRdniH/+Ag1S!lHYeYJLsmapqDuIyTE$DEpOdNvUTO$&MXRlkSWRZJfNiYqk@qoIG.BzRWA%Y.AkwX.gYHwtDPIa1zckWInfMHxKTjYm
check mover:1 480 r/XPI$+YtYbRM*xl%;IwfNR/Z$uDjdlqx.*vEq$vuQ+NbJ@z!aQkSIBAt&CvwKO&D?AvNBN@;+1KTbiBujNsNgN-?LvgUykCcDmQeqlc&COyLpq@NyndIoP;
check mover:1 600 praLBZzHXjgAXLDlJHdw/WXyP&@DVNlWhHCGULmNs;&HAKmuwlVDzlFEsHqfEF?$vTP1?MwDfP+zjc.GjNHqWqDmi.MEjEWDhs!B%mS;eiyMwtCV@?ek?dW&
check mover:1 720 CFl@BV;ULj?.TzwUE1;nUtmuliNgKRUHiLgaWYk%W%MEy*zduixGdOic1TnNpAf?eaFks@MewVTsIDHIc+uzEtnNxbRi%*QHNWFIwKLSPHlfzJ1NqXCvAzPd
check mover:1 840 cBFiDpBh%!rMFHuX/kE.%awZ-oZlLrJw$t!sOEZsQoQH@HZIjzvbE?S&s+RrtyE/yxL;$OXd?*dfx*1CWbPzYt/jDCdkR$pqh-AjAbyXnsY;I$fYGh*&t!%b
check mover:1 960 u+wc*CbzRG;gmjF1VRH$.Cdl-pTMIyMpIVSVihAnIEW+FHyKbDjlgbuN$G-pcG.sLxQpot+ojN+*tP;H%v$qcnV+oAUbGuWK@VdoJwLZq1bk-Dq!CJeoqHk.
check mover:1 1080 ZpQbpz+cTBWc!yN*$YdG;QbXArycEagTmd!1duCyvjNYPkrysJ%J?DLPygRyj@;ci1J$fZSuTjudpN1IALiy?QpkwDQFKBSXITM!DnjTM;d/sLbI-1LtrPET
check mover:1 1200 r/WijajhQBghuYZ!ZY+k+-zMhL&Q%/hHJvw%M$h1/ickIG?X.-eLPJXOx.YriLMgS@AoqzMvo!$RcSw+./LPYgYSo;jyt;Syeqw&LVpf!ZNS&p*KJvWT&yhs
check mover:1 1320 ImFbXCkyAcWSQFq1bre+E1TGnTm/a1cSdACPp%VXDdya;sYVdfk+ZITqRnSlO!l.TdXZIm$d*!wgYhlVm1/JoBLtnidExS%J;IjdhQK@Y.UDBs!IWqgUk.;@
check mover:1 1441 ?QLEiBs!@qxW/bdO!YmKOXZo$@lynitPuQY@FDI+ZIuIK%yIg$+lDQ/JhbrDukycvt;HzXMqSQCFwFXo-!sqYRfHbPK*qd1rnZjoyaZAqlAyohE?n1.F$R&j
check mover:1 1561 wcWsOgD!gp@ylLy*aW@hDgXkN/-?vagWxM*/Z%fgN/Q?AEkpPKGPfjWZlIdNVISoJtd.ZHDf/KngYSiq-Ezg$etzYxRQgqiI&sY$+Objmj1HKTKZ-QZA;d.@
check mover:1 1681 b@RNB!KD-DJq?yTJkhCzPRz$bVHp$+1E*nrkKi!D*U@?Nr+oUb;AuJXFm1?vJP%ViFJ@f.qL+iNF-JZapfHgvX@l&k%hTWBJYbyVMrvgDsHjXsNDX&oSuEpA
check mover:1 1801 gxG/fgj*XqkJEktijodkqiwDV/wx?tsboRE1vRQsRacanxkF;mgr+Zkar!sbgzp;UkZjguxBVOz&/omtzj%NwxDnq/O%SVSfFKTEixmdnaxBl@eMOP*A$o-x
check mover:1 1921 tdz2%k?ecdS-nMibSBDS&FydSJvrduk.@xgGKT/EfJ!c?vQdKcRC+bz?f!OFtPcaNDUCdxRnQu%mb&ci@uJz!ezlB$zP$sIGD;cmuXJlBO1eP1f/D$Lz@p!Y
check mover:1 2042 T?/nS?Kq$n1BNGQ*oXMWg-BxmjT@d@oendUexJ.*HRyQf1L-ZbLk&Jct?droROykU!UQgN@KUG1J$.vVTEKESyO;GrxFfDeDcn+tHXLeWcD/IYJfDZYTeCMD
check mover:1 2162 PFUiD/gimyC@ODnH1xW$vdUut@Iy+xh!&E$aTXILu/zhuKbDfpLGekS.;Eqrmxe.sIdCbxPn*C$q$IfXzS!E.QYdSgJuV;IP.EKzV1iWtKoAYDcbaQfhYuNz
check mover:1 2282 GMvj*VsR;tpm?CBeGK/pQsO%oFMrnUP!ytdsHjHnJ+GpabjSCkO-i?;FuMU!opgdjwQ%hIluXLj*O&;YfBc*sGXjhfSQDYdzfaxNlXqBSj*XUjhHiOACTrgi
check mover:1 2402 wf@muP@QlZPvz&Iinx&KVA?JA$tCwzyOeECxJLsWbtabJ@hAZqXGv-!QP$Nw*NE1mkJB?t.r1+dH@dPm+NrHGM+qYzSY.GDkEA%fo1TdE&.qsmOqeiNlE;Ry
check mover:1 2522 ngumaZw?FaN.zlrV&.Szmt*aH*l%ilQNfmvYC&ZePGnaE&LGU/ltdXHOiflXgcb.xJD1BJvm+Mzkpu$.YgOxJi%zJwRGtnELdaE$bArw$.Nc.aZjS;+yFcM*
check mover:1 2642 LZ;yY&.xnHLZlsd+&UwubFJoYZSEVlOM/KX@fPYjnrFzGXi-H?TzGXJFROWSGTwhqHEwq%&RGsyUvi/Gz&zfXcGNgVhOHxqGlR&Si*MrdklT/&mESATSOW?N
check mover:1 2762 WLkwROHgeXPCdyGRCc@WU-trY.i;Bp@p&yZTpf!kZQnlx/ZxMuc*qw%mh-FERAcu/%MZeiAB?r!pen&xkSFK@ZponZWpPDvYKuRYhWnhDh?UYnUQtj!wbCoX
check mover:1 2882 ;s;E+n-TR+qk&kFAyTBavRONPXmTKE&*!UPqwKzYcHyeAjR!Lrmx%O$?gODoIMdH?osusj-zI@RlCrFgWRlVJiYXVcfHW;Gi-WIJfjTBmaVUd.vVXE+Ugnm+
check mover:1 3002 kus?+jVsWH%bYTI@KR.kdRm.h+jYZUwYqzj@ZQYh.rqZWhO$eiOEUjqp@RjqyPwReL!@cEuJeT$YGtCdKpnO.IlmRfFqrucVPhZpbGdJWO1lg@pqi-uhUXeo
check mover:1 3122 DL/nPOlaQVBoaGQi.zStuHph*f;qA/SBajarcNiGd@PWQ?&R.*$TePySVBmeh;DBWlhP;Z%pKuPdb$%d%BtHEdSOnCyCM;xq1?vBhjf;SWVrLJ*dL.%RyGOS
check mover:1 3242 tGK.HNBUELXqsK1yRH&KzVkeg+aly;XeyxWALahT+$Jaxi*Ta+FsWUk%E;jbueriwLVPmjW&q!tR@CxE1kxvjuJm&GDfkqeN*@.EZyDCZ@Ja$i@upRu;DVZA
check mover:1 3362 amAq%zkBreomiE&ygfjb?!afuOGmGVjic.UT?kzAZbdE.?ohOLWd%S1peBNLc%CRfkDUBvU@jAvGuviQiJICyQ*NbCuGxdN/D%AVYcuGMKn+wmC&?OoFVN.Y
check mover:1 3482 %-Uf!?zK?fqp@k%w&LK-%Ko.@RGy-u;jYRnsJI&N%fYo;fF%jbakCyvmdkbBoPBO+lfT.tfzYwCx/izxDB.eFc*kmT&VGo!bGgQ-FwOQvSPeOPVbYX.u1E!q
check mover:1 3602 bk@qleJhfCm$D/dvD!JhWinoOc?X&?tQr$+NQ1+1tsvaB?QZA!.u;QP1GgvrOxMEklk/u?KScFzR@VuHoBvlKjOkIiH.VcCIgd;1%1+k@QW.vW$m;/sS1wFS
check mover:1 3722 LO/nl%T!DLu.xv1;feXv+nyF?gMqglysIfu*/RU/krSoqBZTd.LegQ-Mvzib&VKPAQ;sTUtA*OJQo$oyOz$ONhpqZI/nyOlz&hNCqjAzhcwZwIvsP%w;MThE
check mover:1 3842 ;OoFs*hY@wLC*zUm?/qQ2OX;KavQrnuBzn+lTAuiunXhRZNqy.&lmRyPRa+AQcMI*&QzB/RLwx.n%A+MGrEmH!Qg.lLu*PC1hu*/Hg@uN+AatzFjX*KesHgN
check mover:1 3964 KPbW?GZgjR2PhitR@rLUueEyrBG%ecLVMEiE-ji*vopZhJHPoe-qM-S$ZTxCdtxlLmVQLjheEjcBlD.j-muZIy1Cj$%vUG.KZfFbihOzw%pnANGp@+.1@cbh
check mover:1 4085 /V-gn&qRQRK+YdAWI*/xiJo%@FmEHCzT%axhN&$c1YEutZFr.xMzvuetkzZ;JDdDI+?eCxCtHB/PAzSiun%cqdD!GjZMUCP.L$a@FKUsM!ZvR&C*SbIA.n!b
check mover:1 4205 +ZeZortIWTCx+GM$JXoOfQD&jbwfIbLAnYyNMxMPqfudUZQ@iVGUMgeplmB-udLqU@egMfelUReBKiNQwxMbK%VeC1laUCadUMYukzRx;syPJ;rXlNYIsv!S
check mover:1 4325 @F1LNb$gWhQYkizw1a+XqJkWiNvJkxoz$&iFA@AHdVkQTJ+QtN@nH;.kt;AIfFJ.Zh-.C%XnHvrEwQx&%L+WFOM&VEQloiWhiLHiRBmwbg$gEH/CzM;CWJY1U
check mover:1 4446 nt&bj/RCGh1nEHQ*wKXKYWTC1pYsnwN-FTnQde/dLVgPDmR!cPTQzWenK/AE%jcioC/WlA*MfRlf+i?AL@hpARSF!reyDV!cpcrkVadaIOBq&zV!EycJhgWY
check mover:1 4566 DlJx@-Vf%$rvsY+YPvPt*QHrAHJZEuGQf-SW%1-e-UBaT!C.iyTbSKq!tlPNO/iJeIebDqm-@ZSVmgM/VS$Ya&/eakftnE&v/nV.rWrSNMmnD!*RALilmEhG
check mover:1 4686 KwVPbcZz.fb!hl1HX1vOmrfMFIEMj@zfdknkX&PaT@MswTDL&YSPhABXfMiAqwZNUygNCQedjc@n+lRXpLlkX.WguqXxjrfNjxKZ&psJkXRHolwVQwJIDqnH
check mover:1 4806 pYIafRMDqjV1rlyUeFGt*k;*VAgBdsB/$/@!HhjONVXsYGQ+QRSHegP!kiRnNwesq&J;+!LyHwHoJD.XyCxnD$Vy1emWMJwqb+YlMkI.DhvJRxOJ.mg1anJZ
check mover:1 4926 WvPQ$ic;RpfuDy$uDIgxsdAShuTt;EOhmaMR&gP-Ak*b;bFnQ!WFWV1!h$gW!kIHA;dThfjBXhKUdva;s!JgCrDgpiPkZf*oTc@N$gUetc-sCGqB1OInh/Z+
check mover:1 5046 jF%$YfOxUHhLShrQo/NfrVG+R%bu?+?apZQUMBTnDMGi1;mfANRVr/b/XwG-gPf$YlfJwzA1QsWRnNj$1?LAmQM$mWgakZqbpB/VayrhdthlaxMScfZrUqHs
check mover:1 5166 kUoIxmY+GFNWUcobDf;PX.aGrQgPMvqNsEIqIsDYG1gSTVNt$BXYvUWVUxd.IqChqdJn/N@hwkNaBYC@H+d+ei!VFQqpynZBIPbAB;ozKCAa1tVsbju/higN
check mover:1 5286 Q&I$Ovilg/*GdfSv1$AGq*EiWyjvKA@JnOAZ-s/tVtcM*YN%lFnkIYdQtsA1DEYeIH!WUv&aLdavurTLWxvA?RiQGCwKBNmuTYsPK%vgDQ*NBIE-VwJZi/y%
check mover:1 5406 ?EHXMHKfsV?@KOYfz1Y@EIT/SB?pWsNiV?cGOtj.c;i;WMsSAL*$FhUe+qSceadGmGpFENVCs-1FvtBfUKr/e*M!;/erQvoeTmFmX1w%ia!EWqGkPo%iH.+@
check mover:1 5526 KH&;nU!wxVd*Y!ztI/DM%AL-A1BR&K$.rJ&!kwNzFfZVU+T*WKu!zvfei1$r+oBJj*s%-pAvLRWwDsxLuQefjU@H@lhqAnwxRd;bgVnbLqOckztXAlGFjR/G
check mover:1 5646 NlgtS1RpsREXP1n&acg*aeY%xOX/VQpb+d!-PVA+zM;OC&Jx@?F-Y!RV@s+!uGvxK1Q?EvFb-MNi1PDvkWn/EhA!ySFhWMq-S/C1d/%/U@QfX/o.niPKU@jd
check mover:1 5766 teAvD.tJn@+tiUMtvZHx%!l+sbGm-b+$Wrg?nS/tXR$Mw&jk%wrTw%P+NGmvfn.dJUmXyPY1i*bWYsFuO.g+XP!kC;ahJORPKTb+fyk$ql/keyTeVnkTr+xa
check mover:1 5886 TB/nNIT-kl-1XDYjZ-odjCZg!FPKrjBilUDLnxVbCZEqaX@wyAw;mc-lZQaFn%ayxeHh;iOW@%jGYFGS*lzO;MR*;jvGLe/tvqR*sB@e./gam!AZHbhbSzsh
check mover:1 6006 EUA$TOK&coF?VHA+t@Uywa!V&;.k*fKD;f/QGNjv/;-bmh&hTeb+nX$mK?NkN&kNSU.-NMa&CORsPdX%tWVGKIDIQKP-PtJ!Euzak;xkhOLiuoKwd1J?fg/*
check mover:1 6126 ZUbnyMwZxHe/DSDRdD*CLT.*eHaEuv1yWIV1WGHPDb1NqE@O/s/;jd!g.&dDG?puHJC%uhz@tXrlTL.yrGuOQ?a1g&GBu.&;vnanh?KR*ZOpQ*esKuwo.Yk@
check mover:1 6246 mZ?.JL+vL;yKypl?+dNnhHkU+F1I$?mb1tawFscMgtR@MIm!@cAg;NT+kJ-*M$ue+Q$jAUnjIrPp;rdMLwmwofb/BmzUQ+F!SJX*I$IbF.UgH;bFpSIZAko@
check mover:1 6366 qgcWxiCc?LO%1yxtigrD!?AErMiu1SEZU+WbeYEkrNsaxKT.HJxqh@GtMIf@s*greZbnXcAQMYDQDqx+!gXNmx1SrVsWvcJn$ybgnU*nDai%utRdfYjdR@wh
check mover:1 6486 WGEY&saCbSeadMADY;ZykycGQU$.ZKFaEwSoc!VkaPGkxn$AGK$;$foexFnteyUjt/FS!-CvRM-SF+gd%msM$?N.Z+/JN+bX/VN1HJdSOuLg&LSIgi!@TVgt
check mover:1 6606 dtPliKADK@xypFqOharbCLw@NwYZmFsUS1$cdkjI*TDAHvbj&-*ew/S@ujuW-rx$-bP@PFAB1$;iNKWkwozAUrYV*megbUJZwZs%LehMqodG$mCd1ihgNpG;
check mover:1 6726 BabzpU?&ZkmVDgWUzTjYPq1Ql1MtYKCzDFgfsgWelFh@$rl1ftmUGuM@lLsPIwEm/yYCfn*IiyHvARWbGaJSF1dGTS$1rsnedQEUb!O*i*?hskEoj/udv*bR
check mover:1 6846 pn1MVTW*Ba/@vKRbM+!IrM;*!A@MAdkcF.NAP+rFo.knmaHcdyCwF*jk.p1G&Xj/Mk;NopX;RT*iLArnZYX+auq!mtFkQMw1%jRpwbw*ZKVD$b&rjYithbKX
check mover:1 6966 @.GPrkbv+*G$yXoEu/s-az-v1LnRcnxWEByf;bLmLNFr$bVoYewaSkNRVdXFPcrDn/qfxrPmW-mbKxzshg?$EAvW/pL%DxGATHdxVFLjA@R@QT%VpSvcjPwj
check mover:1 7086 iHNP1fNdoDarsZKpvrUAKrcnlz-*1N1x*Dr.GvoZS$@x/hRbJMx$YQIWyOC$&kAywR/cMswcaKuGL?RxaC%FQGYBNHdtRih;CbRGAtgK1XAzZIKyxMoj?J+w
check mover:1 7206 kEnsGrojq?sXKvHrJG@E;bK-hlPn1tGWyPbZayTaCL.J+%Km1R!$-Wk-SarFsWTDHBRL1.;VurjbTUKrT@XxVNCoA&z-gbq.*zbp&$T%QJgOKrq
check mover:2 0 +rZYAFRWN-@+kMhHcGh;R%FBNo*XQ*?lhpQY%Pksc@gCbsPjlIJHyzj/pb-;ztoO?yrb$qrjXPhTx+UN?J?KCHvXDP%&JuvkIMp.x?aELU&m%oAT.NI-ZTwr
check mover:2 120 tML/;djsbw&vIEOr&Z1lMdWST-%Uyiw1cI&xvrSoZDKvYATg!j+QzBOQ1yC/!axa/%B;JSt?rbpZ/EjhlelaFkDi!%VMtVIwLN/%KFy&ovs?C%G/@fwI!tY/
check mover:2 240 vcuy?Caf;qQyGa-?/GaiDePSMCXp1vC-anq?Yfgp+GkygjbR1/1iY&AFXLuLm/poJya%z1GovCsEhs-ZDxET1KC;IkrBk-Jo$VGBHzq!cyVLr-WFQxMujbOi
check mover:2 360 OctrXj%+aeRvu%QeGZqO/p+OEgCYwfwX$T$fqLUPFzsOxBd!gU@dXoVpLOqdo@aMLJsWKW1z.Z?eHlkSEzbnm1bUBSRV!DPwq%BDu&BqNTRw?N-im-TB/MZm
check mover:2 480 LJan.EWGgb;sHR.BuD1SLs$&+zeEqZVo%DRpvE+.yRK*&%etpPJMXd;qSRixTjdcqwcniLTSemK-ifo1AqZJvGlax+Z-gXZmClpB-ovF+ZqjvlAbYC1uCxIf
check mover:2 600 abuWzvHr?BWeNqV1NwDjzLcRNWOjfDGvalpuPeWRx@LrxAry$vqwWeaQxXem&u*fbxj/AIUTR%FiD$KAGuhkagKJYcGoRg/M.SZ$o&M*TudIVK@zlHOJXkhW
check mover:2 720 L/Fat.&$CbshsPsByMch+Gu?ofy&qMTEkna-SfxRq@$?xK%YLcZ&-MsYNQjERoQ+QC*i!IykJl*.gmjpyDsjsQ;xis@U%SOmXml?/iwgNMAReahKYVikn-BR
check mover:2 840 lUFqnHXbIFGjq/y-rWi*vr$1-K.BW*Aeq.!s!$lFkuMz-kJo$AGtWYRu+q%MUwT/rPcPq/lJwzePu*hqxudLGhFeW!muCHhM$lvtguEHfJoCjvp/THjSoBK@
check mover:2 960 C@uZmKcoI%V.uKoY-qzSgtZXzV1/v&D-cSCbcXjcSnLt;vXf@PtgjOVgOurpFLaMixAbeSq/bRU*hSIW.mcD$h1ObhmMj&pv*VnLiNfxFVgApsrGESr-+exE
check mover:2 1080 Xpsy.fb/Hf*;nCe/P$Inf%$m-usMJ/W*AMNw&HO$b/IRB;utLzgy;@p-utfzIW*jIH;cbnM@h;idGUIw$?*tE*L?lGdWSnAc1sIOypvnTb*ebWPVWVi?*DHt
check mover:2 1200 qwOUWV*d+;?@;gdZyjmeAJ$xwdPZbe$EcTj-!fglnP+dJZyQ&Ooa+oUug1hBdwvgzCTGq%GcRsCLQneugRMjJ!+Ly.&S&fIUA1+xLRo%agIVJgoP.tvM&Fl;
check mover:2 1320 OU.IxhEzY+VBtoMqG@bYMaBPjCd.1LleosVmV!1nwv%+jpv;ryKh@Ygj1wtdDF$kDNI/yBONcPNWYi?%*RmRakAF;p$sHT%shMaPg%LvB%jJ1qTBp*FUZGr?
check mover:2 1440 aH!?rF%e.AO?PeyA.Ot+ewn1hedxuwKl+%waQN?TNEMK%la.getbx/WiTYHtRO$BknvAqwufnEo$v*qnIHNGi?SoxNkh?*sSPR$UdtZqKlA.oeif-t*NWrZV
check mover:2 1560 Ebu%yq*atA$nXW+LxpyBUO;nVx%sVP-YcGtIav+hyMP-u1My/tYZIyRD-PDC!wTE+%OM1ktLbd*mEQurFnJv?JsQDXU1-dyKoLRqIbTqOc%&GCpcjFq;etl&
check mover:2 1680 $rM$GLndhe&ICM-?hgSfTgvuvBihx.RcfCeThUboKgONO/rf$C&ojt&vZSXz!kjz?WogzN?+HZUaHzPD$sOcLq?LMs/aJuLq;ol!Fxzu@QzyuWRp;szKpqSy
check mover:2 1800 ORj@K$jyEif@PLCAL*eO/SHP+VuvW!ORki+w.lJ*;?-!+fdqezrbd&-UTnV1+r?1zoPqToYmIU;-YzP/U+QD%G-R$zNBw;LH;gKx@?l$WYpUjdDgtn.1otjA
check mover:2 1920 j-r1lvepb$/bW+OEmrAX+gWIZ-lRTMW@LPUR&?HWMniaHZatTm*iqemF-LMNnYwlR-X1ptM?r-@+od*lQtDj+aoD?iAr@uoLaVS?lMAzcBOG!ElC.y+Sd!+m
check mover:2 2040 fCjzP+t!dOWwSF&-dfjxj*ipnBZ/*y@Ny@E$iwBOdO&$+nOG+apy;GJGH.YbLIlI/*TknU.pwlkuHsVh%Es+eLeF%C.XtexXLcYRmaq+d%?qjXe;QubRQuIk
check mover:2 2160 vSoszk1Rpc$VG.EmOMXjBedZqZM!OjHatUidO.i.jmVHpXCa/Afvq!d?vmzkbRxJovqm?/BCAkUkzhoC&Jr*PHUG*LBZkC?ywmW&!+mPbFKQVnAKAKVu&b%o
check mover:2 2280 ?JP.?%q?SYLH.L&s&kSRr@%g*MVzqUrySBbdkMtkHLVr%pRAxDyd?XZuqYPWT!DvsL*mOsJUozbFz@QDxwWmLpM%Tnu.iAWQnSogCMwMWax*rQYO1iDwf.rM
check mover:2 2400 fPCsZE$dDHmp!Tf1SE+Fmd*ZAv!ze$xeTlbI%&%ClOjLK-$NDpikQTIBxPnNXiZWZmt*ZIdbExu/hCf-AaWSwyBx*gx$uSZD?$/hvapOsGmGochQynZcV.ot
check mover:2 2520 ctW%msWR+;EApz*HS?t*vsiBjfs;pSXfMi;iFjS@DG/Zjgr*&GSBtEKFxMN1;JsjNpXSyjJ?.rI!PRNONd;rM.qYS?gtb1!?&tyRhz!Rvsa@i*IFc&i*&E@m
check mover:2 2640 G&KISli1+hG.h*CDBWGZko*Y%MgWZ.vJBhJxKH+G1aHl?MP/bf?$InlxQPgrIBqrnigYG%SboVgEVcnIfLArbBJVSizDB&qLjBJAh+ZcBbeNGJUOd&lgNU.j
check mover:2 2760 O.y@hpYGg;Iv;GrmMdTfbcPwMCjlFvmFz1.cNDfOeOhQB%E-yA*CG*gHrSq$*uPZ%;qAkcVqxBkPz$rKOiaqx-rC%rOKGT$tAaXwbD/Cl+etCxUYasbedIf-
check mover:2 2880 csANDa+Vv*C?!tHc&i%vmWon&vNV;Ze.?elQ!/Q/tpuAGjN/HT;QdmtOzvGBo+*Csd-faEvX.MS-&khimZl+@Wc*K-oqzS.v+CQJETdStPCw1kvcbncA$*?q
check mover:2 3000 Svi$@Ba-f%2ugoLcexDvRd?ti1;ngUT.UfW*mE1H/*oCYsdxPqakFKh&e!J%lwL1VTDcawvx!sNtAT?ky&DA%+RhiHf@pHP$Y-fvrwI.ZCSvCumjT+XbShlQ
check mover:2 3121 JhZa-prwHQuYhKF.WGCol-q$moWcXCox&;@SYQSwyqHmLECIzxG-n-*M.xLCBYwQ!yToy@PHGyJoypu.H-BnorKYfVaJhI-G!yu*%V;aZT?A$LJdye%MjAzo
check mover:2 3241 sawcI%QhIj/Bctw%Ap@?vLM;Lme;Hu-mal.KnK1hJ%-WP*?Q@sT;Ni-gDoEQW&;XWHkzJCFbdiugjrnNTJE1FsUXxjNy1*o%IKQ@?W@U1%lejx$cNlsLMcvb
check mover:2 3361 wDcq$HQljMGupMdR;UH/1jP&FI?BEV@z?%Zcv*sY@*LA?gXbLywhoMC-/H$ZqFjL!k/!N/LhB+k!sCBbN+XvpHBmbecVtWQCXF.CN$a!nLtn+AmbnE?gaBFQ
check mover:2 3481 YOJbK-nw!MBozd@*eUc.Bdse/cKqc.ahO-QSnLXtPclEYyGCyzS?HBpJYEqRisLo-rs-Xnr-WlCVEthLkIJ;mAkbZAXrLaP*/xGx$ivTA*QTwdeI$NC;cRuv
check mover:2 3601 /XTIVeWvlwpTLFAWDMTYqiwru&ec2%YT1DQLFfmb+%iIQ.VPsjlvo?VzYDdlH?uUc1%a?o&XVAmI;w%BR-Uv.GBzg;xcoeUd1.cFwX?YAhYIQhRgflG!r;-O
check mover:2 3722 DGm1v%JrNEnVBW!bWQtfNOtbuCdkibfmxm@-&/-ws$LKrSV@DLAHag@WkADk!Y$1OVz$Vb+en$aElcztiuKtE/.?sr?-H1OoThHt/HpXQb$yhFrdcFQaEn1w
check mover:2 3842 TdZECO!Y.wy@1;NHVakBQwLT%bDf?KnmlhdvHQGsmvXMzlhywDjWp+yisZdT@TqNINDkPnuxMlG&FMrn@DEDHSn/@Nxv.xTurhDxmRdALGKy$zQcP/hu@ICb
check mover:2 3962 i&k%aoDiRf%v*$z;qnWjMahYTEv*z1V+&pauAtr@mZcLS1akyuGWxXa/NIRIALaTmS&Gt&lYsay?Vz$OjODh+P&GvVTswvgkQjJsBmNDbirnJ*qzPyEgYcNE
check mover:2 4082 ;uR%BEI/eDPEFithsJR*/eGdXMJkKOPIK?bxjAlT$%*BEe+uSzcW/.t.gMGB&HRsBTmRboIDAplLmnq*;mPgvqZuG?S$BcjAQxDtIgIlMGlebE$jBcaOIpvo
check mover:2 4202 EC!;ZIfWQ$1fzNwYSFXgGN&RAJOzx?Dr;r-PV$inQ&kOCqVc*.SGu&mjM.LlBdhtarSZ*/fjlmj$Rgt1wbwNfv&tB+1-?eVhuLrIxdGc@&/1ykBT$XcPOr&;
check mover:2 4322 LN/&n$O%P-zgNt-&MCi;VJzal1jXV*V1b@tq-;PMSZ?+Xtkos;!K*h1oGZ1h?%imCMsa*?RGlzqYWGlBPe;Ndyt$u&lF*gAX$dyPWVOdhGsZkGByxdcTUSvH
check mover:2 4442 bU$D2H$J?xiDSYfsZJUlQ?S%nfMzcBvcqiXo/cwkAOlyMRz/%efAvyZRAQdPORex$.CuY%Jf/nZLq1sNcAyMge/q?;RU1TE%eLQ$bC%y.Ea!duRHnFIo!?&K
check mover:2 4563 cwLjqN1t@J;Kyu&iyg@uqedLJ.hRx+xa/BzcAhuMNH%aL%VYTVCFW.D!BlhWJR%sS@gvTLATID&%irqEOIeRrhAKbFB*Awr%qsQhmuLzdjeNBuZPa$@Ac+1Q
check mover:2 4683 ;kczap/VJtG%aluCGigDuaHRNWhEmZ-TQ-Q*DlZKoMdiIhrS/Ux?.YuRyuAwWvPRGOj?o2LCXpciLyKocDVk$adbTW/.jIj&FEUCPD1&atCJMZuvZGeh@.mL
check mover:2 4804 mPIfp*XB*1o$hPlyqAQrTGPLMa.TRGdliqB.uWtkx$biRLJZTWyGBwkfrLU&-Vg+Ohn.d%dczXlYwZMc!d!YCHZAd@jBQdKO!hTR*@%b+rhVdmk%OCUW!jV*
check mover:2 4924 GK+QxnVJ$CVQzS?b*plaw$-If*M%s%rqeoiykI&gskqMWNdw1LRlLE%UgtIQBMrw@LC+-AUIT&foEv&rGDyx@yAul+&bctmFq!ltPeczNImiSOomnU-jerZw
check mover:2 5044 XYbPx!OUfC$.WV$UjfP.T%-fxMe/CjKAXyuhC!-pNgwJmVMn*zjicjh.Clxui?UZ+M$kzENe;k;xyOnURkaIMhC+Tsx%GnGmGk?/?@&tJtCTN;EWyfHDIiM;
check mover:2 5164 M*P&HTlva&1qT.FroI.B%?hpN;tjVf&UNh-&MNJZam&gQMf!Vx&mdmh?M!JsGXZr$isqNFcNwpu1RYk*EDpx.kCFZlIXrJGvauj?Wa?Bnpxz-ug;wcFsxMd!
check mover:2 5284 LFZ-iIHsuMNPfonioD.kR.ReKgoAzmvK*IsuUW/j@Q-FNUR.!N/wUSOKahPVk;%osv$ke/Bd%elunvehAcexeKjnG+qz-wC+eGfLm;jULbL@KdxPnV+us@+l
check mover:2 5404 FT1uZpXRJ+AfY/IRTxBT@e*F+Rc&/PXYUioIkYIW?nR%HQL&@&eM&P.E1*!bTyQVjLYuM/S-HFQV.Fa-V@-!e*ADj?;CHysDtJZx&TiWNymgfgEIMnbK!a/w
check mover:2 5524 NrSGgrLUlxYfO/kbGLsXDzk!e.mf?kOos+.bx&ZmzpFtqekmwD$qBmotu*o.qhzsLDnk;tJNegLSvZ?UYJ/Pk!RT$obK!mt/N*blgo$kBGgUSzmrRB%YSL*q
check mover:2 5644 yxaYsVAGFu*uiQcz;HwW?WgZY%TFi?@C&VRd$kVsvgprlTPVtaOo@Ha!jUwXKRcxDe?&HSk$NJjABYUcVyPHN;jOqIOQNZkndfPrTaPWGS-K!.t.&.&ZdxQ%
check mover:2 5764 SZe$y&ExABdohfMdR!KA.lNi!D%cQ/cdUVkYo$/WhpC1taXI.O;a.ALSKoapDNnGXbetSTP-oPQavSjTJm?v!aiV&*Z.Wg?&isDC/RBqPTd2BPaSUZmLObOp
check mover:2 5885 HU+WFJu.pck$m1HD;Q;m.hOtLtmpjABimsvHa?%gwUizlvYPmMps1Wmx!G%D-JifkwOS;eTp$HCiNxPW*h%zJL?lgQotOc&fG;NYEKSJeY&IW;yezPuElRHq
check mover:2 6005 gU-LiUpIyzIUq@*zc1?%YfDdku.ixdh/faq$qWtN-uy;F1pcz.bW.aPdOB1E;./@jG!jKfa*NLtaYgHnENJO@S*GKlmdtr*atgufDgOK-cLnObkpKYV;Q+zH
check mover:2 6125 fClsKXK*Hd.etpNZEX*-o$oc$RK?XY-dbB.FkZflW+HE+iqkNuWjZUvrc+PJALkKM&HEH.uXHOfXV.P&qUsyNOhMDOlV?OQwERIbMVLDjH*fzNoVkcKOKcvi
check mover:2 6245 dArsFDj1cfBnBzXTHbKU1qcELNBv.edNIfQ?XFQLTZQ*yZ@lgu?KSazHX;abOYb*ZKj1RqPE+XwtcEM$IyrABxVyF%SEFgEJS&qeI*JFo+S/O@XyOyDXF&Wc
check mover:2 6365 l@E;Qwev+yDpbfOF?WRpPOh1qjTIzLzgUXzkdZM+wcV.KS?&iVZq&oJm1YGT?EDAXlyr%EtFgTCdnfEeGCIsopl-KpSOHVMB%Lt@qEHxzUp!ZH?s@-&+K&BH
check mover:2 6485 FwKn;UM%*sxM;KiwTZHLym@chwhsZKjcFplIzgFQj+H-*;IYWMpC/ZGFCpRihCxpUx@KkVj?oWfa1TfRFcaDK@Em*lt;ByLP.?SRZUf$X;eZz1-QxOj/%ZKx
check mover:2 6605 IKeEWIbaKlN@BJyTEs%GHjpAIF*NF?%UmPpTx&+aRUNdgFoq$qXZ;DZSGZAq.bE;bw!TdG-%J%skGfuYDUXqaOVcfMhI1seSQhue?.LmyFT!xV1LULtmzITo
check mover:2 6725 %+fUQm?KFMHGR!O?MK-FWuIRBGh+uGciAprQCMmVWQ%PTbMeZP+vyvMR$sEVcFyRy$dHhtlVw;Wi*U%ewfhNeY+jxfBSp-&KvAzy?oU-LjHy-sRC$JjoyMrk
check mover:2 6845 S!LZRn-FfIgLysS-RjHlqhAvqkw-qoZlT*NH@xfi&jwB$QcE$CNLOJxh.i*CqMUctUjevRv.z%ZcJP+*fcHy-.zfRc?tKuOI?Jf.x+Wg;Eb?nPQ$;p+cAUWf
check mover:2 6965 ZqPMH+rByWmWsNFmRiOGiZQ?ILRI.W;OgB/nVPTvUlaZtvMN&oem+X!1R;ymqG.A$kXCzov*!jd&J@TcC?djO/azTP./tcbG.1DGW$x@SMAyBQMrZ@$ntrDF
check mover:2 7085 YIYS$qNkDXTqV$;kqPqEkE/&gd;ZrKiIYWm1CYlOTq.Hv?RIXRviOi.rwbo1kWnfQf!Y-O!MExPeCwgdJbe/O1w*mOb%nr;@YzvBTEYUJFfbzfAmWjeqnMKn
check mover:2 7205 l$KiIFEqki&LNhapQVZ;l*1RPbfatfxc!i.wgHo&NBKcfaRBxYiwD;n;AMstV!iWDUxbUGaBaXb&uloKvypVLklUao%l+GyOa/xKCsEJ&ysvTHkb
check mover:3 0 .bTbOQU+u$*QJIGQPQBTWZnfkw%OFEyonf+@gN!Shi/xe1dyswoEJdE!fuYnST/&BtI/-Hh/BdfI-bcEL*jHP-OWI+Y?!AuM.D&cwtwbYVb/!XlfNseuSKT+
check mover:3 120 aXoJRfv1-IkOIZpVtJvnehCjidzHX;qRZzpzqlbHkEsNzgGzaFG/?HQJC?Mq.yxTF!ZeBc?B.SrWpOzs1%LnJXtYiX?Zz1Tfl$Uagwi/MDObvNWrS;kdCcLP
check mover:3 240 xT?*fb+fZtPJGcXLypNdky+K+;hi!yZM1;FA$&FhGqVOJpAmBfBZlRwM+P%Ext$iJbFCmEQ1tfoR@gkBQv$RphRk$g-arL?l+cgeqJFauIhev@-ml*LUFA;C
check mover:3 360 wdzxASrWSgWslNt;tKm/W1nT;DrEW@sBiZUYavopju+Bu!nmoiEQTv/HxBGCx/rUbyV.$zyD%ycYfKD!b;O$;uU!wT*o?rbeuAC%szCu;?!.%EdQ/ipk-tC@
check mover:3 480 GzYT1$TmYxCKFKRVFibcWCp@KA;TQAgynGZG&d;A!nsVZF.LFcUPMAkzVI@eVP.oE+cnHPe;@Gj@RhetKgVYAo.z$wznrf-VCrcSl&ci/bW-SGwuv;viYxG;
check mover:3 600 ZSOSNQdnucLuNv%@*AesdRyoC/dD%XKF?jcKVYKuDjDFvo!JimJ!-D1*S!NvBrsOl-iBniU!aOHbrxRGrlV-VG&TX%@YI.%UY.dVFQyF?.CoJMAZkWOSVR@G
check mover:3 720 +xBZLoqNfjw%WhF$q/g&GwD;nEx@EO?2*.!Hck-UQ@Ynszl%Cg$DXEnXhO;TV.qYTy+&dQEO$mHBeo%pGHICgWhp+&ZOyvsux*$%iIWCD%e/&mMckYEAE/IU
check mover:3 841 WNVa?NxKVv@imO1dEVvFMDMce@Xza!jOG1-MdRphrx%WT+StoE?gDs@IjpOG?mNVuZNaG?GK.YiRWGvTMuWGYPzLhkroOXQjJ%l+dz*iohHbB*B?a!ujbslR
check mover:3 961 ZCT&k1VmGoUiasSE1zbPc-k&BmVe/lP$W;aDMOM&mPxHSHSioYj$@!XLDiO$m@nlX*PhYVnhzTJmH%CagSvXB.1v;u*+-/%NjyAal-V%lCV%PtqBu;muqwi!
check mover:3 1081 O.V@zm/LUlxC-NVWbq&e%1nbfcu*E%EMdbEDRFdilOkmtk;+LdMy%bBvdVZam+zMXqImywMkxPybSOMsvr+b&m-YoyR1vpvVu+ihWqANcKRqVa/j.*jBKOvq
check mover:3 1201 @TuP+Xj&?NWCE%J$zySTw1B?yC&IFOo;qHjy/-$sxjBDc*jTzNgHAFQrFQO&zq1&zCsO*MCqW?evg!.QjVPQFSRiz&e;%?ruWFIodKh?FZP&dMbHMGP1w*dz
check mover:3 1321 ;Dt1;dmV!&soWxMieDLwF&MuHQo!tshcydJH%pe*H%LROfbq1fYDQWg@U&UqG;TyV.ZkWhxuGjeCwcaDmetO&BvZX%IOMdrIi!Y$P$Xw%IXjIon/aotGzX1+
check mover:3 1441 YzX$ALtoKsoYFtm%@GYTYHYmrZsXUSAsNzp*GpWPra/JKdn@pqW1QdEaMQVt.twESeHSxgi;-lPxCBPHc%Z!FBpknM&jncX%SOozG@T!-qRgf?L1%CABdUb.
check mover:3 1561 ERF;!iu$RvANRAe*cJDax;/dpw-rGICQ%cQYwrNOxKbLKUOH?kd/O$US%&/ywjF!qSyOpFvpD!rPvaX$&CkmXsuVCsba!xd&1DdW$jzVyoX!c.r;BPN-IVMs
check mover:3 1681 f&W%EpSC-%YEbGV;IHDlVvjQeYd+V-q&Zi*wNAkyZy;NHYXyAdMUTr$?-;Rhcy&!fCkEKm@sAkMcfcwK?uOz+hL+VnxWRSt.XiHW$tV?FrOM@SQX.kKQglxL
check mover:3 1801 j?eEgQkRlHpWMgQPvXfiguNDwMbqLAvSHJQJBnAZ1qcYs$;G-bwmB&U+?XGAQnD@QDF?fbA$DNt-q$yDhDdVcnaPFU*uOUyvlhoinqrT?&p;zfBSHSaLHS!g
check mover:3 1921 BriE/JK&KGBVg+!lI.*;pbJb*&NqDsh&1y1GXbGZc+Da/cgeE*LYv&WL&VtT;smOjHWrDs!-hdP!KXSwc@GhjNnO!YIwNtKvMmYt@nFKdgZXtUe&sNXfzJ1D
check mover:3 2041 zGh+mJWwpMCmH;tm%BZd&j*Bf&HP&R.bzfrToRzK/&1.wX%puNDvnxreymHy.SbZdevb$HcZFsOFhCo$LyqSH?Aq/OExlIY1DavepQjrPL&fITrsHd1oPimx
check mover:3 2161 Sl?nfz+SQZS&Uih1LSKTkdM.jJzqvHVxjeHpgvVPO!kwOSCAdoV@om/ryqnbY1UugOWN*VIPKVNRFtQ.X!DvwPT?hfl@D+*/XsjfiYhfMG+HWrPKLn$KRN.!
check mover:3 2281 @yIaeVCX?$uk$Tl-qJ1-%vo$YKFM/FbRPxPQgRgVSCLiQo/;&yT&*A?1soCw@-tOzUGwcLn!IuwJuUSVZ;ycDe.Y1@O!-&MD*yV+Wghy%;WrjYOI$Flth&tD
check mover:3 2401 pF/pZhLh&AlvjqH*r-QU@hoPx-ZBSV;$%T$O&KujoLg+Y@Q-Odcxgw-qc.ptiandcfcWe*sEp/D.wxBgCSAje;aGVFRFhi/;JuK1kLQtYajviE$VyOJo+-he
check mover:3 2521 WplnLyYiYuGmjgEP*dCEFUdUDZFQ?@GnKxPTLbDd.RJEjebR.Svc!B+FU!YQvAfCaEe/vg?vcxnH/aswYRmjQ*;AD*o*lcd1S.x.s+fBPym%EjSy!;.NoluY
check mover:3 2641 A/ns%;pG/!xu+YWYXi/vJzYcbWeik;fatlriGTy.xSeg*VDbvcnm%O?iNBycvOZNvs&noY&wWeROc&*q?J*TYRTb!FDXN+@qlQPEACDjJ+fWyhCVx?C$Nmgw
check mover:3 2761 FafHCH1B/nVSTRM1t;WfkfjAg*+;Y+xktL%goaJ1uVpfxszu!-E&Mu/XzLBbGwTdhqh!Z?jK.SBqTdpgo.r!ug?nNGlD*OmH1AZNH$OfmzW-wEfdEyO1bXWC
check mover:3 2881 BZ$VsUnmtIWhutfxg%GrmI.pok-&s%YUbpm$@-rKZKajyAsNei$C!bgT?uV-m$egD%tb;k!NyUPDBHidVh!qlC@jRpARhRbs1BNcGHz?qdhyZrP%x?@kXTH@
check mover:3 3001 y;e1Jh@DbJln@FEhEHli/rQ1e1qf%IwdC-dFSfpNxTFgAGHLcOpsIuS?.tWMHz*-hfO&zjTHmOpaB%cirPcUtyPioPem*RpnC/rkb-WL!iqbp!&L+!qsmMiC
check mover:3 3121 r@Om@F!H&P-!JE.yKCrpMoDlb!xvr$L+yeMciUWweVTwp-DW&Qd$RzVsFaMKYF-MzHh+KupvmCVuZ?PMX1.PvcQ+r!WCoDGW1li2SUK&flb%B+ns/sz@dYOW
check mover:3 3242 c&.$VbBfzTo/UHFoXsypdDixc?.qZNrCDPQL$ZRkftHWq/nUBiF&prngNxEaeZk-xh?;1pN&/mFGKjB%-YE&WQulTeychX!QYZQ$GX&?ngSwzmIempI!MwUI
check mover:3 3362 EKCp@.qeyxbPS$GCpoSldC*o+lm1ua$rhTZqQAo-JMQcLnzHRazr+kHmht/exyHFVpuCr!TSLdXzQnr!VE&Sf-oJuL@pGBLCXBSPJ.kn*IkN$swnIBkpTosH
check mover:3 3482 ;UuPbCk$PFA;HOZQsj;tr/y-G.NMgXjrZvOgfYVBv+fQnUM1YpbvtMOepDTVxkyFZRtQqXOn.fehR1moMhc@wNytG1tfYb;QOB*G?ySLgSyDdVRPUfKx!bV1v
check mover:3 3603 Nu/YkvU+QuEQgvZLQr*iwjJMaQXUrkEDxzJSD?rc$Zjb@qy&QJOXuvjSu!Jt+bk&-HGUJ!EtE@wDdg?vkz%SFn.N?%TOfLZ%o@yH%/vILUZbV&XOMRPz-d%u
check mover:3 3723 v$HnXnC-NiXnvS-RMP/+jxaWal&S-WeEez;OY/a&EsNawbxnpqtg$PSY%KREgjm1Sgi*1%AmeCJ-CFMRd?IVJh&bIs.crH!djRYKYbuxY.y!qpS+y.GArQv&
check mover:3 3843 qLe*QkbwbQDaX&EXGq$rvMchQb?GFqLF;rTHWSgXziU-JlLu1&Xxt-CaeCdmzvRrcOFe+%qtlzPM!UAdG*Kn&iCivPwn1%wW-*bwgnlKTqeDjF%$tvL-Eu/m
check mover:3 3963 orGU;DHMR1ZJltsg@fsLQidNI%hkZq1/O;-bvokXbUaE;E/*!ki+AH$eGmjOhW/YywAw&hOjhmqAuK-vWX$wLDNsSYyFOC$MCb@EPGveQGi!UMbFPERd-Zap
check mover:3 4083 Ek*$n*L&IZeuyL.xV$VCT?w%$qEuvuqu.WBXmg*I-MzNeFMcUmnJ+xYt$KhZciYDBg$jIZylKiTCfDRIiNdfW;DnHwBNxEh+zIOgavVNk1/am$Uf&tG.Rj1o
check mover:3 4203 veTCYGqPsFpFoGE+XCEkB%sGUIdm-ihm/iHAzcugDAqahgTVLr*-KdP*oHSQD+.!QLm$Od%*bH;.tIL$k&H@!r%/gUhx$BlwJaS.JlhmtYlHC;MVSZEnCfTf
check mover:3 4323 %L!qYCmsh?&@A+McgcezQhdN-%XivZxWwN*hvwztAsGRfm*jgR.kWaSj%B&dqufG@*qn$*PERO*$B-+tWivQhoSnGuiT-x!wIndsghwL?lFugMh/prMVst%Z
check mover:3 4443 x%Fp!N&Q-Rs&vBJjERPnzOPwcfoVnf.b1LR&fLT%MNOe-B.A%msYSV@sIaPZDoMHg.uvrChfLvn@ojJaY*b&CzIZqE%yHcwRJKd!p$DxaFrF1.ZzaM!BxqX$
check mover:3 4563 P?IAIeIgHMj@h!;d+bWKO@PGSxOgm.h!GrPNlobRNX.lwsg?a-lRlbuqx!%EoiP.;@SXojLg@*IN*M.H$oKYjyQbMfxZchaq1o!iV%vJEgENKLlF-iAyWD!N
check mover:3 4683 WHMWjpO@%JMJjGNI-I!QpzOV/$fJ/GxkuRqZq+Rt?.u*OboCtfHJTe$*am&Agr!ZnbZOEeEAsuEhUFwV%.?XnGAIFgH&X?B/tuoNjJR?Wdb*YibyERJSK-&Q
check mover:3 4803 lnR/o&UfSL*rKi!?p!;C@IMFAyP!dDsp&LJcFdRZdI$?bEChQT?ZOLMnSPxEiMopZQOjPWuPUgJVPObsdHZtvgzPOHR$RTo$cK!-zO@Hafu!?n1vqeHigZ@B
check mover:3 4923 GWANrmBiDKQtl$s$?nYM!qCVDuv+LwsxnBEiFRqpim$HbrGAO1J$tpIeT@eahnEGCaoN&/g%h-HUN*xpJtiK.hXSnOk-ZYHywbhLwdw.ocjQW.@OSY?ECHMW
check mover:3 5043 ab/&gVXejzPeRVaOLoCAp*dI-;ntq+bn.kTZJHmWeLtAkiJBimZ@X.fDRIKl$a&zbksbqh!s;Ioa!eF.Ss$znEWemsl.xkiqBVp+lf?G-!-iS;A*vckQ!KoG
check mover:3 5163 VNvAfi?c*VFSrmKidl%vNYzxy%CIpxHzKryaOUa%avqO1$-jd*mGgbC!xG/xoEmywX-$%Q/vAZNe@Dg+@grkEBAdxs&1G+Gt-*lYVGJmuzsbdv$GbU1j-Uht
check mover:3 5283 Vu*Yy.qGF+@$XyBerb;caQyH-RTs*F/Q&zTd*dbrq+&+&kO;su/hvriyH*&I-WoKBMdoEy*JYhTf@JYLtoA?vPWcECBj1lndtPGexMzozCk-eNVDMzIlqeiL
check mover:3 5403 hDTpMG&noZBfxF$M/VBAl1b!$MFcADnxg*c;ot-Atnua?cJOSFyYyLh/Zd?I+y.uJxgRXmGDFU;1c&g.Ufs;dKRiLyEQvfjwXsuQjbX-XkFgsm/w&YyEKL.B
check mover:3 5523 FiB1wgzKy$%W$xDdnjxXRvrgj.%c1p-wiHi$O-Q+nuB2aE+RsDBUwzMlpc1AMHWqgjR?-x1h?YX&r1?AloBSU!Omc+R!kYvSZXq;NwydR1pHdfkd;X;a-ZqQ
check mover:3 5644 ehgeyp@*pOajdN*!XplZ-&qcE$YKr*il+d+fIh!+tI?vGZ%j.r/kaQYOybG?pFh-MA.BIt!fFnGvjkXs%jXoCV$EmDo/duOuBO$DFpiDZ.Uj*$BO@B;+/w!a
check mover:3 5764 rJVuR;hlZK*&ic*.U&edxEUP?MPKg@XpP/%*%1;JHrHXVKg?zTC.rqAjvUzsU?xI;njtoskt;D.Idvx!sW+hKBbGIw;eVsVtoTlqj@$u*?yR?HXzuptbdD.Q
check mover:3 5884 kg!ZFq/;LIJzN%zFQajW;RTDthVSrgFh.?XjNbN&fLWeLdq/s*&EvVhm1VSR$AeV$qbTbCclwBukxtHBFCLT-ArJ/VoS1tRJx%QfF&.nxjg!OK%&%$RuyeHR
check mover:3 6004 ZVTtgORxBTwqeOu*iCkTWaV%BEPfFjHXdMfSWh%Yzh;Ie&MgRHcL@N!go;JCiv?Pbd!SeC*syeWdx*fS*+VbdTkfAIokQKTfKpQNfgTVc1%vU&/;@l1xVhtY
check mover:3 6124 bRN1dnFrW+JuHfEnVOVBA%$DctrQUzvn@DsheJkaB%RBWjQH!;tVg%qL;%KnKQcWDlPSyehF-$tYvtFquhXt/nxPqw!VKAJGSHP.s+D$l!.QIpan!wMEfBbe
check mover:3 6244 YKUm*sD*ALuSqoj&c1TOCc-NBL!uUiUiUx1dciKjYB+KqLOAQJfqp%syp%QMQLai*wUbkVbfxdcZSoTKsJw*d1CnQSrKYcLQ;aV.1v1FcVGbVyHIEUME$goK
check mover:3 6364 whXo./VMEce%$Jb-n@cSDCfk!*m?lr@sxS+I&PRxJ&bczYO/-Bew*a-NLNaeasby%n+WAcmEGJg-Nx+hdsIwW%NmzypTzs+QtVrMISo*/hol.;Xy-BVNuq@K
check mover:3 6484 *ETyuypuSGAvMYd&hD&qwXLtu1oOwlQP+$ShFB;2DbojbCSjcfusvgja;omQoRXEjsl!Jb*LKk?RSF*XnHi/Sm@u@L?QwK$g%ZLOI?xojljQkqzVc$g@c%xq
check mover:3 6605 B%*FPkeLM+?@/LmtP?e.S;tUFykBIPRh/QGQ%.*trw+ko&ycE+$xOEoqe$oTODEozpAr!YUGdpPsPK@PZYxiu*lNAGZ+aNCn1BdmtVBDBt!SU%TLczfE$Udh
check mover:3 6725 xld/bEtmPvi1eTF?rQSLoL*JjzSsWG-OG&vau.ZoI/OfQeFChblpw!*oAtAEQYBMjawKugN/vTrwKQmazNlWR!e&Gwkbx%FPp&dMbgin$sBqT%bW/$Dn+;!G
check mover:3 6845 @uJ&qwi-HlfGJnkCwU?FpF!ect%OG?kh/IsZNl*FeI-XNnRhHGdbMQA*1LG&YZpTC%cO;cfWl$k/qeyNukSY;&?ofmlbU/TMyO;k+o.VK;pUKQjChACbAIE.
check mover:3 6965 orFDRSxGihbo;LILW%tJNX1+jYEcYxTOklN%RFtvcTm+P%JaEevON!vlbpB$@NUq.VzaDKR/MqCGa$g$kZTxIMHV$l;%NIrEwk%OlutvwOy1s&yxtf1H$!fV
check mover:3 7085 JRZVgBZdKpMhHd-Tw&sS&Qv?cb-uEfX!.KPjHRzmco!/k1?LkTU1C%J1bwTPBe1o/HAQNYFHAoqy$OXmiU.W&p-DsXwiV*KCk%1XszErD1/WDq@grTofeh-i
check mover:3 7205 HDnhaNbLzfI-Ay&?&gUaEqJZMKn.WzOHwPLIvhtVG-R-qznhScOBSzpnIt$e-JrfC&.$XmQWbJL$fy1B.YyJ-WbIh?VXAfgVDVQTnvJeqevUoxZ;
check mover:4 0 rnZEIfbMpf!xX!roPXYjkHq?VCrPDOHIAExfbX!imUdri1VJceqwpwZH!VGHtgJB$sD%qAMol@Sqo/xvlhwBPYrdsJXNyBwdRlH&qHutA?VED!juGwJr;iWl
check mover:4 120 JFLxj1EBOkF-wY1moyK*SZA!qIuhe/qcqdgDgim.&V;ht?Gm!PmwjDZl@k+eXq!XZbG&EaIpWw@RZcxwF/YuhgO$qu!ptcXIGLhdlmHqovK.xXBnoja%FSBd
check mover:4 240 $/V+JORn@?WQy./MhH!uEAKW$APnGt!rDh$DMywz$?-XLvADki/i?1xP.-Ri@DgBFC1$qMLDY.T?zZOwZzYhnSpf@/spT-MbX.JNJCQvN*R%dviKWr@gVPUr
check mover:4 360 U!sExOXU1Cs.fjbStFg+CmsBwpzAQ.Ltf@kNT*hFf*QnTxkJP?qMDZvZlh*Fhm!NPeQvK!wZRquvTX/SD*epliwUGfuUAngxmvhx-Wu*xiwaFJXwhDwcWzcM
check mover:4 480 Ak&WEw@Rcs1hmUc.Lx$QVj?eyBI1%pcGm%+gomX1WkW!.%YSPgaBVFeDjpCqgVMYXKFB/hBmR*IsWMzHqoRQAG$Q-KkTxjfg;Y;?ef1$%SOFYjrH-@d@&rA-
check mover:4 600 M/rmS?rELnQ/?%-vfrMmE?J-qzYynaH$/B@%UoDROnc+v@lN&yirsT$kp*PCzgeS&!?%;sWUXrqtPmKIHtBwMK*scYefpyS/TGLoqeqjdmynuV;p1%M!Klzr
check mover:4 720 nDdXnyUbuUPOYoCkA@Vr!n*Hd*FA%IKds1Q&!evWEApa/EIjWgmrw;-deqsyoDn*ge$-BPUmtRYkW$UTZeBxj;i/otdQjcIFYr+avM!IDQfNhLZIG;ptB$Ot
check mover:4 840 L@HES%YmXTVdl-B+a+Uy.mZlVBzeMOeIEW/wV.B1DEXJk/Tf/ekyfcU1*pPnJzD/?A+htgDfCNM?h*NFUi*@ERHwzHRudQtM?+uE1iNnm-%yc!+!YPVE+cE1I
check mover:4 961 DMAYTo&HG%/Y-FOW$FZ1cBAl+cD*%z/I!uFGtzgcL!Rm@-@xjih/+yw+L!Ly1J$Pu/ACHMxMbxjbq$giqQL?VkD+KPaVrAfGRFoNxkIg&S&NzhB*fmP&HqKb
check mover:4 1081 injGFoW/yS%&@bM!fElDizBE+aL%fMx-Y;X;GTrQJhYJZ$pgpa*yA%MtkPe&@&kKr%IWyqEs;+;GfAVOWei.kSZF$eT*utDGZ?K@fkz%v1id1jMRaIAYs&YK
check mover:4 1201 gHrI@.fZkjM.Gy1U-RSUNSbUD%!cREM&Zo%/lI;LZyjOfBTKhTeAruwNlOJeoWsa%aSIfg1PZuYDbZdJXWF/rA?sdYfSCX*h/UsSFLJqS%vf1mnvsHaFQCvy
check mover:4 1321 UQmOivthlk.!Q;JkqQfdjo-da!kI-de+qyewFKnYD!NRauq&VpOgTr@$ntH-;X?ycJS1Xa+TJlOdoNxhY;+;xsF?uZxFkq@O;kg1aQxMSmL%NtqEP;pw+dyz
check mover:4 1441 P/J%H.Is$bspZdJob1-JlV?WTkZrmaCkmvs!dwq$/CoKaEwNZPptUVY1PN.uWkCguNtyIXAFcoZsDSdnaW%?JLv+PfzJKbRrDecbKRODPrf$&Lgk*UmrdIGw
check mover:4 1561 bD@cE-IkBR/A/z!DEa?IoZDOixVA$t;En-+tBGYyViSOlQc;GdGrSb!r*a&p%CmpBpDFlFfB?i;mv$fehIE.k-UfvjMnYJfVniDNx!dgngx1HsxbZ;%OMCS*
check mover:4 1681 &pxz$-otpUqt&f%v@s-PvOs.xVWePs*AUR-HUCv!1Ai.MPsDRvruh;YDjrYsihwd/gJ1!zNWzYROlvQmaoWZFkl/vnfmSAf@HwFvgw.MT/ENHBe%DpHQHL+D
check mover:4 1801 Rw*CZrnE-t@P.M1ADN@CUPGu$1vRP@U+x&UlyPkdB.ytMajDQP*NOWh*os@bBiWo1TQfoPnSzKGy%D;P/O+MGI/nz$hgfjd.eKWhZwOTbMbpeg%WjY&i!aKi
check mover:4 1921 H$jdGDyRhwk/tkDb-WKZvbreElwTqtTWnXaLgMgfLcYsBjkOZTE@U$JFkLp2PytD-&usDlHUruniVYk!Zv/*vzZ?Wy1QEWhHGXG!QXpzY;LClpujz$I*Y/Ed
check mover:4 2042 j*$MWiUflC?in+gZEZKW!%sZ&b*WLpUTI;bOT$KTC/Xd$.glZdz?MtctXJuSkapih$E;Ew+deN@Natlz!GjyGhr-e1xWsG.jmS?ZUXPu/!VihT@DqA$+TkTV
check mover:4 2162 lFvODH!ztOv1lKALCZeDCfvalZE;QLP?Ic;l;xShxD?Tnl!&YGF1MtOkwFRHE;bGo@eKHoCGJ$iVCngG-X/1fc*oE1uCiN;xqQuhGNe1mIDn?yoXvf*nPU-I
check mover:4 2282 rmCvH$FOYcA?Tcqjte!z/IlzRhJNA.1Nf&VXGAEmUr%m1xiNqOXzdZfJlpVHQYr&V?L$LvmdEBjS!oMwtZAU1&GwBnVE;Qs+cD?uGxC?DgbFCaZBhiDtug/L
check mover:4 2402 J?T$QZszMB.!QYIkGi+mimaLXRfb&@LVaAjMs/KDfAaNf/kHLCOIYiQdyu%L@fZjh?;iUlUWoTJh/i*pYoeMewroHk&D@HJBqptpzEonUi?g%wdgGclU*P&r
check mover:4 2522 pWBIFr.@cYS!rHCnL$uO&Ituxw.axQXC1Vx.SaxLMBq;IK?IlahcLqF@Xtp!VA+?*KzGIsmbUb/IWS$j/MTQ.QIlX?$fshowGlq;h%ljhjq&!Vdz.Zq?wkJz
check mover:4 2642 *%RWB;a@?a%dXqzR1bopIQTkHA1JMqiTjaSwhoT@qIqJ!1ZNZhx!+/QPEcFh-M&NFzd?vPwcXBjBIqNtnkvrswLZuaXrzdzitRjWoe&kZi+%wiVoMiTWapk!
check mover:4 2762 mU@vMOGI-?%&Pq@WUN!g%pH-fAJjwc?sflwirRIudt.hOaMYXkmoF%*NU1xoeOQAWRuVGEPU$z*;TVvye;BtFuB?GBxaDKA&pN-OsjVqN%bWn%;@IhXp.tGL
check mover:4 2882 vRMprg&;+Aac&frvMQoACxt@&wkKA/z%qersZDgYCVc.SqrRIYl1hmrJMxe@!Y*sQN%/Pqpwp%XkF*Px@QU%egOnU1xbeXHwptRHFmCiC&mYTD*A&rpY1e1p
check mover:4 3002 fHJaZbc1I@rbcosOfEuKJN*ehW-@+KcjvxztWF.oLCLs?PVtXYLT%luGypUbgEiKbKLD!tFdbi$emJBwZuUgbLgLZqrahaLDUswiYhjBgOJ+pXbAoj$D!qj&
check mover:4 3122 SVLx%nkw1$rTUeBy.g%yN/OFqAKGHCj%jKIsHJIPs;cYPd1Qo&lwLl$uetXY&$IkEKw;QO&cQfVOjHfomvaYSxs!%N*B-A!+lSF.xfLIdxnP@K.zfpYn/Noj
check mover:4 3242 iOmckjK%uxCBdNcRHS-R%RvzCGMxdXDGiSV-QpisjWZtUqMySDzR!a%+LVluY+z/F1gnpcXR%JBguohqoCR;HbBdTJc+UNsT-vdWAo%WOq/Nn*Jv$-BABVem
check mover:4 3362 r/D.GguPxj!.Lm.sKgGBNUG.?MPoRX!f/epAy+Gz?MhgeaIujvyUYkGqLPlU*SXH;+f*XwK+NcnkuXbYkwZdn-@&!1PYBGmueN1MOkXVj.bQ.ItRM*icoK?v
check mover:4 3482 AbkiJfwUAVEKv@jitd*UXG/NcDpzuTAlfisWznZI?ChlyMrTFcwn!jVjm$.XjTHt;+oIx!I!nH1XNPE&oQXztoNHVEHi!+fHgACF@LOaPu/IBNqU/sftAOGn
check mover:4 3602 $NE.OAQjGYhGKf!HeRD*hPLdi1RXKjV%gDcLXIOotXbQaJLnCYskFh+xnC$qitwbsbcKi.CpQf?eWIsmNQV?ZxAEq*b;%?QX;A?$wP*;+&hKRLYn%ND!$kwf
check mover:4 3722 ophlXFs/j+NrWjBw*iDp$Br+MQdsv&eH+c1nNZW1.niSO@NEgoS&PsjB;B1S/yT&websZHLMblWFESn;Nrysjheg!nF/u+XIkqSEN*Fgz*ALm1HVbT+W-tHq
check mover:4 3842 /;J&smOXFNA$bjscn1*FbjND&DtaQeOHJdW+QmHlqlcG1gNsDSfGer-JTOrHeF+/GxkT@-GHbq.JzlHA*aNr!RTkfEABTYpHz*gq-l%gZEQH.ig/QDnfg%Em
check mover:4 3962 UsZIF*Dr;y;Ju1&HxhOM+NwrCsb+PM*VA@Rz$ep-v@gXNsPV!zxV@THNUjTk-QdpnKNbynSy*Bu/?iDoYyrI$ig%egoa.ThQd?.tk$k$-a@ecRxd!s;pwfY?
check mover:4 4082 .H;vZoEh1PwSY*z@u$hzwdbpem%tbYqyrFTCQEZ;fgrSPM-bw-tsJXl@nk.o?dwj$gEWuxZyNLSHMSzlDY.?&lW@tsNwuAb.G*L+hpq$IJ+Tt;@kwcbIqf&d
check mover:4 4202 Xp+huv&/EFZkRLHIrZSsq/*N.shti@srahAvxX%+e*!v+/!kIYFeS!MR$@o?Y!cXHqJ.UoGOMjsIA?Z-vl+UsHbgZHyWb/?dxAXMdWAa.MyU/@XI;/aYjhHg
check mover:4 4322 %HNqCE/2SeKih;lwlc&!HNGmr*syY+bRkDz-UXuZuE?JOHRYQvp;nmA&-ahSlSi!1RQze*pWh-ZeGVt1GVHQofoBXZerzPzOsdTkHyMbMnZ-F.L+Bbmweslx
check mover:4 4443 /ubH-it$@+AeajgEOpdNph;-YVCEQi-b.F!SDSUe@xJE*qctqViw/hbjqWbsWdTV.IhlSu?zY&V1xr*LRC-nUER;LTj-PMUXz/l;GIAGBd/i&tuCtemnl!zj
check mover:4 4563 /;q?$.!gK1M/zmPN/WLvxTD@wXIGKwSUJczHnFNxB?PRIr;W1*nPe%wOoHiwIk1pI./EaX@+SXJPgtVyQP*KHBsm-JdKWpRgE1mvsIU.?+xDkQqW?Arqx%pu
check mover:4 4683 lknA+aWMvz?ik+;f&uDQ*/%mNRSgExy%XBtDFjsHYGXI+Fn1lwH;rf.;mYkbg+!?N%i!eieQn.VLnqC1-nGN;iBRtL-1uBDORCy-Z$/DN/t1q/yZfNBYbaAn
check mover:4 4803 %uUvoO%-t@UGryEcONlUb/hPbLTq?-$upJpxr+%!OPh?EjilBzVFhfDi!OH%aEYrpn?X-yOtodpJYX&do/FxkHDr$k-W+cxrvfJTAJkpbOGefIRhMIoljduh
check mover:4 4923 SY*HGyUk/rGgCK+rbaBNq@1GRYH;JstlBSEn1flukOV1&o.lNJOfAzY;$G.AcVpsiSyf-ASKglkE.+xqgtN+-CLn?vt1zg&PsiyZcvLXucjJuh$n.tasj!H?
check mover:4 5043 sEXUDk&hEik!HNqHno/DXUEoiLDi*VPIQDRDqfPY;@OECFMNob1gAqc!YEhiOHctdK?K.GlDRtji$P.-xnaesmKuFhfUBjpBHzZybe+m$XaSnYbEALI+YPBh
check mover:4 5163 EBJRc+Yn-jBs@lYRFPyde!V+ImuzCOrDklV*FU$/Jc;IMZiqziYAus.d&p/drJh/YpDBCR1I%V%aWMdS!*f!vqAaC@ev-?-P!PgUR.@efpy&tAXBIboKhE@1u
check mover:4 5284 zqNz&QpOZ?bJSrdwZRgn+BxwBdex+XjrNtve+@%caQ1yuBRDU;hl!H!YZhPeOck;m;mniJAMdQKITpP1Vi?uNXmYFHklNcaMqWNjhG!GtWR&$AuStvqNzglD
check mover:4 5404 -Yft-JoWZEG/pRm!kINvcNe.b%@gqB*UbVB*FnLO&%aUvZPYJpGZe?Rlca.&?v1LFf+Xp!D-YnhSu1%qXRMqBkK/BdCcmMvMjCkVEVilT!*HMR.D@mYUIXGb
check mover:4 5524 ;xHb!&aenjs-o*%P*ulQwvGPQYk*%dlf;!CWza&vmc.w!RtUa-/JriAdqjegWlYuJZOoeNMhDE!Gz@.v+AW;luwjQE;&Z$lKe/WiXtpUK@XsRj?V!+rOPmTV
check mover:4 5644 aY@Bx!OTZy/tKiUxlAMWiU/&?q.W$HZ.&CX*rtYu&y*If$CRLwC.naJn&Rn@qOEj&IWoJHnb.mlF.+g$Ju!oeOy@!-CUsxo+1GL+KOrJzJLgQ;W?hCjILgic
check mover:4 5764 ju1bro;KX&U*-dI%Or1D!+E-uV+*d.ytpJFaKbxNoIAD@g1qGT.Y.lVkm$qDmnYvhP$1nrQBmARVI+wH+drTJ%NhGwJYycQSl%YB-VHa/zPzXD?vXarh%ZIr
check mover:4 5884 GoiZznQZ+Mr;DVKkzatl$hki.%zaHOvRK@XreMeEmbkK@qa/pHT/G/PkV-h.jmHkp!J!Nhmqd1$cECFoLu;jP.&o?hE$fWnIkKepBoJive?Jy*ZufxMms?AU
check mover:4 6004 -omThfdVOXShj+*ohfqNofSt%HbIOS*KjquYs+Dfy?GdUrelAn1;f@wZkJiSUxDsmwxBePOf.DkNxgBtoQHv-Mhq$J;qM/F*;A+AJGLOvVHolG!cOVSeFBhM
check mover:4 6124 IC@GweQygMwJhtWHQRF1mT$zW*lbOErwLcAvbGEQvWOmUuZsmULjA+OGa/+kK1GUa+MRMyKGEJrKfNobyfokQLtxPDdFwnEPsNG.FHLY?pLsjOXTMy;zw?WP
check mover:4 6244 FbEbjA?bK-ahcBqmxD$KJa?eVrJ!cx-!RqJErYCUIih$.-DRSJq*W;?-!Rg$h;&HNYXU/yhfbrhjlOvk@lRujsteNkSrvYk.o%FNTCLBUlK*EWhAi+lymqvD
check mover:4 6364 M-pLh;@bo;mLzQpuZMCuaXo+mcdbueAVKwL!?kajLVm-HxHNK1/RmMAXJdBIo!BW*kj&dz1eM1/nWqjX&Qx$i?Ek@sAzT1.$m$i%PAB%-IaU@H1@dRVuZhU?
check mover:4 6484 k$zJvyDiUq*-OYKU!kRZWfJ-%ZP*Y&nO?cRd-b@jrQdNjRWXFMLQCOZzumrZcW/o?Uy&l?BCv$l?QAw!kOkcrQK&zc&oH.KtqypAtPgCMO;@mz*IqIePt;DR
check mover:4 6604 S@fdwQyqJO;dMLrgmqZ&y!LiKa+v@wVyKCFz$VqtlUI!&AX/Cz@S-@Es-Bi&UDtdQRhAQ-+&@Wi/WKmDPIGiB&T;l&kzjpnbz+*s!amIQjrJhIQ$LxEVZlLI
check mover:4 6724 .+DWlMcWbQLZRZykE$UgaE;ACcdkWo@/E*RDK?KZ;ey;y/NgmL%x.knKOq$R+!FhThgaxqhgyWh/VnCNkuX*/YD;VIJlW.OzFR*Wv+gTs?/!ri?CFdHZrqMs
check mover:4 6844 hNAGwdUQdPv%$C@SWZ-nY*DAaTL.mPsYC.D-F$mSUB/HixUNeEg1s+qGCzQKm/Y!D;PmjNmuJMvf*mZsPeAEaYTcOgxRkNi/zjMC/aurn?OTpf?Th*DxKD%m
check mover:4 6964 P1lNpbFUqm/d1hfu-hXiRBp$HfvEWHgVW;l!@Ug@Q/JjVUu1fevKg!?G@Awlejn.q%@$IoBH?ogi&CDuW*NTqb.xJZC+K!RUzIvSHJPAotKbExLouCAN+Yfn
check mover:4 7084 I!G!cy;j$j&Kl.fiC%1b/Ef!?ln@%/rOCbkrMqJ*/-xDQBC+MN+$kXm&M$xcNh1j+$qZJ;PxkZs?yKGrBL@NQYFjAD.*IRdG+1XygRj%B;yzQYNC%FcAtN?d
check mover:4 7204 lp.TOPATOk@sgt@CaOa+MbHLGk.MivTuc*MjbwMWIhm@GKVHByB@oFMeE;F1eK@W.iHYwCRzAOxgMWnyt.WAyGna@qM%f&.flwB?uqQcd/Rebnjc$
check mover:5 0 ;grHfRM;vE;&nBpen*H+jspHO;h!swF$%DXw-Z&s$jKtuO+yma;f.AdH;lpaBI-ytfa/IWToHKsN.!DtPvJTsTf1elPzDC?JDdkLOtYEwHMqcGbgT%.w&ONv
check mover:5 120 efjt?vzPjXjAlFA/O+NLu*gFUCaj+lnyV!Np+sXhZ/1+tp%jt+eIVZ*Pr$.uHRzBvM+Sg&h@YyCgvDU?EybQIwzSt/Stf1RaAd1CW-sgMXH!ZBOIebHnmnrM
check mover:5 240 qT%qXPAreotJS&IVDxNKBJXISF?s@dhjWEUXxfnHP.gV$&VtdxA?dTi&d+M.P+w-/OIX$b+VrwIetQcADR%MwFPDPXkq&VycxEK?ZWTbyp+$LrtI/hYpE;rv
check mover:5 360 qeA.XYwm%icpDh;pHqbEVLH1JKO%o-b/l?jCwF&-G*I;ruP%+KqYKY-c.;.UPQ-XjXlqv!UGVjGH*ZMinjfH;DybHJxu;sr/Z%Gx*;gkwviDi/ZhF?V%kuCz
check mover:5 480 wrc&MnzCAmx.A%b%d!-qO&CXdsH?h-;OT*!eXKukUj1ct*DvD/PDZA$p%QOaulxFOj.P*Ex-t/jhyaQsaLoqiX1uleqkZHP$ReoWhIKA%D!P;yaoKf!OmxkT
check mover:5 600 CpAo;SJ.&kbYkQ1fUwfOIAlFOy;aGI$WnafSJ$R@cpH$@WBLMVDsQmBW1jlOK$Npt%;vcB-vb.cyU%&B$Wr*rOrczozCbGwmVqlAp!yhHD;AdILkHUTj?Ucb
check mover:5 720 %CwjaTBN-f.-+tAyRc*$jerF!jrcOEy!QpHkrGQBWP.wkzP%MB+esdCEkJeQrpXn-UDBvCYsrF&!xLxTkGPsEmr!d*@jL-fB./LzCFgoDLMv?XOWkDyS1I%$
check mover:5 840 rdsLGWTVPO!danzrJzFApt!LerBQxc$Whb1$RQxSU$Sav?T1w*1xKyewWuEjnvqC-KyXRn&gc;Y%oXTw.xXsIDQF&MeslOrxdqFLZCUSMjpA;rzNfJDNI;ye
check mover:5 960 vpL/tFsJ%flMKoHwWY*NU$eYq/MyjpMGcPmuMguTEOiFP@yELpHSeokMabMb1GHm%o!b@/MQZdUc;W+fswahgMTpmlopzMFj@zg;!%KDk1DhoeWGSivtkHRK
check mover:5 1080 +;ETEkcjTDM@suGUY@OxIy$FAVi1EWlnMxYezjfNJWpf&AXIDygJl@;e/yDXWb!*PWoPOQR-QW?RWHg1;uY?Jy.fe-vtOWpqacfM-aWhA&.!fNxrpYPodYbM
check mover:5 1200 QIgNARW;uhX;zH-eHdGRsMomfU!cCGu2!xlupIe1/k&$npRweOWtHAIF-U@XMhkFPq!azVmlJev/DzuqxHe%LWLm?J+sc!FOCVeSKFHdNUsGgxHYmeVM+tEh
check mover:5 1321 d!oO*FecWB-Qh!fSKr2uzD+UNS;oGfigEgtrIV1THG?Yj/oZ&p1yjgwITDkjPcxY;YIKSv*J!nAb+fbgOUjlqCx%t*ujZcYA&ENKf$jQAPH.+c@%Gm$dM1hf
check mover:5 1442 L.GINxMsYb;gKgdDyF$-efE;ye-QOVICTxJ%sSXAim$XkwF*mpb&NEJG;+BwdaurYJdR@vROoa1ZpH;hfwVcW+!kgbqM$!Z*DQsADGx@UAybyOv&bhENbZA$
check mover:5 1562 r@-Fx$SFRq?WbfadQ.YZiP!fytzvk+%-bJvpDR$?HGb/UpNnBbpScb?aJiX1;yUYwiR*1vKPuMDJ&s1aLOt$CJUmM/?u1pqC?v?;SO+ctP%wL!iLxr%fsZuq
check mover:5 1682 p;c&?u1KV/KHe@y-j-HOfxPTKTUleHajX.!?P&.FIaOxKtsq1CGPjBCJYfeIT!kJ+lai/rcjAwn1&Z%qn@dgpkzHBTKgJMucH?wvSnlNMiFUYZndsHb;sE?D
check mover:5 1802 FA/uOzHEWkN*NRrzg.fO&sTfC/onvbntgQx%-VvCBnYSy1VBZUgdURf%-BIUAh+-N+!wHKI1tJNy@HlpP@Np@.oB@rLXJY@nR!U&tHqYnBxdoDwe+w!cL.!B
check mover:5 1922 Mh*VrYjKbmJqzVHLxIuCXf/dy$gIP@ndtNhsBK@M;oBR&cmSoegMSh1ljfSWqBctU?1Y/tOdDJwpOzgreuQ%BdyZCua+tzXULdJOVRIlgmKrdn1aOXOYTzl@
check mover:5 2042 +Jkid1z+Gb%ob%aFQ&YwLUmwBe+WNguoJFe?ZTUTLKRydvQ%VciDqXfZ.NBl+Y&%p*ydOLjFdBEU+MkTNDVQ1cEqONxd+gpm.rim.-frAaiXTGpA/*MzO$zI
check mover:5 2162 .+GMQy-lPwuNsxdNdK+kdYH@L-nxNe%shc?CptNWk!-V?+fwzmblfvkmZH*?MIv%tJ!JF31+1lPdMSm$WZ*jgaLit.uh$gbfgWpa?XRgAGa?oEPDKsp1ugrq
check mover:5 2311 @jTN;iTrzIJi$hLzVnB@WBgrTMtg.Q/ymxpX-KVdPnlF@VYZRTL?%hFHkSsQetdhiMy*VAWvVZetPVgfeZwfqyLsDoD$GUdpWdhM1HSNdwLNGY?ajG$IP*?a
check mover:5 2431 e;@kybWxj?HwqYPNsla;yEFt?HsmTNL&DzhI@mqu-rV+!JKqhj$vepxgSHDRlNMxXDUJ/dmVdXbLn@Y;TxJpPgyMsUL/%H%CvQNLuMtYwL.tjfNtO?UStnHk
check mover:5 2551 +KdlRHBDF!tR?ghMpBP/@*%jKNfB-tnWxfcy-!elZj?zTv&XAtYRP$kOrUBYXQhoZcp;TKw@phfE.rdUa%V@.ZY%E%viRDCrzuBE.jKQqUb.;&EACrvQBEXn
check mover:5 2671 s*QkcRzqD@CGlAdY/I@!OA$WpTds-?!n/s+U.oxy+z;*WfnY+%MVrLqcsXio/mN!WoCz@DYCZR*QXkA@vdbdYGv$zh$FthVMr?YUyJu+gIV?fJ+oiF%JjxbW
check mover:5 2791 g+stqHeHQJtcHfJqMvQ-1*1jcrJkSc!Z-Ec/RKifmzdylM.XRp-.pl%cDqYQZXbnvpEQU?RHuDY%bBIl%bj;d/jRXpCqKo!RIZbC1GwaexdFzwWj$ruTtusV
check mover:5 2911 ySUTL;.$ZkeHGhiIMkLr!KWpTfifr*ha$RIB%-?T&anMPWz/L;%mR?mS%tRGMDwJ$Sb?c@+lB1nejRJgrf/qhxyj+kwCbwbsIpIH?V1+btT$aQT1Kl&t-&tO
check mover:5 3031 CBpnJBDOx@$slPywpIQxkvGwVEjodRd$HuK?uk%PKxe@?DfmBXHCNsv*pLBJViJUxWq+DNmUcDXI@nLE*m*/J&sak-lxLAMq!S-t;T$jNtbfuBb1/dnG&hRb
check mover:5 3151 B!/To*ye@&%FEavNX%adt?maAxXTHvivYaYZ+nsWnRd.OnKN;GV1BQ.e?Y%@Tz.ji%mdAYLhIEIDC$ABPalEup*LowIB@QZ/G-LvFOhaZv%gYOSXtb1$bg;?
check mover:5 3271 z!aJcd&lu?fa;oizTUR!&PZWxKx.;?&zVt%MtWJnaTnb!-!mVdrl+kO!*QsfKWsYyAyoFWI/+RLR*YosgaOYNi%t@sVNya@i/ATiv+eZjA/;mIaljQ!RIV-c
check mover:5 3391 oiEnkSclQ%@-crgNZwrqBJR;@DMB%g*UBpFGAGLC-dyJjVyMo-J+uMA*-bP1Lo;HPOUpqCJi$hc$Hwewb@c$hQ;+O-/jw1TX1bqRpvWrlnXM!bNWh*APg*Se
check mover:5 3511 uLCZlvtU!VWDyrJefYTCtVramoEegebw1LG;o!SkpaiAE1Mres@E+AJq*iLqjyjNzBy@cq$qKfgr?AbiT%UxD%Bam?BM;SwHk+D.l/P/cGcJz;teAz?&*SZK
check mover:5 3631 q/hl%yIF$c$RkX/gsPfCaJb?BGnmfQv/tqAXvC!SuREhqxV*nS/a%+Sl$gDui!qIC1rGUmyTrEpsfLTYgmCGyxMpj%rOAiopQ@c+.qo+PrwyzDQp@GMhpNgt
check mover:5 3751 hs+pxJ/xErBz%?lMVdDJ!l?GaTGg$WEo.xsX$IuE-%chjnXTQ!.CVNTa@YycWDqACo!-ZQ%ZjCytMF;OzZhpb$Nz-KvWu;-MJ-Gdxp*tqcB.E$+IDmkVyh.k
check mover:5 3872 xDyzw@QCHG;yS%pHorXq.hpn@oDNAikbULzbPzS!QZyfdH+@-F@Kh.WPUqKubXAm@e.KQw1K&WSPfnkjCnVay&qzYVpIkfkpAa&fMWIMadyRnBxha?Jdi;nu
check mover:5 3992 bak*@*HmfVdm!etWbADC?vznYdNnRCaHvyBAEUP+Yn+avSlhLDGJFdq;@$FC&.+Xf.Q!a.FYhLJrhWpj*mNb/anYH+svX.bzDhPJZv+D!m+&K-Ix&n!wFmS%
check mover:5 4112 KUdIxyUy&zTjU-$QAKmwzSDADxF?mgfEI@I%Ie?&eMkNd&RVhUIs?t$/TpHOr/f;XHBctA+U1QzYbkjIVfH/wINGmQoBaLTG1xTiZjrPQkdmhpNwEvw$-fAf
check mover:5 4232 lw@/oSAYLgVnFVP@lE$N/jPXgnsCpIcZ&Y?CWgdFYAh&;U?bwjPpVXdl;VNzcerusgAEFKcSWJfB@Yyei*MpZ!l*.qI!KfA/LBHvYzGze*;%.dJ&dafFl*IC
check mover:5 4352 idctF1QFeRzqzuICtHPjdQ1t@StkNOmxdlxcA*ZP&kvsni+1!WRB+DWeGCD.sAKRr/XPLZj?%gAMiXgyvFP!yHlQGes.YLdmzFXMmRo+*PUpyvlYWBt&Fwrb
check mover:5 4472 ac;fFVPy&IKwqnWbwgyv!hymqH%L@SrND%Sa+$id/1!iL1OlOSypVzMUWTDZr1Mf-N1Iybng/AwpieFzp&znpB.%QCfWmnFaLtRBRq*ojgRf+K1Fp!DFyqbe
check mover:5 4592 wvkGxliV?.M;ibFld1sbfVXAhqmHmAEuqBbEHKsGRowh&nVTeCZ!XATY/!f?RobqwRc?WLWpYRNafUTkptqmArdwaygCYAs+x!a&dD!nDGPTYndTjH?Lzm-S
check mover:5 4712 zl%ULoctaGDQYgdoBMwYTGyqOrK/ybJ&gtkxLu;@p1mlZ%dXTIfP!d;$WzqR?Sg&jI*Egl*Zsp%xaQiVbhPAWjGfpBp$*nuYP+U-Krd%iQIEH.@TxghJ&oSj
check mover:5 4832 Jd;j1l*!lV1$J.eQOZTLe/Ys1aOK$Ncq&VvXQjnmbv%bIBDZ-TlPztUZCwq+jHcacyACsbai%+YrmfDv;kC$ZrC+D*$nF%C1$%Up%Bc+fzM/n;Lcl!&ShxJ%
check mover:5 4952 bTYbSeE-fS!BRMALzriyCuVzOpafBXGmSqJpFHdBoF+znojwTnhZVyq+y&RSJv!h&nP.g*bjI+XatdS$NJRCTbZtFiSz;/Am*n%EZ/GJWBUZmWkXRHn@ygPz
check mover:5 5072 cxRhT%JhQnBleDSEj%&yQ!qaRS&ruAje;&faDx%jmIu$ocQ/PcrOz+XZs*C*Np-uEv@;JX/jbIUXSCtlwpQm;dOy!lqcFMI-Jo;QEMSfMUkKph1gD/L1yNim
check mover:5 5192 &QiNIbxXJEnN1UMIX+K?bMjSBHjatTSvDR;JA;i1ZgB&rjzuMNJXVO/@q!E?rqL*cbxH;dsVQ%Y/FD;pwFV?KgczdwgKIA&@zlPc;ZsAtWb/wi;HZrUBzaBS
check mover:5 5312 oN+ep*VFZG+DZWax.nb?qxdakABK&brLYaXwBCUHTVbl@hTM@Y*@kdmPWBDI1fOxlexiRHzMNMcjgcHd!&xUNdvGJhPOQz1m.TiDLFeCJ%;o!;WUcrVUx;gi
check mover:5 5432 gXAq.kZij@aSg;vEMoSApycClndR%-EJ%DXzx+Z;WlWPfuNzcOyub.;CTuB1ckR%L@mxbPhtUop*cRaNXEvTZVLEu$qSk*kXuyrbCl&YMHuNfWF-SQ.hDO+w
check mover:5 5552 DZuqfCKT/mi@yZ*j%*Z$rhTqEXwzjmKpWILVOzQrTS&xX1zEJu*tKfElcksV%TAdRtcXTwkrtQFVUjZveLeu.DrES?drw!et+ucwOCkx-fJWDymbD/&+u%q?
check mover:5 5672 xRqY+xiv$eEv?ncN!dv+hN1qcyUMv&1yReS;+p*K&YadHL!yGdiSFCYOpx!M-n!gpOZFpeSarEyrAdZHdOikaU!/HUYh?rFd$Y-KlNKwQO+dkYNF%*P*&dwX
check mover:5 5792 vINYqFIC!vAKkJwSKdWIAwQdYmFOCIk1?x$eHtO&pbo+jXd%McE!m*gaz;hP1vADZpb&n!ZQF*w+U@%w;UJcqTUpzKtTnlgpFiRYOCOCKdLARH&JFQw@&yCv
check mover:5 5912 X@pHdWYsZ1bEO;@oRJQbOf+1IsyIQKPKZ!fenEeqL.ldQuWQ.bGRBK@/K$+G@hbrRX@RKQsrhy@&N-YNtHhTfqsSaS*ORr%ueqJ1!tipfdntBc%Jf/xkr;Ss
check mover:5 6032 QZsMkIRojY?jPgEqWjmArYX%qFNAvGcRG*q!v$IUCUMamOxPX%;KJAbwKNj/lyK!txEW1@Nwa-tb%Eh%g+Q;Zcyt?qdrkdRjiu1rJ@+nvZVGpJn&IC+vhQ;s
check mover:5 6153 D;xGaiE@p1@$ITm%U!SHWViDyLw&In?CQfYsazH1fn+B!&u.+WNUNmKUTpdCVSjEP@tFpKcBy?enSwqFPy;CgrLTLtH&opbAWPR$XxGlORtSE%?VZSZ1Yrem
check mover:5 6273 k!RboXV?RvtqXpELntawmNECJNGxi&NJeZoupKBT+zbVadECWw?oO$IhKubo&zIGSeYprA&UKSQ&WX@pZDoBbpOHstpt%Y/.tp&byM?%PCg-qn;PsdKw+@!$
check mover:5 6393 CkTaqp!VkJGZ-iFGjh1TVCB!FQ%1M?NIKfqC&qdrnrn.MqR$Z-Z$bPp!$DAT$ljFbqHC?1OtWpqBuAg-zhacYJ+1hOMvdoq+OghuDXzuZRCbXW*T%v?XZFHY
check mover:5 6513 hZiPSyYPx1D+WrBozWYe+$ReKkTWdT?ds.*OF
check mover:6 0 F2345K178GH
check mover:7 0 d$%+&h-Rixz/l!KkzCSNBJMI+goPU$V$QDg$SLkQU+cpX?&E!kdDZrOuFKSAiBxsE@RrBgChjxs&Xa1yhR?JjTAVl!*SmS@Vk*BVioDtb?*e-t%l&!BnSn&X
check mover:7 120 kCe%cjqnpZf/P?YVfrfGX?jWUr.&KBNlUn;kETqLHTt-jb/g+-m%STyXj*NmZXhR!HRdtY-hIcNd+lRYdof/SzCKQlY1$Ki;X;kcthbBV%$&dqxSCyzY%NOe
check mover:7 240 R$zly!Q%@ySvPd-lW.EbR&NpOF?SpAq@*YPjKIAsbylzPqY@CtmLUwXrXYKTpye!TBJpF/bosFGoiyodx%baJGf&fDFg?$!X.qXhdUXsQfGYzHY%eZ&lB!i+
check mover:7 360 z-$chfjFvbg@.1;L+-it/DRIA?PkiSecLzmamFe1YuOfAXqmlpwJjL?uN+@NMw*DvygunUc&TS@G$kJKREzhKxI/awqQr%t&qDhofROsn*AfIHVGS+kKCOWm
check mover:7 480 +To1%bZP.XhqH$+obrNVmo!eNsICyT.gk-;/*FGhcU1ipIu;UcoB.Pz%pAfx&xYXBzr*xGf&.kBncE1xopX/SIoSnC1cOnbj-vURQwjwKYDXVHl-WPN!%F.S
check mover:7 600 QOp!&KGvBNm;NV1ZTQLdDmGVERbdlWA-KZ?Gzh@I/vV-%dgsYJVtqFSYwiVGd!NP1jQ1Yyt&uyDrzkM&ur%1HCbIFtwlJrxq$EksP$-cShjgmbRbBcA;YUwQ
check mover:7 720 rfpK&lGJKaLNBg!u1lauAjUg$Ah-?sxfnP@OCE%@;iLaAEOG&bjZRLS%sgBVKyUu;WBSsSe&R1y$bQs+u!P*R+Ss.J*hCWJUhZ%OF1ZGSPU%F$Xdi&%mf-&W
check mover:7 840 MYNlmrbWjK-Ge+UKfU;1cqDcBHlG$cng?/e%AinGN1QafqFtFlqrvGS$BdXnDe;*n$Zw%y!$Ksz.TcbhOuCi*tfINLaZtzXGl1d@LZXxOGhGiqtz.EjrTyfF
check mover:7 960 q/EbtOZH;LOBMnEGTFKFpiognfdXOZkh/!DTn!RXAygJu;b%/*ENyP2$sEDdnP*uOU+!FLgdmyv$TP.aIqU+qvfi$mJv+ixGlkbsWByCw;O?OIqBPZ%.L+i/
check mover:7 1081 JWelp&vWuej1fN%P/Iz1k1zHcKCRAnQZr$elcxO$Po/d.XZMZnUFnjBJCuhPiYrvIbtb!+ENj%-&CEYPzPZeGqYUuXlJZ.RzvdDC@h?p&vU!.fkhSMpUfFiG
check mover:7 1201 C%QfrX.NlBNmbKwgCZC@.zbgWogeOzM;tbcne@mnIJKlZ-csMT.&kUI;yO&.jilwPGV/z*W/k1;gsQqISyIA&stVtFzf1+zIAgwTnqdlGvtDxUAGbnR?FuT/
check mover:7 1321 TdciXgNCEm;jEmGF/Pt.AFiD1AFdRYqCJ/C$G&czs*nkOkOc1P$@ghVq-PfbBT&mj1-Zstxe.NYCiUnkYnEDGAcHeNlJc1*!eWJPm$/pwYFUrS?aDo.vksXl
check mover:7 1441 hVGs-+;oFgdW.zTVo1M%X.o*bOotLfnJYXfRFCfNq?mO&J1?nZSqAnxh.qyDxy/@?/Y-pgVm!BynW!?chdkQUoN%npbrbQO1W.XhLcrhH%vXokSryUmBmoA&
check mover:7 1561 @jaLmB.?YdZTWGtfcwTx-!qP*&i!F-YtRbJXYpM+dbXN1UE$aWUB$qjV$ZQOxuTpVU&FHZK;&fUxYQthsEc?RH!I;qc@MfzNOzdMqUM1XrErP1/*Bl!;xdLW
check mover:7 1681 HTUgypJ;H+RDeHUaxMjR%1pBKRag1sSnALIhkZrOuyGcQ?Qo&z?Xf@RwxWv!CXMmhPVvQWuXfGCim&bXM*c!;XQ-cvX;c+xHTf$RI;/1htx/Q*xEdPasR*Hd
check mover:7 1801 GFd/pTfXNym?%uIg@SCVhDO&Gx%PKj!egs/U+QdkSk+tM?BTF*EQd*PTKMlDaMnsnECDQycV?SY-YuLQ&-HvnlCdiSlBEZ@S/XI?-gF1xL.GFnKPgavYbKg/
check mover:7 1921 GZP!OuICVsGnl@L;MeXkB1HYFLlbqRSsdmZxLJWaU!XD!JYm-@IaGPL;?nqxbW1H%U;i.iPr*a?maznXDkVXyxo%vbSe&axwxbuYv./NRho&Q!UKglr/Vt-/
check mover:7 2041 SE.kqB1&r!OcVutFGV-slC-$ns*eG&CN&uqbNTn*/mTh/kMpSH;gLnDsoD-MD@o+V;H$qnQys!-@MHc;dhMpg/nkmCA&O!poY-lox!L./hVDSukzEB?Ocb/g
check mover:7 2161 DTYG&mPNr*.tlbE?Ji$ecHe?FN?bH@PKaJ$MZGoyIfHaWFH.dCyhHYHkn1$u$FbZKUXlNjc/AfeJafkPMYCT$KJadI?P?.o+zteZ+!B!IAiuEUO*rh;IevH%
check mover:7 2281 bOJsI?xHDPbzI-xZqVeEWbBs&gSvdXUDKVHgkrqtwt!EAvX&y+WUzsro;aT%v1TgjtOxSK!wJAOEXYP1ix?qZ*x*ASE@nBEN-a-Q%u&-WnrcShyjzTleDzkY
check mover:7 2401 aP%&+O@uPfNMe.qRaSM-Gbkz/?1O?;AgKEUvry?KOfxibx*k?GRBKNDjHowH$KGAgOd!UKkG!b&fD+fx$;DB.TyFWdm.jmoEV?JzWnu?/u1yVeA?BF/&QvMr
check mover:7 2521 aeuviQezu!-/DGpeA!Q@bZ$C?pFqMXyAEelBFo+LH+ywTA/xHh%wL&OERrDHSzX.ZIVNtl$XJUlpHx;emfUp&.Lamc?Ftf;a1krLTid%P*/vSXGfrqom/tHz
check mover:7 2641 a*rWz!mBzuMmE$E1TruF@YF@C!mnw?n2!TxpP+;Jp;WpAz@q/h&g;jyePiZuR*dgAftxBoDSIMRQbfia.A%LyWtKMELcpGbd-emXYjK*NBO/cXTCo1*NpQS*
check mover:7 2762 gnklFxmYHxPKRp!LU/iOtey;.rGzxYRDha1L1ybdGdlKhmJMChp$fndNwu?%Dt;bN!1HpI/MapoNo%-XHe&$LGAy?Sy/?sDuNjQEq@vyDKDl.axSYOZzSd1q
check mover:7 2882 n$oM1/aI@I&u-q+zRo$ZDnfx%flEMDzBV?vFvSKnx@gHlI$z&oLC&$s%Dt+kSyOCbqkPjtidNuGiHTafDNkdsyNT/o?SZYd%fenT*Bq;Q!x@Nt!kfg/I!R@l
check mover:7 3002 skjBs-jyWPy%;xyELrJX+!@NP+JhrobMh$zCgtLDQjG.lOhi/xU-QsdL&xr*jQ&MGPrildAtja&CT@QBh*io.zria?SlIQ-.1bYov.J?MPKraAbO.T@aKiaU
check mover:7 3122 VFhjlEnP$r&*TKDpkuRx1tb%i1AUa;$N$.TrxW.lVB$NfQdvgzbSIQAQ-Bg%MBV@OvWymek/vm&/soPvE+fK1C@X?V.A@YTIC+IuKql1pKzCaRZvhQ@Yh/zT
check mover:7 3242 Pz*lwax?o&JiOymioYT1Qz/uoGQ;fh/-oeyZdlMuB%I/K+YPXoXjYDL&Sa%PF@z$BtUjgx1pwx@Pg*un;ZO?li@mK$ihzHkWu!JxQuPF@gjmDswZ!NRzKFaL
check mover:7 3362 cZSUa$zS%t@tKdX!1rdQdBeX&qR;n&CTICmhHAVfp?nE;lG-1Ua!@+/ZinmwBODTzMS&D.@xDr@rhvCVrnOZTLNeLI&ogHzBbmWLVYaLMan1%Xl$*NRK$EdX
check mover:7 3482 $yilW*XTONw*AE?v&jlugaJEDPR;I.FYz&KMuGefXLRIfDr1hnvBFOz;$mP*.R*Lveux/T@-qdHdQGik;nNbN1UdMHqojCw;pr$H$R?zROI1Ku!cSGw@hqBV
check mover:7 3602 *JiF%?tNqQ;OYAuxVka1D!P.DQr1/+OsrDSqTH$G$CWsI+SPx!%d@iy+DOSs?nl+?c;Ppgb/fEjF+AyeVGaTzNuQsk&y.CI-qY-H.kAwTUm;kVLz1Qa*+Wcr
check mover:7 3722 G%1JjuGpxhmAnu?$btHGnp+SJf!jNngzxLdGa*v1SQxvpJVyx/aEX@U&ZT.dwpijZ.hFqSwCGZDvD!G-1lZnU*xaZ@DklEBvm&cWZLVzRAtTqDclLV.iIH?a
check mover:7 3842 Kt%.PqgaFqrVhKPylLxoCk1-v!YZoW*n1rct;F%+GtADJ$uGsjv.KjoU?g&cv1DsfFf+z-v$S!Ge!sWZ/HwMheqQNoV.lIWo&keTHqyE.DFSFi$-eG!rHJE$
check mover:7 3962 OQ@d&KdwNS;?oIDFi;OuyFVvZn&b@n@ard;d*c;XYdeQ1WM+OQ!LY*d.TRijISJS;!hcY@$%LObv;RVhEh1uTSCvy1XO$Ao/jBvJ*1kY?+lvdLdsSZb?RO%z
check mover:7 4082 hdqaylbxasokTYJsb.!nQAV1y.YR%CGOesjf&@i$;gtK$H.ECXU/oFbc!.KSwiD?gyidLwSsFa@fCearKcMgpvckMTRgwgSiRGk;Crk+PjaFS&Kldw+v!?@+
check mover:7 4202 aWrT$UIQIMGpRbcUrVwyImwGHkl%PRQmnfKh/*@zVtpULdHQ+zI?yk*sNLilU+HeGxrFAeZMsUb/hWSc.x./roJKMXmyITcOBghPN@xkxq&WDl%KMish?Pib
check mover:7 4322 Z?i@mu-ra?+*riVdgFQpyW$m+JxlObOo+GpWnjoqQUmuTY@Endf*lw!LeCBYsvPZxtr-kHYXnqgb&pZaTOetsJM%ASnAvU.txowNxR&w$/WCL!XQ-r;YIKjy
check mover:7 4442 PKn1/XyTIkfs*rk?%tCkhp$u1pk+xloLrMYsmkng$DHtJ1rxqdVYGJTN/Lo-ez/qJdHZzCTwP?%RpdjOX?C/AeDqGdCBFl;dRZJxN%LhNyK$LtmQIcmlZ.A&
check mover:7 4562 OZUHJgiGR.!1ksR/jOmqiPSuH;jhA+j&Gs+.FnK&tzY?p&VqJk*LocTba+.Rw%+@KnfPGY@zM&GvEinwDW+Ez+&I/VWYJcpAh%S!iwI;LJh1$1jF&E@HU/NH
check mover:7 4682 gY$Z*uTp$p&fZ;nKXRvCYCvLIvsmJobW.dTyVq/XjcFrTaVoIU!%OEgD%JmndFUPgetCe/@pg!XLQmg?A*WTRc!;eBPwzCZcadVec;?ktAKHmnruiCqTCDd.
check mover:7 4802 H%1DBUpgbKAoX?Y@UVJxw@P@JFwaEsDwe-Oqv%zHTVJEkLywO.1pCl.x1Z1@CB*nBJRyj-CP/cPFr-dwR1EQwNnk%DMDwFKHeiIi.byDlwoKALbQpo;@u-xB
check mover:7 4922 RYZSC?jFeV;SWBj%Xh.QSE@DvUjrzmvd%DUiTpmJD+lZdq@h*Wu/yScR*PvyW*Q.Uf-H$gZsomwy%Lic/!qolqvsCVEJjLqOBuFvpxdA+wyNe?!%iyIa?PDU
check mover:7 5042 h/RwoNGBKflrGNnODaSK&pztivOLjVcMlLNuhf;pe/PBhkC+;TtcubMkDIw-c.PwdgPzWxjVbymW;N@jH1T*jUBca$cGbS-tEZHT@ViSK&iTEW/QzRvUzgDS
check mover:7 5162 b/GN.lwOdeMd*BTLCxZdoCp.Ovcm%MJiuyjTjLHVNgGazoSyugMATZ@C/VYNw.a!RD;Bzr$BuFury&mybM!GT!n+DV!DUIkI1pBdGslbl!U?Fc1HU&?/$iE;
check mover:7 5282 YutVPl;ISqudWjBTkHVGUHl*Yy%fMeNDoSb$%OaM?ELKpQP+pxauzc*xyUmF&NsK%lBSlaUZY+Zs+T/%$.URc%naMgT/%oZQp$%/uoyhx!-xqr+sMeIzJ$KL
check mover:7 5402 Bh@OS+1S/lvAEP/gGyfTQrljibydBIpW-yuOV%Zvk.jxC/-hiojoBnXmLrJmk&ZD%xKcBb*OdKl?vVozySBFEnhdKNJG@+*bnYg*FJ&VEofXKPvjSGPKpzVU
check mover:7 5522 xjx$Yd!efRZK!%nxWFzD;o/lNd.Bu;r/TtHhdjPXGgs.je@!lyx1k1GU!e1$W.KNpDm!I/c+MeR!qA.nw;OYD*nzySC/x@zRXmrHkS;XH+JO*jQe%VxrVbwU
check mover:7 5642 SrXAWbVJsq;XjTr@/@H!ohd@Js&nyadlQWraWGgjhJFnzZcrOc/kl-SFQSQPhdEpeJvIuU*+UKWdRPvu$v/xjRm+h.?W&QYMoGSqjSgkXMCB.VjXg.FTBWS;
check mover:7 5762 JLOgdB@iF1!f.+KEl*!DqeMiJhTrJhFem&vGwxSjGeKktzM1@PzZWeIhfHphD+v;R%+DzKaho!APjvuzRPhLC@nwSJmgYv*fuXuTBY&?K.hORr!ZjYlpfBgN
check mover:7 5882 ;DnkpCznBntyGZRLs@fy@+roAgdOf?HqViCFhZOitZs$j/g*t;gtdNOkpPUYad$O!1-vNltbVFIk@JpcA@ZqyCKQSwTb!/RO@iSaMrdIKXMqMIByHdk+bq1L
check mover:7 6002 loPycn*R.gea.LG1ScBdza?*rAq&KrLBYd+didHlB*GYEpHhePNuc1ZQ+lLFfNE/ScCiI*.ZV*IC;1K$Py/pfcrBgkiYZ&Kdy%sqyLyAO*/UDqjLe&lBhLtW
check mover:7 6122 gOw?G$nrl@KisVLD!EN;bWTHBIWiz@vLPaM!@sC&Fg+OlatxRibG.$SZ$fl?qCB&*jHiX.SmK@Bk$NDXNavcT;fIL*NLt.Cdr&*pFhzuMOz/xM!d;UO@Vtvq
check mover:7 6242 !UJiJZXwrAfI;C+L@-$i1bN$NCoMIy+sNHn*svL.%MaG1udqlZA1HBp&JQsp&R%BOwtWlKTu@e%dWGiZRgH-NsG-IpwLPZq+RxuD%RgcF-ZKOsnL/!Mz/QD@
check mover:7 6362 PyzjqXV&hzU.z+qWbVHlN$r.h1yvipXcK.aETdl/I@?pJ@VltXrPTs*xc$XH@hdlVEmEanpOBbXHhty$!@bHjBYlNQBeMaxAvCItkBSDnGZPWZXh&ev1wjrW
check mover:7 6482 sSPC?+*kOHA&XtafY1mMZHmf&WhdnG+DPZLeKOn?ChPf&Gwj$ym&q.jWB-d@/jR$b$pSQ/cSCpEadpIA+hce.VExVQnZnYfRCQMo;MaxVaIDptjnaqVH*xqv
check mover:7 6602 @nLteqPUoQPH+L$A+WxqK$iFRV/JYjXmo+B1O&U!Fo;TsFU?CYdHCTVWl*ITAjQ/fyt%$Z;UnmsCvofR%!kvw*/I1alng.$xdDMD@BO&gjR&oRA*CUlce/-M
check mover:7 6723 &pb@u.F?QvDeSgEIVe%EoLnx$QVYysY/DVe?cDvwn?DLS;ciIpYj+d?ZPEXDt%$&yLs;MCnvlNupoSkR.OGV*PBt%fR&CoJBt*Fd;HrinbWwszQYMVd-+QEA
check mover:7 6843 QdG/e$E.CEjmN+;pt.WFYIKEGuEMv?TEaUwSemzlH/V+%MTqPCZ&!MyvFu1RacaF$XMgJZfOLOB!mg;/+TzXHxWbvgT.Yk*-eqXwPl&fTygqMNY+aP*Bztxv
check mover:7 6963 bq!lXUz?1mT+qixI&?1BVUyGx@E&F?BlWJmcxO!XG$/mB.*z%?VYWYXMZN+T*fHF/TLMgsMiLX*cYNCngt;sAzgAuj+LK$Ox.vfwsCE.?g1ivRU?eljCE%d%
check mover:7 7083 *+Y!F!ARu+ulmr?-QT-vrg@-+1@YVEla+oanfQTQmcdBrcrveyT*MmTXUtMDKo&vTN?l!sMcKXtiGf+EkOThslwF*xh%Nz?pL%rd/El+id+fnm*q$YU?pn/z
check mover:7 7203 %se-aPpvNteZWH%UmpNFurnFG@TSG!UMm&eoT%ea%UsLDjm!av?gmMnmBLIPFTaPDL;Xf?mM.pf%H.;jio;*%QBhYqrLq+V/NDZ-KZTJD@LlmENGaP
check mover:8 0 QvUjtu+eVLeKXRJMQF;IcevUNcdrKSQrtZmyhgzpTxBrc@UrSO1Ih-gj&ZfaGWXEqLdgeh1Qpc1C1SajwLVl*LO/IN*Yuz.$U?qczhHx$buRSkwLHKVWb/Ot
check mover:8 120 +oU*t.H+B&CY/z%ixR@yqCQVpxLBjYdIJXAJVWlEHgBGTA%q@tHxl$xdgfC%YqWjElACfbKMiZLfuLNE&F-JpF+QfXOkn.$%IEg&vTGkGk$PjR+U!dWnlaJs
check mover:8 240 G!Q?EBoQMnNYyNnfX%J$u;!*d%qAadsG;lD+&w!CaKUZNRGintodm.bPwoLqStUBGk*@XgiQUPpHG.R.fAwfK?Q&ov-AXIXvL+AN;r.eEi@$N-FqxjpYLjfW
check mover:8 360 !WLs+XBKPvZjI?CDRcn*JLSBrgIF!h-dIJbaFzYmF/y&L%nKrvuTCnoIpMaivpIsI/HKmUeDhO1?aK+/Sy/N/;wB%VovjlTS.AJTuoS1j$;hzxfPLOGKUjZ/
check mover:8 480 I+Ym1Xs%U&1%MOdh-/XpQmdekLsW?1pInf-bpJKf.BQYLeSlXnqgBU-$v-.ebSK$BY@%s;iS!Fd&P+;VO!bayimoYafJX%?GqWLJud%/r;/Lqm-naVpLYKrs
check mover:8 600 wTdWGU;&rKD%n-a%kMWO*nqfDE%Czrjqt-J1/NXtSklFx?IVRTB?UVxnVrF@CqOTn$PB*QmMK$h?RUa%z-sRe*mLgOJ-MBaMx$GfV*TUSoPSAoiOdj$inlUS
check mover:8 720 c;zocotNXIlZygNp*Ny@p1@W+j;JtCIBz@%*jTl/QbyiXOBlou@wH/ykicUGY?%y/hNpR@SpGLXSZuKD+TIjetUWVEarjxYdnF.Upg?LawYeljbSJSHIM-Su
check mover:8 840 DdJONfNSLOycAudN$-LgYmZiNS&g?R*Xk%PTcqejbVpmOt/JGu&1NJhlurUKkGtOojTSsuJGv@jdQOcMbSxJQHd+ea?yp;ao.@lPJRAO;jcK;+yuNZ@JOQOD
check mover:8 960 vWXity%WTOk+lFXz!/OlvTKzJf/ynuFyC.YLvzbwDm/gELEP;/dAUVONp%wtR&kL*l-xFwQu?si+$?Pl*rHikYV/lw.of?tGuEMhQ+UfLrjdKhyfq-uLy-EZ
check mover:8 1080 n-r.wBSWlL;VOBYrC.p*mU%z@kl/J.sD*juKpl?@fWota/IS&z+?bJaGntmJ1STdcsOCKT?bHEH+/gILgtCs!OL$e%h?Y@aHoj1hMVKRaD1TeF;p%FiB?Qud
check mover:8 1200 +$?uj/TSLZb/ZUj1iEj;kcXH%fjLdcstzvY/ZatZuUaei*/L%!Y%f&vpmTcZTyfwBsyuYkVHgy!gkx1fgwN;Ndpx$vVnOg@;*lkHuybmPhyhgwoDgr!edpVr
check mover:8 1320 XZUnx@&pZa+BzmQEj.&CHhlXQ?QH&c+*NXw$xRFS1*RGyDKlj!KB-HJ-mQIsyiasOGVwSBiZFik$tcJo&ecGXJI$u.fMkj1+fj-C?Ad1-fw+OpBQdy+!FDou
check mover:8 1440 mtn$OPIjyat!taxFUWZfjdrYfM+JmRYlUA%NZfFlW*WZzAXwzpy!FJgGNHlEIviFcfhIDdchZMQ1?es&w$pZfQpFmU/-K1*kyWdCjpnd-@oqREz@+%w-dBZJ
check mover:8 1560 m+@sR;fSGRuTcz.WuaRU/$jKpHQEBFpP1LKvQqD%bh$ZUX$kXyAQ@G-OE.fd/AjajkIA!.qTKlvQVenYzfWL@eJXO.BkpDzHZ;o?iBHU+*;CO%/1i*zSvwMm
check mover:8 1680 sCWjq+GFbI$TROM.cHwVcwIUYnh1&?eNUI;ApxPnoPkgqV$mRjnwT+JejRXTyaYMLguIWOTGxp*eNLksSHRjljw$BXzLPab@rEx*a%X?vEpRUXl-YlmAMbGQ
check mover:8 1800 nzeBcEBckJPmBeC1ZKTGi+OZre*jS&as;O?GJ+nxwGKpFM%iM&T@reKe$Buh.B!?sgpTWw-lmxn;M/k*sHaFaREVXglGQj.tCz;bKyHZY*LDXT;TIHGyrdqU
check mover:8 1920 KCIrAhn$g!MP/V!dwv-FQzA+1nBcO%mDBep;o+yUWdvNKGxWEs;CZWYoi$JS!uF?vNjL@gKVtxF%MWq!dfrCDA.scHYdPasUKgJA;QZG!.oNzaj%tGOvfG+E
check mover:8 2040 @dAe?/gb-jLHNBvRd$@UBk?FLrFQsifm/EhbV*rwjN@$1TxVL1frJluWgAE?bV-@y1*nCD.nIkm@nR?l;BDfuKsD*Bzgrc-JKOrclfjQ;c/AWd+JNXuRP/m!
check mover:8 2160 $FxIvyFCNBUubJFE.YupCKu/%+UF@FQG!KJwbPF+*jfHMn/R/zsjMVz.TAL1YRpImTRS-dF@uC.vpH*nQ&%Og$tuQeZHoE-+tw$;HIoRJjt&QGjeztfbL?V/
check mover:8 2280 znwWP!aK&MF;VOcBl;!W/gMPYH;.Q?ZTlTDEazJ&E!*xpdZRr1jLZJwCOSktGlwkZnRuCk!p$pPGrGldFBZAOvHVJ+W%iOuZn/Rwbjt@-MCwU1s;@KoE.VsL
check mover:8 2400 !Cl&B$XMmue./ByRoEYNh%Wu&eHJp.PKYJUq-NZkhZ!XmfkcMLaSTNhALO*dhke1Z@yuAMDf%x$fM+IkSwa.$KYb!jMG!EgF%zd+Yn;gZtvcHc%Yo@Sg1vQC
check mover:8 2520 &/dDq+q*K1u;vEu!RmR&+$iwcL;Qig;Cx$V?QVkG/U@jzJ/QhRLTXFCgfUBnDuSdM;gA+AdyYcK1BerwUXajSZ?Aw;vq&nmXQSEyTpA?$EoPkQUMCO@Hnckq
check mover:8 2640 !&nz*;ZogQcU.sfVdDSEHqoA/%&MkfUc!dthuhU$RbwpaEApVZURZM*s!E+!it$ewIslSvy%GBkXTMnMN*FC@E/yEJ!SetHsuZHdj&aOVXa$ubf.c1FnAiTg
check mover:8 2760 f&L/PUsqUdOrLxCSTuPoeIsegj&rUldui?ktVe*.IxGdf1w/XUrHBQwzbrjcnVqpEXR&sLbPNgT1WldMUvdDSyn?J?URO@.yL%CTK1&m-vE1VFlLpTcdpyPF
check mover:8 2880 IrwOXteLoJ@A*UJC?A?zdSWHU*yRpnmNDoI-g;G+G@A&%/!nswyG;m/+LGSz!uBl$rG@M&aypH%ynjJiglMZnCqUoqz+yxAtO-XID1c&Aca&k!IXJX.CnVER
check mover:8 3000 cPDcbDy$IxCXibecd?D;*odvN;DgoRDV$.anXgNrqo.fZNox/SVb-Dz?GCp*?XE%Apn@kOl/-@kBtufy!.o+QWds!YMa&wHr@MEgdIZsovahObRC!HP/CQfp
check mover:8 3120 rwQ+grIfB$Peo*IHGmzrJs.Qv$OS+vQPSFEtmcBoy%.w1GyHMhr1VHFLr%$h!@sDP?uj%LP*DlPfxs%/sZFIWaTb1zEcRmYJcg1.1labUeHQIeG/QeoYxqV*
check mover:8 3240 bkx@B&xVj%TwuclC/dJVlz/v&EkJmbsZNS?jldL;H-Vn$Jym%wso%!v%Ayvla?WIUnCrdeh/FqKlExBFBkDqun+hZwSB%Ad!P*mcFxs!XRLp/kLaJrfNt?x@
check mover:8 3360 /+khvgeDxsuHpU1MQ?+sdSsxsiq+RKfv.ELIzC?j.B@gjxDz.g@TNMXMBdxg.FjYGWHJvZXTznDKgtjxeb.AfE*$d+ij;LC@!mwy/tK&HpTlDnwdZW-%Wu*R
check mover:8 3480 Psziu$qU1O+FxWMYsxfL/Mh-xTZxzYzC.pPpWDVAx@+ABNmjaZkAa*nLSDyU&ZLwCmc@JcI+QByNvO-@1Yf@Efrz-zZvok%Lvo-$EkYuHwBCmrXuFNkFP-Ag
check mover:8 3600 Q+l%Ap/sPQHul/aYjuUnMHfHliyIboTN;K?GEmNwX/HvTb/?ZgA*w.aEOTlUwO*jVU;sZJ/gMq-d;sHmJ&-r%k?+eIYIYKpAOoNxHu+n1?-dazptJlcQ@Rm*
check mover:8 3720 CSDGsHoXwkmCqxA@1wyl.@Q1wpMQ@$hb;agn;kr+@dKwXeU-uh&ULeNxdcrKvZg@j$BMqKxLUhfwxW;IHkIY!wn@ubMpb%;bkoUARu+fc?BwCP-zynJK?Pot
check mover:8 3840 E&i+EYIM/q-NhgpZOpM@LkOZKk/*kfnW!OYzovbPmZq*ZjNiyJdy$QkIxCxHrB*rOJlu+WNRf-TfvJe1Mx.snkGYezn-anaUPjvkWx$Ke$a!dcMAmwTg*hnD
check mover:8 3961 .v-ms;eHN1Zfk-MZazbtbSJCoVPl+ubJd/C$wryDQP%dIxFrML/oA%$m!V;fC*.tXIRSOm+RC?RWUIitHhaK;@/LK/HplMQuZ!Ymb/DalmHXKxkev/zpf*aR
check mover:8 4081 zdaEJwzqpZfOeGqDRkPf*iHJc&EygUvc$.QhVSjUVmwO.xL/ye;MuiAbJ$XAOMPwgVFmj;BdbvgNqIjdS;+V-$-FheBKJvfiFrQAbLA-;-TNAExSCPrjBRJU
check mover:8 4201 e/@XukWz.FgsuGcanpyt$mdF&ZF1mj+*LRItykzE1NOWDUVhXCA$eKcgJ@tFz.I?sxh!1MY%jXJPuV$Zedq@YS-KUZisbiU@Pk-Zm*tKJSl!g+nGLdfjPfPE
check mover:8 4322 LWDtLOIOCHwgAD+hHp*XgL.FygmelR$QqROPY&mhdEOFAZbFZ-aIruPTyKMEvKtvkS-!-wm1QINp%MAnXOeLGVnRecETqv;uDpiZubBeSW%!KRvVzT-dVujR
check mover:8 4442 oey-UreS!D.UNSTamxB-ZSmbDN/kO%SejbT?BI1oUViAc$-KkDC%BmbHGv&I/ZYOrGOBx;uHcNASWqAXQHUQb-LDLXg+W@HYpPuigCFvbnKIhjeq@Je.pzkP
check mover:8 4562 tf*E1@KT?FpYliToeDrKqEM1fqANWKcIscb?c+S%+eX;qQqxIF?w;p-SJMU@PzY?kI;py$V/@vQU?-ny1bK-hcFkQEKi/cE.o-.mngGR&D&@$b&zcAk!Q&Ux
check mover:8 4682 ClIQmDRhXz&PRoXLfpBypf!-nMifogeOtuIj%DdUEZ*ksjvxJQR&u;pyUpWOBC@Pi@fjISyuJ+EeBhE$jSOaho+BlUnfy!CroJYua.WYwvmMlnHBDTJ*KziM
check mover:8 4802 Pwo%cW&%!SXEk+VZoBuXKR%;*uhFcrGb1R1-kIf;EVXASp?saKLrFjYSTNcDOAjeLUQW/V.MJYzB!uiyHPXczKD+m&vLdHdUyJuHCaXiE;adS;MdK&E*Llnf
check mover:8 4922 dMh;x;lcylh?nNrahWr@tPqNcunuUDW1OB+?;kuPzbWJ@RJ.nYKZE/VH$zPtcWuI.hJc*rMx?G*cGgnaOI!eb1DP%RWPDYoxdL!LzMyVHgZB%bnMUnEclVQB
check mover:8 5042 -gaPfYlyld;Zowo%r-j?$jqFV-ZJyIo-VY!DRd;$%f/-nugQDk;jwTFAZludr/FbJQ$ZuOVWK?OEdtr!c*hNfumZMuwnMvVDU$nHUP/ufKVt*cNqQlyrDWPK
check mover:8 5162 /bKRCA?FrL-fKWhaLMJIH@$LTEoW2XmnvSvI+;-1Fu&yXVL-biDzwDt;J-1!+cRIw@Pgqu&?b?ztoKC.AlQch$zNu?uM-hYqsQAxWC$Mui-eJEe.p$Wftekr
check mover:8 5283 PQlw%lIe*wk/mlUYtvGLFksZV*!&m&BQdhSJfEHfD@a*/MDyVt%$PCpal@MGHLHNXVbeOmqAtXBMG;BDUfM$+OluWkX+G!OLa$nbzVB.!U?FxGvQ*ueyKyig
check mover:8 5403 b*caO/mSi@AnFP+&aDRxWHXuPBzHDFBlCIERi$rSXEpawn+/sHLC$@%MUsMBbmM@sXqsDZ+TIoVUfmeHzXMEbRrb-+wk&V+WuSE.s&Xs?y$bUauGmuricj@W
check mover:8 5523 nOLK@gxvXiG1iXRCbQNSoIdOMpgvM$qG*Z$BhOdHG+dsA&AUn$r@kzSXagzUrz@DumG*;mXD!URF*p/GtW;P+ZwVcaBVo@iwlHR-xWxl1LBsbu;vhvTg/G&?
check mover:8 5643 AdLK1$Klz+sUOgo+S!XuOoIqlclWI@PDMbaP/lQBx$wkSfDKhW+nscdWNEiWtZFjr@.yFVO.EfTJ/UweyaJrsBwVXAEIoi1m/cod?w!HQY?&fA*$-Z*RPnBA
check mover:8 5763 jU.Fg/!NqwSjzRlaEhNy/L$CYoH1wlrwh@dQI!XZvfBQS?Axqup-.Xm@fE-+gDYE?.;xPxL;rvejyuyeh?QKiq?l@?eLfrLhyD?Z1XBm?rZ/y1eIRPxN-DvQ
check mover:8 5883 ipVNpRTURH%yFLSfJ&vgbmJ-aiol$tMst*cyt$MVnPXTE%Qk1zdjF/uCAgvEcKFtg;eGZjJT;yIW/$y%xM/.!W/jqCDNLsx;c!jzfEvsUXDsE-qlhNtzqE$S
check mover:8 6003 dfV;QCgHFhR@wAQVtosyNO?;VvMac%efWRHCu%G&lJP/dCIjctrTmNDr?tvxJrMpRkd;nRWjH/yf%Oibmk+xIkcrg1Q&NHXgj$EmB;QWaN;OYPRdYjef/*dW
check mover:8 6123 LNMcgt$!NeD-mn?oBkJKxPSiVXdsaQNwS;DgDvM+mZ?CY?e*1nuYVgHSVqki$hFG!pDxd&Lrjeg!?OxyktYGZfRblVcBWKXBT@JezB@BrAVre+ybz&kOvxes
check mover:8 6243 ?U?Dhn1eoLdeSh*sIWoHoBCgiSgGDL!kK+PweTFuBu@VY$Hn-cB+KhqbNlv?mnLi@dmriQJ/!Amp@PKSaKM!yxA.gzCfEvm-wWeJmgGHR-f-HxGIfltENuR.
check mover:8 6364 IVh;!VLBh.A$lhoH1!IABZytlYtAPV;r!mpcWuh*t&sfOVo/AgI*UQsb?fAqAyl&gk.dS@YXcNPu@UdwEKiBOiR?zkGdjQNo@CZ?Kg?fvt&MP&x2vpWblHbG
check mover:8 6485 wnrelGMrg;Zhscu@E&BulRUkf%RqMPRJIXqQsQJTGWmseNeU/NKq+OSy+JliJsNXb-v?wPDKjO$/!HYFgKpKwtfzQFDG;/VbsO$j*1?Kz+V-pDUEWNYOqkst
check mover:8 6605 RiCZuBQNLmfet*BJKLnvNo/TX&m%?ibjOJa.EHqOXYFhjSDdcrltuO?;yCV!E*;twqHRfr-JLjb&zbKUl*rm!D?%RtHy*oihZ*FI!DMhCiQ?S*BKis;*UaqD
check mover:8 6725 /WwzH+dnUtmuUMJXpV&HVSURiBOWHKNIy+?uqToNSnovKQvUqEtn*MN%fVWUZGzhOyC!VixvOt+qZ-@Ydqp1OoiBmJG/xbGs+dBoZO.TOgUf.eZFO!%KoqoN
check mover:8 6845 npF-;ANo@xT+bDitA?rC/ZMbDviJT-Gvk%ED$pdYxOqWsQDS.vlsLV;/$OZDk*/*eid?TKIUgWmqfudempKZiwq*tAIEoB;zJNFQT*VJX/xD$RY!nHmwnozS
check mover:8 6965 BkPbIWxEobPdGCdmDy-pMy;-jkpHtOqd1Y%.oGAPNcLeCHA.GL$fBLH*Y1amacA1bFyRu.MX.Vd&Dh;-hOhvKtVcHEw*wzWIlytTkoa1xTAx;m$yQ?EJwz&@
check mover:8 7085 AISt%URxOXby*t&z*%FK-OYo&*ov@GUrnpouJD.uq$NQtU+bPW%lgGh*!RjfYsy;TcSR%lyAF+zgzZjlViESeTJbNmL&*LjSR?UECeTM2Ka-@-JcjSbPjGpl
check mover:8 7206 .HyYwbOpwZk+d*joCEzVru?o&rto/gG&oPMiI-zT/+qGRgfnt@FMWc;nWdhujVryKyAlHo.-z@ls/1gsPGdvPpQAJR-/G*a@dCavo$@o@bs-XDg
check mover:9 0 uYQEMaER@bWfr?DNYX/ib?+IPjMpKZeT1iAbv*eDjFQ%ijhem/&S@MkjIk*t1sxbcug-OSOlA&!z-YlRqM;YeBj+LCGslWsHez@xVvi-aShnTnPxOI?%hwSW
check mover:9 120 F3331NjHQuGPhjEHQgw-Ex.jqH?zJS?i.GHJExVyc-ijhz.h$obxSJl?oCemnGk@n*.dg%v$K!-MdOTLKHv&BYo?I+Tqj!@;&%ExDxdgn$PMnceocfZuwaxF
check mover:9 3567 -urMLcONGm/zS$uB@HvfJgnmjaeqBpxLBmQML@xf/ozSt./+GeUSb+SI!aWNA.Knuj@owLvmG/*AGunRhIzVUdAeJDxXIEfr+*FPm*tVa&/@ofxm+ACtgXFB
check mover:9 3687 VpKW*DyM;z&WtaZzDF/Mf!YlayclcY-lrU&J$*w@RkH$cBoJEXJqBEBFoMFT+C$dkQvfHWkA+%.f&xZTJtF?gzAK&RU/Mpsa-Ss$+qMdwZ?WKVSs?smoMfGD
check mover:9 3807 gZ!bv!%aVJGUtvcJ1$AoicPRgoeCenIwl.jgq.CrCUSand%kpJGv&HxgVRGazYZW-INJaqes*+vd1xJkbCgSDE.afZUeAslohs%iroQCcxy%eWynUJqrym%2T
check mover:9 3929 Z/k.-oiLKteUCJyc@Oh*IrKNPLXxPXjZdLUISPt!vX%VPlzh?MSXmKy-+tAOEroe$Ic;PHVh?*KLzqx$trSkOxBRQ!1HW-YzqZ.Pr!./BkC*ix!qw$mc!tFq
check mover:9 4049 v%Hqf@cBj+?.E*Pc./OYx-egYpobGXwYu+vGdULXlgs*udM@tLyjdOVDu%Af!v1RSWEQdoMpBtPBcXbvCoPEGEe!-PfJQbtcxpo.ryIHOSsaytzXS%?iVs@z
check mover:9 4169 pB?@o%bj/.e*C?y.%1lwNvfGbOxLInXNywAlkAZrGYuQrAMhnhlbJZMSpHMvftIxaJ/RxT+fWn1qIjYj;!aNBN@pE-sB+*cHKA!VM!Mk$R+gOH!vJU%wuthf
check mover:9 4289 qE+zQ%Jy+r+UiPW?LHmhYz/Ap$Ft+JlYzgEisWqnxPEFbJt$;bIDMb*t1zq@u$qJwRAwRYhfZIFapFD*SUviHWHyKS&*-QlT/!mIWIiWi&h;HQavcJpKV%Cf
check mover:9 4409 nph%1eB&-ow*Tc@l$odknI;hmOzMW*Gfhk.eJDpV*z%YPkJczC&hNKwUIl+ZAg$;h.o1TnRf/GQ!h*z1JY@EsbpEkeTb@jqmS&uhFfzps@X?tFo?OmBH+YK$
check mover:9 4529 OlslFL?HyB$h;&EC+leKtJe;1+fQUTQNsvGCFi&Z%ABP*rFQfgNz$Ow!HebntGqixa1AxU%XM;J1FSe1Omuz;cUk/RKPGgnjmyrejdHS+ICZY%t+NrdgKRw%
check mover:9 4649 jH+ePFeMlH@idiPa.iK%G?mvZG;Zh%MuZPesJ-WtMvDNsclvVA;$H%SqvmMdFKgf1$zj*FdZkNuOu?siN.+TUWTKC.x;dL$AIfK!KwvKj?sYr*YfyowDBgoU
check mover:9 4769 tlDkBeM1&*vczopbMwTU*nq-wT-z$qG$uZc1expVgtZN&TO@OMWEx1-rgY-pDJlFQp!&qo/BaE@LOJm&f1BzmB+kQ/x.GC.XLudPvrfphsTZAHPJgjyU%axY
check mover:9 4889 OxyR&mid+GvPqw+FyLPpn;n$AYdX-$@l/DatFeMY.*eTMnX+*STm!D@fy!O%sAaCFmum@US.DoE-&%PiXVzpLKaDIbk-&XBlhL%Qv/1?FY$SrLhS/KefbwRC
check mover:9 5009 -hl!m@icq/Qx?dYFMdFxegnwuLNUgxTe&j!JtoWHIKIm&Ct1aSh?%ImS*sWcQlJVMCYAh-%Ml1h&k?xbgWtKYpSm;bIuh%hYexVfj*GfLFvqf$Y.DTW$oZ*N
check mover:9 5129 BXCTamB$LmEZqeRUSaVqkzf$bhGxRGrqd*UDeSCus/usm&KOekjy;%eghfUSR?.sIyxWXTWKg@t?f-mWOLsOnK%fSaTrl?vUNnHTcJSqMWQXoFrsrRzVKz+Z
check mover:9 5249 Iw*XjC;X/ujiN.iNcpkWfgLOvxhpX&$tWX;/J!v.bGc$cVD1N+d.vHGCUra-fB/pDbWfYKgUlKBcg%+$.@;qDGamWDns.hJ/RgFTuWioGpRNH1n!vkT;-kCs
check mover:9 5369 tFiOT$akEp@NJD@UePRhc&IoSIF-andXjsLTwLu&ZPFzKejkK/JT+atVPoWol!cJEBvQc-@IYprTtRovSqA!rpqcz&!wN.Ni!lY!ztmC1I@gy@ORFebyz@oX
check mover:9 5489 +qUXTEHhOAUcoGjcXYoB&AC+EZ*LzPRXgMwCyoKE-AS*lU$CN?PekZSeU-oy.VIL$DLb/rKIflLexR+yXDG@Y&WkYoHO/PfiX.Ql?PiH!*o%fiw*oPTJPVy1Q
check mover:9 5610 /Bl/.hKP$m*ZrskfJ-VmxAxLAxv+?jC!Hb/&jtIaXMaw.DTGKVgWw/KBbcUc@Dp1efCv*EvrR@PGWPqFhVoAHrBV;pUDH+HDQBly/QAr&kpoaPE.dqakWNil
check mover:9 5730 jGMfIrxkyqkwl!.cB;*wEvkPxknJvGZXfO$RVY%bfIvNTPM.MUTK!ksZbLyAXGJiHYc1pAW.GO.pGMYxLki?dLBoxdKS/MLJevlvIX!AG@j-!tNRvU1!pqPY
check mover:9 5850 +H+LUSaUbZm!v-%TdePyjDSF*xELChAc-WEL?sdwZXpjrAXob?tuyDvTcZ!pS/SdYCeBEISJe*IVweFsVo/fQ&WSVi*;.REMt?L*.iImCYgyLtX;-at1pUj&
check mover:9 5970 RVNB?WFeOzi%K%BXE/eg@pV-y?N?lDJFnvcZH1i@RqdYxSu?EFNhJjdMrKBktfV!v!$bskq;IKkbyFe@a$YlC*.ZJuCoqQ$lZHGnMFnick+JBmTA@DRAMxFA
check mover:9 6090 iojqmxa&DPxm?QcPbQS&gclPdRJ1LG@&j&FOZ-gS/FazEIjvDgYeZ?uJfF+Peq!$SQx+?gj!+zpkE&R$IHeaV%KIX1$SMH;UCplqmqm1k@&MBCPSgrJ$XY$r
check mover:9 6210 ulZu$vkGVtPdR2bHGRvadVXOD%ClVnkvbTimBahrnSKE1wziFUioh?h.J;av/RzGBxXc+RqjCld1q.;gXuwtZm-hxi?Ty@cboS%@uLflxUDbtcV?oInOwK+g
check mover:9 6331 ZLMAbZBKNjt+sxk%Z;GE+tBf/-G%DKOdi!OF&T+GgLdt%&gvUOuI1Vd?pAs1-TIBn!gmZRY%eFnCfXH.jqlM1su@1OcRwnRli%Lvxshdb/IsBojph$rjSHDY
check mover:9 6451 KD.lPR-&q+tKm?hYsRAFyaxptkSaWSA!jPGcQDxqLVf;nP!fpoIkPekPh&%?eBltQTSuLEJWREi/*+%LOwpL?lXNWT@QZrinvwLXCTPMDx-IUyX?kIACqiDy
check mover:9 6571 Gdot!ARx?YwF-aLTpwKxFqdfJw/Q?o!HWKLrepFHab-FznYDdOmizCqJ%OypL%f/nAI1N@csgB+@XPrTe&ql?ocgykR!@ZnHPv*e!QpAgPG@*GaUQgMdIFg+
check mover:9 6691 hk*EAH%vYouFu/rD1*tEZ/nzsXo!LZqf!jb!vRxMQw!BEkDHERpTV1*XFWuzOpmZRSjQEyjQdrmYyT?gPEN1.OJvOaq;QMkIDr/PXi&BzVTk$jxq@RNrkYEg
check mover:9 6811 jTdYjP*.NAxSXqmUN1B&c@HSePVrDFbyxYV.oYqsLGQEOMsDz.qRTklpIP-g.1T&em%SrQbq;s&L1ILJV;Q/M@nxO*MsmzER@o+UMv!-Av!MDfSWvp/$eo@n
check mover:9 6931 zrRm-ciTVKT/q@+Hi;ILaAGc-Dq&/ygXq*fslWy!.D%N1S?O+&ANqH!Ejm$PD1ynRT!Kb;rxtyOB/%svQk/!CxSMAEoVL/gGgpWNrR1QFkdfv$b1H/gkTaU*
check mover:9 7051 WgLaiYCNrMObxpywkL;?MpMSbEfBLhtrCDkCu$BcgcoYkWoP!tWnsfu&yEVt@L&ftl-srZmYS.SfgyI+&VAKBTkpxe@&qJkPL-.Kt$Hn;vhxgJ?TmcWGN?cz
check mover:9 7171 Tx!mSRTBIlhFT+uCjK%kozhNRpxVF@HRXwtWnANQNmzBOXCZjSB!HCp!iPLPK*bJy-rLVQ?Q%yN?gnFxL;-dJcWoIjLetH1F.BPjmkGpYyMyZ.uD/tyS?lvz
check mover:9 7291 k!&a&G$/Y%A@*swuR/SWFrygqV
check mover:10 0 PR;B.I&KPdeOl+bP@Hi*lqHSbyaJ&ydRx@DlNtB%W?x+/VW.y.Q1/APDsdRApZ-y.p.BgqXkZPelgR!qQ@qnxA?Ua+FRphdvicpQP-orBcTBG/%nMHilOJWf
check mover:10 120 +un1q&q?On*mHdtK@NyW%iZnOgVUHcwXwROsnCNIz;XJ;Le-waUFDBCOG*wWXi!dq!ZEqL/BeMLByRuWzlDAfaL@ZqungX+NvroAXm+fUa1YOx1Sr-DCruBd
check mover:10 240 en/CHgxDhmSa&ef?GkEQ;LtrsAcCqkVWE;!aOfpM*1gnKo%tUMnG?GElQxyBhGyvCuiQ!$A!HPwqJMeE*N/mLIX@wUN+nfnEajYbmfEl;Y+TzrqbrkN?FIuM
check mover:10 360 &jnYsm?idH+HDbN;HQWMfPQnyaR+e/IQnwtR&vRHIUCXZtkTyRK*FgM1YuEp!p.LnTzk?@Lq1nWuMdenr1sXp%zieOn*HKnOqiG-QPtMpIYOkEHn$1-o&-un
check mover:10 480 g$XWQqaXYp1zKnNd/+ifr/auMiL-N+PF*fZDArq%gDKJT/daPT+mNy/HaYH.kp%eLkqSwCLT&!HmuZCW?HqRi$AXM1C.!j@DFV@*ahK!HAQ$nO!qfwEU;UEv
check mover:10 600 jJZ+ml?*U-t%+X/P&BCz.K?JosxWjbzPrN$FgkLdqM1cBcSj+EKq@U;W!/wi%T.hq.ft.wHNDVgxEqW$1-UVbcZV!vtXmg&Zxn@Nl*Lfg%iSz&p/EPp1gMDG
check mover:10 720 @r+x.GEfTWpmwc/V?MCNTSXwdU&AhUHl&iuzh1YuESFgvBDa&ciCb!*BFIT;tQmeoOTUOQ$vl*TBMWnS$YRAEHIPK/mt-LHtDO1oPGL?XKh@Oa@Vs/GN$ATQ
check mover:10 840 GfRco+?%eKiPEn$HKlHD!FoYGeashFqHQhLbzYZTqelYZNKkVOlYWona;+GdSOA1HMZVK%jPI.PzxZbZqWvIlFv;Te@ytZyvtDu?BFv+qN;VeJD.RbtBV%x!
check mover:10 960 reiPg2WDGuRFcUHWcaXYR.q1*p$t/!/EC.bcml/fdiPGgCjYNh*jLmAygO*Y/1E$esARmzNOVS1Et*e$RI!1QjTR&+AXPuDxeJFKzIGWwDsnd@uPIoY@ewou
check mover:10 1081 MrO&dKGyRTkAZfCcFVhB?oKMy-v@oSlogcLm*LC%v1xT$Ux$sB-yfUhQxI%xk.LKmwE%K&N;aTPG?;uo!aAOuluYRUMvutnJUcf!sn&zEULGYe?yEWaXqUu&
check mover:10 1201 ?kGC$lPkdWbXIdFAqghq+C1XhSd%HsYXLPKMFbHUz.u?!$RC.z.sN$e1V!w$jWQ/PHZMrXGoV$Wqu;eh;pVboD1P%qA!vO$dBxquioa/%*gzA!RgJEj&PUth
check mover:10 1321 crTuLTS+rmxh&gjNH+N!oMeploco/tK$owlBN-&SkHOV/Sis%HhVG!zn$cUmyCLHFoywcIvIqf!xqgcDp.Z+f1GDH*EFbUVHMmHwiwb$IYKcKr.idX+ljTd!
check mover:10 1441 q;I1*GM%BDCkjMGKGyrGJWtSNRWPXrd?Rnbhsd*iuc-i?kg.mETV?b%HTQrNg!MluW/lC*jkEkEw?@GPdFRPqAuGjLRfLieIqhKWlivceDE-y1RqBi-Sbw%h
check mover:10 1561 &lopJFY;VNireQy.NW$l;P@K*$.rKb-CIvEdUXfEYAKTcWlHKbEoY1f?Kd!/btr.yh-AoHvfGAE/YvQBgQlTsABZ;AEcI/E-W!%YSN+sB?vHwAjtjEfonZza
check mover:10 1681 jVegRVp&ETd?;JTN+rt-mtU?VNRmfbRIWz$YQBzw/IdMeFAw+@;ZAopE-sm-LQYXn!/1g-xlo1*;n?RA1dPQipgfKlzp$ANuFA$zNFodWNKa+ugaZdcduIfo
check mover:10 1801 mI-!V*yXlFZY/F&YVJc1opcfnE*l$/rhrQN/btH%d/qjQprW&DIt*ZjbvI@Wp!XqSyarzKgaUCFw1.P+ePjdjBc.uEDTLv;y.$aKS/ZU?yHmRK;@xYNvnw@F
check mover:10 1921 *M-.VEstkcF*mlMgfFu&MvT1zD-Hc?uRal@Di+Gvn$uhPZDTEbQD-Z?hRyZ%FdN*sScHxIy/gkwnNvs/uSwaMXMfxiVX%nLIpJUT@zb?onhn@f.VsAZnR;b$
check mover:10 2041 AvTHb&LpucX-sBkAavcQ*EqWUASc1AGXWGt$z*zOxhxNL;afaZ%fUeDk-;w.aKz.qfaeXTRam.@DbBrcian1XCjX+.!OCy&spE@ViaAPINlCuxfLAd$uQS&-
check mover:10 2161 OJv$%?/cMZp%H*SMdng&/bNu@jw?iDh;Mxbi-$ies!Fd;n;iyY@t&uRzjJ!;ovr+$da;%ofkxlRDcol%x/+?rnTsgs%z!OACtdQIbOc?EPpvY;@poQo%nHRY
check mover:10 2281 guybpxoZ$cG-WFgRlGvq*&;fwFqybo;NZ$gO$he?VYZRE+IQvRZSH.O/*yDYHlsbs1P!?tDrjDZY/TQ@HePzKdPs?vSvCJMLAtf*OSJLt1*LUKtfzutVR@-&
check mover:10 2401 QoC$txC+Fkc+A-/fcnMODviD@?z%zjyMdCJZIApadGXyWDjXWbImYcKDPlZ+QUTrIN-G.U/Jw*MhXk!O@TzMoQS+qVr/P*pFKnVm/Ye&;rwp+Xi.qwGvpFj%
check mover:10 2521 UC$o&pb/gF-C/iLtgN!k&GniL&Iqc?YyvwV&T@C;1rHkWn$qgEOGJCZsZt;THP.oc?+i*D;.jW%kPtcRzNbQOc@i*kIRhlcngzgcBL*gieuafgiX1sK1;Dj/
check mover:10 2641 TnsWe?qVl&H&l+hnxbt%aH%JHLVWfr;WeiqEOAlRpNkjNpAFh+Ey?y+OBOoUthHJkahsO/SZ+-Mb*D/plR1KIuhgV$ufChONJbAqT&HGOI-ouKS1PoAwzNEp
check mover:10 2761 ?WzfK.YaQ&x+HMzUswMmQ/ozl!GAry.?En1OqdeiwzAO!?tBVvoX/gQBTkpDpFwXHa+JlVCvNubHpWvFA-jIVOpsEmI*.hzp-eygtYc$+jShtNRrczrIE$/L
check mover:10 2881 etnf%jEea!P.o$THMfdQROxyYu-Kda/cSgCBfMLKFK%AX@MvJZeybzK!uOEGrUpZYzt;clwhSj?W.&?WltmN/*bPRk/bPbFiNVfRJzAhqefr@Wm!bBDRJo/Z
check mover:10 3001 /cTxJ1aKdUfK&CdkcN$EPglxXnCrFGSn;?pC1m;.PlqJKIe$Gt%!T@!-QUPUAQ.u?Ra*TUEdpEa1IEGfE;E%KHR/wlm*/wUcPqOdRWluYfKveRp.nUNuE+pg
check mover:10 3121 D.dLe%kKX*-mGxr*rsgyIjpVURuMw-GU/TuDS+$LpFCu-dAeW?$BMbu$l?BLXK/ylQGNuAXygjJIfs*&le-uKa/dr!AbuNV.P&T;wFsfRYufUs&V/%+Zk1Cf
check mover:10 3241 nQ&JEoYgS.DE&J&H-;$;.uAH!zMRMFoAcS-T@dfWJISEqvRYUrz&xMdlk@V@&l-hl@RVA;oq.icLIPp&+XFSdQ+.XlEq*Eg.VZbhOxZEild%Ikg1VFdO-vhd
check mover:10 3361 pkV%1cT!-eb@i+kfKRKxF&?G/BzXG;rswchmOfF%Sbl%qDlLCHMtWMPkE?sK$@puZFBRsrmgA/MzTVIiOkXCRq?WEavpHpdRJI&VPALeQrQDvOPUtXtedsp;
check mover:10 3481 mjxDbinhUzXcEjd&p$BNLUc%UWZpw1&jLoDw1fQlzsuIlYDTcbY@Wwf!XItOxwoxPk.v?!qNtarMZoz%gKwkjlAWZtlTOeEpLqKfbZ?DxiT-lXBZ!quCbTKD
check mover:10 3601 r;VIu*.xdIPNoiKiA%ZDS+IH!&OLYPlXowW?J?.onL+wYJyqYgoJTSWcQvKEg.T*VgrkcNjm;f*L@IijgNDYCaHlpkjLSEK*rT&OJFq?*;znaHqnQz%R.f$w
check mover:10 3721 hbik!+jM?FCPrSbCva&QzoAi1!gpv&JR!IbtfmYKMdJm;1A@HFJs&xoKvxhCmfcYMIZcX/Q&eyDOjAOu!ueG*uhTxB.Twndg$E$BoiNrvpfTeTLctK;NPlg-
check mover:10 3841 D?*l@$Xc&MNhY-MXAFTle@gd.oBnkEu!CtFjAW&ch$BlAsn+h*UwO*;CbPpyEoA*WNT*NHyYG?VQJO*&@e%EPImspTjRhoP;vZ/q!$QRwsUleSfg*g?tmObH
check mover:10 3961 dI-?HZ+swnO1qSutd/fwVkfx$/sKlI1ueoBieT&mCGjD?m?JQkv;.TfvyiJZuoyots$@hNdWtf-uVUQL-HokNqhqyag&m;ZVLephS&;cUSTVmctvOw-WEyBV
check mover:10 4081 oZPm?a/hkJY*Yoai%JIDQzneOKcVxgHJ$HDOv1-sjUSvjYepyLrFHbhjo$Xq?PDCeZE@BafIDnlA*1tSIZIE;SY&z+Zn-TbD*xp&A/yGxa1j/zGrAJXFJVMV
check mover:10 4201 Q?&R+CAJafuat$bZlg/Vvl;Cb$sztLzND?J+Nx+!CreILKOPfgze@epDejcVWZ?q1wjF*iKsqBzJ@XFK;PFwuy-Y+yE1S*Mn%tKu*UJSoJ/sDdXBYU/payBw
check mover:10 4321 RknCfzR@C/FBwKQj&mgJsw&ay/%aiH$oboO/EX!qPJjvPGz+xrDo+@rkGbfzJHYaUZ-ARibwygOq&WtfP-yP;xevaCKrtg$I-*ABcSJ@-K.KfEi%?EdnI@fT
check mover:10 4441 ?VumJWCwOvYbgu.OqcBr+KhnNWI-Z$baxnYIJxta!xUlS%XHb-pnLdewLATD1yhOf@Epwe+E-e%StiT?WuITnh@%L-sPoJWJMeQYPYqKWq?cI?SB@FXwaJYK
check mover:10 4561 wHwMmBYmo&nlC.!wJ+RU!P$lkmvRyeKtHWximgpl$.KpCS/p/SuDgnAKBc/u!y&cLZPmv;VkAHpK.AW$1RHe;wWuYiBIztCRofqDzfrFc.ptCOc?LdyV?QKX
check mover:10 4681 UkPlOKkg-lNLtT1*uBijdSdUmI*OI@qYhDlq1XIL+Hqp-nYidXSgnp/UBYHo-KEImv$QOPjVoDkdknj/D@fCQ?yqogriKnZ-jHPLG1KFgEz!Lf+xeg;gWdfy
check mover:10 4801 V/IfYN$xM&YKZQ-+wPZPmaPa$-esuvJOkVNesLiTPH@eF;AYmj1lhvulYXYTrdTxZCS;zyGX!;i-qmanGKTB/v/brUY$NEtjEi*VL$C*xgTvUdX!Kex*Q!?O
check mover:10 4921 y!?-xAWi/YmPwjD-Ihq*LtU/&YmV/Lg.MiA?;UPRPvJ.1RYdvOQCzp*pLNZUiU$Z*WSG/GouoiAMHN@QGoLCW;P$H?-S-kWlJYi+DO$kH;&kn$+zh?vDTcwx
check mover:10 5041 nPgoHgtJNwQlq&O-C.%yIqO$Nw/uwtcA;ihE+ph$ywlrIkYQ&?EX+rg;CDPUFkTRK1NK?Hv?1F$VS*bI*dv1&v$IWDGIspEhCo*yKnh!ZD/Ts/rMfS*V*PxT
check mover:10 5161 y*%O/v/y-oqJha@Kc/VbBEjvprE%k%qnOCZQsouvoip-+Q;XEZC;seaOBSF!bmjtGZ%@&p/bKbw;amy;V*ldwzf@$+JaZpUPo1v@.*aeTicZceRmfw%UGj&H
check mover:10 5281 rcVMeF-utO1W/Q.RIJ1wut%YOn&b/&wfFOHXiFyJVAbjovQGfqnCBQm/Aal*E%H@idXoi+kfvU;pEqY/!bA$k?yt%ydXcECV@Ozd/Yci@1mQdpQrs1fka.wk
check mover:10 5401 U*XRLG?&gGfmHgSZI&bmD*TEH.Z;eZadXvc!ly&YEzte.qP%gq-uaCA%d@qiRUBAeWtKj&JzCshk$VuYb&vuEbYcUHwxZJALpX1ih@&RAl%GuA%wdzr?FwOX
check mover:10 5521 QAiZVPzPGre1fLAs?&*czPMQ!aQRXGov+VxVkdrA!VXGdBVn$AWY*Uren*BhdRbzutUP.UHcR$VeEbTs/hixrFNm@qEGmg*yX!MYJEArqztihvj$!y-dE.nP
check mover:10 5641 @FBEr$bMcM-t.KNhKt$xXnEebHTCvErSnV$*ZUeZV-aXbpBCP?n+SCWSUcgHSatxSi!ABv/?FgS!XhYUuy/pmCW1olP@$+hW%lrpvENY@JvGSxK.@TcI@vnO
check mover:10 5761 sY*EHsPR1Blux$smb?FWp@AMhW&soT?lrvz/d?@DwaHSAh1F+zQ&noCpO!EjWg/OdG$XHStw*CPxAsanwNacjAL1kHF&I&tkq&JCrgJbN;KVl.j&lxvX1n%U
check mover:10 5881 l;m%;/XtVPTuAWIEkJsMch*HTeT;dlu/?@E?z&CXjTYdnTop@C;qHtndlm1G/*q/?e-&A!nIpUV%uXYbHKu.@YjG&CyR!$L.XDk/DmZapyadUF/CUOXi%-XO
check mover:10 6001 H+txorG%GoNTu@L*lf@tVOyBUiWf.dasDwYMtDdmcjOzst+ah;vAi&KVi1pnRH&CHFxP.fxfDJPy+e&OMAgcrewEb!xhEq-gTCduJZ;%.oUxf$?ZU@cIGME1*
check mover:10 6122 fD&r!CAbGDFWeMRH*FCntazbPSjoi1z!bx.t1%HzVW*CR?SVZdv%T&1vWFTrh-hTh%I-*H?LxRcBy.b-H-soQTiQWgleD;!qXWs.AIjPfXW!&iY%L.BUElUK
check mover:10 6242 pKjejkz.x%?+oQwdjfmvDYfY;lQer$ef.GmQq%twevrWas1j;g@T;nCSR!ZLRsOzZUF*;FCByraT.r@ql.zLcUKW1tN$Y@gDFKTfiPBtdAHs*FWsHGQTEm$s
check mover:10 6362 HX$GZJzHDwgITW&jItJ*IcGReC$rYquSU/C/*uGX;XEwlSlM?FuQ%cxaP*cjEVo!*O;U;M*Va+MVI-gWUKLbj?$o?PL%w&Y%k-kiQvEvGTbm%ueNl?x$&y*T
check mover:10 6482 m%IknAOIN@zrGbXRoqXp*qIKLIFzIRvE&ZEdam@iYvWYwE;n*ZQnAGFA?RVw+rnj+qKNBvoT/ACBF*ui+aGZaMK?IZnJlPYNQFocYUAoPtGIc*C;v;vwG-Au
check mover:10 6602 ORS@*ARrJLSMpQAHTAfTXb-TNzcfecGnS!ZlGDI/FBz.LlK-t?AB?uGBO@MbFm&cQPZztPRpTZ!GL!byNyfzciKZGBvQFvWlSvesOXBjMTDz-YwVBK+&1ui+
check mover:10 6722 jy%/!.KJqza%gbBh?sioHiOvSsopolV!ayTF-qQ-aDWVAf!*b*u*YzaUmfopAO!VNBdx/LskpH;QKqGQXcMNag$vEjNdJkEbq.U-FmnyHxz&J*iXInXwQYbT
check mover:10 6842 .JasdUwELIy+RqXVq*AIF-kbvEXEseKY+PEwPR!;pYNcnNoQBURYR@G-A$HnHGq%gcwmKE/TSKenCPcC-qbzounQ+oYCf-KyH.Zue+UgtqQjVRFlhqtZMvRD
check mover:10 6962 b;jThl;tz;jhVC%gcG&o%Dx%?-Hrl!;!Os&1mxh?Oc%wd-j&daK$M.g&FwZnMpz!OGQvi!s?ZVzBaivw@X&@-psn*wm.&WIoDSlgjQMaC;lm1wjv/?tvF+cU
check mover:10 7082 s.rIPdo1l%FiCP@v%mo1?ydVRmSlr$!XJ%OYTSHle@Y;%-MKyhuA$@xRE1*?ayKR&%ujaoe?TeHLVzWA?YzgG/WUH!$.FMSieRA;nJKQtvykoyUfc*b*NHnK
check mover:10 7202 g;PtPU?exztFn&%JXs$J!YMShkwIBnRsi*bHvUEt?aCsP?-@hZNwFaiFil&D1A+rzAKQE-EhNBeF@T!/DpTeiVaLUWIJd.BirhXOsBYhbQun;MNbSJ*
check mover:11 0 n%Ft*X$VFo-OeiJymRNFPBgw%T1hqz!;TY+FBjPKJP*!WSTXBtx*Vdt/lIfngNv$M$aKJ?qVyNvq;CYnKSqzom!y?KY;yCMrcxel+*fYo/IAsuSusIeJNMbh
check mover:11 120 FPD+goHdeXO+S!wz%vIRxERJravahx%-se+ahe+AlDLnMvTA$@1-HR.@%w!d-&FeGUSxEVgM+PrZu?GtphZ%vhv%DM.*oe1puQIpJlD&NXetREXDZ-dXuDKP
check mover:11 240 thxCu!ozifVh!I%otaJxXQS+*;WyDme!RKA.yRJ/jE1&VR?Hkbwh%cWlKhKg+lau.@!loUB2NECwux@%dZRp$ASIXTjaF/PU+RN!%*Y!VkV;1Np*UsA-RoTM
check mover:11 361 %JX.MX$DXGRQ;C@;/jqeyYBp1Za/lSwGm$KIhTsbOlhLX1hlefHSJhAbhkBKPeiPWRnlf1t1DMteFP+eTNGTRNXt+$N$JhYQYM1urkRFXG-G$rswXribCK/x
check mover:11 481 cGpari/HlHrKBu@+HhbAnmWXBA.bOADAuFGgAp@!lqG*?*-aoY/lo+FgRIDhD;QDz?WSQJ1Gd1MVxWCQqVhDSrPkWcUOq;qctP-fONrKJfLxixK+JPF%fTE!
check mover:11 601 e.cF+vN-Vyf$/;XdVykau?onO?M%rRAn&NbQ@.OzlKY*IxFNvhn%$?PV@QgHtetrIR@xPrQSf!fBVJTtM*N1yV&a-InEk-qB%/m@z-c-q?IB/qca+Vfieh?n
check mover:11 721 r/n%ZeYkVSMf;iQRPZ&cYEnLz$mPO+Oxsu!TcV$dG;wYz%jgmY$NCYukJGRJkyngb1GQG1emZsCzYhYuxTc$%ON%&S+bZAvJ!yODgyE1cYh&B$.OohiWj*-n
check mover:11 841 P*PgpvatGUrkPG&GmicJOvFVb&L@ckztCfPTxvYt-;x;h@bCVJLY?Cwz;UDI-PCyg/Xwi*s.MASsWr.DA-zhrV?yP.+$uJ;ZTXw&XBzb;GXmMPTmHNPHoGME
check mover:11 961 m?LTSIt1GFinKn;MoN.oLmhJ-fNLyS&+Mr!;xzQKJGiOwzjK.Y/xuo$&CLpUFmGZP1wPz?EB1-&j/tDeV/A-rm*zX1xz1aR/tmVj$eYsj+lh.IuZyhIuWtiY
check mover:11 1081 UJSfOUT?W$Glr!$@F.%D;rAxY!@%R1$pjPIRUm%TSQXIL;KBAN;Qv!1GW%NzrHgh@J-uRWDT1rXqPolOJ-.fkQX?%RilRo+rgYZryrVSIj;ukRzGYAZNvKzt
check mover:11 1201 v!&A1jV%./tX%W-mN.kZEwbUmy.nPTgnqYy.u/S!?&vLq+wP*nAFw;eXVrKBMyNRXBvAv!afenO!s-myOWvBXnEv+ZHZIdDx;RKRE@i!DcM%Kf/pnm-+rCLO
check mover:11 1321 XZMFx%YS;RF@VLgm&!rcDkTeHkWr@f!-jszAwT.dQo1GFcPwJzQW?wk1q%puC*A&uUMTQytw%Ir+eIgLaDZ%@vs/v1Qj1xgEZVqUt;+.jmS1rpwOMupXoCZ+
check mover:11 1441 ZkEQPvxeTgZawAcn*;MchxekcFdWL%Qzn$zWNpcRDpWqWM*YVUk%Egrf&nDl?kr.LcfP+fdZafASMk@Qyg&Im&HDTBOAPgsy!h$kDLOpQ/PtdPl%*D/x!OfB
check mover:11 1561 GKBIivxmQSa;d.QL+lj+bzdbulA?c&ntRAmsZ1XDkhQDwAf&OKiyc$C*Syl-afiQ$OuG!tZAST1;ZkKoxDB1xYNdC1UeW@?!&u;1HZM-XSr/agqWw!PG@ymy
check mover:11 1681 DmVCF&-ELcPdoLStCY&kWQ&pF-W;dWDt!otc?eadEwmYUYN.g&T.Y@jx?eAUw%DcCaDaAlfKa@pWtB-CMLgptnz1P%.zaH/YNRjWzSIXZ%KstHYSI?SHl;pW
check mover:11 1801 G%QBfIitwxub*Qlo/aT*EW@Z&?nS%nElgKoru%/?q@%InJyxwilr+cgE1V*ijJG;HsFgTnTCvnN%jQaWmUAvrN/rSmG$hBxG!?T*c.vD*qUv1QGNzYDvE/ye
check mover:11 1921 bhw*TGB+-XQ+$jpPbaYHDPITEZQjQ/;arfi*S@FP+edjF@.WZGiqr;!.OmMm+jsx;OarH/!?VjnSnJgwxyADMaDBbnWcS!+CL?dDs.TQxg+EbwyMlRaHNBKk
check mover:11 2041 MDX/pwxJ!sXSTWpqji+xcjerqehcdh.eqfbilovuT-Nu.cRlsL.L;fdI@zWL%cVTCP;sMdrqnREHmh-YSIPXTlPXEvi@?Sg$*dwRISgOjntkz@/FqEXabPNI
check mover:11 2161 @K%NV-j?k1xaN!.lTAHOhEzZ1olMPK+aRajOZeEziqr;auzT-?@-tKpLPCkwIsc;FjmJGA!xW?W.K-x@tYpZwFVMAO!m/g*PBHyeqI*Ga?lA%E1ijy!X.cM/
check mover:11 2281 Mg/jrNZ$qlm.wohg?qFXMmTkRVolBMKU?HOmRbwNvqYny/L+?WKyBVpFmTI;!qEr%W.m$Ri!mt&WVA-1cqftsEmulVxBL;rqlcFbH&PSVKxbGUuIoyYv%$nJ
check mover:11 2401 WLcZ&xliS;xDTFLm@.*S%l!JaI*D%Zei.bKs;w%ceP%Zo.!Pb&kvSNpJmsK$nJ1NJyJuUzkMwpk?bHuUOD!lmnkaBJsqNOybshmoWPeoY$roF!-gLTFrVU$c
check mover:11 2521 j%vUnqESQxo/Tyjz1-vbta/EFs;WdYL-*u-eSZqK%ftDnLbXmN%*Nr-ibAoknYa!vtiJHIXFUi+jX!H/+FhiYVhckJhL-JNOR%URXm@uHRqDkmu;vLhp@XOI
check mover:11 2641 Z@*iUwsw1&*ANTyp!$1AJWV@%G1B*M;jBVzgVd.eVh.&1WIgvhyiusZnd!NFGhDuBrMPIj+y$vgbkM&LwZfaP@W-H@IH+SUPy@VL/W!o+w;StitifU%yDKiH
check mover:11 2762 /XpIVwC-sm/?lY-QqyvNUR$ZqfcngF;RSVBTdvpSuwkADuj.?UelwhwpArkwTKvbc&$JcSP+P*sz$Sjz&RGdONIp;ONMo*Mq?eR*@T%HDuwqODR!aTcbtjKX
check mover:11 2882 C?shpwg+Rpt.gWdMnxNMBX!cCzUnmWKUxf.b.IyPMqyTrCnXu?eE.zTAPAJTDClrtOJ+ug.?@akfv%S@r?$Holsbv$M&tp!HoViwjFVJK@ZSThHTEMmCHMpv
check mover:11 3002 xwWBy@%D$Ix;UL-;iLcmH-uPVuLyf;*Ozn;ieamIQ.A;JnjmoEnNzB?BWDuckLRYMzR$bxlLOgPrM&JElcX!Ov$aqQkjq$x.oPg&$!Zy&kOmz;nemUYrgMBN
check mover:11 3122 gz*$Cfb+o!CBoAYctvUm/.r@.MjPkOXsLd&zy.l-Fm/R!tyZmMg%agveK+;QFd+eOV&J%Ws$jwpmjQR$ekqME+kDm@lpdFWEza1TLtECfNKy;MSsi?PCV./R
check mover:11 3242 H$nrlbCX;cUFgCbyW/1%?c!FPpzlrh/fpDYkGIcYR$FXvVwqbI+tfA?hLE$dxWewTINL?Zn!t@RCI$i;@ZgC1DuNZiUNCaCK+ysa@KUkiYeZYU%-yPDjF?LT
check mover:11 3362 -UzrWzAXvjZ-K1qBYKmF?r+&hcUXRCk!xV?B!Vq$pfzELK*RjiRgZLpC%oWPFvQCqylx?TinEIEiB-Y.U!FiXwk!L.E.xniUfyigRE-agMzpA$iq+ZC+nGCT
check mover:11 3482 uOkjUEjEf$F?vw.s$a1sgPjA!zaCiSwn-Sdnf&.ORCXfp+a/;CzERhro&fHPXmu1Q?.ih/rXdo.M;YpRezn+twszSuX;QXoPxafU%UmSyn&hzLb!TeO;EMBP
check mover:11 3602 WTi&t;kc@.q1?doS*bz&YpCzmRFvjy*qyMUDWsBg&.LU!PG/OiclBzSOeYEgP1M.DlZMsZowscq1VGNC-Ler1YQi/HkanCTAJ$VK*$ueX!xk&Jl?;j@+WKxG
check mover:11 3722 fku?InBUcvc*;Yos%1iyT+DF*$MZwYZdh*;$aPU&zao!FONTv?M*cj&!pjpM/P.x%lQT?tZUD+Q@LTXj1cFNQ$Fj.IGhUHzilBXj/qZKGnR.$WVbf!l@UV1f
check mover:11 3842 lZV-WKS*xzefo?JkNps@g/Qf;@xiJUzBUuatOEeEt&rDw-1R*ijubAQzvFw!tvGSBCSrTPdOzHLO@NW1cK?zp?ySEzA&*aUCniciQdKsBixu/&K/lNjlp*sg
check mover:11 3962 @JY;ELC+V+p&-k!DsvPD.K.ovopDxqZp!?b+gbaNGKAfiBbBWpXJr@QCfq1dTYoIavZrUKLGBfl/ZytOjlv+-$rd-CL%bY.peLO-Tfc$rc*Icoq-CVZXUfh*
check mover:11 4082 vYaVduAmb?H;1LDt;+bNXmdieb?f?FuJk?+oY%u*P@G/T!*f*ySnZp/!Znp@qm1hMtA.?eEo-jR?UalRlm/FA!J;uOjlOVbEbJ!LMQJgw!yFxUHwgUK-$Mz.
check mover:11 4202 ZSIJlnwXSxQfVzIxqV@bMRK?VB*DIAogdzvhEWC/ukfzJBMo!uDYT%-UjILaxusCeOqMY?e%zYz/DYrdpo.agdn/Ao%O/.%gH%i&CfgVxeScTdy/$gNw!OWA
check mover:11 4322 JRm?tMUXMzFxEtzVS-nAw&AY!oOf/cRgF&B1UkJG*FGRLb-O.?grLn@wIE*.LwJYXA*ocTOXjibxsSh*I-gFeOGohCmnCEGSOQ&Km&wVN-KYdxodLvNV*b1W
check mover:11 4442 !bkozTsiEXhNH.Pr.JdiIZAkLY@JZsI1ZNnRub?bm?nkpX&i$RMxnWEInC-AshlgsFkbecrJ*b1DBNWA!sHCS@&JGMWiuvpMoqUJaADJHKpSCI;&$rH+Tbfh
check mover:11 4562 %TmQtUq.@;yGbUaLcWvigZ@auZ;UWMhURERpQZSVInESuHhnxC;+RpX1&iw*EOHAujd/EePBJKby-OfvG%zD/s-yAnxLDrRKuCreB+ogqo/CdV@!bIVZwTzq
check mover:11 4682 ZkjAwX%bif+bQ!&!rhsuDph/@RPVdsf*Nq!DSJ$lvt.DL.+ZawVjkKe&Z*fVY?Bw.Wnxg%SYs!HMdFEXk?fUcBiXw&LksrbO%vblHYlNmbm-&sCxoOT@F;Ag
check mover:11 4802 rhax-qRzkeGcdi;YEUlohXnl$unSLnCe!1;&DVSdxQEO%jKQmAeAKmeY1T;%u-kFVqN/bS;.$@Ph@vQ/aNdGKRrzLzvZgRzFHAGdyrQiniPTYT?rlkUlS!OS
check mover:11 4922 B?k;Qp&TeLY.$/I*a*MbUmSzoCIY+kMLEh;YKxJGnKGgwBKRwSQ@bCVi*AQj?V&lkA&icypY&ImAJxX%QXC1VXgGQihLSaF$/F&Tr&y;FrirQfZX%BFL$@dl
check mover:11 5042 OHfJzn/umFNyg;Pg-ndanYDS1X!qJ&sGtG.BEVywQHh;-prjH.$SEQtLMHkpS@jfnCvxdxCfYUnVodg$qlAoLe.letS?ozQg&h.qMHwEySiq&DGDJGX;ijVm
check mover:11 5162 EC*Vo+XTiKt+%StH;hq1vIQfUCLpRBWpnw.WLDZBbqxYWL$Ng+XD/!zVOBisu-pZnADTN@jS;itz!dgfLq*NSYOfPCEqr$AaxCh/siI-QJCJ1nQpEJVBiGqf
check mover:11 5282 L!F!XTVB/BeZSWXPWhpuvILCtc*-ykgl!lSKr*In;$&bGXIb?CMYUKNvf%WsqmubmZMOMQHWkLr*Upvh!/TLU*GAeNV*hoBwTEKQS1T?pChoEMO;XgDX.B?+
check mover:11 5402 xJfsvYBSW-wda%Xs@PVpKXA/*QvFfI*LNqhs!/VEicgKBTrtJB%PgLMxLh*aDTp@HmUTPOesEZ1-aU-/omhkvVZFdq?RUJLRzF@whR/mEvyjqUGZ&ums&L1q
check mover:11 5522 ur&mvWXUtYpYHSocnY&iJm$HB1fvUh@FfmN@htnX/UPGACBGmqJ/?1lcjFLQ;CdwovGSRqFcxB+sSjWrc?wC%mcgP&M+kHfGCV+/biCnOLYqcboxqnEHK!fv
check mover:11 5642 JOE;ebYtputYAEefmDyIUKGPQ?.;Pj$V@gr&n&cvs+Qp!;%SHo!BbdvhbBW1ZEV?Jum*XO+.CGZHXG-QsXJ*hBcM.kta1XmUx-DQsHYPWpSRScMZQanDAKtZ
check mover:11 5762 z$nan+xjwrtahstBTWo*qBJuJGHBfGCBmO.XgwBHE!gkCA-mkAnim@zHtF*brEyNUxoYNd/Qu$awpC+RdEZCxfYquZpmUuOS/EjKOYWrydl;-mjdNOjV&e@b
check mover:11 5882 wTJL.LQ;ZkdShg%?fzGrj@aZnXAKenMAINyU.dXKGUgzpfeR%qPqdB1R/haJt1;V*?.KmjNQiVaCkcUD-tm$@DVk-aXgRKTkaRZ@/t@Ds/a.Swc/hDc?Gcnv
check mover:11 6002 KUkUQMgrKLZOYdpiQ&QvViboCoaPfC*qJ%g*M?oG.aBcyleRvFxponw+*M.+RVCGJ;pOYn?ygCYmvEX*nyONcBiVU-Nntv&f@ktYQNZJCRjPwfAUNXj+*sLy
check mover:11 6122 z&NVlw+jQqD/NPhZtHm&1mDBzwKp/KEtpem&CowGUtMAZWaCeAm.Uv*G*CyYlnZUPK*%@1hwsVQk@hQG!aVEKlkb/EMFO/VNZIn*uXFfHq-%pVrI+cULmlgG
check mover:11 6242 eGwPSGQhqWlUzP?CuWdUXnxi&CzRKOiYB*ledEDmCda;RLuPEdYrBCt/nRXdh!m!&dhtGxX.Ck1JvPtJH-rZdL&maCJ/HjrRgHeBI/m!UErLKGQVtP;E1Gif
check mover:11 6362 vLVbtuqGHsWOjwu;Ogz&XJ.vxUhv$rX/jTCE$v;Arj?so$v*Dc!muF$wbwjRN$TrODbiDbgV@?&.Kt;mgVFRcsHriWRkKkw/QO*UKxn-dpNbOcfL-uRMuL%c
check mover:11 6482 Wbry?;bDnHw+oVPIcHh*r-%$/lURh&.Y!jcX-bu%!ZY.?WbIeunUw.puq$D1z/FpWZRlLF%XGTGaZxmkhSFeVyFDFbmz*Hjb1gy%$IhONKG*cPe*pO.ABE1/
check mover:11 6602 ?hoafDbJHceg!EGyeRrdzLzPgzxUri/oEJFhzSYlNB+h?U/LkXQwJidaK;AYC+Is.ohy;NUL.KomEYV&ntGfzsLfATPJtRKjVK;tcSVcERKlbh?OrIyGtC%g
check mover:11 6722 wpLe-OxjMqervE%RuMSuZwnmCBC*nD;VoKfhNX;bqWFpTJa/BNW1Pl@aze@fwBoj$rqjTzP+Q;v%paf+rbSoAHU1-kemFHXvnHruXyWlE1OCb?/eWGPG%RCA
check mover:11 6842 +l*W@WUnT+Bj?n*jzL1VzXpo*mxZPC%gIR/IYxeceglpNGQ1Ye*uNVI+ts!;aNMQY;kfSj1qz?My!x@TxgAgjQWlZXtb;G*BOCgE*&GMoTzn?fR&wKi+m@xn
check mover:11 6962 iVANKYw;aGToO-lXA?lMlwdvGfbpmUx1kXhJYKLAqGcdJfGTVQoJLE*GOK*ci1mcM@jskEWk+ZTcJtUV&AnmDLygB+I.k@O;-bodJkPiLVBzprW@lC*pLChH
check mover:11 7082 NyHc*GMUqc?GiZi&d%?VigSoyVJb-tAans/%Nk!?*mMr$FZiRpANPMUDaDB-mRtQsT.rBXhIUG;nE%.YDH+jeHPFIi%w;XfwuCP.WKGyA&FY*-xqyCb/NnCD
check mover:11 7202 ?!+QXuJmXKB?k%w&SOzca&/mNZSwPbjsh;%ECcJcP@tmA@RzMKL%LQOmNB.zGrhPVZJOlB-N@LIzChTlg?VhChB-JYbwUCQ&LG&EPUVjtlSYDLl1gTY
check mover:12 0 HJteq/hQ$K&oQD-zkjrjK;nfRc;+su*!kuQkTv+Dj%nHgp-Yax?auT1UyHPoP!ohg?&nFWqZs.LwbZxIBuQqehFTyTD/1kcZasJwnMsMI-cDNe1YZEkHavjG
check mover:12 120 ;naghB-LovxEuf/zp.R!l%!egmOI&kpH/C&IkRlsGJDKe1J!UliEc!WFyY%vtPtWIjZ$NbQcHsGV+uG/$JIeQYQvq1XGt+Nbg!vhjp!sjoB&A+lZo%M@/q.o
check mover:12 240 pVDUKwoF%b?*CGzXOxLM@CiIMp-&A/pU+?mDwZ/b!zQBiClZJxp&+e$sP;rVPqrcFvEqL!V+1jOXZg1OLp@JoSg*tPv1kTts.QVqg%fk;k$?wFEbhpv;eGqj
check mover:12 360 SRqMVpc$XnkwEDxndqSruvCYkrUscH;Ffz;X/qy.DHPZGVnRiTh%BnzHsMxO?Nm*W+sc1f;be;y!J@-MLgGwmCXjWj!*EwekEjLpGzSAGljNgK1OGS!zu;iv
check mover:12 480 qSWmXiAm;H!blPt@kLT.s*;*S*@ut$1msaymn-/JiEHZYbiIh&i;exaxEDyTcg!&yxBueh*mwVhTCuUBInP@?RgF/il@W1MoXz&EO+n/$RicuYs-z@*@t1kA
check mover:12 600 YRbENpsm+QrNEkunHOLhmcZezra%uD/o;%NCjcplDgP@mto/+@uPWobfmUq.kLTa@Y?BcziSqRuBlP$&rLoWqZUsLcGkaizbWOgbWNvarTrKDfYvIKI$Jhbi
check mover:12 720 -l.hFHt1zQLIvZ.kU$VY?HCM?*Imd;p/S@CQKWOsM$;bz1%PezcYlfQMVPLWmiVy@wPtCe;LoQXwxaHa@.P.rIyJTEIJ-hWf@fI&DwROSQUa+MRls!lunYQI
check mover:12 840 Xx@p+hnk%F1PKWmud!p1LhSuRkt&+*;T?kUC!/ySelkCeMjbqskwK!OxwOe@YaSGsT!gVFaFnTmN1ZSGJDOsbgzs*K&-TGF%YEUJCQfiT-MZruAI%EMSpGZK
check mover:12 960 +sgoTvlS%@SHAt*@WHhMiGX$uFWH;XY.DmE.c*qQ;WvsgCLom+ud$LVdiOtv1?W!v$t!GenvNkZFgDZIa1o.x.sRMPBEq&Ijs$dm!kfrQWqKA.GEQEbLhAge
check mover:12 1080 wyFevY.v*SDd/gprTNlEWqxVkLzH/LXMdNb.b$HUxjtI/JlKSxqDjA1jtiaqjlq*VspCRLjcWImHpDzZMxmpFXVxsIAvN&OpZTwOBEVvxXv$kAzNpDfRj;T+
check mover:12 1200 TqFvplwCFWLsOqZmI&-KIx*%aA&IGVD%@p$WRCOs?IfUoKz@OejPdncBK$VlkiQ+kdWySKpl@qMs;EX;F+WEcWBpEC;gfVIEW+*k/R@NmnTbi!VBLbTbCmQq
check mover:12 1320 O1-FvCNtam.?M/Qw;Lcpr!%*-Rd/$nI%uWkvXOAEkVcjv?xMbnGyAf%agXWbOwi+ptnX*-wMHmedCnrkuTKHUN$UNuyV*dY-GgtnMaJ.SXlzon@egc@XR.Hh
check mover:12 1440 dwvPvlGAwRyAROx*$NjEclzKrmsLdF?SupsM$gIrpiuURt!AgFwHo.@YX%+p/XNXsR%+k+UA+qFCbgiPbNWfdoWAHLUDe./&wSfjdWgAFYIYFU.shgx@yDVz
check mover:12 1560 PJIchHIjzKZti$GBIFP;mBio/$g$mazxBV+capC;ZK%q;F?uq+YqLkrR.NQXAdfDtuj!Dw.NB.UrKydMBCWdCIMJ$M+;m&he&/iXgk*sfz-WQZLvFqLgHUND
check mover:12 1680 %xemo1.lU;Wpn/&;?UZaJ@y%ygOUPUiOZWPwdBiG.$TRZ1&1URihNkPn%NX$?rdmVZE.MeV$XVe/.CLCxMs?wYrgk1R@AkKJK?%U-BVNo;J;@z%KcoQY+uY&
check mover:12 1800 mVp;t+gxgcRsm.XarwaoW;TptfIRlEbS!%jlYNLivEH$BtKtgCwsWJ+nbBhklDku$KPU$iUeDg/%Faxs!/K+%vjN?u!zFvSqnOPvL/POzhxSFLDTz!cZhAcJ
check mover:12 1920 Ivjs/!O$H*rS!ZQSbg&AyF.1gpx.L-h&QGUH.+uU!SWa2CqPT@RTg/mdq/YhmlI!Iwz;/U?nrxVO!d$&RU*k@;lXtZPsKcoFYgytcLckZ;G.JjdH%BqUOjpg
check mover:12 2041 vjx!OAxFPUQonFmLkSI/UvlWbakdWx/ESCAvaKmdqngLV%!+!SUgSFA.iNcIwJ+Q$UzHEZDRB!t;lPaSnLEMK+jQen?H@;o@kftJGPCL@PeYQ@M1$dbUDvwn
check mover:12 2161 $zW@wc1DvTdYIES@S$*L.FNqj;-/*L1zTeWPC@Y+/wSuo-lO1FxHGWUT/Yj;m.KfUjgtCH;lDy-M!v-iklSm@YXgtO;dud.JvJCuDk-Fn*nA/hWHqgGQiI$@
check mover:12 2281 AGvhWhMuN!+Q-JOxQax/Zz1x.x1/yu/RD-uAMqzkGmgf*oVQJeDLMJx?TZ.q%BoBce%?UR?h*qB1KEn!Ag;&ZV@hfWw-qEZUQ1FMgC%FClzik?I!Js-@?D+Y
check mover:12 2401 KAk/fCuD*UrAx-ZD&LMbPrVjsdvsaqsAfdjrKrY/laSew.LjY-wO-SqYkx1!ja/IuFg;nVrguYmbiEjK&*rXd?gpNZ*cDP&ej;%U1oWkwF+m-uosQvnNFD-B
check mover:12 2521 ;@RNY!/OP$+smr.q-@vEU@!KGziJQvyFrRGhXUQiyqsb*tSTFZXfeTweN1@?G%vlxdSscSXy1vLrb!VY1?iPqhdGKB*OyCtOh*$kh&VPeqlujtM@ZlpXRbnL
check mover:12 2641 YNw/eBWCn1k!vhmSxXwbMTrbmt$*P-OQywhAyjug%divZreBS$y&NIN/CY%-F?%.V*cnFv!&A*oh%tkLSjOwPepZvkUAOLpEf1GB%lJdMXftfnCjl.ItClKm
check mover:12 2761 ZVzk%;tsKiF?G1obQkK!z%hZwCg;ygU&lRQp!goW%zKRvol*dB-ZyVAjnqLa;j*HXTLMoJQ;YL&ZL/mMk@emG?ncPySoefU!Cm.qeO.JKUA-oxjAW$duBsgB
check mover:12 2882 $LBAtRlo1T&bpXwdnRaCjHeZ.NXsilvun&v/SPJP/;zB-T*WJ.hbiKRozqN@GTVd&uswT+SJUbRv?hYuSO@EKOfA1Xfs1TsfvfjKD;/H-;H$lXa;Cn*uL?fZ
check mover:12 3002 My?VFLcn;aD.O.zR$@rgKFzpXt-YQMokm&FUjKm*vlOVubyhS-uIkrAGuEeWkspWaQOnyaKp!r!eNthv@+Ue@*fsQ?gLFOeQY+vk.hm-a-ey&BuPuAyJepV-
check mover:12 3122 QWQpyQYj?mxLmw;Xqzvb@r/TM?c.*CERyNS1zaLCYLR@%@uApb%OH-bveEYUbyOwi+-.KHX.I@1$.rP/Dak$A$ED$JmstHqutR@JM!zkq$azAoVXwG%&cJMr
check mover:12 3242 v$eh@zHQPEerfy&?;!1gW!nw/*bV$cEvtcgMTBY.yPtIJ!%cSHkC?cSao-Sfx1m!CH%NpFDyl$@i?FBc&bO.-X!V%&IKMRcWr@Ws%UE*QDaAoi@iRVFD/Bnt
check mover:12 3362 x!hy%$CpiPtFlfVZ$i-fJFJ+SwBmeAq@/.VdJ;eVWqiVZJ+JOSm!Ec&sZBgs&$FRI&ukUsau$XDS.J-N+z/FEpfW&-zrfvtpRxOg1xX./FdklUSgiMhpVct+
check mover:12 3482 uypIz%/Ua@JtQMhfOSvKlHwzIypR?Ibk-FVYJ*oRC-NFn/ZL?GgxAJU*qa@UTrpduHBadxziZJCO&$A.!hpL%TqKUzo?ChmDEJyEpP!AOnvKPjQ*QgWlzQS*
check mover:12 3602 XVRVWRcuSimp+GSQbtPSwD@MGhSc+r/tXz1ipVh?dXaZB@sHQ$eAYpYy&idiWglZoMvXGU+km.h&VfgRlmxb$/?bGKTvgtQ?sT*UIgrD-oSverPNCVg1/hTy
check mover:12 3722 aB-CjofdmWb1-D@*nRSY/;Jf@;kT!.PlAiTv?L!cz;BNWweu$LnH+vDk$AYJibEMj*PxL*+mREeZTmBfr$fR&Kwou?bXrgDj$iUQ.UKq-AbuQ%QO$SwNw.bL
check mover:12 3842 nHhnUMe@b/cie%Bh-FACuID%uKw?UATtNaXjIfkaD$iPoWNlDTt@x-EFtLhKf1TWNMuDl/.is;ye?;dUra$fk%ByV&sW/oDb?%A!@q;DaXOhY.!T&XMfXN!G
check mover:12 3962 ?qI*Fa!.nOU*A%AZjYsErdqdCvasyCjmP.Bdqg@Mk?so;*MZObBwbdJ.N.oMIWu/Z;V.&VpufyOiVvF-WuNi1AQgAPQRH-IJ%!m.U!EHbxW$CRfkjVbRsMTx
check mover:12 4082 W&kM?Cn+it?z!&!lvUPEu?VDSzoHg$sQsfB/iqJ&SwkJt@bSHW/ucL.z.+GXBrmFc%k;F+fBzVbYq/kRzrTF@KU;!&zC;+tmyu-%E%DZQNeTylqrXacPfc@M
check mover:12 4202 ;IraVXhY;bRLpR&;Mm.bcI@MVdfioCx-E;r?*j1NuVxb.mYiGVHBV&lkx?/Ba.KVZXhKM.itaKEptxu/zyna+s$gUQ$kpuwuC@-EfJnDR/l%qWlwWGR/uTD*
check mover:12 4322 SXqr?eaGMaPwpJq-u/+KOBiaB/*CLmlNjzLJMrfJWNPyK+LRJo-VrRyR1sTPhy&eNlFYbaOXCc/&?ncVTjcL$YKBZh*FriqQv1hdoWBFI.Hw/Hb$%AIjsy$S
check mover:12 4442 .LQcXjsyh+/KXpQ$WC%kZC&xK+Gur&TtevBY/HPqK.qm?rZ/@*&fuG!OezBAWxXNWMaL@LvlWkQAp+fG&cg;g!euYqwIK*fcUWD.?*dfANz;UHcpbIuxuwR+
check mover:12 4562 UhV$K&/dmWcPslX?ThwYWvVr%@+RSq?r?kxYM2EwhXx?n$%lqbBbOjeF&MJUjIMFwoYN@HCYlQ$qVPCyilzZ$icRcs/LFePEXza%$Z-nhpF%yrwkZeuO&V!*
check mover:12 4683 QW?HVDCWQwoKzQJuM*eEz%ZytfqJVdJ;EbWxWEIhbC.GEuBTVDyNRoc1KrAPndW+YUlyDmPEG!jTyi?cNZhSzcvLuZ.c1ZFuY$@s%jtVSgXGq$d+loT+@snW
check mover:12 4803 E%j2bVjtaxSAcA1ofmqbEW&gNzJwxdH&mQGx.ioQr1/EjLr;$Wg+KNlF-l!CNWLY1WR;?jALpvUe@LHRxMKsf/clFO-pcfzPATjiMVoMCOr+bvUB%QjOCD*A
check mover:12 4924 %;dbr$U/1$/lE*Av.LX@&ksVL$x1@HTPLCyWrqjw1npaZiOjK+xA.i?t/tQ/ye?!oezKVHQVZiPFPwZBb@yjHCx+;VqziEBcQilgh&S@/Av%ZaxB-EpzGL*G
check mover:12 5044 suHTek*nu!O%KIysKPM?rOnFEljxeKmJ/.con/mIPkJLrhBjm;Fe.Zs;mymIDbWF-kNKNXIyUnot%;ekbL.Rx!x.n?aT1Zvdsn!epV%&VwnDGCKH.L/O;dXW
check mover:12 5164 qQWO*tIxaGbU&Jtkpe.xlcvkslLQULC.WMhG&@Djc!KbAB%UKeFlJL?KmJxrJf;S+&!x%b1ZU&UIP@wG-P-Ser+iIevUrbBMXqEFqUETbzJsnByJen1GITtk
check mover:12 5284 fj1nR?ogYQLiPb@HtJFEk1foMBLNnHsOqM$rPVbXtgFdqZuLta$FANlcZgAMftpygJfmhth1xfaZkvPQHzrp+XC/UCtlST-jXSj/qTMU*TlB1A/GegKGCzgL
check mover:12 5404 h@ZJGeEcEb+wAbe@WTAQuwoyjkA;XP!Hz-romjxM.?%CMFcRcPjablVXl;SsTVi1ny/CT1?-nJlt@hLwVEKiQTgEgdzbd&DOCna!QVTKgqIbrjmC@r&$Ok%c
check mover:12 5524 lMJFMep?gCoWTWskYVcwAw$BC-b;naicRmQ%oNWZCRWc@/VgfgnapMzXFEJxJWP$?D-uRM!E?&IyrlaRlc/&re1vX&AVLyl-.OXd%gZa+i!ObRJx;q%zjyx1w
check mover:12 5645 tUZVdAn*Ae1.a1Bh$sJ+TqWQVQxM$%1YRs%+-UQadbr1jacATsSC;/FzPBAfLyYsXes%JkN-DtqY!brRwYU$+DnegdukXlARe&*ayIQ!pdPEKJC%s%d*pCBz
check mover:12 5765 CGSBQFV/jFeT+xrDYN%KVCe$TrfzbvIspOZz1Qsn*e%AOv;uP*FrbHq!vpOg.RBqOxYUy&Mo@RflnFImTFgmE$v*MfVoOTAIQB.*qHkPyo;oZEnTsiPInprl
check mover:12 5885 HNDesjWFBVI*Ts1zrImP?OZ$.HkREJvaZ$lnXPdNWNy1xqA!ToJOz+K$lt?p+%ZRzBryK*bsLbME1H1LpiQp$JFbfY@yJp+zVE1dsEfqT?D*QxXzrgYxPx+Y
check mover:12 6005 BInzYXtVTtW&ubgzMEyYT/HgYlPXTrYdmV&D!/-TIASmQUbUdyXh1qecjAe!j%QcNXZxnUVupVdRbENpRzHWdPvsNl!-*X/yw;luirvwlCoAKnulBbRFVKIV
check mover:12 6125 %cRSNMK!iX&%ZQ;E$znHr;&Gokj-U;M-AOkiVT+!BVPgQ@kQeyYmF@%I*UKaexsm+;DAY@t.nGJjvCfW/PRERhph.I!BfhpjdimWuZG-fwKlUym%ldgqSOYi
check mover:12 6245 HCOAeE;TUrb/w1?!sLKTBrju+XeAwvBbOJ@GQl@W@Q$bAfnXHvTzcGZceaznRIp.%ks!CKZQvlGv+afUzoFNbhK?fkRwAeyG&-LWEZjnUpjrvtnBf$I*oANl
check mover:12 6365 we/+RaTwxuLGy$.Z*AuOMQO+pMiOV1nLU1MqIp1nwBlGBEe;zmCmQL&W/QIH%wD%/Z+*B.PnR!eiJHdag%HB&WS&Vp.!n@a1oR@y;jXEOloMqB1!VQFVebYu
check mover:12 6485 GEPd+wfsCLcy*-oftLz@BoOAJq1JfXgZYqsPg-ZtqkFSbmMiH?;uxtoVc@%/oHls?+$rGab$zIBa-jLbymbIBtVXKmbJzgC.gDCdaNcO*@pzB-Lq%UcFDYVp
check mover:12 6605 kskADK.ZVmKO*dp/+!guRdNjUSnOqcbMBdx;lMDFU@KL!&n1ivHO@/R&mQPNVWk@+uYTFDaZ1lARwdcTp1o$xsQhdewWyE$r@XglmfAM$V&eMS.foySi/Py&
check mover:12 6725 CT%?SmsMUOQDmO+T?d1T%GgfykQ.h%zayuDiC.$X%Vyfru*ukSPbikKdIBMLJyoO$Q!yEIBOtY;KPdTmT*-+ALktUdQSIXHtnAcwucb;*CtP/e1KzXEB@Q+-
check mover:12 6845 rA1azmf.D!PDc*!iqVQc$s1Zn@-EvRpoPWVdwHf1PImphxQaMteH&HgTLzlht@iwlxF?+tJbei@YNRQIdzxEtPqpIRMBNJgHZVBW;L;g&YdkxGAI@$IB%IOF
check mover:12 6965 JiKYoB!dM*gdSO1&hqVcsjLp1CRqv%XQbnhLD@jO1*lu?icaB-N?SOvLyJ$NuG.ZC*fhR.P&PE!PSwjvhkfL%n+VNfMQ.ZIA&OsfD-YD?g;d$XtMWRWknqzV
check mover:12 7085 qcxbx?EM@/q.hEbrkYXMrcqa@a.Mz1oTGkvtJ.C?;Uo$uw?rGDrq1Wx%y;%SxS;el1mERUyuUQ.MX$ZJ?FzvGkN-+oCzXoX?;j@.Np/dNQPwvi+cRFh;s$LE
check mover:12 7205 ?cfmXAs/cEo*rpJ/SxwYOaJ;wcATbFhb&?TRIzOn@F/iSsx*n+$-M%eT$uXfkxIw1C-vt!rzMZtLisQp+ZGd.Zd1Qeh1NxT+rxIORPYJ%!ze.PFE
check mover:13 0 JtCsoHup@cUvlwpCDkCcTQCtY;sh@fhKlL.gT;F.MOHWCobaysUIOebsFN!B%oCXc@ilD+q/pZfMs*fp?$&%Lhg@X*FX$z!ocxy1-FeoPT*NrHI/so?Jtwvb
check mover:13 120 e&$nHQoY!$roHdl*u+pjsTo1SiJ;KYaoqHTED$-qVoBcVGtpJeDPSl.SMa$UJDt.%vmjo2?-jMh-VL1geiuNeEUkGniYHQKk%UNXpd*Xjn1B*$MH?MLy?DtV
check mover:13 241 YR?dOPIX.G/A?V$WRYLfX&;OA&p*BZVzCJw;PR-OkreCVDQO&Hn1D+*RjeSseqjA-qdXBF@cYICeovsEkcLZKoazCAljpW*sbF.UzHpjJ!TGU1r?YHWMjqJC
check mover:13 361 VG/!E$Ehr1EAEPK.F@txj$E-rCAvLis/pDzCXaun%BnoWekI;*oZrup*JrptqED!xslimuC/nE-A-?b-JXgArvJhg@.QsjNCY.khtP1mZrFyK%c/k$n%r$h-
check mover:13 481 SF*pT+Qf*De/g$zM?fKbGrnuPIerGdmSvg&ug+aZR;apH-fTUdDrdqvL*yveM+o-DYvuBj%wv*rF!kcmEB?nNiUXtUx@tbVnsV.RzYVHn@vY+qSiKQnj1izl
check mover:13 601 bLB@q!k+pRWgHCtCD@+1anfDTNBJN-FNpe!kMLjCo-pum+aWngwHs1;Kt?ua@-*I@uDimQjCBe1+Jg/AamW.vfvm!l&AoCJQ%a-oAOyurVmZ?Uu.-!X*-&PI
check mover:13 721 .h?.Wg*pUFvE$+-OV1-HNENLj.EUQ%gU*xHPWaKBHhihC&HKRvnEh%LoWSq%.lXwkqzaeMQGIc1qfx!TOcE&GkGcgO&FP1CRTG;tAsp*bXVy+UJ&akmGfHAJ
check mover:13 841 Zu+$bcFI1%!/n%iL&-;/mouPES@KaHlAYd-EP+ZoOHC!uqMYrjmXZyZCpJ@m!dc*tHINRtMPu&HbuwrOUCrTsKIvr/sSdZFGlreFK@!bfEOjW/AlnDcxcb/f
check mover:13 961 MWpbz$SCAPxYzecm2+%!mhrt1Hd*jOmG@o+1m;kE.tT/Juw%cRxGNJV@?!@qDnsoDVhYHL%$hyafC?TGNJkqxL/iPDvJB/;Rn$r%ZCtqN*NFyISLVyqyLN$S
check mover:13 1082 JV$aHGk.BLg?;goRgiq!IMK+tfcvjnBuOD+xWd/-bFje?1cAry&lj%rYKyECya+LcFA1ciBRZduh!*Jr$Xu@PI!QFuF?FVFVwrMI$HzWT?wKfVwKVqW*AL-!
check mover:13 1202 +VQFaJk/kDPHWhzF$kz?qTz&GbTmcHb$aVKmNS.+yCXVF!xBEdyERbfx*BC.qjNheqGvE!rfF@NeO$ZFKWdeZzK?WI;AYc$vOBZAXWgmXcLzuiwuhgrGWRQb
check mover:13 1323 ws.LaZs?cLTxiuQJIY;ywGuYa&;/sk$-ln;lDm*mIR/dpn*!VEH$xiKR-OJeXKiMud$eaV;B%FT+QlhWal;WTWVARJLcblMwKYqT*vJxoXyqbF-WmI/bdxU1B
check mover:13 1444 VZuVeb&eoirRq+iO*DcD+W*NLqiW-mA&+F-K+S1gafcst&eHaA$k$-GS1o/$JMNHw1lLk$iD$%Q-XBdLclTO/EYXKg!iK.JEyL1!$I?ZMR/FsYqRqfS@BjLg
check mover:13 1564 o*tFjlFB%LxOzXf&1JxYBFGjUatKR&e1qp.&AanjO1WNSIaAP?rcf.-QVlPQRCy@BbxyGQqcK$Unc;WcaAQ&gUnpGAZdnxL1!u$g-yp/gfT%W;OAJYCr+B?J
check mover:13 1684 IK-pd*SvPVSXk*GwYc1Ja%czNc%L?nEXs;-eH+gLfA+/hzNMFVEZ@h/lINuFbWNK%Vbu-WuoBbqWXcmDf%tpCe!yA*irG&Ki1%iLlZE!VK-Mho.&AqBQF$+k
check mover:13 1804 c-h-%A?!L/BHPVXYaRIeGMTojroCkcvMO.VtLBtovLKD/+ZQT&$Ht-Quj-jzMunjBefGDK&dc$xz/FJxwEkig!UkSDh&y+AUXmjaSAjqKfzm-ecx@Km&OWcD
check mover:13 1924 ihqvXQYTMoJLFOzcSZO/dHEBE&ro?QKhCJ1OtzGJX*tf.-jkNVoHfN;poDIVHaYKl.a*ylWgMbV&UE/Xl*;+Osjr?@J+csE.eMBtAfL@BiyNX-TGdIdHBX%K
check mover:13 2044 B!djkOQ.hSVXYDsW$gODy?wNxs?bgKMOJoeJOi+.ZoxyMBlXeBjmE;WxgbGaQkGq-Vsuct@Zqn!@eG%lDm!%a;xVYjdQBodyQ.V!HmiqbCRG!qmXa&uYKwaL
check mover:13 2164 IdkYOD1CkV$ANMmMNncBZqPa/cyg?AtmIj1+BuKUOze+NwyRv/JN?nWJjEUbKDq1VOkQVD!jJrmR%RjF&V+WIvbeUcIDcvC?zH%;q/JBcQ/RGbwq%@?BrQAT
check mover:13 2284 fa@D%*bzDRF/qZpFCaticKzXNSFxtjQwY&T$TFnt/&v-fO@Yxy&SERbMnx*vEUnlKxOnu$I-%Q;%W.nFWaZ;aNfkLA*yz$@CVJrq?Lucvh@lcSCJD@Epuh?s
check mover:13 2404 E*;pJ-owrUEn?kBEsS;qAMh?!Ba.jO$c@hKVrGdszSiA1kJwuH!dYslCcZlGhFxueFsv&rQUd*w+.op-/NUTtx;/fugi*dOPfaiOpqYG%bk%S1l+OeB!pWSX
check mover:13 2524 uKyOT?UqBbZWLUIpIsv*C$L;TPwA1IhPh1$hQJ*DroS$RB-.;$ZO1IKeZgyZl?;gjFO1FPTZqC%FZ/;xc-A&e!-Yepv*$M%!vYrB+@enJrhzONY$XqHq1FTy
check mover:13 2644 xy$1RugxUQYHxE+da&vVx%ID1RkBUgkJXBupu-$+SdSycrWtkiHXW@CWjuYqFzL%@!$vuwm;BNeiUrGKPto@JKNxfvDtIiJgHYraI%cv?hvht+OE&?WtixEt
check mover:13 2764 BHVXt$J&kGNb+atdkWUlrw*a/eL$&$Xr.FsYmZkGOJ?VlIP$Did1tCAwgXWNFY@v$@aDY1DxCm?xpMHq$kpeX&bKl;IHY/;o%GqiJroHaQyODXwclaeBoZc;
check mover:13 2884 wNtAxhGu/osy$w&/oFxSJOsQRCuVpC@Bdc&$LxBGxtQ;IRSZ+IV!1q?flEFknxl.r-veRyubmAcQcVf?LhyjtB.NTgpOrnM;Q1;Cf/;lnscU/q*?bMAU-lUl
check mover:13 3004 ;N$J$bWh!QIeuQPNkgY1bEIw.JepUKYIkTV.Lr&$UROMqeATu1zIak*dl/pfaX@QPeBhRItjlKT;!LRcjnQu1E%ud-*?liJR$twX/1SJHfSfQ?GMGPyg.Oqa
check mover:13 3124 @FOeGvbjTobFvui1CRmcmnkZTCpublOVBhUX?LdRnHvmfiRaY%rjXUL/J1$lY&ACh%/rfXmSqaqu1MbX&pqJ?xacFKlB!u!NbL$1qkd$vKuAkn-%zJeWNLPs
check mover:13 3244 A.&yrMI;X?gIsTm%lRE?m$P!j*RLlfdboS;+sZFWdQYadlkyC-kIJyUscZW*&AUmfctpPBSFO!HrIqHJx;Pz?MTwpNjVJ!Zs;*TIFDgmdmKPvs?mfCsjxykn
check mover:13 3364 vrckjIu?mhJE%LJ;v+SAGtIBv;ifrMgvuC$Nx;ce.uxZAW*POWqHdsv-ODb@dEb*XsWezrg%1CLfluR$/Z;$V+JeXgLECKIZBeLTW+-IuTqf;!mPuv+/dNjx
check mover:13 3484 SAESsK+1sVe&u@L%TNIiLamR*jRDbtOfjWlQu1b.vK-vZu;Mpm&Jh1ZUkr!jbHnUbTJmIJTdqVRsylWU@rhktuwRs&AaRBWXpDRJfDREy;oFgnENrSJDTDvP
check mover:13 3604 c;ZiyI%mLtvlRnWv+k;VewXdrVKc$O&wWzM/+OKHLEmWDy&-HkFrwtMbGWLb!hRb$.ayVywV+HUSgXVvbDtJ$mtyPBMyQvPf&T.u&FmdDpVmU?RSCtmx%gqK
check mover:13 3724 DyrTPjTQrTIL-AeVDI*y1HFdjfnt@t*!GEnFO2eXHNclvU+d!xIaEkvc/j.QD!Zhq;Y.tiTZYXalRcL-YSFzRUxPBwpNWvwiF$AKEItFwXEbmzOW/Q1kreix
check mover:13 3845 ebHx%GkBr+k!dYsu&?@kMB@SQfblLHe!WCPDeqUmizIzyhjp;WRGtRN$T-zldiub-xZtV$mZgovLOH@Ih/DJP!?ku1cAnNhiZRh*v-jHeMpZhiDLuloF$&W&
check mover:13 3965 eg@XuN1mGV%-HyHlYh@EsmVTL-B1W1Ow+R*.bZm.XGjCiNEi;I*oF&l/uwKGldsXSahbjYC*FqyTrkqGb?w%VST1%EA?Vsdx&Y+VtbqWZ@vJlVw!c1zNkuNq
check mover:13 4085 yfqyp-L1vTB$aJehg+C/K.bZpXcZ?XS*b?1GysxyfQNDPwq+JHoZc%FKi+dVHiOSUliq/.kb.o!PasR-qmjWIhQ!vAb!VqCnUQZ%?IZpKZbDlgPkxTDbO.QT
check mover:13 4205 rSym$oTHFa;E/pdtHuIFTu-zFdF/AUN-yzi@j+nSwhE1UxgA/IvF+lST;S-i+$MyCu?Ifj!PWPdLy!hTuDJ+w$yz@IONPNnpd%u!-ZTm1DwaUZJ+oG!YOgVo
check mover:13 4325 lAEei&WFcf?k$+i-pONjv$1Gkz&ERjSH&M@-fEjc;XC;zW%haOsa%xVWgl?g;NTaH*tKQHhRWEUEn?f.@.Fhj.tmKzVbkbUN/.QM1iwuRt@IN1cVQHBjEAO$
check mover:13 4445 AqGxI&aY$Bd*lWGHO!Axm@UbEMPeUfl1OHUhNvyowgTvXfKxVtUDNBxJp.u+xSxl&+1*warmEvVxWrtfbvcpB;TlVi.DfenfA@PbfBLKoGngNXnYbN;/ea*/
check mover:13 4565 F!mtdOcwzGEDP?UeUoQwJLZ+Tk*H+ANQHiadI+;ehd%Fli$IoYNv?tL@!oiniwp1P&oroHEWzeEykl+lpAlo!A!pZxkjvn&STKwFjvPB1dqJx2wXgh/VLtRb
check mover:13 4686 eYILodxmNLU-1;c*M@-wD?yQ%KI%whkRPpWoI1bKhLtprt1F!ZySR%mZCTquVTj!EagQhzK.+$T/xuRWmSV?lXqBEusczjQ?IYKtpRufSMmOWivfGBukImt&
check mover:13 4806 DolJ-eG%MlBvYFqaimTpBnjpCreJri&$YTy+*-?TNjCqNbuTg/Nt;!EpaRQj$vM&eLzkd.fJqByHQb?PnPgSKFna.gSU-$o1Eytr&nk?puZhO%gAHZ.1rG%Q
check mover:13 4926 VX;E@O!@k!zubLg*prRVZtJ*cIolbClBDzLywzHbELmpAkQe+.oxKtewerByiu+VWYHF;oik!@VEI%uetROx$n$e?FE%y%LBMt1RzkWQws!;@clxn/ATbw%g
check mover:13 5046 pD&tyqoxz@SlNGjAFJYz*tVoMzRIcd/*o*%pr*RW;XbPcyZhmAC!ns%MXVvQADqzczX-E1oVnzfIfna+iRHsOqfN%Wi%RNzGvW$B*yb$sczi%t?B$jQ!Q%d%
check mover:13 5166 $-JnF-ya&iD&;OeSoVqTaTorZBd%gO$XNCZYnWmzKwDiOzphp?RCd1?s!DhuXMRLfD&PE!T!l!qg%mGlA1UJfxmiAO*aM!lILAr-tR&fWi&L$%.jJKxF.B;d
check mover:13 5286 KnzP?W$ISvy+dQ*GH-KO?Z.Hzcb$zxVx!q@sd$kAuUsCU.QEg@rZcFpDjcyErOZERlv*zOdkGNoN1M&n-A?YCEQJpyplxTiQBSQzEcodwacDFEuG@nlZSzob
check mover:13 5406 SoMbHxwvDdg1JwnbTc-qoUVtMa!qh+@;NASnRAxL.NPrQeK%nRaOcn;y1V&ZHZXU-nFkn-h$QTJ!NOKwz+bu/;FfY*ndiyP+;puBPvYGahUgTlJzgrnIatUs
check mover:13 5526 A&XGLqdzEOymya*cPkp-kZnHnxRoV?/pvMK;ZdGHnkR/AfrfoJ@t/VGUrt1ow!IcIStEB+pwkwcaLcsX&.i+GSVbKJtvJMNWY*tM-@vBGuvg$g?fcUw;b-q-
check mover:13 5646 G%OUn?rf1ysNOX!S$nV/-kiGfHSDyiK?ZMxmBZxGkSlKB!yQ-W!YaBrC?mHjqH@lHiuELKIDBOiHuNy%gUQ-qpR$f+HSmznwg-Ia;b-JhD%rz!d-+H+OTM+N
check mover:13 5766 TuIlkAnCQw1tEznXLh1*oCVMCIizckTsdqZJ/wnBM!yvSgxCGe?&He&gwJn1XCc;RAg%uT%P@DJOPjPdOtk.&m-fw%&hN$/Uuwv-shgoZt@cbDlb;dtRfFD.
check mover:13 5886 DrvGIQD;Ng;TljSjTCl?SEeoQtC&umFaFxsTcKARn/Ik1@1ZpXTgsRvT%RfUynXTjaP.fpHaMz/SVi!jY@-k1IkXQZmCdTLpEtcZMpG1jJrs@p!Y1cyPgDFv
check mover:13 6006 rJnKF!Wf-E.MTyAOnJZIdYG1TFkwQRa!z@EF%P&kqVuRnc*qNet./pDhOTW@.XmchnPr;OqySsEyaYGUZ%ltLtN?T?aOsF?fYF@UKckPm?FyB@bHYORxZO!Y
check mover:13 6126 g1slLt1DQmY;BTCMLu?Z&;k-uLnDdbWp1yra+m?VOBkm+GZM-@IACKyEj%DPZz1g1!&xWbs&EFpZro/vnDryQHcuql!Cq!IX&PATF*OR/$cF*u%OqT$!RCGK
check mover:13 6246 u%r/J/FAy?*lNwLHIlmDdv/Kq;&d&*XS@bgj-I+@$j*&CN%rA*/PvJjGIP%BvaxFqZCyhN1-CS!;u+VETXYQLRzENZEDhE.He1+Z&qzTp*B!$Etz%Jg$m*?P
check mover:13 6366 iebkZdxd1-y$yHV$Wb&nz?Rr*WIF;Hj?Z&JsGkAMv/?*VhlWKgBz$M/nTeECzUEgZA.elCNBU1QEWGj$O!gMr-&hxbNItLXyYyPLV;r;aE-i?EMfU1h%d&-q
check mover:13 6486 nu!PKuEednN;yHPFXL;F+1YeuMRdBEB1ZomFfWD-bE@vein-kKc*.;nrYFTCYe?bhUfdS;iRFqhoEsM/?xHGUPKvU-yG?/FHN1Ed&babOiNCIo%aJsZyJw*s
check mover:13 6606 arqlFQtRiN.jGw*ypTBMwkMeu*QsSYK.aMqp!e/jnP$oTz%.VrtDzQm&JF?IehBTqCV&RauOmhqt.&@+t%AqdPl%ip%dcAYNgC$%;WaxTh+Pns+LnCO$-f@Q
check mover:13 6726 gvciML$NkB/QUWDG&MyIFCWuUpx$n;&NRpJW@h&nV&hrlwJhE-w$Wtw!UtdDIWp+!mjBsBdb+D-FThOmucND.1PINc.@1/V;dQmVeSTUwA/v&UvFYrwXk*DY
check mover:13 6846 P!QUZtLpu*k$!MrgFOHfXg.-c%ga-&aAq$EqUVDIwQb?c;yzj1nuCQ!cWJ$@HQ-haj%GM*dE.*OFw@ouLga+zZpNU&SdDX@-oD/fRD?BfOZfsIqQIwPgf/!F
check mover:13 6966 p*EUsgzPAZ+xRYuUI.YlsPzMohzc%pJCoZkn/;BUQNwWGNIfkc+Dx&vIFWl-?;t-i@gDxVw/lSkTh!zxV-eHMd-dek/*$nENRbxZqI@/&z+*EFEu*VjavhCT
check mover:13 7086 erh?MU&cjc.U@VjW%GHbAF?+!U1SmZOnqTEvNFSXUjLHafqQqHqLDVNfzLfv@*JZxVU.EFNFh.HYnLaHLdrXqtd.x$P!ZQ!CqKr/iSj;zfYLByKew&rfKJaS
check mover:13 7206 DTfv-Sp!MulKwHD%yOA!IUgmJqTGh-sEf/txvKOqCH$D.RWKAiyUZRbCHmITPvJ/JnS1s?1SJBj?wWcFJptyjAqwB?qct!u%EA&GaJRPJt;Y%nq
check mover:14 0 QxZwW!xINSzSd?Tvb1y$ItI$NysA+SkrF&yArZJPJB!uBlCdLSKu/xG?/B+NkOZIx;$rh;nXubhduqGb&*FHTfZGd1uvnkJ;gTAXQi*L-NtM/dvkoXU@cyRY
check mover:14 120 Bb@DlTxLiR$bzfJxfXvu.+dVICkHvRcdCY-zT.coPsQW-&.-mzG?&lCRGXTto%@lJLFtXke&clbCalUpYgkp-@rDNAJ1hUqYogjF.%AXO.b&/GFRkifAj?%P
check mover:14 240 Z-zE;g?Pxu1ot/rcMbT&KMjFvX*C!nFv.*1NC$PakHmyW@AgmpM-O$ghLOD-JPQvVA-XQVBJ?QI$dxrP@&/Yb/bIF!ZaSoJl+WIN*MeDZYe@iD/1JDpiIVh%
check mover:14 360 fgkZcxqKXsVrChdoGz*Pwzjlg-yK/$EJWNEryJIegi$I;lpznO@Fres?%qkVor@?LdK/wXGdNSDrcHm!bVR*QSdlW+TQv.s*I.RmoBR!bMVuY$1EOClKwTLh
check mover:14 480 U-Pqw+w.a$fJ-x?TMWnm$ZKzHCEsMY+slIoex-&mEkR*k-Z1R-.ko*%r!1RHMt1KfnVAjhjqHXF+.VkWemSQ-W?L-KTEJif*W@vy$soK!V+YKcXD;GlbxnId
check mover:14 600 OsODymnHD.fmb&vcIXBXK!CUpfCYc+SOBg%Fu&e?*sW*;vIQ+Il&rnbkDCQREzJzfsizAc&lqXUP+shHfwWAKHB$M@QGlfxX*j$KdzZo&PM/sn;!&Z*Y/ANZ
check mover:14 720 t;SXsAdmHub$Bo%RY$gZuVsC?Qdv%x.p&SZi?mC!mrw?YMJ%.ZYCbmZTgaHqwoySZF$Stpa*JwBfOCikrqHa/m;&?AcvL&QL*BfIWZYvtQ?!.FWtN1eN*osN
check mover:14 840 I@us@FosaUCpcC-DKeqwa;!SzlJTLXtqx/eB%V+d$LWTLg-I/atHg+lwPXqExs;cMazYAZMjCxJ!SBDklw$V%;h?bieJ!pQKoED+nFSMaUcxdA!kY?;b$TOC
check mover:14 960 lBtGhU.aT/igfX%a.toukHV-yJB$*!eAC+%*NLhlyhqxw@HZil;pboryn+z@nx?gznPJksjniuGqjalaueh;Sq.S%uWV/qiAmj@/gezD/;dE+?vAgnZWXm%d
check mover:14 1080 aFELoK?pQKMcQTKm1qAimiRslMLoCSFzIRe%DS-+Z!@KjsNJkz$UL+JySKkMZf$l?De%zqbsrcv%qUgWwqmwx*o&mitby1/$@.bUJifU-puQx@i!TMKhkcbT
check mover:14 1200 &!zCSbFPynl1IJLWIc*@O-qjhS/;rc@kG$bp!HfENG%fJ$@qGPAxqiuacK*XAlp+@HuJ*jlHPRNBx.PbR2TdEUr-+Q$b$/*!bZFDvTwnIoYTWdBKVIZt;bs1O
check mover:14 1322 JaAdqsgXYh&lgvw!FHDlfD;l*VdkXspcKGmOmECnr/VTlf*tCgkLsQ1DmJsG1+aV*.ta!;xd!ho+AsVj+bDStRy@+o&TK;+paBTkv.VgTK*lV@WzsU$Pb+vD
check mover:14 1442 PYwEBUplJfyTbMtblSclxMNa+VAeOSLSJva*vOl+zc1;uwgzW?QK&ZMwMuJSpsa&!dVTrIiw!MKGuGzb!DhtGjdCj$N%v;A&YUQxJAsSWNC$%gRJUv$AqErk
check mover:14 1562 J;+FDXQPBmTDY;EzK@IvSnygbWzLOHWnODi/RxBhK@hRxX/K&*GYwd1POUWP!@bZxT*KNHOAgBhUhdaVuneRshoinTmfBSJ-wEMHkv?sE&.fCqKSo!V-@OL?
check mover:14 1682 l;dSBX@zYnsC+?FlseZNRKWON.D.mY-gJTqHOEHU;jxrPO!AS*mjlOc/s!mfEYXMCy*DHda.ZHxvYni*&BiNX-c&c1fpr;+GTFMS&Ge+BDzJMQ/ad.n+%+&%
check mover:14 1802 TJ-BPue@JWlU1.FJvR?/q?c%oCZEFx.v?hsVQ;CIfRHvcsWycICKIkg.znXW*kLrRjSglr*gvPBN*xY1H-n;H.uNGy@1!kYz@OLVYhbFTva%@ZFZ&@$!d&pc
check mover:14 1922 zJtfHyJ$hiCBaF?o-hUiVkBikFUfAv%!-Gd%PTwT/inIkgvwK$teliVnH;BrerwWyVrzGHW*d&Yc.nyzHUWBF?MkYbdxicGQ*P?!Xk.RoPCEDK+;%!ankx@B
check mover:14 2042 pW$N$GncIUsZJkWVg.b/Sr;*cj&Oa@P/pmQroyf+dUlV?*&nuZxCY+.BLZvwbGvS&SO.qaT$gvIohVcgkeUj/BtxVITK-wN&ZiZmA!XCuBC?dG+OQShQVlFa
check mover:14 2162 KH$+T%iDkVx;Sz*JzGJB&PLqktC*1li;enpsAnLSm*exXlJ1Yt@dtNZA.P@f@CkNg$G+F2779Rw@e&cVl;Sj!h!UD&lRIufiYLnKzvtbUGENEzvaU./!HOKL
check mover:14 5057 g@+IXnWRg-CguahJ!cnfu%ReFUkqUMyb;SCudmH@&uCPWlXiwSe&pE&QDerzydFqnzxwVpMedDdXVdXjRrD&;D/$kMa1@xzq$ZE@zcZz1hvcEHQGeSgjDKoy
check mover:14 5177 O&csCyZYlhKR?dk!r-iXacRx;hKBLJys1+;sAcEHPhDpskX+O;OuclfutG%QA!fV-JUq$.W/gCNZ;YBAT.%sPxq%FhQYmILgP-ohFhbWqgpHOTuQZijFI%?t
check mover:14 5297 ?-nctZufOS?d-ciJgiqYoRE+*.K%KuN%rYrzfFL+XCRKzgPMWC*KwqautOMROoLRXUqJzrdsOe/IVIMvbxL1/@cIX-%?SFXPxDWzT+FcTi1RQMhEzJsjI&RW
check mover:14 5418 ux+.CE+QqKq%@vmjYHxgxvMNOyN1!mZ/nXtedktuxgJQV/;yHpdfgREB&ub/.V.?HRcuyMacp&@B@bp&Y.r$sRK;.%-Qs*a@Cu1GHtcNZxmsln?cOR!Eqlyo
check mover:14 5538 O+AGMx?Y.xN@OmiRvQvD!wIfMyabBqQfF@Em-@;+eF%+TpiGPp;@GCqoLFli?R%oQMKQ-L;FcQm@TQNv?;qBxuH*jVvBDL$Gn&+eTfqGx$U;TjSceBiczfqe
check mover:14 5658 E&vy$JowSQAPXwEv*a*$FvY%NBsPu-taLjO;nhp.Yck%riJgdA!zxhEOW.RPFDSlYC$VhRH-e?EqwW*Np+$FJnbcGkoeUmU*I&TKoVaAPzqBJpTMEdQJF&M1l
check mover:14 5779 kARAR@zKjpd1s/@HnLe$zEhx%QLJ*rzI/YjMHEqecQgj%F.ZUl@Pyze/fNEGQSvfsEUTk+OiMr!JmlRQ?oDS.LK1NU%w@IylJMza/WkcS!FYJ*KgdDrf;l!C
check mover:14 5899 LQBpTjABz;mhYILP$DBG.OsW.kliK@jOY*1zj&QT/GuxC./mnMy-/cQ+sfwaUSsZkCfdq;t/Xj&fwaz@xIpoVzsaLurKVtDlMDELkn/pG@pT+EqaBNrhApbR
check mover:14 6019 e1iS.qSwU!@GS$omM%toEWLkA1Qrbmpk@Q*RZYeOAIO%SbOkIHRhf!uAg+pZz!e?-GdgnM*Q@YU&1EX!z.XJXRoYpPDVU/EdWUe.a1mFU.Z+r-dxeEH+*kPJ
check mover:14 6139 GB?zUg!ZJ/HzpnlLhlyBq?qUBNPlF+sXsKZ?glSCGc-;+b!GdjkIVlH1-TqOwQo.Nw!QecxtSCQBr1@l-$%BieafVkG?rqdOxoTg+n?Z!NvyBWPHLxAPGT1o
check mover:14 6259 Ztm?&cEyrLA-&m$.c/wkTX1M$KhHGqQgcfmymNelMuIt-%f;Cy/Sloqr?Im;QnxEuYQpGVLTgom-hZG-U!NIO@CLolh&.eqcf%/istgkNaFQnSR!vkJPYHg%
check mover:14 6379 cJKlqEMb@K@RvuQ@kHPx?BpxBcgsKSuZS%1BLymjKIQHBQgJjtc&;lFCwmhwQguQYbjFY@YCNvoVi/WhYpUgY%WzReuiENwuwjS+Cqw.T$uBvNP*yXiCX%GP
check mover:14 6499 IFNTzNf*oHAWA+cJ&@!cB-be@jX+?avEY;LcEu+nobXfl?dVRM;bq$ByhA@ebZ!sfQ%Fk.tKjyuTcr&;iNGK-BTmVu/eTmJgHqWrZgPAuc$AmQJUsweGQrS@
check mover:14 6619 D?drm&1e@IKYK!BpX1hLotdVQrEgLKHyieYXYa1uWTz!T-wcyid/cTjI;um&Bi;VWZrnNYJopPJmxkZTrct/hnvdcNz?ZknwpdwPpfsuqh$EzifcrKl/Fuhb
check mover:14 6739 FM-lTOw!V/zYDBXONPUtIUC@qMJuZxVPjbXwHKblASEDGvCjXFiqFre!lOWpl.ubYuSf@zZgDr?/TSRFRJFwoXDHy$hgAdqkJPTICdsPdT+MEItYi1Wgk?&a
check mover:14 6859 TPFJ-1XonAN&K.;tTXxTIwYSmd-Lyow&e&F.WADSOGae.RID+wJgIOSfnWi$erIR*SuQC*1;DB.$SDKTZFOA-QyXfBR/ENKBp.LSfVMFkjh.RzovDyFnQRSY
check mover:14 6979 DmIMQc*GvXdhP!L%@PMi?*yVApvAhGrh@VgRlAZb@nZcXcUG/fr-ivqQi%?V%qyayTpdlIC?grI$m+p-*bEsEzVAIqMjGS@woie$vkqvO.%!D&kMkbE$Loux
check mover:14 7099 kzgErZSaiHZNZiRIBU@EUXjESvftL%xBFs&uELwEZ1bO.-qn@.PTkzLM/iLeTEmJ-S$ni;YcWb!npQbDSmpPdAzGliJfA?XcnP/xl@adUg$Ex*/i!diR*dB$
check mover:14 7219 BjEq.q+kT.@m;&LQLuVPugczBYLR?ZUJFQUl-d?r;Qh.Lt1CzOrvYaMJoVOMJFpROju-+M*kzWIXh!AwJZQDVhgG?IJFWlG%jB
check mover:15 0 F5101K178GH948A178EF
check mover:16 0 zp$crVLEwM+M?Ub.uO+yaOvZVbNFUMby-?ZtXYUFutjH$Aubza*uif;bLmNyD*&1WGEQSFwePuFCqIzpNqQNYC;HAR*S+o&Y/ibDl.b@sBt$?lFyscLeQgij
check mover:16 121 JZG%ZgRka*bfCXGc;nZn1Ngl/@%YJb@&%1xQa/etNn&1Ho+lWrgC1xN/Po*rIPxjqh&p.cSawCg/-eqLeqlcSUkTaptUI.zu+?a.jyYb%Qqk&.wRjdKQ%gKF
check mover:16 241 SJbcpCmtX1AioTZ/$%x?ZXHs@!yIZ?KzLOhUsP$O&A%T!LxXFCjFuLwm/h&e?&*nuc-WP/f/SN1gGMXx$wypqOqY&tAXIUeIrwe/g%dCAtYU*x$TceltHtBy
check mover:16 361 OgUfd-trB&n+Acdqay%cdTjxi1E&qjfFMr+p;bMxu%KRO&BDtb/EDZRdVkSqDyxrf%cYfKuT;gPy;CulpAUEj$;?1ex@GLkmkidcaDAw$oID/YBAB$uvzitu
check mover:16 481 Vx?SR;.QNpjknv@aX@QFjrRrm+!g@V1@yHBg.QNCutdN;y1i.ba*dwhgwq;@IJoVUcZ;qLyj1A*2$g@VgmNKCBHhkJOVbL;hA?K;CuVMtX?jfLxf&u;Wvx?/
check mover:16 602 VHVOC;wyNONo.JGjx-Mcsi/zYbYxzxOMoLJy-VapMS.sj&i&jT+x?Z-&spWFhODhmoX;/@RqeNokQ/vIzKU*%;awMNE;%n1&THsZy!WycKG.TYi;D$BD@aOn
check mover:16 722 KJjKpVWKZ1QO.CNIjyRkwcCD/;I;o+bRNPiBuyYjvUyEsBUrFTrVPruHAv-OnERiAuRuCIsHK@DBqVbkURHrGZOaJsTGFhBPoBV/qPUJc;!Pkva%nmCVhih-
check mover:16 842 G1NLZS*Fx*vVOLcJeW.-lj+jDwXvhJ/Gusd-O%Mu+pbY%!.jLTVurCDJarVXMZrAm?+QTicbjS*f.XJYX.hmd1lyWeyQ1opu*MiHF%YPSvfDKG-DCeKOsAt&
check mover:16 962 omjQiUdw!jB!;B1Ae$SKzmaLI$QTf&NxLbFQC@VM$OS-fNaR*L$-x$MJtJseiWzNq%m-.-+zJ$bBO.q1;tyvP@1XY!;Z$h-wMJLScZz/Dq;ZjdCGxdSxReQN
check mover:16 1082 Wglng@Fp$Ha%vnSpuaBGU1TA$ioaYOjT$ljrpimxy*GzJUsU-yXFL-ZNU+XrLKXkSz+&wOthzhKl+icUxXQz*XO%snpnzr$NTZl?+@Q.k@LGgPXq+jak&NmP
check mover:16 1202 wCPp@d;FPUOFBeH%sRI1rTUMdXSHWJr1qr1KnjlcpMNgIYchcQ;Ud%ADZiR+%Ag!wtkVtJMQKrQVA&oYjoT.yTJHnHKVwuFBoXcVv%P.Ap.$oahYzmYbAmel
check mover:16 1322 /.diAsecC1WRt1YG-!wItMI-rVsmtqJw-dSnb?TYNCYhuvrZWXhvOnGJrR?kFDaprlOfJjeGLz/uW1.&LYms%urkS+UVzJYQ.!-%zpfFZPNgeNPKPhaXBFcB
check mover:16 1442 CfXWGzVBX/cFWR/f@ieEnsVn/WxOhtJEAB*T$ni.zpuLZkVYhZ&UYdoSThSYNPdBN;yf;Khf/drDRmhDx&C/Ym/a@oTiZwo?Rjeu+/Z&.kL*%mfaQsmJFK?G
check mover:16 1562 JvVn.lOXWU.iKm.qaF?qIRi/W1@x.xsN-Dt/WjDzwXFjOWdHPRyMw&%Uxkgc!nAfnFgK?hJTbr/St@t;%tN%repvEYaB%s1T$PtnbtT.t?WnFDVO;zlcECYn
check mover:16 1682 Uukata?rLpeTY!CVIo+gLPfnsz@gCKaiLJ1ME-tYqi.MDFsy$K@p/%GpBugrOwg/oMYgKgDjzmzBpzetcfYkc1guZVo+BvyoK?agznsfvWVDlCcHucF-Rly&
check mover:16 1802 EViwqymgxfnWVlD&?XQwvULqFPE@WeJ%mkm*hNWHO@CVe.vdNasLC+U/+qonI&Vch*Jyn?$uMuYXlaA/Sj@J+s-sxCzgxe?SmP-ieQhaD.P%UC?IT@;T&xbm
check mover:16 1922 hTG+EBjGvC%k1VoGpGAJiu-+;%WSuxYzBjQXTRpFef%WTq@ZaysikECwTw%;FkMLZ!%O.1obiUeJnTDYM$QEuAVswq$t*EmUApiGOEo%;k1hFm%$XImyRDzy
check mover:16 2042 C&$pdW;1ZLhD;Pqoe@?;cyAKYj$?v*-vPx$d$tnG!uj@nkveO@PXdbOq?og-G@fDFSu*Mz%$@uRWPcEhB&;iXn1YqBNZVfsds-QHuCEgtz+DRWC$taJsCvC+
check mover:16 2162 i!HkF&TZubnh*D+*&JsURi!NS+exrMGOAQ$lPC-tdBAC&PW%thz-j?vhEDUQ1qX@*aPTPawTyMsUWYODtInRG;fD$YIB+XkI&AefzfPlEndjujCYpU-.rwmo
check mover:16 2282 jnr+u+gXF;?LdaRMFm.k!wIPKM@X1bgLh/+fp$Ov!-Ht/Le;b.dXHKXvF+IbEDc@KiVrD.d?nrjv/nRgWQgpA-/JB@U*JIX&GeXmtK;nXrnjW$mkGjA!uIny
check mover:16 2402 ?mi-FWzhuyb?FPNTctFdkLI/U-dxA*A@VmrTSqtga+OKwau&*JHMEkqGJWNdm/YGU$rJ!SATeGY&hLkFoHVxtag;jE&Ld&V*mNvhMqAhpugC-otc.jW*-%iX
check mover:16 2522 -e&OAh*k&cHCn&r*&oWLM1E+Yk%efLXgItl1+y!ZAqP1XsgqChkAoXE;kuEIUOb/;jzmL/+Yx+x@DndsVRUNVp@UIM.QkyIbnYyQaieYWjqXeUlQt-Qg.liU
check mover:16 2642 bhnOHyJjw?ZAvUAQam&QVu$f.jqQD$YZ/ZNO;cP/+uhGbOI*&eQaFCENamTu/osPiw@XPSWzh$-k;AgRlRrFvEUvMQ;tcEGv&mDGvMB?kPx*Dgk*g%YJ/J&q
check mover:16 2762 FR!fYL$GsENgASljm-Vd.UL&XSCUItmu$?xumRM+-tGt&Reh/WszY!EPOY/yqvjh?d&$RZrAt!ZkCSRuKE*ukW%kh+.LQ&M@q.!+%+kNabOCbO$dcDq1CpT.
check mover:16 2882 Cj?BdFlXR$ndUveS$IbJs$iuDVIHfzbUo/NLyUc%g1Wx*;anmUuLh&jg*u!LcfcC1hF1VPptFuP1F?U$lOQoU/%qVhJfUxasEMIqGRG?WdLSVcBQ*d?I$@Dh
check mover:16 3002 nsiZ&Wl;vt+jcMQjFyp&-XMnfABzFZghYXEPfzwaR*Lyc-SrhVe?Oy?uSG@H.@?cdNxmArzAwpLj!F?awkCh?UdtKYtpoMca/%oFnNBG!Zv@RjhxUvGv-rKg
check mover:16 3122 lO+TjNa.KI;@IX+JejXjP@P&JU$GeVKFaZvu.!+@?fswUXc1wG@iDGDQUsfjvaAI-yUT$SoA.yt/+ZLQma-.QTs+1!jI1LPbVCLt+vNRH-wZaOr+.ZRiWdAf
check mover:16 3242 gqxubtXSz%lH1sv%1ywYV$aLaTdt?n/!b;MxEV+D$YiTK&LfFIYS;L?jWTe&JDnypxfJ*FZ&;Hu$&@Nm/CmodVrtWC+eGjzGH$QTwQgRXU%LIfQP&TWsdNb/
check mover:16 3362 i!A+o&BmWyMI-dgz.teNGYnjazk&L?Cx!FTquDS!C!J1/yShZor%+u?r.?FgJmLEaWSFHg-&AZDdNTaABRNXT1@;ojw@;phTKsU?*PHEDNGvg;B?$RxguN!f
check mover:16 3482 oj+zUI;!TIX-x&v@WMXAFKjtek$POgRBzjWZT.Sci$ySH-;vgIUsfhNx!M*JszeQ/w!+c@kjusd+rwbM;ldA?ojewNATtuRPckdaGIxiJOkDcpaR?%LwRdef
check mover:16 3602 ?N?tMTd+$vECiQsexfzNEzH?ZqjtiLgSCap/E!AMLPYXBWe/M%b?HJorFWzuN?/*.V&FILQeELRaPI-1EUs/+Ls&+%RDXjUPXPgPZ.aZ@KQOpmqMtdnBzdct
check mover:16 3722 DElcoJ$XVFJk!.Jsk$J$LoViPKFvaWN&M+XlJ-Hfi&piqr-msybEZNUm-SK&;Ny?!%?wOK?FAy.;$L-1gBfXc&CNd;y/KUX1EL1b$oRiQ.kmIqVs?-oDEdN/
check mover:16 3842 %VY$?sr?+FsUjD?Rl+b&w!@dXmP-tUpwbCV;FwFdgYdFpCwe1w1@k*m&EVoZ%Ajf!sZfXZ?X$yYKfm?iRrh?wW@XeB-+SkhwUmJrN@C!@ZMBo-r@uEm-dQRO
check mover:16 3962 twDck;d*ax;qtKjO+xq%/!+PIo;nwQrhwUtp&pL@$eV*+!eLr;COr1Fir&@fJ;$SVXITO@HgexiIGiRDnFZm$&yDvU?n*x-*hc/WVMvtnzg@aYFyLbZa!GAw
check mover:16 4082 gvMcTod?SPi$XUpiKBbxDVMWhfAmxsxUembLPaYwbCdLqd$SPpivuqhCEHbUhCJi;PNgaq+%ikXg*@vrLSPQZ+$TyDuxBXTBsoaqu+LbeWmU!gEswX/QljZh
check mover:16 4202 xD%$x+XJ-&ZRhxN?-kcirHEsAYc!v*kbLkw$/G$DFrKDvG*F$IJSgI1G%u&E@bgKi-K/$k@bMug$lcHJzYRWsJhT!itF1OcH;+mCpFBdESvxJfLGRIZC?B!V
check mover:16 4322 wahYRflTlXlRH%opd@PLYmrDqHiQFPhchL&a@oQhMi.Y.Ni&f/kfgyHI@yjs*LG*taBrDEsR!o%;q1&nLmGvL%vkrlDo@UfrhGQIBTETn+aiWOu$QIVOX1M*
check mover:16 4442 MiSy+;dD!eTM?PHqYwEHgGodfCxTJkshKC.Pf?rmELBpymkpGPS+M+QzkGFKe.vi/bPa-SKi!nSbvD%cAh1;DNA?YrH@Dbnga/X&LiQnhWToraBJvKI+wcCm
check mover:16 4562 GQBYnMYkvVUkvXG!%Y$+1ZGCZVk1jh%mP%;+X&BaCyoz!TvXy@NdIVmdgJpyeHB-D!p;tNP-kRFVe&KztNA%yd!1KEb;g/PTkWd$XComfKAsaY&/tKGb*Shn
check mover:16 4682 G@!@Lxp.BlBm*Rg-aiBMCKlse&wBl%iXwHyjgkVvLHRgeoZixErOGE/M.E+-&!g.?sj@e@*TZr+VfuV-$FkAZ-ae!uJyJB1qMpg;oImMEkr/Oze-f%eflfOg
check mover:16 4802 aUSCtEq/y;vB@+vBCiLz/UL$z%Phu*twIZgpZiXsVuQHIJ-BckBA;1H/H&EK!WSvh@Kt&lq+sPShwl$Tby!P@Ur&%uo&NkmqnbJtz1pXK?1ywUVCAyLE+xp?
check mover:16 4922 RgXM1Nxzqu?KCOunOu&rs-jTc*IteoYtJr.REbTuF-cAaf;otjF1d-%mVWo&m?AFqRKhRV-idz?to&ORt@$HOzb+ajPmp-wXEjo-lVExjCUyAO$O$*T1W+IR
check mover:16 5042 !uGkqUI*xOwpz.Z/sVf1*UbVJQ.FPR/Sgv/&1T+T&AiZRljfEpSQeuaQJqnGqPz1PXWZ!bkJKoXLEUxLbJc*mMzdUBk%DjJ$sE$*SQT%W?j?EF%zHDzq?oYh
check mover:16 5162 UiXq@!?HIEdQu$s!oO1B/seRiKeKm+mUutJXfqNyetzLJL&fTeB.LpSoNTbmXdkVH/TL*qzB*iyRMPyk1T@AK&YzCZ1zfxc;xHloHcFWYJy.ml/rucEwrx&S
check mover:16 5282 .*&%*tulkWY/b!OCFR&mN$aCgrKTKk/hF.;xYplFX$1NQUwxDajz@tqHWrZMqDi!zbCZY!iH*gFkPcKDAJRH*%&o@ymt.-nI@MCZKqMWZ;bY@zH+T.1-q%jl
check mover:16 5402 ZzeH*/k*!+dhxTH!tBCrgyB%P*qEthYofZ1blCncsL1Wzq/hNB&%PUOBjrh*$?xWR;bcwx.flbuDHRtr?bRm@Fz/V*isYRz1lMu+/MtoywQTR.cIZYfDYU%E
check mover:16 5522 ;mzP%eCNEFPgfTWxQIzcvWs&lqhTDdt/e/b@sFSXDB-r!;VtZ/V$q;i%cOBIvwkOSFJK/nk*;nuhfIFJs%y?ZKxdiCkq/zI.+ieKMOV$m+f-&oXPR/xJ-W*$
check mover:16 5642 mHiEIbF$!lUsDfSrAGCQXZPt!YG!Hxl%cSHCW&*dh+ER.LaVoL1m$*U-BZOEWHjR-WaJwUJmlCOWDGI/?poF@UDsay.Jlqf?gw-t-COFCJC%C.AL@WPrxfuU
check mover:16 5762 As@+f!dI@Jml*afCkvQu!W@f&T@Bqe&Ge1cL.*dlV%?iI!gKiSpfRXY;hUquc;jezFaw/Tt$A+XhW@ROJ$yOhteW.FudG&ipRGpwHiqXxyHLathWSgw.FbPo
check mover:16 5882 KmPY!SRpvLcCs*xWgfdrxoKG/!bteHpHXYFf;dLrA;F/OWjaQOMLTS;knWbF%zq/*wTA+F*dsHxMCeP*BY%sQ%&ZvYSiLDnjQDP1CpeAMLFb&!uMEXIFGL$%
check mover:16 6002 YLThTm&ajFgTcEhSzWBkwyuDsKayV?spcRqUcH%mR*gdwTIkZPqa$eiS.?npBkRJksNXAWf-!YJW&nFneXP1*$ER/+jusdrSf@wOdoGRQuJyhGQiALS!a-hz
check mover:16 6122 .hAMlE@x$cAzl@cX-V%NGK;WUuY+1wtj*cEHfR1+NK&$Kc1-jko.RZW;KmYsmqbeFkr/Zl!lSDqKYvcxGLiY1gsQwf-&Ed.$CVu.KPabAeL1-*TkZ$RWYHmK
check mover:16 6242 T;F@cqQZgZF*i$C@*Q?%f.-BWtzEjW/tT*nKgzUAX&qdweId;ETfRfjdeG!KXz+w!GujwcLcOwMm;R!AbeqBwJdOEcskXzD*NRZuqSm%.BD!Wtr+YBcJ;b?m
check mover:16 6362 -wuwpQl?Ad%k.BQ!mAVzZh%/sG/rSQxN$!JRYp.siXqhdkmC%LTmUEamL1MK!AjM%-B@1O!1BfL/-;OUWZRXORhyE$m+PgRiJd+nAFSOLjmdKcJXSnaC-*%p
check mover:16 6482 +$JpFtFC*!nj+Vd1NECjU&Z*Xgpjs;IKQLvDkmEtbpYtxnu@-KB/@sySa.ylJOY?/QFrjgBdiEa/mNUYZHROhJnyoCMmjbWjUzB1INv&Mi+;wGMboAIe+/ei
check mover:16 6602 @YgjxSsyPnhEad+ZUA&oshsajGeu&l?TGXeE&RSVro@Hp.bd-tKg.bCY/adE%+IJEtJMOxWeiwcVpHIz@j;Fu;a1@V;ucXtenai$ecnbaS1pIv+Hz$@%wSR+
check mover:16 6722 IvUzwt-?hHn.Qy+o;NFhs!.AODJ1p%I+zcDylJYbw;VRHMCf@IY!r@XyMhkv?f-RLeXqWT1&atPcufwGeSoYSQCA&/aCf/Gox&1lc&Ef/i?*TwzlWDFNI!Lx
check mover:16 6842 WPz@nQ&qoi-afgcYikzi/Atwk/GlL%t-VAKBT!OvcplbJDmuq&p/OhfRJ%CyCaD1sfpH&D?GsjXGl;U?;ON@VKq+RuR&KtMOGdOXSLWydbPptv$UX?fE?q.-
check mover:16 6962 TRFk1gUrL*CWLrLc!oPyuQsVwzOzpFRTlK!/!L;Os&IOnUW+m!i*+uQ?smNBCSJj&QyxTq.jX$N$cvoA-kvxqete?-MJw-xdqAJvI$L$c!Tk/WIjbcI+d!aW
check mover:16 7082 hBZR*P@iu!/lHmIFxAMXt$iUGaOrKmFeq1&O%Y+&c*mOaEyzips1MXz*NrmI@DCiao@QluT%QZ&qfa.UMVivhfBNfHP/h&c1YwAFgxX!AfuL?yn@g!F!O1bY
check mover:16 7202 dvnirjKyWIOUTHEZtzZkJNGaqVzoKprT!F$QsfQDA*lRiKCPbeiIiUHLvbLgpspGAzm$Pq%yK-oYdwVaqPe1Zs/yNmFBbdj%qinYrqJGDYidbUBkNb&
check mover:17 0 oaSEWbSTQRPezZ/i%kAy.f!;@O?Ng$G%ZLrUWqvkm.!ZucBjORqTAgKh.xWj-S%XHT&HA$ZY;hjJ*If+v+ZwZvLqsxXq*Dzxu@TiIjakS&vXLVhbyhzVPpZM
check mover:17 120 LpAb%nj/kswfyaCFoUDIGrHlc1yHw1@GbkoXUpsdlSM/lgIlmf.lPmqgLXvIufeh/*p?NS$YpjHRG/ewgQiLUE%CIJDj;lz+xDw;$KCHfaIrwU-dTNklV/Q/
check mover:17 240 Wg/NxPp.s1Yvuq&hqFSfBspCS?nMc?.vbMw$Cd;FjgPxj?bFxYvYspUIQchlj-%hq%SFD/%R&dYGORs%MeX;dHd;iEKoCy$vAR.&Dj?k*yBgKuRiG-WksQqb
check mover:17 360 +Xvs;V-w&O$1%&fThaWqNP.RuQ+RpTFMKf;wxsakp+hC$UGueO@ULu?olr$yYP@N%LGZ!MAgDBp.TOGa+qh.kITDri$YKV!qG&PcIC/zw?zliNWEFyHsBD?/
check mover:17 480 ZeuQd&Fs/-IZxWlLUV.pdhPx+*UhYtBTf1r.nyjnKPvZQlHSGY!$JHxehkY.KcJYr%Ht%hQLlY&JhyaEvnxBagOpR%kAM/HtgOi.K/f/hWtJhUdRqSz*ckm+
check mover:17 600 ib%1;Dois@jLQtBrJkn*f+s;VXNO*+Xh+yKp!@;Npdz.U&SvjP.JDH-i$QYdCnmEXx-@uHOGXpC$KfgDPwM@I.SrI*gfT&iR&fhkcUWDv%eztgdVD%jQDF.C
check mover:17 720 TEIo+JXg?JYn$kTDtuCBwUon&uXuBiY;&GdYtxKiwQPoJOVp.k!u!eGpR-Xr/MIrjIp.Cmd-Sqr!iX1I+KVg;TjkL;*WGuKWwL.yRWNme&U?ETwDNZaohsmX
check mover:17 840 PX+N*tAY-zw1Ccj!KYv&MD+/;xUTtI@jyQXpmwMj1C$gv?bYwZ&AU%EJeg/pbPUZyutw?%WC?y$+rxKf&x&OB$cxlVeVOBSTj$+P?iC.PhHWnNaSfSOG?Pzo
check mover:17 960 OqTNWCojUsnd/SK!+tV-$T&!l!EnpHWsAbGR$ljOt+gGsVBvGzqT%UhYWOL/BJ%@MPIFcLDU*lLMWEx*oYpUtxtzGE*pcoQBDSQz%mCM*zFu/IsZiLNPVDlY
check mover:17 1080 Gwe;riDOHAoiSAPRHn.rntIGSKl!sU!r-l&kHiLBrAsWExPruSmzGW$&TFLuvZ-DsOHXkqQP@UlBkyY.MyViVkwrgKym;Klrh$QF-;MLxJIMhzo&DIby?qLA
check mover:17 1200 ghZify*TRyWiLx!MyiuoyCefMmrI1nxQUEMq;vd$STcTbwV-zh@&Y;%LSFS%R1?gBQKryjc1k$ASmDrnDRXTkXU?.w;%eLnqxdzDhmy+gSeKkLHN+pnFgR!K
check mover:17 1320 hIH*sAwETCw+MwHPZCtHbxRG&pSxfq?O1IR*Ow@&bePJRidKR!1B&E.*VBK.xuAjK%pD*w1.JNlV-fU$-MRLQ?+dTyfImzefu-aM1XeaFZSvljuERcmhRA.q
check mover:17 1440 ud?%@Tbq/yYgtzEPo1SxNVD$C!yKFj;n.dE*$WmAUY@kYN?tdA&Yk+!%!pPfW-/N/e?IrGcZIwgS&hlLw@1LP/XGz1k*hUouR%vGfnky!ifdS*1PRXVXOJ.j
check mover:17 1560 oyQJ@NBvPl.xtXlG.lhBzCqS.WmzcVMC%.A?*/gKk@F+w@lfpM+EnItAat%W?.CYWTJ.&;HOmLqx1B+xiwCtGlKS*Z+AuGErASz?WbuRKZWYEOaqN/fYx?JX
check mover:17 1680 oOF1dIMBLJMp%hZ1!UcWnTuCY&aXcrlZE;%HisRu!?zW1d.@Pzc@wBeKxFfvd/OpWykJT*oURLjEvCkDVENAYJwFWFxtrOBImD*/gAQERXtW/KkqKCrfMrnz
check mover:17 1800 sY&lHI-Gsx/d+lnR.*m$lb$bNEbnyxMfRHAoQpghOAEovIXSlhQbR%WQOy+V%hB;hQu!MLjAnS$!WZkX&+H$QuNHeCB%gMt+ReYIEb?/jkZSdFDwNBL-LXtU
check mover:17 1920 E$I;ivq!stANU.Sq?Mu1.m?o@*gWk*njbaFLudeR@gcw&qIwqZtqC!ma&x!BRE%Sc/q*JC!wS.xoRF/ExPAKYa/mGnSlDACU*ivZAnH@BYtfCMOKHQSMW.*o
check mover:17 2040 SRZBiuLDWYnqHUPQGhjw@ahXq+V1HKOYuBSQFdJxze/zEeiqg%$Sh1yIQn%KBNhL&PS%XIaCDqY!o@f+UdXCTNh/U.hH@XwDIPlE!SyZ/pYwe-HWrtyA.d@J
check mover:17 2160 ZOUoaUTJpklpP!%ylDAbY/PnG$!AmaiAHNpleKeKBQL1OmJ!he+fv$AFqy/ebin-LY&!BpCXKwfNQ!Po&FlKrgaVJ+VsI/1tsIF%w-jJ.DaIrRkSLg@s%EXa
check mover:17 2280 Ha!%FZwbNBrkgtkraDS1p@jsG.!OlDOjzyD1*+sIVnHhCnOJa2zYJMAS@d*1m+jfetXQ-yhS@.j-kH!NKqKwJg;RQxG%fwxhdrMSfUD%MN*eteAXMtynwrq-
check mover:17 2401 FknG1au;TaYKtl.mhNGQmbBRZnEGzGczA*oRibXKHzelZoCKpqDbkGxwF!AuYUQtE-+rKMXAP-.qlScyoZikyib-zC/p+hSNyiXfLW-UDxIhSILFczafzVC?
check mover:17 2521 XivQPCgU&YDj;uCY/xSyTLq/eyHBdFrfVt$DHqCtYmr*wXcPAohb$+/t!uPNpiEx$WO/mrU@oJVoVk?vbrjHWeoMBGFmz-tGab*ha?N+taPgQe1rIqLeFEPq
check mover:17 2641 /JkRsgS1h?-L1fD;!tRq$@uE$N-ric$lEtDlQ$;KnSXwSke-1f%ETgWhmoPBatNyAH&tlTyxVnwDBly+HCj/MfOfOFt$G*npGsMj1iW$MixHWvfiJOg1CWpb
check mover:17 2761 GPw;XOiMAC/+o%KL-vyZVfPzwGhsg.;VwIJk$mx/Uorp+d?Y!-yOFZglCoAwAbhg;S1AukgBNsB/E@TKsm%.X.*cfvYNbGJ@tbJ@/ZChMJLI$mJ$uD&Nimzm
check mover:17 2881 T.UE*EgI!$MbnVmfC%UelYS/VHdi$AS1GqiV!eivP+u?SMs&TjxFugSjzbHwPedLeIYwQF+OgtLPbDuJFuyiDrWNtbu!+*wJ;sJIfINp1kfFd%M;YX%d+nXs
check mover:17 3001 p-Qd%ygk*@tdcSGi;rCyABy*MlVc!vdmUe%YDw+%lKR1fvSzuy%cKoOwx*EZ1ThfEFE-?+TNouUtCmAVLbYBwXZ$r?%P?kaY+koiSH!@Vrom-W@+kGp@&ZUT
check mover:17 3121 XMu&mV%NmdgpjgRga?$iqch;tXTVTr&ikh/tx.&+/yT$COZaQLot&eOl/!tvWQmEWK@a1NOT&XZ;JARiADu.VlxrbMpsSZVq?Vq+FdMf.$jOcM*-!uDQ&UZz
check mover:17 3241 KAVoSdocJ*!Yd+QIvBHMG?p/ytLdPKJBc?MSNbwpxOCnHiHkiSwWNeiX-BPaH/VLoCmi*oFNgScAN$JdhTfBLgJwSXK&SW-aMUB-LxyNaHlfzySbyA*vDLh%
check mover:17 3361 aGW&+YuApzf;kn-!qVl1eU?!;OuG-qxAeWq;CrF$pU./f+hu*%/r*dJHFTw+GzvI+VzJ.LSu+GTUoaR.nbsEw?Zb.xGM.hDZI.ZcGBoCGxCSrUn!GALmVOCe
check mover:17 3481 QYXH?$zwiqV%HdaM?$F?h/CvDqcjFz*SQXnWsQ&v&mjdmNbK$S;?&OBMRZ.Bec&;!ocJRjU&ga?HN$geJhM+qG!py1shV*mr?*Q-lqEVHcH$+.gMVvIeB!&T
check mover:17 3601 Dcaq;O!nNrNLUHbH-LG.adTnIgxNxfyp/omACae.!mpJPoIM/asOjWOwLuHcM;+HzjyYH;Kd$m/ejMdKwJaWYj1ckcV&gc-Tnjfhzr%oZ-wmhRiZFQP*EGxG
check mover:17 3721 ;nMZK%-sIWzBXmEBMofA.i$NJ$YobRyeDbwx*+AbFCJzEDnL*!-i;1LtUamBqKDeyDkQy?iCRSKblnEjVGfFxJ1E;LlI!lgeAFp%iGOgWeY@!&zxLwUj$&AE
check mover:17 3841 IPEWXo!lSyGv-G*aC@aK%FgI-Gl/BAixBlg/ymgY1Zxiv$j?a1SogJLSbw&RJjLzptvUiJfBNZ$wOYsgrQlGc/pw$m.TmJEQU%KilzSiXb%A+ZA1B+?mfrIi
check mover:17 3961 AJ!+OX-qFGZ?KeNalwnuP-lo%dUu!zpTatT@Pc$H-mdsxKfUW.@/lCyQMXQlO%hX1IKq@Q!E;@.LIU$/oq%afJ$fcs*oI!V+r;zlgmlQhgPCEknw-V$?tKpJ
check mover:17 4081 %BFJEozrioEAJgo%Z$spS.ztdi@REBo&m.lvgjIoNvQy.lOpGbSd$QB!Ck+JI%BDKJpfr/b+F?ayhxYX?FHzPaTlwDYx$hy;&!Ra1hJpO;oPB$.Lc/nE1hrg
check mover:17 4202 yNdlKqHOLEz-JSr*EqeBSDyuzRky/!uKoJPtyfVTJzhj-SaEyCVlPHoDQdR&.;PskiNP2v/p!qk&G;X/s*l!B/Xhd%/X1mria?qihywNUnUbfbmf1Ihty/H&
check mover:17 4323 Q?i?EZO1ocA*-W/GS+ibyN1j/KoETXqgXnSBoRY.$YrLrC1bB*Fxm%;RDH1wkX&q*JuD;$EMr@QViLYf@mEKEQjwepU;lXYSHsk$k.rJqwuX%ZqnUkAyS.wd
check mover:17 4443 XsD@Q$!t+dxyUYmEjO-$kZphbwS/SRuG&bzgIdsD!dQkCjDCVAPRVOcGjPy%k!bkIc%kUYDdWzAtgA+*Q@$IdAY&/bRbMDQaBnPNqSMndtYIJOo!@K&Oi?N@
check mover:17 4563 UzYCsKmKkGTB1nqpY1ZryIsboRtWq!Z&vRTZtUaMwcx$FZtkl$wGbNy$.at+$fcy;LYH-BHp*QsxcPH-Fl?;bsyDP.r$Yc-E/$%hlXflxe%kqM$EHNHUAEA;
check mover:17 4683 fLtTwVFWkcb+Uv$Hpi$F/r$AKk/+jxNiO-J-elVvHKSqcTi@fatJqQI.uCoPHE?nmFEKa@m1LYign-yHbmCo.xpgae$zs%uT&DlBegNoEmALZOaHJvgljcZH
check mover:17 4803 Lh-TG&IpCUlGpKPdlH-e1Somp*pAybpl!yFm-EpR$y?I?;N*FROxM*pC?GearuCEAcKPUsXShScH/e%KtKedNXk1%gKWNCFNyHLz;QJ*L&/FWL.pJMA?%Zs!
check mover:17 4923 Ekr&zRx!.ZSCagwOmR$uNFi1j%uHS%AFcZ&OvKqNzh&lOmhTwyLXNP%Jr!s&FOGafvx/Aj@Yrg+e!;oscqyrkSV+j?/%kClSAb;fJL$n$fqvd.cZzas.clSW
check mover:17 5043 @;dSlC?R*z;hiBnSCUaJtDgCLWYtalm1!ZfhZ%S;+AI/bipvGpvhUT!*AgrG-nWQbFOrp-VCplDkURBt*tw1l+qPxEVegazPifkIOEVQIw/GbGAF;@id-Qpv
check mover:17 5163 b$y+i$-S!fQcjx+KFLKv+xfDSxeVtqblyD?AC/!1tXmiagiFAVi!RMkzD;yPyLzqC@CJC&nx%Q;Ml1Ha-e1MJYVfnNxy!-&UZIne%mgDxmVLJnJIYHPdOgzs
check mover:17 5283 wkjaXFwqESkBH1loJeb?rIF*KRhTzT/qb/ps*ay.rk.1AW-+ckLmrIPoQ&aFOv%z@eDwtqGh?YadSWEMJmjo$XjVLzM;l.jsE;l@GejzZYTYTxT!rP.UHKtQ
check mover:17 5403 q/vzoCvVlI?Ky/VGPLsBe%EmFKno1Glf-pMnwSZ?.DmL-rRfInUts/$WG1/?&rXmjfrF@oKIEpgZ+dGT;DSjZ+Z1GpmHvo%Urf@$soAKVUv.D$l?!*fFIeC1j
check mover:17 5524 d+zjF*DlH&vpAQBcKjcPt1/jRo/c1%i.i@!z1ohbKWbrdCUa&qQPuo@OasvI/Sf1U!aceC;qA*ZgiEXPxRHdND1vMbBFQ!chIP$gJLdBSJaV.&DEQZnSlCG-
check mover:17 5644 caBKzk&xhD&-v!?OzbGSWYeWo@CQ.s@Wc$TGlwxYBxVdfZCP%skfu1om.m.Un*D$*o@IJTA?sXlFdVlHz@a1v/v-OA?KAF+;iMEHAXB@ih*qmWfL%YIWTY?c
check mover:17 5764 &@!THyr1m%pLC;xyeiFEnYt/yc@?Pcn%D!y1MJTSyulw!?Ent*&UyaoDYQrFfZ.EAFo+EHm/kmTBFjBTpBAJxlR?YaFc;rdFUXIrmYQEsKNli*hNgCVXNifs
check mover:17 5884 NhFOuRHSi1BcBZA?qDqTQLA$gYUL-j!NLDlYcNEGxY!bDKRfkogL!L+jnJmx&Zz/up$rvlLdJpMvVdjJtRAdgo*mptuZStm&xfLR%BcMRdPcVxKzpR-vTdQF
check mover:17 6004 XufkANp?.WtNxfamsiB-1j?bV;QWdibLHzp?/DLrO$rwJan1fPfvulMuXVG%KNYB!l$zL?YeIpPIvid@fHZ@/UT/Ki;PSlrs&.d;L1Hhw-gMKpuE1dmT/WDs
check mover:17 6124 lPo+.ilGmSHYabn;K$sz&NvzQizL!FrY*Iy&jILTabeaVrZxVB?qDvdIypHI?Ab-ZiILwbvuHz!*-x*ftRJjqjgNX;.Dboyj;!eB/mkTzahJZNYufdCXbiON
check mover:17 6244 BfT/1xQVY@pde-GIZC.ejRDTnyT$hcJF%WbkVsSjhoMAtjwrEqM?*CkEkf-xL;k*$DksxhMLJHIEsZSm?XuctgKsBeu1-XNfmH/h/n%yN1kR*FueE!QTIb%Q
check mover:17 6364 jYs/Z+Dr!/nhGW?&tU;eKEA-!Le+M&?EDXb$-?V/Wp&zQAHIfZj*w+ENmi&xYD%ilxGbkHJ$rPFgaZ!gPtipPSZTJLboepv%JpMG$?ZGjr$KaUoxD+Sesgij
check mover:17 6484 ZK!uUB;PardlyiVt$DpN*Z;zs$I-nbDwA;tPuEK/yZFy/TzNbxfk%s/H*VE+-JEfWuBCI@Nb*Jfst?npa%wy;ik;&YLvLMCs*yzEHrpgHM;R!1B?tBKZrWar
check mover:17 6604 uKBLQDza.oIV*/?JN?*azqMDviycqVpWgewy@GCbJUxJx@?TJpLPzas?.y$ys?&/tbJF1ab-O!H$wjtg&KZnbSIfiC-LCscK?a;Mp;?D?CqRzfQemXNrXQZ%
check mover:17 6724 P.yuSAzQwYieKbe%dYNaWbYMibml-q1Nb.yJHpUQjm%nj?-ilRTs?!qvJflyzdt@vRYdRpULegS!YZq;djajKCqPo.xZf@;SxeZCqGXpBj&iYQZUpdUyJUzX
check mover:17 6844 *KBfwcshg$FbHD&vDCbRAJt+aLzORytJG%vi.;?QXLe+lMaRyiO/MQC$PmGXmtE&nUmsDSLE@UO+*$KodoC-V%u.nzc*1Vlzcjxr?/aYrWZsXrm$U$m$uKdf
check mover:17 6964 v;$AbDSDTgG?HXh;nfLqo&AQf;pT;BeykWQ!cbjtg%qlTh%E1MgfIYpLQEs/$/Emwe+khbT/Vh.DXiHAxtjPMeO&?bAwOQA?tZxRMIqQmMwb-PHN$@1gqRBZ
check mover:17 7084 FOXi?jEaALSeiSH!c?$+.UxnsjcjOt&Yh@+pUYDnYauPbgw-.hftW/Gb%IZFQBN+XFtMWI.*XdwXsAP?k$XFzBrxjBVHNRrDjHvWHdcP!Pg%BRj*@+v/1+/A
check mover:17 7204 LyRXrCwjJWCJ$&*KbfYmslOH%ronoxLcRLwLtgJXHqNxyvbS*kBjJMYIplM+SwDqU$TBYe1MHcfkopXNBmBeqrjHReW.TJT.kavX@!s%qosr+aUgW
check mover:18 0 uGTWM;Nc-lFtOLCMbc!aAXyuAWpCusNJW&g!tZPSNF%fU@1?;@1;TUwESUZdRj/GJ&wUCbW%meZs+-!XF!BQ+cnxO@YJMywdsoz!IrUTAT.nIyEoM$!.;fIm
check mover:18 120 iqawtsMfvWafyNwcWeh/HUayOH*J*Fbt;oBlsNupLyeofAWinHWsD$FlZXfL@SXH.A+ko-etuWMpGP%JbWCdJpSaH.bvSG&%Gst.pU.f@JQZAo%PUblIalu%
check mover:18 240 &M1bxDVzBjinUNPWDgj;wSkNkmalMfPm/TsS1MuXehYifM.NdD!sOCNFbY+e%?O/C+S-zOxRc?bSfV.g&AT!BEbwMqudktZJS;bnyTKnEM-cqHVR/FIJ?N&V
check mover:18 360 !VW;%vqVusU;Jq%GdhYj!Alvcgc&uYcOJZQj;uepfBdb$K&TVFZLWhd/$id+.n*xABNS@;KMrtfVXOvM?NKs*!X$1U;hD/ikzU/FdLGPMjBLqh-PGviCEUtg
check mover:18 480 /+e%a@rWe%eDCVb?/eU%?t@KHGatw@!kqPOhjuex1BDu%IXa-UETZiDfHdKWwMjicY!&IjweOtdK+$c&F?$bK;gAjEoRCxIZ/niWmaAmOGD%BVBTxSJqMRs%
check mover:18 600 -UeLtxrwRJsyf1p1MrJTXqyrX/Stf*UumSNTGBHdA@KGwU$oRHwJftHcTs*EJqg*izsgxJuiNAsPKlBW/GziWq&i1SHe?Zr%/Zs@iQZN*1xS1y%q$UGe&iNk
check mover:18 720 fcrSh?sqQIyNIUhL.KeyA$SYuUhM?Q1;E@./GtqlMVG&2TMukedlX1Sl@d!1j1EpeVdNAaCUM*X+;AndqusuQ?pn$UG!U;!Nt?!UxajwHphat*pGn.Q%tO!I
check mover:18 841 VaKPR1iY$;QeTXivAsScBbJVqU;&oOAHzLcAM*WK-@LTfcdnW$.PmGSrz/SV+UY;fZtU?nb/FAwtSEN+V%TqYsBqMY&XtEk*Y&j/wkdXTAHfn@ws%SqxMYmf
check mover:18 961 stNkbyfhHulOogFuBQtyCoXHN!B;fgzuLc!fylmsetRZueTUba+1X$AcmDVaoJ;l.O1IQt%?QqXQRVaw+qiOQIeJBKX%WO/mwTomGUqGU$JQ.O$hZ;euY/Mv
check mover:18 1081 HfNhq@BXEyq/YLQGWVrgPenJunKatFsU*wSQfFPqVdp;i?YdntE/ds/J%F@MeG!xrjVl-D.ZzT%FKZY+wq1%CkSvVJXFkE*E&tAK.kw!RtBkN&MVm*nXeY-j
check mover:18 1201 WmlGLX$MWhlgt-g/ACp+?M&iZfoI+CYUobM@hgu1YOT;*y/?%TExnwtjGRt1/MibSwu.;ger%OxYTDEP*ODjbw&Bvw;H$w.IMPMzedqoJHWCsDb+GdUeB%n+
check mover:18 1321 Df!FJAjtihe-XvHATkCHBU.hAEmFrRIja$;zkqpiHN1aBG/n$kdDC-ng;loYkD%.vlvHqY;ZsdgzeW@+ku;fGiFcb%LG1fjgQLyGNqw@PnWjoJuJk@fIHMUN
check mover:18 1441 a?BC+CJnPGXzdS&ZNmgcAy/U%bSFgK$wD/I&T?shj+@OAircSdlVXE!jziMd-iXLiWa?.TB!@CRkuDeNZryd%CMx;.f/oQUQNs?rvE*QVqwbnGs1dlv@gWky
check mover:18 1561 ap;dUXiX-mw%TdWnpWplDfdXNKz1HJDCv!;H-Nvke!l/i&PGlKI@fYCa.VMvJY?D!N/LxMr!O1ghS;ZmL*r+cvdtwjAVGEvCL-vgBZzy%sfj.BpltcI%NK&J
check mover:18 1681 NWoWSLNPST+VdKSM/EQpY+wJN+lFRLpiuMCWnliINGJEoscjlBJSGgta-SYLtmRjuFT!I.kMxM;FYbclRG@GZDQ$AbURP/aEWe@Ym@svAo/SCEekWu/AW;g;
check mover:18 1801 swy$qW!s1BdM1Nel-qQafu1Td;kBQdSZoierasrSJUHcZ@x%MLsrvx*%Ysj+p.vs!NJvYsMEIcxL+wFduq*FHmJjQG?owKEKIq%!%JkcBOTKjTfCZOfFc-.A
check mover:18 1921 WL-YVI%&sy@uhlhlhivrylhE@RPbSV%lvjXfVPjZUDX%1Hh;rVMqyzbJQMsM@*ADgI?/YK%jOd1!byOPV.U1txtB+W.*;XxsmyxqjyKgAkjygtdQKvRwiL.g
check mover:18 2041 -otU&sXM+we;EAin!mjcDJs?ds$.yVZGm+RYWTtLTFSJkIJTkociDwy-NwtZ@!Nhk/l.impk?1UvcRIUEWF*WISOjM$nSnU&b.&cQOtbEvdD?GRahwxSBAqM
check mover:18 2161 sX;kjH$v-CA;oM?lHvmsZyjlr+$giCV-sAEWgM$I&SaUfi.JqyoihGQ@gly?aie-FTiZeW!xT?EoACF&1Nr&lGxPyFTRsBocZr*A$ig%*ZUIY*mv+fVc!TqG
check mover:18 2281 dxpW+*J@&-nzNKvHJk+%@G+%.Ar*GKQMVM*bZAO-?J%QNbT&$AEydnlgk@?jzTXOCIl+@*mxYN&RBOtpR@wNPdmlA$HvLPVA/cO+vC!NYd-1UjgVQFAcCsly
check mover:18 2401 up@aoAG?LO!*drBtAn+Naly-KPi-VI*PojKTBbZXAeOpI;RMZ!JjY/Yo;EJqeG;iLp;XzqIPDusE1!+CrF1CEvm.cXMqrfCko?APJTlx%+BItF&H/Dtb*R?-
check mover:18 2521 P.1iJcXsuHFb@cSULy@yWmnVBhlwW&c.Y?YoYAihH$/ozwjQho$NhPqABZem&JoSCZ@Dur%PAQsXirtj%xv+uJavmvV/GivYb%?&PtgbVfZz@tcQn*rl*VIx
check mover:18 2641 Z*LZH&MKUV.;Bs/wcJk?wXNPaysPin/FXU$w%kJ?glDREXMHN.HuCGWKQv-Cynht+tTFwKs.aukSKJ.R*xk?ZuY/x./R1-JyB-DPRDpPuqdk%p.+oAjysIRM
check mover:18 2761 *QCdHsCw&dx.YzT!cnmn+ag.M;km+a*yhCls+Wu-Dk-xoYgC@G&fhy@v+.zCB$v1%&YpNz*zMVdHtInm1OzdTstJ*IZzMdTzutGvKcnZL&IfIALoUpIbj*;@
check mover:18 2881 na+Ou*Kfcw.hzYt&GIe1quWcLeQtJ/MBGAKaPcgxBDNM$wfg/bol+ePwn.njSglNU&kVERFIsPxmOQplZ?thlejNTuyGmv;Y/X+@?epJYZNT;AOorgS;*kr*
check mover:18 3001 zNlR@xM&CRrYGcqKgh1HVgRZspNhvRby.pgLusFEx;%djn*yrd*Ut+ey/Z/GSvTwkuPLBRU1kZyjX%TS;.%hZX1*qgrQ.G-FOSc.vY.dC$PDbTLQu$SN+Nkb
check mover:18 3121 DQ-r;aNC;$l!+yB1F*/dIG;bGbCWZSER.Y+AeWM.lAWNQsAPxbKpL.@TwZqA*ncYPZ!wkCyKRgob@jJP&NnzWEHyoUfFProzM+fm$.dpyVBavomLIwtQU!uH
check mover:18 3241 Jt;pQsdcr$gsm.!/-qox!cdQnh/H.AM-v*cRLiKTDba;/k%hEoTvCdQzF!Sipg+J!QBkm-NK&HUKb*riEh.ch*FVArUrFmwPbaL@tpFjywxkcz;ZbSlhH?sn
check mover:18 3361 c?rAYC$sNErRQESNJokzm/bo;TlrZw?EL&L1qhdsZaMuCGqLQkGKH.ysHo&Mc&uVMH?p;h%.uF/pBeb;yrpd@SteDacz1Eie&xs1biLmNSVMeHUDJAdApIAS
check mover:18 3481 IFatCPIhvXWLB?Rwdx;VXAnAZhqVrIntn+AZshJFr/&DJ-;HNdATG;clGanMoI+c&iwpQGpe*k?AZsu$NyES1OpFjJ$oY;p@-M./iSfKSxLHEu-1/$Y-LD;e
check mover:18 3601 geaWtD%iHwQgdowZJs$.bTx$KxGqxg;j1koImAS.nG+1zDZgmoXI?e&awXMEvSyTSXG.Ztz?gVdV?.dfUPzatreUXHJdveSPX%OZH$jd1xb$ntU.ldKt@tCK
check mover:18 3722 LeSnAaf.syiqJNMDwPfayh?i@kauRiRrtjOpObE+qt.OpC;Xgo*x@m/FgLkXrLuseE/c$1PqprcIr?q/wB1mtnAI&gp/OH1gCD.j;R$wKaXb+;KPXBdc@rAC
check mover:18 3842 -?q-BypVGqLaz!/yHImkGYib!RurUABTXYI%$vT?qycwkif;VHE$zBpdSyNIUGLz/StSKLUSVABvKt?DPXm;!ksQzuv/YhT.&oGqDfD-JTUnasUcO&*SE@fI
check mover:18 3962 OwVEbQRqlajpgaBCj!*+&htY1B&bdLOiIta;JMw$esGgaG;HVEhESFqblRkH;kur.wzjNMe/?jpvYlhGHauWI;/kS$RIzEJNzQt?bWTK&jcnWVXiJFeyX/pk
check mover:18 4082 jg*.WD&a1Bt$Cf%ykZ*w?VCN+IkaV?*1HKebDSu+zaQX+GDWBwaNBQBKnT.bjLDlA@Kug*XhgR&;Od*W.&cz-fuZyr@rn@$SdhCxPrieSDrFsFwNaquPrKnX
check mover:18 4202 vyUJTRBVPwaIi*EGtRprb*qSfEctdZhP+b-NKRgKJ@Kdb/i$HMC&bXcL$NiVzBdJwSfFhHO?GrDMGlMZ/dyQ/tJbsq%*NayNTYMHaNdyKdQ.*?Qer*-FQmqS
check mover:18 4322 HOYSlCrk+1NLiP*VjSBcKF+NcRFC@Kj1Oe-VoWdPwe+tLQctZ?S;c%lDPgMqrf/eOsrvgh-iWnQitSN*&CLGSZ*iwZJ;mn?yHYXPtaUtFuIDMCqTbC@DsiaQ
check mover:18 4442 CL/xBRhZoItXF*oT*UdQ%ZrTDF./buCK$Myl$iyVKO-bgWb@meNcmH.c/k$H%nG&OhiUWjfOGTDmceZSegIpWNxck@PRmjH1PL*zLD-tGvD$uCPLo;NlsZJj
check mover:18 4562 zPY!RWdy*w.ouCp-M1jYH+kvoOrdZkuRuZw-pMyRfoEr*W%uopQJErAyZMaIETU+Xw1&tVQeKiTKY.KzGBnsckP-B-kxA+FEs/OCrENvUI;Jui&pTv;*lwCR
check mover:18 4682 u/itJtFUFjX/SFyicgr+xe+HjNbADRO@1fj$gwzfvYshwM&SfIWlJwjgcKk-qFcb.jG+iLeV;MkZ.ISUiXktvS/HGQgI?xtWb!CgAIqERkFrli@+GwPMEkd?
check mover:18 4802 jncKTRsX;PuBJankTtQ-iyq&Hv&BMWYWvkaM/.D$j?KG*-Q!j.jyxLjpQJbjpd*tNIwtT$Pzn?HniuECUuwUdb*kMGjLBhqh/KDqWU*nmzg/!vVmjr.cdJCL
check mover:18 4922 dpEklrUqOTXrb@zf.+t.lwFjV+i?YLdCOu1.U1bQRblSkCE+A.PhN?FPkQZpDaOdefyXkAzY%T.d1.oy-@!sfY!ZknMynxkjfent!fpb/$NRQR&Sxjc/WE.j
check mover:18 5042 /gAd+!@Y?$rWyV1J-zC+en$-PbRrd&saq1ClurLd/!sizISgQKA*mzRdfjGiNTzBr+sCDjgZoi$axGUX%ypg-WxfQwMpnkrI&+cyXaT%MnpNYx?iwVy-iLhc
check mover:18 5162 spmuCzuPaDM?KoZPdM;!.Cwl$!HT-Y-dZ!VlqI$bUI1-Z?VTHR$EA%wdu$PKXkQljfJiluWOcD@vzuciE.DFPbo1YflNxM/JTwuLoExSD!SWH*cQC?OJLv&$
check mover:18 5282 ef/JfWiyjzjtlEfIKA!DKD*Mw+s;xgOhYqtb$treh-Sr!n!@rVryS%xZ/V@t*IgQyPfMdIFqnd*ti+K;imFh?Tq$Mvq@mxlIxS*TH.LjDJu1KnY-dLgRdOBe
check mover:18 5402 TIdjcXiel!.hBGuseLtIcPEH&i;g?pSZGugX1lBvuadjOdlDW@JIdrusFzYUdk$vV$JKdu+JoKicEn.eta$zquLki1Bx+kILqUdg$oaMzm$F$-zC@+dtNE-N
check mover:18 5522 F*Z+prqzKp.xarIAbh&FqkV*QY;itc.VpKN*yHmp$h.BnSIorx.YeSy.UPH/s%xZTXoPjp/I;BpmYx/SKRUTgbUhPXFHNkjkRxZlwuS/.WyoCW.VT@1fGIXS
check mover:18 5642 UIVcy-sfJX*/ouP%YbLy;lN&jxHlg/&Hgn%;cuKD;pW/QxdlOUsRQl*?GUjgtQTaQXJCMGrA-rcMeYa+Zs@ghL+MwehxKRD@W-y2kTEQvx;SVgsxK&%.SvY*
check mover:18 5763 Vwzk+CcDuTmfqxnUt&Lmw-kMeoavVNcXLcdbtJVOJmhqOmiwqD?LBEs$pPOBWZlzi-kIukZ+nCv;+kUjRI.fNQaUg$.ApcH;i?.JZqsm;a%c?R$IwRmBfFoi
check mover:18 5883 *-mU%c?ZI;WhJj;t.MgcsyzFYo$N.d&rZoeojO&l%WPGijA+elNFuAQyJtVsXID!VfVK+%STHyBxlTvY1pVR/GzjmSHd/qMopJbxp%RFexLZGB!mu*!Bdc-d
check mover:18 6003 BZKWYV/oj;MmHd-;R!*XGZpb+O$DXDhzeHy!p?*eKlgW%Utfvi*OXZwcFHfAJG+1GlOayqJkjzKPAiSWtVChecpnT;pYhxI;+XEnfpd;SDtkZ;Atq@UZX-oH
check mover:18 6123 BRNJ1DXijwRAuRybKGs1WgG!;CwDFmidiv!XmD.x.Ns/ARlzhsmcKZP@q.Vp.Wlw$unJLgbIhGU@i-*?!wSLZc*dM!IW*ilDYJLvXFD&$%H%JSY+DMsquQx;
check mover:18 6243 MsNGdbs;$vzCyVLo?%/sqjGAXxH/wk$KWbHUcT+qA&?EtMtNSkTEZShjwzsxtRkO1qzwX1VI$pIgPUN@g$%yQoMST$NF1;ceGdxr!cnpStaVBs*TU+zWHhkH
check mover:18 6363 OmhPaP.ZuUagE;Kx-dWwD$roGn-Qu%FoyX?+LVbZeNZxW@KtKldqu!KQiRqYXgWp-zO.kW/zTSzKm.NLHzMvOTN1CGjGnW.vnJHc1zB;N&zCR%WH/FNPXNGb
check mover:18 6483 vgQzxqHmdlLyF%EkJ$&.$TOxj+B$wRkaI!&*kh$nqtfpAxmqenKnhjh%gZxTjJ?-pe;Er-tMH&;Yy1ZDgct!lh-$za?!iy@kvWUs%a&lLg!cV/CofrwvFAhd
check mover:18 6603 *VKlqcGcVjxuJswI*+ch!DdCYpSBm.rhjiYSLnAMbu!HON-VYMiFyXCEQJYcvUHIueIaJZu*@a$djqI&;WY-NYF?lGD!-T+Olz?.?%1YelAJy%cAhjlhkmSC
check mover:18 6723 q;moTgbiUc&eQETp/CfDLVzvjRPaUNnaCMXv/vtI?htBfBDRAd$X?/QSIGI+XYOpVKRhqj1QF;1mfe?jFCYQI-Wl-a1@rc!yUb-qTUdPX!X;LB%.&x$1yKfo
check mover:18 6843 +XczRVhUn.nzC*c+Tai;L-RiXW%xiWVJbA+po!*kPugcP&wBJ;ueMnVE&u$vitY@fs+a%cHZL*-1qV!vFIanfDJxmDXEtxbfhjmMHCqw;k@$Ev?Yur;rGgy;
check mover:18 6963 lFK*sAmd*ZdAOECaLmBFKRbT&lXrjtVEYBwGYokdu/jIwT%$At%zoc-Z$dbMU!VYFD.uZnpcBS/ikKlFfj.-I!PSsQniACDHgCcoAODakv.jMb;rgm+lmCK;
check mover:18 7083 SZRl*wpQ&.2LGMiCymkN-?V@-XgeBxzrNyQkONQ.Kz-%udMybwXCgkloCMsv.tnBjSA-ws&j$cfQjX-;KTY1kBbptBMUbBEbDdT!IYnLzcGzrHwLH?Bt?muC
check mover:18 7204 *gx.-Ek-J&oq!s-vVcdXFN.%yXSZvafQXka1?kVGK/+mFanQqx;BtbkVFeOM&VpeyVd+rJ1D.FRmC?rOFYtNYimQv$hqY+A@mDbQkcME+I-Wuh.iU
check mover:19 0 RUCyFtaPLZESvFThbaAnB?DLgjIguiJ;R+o;%lMG-1.DRGsDogWsq1@YF!+?N/Us@*pzMpZ.*&B!TiEaVImJo+y.MP*NW/yIDCYm.ekCHUAGrorlW/yO.GYP
check mover:19 120 L/ZOdtWJjc1bWAzw$l/PKpVg&sXvjPOXU$RvpIaifKqX!MWk-HQqsDtvutGRZI@!mD&admkYSGUADqUHitx@w?z1So;aLj*ECpJCb&GbE;IT/t*knHfnJ-bm
check mover:19 240 wRB!+x!1pMOhnSnPVv?jMho-R+gDfos*ouYeh-rBP;B&EqoidBvWRVGgQEgeIskbaLU@F!qPENhfbu&bXd;zheWgE!*OBFRiEluq;yuwz&IXgObBXoA@v*pf
check mover:19 360 pqlAfijwEzMtwmRPAqPY@l;qHO1!Eqil!H?zbO@mRnYqIF!akxRchlRM@$SiRnOWz1RpM@AYwyxpfEIkt;+C+Jh&G/ZHaVXa1-/GLuS1A.o!ZcQZidPz$fCD
check mover:19 480 byB&HpY;qM*oIpSBWm?L!.nMrt$P?ebzmZTye?jXEuI-?IGwA/+IK+DIBtK*pSYX?uAxGt1dSqH*EDkCFyNYv.JlRJFts/YOy%rtvz+*+ENQRHRlrCO+/s*;
check mover:19 600 Q;pY&tODAE@M$+HAMOkidej@dkvfxoMtaqdQVQzhPN/TntN.nZBI%mcyj$bJH1%A/aGi;xstxNCzCsfbPcgf;K%RYQVJpZahrGxOB;m1hHK*kM/?evrhFfhc
check mover:19 720 ZxEX&lDwj.p.su!CpqiqBLoIOMo-xpULoG.tIKCyZFtcUHJ;d!W$LXbmy-SUH%ygfIUzMZ$SNnck?hgfHEZ/.vGF&WxdLO*h$JdLsVZtjlgSdomdsESovqGR
check mover:19 840 B&WKmQ.*?AtL1kV&ISz+!pOyuRiyNFq-hs!aUm;ps;NuEDMEXUtKZDUPFZ!un@qJ!?B$t+JugPemu%Mxp;fG+N;UjEvsjQxMO;lPnV$xt$&/qyqpYIzj./+&
check mover:19 960 Lj?hCupoiMqlbUo.YjIi@MNtkpkJb+$*t-BUeW*o.Tc.i-w@R*I.kYoYmLazhHKds1GhUSphOU*/DFbRH!bBfqjFLGQcYFWZl%ByaL?Mo*xK&LmOFehR;?mL
check mover:19 1080 ojMyd/XD-n*P!YIDqp$Q$eydSJhU?tGOmBdVhQwkOmFKfJEjp@RH-QdJpdD!WkvFIy;&*+yn;MkmK/tu.JWNcbgsoqv1t?chZshCmwGm/fWB&tuOXNV*q$Os
check mover:19 1200 CjopFX*N!tElq+IaVhIzLM*pLIj%mhrXF@qa!PqIMIoU;ELVHvBWmT+TB?ysn&BZgKDaIebvkzZzyBYsxh/T;a!V;qKjwtCDC?vEUwoTsJRX-rwP.+O%/ACo
check mover:19 1320 CQqeZV$kCv?yT$YUQdZVUaL%kSC?LW?w+O%QdZlsieu/GLjuFUJcGewpo*sJuM/wr1&hT-!gE$@*mrWowR-m;mtMjpYCBY@oTYa?VivY!y1rLKHkoG.SEQhw
check mover:19 1440 $abZXQpYwio@oBdMmTUrzf@UBIcOA*rx%qafgcmeOFM&W1tw-CElM%TBzau&JyZXr-OMDpVPhHjsgXQobUAZv&CNIdr/lVsw;y$u1m%?nMVsNUPxK1hTXHPW
check mover:19 1560 V!Pm&Bj?gJaqwA?eqCxNSyV1pzQON.UgIcaBkfrF!bw-Vu%BU.FPQcQ+eqs&JxT%taf*uwm/rGBmFKq&.G-aEPOtxX-sZi-QxsfBULwG;%B&zOMzfdULTcFE
check mover:19 1680 FPUkxRtBcXYjEiMub$jrgDGAt!EjJGNyWZ?lXH$IaxpVvRr/MXKT*odUycWz/omZquy$dIkDPDhe!YlSqIa&/tITEvr@ewjCH!f%r@MIoiynYJ+td$E&Xnh?
check mover:19 1800 BnvxFtjwPTc@PT+DkipizyRWeyNLIl1BjWogiP.v$hi@Q+nrvcYlnDF;*QM.!+.iUMjTI!Igt/@PL/-xaEZA&i&uiP;fHjFwMFZdnbfFYXKrypI/b&cdSVL/
check mover:19 1920 iuzd%f*wPVy+;Yx!oe;IPjR@JFuUvnUXs;NBJb@wi1buUSL?KT%BpGv*.1I/w@HZec+EWIcP/jFfW1wCbq&.Yuj%NuENwTDb1WCYVtc+*CK1Lpq.KBPnI*aC
check mover:19 2040 $?pzFsF&Gk!ipatbvONeK?wiyoW%NaQrOdWFws@Q*c?gLYwNAgeSjOKPFUNUn*/?nvWvStqI@FDpDZQoIotOfQT;pIY&WJifzRsqOHVs;G&hdM-vizi1vjgH
check mover:19 2160 /iArJ;c$cJtnfgyYXKSvNvaoTOhBmofc*SXN&LYGjNSgx.TUfoRX/VU1$HMgnqPKu@QW&uP*qFbdh@KaD?Ae;kXOFexIWZN.D-lBjzRSc*GoU/DUfLKQ;%UW
check mover:19 2280 .zaz?tdbt*JmTPQzrN@qwP$CoTUbir*!WhK+L%rkmgSFiDGSg@$1znzGfmOZDpd;Z;HKG@Hn!qZU1Pj.yGjomD$xyAtZ@F+gY!e+Q!geyUyOjnYJFPtYvfbC
check mover:19 2400 IWAqhPlshbSRqPD&wRMpPTQw$KOTEaNl.ac$uJ;It@yXbrTuxp@furn$DdGt-1*iTJTZarI1@H!PKhHBh$cU+CdeO1no1M!$hFEB&@Mizc1HZuwpldI?KpYP
check mover:19 2520 XCHtpXwMB.yR;?&R.eJa-E-E?An!uH?TBJEo;S@UL%AdqGxBg$gGnqghth*-iQ-$KSeHf1qzAZHjDaRwTD@UM/dUR&zPsW&GnzK?$z*gceA&C.Sdv/WBj+uP
check mover:19 2640 %-cwIUj.N1DBVNgRfViCrRxalIhZ@fsEhlJ!VUN!xKbL1vBJIxBuNlofgNnhDs;bcE+JgHVHWFBgNcTFgUYl-S$FXbAqwiofq+IMb*qWtoJDPrJ/PKcwaj/N
check mover:19 2760 j%Rg.HiPcl1WHz+sv+a;?Dnj$XOjY*CQAju$EXHn?vRvQzQv+zWfF@jWafJWulBbNuo%HTI1uvmIGli+P/v@AdMBje@R%.y&L?BLvhFTmVRcxjW/Vdhc-kQh
check mover:19 2880 /CpF!viw$KSGiDEMceT&X.md@osrO&hDGZfoeLeuU+S+V-qIDP.Eegm?ygzZJ.I$PEl+SG.i+H%+ivFBPJ&BKFD@u-IzVDLMm1KsIOexY.XlOSM;YAbsnS.x
check mover:19 3000 lE%LIR;lnwGdc*GVpLqls@Zix;dRs*BKeY1Fjy+GYMxglMAmtpQeNhkfLOlwcYLIGRA%a.EbO+v;&Jj*/CASL/dZY;wvukmICyhZ&QDu+Va1j;qvPwBXLn*;
check mover:19 3120 YjncbyYz!mxZEgDYQJ@rSknEYmCENLFE./OknaKEycXtLHbLyhc@B%-lysx;ou&Q1ZoX@GYepRG!hJzO$!jUsTtmgWlenWfasokQbopgqC&/?KdwDUt-NiOJ
check mover:19 3240 EVMSkAxBgW1ZMAzrmk.MkfPL-%@uLbMCwk*VJVEhn*lfq$Uon+vdaADRyAeKjQ-Q+Ef@SrxP&nvR-qWXa%HRnvwkjz@HQ@C-?ftMLfdv/BpF;$cYpcau%1&S
check mover:19 3360 lF*vnd1EOL1nozwkrq1@?qN@V.WPlqa1y/XMmaP.f&*evSgYy?GdrCAmGIQl$GU*oBUvXJdCLClJXUSzi1NCNh+peplXvFsCfuH/PKk+zrYSOUwXFIPV&jCP
check mover:19 3480 B-zwTUznOZWcMDzeXmB+aBh$qLKJmkcwQuZXVnCnIkogiIbyZH?+%Ng&HhN?tpdcIrs+sf.exKSmWs;ZOQsq/;lrQ$MSpqlTQzywKTpCb%b&*&Z?dtlCBzKi
check mover:19 3600 dhCqHO@*o%rseniNXNR;HJ-/twv!Km@XdfQE/G;OYzu+iV1Cw+tcNbOoMpU@*As!.jWgtlJ*Wb*amwQvI$AvmtqFKAz/%/!LRbXZ!P/gHvFJsp1FGxlOitGq
check mover:19 3720 !g$vzrObucna&wZji?iBUFo$G1oz/qLaBH/YC?F%iGtmy+$KGETzl;HmXUBEt+PbS.!GgCFdvo%hyIBefE*TDi1qjgBfIGRCo;$SFvWV?/?$BcUi*VBTtES1h
check mover:19 3841 SXZLcWPaXgfePgXJBG!IOi$hvZVPOqwjh&DW?EG/bklUvisqv&Bp.FP1YCqBEv.@oKjRWtP+f$g;%@$CXnW*1QjupXvOdGOWMmhg;sAl%$-XfP*kIsr;OUYS
check mover:19 3961 c&vXfOx!TvQ!lrU/WI.ao;!CItS%uXbMY@hSURwXEVkvmIxSXL?uLY!YNv&Fmqvfh@mPzvM1%IgvqEbmBwUkmGfR;oWpr&FNU/TQ$SmzwmXVzi&q-OTf;A./
check mover:19 4081 p@fOgb.vg;ikMX%vYUpAIaHUj*CGvOXx!JVoJHBwZ@IPgAoqnL@RNt@DXqix&NQwyHUoINlb!;.F*c/bm-zXQ@Yjk$wJf&NRlpQxD+e1/ZesHNngMO.xvgJX
check mover:19 4201 %!VWy.fK?BEHbqd-jXoY%1yqfqQ1IK?%ZaLePhs-&Qt;FKo!RW.hNcDSgto@AjXju-TiJuG$MdOuXLKVmp.nPFjXHo!erdgCsWeiz+wsAcS*mklWrHKfAg%v
check mover:19 4321 ?cId+Xgx!twX.Fhz-@Rsl/tfn/bgIeMOylmq!pblrsPcTys/DTNH?ucbUrchG?s1eqV/YCKIb!POJhjRgXQNkhkl*@RsF*lDnAhPN1K%a*vnV!fkAvmSwIiK
check mover:19 4441 -CiN!+MiZd/vpoJ*UQqY-*!Y1mW+QWQE$Kqr@&RbX?UdJ;YKe!mXoSBIJlUeKTiGXqzYWmGB$p;vEdKlj&b@rvtHrF.QsEmXY&?iJjFmjKc.pFf*AQ$uEBuX
check mover:19 4561 gGsIcZEgqu.lHu;OrFOhvsQhqcKfo&-huVB+eEZJeKbaKnOEpN1sBQ-N&aWxwtl.B@H+coUt/+xRuH1joPciynw-G$aijAVIPGtfK.Lxk+%eOD;IzlfcHt&Y
check mover:19 4681 R&Nu1hmM1&Zo@$KcOkj!UDghbFd-;rHPKXYbDgZcJxZaYJxw1iondnxbjuJLSJkRXcrOgdD/pSRVGzefnm/v&rX+aGIlNT-CHpP!@;QEehZBf&vHw@&W$?@&
check mover:19 4801 xTKjPR1L-SgcRfSnsi;fH;I$StHemvN%Y+AsuB@CRdvEmwsD*XP/lAOR;ufr@rPEuEBC/@$HR!xMVdqn/$-$jg@mP@1aB/OLw%-nuxY;rEPtQYai+NzBetZ&
check mover:19 4921 /!mMVfyntbTYdtgiQxIsN-PI.1z%ShHjLHLu@BGqLqbtm;/QguV!cflbucwKmA$Y@fL-c$mebdUkQU@H?C?tMqMtpWY+gwCH?ZIBjIMQqjB&dvUKTFLZ%a?*
check mover:19 5041 A1Zp*!%FxKYwAqSjB.i+jqf1r%EBoG/;?aDve-VKH1n%.CJBX.qmHTvNj+soU/RVBmM%xOe/SnvCLGSRovuY;s@Cp%n?eUQF*tjvVpfOBkdyNj$?QLziExH!
check mover:19 5161 ptiZf-.?pwFphouoBm$Ywc1IOAc+LA+Rw-zCg;KqKo+UsqMwBPz&Y?ju;ybRLHk+k.VxIiOp1?KOYeM&GzMiYSfjewDFYH$H!CJFTd/X1-WxsewTd/1%ubQK
check mover:19 5281 nbwMsQrBbAWlUYr?eoHfEvbTa?MLcNnxAMgcwloLgkCB*-h*1@n&XnxmwuN*;w!SsgWvAMnFzM-qPZxi.&raducOm1&Wi+tGRkOwH-t1kuEParYWvpmxhUuv
check mover:19 5402 /jOAkXPqiGxkh?z?Lc%HfkvpHYAE.e@+SQBRrd.cFg.Moid/-eSMWt!-*zMZ+GiWxFze%nsbmFbL1QyTPs!rG$es?n*F+pDMEpNrEicyQ$TiUFtJYL&NZRQ/
check mover:19 5522 VWr*@LcWPMmlWmp+ftJKjfs?p$ejewgcXcT!;$%n/m1XOCswbIpJbn*ofbFQzUtNuFlTEBCPFalAOX.HcmBJ/!XPwn?gd*K+DplXtj?mnLpwkQhEXAQVkPAe
check mover:19 5642 LOHf!$svUkXdPnu?R+PU/;JUfD!hpiNXw+;-wYOWMqlu&liBlPbWd*%MrZ;OYvVmwTA$VGb&+rohg1QbialUP%IYdFmcR@pPG&WVZFJUF.R@/%C!LpaFHk;N
check mover:19 5762 nAXzwFu1boq.tpDImaZIwqr1ugRPglCJitcEDZjavTjM-EV%v-/muFTVwZDOnvVA/q.bF%ujS$RK?@XmEm1HF+cXb-CD1Ujh-rK*W!IbwScwDfKjmIfIrWy+
check mover:19 5883 P1EBfcZ%O-N1BL!Ko+!ZRFZlJchRmU/QM?HnKHXNW%qwO+yFS?VJz?pGa*-DzZQt?KZQNLOIERVCXRSjzJES/!Ztb%+C?LlerIUd@fzUrb?f/e%V!KAgoy!/
check mover:19 6003 L1TdbFCF&;?&ljf%dgoFVsWx+2IpOLWIFtBrWN.UhI-NByctO@zPUWt-Ry+1I;owh!dD&l/@G!SGmF/NXSLAb?.kDCk!AdqIOJeSWkd+GLnlAnp+khkBl1yA
check mover:19 6124 G&ouVJs@sz/mTWPiToOHO$J%/MBoPrhKbFNXHARXNThbxuHyPtpUd1cwF&p.jnidLI;hjbAsfjLTL*uCiOCb%Fgn!$1XZ@KfFnHIEtK!$mAGmi+&?U?XSwlO
check mover:19 6244 rn%!Mz*/My$k$miEUpZwYnOxQWIxo1etYDJMfusdLVB1cOXNYhrhIzRsyL-MRF+K;JIbcTVtaXVdkfi*KA@eNAgpY.L$N*@F!WHUn!-dBKyLSq*!k$ZhgJDc
check mover:19 6364 MEeEAaGU%k1BjIl*+HyFy$@%-kU&Q;oerlpFP/%aKfNW-%oB-aVtaLgq!EXS&WreIms%fFtg%PJl%RX&Lb?B%tCRpwSAuom/n!J$LMzuW*oYZISEq@z/kQ/B
check mover:19 6484 KU%KxA%NUbU1-TOQ$NH!/Idhv!bV-P;QPHpQu$emApM%TaQWmAHZl.g1LqMiMxNDFjmfHRqlVLdK+PAqYkRx&+S/nxlct1.iAC*h&OmW;ZnvsgICVR;jbRIB
check mover:19 6604 zag.%K@rZpClsy*hb1v-koCuz?dRGt*h;&bZryMTC+MGxRB+TkXv-+mU/ZwfEUb@LN.bwrLcR;-!J.MbuEfu+j!QJ$u;yqX-!&@EIV+P.+-hF/PZHxhiM&1+
check mover:19 6724 CmFX%d/aUN*%OIlPXZg/I$yznYJRj&?kdPg@?LJGZP!EoaHS%XroL$J/XY-VRL/YKk/BN*C%&MqPvWVjT$TdR&AYg*fuwBPQoXeQz/&MHfZMUfZVirfr!oSd
check mover:19 6844 f!*EyFqb1!AvSmU/LpgPrFxXQEXmzcpSBiw?eY-qcgNlbk1j@+@?t?UB-frM1cCxpsByZ@%baHIlGAj&SKkMLURZ-Kz-DZI;g+YoXPzhz/JZopIbGAvhFb+I
check mover:19 6964 CcXdLKeF@y*Qu*OEeMq*H/LOyQcaxa@*BYtxqZS$WCSj&jB&Ali$ioLA/z-PR?whBlVyMDx/hP%ylQ+t.jtcuXbocZN*goU/Kd&GNnB-xjk.ox*uXR/HaXCe
check mover:19 7084 $iCIqVjwbEHn%qCzJOURlOaoO%sOa/mNlqWncjWldY$vajLpUKTxbkV%XogTJZTMLyVtfB?C$VGOrqaTutINil.fnR%tabM?hKrByXFePu/I/VOYO1FCAyK!
check mover:19 7204 VQkbLN@yavrAgolf;&MofGvS?!wDkrhoULMERsjcTe+l-wB;oWBQvR?i%Bxw?cw!waL*pvW1CrBAu;uQATeoCuDI1B&IrfWa1Jso/u;PnMzYPSeWH
check mover:20 0 XJP%i1v+!;@&.N@OSO1wcdJ.fDiGn1mo1R*Xh?dAKC%U*pQkTFI;YP%Ym?s@IFc.&aVeF?JYm&oSfTvE;l1?$1B-gA;PaV$pxzyMZIbFVzUMoZu+A!Xj-$YJ
check mover:20 120 sxHoA1wc-PXH&hq@$C$+NhJqnH/s@PyPhuMhTvxej+R;vIZrEMxeybp$LWrO*$lVkplVmoP1G*w&+Dy*j.U1Eu$kJWfxEj;Eiski*tKX$jCG1bc%xiv;FgnG
check mover:20 240 k$r!j?QJ%ocJlIC!d/nlOWaYU%TiZWdGUrQNo*o.Vog&pFis!ikDc&BnfLcx/D+DXPz1R&/kwME/RsLPG@f1wCn/kSHSxK1QXNSXOzP/1M1BDhKWZd+&EJZv
check mover:20 360 fQ?gTmBnajzp/U$srUqOIYR+a!JiPGWiFCzOYcoVfdtWEfTwbAKyIu&MOJkWOkdw/HZWUQmEhHQf!aKjyI+Gmpn?$Ua-p-ghnGAQ.zOTDjeLDvqA-rEijRiL
check mover:20 480 ou+RzbnoinKpMzstSsuF@vp&kxLsBtYOEZpU%i/aEuZwH*@;vm$v-A/Zuz@Fzn&antKVPSd%zojos!PHKAkjsmt@amP%LMtK!kJ1@nNsJwuB!SF&.CSNk.dT
check mover:20 600 IOhJQuj$*HwWR/eUR?KF@UL?yxzFQTMv%*LR+%ZmTsWuvHWIobr*UE;RVUowaGczmNZnEqmli+RrMdTQaIVUJDFWLQckAQS/Fsz@s/$kxPsXm!Z!mJBzQDF@
check mover:20 720 rj/-RjFXOMaCZOVmL*LgqFrao*EGRtdC*1JMY1d%yWbaQdMKtKMjEg-bIai-tDsqjSHWzLhyU$GXFJF!CkWem.OBro@Z;k&B!G;1dypgoHvCheXuQAb&Cony
check mover:20 840 Zd1%a?zV1spbNO@CeoJ+!oKbTL-OQ%;hCPQveSYOZMEalSDhJ+jGgo*gxIPrkacCUK/O$RnFfSJeZ-B1I@hB;AvncQAE;QhWdLfvfO$WsiYKRWpEtytyzZJ?
check mover:20 960 lvELO$ZQT?$Yi/!-SzA*vsv*cXbl@GWUIbYE/S/ixz.ZOG/ZJiK@VqCd+*AEB-DJpBWmcZe@o?jL.jGvkS@bOpTEy$.preg/%xUK*xRT@P+LYImWqn/$aqUa
check mover:20 1080 WINcCfEBy$*b!PRhgD$SDgQgQc-Eh*zdQM;nNgjgL1haPqleMGZ.KwBpsdnGDECPFeRgNhxrukpOvwY*dcuJ/Hn/MGMjCk;x&o?HkCPCIlU.hepm1M$-/amj
check mover:20 1200 ;$lSmOyKST-bNpTGrqGBs-NJLV;Rw!uOjLmVcJ@-mNGMV2sKXuvPirzYvOsRrs@NMuHCOQ+WFJCJ*vgE!CY-!x&a.u&i-gd?zN?nry*CUzPKnTFU.!Un;&u.
check mover:20 1321 xwRaIEnka.boTXxGJVi&K?iZ+BG%xHJnJevuAJLBd%nDuqEP&;WgMCRmjEKjy&Q/uSX.QI$ZGxQopb/mJMFI$vsm%HTykqkCXvMky-jBJH&w+t*JB$K+rVyp
check mover:20 1441 BQwyLj*gIm*-G?%ruKsMuy?OtpD!Dwrdv+btLngo/1Dq+;Kmx!RFZC1uBhWOkB-T1zbntD&Cuhj!OsPxOiUrz;Qu1CrotO$dgMnGfr%MRN?NqXmOQTU1GUvP
check mover:20 1561 pQdeRJ/Lq1rZhu!GheLXY+uQd%/*v$+E.u!IkdMUWYMRObEXxpH/$@ZKjzxBXoeF%b1oexNhe&mqtOK;gDGcDelQCc@rfN!bx-elfeOHEra!bpIem1-dIAzv
check mover:20 1681 Az&-.nNbtPfnT;KnEtIhgAJMXmDbJc+GwSLwvXgSNA.+Ze/LvojIBGKeMbMo-ZQmp;RgZ*hBl&Z$@MoTatv$?p$dyNxdiSoETZgzYgKNtNZgvWSXGW/@W&1e
check mover:20 1801 Zdzbwt1DNg1GbuqaJXQ/z*Etq/nu1WZ-F.@;oqK+qtogGF1zePWe+BhUN$ctBo?RPk&RZDwnpO@Y%Rv1X@SxLxzujvTP/p@hE+&Fm?C%BxtMtgCtVv%cXdVy
check mover:20 1921 VPvA*nm@T.rplwSKLnQptmNcfL*qkZdPlRqj@vEMIj.?JCg1ziPdEmWo+L$bv/+Vk.oSqDU-t+;qItkc!HPGWauT;1fw;+Abf.ZeH1ZPfPfCA+Ef/yN%jHCA
check mover:20 2042 NCJEcdeKHvQ*yY+UwOHP/cHoeOztH.$?uOzG!$QBs$XN;.dwY-V$sEJ1MS-ErE!ZhRWnCcZC-S?*Y/Wq&vNL$cZMq;VedZAi.&O?DX$;&A.jQpBmjG*T%A?o
check mover:20 2162 ankMOP%vKXslgHWYnBibKqFp;$*xI?+HN!RVJtkQoOaWutR/+BeEwV$DzmwAdH;A+?GIM?JZS?Vy@.yr+or1xb-Dxw1OqNJF*J!Qm.-wpM+eNbh?RG%&Wbpz
check mover:20 2282 k%GheRqfm$VIe+svK@KX*-pKSDRsyENxBaOSftVTow.MoiGI/BZvSctoQ*zZFThWFw+sBcZyw;!ogp+LcNnlqtU1AZYulgByO!WTIqmTNckhGfq+LSF-Oa%Q
check mover:20 2402 Xm!LSpDphr$V*;PoVsGrkVUpHon.OyrmP%KS1;.%lmubxbv*W?N?c$%RLygMGlwpdQMQNxFygi$NqbOMtONGFI%WbXQKia+Svf&J*IXDS&IfJ/p*&RWFWb;k
check mover:20 2522 SkEmAHaHxYyc$eMYJXfpzp!;.mG?ipnNHOI*gyYmHYtoeHEBRivgl$k-+sCKPvqk/T&WFtrF!H&UnwRmnf.NWtsALKUb1wAYaQELUqyM;uFw%OxD-bm-g.%l
check mover:20 2642 gAJG!ekR.f1gR$dsAPF;GDUaAhp%TCUMGz@hXqNX&q@MPrXpJSk$VUPxcBjs&V*Zq!XmFw!%jPvRi/c%dUw%?QUzpPQoVl!PG+LxzHYT+sAIFJu*MJZmpCn?
check mover:20 2762 zIQIxgtwPnBtpVW1l-+ibO/Rd;PhETvlxHSt-uwhMTpPxm.$XBVAsNj;U%XmDYGFJkjfX1na?Xw/TFaTzqGaDAHKEksAMhXjDqeICMCHimNwqbr/mTi1qjdt
check mover:20 2882 W+cDIYagx1lQErXKXSROgU;wLyHyKINdiKtm.;.TU.-duvwuDJs1ZgMFjpdwlYSaHw*Jrln+;uT+DF+LgXSkXZT$Ns%xhQVMuAMcOYRTSrXp!V-kK&wm?ITX
check mover:20 3002 $vtBcVWA!IcwDaLRN/wnlPK1!PXq/+TpPLCtmhjJqzfjxHaL%d@IxrBtAWC@q%@xnhKJ*Z+VwilrAsb+1-%cKHhe.tbVdOeo;pEw-;&+EOs&@zsXuduFHKJ%
check mover:20 3122 oWu-RYjsP$pecXnlhcO%!tOGID.1bqFTksAUGhGl&yjDs&WN1r?A-ZzvL/Q%Slpm+R.cnc/$zmGEVSKNO;@rw.ZQt!urSHvARuj-fh1@VBXCb;ekPA@Y&Smn
check mover:20 3242 uen/IATyBOafC*HK%qR-MzxQdyRJQ/+AXOwxMJADVhGvXKZwUTtJoGnGPvQ1OB?db;e1zA1-!V?Dg*Kd/m!Hujc/plUpoCHGKIKyI.o.ln&dLuYSH*/S&1W+
check mover:20 3362 /asfne$MYAapHT@fwdHxmiM?$?elecwf&IMRN/oLs@YhOzJYILlFGU@jRWa?*O*%eCkq+fyrCm?gYMIEW+pYJvhmOk$%EFQjUhlROtq&cDZVXdEUj-XIr/pK
check mover:20 3482 /hY&/mAqj+DSk?o*oPwT?JfZfM$MDG%$!PDV?jdjvpbcOwFjOntSUP.lWyoGlsS?1U;z!dBeox*Tk1VRmQILHrK&JuoNfgXS/.LcR-bUS/VtLdw?x?TEukPF
check mover:20 3602 PAjxkUiWydT;!pScF$.zcZ;MW.qVZF.*ovi?jrD?+Lr.t%rCYpVYNmFVawguTPVQKXi@&v%t/fNfpK;IN!lP&;gVxbvr/USQTznyKj+jlgf%b%kliT/ANWZl
check mover:20 3722 pI;Ptn&aOzcRWTX1MoAJPtHK/Wv?JB.a?SG;YPJKeYmfTMpM1sqWEJiRBTsH/WY@%+L!WEKDaCq.J!YyXMLzsv@mozJEuqSwBpirlKfNZrLkrCh*XWPcXE?t
check mover:20 3842 Ve$lMpqkWy!VM/a+T1+huqfCJ@MjuzgcZfxrniSNoAHVCAfvPVhID;Sao&BaBO%Pia%!KeL*RQCrHgzjLSRl-cmYMnyxB%+dus.zjvE?eU.Ibfd/@HlB$exI
check mover:20 3962 dyWqp!$vgX*syK/v?q&Nn*GNY+cRsl&b-A+rvEZ/*FzU&f%nEsNH*OUY%Zj?rBEGRgv?+LXCowKArJzDV%OLXIoKYWEt?wN?!Fn1kUmWkhM@Tkz/-1GbA1&V
check mover:20 4082 .F$ZE.dCnZqMjyZtui;DAe+.+-O1vtoskyCv?JGSbjVqtA+nN/lU?vyTM$N+;dXNl1Gtn-YHz@zRbmuX@PS@;Q1@N+ETuEDlxh!1eStJSRarUwBb@%A-rdtk
check mover:20 4202 SdfN/VsHimbn/L+T!+T;XsQyBg!YuzSJIWA?NHKiCAmD!$WmH$iC&Qur-rDS%IMbWninHD*auKHgHEXumnD*ZK$!$AX!Nm-ux1OArN?B%tnQYcDtrV@n;%l2F
check mover:20 4324 R+oQhzpIyqlVQFyd1OPH&mHizV%YBKLtPC1uLoFOku/NOaPMRZkyCy-COYKh*KyiTM+!OfCMniFHTI&XoxM*%mOncKtSM!@GEXN@wJt@hQwehlr-nYfKLk*@
check mover:20 4445 aZTciWwpF;N.yxra?QcmBOVlacp$1eN$oyQCgqoZ-*Gbmh1oQzjk1dKpDUh@dO&qG!rtJG&DmWrdMlxdCU?iG$Po!mZgpw.rZrkJHIXhHCDl/FRn&?m;wk-U
check mover:20 4565 x@ln-cjVzRuCifraVPNO@tqDVbN1VJzd%Ybjpz$knRQo/OFG+AJ.Mo/1sEcf$D-AIXSPvcWYUXAkXPSQ@A@wmJjx$OQ%/Y!BAUSX@jSvlHq$+GWIJK1GXxYe
check mover:20 4685 hX+!uh/nMlzFzuOefXvYB%jDYWmdHEaYD!$lE+-xrVf$-GsGKA+JTDh?$TUAfeymHybASHb?OzqzJ$O-cF&DeHlyIq%;XsN@S*R+%hsmZgIYjQByou!LPN%q
check mover:20 4805 $Nw$WNw!BUikpKFktDUWsT&;oO;A?cG-gLPRSns-jwX/YbTGJUHuwzDbvXJd$C/.&zejCfAidOz1vb1QVEptfUbgmiEKGotS%+KfWILiV1DKnJqd*SZYzuz&
check mover:20 4925 LF&.cfqyXoMVpxD;T@$s%nxnGfu?H!-cMBlz$b1MjypguE@xh/MaicYtFnTeIqnt&*I1hIuWBnWv@syDtH$Ys;DtONEraZIyjfr!m!DV/go!rQm@Mn&jcvPD
check mover:20 5045 *X-m$OBo?dO;CzW+$GQXZHzILqHEVe;SpUhwMF/oiAX+*tG%?Ha&@+xqJ&/TFYbJTdBU%G?-rThpFpczLfvK%1Q!cS+Y+@tjeEVU/%D1+RTnmXR-hkCKLC&K
check mover:20 5165 @QBMYtXMACZhpyL;kh?&LnV1kmhHZuQL$dqhK*IqQjur.dp&fvGu1vsop%NxtqfT&XHiZXHhZuBXvBO&%wA;&!MN1mCpFI*EWcFdn/$Zr%/v@o@JC&skqQwj
check mover:20 5285 Mpaw?k/-Qw?A?RV@-/TnOHLKwZoG$woGHZDsmdQdh1KfE1piUrxloTI&-;PBi*BSxF%SPSZ;P.AOsmLKdDt-Myo/1nAZlet&kGuxDH-FNj$iTMW1VWmeb?k-
check mover:20 5405 kTqbfv/.g?rmZtWFMFTo&MIuY*DFtsbkb/ZjpEf/+hJTInYcHXtVkJel;Qva?kbiB./R.-@NAoJfKujSH1nFfvFvG*eZzNYpmbUi1NQCfO?ROCHTBehpQv$t
check mover:20 5525 A!@B+xb1;as&?c*L%H@e!kQ@zZuoYD/BQk;LQCteHhcY&*bPo?&JNnXbrZbVnU$fhrspzP%exupHLaCZKt1USXz%JolecT?OSx@tPFp$KorxkTn;%&J.Q?zu
check mover:20 5645 b%ViyenHjB;a;*-bRDGAbsLylB/eIFjrdH.PQiH&Gysh@;EaKlWLpE-qh+fkF./.HFUL@RGF+WegAk?mP.-q/&Tb1jqkoBbPtZ-R1&!hEPNMto?UdOib/BqG
check mover:20 5765 AZW$vru-xBb$tr/vjhXyZObTNUCcfotsL-1MyVS@Yrpfc!dLqQJiri%BvnNhOqKzIC*Ee/1!x+ld1YnE!uCl*;gV-y.MEARg@/wHP%O-K-N-U@tsY+-YLAEC
check mover:20 5885 IsuJ!jeM*zCRQTxP-T;WvG$ah@HMkSCY&pWCQMb@C@mP!CICZ/SLiJYDkCf?/PX+tpgr@ydAiNnGt@g&1n!KaZz&BDdK.-KZlFn+vlWxDGLa%Ix$msa.X%nS
check mover:20 6005 wTB?;NulkZ.N;WNqNHoF&rEJNGKH*;gm@&DKcQ%XQTyLbLkUMYTJwLUlHczit@R+*Za/VOhGa&BweowKFNr-bfYev!odP?sufVr-jXgjOPR1fFHQvPO$XdWH
check mover:20 6125 !UcR;jV.hGsQfVQOthDaP!QL1ePpwAsYq@V;kmAEHsthz@YyT?@W-%OcmfIX-N!cMSz%f/Ohrbdw?n+psQzJnLRLOP;eTqAUcUuEySg-By&Kbx$tqU-nh?S1V
check mover:20 6246 wpduEb?.KbIn!+rYHhaBn?i%D?xaKYg$xKfBQxwmnTfwPrhtBFGY!Gxv*Y@XuSgF*-t$mcZ!jP!aznfSi$VuV;h1@PDl;*iO-+Leb;wHaDGPVx$1gU&Wi?%U
check mover:20 6366 mCWk@nfLAf*nx&CgTwU.e;xWHGm*z*bkpuwm%SVwLZOZNSOAk@X&Th1Ss@E1&pnGTMclj;.BMYyT/zY%NVgOhlumeh+YhDAajVoUv;gb+/+D+NW/HFzxaTGS
check mover:20 6486 vd/bdlxWDsZIXTmVs?Q1a1BJwCRwOumPAT.AEmeS@qTXeE%TkyqzlLrIp%lvlzLEoZkzFvMwU+?e&!tS@pZBf.mivcE&Vjg!FMW$lg/HRnRYCLG&$vSUu?Me
check mover:20 6606 IjhvfS/JpqEChwBw+wDVEduO/-nUb%NvJhg1YUkoxJDWum1J*z1&jAXFcQLszKsxyztDuG.1sgc?*TdAJsuRCJPzuSfktS%YJNdky-VRPoG1caNEwf;@H%Sk
check mover:20 6726 HuBV;tWsgGPlBjH%Gb!1UfRX$1Zer-RjzkHghkhHGHhzOD;gOG@bcx*JuPXpz;FHaPoqRV!%SAFMmfFkDdxut%+?X*ex1;Q$-yfEwNnwtgUsLhx!*JuOJBds
check mover:20 6846 o&vnSla1lWqC*;kHWEMF-%ycGAhbloQ?%ya%Fd;bLQzvwBcb/zEKNey+PHv;WMfMHxhTUgLz@CbYWPK/@bPaVZlaMixEn;NGSh&XFDJ@enmP?FMSXydcEgvR
check mover:20 6966 zP$So?-fHFY-g@L/Zo&fgfdRCIvNSZlr-rxJiKymoEnqWPzQ/k!x;kr%+Yjbn%kA;Ys.pfhbH&rLSuPWc1YZGMetPKXVJ%LMpIgwa$zq/TpW&hG-XPRDnV%O
check mover:20 7086 E.@whnUCoenbmth@hZs/hSZzdoRtYOsTbJ%ThovMZK?GAT.&mqhv/pJi@dSZDo-Yfk?GkluFmQNLYrERtkNDA?HtLhNYNdDp@KFzETs-wBDVuOwIpwC&vfeT
check mover:20 7206 nwG$!f&JIi.gyAZNdoCljEg&@+CLlHe.y@SdF+1*vQ-rbdRC?.pCjBSe/fLHiYfZ?VCPcIdg.tlgkxr*YD!i?mTtycfGwimZ*fxSZxotTf?1$yb
check trigger:0 0 b2344I64gl1HYtwpYm?e1T%YMO!eNev%oa.*.*?RAKe!ktS+QcMVlCR;&mVOvXwUz%Q?zXuQ+1CRie+p*EF1.LkCsXFYr/fa&/nDkb+CYK/F%ithOHUdh1&a
check trigger:0 2522 b&D!rCg-ArEMFMf@LPscGerkixSHI!UYrzjwC&?zSMYBnTwUI!eu;?o+nDHWoX$ZEkagUYTytmR!$/WhOWYAFR/1;OjUxbk;ac;faiO@jIxaGP-fpEeZP&zq
check trigger:0 2642 ;tC$VP@cKqvWZPOoAMoNlKoPaVwjuBfQlWCp?1vyeCSE;k!j/LDMht*IUu+aoUFX@g?hGHNH$KBNGtsAD!JLe%Ee&r?hLe!srK$z+hRwNEwlpw?GvIXvyXqx
check trigger:0 2762 sAruZWg&P$Lz&oHhGVvezlur/F$NYyWokbkGPvROqsCMC@/%;u/-DjY-JehpYuqBPJHUn/NCgZeczahVt+rPg@C+RvtEtIbwmL.e1TK?Nn!wqJ&xUL+K$l+Y
check trigger:0 2882 DmcKs-rFVyFNE/eInjdT;aZhxMF?;AfmE;/AfPdBbt?wHy%yEOBOEvLjzbqB&YpuRu!QivnaGu@ix?VY/eqFtPcOv-.+xP;ZYKI$JozBT-lkyNcQFoBq$YeY
check trigger:0 3002 P-%$VN/Dq&JFv$CU/AlL$L2n%R&gRslGuGcCHBqLc/bEtKVABPKJlIKVilL%ZEI;DbdeuTgDkGI$niPR*akzGwm@HTURfsOw;T!dl$xzjsu*kyB-CfVRYpy&
check trigger:0 3123 JKPQX&xEcvN-oQrdZMd!M@!kbVG.1%HLfZio1Nkj*+-QeSYm!AU&bSR1&*S@n.u*/kEBWP@bUdnIPY;YwpnuTQx*DYKUKYotio%EscUkLkd+Je!cPSiwZNc2h
check trigger:0 3245 Mdjiy$*!TjSy;-BJ&/1s.?sIJob1Pg!duOS+FP$+IEuLeduj&GdRZ!mW&?/gPqm?Nl2pZSpM*Fb?ZtUHO/JHD?bA-?gpjwCA!cVfbQMOaeLHqvxMQ&OoxQzy
check trigger:0 3366 r.?%-cG!WGJjKgoXF/CQ;y.caW$ZSoVFtm/@/;E*dpUmFPl?VKqLKc.%Hb-Onvof;ySwrHB&wiPOPj@SJi/BlTscTNcfMD%bLUsyYqjKf;yZrYSlt%espz-w
check trigger:0 3486 GP1nA;uwz-UNGhT/wYsZn1HkHh/nCcQWTA+UBpSqVQxGyKfbxCwQ&qG/jQEisjQwX&kOzVsLeml/b-mQAa-xaZB-OAlHYR/r-nepQSGIOJnYxbx?crd!PNqr
check trigger:0 3606 XjJisohUX/SvQKriOKGCqlGW.1MgQOILhrYkBbV+k*wtmfpvB@ODuo@Csd;Gaimdm*$MW.fqtQx*Q@?WT*svrsGtvn;PLOsOp;h%uXtPCN;%GCE-p?XTKc&T
check trigger:0 3726 .yG&K;oENWxYColzF*;Awg-fv.-aTSe.1O/vaHjw+jK.FTF-TftfAUrnaqsBI*mib*ePCJWu/Y/Nb+hfd.!pLzveLB1uykdvC/*nrPMNB!zhwU/Ib/wVwDFR
check trigger:0 3846 NxbV+1rWuSl+dPEChJhBvF/TSG;GpN-F%IH-$&izNAoXtFRwa$!yaIQO;a-F.G;+@%hF+VeaE!wKySrkVbjfDTX&VMxNtz1KOCfXlQNfP&Nrac$G*zaFQBp@
check trigger:0 3966 +uWbfHxYSv&FHnkCahlxV*I+HUYobxwhrY;Ewnr+hmjuBkJM@EV$ElxMX!on*hxScSJ*jRTha%!sLkin&UVgVlVEx%cl&WDR$-$qGSGD@/;.uJB&/f!?QY%T
check trigger:0 4086 MUhRvhm?aT/b;-D?rP&w&sv;MHioAtN-/@zFAsqnCm$KCcZA?QA!Qq1gdpjEuOWCgFtjRpdC+J!SLofl;qX!t?nRBxkQbl?Xu@g!C@%COKdc*BdSeRT.y$OH
check trigger:0 4206 &q@rbsFeyYjrOIJ$SVApygoTGatgzfjxiwXps$;%z;mMdWqUI@-P!VYhRQXS?hnM@SnLgHZvn.V@oaQ$kqhuedsAUx$hG$w$yoErQ-E@Gu@Ax%tOMNFm;qCf
check trigger:0 4326 @r!B?XFXOse.$1gjr%-NGgLwr!q?MdoQSgVCtfhcy@bqFj/OcPdA?LBEyih1TPJaTEIgZtJsQSgz1Ds@-GRdH+jCfEloLOPqPyTgwkBfJN*fYPcFZOefKFip
check trigger:0 4446 oMVqsGtev@OIhWPHhJUfnT&f*JF$ZbCbpaMgwxS-wuxFS+t?fLuqK+vf1$NJ!OD%BKrMAgXeITfWXyPmUd*AaVcmXzDgHJRpdgm!YLyh+Hem%jnY;lZBHvN!
check trigger:0 4566 YGVpShIqxUWmXS-wWCJWh%mznINcO-aRzaWFWFg@m/gHL@YQOuwcHi&Q@ytbsYQshonHKmbhCsfr&;wJ?y@kdD$*JYFCR%Z?b+TwKN;lhA.PG;ysjzsTu;!q
check trigger:0 4686 kVerEo$TvbZbSF1Z*sq@y%u1Uw*RNS-+D@CAPIjEQHkYODvY@mRy;Z-qyPtBvkAmN*?ic1BpPv!IGQyWGsUtjgEBGlzhftHYH@zVnw+&tolM+BZjCP-V@dfr
check trigger:0 4806 nbrvyzrLRoGfltGqFmInehkgfoWtm%!nKCWgaPxORaCskjWnVo?ZgShvuPrw@1inTibhYhPcWjfzI$AvJsnzK$H&b&hMi@AY*Vsp$mTtnzsYUjT$+VZC!/fF
check trigger:0 4926 DNqbXygEexslyFvfyQ%yhxv$pfB1w*wd?XCNnCB&ZjWUXYRqSd*&gGTxGNnDr*EgmegPbfUIFqNcOfxQLKbMDEGKmsKGwOwzvFIlJoS?AjyWxpOBXU&*YNG+
check trigger:0 5046 *FbRPTcvblwzyCLvyWBGHzDZolkA!PLM;qY-ql@elEU$nI$DN%.oyvSKwmSof&wdwLFv@jCmYfC/iv@1*!UNEF*&WYEhq%W;Q;VlKVTGu*T1$@?@AOFhb;FG
check trigger:0 5166 bBa$wb*S-ePek?Z-wrO*vo?L&Xt/W*Hlk;yUa1ZEtq$jwoSpatOHTq+OWF$1*tAawTGSjXhC;KvYi/Z1PNub%Xb!pvMGJ&$XyM%f;Tcg?f@QSodH*ZYKTYIS
check trigger:0 5286 ioQnih1?jijBY%Zvq-ntckDx@!EnQLI/xUOYPGewWX1Z*Ck&-cxNuUdUVWtxdM@Mwm-s!e1%qjmQVyHtWroDVtOvl1RhdwhCRJco@RU;rNIAuz.SnZO$z@I;
check trigger:0 5406 *kWzQTpiFveW*-sYN*.vHaBWjk@cj1wsZE@pAV*&Rdcg*K&MKbPbDxUYQnjtw%F+l-jXIlMPBrM1IjvpOq-YXQoCT?-f*EWMctAdmAOFxdazgiEaZGshVScH
check trigger:0 5526 P?DNiE$AywjqipzyY?@tqs@OaiT$HK$SZX&hOSgzcLemIkpTf%+tFpwdaMZ!YaX$FoycionchiUbtqm*;VEhBfU%Kah;zGuVMdDNkt1r-FSGC&UiKdPCvmVd
check trigger:0 5646 K-YJEX+ivr&PwmhM$wa%Ujcke+tHgvpc;eH&JGbBacQ+EUfFnjbYTpKvkUm;O@uEFujcrlOFHIxovUXh;ayO1SC?GcPUXAFcOb1RpBhxic&SOhT!C-qpqtpO
check trigger:0 5766 j;&xyg!FEa/t!Fjw%jHIUcD.qM!qtsYNeuA?FrP+v-X/mDJKMp@rc*lCtlIQnPwbBPN@BhrSjNjG-CyOVahk.;V!kWXSum+NwNPU%qTKszwEYkjh@-OJYpHT
check trigger:0 5886 OL.flPO-hGd*S?ECNkypDWulUwmMFdh&BCuwe*DsL*xAhlqC-kaVyihfOUgDGi?qCV@%Pi1mN+/LTnJGVpx1HM+GXdpd.PLlKrPcz/s-b/y@liHpkmkERgqz
check trigger:0 6006 ;?pZ+!xLDvyzNqSwQwHzYLbMRUPvrkFxFoV-XcSOSv@CPGlAHv;$wpF?XBX&fAg?H?nqropR?fbH$k-MkwhzJr&ha;ob1Yie%gPAgwb+J/b$bwbUoVtqX*JO
check trigger:0 6126 yk$OzRieCI@wNy$hXRGBFISAjMz@VXCw/;CJU%.hJBGQois@x!C!&pahSMOiJx1Jy-iExV*D-/H/rdzXWpJQ!&PniuIuC;1NykdSF?1TI-TZJ+v?wu*kzIYG
check trigger:0 6246 yltJjlMJ?QsZL+apXY+tMcLDKEW.EXaXV-qXF?cqFeUNK/ejWKJu1rOydzXq&OgZClvazhLHsnGQbEe&XDWolqy%;o&?Kdc@Q+.$NI&QCyZYNrWqb.uj!A/N
check trigger:0 6366 /OcwbVeVB!tSDCn@-JLKUDgxPNsMToN-D!JTjchTHG;meO@c1V&BzISUnoCSxatbQsbm1OAUQrfp.ZqWptsWbCY!Au.YhMFBA@FC.$zTBL*YK$G@x&lXInPk
check trigger:0 6486 yfaNK%bX;mJn$uQcNzRsBubtZXYPhS@hbEzbq1bDbOBew?nTujoFqLJtL/PI?J?E!Yq.Qy*nRj?N*gzLUSKiVykvI$GAElTr.%$sz$ZRuSMBLoOkwjtb$e1h
check trigger:0 6606 ROB1W.;KM&HJPMQkpv&1OHYvMso!MXtbUm!AxKvUyeWa%sgYsNUZKz?UglqEZzR?vz%TlUNrla;Q/H?*M.KPo!bDPmLY1SQ1;rvlu?$BFoMxguJ;ANGKRs;u
check trigger:0 6726 aF-Kw%Bp?xhK/.rU.HDOXS-/fMJLfZONpwTumGqlIwpbl!YkXRfmcSfrwpghjD;BcVezuWiYKCkXwZsmxqxw/epjVLT;@rt*-WphYE/B%BZ+Msan+GJgFqoV
check trigger:0 6846 WvyH?OYsIpc.mhNoVl-o+niN%n+!kpeOp/rFBZAa%!V&V;CIEne&TOaxkLopHP;*@hVn;%Ys;P;rWj%$bXZ$cFDMxk-TbyKTtQvN+$%Qi/Q&%KgIUaVwdMzM
check trigger:0 6966 DALCfrBi*pJTiJ%n.Ux&P/&$1Cgsc-f*OH;EHdR%Thju$+mq;W%z.Dx.VDQo2qBeMPyXDxlTo+K;N1vlo%esLpS@u?V?rdIXKJH*WDz?wQcq;.umd*&h+O?1!
check trigger:0 7088 XiDmySYCVjckUYGcUM/l&/qMd%EIErFfvjPlxvZtlsNgPk1+cGq1P!.N%v-Gi?Fzx@gL&UXvB*+Y;muMe!t+EKYHnZYKQmlxyrGAK-RIRJSsX$kP*LFLMYTb
check trigger:0 7208 MPvEzpjIdImNprfZwvPaxcLNouyjXrbFn%YsDiR%f1wEqCxPKYa.%Vcn!cJRSOkOAHXuIybZtqUKA@FnazGqD?SwVJgiNKwMEyRru.mMdxw&z
check trigger:1 0 a5100C48*TbKCa;AQJGDqSVtHDNMozxMUO!B.-+K/N1q!RNkdypnK/lBMGovUa/QMD1lMkhQY%EVHj@TFcNr?$&wCVLe1otJFy.hfuBpJqRUCmSrqztSUqa$
check trigger:1 5262 zWjq-J&MGXDLW/1sSBOqDgMjbzIZmOxmvsrnh+YemcZNxvWMoAbxYpko/Ht@IMdSoqF$uPtBKn*YKlC*T-qQx/NwVHTJ%gzG!+oVn/+pl*cXuWH@M.McIbio
check trigger:1 5382 .yg+Yx.VhYtp.z*iq?zp%RO!EdhMbdzCX%I!Lln*t?A/mFY1!VYLJYfxbAdbitOAJ$BEzYjTpg/QuBZ;c+lmDuSRuy+Au%pgY%oQJGvpZpzgu/vq!1nCY.vG
check trigger:1 5502 JwDhwcJXA-/P?FyFdGUOTu!CktZHLBgGUh;W@TSDcfDqLU/VHXWT;UM.xvAkYMH*Aq$Q&okj.an!CSFEM@j.HScMqN?ju@MCRwanCyEeIXh%;@dXCW;Z?@$O
check trigger:1 5622 -XwpWz%ph-BomMp1mIZL.U.LOD%NRmTyF-tfDr&AYL1qM?Oukdzs;kVfBYZsRyHDXEeBEoxfcD$gcVWtn!&MoTsfUqjJcaJ%gjvJoILE!MkQEdjzy?-yksoy
check trigger:1 5742 MTceFoetehvoQrV$OxNHMA@XVTH1LF1awpe%FpFVrDIQNCOwlW1oltpyeRcHADf.@pcS%cteo%coZ&znqfbTbExzPGoHbY!q;NDx-Yd%;COPxMyGntdj1AJE
check trigger:1 5862 eoM$QB&weHSNji/gXyDaqU!r!yVk*F@oFm@;R+jyoIklFCpQ/@+UWhtAT&iIM%LStgGxNClfHJqTL.DSjgc@GW1eDgIxNHLasEcTwBa@TemkcAH%1/OfxYgB
check trigger:1 5982 Ox-?s/n@S@jylkUHmaWeQipWjPlWyb.fc@pZkYPOnoiGCn+tNWGzIoSVyQLkUJcoJt&jOBknosxG?;@%ONg+ql*TogJCVucRtdeY/OzB.xzJbo%W./Qx$jG-
check trigger:1 6102 YEY?+x@JmL*Lq.SA?K.GY!pnIWs-j;MmoGNew;-d&F@+t+QOIbTFAqSCRwmrkN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.
check trigger:1 6222 KAcyegSoa
check prop:0 0 PMBZHfuw%?ng/luIGD+qKZ@lU?mkR&VcWducP?cwNuszIDWZn@xzi*R.eY?KMDYltTdgYOje/f/BVzU&zsJO*zxN?OXoKSzD1Ajxvj.?NVOHtEb&P@S.ijhM
check prop:0 120 AVuVX-GUyqtz.dFRAGOUqBPoF*ld+$-UH%t@LlAjgdwbFRIpqH+skjESdGvwEygHp+oGevBCF!/K&Erw1qRFKSAqur;DEHkO*t@sYxUg-/rlU.aMBA&VWVH*
check prop:0 240 DCJTeyXoD.Qq&!HKkThLVbEeg&yfTgYu;X/fbXBhR&;@pCVA/pm!KVrXHehoEQBozVepVYkBqFEaNhtVqy1Lqfk!%MWRIBdSi-UGeI?JQBYCL+CY!sT@.V.k
check prop:0 360 nNt-HqTcEbsGmZBRc.Dz.fJWkic/$*dIKzTh%QLjOwHuYLxvO%LiE.Yeis!;N1XBXApIwzd1TAYWRsLfYPNbR+pz?YT+vQJchi;s&oKNbibn/ktL!/XN@l+w
check prop:0 480 ucywh!Ue+XBHF@d@UjilCoX?*Kz&zUz1jTbXJxYEUTPic%&a&bjgW%$yQITpkhdYkF&vIBwH.@rFY.&.%yPj+W&1dO@u;Ao-OakoXx?oAW@dm%Z*tSRq-LVQ
check prop:0 600 JAESpje1paZhz.yCg*WAyD&PFiay1KY/1XOfDkSax+tSKe.omM-FHzqLKI?xMpObIpjt$U@WvfzUGtze+1LqaoyXFawoF1tVjRH.h&vy/vzXT$@!GTLpL;rE
check prop:0 720 o%jINqe.HzX&P;TtqKLyEh*PM%-1d&.KycahWdT*Az-bEIF/DbZnmhrODAwUCLbixbH%sdmzXA@&LhSZ1!$XM;1FCnzg.Acg-MSouQNeuSqw1Q?GAUw%q&qb
check prop:0 840 chOeTY$Dm?F-QdTLwdKzB+ZldsKjT*Ny.YRKENVtoLVdRTf-iuMVhmSykq.Qs1;yHNxOfOJZHyelnMiD&?V*Sm*zQu/iXYuM%HJNx1tz?.@g?AXQf-QvntrE
check prop:0 960 zx*ZaChiMpz1e@kUfkMGMgGL?wc;rsw-DYFdjBGYS1QVDdV1Xo?f.C1wbJYf/MBIAuy/!i@xBs%!o.P+-Rw%F;$f/Rr$&.&+TOL/FfE$%.Nnc-.HhDf$QK1!
check prop:0 1080 tTEycsiTqWHY.TJGKWd$.rebECYSk;K-FWfdoqbXsk/z/RY*&kr&ZBD%mJC&%1jXW?xZnLhMGgRgJORag!d$TQmlMB*ohdsy?tEAXyZ%hiOjHRUW!WuVQhxJ
check prop:0 1200 WJfSRt?GxZy!?QEIos?&tpou/@jLQOsGx+.hdxAvNFA1p*ZHsBiN!JkFJw?Nmg-HOMYfmk*f&pXJrVMLDl@m/sJ&Dlx.S+IS.pQCKlNiNO;cst;?!rDGjezL
check prop:0 1320 jxC-JWgUsYgpoMzf!gFuKiU-jmo-%QMDYgmjyb$*rW-f@raSYDZOAbsTZqdAL1XgpxOSKR;bvRlpdx%$dr1bYCjiows%OxGL;XO%GwrJY!PlycIi&QArViLF
check prop:0 1440 %vOwvKdmgfapwF-jdjMTrmJAtuWSHm1;ZCWTRpgSj!cLZni?arD1kHPuEc?NbF/ouhQ*fJL;oDWc$x$OvlWulRslJxZb!g1Rc.v$I&!wyudvXJclBA@&Y%uF
check prop:0 1560 /a&MuSonFoGvuePIYhFl&mgnOTiRKCEAsaN&$D$zW@DRDbe?uR$BQsCf&-.nDXQgQL*F*XDiOjrDd/UPWede-na1ZO1eU%uz!R1PflDPYPKvtmZucnUcRIzn
check prop:0 1680 h?N+JHkV!WFEHZhcAz.bGvQdIicOhUiwzYeZW$Vpc$1MC;kiO-pEtBIGqcb&qxirV;*zsBYmAXuNAv.?&cGZWcFQ@%!QBbQAhGbanv-%IZGAmKbqnMAdk@+f
check prop:0 1800 %qPerDeGVPHk$zBZMxyXERZuPzdmQvFiLPYTqQHSG.Kloeuk&!XrKvo-/hW?HAjWi*&lBAxtEr*CWh!Il;zt-&Cxls&f@TSeDaP*?v+&UufTjP$DWZ;uGtCv
check prop:0 1920 EDEx*ynzHeI/1e@eQ?IFtZf@+CNzlk;Ro/emjBhy&gCBNOPT.Q&BP$VZCsol%jYPCQ@?Jk.zMC1ypk*Fl*Ab!EHmlQo&gft-?j?VS?-ZM%hIyK@GUXzd$IPa
check prop:0 2040 S-?l*kexdXZT-jIq+qTKkdlFlGqU-!ftuCUoKzx1XbJ;WJp%Jthy-qIgMPuU&vgzTXBExAguGjb.FJufWOEPzqFKiFQjS1VtY$iMFRiR+FJ?STsawR!DOMSB
check prop:0 2160 C%fmNPeaI*&p?XKE;x%TR1CO-Fa.ZJO@LgT?G!FQmhQN1a.ryAjzjZq.1yVZ&lCwEfWjCU*blitUvWdD22!F?1cuCsUzPlQb%r?xHYxAfRACVlUTnRhNUcdL
check prop:0 2300 B/Xi1/dEx+i$z-eBkah+/cZ!vG%tLmTgocx?WuRZ/S.plTVKIKYPc;lehIK/jI!TPOExCrarb?ClUlKSCYN@x;n!uHUhmTFOS&GCw&NrBXJ!-MwzHfOWKdxZ
check prop:0 2420 ?h@TEPh./ZjXKhBMw+TblYtIhcothP1f!rQDNYT?+EtfamIPft-y$.DF-fEW.acQEixOXLAVm1XxhWk?o-r&@?PvxfF/?;maD$+S-/jVl&Tk%;uOcC@wGdSx
check prop:0 2540 ig?T&/aOQ1wniduOuHCvUPVS+XT+RDlSv1S/vUB!gt%gTcGci.1CEYHu41zRjQhVtUVhkM&f/%bIpcZ@z$K@UcYG*eoph?-LzlKkpXJiKDCvA?mH.w/I1jxr
check prop:0 2699 m?GNB!w;%m%GPNVsazmK*oudrxwZyq*s?tAKp?ihiFIyHf+kK-THWElMK*tgYPG;zbT!LlugBxlUXQKBJ-FiKQ&JOXexAQZGnop.rua;WNhqlUvOme&T*eSu
check prop:0 2819 D$Rd-fRdT%kmAZ;m&IGPTD1joJCwbW.UuMDYhC$e/;RSQ@!lTLexcXCRav/crHNHQ$HnYc.J$wkHr.A&oalRMhZ/rp*CvYTGdyRWsxzK@QWFAGcdnSZrvKmV
check prop:0 2939 Wf!ZeJ@w$yaTFlgvWnrPDJZ*UcOWuAmOQDmX/D+1AjL@p%YA&fLWio+AclHwMi$yKPjGiB*XMoUc&ktHy@Ks@sWMNwLmEDbYnz%Ao-w.jXKYSwgH$!IxcB&b
check prop:0 3059 /zJU?X1c?S/%x$ArxsC-Vb.@ENGQ/JDvJOxRAqY1fNTC!;LpMTR-D+hrH!Sx.a&?McCkoVkvEX&lwbhpYXozpo!;Odk1?DS$VbcZ/EdDj1yFHOvpMwuI$G&G
check prop:0 3179 bG/@H*%khCkZt.zZrhYjpGABJqA?DtY@;wktszdsR/nlzZGWU&AQW-jimhT/IPhrHym1e%kj*n*h%jsz1fh@%lZf&f1Brju?1tkT%PIb%xADVoerNi;vHaxD
check prop:0 3299 r*-ytAuszsRiFXswPAOeMbsKC@I$WQ!yXKbpsCnw1p-U1O&tgFxld$cDZtxbWZh@RipdGANtTXQsI1Ots.TrFszHrLo?Cqp*-E*zndgXe%suQuwN@1QSwrmh
check prop:0 3419 BG+sT&wKyGp%fayzM;uhUkqHnR-njtS&lNekeUs1!&lMYFL;!YhNhmwmsem/qB&$lSfn%rvpME1T?nSH?uEuQwyBuq;@;FK/tbjv.?we?xo.%SiTdlFDPAhk
check prop:0 3539 wZuUsfM!QzI*onISbX&cksemp?Bkz!;BoYoLyCKcx+e;t-Xm.VXbK!HXHdvTJQRufJsf@+PrtMFoJ$bnYT*+iAjroEp$v;bs+;ZDPi&Cb/Q-!%*X1+i.rEtk
check prop:0 3659 C*KdxekGKyTlhv*Uw.&!$qIA&!OsWBHdLbUBGO&uhpZu-eJLbJRu$yTECqZ@aFaS-nFSleTxybsq!f&-DGCKWE*@cpo1gLTCT/%HUpWK!kSTQFzjI?t/wATH
check prop:0 3779 PtojolZgxZYy!I@Ta.khYSwbts@K/O-Tm%bJCcgeTj-jxaJEyRdjyr@U!NqrtE;ERn/fBYmjVZPWBe1mKU*jWw?Bhg-kmZ;kEZKnOZ?TclBxCmK&Whe%TBIt
check prop:0 3899 -VdOWYEevVTdy-iJ-T-MF&yVU-x;nMf;rlAi&QwlX$FkW1GcEV%F?p.rlC.cyPTDrHvy*D/YD$etbNz?Oxj&tBY.?JBpOqjIyViBWigaL1g!/u&ScJYnez*d
check prop:0 4019 ewA-q1kxJ$!xBEySIkIpvIbA!P&BUmM.bMnSTHOt;N@l1Nrf1;ZIGrR/Hj;%@hwRyizgSJ*uru;f!Vk-GIbf-qFE-IwKsyLAqbWpJwsqPcy-MUf1J@wxGhWm
check prop:0 4139 nNfG@uxaXC/GUvHhwuzmP-Gtwm!%oNuK-fPkzFg*nC$JwPiwjYS/e*YojHy!UNIyJMqAuDEX1*XP/kFPKLmofdZBZUo+ZN/I*-qvZoQXKsNya?VLoyKjktGP
check prop:0 4259 jTKIMsIXRxAinCDd?H%$W&$vQRXS.ARix!*JPYtmnRkUcoE;iNx@-qtrMj&O1&znuo%JqhcpI%&@tKFpXV/A-FsV%Ec&%pMTQ+;ueyIjs1%QUeGwA1w!-Bu$
check prop:0 4379 QxrJaheu*CY/1$Dujn.OZX$c!CLB?kbSC@qKN*tmJVif/IWZdFY*-.sTBDW+kIXLDd?dTX+XHqE*DcpHKVHyib@VR?BHPRWAocjR.ZTAmBpFAY-SwvlHRNao
check prop:0 4499 $+?A+qje/vXax.$AWFlvxHp+UYClHKjPLgzDho%.lYl.SPGsDqGq%xmLBiQSuHjTLRv-LUkoSwhlInxVPiXTEpnQuSQ.QwmSl&Op;yTFrbouWoCBeKEaJOWt
check prop:0 4619 PlScoOv!T;qU!YJuVC;tnlXG;&aGwLk@+T-MTAr!PSXPXYt1oTtLWG?K@uVfrNnqUeHAQAUflN;Wk%roqEpJZ%NTdJVQdXOx.LyvslXWYN+$Ih.q-jQ?FDy?
check prop:0 4739 DrgDmkZgQINynUfKEwC?-;bH@YXn;sp;f%RgjdvKmGJUKWZ!mcHXA/?Rdl%riMACD&NRzMxi&*jG;ampGg.h&ytDE%He%1ANIPYPdrkVvRsd/xBqmT.DBpOH
check prop:0 4859 iaCRp@kQ?vYwWheOgtiQRoPuTtPgkT+/gnjnt?apjrVsqwcIzvTkemEqf%Yxc*OBNV+M1Ffw+G@UFHO%islXnIUSzSIcTxdYM;FpEvcB?iuF%CSGZg&wQrln
check prop:0 4979 jHMOerxcfCR;k?e@YvWqVXRVaAypSez/QFQW-piIgflSUvMX%KXbyCaNB@wmGz+-*;wpYeTW+bHJ1maBpGmuJ!JZVUAaqJ+rx*YvJjUqI/;oq$ZaxeLkMxiM
check prop:0 5099 q&EeXSEnkjhf$YJE$YzSckRiW$NvHgVcL-yQbq+1x/XdcQGeWzlb*fkA;hfLdkYLrhvskMFmJ@u@t*uEScx@;%gxD;-XQs+CQB?OlYSiHXDRBObsDcqj*-ZL
check prop:0 5219 x%E$sM.ZaxMub;hxNrkFIFgGEHB?fycLtgxvsu@ASdasoh$arlV;ZSzM@a%GoaAQv!-xN@;d-PbKls.+$xKJyA%KoPVjnEjasP.;eK+E-mMGAiwCLpF/lcyY
check prop:0 5339 tqjktBwh/dlExgMGAvHkG-qjnjuz1mNG1vnKXYbNMQskoq%CkmxfpCrnlL1pkaDAPRjgbhj1Tdt;hDoOV+t;dQ.wdAyO@Hhf$eYd+hbsDGx-PNsmXF*.kWup
check prop:0 5459 fbBepiyP?muG&j%wf&GSlUP@FB-aYdiHZua?h1ROmiSjM.Nn!sAZ.fdKOmYXgA?Jv*osnz*Qm/wnb!f$MUYGlGCcfBkayxn;tWl1xJV/pPlwp@QaR;qYoQzD
check prop:0 5579 -N@b%F%fNOmp1omNziAlHAmGIg;tqkU*jMS1xqpEZhBI/FN$GxXvHV+np?FcfxYewAMWM?vR$Dh-BjqpJP?GRTSm&AV/FZOqCTCd?WK-n@.X&ztnS+nYE%/b
check prop:0 5699 ejpmG%!1scb;gbHnz/Fan-HWmHb-uA!HDVnyaqY&zV+FN/tEKSkJwvnvaFBY?DB!D/cJVynh@uFBL+R*Z!bkAuevCuHO!D!@MvT?vXfbjVkDI;-Xu$*INAQO
check prop:0 5819 dhHbd?lwBoYVrGRY-dI?Rf@fBCvkpKzAqSbQ1IM?rZdJzxS!gSl$*?;N1ei.WZ&.VYvsMj%ox;@WgErxCjIlvQXMImOl&+wzS$*abFhEKptsFq+l.HvYg1Jc
check prop:0 5939 hrIKexmhBag.SF+TogD+qwhEsHcaS-ATsMcEl+VjUxtZ!hVpX-/rvITbnTE?wE$I.!Dt-W+?rAm.etjATrV-o-cGqpgYeldkdhyUDiTEbWHSYOVelTbYwQ-B
check prop:0 6060 tC!zeHAj&YO&kXcsPYUDTOjKFDJZTDpq&Zw/-G*omqE/a*wLij$L&sS;AymTf;-Hif.Ostsh$!tYcDaDId$%wgBoS/hRjVYtWtb$chNTEQzfFIOpKbq+qgP&
check prop:0 6180 XHwCWQvzkDMheqQU+LAQjhjB;hrJRQOuG/Ntd;Vfj;$NRa&*uBMRrmaFPzNoNZd/1INtHCXrBO!p%Ljhmh?TtKLt&rKzjy.dCqfWIVRY1fgJiCE%bruoQpV?
check prop:0 6300 ntGzxBbVsDU-b?Usxau1M.*phW.U;OhjgziEpWP*OGvog!uOgUJHAJb$k.inEjY!KMvtYaYh/raEL$UDE?JN!vnfbAtfai@?gdNlLo%iIlEWLlMIEB.VLzlG
check prop:0 6420 ;BqZf?mgAfVdgSCJdAZLs/$O!.Cyi@JX@SgVtiCLFRhxzG/J?wEj$aiWHdFBseYbPMRZFYqhpUblEb?dmKcxl;nxJHyLYXn&kXW?fAf.iHg$xN;zZ;bQAHn/
check prop:0 6540 &f?q!aLeH?+FdNoXAl*
check prop:1 0 AgHLmklexjEL!mtkKCv$bVYNlwXaJZvQaxBY?jy;bcXu/jyO!U-Nxfj$xEhv/Lh.TZ@FvZ?ARGRLi?JmrWU!vNt/1Q;MdR%hmPuaFElgqNgquykIdrFr&rf/
check prop:1 120 EgIDldv!dHm?-p!Cf1LjD.ZcJeWoDJi1ht+JjcrM@BLlqTS/gMTRXizSCB-KkI%PQn&ts-B@h@YNlNTGEYtjOdQUSsHIUkPtnIsxGxdAH*tJUIsZnkAGsi-g
check prop:1 240 n-qS%EYTWobdlyoMHmuzCgfS;oe*$L;.gVyCgo;yAjBOU;VJqNmvBmKlShEbnNWaGCdSemukRoGExgwXbtVyCBIYE@AsaoA+Fe*hxTCsnFz/xUHKgbsMuCP-
check prop:1 360 NQ;VHcZu-CwxpQ$EIieDSp/v/I!pTDgHZyvgjbor*FPdK@a+eAt-u&.b/$&jvgXa.gjknzilBgvqaMAMe1adql!VI@xsc.MgY.IFOo?G$UtatTFBi*+Z?Aek
check prop:1 480 aeU?&ZV1H%NgFy1OsGOVMe@hkMBn1YuVxvRO$j@tIjTIxtpYdRX1KADKcZfsOkS-y+j*e%Cvq@!Yn$hm1efgL$hWEAOj-Qv$InXaW-BveqS?R@tQWHnod?RO
check prop:1 600 bWYN&ur%xarndR-Wf$?vuH$ArjQkNVXVH?HypReyjs;OxS/$qDWaMpJyeLKBLsOX.OMkMGJ/PXdTomhwgAWvqP&dqfuF!&Laqz-K%!p?ftjycXb%U&.YdzdX
check prop:1 720 DaQJ/fPeEwJ%m@wzySY+b-Z+%pCNtvMb&aCe.ODEigaT&dknH1-&TnMa!ARejW+W/cvlE+vR*MtE.d*w.EcH.lUo+*Ai!p-xgvVFzSaHDPschCjCNMtEDdX.
check prop:1 840 QVkvbC;&pnfy*AhzUWb1AmIazP+FoVr@P-I!brMEIEF*+ZWaqGxomfjZv*NHXtUqHg/Ho?CuepXioUtM@F*rZB-sAW%iAvH$v.;@vLXIZjZFAdczl+Op.tpD
check prop:1 960 JpQVk.oafOEV-xt/eg@Bw!*Iw+Zh+UYy&rPHgUf?1fo$lgTibSpK%dCaV&f?H-YUtRZEZIVjlce.@xzxiMTASFnWBk-gfE@KFQgMK;Dm@aOqEedV&HkuHEBX
check prop:1 1080 ORjxi-gjRxW+$Xc-omIyUI/sdSBZfsBLJejiASs!sdTJ1lBVc@+DyTvsGrLbixIjsQt?BaF-/M.!SZIuszpjL.ekv1mF;xI;BmhH@xd.*&UsnrPvegB$?r$w
check prop:1 1200 ErStqJMdfzgKTMCHky1sLPrx%d+Xsa-DSR&YM*OCL/1s+rLADLTWNq&PfGKclcVL.W+Py&q@FnmJkPj&ZkPq./D+kYViXHwrnmqFWwkT@&*M%B&RDhnEnY;u
check prop:1 1320 B+;Q?UPzA&P+N$fhW&*LA;pNR+O.fAn;SU+KThQTUKA$m?Q1GdPEd&z!?QgXjevhEeSwil.vlQ1.mMju%uEYu.dg?VHLx$OXB&DfgNU$1Wj&z*bmNMHnixyI
check prop:1 1440 &WlxtE$NFefq*U?GdzQzvGnVMbXpMZkX?!R1*.;mXeupNOC@lLZjRivq@.fF?DIQKGexj@ceZzkC-wD1;vLHpvpWK?JF;1Onzm;maJeBvQ;lytG&FzJFi@jQ
check prop:1 1560 x?Pye%tfM?E+nqNYkrkFj*V$A&d;$KJVAO;L*%QqvU?umAiwjE%JdlSoUXIr;bHcusqdhM?y*nVjFI1@WK*i+L&qgINSHjyPkO!N1Vfy?OEvhb/OJAVZ!1?Y
check prop:1 1680 LhxTPjvfo*WdUdsbTv-GXUWVlp!gW?dOFLr$Mdi&d.d$aZ!eXU!MnS&oUrNTu$!*FlVPL;nGu1nIwBgElTfQYSZqQ-sEfRtHiHZgzmfCsNOh$YCKUnB*iymM
check prop:1 1800 PgZPg&HpSCAfIDR$Ak;cHGwWZv1Yh*tWwWJs@gaZ$hzAs;ogi+UnqWJhkax/w;CQrL+pV/tAoYNMCFUtJl+%zwArNX*VtJP%BwfQimruYXbLfGlYaLEmQKra
check prop:1 1920 JEb&KBbMzsIqjR@RtCAg!H%!XdhlyVnVTq/ds-N+zpZNmnudO.hQ&ChTOSE%OCFd@pfnljnIsiEv/mpjtSfj%H1tDyJXP/VNdfaFZ*zdMh!vCibLG*DSC+WG
check prop:1 2040 iuxeqihOA&U.Oaw%ADahbsj?LyJYJw.VLi&Es&cOBDXKBxg.j@VFRJzUsCBoUqLp/@IGx*Y%lxY+ZKSkGTHGD!Wlp!oZwCZtW?bsMoC%OTL%laxRbxXwkvfE
check prop:1 2160 QC@OF!umTc&$aT/+gnEsUZzRJSky$pGqTa-pGBNKyMdq!%Tm/API/hceD.1Mq;cwtxPvonjDjtZjQx$Y2770kias;GNJfrvcC+1YCR%KtoTu&-JmS&-wrwMr
check prop:1 5046 whHiZS.NqKmeCPhqyCtR&IDEVqKA$X$%CUC&?RE@evcp@l1@o1Lv!SpKYG$KfW&N%pYFyI@ElmUFJQfQyrAvsFCjD-s/@$cjLVQlQ@JZPXTlF*!Ig%-hmZjd
check prop:1 5166 @1/TYOqUreDWRhfTa%@SrXzpe!H-;tiSJA+L;S-lKRXbSEeRG!-.o$RmpUH&-YoI$GHutpVRhzG*1f?J%uBiD&ctgH-A@gTgiovUMKFn-TGV?HOnbiJAzoIa
check prop:1 5286 .sOzvljyvAas.vUCSD&Xvfdm-EPMdEzOfpvs+pEJ1ZcXKMygPXjeSgEK!m!35LP1-+CWtFDY!jr1kBQPNSo%?JIvjA.Tp&mw-dRLw?s*LX-B.RImFDfpwKr?
check prop:1 5439 nr/w*MXMT?OXB;dPK!1%Uuay-$XnfFnWeLV$brp;@i1pzrWdog.QIeMZaEoQZstFfWSicde.*!.G!s$ohuhTDx$N*Xq&fFEfwcPj*Tvsg-L!Nsd.dM-.BUjD
check prop:1 5559 vDla+WMimbsu?PAYilyosIyRI1m$Hh.kGXB$wXS%p@pJPkBq;OCwCENFJ*rx1Mi.@IsyzFMpwu%yCA!x$YqvliwtlBwq*RutGOwSc&mGbe/BwZm-t&ApK/?g
check prop:1 5679 lY&yMAgHcl!OIgTaQdExJhjL%TGKbqljghcwDkHtbWZ%zioxoLfJ%Yjpsl1XvLbB-lI!gate?KwH%SChwCACarLuTDFYjRpFEzHRQabe-eaIpAWIuthJMYFZ
check prop:1 5799 .WYOcodxSjour&eVBheYU/kcy@-wU1d&?bjE$s;vSvxCE-UP;XbRcK;.ZJ&j?TDR.NeCXJ+yTfPXyrVWPQX/gDr.uE./Ankogb&hUOwlb*WEBuFV;InsWrsr
check prop:1 5919 -rWvQ?.OfTqjGcbESZhqvRpl;BAp+VbLIMP.uHtl/MrZgWmoHXLGSYAKpdZyY?X*VCWYhNdIbZDyE%dXB*X&eYr?XJ$+XDg@mz+!dYQgBJ!*+fTFBYeJsZuX
check prop:1 6039 %EzwP$n%-EupJ1aiO$aUdOWh%ebQteas*HtLT;hNsY/&p-y+;bGqoJi1QeJnaKXAnRvsQeQ*mCWbteLgpkZx*Sg!uQPANpX&IlcXdmxrd!&ZcGVkmVAME$%v
check prop:1 6159 ojJIgoLyMUa+*zpvuiqMPoX1br/Xh!H$NIf1gBblqFAOvVkUqETJCTYBHMpIfHL$GCdyBQPiW?E%;cKUkdiZTqFab;?vKDNLyIJDdxUMVd./yw!j+ibqdhPo
check prop:1 6279 rEbt%?Nuj.UedHWXA.J?AcqwFZvV;$M-BH*jehNTfW&GerzEUJicvJ%EjhC+;mKQyhuhIPnjKwS.$iewdFJwzM!mbtRKc%hQ%QvRawsvAogQSOEP+vNcN&.O
check prop:1 6399 %&kPCSpTsUIX$AMbdSViBGB%UlS?@U&uQpbEL/CWfpn%a%!-Sjs%LJ1eU$EVBx&u$LRuoDkIRw-twjIKXGWV*puNZjDbxVmN%&vghbgc%Aico&PwcONnTapD
check prop:1 6519 kG.K+ipwhsvRVXg1SheqS*.JxmCYjLUb1rV&@!rnLbpymG*szv;OMaeYC?.IDf.oSg&aCTXjkcvIjAbwWxYDV-*1oxuZchGzT.1pb;P/CDkMeycD@MyUnGcN
check prop:1 6639 qmt%JFHacnxpiUJVpZw+lycg@BzpGxJYzspFqDw*L-F$RV&eoG?/IrRJ1VzjCAk?gUS+GIuOmKcbS;f*E?kINdXGIp+z-GLk.?EOplcR-;afbGx*Nw-ZH*V%
check prop:1 6759 aUkIN!cZAaw/JLYmY/@RSXNTQkmeWko!V?OPl-BR/KNtVs!Pu@*QLpWOvMlytwYWa@LfUqHl$P*vh!zUR.YqcxeAMEsHi.EFveJkJKNj*W;wPGspUuSF.@-Y
check prop:1 6879 Iwik%OjMBPeO$iOBa@W@QqfjMAN!1cOeLH/zAQrN$dSIXICRJTWBQLHlmx!Kc$fYiSb-ikrVe.wMUZOhm$Ob%1Q+rEvq-ieOYUrYW%x-/PXHprSGvE/%cnb!
check prop:1 6999 oE&-n&?o?ph%JRl1uHwCu;r$QfY1sp.SLhO%ETan&IjpbyPQWmb.;GHVNJSKhNWbvjtlnpFpqXdzKo1YNOKGw-Y/ATk/w$QMZO!p*X*?/qzh+/PWOIyGKWJk
check prop:1 7119 &r?HdvyCY%Zv/cipcaAMENx%CtFjAyGPT/zxByK!xU$bI-QImTG1HOgaBdWT&RZl;ZHe/DlUVQEzwYWvDqfoKRI/+BVmP?MkQXq1oIb+yvuvg/&ygCJPsWob
check prop:1 7239 pvVKWDgwXbAL;w;kb*MyGv$-GCPd%al$%mQtU$C?UlApsvWCG1zlvDT?ug/X$%b$U@uoDHJGy/Dw-n
end 9a7eee4969a623c5
