pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=first_hops map=e1f3ad8c736025f3 tuning=ef1e4f7535ca0326 inputs=fcfd7683f9479c9f ode=bb85c73917633a6b
level first_hops
mode solver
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

1 move=0,1 yaw=90
1 move=0,1 yaw=92.47
1 move=0,1 yaw=94.94
1 move=0,1 yaw=97.41
1 move=0,1 yaw=99.88
1 move=0,1 yaw=102.35
1 move=0,1 yaw=104.82
1 move=0,1 yaw=107.29
1 move=0,1 yaw=109.76
1 move=0,1 yaw=112.23
1 move=0,1 yaw=114.7
1 move=0,1 yaw=117.17
1 move=0,1 yaw=119.64
1 move=0,1 yaw=122.11
1 move=0,1 yaw=124.58
1 move=0,1 yaw=127.05
1 move=0,1 yaw=129.52
1 move=0,1 yaw=131.99
1 move=0,1 yaw=134.46
1 move=0,1 yaw=136.93
1 move=0,1 yaw=139.4
1 move=0,1 yaw=141.87
1 move=0,1 yaw=144.34
1 move=0,1 yaw=146.81
1 move=0,1 yaw=149.28
1 move=0,1 yaw=151.75
1 move=0,1 yaw=154.22
1 move=0,1 yaw=156.69
1 move=0,1 yaw=159.16
1 move=0,1 yaw=161.63
1 move=0,1 yaw=164.1
1 move=0,1 yaw=166.57
1 move=0,1 yaw=169.04
1 move=0,1 yaw=171.51
1 move=0,1 yaw=173.98
1 move=0,1 yaw=176.45
1 move=0,1 yaw=178.92
1 move=0,1 yaw=181.39
1 move=0,1 yaw=183.86
1 move=0,1 yaw=186.33
1 move=0,1 yaw=188.8
1 move=0,1 yaw=191.27
1 move=0,1 yaw=193.74
1 move=0,1 yaw=196.21
1 move=0,1 yaw=198.68
1 move=0,1 yaw=201.15
1 move=0,1 yaw=203.62
1 move=0,1 yaw=206.09
1 move=0,1 yaw=208.56
1 move=0,1 yaw=211.03
1 move=0,1 yaw=213.5
1 move=0,1 yaw=215.97
1 move=0,1 yaw=218.44
1 move=0,1 yaw=220.91
1 move=0,1 yaw=223.38
1 move=0,1 yaw=225.85
1 move=0,1 yaw=228.32
1 move=0,1 yaw=230.79
1 move=0,1 yaw=233.26
1 move=0,1 yaw=235.73
1 move=0,1 yaw=238.2
1 move=0,1 yaw=240.67
1 move=0,1 yaw=243.14
1 move=0,1 yaw=245.61
1 move=0,1 yaw=248.08
1 move=0,1 yaw=250.55
1 move=0,1 yaw=253.02
1 move=0,1 yaw=255.49
1 move=0,1 yaw=257.96
1 move=0,1 yaw=260.43
1 move=0,1 yaw=262.9
1 move=0,1 yaw=265.37
1 move=0,1 yaw=267.84
1 move=0,1 yaw=270.31
1 move=0,1 yaw=272.78
1 move=0,1 yaw=275.25
1 move=0,1 yaw=277.72
1 move=0,1 yaw=280.19
1 move=0,1 yaw=282.66
1 move=0,1 yaw=285.13
1 move=0,1 yaw=287.6
1 move=0,1 yaw=290.07
1 move=0,1 yaw=292.54
1 move=0,1 yaw=295.01
1 move=0,1 yaw=297.48
1 move=0,1 yaw=299.95
1 move=0,1 yaw=302.42
1 move=0,1 yaw=304.89
1 move=0,1 yaw=307.36
1 move=0,1 yaw=309.83
1 move=0,1 yaw=312.3
1 move=0,1 yaw=314.77
1 move=0,1 yaw=317.24
1 move=0,1 yaw=319.71
1 move=0,1 yaw=322.18
1 move=0,1 yaw=324.65
1 move=0,1 yaw=327.12
1 move=0,1 yaw=329.59
1 move=0,1 yaw=332.06
1 move=0,1 yaw=334.53
1 move=0,1 yaw=337
1 move=0,1 yaw=339.47
1 move=0,1 yaw=341.94
1 move=0,1 yaw=344.41
1 move=0,1 yaw=346.88
1 move=0,1 yaw=349.35
1 move=0,1 yaw=351.82
1 move=0,1 yaw=354.29
1 move=0,1 yaw=356.76
1 move=0,1 yaw=359.23
1 move=0,1 yaw=1.7
1 move=0,1 yaw=4.17
1 move=0,1 yaw=6.64
1 move=0,1 yaw=9.11
1 move=0,1 yaw=11.58
1 move=0,1 yaw=14.05
1 move=0,1 yaw=16.52
1 move=0,1 yaw=18.99
1 move=0,1 yaw=21.46
1 move=0,1 yaw=23.93
1 move=0,1 yaw=26.4
1 move=0,1 yaw=28.87
1 charge move=-1,0.4 yaw=45
1 charge move=-1,0.4 yaw=45.14
1 charge move=-1,0.4 yaw=45.28
1 charge move=-1,0.4 yaw=45.42
1 charge move=-1,0.4 yaw=45.56
1 charge move=-1,0.4 yaw=45.7
1 charge move=-1,0.4 yaw=45.84
1 charge move=-1,0.4 yaw=45.98
1 charge move=-1,0.4 yaw=46.12
1 charge move=-1,0.4 yaw=46.26
1 charge move=-1,0.4 yaw=46.4
1 charge move=-1,0.4 yaw=46.54
1 charge move=-1,0.4 yaw=46.68
1 charge move=-1,0.4 yaw=46.82
1 charge move=-1,0.4 yaw=46.96
1 charge move=-1,0.4 yaw=47.1
1 charge move=-1,0.4 yaw=47.24
1 charge move=-1,0.4 yaw=47.38
1 charge move=-1,0.4 yaw=47.52
1 charge move=-1,0.4 yaw=47.66
1 charge move=-1,0.4 yaw=47.8
1 charge move=-1,0.4 yaw=47.94
1 charge move=-1,0.4 yaw=48.08
1 charge move=-1,0.4 yaw=48.22
1 charge move=-1,0.4 yaw=48.36
1 charge move=-1,0.4 yaw=48.5
1 charge move=-1,0.4 yaw=48.64
1 charge move=-1,0.4 yaw=48.78
1 charge move=-1,0.4 yaw=48.92
1 charge move=-1,0.4 yaw=49.06
1 charge move=-1,0.4 yaw=49.2
1 charge move=-1,0.4 yaw=49.34
1 charge move=-1,0.4 yaw=49.48
1 charge move=-1,0.4 yaw=49.62
1 charge move=-1,0.4 yaw=49.76
1 charge move=-1,0.4 yaw=49.9
1 charge move=-1,0.4 yaw=50.04
1 charge move=-1,0.4 yaw=50.18
1 charge move=-1,0.4 yaw=50.32
1 charge move=-1,0.4 yaw=50.46
1 charge move=-1,0.4 yaw=50.6
1 charge move=-1,0.4 yaw=50.74
1 charge move=-1,0.4 yaw=50.88
1 charge move=-1,0.4 yaw=51.02
1 charge move=-1,0.4 yaw=51.16
1 charge move=-1,0.4 yaw=51.3
1 charge move=-1,0.4 yaw=51.44
1 charge move=-1,0.4 yaw=51.58
1 charge move=-1,0.4 yaw=51.72
1 charge move=-1,0.4 yaw=51.86
1 charge move=-1,0.4 yaw=52
1 charge move=-1,0.4 yaw=52.14
1 charge move=-1,0.4 yaw=52.28
1 charge move=-1,0.4 yaw=52.42
1 charge move=-1,0.4 yaw=52.56
1 charge move=-1,0.4 yaw=52.7
1 charge move=-1,0.4 yaw=52.84
1 charge move=-1,0.4 yaw=52.98
1 charge move=-1,0.4 yaw=53.12
1 charge move=-1,0.4 yaw=53.26
1 charge move=-1,0.4 yaw=53.4
1 charge move=-1,0.4 yaw=53.54
1 charge move=-1,0.4 yaw=53.68
1 charge move=-1,0.4 yaw=53.82
1 charge move=-1,0.4 yaw=53.96
1 charge move=-1,0.4 yaw=54.1
1 charge move=-1,0.4 yaw=54.24
1 charge move=-1,0.4 yaw=54.38
1 charge move=-1,0.4 yaw=54.52
1 charge move=-1,0.4 yaw=54.66
1 charge move=-1,0.4 yaw=54.8
1 charge move=-1,0.4 yaw=54.94
1 charge move=-1,0.4 yaw=55.08
1 charge move=-1,0.4 yaw=55.22
1 charge move=-1,0.4 yaw=55.36
1 charge move=-1,0.4 yaw=55.5
1 charge move=-1,0.4 yaw=55.64
1 charge move=-1,0.4 yaw=55.78
1 charge move=-1,0.4 yaw=55.92
1 charge move=-1,0.4 yaw=56.06
1 charge move=-1,0.4 yaw=56.2
1 charge move=-1,0.4 yaw=56.34
1 charge move=-1,0.4 yaw=56.48
1 charge move=-1,0.4 yaw=56.62
1 charge move=-1,0.4 yaw=56.76
1 charge move=-1,0.4 yaw=56.9
1 charge move=-1,0.4 yaw=57.04
1 charge move=-1,0.4 yaw=57.18
1 charge move=-1,0.4 yaw=57.32
1 charge move=-1,0.4 yaw=57.46
1 charge move=-1,0.4 yaw=57.6
1 charge move=-1,0.4 yaw=57.74
1 charge move=-1,0.4 yaw=57.88
1 charge move=-1,0.4 yaw=58.02
1 charge move=-1,0.4 yaw=58.16
1 charge move=-1,0.4 yaw=58.3
1 charge move=-1,0.4 yaw=58.44
1 charge move=-1,0.4 yaw=58.58
1 charge move=-1,0.4 yaw=58.72
1 charge move=-1,0.4 yaw=58.86
1 charge move=-1,0.4 yaw=59
1 charge move=-1,0.4 yaw=59.14
1 charge move=-1,0.4 yaw=59.28
1 charge move=-1,0.4 yaw=59.42
1 charge move=-1,0.4 yaw=59.56
1 charge move=-1,0.4 yaw=59.7
1 charge move=-1,0.4 yaw=59.84
1 charge move=-1,0.4 yaw=59.98
1 charge move=-1,0.4 yaw=60.12
1 charge move=-1,0.4 yaw=60.26
1 charge move=-1,0.4 yaw=60.4
1 charge move=-1,0.4 yaw=60.54
1 charge move=-1,0.4 yaw=60.68
1 charge move=-1,0.4 yaw=60.82
1 charge move=-1,0.4 yaw=60.96
1 charge move=-1,0.4 yaw=61.1
1 charge move=-1,0.4 yaw=61.24
1 charge move=-1,0.4 yaw=61.38
1 charge move=-1,0.4 yaw=61.52
1 charge move=-1,0.4 yaw=61.66
1 charge move=-1,0.4 yaw=61.8
1 charge move=-1,0.4 yaw=61.94
1 charge move=-1,0.4 yaw=62.08
1 charge move=-1,0.4 yaw=62.22
1 charge move=-1,0.4 yaw=62.36
1 charge move=-1,0.4 yaw=62.5
1 charge move=-1,0.4 yaw=62.64
1 charge move=-1,0.4 yaw=62.78
1 charge move=-1,0.4 yaw=62.92
1 charge move=-1,0.4 yaw=63.06
1 charge move=-1,0.4 yaw=63.2
1 charge move=-1,0.4 yaw=63.34
1 charge move=-1,0.4 yaw=63.48
1 charge move=-1,0.4 yaw=63.62
1 charge move=-1,0.4 yaw=63.76
1 charge move=-1,0.4 yaw=63.9
1 charge move=-1,0.4 yaw=64.04
1 charge move=-1,0.4 yaw=64.18
1 charge move=-1,0.4 yaw=64.32
1 charge move=-1,0.4 yaw=64.46
1 charge move=-1,0.4 yaw=64.6
1 charge move=-1,0.4 yaw=64.74
1 charge move=-1,0.4 yaw=64.88
1 charge move=-1,0.4 yaw=65.02
1 charge move=-1,0.4 yaw=65.16
1 charge move=-1,0.4 yaw=65.3
1 charge move=-1,0.4 yaw=65.44
1 charge move=-1,0.4 yaw=65.58
1 charge move=-1,0.4 yaw=65.72
1 charge move=-1,0.4 yaw=65.86
1 charge move=-1,0.4 yaw=66
1 charge move=-1,0.4 yaw=66.14
1 charge move=-1,0.4 yaw=66.28
1 charge move=-1,0.4 yaw=66.42
1 charge move=-1,0.4 yaw=66.56
1 charge move=-1,0.4 yaw=66.7
1 charge move=0,1 yaw=352.01 pitch=90
1 charge move=0,1 yaw=350.72
1 charge move=0,1 yaw=349.43
1 charge move=0,1 yaw=348.14
1 charge move=0,1 yaw=346.85
1 charge move=0,1 yaw=345.56
1 charge move=0,1 yaw=344.27
1 charge move=0,1 yaw=342.98
1 charge move=0,1 yaw=341.69
1 charge move=0,1 yaw=340.4
1 charge move=0,1 yaw=339.11
1 charge move=0,1 yaw=337.82
1 charge move=0,1 yaw=336.53
1 charge move=0,1 yaw=335.24
1 charge move=0,1 yaw=333.95
1 charge move=0,1 yaw=332.66
1 charge move=0,1 yaw=331.37
1 charge move=0,1 yaw=330.08
1 charge move=0,1 yaw=328.79
1 charge move=0,1 yaw=327.5
1 charge move=0,1 yaw=326.21
1 charge move=0,1 yaw=324.92
1 charge move=0,1 yaw=323.63
1 charge move=0,1 yaw=322.34
1 charge move=0,1 yaw=321.05
1 charge move=0,1 yaw=319.76
1 charge move=0,1 yaw=318.47
1 charge move=0,1 yaw=317.18
1 charge move=0,1 yaw=315.89
1 charge move=0,1 yaw=314.6
1 charge move=0,1 yaw=313.31
1 charge move=0,1 yaw=312.02
1 charge move=0,1 yaw=310.73
1 charge move=0,1 yaw=309.44
1 charge move=0,1 yaw=308.15
1 charge move=0,1 yaw=306.86
1 charge move=0,1 yaw=305.57
1 charge move=0,1 yaw=304.28
1 charge move=0,1 yaw=302.99
1 charge move=0,1 yaw=301.7
1 charge move=0,1 yaw=300.41
1 charge move=0,1 yaw=299.12
1 charge move=0,1 yaw=297.83
1 charge move=0,1 yaw=296.54
39 charge move=0,1 yaw=151.97 pitch=0
218 move=0,0.36 yaw=199.02 pitch=-58.29
159 plant move=0,0.85 yaw=271.77 pitch=0
1 move=0,1 yaw=315 pitch=65.39
1 move=0,1 yaw=309.05
1 move=0,1 yaw=303.1
1 move=0,1 yaw=297.15
1 move=0,1 yaw=291.2
1 charge move=0,1 yaw=285.25
1 charge move=0,1 yaw=279.3
1 charge move=0,1 yaw=273.35
1 charge move=0,1 yaw=267.4
1 charge move=0,1 yaw=261.45
1 charge move=0,1 yaw=255.5
1 charge move=0,1 yaw=249.55
1 charge move=0,1 yaw=243.6
1 charge move=0,1 yaw=237.65
1 charge move=0,1 yaw=231.7
1 charge move=0,1 yaw=225.75
1 charge move=0,1 yaw=219.8
1 charge move=0,1 yaw=213.85
1 charge move=0,1 yaw=207.9
1 charge move=0,1 yaw=201.95
1 charge move=0,1 yaw=196
1 charge move=0,1 yaw=190.05
1 charge move=0,1 yaw=184.1
1 charge move=0,1 yaw=178.15
1 charge move=0,1 yaw=172.2
1 charge move=0,1 yaw=166.25
1 charge move=0,1 yaw=160.3
1 charge move=0,1 yaw=154.35
1 charge move=0,1 yaw=148.4
1 charge move=0,1 yaw=142.45
1 charge move=0,1 yaw=136.5
1 charge move=0,1 yaw=130.55
1 charge move=0,1 yaw=124.6
1 charge move=0,1 yaw=118.65
1 charge move=0,1 yaw=112.7
1 charge move=0,1 yaw=106.75
1 charge move=0,1 yaw=100.8
1 charge move=0,1 yaw=94.85
1 charge move=0,1 yaw=88.9
1 charge move=0,1 yaw=82.95
1 charge move=0,1 yaw=77
1 charge move=0,1 yaw=71.05
1 charge move=0.12,-0.63 yaw=328.78 pitch=0
1 charge move=0.12,-0.63 yaw=332.61
1 charge move=0.12,-0.63 yaw=336.44
1 charge move=0.12,-0.63 yaw=340.27
1 charge move=0.12,-0.63 yaw=344.1
1 charge move=0.12,-0.63 yaw=347.93
1 charge move=0.12,-0.63 yaw=351.76
1 charge move=0.12,-0.63 yaw=355.59
1 charge move=0.12,-0.63 yaw=359.42
1 charge move=0.12,-0.63 yaw=3.25
1 charge move=0.12,-0.63 yaw=7.08
1 charge move=0.12,-0.63 yaw=10.91
1 charge move=0.12,-0.63 yaw=14.74
1 charge move=0.12,-0.63 yaw=18.57
1 charge move=0.12,-0.63 yaw=22.4
1 charge move=0.12,-0.63 yaw=26.23
1 charge move=0.12,-0.63 yaw=30.06
1 charge move=0.12,-0.63 yaw=33.89
1 charge move=0.12,-0.63 yaw=37.72
1 charge move=0.12,-0.63 yaw=41.55
1 charge move=0.12,-0.63 yaw=45.38
1 charge move=0.12,-0.63 yaw=49.21
1 charge move=0.12,-0.63 yaw=53.04
1 charge move=0.12,-0.63 yaw=56.87
1 charge move=0.12,-0.63 yaw=60.7
1 charge move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 move=0.12,-0.63 yaw=79.85
1 move=0.12,-0.63 yaw=83.68
1 move=0.12,-0.63 yaw=87.51
1 move=0.12,-0.63 yaw=91.34
1 move=0.12,-0.63 yaw=95.17
1 move=0.12,-0.63 yaw=99
1 move=0.12,-0.63 yaw=102.83
1 move=0.12,-0.63 yaw=106.66
1 move=0.12,-0.63 yaw=110.49
1 move=0.12,-0.63 yaw=114.32
1 charge move=0.12,-0.63 yaw=118.15
1 charge move=0.12,-0.63 yaw=121.98
90 grab move=-1,1 yaw=197.22 pitch=58.4
1 charge move=0,1 yaw=325.96 pitch=0
1 charge move=0,1 yaw=322.32
1 charge move=0,1 yaw=318.68
1 charge move=0,1 yaw=315.04
1 charge move=0,1 yaw=311.4
1 charge move=0,1 yaw=307.76
1 charge move=0,1 yaw=304.12
1 charge move=0,1 yaw=300.48
1 charge move=0,1 yaw=296.84
1 charge move=0,1 yaw=293.2
1 charge move=0,1 yaw=289.56
1 charge move=0,1 yaw=285.92
1 charge move=0,1 yaw=282.28
1 charge move=0,1 yaw=278.64
1 charge move=0,1 yaw=275
1 charge move=0,1 yaw=271.36
1 charge move=0,1 yaw=267.72
1 charge move=0,1 yaw=264.08
1 charge move=0,1 yaw=260.44
1 charge move=0,1 yaw=256.8
1 charge move=0,1 yaw=253.16
1 charge move=0,1 yaw=249.52
1 charge move=0,1 yaw=245.88
1 charge move=0,1 yaw=242.24
1 charge move=0,1 yaw=238.6
1 charge move=0,1 yaw=234.96
1 charge move=0,1 yaw=231.32
1 charge move=0,1 yaw=227.68
1 charge move=0,1 yaw=224.04
1 charge move=0,1 yaw=220.4
1 charge move=0,1 yaw=216.76
1 charge move=0,1 yaw=213.12
1 charge move=0,1 yaw=209.48
1 charge move=0,1 yaw=205.84
1 charge move=0,1 yaw=202.2
1 charge move=0,1 yaw=198.56
1 charge move=0,1 yaw=194.92
1 charge move=0,1 yaw=191.28
1 charge move=0,1 yaw=187.64
1 charge move=0,1 yaw=184
1 charge move=0,1 yaw=180.36
1 charge move=0,1 yaw=176.72
1 charge move=0,1 yaw=173.08
1 charge move=0,1 yaw=169.44
1 charge move=0,1 yaw=165.8
1 charge move=0,1 yaw=162.16
1 charge move=0,1 yaw=158.52
1 charge move=0,1 yaw=154.88
1 charge move=0,1 yaw=151.24
1 charge move=0,1 yaw=147.6
1 charge move=0,1 yaw=143.96
1 charge move=0,1 yaw=140.32
1 charge move=0,1 yaw=136.68
1 charge move=0,1 yaw=133.04
1 charge move=0,1 yaw=129.4
1 charge move=0,1 yaw=125.76
1 charge move=0,1 yaw=122.12
1 charge move=0,1 yaw=118.48
1 charge move=0,1 yaw=114.84
1 charge move=0,1 yaw=111.2
1 charge move=0,1 yaw=107.56
1 charge move=0,1 yaw=103.92
1 charge move=0,1 yaw=100.28
1 charge move=0,1 yaw=96.64
1 charge move=0,1 yaw=93
1 charge move=0,1 yaw=89.36
1 charge move=0,1 yaw=85.72
1 charge move=0,1 yaw=82.08
1 charge move=0,1 yaw=78.44
1 charge move=0,1 yaw=74.8
1 charge move=0,1 yaw=71.16
1 charge move=0,1 yaw=67.52
1 charge move=0,1 yaw=63.88
1 move=0,1 yaw=60.24
1 move=0,1 yaw=56.6
1 move=0,1 yaw=52.96
1 move=0,1 yaw=49.32
1 move=0,1 yaw=45.68
1 move=0,1 yaw=42.04
1 move=0,1 yaw=38.4
1 move=0,1 yaw=34.76
1 move=0,1 yaw=31.12
1 move=0,1 yaw=27.48
1 move=0,1 yaw=23.84
1 move=0,1 yaw=20.2
1 charge move=0,1 yaw=16.56
1 charge move=0,1 yaw=12.92
1 charge move=0,1 yaw=9.28
1 charge move=0,1 yaw=5.64
1 charge move=0,1 yaw=2
1 charge move=0,1 yaw=358.36
1 charge move=0,1 yaw=354.72
1 charge move=0,1 yaw=351.08
1 charge move=0,1 yaw=347.44
1 charge move=0,1 yaw=343.8
1 charge move=0,1 yaw=340.16
1 charge move=0,1 yaw=336.52
1 charge move=0,1 yaw=332.88
1 charge move=0,1 yaw=329.24
1 charge move=0,1 yaw=325.6
1 charge move=0,1 yaw=321.96
1 charge move=0,1 yaw=318.32
1 charge move=0,1 yaw=314.68
1 charge move=0,1 yaw=311.04
1 charge move=0,1 yaw=307.4
1 charge move=0,1 yaw=303.76
1 charge move=0,1 yaw=300.12
1 charge move=0,1 yaw=296.48
1 move=-0.58,1 yaw=199.35 pitch=-12.61
1 move=-0.58,1 yaw=194.72
1 move=-0.58,1 yaw=190.09
1 move=-0.58,1 yaw=185.46
1 move=-0.58,1 yaw=180.83
1 move=-0.58,1 yaw=176.2
1 move=-0.58,1 yaw=171.57
1 move=-0.58,1 yaw=166.94
1 move=-0.58,1 yaw=162.31
1 move=-0.58,1 yaw=157.68
1 move=-0.58,1 yaw=153.05
1 move=-0.58,1 yaw=148.42
1 move=-0.58,1 yaw=143.79
1 move=-0.58,1 yaw=139.16
1 move=-0.58,1 yaw=134.53
1 move=-0.58,1 yaw=129.9
1 move=-0.58,1 yaw=125.27
1 move=-0.58,1 yaw=120.64
1 move=-0.58,1 yaw=116.01
1 move=-0.58,1 yaw=111.38
1 move=-0.58,1 yaw=106.75
1 move=-0.58,1 yaw=102.12
1 move=-0.58,1 yaw=97.49
1 move=-0.58,1 yaw=92.86
1 move=-0.58,1 yaw=88.23
1 move=-0.58,1 yaw=83.6
1 move=-0.58,1 yaw=78.97
1 move=-0.58,1 yaw=74.34
1 move=-0.58,1 yaw=69.71
1 move=-0.58,1 yaw=65.08
1 move=-0.58,1 yaw=60.45
1 move=-0.58,1 yaw=55.82
1 move=-0.58,1 yaw=51.19
1 move=-0.58,1 yaw=46.56
1 move=-0.58,1 yaw=41.93
1 move=-0.58,1 yaw=37.3
1 move=-0.58,1 yaw=32.67
1 move=-0.58,1 yaw=28.04
1 move=-0.58,1 yaw=23.41
1 move=-0.58,1 yaw=18.78
1 move=-0.58,1 yaw=14.15
1 move=-0.58,1 yaw=9.52
1 move=-0.58,1 yaw=4.89
1 move=-0.58,1 yaw=0.26
1 move=-0.58,1 yaw=355.63
1 move=-0.58,1 yaw=351
1 move=-0.58,1 yaw=346.37
1 move=-0.58,1 yaw=341.74
1 move=-0.58,1 yaw=337.11
1 move=-0.58,1 yaw=332.48
1 move=-0.58,1 yaw=327.85
1 move=-0.58,1 yaw=323.22
1 move=-0.58,1 yaw=318.59
1 move=-0.58,1 yaw=313.96
1 move=-0.58,1 yaw=309.33
1 move=-0.58,1 yaw=304.7
1 move=-0.58,1 yaw=300.07
1 move=-0.58,1 yaw=295.44
1 move=-0.58,1 yaw=290.81
1 move=-0.58,1 yaw=286.18
1 move=-0.58,1 yaw=281.55
1 move=-0.58,1 yaw=276.92
1 move=-0.58,1 yaw=272.29
1 move=-0.58,1 yaw=267.66
1 move=-0.58,1 yaw=263.03
1 move=-0.58,1 yaw=258.4
1 move=-0.58,1 yaw=253.77
1 move=-0.58,1 yaw=249.14
1 move=-0.58,1 yaw=244.51
1 move=-0.58,1 yaw=239.88
1 move=-0.58,1 yaw=235.25
1 move=-0.58,1 yaw=230.62
1 move=-0.58,1 yaw=225.99
1 move=-0.58,1 yaw=221.36
1 move=-0.58,1 yaw=216.73
1 move=-0.58,1 yaw=212.1
1 move=-0.58,1 yaw=207.47
1 move=-0.58,1 yaw=202.84
1 move=-0.58,1 yaw=198.21
1 move=-0.58,1 yaw=193.58
1 move=-0.58,1 yaw=188.95
1 move=-0.58,1 yaw=184.32
1 move=-0.58,1 yaw=179.69
1 move=-0.58,1 yaw=175.06
1 move=-0.58,1 yaw=170.43
1 move=-0.58,1 yaw=165.8
1 move=-0.58,1 yaw=161.17
194 move=0.5,1 yaw=330.82 pitch=-90
1 move=0,-1 yaw=315 pitch=0
1 move=0,-1 yaw=313.19
1 move=0,-1 yaw=311.38
1 move=0,-1 yaw=309.57
1 move=0,-1 yaw=307.76
1 move=0,-1 yaw=305.95
1 move=0,-1 yaw=304.14
1 move=0,-1 yaw=302.33
1 move=0,-1 yaw=300.52
1 move=0,-1 yaw=298.71
1 move=0,-1 yaw=296.9
1 move=0,-1 yaw=295.09
1 move=0,-1 yaw=293.28
1 move=0,-1 yaw=291.47
1 move=0,-1 yaw=289.66
1 move=0,-1 yaw=287.85
1 move=0,-1 yaw=286.04
1 move=0,-1 yaw=284.23
1 move=0,-1 yaw=282.42
1 move=0,-1 yaw=280.61
1 move=0,-1 yaw=278.8
1 move=0,-1 yaw=276.99
1 move=0,-1 yaw=275.18
1 move=0,-1 yaw=273.37
1 move=0,-1 yaw=271.56
1 move=0,-1 yaw=269.75
1 move=0,-1 yaw=267.94
1 move=0,-1 yaw=266.13
1 move=0,-1 yaw=264.32
1 move=0,-1 yaw=262.51
1 move=0,-1 yaw=260.7
155 charge grab move=0.67,1 yaw=17.74
44 charge move=0,-0.68 yaw=96.41 pitch=-72.58
13 move=0,-0.68
31 charge move=0,-0.68
7 charge move=0,0.13 yaw=225 pitch=0
24 move=0,0.13
8 charge move=0,0.13
10 move=0,0.13
6 charge move=0,0.13
3 move=0,0.65 yaw=154.97 pitch=-77.85
5 charge grab plant move=0.38,1 yaw=170.47 pitch=0
3 move=0,1 yaw=215.12 pitch=-58.62
7 plant move=0,1 yaw=134.19 pitch=0
4 grab plant move=-1,1 yaw=45 pitch=24.4
2 charge grab move=-0.19,-0.39 yaw=270 pitch=0
3 move=-1,1 yaw=82.02
3 plant move=-0.48,1 yaw=257.33
2 charge grab move=-1,1 yaw=190.21 pitch=-60
9 charge plant move=0,-1 yaw=135 pitch=0
2 charge grab move=0,0.75 yaw=207.29
3 charge grab move=0,1 yaw=135
3 plant move=-0.79,0.71 yaw=246.47 pitch=-1.1
2 grab move=-0.44,-0.5 yaw=180 pitch=0
6 charge plant move=0,1 yaw=135 pitch=-25.53
3 charge move=0,1 yaw=15.72 pitch=0
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
7 charge grab plant move=0,1 yaw=259.39 pitch=0
2 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
8 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab plant move=0,1 yaw=301.04 pitch=6.96
4 grab move=-0.28,-0.5 yaw=0 pitch=86.86
2 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
3 grab move=0,1 yaw=156.09 pitch=76.22
5 charge grab move=-0.73,1 yaw=13.29 pitch=0
2 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.86,1 yaw=351.9 pitch=90
3 charge move=0.66,1 yaw=90.21 pitch=-70.94
2 charge move=-1,0.03 yaw=117.42 pitch=0
8 move=0,1 yaw=192.35 pitch=-73.75
12 charge plant move=0,1 yaw=298.47 pitch=0
1 move=1,0.36 yaw=145.68
1 move=0,-0.85 yaw=131.71 pitch=-8.96
65 charge move=0,1 yaw=200.14 pitch=70.72
10 move=0,1
79 charge move=0,1
64 move=-0.6,0.2 yaw=337.69 pitch=0
83 move=-0.88,-0.37 yaw=43.87
1 charge move=0.16,1 yaw=45
5 grab move=-0.92,1 yaw=110.68
5 move=0.64,1 yaw=90 pitch=61.28
4 charge grab plant move=0,1 yaw=156.92 pitch=0
5 charge grab move=0,0.21 yaw=306.55
2 charge grab plant move=-0.98,1 yaw=207.79
2 charge plant move=0,1 yaw=76.12
11 grab move=0,1 yaw=65.02
2 charge plant move=0,1 yaw=246.29 pitch=61.62
2 charge grab plant move=0,1 yaw=230.82 pitch=63.08
7 grab move=0,1 yaw=135.28 pitch=-54.65
3 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge plant move=0.15,-0.56 yaw=34.5
4 grab move=0,0.59 yaw=270
4 charge grab move=0,1 yaw=34.91
18 grab plant move=1,1 yaw=270 pitch=81.4
2 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0,0.46 yaw=339.38
2 plant move=-0.27,1 yaw=28.58
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
12 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
3 charge grab plant move=0,1 yaw=42.73
6 charge plant move=0,1 yaw=281.67 pitch=27.75
2 charge grab plant move=0,1 yaw=101.33 pitch=0
2 charge grab move=-1,1 yaw=347.24 pitch=71.99
9 charge move=0,1 yaw=0 pitch=0
1 grab plant move=0.36,1 yaw=159.23
2 grab move=0,1 yaw=307.41 pitch=-59.39
6 charge move=1,1 yaw=17.52 pitch=35.21
1 grab move=0,-0.22 yaw=225 pitch=-62.75
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
teleport 34,41,4 at 2400
2 move=0,0.63 yaw=150.32 pitch=0
5 grab move=0.58,-1 yaw=230.31
3 grab plant move=0,-0.15 yaw=126.04
5 plant move=-0.53,0.28 yaw=190.74 pitch=90
3 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
6 charge move=-0.95,1 yaw=6.69 pitch=-11.86
3 plant move=0.05,0.49 yaw=0 pitch=0
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
5 charge grab plant move=0,-1 yaw=62.62 pitch=0
5 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
10 move=-0.93,1 yaw=315 pitch=-71.84
4 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 charge plant move=0,1 yaw=131.86 pitch=0
3 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
5 grab plant move=-0.95,1 yaw=221.91 pitch=0
6 charge grab move=0.31,0.56 yaw=326.76
1 grab move=0,1 yaw=30.43 pitch=50.05
86 move=0.86,1 yaw=353.58 pitch=0
8 move=0,1 yaw=135 pitch=-90
11 charge move=0,1
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 grab plant yaw=161 pitch=-48
1 plant yaw=162
99 charge grab plant move=0,1 yaw=288.83 pitch=-15.69
8 plant move=0,1
1 charge move=0.11,0.66 yaw=316.43 pitch=-70.87
1 charge move=0.11,0.66 yaw=321.37
1 charge move=0.11,0.66 yaw=326.31
1 charge move=0.11,0.66 yaw=331.25
1 charge move=0.11,0.66 yaw=336.19
1 charge move=0.11,0.66 yaw=341.13
1 charge move=0.11,0.66 yaw=346.07
1 charge move=0.11,0.66 yaw=351.01
1 charge move=0.11,0.66 yaw=355.95
1 charge move=0.11,0.66 yaw=0.89
1 charge move=0.11,0.66 yaw=5.83
1 charge move=0.11,0.66 yaw=10.77
1 charge move=0.11,0.66 yaw=15.71
1 charge move=0.11,0.66 yaw=20.65
1 charge move=0.11,0.66 yaw=25.59
1 charge move=0.11,0.66 yaw=30.53
1 charge move=0.11,0.66 yaw=35.47
1 charge move=0.11,0.66 yaw=40.41
1 charge move=0.11,0.66 yaw=45.35
1 charge move=0.11,0.66 yaw=50.29
1 charge move=0.11,0.66 yaw=55.23
1 charge move=0.11,0.66 yaw=60.17
1 charge move=0.11,0.66 yaw=65.11
1 charge move=0.11,0.66 yaw=70.05
1 charge move=0.11,0.66 yaw=74.99
1 charge move=0.11,0.66 yaw=79.93
1 charge move=0.11,0.66 yaw=84.87
1 charge move=0.11,0.66 yaw=89.81
1 charge move=0.11,0.66 yaw=94.75
1 charge move=0.11,0.66 yaw=99.69
1 charge move=0.11,0.66 yaw=104.63
1 charge move=0.11,0.66 yaw=109.57
1 charge move=0.11,0.66 yaw=114.51
1 move=0,1 yaw=128 pitch=-47
19 move=0,1 yaw=127
18 move=0,1 yaw=126
23 move=0,1 pitch=-48
22 move=0,1 pitch=-49
11 move=0,1 yaw=125
7 move=0,1 pitch=-48
4 move=0,0.5 pitch=-47
4 move=0,0.5 pitch=-46
3 move=0,0.5 pitch=-45
2 move=0,0.5 pitch=-44
2 move=0,0.5 pitch=-43
2 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-41
2 move=0,0.5 pitch=-40
1 move=0,0.5 pitch=-39
1 grab move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-37
200 move=0.85,-1 yaw=259.68 pitch=68.46
13 move=0,1 yaw=198 pitch=-1
12 move=0,1 pitch=-2
3 move=0,1 yaw=199
27 move=0,1 pitch=-3
13 move=0,1 pitch=-2
26 move=0,1 pitch=-1
10 move=0,1 pitch=-2
40 move=0,1 pitch=-3
9 move=0,1 pitch=-2
21 move=0,1 pitch=-1
7 move=0,1 pitch=-2
10 move=0,1 pitch=-3
31 move=0,1 pitch=-4
9 move=0,1 pitch=-3
6 move=0,1 pitch=-2
18 move=0,1 pitch=-1
5 move=0,1 pitch=-2
6 move=0,1 pitch=-3
8 move=0,1 pitch=-4
32 move=0,1 pitch=-5
7 move=0,1 pitch=-4
5 move=0,1 pitch=-3
21 move=0,1 pitch=-2
3 move=0,1 pitch=-3
5 move=0,1 pitch=-4
4 move=0,1 pitch=-5
3 move=0,1 pitch=-6
3 move=0,1 yaw=200
10 move=0,1 pitch=-7
14 move=0,1 pitch=-8
8 move=0,1 pitch=-7
5 move=0,1 pitch=-6
4 move=0,1 pitch=-5
3 move=0,1 pitch=-4
2 move=0,1 pitch=-3
7 move=0,1 pitch=-2
5 move=0,1 pitch=-3
6 move=0,1 yaw=199
1 move=0,1 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
7 move=0,1 pitch=-13
11 move=0,1 pitch=-14
4 move=0,0.5 pitch=-13
2 move=0,0.5 yaw=200
4 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-10
2 move=0,0.5 pitch=-9
2 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-7
2 move=0,0.5 pitch=-6
7 move=0,0.5 pitch=-5
9 move=0,0.5 pitch=-6
1 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-9
1 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 yaw=199 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
1 plant pitch=-27
1 plant pitch=-28
1 plant pitch=-29
1 plant pitch=-30
1 plant pitch=-31
1 plant pitch=-32
1 plant pitch=-33
1 plant pitch=-34
1 plant pitch=-35
2 plant pitch=-36
1 plant pitch=-37
1 plant pitch=-38
2 plant pitch=-39
1 plant pitch=-40
2 plant pitch=-41
1 plant pitch=-42
2 plant pitch=-43
3 plant pitch=-44
4 plant pitch=-45
130 plant pitch=-46
1 grab plant
1 plant
4 move=0,-0.17 yaw=26.85 pitch=0
45 charge move=0,-0.17
14 move=0,-0.17
4 charge move=0,-0.17
1 grab plant yaw=137 pitch=-85
1 plant yaw=133 pitch=-86
1 plant yaw=60 pitch=-84
1 plant yaw=56 pitch=-83
1 plant yaw=53
1 plant yaw=51 pitch=-82
1 plant yaw=49
1 plant yaw=47
1 plant yaw=46 pitch=-81
1 plant yaw=45
1 plant yaw=44
1 plant yaw=43
2 plant yaw=42 pitch=-80
1 plant yaw=41
2 plant yaw=40
1 plant yaw=39
2 plant pitch=-79
3 plant yaw=38
3 plant yaw=37
1 plant pitch=-78
6 plant yaw=36
4 plant yaw=35
5 plant pitch=-77
8 plant yaw=34
8 plant pitch=-76
2 plant yaw=33
9 plant pitch=-75
6 plant pitch=-74
5 plant pitch=-73
4 plant pitch=-72
4 plant pitch=-71
3 plant pitch=-70
3 plant pitch=-69
2 plant pitch=-68
2 plant pitch=-67
2 plant pitch=-66
1 plant pitch=-65
2 plant pitch=-64
1 plant pitch=-63
2 plant yaw=32 pitch=-62
1 plant pitch=-61
1 plant pitch=-60
1 plant pitch=-59
1 plant pitch=-58
1 plant pitch=-57
1 plant pitch=-56
1 plant pitch=-54
1 plant pitch=-53
1 plant pitch=-51
1 plant pitch=-50
1 plant pitch=-48
1 plant pitch=-46
1 plant pitch=-44
1 plant pitch=-42
1 plant pitch=-39
1 plant pitch=-36
46 plant pitch=-35
1 grab plant
1 plant
1 grab move=0,0.5
1 move=0,0.5 pitch=-36
138 move=0.92,0.61 yaw=69.12 pitch=0
2 move=0,1 yaw=193 pitch=-14
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 pitch=-10
3 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-4
10 move=0,1 pitch=-3
7 move=0,1 pitch=-4
1 move=0,1 pitch=-5
2 move=0,1 pitch=-6
1 move=0,1 pitch=-7
1 move=0,1 pitch=-8
1 move=0,0.5
2 move=0,0.5 pitch=-9
2 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-16
3 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
3 move=0,0.5 pitch=-19
3 move=0,0.5 pitch=-20
4 move=0,0.5 pitch=-21
16 move=0,0.5 pitch=-22
3 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 plant
1 plant pitch=-18
1 plant pitch=-17
1 plant pitch=-16
1 plant pitch=-15
1 plant pitch=-14
1 plant pitch=-13
1 plant pitch=-12
44 plant pitch=-11
1 grab plant
1 plant
215 grab move=0,-0.88 yaw=80.18 pitch=0
21 charge move=-0.7,0.04 yaw=315
16 move=-0.7,0.04
teleport 71,23,4 at 4800
156 move=0.31,1 yaw=114.57
1 charge grab move=-0.13,1 yaw=146.61 pitch=-72.67
1 charge grab move=-0.13,1 yaw=145.64
1 charge grab move=-0.13,1 yaw=144.67
1 charge grab move=-0.13,1 yaw=143.7
1 charge grab move=-0.13,1 yaw=142.73
1 charge grab move=-0.13,1 yaw=141.76
1 charge grab move=-0.13,1 yaw=140.79
1 charge grab move=-0.13,1 yaw=139.82
1 charge grab move=-0.13,1 yaw=138.85
1 charge grab move=-0.13,1 yaw=137.88
1 charge grab move=-0.13,1 yaw=136.91
1 charge grab move=-0.13,1 yaw=135.94
1 charge grab move=-0.13,1 yaw=134.97
1 charge grab move=-0.13,1 yaw=134
1 charge grab move=-0.13,1 yaw=133.03
1 charge grab move=-0.13,1 yaw=132.06
1 charge grab move=-0.13,1 yaw=131.09
1 charge move=0,1 yaw=67.38 pitch=0
1 charge move=0,1 yaw=71.23
1 charge move=0,1 yaw=75.08
1 charge move=0,1 yaw=78.93
1 charge move=0,1 yaw=82.78
1 charge move=0,1 yaw=86.63
1 charge move=0,1 yaw=90.48
1 charge move=0,1 yaw=94.33
1 charge move=0,1 yaw=98.18
1 charge move=0,1 yaw=102.03
1 charge move=0,1 yaw=105.88
1 charge move=0,1 yaw=109.73
1 charge move=0,1 yaw=113.58
1 charge move=0,1 yaw=117.43
1 charge move=0,1 yaw=121.28
1 charge move=0,1 yaw=125.13
1 charge move=0,1 yaw=128.98
1 charge move=0,1 yaw=132.83
1 charge move=0,1 yaw=136.68

entity mover:0 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 252 bounce default
event 339 bounce penalty meter=1
event 398 bounce default
event 513 killbox
event 513 respawn
event 514 bounce default
event 595 plant
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 983 killbox
event 983 respawn
event 984 bounce default
event 985 post_coyote_bounce power meter=0.01 released=1
event 1066 miss meter=0.24 by=-35
event 1066 bounce penalty meter=0.24 released=-46
event 1142 bounce default
event 1224 bounce default
event 1306 bounce default
event 1389 bounce default
event 1459 bounce default
event 1476 bounce penalty meter=1
event 1534 bounce default
event 1615 bounce power meter=0.08 released=-1
event 1738 killbox
event 1738 respawn
event 1739 bounce default
event 1821 bounce power meter=0.68 released=-1
event 1991 killbox
event 1991 respawn
event 1992 bounce default
event 2073 miss meter=0.01 by=-5
event 2073 bounce penalty meter=0.01 released=-16
event 2080 post_coyote_bounce power meter=0.14 released=7
event 2168 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2249 miss meter=0.06 by=-30
event 2249 bounce penalty meter=0.06 released=-41
event 2330 bounce default
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2558 miss meter=0.06 by=-75
event 2558 bounce penalty meter=0.06 released=-86
event 2646 miss meter=0.11 by=8
event 2646 bounce penalty meter=0.11 released=-68
event 2725 bounce default
event 2812 bounce default
event 2876 grab prop:0
event 2876 miss meter=1 by=52
event 2878 release prop:0
event 2884 plant
event 2977 bounce power meter=0.96
event 3140 grab prop:0
event 3148 miss meter=0.34 by=-119
event 3148 bounce penalty meter=0.34 released=-130
event 3170 bounce default
event 3250 bounce default
event 3299 bounce default
event 3332 bounce default
event 3415 bounce default
event 3497 bounce default
event 3580 bounce default
event 3662 bounce default
event 3745 bounce default
event 3827 bounce default
event 3892 plant
event 4018 release prop:0
event 4020 bounce default
event 4031 trigger_on trigger:0
event 4032 mover_started mover:0
event 4073 bounce power meter=0.47 released=-4
event 4087 grab prop:0
event 4087 trigger_off trigger:0
event 4088 mover_started mover:0
event 4143 mover_arrived mover:0
event 4208 plant
event 4255 release prop:0
event 4257 bounce default
event 4257 grab prop:0
event 4343 bounce default
event 4428 bounce default
event 4510 plant
event 4555 release prop:0
event 4557 bounce default
event 4586 trigger_on trigger:0
event 4587 mover_started mover:0
event 4629 bounce default
event 4712 bounce default
event 4730 mover_arrived mover:0
event 4794 bounce power meter=0.22 released=-1
event 4801 bounce default
event 4882 bounce default
event 4964 bounce default
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.04,0.58,0.8 142:-2.04,0.46,0.7 153:-2.09,0.48,0.44 163:-2.19,0.58,0.05 164:-2.2,0.6,0
pose rider position 184:-2.64,1.31,0 189:-2.75,1.49,0.25 200:-2.99,1.87,0.59 210:-3.21,2.23,0.76 219:-3.42,2.54,0.8 230:-3.67,2.92,0.69
pose rider position 241:-3.94,3.3,0.41 251:-4.18,3.63,0.01 272:-4.73,4.31,0 276:-4.84,4.44,0.23 287:-5.07,4.77,0.57 296:-5.16,4.97,0.74
pose rider position 306:-5.16,5.1,0.8 317:-5.08,5.14,0.7 327:-4.97,5.1,0.46 337:-4.99,5.12,0.09 339:-5.01,5.13,0 360:-5.39,5.33,0
pose rider position 367:-5.54,5.41,0.16 378:-5.82,5.51,0.25 388:-6.11,5.59,0.19 398:-6.45,5.65,0 410:-6.94,5.66,0 414:-7.11,5.66,0.22
pose rider position 426:-7.61,5.65,0.6 436:-8.03,5.63,0.76 445:-8.4,5.61,0.8 455:-8.82,5.57,0.7 466:-9.27,5.52,0.44 477:-9.73,5.46,0
pose rider position 487:-10.14,5.4,-0.54 496:-10.51,5.33,-1.14 507:-10.96,5.25,-2.03 512:-11.16,5.21,-2.5 513:0,0,0 527:-0.18,-0.06,0
pose rider position 534:-0.3,-0.1,0.31 545:-0.51,-0.18,0.63 555:-0.75,-0.26,0.78 566:-1.04,-0.36,0.78 576:-1.35,-0.46,0.64
pose rider position 587:-1.71,-0.62,0.32 595:-1.98,-0.8,0 603:-2,-0.82,0 738:-2,-0.82,0 744:-1.85,-0.98,0 748:-1.74,-1.1,0.22
pose rider position 760:-1.48,-1.53,0.6 770:-1.38,-1.87,0.76 778:-1.35,-2.06,0.8 789:-1.34,-2.2,0.7 799:-1.4,-2.35,0.46
pose rider position 809:-1.49,-2.54,0.09 811:-1.51,-2.59,0 816:-1.55,-2.9,0 822:-1.59,-3.31,0 828:-1.65,-3.71,0.57 839:-1.77,-4.46,1.44
pose rider position 850:-1.93,-5.19,2.15 860:-2.11,-5.85,2.64 870:-2.3,-6.51,3 880:-2.51,-7.16,3.22 890:-2.74,-7.81,3.3
pose rider position 900:-2.98,-8.45,3.24 909:-3.21,-9.02,3.07 920:-3.45,-9.73,2.71 931:-3.62,-10.46,2.18 942:-3.8,-11.19,1.48
pose rider position 952:-4.03,-11.84,0.7 963:-4.38,-12.5,-0.32 973:-4.77,-13.02,-1.39 982:-5.12,-13.38,-2.48 983:0,0,0 986:0.03,0.05,0
pose rider position 997:0.27,0.48,0 1004:0.46,0.73,0.31 1014:0.78,1.05,0.62 1025:1.17,1.3,0.8 1036:1.4,1.47,0.81 1046:1.5,1.65,0.67
pose rider position 1056:1.58,1.94,0.4 1066:1.71,2.3,0 1082:2.07,2.66,0 1087:2.18,2.75,0.23 1098:2.41,2.83,0.51 1108:2.5,2.83,0.63
pose rider position 1118:2.58,2.75,0.61 1128:2.73,2.59,0.45 1138:2.94,2.34,0.16 1142:3.03,2.21,0 1156:3.38,1.74,0 1162:3.53,1.54,0.28
pose rider position 1173:3.79,1.17,0.61 1184:4.06,0.79,0.78 1195:4.32,0.42,0.78 1205:4.56,0.08,0.63 1215:4.8,-0.26,0.35
pose rider position 1224:5.01,-0.57,0 1239:5.36,-1.09,0 1243:5.46,-1.23,0.22 1255:5.74,-1.64,0.6 1265:5.98,-1.98,0.76 1270:6.09,-2.15,0.8
pose rider position 1280:6.36,-2.15,0.76 1291:6.72,-2.15,0.55 1301:7.11,-2.22,0.22 1306:7.29,-2.24,0 1321:7.44,-1.82,0 1326:7.48,-1.65,0.25
pose rider position 1337:7.6,-1.21,0.59 1347:7.8,-0.84,0.76 1356:8.05,-0.56,0.8 1367:8.42,-0.29,0.69 1378:8.83,-0.1,0.41
pose rider position 1388:9.23,0.02,0.01 1409:10.1,0,0 1413:10.27,-0.01,0.23 1425:10.77,-0.06,0.6 1435:11.18,-0.12,0.76 1444:11.55,-0.18,0.8
pose rider position 1455:12,-0.27,0.68 1459:12.15,-0.3,0.6 1464:12.17,-0.37,0.46 1467:12.17,-0.41,0.36 1475:12.13,-0.54,0.05
pose rider position 1476:12.13,-0.56,0 1497:12.15,-0.88,0 1503:12.15,-1,0.15 1514:12.15,-1.29,0.25 1524:12.15,-1.63,0.19
pose rider position 1533:12.15,-1.99,0.03 1537:12.15,-2.16,0 1547:12.15,-2.57,0 1552:12.15,-2.78,0.25 1563:12.15,-3.24,0.59
pose rider position 1573:12.15,-3.66,0.76 1582:12.14,-4.03,0.8 1593:12.11,-4.49,0.69 1604:12.07,-4.94,0.41 1614:12.01,-5.36,0.01
pose rider position 1629:11.85,-6.04,0 1633:11.79,-6.22,0.25 1644:11.58,-6.66,0.66 1653:11.37,-6.94,0.89 1664:11.11,-7.24,1.01
pose rider position 1675:10.9,-7.62,0.96 1685:10.7,-7.98,0.77 1695:10.51,-8.29,0.44 1705:10.33,-8.64,-0.02 1715:10.12,-8.99,-0.63
pose rider position 1725:9.89,-9.29,-1.37 1736:9.66,-9.58,-2.35 1737:9.64,-9.61,-2.45 1738:0,0,0 1741:-0.05,-0.01,0 1753:-0.54,-0.12,0
pose rider position 1760:-0.82,-0.19,0.31 1771:-1.26,-0.32,0.63 1781:-1.66,-0.44,0.78 1792:-2.1,-0.58,0.78 1802:-2.49,-0.71,0.64
pose rider position 1813:-2.93,-0.86,0.32 1821:-3.24,-0.97,0 1832:-3.95,-1.22,0 1836:-4.21,-1.32,0.42 1847:-4.92,-1.57,1.3
pose rider position 1858:-5.64,-1.83,2.03 1868:-6.29,-2.07,2.54 1878:-6.94,-2.3,2.91 1888:-7.59,-2.54,3.15 1898:-8.24,-2.77,3.25
pose rider position 1908:-8.89,-3.01,3.2 1917:-9.44,-3.2,3.05 1927:-9.98,-3.34,2.74 1938:-10.49,-3.44,2.25 1949:-10.91,-3.47,1.58
pose rider position 1960:-11.24,-3.45,0.75 1971:-11.51,-3.36,-0.25 1982:-11.78,-3.22,-1.42 1990:-12.05,-3.1,-2.38 1991:0,0,0
pose rider position 1994:-0.05,0.02,0 2005:-0.45,0.2,0 2012:-0.72,0.31,0.31 2023:-1.14,0.49,0.63 2033:-1.52,0.66,0.78 2044:-1.94,0.84,0.78
pose rider position 2054:-2.33,1,0.64 2065:-2.74,1.2,0.32 2073:-3.02,1.37,0 2080:-3.22,1.49,0 2086:-3.28,1.8,0 2095:-3.34,2.26,0.46
pose rider position 2106:-3.48,2.78,0.86 2116:-3.6,3.2,1.08 2127:-3.78,3.58,1.16 2138:-4,3.86,1.07 2148:-4.18,4.07,0.84
pose rider position 2158:-4.4,4.28,0.48 2168:-4.71,4.51,0 2180:-4.74,4.52,0 2187:-4.74,4.49,0.32 2197:-4.69,4.47,0.62 2207:-4.56,4.44,0.79
pose rider position 2217:-4.37,4.34,0.82 2227:-4.14,4.15,0.71 2238:-3.84,3.84,0.43 2249:-3.54,3.49,0 2264:-3.25,3.03,0 2270:-3.12,2.82,0.27
pose rider position 2281:-2.88,2.42,0.59 2291:-2.68,2.06,0.73 2300:-2.5,1.73,0.75 2311:-2.28,1.33,0.61 2322:-2.07,0.92,0.31
pose rider position 2330:-1.91,0.63,0 2349:-1.45,-0.01,0 2351:-1.4,-0.08,0.08 2357:-1.25,-0.28,0.34 2369:-0.94,-0.67,0.67
pose rider position 2379:-0.67,-0.99,0.79 2390:-0.37,-1.34,0.77 2400:-0.1,-1.66,0.6 2401:34,41,4 2404:34,40.99,4 2422:33.3,41.38,4
pose rider position 2426:33.16,41.48,4.4 2437:32.78,41.72,5.29 2448:32.41,41.89,6.01 2458:32.16,42.01,6.52 2468:31.93,42.1,6.89
pose rider position 2477:31.78,42.13,7.11 2488:31.71,42.08,7.22 2498:31.72,41.96,7.17 2508:31.81,41.77,6.99 2519:31.98,41.46,6.63
pose rider position 2530:32.23,41.08,6.1 2541:32.49,40.71,5.4 2551:32.74,40.38,4.62 2558:32.92,40.15,4 2580:33.45,39.54,4
pose rider position 2588:33.67,39.37,4.33 2598:34,39.24,4.6 2608:34.4,39.19,4.74 2618:34.81,39.22,4.74 2628:35.21,39.32,4.6
pose rider position 2639:35.64,39.5,4.28 2646:35.89,39.64,4 2661:36.28,39.98,4 2666:36.43,40.11,4.23 2677:36.75,40.44,4.55
pose rider position 2687:37.04,40.74,4.7 2697:37.32,41.05,4.71 2708:37.59,41.42,4.56 2718:37.79,41.78,4.28 2725:37.91,42.05,4
pose rider position 2744:38.08,42.82,4 2746:38.1,42.91,4.08 2752:38.14,43.15,4.34 2764:38.22,43.64,4.67 2774:38.28,44.06,4.79
pose rider position 2785:38.33,44.51,4.77 2795:38.37,44.93,4.6 2805:38.4,45.34,4.29 2812:38.42,45.63,4 2832:38.47,46.47,4
pose rider position 2836:38.48,46.63,4.21 2847:38.51,47.09,4.57 2857:38.53,47.5,4.75 2867:38.58,47.92,4.8 2877:38.61,48.33,4.71
pose rider position 2884:38.65,48.52,4.56 2977:38.66,48.51,4.56 2980:38.71,48.36,4.56 2982:38.76,48.22,4.52 2985:38.83,48.01,4.94
pose rider position 2997:39.15,47.17,6.14 3007:39.48,46.51,7 3017:39.83,45.93,7.72 3027:40.12,45.46,8.31 3038:40.33,45.11,8.79
pose rider position 3048:40.42,44.93,9.08 3058:40.43,44.89,9.23 3068:40.37,44.95,9.25 3078:40.26,45.1,9.12 3088:40.08,45.32,8.86
pose rider position 3099:39.82,45.67,8.41 3110:39.54,46.03,7.79 3120:39.29,46.37,7.08 3130:39.05,46.7,6.23 3140:38.8,47.04,5.25
pose rider position 3147:38.63,47.28,4.47 3148:38.62,47.3,4.42 3156:38.71,47.36,4.38 3157:38.72,47.36,4.34 3160:38.78,47.36,4.09
pose rider position 3162:38.81,47.37,4.02 3170:38.89,47.47,4 3174:38.86,47.62,4.01 3177:38.85,47.74,4.05 3182:38.85,47.94,4.04
pose rider position 3188:38.85,48.19,4.31 3198:38.81,48.61,4.61 3209:38.72,49.06,4.79 3219:38.61,49.46,4.8 3229:38.47,49.85,4.67
pose rider position 3239:38.32,50.24,4.41 3249:38.16,50.63,4.01 3265:37.85,50.65,4 3269:37.77,50.65,4.23 3281:37.46,50.65,4.6
pose rider position 3291:37.13,50.65,4.76 3300:36.77,50.65,4.8 3311:36.35,50.65,4.68 3321:35.94,50.65,4.43 3331:35.53,50.65,4.05
pose rider position 3332:35.48,50.65,4 3347:34.94,50.65,4 3352:34.74,50.64,4.25 3364:34.24,50.6,4.62 3375:33.79,50.52,4.78
pose rider position 3386:33.34,50.43,4.78 3396:32.94,50.33,4.63 3406:32.53,50.22,4.34 3414:32.21,50.13,4.01 3430:31.58,49.94,4
pose rider position 3434:31.42,49.88,4.23 3446:30.94,49.73,4.6 3456:30.55,49.6,4.76 3465:30.19,49.48,4.8 3476:29.75,49.34,4.68
pose rider position 3487:29.32,49.19,4.4 3497:28.93,49.06,4 3512:28.33,48.86,4 3516:28.18,48.8,4.21 3527:27.74,48.65,4.57
pose rider position 3537:27.35,48.52,4.75 3547:26.95,48.38,4.8 3558:26.52,48.23,4.69 3569:26.09,48.09,4.41 3579:25.69,47.95,4.01
pose rider position 3595:25.06,47.73,4 3599:24.91,47.68,4.23 3611:24.43,47.52,4.6 3621:24.04,47.38,4.77 3632:23.61,47.23,4.79
pose rider position 3642:23.21,47.1,4.66 3652:22.82,46.96,4.4 3662:22.42,46.82,4 3677:21.83,46.62,4 3681:21.68,46.57,4.21
pose rider position 3692:21.24,46.42,4.57 3702:20.85,46.28,4.75 3712:20.45,46.14,4.8 3723:20.02,45.99,4.69 3734:19.59,45.84,4.41
pose rider position 3744:19.2,45.7,4.01 3760:18.57,45.47,4 3764:18.41,45.42,4.23 3776:17.94,45.25,4.6 3786:17.55,45.11,4.77
pose rider position 3797:17.12,44.96,4.79 3807:16.73,44.82,4.66 3817:16.33,44.68,4.4 3827:15.94,44.54,4 3842:15.35,44.33,4
pose rider position 3846:15.19,44.28,4.21 3857:14.76,44.12,4.57 3867:14.4,44,4.75 3877:14.12,43.9,4.8 3888:13.89,43.81,4.69
pose rider position 3892:13.82,43.79,4.62 4019:13.82,43.79,4.62 4024:13.78,43.77,4.62 4028:13.76,43.76,4.85 4040:13.66,43.71,5.22
pose rider position 4051:13.55,43.65,5.4 4061:13.43,43.59,5.41 4071:13.29,43.52,5.29 4074:13.24,43.49,5.25 4084:12.99,43.37,5.25
pose rider position 4089:12.87,43.31,5.67 4101:12.63,43.19,6.44 4112:12.47,43.1,6.97 4122:12.35,43.05,7.31 4133:12.26,43,7.52
pose rider position 4143:12.19,42.96,7.57 4154:12.13,42.93,7.46 4164:12.09,42.91,7.21 4174:12.06,42.9,6.83 4184:12.04,42.89,6.31
pose rider position 4194:12.02,42.88,5.65 4205:12.02,42.88,4.76 4207:12.02,42.88,4.58 4208:12.01,42.88,4.53 4256:12.01,42.88,4.53
pose rider position 4264:12.15,42.96,4.61 4270:12.29,43.04,4.88 4281:12.65,43.2,5.22 4291:13.04,43.35,5.38 4302:13.48,43.5,5.39
pose rider position 4312:13.87,43.62,5.26 4322:14.27,43.74,4.99 4332:14.67,43.86,4.58 4342:15.07,43.96,4.03 4344:15.16,43.98,4
pose rider position 4360:15.8,44.14,4 4365:16.01,44.19,4.25 4376:16.45,44.3,4.59 4386:16.86,44.39,4.76 4395:17.22,44.48,4.8
pose rider position 4404:17.53,44.55,4.72 4414:17.72,44.59,4.5 4423:17.75,44.6,4.19 4427:17.73,44.6,4.01 4430:17.65,44.58,4
pose rider position 4443:17.12,44.46,4 4447:16.96,44.42,4.23 4459:16.47,44.31,4.6 4469:16.07,44.21,4.76 4478:15.7,44.13,4.8
pose rider position 4489:15.26,44.03,4.68 4499:14.85,43.93,4.43 4510:14.44,43.84,4 4557:14.42,43.82,4 4562:14.39,43.64,4
pose rider position 4566:14.36,43.48,4.22 4578:14.28,42.99,4.6 4588:14.2,42.57,4.76 4597:14.14,42.2,4.8 4607:14.07,41.79,4.7
pose rider position 4617:14,41.38,4.46 4627:13.93,40.97,4.09 4629:13.91,40.89,4 4644:13.81,40.28,4 4649:13.77,40.07,4.25
pose rider position 4660:13.69,39.62,4.59 4670:13.62,39.21,4.76 4679:13.56,38.84,4.8 4690:13.48,38.39,4.69 4701:13.4,37.94,4.41
pose rider position 4711:13.33,37.52,4.01 4727:13.22,36.87,4 4731:13.19,36.7,4.23 4743:13.1,36.21,4.6 4753:13.03,35.8,4.76
pose rider position 4762:12.97,35.43,4.8 4773:12.89,34.98,4.68 4783:12.86,34.63,4.43 4794:12.9,34.34,4 4800:13.09,34.34,4
pose rider position 4801:71,23,4 4814:71.28,23.25,4 4821:71.42,23.42,4.31 4832:71.64,23.8,4.63 4842:71.79,24.19,4.78 4853:71.91,24.63,4.78
pose rider position 4863:71.98,25.04,4.64 4874:72.03,25.5,4.32 4882:72.05,25.83,4 4890:72.04,26.15,4 4897:72.02,26.15,4
pose rider position 4901:72.02,26.15,4.22 4912:71.98,26.15,4.57 4922:71.93,26.15,4.75 4932:71.87,26.15,4.8 4942:71.79,26.15,4.7
pose rider position 4953:71.7,26.15,4.44 4963:71.59,26.15,4.05 4964:71.58,26.15,4 4981:71.33,26.19,4 4984:71.28,26.23,4
pose rider position 4989:71.21,26.3,4.25 5000:71.01,26.56,4.59
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 982:0.74 983:0 996:0 1019:0.24 1020:0
pose rider meter 1331:0 1428:1 1464:1 1465:0 1543:0 1581:0.4 1582:0 1605:0 1613:0.08 1614:0 1625:0.02 1629:0.06 1630:0
pose rider meter 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0
pose rider meter 1713:0 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02 1752:0.13 1753:0 1819:0.68 1820:0 1831:0.02 1908:0.82
pose rider meter 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04
pose rider meter 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78
pose rider meter 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2566:0 2577:0.11
pose rider meter 2578:0 2697:0 2794:1 2823:1 2824:0 2877:0 2883:0.06 2884:0 2976:0.96 2977:0 2986:0.02 3017:0.34 3018:0
pose rider meter 4023:0 4068:0.47 4069:0 4082:0 4086:0.04 4088:0 4771:0 4792:0.22 4793:0 4964:0 5000:0.38
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.04 416:0.01 517:0.01 526:0.04 528:-0.01 595:0.02 601:0.09 649:0.03 740:0.03 743:0.01
pose rider spring 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09 822:-0.02 989:0.03 996:0.04 998:-0.01 1066:0.02
pose rider spring 1072:0.2 1078:0.13 1082:-0.03 1094:0 1142:0 1148:0.18 1153:0.12 1156:-0.02 1224:0.02 1230:0.2 1235:0.14
pose rider spring 1239:-0.04 1245:0.01 1306:0 1312:0.2 1317:0.14 1321:-0.03 1333:0 1388:0 1394:0.19 1403:0.18 1408:0 1409:-0.05
pose rider spring 1414:0.01 1467:0 1476:0 1482:0.2 1491:0.13 1497:-0.02 1535:0.02 1542:0.13 1546:0.02 1547:-0.03 1559:0
pose rider spring 1614:0 1620:0.19 1625:0.15 1629:-0.04 1635:0.01 1742:0.01 1752:0.04 1754:-0.01 1821:0.02 1827:0.21 1829:0.19
pose rider spring 1831:0.06 1832:-0.05 1837:0.01 1995:0.01 2004:0.04 2006:-0.01 2073:0.02 2079:0.2 2083:0.15 2086:-0.01
pose rider spring 2168:0.02 2174:0.14 2178:0.08 2180:-0.02 2249:0.02 2255:0.2 2260:0.15 2264:-0.02 2330:0.02 2336:0.2
pose rider spring 2345:0.16 2350:-0.02 2406:0.03 2419:0.18 2421:0.07 2422:-0.03 2433:0 2557:0 2558:0.01 2562:0.31 2565:0.4
pose rider spring 2573:0.27 2580:-0.01 2646:0.01 2652:0.2 2657:0.14 2661:-0.02 2725:0 2731:0.19 2739:0.18 2745:-0.02 2812:0.01
pose rider spring 2818:0.2 2827:0.17 2832:-0.03 2843:0 2884:0 2905:0.09 2977:0.38 2980:0.21 2982:-0.08 2986:0.02 3147:0
pose rider spring 3152:0.38 3156:0.43 3158:0.28 3161:0.03 3167:0 3174:0.05 3177:0.1 3181:0.04 3183:-0.01 3249:0 3255:0.19
pose rider spring 3260:0.16 3265:-0.05 3270:0.01 3332:0 3338:0.2 3343:0.14 3347:-0.03 3359:0 3414:0 3420:0.19 3425:0.16
pose rider spring 3430:-0.05 3435:0.01 3497:0.01 3503:0.2 3508:0.14 3512:-0.03 3523:0 3579:0 3585:0.19 3590:0.16 3595:-0.05
pose rider spring 3600:0.01 3662:0.01 3668:0.2 3673:0.14 3677:-0.03 3688:0 3744:0 3750:0.19 3755:0.16 3760:-0.05 3765:0.01
pose rider spring 3827:0.01 3833:0.2 3838:0.14 3842:-0.03 3853:0 3891:0 3904:0.05 4022:0.04 4024:-0.05 4029:0.01 4074:0.03
pose rider spring 4081:0.14 4083:0.05 4084:-0.04 4090:0.01 4207:0 4211:0.16 4242:0.03 4256:0.03 4262:0.06 4264:-0.02 4343:0.03
pose rider spring 4348:0.24 4353:0.23 4359:0.02 4360:-0.03 4372:0 4427:0 4433:0.19 4438:0.16 4443:-0.05 4448:0.01 4510:0
pose rider spring 4515:0.08 4561:0.01 4562:-0.04 4568:0.01 4629:0 4635:0.2 4640:0.14 4644:-0.03 4656:0 4711:0 4717:0.19
pose rider spring 4722:0.16 4727:-0.05 4732:0.01 4794:0 4800:0.2 4801:0 4813:0.04 4815:-0.01 4882:0.02 4888:0.2 4893:0.14
pose rider spring 4897:-0.04 4903:0.01 4964:0 4970:0.2 4978:0.19 4984:-0.03 4996:0
pose rider standing 0:0 594:0 595:1 738:1 739:0 2167:0 2168:1 2170:1 2171:0 2883:0 2884:1 2976:1 2977:0 3891:0 3892:1 4019:1
pose rider standing 4020:0 4207:0 4208:1 4256:1 4257:0 4509:0 4510:1 4556:1 4557:0
pose mover:0 offset 0:0,0,0 4031:0,0,0 4087:0,0,-1.77 4143:0,0,0 4586:0,0,0 4730:0,0,-4.56
pose trigger:0 on 0:0 4030:0 4031:1 4086:1 4087:0 4585:0 4586:1
pose prop:0 position 0:38,48,4.94 2854:38,48,4.94 2858:37.97,48.07,4.99 2869:37.82,48.38,5.11 2877:37.72,48.61,5.07 2889:37.7,48.84,4.95
pose prop:0 position 2899:37.68,49.02,4.7 2908:37.67,49.2,4.39 2915:37.57,49.34,4.38 2926:37.47,49.42,4.47 2944:37.29,49.46,4.45
pose prop:0 position 2961:37.07,49.54,4.34 2965:37.03,49.56,4.31 2981:36.95,49.6,4.39 3000:36.98,49.58,4.37 3013:37.05,49.55,4.31
pose prop:0 position 3140:37.05,49.55,4.31 3143:37.1,49.5,4.37 3147:37.27,49.28,4.52 3150:37.43,48.98,4.63 3151:37.5,48.86,4.69
pose prop:0 position 3154:37.58,48.78,4.93 3157:37.7,48.63,5.27 3161:37.99,48.25,5.71 3166:38.3,47.8,6.09 3171:38.53,47.49,6.36
pose prop:0 position 3176:38.62,47.41,6.57 3181:38.69,47.46,6.75 3190:38.74,47.75,7.17 3200:38.7,48.15,7.46 3210:38.61,48.56,7.6
pose prop:0 position 3221:38.48,49,7.59 3231:38.34,49.39,7.44 3242:38.17,49.82,7.11 3251:38.02,50.14,6.73 3255:37.95,50.13,6.67
pose prop:0 position 3260:37.85,50.12,6.75 3277:37.48,50.11,7.3 3287:37.18,50.11,7.52 3297:36.8,50.11,7.6 3307:36.4,50.11,7.55
pose prop:0 position 3317:36.01,50.11,7.35 3327:35.59,50.11,7.02 3334:35.31,50.11,6.72 3338:35.17,50.11,6.67 3343:34.96,50.12,6.74
pose prop:0 position 3346:34.72,50.14,6.75 3349:34.4,50.15,6.69 3355:33.73,50.15,6.4 3360:33.26,50.14,6.21 3365:32.89,50.13,6.13
pose prop:0 position 3375:32.39,50.04,6.13 3386:31.93,49.94,6.11 3398:31.44,49.82,5.92 3407:31.08,49.73,5.66 3417:30.67,49.61,5.28
pose prop:0 position 3421:30.52,49.56,5.25 3428:30.24,49.47,5.41 3440:29.76,49.32,5.81 3448:29.45,49.22,5.99 3459:29.01,49.07,6.12
pose prop:0 position 3469:28.62,48.94,6.1 3479:28.22,48.81,5.95 3490:27.78,48.66,5.64 3500:27.39,48.53,5.26 3504:27.23,48.48,5.25
pose prop:0 position 3512:26.92,48.37,5.47 3523:26.48,48.22,5.81 3533:26.09,48.09,6.02 3544:25.66,47.94,6.1 3554:25.26,47.8,6.05
pose prop:0 position 3566:24.79,47.64,5.82 3577:24.36,47.49,5.45 3582:24.16,47.42,5.27 3586:24,47.37,5.25 3592:23.76,47.29,5.38
pose prop:0 position 3608:23.14,47.07,5.85 3617:22.78,46.95,6.01 3629:22.31,46.79,6.08 3640:21.88,46.64,5.98 3652:21.4,46.47,5.69
pose prop:0 position 3665:20.89,46.3,5.23 3670:20.69,46.23,5.23 3688:19.98,45.98,5.78 3700:19.53,45.81,5.97 3708:19.21,45.69,6.03
pose prop:0 position 3721:18.71,45.51,5.92 3732:18.27,45.36,5.71 3747:17.67,45.14,5.23 3752:17.48,45.07,5.22 3758:17.23,45,5.36
pose prop:0 position 3763:17.04,44.94,5.51 3781:16.35,44.7,5.84 3789:16.05,44.59,5.88 3797:15.74,44.48,5.85 3811:15.19,44.28,5.64
pose prop:0 position 3830:14.42,43.99,5.14 3835:14.22,43.92,5.14 3844:13.88,43.8,5.39 3859:13.4,43.65,5.4 3874:13.1,43.54,5.25
pose prop:0 position 3886:12.92,43.48,5.06 3893:12.82,43.45,4.93 4087:12.82,43.44,4.95 4091:12.85,43.4,5.06 4095:12.86,43.38,5.29
pose prop:0 position 4099:12.82,43.35,5.65 4105:12.77,43.31,6.34 4110:12.71,43.28,6.72 4116:12.66,43.26,7.03 4126:12.58,43.22,7.35
pose prop:0 position 4137:12.52,43.18,7.51 4149:12.47,43.15,7.49 4159:12.45,43.15,7.32 4169:12.45,43.16,7.02 4178:12.48,43.18,6.65
pose prop:0 position 4189:12.57,43.24,6.05 4200:12.78,43.35,5.39 4206:12.95,43.47,5.06 4210:13.09,43.54,4.93 4216:13.07,43.53,5
pose prop:0 position 4223:13.06,43.53,5.09 4259:13.05,43.54,5.06 4262:13,43.65,5.12 4265:12.96,43.85,5.35 4271:12.96,44.21,5.99
pose prop:0 position 4275:13.03,44.39,6.3 4280:13.17,44.53,6.54 4288:13.46,44.69,6.74 4298:13.85,44.84,6.81 4308:14.25,44.98,6.74
pose prop:0 position 4318:14.65,45.1,6.52 4328:15.05,45.21,6.17 4339:15.49,45.33,5.62 4345:15.73,45.4,5.28 4349:15.89,45.44,5.24
pose prop:0 position 4361:16.38,45.55,5.55 4375:16.95,45.69,5.98 4385:17.35,45.79,6.16 4395:17.76,45.88,6.21 4398:17.85,45.88,6.16
pose prop:0 position 4401:17.83,45.78,6.09 4404:17.7,45.58,6.01 4411:17.16,45.02,5.81 4418:16.72,44.61,5.59 4423:16.48,44.41,5.42
pose prop:0 position 4430:16.28,44.29,5.2 4434:16.07,44.23,5.19 4441:15.76,44.15,5.34 4445:15.59,44.1,5.45 4459:15.05,43.98,5.63
pose prop:0 position 4476:14.41,43.83,5.69 4488:13.94,43.72,5.55 4504:13.26,43.56,5.16 4511:12.97,43.5,5.06 4516:12.97,43.5,5.05
pose prop:0 position 4528:12.99,43.5,5.12 4553:12.99,43.5,5.12 4564:12.99,43.5,5.04 4571:12.99,43.5,4.93 5000:12.99,43.5,4.94
pose prop:0 turn 0:1,0,0,0 2854:1,0,0,0 2865:0.954,-0.162,-0.135,0.213 2875:0.817,-0.29,-0.225,0.446 2882:0.739,-0.359,-0.158,0.548
pose prop:0 turn 2900:0.419,-0.515,0.068,0.745 2909:0.216,-0.575,0.2,0.763 2915:0.118,-0.69,0.288,0.653 2938:0.055,-0.882,0.273,0.379
pose prop:0 turn 2956:0.041,-0.965,0.226,0.129 2968:-0.016,-0.974,0.216,-0.063 2984:-0.034,-0.964,0.214,-0.15 3000:-0.022,-0.971,0.216,-0.1
pose prop:0 turn 3012:0.003,-0.976,0.217,0.014 3141:-0.004,-0.976,0.217,-0.014 3143:0.062,-0.973,0.214,-0.058 3147:0.343,-0.893,0.202,-0.211
pose prop:0 turn 3151:0.57,-0.711,0.161,-0.378 3154:0.717,-0.448,0.32,-0.427 3156:0.788,-0.269,0.352,-0.427 3159:0.833,-0.127,0.304,-0.445
pose prop:0 turn 3168:0.836,-0.051,0.121,-0.533 3183:0.822,-0.01,0.025,-0.568 3342:0.804,0,0,-0.594 3349:0.624,0,0,-0.782
pose prop:0 turn 3360:0.478,0,0,-0.878 3385:0.418,0,0,-0.908 3703:0.418,0,0,-0.908 3762:0.418,0,0,-0.908 3818:0.418,0,0,-0.908
pose prop:0 turn 3860:0.418,0,0,-0.908 4088:0.411,0,0,-0.912 4091:0.286,0,0,-0.958 4098:-0.043,0,0,-0.999 4106:-0.253,0,0,-0.967
pose prop:0 turn 4118:-0.385,0,0,-0.923 4150:-0.456,0,0,-0.89 4259:-0.451,0,0,-0.892 4268:-0.28,0,0,-0.96 4284:-0.186,0,0,-0.982
pose prop:0 turn 4396:-0.165,0,0,-0.986 4398:-0.101,0,0,-0.995 4403:0.256,0,0,-0.967 4408:0.494,0,0,-0.869 4415:0.661,0,0,-0.75
pose prop:0 turn 4428:0.762,0,0,-0.648 4481:0.793,0,0,-0.61 4500:0.793,0,0,-0.61 5000:0.793,0,0,-0.609
pose prop:0 held 0:0 2875:0 2876:1 2877:1 2878:0 3139:0 3140:1 4017:1 4018:0 4086:0 4087:1 4254:1 4255:0 4256:0 4257:1
pose prop:0 held 4554:1 4555:0
pose prop:0 pinned 0:0 4030:0 4031:1 4086:1 4087:0 4585:0 4586:1
check all 0 Ob+.+FBeHFsUkgBe*Ch$Nm;rsyTHQb@$PjqW.YZEor$EvS*GyS%PMbtI;@rkGP-GwOKbGZn/RKnMX@&yqz;z!tt*d-qD/b!MhLul!zO!$RLwG$yDx!Fdc@Ft
check all 40 Y@QrUgwFuuH/MmVrvlt+wT@bBJhvOuflFa*mPJt+DG*igmmPOW*kMzJiYppeO*AJGluyeEtzZCO$Hk;ubjK?uURu;m@eB-/lb%bjJCfgwqqOAbIRp?@ufVRa
check all 80 hb;xzLe+XexcMTJqAlCIIp.bBlflJggmHy.&kXhqBu;fO/nVtVEkYzxR!pks*FvZlbpI!NHdyCb!/iqJJ/kATK+jw$@DfIBztNbDKDGXz-R%v!AF*xNWZXlZ
check all 120 .cU%Splx%p&wfQgX/*Q*Ct&fM.MXx&eG.+aWf/*woTsGEX/qk@-ITCUL/FLl-K;e%ly/&cXH&EXowFk;QF@rnzxvejcfWhSwm*lVGRKC*hDDhxQUbgZLcUh*
check all 160 W.oWBcf%UOe-mqLbzw%sJlODrlXFcr/AhC.keeS!nYeJXJk.-CGTnZDC%ZpNgBHlTqCwzltdBK%OrihzxuvBO$rGMG@wZNApnIfP?iKHeI.CKobVqWN-WHEi
check all 200 k&M?iVPSwCBTzz;gAnuUurminq/TpY.CtQCQjv-BChi+hSPrbQS;ueQBOaCH?c&?bjPwtPsvHioZlZa$pkCGhmlNpS&Rd.!G$OvTkGKt.vTi&OmjdDmYkcb%
check all 240 DnU$PoDksrTwFniIi;.X.*%WfVZ%bUXijQCYt/xv+tkaE-/U+QjAuME?;dQnaf@kCCSzbLsacEnn@aVysLEY@ivrJm-oMPLzukqVXkc!xxopMMoeQ@U!heF@
check all 280 mJeZNgGle!?D%sRNIKTYgNoNuKvCYgKgHIVT;&rBhWSgSBdzmF&WPF/VEV!OKj/pCfPg%.ywaoPPq&j;TSp!wzzi;KAvuwepIXpjTGlumZcM?yBixJo-*H@*
check all 320 oQd%&DREP&CzC@;HSKxyWZw@l!%SYx-fzPQl?hjKmi?ytS.ElRII;?;KX*alN*A!%abZu-!F-MWn*/daN?QkkoNIfd;aT&FAeN*YLLhBR;STMStS&rxn-!DS
check all 360 /vjL$eurVvsYjIgg$?g!R/q?*ZS!SoPdqrYuY&dMTebCVlGZsAXcfEiwJtEwhdRCNORiT-mRUlrChfmaF%lMnKzxfFWAvSezyb@NrFUhYt-qYRtZnuhjhU&x
check all 400 ?wdNM+pkwApa.U+/BHVRk$YXAbbxdQXIk!d.-vM@CR&he%JLeoCrcrOsaQu*GLz-VKpMXOuRGWLD.NkeYWo?MtQZqO@EmwW&NZzmOCbVFPxld@t?uwBZA@u;
check all 440 ?igck.JQq-DPbQi;$UNFtX.UCX/RrllQFLzmpCL&&+@l@m.?EhRClPuhnrQh?FIpw.g?vGVpMkC%llOe/DV-lFOG?&R!G+B!xnaV@ckMWy-pwRqhZapkYCG.
check all 480 RQ*cJR$yyzSHZFE-sRi*n..gUbT/tfveb.D&rek@IWWEFoQB/$PBbTRhSgpxNLpJhovI;AmB.kmy+cICVX&HPnK?&GrstASdwHyaOUgi*cR%xXiXEQyL!Vg/
check all 520 RnJXknUNRwEdsgDm;IQfNQHYQxtUxZL-%YZ@@dKqI@cgSMWyKedSuE%U.QyXPzFUFRi?SVNz$ie&V/!sSPzKT?Gv;cs!pEVTrLu$?bB;jGmGoCnkk@IHJJgY
check all 560 .ueevybCLEJNBBDsSublTK/q-xiUIsz.je$aPQe?$BUtRL+b.$rvN?Uw+niVOG*RSxMdUZSOIz-QSrFpDgfL!zNsqB*qoXs.NkUmXRpxXFahBbwHlKNZXp*s
check all 600 VWjRbIjM?i/ZMEhp&QNRhwaAmvtuZhlQdmuSvt-ak%$C;hL!wMBMUetIXOpUQsbyZVOXCCjOUwWCpjXHJPbPoC&oDmaP..ile&KO&e.VVpL+W-*grVC*Zilm
check all 640 b%pb;S@mmXE;n/J%;sfXbfk$J!atK/EZVYxDW@d$T&LgSG.-EEekJd&CeE.zVvQFY%BgXLGhQCBApez;@%O*?lgi+&tvQAf+Zn@Qwel;&OJ$S&BDNlgKXzU&
check all 680 I@u-Af*XdsZFjQ.QB;xHG%YWnt@rx?.vugHP**DCkeIevtERLvQvbWFY%&Wi;enJ+p-mewDMpxw+$Cf@Napb.EprKKbpeYRq-qWAVKPsKOgZpf+LXq;.Y.HR
check all 720 uCyGp++Q?EhGmUQJ*nvpnTVicqF+wWxFOysMLWnuHs@ZqvGHqZoAvPMuT?saN*iKQP;tb?tTaM!n%fZiDrUmsBcOZC$KC+$GplTPff*Xbo&wGfJpZKcGWup.
check all 760 Nb-/iLSRxes%Vmt?xVHUb!%jyCcB/UaVsj;km@$U;kzUeJFUfeZJ@hz/dZjnZZRKQPT!j!f*IXsxTuLBeQZzqBq!s&@bgOkEowEJ!sunif/%Gm.QSpD/eoHc
check all 800 a-$BoX;/@pjFzT$cbQm!M;zG?KcDBGUHRKTs.Q/UnUp;/zppLBc*/KDchHQULbapteq$lgd@$drJc?ax$-CkeiRmUXqhAwDWzI/vBaZOjNqHdFHIHPo@iFjB
check all 840 $LRZbC*Uwd?@He%M@Ok$rqgtHPkXu?nqaocywk.UVHe$BYHV@CQCYytP-C;Ql$+@QIgbgcLUoLE/pIagdipnHx++;+Zmg?foEd*cnzOIx.kysVYePGWswbZv
check all 880 %/dxo?VetVvRNlJmoiH!te&kCXusvIlYW.tcciZkE;U*?nU!pf*QZcJRwLwzp&cVX$$DD;cqNuPmO?h;CVntPNoVUvpwRuGwo@cNlOIabLM%dbIY*kJnJKG.
check all 920 %!N@-nsO&f$whbNpeFTkb?nyIAuoxl.KU&dzwK$wRPx*&IcBz!sokH-/yrJiEoOK$d?dZ$ZNT$AIOjuZ.VLnCc/f+;Al;lRo.ZtdijqihbFxVaUEI;xDui/y
check all 960 JcqmI;DDmLCHGhwRp.SKRt$QOpgGzOEV;rZwEUfWuGsBDUe@ZcjvgzFaVA-hOdOhrdM/Y%r+N;AAqt?pRy@ludKf?g+BQIAXcZAMdXWgvIYoZOQmwf*wWZSn
check all 1000 *t%FqpDAmEIryAXoZy+*B@bYgyA@$wi?qdj.N-ciMsTeJFlcWjWRRsazlAsaWF/gNHYP%Pu!DTavn%%U;Vw&b@JxjiGlQX?f@hrHDKz@FKfMMXUuQWDxAfOY
check all 1040 +facx/OPIu@M?pwWFe?TE!eaVc+em*pzcQhVbLRdWRP.yHwaoLeOu/X$BpASbWQ.qmNkL!rs?TvA%DyblwqUixcgSguj;Oi;XzELkWbORWAGU$dHncPLb*dz
check all 1080 UzvTmsTbbePegrReWNS.HcwUMiCoTHit?xuHfKkeSxEy.dKkuEAmS+IrtT%ezpqKGPjWPSAUAYXV;fLEJCWSzkKnVP&KTorAIPH@KAVFLwTMm+Is.tgtHGzi
check all 1120 &edjqoTl&o-$Xfm.vdmuee$DuErtO-dWcZCkxGVeFRnWzNY-qAfooH;p-BzUcEFc*@&cptrKV?/LJAqodaklH$nP+ZukCTvlX/!-?A%QTMz+PA*tGpOcxTZm
check all 1160 rQmGFF+Du$NDfwPVMtdIvIyPRZtd%IpLCwFR&!-.L+vT*.knDxa?LehJRZbOZmCI&p*QuG%FNJfA;MZ;QEJyP%pBueIRP+tyqMfBFKkGkK&FbG%IMq*g?hz-
check all 1200 xN?Wiobh&%.$xUS?*a&ua!*Als/CirPoWqHWVuMBeS%wKBTIR&uV+KrRBIlWGB$xkvGmvL?h/z.+uLz@JYWOPCcaeosmpKvVLF.n*CK-THzePSWP!i%ULXpu
check all 1240 QyH*@uEdXgg;B$u?uIQmX.oTRqEqtqIl$smrageF!mFHtUaIBsQnPsfc/EwHpDKHthRKAXcYQVQ&QQWrBEgSxXPYTD%bnwkHWY-uqFL@I+ayaIad/V&Y;eF;
check all 1280 gInNhNbjzp!D@TgGp?!/llbwplMgdbqMnjeel?jSek%CdXwHJZ&t&%JACGaIq*OXJ;+WNzBd--Dp-?-&HRqJq*KH?H?XVckNRF;vSKQVlWgKx/G%ilcm/dyG
check all 1320 R??uGBNf.epiHmFp.dlwvtOzJxLX;Jq%*g*NXSEk/c?ygWOQ&TCQVGqq;WRwY/KN$Zc&WgEYtVsEj.auj*DxUwE+whzelD@WlW@UsgZC$aJ/?cUktkEdPA-e
check all 1360 FOyiIBS?rESbOVA-G!DyvkaCbC&Y?ROl$K$/y?xIwHEtwoY-romG@B&wU-CDiRBpJTOW+$uq+%dcudrTGxEq!X/lZqM?QlQVWlFpvBFHFLgft%erx&BdWHCk
check all 1400 U**FVymltqrB*Q&VrfIlEF!YtCDV-+B$YbfsL!IlbU+IMIAl.k;Cs-jKlKkVLT/-C.bwoRCSJYGFqs%Yxc;CKkRpCC$+GNUuAeWsaqbmjjA@Fa!zdv&wfwuH
check all 1440 /owPp!z+%TDAdtAuiq/Gs?NmHBv;RB/+jIbTry?JOr!SMsjvRlQ/B-c;KMQQGoNTIabSfH/rPivAoFuU+nVplm&Nk%wxczHIp&NjIx$JZ-%IjoxuEZEauTyR
check all 1480 ?SbB?w$BvrRY*pZ*k!?IQ!IKeCAf$VlHVoG$A@a&Ebvl!$JK@QA$tevhCmYPkxp%u-ViW;zVsFSoeD/*-FmFMQuFdaTEs?oBYnzqIWSSaDbvSLBKWIIFg-bP
check all 1520 uLZRaMlV?XVZKuaxshjMxxI!C%Ilzx&@dkgdEtdHRsSCS$KkwB;nRSPiEei&e;vL@ugcQ$iDI?ipzguAj$wjpdUaDiRWUV;KKtzcEGXl!iXDw%?sk.%QjZph
check all 1560 %KiT/oVoC$mlfeD/DXCmlBzZYdUh$fKPeODlMV&ZslJY%NY@NBTtU.rh&p+/JILwJK*eRC!A*nevK!/nZkEm.MDVLoc.SwxTkHGKrjKEAQJB%jqGHD*OcFDK
check all 1600 WCTFuE@!ntJEk+kI;yrQ@;B&X*p*Z;J!fIWwc.$vNmdmODW%fpLgnFMrsTnaQIRaWlyBCij&$$cT.lFJbnusK/JJ!cEkBby*NxhB?nUnE*VNQ$gSEM+w+Q;U
check all 1640 QnNkKgwgLS$kIDd%EdxIQS!VlKj$s;QhoqINU/FrgT.-fwp?N!;RYUpcXL$++Xov%fbB!?sQ-RJosR.*PZPscuFHIogwBSLmTXpMdUej%v+vQQYsu;T%QE%o
check all 1680 dZN;*gClf+apop$OOA;!QBreu?jpDyG+mjuPsDYFxmu?$&Of;BlVFaFf.tC?OoCCNOzEx!eubOR;;KcBc;*Q&VkytCdd@A-LVoJ;eH$bpXToMAOefBWpVW-m
check all 1720 r$LUlZlSQUxLgI+TTYtIW+FN.o@IhSNSpv.SmWNDxfwuPOzXZxTyXPB%SvqYcsc$HejRCBqIqPCSbpBON*;Ie$OC.VN;ZNHHibXpZG;/Wf.aKnYAoQe%GoVP
check all 1760 ./+Xmdv/m?sK?Dn;Sylx*cSw$PWTXqNNZDQ.kmDBZy;llKY@q/ACA-JXBx/t*YjbK&.fP-UeTeTcx!GjCFAQTX!?Jn?ITSr$vMo!AUAlZJayGo/GjSvBtT!?
check all 1800 trU;bGqk!L?tcl-WXlvJcOzcA/@N*AAFQlce$MxXrJOgw*T.Gbrb*URwMFiHu/zMprYugW!xQYCs@S&;Nc;/d*+wXSCNp-EbBKJ;ow/!fMnAMkfGx!M@@.RF
check all 1840 nXhbHXb$@ZtsLrc&!Pp*LvV/*LScqCIKMWY$xWOLzkP*jwLPNjp/ZHsgBWQN/l!hQETD&Y-pm!zm/szylNzAnO%rFbbhGUH.aZ%VdhOcaQixxkCV+rI$xYrY
check all 1880 SfN-*Bg.PO/.Hg$Xptw*oJrVjbTLOIYUuWadLzt/m/Yy$dbeKlN%!bAeaTlIigpnbNjxXmJP$VuwYCW.Dn@.wwnVaa.yVfScjdAKxIz&FXx*jBWBNtPPGIo+
check all 1920 B+Bs.FoExyLB.YmOXZajfpOuVG-/A.yaTBojQJNLqM.+S+weHMkuCTE%.ivvMsdjLIDXdpPa%srkgDS%;RuWpSxEYaumjHA/.wzxvhj$z/k.dOckC;&ANaLm
check all 1960 V*UfWCCILbDPr.Y$ySDij/-g@UNZns%YnxLt.zGzVJmeDBtklH$L%kueCWf?dQ-dsxPdcjyePvmMEZsFsl.WB*XSpEC+qnlRQXH$YWELwtjcprX.;ECPfCCA
check all 2000 W@q?Ih?%ohEWwOH@QzcAavs+yJj*&$WXo.qC?zLbUHapVrSTM&GdTOzW%hcPJnc/dL@?g?Rk.%RjVWHmeujSU/Vj&DTYMDfdr+mxrdBo$m$ZSA/a/y!qRH@l
check all 2040 BeCIpnvwF%K/zBIATBMV;@oHbwy*VxZ&OJ/KXlQEJX&Ijyh&+CCkr-pmFvZIFoTG;.ojx?-m+MMPZqvxPklcpIa.wkKDzPUeEjsSEO.eDt@;Z%E!ZDWXocQY
check all 2080 ?uZ*uTrKKFeVCeJjJSUZhFgNlJL/Y+xgGPTV*mGyZJX!D-cxjCaE%s+eY@udno&jq?PvMSbxTlQUj-bHKl;il/eMWA;eDsITZ&tHz/L&hPPEWPSoQ?YHLxhH
check all 2120 nLn@&NA!dvAE*Xa&I%PAH;B/+Mt*OEi$GZsV-mDnv?Pm%psbLRU;m?vVFHSGdOFaKJQrgKpij%.*wJaRlyuRkH?tl$W-dtnj!/mn;gZEHC;@h++QKjIuRvXh
check all 2160 vAZ-W;DVHPZat&*okjvfmKRdouc;tbMgT-aB.NPaoqaAo%uwCaMHuJ+DJocitsqKE@$nGimaU.t%Fui?U.D!+XpQdtQ!an+SPyQ$GG..!Mx/DMRKPu?NU.qf
check all 2200 %yeTsojGQ&cEbPV&+-KrtpzMsn.@QhMvluV+is@h&@GA/H?Iw*OcKIEQN&$SqqZd/G.*g$WnF%zjbx*yZkopOqnk%-vx.hl$DJq*w!KWLPA;R+yI@.uIZUm?
check all 2240 XBNZVSCX$ksLJdlhOwFcW!so;Vrhf@!osoLDXaTLN*Dbs?L--opBmKoAKcE;/fkvcG*KEAQjgSS!&X;NnBO*Dq.JLzqggFLsfs@bZAWJE@W.NdzFzLxuB-j-
check all 2280 ZjCCp&YwtbQBIA;yIiOJmkMDhOmhkE.L*hTYpw!GXS-O!$zOedjOLqPrwcZx&ZxtX$;!Y;*qfE&I-.rOo++xf%Ip*aCpQs!vlusI+Q*mpgYAgSuFls+LN.qY
check all 2320 q$gFc$Ca%cBzlzHbKcZ;uCCmMuEguyZZkrwMq*Od?ge..Jn@Y?mNJ-AyepYGEFA/je*Tcjh&QOickaBcVwVQQlFmIxwN?YGHORtroTDxvRcsuIr$mx!eiWwV
check all 2360 LQ!$!liJBod/agFfCyUxwqDTNrXoJt/NcS/&yBuTO;GrZBWDEUMtiV*rJAwv;xd/c;;JCewfLoQBJ/JMqIjZmimzHaq%IojliIl@GB+UWMHfrKYJSDdRboLm
check all 2400 ORfts-irx%S%%sSBmIDdUXFBQ+CGzoMozSgWasCcsiI&fu-OVhlYjkzGI%msaef+OX+/KOdz&tRLIkoWGUcRFDGgr-dFucVCc?xT+JQfSr!K;LTVX;QcRIvm
check all 2440 LJC.BQIysxMBdckyvYgDoF/dyR;p.U%Bdsfiek/!BgO@-erJ*G?RCDL+Q*sWsdBtktt;EjK?oSAkOnh*wwXCDSDk*.t%xO&!/PeVWFWWj-oVhB!fyW*gv@;p
check all 2480 IIbOKjN-EOtmCHVZ;HzPsO-rB%EGjLETl*Kv*EZmOCk.e$!SgkG/R%hv@PLVwTBkuehoitIl!SsudpGGW-QEf/jJKB$$Mr?VqklxHokThDs/!&tQgs$@I.@?
check all 2520 PM$VfOlD!XZuVZpD;&EYpLBMsq-D!qfKJ%h-r-bI&*yIbd;yrXW&T%wUyzMiBHEqzJwEh?RmXHiVY!m!+bdAm$eq*iuw?IZ&Kibw&lCFm-jOAqWy!I@.i@*-
check all 2560 CmNEAtiTLw*$OQzDY?znHMkB-cX.ml@UFS*L/mXyhAqj@@FabTjaNgNMj@rA%rvV!Ks!NsMNzOEFvfJ-mBVkrx@&+jxaMpyk.LIGadClhefZVPnHpnW+jrPR
check all 2600 psqfpbrNoHEwZLdtOeCNG/zRsgjmncHF@IL!Jxlj*z+h-qwDGWvwBdvIarBglQ-vBSYzxWOn?.KPzwhyRabelDvlqG!KDkrv?HwlcZ&Sp-kFfHbsWH%i.EIc
check all 2640 gRqMBy&DZDGvuYyM-CwyDCz.txBgskge/Yh/jy&xtVZGMsoBz@WuPjS*nuEfT$*iaARH%tpDCfRS@g@Z%o+cI&+Ta@CNW.H@lHc+zPGG;WsDy?ivo-fNGbxR
check all 2680 SOaTWOEvJdKc;omBx/GU+V;fwYz&qONOBXGvLM$tuZVPb;NqLZaV&*wYv!fGM/YHVeS+tYn**On@azbLrORqhzhCrURv+nFsXJ$nPtsET%TTOzAynK.No*wZ
check all 2720 TFCSvlR/X!IYpipU@X*LpC?a&Nrzv%tXsZHHxWvUqcZOFZdspYWVykxKSYt/@GCu$Sy.trDTtkFC$H$Lxg.HMKyLh*Y.uaXw/uQZVOck/*&ZzJmm-HGzh+Pj
check all 2760 $&vrg.IqcdOyjTC*s.opM.;;WLAbH@Ke?jp?ZNeT.h.Guz*XcJswlvzzpadaGsz@GKVooPafTAki@r!IzYYogXCb!nISjjPwXawpFEl+KXrTTFR.ZhrZqsF/
check all 2800 &REkmf+l+%-YQLALzX!or&xD?TNzUH/vdhrJqtfWEbHtU-AP?LRAf+Q&VmXXzUnfWT+$+dQq&e+cU$re+K;Z;TDDHPhWaYO$WY/@kIohoJsnrHmp.Eu-Yxiw
check all 2840 tPxbH&VX-/y/buLw@dfDKkCpGKLnI?iGUZWT&KL*q-@oyju.s!XN+zOk-*DzjTZRPp$qGyXnuDdMRF$XEjp&D@&voddpS+cD&dhhxGclzgfT.KwwYwmV;I&m
check all 2880 MjU?.aMBXBlOSNaP.tdLH!rYVnoNx@ug;XYXBxbkn?iZX-i@rjIdd-hVX%&xGeSJFW;O%qX;?fsmodOYL/iwx&GCObUwqF%XRMcxJDn+mt*lqqkH?qvsb@Cq
check all 2920 UJRvPmhHk&Xn&;L*h&/ZINwepHoZ*UypkpRUehjYrd-ZLzql*TC%BXL?!DexJC$zaX?WMDJOMkZG&gyPPvXljWs+ABTTC@Y&hM%%GgBCcS$i-YNSSUwhIz?D
check all 2960 PYtBn.awIstlaovQ.iddd*+RCrLKrHEOCZQs+*@&sLLN-dltQoEc;*IY!j/;kXa*UJnN;.*OyeQQ+WUDzyUeDqB/Obt%CZroPbBbYYtH&R!yEJQPhlhauo&V
check all 3000 -VWZwijat*SmO!IHYbChvcyR/rGovGZDbApMknWgbOc;Pn%/Jm/ZSRIJidinjZ$F$hDFyewCqYyTeTQ;vYjWVgTN/wE*NQ&EjHMIy!p@.jKEA+gxv!HYKPdf
check all 3040 cYx-hMcvxjBizezBDhnqJVB$vK*DB/ZrBhSbZySBod?AT!oRbk-@kd?PuYk$Z&oTGRXkjJhjgBZs$$mWRXP@%cTChBO!MxSVeHeBUH*qMZSXDUYUG;bKHII;
check all 3080 ns;Ydw*mCaSQZuuJcvAgbGYKmADuueQnCqHZF;gZGCuyd!xcHJrOw$?ekuzyWu@MFQY;FIksM;OP%rkMhN%Q*A%cTR$Omo.II$;fgerjFU?XlBndTQcaJdbz
check all 3120 zfl.Y%hMHwCQzQwOObtv*nxQ&HjdECF/YZAWZEVXz-YfvcY;/bJ%pUZXe;oCUSrjjuSVAvTU.H-N+/tUxDDGRMZng!mne;EhTye/IJz!qR.AL$PVA!%cqvL%
check all 3160 ;BesOOmlVeyNuIJNteGVu@hZvRg;w@?A@pIPtxmSXyBvBpy;KFQpb*Phda*mKkkgqG*mxJVtDAyX?WHCkF&&EhhZWcfUIBaj-sUjnFHxPcetoE$Ia&!.agv&
check all 3200 MsAXgcJ+Jg.tvB&;ZRKrYwXaXCJ@UNDnws+qQSXkah$t+NUzMj%N!XiLMwHI/exNluJPilwrSrMDNyfRnJ-sT%TIRYmrj/&.AtxJ$WKohIELuyJmn.ALmDbb
check all 3240 ?CY?y$$uiHmsTlvzdl.PP*vfUK*cKzJfrWrcdwArHdCI!BXxCepeT.bp-$tANsgo$&.HpiVCIOW*hcP%*YkI%LWwBmLCcwBDWjIfuIvLnZWAXoLVhk@!R*Tf
check all 3280 HpVVgfzOwPzOXQsVnOsykpcy$@*oWlEplJX+;yLGdNE.pejhXvFHF-LM-WhVaJzSYgNtqvGASBXgLwGwwwwIvAWgajO!cwdEKIkJXJWiCtqNaQrFvUUve%hq
check all 3320 ?u$LIVwjUJ@iyNntep?.Kx&?x!Sxvw;A/GThW/OiMaNYXvARRYDMrrQB.EK**-gKPBo;QFHBypsllLi!TOGYLJTqPIVCTfM/zhYXo*KBYQEQfBDhIKsoErVO
check all 3360 CKQJiFcHQfJXbQd?-k++dUpOWEVekMo*ABWVeuxcobgm?y?%%kVx.pMC.vTRwLX$zOP!ul*T?Bu**QO?KDu*kpX$VDiO-UMlRuy?HbXQoxNrBb+YwJA.iFdH
check all 3400 E-&XTmll;@Z;pbcq$YAkL+ye+isgDJbBW/zBdn?-mlQpfe++jskSnjlAD;Wwq?Qv$UiDipEdQRt+vFglErmqtpc!aBaNORExy-Zbw@EkhiZiGrB-GrmFN-gi
check all 3440 zveMIq%?H;JaRNmhpLJwCFzP!-+W&jPzuuO.!veoRgH?jg&oiU$dFmhe$RLhLBiOKZSbsc$dMXQRyOpTPZ/Pp-WHdIUB?bt/CrY$jgycFwqH;SUka!EVN-!*
check all 3480 KT.giKDmQaV+IuXGYnWIQtRReUh+xbanVU+Cz/uFGywNOTpXDXRcdjijmi$H@.@a;rCGxtuu-ykkPktC@MB*LsDUmpwBYneWxdkzdIlufhNayrOx!WnfON$X
check all 3520 JAki&@s&.eFTyY-QdiFkSXJF&WxPP-G%YQ@.ecC?KlJR&/y&hpWANmsUq-yFzA$WC?FVy*r@R@F!SDlwh;GznILhOxOpi/Pvn@Rv;$K@IZVa.HZhSKgZEK?X
check all 3560 &+Ky!%Gs?-lBTAJ&PvUSf?PslP?y@-ZecdFg%KqfsFlZNEIstu&jSgRMTvgL$!!gvH/j*-+@XjUfQuGd*sodW$WRQPZIfKo!Pw&F-D;JiCC!qbPJsnyoveDK
check all 3600 v$-X&V*dIPmqJ?QA&xeTIWTmimHxLpjeTaJRoOEoeZiHW-zyaU/r%puKK/MB@YfbO%vJYcXY/tHH;Ic-$!gSTvBBIxqsGoLtO+-ntslVRAUH;eeG?@J%enj&
check all 3640 ?!%XXcGmMcXYkQ/oaF*BkdcE-pO&kXXMQrZ%QZi@b*mUuZ*nwj/fzlLA-Bj-KF;;!eDjV.P@V+QdKi@rXOQvFEO!/GehLA?K?Ba&HMuoZyutVNOq$yw?$tO;
check all 3680 xSLj+h@&PEsRk*ieSdA@?bHMnAcCxlm&QzURZLXJ;-k@/NohLbLcFfCY&BPi;zDdLsltrQgaVcJYgnl+Wbo*z/SalKWVFGOOYi!gk?Z@U+/eIHKOamLiSbaN
check all 3720 Ao.V*JexxOVvv*aofQd&msP@BlB/EKVvLUU$ji@.hmc%HK*QiqIzwX/TlZpc@$lPiFjXctG%fI*PA!zEjpcYP.ZUavwE!yfZ/+Xny;%tHocDZ/rk-EboX$&U
check all 3760 wNUZHM$vTj*!cSEKCdZ@uHAKHhxvTe-giUmR$CTyoG&G*JuhGIoT?LOH$qPJKx%HIMTZlZ.+-+YzKG%ryOESqUcFpbBT&;!&%gs-BzPaXoGgl*LxW?XuNJip
check all 3800 N$@hcKI+VqDTm?M?U*Hxj-hp@Nv;c!TYuUBbMZes&aZpQznJcMjhSMZImXKj.dw$qvTKSg%rVrW$JnaEZnaeC-YWf*NtrIYfDYHqTFmOxOs;!/PTAhKGvE;w
check all 3840 D*FIEZVOFfaa!WA@tMBSWZ?B.cuEGbjAtcUhsxEQOjzw-Q@Ksz&VpUiredB@PyFMV??;oqaAOTqne-bvvcsaB?bjvtJwfzDgDR@zaxeYKpaRezXTomTSORgj
check all 3880 yIXj*kBV@?ECIHIp%%E;SPZQuSRADwT-ofPetCb/a%&l&tIUKNpE&@%v$Yc&bsxo%BocFrqDRvuQjK!pu!tDv.uEEkQhIuMOEArAe?DN;V%Te.ig&fFd%tez
check all 3920 JhDjS.%WQA$gJiHJfp@H$zWA&wJY+bPd.HO&bfuOiY/JDtdzJ@LbxFlDVX*dpYfkShZY+wIUfvs!UpnQh.UecfiBjuEAiScdEYc%KCwqlJyzMvDA!WUDoON$
check all 3960 f!MOfAzKam+yOnvIiBQPsFIBn?SxUphPKApF-U;dTL*MuB.LYMxfIDPNdzX&FPFEGYCckExuKrGgSO;pQrvszWxYKglJ?iZ$!irjISp*$O@JEFjTJAdGdc-m
check all 4000 DzhDPZUHIz$viTKcqg!a-GdrpBuzGrz/AsXTxZBkwIloz.V.yvt!D$+z$;b-a!&-%Z&igechaxO@/qxhCNqZsw/qqipeAv!;tE$SaKMlmXdwj-ldSXOMwhDU
check all 4040 UyeRLN&BIZNKo!kefZtEBKSo;c*G;gIZxu.Dt-$;jI-S-.zo.UN@kgXAJDwX/xtZ?Gy;B/@TdFaYUB;mHENEuHSrnmbsYlKwW*L@K/EOc@$g$@U&caM$b.Wu
check all 4080 Q?DHbgfPTsWqWJeaCPK@T+-DDHj@GFu$/IVmLBNZ!BDa;Uz!*o*@fsZf$cvdBLzGbvhWCZ+dHdx-P/rZmw/QheKAj.dQtV&tkzjXpsi/ZYphc+IZy?Gkontv
check all 4120 JUWbxNHnVdZe+D-SeKyAfyKK?&-LgBTtX;iMcoPySRilmCvTau*$spY-p+WUYK/@;GCUTYPhJGnHna$cljC/uqbhJ+HORlYjDeyyS?PmnbvakruTOTWv.FOI
check all 4160 ?iElvkPlu@BdfE!Lto+x+kDVSt&kasGSiXjVVR$cLmNqR@*i+B+PF+W-E;P$LVaADQkqwbduUZliZWUEGHtn!@%B$y$WZ-lEnLjKR&lCBMNGfMzcv/vfY$fU
check all 4200 DV$xRiqxT?PagSEMHHFTIhkru@osNUjZtQZzXjZ.sT?YfET./bln*ddV$/q;%GfPWmXZFmnXl&RWbqW-c%rsdrbl*X*RyKzdZqYntnTerZ;l.HK&scOAU@mJ
check all 4240 TZuHQ*s+FguYQ$!Owl.uPOkhjthW?HxRpiqAXMEv.HlzDmpKj-jSNbjwnX.N@aszLy/pT?EOYiIqiwTXEx/aizOS%X/pp$PX%ppiWVYyozvRNfUbnlGy.lQZ
check all 4280 skwJFt;JBmv$Qpwb%@ZcuiIrR-tpxOwz@&hiagUL.;eQPfbbN;$TjZpNG?ygUn$KynNiCw&K@pbwgiZbXfI@+bSlk;PCXdDvqE?lfyFctPCRaASTGf.n??zo
check all 4320 SJw!GjsWcr;*pZzHxB!x%bKE$a;lQuNEmCqEY@;;!IeEI&jTANyxWJHyc/NbqyQL*yp;dg$yihS-WkwvI;hRexluf+woVxmO?%Kl?ea+C$iZoLj.iDA*gfmS
check all 4360 a?vnFm/AiTZjbw$p@jF%ENdxk-AK!vlkJSTVZQt@FYjTcj&.*RGj&*r/spH.FuwcLLvBknXskfjuhPc.$CEZbK.p;*JVKdYo*kq+GcJxQAxR&hH*@pxyR*Jy
check all 4400 Et+Mw.qALgb?WTvtC!MZavvzPScYYTtI@fZKhd;UcixCMj.GTaeiTI+LW;xkoRso*AsjYN!xRRZHvrx;pOuq$xFA?TUftK%yO;P!TrYPZXgvkstG+FBfvbPo
check all 4440 SRr&/bZj$+tond$QJSDo+Q+krQRziuw?rS?UYur$ulQE-iHT*nKwV;@Qa!iiCUhppUS;J&huQGBv$yGHIAyaWR-iDADM$TQ.;yzcvS@vNaz@cXdk@-VDCSTc
check all 4480 PTniJPxVFc+SXfxzU+AuKwtObWdxFXyTbXXSgEL+KDxxfhQQ&qCT%xJZLyi/ewIaRTKh/moouEO-pHTlYxZxxak;G!.lk&Kezs-C$RDQ-eLppashVznUXGKW
check all 4520 ZBF+mAQHJDBxAK+NQRMrM*G?;*R-dl?SdOOfSUTKLSo$qGEbzUORXzASIaZ$c@o+Y%XkDej*WDpwVaqLF?X;klXhRKrfGRTdQbHooAiuCiAgiP@NkdV;N?Vw
check all 4560 bjf/hT%RyBN$bT!Pw-?WLVWQT;zicWbE%i$VnJ!Vlm-f%Rz+hbHsEYQb@mHNfElKM?CKyGuUF*NdgqN$v;AnuAQTXlUa&U@@pHAkrk&ZmOuTjHrMSv+XkBep
check all 4600 r/taGX$i%VQ;iAaznZ%C!kKT*$Tg+faLbZpZvyYwI&CcCGVsAhxfCdqR+JT/cakOABOtE*CT+Hslbk!x$n%GN-T@VB-ncpZkcQzTcc/hM@aogy&kqd.zOdng
check all 4640 YjS+JL%uRsMGDCwFR!wQ;I-M$/hFhbszBWc;Ukp.VGmkyvnmMzY;AIkXf?eKDKcOwSnLhyprS$T%yyBULftbMKlqgv$NlvEROPeyZuQHsw-CcQf-&ekrfudz
check all 4680 OwGi;afIh$ZZnvlZe+i+tTx-u-wiVdGrN*dMHrJkqU&DKtSMuxksxyaK/ods;-XLspeRZvOU+dv?Tp/F%VQykU+$?%NHGT$-LKM.Jpby$.EmEEWYfjQecf@N
check all 4720 x%bAQv&GW;rDcp!pwShijEke%bknFuBbo%Elzo;MSwvYD+/W?t-/Az$QDYwf$vojPzw;VEZCoMMX*qAKYUxBBltRwBCvwYVVQKrV.Ip-&V-k?LD?UQVvaSvi
check all 4760 MLhwXxq.cIK@gy%vJ;uOw%-r!t.!VA+rGLw$QvTGKjS;zmp*oljUvNwR@F;$R+mQYdaf+FxIT;YmUqUPSUGQw;KoO&PChcJzZIlhHSTh%QoFW?;ZmX$OUWZV
check all 4800 E+Z-JzxXh*l%iaU*U!lprGTkR+.EyPryyUIU.lBzxZESzunQlxL$gwmqeGcU;Tw+z&RucFZiM!BJt+obT&xLmM+b/?gfIoKvHxAP?T.d;DikOlrs%-GMGW+E
check all 4840 Ko/@uDUC/ZPxj-wCqkvy*Mp*/ug*RIlkN?Ucpw@Y%@tsoywpc@Bpo%BqbWwpCvQ+Zld?kNsW.$BxeeqLL@!t++d@dYkoj?oB*TzLht.-vygAs.nMAUFUYA;*
check all 4880 EjP%aTKHW!?Lor@VuMAixBxh?iOzb?bk+VZmHIVAFZPaImNRVgSSiyqaQq$-xl&wAbT.?BzTe$mP+jIbP;d*yqkBPsES?kAPVKy-U@ZHuGa$r&&bxphWsy$h
check all 4920 CHoKcXj?y+&-DQvdY+@RNBQotMW$R*XJ&NJH?jrWlO?P*.oid-ZcN-sLrnJekxWxwnNVIPVjoHcLGYo.oEcqWIhc;rpBv?Uf$?u&QgFW&lyJqpn.MCIIcSg;
check all 4960 jqLolhaJbjG+o@QT.WDzithAcAT?DWsS.+saxsA.a&?jsiL!pHxy&*WfuHzvw%YizLujH;Xh+W-HBZoiIXqlvo-fuAAI$a%ZETpS!r%$Po!mOn%dhBzhURK+
check all 5000 m;M
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAawWjfUaNlbjZPTq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p43A12mp29?6D23u?6D9u?4c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-
check input 1691 *T6H1J7NF3RnFQ2Od3jh-m2j1w7Sw10NCOd63&9Od77*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@
check input 2186 .Qx1Z8iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85.7UO9B119R;176RKmv97R7lIs1KjdZnVUpt$mW*KrS;uBTs?hmg$2sm
check input 3019 t18W17a22f21/10$6W3?3z2*1!1y1?Q1XqFs199l12g11+2u26+12L25+9u39+8L20+6u9d30u8+5L17+4u5d7W31d6u4+20u2d4W3X2n2F9j13F7n4Q3c2x
check input 3745 v6x4u5dW2X1j2I2F2D2K3x3$6o10x3i1k5P1t1F1g@1B6@8Ftk1iTp%mdiqTZip&;!f-Rc+PD1YZG1nc1Q-1%2N3X129JXW3pY43W13pY2QKw$lyEWgknXw1c
check input 4102 H1T-1J2v2em5s3x4H7j7X1f8V5J4W3Q3U2*2O1p1*1k.1XY1m*!rHbJ&yJBPfjMq%45V%M;n137x1d4f3F2X2U2-2u1G1l1L1F9L6lG1u-Bv1H1;H1z1j1/1X
check input 4466 L2C1+2Z2q3r15q2Z1+lKDrnqc*&43%&NY213pH19q15%155wltBwKuMqCdyHBJCGdIYgGiv?!;/;XmP&UQm
check rider 0 %/Quxitp$kNhvD*Y*lNHRbmG.%zM*LSGNb-C&eV/+v&oR/K1MlFidNBsmMqioiV.EJerFhf;QxUE/WKcNnArT;+d@fLT1es/;H/IjqiY@GQIR?a$Ufcr.Qy&
check rider 120 UXhI@ZRezkDSPclIA@1nUVYS+s@*LIxE$Q?UZErFgsK&mQI%S@FzfLAI$Lr*keyAkFR%af.omzO@!Z/Ke;%E+HLP1*-/m*DWoIaJIsAIhwnioNiJNlDUYFs;
check rider 240 JjO;/olEfHSVxLlet-zdgdJX/PmkbqlfOMQJ!JIN@.szSdXcjcUHGNYEkcJb.wNQOIeUpADdEliBa@v+d1wDeUS1CSrLJrpNE;KU%*S&mkL.2qhyUVnO+E%v
check rider 361 -l%OijxJaqrwtGvV@U?LigVb?iWj$LOzGiNZotwkl/kS;q.S&bxefghx+TRK/epABJTJX1u+MzPVQ;w.PcL%sfjX?gSkf$vqBp$*e@D+.yQ*mGBUMwBu&os+
check rider 481 mzm;*d%qnKMg+doXVTLp?Q@FcdQlC$P$%saenv?Mzs+.KzZVSUAdCIRvm&iLZSZidu!;?KgGsZ.$v1TUOZY&x$q*!GYqHQJ-mUzt1.dYwHPmV%sVdlwgSDyG
check rider 601 ELEnyP*g!;p/FYJL*mn@vcsTfdBPCKMpy*lUnxB/p+VURLiXY/guzC.YKn/iQMRbB?vTvGhso@W?O.?!SPD/tOs*bk%hb!vdqkyMOHWq/jYjI/JvaY;$biIU
check rider 721 -?/-OMN+a.L&fq%MHErqzJKvcJsogTmrhco/vnTh@jX?dnYR$&pdA.ahx!dkTHwZFPZLrb;oSk.fDAYJ1.oNh.XfAvzmey-EoAge/yIJSynlqT@/MWyzY1-f
check rider 841 CA/fo!am@dkW/iSxd/dT@VU-FlhMqSQ@Tf+d+qm$nY@$Gy%LheZJZcyn/RiVkH*yHf!$Yqzq!.S1feApCEb.yv1*OemjuIlWjBa&TbcNO%C&w/tmwv%Sckvx
check rider 961 jncKirhL;s.mTguTMoSI+$%S1*BwsFjxOC%E?1K*CwudVFosRPSFOpT;gu1NLSHWn+?cbrZbHFU!Zu&%KiAO-yWjY%RP1;JT!S%T1d!qcpg*G+BEyBwrRQuV
check rider 1081 ub;sp+&oTdBWdc*bONZdEsnbFQ1FM;@.xeflzCYmiwgIr/-!/HQixEVaGACzYT$FKTX/QG+;ZSAtOdxacqmzOLvAvpc/mOTRZ?Q*I+d1ZwbiHTvHkfp+HmXZ
check rider 1201 a&bilEpW1yM%$PTZY*GRrKC-Pla+NPNRP/i!1onv$cHEMnB.nIjb$UCHMZXZl1CfYIy?wtjH$MWy@*oLb+vbh&%CuNgwuje&cnalUNPNUbBHK$IzDqbhtun$
check rider 1321 Bx@+sQrNYUmbSmj-LQcJxsglgTv;irGANJU?NgNDaZp+alQyTxLlhuFUxQghTUPDAsEZyCIU+/u*e.U-sCyOWeQp@C@DJiCstqKabrVv?V?tJMzgUjXblFYh
check rider 1441 cvoJ!E!NxPVC+r*mkMiJ.ijJnz.UzieXdjp!mRc*jvOWU+VL$U&q*$!.PSOkzvJftGDQkCnZAF-sJQzD?;-vu%hwj@vd*j!@;!ZAlbQ*Uv1W.f@ZKX?W1BKr
check rider 1561 tUmXkSERxuRW-WUR.%LuehewAsDH&C$q;smcMO$cRs?m?H-gqpcDyvqdJO;znt+%aOcQuMPueB.tweGm@CTaKvPqIdIrHOQUDp;NAUAk.yDHEeIziwunIDLZ
check rider 1681 L%teVXtSmuBaZa%dU.h1gr%/Q%V%WwPCt&.obdFnINU!EB.b@LCF-x%ZG%Bt-PBeQYuXbTeUNb?yQuMXmMkeo$HgfXoyhmJDa&E@Dxus&hTC@TUW1F/@IEhw
check rider 1801 Yy%fqSnQaxgOVdj!Qc%Ft@*ibomEavdaEM.Z*nCzynMBabN$Qv?C@En;l.WO-f%QRbsrBhJrcsvIpDZ+g+?m1-yJ;$zbLXFqlC%rmswGwPxJK+Ja@FMHEYdm
check rider 1921 wZXeXoKX1$Y%elm/ZrYy*i@FucqTcdM;iGpAGh-abt?Da%yUKRyzGLE!pTrDqV$cjK@ZIX%LPlMTyj.S!m*rxq.e+UIBo-b?+Q+b&fXQDe;O+Eqlxe*DilJN
check rider 2041 K&Hi1dBOJDGaLRDAUnGXhfvGTtb&biow@IGjn1XZrdkjMCGliabA*iRMTd!dXfjh1J$kJmfGUvw1NAz/q+so!Ido@glvlb;H&!TCQ&$yM?ZrBnTY$@yBqb@a
check rider 2161 h.zX+pcOSgrzMsrbAFMtJF/&qzYPLTO&LZys$Y%h@HjYbwZLa&WlVkAx-;K+d*AO;KGdT*U%1J!?%XP-MhskHxU@!H.pFLGcYs1*;lmlCXcujp!fBmFLy$zG
check rider 2281 ?&PGNmzOmLz-kjf$Q&cmSQiSd;TZzc&ljH;1gzMRvVSWRBmqvn*kcNUEAXtTO?LwVEaqexunfR/Neg.?FbD%c.XRrcUSXh@jEcU.BXoehsLiuPuqXgCU+tkQ
check rider 2401 ?cQIWNI!oGRJxc$1?@BZ&K+yZTn-&vLviBbHzvqI1epJsAq+jS*KLZFXHmchDK?1%uvmPFS?JktqNCM&TQdz/IO*.TYVIkp%yhH%zBD@$R+DQH/i.glqSBhS
check rider 2521 %Wq@zFRjLlYTLd+PEoV@wYGqYpVtSjqWFKumeW.Hv/e!t%r$YeoYaudrKNqkLg&XGBs$1C.B?pPlt&hDkGvbzUxIJUQ*LfIBTncOSd&T.J+XbE+?/;wfSPAp
check rider 2641 b&Kxamv&dVWT-C!bzYpJhJ1%Wa$w+/mKGkD$zLY$qgI.SRh&fbHyOLD$fi+PA!kFv1y/P*udQ$dNhkGiW*WYpK+-$BK$Ni;!hbqVEONUZrQg/sK!SeI-g&!I
check rider 2761 %eJBfvas1QYdPZTzfRj+iMW!?/Gzh+J.AU@JCsAdqFdUY!wASCSLSFqDTKhyT1cA*xwOZXjLIQmri-fKL;ob.MlLX!%agP-NwOrBpOHGFT&/$EslMqvZGUdW
check rider 2881 HAlModwhdmAxbm.;OyRMZubesdUOI?q@1hQBp&qvUq-!.w$W-AhM+l&i;?euku1v!P.gyELKL+mHE!Etb-;/-uJLIc$mSmWTE&+?IZF-OaoE*YTux/LslHnZ
check rider 3001 $*nF@U%X!DybpZ;kF/;NsZrzH!cnIQaPcyMe?@ZnCwr;/bsmFXHw!+nbws*1nRUwskjLxjqsIo$r.-Wp?VGC.&eX/ctLkN&tOQucb1RaNqT&HRJcleU1bNJ*
check rider 3121 yc$DjQsEFN/R@.FxkbZUHWmL$cZ-*jNIaoAMcFvtdeHRafzARc*NKfGVpiEdBN/n;qGubKdrZ?ACA*L+R.oKVP!vm1upTgBPzWXZJNUg@s*e1wGzUb*cI+&v
check rider 3241 X.LnX-dkHhuME*FYDQuTpLOmLCAPsD@HB-%/SY.B+GAEvtaiCzRdJDlO1HqiWP!t?fs&D/luQOM?SdWCop/wfYtlYluT?kTsK?U?EeljqWZFhMBMqTYa!Rbs
check rider 3361 pfepqRBZBNEK-TgyrzEfKhMNnOasqENOjOCmyJN?xspEVT?eo?*.oDty.gYCiA;mZhO?HrGsI+OyWYH&j$PewYez/N%WmKOu+DVF@GlP+ZAzM;lZx!-WdI*Q
check rider 3481 lkiVEp+&OelVf%;RlV+tnzwyX&teIlFnuwD@ydJHKnbH1skWG$!+l&oudJqWpi;Ee+n$XBPM.W/IixL!cP1sydJk$TAu?DV$FVjVaq.aVD&fu;WOVhfkw/&x
check rider 3601 V-otKoypAdJDGAOyLGuqYh/prx!syfWUwoIKXL+*xqZ$yXxtKcw+delSYDZFauO%F1etbZhjQeLm*.@S&QO/KoMd%IJsFrlVm&D.HNVUDpYjvJwcivqpDXBz
check rider 3721 dePgb*NbzwBHDZduGCLbPjgQp!f%bP.i.*dfT+OKJXaQXKW@fAhRfhaEYBd&Ay@ksX1*MQO+pELwrYA&ie/*dA;CipMZp*;U*itPmcgmYQlQ$du@j$!QZLV$
check rider 3841 WoGiL$Dxbg+GtLkcre-&*xRpVL%&nkALv;iGMGMZW-i%1OJhSpr!j%jYo/h?AoOV.wHvjp;CPJEkzDsTBPmf1UOLIu.wpnZ/WItvgudp&dO@-bqKkl+pA1oa
check rider 3961 &/pN.laW-?X%-pnUHXTbI1PiaTtK!$?WsuX/OthShOoN-Ic%ZROeC*mt*XQ*sdmo+QPc1+DoEi+ncnGv@.Lw-WKqTJg%QStb%ENiZf/&l-ETJM+AtblOXwDV
check rider 4081 UA1?.&.lB+jm+TGtIy+cTH/bK%yt+$+!uhu%bc+dHPhLZUn+PoMjCWPoWuUu/Cgm%pVfcgkAnyHQ$sznV+YPA!jRjCxbu*pdheqMGEF+?qRVJsmPs1&zvoNg
check rider 4201 !L+nRACnuNhXUq@zaSs@uEz!ZDPQO+cfA;LsLIAuFYfGbpS@CT!*dZDOcdW/BX+r?kNrMr1CB;t1F.crdxgzB1W%lKQNL$RSRCjPzT?IomSkLm!-Qq;Dcyml
check rider 4321 rJ%tIHdb+yp.CIfbqnrc&yYToLl/q&wBuKiUXw&tJ?ZU?zW$AmUjCqJuz/PUE/aLXA@HSybitvGF!+XRf;fyBd$TeMDWBwdcnJsIGU!Nr-djDPGjoc-$-VFt
check rider 4441 bTBRUdgO%yPQqwcr-O@HbgLPKte@LQSfPlwDxdaCzV+LNrwTHkOqsjSXfWSvGzEOUB%MTh!ywgAEedh!j.n+BSQKOKqamZ-&cU%KX?FOu&eUsYyZKtoqW!O1*
check rider 4562 ?bjUC1*py;lUpPVg@St@G;SgBA@yJH*i*hDWyRSYZngmENfDW+kJbY%ZHo+ecHplhLZ-cQWuZaMe.GcxHB@pIcNv.rdDG@SWU*!dr&r.RbT$WxfhwNCj&m*1t
check rider 4683 ylCz.xSvthLiI;dFKoao!lELltx%Xnsg@lhL%z/XVxsvW+yuYBKmuwQtFE*U+I&.sH@MyObNqW;g$t$duiwGy+UAo-DmGvXHMjRQpXxYRmPkc+@g?/xGwxnD
check rider 4803 -K-kyOlHk1@UL+d!ftp&wlTzIP$Ci@aRolmn;FSFsejbByScBqPNghnreQYyM-W*c.JxaAQouZRB&I&umQ@1I1%xlLDcpxmnUTqPmR+bkYt&a+LHZOqgmrwK
check rider 4923 OxhaobjUP1WohIw@J/KMbUNEo%.RGQpwmwvR1Gn%.qCm!PUrG;?KeY?;Fx/LgWu@DUZAxY$dJ*bwNa
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@28A&lxEIkdEF$suKahoQ&PrfDRSGvlCjGa.dCmq%MOEa@Bev?*@;YB?ogQW1/s@FlCuvNtEW+N+InuUcjHbNUj/dN-T
check timing 212 $Br-DlZ33*TrvSg-+?EMI.74qwb%WiXQGB-uc10V35NRWiqDgto/hlG102baSNowS;Guv.dm68cl!*lD@uv?Eof-q1;rqM&Zhbv%!ATce1.s-JEqY.EtxbUK
check timing 641 w%u@z$Nx+JmfKJnmBSgZpng1U;GYPWhAQ!@GJlk*?ReAG!.PN$TObHzbkeasq@HEsiqYX;b/lC.jZvHaCrLd*-+1jvKyhsyLg%GgaA$.SdplzvfRcDiRkyBR
check timing 761 E*OGUTsrW.h$Qik.U@&nGcz?1APghHjfrqNCL+hXFBW-.LEitT@8TIFXHx!JUQqFEg78lz+aZ-bwyBE+p&LlIrFS-fBox$kOlmMdtil&MoHe%.wsiPkYd-l/
check timing 964 HMNG/%BuHnHxq@FYhWobf;11YFgXEdBYtHwJGJ/j%YybN2Xo*KNX!DKdQn34h*pm!gIFbJydM63ZxtoP@&gEUu/a69&@cGa%QN/CNCw69j%f@MaI*J*ydT13g
check timing 1333 N-@?WXc$QixfFfhaPb!XZ$T$SVPwO;o+X.;R1TQFsa.t%kLouythDIFs*slqwUyUeQcE*;B?AwZ!SVU;zCJz+GXrl@iT*b%31mNqvUiL10GLvpKXkCeJtU43P
check timing 1534 fdEyDxgGhwOud;oUz*u*rSwKLHdSOQpnAh;bxyRphrA.Yja$hLj-i&fhYFDM12adWvKjHSd%8r@%kTw?U/q-Nx.@NzfnUuAhiU3VCaQCwRjW1*nRLZDsb.mh
check timing 1673 L%OB;XsdajCdAln&kcVRmMYAFWkWdVlGjP-%Q;zN1ZeNuzdQlV&!bq.CoSO-cz;rFbnlWe?qiwfcoQiIZR+fFfDFeLbCPnJ;wsU%PylmEWzCE+AF-R1;PEOA
check timing 1793 %f?aM@j@UFVaNUY-QjvkhTbfrBTL&8HP+;AI*AiH1wk+udhCH%-BLvyUYR*cbt@qr*Oe+HO.uK-RLPafwm;G;OZVD1ebOhxeVEaXjgJ%/lLGrs&O@uRN?%s;
check timing 1920 !70bvow$L%kZkm.@l51X/SPb+tYyD!&LeUd.HYFPHdxt10.HoxRifFKbhyYg1VM+sodnWkcsVrSJhBDES6jsKj@.str%$GLC$h.XWOKeQ5$wkQBZAXw*QYV1g
check timing 2175 NFx&BNw;@bNoXuEG*1;*ug1qXr&A!Jv1yMJzPfiVj!RDJ29+JSA%aSAG?kgB66YpN%oFfKqdPEyYhiWplywvTGgKg?HADxGLEIwtJMl-m$m;FjmoPDj&!;@y
check timing 2386 QJ+QH&Wd+njen%XcCm14smzw*CXxh&$z?RMNPlpN!keNd?@qtkd!V;M2YudAJmC*GWeRTgBGc$Ir&QPA$wDKg74IZsdJL@Om/nZXL/C!gDJPlWIOvb+ZFUl56L
check timing 2647 qUgD@.JEVuDH39iWG$bPrpN!uZlLc@$-?p!uH;.nuIH*aQuZM!.;RCT1sP@SHANWKpJv.!$VYbkKx?q*$sKapgRuk;+W;j!vMZ&W!q-D%/oeB@18foe$u;Va
check timing 2820 oSPrM51$1E&pjGjdDUuOAmC-/eASGn!kX?iQpSDn*g%zJb&xp%rh!Yk/tVXaJLm+QEGjeGENxcSTD*Sj%jP;z-&*Aa$+YPLjaloy$tJyaeZn/7-OZ$BjK!$v
check timing 2995 E%;ZieTEPS@e;i@A-A*1CGugzFzVW!GtTeU118N%x-MoEVsU12fM&ldAikAt$b/67qSv*tUbTFIxoh36+Qd.D!qVMctBa20ACJc.fM1DF/Mn70/BiFJK&vQk
check timing 3425 JvM69ChcarfhtGocLg70k-MN%avNLCH+s69n.viQUa*U%LrX70lQzN!x%Z@Sbe@69Je!W/vJX-PAuj52&*wUlZdYN%x%j!VDL.hsRaiLHEKGsOCvFt%aTECN
check timing 3932 fuA&$z/s/YIDKtolFZrnJCpb!SftCMVQHB*?FQ/?k/mPLe/*m?P!S?MY?!iZtisKuPU+Khwgd;it+Z;$%frq/A$xefAPBJWslvU&LXjMO$nE-CJ*hwB*xhwT
check timing 4052 */D.DyshbwJH;Rs!?wV-eu9shqmDG?mE%iN@j$o110T;YJ.bjCKbnJwH/AdDAmx$F&h?Qd*?rNGJbzKvR$n$Qlv!q/.XvcD?Ro78W%$ohD&?RiMhD72%*$x;
check timing 4433 pdshsbac69lrovF+cfh/P@wMTRAnPlLlQJ-SsFgfDN&WG%/.iw?X!uk-FRnqIE*66LY?lyP?-Ue.T;70XaQcFTMq;fzdC47/CI%rB*ysW;$tu1lBImePCR6Z
check timing 4802 kGfL*A.!$mPY68%/pm?r&BfNpWV69zLX-wC@ctjgK@oSn;eAQTWGZ-.xgGVpCWpyV;
check grabber 0 A2875nEA261J1Cl;P/wrY-U-KO%noDU&s;QVTpYAO*k1W/gtkEvXhPn$wHJnTbRojCe&CYHAFITytP&YNIia&y/sqCqPClU/Ecst%vg&Xz!ViMOsVwzp/jpM
check grabber 3249 i-VADze+l!;lWoV-bFd/SKV*xhnic%OpRH.zkX?rsQMkgN.HzjS-uBscfl!GqJ+AO?Gtc-Y?m*mtXFWcaEAExdBN+$mMWAxZyPMSzgHlGdcPL$okZWxv.rMG
check grabber 3369 LVkIPYGMhg1L-O?+iUE*tPWfuo@xlVvNtNg?QRbRAedKHhe%CPkMT!iQSYyPWNeKbx!HIQvBcIbLCwzx&uT!+QDeu!$FPtIjo@JxK-/plXU.$-kZkWNvgHy%
check grabber 3489 EICD?vjm%GWLKRU?CAJm&wuN/@u*?.1xj*ZY1-Vw!T/RmrsYE.mily$IQahINFyTJBUgxnjOwknPRxileIz-IJ-eY-qnLlDwTW-Fob;&L;g*+&%fxj.xeDdS
check grabber 3609 +RsMQ%.dUY.uaSlnTgXOhFCzVyl/$.EgQHvJsLujTG@kQeTQrRKHdISqmi?S/EKZqWm&RW?c?dR+ha*el%h$1VnLgGQrk1lRXbin*ohyFgcgWkWE*se/lpJ!
check grabber 3730 j*YPv;$IbUNeR?FewzVNfcdY1lntmg-?;2%Qz-avaYGSFi*CpDOaKrviDukoTPipPJogPqpk?NiVjKz&rNClE+ecTXqyjtibxF@*JeuDS;xoA+hy@VOYnMm&
check grabber 3851 LuM/lxtPAH!+aSeybYBClvpYKGRBod@1gx?&rpnvt!shSWa@waT;!kjRlLcCzUH1-+D@%a1d%F%ko@ESp*ueZIAiexZpz&yXl*bfd*bQHTuw*mg?r-IabNAz
check grabber 3971 qLyBbfx?RoAwCDUx/*X$?/CZsOJ.QRyHTh*r/*YRUN%1KfnA68QkGuQiXJsjkYos&qk?zQEND1vKFmDJ$d&h/iX@JsT*vc&AIfyJUTCnAUrRHG-RNgPJW+jX
check grabber 4157 DEPA&zSdFX;%XfMlgZs?!ojWohTt%yDUv*VRAyE?WrIeApLz@+BqIP;p&zgYeXCtdxuGFaYKyByBUYAhzZ$JDfJpNXUnVYfBIgA1TfhR@HCMGdUdEvf*zYeH
check grabber 4277 BT-fM;PApM*simXTLjCV!I+ncbhOe*zZXl!*yI-FkmDv+UxZ%XNVStDvecyeSfWSroMUxmRxGOEYbvHh@iHW-fw.AF/-R;n$yY%?;1i%sI*E.O&LVJ;@NyI/
check grabber 4397 Bhu@-z-xljZnstIfJWwY+bnQvZiuMRqsYZw.GD+.FQjusj/KOLGvI$c.DQ.VwJ@I/hN&?H@!cVS!dGemkJ!?m@oH1/kNvCwGXw?F&1h@LT@wkZvY;QWOQkfh
check grabber 4517 F@Q@U$-XTdG&JXZqD-B/mn!&o@rFGkbAfHI%HBA
check race 0 C%80A81y87P86?58A114qS80R215k171Lc81?75R81r81k82y86V57.80f122b;81*169Ln80U94D80K80s70q156f87v78R86K71*285y79z81i82A81G82a
check race 3662 I82C81l64N315/134o84H81i118%82D81.6$80i81P
check mover:0 0 F4031K55A54EF442K142GH
check trigger:0 0 u4019v+iY+D!BnTKy55V482kV3kM%GTiqKpR/p
check prop:0 0 tK;avf;1r!O2841qEU&+DsXc.RnqM!tnSovwm.UPrivxaSCYoR@yt1Rv&NsPghlwM1E/-mKx*n;+Havwp?ilNECJwMWcb*yEji-XhlIsVYpJzuITXteE&pbi
check prop:0 2957 NK;bxERTLu%&fxIs1GDMluyZ%AJ?IVXr@StrjP@WmqeHxNHO1iRNo.T*o*%Q*lOg@oACaXrN&lZPWiX104cwbYJW;enWrLKZIuL*1XoVDPaY*ScKb+iB!PuA
check prop:0 3178 /FcdH1!WfpLXxKQNFRaMfUt&pvdQSqN;a-f?ASFAEv1e;$pKVdDGCNHYyoLDQVDJmJHfqHR1+nJoBfUCdwCtWo@YEBTYmgWlP&rBoyOuWJBDu&AoxftNyu/k
check prop:0 3298 qwcW$gRvrejO;T*eYFHRvfOpkZnTsQbJ@HEmpg@qW!NUTIo;DvMJrATD%q$vxzGmep+v$nKvsQl-+*FHAXA1rVaKM-Y.U!oS+UOPOp;b&bvm?y+@LRvrWvED
check prop:0 3418 kUkIbHvhLCj!buj@MHAwKyR?DHXnOLy%@MJDeKAYkZtvt*nQ-M.cdsltnTu.m-UfakIDTtqsqzGneq+q@$zkWS-cB*CpiU1hW@oG1*?&U*dTZ%E-&1ULfS@N
check prop:0 3538 nyoFyCRBCVbBXEKrjg!gGmEPMtxOlyANIjzG1E?!Jmq%lQmtCFtLCI*ysDeZUnOX!j1hpikR*O!IWDNsEGn&kHSw@dMSeRgW?;vOQNSV?b%qVZlIhtJ-iFAq
check prop:0 3658 rAJkpqCjaApyGrVCIW1FvgYV%*eOCVqQsZlOSsRnNYasjchWqLeJEWtN1mOpvFZQWoc%uKSDHV.seZ&F!%1o&REQyKIhcMOGMIh%j-E*a1+KhLm@/-TrXhi&
check prop:0 3778 sDE%zpAJ+oUZ;&G!ta;OxMb-veyUgLjY+VKI@wxaXQovelEeJHrZdmpwRx@Gbm+yAY/?xfDt%mEHOz;YhHVwEkI&YBr1npTuBFj@eAecrLdVRAkfpHrUGDGw
check prop:0 3898 +/A*ewM;Vt*tRsLmBD@K!aqet?IqQ+kBeSRlHM1LJI1&LuyEIzbuSygo&Y@E!sAgUrwl;%K.z&jnF+wnJwJy@K!nzJ&kdp!hq;$Z$.FMWy%Kr.YhMjlf$QCv
check prop:0 4018 unJIs$X/l?Gej!55zltQAEFkbkvbl-trt!yA?%ZJNuT/G@QRwJ/bVCwGh-lFELwlr-KG$IliMgy?jJg/s$jo.Mt%$WLyE%CbnzDclB+.$fybYCwPcsuZ%gE+
check prop:0 4191 vnQG*ADqlAvUdn1G&aketN@DH$labK%p+iBACVt%KDKymXY-GINZLroadWsk;h%Ir.Yg+a%HQZyu?vuFnOi+QlURXry%WdbCTKVRB;WTLkR.q$o.E-q*A;NA
check prop:0 4311 H-&rV1CkMQ&QUQr/BFGDbQctnOazP1XY&dbgbJpP?oU1L-nOe?nqpIW!fn+auRCYkUVTpzT!wPx&$Y*cyMs%xph-r;.O*uNuUqkgEhnxN.lyFIe/DFHLAfk+
check prop:0 4431 txmyIdWm-a*Na.TSq/eOqw$at+SRjME%ICpg;t$tdXrgcAf1DUCRxHjA@$MtTbEd!iFHUk+REFDhn*-R%LTIUsp1ys;*giZqDB&PlRIxsQajL$AYPChb!joz
check prop:0 4551 L!uOvtwZuT$Z/asNBLdmu&Ri?/SjtXzGXbFT
end dcf9b507be16392d
