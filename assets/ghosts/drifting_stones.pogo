pogo-replay 2
recording rules=2 ticks=9619 finish=9619 carrots=1 facing=28 marks=autopilot
identity name=drifting_stones map=7190352b18aca4c6 tuning=1b33dbbd1ffb509e inputs=f39357c6f7a4c626 ode=bb85c73917633a6b seal=eb7ad37b0271bf13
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
4 move=0,0.4
12 move=0,-1
4 move=0.05,-0.8
4 move=0,-0.5
4 move=0,-0.4
4 move=0.05,-0.35
4 move=0,-0.4
8 move=0,-0.35
4 move=0,-0.4
4 move=0.05,-0.35
4 move=-0.05,-0.35 yaw=92
4 move=-0.1,-0.35 yaw=100
4 move=-0.15,-0.35 yaw=108
8 move=-0.15,-0.35 yaw=110
20 move=-0.15,-0.35 yaw=111
4 move=-0.2,-0.35
4 move=-0.15,-0.35
4 move=-0.2,-0.35
4 move=-0.15,-0.35
4 move=-0.2,-0.35
8 move=-0.2,-0.4
4 move=-0.25,-0.5
4 move=-0.4,-0.8
4 move=-0.15,-0.3
4
40 move=0,1
12 move=-0.05,0.65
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
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
4 move=0,0.65
4 move=-0.05,0.65
8 move=0,0.6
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
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
4 move=-0.05,0.4
8 move=0,0.4
4 move=-0.05,0.4
4 move=0,0.4
88 move=0,0.5
4 move=-0.05,0.5
76 move=0,0.5
4 move=-0.05,0.5
48 move=0,0.5
4 move=0,0.45
4 move=0,0.2
4 move=0,0.05
4 move=0,-0.25
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=-0.05,-0.35 yaw=112
4 move=0,-0.35
4 move=0.05,-0.3 yaw=104
4 move=0.1,-0.3 yaw=96
4 move=0.1,-0.35 yaw=93
4 move=0.1,-0.3
4 move=0.1,-0.3 yaw=92
4 move=0.1,-0.35
4 move=0.1,-0.3
4 move=0.1,-0.35
4 move=0.1,-0.3
4 move=0.15,-0.35
20 move=0.25,0.95
4 move=0.5,0.75
4 move=0.15,0.7
8 move=0.05,0.7
56 move=0,0.7
72 move=0,0.05
272 move=0,0.1
32 move=0,0.15
4 move=0.05,0.15
80 move=0,0.15
68 move=0,0.2
40 move=0,0.25
4 move=0.05,0.3
24 move=0,0.3
20 move=0,0.35
16 move=0,0.4
12 move=0,0.45
4 move=0.05,0.45
8 move=0,0.5
8 move=0,0.55
8 move=0,0.6
4 move=0,0.65
4 move=0,0.65 yaw=91
36 move=0,0.7
4 move=0.1,0.7 yaw=99
4 move=0.15,0.7 yaw=107
4 move=0.3,0.65 yaw=115
4 move=0.35,0.6 yaw=123
4 move=0.45,0.55 yaw=131
4 move=0.5,0.45 yaw=139
4 move=0.55,0.4 yaw=146
4 move=0.6,0.4 yaw=148
4 move=0.6,0.35 yaw=150
1 move=0.6,0.35 yaw=153
1 stomp move=0.6,0.35
1 move=0,0.25
4 move=0,-0.2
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=161
4 move=0,0.05 yaw=169
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=170
4 move=0,-0.1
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
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=171
4 charge move=0.05,-0.1
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=-0.05,0.75
1 move=0,0.7
4 move=-0.25,-0.7
4 move=-0.1,0
80 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
12 move=0.45,0.05
8 move=0.45,0.1
4 move=0.5,0.1
8 move=0.45,0.15
4 move=0.5,0.15
8 move=0.45,0.2
4 move=0.5,0.2
8 move=0.45,0.25
4 move=0.5,0.3
8 move=0.45,0.3
4 move=0.5,0.35
4 move=0.45,0.35
4 move=0.45,0.4
4 move=0.5,0.4
4 move=0.45,0.45
4 move=0.5,0.45
8 move=0.45,0.5
4 move=0.5,0.55
4 move=0.45,0.55
4 move=0.5,0.6
4 move=0.45,0.6
4 move=0.45,0.65
4 move=0.5,0.7
4 move=0.45,0.7
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
8 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 move=0.5,0.75
8 move=0.45,0.75
4 move=0.5,0.75
4 move=0.45,0.75
4 charge move=0.5,0.75
8 charge move=0.45,0.75
4 charge move=0.5,0.75
76 charge move=0,0.7
9 charge move=0.05,0.7 yaw=175
2 charge move=-0.05,0.25
1 move=-0.05,0.25
4 move=0.2,-0.2
12 move=0,0.05
4 move=0.05,0
68 move=0,0.05
16 move=0,0.05 yaw=174
4 move=-0.6,-0.1
4 move=-0.5,-0.05
4 move=-0.5,0
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,0
8 move=-0.45,-0.05
4 move=-0.5,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.5,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.5,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.5,-0.05
4 move=-0.45,-0.05
4 move=-0.45,0
4 move=-0.45,-0.05
4 charge move=-0.5,0
4 charge move=-0.45,-0.05
4 charge move=-0.45,0
4 charge move=-0.45,-0.05
4 charge move=-0.5,0
4 charge move=-0.45,-0.05
4 charge move=0.1,0.05
8 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05
16 charge move=0,0.1
8 charge move=0,0.15
4 charge move=0.05,0.2 yaw=182
4 charge move=0.05,0.2 yaw=184
4 charge move=0.05,0.25 yaw=185
4 charge move=0.05,0.35
9 charge move=0.05,0.45
2 charge move=-0.15,0.75
1 move=-0.15,0.9
4 move=0.05,-1
4 move=0.1,-1
4 move=0.1,-0.5
4 move=0.05,-0.15
68 move=0,0.05
4 move=0.65,-0.05
4 move=0.55,0
12 move=0.5,0
8 move=0.45,0
4 move=0.5,0
8 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.05
4 move=0.5,0.05
12 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.05
4 move=0.5,0.05
8 move=0.45,0.05
4 move=0.5,0.05
4 move=0.45,0.05
4 charge move=0.45,0.05
4 charge move=0.45,0.1
4 charge move=0.5,0.1
8 charge move=0.45,0.1
4 charge move=0.5,0.1
4 charge move=0.45,0.1
4 charge move=-0.15,0.1
4 charge move=-0.1,0.1
4 charge move=-0.05,0.1
4 charge move=-0.05,0.15
12 charge move=0,0.15
4 charge move=-0.05,0.2
8 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35
4 charge move=-0.05,0.4 yaw=177
4 charge move=-0.1,0.45 yaw=175
4 charge move=-0.1,0.6
8 charge move=-0.15,0.7
1 charge move=-0.15,0.7 yaw=174
2 charge move=0.15,0.9
1 move=0.1,0.85
4 move=0.1,0.5
8 move=0.05,0.5
76 move=0,0.5
4 move=-0.05,0.5
48 move=0,0.5
4 move=-0.05,0.5
20 move=0,0.5
24 move=0,-1
4 move=0,-0.9
4 move=0,-0.5
4 move=-0.05,-0.35 yaw=182
4 move=-0.1,-0.35 yaw=190
4 move=-0.1,-0.3 yaw=198
4 move=-0.15,-0.3 yaw=206
4 move=-0.25,-0.25 yaw=214
4 move=-0.25,-0.25 yaw=222
4 move=-0.25,-0.2 yaw=230
8 move=-0.3,-0.15 yaw=235
4 move=-0.3,-0.15 yaw=236
4 move=-0.3,-0.2
4 move=-0.3,-0.15
4 move=-0.35,-0.2
4 move=-0.3,-0.15 yaw=237
4 move=-0.35,-0.15
8 move=-0.35,-0.2
4 move=-0.45,-0.25
4 move=-0.85,-0.4
4 move=-0.3,-0.15
4 move=-0.05,-0.05
4 move=0.45,0.2
4 move=0.15,0.1
4 move=-0.05,-0.05
4 move=-0.25,-0.15
4 move=-0.1,0
4 move=0.25,0.1
4 move=0.1,0.05
4 move=-0.25,-0.1
4 move=-0.05,0
4 move=0.25,0.1
4 move=0.05,0
4 move=-0.25,-0.1
4 move=-0.05,0
4 move=0.25,0.1
4 move=0.05,0
12 move=-0.05,1
8 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,0.6
4 move=0,0.35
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05 yaw=238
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
4 move=0,0.05 yaw=246
4 move=-0.05,-0.05 yaw=254
4 move=0,0.05 yaw=262
4 move=0.05,0.05 yaw=270
4 move=-0.05,-0.05 yaw=278
4 move=0.05,0.05 yaw=285
4 move=-0.05,-0.05 yaw=286
4 move=0.05,0.05
4 move=-0.05,-0.05 yaw=287
4 move=0.05,0.05
4 move=-0.05,-0.05 yaw=288
4 move=0.05,0.05
6 move=0.05,0.05 yaw=289
2 move=-0.65,0.7
1 move=-0.6,0.45 yaw=290
4 move=0.25,0.7
69 move=0,0.7
2 move=0,0.4
73 move=0,0.7
2 move=0,0.4
72 move=0,0.7
1 move=-0.05,0.7
3 move=0,0.4
6 move=0,0.7
4 move=-0.05,0.7
20 move=0,0.7
8 move=0,-1
4 move=0,-0.75
4 move=0,-0.25
1 move=0,-0.05
3 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
13 plant move=0,-0.1
2 plant move=0,-0.45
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
18 plant pitch=26
1 plant throw
19 plant
2 charge plant
4 charge plant pitch=18
4 charge plant pitch=10
4 charge plant pitch=2
89 charge plant pitch=0
1 plant move=0,0.85
4 move=0,-0.75
4 move=0,-0.15
8 move=0,0.05
4 move=0,0.65
4 move=0,0.9
143 move=0,1
3 move=0,0.95
4 move=0,-1
4 move=0,0.1
4 move=0,0.3
4 move=0,0.4
4 move=0,0.5
4 move=0,-0.25
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05 yaw=282
4 move=0,-0.1 yaw=281
6 move=0,0.05
2
4 move=-0.05,0.15
12 move=0,0.05 yaw=280
4 move=0,0.05 yaw=279
4 move=0,-0.05
4 move=0,0.05 yaw=278
4 move=0,-0.05
4 move=0,0.05 yaw=277
3 move=0,-0.05
1 plant move=0,-0.05
4 plant move=0,0.05 yaw=276
4 plant move=0,-0.05 yaw=275
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=274
4 plant move=0,0.05 yaw=273
4 plant move=0,0.05 yaw=272
3 plant move=0,0.05 yaw=270
1 plant move=0.2,-0.6
1 plant yaw=269 pitch=-2
1 plant pitch=-4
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
1 plant pitch=-30
1 plant pitch=-32
1 plant pitch=-34
2 plant pitch=-36
1 grab plant
1 plant
1 move=-0.25,0.95 yaw=277 pitch=-28
4 move=0.1,0.7 yaw=285 pitch=-20
4 move=0.05,0.7 yaw=290 pitch=-12
4 move=0,0.7 pitch=-4
152 move=0,0.7 pitch=0
4 move=0,0.55
4 move=0,0.35
4 move=0,0.1
4 move=0,-0.1
8 move=0,-0.3
16 move=0,-0.35
4 move=0,-0.3
12 move=0,-0.35
4 move=0,-0.4
4 move=0,-0.35
4 move=0.05,-0.4
4 move=0,-0.4
4 move=0,-0.5
4 move=0,-0.95
4 move=0,-0.3
4 move=0.05,0
4 move=0,0.5
4 move=0.05,0.2
4 move=0,-0.05
4 move=-0.05,-0.35
4 move=0,-0.1
4 move=0.05,0.25
4 move=0,0.15
4 move=-0.05,-0.2
4 move=0,-0.1
4 move=0.05,0.2
4 move=0.05,0.05
4 move=-0.1,-0.2
4 move=0,-0.05
4 move=0.1,0.2
4 move=0,0.05
4 move=-0.1,-0.2
4 move=0,-0.1
4 move=0.05,0.25
4 move=0.05,0.05
4 move=-0.35,-0.95
8 move=0.35,0.95
4 move=-0.35,-0.95
12 move=0,1
4 move=0,0.85
4 move=0,0.45
4 move=0,0.25
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=291
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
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
event 5280 mover_arrived mover:5
event 5281 mover_started mover:5
event 5282 carrot 1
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
event 5584 checkpoint 2
event 5703 stomp
event 5704 slam
event 5704 bounce default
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
event 6120 mover_arrived mover:3
event 6121 mover_started mover:3
event 6156 bounce power meter=1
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
event 6556 bounce power meter=1 combo=1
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
event 6896 bounce power meter=1 combo=2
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
event 7208 bounce power meter=1 combo=3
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
event 7680 mover_arrived mover:5
event 7681 mover_started mover:5
event 7778 checkpoint 3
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
event 8009 bounce default
event 8084 bounce default
event 8159 bounce default
event 8160 mover_arrived mover:5
event 8161 mover_started mover:5
event 8237 bounce default
event 8280 mover_arrived mover:3
event 8281 mover_started mover:3
event 8312 plant
event 8343 throw prop:0
event 8400 mover_arrived mover:0
event 8400 mover_arrived mover:1
event 8400 mover_arrived mover:2
event 8400 mover_arrived mover:4
event 8401 mover_started mover:0
event 8401 mover_started mover:1
event 8401 mover_started mover:2
event 8401 mover_started mover:4
event 8466 bounce power meter=1
event 8636 bounce default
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
event 8704 bounce default
event 8772 plant
event 8792 grab prop:0
event 8794 bounce default
event 8820 mover_arrived mover:4
event 8821 mover_started mover:4
event 8866 bounce default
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
event 9360 mover_arrived mover:3
event 9361 mover_started mover:3
event 9600 mover_arrived mover:0
event 9600 mover_arrived mover:1
event 9600 mover_arrived mover:2
event 9600 mover_arrived mover:5
event 9601 mover_started mover:0
event 9601 mover_started mover:1
event 9601 mover_started mover:2
event 9601 mover_started mover:5
event 9619 finish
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
pose rider position 3854:154.91,48.66,22.62 3899:155.29,52.19,21.5 3948:155.72,56.2,20.27 3995:156.15,60.2,19.1 4034:156.52,63.6,18.13
pose rider position 4044:156.6,64.33,17.97 4056:156.68,65.06,17.88 4068:156.75,65.71,17.91 4080:156.81,66.28,18.06 4092:156.86,66.78,18.33
pose rider position 4104:156.91,67.2,18.72 4116:156.95,67.53,19.23 4128:156.98,67.78,19.86 4140:157,67.95,20.61 4152:157,68.01,21.48
pose rider position 4164:157,68,22.47 4175:156.96,68.08,23.48 4188:156.85,68.35,24.81 4201:156.68,68.79,26.27 4211:156.53,69.18,27.34
pose rider position 4222:156.36,69.62,28.36 4232:156.2,70.03,29.13 4241:156.06,70.4,29.72 4251:155.9,70.82,30.23 4261:155.73,71.24,30.6
pose rider position 4271:155.56,71.67,30.84 4281:155.39,72.11,30.94 4291:155.22,72.55,30.9 4303:155.01,73.09,30.67 4350:154.16,75.29,29.49
pose rider position 4399:153.21,77.72,28.27 4453:152.1,80.58,26.92 4505:150.97,83.51,25.62 4553:149.86,86.36,24.42 4776:144.6,99.91,18.86
pose rider position 4790:144.27,100.76,18.67 4804:143.97,101.53,18.65 4818:143.71,102.2,18.79 4832:143.49,102.77,19.09 4846:143.3,103.24,19.56
pose rider position 4860:143.16,103.61,20.19 4872:143.07,104.01,20.86 4886:143.02,104.59,21.79 4900:143,105.17,22.89 4914:142.98,105.76,24.15
pose rider position 4928:142.96,106.34,25.57 4942:142.94,106.92,27.16 4957:142.92,107.55,28.97 4967:142.9,107.96,30.04 4978:142.89,108.42,31.06
pose rider position 4988:142.87,108.84,31.83 4997:142.86,109.21,32.42 5007:142.85,109.63,32.93 5017:142.83,110.04,33.3 5027:142.82,110.46,33.54
pose rider position 5037:142.8,110.88,33.64 5047:142.79,111.29,33.6 5059:142.77,111.79,33.37 5560:142.09,132.66,20.84 5702:141.92,138.57,17.29
pose rider position 5703:141.92,138.57,17.11 5704:141.92,138.57,17 5714:141.84,138.61,18.45 5723:141.77,138.65,19.64 5734:141.69,138.69,20.94
pose rider position 5745:141.6,138.74,22.07 5756:141.51,138.78,23.03 5766:141.43,138.82,23.76 5777:141.35,138.87,24.4 5787:141.27,138.9,24.84
pose rider position 5798:141.18,138.95,25.16 5809:141.1,138.99,25.31 5819:141.02,139.03,25.3 5829:140.94,139.07,25.15 6106:138.84,140.12,18.23
pose rider position 6156:138.5,140.31,17 6166:137.93,140.41,18.11 6176:137.36,140.5,19.08 6186:136.79,140.6,19.91 6195:136.28,140.69,20.54
pose rider position 6205:135.71,140.78,21.11 6215:135.15,140.88,21.54 6226:134.52,140.99,21.85 6236:133.96,141.08,21.99
pose rider position 6247:133.33,141.19,21.98 6258:132.71,141.29,21.8 6323:129.1,141.89,20.17 6388:125.64,142.46,18.55 6459:122.03,143.04,16.77
pose rider position 6555:117.3,143.79,14.37 6556:117.25,143.8,14.37 6565:116.64,143.85,15.42 6575:115.95,143.91,16.46 6585:115.27,143.97,17.35
pose rider position 6595:114.58,144.04,18.11 6606:113.83,144.1,18.78 6617:113.08,144.17,19.28 6627:112.39,144.23,19.59 6638:111.64,144.3,19.77
pose rider position 6648:110.95,144.36,19.79 6659:110.2,144.43,19.65 6896:94.05,145.99,13.74 6905:93.33,145.92,14.78 6915:92.62,145.85,15.81
pose rider position 6926:91.85,145.78,16.78 6936:91.14,145.72,17.51 6947:90.37,145.65,18.16 6958:89.59,145.58,18.64 6969:88.82,145.51,18.95
pose rider position 6980:88.04,145.44,19.09 6990:87.34,145.37,19.07 7000:86.64,145.31,18.92 7196:72.92,144.09,14.02 7208:72.08,144.01,13.72
pose rider position 7218:71.11,144.1,14.8 7228:70.14,144.2,15.73 7239:69.07,144.31,16.6 7249:68.1,144.4,17.24 7259:67.13,144.5,17.74
pose rider position 7269:66.16,144.6,18.11 7280:65.1,144.7,18.35 7291:64.03,144.81,18.42 7301:63.06,144.91,18.34 7314:61.8,145.03,18.05
pose rider position 7376:55.8,145.63,16.51 7385:55.06,145.7,16.36 7394:54.46,145.76,16.27 7405:53.88,145.82,16.26 7417:53.36,145.87,16.36
pose rider position 7429:52.92,145.91,16.58 7441:52.56,145.95,16.92 7453:52.27,145.97,17.38 7465:52.08,145.99,17.96 7477:51.98,146,18.66
pose rider position 7489:52,146,19.48 7501:52,146,20.42 7513:52,146,21.48 7525:52,146,22.66 7537:52,146,23.96 7549:52,146,25.38
pose rider position 7561:51.94,145.92,26.92 7572:51.82,145.74,28.32 7582:51.66,145.48,29.46 7593:51.46,145.17,30.54 7603:51.27,144.88,31.38
pose rider position 7613:51.08,144.58,32.09 7624:50.87,144.25,32.7 7634:50.68,143.96,33.11 7644:50.49,143.66,33.38 7654:50.3,143.36,33.52
pose rider position 7665:50.09,143.04,33.5 7675:49.9,142.74,33.34 7945:44.82,134.78,26.59 8009:43.66,132.92,25 8018:43.79,132.57,25.37
pose rider position 8029:43.95,132.14,25.67 8040:44.1,131.71,25.8 8051:44.26,131.28,25.76 8063:44.43,130.81,25.53 8084:44.73,129.98,25
pose rider position 8093:44.85,129.63,25.37 8104:45.01,129.2,25.67 8115:45.17,128.77,25.8 8126:45.32,128.34,25.76 8138:45.49,127.87,25.53
pose rider position 8159:45.79,127.05,25 8168:45.92,126.69,25.37 8179:46.08,126.26,25.67 8190:46.24,125.83,25.8 8201:46.39,125.4,25.76
pose rider position 8213:46.56,124.93,25.53 8237:46.91,123.99,24.94 8247:47.05,123.6,25.34 8256:47.18,123.25,25.58 8265:47.31,122.9,25.71
pose rider position 8275:47.42,122.59,25.73 8285:47.5,122.38,25.6 8312:47.69,121.86,24.94 8465:47.69,121.86,24.94 8475:47.89,121.3,26.05
pose rider position 8486:48.11,120.72,27.11 8497:48.3,120.19,28 8507:48.45,119.77,28.66 8517:48.59,119.38,29.19 8528:48.75,118.95,29.61
pose rider position 8539:48.91,118.52,29.86 8550:49.06,118.1,29.94 8560:49.2,117.71,29.87 8571:49.36,117.28,29.63 8581:49.5,116.89,29.27
pose rider position 8592:49.66,116.46,28.71 8603:49.81,116.04,27.98 8613:49.95,115.65,27.17 8623:50.09,115.26,26.22 8633:50.24,114.87,25.14
pose rider position 8635:50.26,114.79,24.9 8636:50.28,114.76,24.9 8646:50.38,114.47,25.31 8657:50.49,114.18,25.59 8667:50.58,113.92,25.7
pose rider position 8678:50.68,113.65,25.66 8688:50.77,113.4,25.48 8699:50.87,113.12,25.12 8703:50.91,113.02,24.95 8704:50.92,113,24.94
pose rider position 8714:51.01,112.75,25.34 8723:51.09,112.52,25.58 8732:51.17,112.29,25.71 8742:51.27,112.04,25.73 8752:51.36,111.79,25.6
pose rider position 8762:51.45,111.54,25.34 8772:51.54,111.29,24.94 8793:51.54,111.29,24.94 8803:51.68,110.89,25.34 8812:51.81,110.54,25.58
pose rider position 8821:51.94,110.19,25.71 8831:52.08,109.8,25.73 8841:52.23,109.41,25.6 8866:52.58,108.43,25 8875:52.71,108.08,25.37
pose rider position 8886:52.87,107.65,25.67 8904:53.12,106.94,25.95 8917:53.31,106.43,26.29 8931:53.51,105.88,26.82 8945:53.71,105.33,27.51
pose rider position 8958:53.89,104.83,28.3 8971:54.08,104.32,29.23 8984:54.25,103.84,30.3 8997:54.39,103.45,31.51 9011:54.51,103.14,32.97
pose rider position 9024:54.58,102.94,34.47 9037:54.61,102.85,36.12 9050:54.6,102.87,37.9 9064:54.6,102.87,39.98 9078:54.6,102.87,42.22
pose rider position 9092:54.6,102.87,44.63 9106:54.6,102.87,47.2 9120:54.6,102.87,49.93 9129:54.6,102.88,51.7 9138:54.6,102.85,53.37
pose rider position 9149:54.63,102.78,55.24 9159:54.68,102.63,56.8 9168:54.74,102.47,58.09 9179:54.81,102.26,59.51 9190:54.89,102.05,60.76
pose rider position 9201:54.97,101.83,61.84 9211:55.04,101.64,62.68 9222:55.12,101.42,63.44 9232:55.19,101.23,63.98 9241:55.25,101.06,64.36
pose rider position 9251:55.32,100.86,64.64 9261:55.39,100.67,64.78 9271:55.46,100.47,64.79 9281:55.53,100.28,64.65 9604:57.78,94.06,56.59
pose rider position 9619:57.89,93.78,56.21
pose rider meter 0:0 333:0 430:1 436:1 437:0 1572:0 1669:1 1675:1 1676:0 1926:0 2023:1 2029:1 2030:0 2280:0 2377:1 2383:1
pose rider meter 2384:0 2634:0 2731:1 2737:1 2738:0 3601:0 3698:1 3704:1 3705:0 6051:0 6148:1 6155:1 6156:0 6452:0 6549:1
pose rider meter 6555:1 6556:0 6792:0 6889:1 6895:1 6896:0 7104:0 7201:1 7207:1 7208:0 8362:0 8459:1 8465:1 8466:0
pose rider standing 0:0 8311:0 8312:1 8465:1 8466:0 8771:0 8772:1 8793:1 8794:0
pose mover:0 offset 0:0,0,0 601:0,5.99,0 1201:0,0.01,0 1801:0,5.99,0 2401:0,0.01,0 3001:0,5.99,0 3601:0,0.01,0 4201:0,5.99,0
pose mover:0 offset 4801:0,0.01,0 5401:0,5.99,0 6001:0,0.01,0 6601:0,5.99,0 7201:0,0.01,0 7801:0,5.99,0 8401:0,0.01,0 9001:0,5.99,0
pose mover:0 offset 9601:0,0.01,0 9619:0,0.19,0
pose mover:1 offset 0:0,0,0 601:1.04,-5.9,0 1201:0,-0.01,0 1801:1.04,-5.9,0 2401:0,-0.01,0 3001:1.04,-5.9,0 3601:0,-0.01,0
pose mover:1 offset 4201:1.04,-5.9,0 4801:0,-0.01,0 5401:1.04,-5.9,0 6001:0,-0.01,0 6601:1.04,-5.9,0 7201:0,-0.01,0 7801:1.04,-5.9,0
pose mover:1 offset 8401:0,-0.01,0 9001:1.04,-5.9,0 9601:0,-0.01,0 9619:0.03,-0.19,0
pose mover:2 offset 0:0,0,0 601:-2.11,4.52,0 1201:0,0.01,0 1801:-2.11,4.52,0 2401:0,0.01,0 3001:-2.11,4.52,0 3601:0,0.01,0
pose mover:2 offset 4201:-2.11,4.52,0 4801:0,0.01,0 5401:-2.11,4.52,0 6001:0,0.01,0 6601:-2.11,4.52,0 7201:0,0.01,0 7801:-2.11,4.52,0
pose mover:2 offset 8401:0,0.01,0 9001:-2.11,4.52,0 9601:0,0.01,0 9619:-0.07,0.14,0
pose mover:3 offset 0:0,0,0 362:0,0,1.74 722:0,0,0.01 1082:0,0,1.74 1442:0,0,0.01 1802:0,0,1.74 2162:0,0,0.01 2522:0,0,1.74
pose mover:3 offset 2882:0,0,0.01 3242:0,0,1.74 3602:0,0,0.01 3962:0,0,1.74 4322:0,0,0.01 4682:0,0,1.74 5042:0,0,0.01 5402:0,0,1.74
pose mover:3 offset 5762:0,0,0.01 6122:0,0,1.74 6482:0,0,0.01 6842:0,0,1.74 7202:0,0,0.01 7562:0,0,1.74 7922:0,0,0.01 8282:0,0,1.74
pose mover:3 offset 8642:0,0,0.01 9002:0,0,1.74 9362:0,0,0.01 9619:0,0,1.26
pose mover:4 offset 0:0,0,0 422:0,0,1.74 842:0,0,0.01 1262:0,0,1.74 1682:0,0,0.01 2102:0,0,1.74 2522:0,0,0.01 2942:0,0,1.74
pose mover:4 offset 3362:0,0,0.01 3782:0,0,1.74 4202:0,0,0.01 4622:0,0,1.74 5042:0,0,0.01 5462:0,0,1.74 5882:0,0,0.01 6302:0,0,1.74
pose mover:4 offset 6722:0,0,0.01 7142:0,0,1.74 7562:0,0,0.01 7982:0,0,1.74 8402:0,0,0.01 8822:0,0,1.74 9242:0,0,0.01 9619:0,0,1.58
pose mover:5 offset 0:0,0,0 482:0,0,1.74 962:0,0,0.01 1442:0,0,1.74 1922:0,0,0.01 2402:0,0,1.74 2882:0,0,0.01 3362:0,0,1.74
pose mover:5 offset 3842:0,0,0.01 4322:0,0,1.74 4802:0,0,0.01 5282:0,0,1.74 5762:0,0,0.01 6242:0,0,1.74 6722:0,0,0.01 7202:0,0,1.74
pose mover:5 offset 7682:0,0,0.01 8162:0,0,1.74 8642:0,0,0.01 9122:0,0,1.74 9602:0,0,0.01 9619:0,0,0.07
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 1082:-5.43,-2.53,2 2161:-0.01,0,0 3242:-5.43,-2.53,2 4321:-0.01,0,0 5402:-5.43,-2.53,2 6481:-0.01,0,0
pose mover:7 offset 7562:-5.43,-2.53,2 8641:-0.01,0,0 9619:-4.93,-2.3,1.81
pose mover:8 offset 0:0,0,0 1082:-1.04,-5.9,2 2161:0,-0.01,0 3242:-1.04,-5.9,2 4321:0,-0.01,0 5402:-1.04,-5.9,2 6481:0,-0.01,0
pose mover:8 offset 7562:-1.04,-5.9,2 8641:0,-0.01,0 9619:-0.94,-5.36,1.81
pose mover:9 offset 0:0,0,0 1082:3.44,-4.91,2 2162:0.01,-0.01,0 3242:3.44,-4.91,2 4322:0.01,-0.01,0 5402:3.44,-4.91,2 6482:0.01,-0.01,0
pose mover:9 offset 7562:3.44,-4.91,2 8642:0.01,-0.01,0 9619:3.12,-4.46,1.81
pose mover:10 offset 0:0,0,0 1082:-2.99,-5.19,2 2162:-0.01,-0.01,0 3242:-2.99,-5.19,2 4322:-0.01,-0.01,0 5402:-2.99,-5.19,2
pose mover:10 offset 6482:-0.01,-0.01,0 7562:-2.99,-5.19,2 8642:-0.01,-0.01,0 9619:-2.72,-4.71,1.81
pose mover:11 offset 0:0,0,0 1082:-3.85,-4.59,2 2162:-0.01,-0.01,0 3242:-3.85,-4.59,2 4322:-0.01,-0.01,0 5402:-3.85,-4.59,2
pose mover:11 offset 6482:-0.01,-0.01,0 7562:-3.85,-4.59,2 8642:-0.01,-0.01,0 9619:-3.5,-4.17,1.81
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
pose prop:0 position 3854:155.07,50.15,24.02 3900:155.46,53.77,22.87 3945:155.85,57.44,21.75 3995:156.31,61.69,20.5 4035:156.69,65.18,19.51
pose prop:0 position 4044:156.76,65.83,19.36 4058:156.85,66.67,19.27 4072:156.93,67.41,19.34 4078:156.95,67.7,19.42 4083:156.82,67.91,19.51
pose prop:0 position 4092:156.48,68.21,19.72 4101:156.39,68.51,20.01 4114:156.41,68.88,20.53 4128:156.44,69.19,21.25 4142:156.46,69.37,22.14
pose prop:0 position 4154:156.46,69.42,23.03 4168:156.45,69.41,24.22 4180:156.39,69.56,25.37 4193:156.26,69.89,26.75 4207:156.06,70.43,28.33
pose prop:0 position 4217:155.9,70.82,29.32 4227:155.74,71.23,30.17 4238:155.57,71.68,30.94 4248:155.41,72.09,31.49 4258:155.24,72.51,31.91
pose prop:0 position 4268:155.08,72.94,32.19 4278:154.91,73.38,32.33 4289:154.72,73.86,32.32 4299:154.55,74.31,32.17 4345:153.72,76.45,31.02
pose prop:0 position 4392:152.81,78.77,29.84 4438:151.88,81.17,28.69 4489:150.78,83.99,27.42 4541:149.6,87.03,26.12 4776:144.06,101.31,20.26
pose prop:0 position 4789:143.76,102.1,20.08 4803:143.45,102.88,20.04 4817:143.17,103.55,20.17 4822:143.2,103.81,20.26 4828:143.33,104.1,20.39
pose prop:0 position 4837:143.33,104.45,20.64 4851:143.19,104.88,21.16 4865:143.06,105.25,21.85 4879:142.98,105.79,22.7 4893:142.96,106.38,23.72
pose prop:0 position 4906:142.94,106.92,24.81 4919:142.92,107.46,26.04 4932:142.9,108,27.41 4945:142.88,108.55,28.92 4958:142.86,109.09,30.49
pose prop:0 position 4968:142.85,109.5,31.54 4978:142.84,109.92,32.46 4988:142.82,110.34,33.24 4998:142.81,110.75,33.88 5009:142.79,111.21,34.42
pose prop:0 position 5019:142.78,111.63,34.77 5030:142.76,112.08,34.99 5040:142.75,112.5,35.04 5050:142.73,112.92,34.96 5063:142.71,113.46,34.67
pose prop:0 position 5582:142.01,135.07,21.69 5631:141.97,137.11,20.47 5666:141.93,138.56,19.59 5671:141.77,138.75,19.47
pose prop:0 position 5679:141.4,138.98,19.27 5687:141.04,139.11,19.07 5695:140.76,139.19,18.87 5703:140.64,139.38,18.67 5704:140.63,139.36,18.47
pose prop:0 position 5714:140.51,139.31,19.87 5726:140.41,139.34,21.42 5737:140.33,139.39,22.67 5748:140.24,139.43,23.75
pose prop:0 position 5759:140.15,139.47,24.67 5769:140.07,139.51,25.35 5779:140,139.55,25.9 5789:139.92,139.59,26.31 5799:139.84,139.63,26.58
pose prop:0 position 5810:139.75,139.68,26.72 5821:139.67,139.72,26.69 5832:139.58,139.76,26.49 5917:138.92,140.09,24.36
pose prop:0 position 5922:138.82,139.96,24.23 5927:138.74,139.84,24.11 5937:138.64,139.8,23.86 5998:138.17,139.98,22.33 6139:137.13,140.48,18.81
pose prop:0 position 6156:137.02,140.54,18.38 6165:136.5,140.63,19.41 6175:135.93,140.73,20.39 6185:135.37,140.83,21.24 6195:134.8,140.92,21.95
pose prop:0 position 6205:134.23,141.02,22.51 6214:133.72,141.1,22.91 6225:133.1,141.21,23.23 6235:132.53,141.31,23.38 6244:132.02,141.39,23.4
pose prop:0 position 6255:131.4,141.5,23.27 6320:127.78,142.1,21.65 6384:124.37,142.66,20.05 6448:121.1,143.19,18.45 6545:116.3,143.94,16.02
pose prop:0 position 6556:115.76,143.94,15.75 6565:115.14,143.99,16.82 6575:114.46,144.04,17.86 6584:113.84,144.1,18.67 6594:113.16,144.16,19.44
pose prop:0 position 6605:112.4,144.23,20.13 6615:111.72,144.29,20.6 6625:111.03,144.35,20.94 6635:110.35,144.41,21.14 6645:109.67,144.49,21.2
pose prop:0 position 6655:108.98,144.56,21.12 6665:108.3,144.63,20.91 6869:94.39,145.95,15.81 6878:93.78,145.8,15.58 6896:92.55,145.86,15.13
pose prop:0 position 6905:91.83,145.79,16.18 6915:91.12,145.72,17.21 6925:90.42,145.66,18.1 6935:89.72,145.59,18.85 6946:88.94,145.52,19.51
pose prop:0 position 6956:88.24,145.46,19.96 6965:87.61,145.4,20.26 6976:86.83,145.33,20.46 6987:86.06,145.26,20.5 6997:85.36,145.19,20.38
pose prop:0 position 7185:72.19,144.04,15.7 7192:71.71,144.17,15.52 7208:70.59,144.15,15.12 7218:69.62,144.26,16.2 7229:68.55,144.37,17.22
pose prop:0 position 7239:67.58,144.46,18 7249:66.61,144.56,18.64 7259:65.64,144.66,19.15 7270:64.57,144.76,19.54 7280:63.6,144.86,19.75
pose prop:0 position 7290:62.63,144.96,19.82 7300:61.66,145.06,19.76 7313:60.4,145.18,19.48 7377:54.21,145.79,17.89 7387:53.41,145.87,17.73
pose prop:0 position 7397:52.78,145.93,17.65 7405:52.38,145.96,17.65 7410:52.16,145.83,17.68 7418:51.89,145.49,17.77 7425:51.76,145.2,17.89
pose prop:0 position 7432:51.72,144.93,18.05 7437:51.71,144.8,18.19 7446:51.56,144.73,18.49 7459:51.34,144.73,19.05 7472:51.19,144.74,19.75
pose prop:0 position 7483:51.17,144.74,20.45 7496:51.19,144.74,21.41 7508:51.18,144.74,22.42 7520:51.18,144.74,23.55 7532:51.18,144.74,24.8
pose prop:0 position 7544:51.19,144.74,26.17 7556:51.16,144.72,27.66 7570:51.03,144.53,29.48 7580:50.88,144.29,30.64 7590:50.7,144,31.67
pose prop:0 position 7601:50.49,143.68,32.63 7612:50.28,143.35,33.43 7622:50.09,143.06,34 7631:49.92,142.79,34.4 7641:49.73,142.49,34.72
pose prop:0 position 7651:49.54,142.19,34.89 7661:49.35,141.9,34.93 7671:49.16,141.6,34.83 7908:44.72,134.59,28.92 7953:43.89,133.27,27.79
pose prop:0 position 7958:43.94,133.05,27.67 7965:44.11,132.74,27.49 7976:44.45,132.42,27.22 7980:44.51,132.32,27.12 7994:44.37,131.93,26.77
pose prop:0 position 8009:44.15,131.51,26.39 8018:44.3,131.16,26.77 8028:44.44,130.77,27.05 8039:44.6,130.34,27.2 8050:44.76,129.91,27.17
pose prop:0 position 8059:44.88,129.55,27.03 8084:45.24,128.57,26.4 8094:45.38,128.18,26.81 8105:45.54,127.75,27.09 8115:45.68,127.36,27.2
pose prop:0 position 8125:45.82,126.97,27.17 8134:45.95,126.62,27.03 8159:46.31,125.64,26.4 8169:46.45,125.25,26.81 8180:46.61,124.81,27.09
pose prop:0 position 8190:46.75,124.42,27.2 8200:46.89,124.03,27.17 8209:47.02,123.68,27.03 8237:47.42,122.58,26.33 8247:47.56,122.19,26.74
pose prop:0 position 8257:47.71,121.8,27.01 8268:47.86,121.38,27.14 8277:47.95,121.13,27.12 8287:48.03,120.93,26.96 8312:48.2,120.45,26.34
pose prop:0 position 8316:48.2,120.47,26.43 8320:48.18,120.51,26.66 8326:48.15,120.61,27 8329:48.15,120.6,27.06 8342:48.15,120.6,27
pose prop:0 position 8351:48.51,119.61,27.47 8361:48.89,118.56,27.85 8371:49.25,117.57,28.09 8381:49.59,116.64,28.2 8392:49.94,115.67,28.16
pose prop:0 position 8402:50.24,114.86,27.97 8412:50.52,114.09,27.64 8422:50.79,113.35,27.18 8432:51.06,112.61,26.58 8442:51.33,111.86,25.83
pose prop:0 position 8449:51.52,111.34,25.24 8462:51.77,110.48,25.25 8474:51.83,109.85,25.25 8476:51.83,109.76,25.25 8489:51.69,109.6,25.33
pose prop:0 position 8508:51.66,109.56,25.38 8546:51.66,109.56,25.38 8573:51.59,109.66,25.34 8588:51.51,109.78,25.25 8607:51.49,109.81,25.3
pose prop:0 position 8623:51.52,109.76,25.25 8792:51.52,109.78,25.26 8793:51.52,109.8,25.28 8796:51.63,109.7,25.52 8804:52.08,109.44,26.3
pose prop:0 position 8808:52.2,109.28,26.64 8812:52.29,109.13,26.87 8819:52.42,108.86,27.07 8829:52.57,108.47,27.14 8839:52.71,108.08,27.04
pose prop:0 position 8856:52.95,107.41,26.64 8866:53.1,107.02,26.39 8876:53.24,106.63,26.81 8887:53.39,106.2,27.09 8904:53.64,105.53,27.35
pose prop:0 position 8918:53.84,104.98,27.72 8932:54.04,104.43,28.26 8945:54.22,103.93,28.91 8958:54.41,103.42,29.7 8972:54.61,102.87,30.7
pose prop:0 position 8987:54.8,102.33,31.96 9001:54.94,101.94,33.31 9014:55.04,101.67,34.7 9028:55.11,101.49,36.36 9040:55.12,101.44,37.91
pose prop:0 position 9055:55.12,101.46,40.02 9069:55.12,101.46,42.16 9083:55.12,101.46,44.46 9096:55.12,101.46,46.75 9108:55.12,101.46,48.98
pose prop:0 position 9122:55.12,101.46,51.73 9131:55.12,101.47,53.49 9141:55.12,101.44,55.3 9152:55.15,101.34,57.13 9162:55.21,101.17,58.65
pose prop:0 position 9173:55.29,100.97,60.16 9184:55.36,100.76,61.5 9194:55.43,100.56,62.57 9204:55.5,100.37,63.51 9215:55.58,100.15,64.38
pose prop:0 position 9226:55.66,99.94,65.08 9237:55.74,99.72,65.61 9247:55.8,99.53,65.95 9258:55.88,99.32,66.16 9268:55.95,99.12,66.21
pose prop:0 position 9279:56.03,98.91,66.1 9578:58.11,93.15,58.64 9619:58.42,92.38,57.61
pose prop:1 position 0:57,-3.75,12.94
pose prop:2 position 0:157.49,34.31,19.94
pose prop:3 position 0:142.31,143.49,17.94
pose prop:4 position 0:40.71,130.8,25.94
pose prop:0 turn 0:1,0,0,0 169:1,0,0,0 190:0.988,0,0,-0.152 385:0.981,0,0,-0.192 407:0.964,0,0,-0.267 1622:0.953,0,0,-0.304
pose prop:0 turn 1706:0.953,0,0,-0.304 1910:0.966,0,0,-0.259 1964:0.966,0,0,-0.259 2452:0.966,0,0,-0.259 2713:0.973,0,0,-0.229
pose prop:0 turn 2736:1,0,0,-0.03 2789:1,0,0,0.009 2938:1,0,0,0.009 2965:1,0,0,0.019 2983:0.987,0,0,0.159 3045:0.978,0,0,0.207
pose prop:0 turn 3471:0.978,0,0,0.207 3505:0.976,0,0,0.218 3526:0.908,0,0,0.419 3573:0.859,0,0,0.512 3657:0.867,0,0,0.499
pose prop:0 turn 3684:0.901,0,0,0.435 4080:0.894,0,0,0.447 4100:0.803,0,0,0.596 4170:0.777,0,0,0.629 4809:0.777,0,0,0.629
pose prop:0 turn 4822:0.795,0,0,0.606 4844:0.862,0,0,0.507 5668:0.865,0,0,0.501 5687:0.716,0,0,0.698 5704:0.56,0,0,0.828
pose prop:0 turn 5734:0.503,0,0,0.865 5919:0.484,0,0,0.875 5938:0.391,0,0,0.921 6316:0.358,0,0,0.934 6544:0.358,0,0,0.934
pose prop:0 turn 6619:0.326,0,0,0.946 6644:0.326,0,0,0.946 6871:0.316,0,0,0.949 6897:0.247,0,0,0.969 7187:0.26,0,0,0.966
pose prop:0 turn 7217:0.329,0,0,0.944 7407:0.316,0,0,0.949 7424:0.108,0,0,0.994 7439:-0.11,0,0,0.994 7460:-0.192,0,0,0.981
pose prop:0 turn 7955:-0.235,0,0,0.972 7982:-0.54,0,0,0.842 8018:-0.617,0,0,0.787 8477:-0.634,-0.008,-0.012,0.773 8491:-0.77,-0.121,-0.131,0.612
pose prop:0 turn 8507:-0.83,-0.157,-0.289,0.452 8549:-0.841,-0.145,-0.278,0.441 8573:-0.871,-0.083,-0.158,0.457 8591:-0.884,0.023,0.044,0.464
pose prop:0 turn 8607:-0.882,0.038,0.072,0.463 8622:-0.885,-0.005,-0.01,0.465 8795:-0.895,0,0,0.447 8811:-0.945,0,0,0.327
pose prop:0 turn 8894:-0.955,0,0,0.296 9578:-0.955,0,0,0.296 9619:-0.958,0,0,0.288
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.676,0,0,0.737
pose prop:3 turn 0:0.044,0,0,0.999
pose prop:4 turn 0:-0.819,0,0,0.574
pose prop:0 held 0:0 167:0 168:1 8342:1 8343:0 8791:0 8792:1
pose rider stomping 0:0 5702:0 5703:1 5704:0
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
pose mover:6 turn 8719:0.3524,0,0,-0.9359 8880:0.4384,0,0,-0.8988 9042:0.521,0,0,-0.8536 9211:0.6023,0,0,-0.7983 9385:0.6799,0,0,-0.7333
pose mover:6 turn 9567:0.7536,0,0,-0.6574 9619:0.7731,0,0,-0.6343
pose mover:6 angle 0:0 9619:641.3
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
check all 4000 JIWcXaeF/P;c.RFsjGjEK.HcMQeePesrMKvY%AFFPu?B+jgk-W+$SnuD@zyGtT%zjGKRbUvE&NZoZ-bG&.thgti.&X$oqjYDIFPm?+UcIXk-@A/EhR+FUOUd
check all 4040 AhyEvGBYvXjjnBiXk-;hSbhh-fuvDJ*nENjutbFXm.BZNkiHwjdRR@rOC%U@Wus+!SGtL&y*V?Kj%!Wj/ZxqZJXKid$H&lA-@NV?dnQoeibTiQah$XStZ&X&
check all 4080 ISqoXuSMevX?@-/zZAIMw%%YCSL?ryxk%jAPSgfHzVDO!bUUZ&nzeKtSwrcjn?T%pCDzuYJzwfguoABi*h&g/ycfPNt&%?OC&L.EIEO+/EZgsMuUjhn%okSe
check all 4120 YVbWirKhlMVabLRHiBVjOIzBoXYCqBHrBAaoVwPd/s;X*lQh!Z%UJgOhQ+bF.vm@hddVnaBSP.hbxK;+sbRKJIw/nSNTb+rncIGtLwPWsZSpCobI//.SMmxv
check all 4160 cEwKzY+eN.ZxCHJmY.!pYizXLfVmWhhkamUKQUkJV*cY?iQ@.S*unGM&asfdqR*zqT@v&pCvQcg@I;gtS?I@.pS&sLQ?KjQEPrvkWcYPoYTR$;pEQovyK%nl
check all 4200 JQXNNzESy@LP/ThClsG@Txc%Ykxy*pbZ%Q*vIZFtZjnaTIbcDBC@+Pd@LoJ$z%WFnp+AKpiICRvnDiR+!?lX!$cxC%zNBUI?tWK*L;@*VajgYo!qb-%oRo$d
check all 4240 fDD@$mkUumIM!UC;YgfiJGj-ZItLFXLcbpp/OnbJN&sAwYjJJfH!X&l$*f&NMd-pSRqDrfcn@MH?kwASbnpbjeZGor/x.%xEg%YerWENRsx@kDMpLbpv@qM!
check all 4280 tSDaMa;dk%OY?fytQiwFzrT+-$jQPig.iR%OTWfMObU?fInz/x;%.c%B;Y$cNdzLOEeR-xNwyaUiuaCTFRP*h!*hmVKK!VoBy&LO*F/LZcUIKdenQdFYfyq.
check all 4320 kJWNzwXD*D.Fr?mcOHVREADdFDtviaI!@-hPDgqh*u@S&*dXxZ/NR$?.nC$swuUgkrQVJR-lGQbEBr-Sx.*XUzFjyJvKI!TfrLh$;yDKpQcn%O;rLhEQYCmo
check all 4360 Bb+bSNatCsHv;&nPjrtl;oAWAxIKoNxk$pmPzNH%x;/gBf+TgT$f@.GzvIn%Nl+&V.i-U*gCzrUU%ANRd;*YgDDw+xY-$@PAtugOtRZLGywTVk@Bv*gQYf+x
check all 4400 NiznZLRa%/dNlzK?i-Qfm;EmsSrCq!k/D?x$zNC@jxlrPOr@UUHJ%tozTeZs&+wamft-*uHlDQAAFjiXeqTve&ZAmE+qu@bltANZ&q-GUSHmky.b*PQBHyTV
check all 4440 P*;OGnBB$?.FrJc&uMTVGfvGcB/DZfOYLE&kpNX@XHg;klVI-/;yebTg;;;W*wv%krXkXy@Z*!CVhdidFBbxOxL+mIBJ;IUM&nMC*WcZuKnJnjG$MImMtuM-
check all 4480 SHZvbJkSkgOaFk!XeQcNR.sHPKvt%wo%j*.jIKCp@YHlPYAWKkG-%x!Ei$X.NTlcSyCN!y?!bvX!NkfAsxDO;I?XLcUCGGqO&PtCnZQEdcBl&%zJ.TaJZy@R
check all 4520 hINEqRTZbYv+nuj;gYipqKgcWdoW@;qdnPIPL*cLJNH/eiV?QJJR?&wR@mPo@MdH%FPUa*S&n&nuvQ@.un%WHaMUhFW+O$TghJm?uRejzhYl;mmqIqo$Xlfe
check all 4560 Hk*OAJSW*JvN@!Mi!g-upgRD@LEKcRNxbnKaxA.&tzLFVo@wJzQHiFSGtj*LQajSBR$AQ-KcpDBq-EB?CGroyCji*Cw!xqBteRWHZJe+OezW+HCSdOCodg-Q
check all 4600 Kfly%AzgvwV@es$JHygPlRtiY%s*itgjyX?zFLIHDWdwg.AaqqcG&mQR@hBSZF*F-xc*uIm&IPe/nUvnRtq-w@;bD.g/&?V*R.Bvo.Yumq*%!eWkrzD.gzJ!
check all 4640 uWBG*wLedaLdyK;;&k-!$zRB&mLDR$&$$Br$rhapdT?knK+i-fUXFCbtRUTMl+vH!LM!RBg?WOpNyMAUlYuzDOMWtFhjF/+d-uLvAmDzZuPV/Pqnx;@A+G&Y
check all 4680 LoAfF$q%ITiiRBoAtBGJ-t?dK;*jC+-d?Jw!VrWAdwcz?Hz-.yN/NM$dCnRk-ev*m?zlnHjMAP?Xzcge&NhIcOTyzmUGAZQI;cieSjJtPM$PQppeIog/@/MJ
check all 4720 fmM/RzO*sqPV.UQZB!%EJU-hR+;CH$-$QsLh@%HvQQ;*rQYF;NcoaZ$oRfx%u;UN.JCV.Q*e*g/&kpUBp&-nXEMVdMOAou@+/$gAc-QKQBK$cU/lDIQIhh.i
check all 4760 kQy%z!RHwiaaUo.hicMRiQqQAxUCbwDnwYZ$mVbsltCMmwgl*Ti;JXrj!Iv%r@cG$Pne/MDF*dpRBfDrxG?yLipvfMCEtf-xydbA!*UW.ireqol*CIaK.SaR
check all 4800 hfSTtaKMTgzBdjKkk!RZBbVEPlna$*y+XBPBZ;Vd-RHHauR!b+SolE!U;aRD+cmCbovpw%WaZRIPvIrGbNUa/dQWC-*&!O$yXCcg?GkSdPRj?*o%nyG/sxRC
check all 4840 zAbwUCn$U$-;XEZmo$WiQErf.w;fovzmuACkKyd$Hjb-yGLIliJ@/UZo$aE;gvBpBudVN/?lGArxQEWdetvxbtDROQ/d!GC..X?oNBe*Gnw;$BgGiJnkWnPB
check all 4880 TDf+J!Tf/aFkLx.hEogzN/@UA@PcM&%LsFTKsYWrV?FEisjLRgEq*KBQ+UJtqttJrz?Zxf*ieOuHAMuo*%%e%B.!jMaCpm%@QZH-@.zRvFUvTZT-wEspa*F;
check all 4920 mSkrp%-xiYfAuweY$?/ZtMw*VXg-YgSUpPT+LMX@ONfaHGJN$Kx+UGqMTAucMPDmVD*L%-pskltHEmnYaVH+ob*Z%Yg+u&kPZARGluP?nSZzAR.v&Eio!DIB
check all 4960 dD;;DxRvMBzjxvAQD.GsuyWSWnMzNzN?jdxRKhMqrCUPypcBOIbZDG;e$gbQt!@L$Ser++kOTazxNPOUt@CWO!Ah?TUfE?OuaYIoYmZd??;HorYpVdZWJ!x.
check all 5000 KZFzgD;+yGfghrDGXSx?eyPp;KV!WXzvfWjMi--!$ldEPn;@osiXG;KE?zOetWDG.jMh%fIp-/@GULC?le*JAYGduT$YiHO.fSop;&xoMWFaPhjxsGW-OHnH
check all 5040 OPxGI%rpmtQKSuGj-FcsnLf?lNDgvQio*%SrT/YaRq&WOL@Fp%/jDFRAVsrk!MkEyi/s/nfCrRnPL%TPsR?lWSn;zM;OXAiGYCkXYcxs$w/zMzuAfc;WcwiJ
check all 5080 ?J?BZkAFYhA+@%s;HdRzS+BFdhtLMR@YjryggU.%GW;xRpLaKohyCiEkjeWbuaSdmikTLPqAFdnNvTlPQWO$KNoP?XkNfrkFnihYt!egq;qLMCyLx&;WG!&E
check all 5120 ANPctjPLXLJk??tLLSubuURbg$xDHe+IpxChukbKlrrjqoeG@WWPTR@OuGQiNSdaSsR;pmvN;MljoN/;CUbrVw+@+wfD!EY@IQkqArN&@dBjY*ISBEwVUV.A
check all 5160 $Zg/Ess+zli%J+kyfkO!T!Jav%wIiPzk$?D%Rnk$RwCl+PYZbmpiiHBjUKljSfOjxdMVp*n!By$LP!MBCT+wwkO+cFOwKVGcNWG+ug&B?QRxqi&d@fzLv*rG
check all 5200 y/ZDzTTdTbKO%SGVRFC@!OiuysJRy*h*lkaObb@ea$uPcbU!;n?rA*+$TVXJcOg%%FPRBrMEp*yn-I&+?&okCN/dgt-WKw&e/dhRwEiHoyYwHINuWc;IyHhK
check all 5240 &o!-u;iTcgr$o@uNe*tJsEEfTbXH$DgVlRoX$!zL?niOrpryOHIzs?X%eaxvc%UpLqLQ%BLG;h+WTXu%PVfRC-uaG@;RbxCZbYHdtUCIvSkywihejkEe.Oxj
check all 5280 HsOaX!xAdjsFYup*g$FdZ?czjwORext&Ffs@WdGtLIWY.eZrQeD-s$OIcMuE+bvYErnfyoP*$l&ZMIlsORqItOHygJdidckTEMb;qYzbodC!Hr$WNDH+noOA
check all 5320 AU;TRGtnBkW?ykRQcsGBHgeBbdKAclisFKzYULbYmbIqzUSVzUW;Y!mqQTGFaNBqX;tKa-yM.$Ghfw?vD?E-o!z.t+U*hPhrtSTFoTXg?SjNa;$MNST.eigO
check all 5360 EVY+poyBBikLckorZJxFFGN!Gj@OdS!pflwAH?QWYpxC&jD-gWwhzWK+iGVBSKLDKkzimS@*KmiwCWImbL$SC&uXEpkzsqAp.dayQ&JedmE.nME-saToNAtR
check all 5400 GLQ@qRTw/bOKBWJ-CT!jpGO+iec;-.e/l*DGEtrPh?DUaRoBiU@t/?UbWEg%CUtpuMDoyIbeDFtTRBMp;y$DldR/u/vYVfZyvUlWBsZyeJF*mw@UhbVhmpW%
check all 5440 sJaYw;$G?mmfdtMD-gmenQ;DedQJk+.CdPNbNZ+S?h?ckCqWQl@bTYWvwXuxEQHNghzXB!DQ.ONA/IAjhuEW+O/@nhDnJBWXA%AsWMw&Y-eU.m&kG&BmexlV
check all 5480 a*c*n/sZB%fP+pUIHQqtc?qlUyzvxsw.ZWK%;RFZgzguH?S+yScrmjtlPoQwpX@HOXH*!NzbA*hqQsgom/F@aGENBUbv/PKyA+pkAxe;vrpgnd?uugpiJvaM
check all 5520 /A!XIMAuqKJbFL$ibrONU-lozCDyEzSQsU%Fk+;orhTMrfuUMfzuloJCAJjzDrTepN!auLlE&slhHFyARZuThcGvfwYKHMNbOcLd@*fLRoa!+ny/RaNpQeOz
check all 5560 zzk+NDix/cEZF!lNMcMqBoTXFLFt-CoVvSZ/$Su*+nnsGfpklDDRe*%evoQQsId;nMGqO.zmmKVTDo!MiH.wnUDVLJ?cnBGZgtVHMuoN+RfHdvl/EH&eK-&O
check all 5600 .stX%Uq;YzQ-aDy!O+JaOYMoE$hgukESJ*.*?eFqQ+G;WlXlRK;DVBJ$;!ZhwocUrP;Hb&dcysAu+mGBBLBDCreczBeT/ujv.CJimtSEbLRjRD.eHQrLtyID
check all 5640 oisgskBPb-?QcpjGrtTEpCZSXtPGCMLWkSIy/+@C*CYzhqiJoRzBrvRGEVQyvRBiIt-WBCAiN&xPdKbnqvJ$kF.Pgw+-BExGJQ?C;$wDlFzQMnnc-$PAgX%K
check all 5680 ??woMZl-higDHHf*zTeJwP*BlR/;SH?kUlJRol$l&NhbmbZ@VQCTuRmmcSa/@X!ENif-SLTO*R+/s.*lbglbIIvx%V+ofNAvRxJB?VO?V;Iy;UwJQ*%MZkt$
check all 5720 coBqUSwnofcHOPBaYFGeLuWmekP?fBEVe-nDyJqOzzMhjDULAcUupQTG%HhGLTNDsPvPpe@f;%ahbKI+&juhFMcK?OfP.HzDzUPqs!!nnAqApObz@?P@b$nq
check all 5760 ZJnxtCDsSdMW?%D-UaEb!+/MFXau$IjvhrDHrBwdluxR-F/l?%rpVzEKBhXPQINC?;LZVMUFwA.lP$qy@Bjph?kYwz?GAxxGoewKBKLxlpfS&SO-y&yYHYwG
check all 5800 YGsWNihFLQDU.WgMg.ytTP&SNl/sCaYy!nK+iXxZmnZTq!JxGLIdJbC?JY&lfuAS@eYhqKa&xnSbFLUJpPXxllvRbowNEpiFIKr%M*H$NAS!Rfb&Hrd!JAiS
check all 5840 *Gegemk&!nuMlfJwF./!z;QwdC!NzxdrpLBMVTyIMpSuD*d/Zf-LD%gTLlTkQizZ@O&shCqbz&M$IIfpfz&LBy&lXik/b@-j@KgQ;J&Nkx!Aaj/jmdeRxRHq
check all 5880 /C!tLUSbkB&Pxrv+zrj!MZbd!dIiVv$x+tXRVdJ$e@*;gnq?dw@ZQPhCOPLeQryZO.tlE;VJMP@XVd+AfrOGW-W*F?EbJCU.u-nc/z+;j@DfAP$;$WxFD+mK
check all 5920 fRi*yIAQy+da+QkVozHxKJYSEDDoahUG*KCS*aytPE!NB.JG-tjpoM;AJQuAcSJFJFe!w.STQwRU*JV@KO*ueG/oNsSiJr!f+dwvhE$%vNoYUaI%+n%zm/oF
check all 5960 JA/DF%%AOqCR.Wj*vmRR?zkS$ggC.aDrDJ$m.vJlMO+Mqrhh*%!-eO@fKSWZTuixyC+eYwNgogBJnPlz.xn$XuwiVZS*To*nIMwITqiHeZCNRjxGmxjeukqV
check all 6000 J.+uGmy.CjE;DOSFESNJ%cwhzOkNQ*jdFAUPrZd;t/TDpnalYHvtyOrlDf@+SvpT*!n+FxMnYX$y.CYsdSZ%Rf*rQZVsDhSJ$HKMgPbJpLJ@QvpK/H&IPtkz
check all 6040 QKZhzKlSzlvxD?uuuyomASeGlf?*x?qskA!pQlowy*IdomIgLQGA;x-ig&lMMPWjRoOHEtUoUySzW;TTP&SruaefOMz;$ewg@IfIs$PggH&hmj&%m;Z&FgNl
check all 6080 nh!QIgaoJnP@pmrs%.zqUAdtPLmqMTz$muwCNse?fElERvLBXCYHcABKkxLs/maJfC.-nm-AZ*xN%wa+P!EzhHZdAcE%-!N.hblP.Si$jCtIW-KETZnrBqm&
check all 6120 ifWVh*EmJ;rCePFDyPQ*eb-acrBU+uGzE!ft@zJt/oyvhYVJB-KR?cNfnlMLJpSmbSxu@vlJb*xbRcjyVUEQ!QM@BD*pOP+Dvh+TzpwlRk&*mMZiCoI&YYF&
check all 6160 R-QAly$q$&/svRwJcuqqfzUND*IZ.Bd&HGxFFbLBNWmnBOoMLHKU-Qv;&vq+$fx!fYz&sr&TqxvI*xnzCDZw;CIB+$H*/XXmv/iBv&AB@rKu/$KN$EQbeqK?
check all 6200 lQ&xaaX*zaB@aafe/TvW+WRMszKb*Sh!MgqqvwjNqQQi/!h++OQpf%i$Z!/bRL!Vfqf@!aLE/aRDODJwjgk&gAJY*omIhA-FmLkGCCuM+?NjX*$XY++&@xwK
check all 6240 oUIY&CHiSraaeCAq?eyR$i$pEYd&L+PQAqfcQrbUBalPdP-TCtZ.HSSUtD?BdYjYXBDY%x$PbsM!CYBC/oxgG$SLr.v;Y?ImjcSRFAhhY@VzaM%ICkytAgQ.
check all 6280 m*lN*RoQL%I-O!xqKXnUP&V/m+-Zx!tbatv/Xyt$OHmrIHj?v;mycnIok!oOJZyIKADiORSaayKyQ/uji/spEUiv$A*+/fbzdwHFqjNGN%Swa!.bKrLcjzE?
check all 6320 HzLcBB!PQAlDycS@XXwL!T%gNpmz*Nvs&?tz+XOjIefo+WWmAeUauC!&Dl*AKw@BiQ-mQ.+$K-Sc?Iw/dSJULY&wXvUSXozP&pdqMKMxIAcHwwkdjxzGdlDh
check all 6360 dBQbxwXxhxtBfGjRUFDd?Jjut%LcwuifZr&S%Bebm;vPg&XMb+Na&NAKUDlGfkzFVtR-w+IgtUuUaHAFjDiVPFtKquPrhRdKgCxe;G%ZCHnZ-zo**;TVxaXp
check all 6400 d+DtyEXUf&NqH@t/WwihqmTt%LUC+BnsWDaYeVVRgX!!f?gz?N.lIPo?XhzFXeAIcPD!xRdkWLtyifkHpGdbHf.arTsN-/cgsSY&FnzZ.IM!T%$gTfXpiYvN
check all 6440 S@&FAwMpqTV;T&Za;*S/HGzonvyum?-rG$wIp+x/z$V.nIrWS%xvMuI?XWQIlWyVWCajvKARmFMI;BXXHRptpYZDsBBxGVOJI!lU.MM*k-!b.%FJWp%/DF%h
check all 6480 V+*m*KoVLjSrG/w&IL-QFRfx&ra$foh+qnD.%-SffNwL%fhGh!dTq-lElHgA.;ZR;leWTY*uOYjgWFYd?-rHH*OUdQktL?Br;FWB@GVe;Lgo-SCJ&c;J?mTc
check all 6520 .PitkblrnN$!E%;w$-argyLwx+PTE.uMMcy?IPVkJb&hXynZJyi$tMdYniN*cSA+*Q.*FZH@@Qb@IKlUT!xQqAW;fhnev&cSzUxHgSpP!LPTHxz-b%GTRUdx
check all 6560 jlUTkY$fpa@z$UJ$oktWyPoGXyoe-pxD.YI&u$G@cj!cCrvnG&TSuk%tCscOYEpbK;KZXpqUaXvrrtGlwxTTw&TYI;;q;eYM+SV+KgNr/ojWVNsmOWN;qPDY
check all 6600 iV.Pld*LizOkmJMRh?lb&LWJh-tGDiiI&iJz*ofxCCUva*$uVkmKDa!qyElPJVBwXSwyMd.-UlWyLDI@$oOxTSWkNAQ*;amDa.INeopw@/YgRjbNCCJ$vIcM
check all 6640 SCSNH%w.F;hwlK;@oLCI$kjpBSDL&sgBE+uOJcUddRX-XOt;ktyGaercZaJKnsD/gJ*zz@cJtG!gldFbOuVwqYfj%!yOH*/dqMEAA-D/eUFnxdHCdzr/axiq
check all 6680 RJU@LMP!EAdCuYVCaQRZNmDU!dXdp!fdfLf+xlqeWPfqXGjHxaiROPaXbXm;MtqLCPdirQGJ/Dbg.ZqxityS.KutL@kJTIYcM-Iw?E.yAygkETLA-xcYPpks
check all 6720 cpvVq/AjTewe;pYFkTRhsqllDmvhEkaNM&wFx$n*s-CFj/sZwRoARIDRXxfNwetg;!rS&&Mgg%UmhiJU.-.bPPJNihySzhMxrgTJa%eLC/&cvkVAlGKd&su/
check all 6760 H.D$%;k$*&?ExK?!TERJHQDPc;BeQfrYWCxHq*PPpsVqyVCj@$DnC%eb?H+Ua!+ouicS$DUJB&m?P;@gDkWv+liuKW@A&BbX?Kgq%jVG/Vis/PJqbDcBe$.+
check all 6800 DgQASl*c;Zk+JwnX@F*ysQf@*;NbAhQlIMK!eJM/V@OI?uFRmu.eb&QIZ%uhlip.keoIjY$ePXVTYPJkjHBZkkowvgoOezKYIU-WlAVovl@gkgn?N?bQXFt+
check all 6840 VspyV@ibm;IIBWdxwOjvzc-+VzgADi@O-eXXA?F?!YlodtTLw*!BqsId&L.t/DUjHVlqE+F@m%fzODk%tpDEaicTG$&&&LKOQl$?EUUfxqAfWCz-o+a$dhZx
check all 6880 pj!oz?&$Nl-zajeozLhoAu%nJ&zHp$U/Yic.pAz%RRRtaXuNPQFUphLgbg/fWHTjWyfGPG/oF;Vqx+ouV.V?w;PQ%?.pKq/lU%dR%w*tXDa/vdlRQGVYrVMt
check all 6920 IDBdDRRJZmP*Xxw-PshvSiU*.%exvzvftl/zf!*B$;D-Sjt%gPpb+l?warV+GE!BOXCukPd/mJXA.j/@hN-fBkNUCyWV?IWi&$P+Usr-qj/sCPkcJJYgVjvB
check all 6960 j+&+PkBoa$PKREgtj$SeQcaIh-YmwCnTvVlTSv;ZWg/OJ;nIHBjWpEma&Y?UZU*+DhBmTQ&+cN?$AygCqUjJk.DaXmRuguN*xhxZgztxhMJ;IZIsjcfyNBKj
check all 7000 UOkTHjyWf*mjJ*rV/JI;%-wWXwwf*AZLXx++ZmsMRWxc+&&@$ztvlWRTGzzqrTpNtYl&OYWoAuQ;xGkedlhqpqmcyF-mEzQLTHd.jFVwphutMdUjyohJj-CZ
check all 7040 XlFYsz;yqSP*EmaFJvI.ayqUbad@OrKst?/BasqcDxx$QedLqFy@LhZi/cclvttGQvgTExvooSwjd;ItZzekuShcHdUSWvVLdLtJ&LMIkZcfFeyEzbclLcR-
check all 7080 qf&epAwrHTIUXs?iGjwUXLqHnAKFhouwwQnrSswebz%sAmVWG%fxEO-b?BcPaKzi&NXxXU-jPS-fzKZv*/lPa$Q*jQ%.PKDauAolplS!X&ffA-Us+YHYyt?U
check all 7120 EVSaw%biVHvczhoaXSqCLSiuRnQPO!PW$FmQQG*oefAfLtRw%Sz&bwZWu;E!VDKMT!X;k@EZTcBxj@@*h!.O@WWsGnWvO*d!$.T%pMvUCRP@y&Oh$TXrJayQ
check all 7160 XQgNnaCqhHZYoS!JC%ooEa?kkMxycrFZQKpubvAoT$V-jW+vLD*.oavgZTp!;ld%P*PMLc$bnDY$KdgGQy-hgfM&EzUyrMRuZdCJHLQeTzaeUNhDYRcoZoGN
check all 7200 UcToNotmw;z&d;A&*LJei&LeeFV!sFwNSIv-YOoAPA-u..mIA%QP*NBgS/N$p+HlkE$.-?vxzizVfRh!AvZfViyteW*MhiEf&PQQjx/LmUtsWZr+lohRVbU.
check all 7240 BeUcAIDaiRtTs?!-J.YXDhYPu-x*v-e*FVhKp?Trjn%s&eg?DTdeyMwFxFoqxJIEpE&D!hZxNpTBS++MHYOolria@qbzNI&rkbfjSIg/XJVrCcnjKq*fxHFN
check all 7280 q/lUWAwCNekMlP$/CtAVbjuR$sMGaQOOIM@!VxnbA%PsfDr!XiSCS/.mu+JD?&owlt+T.WewZSo$DkcFuEv@j!JWpyBV.OFTg/Hh;j%zEmLZeWa/iNMEBsTM
check all 7320 .**Z-$xt+Ub%IlxL-gBERBJ.vzr*Z@OcRB$XJchGJpMkyPGru/aPEfcLQliBsOKE*Bjo!rnrOK/b%ic%O*TtfZchDLiUHGZCiUZOdD?XYsZDdzNoUQAboVre
check all 7360 ELBNrLd@TQ*GNeS?WRUtvPFX.S/TyWEAC;nZMnTewNjPA+LGIyDZqYLPrW%EhoD/rqrBO%DgmsS!EhKnZaSrSsqCUcFqUIQWEeSSusm&%!TL&gxx-OVKMAUA
check all 7400 FFnkbkhmk!uGJKCIQu&$aSDpxq?xGBbwmKZVUwMlhCvLMsv+dDm@VeROcSt*AkL$sRFsHztGpS@k+bmsB.sA;?Xo%&/i?z@!XWUyvD%P-orvQfbld**c@Od-
check all 7440 .olCaz;/.bnMA&RZkLcTKbenAr;VpxE*?%n&uwApZ/mF$y/y;ZsmBeQ-pB;@yAPtb;uW-SkX;uvw*&aKEDNh!CYILMZTLNcTEDtoVlYQiwrAc!Gcbmy*UxPY
check all 7480 SfkD@i%ch*w*ri!utbQ$RjPlC*.myEQ;PHxjM$UBREWHvsyOwr*dgBh?yLPC@Muacd%jgMVySpkQzYvd?%q/Nx!LjNLNGE?loXWTg*dLLUsUOXGmUieMCvyR
check all 7520 kpL?PmWWhEIrImEQIAwY&*spp;o!KsZUgC.Z-GdHusiM%mD;h.tfkXBrAmdXvK!BOJhjHJnkTrqZSa!LtpI;w-FkdlW%?mFoa*HEu/-vZ*FQm-G+pOyAt?Tc
check all 7560 oGwhz;jugScOmlrtUZcu*UZtXuxbuLLMmGyUc&z!yD+OpZoVgB.rWEAuBai*MU.BXhUIdwGwxN;QFqQETY-d+i?*MQsTaP&lTC*zE+TbCVVd*gsEOClGbbNy
check all 7600 pzbBVhpkuzrzFYZmHeT&/dfqW!KizE.eIDS$FlHbmqy+@Mg++BBwouTHWPQ%-;O!%$glvtCZmATsvtpmEZXSRJX!/Cg;SM;xykRx$@aJQxL?qe&GYcqL*-o;
check all 7640 N%mRAP+LObX+@hv;r%ZdIl.urevBzlJBgKccFwTxnMBdJDUoCMXhmnvDYn!UIAXCNq?wlm+b;M+aRkn?/hBH%KC?-$qOXJABQwpuGBjCN+E!IVzTHUsoAwNC
check all 7680 %kaqvepmNf-gNn@ow*PbaimwAIxs.lpM%TJUMsqDBhfVNl&dsGMgsWi*feKLksQAiEm@y!qYQUyIVcAwTUfRVpOerdZurjh+YYtz&DPC//bDJZGKmWBQWNr+
check all 7720 Yyhp!NcWffMCVZO%YUb*.kGsCfjjhJdY&xG/cK?b-*/.eIoLnwnL/KASohZXc!-cdTXSjHtywr%by;Kgz;ZtjfTlaupGvhq!fXR!+A+xYz*!!Ta!RozsX.Bq
check all 7760 bW;hm!r+yMWXZQOKqjd!k&cPSV@;GNfTmuZgK!d.up./gl/+RNdU$Izg$dUaX@+s@$xErvMIaGCJtcr?LzM?gQ?Hde&ckO!R$ZJ!pJYarnIhAroAoJN@ox?c
check all 7800 iKGH@RKSgccY!X-Sxczy!@hH?@qi?zEruWhBLbxVRXKbRfB!@YfXC?vl-SVp.isf%TRTPt$v%;$PD$DhGgPOLFhhH&IisSOUo&J+jBuocRorhZfSmGfKuJMz
check all 7840 V!TqmmorMJHzx%lUeDGE*y@D?cpbvGrtYU@KbM$EvPSLrZaNU%Ai/eMHYJdJHzQsNRv;xPVUDqtN/SVoQU+o&cBO-wYM!BYvhlqARdZlORjr@fm&dKtKRsWM
check all 7880 DeirMmMZRg;dQnNITTkvgPlYyrNazMir.rw%DwTYWVYFVI@ne?+oa@ccHj%EBuOpYyuQcYCgxWX&lwyXCb-BmHqZCStcsF;Q$uJjaWmimFyerBHPZYNMLwKQ
check all 7920 QeX$@hiC/@ziMVWj&a?@bKevion$gwYyQvAee$phufyNMj;Ny&SnagNwezZe-!GwfFxdAMJdMlh/&ffT@%wZGh/JLiiDon/?JDyYz+ud/C?pBpR+Jgq@??F-
check all 7960 wGThp+FYDVJ.@YlYDvN/VB$C$jnexJ+m.VqLXMpfHAe;bVID$PCJOfnjEOBuTVWFeTQV@r&Wv*GxP?cP/WyxiJ/W!vgcRYlZ..ZnXiSdQKvxrM*FoudKDK-A
check all 8000 $y@$Jw@TpINXH@AEeOuX&Ty+UyYsjVXJ;SydlEbpe-ah.&KnHBKIhg&Ku?p!LCtx$@Y%a+kLkQZD+?Sa$ME&tfGN-;xjI+l!+Ssnd$R.bmi&WobxFdZip%Nf
check all 8040 JY.XhZary;R-Pvq%BLXCePJMIgUtcNf$TJr/CmWXBCciXasQd.ccfdSFBiIiK?slkGOfOc@dcEn?Yzmoskx*fQZ+?ZX%Dgp/R/Nss?qVodUa+Jgv%QyjU*Js
check all 8080 xhCyt%Jp%QLXHsIj@mkkKzLltBj;vkl*BNUcRgGao?/Sh/S/bf?a?%uKTcaDRPyzUVvqOVQWhNPd-Qjgwb;y!MUPzpUStTTW?+DHtNiQ/oQkuzVVjRdB.oVS
check all 8120 n$bIy$BgR-BZRLaEojprFP+LfsO@VoTnQE/yfWBM**T/NneG/UePPvSqbcRBGOlMQsKa&NxjZxQWVD;ljPE/bze$p.umOwP/;Oua@U!TXfTVxGMwQZ?rvfbD
check all 8160 mXdQWcBVPAzKY&uo!eWiYobJFaIegxe!PUVgNxLVZpJZ;Eqasjjx$SGeGxgYbg?nZ*NZl%AQ%uTFlmAmO&@lziGUcFvdfm/!JI%%bRiEsJlVEZcx.kPxBgGL
check all 8200 CSD.xyX$U!ydiWCoDMzaPiNcnbU@uIghulHPfn?Ez-c?MIVy;DMvz?/TDwgJo%kXo/nYcGHPzcbspsnZpDIACnx/jtBVQbu@DOdNFNwGf&R;qLk?OPm?cIZT
check all 8240 AZ%yy$K*w+Dr?uPLO?JEEAjiklJOe%y$AtW.ACqgRtRmiZw@fl?W?X?juvUTSgnRQVoJ@bIeaJZWMkHVDI.iAl!;TLLsuTUlgj+K%KlzDSWcm$?.x+j-i!VX
check all 8280 IK-xoLXZDxO&CGX+;.ft+xaqikmp$O;$w%FGPHka.szbA$F$RsjjZfqDpiWCxEdLwppFQYvbp$mg*LUs@Ss+ppvuYjIeiDRn?bWa*eJn;CSz&fYU&yxAMv.-
check all 8320 YfrjcbrbANKJJkDrNHkB?ZszF&VE&ZkJGG/Ash@HUs*uLS;I!txpsTO$LCOu+zZBvNjIyjyYkcUC&*@Kv+?l.CJ-Ss/MrMdkEiZVfKAR+KZqZ-kYZ%Opi%AB
check all 8360 g.siNmlI&+Z;NmqRrlWyqIjAj;uC?o@rVEK?GVoldpBm@-;hXXK*@KG?YFdKUWRsYK;QW&lzp!TwkLdmnyRQfkzw&ktkmojgvkhS*HUMjyq/nHIHNzKarDUI
check all 8400 wDhhLy+M;A;BkbQu@RKFcIsOL$nyalIb?Mmyfnl!*ozz/.lbOKkgL!-ltA@wfETswe.OukjwJFTyZe?MuLenTmzpxQQyexUOEWdWLaaAxB/&R%A?VS-aIlai
check all 8440 k%egK%dAIzqqyouePpEwxoqvtrCAyjYa+w&XWK-GLqoHYfl$dy/aY?-hQi?g&gb.KLHFUywY+sDatlU@LvEzvC-?oMwmy$EFg+@bY&rS%dinT+bWCtS%Kqxt
check all 8480 CZOGewSLsyY;kTtjH!xKrCrG@/uyuG$c*.zzoJc@q!j@NJii!sUh%HY*N$!HAYT!&iB@MAn-CztibHzo.IJ%%%l.OYYoED-wrU+P%V.qkwZLDpjQPFXpZ+Oq
check all 8520 N-I;SqgtvhwUVfn;*;UudxQkicM%QAvdHdx!SWXZQW/wFPN?/-$BLzHmXRnmhIKqGmEm@qHTFEjVM*NIUhXCaJi%;JfuTKgpYc.JzFRqEquA?qgKeTAeU%TL
check all 8560 tPCst%ozACqcUrFjRtyYEetaoZq/BzhUU/hM%gdywNqZDzXnjIA-XROA?TxYfzBxeivGkP&hv@&TxGYLx@Qq**v.EjRzyiHZSCQE.$/nUV!of*PMPRZwqwXa
check all 8600 EYdNOWaEwBhOwp.n.+AW+E-KHXVFWb/QttG*h@IoiV;*POlTTxrybeVEt*AFilLdgxPGoudnE$oZSxJv%gAQm/XfwkGThze&udH?wUrZECEYtYMo%jKy*eix
check all 8640 d-vWR$hjJFTh?RN@UFHsazc/;@AVONMhmq?vSpvrUFRuriHzlfL%*j*L*q+zIlfBn-FK;jf$t?wojIUy&diIwqixyY$ZMVqUru/Ejx?g.Z$SZsR&HGSrmoDL
check all 8680 Nzw%ga.D.YLDgotiFalBEYS/kcJDaLzipjqSeTbPo@iHRTncysFdSXCe*E*qkbuXZHdFeTA$AeSPB$kckZP*uLsW&tJs!BnqPdDJ%aJCrv.Jx@wEyk-wIrj.
check all 8720 Ep-uJU-Ly.pVsa&P.PlH+I.oQdUR.&jOyvNhvQxujgZW$wmCy+MGL$s;GApsj/XJ$qQDypEnz&cUDDHNdDCQ&FZH@fd%i/nuPg-LXu@&mDz*?LqWsAdb%ab&
check all 8760 p+eZ@j&bpKVffo/cvMATSxqKQ.QN?atJUiNXrpGXEmEjGNiOuZySoGmDzX.uaCArNlOdxRcNO+eNDtO!jU+CZk?HAJFRVtCM?UtU*fB!Tf.cGR@gd%-UuR@H
check all 8800 fnVOJCy&sq?cfo@pqu&LYKYZcjB?yFHwZGSjMpRn$t-S&?e&V.O;EKno@*XKZsYy/nP&/f?bt;cyn;;Cf?k*v/MmUbkzJhrAcik.eWNnZ;cVhjY?Ny/dXALc
check all 8840 cr%ahEoG-ojcc@wtZyWNWJAjwX;.NPGuWvcZIZGI!qFp?stzJ*aF&Xm;@&ph@OwU;ru+jXiRd?Wxls+VGUY.bQorVTS&kGttpGrWkRX.srTmMDMCsHIZzW&b
check all 8880 KIlSZcRR*E%PYNUOwdap?nklSbYtbn@Keqz-V/?fSHTOUXk?zAt&LqpKsDqYfkXiji-thXu&AUfTpe$/bJIcbOYSrRiSayNa!FqEPWD@CiCSSMx+gTvf.Wbs
check all 8920 Xz.CcdGsTfwrhKR;mnnpUisZ?AeYpU%ynyn@k+k+.gQACSduSgbszfcMYSyq!KkDCaJKfq$F+Gq-;zjg@Sttibd+%LqhMzXJkJyhHZk?KMB;mD//T;VC+hyw
check all 8960 qwt&bsnIXrlrXWrcrFI@YqpefcPGvDCpr!UsX;-ED-MuHj.KnrajTlXNq&*?nOTuZHUPNvQfKpPHs+Xzj/bHL*C@-VW;yjvnUCGVzHG$Gv/kaJxn$G$Xb%KR
check all 9000 HUYS+N&npNL!xKaCI%hunl$HHktbbFhWvspv%!%bJabqtQARJ!Bz+@ZG%epkRdXewsw@?BBnhIM*rah.xV.KA+ZlV+TZL;zCAMrmddlGwRe.zT-dF/MV-Lav
check all 9040 *.M-%STwzW/HaJBmVOnyc/IkjWMfR.hOHV%wsSsXlbG%%@RdWzqLjVS?HS+O+e@MjUwbWhGz.-cqI;vgB;Oknu*sjeMFe;@/?yVZouKYx/qNQIjnbNdRm?jw
check all 9080 bcB!gA%/+DU-IwSUVxRxp&Chcd+S/NFwHjlfneqdvox!JJG?d./vCnYiQdDvZMQ*AdiFqaBwzU.qKSS;gcP+?Rk&y$PQdwal-v;aJSYhgzxLfBH%KdkEhYdK
check all 9120 s+s@!Vhx/@&rxElcQ!B@yp.B*Vi%epSB+&$rrzk&cDLGCLyd$eE%?wkmYhlPLTbr&u/OA@hRCWf@fA!VPdpP&vh*iHOn*WRB?+Tx*wT!mWxi?ztGMsc/fT*X
check all 9160 nejcyTgKwwaQDEhxZ!NV*LNKe*BHKyj/-YwvTACAwfwwTRg*U-rTF!llqS*$CMk.vBQa?$!Op@V!DtK%z$pf?$gHWIhSWW*mgrSNOFibpgjN&pnte?yWmAjA
check all 9200 $XvbudjpdaauxNJj/hEExkyn/cUoFAWBDBf*@fxbEZKPCJ-dpxS@voKtAnAyaY;hiO./iOFHhLSzhZuibui!ibOnRkbbTSYT+zH+x%KPlZlbxGkkZylh@xBg
check all 9240 oiekmbM&KbzCcmQRK-McHRAH%f$ANA/AvY$hdd+sujLQtN?/*X*Hw?mf*rs+ezM%hOKX*rdWqdu@aW%hVr.@U&hpmQAbAGjNbyF./rv+ma/BgCZB@gBqsbmf
check all 9280 !Yv!F/j$k!qfYi-&c$F;ggy+D?J!yFuMAr$ss&fVugcD..xRoHCob*ky*PJGnjuuDST%.eMPGtxpf.smvyQNAz/MoNUrN%*pWRfDSR.Mu+IqFM;PTYYwYu/Y
check all 9320 y-fZ.CxVLxkzdzqTIU/fOEi+UtCsvBh!PuBJyFAgGv?bjoE!LC.FcwXQxgbjP/ZXUqYy;oYm+Z+&In.PpzbzQFv%OerCVzSuyYjv++@jVnh&jEqhlwInpia+
check all 9360 /%Jt?DJxlxaBG+K;..kgRkBMx!RSs@@;HAm/?jY/GmUYRRHgz@Ce?edKvZaBM!O*?bVf-LFv&@ftGORNcFEe%w!?VKKF-IhSAcwYPkzgFEy?uA?r!tC&Vkn/
check all 9400 LXlREDoDAfiv?r*@RAmAediSa/Vp$EWO;l*dy/$u+T?+WvZPj*ljnZTrNQjH%@cBZCPSAQsGfILB?/+XRHEWLmrxPbfusfwvsfJl-vWsJJfYNugkzkHiRC@n
check all 9440 +&SG-PLNrBldHWJAKNP@d%sVmH!%hmARRP!TdXa;i@YJ+/JYNFLUA.C*PJqdvl!ZmrfQZHu-gxIK?E*MbC@bLoPwLJDlG%-Ac-VwCKxbe+ADCvRTyUkUwpHR
check all 9480 Ljspb!%RtnRncSrUTC%Xi@vWqDSaWL?Gh&QMOoEj!H$&@sfTiKdfXe.IGXPCJW-SHRbjceAOlu$ozcbyqwFBFC%keUDp?+TQFYEgaPfxpQXOr!HPvWYZSxEo
check all 9520 !edHdMgNPQ?QdHngGIgbOXGOAaRvvszUTRilRubFXmNMcXC+FuBzFqM+pu*BKFHBG-LH$y?rdMw%wKx.gzsK!QfmqgRXSWbaZfJK@k.wbEhhh$uwHDeQQM/a
check all 9560 o;hjVTqvtLyiK/!/;s?WV+kdOzvrG;DfJ&w$*XH$.WkHDedYm-XTuGT+SCvquU;JInpF/@Tv*tZELPnyfnC.pCZlaHOIRMnMOx;pCd*SFws.*XFQbtyEdQCL
check all 9600 IzwCalLCj/pFSFAW.DTNORSBTlaaLTz!ZFLV+FA.Gxcib.Lly&s+mF$+-!id
check input 0 r/h3P61R1P18$JUZ1v2yF3yK2O3Q2Bk6M1e5?1m2@1u1sqo1q1M3J1s1E%q2%k&2p2%f1efe3q19k3S3h3y4$1u3y15U3y7-3y11-3y11-3y4$1N3y19-3y11-
check input 332 y1!f8A3f11AZ1v3f15z3w7M3w7l3w3G3k3G3k7l1SK47;3K111-3K39F3K19F3K19q3V3q3O3q7A3V6z2!3R68a1R72a1R27g3y3q3Y3v3!3E11!3E15Y3E3Y
check input 978 b3w3p3!3z19V3H3f3O3K23Y3K11Y3K11M3K3M3K7M3K7Y3K11Y3K11Y3K11Y3K11M3K3M3K7M3K7Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y3K11Y
check input 1362 K11Y3K7M3K7Y3K7M3K7Y3K7Y3K10z2j3O3K19M3K7M3K3M3K7Y3K8q1O3K15M3K7Y3K9hGk3G11k3G4O1a3G7Q3q3Q3q3Q7F3Q7q3Q3I3B11a1+?3a3A11;23h
check input 1745 K7B3K7@15q11A3/23z3/19z3/15z3/19z3/15z3/13ydI3d15I3d11g3W11g3W7g3W3G3D3f11;6&cL4G3I3q27!3q23!3q15$3q11$3q11$3q11$3q11$3q
check input 2195 $3q11$3q11$3q7$3q11$3q7$3q7$1KOW11O3W7O3W3O3W7O3W7O3W3O3d3o3f11z10rj/H3!3/11n11f3R3d3-3$3p3L11R39z35g3z11g3z3r3o3r3o3r3o
check input 2577 r3o3z3I19P19n5a;@3r3g7U7y7t3s3h7W3s3h7P3s3P3Y3S3n3/3Y6e1Gp3&3U3%3l7T51j3T27j3T35j3T23X7e7u3W3N3r11f3r3$3E3k3G11u3k3j7l3k
check input 3011 P3l3b3/3J3m3g3o3F3R3K3.3+3!3M3k3W3j3y3o3.3T23h3p3@3f23j3f7j3f7/3f11/3f11/3f11/3f11/3f11q3f11/3f11/3f11/3f11q3f11/3f11/3f
check input 3371 q3f11/3f11/3f7o3f7j3f3j3f7/3f11/3f3V3n3V7N3V7j3M3g3?3R3l3t3-3Q3-3M3u3J3w1g1OK3z3M7p15t3p7U1cgX7a3X7s3XZ1h3X15a3z3J3v3J7h
check input 3679 J3h3J3v3J7!1Q+7&103d211F11L3S3M3P3M3W7M3P3;3c3G3z7/19K3/3K3/3K3I7@3h3Q3P3I39p11z3p3z7p3z3p3z3p3z7p3z3p3z3p3z7p3z3p3z3p3z
check input 4314 p3z3p3z3p3z7p3z3p3z3p3P7m3!3O3@3U3Y3U3Y3U7Y3U3Y3U3Y3U7Y3U3Y3U7Y3U3Y3U7Y3U3Y3U7Y3U3Y3U7Y3U3Y3U3Y3U7Y3U3!87O3!75O3!47@3m3n
check input 4786 D3%3J3%3J3%3*3W3o3u3K3r3P3y3P3y3P3s3p19R3.3h7n55!71M271h31b3h79Z67-39S3y23.19s15Y11P3N7@7F7t3.3h35v3@3A3W3h3e7.3i3z?@v3D
check input 5717 ?3D11?3D11;3D3;3D7;3D7?3D11?3D11?3D11;3D3;3D7;3D7?3D11?3D11?3D11?3D3L3X3m3X3m3X7a3X7i3e3i11e3i11e3i7G3i7G3i3G3i7e3i10mb3P
check input 6065 A3P7/3P7*3P7/3P7A3P3*3P3A3g3J3g3r8N1c$3n3;79o3;19E11r7Y3%7;3N7&3A7u3f7A3X3;3z3I3e3x7C3h3V3%3n3r3x3y3I3y3I7y3I3y3I3y3I7y3I
check input 6453 GL2e7L3@75U8M1$E3d11I3d67w15S3z3&3z3K3P3z3P3K7&3K3P3z3K3P3K3&3K3P3K3z3P3K3P3z3P3K3P3z3K3P3K3/b2?3f3?3b3?3m3S7Y11S3$15c7Q
check input 6873 m3*3a3-8?1@Z3&3;3I3!67Z3Y3M11H7M3p7t3p7t3p11t3p7t3p7t3p7t3p7t3p3Yl2M3f3M7f3M3u3d3l3Z3a11e3n7B3r3O3n3f3+3i7HN1Y%3G7o75y3o
check input 7349 y3o19A23d3z3a3/3N3M3U3R3u3P7-3f3-3Q3$3T3j7/3u3$3s3W3r3s3-3G3y7z3+3y3@3z3+3y3@3M11%7M3%3Q3+3K3H3-19g3-7q3-11g3-7q3-11q3-11q
check input 7689 -11q3S11s3S7L3S11L3S11L3S11L3S11L3S11s3S3s3S7s3S3s3S7L3S11L3S11L3S11L3S11L3S11L3S11L3S3z3v3k3w3J3M3n3D3N3e3A7;5i1Vf3p68u
check input 8085 p72u1p71.u2p5.3p19h7.3b3kHu1M3u3M16y1C;DewsgabXts.17d.18F?u3R3N3X88A.3-11J3-3%142C2h3g3T3u3U3b3a3-11a3B11H3;5/1y3;11v3M3i
check input 8733 w3n3t2SI3Q3u3C3r3?3*2trP-Gau;AJSw;DNmMvM1PM.X3@3q3p151;3z3g3a3U7M15U3M11K3M3F3K3p3M3U3Y3U3m3k3c3a3B3X3O3a3m3A3j3k3X3-3j3a
check input 9115 B3A3p3*7p3%11R3h3&3X3-23a3-11k3-7a3-11a3-11a3-11k3-7a3-11a3-11a3-11k3-3k3-7k3-7a3-11a3-11a3-11k3-3k3-7k3-7a3-11a3-11a3-11a
check input 9491 -11k3-3k3-7k3-3k3-7k3-3k3-7k3-3k3-3Y3K3Y3/3Y7d3Y11d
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
check rider 3964 y$HVaRVM+ZBs$nZGviOiy*ZY;?OEnN!m1BOSc.OMbuSJlVrkW&+;x.jZhIsp$@d-HoOA$sEG+$+.EafSF.ryHeWqeiO+Dyrb%Jbq/fK;M?il-mE1ebLTECwP
check rider 4084 &poIPGEPMhImct+m!pNo;VIsoVL1xT1XIQmjfo.IDy%E@?xnil;/fN!+AyK;n!Rb?YyrOLhgO%YSG.HJKDubZPZsz!WGTs1CZ;rkZIsKt!gaGCDZjAe!Mire
check rider 4204 nsgJ&HqI*cr1;gtlsUBIcVDdzam;WQ$-CImcm/+%xs&UXI%ZvPJ$cAYEeUN/NE&$TU+ync$LpnD;PuHi!UMPBeHLtRnl;*&kGSFvaKb1?JxiINPkOxfG%i@z
check rider 4324 j%pESK+F;wafCedBMJWUmF!LrFfjnXQ+RFB1X@%ts?nFvmEH$Pq-lDIlTM1%hbMx%*$!jbJ-sM!cxdq@G1b?XhWJAvtf&iqGwITH.xk*i+W?aBv-.Tgkeo-E
check rider 4444 @GTUfIgw!eV-wFnYWHbteN%PJbMUgXzkZKSnTSY%mQ*W-!c@dLQM+ynP?hjowQmefX;SrTnUr+BSvdrDK%eZYnETQOIkzBp%JhsXE?TnucaF1Az*yRDHTzob
check rider 4564 dNLBRNH+CYXu%nu%h*LJ;oq-JFRLj@o@oxJFu?JiR*AK*!@izq/XVxavKMi%zrtiCNRQxb?R*FCpD/$sGLUBsMtvDtDT@!LpO&?mapN+DCxT*-p1FBx1%St/
check rider 4684 KfyDpxriR%G!heVFnLdVHbkY$m1bCKnZPiIerlFaeHG$@JrLYdc1JiT@eqpGQGPiGoezgf$tBC+v$?vqouI@oJ?PcarZzONTH*z.B.xYviy@uefvcBNgyTo$
check rider 4804 %IlcuaD1g+%/DblUibiWfLEqW@RJIXhYzkz$rDvbNup?nKBakSa+!zD1.cTP+-rgSIgMxvOLH$YULVtBGjK$bsIY@KjuVSQjKhqGQzeG-Y*u.X*WpNK.k%eE
check rider 4924 +BEbhDQlVZ+?-EdBP1.ujMrZqenazEPZMDdeP*Gqpt;Cfa1q;a*e$@Fh@HsuOkL+fAk-j;hpOY*jZhJotIPZ/+yMOoOQDCELYvcxi.dT-QveX!@/PKegVA%W
check rider 5044 L?XV$bfumyhscPbUKopKIPyivfqMD-Ydim;R&*oxuF@JIM!TyfULACmzZA.ftYxKG!;nHsFRPyQ!*j/uzpQjflICPulo%VwtVk?HJspS+LzqZa-UObcw%nSb
check rider 5164 g!/C$IFyKlDKyWjy/lHj+u/vtlxEm./C.wcmck+?S@ilqDKWuqnwDL;xS/l%O&eC.mKvi!D-g1lLlLJaq@KCSaM?WfVMeTi?&rJenY%hVKJEU*;*tG.E-OXs
check rider 5284 on.YiIRn&Rn/;zEWXbZ.EPMilvrYcbSGHi2KWzVZwRdC$wfvw@o?CUCVxd%b+f/HpV1otP/cD&$*FBm!&iqhI.PcLuITiT-h@LkIyCs.l-IcZ+ubCP$.!Kph
check rider 5405 B-LAVCGnI$oqoacSfVuWmTUhgwH;.@%XwavE;*Rl%!HsqY$jz1w*@r/$ZP+X!nGsf-kCfFui-hb$JkdCaTFGNgPN+MLQL.1jwofpBR%$.+IOdhyHODeGfOb.
check rider 5525 x.O!FP*yi*iRH/KYXWEsUOyo&?-G?mfgRnqGHsGCvcU1zrb+nP*qUDQ;dYtwS-hFsGEeiO*zukiu1iMzxAxic*Lv%toWnZn*hIOlpRCTDrQIhPN1;!KdAG.o
check rider 5645 ;!atvOhE/.NZR1OKSmJew.Ywewb!.-+IgzoBuWF?xrB-Ggc.My$chY&x*M;XpBkpD+iR/fyfR1H*ngY@UhG!luzVRUjeSV/elKa*!x?TK$XdRwktNA/MgJji
check rider 5765 *Xi!eA.Wf@Q?+iQOcyWj@?-hBnxEp+Sl.tjbnB/F?mTdDYyBaYjoLz1&qBJ;m/GTgH1GO+p/Xq?O;@NW1Fejg$.;EhBe1kNsUCNtmL-?Qt1xUrTDXxmZAWO*
check rider 5885 $qJxqg!e;!VSCw/bVk-ctTND!V/KaQ!c@cUzKHFuCWKUY-abX+HXgE*SfO!E$hvlUaFiI;+aC+s1gqRPgHmHMtBIHhExgfJQXTjN/aYHrINelUiJ+PR1+tz&
check rider 6005 oBDSaG$lgUOzmO*sGgCrj?AWSTdy%/BVUawmD-LXT/DPSBw;xZ%Ddle.Z.N!nrdN$FatWTNiwpGiWQxNUtVHM+ASLwbCVtRtfDYHV?@o&hmv+GQSn!1HjsVs
check rider 6125 hiZCd1PT;TV-aocox/Mq+uj+k*aOY!uqhguJVdTkLgb&iqk.IKi$stLVM@$1EbEVwTPp&DVJQWfA%./FMPZXPFwP/DWONtHFpDksxAoj$K@a?KRfQUWVo!qf
check rider 6245 /fh.Ue.ySGIC%Z!tTY1ajQRiyESDsPa?+wSBDEwiu-WAf+DijfKeYJaDJ%Vc1@?rq@sVSv-h%dl@vC;!Mxl;rTrQ!?Z%Sc-f-*S*csOZwFoIOEWw;%+@GSFC
check rider 6365 .lKTmzeJa1T+*ZFVkv?tHV$PxN+fWYhFMaQy.ySdtxm&fzyTKPuqrzx&f?AuLBDVrIqXo?zf$uhdAbhG.*dQ?CRbQTEirbMwaZTLoJ1qfBkJW%ymlcp/QCOl
check rider 6485 jdwbcAmBM*/dO*AixfjxY?1DWEvODkQp&Cy$sqiUlnUSLPzEnBRrbA+RX-zj?rtBzmymtA%*F.$uP+qmdaiEWUi+RQGZJfBQIq;zLh1fmPnujaZ%oEkuOStP
check rider 6605 y.YmgvsYn+hsCSo+l$;tb+S&jG+W;hFhOY%LEGWlTE$*v!Uy!hZ&*%yw!X%pEMRbnTR.%OxfGmozVja;VdpNCXjWml/zK.vhwikQghsv+nFTPm;OsHnfp%UW
check rider 6725 hdxZ;mG*UJvqW.JTJ$mPfLAf+-KpBnH%MsZA.o*UNVw/$nBnCb-CkUMjQws?XdRJq&!zjrMZ%MNpipeQ?ASjyCdbxhng!UC/wVnz&fMaWoqDM/uya!GZ@AyS
check rider 6845 t-sV/?V+j&rfePyvKwHad;*olIUAkwrycVwiChAbrT1Atqg*dlCFumoFVXgp;/JuhV$EFkBEzX?ks$qPA1YLw@!A&$o+PLJfZfmcYvKfhY1BGr%kjnMVp1rB
check rider 6965 ?1.SJ$tWr!R$gARwSN;Uo1?ZQjY$S1Ng%x!Yvhzl?bSVXNlv.?uWoJRFkautXrw$%&CbFd-DIDXMUcoSqDY/;em@Cg-kv1yrMQ?f$D@*CLFauo$ZxFBeUvYo
check rider 7085 TgFibwt&aXz*ZBGLhM-sFWagcCY$ikOix?GihYb$pWA?1/xtsFC.@RC.AEq$a*by%X-S/cvOHso$V&xQd1+kI!BMuYWaHX!ZJl?yUVvgk-FG-jrWQDFwCiP+
check rider 7205 MXt*WmR1UqOaS@ogVohjRjrtTtUYDq%bcQEtQj$t;/1YOcR?aN-+aNoWD*UsYA*QzrMFg;$lJGSy%+ceKoCbcHswDPnxF.exsBnh!qIeCW@*r%/rUPIku!yj
check rider 7325 -jIfA1rO@uIorf;mAX-o/1db1HZpmE;?Y/b+oJsWuM$X/oz/Jts!+TLYColX+VTJxOn%c@qiyaelBfV?lFZmuEPMPKwYLX$rAvgx/lwFpsWh$?XbgkWA!bZz
check rider 7445 +%wWLDYXVjDnHBIzNSOEPpfnB!V/NwoqHRdBkRSz%FR1SA!vIAdBedp;KPgQSYMZPvuAv$BI!ygjRiAxDPkj@dLFNmUu*-htpfETYC+oPLx.m$jEH%IdQKZS
check rider 7565 !$bjf+B+V1hI&q!f+hpYe1RXhbl.KneMe.FGFIvesNtFf1DzcLVLpzgX$EYtRcGoOr.MGmDrhbYvcr?YfIZr1YXqAs1xmU-@VgL+HXo+cd?bhGBL1x?TMVAb
check rider 7685 NvXpQJWrXjyHWPOXh$GjVS?F!zDYLNZHf.REe*fNjL*wAtlUbDxNirSNpTwLFk$AYCX%n!ms&*dbP!BdZ%b%o.Z$.MF*LQCH-/1Xp1krLXBMqySc1v.kcPlS
check rider 7805 WMTPi/t1zxZ1gKSnbq1rclNnvT*v!vV1GOQF?M!FUt&l-HxZy$lfF@I+&IhHjYRgMcKTbQytVoL/q!AiMVT%;xCf!VngYxQI;LejSZ&Egni-rFTG.$-ZN@Bm
check rider 7925 b.;o/emcBCOr!ekDko?hfLJnibngeaBSOBf;+.cQCL+uAJQUDuGXG/oiIVS$t&fO*zERISWwjy1*pFvpYtc*PgeDFShfBV;cUTNVQ!womPd$mNaYL+aoqVQI
check rider 8045 cGNb;l+icMmgcIBf@ZLSb1qcL%t;h.kJmpI;ku*A?A&kMkIko-GDnon;rLYGZatnJFsW!Km%ThLxKM!MYwC@dNh/&-/lU&jI%OPkgGkAc-dKtdCfLG!VdwTL
check rider 8165 XoCQGgh*PM$*%$bkyTpxXTg?q;t!tIVu%wQYyrPKoblWnb?sd*+1nLSKZ;HQHFBuJgPdl1-pPW%Ga-W1n-BVqkStBDsvXU./msolFiX.-+wuHXTMtJY*Lc&?
check rider 8285 O?eKPN*+dwsLWyBmfVvbMs1-vUbj30O122TMVFmhumvx&%LR1MrVp%gf@yLB$H.rZTAT$mPT+1v1as-UJhvR-IezFzn;dVQ*VDyrKJlOSO1Jjf@s.o?/CH$g
check rider 8552 +OhTn@1FEmbREkfSpWDYMzXGUXnjQRnlva$MBVTYiOxQwJKs+C*sOeFeoJh@DQJya;AQg+V@yJnXRV&!Ifc*gQlAzMUA;*SJXaVCGwVCEl-KOFeL;S&fxmdF
check rider 8672 EALgLV%/%QC@wZQuKByt!g!dfyNJ%pNV!?FMYQPJQ$DKx/y;byILU;q$pkMSz+O-%MTRzCZbfVMown;n/eXbRHwb&IhIKGZ&%RiUF19D1kDv%FDtijpCAkVH
check rider 8809 @qah;DS@uwTBFoFfdTpEUAD/ZFx+sng-!cdP&I.!UMz1cixT1I*Iachva.;oLYLTDUsbcj+W!i*K1zLbwbBV&uE%pLkPRF*a!bCzo+ufiQFvtgXyqbIZOiPA
check rider 8929 gv!OFK&FZonUfeaRj?FRBhCWXv/Tw&alt;KZXN+@?;+$JDe1A/iny1RwuTPHaEPT+!zn@TLC?d/zd&qQeuQlpgs/F?LlZgNM2-OympkTtDdMvkWj&.ZngSmA
check rider 9050 gW1T+JC*CWuQcSQ+Omexi;gUgUMo;VqyKUsC/dO.?.p!a;kNqTm.-@TOrcTg%j@pq?NmSLQqP&IlM1F@ThJWNA+Gsviv@gt$ERENiWVpb%1sc+phRlBvxJwI
check rider 9170 q.Iyurp$D&d1-jlrQoQSwOKxgPdUkSGIW@ezxBgZ@s*hgXKmaoO/!QpfMEtpzdM$wcCNc?zNn;NZRZt/olJls;W%RE-cItdYrWDemZfTF@qDCSwj-!WoCZGk
check rider 9290 FN-&cPTMvT/weAFvB1zoU*B/-CRNkZ-d1;h*qRUlpP.dM@;%;LcDZBceb+YEedTOuZXPNf%puhVHyXjQbGBZHb*B.lYvJuPFLwBb+X2EO/uEwlf?qsldLbre
check rider 9411 LgEW@&Vikfk;ZClWH-Ta@FpUTGMCmCmZLceb*g-T/mux1P?cGi-ZtoEMS-JYKXdDm%Odbk!;$spVQjU;hOhEVCk/Ip;+zpz&Sat/USXGLu.gXtbJgClUhun?
check rider 9531 .IQNMnWoV$AkavHSiHbyjIV*t*jbuvm?yFbELREBsivtGmATYgeqL/+iKmS/zZyuMpm+B&MsAerGsXuVR.niW1/&F
check timing 0 b%imKaVs@MOEZi55Fqvf1hXVcKCsb56Q%;&;kcOYQ&v62R@$slhcCTLWmH62SFyGSlpf-WtPj34CwtwMU/bE/bifFM/UBWKwHt!yIG;XW/PFSLNz2A.XcmTG
check timing 380 .M$;T*lDfiJOghP1AHAJr.Q!kAae1LI1NghR*qEZCnomvVRTSr7W293y;&.QDUqJTAGA62M-cTxwZ$CG!sx62T+CS+AOHM1&*f557rhkD@$?hWdzkW62wyOE
check timing 1530 RWprZ.@XN34q!%*FCIE&oexzW!T1*DkAG%S$d!AfyFUq/kpxjQqsFatpTRUr?@fUrvALJ@J1NB?sDUAj;ujxzT%DWs?bPNQ;RyWML.BDkzV7y250tXGV&Kf@
check timing 1935 rnzvfJYwrvzn$K;aAuaLAm*qmv1FlTP%;Wiy@yXt!;Bb@W!wPEvzcnrRtcb;$EXaAJNhAYFADODiplnFxLYNElKL7d250nalxpsmntFuAEpD@Vo$CnW/FdIy
check timing 2308 f&zS/.Bc1S-Xg$tLbc$%ZX.&cO?As?!?zxvzoiP@bYz1SWUbDnu@GNabtUNHuosVgFhS;7O250W1xDHixaq/zKaGlRbi$/@ir.-/L!tmN%vh@mGNd+IuDUaD
check timing 2681 HiLdDJLx&FmqEV@QqvWmgSeX*jVcH.Z%FNtE@EShtiCDkMn&t-7m816HjP?PAfq;TA-R34y1bdWg*1nW@j?aFk;$Tp+vbYTNZ;PQ$qsCyI&hH&T;ayijs$Wb
check timing 3653 Luxce!PzqvQyE*gmkfzn&/V-tDRmPuLAa?1hZ&KRZ&qMg7?1998jx$-$BaOeEOvW335.HLtxQ!CZhBxHy.?ql+E!FKYW;+dUtQVke1cmcxGbKa+aB&QxIHAB
check timing 6105 VDHp&qt$tuMsz%$pgNA&dQ%nhXLPK%UBoKDzJLxBamJ8g296us+wMDd%OK;nZMIX.zpXFBnepN-%r&$QSZ/r-&-siafLYzd*lj.cdT@QerS?ujenhQnmW/cJ
check timing 6525 rd&!sfLpna;Nz$BCyj;H;udI7k236ObjtZ+WzIiqCGMzpLsH1mgKFqXJGC@B-MXILmVqHle!rgiOPhyFGNHTtPwmLj*$oG*o@iQFhL+xsEcV*wAgfPixwUqg
check timing 6884 FBx.b7H208PhCBaxjKtYXC?PUQZ!k1-/LUinHeQTcQZGZSor+LwhjsT*hyKN%ieBGT!vkqE?RjYdKu!O+jfMEzEeM;Jnu$&KaLT+NlVxAE808b/syA!QwbWD
check timing 8020 uH62*k-PYRsqiQTld62i/p;?fcJwfhjq65icbN%T-S$zrO/62O50Po;XzX;friyJR%YdgJ+Fw1g$1ZrAMJACq$J?unU;FyN&LsWj?@EzXRXl1bnK!?wOHb%I
check timing 8431 BRWt.vdbPbdXm%cEMLFj$XKAfos.7P169FAnfo&OFwE;yn55b/%Nneh@phHLd55b21kDvcI$?a$okPr59-VEZhUI-xh?Pp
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
check grabber 4005 $%aPODtyeb+qCN+AOKC?rx%Eex@%OeD.IhHjVq&azxPaICGBiDfR!w!V*v.T;NmZzeV-kliYK!o+JtnBCiwuY!HDdDRukeiJil.tucL?aAbNPrh@nKgWEfqK
check grabber 4125 OSF+wPD@1$UAhFDE@it1j2VWQ-P.fzPH.lW+U*R*@eTxU.l&ajOFhOkfKn*/$%r;mwF.;XAmPT&NnL/Jky-/!AiUuRTJmhDPSZMt;CyLSwIO+krjfs$aIh/?
check grabber 4246 -mPgm%-CzRYpSj;qbRtu.?/Ybl*teAGe*jHosgwy@mRIZLa/WjzklKzdSiLS?dehDvtR.HMCd1pj$D&JObkyn1/s.I?bcD/ybX%$/zoRNvCouojiAtQZOMae
check grabber 4366 kPQEoZua+mGZch@$dWAXBQGQtqRV?y&cVn$XBE/mMLX$lVgxQftRaMAOHCmPhFdu&VWKL-vmUeu1;JQtHrR/wvjlFd+WGyuy$Rcru/wxzIEs;Duyv*?.vr/G
check grabber 4486 QYQySA?xQq-ziGWLNlRyH/&d.rwm@HAsvVtiUp$.%aXNmL+m-c+BI!kisGpcsX/1dR%F.+YF+DRLXAkSKqwpvlAd1SaDOM%ThXa1WpCyTQ.YSgisUJpoSnen
check grabber 4606 c!eX%j&?tlv*ciyt1m?LTBTJHOLwN?k;OVpegZRYJenjV!.&rIbiu&XGoEDBLbPEo+aCZNzP!fkfaTpabWZm+$QRfulSCNZUulW?OgCN@YCd?ukU@*-zvaEr
check grabber 4726 DtjRhSqTwu!UMX&qC1Jiuz;g!Vpi$QLfKHdT*WnMzkx@*l!OfsDnLXYfoQuTxWrk1GjD*habh+WZtCrZDl1O@swRIPq*?leatErXL-wQ!zoV@-RzR*HTEMCo
check grabber 4846 tF&1QIzF.vzyINhWOuZTdGXC.u?PXrKZ%VKZ%Clbpq;qL+vMQnG;qVrOmzy+f!Qsa&CGHr!K@aDwu%HqrxEfQuE$+EtYZw1.rRypCB@/FBy!E%QZGw+IZN.!
check grabber 4966 XosKm*klNLxUwcg;ZRol;WQ!nymEx+bCjqkG?qc!suGe/UXpA-yDWD1tM.jncVxdZaAD$e&VvxRxrZmH!Jtj$DMAr!HJe;-x?U%xmF+dTwXaUCtmU&LolDGk
check grabber 5086 KYM*ebmBMpsfWS-LjyqWwb;el;%K!/cguhdy+&ctXa$;Rx!vl!ncuxd$+vYCaJes*tYNzj&/$tc$zI&WxF?zXiaDaHzK*/btfsG%+Oth/anRcBfFAIUJBWFC
check grabber 5206 kEhGE?JnkPJyGSPpUa+Tjoy&kC-ByT+IZEuGe1t.QlTuLcMgqr-WNl%DwMKTDZrkF!ADpsQVBn1kYGCn%yK?z1hCcWXixwIiVnqXyOzjCiVuwFbGmbW@!kY%
check grabber 5326 TPC%ags&@w1tSVSo%WFh&OB&+djIJ-s1N+S.SDo!lmZe&gMZ*ct!Rq1+D$/OKcoRn-Gl%BJ*%hOzFK-1E!dTV&zF$omFgyPe*xyz1LMG/j-tVgvb.+rm1Ndg
check grabber 5446 IRf/?uItCZ/%cG?WauWInJLzeMnOr;vlujIZjKZz+BVXOHpiEyBJVTKeqAEabAJjYMQTOUs@CVwFmu*dxq$MhPickIr?ebMRA-?BCFKCHK;UXkiuxtcnwNbN
check grabber 5566 %PJEftbi&Zne!hbrkDwjr?EybqA?okocM$wcPSNJTAQDnThmko;O;LWXR!MiJIo?nJQyq.DH-HEZ+JtRgZ&d1H*@hg;txSJvYVfH/hB+Lb&Db!JMRHEdhNnU
check grabber 5686 ar&SOHfpeRGrhpXODPKBbdIVcNqsFb*oHYCkTYtjYSEkZpZY@cy+bBI@lwb1OoU;+RehiNBmvV@*ukSK/Z;SxTMsAuihpF!BkQSQkcuk1Ozr-tjp1SB@-$An
check grabber 5806 r;b1haZXU&SiX$kARgz*AMHWP/EAfMTN%PYHJKuPu/I?KCL!1AQ&Z?QCY1Xg!T+$bUGKMN/jpScg$Bid/!KBhpGuzbe%u/kITR+bEa/CtZRDyOMPQ;SDyWBP
check grabber 5926 bWH?hCNMcXduUqN;&qGRIbSG/yv+LNqzsiFDf$a-fG;/vt$l*hFM.r/@nSU&DUqC+VSQoWDg$y&M*gCxsivx%VLQVeL%z./RdEKmW!Is$IeovK/X&YvFUmLT
check grabber 6046 hRy$Yxdt+YORUAleyNBaGcZq.TymZMiqx%J%yIgC.hqnQb?&!H$FIeIUL;WVkIDAuWS;ZKz@wGOySdDOzxdYWr-&xwqNW$+xGXFDnB;@HD1QmceHdUZtW@ir
check grabber 6166 aX/n;!VeJl%qPY!JBsCWM.dclzuC+Y+LaGc.GNkF-Lf$n!%b+drEdbja!p+.H?VxQjN;GB@pA+NSuxqVkRCygiR;yGEwa1M*boR.X?I!T*XQTJ1bKpjsLOx&
check grabber 6286 +/xzgeLOaL/sX*kgOLKd!wiPTJwa+Cm!r/VZ*oX-gi@wpXWTNJO1kYAJ?ioqD!tI@HeWlQXGpI+sywKyI.smh+SrRO@dGFOgrwn$!au@E;-IC-!m;XKHO-MJ
check grabber 6406 BdGCaHsV;1JzWQEWcOn&qCN/+crpLbMyp@PyBic*JVqLMDxhtw%$/S/HOSN/VOzBP$.Ffnh1RPF-ybjR%bXce@WyGedsABhzUWJ!XY%.gigROj%;lBbAzXG-
check grabber 6526 mM*xly@HM;*LoRl/kyaKuoAO?$wYKO;o*efUts/UDRqhDO-pT-?Wt-;ka+LTci&JSrakdS1HPSBMxOpGD@lBNJoDCQWpbDvaFDQ!*!kEJNxfisOtzEAur@AG
check grabber 6646 *l$oRNJkaiAwWfET1Clbayn$GcELMWi+lp;*KLjdSROgAG@Kp;fOXLso*Iw%!upu!owVW;ze%?v/jBQlvA1%CATIypfp?@qkjESmUbxWUdIc&+-suYnNixn%
check grabber 6766 pakCUp?*TP%KgjSIx!YxnE.j$fHI-dSwkUP!;/JDREpIw%Y%xsHisnStFQBGaUi!jVchsFVg@w;1/Hjf*SimWyjGkF.eAPZg%b!XjD$XsJH%VW?W.dkQaH/Z
check grabber 6886 ci%NH+XpO@?*QLIvWr%+Dn*McjwOX*NRUYdb$mBUAzWLACAymQ;kxbeVGj$XdK&*kCXvnNlOF%YLlycudStBNCwriQUZ.vo-PADCPfnmxs%TfWkLFv%vg?Xc
check grabber 7006 !iAvcIA-NjmPc-MxhWueVcq@uvoLwIC+EgpOmhmkFVxARYgeu!l@QFLek;%-YsH$ShU+Kkvhxj!e&Dr-@OgSOHL/-ONi&QnswWNgJzH@1t&rgA.uduAdiEyB
check grabber 7126 @AWyApucNjf-JGUMbeWmlEtKMWX?z.RXu&qxd*Um$;bD-cpaFH*Sd$@V+lPrcwWCJjS&VLlqpgIYX;XP;@jFUyzWHhDMs1r&CG;+$SbNqQ;CaT1zPzNAVpHZ
check grabber 7246 @+LD?OzbtOoPyDp?*MKAlhCBygLkgSwRQsrv/W?JXJKqX.q$@afb/zbpYXdNedU/?r!&YB1IQktM-QMLoh.Vi@ECaUTr@Glv&NmgJY$;MeYIgwpgl$vzAsm-
check grabber 7366 O.aJzgGZxAH@LZ*PGdwUf*eqy%Nu%KEWd%eR+DSrZ-oFx@lAOTsX&+nGrtUCLbr%*eYyUYp!un$1zfN*fcr1MrRj/1jEZQ-n!ycShMskngY;jCYIa%&Sz/zv
check grabber 7486 KxSQr%KYxeFs+$AnEqgy.ZIj&q%iaHjL$dEmTg%L1.uqhAjB&bHNd+oL+/-vsrV$&Zrx;qKY1VOx;n-T&-seY-+ZrUmXeVeWJdm%TC;EIxsSzjq?mnBLEMm%
check grabber 7606 GF!/e&-SpTtlFEIf*p*xOhP.ORgRAhbHmTI1lIYB.u1CKZTMOT$wqVAwcO-fHJ*xQVH*tgW&r%ix@*IdENyj@c1Yybc$A;gKlM@TlgmhpQIBEd&xq/wr$GE$
check grabber 7726 KjmTW%k+wcY+Cc1/*qTg1n*hbdQzQUI.CdOZhdCQF.w&/AyeF@1nlZi+tHWJoBvMTV?fCqstHMgaEbKT!@+*GjfC&+Gz+?HTzkBXrxur;OB?UW/kR%$1.dSa
check grabber 7846 QgKT1e.HJa/hYKs!WnA@l!mLaI%ltc-c?RrlyWuS@IBGrAtwDaeNqijOZrlOlvVXPdiFNBnVgOKhz1q$@bUBkgsLzhCqLz/i%+SmJwI%d+TQDvBPon&aIPRM
check grabber 7966 HNP?WKWqYQ;1fCa.Ut?UbMLeqKgpXQ?aoigbhqy?R!rITarBGR-%+i?pwlLW/+*cLMrUM;i.Rt.NQfP+$B-s!W*/Df!jCo@jCXxX&?XYVP@pZtrX*gzBDlA.
check grabber 8086 NQTFzkI@pDSmid&Gahm*nsLMorWfrqimQP/XWDuY%EAT-k@yGpLqmQcWBIYwSuduYplXGshyte-h!%LPXNXy/aNJtF/%TOeSadED;O-SPQ?*$oGiMhKn-p1W
check grabber 8206 dFs?eCxq+-xToca.qP;t%IUVNhu!M.C.-q/PXj+$H.xp&.EGB&QrAy/@ieQTWGPjtFt2gn/!gJ%oxdzNWBIkGKNMG1RYrcu%ju-CoNU@uxO?cDIXBVnjhvM17A
check grabber 8792 $1yLy;uRQiqrPTxb/@-D@nfWXmlPvu/cLFdmvxoHVcIboUBDdKiOFcfk%ASJCJ.K%GPa1-rCBTDg/LIKutgsDPSbOFI+;nTs.nSKFHgKA&tFGizsoyOqtFJ/
check grabber 8912 MUFyE%$Dd%O$w&cAdpQqPTGvanQyl*Z;kYU!M/@OK@&Nu;@-!LMdQAdOQaFrMj!gR@%l+i-wLI*aYyacA%$dePUB!wZrXme-hHI/TFYXDy%sw+Mdm/ycsGEz
check grabber 9032 aoYmgzOkqxVhQrMQ*sV;R?&1.Hc%mFw;ri$FOpqy+GthnKxUciNIV.TJ&FQWzGle.bT&$vXiB%RnO&Y&eijmiq1.o-Kd@cwcxf+zH%bKP@G+FsDUAaZVDCcI
check grabber 9152 M$Lt!ZpPKf1dPpS/&.s-CUT!cm-Yu/QYydGPIKpKedMHGcVU*Mc+$*gt.;m*sbG%$AbeYNOlHCEkVFtTcMGKFxzrx%@cwci*swz+/uxOw$Ny-A%ulZO/Jfb.
check grabber 9272 otXCIkdwjhSnpn-Jrgf*xkw$eba1KT%!Q1$iGNbSgFnSlJfsSZgenIhZ/Qy%lIWE-EqRZ%$!wnf?iqYuNoJNnOr!w?Uy!Jr+K-Ab+AxHOjCpAUCS?zU;KcYh
check grabber 9392 QX/hy-mOSCOw$JYrjfRrOHvaCg+@/P-eXdf?g;LUopf%P+ku;pQyP?WpzqVbGNLSb-JA!jNQ*/fqRqEczI%+&o$FRuZcBmEScrzguzije?DGKjJ.1I!l;ZTZ
check grabber 9513 J?jkp%Uk?*?oO.N*UxThBM-eR+Ucg?1p!xKWVylw;yq-zr?YABovIzY!HTEw/AB;Cl*@?DuCywPMbYIjLigELfOaSKv!Nho%Z/HLlzvPFR$
check race 0 %l67p67P74G74V74K74.293+74d74P425l143J74h74g74j43$1685?148%74h74E38?1537j301i119.451G49o1571x230Y74k74z25f51H74j323g67X67z
check race 8866 o752x
check mover:0 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:1 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:2 0 FK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK598GC598GK
check mover:3 0 FK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358GK358GC358G
check mover:3 8641 K358GC358GK
check mover:4 0 FK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK418GC418GK
check mover:5 0 FK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK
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
check prop:0 3996 Z$iVr?.w@bPy$fG@Wzk*aIMS/PRrckQHG?&fdNEsN;zWj@ZJrhOQcAFGYVYVqz1/ENEMuSICxp$GVMJac-EWiXA!tpidjcoOL.vJImd1nOnIwX@Dk$@-?r;/
check prop:0 4116 zPBAyI?uvy;*Gros/M-b*IjiQF;yFVPjD!*sKJ/mb&?PpXhD!KWf%Pkyf.T@Y.cQNZ1fhWzTzNEkyZudPyz+cjFEok/r&qIRG2.Njg*%O+G-;BNB-/tc*ikA
check prop:0 4237 Ju$b;IdydM!&CZrC-mhgWOvnblmQMnjt%pchKksU;CILXoVsflIcyxYLK+Z!pa@l@1CQ;1A/R$&D*%F;ivaRVqRtp$kYaEjGQn!oVHToRzc.srSC@aRs@fay
check prop:0 4357 WAEbtBf/Noatf-uhUYMpYKf;hUsE+gqdJSWvUXVKfxe*MPXkxVpqXFnPNex@gN%h1!vCUdPLhFh1uY/JGLNkHKGBa1ldxc-Rbp;AJL&F?YC@Q1!DFc1*@1a%
check prop:0 4477 xOw+j%P+Riroq$;E?;$t$nCRn;VDM.KMhULWNqjNq?y;R-*%mEL/mFBfUOJNH/FpLchRh;NFiGQivLPcg$TghVBkuJyRQCAGEj+PHwPVNJGHR./Bh+TZ/?lk
check prop:0 4597 b;UKr@Y.v-xrNyHY!xt!FvczMe*hT&h-LtdHFqC-HnykQ&QksY&Cncj-CgepnX/TU%pVm+nqJfhoBRoUkXcLVsYd!vOKxAR@CYzu*1/BCfTQyOrla@EAOrUW
check prop:0 4717 DM%zROHKF&kKsNPIcFhrOkEd.V*-CUwrzr+ojXyazqv?k;.oR!sUI+y/Sub.QPC/in;F/&x.SWF@hRiXn%T@QpjOsZFOobQhFvlp+1sfOgI%xOVZ?DthOQpN
check prop:0 4837 ;$hioTAJHmnfo*WiUckmy;$sKH&WxT.Z%1fOkElI$avyO.U/PHI;TVZm.VwQGP&IHTJEDnishRWaWpZ;ctuWIvqLX1&UVtEwFd1qYMVFYtAj-nUmFVu%!UiM
check prop:0 4957 T$K.tQ!Xq.Vja+gwboBf.sDQlWjQx1Z$LmEqWP/jtD$kNEqsxOUa1QRqMvzEy.wE.PKGQd/p@uNevF-IsqkhBL1dNdPTD/udF+-pGHWwg/o+pxzjrqwxnYVv
check prop:0 5077 BSiWlYEJSN%jOeZ+$S&HFnTNtXTgRDvywCkP!YIlHJaHsEC&IDWeUXpyxe.$iWtzeTnKOHvAZIcJzL@THFqsLbPnrNJ+OlYlDWQD.*gRYsaN!Ix-G@+-1zaJ
check prop:0 5197 qD/xK*-WzT%YXL1EGIJbK!xnCrgZUuBTxI/$k@L;!OHOML%HRN/TMnH+fMg?MbvmFlA@mQ?TFBoR1QoehlkPfTcz.XBIGEA@S%w+zuZif*ZsqIA?DyOZ!uCp
check prop:0 5317 lz-$Hil?xJu-;-SB*w&yjy%Ky?B*jOjIoN*T1!aLvYmMT;L&qmNWQOY?*u;JnEzuJVKNfGc/jiCY+onwzhzdS!gbolNWOHAh@S1wS@e;bftR%l-+BDbimZFU
check prop:0 5437 fbLUAGSLp.b+OZLyKd?AoEvO1nL;?le&VCSiZ&uzF+ZTFj1+vXr$b-CJTXHwcYyUy-WTypJmpWZ&OnDkJ.Roc;W.c@A/aVwIuhcAnRF-zgNgJHp+XMmrNia&
check prop:0 5557 ?1Bf.Whiva!-G+$YED1wpXKST+aBvEPWDYLI+%sML-sgciJ+usEqnRNs$D/RprMsSaDr&F+TO.pov+bcCfQ+!b1LkR&uAepU%$PG!DgMwLQmnHi-&pB&Zb%Z
check prop:0 5677 k/&xHqHVy$icWNRDVODNQOys*m;J.-Z+TH%.VgyeKUpiqS$pI*syhlx/mHfZnS?XLCJVr-zwgSTPZShtjIsuSYvmo-SPUFrZJ&LWpzCkxKp$iRg/GCeaAWqP
check prop:0 5797 dolOcTde&U1WeOqo$iFyIYGKgh@TiecLoHvbWkh+IQjWoB@w@HCXdecmNI&GCpLNDh@zSJ/BD@Al&YTPm%!f%nT&SjFTlAHa!+/U!ykXuS$pBTbC-cBFCdS&
check prop:0 5917 wWltydfQYy/j&e/.rtgvuV*mDGwSTc@Dybm*Mv$CZIMfeC-+/MRZ.ilCs+M?mcwrshjvDTWSNdtp&LFA@!Sw.YJn%wULqHYom.faY@MikDiQ*y?&HdwS@wlL
check prop:0 6037 qOSPUwT@/kaFlZMV%oPy+!obLjHlspjbd$eYVS&e1WpMCKIKTNMh$@paA%Je$dDVULtgErRZxPu1@ndT@E-j@&nuwC&rqP1$aW-qoML$HbpaD;DP/GQb-%tT
check prop:0 6157 Lq+@N?eIlcWJ.Lyofug/1mGv+oA!uxb.-gusgWHnki+;cgB/W%KU?sEfznGV+GTbvZuF.u%aTW.-aL.kb!bv%sORGItKtKRNdvpCofRp&XC*;Wh-jBSbxgHw
check prop:0 6277 VanGTbDqfZ%sjNITlV!r*sj@+DdvJLb&i-!l+ATNcOwTx?gbKqNaRLmX&XnhAkc+CKrC-Vw&VJjBO;&V&WgZhaqZfpiwmVL.-aW&ebF-ybrCFkHNhkNYKG.A
check prop:0 6397 UsmxYr@j%&D-/Rb+wPfbxN$Ixjy?yLbo;fkOPqXiAxHc!qFcqlUYA*PtcF&IhwGyvUf%Uzr&G&x!HRbE+1BznLH-nTtJQENyLHNVT-dXgzI@H/%fr.Rfc1aO
check prop:0 6517 rgEf/kgtNmzkizjn?FsCVXW;vM.Y%So@xg-yuCQNXsr%$BjFsQPk*stE!ZbLm.Yngb+AJtxgpY$AwIB$iHihrC?swFQMF!*!*EY1.ytv&YbasW;TGFCGQk/-
check prop:0 6637 kgX-V!;anbAErNzAoJ%ov!U@%VcvLR-Kz$sDqntShc@xQUVFBOwzANleGkQUlPwEm*zOJ?S!wFpA/+ouZYh-FuC@QA+WuM/ljgxTjBOyPnKE%cDxpqn*.hLD
check prop:0 6757 gr*M!IltE%h/+DsrizEHezPat?VrG%!1svgKi-wvTuRbd!gUPWz.@zjA*IuwhJCtvkLxpHvMkXP&L.ar!HBWKj+?DVxAU+C*dWzcwHJ-cJa$CsqNYnkrWJ*e
check prop:0 6877 NCTG-aWjMn1vHW-hrbJE+*SzhjJq!+PoQcd.BuEbVBOmWuN%BKvz;/nmCx@l+osD%lfKA-l.TydMK+xqt1?KCmkdhXDWbn-UniGSazNfW/gUDHsfrFshYrm-
check prop:0 6997 HZlUdZEr&g-.c@BFgJ%BcmuYb;!kGuP%bStlfD*ONM@D?%UaCRpZu!s@lStc@RUp;!kWeZNKFBei&Kd*falnrYbIiWTRTAFQ&nOdghxUjnyR@AjipkFkrlxc
check prop:0 7117 rsJvLvDf$ROaKlE%TS.jhVxtvHYlPc/IrEVl&WGVyWO!ehoN*UbiI*lJGzxv?%n2zrTpWHgydtjdrDPtsCFvd+NcLHz$k-FYs;FBwkGWvkVk@XdsxnTLXN$j
check prop:0 7238 Jl;OCMIfAdZdw!@VAM-O-y!F@gM%-QFgTBEtCRqV+yw/RLDSyKP!.PKDfdAZMzlbGENjl?ocqxDMFrEkPs.?+kXamV-elCuJLBVLfW&IKvnmnDIb.M;lcK+x
check prop:0 7358 ;-ngsLJLBypZe-hrKiR/$PFDYj*%dicebPamMQG.amSyiloh%?%L&$EdpsKl+rlpEKN;x1rb*@txWa/Yb@+cprK$+PF;/ifk1jr+FjFmBs-&+GWQw?!IybRt
check prop:0 7478 mL$.TiGyq1*/ovScz/h-%NmxBW$%$j-tAUVXEbYZp+YoWHILK/w+mNSnDlaRzcjehsTY-Ot.pYET%D1AQv!A!P@ZAbWFJ?&YkHQNTYr2MAJCGai1WLHzeUax
check prop:0 7599 TLOmInfOfXLpEqAW.qQv@n.nMqnTDp@lJgUb*!OXcB;xKHcK-xoaYMDft$MFxXV*R.tHGUFPjYbgwt!jJ+fjesgVK$VKxLRcMbxSdHjHv.VOmMSoOZ;UR1T;
check prop:0 7719 .usIw&MnOf$MWMqmsyrZ;uYvgRh.R@AM@bXd.jTbmnq@kcDkJ?V+!+SixLApMnC!szx!gf+wDE?bUN?g%VZhUgU/jM!yuhuh-w+?BHcfaFlUOYvZHMGx%!&;
check prop:0 7839 pD%m%n;vuTosPRrYjwOwmIZmotTyBbh&R?S!Wt1o@PpeV!$B$XO$veCuEPDaSLrAK-MQ*d;IVLGjUimUe?&mTEiWI?k*$I1JarIkeGk%eUiyqiFG/acdwhRy
check prop:0 7959 *.cm/gb.YgH%eY;ldwCokYgGa!bmxBlcPciX@SmWyx@YupArXWujQyu$+IA?@tyC+HkxtWuM?$wjKPA?N1VEQNABuiCYDJup?CJLv*!ImSEA+@aiSjtOdLzT
check prop:0 8079 CVj%CEyUeW/wfo+Z!hIXaJV/POhGRKRBxEl?MLE*$No@jHaAkbMF*yEitNkBMjkfO%1SokZNkLmGKocx*HxInSLyR;k;zwuwO;xPkCuPQYFEX1PVBh@Jd@%C
check prop:0 8199 $ktDJQ%c!D.igduQS1?R&zNOY.RrQ*hmovigeUYgSMAw/IjMXZI%jRTCf@cAoEgraTzBcAu.CTZHi-RsiOjgcaufYkMqQrc!;zx&pTMqf!wzuSzCHUx-Ybxs
check prop:0 8319 ytBABr*izNKeQ/ziEBQKLGtoYu?K+QZw-Jrbm*.mvnOyrMYjxp@MhZ*ZdOlAzprbCzPLDVoeG?Yz-GetYT.UQBWf%vhZs%KjrubtnEBkMaCxQx%GURmJFTIp
check prop:0 8439 nJu.-@OjdRigtngUKZhplvEfDeVKxrK*kPLiLme*a-%1@CLXIrcQVBDdVWyi;KGhVG+IsF&-J*%AVYhidLrhzqIyJ/ebN-C?eMFZXzPcas.zrvARwV-V;RIx
check prop:0 8559 !JC/iwmuYcTAfBvrcNisOkHBVRa-LfTM&b&vwc.asB-N/EvjF*n$g+XEtBJ%yz/Nu!DzYDoaJ?QnOrO&cI151v1czkKj-dpZIJrfHbGCd@MoLU;$jhbC%TwV
check prop:0 8827 qSsrTMcNuB@znqLv&R!QnOFp&V.OynTEqIZc-oHS/p*CAsKhI*Fgam?XgTaIbQ1E/yXPG!Rzf?-EmdjF*HLbPNAf-Ut+u!GuE@AEtelrvzkomzRzM&/pcQNJ
check prop:0 8947 !mHcEynW+olF*.mChYA/Jw/yRdb@TcL-Cda+REuWEfNn%@Z*%GZUuNx%UAgp%ZFLJZQkc+KMrdMzHgQVE*R%JuDsmNJrS+!FAeDSUmxOgysyF*-LrFi!@Jhd
check prop:0 9067 uotLAz;xVsO.+@iG.ZM%/vHpnUTV!F;QUQCwsA+QusG&JPG/z.wylGlxilbrIwkWXumt@BfPZ*q%DbCalLXa/mpdGtwVm1rxe*NcUKITAqJ%DTU&ES;1Z-vs
check prop:0 9187 eBRS%$.TRKUb.gcL?&LS+Sp+RrdI/;GzTnkim.EXow*TPSPAbgoYyEcMYO;dn!c$tolLtivAz!Ydx-/1aZskTc1JgSwxHFhN!*svrW@zt/lUrZtVzJCF/Ob/
check prop:0 9307 UGQVTh?PKOaOQuQIJ./Vp&Vktlh*%aHMdatmOLXPu+%HF.J*q/G$OFby@OlM;.i+zp/rRfqyNRiK!zgJcOceg@wQquot%Iu;YP;$!D.@?DpGaolf*+Oug/vC
check prop:0 9427 WnRY$wky$ZPB;YG*Qn!TpEcXaUJ*/zWkT*;GimIWCgB1Wr-apjmcmH$IwRdUGVpZ%-ur!$UKOFLqPUpGMFd?;tI;d;rzfGaL!%dZUAgYTgH&hjTAypE&QmwK
check prop:0 9547 DGC?!On;AG!BKzTV.m1Nha-!PrHd/x&GM/JABlBEtMQEMhKdiHw&f$Tazkq*;wu-y*tqaM@Cq
check prop:1 0 %EKntlVxhxF
check prop:2 0 dcFRThcDSU$
check prop:3 0 tNbQYRzTA;H
check prop:4 0 &+epPEqsYXf
end c2f50c4194a8c7be
