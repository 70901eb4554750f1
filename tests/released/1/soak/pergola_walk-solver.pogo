pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=pergola_walk map=d649b643f01a120a tuning=ef1e4f7535ca0326 inputs=9b8834e3649f3ed1 ode=bb85c73917633a6b
level pergola_walk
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
6 move=0,-0.68 yaw=96.41 pitch=-72.58
82 charge move=0,-0.68
40 charge move=0,0.13 yaw=225 pitch=0
12 move=0,0.13
3 charge move=0,0.13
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
21 charge move=0,1 yaw=200.14 pitch=70.72
10 move=0,1
123 charge move=0,1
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
teleport -20,84,0 at 2400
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
1 charge move=0,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=336.1
1 charge move=0,1 yaw=334.03
1 charge move=0,1 yaw=331.96
1 charge move=0,1 yaw=329.89
1 charge move=0,1 yaw=327.82
1 charge move=0,1 yaw=325.75
1 charge move=0,1 yaw=323.68
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=319.54
1 charge move=0,1 yaw=317.47
1 charge move=0,1 yaw=315.4
1 charge move=0,1 yaw=313.33
1 charge move=0,1 yaw=311.26
1 charge move=0,1 yaw=309.19
1 charge move=0,1 yaw=90 pitch=-90
6 grab move=0,1 yaw=315 pitch=0
1 move=0,0.46 yaw=309.89
14 charge grab plant move=0,0.03 yaw=157.99 pitch=-57.15
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
7 grab plant move=-1,-0.31 yaw=315
3 grab move=0.16,1 yaw=149.75 pitch=4.79
3 grab move=-1,0.59 yaw=57.8 pitch=0
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
14 charge move=-1,1 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
4 plant move=0,1 yaw=47.42 pitch=-52.21
2 charge move=0.16,1 yaw=270 pitch=0
8 plant move=0,1 yaw=134.05
8 plant move=0,0.4 yaw=262.62
2 charge grab plant move=0,-0.14 yaw=270
2 grab plant move=1,1 yaw=307.38 pitch=46.77
3 plant move=0,1 yaw=270 pitch=58.09
1 grab move=0,1 yaw=244.43 pitch=0
8 charge move=0,0.94 yaw=315
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
10 move=0,1 yaw=225 pitch=64.7
1 charge move=0.23,1 yaw=180 pitch=0
5 plant move=-0.88,-0.72 yaw=231.08
5 charge plant move=1,1 yaw=315
1 charge move=-0.17,0.31
1 charge grab plant move=0.51,-0.22 yaw=294.1 pitch=-10.02
1 charge grab plant move=0,-0.94 yaw=90 pitch=-16.66
1 charge grab move=0.5,1 yaw=135 pitch=-79.58
1 grab move=0.3,0.49 yaw=246.72 pitch=-28.23
2 charge grab plant move=1,-0.61 yaw=27.41 pitch=0
2 grab plant move=0,1 yaw=93.17 pitch=-43.02
2 plant move=0,1 yaw=225 pitch=8.9
12 move=0,1 yaw=180 pitch=-72.33
6 grab move=0,-0.76 yaw=315 pitch=8.95
4 charge move=0,1 yaw=51.44 pitch=0
6 move=0,1 yaw=34.12
4 charge move=0,0.74 yaw=270.18
6 charge grab move=1,1 yaw=201.12
8 charge move=0,1 yaw=151.88 pitch=19.5
5 grab plant move=-1,1 yaw=311.82 pitch=-78.84
6 charge move=0,1 yaw=172.69 pitch=0
7 grab move=0,1 yaw=219.8
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
2 grab move=1,1 yaw=82.99 pitch=0
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
10 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
67 charge move=0,-0.18 yaw=196.89 pitch=0
9 move=0,-0.18
27 charge move=0,-0.18
234 plant move=0,1 yaw=135 pitch=33.17
160 charge plant move=-0.83,1 yaw=45 pitch=0
8 plant move=-0.83,1
1 charge move=1,-0.74 yaw=16.7
1 charge move=1,-0.74 yaw=10.87
1 charge move=1,-0.74 yaw=5.04
1 charge move=1,-0.74 yaw=359.21
1 charge move=1,-0.74 yaw=353.38
1 charge move=1,-0.74 yaw=347.55
1 charge move=1,-0.74 yaw=341.72
1 charge move=1,-0.74 yaw=335.89
1 charge move=1,-0.74 yaw=330.06
1 charge move=1,-0.74 yaw=324.23
1 charge move=1,-0.74 yaw=318.4
1 charge move=1,-0.74 yaw=312.57
1 charge move=1,-0.74 yaw=306.74
1 charge move=1,-0.74 yaw=300.91
1 charge move=1,-0.74 yaw=295.08
1 charge move=1,-0.74 yaw=289.25
1 charge move=1,-0.74 yaw=283.42
1 charge move=1,-0.74 yaw=277.59
1 charge move=1,-0.74 yaw=271.76
1 charge move=1,-0.74 yaw=265.93
1 charge move=1,-0.74 yaw=260.1
1 charge move=1,-0.74 yaw=254.27
1 charge move=1,-0.74 yaw=248.44
1 charge move=1,-0.74 yaw=242.61
1 charge move=1,-0.74 yaw=236.78
1 charge move=1,-0.74 yaw=230.95
1 charge move=1,-0.74 yaw=225.12
1 charge move=1,-0.74 yaw=219.29
1 charge move=1,-0.74 yaw=213.46
1 charge move=1,-0.74 yaw=207.63
1 charge move=1,-0.74 yaw=201.8
1 charge move=1,-0.74 yaw=195.97
1 charge move=1,-0.74 yaw=190.14
1 charge move=1,-0.74 yaw=184.31
1 charge move=1,-0.74 yaw=178.48
1 charge move=1,-0.74 yaw=172.65
1 charge move=1,-0.74 yaw=166.82
1 charge move=1,-0.74 yaw=160.99
1 charge move=1,-0.74 yaw=155.16
1 charge move=1,-0.74 yaw=149.33
1 charge move=1,-0.74 yaw=143.5
1 charge move=1,-0.74 yaw=137.67
1 charge move=1,-0.74 yaw=131.84
1 charge move=1,-0.74 yaw=126.01
1 charge move=1,-0.74 yaw=120.18
1 charge move=1,-0.74 yaw=114.35
1 charge move=1,-0.74 yaw=108.52
1 charge move=1,-0.74 yaw=102.69
1 charge move=1,-0.74 yaw=96.86
1 charge move=1,-0.74 yaw=91.03
1 charge move=1,-0.74 yaw=85.2
1 charge move=1,-0.74 yaw=79.37
1 charge move=1,-0.74 yaw=73.54
1 charge move=1,-0.74 yaw=67.71
1 charge move=1,-0.74 yaw=61.88
1 charge move=1,-0.74 yaw=56.05
1 charge move=1,-0.74 yaw=50.22
1 charge move=1,-0.74 yaw=44.39
1 charge move=1,-0.74 yaw=38.56
1 charge move=1,-0.74 yaw=32.73
1 charge move=1,-0.74 yaw=26.9
1 charge move=1,-0.74 yaw=21.07
1 charge move=1,-0.74 yaw=15.24
1 charge move=1,-0.74 yaw=9.41
1 charge move=1,-0.74 yaw=3.58
1 charge move=1,-0.74 yaw=357.75
1 charge move=1,-0.74 yaw=351.92
1 charge move=1,-0.74 yaw=346.09
1 charge move=1,-0.74 yaw=340.26
1 charge move=1,-0.74 yaw=334.43
1 charge move=1,-0.74 yaw=328.6
1 charge move=1,-0.74 yaw=322.77
1 charge move=1,-0.74 yaw=316.94
1 charge move=1,-0.74 yaw=311.11
1 charge move=1,-0.74 yaw=305.28
1 charge move=1,-0.74 yaw=299.45
1 charge move=1,-0.74 yaw=293.62
1 charge move=1,-0.74 yaw=287.79
1 charge move=1,-0.74 yaw=281.96
1 charge move=1,-0.74 yaw=276.13
1 charge move=1,-0.74 yaw=270.3
1 charge move=1,-0.74 yaw=264.47
1 charge move=1,-0.74 yaw=258.64
1 charge move=1,-0.74 yaw=252.81
1 charge move=1,-0.74 yaw=246.98
1 charge move=1,-0.74 yaw=241.15
1 charge move=1,-0.74 yaw=235.32
1 charge move=1,-0.74 yaw=229.49
1 charge move=1,-0.74 yaw=223.66
1 charge move=1,-0.74 yaw=217.83
1 charge move=1,-0.74 yaw=212
1 charge move=1,-0.74 yaw=206.17
1 charge move=1,-0.74 yaw=200.34
1 charge move=1,-0.74 yaw=194.51
1 charge move=1,-0.74 yaw=188.68
1 charge move=1,-0.74 yaw=182.85
1 charge move=1,-0.74 yaw=177.02
1 charge move=1,-0.74 yaw=171.19
1 charge move=1,-0.74 yaw=165.36
1 charge move=1,-0.74 yaw=159.53
1 charge move=1,-0.74 yaw=153.7
1 charge move=1,-0.74 yaw=147.87
1 charge move=1,-0.74 yaw=142.04
1 charge move=1,-0.74 yaw=136.21
1 charge move=1,-0.74 yaw=130.38
1 charge move=1,-0.74 yaw=124.55
1 charge move=1,-0.74 yaw=118.72
1 charge move=1,-0.74 yaw=112.89
1 charge move=1,-0.74 yaw=107.06
1 charge move=1,-0.74 yaw=101.23
1 charge move=1,-0.74 yaw=95.4
1 charge move=1,-0.74 yaw=89.57
1 charge move=1,-0.74 yaw=83.74
1 charge move=1,-0.74 yaw=77.91
88 grab move=0,1 yaw=320.12 pitch=90
239 move=0,1 yaw=208.33 pitch=78.33
2 move=0,0.12 yaw=159.22 pitch=-18.64
109 charge move=0,0.12
12 move=0,0.12
68 charge move=0,0.12
10 move=0,0.12
19 charge move=0,0.12
1 charge move=0,1 yaw=195.1 pitch=0
1 charge move=0,1 yaw=190.07
1 charge move=0,1 yaw=185.04
1 charge move=0,1 yaw=180.01
1 charge move=0,1 yaw=174.98
1 charge move=0,1 yaw=169.95
1 charge move=0,1 yaw=164.92
1 charge move=0,1 yaw=159.89
1 charge move=0,1 yaw=154.86
1 charge move=0,1 yaw=149.83
1 charge move=0,1 yaw=144.8
1 charge move=0,1 yaw=139.77
1 charge move=0,1 yaw=134.74
1 charge move=0,1 yaw=129.71
1 charge move=0,1 yaw=124.68
1 charge move=0,1 yaw=119.65
1 charge move=0,1 yaw=114.62
1 charge move=0,1 yaw=109.59
1 charge move=0,1 yaw=104.56
1 charge move=0,1 yaw=99.53
1 charge move=0,1 yaw=94.5
1 charge move=0,1 yaw=89.47
1 charge move=0,1 yaw=84.44
1 charge move=0,1 yaw=79.41
1 charge move=0,1 yaw=74.38
1 charge move=0,1 yaw=69.35
1 charge move=0,1 yaw=64.32
1 charge move=0,1 yaw=59.29
1 charge move=0,1 yaw=54.26
1 charge move=0,1 yaw=49.23
1 charge move=0,1 yaw=44.2
1 charge move=0,1 yaw=39.17
1 charge move=0,1 yaw=34.14
1 charge move=0,1 yaw=29.11
1 charge move=0,1 yaw=24.08
1 charge move=0,1 yaw=19.05
1 charge move=0,1 yaw=14.02
1 charge move=0,1 yaw=8.99
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=358.93
1 charge move=0,1 yaw=353.9
1 charge move=0,1 yaw=348.87
1 charge move=0,1 yaw=343.84
1 charge move=0,1 yaw=338.81
1 charge move=0,1 yaw=333.78
1 charge move=0,1 yaw=328.75
1 charge move=0,1 yaw=323.72
1 charge move=0,1 yaw=318.69
1 charge move=0,1 yaw=313.66
1 charge move=0,1 yaw=308.63
1 charge move=0,1 yaw=303.6
1 charge move=0,1 yaw=298.57
1 charge move=0,1 yaw=293.54
1 charge move=0,1 yaw=288.51
1 charge move=0,1 yaw=283.48
1 charge move=0,1 yaw=278.45
1 charge move=0,1 yaw=273.42
1 charge move=0,1 yaw=268.39
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=258.33
1 charge move=0,1 yaw=253.3
1 charge move=0,1 yaw=248.27
1 charge move=0,1 yaw=243.24
1 charge move=0,1 yaw=238.21
1 charge move=0,1 yaw=233.18
1 charge move=0,1 yaw=228.15
1 charge move=0,1 yaw=223.12
1 charge move=0,1 yaw=218.09
1 charge move=0,1 yaw=213.06
1 charge move=0,1 yaw=208.03
1 charge move=0,1 yaw=203
1 charge move=0,1 yaw=197.97
1 charge move=0,1 yaw=192.94
1 charge move=0,1 yaw=187.91
1 charge move=0,1 yaw=182.88
1 charge move=0,1 yaw=177.85
1 charge move=0,1 yaw=172.82
1 charge move=0,1 yaw=167.79
1 charge move=0,1 yaw=162.76
1 charge move=0,1 yaw=157.73
1 charge move=0,1 yaw=152.7
1 charge move=0,1 yaw=147.67
1 charge move=0,1 yaw=142.64
1 charge move=0,1 yaw=137.61
1 charge move=0,1 yaw=132.58
1 charge move=0,1 yaw=127.55
1 charge move=0,1 yaw=122.52
1 charge move=0,1 yaw=117.49
1 charge move=0,1 yaw=112.46
1 charge move=0,1 yaw=107.43
1 charge move=0,1 yaw=102.4
1 charge move=0,1 yaw=97.37
1 charge move=0,1 yaw=92.34
1 charge move=0,1 yaw=87.31
1 charge move=0,1 yaw=82.28
1 charge move=0,1 yaw=77.25
1 charge move=0,1 yaw=72.22
1 charge move=0,1 yaw=67.19
1 charge move=0,1 yaw=62.16
1 charge move=0,1 yaw=57.13
1 charge move=0,1 yaw=52.1
1 charge move=0,1 yaw=47.07
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=37.01
1 charge move=0,1 yaw=31.98
1 charge move=0,1 yaw=26.95
1 charge move=0,1 yaw=21.92
1 charge move=0,1 yaw=16.89
1 charge move=0,1 yaw=11.86
14 charge move=0,1 yaw=81.13 pitch=57.72
9 move=0,1
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 charge move=0,1 yaw=276.99
1 charge move=0,1 yaw=279.68
1 charge move=0,1 yaw=282.37
1 charge move=0,1 yaw=285.06
1 charge move=0,1 yaw=287.75
1 charge move=0,1 yaw=290.44
1 charge move=0,1 yaw=293.13
1 charge move=0,1 yaw=295.82
1 charge move=0,1 yaw=298.51
1 charge move=0,1 yaw=301.2
1 charge move=0,1 yaw=303.89
1 charge move=0,1 yaw=306.58
1 charge move=0,1 yaw=309.27
1 charge move=0,1 yaw=311.96
1 charge move=0,1 yaw=314.65
1 charge move=0,1 yaw=317.34
1 charge move=0,1 yaw=320.03
1 charge move=0,1 yaw=322.72
1 charge move=0,1 yaw=325.41
1 charge move=0,1 yaw=328.1
1 charge move=0,1 yaw=330.79
1 charge move=0,1 yaw=333.48
1 charge move=0,1 yaw=336.17
1 charge move=0,1 yaw=338.86
1 charge move=0,1 yaw=341.55
1 charge move=0,1 yaw=344.24
1 charge move=0,1 yaw=346.93
1 charge move=0,1 yaw=349.62
1 charge move=0,1 yaw=352.31
1 charge move=0,1 yaw=355
1 charge move=0,1 yaw=357.69
1 charge move=0,1 yaw=0.38
1 charge move=0,1 yaw=3.07
1 charge move=0,1 yaw=5.76
1 charge move=0,1 yaw=8.45
1 charge move=0,1 yaw=11.14
1 charge move=0,1 yaw=13.83
1 charge move=0,1 yaw=16.52
1 charge move=0,1 yaw=19.21
1 charge move=0,1 yaw=21.9
1 charge move=0,1 yaw=24.59
1 charge move=0,1 yaw=27.28
1 charge move=0,1 yaw=29.97
1 charge move=0,1 yaw=32.66
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=38.04
1 charge move=0,1 yaw=40.73
1 charge move=0,1 yaw=43.42
1 charge move=0,1 yaw=46.11
1 charge move=0,1 yaw=48.8
1 charge move=0,1 yaw=51.49
1 charge move=0,1 yaw=54.18
1 charge move=0,1 yaw=56.87
1 charge move=0,1 yaw=59.56
1 charge move=0,1 yaw=62.25
1 charge move=0,1 yaw=64.94
1 charge move=0,1 yaw=67.63
1 charge move=0,1 yaw=70.32
1 charge move=0,1 yaw=73.01
1 charge move=0,1 yaw=75.7
1 charge move=0,1 yaw=78.39
1 charge move=0,1 yaw=81.08
1 charge move=0,1 yaw=83.77
1 charge move=0,1 yaw=86.46
1 charge move=0,1 yaw=89.15
1 charge move=0,1 yaw=91.84
1 charge move=0,1 yaw=94.53
1 charge move=0,1 yaw=97.22
1 charge move=0,1 yaw=99.91
1 charge move=0,1 yaw=102.6
1 charge move=0,1 yaw=105.29
211 plant move=-0.41,-0.31 yaw=246.86 pitch=-90
1 move=0,1 yaw=109.31 pitch=0
1 move=0,1 yaw=104.63
1 move=0,1 yaw=99.95
1 move=0,1 yaw=95.27
1 move=0,1 yaw=90.59
1 move=0,1 yaw=85.91
1 move=0,1 yaw=81.23
1 move=0,1 yaw=76.55
1 move=0,1 yaw=71.87
1 move=0,1 yaw=67.19
1 move=0,1 yaw=62.51
1 move=0,1 yaw=57.83
1 move=0,1 yaw=53.15
1 move=0,1 yaw=48.47
1 move=0,1 yaw=43.79
1 move=0,1 yaw=39.11
1 move=0,1 yaw=34.43
1 move=0,1 yaw=29.75
1 move=0,1 yaw=25.07
1 move=0,1 yaw=20.39
1 move=0,1 yaw=15.71
1 move=0,1 yaw=11.03
1 move=0,1 yaw=6.35
1 move=0,1 yaw=1.67
1 move=0,1 yaw=356.99
1 move=0,1 yaw=352.31
1 move=0,1 yaw=347.63
1 move=0,1 yaw=342.95
1 move=0,1 yaw=338.27
1 move=0,1 yaw=333.59
1 move=0,1 yaw=328.91
1 move=0,1 yaw=324.23
1 move=0,1 yaw=319.55
1 move=0,1 yaw=314.87
1 move=0,1 yaw=310.19
1 move=0,1 yaw=305.51
1 move=0,1 yaw=300.83
1 move=0,1 yaw=296.15
1 move=0,1 yaw=291.47
1 move=0,1 yaw=286.79
1 move=0,1 yaw=282.11
1 move=0,1 yaw=277.43
1 move=0,1 yaw=272.75
1 move=0,1 yaw=268.07
1 move=0,1 yaw=263.39
1 move=0,1 yaw=258.71
1 move=0,1 yaw=254.03
1 move=0,1 yaw=249.35
1 move=0,1 yaw=244.67
1 move=0,1 yaw=239.99
1 move=0,1 yaw=235.31
1 move=0,1 yaw=230.63
1 move=0,1 yaw=225.95
1 move=0,1 yaw=221.27
1 move=0,1 yaw=216.59
1 move=0,1 yaw=211.91
1 move=0,1 yaw=207.23
1 move=0,1 yaw=202.55
1 move=0,1 yaw=197.87
1 move=0,1 yaw=193.19
1 move=0,1 yaw=188.51
1 move=0,1 yaw=183.83
1 move=0,1 yaw=179.15
1 move=0,1 yaw=174.47
1 move=0,1 yaw=169.79
1 move=0,1 yaw=165.11
1 move=0,1 yaw=160.43
1 move=0,1 yaw=155.75
1 move=0,1 yaw=151.07
1 move=0,1 yaw=146.39
1 move=0,1 yaw=141.71
1 move=0,1 yaw=137.03
1 move=0,1 yaw=132.35
teleport 44,52,0
1 move=0,1 yaw=127.67
1 move=0,1 yaw=122.99
1 move=0,1 yaw=118.31
1 move=0,1 yaw=113.63
1 move=0,1 yaw=108.95
1 move=0,1 yaw=104.27
1 move=0,1 yaw=99.59
1 move=0,1 yaw=94.91
1 move=0,1 yaw=90.23
1 move=0,1 yaw=85.55
1 move=0,1 yaw=80.87
1 move=0,1 yaw=76.19
1 move=0,1 yaw=71.51
1 move=0,1 yaw=66.83
1 move=0,1 yaw=62.15
1 move=0,1 yaw=57.47
1 move=0,1 yaw=52.79
1 move=0,1 yaw=48.11
1 move=0,1 yaw=43.43
1 move=0,1 yaw=38.75
1 move=0,1 yaw=34.07
1 move=0,1 yaw=29.39
1 move=0,1 yaw=24.71
1 move=0,1 yaw=20.03
1 move=0,1 yaw=15.35
1 move=0,1 yaw=10.67
1 move=0,1 yaw=5.99
1 move=0,1 yaw=1.31
1 move=0,1 yaw=356.63
1 move=0,1 yaw=351.95
1 move=0,1 yaw=347.27
1 move=0,1 yaw=342.59
1 move=0,1 yaw=337.91
1 move=0,1 yaw=333.23
1 move=0,1 yaw=328.55
1 move=0,1 yaw=323.87
1 move=0,1 yaw=319.19
1 move=0,1 yaw=314.51
1 move=0,1 yaw=309.83
1 move=0,1 yaw=305.15
1 move=0,1 yaw=300.47
1 move=0,1 yaw=295.79
1 move=0,1 yaw=291.11
1 move=0,1 yaw=286.43
1 move=0,1 yaw=281.75
1 move=0,1 yaw=277.07
1 move=0,1 yaw=272.39
1 move=0,1 yaw=267.71
1 move=0,1 yaw=263.03
1 move=0,1 yaw=258.35
1 move=0,1 yaw=253.67
1 move=0,1 yaw=248.99
1 move=0,1 yaw=244.31
1 move=0,1 yaw=239.63
1 move=0,1 yaw=234.95
1 move=0,1 yaw=230.27
1 move=0,1 yaw=225.59
1 move=0,1 yaw=220.91
1 move=0,1 yaw=216.23
1 move=0,1 yaw=211.55
1 move=0,1 yaw=206.87
1 move=0,1 yaw=202.19
1 move=0,1 yaw=197.51
1 move=0,1 yaw=192.83
1 move=0,1 yaw=188.15
1 move=0,1 yaw=183.47
1 move=0,1 yaw=178.79
1 move=0,1 yaw=174.11
1 move=0,1 yaw=169.43
1 move=0,1 yaw=164.75
1 move=0,1 yaw=160.07
1 move=0,1 yaw=155.39
1 move=0,1 yaw=150.71
1 move=0,1 yaw=146.03
1 move=0,1 yaw=141.35
1 move=0,1 yaw=136.67
1 move=0,1 yaw=131.99
1 move=0,1 yaw=127.31
1 move=0,1 yaw=122.63
1 move=0,1 yaw=117.95
1 move=0,1 yaw=113.27
1 move=0,1 yaw=108.59
1 move=0,1 yaw=103.91
1 move=0,1 yaw=99.23
1 move=0,1 yaw=94.55
1 move=0,1 yaw=89.87
1 move=0,1 yaw=85.19
1 move=0,1 yaw=80.51
1 move=0,1 yaw=75.83
1 move=0,1 yaw=71.15
1 move=0,1 yaw=66.47
1 move=0,1 yaw=61.79
1 move=0,1 yaw=57.11
1 move=0,1 yaw=52.43
1 move=0,1 yaw=47.75
1 move=0,1 yaw=43.07
1 move=0,1 yaw=38.39
1 move=0,1 yaw=33.71
1 move=0,1 yaw=29.03
1 move=0,1 yaw=24.35
1 move=0,1 yaw=19.67
1 move=0,1 yaw=14.99
1 move=0,1 yaw=10.31
1 move=0,1 yaw=5.63
1 move=0,1 yaw=0.95
1 move=0,1 yaw=356.27
1 move=0,1 yaw=351.59
1 move=0,1 yaw=346.91
1 move=0,1 yaw=342.23
1 move=0,1 yaw=337.55
1 move=0,1 yaw=332.87
1 move=0,1 yaw=328.19
1 move=0,1 yaw=323.51
1 move=0,1 yaw=318.83
1 move=0,1 yaw=314.15
1 move=0,1 yaw=309.47
1 move=0,1 yaw=304.79
1 move=0,1 yaw=300.11
1 move=0,1 yaw=295.43
1 move=0,1 yaw=290.75
1 move=0,1 yaw=286.07
1 move=0,1 yaw=281.39
1 move=0,1 yaw=276.71
1 move=0,1 yaw=272.03
1 move=0,1 yaw=267.35
1 move=0,1 yaw=262.67
1 move=0,1 yaw=257.99
1 move=0,1 yaw=253.31
1 move=0,1 yaw=248.63
1 move=0,1 yaw=243.95
1 move=0,1 yaw=239.27
1 move=0,1 yaw=234.59
1 move=0,1 yaw=229.91
1 move=0,1 yaw=225.23
1 move=0,1 yaw=220.55
1 move=0,1 yaw=215.87
1 move=0,1 yaw=211.19
1 move=0,1 yaw=206.51
1 move=0,1 yaw=201.83
1 move=0,1 yaw=197.15
1 move=0,1 yaw=192.47
1 move=0,1 yaw=187.79
1 move=0,1 yaw=183.11
1 move=0,1 yaw=178.43
1 move=0,1 yaw=173.75
1 move=0,1 yaw=169.07
1 move=0,1 yaw=164.39
1 move=0,1 yaw=159.71
1 move=0,1 yaw=155.03
1 move=0,1 yaw=150.35
1 move=0,1 yaw=145.67
1 move=0,1 yaw=140.99
1 move=0,1 yaw=136.31
1 move=0,1 yaw=131.63
1 move=0,1 yaw=126.95
1 move=0,1 yaw=122.27
1 move=0,1 yaw=117.59
6 charge move=-0.64,-1 yaw=317.46 pitch=23.34
12 move=-0.64,-1
25 charge move=-0.64,-1

event 1 bounce default
event 82 bounce default
event 164 bounce default
event 252 bounce default
event 339 bounce penalty meter=1
event 398 bounce default
event 512 killbox
event 512 respawn
event 513 bounce default
event 594 plant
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
event 1476 bounce default
event 1487 post_coyote_bounce power meter=1 released=11
event 1613 killbox
event 1613 respawn
event 1614 bounce default
event 1615 post_coyote_bounce power meter=0.01 released=1
event 1696 plant
event 1701 bounce power meter=0.04
event 1777 bounce power meter=0.22 released=-1 combo=1
event 1910 killbox
event 1910 respawn
event 1911 bounce default
event 1992 bounce default
event 2074 miss meter=0.01 by=-6
event 2074 bounce penalty meter=0.01 released=-17
event 2080 post_coyote_bounce power meter=0.14 released=6
event 2169 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2251 miss meter=0.06 by=-32
event 2251 bounce penalty meter=0.06 released=-43
event 2332 bounce default
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2558 miss meter=0.06 by=-75
event 2558 bounce penalty meter=0.06 released=-86
event 2646 miss meter=0.11 by=8
event 2646 bounce penalty meter=0.11 released=-68
event 2725 bounce default
event 2812 bounce default
event 2892 miss meter=1 by=68
event 2935 killbox
event 2935 respawn
event 2936 plant
event 2941 bounce default
event 3023 bounce power meter=0.02 released=-8
event 3107 miss meter=0.04 by=-12
event 3107 bounce penalty meter=0.04 released=-23
event 3108 post_coyote_bounce power meter=0.19 released=1 combo=1
event 3207 bounce power meter=0.81 combo=2
event 3369 plant
event 3637 bounce power meter=1
event 3832 killbox
event 3832 respawn
event 3833 bounce default
event 3914 bounce default
event 3996 bounce default
event 4079 bounce default
event 4195 killbox
event 4195 respawn
event 4196 bounce default
event 4197 post_coyote_bounce power meter=0.01 released=1
event 4278 bounce power meter=0.71 released=-1 combo=1
event 4429 bounce power meter=1 combo=2
event 4631 killbox
event 4631 respawn
event 4632 plant
event 4728 bounce default
event 4800 bounce default
event 4801 bounce default
event 4882 bounce default
event 4965 bounce power meter=0.06 released=-1
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-3.04,0.58,0.8 142:-3.04,0.46,0.7 153:-3.09,0.48,0.44 163:-3.19,0.58,0.05 164:-3.2,0.6,0
pose rider position 184:-3.64,1.31,0 189:-3.75,1.49,0.25 200:-3.99,1.87,0.59 210:-4.21,2.23,0.76 219:-4.42,2.54,0.8 230:-4.67,2.92,0.69
pose rider position 241:-4.94,3.3,0.41 251:-5.18,3.63,0.01 272:-5.73,4.31,0 276:-5.84,4.44,0.23 287:-6.07,4.77,0.57 296:-6.16,4.97,0.74
pose rider position 306:-6.16,5.1,0.8 317:-6.08,5.14,0.7 327:-5.97,5.1,0.46 337:-5.99,5.12,0.09 339:-6.01,5.13,0 360:-6.39,5.33,0
pose rider position 367:-6.54,5.41,0.16 378:-6.82,5.51,0.25 388:-7.11,5.59,0.19 398:-7.45,5.65,0 410:-7.94,5.66,-0.01 413:-8.07,5.66,0.18
pose rider position 425:-8.57,5.65,0.57 436:-9.03,5.63,0.76 447:-9.48,5.6,0.78 457:-9.9,5.56,0.65 467:-10.31,5.51,0.39 478:-10.77,5.45,-0.06
pose rider position 489:-11.22,5.38,-0.68 499:-11.63,5.31,-1.39 509:-12.04,5.24,-2.24 511:-12.12,5.22,-2.42 512:-1,0,0 526:-1.18,-0.06,0
pose rider position 533:-1.3,-0.1,0.31 544:-1.51,-0.18,0.63 554:-1.75,-0.26,0.78 565:-2.04,-0.36,0.78 575:-2.35,-0.46,0.64
pose rider position 586:-2.72,-0.62,0.32 594:-2.98,-0.79,0 603:-3.01,-0.81,0 738:-3.01,-0.81,0 744:-2.85,-0.97,0 748:-2.74,-1.09,0.22
pose rider position 760:-2.49,-1.52,0.6 770:-2.38,-1.86,0.76 779:-2.35,-2.06,0.8 789:-2.35,-2.19,0.7 799:-2.4,-2.34,0.46
pose rider position 809:-2.5,-2.53,0.09 811:-2.52,-2.58,0 815:-2.55,-2.82,0 822:-2.6,-3.29,0 828:-2.65,-3.7,0.57 839:-2.78,-4.44,1.44
pose rider position 850:-2.94,-5.18,2.15 860:-3.11,-5.84,2.64 870:-3.31,-6.5,3 880:-3.52,-7.15,3.22 890:-3.75,-7.79,3.3
pose rider position 900:-3.99,-8.43,3.24 909:-4.21,-9.01,3.07 920:-4.46,-9.72,2.71 931:-4.63,-10.45,2.18 942:-4.81,-11.18,1.48
pose rider position 952:-5.04,-11.82,0.7 963:-5.39,-12.49,-0.32 973:-5.78,-13.01,-1.39 982:-6.13,-13.37,-2.48 983:-1,0,0
pose rider position 986:-0.97,0.05,0 997:-0.73,0.48,0 1004:-0.54,0.73,0.31 1014:-0.22,1.05,0.62 1025:0.17,1.3,0.8 1036:0.4,1.47,0.81
pose rider position 1046:0.5,1.65,0.67 1056:0.58,1.94,0.4 1066:0.71,2.3,0 1082:1.07,2.66,0 1087:1.18,2.75,0.23 1098:1.41,2.83,0.51
pose rider position 1108:1.5,2.83,0.63 1118:1.58,2.75,0.61 1128:1.73,2.59,0.45 1138:1.94,2.34,0.16 1142:2.03,2.21,0 1156:2.38,1.74,0
pose rider position 1162:2.53,1.54,0.28 1173:2.79,1.17,0.61 1184:3.06,0.79,0.78 1195:3.32,0.42,0.78 1205:3.56,0.08,0.63
pose rider position 1215:3.8,-0.26,0.35 1224:4.01,-0.57,0 1239:4.36,-1.09,0 1243:4.46,-1.23,0.22 1255:4.74,-1.64,0.6 1265:4.98,-1.98,0.76
pose rider position 1274:5.19,-2.29,0.8 1284:5.42,-2.64,0.7 1294:5.66,-2.98,0.47 1299:5.78,-3.15,0.3 1306:5.92,-3.13,0 1317:5.86,-2.73,0
pose rider position 1321:5.83,-2.58,0 1326:5.8,-2.37,0.25 1337:5.76,-1.93,0.59 1347:5.82,-1.57,0.76 1356:5.97,-1.27,0.8
pose rider position 1367:6.25,-0.94,0.69 1378:6.62,-0.67,0.41 1388:7,-0.49,0.01 1409:7.87,-0.45,0 1413:8.03,-0.44,0.23 1425:8.53,-0.47,0.6
pose rider position 1435:8.95,-0.51,0.76 1444:9.32,-0.56,0.8 1455:9.77,-0.64,0.68 1465:10.18,-0.72,0.43 1476:10.63,-0.82,0
pose rider position 1487:11.07,-0.95,0 1495:11.44,-1.41,0 1497:11.53,-1.53,0.34 1501:11.71,-1.77,0.8 1513:12.21,-2.51,1.98
pose rider position 1522:12.57,-3.09,2.75 1524:12.64,-3.22,2.84 1538:13.15,-4.14,2.68 1548:13.48,-4.81,2.43 1559:13.82,-5.56,1.99
pose rider position 1569:14.11,-6.25,1.44 1579:14.39,-6.95,0.76 1590:14.68,-7.72,-0.15 1600:14.93,-8.43,-1.13 1611:15.19,-9.21,-2.36
pose rider position 1612:15.21,-9.28,-2.48 1613:-1,0,0 1627:-1.05,-0.05,0 1634:-1.1,-0.08,0.31 1644:-1.22,-0.1,0.62 1655:-1.43,-0.04,0.8
pose rider position 1666:-1.62,0.01,0.81 1676:-1.72,0,0.67 1686:-1.83,-0.03,0.4 1696:-1.92,-0.04,0 1701:-1.93,-0.03,0 1705:-2.03,-0.02,0
pose rider position 1713:-2.24,0.02,0.36 1723:-2.54,0.08,0.68 1733:-2.81,0.16,0.86 1744:-3.17,0.22,0.9 1754:-3.44,0.2,0.78
pose rider position 1763:-3.7,0.14,0.56 1773:-4.08,0.04,0.19 1777:-4.24,0,0 1790:-5.01,-0.26,0 1797:-5.43,-0.4,0.42 1808:-6.09,-0.62,0.91
pose rider position 1819:-6.74,-0.85,1.24 1829:-7.34,-1.05,1.39 1839:-7.93,-1.26,1.4 1849:-8.52,-1.47,1.27 1858:-9.06,-1.66,1.04
pose rider position 1869:-9.71,-1.89,0.6 1879:-10.3,-2.1,0.06 1890:-10.96,-2.34,-0.7 1901:-11.61,-2.57,-1.63 1909:-12.08,-2.74,-2.41
pose rider position 1910:-1,0,0 1920:-0.85,0.17,0 1924:-0.78,0.25,0 1931:-0.64,0.41,0.31 1942:-0.38,0.72,0.63 1952:-0.11,1.03,0.78
pose rider position 1963:0.19,1.38,0.78 1973:0.46,1.69,0.64 1984:0.68,2.06,0.32 1992:0.77,2.36,0 2007:0.49,2.92,0 2011:0.4,3.06,0.22
pose rider position 2022:0.13,3.43,0.57 2032:-0.16,3.73,0.75 2042:-0.46,4.01,0.8 2052:-0.79,4.27,0.7 2063:-1.16,4.54,0.44
pose rider position 2073:-1.47,4.82,0.05 2074:-1.5,4.84,0 2080:-1.64,4.97,0 2088:-1.69,5.4,0 2091:-1.7,5.56,0.23 2103:-1.79,6.14,0.73
pose rider position 2113:-1.91,6.58,1 2123:-2.03,6.96,1.14 2133:-2.21,7.24,1.14 2144:-2.39,7.49,0.98 2154:-2.56,7.68,0.68
pose rider position 2164:-2.82,7.9,0.25 2169:-2.98,8.01,0 2183:-3.03,8.03,0 2187:-3.03,8.03,0.23 2199:-2.95,8.04,0.61 2209:-2.81,8.02,0.78
pose rider position 2219:-2.61,7.94,0.82 2230:-2.34,7.73,0.7 2241:-2.02,7.43,0.41 2251:-1.75,7.11,0 2266:-1.45,6.66,0 2273:-1.3,6.41,0.3
pose rider position 2284:-1.06,6.02,0.61 2295:-0.83,5.62,0.75 2306:-0.61,5.22,0.72 2316:-0.41,4.85,0.55 2326:-0.22,4.49,0.24
pose rider position 2332:-0.1,4.27,0 2352:0.4,3.59,0 2356:0.5,3.46,0.23 2368:0.8,3.07,0.6 2378:1.07,2.75,0.76 2387:1.31,2.46,0.8
pose rider position 2398:1.61,2.11,0.68 2400:1.66,2.05,0.64 2401:-20,84,0 2404:-20,83.99,0 2422:-20.7,84.38,0 2426:-20.84,84.48,0.4
pose rider position 2437:-21.22,84.72,1.29 2448:-21.59,84.89,2.01 2458:-21.84,85.01,2.52 2468:-22.07,85.1,2.89 2477:-22.22,85.13,3.11
pose rider position 2488:-22.29,85.08,3.22 2498:-22.28,84.96,3.17 2508:-22.19,84.77,2.99 2519:-22.02,84.46,2.63 2530:-21.77,84.08,2.1
pose rider position 2541:-21.51,83.71,1.4 2551:-21.26,83.38,0.62 2558:-21.08,83.15,0 2580:-20.55,82.54,0 2588:-20.33,82.37,0.33
pose rider position 2598:-20,82.24,0.6 2608:-19.6,82.19,0.74 2618:-19.19,82.22,0.74 2628:-18.79,82.32,0.6 2639:-18.36,82.5,0.28
pose rider position 2646:-18.11,82.64,0 2661:-17.72,82.98,0 2666:-17.57,83.11,0.23 2677:-17.25,83.44,0.55 2687:-16.96,83.74,0.7
pose rider position 2697:-16.68,84.05,0.71 2708:-16.41,84.42,0.56 2718:-16.21,84.78,0.28 2725:-16.09,85.05,0 2744:-15.92,85.82,0
pose rider position 2746:-15.9,85.91,0.08 2752:-15.86,86.15,0.34 2764:-15.78,86.64,0.67 2774:-15.72,87.06,0.79 2785:-15.67,87.51,0.77
pose rider position 2795:-15.63,87.93,0.6 2805:-15.6,88.34,0.29 2812:-15.58,88.63,0 2832:-15.53,89.47,0 2836:-15.52,89.63,0.21
pose rider position 2847:-15.49,90.09,0.57 2857:-15.47,90.51,0.75 2867:-15.45,90.92,0.8 2878:-15.42,91.38,0.69 2889:-15.31,91.76,0.41
pose rider position 2899:-15.16,92.03,0.01 2910:-14.96,92.29,-0.59 2920:-14.79,92.52,-1.28 2931:-14.57,92.77,-2.2 2934:-14.51,92.85,-2.48
pose rider position 2935:-1,0,0 2941:-1.01,0.01,0 2955:-1.46,0.38,0 2962:-1.67,0.58,0.31 2972:-1.89,0.86,0.61 2983:-2.06,1.16,0.78
pose rider position 2994:-2.21,1.56,0.78 3004:-2.34,1.95,0.64 3015:-2.5,2.34,0.32 3023:-2.6,2.55,0 3037:-2.34,2.44,0 3047:-2.17,2.33,0.42
pose rider position 3058:-1.98,2.16,0.72 3068:-1.87,2,0.84 3079:-1.87,1.87,0.82 3090:-1.85,1.85,0.63 3100:-1.83,1.84,0.31
pose rider position 3107:-1.89,1.87,0 3110:-1.82,1.88,0 3120:-1.3,1.9,0 3128:-0.95,1.89,0.45 3138:-0.59,1.89,0.87 3148:-0.29,1.9,1.15
pose rider position 3158:0.02,1.92,1.29 3168:0.35,1.94,1.3 3178:0.7,1.97,1.16 3188:1.07,2.01,0.89 3199:1.5,2.05,0.43 3207:1.82,2.09,0
pose rider position 3219:2.49,2.19,0 3222:2.66,2.22,0.42 3235:3.38,2.34,1.57 3246:3.98,2.46,2.38 3257:4.48,2.64,3.02 3268:4.87,2.9,3.49
pose rider position 3278:5.13,3.2,3.77 3288:5.32,3.57,3.92 3299:5.43,4.02,3.92 3310:5.44,4.48,3.75 3321:5.37,4.93,3.41 3331:5.25,5.33,2.96
pose rider position 3342:5.07,5.75,2.3 3352:4.87,6.12,1.55 3362:4.65,6.47,0.67 3368:4.51,6.68,0.07 3369:4.49,6.71,0 3377:4.47,6.74,0
pose rider position 3636:4.47,6.74,0 3639:4.48,6.84,0 3643:4.51,7.13,0 3646:4.53,7.35,0.45 3659:4.53,8.2,1.78 3669:4.43,8.82,2.65
pose rider position 3679:4.33,9.44,3.39 3689:4.3,10.07,3.99 3699:4.36,10.65,4.45 3708:4.44,11.06,4.75 3718:4.47,11.39,4.94
pose rider position 3729:4.39,11.75,5 3739:4.28,12.14,4.9 3750:4.23,12.6,4.64 3761:4.3,13.01,4.2 3771:4.44,13.3,3.66 3781:4.66,13.51,2.98
pose rider position 3790:4.92,13.65,2.25 3800:5.29,13.73,1.31 3810:5.71,13.75,0.23 3821:6.16,13.69,-1.12 3831:6.57,13.59,-2.5
pose rider position 3832:-1,0,0 3835:-0.96,-0.04,0 3846:-0.61,-0.33,0 3853:-0.43,-0.53,0.31 3864:-0.24,-0.89,0.63 3874:-0.17,-1.27,0.78
pose rider position 3885:-0.19,-1.73,0.78 3895:-0.3,-2.13,0.64 3906:-0.49,-2.54,0.32 3914:-0.67,-2.83,0 3929:-1.13,-3.24,0
pose rider position 3933:-1.26,-3.35,0.22 3944:-1.62,-3.64,0.57 3954:-1.95,-3.88,0.75 3964:-2.3,-4.12,0.8 3974:-2.65,-4.35,0.7
pose rider position 3985:-3.04,-4.59,0.44 3995:-3.39,-4.81,0.05 3996:-3.43,-4.83,0 4011:-3.97,-5.14,0 4016:-4.15,-5.24,0.25
pose rider position 4027:-4.55,-5.46,0.59 4037:-4.92,-5.66,0.76 4046:-5.25,-5.84,0.8 4057:-5.65,-6.07,0.69 4068:-6.05,-6.29,0.41
pose rider position 4078:-6.42,-6.48,0.01 4092:-6.93,-6.76,-0.02 4093:-6.96,-6.78,-0.04 4097:-7.11,-6.86,0.19 4109:-7.56,-7.09,0.56
pose rider position 4119:-7.93,-7.26,0.72 4129:-8.31,-7.44,0.75 4139:-8.7,-7.6,0.64 4150:-9.12,-7.77,0.36 4161:-9.55,-7.93,-0.09
pose rider position 4172:-9.99,-8.08,-0.71 4182:-10.38,-8.21,-1.42 4192:-10.78,-8.33,-2.27 4194:-10.86,-8.36,-2.45 4195:-1,0,0
pose rider position 4209:-1.07,0.02,0 4216:-1.11,0.04,0.31 4226:-1.17,0.07,0.62 4237:-1.26,0.1,0.8 4248:-1.36,0.14,0.81
pose rider position 4258:-1.47,0.18,0.67 4268:-1.58,0.22,0.4 4278:-1.71,0.27,0 4289:-1.95,0.36,0 4292:-2.02,0.39,0.34 4304:-2.3,0.49,1.34
pose rider position 4315:-2.62,0.59,2.09 4326:-3.03,0.76,2.67 4336:-3.37,0.99,3.05 4346:-3.62,1.28,3.29 4356:-3.76,1.51,3.4
pose rider position 4366:-3.82,1.6,3.36 4376:-3.9,1.59,3.19 4386:-4.08,1.54,2.88 4396:-4.33,1.55,2.43 4407:-4.63,1.67,1.77
pose rider position 4418:-4.83,1.86,0.95 4428:-4.98,2.13,0.05 4429:-4.99,2.17,0 4432:-5.01,2.37,0 4442:-5.01,3.27,0 4445:-5.01,3.53,0.42
pose rider position 4455:-5,4.27,1.47 4465:-4.93,4.88,2.39 4475:-4.77,5.42,3.17 4484:-4.56,5.88,3.76 4495:-4.24,6.41,4.32
pose rider position 4505:-3.93,6.88,4.68 4515:-3.66,7.37,4.91 4525:-3.4,7.86,5 4535:-3.1,8.34,4.95 4546:-2.74,8.84,4.73
pose rider position 4556:-2.39,9.28,4.39 4567:-1.97,9.73,3.85 4577:-1.57,10.13,3.21 4587:-1.15,10.5,2.44 4597:-0.72,10.86,1.53
pose rider position 4607:-0.27,11.2,0.48 4618:0.23,11.55,-0.84 4628:0.7,11.86,-2.18 4630:0.8,11.92,-2.47 4631:-1,0,0 4727:-1,0,0
pose rider position 4732:-1.06,0.17,0 4733:-1.07,0.21,0 4737:-1.12,0.37,0.22 4749:-1.18,0.86,0.6 4759:-1.13,1.27,0.76 4768:-1.02,1.55,0.8
pose rider position 4778:-0.91,1.74,0.7 4788:-0.9,1.8,0.46 4798:-0.98,1.84,0.09 4800:-1.01,1.86,0 4801:44,52,0 4814:43.69,52.41,0
pose rider position 4821:43.54,52.66,0.31 4832:43.41,53.08,0.63 4842:43.39,53.4,0.78 4852:43.41,53.57,0.79 4863:43.37,53.6,0.64
pose rider position 4874:43.22,53.6,0.32 4882:43.05,53.65,0 4897:42.67,54.14,0 4901:42.58,54.28,0.22 4912:42.44,54.66,0.57
pose rider position 4921:42.41,54.88,0.74 4930:42.4,54.98,0.8 4941:42.33,54.97,0.72 4952:42.15,54.95,0.47 4963:41.88,55.01,0.05
pose rider position 4965:41.83,55.04,-0.04 4976:41.51,55.53,-0.34 4981:41.35,55.76,-0.16 4992:41.01,56.29,0.02 5000:40.78,56.68,0.06
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 982:0.74 983:0 996:0 1019:0.24 1020:0
pose rider meter 1331:0 1428:1 1486:1 1487:0 1495:0.03 1589:1 1612:1 1613:0 1626:0 1629:0.03 1632:0 1637:0.05 1638:0
pose rider meter 1651:0 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1695:0.04 1696:0 1700:0.04 1702:0
pose rider meter 1715:0.02 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02 1752:0.13 1753:0 1775:0.22 1776:0 1787:0.02 1882:1
pose rider meter 1908:1 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0
pose rider meter 2113:0.04 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0
pose rider meter 2402:0.78 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0
pose rider meter 2566:0 2577:0.11 2578:0 2697:0 2794:1 2823:1 2824:0 2898:0 2914:0.17 2915:0 2926:0.09 2927:0 2946:0
pose rider meter 2973:0.28 2974:0 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02
pose rider meter 3081:0.02 3083:0.04 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3206:0.81
pose rider meter 3207:0 3217:0.02 3242:0.28 3243:0 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4087:0
pose rider meter 4184:1 4194:1 4195:0 4208:0 4276:0.71 4277:0 4288:0.02 4383:1 4428:1 4429:0 4439:0.02 4516:0.82 4517:0
pose rider meter 4957:0 4963:0.06 4964:0 4977:0.02 5000:0.26
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.05 415:0.01 516:0.01 525:0.04 527:-0.01 594:0.02 600:0.09 648:0.03 740:0.03 743:0.01
pose rider spring 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09 822:-0.02 989:0.03 996:0.04 998:-0.01 1066:0.02
pose rider spring 1072:0.2 1078:0.13 1082:-0.03 1094:0 1142:0 1148:0.18 1153:0.12 1156:-0.02 1224:0.02 1230:0.2 1235:0.14
pose rider spring 1239:-0.04 1245:0.01 1306:0 1312:0.2 1317:0.14 1321:-0.03 1333:0 1388:0 1394:0.19 1403:0.18 1408:0 1409:-0.05
pose rider spring 1414:0.01 1476:0 1482:0.2 1491:0.23 1493:0.12 1495:-0.12 1498:0.03 1523:0.01 1527:0.02 1618:0.02 1626:0.04
pose rider spring 1628:-0.01 1696:0.02 1702:0.1 1705:-0.01 1777:0 1782:0.2 1786:0.19 1790:-0.02 1916:0.03 1923:0.04 1925:-0.01
pose rider spring 1992:0.02 1998:0.2 2003:0.14 2007:-0.04 2013:0.01 2074:0 2080:0.2 2084:0.15 2088:-0.06 2092:0.02 2169:0.02
pose rider spring 2175:0.18 2180:0.1 2183:-0.04 2189:0.01 2251:0 2257:0.2 2262:0.15 2266:-0.01 2332:0.01 2338:0.2 2347:0.16
pose rider spring 2352:-0.05 2357:0.01 2404:0.01 2419:0.18 2421:0.07 2422:-0.03 2433:0 2557:0 2558:0.01 2562:0.31 2565:0.4
pose rider spring 2573:0.27 2580:-0.01 2646:0.01 2652:0.2 2657:0.14 2661:-0.02 2725:0 2731:0.19 2739:0.18 2745:-0.02 2812:0.01
pose rider spring 2818:0.2 2827:0.17 2832:-0.03 2843:0 2938:0 2953:0.06 2956:-0.01 3023:0.02 3029:0.2 3034:0.13 3037:0
pose rider spring 3107:0 3113:0.21 3117:0.15 3120:-0.01 3207:0.01 3212:0.25 3215:0.25 3217:0.12 3219:-0.1 3222:0.02 3369:0.03
pose rider spring 3372:0.17 3382:0.12 3405:0.03 3482:0.03 3590:0.45 3636:0.45 3639:0.33 3642:0.03 3643:-0.09 3647:0.03
pose rider spring 3832:0 3845:0.04 3847:-0.01 3914:0.02 3920:0.2 3925:0.14 3929:-0.04 3935:0.01 3996:0 4002:0.2 4007:0.14
pose rider spring 4011:-0.03 4023:0 4078:0 4084:0.19 4089:0.16 4093:-0.05 4098:0.01 4199:0.01 4208:0.04 4210:-0.01 4278:0.02
pose rider spring 4284:0.22 4287:0.14 4289:-0.05 4294:0.01 4428:0 4433:0.33 4436:0.4 4439:0.26 4442:-0.07 4446:0.02 4646:0.02
pose rider spring 4732:0.01 4733:-0.04 4739:0.01 4804:0.01 4813:0.04 4815:-0.01 4882:0.02 4888:0.2 4893:0.14 4897:-0.04
pose rider spring 4903:0.01 4966:0.03 4973:0.12 4976:-0.03 4988:0
pose rider standing 0:0 593:0 594:1 738:1 739:0 1695:0 1696:1 1700:1 1701:0 2168:0 2169:1 2170:1 2171:0 2935:0 2936:1 2940:1
pose rider standing 2941:0 3368:0 3369:1 3636:1 3637:0 4631:0 4632:1 4727:1 4728:0
check all 0 vIGKnryV+v$$k?mZgS.AUsNAo.$EVEnsJ/LavYo!QkVwggB?i.HmNVKZnE.lGp-iD/SfDrI@YPLnB;vHwfGfndsVK&AzeeH;jI.HMkscBJBrmtzU!dmNJ+f&
check all 40 VCLb;kqJERQZPrOpRS-l;?+wFrBGasLXLKnPNpi?+lXwDfQpqOKkAdBxavw%uZQhLRhMQxrmL@sxLuEosqpe$@vufZoUUBvK.wP$+vAg+Y!-Iwlz/*xKmngm
check all 80 GdQTFgZK@EpWtHzg/a-%R&MmAu/v.YXVtCZ?i&RywaakUTyOMl%qZlHnk!cTOPxAzp*S$.d;N%&LCL+c+EQVlKCVWaEQi$OncxU&jO/r-jks$.tYimU;Ja;z
check all 120 N&%PGC&b*le%IBaaUVNSVRLlm?FYwXeIQ-Guyqja!MQLXDx$ZbQ&*XMI@tlW&G*v-HnGnUKQ&GNC;eGpuUMvvvMSE*aINxG@/h!AX+?Pi@yLWrt*LFIbNmlo
check all 160 Heps-VXz*JS*beAacUxyZ?NT%TeeRZfOpThANHUZzU$Pg*uM@?-kYlhUyxyYN%SENUvXFP?%m-D??vr.LyMgsnB$NGq@K.YksBtobnowLbk*IV+.LRe-Z?$d
check all 200 ?ZAiBtkeavz!SlBJB*g$gj&LitBzmLcnvgHWw+-jRlpmf*%bPF+bqrU+TOWKfUCkM$/GlhaGYN$IPs+;qeyHCGIsMVpXWKmcW@UnxVxocbqywIG&n+bs@+Z/
check all 240 QUs@q+$ibyC?.MlPx%GIwnHOJS*-kGg/soT*q!?B&;nD/nGByu-QYoQpfcRt*;u-yrlkSlBD;..qdwFr;aWVJfX%kF*.WHp?UB!R@*oUFvB+&iKpf?lGROwm
check all 280 LUiksoSYLOQgty+hPr@OYDxUSEg*BOX.af!UgVaHg%t&%T;qUPc!HNAf+SpqCq%+j%G!e$qZM$adNaeV?YHkQa$gWHuMu-riOzgJ;*dWaWJ$XPDSCfDhnNqE
check all 320 hkZBmiCB@QBP@WpXAKetJRspWWUyEKO-/vHkdS+IFPTpw.Uu*goqbxaZ*Y;l@h*e-mpovQNzOpXgeHt@XP$$AMx/*WdFp.XVRuimJC&WiBeP%u*;Y*K!hVSR
check all 360 !.l-IfbVO+/XaPeO+o$OyMM/%&UmVQ+wQ.*/lvXMEzr?CcP/P%W$h&nud;zuo-jXtbGyBypl%rPhVEs@kf&OLbE;yBgCIsyMqA&jN%a&npNsRlP@dqssxVOP
check all 400 mgObPJCkx&DJjECDJ!i%ogU$j?Fk$gVvrXye%x/H+HDMsivrYaCpVR;xxo*w!k@lwgPI?cCzXYRmi+O@xwFdZNQyUMjM/FdCBq%OUYzeVLOUnddgCBqSiBm&
check all 440 rLu+Gey*USLDaRFwmBqKZY/yXQLvr!CyVgxxTX.CQR*oKzULB+XNrL%nrLqx*SidtQsAUSeMDsB/YlmfzfAmG-nxDlVGFZk$DTnjLQsG!YAms!?ym!W.NWpa
check all 480 He&r.L/hnhYMZvpv-ZJfmfKrll/!ly*VWqdz+Ik%B/-&Q!-fpklD.okm*sU?pBJ%vJ;qWIG@LGj%NRjqYkWuP!*MkiGhmJqZlp+CN.FoZk?;o?VYByTRN-Up
check all 520 ldJq!bkM+AkR/Mlcq-y+jvnNl-LCFWW!xRhDewpyk+aJh*pADe.GRCtCl&ShlBEh&jo+!KHAOvzwJJ+ab/DxPl+fmuPf$*OEoX$wfMDlodrCn?$wxnJq&Li/
check all 560 uGFNSylDfXiDLFvziFjfbQmWXYm.GPCRQb+eqvdhAT*QOERiRAvkUCFina!HOuRF%Y%E-T@iJlM@k;lEcgEElJeabGADmTrtFSRdNpqHcR/KJCZ/HEp*BrWM
check all 600 ;QW&Bkz@cjVFx&lcDaejoUpONFtmJzm%eeMsLxS*EZRN/-HGGZ@qVOR&?NeLmuTx+JAhPwzxYaVTkwlBUJHaJJIJnYyljZuyG!@?u-QULRP?FKgnRpeORCvb
check all 640 GCRXPkcQPXqMmL?rhzPDAK/vYTGWqYWeTiRLovcG%UUeOh%XrKv?KpfJJ+T*/P/eqgtAWhdt.wvOv.sdf&uU*KBDML;HOcfYbjgQdFZBEu$TtbMn&sCQBl-P
check all 680 wskw$zE-AXn+I*FjePzFtznbHR;%@InM-poNWM;EFA$X.iTrXijtySX%ImQ?arexXAfFDkhg+?tO;SJzcVDj*&jnhNCWRQsHbLbPz+xNiWk?!FAFckNaoxzL
check all 720 gB/iMvOYPvzTOorkR%zRZlb@d+$mgdFTnb//!?Z@?vMMxADDjAvSAQHuBvRfjj*tejT?ARkB*@jKCETGtk-SlQPs%?d&kcYQEc$-TuxVB!CsIgnBAIYEvZ!n
check all 760 nRg@Zo&pP?!%N+NHsKfkK?fLx--VJ@.yi@vOLt@LbjXRqTpup+u+W%MConuRyOdTMrkTwLTMao*sPXyMJqyBvfNC*m@zNNCULBqIsh?it-oPEVsG%R!BMZZu
check all 800 kiyV/CM!S+QLmVMxVmbVVwVbMZRZ;kNP&.pDU$StXk/fVrI?*/?fMPLW%k$wUvDyUQ$Em+feAuXjjZQ?ogEZmBb*grahQeJE*-FhT*?p!RyFMr-tb$.!?lZT
check all 840 xgl.*;tUJ@IoMfkpmUjh/SCkbgwL@z-qj/tDo*jwis%tcFB*W?GSTvgQPS&unCxl$R!@fywQfdjyTTHxxcZu-HTzAXuL@/feUSjHckKcAgz*t&AllS!av..@
check all 880 yT+QE!Foz@f$Jq.X?!ukQS$S%GcifZ+!vBIeTPTYdnPjX$%L&H&-u?Eut&n%TWwd!Y%yj!rFlT&G.-l!HQ$vUGx/mZedIo%GLMejU;arQRZx-xEFBpSW%ram
check all 920 w*btOAJ;uEp-&KwGx-$eGdCf%IwkN?/&vqQAnyCPor$ccWCRbwSbB*RIbYD!DZgI+PYRGGJ&v;xCo+fStpkpUZ!b!*QRDs-hk%!.yk%DS$+mFh@CFtKzTEwJ
check all 960 wsK-PV!+Iwu%?fHtuPjeN+;suZihsn!kDyCZ?/uvOF%COesK&gbQ*sW@jkd;a.kvWgrHiR%Up*VUWwsZkCy%yP/XiiyL;-Yy/blOioEtdhvOAsvW%e?xxzZu
check all 1000 mMG*urVdaGsdm+ZEDaBp!elVNwHeWH%hwHXMTV*/-kipfegRAHspljzNeTgYFiByIEuLdJW;VWL@rUseOtAYPec@SpiSgxppgeYeXjy&RwC-N;atVKhmUY/Z
check all 1040 !frL.ESF&nuTp*CKOIUg!FichHcX%!znyfCQgOvjMx@z.sFUZ-TObB/Ak$O&RhXweZ+ZwXkckoOL@iV%uRngTZZlgFk@gX+.E.mM*xmxoMTk+@C+G.CLC*uT
check all 1080 BO?*NUzSNAiYHDN-N;&bTmShlLGnF/NXjgQDDJC-UvsqUZ!xXycxUBD?sRKqJfzju$A/apfEJpSnW*F-IlVnJn$?Z;audne;hFvbvZa@MuIl;Op%xCLf.+l;
check all 1120 weuTQSRl!+@QdHPe+GF.WHbGBjIr+ftx+fJ%HASWDwn*QAbp+BXkx%ldV%ehll-%+tLgT/;vtLugiVEiRbD+E%KTz$nU!CAnzJWdtLtcnlmLBMrGNNXZRx?a
check all 1160 V$f&&lyAXFbIqIeVZDEUecThpmSScK;ZpNu/ZrdaCUXAHY.P?Q@hGCmRkNvjDwvRx%B@ZvKtGI+ORanFzXcHCMtixchIt-Juzbv@kf%$jNa!mVc*U;ULYYdE
check all 1200 sB?tvs%QjG/EwN%H!aE!OoZf+WebYxX-EGlyd?PFj*ktxelULI?NxsWeL$$MQ%r$lW+Oh@dYE&m&F-wxdHvyWroHJboaxBX@m/YDQhIMDRm*JXcq*G&!a!Bg
check all 1240 GOz-@o*!nQW%/M?Q/UeElt.pMMyWaR+uuHTkf;-eeqefgFYNIIN*OsXjVjZ!LLIRoFjOu;htJh.i-yRoxbeX/FnBy@$&BQ%mWQUORXGqdcTE;ozuDoH-oJuo
check all 1280 KvGSFDjaeLWW@&B$WvqXWfCTmRpICs*%$QSx-o/&@tzE+maS@vdnL$@*gWDgaJVZu*ixHjQwnUAuSQHBGwi&BxUPuzPzjUs+ja$ZEqFhR/h%Cnlx-DUrhkXV
check all 1320 -n-!nFQPjufmYDmWAZiFgfeKOEViVunGF/vLpKSEzUJOy+RV.qDecebYwMNFuRoji-*!fDjaY+mBj-f!OLrANBvCrgoeR/NoNDCNL?mJzz&-o-o.@gSHML;o
check all 1360 morisO!KSkTBdqalNvB&r?*HNzD;+kuIh;HgVeWfr@n@hZmGFSSu;?ck;PKC$H%;IdWjgE-OyVLnpOnA;AOGAurUzkb+dRZC$R*@yE@Y+/$Ajtmqd.iqXOF-
check all 1400 pptGtXIGl&nJzL%u+xX%!KZ;IfR/X@kehEpDMugGEz/XRD-I+.z@INb-snjMBYW-zlLpq-ZdEeoaGPYVMXYr+ydqHQFoPcIOgpX*/EEz.GojGV+/mNZ*FujR
check all 1440 x!Sg;qVDTfKIkFtT%fn%&@SByjBiZuBvlzCW$gP-ReoWINkb@lJcEgL*Z/lvte?%-rBIRiMz@hno/UiH@peDgcNGiPF;w.hwPdvIXX*N+B;/GUw$zzv/@vdf
check all 1480 RmfK%GNa$NOooH+?ZdcBTB@oy!FFyd-!SOAC?HigsvrVFhUQumUViiadaPb.aHdJz.GwRgpli;.i&u.PZ-AB-JLGk;zKkPfyn.GyfQbJaBibF?A.DG*Zm&oK
check all 1520 XUS/ZZ&AECG;a$;VIzfl/Fqfk&-zp;GjE*rhxoPPKFUT%MAKEseMt/caxOLqiQAOxJdiWndTTljwKyv-GUDyoqZECuhxgfCGZGo+OmZqEg+CKJbJGrFf@@jH
check all 1560 R$XZBLQ?Mp&qvHJeTI?XnnTNIKmWj;beaCswSdwetEm%tdDEjNwgv.BtttQoWGHkGt%HTCg-VuzSJj-AkKhc;RxQtdJKOwWeXqT!UFTjMuVmatVMkL;-+UoO
check all 1600 tsrZV*Sk*d.iIk%qCxkYanSdsTECZ%mR@vkNCDQ!RGdmOjOeg%CplAQnjAV.FRsGQu*bSkXqvAC$/HXvH.F?ntBO*-*q+CfygWLIwF*RAoJG!WAqtBsK;.I+
check all 1640 jenxKVFTcCYSyVDH@JEhm!o*LK*rECHfB.O?O!*+lusUBw?zYZCCRMRjK!*uxWWCfl+OVFRWktEyMQs!Yv+!HttFjJph*EDTEfl//FgIHdW@KXJYc!?K+yO.
check all 1680 UtfYiVk%$qKmprcgxFdwcJ;rrbGjoMigw-+xzVMPbs?EIIEfK@MfUcqFEdlfBkqrvJLNZ?$TbgHmzOnnDc;LP-!Z;izNNP?PRwYAlMdHY%fYqu?TsGfTBD%?
check all 1720 hYWiXSeB?zqvZQlmRgDwIP;lQXS@xrEOwMknUBJNVYaiLZ@gIKBnPiqhP+;npymMYiZGrHEnyasfSbrVWXzSH@VOxbNaVsaAKScsiwaQ@K.JRAUCswEn-MR&
check all 1760 fFZSqrpnmpoqVoiHQJ!G-+ZzILExE-dIGQpf!+OXWoD.FRUwCJcM&$FQtub&+yvu$dtPlz%k/mlQ!rQ@HeMi&LcjLxjbnl*gHh.&$jbrkJRzEeiCOzGMxb$M
check all 1800 .!YD*dHL@cQzTMHvYrIPG..+JyUGH@LKhoZIF!Vu&uEL*F@UjkWmW&Rt+&wqhr*g!Zt/AEKLsUX@C-KNj.!jrqmjuYC$/Xv?JTr+gv$mijwbDy-/jtW?u!MG
check all 1840 GoE+Sj;@onxfh/bW.anM--hkTpmkAbibyhcdb/*gN@eoI!-ZLKJMe$wPnyodEWhFzVF-h@QBjovOt*wUvZHiQeFCs&s+ReOci&dr$Z&oBhX+EkvCrkW;B;v@
check all 1880 ;iVSF/gtvoH/DRPMuoNcGyg+AO?TZlb+;VUVT?g?u/wmKtw$rU/gZkQpLAzB/DLcKWJPW&*cZHyfk.Ff?qQpmOdjRhcc*mpppk!K$SAc.xliDYcLcpa/l?dl
check all 1920 .uTDou&ImjUbIy-aElIMsGt+VOaPsP-kOrsWnVLGODb/cQz.nYXHT&.rcY;nfTmMPlu;/-UsiTFLW/FHrr?fGmRfAb*/rZ*vprTxr;$ibhK;fNqDsdmUb!u?
check all 1960 ODACbaX;drqRZ%CZB*V&LbEQPCZnhlGNgjQKz*ELunJq*uZVAhRvY*cDh?RrVs-NS&MnN*jZmaGmqZFSWQOBjzfx-/P!ylAUUDrDIptXE/U%f%?+yAi+/w?H
check all 2000 @OQaPoi!coFhgfBNLl!W@e@jk**ih@REEbjuLAN-Apb!Zz-JQTwLdOCMo?RLM.Z%HsjdWjl%wiTjdmeeaz/e+SgmNe+&/EnalUPQxlTe+kL$pvaadAXD*aEc
check all 2040 CGeACpuDi@dN@dXIK-LqSKLmoDV+EOlnWjiwokS$A%C-juruRLgjEmP%hOObLp&PD$Jfbc%@vIhFeJqxFIPbiZaG/ZJr$$?M;;zt-q?cQ;S@msZpmrKQzfea
check all 2080 a-?/Vf@h*goTAYpraEAjLcjdfO*K.O%nv.fnYzXodianBsDT;G*JjgvJH&aB*vajjbM$QxXoYRJXqwmq$YFF&%Ekm?lnLfxo%uQVYY&gwsuNLxFVGYwaTCKh
check all 2120 kkGfEWfOT@yYoQHWjhuA!Em+PvfIeAXDAlK$/XCQJqHCbzgevfNPyI?ndEwW+l?WwRljzGJinHZAnDCFVhKwi-+fB@sSWop.KGUNPXMI&kmSJVBNu%a!s@nL
check all 2160 opJd!pM$d&eyNzpJAZYFYD+mF-CgdWqGWuFHs?Ay$uoRfjyNo!%.BjrS@sq@GVe.OxaG;q@cwoIEUUtBF/fF&shsFClikksz&pYH+UuSEznMt-+;hTD;gbRR
check all 2200 arypi*rd/X$YWuk$RIehvp@Cc+R%yt%.!x@RXcPW+QhSlgEPihCVJeu?l*KxMFJoUHnetvjGEPH@gRochtNApIGdZYMfZ$K-;xg$qbhpm&ULVaBtctdqp;Bi
check all 2240 ?tQU!LyXlF*Er-rACtjZcDyZOyZivsV$RVaEHw%HN.qMPeJ?rGPl&lE%hsn$qWkqv%CwXS.vIL/XLYJeg-lzcJN.$GqvlGJD.%hZfYfWszCs.n/j;liqCDAA
check all 2280 x!kCN@$zoxLb@Zl.p%WB;qTXBV!Gnig+-&ji;uRNbqxG+VrqCRKaJO$+.KPTPuncwYy$GSJNAxoX;B?JJxo/S.GTMVpWsUWsBIX?Qb&y@O?qQtVkUfCynFLu
check all 2320 EndNeoPTf$Em!OekwzyDUjo%iiq/%rq&aZ;inID%/??.g*EbkmQTZQdV*xlywCMG+ToEbWjfhR%++i@CWc?!OHHLujUZUSpYfnx$ACI+Cg;m&A&UJpoi%sHD
check all 2360 N?aHqpuggPSlqtiEsP$qnoVlFdq!WN*f/&-RdIZDMS$;-&Z/&t*Ytaa$nIRA.XcVJZpqJRDoGxsCwHvMzfC!vTVYHTOe%*h*k*fnN*Te-yTL@SX$d*SVNkcB
check all 2400 O/B$SSfVPtxTs/vPBeQ&.rH$TyNy-;zYQzcwUpzZxWXOYvM?&h+RWsZjlJdFn!juuVDZGfWOT+XYx/czmYn?D!J/fx+xHjBso&G&qfox-;w@vOo?aUm-wRk?
check all 2440 *BxykZyFEOz;uXTmHVNxyDvEYg$p@stbJBLGKCwhTSTnpcbHKlvKbOzvU/!NNUDBmq/@g;bLlyOuoMxld$ghHOl&ZnkJ*t!D@QD@!Ov%UKZm/+WvBNM;FJYJ
check all 2480 *hORi-JYKht&YIkLlRgTB.mdG?CEk;Hmo@pa$myh+r&OHVyAwyMqWD@!uDa/VX;F+egjVfxmDPwrW&VsoCVVvnkM!MCA$*xgDno%FDEha%HiI;TX&orgEr+r
check all 2520 b&LduoGRmCHExzD@*vCIG$HAUxIHET.XlwCJXnuzZ-;xJqFxcLxCfSNoDGm?faWeEpzW-G;;-NpEFbN*Dfy@V.L@BYTAgvgfmTM?atybYI+zZxR/-yXtiqx+
check all 2560 +AoPYPXfExPcxcpgTHcG;XzbQDOwSCd@OOg*q;W.@/WG@towd$rZ%-!E$!bsuxM@rSc!WEk!-tzpt.sRAV&cFoRLZfYEEduq.;MRwakTHXroRzMkW?ZhjlYw
check all 2600 ci!ugsXL+xkefgKImQl;lQQwo!GFqaSiaYJvOIz-hN$+VGce&nAYEx/Z*HjRPm+ey&?TyqDfeZuwng@hZcKBNUu!!P/%zS*LLFmjIv$Hms!KlzJu!EyG!.D!
check all 2640 &dVDWFSjr?EHmap/E?QtMnHTpM?Gofnta@uLQ&Xz?wQBcWoPnuwF*xcALt.?z*OuAbFUhnvw;pmw-uy%?O&h&AxePjJEJRSnrCL!zVFfDX;Z;CPMYso%wnIU
check all 2680 VsorAasmpWi%I%WEWUfjvcCOL!/tSM&RZO??+wPsbs!ZE&cAasckuhamFdhHimtX-GtEpag$ue-bxzmHJddid;NqIdnNlEEvdmgHslyUPuLxfWdVmNCjt-DL
check all 2720 %rWdEIWaPJWGeYwY!sVTYP;nTzyLU+Qa?oqUngdhxs@*-FG+RGaSqoBLsc;ANChoiRYURhoi*r/GZiN$Y?ycgF$bPBdWCl+uDvrNpwQMnJ&fT@CfIbqrtFot
check all 2760 iEJ@+RdIlicc.WCRofn;iSGNbiCOjo;uhmEztgj/usiE&JezaYE?FapXv/!N@AtkdDLb+*VOARflAHNqDPF-@ZKZhW&;UobzK/cZ$G!eEUBOIFUtzjv.gF?U
check all 2800 taLB$EraP+/**&xZPa&T/ik?T-AhqaBELSVsYqFmyNGSuCbd?K*rwUJcu;.Jja@vp$nb+@b$KejPyKmX$oxJ!SdvWDaSETITK-CTrK..YajO.QHGg+%NQc$;
check all 2840 ;TDhmhvVjWnXbIVvU*gpsu%SG?lqMHWEjdgXXdDJlL.Bs+IW-$vc!fDaHfmxhvNiQr/iMiZEUmYyjUZYA!e*gFqnlCTd.%D.O/reQMwIFnrbNPkbdoWBv%%O
check all 2880 ?kiYletVVjUa!kITJFJhhN!wE;AGfeCz;YayEmq*qFmuQck!mJQ%gLFtrpKRK/zsIgu+&Zm.BCfbBDHiUUjTi*-b?mS*wKAWvGKhL*KnngZxCQShMBiLtS?!
check all 2920 ZL!xnFB/%KA@vlYUsPxtCrz!n%Lc;&HbJ*N?O-udf/apFDql%rrtUhTf?RgwIbbjDfnH&kcdt*BwmJhvFMGK.Jrd!SNk;RnCEPdT%!rCwyqeUebkEzc;q.ab
check all 2960 Yqwd?H$.AmplGGMF$rz-.Q.KxgiKknz!Ds%wu;&aEyF%cC?Tq$vB$soOvZ;gGs*jtnfEHjdWtpF-w;zxgmYf$G?K-kXMq!jlkFLmiRqy@G$c!RCVVdHlN!BV
check all 3000 OpU&zyz?KqK%UdvcS+acGNPJfQd;jM;*gahlzGfEkqon//AJyNEYy/THl.O@wURxdWrCjKxSpyQOvHuh-wY%JjaEm+L;vzsW.tjYRGbx&b%?!x+p%nYyyy/d
check all 3040 aDiMVALZgPmCbECpvopW!HON;WkXu$%VNCxwuI;mogR@&Oqs$p+?nAOpISf;s;jSPO@X+e@%YNaBBB%mp!j!gBouH?fzTF*Jou?I&?LDjS?A-tGoT@Rd.&RV
check all 3080 GssdsmG.ckXfOwr&To*ntoWDpMJzOoCImFAye@UHQlc!O.-kLS+gdsfxvcM@UTeuedX%Eq$ZJFx/pQElQMs+CKjrmvlmh@uKgD.nrsc!ct*VNYeVQoDi-%VY
check all 3120 p@ua$?zZEVj&M;IhgZBnoXcgFfoH/Ze/l.x**lEaun.BjGqHyp@ErgCCGM*ba!F?uolJJPbmXF$fmeL$-kX;@z.W-v!crGTfUepXg-R/$+jurdL+L;RKUPgy
check all 3160 AjtKA*DtQf-dCFUrutK@tSZKo$vjJhKlerh$NNdNlmaIqgEQH*TKy/%EhhKXa*amSctz;W+BZPcRdQIjt@-mYQGsbb-bk;yE&wWFEH.gUodV%Q+u%bq@o?vT
check all 3200 *kwuLt*p&nRCSPmMrKd@gIux-!RWEEXpiZBhZQiODnmil$Edivs&nnpExRvq!OvwH&P.LMxp-xX&EOX%bd$lYBhZM@Z%XE%QdOU&Iy.Z/XGojIaqECTPRXal
check all 3240 ofk.GHJGB+?FRa;rsFBK?CqKqd*vjFg!OQaoozB*UIFM@lQa-foRDoKhkyMEsH+V$qJG&TwljuR!iEBqLp/B!YeAZpRKiY&FXHwjNEcMJFOMXrs/p!URD*WP
check all 3280 L*.$xA@UMIVsRF;avV!QBNveyiIyydusJhtV&opH&/NHOPpld!TLnKBeMsB!mVPkztZ.MOeSoIp$/gjjAVJSjDYMOKc@hg/A!!n+FASA/+YKg!qoCuLdoYIs
check all 3320 -fDNbRDWYvxzLx/pgtDgoU&Y!Yl.$BLjZmBIIaXgeMjxhvimfyyzLeAqJWV*-pn*FZrFlepWlY-MvL;rCFCkpP;T$B*NafuKDVKvpA!p&ZoBy-OSiGFBnA&@
check all 3360 c/sjphjXH&Gus!+HqCrHL%DG.g;EHAySgSROKa+wgSLE?immw;x%@.zufMicMC$Tmyl*U$bM;GgPmeXjb+FGnDOBPPdF*HegwJS%uOyj-zU-CNeTL%OyGMNX
check all 3400 PckbX@CVPvrq%FEj;czayquJjJTLPJTnzF+i+.eDfsdS!lJiwD+*VGUPY$/!HZoViW$*;+aXh+J/dSzQJgOCohWbaZ.$pciSYd%xZ+hakhGWzjqN;gVX/MW@
check all 3440 DNg/BG+CW-LMYdhEd+e@?CmGffQ$kqPX%AOxBGxNv+JwWBNpI!zy!EDjydnc@wXew&aZiWBHzaI&DxLx.DPdt/ldXO.*GTlS!kV+?KZ$EuHU&s?!ndcXar*@
check all 3480 V&lVkkmfRGWNdoqOUktTxCTQ&fHrT.;xwhL&YdadKqf??PPYjMptCaJ&Gq+GJw+fP+Tu?kIgJDa*dLg/qGDVeYOwGkZl@czADY*kFAEto+fbUfH-PTPScjgX
check all 3520 MIPmbKkUET@CHlVo&cCS*PhT@zxOA@;VA*saFwn*GmqKrXlagQ/VfEYB.V%YP-*&bsv-prbBtLpKhNxqo*X%SsLICT;ZUj!&dotr%?UkKvScJ@dr!ClUncyE
check all 3560 usm&st%mTXQYb&%vpJjP?tnhxRWbX%Auo;;E*LV?ry!Us.tIxcAyZN%;RKOKCatrI.VOxn$o;CwqrTDtvnJlxxVAUeTm!f-KaLJ.DkhOT;LIAGAjlv!PBk&Q
check all 3600 gNL$eQ.LJyVXdDdlrk;ays.Qm&N!*$G/*qrJ-igQCo@.mw*tf*EOIfwfC&plE/lq?;R$a@HGxDDunKXwheE;NFa/rHupiPGXNflrTkr?tYGzWy!a@bvh?VcX
check all 3640 SxYdrk+@ZlfmD/ZdYO!?DWPb&hchnC@@Y-ExfQOQZJerWbl.KIA@PEoxkv.qwXY$eFxky.+@DhqtgkZzyVbT-wlWg/QlIT&SsSp-IuXTT?cfLOmRUfyQ*pCU
check all 3680 WHDhYAOLX.cmhofh/@&JIkp.&kGgy+emZopLIQ%ZqTL+pe&.pW%UKi;Iirik/BHv-Y!-nYrF%J;C.nS?K@quzdyNBxnw.FXtXhRF/PTvtp!uh@-t*CBMFd%v
check all 3720 sfi!HtuICgbJRYrGtWbwi.IlUG-SyKj.rbTbCUl.%WCPxYn%XlrCWgrTfnqaupAzL$m/ZYn@Oo-$As+ndthUPut&hdmGG/gKdASh-cfu!IizhaeqSGx%xRYP
check all 3760 mfXvA/otPs?f?kLj%dX-Vq!Nk%.iukfYVngeUxDLHVDG&Ul@BVQuzOGteRSIGTaVYZp?DFt/*Z?;*f?HUXWoVfx.qNcdHGCACu-ctXvx/lRrpw+byrR&HUVy
check all 3800 IsVjaS!/uVPPywLkFeJrRWXcAEK-ip;xrHrQojEGWNsRr&R.MXVhJRRSgoLDXbdAVErsxe!gj&poTCqmx!NDTUdbS/by.GR@BrMeB;;ms.;BbjtMxgRe!*@c
check all 3840 jbTJbXv;FXeSkQSZSzv.zCU%fbv-pmxaHXy?O+*nemzo*Obj&pwaQKrBD?Lv;$dGJPDV%Tc+GzReYEhJ?N%mL!z;r+wjZQEgjWkFL!mqCUTvP%*pxUrsiolv
check all 3880 pqoSI;A*IHo%S;R-iHfI$L+g;Cya?rnjloc/*OTdHn-OiiDusUmOwfitNCMk;vx/ZC@sHteidk?rZpL;jDzBRK-!A?px&dA@l$flugrRJauVSg@+PkILatxR
check all 3920 ?an+/$t%u-.FS**+wxJ@vKlQjminhmXJdqeTeghj/fdQo?GQh;%QPcSSuhYF?d+Jgn*;elxsqmYEyfxsnN/D*woWK*etdv!NhGB+k-t?rZHSwlpYz-iX-JAG
check all 3960 QWCF-*lgvz!Miwx?GExlUrcWkqfLIHqRz!zPGV%@gdVIfQpvAsLl&IcjagKypI&RIrPOvhY;QwMyP-dqBzh-hiMpx&pB?JxYCqWA/WZxcKmwziLKoi;H?PDu
check all 4000 ugNklZ-wvkA@z;venKXIe*LE;N.bAIa@AlCC*Gp!$/PNvvlE;oKIKw/p.+-q%*Xb%.lMgReVlHrroH%VxEWcwFOjmkuL/vZfTh;hh!PHokA*!e/nRvg-h$zb
check all 4040 ahpcUUjWgwmA%$DdrxupnxoGUzrc&Gv-KiRJF+yfVKMy@NXvHc-%DUUmNFXkfJcVsC$DLiiZuDy-KxeQKxpGFlbLrKy!uR$e*+QQwV*z/b?%h+@kPn?NqRUg
check all 4080 wsoivanftGW&IqD.Nnv;kG$SKbSbj/?Bgy+VW+HMYARm*i+YdfstVSvAsrFRd@.BDsSP-iHwLK%b?DshscUfipa+H+G/+YstoXpS&XuY-HXjhC&in.Ub@ATb
check all 4120 UYhNqm-%eJA@ZMZHcFEG@Fb;tlMi-p.ixidoH*vFp@%;thlRNcgjoa!tVN*pQHFUsylWd$.hcLyF.ZMYQsXFdDAbMDgwg;yoLNLk?sWQh-o/e$sMjzUwwEg&
check all 4160 JVpRKFtzkwJ+aoV+c&XepX@MSba@YijkYLMy+Hwb/r;fnbUB$suoJa.FTjY**bvS&ksIf-BgjumofGPnRxvICFsDFWU;Ygksgsjz&lcWBELzGjXNeDPIpkeU
check all 4200 xqEKiuPrTH$WKLGeH$;$LIWgQxOvuyqYZ&emIHUParXCO%ZNufvW?M;I$@hu+o/Kh;QVOwzFDEIUpOs*cOwBOxaMrdKEo/!wX$hkoCJhxRqOLY+g-Rkyybes
check all 4240 V?NrddnlHFYxtuX$A*ehS+PG.xaT*%TF%/lEONV&IyxGpuqB-rja.E*-D%Cu+?IcQLbWrNxsioLuU*/nO;JFT;DqbaAXIE-qSwgsBQkIlosmScr*dQ&BPlQJ
check all 4280 fZhx/BIfC@&!lN+z+xxW;;ZitjvOUudpCDoggQ*Y-wrxJvUJQNpkNduRk%aDLvSbaj@?jQlpp*hmTTIg*YlqfCfEJhs*QPTC?a-Qe;NEIYLL@.moVZx%OjKU
check all 4320 @Yz+HXcf;PCloKmZs-.-T$XiZezo%@GwiJS@l/zSkvE@S&&fWyyrcGMN;;tp.pxLKKMwUZYzSLKyUY!r;y$QC@qYGx.kN!gGbxOoaMTvZJ+RvWsk%j&RQdjB
check all 4360 XXZLi*hEzgHEcu&-tw*nDHf&RrpxH?vjLVYibuqIV&OjgwSotpLWpnnVhUHN$qvhvhcnLcqkFeBVh!@KNk&mI?kj$$DQbRsD$e;.FjieLfcM%NJW&aYI/nLV
check all 4400 eHDFdhzJfsElOJ?lALbYWwDwzxkYvBk!zlyyl?CFhe%qJjM?cMg*ZDMN.*czGtH!wumh@XB/eZsUCxcWQKBlstoDq-l;-B+yg+Dru!BQAowli-z+E;;fEN+S
check all 4440 pt%CDJ;@xyrKFK@ig@trZxwUAmbJ/;bvrEEszdSJi&dpaT%v!CB&AWEXjMB.aClXwFnvEZ$h?BEp;sYRjxcCPARJMDousXhRp%GWfWwvBzimWGLrmkb%!*.y
check all 4480 qnmM?.ZvCQ&.QvaQjw&YAhhADOYYs$mAv/B+ReAd?qQKNzAHGoFaBnB*;HaXsFXI%lanWhibKKRsEI.&iLAOuqTaBqaICG!&trtjbguPVmHCiGQ&ZZYfA-xt
check all 4520 SonX.nkDj*GaR-Pc!W&l$Hq;iw!j?AXDOQOup;CiycLjZFZ*%YUP$VbgO?bniGONPnHH.&iHUT;tKNZqmQdZGJclu!yf/sV-vzHHI.R$Nhwr+gNIKPJ-AmZl
check all 4560 bWJrvWWncMGZdaEsF;Gn?.gayyC&o;GxK%hrhHLDd+zz%mpIG$k!jQlTzfhKlRs?YlE%$I!f@M&uw!&qCcomSDJhaQO&H@wlUgJ%bhdf-o/I$wejhVfrnsyv
check all 4600 W?uENlUXUWoXi&C.;@@P!QovOQyi?&byGCPkUEwWAVxi&!FD*l;ZgvZgw??Y*$YjcHqgprj;-trhIzP*axTgdo/*lccg$ZCtjJTEI/G!pPTuk!uOsy&kiPQy
check all 4640 yucWl-iKpPr&Nt/J?nTX@k*bTJD+%vOeGDSx+.FvdCE$VSMB;lvWIxyTwA?CnTWLrTbjp+uGJ+!aNOZr+U-WL@wSI@+Dn%uwepaF;uikZxD+Upj;;M.cpPnh
check all 4680 hfdbUtlkCr/lS;oNfWGLhBRQL.sjbDlYO&dWdTAYUORJmLvNpY?/.K%LvFw-qFGxwxpzKpLIOZwD&BytBzH/$BjcJ%PnJtgM*KILRWFWLPzKiZpUHyebJR@F
check all 4720 %%/oHVk;LJsE;gKYvM+!OKGiEeU@w&vva/QWRSoFAc&slLxrRfRXtrOXwaer.fV%g;yj;IBbHYmvDRmrIJs*BGNfifdiBL&JvJwoJetPoWlchD!j@%akdPF*
check all 4760 OVr?KqLB!xGlB.pAvXG?tYGJyfj?ui.C?qHdk!SZKpygf!MmiJf?mTB;vOVjmw+ZFIfH/NgsPhT!vmPa&c;D*Jf@IRpqy&R%FF.xPCrMEaQgnqKuZOUZPXDC
check all 4800 JUPDPcs!voUvhyQIL;qcfVS*frK@l@l%uOUTwKLlikykfng&LPZwpBDIJGZEUDyGG/lNxqWA%vqedMEgZldvhz!b@zO.Poq;XRTGPwseKDrsyPKd;EpcgShC
check all 4840 s+oNn+D%JDFv&w*&sylT;KJJHKOei*s/lf/jhLcLvlpFtTIi$E?cxxL;Lxod+tfxVBgnQJayUKu&n%%vnxal@u;TSM-g%;RwWDX.olVXo$JzRWS+tvdFqs+D
check all 4880 ;gz&ZAphGtbTuDjuz&BDVtdJXT+xYr*ri-jQwj*EwqIZ$PM&*?n?lsAiG&MTWKD$PxdZlxPTMCK-GZjqpJ$z-F?gOGUeiFfQbgaFaSqYS&.fV-nJznsAqSJg
check all 4920 sgS*/vnHZDe*CMiWcv;jh+b!NBZX!VjeXKvfVSenKuBdQAM%MMb?%$IbUIbzw/AfTtE@Q%iuTzyOE+N&Qkb&*johEu&qJesSCFyuqfBuxUzePeJ;TP..OrqH
check all 4960 iZxT+ElOHrQdyzTmqk%mhdHMivNxQFAD$Q%LDD+%gxhFPCbbsvRbjhOAD.t$o+RStM*FR.iUWwi+/eW;?bGZdlJzFWfedBwKo./yz?qaP*wUOs%opVV%rhUL
check all 5000 RuQ
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAawWjfUaNlbjZPTq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153A5mp80?39D11u?1c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7N
check input 1710 F3RnFQ2Od3jh-m2j1w7Sw10NCOd19&9Od121*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85.7UO9B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2hEy13u
check input 2974 j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D66d8wD25GY232sG158O7vcyg$&Mg!MXGvorP
check input 3661 rBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238N1qQ107N11qQ66N
check input 4287 qQ17iAKW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCWfbvo.fAo13*8&x
check input 4440 -uFr!Yoh*FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ZJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDEI
check input 4766 KzrpUF-;@JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ!
check input 4886 Ju/;NLwbmMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD4K11fD
check rider 0 jF?VAPKkn&ORDdl*T+tfT!/VMszlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkSETaHIZq+m&Fz1dHPvmYkEG1?LYndWeqx?hKD+Bscfl+xpF%zlMydiDxCNUr%CKTMjLpF/QyB&eP*d/%@VC%oj+HwA&*P%YTi&G!-.d/bIL@SVtI/Vqin
check rider 240 J-yu@?S+Y$z/bB1g%HVcnO1*jNSnwW1nEtUCpJkvQpVcxlOSnPRbvIbsF$evNsCaLi!Fvcram1TdJ1crDefTqv@TBQgi?GchpZWFx/dX&@CeKkKEYhMLROjC
check rider 360 ux?pB*;YiXTdfETWGN?EfHMA?bnHAaDqcI!jS.1RpbB+A/tEn1O*lIFp+DA.&mtn/pv1h-/RDHFY+*dugFhG/wnWdx?d*b.$G;a&SeR?ZiZtRrSkCSdUJVv&
check rider 480 ky@/CKdXKWLPxN!lpWtzsjtmWpjn-zl-jG1LvUXF-E&JDZ%lS.Vx-zypsH1.y/y;LK?PyDw@+PWf@GDmBO+&Yw?-.+-YcxzL&KsM*htPNqY@kAjDXv&kUG%Y
check rider 600 ApzB1wXmWG+s%TM+sag@+bud@om!OI!ieGwKOVFnR-DkXybr.QZ.ZouRQXpEhYdYG+iLtGfK@SIcO;bPZNI.fTmb;*WUDNkg1+viSiPgnOr.pMcNTv*Dvwnz
check rider 720 sgUV!HZBrYBURVL%Lz@oa.Xsewr%K!V$xvUFKUov*dpQPhCaNBe?uYerPgZGF@it-MyxOxUgsgLGVBuIshmfGsHbdZD?Y@WB$kCydZlD./Fj;lkgFkFXkt$U
check rider 840 xsjmR$pMCs*Z+bVnK1!HI%Hk;BOrhXQpk&sM@permdzCi%-YgL+zBdLMfQHz/B@S*WCDNQC1UBJj*XtYa?T*PNTw%Ng%zYT.&IS*HREbqleJQ$nzKdu!w?Hm
check rider 960 n%DBwGgAfRgK@JUAXahGmPQj.l%M@gORdwZT/H;E$x;&R%@xo$!iSY*wG1iXVFiD+Z$!cthGS!NxKoMohw%YrN%qrwTEpWn+UwWxFUCkRD+M/WaWgE1-nIHU
check rider 1080 qJtV-ge+BEevMJQqN+N1.AD?GeqJtT;VoWdRsHxElilbBxUmVZmMRPb*rMs%JCD?bN!sUtPyWznyfI!CBPTgdavNRKF.VqO1kM-LoFrhWMihS.GTjOl+isFC
check rider 1201 -aJO;.In%;rsfBju/tIr%h*-CKdT!KaJXA*zvsRqOYCBeZGqbSIBsdDT-pXeuvTkhJ%Qv%nG!ket*t1GLK1uZThwTP.S?Q/AtNwK&QI1xWTLlPq+?1@$cazI
check rider 1321 grMbAIJQUomeaWpY&BuM&UoJFxMJv-JfIqzvIhTWqm.MUuYBg/qIsiFCg!CGFVB!1-qNVi@jQ+C/KFLqFx@AtZeomXcgDkb.-hE$-jCeRgzk?GwWGHPcOfo$
check rider 1441 jmTcu/gqFHc+jUIc@;IvZ*Pw.dpRWMzwrDiFTDUwXdZE@;O@wCk*NIKfYdnUhB-tbylMdiTKmUAb*h1b;JHEFtSjUnQmSiM&a&tLCVS?;*Qob@Ln@vCy1!T+
check rider 1561 AIvUVSQYbq?!+XPs-CtTOsHQfrQKNd+bzNf-&Q*wRiul1SKLbt-Fj&S1wJUVXLOP@jH%*HwlTMvIoWtsbNGmhOVQV?QwmWS+CcxVDa/GPeZYWcOlFoLDYFoy
check rider 1681 A$AqKGQHCgmcwLueKJbG+.BjQyltELc$APpn*nVkcWf%Cx?iagv.NSzyJoMne1;LGXeaYDZvmVugXQ/e*tG?nsjaUkTWspa%s-$!WKqf?I-vbZbzn*qRVK-q
check rider 1801 lS1PjX+aiwVzIXH&PlZ/cxDgzl/ODjOsrwWbntsocsDGMH?1F-$tQaKnM?cxJDlCmGcdq?fQ/F*CGsiM/%@amgIO.RNZ/ZtuNfkGKGkLS+vfqjYwdVpCO;v;
check rider 1921 tKJIn&FDuwcW/dQ?jIA.K-x+pbNI/&BPFaIn!YwHqFhr.RtCrvcTQSC%*Y*miwUr!TytAOpXDReEp1j?sKxmE!V$lSd&qBkVh*u/NWKW@HB&%M1vewUxwO!T
check rider 2041 D/Q/BRwsjD*gEx+qPYvOgTGSv!gOos;c.LGYaz1SZ?R$OJSE!FyhosLyN?T1FQOoKTsTQfBXQL.1z-;P%iG?;cjZ?ibeChU;PCqRUGutSdJ&QMPpAkcM/Qoq
check rider 2161 JE1WfsxI;dy+zgI*-bF%V1AgDAi@cgYIJP+pH%zdbvlMnFA$i.nTNiciYsSya@vJ?ZaEVYSxlta$D@+ZpGTCsGnJSsFiW/emeFQFrCwgZcRP+*FalYXS$VTa
check rider 2281 krhWml@TfCHVg/&ckFd;lCOWkoU*@/E+denPQ;.SFIxa&?eSsbfvteMNhimoXKzKq-i+KPLIoAVnyzSvTVmg!erX$WzYREa$DB1urLpHj$@WYsjAcw!lDUPe
check rider 2401 NUY&SKDOjxbuORItyqPHGCzI*g-OWcQ%M1ePxCaZLEt&YeW!t*mwS%.QjMUGCPwVbLflqF/UYG+uAfNTAjktad!rHm!hgkb$ERbzRxTqgbEO%-.qCWt$l;O?
check rider 2521 lHyT;F*xjVQLdIuvqxq!ioPm/ViM*/hrh&We+oSNOsLfPY&C@azvGjeTY&vUfXsPk?lxah?*wTdwrDKoq%lZSU&@cZHF?SVSfZefKRhAS+c+Su!&eTOL;&;@
check rider 2641 +!dLTLFoSW%iqQV@ZWj$d/SM/%;-Cl$?+dxln?.FvGD.AxPr?OjzfxL+1mXb+YpgZo?CQ;KvqBRH&yq1YjBQxfCwDRlkpYI/nDQ!RmwNnjD.AFtea;MCqhCd
check rider 2761 LFMzHIRW1rw;TLNk?%L*SNjfeKUpcAn-&m;!?S?tN-*;-erYO?GZC?PwNzE.dkiH?px!dz+AgKQs&LAOAXiFEfQoBa-FQe/ziX?F;cF&/t%ilwmpoaI%PWvE
check rider 2881 jM;k+A$XuYjwzJ$vw-Aw&cLpgO@$AS-IGBOmuO1w%$NM;R1dE$u$Uujy1*kBdvpvQZoYHveXCdFxkyB@DcA*cLUvO.eX/CiLAUp$I/mq1r$MD%LKTSBhTr;e
check rider 3001 .bYwGr;Fv-Plpk?QOxtj*Fxobg;NwMr@OdyoRz-EJFvNdDXtnO%ab+kPVxzgYcfh%-SZ1tC1pP;.WxFAIB&*APQVSWSDnsKlHgCSarEVsuQMUCBrz!qrbVt%
check rider 3121 +DqI/ExCZ@jlnYErb+OUbVnd!pQMHLGOvHpNmkFCH1GCe%-/%n/s.qkTNSa@ny*UYhbMstjLo1;JtDPYCrkcomdlfgTglhOz/VISTU?LRXIurQMoXLlL!fND
check rider 3241 tc-nXojxdmxgVxZrU.aHwQePK.rtiBCJDs-&wE1%HsuYT.J;.f?Kma@Kf;nAsfPJeisxvUtz@%Z/T$pGjRDrVrRNjn.dGNvIo-?dzmwTJGn/S?fSBWszGMGK
check rider 3361 jEYgNprT@OSKUYKtKuxycWpxzFnSHA@%KCLqvAU.;G.VM&NXB*rYQ%k!%Xysx*1eyf;PkmNL.NvZmysaEY?QSca&kaiKiDL-a$JVpkGmKpT+e!ltNQfbZ!nD
check rider 3481 .d1LFa!O-xULoGKItIsrxJbzZgjxrLnJ?!aTEf%WH&FU&i!d1cgltx@j-yfVcUHpWYjEfBklgO%g!VD*-!Nu!doS;IHOw;iH$ean?+FCbSWCA/tBHcqCV1XV
check rider 3601 ZIwmCPTjuV1N*dorlZzirp&s+;&/Ulyd*lvOrldfSQ+N!Uq%QbwWFUkFjMtZa@sv@EybxfIuDvY%BgKmxML@aXeKeadXkga&fgcy?rIreSf%fOjiaA&SgOlc
check rider 3721 v/RUVR@IFfVRMoBFvX+asUyuaNOo/!?SourtBnoBVjbr*PShp?p1VBcgxP;Y1zh$/pGCzEPKr+ditR!y@b@KkCevdxqybgvypiezTELsJ&qiHaHjfmb*!?@Z
check rider 3841 VS.G-WTVIXAhQmpzfvgBzOx@hF;F@Cj$mOtb-lUvSWEFqkahq$C$zl!YfSj?iwub+FH!W$YQM?Y;*T-fA/1riuf-WdV!e%.gTjeL-USvOzGSRK&XdHg&lhfL
check rider 3961 Jyh*vp%-tKVJtcNx$;-+P+CFGM;nFVszlMytUr%le@W?YQoQmUhRByi?fqWjl/VwcL!vyGnNgmJQuNXg!-YToOdVJxDCPmajpCpwjz/@eJH!OSti@bvq.Pph
check rider 4081 PXJiQREDFfpqshNpkcmlXDbX;AIxHyA1heU;/xC!Qyw;lelAUYW/nEtR&RNAGv+CJKVFNF*.;Y1-E%LXqJA+bsMyVYzZexlqAV*+aRQ-LdJEjiuhORjzsq%E
check rider 4201 s*c*nvhDzj/XLsFuaeUhcL?/-PASaqd*iCPf@BmyKvgwnw1W!KT;.JkGVQZ.erAMYXctmNaylkYS.D1FKebuNwuAVXpepBk&xVFi*x$c;&A$;XIpb*F+npwQ
check rider 4321 &@XrsFhkn!t/XUbkEphNqTSuVFAHYQalrW2h;H?DMwTCs1*A1+y?z.ejeuXab!P/&j+MroUaiGqet&sSeU+*raJUtajajYsTGOIrNI&iemh$.ZtLPV!iaPkx
check rider 4442 QuH.!XPHSgxM;WJr?xzovBNdq?a!FL.J@v/MHkU;Dp%zC+-GUyOAS$cbZ;@mn+lXCLMNXkHYXciFE%zea$LtsYWqyYUJvxfMRI&bmM&qg;SHju+BvmC%KySv
check rider 4562 *kqRlsHUzfy1+WDM&yANOBz&+Y%1RiznHbv*uK@DgYR?GA-pqYvg@CejAwYBhNVAtPmTij@sxYi1mxpBvQIMkM*T+IRjiZ1zSeyR;Betls1xNAcubfFQayvo
check rider 4682 EAuBPUF?GTmsR*xVBbneT&yAx@Sqyd$&na@Ku*-s@ofT.rygmGz&VAUTIrdaRyNysueMrLv?WUMl.HTnDpPlW*RWXvBdZbyv?jf%VpLq&fuchqi;YrR+DUxq
check rider 4802 Kfw!SJUZmjvbldj;$mObP;qc-1pB&.g.BlIYkFmz@bXk1!ezLrvuJATZ1w-nbuJRyT/l&-KraJobGcpYvBKVgUwSfxg2cN$O@h;bjnxLEBp$ltrKxF-BvqOb
check rider 4923 +hMx&%ObWO$cuTNr+P@BYiVMJSTlwREmOCkfBZBtONLWygQ?dNefq@kKsgSH.DTnfdIHkx&qWh/Ryu
check timing 0 bukX?Xa/H!HgbH68qN/m*fN/JZ*j/28h$N+mKnRikAdJnYoMJ&KHzV%*.I+&%MsrpkbKBSGwnjZ;rG-cvSfCEa-nkFz*TuUa1Bg+J/%/qQ1.bxcBVaVTWYZY
check timing 212 %sesp%v33n1PMZXpP.GkBg74sxeOczLa@UtYv10h35lxjnRd*Y+X-1L101b?-k&LzWD@?Crq68hAV/Fd/HMxsO%OAj/Di-jh/1%Vkhj/ZTMhRTWqiKie&@+X
check timing 640 /cjDxCe?-oV?AlfwHWxqxcy+kUHJtJP;XDPUbKxUDstm1Xbhr!LRS-aGHhTNhoSJey%hs@Gly?@-OHWJ+xNedc%bWtCmhj?ChaoZmaSEF/xKsTEd%TD+W;wg
check timing 760 vSQranMVUMayhURpH@uy*uFJGo+fTNaK?IUvd-%RmqSYr$LseXey8QCyb$W-%IBXTWS78$nLiJQw*n+V!*?&;CYENhnqlZtJLnKiyMNQ+qekNvKI+U-!Fdz/
check timing 963 OE;MNJ.1w?vbcoqbHCYnb&X11/hRsQ1MyuE+BHBOZiCM$TPGfCVpKF?WrcWa34otprfrw$KTPfJ63rgj-ZJSTiLTLz70ysBCtiELT@sg69Oxc-okvq;dSVQ13H
check timing 1333 g/g!Hhn?@DAhmv1/p-ehvTMjOxTizalwVtg!zx!bzFn?mA-qOXPCUzdiudwYd!1l@sOM$XS!KxX$zubYNBLHWvEyM$uNBR%48/bzo;IispdWO5cCAmRfoVeK
check timing 1503 n*DMwB+pnVD?OKJQhinJLnaTIhNysvRGIAIoVn/wijqN@g*+;wt/udRVxohLXR-dx/hW@ngBvoIyDJd$*GUqyg24b1C11H*zQKnWDASOgQkLu@$l*QWj2nuF
check timing 1655 DiVEtiFvEiHRVq@B?qAej;poga.F1@QtLZjsnurAVanFUq;12ZUhrG/WuJ-wOriv;QaETRFMShGSgWETVJU$XNuzFlVQUr&1SjRsevU-&itgxQ1Pf8hN.o*C
check timing 1792 NEfo&ikbFdOVpXsrW;fcFG&A!JO!YtY+&m!aTvJ&.r1;VqVpHohvELE!ECNj-&gQ%D.ELkjwsHIYcbXOfHf/hDIQ+;27cbYmk%Hd1JYzyIG68N%jKuQ!M!Du
check timing 2003 ax51-RGD;ZzHXfQoAuS*rjOKM!CaM10wztYMhzU1wUkefIeoIj-c.d&Z.tQP+oGeb;6Rzd-en/ndvDSAWMRyjxAtAv5rnu;tWTZU*NG-1zMjGQLwa$T@RSLX
check timing 2189 DyEX$No-thY*DBE+yeZ%M+iR&bnGQ/e31Ta1M*Cqp1oYUZ64xrc/uWO.XJGCdhZ1eAYreW$%k.c$xXmX$BNBGgjT%K.qM&Om.*vSrN;Rdwb?ktJnyhGQYNtW
check timing 2400 XV?y14gIw/wqQruByiVu@S*E;hmxTDjJOzAauNj&i2@EwoUVeVQB/rWfDjAlicyROEofwt&74qIi$HNrI+jRnhIg%sTEmIKewmqkvh+Jr56e&JaCkReFAG*G
check timing 2698 KIx&%z$DFHRHCf%UP&XkB@vKL!Gz&*1THDzklk-tQNoCnjtS?bpgcWMKhadEbLm!Oj/-u?/$jpae1%kE-fGjUZ%Lr1sguJ1Y18hozNTBRlTaPzK67x6kRgH!
check timing 2904 -rG?W?M&@U?i;ZHPRViRzioZyMTqZXOb?u-R;CRT!NF*&IkPAvwNi*ZJkuIXZaTX*sOxzXhsdpTI-M$cou9.dNpkuyzQN@%xc4Xw@Ur&v$UnCWeq1KwR?oCz
check timing 3035 x&uKLuOxXwv$uzqb.?guto1ayiRxQI%o@c-10hjTFM-Sgi1PBIKlxUODS.?Lu1;sCp4i*kM/kbAhrCaznjrzMGePe&t&$yuT+$DAnZ-&x$@khY.akvfO!Xul
check timing 3166 .+S.fvOIkCE*BDTD$*qNhcCv.tGHezy./eQ%1V@ta-8kHbx@vV?qauMq!CnBiGMagQ*R;+gcBaT.c?S&$/114hq/TwZeGTYUc!%ciA1zCouSdu;TZF$;uXUx
check timing 3404 /VQzxc*nSHLAulj+;KHyvhes-kJrHOCJ@.$!TDgtchaNjqfM.PETby?*ay;bvh1voO!KLRiP/I!nXxUGbj&yYumLQDf.OdiU.AGORakh$VuxFXWnkuDWXTFz
check timing 3524 QJOirnB/qYRwyHvD-YmrOZPOfFPQ?pYSnDEgPhXwiv*jyUGxUf;oHaBvDJX$WNUmyGd;Yx@kxcZjHM-l@%UD%f!tRcu1f/eLb-kJyDXLuVmbT+gea%7BRk%j
check timing 3650 R&z?sLc%GRCDuXYKPpsU;gYuRmKlzRo/1IP&jVQLdW!a*&ZYI;KuUiQBr./ifNnHNYs?AOj-qi1Th*jpsPjQ@Aeq;$R18.yTOeGHKWk%!61boeudsFzEng$t
check timing 3845 C68+svtzI&lI@%bs69&ZFOXxTyW1vki70koJb+cGuNQjMjruO-hKQR1Ba&f/Po%Fwyv$U@LfAKveyLnBjeaC$VC&QmA.Why*-@iQh+/u@rH+ibBrjBh-DKDA
check timing 4166 PZjaKdVItHh;WqcWvy11b&12/sqZ/WSJ!cxHCkh;iRKMgZMZWb?Wp@Z*xXKyt1fFMvo*Igk+rJhj.IMtOtNrIMPBiAsH*Q8Lk%QR$hu+KGUps/@1oZ@v?GZm
check timing 4312 z/1estufzPMDW@zEoV@;EvjnbZpaxyh/g@+/-Sh-lS;UgM?dTefEu!vAWXOUcAJkoYaTbTD46i8$ftF-AbLiU;vYNb%DUVr1OdcKvnQsw?HrnsGS-gZyD-nI
check timing 4483 KMWl/rCnmpy%NVPvMA@wD/1@Y!zpkQw@+WENsxXS+cdI*D102bm/VmRPnG/ZgO!ESzYK+.V%LgT!?qLnMWkoXuokSoBV@*Gyj&PEjdQO-ClI?aBMdUMPIacC
check timing 4702 QlMOjpjX.&bt-*d*imKTxwQRcDd;PUwe66URE;Jcs-ysaMij68VvIYTl$K@Cc.@63Ye&Z!x.E10;m$WoLlQlAFGNUGhq$cvBm;Qc
check grabber 0 A
check race 0 Bc80Q81I87Y86Q58*113Ve80M216N171p?81v75G81Z81B82o86i136HJ81U80x132m&80-81.94S81I80x68e156d87j78K86R122*G86D83J99T161Q462N
check race 3833 J80a81c82v115%g81Q150N201aT167kU80Q
end 760771834cee1e34
