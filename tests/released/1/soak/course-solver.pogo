pogo-replay 1
recording rules=1 ticks=5000 finish=2747 carrots=1 facing=0 marks=autopilot
identity name=course map=ff6ae36d1fdfcffa tuning=ef1e4f7535ca0326 inputs=8a3225cff2c3abff ode=bb85c73917633a6b
level ../golden/maps/course.map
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
1 charge move=0,1 yaw=60.24
1 charge move=0,1 yaw=56.6
1 charge move=0,1 yaw=52.96
1 charge move=0,1 yaw=49.32
1 charge move=0,1 yaw=45.68
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=38.4
1 charge move=0,1 yaw=34.76
1 charge move=0,1 yaw=31.12
1 charge move=0,1 yaw=27.48
1 charge move=0,1 yaw=23.84
1 charge move=0,1 yaw=20.2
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
60 charge move=0,-0.68 yaw=96.41 pitch=-72.58
11 move=0,-0.68
17 charge move=0,-0.68
55 charge move=0,0.13 yaw=225 pitch=0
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
44 charge move=0,1 yaw=200.14 pitch=70.72
12 move=0,1
68 charge move=0,1
10 move=0,1
20 charge move=0,1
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
156 plant move=0.7,0.63 yaw=150.32 pitch=0
2 move=0,-1 yaw=230.31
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
2 grab move=0,1 yaw=30.43 pitch=50.05
3 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
4 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
4 charge move=-0.48,1 yaw=81.9 pitch=0
2 grab plant move=-0.67,1 yaw=317.37
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
3 charge move=0,1 yaw=351.81 pitch=0
3 move=0,-1 yaw=206.96 pitch=37.77
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
2 move=0.46,0.94 yaw=177.44 pitch=16.7
10 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
6 grab plant move=-1,-0.31 yaw=315
1 charge move=0,-0.22 yaw=188.62 pitch=-22.26
1 charge move=0,-0.22 yaw=189.38
1 charge move=0,-0.22 yaw=190.14
1 charge move=0,-0.22 yaw=190.9
1 charge move=0,-0.22 yaw=191.66
1 charge move=0,-0.22 yaw=192.42
1 charge move=0,-0.22 yaw=193.18
1 charge move=0,-0.22 yaw=193.94
1 charge move=0,-0.22 yaw=194.7
1 charge move=0,-0.22 yaw=195.46
1 charge move=0,-0.22 yaw=196.22
1 charge move=0,-0.22 yaw=196.98
1 charge move=0,-0.22 yaw=197.74
1 charge move=0,-0.22 yaw=198.5
1 charge move=0,-0.22 yaw=199.26
1 charge move=0,-0.22 yaw=200.02
1 charge move=0,-0.22 yaw=200.78
1 charge move=0,-0.22 yaw=201.54
1 charge move=0,-0.22 yaw=202.3
1 charge move=0,-0.22 yaw=203.06
1 charge move=0,-0.22 yaw=203.82
1 charge move=0,-0.22 yaw=204.58
1 charge move=0,-0.22 yaw=205.34
1 charge move=0,-0.22 yaw=206.1
1 charge move=0,-0.22 yaw=206.86
1 charge move=0,-0.22 yaw=207.62
1 charge move=0,-0.22 yaw=208.38
1 charge move=0,-0.22 yaw=209.14
1 charge move=0,-0.22 yaw=209.9
1 charge move=0,-0.22 yaw=210.66
1 move=0,-0.22 yaw=211.42
1 move=0,-0.22 yaw=212.18
1 move=0,-0.22 yaw=212.94
1 move=0,-0.22 yaw=213.7
1 move=0,-0.22 yaw=214.46
1 move=0,-0.22 yaw=215.22
1 move=0,-0.22 yaw=215.98
1 move=0,-0.22 yaw=216.74
1 move=0,-0.22 yaw=217.5
1 charge move=0,-0.22 yaw=218.26
1 charge move=0,-0.22 yaw=219.02
1 charge move=0,-0.22 yaw=219.78
1 charge move=0,-0.22 yaw=220.54
1 charge move=0,-0.22 yaw=221.3
1 charge move=0,-0.22 yaw=222.06
1 charge move=0,-0.22 yaw=222.82
1 charge move=0,-0.22 yaw=223.58
1 charge move=0,-0.22 yaw=224.34
1 charge move=0,-0.22 yaw=225.1
1 charge move=0,-0.22 yaw=225.86
1 charge move=0,-0.22 yaw=226.62
1 charge move=0,-0.22 yaw=227.38
1 charge move=0,-0.22 yaw=228.14
1 charge move=0,-0.22 yaw=228.9
1 charge move=0,-0.22 yaw=229.66
1 charge move=0,-0.22 yaw=230.42
1 charge move=0,-0.22 yaw=231.18
1 charge move=0,-0.22 yaw=231.94
1 charge move=0,-0.22 yaw=232.7
1 charge move=0,-0.22 yaw=233.46
1 charge move=0,-0.22 yaw=234.22
1 charge move=0,-0.22 yaw=234.98
1 charge move=0,-0.22 yaw=235.74
1 charge move=0,-0.22 yaw=236.5
1 charge move=0,-0.22 yaw=237.26
1 charge move=0,-0.22 yaw=238.02
1 charge move=0,-0.22 yaw=238.78
1 charge move=0,-0.22 yaw=239.54
1 charge move=0,-0.22 yaw=240.3
1 charge move=0,-0.22 yaw=241.06
1 charge move=0,-0.22 yaw=241.82
1 charge move=0,-0.22 yaw=242.58
1 charge move=0,-0.22 yaw=243.34
1 charge move=0,-0.22 yaw=244.1
1 charge move=0,-0.22 yaw=244.86
1 charge move=0,-0.22 yaw=245.62
1 charge move=0,-0.22 yaw=246.38
1 charge move=0,-0.22 yaw=247.14
1 charge move=0,-0.22 yaw=247.9
1 charge move=0,-0.22 yaw=248.66
1 charge move=0,-0.22 yaw=249.42
1 charge move=0,-0.22 yaw=250.18
1 charge move=0,-0.22 yaw=250.94
1 charge move=0,-0.22 yaw=251.7
1 charge move=0,-0.22 yaw=252.46
1 charge move=0,-0.22 yaw=253.22
1 charge move=0,-0.22 yaw=253.98
1 charge move=0,-0.22 yaw=254.74
1 charge move=0,-0.22 yaw=255.5
1 charge move=0,-0.22 yaw=256.26
1 charge move=0,-0.22 yaw=257.02
1 charge move=0,-0.22 yaw=257.78
1 charge move=0,-0.22 yaw=258.54
1 charge move=0,-0.22 yaw=259.3
1 charge move=0,-0.22 yaw=260.06
1 charge move=0,-0.22 yaw=260.82
1 charge move=0,-0.22 yaw=261.58
1 charge move=0,-0.22 yaw=262.34
1 charge move=0,-0.22 yaw=263.1
1 charge move=0,-0.22 yaw=263.86
1 charge move=0,-0.22 yaw=264.62
1 charge move=0,-0.22 yaw=265.38
1 charge move=0,-0.22 yaw=266.14
1 charge move=0,-0.22 yaw=266.9
1 charge move=0,-0.22 yaw=267.66
1 charge move=0,-0.22 yaw=268.42
1 charge move=0,-0.22 yaw=269.18
1 charge move=0,-0.22 yaw=269.94
1 charge move=0,-0.22 yaw=270.7
1 charge move=0,-0.22 yaw=271.46
1 charge move=0,-0.22 yaw=272.22
1 charge move=0,-0.22 yaw=272.98
1 charge move=0,-0.22 yaw=273.74
1 charge move=0,-0.22 yaw=274.5
1 charge move=0,-0.22 yaw=275.26
1 charge move=0,-0.22 yaw=276.02
1 charge move=0,-0.22 yaw=276.78
1 charge move=0,-0.22 yaw=277.54
1 charge move=0,-0.22 yaw=278.3
1 charge move=0,-0.22 yaw=279.06
1 charge move=0,-0.22 yaw=279.82
1 charge move=0,-0.22 yaw=280.58
1 charge move=0,-0.22 yaw=281.34
1 charge move=0,-0.22 yaw=282.1
1 charge move=0,-0.22 yaw=282.86
1 charge move=0,-0.22 yaw=283.62
1 charge move=0,-0.22 yaw=284.38
1 charge move=0,-0.22 yaw=285.14
1 charge move=0,-0.22 yaw=285.9
1 charge move=0,-0.22 yaw=286.66
1 charge move=0,-0.22 yaw=287.42
1 charge move=0,-0.22 yaw=288.18
1 charge move=0,-0.22 yaw=288.94
1 charge move=0,-0.22 yaw=289.7
1 charge move=0,-0.22 yaw=290.46
1 charge move=0,-0.22 yaw=291.22
1 charge move=0,-0.22 yaw=291.98
1 charge move=0,-0.22 yaw=292.74
1 charge move=0,-0.22 yaw=293.5
1 charge move=0,-0.22 yaw=294.26
1 charge move=0,-0.22 yaw=295.02
1 charge move=0,-0.22 yaw=295.78
1 move=0,-0.22 yaw=296.54
1 move=0,-0.22 yaw=297.3
1 move=0,-0.22 yaw=298.06
1 move=0,-0.22 yaw=298.82
1 move=0,-0.22 yaw=299.58
1 move=0,-0.22 yaw=300.34
1 move=0,-0.22 yaw=301.1
1 move=0,-0.22 yaw=301.86
1 move=0,-0.22 yaw=302.62
1 charge move=0,-0.22 yaw=303.38
1 charge move=0,-0.22 yaw=304.14
1 charge move=0,-0.22 yaw=304.9
1 charge move=0,-0.22 yaw=305.66
1 charge move=0,-0.22 yaw=306.42
1 charge move=0,-0.22 yaw=307.18
2 move=0,-0.49 yaw=45 pitch=37.93
1 move=1,0.22 yaw=237.43 pitch=-90
14 plant move=-0.95,-0.63 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
3 plant move=0,1 yaw=47.42 pitch=-52.21
1 move=0,1 yaw=124.8 pitch=-18.16
1 move=0,1 yaw=125.29
1 move=0,1 yaw=125.78
1 move=0,1 yaw=126.27
1 move=0,1 yaw=126.76
1 move=0,1 yaw=127.25
1 move=0,1 yaw=127.74
1 move=0,1 yaw=128.23
1 move=0,1 yaw=128.72
1 move=0,1 yaw=129.21
1 move=0,1 yaw=129.7
1 move=0,1 yaw=130.19
1 move=0,1 yaw=130.68
1 move=0,1 yaw=131.17
1 move=0,1 yaw=131.66
1 move=0,1 yaw=132.15
1 move=0,1 yaw=132.64
1 move=0,1 yaw=133.13
1 move=0,1 yaw=133.62
1 move=0,1 yaw=134.11
1 move=0,1 yaw=134.6
1 move=0,1 yaw=135.09
1 move=0,1 yaw=135.58
1 move=0,1 yaw=136.07
1 move=0,1 yaw=136.56
1 move=0,1 yaw=137.05
1 move=0,1 yaw=137.54
1 move=0,1 yaw=138.03
1 move=0,1 yaw=138.52
1 move=0,1 yaw=139.01
1 move=0,1 yaw=139.5
1 move=0,1 yaw=139.99
1 move=0,1 yaw=140.48
1 move=0,1 yaw=140.97
1 move=0,1 yaw=141.46
1 move=0,1 yaw=141.95
1 move=0,1 yaw=142.44
1 move=0,1 yaw=142.93
1 move=0,1 yaw=143.42
1 move=0,1 yaw=143.91
1 move=0,1 yaw=144.4
1 move=0,1 yaw=144.89
1 move=0,1 yaw=145.38
1 move=0,1 yaw=145.87
1 move=0,1 yaw=146.36
1 move=0,1 yaw=146.85
1 move=0,1 yaw=147.34
1 move=0,1 yaw=147.83
1 move=0,1 yaw=148.32
1 move=0,1 yaw=148.81
1 move=0,1 yaw=149.3
1 move=0,1 yaw=149.79
1 move=0,1 yaw=150.28
1 move=0,1 yaw=150.77
1 move=0,1 yaw=151.26
1 move=0,1 yaw=151.75
1 move=0,1 yaw=152.24
1 move=0,1 yaw=152.73
1 move=0,1 yaw=153.22
1 move=0,1 yaw=153.71
1 move=0,1 yaw=154.2
1 move=0,1 yaw=154.69
1 move=0,1 yaw=155.18
1 move=0,1 yaw=155.67
1 move=0,1 yaw=156.16
1 move=0,1 yaw=156.65
1 move=0,1 yaw=157.14
1 move=0,1 yaw=157.63
1 move=0,1 yaw=158.12
1 move=0,1 yaw=158.61
1 move=0,1 yaw=159.1
1 move=0,1 yaw=159.59
1 move=0,1 yaw=160.08
1 move=0,1 yaw=160.57
1 move=0,1 yaw=161.06
1 move=0,1 yaw=161.55
1 move=0,1 yaw=162.04
1 move=0,1 yaw=162.53
1 move=0,1 yaw=163.02
1 move=0,1 yaw=163.51
1 move=0,1 yaw=164
1 move=0,1 yaw=164.49
1 move=0,1 yaw=164.98
1 move=0,1 yaw=165.47
1 move=0,1 yaw=165.96
1 move=0,1 yaw=166.45
1 move=0,1 yaw=166.94
1 move=0,1 yaw=167.43
1 move=0,1 yaw=167.92
1 move=0,1 yaw=168.41
1 move=0,1 yaw=168.9
1 move=0,1 yaw=169.39
1 move=0,1 yaw=169.88
1 move=0,1 yaw=170.37
1 move=0,1 yaw=170.86
1 move=0,1 yaw=171.35
1 move=0,1 yaw=171.84
1 move=0,1 yaw=172.33
1 move=0,1 yaw=172.82
1 move=0,1 yaw=173.31
1 move=0,1 yaw=173.8
1 move=0,1 yaw=174.29
1 move=0,1 yaw=174.78
1 move=0,1 yaw=175.27
1 move=0,1 yaw=175.76
1 move=0,1 yaw=176.25
1 move=0,1 yaw=176.74
1 move=0,1 yaw=177.23
1 move=0,1 yaw=177.72
1 move=0,1 yaw=178.21
1 move=0,1 yaw=178.7
1 move=0,1 yaw=179.19
1 move=0,1 yaw=179.68
1 move=0,1 yaw=180.17
1 move=0,1 yaw=180.66
1 move=0,1 yaw=181.15
1 move=0,1 yaw=181.64
1 move=0,1 yaw=182.13
1 move=0,1 yaw=182.62
1 move=0,1 yaw=183.11
1 move=0,1 yaw=183.6
1 move=0,1 yaw=184.09
1 move=0,1 yaw=184.58
1 move=0,1 yaw=185.07
1 move=0,1 yaw=185.56
1 move=0,1 yaw=186.05
1 move=0,1 yaw=186.54
1 move=0,1 yaw=187.03
1 move=0,1 yaw=187.52
1 move=0,1 yaw=188.01
1 move=0,1 yaw=188.5
1 move=0,1 yaw=188.99
1 move=0,1 yaw=189.48
1 move=0,1 yaw=189.97
1 move=0,1 yaw=190.46
1 move=0,1 yaw=190.95
1 move=0,1 yaw=191.44
1 move=0,1 yaw=191.93
1 move=0,1 yaw=192.42
1 move=0,1 yaw=192.91
1 move=0,1 yaw=193.4
1 move=0,1 yaw=193.89
1 move=0,1 yaw=194.38
1 move=0,1 yaw=194.87
1 move=0,1 yaw=195.36
1 move=0,1 yaw=195.85
1 move=0,1 yaw=196.34
1 move=0,1 yaw=196.83
1 move=0,1 yaw=197.32
1 move=0,1 yaw=197.81
1 move=0,1 yaw=198.3
1 move=0,1 yaw=198.79
1 move=0,1 yaw=199.28
1 move=0,1 yaw=199.77
1 move=0,1 yaw=200.26
1 move=0,1 yaw=200.75
1 move=0,1 yaw=201.24
1 move=0,1 yaw=201.73
1 move=0,1 yaw=202.22
1 move=0,1 yaw=202.71
1 move=0,1 yaw=203.2
1 move=0,1 yaw=203.69
1 move=0,1 yaw=204.18
1 move=0,1 yaw=204.67
1 move=0,1 yaw=205.16
1 move=0,1 yaw=205.65
1 move=0,1 yaw=206.14
1 move=0,1 yaw=206.63
1 move=0,1 yaw=207.12
1 move=0,1 yaw=207.61
1 move=0,1 yaw=208.1
1 move=0,1 yaw=208.59
1 move=0,1 yaw=209.08
1 move=0,1 yaw=209.57
1 move=0,1 yaw=210.06
1 move=0,1 yaw=210.55
1 move=0,1 yaw=211.04
1 move=0,1 yaw=211.53
1 move=0,1 yaw=212.02
1 move=0,1 yaw=212.51
1 move=0,1 yaw=213
1 move=0,1 yaw=213.49
1 move=0,1 yaw=213.98
1 move=0,1 yaw=214.47
1 move=0,1 yaw=214.96
1 move=0,1 yaw=215.45
1 move=0,1 yaw=215.94
1 move=0,1 yaw=216.43
1 move=0,1 yaw=216.92
1 move=0,1 yaw=217.41
1 move=0,1 yaw=217.9
1 move=0,1 yaw=218.39
1 move=0,1 yaw=218.88
1 move=0,1 yaw=219.37
1 move=0,1 yaw=219.86
1 move=0,1 yaw=220.35
1 move=0,1 yaw=220.84
1 move=0,1 yaw=221.33
1 move=0,1 yaw=221.82
1 move=0,1 yaw=222.31
1 move=0,1 yaw=222.8
1 move=0,1 yaw=223.29
1 move=0,1 yaw=223.78
1 move=0,1 yaw=224.27
1 charge move=1,0.27 yaw=223.66 pitch=0
1 charge move=1,0.27 yaw=222.72
1 charge move=1,0.27 yaw=221.78
1 charge move=1,0.27 yaw=220.84
1 charge move=1,0.27 yaw=219.9
1 charge move=1,0.27 yaw=218.96
1 charge move=1,0.27 yaw=218.02
1 charge move=1,0.27 yaw=217.08
1 charge move=1,0.27 yaw=216.14
1 charge move=1,0.27 yaw=215.2
1 charge move=1,0.27 yaw=214.26
1 charge move=1,0.27 yaw=213.32
1 charge move=1,0.27 yaw=212.38
1 charge move=1,0.27 yaw=211.44
1 charge move=1,0.27 yaw=210.5
1 charge move=1,0.27 yaw=209.56
1 charge move=1,0.27 yaw=208.62
1 charge move=1,0.27 yaw=207.68
1 charge move=1,0.27 yaw=206.74
1 charge move=1,0.27 yaw=205.8
1 charge move=1,0.27 yaw=204.86
42 charge move=-0.64,1 yaw=157.53 pitch=46.33
10 move=-0.64,1
83 charge move=-0.64,1
141 charge plant move=0,1 yaw=75.86 pitch=40.48
8 plant move=0,1
4 move=0,0.76 yaw=80.11 pitch=0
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
2 charge move=0,1 yaw=51.44 pitch=0
151 move=0,-1 yaw=25.04 pitch=36.11
23 charge plant move=0,1 yaw=90 pitch=0
8 plant move=0,1
3 move=0,1 yaw=324.49 pitch=-32.14
68 charge move=0,1
10 move=0,1
89 charge move=0,1
129 charge move=0.25,1 yaw=155.7 pitch=56.1
12 move=0.25,1
68 charge move=0.25,1
10 move=0.25,1
30 charge move=0.25,1
1 grab move=0.95,-1 yaw=173.39 pitch=17.94
1 grab move=0.95,-1 yaw=172.39
1 grab move=0.95,-1 yaw=171.39
1 grab move=0.95,-1 yaw=170.39
1 grab move=0.95,-1 yaw=169.39
1 grab move=0.95,-1 yaw=168.39
1 grab move=0.95,-1 yaw=167.39
1 grab move=0.95,-1 yaw=166.39
1 grab move=0.95,-1 yaw=165.39
1 grab move=0.95,-1 yaw=164.39
1 grab move=0.95,-1 yaw=163.39
1 grab move=0.95,-1 yaw=162.39
1 grab move=0.95,-1 yaw=161.39
1 grab move=0.95,-1 yaw=160.39
1 grab move=0.95,-1 yaw=159.39
1 grab move=0.95,-1 yaw=158.39
1 grab move=0.95,-1 yaw=157.39
1 grab move=0.95,-1 yaw=156.39
1 grab move=0.95,-1 yaw=155.39
1 grab move=0.95,-1 yaw=154.39
1 grab move=0.95,-1 yaw=153.39
1 grab move=0.95,-1 yaw=152.39
1 grab move=0.95,-1 yaw=151.39
1 grab move=0.95,-1 yaw=150.39
1 grab move=0.95,-1 yaw=149.39
1 grab move=0.95,-1 yaw=148.39
1 grab move=0.95,-1 yaw=147.39
1 grab move=0.95,-1 yaw=146.39
1 grab move=0.95,-1 yaw=145.39
1 grab move=0.95,-1 yaw=144.39
1 grab move=0.95,-1 yaw=143.39
1 grab move=0.95,-1 yaw=142.39
1 grab move=0.95,-1 yaw=141.39
1 grab move=0.95,-1 yaw=140.39
1 grab move=0.95,-1 yaw=139.39
1 grab move=0.95,-1 yaw=138.39
1 grab move=0.95,-1 yaw=137.39
1 grab move=0.95,-1 yaw=136.39
1 grab move=0.95,-1 yaw=135.39
1 grab move=0.95,-1 yaw=134.39
1 grab move=0.95,-1 yaw=133.39
1 grab move=0.95,-1 yaw=132.39
1 grab move=0.95,-1 yaw=131.39
1 grab move=0.95,-1 yaw=130.39
1 grab move=0.95,-1 yaw=129.39
1 grab move=0.95,-1 yaw=128.39
1 grab move=0.95,-1 yaw=127.39
1 grab move=0.95,-1 yaw=126.39
1 grab move=0.95,-1 yaw=125.39
1 grab move=0.95,-1 yaw=124.39
1 grab move=0.95,-1 yaw=123.39
1 grab move=0.95,-1 yaw=122.39
1 grab move=0.95,-1 yaw=121.39
1 grab move=0.95,-1 yaw=120.39
1 grab move=0.95,-1 yaw=119.39
1 grab move=0.95,-1 yaw=118.39
1 grab move=0.95,-1 yaw=117.39
1 grab move=0.95,-1 yaw=116.39
1 grab move=0.95,-1 yaw=115.39
1 grab move=0.95,-1 yaw=114.39
1 grab move=0.95,-1 yaw=113.39
1 grab move=0.95,-1 yaw=112.39
1 grab move=0.95,-1 yaw=111.39
1 grab move=0.95,-1 yaw=110.39
1 grab move=0.95,-1 yaw=109.39
1 grab move=0.95,-1 yaw=108.39
1 grab move=0.95,-1 yaw=107.39
1 grab move=0.95,-1 yaw=106.39
1 grab move=0.95,-1 yaw=105.39
1 grab move=0.95,-1 yaw=104.39
1 grab move=0.95,-1 yaw=103.39
1 grab move=0.95,-1 yaw=102.39
1 grab move=0.95,-1 yaw=101.39
1 grab move=0.95,-1 yaw=100.39
1 grab move=0.95,-1 yaw=99.39
1 grab move=0.95,-1 yaw=98.39
1 grab move=0.95,-1 yaw=97.39
1 grab move=0.95,-1 yaw=96.39
1 grab move=0.95,-1 yaw=95.39
1 grab move=0.95,-1 yaw=94.39
1 grab move=0.95,-1 yaw=93.39
1 grab move=0.95,-1 yaw=92.39
1 grab move=0.95,-1 yaw=91.39
1 grab move=0.95,-1 yaw=90.39
1 grab move=0.95,-1 yaw=89.39
1 grab move=0.95,-1 yaw=88.39
1 grab move=0.95,-1 yaw=87.39
1 grab move=0.95,-1 yaw=86.39
1 grab move=0.95,-1 yaw=85.39
1 grab move=0.95,-1 yaw=84.39
1 grab move=0.95,-1 yaw=83.39
1 grab move=0.95,-1 yaw=82.39
1 grab move=0.95,-1 yaw=81.39
1 grab move=0.95,-1 yaw=80.39
1 grab move=0.95,-1 yaw=79.39
1 grab move=0.95,-1 yaw=78.39
1 grab move=0.95,-1 yaw=77.39
1 grab move=0.95,-1 yaw=76.39
1 grab move=0.95,-1 yaw=75.39
1 grab move=0.95,-1 yaw=74.39
1 grab move=0.95,-1 yaw=73.39
1 grab move=0.95,-1 yaw=72.39
1 grab move=0.95,-1 yaw=71.39
1 grab move=0.95,-1 yaw=70.39
1 grab move=0.95,-1 yaw=69.39
1 grab move=0.95,-1 yaw=68.39
1 grab move=0.95,-1 yaw=67.39
1 grab move=0.95,-1 yaw=66.39
1 grab move=0.95,-1 yaw=65.39
1 grab move=0.95,-1 yaw=64.39
1 grab move=0.95,-1 yaw=63.39
1 grab move=0.95,-1 yaw=62.39
1 grab move=0.95,-1 yaw=61.39
1 grab move=0.95,-1 yaw=60.39
1 grab move=0.95,-1 yaw=59.39
1 grab move=0.95,-1 yaw=58.39
1 grab move=0.95,-1 yaw=57.39
1 grab move=0.95,-1 yaw=56.39
1 grab move=0.95,-1 yaw=55.39
1 grab move=0.95,-1 yaw=54.39
1 grab move=0.95,-1 yaw=53.39
1 grab move=0.95,-1 yaw=52.39
1 grab move=0.95,-1 yaw=51.39
1 grab move=0.95,-1 yaw=50.39
1 grab move=0.95,-1 yaw=49.39
1 grab move=0.95,-1 yaw=48.39
1 grab move=0.95,-1 yaw=47.39
1 grab move=0.95,-1 yaw=46.39
1 grab move=0.95,-1 yaw=45.39
1 grab move=0.95,-1 yaw=44.39
1 grab move=0.95,-1 yaw=43.39
1 grab move=0.95,-1 yaw=42.39
1 grab move=0.95,-1 yaw=41.39
1 grab move=0.95,-1 yaw=40.39
1 grab move=0.95,-1 yaw=39.39
1 grab move=0.95,-1 yaw=38.39
1 grab move=0.95,-1 yaw=37.39
1 grab move=0.95,-1 yaw=36.39
1 grab move=0.95,-1 yaw=35.39
1 grab move=0.95,-1 yaw=34.39
1 grab move=0.95,-1 yaw=33.39
1 grab move=0.95,-1 yaw=32.39
1 grab move=0.95,-1 yaw=31.39
1 grab move=0.95,-1 yaw=30.39
1 grab move=0.95,-1 yaw=29.39
1 grab move=0.95,-1 yaw=28.39
1 grab move=0.95,-1 yaw=27.39
1 grab move=0.95,-1 yaw=26.39
1 grab move=0.95,-1 yaw=25.39
1 grab move=0.95,-1 yaw=24.39
1 grab move=0.95,-1 yaw=23.39
1 grab move=0.95,-1 yaw=22.39
1 grab move=0.95,-1 yaw=21.39
1 grab move=0.95,-1 yaw=20.39
1 grab move=0.95,-1 yaw=19.39
1 grab move=0.95,-1 yaw=18.39
1 grab move=0.95,-1 yaw=17.39
1 grab move=0.95,-1 yaw=16.39
1 grab move=0.95,-1 yaw=15.39
1 grab move=0.95,-1 yaw=14.39
1 grab move=0.95,-1 yaw=13.39
1 grab move=0.95,-1 yaw=12.39
1 grab move=0.95,-1 yaw=11.39
1 grab move=0.95,-1 yaw=10.39
1 grab move=0.95,-1 yaw=9.39
1 grab move=0.95,-1 yaw=8.39
1 grab move=0.95,-1 yaw=7.39
1 grab move=0.95,-1 yaw=6.39
1 grab move=0.95,-1 yaw=5.39
1 grab move=0.95,-1 yaw=4.39
1 grab move=0.95,-1 yaw=3.39
1 grab move=0.95,-1 yaw=2.39
1 grab move=0.95,-1 yaw=1.39
1 grab move=0.95,-1 yaw=0.39
1 grab move=0.95,-1 yaw=359.39
1 grab move=0.95,-1 yaw=358.39
1 grab move=0.95,-1 yaw=357.39
1 grab move=0.95,-1 yaw=356.39
1 grab move=0.95,-1 yaw=355.39
1 grab move=0.95,-1 yaw=354.39
1 grab move=0.95,-1 yaw=353.39
1 grab move=0.95,-1 yaw=352.39
1 grab move=0.95,-1 yaw=351.39
1 grab move=0.95,-1 yaw=350.39
1 grab move=0.95,-1 yaw=349.39
1 grab move=0.95,-1 yaw=348.39
1 grab move=0.95,-1 yaw=347.39
1 grab move=0.95,-1 yaw=346.39
1 grab move=0.95,-1 yaw=345.39
1 grab move=0.95,-1 yaw=344.39
1 grab move=0.95,-1 yaw=343.39
1 grab move=0.95,-1 yaw=342.39
1 grab move=0.95,-1 yaw=341.39
1 grab move=0.95,-1 yaw=340.39
1 grab move=0.95,-1 yaw=339.39
1 grab move=0.95,-1 yaw=338.39
1 grab move=0.95,-1 yaw=337.39
1 grab move=0.95,-1 yaw=336.39
1 grab move=0.95,-1 yaw=335.39
1 grab move=0.95,-1 yaw=334.39
1 grab move=0.95,-1 yaw=333.39
1 grab move=0.95,-1 yaw=332.39
1 grab move=0.95,-1 yaw=331.39
1 grab move=0.95,-1 yaw=330.39
1 grab move=0.95,-1 yaw=329.39
1 grab move=0.95,-1 yaw=328.39
1 grab move=0.95,-1 yaw=327.39
1 grab move=0.95,-1 yaw=326.39
1 grab move=0.95,-1 yaw=325.39
1 grab move=0.95,-1 yaw=324.39
1 grab move=0.95,-1 yaw=323.39
1 grab move=0.95,-1 yaw=322.39
1 grab move=0.95,-1 yaw=321.39
1 grab move=0.95,-1 yaw=320.39
1 grab move=0.95,-1 yaw=319.39
1 grab move=0.95,-1 yaw=318.39
1 grab move=0.95,-1 yaw=317.39
1 grab move=0.95,-1 yaw=316.39
1 grab move=0.95,-1 yaw=315.39
1 grab move=0.95,-1 yaw=314.39
1 grab move=0.95,-1 yaw=313.39
1 grab move=0.95,-1 yaw=312.39
1 grab move=0.95,-1 yaw=311.39
1 grab move=0.95,-1 yaw=310.39
1 grab move=0.95,-1 yaw=309.39
1 grab move=0.95,-1 yaw=308.39
1 plant move=-0.42,-0.57 yaw=90 pitch=0
1 plant move=-0.42,-0.57 yaw=87.26
1 plant move=-0.42,-0.57 yaw=84.52
1 plant move=-0.42,-0.57 yaw=81.78
1 plant move=-0.42,-0.57 yaw=79.04
1 plant move=-0.42,-0.57 yaw=76.3
1 plant move=-0.42,-0.57 yaw=73.56
1 plant move=-0.42,-0.57 yaw=70.82
1 plant move=-0.42,-0.57 yaw=68.08
1 plant move=-0.42,-0.57 yaw=65.34
1 plant move=-0.42,-0.57 yaw=62.6
1 plant move=-0.42,-0.57 yaw=59.86
1 plant move=-0.42,-0.57 yaw=57.12
1 plant move=-0.42,-0.57 yaw=54.38
1 plant move=-0.42,-0.57 yaw=51.64
1 plant move=-0.42,-0.57 yaw=48.9
1 plant move=-0.42,-0.57 yaw=46.16
1 plant move=-0.42,-0.57 yaw=43.42
1 plant move=-0.42,-0.57 yaw=40.68
1 plant move=-0.42,-0.57 yaw=37.94
1 plant move=-0.42,-0.57 yaw=35.2
1 plant move=-0.42,-0.57 yaw=32.46
1 plant move=-0.42,-0.57 yaw=29.72
1 plant move=-0.42,-0.57 yaw=26.98
1 plant move=-0.42,-0.57 yaw=24.24
1 plant move=-0.42,-0.57 yaw=21.5
1 plant move=-0.42,-0.57 yaw=18.76
1 plant move=-0.42,-0.57 yaw=16.02
1 plant move=-0.42,-0.57 yaw=13.28
1 plant move=-0.42,-0.57 yaw=10.54
1 plant move=-0.42,-0.57 yaw=7.8
1 plant move=-0.42,-0.57 yaw=5.06
1 plant move=-0.42,-0.57 yaw=2.32
1 plant move=-0.42,-0.57 yaw=359.58
1 plant move=-0.42,-0.57 yaw=356.84
1 plant move=-0.42,-0.57 yaw=354.1
1 plant move=-0.42,-0.57 yaw=351.36
1 plant move=-0.42,-0.57 yaw=348.62
1 plant move=-0.42,-0.57 yaw=345.88
1 plant move=-0.42,-0.57 yaw=343.14
1 plant move=-0.42,-0.57 yaw=340.4
1 plant move=-0.42,-0.57 yaw=337.66
1 plant move=-0.42,-0.57 yaw=334.92
1 plant move=-0.42,-0.57 yaw=332.18
1 plant move=-0.42,-0.57 yaw=329.44
1 plant move=-0.42,-0.57 yaw=326.7
1 plant move=-0.42,-0.57 yaw=323.96
1 plant move=-0.42,-0.57 yaw=321.22
1 plant move=-0.42,-0.57 yaw=318.48
1 plant move=-0.42,-0.57 yaw=315.74
1 plant move=-0.42,-0.57 yaw=313
1 plant move=-0.42,-0.57 yaw=310.26
1 plant move=-0.42,-0.57 yaw=307.52
1 plant move=-0.42,-0.57 yaw=304.78
1 plant move=-0.42,-0.57 yaw=302.04
1 plant move=-0.42,-0.57 yaw=299.3
1 plant move=-0.42,-0.57 yaw=296.56
1 plant move=-0.42,-0.57 yaw=293.82
1 plant move=-0.42,-0.57 yaw=291.08
1 plant move=-0.42,-0.57 yaw=288.34
1 plant move=-0.42,-0.57 yaw=285.6
1 plant move=-0.42,-0.57 yaw=282.86
1 plant move=-0.42,-0.57 yaw=280.12
1 plant move=-0.42,-0.57 yaw=277.38
1 plant move=-0.42,-0.57 yaw=274.64
1 plant move=-0.42,-0.57 yaw=271.9
1 plant move=-0.42,-0.57 yaw=269.16
1 plant move=-0.42,-0.57 yaw=266.42
1 plant move=-0.42,-0.57 yaw=263.68
1 plant move=-0.42,-0.57 yaw=260.94
1 plant move=-0.42,-0.57 yaw=258.2
1 plant move=-0.42,-0.57 yaw=255.46
1 plant move=-0.42,-0.57 yaw=252.72
1 plant move=-0.42,-0.57 yaw=249.98
1 plant move=-0.42,-0.57 yaw=247.24
1 plant move=-0.42,-0.57 yaw=244.5
1 plant move=-0.42,-0.57 yaw=241.76
1 plant move=-0.42,-0.57 yaw=239.02
1 plant move=-0.42,-0.57 yaw=236.28
1 plant move=-0.42,-0.57 yaw=233.54
1 plant move=-0.42,-0.57 yaw=230.8
1 plant move=-0.42,-0.57 yaw=228.06
1 plant move=-0.42,-0.57 yaw=225.32
1 plant move=-0.42,-0.57 yaw=222.58
1 plant move=-0.42,-0.57 yaw=219.84
1 plant move=-0.42,-0.57 yaw=217.1
1 plant move=-0.42,-0.57 yaw=214.36
1 plant move=-0.42,-0.57 yaw=211.62
1 plant move=-0.42,-0.57 yaw=208.88
1 plant move=-0.42,-0.57 yaw=206.14
1 plant move=-0.42,-0.57 yaw=203.4
1 plant move=-0.42,-0.57 yaw=200.66
1 plant move=-0.42,-0.57 yaw=197.92
1 plant move=-0.42,-0.57 yaw=195.18
1 plant move=-0.42,-0.57 yaw=192.44
1 plant move=-0.42,-0.57 yaw=189.7
1 plant move=-0.42,-0.57 yaw=186.96
1 plant move=-0.42,-0.57 yaw=184.22
1 plant move=-0.42,-0.57 yaw=181.48
1 plant move=-0.42,-0.57 yaw=178.74
1 plant move=-0.42,-0.57 yaw=176
1 plant move=-0.42,-0.57 yaw=173.26
1 plant move=-0.42,-0.57 yaw=170.52
1 plant move=-0.42,-0.57 yaw=167.78
1 plant move=-0.42,-0.57 yaw=165.04
1 plant move=-0.42,-0.57 yaw=162.3
1 plant move=-0.42,-0.57 yaw=159.56
1 plant move=-0.42,-0.57 yaw=156.82
1 plant move=-0.42,-0.57 yaw=154.08
1 plant move=-0.42,-0.57 yaw=151.34
1 plant move=-0.42,-0.57 yaw=148.6
1 plant move=-0.42,-0.57 yaw=145.86
1 plant move=-0.42,-0.57 yaw=143.12
1 plant move=-0.42,-0.57 yaw=140.38
1 plant move=-0.42,-0.57 yaw=137.64
1 plant move=-0.42,-0.57 yaw=134.9
1 plant move=-0.42,-0.57 yaw=132.16
1 plant move=-0.42,-0.57 yaw=129.42
1 plant move=-0.42,-0.57 yaw=126.68
1 plant move=-0.42,-0.57 yaw=123.94
1 plant move=-0.42,-0.57 yaw=121.2
1 plant move=-0.42,-0.57 yaw=118.46
1 plant move=-0.42,-0.57 yaw=115.72
1 plant move=-0.42,-0.57 yaw=112.98
1 plant move=-0.42,-0.57 yaw=110.24
1 plant move=-0.42,-0.57 yaw=107.5
1 plant move=-0.42,-0.57 yaw=104.76
1 plant move=-0.42,-0.57 yaw=102.02
1 plant move=-0.42,-0.57 yaw=99.28
1 plant move=-0.42,-0.57 yaw=96.54
1 plant move=-0.42,-0.57 yaw=93.8
1 plant move=-0.42,-0.57 yaw=91.06
1 plant move=-0.42,-0.57 yaw=88.32
1 plant move=-0.42,-0.57 yaw=85.58
1 plant move=-0.42,-0.57 yaw=82.84
1 plant move=-0.42,-0.57 yaw=80.1
1 plant move=-0.42,-0.57 yaw=77.36
1 plant move=-0.42,-0.57 yaw=74.62
1 plant move=-0.42,-0.57 yaw=71.88
1 plant move=-0.42,-0.57 yaw=69.14
1 plant move=-0.42,-0.57 yaw=66.4
1 plant move=-0.42,-0.57 yaw=63.66
1 plant move=-0.42,-0.57 yaw=60.92
1 plant move=-0.42,-0.57 yaw=58.18
1 plant move=-0.42,-0.57 yaw=55.44
1 plant move=-0.42,-0.57 yaw=52.7
1 plant move=-0.42,-0.57 yaw=49.96
1 plant move=-0.42,-0.57 yaw=47.22
1 plant move=-0.42,-0.57 yaw=44.48
1 plant move=-0.42,-0.57 yaw=41.74
1 plant move=-0.42,-0.57 yaw=39
1 plant move=-0.42,-0.57 yaw=36.26
1 plant move=-0.42,-0.57 yaw=33.52
1 plant move=-0.42,-0.57 yaw=30.78
1 plant move=-0.42,-0.57 yaw=28.04
1 plant move=-0.42,-0.57 yaw=25.3
1 plant move=-0.42,-0.57 yaw=22.56
1 plant move=-0.42,-0.57 yaw=19.82
1 plant move=-0.42,-0.57 yaw=17.08
1 plant move=-0.42,-0.57 yaw=14.34
1 plant move=-0.42,-0.57 yaw=11.6
1 plant move=-0.42,-0.57 yaw=8.86
1 plant move=-0.42,-0.57 yaw=6.12
1 plant move=-0.42,-0.57 yaw=3.38
1 plant move=-0.42,-0.57 yaw=0.64
1 plant move=-0.42,-0.57 yaw=357.9
1 plant move=-0.42,-0.57 yaw=355.16
1 plant move=-0.42,-0.57 yaw=352.42
1 plant move=-0.42,-0.57 yaw=349.68
1 plant move=-0.42,-0.57 yaw=346.94
1 plant move=-0.42,-0.57 yaw=344.2
1 plant move=-0.42,-0.57 yaw=341.46
1 plant move=-0.42,-0.57 yaw=338.72
1 plant move=-0.42,-0.57 yaw=335.98
1 plant move=-0.42,-0.57 yaw=333.24
1 plant move=-0.42,-0.57 yaw=330.5
1 plant move=-0.42,-0.57 yaw=327.76
1 plant move=-0.42,-0.57 yaw=325.02
1 plant move=-0.42,-0.57 yaw=322.28
1 plant move=-0.42,-0.57 yaw=319.54
1 plant move=-0.42,-0.57 yaw=316.8
1 move=0.19,1 yaw=135 pitch=-62.72
1 move=0.19,1 yaw=140.54
1 move=0.19,1 yaw=146.08
1 move=0.19,1 yaw=151.62
1 move=0.19,1 yaw=157.16
1 charge move=0.19,1 yaw=162.7
1 charge move=0.19,1 yaw=168.24
1 charge move=0.19,1 yaw=173.78
1 charge move=0.19,1 yaw=179.32
1 charge move=0.19,1 yaw=184.86
1 charge move=0.19,1 yaw=190.4
1 charge move=0.19,1 yaw=195.94
1 charge move=0.19,1 yaw=201.48
1 charge move=0.19,1 yaw=207.02
1 charge move=0.19,1 yaw=212.56
1 charge move=0.19,1 yaw=218.1
1 charge move=0.19,1 yaw=223.64
1 charge move=0.19,1 yaw=229.18
1 charge move=0.19,1 yaw=234.72
1 charge move=0.19,1 yaw=240.26
1 charge move=0.19,1 yaw=245.8
1 charge move=0.19,1 yaw=251.34
1 charge move=0.19,1 yaw=256.88
1 charge move=0.19,1 yaw=262.42
1 charge move=0.19,1 yaw=267.96
1 charge move=0.19,1 yaw=273.5
1 charge move=0.19,1 yaw=279.04
1 charge move=0.19,1 yaw=284.58
1 charge move=0.19,1 yaw=290.12
1 charge move=0.19,1 yaw=295.66
1 charge move=0.19,1 yaw=301.2
1 charge move=0.19,1 yaw=306.74
1 charge move=0.19,1 yaw=312.28
1 charge move=0.19,1 yaw=317.82
1 charge move=0.19,1 yaw=323.36
1 charge move=0.19,1 yaw=328.9
1 charge move=0.19,1 yaw=334.44
1 charge move=0.19,1 yaw=339.98
1 charge move=0.19,1 yaw=345.52
1 charge move=0.19,1 yaw=351.06
1 charge move=0.19,1 yaw=356.6
1 charge move=0.19,1 yaw=2.14
1 charge move=0.19,1 yaw=7.68
1 charge move=0.19,1 yaw=13.22
1 charge move=0.19,1 yaw=18.76
1 charge move=0.19,1 yaw=24.3
1 charge move=0.19,1 yaw=29.84
1 charge move=0.19,1 yaw=35.38
1 charge move=0.19,1 yaw=40.92
1 charge move=0.19,1 yaw=46.46
1 charge move=0.19,1 yaw=52
1 charge move=0.19,1 yaw=57.54
1 charge move=0.19,1 yaw=63.08
1 charge move=0.19,1 yaw=68.62
1 charge move=0.19,1 yaw=74.16
1 charge move=0.19,1 yaw=79.7
1 charge move=0.19,1 yaw=85.24
1 charge move=0.19,1 yaw=90.78
1 charge move=0.19,1 yaw=96.32
1 charge move=0.19,1 yaw=101.86
1 charge move=0.19,1 yaw=107.4
1 charge move=0.19,1 yaw=112.94
1 charge move=0.19,1 yaw=118.48
1 charge move=0.19,1 yaw=124.02
1 charge move=0.19,1 yaw=129.56
1 charge move=0.19,1 yaw=135.1
1 charge move=0.19,1 yaw=140.64
1 charge move=0.19,1 yaw=146.18
1 charge move=0.19,1 yaw=151.72
1 charge move=0.19,1 yaw=157.26
1 charge move=0.19,1 yaw=162.8
1 move=0.19,1 yaw=168.34
1 move=0.19,1 yaw=173.88
1 move=0.19,1 yaw=179.42
1 move=0.19,1 yaw=184.96
1 move=0.19,1 yaw=190.5
1 move=0.19,1 yaw=196.04
1 move=0.19,1 yaw=201.58
1 move=0.19,1 yaw=207.12
1 move=0.19,1 yaw=212.66
1 move=0.19,1 yaw=218.2
1 charge move=0.19,1 yaw=223.74
1 charge move=0.19,1 yaw=229.28
1 charge move=0.19,1 yaw=234.82
1 charge move=0.19,1 yaw=240.36
1 charge move=0.19,1 yaw=245.9
1 charge move=0.19,1 yaw=251.44
1 charge move=0.19,1 yaw=256.98
1 charge move=0.19,1 yaw=262.52
1 charge move=0.19,1 yaw=268.06
1 charge move=0.19,1 yaw=273.6
1 charge move=0.19,1 yaw=279.14
1 charge move=0.19,1 yaw=284.68
1 charge move=0.19,1 yaw=290.22
1 charge move=0.19,1 yaw=295.76
1 charge move=0.19,1 yaw=301.3
1 charge move=0.19,1 yaw=306.84
1 charge move=0.19,1 yaw=312.38
1 charge move=0.19,1 yaw=317.92
1 charge move=0.19,1 yaw=323.46
1 charge move=0.19,1 yaw=329
1 charge move=0.19,1 yaw=334.54
1 charge move=0.19,1 yaw=340.08
1 charge move=0.19,1 yaw=345.62
1 charge move=0.19,1 yaw=351.16
1 charge move=0.19,1 yaw=356.7
1 charge move=0.19,1 yaw=2.24
1 charge move=0.19,1 yaw=7.78
1 charge move=0.19,1 yaw=13.32
1 charge move=0.19,1 yaw=18.86
1 charge move=0.19,1 yaw=24.4
1 charge move=0.19,1 yaw=29.94
1 charge move=0.19,1 yaw=35.48
1 charge move=0.19,1 yaw=41.02
1 charge move=0.19,1 yaw=46.56
1 charge move=0.19,1 yaw=52.1
1 charge move=0.19,1 yaw=57.64
1 charge move=0.19,1 yaw=63.18
1 charge move=0.19,1 yaw=68.72
1 charge move=0.19,1 yaw=74.26
1 charge move=0.19,1 yaw=79.8
1 charge move=0.19,1 yaw=85.34
1 charge move=0.19,1 yaw=90.88
1 charge move=0.19,1 yaw=96.42
1 charge move=0.19,1 yaw=101.96
1 charge move=0.19,1 yaw=107.5
1 charge move=0.19,1 yaw=113.04
1 charge move=0.19,1 yaw=118.58
1 charge move=0.19,1 yaw=124.12
1 charge move=0.19,1 yaw=129.66
1 charge move=0.19,1 yaw=135.2
1 charge move=0.19,1 yaw=140.74
1 charge move=0.19,1 yaw=146.28
1 charge move=0.19,1 yaw=151.82
1 charge move=0.19,1 yaw=157.36
1 charge move=0.19,1 yaw=162.9
1 charge move=0.19,1 yaw=168.44
1 charge move=0.19,1 yaw=173.98
1 charge move=0.19,1 yaw=179.52
1 charge move=0.19,1 yaw=185.06
1 charge move=0.19,1 yaw=190.6
1 charge move=0.19,1 yaw=196.14
1 charge move=0.19,1 yaw=201.68
1 charge move=0.19,1 yaw=207.22
1 charge move=0.19,1 yaw=212.76
1 charge move=0.19,1 yaw=218.3
1 charge move=0.19,1 yaw=223.84
1 charge move=0.19,1 yaw=229.38
1 charge move=0.19,1 yaw=234.92
1 charge move=0.19,1 yaw=240.46
1 charge move=0.19,1 yaw=246
1 charge move=0.19,1 yaw=251.54
1 charge move=0.19,1 yaw=257.08
1 charge move=0.19,1 yaw=262.62
1 charge move=0.19,1 yaw=268.16
1 charge move=0.19,1 yaw=273.7
1 charge move=0.19,1 yaw=279.24
64 charge move=0,1 yaw=82.99 pitch=0
9 move=0,1
14 charge move=0,1
1 charge move=1,1 yaw=209.21 pitch=22.41
1 charge move=1,1 yaw=205.23
1 charge move=1,1 yaw=201.25
1 charge move=1,1 yaw=197.27
1 charge move=1,1 yaw=193.29
1 charge move=1,1 yaw=189.31
1 charge move=1,1 yaw=185.33
1 charge move=1,1 yaw=181.35
1 charge move=1,1 yaw=177.37
1 charge move=1,1 yaw=173.39
1 charge move=1,1 yaw=169.41
1 charge move=1,1 yaw=165.43
1 charge move=1,1 yaw=161.45
1 plant move=-0.83,-0.18 yaw=196.89 pitch=0
1 plant move=-0.83,-0.18 yaw=192.91
1 plant move=-0.83,-0.18 yaw=188.93
1 plant move=-0.83,-0.18 yaw=184.95
1 plant move=-0.83,-0.18 yaw=180.97
1 plant move=-0.83,-0.18 yaw=176.99
1 charge move=0,1 yaw=135 pitch=33.17
1 charge move=0,1 yaw=131.02
1 charge move=0,1 yaw=127.04
1 charge move=0,1 yaw=123.06
1 charge move=0,1 yaw=119.08
1 charge move=0,1 yaw=115.1
1 charge move=0,1 yaw=111.12
1 charge move=0,1 yaw=107.14
1 charge move=0,1 yaw=103.16
1 grab move=0,1 yaw=343.29 pitch=86.55
1 grab move=0,1 yaw=339.31
1 charge move=1,-0.74 yaw=16.7 pitch=0
1 charge move=-0.83,1 yaw=107.85
1 move=1,1 yaw=333.92
1 move=1,1 yaw=329.94
1 charge grab plant move=0,1 yaw=270
1 charge grab plant move=0,1 yaw=266.02
1 charge move=-0.43,1 yaw=165.7
1 charge move=-0.43,1 yaw=161.72
1 charge move=-0.43,1 yaw=157.74
1 charge move=-0.43,1 yaw=153.76
1 charge move=-0.43,1 yaw=149.78
1 charge move=-0.43,1 yaw=145.8
1 charge move=-0.43,1 yaw=141.82
1 charge move=-0.43,1 yaw=137.84
1 charge move=-0.43,1 yaw=133.86
1 charge move=-0.43,1 yaw=129.88
1 charge move=-0.43,1 yaw=125.9
1 charge move=-0.43,1 yaw=121.92
1 charge move=-0.43,1 yaw=117.94
1 charge move=-0.43,1 yaw=113.96
1 charge move=-0.43,1 yaw=109.98
1 charge move=-0.43,1 yaw=106
1 charge grab plant move=-0.73,1 yaw=53.47
1 charge grab plant move=-0.73,1 yaw=49.49
1 charge move=0,1 yaw=270 pitch=30.83
1 charge move=0,1 yaw=266.02
1 charge move=0,1 yaw=262.04
1 charge move=0,1 yaw=258.06
1 charge move=0,1 yaw=254.08
1 charge move=0,1 yaw=250.1
1 move=0,1 yaw=270 pitch=-42.59
1 move=0,1 yaw=266.02
1 charge grab plant move=0,1 yaw=0 pitch=69.29
1 charge grab plant move=0,1 yaw=356.02
1 charge grab plant move=0,1 yaw=301.76 pitch=0
1 charge grab plant move=0,1 yaw=297.78
1 charge grab plant move=0,1 yaw=293.8
1 charge grab plant move=0,1 yaw=289.82
1 charge grab plant move=0,1 yaw=285.84
1 charge grab plant move=0,1 yaw=281.86
1 charge grab plant move=0,1 yaw=277.88
1 charge grab plant move=0,1 yaw=273.9
1 move=-0.51,1 yaw=180
1 move=-0.51,1 yaw=176.02
1 move=0.09,-0.02 yaw=343.79
1 move=0.09,-0.02 yaw=339.81
1 move=0.09,-0.02 yaw=335.83
1 move=0.09,-0.02 yaw=331.85
1 move=0.09,-0.02 yaw=327.87
1 move=0.09,-0.02 yaw=323.89
1 move=0.09,-0.02 yaw=319.91
1 move=0.09,-0.02 yaw=315.93
1 move=0.09,-0.02 yaw=311.95
1 move=0.09,-0.02 yaw=307.97
1 move=0.09,-0.02 yaw=303.99
1 move=0.09,-0.02 yaw=300.01
1 charge move=0,-0.66 yaw=125.05
1 charge move=0,-0.66 yaw=121.07
1 charge grab plant yaw=258.2
1 charge grab plant yaw=254.22
1 charge grab plant yaw=250.24
1 charge grab plant yaw=246.26
1 charge grab plant yaw=242.28
1 charge grab plant yaw=238.3
1 charge grab plant yaw=234.32
1 charge grab plant yaw=230.34
1 charge grab plant yaw=226.36
1 plant move=0,1 yaw=315 pitch=-24.74
1 charge plant move=-0.17,1 yaw=270 pitch=0
1 charge plant move=-0.17,1 yaw=266.02
1 charge plant move=-0.26,-0.43 yaw=126.23
1 charge plant move=-0.26,-0.43 yaw=122.25
1 charge grab move=-0.52,-0.09 yaw=185.3 pitch=-80.07
1 charge grab move=-0.52,-0.09 yaw=181.32
1 charge grab move=-0.52,-0.09 yaw=177.34
1 charge grab move=-0.52,-0.09 yaw=173.36
1 charge grab move=-0.52,-0.09 yaw=169.38
1 charge grab move=-0.52,-0.09 yaw=165.4
1 charge grab move=-0.52,-0.09 yaw=161.42
1 charge move=-0.26,1 yaw=218.74 pitch=-54.15
1 charge move=-0.26,1 yaw=214.76
1 charge move=-0.26,1 yaw=210.78
1 grab move=0.43,0.89 yaw=315 pitch=0
1 grab move=0.43,0.89 yaw=311.02
1 grab move=0.43,0.89 yaw=307.04
1 grab move=0.43,0.89 yaw=303.06
1 grab move=0.43,0.89 yaw=299.08
1 grab move=0.43,0.89 yaw=295.1
1 grab move=0.43,0.89 yaw=291.12
1 grab move=0.43,0.89 yaw=287.14
1 grab move=0.43,0.89 yaw=283.16
1 charge grab plant move=0.17,1 yaw=225
1 charge grab plant move=0.17,1 yaw=221.02
1 charge grab plant move=0.17,1 yaw=217.04
1 move=0.53,1 yaw=135 pitch=-68.06
1 move=0.53,1 yaw=131.02
1 move=0.53,1 yaw=127.04
1 move=0.53,1 yaw=123.06
1 move=0.53,1 yaw=119.08
1 move=0.53,1 yaw=115.1
1 charge plant move=0,0.33 yaw=304.85 pitch=0
1 charge plant move=0,0.33 yaw=300.87
1 charge plant move=0,0.33 yaw=296.89
1 charge plant move=0,0.33 yaw=292.91
1 charge plant move=0,0.33 yaw=288.93
1 charge plant move=0,0.33 yaw=284.95
1 charge plant move=0,0.33 yaw=280.97
1 charge plant move=0,0.33 yaw=276.99
1 charge plant move=0,0.33 yaw=273.01
1 charge plant move=0,0.33 yaw=269.03
1 charge plant move=0,0.33 yaw=265.05
1 move=0,1 yaw=166.52
1 move=0,1 yaw=162.54
86 charge move=0,1 yaw=160.21 pitch=-55.46
12 move=0,1
25 charge move=0,1
18 charge move=-0.22,1 yaw=225.58 pitch=0

event 1 bounce default
event 82 bounce default
event 164 bounce default
event 253 bounce default
event 362 miss meter=1 by=97
event 419 killbox
event 419 respawn
event 420 bounce default
event 501 bounce default
event 680 killbox
event 680 respawn
event 681 plant
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 1035 killbox
event 1035 respawn
event 1036 bounce default
event 1117 bounce default
event 1199 bounce default
event 1378 killbox
event 1378 respawn
event 1379 bounce default
event 1438 carrot 0
event 1461 bounce default
event 1527 checkpoint 0
event 1548 bounce power meter=1 released=-1
event 1797 killbox
event 1797 respawn
event 1798 bounce default
event 1799 post_coyote_bounce power meter=0.01 released=1
event 1880 bounce power meter=0.71 released=-1 combo=1
event 2031 miss meter=0.21 by=-111
event 2031 bounce penalty meter=0.21 released=-122
event 2209 killbox
event 2209 respawn
event 2210 bounce default
event 2291 bounce default
event 2470 killbox
event 2470 respawn
event 2471 plant
event 2559 bounce default
event 2631 plant
event 2633 bounce default
event 2637 post_coyote_bounce power meter=0.04 released=4
event 2716 bounce power meter=0.31 combo=1
event 2747 finish
event 2828 bounce power meter=1 combo=2
event 3077 killbox
event 3077 respawn
event 3078 bounce default
event 3159 bounce power meter=0.66 released=-1
event 3380 killbox
event 3380 respawn
event 3381 plant
event 3392 bounce power meter=0.1
event 3477 miss meter=0.02 by=-1
event 3477 bounce penalty meter=0.02 released=-12
event 3560 bounce default
event 3642 plant
event 3647 bounce default
event 3719 bounce power meter=0.71 released=-1
event 3944 killbox
event 3944 respawn
event 3945 bounce default
event 3946 post_coyote_bounce power meter=0.01 released=1
event 4027 bounce power meter=0.71 released=-1 combo=1
event 4252 killbox
event 4252 respawn
event 4253 bounce default
event 4334 plant
event 4473 bounce default
event 4545 bounce power meter=0.69 released=-1
event 4694 bounce power meter=1 combo=1
event 4944 killbox
event 4944 respawn
event 4945 bounce default
event 4946 post_coyote_bounce power meter=0.01 released=1
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.04,0.58,0.8 142:-2.04,0.46,0.7 153:-2.09,0.48,0.44 163:-2.19,0.58,0.05 164:-2.2,0.6,0
pose rider position 184:-2.64,1.31,0 189:-2.75,1.49,0.25 200:-2.99,1.87,0.59 210:-3.21,2.23,0.76 219:-3.42,2.54,0.8 230:-3.67,2.92,0.69
pose rider position 241:-3.94,3.3,0.41 251:-4.18,3.63,0.01 255:-4.28,3.76,-0.14 264:-4.33,4.05,-0.24 266:-4.34,4.12,-0.25
pose rider position 267:-4.35,4.15,-0.32 268:-4.37,4.18,-0.34 275:-4.53,4.43,-0.12 285:-4.73,4.76,0.05 295:-4.81,5.02,0.09
pose rider position 306:-4.79,5.21,-0.03 317:-4.69,5.28,-0.32 328:-4.57,5.28,-0.78 338:-4.57,5.32,-1.34 349:-4.68,5.41,-2.12
pose rider position 359:-4.88,5.55,-2.98 369:-5.15,5.71,-3.97 379:-5.45,5.86,-5.1 389:-5.79,6,-6.37 399:-6.17,6.13,-7.78
pose rider position 409:-6.57,6.24,-9.33 418:-6.93,6.33,-10.84 419:0,0,0 433:-0.18,-0.06,0 440:-0.3,-0.1,0.31 451:-0.51,-0.18,0.63
pose rider position 461:-0.75,-0.26,0.78 472:-1.04,-0.36,0.78 482:-1.35,-0.46,0.64 493:-1.73,-0.6,0.32 501:-2.03,-0.7,0
pose rider position 516:-2.62,-0.9,0 520:-2.78,-0.96,0.22 531:-3.21,-1.11,0.57 541:-3.61,-1.24,0.75 551:-4,-1.38,0.8 561:-4.39,-1.51,0.7
pose rider position 572:-4.83,-1.66,0.44 582:-5.22,-1.8,0.05 592:-5.58,-2,-0.48 602:-5.91,-2.26,-1.14 613:-6.21,-2.6,-2.03
pose rider position 624:-6.47,-2.99,-3.09 634:-6.65,-3.36,-4.2 644:-6.81,-3.75,-5.45 653:-6.92,-4.1,-6.69 663:-7.02,-4.51,-8.2
pose rider position 673:-7.1,-4.92,-9.85 679:-7.14,-5.16,-10.91 680:0,0,0 738:0,0,0 744:0.15,-0.16,0 748:0.26,-0.28,0.22
pose rider position 760:0.52,-0.71,0.6 770:0.62,-1.05,0.76 779:0.66,-1.25,0.8 789:0.66,-1.38,0.7 799:0.6,-1.52,0.46 809:0.51,-1.72,0.09
pose rider position 811:0.49,-1.77,0 816:0.45,-2.07,0 822:0.41,-2.48,0 828:0.35,-2.89,0.57 839:0.23,-3.63,1.44 850:0.07,-4.37,2.15
pose rider position 860:-0.11,-5.03,2.64 870:-0.3,-5.69,3 880:-0.51,-6.34,3.22 890:-0.74,-6.98,3.3 900:-0.98,-7.62,3.24
pose rider position 909:-1.21,-8.19,3.07 920:-1.45,-8.91,2.71 931:-1.62,-9.64,2.18 942:-1.8,-10.37,1.48 952:-2.03,-11.01,0.7
pose rider position 963:-2.38,-11.68,-0.32 973:-2.77,-12.2,-1.39 984:-3.19,-12.62,-2.73 994:-3.47,-12.87,-4.1 1003:-3.61,-13.03,-5.44
pose rider position 1014:-3.66,-13.22,-7.24 1025:-3.66,-13.5,-9.21 1034:-3.72,-13.76,-10.94 1035:0,0,0 1038:-0.05,0.02,0
pose rider position 1049:-0.47,0.21,0 1056:-0.71,0.37,0.31 1067:-1.03,0.68,0.63 1077:-1.19,0.96,0.78 1086:-1.25,1.11,0.79
pose rider position 1096:-1.29,1.15,0.68 1107:-1.39,1.09,0.39 1117:-1.49,0.96,0 1132:-1.3,0.37,0 1136:-1.24,0.22,0.22 1147:-1.07,-0.21,0.57
pose rider position 1157:-0.89,-0.58,0.75 1167:-0.71,-0.96,0.8 1177:-0.51,-1.32,0.7 1188:-0.28,-1.72,0.44 1198:-0.06,-2.08,0.05
pose rider position 1199:-0.04,-2.11,0 1214:0.3,-2.64,0 1219:0.41,-2.81,0.25 1230:0.66,-3.2,0.59 1240:0.89,-3.54,0.76 1249:1.1,-3.86,0.8
pose rider position 1260:1.35,-4.24,0.69 1271:1.61,-4.62,0.41 1281:1.84,-4.96,0.01 1291:2.07,-5.31,-0.53 1301:2.31,-5.65,-1.2
pose rider position 1311:2.47,-5.91,-2.02 1321:2.57,-6.03,-2.97 1332:2.62,-6.01,-4.18 1343:2.76,-5.97,-5.56 1353:2.99,-5.96,-6.96
pose rider position 1364:3.36,-5.98,-8.66 1374:3.77,-6.03,-10.35 1377:3.89,-6.05,-10.89 1378:0,0,0 1381:0.05,-0.02,0 1393:0.53,-0.15,0
pose rider position 1400:0.81,-0.23,0.31 1411:1.25,-0.36,0.63 1421:1.65,-0.48,0.78 1432:2.09,-0.6,0.78 1442:2.5,-0.72,0.64
pose rider position 1453:2.94,-0.85,0.32 1461:3.26,-0.94,0 1481:4.06,-1.17,0 1485:4.22,-1.22,0.22 1496:4.65,-1.38,0.57 1506:5.01,-1.58,0.75
pose rider position 1516:5.34,-1.83,0.8 1526:5.65,-2.11,0.7 1537:5.94,-2.46,0.44 1547:6.19,-2.8,0.05 1548:6.21,-2.84,0 1555:6.37,-3.31,0
pose rider position 1560:6.49,-3.67,0 1563:6.56,-3.89,0.42 1574:6.8,-4.67,1.57 1585:7.03,-5.47,2.56 1596:7.25,-6.26,3.38
pose rider position 1606:7.43,-6.99,3.98 1616:7.6,-7.72,4.44 1626:7.77,-8.45,4.77 1636:7.9,-9.17,4.95 1646:7.95,-9.82,5
pose rider position 1657:7.95,-10.39,4.89 1668:7.96,-10.91,4.61 1678:7.99,-11.36,4.21 1688:8,-11.75,3.67 1698:8.02,-12.11,3
pose rider position 1708:8.04,-12.52,2.18 1718:8.01,-12.91,1.23 1729:7.96,-13.27,0.02 1739:7.9,-13.58,-1.23 1749:7.81,-13.95,-2.61
pose rider position 1759:7.75,-14.36,-4.14 1768:7.64,-14.71,-5.63 1778:7.44,-15.08,-7.41 1789:7.17,-15.45,-9.54 1796:6.97,-15.66,-10.98
pose rider position 1797:7,0,0 1800:6.95,-0.02,0 1811:6.48,-0.19,0 1818:6.19,-0.3,0.31 1828:5.76,-0.45,0.62 1839:5.3,-0.62,0.8
pose rider position 1850:4.83,-0.79,0.81 1860:4.41,-0.95,0.67 1870:3.99,-1.11,0.4 1880:3.56,-1.26,0 1891:2.78,-1.55,0 1894:2.57,-1.63,0.34
pose rider position 1906:1.7,-1.94,1.34 1917:0.95,-2.2,2.09 1928:0.28,-2.4,2.67 1938:-0.25,-2.51,3.05 1948:-0.71,-2.57,3.29
pose rider position 1958:-1.09,-2.57,3.4 1968:-1.41,-2.53,3.36 1978:-1.7,-2.44,3.19 1988:-2.07,-2.31,2.88 1998:-2.46,-2.17,2.43
pose rider position 2009:-2.89,-2.01,1.77 2020:-3.31,-1.84,0.95 2030:-3.7,-1.69,0.05 2031:-3.74,-1.67,0 2044:-4.13,-1.51,-0.02
pose rider position 2049:-4.27,-1.45,-0.13 2050:-4.3,-1.44,-0.17 2053:-4.4,-1.4,0.02 2065:-4.84,-1.19,0.35 2075:-5.2,-0.98,0.48
pose rider position 2084:-5.5,-0.79,0.49 2095:-5.84,-0.49,0.34 2105:-6.15,-0.22,0.06 2116:-6.49,0.04,-0.41 2127:-6.87,0.24,-1.05
pose rider position 2137:-7.25,0.35,-1.78 2147:-7.6,0.42,-2.64 2158:-8.01,0.51,-3.75 2169:-8.46,0.6,-5.03 2179:-8.84,0.68,-6.34
pose rider position 2189:-9.17,0.76,-7.79 2198:-9.38,0.82,-9.21 2208:-9.49,0.86,-10.92 2209:7,0,0 2212:7.02,-0.05,0 2223:7.23,-0.46,0
pose rider position 2230:7.35,-0.72,0.31 2241:7.55,-1.14,0.63 2251:7.74,-1.51,0.78 2262:7.94,-1.92,0.78 2272:8.12,-2.3,0.64
pose rider position 2283:8.32,-2.71,0.32 2291:8.47,-3.01,0 2306:8.74,-3.57,0 2310:8.82,-3.72,0.22 2321:9.02,-4.13,0.57 2331:9.2,-4.5,0.75
pose rider position 2341:9.41,-4.87,0.8 2351:9.63,-5.22,0.7 2362:9.9,-5.59,0.44 2372:10.15,-5.93,0.05 2382:10.4,-6.25,-0.48
pose rider position 2392:10.67,-6.58,-1.14 2403:10.96,-6.92,-2.03 2412:11.18,-7.14,-2.89 2421:11.35,-7.25,-3.85 2431:11.48,-7.27,-5.06
pose rider position 2441:11.6,-7.19,-6.4 2452:11.69,-6.99,-8.04 2463:11.77,-6.68,-9.85 2469:11.79,-6.46,-10.91 2470:7,0,0
pose rider position 2558:7,0,0 2564:7.14,0.17,0 2568:7.24,0.28,0.22 2580:7.56,0.63,0.6 2590:7.8,0.86,0.76 2599:7.99,1,0.8
pose rider position 2609:8.24,1.14,0.7 2619:8.47,1.26,0.46 2629:8.72,1.33,0.09 2631:8.78,1.34,0 2634:8.78,1.38,0 2637:8.76,1.49,0
pose rider position 2640:8.85,1.52,0 2645:9.09,1.48,0 2649:9.26,1.45,0.25 2662:9.82,1.42,0.68 2673:10.28,1.39,0.87 2683:10.66,1.4,0.9
pose rider position 2694:11.1,1.47,0.77 2705:11.55,1.54,0.47 2715:11.96,1.61,0.05 2716:12,1.62,0 2729:12.7,1.82,0 2732:12.86,1.86,0.27
pose rider position 2743:13.44,2.04,0.87 2752:13.92,2.2,1.26 2763:14.49,2.41,1.57 2773:15.01,2.61,1.71 2784:15.56,2.86,1.7
pose rider position 2794:16.06,3.1,1.55 2805:16.6,3.39,1.22 2815:17.08,3.67,0.77 2825:17.55,3.97,0.19 2828:17.69,4.07,0
pose rider position 2840:18.13,4.65,0 2843:18.24,4.8,0.41 2853:18.54,5.27,1.46 2864:18.76,5.74,2.47 2874:19.01,6.12,3.24
pose rider position 2885:19.24,6.53,3.92 2895:19.44,6.92,4.4 2905:19.57,7.33,4.74 2915:19.61,7.77,4.94 2926:19.57,8.24,5
pose rider position 2937:19.45,8.7,4.89 2947:19.28,9.1,4.64 2956:19.07,9.43,4.31 2967:18.78,9.81,3.74 2977:18.47,10.11,3.08
pose rider position 2987:18.12,10.38,2.28 2998:17.72,10.63,1.24 3009:17.28,10.83,0.03 3019:16.87,10.97,-1.21 3030:16.41,11.08,-2.74
pose rider position 3041:15.93,11.14,-4.44 3051:15.5,11.15,-6.13 3061:15.06,11.12,-7.96 3071:14.64,11.05,-9.92 3076:14.42,11,-10.96
pose rider position 3077:7,0,0 3080:6.96,-0.03,0 3091:6.59,-0.3,0 3098:6.35,-0.47,0.31 3109:5.93,-0.66,0.63 3119:5.53,-0.75,0.78
pose rider position 3130:5.07,-0.83,0.78 3140:4.66,-0.91,0.64 3151:4.21,-0.99,0.32 3159:3.88,-1.05,0 3170:3.15,-1.18,0 3174:2.88,-1.23,0.41
pose rider position 3186:2.07,-1.37,1.35 3197:1.33,-1.5,2.04 3208:0.58,-1.64,2.57 3219:-0.16,-1.77,2.93 3230:-0.9,-1.9,3.12
pose rider position 3241:-1.65,-2.04,3.14 3251:-2.32,-2.16,3.01 3261:-2.97,-2.21,2.75 3272:-3.63,-2.15,2.3 3283:-4.25,-1.97,1.68
pose rider position 3293:-4.78,-1.71,0.97 3303:-5.26,-1.36,0.12 3313:-5.68,-0.94,-0.86 3324:-6.06,-0.42,-2.11 3335:-6.37,0.15,-3.52
pose rider position 3345:-6.59,0.7,-4.96 3354:-6.74,1.21,-6.36 3365:-6.87,1.85,-8.23 3376:-6.95,2.49,-10.27 3379:-6.97,2.67,-10.86
pose rider position 3380:7,0,0 3392:7,0.02,0 3399:7.09,0.36,0 3404:7.15,0.61,0.28 3415:7.32,1.09,0.71 3425:7.42,1.41,0.96
pose rider position 3435:7.52,1.66,1.06 3444:7.6,1.83,1.04 3454:7.61,1.99,0.89 3464:7.53,2.17,0.59 3475:7.37,2.37,0.11 3477:7.33,2.4,0
pose rider position 3493:6.72,2.39,0 3498:6.51,2.38,0.24 3509:6.05,2.32,0.58 3520:5.61,2.23,0.76 3531:5.16,2.11,0.77 3541:4.76,1.99,0.63
pose rider position 3551:4.37,1.86,0.36 3560:4.02,1.73,0 3575:3.44,1.48,0 3579:3.29,1.42,0.22 3590:2.87,1.24,0.57 3600:2.49,1.07,0.75
pose rider position 3610:2.11,0.9,0.8 3620:1.73,0.75,0.7 3630:1.37,0.69,0.47 3641:0.97,0.75,0.05 3642:0.94,0.76,0 3646:0.91,0.77,0
pose rider position 3651:1.06,0.67,0 3658:1.3,0.5,0.31 3669:1.67,0.23,0.63 3679:2.01,-0.01,0.78 3690:2.38,-0.27,0.78 3700:2.72,-0.52,0.64
pose rider position 3711:3.09,-0.78,0.32 3719:3.37,-0.98,0 3730:3.98,-1.41,0 3733:4.15,-1.54,0.35 3745:4.83,-2.02,1.34 3755:5.4,-2.43,2.03
pose rider position 3765:5.97,-2.83,2.58 3776:6.59,-3.28,3.02 3786:7.16,-3.68,3.28 3797:7.78,-4.13,3.4 3807:8.35,-4.53,3.36
pose rider position 3817:8.92,-4.94,3.19 3828:9.44,-5.3,2.84 3839:9.8,-5.55,2.32 3849:9.99,-5.67,1.7 3860:10.04,-5.7,0.86
pose rider position 3871:9.97,-5.63,-0.15 3881:9.83,-5.51,-1.21 3892:9.57,-5.3,-2.54 3903:9.23,-5.02,-4.04 3913:8.9,-4.76,-5.55
pose rider position 3922:8.61,-4.52,-7.02 3933:8.25,-4.24,-8.98 3943:7.93,-3.98,-10.9 3944:7,0,0 3947:6.96,0.03,0 3958:6.57,0.34,0
pose rider position 3965:6.32,0.54,0.31 3975:5.97,0.82,0.62 3986:5.58,1.12,0.8 3997:5.19,1.43,0.81 4007:4.84,1.71,0.67 4017:4.48,1.99,0.4
pose rider position 4027:4.13,2.27,0 4038:3.48,2.79,0 4041:3.3,2.93,0.34 4053:2.58,3.5,1.34 4064:1.91,4.02,2.09 4075:1.31,4.57,2.67
pose rider position 4085:0.86,5.11,3.05 4095:0.53,5.66,3.29 4105:0.32,6.2,3.4 4115:0.21,6.72,3.36 4125:0.2,7.19,3.19 4135:0.29,7.6,2.88
pose rider position 4145:0.47,7.94,2.43 4156:0.74,8.23,1.77 4167:1.08,8.4,0.95 4177:1.44,8.47,0.05 4188:1.86,8.42,-1.09
pose rider position 4196:2.17,8.35,-2.03 4207:2.58,8.31,-3.47 4217:2.93,8.18,-4.92 4227:3.23,7.95,-6.51 4237:3.47,7.63,-8.24
pose rider position 4247:3.63,7.25,-10.11 4251:3.67,7.09,-10.89 4252:7,0,0 4255:6.95,-0.03,0 4266:6.55,-0.26,0 4273:6.3,-0.39,0.31
pose rider position 4284:5.88,-0.58,0.63 4294:5.48,-0.71,0.78 4305:5.05,-0.87,0.78 4315:4.66,-1.01,0.64 4326:4.22,-1.13,0.32
pose rider position 4334:3.89,-1.17,0 4338:3.86,-1.17,0 4472:3.86,-1.17,0 4478:3.73,-0.99,0 4482:3.63,-0.86,0.22 4494:3.26,-0.52,0.6
pose rider position 4504:2.93,-0.34,0.76 4513:2.7,-0.27,0.8 4523:2.6,-0.22,0.7 4533:2.57,-0.11,0.46 4543:2.52,0.1,0.09 4545:2.5,0.15,0
pose rider position 4549:2.31,0.28,0 4556:1.89,0.53,0 4562:1.52,0.72,0.57 4573:0.86,0.96,1.44 4583:0.4,1.09,2.09 4593:0.07,1.25,2.6
pose rider position 4603:-0.22,1.5,2.97 4613:-0.53,1.78,3.2 4623:-0.88,2,3.3 4633:-1.27,2.15,3.25 4643:-1.62,2.36,3.07 4654:-1.95,2.68,2.71
pose rider position 4665:-2.21,3.06,2.18 4676:-2.41,3.47,1.48 4686:-2.54,3.87,0.7 4694:-2.62,4.19,0 4699:-2.62,4.57,0 4707:-2.61,5.23,0
pose rider position 4711:-2.61,5.56,0.49 4721:-2.6,6.38,1.54 4731:-2.66,7.2,2.45 4741:-2.73,7.95,3.22 4751:-2.81,8.66,3.85
pose rider position 4761:-2.93,9.3,4.35 4771:-3.12,9.92,4.7 4780:-3.29,10.39,4.91 4789:-3.41,10.77,4.99 4798:-3.54,11.08,4.97
pose rider position 4808:-3.69,11.41,4.81 4818:-3.8,11.66,4.52 4829:-3.89,11.82,4.03 4839:-3.97,11.85,3.44 4849:-4.07,11.88,2.71
pose rider position 4859:-4.16,11.9,1.85 4869:-4.31,11.93,0.84 4879:-4.57,12,-0.3 4890:-4.96,12.11,-1.72 4900:-5.36,12.24,-3.16
pose rider position 4910:-5.76,12.36,-4.73 4920:-6.16,12.5,-6.45 4930:-6.55,12.63,-8.3 4940:-6.94,12.76,-10.29 4943:-7.06,12.8,-10.92
pose rider position 4944:7,0,0 4947:6.95,0.02,0 4958:6.48,0.19,0 4965:6.18,0.29,0.31 4975:5.76,0.45,0.62 4986:5.29,0.6,0.8
pose rider position 4997:4.8,0.67,0.81 5000:4.67,0.67,0.78
pose rider meter 0:0 122:0 219:1 264:1 265:0 743:0 809:0.69 810:0 821:0.02 913:0.02 1008:1 1019:1 1020:0 1331:0 1377:0.48
pose rider meter 1378:0 1475:1 1546:1 1547:0 1559:0.02 1629:0.75 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02 1675:0.17
pose rider meter 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02
pose rider meter 1752:0.13 1753:0 1796:0.44 1797:0 1810:0 1878:0.71 1879:0 1890:0.02 1908:0.21 1909:0 2055:0 2068:0.02
pose rider meter 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0 2134:0.03
pose rider meter 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2568:0 2577:0.09
pose rider meter 2578:0 2587:0.06 2591:0.1 2592:0 2605:0 2618:0.02 2622:0.06 2623:0 2628:0.04 2630:0 2636:0.04 2638:0
pose rider meter 2642:0.03 2645:0 2654:0.06 2660:0.13 2661:0 2672:0.09 2673:0 2685:0 2715:0.31 2716:0 2726:0.02 2821:1
pose rider meter 2827:1 2828:0 2838:0.02 2842:0.06 2843:0 2859:0 2870:0.11 2871:0 3094:0 3157:0.66 3158:0 3169:0.02 3264:1
pose rider meter 3379:1 3380:0 3391:0.1 3392:0 3405:0.02 3411:0.08 3412:0 3428:0 3437:0.09 3438:0 3440:0.02 3464:0.02
pose rider meter 3617:0.02 3638:0.24 3639:0 3651:0.02 3717:0.71 3718:0 3729:0.02 3824:1 3943:1 3944:0 3957:0 4025:0.71
pose rider meter 4026:0 4037:0.02 4065:0.31 4066:0 4477:0 4543:0.69 4544:0 4555:0.02 4650:1 4693:1 4694:0 4704:0.02 4729:0.28
pose rider meter 4730:0 4738:0.03 4744:0.09 4745:0 4748:0.02 4752:0.02 4776:0.27 4777:0 4788:0.1 4789:0 4802:0 4813:0.11
pose rider meter 4814:0 4828:0.15 4829:0 4839:0.02 4840:0.03 4843:0 4852:0.06 4857:0.11 4858:0 4943:0.88 4944:0 4957:0
pose rider meter 5000:0.45
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 253:0 262:0.19 266:0.16 268:-0.01 425:0.03 432:0.04 434:-0.01 501:0.02 507:0.2 512:0.14 516:-0.04 522:0.01
pose rider spring 688:0.01 743:0.01 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09 822:-0.02 1041:0.03 1048:0.04
pose rider spring 1050:-0.01 1117:0.02 1123:0.2 1128:0.14 1132:-0.04 1138:0.01 1199:0 1205:0.2 1210:0.14 1214:-0.03 1226:0
pose rider spring 1380:0 1392:0.04 1394:-0.01 1461:0.02 1467:0.2 1476:0.17 1481:-0.04 1487:0.01 1548:0 1554:0.25 1557:0.23
pose rider spring 1559:0.06 1560:-0.07 1564:0.02 1802:0.02 1810:0.04 1812:-0.01 1880:0.02 1886:0.22 1889:0.14 1891:-0.05
pose rider spring 1896:0.01 2030:0 2035:0.33 2038:0.4 2044:0.31 2048:0.11 2050:-0.06 2054:0.02 2214:0.02 2222:0.04 2224:-0.01
pose rider spring 2291:0.02 2297:0.2 2302:0.14 2306:-0.04 2312:0.01 2478:0.01 2563:0.01 2564:-0.04 2570:0.01 2632:0.03
pose rider spring 2638:0.16 2642:0.1 2645:-0.05 2650:0.01 2716:0 2722:0.21 2725:0.18 2729:-0.06 2733:0.02 2828:0.01 2833:0.3
pose rider spring 2835:0.34 2838:0.18 2840:-0.06 2844:0.02 3082:0.02 3090:0.04 3092:-0.01 3159:0.02 3165:0.21 3167:0.19
pose rider spring 3169:0.06 3170:-0.04 3176:0.01 3386:0.01 3397:0.06 3399:-0.03 3413:0 3477:0 3482:0.21 3486:0.22 3492:0.03
pose rider spring 3493:-0.02 3560:0.01 3566:0.2 3571:0.14 3575:-0.04 3581:0.01 3643:0.03 3649:0.07 3651:-0.02 3719:0.02
pose rider spring 3724:0.2 3727:0.19 3729:0.05 3730:-0.06 3734:0.02 3949:0.02 3957:0.04 3959:-0.01 4027:0.02 4033:0.22
pose rider spring 4036:0.14 4038:-0.05 4043:0.01 4256:0.01 4265:0.04 4267:-0.01 4334:0.02 4340:0.09 4388:0.03 4474:0.03
pose rider spring 4477:0.01 4478:-0.04 4484:0.01 4545:0 4551:0.23 4553:0.21 4555:0.09 4556:-0.02 4694:0.02 4698:0.34 4701:0.42
pose rider spring 4704:0.29 4707:-0.03 4720:0 4946:0 4957:0.04 4959:-0.01 5000:0
pose rider standing 0:0 680:0 681:1 738:1 739:0 2470:0 2471:1 2558:1 2559:0 2630:0 2631:1 2632:1 2633:0 3380:0 3381:1 3391:1
pose rider standing 3392:0 3641:0 3642:1 3646:1 3647:0 4333:0 4334:1 4472:1 4473:0
check all 0 j?!*X*I+HLfaS?CXe+KPMn!-D@PdB!-+le&hTnvw/@HEYctsfBqLUVLnoHQlfBEV%uSrQKpxiuskPPH+.$iD%q-dzpH;w$YraAJuvBUuPd.CwaDvtJez?FGe
check all 40 wEb@&eMktUpMZFEyw+VASeJgyIICIv.TLvss$oNAQGgqICZpagsVxqCXg*qUiP!wvTckMDFM-jDX-MawKd*KgmgPRwitFNws@s@W%iHYiU@BQhQ.ctwYxZt/
check all 80 veWhvxY&MjWEbzgCYdTZde?Wf&jsrzrZxw-wCjvwSawUKgkpZ+cymqhUQvYkxw/M?%TkJD@vGVcTU&%ERlm!&zl;OUvPNrHcSI*xa&s@Pzp&OHeir;iq.-ZL
check all 120 Dr@El*ZTaPV.u!A;Qi!QtwChyiqUFaE!KWEeHEkJgXnPUC$*Lcw+k.UqT!oAccjztVoigf*vMRZglKltYA/sC&GKLYdOGKkWo!JRRzLy;NfX&KYAWETijfHN
check all 160 KD?mOEqmDGQ?SjlRSUCBKr$UA?n;uO-SnMgd%NK/IEs*FJhD@nnZy+R@ukTua?j-mwF+nkOuH+iEiU&sPsTCf%d$$.LJA*XMx;mMP!ZuZpzg.nG+eYQLyhXs
check all 200 XIB$.n!k+g/$$ECS@KCydKOBQOjMXrYM+UnEiR;jSo%pOw-wCQ!-ozWBOfVZtecw?GxV/QTG!;BTseGnF@.FnxkrBh*-RkbMiD-.rFR-Rmw%CnmHpAJZjc-/
check all 240 @D%sK-uEx$+/xHc$ByzsCmd;@%Um+RewxYrGOZh&HvIapIiOHZmbXHrH%U%HTE!tK-cVhUMbl/DJYzvHe$?qQNuYXFNIHsifGtUwuZkT.buzlwPyFZm$qoIQ
check all 280 NHt-.UxFT$xcGudhKja/SlBEHKJdJ;;LfhJXgW-Z.wCqMm&oji%GMrKcY$%kksx&lbTr/L%SoAnnEBO$*fbMYa;%RoYUE?VV+UwWGB&ycI$g;.Hh&GtPKNJq
check all 320 yGUSbogfAUztbFBvZ.lOzupaTLFpmSuEhp/L$YvDwzQTzFC&F&myHI&IwuD$dB&l+QYj/JO$xurewpitD!WNPGKmyK$C.QWhckAYTdKHY.hFZJcloUNiQ!b;
check all 360 %nnX*Y-+DJvBpEsp%.vRHSa%q$TNQwmHMDPOv?MCvlDs*kfR?KclhuVCnP@I.aJw@MmHhih/suOSUQVtWu%iuhBzAQsUm-&ixEwYSFEOi@%pwF-sDlhT!Ifa
check all 400 LZF;jqGYEvaUwdAw*p.Ovu*AvYLw%/AylKNTMyh$K*mtNGzzP-;S//ggs&.S@qSKGFrUS!.;N+%&VO!u*XoIuUalGoL?hPVFa?I.ds;DzB&Xc.YHA*/UZkWJ
check all 440 jS$jIzFz-wXxhVYF%T+ar*z*jQ**rvUCLdVXMPsfjEAIfFLdBAHMAnS!w?qL+Seypjiq@sfO!etRktZ@%zv!jw+e!Jr+*fB!zPSwdY@BbeOQ?qhPX!H%-kFA
check all 480 .uOR!ruLRNzE;AzXbgyJSnKq.nKTIMTpe*YJnUK@Fvv$HMBfoLKAheciLRv*nyvo%NezWnscCl*@+IRi*qLUGDn/DjjElR@Jc;+/XVrFtmJ/qqEspN/BnsQF
check all 520 B&.GLIao/Y;Y?!Zp?*%HPX/jRDjk&vBy$QjG!PPP-JG?-PsqFZF%Y-Z!!Rtq%!rgJE.WyyGaw$d!tb-hfOhL&epH/KhwhK*&vLhmp!lmuBJwLm/?n!VEwhk?
check all 560 @pTUAhnzVfv./c@KCbjeJOgLlrNkOBMcl-Zu?hryKbFyZtOpLtie-QY@%!tyYtqU*nu.yICZ@J$V*ASs%.SSUipyI+HQ/Z?W%m&DZZN-I?$I&J/jwpWPyZIM
check all 600 VhMldrSlY+wlVA$nfpPQsOWuiDAAwqlir?;Jhys+qL!D.kbCxCI&JENugpGZzIj!ot+h$DDLCpb%*sQWph+qn/u*@LP;!UY.dzJYLIJXvhXNHiuAoqd%x$w/
check all 640 bWWF&MS/SVje&@YZTA@BKFbeKCcs*YSOOWU@pwm/EOUPqHyoA@ThAPtDB-ZpydqgU*IrKm+!%drNs?@OM;ZapI&Dy;FJ&pvW;noq%U&.pnLx.YFwMjXNq*wb
check all 680 Puff@;qKnl@;+OG*/Y-MHzMIOm.qiP!OLHhqosRuDT?el*TdM$eL;sPQwkUxvRxcxQK!&UT&UlMqExqxyExRko;UqgGiDgSsQvcRZdbE!pq&ZXt$Nd-JnjD/
check all 720 oamFF;E%RfOEayjz+%$!PAIGYR/fIDUP++gQgerfwD.BsMzaCPiJmFUJYC-sSsyBEXAZ/-gGMcKv.qq@UpztK&qk*XdLR@AEwd.FdPPC*D$aHR$uGIV$u.$k
check all 760 GinnbmVu$tiyGTfnS*tJIh.FrynDrtDriMYehzl?TIELsFLy.Dmd*VQ;wh;I@PQeXc+f&b*NFGZKb.;*tWM;wzyVb?n%smNjJgqsIEc.Sl%gGVSG;YhupHj?
check all 800 VqSh+R*DvmrKYIPkCz.Z%!GbdeJoTT!OSiyD*VydFfWGi*cpe+WWCfflJnJScz+JzugQSc$w@vELYc/N;hGCesI;;ulDstTBqOhwxfxrATKPAYt-f;NHOaMK
check all 840 Ds/GrrZ..TnOliWOB%JC;;e+N+$nn*ERv+EAssiGXUhbJpwPnKQRcqI+?LTdg+tz$VWRXLaB+MVgsFu!Mao@+vzehAuZFRuMXc/CoFG/jqP*ntOC*UUHaVdK
check all 880 sTOSLyE+do.aARSdsXS?CfIQ+BarV*CAp%xHpisbimzYjyUX*ZiWzqpX@*TjjSUMiqMeu.HnTPmDz&+OGx%ldoRdaysq$@tTJnuX!PSRItelD;ePyoDoGViB
check all 920 tSGD!RLB-ajeQWVohXyTcsRbzVrpBqJLRR/ZcAIqODOOoRVPu@i$OTmXNC@ntcH.serMiZIbqBqfMX;omsJ.bhCmEd?bGrlb+UjlGNaklYrkzgcc.sSHbFWi
check all 960 ID+-ZrFtqzwm@zM+URWGfRcicq-KpQEjiipVhux.oj-RWCOufMwfAY&rPfaRtcuOrTUN/qTdSV&/X&buvpLdagrruIJeSlDmKo!EbOtBEQxxfGdLZ?UK@Vq@
check all 1000 jg%N@.-p/*$arJ/K*Zo?lcagFVKQxH$Hdbvkd/tvHH*bRsttNjYVx%*gCHGcOXTpMW%MVQWU+/xgTUyEIaeBDaPgVo.!$+@KVD&TZ$iacuTkQQNewSdfSTO%
check all 1040 GX-L$;/dge*Gn$RyV@Qm%CDIhJfR+OtdG@eEvDqV%PEike+zBA-bdPiGGVf;nBj$Oi@vQ*g-GIeBS;Sr%.?vNbDl?yFeQdBmCdl&nWq-sikdGAgkYOyjSnkw
check all 1080 jaKwKlL.kYpF$EUy.j&MMYytT%Tv%T&BlTEO/U;gyCzDuMvCF&lt&-%!BCdnf!Ww?cvny*YssvDealsw-WCi!oT?ppFHFtJ%KT;*vworbbdBdpN;$nVKoBVh
check all 1120 ?IgjnVllmX.dVFOa.hyhwZL$MC$qCD&bv;FChXTk?ddZWlNHmSNAl-NJdyuzk$JEBR&.pELhxCudPnKrXuBGdOugGIujIq$YRgTylA+ZbH.dmeQo%pbImXKJ
check all 1160 wFDQDOP.zR@mwu!KpxYUGd.ctsvHHEJUS$@Ejz$@e.WeoskGgmXTLHYKUwGZYDtNuE$muGBWhQ!tL?PK/pWRpn-pgi@F*?Lqzo&Q*j@sgFrj;..yIA!Ffi$q
check all 1200 VGJr/KT!OH@zUYFsJITbjglEIIesA-Yj?SXCdGKF$C+AZhJb&cJQ!JiK!AY*Gy-NrsTYHhcXrsxcBDETXyfdyli@nuYfrMlMFXBEkRfSTcsx?UOnW;BtUcs.
check all 1240 PFTjXNYsR-&db*GcNqlfMA%wnoxwbeNFeDjqHgM!Ozv*@CDhQcQN;-oDSNG;rEQ/JGD**$FuheOz/AZHKXN%u-DIJ$ptuQWJDaVoVEyPzePbUhUENXwB/T*D
check all 1280 ?JjRnMCv@aWgKPA-fQAviMUgC@!$FWJVS&Cai*qsUB-sQ%WmZY$UEWfkm-KLWoe-tZC?;o@Pa@nb-$Ntf+DskmZDvUjjbvhvy%piEWWULvoUF.iZrLGR&nSI
check all 1320 kjAvl+otZ&&AUP-EJMuWpjI?HJNreU+%i%fvxMKyvxRDO$%@Zj/gxXpUHXFq+VFKWdQni!neC*?amz@ScAK@/@OKVSmW.y@Tq+MXaGmbh.Kjh+Q!AjidK&R;
check all 1360 /Mruy%mXksue;X.h$QMQDlwTrlON-Zf.BzftapXXbYKBLdJDt+IPJC@RyaZJq&burEWY$@.X%Av/YeM?Zvnui?u*o.dHMGC;AxU;QAwkX;$BUOnGPzFv;Pj$
check all 1400 EnC$*UIp+RM$E$Vihmj!Ic?Kei!&x*ND$kVhtpBVZe;;qtVhztnldClCmHWQyTJaZtdiujssd.NtqVNt?MTuIxc@VuZuwsi*!Wxu;;T?ag/-GGoMmmDelF?D
check all 1440 $kXAYBto&UbHuwZaMs/HXu?zo.l@Xx!jvztJZznwlKUVeV.RqlxOh!!jPqdXUtB!z!hzOa?FgT*FrWqjaU!aB+KJgUc.gp+fv+.ivo*-xqZoHawBKkiQBfCI
check all 1480 ?+hwRHhagqfsXnMHixzv/dJtmprwmUyoFOjIuVkiDmgTIqqX@*JanfORWTDRX!sD@E.NF;CI.X/tRrl;zYYN?%K+*.JXr&gxDcssgHz%F;Y+?Qlc?bGzoF&@
check all 1520 Bpmm-OZ-$tz;oPRavMnVNWA&HnQXy%USkInDzJkYlQ%BIOgy&CxtfAzBhiswdyjJCbL.KduuCJasiIzPjiAfhwud/gREn*wdGetl@xLGqfauTceQISLfAeEt
check all 1560 fSLRLkOU+W;kGIgCnhBqVWXFpKhDFSHYIhJ;RLAv.;VDaP*oMZx!YXfDnWie-QFFKdNxZaNZG$g;JyP+OsdKZ@eNW$$gSTumOXreqsnqUyYQV!Clbftrvedi
check all 1600 KLaHMhbvxqnNsR..VjbDqZXdjD-r%XFMNgD.YEWxViIhaUuPzJMQtit/zcGu-%QI%czRSNfd-G--QUNbST%VQrKTEl+Vf$cnCVB-*CVSaGQwp?IKWDJ@/OR.
check all 1640 tcoQ%TaqXh;MoHdmX&yLnYN&pxzwingZNBCEouNqCoAykdXgqrimD@m*$KJ?Lc.?!twOsEWGIjAjeUFZlj%o?ZLnZlif@d/zpg.*vGBAsXfbwaWDc/*QLQpO
check all 1680 Jij!v&EImM$I$+WSjVXnXlHqQDlBkiH*DbZiTDEzM&XXSPIHt-AOIkJWuEOWyvYh?@yK+iIfHCSefzip;JHiGv$X@aKRlGaj&gNFbqkGenulW/lTJtbw!hln
check all 1720 KhN*pP$iLp!/Sp&!rj;YAUw/KhnVszyV.%G.BzLbP-kmq;DG$evIPwFbYigS%d/seWEp?PHpp%dFs$$+++MGcM!ZA-Dt.jFEkpSGDbO.Ijte?vPRnWHfsl@f
check all 1760 nW$LVSnCMDVPClYbN!;!TETlUIWuOF-+pwURaB-BdGXXWDnAG.JplJIyPO-SQIpUob!Ury/kv%cxWPhmaXsk%WvF$!W$e%@dmQnBXj@N/iOxm?n$HT*t;@oK
check all 1800 WeOAEHt/gADTb%/Yc*rHBineVs.JkoOvcVVuavF@ja?jnvWZe.MTArU&soMStqhGZKDz/mUGt$pIZwITFRE%o/Vf.sYvACl%WznhDGdmZ?R+-?jQkHPFexFC
check all 1840 &F&-oPsCkvp!QUVR+&JwFUSX@MrwOcDDqZbo@St@AffmJTRQNT?yCzBIxUVNIEtPBJHNnYf&Vy;?HiYStzoIs$XURFAXeYfp@FcPg;$;wFkx&N@E*q-B/S;A
check all 1880 jG-$EOOecPpb!m;LyaHHwGML;wy/RugW-sCOqp%M.@iyTc$TB*/yf-HNc-XlXoKdlDe/koZS-z%??wSUGktvUFRgWsqHwzi@VYg?%icGyarXqQfMeQPIJ/Ei
check all 1920 W!n*sbndrD@WHnH@&Kns*TPr-LBrwHeIT-rEktGA+CoHHxFSFly?M-FKO*?ITqWE%*.PLeNMM&bBuBAe@TP*BU$fM;HPdUb@sWKTepsQ@u@ND%RTvM/ecfju
check all 1960 t.dKyD/oP*xCjITQRXDZgTclyapYezfRakSJU+/XjKntJA$.I*J/JrDuuxyIQbpwejLUSbV;+Gf&qbzMXgLPKYD;OoR*OApZXIpbH*pWb*xBSUZfIl$SFNVC
check all 2000 M$vExbczWOoEbzlAm-y;Wszz-vfq@OUaYrRo*k;Hifczr-UUkUVZKFFlGF%tJ-oWY;i;L&IHljNG?Oe&BV?hl%rfMzoQUYJCHpPRJuG&fXJORSuHYHdI.nZh
check all 2040 qGH.zCpXnyxvH$L%PG/FcJlHdM$LVP;QgVtHqAVfiEfmpofXtanaXMA;*yz%lSW+@ZRq.zmNoxvKDE.bcnWmEFbLXXMMfyIwUZhn%cocjOO$@.jLnyyaGYE!
check all 2080 ial+L/dHrqd/DSf$Me+HewFoysCOpEVabT%Sizs&rnrn&havZPL*&S*EyUDdzJ/sUMZ.C!QvO;PEs$gGjgxxQskwBcy%UIuFUlPen@aim*CB*fCoPZn@p%Hr
check all 2120 cGyb/GZMJKJN;eFDUCMJ?hDEhzn.wK@+vt&tedAHnQAST$-HUKIItEAoJuPD-qZdnoEgXD%K@GU*Qn%Jhpl+k?y-VFItcW$uHw!gjD@jlLFaeaMWRswcWMyQ
check all 2160 KSOBPbTckkeWb?yjqKaESJfUkVap%@eZ?SmPSN-qoS$@ZGkxzNTDcNbFNL?da;RSVAZwnn.&&Tg?VvpIodTZD?+xKc*j?miwB*%JgdnajEylwOmNyj$qLh%$
check all 2200 iGR@diDGGWUcaQb;xFB@hL$yxPrLYPp/-&eqDcN?AbhLgWC%dlSjTJGV!jFfuIkd$s;/xFVYCUE*?RrxbZ+N/hMp!P;?o+ty!XdpOaylVTsjNklcaB@Vym;n
check all 2240 Z%BotL.p&%oG/LozpTi.v@RvXycu$xz$nwBO?!?@KIAE.+RltrFVNhLp?&@JuTTMLr$yEimJ-vFnp;gTXrDO?/z@meQNS/OpRCK+i&m@!plhs-TzQ+GHhexI
check all 2280 l?exyxQhYszf?GRsESTE?pmu%?EzaIr$MtRTcMuFhLLzzY+AMpSjJ+gBeKKsDgl-WCOZ@CApjIpFpMX&acEYdhpqzwnquSs;WTRcxYiRh%WFdc;M.XhNgYaw
check all 2320 /TvXlIRReIh%dzkrClbN;*/b%lV/jZy@xqbEl/j-&spJ$lBdLQmJWd+r;a?OTHCbU+!b%WxdK?BoDy@sN.vdiqqAjVOjH-UmEO;G?nbZOxVXV!IqeYS%Utzy
check all 2360 voBAUTgI/Z$H.!XlDBlKO-&zn.Fc%zgniVaWEis-RSKg?upec&XYvgAzVomXKcStu?OrgPqcldBsQfjXuU&w?NAYoKcfbJWMF@TujUhRjmE+JyC$kY!b;e+i
check all 2400 l@n!OiKYGVeahrdLCZ;MrhTbo%?+H@kSDMn%xVUHyhxDKnqN-IUs+X$nDfBT&W!xkxyRyo@cQ-&/BCH@?gqkUD$Dnk/vq*fEyDQL%jjwnggZsOTwQ!BupOfK
check all 2440 !x-q$LqOoGgJlYzKePWCiQpmsg@%M;$do.C&bMjcMNWlCsqjod@;DWhEU%/z*Kh?LmuMh;sVRJoDCu!$Mwr+pEqsbmb?mgmKjLW@sIrVkqsz-;-NEyyNGqvq
check all 2480 $/QhG!gM&!W;LfgpkHeaQtzLWdJg!K@t*mwDNwKirvRx+DNB$juuSYB;HHlQ&!y;LcxFQA$YG;ls&aN&WkqyR;KWxbiIEbiXoH&M;FcCTqABB&MOco&$lG-X
check all 2520 bkRFZyJOJabNhhnJsf@zo*HLRmSAZUIDk$Nt%ZmTo*N@ce!.+eH!Yughjl.lE@KcN+FM-WRAEnQVBHxXgzsCdTIiA-jn;iGytzbFOT+qDIqkWO+.$VVocYKR
check all 2560 &Cxek.WkVhFkxOD;Yia*Z.JBQu/KVUuUgRc$gpPRrcX;D+eZba&jM$GE@O.O.uEib&qReTy+c!.BqmRi!%;bHKc$S*vHNDzk/YiOkdv%JMlJyhjMvTwo%GL?
check all 2600 Vm*usa?zSkA@cw+;XzTIWL$;;pEOKiDCYaK*AfEPDK+cemZAx-;dbkt/sv.fUeuDwYWSNUen;os$SWXNqD&aGh?kkipchtiD%wUXjSsYEiFI%QsQYVVg;gOm
check all 2640 GSISXfl%@xEcMW-$DgiRBUp.velhOL/booU/QgXDtKA+QiDGhX%CoJtZIcotMnlYVkCiNg-kgcOU;v/-XjBlilzQ*UzO?rr!S?cpQ&GJV@!sAgh*i;niSGVb
check all 2680 wm$%njV&Fum@AtXCFndFOSTc/+eF-xWPuxNFLNrO?U@tN&DdCeAzYoSwaC**!AxnKuTRDE&byLmRRCFvXB*%PwVquiJG+-aW/g/nebLKoH*d.Rls&PiEcPd*
check all 2720 d!BwOZG?QdB@+wpnx*b?U+nzpH?ULYBipJLaaHl/DtglF@*gxJ;YyCDU?k?KvCddNSAXYmS-!ghwcLf/kDEkGj$DuN+esPF;L-+XAp@OxUkrr@B%Dke.s.Ox
check all 2760 zJjud*JxWaUBYdZy!xO-p%DWoprtV%xmCEeWDB-$?%aS?jj@?XmCaXF;kAucPknPQVnyoCNUR;ro/rqX?VxNGMPQvDRSoWk!+.dwuGEkaPv?Wh+ZH;tBaBgB
check all 2800 RBVGfZ!xhYFWFqJbWTbTDsk.Sw.cfei@nr;vqgeJ/?qZQ!PFaMM&AJlo-Ng%@LVvNLuQaQc&rY*Lqm*Oaua.ZXvjC+yWGHP@?/%ngMF%@NQLlQFovBYq?vZg
check all 2840 ptnJ.xcTO;lwFyqjLVzXpWEKvMqOe+pXCqSyHqkW*pNzK$djEQI!uY;Hgi%FfIzeLjloogzE@RGM$&CblFNMHkCsJ+pc@HupVdW;WYiOmOssc!nuw+IsyD*@
check all 2880 XjQ&fhvRsidSJfUzwE*j%YSkOwKe%e?v*t@BojPQuPWqy/mBV%&DQhmZZvl+LEY-t.rdDu*XBridSya&;R.Y?D&qOT@AcfGURnkC&qHdjw@x+%fbA-eEcqJr
check all 2920 ZYqCxF?.id@wdvOQLLrtSJT/&Zs%B-h%hh+@/FIr%RQatiXaFCC@q%$Uiaj+K-FGXOTfJAcSpQS@gHzoLWnDXzKDKdjtXQZ!BbcqmUkTmgsR&QXIKrZmru&.
check all 2960 /R/L&o%bvCUgQlk+IIUpdNqjhoOG%PuU@@BUyj/YO.Lr*kO+nSKdbEE@%GWCsmdkWEIXWATPndYgVZdd?si&x.HaaH!NLss;pSxx!/thl/LEaBhkpIDzbWnZ
check all 3000 g+w.R*L$GKef*yjbwTcXjCyt?RtYGPl%JmFj;+zVCLJEKXQt&VUoN*wf@XlaBX.Kcpscb+cov$m!aIrs&sg;nTSjld@FM@$hX%dKtmrFbkqaoKzSUlQyloSf
check all 3040 @&;PnkxfUC%!zDzQ$yScfSAjyYINBNmAaWzHAqobJb/*Fcr$ZL!*xDzcvoCgZHfxF?-.-bfrnsjMezaC@&LzwoqVvPUZ!mNarghvKdvwfl-Rxoxleie+RogH
check all 3080 Cw-zGjP?@$nAJblkBgy$FEAHkozEL/xSQiwNd;cXK;EWfzQx-Ht;-bK%JdfMHjstYXfOgMeGvI!zQfL?S@ph!q;+qqD/jbQdZhY!CvHLIsoPOSmycou?pF/l
check all 3120 vU%XTxuIpeiIFNeVTW;zpr$ZK%ZXj*h$Be&I;N+jwof$kdu$aO!WRsv*xpYV-+YiwYu;ctdul*;bfDyNbwBVU?Y;/Jvn.iP-q.ouLbs!ftLRVL-mwUPze+dN
check all 3160 !/Q?VdFqv-orBo-l$kCP@gJSSIhYXfZtA.DjYPL.GbswbC&xlGLMO+ikRhWhFAUG%RZJLxwkvRRTL-%Tks!tACjrbpMtZ-EsOZjL*e/zYyUK;MQb!-UPsYDt
check all 3200 BI+OhzCtU*mp*RXEZts;cAjdsm&b-VBnnoTWtJSalC.U;YYAD?JObcwbgeBQ*qvceUMzOnUW+-nlrfGGdTFHbnvz%jQMo&Nsu/DGjdtYKQJZ;ozqB/k.&i;U
check all 3240 eQBsOX-YZiydDHJs*luNON*e-GbeOx*AoH/LjURFjcGgQSXc*KpKprDUojQQ.XmyFl+$cHEBzr;ycs!jpWDr/MlXQvmIh$TgYXM?RymxaM$d;&K!iOguIphp
check all 3280 +kmcUpXbACfN?riWFYRmleEuWxy/SVlAad@X?btqrgsa+!iBOnZ-smDq&VueRbviYOKooGcDnesqqUx!Z*R@LMD/WKTCVml*Z*lJZLxZAq$jlDobeP/i&zwU
check all 3320 ELQsWBmrQsgM+yHsED/SIrPNkaGmYFD&.kXo@e+TSlBq-;+p$li+stMK$%EVKymqO/q;F*RA+ofqtvixog?r@Ne/QfI;MuYUeYfAuD@F&!rq-$UrI$rcR;R%
check all 3360 fZJd@fJkRyk;-bQ.mLFxEG@jbhJofZq@pVS%xU;X*uG%wDhxnRls+phbt+aiEiHuCJYYCMtPMUNOJOCAK@GrMQN*ackW?wotvYUd+.*vGzeKU*UDIm;pcI;I
check all 3400 %GplreMaslIoGceJzFmifOUk!YRZRtpUYEeH$opqT+@%-myiQEV!guoRH/udf.lydHgBm-TFZb@a+WW%%j.y!P@T*ToNMtd-!Ymw+maPwpUqkWtc-pV*WDcM
check all 3440 KUJhn&nNSLlPE/lIqAwvPYuJ@p&ZmfYpjS&QGAzUKNbjWpP.!LsXEfnMigweJBvO/i/z/&ytSULeBdo&zuqs$;@RdBahOcCNWCiWZnqKCzRKyloPbNqs%xS?
check all 3480 e;SifzPwnBXvRuz@qIsgpXPlHD;EjX/!YRTPrM&?;Yy+h%fZfsecad*aw+&/helthxhu$fsf?Ou@WjH-HxnE;voly%r?+PMeW*HKgh?+BP$mBjYVvdo-Q*Qz
check all 3520 &HApL/DURD*Vg;YBrbQGyswGzJIesu%?!Z.MUIbpb&c$yW.Fbvd&+PoBH-jI&rWuMCik+e@eG/B&@lZLyCCO&FUeb%-z/Z!G.QVgZkaxu/MR-glNIwpPlifV
check all 3560 HKqel@tORR;zzoJDbTaV%+xL*FA/VkBq/NeWKo@O%;dyWq/?W&;f+hdp@UYgc$/@g.qsHP@BzowBaXeEOvLsh%e.!?djPI?k-oN!uvvZ+daJ&tqjj-ufj*we
check all 3600 nZOhUUGAFf&d&PUy*!zkLQzrjwZkdGLdcceiG+CanLLrOpxxeYp?nnRwhhS-R%o?h*tdS&vKi*MSS;@/HUGkGr?WhSPo/.bEpdb@t?GZdWqXuzN-TX%u%S&z
check all 3640 RFij&d?hZY;SDkLLJN*wIbY$dNJn!tGn;Nh$dtnCXZiJ;VbeXNZR$%x/hABNQWpBQY*TPH;*EN$O/Bx+noWMeGZQDGkr+A@VwlGzHt&GB.mnUCImY*AM/E?B
check all 3680 *CUVr+D%k&@XaFQ;uYJ!!Z%IEwtE+HSxIqbf+lmqp/JSViZ!UEP%E@gAHu$?ozN-QP!Pv@kj&QiOsUnigC!Z+vx;G.Y-YHdIrCXlU%zSpBkXxRKdDBILo&OA
check all 3720 &WyfIl!Sx!%$pzSTysk$ADwD!.T.BwYR!SWF/mltMhQ$NrXkIGhOcnIMbuvwnIi?PJNzz/eoaWubckQk-YM*zwNNrZ-x%m*gOhFOvOnBBU?ALFPWdhbk+aTl
check all 3760 ooEVCrtpyG+/nfyQjiX;Gn@qnpxQ$QVHflG@kq*.MzHlLNiHCi@vqki$pdrBpJDnkCDvjJalN%vZlNY;FeNlF$OFY?W&KAnoOE%rJm&Rd;N@@e@wEZ$FwUoZ
check all 3800 r/RaUSPsdmnAUU%zfejSyB-jY/UPGz;ij;wx?;zYVPXCj;t@-dQDOld@E$JhWBU+RYrLiTtpJd!k-?kR!.EM%L$g$ybPb$!vuM&YZ;$lFfvWX@&WKYkbzszh
check all 3840 HgLU%J%NTAn$yWJcv%+qpEtBPJ$GnuhRd;ntp?iOzeeVrz%SjGm$ix@EEIB!Ved*Nvb+m$+yoB?hZVXF%MFg!Ws;RpmtCymRyh/h$DhBf;UWRCdD-W@XlpSd
check all 3880 pnZ*?dgC%ZH*-HlQShFV$gx.MQ!OG?vmTftjRp-KO@GnjAAqRzyGCmohdNIbx!HdKOauPtSc*.CmP$baGu-KeGR$O&U@MyczxGypTMhArqcfFKyx?gReoFcf
check all 3920 D%xNJvSgzk$XhvVzxeOtL+FxKxlJ;!g&iQ/d$ptHinPxAunW.aiCF%t*.OQEhiKCe/!h!DAowNwi*cWVeKXU/nXEqcx*try$$+%PTCxe.N?xPWNclQH*UDhr
check all 3960 L!m?cJFFmJ.i?%&+!kIt/HClBhlHOleoQBaHk*MQyLj@*BiuIMEOSFxARdPRI*@n+KBCQKpZR@lD$w@&kHwma+w$Ll@DzLlrF;geR%.TDYiVO+hntwinYl*F
check all 4000 eNCLz@GvSQolmI/yhXGKoshkarTAaTYDFMuDX.;OxclbxKaZkiytXSGm;iEYcXmuvmnHqtEPOE*TEFL-GxnvZqxZg&hVZTM*dZGYt?e?h-ik&PTOsPlVIvbw
check all 4040 t+jPd!kDWXtMgfxiZ;.uz@i;At.kk%JUYZJ/Zkzgvxmvmt%YOIhhWAktdq!ADhbhE@fy!Nv!%.g?tb@kXzbcuAxzAJ?JCpylX+.bfdIfG?T!HUW@?oKXxfdU
check all 4080 wABpErLJ.xMCvWmJJ*!%zPOhfUJl/i&*FGwtdin/egBOfHsely?DAqXaepYnLwKHe+yrcuwkDtf!+bwGAQECeBjdZlyx$?eaNmy?LER**;-RQRfswYmyZB;z
check all 4120 fQoB@OSXi?Y&%rzF@U!fE.Mw%L!$h*e;vgwMIKdXOB*llSTw;qz/XSv%x$BNy%I-hFbnvBa@GmPyEEQqlPrACurE-*hhpqA;+lhxpKWMaW.CMnhktq$T;ElG
check all 4160 rzijh@ACbPGe&uqjL$I@$HDFrE+EtkSTuEJ@yLNXbV.Udv?B@QHjJT*V!?mugIPznRUIysglhxqOFCBY;B!RAgBQp-FUijBegi/linrLeBCKg%LgW.h-$DEz
check all 4200 ?*XjFOtodRwKZAqtL&ws!d*a%HArqROhTbeWr%In*ZrpBm?!TBVjIsCDK-fc;X?nHGTWllNfdYcqGoy*rPEFqOzX.mxFrnkCHxtQsmSTh/EEYY*ZLIYK@whI
check all 4240 y@uNSKoeRU-P-kl+ykpbiNAyf&RBKLKJ/*sUQ?Gd%siyHW.dhxUzN.FAE-*!CoMluwUei$iuuD$xqT.t%D/gNkb;DS$Dm&oQGfXMStuMdZRHSfKuKVPQzDm@
check all 4280 BBrPfGDk*YwcLFQPwu%DAyNl/HgeNLTZzaZM$t%+N?@FwdMkhsWuWWpPULSWuKCxUZy@b&jAfzNPtmENLhxThwzojBsG.jaZ*rTzaO%ZHif/.oV&EWpLcWBl
check all 4320 pPnSskUTjcTvsze$PUZz&JhNQeb+M;TkldHodkVBnRGl!!ZeUhD/rLMsrI!&w.y!pezopAMxkqTbSbD@QQz%crfLsd%f;g@YtU$mIP+wNHGsTwo*wlW;M%S;
check all 4360 Q$G!EK;nWeqbgun;mRvl+A@m+P+WdAYSECSNVVmdfTJ-Ef%ESmfmQ&nK+UQDvY/+auS?lNIDfpExQwwF/L/;NUwip+TBlYcPCV.OZ&-AsmmT&KCILbxf+Fbk
check all 4400 ftAz*uitsizEmJPztgKjUKWX;SDIHoVbowhkvhPxOrA$tUHNGWXoAwuHjRUbQHqPd?XHWwBB+lVct$aZx$;QriQQ??HV+vwr;CNXWUPnjshNxqnTIbaVSX*?
check all 4440 rd.zxBVcwUjj+RG+TO;wAyKzTAb$duIfJchu+@mjcdpYfyuloXIRmURyUzUblM/@sD/FTI;ssZrNjrokeoYoqfxz*yCXXTDds*CsAyE&zn@LrKNHNdgMyM$h
check all 4480 @/aczFhLO/WgatzmfLZfgwDFQbb*FLVseGECi/;;tF+*Wyr+xoTSUrXKnkwW/qXCEfYphXzlxkWrrEQIpz$nwGbRMN@tS!ZpW?$Ff/E%s%j!-YvNRdAkS.cq
check all 4520 xL!qrsj%YRey*&p.FVjdh@l-hUBcMlbMFjIXPulTHxeSgmNncX/NBv/ENvLP/.NpZP/i?q@FS!p**PclCFipQ+JWZ/?VCuHqSIqcNqGDnfCR&ms?jjAFddYC
check all 4560 eOqmWBHzjrBnYNmrUztTVWrtVDw/Nl*JQoOHEm-xrKfkVFiJqvIHwamb$SgjBoLaf?EST;CkfeeNbGv;DNwQ%j*$L!fIFCQO!nhy@ZLmDEEeDTnLLPGH?xMX
check all 4600 ckRMStgPXPcHpaJTr&JSMM/Wi%WBjhkoZvbC.RxwcVLnfltJN@MD@gvBVtGmUPOd.&dkO;wIHqGg;RX%-Z.eglPtNGSdGGCmZ%$rFuVMV%NoEk+fQqJuwje@
check all 4640 iteunH%&*&DuhESQafi+zlxjr-SU/?/kOMXfy;Du&CeuQA-YFzxpSvvd-QLZLUTqBOUMuKTFD!b-FB;eG-dxlxXOrW%AEznsT;bD.NfjWnErPwYqFbVcsLjs
check all 4680 TD;*u@/*;z@dd&*sfa%kVsnK/BnO!&x/.$JIpeiQa.jfDpgd&hd*BUeyiLGj?xfWlCdWNGilA$iV*rxHNdyUO-NO+sCslnp$-v.X?J@udqwutS.tWdes;*wO
check all 4720 DAsx&DEG-HuNcdimmC!kPRarAlHWNPxRRCqY.&?S@U;GPhQfubaFy&kSysVB!nKj&esD@LVHXXGahCoAjW/.xH*aasNxmoi-SaQrPunVbb-;yuYVUCIj!Nm/
check all 4760 X+WV&-WycIvhEpo+aGHigh;wdlq-HiYYoKMe-!I/iGQIMLMn!VClAnYktz!RCAYIdV!-k?%tavQVqypctfB$zl!Xz$NiYhf?cWkNiEj%ZpZgy?O*%RIVTlIH
check all 4800 $.IUrqqr$x.*TLOqA$CbB%mkywlNIh@LsE!tLNQksaR.WjNyPkolXL$b@P*gD?UKss*KQBQGp?JzpHOYay.R-PFuDwKQv-xviFMrRpU?QIor!LMGwhwE-oqX
check all 4840 V+@;wIHfFUMVW+NFzq-fy*OxYp!AuAGYKJpZ-UZyZjp%V%DcNgT%Plz$!mHGuERLCDaNne.PKMZeTOc/HvtwVxSppS;PsmeCTMKbKKPLTBtBJaTbBxZHNIl&
check all 4880 ?Dj&g+VFbaGWJfQpkYc%WTjpsTXGTskhl;pXvWQM%.kjnv*;*iBCMmIcIiLNlQ-d!!PVduTCACv.$lFaEozPnu?IwCIiuCJZgaDHX&tElLfqrVftF.MkHVbO
check all 4920 cYe-*focm+Wr;zmPvDL$?xWYOnaIqyy&y+QEZUkrQOKXAki?rJGfh+BLEfwl&Nsft*p;AsU+SgpNbcjdnEeWnnLEjPpxSQbxLl+/UNvEbbfWxcdFP;PM!ZIb
check all 4960 GQpNtLKnrE&KEI-FqtOOqDyJHTb?@LW/&@%W@x+xtdZTA@niGJabmOKPl!vZkHZNHk%t-z@/Knfx/OiLR!?jyKu&ZGn.hv.chaL.WPt*gYlCIlFx$pN;!@Ow
check all 5000 meT
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p59A10mp15?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7NF3R
check input 1715 nFQ2Od3jh-m2j1w7Sw10NCOd42&11Od66&9Od18*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Q
check input 2188 x1Z8iz1sP4Ms118nx73.Y154x2v1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4d1s%1Xe3*M2c.jyP1s2tw2X8v1A.1Jp3%3&t5-s4ijmUhQm;HVzSAPaZIXqn
check input 2706 TWoDJ;-uC-UEisMYNswkAw;.?&!A*ISLE?T1MaPY&qjSKJW$T/noYDCxNaSXEjKg+KzQ!I+HnUvsnIw%Fsj-fmRzRhuM;Pv@wq&HpUzvy!TXHjMhsgY.Uimv
check input 2826 fGD1a@c+PxTWZd1ot@1y1n12iu9j1F2q3U7zu1TQk!s+.j/?tGL;pL;JvKpCtUrXVKEchRkSOVXyC*zG&HE.X/CM+-TJHh$JRb&.TJsmdaPirBvHNnFxb!.I
check input 2973 SC?-doMgrjrZW$NOWMFoZP-%q&D!B@QlFBVU-;nu?tGEQvlec&aXUMjw&MjwlyCj$GLBxtIPT?JwX%NnsbCnBFBYzct1vJorWLxf-PwD*/!jrpCI%g.sWDp@
check input 3093 JFfAueEL$PG&ebaFWCfzID.M41%9/M81lv139u7x3%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nST150Kq21p7W2kY66W9kY87D128/11kD66/9kD28b.O+/RJG
check input 4074 C&z?SL%JwHdCqFYyeybAD@NGRzu$VyujRzXbyVvesJ+UZaPbLesVBvqEB&;yL!zXw?KaYU$T1&gX%YzE1jldhND.YnoX*cWvZqAk/Rhs?@msVsUI$d*jp/&v
check input 4194 Yhi1.mpuFQJCkD-aXP?-MJSwqPH1hceL@nzbViwjY@*vwX1@VtLcJPinrLl-y?bFrt*Jh!EqrYqB@ikF?Y/I@ryb?EzCi.LudRiWvTtjbYQItZuWBpdb/hF+
check input 4314 VezpKFYn%lAURhQ$;CVtbfbWaKHu-OqPmG.urSAkQXJuCFSQqFErBFp.YNfK!imRDHwlUqkBraJ%M;CuVdvkI-WIymnk.1%Q-gri?Krpw.omq;eUrzt+xcXD
check input 4434 jNPJm-1G?Q.$tNPCYLo1cNOoKuK!fnzFlmQtbew$Zh.gqk.tuA?edVcPacEbA/%-e1EGLd-aWa?RWxjOurQpbeao?adSOhSKCj%tWQlqiwHkbNM.?EG$BzOu
check input 4554 iUHhbtTv/IHuNT;jqIYEh$fYfJuBXJ?btfrR/y@nB&lZM1zkl-MFN*m*IgEfIg2TE?QxYrxupKyV63w8hV12%YBq1U;wojmXpAWhb&TJaAZ&JetkJcveEHfW
check input 4753 R1YMPA%lVwmcCTNwRpDNlh!oLBuO?e;@JDCUR1Fh-OdW-ZBb;D&bM!rwb;nlvGPbDi!rAVt-t;&v*/ckNIKc%BM/CHq+/KS@HdbhtRwF/RN;R84D11;R23e
check rider 0 %W$+GE;-fgQwFq-c@.szkCDBbovZQ1&?GWorDbT/+v&oR/K1MlFidNBsmMqioiV.EJerFhf;QxUE/WKcNnArT;+d@fLT1es/;H/IjqiY@GQIR?a$Ufcr.Qy&
check rider 120 UXhI@ZRezkDSPclIA@1nUVYS+s@*LIxE$Q?UZErFgsK&mQI%S@FzfLAI$Lr*keyAkFR%af.omzO@!Z/Ke;%E+HLP1*-/m*DWoIaJIsAIhwnioNiJNlDUYFs;
check rider 240 JjO;/olEfHSVArW%?f$yjdplcCpYdRX$ukhItLH*n%cLMbTRadoNwM.lcB+d@iyS.JD%/HJ!.T!eoei$?&XvsclUepKTEq+mo;LBUbUb$AgSCtXS$yl+g;g?
check rider 360 pKypg1P-xwFTQaxgdf1Hm.o$vC/z?GQuOA/WMAGeMA.yH*/+*;aeChMgo-H%@;Dyt$cSO+amZ!zNC-u&IOV1-P/Zegy-ya*BZ!ojtV-kRYJZx!BUirB.$MZQ
check rider 480 VXqgQBzLsdvi!TtGpMN!lohiOCy%aANpmcsuYrx/oc@xJu*bH/c/x.TkNK+fT*u&.LUJnWbfl%!GK1sQUIN@pG@R*gvK!RVp?DB-?XlocmuIxGDFSITp.pKP
check rider 600 H&ZK1bUS-iN1%so.O!sDoX!-nuS?klTpXRhB&YOmZacLh?Jj+izV@;f+LKoy;jGF@db.OkH&cwtxgbz@%ZjvDWVtesIlf1lz%NDFh-vtSEurkjsDJocFxoLI
check rider 720 sbisJqwSTe;plJU!vWUJYFvRe$oadAUb-CQzM$EC.B.;.iPRM@KMAfK;xzNdXFp@QLl+dHUhGuVROvF&Iqje%chafDIlwMK!AKUjWVMRDRWZaSsZJDQ.-i+M
check rider 840 mXJ@;iQAK%f%UzEans$K!UKNr?H.VU@fN!JUQENJxOAqOAw/UrIQA.KPisz$b/GbustykbP.k1e*G@1.QePL@fwjzU&aJ+Xc%G+uW%shB+FrhdypnYyhvcLJ
check rider 960 uU/wpIAxIl@NeLuOow!jYnzvgfyxQ/1L./HdPZcSUDZCapU+IGbT1/tP;EcxsbB/GX%1IgM;kS?%u!DY$/;QFXgo*EF1o%-F.!uw1QfHfy%T&PeLV/zDf?;!
check rider 1080 CE-g/YpgD-quJ-N.JeTLbSuCdU@*+wNlhdTk;Sm!B!QoPspWb/b.X+YxwnVwN;bPLRhO?qhKyHI-yNo.QZ!Qqs.cBu/wfrvMunlT.xgd-V*GgUrogJCjHkUX
check rider 1200 pox%cf.vXVUZOmKEYk;V!&mYCAWtHQwIE;HZt/NWs+MVxftpntMyJqHY/%AF!r+L*hJrqGKaKE*a+GmdWckxLsti?mEZVyrZXUGTw!$MHJKgp.iUuBRQPsP?
check rider 1320 nYXj!V/vGAGYVm%UVAkT%FYs&uft*;gd-JH-ZkhbpC-GWvCxwZYMlr-M?f%UWA+vacUPMpTFoK.p$1@-u!Ch-Id?@x?*V1rQ+johJ!nEOFmw/ZIg/;pU*L?.
check rider 1440 jbIVyKc*QuhwRQpGC1TerZi-t%pC*+Y$;*rqgmEbKSUL*?eYuk*ZGDeG%SUexD?%FzbHuvde$y/yhODNMvW1;XAueh-;i/GujIpEidkDlGHiHJ.eG1BuLCLw
check rider 1560 NSMqOFcHZ/Junjtg-cFKbqiaKia$@RATtwgabDXuy!Ay?JCdY1CqyM/iCfum/ogZ;%?hrdgDLU*ZMiHYAidvytauf@tC&eEJxWYJEkBbgKJncGAFkc-WTZfK
check rider 1680 !bPkoh@-FeRt%;wxpARtW$-@l%qos/fDwlOsULNA!VNGN&vEIlS-sIZIWDUV.XiYfxrUjNUMt-W*rvA*Iy/TZq?@QL!xmHMR-PG!-eZgBF!Z+;igkKAph/-t
check rider 1800 ISphP;C%er@NnhXb!Q*VZ*frnGoZmWDOBeQCJ!eAPX!IPx$@hpGWrjBmb.NbRmqf.P1hTXrseWzOV;?crwR/kzYg!Hm*1b.IvMLZXK!laLlkxS.Im.sJb/pk
check rider 1921 Uk/jHgGtQgRc!-Sirs?pPZYUswronYWJRB?imrv;dvePIPfyXoK%CIxFpYA-D!%rqsUZRi!*H+VLaVcSqLb;?*MZosGq;Mq$RoDWo?xSVBU+/-yOpSxVQ+!f
check rider 2041 W$gcnNY%BJ%YUjHAorBta+&b%dG!S@aA+cEzFMHBWnWfPfCdepP/vm/CbRqva!R@+ZTuabeKeT$QLJjuFNVPwZPjDG1zJFCM.e+w/R%JvMxYtmc%lficOgom
check rider 2161 K$@G+vfw%VB-GZ&t%C+;vm?ThVLqGoVfWHENjiqxB@uyH1DW/.$/OCnpEzAQSTr?+QpKadVgW+JyBRrUTU?IFziY/oK*;$ITYq%uXHJP1wOwPSOp%eqAGqEA
check rider 2281 nvB$!yvgsCv?Rqvx!aJ&d!s?JBOqOxMrEASA/IJr%XS;hpJY!JS+PZ*?OBk+h-HwarftW-gyUClKv?wku*GPljaw1QAQxQaCXlengUJjv!X%HveJRJnWsv;K
check rider 2401 $NC&-D.pdJ;jRl.N?TLeJqxGR1/dCzyJdIfCMdWaUlGtFSToiDCk$yiSxblm@EySWzj1a/SAd;HGJKg?yQugv*$SZBUE-SAZ/ilRUl/hyPzkOkKzQRO;Fz!q
check rider 2521 b1f;!GhRx+AXJwbPEORiSQMX@fYgBIW*iv+wXty?GLfs*?wSjeI-ZXEXLa.1!QCiDmjhpONif%lOs@*1OoJUu-epyTNMRqE.rm%jk!.eheJGbl;BRf*nEygD
check rider 2641 lTc+x/osHCEiOuPjqhRyjSnUl.AUTY+sRUMaF&h;*XKZp?d$jGm?.FK/LDNowCn.ZztViJvGlmwyimGS.CqTmWykL/OdJymMVuC/MQj?KP.?z-qI+MqUoUSU
check rider 2761 nZ1!;zaIB1qN@uO.!xI@uXTGbSDphOTkUV1tk&KHRdpHQaZSTds/ygsrI*jHNRC+yfNVpQ?/mr-d$!tPzYWRDIP.vsIWCZdeEgLSd;&AtjO+-DX-Mo?bib-K
check rider 2881 BxKl@dDnk*uhWsDXvYjk/+kb&cMfSwYmjU?PxmsLWf*GjaBtOFBU+G.mUL/Y%@T*ONv.RfgrkuZj?VIz.G/$!WZq%*I/+swne-THtQJjqnb?Av&!eaiP@naM
check rider 3001 lwFg/vQnel1HfmY+fSfBG?DkgGobhtQTWCBeHEJGCYG/k/@BgFV;$;buYmF?;&zC%VKvegPOr-qR/$iCci-UxN1UaIBWb%Nt@FCpG%emxYCld1Ep?MdWOQbx
check rider 3121 pPns%@gQDRmF*FiuEsNuW1aT.!kZf-ZjvLAqFc*USD&lSe$ERx;DEdK+?Ve-KshzFdbpDwb@ZJxFQBeKME&MDoKBeFkvCLPVtegRoOrsqytxfEd1BCTH!zyA
check rider 3241 zBmpPl&lkUHabfhUrinS*o$%kTEz$;xu&u-LyW;qZ.v$F1iVUgMnhMe-JDJiMPwM?NzaSZwnquUhvqeMB;OLstcQ-q@F/u$QPh!YdRrbLpyE!MKp1ltLfbN/
check rider 3361 GZgTHG@*N!K/uLRScQY/KpmK*P;ThirWKmVDeLPcOd!1y-Wvgde?ZI!ef%Kp;*gOGObZhZsDYm+G%P1YUYLaLtvJ;sW1EdrD$oWvA1@xvKuIkXdo-JEozpGj
check rider 3481 n-ptNph/qyaqd%WXwdaSw-hZ&-KbH%u1IDTndAybGWJx/1$dGo!K1XRGCgU;%FxPeGl-I*kUQ@;hr!CAWmZi.caUa%ZkWNJmG/LaOI-XaNoWfh&@aIOpReWw
check rider 3601 mtP?f1N;GjU%pg?JkahZi;@gIe$o%zUbJaG$gFOxEB/KEZ*vqOvLPtM!VCnKCJnyGIcP+yr/hHPtuoAOCQ+O-Ipd.@V*-+/HSco*KXQpLIlnGVyGfskWDFze
check rider 3721 WfiB?!tyeiFBpL%jKrDVwj.C+QNuoFjfI*DS;/jMfncx-HqSRYl.mRlr-r.&a-j?il+%d$NxTVZC.VJdjuCs&CoLBTw%fRMWDQWk*Y-k?.LPHLEOREWPLy*@
check rider 3841 NkTaAvHxi/pav?i&nr?GJzGmTm/@+iAHXjazBT@z;aTEzE/jxaZcvGA.QskG*eoioMWqfT-nWzxj!$vLjcfUvG&FjdZj!RKf*ZRAx@a/tmeklJfvmDm$cr*q
check rider 3961 frhm!QRV%fOPeyEJ%;1asCfnZTJDukA+whfZn&;*&HorRnGvLnRgW&$RLQiBEu+n?C-FgaKabgkcwMjIJS$si!$1!+mg%gWSG.1RWDjVAh*IBOTpVZe;@%e!
check rider 4081 o$KqGyw;Jb*/xwZKMYMj+.p-m%NDv?bEvTf*&yV;SQ&wySBhMjJAw?l.QqkfMSwD.*woac$l.$1&EdyA?n1LFld+*rwFvEJymrJZRrRusz*+pbBDmB-wg?F@
check rider 4201 QlHVgN.!xcbc$Zm1yGCOGQ/K1WdLtJ!h!q!.rg1hS*kOYZjtZfH/PUvbHoG@KoJ%cY%eCI+Ue;qs&*lS1+IEbxT.;IvzLcmOfC$*iz-+-gFk;tw&cAlM*xz*
check rider 4321 QaRDPbdgap$igmdFGEoOotDpBXmC!c.%Bgt&masBhxqyNQH@JHgLj@DPmw.gYxk$MTEJGW&p.$o.ugL+xEes!WEdyVPvdM.boZ!O$rkI@QbYa;dWPynr-/KS
check rider 4441 Bh%enNvwYd.ECvMHcEMt;N$QN1kmiWubQvX1DlLo?UYFY-eQ*bNKhcXvlUeXJt;jo1LJGMVCNrSnUMupicj?MrZD1QyD-zdISVSK&bgeV*eDBWbNdtyaJDQm
check rider 4561 +dvzDODPwr.NO-xkt1!Ti%hzYBWsh+@mvJElaop.@dPr2.GkprDk&$f&TVP&z*D%w?Vam/g$S/G&n$PO.bTxwm@&cCEeDFxZzsnZFknC@Rvpwk!Ugp.hWnI!
check rider 4682 K!c.uI&*ZbPTaLMt?f.kgfr1KjEz;*rNsQWiNVQtmBGztT;Dl%Fy?utfBJVO!rIF/yg!-ByW1%BA*.$1tJs%d&nE+ZRx@sFdjsJBil$QoSY;TdivfBqQfV@$
check rider 4802 ben%wU/mYrbfV;PfJ/czhdiLnaM@*TgY%GXUkVJwHOhnM;/CwKWtQN&VSO$z!b%sqb?O@tvDWGwcochxwh@gAIR;FWnrI1GTUGpaTUCE;@aSX*nB+JZGNnlZ
check rider 4922 zhQIuAIwISg;W@H.pFTlJr/!h2QOYzjgcdUQdEnfobN/t$pNRyIQbIOw-pBXF1HNd?UjZi;hCZDs-X
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@28A&lxEIkdEF$suKahoQ&PrfDRSGvlCjGa.dCmq%MOEa@Bev?*@;YB?ogQW1/s@FlCuvNtEW+N+InuUcjHbNUj/dN-T
check timing 212 $Br-DlZ34&c*wDWvnC*PgS96H56bKYEVudRL&xSoI68E/mZG?ib-z$P-166b;ByDdTfjtVsACNUAURhF;qCZzFwyq@vZwpP$hJC;V1sHEXKBa+ZRjkl&c;DK
check timing 741 qKgw&PeDgc*CNOMbFdHjQPqVGmGdpPnhZbusUX%!.+UiH&CrUr%RD1dTJAf?dVXEA.SifJl8WZ;wJdx-ymdPSO78TAY1v.;jfHqVWZ/UKlYHyHDkzyNb%DVt
check timing 944 RaeC;h1!oPuw&XDk1+muAdINJitHfG&r%bMHlhDpaspFGI/;DOEJlMSsesKTHYbJ12ZHudMaShx!HK3bN.nreLXFtpNtz68jwvLiXp-lF-FG69xVSGnICWng
check timing 1209 oae120p.Br!c$KWEe*utcjw!FR/xjcftLVNiG!Yb&QK$1GS%+uZTbCwG@P@g!FewWLG/-KUEwcCP1vhkrQOVoKS1NBfnjPp!FMNgDl+Dh&gw1%.x!n?RJm&%
check timing 1446 XDgVx.RdLgYIwjovxH;-AVHQ!Qcqv72dL9Ur$ySwu;d%frKLeptikiO@WeVdLrDtyIRS&eEbpFJe/rq-nYpwRLv+-j;mN.IOplXPSqs@YRtLoZXFnyYz.fqU
check timing 1644 RI+xPU2TjWpM%rGZ$1gj$ul.-*DjmIGcoVGMjNo@GOfrn$T?SMkl/!k@NVUJsxGQpHjQ1gLP-xaEPDFcVqw+E;Cxjofey?VzuWgWImLxC%lXCu.NFiQwAaFL
check timing 1765 fU1vwIg1QnsgVqEsZRasALbuE.Xr1QwybKD11N.B*Br?Qw$BpwJ%!zU1GwjF?WXljJdjIKWviuVO-?Btzpnc?GwJZV?Qdnx;xg-CQY&vTpq8aLDlEj-DA1%Q
check timing 1901 *-E;G+B.X;IxfpkMi&/P110Mp@tFE?P.dOTp12%n/iZ/fzvurzKowDFCdvPTxUvQVK@CuJB@oph1*gQB*e1sYomQq.&zOlkZ%@MKU*ZhnMtO6WO*$@R!N/Si
check timing 2143 OoKjoG.AFZeY5Ts%IkYtFmOJiaxDm.&YW/&BPelAgKuoSr$FRFOFsch*zm%*jhbs?@xg;E%Ov.Pp68Dw.?C;sCoZu.-24NIe1fshz;yshG&sb+ljc+V+gwvM
check timing 2355 Kb+jrcueIRyHs%qiAh@fvmrxdHczWv$&uyVZeyIG/ah%ACelF;OX*EjFLPvP55btwRsEy*DVK&KSF.Z-ZfiLm.Df/ru/jRN*pg-IJLhvtcdnW*pmiLAtbKGK
check timing 2528 Rwm?kvjuizdMeyE%qRXZSX.wtFKmKbKM!&Ret4TEH!sQuogn+HqTfbY+&GEBI!c*Vin+rdh-y2%qBtOHENYKeupL@wd.$BSfv!nefe@d+e2*aTvhfR&c$fFK
check timing 2653 X*?ZtsGgnLdS.y1mMJ/%&VWkb+L+BHOs1k%KO+AmT@fMD?+nv!y?TJuNeZ+LkN*J8XVZSfHvRUyYIe.Mb+h/AMVBV$PD-hkZar-pM.njD;H-qEkCuq-FCBDn
check timing 2780 j*vEH&ojmycQ!%t!j@wVC+mqdHbOINA/jDMgcaDRX7E8jTJH.qcWdPHO+/Bgz-5HAPaYVcOsO/DXGE%ojiR$yT194b./*vYelXFKLb&4dcibSX!B.q;KJmXW
check timing 3111 OPH@jF.fehMkH+U%D!OGylxd+v*nZyK?;fpxEfYrD+q%@TUr%8/+%M1sodet*S!*gKTjmVc!M-;m-c?PJZoL-dnWEI+l/pbZgAiQY+?RjIiSqKSIepC.s*/V
check timing 3238 zqQqjCO?h/jGJSEfCLPba;w?;N116bLHERZFfjrKoq11cNS*;kKnIGv.fpE*YnCcl;+%YA-dkd?gAKk%OcWDkHVs$N$E@10e1f@%@ogZ!t@we%Ovwr/Jhqmn
check timing 3489 J70ZBfdm?yYNDHCx43!nsAJ?xduohJAHn+kqYE;N%nuWHwOkvEu@&l%l!oXCNRUdXKMu;%xsPlTi!uskW;ChG.AYXpiViZ+aQHgnu/qI%xzYbg@WTQfhxQmD
check timing 3718 ob8oVDfN%Av-S.aLg@s@!Zo!lCUtjlHmnSTj*@;kzicVAVQG@o&VquQ*@%u@iJoS@uhCONZ*mxZVE&sKcVJS*?e?keuOJpFZFad120bc;11sPt1MgdS%VyfR
check timing 3971 IEs1ESFNTVG+O/gsLYdINYIw%OBlJRfcLiQ*dL.mK/BMukB/adCzH?hNa9@Oy$MCfVBJsb&PKNO/&aGpNOSkQCboRFWBFWwYHof174biUYRrvwvG.m/f68YA
check timing 4336 -oS;T1pYJfwn+.l?NJ;*aWLwY!/uac&wWlsStpr/sGL+DElb!jKS.d!.n.S!Oq@HRlecaH%RW?slpPLb;a$gZwWUYnGEdGztsLODA.RPIZAqvi+uYxswa!CO
check timing 4456 yGCSvCnEvJIpwKC-Ugna%DHrvowyVYRzskp+TjURnREycYN.XkAbFnDNkXwJ-v-twNmn1-q!Om%?Z+P1Lng@*HWUH9uxo&Rtxjo%mQYjSpi$LKfSYpLjIgdK
check timing 4584 .HkitlyoZUh%eNcs?RCWyxSCECiBiv+ZwAn*ZgXrJR@?/U;DRKOGJGYKzXHhXEZD.+44d8OMDdbz@z%RQbf!bg1pgNV;xrA&fhWbRshzGWxBybhl/RilG&H;
check timing 4753 JlSe%hMPrGnBj.QzhEIwEI;%LGdv&-*zwTN$Et.q!QZP;h1;2%scqdsxy?w.dr&HdXGxN$LfjdMn.cp+OJnU+Bus1mCDu/AQCr@dF@HSoYKo%?joA/xoaRi?
check timing 4874 Wgh;FmrxdkbcnjsRL%KSfHkgF!;g-ZJUKpm/.ocAb@$xTf$aj?UDYutiMyRNEuaz+iRIwlb*W11ACXkb$%Wq?vDY;DkcAx+O-e%Iy&nO;yiuoOfXDzB/ls
check grabber 0 A
check race 0 C%80A81y88@165qS80A178L!129J223bT80Y81J178LB58I22@65.20N248uF81i150n177kx80J178UI159F84@30o80F248dp80u220+?95P82m81e76M224X
check race 3945 d81l224cx80N210O148F249E?
end 48632b8a12e469c8
