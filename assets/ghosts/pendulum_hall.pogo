pogo-replay 2
recording rules=2 ticks=7390 finish=7390 carrots=0 facing=348 marks=autopilot
identity name=pendulum_hall map=bd49c12c90008022 tuning=1b33dbbd1ffb509e inputs=5f3601b5f636c135 ode=bb85c73917633a6b seal=cbdf0af534f9ee93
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
14 move=0,0.05 yaw=354
26 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=2
8 charge move=0,0.05 yaw=4
4 charge move=-0.05,0 yaw=5
7 charge move=-0.05,0.05
1 charge move=-0.15,0.95
1 charge move=-0.15,0.95 yaw=6
1 move=-0.15,0.95
16 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.7
4 move=0,-0.15
28 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
62 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=14
4 charge move=0,0.05 yaw=22
4 charge move=0,0.05 yaw=30
4 charge move=0.05,0.05 yaw=38
4 charge move=0,-0.05 yaw=46
4 charge move=0.05,0.05 yaw=54
4 charge move=0.05,0.05 yaw=62
3 charge move=0.05,0.05 yaw=70
1 charge move=-0.65,0.3
1 charge move=-0.6,0.4 yaw=78
1 move=-0.6,0.4
4 move=0.4,-0.25 yaw=83
4 move=0.15,0
4 move=0.1,0
37 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=89
4 charge move=0.05,0.05
4 charge move=0,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.1
10 charge move=0.05,0.1 yaw=90
1 charge stomp move=0.05,0.1
3 charge move=0.05,0.1
2 charge move=0,0.5
1 move=0,0.5
4 move=0,0.7
4 move=0,-1
4 move=0,-0.95
4 move=0,0.1
4 move=0,0.35
4 move=0,0.5
4 move=0,0.55
4 move=0,0.6
25 move=0,0.7
83 charge move=0,0.7
4 charge move=-0.05,0.7
4 charge move=0.05,0.7
12 charge move=-0.05,0.7
1 charge move=0.1,0.7
2 charge move=0,1
2 move=0,1
4 move=0.05,-0.75
4 move=0,0.5
4 move=0,0.35
4 move=0,0.2
4 move=0,0.05
4 move=0,-0.15
4 move=0,-0.2
12 move=0,-0.25
4 move=0,-0.2
1 move=0,-0.25
3 charge move=0,-0.25
12 charge move=0,-0.2
4 charge move=0,-0.1
52 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0,0.05 yaw=114
4 charge move=0.05,0.05 yaw=122
4 charge move=0.05,0.05 yaw=130
4 charge move=0,-0.05 yaw=138
4 charge move=0,-0.05 yaw=146
2 charge move=0,-0.05 yaw=154
2 charge move=-0.9,0.45
1 move=-0.8,0.55 yaw=162
4 move=0.4,-0.8 yaw=170
4 move=0.1,-0.05 yaw=178
4 move=0.05,0 yaw=180
40 move=0,0.05
4 move=0.05,0
10 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,0.05
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
8 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.15
7 charge move=0,0.2
2 charge move=0,1
1 move=0,1
20 move=0,-1
4 move=-0.05,-0.9
4 move=0,-0.15
8 move=0,0.05
4 move=0,0.15
4 move=0,0.2
4 move=0,0.25
4 move=0,0.35
4 move=0,0.45
4 move=0,0.5
4 move=0,0.6
2 move=0,0.7
30 charge move=0,0.7
4 charge move=-0.05,0.7
60 charge move=0,0.7
8 charge move=0,0.7 yaw=183
2 charge move=0,0.15
1 move=0,0.15
4 move=-0.2,0.15
4 move=-0.05,0.2
4 move=-0.05,0.3
4 move=0,0.4
4 move=0,0.5
4 move=0,0.6
24 move=0,0.7
4 move=0.05,0.7
16 move=0,0.7
4 charge move=0.05,0.7
24 charge move=0,0.7
20 charge move=0,0.7 yaw=182
44 charge move=0,0.7 yaw=183
11 charge move=-0.05,0.7
2 charge move=0,0.05
1 move=0,0.05
4 move=0.05,0.4
4 move=0,0.35
16 move=0,0.4
12 move=0,0.35
8 move=0,0.3
4 move=0,0.25
8 move=0,0.2
4 move=0,0.15
4 move=0,0.1
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
4 charge move=-0.05,-0.1
8 charge move=0,-0.1
4 charge move=0,-0.15
4 charge move=-0.05,-0.15
4 charge move=0,-0.15
4 charge move=0,-0.1
4 charge move=0,-0.15
4 charge move=-0.05,-0.2
4 charge move=0,-0.15
4 charge move=0,-0.2
4 charge move=-0.05,-0.15
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=181
16 charge move=0,0.05 yaw=180
8 charge move=-0.05,0.05
2 charge move=0.05,1
1 move=0.05,1
8 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.35
4 move=0,-0.15
4 move=0,-0.1
4 move=0,-0.05
4 move=0,-0.1
4 move=0,-0.05
4 move=0,-0.1
4 move=0,-0.05
4 move=0,-0.1
4 move=0,-0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
8 move=0,-0.05
28 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=170
4 move=-0.05,-0.05
8 move=0,0.05 yaw=169
8 move=0,0.05 yaw=168
2 move=0,0.05 yaw=167
2 move=0.35,0.7
1 move=0.35,0.75 yaw=166
4 move=-0.05,-1
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=-0.05,-0.1
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=174
8 charge move=0,0.05 yaw=178
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=179
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
5 charge move=0,0.05 yaw=180
2 charge move=-0.1,0.4
1 move=-0.1,0.35
4 move=0.15,-0.05
20 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=179
4 charge move=0.05,0.05
8 charge move=0,0.05 yaw=180
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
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
59 charge move=0,0.7
2 charge move=0.1,0.7 yaw=188
2 charge move=-0.05,0.3
1 move=-0.05,0.3
4 move=0.25,0.2
4 move=0.2,0.7
4 move=0.1,0.65
4 move=0.05,0.55
4 move=0,0.5
4 move=0,0.4
4 move=0,0.3
4 move=0,0.2
4 move=0,0.15
4 move=0,0.05
4 move=-0.05,-0.05
4 move=-0.05,-0.1
4 move=0,-0.1
4 move=-0.05,-0.1
8 move=0,-0.1
4 move=-0.05,-0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05 yaw=181
16 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
10 charge move=-0.05,0 yaw=180
2 charge move=0.05,0.25
1 move=0.05,0.25
4 move=0.15,-0.7
44 move=0,0.05
4 move=0.05,-0.05
14 move=0,0.05
58 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05 yaw=179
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
8 charge move=0.05,0.05 yaw=194
4 charge move=-0.05,-0.05 yaw=195
4 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=196
2 charge move=-0.25,0.2
1 move=-0.3,0.15
4 move=0.4,-0.5 yaw=197
4 move=0.15,0
4 move=0.1,0
44 move=0,0.05
4 move=0.05,0
4 move=0,0.05
2 move=0,0.05 yaw=196
42 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=188
4 charge move=0.05,0 yaw=180
4 charge move=0,0.05 yaw=177
8 charge move=0,0.05 yaw=176
7 charge move=0.05,-0.05 yaw=175
1 charge move=0.25,0.9
1 charge move=0.2,0.9 yaw=174
1 move=0.2,0.9
16 move=0,-1
4 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.15
32 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
58 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
20 charge move=0,0.05 yaw=179
4 charge move=0.05,-0.05 yaw=180
7 charge move=0,0.05
2 charge move=-0.05,1
1 move=-0.05,1
24 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
34 move=0,0.05
38 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=177
8 charge move=0,0.05 yaw=178
4 charge move=-0.05,0 yaw=179
4 charge move=0,0.05
4 charge move=0,0.05 yaw=180
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=181
3 charge move=-0.1,0 yaw=182
2 charge move=-0.25,0.8
1 move=-0.25,0.8
4 move=0.2,-1 yaw=183
12 move=0.15,-1
4 move=0.05,-1 yaw=184
4 move=0,-0.9
4 move=-0.15,-0.25 yaw=185
4 move=-0.15,-0.05
4 move=-0.15,0
4 move=-0.1,0 yaw=186
4 move=-0.15,0.05
4 move=-0.15,0.05 yaw=187
4 move=-0.15,0.1
4 move=-0.15,0.1 yaw=188
4 charge move=-0.1,0.15
4 charge move=-0.15,0.15
4 charge move=-0.15,0.2 yaw=189
8 charge move=-0.15,0.25
4 charge move=-0.15,0.3 yaw=190
8 charge move=-0.15,0.35
4 charge move=-0.15,0.4
4 charge move=-0.15,0.45 yaw=191
4 charge move=-0.15,0.5
4 charge move=-0.15,0.55
4 charge move=-0.05,0.6
4 charge move=0,0.6
4 charge move=0.05,0.65
8 charge move=0.05,0.7
4 charge move=0.1,0.7
4 charge move=0,0.75 yaw=183
4 charge move=-0.05,0.75 yaw=175
4 charge move=-0.1,0.7 yaw=170
4 charge move=-0.1,0.75 yaw=169
4 charge move=-0.1,0.75 yaw=168
4 charge move=-0.1,0.75 yaw=167
4 charge move=-0.1,0.75 yaw=166
2 charge move=0.25,0.15 yaw=164
1 move=0.25,0.15
4 move=0.1,-0.35
12 move=0,0.05 yaw=163
4 move=0,0.05 yaw=162
4 move=0,-0.05
4 move=0,0.05
12 move=0,0.05 yaw=161
8 move=0,0.05 yaw=160
4 move=0.1,0.05
2 move=0.15,0.05 yaw=159
2 charge move=0.15,0.05
4 charge move=0.15,0.1
4 charge move=0.15,0.15
4 charge move=0.15,0.2 yaw=158
8 charge move=0.15,0.25
4 charge move=0.15,0.35 yaw=157
4 charge move=0.15,0.4
4 charge move=0.15,0.45
4 charge move=0.15,0.5
4 charge move=0.15,0.55
4 charge move=0.2,0.65
4 charge move=0.1,0.65 yaw=156
4 charge move=0,0.7
8 charge move=-0.05,0.7
12 charge move=-0.1,0.7 yaw=157
4 charge move=-0.15,0.7
4 charge move=-0.05,0.75 yaw=165
4 charge move=0,0.75 yaw=173
4 charge move=0.1,0.7 yaw=181
4 charge move=0.2,0.7 yaw=189
4 charge move=0.25,0.7 yaw=192
2 charge move=0.25,0.7 yaw=194
2 charge move=-0.5,0.15
1 move=-0.45,0.15 yaw=195
4 move=0.05,-0.4 yaw=196
8 move=0,0.05
4 move=0.05,-0.05 yaw=197
4 move=0.05,0
4 move=0.05,-0.05
4 move=0,0.05 yaw=198
4 move=0.05,0
4 move=0,0.05
4 move=0.05,0 yaw=199
8 move=0,0.05
4 move=-0.05,0.05 yaw=200
1 move=-0.1,0.1
7 charge move=-0.1,0.1
4 charge move=-0.15,0.15
4 charge move=-0.15,0.2 yaw=201
4 charge move=-0.1,0.25
4 charge move=-0.15,0.25
4 charge move=-0.15,0.3 yaw=202
4 charge move=-0.15,0.35
4 charge move=-0.1,0.4
4 charge move=-0.15,0.45
4 charge move=-0.15,0.5
4 charge move=-0.15,0.6
4 charge move=-0.05,0.6
4 charge move=0,0.65
4 charge move=0.05,0.65
12 charge move=0.1,0.7
4 charge move=0.15,0.7
4 charge move=0.05,0.7 yaw=194
4 charge move=-0.05,0.75 yaw=186
4 charge move=-0.1,0.7 yaw=178
4 charge move=-0.2,0.7 yaw=170
4 charge move=-0.25,0.7 yaw=165
4 charge move=-0.25,0.7 yaw=164
1 charge move=-0.25,0.7 yaw=162
2 charge move=0.5,0.2
1 move=0.45,0.15
4 move=-0.1,-0.25 yaw=161
4 move=-0.1,-0.05
4 move=-0.1,0 yaw=160
4 move=-0.1,-0.05
4 move=-0.1,0
4 move=-0.05,0
4 move=-0.1,0 yaw=159
4 move=-0.05,0
4 move=-0.05,-0.05
4 move=-0.1,0
12 move=0,0.05 yaw=158
4 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0.05,0.1 yaw=157
4 charge move=0,0.15
4 charge move=0.05,0.15
8 charge move=0,0.15
4 charge move=0,0.2
8 charge move=-0.05,0.2
4 charge move=-0.1,0.15
4 charge move=-0.15,0.15
8 charge move=-0.2,0.1
8 charge move=-0.2,0.05
4 charge move=-0.25,0
4 charge move=-0.25,0 yaw=165
4 charge move=-0.25,0 yaw=173
4 charge move=-0.3,0.05 yaw=181
4 charge move=-0.3,0.1 yaw=189
4 charge move=-0.3,0.15 yaw=197
4 charge move=-0.3,0.15 yaw=202
2 charge move=-0.4,0.2 yaw=203
1 move=-0.4,0.2
4 move=0.1,-0.8 yaw=204
4 move=0.1,-0.1
4 move=0.1,-0.05
4 move=0.1,0
4 move=0.1,-0.05
4 move=0.15,0
8 move=0.1,-0.05 yaw=205
4 move=0.15,0
4 move=0.1,-0.05
8 move=0.1,0
4 move=0.1,-0.05
4 charge move=0.05,0
4 charge move=0.1,0
8 charge move=0.1,-0.05
4 charge move=0.1,0
12 charge move=0.15,-0.05
4 charge move=0.2,-0.1
4 charge move=0.2,-0.05 yaw=204
12 charge move=0.25,-0.1
4 charge move=0.2,-0.05
4 charge move=0.25,-0.1
4 charge move=0.2,-0.1
4 charge move=0.2,-0.05 yaw=203
4 charge move=0.25,-0.1
4 charge move=0.2,-0.1
4 charge move=0.25,-0.05 yaw=195
4 charge move=0.25,-0.05 yaw=187
4 charge move=0.25,-0.05 yaw=179
4 charge move=0.3,0 yaw=174
10 charge move=0.3,0 yaw=173
2 charge move=-0.1,0.95
1 move=-0.1,0.95
4 move=0.15,-1 yaw=172
12 move=0.1,-1
4 move=0.05,-0.7
4 move=0,-0.15
4 move=0,0.05
4 move=0.05,-0.05
40 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0 yaw=173
8 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
4 move=0,0.05 yaw=179
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=-0.1,0
5 move=-0.1,0 yaw=180
3 move=-0.15,1
4 move=-0.05,-1
8 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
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
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1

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
event 3287 bounce power meter=1 combo=3
event 3457 bounce power meter=1 combo=3
event 3612 stomp
event 3618 slam
event 3618 bounce power meter=1 combo=3
event 3783 bounce power meter=1 released=-1 combo=3
event 3932 bounce power meter=1 combo=3
event 4027 checkpoint 3
event 4102 bounce power meter=1 combo=3
event 4273 bounce power meter=1 combo=3
event 4447 bounce power meter=1 combo=3
event 4626 bounce power meter=1 combo=3
event 4791 bounce default
event 4813 checkpoint 4
event 4859 bounce default
event 4927 bounce power meter=1
event 5069 stomp
event 5074 slam
event 5074 bounce power meter=1 combo=1
event 5164 trigger_on trigger:1
event 5165 mover_started mover:15
event 5239 bounce power meter=0.66 combo=2
event 5344 mover_arrived mover:15
event 5412 bounce power meter=1 combo=3
event 5582 bounce power meter=1 combo=3
event 5752 bounce power meter=1 combo=3
event 5922 bounce power meter=1 combo=3
event 6092 bounce power meter=1 combo=3
event 6142 checkpoint 5
event 6262 bounce power meter=1 combo=3
event 6294 trigger_off trigger:1
event 6295 mover_started mover:15
event 6421 bounce power meter=1 combo=3
event 6474 mover_arrived mover:15
event 6578 bounce power meter=1 combo=3
event 6734 bounce power meter=1 combo=3
event 6889 bounce power meter=1 combo=3
event 7046 bounce power meter=1 combo=3
event 7210 bounce default
event 7278 bounce default
event 7346 bounce default
event 7390 finish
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
pose rider position 3269:171.65,-13.86,8.62 3279:172.41,-13.94,7.62 3286:172.94,-14,6.83 3287:173.02,-14,6.75 3296:173.8,-13.92,7.76
pose rider position 3306:174.52,-13.84,8.74 3316:175.1,-13.78,9.59 3326:175.66,-13.73,10.29 3336:176.23,-13.67,10.86 3346:176.8,-13.61,11.29
pose rider position 3357:177.41,-13.55,11.6 3367:177.98,-13.5,11.74 3378:178.59,-13.43,11.73 3389:179.21,-13.37,11.55 3399:179.78,-13.31,11.24
pose rider position 3409:180.34,-13.26,10.79 3419:180.9,-13.2,10.21 3429:181.46,-13.15,9.48 3439:182.02,-13.09,8.62 3449:182.57,-13.04,7.62
pose rider position 3456:182.96,-13,6.83 3457:183.01,-12.99,6.75 3467:183.07,-12.43,7.86 3477:183.13,-11.88,8.83 3487:183.19,-11.33,9.66
pose rider position 3496:183.25,-10.83,10.29 3506:183.31,-10.28,10.86 3516:183.37,-9.72,11.29 3527:183.44,-9.12,11.6 3537:183.5,-8.56,11.74
pose rider position 3548:183.57,-7.95,11.73 3559:183.64,-7.35,11.55 3569:183.71,-6.79,11.24 3579:183.78,-6.24,10.79 3589:183.84,-5.69,10.21
pose rider position 3599:183.91,-5.14,9.48 3609:183.99,-4.59,8.62 3611:184,-4.48,8.43 3617:184,-4.48,7.33 3618:184,-4.48,7.25
pose rider position 3626:184,-3.89,8.15 3636:184,-3.31,9.15 3647:184,-2.71,10.09 3657:184,-2.18,10.79 3667:184,-1.68,11.36
pose rider position 3677:184,-1.21,11.79 3688:184,-0.72,12.1 3698:184,-0.28,12.24 3709:184,0.2,12.23 3720:184,0.67,12.05
pose rider position 3730:184,1.09,11.74 3740:184,1.5,11.29 3750:184,1.91,10.71 3760:184,2.29,9.98 3770:184,2.64,9.12 3780:184,2.97,8.12
pose rider position 3782:184,3.03,7.9 3783:184,3.05,7.85 3793:184,3.63,9.2 3804:184,4.29,10.52 3814:184,4.91,11.57 3824:184,5.53,12.48
pose rider position 3834:184,6.15,13.25 3844:184,6.76,13.89 3855:184,7.42,14.43 3866:184,8.07,14.8 3877:184,8.73,15 3887:184,9.33,15.04
pose rider position 3898:184,9.99,14.92 3909:184,10.64,14.63 3920:183.99,11.3,14.18 3932:183.99,12,13.5 3942:183.28,11.99,14.61
pose rider position 3952:182.57,11.99,15.58 3962:181.87,11.99,16.41 3971:181.23,11.98,17.04 3981:180.53,11.98,17.61 3991:179.82,11.98,18.04
pose rider position 4002:179.05,11.98,18.35 4012:178.34,11.98,18.49 4023:177.57,11.97,18.48 4034:176.79,11.97,18.3 4044:176.09,11.97,17.99
pose rider position 4054:175.38,11.98,17.54 4064:174.68,11.98,16.96 4074:173.97,11.98,16.23 4084:173.27,11.99,15.37 4094:172.56,11.99,14.37
pose rider position 4101:172.07,12,13.58 4102:172,12,13.5 4111:171.21,12,14.51 4121:170.49,12.01,15.49 4131:169.92,12.01,16.34
pose rider position 4141:169.36,12.01,17.04 4151:168.81,12.01,17.61 4161:168.25,12.01,18.04 4172:167.64,12.01,18.35 4182:167.09,12.01,18.49
pose rider position 4193:166.48,12.01,18.48 4204:165.87,12.01,18.3 4214:165.31,12.01,17.99 4224:164.76,12.01,17.54 4234:164.2,12.01,16.96
pose rider position 4244:163.65,12.01,16.23 4254:163.09,12.01,15.37 4264:162.54,12.01,14.37 4272:162.09,12,13.47 4273:162.04,12,13.46
pose rider position 4284:161.3,11.98,14.7 4295:160.58,11.95,15.77 4305:159.95,11.92,16.6 4316:159.26,11.89,17.35 4326:158.65,11.87,17.89
pose rider position 4337:158,11.84,18.32 4348:157.35,11.81,18.58 4358:156.78,11.79,18.67 4368:156.2,11.77,18.62 4378:155.63,11.74,18.44
pose rider position 4388:155.05,11.72,18.11 4397:154.54,11.7,17.7 4407:153.96,11.67,17.12 4418:153.33,11.65,16.31 4428:152.75,11.62,15.43
pose rider position 4438:152.18,11.6,14.41 4446:151.72,11.57,13.5 4447:151.66,11.57,13.45 4457:151.1,11.54,14.62 4467:150.55,11.51,15.66
pose rider position 4477:150.01,11.48,16.55 4487:149.47,11.45,17.31 4497:148.93,11.42,17.93 4508:148.35,11.38,18.45 4519:147.77,11.35,18.8
pose rider position 4529:147.26,11.32,18.97 4539:146.76,11.28,19.01 4550:146.25,11.25,18.89 4561:145.76,11.21,18.6 4572:145.3,11.18,18.14
pose rider position 4582:144.9,11.15,17.58 4593:144.46,11.11,16.8 4603:144.07,11.08,15.94 4613:143.67,11.05,14.95 4623:143.27,11.01,13.82
pose rider position 4625:143.19,11.01,13.58 4626:143.15,11,13.51 4635:142.48,11.01,14.49 4646:141.79,11.01,15.53 4656:141.18,11.01,16.32
pose rider position 4666:140.56,11.01,16.98 4676:139.95,11.01,17.5 4686:139.34,11.01,17.88 4696:138.73,11.01,18.12 4705:138.18,11.01,18.22
pose rider position 4715:137.58,11.01,18.2 4725:136.97,11.01,18.04 4736:136.3,11.01,17.7 4746:135.7,11.01,17.25 4757:135.03,11.01,16.59
pose rider position 4767:134.43,11.01,15.84 4777:133.83,11.01,14.96 4788:133.17,11.01,13.83 4791:132.99,11.01,13.5 4800:132.71,11.08,13.87
pose rider position 4811:132.39,11.16,14.17 4822:132.06,11.25,14.3 4833:131.74,11.33,14.26 4844:131.42,11.41,14.05 4854:131.12,11.48,13.72
pose rider position 4859:130.98,11.52,13.5 4868:130.72,11.59,13.87 4879:130.39,11.66,14.17 4890:130.07,11.74,14.3 4901:129.75,11.82,14.26
pose rider position 4912:129.43,11.9,14.05 4922:129.14,11.96,13.72 4927:128.99,12,13.5 4937:128.41,11.99,14.61 4947:127.84,11.99,15.58
pose rider position 4957:127.27,11.99,16.41 4966:126.76,11.99,17.04 4976:126.19,11.98,17.61 4986:125.62,11.98,18.04 4997:125,11.98,18.35
pose rider position 5007:124.43,11.98,18.49 5018:123.8,11.98,18.48 5029:123.18,11.98,18.3 5039:122.61,11.98,17.99 5049:122.04,11.99,17.54
pose rider position 5059:121.47,11.99,16.96 5068:120.96,12,16.31 5073:120.96,12,15.4 5074:120.96,12,15.31 5083:120.31,12,16.3
pose rider position 5093:119.74,12,17.27 5104:119.13,12,18.17 5114:118.61,12,18.84 5124:118.12,12,19.38 5135:117.61,12,19.81
pose rider position 5146:117.11,12,20.07 5157:116.63,12,20.16 5167:116.2,12,20.1 5178:115.73,12,19.87 5188:115.31,12,19.52
pose rider position 5199:114.85,12,18.97 5210:114.42,12,18.25 5220:114.05,12,17.45 5229:113.74,12,16.61 5239:113.43,12,15.58
pose rider position 5250:113.05,11.93,16.68 5261:112.64,11.87,17.61 5271:112.26,11.81,18.31 5282:111.8,11.75,18.92 5292:111.38,11.7,19.33
pose rider position 5303:110.93,11.63,19.62 5314:110.47,11.57,19.74 5324:110.06,11.51,19.7 5334:109.65,11.45,19.53 5345:109.19,11.39,19.18
pose rider position 5356:108.74,11.33,18.66 5367:108.29,11.26,17.97 5377:107.88,11.21,17.2 5388:107.44,11.14,16.19 5399:106.99,11.08,15.01
pose rider position 5409:106.59,11.02,13.79 5411:106.51,11,13.53 5412:106.47,11,13.5 5422:105.87,10.99,14.61 5432:105.28,10.99,15.58
pose rider position 5442:104.69,10.99,16.41 5451:104.16,10.99,17.04 5461:103.57,10.98,17.61 5471:102.99,10.98,18.04 5482:102.34,10.98,18.35
pose rider position 5492:101.76,10.98,18.49 5503:101.11,10.98,18.48 5514:100.47,10.98,18.3 5524:99.88,10.98,17.99 5534:99.3,10.98,17.54
pose rider position 5544:98.71,10.98,16.96 5554:98.12,10.98,16.23 5564:97.54,10.98,15.37 5574:96.95,10.99,14.37 5581:96.54,11,13.58
pose rider position 5582:96.49,11,13.5 5591:95.71,11.15,14.51 5601:95.01,11.29,15.49 5611:94.43,11.41,16.34 5621:93.86,11.52,17.04
pose rider position 5631:93.29,11.64,17.61 5641:92.73,11.75,18.04 5652:92.1,11.88,18.35 5662:91.54,11.99,18.49 5673:90.92,12.12,18.48
pose rider position 5684:90.3,12.24,18.3 5694:89.73,12.35,17.99 5704:89.17,12.47,17.54 5714:88.61,12.58,16.96 5724:88.05,12.69,16.23
pose rider position 5734:87.49,12.8,15.37 5744:86.93,12.91,14.37 5751:86.54,12.99,13.58 5752:86.48,13,13.5 5762:85.89,12.81,14.61
pose rider position 5772:85.3,12.63,15.58 5782:84.72,12.45,16.41 5791:84.19,12.29,17.04 5801:83.6,12.11,17.61 5811:83.01,11.93,18.04
pose rider position 5822:82.37,11.73,18.35 5832:81.78,11.56,18.49 5843:81.13,11.36,18.48 5854:80.48,11.17,18.3 5864:79.9,10.99,17.99
pose rider position 5874:79.31,10.81,17.54 5884:78.72,10.64,16.96 5894:78.13,10.47,16.23 5904:77.54,10.29,15.37 5914:76.95,10.13,14.37
pose rider position 5921:76.54,10.01,13.58 5922:76.48,10,13.5 5932:75.62,10.08,14.61 5942:74.92,10.15,15.58 5952:74.35,10.21,16.41
pose rider position 5961:73.84,10.26,17.04 5971:73.27,10.31,17.61 5981:72.71,10.37,18.04 5992:72.09,10.43,18.35 6002:71.52,10.49,18.49
pose rider position 6013:70.91,10.55,18.48 6024:70.29,10.61,18.3 6034:69.72,10.66,17.99 6044:69.16,10.72,17.54 6054:68.6,10.78,16.96
pose rider position 6064:68.04,10.84,16.23 6074:67.48,10.89,15.37 6084:66.93,10.95,14.37 6091:66.54,10.99,13.58 6092:66.48,11,13.5
pose rider position 6101:65.7,11,14.51 6110:65.04,11,15.4 6121:64.41,11,16.34 6131:63.88,11,17.04 6141:63.35,11.01,17.61
pose rider position 6151:62.83,11.01,18.04 6162:62.25,11.01,18.35 6172:61.72,11.01,18.49 6183:61.14,11.01,18.48 6194:60.55,11.01,18.3
pose rider position 6204:60.03,11.02,17.99 6214:59.5,11.01,17.54 6224:58.98,11.01,16.96 6234:58.45,11.01,16.23 6244:57.93,11.01,15.37
pose rider position 6254:57.4,11.01,14.37 6261:57.04,11,13.58 6262:56.98,11,13.5 6272:56.14,10.81,14.61 6282:55.45,10.66,15.58
pose rider position 6292:54.9,10.52,16.41 6301:54.43,10.39,17.04 6311:53.9,10.23,17.61 6321:53.38,10.05,18.04 6332:52.81,9.85,18.35
pose rider position 6342:52.29,9.66,18.49 6353:51.73,9.43,18.48 6364:51.17,9.2,18.3 6374:50.66,9,17.99 6384:50.15,8.8,17.54
pose rider position 6394:49.63,8.62,16.96 6404:49.1,8.46,16.23 6414:48.57,8.33,15.37 6420:48.25,8.26,14.79 6421:48.19,8.25,14.72
pose rider position 6432:47.55,8.55,15.9 6443:46.9,8.87,16.91 6454:46.26,9.21,17.75 6464:45.68,9.53,18.37 6475:45.04,9.89,18.89
pose rider position 6486:44.4,10.26,19.24 6496:43.83,10.62,19.41 6506:43.27,10.98,19.45 6517:42.66,11.39,19.33 6528:42.05,11.81,19.04
pose rider position 6538:41.49,12.19,18.63 6548:40.92,12.55,18.08 6558:40.35,12.9,17.4 6569:39.71,13.25,16.48 6577:39.24,13.5,15.71
pose rider position 6578:39.18,13.53,15.7 6589:38.53,13.23,16.87 6599:37.94,12.95,17.79 6610:37.3,12.62,18.64 6620:36.72,12.31,19.27
pose rider position 6631:36.08,11.97,19.8 6642:35.44,11.61,20.16 6652:34.86,11.28,20.34 6662:34.29,10.93,20.38 6672:33.73,10.58,20.29
pose rider position 6682:33.17,10.22,20.06 6693:32.55,9.84,19.64 6703:31.97,9.5,19.11 6713:31.39,9.18,18.45 6724:30.74,8.86,17.56
pose rider position 6733:30.2,8.61,16.7 6734:30.14,8.59,16.69 6744:29.55,8.88,17.76 6754:28.97,9.19,18.69 6764:28.38,9.5,19.48
pose rider position 6774:27.8,9.82,20.14 6785:27.15,10.18,20.69 6794:26.63,10.47,21.02 6804:26.04,10.8,21.26 6815:25.4,11.16,21.36
pose rider position 6826:24.76,11.53,21.29 6836:24.18,11.85,21.08 6846:23.59,12.17,20.73 6856:22.99,12.47,20.25 6867:22.33,12.77,19.55
pose rider position 6878:21.66,13.04,18.69 6889:20.99,13.27,17.68 6900:20.35,12.92,18.86 6910:19.77,12.6,19.78 6920:19.2,12.29,20.56
pose rider position 6930:18.63,11.98,21.21 6940:18.05,11.68,21.71 6950:17.47,11.39,22.08 6960:16.9,11.12,22.31 6971:16.26,10.82,22.4
pose rider position 6982:15.63,10.56,22.32 6992:15.05,10.34,22.1 7001:14.53,10.17,21.79 7012:13.9,9.98,21.25 7023:13.27,9.83,20.55
pose rider position 7033:12.7,9.72,19.76 7043:12.14,9.64,18.83 7045:12.03,9.63,18.63 7046:11.97,9.62,18.57 7055:11.19,9.7,19.59
pose rider position 7065:10.48,9.79,20.59 7076:9.79,9.88,21.52 7086:9.17,9.96,22.23 7097:8.48,10.06,22.84 7108:7.79,10.15,23.29
pose rider position 7119:7.11,10.25,23.57 7130:6.42,10.34,23.68 7141:5.74,10.44,23.62 7151:5.12,10.53,23.42 7161:4.5,10.61,23.08
pose rider position 7171:3.88,10.7,22.61 7181:3.26,10.78,21.99 7191:2.64,10.86,21.24 7201:2.02,10.94,20.35 7209:1.52,11,19.53
pose rider position 7210:1.46,11.01,19.5 7219:1.17,11.01,19.87 7230:0.83,11.01,20.17 7241:0.49,11,20.3 7252:0.14,11,20.26
pose rider position 7263:-0.21,11,20.05 7273:-0.52,11,19.72 7278:-0.67,11,19.5 7287:-0.95,11,19.87 7298:-1.3,11,20.17 7309:-1.64,11,20.3
pose rider position 7320:-1.99,11,20.26 7331:-2.33,11,20.05 7341:-2.65,11,19.72 7346:-2.8,11,19.5 7355:-3.08,11,19.87 7366:-3.42,11,20.17
pose rider position 7377:-3.76,11,20.3 7388:-4.11,11,20.26 7390:-4.17,11,20.23
pose rider meter 0:0 237:0 334:1 340:1 341:0 407:0 504:1 510:1 511:0 553:0 650:1 663:1 664:0 721:0 818:1 827:1 828:0
pose rider meter 879:0 976:1 983:1 984:0 1050:0 1147:1 1153:1 1154:0 1219:0 1316:1 1322:1 1323:0 1386:0 1483:1 1491:1
pose rider meter 1492:0 1557:0 1654:1 1660:1 1661:0 1718:0 1815:1 1822:1 1823:0 1947:0 1995:0.5 1996:0 2011:0 2108:1
pose rider meter 2114:1 2115:0 2152:0 2249:1 2261:1 2262:0 2362:0 2426:0.67 2427:0 2503:0 2600:1 2606:1 2607:0 2673:0
pose rider meter 2770:1 2776:1 2777:0 2844:0 2941:1 2946:1 2947:0 3013:0 3110:1 3116:1 3117:0 3183:0 3280:1 3286:1 3287:0
pose rider meter 3353:0 3450:1 3456:1 3457:0 3506:0 3603:1 3617:1 3618:0 3675:0 3772:1 3781:1 3782:0 3828:0 3925:1 3931:1
pose rider meter 3932:0 3998:0 4095:1 4101:1 4102:0 4168:0 4265:1 4272:1 4273:0 4341:0 4438:1 4446:1 4447:0 4521:0 4618:1
pose rider meter 4625:1 4626:0 4823:0 4920:1 4926:1 4927:0 4964:0 5061:1 5073:1 5074:0 5175:0 5238:0.66 5239:0 5307:0
pose rider meter 5404:1 5411:1 5412:0 5478:0 5575:1 5581:1 5582:0 5648:0 5745:1 5751:1 5752:0 5818:0 5915:1 5921:1 5922:0
pose rider meter 5988:0 6085:1 6091:1 6092:0 6158:0 6255:1 6261:1 6262:0 6318:0 6415:1 6420:1 6421:0 6475:0 6572:1 6577:1
pose rider meter 6578:0 6631:0 6728:1 6733:1 6734:0 6786:0 6883:1 6888:1 6889:0 6941:0 7038:1 7045:1 7046:0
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
pose mover:1 offset 7204:0,-2.34,-0.11 7229:0,-2.34,-0.11 7282:0,-2.2,-0.12 7337:0,-1.89,-0.12 7390:0,-1.48,-0.12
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
pose mover:2 offset 7116:0,2.84,-0.18 7163:0,3.15,-0.16 7205:0,3.27,-0.15 7235:0,3.27,-0.15 7278:0,3.12,-0.16 7325:0,2.79,-0.18
pose mover:2 offset 7384:0,2.19,-0.19 7390:0,2.12,-0.19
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
pose mover:3 offset 7273:0,-3.15,-0.16 7318:0,-2.85,-0.18 7372:0,-2.33,-0.19 7390:0,-2.12,-0.19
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
pose mover:4 offset 7189:0,3.7,-0.17 7228:0,3.75,-0.17 7269:0,3.63,-0.18 7313:0,3.32,-0.2 7360:0,2.83,-0.23 7390:0,2.45,-0.23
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
pose mover:7 offset 7257:0,-1.16,-0.31 7286:0,-0.64,-0.19 7316:0,-0.26,-0.08 7345:0,-0.05,-0.02 7374:0,0,0 7390:0,-0.05,-0.02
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
pose mover:8 offset 7316:0,0.26,-0.08 7345:0,0.05,-0.02 7374:0,0,0 7390:0,0.05,-0.02
pose mover:9 offset 0:0,0,0 3617:0,0,0 3658:0,0.55,0.05 3690:0,0.85,0.12 3722:0,0.98,0.16 3740:0,0.98,0.16 3772:0,0.86,0.12
pose mover:9 offset 3790:0,0.71,0.08 3846:0,-0.02,0 3893:0,-0.57,0.05 3927:0,-0.81,0.1 3958:0,-0.88,0.13 3990:0,-0.82,0.11
pose mover:9 offset 4029:0,-0.56,0.05 4104:0,0.17,0 4144:0,0.5,0.04 4183:0,0.66,0.07 4220:0,0.66,0.07 4262:0,0.48,0.04 4351:0,-0.18,0
pose mover:9 offset 4399:0,-0.44,0.03 4442:0,-0.52,0.04 4485:0,-0.44,0.03 4548:0,-0.12,0 4620:0,0.27,0.01 4670:0,0.39,0.02
pose mover:9 offset 4699:0,0.39,0.02 4757:0,0.23,0.01 4863:0,-0.21,0.01 4916:0,-0.3,0.01 4939:0,-0.3,0.01 5006:0,-0.15,0
pose mover:9 offset 5108:0,0.17,0 5170:0,0.23,0.01 5241:0,0.13,0 5355:0,-0.14,0 5430:0,-0.17,0 5611:0,0.12,0 5685:0,0.12,0
pose mover:9 offset 5853:0,-0.09,0 5930:0,-0.09,0 6111:0,0.08,0 6147:0,0.08,0 6364:0,-0.06,0 6395:0,-0.06,0 6618:0,0.05,0
pose mover:9 offset 6864:0,-0.03,0 6905:0,-0.03,0 7116:0,0.02,0 7161:0,0.02,0 7383:0,-0.02,0 7390:0,-0.01,0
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
pose mover:10 offset 7372:0.13,0.13,-0.02 7390:0.18,0.18,-0.02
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
pose mover:11 offset 4025:2.11,0,-0.19 4053:2.11,0,-0.19 4102:1.95,0,-0.19 4158:1.58,0,-0.19 4295:0.4,0,-0.07 4347:0.09,0,-0.02
pose mover:11 offset 4391:-0.02,0,0 4423:-0.02,0,0 4471:0.14,0,-0.03 4527:0.52,0,-0.09 4659:1.69,0,-0.19 4709:2,0,-0.19 4755:2.14,0,-0.19
pose mover:11 offset 4788:2.14,0,-0.19 4837:1.98,0,-0.19 4890:1.62,0,-0.19 5026:0.42,0,-0.07 5077:0.11,0,-0.02 5122:-0.02,0,0
pose mover:11 offset 5156:-0.02,0,0 5202:0.13,0,-0.03 5255:0.47,0,-0.08 5392:1.68,0,-0.19 5444:2.01,0,-0.19 5491:2.14,0,-0.19
pose mover:11 offset 5522:2.14,0,-0.19 5568:1.99,0,-0.19 5619:1.66,0,-0.19 5759:0.43,0,-0.08 5810:0.11,0,-0.02 5856:-0.02,0,0
pose mover:11 offset 5890:-0.02,0,0 5936:0.13,0,-0.03 5987:0.46,0,-0.08 6083:1.32,0,-0.17 6146:1.83,0,-0.19 6194:2.07,0,-0.19
pose mover:11 offset 6239:2.15,0,-0.19 6283:2.07,0,-0.19 6334:1.8,0,-0.19 6399:1.26,0,-0.17 6491:0.44,0,-0.08 6544:0.11,0,-0.02
pose mover:11 offset 6590:-0.02,0,0 6624:-0.02,0,0 6672:0.14,0,-0.03 6726:0.5,0,-0.09 6863:1.71,0,-0.19 6916:2.03,0,-0.19
pose mover:11 offset 6961:2.14,0,-0.19 6989:2.14,0,-0.19 7036:1.99,0,-0.19 7089:1.64,0,-0.19 7226:0.43,0,-0.08 7278:0.11,0,-0.02
pose mover:11 offset 7324:-0.02,0,0 7358:-0.02,0,0 7390:0.07,0,-0.01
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
pose mover:12 offset 4388:0.01,0,0 4421:0.01,0,0 4474:0.18,0,-0.03 4529:0.54,0,-0.09 4662:1.67,0,-0.19 4715:1.98,0,-0.19
pose mover:12 offset 4762:2.1,0,-0.19 4788:2.1,0,-0.19 4835:1.96,0,-0.19 4888:1.63,0,-0.19 5029:0.44,0,-0.08 5081:0.14,0,-0.03
pose mover:12 offset 5127:0.02,0,0 5157:0.02,0,0 5205:0.17,0,-0.03 5259:0.51,0,-0.09 5397:1.68,0,-0.19 5449:1.98,0,-0.19
pose mover:12 offset 5495:2.1,0,-0.19 5521:2.1,0,-0.19 5569:1.96,0,-0.19 5625:1.61,0,-0.19 5760:0.46,0,-0.08 5814:0.14,0,-0.03
pose mover:12 offset 5861:0.02,0,0 5891:0.02,0,0 5939:0.17,0,-0.03 5994:0.52,0,-0.09 6131:1.68,0,-0.19 6183:1.98,0,-0.19
pose mover:12 offset 6229:2.1,0,-0.19 6255:2.1,0,-0.19 6303:1.96,0,-0.19 6357:1.62,0,-0.19 6495:0.45,0,-0.08 6550:0.13,0,-0.03
pose mover:12 offset 6597:0.02,0,0 6624:0.02,0,0 6673:0.17,0,-0.03 6729:0.53,0,-0.09 6862:1.66,0,-0.19 6914:1.97,0,-0.19
pose mover:12 offset 6962:2.1,0,-0.19 6989:2.1,0,-0.19 7036:1.96,0,-0.19 7088:1.64,0,-0.19 7229:0.45,0,-0.08 7280:0.15,0,-0.03
pose mover:12 offset 7327:0.02,0,0 7358:0.02,0,0 7390:0.1,0,-0.02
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
pose mover:13 offset 4388:0.01,0,0 4421:0.01,0,0 4470:0.17,0,-0.03 4522:0.51,0,-0.09 4660:1.69,0,-0.19 4711:1.99,0,-0.19
pose mover:13 offset 4756:2.11,0,-0.19 4786:2.11,0,-0.19 4836:1.95,0,-0.19 4893:1.57,0,-0.19 5024:0.44,0,-0.08 5077:0.13,0,-0.02
pose mover:13 offset 5122:0.01,0,0 5155:0.01,0,0 5204:0.17,0,-0.03 5261:0.55,0,-0.09 5391:1.67,0,-0.19 5444:1.99,0,-0.19
pose mover:13 offset 5491:2.11,0,-0.19 5520:2.11,0,-0.19 5567:1.96,0,-0.19 5619:1.63,0,-0.19 5758:0.44,0,-0.08 5812:0.12,0,-0.02
pose mover:13 offset 5862:0,0,0 5880:0,0,0 5926:0.12,0,-0.02 5978:0.42,0,-0.07 6061:1.13,0,-0.16 6133:1.73,0,-0.19 6185:2.02,0,-0.19
pose mover:13 offset 6234:2.12,0,-0.19 6279:2.05,0,-0.19 6329:1.8,0,-0.19 6392:1.3,0,-0.17 6489:0.46,0,-0.08 6540:0.15,0,-0.03
pose mover:13 offset 6587:0.01,0,0 6622:0.01,0,0 6671:0.17,0,-0.03 6726:0.53,0,-0.09 6861:1.69,0,-0.19 6914:2,0,-0.19 6960:2.11,0,-0.19
pose mover:13 offset 6987:2.11,0,-0.19 7035:1.96,0,-0.19 7089:1.61,0,-0.19 7224:0.45,0,-0.08 7276:0.14,0,-0.03 7322:0.01,0,0
pose mover:13 offset 7356:0.01,0,0 7390:0.11,0,-0.02
pose mover:14 offset 0:0,0,0 22:0,0,0 226:0.2,0,0.01 271:0.2,0,0.01 473:0.05,0,0 520:0.05,0,0 734:0.17,0,0 980:0.08,0,0 1023:0.08,0,0
pose mover:14 offset 1237:0.14,0,0 1271:0.14,0,0 1494:0.09,0,0 1763:0.13,0,0 2065:0.11,0,0 5074:0.11,0,0 5113:-0.45,0,0.03
pose mover:14 offset 5143:-0.76,0,0.09 5174:-0.92,0,0.13 5204:-0.92,0,0.13 5237:-0.75,0,0.09 5279:-0.25,0,0.01 5333:0.47,0,0.03
pose mover:14 offset 5369:0.82,0,0.1 5403:0.99,0,0.16 5435:1,0,0.16 5472:0.83,0,0.11 5517:0.44,0,0.03 5589:-0.27,0,0.01 5628:-0.51,0,0.04
pose mover:14 offset 5665:-0.58,0,0.05 5702:-0.5,0,0.04 5751:-0.2,0,0.01 5832:0.41,0,0.03 5875:0.6,0,0.06 5918:0.64,0,0.06
pose mover:14 offset 5963:0.51,0,0.04 6083:-0.15,0,0 6130:-0.28,0,0.01 6170:-0.28,0,0.01 6229:-0.1,0,0 6329:0.33,0,0.02 6383:0.42,0,0.03
pose mover:14 offset 6408:0.42,0,0.03 6477:0.26,0,0.01 6576:-0.06,0,0 6634:-0.12,0,0 6652:-0.12,0,0 6737:0.05,0,0 6827:0.26,0,0.01
pose mover:14 offset 6900:0.29,0,0.01 7082:-0.01,0,0 7157:-0.01,0,0 7327:0.21,0,0.01
pose mover:15 offset 0:0,0,0 5164:0,0,0 5344:0,0,18 6294:0,0,18 6474:0,0,0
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
pose mover:16 offset 6301:0,0.78,-0.14 6347:0,0.32,-0.06 6386:0,0.08,-0.02 6423:0,0,0 6459:0,0.07,-0.02 6497:0,0.3,-0.06
pose mover:16 offset 6541:0,0.72,-0.13 6643:0,2.03,-0.22 6693:0,2.58,-0.2 6736:0,2.89,-0.18 6775:0,3,-0.17 6789:0,3,-0.17
pose mover:16 offset 6828:0,2.87,-0.18 6866:0,2.59,-0.2 6909:0,2.14,-0.22 7002:0,0.94,-0.16 7047:0,0.44,-0.09 7089:0,0.13,-0.03
pose mover:16 offset 7126:0,0.01,0 7153:0,0.01,0 7191:0,0.16,-0.03 7235:0,0.51,-0.1 7290:0,1.15,-0.18 7374:0,2.23,-0.22 7390:0,2.41,-0.21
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
pose mover:17 offset 6562:0,2.78,-0.18 6599:0,2.84,-0.17 6635:0,2.76,-0.18 6673:0,2.51,-0.2 6715:0,2.1,-0.21 6808:0,0.93,-0.16
pose mover:17 offset 6857:0,0.41,-0.08 6895:0,0.13,-0.03 6932:0,0.01,0 6959:0,0.01,0 6997:0,0.16,-0.03 7040:0,0.5,-0.1 7095:0,1.13,-0.18
pose mover:17 offset 7176:0,2.14,-0.21 7218:0,2.55,-0.19 7257:0,2.78,-0.18 7293:0,2.84,-0.17 7327:0,2.77,-0.18 7365:0,2.53,-0.19
pose mover:17 offset 7390:0,2.3,-0.21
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
pose mover:18 offset 6492:0,2.28,-0.2 6545:0,1.71,-0.21 6629:0,0.69,-0.12 6673:0,0.27,-0.06 6713:0,0.05,-0.01 6752:0,0,0
pose mover:18 offset 6790:0,0.12,-0.03 6831:0,0.42,-0.08 6881:0,0.95,-0.16 6970:0,2.03,-0.21 7014:0,2.44,-0.19 7055:0,2.65,-0.17
pose mover:18 offset 7094:0,2.68,-0.17 7133:0,2.53,-0.18 7175:0,2.2,-0.2 7230:0,1.58,-0.2 7306:0,0.66,-0.12 7349:0,0.26,-0.05
pose mover:18 offset 7388:0,0.05,-0.01 7390:0,0.04,-0.01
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
pose mover:19 offset 6761:0,1.96,-0.2 6804:0,2.33,-0.19 6844:0,2.51,-0.17 6880:0,2.52,-0.17 6920:0,2.35,-0.18 6960:0,2.02,-0.2
pose mover:19 offset 7015:0,1.41,-0.19 7086:0,0.58,-0.11 7130:0,0.2,-0.04 7168:0,0.03,-0.01 7206:0,0.01,0 7244:0,0.16,-0.03
pose mover:19 offset 7286:0,0.49,-0.1 7343:0,1.12,-0.17 7390:0,1.69,-0.2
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
pose mover:20 offset 7104:0,1.06,-0.17 7171:0,1.82,-0.2 7213:0,2.18,-0.18 7252:0,2.35,-0.17 7290:0,2.36,-0.17 7329:0,2.19,-0.18
pose mover:20 offset 7372:0,1.83,-0.2 7390:0,1.64,-0.2
pose trigger:0 on 0:0 2344:0 2345:1
pose trigger:1 on 0:0 5163:0 5164:1 6293:1 6294:0
pose prop:0 position 0:121,-6.75,12.38 7390:121,-6.75,12.37
pose prop:1 position 0:110,6.75,19.13 7390:110,6.75,19.12
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose rider stomping 0:0 658:0 659:1 663:1 664:0 2256:0 2257:1 2261:1 2262:0 3611:0 3612:1 3617:1 3618:0 5068:0 5069:1 5073:1
pose rider stomping 5074:0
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
pose mover:0 turn 4622:1,0,-0.0024,0 4635:1,0,-0.0024,0 4878:1,0,0.0018,0 7390:1,0,0.0012,0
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
pose mover:1 turn 7218:0.9962,-0.0872,0,0 7277:0.9966,-0.0826,0,0 7343:0.9976,-0.0689,0,0 7390:0.9985,-0.0553,0,0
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
pose mover:2 turn 7199:0.9926,0.1213,0,0 7237:0.9926,0.1213,0,0 7288:0.9935,0.1139,0,0 7344:0.9953,0.0973,0,0 7390:0.9969,0.0789,0,0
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
pose mover:3 turn 7146:0.9935,-0.1135,0,0 7197:0.9926,-0.1212,0,0 7239:0.9926,-0.1212,0,0 7289:0.9935,-0.1138,0,0 7346:0.9953,-0.0967,0,0
pose mover:3 turn 7390:0.9969,-0.079,0,0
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
pose mover:4 turn 7278:0.9911,0.1329,0,0 7328:0.993,0.1182,0,0 7390:0.9958,0.0911,0,0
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
pose mover:5 turn 6248:0.9999,0,0.0152,0 6261:0.9999,0,0.0152,0 6505:0.9998,0,0.0196,0 7390:0.9998,0,0.019,0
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
pose mover:7 turn 7336:1,-0.004,0,0 7367:1,0,0,0 7390:1,-0.0021,0,0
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
pose mover:8 turn 7336:1,0.004,0,0 7367:1,0,0,0 7390:1,0.0021,0,0
pose mover:9 turn 0:1,0,0,0 3617:1,0,0,0 3644:0.9982,0.0603,0,0 3665:0.995,0.0999,0,0 3683:0.992,0.1265,0,0 3700:0.9895,0.1445,0,0
pose mover:9 turn 3717:0.9879,0.1549,0,0 3734:0.9875,0.1575,0,0 3751:0.9883,0.1526,0,0 3769:0.9902,0.1397,0,0 3783:0.9923,0.1242,0,0
pose mover:9 turn 3806:0.9967,0.0814,0,0 3849:1,-0.0088,0,0 3876:0.9981,-0.0616,0,0 3897:0.9954,-0.0955,0,0 3916:0.9929,-0.1188,0,0
pose mover:9 turn 3934:0.9911,-0.1335,0,0 3952:0.9901,-0.1404,0,0 3970:0.9902,-0.1395,0,0 3989:0.9914,-0.1306,0,0 4009:0.9936,-0.1131,0,0
pose mover:9 turn 4032:0.9964,-0.0849,0,0 4065:0.9994,-0.0346,0,0 4109:0.9994,0.0349,0,0 4134:0.9977,0.0678,0,0 4156:0.996,0.0895,0,0
pose mover:9 turn 4177:0.9947,0.1025,0,0 4197:0.9942,0.1074,0,0 4218:0.9945,0.1047,0,0 4240:0.9956,0.0938,0,0 4265:0.9973,0.073,0,0
pose mover:9 turn 4298:0.9993,0.0362,0,0 4353:0.9996,-0.0299,0,0 4381:0.9984,-0.0568,0,0 4405:0.9973,-0.0728,0,0 4428:0.9967,-0.0808,0,0
pose mover:9 turn 4451:0.9967,-0.0814,0,0 4476:0.9973,-0.0739,0,0 4504:0.9984,-0.057,0,0 4543:0.9997,-0.0237,0,0 4597:0.9997,0.0255,0,0
pose mover:9 turn 4628:0.9989,0.0471,0,0 4655:0.9983,0.0587,0,0 4681:0.998,0.0626,0,0 4708:0.9983,0.059,0,0 4738:0.9989,0.0471,0,0
pose mover:9 turn 4780:0.9998,0.0206,0,0 4843:0.9997,-0.0228,0,0 4878:0.9992,-0.0397,0,0 4909:0.9989,-0.0471,0,0 4935:0.9989,-0.0471,0,0
pose mover:9 turn 4968:0.9992,-0.0398,0,0 5011:0.9998,-0.0208,0,0 5086:0.9998,0.0185,0,0 5125:0.9995,0.032,0,0 5161:0.9993,0.0365,0,0
pose mover:9 turn 5198:0.9995,0.0328,0,0 5243:0.9998,0.0191,0,0 5333:0.9999,-0.0163,0,0 5376:0.9997,-0.0261,0,0 5417:0.9996,-0.0274,0,0
pose mover:9 turn 5462:0.9998,-0.0203,0,0 5581:0.9999,0.0142,0,0 5629:0.9998,0.0209,0,0 5658:0.9998,0.0209,0,0 5710:0.9999,0.014,0,0
pose mover:9 turn 5826:0.9999,-0.0116,0,0 5880:0.9999,-0.0162,0,0 5936:0.9999,-0.0127,0,0 6075:1,0.0098,0,0 6135:0.9999,0.0123,0,0
pose mover:9 turn 6207:1,0.0062,0,0 6319:1,-0.0078,0,0 6389:1,-0.009,0,0 6502:1,0.0011,0,0 6590:1,0.0071,0,0 6621:1,0.0071,0,0
pose mover:9 turn 6745:1,-0.0011,0,0 6844:1,-0.0055,0,0 6856:1,-0.0055,0,0 7077:1,0.0042,0,0 7098:1,0.0042,0,0 7327:1,-0.0032,0,0
pose mover:9 turn 7340:1,-0.0032,0,0 7390:1,-0.0022,0,0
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
pose mover:10 turn 7269:1,0,0,0 7348:1,0.004,-0.004,0 7390:0.9999,0.0091,-0.0091,0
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
pose mover:11 turn 4044:0.9945,0,-0.1044,0 4091:0.9951,0,-0.0987,0 4144:0.9965,0,-0.0835,0 4233:0.9989,0,-0.0459,0 4309:0.9999,0,-0.0152,0
pose mover:11 turn 4358:1,0,-0.0025,0 4403:1,0,0.0015,0 4448:1,0,-0.0023,0 4497:0.9999,0,-0.0148,0 4563:0.9991,0,-0.0413,0
pose mover:11 turn 4657:0.9966,0,-0.0827,0 4709:0.9951,0,-0.0988,0 4755:0.9944,0,-0.1056,0 4786:0.9944,0,-0.1056,0 4832:0.9951,0,-0.0988,0
pose mover:11 turn 4884:0.9966,0,-0.0826,0 5029:0.9998,0,-0.02,0 5081:1,0,-0.0046,0 5127:1,0,0.0013,0 5148:1,0,0.0013,0
pose mover:11 turn 5194:1,0,-0.0047,0 5245:0.9998,0,-0.0198,0 5327:0.9985,0,-0.0552,0 5400:0.9963,0,-0.0861,0 5451:0.9949,0,-0.1006,0
pose mover:11 turn 5497:0.9944,0,-0.1059,0 5513:0.9944,0,-0.1059,0 5558:0.9949,0,-0.1005,0 5609:0.9963,0,-0.0859,0 5686:0.9986,0,-0.0531,0
pose mover:11 turn 5765:0.9998,0,-0.0192,0 5816:1,0,-0.0044,0 5861:1,0,0.0013,0 5882:1,0,0.0013,0 5927:1,0,-0.0045,0 5978:0.9998,0,-0.0195,0
pose mover:11 turn 6060:0.9985,0,-0.0548,0 6133:0.9963,0,-0.0858,0 6184:0.9949,0,-0.1004,0 6229:0.9944,0,-0.1059,0 6247:0.9944,0,-0.1059,0
pose mover:11 turn 6293:0.995,0,-0.1002,0 6345:0.9964,0,-0.0851,0 6425:0.9987,0,-0.0507,0 6501:0.9998,0,-0.0184,0 6552:1,0,-0.0039,0
pose mover:11 turn 6597:1,0,0.0014,0 6613:1,0,0.0014,0 6658:1,0,-0.004,0 6707:0.9998,0,-0.0178,0 6780:0.9988,0,-0.0485,0
pose mover:11 turn 6863:0.9964,0,-0.0844,0 6914:0.995,0,-0.0996,0 6960:0.9944,0,-0.1058,0 6983:0.9944,0,-0.1058,0 7029:0.995,0,-0.0997,0
pose mover:11 turn 7080:0.9964,0,-0.0846,0 7162:0.9988,0,-0.0492,0 7236:0.9998,0,-0.018,0 7286:1,0,-0.0039,0 7331:1,0,0.0014,0
pose mover:11 turn 7347:1,0,0.0014,0 7390:1,0,-0.0036,0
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
pose mover:12 turn 4353:1,0,-0.0045,0 4399:1,0,0,0 4445:1,0,-0.0035,0 4495:0.9999,0,-0.015,0 4559:0.9992,0,-0.0391,0 4661:0.9966,0,-0.0821,0
pose mover:12 turn 4714:0.9952,0,-0.0975,0 4760:0.9946,0,-0.1036,0 4785:0.9946,0,-0.1036,0 4832:0.9952,0,-0.0974,0 4885:0.9966,0,-0.0819,0
pose mover:12 turn 5033:0.9998,0,-0.0207,0 5085:1,0,-0.0062,0 5131:1,0,-0.0008,0 5149:1,0,-0.0008,0 5195:1,0,-0.0064,0
pose mover:12 turn 5247:0.9998,0,-0.021,0 5333:0.9984,0,-0.0567,0 5404:0.9964,0,-0.0853,0 5456:0.9951,0,-0.0992,0 5503:0.9946,0,-0.1039,0
pose mover:12 turn 5549:0.9949,0,-0.1005,0 5598:0.996,0,-0.0889,0 5665:0.998,0,-0.0633,0 5762:0.9997,0,-0.0224,0 5814:1,0,-0.0072,0
pose mover:12 turn 5861:1,0,-0.0009,0 5885:1,0,-0.0009,0 5932:1,0,-0.007,0 5986:0.9997,0,-0.0229,0 6133:0.9965,0,-0.0837,0
pose mover:12 turn 6185:0.9952,0,-0.0982,0 6232:0.9946,0,-0.1038,0 6248:0.9946,0,-0.1038,0 6295:0.9952,0,-0.0983,0 6347:0.9965,0,-0.0838,0
pose mover:12 turn 6429:0.9988,0,-0.05,0 6504:0.9998,0,-0.0195,0 6556:1,0,-0.0055,0 6602:1,0,-0.0007,0 6614:1,0,-0.0007,0
pose mover:12 turn 6661:1,0,-0.0061,0 6713:0.9998,0,-0.0205,0 6795:0.9985,0,-0.0543,0 6871:0.9964,0,-0.0852,0 6923:0.9951,0,-0.0991,0
pose mover:12 turn 6969:0.9946,0,-0.1038,0 6982:0.9946,0,-0.1038,0 7030:0.9952,0,-0.0981,0 7083:0.9965,0,-0.083,0 7169:0.9989,0,-0.0472,0
pose mover:12 turn 7241:0.9998,0,-0.0184,0 7292:1,0,-0.0051,0 7338:1,0,-0.0007,0 7383:1,0,-0.004,0 7390:1,0,-0.0052,0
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
pose mover:13 turn 4353:1,0,-0.0045,0 4399:1,0,0,0 4445:1,0,-0.0035,0 4494:0.9999,0,-0.0154,0 4559:0.9992,0,-0.0406,0 4657:0.9966,0,-0.0824,0
pose mover:13 turn 4709:0.9952,0,-0.0978,0 4755:0.9946,0,-0.1041,0 4784:0.9946,0,-0.1041,0 4832:0.9953,0,-0.0971,0 4886:0.9968,0,-0.0804,0
pose mover:13 turn 5028:0.9998,0,-0.0207,0 5080:1,0,-0.0059,0 5126:1,0,-0.0002,0 5146:1,0,-0.0002,0 5193:1,0,-0.0062,0
pose mover:13 turn 5245:0.9998,0,-0.0213,0 5337:0.9982,0,-0.0603,0 5405:0.9962,0,-0.0874,0 5455:0.995,0,-0.1002,0 5500:0.9945,0,-0.1045,0
pose mover:13 turn 5546:0.9949,0,-0.1009,0 5595:0.996,0,-0.089,0 5660:0.998,0,-0.0639,0 5758:0.9998,0,-0.0221,0 5811:1,0,-0.0064,0
pose mover:13 turn 5858:1,0,-0.0003,0 5882:1,0,-0.0003,0 5929:1,0,-0.0067,0 5982:0.9997,0,-0.0225,0 6128:0.9965,0,-0.0837,0
pose mover:13 turn 6181:0.9951,0,-0.0988,0 6228:0.9945,0,-0.1044,0 6245:0.9945,0,-0.1044,0 6292:0.9951,0,-0.0987,0 6344:0.9965,0,-0.0839,0
pose mover:13 turn 6429:0.9988,0,-0.0482,0 6501:0.9998,0,-0.0188,0 6552:1,0,-0.005,0 6597:1,0,-0.0001,0 6610:1,0,-0.0001,0
pose mover:13 turn 6656:1,0,-0.0053,0 6708:0.9998,0,-0.0197,0 6789:0.9986,0,-0.0534,0 6866:0.9964,0,-0.0852,0 6917:0.9951,0,-0.0992,0
pose mover:13 turn 6963:0.9945,0,-0.1044,0 6978:0.9945,0,-0.1044,0 7024:0.9951,0,-0.099,0 7075:0.9964,0,-0.0848,0 7152:0.9986,0,-0.053,0
pose mover:13 turn 7231:0.9998,0,-0.0201,0 7283:1,0,-0.0055,0 7329:1,0,-0.0002,0 7347:1,0,-0.0002,0 7390:1,0,-0.0053,0
pose mover:14 turn 0:1,0,0,0 54:1,0,-0.0041,0 189:0.9996,0,-0.0281,0 249:0.9995,0,-0.0312,0 317:0.9997,0,-0.0255,0 435:1,0,-0.0094,0
pose mover:14 turn 501:1,0,-0.0076,0 589:0.9999,0,-0.0151,0 690:0.9997,0,-0.0248,0 761:0.9997,0,-0.0248,0 940:0.9999,0,-0.012,0
pose mover:14 turn 995:0.9999,0,-0.012,0 1191:0.9998,0,-0.0222,0 1229:0.9998,0,-0.0222,0 1445:0.9999,0,-0.0142,0 1467:0.9999,0,-0.0142,0
pose mover:14 turn 1700:0.9998,0,-0.0204,0 1959:0.9999,0,-0.0157,0 2211:0.9998,0,-0.0191,0 5073:0.9998,0,-0.0189,0 5100:0.9991,0,0.0436,0
pose mover:14 turn 5121:0.9964,0,0.0849,0 5139:0.9936,0,0.1129,0 5156:0.9913,0,0.1319,0 5173:0.9897,0,0.1432,0 5190:0.9892,0,0.1465,0
pose mover:14 turn 5207:0.9899,0,0.142,0 5225:0.9916,0,0.1292,0 5239:0.9935,0,0.1139,0 5262:0.9974,0,0.0727,0 5305:0.9999,0,-0.0166,0
pose mover:14 turn 5333:0.9974,0,-0.0722,0 5354:0.9942,0,-0.1073,0 5373:0.9912,0,-0.1321,0 5391:0.9889,0,-0.1484,0 5409:0.9876,0,-0.1571,0
pose mover:14 turn 5427:0.9874,0,-0.1581,0 5445:0.9884,0,-0.1517,0 5464:0.9905,0,-0.1376,0 5486:0.9936,0,-0.1131,0 5514:0.9973,0,-0.073,0
pose mover:14 turn 5569:0.9999,0,0.0139,0 5595:0.9988,0,0.0486,0 5617:0.9975,0,0.0708,0 5638:0.9964,0,0.0845,0 5659:0.9959,0,0.0901,0
pose mover:14 turn 5679:0.9961,0,0.088,0 5701:0.997,0,0.0779,0 5726:0.9983,0,0.0578,0 5758:0.9997,0,0.0228,0 5816:0.9989,0,-0.0468,0
pose mover:14 turn 5844:0.9973,0,-0.0739,0 5868:0.9959,0,-0.0902,0 5891:0.9951,0,-0.0986,0 5915:0.995,0,-0.0995,0 5940:0.9957,0,-0.0922,0
pose mover:14 turn 5968:0.9971,0,-0.0755,0 6006:0.9991,0,-0.0433,0 6062:1,0,0.0077,0 6093:0.9996,0,0.0294,0 6120:0.9991,0,0.0412,0
pose mover:14 turn 6147:0.999,0,0.0454,0 6175:0.9991,0,0.0415,0 6205:0.9996,0,0.0293,0 6247:1,0,0.0026,0 6309:0.9992,0,-0.0402,0
pose mover:14 turn 6344:0.9984,0,-0.0573,0 6375:0.9979,0,-0.065,0 6404:0.9979,0,-0.065,0 6437:0.9984,0,-0.0573,0 6481:0.9993,0,-0.0375,0
pose mover:14 turn 6555:1,0,0.0013,0 6593:0.9999,0,0.0145,0 6628:0.9998,0,0.0191,0 6664:0.9999,0,0.016,0 6707:1,0,0.0036,0
pose mover:14 turn 6802:0.9994,0,-0.0339,0 6844:0.999,0,-0.0438,0 6884:0.999,0,-0.0456,0 6929:0.9992,0,-0.0391,0 7054:1,0,-0.0029,0
pose mover:14 turn 7101:1,0,0.0035,0 7130:1,0,0.0035,0 7183:1,0,-0.0037,0 7298:0.9996,0,-0.0293,0 7351:0.9994,0,-0.0341,0
pose mover:14 turn 7366:0.9994,0,-0.0341,0 7390:0.9995,0,-0.0327,0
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
pose mover:16 turn 6501:0.9998,0.0175,0,0 6547:0.9991,0.0419,0,0 6665:0.9928,0.1196,0,0 6709:0.9899,0.1416,0,0 6747:0.9882,0.1531,0,0
pose mover:16 turn 6783:0.9877,0.1564,0,0 6819:0.9884,0.152,0,0 6858:0.9903,0.1391,0,0 6903:0.9933,0.1154,0,0 7023:0.9993,0.0365,0,0
pose mover:16 turn 7067:0.9999,0.0146,0,0 7104:1,0.0034,0,0 7140:1,0,0,0 7177:1,0.0047,0,0 7215:0.9998,0.0176,0,0 7260:0.9991,0.0414,0,0
pose mover:16 turn 7378:0.9929,0.1191,0,0 7390:0.992,0.1259,0,0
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
pose mover:17 turn 6563:0.9882,0.153,0,0 6598:0.9877,0.1564,0,0 6633:0.9884,0.1522,0,0 6670:0.9902,0.1398,0,0 6714:0.9932,0.1163,0,0
pose mover:17 turn 6833:0.9994,0.036,0,0 6875:0.9999,0.0146,0,0 6912:1,0.0031,0,0 6947:1,0,0,0 6982:1,0.0047,0,0 7020:0.9998,0.0181,0,0
pose mover:17 turn 7064:0.9991,0.0423,0,0 7177:0.9929,0.1188,0,0 7219:0.9901,0.1407,0,0 7256:0.9883,0.1527,0,0 7291:0.9877,0.1564,0,0
pose mover:17 turn 7326:0.9883,0.1525,0,0 7363:0.9901,0.1404,0,0 7390:0.9919,0.1271,0,0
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
pose mover:18 turn 6636:0.9993,0.0361,0,0 6677:0.9999,0.0145,0,0 6713:1,0.0031,0,0 6747:1,0,0,0 6782:1,0.005,0,0 6818:0.9998,0.0182,0,0
pose mover:18 turn 6861:0.9991,0.0426,0,0 6971:0.9929,0.1193,0,0 7012:0.99,0.1411,0,0 7048:0.9882,0.1529,0,0 7082:0.9877,0.1564,0,0
pose mover:18 turn 7116:0.9883,0.1523,0,0 7152:0.9902,0.1399,0,0 7194:0.9931,0.1169,0,0 7311:0.9994,0.0357,0,0 7352:0.9999,0.0143,0,0
pose mover:18 turn 7388:1,0.003,0,0 7390:1,0.0026,0,0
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
pose mover:19 turn 6798:0.9899,0.1414,0,0 6833:0.9882,0.1531,0,0 6866:0.9877,0.1564,0,0 6899:0.9884,0.152,0,0 6934:0.9902,0.1394,0,0
pose mover:19 turn 6976:0.9933,0.1154,0,0 7086:0.9993,0.0364,0,0 7126:0.9999,0.0146,0,0 7161:1,0.0031,0,0 7194:1,0,0,0
pose mover:19 turn 7227:1,0.0047,0,0 7263:0.9998,0.0182,0,0 7306:0.9991,0.0435,0,0 7390:0.9945,0.105,0,0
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
pose mover:20 turn 6926:1,0.0034,0,0 6958:1,0,0,0 6990:1,0.0045,0,0 7024:0.9998,0.0174,0,0 7063:0.9992,0.0405,0,0 7170:0.9928,0.1199,0,0
pose mover:20 turn 7208:0.99,0.1414,0,0 7242:0.9882,0.1531,0,0 7274:0.9877,0.1565,0,0 7306:0.9884,0.1521,0,0 7340:0.9902,0.1394,0,0
pose mover:20 turn 7379:0.9932,0.1164,0,0 7390:0.9941,0.1088,0,0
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
pose trigger:0 hold 7313:1000000 7314:1000000 7315:1000000 7316:1000000 7317:1000000 7318:1000000 7319:1000000 7320:1000000
pose trigger:0 hold 7321:1000000 7322:1000000 7323:1000000 7324:1000000 7325:1000000 7326:1000000 7327:1000000 7328:1000000
pose trigger:0 hold 7329:1000000 7330:1000000 7331:1000000 7332:1000000 7333:1000000 7334:1000000 7335:1000000 7336:1000000
pose trigger:0 hold 7337:1000000 7338:1000000 7339:1000000 7340:1000000 7341:1000000 7342:1000000 7343:1000000 7344:1000000
pose trigger:0 hold 7345:1000000 7346:1000000 7347:1000000 7348:1000000 7349:1000000 7350:1000000 7351:1000000 7352:1000000
pose trigger:0 hold 7353:1000000 7354:1000000 7355:1000000 7356:1000000 7357:1000000 7358:1000000 7359:1000000 7360:1000000
pose trigger:0 hold 7361:1000000 7362:1000000 7363:1000000 7364:1000000 7365:1000000 7366:1000000 7367:1000000 7368:1000000
pose trigger:0 hold 7369:1000000 7370:1000000 7371:1000000 7372:1000000 7373:1000000 7374:1000000 7375:1000000 7376:1000000
pose trigger:0 hold 7377:1000000 7378:1000000 7379:1000000 7380:1000000 7381:1000000 7382:1000000 7383:1000000 7384:1000000
pose trigger:0 hold 7385:1000000 7386:1000000 7387:1000000 7388:1000000 7389:1000000
pose trigger:1 hold 0:0 5213:0 5214:1080 6294:0
pose mover:0 angle 0:0 663:0 712:-11.6 748:-16.8 784:-18 821:-15.3 851:-9.5 929:8.6 968:14.5 1007:16.3 1047:13.9 1099:6.1
pose mover:0 angle 1177:-7.5 1223:-11.9 1266:-12 1316:-7.8 1423:6.2 1473:9.3 1502:9.3 1559:5.7 1671:-5.3 1728:-7.2 1787:-5.2
pose mover:0 angle 1919:4.4 1986:5.4 2071:1.5 2171:-3.7 2244:-3.8 2417:2.9 2485:2.9 2666:-2.3 2720:-2.3 2917:1.8 2957:1.8
pose mover:0 angle 3170:-1.4 3195:-1.4 3429:1.1 3684:-0.8 3939:0.5 3951:0.5 4211:-0.3 4486:0.1 4792:0.1
pose mover:1 angle 0:0 18:0 157:3 357:9.4 481:9.6 661:4.1 809:0.2 891:0.2 1045:4.4 1213:9.5 1330:9.6 1507:4.2 1653:0.3
pose mover:1 angle 1747:0.3 1907:4.9 2068:9.6 2179:9.6 2359:4.1 2506:0.2 2588:0.2 2743:4.4 2910:9.5 3028:9.6 3211:4 3355:0.2
pose mover:1 angle 3437:0.2 3592:4.4 3759:9.5 3876:9.6 4051:4.3 4198:0.3 4294:0.3 4459:5.1 4615:9.6 4725:9.6 4903:4.2 5048:0.3
pose mover:1 angle 5143:0.3 5308:5.1 5464:9.6 5574:9.6 5754:4.1 5901:0.2 5984:0.2 6141:4.5 6306:9.5 6423:9.6 6600:4.2 6746:0.3
pose mover:1 angle 6840:0.3 7003:5 7161:9.6 7272:9.6 7390:6.3
pose mover:2 angle 0:0 15:0 128:-2.9 341:-12.7 442:-13.9 550:-11.2 768:-1.2 873:-0.1 984:-3.2 1190:-12.7 1291:-13.9 1397:-11.3
pose mover:2 angle 1617:-1.2 1722:-0.1 1833:-3.2 2039:-12.7 2141:-13.9 2249:-11.2 2464:-1.3 2565:-0.1 2673:-2.8 2891:-12.8
pose mover:2 angle 2996:-13.9 3107:-10.8 3313:-1.3 3414:-0.1 3520:-2.7 3740:-12.8 3845:-13.9 3956:-10.8 4162:-1.3 4264:-0.1
pose mover:2 angle 4372:-2.8 4587:-12.7 4688:-13.9 4796:-11.2 5014:-1.2 5119:-0.1 5230:-3.2 5436:-12.7 5537:-13.9 5643:-11.3
pose mover:2 angle 5863:-1.2 5968:-0.1 6079:-3.2 6285:-12.7 6387:-13.9 6495:-11.2 6710:-1.3 6811:-0.1 6917:-2.7 7137:-12.8
pose mover:2 angle 7242:-13.9 7353:-10.8 7390:-9
pose mover:3 angle 0:0 15:0 128:2.9 341:12.7 442:13.9 550:11.2 768:1.2 873:0.1 984:3.2 1190:12.7 1291:13.9 1397:11.3 1617:1.2
pose mover:3 angle 1722:0.1 1831:3.1 2039:12.7 2141:13.9 2249:11.2 2464:1.3 2565:0.1 2671:2.7 2891:12.8 2996:13.9 3108:10.8
pose mover:3 angle 3313:1.3 3414:0.1 3520:2.7 3738:12.7 3838:14 3950:11.1 4162:1.3 4264:0.1 4372:2.8 4587:12.7 4688:13.9
pose mover:3 angle 4794:11.3 5014:1.2 5119:0.1 5231:3.2 5436:12.7 5537:13.9 5643:11.3 5861:1.3 5961:0 6073:2.9 6285:12.7
pose mover:3 angle 6387:13.9 6495:11.2 6710:1.3 6811:0.1 6917:2.7 7137:12.8 7242:13.9 7354:10.8 7390:9.1
pose mover:4 angle 0:0 14:0 117:-2.8 337:-14.4 437:-16 539:-13.3 762:-1.6 861:0 964:-2.7 1187:-14.4 1286:-16 1389:-13.3
pose mover:4 angle 1613:-1.5 1713:0 1818:-2.9 2036:-14.4 2135:-16 2236:-13.4 2461:-1.6 2560:0 2663:-2.7 2888:-14.5 2987:-16
pose mover:4 angle 3090:-13.2 3310:-1.6 3410:0 3512:-2.7 3735:-14.4 3834:-16 3937:-13.3 4160:-1.6 4258:0 4360:-2.6 4587:-14.5
pose mover:4 angle 4686:-16 4789:-13.2 5009:-1.6 5108:0 5209:-2.6 5434:-14.4 5533:-16 5636:-13.3 5859:-1.6 5957:0 6059:-2.6
pose mover:4 angle 6285:-14.5 6385:-16 6488:-13.2 6708:-1.6 6807:0 6908:-2.6 7133:-14.4 7232:-16 7335:-13.3 7390:-10.5
pose mover:5 angle 0:0 16:0 244:3.6 256:3.6 493:0.9 516:0.9 752:2.9 1012:1.4 1279:2.4 1560:1.9 1879:1.9 2032:1.9 2262:1.9
pose mover:5 angle 2310:-10.4 2347:-16.1 2382:-17.5 2419:-14.8 2458:-7.1 2535:10.8 2574:16.6 2611:18.5 2650:16.4 2700:9.2
pose mover:5 angle 2783:-5.4 2827:-9.8 2869:-10.3 2918:-6.5 3035:8.7 3085:11.5 3109:11.5 3165:8.1 3282:-3.4 3339:-5.3 3400:-3.1
pose mover:5 angle 3531:6.5 3595:7.5 3673:4.2 3782:-1.7 3855:-1.9 4032:5 4099:5 4285:-0.4 4329:-0.4 4537:3.9 4571:3.9 4788:0.6
pose mover:5 angle 4815:0.6 5042:3.1 5063:3.1 5305:1.2 5564:2.6 5833:1.7 6120:2.1 6407:2.1 7390:2.2
pose mover:7 angle 0:0 66:2 144:8.9 299:26.7 370:31.3 436:31.7 507:27.7 609:16.6 715:4.7 786:0.5 849:0.4 921:4.7 1028:16.6
pose mover:7 angle 1129:27.7 1199:31.6 1258:31.6 1329:27.4 1430:16.3 1535:4.6 1606:0.4 1667:0.4 1737:4.5 1837:15.4 1943:27.3
pose mover:7 angle 2014:31.5 2080:31.5 2151:27.1 2261:14.8 2357:4.3 2427:0.4 2486:0.4 2557:4.6 2658:15.7 2763:27.4 2834:31.6
pose mover:7 angle 2895:31.6 2965:27.5 3065:16.6 3171:4.7 3242:0.5 3308:0.5 3379:4.9 3489:17.2 3585:27.7 3655:31.6 3714:31.6
pose mover:7 angle 3785:27.4 3886:16.3 3991:4.6 4062:0.4 4123:0.4 4193:4.5 4293:15.4 4399:27.3 4470:31.5 4536:31.5 4607:27.1
pose mover:7 angle 4716:14.9 4813:4.3 4883:0.4 4942:0.4 5013:4.6 5114:15.7 5219:27.4 5290:31.6 5351:31.6 5421:27.5 5521:16.6
pose mover:7 angle 5627:4.7 5698:0.5 5764:0.5 5835:4.9 5944:17.1 6041:27.7 6111:31.6 6170:31.6 6241:27.4 6342:16.3 6447:4.6
pose mover:7 angle 6518:0.4 6579:0.4 6649:4.5 6749:15.4 6855:27.3 6926:31.5 6992:31.5 7063:27.1 7172:14.9 7269:4.3 7339:0.4
pose mover:7 angle 7390:0.2
pose mover:8 angle 0:0 66:-2 144:-8.9 299:-26.7 370:-31.3 436:-31.7 507:-27.7 609:-16.6 715:-4.7 786:-0.5 849:-0.4 921:-4.7
pose mover:8 angle 1028:-16.6 1129:-27.7 1199:-31.6 1258:-31.6 1329:-27.4 1430:-16.3 1535:-4.6 1606:-0.4 1667:-0.4 1737:-4.5
pose mover:8 angle 1837:-15.4 1943:-27.3 2014:-31.5 2080:-31.5 2151:-27.1 2261:-14.8 2357:-4.3 2427:-0.4 2486:-0.4 2557:-4.6
pose mover:8 angle 2658:-15.7 2763:-27.4 2834:-31.6 2895:-31.6 2965:-27.5 3065:-16.6 3171:-4.7 3242:-0.5 3308:-0.5 3379:-4.9
pose mover:8 angle 3489:-17.2 3585:-27.7 3655:-31.6 3714:-31.6 3785:-27.4 3886:-16.3 3991:-4.6 4062:-0.4 4123:-0.4 4193:-4.5
pose mover:8 angle 4293:-15.4 4399:-27.3 4470:-31.5 4536:-31.5 4607:-27.1 4716:-14.9 4813:-4.3 4883:-0.4 4942:-0.4 5013:-4.6
pose mover:8 angle 5114:-15.7 5219:-27.4 5290:-31.6 5351:-31.6 5421:-27.5 5521:-16.6 5627:-4.7 5698:-0.5 5764:-0.5 5835:-4.9
pose mover:8 angle 5944:-17.1 6041:-27.7 6111:-31.6 6170:-31.6 6241:-27.4 6342:-16.3 6447:-4.6 6518:-0.4 6579:-0.4 6649:-4.5
pose mover:8 angle 6749:-15.4 6855:-27.3 6926:-31.5 6992:-31.5 7063:-27.1 7172:-14.9 7269:-4.3 7339:-0.4 7390:-0.2
pose mover:9 angle 0:0 3617:0 3666:-11.7 3705:-17.1 3742:-18 3782:-14.5 3888:9.4 3929:15 3967:16.1 4006:13.3 4060:4.9 4132:-7.5
pose mover:9 angle 4177:-11.8 4222:-11.9 4274:-7.3 4378:6.2 4428:9.3 4455:9.3 4512:5.8 4626:-5.3 4684:-7.2 4746:-4.9 4874:4.4
pose mover:9 angle 4939:5.4 5022:1.7 5126:-3.7 5202:-3.7 5372:2.9 5439:2.9 5621:-2.3 5673:-2.3 5872:1.8 5910:1.8 6126:-1.4
pose mover:9 angle 6148:-1.4 6383:1.1 6638:-0.8 6894:0.5 7166:-0.3 7390:0.3
pose mover:10 angle 0:0 20:0 198:3.4 354:6 384:6 566:2.5 719:0 747:0 925:3.4 1081:6 1111:6 1293:2.5 1446:0 1474:0 1652:3.4
pose mover:10 angle 1808:6 1838:6 2020:2.5 2173:0 2201:0 2379:3.4 2536:6 2565:6 2747:2.5 2900:0 2928:0 3106:3.4 3263:6 3292:6
pose mover:10 angle 3474:2.5 3628:0 3655:0 3833:3.4 3990:6 4019:6 4201:2.5 4355:0 4383:0 4564:3.5 4719:6 4746:6 4924:2.6
pose mover:10 angle 5080:0 5110:0 5292:3.5 5445:6 5473:6 5651:2.6 5807:0 5837:0 6019:3.5 6172:6 6200:6 6378:2.6 6534:0 6564:0
pose mover:10 angle 6746:3.5 6899:6 6927:6 7105:2.6 7261:0 7291:0 7390:1.5
pose mover:11 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:11 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:11 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:11 angle 4181:7.9 4341:0.7 4435:0 4547:3.9 4704:11.2 4800:12 4910:8.3 5071:0.8 5167:0 5277:3.7 5435:11.1 5527:12.1
pose mover:11 angle 5633:8.8 5804:0.8 5902:0 6015:3.9 6171:11.2 6269:12 6379:8.2 6539:0.8 6634:0 6742:3.6 6905:11.2 7002:12
pose mover:11 angle 7111:8.3 7272:0.8 7369:0 7390:0.4
pose mover:12 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:12 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:12 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:12 angle 4181:7.9 4337:0.9 4435:0.2 4550:4 4707:11 4801:11.8 4914:8.1 5074:1 5168:0.2 5281:3.9 5441:11 5534:11.8
pose mover:12 angle 5646:8.2 5808:1 5901:0.2 6013:3.8 6174:11 6269:11.7 6375:8.4 6544:0.9 6642:0.3 6759:4.4 6911:11.1 7009:11.7
pose mover:12 angle 7126:7.6 7278:0.9 7376:0.3 7390:0.6
pose mover:13 angle 0:0 14:0 120:2.9 301:11.1 400:11.8 517:7.7 669:0.9 767:0.2 884:4.3 1035:11.1 1133:11.8 1246:7.9 1402:0.9
pose mover:13 angle 1500:0.2 1613:4.1 1769:11.1 1867:11.8 1980:7.9 2136:0.9 2234:0.2 2349:4.2 2503:11.1 2601:11.8 2716:7.8
pose mover:13 angle 2870:0.9 2968:0.2 3083:4.2 3237:11.1 3335:11.8 3452:7.7 3604:0.9 3702:0.2 3819:4.3 3970:11.1 4068:11.8
pose mover:13 angle 4181:7.9 4337:0.9 4435:0.2 4548:4.1 4704:11.1 4802:11.8 4917:7.8 5071:0.9 5169:0.2 5284:4.2 5438:11.1
pose mover:13 angle 5536:11.8 5651:7.8 5805:0.9 5903:0.2 6020:4.3 6172:11.1 6269:11.8 6385:7.8 6538:0.9 6636:0.2 6749:4.1
pose mover:13 angle 6906:11.1 7003:11.8 7116:7.9 7272:0.9 7370:0.2 7390:0.6
pose mover:14 angle 0:0 16:0 244:3.6 256:3.6 493:0.9 516:0.9 752:2.9 1012:1.4 1279:2.4 1560:1.9 1879:1.9 2032:1.9 5074:1.9
pose mover:14 angle 5121:-9.7 5158:-15.4 5194:-16.8 5231:-14.2 5271:-6.3 5346:10.9 5386:16.6 5422:18.3 5462:16 5514:8.4
pose mover:14 angle 5593:-5.3 5638:-9.7 5682:-10 5731:-6.1 5844:8.5 5895:11.4 5918:11.4 5976:8 6090:-3.2 6148:-5.2 6209:-3.1
pose mover:14 angle 6340:6.4 6404:7.5 6486:4 6591:-1.6 6667:-1.8 6843:5 6907:5 7093:-0.3 7145:-0.3 7347:3.9 7377:3.9 7390:3.7
pose mover:16 angle 0:0 77:2 215:11.9 308:17.2 383:17.8 468:14 634:2.1 712:0 725:0 808:2.9 995:16.1 1073:18 1152:15.8 1354:1.8
pose mover:16 angle 1432:0 1511:2.3 1712:16.3 1792:18 1871:15.5 2067:1.8 2146:0 2224:2.3 2426:16.3 2505:18 2585:15.5 2781:1.8
pose mover:16 angle 2860:0 2938:2.3 3138:16.2 3217:18 3295:15.7 3495:1.8 3573:0 3652:2.3 3852:16.2 3930:18 4009:15.7 4207:1.9
pose mover:16 angle 4285:0 4364:2.2 4566:16.2 4644:18 4723:15.7 4924:1.7 5004:0 5083:2.5 5279:16.2 5358:18 5436:15.7 5638:1.7
pose mover:16 angle 5718:0 5797:2.5 5993:16.2 6072:18 6150:15.7 6350:1.8 6429:0 6507:2.3 6707:16.2 6785:18 6864:15.7 7064:1.8
pose mover:16 angle 7142:0 7221:2.3 7390:14.5
pose mover:17 angle 0:0 75:2 213:12.2 300:17.2 372:17.8 452:14.2 620:1.9 697:0 773:2.2 971:16.3 1049:18 1126:15.5 1315:1.9
pose mover:17 angle 1391:0 1468:2.2 1664:16.2 1740:18 1817:15.7 2011:1.8 2088:0 2164:2.3 2358:16.2 2435:18 2511:15.7 2707:1.7
pose mover:17 angle 2785:0 2862:2.5 3051:16.1 3127:18 3204:15.8 3400:1.8 3476:0 3553:2.3 3747:16.2 3824:18 3900:15.7 4094:1.8
pose mover:17 angle 4171:0 4247:2.3 4443:16.3 4521:18 4600:15.4 4787:1.9 4863:0 4940:2.2 5136:16.2 5212:18 5289:15.7 5483:1.8
pose mover:17 angle 5560:0 5636:2.3 5830:16.2 5907:18 5983:15.7 6179:1.7 6257:0 6336:2.6 6523:16.1 6599:18 6676:15.8 6872:1.8
pose mover:17 angle 6948:0 7025:2.3 7219:16.2 7295:18 7372:15.7 7390:14.6
pose mover:18 angle 0:0 73:2 269:16.3 344:18 419:15.5 604:1.8 679:0 753:2.3 940:16.1 1013:18 1086:15.9 1279:1.8 1353:0 1427:2.3
pose mover:18 angle 1616:16.2 1690:18 1764:15.7 1953:1.8 2028:0 2103:2.4 2292:16.3 2367:18 2442:15.5 2629:1.7 2704:0 2779:2.5
pose mover:18 angle 2963:16.1 3037:18 3111:15.8 3302:1.8 3376:0 3450:2.3 3639:16.2 3713:18 3788:15.7 3976:1.8 4051:0 4126:2.4
pose mover:18 angle 4315:16.3 4390:18 4465:15.5 4649:1.9 4723:0 4797:2.2 4988:16.2 5062:18 5136:15.7 5325:1.8 5399:0 5474:2.3
pose mover:18 angle 5662:16.2 5737:18 5812:15.6 6001:1.7 6076:0 6151:2.5 6335:16.1 6409:18 6481:15.9 6676:1.7 6750:0 6824:2.4
pose mover:18 angle 7011:16.2 7085:18 7159:15.7 7350:1.7 7390:0.3
pose mover:19 angle 0:0 71:2 259:16.2 331:18 403:15.7 586:1.8 658:0 730:2.3 913:16.2 984:18 1057:15.7 1238:1.9 1309:0 1380:2.1
pose mover:19 angle 1568:16.3 1641:18 1714:15.5 1893:1.8 1966:0 2037:2.3 2220:16.2 2292:18 2364:15.7 2547:1.8 2619:0 2691:2.3
pose mover:19 angle 2874:16.2 2946:18 3018:15.7 3201:1.8 3273:0 3345:2.3 3526:16.1 3598:18 3670:15.8 3856:1.7 3929:0 4002:2.5
pose mover:19 angle 4181:16.2 4254:18 4325:15.7 4510:1.7 4583:0 4657:2.6 4835:16.2 4907:18 4979:15.7 5162:1.8 5234:0 5306:2.3
pose mover:19 angle 5489:16.2 5561:18 5633:15.7 5816:1.8 5888:0 5960:2.3 6141:16.1 6213:18 6285:15.8 6471:1.7 6544:0 6617:2.5
pose mover:19 angle 6796:16.2 6869:18 6940:15.7 7123:1.8 7195:0 7267:2.3 7390:12.1
pose mover:20 angle 0:0 68:2 188:11.7 270:17.1 339:17.8 413:14.1 563:2 633:0 702:2.1 883:16.2 952:18 1020:15.8 1199:1.8
pose mover:20 angle 1269:0 1338:2.3 1517:16.3 1587:18 1658:15.5 1831:1.8 1902:0 1972:2.4 2148:16.2 2217:18 2287:15.7 2464:1.8
pose mover:20 angle 2533:0 2601:2.2 2780:16.2 2850:18 2919:15.7 3096:1.8 3166:0 3235:2.3 3414:16.3 3484:18 3553:15.6 3727:1.9
pose mover:20 angle 3796:0 3864:2.1 4045:16.2 4114:18 4182:15.8 4361:1.8 4431:0 4500:2.3 4677:16.2 4747:18 4816:15.7 4995:1.7
pose mover:20 angle 5065:0 5136:2.5 5308:16.1 5377:18 5445:15.9 5626:1.8 5695:0 5765:2.3 5942:16.2 6012:18 6081:15.7 6258:1.8
pose mover:20 angle 6328:0 6397:2.3 6576:16.3 6646:18 6717:15.5 6889:1.9 6958:0 7026:2.1 7208:16.3 7278:18 7349:15.5 7390:12.5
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
check all 3160 !+OpFkp%fhVUIP?BfpROsyr!LSp&g%PLhQvRKiy*cPH-KgHrNAyEXu/%WV+m+n%SPRPBwoyUY&.sfQruRMX.guDg-*u/jP$LL*oFQStMrN+kFmU?lVGIl.tz
check all 3200 zOWJsSf?hU/?z*jRvspSK%XwSWlS*Om&XCD%OctCNDKM@OH.UAUvvifppQ*XZTUk@s@tN/UAOrluemZQ;-f?UxPsNxbMWHjq*%kDoNrPjLomg!Qq%BZIj@Vr
check all 3240 WhJ?U@kYY&POg??*CTJYrACSoY-vmAOS%&v;wA-iK@/+ONdFOclnv!tkSDykumcW@tfUXj/uMl$/hsU?J*$&*R;%pogXISekTgXHu@QgjPNHfO-KFk%qEfWL
check all 3280 e!f;bcVWjJ?z*kCmmm&JdJJwYpsaOqdjKU*gMyzrqqDDTA/zg/+tmg;JJRg;JnLqpp;k!u@JrWl-cAqEL@sz-dVew&dJ%hUAApTL%iSDS$UXxK%ra&yC*pwq
check all 3320 PHmpqOHoBdIm?CVZihFEtyHjw@wq;@NH*ODALcp&RZijaMPkbSZnnvDnqWnRMskbLQhe*hEhCQlnKKSKcCzpeDBRb;pjdpUi/ErBdm-xhCMGYqlBYLRGbzOM
check all 3360 OW;Mc?lTTOG*FlQKR%AxCk%qSFiESvDWmoCFT?XXoCFTiz/vnmDqig&Q%OvNfgvhAcdTdp+jF&&D?RPNXLFLuJh%PIlUurtyb;vr;uQhLXIOfx.OhhPB&nuf
check all 3400 D/NXIysU.WmZAjCLEywt+Y&;uyb/CK+OVgSs$g/&nW%Ucf@DOM%w@bVqqmjS!lfFdr;-kTgLUj&OHAexUlpq-gOd&Ix;rRGW/wHECatj+/vrS!JiUCya+A+f
check all 3440 %HZ-p-rtP+VGQVbqAY&$UVwR-RoKABmWK/b$WjS*Z-$u+N%bjaxIT-g-qggb?+Vr-Ixu&gcOdidL?KXTIagkXBuXniVS*eeGYdRVo/fLoa$zvOEflNrpn.hO
check all 3480 *ELltBf*j@gDVY@VgfDyVGY+.;jiBgiplmMxJJdytQrjjVdYjyviL+GAELomJbLTHDkJ%uIHoCyid%WI?EJsP.;/GiheWcqsZ?kouXCsGOkbM-xmmM?Pshn@
check all 3520 !NYgd-FQdAdaVt@cEk?utUV$/TzJNyW&wLZeIBv.nhFaer+rfzqeYYz-yiVg@B?JZo-cXvCxs*eGE/rMc+svgEJ?Y%sEBBUkQZ@QUTav!DnTisTOcBDlVkqO
check all 3560 xG$;S!Z+v!tRUuH/H&OxTLmk?qDt/hzvmtN;zpxZRFXilt!ci$M*NRhI-fvU-jtQRaKgD-FouFzKVbNytpVbVh@PUMHFTO+M@DFIQu$@V&vyh&hiQYXDNl&C
check all 3600 SbhmK&!ec&*tGKrX!%PsA-Ukg%SfqyJuFP.sBokmIJ%hdNivMJj.PYgfH?y**r&T*RmPOljfjVTNWL;yzzQ@%QtrvZ+gbGdHzvdnnkuYwZmV*&$ILOP!tEGs
check all 3640 tk-!+ZaQ$ephVT.zFqbl+bXo-TJT+bWNUylU%.mUtmNJUDn?Mu*jOEWJIgsxD$?/txbOtRWRJH?vAtZRx;Jk+aE.tEstBU;I/ZYH;G&A*ewzSnUcszKUamHY
check all 3680 ;jxe.bDMGiS*tqOAmTBcNjFp$CdZGNETHFDpjzTEc/UeUTSK$kidUAbMgDwdr.%ochmWf.?&DvNtmkpgGnwfBThDYNbUQx.LSj%XDQX%ZQ+b$H%dM.bKmv!;
check all 3720 xXQ$%khmN/dClb!Jz$w?gweD.KuMnYCSg$hFAl!qg;c$zSneuB&nMbAPnA/dUqoH!M*zxN@c%%yyB?hrq*-uqbXCBhyC%wrUNRJMsNS%DzE&XP/Sd$Jtr&xw
check all 3760 V%KZ-lVN%MPseFq$hFd%QcZKIpbtVA!yC?w&QRV%%uCFH;nS;MXmCgI%xWB&DSrzUuxkoC&!pFPRmwfGqT!XICCQjQRh+o$bwQcELuwdB;wsuADJFoL$GpID
check all 3800 W*?zKux/EMLsvqiyUAXWYAopyG;KzNwBTgYAetgAl@bL+$YcX@RBuDixtzZt-uDje;wuU%-Pglet*QOvrTyswfNAHb%hkMzQOOMjrr&;CJeDwHp!/IS%AZpS
check all 3840 FgxIY$ztLPrmaOEgy&Iw.;*JzsNDI?BGZLzJ;qJ%Sp-EzHg*PxqH?&?bDZeV;BskfrLJtb;GTKSJSmG&NdliqPbX+b&;Ni.LIBdyRmN-/aZpgBQmbUhANs$e
check all 3880 %bJI%JotSxkeRm$c;S-lFQoszsesEmXvZizSye.B.J&W!vE&IXDi%QcvEtXGJSIPGQIYG.GUpEiuuWnu?X+Zo?TUxdYBgJ/C;Ohi@pfb+.+Ad++wylBSF.+.
check all 3920 TwthDVGsuITrJCZixB/KUirNCaz-zrq%&CEszzvqKAjJ@GWCLhq?aNQqkljGgrkoW$mmpiIW.UkvzojQfs.oQFI-J/NwtfVArPvp?ZW%ZHlrZX&tl$b?Uvrl
check all 3960 OS%af$eIee;%AOXverwbnCasIVb%w-Y.GDLXYFujdHs&AeKaVC/@f;xs.SkrMYiKjIGXVeKWy/zheOn/CLtsdmk.ChGZA?kc&@fFeEIgtu/%zqmS+Uiigiyy
check all 4000 k?zccid&ah@OMRHF%+J@%pG;Uc*ghoIzxFGBPMkjyNyacMg*uDhgBOaTxPxOxuj;mopdYroMz-$iFvglQOqOANhTfAWjHMQnvgmSmE;LF-CCjZpQum$gUuy!
check all 4040 GDcfrsbkHQ/KxQxkPTLyZor@H$+t+Af-rUU@WxpTr!TPVaYxAtE?FtpfIlvjkyLaMG;+zsF&uaBIf@MFBcS&DHZJK-xVhz.eUe!x*.ZW!nXCKCaX%IAOEALt
check all 4080 ?likc%NrU;?*Y*JTlmF&.;pLYmXekN?MqIAeJk?e-yyw$WTolRMilApJqJe-LsZFfPcwm../fA;xfZh$b!?gupvxmkUdKyeGXKPBAy&C-vlirA*YzWpjEtFF
check all 4120 b-gatErQpBtMu%i@$@/elK.zCiE@nj+fu;cCEG*KN/zgKlviagH@iVdxPVu/ju%;mGKzBb.kndHNrHB@*MYpGycUnMCkOt+AwfA!Z?EsSoQKHxOt+V;/ojhz
check all 4160 prP*tY@wY.nB!BySw%&ZUAj@B*GfOf/i*/NRPEYYAQXYvYJ!P/do&%WpJ%Cd@Z-$ZmPyXqiORiZdmSKqY&Nh&K/HEDg.M+N.SBVM&bNDoHoqQyeRvWx.br+z
check all 4200 @Nf$hs+uTukVANoSU+G.a&.+EryjSuCyJVYLtmCSGxK-dMTPh$xuT+afr$iFWvS*H-A&Yqc.-;&OoR$-+G$aaHmjpOfWYOgONsSgUhRgDFI.lCmBzexjH&yC
check all 4240 Kx.uM$Ghc;PtmQ.gFmW%gdh?Kw@@tPoHIwo@sol;k+eeWOgkYaD.aEWOHgIcKdeZEYdFWR.sGfbUEANR!TKNvVvhhZAsp;RL&Kz*ORzSvoTB-$AQxwtrPb;d
check all 4280 JL.IHLDaZH*V%gLz.Uu/U@%LYXMWeHcMp-imaI$&$vDvyTRYPR?JylNFZi&G+lvTVqeHZVlJkV+%.VUYHVI!jF%Lq@ZaL%HknkxA&kke/*+%kJeS&sP/cv?W
check all 4320 T;vZtydLAI$-BHgSpdZn/FRjoaNL/Hs-OItqBUdu//DEg.%.&OiND$?upLZwodMWm.VgcR*VLroqU-Viid!WXUZVBk-vWqfAuntBt$HVwJ+J%EV-n%DA+AP;
check all 4360 Dln@Extzv+Mev?daigTCoWqOY&YgSqUVSwq.gCmum$HDBC$zXdwlfv&.!bXi&KhSHoZHH!DHlxvXOZS/tlcG-zsUq$hBohjBu@je?AvZNh?o!Gg*d+U!%LTk
check all 4400 *bDUOig/UUmMnAw.RK%bREok?LXO&pw;n$SBf-Syu+x@yvm/EN-p$!uT;OUvXW%o%UDeeNTaxyFHSBHIOHpvCG.;fjwkLnC.QGmsix+HJAY/d-$v.DbxOhLq
check all 4440 uZlOw$JFIZfAZfrhLAmndtQSS%Gy!e-tysIKA-iSF??wW+X*atA@nE%bObHyX&Xl@cjwKev/?/fIryhhi!*BYTKXujKA?%wev%wNFE!xkDyqHnMpcGQNALrd
check all 4480 bXlK.e%Fg%JLhEMijq@.bqyCSXOmCRzSWStuFQpCykoPxB%m%/dYMj&ZbVgjbTh+eV@rYVHYAagjljRynpliJ&N;W+gtbQXrMBF?t@HTbCLtkBm%Y$gc!I.h
check all 4520 clXc@BnB&@Tv@QD$-wNWUF+h@nYv&t&oIOYKj*W;xHnGiZ-SsZZSMrIS;HOyjChNsnbuphq!xOP@jF!I@K@HAxZaELyXqOKCGIglIbFY;V*vzkUx;ctwcUzx
check all 4560 *vWM+dJbrjTkS?s!mh@IQjmJwvxWfRQSqLb%AeT-hq%M&$nrrAj.o;g&!a@Gt/pCRA;M;gPl.NdBwVWMgdGXnAFmYyyVtgcYewjKB%xgpCLBod;@u-iSg.ok
check all 4600 WVB?@Y$iVGR$y$XsMevFyv&oTDaSvYoeYFMqQd+wwW$k+DsV@iX.B@.NOk!HeHc.++xKAqjRE$qyASljfwhpotiqSZ+uMAPtmaNtSBWwRUnL?YZ-IfDQ@BEn
check all 4640 -e?nBYZtdkai-VsOR/nMtxD@;iSeQYJmqUcpgjrVv%k$wQlH;ne.cQ;FirlHdmFW&hUTWWUolMJT+tHgAsDkpG-eaCYCFihoHYRo;FBn+G*CMVzbe-lORL%/
check all 4680 !Gu@bKY*epA!g$m&*m/mCEqRr!TaGPRUVvCUSmfkPl@cYkMvsGlXsPORmtHBZGTd@Jz&.?OBRYLn&Rh-AZRCT+NONZGMzPJRVpeQTm%ElGhuRDbl!hJrBkVh
check all 4720 +pz&tXgsHq!xiViL-$VyJ%sHHl.lH$pvJRyujxnFhibdxMve.WXn&+EVxzCGm@L@E/$bNYGLcZiT?NswXoFFFrzrNAhIADnCIuu!EgB&Nxq.JCimoTZbcVUW
check all 4760 Y!%HulQSNY+fgXNy*??MryV/alaH-MDIb&dvJVIWlrf&lgwXbUqQnwZg+MPCfCz&SUKZvBYCvgZbYraiTwA!!-QG$dSK*YA?-zRMangGcRCQ+kRoUfTGLXJ+
check all 4800 M.KvKm-hh?nRryfvhk$chsrZk!gIm;qTPZxSjMfwwxyCT!hH!dM$SIg$RwMX;In?%NgMQcIZSWo.EXeA&mumYuOmV&jk!BemCkxVU!&sO*KklmdlkrVewoJ+
check all 4840 pLWy!bhv.ayw?*S%e/gtsN*kL.%jJvuR&/qrszIo&Ep!LfCvZXchjUyc/kwxHbwJ$&oj+Zwrk-K$$E/.tsBp*DzP.qOjDg?-kd*ObR;GIsxlvVhroD@X-KQy
check all 4880 -tc/ZxxAixXbGs*CKdJS$xFUDw@q;xkOkcc-%Rwod!nOOiY*cxWCzW@RVrsUJt?vxkMgHBIW*kLxNKxs%GP?&-xXAonG$TDxk+shYmD!NCkRtagBiXMEY$!b
check all 4920 uuWIEFhb-FDgHg*Oe-T*fLcj$LUR&d@$@PQOZ&kcFC+wUT!rAc?;-$nVaHLdqTn-TV-O?hzvnD/$fXKoAIOZTxNtJdarxdQ/sJg*B%*qhpeY*FQpsVdxPxLD
check all 4960 j@rR&kRBZ?hDZ@fE@.NZIELdQf%M@D/SDoyoMNjRgkAaKanWXq*?/M/rwWZau$;P$Zxb+NDmPHkyNCf@@pQj/kK-zK@jeiYuosNt$?ZjuyLzNNLvNpbcSFZl
check all 5000 sageKNA&HXbFxWrvenU?%JIaL@PXsdW;ffxzcPyTxANfB!P@PJYkyHIJ+vD!zBSZYfEODov!QnXIaJB;uoRHsANwjckEz!A%k/ZG$kZjvAk*vwNFcZQkFNYq
check all 5040 KLdOK$IWzePL;PUl@KNPyO?gAzQSK&IYg-PFZE!Lp@*Sp?E@L$B&uCzNlU?QFIyysN!tcFzNLGQgXETbIf-Ilb$dFa/iNu@?u$vszMh&NE/YMK!BgbNBO?U?
check all 5080 -jCqWmVtr&m@DYvRofJjOGmHy$fJqCi*R&;c+JeNvrqk.EvqFvspOnKHmr%mO!UQYQ+AFaGTfy*&KYt+TZT*RJ@TsJBhdSDfkS@?kmBwUuFr&UWBGKnqp;zV
check all 5120 JiZvB.oN$QGumeAkepMcG/JClQS+m*+gwJikEWjCYLDEPwKBnA$x@vOlNYT*xOStvIilpXgNWEJZW.w?HjGocKc@XUjil!U*pNWVHdDNsEoFh.nHU-$jESfr
check all 5160 UweEA/OGKvTYAkFfqMB?R/id-rM+P*WSxBJLCFFjUt%&oiOR&YN/atZHU@nIvDZtJvAKsR&CIyaxIHkXkV*++bnHSOCFS-hRo$hTXvS%vjCO@YbBqiCrwhU+
check all 5200 TKgBwAejcKoedjN+D.cauzsN+sULF%lXVAv$Uix!kHebFfvXkGvLyR!bUfoLJkkOF//l+zLVpmqyHIWVrbe?G&/u!ckT/vbIw&Ol%Ta+OoCdN.vTZhXuQcs+
check all 5240 $dP-*F%ef+jFPNK$aXtc!DIGBvhCVeu?zLxNSO+maNcU/PdvZmTf$RnMPwXfMcUGH*O*kUTgEvOmuFLmHA+I;etEzcnVeHrWzgier*Y+w.zbVae&Dl?$iSLe
check all 5280 +a-d*;ZBweHBw!fclrffw;&hlUUeyHNwclu!.IMI*CFs.pP;x$vbejfaQglPSqt&SC%yMU;zuN*rYSoVhqfNSz-%P$dQ/kPqZGOwSKatYs/q?-ATBtygeiqI
check all 5320 aVoyowuLbEIIznqfcj.LFAcMVMsTvp/j*ZI!IjphnGXKsFQ@FzYv+K?dC!nngdopFQiiPSopyj*nRZrtDS/eyFV-ROfbTSaF/V!RNz-MV;-MBcINY%?KM/ow
check all 5360 iJbH&XU&gCjtvFVrB+hwaw.;aGBCRZ!ql?w.WRHEQ+kC+iCQoYuoiXZxrYEmjDs%jLKPs*+gC/eXRe&UPdEkZUYuJUBOr!MFM.ow*YlneKVvlQZOtNMjiGwh
check all 5400 QZ-xbU;-JqUsF$E*LPAIJWGRBsux!V-RJhYqJek;RJWna-Xi?M!&l.KCy;?ldEhgNeMy$UI.evX*IDy-g.//FaqDlW;WyRkKnLDeMBXuBa@WAB+hUhTUQTqV
check all 5440 Rk&eFBDFpoKV-RBjbo;PYOXIDc&Yq*sDquPIeESrwIAtipOnKbEv;exJmtbXKwCq?!KEnuqBvHYe!q/owNod.DZ@ng%;cACYX+DQOXylMdMEarM&MdiSk/CJ
check all 5480 qJgbNnasvhE@oXFMIOuuB?%lJJ*Pn!+tObk!t.abSQTba.@OyE+iarQqRpgawW?i@RAcd/Kdhkkk*iMbNAGTag!LoX;AAgr-snNNKllBguxUye$FgVR;Vvy@
check all 5520 f*jW/CXaz!WZ;mJBd!oH?q+Q;oRm-eE;$VGFZZRmUKJs?BGaazsnCMzNq*A%hM.NRYYcE?YLLNvkNXcOlCLxQBBmkQu&CKY?Ax?qX!!BgbXcBQKVdQyjXQbG
check all 5560 X@zvwBaEcktQcH*J!$plV*IZrJOln/WFm.r?X@Art.@X?eCkXmQalz-vtCmiU&VSab?$XVucMvqDPIrW%b$PSkHP@yRAg+sbxevl&@r@J$$*@?/I++Wejy@y
check all 5600 huTYAPcsCrUl+;dMquyEw%lVSZg$qplAyUnup$TJg+JRqyz?M$Iy+e!lQrhX*WpIlPzJDWjJ@a!XUkZ/sxSSlgzY;m-ggzP/?GZ?WJoMkjhSMa/??VZt/%k/
check all 5640 L;WhyhhqSk+ikEIw;&blUV+$YgmNRNRueRvel.L;izTBDHQePNp!;aEZzUeVJ*pu.f+L*EuR;c$lmg;+sg;dx;rO$eUOPviSukL/oGAHxcDxU&j-BQ*O;oNH
check all 5680 QypGYslK+JYKE.*Xo.JXNPBKWledmiVAgIlORoBPpgMh?axUxMELmlwxhAjK-RT&OgWWV&ove%LMAp@IVKtriC@y!kFqzWI/DP%YCOo.MheDQ%oT+P!kYAQs
check all 5720 YsFfH$v-zLT;pbBJ*x+$H*k@bPuEprJuLEakm$vrQLrqH*cbmCCGL*njsb.F;QQ-XS;-oebDtvt-?;LyvUgqxw/HdDJFTLJ@FAkqHX-PTXASQJ;f%UZ.%*$A
check all 5760 gFubPMaW.e.!wNOnvu?BUUAyAYzj/QbVd/hrdk!VcW*nnyhccs@OSx;zhqApIf+btrFRyCXvO&.VioBPFvSBYrYG;HVDqBcDX?;YRq+XVhD/%mXDyAO/zZTF
check all 5800 m%mJ+ub;rkFWe@+KriophDbvpw&@kwhkHnic!*GJrRzmLdVwpBl$.YAUxa;fr+$H+W+U%vBL$*dt@tEtG/xrW%y-QKr-sPO$HR.LGHUWquWCqJBwPkljB!O+
check all 5840 +@&x!+atpLNwYcqJ&PChFz+kAu?WAzcO;jyEESYF@!XbRRPIVkwLwym/+DbOzjRMlXJyHYh?cQn%pbm/!@e.G%d+BpJeT@LWoejVlK&Cqu-N@@S*Zljh$ph?
check all 5880 d!qHGbzfkcFf?Up;W.frmbBd+&dD!AdNThsl&aTnCgq*yvhoa$iEnrIHBRXHvspBWy$LhE?wCD/?ecuhjXe+aETCUvVGRbKLsN;swf%wYMfuLXajdX.G;JcZ
check all 5920 t&@mfZx%TZR;IoNBkF?%dmd?FHVnFgnH+Tv-?@@l%O!bF%sGO?rbL/LF?%*TPZTnAhDVVJLXnvm-?M&qzxZdM&vl-pRQVpFTTXdDUj.w.*?O+vOLsFxiNPDh
check all 5960 ?witBDMm!duQ&prtQAK;KI&rW@IFMsolGT$%Iorfq?V!JeO?JlfbI.FPXCzhjtw*FZ*kfgKOkx@/.zkesgBxaKGfspwH.U@?iLnl%$&tpVIc@sAekqwu+Pmt
check all 6000 @qxgT$q-kRfHlg$l!vx$CjJG@Tu&&&wrThN*eU*pAzvSqnU%?-bpaOhk/cx*oyw+z?NTfzEdfU?yokHm&m?;krriSUPyw?JaV;w+&TE?*EawlOAMr+-SxjUD
check all 6040 rb$BxCKuKzk;kBrXSDluBZho;Qfzarh@.wP?*urM@FSnt*%ieRTsfzqhhVSZJxhLlXWFN%ohc&vI*K;?-+RKKVnbcBzooAiiR*MfErDqAA;uNegigPEjFhQX
check all 6080 GzWf+&JL@$fz$tdOyzF$%VAH$augmd/UW+xIPQ;Joj!Fs?tz@Wl&&Knn+H%iZx!F-SjV.ERrYYhXk&LK-waT$Td/?xZdKg-yNkz-MS.ZJR$.%iZc!JJXDwBY
check all 6120 BfuJroGee?Mdf-IGY;;XB/XXbCCwRJgLRR*gBnUkHwD@N-WarOKYBW!@wf&jd/VvHL@?pzdMNKkn-hWhDV/sk!Xv@/Ywm;FE@DNEY!LIBsrSzRQmM;QPhGwh
check all 6160 t$Yfmv?L;tM%W/Zr.eVAkjMvd@V;VCiUGuDTDXQd..vlmCjnsf!I%QCqsRLGS+Ded?&ZTp@VuArSlJqyUB*ETnXaL+fxM%tTVI;mzSy/BRhoDIq?-qIKSq/%
check all 6200 HA+rYfg-YzF&MM*$O*?uCvFn?FCEzo!sov!y/l*noS*Ljm&KHdNa?GhUZyyGYvg/zQVFO/ZfEoyNt&kN-pLUXEekGDEpFYSVFK?OtKFMWkpEoYoTxZxoCDXv
check all 6240 ZlxaVdWbHSP$CexdHnhhtdrFGVvt-bl%SkMusWhNcvW@CA?Ijs/Ik.EDbtTQgVyPG@YXc*e!Q/spZiAX.WOavUszJrgdr;P*uykaFr*bEpYyqdE*A-EJrJkZ
check all 6280 YJa+y.ib?HX*QgRsO--tY+gRETVzYe$T$eTvv@fuaodzfNCI&MBViajK*pqUi@ZD.bvqwpZcnyS.T-BsquElQ.ewhT&tAayoHLYGiGUZh%nxMXuRQsJxG;!L
check all 6320 wkczXfk?u&A.CgyHRPQxucWT+Fxu.z/;X?qyyGrtzqt-XV@nxtVpGUijN.H@ge@DD@AaizHI;o*mKb-VXc/vcpniAITt%@Wm%G.JIXHUA.OF--P!dVRabYSp
check all 6360 AEVjwfKaF@EjiBxSR$WpJQ&q/FNn/IAVXmMjCQ/tOZyyB!/PqrP+DvFztwShlfh!onLvkZJumH!YuAwts.eEij!Y;Rsjy.gUsbGKYSO/O+%w;zxPofqfmqDU
check all 6400 E-YC*QDu?@@aMxtR@HA-Se&aub$?bySSWEC%qKwZBSb!G-;$OSAalOujGgIxLN*i+tqt+zezj.WXrd-oz*NBY.fR&NttLWqz/NuUKE-iH/C+ZJwzyrRRNOGg
check all 6440 cCmn@?uwEIPbosWmJGpWhJtBazwY$HPmd%LWUD*LbTc&Py;ao%jlEs.NsbFrV&GF$RiAihmSuF&G.DJVQn&oI+dqdEVdt&!;F?*-+SrE*I-se.XSieApbl%g
check all 6480 d%DEiaZ&EnVElQ;?w$JQZFez?z@Li/*joauM!CpFNJLV?LsGwIcmPwqWm**!i%TZ%.&f&EMmHllpzj@;kYNvIEu*WrP?W/ThVWwVcFk+aTEdkC+qLvkTUAAP
check all 6520 jOHMIh;j-+hZBMZCspVdqNUviFrB-o$@T%@yYm/anzWAEgDzpfOOmJIa*QTKH;ciBDrEWfJszP.z*PobSMj-%rk.@y!Uc%?MqvuTG;xJeWcvsilk.Ke.C?vw
check all 6560 &v++MdOpez!S%?zHLFDBq*J$LB&xF?.l*WsMghkLiKQlQ/mKlyuFjkNdv!eJSZNchiPVzQUHTyI-lMtMReGwVb*bP&fZK@!/IfRiBTakkUsT;bxD%TkrI+ZL
check all 6600 lL?ryy-QdzoOGq!jgOttjJ;ByWkCDbjddGEHDa/xZYcOqgeZs*.i;kDEOsWQD%iSPpYMGrDBkDRkEOkuq;BGS@NMBqd%@MNXi*QEzDtv!vOrA;VEMW@Jm&Mo
check all 6640 LsAeWYGdpMf&L!EF@hCxmQOrSDsmnxa+AbLwK-ilQ-CZlJ-e$+qZFZvscNA+XmYW;SqV-BI*sJwRvZqGXkSPrl$spCRI-Gc$ExkUMdrbjnNtoJ+FKSn/fajt
check all 6680 AQMXpYM.M%gpFMwIsF@PBgdl*Mbn%O*D@ppSByMyaHxZ-LUL;&rxwf!j+kpQBnB;&gef-pxLdiUOiuB.EmT.HGmcIZA@eDa$os/uut&Z@hpEUczI;IoMrksM
check all 6720 Q$YVTHyn-z@*LvbBvoTiYo-cNy!&PAC;JMoZcZhSFQlsctN/.VDFYOWshqBtTHobENU$*LlFUg;t!B&cdpZCZcMUEMAwxLQHdFyNj;LpuvlUK$SjbIdjfGDU
check all 6760 VbPb+/Mx*PTECk/FGjqTTcMi$WrboSBp%I@hpbuV&rVXgKl/xZPOaMxVmSMtD+sDVyHUnVYmL/kLxiiesKMx%SitkPsbIgox$%E+qHan?.PCBUgI%WFx$*bS
check all 6800 jXFVUKrCloONuOfBgLeoTPj;sgWwMJQCXmAagnrM/SMuXI;whQ-bKxUTC%X;Keh/qYZVp@g$STDxr@e!%NRAKl-I$kDjyEBm?-v/-@!DpJn.Rqf..+@DYYit
check all 6840 JFjTf;.ArFA%p$LCp;+C!l/?ep&@HZ+Jg.ut@%bwmhVIjCxbmbmNA&YumivED/OUumvH;Ch%aqoqe!VTRyCaDESxumQ&oWG-W/QFsgzKXBsAYTgxqJ$t?adX
check all 6880 yJWXwNmwi%c%CYvJ$iwHl$tBIrDM&W.$aUZuYwdj-V!G%ppC-r$?twLx*KeExSJ/Z-+BgSE-dCiK.;pnoRThtrMGM!fPUqjMmVRZnYA@xNDdGbSlBy%UwKOU
check all 6920 ALpGp+yrTRk@!Wit@YvnVvYcIgbqNzj*sukZtTDgOFAmqxk!;YaTyaewQ!/js&csBtJ!rvlPH@h/XNSDK/xEWs%t?N?owpKWwgVST.eNH+Np.!iIPKOjCEJl
check all 6960 /bIG/MZ?t-+c/EdolK?!i!eljGJamnbIxnbtYZ;@y/l%Xpnw/NBGXUL*DxtQbuK/?EAYgpQvTW-FqGyMr?PTkMzC%al-hKpWOKlKphoUsgRFzhUFnEjNXmBL
check all 7000 zlPidBnQp+Hn;.RQP&bs.aIODz?iXcuGVsKumzyc!$OhNkWrmNESnZ+OzKcLCfO-TX@p%L/d;ET/HW&wPCOlMUwHZBryCWDemlj$zRA*.$F.&d@.HZi;bupB
check all 7040 VmcVirqd-QLGJHlNFZm*mcD.UdHrFqdPdrH+yjSd&EI-A?C%bbBD?EYHUeXuaSqEeAtIT@ZD@%pH@-/TUrIzYYEMo@DWOIeJ!TmPrInmw$@MUrsG-Fyg!lJm
check all 7080 Qtqd/TE.vAhzAFSeJY.T!PZGQC&Rkj@+!ndXsEYNjigWXYDsNqXwI+EOkRy/+VzlJazZ*?EDUWMooDHMTMcUqXlwJKQ/@FkgQwflTFswrtKq-W@w&YlZgy@A
check all 7120 @D/pCh?l+o?JI%jqO!/KrnRH;mhTtbhCdStzZj$sWinCDgp!UJPj&xHrNt@!Lff$!MjDckPhip.OZ*pgzTpi&FquFQ;gIoJDrsIIVdHcggiU&H@mn-BwPU;/
check all 7160 f/uOtqcCM%cnCC-XXbCfxG*eC!xJdRZMGuR;C.ryX!JrrsOhKnivPbMiAzS@++LxcmT-YZeiyXKiln%LaqbPF$XK$gMuCGR-InnJdz.SKf+sAy+AWV!uRnuR
check all 7200 o$nws!eTuLoPr+AvJs@&r.o$$tl&;VHTBRMM&oaapRgVBTkkcPD+.KkQFtdFLXzQuLqNdHflHdFwmX.gou*qgOsevyq/YATmN$G?Wwzkc.UvBVQPWxv*XSnR
check all 7240 qAk-uvPFq-slEM$Xkm$.$G!NyzlFngyz.LJaZEYG$aA-IuLme?WCL$qsbCbcHx+IaR?rYmw;oiyfps;NfHmBglgFLvTbWewDY-KB!WZjYmBv/mBag!$Wlhbh
check all 7280 RsPtHU*g&%.f@fIReSN?@A$Z?ts!Q*XM@@*-+GaHKQ+nDkCjHKtRezH@Eflasje&dgwom!jLT$uawtkD+Eq-!qyUN!mey!KN*LgsAxMCjVpMN*uIhuJFgKbm
check all 7320 aXwR%iPYL?$M/BHuj@P?FonpvvyaE@escEwIuRqv?%FGxbnxkaZN+foJNRTZ!Omx.@?YdICdHp&jaapnguV-&XUYIja-vcI&AXw+kDWwjfBzAW*g@jNI!FDp
check all 7360 YO.KsHyO-PSS%kGPSCefSUmZE&%qEEcqwcOQWPY!?lY*-UYfXMbV;KKViKn$hjsus&SSd*m.;!lAgxHzcesnTCwiZt%HZ
check input 0 bqX3I19*3I7*3I3*3I7*3I3*1q1R3I15Z3I11Z3I11*3I3*3I1q1O3I15*3I3*3I7*3I3*3I7z3I1q1O3I15Z3I7qE2p3E11p3E7+1y5E3Y3/3J3v3P7v3P7u
check input 322 R3u7C4U1Ck3K61Jh48!3h23l3J3D3V3$3A2OLlz3w3m3Y3+25Xc68v3$7a3$3a7Q6CQ1@1gK3j7%3A3a3f3J3R24CL102*1f1K3g3H3V3q3K3o3v7o3v3o5k
check input 881 g8k3G39e3G27e3G3e7&1Fj23!3o3K7M3K21hG52e3G7Q3d7c7H3A3K3w2E1Vp3+11o3J3;3I3W3I7H3I3S3H7N$;1b23G3d3%23w3.3%3L3P3-3u3?7A5N1n
check input 1324 X3k3t3b7K3b3K3/3J7/3y3s3y3s2VJ3G3m3P11J3w3J3u3Q3?3q3+3m3D3I7f3x3Q3q3x3O7Y1.1LZ11/3a3N3p7m7P3q3$3Z3U3X3m1J1u3y3l3b3c3o3c3Z
check input 1593 a7b3a3!7z7G3Z3I7v3F3Y3M3O1l1@u3h3q3d3w3h3d7h3d3h3d3w7r.J1s11+3Q3r3E3k11v3%7m3D3m3K3m3w3M3Q3c3p3F3h2cNCr15T3X3f3v3G3?11r3?
check input 1888 F3?7z3y7z3y7z3y3z3y7z3!f2H3f3X3B3o3c3A3.3r3K5m1GA3I10qE11L3E31L11y3!7B3y3q3I3j3s3Z3T1Dt3+3O7A7f12Kn5H15m7@7T7*3;3S3.3L27;
check input 2257 J;1*1fJ3j7Y3f3H3J3a3R67CL60B1AN3d3.3n3R3G3j3q11A3q7N7A3N3G3N3il70y3$3w3$3x3D7EV1;!19+3!3z3*3I29qE32S3E19D3$15G11R10-1Hv3*
check input 2790 f54u*98r1Kj31w3C3K7Y3K7M3K1hG4k3G11k3G11k3G7e3c7&3c7H3c3@3c3&3c6AHOR3h3k3J39+13Xc24@3c43G3W3j7g3o6T-ES15@3v3q3G27j3G5il60w
check input 3420 l3O3k3I3H3p3@3U3D2fFfO3W3S3;36Qu29@3u23@3u7I3o3I3o7P3*9o*2s1lU3o3?3a3j3l3o3K3U24!%81V3p3V11Wd3T3l3j3L3M3D3M3w11M3w-G1a11.
check input 3848 t51K3O3o3C3A3H3E3R1w1VW3f3$3N39$3N9l@28f3@19f3@7f3@7t7!3R3?6o1vZ19W3g3N7K3u3b3M3.3N3d3B1oc28Y3c67h1fn3-3U3+3t3o3P23T3P15V
check input 4343 H2c23x19c43U10&1rG3D3+15D11O7T3u7f3F3r7-1$Ba3B7G3j3G3B3G3z3G3e3j3&7@3&7F7@15s7K1hu7.3I3g3e3C3e3C3e3C3e3C3e3N3e7N3e3C7N27C
check input 4743 N15O3i3Z3X7S7j1+1lr3C11n3C7$3hi2E3i7+3i11$3i3Y3-7c3-3f3-7S3.7S3.7@4x1kZ3N19h3N8l@45;3@11.3P3@7f3@3f3@12x@1d1zB3Z7e3K3.3z
check input 5107 B68oc57C1b1Jx3H3f3@3u3q3J3&3L3*3C3K3d3K3d7C3gT2c3T3c43.3F15M3F11y9U1.a3N43h3N13l@56;3.7g3P3R3P7w3J6G1TP19x3*3X37Fa4v3a55v
check input 5719 t3s3F3w7C3X3x2$1qR3L3w3U43-3U3m1G/40Z3/19Z3/3c3;3t3M7.6U/+A15o3i3S3w31W3w1qY56A3Y7.19$3@6.1YZ23m3e3N33l@36%3@23t3-7G3.3@
check input 6249 y3&3f2R1bB3l11;3m3I3v3&3-3V3;3R3Y3yW2v3V3+7w3O7+3d3M3u3%3m3$3m7D3S3Z3U3G3t3v3k3p1Fu3K11l3%3l3L11k7w3.1Dul3b3X3n7x3W3/3I3J
check input 6518 P3u3P3&7$11A3J3u3S3j3Y3T1*1tu3m7Y3-3Y3y3P3y3n3G7y3+pi5H3g3r3L3B3@3T3@3c3+3u3i3u3b11n3A3e3*3E3W3f3WM1m$3s3Z3p3Z3Q3F3T3B3F
check input 6775 f11qS2/15?3$3?7z3C7!3K3g7O7j3m3A3J3M3g3/3W1$.3P7q3P3M3&7D3&3O7&3E.2h3$7h3p11e3h3?11h3?3%3-3h3*3V3+3/3C3P9a1e!3M11e3g3O3+
check input 7079 O39R3O15L3O7F3H7F3H7F3I3y3I3y3I3w3.4r2u3Q7N15C3N7e3N11e3N5B1K3N15e3N11e3N11e3N9B1Q3N15C3N3C3N7e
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
check rider 3241 bYQH%;PHfLIpY1I?H?-?tuMhekL%*LrdJIPxDdlmrQuHxq-PBp&H/@YGKMcTLAWNwumtb.v1qLs1b?ERhUp@exoxWutHqthU1Dwl&oy1ih?iZ?.bvuV*EY&a
check rider 3361 qdlXAfDNoqSp;Cw?NZGjzXk&o$LjyIdORSOPgW+-sEmSw1?vb&$cUKo/cB?$Y+!deZi@!cjdGu&wAVY-AawvLAPtPLxFOMzam-JYrOzDGSD!.txUWH@is*pX
check rider 3481 DjeDOonElj@j!1eWOM+!sEjglZcJaIY?!nkgdc!EGb;DYa&OS.-n@nOSaeM.QhvRr.h1FJAkRSc!$yHMfgyzaBmKJ;bxfDxlt?fJtPwnNz$/?B$dwHMQS!hY
check rider 3601 ZsxUT*cdLZhVCLbWzl%HgTktE+$?C1*eKhU.gKjgyIJck&IVgiDRjaruiScKHO%NT?Rfo+R*Sd/hnbZHABInGlqFPO.-J$Bv1OyUG-r&kvTHR1&S;P/E1JtW
check rider 3721 jf*ARadrK-ctyXebl@GS.+Sxa$GPBPIMofjqIpcJVERK!RdvlqOoNwDmZNKtYHvE;ycPn1YiIFu$u+c$yo/DTUrKcqbmswrvMbja!r.LYPZVRO@YgIrzcWAJ
check rider 3841 Umz$%CnYGqyxFhD*wlvrHJCt-PwrLw@kmTZk;OaA@OpwjhCKjic&1m?krPGK/*VJiG1zw@ZdyrA/x&*qoQOcq$ilowm+RYnYXAMrpkHno$lAPd-jqWroCK*k
check rider 3961 Gt1R/h!p+HIaIr@RkUhJ*ixKd&lwSvx$ECaPjumNOMQ&QsGlzcOxlH@zZQZYXeSPTbwYanUzlz/o%EsUKifVZczSH.GV;@/T.s1rRfThuNv/k$fAdP&d?*ab
check rider 4081 +RmkVOC@zTYPcRS!YJO&lP*1tCTwbTg;p?ytIL%dIbihnmcSz-&qZImW*yNPbpI1r+J-BM!NRTFOlUgYIrBu%Nd%sjliEpuFDugdY/nsBzNh-Wz+Pmk@fic&
check rider 4201 roisYa/UPZU*pRSVFbWprEyY;1JsCO$VrYQ%vjALDaisqbPTfu@ULDnI/AqOU;Oy%zaBz%b$;F+R-XnXtAwBgYhx;wNIGVS1UyqAlSCN1zJE-AXfv;otC&Yt
check rider 4321 .n+v-*Ay/vScbYaNjgL%SR&fvIxTKklRcvMhkJa*1juxbVRTLrRzfgo&coQrC+lv.Hp.RylQYyLZCHkMSZkJCHaqOS@PIaL!CrTNaZoRpCH/cxvYen+.IvH*
check rider 4441 tjdjKLYQ;hj&cWtsX-XB.q&oeZYr+t;w%ODsqC1/W@crIX+V;gwRiLAFZSEArfqchswBLeXMW!ZqMAVp$CHUSra@weT&RNZG/WhOEI&HTGFj.x!m.TprNZQz
check rider 4561 b-wU$Lsy-uMEM&!F@.QTaRy*%&NthHsnliK!WocSwo?1kr-?EG.h+gpYQNu&.QrdqN-Ect$kJAkKMjp*.%$sy-j+lXGuoMr*pNnkhGRjB/vaEJT/TvO&VCdI
check rider 4681 M&+1!mW$*iEuV@gVGhnMFlmCHPksSghulysad@VBQXWObVvr%e.gE$oX/r%AMnGMZK@CZc?JR;D*O%+?%Jf@XJ$QZjZ!mySTpPV-oSUJ$EzL?kFB&*GhubL&
check rider 4801 *KyAh@?ilwIrSCj?ULGS*VzZK@JfxnI$-@ptLcW*SKwogT/ntDdClXqUDG@gpGmld!gpGzyYVfPO?zfHUPhqWvkuSvl;MUhGj/JOz;srumQRDlLRf!DTGaZ?
check rider 4921 ABWl!ycYnH-apJUohkUz1fNqa/O%zTDwNhs?uJHjxmlBLMTDcGe-+kQlrVIjvGqCBzshET-TOb-obpPi/kU;%o!JmwPLVlRCbZU1/DXtWQ+upsBecCOa/CWQ
check rider 5041 NIPh.DYKlgFyK@sWMq+XKFh?STJbixqcwRe1/gI;koRntZ@VQFuC!hBfEsdnArBW.r-DASD-NyGzsiZ@;ZLMHh%i%CtcdrcA+HxHy+VS&lBgE;!VhizCYGC*
check rider 5161 MNx$ntZXZhS.h&Az/%/ngbzBj?%/d.?A.bJZcBHYKp&;qVCoYSBMvJYnj*mIPDbP;JQvVJ?Ev?*UIjoQzDkM+&pjq+WOG$TN.MN;u$*QUx.$JCJXneF$?U1z
check rider 5281 WO?zZcOogbHqu;NCu!Ih+!EQem1R;dLKEV-TJU!Uj2mGTSQUQ&!T@JNz?*ynvzb;puHke1G?kZ-*%F@PfvzLgoFImKILo/OWxUJWd1eftF/VD&z;s%KTLWvx
check rider 5402 Wz;xFWX!Xk?tkgak@WbWSVhlUf$diuws;RD&Ta1rKtrMg!JzLqeLyTvtSRfo+scCQBlK&LQObKHTLYNpNUJKGqRvYimw%RzPDEFLQFs!-i-mcx$d-BvYaleO
check rider 5522 cjy/qZgoa?ACiyme&GtXCuBLmyXr*?vIopBGvIc*/hoz%-kXAMVwl%P%e?gNkeMjx?WEyOd%gcqAJKS;LKoi?cH-lCaK%ZX1fHxz;JtKmF.q$Rg*apOgQKj!
check rider 5642 V-dtPi$I/q;DIDSdVNs.AKpIXpPKWo-t.KofeoJiAPBOn?fkRS&qbfij$BQEOByADgfluSIrpkDBdU$LAxmU;VtI@FO@x%dNpEA1F;MdI$?bg.!%qwpuOAmO
check rider 5762 egS;Yr?T!OQ/WdOikC+Ny/c1.!mj+xsHzbnNs-Ioy*lml/bhnoWJ@.pFxSG?L*R/&SbT!u/n+-d/S$ApXJWt-Wsb%CIQrJ*?CtF@SkViG1BkwjrAE/w@ersu
check rider 5882 lhB1Kr.GUCzd$EdMXBqeWXEyqEA!mIJxc1@DWBnua;/KE/eyl1-Lnvef1xkFKsDZ&bmqDe&*EgnqlusyQZ;DIy-j*.LC!ZG.qB%D*VZDtlmC+P%lRF*&+&;f
check rider 6002 rSDQRXOvWJPSFiAEvwz*/lcw1NjtSAznWzqlML&ugbQGWNGcRb@OagZ@N*GXJpenfT-&$?1PAJFli%KbaqwxuH;T@MBeA-EACBFdRrwBwaZANMdzbtp;v$ZM
check rider 6122 +*O+JG&EmjInofStwtr+E-jW@.r?MW&FkqNVJtbeKDKTjbi@PRT$b&.evpq./TeIOdJ%o*qoRhXWqQGTJIB+SsAYrVj1&1zCAx@B;whX;UDCxgtjKD@$rYEr
check rider 6242 jqVspqZWiHVK?hOw/MBXPCakvngCpczNaDhiAjCVuCIH?1@.WwSWptzWs1@TIUP-izO;dSvZjDLitigSBq@+bmN?YUyD$%BSWp@OALQaBfVKrgm.*+Hu%FZK
check rider 6362 QdxZQJ?V!LyuFNuWZytOLuwF?aH;R1+v-PAC!KwUp;hoSXqUJPG*DMqaVFQ+Wk&.Ed.ra!SU.Ns/tbI$gboWS*W+BH&x+nj.-vZ%blKnqF1IAftcXV&akPhe
check rider 6482 qYNka!Jm%Nidu!avhwjAw!nZgSARnV.hic;GFV*Xer.lpR.EDPr;$DlyvotcAVEh+f!qhCghDOxB*?%Ogx1;qeCAyoSRKQOormcJp!Rxmi&%eJKuez$mPvS?
check rider 6602 KW1Yo+go;nwvKUYk%yMmQt&oXoXS.SpdsW/xspV/b?zqy&UbyO!yhaBhgkvouxtd-jI-;v%&vKUnBnFh!YCR-+l.wF;*Jkm!D-TrvGuKk/1pZmf!UcscR-wu
check rider 6722 UbtVYXYWkap$cOvJokd!BAHmB.yzikMRMu.N.h/rdaDQvgjD?wDUK?AUbYgh1pG*@kuMElbR@V&*aTfZSLjWldz@Xniv;+xK&hn!w@UpRrqcQDWS.FBvPyl/
check rider 6842 vnmTUsEZdLhnFN1PGeTHV.RXpLMAO;*ctr/$jPH;dDMXVqcDNp/jafmSArHOtoSC@?pu-gj@1WcgR?B;&h!Y*FzcRH$VD!UFBMZ?C%fpaFshOnIg./ge.J*R
check rider 6962 /ZxWwsls-b!%&qnhyovn1Ng1GCVvidhz+%xSnuPV;SBGTbhpZ?-q-;Ph1lSZBNyDjyrPs.d;YptXb/Tq@wXDFEHfU?tHdXl@IaLlfNV/e;EQPwr&Guejk&B%
check rider 7082 F@JlscE!HRjUOux;WoY&NnTxmRDpTv+WqYFHp1XJmAUWqbsTC@pnfkg-ded$e?c1S&hBGz?harh@rn;YKyiQ$-PQxfv.HThWkWJzW;&SB;GhJSYkGl-gnOkr
check rider 7202 *?p/AfqTy*Njv*RIOXK$sH&ud@&hFN!OjqpQPtTeAOW?ChYEClKVA+cPLQcPxTy/%nDs&W$!Ft&cx?IUnDpiCr-dTKXFQBm$N.ISJd+1i.z$*y%pw%1VUJ!T
check rider 7322 $-YdiHF?zVJhoi*kFzdelNkZjGwjTrUvf!Xq.W.+z&MzlNp@Uh*X&OnoqQxwQp;aFVDAc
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
check timing 3015 nMCGTzt!@agjezwEp1BATgL!k?lnoa$IUqVZtkLM-LNLWpe!$CSqSr.FbSjYad1AirM%M+t$TFvJpqko$-$hDudUIxfyHim7R66dCD?jzpY/Fqe%wnX!*oPk
check timing 3205 viUZrEsGTnSPV*E-XsaUkjp1SZWcw1udk@xUPiDKguRzSj?/Qz%xbfVmC?nMu$&UJmKOpX!Y?ma7k66YBCyvqDqS1G&vzaOYt$@A-*lxpc+$!nsmbCY&*.DB
check timing 3395 *tuJqNd1z/Tixh/NO/s$Ow!*yk/j!$nMdNoL@fR?F.jX-;sEqeqnq-U7o49dLxQ.O&HA?NDmBqzsNGhOaKWv@pLMGw1hRJhwqZGP?RWL+jLqcB.ANOmlTRgz
check timing 3568 agcuSzdpz?V+MiSi;TUEYOrd+A&NFlqAZ!o15P57MNrAqD?1nhnmzDSqCtM*/c+r@IrX*ftXrPx.yTlZhXlvxtbRUe.JrqVBRwceyHp/lBbNy&hNbl@?tVa?
check timing 3756 z.@rPFKeF!w;-pob10uC45s+TjgAKh@hwES1g?ovFYeEgm+MW?PpTYD*FuEvuPb.fW1pzJZi!bR?vSt-h1LCINIk%e$ChJOzr&E!jkFB%LKh$cPAiZyDtJ7V
check timing 3999 z;tj*Um;EyqXldFLQ%enM&Q$qpWaWtLVIcstLJ-WOGqjBz@BVkQ%KtndpACpjg$Z?m&uRWtTJIK@s&HFMhXZ&A?j@mLS1cj.7i66oZcESQXT-Zkt1uz+VxR$
check timing 4189 qU*+.nlYWYcemgJXB*QD$?!FTb%r*@V*MhO/wjMCD@;A1ty/@vJXrbw*+eMIAsAMqxWuDQs%qpaH8r68mhZsyXlzZ&qIzVgvG1Ndqe*/Z1zAKb&r-bV@YIt-
check timing 4382 k-CsXAu*BVDstq&mrGqdZ!GjYd-jc-l1qHVsIHejdWPR1rxSV?;QjXdV9m74dhv+1fi@S.MTeMSfiQDktxZ@xpNQFLUskU+sng.A;Dn1ia?kJKQCxflRXozC
check timing 4582 mzkO%LE?OWzSx&PVr%JcRf1ELt-EbzUxv%t+8h164/vsKZb@X?T-dh21c%YeAIOA1pQncA*fjTRnpPw-Nc/RB&YRUaW@Mt;btdTKJRJYcZPeTe?J;*.d+HJT
check timing 4889 +A&znZbEuZ&YQ$1DlgXC-hlKbVUKyJ%7H37ahBrTlXJpBs*@N*%X@CHgzGHSyCx&/ZuM%BOBVDatS@nqBO+Y@f&oe$kRqTYt@ca!C!RYBM!vLbvuY+UwsFn$
check timing 5050 BOyw.ypERMf13V101lmkv1bfMKTu;jXYBgEtZqhQY$/Ldio-BAHM$+XAhASXrYdH1qEdZ1smEJrJxitSs68rQv;gJz$TIZR;rmgPWQYPQB.*Ogj;o;EVfO?k
check timing 5345 If/s1CJqBY1zV-c+Q@qvsAkjoZNjGmnqj;?maSHC+WHxn+q%;PvpwD!H?A;8F66W*KWR.MuQNUqOEzkLekONwBsX-!KlKOJPANm?-nKnhLatkm!DlLkEDeqQ
check timing 5536 /dbBzvGhiKq/eTwXZDekbdDIWEJEl?TJWR!%uiD7R66Ng$+upshsf&F.Tv@XLqJtCF+s.folTVQB!thGFTFqLRUInpBcOeyrA%.NXVvV-ojuQzXqoLBGDUrP
check timing 5726 uLS?WvyYB1DgI.Ve%td7u66pnAs-PJq?Ofn;-SKdsH.p-P$!c%xkmJUeWQ.wUcZ.+-LXOXcbQhp@zXhp+OGUbuPbH!EY-syTek1PBcGiFuyY*DzobRNABFZ7R
check timing 5989 mprz;/fdu1omDXluEe$oOw!OWn+&cB%ck$r/hVpi-E+eQcWf.O$gnYeJ?DmOpShp/txg-Z*Tf-cNY*Nqx+SMLeVhuUCKki$A7x66!/!bMjOymUr*lXAKRaMB
check timing 6179 renHcR$RwaDkOGEOC-iHKAvIJad$t*vWieW+ydM!g*K$+WTry?O?$vfp;W+UsY$GqHZam+WI*TGg7n56hIhO%SFt+;ouylui+?zSZA*OnJr$aHM*cT+jYqMY
check timing 6359 J?/aetvAliDibKcOcfkt1liomrfnMlOFoDV$zbeciLbyiecokb-Bc!PB6f54paEnZ*tHLWAWYXJRIj1cOcAoqoZtJhLHFMA&E@n@UDE$eJUfFA%PcGTHPXdN
check timing 6536 pqaBcD?ulLoqcmy@Z?PXOW.KS;STqow@OGx/6F53jq!mpjBpc&sWimvstUtSX$haCMpk?xQB%&auC1QN?v!M-bcsxKjwEfL!PaSwhydFjhdXGs1%DP;@u-MF
check timing 6712 K%wD1x-*k1TS!MVM6x52H!O!jUbQ/eLEQpIk%rGyhW&1dHzpyJ&KleEsa?a/wP;RPSXlsirZBT&Zyg+yHcbeLJrAXSNF+V@sIv*pB@.KZ1IGLhd!EiAP6x52p
check timing 6943 AyB/?.QhaDgzwVTE;ABhj@WErLurgFT$EIpV@JtErRQe&FrIU.LMpK?y%P-$nMNEKCISDk+?XTerUTGiM.NxLeIGdWPNxSu8!163Y%YbhIv@CKCTM55gTf@L
check timing 7283 ;sXlTuY;55$-KMC$NndHgzs
check grabber 0 A
check race 0 +@67V67@67y67k67H169m472U40d53u74m841F24Q58N34/491r500Z8/30y138J169h474Q94V37v36Y688K21v45T45q21l484c679y49g50M68X947s67/
check race 7346 g43Y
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
check mover:0 3422 %!v/?s.Aoi+y;gS1AJh!lgxjs+TNpfmZzxlsBnY;ayun.1gXaEd!el*FAN*C/YR$U$oqaBbz+yrL@fluQRELq1OCAjLF/P*H@VJGK1YHy;K+ImoxByPpBrRE
check mover:0 3542 jS&KGKnWB/Eo!Fcp.?j!/CnEUGToce*g@PFX$cy*kQxHaY*ducvjRDPZLEsNx@sMCYrp?mJcta/?s+iBkhUdLRo/HkUXha.fRbVibOuoj1mqSd1qCYSun*Ci
check mover:0 3662 naVCNquqiT/GivU%A.dqra?%vc.ngUhzfBjA1J$MKmFp-LNaBopaj;sBHM+JVSsOEXr!@;!No$r-HmgJ/s;swzhvJD;Ov+?R$P+PyK/Kj.lqvD&vz$-/NCRu
check mover:0 3782 CktnUEf.$IZySRu1*wbU&%UDiF;I1r;gR?.P/iuKEkE+%fQ-s;.I%sJmZ$aI*M;r@1Dvhc;yuAOvgZgNlD%G.NMkqX1apUP*aloxvz?FhX%;Cr/CRa?SVSLI
check mover:0 3902 nHa+-qEp?GRz*lkSEHGaAuIAvJ?yrY-@Zpnme&RMjZI@T&ZzGsziZW&pY-dN.jXWRaDt&$xbH/*cnF/YquVichAioPof/fWPYvRvLhIFOpB/IcsX$mcgqnIx
check mover:0 4022 tuC?-C*z;EsVTJHPCV.e+$WlsVIOwviqghTLUxniIeTCGViUsAyG.NAjvbB/Y&YG%Wr+%P%zlnoKYVPXGNrqzYndvIG*iMC1SBPcrtmpU.s1ZxvXWs.akUqk
check mover:0 4142 ?BkayoxQhU%RpcrGOUGCPYU*bJcnQUOzxr!Ry;$CG&tT;PnVpBk.AhHEDWcR+rcXaDQW/Nz*vKtpkeb%/iPsSsX./cX-n-qM!V-ESI*UGA1ZLXGsQ$QZ/sNZ
check mover:0 4262 .z@bfkrqfamNRNXqJ?btOAukgWkSNxqUEwXOBPSHW.JmEDCHCPECyfmC+*?R+hp+anUZ*-AMjhGbg%sU+vdoqpWZuGILeTX?KgQRZhBWeFgY?/1Q-oze@J1t
check mover:0 4382 r;VbaY1S+1K/OJDvx!FG+oUDa;uUFf;Jno/j!crIyiNBchwIJG%W1bIyWfV;dFuKBKi?hu.QCWR@qYF!eEqPZNqO%vNkvfylj*J!izBqNaAdrR-siPI?umNu
check mover:0 4502 F*;nzs-ShtlRDnA@Q-EezEXOgQgOUO+/vZpY$w/GEDBsmJH-vD*W+wjD!.ibUYgq/lONjRadUh!oKLEH*hbdLTcOfm&KPaY+E%MhGwHO?jV-OcRYaP1Ba?.+
check mover:0 4622 ZvbAQc-pVD$%1Xnu1oObhXp@!EViWdlYPO@GehvRiwq@pRpOgWVod/LRX@InM!DVEt%M*A!z.nE*IxBjzRe1UFS*hSjwdAawa.FyaVeV!pe$JITETReIm;uQ
check mover:0 4742 axB?.MXWZr1+I?x-A!$mFNZMLtC%t-tfURtsr%fQIEaXZ1IhXk&HjVH;IOaDyUzfPo!Syg*ORZ+QFej1DJMHu+s*o.PJvW;tjIr;xaURpnljh$fU@/K1+li/
check mover:0 4862 OujcAxVobQqHOf?$qE&-hwCWdNLE$vQi+gbNKmjVIkw*%DzkDifDPekVF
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
check mover:1 3362 amAq%zkBreomiE&ygfjb?!afuOGmGVjic.UT?kzAZbdE.?ohOLWd%S1peBNLc%CRfkDUBvU@jAvGuviQiJICyQ*NbC&.NXEkXJowuUfV*gw@yiGtZEN;qk/y
check mover:1 3482 &/ziaGf+RPSXtlsW/B$yEfW.VucXeOlg+IFW&iloDOkHpwDJ&zwJZT!*%XKVZhOlVy&KCwPj@M&UbMqZ!tMm*!Y;l&-kx1.lhmyfQYyUDyfixcjBp!D/!Z%Y
check mover:1 3602 v&autrPhi%J*Vpl.yhRfRk*vn*FCJ.yfPqhjFW&OXesG+YXboBlE*e?LOpqADGDCBbIEUE&MdHoXAMkFlDa%MHtYWqziV;1CImM;/+QZXldbPx1jrBScgokQ
check mover:1 3723 /-HTgzKqgRnrETWfYeuR%ehLRpJRUKx?CSWEFHVlC-*CDMngTevRdgKR!Qw1?+!Ep!bRmp;YowL.lJSKdIiblzR%uMuobvy+sEyV/JB.wQZXY!%YALa?Tyh*
check mover:1 3843 CuCquEDWTtalN&qa&*OdXl+diSOJWBwRatQLzpPFWJvOtaoGq-iZkH!uhsqlxtjhYvfUHkJaLtK/buOcLfJu?yOJNi+XTWY?d-oCZc/rkYJNTjtCnqm@&bpG
check mover:1 3963 !utTfpMUWJX%BzVmwEHKH/nl;GsXC+Gc;K%J/QW!Qx*T-1JcrWQ*txP!KWV+ts/Mn+Ucs%+NAVgVG+qS$iUH.YJcuSwKE&jfQE;rm+vpAoZYO;h/sKsyPZHh
check mover:1 4083 %lVw@NmVcXtlExHhBTVhoJq?ud+UqIbx$Wyw1MmpHK!Wxf;CuoQ1nph-y?@RjhVe?XNCkOGO*&h.YU+g-cR%@SlIXvOm.h1TlAjtMmkfeMLSnDsUW/QZYpxo
check mover:1 4203 CfNlSwWso;$oN%lmd$+XLXzQhqNepqxQlJsoVSjzSB+x+cAV;yM1%Q%CPyekokvGTx.Ep*SYgUgdiNxPKq&RhIalB@fdZ!O1eNjAGg1vJbLCkd-FExMITDcw
check mover:1 4323 tUgtFycfvz%LPITC1YgvLKtkNj@aFqrjSR%zkHFGHbxF!seXqtpNc;kbIg$-EsXqBL.$R@%e!&IlqN/kYmiprpa?MwjO!%qx!1uoUGn?Sxz$NTufp!ospSG;
check mover:1 4443 IKT%Ku;!zcFpfrJe1lMhHise+B?IKi@k!MjdfyoK;RfPtK.Tz*EOBm;.Shqod-gH1iPoObZwpTjd@Qtmqvd*KF*N1f?C%AjkOv.mBrXMeu+iODUmDw1Qqi%h
check mover:1 4563 $@yFVZ-.Sy.XKSyZSGlpdqcJohjAZszyhQXEufRqm!$VX;bKV;.Vu.oHYoP.l*gDWZxcRvlqNpogBH+UkiujdtvcgJL;z*VUG-V$JVjxC1nt+;DxwayfJ.o/
check mover:1 4683 !S*aH+XUiuB$.+IRt+wmC?adAaJAqyGFUidaLqfLKPGvcQV+Om/TVlVtqXM/-tx;!+Z*HXnvIcuZfN.&s!YFciIfd*;CFUHLWQwyEUwzvd%BKmrJvRE*@t*E
check mover:1 4803 LGYLtauPuhiRWxIQHtw!1qEeq!WBhpSn&No!F;MB%$L!kEyR@RezBuV.ajUpIaisQTGzjhEfESyE@oJjTpQfh&UwlwY&pngAQu%YCmNnaAgK/$muPF?za;BX
check mover:1 4923 -OpOdKFbtxZdvYwtJpSmCVaQPeQ1nmuMaRgObGMew$qHUf;WVHW@Wz-yDWoOCoLqOdYO%nmzjYL$.NmMQPSKAOqHq@wKOpEPC&qTyunUb%w?sqZkI$oIRgVH
check mover:1 5043 Zz$yt+!lVQM$pn@?c/s/cwyteFNgiKm*ye?&eVHpBa1AaCgP*zT&VZ?Fv@VtzVEbEGKfz;gFXIRqedT%oRZoIP+yEWyWv-VhTh*mGZiVMIMA1NqOBSkI.PxH
check mover:1 5163 VsQOraZ?ysOCZ*?YNLq/r@$wcNh$fVK@OdaWE@cXGt1i/MNKp+y/U?DCzenraEOReR$mC!?lcUhBoAwe.DwGSzP@HcXRQ+boZ+ShfgAl/alU$t%suyG!dwpw
check mover:1 5283 .;KmtZnsM*pdhmwW!X+?Aqmjx;hskoEbIUSDvKSEiUmzn?l/yXYDBnxRgxkgeSrKnPbSyl$/$f?bkQufmEcLDL*tdrCSvTUMYul!tPFI;?mTn+l&srXQKkyY
check mover:1 5403 mo?Ml&/wyBZJVRUDEJdZ1j%OJ$w/vhAx?+rXrmiJNidjN*-xmiuJikTzEgjKjH%QPrfYp/sj.DrMv/VchzE1pkIuTz&YPVf?rnapjET/iYR-y%b&o;@sc@Mx
check mover:1 5523 J*?xSTbm!Ejw?Uh?Fb-@zpEFOCL;BLjyuBTYrN?Y+HJpKYG*JYpVPZ-Bp!mzgjOjfbJI.&;THXbZmsWZVtjJeLmP$mUekE.yjUV?vxvo?qBMF&UtP%HYMGZh
check mover:1 5643 obAi!dieqIgtv%G;sPlF@XUlamT?UQzeXeUES*XYTwlDP-l;Pjo$JxgUQFd1SMxmhSuTxrz.pWnQAXz.mZL&sDlHK!aBNqdHo+rjFCh+H%Iyz;PvTYHjZBz;
check mover:1 5763 TUi-psLR+uZfkfNPjpDn%QbekXY/1vkNtWYyoteK/ZhMqHSMSfG.@QKkP*sRjgQKob!ieJVotcLuFt1aoGXUAH$UavAKYDm@1$LEDGNl@THcPTcZ*YzL/BM-
check mover:1 5883 OF&u&@fGANjhLBq1gSHEsiDb-XFlu$elK%ExTY/uLApUBbRsI.sqYGymSJQLJyJKC?e-Pr-KiQDMbEmDbRUtNRkn+kKY*/x@uxHI1H.1rmWj!b&;M?CuX+qB
check mover:1 6003 /-hDsLU/R./H!1bxiVtaWci1cPsYRMJc*K1*JLPom%+mKn*hmc-dSxJUxlzd.&!+.K-qCJjZd$zSlNrPM$PEU.GJpZysRcPCu%eq&zyLQARMmfCz.@OvAFPj
check mover:1 6123 SDSpL@?/a+KGSlgG$de!xzY.qvTV-/y%NYQy;LC%&1?OiKlz%1MVx1h/oqXlnZ.JahGa&vuvsFPBU+Hgwno-$-IbiIzkilAm+.ImBCfXVPMSCiPs1xFuMybV
check mover:1 6243 o-IPmI!DciBGFB/qj%Pet.aU+f-JtAD&pPF*Agsh&1fjurh-nwlWnRGzVDeUOGfcZOunzFhMc$YBwkGJHWQaHp/Bk%cWAyiNCNDy&qPmbdD-!O/u&H%wO%jJ
check mover:1 6363 q-OHI?nExig.yBv1id!?LzEPdPbLC1RpjP-MvP&1%KWyRvo;!hCk%UvbHLm%G%UgvK*g@.cTyChrSa.sOcfyGSDRioVJz+CE%jQ!ma/vf@rB/ujeava-oYc?
check mover:1 6483 TKA;fvl1w.pd*Q@/r?uD*%KsBc-Y+.xXtJXVesbi$fa.QLDl%OLdk1MDgQ@FewWDRNGR!d&H@S?.ZY&*%MRc*UOESdCV$d+z$NHYCDHmpbkxzXuBsg$HcDdJ
check mover:1 6603 Gx;*-vWNq?+hbq-Pfsxe@KfCX&F-VgI1lET1Y&AgtH*dfNJNJOSdqULW*gPMHb./W-TMAxXhKSsqw;guiuFcvM?BkKIUucpUKZWYv?/EOgcgcvCW-S1wW-x@
check mover:1 6723 %yEziuinh$RB-!A?G/P/DjgsvyaoaRaLi1gOUNAqRdJLNRICtOh$o+jqgpbF%x.%c+GbPSgF-zMbGMCW@O1XIloulYWcxs!eXIfWNoDirDGfZrfctPyMuqs!
check mover:1 6843 TXe%@MYMWNRiZwX@Sm;MDN%HBDpvWn;BWZtnWZ-nt%Y@IdtfDitZbNLvhQdnWfU/TO@yBABqpf1bdzgtXwd&se&x+YbWnOIUH?lApEDFNeusP-*LcJrhOZOC
check mover:1 6963 PbkAI*AhZhmMQtWUSYJ1FRU?&ivX;.LW!tK-rL*EkV?mBE.F.lCsernRkLlcmOnTJNq.sVsjRLR-FKtpTqAcTBRwWDA!;Yopb?ajge@iybjMkHMB@fIxD@JY
check mover:1 7083 yG@yn&!%*yiziZJNsUMiHqRaA&ISVPAjnk/rYz!SqTOyMKulCpXwQ.j?-drHXweY.Y$lnF1YgQYHLvP*PRQ?EXB?xM;iIsKlgH1yCisXbUB.T-O@l!.fD1Lq
check mover:1 7203 GlaXiEUFsZNnkiW-H-eV*iceowCJM!v&t&IDFVhozSEcVyRgG?tQ&1iUrAn-SAtb&IhDB?D&OFVehCWV;@KY/GAvMvsztatBaFPSUoKFRXCGJc?F.EfaTFMd
check mover:1 7323 sBp!MEBZUmasn1$wmQ*.DicDXumqlbFTcSh&aOYrPQTgakhcD%Cj.+lLIo-rDju?vwVT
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
check mover:2 3361 wDcq$HQljMGupMdR;UH/1jP&FI?BEV@z?%Zcv*sY@*LA?gXbLywhoMC-/H$ZqFjL!k/!N/LhB+k!sCBbN+XvpHBmbecRZfZKPadovQStu/vwhLQhLyExE-HY
check mover:2 3481 uJzmFhQKvU-D?$;&apu/igu*duQqPDOtunVXdS$DBXVhKJxYnjgEIuDGX*VKz;FRx-xsKg.UDLKLpeb/CZ.SDS?p.PakpQ!&Azhb*Hb%mKUXAROINCTlVjvE
check mover:2 3601 XDxBOAW1t%X*rMP!pIhelthpyOqMLbnhwsVWrU@oYBVjeIlG-h.jijqBgpTKTuGbcPuxGjwaCn*Sh%s-gze%M%wI%TKSplWay;wlpK+U+VQP;w&g&WapcB!c
check mover:2 3721 dgBdn1T*BHakwhtRtGyzvExKzVBxwCnOEsdbW?AjOn-YNy1HA%yBDbpOpKbS!G;aeYwv?uZIAysTCKTLjdE/ayPC!+wf%?L$c1HqGb@RJnrsz$SUmlSWupAf
check mover:2 3841 pjy?.dv@lykfeXFzQeifOduK+bewzNMNp+XVDwu*BtU@OJXDMzWeEFD!eqSWn.y;PSgeVRKH/AXMUoA$@&*M$-XsR*zImv*-+J-fkwWdGz*Dq&tSb+$k%dwh
check mover:2 3961 HAxteXkr;RYKM%pZkKs.HB/wuo-txzeDsAbAlHcednTC%bnd!PRq-dC.VP-Qc.lwYvSRM/LUO$;dLOoJ/+1qy;HOlQL;t!+udT-IoSYZES*nziJy%rBSRgRm
check mover:2 4081 @v.t*vq.s&hM&ZWHpGS1A?pkDdnlkv%rIoxQcspLYFicdCLefGmFb.mDxinhmnW!xrxW%rVmAO;FznUKdjOapOUg-JkN$J/W.TJa%L@vnx;lCZXBGE$gfOTw
check mover:2 4201 eWjyLsEPwdOjHlUxURSsMQTYfyjfjvUjcyOhXJ%FdxLAth%xD+WMjnkiWzDqIHltoOW+-?bMHSu-LdPYJGlUiBqAsrCx&zaRelEm&udT.?+mRXxcwAO1Pyfq
check mover:2 4321 ?%hY$AMJ1mrBPMm.lT?DeMZJl-/uPuXmaz?mSgwoG$&ncdbOTibTWapxYEzvdo+ehFDjz*qC!uJT1+%zquR;ltQO*I$?JkER%NS@a!c*/tialIMR%bhCsMxv
check mover:2 4441 EviXudRhKxWhYU/uxg?JGP;P*klZG-Nfq!mCejQXUZIk@j!TD%.nNRrELjOPRghmtMkbdLCoHY?VTlu;O@EhIQB?FSLDxw&bAFXBX@DQAOIERJu;bHcxf/hr
check mover:2 4561 o1ivAN.b$GYLjZJHXraFQw*%IsEI$ZdscRzoMb@WujXMtqtA?QswBFjtfJN&lRBySqEVQFtItfF*;hwDrwxzNqeCx.UgkxTgFx%Qg&Lhv;dbhWngfBdwIBiM
check mover:2 4681 hqOHrt&w@xplC?osheTHE*S!jBrYNzhFON$?l.ONv$&Osw;sHjE/tLI;Jx;Q1$/PvU/PgUCK&JY-xp!kTDuKfw-xSFEbVlACy-x@IqRmvk&QWFa%e@nh+nzT
check mover:2 4801 y$TC*;TwCYOJ-VyIrJYLiydVkLtl*aEmn+*&SKIKpGy1qmpX.vAzAuSsRlszg-TasBR;p@Xu?zE/aAl.oqsuyS;WtsZmwZfY.uITnviV&gTKkC+foiNtZoq+
check mover:2 4921 HFDa.EhIxVs/HulJ$*svIKze;VkRtJrlqSLXQKzS@$WRkg1GgIDZJ%BqYIERyLMoZDHk+LPHgGDPYqEvXh@o$!+siBmEKUibP1m/DCn@Zut*ehHZD-CvsJTU
check mover:2 5041 Zjmb&sPdK.OjH?NCM/PuQc+GvS-QMvdio.E/e?*1rK-o*o.+ueH/IZ$bGCbqwW*vgdwterRN.SKS;DXKk!$CNZmHpwYWsTeCpcaq*DHNHQY/%$&gJoOpR*TD
check mover:2 5161 C*1tqrTG1k@XEz-a!mr!?j!TY-z&!;Mp-WAbSsQH%bde&/kusmfYJMhXK@yPN;Srcbzga+K*mhXda%dGiywxfecoyl&%BHMTZEISo*cNha@&NM./!QGogT+-
check mover:2 5281 VXbnNbQkVn.&%MI$Be.YJOBK.YxT+XZRMVtxBQtw.SWGM/kihUo!icCPtVKWMI$ZwjzXr;AMypmzthMbmdIJarz@OCdSKmbiSLe@b$gS$SszyGwVeJineEHb
check mover:2 5402 X?ug?KxBl/HxFSD?RSXoa$S&lkPcgA@u1QtzTpym&@H;ZOXCxgfWl;1HwVEJEVjqGyr?CdrGNn1OiAo&jaHYgUcu?u&xZmgXmbTpS%ECW+Q.ExhNFt/wBjcl
check mover:2 5522 vNnBj/f@LT&asNCK?YtPej%!hckdSC%mSl;Yl@ug%ixYZkAdDEancBVd%?ULsI$.xd+OA1JTx1MG;lpU%;eawzRJCJbpoPGLDkOlcogTj;AN1ZhESmLc&ALk
check mover:2 5642 tJ!lYLNvMOy@f!wAZNvDRs1NrS1r&VixEolLRf%dghR!NblESUiR;HGhXYqjPFd!KT%oP1SkVjtHfAPrzXf*VZqliHg*nTAOEjfiXyNX?QMWyFNbuZi&UTFz
check mover:2 5762 tAg!*zRY;R/@.LnEZxNTxMOEL%Ojw-iZXbNVto-F?.l&+TKIG@%ZRDgNREmuaneqT$dEeDWywKeUGSCnr&-kYyT;1mdw;brYjalpWSIli!GSg%MA&l1EhnVy
check mover:2 5882 cCIyt@DwGaAwPgtm;wFHdGDAtMqfqAuzHnHf&KGJvF1nNW?MkMsK$tB%ZNa&$XZNVuI/hVm;$pSCDuOThv$IUaqSF?&l%nrePQ;Pb.%EVD/aTN$SBRHAm%x$
check mover:2 6002 &Ak@GEgYjHaEsD1-Utamzq$C/kvJSwhR1vfuHLpvf.bE*Exl!CJ1cX2hPkwHnfiSJULaV-*BYAaWy*sXAXJGpteQbaqPvbJwbpnVigvbd-gsTaHpRwqO?P1h
check mover:2 6123 @CscLb$gVazNGg&IvQdOVbFNWZLHVXHdleNZhCNWTj;/Hwkn%+GeO-vJNA+KhedJbNy@zOs+JYm-/*@kZwrTyHeS$S*NRH-j&Nc+Ql@ULutdmGAqgUpKmI%r
check mover:2 6243 /KdbRQaEH;*+/VWhbTnB1i+BsB&u;nzb/PJh*gTFY$eCjeFDz;tzjFEDG$X;E-/zD?ZXyZ1hNaTv.q+a!l/iYs;RgVYJioSoxAOPsTOc&;$Js!BnK&kAbM%.
check mover:2 6363 $@CTlhHitA?Zb.Lv*cIZzwu+JbxUFckeVrbjISRgHb.KFOUXbqhBL+TraSLJ@vuc/GqryoXUSbc-xK*&Xl?1;mHe-JW$uKHb/HMJSTlt$UhoqVSrv/$FC!uD
check mover:2 6483 gmrFigWQItY1zC&p*eM-X?-G.&lNi.yPaY.$drcmlYTUjTqZnTlozH!tmoJowncGY/GoaeK-ZojgR@DTLWrybBew$D@WV?e.fQEa/sgJE+.KBEDMHvxABtUo
check mover:2 6603 zrSqn$jFfyZpS1?elCudNid1HqivB*GV;QtST+Zw*iAZrJ+;d/-.kd$Wy;ANgzT1ctgGIn?.ICwL/YKyNJBdXqJZnEQjTlUrKkFtoGaf;kcbu&W$HdHsGb/K
check mover:2 6723 hRCNuAGJ/O;D$bahEb*fe-ToHTcm&QKxVqHSaEF@z%.D*1EvgTh-uV@XyVW@JizNhQsh$eyedR1DUgKQ&!CRtSxTdnU&wbqGmk$RIjTLC1DsPwiK/ZRQR1b/
check mover:2 6843 PjASF*;?e$PfqgJ.SE*.nlGdxb@bJCd?QhGvYymtyPG*LeoOz$PR?%kxO1/Pk-xeE$M?puBs.t+N/sRT.AEJ@reNrARP/;S-1yCuPLcqky@Gd?/hTq/?ETsn
check mover:2 6963 Pew@*ZnoHtBVCvHU%YipyrNvtfANiCyNPutMYAYnLQ-AUDFBPJEpfU@M+pyN?N*%U&keG!S!/zTWZzproxgogLOrGNboTtj1Mk@WoAxd;s-;Dfv;mal+cxLu
check mover:2 7083 hG&c%sJ;pG%iqlfBAZTxF@Q1xBPb.dvry$U!.h@VGZoylHye;DKOI*RVasLlpwYuqCYeNlPkCh!ABpHsl-@h-!NvOj1EKNykXvXlBkFwgfEQKfiYQbIz+Zji
check mover:2 7203 FE@bOeOW!ZHWCAft!-qs-mkprCPgLCkh@$UAetTBtz!OfZkG1CovT?DapemtaEGWi&kY&m1fnNxRHqaSUPeLt@AP/TbKIxqjpK?m@$/oYOw*l?F-AyWO*G!+
check mover:2 7323 qJjzpI@TBu*ZT;TLkMmKV+ZeA?bweo/bYubUkTLu;JwnqIAHGwhmYCFD$u!mlHVI+Z.S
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
check mover:3 3362 EKCp@.qeyxbPS$GCpoSldC*o+lm1ua$rhTZqQAo-JMQcLnzHRazr+kHmht/exyHFVpuCr!TSLdXzQnr!VE&Sf-oJuLyr1fLy?CjZE%?VWp*kGQlbjQLeRunS
check mover:3 3482 %mBdzshWYD!EpCpQL$afdqX&s-HFm%tFLcdX*$joTQ!TSWtYjbJz!?jX.ae@+InDeSNgIzMqMUEqBJwoyL%FJ*$!mn*K/RjVZkjs*1cXAFWwo%.d%AjzerhP
check mover:3 3602 @%&/ns@UD&+TpOFHPMmdV*Sf?/t@TMQI1xLkb/gwQhWJ*1I%$c@1f@*Eg+cvr.iW$QvH-ugBrkUzkmjK+OXnU!.Y/h-KpgHWMbEFdDBatlCGXeS&k-JYyo/W
check mover:3 3722 ak%;bWQXWtEAK?YOH!ah?+jlakYDCDMxZGVzhYDAKA!D-HZEyjxtTP.nCNlXgGAw?YN&tTgShCF&/XKjQvYlcI$n?1y/L+%QXg?moGcHeC?H*&.FX&HCnpYW
check mover:3 3842 mFuLu+WEpUxJIcQ@V&WrX&;@;eSvWvDxme*bYqHtfA$GxEX&E1GxGH.PHPZNrMPiXRGhEDz;J!fJ@YlhRVcj&M?Zj!AVliIcgnDqHp&oi&OzqVQaXrNX.VJB
check mover:3 3962 xLHQi1Gh;VD1RxDquAf!jWPJ?B-yfoMCU.urQj/$i;R;YwtX!&Mxz1AseUTmW1LuHUN@Fu$&qWP-P@snuaryL+!;Kn/hayRXx-UWeN1vctkcTl1JunGPcjTt
check mover:3 4082 TZA%udnilYoaVUq/ujSEt+kZFcQ.EB+$SZxCMOsfJ;Tnsh@hYeaJRd!xjUhJC*1HChugz*$AbQjPTWv1EBQcwKse%!h/syXOry;GTRJNnaobFMQTE&*NY*iZ
check mover:3 4202 HGc!$XCSTLbqSRXGWcSGI?bTxcy?-+m/JWL%p?/ylNmds+U+qCJ;UnXKdvqRxP?nwec!iGXdnxkDfHlCKsY%YGUqmtYJNh$EYOkwfuzuHBYT&BtJ?WPY1/!u
check mover:3 4322 f&qZ+*@p@%WNtC+-QWPbaQdShWT+D1djmACwZdCls;wnH;*XfhJ/jK*z.%z;&BSb.eEJlOXpbrmeWjq;Zzsus%B-cgLZSGvYCnGkY+yi-LIfQ%VyJdb-VKot
check mover:3 4442 TmCVEOR.bLC.MeCpKMSP$scUxc?nCmSP%A!VtdGHaiYjfjtwQyR@mLjrIWszwMzsenpdp$y?ywm@bTiY@Eodbvbcwe&dsk1Qt$wO*FwkASz;!PEfDyOPmolM
check mover:3 4562 C;Q$*?NIRmQq+ytmd*DQOKp+BKYF%Cvu.FmJEj$XzkiUlM?l&Xf1Ld/@tLA.mHi?Mqz$@uQV!x*VQj&!MbXaURE1LB*m+x$s@%jKmZl%dJXa+Tc$KLSz;vFc
check mover:3 4682 D+IMLlO/Grslu@MmnWhBYlSzZYJ!%lNHFbt%lsrP-+Xj!YcqWbGEZd&hm+;UyReRwMwy$erYihzkP@anXBW$1!QzNY@W$sio?;Fdinwu!ydyiH@q.wErc?py
check mover:3 4802 @QIARGmf!TP+SAZ+Bzoh&-m+U+SR.@AqOeh;?jQpUBjxi*j!BnkSuD.@&oknjeugGscu*i!idIpLpU%o%MXduCek1bnEOA;X%Tiayv1?PZ?u/We!uIQs$M.$
check mover:3 4922 o&IhXZvH!JX@K%i&SIplqfoSAJO@1QdCP?!r1Z?oxHGL+%wjsFAHQp1R@OI&FKoLhQh*XnTEB.c@/Ulf@PrFqugs+I;o/vy.!WI;KIaz@QRNyHgAYxONoObR
check mover:3 5042 -i/sIb.ZxhXiK+vQXyDe/dUhB1zCe$rnOe&j?r&BWV/GkE*bZm*iVjrcyoN;$U+.RnMFbODPgMpINcK?H%LadOh@j.kgbBYwFrl/Z!epcG?TlAg!LauteoKi
check mover:3 5162 KDsKZDLKNdCW;bqjdhKIYazeW$BW1L.Go;-YUyW.cd.+HlDA1qfGDXQ$pdNTfbknSkwdDa;DuUbWxt%;/CguLcrB-dAS.-epfGKS+aIaIs1VwdqemRJ?EVmY
check mover:3 5282 %cNIAQPGk?voN-W.aTGR!n-GMWDrN/%vXKWDvNi*sfriwliKMpZ?H+eMRiHvLRBJKnYJNr?GHjkhjOE%NbMFMONCMDOrce+Upb%!HR&;GOKMBQ+&KnYyFPT.
check mover:3 5402 NxpuWjw!lu@NlxVN1wNYFD1$akN-cXdM;gh@hWrGcgJ-x!1T;FCq;rj.aJY+FA*wB?PsE?tVgfudtF*FdZei-ce$b*gYdwoTRf@F*YIOPcmwaFixbe/uMLRN
check mover:3 5522 hImZdGU1$fcErX*go@!YokWolV1DcKDgEQV%IBeN$Zrj$TZSBmD-ebiLHPWky1ZGrQysQGbmYqej+1.VqVu*BUf$npzLfOpoEflgVAaKgxyTewngrf/KDi1;
check mover:3 5642 iKczUKVKZgSY@h$GtDub%WMeYKMiIEMEynf1*eTRD;ucJSZN&quNJSOcyL/zF!@P/&HLuyFxFxqRFftmcrgUwDReM.xC;VIUtQ&TBmYI@EwYsJ@XKgXvx+Fy
check mover:3 5762 FMDLOhpiSiTwKO$KoWbZ!/XYzB?*F&?iNL@y-QEq!ysBhqOtiz%x$f!tZoThFwn$GcUFeWAVuOEgedb$*.gyTc@hz$taKRtcSBMjh;PAW&@gMe@HLkRS%ZR&
check mover:3 5882 ?N%b&GxBePE1.zwOGNWXgPUSPh-YpEuRZ!vo%maEkiEh&rIC+xen&N&kQB1wl%yMX*xGTpx*/JEl!1qVg-jDRa/H.XRQONS-1lWgJeFPznbTvhRX?BVAGMO%
check mover:3 6002 SNvaZ;F%YrsV?%iDNl&giy$qINKWAs.wb%ID&zQAnzSU?wLhVBHU*M@?SbLC/B@nkh&1XInzkAdZCaeoK;xKPegd!qMmGyFcJWqZiETAQG!TcpCWAcExGQp+
check mover:3 6122 FL.WjSVr$kUPoEY;!LEcLv!NfIlxBb&wr*imNPk.a&mJp/1NEhlr1*A&sK.blNe+MOeij%snNqoOukht/tJ/&PIuyKM/B%.JKkhZnFNIXwR.sb%-MvAtbw!a
check mover:3 6242 omj%qGu&KEYo@Wv-HQI1XsZDuEegWJBHvI1kEYWaS/@$ejKV1YJfiJrSh!/ejtAqOcYHLKZG%GOBVlbyrc&UJ;+I;.;DRms!.JiPNkNpjeGF-.p-UXk&?JXg
check mover:3 6362 j.ZRn$wKTipEhp1uR&m?paM;SUkcLWw-XFCWDqNb!PtZGT$vS%$tJjALWvU;GMaGnOANLUlFM%&/*/PyVYAC&GuSAY@*1%xnAVg$e;kRo1n@-+prBOVYdveP
check mover:3 6482 inTMwm;W%iTqHtaVQHUNsSRoqmeOEQknLd;Hc/OyvUHYgbtkQcHJ-GzbSXs1iNeMxCwk@ZRluISqni1/koqJ.f%wc%$AeA;LOs?BxevSsIOh?MXPOG?YNKZA
check mover:3 6602 jd1evrqs1gG?-ITa$?GPnT%!lVT&TDYdUf/NKeKAsYE/$x%KVgVrMFyrgljeGZVgWRdCY-1qvARHF?lpR/D%rSlZxBf;K$QoZde+@dF/DskESsz$vNYuSHQB
check mover:3 6722 lLBsefrnMSgNqdvqIxcxg1T&barRxEd%BqKgB1AxYTqf./F1nusoXIpfYUV?TkgUuOwIlbQ-@&1aO?v$K$svXHjdu!X;Lc1.uaxfL.jHi*-xSe.uq!cFrEew
check mover:3 6842 +ThPouOjP?h$MaSt$PUWbu/dZMBgpjp/WfKxvdOVZMQg*B1xcHWn$wJdfz*ud.XUaSHjQ$mtd+kJgqcOR?DwEcUFKl*NodPgI$AH;sLP-lt%CnE*a&G1a1yd
check mover:3 6962 cjbjk-Sc*sxDPlxpqznubBvMNIkoLsJovGNqFAfEC%1NX%bSycP&ROHJwtJ;AHkeWimgp@z?YUu*FfH1UMkHY;ytQUAH@ieXVSnPdov-!hOCNaoROBkvOk/l
check mover:3 7082 cokFLSkSeRUiG$%ck@WSM*isMubomuJFSc;dgX@mcp-si&KuVn$ZvQGEnKvw1SnKbAEJiMkTabpPEtVIbXsuLZ+WUVlKvzrOb*HmFh;HhRjmf.IX;C1FzGIh
check mover:3 7202 ?Zlr&gNYfV*hNPnyNimKSJGKy-?LlutQ!kq;Z+Z.uh!FHc&vm1F$yB.-ZRz!-E/RXpK/1fpljVFrlxnwXGFfp?e@Y.sa/xgxT-VBs$oK.G;FqUe%F*;e@Jqb
check mover:3 7322 dJbYbvZsxMiFBzt*BDTI;tqbdDpW!;aWU$kTQLfzWuxH+O-eTJfF$/sRYnPCcxpXcm@RD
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
check mover:4 3362 r/D.GguPxj!.Lm.sKgGBNUG.?MPoRX!f/epAy+Gz?MhgeaIujvyUYkGqLPlU*SXH;+f*XwK+NcnkuXbYkwZdn-@&!2&MGhCLK*G$EoerfyQL+&EdDqsetY+S
check mover:4 3483 img%atG;Uv$vgNj-FRjtaHzNoWZrvM*Ehito@Oygn+QTYObzTkOc.CMtZz$V/QLFwApN%Zd*+a-.-fzQ.iS-VpnDjB@&bkHqIqTu$Gya!h%?BEdQcb+VXAHn
check mover:4 3603 osg?%GIVzsqDha;vhciaEIxa.CzDSwOGavFDIcpuN@B@J1Be/jN/!GniXxJIBfpftSX.AagBGCEt$.fv+cNjc/RT?I!P.FNiV&eG.pUsr$vD&W?mpAYrtqTe
check mover:4 3723 lqAECRgsxnvbxJ.cwQbD-nWeDjcpycAe*@?swzRCBc%Bpv?MB*IgdL?TWdfgmh1Dyz.TM$KdE%*leWUIKq&m&@E1qAk.Jj/fanqNI1dS!*lka-EPIVoKGmK1N
check mover:4 3844 AzLVXwQvpdAmWPABm!bs$KF&RY1KobY/HR&A/taT$oCcrK%b/m.*VD1WyR%WwB!k1@uo.B1n;%sbpXUDZKDIXslsH?ASLioAzHj+saj@cMpalh-AJU@mgTB-
check mover:4 3964 jw-Hua1C%!vClVvXcAuGjZxzTkD!y*h1@Z&VN/QmMafrP&*AvOdhEdyq.!kv!WQb!%Iyu@&qVSeALQT1ctBoK;gq%RCOYtlbH?adybZ*Y?kQu-Tt&uLbQRXL
check mover:4 4084 /i$VOlwKqElw.GFrMbrQVO+X*TiPVPqycyJ*N*YlCAwZ/E/QrgSd?KsFLgnUu1Jep+ajImDyxoekIWhW$nXur?I@GQsneamj&Po$RO%A;K?asOtmv/M;wLOL
check mover:4 4204 .?UdqWmEMc/fPEOPnh.J&U*xNYWMC&1oIQRwHf!1opqCHYCXLoimvSA&@rSFWTNMD+et!OZRNBYymjJnucXOU;ERvVkcdVbMTfDQm&.qohtOvSeowDfNLKT&
check mover:4 4324 b+@*thpLnfWP+QnQNFjG!mnO;BNFWb;C?jxQ@FRpTGhHKLoM/mgwx$+f1VoDIZMJeYBtiZQvrwMrVkAEyXvRZxvcTOxOSm+R-xtiFv.sQKXwY.!IxsHbqU*M
check mover:4 4444 O&BQzsHbcfmytb1ZT@Pplc&R+FiuWKQuORHSqSJ*Ce1&*yWRGBvMBUKcrH*nGcnk1dzPU1HIuwcNPdgLgR+@akgE&Rnhl-fJy$qg%rxZ;!daU&uGMXG/I$xR
check mover:4 4564 /Pf@G?&U+TrAQepkYZwZ+oFpjJIvVhsQgZ/dLnW+o?Aei-FL.sVHuhl1+yfjpbeUEaAv!CJwSL*K;%E+u+Bd1fhw&.mZTMugUBbvWtHXcpsH;NGEPUxwpotZ
check mover:4 4684 ?zg$/iD$WyDRpD!I1LHsKbmzox/T!Uqe?jsqpgY-@XAFvkhJdw@mnDZn+VjH%hGkG2tPx+1j1Mmf%oHfJlktg*/PFEgriMIP-1RZlWg@oUqmfk+.u$xHw+Df
check mover:4 4805 OjIBQG;j.wSh?w&$u-ihG&oXjurBU.i+YNf/PHBgY?EjrPBnuZUrIyC&PiPrIEnp;DmFcN1?$BNW;HaW*BZhtc@ZTS;X*JTcOr?sUdFi&puSPx.b;vV-HXM@
check mover:4 4925 w!V1osCoweyA-bpbkcIQ;AKTkDfnKurmWB/L%@Mu%1PVYz%gA;fUGRnKx$JO$haouef-y@b/1@jW+$r-;pZcH$+W;a;eBCeaAJ+aJufYSJEvpnz1X$BfHwJ&
check mover:4 5045 REhXq1*CIWdPt!TUZH%@J&LCdLbxKvCvNOupZ!AsmBeTe;OTR/MfVvlRgTXmCxlyEOzc1Oh%fNXdCeyGo!ulf/N&DRtVX+qZU;mrsiSUawfxqWwX*EAaxC-$
check mover:4 5165 KkGkZYPHX+N1tn&gPd*PC$nCbHEfFNi-Wg&Szo&p@UZoOhpl%/uciErD!Y-dDtlEjED-bXeGv!zsESGyPyDclh-dERv1MQcmU%+EaO1eOmbu/c1NuI;qY?$!
check mover:4 5285 PIuliTvpV@iQqm-+iuFDVZ1xG-K.H+LQSWqr*$;q!Qjc@JlxjX.yviHdGCOX/a;Us%Yi$NJlwszMZJzHwDWk?vZVr%ah*LmCfwjEPcAEhEm*txWITWg$;!E/
check mover:4 5405 .TjYWH&DZYKplEO1BsdhiR;GldW1ncrBpZ*.%Ml?x-tK;VAQ1Gp!u$vjbaMXiRhEk-qg+z&y?cFE/ekIG/%&!Pk%Qs*@aBI?krOMW&P?hkZ?s-aBQIu;YKtV
check mover:4 5525 b%Q?WT*l.!@IdUjmnIwWRi?E1l*LBYa-mLSnfD%YksKitYFPaKrm?v;x.dZQR$olHpzCpPRX1QSy%PcEDlLamP$Xv?k1hFU+Ba*NQH?Utyu@ciaBGgctNfwP
check mover:4 5645 RTPCu*rMIelasaZdsLgWqBR/wshwCJDHX/;IJpnzhosAXlgQqMzDYtZw?1Ix&%J?%rxCqoYMwD&Nm+nrNcT.&+AEKxlErTjTZH&+jWaV@TVnULJIoIiBpgnX
check mover:4 5765 Jc@NMBAC$g1+IP?@byfCeMeAjyXYpyn-ekhXAmyNo1OaQr*TwdkXQenNbN1TPRn&1NPDyrJCeQ.hKqaozCeS*fj%N&.EfcCoFrhO!vXMrKFBPoSIYovxHwcY
check mover:4 5885 iz+s?VD&;+CIDdAqHOpnPXewsG$Le%LIr-DR+zB.Vl@PY+T;EpayNpoxhpl?-NXJ/+.MYzQk*kCm!wyI@AfYJMNneNHK-B&AZ?pWt/AebdLFW-.bhHYuB-ip
check mover:4 6005 Ilp;.GiwaLNkd+vdBFAWyaD.CDYRDBmrLGJGt?YhHjQraseawROfo*nog&XOqH!ehYAXI!UuB*AkQH-?s/Siz*$FCGb!sAcHOStU;W*DZ-Gfz$J.Mb;oXsD$
check mover:4 6125 %Ny?*fup.Xjrp@L+r@EUameJI1ZaWlepEB!dyZKfx*DHwVlaKOAKFzVjTaznyx.Zi%*qAz-./qK.b!ZQIkDpoDm!cvTbGVyAi;XQBGeRgVI;@ux!jQjGc@Jq
check mover:4 6245 DFB.E/MSa@DWNKH@c*xhUbJhCYVliojfjYnl&lxTO;mX-TXYnf;p%AOkd!xCB1%tMRjvakQK@B%pLo;nflKlh%lsKCjNyFZ.w@;KbRn%cesEYaIwq;@pS&XE
check mover:4 6365 -hAuVei/f%wvz!L-EkMya%P1E+limla.NdMZnqF$/CU+Qe+$.m@GJDvc;u@QT!$iCFqLVK;ru?ZAwBGNSC.iQ.CIKZfYunBRfgtejp/$KLAuQsKYPAMZJZ+C
check mover:4 6485 vTJ.eKsYEapUogj.t!FmW@upmhwOGzxbz&a@LswNYT+%kIYrFMdI.YoFMItXSBY1WSkciBlfvcVBXhY+mxCEom.R.@nIO;nsq+u;n%HU&JIhepGOkp+z%gCI
check mover:4 6605 !FO.Xz/$Wn*N$XvHt&Qyd&VBytyC!A-nkG?IFhYRP*rw;zCU+mcItCuiHe1yqC+nqrF@qiC?+c&L.zO?p-WZ+bCcsOqQgHkKW?aY&NJD&kC;Ky;FXvKqgTZo
check mover:4 6725 +V*HSeB;$UpFeN?eP/yCKcrgbl%/mSMB+iXrML-@vdKTWvtqIdy/ZY+PKXy+f/PLSIMey-GKB;T?rzq@1EaQcegmvzWYsdN&XbkgVIv@Mw$ItK&1vwZItky1.
check mover:4 6846 m+U!rd@.FcSPDhjNyx?ApAjvFtX-eyowNilfiIwQCF+OpvLnmTLDMOGeApJ1gHmM*oJqdXFaMtCbVSNcka@tF!y?c.vCsnT;WZYa1p/CwoJnRdTAqUyf*@PN
check mover:4 6966 bv@Tz&RcH@RHSpCODRE-KiNOxIdcqTuBY.zqX$Bvzpj+qJZlYPQwO*rUL+jwuYP%ZKPhjbeSb$?DQpI*o-1XLTQNY1U*WpPJxj&*s.xdutIDrunoCvwcq/Xh
check mover:4 7086 gkCIJedvLzo*q;iF-vMtao1!QbdBDwrQndwAJic.KOaHfFzo1Ru?%-@LWm@vONiuqvpZqGLAn.$tAhaS1M@t&?eqCAQ-AkHGIXMQJx.WQha@VXlfkXafJ&K$
check mover:4 7206 h*+eTWzLadRp.-knOUsp+kZV*%qzU-pDqS*-s-+/+JW@$!At;X*vJ&$j?KYWSH$1AY@R*hqmuqEiNjOo1hCtqdE-Ae@iQM%-cK!vQSfFhzOibo/+V/.xjS-H
check mover:4 7326 $UJUy&Kzx?;?PpWsTdj;W@dj&CAg+?ehcQb!@FQkTjWz!+BLGSOvzk1DwZqTUn&hf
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
check mover:5 3391 oiEnkSclQ%@-crgNZwrqBJR;@DMB%g*UBpFGAGLC-dyJjVyMo-J+uMA*-bP1L&AiCNZzjG1-ViOj!u+/1BI/BXCWRoSy$@ufbWIhz1ebpXI;uzOwdU*-MrZh
check mover:5 3511 ;P$aMS%VkyGH;&xpKHvNYAhv;JDlG*YMNY@cViRkY+.nLVOajSDZadQOqBHX!%iqBidrO$Ze*bhoeHIgLQCiKj/s;gK&UA/VLkxGhMHmuKUciUFBSGHoOYh$
check mover:5 3631 B.H!Q!A?A$o!is*ijdbTCbT;cx&XWOUCHvscZsGTBvGA/@KAJip.&xw;GCEIaNTC%s%VD%UuAfeA;TIiCklDcIFErO*B-Ry*Cl;TmJOgBa?kLcm&t/M1dTK!
check mover:5 3751 w.oImaTi*!$sfJy$MNxwAKGRJu-WQbw.rakCdJR$/sUnaIYmysCdrXFMv;JI%&Sl-EyMDAJEQ;pSUklECE*jPlsc.iL&An1VoZ;@PekQmfmRT!y?lkOF&oDh
check mover:5 3871 jC;DKwSnb@JeL%D1gZpGdTYcxlecK%ECVyglaWLBQUYPV1uZkO/@uF!.M1LZMEJ*fsDLpSH@CDmqwE1LYzdlbz?-OmfFHMx1MpVBagK-MjzPSpJhGBH-RWA+
check mover:5 3991 TdgxPRoV?yVskaegPiolWo&igdAiR/Cs1ZlvQIS&v/@%PfNkGqrPnSZkBihU1gojyGvetVMc-X-H1d+MImXsN%fagJKpdT%W?.eaAPwH-Y?DR?1Xy*?pIZTc
check mover:5 4111 +kiciAp&Xfkey?$pGuaTZ!CRHLz@+VkltK%/GDwtMYFJ?clS!.ljZrALjq%rPl+Ry&V$UPkXe%@D!WNpCd.b.k.iy/vTBQPfb/lSojCf$iMIBzPzZaRkOg%+
check mover:5 4231 ;UawIThKURXGPmy.uakQqO@HIp?C$TEGWk;p1XiYoQfJj%1&lzHIR?Yat&QfA;+lGsKJE;HTUMP&JYN!tP$wQzgWdjPLh1Q;-1ON.$sWqc*qpHnyz-uZ;o?L
check mover:5 4351 @IEQGHg;NgQLysy*UZt;xeIHw?$ReLgk!kZ/FsGrqDRjf*!JmbL-l1v%uXICz1!MBSG.sSCc-lpogxdUwtMG?RosDnb&hsT/g/FfPRM%IuO-XbS.D+*hLm%a
check mover:5 4471 !/HowZC.tWUKYf-O%*$ny!1IVAuARGfHCTGrus&WOSHkHVJYlgCReo.WVAehA&/rIiIRNCykuR&Gaxt.P.ZnhnHfIZYeE+vYecU$XEY+kg*gJ%YVFUtV1vke
check mover:5 4592 fDekqXb%?DkJ%ml!/dVzB?lMr-VMJGeP@a%nc1sA*JFxEZDtMSnRfonQCGyat$cOGpVvYzltSqNs?c!Awmy1B?c!yANef.I&V$fo*OX-?u.GbiO-b$hH-jno
check mover:5 4712 YVwXutSV;r+wVNr-%KTxjAtUKAYNOrbzjf%lUMUjJdMfNJ!Lgv.ebiydAzf.MimcmwFdJLBeM&v%+&r1GUt?&xWdt-fQWdSVnKHeLvaMfAYziENZw+cIlaWc
check mover:5 4832 /C%Cor/aIAwl-gkcpUYVwbiYucDnqLWredGBvi@ZrJhPgrDjvyRWMBCFAC?TBN-I.1?G;HY?VTM@DMtWSBS!z*XSQRWBdodrq-YIEzRzIashyt$U-C+1waKG
check mover:5 4952 eolnMxgtTZAmcRqscpVC*aw@j$D1+XUBqm*uGJ;.R1GOkOniA1nflb1B1Z*xRfKIRGH;R-Pcl/R.a;Are@jue?gX.swn/hp&LpFxr%icDy.hR.S.LBrvHzGQ
check mover:5 5072 I%jwTZ!wsEBoCcktev@Lw;tfgpPFML@sDXWqSF.$xueie-VMtsyBZXOh@vOfT1Pb.J+TamcjsFOKm1Yn%ZIhYA*z@ZTkL$/@iZ!QyPiezimuJrPWbEaFV+u1v
check mover:5 5193 @TNRsAw-EQwI!S*fpiabf&u;EsoCJFRontnjRpA;!LwZ*bxWQA.S/oV1dP?YG.CcPo%+H.vydzvoRHjG;W?S+;KJVTv&l+NF?eAWqshcrh?Qh-QrsgYOrH!P
check mover:5 5313 sh+LJZ1kCpCsPyYBgmgS*I.P?n+?t;cgSKo1HmGAPhLk-$jB-HmXa.Z+j%*qU+jr1;YQ+vcOagblFBAnjYk-+JsvS/zS*XNjLrznQqmcsDFTjETYniRlHkEX
check mover:5 5433 r*f.oSNAdt%md1.*bRjH$rmjfA.vhjObX/dn+.!iRrprb@gzLBYZfTpIcziNxf&ktlLWin;-&Pyfdnf?+J%ZjkxykAn1G1gjQvfPm!zxWG&iEjmTW-ITR$.d
check mover:5 5553 quNuPzCvmYd$L!vqjmMPZheQEpr*1nzW1SmB%xQJTsGtUtLpHIgaYa$s;Ukc-uvzlH+Lg;eJOXc-LHXAF.UFtDW+A+$y@wuUSAVq.RVSru?LZ/-hsQVPt?Dn
check mover:5 5673 jGfyp?dmdjzXgfGJVRgZhcLNzkGi.ocI+-oOUdbXaEfBnBtoCcQagr+ZiAfd&ik+NUoIuV&icsU$%onmVHj1UtXykgcIgRJVMgANlYOT+NXdO@-sImfx+%nt
check mover:5 5793 Ul-eyI$vp$Uu?pyOvpo@UsA$BLs*rQDvx/QZlIH-%;?w@irVLxC!AVfPlm/ZrLa%D;h%V!q$PgSTk@hyw+c/!1BbJjoGiUt;1xZwFpkPb.zr/YwcBVzA1qaA
check mover:5 5913 scg1FHFS;%Fzk@oSZJKea%lX&sL.p&1bgrd?-F*ofiB?ARjZw+t$/IAoLTw1hJ?ijtMTisfQetOYeoimi?X+ip1qBnKuY.zZRkhP!itdIRlI%QwxOK;kx.Ep
check mover:5 6033 BTO%GLsLTD+SEhP@*Gu%Uw@PsmyN.ygMd*U!WVIK+yBuTrP$Qo-HlSQTwL&Ex/luTeINoDulyhlW?aSc;mwlotmsfSkq!NgqY@d/CVKDn?XS;m-*cRWraTah
check mover:5 6153 KbPfGIwWzl?ceh%drUv%q+SKUVwkEfkWr+ST$;J/hc%UZF@epgrzJdYS&h!FE!OWrf/HU.pscuPxvHps-nmk$VOmXbrAH?bCQkvj!;z%K?e-ar+VAU;l*?*n
check mover:5 6273 kSTYVDObvcyH%-W*xbpA?OlHVOrgnZJZ+l!j.HzgU+*Uau.B?pRywfj?.iThDfEb.U-?fojabfVi&ICoQziXOSmbqnPDqi;ihbZqlYSUsAPXTGxyP%dXFnMF
check mover:5 6393 @H/pdzipVutVoDuUnh$@prw*wWGzSnBgqeNL1%SULMgoyLGQANTfGLb-Zg;OB@PGukluRhLp.jBrIxQ!keHDuZ+?djoC1NEY$*QVU.qFhrF!iM-hHdEGzCGh
check mover:5 6513 *VW*oCcK$l;+P/jkM?u;mN1a$HWm@MqCbQHGF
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
check mover:7 3362 cZSUa$zS%t@tKdX!1rdQdBeX&qR;n&CTICmhHAVfp?nE;lG-1Ua!@+/ZinmwBODTzMS&D.@xDr@rhvCVrnOZTLNeLIv@dxV-gEZ%MoFhBWk1JBGRzgMIzhKs
check mover:7 3482 uPhIZmbdbUDAsX;dlStxHsLgEMq-rn&GjrJxW.R?P@Luw1nqOZ@yL&/Yh+a$r;$AE.bzFR-$!KGcr!MpZXrmPFvPzyY.rZeMdFAoYuwu-lABt.$mpiD/+cz!
check mover:7 3602 u&Q!?PQeErj@EibXSKaGpAzJ$uPezZTVY$YDesEZsWjFBDMVh&bCeFLboUjuIoDoANGMVXdKeJj1Yfed%Un/OdxSnZM?BMGW?LRg;KJ;X&mSFzEa+VS1IU1e
check mover:7 3722 niyuy;dFa*ocbsb+w-jIqAhu+oy&Wj-myvR.nLRgm@CMGipr$sERlnqwlbY%HZ.fpfXGDKIxRj;hUAB%sPN1ZC;R+VSb-tgV&+JH;1RrZj1BbdXaNeXEtvnr
check mover:7 3842 Ofq@*tiMGkIT+oYmh?CTz@BuHc+vdusyS@+aJbxNG1kz*ji*sLNZ!-y!fNKp!R-OeTUltx!a;*rnBfAcDrACT1iSgKlV&cHbRM-f;Pu&d.cKyLJz&@!+Xf;H
check mover:7 3962 ATAZ/pj%vob%1JzGn$qTCVD1Jl;S+k$JoquaVnZpb-mQjuMEgoBq+swHyXRNZB!?VXdu+XYer%cf*duHU1R@/1lrWASOTJoVzJC1poaZqlTek/RXmtsjviSv
check mover:7 4082 +;!mC!BSc+$hMVe+@Yd;$R1odvYIZLA&p;a+G1$hi+*/;AgR;uN&jBLSvaxkDEUkQJS@D&DQ-wpmVx$jt*aQBEd@li;@hV/$e?WRkWquPOmWGJdCp$fXRPa!
check mover:7 4202 -?oWTAjDyXU%&UIAS@qi%TrVX+x+h$.!NMWfWQqcW?XsH*buOyw.zyCY?qQjEAPrLFrGe%j.fsHU@IsF*NPMAwMQZnwS@PjJ+VwfqNyb1rjlNieP%T;Dj?Tf
check mover:7 4322 eVRTdHwu;k?V?;PD/%.p%puXnfcXYxgB*s!eZf+wcN1?Ud&@.T-s;cExI+IcMUnWeCED&/+.SDCEbKg/rnlp@CM/cFghvsa%KANw?XNgzAmxJI&xHON/rfKb
check mover:7 4442 tvkOiFR/.hcTQzbpyXIBpCln+qxSBIFdXdCbYHc?hFMtcHp!Q1S-Qm@DEN?DRC-BzPR$riDcF&DwIn@bD?ZO!a@B1CSifHpUcjb&nTJb1v?QySsnfdwVc!Zh
check mover:7 4562 Jbolzw&VLGcdOZs/dS?TmRS@+lDbSIdYb!dU$jDxtyE@;hX&nmI.bM/XVqVLBvmMrfxlOLQVfKyAONzLQqjGw/kesDFvG+ehZ1WxGcQVDBsBW1iG./*kX-@;
check mover:7 4682 BnH-sNyGyTut%Xol!Xn$qvcMDS$*p*TeVhaovTla1+QMSw$p$ABemyZUdBiC%NXDJltPx-YHQfcZ%kUkHYhkbGabrCYDSfDBJPrHbC!GrnB-CXboluMbc%aq
check mover:7 4802 IuW@ivwCSuHkzBcMWZRGXrcUre.Vh@RXI+S-.CjKsHJ+VCT/sQtJBhHLufF1awTne@kTVfaW;g!czoYS!OjOAXdKL%1kqOc/z+L?R$e;&XJDV/IMX%YfEQsA
check mover:7 4922 HWGF@hN@BVMOYLkBwWvkNGB1oF-L@;itlAf%ce?bGikoVCy$F1bmp!d+CkKGbpMm%iHolzY@ma*M&D%+-BA!fV!ilqU@OX1$koLdEpPDpl+ipVUGWZDlbOCN
check mover:7 5042 .q*SF!hH1@%Is&RiVJDZsNF-!zsNHirmzhiF$isbqtb-gXT-bGLb%j.wB!1CcPUymwvuseYCi?BEKLuzZ%tG.Tub%lG.UZl!.jXhq-%AzC-*MW-%Uqgi-lVm
check mover:7 5162 hrPCGydPK-cBpbK@.KlyE*lM!WiRBoDmfSyr%@aRiXz1JHEw?BUYDjbthcenqot;NZj+cuE%cpNfMuT*.+hHzDpUFP/bi!a$sFuqx@Kt%Vu!PgsY-vuXMfXd
check mover:7 5282 Q%HYgY?/Po-zMdfKln+c?kXoYnNvUpnZReJKUbywu$Da+qNareOQd?/mPSo$nBS1dgzFcHUdwBW;-rEH@$YbzQNV?IbL1B*jawAvRKF.K?K.sE+IScQLEuwu
check mover:7 5402 TJiTx-j;1/WAPabZNqIuglqNQEyCoYQcN1MLvW-wuMAC+*qcKjb*YU1.Jt?&PWbofhn.FMdK+OF@obRwlQOLe-ZQJZ;&ehNAcGmrU-NL.DfrqKsCRSG1jrdm
check mover:7 5522 eNYOESopx+.YCbCmh!TKM&Z1M!FaKm1iJObD$p1QCGk/UJ;GpEcZ$-VLZKIh-+MV@d.QdvCv$r*oylZSGmcHOME1vBlW*-l-g/!sDWGrPpPi@t&F;g*efixb
check mover:7 5642 u@Cq*Cupzr1IYDQ/deh?@bCuVlJtHfP+/hP$?pkqu1BMr%/uo$b!KCJG?T+gXwTieWrCDtH&la%YB!sKL+!P1uCQYtQmU+urUeMjXAxKmnBzZdFIy?*POpZr
check mover:7 5762 uUm&pjbUKEK?eamKS1vBgP-oQc.s?otQst&Z%T$O@JPoNA.@*SKnZNm!suYJSFd!kEC+*z?TYoNUX1/JRZqE*%?nQA/r@.oVnaz?AwPrblL.M@Erjyf!Hfng
check mover:7 5882 Yo/SxBiwt.?%-DicbO/U&jmy!km!U.G!xmMGNZEIfQP1edtvLgt%MyEjVugB@/xDewV*%b@LV*Fuwcen&POuw&%tMvxGQOqtPK&NhR1djTtEQmcwd-rprnd%
check mover:7 6002 xS$Mis*rgnEBctAV@K%thMvxHdi?kLFNLOCVRLq@yZmCTFkoHqNGNi*/K!g*tlFNTFQw*Q.iO$?oKn1jscxOqRiex/svSYG%oy/aoE@LTQtkOhrIvYBnz;?n
check mover:7 6122 lglQFK$M@BL+n%ulxyZLe@r@n.Jai&dXalWiyN+JUYLrCEV!sFYBgZutn!lwtbx*rCqLNLM&gy;NBLK+bd!RZGs*lLrIJvkXy-haRJoqZNARvgibr@kvyFeV
check mover:7 6242 tSmvsuoOYZr$%+tOj-1Hv$bfbgl?YW+xzVHEVROdRjVjsbIlQjgMv!sl-vaAjoXoJ.DMhf1hUYD/bI1fYGLnMzDAO;cMRSxBJ*@eS?yk%plAMCY-an-ReXyT
check mover:7 6362 *pNxLEeFb*;nhT;WQ+ec$bwUlmBvqGQyjZ/RHIvYIKsMEVx*&$WyAN$cElBy!KYc$y.adXSFBhAeXd;1puRHVNCoACG*XcYZHU?k@CxAmqxjTPXdm/Cg$oTW
check mover:7 6482 Aps/Y.j;ZMyre*urWsH$uN%$EqoK-OwmRY1WaQnHIiwmsY/+*M@wu/jTHng+YW?B%SoJdL.Ato&XQd1FBW-UApTvm;RaT?JkfVUo!DbSMv;%QPCnDGZaDnlj
check mover:7 6602 WL/TSV&yfwUktNCGKrUjWJ&P;?ZV@rGHTshle;M$ha?$tgpzBTi1Fs/qwH$KGaOa@WByBcUoBRWCnzIFVo1Cq.anTbsOeMJ+@;Otr%AQ1HY+v?CNsUm*aV&+
check mover:7 6722 PWumWo-qAzlubzrDx%!NVpbZgaDWeIlifp!$+cqnotskK%?xuf?yCkuaFNRif-@%K/EIDiBAapt/i$lQVERG&;Z;vl!HBOuGo!ok-awnkBbrhTKcsMvi?Lv;
check mover:7 6842 FTbT?lkEKSkTNSJP-JX@1jJ$KxIf!Zw;PRqJDbuiZnmVQLk?BA!-XrvisF-Jo?SK/lT.m%EHEQSoTU&j*oOr$?PDBxu.yR+/*GAIAV/M1Q/FVbDw*bYKEUPM
check mover:7 6962 luslIw$gS%Xb-t-voX;pWw$Z&YHKog/Is/TJKAMTgHoRcFfbPVbso/jn1Xv1OVftLQiXUFY?AakizhZCWnR$Lg1WGQ@gJs;&v+iETg&O!FDJxIlXxfYUWRlL
check mover:7 7082 rfvPVmJ/lFP?tI$qBDd;JT?HMznR!opE*-zRAl-&G?fOj&ShkJ$Su;jN!/Lm*X@p?i%w.PRlP%bVrc$QJaHw$t2sb.Dgaf.jZeiRa%c*o$kn;/staFVGJZkI
check mover:7 7203 WS?zWDYMOxpiE.sSY@KBiJjgCEW$OZwgdlGi?fB&k!I-Dcq/pOualX+scyamu1!f;Iqy-&IfLJnh/Lrjksjpi/fRtX?iILBQg!xJFToQaPueYx@jdz@-DTJv
check mover:7 7323 b;?vAODaMWf@kyCfA.!$VXbRqksKjxU.fJZy/iSasgBVATReakZsP-zHdCAMCSai$ore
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
check mover:8 3360 /+khvgeDxsuHpU1MQ?+sdSsxsiq+RKfv.ELIzC?j.B@gjxDz.g@TNMXMBdxg.FjYGWHJvZXTznDKgtjxeb.AfE*$d+ijnerKJLFH$!Tu;FeCkXu-;jswOege
check mover:8 3480 lo$cWsaUYUaRfpufsEYjsKp!NhL@!&vX+c/APVvB-SNXPLCgIrYXa+-wQhzyR1/gsI&?p&eWwcs-Vzd+/cyDd1WOID@azqC&kP-@$@Y1bMRhKug;LzDYWj$a
check mover:8 3600 wYNdo!Ia1LnLOjzJRVIly&./BV-+q+iXnNF+?R/XqrI$Oz?BqDKg.QfSt1Bvjuga-nRiMdF$KdAuS+boPD/zho%/C%?ZiYM/f/%z!dOmzGF/Wgzu$;Z*AUc!
check mover:8 3720 dwiF+caTm*.xJ;*dGQ@+ePkCb%LZHtyjZkK-fG&JdSyFLUTATFy/wm&OMoNvhI%&Ex?1FKj+b*YJ?.tuaXjv;dvVl%ShyauAG;eDNVBOPBO?Mxu?eps@VcU;
check mover:8 3840 XJpalG*&-vIlMlFNcacRyEB!-TPaT.urJ;!vQABAom$sMn%?Aw$jxwI1m$r1zVYMwzkA+aTxqPks*@S&Jri?TgQLt!OGBquYiHrKsxIHGK/+wRvOnrDcg-+&
check mover:8 3960 Q%?MIce!&/tiBz+Sa&IKAKo!SgMrkYon+mrRr&%ofEYisEQMfqkT+Eeai%volheBDPJqf?AxQ!T-.omRpaEithVJhunElSKgQAR@cdk.GVLQei!KdvDd$jLX
check mover:8 4080 %&x.kVjclphQct%MV-rEo$R%cW&uCXEJ1&qsVKk$j-hvgUPkDZxUR1Afu$nQr*VyG&%;Kg+u;QhDHcMQSyJ*mcAM@r@dICqTk-MeBU%nUqvTrSuPC$FX/+;I
check mover:8 4200 bxewzEN+mrA$qBNX%aBOk&Ji/mf1C@sFD%lni?QUub&vHRCpq1swBgRvhGj+rtVXN$yVxwJOglWXPcifzI;ymds/jk*$!I.;DB1Yp@n*sv.h.Ne$Kgi/BHga
check mover:8 4321 *RBfF@$ZRcUN&!BtntWdMnMCD+qH!Y+.jBgyRgyEjLn$?ZiYe1f$E?*+xW*nc&B!a@%c%b@PmvG%lclaNiTA&kXIStDIt$eACF+XLKHrmN;m*bztzrJFa+st
check mover:8 4441 +ZNmHgRDoIothj1XcZR*bM*QHu;cgL?cVMtWflWMF-yYxXE!nN+fjJNPNYAYgv%oRO!Jw&*sVWfFrCuRk&1aBeYWSeTmdltPLvbzjgqUlkS1r$gNsNbyCMLA
check mover:8 4561 sGznXSg/eqcmSJSySUgCJNhpiFRgTQukiQtAzu%1etKl/agyO*LmuBa?%o1BVw?dq+tRCHEbru!Q-;EGNEXzh&dPaV1N*i?k/EaoflWmAgpHgD@AsF.O*BKj
check mover:8 4681 .*SF-%sG-dL+uN%H&bDgv*ltzem@!jfUbm&jsGq/Ip1uhiyOtManRfpr%uWIVyY.C/RHiV&nWY*Xhu?wK!?ZjRkK%wftIOAgmkGVUn$flOFkeNius%S*vrWi
check mover:8 4801 W-;a+%i.QiWK&1iA&hAXiQgWM/k1gVsqb$&vr/Qk@sN@cft@VmQ;JUJkCIZXzf?qEOs&$woQdMyKY*YBk/F/YHeh%GLMoZryGwOYn;yxY@PJ&u.QHalxBD*s
check mover:8 4921 TbJ/wVYSJZfWBOxhHn!@Mxfmzf/vhsT-aFEm+MDO*.fE/Tp@QDxUp&MWiOzkKrnas&momdscGO!dJUKv+acjRbg;Rc;N@otN@eUFqg$IvJrYzUF.x$d;!y?t
check mover:8 5041 $DR-%DQuKWaG%iDmSPjhiHoiz&ih-i%@LFoSgiXNP@$Rs$+cs/q/kJhn/HszmFi!eDilzMZf&MSYm-zZ+f.E-ojUSlfaBsL/xNTZNFr%Fm$k-kcAqsJVmRmT
check mover:8 5161 ms%yU?E?ORZibK;$ZUGvuq%t*sGB/erQ&Np$l;/lCoAN!&GDvSVbaPE/qVp+P@;VIfWF1G$?NLZYwOCdBsUMtjhOgId-/y@gqpd;EwHYrIUHFuOaY*eKA/QG
check mover:8 5281 wJKYzeM1zP@SplqESLevb@;tVYy$bC%EVN;nrgIdtPhvHsuZD1wLHjd$A?Zk%DBdCUqawK1NSXuUqi+HRE*a@*w@vrESRl!%LYiYjlD@G+Ww/PZweEe-vM-D
check mover:8 5401 IhiRCv+!A.Z1*WO1cElvM@*NsDwa/ZXW.WItGDl@gmVRu+z.CIx+vPuMglVoM1OUG*!jeAVpP%j;ZIg$hGpEKyfDx!CaCrcvONi.KPxpOS-C.mS.?ihaNS@V
check mover:8 5521 FG*RCLvOC%BHDKetuygi%BzpyL%GCP/$ulcp%kYsDlx%MwhbDYrlS%vaxt&1hYXGba%lPvS.$Rd%uj;A%FoGMuirHSBFr?pEUG@IRsABRLpb1weSiJ.%iDrJ
check mover:8 5641 $mgPvdN!VJDRpaXNdfhDXOx$jzy.jC;aAlHYiprHQ%@.JsbhughwaS;waTc*.ip?T!OL@JM.iS@tl@+*-Plodj!D1JIpEhCTj;X.yBeOB1T.aR&+n+DX;ewy
check mover:8 5761 VJGum@!xFWZ%U;Q@r%Rs+gC$td$nF*o+VaeCL.G-tOePOdRsirsNVAQMYpt1Pmvrp-aNz+%hKxhRG?+L*BOmTjR@Sxp@Pkdk$iElmfHiy.;PNVB*g+1nszZt
check mover:8 5881 YzsNPz.BWNTd@zg;LRQXwSJYG%Y;vPwB+aUxPb-uVYjWNoOfijJuizI&BPAZGhoeKHPT@pnQpeEkCxs-A-Ad1l!I@NP*iQnYf!OPYdeFiXVl.hm?EpwO;R$O
check mover:8 6001 hdX$Mze/C*-Vk&;HmegkBDEbF;cTnQkSagSJqNPesXVJlsv*Ap%.hYOUBhXHB+FNMvYNnVcXwz*e&q&ZtIPTUPTI%*pWl1XrS-$trB!*ZpQdhdo&Y&tCM&VM
check mover:8 6121 zATsB-!f.L!%C+iJd?kK%qBAGNknXlZQ$nGrlnscwcVCtOSfwbP!KwJXrGB.1QyR%dmBYa%NExB-BHtlYxb/IU*g&VLM$fK.H/.i?RWE!@WXZbRwyf.&GPvS
check mover:8 6241 q&+OJZOMa.J;m.LHzkQaKZjwX.!ELSzWs$yJC&@P!g.GyIetaZU;x!tyTxCXUYwTLiZ?l.aieE*FYdB/EH-bXRrvGBDxiL?bJVmoSMiSXMsM-1+rmfhSRuAc
check mover:8 6361 S/!waZtNpXk+NrMr;NcvPTlY/hTVgx;uY;CKtDM1Kp*wiDCLMVPFhrxmSQDQB-yDZKITAzvo*p.wqQGfc/nCPNIUFDwQkYQoBKFk?gIeOEZ+f&?JztA+WI!?
check mover:8 6481 A!*XUW;qsuVosBLkXVxY@sGKNCb&sGQyAUersqkgVZlHwPBe+lQP$@M.OCWUKXb&a1Sj.UnDu-?FpX&biDJpQLI/Zd/mGiM@Vfr?Qg*ViW$EMfS&h-XWns-$
check mover:8 6601 tFkZguEbdsRS1Xv/F*D&x;VmFIiSm@SBIZMPSu?@txJptiKEvJxCy@J&-IyJwQg;khyd!tOeZPbrvkFuRdTSlSIKRylnYThpsbiuEGEoYE&/vPHUrmVRvuw$
check mover:8 6721 WjeS$&!ams-!jq@HG%l&H$xH1TV;+KoFsAs;ZUMm+cl/cvUYaHhTXsSPxh*ExyufdlG/CalkA+ApkIRoepB@iK;SseUuDEpw?LdWjPYRFyKP.c%XACJ&mdOI
check mover:8 6841 @U.rm!$wNQvy%!Ih/+jr-LI%PkX1VCIAGQZte&OEeBSmFzSCzTFVl!O@h-g@ba$Ze;AdAmHsIFnTBVjoNAVvQFikmejSPy/*pUgNILnqUw-/whE?&ik?KBNs
check mover:8 6961 loyGHWBirxgduhluwcM*ctGFGSM;KAk!/Miat%TV.1TsdhE%ef/RaRi&$yg-/CkhqhghJ!sPbWFEfInDWwtNtua@/CI$GcYsm%HvK&e@oeOS;pnLHvZFgxBq
check mover:8 7081 CWFihc!lt*R?pMS1-vPsGJ&bi@UIW!vwfxJ%VTWmMRrW*totVG@caHqN&UnJDfOnJ?cBrid/tikmRwafwgxb/bhNgGjpoe$izZhUnzQWVSPqFrMSw%n-&wun
check mover:8 7201 KWNxKmL$Y@fWRFXRW?sg%L+wdWwfE-$wu@uACOMNUns-hvuG!NqEdwJKzd&+csrRxLAiYzVy;+MeTf!nUK1g.*.Ll*qeiO@?bItNPx-w@dNLU%xi!E!Sc&oG
check mover:8 7321 Knxuxql!Ipmp*+cHnENd-dZobZT$IewH!pwfs.kPODVlvwxJQxtM?piSoKkwPsVYEJDlqO
check mover:9 0 uYQEMaER@bWfr?DNYX/ib?+IPjMpKZeT1iAbv*eDjFQ%ijhem/&S@MkjIk*t1sxbcug-OSOlA&!z-YlRqM;YeBj+LCGslWsHez@xVvi-aShnTnPxOI?%hwSW
check mover:9 120 F3497xSgd*W-/p1kBpfWY+vyt$&ZhbPZjnQA*ViaNaJV1?Fo*qSC@TsCbyHJZa@dlCuPbY.r$LfJ$OHtv!Ty%oU&FXpWxL&@Vgj1pwVOktCjoW%pbEwhHtsE
check mover:9 3733 sQybtqwSkG&SZpVu-G&i/DW1G.@XBTWufJ1znMShPJ*$!AODYZgFUZU;xNjG!fvJHvj.zsuF$O*uaQAPcAVW1b%Cxvq1J%irbn1qOIQHTBAI+YvZr!tNtWu-
check mover:9 3853 OD@hbFBpKN%gC*nLSblgZhaLYF$S*pI.%JoN;oYTYke$;&HwbVda&JoLTg$lHeGZ/JStu/MpGfl$EkMLDbBHIgZ@b?vxShApXEXpkzt/re1*KOzuKs;bcV?h
check mover:9 3973 GkSw@%Jr?cwbXqLk$e%uhI@x!sY!QfiFITQ*t-uX+XEGcQV%pYsqCeR!hRPlxti;q@ybxj+?LPHM*!n$1V/ihqQZY@au$f@ulWuceY&!?gGI&qNueQdMc.Em
check mover:9 4093 dNBCOz!l+i!/i%*hLotUzUP;i-+dDUMyzv!?dCXkUxZeGZpd;YVjvTjrpfr?xiQGS;QD?Bl.ECsB*&;zyUg;&wWF;PsnyQ;1bdA@j;dbojo&XELXx!%L.SVw
check mover:9 4214 Wz/txscu?zQx-1UgRBW-fgKWE&S$qaOYpS$O$dcEUbHt.v;*UnRPVDUBb%M&Ic&?AxlqWRPboK$P%J+!pkZiDEn%h$Io$hkd$d&F!W.ocPXLrT-TAZiPwxjJ
check mover:9 4334 aCqZRN/wktiS.?;zNH!OzD%aWOgEk-VGfVABJ&/@RFbeqbgSkG;aXgsJAQN;V+XqPWESfZP*QXJ;JH.eZ!cqUPQ%!h@XClHOXrxIR%vclzqDzC.1XZebc/ve
check mover:9 4454 yE;a*Axwd;lnaWFhtKOVietMjnbB@%&LD+PuLbNZivQSUWM&sxLZ.pbpY@alhI;$gJBtHq$dAjwXN?lc&D?Ii&uLVY;xsYCahF$TphXCAi/EGUTLy!p-ISJ&
check mover:9 4574 AZcYdnKhR-D&%HuKbkuW$w/WvLAxfLrIZmd-gF&CJ.aF*/gaOyYyYjo/hOAiAmt&.FWmbnmbKXfh.-oMzn1plJd&iUQwsc1wMEcTlKuoj;AiZ*D+@d!a-+Va
check mover:9 4694 X&T+nmjHdg!ekBJMNkeH*K@d/m-bjtig%QiVgi%Lyl+aduXNQMlrZI;OaJEPRqwx!TRqX&VZKJNnZdW!;Zbs%HesMhaO*ae1Nmh-/tcj1t1wt&I?wXMGjEzj
check mover:9 4814 NfShV*NQydi&EyFXxA%g$pHLhG/uwuFP.S1lVjGvUyPtf$tj*wOkTvJ$WH1pY.teUwqYTW&Y/CNu.sgT!VE+xo@kcu;DFnwjLbBaoaNOUhnVv@I!pdjhNeat
check mover:9 4934 lz/uJ$mK&ljBpIvQzC!+vFJy?HsfbMJtQwfOckp?yKuE+mfkt!;mkKpRaRPwVaxpJu@WsJQzE$SUqzBrJW?TxqHVqbH.XNZlvK&rMoNxpLbF$C$xflMtEVXj
check mover:9 5054 LHzsL/B?o-MzldPjW;tIJTKJHQRj+RHM-NkM-?fQeMxVnI;ihBbF%?.k1AoiDcSKvH;Lkrfg1+L*dOEvcTN!V;twG-bdL/UjcANDp*1vKB;qAI&*OEO+.l1E
check mover:9 5174 Ddsji-p$AYF.rSpMZLuHoUbTI!WYnC;JmgoQJAVrZ$VtaWwp+wOphb.Dw?+LcQ+NCs-tvdMTUt+L-+eQzOaW$@%s*1FPdVsToRGanX$qvJVyx@WI1X%UwYGV
check mover:9 5294 O%Zl*qiVp$mhfAr-e;jotRud@;sVXCA1Sq?/EI&Lw/Wzp%;mPOpGYUHeyMN*KvZKkeWFtfJs!epA1Y*dMOzlDmN+VG*lhg@FdrZk1+KfQGu?;VYENgHX?U.e
check mover:9 5414 g%!PTJqYliOUCLULknWxYDsluL&VLTMA$;*w/+oBI!r/.R/m&FuQy@a%IxX$&FbiFHdaRUQLGMobLKdulGnHfPoOaFnRxaZxYgGWGbXQtn+yKePQxoymeH$a
check mover:9 5534 BEtkJV2vnXPwf/ixdFolXOZCpQ+c@&cxPqdIdfBD!MRxFuHeqrgErZhmlYEZEe-@PT*Z%qwFwLuZhm*UyreqmoCb*u;sS.EFRvmN%1/1o@.NZBSltmlayc$Q
check mover:9 5655 l&ZnTOsrKvVd+eM/yrp-*+bKaEGNLkzo1PRUYBwYifkuSJaVXfoHRfDdh.!e%XoHx$Hqb.JEGUZdRMEiLHa$?nDcL?.q-vEM*jZmkpkMK!YwAUuVqNd*cJq+
check mover:9 5775 Mgo?iQ$zID&MvEGZw!Q;sKv.Q/t;I$JYZq;vScLn+ylkaW*kNjg./SirOaCkUjrSGKYcWQcESpdXM*tYlxIleLfsbsP.zZxHc%cF%vza-a&ti+VnaXGhmMux
check mover:9 5895 OAh*XEc&s@XWVrmFsL!mw.dtYk*sXOou-t!WQa?L;kXdz$?kiPcKfQnR&wQ!VaC+NqesifDXA1vBpsy+RNneqnHSKug/Xcy;w%gxi!oyEk*+?fRvEJRiAv-P
check mover:9 6015 sU?uoevs%1K&*udJK%DFtYVEBhOaguVn&TzS!YVmPsKGLd/$z!iJXMUQ;D1khUXlbVxg;EYm@QG/XOj&iXLZN1id-i*wpOwHuLKCtaeVoeYVy$;MgE1F-wUl
check mover:9 6135 IEbEcNxih?YOksGTLJEabBtX@EjklGf1$WVKFPK!CMRJM?$A.shaQMSvC@KxKBGj+1lTlfEDQpihVSH&kWSLzk@!ErPDr!QMRl*cNwIGlL&teBPNsPMfwATr
check mover:9 6255 &k;LEMn+wq/S*!EiaZ;Lyjn?thjoxZFYCUuVFSTfjODV%?vUoeV+FSfFyb@hVciY?bc1mVX/tVPiTirLdv+f;GLhklgyEJ;DH.qh&tytNSUAQJYDsGdyO;sk
check mover:9 6375 BOt1pMOSveQpy1C!wufTI+Jjr@qiZz@jOplaztxcsQg%hVM.WD$z-Ph;r;*HL;nB!D@+pMfov;?FSzmN&aA@ZxXPAtMK1gCO%kutvnRs$VrDy&qJPv+jEBGC
check mover:9 6495 L1BpbD+sP*P@-veUFNkOy;CgD+THB$R+W;hjHilX?IsicD$TN/i!1eOlHgPKiXMUfx%.o/edKo1BCyKdunIl&XYnjMqCkz!/xvOaWRy?Kvy&XU&tLVQHkp&q
check mover:9 6615 Kid-WIPxXP&I-bDCQZkS*KrWfYfSJeZjbgMD/Ro?WHpU-pMRgcL&eQFVrlrUohGzfuY!+SGkWsFZJaqieruasGV!YNzpVtKNYp@gRJ*ZCmtol*nm/LJPm;bw
check mover:9 6735 qz?1KJIroUGSM*.kx&rtUPyAf-LeoX/tLuCepMfBWrV?E$?rIDMm;b/WHJ@FS/*kQ;OXBldoMklubBIb+$%hXDs.WKsUlfPKFIlygT/cjO+Cjbwumu!+/TvS
check mover:9 6855 RwoEAgB&i-fZMbw*@bEUW?YIAXoyUQ!;ltsMySOsPA@%lCuvU*IjI;1LUPpnVQuOufREwD-sAsVyK*CkWeqkn&%bMCpbWC?GyX1DY/syhAw-dVpcYB%&@g%b
check mover:9 6975 K*XdmTJRgAI!LyLfCBMwqCL?BUA&HwUeUejDXtPTev!Zi-GqSP?$vA*WqDNwzql?hSfiqWvw1.zhCSbZwu1%cHyJQoQkPKZHcx*lmCYTqZc@Wtb?IstsoHbx
check mover:9 7095 ZLePzO&u*GKpJWuEVWJqafO?$pOk*iSemI@wj;@dvqJbRHi-WYajO;QxnIcDj1pzThWp+-UQSmBUFS/PUB+fCdiRVUfsfyZ*vYsgWOyLtBjG!OmgdocTqNoy
check mover:9 7215 !Npb*xbvAWGvx-OkUld*YqdYNMn/TZR?xDw?cWcBqIitIQa?Kqbk/xqn1a1uif-Nt%YhSoMlMJitZTOBdlHUJlRtubf%c&@czmtcy!FW$Ivpvy%+hQwo!RXT
check mover:9 7335 fSbRZPsv%wRtoMK.PVvkO/qOt/SHFiQVMd+y;OlOMvUFDF/J!@PMcAV!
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
check mover:10 3961 dI-?HZ+swnO1qSutd/fwVkfx$/sKlI1ueoBieT&mCGjD?m?JQkv;.TfvyiJZuoyots$@hNdWtf-uVUQL-HokNqhqyag&m;ZVLephS&;cUSCiMCZzlWK+NXwW
check mover:10 4081 QS+AK.feEc$adreHqMgiFK&pceVpSwsIyngLKw&RgTfMAbnImvt+!qf*&c%tdN&oV1P&%IJoDEtMDJmv-MjAH-cLO?rFcAOwTbMi?yWeW%OUPFRfF?b1J@nL
check mover:10 4201 GwrU;BWTr?X.igopo*ec/tqzx1Aa+fD!yAL-Smxu!XpBFEZ/zWkskVP@ec.aEdjo-hnRvx%$+1PhMRiHdIybNZQEoZnao!xaX-l&q$aMNOv?hKnKUwb.!pXP
check mover:10 4321 GbNSO%HLZeasLr?zPF-@ZE+Qu@qBbgAJL.l?rYXM.RgUYvoNYf&VtBCkKsVOyKSFb.f!CNy1mLDvw?vBolJ!SZjtZXhZSguOyhwenMPKhmEr!@UR*LKRAxLm
check mover:10 4441 Moi*?Aez+BSZGQC@p%J%mczVJ$mlbU;$DRxWICFIBxsF@DXUmxSbvCEe1MvWAH;!b-bAKN!r&AK&u%bD1CbNvr?atqj.WrU@IvqOiYJUIVtgSCfaSuLiMnvE
check mover:10 4561 $G?1i-&uv.%SuZRncSLrS*Mb1kBk@fQmVGfvwrmlURs%VlxGCBzFje*oBIZEL*/CjTd&KtM%J&%Zdr/VwblXzd@jpS-J+FgaZzt1GgR.+!LtDjaH*mF-QCiE
check mover:10 4681 MEeHgmeFJK&yej$*jZ.huvFsZAtDkxtwsdFVL+c/SbJUw-ZlhFuUqMf!z$VoFU!HZz&mecqfzBQIJ.I;lmBDiUznV/et-NQGwrPY.bHixnoKe$@qpmPfqjl!
check mover:10 4801 kdGPg%RHsagiPI1.GQm/Yqu*OPEXerKFZs/$goIQ!b.1Emchty/HsxZr&g/KBMa;xnKMJEwcp1.D;-In1!PLRX+$MNreKYbl.WZ/ia/qapO@V!pSRa/lwWoI
check mover:10 4921 O+x?yVUHhe!lvtiB@PQivltBul+zi!lWs@-&%dFH/c;WjkCNBHGq?EQuCUc;e&$LbJ/kBpOz$VD!NShvc/kq@bva/rvRo!IvQeMFCGuw$JrMrG!xC;V?1YMO
check mover:10 5041 gAm/f/dm$;Ox!-SPqhU1d&bj-O+.x1yYtESm.bOdoQo*/tYUDlTadFq@NWh/rODcvb+am;D?QSERFcqO*;SHWUeJCbGlcfpEUP?XVcN$jA;vzuX+kHF1hKu@
check mover:10 5161 ur@nKDPnTSxhx!uJFfHEeLFpzBXKtEuDAFAv!h/Qf%rAhlFCZWBOIMTjGQD1Fd@SXW!D+dle!DCAbCt*d-1*D.CI/XIHL/pb&bl*rO1lUIaQrZYEoQbC+mwu
check mover:10 5281 voB/elIZ%aZV&de;swuQy.$ZsA+1$feyFPWtKM?qx/ulx!brWakMaP&PJYJqmqaMVya*ftGhqzsd1gFZlF/Xbcu1EXiO@KM;MyK-zn.WMzQ@vV-k/i1Xl$t;
check mover:10 5401 /;fcIEd/ICWqrgGoTRfjJEt%JUZTIQ*c1@lbNS*BAirnEwo/*?RrJDXefHG!UtdJIjFh;q?-OFvXS%rP-zZCf@$zfYBg-zns&FKps?!OLWN;rAMpCfGItKS*
check mover:10 5521 ;s1vVQlPgILiu*Srplbhrlz-ogaI+VsudaPI1z;Q-u1RECdFGaoAEJoNsWcmrYMsbGPEhjkVCDU+FYDmLDntrSor.@s%uZW+L;-ZUxLsMlkLqIyQcx&tA%!W
check mover:10 5641 yXIprX+EQiSiL.hJjcPy@ZQSzhumfG;mdSiH/LDgaSa&dXS&vM+L*!cORrvNxuE%*Ijr%T&o1dpOL+YxI!$h&GCacqiC+zCUu.QgNWc;X!ZyX;Y+;IHODWv@
check mover:10 5761 /h+OmX$XzR/kM&E/;iHeskFADHD+LuF+cJKvkOWBA%Avs1petWtlIykCB+;lmp+;/uXqKnXnPNpf&d-?GS@VAiIvSjKYqDclsOvxIs+UoADlAk1YBxbW!M&v
check mover:10 5881 mVDJ!*CMEJSs+hCQosElHn.mTzmu.wGJcSJZR+&cCbDLMjC&rhDzlwuaFmAFcgYrbNu-HY.Nekvy*AND@WYArk-%wgyWYqAIuT/uDmYnwWoQCzIXiowi/fCR
check mover:10 6001 +itsB+NFYLmM.x1pF%LUusWovL;QYJpAdDzJXsCeTiWrM+j$s@W/$Qcq;pCoP;pauxmu%Lu%.XpnY;IMO$wh-EAHOwoLO;iumi?UiGiFtS+ZPQbN;/-D?.dP
check mover:10 6121 n.FPW-rD.yhStde;D&G!qXzGDFuqOHeIehgqekbX!LQBTRs?+1xmQIuRdmWvK?;.SwXLKhrARLNdSe*/JQJCuAku;yPCNCLeqUzqOdcMjfkn1UuqL./&?gfS
check mover:10 6241 /YZ&RAPxmPjdo+n&n-*I/TjukIBo1*TjlZix$ALO!ACf1Z1tEYhxDhM.cvCJPaYg%Bw1phXGAIREjrwLh!@fw&O+&1vfNl@oEjCtmKk*TH+Oq@PHpyBNC;Ue
check mover:10 6361 n-OnChJ*STKoksel-HBSeNpIGcgDtS?FQRerMb%fUKF@MVZjFZRigCA&+mEjDXFMbx*F.SpE&G1lh.q/&KlaHBPUMSMJ-ReK/OQTH+uEs*LQ+ZFcFumFhfjR
check mover:10 6481 ;obqjvfh?/izj$A@kPg%s&ockjcIeGjC&kZuASYlsc?&WrWalFhy/L*RtKVRn+rjnE;i;zN@i+fzoKnT-rjzeqG%af!f&AJEvljfi.mMR1QVlzpWjofewdQN
check mover:10 6601 zl@s?Bns;j-$*YwoygVQcChsbyT&yFdUu@rP-@+YamHgPg@w-Mcb+?A.GUh&PA*VGUoEGzILBVWLv;jCeP-xpPqbFN*?+Xenx&jn&hbvZhsYc*x+F@Uuv/oR
check mover:10 6721 Pi$Ojt;@tQ!eFCohBSBGF-ytJkjIN1mhV.HMV-ZmoRjCma%N-AyYkpcDSqdl*f*;GoY%KGIm/jMFSMbfPdOfhmr&oiKZ1$HKvZjEAKZzVd@gMriRr;nr?zVw
check mover:10 6841 ZC-tE?vVr*NPjhgY&JBh+WuD!UK1ZBXVTpLhSbmpbBdVKHMv*QYXVOlzoiyBxI!kregYTbdSV$.h$QH@tJ@;DR/IHuRPtERTdm@zjhZVewsmWLH;OI-jlqaL
check mover:10 6961 yai&EDHSVftLEHS&Qft%;qB+*ZdWBq;qJhZQVR!@HyJ?VBRWLv.R&fHSrVAq%rukwJQ;UoM+rt*W@TNGuw@vI?NS!k/IiVnSf$X?YRGlUumWcfbDojv.-&$u
check mover:10 7081 QOwt;*e$yQ&1aMD?dUXEdaOb/QaCEIagPAmienM-ftjUHJ/ztAaGQfiZWLYjTeG?iZjkDCAoI-!;REA./1rbWXgBhZ!I/euW!KVhKJrsf1QwXm-fH?uEXUrz
check mover:10 7201 HNAORLTpzg&FENLoD?A?rQ.!*NycRQLBuBqD.nfcA;zkfGKZUjTaMvJLK;QexAyczBCreTAngyfFYm%czm$nvdP@pnVG?Ooy!obXo1juOgcvMOxJWu-Om.Rh
check mover:10 7321 adRb&lXKIMI*Z;1NOp+zBzMRYp?ZzKWGeJ.B%vaWRhIT.Ol*.QI?.bi$IZzX+cAbEm1kX/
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
check mover:11 3962 @JY;ELC+V+p&-k!DsvPD.K.ovopDxqZp!?b+gbaNGKAfiBbBWpXJr@QCfq1dTYoIavZrUKLGBfl/ZytOjlv+-$rd-CL%bY.peLO-Tfc$rYdNSxSZcHjSiIGu
check mover:11 4082 pxtURPUFxitkGJn/HUmLr1HBPWIkh/d$o!Z1&!vdKkRZPHiUiQjHu.kCnqiIzGPkTdVfjVQZXlY-shzE+rwkskG%PQq&V;xHD%V*rDyem1uQTetNLsoA*gio
check mover:11 4202 K;S-s.vWVZa.1cbDwHWIgrc/XObEMPqg!fVZsOJdCx+Dd.S;*EU?wklPVHJkHLJmLpqFIOzij-$wU%XjNM.HxD+UwnYfo*Y/Lem%HrpB$/tCoQ%yPFvac;tu
check mover:11 4322 yMDI@NyVlW*Qtc1+FCWiZ/wU!y;&bIpXsJHyAFNB@AvH$UWZTirdF$1/!?RmCMc/Bcgl&jDcmCBKieNMjqh.oD;d?hvobu?tiOjr&%B;RBlFoWdcPEHL.YiK
check mover:11 4442 @iGhsevtXMorX@EDKiMK@I+qf+DrVfiHTYjF/UrGg1M1RfChTP$gAZR1fxMEjrc!+?FROp!uAzvgV/WA?&iEsbW+KWCjq/IYFRawnK%!okJpaVk-JTDmOupT
check mover:11 4562 @Z-n&+ZCvmQWJifHCntqjLqfbmbO%FVR$+GkUv-BFoD-kDF&Hd/X/!maHAtiYHESa&.$qN&CjvswU/lo/BYVuVAwYJjV+pP1!VcSKXrN.ocnWTuj%w!*Mhop
check mover:11 4682 zFZ.s*p%Pp1/&hXl1eFUl$CcV$ioIZ.ynjHeR+Fjmwj/zcryYuXBMsz;DE;SHfkOG;NeZzwKbFKhNdS-/nFPE%mlbt&zQZ*ORyXUgWrA/RJxi@RBUslaDE&c
check mover:11 4802 aIfQN$bP@zLGmykAZlZF*.KeqseD+es%pr1XHjz*O/C@&FK@!g1NduKVHqapuzDsoJ?S+vlWaTXz.N*K.wX.mNkVyNj*jQbMKLUeXUt$W!eq-gfhCb&jh?Tp
check mover:11 4922 fg+oXsxvaY*rW?lnUOWQr!hJhktanR$H+./SXNAQ&oWgKcCBrJLoIXt?uV@TRe1Y-JzZFv/clD!FvV.s@wnq.pMxS;-$.rCzpGgHs*OpvGZMi/K@HT$yRu!%
check mover:11 5042 yhz%.fktv&S&SWZWuT-x$FUtV$Kf?vGHoqFnYgQFM!ULGvCH+NqsRprq;EN?BAMYw$YqIfk%/ny/SuNwBbM&*&Du1;?RxHUK!+Zp!P$/+fCswqSfyUX.zHFD
check mover:11 5162 a1zWsLO$&L@MLHpxzysJ+$Z/pKT!F@.nmkm1c+fUW!BNTAhzjzkjnD1/+v+DUiep.wDbG%o+TK1lU?QDH-oMgoiUSZpxY;?/.NEF@&JPdTkmBGn;dJCJcJUZ
check mover:11 5282 hivwE@Ae/%Yqc/%cTwRERulSyfqhFhsxUGOYJn/lOiwUEDfbhoMPceY$KZCM.rJvqJstdnI@Fmi@+riaBTemkX@po*DjnUr%DyMwMEoOs*F.&$pCqJ+K@qC$
check mover:11 5402 BrFirEUrf$dnbLNGoq%uH@%mRY+scGy*ieah?%AX%?BoAZ*oC/EpXPuIDEr;YH;k*EAzeBU*St;PU$GmQNS@;Ciu+L/FDh-SzAHnIjP*sNPnQyrw1&.dbrdV
check mover:11 5522 B%DhkIYptGiWVRjOwJyilUbKCWkFRtnRgT*I$Bf-?Pvczx$fvE@uyFNzFgt&.SwSta!z!moy%Ox*y!@qBe!hTmuCXZAlLzySEZS/pWQowhjAG*D%mX&GhthL
check mover:11 5642 !G1*WI?Pij&@EU+ShoFru.+laqDsRr;LMAJQ%BKAIhT&SzTQeKr+?kB%hsmgjAewE1pRw&C$iB*x1VxpPhzVseQNX+oLac.*MOGgaTtro@leciyPJiKvmQv+
check mover:11 5762 RkB!Gr%AwWDAsC1sG%X-u@1.VBNML@1.tAshX/-dxPVWdHGxHxsMGS+tR+/uBfoiEW/ikZKXp+IkdsCzjVT1IpoPrsXwaNq!C$H!ub?fwoES@daQ!j&G*NYD
check mover:11 5882 X$%&e/*jbKJUiB+P$UJau.DFeFI;?EwqkEiOA/HrnG-!$HGkb*twgQ$pgPocr;CUjp&LpvIBWDxhGzVmPbRuUL*Q!tIV@KcOvkiMI*wkFX?ZCeTyVL1.Qcoj
check mover:11 6002 HV;gJN+z%dGv1GcOmnT%sBh*VTVsyDKMNezuwJkmxsvJfdW!&rLhnvo&.pIRrW.BDkogJSu/OWFQ@VvULq.;IadMv-FfZ&rxWj*zyvOwaZ?zvI?X/;$bCZDX
check mover:11 6122 ;hOfIVBVLhntgU+wtktwt*LNsg$fO/E/zpOVou!y-NQSvQD@gYGaKG+TboTAJ-lASO1&*e.kFtV?$YO*i*uBz%B$tvImsMeolfnG;fwLUWhDxh;xvtfcsNye
check mover:11 6242 g+DuZMumzC-@Sq*T?PEyd*LcS*cxvDbzSjf@kXe$Bzv?T?qlhdsnvHrGhoLuM.$HMbjrXJBx-ml*q;UzBmZUGvUXKF.bxXInegE?krLWzoPakCw+Vvma1Wax
check mover:11 6362 -n-DnPye*l+cXmTD@gKte1EKfs-TRajKsaA;zckMY/+?iGbd%weu%SGmDX!zFcHRrdqFuabQqEw&Nx+Kqd+qP&qNx$bo?M*&hjRD$aSqAwqibIXlPvC$wTp;
check mover:11 6482 GdylvDRc-.vkCiSnsOzajAF$&UjK!gMe?P/EKvRcYfl;LMzxr./&ovMpVD&FVBENO-oukhkeGkc.Oe*BqzFCv?eBf%TLnQuotN!LUEH$I*jAJektZ$vaMd-U
check mover:11 6602 zqgtlm!$jF$%dgQVpOWGV1BSh/Id?h*i;$VwBfqEP!na$whaFlkimOXzuF@%dZI1t!Kvw+dEVUa%khLVyghzher$pMSUgEi@SbcknoAPaHYnw-a@NzyOIYCt
check mover:11 6722 GFLz-cHjHZD.-F-lkZkhk&HogUPBDwc+I$daEcrmHitihAIFhBfB?1aZKJZe.vpn1?ZXSV.wgE1bxcFqg%!lGIJrbnxLjfWrHY.&$TXAukGfr+1Cz-N@qCZm
check mover:11 6842 Vr.kdvF;?v-mVrQUkyL%jxgH&SAi*+iJik%QRb@-fGOl%mqMuamx&TODAgz+PG1.m*kOKqE!h?PNRocWfR$RfeWAqhb1qypPS*Veg-jW$SNZEsmHeXvuSmlo
check mover:11 6962 lr*YDrzVgqdrkybI.GoBLtJ;?1kJeAR?!jtvuUCjtEaK&J%XWtOr/Lp*P&rAoRkVqC1/KaLE/hpZNMEGwm&aEGFzNlhT%bFdZeqF@/sdwcqHRdKilegQx%SD
check mover:11 7082 -SVNfUwa@.xysb+N/*q@1jvY-.G*rxsUzlJvU/xv;/UBs+yVeAyF+LYsPe&WH!xoC$WIZvtVk@UkTELNk.gwidNQ%uaqsxnYOzL?LlsxaU!J+I;sn-MiPLjv
check mover:11 7202 gI/iEUcEn@Rgb;gyY*&j?LUprRukyKy1zW@aunr?b/D&+CqAnzqCdFf-RnXDFj-vrfHBCNq+WY.-BMPsCZCeisjwjRbTQE/Jc/JpS@nHDAdbWSz?fWxBYTAB
check mover:11 7322 TivbAzZwmSVt!goatUal&Vi;gLSw&lKlWu.T1nyJkyGvfNXMrXwyrnYXLVn$wJXWnNhJu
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
check mover:12 4322 SXqr?eaGMaPwpJq-u/+KOBiaB/*CLmlNjzLJMrfJWNPyK+LRJo-VrmKCN;eJUPXrUVcGoHSKqp&GFzxWAJyMGWcPaF*jEeAOCmS/%L;oLqnc*V-cAOPwY$Js
check mover:12 4442 iSQlZrYyFwRCy%SnkcW;.-cMEAuGZ!d/GLodsWiCrO1;zhSyQ&G&$pE/*%S.&UZEP;iOU@i*D&KMXuKJlDP+jXutDISAb./Q+rL&gc&1SGofegYtysX/tSyh
check mover:12 4562 wLwpwLlmSoVSLZvViQ?mkUNiJ.gy.pDvrSMiXuIyFLf*eNgtP*iBRdBSuPkvuxg@&ecTouKXamg1YswsaK@TmESJUr@M%CPVzhkh.nCq;MFSGfc%ckxEF!Na
check mover:12 4682 cORiBgW&rFo*%&Wr%SkhfKX;rmW@dEaxo-IZxjMATjWKyz.jipG*l@zKNrmVSE;srY@Xu1wCpkfhKdSA-uM?J1QwphX.lGw!x;AxldsGhGZxo$@sSsw/Ghgd
check mover:12 4802 fuVMrbqLfuty;nj!zWvzEYTwL+AQ;&Z1zr&ZzW+uzGO-/djpon!DJW.uSkTnxkc&@*yuLKQ%-YvlZjL%D%SKlS;oO/VgmgkzW*+bPzhm!yxLMflkoC@?I%IK
check mover:12 4922 lnZVIpvgS%PoxEwByLQjmTiUDaRE2v$M.iO-.FQapSUVY&.AYfaoyTzOgc@q.t@WqIkyS%aFSo-NLTky?pA/Wn1i@uDMNsV-sD.Hi*dmtYvcz?;k@OGigGyt
check mover:12 5043 LE1bO*m-Ihu+MI*;rEXumkU&cevD.*FP$!HDYjenOCX1l-%SKyIs/.ZlhM@vG?MqP-B@+*T$Dz-YCeKxVOkDMnvOKxZCOB$emORSoQj;GOJaLs@rWhvAjUpT
check mover:12 5163 /sGkwQuz.ST&yQGKXy-EzrXYeh;Ou1+k&RcNPzse@nLzoDVw*hCLdjxajvylzRYltFDbt1YBIzK!PnaCeVyeSk/qP;+Gz.YiXPexzX;!kqPjRAFv!CL;CuM/
check mover:12 5283 rJHcGqHPFgp?ke*ajcTbqZMj%CKs-PhQrF.YDq1Yo*ObyZxRahsRabVcTbB@MZvbnw@!&?-sUr$W?R?I;CoRlVs*AwgDbrkRG*fusV;VXkehboi.Sypgieol
check mover:12 5403 C?;xvBv;hAFY.B/p*O!Erdzah?lqdAEe*/yGDvSULXewEkq/Z+RsWsT1JBuc.VUzpauPH;xGU1pSKb%Kol1E-OhJXaKdrJE/PCkQ?qwsBRtNHWOJ%uTCyW$m
check mover:12 5523 bDizFrp+iYLUPmOl&bMWG@KGs!zq*YN?!HzC/wqBZ!raqebIrfSQnSpvJevOJZ@UaXR!xA*IMYLTfMVPis?mPwScS*Gu.pVMWFEvTM$cPGsdiAhjYTe/pQvi
check mover:12 5643 QXxnwCw?l;mz1KbsCzJ!GkmpkBZc$oFTtC$XTu$TGO-zFuwoJ@gCxh@h/psb-v!ih/ULAVAocYBuYphH$dg/.Ho&x1tc+zdgwzNqCUFaVRhPTlsuzlMaOkIH
check mover:12 5763 joOrjzs;IFfd!q&JD!tEy-ZLiwfMz/JD*riVPqZBauF1qb&cZPv1WwKcSWIHVDNpMphtNO?Ffcp*nAJRAixjtNXUwlZDTcuFhfhxaJvBvTqGOjABe&JFIQIE
check mover:12 5883 IVKYPF&%TWPLDE*.T*E/QFZyPN@-gLnGAuBINwiJYvHqTkWl1t*y&;eiA@VTAqWu+yN+oKMVCjDBu@A&fEk1Pe$oI%rXUD?PzRhbyO$Pi$lWxXLGg-eDop-$
check mover:12 6003 @mt.QH.zLugfK!;xHY@NblfhMkzFYGrI%X$.?UhBOtSC%GM+jz-h-*xAv!ElHu;dRi@LcJ$nSnFnWo%;*Kr$;vFkP;?cEPWZQtS&BSbSyEAhEDy?BuSMr-v.
check mover:12 6123 RI1ELyBo-NPa%XJ+OJX&dqkvorC+mTzNdSFc*1Wgh;+dmHM+fIfayKBlAUvOJ;CcN+b!QW?*RnYzPojZC;fSXymQUByVAkdli@kcrgf/jUOwqO/wMRY-emGv
check mover:12 6243 +ldnS-kKv@j.L@vUENA%*lKmZKA1cPDhem+lBbc*XuAeOk$xTSfQ*gdfvfxZD/&CXdb1sXAxthTS@C@XDo*Hq&Kc*v?+c?!TAPJyOXBH&XzMSPOHzvGqHh!G
check mover:12 6363 hi?1uwumIdfqz+ck+EywrqDG&ZHJjHZ!U-mkx/z%?vqm$?-/%RtFqeWSDJvgFbfWUCWiwN@jo+C;+VKTjHEsoVbwMeypfCs&obnY@qYmMKi.XagfU2C$Bbcj
check mover:12 6484 SFATSDamwBKRHlbGTjZoFrY-MgfaGkONZo1OQuJkLkfRh*xW.A@ZHqmJzR@p/%LNSovZAsOoeXDCVItUYQDlf.HlEmpd/igizN%Wglujvp!OZQ%F?sSMwvE%
check mover:12 6604 zkSjum$mo&dnmJ!cL1Uq+*xV/SBDoQafJemCkWmiz&DjhiQFJ*AuKFnPSI?HR-QMvswZtdzxuYhukOjdaSMDlngaS*rd;UyelQ!$VKJbkxLJnMBPy*c*t1DH
check mover:12 6724 YmSXjeu*m%aDSvBiRfN&P1XB?YKstjb1y;!D%COek*ic&+H!Sx$-!@P*d%ZvO@aKApySAmzgNSfviENBrQ@xgEYshCafIY1&OolUQ%TBe-YaQ!E&Y?%sMAx%
check mover:12 6844 @F&qmxZLuP@kvIVEKtWFV.goqW;DTrSdbxMnUJUQoR/;qPzTP$BtY;f$GZcoy1XsITRHmdN%dfVxT%jRifFiFwjqekpBwfzXUZMce+xrDRTqJtdUjlZ.;c;%
check mover:12 6964 .wgYT&U*&U.+zJ+eAeLgy%akmrbS@!;jUuO-jHSVl-nUfVL;hH;HxWr@mO+@?WeyQ@QTVM-ygJWf&zF&Lthk/Hhj-BfzYJChZGwX&L!%LvIBuszWu?uOgIFu
check mover:12 7084 FJtMAr*tys?E$ZrxYGp.Gq-lNdhWxcoX!OqJ-Nu+.B*-PrlQ-ZlTuemIUJZN@1VfKw&sNWz*TkLYtFfw!@!O+&q%y@O+1MpHobgvB%yP@R.nABVec1wbp?ie
check mover:12 7204 PdiVq/vyEpox.bSp/XwIGiKk?JdXOztZDfJ*L*xdhXH%LQvVC?zAYIVNusUgPQRJhNT*mt1m&uJjKe%bmj;GIU!@Z%K$g!$nfpRlQdJZ/anrO@JyOt%bTNbV
check mover:12 7324 XjoJKn?@bJGNYNydOoa+lKbm?mOkncl!Bh@-LqU.+ujlyDwSWmBPnc*hcP&qpAdmj-L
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
check mover:13 4445 AqGxI&aY$Bd*lWGHO!Axm@UbEMPeUfl1OHUhNvyowgTvXfKxVtUDNBxJp.u+xSxl&+1*warmEvVxWrtfbvcpB;TlVi.DfenfA@PbfBLKoGngVN!SQzYjbSEZ
check mover:13 4565 LR+&bZdswes!zPFb/wEYBqoHnlwWOPxR+cWxR-WUahjXp$P/ra$CoLj!n$PhgWNRqhZPgraLoceCmhuFDBFnsqI-uRSUAXGVU?DgYyJgU-rZfo.xUChdlchi
check mover:13 4685 uGU!ov&HcdB.uGNTHBKc?1vqKgx?1zLide+rkapgR/rjWPHG@+xkFAOsH@mYranrLYDZ!iHYRNxUO*+w-iYeHxHQ;lvgB?$XV!cVpj?.AtnU.RhYhkGPbxEf
check mover:13 4805 ibsMKez*@EtK&PfM&Lw!VIYApQpLRpMkZFqDwQAl%gC/-Z*s-nxaZWaNAda$JcP/eHspt.NQHF*@gkZG$EF&JW$Ve-/$NQwDwC+GxLN/WE1TmUTOEhaFe.Uc
check mover:13 4925 gM@HiUjMRXNArdVpWZ;IVNb$F$J1YaG1KoKgMOhry1vZpcT?1kSV@HIcjZk?c?HJ$jG%ZLhCmc;tktZfTs*kN?*wGkweTJ.V!+Zu!?ZB.oIkcp%-VWQUlIWq
check mover:13 5045 !DXoq;xcxnVJtuUhjXH$v.d%NIPoJ&d+@Z$zJHRh.CNEB$Xy;prdsCVL+A@P!wiI-kin+oKFTfUuBdWqnXUm.IQDza@BALsgf-r;&NVh;z.jiUclLn!zhiqe
check mover:13 5165 R;eF/-+bDRfn!inh?GFDVSAlr!.eVm$SLrUutBcylj1BvJG;+YmErLZFvTtSz*L1@%sGqNrs&h*P?ovUqbteUWRih+CSBq/mP!auI?fX+@Zx;qcdfWXb?;KA
check mover:13 5285 obqVG%ISjyXz.vSwEr+MVLVskIn*PlxfvmMiheTcMYNDMtZtMlhv?gFt*UwoMWMg!MWJO!Dj1S!D-q%mAm;&NiKC?E?%G+GBGkyJI+RcE.X+xA?t+XqJQ-Es
check mover:13 5405 *d?w/!YM+wGd@vu*bX+OspS+&C/A/?T&c&-LUzutdK.AxytcZ!mCOFviSIAiX!ZkAvTmEUNUgmZPGfL$TrBbmP!Y1Pr%sa/zrPfi%*cptDrRnof/&Mv&hJBe
check mover:13 5525 Nip-K.QW1st@OjpPfFaUcPj&buN1JOzT!tI?Y%DG&WKr1&xBIyAUtmv/!vtRIcKQAx1ALz%dM*qyv&NbnZVlm@/S@IciecwxPXjpADxMoj;uawxTf;t@KGC-
check mover:13 5645 *ZMAkqxR-C!FmhqEGVryogCw?eKAfmMcNzRfHo1%DOMN!fCuvJZEYQ+x@RvymByDY?l@icL*gOxCYD/X%T/OKuwdAyCKoVaRgqYQCvGOgv?FAPgD!FtPNU.T
check mover:13 5765 $cHLShYz!dReiN.1@ank1pldW$d$r&dh1nS;UIJ.ld1Yq$?-Mf+IxUfDNSZ?QoniU*&*uFCQD+MktB?EdovC/UEgFM?afmH.QuF&.DCgBwAvxmfAs%kXfis+
check mover:13 5885 yamf1eGld+ywABtSTzikbF!ZQzfBGZBvV;gtmXf.jN&FEIsgsJhjpsVatYBQPGCMqe.W+z&;tTL!dcyuJpLQmv;!IHuTa1tuxK?rHfyVn-+/sYIPGQyBNQy*
check mover:13 6005 $NMcxDCq1UBjDfo/SjfJqYt;yvfyO+;Kw;JNsA&j+Z/MteX-.twLeGSUicmoAmLnBKG%rZ&*&O!kgTibAY?QuO?ayEG!*vowAw.LeJPbiEZcv1;@g-LqR?tx
check mover:13 6125 G!*QYcDgJUDCK*%BwHNo/AfoWy%1xV%STbdDj!+TEcnq+X&ZuZJi+-lBwQbJuSL?n;1QfRedieLoJEVq/tIdJWS%oSbJC;kzKJ1!L1s*Qa+GTVewP+MSfZ@$
check mover:13 6245 !;ifhLMuAdk/TPCO-oalOa1/dfd/cqDEhfIszojU1HPvoLsGfZovmqQpC.zAX?!Uzlz@SIPT-V+imrfyEy1*;ClcG?Py1fs-SRipV*BMXcBNzecZ?uUcwBuW
check mover:13 6365 tBarPw$cJ$KGc%OFLkKWaUO;MAZIHKu!+AD+MhdV/G%dnOQcf*nzdGtupdGHtRH+hHT&-VZjwznKMtomlhk;&fdx;pk1Nx&eX!;DepxZK@KnMxqHt*y%*q?h
check mover:13 6485 npoCKSkJxaT&DwlRB&fWKUkdcknX*V.iYrTnuBvbrDL?TPN1GuMKaWiui$vAmH;@w1hTO+mGMeMDTVY?u*+!@IcPco1.rWaSnPUqCrvZS1+D*XuoOziD;Rft
check mover:13 6605 ;a;XtVO/nsqsMxJe/a1RMzPkmPwzAca!nH?Q&mO%H%bwVanlCaYHvshNuzg-zo!JzGLavKTrbxrMnBDCdD$wsMoqbeqd-v*YHevN?dN;iAUhNxymuMVyscZF
check mover:13 6725 cuTbgrzSL&TqzgsVdO1qpoAo%sMmWbSg$/@kWvZGRYDytonrUfuYOIXkZPT&hl*oHU%1JLWBIvhXze%eA/PZ@XtnoxTXPLtMksVw$wpkT%ps&Fzv*yrVaCV*
check mover:13 6845 mGDZh*AW1E&LhTsuwc$SxdL1QyYIskLdEv&pSM+ZnyDYbrbgms@MfgB$Cz+j/nkc1qGs1VP/+jfyInkmfdNJbKHi1FD;dHw+ZrvnNxoO.$uFLFE+BYPByz-z
check mover:13 6965 ctPbkXWTgEAFruUW&Dklu;JRGyIQOy$qNEVR;JITXsRy&?o&Hc$RDOQEKTD@Pl.WhrPR?frToLAiCgIMQwnXlNWjHjCtDxN$SE$fyIUCr?hOwU1nlIgouksk
check mover:13 7085 ltc+TGT!qI+JMPTatd-NVe%WwLGWMtz+FEzI&*h*F@z?*a%EMn;V1NC&.hqVTSqoZ.PwrJFhjhe+ZY;oTkNUFsiaZq1GeMndmJZQiJAOYAf/jaZBkV&uwiuy
check mover:13 7205 LQidnwsX%ad+b;SV&oA1qGKx.KqKXCTy&U!;.;&q?vq+dEc*?pQFpInMfleP%Tq$jn.dKr1j;CVoiCdw%$B?*U1nbfMtd%QdU;Tj+oIivLwBnWZDowz.*BE+
check mover:13 7325 VHfahn;YVMN&-avBHX%1+wvqaTrkzpGTw%Y1L&V/DpbaCOIvEoiZG*dy$n%naeAaHZ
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
check mover:14 2162 KH$+T%iDkVx;Sz*JzGJB&PLqktC*1li;enpsAnLSm*exXlJ1Yt@dtNZA.P@f@CkNg$G+F2843BEo$/+ij!OY&bkpYRDpZlLT?A%XR%i*UvdvJG1@PXk+OB*-
check mover:14 5121 uqc!kCuS.VkniJ1Ck/X$POsETmvsJDkDMCRADjnmLrRI-/MJ/xg?vwc!vj%ebMq+Tc!sa+$GiVNm1QmTjnxXaLrOfRSlzEDjoQGdp+eKbtqrlrqXUCXQEW&u
check mover:14 5241 &aTiG+nuUPnfZ$?qzqXqy;v?dcUFmdrWltOfuKwa/Z/VrvLQWtH+uAThw&yXa/?1slKtlqTkOkRJwK$HVIG!Tc!vVhymkONaJjdLrWOqpIVBzHIGqJQHn%Hd
check mover:14 5361 L@auasSu*+s.;qPFuUQYzYVZ1CDM;ASvUrv&!rNHeRp$iA!&jNFIv%cmo.NpZVNfrPURMKX+-+Dg+uKDAj/;1hU%VKYCEWl&Xws?*qNfRZLCpgiSt&lZ%rHq
check mover:14 5481 A@?SjTdljPygHcRFBiGiI@DC!Ns&moqEYDNJgEHCwWMJISIw;K;IlhQy&oyt$RyOxlGiotQZQzRQ/tFChm$MaUKMX;iMvs+dENd/C1gZTtZCzCF@seJU%+/I
check mover:14 5601 +;JRnU1MDm;ltlYapG*G*d-fe$H$YC.+b*S&!ZoNm@ktHeXF+*xbcnU!t$Rz!YUIxRVi?jOEh&xe-rYZbhms.RAUaZY&BuYaAep1$E-Zm%hL+m%d&jZQpfx%
check mover:14 5721 SsOPEqGHKpqzco+Pg-J&nIf$kF1b?!ZnM-Vw@s?+uVdFYdhaFg*@q/X1NyxO@Dr;nidMFPCoUI*ATdNhY1ROX@ZB$F1tU;*c?gHQ!HLO1I/muiemnVdqzN%W
check mover:14 5841 z.iZ&V1b!j1g!a1UOzvTP1wQsWXjdC$LpytTfkOFWLrqZH1%CIRLQvm-;Rz?R?NmsS-BhJYFvoM1!nVB@Y1kS*!Un+dQPjhD$StoFcdXy;$RAWSEt+t.iu+N
check mover:14 5961 k1fvT/pgB1CJcImNO;eoR!eNJ@eUdRIloVKQXtzJlVNJzQVcf?ByZX+DeQi;csTgzr+U+cSkGYx-ui;!yh%@TKJXm*.Mly$*gFgO+faEJP+lvoTQGJB?-q!s
check mover:14 6081 /ELbdEcKtXHtINrGZhVZh;RO!PI?xp@xWPMaW&e;/t$iHnS@r&BWUbIDm*-pzF/wG$/dEYwTv/-JEURi&kUvtcG&zmaNga*QyTRnGxZMshzulBPdre*jbZ/o
check mover:14 6201 XPHVK1DLXV/-c1kgV.&syksWidNF$kKay+;Pgx&?TJng*V.ovDMV?A?OnHyP&%jSQet*fsNa1NdIntvHTqn&pUitzpVEGeKqxAB$nF-wBQajMPLb/RGtaO1X
check mover:14 6321 VTwHW-jreC%j%@LVQ.x!gKHgmtRlQM!KLsVzbsXZU+KJH&uwNygSAPw;ZG*MxiHdzDM*YTZ&OGN+hQ$vQEhTdAZ&Qg@TB$@AWAyzq.GOd&GJ-WzmSx?FXWXF
check mover:14 6441 +VZor*S1-ZFS-aJ!mWOTjyeW+VjOJb.OSnRjxwNZPCaYBbHb/IAycB$yqXIUumYdUpbSqjVf@b$!+$E?PlQdjwexyzcgQaUFWlz@ld1g;+HdsnGrxo/uoOrp
check mover:14 6561 HpPqB;.TYgG+cWzSJymBtb!@BVLSeX@Grq/$o&xIuH?&G?!-TVuTV1MZBqYyRp-DPUDupvOYoTpmsG+F?ZxNXnw-t;-@Hq/rWOD-@t@KiRNDFYbFbGeazL!F
check mover:14 6681 Y@udreEWJP%!EUv1DbhzdXF-U*/yTyw&hSrxTiyB*W?X!ZRzUzMxlH/wiPswxBithrim1rY!laoUNfXkL!pVmh+.1+GhVkeaCw;IOUBDxGvTjeZ@HqjwnBzQ
check mover:14 6801 pdRc1SuZBYJ&lmsNpBsW@TyPdqCwDG@PwP.ebq*U/@;zG.IrVZYqCuZN1ga?1ife$m.CNcycWP+ZU+tKkGmFdyzXBdGJ.Ylzdj@OaJEC+S$ud.ZS+ka.u/$p
check mover:14 6921 s/OjZPO!TS-Wm@P!kGTeDTLxY@caE?.Tz@.qpWTvL;iLSDIQeQHCsR.XdF;xXKAkBur!@-gnQaCAUyCfvUm1wXUAiHnNYCpRqKfNQ@K.ZQuQYskEH!VEptKk
check mover:14 7041 /Y?CLR;iK;/MNiKFu?&LektQ;Jn?&F;aLqQL*P;puRoLlC?EIJFrVLkwlFuy@lCaPXhkcUzqtScbLh$sZXK1.gvAMCG?cv-@duEPxEDEI!HPkCHdmL%NYqgJ
check mover:14 7161 iPnZDZEP!f/lxTh!f&yUWnHECbjoEQwT-HnyjJd@D+%*w;iOVE/ytbVYbvKsMbvfXmc;lau%wZIxytUdYvwI$tPmBe*JyeRW&aXIHMl!RcUvPaqZIijQHwNL
check mover:14 7281 AWqLYXk-yKIqn!HVF.m!kb&*NZ!X$x&KVvYThBTp;lgmVqSsx%C&MlQitBvadefT/NnTc-QcLB1vmE1xhtbFpcqNKBYoyr/FIrODrUhC.Jj!O*
check mover:15 0 F5164K178GH949A178EF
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
check mover:16 4922 RgXM1Nxzqu?KCOunOu&rs-jTc*IteoYtJr.REbTuF-cAaf;otjF1d-%mVWo&m?AFqRKhRV-idz?to&ORt@$HOzb+$n$YHDuLr/piOcxLXB%mJfEPATUwzcer
check mover:16 5042 K+yd-eb!R*qFt!JUusJ1$iGVmIClqUpD%CoAwUdamXhTk/;BKqXq.nsuKdIx+VWUypDVOc/W$1IMNY/EL@cbQaI+nV-+mxfQg+.?Oj&iGkMKfevag+SrCBMD
check mover:16 5162 WKOSWCMp$+;i&;%gk1%X$g.hC.s!LpZ;i!qfPzMmwD+rOZzlt%YJ+&Di%p*gmSF%kR;AKhyQfvmE$em@W/&Xgu!cT1+d1UkBT@UexVTyeLorAtzgPwocq!I?
check mover:16 5282 LG?%@vdzD$yvaPGLbnp/qXMyiwUTAhMcv@YZLzThINJsF1eOK%c+No*nZA@qn!p1f+Zaf!LZDxYcz@./qTuQE%-G-iPzy;GaDKOqApqmaguGYnB&nMdFri.J
check mover:16 5402 eQlX?-Fk@+*RnrQPeqUQmTUGqW@$lexAz$.TQOsFSKEnzm1.VZMAyIp$+GFhDvqe?C%!ejqx/xUeP-QxYFKY?csvl&TAcxrVMS!%CAOmZVr?xEm1XgnUvhiC
check mover:16 5522 snfWGsBM%HP+kY1oaYCyUnwmKzbwV?suzuKpW!hC&UN+W&U.JVwt&ryBt!uU-.bLKJMmhDLCRvNLuD+WdeSt!rdsMwPlSrGSbZ@bEleVgbVvw&XuhnmWy/CJ
check mover:16 5642 IOtEVkzVxAOErulBuM-eXl+hCKnOVB1eLhbG/WfuzxoEt!*WykN/cIYfgVtXp&w+yvA/-mO/z!jqbHXzWNjMVwOZyabE&EIGL!ZI.K;Gb+wAH;ZbC!?I1;cd
check mover:16 5762 c/$YfPgEt!K.+b!YENo%mchDl.LznNozhcRuS-BPtceSWFYT?lBmRNBRZ*dFmElD-KTVhByI%NqkC%Wx;wfnxkq&SNQ1vSu&qOeFnZszNDP;c.xw&G;rR+WL
check mover:16 5882 ZyHrSIskDuxl%GJ+hgWlkt@M?uQ1tRXBoUMeEVPOiaOjikGULvLFLDvLd+/o!1TLlG?Lr%p-Kx/lYQgws-cnk*?JgF!Ax%OZs;iotq?tza&!dR-gN*MiWGmp
check mover:16 6002 d!@chLmq.WNPV@upJNSNfnIz%hz1wyLm@tqGMgirV?MNAb-HIPVb;ykwY$ImJK.I!Z$JAY!txOkwP.H/w?Lbm%@ALrQL.W1FGm?1DTG@CLgDaEI.CrpfbEPW
check mover:16 6122 Kx%;@ufDjMTXZvH-EhMqgDO$fvYjq*.f-KNs%Eea;xoi.hDVv&CPUyQKcWXhW+v@+fqPcPIfSCXFgpCX.GSaydoCz&iBXmQNLjXwlV1aH!Yr1qCBvujEARsB
check mover:16 6242 CL+/md1BWs-LxnHjMiT1P$*ADldefY/vlQBIS/aVrZFWYQcNhUStg!f%I$UAs-RVYaWhe/y+KDPU!PN$1kDwCxkqz&l!x1+uedaAoRmxrCvGO!S$*$-E?LKO
check mover:16 6362 CkGLD.$ODTPq?XdiPRAs!cso.HgiVdJABHdcDlceFSsqi!qjDYh&@pHtBeOxp;eJX/Bily@fp+Hoy-L.cv-%OBCpPjanlWENDHDihDbWly@BETmUmQP!kHAg
check mover:16 6482 SiJRqTtEBZqnJ/%hrB+EjT1MwA@OywoiSePwfBeldAQEp&xnpG;S!w*FROdxUCkX!mbVYcxGyLV@z;Wh?jaKlLABfStakZB.lDEzg?kzUhrH.kAm+dBJnE$n
check mover:16 6602 /-a$GqcVX-OfzvyPpo/GsYJLV.+1UVnj@hFh/YOMCkPCdBocZCEIrGJNYeAKoexlAMPtKzF?QW1zukMHBSCqSun?NXOK&;$Yj*JoAvrPwXn;+A-OvkTB1-n1I
check mover:16 6723 HWTWqNs*JTAQosD?TG!lA%VUxqAdKaO/K-Fnc?.mgVst;sPFq$vYcsx+zqMZ/L;1jKchAPrqhH;*X!TO&c1mKIfQmkNiWjsD1H!mfzwtA!PmGMdGU!nEVbcW
check mover:16 6843 PlUOEyJm-vH.wBomci?m/?YUQ;R&mlpY@d+ZlfME&RcYDYODmPxb*+X-vPXbXcSQ.utIsc&IfZgvuAz;QKA?Yz!vrJMag/1xbHclCDNgZ1GAT.cUs&Iu+!rH
check mover:16 6963 OwxRI@%eAxYgxtsngA-bjYNfA@sHBcXNvywJACy%;cSLoEfB;WaFg1HwAjc-kLvVGSVHK/pEBGzvfyA@bxoFCQ@TWV%Rt-A+iVSDsVijfNhriuWopbXlvlFu
check mover:16 7083 rHI1uD1NwIr-tokGEqwLY-Rdt1IGJbD*ZNof-Gve@jmGpCiKStuxwYvr%yOY+T@zjS%;DP?YknmdiSiYCafxuEd&grmD1%Ob*YNMyU!Vz@*MZoGlNdC/h&-d
check mover:16 7203 sLYo+I.-cwRQtjwr%EOAZkIulgHwEY;aUm1$Y1Nku.CHRUrj.EcFAe?.PgoyGUD%adbgpJa1SQMlXvPgrkmhPctpB-i&;hiAdgUB1lA!F-C*DatRxQujR;@r
check mover:16 7323 &D+/pzux%GMbJGyKfqc&T%QiyPNqXBf.C$@;?df*kVzJtn&ECxvdNKdjwudf*Gfol/hk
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
check mover:17 4923 Ekr&zRx!.ZSCagwOmR$uNFi1j%uHS%AFcZ&OvKqNzh&lOmhTwyLXNP%Jr!s&FOGafvx/Aj@Yrg+e!;oscqyrkSVBMYTHoZimUJk+bLtZuYs/XM&D%CpYUNJs
check mover:17 5043 ;Z@Memv;ZNwN+i%uR1EJiCwBYbyKGTKOWbfdZ!Rzc$XhKvAcKGlmMvuKAmLenkr$&On?@SeZvDnBouVeYqMc&1j1H*zlbjL@DxygDfe@.zMxNZl$dsuZBdlj
check mover:17 5163 BlW*bx;by;VOc$RSo;?xpkcQ.ONQ+yG%*Qlu-$BSmD*UGoGHFUv$xfU1*Qw-CJ.uXa;GVlfB&AcJuvAhY?%HMIxS/I&IHUKAXxW*HWa&@FstZioELtaSncWM
check mover:17 5283 xipyFn-XRZvEztVFOKkCMoteVqJe+Wk+vVCW;*oYhRexgu+&s-aAoQiRsVqatN1LIaTKgQRZGDUJKU+z+Z;M?Mz/bvTRz*CyNn@V.POv-YyIrF&gdVArnh$i
check mover:17 5403 whao%mwvblxDoJ+LkMLnQvOm!CAd@gHKMyo1IqES&nt&Jn;V+*n@L*gaBcAni.?tgJV.cmdEqeGxcBOuMPdFiX!hq.-V?+buHiZ/r&.atwcrIiTaNSutzN-k
check mover:17 5523 sizeaX-cTVIBD-azj%gYcxXp-cNuBOK+/RTZfCFZ1&pGtG;IEg+v.FPnx.CfAewrQHnsrH!JjS$kduzq.aEmuvXwjRybdEysJ%WQEUNRU&RhG1sqKGNRt$vC
check mover:17 5643 ?ZU*yep;LxD+%&g-kbGr%bQAX%ZI1K?RZVI&i$oBPX1wswewCztmBrwkFec@bQx@&uaCgaPzHOjgmI;GTaUaZ1Vv1m!M?TgWwUgvE!TNZIEaoMwmUFXvpJz@
check mover:17 5763 fsZ@./MRW?zh&r1mek&e*UWyScnzl*AVrfzDVYdYemJ-Ys$-fz%rZDtC&ZeJO?@V+muB$-xtYoP/-!d-nSBQ-p$.BwdOm%kexvBiV&ibV1bWQB&.@1EmaiOD
check mover:17 5883 K@QpvIhkJ&dOhEbi!fVUWsYacdGvBcHizIdZmX+hkKdbKADCXj;wq?YyegO*NUfFJ+Fy;wQXtWGfy-mqlTapER@glLC/BrIn?QvMDGz-ieZo&q%huKoWQfS$
check mover:17 6003 dX.!ZMesnZE;AQwDRSuCotiW/co%SJvevFuhuUgoQ$IBlajz.%Px1OaOUQ*inMkDB-JHfuTE./yZVdONJfyRfv/ZDP1@$&c-C-jAuRSURPKf@akWDYku.*hx
check mover:17 6123 ez+FOhRun%&LXg@XDoHOPFE&*EAROgEQOfImnVb.+JhlaG&Ol&Kwo.OGcJqhndtxsAyx*f+yCqji*U1!Yc@MjD?nuQMTOt%J1od!yrzhRWlrJ@h!SY!IMOVW
check mover:17 6243 fNABFX*!IS.DiwtIkTkndfVfbHuLgBGFq@rbfYWGzn*H@YHO@FSnfj-!M;Dj-dy-n@1&RgTHOM/q/@i@ADSRByfzdpVZIzgI*DJf?Iia%eupJwuHXbXMOh-U
check mover:17 6363 HXeTkOKjE%Liqr@FX+PhJNcXT$?ctULnu&pbrGTqaKHzg@GUIubSpd%RFr+MqLYtwCdD*QyctLekcGl+PphDiQnREp%HLMp1ZYiUwvN%w/qmueVWRwNwaUEm
check mover:17 6483 LV?/kSUEeMPlcPgYhjFDSH-UDhBphioN*Sjm%@?m$dTu&GKMNIA;UoXlS%OixLD1yfISnJ!d@DN!1HQklgntOEnmfoIS.pXqhI!TR!V&LGfJc$XJebWXiqcR
check mover:17 6603 DgJRw.u%lmr/JYzGsO&kn/O!tQVX/alFJpP&PX1k/XdHBbSQ%JrOYdZPZWDuPHFAr@1bSUS!*d1qIEQujMx1hSa1XYr.XhfhuRB$iqPv&jUhBh$zdiyhrJWb
check mover:17 6723 Ay+SbmFIW/V1i&/BNd*JYGEaeGO?sP?K*LFOuwUd%-KOobfc1@Lo/twKMC-oO+soJbKjsrpGRp&@VhA?HFXQ+Pcy?iDzC+@ugJD@xE&sukyuXmxGMsVvkAU&
check mover:17 6843 ynK+dfN%LY1THjLm!cI?VAj.kWSFsjnuSaHOg@pGIdCbkUnrEvkZGXWwegcporOP$ldPUj+PELHMzwQgh.RCFCtx$V!DU@nkyfebgC+Y*ZOSFQ*vcemwqUQL
check mover:17 6963 Ukld@uz%?Lo-jZa%L?R%UFmFEXMes$.B@+&HxCp&J1TYIrtxCztGDIbCr/wQ$CZgoU?*1yc@ckls1Si+BrOwrAXKuNksPMdYd$AXIqmtNphb?v1O-aoF-?GB
check mover:17 7085 ePfKn.zVvQxZgl&Rn?d&GuyxK/z@!rxwLxVaCwjptWg/OaRiH&dlCzeJqO+ngCsVDnb/WznTcnVTLpPex-D-Dp$A@hHqJKEihJsbTyZKVLXpqxrXHrEi/Rqa
check mover:17 7205 OI/TlzEdKkRkScZ*pSZg*o?UK!wEbCON.QmS?-PWt;wLvkcLYBeHWbGI!;Yx%Uo.Dd;zwRj@K+BpkrVeSJHcZ-IAZaBip&J1xw.DVRSZCF?ZpKiWkMzAVOQm
check mover:17 7325 FHr-X.wOSPrIcrDV;QDTxNZTHTtRcbvTp.PNAOn1IbY;-;pSMHXPUtMF/bzroONTp;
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
check mover:18 4922 dpEklrUqOTXrb@zf.+t.lwFjV+i?YLdCOu1.U1bQRblSkCE+A.PhN?FPkQZpDaOdefyXkAzY%T.d1.oy-@!sfY!ZjRLfhVqjTgu.kNhFh/X/Jqw?sMN!FaNv
check mover:18 5042 mZSRY!K?%n!ehvsmlQcfXudgbhfRPq&EDAb&MS+bpqi*hCyqQ&oxnIgXcxGX.-a-Io?zZmeRy@fZJCiFXSg;oDlL@e$mu&ZoPJ*XmzxMhfToP1H%uC1XoJHe
check mover:18 5162 U@/1rMydQ$wEdQ/LcKG/%-rFb*wjAy-JBrT;AnMOzaoAgisGl$+g$Ujhf.r$Wx?*yiu%zRYhH!Kby.tXBWi.t+tLERImUFhRU-faFt&mT*i-pwShuZuCdTA1r
check mover:18 5283 Mj?TjitqcB$q*ClmGJb@o&wzR.jWcSTWrxhHKsdk/U/ongdlGOC&zic;@!x;1QI.Gk$?JeJOceogr.;zV.hmdfg;pPWy%OsDbRrtlntorjU+H@qyfQ1AzQkz
check mover:18 5403 G+G.VcZAv.YwnsB+bm@FkbYzYVN1e?RVq$How@Xid/*JVW/@LmURrjBbf%NWFOANjc%POzgPKQ/RMWCVgn+qUdLk/G1K;bdyOVMzrUtrXT/wY1npPhij.aWJ
check mover:18 5523 @n;*EfLrzr+lY@%r@H/kBMym+/GLUNWeVIhYMcsFdnloabm/vmg.L.AQn&pctd-hdLlP@u?LS+pRVhVxvMPU1A$hvqf;Qs1PBaR;c!/l$J?pkUvUODUTXscG
check mover:18 5643 TlhxqZyzLu1VvnsbKAJAwCkz;?*rpIX!xjyzerwUl%exWvXxCxJgzFxdyqdoc!Vxnv&VAZXnQ%eJd$k%@zJdvKmeMaSYxOaOS-c%rqz-FxEJnb*AleAxtil&
check mover:18 5763 MsQU@R?c$DoMzsbC!-kOCYmwYCLKjHtAwd+EXTs?$SZjLRPgfGN&qoP-@MJw+NifOhI;a;*pLqM!KOxWk/FXucQYhstw-cCRak;diJMrhjI1eVqUhH&-NMmW
check mover:18 5883 oz&PgL?fr?BIehPa$.kPaLhifpNkjqa$jS%dYMgGnMlUKnVlBIhHQXj.LjsbWGMDtXEPSw1fO1;t.aBhZNyGhXYWz/S-C/pBrbCVcwcb*jGEprXQ%wOqRVG%
check mover:18 6003 BaZsRDASrAJNTAxL+KeTEJ@LkT&*U&-oteyb%MY1;&Az.IaO*uc.lzJeJ?hZrPxAuocLu?MyemlY/OjGI%vm!wf1-.%JZcOiyEKWNFjKH;NTDej-ZXKdgS*L
check mover:18 6123 nXJlesq/*/d@TilKOi&*rGLlXGk1phF1TsWY!run!$STuybQ+!tN$rPCyY*Yr-O?!doKeqbnWr*z.wI1Txci.vc1GEYko!oUn-a+FWkAnkNT.r-kfBzmZaK.
check mover:18 6243 !Ek@Y@h1WhOvY*wPZPbKaw;$y/w+l&cLyDR;HQwLcBTA/UuTq$Dk&wuLrPwETahBafV1Xg$Olfz;%+Pfy.aG;XDutOVYLwjdJFys;A-yx@?XamLmqfq-$ZJM
check mover:18 6363 *JYIUyEV;.V/%@.K*bCeGCn/kHvzineGCDBtiWKlCRZI!TnxLSyLUGXz!VP!&sAaXaJnGlEiAFoko%c&f&1HpUk!OXYIC*JkUmqtTUg!Gxdq.1+zdPd%Jwni
check mover:18 6483 $egCnH@gcHiQ-kqkxrfrFvdNC;joOf%HvT%i;yb+FpSI!we!TBiRc-Y&IL;&DqrQvbvINRDnQ%sxusfMJU!/BZV/y-Mw&UkatsI&qs&xtsR*QG%puGn&?r@o
check mover:18 6603 UjWmH%BXfZ-HzwGxWOqan?+z$Pvg?lH+T-rkMZI*@OBOvEwneOQq/iTPbEOzIkZeIgr-hiHJ.yx-MVCWID1ucZP1ZIEbD%BKpgM&uj-CcOVpJ?yi+R+SUkG%
check mover:18 6723 DsjBrz/XN?XFS1j*v+E*aVa1Q-V%I?hPYXewSNpK@b!DEmJ&I/HIlL-IAu$wiINToNrvIP*hIbnvPdAMzv.x?iaKWgT@PpDB;MWnG%FRbXCODLrGun1hmZFv
check mover:18 6843 P-qQvzrzsu+chFvXl@S&lVgq%OSmIGFi!BzjsEdergtcI*kNZRUrYlgpwzFLd;hycZC*oPaOvGk%wkgSroduYRUAc$inzkpbd;?ZHLwgFf$LjNyNnHzS%Yaz
check mover:18 6963 t!@vgLs;AuHTeTLfHEGVJvYC!cELC$+K@/$cdMZNDnJMbYRNPQGUHR$@+owu/np1H;MqPtp&!s1E$?VjcM;-fwNlYTcvdZiZq+r*CEcvj1BsauQ!&EZeu&Wz
check mover:18 7083 RMR&+zUZG&@C.&*qF$*P&/+sIKkWeU$@bgH@jcJEjRul/@OYeJhZ&o!TL/u;@AEMyzeTkdeFWZCBb;qIM1OTjCYas/Ywol+RxbSscrjRdr&yWOTiesZtOzC$
check mover:18 7203 p%WmhIyhWHk?TGfKJugYr?-+WcnzD%tofl-tnglw/zrc!LTWnMGH1;V!ZlRnMxh@vBjQCIEn@lEYZLCPg+n.Yq.Ox1WkALwOeQzl/-xyqaLGqTW?;b*;OGgh
check mover:18 7323 f?UoyV!n-wCkhz*parv1PpU1r;wbtVH@$lh%sYXrx/ChLMAckTnZ*ady+M.PIjc.cMvf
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
check mover:19 4921 /!mMVfyntbTYdtgiQxIsN-PI.1z%ShHjLHLu@BGqLqbtm;/QguV!cflbucwKmA$Y@fL-c$mebdUkQU@H?C?tMqMtp.tl1!goskKnm!*KMQmW*IDbS1c;od?q
check mover:19 5041 &RWdOgCZePGQyvNT1?rtjRDPzZtDBmhNGcSNaN&RwxRPfwXbAGVtXHSo1uSMKHadVAZF1MF-RDxDGzfwx.zOns&Xq?W-$E1pgqhptH@!YAnTOFZVWKDkVovr
check mover:19 5161 FDxEtUI%UfYaYgbw+XP*.p&D&H&%-mozVT.vPl%!mNsbvuz@yoIypI*vuvFDTyOI!K!JuAPROevmnEA%Qvq-$aqgtJ?HMmf;xU?dC./UJEFCpN!fOwTW$WQ.
check mover:19 5281 ECb+k!iOJRuDYmHSV!DqlHghHa&F@e@oPL*fTzkoerxWpF;oDz@T$WvZVrMZ/DxajnUO1X+xPIRuPOQ+vF-aYiWcmJbfFR-D!viZHRhw@SBkGRY&H!bjpr&o
check mover:19 5401 wZijNpye$kESNDQgJhnu?l-T@zIse@BkojgBZRDs/lkC-Y*JVJavgNZPNg.CZapzhjpKyltJGAxAT.Ircmh$?&MBroBKx+$C-xQq1+xgY!bVcT!IBnco1rq-
check mover:19 5521 W-!Hly&zkjHQf-goNF;?Nazgzq-%bBH/@NxhjX-rT?DgOle1&MpXR&s@ebh?rEn-bPET*Pi-rfEgDJ@IMyYKlQP/zDt&pG1aZtBtCmZqlO+SwBdKGxMmxHIz
check mover:19 5642 JDUagyj?sTWcEAVDaJoGldxjS*RCnFaeNIfg%KPRjCXdmj@sjIgNGqA*?QUMXfXH;iwxrlCRcpTIhgQbialUP%IYdFmcR@pPG&WVZFJUF.R@/%C!LpaFHk;N
check mover:19 5762 nAXzwFu1boq.tpDImaZIwqr1ugRPglCJitcEDZjavTjM-EV%v-/muFTVwZDOnvVA/q.bF%ujS$RK?@XmEm1HF+cXb-CD1Ujh-rK*W!IbwScwDfKjmIfIrWy+
check mover:19 5883 P1EBfcZ%O-N1BL!Ko+!ZRFZlJchRmU/QM?HnKHXNW%qwO+yFS?VJz?pGa*-DzZQt?KZQNLOIERVCXRSjzJES/!Ztb%+C?LlerIUd@fzUrb?f/e%V!KAgoy!/
check mover:19 6003 L1TdbFCF&;?&ljf%dgoFVsWx+2IpOLWIFtBrWN.UhI-NByctO@zPUWt-Ry+1I;owh!dD&l/@G!SGmF/NXSLAb?.kDCk!AdqIOJeSWkd+GLnlAnp+khkBl1yA
check mover:19 6124 G&ouVJs@sz/mTWPiToOHO$J%/MBoPrhKbFNXHARXNThbxuHyPtpUd1cwF&p.jnidLI;hjbAsfjLTL*uCiOCb%Fgn!$1XZ@KfFnHIEtK!$mAGmi+&?U?XSwlO
check mover:19 6244 rn%!Mz*/My$k$miEUpZwYnOxQWIxo1etYDJMfusdLVB1cOXNYhrhIzRsyL-MRF+K;JIbcTVtaXVdkfi*KA@eNAgpY.L$N*@F!WHUn!-dBKyLSq*!k$ZhgJDc
check mover:19 6364 MEeEAaGU%k1BjIl*+HyFy$@%-kU&Q;oerlpFP/%aKfNW-%oB-aVtaLgq!EXS&WreIms%fFtg%PJl%RX&Lb?B%tCRpwSAuom/n!J$LMzuW*oYZISEq@z/kQ/B
check mover:19 6484 KU%KxA%NUbU1-TOQ$NH!/Idhv!bV-P;QPHpQu$emApM%TaQWmAHZl.g1LqMiMxNDFjmfHRqlVLdK+PAqYkRx&+S/nxlct1.iAC*h&OmW;ZnvsgICVR;jbRIB
check mover:19 6604 zag.%K@rZpClsy*hb1v-koCuz?dRGt*h;&bZryMTC+MGxRB+TkXv-+mU/ZwfEUb@LN.bwrLcR;-!J.MbuEfu+j!QJ$u;yqX-!&@EIV+P.+-hF/PZHxhiM&1+
check mover:19 6724 CmFX%d/aUN*%OIlPXZg/I$yznYJRj&?kdPg@?LJGZP!EoaHS%XroL$J/XY-VRL/YKk/BN*C%&MqPvWVjT$TdR&AYg*fuwBPQoXeQz/T@AS$T1PUGCq?-kAsF
check mover:19 6844 r*q!PcpZ&T;-OSlRhE-c?vulV;$!.GBe%GIX1TtexdHLAyqdJ;KAZfsAryANVvEjTIprDfY&@Ei!Tofbkx;U/XsXHMYq+DWsGaYoALva$bjCUANTAbCqnD+P
check mover:19 6964 *h;XiExoeVCERJH?nxghdNuOlPY/1.IxrAgmhQjraI@VsXI&MVO@ohQ/jl+1YsgYKlhQc%buwGxmpl.MVCnDpbKMy.SWs%qylRHPCjFr;orTRqD-*fD@RW/P
check mover:19 7084 tBbkTjRsvIE?tVQ@MhwJcYta+hfCBN1%XwML%XuwnwauBdhKuMyKpR.P/@/p-;/kAH?pnux$kNLENYS.%KZUlY;vSVg$*I?bKPZQo@wJeKu.ifNop&GEg?Wu
check mover:19 7204 JMglVH@itu*!qZ;CyPhGxQE*Bj@k1O!OaC*TRGWvgMj$DI?DTqKk?dFWVSweoZrIM1IPX?nUB*&HdQCPsWkJvY-qd!?gIEfwaqGeNg/hrXK?OCw-NzJKTWY@
check mover:19 7324 W$RjmYFO$?zbCnzi-FGdtDLogRQzCSDHX.ZOPlPXzSYr/&g!H*FV@1ojgXS?vHfoi*j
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
check mover:20 4925 LF&.cfqyXoMVpxD;T@$s%nxnGfu?H!-cMBlz$b1MjypguE@xh/MaicYtFnTeIqnt&*I1hIuWBnWv@syDtH$YsGzSKPVxXhpTAY.JDNgDoj1ProhUlGAE&Are
check mover:20 5045 s&R+rV;xFLp&uFRQGlme1RS?pxKup@-hWSle$+FTKqEaWPHX$zkNibJvwigGr%jBy/Jx$j?1gj%SLpTIgyg+Nzen/Fd%TjKq@tNSIKV/orzEb.SpsENZCqOE
check mover:20 5165 qLoZ*qCW+EiRI;IslV1k*O$mce@O/EDcGxfvnQ/A.Xgok%nhVQ/eR&uj%Y&GYrwgmyP?-Co+O?1hMGrt&C1;A.dMSV+lfDmoawjr@rgT%*tQEMnU;Tf.okI1H
check mover:20 5286 Zg.Gdm!uSC*TUqwFUgcUR@sRrWhd%CLEltAMqaCzTZmnogu@rxloTI&-;PtUoONJ&kxuVMZUk-n?!Kk1@OTW!fYDHnFG@DgY.BWFdgAS@EoMwMmfkJMIMLEV
check mover:20 5406 IWhsEnIsC/1LT!ZOvldAnFR;vl+c1Isew+Flf&XkG.CTJO@c*rAsT*CDLS1UZAzyWAg!;v%TAQIaP.zfNAJGQ!K/&;xSvMn1XPabXsS&Sx&RrRt@?TYg?wJv
check mover:20 5526 cuftqfQulRDfF1;!uqzdm-Lho!qS1FGbxkR$a-@y*KXgQo/iGx@LGWmGlNa;hvcWJRLmDBM!H1NjARXS?fxcSevC.;GQaiyhioadP;CWB!XRQmMx&xcfq/Ia
check mover:20 5646 /vmJUtZ*.p-PHl+BpNxmEvueTA*T+-XwUDtTO$upTlafrOd&*?l?*CXFk+AkVp.PtUGzO.-Ye@kSM%&-RTfLHO;%GDx/ro1gL.oAH&EYQM/YHlZMU-Ok1XJe
check mover:20 5766 qREqBTUWpjPtLDsuHkWcP!HUR1D?f/mvuBKYXT;j!o.;ZGmiEuq/tBu?*v-N%aWfG/tYdfdB%CrADNv$ERNtWZSiKcLxZJFO%OKfOaLq!XwioyVR@jTuXN?$
check mover:20 5886 y@mS.aBJhT-PXgkn+ShGYUXHBNSVS$OI.bcdNMINvWD-PaP+OV&lGxCgNQMU.yEhgeQMt%nyIUXr!C&xFSx!Lyp?R.PAk&WfLTPnoB;?MGbyxsCahjvVzhfZ
check mover:20 6006 -uwjv@&FSXKjmXVD*lYlnAqFjkhWnpHQZ@FtmO.KZtpSo$1G&YvuNcniS;smreR+?umtopP1V;wgzD%BWcB-fJZWio!V!wglCz/Q?vL?o%cbXk-%&TSsAI+y
check mover:20 6126 &PYMuGb@o%cvSJjTNEWD&+H1iSZkHJqlJEeV&kcXUAnFfw+YAiVd1JRhW!EjbuADHOhZ-NWu;wjpcTwp!dFEHeWEmYJn.XAON.Fw.EuMxwvW/R;fvVfkbneA
check mover:20 6246 -+xUPweAn;/w;eS*dTRn;*Nrf?r&a/MUoX;bkEJhK&JA@ILMH/aA&tUnwgSHNXh-xk&WZEtYLytU1T$y@hEZi+mDQ-CTFjCdSL+Q?hzF/wPEgITnGzUNXcDf
check mover:20 6366 tM-%ZayjwU-wxbkgr$MGJzqeUZou+WymA1g+XRJz-jOt+t?;+SmGYIw?DxLSq.B%$O*sSV1GLXmlulXpybxANbi%CIb+jL-fPjesMgMdQJ.wejcpYW*ZX@rm
check mover:20 6486 wh1QL+-sfSnqT+nVxz+M*mBrC+w/CUIy!MZm;szDTBVHRm@jwGWtS!Gu;ZXqKvgC.LUiDBzde;ltZwHcsrOEy$FzuVgBvTtaWzYQUk+yRXV1EGd?EKoVk;vy
check mover:20 6606 TmfMue&Af!wOidqaxWYKFpjSO1ks!TXY$A1pmDTCvnbiciVR?fiX@yoZl+/YcJ;.TF.&Iu/ctcVibzlm$MXWRXO-;.DfO&JidygU.o?O-W/iLq-gupPWG&*-
check mover:20 6726 JA!FhXJqd&%k;MLo-MmfWgf/+mAos&-NhGjlic&!?vfs!FMiJEvZ%?1E$dbHAVLmMG@1.a?gAbHJTIbtBd%tkA$lKWtSEHqjGpXZzP.PlcSbimPJyEmcxBH;
check mover:20 6846 XHm.L-vDX+WztfOykGC+hW+*;wHZOV?!LXm1MKztHmRACPCclv-KPxt1I!K/.xfxchjr+nG+SfjmjJNmNKjouMaw@Ay%.K1k1@%WtA+k;Yri1Ql!IyeIkZS1&
check mover:20 6967 Sm.wr?!CFsaeEUfoF&We$qTqk!LQbwSJ/ZJIvDtMshfRf-uMqNDPBCDI&.*nrjZGfUg.RaHKh$1U@.sgaK%qvVCVyDWDSA%/z+hWAcyUGepWRMXG@s?LdETj
check mover:20 7087 i@sRw+%tcM!lOh$1klR%xta*qpXij@dKPpcA$WiYiy.?!SlTRYMpZChgb/qhn1!%AF&QsY;i?tTXw-@a@/czOE+qfGYtGpn/HdD*?JYgPAePz/kGVo@Pp$xd
check mover:20 7207 S@by$Uydv?EAUcDlqbVC;RNF!j?+g-cCa.y!twWp!Q*yUE&B@XnsQP*@?;%dxcULIdIGBhb%pf*z.lToyJ.sluiO+@zue!R!o/kc/YKNYtxSaEeuXZ@1Wzyk
check mover:20 7327 B*fkIyFxQAm%UvYg.wXNZQET$ZAOVl?DKbyNpRv!CkV&KBu$libIO%Gmf@XrxaKI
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
check trigger:0 7208 MPvEzpjIdImNprfZwvPaxcLNouyjXrbFn%YsDiR%f1wEqCxPKYa.%Vcn!cJRSOkOAHXuIybZtqUKA@FnazGqD?SwVJgiNKwMEyRru.mMdxw&zjyd;WEbpylS
check trigger:0 7328 qEQoE@j-.URCvB*pUzMliC?lBwogdoD?V.d&Dls+Fj$jsPgv$foWu1xVy@bDAwg
check trigger:1 0 a5163C49*TbKCa;AQJGDqSVtHDNMozxMUO!B.-+K/N1q!RNkdypnK/lBMGovUa/QMD1lMkhQY%EVHj@TFcNr?$&wCVLe1otJFy.hfuBpJqRUCmSrqztSUqa$
check trigger:1 5326 zWjq-J&MGXDLW/1sSBOqDgMjbzIZmOxmvsrnh+YemcZNxvWMoAbxYpko/Ht@IMdSoqF$uPtBKn*YKlC*T-qQx/NwVHTJ%gzG!+oVn/+pl*cXuWH@M.McIbio
check trigger:1 5446 .yg+Yx.VhYtp.z*iq?zp%RO!EdhMbdzCX%I!Lln*t?A/mFY1!VYLJYfxbAdbitOAJ$BEzYjTpg/QuBZ;c+lmDuSRuy+Au%pgY%oQJGvpZpzgu/vq!1nCY.vG
check trigger:1 5566 JwDhwcJXA-/P?FyFdGUOTu!CktZHLBgGUh;W@TSDcfDqLU/VHXWT;UM.xvAkYMH*Aq$Q&okj.an!CSFEM@j.HScMqN?ju@MCRwanCyEeIXh%;@dXCW;Z?@$O
check trigger:1 5686 -XwpWz%ph-BomMp1mIZL.U.LOD%NRmTyF-tfDr&AYL1qM?Oukdzs;kVfBYZsRyHDXEeBEoxfcD$gcVWtn!&MoTsfUqjJcaJ%gjvJoILE!MkQEdjzy?-yksoy
check trigger:1 5806 MTceFoetehvoQrV$OxNHMA@XVTH1LF1awpe%FpFVrDIQNCOwlW1oltpyeRcHADf.@pcS%cteo%coZ&znqfbTbExzPGoHbY!q;NDx-Yd%;COPxMyGntdj1AJE
check trigger:1 5926 eoM$QB&weHSNji/gXyDaqU!r!yVk*F@oFm@;R+jyoIklFCpQ/@+UWhtAT&iIM%LStgGxNClfHJqTL.DSjgc@GW1eDgIxNHLasEcTwBa@TemkcAH%1/OfxYgB
check trigger:1 6046 Ox-?s/n@S@jylkUHmaWeQipWjPlWyb.fc@pZkYPOnoiGCn+tNWGzIoSVyQLkUJcoJt&jOBknosxG?;@%ONg+ql*TogJCVucRtdeY/OzB.xzJbo%W./Qx$jG-
check trigger:1 6166 YEY?+x@JmL*Lq.SA?K.GY!pnIWs-j;MmoGNew;-d&F@+t+QOIbTFAqSCRwmrkN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.
check trigger:1 6286 KAcyegSoa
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
check prop:0 4979 jHMOerxcfCR;k?e@YvWqVXRVaAypSezhM%VmtYVGvK*F?rvb$NXAMwc$&inQ;mdzZRbBOkC?yQoPnvB$DV;gAQmrQ/%GgqAyFNmM/Ehl$RCG.yldqlfIYVe?
check prop:0 5099 ElMx%!GgT&CaVbVRyBdcd$UrugzdqQMYrL+.dmRY?xA+Gyj%.tveylxqK1n;.m+@gGDWqY!/vfcgdO;wSb$IlyTzgZVgbTumoEcb;e;zfrRUIaGPhr!JVW1Z
check prop:0 5219 /i+z*JbtT*vozWIK!s+mo?V/CszKVGRWB;kXzVn-I$ts;q@?aRhD1;yftJv;DByrJwfhCUNRe@-nUd-LmzqViZxIsARIEHZWzP?zDcmy1OI$VipU!ZneCFEy
check prop:0 5339 z.LeSHI$WY!KVTuH-po!ZVZ.@1gDUL+jUQ%ZLuUR*;IaV1AU/enOr$OHAia;GF.ZVuCDsd-ucZjgdIvM$mqcwon&%f$U+i!wJtKSrYoR;Fwid&uwo-P@xnQB
check prop:0 5459 +cg.$kCmX?1WmnIBKXgy.gOzSVJNwPfwi/GSbfBfgyGBNh*NlpxVbz&TWRPpf&pkIxc$BQ?bcFT$UlZGyOsmlITOzv?buGKtOWDPxQlb1%qtsfYftIEmDEsU
check prop:0 5579 XIf1g&CG+@wcExDCNYNQM+o%oZxkg.T@TIavpjoYmv%A;qlzr?qXms.eV$CzaPH$znTqI.*PSMr@nJ;OpP1!@GRxLmSHEIl%EH-eUg/TzXIQcAa%1bSdsfKp
check prop:0 5699 ?p&V*1JX+Ua*nirDRyd*V%dFo-AkJaR/KgNCiX!IxeDVaJF*-A*P/S!CH.QfkiAqXh*E/yHmUWcC-xldeZ!-R1oab?sfsEU?ShyAQkAVCQBp$pjtSsgzinVG
check prop:0 5819 hMXiHo?PWd@WJPWHrfpFnDzf-svW&gofWGI%vTUQNkq?;VC+;?FeHiM1wPhD&.DCXjfsSL&XYe1NYbUeqkYD;iYA$euswZQciXz?+Xc@CvmjNT*%YUSMGCtc
check prop:0 5939 y.SkGiXtou&eOsjC$irlOShsCwptZhCSHlmy$yh%$UVtXgRS/CNw+hUuQ+M$VWT/r!rdLtOnQygtZhBKOq;ZkU@tAa-IUfHUWNnPLmMA!eWy;Dh.K+/k1&Gm
check prop:0 6059 F$DN?UChuYOdfUoX+@eCDCgURilG1M-f*pzOr&NUgdErcboP-Z;&MOXbIBHjlaLeWzymV1zv;+XjqiaEsSvN;JDxnKxI%HOB.q!zOyejih&Ug1%ugMNyHdEr
check prop:0 6179 pY-SLm+df%EL1Mnyzfv!SEu!u-i/yfAlHY+zwxEo.SCypd1+UqJp?szTVJTZre?pIeEQpvFfBEJ?FV%Ewvg-utJNRh1twlI*?ID%/RoQZLGsuevd+usCTG;S
check prop:0 6299 JfFfyB+n*myXY-YNA1q.tnQjL+je+GW;eOvyhqmArT.P1t$WqO!GyPQmNYmSwSMH!L*iD!tW&1sOQmavfc!clfYNcZoMndxVrcEA*haead@/%YXF1;Ln+Etf
check prop:0 6419 whypnLsAfp.DpHgmRfLDM.nvCrLiZhwLajlp+LDRYsMftbVFltnL+qlxGCu1K%jtN&.WIgnMh1neJgURrPyTcPGrhfDJDQkWj!-BMHayOrN.K@Kny/PGeSum
check prop:0 6539 Hng!DHvTEi%TxXv+1R/e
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
check prop:1 2160 QC@OF!umTc&$aT/+gnEsUZzRJSky$pGqTa-pGBNKyMdq!%Tm/API/hceD.1Mq;cwtxPvonjDjtZjQx$Y2834.hueE!OyPcRvc/E-@IHuN-wzPi$a+mCfRtHA
check prop:1 5110 *t*m;aGk%$mgEkT;d*%IMHaQPnJlSqalcmqGB?oNXwz;1UzLFI%vWRfbK.QYFXi+1Kk?-cxDi%chKWKQwFklkag&wR?.apxBt$W/UM&qsK@-troxL!wF-W1j
check prop:1 5230 RY!kQ;PULe&MNv/;NkYXEZ-TjJZaT&PS-phxzus$ztQ+oJTZnt*FNceckMLAIYy+JBfid*TvwJ;+@*zFjL$CY1.Sl-S$*lpY&QncV@&oVJyAP%yaCqObsDQ;
check prop:1 5350 m&B;nGHGkV;xPds.%KMqW*CQb.OCc$e1@w&BLv$+jyRLU1QNDFcMCV.mJdJ35kSTqJ&Y.uRfm%XngYw.viOHs/j@$.DcPp-1cWMczoj?Mt@HwydVMl1*&TbK
check prop:1 5503 Qpo?bJWknWXKCPoEsyaPQekxJ!O?lbnxtG1TEFpA-UboczanMvKMCe.;vVZUxZY!LvCKOZfmF%ZF?gGB*lZIlBygQNK.;lCb;t%-bue*OeswuEzmrQMHDa&%
check prop:1 5623 &B*T-vANqstGXtNle?JIRxiFrQ1*L!j1Vvs*xXi/1WkRvV$NL%E?/DNsaONUCsTiXRGZh1f&MxN;DB/eUFvSGW@Cv?bIBoduirNYnKmM$Lc$j+?HAQULf@T$
check prop:1 5743 NPvNcI&FJ@uxzbEL.E%NgPymgUbs*PjpajOkjWfek?FIQh&q%qQ?LDk.e&l;cQ%ndOvsqjbQd;xvDEwSuETwfJRgYyb/cEwJ?h?xSLRSUkVHgusJl$Jcv%JZ
check prop:1 5863 gqHUnQ/mX%.jZzDfw+SKnrXcEKn$cQep&-LmFyz1-qBQsdNW*nOKCD@.xzsi&$OuJcjA;I1W&?JWi/Gzdl+$qJQ+eUXj$zk@RAF-;LRk$ZoyulyqUuRu@tvP
check prop:1 5983 NSrXkFm%wzkn!F%fw/QibHrHvo1/JzLl$UREJSAG*VHZKg-waPeUBpOuKwraSzTBTjerCw@&FM@yrDXFE-?dQ!$-HriZsq+os/OvZjag1vp&;.AJ+;CpJ%cJ
check prop:1 6103 Q%-eBdjaD-@1imSG;owaUzptVm/vPxm%.%iqKcgPtSLxHPCl$%FslE!bDrY/EnfGgPeytVcBr*E@FraH!wzVNavNYO*FR%jJ.@x?+eXMBd+Lk-IQjKLmtIy&
check prop:1 6223 +iwYHygQ?HjCQ?Uj%zmUhNgIguJz.p%Uz+WwiVg*!Y@QwQ%;*/K%@eOjCcQx/?a?%sARXA+eqYELrjF%@kmxYhCwEarJ/nL%UlmvuWTXRGyMLDLGHcHV%oaL
check prop:1 6343 ZrIu*FRpkpWCnCcRmGSZFeK-AMYhsMQjPbvITw/lWLTDg?WevW1bQfBsOxLyWvxvAIMqCOmi@iadW*;Qrgk*lYJhliPMgb+tBy*G!Y;xeFy?$/WhuB1tOZRg
check prop:1 6463 JA$kXhOnUmKy.DKOksFUVOn@oK*GNp!trSN+$Pw1yULpH+%UOptnfu-S@?ZFL-EPh*R@uGXp+xUEyKwKDCR.PHNoxZ.fyTcgH/E$DfkaJLabvdVaWzMPAg;l
check prop:1 6583 yskWAG*p1AGAVboETDm?c*bwOmHiObGpVEtF.AnmL?WLdnki.BFa?ny!l@wASK!MxaFohxcKal;$OuU*i@vrjVQFCpAJCzK&ho-ySVjath.wrhI?+wTOCTIp
check prop:1 6703 n$.!hILlYXmPJLqmvU$amOB-R/mthfmpema/$-eC%AR.ON+hjJEwUJWaO+?OIsIfARczLdAdZB&VQ+S&PKU.DireX@-sXLpOl;?E&eAzrAjX%KgBSGcxqJt$
check prop:1 6823 nXp$%cg*ylfZWIgw$qb?.rlHSlPlDnNb1cVw!;APNVf.$@dwRtvnFAq.ipLjCjcw/u+1ewUN1@AJH!lcM./J/aeVgbrW+P@SHrd?*z%xY*zBFvxnm-JPcLhs
check prop:1 6943 &Lbx@RnR$QMrt?dxN+-UO/eIvg+vNcT*JoLv?co.GN.xEI$y1Y$T@iEFElizqVkVfCjV@bK*wVe@cTQb%@?Y;m@iK.+FmaPtyYCjE&mZjFnARBFUcMrK@onh
check prop:1 7063 BdQrAR1Y/jYczhQA*sARmGuHkLRy*zhfVoQ;w!;ypI;b@IbS%tfM$r@yxNmXlSc!ZASWvMO!XiNAC!+/CUxLitvicZ&!FeVT!E+ZB*s$&l$ExQDmjzLGTNqL
check prop:1 7183 ySOtRUaYofgmiQyRyOo%qEjo*!*UIXdbQSA&bWRGN1/YDx1lyAYW&pISH!cT1bfM+J?ahMdlj;.KEc1pDEfT$PSIGXxIrUyB$IhzBYAy?uSGK?afugHBUpMA
check prop:1 7303 mUoLyERkj-mAI1?xC;B*dVSvxysNS.vD%+gwjDsVtY1SVZLgy.zrD*nguakEyIWTK/iwPRmnqa-Ni%tlG@TCZUqC
end acf1de28a83e6988
