pogo-replay 2
recording rules=2 ticks=9323 finish=9323 carrots=1 facing=28 marks=autopilot
identity name=drifting_stones map=e5bef87e78c5a3e7 tuning=1b33dbbd1ffb509e inputs=5039b1e3921cdf93 ode=bb85c73917633a6b seal=c47aa0a0f0eeadab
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

1 move=0.2,1 yaw=20
4 move=0.15,0.7 yaw=12
62 move=0,0.7 yaw=8
2 move=0,0.4
19 move=0,0.7
1 move=0.05,0.7 yaw=12 pitch=-4
1 move=0.1,0.7 yaw=16 pitch=-8
1 move=0.15,0.7 yaw=20 pitch=-10
2 move=0.15,0.7 yaw=22
3 move=0.2,0.7
1 move=0.2,0.7 pitch=-11
4 move=0.15,0.7
1 move=0.2,0.7
3 move=0.2,0.65 yaw=23
4 move=0.15,0.7 pitch=-12
3 move=0.2,0.65
1 move=0.2,0.65 yaw=24
7 move=0.2,0.65 pitch=-11
2 move=0.2,0.65 yaw=25
4 move=0.2,0.65 pitch=-10
2 move=0.2,0.65 pitch=-9
2 move=0.2,0.65 yaw=26
3 move=0.2,0.65 pitch=-8
2 move=0.2,0.65 pitch=-7
2 move=0.15,0.4 yaw=27 pitch=-6
1 move=0.2,0.7 pitch=-5
1 move=0.2,0.7 pitch=-6
2 move=0.2,0.7 pitch=-7
2 move=0.25,0.65 yaw=28 pitch=-8
2 move=0.25,0.65 pitch=-9
2 move=0.2,0.65 pitch=-10
2 move=0.25,0.65 yaw=29 pitch=-11
2 move=0.25,0.65 pitch=-12
1 move=0.25,0.65 pitch=-13
1 move=0.25,0.65 yaw=30
3 move=0.25,0.65 pitch=-14
1 move=0.25,0.65 pitch=-15
1 move=0.3,0.65 yaw=31
3 move=0.3,0.65 pitch=-16
3 move=0.3,0.65 yaw=32 pitch=-17
1 move=0.3,0.65 pitch=-18
2 move=0.3,0.65 yaw=33
1 grab move=0.3,0.65
1 move=0.3,0.65
4 move=0.2,0.65 yaw=25 pitch=-10
4 move=0.1,0.7 yaw=17 pitch=-2
16 move=0.05,0.7 yaw=12 pitch=0
4 move=-0.4,-0.65 yaw=13
4 move=-0.2,-0.15
4 move=-0.1,0
5 move=0,0.05
2
4 move=-0.05,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
1 charge move=0,-0.1
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05 yaw=5
8 charge move=0,0.05 yaw=1
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0,-0.1
4 charge move=0,0.05
8 charge move=0,-0.1
2 charge move=0.1,1
1 move=0.1,1
48 move=0,0.05
4 move=-0.05,-0.05
112 move=0,0.05
4 move=-0.05,0
40 move=0,0.05
4 move=-0.05,0.05
20 move=0,0.05
4 move=-0.05,0.05
20 move=0,0.05
4 move=0,0.1 yaw=1
4 move=-0.05,0.1
4 move=0,0.1
4 move=0,0.1 yaw=0
8 move=0,0.15
4 move=0,0.2
7 move=0,0.3
3 move=0,1
4 move=0.05,0.7
69 move=0,0.7
2 move=0,0.4
73 move=0,0.7
2 move=0,0.4
28 move=0,0.7
4 move=0,0.6
4 move=-0.05,0.35
4 move=0,0.15
4 move=0,-0.1
4 move=0,-0.25
4 move=0,-0.3
12 move=0,-0.35
4 move=0,-0.3
16 move=0,-0.35
4 move=0,-0.4
4 move=0,-0.35
4 move=0,-0.4
4 move=0.05,-0.4
4 move=0,-0.5
4 move=0,-0.95
4 move=0,-0.3
20 move=0,1
4 move=0,0.8
4 move=0,0.45
4 move=0,0.25
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
11 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
9 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
5 charge move=0,0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=356
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=357
12 charge move=0,0.05
2 charge move=0.05,0.75
1 move=0.05,0.6
4 move=0.1,-1
4 move=0.05,-0.2
12 move=0,0.05
24 move=0,0.05 yaw=358
24 move=0,0.05 yaw=359
8 move=0,0.05 yaw=0
4 move=0.05,-0.05
8 move=0,0.05
16 move=0,0.05 yaw=1
12 move=0,0.05 yaw=2
4 move=0.05,0
24 move=0,0.05 yaw=3
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0
14 move=0,0.05
2 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0 yaw=2
12 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0.05,0.05
12 charge move=0.05,0.05 yaw=1
7 charge move=0,0.1
1 charge move=-0.35,0.4
1 charge move=-0.35,0.4 yaw=2
1 move=-0.5,0.9
4 move=0.3,-0.95
4 move=0.3,-0.9
4 move=0.1,-0.25
28 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
2 move=-0.05,0
2 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=5
12 charge move=-0.05,0.05 yaw=4
11 charge move=-0.05,0.1
1 charge move=0.05,0.7
1 charge move=0.05,0.7 yaw=3
1 move=0,0.05
4 move=0.15,-0.9
4 move=0.05,-0.05
12 move=0,0.05
12 move=-1,-0.1
4 move=-0.9,-0.05
4 move=-0.5,0
4 move=-0.25,0.05
4 move=-0.15,0.1
4 move=-0.1,0.1
4 move=-0.1,0.15
12 move=-0.05,0.15
40 move=-0.05,0.15 yaw=4
36 move=-0.05,0.2
4 move=-0.1,0.2
12 move=-0.05,0.2
4 move=-0.1,0.2
4 move=-0.05,0.2
4 move=-0.05,0.25
4 move=-0.1,0.25
4 move=-0.05,0.25
4 move=-0.1,0.25
4 move=-0.05,0.25
4 move=-0.1,0.25
4 move=-0.05,0.25
4 move=-0.1,0.25
4 move=-0.05,0.3
20 move=-0.1,0.3
20 move=-0.1,0.35
6 move=-0.1,0.4
2 charge move=-0.1,0.4
4 charge move=-0.15,0.4
4 charge move=-0.1,0.45
8 charge move=-0.15,0.45
8 charge move=-0.15,0.5
8 charge move=-0.15,0.55
4 charge move=-0.15,0.6 yaw=5
4 charge move=-0.2,0.65
8 charge move=-0.2,0.7
4 charge move=-0.15,0.7
4 charge move=-0.2,0.65
8 charge move=-0.2,0.7
4 charge move=-0.15,0.7 yaw=6
4 charge move=-0.2,0.7
4 charge move=-0.15,0.7
4 charge move=-0.1,0.7 yaw=14
4 charge move=0,0.7 yaw=22
4 charge move=0.15,0.7 yaw=30
4 charge move=0.15,0.7 yaw=33
7 charge move=0.15,0.7 yaw=34
2 charge move=-0.3,0.75
1 move=-0.3,0.7
4 move=0.9,0.45
4 move=0.45,0.5
4 move=0.25,0.5
4 move=0.15,0.5
8 move=0.1,0.5
52 move=0.05,0.5
4 move=0,0.5
28 move=0.05,0.5
4 move=0,0.5
36 move=0.05,0.5
4 move=0,0.5
24 move=0.05,0.5
8 move=0,-1
8 move=0.05,-1
4 move=0.1,-1
4 move=0.1,-0.6
4 move=0.05,-0.4 yaw=33
12 move=0.05,-0.35
4 move=0.05,-0.3
4 move=0.05,-0.35
4 move=0,-0.35 yaw=41
4 move=-0.05,-0.35 yaw=49
4 move=-0.1,-0.3 yaw=55
4 move=-0.1,-0.35
4 move=-0.05,-0.35
4 move=-0.1,-0.35
4 move=-0.1,-0.3 yaw=56
4 move=-0.05,-0.35
8 move=-0.1,-0.35
4 move=-0.05,-0.4
4 move=-0.05,-0.35
4 move=-0.1,-0.4
4 move=-0.05,-0.4
4 move=-0.1,-0.45 yaw=57
4 move=-0.05,-0.5
4 move=-0.05,-0.6
4 move=-0.15,-1
4 move=-0.4,-0.85
4 move=-0.25,-0.5
4 move=-0.2,-0.15
4 move=-0.05,0.15
4 move=0.3,0.55
4 move=0.35,0.3
4 move=0.2,0
4 move=-0.05,-0.3
4 move=-0.3,-0.25
4 move=-0.2,-0.1
4 move=0.05,0.1
4 move=0.35,0.2
4 move=0.2,0.05
4 move=0.05,-0.05
4 move=-0.05,1
24 move=0,1
4 move=-0.05,0.85
4 move=0,0.45
4 move=0,0.25
4 move=0,0.15
20 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=56
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=64
4 move=0,-0.05 yaw=72
4 move=0.05,0.05 yaw=80
4 move=0.05,0.05 yaw=87
4 move=-0.05,-0.1 yaw=88
4 move=0.05,0.05
4 move=0.05,0.05 yaw=89
4 move=-0.05,-0.1 yaw=90
4 move=0.05,0.05 yaw=91
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=92
4 move=0.05,0.05 yaw=93
2 move=0.05,0.05 yaw=94
2 move=-0.55,0.8
1 move=-0.5,0.85 yaw=95
4 move=0.05,-0.6
4 move=0,0.2
8 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
1 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=87
4 charge move=0,0.05 yaw=84
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0.1,0.95
1 move=0.1,1
8 move=-0.05,0.5
104 move=0,0.5
8 move=0,0.4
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
12 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
8 move=0,0.4
4 move=0.05,0.4
12 move=0,0.4
4 move=0.1,0.4 yaw=92
4 move=0.15,0.4 yaw=100
4 move=0.2,0.35 yaw=108
4 move=0.2,0.35 yaw=111
12 move=-1,0.1
12 move=-1,0.15 yaw=112
4 move=-1,0.2
4 move=-0.95,0.25
4 move=-0.95,0.3
4 move=-0.8,0.4
4 move=-0.45,0.4
4 move=-0.2,0.4
4 move=-0.15,0.4
16 move=-0.05,0.4
4 move=0,0.4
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
4 move=0,0.4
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
4 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
36 move=0,0.5
4 move=-0.05,0.5
56 move=0,0.5
4 move=-0.05,0.5
48 move=0,0.5
24 move=0,-1
4 move=0,-0.65
4 move=0,-0.4
8 move=0,-0.35
4 move=0.05,-0.35 yaw=104
4 move=0.1,-0.3 yaw=96
4 move=0.1,-0.3 yaw=93
4 move=0.1,-0.35
4 move=0.1,-0.3 yaw=92
4 move=0.15,-0.3
4 move=0.1,-0.35
4 move=0.1,-0.3
4 move=0.15,-0.3
4 move=0.15,-0.35
4 move=0.1,-0.3
4 move=0.1,-0.35
8 move=0.15,-0.35
4 move=0.1,-0.35
8 move=0.15,-0.4
4 move=0.3,-0.85
4 move=0.15,-0.45
4 move=0.05,-0.1
4 move=-0.05,0.35
4 move=-0.1,0.25
4 move=-0.05,0
4 move=0.1,-0.3
4 move=0,-0.1
4 move=-0.1,0.25
4 move=0,0.1
4 move=0.1,-0.2
4 move=0,-0.1
4 move=-0.1,0.2
4 move=0,0.05
4 move=0.05,-0.2
4 move=0.05,-0.05
4 move=-0.05,0.2
4 move=-0.05,0.1
28 move=0,1
4 move=0.05,1
4 move=0.05,0.6
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=0.05,-0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=91
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05 yaw=99
4 move=0,0.05 yaw=107
4 move=0,0.05 yaw=115
4 move=0,-0.1 yaw=123
4 move=0.05,0.05 yaw=131
4 move=-0.05,-0.05 yaw=139
4 move=0.05,0.05 yaw=146
4 move=0.05,0.05 yaw=148
4 move=-0.05,-0.05 yaw=150
4 move=-0.05,-0.05 yaw=151
4 move=0.05,0.05 yaw=153
4 move=0.05,0.05 yaw=156
3 move=0.05,0 yaw=158
1 stomp move=0.05,0
1 move=0,0.2 yaw=159
4 move=0,-0.15
12 move=0,0.05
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
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05 yaw=160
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
4 move=0,-0.1 yaw=168
12 move=0,0.05 yaw=170
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
5 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=171
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.1
11 charge move=0,0.05
2 charge move=0,0.75
1 move=0,0.7
4 move=-0.15,-0.85
4 move=-0.05,-0.05
108 move=0,0.05
4 move=0.5,0.05
4 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.1
4 move=0.5,0.1
8 move=0.45,0.15
4 move=0.5,0.15
8 move=0.45,0.2
4 move=0.5,0.25
8 move=0.45,0.25
4 move=0.5,0.3
4 move=0.45,0.3
4 move=0.45,0.35
4 move=0.5,0.35
4 move=0.45,0.35
4 move=0.5,0.4
4 move=0.45,0.4
4 move=0.45,0.45
4 move=0.5,0.45
8 move=0.45,0.5
4 move=0.5,0.55
4 move=0.45,0.55
4 move=0.5,0.6
4 move=0.45,0.65
4 move=0.5,0.65
8 move=0.45,0.7
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
8 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
5 move=0.45,0.75
3 charge move=0.45,0.75
4 charge move=0.5,0.75
4 charge move=0.45,0.75
4 charge move=0.5,0.75
76 charge move=0,0.7
4 charge move=0.05,0.7 yaw=174
7 charge move=0.05,0.7 yaw=175
2 charge move=-0.05,0.35
1 move=-0.05,0.35
4 move=0.2,-0.2
4 move=0.05,0
52 move=0,0.05
4 move=0.05,0
8 move=0,0.05
24 move=0,0.05 yaw=174
4 move=-0.6,-0.05
4 move=-0.55,-0.05
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,0
8 move=-0.45,-0.05
4 move=-0.5,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.5,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.5,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
2 move=-0.45,0
2 charge move=-0.45,0
4 charge move=-0.5,-0.05
4 charge move=-0.45,-0.05
4 charge move=-0.45,0
4 charge move=-0.45,-0.05
4 charge move=-0.5,-0.05
4 charge move=-0.45,0
4 charge move=-0.45,-0.05
52 charge move=0,0.05
4 charge move=0,0.1 yaw=182
8 charge move=0,0.15 yaw=185
8 charge move=0.05,0.25
2 charge move=-0.15,0.95
1 move=-0.15,0.8
8 move=0.05,-1
4 move=0.05,-0.4
4 move=0,-0.1
64 move=0,0.05
4 move=0.55,-0.05
4 move=0.5,0
4 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
12 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
12 move=0.45,0
4 move=0.5,0
8 move=0.45,0
4 move=0.5,0
4 move=0.45,0.05
4 charge move=0.45,0.05
4 charge move=0.5,0.05
12 charge move=0.45,0.05
4 charge move=0.5,0.05
4 charge move=0.45,0.05
4 charge move=-0.15,0.05
4 charge move=-0.1,0.05
8 charge move=-0.05,0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=186
12 charge move=0,0.1
4 charge move=-0.05,0.1
8 charge move=0,0.15
4 charge move=-0.05,0.2 yaw=178
4 charge move=-0.05,0.25 yaw=175
4 charge move=-0.05,0.3
8 charge move=-0.05,0.4
1 charge move=-0.05,0.4 yaw=174
2 charge move=0.15,0.9
1 move=0.1,0.85
4 move=0.15,0.5
4 move=0.05,0.5
100 move=0,0.5
4 move=-0.05,0.5
48 move=0,0.5
4 move=-0.05,0.5
24 move=0,-1
4 move=0.05,-1
4 move=0,-0.5
4 move=-0.05,-0.35 yaw=182
4 move=-0.1,-0.35 yaw=190
4 move=-0.15,-0.3 yaw=198
4 move=-0.15,-0.3 yaw=206
4 move=-0.2,-0.25 yaw=214
4 move=-0.25,-0.25 yaw=222
4 move=-0.3,-0.2 yaw=230
8 move=-0.3,-0.15 yaw=235
8 move=-0.3,-0.15 yaw=236
4 move=-0.3,-0.2
4 move=-0.3,-0.15 yaw=237
4 move=-0.35,-0.2
4 move=-0.35,-0.15
8 move=-0.35,-0.2
4 move=-0.5,-0.25
4 move=-0.75,-0.35
4 move=-0.25,-0.15
4
4 move=0.45,0.25
4 move=0.2,0.1
4 move=-0.1,-0.05
4 move=-0.3,-0.15
4 move=-0.05,-0.05
4 move=0.3,0.15
4 move=0.05,0
4 move=-0.25,-0.1
4 move=-0.05,0
4 move=0.25,0.1
4 move=0.1,0
4 move=-0.25,-0.1
4 move=-0.05,-0.05
4 move=0.25,0.1
8 move=-0.05,1
12 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,0.75
4 move=0,0.4
4 move=0,0.2
4 move=0,0.1
24 move=0,0.05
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
12 move=0,0.05 yaw=238
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=246
4 move=0,0.05 yaw=254
4 move=0,0.05 yaw=262
4 move=-0.05,-0.05 yaw=270
4 move=0.05,0.05 yaw=278
4 move=-0.05,-0.05 yaw=285
4 move=0.05,0.05 yaw=286
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=287
4 move=-0.05,-0.05
4 move=0.05,0.05 yaw=288
4 move=-0.05,0
5 move=-0.05,0 yaw=289
2 move=-0.65,0.75
1 move=-0.6,0.45
4 move=0.15,-0.4 yaw=290
4 move=0.05,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
1 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
1 move=0,0.05 pitch=4
1 move=0,0.05 pitch=8
1 move=0,0.05 pitch=12
1 move=0,0.05 pitch=16
1 move=0,0.05 pitch=20
1 move=0,0.05 pitch=24
1 move=0,0.05 pitch=28
2 move=0,0.05 pitch=29
1 move=0,0.05 pitch=28
4 move=0.05,-0.05 pitch=29
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
1 move=0,-0.1
1
1 pitch=30
1 move=0,0.2 pitch=31
2 move=0,0.2 pitch=29
1 move=0,0.2 pitch=28
1 move=0,0.05
1 move=0,0.05 pitch=27
4 move=0,0.05 pitch=26
2 move=0,0.05 pitch=25
4 move=0,0.05 pitch=24
3 move=0,0.05 pitch=23
1 move=0,0.05 pitch=22
3 move=0,-0.1
1 move=0,-0.1 pitch=21
5 move=0,0.05
6 move=0,0.05 pitch=20
1 move=0,0.05 pitch=19
4 move=0,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05 pitch=20
3 charge move=0,0.05 pitch=19
1 charge
2 charge pitch=20
1 charge move=0,0.2 pitch=21
1 charge move=0,0.2 pitch=20
4 charge move=0,-0.45 pitch=19
1 charge move=0,0.15
3 charge move=0,0.15 pitch=18
3 charge move=0,0.1 pitch=17
1 charge move=0,0.1 pitch=16
3 charge move=0,0.05
3 charge move=0,0.05 pitch=15
5 charge move=0,0.05 pitch=14
5 charge move=0,0.05 pitch=13
4 charge move=0,-0.05 pitch=12
4 charge move=0,0.05
2 charge move=0,-0.05 pitch=11
2 charge move=0,-0.05 pitch=12
8 charge move=0,0.05 pitch=11
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.05 pitch=12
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
92 move=0,1
4 move=-0.05,1
51 move=0,1
1 move=-0.05,1 yaw=286 pitch=-4
1 move=-0.1,1 yaw=283 pitch=-8
1 move=-0.1,1 pitch=-10
2 move=-0.1,1 pitch=-11
1 move=-0.1,1 pitch=-12
2 move=-0.1,1 pitch=-13
2 move=-0.1,1 pitch=-14
2 move=-0.1,1 pitch=-15
3 move=-0.1,1 pitch=-16
2 move=-0.1,1 pitch=-17
3 move=-0.1,1 pitch=-18
3 move=-0.1,1 pitch=-19
3 move=-0.1,1 pitch=-20
2 move=-0.1,1 pitch=-21
2 move=-0.15,1
2 move=-0.15,1 pitch=-22
3 move=-0.1,1
1 move=-0.1,1 pitch=-23
4 move=-0.15,1
2 move=-0.1,1
2 move=-0.1,1 pitch=-24
4 move=-0.15,1
4 move=-0.1,1
4 move=-0.15,1
3 move=-0.1,1
1 move=-0.1,1 pitch=-23
4 move=-0.15,1
2 move=-0.1,1
2 move=-0.1,1 pitch=-22
3 move=-0.15,1
1 move=-0.15,1 pitch=-21
2 move=-0.1,1
2 move=-0.1,1 pitch=-20
1 move=-0.15,1
3 move=-0.15,1 pitch=-19
2 move=-0.15,1 yaw=282 pitch=-18
2 move=-0.15,1 pitch=-17
2 move=-0.15,1 pitch=-16
2 move=-0.15,1 pitch=-15
2 move=-0.15,1 pitch=-14
1 move=-0.15,1 pitch=-13
1 move=-0.05,0.7
2 move=-0.05,0.7 pitch=-14
1 move=-0.05,0.7 pitch=-15
1 move=-0.1,0.7
1 move=-0.1,0.7 pitch=-16
2 move=-0.1,0.7 pitch=-17
1 move=-0.1,0.7 pitch=-18
1 move=-0.1,0.7 yaw=281
2 move=-0.1,0.7 pitch=-19
1 move=-0.15,0.7 pitch=-20
2 move=-0.15,0.7 pitch=-21
1 move=-0.15,0.7 pitch=-22
1 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-23
1 move=-0.1,0.7 pitch=-24
2 move=-0.15,0.7 yaw=280
2 move=-0.15,0.7 pitch=-25
2 move=-0.1,0.7 pitch=-26
2 move=-0.1,0.7 pitch=-27
1 move=-0.15,0.7
3 move=-0.15,0.7 yaw=279 pitch=-28
1 move=-0.15,0.7 pitch=-29
1 grab move=-0.15,0.7
2 move=-0.15,0.7
4 move=-0.05,0.7 yaw=287 pitch=-21
4 move=0,0.7 yaw=290 pitch=-13
4 move=0,0.7 pitch=-5
25 move=0,0.7 pitch=0
2 move=0,0.4
165 move=0,0.7
4 move=0,0.6
4 move=0,0.4
4 move=0,0.2
4 move=0,0.05
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
12 move=0,-0.35
4 move=0,-0.3
12 move=0,-0.35
4 move=0,-0.4
4 move=0.05,-0.35
8 move=0,-0.4
4 move=0,-0.45
4 move=0,-0.9
4 move=0,-0.4
4 move=0,-0.15
4 move=-0.05,0.2
4 move=0,0.4
4 move=0,0.1
4 move=0,-0.35
4 move=0,-0.15
4 move=0.05,0.2
4 move=0,0.15
4 move=-0.1,-0.1
4 move=0.05,-0.15
4 move=0.1,0.05
4 move=-0.1,0.15
4 move=-0.05,0
4 move=0.1,-0.2
4 move=0.05,0
4 move=-0.1,0.2
4 move=-0.05,0.05
4 move=0.1,-0.2
4 move=0,-0.05
4 move=-0.1,0.2
4 move=-0.05,0.1
4 move=0.55,-0.85
8 move=-0.55,0.85
4 move=0.55,-0.85
12 move=0,1
4 move=0,0.9
4 move=0,0.5
4 move=0,0.25
4 move=0,0.15
20 move=0,0.05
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
4 move=0.05,-0.05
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
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
1 move=0,-0.1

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
event 69 bounce default
event 137 bounce default
event 168 grab prop:0
event 212 bounce default
event 287 bounce default
event 360 mover_arrived mover:3
event 361 mover_started mover:3
event 362 bounce default
event 420 mover_arrived mover:4
event 421 mover_started mover:4
event 437 bounce power meter=1
event 480 mover_arrived mover:5
event 481 mover_started mover:5
event 600 mover_arrived mover:0
event 600 mover_arrived mover:1
event 600 mover_arrived mover:2
event 601 mover_started mover:0
event 601 mover_started mover:1
event 601 mover_started mover:2
event 720 mover_arrived mover:3
event 721 mover_started mover:3
event 731 bounce default
event 806 bounce default
event 840 mover_arrived mover:4
event 841 mover_started mover:4
event 881 bounce default
event 960 mover_arrived mover:5
event 961 mover_started mover:5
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
event 1307 checkpoint 0
event 1440 mover_arrived mover:3
event 1440 mover_arrived mover:5
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1451 bounce default
event 1526 bounce default
event 1601 bounce default
event 1676 bounce power meter=1
event 1680 mover_arrived mover:4
event 1681 mover_started mover:4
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
event 2030 bounce power meter=1 combo=1
event 2100 mover_arrived mover:4
event 2101 mover_started mover:4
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
event 2384 bounce power meter=1 combo=2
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
event 2738 bounce power meter=1 combo=3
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
event 3406 checkpoint 1
event 3555 bounce default
event 3600 mover_arrived mover:0
event 3600 mover_arrived mover:1
event 3600 mover_arrived mover:2
event 3600 mover_arrived mover:3
event 3601 mover_started mover:0
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3630 bounce default
event 3705 bounce power meter=1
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
event 5040 mover_arrived mover:3
event 5040 mover_arrived mover:4
event 5041 mover_started mover:3
event 5041 mover_started mover:4
event 5074 carrot 1
event 5280 mover_arrived mover:5
event 5281 mover_started mover:5
event 5393 checkpoint 2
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
event 5533 stomp
event 5534 slam
event 5534 bounce default
event 5760 mover_arrived mover:3
event 5760 mover_arrived mover:5
event 5761 mover_started mover:3
event 5761 mover_started mover:5
event 5880 mover_arrived mover:4
event 5881 mover_started mover:4
event 6000 mover_arrived mover:0
event 6000 mover_arrived mover:1
event 6000 mover_arrived mover:2
event 6001 mover_started mover:0
event 6001 mover_started mover:1
event 6001 mover_started mover:2
event 6048 bounce power meter=1
event 6120 mover_arrived mover:3
event 6121 mover_started mover:3
event 6240 mover_arrived mover:5
event 6241 mover_started mover:5
event 6300 mover_arrived mover:4
event 6301 mover_started mover:4
event 6458 bounce power meter=1 combo=1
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
event 6769 bounce power meter=1 combo=2
event 6840 mover_arrived mover:3
event 6841 mover_started mover:3
event 7077 bounce power meter=1 combo=3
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
event 7638 checkpoint 3
event 7680 mover_arrived mover:5
event 7681 mover_started mover:5
event 7800 mover_arrived mover:0
event 7800 mover_arrived mover:1
event 7800 mover_arrived mover:2
event 7801 mover_started mover:0
event 7801 mover_started mover:1
event 7801 mover_started mover:2
event 7861 bounce default
event 7920 mover_arrived mover:3
event 7921 mover_started mover:3
event 7936 bounce default
event 7980 mover_arrived mover:4
event 7981 mover_started mover:4
event 8011 bounce default
event 8089 bounce default
event 8155 throw prop:0
event 8160 mover_arrived mover:5
event 8161 mover_started mover:5
event 8163 bounce default
event 8164 post_coyote_bounce power meter=1 released=1
event 8280 mover_arrived mover:3
event 8281 mover_started mover:3
event 8335 bounce default
event 8400 mover_arrived mover:0
event 8400 mover_arrived mover:1
event 8400 mover_arrived mover:2
event 8400 mover_arrived mover:4
event 8401 mover_started mover:0
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8401 mover_started mover:4
event 8426 bounce default
event 8460 grab prop:0
event 8501 bounce default
event 8574 bounce default
event 8640 mover_arrived mover:3
event 8640 mover_arrived mover:5
event 8640 mover_arrived mover:7
event 8640 mover_arrived mover:8
event 8640 mover_arrived mover:9
event 8640 mover_arrived mover:10
event 8640 mover_arrived mover:11
event 8641 mover_started mover:3
event 8641 mover_started mover:5
event 8641 mover_started mover:7
event 8641 mover_started mover:8
event 8641 mover_started mover:9
event 8641 mover_started mover:10
event 8641 mover_started mover:11
event 8820 mover_arrived mover:4
event 8821 mover_started mover:4
event 9000 mover_arrived mover:0
event 9000 mover_arrived mover:1
event 9000 mover_arrived mover:2
event 9000 mover_arrived mover:3
event 9001 mover_started mover:0
event 9001 mover_started mover:1
event 9001 mover_started mover:2
event 9001 mover_started mover:3
event 9120 mover_arrived mover:5
event 9121 mover_started mover:5
event 9240 mover_arrived mover:4
event 9241 mover_started mover:4
event 9323 finish
pose rider position 0:-6,-3,2 1:-6,-3,2 10:-5.63,-2.95,2.37 21:-5.17,-2.89,2.67 32:-4.72,-2.83,2.8 43:-4.27,-2.76,2.76 54:-3.81,-2.7,2.55
pose rider position 64:-3.4,-2.64,2.22 69:-3.19,-2.61,2 78:-2.82,-2.56,2.37 89:-2.37,-2.5,2.67 100:-1.91,-2.44,2.8 111:-1.46,-2.37,2.76
pose rider position 122:-1,-2.31,2.55 132:-0.59,-2.25,2.22 137:-0.39,-2.22,2 146:-0.01,-2.17,2.37 157:0.44,-2.11,2.67 168:0.89,-2.05,2.8
pose rider position 179:1.35,-1.98,2.76 191:1.84,-1.91,2.53 212:2.61,-1.77,2 221:2.92,-1.7,2.37 232:3.31,-1.61,2.67 243:3.7,-1.52,2.8
pose rider position 254:4.09,-1.44,2.76 266:4.51,-1.34,2.53 287:5.25,-1.18,2 296:5.56,-1.11,2.37 307:5.95,-1.02,2.67 318:6.34,-0.93,2.8
pose rider position 329:6.73,-0.84,2.76 341:7.15,-0.75,2.53 362:7.89,-0.58,2 371:8.2,-0.51,2.37 382:8.58,-0.43,2.67 393:8.97,-0.34,2.8
pose rider position 404:9.36,-0.25,2.76 416:9.78,-0.16,2.53 437:10.51,0,2 447:11.26,-0.01,3.11 457:12.01,-0.01,4.08 467:12.76,-0.01,4.91
pose rider position 476:13.43,-0.02,5.54 486:14.18,-0.02,6.11 496:14.93,-0.02,6.54 507:15.75,-0.03,6.85 517:16.5,-0.03,6.99
pose rider position 528:17.32,-0.03,6.98 539:18.14,-0.03,6.8 710:30.91,-0.02,2.52 731:32.48,0,2 740:32.85,0,2.37 751:33.31,0,2.67
pose rider position 762:33.77,-0.01,2.8 773:34.23,-0.01,2.76 785:34.73,-0.01,2.53 806:35.6,-0.01,2 815:35.98,-0.01,2.37
pose rider position 826:36.44,-0.01,2.67 837:36.89,-0.01,2.8 848:37.35,-0.01,2.76 860:37.85,-0.01,2.53 881:38.73,-0.01,2
pose rider position 895:39.31,-0.01,2.74 909:39.89,-0.01,3.65 921:40.39,-0.01,4.55 935:40.94,-0.01,5.76 949:41.39,0,7.13
pose rider position 963:41.73,0,8.67 976:41.93,0,10.24 988:42.01,0,11.82 1002:42.04,0,13.78 1012:42.18,0,15.08 1023:42.44,0,16.35
pose rider position 1034:42.73,0,17.45 1045:43.03,0,18.38 1055:43.3,0,19.08 1064:43.55,0,19.59 1073:43.8,0,20 1084:44.1,0,20.33
pose rider position 1094:44.37,0,20.49 1103:44.62,0,20.52 1114:44.92,0,20.4 1362:51.66,0,14.21 1451:54.04,0,12 1460:54.32,0,12.37
pose rider position 1471:54.66,0,12.67 1482:55.01,0,12.8 1493:55.35,0,12.76 1505:55.73,0,12.53 1526:56.38,0,12 1535:56.65,0,12.37
pose rider position 1546:56.99,0,12.67 1557:57.34,0,12.8 1568:57.68,0,12.76 1580:58.05,0,12.53 1601:58.7,0,12 1610:58.98,0,12.37
pose rider position 1621:59.32,0,12.67 1632:59.66,0,12.8 1643:60,0,12.76 1655:60.37,0,12.53 1676:61.02,0,12 1686:61.68,-0.06,13.11
pose rider position 1696:62.34,-0.13,14.08 1706:62.99,-0.19,14.91 1715:63.57,-0.25,15.54 1725:64.22,-0.31,16.11 1735:64.88,-0.37,16.54
pose rider position 1746:65.59,-0.44,16.85 1756:66.24,-0.5,16.99 1767:66.96,-0.57,16.98 1778:67.67,-0.64,16.8 1985:81.08,-1.97,11.62
pose rider position 2030:84,-2.29,10.5 2040:84.68,-2.15,11.61 2050:85.3,-2.04,12.58 2060:85.93,-1.92,13.41 2069:86.49,-1.82,14.04
pose rider position 2079:87.11,-1.7,14.61 2089:87.74,-1.59,15.04 2100:88.42,-1.46,15.35 2110:89.04,-1.35,15.49 2121:89.72,-1.23,15.48
pose rider position 2132:90.41,-1.1,15.3 2336:103.06,1.24,10.2 2384:106.02,1.84,9 2394:106.62,1.95,10.11 2401:107.03,2.01,10.8
pose rider position 2411:107.65,1.95,11.68 2422:108.3,1.99,12.48 2433:108.94,2.1,13.11 2443:109.51,2.21,13.54 2454:110.14,2.32,13.85
pose rider position 2464:110.72,2.43,13.99 2475:111.35,2.55,13.98 2486:111.98,2.67,13.8 2738:126.45,5.43,7.5 2748:127.25,6.01,8.61
pose rider position 2758:128.06,6.57,9.58 2768:128.87,7.13,10.41 2777:129.6,7.63,11.04 2787:130.42,8.18,11.61 2797:131.23,8.73,12.04
pose rider position 2808:132.13,9.34,12.35 2818:132.94,9.89,12.49 2829:133.84,10.5,12.48 2840:134.74,11.11,12.3 2919:141.17,15.44,10.34
pose rider position 2929:141.84,15.9,10.18 2942:142.52,16.37,10.1 2955:143.12,16.76,10.16 2968:143.63,17.1,10.36 2982:144.1,17.42,10.73
pose rider position 2996:144.47,17.67,11.27 3009:144.74,17.84,11.91 3022:144.93,17.96,12.7 3034:145.02,18.02,13.55 3046:145.01,18,14.52
pose rider position 3058:144.99,18,15.61 3070:145.01,18,16.82 3082:144.99,18,18.15 3094:145.01,18.01,19.6 3106:145.09,18.12,21.17
pose rider position 3116:145.22,18.31,22.43 3125:145.38,18.56,23.46 3136:145.6,18.89,24.55 3146:145.81,19.2,25.4 3157:146.03,19.55,26.18
pose rider position 3167:146.24,19.86,26.73 3176:146.43,20.15,27.12 3186:146.63,20.46,27.41 3196:146.84,20.78,27.57 3207:147.07,21.13,27.58
pose rider position 3217:147.27,21.44,27.44 3473:152.51,29.49,21.05 3555:154.17,32.03,19 3564:154.14,32.35,19.37 3575:154.11,32.75,19.67
pose rider position 3586:154.07,33.15,19.8 3597:154.03,33.56,19.76 3609:153.99,34,19.53 3630:153.92,34.76,19 3639:153.9,35.09,19.37
pose rider position 3650:153.86,35.49,19.67 3661:153.83,35.89,19.8 3672:153.79,36.29,19.76 3684:153.76,36.73,19.53 3705:153.7,37.5,19
pose rider position 3715:153.78,38.25,20.11 3725:153.86,38.99,21.08 3735:153.94,39.74,21.91 3744:154.02,40.41,22.54 3754:154.1,41.15,23.11
pose rider position 3764:154.18,41.9,23.54 3775:154.27,42.72,23.85 3785:154.35,43.47,23.99 3796:154.44,44.29,23.98 3807:154.53,45.11,23.8
pose rider position 3854:154.91,48.66,22.62 3899:155.29,52.19,21.5 3948:155.72,56.2,20.27 3995:156.15,60.2,19.1 4036:156.54,63.81,18.09
pose rider position 4050:156.68,65.07,17.91 4064:156.82,66.34,17.88 4078:156.96,67.62,18.02 4090:156.99,68.69,18.27 4103:156.86,69.8,18.68
pose rider position 4116:156.56,70.87,19.23 4128:156.18,71.84,19.86 4140:155.79,72.82,20.52 4151:155.42,73.71,20.96 4162:155.04,74.62,21.23
pose rider position 4173:154.67,75.53,21.33 4183:154.33,76.37,21.28 4194:153.95,77.3,21.06 4241:152.29,81.35,19.88 4293:150.39,85.98,18.58
pose rider position 4449:144.58,100.17,14.7 4458:144.29,100.86,14.57 4467:144.06,101.43,14.49 4481:143.77,102.13,14.52 4493:143.57,102.63,14.67
pose rider position 4505:143.39,103.06,14.94 4517:143.24,103.41,15.33 4529:143.13,103.69,15.84 4541:143.05,103.89,16.47
pose rider position 4553:143,104,17.22 4565:143,104,18.09 4577:143,104,19.08 4589:143,104,20.19 4601:143,104,21.42 4613:143,104,22.77
pose rider position 4625:143,104,24.24 4637:142.99,104.09,25.83 4649:142.98,104.33,27.54 4662:142.96,104.76,29.44 4672:142.95,105.14,30.75
pose rider position 4682:142.94,105.53,31.93 4693:142.93,105.97,33.06 4703:142.91,106.37,33.94 4712:142.9,106.72,34.62 4723:142.89,107.16,35.29
pose rider position 4734:142.87,107.6,35.8 4744:142.86,108,36.11 4754:142.85,108.39,36.29 4765:142.83,108.83,36.32 4775:142.82,109.23,36.2
pose rider position 5209:142.27,126.42,25.37 5464:141.98,136.41,18.99 5532:141.91,139.03,17.29 5533:141.91,139.03,17.11
pose rider position 5534:141.91,139.03,17 5544:141.84,139.05,18.57 5555:141.76,139.08,20.14 5565:141.69,139.11,21.41 5575:141.62,139.13,22.55
pose rider position 5585:141.55,139.16,23.55 5595:141.49,139.19,24.41 5605:141.42,139.21,25.13 5615:141.35,139.24,25.72
pose rider position 5626:141.27,139.27,26.2 5637:141.2,139.3,26.51 5647:141.13,139.33,26.65 5658:141.05,139.35,26.64 5668:140.98,139.38,26.48
pose rider position 5929:139.23,140.02,19.96 6048:138.49,140.31,17 6058:137.93,140.4,18.11 6068:137.38,140.5,19.08 6078:136.83,140.59,19.91
pose rider position 6087:136.33,140.67,20.54 6097:135.78,140.77,21.11 6107:135.23,140.86,21.54 6118:134.62,140.96,21.85
pose rider position 6128:134.07,141.05,21.99 6139:133.46,141.16,21.98 6150:132.86,141.26,21.8 6214:129.37,141.84,20.2 6281:125.88,142.41,18.52
pose rider position 6349:122.5,142.97,16.82 6458:117.29,143.8,14.11 6469:116.46,143.87,15.27 6480:115.63,143.94,16.26 6490:114.88,144.01,17.01
pose rider position 6500:114.13,144.08,17.63 6511:113.3,144.15,18.15 6522:112.47,144.22,18.5 6533:111.65,144.3,18.68 6544:110.82,144.38,18.69
pose rider position 6554:110.07,144.45,18.56 6768:94.06,145.99,13.21 6769:93.99,146,13.21 6778:93.27,145.93,14.25 6788:92.55,145.86,15.28
pose rider position 6799:91.77,145.79,16.25 6810:90.98,145.72,17.05 6821:90.2,145.65,17.68 6831:89.48,145.58,18.11 6842:88.7,145.51,18.42
pose rider position 6853:87.91,145.44,18.56 6863:87.2,145.38,18.54 6873:86.49,145.32,18.39 7064:72.94,144.09,13.62 7077:72.02,144.01,13.3
pose rider position 7086:71.15,144.09,14.34 7095:70.27,144.18,15.27 7106:69.21,144.28,16.25 7117:68.14,144.39,17.06 7128:67.07,144.5,17.7
pose rider position 7139:66,144.6,18.17 7148:65.13,144.69,18.43 7158:64.16,144.79,18.59 7168:63.19,144.89,18.61 7177:62.32,144.97,18.51
pose rider position 7208:59.31,145.27,17.76 7245:55.74,145.63,16.85 7255:54.92,145.71,16.69 7265:54.28,145.77,16.62 7278:53.64,145.84,16.64
pose rider position 7292:53.08,145.89,16.83 7305:52.66,145.93,17.15 7318:52.33,145.97,17.61 7332:52.09,145.99,18.26 7346:51.98,146,19.08
pose rider position 7359:52.01,146,19.98 7372:52,146,21.03 7384:52,146,22.12 7396:52,146,23.33 7408:52,146,24.66 7420:51.98,145.98,26.11
pose rider position 7434:51.86,145.8,27.9 7445:51.7,145.54,29.16 7455:51.51,145.25,30.15 7465:51.32,144.95,31.01 7475:51.13,144.65,31.73
pose rider position 7485:50.93,144.34,32.31 7495:50.73,144.03,32.75 7505:50.54,143.73,33.06 7516:50.32,143.39,33.23 7526:50.13,143.08,33.24
pose rider position 7536:49.93,142.78,33.11 7796:44.88,134.88,26.62 7861:43.67,132.93,25 7870:43.79,132.61,25.37 7881:43.93,132.22,25.67
pose rider position 7892:44.08,131.82,25.8 7903:44.22,131.42,25.76 7915:44.38,130.98,25.53 7936:44.66,130.22,25 7945:44.78,129.9,25.37
pose rider position 7956:44.93,129.5,25.67 7967:45.07,129.11,25.8 7978:45.22,128.71,25.76 7990:45.38,128.27,25.53 8011:45.65,127.51,25
pose rider position 8020:45.77,127.19,25.37 8031:45.91,126.79,25.67 8042:46.06,126.4,25.8 8053:46.2,126,25.76 8065:46.36,125.56,25.53
pose rider position 8089:46.67,124.71,24.94 8099:46.79,124.36,25.34 8108:46.91,124.04,25.58 8117:47.02,123.71,25.71 8127:47.15,123.36,25.73
pose rider position 8137:47.28,123,25.6 8159:47.56,122.22,25.05 8162:47.6,122.11,24.94 8163:47.62,122.07,24.94 8173:47.85,121.43,26.05
pose rider position 8184:48.05,120.85,27.11 8195:48.24,120.35,28 8205:48.38,119.95,28.66 8215:48.52,119.57,29.19 8226:48.67,119.14,29.61
pose rider position 8237:48.83,118.71,29.86 8248:48.98,118.28,29.94 8258:49.12,117.9,29.87 8269:49.28,117.47,29.63 8279:49.42,117.08,29.27
pose rider position 8290:49.57,116.65,28.71 8301:49.73,116.23,27.98 8311:49.87,115.84,27.17 8321:50.02,115.45,26.22 8331:50.16,115.07,25.14
pose rider position 8334:50.2,114.95,24.79 8335:50.21,114.92,24.71 8345:50.17,115.02,25.3 8356:50.17,115.03,25.78 8367:50.18,115,26.09
pose rider position 8377:50.2,114.94,26.23 8388:50.24,114.84,26.22 8398:50.28,114.73,26.07 8409:50.33,114.57,25.74 8420:50.4,114.38,25.24
pose rider position 8425:50.44,114.29,24.96 8426:50.44,114.26,24.94 8436:50.59,113.87,25.34 8445:50.72,113.52,25.58 8454:50.85,113.17,25.71
pose rider position 8464:50.99,112.78,25.73 8474:51.13,112.39,25.6 8501:51.52,111.33,24.94 8511:51.67,110.94,25.34 8520:51.79,110.59,25.58
pose rider position 8529:51.92,110.24,25.71 8539:52.07,109.84,25.73 8549:52.21,109.45,25.6 8574:52.57,108.47,25 8583:52.69,108.12,25.37
pose rider position 8594:52.85,107.69,25.67 8614:53.14,106.91,25.96 8628:53.34,106.36,26.33 8642:53.53,105.81,26.86 8656:53.73,105.26,27.56
pose rider position 8669:53.92,104.75,28.35 8683:54.12,104.21,29.36 8697:54.3,103.72,30.53 8711:54.44,103.33,31.87 8725:54.54,103.05,33.37
pose rider position 8739:54.6,102.89,35.03 8752:54.6,102.86,36.72 8766:54.6,102.87,38.7 8781:54.6,102.87,41 8795:54.6,102.87,43.32
pose rider position 8809:54.6,102.87,45.8 8823:54.6,102.87,48.44 8839:54.59,102.88,51.59 8849:54.62,102.86,53.43 8860:54.64,102.8,55.28
pose rider position 8870:54.7,102.66,56.82 8879:54.76,102.49,58.09 8890:54.83,102.28,59.49 8901:54.92,102.06,60.72 8912:55,101.84,61.78
pose rider position 8923:55.08,101.63,62.67 8933:55.15,101.43,63.34 8944:55.23,101.21,63.91 8954:55.3,101.01,64.28 8964:55.38,100.82,64.52
pose rider position 8975:55.46,100.6,64.62 8986:55.54,100.39,64.55 8998:55.62,100.15,64.29 9276:57.6,94.71,57.34 9323:57.92,93.8,56.16
pose rider meter 0:0 333:0 430:1 436:1 437:0 1572:0 1669:1 1675:1 1676:0 1926:0 2023:1 2029:1 2030:0 2280:0 2377:1 2383:1
pose rider meter 2384:0 2634:0 2731:1 2737:1 2738:0 3601:0 3698:1 3704:1 3705:0 5943:0 6040:1 6047:1 6048:0 6353:0 6450:1
pose rider meter 6457:1 6458:0 6664:0 6761:1 6768:1 6769:0 6973:0 7070:1 7076:1 7077:0 8057:0 8154:1 8163:1 8164:0
pose mover:0 offset 0:0,0,0 601:0,5.99,0 1201:0,0.01,0 1801:0,5.99,0 2401:0,0.01,0 3001:0,5.99,0 3601:0,0.01,0 4201:0,5.99,0
pose mover:0 offset 4801:0,0.01,0 5401:0,5.99,0 6001:0,0.01,0 6601:0,5.99,0 7201:0,0.01,0 7801:0,5.99,0 8401:0,0.01,0 9001:0,5.99,0
pose mover:0 offset 9323:0,2.77,0
pose mover:1 offset 0:0,0,0 601:1.04,-5.9,0 1201:0,-0.01,0 1801:1.04,-5.9,0 2401:0,-0.01,0 3001:1.04,-5.9,0 3601:0,-0.01,0
pose mover:1 offset 4201:1.04,-5.9,0 4801:0,-0.01,0 5401:1.04,-5.9,0 6001:0,-0.01,0 6601:1.04,-5.9,0 7201:0,-0.01,0 7801:1.04,-5.9,0
pose mover:1 offset 8401:0,-0.01,0 9001:1.04,-5.9,0 9323:0.48,-2.73,0
pose mover:2 offset 0:0,0,0 601:-2.11,4.52,0 1201:0,0.01,0 1801:-2.11,4.52,0 2401:0,0.01,0 3001:-2.11,4.52,0 3601:0,0.01,0
pose mover:2 offset 4201:-2.11,4.52,0 4801:0,0.01,0 5401:-2.11,4.52,0 6001:0,0.01,0 6601:-2.11,4.52,0 7201:0,0.01,0 7801:-2.11,4.52,0
pose mover:2 offset 8401:0,0.01,0 9001:-2.11,4.52,0 9323:-0.98,2.09,0
pose mover:3 offset 0:0,0,0 362:0,0,1.74 722:0,0,0.01 1082:0,0,1.74 1442:0,0,0.01 1802:0,0,1.74 2162:0,0,0.01 2522:0,0,1.74
pose mover:3 offset 2882:0,0,0.01 3242:0,0,1.74 3602:0,0,0.01 3962:0,0,1.74 4322:0,0,0.01 4682:0,0,1.74 5042:0,0,0.01 5402:0,0,1.74
pose mover:3 offset 5762:0,0,0.01 6122:0,0,1.74 6482:0,0,0.01 6842:0,0,1.74 7202:0,0,0.01 7562:0,0,1.74 7922:0,0,0.01 8282:0,0,1.74
pose mover:3 offset 8642:0,0,0.01 9002:0,0,1.74 9323:0,0,0.18
pose mover:4 offset 0:0,0,0 422:0,0,1.74 842:0,0,0.01 1262:0,0,1.74 1682:0,0,0.01 2102:0,0,1.74 2522:0,0,0.01 2942:0,0,1.74
pose mover:4 offset 3362:0,0,0.01 3782:0,0,1.74 4202:0,0,0.01 4622:0,0,1.74 5042:0,0,0.01 5462:0,0,1.74 5882:0,0,0.01 6302:0,0,1.74
pose mover:4 offset 6722:0,0,0.01 7142:0,0,1.74 7562:0,0,0.01 7982:0,0,1.74 8402:0,0,0.01 8822:0,0,1.74 9242:0,0,0.01 9323:0,0,0.35
pose mover:5 offset 0:0,0,0 482:0,0,1.74 962:0,0,0.01 1442:0,0,1.74 1922:0,0,0.01 2402:0,0,1.74 2882:0,0,0.01 3362:0,0,1.74
pose mover:5 offset 3842:0,0,0.01 4322:0,0,1.74 4802:0,0,0.01 5282:0,0,1.74 5762:0,0,0.01 6242:0,0,1.74 6722:0,0,0.01 7202:0,0,1.74
pose mover:5 offset 7682:0,0,0.01 8162:0,0,1.74 8642:0,0,0.01 9122:0,0,1.74 9323:0,0,1.01
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 1082:-5.43,-2.53,2 2161:-0.01,0,0 3242:-5.43,-2.53,2 4321:-0.01,0,0 5402:-5.43,-2.53,2 6481:-0.01,0,0
pose mover:7 offset 7562:-5.43,-2.53,2 8641:-0.01,0,0 9323:-3.44,-1.6,1.26
pose mover:8 offset 0:0,0,0 1082:-1.04,-5.9,2 2161:0,-0.01,0 3242:-1.04,-5.9,2 4321:0,-0.01,0 5402:-1.04,-5.9,2 6481:0,-0.01,0
pose mover:8 offset 7562:-1.04,-5.9,2 8641:0,-0.01,0 9323:-0.66,-3.74,1.26
pose mover:9 offset 0:0,0,0 1082:3.44,-4.91,2 2162:0.01,-0.01,0 3242:3.44,-4.91,2 4322:0.01,-0.01,0 5402:3.44,-4.91,2 6482:0.01,-0.01,0
pose mover:9 offset 7562:3.44,-4.91,2 8642:0.01,-0.01,0 9323:2.18,-3.11,1.26
pose mover:10 offset 0:0,0,0 1082:-2.99,-5.19,2 2162:-0.01,-0.01,0 3242:-2.99,-5.19,2 4322:-0.01,-0.01,0 5402:-2.99,-5.19,2
pose mover:10 offset 6482:-0.01,-0.01,0 7562:-2.99,-5.19,2 8642:-0.01,-0.01,0 9323:-1.9,-3.29,1.26
pose mover:11 offset 0:0,0,0 1082:-3.85,-4.59,2 2162:-0.01,-0.01,0 3242:-3.85,-4.59,2 4322:-0.01,-0.01,0 5402:-3.85,-4.59,2
pose mover:11 offset 6482:-0.01,-0.01,0 7562:-3.85,-4.59,2 8642:-0.01,-0.01,0 9323:-2.44,-2.91,1.26
pose prop:0 position 0:4,0,2.94 167:4,0,2.94 171:3.94,-0.1,3.02 175:3.79,-0.37,3.22 180:3.61,-0.78,3.51 186:3.5,-1.16,3.71
pose prop:0 position 192:3.51,-1.42,3.77 200:3.69,-1.49,3.67 212:4.08,-1.43,3.4 222:4.42,-1.35,3.81 233:4.81,-1.27,4.09 243:5.16,-1.19,4.2
pose prop:0 position 253:5.52,-1.11,4.17 262:5.84,-1.04,4.03 287:6.72,-0.84,3.4 297:7.06,-0.76,3.81 308:7.45,-0.67,4.09 318:7.8,-0.59,4.2
pose prop:0 position 328:8.15,-0.51,4.17 337:8.47,-0.44,4.03 362:9.35,-0.25,3.4 372:9.69,-0.17,3.81 383:10.09,-0.09,4.09
pose prop:0 position 391:10.39,-0.24,4.19 401:10.75,-0.23,4.19 412:11.14,-0.16,4.03 437:12,0,3.4 446:12.68,-0.01,4.41 457:13.51,-0.01,5.49
pose prop:0 position 468:14.33,-0.02,6.39 478:15.08,-0.02,7.07 489:15.91,-0.02,7.66 499:16.66,-0.02,8.04 509:17.4,-0.03,8.29
pose prop:0 position 519:18.15,-0.03,8.4 529:18.9,-0.03,8.37 539:19.64,-0.03,8.2 693:31.14,-0.03,4.35 707:32.19,-0.01,4 731:33.98,0,3.4
pose prop:0 position 741:34.39,0,3.81 752:34.85,0,4.09 762:35.27,-0.01,4.2 772:35.69,-0.01,4.17 781:36.06,-0.01,4.03 806:37.1,-0.01,3.4
pose prop:0 position 816:37.52,-0.01,3.81 827:37.98,-0.01,4.09 837:38.39,-0.01,4.2 847:38.81,-0.01,4.17 856:39.19,-0.01,4.03
pose prop:0 position 881:40.23,-0.01,3.4 895:40.81,-0.01,4.14 908:41.35,-0.01,4.98 921:41.89,-0.01,5.95 935:42.45,-0.01,7.16
pose prop:0 position 949:42.89,0,8.53 962:43.21,0,9.95 975:43.42,0,11.51 988:43.52,0,13.21 1001:43.53,0,15.04 1011:43.66,0,16.36
pose prop:0 position 1021:43.88,0,17.53 1031:44.15,0,18.57 1042:44.45,0,19.55 1053:44.75,0,20.36 1064:45.05,0,21 1074:45.32,0,21.44
pose prop:0 position 1085:45.62,0,21.76 1095:45.9,0,21.9 1104:46.15,0,21.92 1114:46.42,0,21.8 1362:53.16,0,15.61 1451:55.53,0,13.39
pose prop:0 position 1460:55.82,0,13.77 1470:56.13,0,14.05 1481:56.47,0,14.2 1492:56.82,0,14.17 1501:57.1,0,14.03 1526:57.88,0,13.4
pose prop:0 position 1536:58.18,0,13.81 1547:58.53,0,14.09 1557:58.84,0,14.2 1567:59.15,0,14.17 1576:59.43,0,14.03 1601:60.2,0,13.4
pose prop:0 position 1611:60.51,0,13.81 1622:60.85,-0.08,14.09 1632:61.15,-0.1,14.2 1642:61.46,-0.1,14.17 1651:61.74,-0.1,14.03
pose prop:0 position 1676:62.51,-0.08,13.4 1685:63.12,-0.14,14.41 1696:63.83,-0.21,15.49 1707:64.55,-0.25,16.39 1717:65.2,-0.31,17.07
pose prop:0 position 1728:65.92,-0.36,17.66 1738:66.57,-0.42,18.04 1748:67.22,-0.46,18.29 1758:67.87,-0.52,18.4 1768:68.52,-0.56,18.37
pose prop:0 position 1778:69.17,-0.61,18.2 1828:72.41,-0.87,16.95 1968:81.48,-1.79,13.45 2002:83.68,-2.05,12.6 2016:84.59,-2.17,12.25
pose prop:0 position 2030:85.5,-2.26,11.9 2040:86.18,-2.1,13.01 2050:86.8,-1.98,13.99 2061:87.49,-1.86,14.89 2071:88.11,-1.74,15.57
pose prop:0 position 2082:88.8,-1.62,16.16 2092:89.42,-1.5,16.54 2102:90.04,-1.39,16.79 2112:90.66,-1.28,16.9 2122:91.29,-1.16,16.87
pose prop:0 position 2132:91.91,-1.05,16.7 2340:104.81,1.34,11.5 2354:105.67,1.53,11.15 2362:106.16,1.66,10.95 2384:107.52,1.93,10.4
pose prop:0 position 2394:108.12,2.03,11.51 2401:108.53,2.1,12.21 2411:109.14,2.02,13.08 2421:109.74,2.06,13.82 2431:110.32,2.15,14.41
pose prop:0 position 2442:110.95,2.27,14.91 2453:111.58,2.4,15.23 2463:112.16,2.52,15.38 2472:112.67,2.62,15.4 2483:113.3,2.75,15.27
pose prop:0 position 2672:124.16,4.82,10.55 2713:126.5,5.31,9.52 2719:126.8,5.57,9.37 2727:127.14,5.98,9.17 2732:127.37,6.14,9.05
pose prop:0 position 2738:127.7,6.24,8.9 2748:128.49,6.85,10.01 2758:129.3,7.41,10.99 2769:130.19,8.02,11.89 2779:131.01,8.58,12.57
pose prop:0 position 2790:131.9,9.18,13.16 2800:132.72,9.74,13.54 2810:133.54,10.29,13.79 2820:134.35,10.84,13.9 2830:135.17,11.39,13.87
pose prop:0 position 2840:135.98,11.94,13.7 2919:142.41,16.28,11.74 2929:143.09,16.74,11.58 2940:143.69,17.13,11.5 2953:144.29,17.52,11.54
pose prop:0 position 2963:144.69,17.81,11.66 2969:144.79,18.12,11.78 2976:144.85,18.45,11.95 2989:145.15,18.78,12.38 3001:145.43,18.98,12.9
pose prop:0 position 3013:145.65,19.13,13.54 3025:145.78,19.24,14.3 3037:145.84,19.28,15.18 3049:145.82,19.26,16.18 3061:145.81,19.26,17.3
pose prop:0 position 3073:145.82,19.26,18.54 3085:145.81,19.26,19.9 3097:145.84,19.28,21.38 3110:145.95,19.44,23.09 3120:146.1,19.67,24.31
pose prop:0 position 3131:146.32,19.99,25.48 3141:146.52,20.3,26.4 3152:146.75,20.65,27.25 3162:146.95,20.96,27.88 3173:147.18,21.31,28.41
pose prop:0 position 3184:147.41,21.66,28.77 3194:147.62,21.98,28.95 3204:147.82,22.29,29 3214:148.03,22.61,28.9 3230:148.36,23.11,28.53
pose prop:0 position 3470:153.26,30.66,22.52 3503:153.95,31.68,21.7 3508:153.91,31.91,21.57 3518:153.69,32.35,21.32 3521:153.64,32.46,21.25
pose prop:0 position 3536:153.79,32.94,20.87 3555:154.07,33.52,20.4 3565:154.01,33.88,20.81 3576:153.97,34.28,21.09 3586:153.94,34.64,21.2
pose prop:0 position 3596:153.91,35.01,21.17 3605:153.87,35.34,21.03 3630:153.79,36.26,20.4 3640:153.76,36.62,20.81 3651:153.73,37.02,21.09
pose prop:0 position 3656:153.74,37.21,21.16 3663:153.9,37.46,21.21 3674:153.93,37.86,21.14 3686:153.91,38.3,20.88 3705:153.85,38.99,20.4
pose prop:0 position 3714:153.93,39.66,21.41 3725:154.02,40.48,22.49 3736:154.11,41.3,23.39 3746:154.19,42.05,24.07 3757:154.28,42.87,24.66
pose prop:0 position 3767:154.36,43.62,25.04 3777:154.44,44.36,25.29 3787:154.52,45.11,25.4 3797:154.6,45.85,25.37 3807:154.68,46.6,25.2
pose prop:0 position 3854:155.07,50.15,24.02 3900:155.46,53.77,22.87 3945:155.85,57.44,21.75 3995:156.31,61.69,20.5 4037:156.71,65.39,19.47
pose prop:0 position 4050:156.84,66.56,19.3 4062:156.94,67.65,19.27 4067:156.84,68.1,19.3 4076:156.55,68.86,19.39 4090:156.46,70.08,19.67
pose prop:0 position 4104:156.29,71.27,20.11 4117:155.97,72.34,20.67 4131:155.52,73.48,21.43 4141:155.19,74.29,21.97 4151:154.85,75.1,22.36
pose prop:0 position 4161:154.52,75.93,22.61 4171:154.18,76.76,22.73 4182:153.8,77.68,22.69 4192:153.45,78.52,22.51 4241:151.73,82.74,21.28
pose prop:0 position 4292:149.86,87.28,20.01 4450:143.98,101.65,16.08 4460:143.67,102.4,15.94 4469:143.45,102.94,15.89 4482:143.19,103.57,15.92
pose prop:0 position 4487:143.13,103.8,15.98 4493:143.24,104.09,16.07 4498:143.31,104.31,16.16 4508:143.28,104.65,16.42 4522:143.14,105.04,16.92
pose prop:0 position 4536:143.02,105.32,17.59 4549:142.96,105.48,18.35 4561:142.94,105.51,19.18 4575:142.95,105.5,20.3 4588:142.95,105.5,21.49
pose prop:0 position 4600:142.95,105.5,22.71 4612:142.95,105.5,24.05 4624:142.95,105.5,25.51 4636:142.94,105.57,27.09 4648:142.93,105.8,28.79
pose prop:0 position 4661:142.91,106.21,30.7 4671:142.9,106.6,32.03 4682:142.89,107.03,33.33 4692:142.87,107.43,34.37 4702:142.86,107.82,35.26
pose prop:0 position 4712:142.85,108.22,36.02 4722:142.84,108.62,36.64 4732:142.82,109.02,37.12 4742:142.81,109.41,37.46
pose prop:0 position 4752:142.8,109.81,37.67 4763:142.78,110.25,37.73 4773:142.77,110.65,37.64 4789:142.75,111.28,37.27 5190:142.24,127.17,27.24
pose prop:0 position 5391:142.02,135.06,22.22 5482:141.92,138.59,19.94 5487:141.76,138.76,19.82 5495:141.4,138.97,19.62 5503:141.04,139.08,19.42
pose prop:0 position 5511:140.76,139.13,19.22 5520:140.63,139.33,18.99 5533:140.53,139.67,18.67 5534:140.52,139.65,18.47
pose prop:0 position 5546:140.43,139.6,20.28 5557:140.35,139.63,21.81 5567:140.28,139.65,23.06 5578:140.2,139.68,24.27 5589:140.13,139.71,25.32
pose prop:0 position 5599:140.06,139.74,26.12 5610:139.98,139.77,26.85 5620:139.91,139.79,27.36 5630:139.84,139.82,27.73
pose prop:0 position 5640:139.78,139.84,27.97 5651:139.7,139.87,28.07 5662:139.62,139.9,28 5674:139.54,139.93,27.74 5759:138.94,140.12,25.61
pose prop:0 position 5767:138.84,139.96,25.41 5783:138.73,139.94,25.01 5994:137.34,140.44,19.74 6045:137.04,140.53,18.46
pose prop:0 position 6048:137.02,140.54,18.39 6057:136.5,140.63,19.41 6067:135.95,140.72,20.39 6077:135.4,140.82,21.24 6087:134.85,140.91,21.95
pose prop:0 position 6097:134.3,141,22.51 6106:133.8,141.09,22.91 6117:133.19,141.19,23.23 6127:132.64,141.28,23.38 6136:132.15,141.36,23.4
pose prop:0 position 6147:131.54,141.47,23.27 6214:127.89,142.07,21.6 6280:124.45,142.64,19.95 6343:121.31,143.15,18.37 6445:116.42,143.92,15.82
pose prop:0 position 6457:115.84,143.93,15.52 6458:115.79,143.94,15.5 6468:115.04,143.99,16.57 6477:114.36,144.05,17.41 6488:113.54,144.13,18.28
pose prop:0 position 6499:112.71,144.2,18.98 6509:111.96,144.27,19.47 6519:111.2,144.33,19.82 6528:110.53,144.4,20.02 6538:109.78,144.49,20.11
pose prop:0 position 6548:109.03,144.56,20.06 6558:108.27,144.64,19.87 6747:94.13,145.99,15.14 6756:93.46,145.84,14.91 6769:92.49,145.88,14.59
pose prop:0 position 6778:91.77,145.8,15.65 6788:91.05,145.73,16.68 6798:90.34,145.67,17.57 6808:89.63,145.6,18.32 6819:88.84,145.53,18.98
pose prop:0 position 6829:88.13,145.47,19.44 6840:87.34,145.39,19.78 6851:86.56,145.32,19.95 6862:85.78,145.25,19.96 6872:85.07,145.19,19.81
pose prop:0 position 7025:74.21,144.21,15.99 7054:72.15,144.02,15.27 7062:71.59,144.16,15.07 7077:70.53,144.15,14.69 7086:69.65,144.24,15.74
pose prop:0 position 7096:68.68,144.34,16.77 7106:67.71,144.44,17.65 7116:66.74,144.54,18.39 7126:65.77,144.63,19 7136:64.8,144.73,19.46
pose prop:0 position 7146:63.83,144.83,19.79 7157:62.77,144.93,19.99 7168:61.7,145.04,20.02 7179:60.63,145.15,19.88 7246:54.15,145.8,18.23
pose prop:0 position 7255:53.42,145.87,18.09 7264:52.83,145.93,18.02 7274:52.32,145.97,18.02 7279:52.11,145.83,18.05 7287:51.84,145.5,18.14
pose prop:0 position 7294:51.71,145.2,18.27 7303:51.69,144.87,18.49 7310:51.63,144.75,18.71 7323:51.4,144.73,19.22 7337:51.22,144.74,19.93
pose prop:0 position 7349:51.16,144.74,20.67 7362:51.19,144.74,21.61 7375:51.18,144.74,22.69 7387:51.18,144.74,23.81 7399:51.18,144.74,25.05
pose prop:0 position 7411:51.19,144.74,26.41 7423:51.15,144.7,27.89 7435:51.04,144.53,29.42 7446:50.86,144.26,30.67 7457:50.66,143.93,31.74
pose prop:0 position 7468:50.45,143.6,32.65 7478:50.25,143.3,33.32 7488:50.05,142.99,33.86 7498:49.86,142.68,34.26 7508:49.66,142.38,34.52
pose prop:0 position 7518:49.47,142.07,34.65 7529:49.25,141.73,34.62 7540:49.04,141.4,34.43 7625:47.39,138.79,32.3 7806:43.9,133.29,27.77
pose prop:0 position 7811:43.95,133.07,27.65 7818:44.11,132.76,27.47 7826:44.36,132.51,27.27 7831:44.49,132.37,27.15 7836:44.48,132.23,27.02
pose prop:0 position 7851:44.29,131.8,26.65 7861:44.14,131.51,26.4 7871:44.31,131.16,26.81 7882:44.46,130.77,27.09 7892:44.59,130.41,27.2
pose prop:0 position 7902:44.72,130.04,27.17 7911:44.84,129.72,27.03 7936:45.18,128.81,26.4 7946:45.31,128.46,26.81 7957:45.45,128.06,27.09
pose prop:0 position 7967:45.59,127.7,27.2 7977:45.72,127.33,27.17 7981:45.76,127.22,27.18 7985:45.76,127.21,27.3 7988:45.8,127.17,27.42
pose prop:0 position 7991:45.84,127.04,27.5 7999:45.94,126.72,27.4 8011:46.1,126.29,27.13 8014:46.14,126.2,27.29 8024:46.29,125.76,27.52
pose prop:0 position 8032:46.4,125.45,27.67 8042:46.54,125.07,27.73 8052:46.67,124.7,27.67 8063:46.81,124.3,27.47 8088:47.13,123.42,26.86
pose prop:0 position 8089:47.15,123.39,26.84 8097:47.26,123.08,27.15 8107:47.39,122.71,27.37 8117:47.52,122.34,27.47 8126:47.64,122.01,27.44
pose prop:0 position 8134:47.75,121.72,27.35 8154:48,121.02,26.9 8165:48.61,119.33,27.11 8176:49.19,117.72,27.16 8187:49.74,116.2,27.03
pose prop:0 position 8196:50.17,115.03,26.81 8207:50.66,113.66,26.38 8217:51.11,112.43,25.84 8226:51.51,111.32,25.24 8239:51.51,110.58,25.25
pose prop:0 position 8251:51.51,110.06,25.25 8263:51.51,109.7,25.25 8268:51.49,109.62,25.26 8285:51.44,109.6,25.25 8460:51.44,109.62,25.26
pose prop:0 position 8463:51.43,109.71,25.33 8467:51.49,109.96,25.54 8472:51.59,110.22,25.92 8478:51.69,110.37,26.3 8484:51.78,110.4,26.52
pose prop:0 position 8489:51.86,110.32,26.54 8500:52.02,109.95,26.35 8501:52.03,109.91,26.33 8510:52.16,109.57,26.71 8521:52.32,109.14,27.01
pose prop:0 position 8532:52.48,108.71,27.14 8543:52.64,108.28,27.1 8553:52.78,107.89,26.92 8574:53.08,107.06,26.39 8584:53.22,106.67,26.81
pose prop:0 position 8595:53.38,106.24,27.09 8614:53.65,105.5,27.36 8628:53.85,104.95,27.73 8642:54.05,104.4,28.26 8655:54.23,103.89,28.9
pose prop:0 position 8668:54.42,103.38,29.68 8682:54.62,102.84,30.68 8696:54.8,102.34,31.84 8709:54.93,101.97,33.07 8723:55.04,101.67,34.54
pose prop:0 position 8737:55.11,101.49,36.18 8748:55.12,101.44,37.59 8760:55.11,101.47,39.23 8774:55.12,101.46,41.3 8788:55.12,101.46,43.54
pose prop:0 position 8801:55.12,101.46,45.76 8815:55.11,101.46,48.31 8829:55.11,101.46,51.02 8840:55.11,101.47,53.19 8851:55.13,101.45,55.18
pose prop:0 position 8861:55.16,101.39,56.85 8872:55.22,101.21,58.52 8882:55.29,101.02,59.89 8892:55.36,100.83,61.13 8903:55.44,100.61,62.33
pose prop:0 position 8914:55.52,100.39,63.36 8925:55.6,100.18,64.22 8935:55.68,99.98,64.86 8946:55.76,99.76,65.4 8956:55.83,99.57,65.74
pose prop:0 position 8965:55.9,99.39,65.94 8976:55.98,99.17,66.02 8987:56.06,98.96,65.94 9005:56.19,98.6,65.52 9323:58.44,92.39,57.56
pose prop:1 position 0:57,-3.75,12.94
pose prop:2 position 0:157.49,34.31,19.94
pose prop:3 position 0:142.31,143.49,17.94
pose prop:4 position 0:40.71,130.8,25.94
pose prop:0 turn 0:1,0,0,0 169:1,0,0,0 190:0.988,0,0,-0.152 385:0.981,0,0,-0.192 407:0.964,0,0,-0.267 1622:0.953,0,0,-0.304
pose prop:0 turn 1706:0.953,0,0,-0.304 1910:0.966,0,0,-0.259 1964:0.966,0,0,-0.259 2452:0.966,0,0,-0.259 2713:0.973,0,0,-0.229
pose prop:0 turn 2736:1,0,0,-0.03 2789:1,0,0,0.009 2938:1,0,0,0.009 2965:1,0,0,0.019 2983:0.987,0,0,0.159 3045:0.978,0,0,0.207
pose prop:0 turn 3471:0.978,0,0,0.207 3505:0.976,0,0,0.218 3526:0.908,0,0,0.419 3573:0.859,0,0,0.512 3657:0.867,0,0,0.499
pose prop:0 turn 3684:0.901,0,0,0.435 4064:0.894,0,0,0.447 4084:0.801,0,0,0.599 4144:0.772,0,0,0.636 4485:0.772,0,0,0.636
pose prop:0 turn 4510:0.86,0,0,0.51 5484:0.865,0,0,0.501 5503:0.716,0,0,0.698 5520:0.564,0,0,0.826 5548:0.463,0,0,0.886
pose prop:0 turn 5761:0.429,0,0,0.903 5790:0.37,0,0,0.929 6454:0.339,0,0,0.941 6749:0.316,0,0,0.949 6774:0.247,0,0,0.969
pose prop:0 turn 7055:0.247,0,0,0.969 7082:0.326,0,0,0.945 7276:0.316,0,0,0.949 7293:0.108,0,0,0.994 7308:-0.11,0,0,0.994
pose prop:0 turn 7330:-0.196,0,0,0.981 7808:-0.235,0,0,0.972 7835:-0.54,0,0,0.842 7871:-0.617,0,0,0.787 8268:-0.636,-0.008,-0.011,0.772
pose prop:0 turn 8285:-0.686,-0.006,-0.006,0.727 8466:-0.703,0,0,0.711 8500:-0.751,0,0,0.66 9323:-0.753,0,0,0.658
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.676,0,0,0.737
pose prop:3 turn 0:0.044,0,0,0.999
pose prop:4 turn 0:-0.819,0,0,0.574
pose prop:0 held 0:0 167:0 168:1 8154:1 8155:0 8459:0 8460:1
pose rider stomping 0:0 5532:0 5533:1 5534:0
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
pose mover:6 turn 7944:-0.0906,0,0,-0.9959 8098:-0.0012,0,0,-1 8250:0.0872,0,0,-0.9962 8404:0.1759,0,0,-0.9844 8559:0.2639,0,0,-0.9646
pose mover:6 turn 8719:0.3524,0,0,-0.9359 8880:0.4384,0,0,-0.8988 9042:0.521,0,0,-0.8536 9211:0.6023,0,0,-0.7983 9323:0.653,0,0,-0.7574
pose mover:6 angle 0:0 9323:621.5
check all 0 pk?!DMktjjb;mzfhffsMUXv$dAi?/xmGFocaLlMTxylFSt*IGUXPh+&dkxj.MAZO.yAMvKRi+pAf/LOrqtcDy&fPzo;DMtX&yMmVcl%-rLXNhz$QQNskCdf-
check all 40 NZCXQo+T!d/fRD-bw+uyHyGFKDOFSuV%YEm/hbeaLU?+niFxeTRNrAMtX$NQiAUAMMuI!BfqxRruu&wsacOFUClXEI;MG+CUlwNq@Mqa+&ss!M!DpC$Y*fD!
check all 80 OqcRmJZuuMKO!.fAXc&u*XRYEYTUmnpO?MRxgUs-sPt;WoKkzg!Vvd$D-hasQTKfz+Trw.Rm$URlDqT;fIBU/tDiWpSEx-GRIEq@p/qc?&*pteaq?Qss%KCy
check all 120 d%MNi%b-@HEq?LvVYoa?TfyLtN@Z$hi;*-KRg;xafgg!xThcI*RDEi-!z*EJZYgI*!VY*e?KLMIIjSH!ScjWyPLkrE&t&&oiivk.PpG.mjDUpCeWRGNGW$Yn
check all 160 Tfz/Vzx.Cfj-PioupMZYMEWPFb.WVTZA$LnwP;xVSDoGd-SBbZX;nvtr;FYo*qmyWL%QlKUAw;Q.KekquGBJR*fMG.F&z!MBGtVQ?NkLjYkqmAHiaxmWZRBU
check all 200 OCFBms%xOoOs@U-XaBszbWWD@Zh-db%hDkD;XrE&u-SMs+IB+g*xTDQDt.&Cz*qj?Q-oqyz!dy;l$VWk!cTZ$BdPb@mV;?bhAPr%qN.O+cJtDPW+*T&em./o
check all 240 B+jmaBWy?%sbC+mRCn?Bao*QrqI*eMSxSl&JB/KhfrFQSEUgvDMb$r/*Y!RoVXoHaJpiZ/iwk!.X%amR$esoAFGlpHT&VJiSdPaslA%Qjc!sc?G!kbfN+DGo
check all 280 mESqq!PQSFQUcSGVCKDJvaTg!sG*A;xibFLzVkMyNNUDfhslzqN+RVEqfGE?tuK&.dfd.h-RXK/LSS-kjt$bFqxMzAb.ojhV@jB%BlM?onko;rFQB&rGfdKQ
check all 320 %TJUgpXIEvo%LEPRM*vlvh!.shZRGJhQFxy%;FaVeYX&Sc*&yxXgL%cuMncPiM-Gep&a-HGPa$ur*jI$I!%rmpgH**lQzmb$TO-C;joJ@Hkt@SbnGY+bbIB%
check all 360 Bw/dCSdqk*qFAFFYAC&WH-bKRiD%uLVg?pF.KNB@HlQMT*DkYNN*GxYqEbxIgB!xsoL+*Zjr.gSZbDaB+YAclTek$e?-!AgWvDgWDacwI.Pw.PGqW+oTXWr&
check all 400 t?NGYFalf!Yyt;zMv+tM$@@c%FCuXRXNSkjEplWH+WdqLQ?ZXBEAXaktjl;nLt*P@hewgOQVk;b?HpVfoJA&Oyw!V./M.uzeS!-AGm-NfoH-NpvkSnh*I@rS
check all 440 Hh@Bv+KmruEjJ.j$Bpb*nwGQ;XFpFyv*HhkESgyoUTl@AB+ypKPXs?L&ePNEu&zCMPMYJNbpxqwOMghc-PPelqrz+DdBeklUPbJC!pd.wfE.vi;CAj;QH?iq
check all 480 g!;zR$MnqChlBfHguuTPqnTPadNWJ%yqCm%oIpBKoy!eiFpGRqDhYzyzpsiOM*rkL?QWUWdogwOu;iZQ;$?MrmbMdLEl!IqBpowJ?kOnUxd%a-gmyENqp.HX
check all 520 PxEhrS@oIDrvIpU%@%IJxmvJLqz+hJMRy;bdQOlUhX;.%lcD&%D;;iP+s;SmOp-GWKXFTWjqevSCRWCy!;O!ff*Vj@ggEwC%!xEp@+;T.jPmMrX!ii$WpQT%
check all 560 bIpmmueOPwuxV$w@RScWg@hUWPkec@Iu%iwNzdHNdeq%UTlQYH$B+DrJAzN*Sdmq?oAuMiUtCzF;aHKjXjnm.fOXkRUOqFiN/-dkXp!VAOqitXdfHtxEo?J/
check all 600 Jx**i&bKXPyFlVXkmgE/UFUu&rNmZpf!BM.R%?/Q+!daSe?NAn+UTgXL;tVjXLQomkV+gYyY@OuEjC$*t*?kUGMBZmrNYRdTBTQjfdZwM$LdRs&uLlUZszdS
check all 640 Y*sEbOyUtkR%lYSitZAJEj$zzeB!Y*NhO.Jl.ulT!q/kW*s+RaiZNURcjdpxd%gSHCivRCaXafta?BBGreCmc-INGoHCvBFtOrR.qf+DOyBb;U-EvdRxYa$C
check all 680 kEYVgtOdTix*wXVqYG/onQy!B%e&dr!G*xHBjL!lR&COkY/Zwc.mHcaQVTAWpX-yMD+bsOugFdt@Gck-WOW$rsBQChhNcnB@VMWI?e?Rz?HyfwOzaSmGJNVn
check all 720 GSSTVf?I;sp?CIoR*awlVXlTtNKwrj;!@$.tnCl*zUiLd&NIGQA&m%KlZoErGZa$kZ&imQC?UDWJyNAGY.OUUiGwiadirfNWjk?J@@P+ApKj*..n@afUo@vd
check all 760 Y@deQEb$J%;WbzRtEwFlYRKpU;$-CZdNySNmAFaslQJONSf$qegnbXsx&-iiUT%Nx!uP%rLR!!blCqMifMJXEVQyr;@POavTiUR$*PTMd%KgMCp*$!i.LiFV
check all 800 tfvBlIEpplxOKDjZnFo*jz-BaIstYGlcwp$Q&r;HjMcSVa*K+XHk&wE?SfZAcrBUKFvKe**Sxk&J?.ZgCvFGClA/CeeVAgHutO+AdiQrZIvS*o@PliG/%KvK
check all 840 e;V%lWmUiKU*DTlWVRU!AVO+Nmm+W+S@h@zZ+eciHCzkwIa?Tgjc;/%IjfrUpuegs*gq&sW;wC-%Xkjx@Us!orB/l$+K@Y.wOhxNjevIGAMdcT&eaWbjso*W
check all 880 nJJnpFbppKLfiiuchE?NlsSB/MxsYFeBrIdkZKf+q%DfJtOk.WYuCxzYF/Ly.ePC+@D*BXE@jkJiassHbdq*$efKPobyJzntH+kZhO&FB&cR%ENt%RF.TPBy
check all 920 FpmJoCZTHgO/BY+-co$ix;t-Nn%VX$RwnDhAg$vtRlWOmNRCAHhOE%w-LYz*mS@O?nrkkvltTUl%gmI;&R.$pEaJlDBF&-WyhaFKTNQmCO.DMz*PyyClnSBB
check all 960 JrPOKWuH@-bUadmA-/j*eQZka!sAqR+FrAk?/FhZiuyopBuyvETn;k./AfrOKNl/;r%hFmHVmHj..C;?qJYe!Uc/sHrEEDIxNb.%lZZes&$aVpCFiJRVJJ.j
check all 1000 dxPIcBR!GORPfmSV!UI&OlhSCKlDthf;*&EKqyqanYqXmxg/DqritM$wc;aMLJAcjykDnv%BpmHnZp&DIPgIHBDHN$L.PtY;LndS%W/wwV+lie&UbnGcFkuO
check all 1040 ;zFZoO&Z/jOMAbE.;@;OejqsLnrEc+BgWor@DvWIvumzd%vDrmUdBmm%nV/nvi&?FLAS&B/$&BzHD-qnXCNcrcHDhnr*uqcP$hlZRivd*Q&yg*$DWUji/QXp
check all 1080 &ERQTOwmaN-ZivOuFrUqRSziYBDWvaqVHYKopqxwvosvtC$TbQbsOJF@PdIXS&SJ@I.Q-HBzKs%ZM*jyQAGWgq.VU/TCpMcPpBSjas?F$xvqp;B?Adr@$cLx
check all 1120 -Nyw$omgGN;khPTgNVQyA-Xnxxsv*fwTrBYDyybbW&EQ??zGLE%FE*NSNwTkQimA%T-xp/!&spMdQKMysK+Do%JzsOGkL*vG;XhZRLuloIfkSQhaDukOD+Yt
check all 1160 YTHVDnVTYDMTub&ZsRW;WZp%UiRlf;JA$$VD$?LTuCykceZdYXqX@BPuoAsV-wWLF@RQJ?BeM.?.&U+zmDYtwr;AreOZJA.@AkgZ!tL*?+;.%&+.;OGCJDbR
check all 1200 CA&.EHkDQxEnv%ZixDCI*axSMFz$w/KKsBpJXSe%yB+!+TfsEMqSXgltp+E-RdAzF.lFivOJxXP-R-UKzHDp..I&OkiZMLVA&wHgnJ;tTSz$EpQBJMUVYyjh
check all 1240 @S?@fhGBp%CwIH+&Y-l&wrhswvOq/qbkAO&*PHhQyhkIrpTrAJdq.%-V@XR.@KIWlzf+Njr.*.aA&Y+PbPCh@EoA@Zk&LaBXomhaJUZnrehf$IGe$Utcnn?b
check all 1280 -&KYORDE%hroyLrfg+-Uh+GRk;R;g-$subxhk;F?xZdnXPv$vdcguJC+/ky$MpeT&W$VdcBTvKhRwX;WXgZ+hlPa$Yprt.IV$.K%eFA?Q/mgc;F+;U-tVL%;
check all 1320 XBGfwXz-@?fTDSrV$?@DjpIecz@;PAixq!lG.jbB!vbmhGn&lSHStq!bR-*.byc@uq@RMedc&x$@h*iQNyXIZ/pEXv;LjDhhTtjdVn$&cpsACv@GPTbOYw&v
check all 1360 VY?UzdyBI$vSme;%*b&fo.uVrL+BiD*EOuKVjGFzIZIbPNY@?+iwCDg-tzTYPFmK$;ctQKtaRIHkYO%eRP@Fh/hJWt.iAa/+Qp@&kPgac@.C.x&zyn.@NYhN
check all 1400 kpDoXeN/.iQl&fptQZDYfstFvBTKs.kGxUGR.i/UytQSPxW@!B?IEvLLz+FK*TgxDnEKERvLFnXFkr%dat-OeuXeCDk&FSG/a?&IZgI-mSeF$sM;KMGi@g?n
check all 1440 uD&FNArBrKTVn!PLJ*d@eKzEruO//WuY&IX;&@DfU%%v$GMHnRdi?MqyMRXXqEAd@jLZvUppi/&d%Yald!xUb/-dNbdViqI%jfVvFKY/*eUaAgLk&?mrKpLw
check all 1480 zYY*sYee-%&/&FYK;WADO-aE/yCM!-nSBhzrh!?iimbSAlqyE*cVMGhydMIUGcxfrVNfAiuVCVqIbiFyUqK$dGye.DBchxooCJCaNlvo!RIFL*HsyQbL&@TP
check all 1520 MTBxWlFwUZoPzV%hrSjBVWEazVHKcCY.@PJpMWQ;.?ji$g%ilIVa*+rnS;?QPy!YClkGSbV%vUYO&ABf$TDKv*GR!kmDrpVhTsZ;kIKVgXdKqULcnj/ftA&L
check all 1560 K$lXHL!;ElEgAH.mvS@wF$rtQRDFIz&LlE?*EGO+vmikv$lKptwR*meRh$vZxQX-nTRr/%RMJ!sxFbOIBC+HisXHdHq!FntNw*Lc!f/rRdrG-K@zOgP;L-w?
check all 1600 OglXj&.E!wlfdQpS$OFapAPiSbNeR*KAhhavflY?AYZRc.pxstva*YJjPi%&@yM?fRH;.VdUdaTNUc/IlOeR?Zpk.IRzkrJ%Pxg%*wCWQmWOCLvL%fX/?zZh
check all 1640 aOdUobdG*%wf*Nfkg$!MatbW.%HmRjDGxwWuhToPgQZEsllbyXTSDusXjTnO!?;CKYG+DptlST/bUhLkJ&O-fKWcLcqpZLIlyFGi/hSzowlp/@tooxPlcqkb
check all 1680 +x$G+DlS@maYldOqfTEUGfARyEncKw.n/U@XrzFGxF$pzFmRXmUB.BzBRZSRa!WFBzKo@x!HRmBAbdBAMzRAnr-evg?-lqnckTf%J;nhSmhqtUWRSPPu@.%h
check all 1720 dMwBb@R+H!PxVlTwmljmEY%FfXgmYgiPQKrMjdOUPsigrjOwXuQ?m-NLbz*udO+vRe.gGvqx/IRPI&jQOrdQ/&A&Gn&ea&;Re!z$Meb?RjMI;wm.*LnnJ!DV
check all 1760 AsfJh+imiCzeN+WYyMz&;zSDEPhIQ*ltC+!@T?UfKMqLtNq*&f/VLV&x;rWMcqC@lFJQ&UxLCCs@iVxcNAwpA??p+BppKrD.fCEUzGqCSdr!VT/EbrWstu!A
check all 1800 Tr$m+ChXGlgFS?$?JkRXbCJ.;aGMyvmMA*kCt%cP%pjeIQcN!a*S$sgVFipCHy/aaMMXTgMtyJ@!fJW$!pdBZxNl@ov@U@&vnHl;hRx?!Jz-KB-owy-AtGGD
check all 1840 nklFdPcq@cboe!LNnpULIlUuuWUS@Z+pvdlWol?PjJO@qvCswR!o/YOh/aPbm@!k-y/Zmvd*M!SdCZW@NpLS?SZTZL-bRivfFjcZYmO/sH;;V+-zy&ct$SM&
check all 1880 qofa*CVzBedF/CJiVsP?klqWiU&%%c&i&*vUVosSobVZm*cV-vyXfXVaX*/sBD+yqpvY!a-qwMWS/SbAT*/&+u!lHXJMuw;R?b!KhGcwRpMXurr%dnjOgKOf
check all 1920 zWcAJ%t-?IhqkSt@vwYmYkJSyQIv@JXF/vBMwQEEY;F$oVo$WyOfIljZN-F?iQj!Kv/o/MupoCpHZmaXWRt!VJiFlL/Axl$+LGwEDl!GRv+ezyOLGDFERiBy
check all 1960 *OWWYDI$lOgoSQqUBnH-eCjRAzh.rmu$O?UJNv@BrA$x$fLatsBpXs-&Mj-hxvzm+qE-DDxO&zTL*B*B&?A/XoSYrMGaewWjKdRb%kRcUwvv.gFnp@hm+sBl
check all 2000 jR*.kJmluGRx;HiPvwfAoB-xXNifiaf%HNlE&/FShBP!qR?!pkfU*MFMC-Yw.eytjdV;r%DcBr$w$RnPKOokt@PcmbAv!KSV%BTu*N/RPqFqbY+KjpfOydu!
check all 2040 WcvgKoVgR*ZRZovLKkVlDGUIRSe-eJF.Bzx!RNP+/qmD/a/JAUeityXJjLTS+h!EPo-uoYyzDULDfkJWSJX/b+&Yr-YL!JzyiOb/qVnWZJqFDTbg@vWBBs!+
check all 2080 VLyqWYlgg+.Z*@Wu-@mZ$;;t+tiWRp*KPO$-BJBpSR@WKOBtaeCnCwQBZI$Npvk*s?kMvlhfBSQ!-O&sB@NlgQHn;zdIf!zJ$t/beUErcFI/IYV$VmcHqFa&
check all 2120 FLR*A?$%MfTzlqiGgZR&frx!nj-MSRb%UAYuGQQNObhCsmv!S*lIh$Lt+?CavwLVm*H+L!MgEb*vaeMqVavDX?yi%QzEukVmlzJjIw+U&m;M%w%b%ki@$JYP
check all 2160 yGXyKLsIislP$/;SWN+CDxJXiFQfIOH+rIoxtbzBaQUwkmeVeRIZmBVyxZ%;lGCNwvGJKs;mlO!rDkXgNxrGC*DwPthLgdwEpY;LbfTHtiW&mkVocqrMhoe.
check all 2200 f-I/LvNVKI;lveLgX;wVVlTnjxlhGlrJOJ/G.OyZ*gQ$KDA%M?mtpq@q@EGnw;ENDBsKKGxRmNNY.I?eGvZqN?xSnvlpyuRDU?mk-P%WodAt@XqGo;kPBIiu
check all 2240 m%F!;Kax&!$M;yxB$RqTe?f/Vrm-NNciaJr&VwxGm+M@fbronIa*LNX$l!IBxQoY;uujcPVXacWb+hc?*J$XFTYNg;@K$jY*KUegjlOoZXQPFEzVQp*NuLsm
check all 2280 wnYO/BOGuY!MAuE/qBteZUWhc;utGypEESOqMJk?TkKdOEsZlaoRKQv!sZfdem$Fza$lgO+&JQMOFE/&rGnyPotKrCW-.uPtATxKYFAzUXBGjRVrm&%MnlCN
check all 2320 !U.;yZ*QTBQuC%Q/aceBXwD.iOdJRdO-BxKQQjDZPMLry+Gu-ZLpInyyMBEAO-Qw@XDKRk?DIpqOIKip*jVq?UlTPs%dee;Mr!Icm?kv?fzWVxSBpz-wcidi
check all 2360 zFm?hqOKBMf@ojzIqpy$dIvGvBYnc+G*XYXNaLTfyDA*LIuTAqjhlZIO.tBzHAUPe.urk*NJe?%jyEkCyr/urZwywEbq.H*pA%uCUE&cePyuVn@!kFjfDik@
check all 2400 @CFD%Nu!QLJoGoRYv%acc&ASFIf+bcLZst/dzg;olhFFeh%orGfi?!O%mPZvtxx%BOtYYZ@LVdcXhJEK?fBXnxmeSt/NQKB&EXjYYa/wRl@sHLDG*-ls/NBL
check all 2440 d*QAss@BtTdbNhd*XYvb&TWKOctSLz/kTbcV.RBrzTmXVJvxNgR$dO$sneNPfnmP@qSnh?-fFE/IBHyp;LRsYJ*O$LadgvLGP.ceohWazZHOqfzsYTDvnIM.
check all 2480 NHHm-I;fqG&n&!w*A*lJHsLfYCcIn-hVbsp?YEoqGNC?jsKvSZiDjG-RWPlH!+NIVBq.mbWCe-qlzFAcReRICInCWNtloSIZthqKX!AzMoouYNvhZNnkE?LT
check all 2520 Cgefgp@z*W!QQAEdaHliyvod/ejHyh-MRvf/HXOc*w+LKKHASouZNy$RdDib@l.HgFywc;pTd-SpDh$HZ.xHbkDlX+IjhQTsaZd%VjyyxdIqvCnDLKZDo&!-
check all 2560 EzktfuveYfen.RKVKeRNowZbxOmxOXfGEdFkdmW-pj+lawG-g!ptYsQcGAyezVO@.rDaDwoUhmUGX;pawlx&xOmYG/+?eiiQaVEca@!ur%V!nnl-RmSqdcvG
check all 2600 Xf.FqhD;bZCzNzVvHx@tYWGPr@$GEHWWMbwdYafTE;nxjXNpwYd*wRFgmIoRdwFf*oLgoPo$*cg&tzemN&EtFRficslNXNqWL*qjgxzpFmE;iXpF/wllfvbD
check all 2640 Anfh*x;;/DibUSFyneOQjB;foAEviIefKJVQGb;+KJSYC/lEL%&IXfC.jo;zieZBOtPOV.IUHSXYNlh-yovlTtRWIFJYdumogA&Ad-;SsJgl%zhEnZUh;D$p
check all 2680 UOPFwRfPJfvY@uVZFvNWPHtEQ/e*rZ@yC;zaC+z.Egt;xQ-D;-r@bom+P.kaS+FYi?;&jzO$lw!V&*L&PnHFGxFuXfnIT/T$GgsMxyqFWHI@Uxu-tIKGbq-i
check all 2720 In/ZR;qLyKhyHdAof%/g-.S+!oyMlOeJsAPOzsMgIimoLimhscydPtTS+&?/JxRNFz!dwhWSKERYji.;GMGmHJlssxi;nqwjca!kNXEKd%CTUb;fTNrebGwG
check all 2760 M..KQCgK+G-sUJOT@uPovOQy-$xcpnx-EoSSLSNQWvYXkajIquLBB?*;esXi.DRKyi$.Q?yLIjQCGGscQeNhu$EcBDqJqy.mSmRXPdsm@WvbFecnKzrpjivr
check all 2800 yG%?wau.?MkNYLACJOd&XWHO$-ym&XFo+TSOv&nfDZBn?SGXJUCmeqk/N+//&V*yQ%!wYvGMetMeUpu-$XY&MjUmhwRQcXG-hbuKutilPgds%-jx%n%vhtfP
check all 2840 %W!Hr+I?wtZ@*InSHOiCi;MtCUxlI@rgi+GdVV*lN@GaXkvxrRzYpAa+;!plFJ.PZpbEiRkM;MEcRc&PG$FXhqoos@G@S-n-eM%Q-.vRu?QgGLfj!!mYGBCq
check all 2880 oArLsug.kA*e$%F$wHb&WvnteGC?SK.KKJnj/vjpbwbSGyGV$/PBqm%kc!oNxKD&B;tNzlIwBkiXywnf/J+fygxgE$BPr!YMPZqR%UYVD?jY.%gR?fbCi*NO
check all 2920 eeag.Kuhf%FoyOSV.jz+xJfNFW*BYRdpUxx!;r?VrLS?Vb@XqTGVOgLmxMX.;mlBQBYi.Qw!;KutHcMnVPoon$z;*Uda&TJ;MhF&s@xCa&M@OKXU@sSb&J!!
check all 2960 FC-;IllyT/YRZY$AkR&Ajz/L!G.CyH$Ye!UP/cmjAk*By&jcdGyjb.q.po;b!GRA.hMJypZjxoVBhGGHuhLLuPbDCPSJh;@/DWPt/s$%qDd?S%&nyYPgOXFz
check all 3000 C!vdxQIR&@Xsn*kxC%ap?zBvuRPl+X%obX-!Yy@LuBnhzUmyYOkH*.O$/vBECbATSXMM%%B+%!U%vM*hLWZlq&efcQNG&fv-Avpx/@xJufz@wZ@/h.?gRWON
check all 3040 &KItRrP.iFHla-VUzL;LPj.HeczPJxeMCUta&URt$fYN.h;bbxcf/d.!vvKW%IeSB/TyeP@*k*xtE%X-.Eq.-bJua+pL*+EKEfxppdj!M.!YzfAgXVCR/C&l
check all 3080 f;gk-V;wnhnFSZ&IUoN;WQZANrk.pKQRm!jHP/wIAewGPwZ/$&vSqSc+.oEIwaAUHzSbEb$WYEFWHbbXfpkOMAQ/qdaHPWxisaSUI$PfCpFvHTf.bRcZKCKN
check all 3120 GA-B&V@sB?@&JOYwcwlacxb!J+VObUKIJzeGhaFW;OzZkxWhT-tTujdlUOcbbPgz-E!mGd-nhi-GhgynSaCzmZX!PA&@hBg.ko+bda@W@!&&Q?lIeTROZnnQ
check all 3160 FzyH;Mtcu$m&wnTZTxw$&Dcea%ptR?@WvCOi!r@REWNgUWwTrasWaTuipnswmnV@NmoBOCVgTEqoFXt+ywe-uaHCMJQah/LGqRcn$-zCVj/UqD*EmFXqlaY@
check all 3200 dzmAuClj.sd$pgLAXU+fRu+KRQFWowkMugWy%.ft.K$$Pr@hd;lgTG&z?ycMqbxhRXPWM!TO%M?TAiKMYF!CJ&viQxTMel@hXpCQ*cf.OzWdXZzlaX-$tcjq
check all 3240 +g*oDeck/hMLn&!LEUT?ZOV$TN;CzGjCVJt/esLdmmDqr!@nUoqfi&lQV+Mx%bWT;tWO?h&UQlAoq**?vN!&Pw+ZbYym!PVnnyb&TzHnzOtjtVf+TAsQAOaF
check all 3280 NbFegH$eweiTdonxE@E?iEhMVGC.%Sqvw$FrcXsf-ruesOppbjH/Umxp;;*mrkm?ysUFKdCuMLtqJuSNGS?lsLGlXYD-zfyDL&HYI@KXMxaxL&rBqInd*S+N
check all 3320 .?gj@&OWPKP!ryb&b/VO/sGfoSqGiSatV?!!YF@lby&sLHGVBCGFxsJYM*PYliWORwXLldyMJwVleM*xhIvv?wbMRigAICR/YyCqHYTo-EMDVvKB-on;itPa
check all 3360 lrPHY.Vg;$jcA!!CO..j&%EWthSBLQhFd&OBcX?.ntsw?$r?kdA-DcYuXcvngmhXHHzzU%pXhnMkdenI.RZY+pphBbBCwSYmYUWKi*kfz/?beNtlk+POLt?@
check all 3400 azft@IByieOMT$Lh@zHVy/iPbpKAkf+oEqDaHYeMrooqlPSNatEMIwteuUAXLFikbV&EdQZLpQ$zbqHZRuK+bDWx;KIg&DVaMJQf;fo?YIjo/AZ$PKsNW&-M
check all 3440 b;vZ;.DYDZE$CnNZ%qgjdDRJFg$NhesT$&*UtT&zKDULL!A?G/oi;j*OJ@;*YMWS@h/tAN;c$ncZWOizWyZqSAlGuJjlpBK%tDL;LuEyBbV;xHrVYSHsRzKl
check all 3480 YwpPd*r!r-EJqaS/qdV$iaN*Q%qWV;nVHYY+y/P?jBVi*;HFCb/uijc!?FxEO%-ClytNF;iiajjuMMZBiUFm;JEfqzIyaz?kO--aj@ZD%@EYQuzKsEU@?RyD
check all 3520 Qa+ffr.HAxJEcflRGQxcZZ.xOpZQCnLowCDfDcmqYg+jMNDwFrXuT+iKr+GVHMxFXGSZ$/F$&n!SvQpYByiRA?A?mnTX$OMzicKurFG.HH.vJhD-nKOl*bd-
check all 3560 z&Hlp&YIUfVjr*OQc;Eir&B!VR@TkiszJmLCZzljlxZKz?.CbtjC?dsROQprdxGjh/r?yz+P$emBTldGeZprstik&jsCiay%Ukvzr/Ipn@rWIGpMTzHgX$J&
check all 3600 FG.p-q;-Q@kta/KSG/.DpaRKRddVSwNRVhqha!CxIu?ol$L&z*!-PCy-ONVyUFvxn*ZXsQMVR%zLC/ieJFtZPoFN*YkRx?dr$i;gMXRAEc/!q%L.j/-q@JF/
check all 3640 DDTLGPSGlQZ-MvaICQJHF.YVcl@-nhfE!&SwSMaQ%Cww$bH-S*-rG$DMDsoVed$IIZyB%MgJF.DQL.&VA/ezWPst/vxqbjf+.Jxt@wGd-VLxY%xUrAJdjsXY
check all 3680 FzmHO;Gs*AQlbdhQEiYiU+;psKCOOsCwKj/rjuFJoSenwH@*PA*n*qUzNETBWONPyYBxe.FfFO%F!*&Xa*mOM%NnnQrI-mx@FZ%hHC&Bz+aILeq&?%KM;RIC
check all 3720 qQU.r+MrTBwS@iJlEMbZvr&@kDhgiTMzCNSwJCL+;V%uvRmFGWRk&&mfpQCXcm-AZQpWwYJVbh.qpxgAPuuPzAWb-%;G%uJAqEFQcDb+fNP-hKunl*OS&ydm
check all 3760 vBPHPVbZJay*BMMcesnf!Xqo@GU$EFWSc%PNFomlfMLL%Y?tMGJotLr@kK&EVOGIAlqKBq.ufKP!JKnBaNpuqpB/f$QTMQnlVrj.dS%pjqdZbVu/w&Vjz;V*
check all 3800 ay.?Az@VIbBTKipJ.%uVWeZDTfyXhqmoQ+p&DSSOFK@QI;W!@RI*TMgemOVRWvqlSjymrCPpoMg*Nsjux$pMVt@qhU-CMcQYXKmV!qVvPANxqa-UP+tOjdzM
check all 3840 *-Q?NXXGM*F-Qry!pKuRibiF%nLc@xZvYJZbA?.QA%-;oLwNJypbi%KnqhLXKxll!SBLI!PNMljjhMpIQ/pMdo!WqpTqaCOCyka.-Qe?*xqa;E-;wYOsd?Si
check all 3880 -xonF!wdWDb-GvelWZM&j$V.VfWKqYYVSS.$tz;CeOLLjt@A$a*L*xT%nqHHB*JkEDs$Phcy?b+MZNf-mPbrR;nJw%bwQEpWW--rCSWJi.Y?pMe/-.S?XulZ
check all 3920 B$BqWZtjgjWTHjNSARU!b.ZGKY-xJbSoXePPvZ&ifd*LhyasZvttc*EgzHtNVeiMLlzE&.*comFBWg*X!eLS+.g;VsMIRfeEZLCLPUt!I?b&zVd&ekAtjR$S
check all 3960 IA$mIiAWXS?jHmgttglDnlNSfQqkdgDTr@&bKSgeqPuylG!bxlxebuPRfeCpJCJ**TC;FIvxm!+tvzRoDoNNH;JP&u!YZ@N/ta*q+M-XYjIY%@Z$zX@EOxAW
check all 4000 JIWcXaeF/P;c.RFsjGjEK.HcMQeePesrMKvY%AFFPu?B+jgk-W+$SnuD@zyGtT%zjGKRbUvE&NZoZ-bG&.thgti.&X/;wWvDYZc&AM$-!?HSB/uroXywUqAU
check all 4040 iWTccyZy$RWugaOjvgsOZHKCwp$*DgTa?U/MAoiz;lqGkavUQiZoXajhyRBY%/%HZaq$Hp-EWbU*DeisxYPy+suCsFzuHhEtjKjwx!ELUBzqeGYWpoTDOOhr
check all 4080 Qil-$%my-fEne?FpIg@nICQVc.D;CikE+woPapOUaMVPjhisJZvqf/*$QpFZT%pTZxo+pqXq@XQb$r@pWgSU;EPBsVfAQKq/e$I;Fe/lY*YWfqFepwsgNv*?
check all 4120 kf@R+&%iTaUUUId@X+GLcfCW.ZTTP+$tZ+eQq/ShHkflX&v-xv*axx.eMgBPUDsLkJnOj$ipZ!Hdn;c&nq+WGxDxkF*LUTz$K%bYP@do@YBka!aIOQCQnt.K
check all 4160 *.dx*cwrU$.bBc&XC-BB%Ua+DFlXWae%G;On//ov;tiqpUazpeEr$yuGsVxjZQCFua*mdsfN/.x@ovvcKhMJx;QdCOU-bFv%?.NTA&fW*&AqNA%&wIUh-kLw
check all 4200 V&isNMBKYUEsrQzDbhGIox%hZ/$/crOAQw&cm$mIGpkcMGMPCE%DBdpYeRSrwQUS?KJFreUp%heQAw/@Dq&-RcK$haiSb/!*y$KGjMMgzAt&B%h@CSCJTcrf
check all 4240 wiKdz-wWnHGImeArljFK!StUr;dvpGDj/JdzJJqEkuV$YRH$!ZCrFpAArwruRS-SCtFszcMJJUGHnflHtBHuukUOvENfy&k+O/%YZ+LncsVyFgw&-VPRq/GL
check all 4280 D;nqZUm+yOeV%hhg-Tp$H;pXY%dwblIHMHej*zSVFPJJ%++gq&x-PW;DXqk!x%D&IB$KJzZl-%-!.s!@GQeT*Nk+SiivelHlX&s$tUH@*RlYMTo/tbppJptS
check all 4320 Zi%zVaYeHlThmOm@zM+fYTz.Vea-w*ziVurWseU!/axiHxV%e$GXFwC?-E!YcW@S;PKsvxmycPeaDokURdb&d-xgDJJwJWxp@/JJaU/pKPts*K&Sd?g-;Len
check all 4360 RHVRcvEbLJPDxaoKOglZY&PnkWMUNtQ$qmOI$Vk$AYg-X%XOMQ?-BnTYQgjWFjF&.;RrtMiG*bipsPJPiKLmtS?zyURIYonIZWOSA-gR$.nIFandN/e@@AsN
check all 4400 mOalkLPTcMAF+O-.k$FYMX*k@fm?p!muCo&;rPxd&tILQo+U!hw*Y&V%bS$;&lyYMYuv/JVLePEwKdyJNdIrLX?TlA%if?ziOrTnQ;h@!Aew-;!RrOs-HJCd
check all 4440 -I.Jc*ZphTNrz%Iuh?zit/ZYpt@$wv!eNJftD*m%DQ@GWLpDjsX?PXiV$JwxoPSdmoCv.HHs/GBrGK%NlsEY+.KQf!VU+wmHGfQEg/Dyz%sxliEvqWfDslab
check all 4480 wgwWKDCgakyo&dsPAek%PgBX$DamzUKY+UHtRdoU%K+RoVwsrG*nAsYcvdUzs%JV+JtG*&.?MLie+*yokd--E%db$UMqqCtCvCzZPjfVjVzsPaIFzlV-LAUD
check all 4520 pw@.Er@WVUOsbpOBulpDCxs-vqQeFVSTUnHoMgoCvHDY+RLhN.WUfwvepaLisxYd!GuKcew$$vrN*$CpHlS*+*Z!HhmBRdwa/fZJPfRVX$Kns&ceOOzihbJ&
check all 4560 XN!rZTE%tI.lqNH-ahMZ;HWqO@;dEXv?EW/PZzuR/T&AzeGSmGq+Y-HyFnG.Ug;@yCqIzrBZXuMJM*UoDIpfy@IymAfGptaNFo/oj+QFDaKlhY*&ZqmoHjHn
check all 4600 .yTTC&FLPq%BudXyHu!hOu$z/uXxZ?tDOXZvOeBkYy$oFlxc@wpbJHD%EOp&rEjVa.Ez+xiJDNlBzuHrfpa;yWKKceRbs+AYMX?pKWKpd+mCT@PRlJpqQnJU
check all 4640 DsPe@XP-/UtmIZs+.c*%-rqZLgkpLwRkV.J/VWgUY/F%BfcqQgIsiCFFocGt;-yaTCAiK?i@JQ$ocdyBsHTxMFYRTNxFRHsWCHsakWLFxdCOFOa$hdO$CzCy
check all 4680 OjtY/Rcmd;tPekKTK%$JXLVixUwa?IkdXeF.IfBQPxb;ibjFR$wvIsqmF*qaDqv%&sJdOsJ%@x&o*YG+UgzNXmJoXWwl$ZUwj@+xvgqsUdl/KMXmhU&&$XW!
check all 4720 Iqw!Km%%bCt+?PmJByYB@G*%sZtLIXU*-M.jnIpvNypI.CvtKdgcH;aK-sGLr$PNS*v@uo.-eqPq@DH-UTBM.?y@hwQ/IipO/+rZaByeax+LcUcwsLpIX%kw
check all 4760 G%YQd+-sUtG!tKNFAcdgkQtdvrrdca+wKy%Fp@xlO/QTpMsLAUuQewd.He%&K*jR;!QJv;ZdEj!rBmG!ikZxU+cM!FLWLnlRqmitoTPmgA;UbfcEHCZoYq*t
check all 4800 DOvrkGKRKL/*RCFL;/gXXy;.TbF%LJvJD-qMkU-gBnFNutFg.yk;%xjkilyRisnVLguSYl.TCdA.LGGRRRxbP!@v+xwlF*qJ!+JuHFfBBttk!IHMxiA.aJ.z
check all 4840 ;iFE&pL+gL;gDbSM!zurHJM;Ob$wi%+;w&B.cBxHMF-NO/FOAF?%e%@seSPdUqxZWBN;ZM*rH?LlbjwgQB&WyOzn@WKSQ%KKUufKX&qPTFmS.++l$c?GsIXl
check all 4880 G+.q;ia%WOmDAaev?@cqrV@pe/smtmn-%lMVpYs?LmTWFohbpEgJxtnf-qYNV?PG&uwQ@LQn@hVqYAGb%iBmAJLhLNGah.Kk?Kya%Ex%SsuiqRwM%J?TpMee
check all 4920 !QmxTVELLBNRJas&Az-QTXRdru!Np+lG@?nOP&JPo+V%&@ZsAR?bkxQiJmtXdqa@RPfffmNCh@DA%BNufOkIXDS&eMrekTzEbb-RkLpG%Kv*!VUIQ$ESLXJa
check all 4960 kC!kRYcJOxOlZpeNEh!?guFq-UcU@ZenBHL*yHkOUg-RGWuLqS$NMyjdUJPkrcIQxLf!jEWAUHdzDMvIzeEjHcGY!UKpvVwXpsP;Mtjs.uIronH@FrJEjz.$
check all 5000 SbcghmfQjpW$UFIVZN+swjcFBbYd@FEHlHbWf.oUdcSbEm?j/obQGtamJQQ@qcAE?+itcRQLzN.EZIlPSUy@jSYNxfb-dDSxg-ggKIE@$HpwIb?Fb&ae%tSW
check all 5040 ZMXpnbbi!d@VRSumDIX.wTWFCb?M/swZP*Rwn*t/xc!/h&yk&h!+co!Y-pCbHPiRzIJnfH!/ZJbmqwLbdzm*g&Gqxj/uqxbFLrW+XC;*.eDIkjvNvMpW&mVz
check all 5080 OE.xd/fFKNYB;*AnAfoJp.iMCKStihrXNNjDN*pqO&NkGww.NeRVpd.sSncPVklkr*WhDiIeHik/SMj;VYIJ/@ySUywCxgjnlLJDd+mRrJK-BTzEYW.algzV
check all 5120 F%HFvIhBrUeFqWBUvR/PDWwd&LeO@zVcO.uEeGbsifF&y;lYwy&tjQpl/oPjolDov$aBdxDYxnWSAhLjJCqONQoVsci+U-CE$srtkoZEPsEip?yVtCp!BfKQ
check all 5160 GUWteyDBuN-n&gTM+jCMyNXaSeQiB&RWgz*%pgOycfXPGTFEiIiy&pp@WMEyofWw$*bZNJuGgLYmJADwGl*RuyQ$!VAwkhCWwljgp@.AOIZep;zUXbD-W;Df
check all 5200 WjdVBI?qNPvt-XdgThFFiAtn@l%tOKvepoVnWDvQciDCN*Z&W.EltVLQwV./T$;pzDLY;WmsgZhPjOfDIQ&SsdyweneYm+Jo*LeWI$fhgepHnMwr!JnUzsRu
check all 5240 &bhiqI%kEVWrhGUyjR-MRs%-vZtYgj%UQdHUMuf?kbF*-YXTfl.%BRfMDsXhfgOjImPFw+Hj-W-D-db$Ga&sXI$;$H?pn;WQVl&xF?NYYqZUFL$EjYREc&$.
check all 5280 fCYEbyYuw?P@q+-jBqaLd;b+b-turByt!zqJc$C@TZZH?wZfRNn/Tg?ChBv&sfBkkWRRgp+cPvkf?QXT@%MfukANm&aaKlwGERLpD*rcZDmi;R%R@SE@jfcw
check all 5320 fcdRCp/VQ!n;BcvBmn+DUGjyzMTxvMaNVG.%kviqYqjPLM+bBo&r$OFjDZRdV$hXOEX@+cLqXmYkcGdWDZnlpKnPRfqMQxDu!VeS+S$xj.gQBjWYW?H/?sk%
check all 5360 KdErLvqWXVKKwT;vpoXpRv-uGYoi;WzLK-wT@%scb;mfk&hzZ;ZUnwqkWpAv;bJcCSp--pNUhlf*km&!mjqzvMGQnKIB%hM!s*L@ub.aeP@hMn&fUgA*M*lW
check all 5400 jJQWH-xcNLo.KgkxUsm&tOehoOwzcspBvws+t-qNn%q/mNkSxd%?txEC!?Y.BnVuHjD+TG!$$;/$G%OhnNVVAGSO@UrhDcvybPB?zJrORBmSKa!+nou$Qfvy
check all 5440 Yrt*kNT;%EONp+B!XyPPjG@VGzRnBtcRDbFQeQ?QLuSpE$e$kxwb?/$HxnAwsWrmxnMpxoYxKfxtFkVNSdlpWrZzrz+VpDlpOgFsCtRxJ.OQ@KOnc$LcuYfc
check all 5480 zxx$rdZXAMyahq+fK/zIIDZtg+SyJGhBrdWgItlOONfTMRr$EOXcSlD@gHO.mzrUnZhhAZ/fToK-cB-%./UmZTTKanOy%zGfAIKOWNTTBqyVUeIuR@/YFy@i
check all 5520 T+CZ!CEG&y.QblkcuHE*CVXv@x?mXmgrp&?puYB-/!ru/gqzN-I;t-N+alQK/Rk@fVEuvBwoJDg/VGx!L*SAKi.ps*-?H$i/+GOYZeQH+V+@!wrVBsN@M.nt
check all 5560 KLd/lX+wIIJj.KPofFvzQSz%nHL/JXk&kFhsQORjsph-g;cyo!k&AgLbbRDNhKb!AfC*;F*FgY$KETLHUW/vOD$rXkrgbW;Dy.-DwgsAIT-KoyA?W&%m*rKc
check all 5600 ;obLWaQ!WdKab!HKEEXPGkwJsHnLQwyl%-dWzabS&@+m*fKqcfsuDLHOskwDotrBzfAYdejqKjLYRbEIq.?ETSQpEtQVRdSAHCL&GhD&Uq*kbgWiyPQeTaUy
check all 5640 OZDRvkLleXOb?GbRWM*t.t?MqApDGv.V*rI..mhgQhfh;VxfB!xOygROTiF$%cYwFmjnZFYNaeidKVvN$UD$Dwcx?.a!rBIA/A-Qnf$G-gd/egN&yne&OvUY
check all 5680 -SYSPi/ihddmmgOwUNRaM?.xphZTCfMUcNDRtqrSEPUs.ZMCl%tb-TJ*xzlWvv*wQlhowvNjpdc.Hs/eiw?Dwzdc?*Tr;z!oIEdQA.NjaUJD!UZeF-PqGJLf
check all 5720 uTACLj?PCGoNL&?WvJHWsU/?tl*;-?DF.oo.oVRy?Kk+@vK$tyox-wX$bxFnjURXoEpIq$?NgiXvIgK?dvyPGgvOT-tcOzjT$&AkncNASpR.@Se!r?KGbDZW
check all 5760 pHdwR*zIZNuBVCHRnMXMuq+nDZWXsQfWtEi+PW&kcpzapVyPt/udzw%IWsExKauKb+@BSuv@bcR$VYoARMu!@OD;vi--WtqbqdawzYhGWHq!AAx?&Klv!oii
check all 5800 Se-pfz?%FwuyhDcFY-q+NdES/OG-k*QBZoPsj&Cc+emdIxFzNKnESSKC+v&$HfYrNKMkz?djcOBvL+q+?cR!v?hCZ$?!XWgJja/yRzw$hTAW%EjvUfs$LPoF
check all 5840 IojRywQ&DubyxWEacymvsrifQPk%AQ;J!zqkfTpuKmAiDzASOGmuAGgAgvX&OKMEhm+*R?qBEDrIC@NPQC.UL&jd/xrkrKg;yooXc.SZkP+k!lrzeaVOyAaN
check all 5880 /kso+ZKwpdwVTCMcPO&F&fQw+LzQW%dK?Fao+;EsOQnZHGuyzCh$-pE@zlwwobn-xd$%EbfepyxboCAhIMDMaCZ-YezSIS.ZPqfLWR-WL-VZXzvZ-kawasZY
check all 5920 wM%GnjLTTT$x$OYM;XzSU%&k.Zy-FnQmR.nkskfJQ-jLJZoafqgSc?V.lm$TlicNWX@?dN*./ebgiL!d%BfZBTG-LEFZtDK-MQ@AUz-mfjaz;kw+IRncY!tZ
check all 5960 %**SU//hhzrSqUqP$YLTvBPuSjhxu&eFcLUa?vX.nofblGZG?zGaBDwxZGVG;PgKvz;-$SNXmyXZRhBu;ANjd.NesHAocWVn&FM*nIOk@PvnwOl.S/-;cJ;e
check all 6000 @hR%rmAwjTFztpV.LzBE+o.Os-p+tc?euUKWxkerKSBeUVHNTXWKaR+US%kGYv;OborK%szIjJOdKELszAJIpwfVNN$UVsqXifp&D!c.-CY@IRaoYB&yqQhS
check all 6040 wyQ%hpASfF;BqNgAbU!lyqdKAVBjnGf;FWONfea-icyWWI@RguNuSyWsJU&%PmGblKfNv-IFFeaEfG?Ix.wDB@va.-JpxCe%DdUbGLkDQw?rvhnYL**Rbnnr
check all 6080 veulYCn@ZjRHSsvW/MRvoWoXVhqg$KPtSY?VEtZOr@MFf/BIDkuYeZuk$?Q$sA@fLeU?clUyP/KHmKhA;%DRp*J;xkxaToIRKmLKWZA/pkJIwqiLzCXnEKVB
check all 6120 UuCNCNnn%ZQ%CiFYCz?LZSEuhNIN-DEN@kZKp&JPBTez!ZD*App?sbhU*&iSGfHTVLT-@FJuXFCbLgVk;*Nwtz&Xlu/LwvX?qir;HXwc&KwYoEJZNOGOcbh;
check all 6160 PKtYdIfMcMyORnhOJqQyzuUIdJk/A&-Ws&st/XN?VkeN$M&zGv.mpyE/D+dd-VPTq.A-kX+POPq-IkXYDsi+OHryh!P+D!?Mlm!Y+rTDUayABlMrBnEWU$dn
check all 6200 SFiTpZIfA&zMluQ/.UKndolj?gLyG/meMlyfQqT*o/Tg;U+Q;x;%NMUqk*jSG;%YOnFWtjFIBnYDUwu$nq.iCxhaB&*eHrDLM$oZSjIMW.KygvgxNXEuDc/C
check all 6240 Yzqk@C.trPSgVuD;lasKcsYbURXgl@XKyDPJWVe@&tit+Ik!obmYgLiOmQrxlcFRqU/gnRGwQ!f/;pBL.?VN+mpPL&Z?**br$HOwErLjuVEP.dxm%PvUvwkR
check all 6280 mjXHENUxoPW+k?Mz&tKO*$X*H.*Hd+s*.qGMN*UQ..$WkUMPq$eBIQgfJgG/CRTLmx$yxI/QAXfQA$krmGqtPvmL%srL/sHCd;OO!lcre@OFnP%srMIjubh?
check all 6320 S;Ic;&;yVKsvt*K+te$sVkrHXPXa%i%-P%NaExcU/f*IwZHZmmZSDCpoI&hG@Z+Fd&NzyCuwPNsCQUaCW?dAh@LXuKLQOLO$;nFKsZBIgmo+efWaKsHWrGU;
check all 6360 ksfg!%b@azxXy/-amXkOvHYEPA@O@*I!/s-zHpSe%;mFqzUL/A$&igIYGneonpO&t?EOl/@!hsBE.RJjix$-XV&yiXWQ+yCvnT.Zx/+PeOO+DHSo&ZPex&DE
check all 6400 a/qLEVUQEUgOAIJ+OdEKi$*feQMfSq&$BUaHexE-N@GsciUwroxpqf-OD!tPtLWGMX*IkdDL/fz+!FWuTB?rr+PKC!I.?TC@xaXw?Uem!FTpnD-?ipaHb!;$
check all 6440 qMQTvyR;oiFPQoYQXo-KStvqfUcWQRjj@OzuiNumMLIWkNFjenz*;&ILtD&NGpcMRGb&EvRDv&zyZU%u*!V?l-KJ@ub.ayh$PjSgREU&/!WeyreWGviEqcPc
check all 6480 mDUj&!OsO?kL+iqVo%YXd;Bvlo./TXZNsFgVeIhms&;usR@+kD?SV/YxvcGH?dThMJqz@%YKHWYONOOjyp;JCPHiI!uFUFvjv*iULo%p*hz-pBurM;vNwoRE
check all 6520 %&tZ.UnIntiS$o+KjK!;rwmcAQoLHCqXTMj*H$I*dJWl@nwJvPqOqNfO!+O%OjOIthc*DIg+eFnPhrbISuPgN&uf+IYBJPjZmf*lPeaUQ.@VxbknLFhy@ODl
check all 6560 +dRhbkUK@TeSltZk@RRzOnGeoX!VIkW+sjLQ!u+TCs;iv&MVj;ysBbPGeNftxD&/CEmW-*yf/P/EDSsRMYixXp;ehzieUx;ic&$LvA$eGd&p-JmM!*Z*sAa-
check all 6600 XajeofSAmoAEiL%?jrTFmxMYTwUu@JTzM$OfuEU&R/tSZ&LYBkMV!Bb$-dKrqc/BUe!CMeOUc$xUv$Nt@nwEtLb;Pvojg-hRXCfDq@uhHMTFEknPU$LiQ%N!
check all 6640 vKe;$Zd&I%+FjQ-nSe&Z$*d?FVW+SiQHFpv&!!@A!bXDPEa*mHeov;Dkx%+RWHsGCa$%@R@eGtiy/ehani!YatgsW@%XP-Je!daV@PIdBybZPsWFVcx;hAy+
check all 6680 gPcWpuNpBJlfD-Re*XWdeunjhbxPifY$zWKKWodcOFtmqCXzLVuJSaV$yJKvrEEDoDuwDVYnIl+Z*Z/jjW!*CBu%B?fwxEtWLslh?JBXMroTjy$?qDq.zXds
check all 6720 qqi;/s%?fXDVOK@P.zQIoFxTUhUXHegAhqmaiTYBBDRmk%TiY/yoY-D;oQ@;K%LfREivtrozSfhHSd.SF?YPUbdzTuh-ExuN&NSG$XCKawOoy%DFC!PHoHIB
check all 6760 sDRd-pxlDe;?chz/PbLvV;*VrcGJZhwRXwFf;@wBW@E;p%jUTb-&wd.wonNscS?ScSlawbQaaX-vNu@yP*S&hEl-&$g/YRd;zAvdZ;%$kL%??oV%rjVC&OoB
check all 6800 +nGho.tG$&n.pvC+d-I;pmYsspC.UOv%VY-+iZRoe/*grODtM/S!!nIOCNmOqFGVlMdnb*ailzmhtem@;XInnOCCGNCGazRBQU+Rb;EpgmqMkm*wP/fkgYW%
check all 6840 MJx;bksYKB-qDCM-vasqfKgIsBohYCTJTic@isuUBeAHryKAwYUP-Z@&HfKqj@JZreQ-+hVpH;WG!.ztTH&EgTQmy@!oJVoMvVX-+ijqhlzo/B.m-j?R/&Bb
check all 6880 !HYWkRbLStmxohmgt-ky+BH.f.sSu!u*lRorMwRWeP&f;SRWPe!hN@LOjyNNQ-XL!myXteChVyQnew*Ap.hvKXaRCdlw&lv/m@Hwu?oJR-LwprBse.T!@Jhg
check all 6920 ewx/PYeFRb-rEGeXoNDEWPzBpmehFW-vXWIUpLfszAwmepxiKJOinvMe?Qkb+i@nFHXTek-lSSyVIQc-C&-;igyue!V-&PJgcd?Ago%&xc.nxzRSkVQN-;AN
check all 6960 sEG/p%hMr%FwsZOe&+E/qy;kcuqdV-okB;GWfU$@*b+Rt%LpxeatgALv$Ab@ZC%s?hJ/TRxPwIkOafLlTzreHBFGPRlyOLkp&ioQ&??XIPKHnVAKPAYTG-VC
check all 7000 PDqUU.BaaP.LlUQJXkG;lYPG&knFmoXuwSFDjqWvMOY./-rir!o;nWQ;M-c-H$S!knhcCm!SkDWrfhQaRtcOY*kJHXgQd-$GwFcXBqw+.kWm.;C/UhJuqZTk
check all 7040 qzjpHbrjxB*TQjBXvYoYhkYZBn&%eeA;G.yAPOsM/cLErcO?wAgfjfzgAmaSnSrwfqhhKj@ffLsjGJSRh/AYSRb&zBnaXQrFRF!.ihaLbZXFIl$Pgv&D?y@-
check all 7080 V&!jUVfNBGCfE-re+TEbzM%-zH.liFJyi;ZQLNhwYl@!fpVxnvFOAn&WMfaE+&%ILY&uOjDsJh.QbOt!kvSZWLEMVkKmYP+Rzkr!hEPMFkSGNRK/GEUKNpZa
check all 7120 v$M/sNIXamzOy%Qeym/l.cDCnsJqknsiaAFcd*geDwUZ/knypOvPdBrzKbQgWmmVu?elJGO%i?R/lju!gzlekm-lE@eiER-ewip?TjRH$sxEYSZVuuMPe!Dw
check all 7160 ZNB.gWCxrNlxO/i%i;pPKDz@n!vEoiNeHwLzfr+BCyZgceK-*?igQrNzY;wRgpztyzczya-pPrBU!tpZX*dhIsfe/lloJLHGo.IReL@o?Iptho-PAr$QS.$/
check all 7200 BUQZa!+&RSjIOnbbs$G/yKSfYs@kKSSF/RxQA*n/U/?*qqhHT!Dt.utq%-V--!%AT&IgaP.%bfk/XIpQtpym*Iokt$cyHvigJWFh;Urdite-KkdxlcCVoHyg
check all 7240 t%z;Lj-bDFoUBzDTBPc!BrVwHGqxgwkzyyEafwKuC*&cp*RoW*?nmcXQQDSyNXccqnld@;QmFowRCktqJedbUMchhtbyFw%-VdJyAyvAvjhriZ+aU$U;RxcS
check all 7280 Dp/@OPS!-dSxTeMxGAzAPVXJyWAVq?u&C-eyIeMTcGHr@Nvwq/%zS-/I/F;pxNm/ufTSS/eqG!I&aKfHTqS&;HCqtJRnq+kRtpHRZKyD*KRT--Ur/!q/@K/z
check all 7320 dsd&QxXaiQ&y$vBcXDP!ZIE$Oq-EwF/xR;TOQelw%nO&pP;yzgbCOSz&ALAiPw*ZbnFnTxv?Elic.om@TnGT/Mqks*@IlOImLWSlV.O-igjVwsOljDKBNXK*
check all 7360 pex&SUeP;OgA@gnOtD!+yXiGFi.aEnP?haAhG-cMzk.KoQchpd?pCnCgnX-jOJetvuv/-TpszKcGWt;GgKkFcJyiX&Pz!wIaAKNhDQO$CXlIZuDbsFdJb*Ng
check all 7400 *Lh+eQGjP-mZGGmSkouNqFfmQyjVDlifz&@H@PTztcT%Ro$/XzEciirLSzT$UnCnsFyEZKeSBbnOhP@;Xw@R;-nDX$UEO!gCjk/%M%Izl&uE-RKaZZdfWVhI
check all 7440 mzLaHqEWTJgUXGhE%RqFiWbzdc-nzuHm%OeCdFGgnhHl.UJAoCPash$ofi+LSCL!imKq-AqwN?eEH*JOd?!+kRUKW-%wyTqeK-$G@Y@YTSwkL+KZJ/LUuwE/
check all 7480 ;Hs!-mvzCjAxYlUgGqr$VBl*ViKnYp&z&LTqPu?yFXd@lIjKFrveW$teQ;eh-UDw?zjZ$u+NDEGK/ODdRjtpLz$IP.?gN;&;eyzHxRgSg;b@N*yJeawEBwSG
check all 7520 f@%PirGtBY/XW+LMFvb-Ul-DjQO;ttazwLGSbO*D/QaFbDEszGH%?tE%$g$Xu.QDWxm/CS+zFhGvbKtsP@rq@Ik%oBf/d%.BFpmElaNJZMj+.!@-e!un%fvI
check all 7560 V@rKTgtVfMVPob/ScDltGTa?ZebvQjM%MAgWxw&KAFZ*JG$V.ZCTyd-N%Ua/kruwlezNqI$NLoXctdWttjYbSOgVsjXO+%&P.nlFAEc&qbxq.D/sjjKZGbIF
check all 7600 cO%;ffD-dvhfyrPFIng$mPP*O?%+COu;V&QDp@/.A+KD&EUusKkyKHto/B-zNZfh-*BW.VT?h?hgkqMmXiQoqwEIK*WlPz-khaeZsn+C@eomOM&aDCIfagd*
check all 7640 BfIlJ!AcvW&GoFdvkcQAvyOddtukgN.%?gk%M;Yiu!toTwMcxNe-aql@?ZzJS-KHTYg/PEhDTLlSaSDHpc;CNtjn?&pYSSiqGLyTsWHirs*WWcf!qZ+M?$HR
check all 7680 -llQ&uhvT$hl&M!vdySue/TCmh$rGCMoBVMFu%GTTCFUmTSKO-OeChzF;vfu@?PYZdokSsP*DvVBVBIRfR%SlMv?-ZEpL;atI!SvdHzO/bH@Zr%%OsePlbTf
check all 7720 wwUgnkX!ohiU;GKnRPKIqnVyqUKhAvVesbX*kdX&REVxqNgpMsF+EJBoFPiyg+cMdcSQWlS.KkenZc;H.KP+GNwfhhNgM/jI?zZp;qgUo%cF;YnpeSohcR$I
check all 7760 CkKlBjhAY+*jg.cwBsoqsQ%Ft/GV-sJtAAavui*tXK/WrejyTTqFkhdSPEn$O-$ib?EvoNQk&v?QsRg*qmPPAeE-bVzq$p.giBaHz.@BaCalhqkkXAsdCvAX
check all 7800 fxIxmLvDgeL&R;MZhFuz&tGchH;se/Or/JPy!M/cKdHQ%m/OgpgG@KEsC*GFlXyTihk!zD;gTVNSMijEDMuHuNxxRd%;ey*yocYAUUpcCMGqttpOY!?DXp;Y
check all 7840 ?bigm.E@Q$T@Vuou;CHZPjGLVhL%eHtuKWAZ?yhq!-kenRBebQNJ&DXYq@w&L*QOVeQz$&f-iT%YQzFbUwnZBITKp&l&raux/LdYwGSmchGE*.euUWxNqdAC
check all 7880 /ErpHogU&;%jB...l/ZAJ$UEkAYaYOOnHIBoY-SgiShfo@fMdnutgJMrOxQGRnagKamNzQvNKgJTKaTw.V%*oHmwoxgB;N/pYHvW.DP*pRph*uPg@+q*$%*P
check all 7920 Maq*K@oMQMfMzHdzMFLr/GiUVRfhfaI%i+UMzI.qNoawWa+x@-SJ;;ZXRA!$LAa@KCF%gKEFEYmd$UyygkJUvddvXqssOG.S/bRMW;u@uXUPKgkkryP&viCg
check all 7960 FgQhbEgTUaq$JWiw&+eCGci*-nwewmoBOuafO&rWkyoCAJ?G%u;Ar$KOQz.Xm!epysYxs%LQReKq*TWeJcpP?rrBCpB$MnnXfV+dIcPagY!cSvrea@KQJ%gc
check all 8000 cidLNg?j!we$?/jHZh@elLJSXWWdhFemtmZDUPxk!iWC@ln!x&eMhsvJ+cGM@uYkvd$PdpSrKUqosW*puWqtJjhNbO;XLuH*vO!*-mB/t;Z*NzN;v??caG$M
check all 8040 s&yisl@q.lrWg.DX+NxOwyDi-rKUX;uu+kyKMh-MvXTT?$aUMKnjynzDiQAZEZCspFsXoap%@eNQcmKwxYeSKTBoBrr@T&Ic!JN+gajsJh$%Wc/zlvobC/au
check all 8080 jtbHJ@JZ!emuYBo!Siu!rg$VwQ.t?gxfupwd$K.uRFoFScA@S;;F-xdSkuccAgQ!qE$pEzZZoGi+iWylE+s.wo?xyuLcUeqYbNqV!$oLbMqpKvz-pEbNSEAq
check all 8120 qSZ+?L/;ppkcdY!sFGvChqCRXx;/DsUa?klNwUPetYkYqDWthzsr-LLWghyc-EE%QxWzNyQa.PKQ&$@/Ad$G%zw!a++ad*MELXHbGJXw%SQXjGYWTA+wEfin
check all 8160 tpQJbiSRdYt&GuTvBAwi+Yd?ZokvMiqI%pBAtb@znU;Lln!xGrodny+MIWSx/WrtGHeHYfUgLtpDDN!QNhzXmkhoSkmNmLWlg/gweDLURV!zk@HrCLK;cBmi
check all 8200 WbWA+$dH+AGYB@DixCJFHCe;ngrLNcuXzi-?.kbIA$;-io$QT-QUKEkeaYFSIgzOvcDVf@JQ%azNpyRL!wcC;mShObO/mRHWOU&+egW.-hv&pmNrMSOutLPA
check all 8240 apF%szYWBqnuX.d;JobBhXzMae$&MCCWJfqhJAkEWZ;MhXtekhEgfddGvkplT$EF@J+ee!oFYbhX@LP;nT;eqjFt$A;DOU$%prGNSrwTzGHqxF%!cs?g+@e+
check all 8280 P!EEp$Hp.lo/YyEe+myEejmahSBBXw/gyFST;y&l%;FoDm&ZInraXrKh/nMHeYc$MeMppc%FTLFqoR*TkqFyhxFrgTFNnlVoBcLoxYJdzZEZBuIJ?G?P%H!.
check all 8320 SFbJwNW-pRlf?uscJUpZLubGOz;fSijEMfyGUb@%FC$;CaLs/SbCsjhq/bfgTLwh!x;ztvUDQzmjyBg!SLbtYor$QyDJB+X&eZgcgP%-NzoeB%oWX.?mABeC
check all 8360 fvuJ.B&QPU;m&LNU*.gBLsBjiWu!QDnQFFDIIZZaxztAh&vCYOARKIhTVgnUWj&Jwdi;xLpF%sFGwEN/rjhueLIZPz*OEuwkJ?lJOdxtzKDy$gC%*Mgs/;dC
check all 8400 VvOr.WZ@XhHTpxKMBoYkKl+A%Xe-SqG%?wtFhbITQ/khpNVjmLyVo-YyV*nEF!lZIXm*ZIa+tfM&PxU+!&IyTG+jfqBiseb.Xzm?WQGdNDqo@X.TLzQgI/!f
check all 8440 +zC;ASYdn-vkLDH/Du-GJ/PKoZBVqeD%fLM?K-C%oBLNWeVHlGZo&MALwLmIA@ei*/YmaQoRk;v-LZFEspCj&JhEoOtTeQ;%p-ArYNR?EHy*tFAagAuAwfRU
check all 8480 PcR!RvOJN%j/+/*EW/OxDUtiOUvdLolLJQa;rkvARASUZBMMlRX&LBe-UqH!vDgD/x--W$UHALmw-VNv/o-y%xwqRdWroM$MKhNr-+THih..OB%VeOSbTySc
check all 8520 A+qCgmtuepZlHmSL@NcVpj$HqExIPSo;&kJrsS.OffP.%BgbbYXoHR/gM/W/F*U$GJXyuxq@GQXSsEi+YvjxnOt%/bA.cIHhgaWRPcjWUpaDJJObgHe.r$qQ
check all 8560 GNz$.xwjloQOptj*NopJfPsRyUid/qIft$?FkwujDviiumolwbaJevL*N?OKchzk/rJri?pxozo&dgRBGSDegPRD?nfYgON@Xmrzn%?k.jtXVCsHEHG/zw%N
check all 8600 /hP/Wq*n-@n*a%PkkioVpHoAS?HEt-cPN@MMJLXfUXGeM*;%SkyKfFQ-FaJl?MJbjF&-Tme+%@wjTgn-x-DyAymznqLoOUddYZQ?TkhLXfMNFxqFgyL.EKNi
check all 8640 XKp?sCXSJt;hmGS?B&XQKsa-VDPOLg!X@QuxlT-vW%A?UshXx!/KyXqMS.@LJ+nFABVfDOa@mT!qGc!Wr$oRGKbrnH!/QbzZYi;SuFVlHSvMJK&yBOChTu?a
check all 8680 uYFPJBL-upytA&a$mmX?&XsXX;-vd@Xm!AXi;btggWJqVu.p-Q?Egpq!/r&KMK@leyvR/fPK;+Ftscyoj/-yIYFHDobYMnAi%tdJAFoQ;!Z@yFbeK/U*ho;a
check all 8720 F@Esal$%twqk$i*RhSYqpqY-YxuQGUhX/AmysoVqYjPlNNr&T/pyutk-EzNe//lmxYNshtbdEOYBDLvSKdYqYVZDBMzMqmVLgsVyqNXeFTgcFTz?FHpohM?Z
check all 8760 xb--qRakTmFUN*@@MgV*HmEzLo$EzHQPYLI*pyxpAROXeQzMRSkjW/QOq+lRCr;@XPce*FxIiDQcZ/PSCkRxIXvh?m!hjsq.nE%!FsbpMuYJjtHubD@latCb
check all 8800 u-dmsASxFQCe.A;@SFQXh+hO@UrbEjhR*Fr!VwVaLT*cMMJgVoKXzK!B/Fvb*A+PCSGJJUHpaCpuGr-i+eSdiw/HHhFG/aKyL%d&leoqDzhUsAU*xUFp&j!p
check all 8840 %Ll;/huIe+UYf$q&RS.ddb/pzWMm/tcZ&KV*HYndtOCpw;ahBkJJfc@ZWzpGXDBi$?j;sGETJZpCXtkrc&zLUjeeWZVZuPlB%e%Wc/S$RytBJPedasXwxMvT
check all 8880 UlABoOUhD%Qn$IbY&Uva$dwAiVaovjE$aT!*@Xf!TAKa+@mAb+EI!&v@wK%k.dGIMEd@I.IXY!BHxWkQHfSE$y;wAl&iU$/w+VHaQGOVlPydUBWwckcSt-pv
check all 8920 qC!yRwrmV-kkFXRwxBA.;qm&;KGVyjZZn&TgG@C;/i?&qoAIPR&K?qlbl;aaSMqcAauClrCNtrz!yPXOO-kmxIk!M;mXwD$edG*X*s%ubr*CbryYVA;TJBzc
check all 8960 IHyeiTsSZofd$/sUqcVFSqvBHCaIr$!?DiyCP-Sqfz$!RzekIcYL%k?/k/F@ftUduo!xXGe;ouVmSiVhtFrA+NKZeTMTFTOrFu-zB!Xa@!Z$ktjM?vI*QPW$
check all 9000 rICCznIbjF?b@RiwxmFN!P+O?zTybY;oKxfC-nZP?lWgLbAnCN$J!QCfT@c?&ZqwYs%R*+uZR@XZuTthVYynp+fyPGoXeBHF%.gbxC.erZ*cugJRMwVH%wCs
check all 9040 CLxdQ&B-sYJHpe%*kKxtCxXphNTwzPgjgMNN?Cwi@Wx@IiFRRNGonIplex&Wr@JeyFhez;jWwKg?cNgo%cHL%FN&fLWSTe%JmI;qJhOFHtGKQXmDAJ&JqXbr
check all 9080 !vBnQ;tikdgTpbALKDcdRxOs.wy&G.vyYNLh--Y&*DJSve?L&/GJ%qGiTPv*LTCWY*zPVORdXVptQYJBTEXSL@$*oz*zzlJqbSP&kUj/A?OYN;sTo*oIilUn
check all 9120 aUH?pTuHIaAF$dPsBkNmeDHxnkFwMU&NTm@KqWtnHoHHoyrgXeE$AMQmQ$!YUq+lZPUbx/dLfh.VClwaK$h%VNxl$E-qigUl/&Dw*OzEvogj-cq*wvKoLlKj
check all 9160 XvyIpim;I*UubrDFAtC$TnOSnyvzCpc%p.;GWk-Vvp@BkHBopY-ioKH+?V$ynDkItlFP-YjWYTWFxBbE&-WbEOyAr-nQ?uJ!OqViXGl$jFzWPPvq;f/gNOpU
check all 9200 pvhND*MEyNDhD?OqqffSXbVL?WQT%bjmNN*y%d;yEaVnq+cPMCJRtcY!iMSNoouiwSHdbnKIvvkjrn+ZRIJ*WQC-;y/!.+BOOnQ$mUiofpBtOCUQYl/WSe/d
check all 9240 tIYNaZlQCl-zC-z/P+?oK-Mjw.DaYD;GjxmZ-IEgiK@/mEWrt?+t@oDoWIzUD$lNpWBF/Ec%scvj$DdCgapdRP/b;SkGcOLpW$hd&w/PtU;vC-aMM@$Y%XTN
check all 9280 mBKJ?OfUEh@@tLwRj$.xT.vRUDZctM.mpqtzKNn+N%YiwmDUh;JVXyXAMJXc;XoFj*nfOQqxG;J*Ku%!M/GZ.MrU@SVKGsZgOmeCovzGbxCv?beYYUmrZa@D
check all 9320 Z-Cw-iwh.V+C
check input 0 r/h3P61R1P18$JUZ1v2yF3yK2O3Q2Bk6M1e5?1m2@1u1sqo1q1M3J1s1E%q2%k&2p2%f1efe3q19k3S3h3y4$1u3y15U3y7-3y11-3y11-3y4$1N3y19-3y11-
check input 332 y1!f8A3f11AZ1v3f15z3w7M3w7l3w3G3k3G3k7l1SK47;3K111-3K39F3K19F3K19q3V3q3O3q7A3V6z2!3R68a1R72a1R27g3y3q3Y3v3!3E11!3E15Y3E3Y
check input 978 b3w3p3!3z19V3H3f3O3K23Y3K11Y3K11M3K3M3K7M3K7Y3K11Y3K11Y3K11Y3K11M3K3M3K7M3K7Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y
check input 1362 K11Y3K7M3K7Y3K7M3K7Y3K7Y3K10z2j3O3K19M3K7M3K3M3K7Y3K8q1O3K15M3K7Y3K9hGk3G11k3G4O1a3G7Q3q3Q3q3Q7F3Q7q3Q3I3B11a1+?3a3A11;23h
check input 1745 K7B3K7@15q11A3/23z3/19z3/15z3/19z3/15z3/13ydI3d15I3d11g3W11g3W7g3W3G3D3f11;6&cL4G3I3q27!3q23!3q15$3q11$3q11$3q11$3q11$3q
check input 2195 $3q11$3q11$3q7$3q11$3q7$3q7$1KOW11O3W7O3W3O3W7O3W7O3W3O3d3o3f11z10rj/H3!3/11n11f3R3d3-3$3p3L11R39z35g3z11g3z3r3o3r3o3r3o
check input 2577 r3o3z3I19P19n5a;@3r3g7U7y7t3s3h7W3s3h7P3s3P3Y3S3n3/3Y6e1Gp3&3U3%3l7T51j3T27j3T35j3T23X7e7u3W3N3r11f3r3$3E3k3G11u3k3j7l3k
check input 3011 P3l3b3/3J3m3g3o3F3R3K3.3+3!3M3k3W3j3y3o3.3T23h3p3@3f23j3f7j3f7/3f11/3f11/3f11/3f11/3f11q3f11/3f11/3f11/3f11q3f11/3f11/3f
check input 3371 q3f11/3f11/3f7o3f7j3f3j3f7/3f11/3f3V3n3V7N3V7j3M3g3?3R3l3t3-3Q3-3M3u3J3w1g1OK3z3M7p15t3p7U1cgX7a3X7s3XZ1h3X15a3z3J3v3J7h
check input 3679 J3h3J3v3J7!1Q+7&103d243$3J3*3J3x11$11L3S3?3n3o3N3q3j15l3j3l3j3l7j3l3j3l3j3l7j3l3j3l3j3l3j3l7j3l3j3l3j3l7j3l3j3l3j3l3j3l43E
check input 4338 l55E3l47V23o3u3W7l3u3r3K3P3Y3y3P3Y3s3P3y3s7y3L7t3m3v3D3W3%3P3+3W3M3g3+3x3!3T3y3p3B3l27B3R3y3h3M3!19;3!7+3!11;3!7+3!11+3!
check input 4766 ;3!3;3!7;3!7+3!11+3!11;3!3;3!7;3!7+3!11+3!11;3!3;3!7;3!7+3!11+3!11;3!3;3!7;3!7+3!11+3!11;3!3;3!7;3!7+3!11+3!11+3!11;3!3;
check input 5114 !7;3!7+3!11+3!11;3!3;3!7;3!3;3!7;3!3;3!7;3!7+3!11+3!11+3!11y3!3;3!7;3!7+3!11+3!11+3!11+3!11+3!3Y7p3Y11p3Y11p3Y7I3Y7p3Y11p
check input 5474 Y7s3d3/3e3&3g3-3r3s3.3H3A3V2hU!3j11o3j3o3j7o3j7A3j11A3j11A3j11o3j7A3j11A3j11A3k11w3k3w3k7w3k3w3k7w3k7n3k11z3i11e3i11G3i3G
check input 5803 i7e3i11G3i3G3i7G3i3G3i7e3i11e3i11G3i3G3i7A3i11e3i4mP1A3P7A3P3*3P7/3P7A3P3A3g3v3g7F3g7J3g10!1ct3o3;107O3E3O3r7Y3%7;3N7n3A
check input 6221 u3f3X3A3X3z3;3I3e3x7C3h3V3n3-3x7y3I3y3I3y3I3y3I7y3I3y3I3y3I4Pe1L3e3L3@75w3U6B1E4I3d51I3d7w23I3B3z3K3P3z3K3P3z3P3K7&3K3P3K
check input 6619 z3P3K3P3z3K3P3K3z3P3K3P1Xfr3?3f3?3r3f3?3Y51B3a7*7u1mZ7+3G3!63/3M3H3M3H7M3H11M3H7M3H7M3H7M3H7M3H11M3H7M3p3Yl2b3l11b3l3s3V
check input 7010 !7s3b7n11d3-7f3M3O3L7JN1Yq3G3o99y3o47y3A23o3z3a3/3k3M3a3R3W3P7-7f3$3j3T3j7R3P3-3d3y3l3P3$3s3/3@3z3+3y3@3z3s3y3M7%11M3%3Y
check input 7446 w3u3H3-23g3-3g3-7g3-7q3-11q3-11q3-11g3-3g3-7g3-3g3-7g3-7q3S11L3S11L3S11L3S11L3S11L3S11L3S11s3S3s3S7L3S11L3S11L3S7s3S7L3z
check input 7810 p3k3!3;3$3D3n3e3N3A3n3Q4D1ep3D3g3-15k3-7k3-3k3-7k3-3k3-m1i3-15a3-11a3-1VyN;WMP.1PE3.3m3.7SzObq1P1vK3J1M3X2ZA2nW10TZ3T5?S
check input 8064 m3S7a3E1S2ul1Mq%3!Z2P2?&2C2v4.4*3L3E1*1v7L3v3D3L4TL1n3U1%h7.3?3-3C3%91k3%50fBMH1.l1u1$1n2w1y2G2r2z1B1Q1&2gR3g1Q16gR3g1&1Q
check input 8407 Bz1r1nK2+1U1u1o1w1KCU1eSEe1.wO1kt1LcK1rw1V1L1l1M$2a+a1t3W3O3p24u1p164K3u3i3-3U3M3U3M11U3M11K3r3K7v3E3K3-3d3u3g3M3-3m3X3D
check input 8787 ?3n3L3y3P3Y3s3G3P3k3s3O3e3+7e3%11-3U3&3X3-19k3-7k3-3k3-7k3-3k3-7k3-7a3-11a3-11k3-3k3-7k3-7a3-11a3-11k3-3k3-7k3-3k3-7A3-7a
check input 9115 -11a3-11a3-11k3-3k3-7k3-7a3-11a3-11a3-11a3-11a3-11a3-11a3-11k3-3k3-7a
check rider 0 eh+V.cNlGPqO+v/emOS+$?TAgZns@+WBx1n!E$Cu/JwTbmgy1$2fZu/BmiX@horMhZhKCdQ@nYaAhQWbdGr@+cEkap$n-tVsQ?jZDRLrH@?vNdP@arP-MGjs
check rider 121 z@PC-Obh/QKvzMHpCIg@*KyrlWm+QsrPnd;hXHN@bBw1/QbRo1hMHu$QfjQTiULow/FyXNy+qL-*Xym%WzrE-cNzTgCKo?GjQFZUyKAL1!MbLz+NXN;VrfqP
check rider 241 TVChDXPCzYAOqrEMzwSDs/$o.PaGEPkvotcJBsIKes$&ymNwBOdzOpFt.dp&QhVUoqyz&JPaBkiYzbNOU1IncZdjRucw1Dl?MruTPfNQxslTBKoO?/R+G?RH
check rider 361 +tIqVixB!pqTcTxQsfmFkURvrc;*K@yuNj&qbK&!Z;j-AXDO?-gxJ$McdbMFYhoMAoQUazjQ-vYzRMliTBuCAWZOZfm$aZKy;bSO/YyeqgNeHhIE*sRNHy+.
check rider 481 YD*cKsa?fAegCMnB1iBGYqbszCYtnRKevB.f-BuZfIZsrksWHYFucuWrC1+/AHBpc/*yI%USxEgXHgWLlHZuV*b*TnZnw&RAg.BISLNdGDzuED1RDvz@JmYf
check rider 601 aSKPQuHnoj!WJ;Rq-!uOhOFnBwS*VtKGuYl;CxOIyYOhRyLdN;zIsKt1.txfc*o.;lajlkmV%*fhVuSULIgop/t+ZohMratPqUhCj&Ly?+FVCs;SvGWi+cxN
check rider 721 s1jUXTudK+OWjUPpbv*JXz/M@EOYJvyTxdNPHfTsHcIVjC!t*wzaTUpGbk;%IASmyNy%JfCcviXTMG1x$2czHeALJwORig/cRHA@1QMCtEwsGAXDyY/LPF+O
check rider 842 Lc@khAD$m+aOgJ;h?YIjSzA*y+qP-F-iarN-lPmj&y.I?+*UkDTBnOy1;s!DbJYcValWjS!RlIrDdUe!JyPQmhvZ$gvyPGBGVPHJhAzX!UQDu/vQxwmE@NmQ
check rider 962 rHWYkgMoD/Cdx?ogGFTANLCaVz%FbRWyNJPBEgOY%;L?vb1FBhVTHCSBkQ1VOUtyFD*mrkTVwmEuFqM+NMDhB/oaj!Ka@Je;MwUcJlJdZz+wH%m;.$erPepV
check rider 1082 %?a!/SASKYpIUelKbTi?rem;x!YwjoREmOa.DVKdhF/daPl/z.w!iJpyNRvY%HXUq/W$SclXnUu/c?J1gadacu;uPkaGI&tbmMfarHnwMXHRf+EKZvWNOnbh
check rider 1202 CWFgJ$+-zGwMTRqWMZMv?tXDFB&xNeo!dYigz&Z!dM/-?vs1@t!+rChKb!cVY1Eb.VW;vmlqkyMSiE-1*g$O-oxcRZu/oMuRjpa+Hy1;*TO&mYNLP/E%Ndty
check rider 1322 wp;LxWB*r!BzlDSJeypt$%XkbLPF+DOh$+AxYlLd%XfPbIlhunGijIJ.ACySxIWcYxd!X@K@1/a.@N!;lGjGjT;$jBUWuwf&NG!BdYscxv?CSd@DfFwoj;Lv
check rider 1442 HGkZyFHlpfX;Gy*oGQ*Eg-XHd@kmPZdr@Kryd@vwTXJ-OS$gE1rELPH-L&hjHNCGOwiXqWoCk%*qlkxKmej+&dpU/?dka.%!jlfFUZVyjbitrtnXcIa@NHTs
check rider 1562 TNYDaf&z!%DFq@TJ@;@?IUfB?nfi$Q+ANT+%fVQLeTVeMaWz1%ZpWE%JagzNT!ELdWY-nARL1zfFHfPQ-fHA%MjsxbQhyOBYnkoAzumQ1LYLVSspZlNX*PdY
check rider 1682 *d@JPTZCDjbih$lGCRVIGmlmqSnDw&f!sYHNp;WSJ;gTSP$&yFKWDZcIpzd&z!d!UaV@1onIQzdYGOxSUN.VSVGK1mJmXioRJi/QVBIMcXq&nSd;MpEaSzuV
check rider 1802 NOXubL2Gtd1krD;%?UjfH+g?TMRX;gfLzI.BPQevXlT1ls&cKFsSLpu@XYpHAeC%xo.gWE/N&YebRblVPmFI+trqQBugIlReTSLHR-D.iJ;x!c;ckrylf-ET
check rider 1923 R!T%;eq@PstIZyXk+uI@ScPD+UvfaT%HnTjBIlnMdgHc*btsKMXm%LC%uFXVAQe1fCIirFdQO*/Cas*uoLg1Ywyciymt$a$ROf.DBkrltiP%lAYmZM?@/cK?
check rider 2043 n/hG?rM1R$imJ2a1!e&$cbdurDqMlGNml@CO&n.1hW/AGhHkvM@$qoYk-A?CsCMEOSslwM%ySWxzus/zVZ.c&iSNKcLD@hpd?f%&eEJ&/ADJ-sy1MUMl;RMu
check rider 2164 WeqfyV/btePJINnc&xa+D+oSsfsybunafdmVULy$-@Mt/Hm$WxtRbQteG-pmyuACWO-oM-%DAtnKdfaDGRHX.WRqyi1oZUp-fi1j*aCOnbdHopTiwoQy+RNG
check rider 2284 pU1?cuNRe*yImM@zO@OZAFWz?gjrjIXpBvEJBNW1;MfMns;EIXM.b$OV%ncCpA!YdC%B%bo-%TjMCK+?LJt-+$UpcLtAOvdzX-1Zfpj&rFKb$1+@MKEdtz@b
check rider 2404 WgSXl1McSKOoJc;TRNlVUDoAYxBYvxj!ybfg;fmp+WbxhUfz*d?ywEW.HKGV1buH.UjDUdxpkL?jY.HGdcHs?KFe-1PX.;qsHolBezB1YiTDMiz+zg1+@-k+
check rider 2524 /l-q+-OPEuzKAEta;doIPqd.GF+z.JZhkBlQjZnGxmwJunDTdp&+WC.dm%cxasxKy*YV.Vst!iuSqrsRg@EWL-R*W.$zkJDMm;E?CEZ%c-zfD/OdxQ1RQpRc
check rider 2644 lBkrQsUzOXsTjh*qAUS@!E*SLQz$dbdndT;Vt&g$wL%.%W*.yt@iXfZX*bSi*ZqbYk!HUMIVk!+N.;SWRHpxMnbaRL&WZY1wmw$P&Mv$SxO&wMaLnToxNCpN
check rider 2764 W1&Pp@RPI!.zJZXxv?P+E/PkpUryT!xEFfaFtnScGJkgIEx.nzWtaEAl&G/dZY1sgyHhpMJNzbclurvJjKFdj%A+eNWILgC1SWTZ!MewICa;wKgjuLF-sPs.
check rider 2884 $QukDVap/LUbQHBWK+qZ@Dr1RK1yLNRbYCo*%v/thU-jiZd!lNWz.g+xD&ndFGNLm-@?;Vilq.E/?GuqF/i%1qn.ZCg?%+!?$b!GFyui&GduSQiHNbSIz/LV
check rider 3004 bywOuRrRcFLvV%bjQkRP/?qCeo!nEpm&HElG$x.CLBQ.uCE@iTcvGYLJhEYQAc@;*UBnKukm?FGD$bkYWJUclnx%K.mtajMFb+bNZU1aGCOf*hU?ZjwxnUjT
check rider 3124 VyEs$OntR-sYjEukenfEgpYh$pkwZQ*Uclf1OLQw+yXo$B?!/rPZrgImDVKprNDBSwOe?Y-p!GzPJspKuCJgZYMCOf%eJG+PBOcRIyG.sZ;wRq/tfUMQG+OD
check rider 3244 *+%sHRn!HcrjouH$U/Q+ZOGRVEgyn$G?%VNfMQvyL.B%*qH.+Wh$C;XQfab;H$y!hVg%WscqZ@qAXOtWHQd*$NVfOAE?zGcKW1gZcnDrZIGR?RxXqt@?.SFG
check rider 3364 cGayCpvS+uglz@$V;sdwYxwqm*V$@QNBWs;qy$eB$P!LmnrNb;DwKqM*TdHeA.UuC%OwPMHAlq1O*IzjvtM%wGOgFBZYZBab&v+BCbz1RfvRjbimGIFOD&fA
check rider 3484 hBFe%LDjhuj!yuczIkPMxPLTQWq-Jyp;pklKI%$HQRmDMqd;LI.t%EDQABfP/Y*$hs$ebOEtENC!mTONt/tlcn*.@nPix+hAPxIBt1+P*XD$1sRQhRsdEABK
check rider 3604 qchfqK1C$taLBbjd&xWd.YSeF%pxjS.LnZhzJcoYKOsdmLKXdhVA-h1P*j$Gdc-bsfaf.Od%DvHJnNtRHmjOFBFNf@OjzcK*HvMONctGP@*EvlL1FpP$QgSr
check rider 3724 QI$aMC%sDiq?dxSiW-.I;J&Qncq*wQ;x&yHBky*UYNxQvBluiqptQtpWIhfkjM?YqUJ@q%UGOLPq!F/Gwz$lF$P%VeH-Wo@pngFlVW&gWK/iFprn*cP$DGkC
check rider 3844 omXGgdGUg/jSLj-aZOnxv+CcHMOyd-GpKjfQMXBmNp1V@;zB+WmSs-TL1s@kby+yD%PMnTy.ji1&hvAqy.dUkQpl%bv+khSzOAfAHbg%d+G%TkApz$hYkpFf
check rider 3964 y$HVaRVM+ZBs$nZGviOiy*ZY;?OEnN!m1BOSc.OMbuSJlVrkW&+;x.jZhIsp$@d-Ho!zKrztRFsQXRviouNzSyenfHCDxfk1tAts!AbGu/pO/?y;ciCcSI+;
check rider 4084 $hgv!bIfMV;WAs.?vcuyGWl/K@z;OGF1%&JeHm%z%zLcH@JT;.hkPGpAmaT+X.!Zh.b&RQo*KWKeksFCfhvGHj;+*w@mudPw%nlZe-qx-oZdSma?sdDxoCwC
check rider 4204 VibcHtc?RqsJxpLF!phYlNXSBd@lsHS?Ud+PcmJ?%Vl!gMXyu@gmT&erHrHQiDc@w;gCdp/@pQ1/hPdLw&+rvVfA;Jo!TXW/.PNKq/D+dcjpxHg1u.?qKV/$
check rider 4324 EfNQxR&?gG1XtIlZwCdOymw*.nGA;bD!uJIgfkgjWm-yIOce.ZwTu$i-?AmgvTuLCl1tOC*MkXpY$z?*i1q?iGRGuYDkDkepbJL;CcRpd.Ab+lYPMbap&Vju
check rider 4444 %CfRr/cbG@l@bYSyOQ!S&hZDuT%hYPZuWji%-Yab?eI%ABq+sPe.+ValKeDWMSiW.vkSGOoQPZTup1-umVAyiT?ea1LwUXic%nI/KIeXtQJ$tQ$-WIeh-QSP
check rider 4564 ?CifVKs-yvidZ.DIfUWRqLgahlBpE/CgmFLWZifWRnteP!SOxWlpDX?Cd?RuNkzGcV.qYgeFkYvcd@rINJhJe?Nx.IQIHvY1byxiZ+qfXH%Mxz/BGTmXKoqf
check rider 4684 DJ%x-FefR1zwQWkUmv1XlxVZbBN$EgmFjoFoi&.mUuD@TA@Lbmqmi.G$oslZruLO?P1mgBH%wbyu!M?tUd?Mmfdn/GuUILRS+EUkJaSzrkg+hLrCZDs!s*Pu
check rider 4804 Ehvt;HViNMB1JFjPX+qpw1yXpbfwbkb.w.MwVqLbYes$WkmuIf@k.w%ZMK.ctFINRAd+Ouj-CaeR.-Mpc.p+PSYkvLO$adN?.bkCihp+M&utuKfgBXo!lkRm
check rider 4924 GuAY%@oTKdfCTkBkxAVdCWSvlMIW$WLtgjTIsVh+el!/P?ZOpIvEVlzHKAtNV+NEOGmjQgA/?&V%gJy*jrlqQ-vJx;-.pAx+y%IeWq&jp+;bM$/ZrtkKWzvy
check rider 5044 aTXWMZI;yd1M+aoPjTlMC$j@Ww?-?gFJUri!rjspuR!?apwed@&*cCMEH&D+SpvFRzhDj1UtOPR$NRMjWzw@spqXWmz@Y%AXgpM;/!s@!h$fXtiLmua@S1MS
check rider 5164 gf.N+zEzFxZWxoRDKloDFafX+SGrf1FXGbflCAY&xNQhAqpx/r-aw.IWxE&?NltraCAjOReutR.giPHSiYfcvAnxWmT&QZ-IhGlm!HbucHXPSTPzwjCj$KpG
check rider 5284 jFrxQdT-pS+BbFGxTlM&vcD-$fIPWqazweHt*vdA@vm@+RDSci;lhuhQja?1lmEhugBPolWNxXGfto%EF1!Gm/i!qPxcLdJdRTE1!GsglWkODQI+o@C-WkR&
check rider 5404 JHoF;-EoINc!fZ-IZUb!bdHf&RSPG1dKvp*cnG+RZqFrgrFmAMmvwIn?Ow/@1Z;LUKZsb%YOndY&PEjNhg.pk.uzFITlvrZNa$AxVubctmgDo/gZyqsQpxjz
check rider 5524 T/Htk1s&LKCduVufoVEtA;ZWzRPkUV$lWGE%?YSobLnFdcAEVKm+iNrBoXPsdrQaX;fRDEbj!Yt?G?J%;VU!A+Fb1Yi%o@qSkThskXrlwVJ-&p-&hUCqsbex
check rider 5644 Fp*LFQ+;keauWTCrlpLm*uQ1d!Qtm@&Xe$%$dle&J;-D%$imkNolejUEw1C*?q/+.oDFUulqTafbTAj&gGqn%kVIAq1dLcymcqKz%S*u+1j*M?Eh.*VcBv%U
check rider 5764 fAkcZT!gEa&Lmaf!ueZjh*/vUsZ*Mg$HS?EfnTLPeMESVH;rmYsFMiuOfe.sZS?g+B$LImOVevLSvjeCReI?k/qLsJME$fnsrzWawUxvwTKzgzUT;ulX?fXd
check rider 5884 %E/!.?xi%lFPwcQdOQGTD@eWte@.%kT+eft$Kk%HGZUuKWvPlzVOlW&pE/qSkgrPS&/b$AU?of/YCirEiu1SB!vmDMU1W?W&cXxZz/Z*FexkdEimcEhp.wka
check rider 6004 *UF1k$g*CN+$?LCVw.yZVpDWeZGM&mdPJ+npoBHn&!JL?c.DXBx1&AfqYryhDKyz;tX.ORSahKZ$UNQhOYd?WenCTBHw!LYg&aoSa;zUdas.-tYPh!XWEt!f
check rider 6124 msFR@VT%X-%kTbnAFC.F&zAkJ@fI$nYmV.IgX.ihgrhVlaerz?gRvgGtJXelnqoMvxFAmuwU/CzUGTUgZeJ&N?nfYJKALCGLuI.U;IzCJlKbTDIqfKNwqLGe
check rider 6244 Njx/$BI?WwJcUMC%wumuwpbrRMvjp1SXRUZ%b@J1nS!pEXeEoBE-u%nwxnNtN+pnLy!SVnAeFvfCG;O!NEV&z&g*uXK@XGpIFU!$A!TGHmUbzKpQUQ+lk?/Q
check rider 6364 fJtnu%KA&+%NPCSaLTE*cXyeSqr%wkwZKjHwELsm;P%nNM/wgd$EbiC*DVT1r!1BW?tiP;nwOY-hQWrEsLgfkOLtsGEPQNW&HEKvJcPESj1SJFIL!WqaLK?R
check rider 6484 rgZvKvFNT;eWdEM/K?l*Pz1B1;&lIA;KLK+ZQskK%RQ@a&/%ZJRSh!iwby;OBle&bINrOkTKGd@o$OUmQ$FAp?RY;/xi/Js%BDqL$GexATVaLRPt*U1h.?RM
check rider 6604 I&-?VnM$Rc&hNUeyPUSRQU?IbfeIUZo*MIqY-bzHg%E;BbOvorPj;IpK.Klop-iLVaUl;?TSj%QX;X;Z/qZgIhruUBJCA?Xfe%MFbjmMUQFHmNGvz;V!gvMb
check rider 6724 k*1?vyxOpDjRt!1c.rvuVP/JLgkDz$KbUVPYQ;%TmofY%t!@hUhQITqP-iNpw?aVtpH;O&rsb1J@oC*PTyg%lY/-RUOVtW.u-v;L/LIR;hxNdBHj%+YGHq?$
check rider 6844 +mNcJ!SrJGaVrtIpKF@sH!YD$m+NsvygV/SzI&Q@sJq&raTAofVkKmenAmiAbqfQHOoWfcE;&nrZ1$wpad$*nqTuV!W&e$bvSx?+$1pczgzTBtvXU.Tpm/XY
check rider 6964 ZMv-Y*aSi/1PJiniqFnykGxGujdIm!Sx?yl$eHVvNLwY/PFEDCXACANoVroI.Qfioh+!ReyOwMEGjOjWG+mI?ZFLODjvJkWOteKYFUMU&TZpUtDPhNSlrMb+
check rider 7084 B&ejG@AoW&dJ.FoJfkZ&ymR;1um?X!CbYfnSuiMB?hQUnaU%M.;kyxOqkGHgipAgS!tAKjsbRgWZMvm@r/fUI+nThRBTILQX/rWgeDTlU1Pyza-tr;Tg-EDq
check rider 7204 %z1*vrJ?dQg!O&Vb$kQx+OFWKW@1tAJyRA1XK;PQavhFCx&Q-+PfIjp;?P/kwdZJwsd+nVp.WCPKNLUJ.KZ;zID*oAIqGsCcUQBydriRn?CeHvkwd;/BKPaY
check rider 7324 .BgaGFCGx-$%mul1hrqHkVrWhWKH?hsnVDsXKdo?BN.Dy!JBjOheIboTgc/JtWAxTeOcgA%.zqoK+P%Qh?FtFyT&ZUoaSsopUcxn?&MJLaZJG@fCrClXlW!@
check rider 7444 TSvovGKuWFvONrDUT+/s.ujM!zpA-qKg@KDu1EQ&gX.l%HA*sY-+qvJohFilIfAdxobxPokfY;HTV1EIMGnP?KrgYaGFJDhKwTL*QVg$v*PW?NWp$fgV*YRf
check rider 7564 $Y$*KBvnEeUOKDFyRMm+zX1cmwpCN/LgpC/R%sZRCYM?*vPgJZWbAPoacm@ot-qjM*jnqE;Z1nED;kC.d1P*qJInUzflJmpRhDbkc*?1ykKLvbU!?JAVFzn1z
check rider 7685 Y-O$UoxFjY;uUW*xnm/Rs$H&-vaw/Mr@+CopkdBvCb.tuDf!MnmvAM*?HKS?f&J&$@ybuToxzgRXW-SD-Ro%z+tSH*erRjADFn?JvQ&XhgIgw.PfJfgEoSMe
check rider 7805 +rNVRXMKgme+LGzDKvQvGnYFTVg!h?/@pmhHgX+K/;+hjvWxBJQCkw?/P!LzlpKtKurp.AxsTNhHwUJvVi.1ci$XA@.MZea-rQLgQVnk!zXU$q+R%lOBaUdp
check rider 7925 z+fkLrP.qJ/+JzEY?G;!W-HjLzpTdLTF@IjmwQk;wh$oz-aydKiEiF-dGBe/StpKGat-kKofk*uVZczlgKuCgw-V$JbTfHt&$M$w@HFZA/gik?LKp@C$?EjX
check rider 8045 EvTKT!Wbfw-bXhA.;b*D!rn;NVP%@LACYDwme-C.TK?LIrfIgveH&m?KOERdlwFMcG/pQEkELHrEkY!1TVrFAR+Avji&i;gdZRyMpE@lvJm-uTec$E?h.+QG
check rider 8165 +xYzpd.NmyoZJ1rgdS+fyBdCl-XoCzOEoBUulA&roLgO?INOlGNkISfb+Uiw@GVoOjN1JZFusMlSNtd+NypVD@Bqx*LgwPREBw./MBaMtJpTLV1LlIas1-oc
check rider 8285 e/ROZex$g;-r%iZtw%bo-EDSUT*wxE/!DciND$Mj%AvOFz?lFe/yJMzmkhoQzHqCpYSXO/qvewQpJH$bPmZuSGBgn-uzNImki/ceoxMeO!o%R+IFIZ$Gv&cl
check rider 8405 HmAhZq&OV*VDGnZT;+yUdUcVvc&zA;NEb+ZWio&!SGBQDFhqo*nlj?;-%wb;HBwdcw/1fFZeF/z!fEWIVk-+BuY*UN$MridXILJuS;TEU-G+&RPZP;hfQyGu
check rider 8525 tO;kKab@oC@DKib1.zDGRuaYqetQam1X+bUalhya+UDLNoqA.1cTvq/tuny;JefZirMqZxU$T-fSW.X!%CGlsSMeomKgfxu%QOC-kP/aF-SRAX$E*&cvhyOe
check rider 8645 JEPsEPcemQC*v+dB.sZWfjVrG@jW!TbraxHAPs/iEVWX!Yr+MysAR.&+VCuyEUB;&a?h&lCupADCL$t$h;Tx/*Ahze&eKDEZY.axKbQF%We?keH$vFsuwFVG
check rider 8765 ?/sWA;*FCYF?LFctgx1dN*YxaApDMQ-qk1sjUATgLwqPj$OvjsOJY1hVPwpmn;uLtLBbwFgmfcV*!SE?wkG*jFvAvSInQUbBpeX&WA.lGjIi!Q+WocPp1Ds!
check rider 8885 %pX$vDyl@1FxhqrXUk!;+Vlm%Qwljed!?LnLEg;DJT-L-okdLzcFSp*yRaib*rmGuncLtgiNGHzVY@CTjqUtS$!/bO;EefBiFUPChB?*1EsU@JNzd!XjHY.U
check rider 9005 ynYcolvnHtTCoD.GBnxwkukSyd?OoGmLeJpCv$jrvPbvWfqtNk.%SDtRtO.iQS+yBZKlrGwqpyN%zMFhRNHMKzrcHcVuOmzfy%nc1ijygD.uGwlBgSCNcRAK
check rider 9125 ;Eh*qKxoFLl+MjMFwQp$JCcL.Q?KcBigeBPLMu+peXUKjzexe?XgDluV@KovYogRM%WYRoGIq+lrAxqe/DsM%zZjPj1kzugLfxkIZnxl1+hqY%@KfGE+MFPE
check rider 9245 !cr/+o?C-hW?VM+n1A?NHXHm+1S&;JmO$YXPsAnqkOonp%DKJPnRkFU+Y/u&L1V%czt-lx@Daj$qpZU
check timing 0 b%imKaVs@MOEZi55Fqvf1hXVcKCsb56Q%;&;kcOYQ&v62R@$slhcCTLWmH62SFyGSlpf-WtPj34CwtwMU/bE/bifFM/UBWKwHt!yIG;XW/PFSLNz2A.XcmTG
check timing 380 .M$;T*lDfiJOghP1AHAJr.Q!kAae1LI1NghR*qEZCnomvVRTSr7W293y;&.QDUqJTAGA62M-cTxwZ$CG!sx62T+CS+AOHM1&*f557rhkD@$?hWdzkW62wyOE
check timing 1530 RWprZ.@XN34q!%*FCIE&oexzW!T1*DkAG%S$d!AfyFUq/kpxjQqsFatpTRUr?@fUrvALJ@J1NB?sDUAj;ujxzT%DWs?bPNQ;RyWML.BDkzV7y250tXGV&Kf@
check timing 1935 rnzvfJYwrvzn$K;aAuaLAm*qmv1FlTP%;Wiy@yXt!;Bb@W!wPEvzcnrRtcb;$EXaAJNhAYFADODiplnFxLYNElKL7d250nalxpsmntFuAEpD@Vo$CnW/FdIy
check timing 2308 f&zS/.Bc1S-Xg$tLbc$%ZX.&cO?As?!?zxvzoiP@bYz1SWUbDnu@GNabtUNHuosVgFhS;7O250W1xDHixaq/zKaGlRbi$/@ir.-/L!tmN%vh@mGNd+IuDUaD
check timing 2681 HiLdDJLx&FmqEV@QqvWmgSeX*jVcH.Z%FNtE@EShtiCDkMn&t-7m816HjP?PAfq;TA-R34y1bdWg*1nW@j?aFk;$Tp+vbYTNZ;PQ$qsCyI&hH&T;ayijs$Wb
check timing 3653 Luxce!PzqvQyE*gmkfzn&/V-tDRmPuLAa?1hZ&KRZ&qMg7?1828Qp-f;wz%hWwD+397$V.qogp$l+!.-C?ajFBAem?OCI*&1YLpZzeFS&yoUl@iwkaSJ?lsx
check timing 5997 gik$U*NnxkqCdOdRzLQ?cDj-Yr*!$*YIKOd*;aJHhKA8T305dnb-iwVfKuNzJ;NsSzC*v?b/Od&YdqTp%p;jYCsasr-cXKtz;drRr?u%$h*e1LniBxvNaq/s
check timing 6426 xwEbUARE$*Ywhi;lwmwuTBZG8r206fx$WovPzTNFU@cjgd-Pzq1$/msYomoVXp&xebwElqQlGyR*wULW+ALUlMv+*I?*sjlTk%ca%t/xirDiVRjBr+n!*EVw
check timing 6756 SMABb8v204RveHPOA$ir-o.kiVP?wJd/hY.!zItCiKOANetnoC;oikDERuvecyJDaJfrUDea?.*eKojTGicuXGzr;fv*lNlD;Sq%/ki%jQ7&783ACWq1BnVq
check timing 7870 VJq;62.wLRXidilRNlk62pHbeg.*EulFPa34yKu$iPMfiQKsmbpohvZovenogQhXFSIU*fSJ;J;gKGpgl&eM?GbkUsrNoWysfgXd1j;?Wzu*nXvz&m%SyW&z
check timing 8142 xid.!gIaNKsN9AY170ZAGXiT&qlNCXr78bYkptCSZMvHP$62W*-%1tMqEg-LZ60wDNKqG!DAV;M.
check grabber 0 A167.LjeRd!tUeRO1&mxIytIA+T*!IMPZT$*MESfOKNVn%fZsYwSRtg!VPlpheva@W*khpTGrSUfGOiqDmBEuGhvqHRXSXbmdy.F.cWvTHnqT!Cst%!NTd1S
check grabber 284 kBFGQBxpQ1emLmAl!WEBA?%wkBumjdw+W+VNDIM/jCdxB;B.D*EFLG;RVkWwIJdNwidnfDyhQAoW@A%lUiI!zdc@1raFJkKfFgsYZtRl.MhSfGUNYBS%wGtX
check grabber 404 P$dSn%/Mg+qmvx/atKzen-.?ZnBTbIofcDdIQRuly%L?Izfg%jHo/d%-L&eFrh+@+fjd?jY!k?xoQVNRCpKxmUzd%rxiBnAqIsd!tU+EcNZzqSO+skXNqZiU
check grabber 524 TAYtUqQLcAN.K%dHpavkswj*Tk;CImn*lVsVa?qyr$Vvhfad/DagnVrZC1L.KSFm.?N.-+O?PojMInPMk+NsNrk!r@p?iNR.!YrcRosh1FtG.mTvKhq1DZah
check grabber 644 EbpxT%CZ!tW&dHA@?yIhpJUpcA.hGR?/a?OjfAYg+B/?O@gh%kLCy&yLxuAo;iBGLUZLY?%YCW*tSaw/jTDfr-EO%pYnZFoOfdx*RYO*txbkvrHR%mu!Dt*?
check grabber 764 y!lTYpuguRkaD.v+UuyalqFh/Vxs1&UoMp&t+v.yFD-&Oqio?-OyM+FU2@xu+VQwMXcbxywByKVZe&!$oleFzLo&ZYcChfZxPm!BOTN1ogVgh%!L-;cvz;sK
check grabber 885 *qv1AemXpDQeQclI&@F/-nYZuMogAvMAb&*AS$EtMYOApn/hWA;Wu;-ayBpcO-LnNsQuxePvHMKlayVGQisCMElXYbwL;wWoWFCxF@NdLBvrpXVnM.B%Zmv+
check grabber 1005 dWSVJc$OyzY/QMc.a?E+*1GeKb;TBoiNVecRQaWYmeWo;bH-AOk-HDuf/ojBGqE%Ezmdi?SnCFDl?AXPEdJs/xJ@us@prlO;T+bGJZfWBNR?m/WUXV1XdPdL
check grabber 1125 g1deIE%/uahlFsWE+s@MsB?Em1tv.KDE%;yNqa*mwLhRU@1HCImgFuo$a!Zwj$QmDiVk*LimBxsAZmuRPyoURkm+1Nq?uvRikURB1WDYXIFdn1lxCEjT&1x*
check grabber 1245 I;1Rd%bh-DuXNdZ?*FeEKu?boWPyNbFJOK$E.$XYlpI.*mXR+sHUj*y/oPsE.nsUr.D!ke&yPvqF1KNeulj$/YQTemQymyk?!@Yqd1UbXA%SEFQr&RvC1Qwn
check grabber 1365 us/;oAMptfoQRgeK?Sg.so?VUbAuK/1ad1HXtclwF;OaT@mPmEicoYke+rwYF;jaX;S%heXOW?FVW%YoA%P%PwNGU%q*gdiLnzNe+k!Aj@Nzb$MkwIV1wlAa
check grabber 1485 C?Tgv$mXe?XrIuUHby.T+a*u?BM*WTUbgvYbJZ/rSdkY&?IlIZSmLQmR-&pA;IZiYNU1hF.reg-?byjMwDGrqcKd+*o%rkFe%xQZYnZHwGFxo;SjQiK%JSzu
check grabber 1605 UY$r;jzciHLR%V&SRl%nbUCakjOkquYZmLSLbY;EjAWZiHY+qUu%$ULPoemV+*UOxvSfr&Tsh1u1xpCS@WpbXKc+JOzPtCyFSxkXrHMKTnHZNCEPzNtjritM
check grabber 1725 oDFj.%sVy*+HD+vS!BYoRxSRpyiEOdg.nlLDvnehlaub1jfzn.VBKuNmoDFsfwgUj;LziHRB+JdmWspeFvg!?G+cmh!XtLAp@;TFSe1dz/gnfbeLpiHqIywU
check grabber 1845 C1Vs?kZAcQ&Kb;AVOkS&WjSVnoxJOW&IpCYnUjF.$iPmRNSTpkf&d*f;%xlBjQzX.kI*!;JYDuc%NEdoBqCuZu$mAf?X.$CGxO?fXuYNSUMceU@vGofIPOCm
check grabber 1965 lTGsnbAG?Mnc&Kdad@fy$/v-aeh?sz.@&Z@YFK?eu-M@xDrKUT%$fWha*aVLGKXaJZXz?zdtYd-w+/Zn-tFrQhn1/ABf+XVCc?Qp$fP/a!-y*e1gAOULy.tD
check grabber 2085 sDNhvTeZM%Qb@!vToJhTLaRFRlN@BLSoeI$h%&rHuJagV-+%UGq.NyD?/KAs*baDNgS1eZIYW+lK1APr@Y@vYnqiVL$o&kcDHwRtwRLtgs%Sev1JiMTGT@!o
check grabber 2205 wld&YQAi!KdJrsUtdAK*1BhlOZBE*AwcODUWuTrZSHkq&a-Og;M.tTrk$Bu+Zp*;%cHKhNo!gt$f&PZIqINgWVQXx?pMXDrBPsI.JIVqlqpCg?gFBvM@yv$Q
check grabber 2325 US!Y*.nVEVGz+XRgrWKgD?mqgh+WdQwgDcEXFI.H-Z*nlkKazN.YPTaRPVuoyLwNeR$%IdjRqa-vWry?wPlEWDA%z?NomUWTdyx+Z+n.nN;Q+.HV-Z+DVwVk
check grabber 2445 dwR*aCoPy;?zRgQpS.PRPeZ&I+jw&ZOUVAUA1PwlePOA;j%*&Nk?AfSoh$Y+%G&!&qprz@unUnS+1bTkpVjRYTbhR-xmgBb$tY&dV*.BD*k%Yh1sb;&YAD!&
check grabber 2565 U@1hGf*!NwvEhR1+g?vhPHVzgMom;OhaBDihdG/JvjAQR?WEsZiJoem.Z;YIcDkmqVwEx%Jv$Zl@Nodoqi/+U&mjGws&*@kIrsDLSwCTWT%$*MgoRo@/ZV%p
check grabber 2685 ;uaXU*lhHJDMUFVRA+v;z?LV!.!jU%bLu%W*gNCbq$AruRm%LzRQvFhmkWyuK&vIy.yo&XPGDJGJeFaSA-dkaJSP@LbV*iA.NgzgdmDfTefOtdT%W-@Ax&;Z
check grabber 2805 i.RuQKua@Jsj-t%biyshNTkWlUkX?sAq&;XmAvJMWxOyLlM.snM@sMt.TlNYO?NoXvuObAdqZXnLRy-ZlcYHJ+GMcidoMdHRmFukCe1KszqH/;WHeVO+-z/x
check grabber 2925 eyZcngfGDjg1zU&lCXT+vkP-jDquzNYfLY%yExZgd?RW*W@&qA1GgRXh;ZIm;WLNICqmJ+VN;?QFUT&jO+/w/LaYil!NSTxhrp%VchO.dD!hPnNhsRQ?o!1m
check grabber 3045 CVibz;$MpIwiWjROYAqUmOCQIj1*I.lFD1LmVPNC%KQA%-ZwVEZwF!RjEm@RbmaUZio.YfmF+Yv1pL!OARexCOkT?;begskbX@1mT@R*mLtePcKbhRZ!AJmo
check grabber 3165 zcYe!X+Tm/NPaoFjbX&?vUIu&DpVyztk/QMy.hcZBnkVkaSlZ$&-GALNZt*YCgx1lHJkX?qDtzbhkbpxA;kDENFp?cxlHF/?@$CJn;aLBgavBmlMjlwxR1sH
check grabber 3285 VUrdlMQmV$rhPs+skLn+v*b;hAS%zeD!d!QsoJZvWnyDskwkZJgdyq+nd-dG%AoLC*mwG1-qLqoWKsIBsPi*LI$i@jymF$UqHY/YtEZHOwmUqsa?@qyNBOKA
check grabber 3405 qLE/ju+ELtFXMSKDw*+vlmCYdnsx!eKR%HfqIyUCw@soU%OTj+Gsj/L?tH-n;tK/?TAMZG/AjkH;VcMhyusNRtGIvMwRJ%EBX&hasHufIvWbgumyTtzle!mf
check grabber 3525 bHY&jM?/eV;/tfhD%MqmafO-&/I&KZ.baRTZhd/@UwVNGc*ut%!Xd.K!AuoIxmsOFewVC1JGzdjldV$AIwCtoDt.T%F@j-qOhv@-miq!xLmoxmR-JENYom.a
check grabber 3645 UWoVzpl%C-%zLyxPbOXlnSLGkayh&Pr/G/hjc$r*fVbl-wxMu%qIr*@Jr;JlwhPkOUegZfw1jzEwfwXg-a!1rOX?WIozvGLwNLCHJ$V/sGptDbl@LDIj?fVB
check grabber 3765 fy1LDyi$i@B@JKJEHsjJFWtkoQ&AD&iYGr*@ZXm$Tz&qXIy$bn?HZm/!QXziQuzs&-wpS-Fkv-Jqd+?-WUTfdjKf@*?zLkBJbDd$+kCu@QoKTCzZ$XP$FgGS
check grabber 3885 v.qN?YCnJTlPFhOEH;J/rR%-LtEgPd%wsaUESaFGc1-FznAbI!KT/jHcjdhO&!gSd;/hmE*p;pKdEC1oRi.Ct+PheyAY/J.r1.1bFvdkZESgtZ!?RYdk+TNs
check grabber 4005 $%aPODtyeb+qCN+AOKC?rx%EexDIVkmqvYr1@&kYoF@oOmRsIVxqxDjuXWrnDcQ;u;!XB/xhByfycnCKPvJqrCv-Zk-VeVOpKjyCgV$D?cu.wR*lySZcDWbN
check grabber 4125 !+JY/$SbzlGXyMmfVtEC!USrDM.@ioJ?wepJiClWGOhgyivKFiuQZlo/;kT&HucKXxevqvfkXs?y?JTXHbwpVErYpt&-xgRlXLx?DjyUN%B&ajQ*By%MK1$z
check grabber 4245 UMHqQMDmTFs.!p/l@WGLN@W$xnzslPgJDE%Sk/FVTyWx;-chxv@fFgwuqN1tPTp.UGweuZJvzcrapd/?EmORDt@GOzRm1IB?Al&*UJKUYJd%D1imvDnhrL?Z
check grabber 4365 KXTpnlbOCgjkBkMZD/u.QtMkEvkPkfHmijLpd@$BuF$Fz?f/;dnVyKbFPIBmWTJIwJ-&1D;FuiHcmkOi/g&faqdVlbnia@k/oDINofxAQJCzU!@Vm/Ud*.ct
check grabber 4485 iIelKzhEs+U1/Ktrcg!GitiKFt1yZzNhR1Bs-gUme.u1AfzCNrDO%yPhGXmjhFZ!%ByTJMxY?ioLV-/wVlRvcq!?yCejyOkYmBz%*HusvI.gD;LJGeu.*blN
check grabber 4605 $%@X$UfiRGScNHVvFuSEzDb-qbE?GF!DaIJt1;aGeTMY+gAyrHhbnfZKOUcg+?PTH?EP?u@iWcyp%VwKn@lQvwWLxQw.o%dwd/ThEhHcfUCmIu/WDkQgJsmd
check grabber 4725 BvlXxIA&U?pb%xQIftd%SrP+1QFwDnwqRvpWqvIAM&fFqlNuLujtwgmwADmj;FLPDFgiPW*@NkzyWgwAh+niPTvehgMmgDSkg-+lQXWi?ZwETglwanSQz%ka
check grabber 4845 rK/wZrMm+o?SWLyCbNbCHvsd;AXaUxr@Zk1Ph1lyWKB$NnFeV@LWgWK+SV.?HRiwXluMX+mIk1lsKYBOyOSNOw/MDYvnH@Im1cIMOtuOPkajguCQajb?HC.H
check grabber 4965 @1o!z.P-c?V-cgPVq.y.VPTGJQT1qGWxPcGpL/%VI!wOTRF.a/t&+;VgAtve$E-mBRlx+Yixtu-WQsGKRtwumwKqmMXQjayDlTUxgCuy$CAzTk;%g;BwcEAg
check grabber 5085 j&rOUEpb?jXmTu-d;B1SphX1j!mXGK+txdXogbCVGVO!Y-UtCrmn@UXSbXDrSzZBSbeTu?nbvPYLM%ThvDVYBjdqCgBUBnQFMz?yGhHhFyNxJbktkrmH&.%M
check grabber 5205 Shb-wWipZ1;uERmgWzhN!GD@OdCONqYFIJUoeDjYfae+1hlMz;muOLyb$*l?&XR/I*DTuXJrjV?eiunF1sNlxj@q+zvbX&on1!1KLslpOD.EFTg?vCgfrL!M
check grabber 5325 A$i;Q;v$ZNbubFvFB?k&yirS;zE!.%WtLZi?/dvWPLstc&xRv&RuWCIqTRG1Nn%O*e-;bMfyHV&eAaiRXQutL$?Kv?DT1+Uf!xG*!R!mS1oO-hwlvEqpveXC
check grabber 5445 O?Wk1P&WR%me.UcEtYOw?%@!tyti+Zo?svOB+ktGBU+C?d$bjQ?Cesj;do?.ztsmJsChueUCfGU%sCy-LhRg@ybjfKUXhF$hxwHW%-iJOkJLTqSF;lq-ZFUw
check grabber 5565 H!rmb&@gda&bDysepRMcQtlvX?@*g-iUanMz?o*Wa%MFqE1IRlUaG%OXntJEvmbyRD%k;1FMuepdFcLm+JMTNwIgXkZUeYfEcF*vkGrItFETbBkqDSQcGSDe
check grabber 5685 EZQ+OFGAdHWMwqvCvUcj@uge1DzHfHwyerJhn.qL&sgwM%x%-@xicI@BdNZ*hvzHVorvrPWqkLm-CEozN+yOhzgRj;tnoNT@o%*EdnbTMCUSmqODBIW;piuB
check grabber 5805 F-QSf&BeXlMKG@PH!QtBHqbM?!RogvdPYln+S?&iRS.aof1%&mO@RGTUBMxorvCv.PUCZGk*xvxBbfuIYHB*MmsOA*ZJaVruVATVdENJnZOxLsaNHGMi-YZl
check grabber 5925 !AItDevC*SHj/liTLjn.c$kgp;DzueLnzxh&pURqpNaqp&Tl1CHWBR&F.pxJRSw*kocT&/cfoTS@lUqIk!PmrDQ/HtEiHDwz!wHZCM/mQSMoGv&?/Jl;Tug&
check grabber 6045 YNbnaXk+l;J.YIWRkQ*x!emFxRkSsHMP+L$;m@AGz%ij-zSYOKu1wtolLFvdxwFnmPkMfy&kFjVY/meQ;s;VNjwxeB%+FtwlX?TGwVzohz@gn*G;%Qboiy+%
check grabber 6165 bm*iw-ctoUeHRFptTgw1Ew?utI.K/wtqG;@PCK.*RHMT%-W@OKJhOdAmfGoBaWTY!qSOQbtXeqSeWNTU&oK+T%Sc?R/trpLB;tEuTpK!niqIqVpVvJUxGOsp
check grabber 6285 +.TSp+Vu1PRbBEw!pnArv$BXD-Pw-hZpCD*fF$r*lrOlZ$CnJIkIgL*X@tMNdrY*vSfkmRlvJ&sxac/wacAq1*JztC+eOyb.P*bFWLsqu%Gh+TiY1$izEuoQ
check grabber 6405 ?$WlHnVmwZpOcKaOxL?L%l?Yy/qKv;*OK;+ZoRvHO+Pnwa!aGSDXHx*x$dbN+1-PVge*P1z!XTFDier$@+iq-krEY$exGyNmpZPHxeaWsU.mO?rkCnPdynx;
check grabber 6525 +ZaFbpnX?b!S1Mft+eLHl&etunLF?hrfobOANyDBU.xom*ToeMRvlpj!pLkjrx+z.yfmjqJZ?!JH;KhqQk+t&+oVx1-kcTDVXC!Gu*oWxMwxO&TsEmaVojWd
check grabber 6645 R&zjKXARFbE;k+JY*cfManLuixJ!@mfi+yERzNafZFdZueJl.?Ncy-o%.H!SzpuD&FRaAIxfMoL@&?qNV&KpuruByZB.mxl!NBlHnxXKSmycmDaVX?qchfE%
check grabber 6765 t;g;nVpPfbh@scR+OS1t!DXaYxeCNx%BxBYkzXfhHMCHGchXdJTMvOZS&y@&c.tzVsmxiHXUYrR$.pYJUmcT1QWNG;eYVL$jMkY1XyWw$yv&QK-/a*cKNHCs
check grabber 6885 VfGNsW!GWv;$Ahs@beN-hSft@bRArngNCNyimjK1U/S+hEf&inwmfpXhnXK&Ik%GdQn*ToTM*?Rj?msv1ZOSanGRgi&YB$c@sZMoOgCEmFEMfGNP1eE1GvqX
check grabber 7005 %/wnuqB@Ofg/pfuhiMhbgf.Jsedc*FSZp%vGQhtWD%aTiWC@A+OVi@XOaK+agPUebSgstgxFey?t-&dT&auBM.fYpTysDgtp&QsXzMfzJcMiyoB&u&?z-/@K
check grabber 7125 mXKXpcqWKC$y/dFzN@eA-g+Qdv@tnvTnZp;fPE$Iuaq*pni%DLU/*SICyTQcrGBY@+V+ch+xoFg/tAFaYMvcdtNKO%@B1U!$iwnwrdxzNIDmaMiwYgb%lWj/
check grabber 7245 UNCER/Xybdw.jLDk.@hfO?j.+sa/?SiP1Q;t!SHyzAB*YoUA1bXAVBIDIA.b*&P%/I1wNhZKEbEQe?W1xGEiANV!xExICxt1lCURYqn-bWPCQiHYn/HVyUZM
check grabber 7365 !tnNY$zn1lRwThR-Yx%cHxj/Q;hSQxh$S?qF!skXWAh?+k?XjFqo?qSW;R$Pk%qdP.dWHaR-pv*OD+mPjxRZLuSoPjB/$/dX1KUQfSVxcZM@NQ+bP1u-WTac
check grabber 7485 PgbBndjKIetc!fvsN.jLY$E%*dMeF*+%k-WOiLXfhMYWEq%-fsZ.%VeGl?ZXr!XACBexaFpGk%bkiA;*o&m?AtsjbfEKfzh-v.IRKMuefG.gv%aGCagOcuOl
check grabber 7605 LqdPRPWfl+HT+coOSafCR&l/L&dhzmVDQsZGIdFEe+kBOg!xR$HVM+1dDXolB/PNtfw;EbLS&Jlc;/x/imjo1kqMUNjqLeM-WTQwV?-xmzR/R?FyS;-ypTgq
check grabber 7725 X*heh1JxJtW+*YCJ&JPj-vSAHGBja*ba+HIiASIezJvIe?u*oE?1y!o-.*T*TO?Z!GwbAcPsISHNg/Tm/xE-FATKUZ@jtRpmJtAesx/IfWyEADOScQdJ!rYd
check grabber 7845 $j.xgFw*GWxP-WzjZz-CXqFUoaNUv?b+$QqD-LPvA&-bnLDAo*F+OEr*vFTb%vtm-kvubMApkdewHC/!ISqO@hHyXCVR&lsiZH$GXaxsOCLKlKD.%CwchxqZ
check grabber 7965 +IEu/-VXMKjygKGXFDH&adrRSUOmsr-&R1JLQ@iCb.x?.yPRJYaJpe?lMOBMsX@u?nVhcNudPeW+%u@iq%!Ues.oef1iZcaeDpEVPJ*o-NwaYs@umlX&%Bdm
check grabber 8085 %yPjTxiF?XSQH@jOUEmpupFC?1RskHKMkuHu%V+o;im+-UAB;LZFqOkP/DVFvsPluLsPFgA304wpEMkO*aMT;QUCAzTWb@FYSQ!QGWJuv1oXxQ.HwVQ+Q*1d
check grabber 8506 ZbioPz!ku1D;XMGwhuO-fSWrtV+dcObE$Kvjys-tZYO@-TAeyqjYmDPtHIaKRoiRoHkldKLvXqRur?IkXBsOnHegdoXCqXdYumKBhyGl;/Tmr/jVb*KWU.+H
check grabber 8626 P.YGBUHtd/x.*QOl.n1f*eEoPLDage1-ekH*fTWjcW&?i.isj?/yY*IW/R/F+VksFlzSWy1+OYWuiY;co$MrdZpKTXHZYBaC!Q-%T!KWBOaEJ@AxGuiN*z-W
check grabber 8746 pH1&ZXbvWcQPrPwCu&LOKh*nCZGr%cAl@/m?Xz1HYtvLfmjHbkl%fVs?k@wgkiAgIP?LkeDl@lyQh+H+qiotcD%?+T&MmO$&Ovys1c1qr-+JpgsQL&onGpWu
check grabber 8866 dn/QzUx1yGXUtxzi@A+al*jlDsB$yl$*Vgf!FUsXmAIsmTCgBIFhghWz1+OLhtMUcC!QFQwpc!RISARBsM/yA@A%V+H;zRYtEM?FTOKkmqsUwHfo1Mp*.!og
check grabber 8986 DGvdsFr;R.jl?tCIildj1cmIuVt+uyCH-Kj.Fu$%pzfdx?L!OwK1soxRPHGOT?gb1Eta-aZUOzcH2OCDPxMdXUcR@1uA&cw-M;fu$EWFUfqV@cueHutuLpQF
check grabber 9107 %nmGXH+iTg?MdKUAzY?dVvHhpbE+!ZHoxvWDM;TAoBoM*EuJk?mdSsAyVAHzsi!qaJiUhLFVA?/cgH.*n.&PMa%xV-ewC*BW@-wvUwr;qxqmf.@n-Rhy1lEB
check grabber 9227 qQACroPmGR1DX%JZSALmFRygK@cJiqehx-iohoh?PUItVQGTZzgXI;X!mCGo!npHmTKLw&jgY$&DONu-XKIh$C%EqnMUwq;EP
check race 0 %l67p67P74G74V74K74.293+74d74P425l143J74h74g74j43$1685?148%74h74E38?1329j318i140&513y50o1538b222E74.74R40A36j73z262o74H72h
check race 9323 .
check mover:0 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC
check mover:1 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC
check mover:2 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC
check mover:3 0 FK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358G
check mover:3 8641 K358GC
check mover:4 0 FK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK
check mover:5 0 FK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC
check mover:6 0 FK
check mover:7 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC1078GK
check mover:8 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC1078GK
check mover:9 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC1078GK
check mover:10 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC1078GK
check mover:11 0 FK1078GC1078GK1078GC1078GK1078GC1078GK1078GC1078GK
check prop:0 0 PTviwCjbDGR157iOpHAx*1&hv*ZuNijxp.GXsHiAxMAWkOKf&EhvR;VKugR!PYH$EVbBnuAWE+wf.PuFM*TzrH+qMOKOkaCY1*QmyPRmh;cJ*pzvwSi$QUpL
check prop:0 274 G.Ujd*NCwbdt%GZNt$ml.HJhWU!Y;zjVfwFZfZIw?VBGDPeNJRLqo1Gp&HStEqeKybkpVyCl$RjYChPNWu+?VwsKNaiPvsCOwWe$&aXnUIsGKJObH-1UDmFT
check prop:0 394 heGhuDw.M1tu2dqS?j*CtukXhgv+Z!Y@+Qm&*q@AerqmpfZ*;L*IXvA.UKIm@1gG&wA&ubpZwVz1!tekJ&/@gEi&dpFjDE$nd&Rl%iGAul;*rX-oGyNext+g
check prop:0 515 &rdXkuRJ*/ORDNn!lkSseaqNZYZBEvPTZntpwghluQfezN@&eMoSTwGBTt?%W@fD@k+?rIuJDKBPHKBMYoWNlx%pTo@A%k&faGS!zwNC$s1*FxKhqeKo1Ofm
check prop:0 635 Gp@gqGVtgI-Vx*LAvC!f-$fp&VMAOGKNb-Ac!gqHq+OaY*byTdY%;B+nsg%SgEzGn+huq*PXEz.DiWHVSlcWlFq1.-l.OIw%-.fkBJBcYWl*RaVviQS/GpFm
check prop:0 755 *N-Q.bdOvtpLOPWaTaJL%eIckAWHhCNrc*SJ-&ecWtIeaCZQYr!;tnJB&xtsNEhn/+Xk1+.ZAZN&lnYCSQAR@Peb&*EOYP+Zfg1wCjHDQrkxW@?Mtp*e1u;M
check prop:0 875 PKnLbDdQRZMzMN@Pm-GLYpjOYqgyzQOLF$hnJQ.qKxQwqB/eyfHn.l@jQk.DUCb;aRkNM!?qFzH.r/pDtKzXKBM.lxSh.MkjQyuLAdvz.CR-VvuclmX/JWsA
check prop:0 995 FQA%GBYnvmsasZ/;vsUwLeQqCxENpdaNF;rl1?sF-!SEtFa+BvQa;jN%VJMYNj1nk@Ufb/dQD?m1/Z&.XDrndRAMEkIgvpP?+U$AXtYG/JB1$f$IKJPSBF;d
check prop:0 1115 Otza$SBhV-aZfMEOwDkp$MFhe&;cuxfGp-!/NSB%zdP@uYwsrscC?UIler/MqjQVr%ofapW?J*VYZcGxyMDaWiC!cHuv.NezvK!bmB!RPBXOH-y1wg!sapBM
check prop:0 1235 %CFl*sBusMin@Vub?M.CL$h+JdudUeV2gosc;QdHwqDYI;f?hW1+KVNWozdyjheZtFldHcRMaS/%X/Ha/1?Q/$QVfkZoYHPhplbmLxrlYc$Hel!Zoab/B+gE
check prop:0 1356 Cz;GIkIVgk1+Zv%dfwcPbBlKguGAOxHZ!r!%@LkAFWo$rLZPTXlPS%xFVQqhYlG%l+YmSRl+Q!K-E*U$@kT&;RCYCH&1*YBAkPXs-VDWBNoCmUXVWw1D@EYm
check prop:0 1476 X%z$F?nz&KnQTDZcdbdue.kxP.PcaSWgpfIZP;OC;X-TIsAlmKMLO&e*ie.U$*vOStcTOeUlueuAIoVfvY-UuAKMNMqDlcqboZUGo-lnxdx1zN*fJQVzGKs;
check prop:0 1596 xhFD@zIcsKCv?e*lh.J;m;aj&pETh+At-kzkd1LO1M.b1AncDhb?NY$Tu$AILRcfn?eIrfhN.p!Qbg$@tirkfu/nE$s!dOiOqRBzKfj.BMzr$;B?YFLqkx1y
check prop:0 1716 KTqU1wHB+1DJlAqdCWjqi&YAHNhKY1Tmt.T;FE%PhswhQ+Rq$kPMIJZSoWvH!CLp!Mugm*aUeEPhbt*+uXLt;nji@BnwY+lUn%Lh*AacBIPOi&C+UKelkY@H
check prop:0 1836 JXnk*.gLsaSobZOL%LHFq/ngqzeZP*?jCVf*nD$hQ+hHi1aFsygj%gys$1tn@.zTRaVzJ1v&Qxyb@JaJzHDEiaE+j.myDxRKYdyTLqF&ItkuCD@leY;W?vCu
check prop:0 1956 Go@LsdBRI?+/?OwFhUlqJHqeBJ?JI!RU;e-RCIzCuIJXoiZGIWoyf;gEqIg*HwXJ@A?ZuRrBC1GqNHOcna?q;miduCG%RaHgKFeurChiXl%O;qnJcOpjVfd-
check prop:0 2076 +bHt%RNgA.bWzjMeakNn-emVsrs+h!mXlT/B/d*IOjDB$xIq$VLtJBAbMu/xPWM!Mk/D%DJECD?BOZxn!C-IoqIKOA.FUdEfaJBTLthxZEPuY*$.$b?hjm$Y
check prop:0 2196 B-D%IJ+sg1Eujk&OhSp$kD$z*u;@%w;PZd;IE!e;TYIi/gtIp?EPVzQPjHWf&zWwrnES-xPwzx@LF;l+QczoIa?GFXxcm-cUa1SXcmpAhFIhGb*HZ/nFwu;?
check prop:0 2316 ;pf&YShHg@BcYXIGpw/BDtU%ArhJGlhcu+&o.EajSVKovEe?MfnYM?.qDFtJ%AMVxETPnyxeoaHoYuE-sKRdV?VsGMGuvaWiJW$Hd?-u+OL!Vp!/?tZfGNQM
check prop:0 2436 tyL1yuMd&g-YTsbYavJArFD@Im1eIBMtWw;zv$uiz!P$F?&k?FZaiFqluhp$LPMTaUiHSe;%SxlSMsf1h.p!lGe+JKtXE@+xSc/F.RXZUgGSZ+$hLPuHSBdb
check prop:0 2556 GCrj*gTBA+HKSe1uq&nmKbNp@YKbC&rpywQdVmzIHj!VJ+Q;UEcJl/t%mHTw;Y&*$;oRwgOG+vGQJBmn-nP$HSsdJD-@Uqt-tP/KtubontvGlzyZhDe/o;ev
check prop:0 2676 Qz$UtrMxgioYIdPdqA1s$1T$m*-.KPy&*JvE&xasNQB%!/?dAS%;+fUbL.HOaIFXOHoKkS-VH+narbi&!pRkgYl$fqVeR;OmB&!l!eq;f;pCt&%yC/J!OuER
check prop:0 2796 XWinr*i@aPSWGBCvxFXytJtaxNc;?klWb@MDWdzW%CqRD!tZjWwg/$/KhpEFncGq$TtjtN;IvYhs.D;KiI$WGYEty@pSDRaMrtkSch;/oTEnaPlWJ$rKLa*r
check prop:0 2916 /DzC%TFZ!nPNC;XGiBQXvsR;hJAQGHXS&uy.nDy?T&IFSnD+.LINQOlI!X+kHBAjebaZvWHdpZdQOyOvUY/OM@A-V&%Q&kPECfik*phVEYO;dAHcLPJZPwtq
check prop:0 3036 x!PR!Zmf%&fcxQ-$xmSEnun*ZiY!@U&ck.s+eKaZnL.&j+BpEY*t-ZdkoU%GvWM?NCO1Ng*yDil$%EimKq.!cnufmMeD/&EzumBUXZUmIbzjEgAmYm+JQNAf
check prop:0 3156 D@$JkXG&-gD1MsSGL1VES1-J?!qMGU;U1yJrEinC1BHq/RomnXgDxJDXvpQdAdU-gzyS%Cc-jcjWmW%SHDZ1lNdM.PGvRlAoMkcdygeYqmcoOHMjG%IJ*lHP
check prop:0 3276 BTuZd@Sz.duYGyYtUxFHo?Jc/Dy/kcQGDiCnuz;?%Xtd%CNk$INYlvcW*smSjWmEdl$Aevu.Y+?SX@Z?/rUudn?EOB%Gn/h+rIwqlq%DalOhNJaB+FuveiX%
check prop:0 3396 @;Dc&WPrEeF!Vk%hI*NBdzMGc/e%/nQsVpqyTgUP%NSqZhdHWBaBdHr*%kJ?B*TErLdyV?%bUguPHUSTxulDyNO!lHxpQGJidwqImY+sBC/Ifbozx%Rksoqh
check prop:0 3516 ZwhNXf$Gb!TMs&?;Lvqp-oD+s.b1wy;UY1ahtI%CKOCYsyvCbzbRMIdNGecRpvtr/fAC.E%V&/pSVdH1yo/ypG&$jAP*LzYRWskTQO$!zcO1nXEdAmr/pi.v
check prop:0 3636 .vQuaDAa&.*J*Hm?RQFbsCVX@%q/gbJU!?Q-+VQpn%Yl?tLVI/JRxyl$/UHb*pJc?*&Yhvw+Bj+dThHJWYlRViUsrtvCFJuak$F$tIX+-CvJMg+J?l!LABaU
check prop:0 3756 HXPB$.nlmXBWZg%a*PKyMAs!CT+1SLuF?uOskz.FJMX;v*-&L-gEm@AgxhWVMf&XN?NMUzZX+dYS$u-;?+V-Vn%ET+pAiOfFS;qz/oJUmco!Ia*hwRcQ&RU+
check prop:0 3876 yJAeVc@nkREiemcADSsKzJw*SuHVsQmTDRIUM;my$Pl$GyNUhVe@ePhvlK-1oj/Atk/mE$%Ophg@v-B/dV/?-jNsANEGwE.gv;xjqQM/bWvz1LE*rwTkbZ?G
check prop:0 3996 Z$iVr?.w@bPy$fG@Wzk*aIMS/PRrckQHG?&@*k1-rw-muGoYG&esIuQhWS@yz+eQ@%MqHunjgqb%Q?h&1-N*&nSFDruXryBaM*SL-VWsUyBpeBNh1W*GiNWq
check prop:0 4116 sSNosUW1b/eISuj!qX*KA%-;?MeGyfFYQCi/aCkEVS.gAUm1oV-bJRnl$MsklbATa?*fqIJtqhovipen.Bsrygb1tVpjXHROXdS%wfGlLMHKM1os&$X1Rx;v
check prop:0 4236 dAa;s+m1lR%-NWH&BOgt;?!bZc?BJept@W-;BNE+LhrLS/+yhFUkrRGquHuIdWm;PoTOE@.Q;e/hc$B/uK-1pL?RSndAGx/.$QAZYk/CvG.VQ$h!TmC/!VS/
check prop:0 4356 aXwn%RYqxF.Uuv%Tq$GmWr*C1pxig&1%lFbI/ShT*sC/ULM$*OEcXQC!azwgZoGR!oXq;hv?csSHI!CmcEhusWUcohDZXSeVUYlor*%M@lVCevUmzWgwPjPE
check prop:0 4476 PEzZb!&tAn&p.!ZVL+SZpK.onpmQHMI.l?wsGqcdLmRimb%-Z-1+Y%jLIBdl&ETjBC@nd.lbzhiS?Sk+Q/iNLobleb$@%Op1?VXGLY.JqrveDVKXe$gn@qYA
check prop:0 4596 Or;&LIOn&rGlP%cQvODUhtFqpz-?KhJlZJ-HRUjYLrPyl$P@pJxNqotUOyANs/Cs.tiIiMUhOPS%tbnXduUDjqSY;wAe?$EzPe.lTjwNmse@oZ$n.F%!jGsy
check prop:0 4716 Dw@CJN+kVT1KWJOtEXzt/rPOm&M@stfHBNDfgM?oMrlFZ%KTubBae1r*NUH*cMWF*V%;d.ku?k!Bc?AtVXkiMV$pEqD-N@sRtrfzmPLcvhR.HqhDhfKQ$BjS
check prop:0 4836 BLwZR$TQU1S@ymPzhT-PtUI!ivg@OAJhUCEj*tz-c1o*;?.M*jSPdlGHX@JSIEuXKC?Qt;YJ%O.EzE$BnsQC@%JeVL-yzXNvHMEc+nGQv*&kxpK%UuKzvde.
check prop:0 4956 jCICXFuF1iAoNIRPVlIkrogzqjlWdEPIfZVBF;K-cy@MUWXaBGhJimKPepi?.wOedea&%WCvbJltincYHKhgSCoHiYlL+vaua@/Luh1eL/ciX1pL@msI!LnN
check prop:0 5076 U;DNKHgeI&$MYTltvrAytK*oCnE?q*LdYQwUr;aZzc@iulw/F;kMJz+fF;MxIrWY-P*o*ETunW!soH-dkQ!GFIoEwykBwZ+Y1Qrc!/DOwiMli@$;FmsWJmTb
check prop:0 5196 L@Us?iCJZVjTgEzbV.%u$h*EWafiXtdFl1rvTA&k@Z/IqHSqyr;VrGXNdI?CjiZFn?rnfzPXqgaFi+XRKQKzZ?BWiM!f?X;Ad*D*.Pc1!VDescBKRs%PldPO
check prop:0 5316 HT.1CtZcbqBl/AsKAIv;DaJeWNdf%.PbIHwDaKNlfcvrXd$@wuTSHN$adY@iVpOEwrzUQYuQ*F;YFtBp&DLtjsWs&tmeRVDjGQmaQba$Tv!ajTibzlWGkYJv
check prop:0 5436 %a$JYXeuqv$Q+PZCFH?uY%eDYvFuKjsptZ@XDFUReE*ra.u;sD+eIF%BbCF!?kBho*.iedf@Yhwp.gnDLSfQFxJ1NmBZjqSOjHrYL*AbaCzObHvOqSesRhpW
check prop:0 5556 R+-IsW%IH1;tYGhtLDRKInVmEpHCa&/Gu*qHOqN&;s&XwdtUVeVlA/1dM;.tRpi/LfW$glRLm1sTaCESmUepZnyvfj1Rk*%PUbWcwbPUH;NyOA$iUp@MtKen
check prop:0 5676 ITHQyIMKeSfYd&XQEnZofs.FQ-xT-AH.fz@RMn?AEA.iAzSDu/l?Guf+a.@l$l.sOcGPgLKDCsg+1!uYClcwHnF%?.TsDj?MC*zB!dkdyrkr1kOoWdFSJhfA
check prop:0 5796 RERzqyjpby/ctSz&mAq1I%aifzKEDMnaPsOhApBnk1vSHIGtngtuzour1/$!UV*Xo/Uj*PHwhUtLhtl+pmKyUulDhmsJ%Fw!x+sNyNWK@ZAWYjb@Tlb?PIFE
check prop:0 5916 zh!gJpHLt&HpqLdAkJDxeD?ZOXF@ZP-;ym./jg.UL$wM.LhTp.+$SdM.o.IYnbN&ck*zCbuGM2-f!agw+o?XWl.tXVFRPkisvjl-$+.mVaeXWAf@Bf/qb*KS
check prop:0 6037 lbR@MKyRjYCumS*+B&d$Y%iTtR$pQtzYEJx.C@*%enBO+fXPyImx-zeHqeDlsbP-QycO;nKIjK1c&LQs.CnV@!rjEsoyK@hPqpT?v-koPhwRly+imhzUM+q@
check prop:0 6157 TABf?FTMuTKF%$Vz.n+nQmzrEAkh-LtV$GsWUaMoQIT.ifNX$jGc.xd.+1IKG/vCz-+%caDNsadG;lAnT&B@?%.HIel&bqMPCkF%fLBl$nM%HRg?lMHw/A+*
check prop:0 6277 ROy%Z&ese/g@Dq&?eKBnxcJyV-ysajUD/Buwe.@/kECSYwCNL$mLbc@Aqv?pqyCct%P!.uftJ%B/cT;GLKvBqsfXtE/RmwfrgnSTMvY/SLsSNItWAzX+GJYE
check prop:0 6397 zHNW&Z-bBL;j-IMCqygFRW%IeuWG$.NJz!*?il@cde.EuVtADAliUWFlLsXpn@McbCt;%@z/fhePug/rCSJMk+JiflT%iCmzKOU%Dmy$jIoDX-.dKNQi?lBy
check prop:0 6517 SgfY@HDwB?T@iXGEX%RpfZnTIRMDao1MDjAThdBGfci+WPZnq?H/$Z$WHlrTidIAeyHc/d&bR$-u;%*XaUKBXtCm%qsPtIuryHJNi/T*EyWsN+xBPKaHrpYW
check prop:0 6637 pusu$hm!WFcr@K-Lw$CTBlXJM$lr!.M*xc;zPWKSj!gcr$ViNr@pAwe!WEdwuei-Vj&Ev&/qtbBK?A@r-;aoCRvtzpV1ze.C!POCiWaXYJR&i1I+-gu1OYAt
check prop:0 6757 zCYDgCtd@*XwcB?MAvtBzTjdXIerAaMjvGDWYHD-Xk&CSzkgsvECywP%u*k.j-&TUR.EKJo$G!&LjIvwgANOcpRKYTDX?MjTb/$1@S!XC@bY*MqjL-Y!nOok
check prop:0 6877 lObCDiT$!vBtZsYnEDnDEOXV?PM@uAqb?doxh!Ysg;Tg*zRPeu.OGalVtYCkL@LmxlqMb!&dFu+grCHcN1X/qyLxZN*q.;z&$le*Wlmuz.nW?nidcClm@+C@
check prop:0 6997 INSC!1K%*zSal1Iyu-cS&MNfOCRYx1J-Eb+1Rr%fnAouFQRAyYJoM%xd1t;wq/ogy&js.rOsCe.uhTiyX?AV*WTuZYPf@ODg1uN+NAcR$fBNoj$dqajQdzdI
check prop:0 7117 HDI.FkQ$.oVep@f$kWus@y.XKqNquVaksUNZGzQ?bT.jlTYGraI.hpPw*L%VwhXmRlR&?rV$l%AIShfqG@FbTuNwgo1zVtnX@EcVe$IiHrFEbR1*ZHytxf$R
check prop:0 7237 hgE/yCU*K;VA+Kox&WSIeJ%govEmMUQytGiz+@+ei-/@E-uRhYN-Nm?EGn$kA.-+Q!sEv.Yqo;FmGbRhdEM%OdI%?+aYolQBdC1ZMpuy*A%-nCPz$.zbQMzE
check prop:0 7357 j%CnPcFSY%YH/yV.yCyrOmRkG.!*SRh+%inuL?drfF+.by@C;MSHP+jH%;FjXwROAMaCZE+%ftBIn.XWvNhztd$DChajFRY/ucUAZQG1MgPOvHXyt;ewKZyL
check prop:0 7477 EInN1Ewl1disVweN%v.EUhD@AWNwKnuS/pbGPe?BXWrzrLCUpqOBthp1saR!FjdLsfbQaZ!rqgup.zcU?@J&TLfJzwxHx?;lTUTA?TZcKJacXuR-hLbOrzXn
check prop:0 7597 *X?UOXOw$s-aZ?!?&+fe*vWg!fA&iFvgwCe$HmW+hVGegWqgGMvVbEaBsd$qxS@x.ZV-Ls?qMuZOt$GBUNmHyCoO!uhqI1OjOZv.ypy&ldMQ&YhKuC1bH-&d
check prop:0 7717 nK*h/kEuXfbgm$gx!%HYdZ@efRLP!kUXMEC/fqhLvJwYLDO1nWPwEY1njP*qY$VBN./yWfc.M*VIhylG@RT&xE-JzEthOXpboloQgi-*Y!ZmJvR+ReHe1/eC
check prop:0 7837 Wxq%Bn@LX!fq?sdwEG1UN$vkjbcgt-uhyPoDBZ/bti;RMRriHpEA*yHlV%yGjdUIa@1TK.U-W/gukOu?rPIQzwq-r?-mLC/j+RW@D%tfR&@c*L%pDTF.iFC?
check prop:0 7957 gk?PW&cTAPrMCpJhtBJb1k&ojydR!A$1z!H+rdyUMUCu.TvW@jfwp%CPr.xAMIxXISGsFAOauHKi;b-VGHMcbnzphAbFXUFi;EUskGkRWh@bsdHyuyWFxHI@
check prop:0 8077 tzh?GcvL@bezaOpwCoy/vJgZgl&ALfLw!&U*oA1@;F@nJB/EPBEoj+D+hkB@ehCPM@;XDE&eyN!PodQHjA$n$ZMQE.RpE@b!kPoS-C1zBHyR1SRrKpoVjtTP
check prop:0 8197 fxhlrxt%Oqw;USau;$bKxM$hKRmrTNY$n;wPwDCApi$TYt/o&Z%&ZsgSJE?gu+MK.RigPG&-jTFOG.T*mEI/V%dlTA%ex%/%zLAlaReF?almM154nxt!xItM
check prop:0 8468 mcicq*Pl&TuxJgRHGp@+TwXls+!;wfgPwoKYZYCWfPVx?qEl%rZvn$!LO-+J-XC%dTeaPpXlYa!yWnrSo;&Quld@fzT$faz+S-?DS@z/NTw%j.JuBPDB.jnw
check prop:0 8588 XW%saN.ZX.QAnZOSxPGuHtqGo1bV$*cKl@Kf@K;IHX%WaCU.B&eqS%yst&m&SPkn*p@FGKPJwTv?riLd$lSKLsxu*?Flary-F1Cfgm+z!px/fow@GU%gCdHK
check prop:0 8708 TMA/cm!saq!.VHBKw?EUCiUPINYgZLuocY-S&tGOXW$rW@ULfXx.R-ktH*kN;J@y?+azx-wQDG@dqmr?g*xs&mo$Rn!y&koIy1Im1ZgOnPrf/m;QmTmkzxFf
check prop:0 8828 B&e-dPZwlwOEgU@y/VcjP!R%LucWMvb?IsEsFbR+Q.kKLIwa?RU+qgny/QzSUt!LiBOdbldZU-WQJt%@Xg$d*zFMtGy.IOyE!myn*l-aIoyBUYocA+r/-B-%
check prop:0 8948 sqNAosGlZckwyhqeQrG/?Bptr&srifGJK/q;ZBYDslrHnYkG*LN1xweUiOv!EUe.-wNal/on!IwD&CyCWagAxjLptbN?oB/%*kx/*Rh1;XhshVPJTOhqvM1$
check prop:0 9068 i-ZOCUf$U/NjknGnl/*Ah?mqrAdcSdX&uBUTXLnJM!VaMRonLIKHsJatTFDEL-g.+FBlRlGVgbsgFYJvFskUwJPWRJE1%pcgWQE1@nL/w*Mgb@JtWKhWonfe
check prop:0 9188 *-DT/&;Jyzyrw.f/D$/D.axgayC&oKGl.sOSRiOHC-NQzPt-AZ1A+Rfl$J@Y1LoYfhYuwMm!@Hmr*@HdxpHF!RduCihN?azdestTEKi.nOLu?/zvNeLjnF?U
check prop:0 9308 djogY%FlGe$n&mdr
check prop:1 0 %EKntlVxhxF
check prop:2 0 dcFRThcDSU$
check prop:3 0 tNbQYRzTA;H
check prop:4 0 &+epPEqsYXf
end 50bd43774ff8fc95
