pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=proving_ground map=de2b026e4268a330 tuning=f3a607abfcd6fa55 inputs=7ad06fcdffc9db82 ode=bb85c73917633a6b
level proving_ground
mode custom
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
1 charge move=0,1 yaw=315 pitch=65.39
1 charge move=0,1 yaw=309.05
1 charge move=0,1 yaw=303.1
1 charge move=0,1 yaw=297.15
1 charge move=0,1 yaw=291.2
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
1 move=0.12,-0.63 yaw=60.7
1 move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 charge move=0.12,-0.63 yaw=79.85
1 charge move=0.12,-0.63 yaw=83.68
1 charge move=0.12,-0.63 yaw=87.51
1 charge move=0.12,-0.63 yaw=91.34
1 charge move=0.12,-0.63 yaw=95.17
1 charge move=0.12,-0.63 yaw=99
1 charge move=0.12,-0.63 yaw=102.83
1 charge move=0.12,-0.63 yaw=106.66
1 charge move=0.12,-0.63 yaw=110.49
1 charge move=0.12,-0.63 yaw=114.32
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
11 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
34 charge move=0,-0.68
4 move=0,-0.68
37 charge move=0,-0.68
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
66 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
86 charge move=0,1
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
teleport 42,-12,1.75 at 2400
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
19 charge move=0,1 yaw=135 pitch=-90
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
2 move=0,1 yaw=224 pitch=-5
4 move=0,1 pitch=-4
3 move=0,1 yaw=225
8 move=0,1 pitch=-5
10 move=0,1 yaw=226
10 move=0,1 yaw=227
4 move=0,1 yaw=228
2 move=0,1 pitch=-4
5 move=0,1 pitch=-5
5 move=0,1 pitch=-6
3 move=0,1 pitch=-7
2 move=0,1 yaw=229
8 move=0,1 pitch=-8
30 move=0,1 pitch=-9
6 move=0,1 pitch=-8
5 move=0,1 yaw=230 pitch=-7
6 move=0,1 pitch=-6
4 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
5 move=0,1 pitch=-10
6 move=0,1 pitch=-11
9 move=0,1 pitch=-12
14 move=0,1 pitch=-13
8 move=0,1 pitch=-12
5 move=0,1 pitch=-11
4 move=0,1 pitch=-10
3 move=0,1 pitch=-9
1 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 pitch=-18
6 move=0,1 pitch=-19
19 move=0,1 pitch=-20
1 grab move=0,0.5
1 move=0,0.5 pitch=-19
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
2 move=0,1 yaw=262 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 yaw=261 pitch=-18
1 move=0,1 pitch=-19
2 move=0,1 yaw=260
3 move=0,1 pitch=-20
1 move=0,1 yaw=259
4 move=0,1 pitch=-21
5 move=0,1 yaw=258 pitch=-22
5 move=0,1 yaw=257 pitch=-23
6 move=0,1 yaw=256 pitch=-24
5 move=0,1 yaw=255 pitch=-25
2 move=0,1 yaw=254
4 move=0,1 pitch=-26
5 move=0,1 yaw=253
4 move=0,1 yaw=252
2 move=0,1 pitch=-27
6 move=0,1 yaw=251
1 move=0,1 yaw=250
4 move=0,1 pitch=-26
6 move=0,1 yaw=249
1 move=0,1 yaw=248
4 move=0,1 pitch=-25
1 move=0,1 yaw=247
4 move=0,1 pitch=-24
1 move=0,1 pitch=-23
3 move=0,1 yaw=246
2 move=0,1 pitch=-22
3 move=0,1 yaw=245 pitch=-21
2 move=0,1 pitch=-20
2 move=0,1 yaw=244 pitch=-19
1 move=0,1 pitch=-18
2 move=0,1 pitch=-17
1 move=0,1 yaw=243 pitch=-16
2 move=0,1 pitch=-15
1 move=0,1 pitch=-14
1 move=0,1 pitch=-13
1 move=0,1 yaw=242 pitch=-12
2 move=0,1 pitch=-11
1 move=0,1 pitch=-10
1 move=0,1 pitch=-9
1 move=0,1 yaw=241 pitch=-8
1 move=0,1 pitch=-6
1 move=0,1 pitch=-5
1 move=0,1 pitch=-4
1 move=0,1 pitch=-3
1 move=0,1 yaw=240 pitch=-2
1 move=0,1 pitch=0
1 move=0,1 pitch=1
1 move=0,1 pitch=3
1 move=0,1 yaw=239
3 move=0,1 pitch=2
2 move=0,1 pitch=1
2 move=0,1 pitch=0
1 grab move=0,0.5 pitch=-1
1 move=0,0.5
1 charge move=0.58,0.89 yaw=87.47 pitch=0
1 charge move=0.58,0.89 yaw=83.22
1 charge move=0.58,0.89 yaw=78.97
1 charge move=0.58,0.89 yaw=74.72
1 charge move=0.58,0.89 yaw=70.47
1 charge move=0.58,0.89 yaw=66.22
1 charge move=0.58,0.89 yaw=61.97
1 charge move=0.58,0.89 yaw=57.72
1 charge move=0.58,0.89 yaw=53.47
1 charge move=0.58,0.89 yaw=49.22
1 charge move=0.58,0.89 yaw=44.97
1 charge move=0.58,0.89 yaw=40.72
1 charge move=0.58,0.89 yaw=36.47
1 charge move=0.58,0.89 yaw=32.22
1 charge move=0.58,0.89 yaw=27.97
1 charge move=0.58,0.89 yaw=23.72
1 charge move=0.58,0.89 yaw=19.47
1 charge move=0.58,0.89 yaw=15.22
1 charge move=0.58,0.89 yaw=10.97
1 charge move=0.58,0.89 yaw=6.72
1 charge move=0.58,0.89 yaw=2.47
1 charge move=0.58,0.89 yaw=358.22
1 charge move=0.58,0.89 yaw=353.97
1 charge move=0.58,0.89 yaw=349.72
1 charge move=0.58,0.89 yaw=345.47
1 charge move=0.58,0.89 yaw=341.22
1 charge move=0.58,0.89 yaw=336.97
1 charge move=0.58,0.89 yaw=332.72
1 charge move=0.58,0.89 yaw=328.47
1 charge move=0.58,0.89 yaw=324.22
64 charge move=0,-0.56 yaw=29.22 pitch=-84.07
1 move=0,1 yaw=273.32 pitch=0
1 move=0,1 yaw=277.63
1 move=0,1 yaw=281.94
1 move=0,1 yaw=286.25
1 move=0,1 yaw=290.56
1 move=0,1 yaw=294.87
1 move=0,1 yaw=299.18
1 move=0,1 yaw=303.49
1 move=0,1 yaw=307.8
1 move=0,1 yaw=312.11
1 move=0,1 yaw=316.42
1 move=0,1 yaw=320.73
1 move=0,1 yaw=325.04
1 move=0,1 yaw=329.35
1 move=0,1 yaw=333.66
1 move=0,1 yaw=337.97
1 move=0,1 yaw=342.28
1 move=0,1 yaw=346.59
1 move=0,1 yaw=350.9
1 move=0,1 yaw=355.21
1 move=0,1 yaw=359.52
1 move=0,1 yaw=3.83
1 move=0,1 yaw=8.14
1 move=0,1 yaw=12.45
1 move=0,1 yaw=16.76
1 move=0,1 yaw=21.07
1 move=0,1 yaw=25.38
1 move=0,1 yaw=29.69
1 move=0,1 yaw=34
1 move=0,1 yaw=38.31
1 move=0,1 yaw=42.62
1 move=0,1 yaw=46.93
1 move=0,1 yaw=51.24
1 move=0,1 yaw=55.55
1 move=0,1 yaw=59.86
1 move=0,1 yaw=64.17
1 move=0,1 yaw=68.48
1 move=0,1 yaw=72.79
1 move=0,1 yaw=77.1
1 move=0,1 yaw=81.41
1 move=0,1 yaw=85.72
1 move=0,1 yaw=90.03
1 move=0,1 yaw=94.34
1 move=0,1 yaw=98.65
1 move=0,1 yaw=102.96
1 move=0,1 yaw=107.27
1 move=0,1 yaw=111.58
1 move=0,1 yaw=115.89
1 move=0,1 yaw=120.2
1 move=0,1 yaw=124.51
1 move=0,1 yaw=128.82
1 move=0,1 yaw=133.13
1 move=0,1 yaw=137.44
1 move=0,1 yaw=141.75
1 move=0,1 yaw=146.06
1 move=0,1 yaw=150.37
1 move=0,1 yaw=154.68
1 move=0,1 yaw=158.99
1 move=0,1 yaw=163.3
1 move=0,1 yaw=167.61
1 move=0,1 yaw=171.92
1 move=0,1 yaw=176.23
1 move=0,1 yaw=180.54
1 move=0,1 yaw=184.85
1 move=0,1 yaw=189.16
1 move=0,1 yaw=193.47
1 move=0,1 yaw=197.78
1 move=0,1 yaw=202.09
1 move=0,1 yaw=206.4
1 move=0,1 yaw=210.71
1 move=0,1 yaw=215.02
1 move=0,1 yaw=219.33
1 move=0,1 yaw=223.64
1 move=0,1 yaw=227.95
1 move=0,1 yaw=232.26
1 move=0,1 yaw=236.57
1 move=0,1 yaw=240.88
1 move=0,1 yaw=245.19
1 move=0,1 yaw=249.5
1 move=0,1 yaw=253.81
1 move=0,1 yaw=258.12
1 move=0,1 yaw=262.43
1 move=0,1 yaw=266.74
1 move=0,1 yaw=271.05
1 move=0,1 yaw=275.36
1 move=0,1 yaw=279.67
1 move=0,1 yaw=283.98
1 move=0,1 yaw=288.29
1 move=0,1 yaw=292.6
1 move=0,1 yaw=296.91
1 move=0,1 yaw=301.22
1 move=0,1 yaw=305.53
1 move=0,1 yaw=309.84
1 move=0,1 yaw=314.15
1 move=0,1 yaw=318.46
1 move=0,1 yaw=322.77
1 move=0,1 yaw=327.08
1 move=0,1 yaw=331.39
1 move=0,1 yaw=335.7
1 move=0,1 yaw=340.01
1 move=0,1 yaw=344.32
1 move=0,1 yaw=348.63
1 move=0,1 yaw=352.94
1 move=0,1 yaw=357.25
1 move=0,1 yaw=1.56
1 move=0,1 yaw=5.87
1 move=0,1 yaw=10.18
1 move=0,1 yaw=14.49
1 move=0,1 yaw=18.8
1 move=0,1 yaw=23.11
1 move=0,1 yaw=27.42
1 move=0,1 yaw=31.73
1 move=0,1 yaw=36.04
1 move=0,1 yaw=40.35
1 move=0,1 yaw=44.66
1 move=0,1 yaw=48.97
1 move=0,1 yaw=53.28
1 move=0,1 yaw=57.59
1 move=0,1 yaw=61.9
1 move=0,1 yaw=66.21
1 move=0,1 yaw=70.52
1 move=0,1 yaw=74.83
1 move=0,1 yaw=79.14
1 move=0,1 yaw=83.45
1 move=0,1 yaw=87.76
1 move=0,1 yaw=92.07
1 move=0,1 yaw=96.38
1 move=0,1 yaw=100.69
1 move=0,1 yaw=105
1 move=0,1 yaw=109.31
1 move=0,1 yaw=113.62
1 move=0,1 yaw=117.93
1 move=0,1 yaw=122.24
1 move=0,1 yaw=126.55
1 move=0,1 yaw=130.86
1 move=0,1 yaw=135.17
1 move=0,1 yaw=139.48
1 move=0,1 yaw=143.79
1 move=0,1 yaw=148.1
1 move=0,1 yaw=152.41
1 move=0,1 yaw=156.72
1 move=0,1 yaw=161.03
1 move=0,1 yaw=165.34
1 move=0,1 yaw=169.65
1 move=0,1 yaw=173.96
1 move=0,1 yaw=178.27
1 move=0,1 yaw=182.58
1 move=0,1 yaw=186.89
1 move=0,1 yaw=191.2
1 move=0,1 yaw=195.51
1 move=0,1 yaw=199.82
1 move=0,1 yaw=204.13
1 move=0,1 yaw=208.44
1 move=0,1 yaw=212.75
1 move=0,1 yaw=217.06
1 move=0,1 yaw=221.37
1 move=0,1 yaw=225.68
1 move=0,1 yaw=229.99
1 move=0,1 yaw=234.3
1 move=0,1 yaw=238.61
1 move=0,1 yaw=242.92
1 move=0,1 yaw=247.23
1 move=0,1 yaw=251.54
1 move=0,1 yaw=255.85
1 move=0,1 yaw=260.16
1 move=0,1 yaw=264.47
1 move=0,1 yaw=268.78
1 move=0,1 yaw=273.09
1 move=0,1 yaw=277.4
1 move=0,1 yaw=281.71
1 move=0,1 yaw=286.02
1 move=0,1 yaw=290.33
1 move=0,1 yaw=294.64
1 move=0,1 yaw=298.95
1 move=0,1 yaw=303.26
1 move=0,1 yaw=307.57
1 move=0,1 yaw=311.88
1 move=0,1 yaw=316.19
1 move=0,1 yaw=320.5
1 move=0,1 yaw=324.81
1 move=0,1 yaw=329.12
1 move=0,1 yaw=333.43
1 move=0,1 yaw=337.74
1 move=0,1 yaw=342.05
1 move=0,1 yaw=346.36
1 move=0,1 yaw=350.67
1 move=0,1 yaw=354.98
1 move=0,1 yaw=359.29
1 move=0,1 yaw=3.6
1 move=0,1 yaw=7.91
1 move=0,1 yaw=12.22
1 move=0,1 yaw=16.53
1 move=0,1 yaw=20.84
1 move=0,1 yaw=25.15
1 move=0,1 yaw=29.46
1 move=0,1 yaw=33.77
1 move=0,1 yaw=38.08
1 move=0,1 yaw=42.39
1 move=0,1 yaw=46.7
1 move=0,1 yaw=51.01
1 move=0,1 yaw=55.32
1 move=0,1 yaw=59.63
1 move=0,1 yaw=63.94
1 move=0,1 yaw=68.25
1 move=0,1 yaw=72.56
1 move=0,1 yaw=76.87
1 move=0,1 yaw=81.18
1 move=0,1 yaw=85.49
1 move=0,1 yaw=89.8
1 move=0,1 yaw=94.11
1 move=0,1 yaw=98.42
1 move=0,1 yaw=102.73
1 move=0,1 yaw=107.04
1 move=0,1 yaw=111.35
1 move=0,1 yaw=115.66
1 move=0,1 yaw=119.97
1 move=0,1 yaw=124.28
1 move=0,1 yaw=128.59
1 move=0,1 yaw=132.9
1 move=0,1 yaw=137.21
1 move=0,1 yaw=141.52
1 move=0,1 yaw=145.83
1 move=0,1 yaw=150.14
1 move=0,1 yaw=154.45
1 move=0,1 yaw=158.76
1 move=0,1 yaw=163.07
1 move=0,1 yaw=167.38
1 move=0,1 yaw=171.69
1 move=0,1 yaw=176
1 move=0,1 yaw=180.31
1 move=0,1 yaw=184.62
1 move=0,1 yaw=188.93
1 move=0,1 yaw=193.24
1 move=0,1 yaw=197.55
1 move=0,1 yaw=201.86
1 move=0,1 yaw=206.17
1 move=0,1 yaw=210.48
1 move=0,1 yaw=214.79
1 move=0,1 yaw=219.1
1 move=0,1 yaw=223.41
37 charge plant move=-0.01,1 yaw=237.37 pitch=-82.09
8 plant move=-0.01,1
71 charge move=0.65,1 yaw=39.87 pitch=0
2 move=0.65,1
54 charge move=0.65,1
89 charge move=-0.94,-0.34 yaw=348.27 pitch=-39.3
1 move=-0.94,-0.34
113 charge move=-0.94,-0.34
8 move=0,1 yaw=149.75 pitch=4.79
3 charge grab plant move=0.41,-0.25 yaw=309.82 pitch=0
1 move=1,0.22 yaw=237.43 pitch=-90
14 plant move=-0.95,-0.63 yaw=61.5 pitch=0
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
12 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
6 plant move=-0.83,-0.18 yaw=196.89 pitch=0
3 charge move=0.24,-0.49 yaw=90
3 charge grab plant move=0,1 yaw=175.26
1 plant move=0.93,-0.95 yaw=107.85
2 move=1,1 yaw=333.92
2 charge grab plant move=0,1 yaw=270
16 charge move=-0.43,1 yaw=165.7
2 charge grab plant move=-0.73,1 yaw=53.47
6 charge move=0,1 yaw=270 pitch=30.83
2 move=0,1 pitch=-42.59
2 charge grab plant move=0,1 yaw=0 pitch=69.29
8 charge grab plant move=0,1 yaw=301.76 pitch=0
2 move=-0.51,1 yaw=180
12 move=0.09,-0.02 yaw=343.79
2 charge move=0,-0.66 yaw=125.05
9 charge grab plant yaw=258.2
1 plant move=0,1 yaw=315 pitch=-24.74
2 charge plant move=-0.17,1 yaw=270 pitch=0
2 charge plant move=-0.26,-0.43 yaw=126.23
7 charge grab move=-0.52,-0.09 yaw=185.3 pitch=-80.07
3 charge move=-0.26,1 yaw=218.74 pitch=-54.15
9 grab move=0.43,0.89 yaw=315 pitch=0
3 charge grab plant move=0.17,1 yaw=225
6 move=0.53,1 yaw=135 pitch=-68.06
5 charge plant move=0,0.33 yaw=304.85 pitch=0
3 move=0,1 yaw=232 pitch=-8
6 move=0,1 yaw=231
4 move=0,1 yaw=230
2 move=0,1 pitch=-7
6 move=0,1 yaw=229
6 move=0,1 yaw=228 pitch=-6
1 move=0,1 pitch=-5
7 move=0,1 yaw=227
5 move=0,1 pitch=-6
5 move=0,1 pitch=-7
7 move=0,1 pitch=-8
11 move=0,1 pitch=-9
15 move=0,1 pitch=-10
4 move=0,1 pitch=-9
6 move=0,1 yaw=228
5 move=0,1 pitch=-8
4 move=0,1 pitch=-7
4 move=0,1 pitch=-6
3 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
6 move=0,1 pitch=-12
9 move=0,1 pitch=-13
13 move=0,1 pitch=-14
8 move=0,1 pitch=-13
5 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
3 move=0,1 pitch=-19
4 move=0,1 pitch=-20
4 move=0,1 pitch=-21
6 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5
27 move=-0.72,0.47 yaw=10.47 pitch=90
168 move=-0.73,1 yaw=90.38 pitch=0
147 plant move=1,1 yaw=68.16 pitch=-69.34
1 move=-0.15,-0.08 yaw=329.62 pitch=-90
1 move=-0.15,-0.08 yaw=328.31
1 move=-0.15,-0.08 yaw=327
1 move=-0.15,-0.08 yaw=325.69
1 move=-0.15,-0.08 yaw=324.38
1 move=-0.15,-0.08 yaw=323.07
1 move=-0.15,-0.08 yaw=321.76
1 charge grab move=0.5,1 yaw=270 pitch=0
teleport 45.5,-12,1.75
1 charge grab move=0.5,1 yaw=268.69
1 charge grab move=0.5,1 yaw=267.38
1 grab move=0.39,0.66 yaw=29.51
1 charge move=-0.09,0.36 yaw=124.7
1 charge move=-0.09,0.36 yaw=123.39
1 charge move=0.25,0.17 yaw=0
1 charge move=0.25,0.17 yaw=358.69
1 charge move=0.25,0.17 yaw=357.38
1 charge move=0.25,0.17 yaw=356.07
1 charge move=0.25,0.17 yaw=354.76
1 charge move=0.25,0.17 yaw=353.45
1 charge move=0.25,0.17 yaw=352.14
1 charge move=0.25,0.17 yaw=350.83
1 charge move=0.25,0.17 yaw=349.52
1 charge move=0.46,0.54 yaw=351.26
1 charge move=0.46,0.54 yaw=349.95
1 charge move=0.46,0.54 yaw=348.64
1 plant move=-0.78,1 yaw=344.26 pitch=-22
1 plant move=-0.78,1 yaw=342.95
1 plant move=-0.78,1 yaw=341.64
1 plant move=-0.78,1 yaw=340.33
1 plant move=-0.78,1 yaw=339.02
1 charge grab plant move=0,-0.92 yaw=349.45 pitch=72.17
1 charge plant move=0,-1 yaw=178.44 pitch=0
1 charge plant move=0,-1 yaw=177.13
1 charge plant move=0,-0.71 yaw=225 pitch=-39.67
1 charge plant move=0,-0.71 yaw=223.69
1 move=0,0.68 yaw=355.61 pitch=0
1 grab plant move=-0.58,1 yaw=152.83
1 grab plant move=-0.58,1 yaw=151.52

entity mover:0 lift
entity mover:1 ferry
entity mover:2 door
entity prop:0 light_crate
entity prop:1 heavy_crate
entity prop:2 step_crate
entity prop:3 stacked_1
entity prop:4 stacked_2
entity prop:5 stacked_3
entity prop:6 plank
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:2
event 273 bounce default
event 341 bounce penalty meter=1
event 379 bounce default
event 421 mover_started mover:2
event 447 bounce default
event 480 mover_arrived mover:0
event 480 mover_arrived mover:1
event 515 bounce default
event 583 plant
event 660 mover_arrived mover:2
event 661 mover_started mover:0
event 661 mover_started mover:1
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 841 mover_started mover:2
event 914 miss meter=0.16 by=-81
event 914 bounce penalty meter=0.16 released=-92
event 1080 mover_arrived mover:2
event 1090 killbox
event 1090 respawn
event 1091 bounce default
event 1140 mover_arrived mover:0
event 1140 mover_arrived mover:1
event 1159 bounce default
event 1227 bounce default
event 1261 mover_started mover:2
event 1295 bounce default
event 1321 mover_started mover:0
event 1321 mover_started mover:1
event 1363 bounce default
event 1431 bounce default
event 1498 miss meter=1 by=55
event 1499 bounce penalty meter=1
event 1500 mover_arrived mover:2
event 1537 bounce power meter=0.35 released=-3
event 1595 bounce default
event 1640 bounce power meter=0.05 released=-2
event 1681 mover_started mover:2
event 1750 plant
event 1753 bounce power meter=0.02
event 1800 mover_arrived mover:0
event 1800 mover_arrived mover:1
event 1822 bounce power meter=0.69 released=-1 combo=1
event 1920 mover_arrived mover:2
event 1960 miss meter=0.9 by=-40
event 1960 bounce penalty meter=0.9 released=-51
event 1981 mover_started mover:0
event 1981 mover_started mover:1
event 2002 bounce default
event 2070 plant
event 2071 bounce default
event 2080 post_coyote_bounce power meter=0.09 released=9
event 2101 mover_started mover:2
event 2149 plant
event 2161 bounce power meter=0.01
event 2229 miss meter=0.06 by=-10
event 2229 bounce penalty meter=0.06 released=-21
event 2296 bounce default
event 2340 mover_arrived mover:2
event 2364 bounce default
event 2419 plant
event 2421 bounce default
event 2427 post_coyote_bounce power meter=0.07 released=6
event 2460 mover_arrived mover:0
event 2460 mover_arrived mover:1
event 2519 miss meter=0.06 by=-36
event 2519 bounce penalty meter=0.06 released=-47
event 2521 mover_started mover:2
event 2586 bounce power meter=0.2 released=-8
event 2641 mover_started mover:0
event 2641 mover_started mover:1
event 2675 bounce default
event 2743 bounce default
event 2760 mover_arrived mover:2
event 2811 bounce default
event 2876 miss meter=1 by=53
event 2879 bounce penalty meter=1
event 2917 bounce default
event 2941 mover_started mover:2
event 2985 bounce default
event 3019 checkpoint 6
event 3053 bounce default
event 3108 grab prop:2
event 3110 release prop:2
event 3120 mover_arrived mover:0
event 3120 mover_arrived mover:1
event 3121 plant
event 3180 mover_arrived mover:2
event 3209 bounce power meter=0.91
event 3301 mover_started mover:0
event 3301 mover_started mover:1
event 3361 mover_started mover:2
event 3369 miss meter=0.34 by=-108
event 3369 bounce penalty meter=0.34 released=-119
event 3378 grab prop:6
event 3427 bounce default
event 3495 miss meter=0.98 by=-10
event 3495 bounce penalty meter=0.98 released=-21
event 3534 bounce default
event 3600 mover_arrived mover:2
event 3602 bounce default
event 3670 bounce default
event 3738 plant
event 3751 bounce power meter=0.13
event 3780 mover_arrived mover:0
event 3780 mover_arrived mover:1
event 3781 mover_started mover:2
event 3831 bounce power meter=0.74 released=-1 combo=1
event 3961 mover_started mover:0
event 3961 mover_started mover:1
event 3975 bounce power meter=1 combo=2
event 4020 mover_arrived mover:2
event 4097 release prop:6
event 4145 plant
event 4147 bounce default
event 4149 post_coyote_bounce power meter=0.02 released=2
event 4201 mover_started mover:2
event 4217 bounce power meter=0.02 released=-7 combo=1
event 4287 miss meter=0.06 by=-5
event 4287 bounce penalty meter=0.06 released=-16
event 4294 post_coyote_bounce power meter=0.14 released=7 combo=2
event 4370 plant
event 4372 bounce power meter=0.01
event 4440 mover_arrived mover:0
event 4440 mover_arrived mover:1
event 4440 mover_arrived mover:2
event 4440 miss meter=0.05 by=-19
event 4440 bounce penalty meter=0.05 released=-30
event 4508 bounce default
event 4576 bounce default
event 4619 grab prop:3
event 4621 mover_started mover:0
event 4621 mover_started mover:1
event 4621 mover_started mover:2
event 4644 bounce default
event 4712 bounce default
event 4798 bounce default
event 4860 mover_arrived mover:2
event 4866 plant
event 4963 bounce default
event 4970 release prop:3
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,0.07,0.22 137:-1.93,-0.01,0 146:-2.1,0.29,0.37 157:-2.33,0.69,0.67 168:-2.55,1.09,0.8
pose rider position 179:-2.78,1.49,0.76 190:-3.01,1.88,0.55 200:-3.22,2.24,0.22 205:-3.33,2.42,0 214:-3.53,2.73,0.37 225:-3.79,3.11,0.67
pose rider position 236:-4.05,3.49,0.8 247:-4.32,3.86,0.76 258:-4.6,4.23,0.55 268:-4.85,4.55,0.22 273:-4.99,4.72,0 282:-5.22,4.99,0.37
pose rider position 292:-5.38,5.24,0.65 302:-5.42,5.39,0.79 313:-5.38,5.45,0.78 324:-5.26,5.42,0.6 335:-5.25,5.41,0.26 341:-5.3,5.43,0
pose rider position 351:-5.57,5.58,0.2 362:-5.96,5.79,0.25 367:-6.15,5.88,0.22 378:-6.15,6.07,0.03 379:-6.15,6.08,0 388:-6.15,6.16,0.37
pose rider position 399:-6.15,6.24,0.67 410:-6.15,6.29,0.8 421:-6.15,6.31,0.76 432:-6.15,6.32,0.55 442:-6.15,6.31,0.22 447:-6.15,6.29,0
pose rider position 456:-6.15,6.22,0.37 467:-6.15,6.11,0.67 478:-6.15,5.99,0.8 489:-6.15,5.86,0.76 500:-6.15,5.71,0.55 510:-6.15,5.56,0.22
pose rider position 515:-6.15,5.48,0 524:-6.15,5.28,0.37 535:-6.15,5.02,0.67 546:-6.15,4.75,0.8 557:-6.15,4.46,0.76 568:-6.15,4.16,0.55
pose rider position 578:-6.15,3.87,0.22 583:-6.15,3.71,0 738:-6.15,3.71,0 747:-5.89,3.44,0.37 758:-5.65,3.05,0.67 769:-5.52,2.66,0.8
pose rider position 778:-5.49,2.44,0.78 789:-5.48,2.3,0.6 800:-5.55,2.13,0.26 806:-5.61,2.01,0 816:-5.82,1.36,0.89 827:-6.01,0.63,1.71
pose rider position 838:-6.23,-0.09,2.36 849:-6.46,-0.81,2.84 860:-6.72,-1.52,3.15 870:-6.96,-2.16,3.29 881:-7.24,-2.87,3.28
pose rider position 891:-7.5,-3.5,3.12 901:-7.78,-4.13,2.83 911:-8.06,-4.76,2.4 913:-8.11,-4.88,2.3 914:-8.14,-4.95,2.28
pose rider position 924:-8.26,-5.33,2.61 933:-8.35,-5.69,2.8 944:-8.47,-6.13,2.87 954:-8.66,-6.51,2.79 965:-8.95,-6.86,2.54
pose rider position 976:-9.31,-7.11,2.12 986:-9.61,-7.22,1.59 996:-9.8,-7.23,0.93 1005:-9.84,-7.23,0.21 1014:-9.79,-7.25,-0.62
pose rider position 1024:-9.69,-7.34,-1.67 1034:-9.67,-7.47,-2.86 1045:-9.75,-7.56,-4.33 1056:-9.86,-7.54,-5.97 1067:-9.92,-7.41,-7.78
pose rider position 1077:-9.86,-7.29,-9.57 1088:-9.72,-7.22,-11.7 1089:-9.7,-7.22,-11.9 1090:0,0,0 1091:0,0,0 1100:-0.08,-0.37,0.37
pose rider position 1111:-0.22,-0.8,0.67 1122:-0.29,-1.26,0.8 1133:-0.28,-1.71,0.76 1144:-0.22,-2.17,0.55 1154:-0.12,-2.57,0.22
pose rider position 1159:-0.05,-2.77,0 1168:0.12,-3.1,0.37 1179:0.35,-3.5,0.67 1190:0.58,-3.9,0.8 1201:0.82,-4.29,0.76 1212:1.06,-4.68,0.55
pose rider position 1222:1.28,-5.03,0.22 1227:1.4,-5.2,0 1236:1.61,-5.51,0.37 1247:1.86,-5.89,0.67 1258:2.12,-6.27,0.8 1269:2.37,-6.65,0.76
pose rider position 1280:2.63,-7.03,0.55 1290:2.86,-7.38,0.22 1295:2.98,-7.55,0 1304:3.18,-7.85,0.37 1314:3.32,-8.06,0.65
pose rider position 1324:3.4,-8.14,0.79 1335:3.47,-8.1,0.78 1346:3.64,-8.06,0.6 1357:3.93,-8.06,0.26 1363:4.14,-8.08,0 1372:4.51,-8.16,0.37
pose rider position 1383:4.96,-8.26,0.67 1394:5.4,-8.37,0.8 1405:5.85,-8.48,0.76 1416:6.29,-8.59,0.55 1426:6.69,-8.7,0.22
pose rider position 1431:6.89,-8.76,0 1440:7.25,-8.86,0.37 1451:7.69,-8.98,0.67 1462:8.14,-9.11,0.8 1473:8.58,-9.23,0.76
pose rider position 1484:9.02,-9.36,0.55 1494:9.41,-9.5,0.22 1499:9.6,-9.59,0 1509:9.76,-9.79,0.2 1520:9.95,-10.11,0.25
pose rider position 1530:10.13,-10.47,0.15 1537:10.24,-10.73,0 1546:10.38,-11.27,0.6 1557:10.53,-11.93,1.17 1567:10.65,-12.53,1.54
pose rider position 1577:10.78,-13.14,1.78 1588:10.9,-13.8,1.88 1595:10.97,-14.22,1.86 1605:11,-14.59,2.3 1615:11.01,-14.97,2.6
pose rider position 1626:11.02,-15.4,2.77 1637:11,-15.81,2.77 1640:10.97,-15.92,2.74 1651:10.6,-16.28,3.22 1661:10.26,-16.54,3.5
pose rider position 1671:9.97,-16.85,3.65 1681:9.7,-17.17,3.66 1692:9.4,-17.48,3.51 1703:9.13,-17.82,3.19 1714:8.84,-18.16,2.7
pose rider position 1724:8.55,-18.43,2.11 1734:8.31,-18.65,1.38 1744:8.01,-18.89,0.52 1749:7.86,-19.04,0.03 1751:7.84,-19.08,0
pose rider position 1752:7.84,-19.08,0 1762:7.92,-18.67,0.42 1773:7.89,-18.3,0.72 1784:7.74,-17.99,0.85 1795:7.48,-17.72,0.81
pose rider position 1805:7.14,-17.51,0.63 1816:6.71,-17.34,0.27 1822:6.47,-17.29,0 1832:5.72,-17.43,0.89 1843:4.9,-17.6,1.71
pose rider position 1854:4.08,-17.79,2.36 1865:3.27,-17.99,2.84 1876:2.45,-18.21,3.15 1886:1.72,-18.41,3.29 1897:0.91,-18.64,3.28
pose rider position 1907:0.18,-18.86,3.12 1916:-0.45,-19.04,2.87 1927:-1.13,-19.19,2.4 1938:-1.73,-19.28,1.77 1949:-2.24,-19.3,0.96
pose rider position 1960:-2.67,-19.27,0 1970:-2.82,-19.1,0.22 1980:-2.97,-18.89,0.29 1989:-3.18,-18.67,0.24 1999:-3.48,-18.4,0.06
pose rider position 2002:-3.58,-18.32,0 2011:-3.91,-18.13,0.37 2022:-4.31,-17.92,0.67 2033:-4.72,-17.71,0.8 2044:-5.13,-17.51,0.76
pose rider position 2055:-5.54,-17.31,0.55 2065:-5.91,-17.12,0.22 2070:-6.08,-17,0 2079:-6.03,-17.08,0.37 2089:-5.81,-16.61,0.73
pose rider position 2099:-5.63,-16.18,0.96 2109:-5.53,-15.75,1.04 2120:-5.43,-15.34,0.98 2131:-5.42,-15.08,0.74 2142:-5.43,-14.92,0.34
pose rider position 2149:-5.43,-14.85,0 2160:-5.43,-14.85,0 2170:-5.86,-14.98,0.41 2177:-6.15,-15.06,0.62 2188:-6.13,-15.15,0.8
pose rider position 2198:-6.04,-15.22,0.82 2208:-5.89,-15.3,0.7 2218:-5.67,-15.46,0.44 2228:-5.42,-15.71,0.05 2229:-5.39,-15.74,0
pose rider position 2239:-5.16,-16.09,0.39 2249:-4.94,-16.44,0.64 2260:-4.71,-16.84,0.76 2270:-4.51,-17.2,0.71 2279:-4.33,-17.53,0.56
pose rider position 2289:-4.13,-17.9,0.25 2295:-4.02,-18.12,0 2296:-4,-18.15,0 2305:-3.83,-18.49,0.37 2316:-3.62,-18.9,0.67
pose rider position 2327:-3.42,-19.31,0.8 2338:-3.2,-19.71,0.76 2349:-2.96,-20.1,0.55 2359:-2.72,-20.44,0.22 2364:-2.6,-20.61,0
pose rider position 2373:-2.35,-20.9,0.37 2384:-2.05,-21.24,0.67 2395:-1.75,-21.58,0.8 2400:-1.61,-21.74,0.8 2401:42,-12,1.75
pose rider position 2411:42.01,-11.98,1.67 2420:42.01,-11.97,1.5 2426:42.17,-11.78,1.76 2436:42.42,-11.83,2.14 2447:42.65,-11.95,2.4
pose rider position 2458:42.93,-12.08,2.49 2469:43.21,-12.23,2.41 2479:43.5,-12.43,2.19 2489:43.83,-12.68,1.83 2499:44.15,-12.95,1.34
pose rider position 2509:44.47,-13.22,0.7 2518:44.75,-13.47,0.02 2519:44.78,-13.5,0 2529:45.07,-13.8,0.39 2539:45.36,-14.09,0.64
pose rider position 2550:45.68,-14.42,0.76 2560:45.96,-14.72,0.71 2569:46.15,-14.92,0.56 2579:46.25,-15.02,0.25 2585:46.31,-15.04,0
pose rider position 2586:46.32,-15.03,0 2595:46.67,-14.67,0.5 2606:47.09,-14.21,0.95 2617:47.5,-13.74,1.23 2627:47.87,-13.31,1.34
pose rider position 2637:48.23,-12.87,1.31 2642:48.4,-12.66,1.25 2652:48.4,-12.22,1.01 2662:48.4,-11.78,0.64 2672:48.4,-11.34,0.12
pose rider position 2674:48.4,-11.26,0 2675:48.4,-11.21,0 2684:48.4,-10.84,0.37 2695:48.4,-10.38,0.67 2706:48.4,-9.92,0.8
pose rider position 2717:48.4,-9.47,0.76 2728:48.4,-9.01,0.55 2738:48.4,-8.59,0.22 2743:48.4,-8.38,0 2752:48.4,-8.01,0.37
pose rider position 2763:48.4,-7.55,0.67 2774:48.39,-7.1,0.8 2784:48.18,-6.87,0.77 2795:47.97,-6.5,0.58 2806:47.79,-6.08,0.22
pose rider position 2811:47.73,-5.88,0 2820:47.69,-5.51,0.37 2831:47.67,-5.05,0.67 2842:47.65,-4.59,0.8 2853:47.64,-4.14,0.76
pose rider position 2864:47.64,-3.68,0.55 2874:47.64,-3.26,0.22 2879:47.64,-3.07,0 2889:47.42,-2.98,0.2 2900:47.1,-2.99,0.25
pose rider position 2910:46.73,-3.07,0.15 2917:46.45,-3.17,0 2926:46.15,-3.4,0.37 2937:45.8,-3.69,0.67 2948:45.46,-4,0.8
pose rider position 2959:45.13,-4.31,0.76 2970:44.81,-4.64,0.55 2980:44.52,-4.94,0.22 2985:44.38,-5.09,0 2994:44.13,-5.37,0.37
pose rider position 3005:43.83,-5.72,0.67 3016:43.53,-6.06,0.8 3027:43.23,-6.41,0.76 3038:42.93,-6.76,0.55 3048:42.66,-7.08,0.22
pose rider position 3053:42.53,-7.24,0 3062:42.29,-7.52,0.37 3073:41.99,-7.88,0.67 3084:41.7,-8.23,0.8 3095:41.4,-8.58,0.76
pose rider position 3106:41.11,-8.93,0.55 3116:40.86,-9.26,0.22 3121:40.76,-9.45,0 3208:40.76,-9.45,0 3217:40.97,-10.07,0.95
pose rider position 3228:41.26,-10.82,1.95 3238:41.58,-11.48,2.71 3248:41.93,-12.07,3.34 3259:42.27,-12.67,3.87 3270:42.55,-13.3,4.23
pose rider position 3280:42.75,-13.9,4.41 3290:42.89,-14.52,4.45 3300:42.99,-15.14,4.36 3311:43.06,-15.83,4.09 3322:43.07,-16.52,3.66
pose rider position 3332:43.05,-17.15,3.12 3343:42.98,-17.84,2.36 3353:42.89,-18.46,1.53 3363:42.76,-19.08,0.56 3368:42.69,-19.39,0.02
pose rider position 3369:42.67,-19.45,0 3379:42.53,-19.8,0.33 3388:42.43,-20.09,0.51 3398:42.42,-20.36,0.58 3408:42.49,-20.68,0.51
pose rider position 3419:42.58,-21.09,0.27 3427:42.6,-21.42,0 3436:42.45,-21.76,0.37 3447:42.23,-22.16,0.67 3458:41.98,-22.54,0.8
pose rider position 3464:41.85,-22.75,0.8 3474:41.85,-23.09,0.68 3483:41.87,-23.46,0.46 3493:41.95,-23.87,0.09 3495:41.98,-23.95,0
pose rider position 3504:42.19,-24.06,0.19 3515:42.53,-24.1,0.26 3525:42.83,-24.04,0.18 3534:43,-23.93,0 3543:42.66,-23.78,0.37
pose rider position 3554:42.22,-23.69,0.67 3565:41.78,-23.71,0.8 3576:41.66,-23.99,0.76 3587:41.66,-24.27,0.55 3597:41.72,-24.41,0.22
pose rider position 3602:41.75,-24.43,0 3611:41.67,-24.07,0.37 3617:41.59,-23.84,0.55 3627:41.47,-23.87,0.75 3638:41.26,-23.96,0.8
pose rider position 3648:41.06,-24.16,0.7 3658:40.91,-24.43,0.46 3668:40.87,-24.7,0.09 3670:40.87,-24.75,0 3679:41.23,-24.65,0.37
pose rider position 3690:41.63,-24.44,0.67 3701:41.95,-24.15,0.8 3711:42.11,-23.9,0.77 3721:42.17,-23.77,0.6 3732:42.16,-23.78,0.26
pose rider position 3738:42.12,-23.83,0 3750:42.12,-23.83,0 3760:41.84,-24.28,0.49 3769:41.66,-24.66,0.81 3778:41.57,-25.01,1.02
pose rider position 3788:41.58,-25.37,1.13 3799:41.7,-25.75,1.08 3809:41.92,-26.08,0.89 3811:41.98,-26.15,0.83 3821:42.31,-26.14,0.48
pose rider position 3831:42.72,-26.13,0 3841:43.49,-26.05,0.93 3851:44.26,-25.97,1.71 3861:45.03,-25.89,2.36 3871:45.8,-25.81,2.87
pose rider position 3882:46.64,-25.72,3.27 3893:47.48,-25.59,3.5 3904:48.29,-25.34,3.56 3914:48.99,-25.02,3.47 3924:49.65,-24.61,3.24
pose rider position 3934:50.25,-24.12,2.88 3944:50.79,-23.57,2.37 3954:51.28,-22.97,1.73 3965:51.74,-22.26,0.86 3974:52.08,-21.65,0.02
pose rider position 3975:52.11,-21.58,0 3985:52.21,-20.69,1.11 3995:52.28,-19.79,2.08 4005:52.34,-18.89,2.91 4014:52.37,-18.08,3.54
pose rider position 4024:52.39,-17.18,4.11 4034:52.39,-16.28,4.54 4045:52.38,-15.29,4.85 4055:52.35,-14.39,4.99 4066:52.31,-13.4,4.98
pose rider position 4077:52.26,-12.42,4.8 4087:52.2,-11.52,4.49 4097:52.1,-10.62,4.04 4107:51.92,-9.74,3.46 4117:51.66,-8.88,2.73
pose rider position 4127:51.46,-8.05,1.87 4137:51.28,-7.25,0.87 4144:51.19,-6.69,0.08 4145:51.18,-6.6,0 4146:51.18,-6.6,0
pose rider position 4148:51.17,-6.69,0.09 4157:50.88,-6.39,0.45 4167:50.56,-6.08,0.72 4178:50.24,-5.85,0.85 4189:49.97,-5.73,0.81
pose rider position 4199:49.71,-5.68,0.63 4209:49.49,-5.69,0.31 4216:49.31,-5.7,0.01 4217:49.28,-5.7,0 4227:48.77,-5.71,0.42
pose rider position 4238:48.24,-5.67,0.72 4249:47.8,-5.59,0.85 4260:47.35,-5.5,0.81 4270:47,-5.41,0.63 4281:46.56,-5.34,0.27
pose rider position 4287:46.31,-5.3,0 4293:46.07,-5.25,0.25 4302:45.97,-5.63,0.65 4313:45.85,-6.09,0.98 4323:45.67,-6.49,1.13
pose rider position 4333:45.45,-6.84,1.15 4344:45.27,-7.26,1.01 4355:45.13,-7.7,0.7 4366:45,-8.12,0.22 4370:44.96,-8.26,0
pose rider position 4371:44.96,-8.26,0 4381:45.25,-8.59,0.41 4391:45.52,-8.96,0.68 4401:45.75,-9.34,0.81 4411:45.93,-9.66,0.81
pose rider position 4422:46.08,-10.07,0.64 4432:46.13,-10.49,0.34 4440:46.12,-10.82,0 4443:46.07,-10.9,0.13 4453:45.85,-11.14,0.49
pose rider position 4464:45.55,-11.42,0.72 4475:45.22,-11.73,0.79 4486:44.88,-12.05,0.69 4496:44.59,-12.34,0.45 4506:44.29,-12.64,0.08
pose rider position 4508:44.24,-12.7,0 4517:43.98,-12.97,0.37 4528:43.67,-13.31,0.67 4539:43.36,-13.65,0.8 4550:43.05,-13.98,0.76
pose rider position 4561:42.74,-14.32,0.55 4571:42.46,-14.63,0.22 4576:42.32,-14.79,0 4585:42.07,-15.06,0.37 4596:41.76,-15.4,0.67
pose rider position 4607:41.46,-15.75,0.8 4618:41.15,-16.09,0.76 4629:40.87,-16.37,0.55 4639:40.7,-16.51,0.22 4644:40.64,-16.54,0
pose rider position 4653:40.68,-16.2,0.37 4664:40.66,-15.75,0.67 4675:40.59,-15.29,0.8 4686:40.46,-14.85,0.76 4697:40.3,-14.42,0.55
pose rider position 4707:40.13,-14.04,0.22 4712:40.04,-13.86,0 4721:39.84,-13.54,0.37 4732:39.58,-13.16,0.67 4743:39.32,-12.78,0.8
pose rider position 4747:39.23,-12.64,0.8 4757:38.99,-12.41,0.78 4765:38.77,-12.28,0.68 4778:38.47,-12.37,0.52 4789:38.16,-12.45,0.29
pose rider position 4797:37.88,-12.44,0.01 4798:37.84,-12.43,0 4807:37.54,-12.21,0.37 4818:37.2,-11.91,0.67 4829:36.96,-11.59,0.8
pose rider position 4840:36.84,-11.22,0.76 4851:36.84,-10.8,0.55 4861:36.93,-10.4,0.22 4866:37.01,-10.21,0 4962:37.01,-10.21,0
pose rider position 4970:37.01,-10.14,0.33 4971:45.5,-12,1.75 4981:45.5,-12.02,1.67 4991:45.52,-12.06,1.44 5000:45.59,-12.08,1.12
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 1008:1 1019:1 1020:0 1331:0 1428:1
pose rider meter 1442:1 1443:0 1499:0 1533:0.35 1534:0 1543:0.06 1629:0.96 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02
pose rider meter 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0
pose rider meter 1742:0.02 1749:0.09 1750:0 1752:0.02 1756:0.02 1820:0.69 1821:0 1908:0.9 1909:0 2055:0 2068:0.02 2069:0.03
pose rider meter 2071:0.01 2079:0.09 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0
pose rider meter 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2417:0
pose rider meter 2426:0.07 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2 2578:0
pose rider meter 2697:0 2794:1 2822:1 2823:0 3109:0 3120:0.11 3121:0 3208:0.91 3209:0 3218:0.02 3249:0.34 3250:0 3379:0
pose rider meter 3473:0.98 3474:0 3713:0 3737:0.25 3738:0 3750:0.13 3751:0 3760:0.02 3829:0.74 3830:0 3928:1 3974:1 3975:0
pose rider meter 4072:1 4088:1 4089:0 4098:0.02 4099:0.03 4102:0 4114:0 4125:0.11 4126:0 4146:0 4148:0.02 4166:0.02 4174:0.02
pose rider meter 4180:0.08 4181:0 4197:0 4206:0.09 4207:0 4209:0.02 4233:0.02 4235:0.04 4237:0 4245:0.04 4259:0.19 4260:0
pose rider meter 4268:0.04 4270:0.06 4271:0 4282:0.02 4293:0.14 4294:0 4302:0.03 4305:0.06 4306:0 4334:0.27 4335:0 4346:0.1
pose rider meter 4347:0 4360:0 4369:0.09 4370:0 4386:0.15 4387:0 4397:0.02 4398:0.03 4401:0 4409:0.05 4410:0 4969:0 4972:0.03
pose rider meter 4974:0.01 4987:0.15 4988:0 4996:0.04 4997:0.05 4998:0
pose rider standing 0:0 582:0 583:1 738:1 739:0 1749:0 1750:1 1752:1 1753:0 2069:0 2070:1 2071:0 2148:0 2149:1 2160:1 2161:0
pose rider standing 2418:0 2419:1 2420:1 2421:0 3120:0 3121:1 3208:1 3209:0 3737:0 3738:1 3750:1 3751:0 4144:0 4145:1 4146:1
pose rider standing 4147:0 4369:0 4370:1 4371:1 4372:0 4865:0 4866:1 4962:1 4963:0
pose mover:0 offset 0:0,0,0 481:0,0,8 660:0,0,8 1141:0,0,0 1320:0,0,0 1801:0,0,8 1980:0,0,8 2461:0,0,0 2640:0,0,0 3121:0,0,8
pose mover:0 offset 3300:0,0,8 3781:0,0,0 3960:0,0,0 4441:0,0,8 4620:0,0,8 5000:0,0,1.67
pose mover:1 offset 0:0,0,0 480:0,12,0 660:0,12,0 1140:0,0,0 1320:0,0,0 1800:0,12,0 1980:0,12,0 2460:0,0,0 2640:0,0,0 3120:0,12,0
pose mover:1 offset 3300:0,12,0 3780:0,0,0 3960:0,0,0 4440:0,12,0 4620:0,12,0 5000:0,2.5,0
pose mover:2 offset 0:0,0,0 241:0,0,-4 420:0,0,-4 661:0,0,0 840:0,0,0 1081:0,0,-4 1260:0,0,-4 1501:0,0,0 1680:0,0,0 1921:0,0,-4
pose mover:2 offset 2100:0,0,-4 2341:0,0,0 2520:0,0,0 2761:0,0,-4 2940:0,0,-4 3181:0,0,0 3360:0,0,0 3601:0,0,-4 3780:0,0,-4
pose mover:2 offset 4021:0,0,0 4200:0,0,0 4441:0,0,-4 4620:0,0,-4 4861:0,0,0
pose prop:0 position 0:45.5,-12,0.75 4442:45.5,-12,0.75 4456:45.62,-12.33,0.83 4468:45.67,-12.78,0.86 4480:45.63,-13.17,0.9
pose prop:0 position 4493:45.59,-13.39,0.98 4520:45.51,-13.63,1.05 4588:45.41,-13.97,1.04 4613:45.33,-14.22,0.95 4628:45.26,-14.45,0.79
pose prop:0 position 4632:45.24,-14.52,0.75 4647:45.21,-14.62,0.86 4665:45.21,-14.62,0.86 4683:45.25,-14.49,0.75 4754:45.25,-14.49,0.75
pose prop:0 position 5000:45.26,-14.49,0.75
pose prop:1 position 0:42,-12,0.75
pose prop:2 position 0:38.5,-12,0.5 3107:38.5,-12,0.5 3115:38.59,-11.91,0.55 3124:38.67,-11.83,0.5 4747:38.67,-11.83,0.5
pose prop:2 position 4760:38.8,-11.56,0.59 4773:38.74,-11.27,0.71 4780:38.68,-11.14,0.71 4799:38.44,-11.16,0.82 4820:38.14,-11.05,0.79
pose prop:2 position 4828:38.08,-11.05,0.77 4842:38.13,-11.15,0.82 4865:38.23,-11.06,0.8 4885:38.3,-10.85,0.69 4901:38.43,-10.81,0.67
pose prop:2 position 4917:38.6,-10.88,0.51 4933:38.59,-10.89,0.51 5000:38.59,-10.87,0.5
pose prop:3 position 0:38.5,-19,0.5 4618:38.5,-19,0.5 4622:38.56,-18.94,0.52 4626:38.73,-18.73,0.57 4633:39.24,-18.15,0.75
pose prop:3 position 4639:39.6,-17.71,1.02 4644:39.86,-17.39,1.36 4648:40.09,-17.01,1.96 4651:40.22,-16.63,2.29 4654:40.32,-16.15,2.5
pose prop:3 position 4657:40.4,-15.69,2.59 4660:40.46,-15.28,2.56 4666:40.55,-14.58,2.39 4671:40.57,-14.13,2.29 4678:40.54,-13.72,2.24
pose prop:3 position 4690:40.4,-13.2,2.11 4701:40.23,-12.77,1.84 4712:40.03,-12.36,1.4 4722:39.8,-12.01,1.81 4733:39.55,-11.62,2.09
pose prop:3 position 4743:39.32,-11.28,2.2 4750:39.15,-11.06,2.21 4763:38.82,-10.8,2.12 4767:38.72,-10.79,2.07 4777:38.48,-10.86,1.93
pose prop:3 position 4782:38.36,-10.89,1.91 4794:37.99,-10.95,1.9 4798:37.84,-10.94,1.87 4801:37.73,-10.86,2.04 4804:37.63,-10.79,2.08
pose prop:3 position 4809:37.47,-10.66,2.02 4816:37.25,-10.48,2.06 4819:37.21,-10.49,1.98 4822:37.17,-10.59,1.78 4828:36.97,-10.66,1.57
pose prop:3 position 4834:36.93,-10.72,1.27 4840:36.96,-10.65,0.93 4842:36.97,-10.61,0.85 4850:37.03,-10.34,0.79 4854:37.05,-10.19,0.68
pose prop:3 position 4855:37.06,-10.15,0.64 4860:37.09,-9.95,0.7 4866:37.2,-9.71,0.7 4869:37.2,-9.71,0.75 4962:37.21,-9.72,0.75
pose prop:3 position 4965:37.16,-9.76,0.82 4968:37.11,-9.87,0.77 4969:37.09,-9.9,0.72 4980:36.99,-10.11,0.7 4994:36.82,-10.25,0.63
pose prop:3 position 5000:36.79,-10.27,0.67
pose prop:4 position 0:38.5,-19,1.5 4619:38.5,-19,1.5 4627:38.63,-18.9,1.58 4635:38.92,-18.82,1.75 4649:39.6,-18.41,2.18
pose prop:4 position 4659:40.08,-18.06,2.39 4669:40.57,-17.72,2.46 4679:41.05,-17.37,2.4 4690:41.58,-16.99,2.16 4700:42.06,-16.65,1.8
pose prop:4 position 4710:42.54,-16.3,1.31 4720:43.03,-15.96,0.67 4733:43.36,-15.6,0.67 4746:43.56,-15.39,0.83 4753:43.66,-15.3,0.86
pose prop:4 position 4788:43.54,-15.08,0.85 4810:43.36,-14.89,0.75 4816:43.3,-14.83,0.71 4835:43.21,-14.85,0.73 4853:43.15,-14.96,0.68
pose prop:4 position 4874:42.94,-15.07,0.55 4879:42.89,-15.11,0.5 5000:42.9,-15.1,0.5
pose prop:5 position 0:38.5,-19,2.5 4619:38.5,-19,2.5 4629:38.57,-18.93,2.6 4642:38.73,-18.91,2.83 4652:38.84,-18.95,2.9
pose prop:5 position 4663:38.97,-18.99,2.82 4673:39.08,-19.03,2.59 4682:39.18,-19.07,2.27 4692:39.29,-19.11,1.79 4702:39.4,-19.15,1.16
pose prop:5 position 4707:39.46,-19.17,0.8 4717:39.66,-19.33,0.69 4734:39.8,-19.37,0.77 4751:39.91,-19.29,0.73 4764:39.96,-19.16,0.65
pose prop:5 position 4779:39.88,-19.08,0.63 4790:39.77,-19.06,0.53 4797:39.75,-19.1,0.53 4810:39.77,-19.11,0.51 5000:39.77,-19.1,0.5
pose prop:6 position 0:40.5,-23.12,1.63 3378:40.51,-23.11,1.63 3381:40.6,-23.02,1.7 3384:40.8,-22.82,1.78 3387:41.09,-22.53,1.84
pose prop:6 position 3390:41.5,-22.28,1.89 3394:42.13,-22.08,1.93 3397:42.53,-22.04,1.95 3401:42.93,-22.08,1.95 3404:43.13,-22.16,1.94
pose prop:6 position 3408:43.26,-22.31,1.9 3411:43.25,-22.4,1.82 3414:43.17,-22.41,1.62 3418:43.07,-22.27,1.2 3423:43.02,-22.01,0.73
pose prop:6 position 3427:42.93,-21.87,0.5 3431:42.85,-21.74,0.54 3437:42.77,-21.62,0.48 3447:42.72,-21.55,0.61 3456:42.7,-21.61,0.71
pose prop:6 position 3465:42.7,-21.8,0.71 3474:42.69,-22.34,0.61 3477:42.78,-22.6,0.65 3481:43.03,-23.05,0.8 3485:43.29,-23.36,0.99
pose prop:6 position 3489:43.46,-23.5,1.1 3493:43.54,-23.52,1.15 3495:43.54,-23.5,1.15 3500:43.46,-23.23,1.42 3505:43.25,-22.91,1.56
pose prop:6 position 3510:42.92,-22.68,1.63 3514:42.61,-22.6,1.66 3518:42.29,-22.63,1.65 3524:41.87,-22.85,1.62 3529:41.62,-23.02,1.62
pose prop:6 position 3534:41.46,-23.17,1.62 3537:41.31,-23.31,1.77 3540:41.23,-23.54,1.83 3543:41.24,-23.88,1.89 3546:41.35,-24.3,1.95
pose prop:6 position 3550:41.6,-24.79,2.02 3552:41.74,-24.98,2.06 3557:41.99,-25.02,2.13 3560:42.22,-25.05,2.17 3564:42.53,-24.96,2.2
pose prop:6 position 3569:42.89,-24.7,2.21 3573:43.07,-24.42,2.19 3577:43.14,-24.09,2.15 3581:43.09,-23.75,2.09 3586:42.86,-23.37,1.98
pose prop:6 position 3591:42.48,-23.08,1.84 3596:42,-22.94,1.66 3598:41.81,-22.9,1.61 3602:41.57,-22.83,1.62 3605:41.32,-22.73,1.83
pose prop:6 position 3609:40.83,-22.65,2.07 3612:40.52,-22.65,2.13 3615:40.29,-22.75,2.12 3617:40.18,-22.86,2.13 3621:40.11,-23.39,2.15
pose prop:6 position 3625:40.16,-24.07,2.18 3629:40.33,-24.68,2.2 3632:40.52,-25.04,2.21 3633:40.59,-25.14,2.21 3638:40.89,-25.27,2.21
pose prop:6 position 3642:41.21,-25.43,2.18 3646:41.63,-25.47,2.14 3650:41.98,-25.35,2.07 3655:42.27,-25.02,1.95 3660:42.38,-24.62,1.8
pose prop:6 position 3665:42.3,-24.2,1.62 3670:42.24,-23.74,1.51 3673:42.28,-23.46,1.66 3676:42.22,-23.26,1.73 3679:42.07,-23.14,1.82
pose prop:6 position 3682:41.83,-23.07,1.9 3687:41.23,-23.1,2.02 3691:40.84,-23.24,2.1 3695:40.61,-23.47,2.15 3699:40.5,-23.77,2.19
pose prop:6 position 3703:40.51,-24.11,2.21 3707:40.65,-24.44,2.2 3711:40.89,-24.76,2.17 3715:41.22,-25,2.09 3717:41.35,-25.07,1.97
pose prop:6 position 3720:41.5,-24.99,1.77 3724:41.67,-24.76,1.34 3729:41.82,-24.42,0.82 3734:41.93,-24.2,0.35 3737:41.95,-24.12,0.13
pose prop:6 position 3738:41.96,-24.11,0.12 3741:41.98,-24.07,0.19 3750:42,-24.02,0.14 3752:41.95,-24.1,0.24 3759:41.85,-24.4,0.25
pose prop:6 position 3762:41.89,-24.44,0.32 3769:42.2,-24.33,0.72 3775:42.38,-24.32,1.18 3783:42.56,-24.39,1.96 3787:42.64,-24.46,2.25
pose prop:6 position 3791:42.71,-24.56,2.4 3797:42.8,-24.74,2.46 3805:42.96,-25,2.37 3812:43.15,-25.07,2.21 3818:43.34,-25.11,2
pose prop:6 position 3828:43.74,-25.16,1.55 3831:43.87,-25.16,1.38 3840:44.56,-25.09,2.24 3849:45.25,-25.03,2.97 3860:46.1,-24.94,3.71
pose prop:6 position 3870:46.87,-24.86,4.23 3880:47.64,-24.77,4.61 3886:48.1,-24.74,4.76 3889:48.32,-24.8,4.72 3893:48.62,-25.01,4.53
pose prop:6 position 3898:49,-25.29,4.32 3902:49.29,-25.41,4.18 3907:49.65,-25.41,4.07 3916:50.27,-25.17,3.9 3926:50.91,-24.75,3.64
pose prop:6 position 3936:51.5,-24.26,3.24 3947:52.09,-23.64,2.65 3957:52.55,-23.02,1.96 3967:52.96,-22.37,1.14 3975:53.25,-21.82,0.38
pose prop:6 position 3983:53.33,-21.1,1.33 3991:53.4,-20.39,2.16 4001:53.46,-19.49,3.05 4012:53.5,-18.5,3.87 4022:53.52,-17.6,4.46
pose prop:6 position 4033:53.53,-16.61,4.96 4044:53.52,-15.62,5.28 4054:53.49,-14.72,5.43 4057:53.48,-14.45,5.45 4063:53.43,-14.43,5.45
pose prop:6 position 4070:53.35,-14.41,5.38 4077:53.2,-14.25,5.26 4078:53.17,-14.22,5.23 4081:53.12,-14.25,5.19 4086:53.13,-14.27,5.03
pose prop:6 position 4090:53.15,-14.33,4.96 4099:53.02,-14.32,4.89 4110:52.87,-14.28,4.66 4121:52.74,-14.28,4.28 4131:52.63,-14.28,3.81
pose prop:6 position 4142:52.51,-14.28,3.12 4152:52.4,-14.29,2.35 4162:52.29,-14.29,1.44 4170:52.2,-14.3,0.61 4177:52.08,-14.12,0.15
pose prop:6 position 4181:52.08,-14.13,0.12 4194:52.06,-14.14,0.21 4208:52.08,-14.13,0.15 4220:52.08,-14.12,0.12
pose prop:0 turn 0:1,0,0,0 4442:1,0,0,0 4463:0.985,0.073,-0.011,-0.155 4489:0.975,0.165,-0.025,-0.148 4525:0.934,0.323,-0.049,-0.142
pose prop:0 turn 4600:0.848,0.508,-0.077,-0.129 4629:0.71,0.688,-0.104,-0.108 4655:0.632,0.76,-0.115,-0.096 4691:0.699,0.699,-0.106,-0.106
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0 4747:1,0,0,0 4761:0.983,-0.119,-0.017,0.142 4780:0.887,-0.42,-0.09,0.17 4790:0.886,-0.408,-0.161,0.154
pose prop:2 turn 4821:0.77,-0.51,-0.383,0.006 4840:0.802,-0.43,-0.405,0.089 4868:0.779,-0.542,-0.307,-0.069 4886:0.685,-0.671,-0.256,-0.122
pose prop:2 turn 4912:0.683,-0.729,-0.045,0.006 4921:0.721,-0.692,-0.014,0.027 5000:0.707,-0.707,-0.019,0.019
pose prop:3 turn 0:1,0,0,0 4618:1,0,0,0 4622:0.999,0.005,-0.012,0.03 4626:0.978,0.006,-0.028,0.208 4632:0.807,-0.01,-0.052,0.588
pose prop:3 turn 4638:0.613,-0.026,-0.053,0.788 4648:0.417,-0.009,-0.022,0.909 4655:0.059,-0.006,-0.012,0.998 4662:-0.161,-0.003,-0.006,0.987
pose prop:3 turn 4672:-0.293,-0.001,-0.002,0.956 4697:-0.357,0,0,0.934 4782:-0.38,-0.016,0.006,0.925 4799:-0.365,-0.143,0.058,0.918
pose prop:3 turn 4813:-0.363,-0.033,0.013,0.931 4819:-0.304,-0.018,0.007,0.953 4823:-0.277,-0.037,0.011,0.96 4831:-0.287,-0.251,0.068,0.922
pose prop:3 turn 4835:-0.247,-0.328,0.125,0.903 4843:-0.223,-0.309,0.272,0.883 4853:-0.238,-0.183,0.467,0.832 4857:-0.246,-0.104,0.533,0.803
pose prop:3 turn 4867:-0.224,0.068,0.668,0.706 4873:-0.196,0.088,0.614,0.759 4904:-0.142,0.103,0.594,0.785 4963:-0.123,0.099,0.583,0.797
pose prop:3 turn 4966:0.029,0.069,0.496,0.865 4969:0.211,0.055,0.395,0.893 4976:0.389,0.139,0.309,0.857 4992:0.594,0.117,-0.078,0.792
pose prop:3 turn 5000:0.631,0.061,-0.135,0.761
pose prop:4 turn 0:1,0,0,0 4618:1,0,0,0 4627:0.998,0.018,-0.043,0.05 4636:0.973,0.036,-0.159,0.162 4646:0.878,0.198,-0.402,0.168
pose prop:4 turn 4657:0.594,0.436,-0.654,0.171 4668:0.196,0.584,-0.775,0.14 4679:-0.242,0.618,-0.744,0.081 4691:-0.661,0.516,-0.544,-0.001
pose prop:4 turn 4701:-0.897,0.337,-0.278,-0.069 4711:-0.986,0.104,0.034,-0.127 4720:-0.929,-0.122,0.311,-0.161 4732:-0.984,0.134,-0.001,-0.115
pose prop:4 turn 4750:-0.927,0.254,-0.273,-0.025 4765:-0.905,0.278,-0.316,0.06 4799:-0.879,0.302,-0.249,0.272 4821:-0.849,0.315,-0.12,0.407
pose prop:4 turn 4848:-0.851,0.233,-0.133,0.451 4872:-0.875,0.066,-0.036,0.478 4880:-0.878,-0.01,0.005,0.479 5000:-0.878,0,0,0.479
pose prop:5 turn 0:1,0,0,0 4618:1,0,0,0 4627:0.998,0.019,-0.043,0.047 4636:0.973,0.027,-0.159,0.165 4653:0.822,0.161,-0.513,0.19
pose prop:5 turn 4672:0.487,0.281,-0.809,0.172 4689:0.097,0.338,-0.928,0.124 4705:-0.287,0.338,-0.894,0.059 4708:-0.329,0.339,-0.881,0.033
pose prop:5 turn 4719:-0.265,0.37,-0.879,-0.143 4744:-0.07,0.436,-0.871,-0.216 4764:0.109,0.478,-0.857,-0.155 4785:0.057,0.506,-0.86,0.005
pose prop:5 turn 4792:-0.007,0.509,-0.86,0.025 4808:-0.013,0.51,-0.86,-0.013 5000:0,0.51,-0.86,0
pose prop:6 turn 0:1,0,0,0 3379:1,0,0,0 3384:0.997,0,0,-0.074 3389:0.963,0,0,-0.269 3394:0.829,0,0,-0.56 3398:0.592,0,0,-0.806
pose prop:6 turn 3402:0.291,0,0,-0.957 3407:-0.07,0,0,-0.998 3412:-0.353,0,0,-0.936 3417:-0.506,0,0,-0.862 3420:-0.522,-0.02,-0.013,-0.853
pose prop:6 turn 3427:-0.393,-0.09,-0.049,-0.914 3434:-0.322,-0.087,-0.04,-0.942 3447:-0.273,-0.058,-0.021,-0.96 3469:-0.258,-0.018,-0.005,-0.966
pose prop:6 turn 3476:-0.282,-0.033,-0.018,-0.959 3482:-0.454,-0.018,-0.016,-0.891 3487:-0.601,-0.011,-0.009,-0.799 3493:-0.635,-0.006,-0.005,-0.772
pose prop:6 turn 3501:-0.491,-0.003,-0.002,-0.871 3514:-0.09,-0.001,-0.001,-0.996 3525:0.299,-0.001,0,-0.954 3536:0.654,0,0.001,-0.756
pose prop:6 turn 3547:0.903,0,0,-0.43 3552:0.967,0,0,-0.254 3561:0.928,0.002,-0.001,-0.373 3566:0.947,0.001,-0.001,-0.321
pose prop:6 turn 3571:0.989,0.001,-0.001,-0.148 3576:0.988,0,-0.001,0.153 3582:0.838,0,-0.001,0.545 3588:0.601,0,0,0.8
pose prop:6 turn 3595:0.294,0,0,0.956 3604:-0.08,0.008,0,0.997 3614:-0.467,0.003,0,0.884 3626:-0.814,0.001,0,0.582 3633:-0.938,0,0,0.347
pose prop:6 turn 3643:-0.836,-0.012,0.003,0.549 3649:-0.847,-0.007,0.007,0.532 3654:-0.918,-0.003,0.007,0.398 3659:-0.991,-0.001,0.007,0.132
pose prop:6 turn 3664:-0.966,-0.001,0.005,-0.257 3669:-0.833,-0.041,-0.031,-0.551 3675:-0.567,-0.053,-0.052,-0.821 3681:-0.264,-0.031,-0.031,-0.964
pose prop:6 turn 3689:0.113,-0.015,-0.015,-0.993 3699:0.508,-0.006,-0.006,-0.861 3710:0.822,-0.002,-0.002,-0.57 3717:0.945,-0.001,-0.001,-0.327
pose prop:6 turn 3722:0.962,-0.029,-0.008,-0.272 3731:0.993,-0.012,-0.003,-0.116 3748:0.999,0.008,0,-0.033 3755:0.998,0,0,-0.055
pose prop:6 turn 3761:0.997,0,0,-0.08 3772:0.994,-0.016,0.006,0.106 3782:0.975,-0.005,0.012,0.223 3788:0.891,-0.001,0.01,0.453
pose prop:6 turn 3794:0.661,0,0.006,0.75 3800:0.452,0,0.004,0.892 3806:0.323,0,0.002,0.947 3818:0.398,-0.008,0.036,0.917
pose prop:6 turn 3834:0.414,0.002,0.007,0.91 3844:0.355,0.001,0.002,0.935 3855:0.227,0,0.001,0.974 3884:0.169,0,0,0.986
pose prop:6 turn 3889:0.216,0,0,0.976 3898:0.435,0,0,0.9 3911:0.544,0,0,0.839 3976:0.579,0,0,0.816 4059:0.597,0,0,0.802
pose prop:6 turn 4072:0.644,0,0,0.765 4081:0.728,0.001,-0.001,0.686 4094:0.671,-0.033,-0.011,0.741 4118:0.757,-0.019,0.056,0.651
pose prop:6 turn 4170:0.903,0.167,0.052,0.392 4177:0.911,-0.056,0.073,0.402 4182:0.914,0.016,-0.018,0.406 4197:0.91,0.036,-0.08,0.405
pose prop:6 turn 4215:0.914,0,0.001,0.406 5000:0.914,0,0,0.406
pose prop:2 held 0:0 3107:0 3108:1 3109:1 3110:0
pose prop:3 held 0:0 4618:0 4619:1 4969:1 4970:0
pose prop:6 held 0:0 3377:0 3378:1 4096:1 4097:0
check all 0 ANW?NGpvDAFEvIdSSDP/@zLYTHPAuVeVYJ%u%//U!wZQi.+fhpRBYeY&XmlcVO$L%iVtzE&YoSW/rrkAzhQbKG&UcBfgKfdgyFhB%j*qV-yamO.LWkVudEmu
check all 40 xmqm@YnVA$jLvjIInqAJcoQOkgqZfk@dLXGS$Tdkejq/%r!Z;xIdnbMeboQOqFUxgn%EQD+WvwTz;SSIGloldn*r-DtxRjSvhgVn-daZc-gobJlJY-k$-B@f
check all 80 VBdMb-m*AZYHJIS*x/fCSUeYRVeKysWTWTKBoYHEVz+NqHObqG;t@bdbSEwEeeoLUWuiuiaj%.NLqmT+EG$+&MpCHAOyJknLwSmlVLl.BDmz?kQ!cMHuywLQ
check all 120 mvV*Pj$/a&wuwGOEmuS/lZ/v**$/MddAH;vZDjussNJedk?zLGaotnVrOx!sHYrxY%Xbh!@zaeqzPnyW%koT.XYOY%O!Drh$UBFb+HKhOSn&Oh*Vx.ghB@!&
check all 160 sTo*cHtTvJVsBn%BGH*.%u.WcD+EGVHMvN?FeFltYaDlDO-&xhIVzzhyLkEHdCPMXTcUHBD;GHYYYKT&BrE;XM;QylKjc.iB/ubCX!jYE$*&;EBxvrutRW;*
check all 200 +rlkFxqaCiHC-FyBc?&eljBZ+SuBCpiJVY.Y!glhsTXcy$*U.QCQ*nMbGAmirAxKVyiap@a;NYUKiPgtiMlRTyxfh+bEWTy%!PcNstmVxTHdD&NQPCuzWcMZ
check all 240 RTBLZ&JhtT+!vkGq+SdzQMxY;GveVgkTtSd*z%%AloMXEtMAAiiNWQrm-dJalzb%SvZrwUFAN+K@pzT?rn+!N?RpsqzBNUoEWtw-WKqxZcNwyOtZx@gzovla
check all 280 efyNDYdAXl*BJZX@Yh;?Sqi@CC@@nbCXsiD-MHiCrF+gUBO?Ux@QVIsurIwPV/t%E@;Yl%Hwusw;rEVOoECcnjgStQcwn&!@PcELZ&gh&Rvq*p%mtiF$Ljv;
check all 320 uwbwIYgqp@$rDzW+f@zFyKPwizzUtnfrL$X/.SMRT+-vvjZxbOVLqrEarbEF*RDBzIai!ELIIokW%S@%W+gfEk-eyd&upf&vGwEaKdqRvPkLXa%pHJlLRSzs
check all 360 e%D-.gEqzrGlConF!MzoR*FrMrmuHtyp/vu%x;QXeGA&OPfMjc@sQ%FNf?iVL?T/Odw+n;@AfvMXevFczFI.DuyMVq@aF.aLKYzPdSwCPtNOyxPIu.QSAZIU
check all 400 BzRKQ$l/ArTtj%RbgbzIZuui!h+$$zpt%LVZZpzPaU%MSknSeOI-ozmH.Qq&fOI$vM*/PT@KvhibqJunz+uJN@Uz$buE/bMSdjrYiVfUW@b@!Gc!;hoO@$dn
check all 440 d*$HF.kcMtI&uLYiCfrMrATTfaZIg-vQ+y$Rkf/&zvx*iqQABlnaemDRkEt/EqQxxninnvQwXAE/?dq.uIUmKJOPl*mROegf$aPidk*MR+;IJdX&V.d@-Ens
check all 480 PN.twqTTxcpPqhVqa$GlMbsk?OitHb&dqULYc!AV-xOx$-YozbVkilxToXldrdV@V?odcXSlZ;re;SF;/%SEcanTS!iTjK.mdBzF&@@qvquChBmHIIX-mjUG
check all 520 *?OlzvOo!xsYBzIpd+QMppZnK&LPMxef&fvlwFVUDryvtFkF%umd?oxjayysJHZrZXHtHwXdPn@EeX-BioUycecjlGX?VmOzGy%wgdaQ-GrSgV?DdTXa;.ua
check all 560 EKs@Uvk@itPWOmEPO-IjCc.vStI;Q+HQGVG@ehocIDaQ$FH-TXGYNUYs*hlJqE.DwrDNeZjpCv$zsuIVsmtaZ;Hy@F*uG.Yjln*JA$WWT+R;C!hBs$gR@Ov/
check all 600 kdbwTIEG@?hfN&ZG;ZukSGBLNdKm+eTU!WUaaCpb%GrbOjfhHQ.i?lSK?sDaej/$zB?eDIEq%CPXXOfkEbrwLKec%PCqr$qfNkx!+;l-jhNd/YuByWbyDIlZ
check all 640 ujMtSNSmpIPKI*nnEv-$EFJCyZ.R?M&zN*FGYTY$wCMsZ-ad%zukZ@mOPsog*aMxHjQh.e-vb@ck?PEk?EzNNIlEAvKAaRJFb-GKufPA*NoYsod!D&jAteUw
check all 680 eXvFQJ%$ZHqGnSfdcYlqI&bRw;ex%nWfiKVt.RWpjN!Z*y+/MZphDgeJ.JuGAgRr?T$WFTWNe.;@HN&DAykJeFtrkC.ab$d/Vmdg@HWKt/bJI&CFtK%zldOE
check all 720 DEviGqbIbm$jxObJbeB-b+xEububYJ@w!NdfCjyXhw!I*xgklSbtIjmc-?X!Gq$HLd!DKJuYorwKhCusWkiereVLjThc@Moa.INsJwCjcLvxn&rBb@KUYbzb
check all 760 vBBNJefoi@zb*d-v?XLaDc@FwCyLiV-UjLRyWtjZz.dxCookUJ%CF@cVLRzI.ZPKZYfwUYIs$BrCRFkd+cMo$@jWFTA&$cp-ns!NXzJ*MunJ@Ffkh.WVAW%Q
check all 800 aT+-em/*$tXaRf&?gvei/cEsGFvvQL*O.rxgadKCI$jbOXuLVkhbtfx.lC*Pnr-P&EABw!JJdXAjRpAZ!IpdmFgrRjb;aqeMJq!zaRU$@Xmr-tZhoWvKWOIO
check all 840 wRX-eYWHYkEhiTT/QkhBlnvwdMwr*NTxrka-PHPDnRe!EvX*JAs+&+@mEKNjSBWC.PBJproBn-n;O-quwyywpIrqWeJc*GVd?sHhJHcCEkPkyBFvT.Ws*vyf
check all 880 Cp/-dGqGM?aFE%&QTpFTHP-BYhEiExUnDkG!lJyUFG+TZID-juwGTZR/NoNSlm;@YhsdFE!tluE!;PXh-U*rFDDk+F.fcdNhL-gcXm;HMBcUnHNTmwyzRKeN
check all 920 BaIJoKctPmy+ui;.uTybD*brTLsYA?OhIOMxqpsxXKpHBvDgEV!GEy&%bWxo/rb*DDWpFxgyn?Tnm/uOwZJXQKDaq%DMQ$?+oEkoL@$flfZo+TZwNMErnCRb
check all 960 .in..wCk.*QN!C+nvbS+&@lSweBBI+jGzVUBb?SKBPO$rdZS/k!W;a;Qdn@adryOhqJnxPw-tVL+obCOzfpyGhbjx$NgtsfRjwqjSVYc%;x*$HbUHgCINc!b
check all 1000 dSChZftATC?GAdEJ$rvQRSVU;NF-QbJPXTwARPX+OEBDP.$k;Tt?vfN.QQa!AvcRwQC&%suBMx/.PYlP&*yn*Dm-aLSyg+?IjgBH&eYl.fWZOZq.eRAWvWbH
check all 1040 ZcUECpK$&*lpvCf!byLXoRYXRHweLJ/cKTcPlbSOfhaVaA%PDIqiuDUVerNi$TmD*YgGBrHnRFZyPcdqTakUwP!oUBL%txtpwQUpusZ/%mN*btSq;nJZV*l+
check all 1080 Id.aLRb*khJGmKNwKh?fFkOMNJO$BZe;!FGJL@?yFfcQphIm!/%q*oabh?-qzrZNnPWH!eo%CiZclhAKAIyptZXeDy!vSelXBhb;LcI+-TpUx*!%vY;kyIZ+
check all 1120 mRze+ZBw?sO;$uupM@hVmjT!B;+LSi?psD%QexxnIABSFm&wUVKJBgpu.UNQexSg!C?*gvR!DgeQZwV@&PLzNqwDbFET;RvlmNaXjdQ?u$/DDhLtGaJ?rdqp
check all 1160 zfIqADC*kh%DNfNU-Y%QLG@*TIgY@q$qZ.ctFzCe/uhgbDGz*FW.*GxvUTV&hDMEVDatSA!/!sZbgxeKFfiBJaat+$bLmpPKgwC&Qbbn.D!VKH?JjKdkOwEb
check all 1200 ;JK+gzv;@KCt$Um!bpt-eNNUUwrBZWarVFjtMz$NJAUOQS.;XEq/zGM&U*LmrIbyocjjGrr.Vad$CfrXD.ymOJThBihFYlQQEUEefYx&qmlulZSGZDusFoiV
check all 1240 +dwIPfRCHDVsy/&cWO$SWecC/gHJPsozmbB/anxlHgmVf+ZmAU&B?SKg-Mini!uWcco$Q@xLQEf!sVfCWaNi+zcwDAdX*C/RboOVo+inXOEkr?fRnaLDhevk
check all 1280 ?d.sBhY.Mdi!AK/xtsm$sP/IJjNHuQ?q-%QIAuXjRQY%ewCZmFz?Ca&MymhyLk+CniTOsLsTiv?VF%ZSPTzyxG.PeIDjCOStYxWRbEu;eWf;GpHqRgXdZ.a/
check all 1320 h;*xnqIDaWbDlb*Zbo&NvYwponQCGe+cfhOX.JgdnQBYn&xR;pfiKNMsvhvHQdzP-.G/HD//%tXDTfL+WNuoKx&TfJVQ%@Cw!G?+GU&M/ey@y?/OCd/M--Vk
check all 1360 GpiFCnjF-@Y+QBViFz.U?%ac!+qhJwF*?yd$&GK@Lhkb-a-Mcb;N;MNDYoK+uKJMOGVi@*sw?xnmA-WCirLHV&K%KKY$uJg.fGtdjXZKBDWAI/vIpXUhVMcz
check all 1400 Zm&V-tzfsR/k/DMp;mHh%N&xYCYnMgvGPDxFJ*OkG+T/gnYmFBj%YYysdrueDYmHoOOfj$b*-bjLNFkcl;kinSIxLKISf@uA*vb.xi&q&LZtH$GyuxIWrX;m
check all 1440 GuWstnKrWIEd*Q@AEJ!rn?d*be%Ne@iDsJFYTWWz%.k$ja.hpLjDgghLcQdxlVU&x?NnYq%ypCdkZr+Y$?EdFLY?sk;qJ!dXy/wqIRFnfujDFkrBAuE%-wZn
check all 1480 K&Zld@a%FwX;gfNE$vbcFwC@b;yhg*NWch@QrsuNjmQ&eAO?Yvz/NCIW!daHb-dRf*pVQKutr?r?Lmb&Oh*?E$%s?BkCScWvJgw!//m*nW/&Lj-z+HzVkisL
check all 1520 ktsFcJIw$JaK/gTP..;LW@sivJQDApawVCnn.vQUtzTrKm@gFAHdR$i$Ov!sLqeCkbZ-XkexPcwWLweBiGRy++VRTrSKpHuTI+HBpYKM-//p.@p%*n+Ni&%t
check all 1560 $DpdNQ!CprWRZ*hNvSXY;!eXY??hEiWrb.cqJ/FtreTJFlgjiB/lgLd/m;xTUbVSAFirULCtCmkEIXxmSqKHNHBR+hHuj?&urwkpFsDVy.AcdKZ%ZiGz%DNv
check all 1600 TuyTw*X%bNoflK@!*WNRPNWFzHKdEp%F;SmuxhxnD&rHYar;Sgt$ktdn-nz&Aow;$.yGqHzZh.EZ/XM&Wx$l+bQQXpHfiEoflRi/.hlCBB&/ebqoSJmbUool
check all 1640 vvzQrKrMKBOG-rnc$$Ek?R.PZ&DCWy@jtZeriz+qgNJE;dMGuJEb+!/eTzf+;az*;A*J%xafMawEUfjIXn&?*;lZMEmpuPaXQCHLI*p?$y$UUxkeV;W@hQqj
check all 1680 c!IXdcpEWkxB/IbxzHinDddFrsNk*y;IFb!ipfKvj*G&Yq&wNAwjhfVHXaqxJ@eOVXGRFOO/PUelErG+;HCKT+rZIB!KBqf;owKF;.$EtnTd@Dh*TRCkHy-i
check all 1720 ELb@xHvOFEuv!sxD@-$&+!Z+E!*R!fn*jnCC+AGzyoXxZBkQ&v@fm!vSuwx*ebFb+JGthd$oqRV@f@?+D-eUyf&TQD%+VfSj$gAksrmkP%O$rHZspfB/rmhb
check all 1760 qL&EojjP*tBUIMtNsy%NKSe;oLrkf;D&bWqNOKTtew.$C.yCbz!vP.DOkac*nZKoHHXOYR./Umtl+Q%*FtuEpBNzLOo%?wxMd?Z&rBUr%mb&@jHLRCtYmgO$
check all 1800 y*KcVXZIPCfcTp;fid;QDH&wPzekmizygpfYd+wmKPJhKQk@N%sA!LKzdkP;j/nprzBIh%QwCxIN@vNkLhlISJnLLGf!CvnMyaefdGS.eCJ!uCxc*qQ+aKNU
check all 1840 .&j/S;fln;dSpEJgnOS-sIE;;fMJSb&RQYSLP-%EG!kEBBhAT%BidoF;kI;?oWO?z-SiC;IeyLTT/jSKG+lqrwlGWvmtYNcN;?@lKPrrFoqbVBgVSLpGruwG
check all 1880 BBNFXvKFiKbM?!tDaB*cxJRfBiX;KCEM*P!n-VsrtCmghJYaES*LaDgLKol%fjk$V?.&Cz/aq-YWi.ujysJ$-H@iR*-CTL!TZ+Z&@dxTHt;HImBP&?*?i/Y*
check all 1920 S&L!oQUuCEyOIIOhwCeJtOXIX$teK&vOn/yD&lpKvN;D-iCbwH.N-jgXwqqwOG+Uem+UhHdnMV$h//S.Gvo.NutmPiLJB@jyAhiMxTWqg+c*LRVy&PJGHFGe
check all 1960 TRscNdGLazvhWBnPSg/ymOWy+mvmuHfKNZd?GxllFuxjhtapKkLgXY!IcSx?EOU%E&Kru%I!*NUS&gRwGEspoKIjV!e;tTlX$rtrSspQiq%jc$OV$LTIVL$m
check all 2000 cBnHqKgqU*a+UV/F-uOq*YGiBCsV@kZYvFS%WmenakW%LUo/xqi$xEK+tDUFUacjNI/k%-LAeo!rwAwNG!RrckIG?uiykmcxvgTM&HQOyP?UYa&e-FCqIbtu
check all 2040 BlMstOm?@MK*v$;EECrW++*k&Toq$%BTcLxtGx@G$EYn&zVBbJ.$hOwLvrBb/V-.ER-c*?quO@NFDCAam/&Zvzp*ULir*WAHmJhe$fve+p*uHC$tb.Do!+az
check all 2080 BllcNlqHIB%?GjKNKfQgEssm!Jday?B+A*c-I!oWnGMr-DkYg%$OTW?x$KaLEPQnlNJS.rNA/A?YwoBMnBxR&RpFNbXK../S-$Z?jo&tXgH%HsU;uh;xeYyB
check all 2120 Nl/IgyuFlPkMcl*Sl+ABWtOx%akyFazaTStFATty?%jk/m;cngN+ETXDF@%*Kf@yNbYTsfdq/EpVfKRyX;uFcs/iPB@FJoCzspVbuhwOm&wFxL;hdKuyulY@
check all 2160 upAS-/vWgx!TPLLMMzoCyRkflz+cABepyXxXcWRYXhVje$zaMxlwMlTBY$Xms?;E*ADLS/C&suZ*RIrbyIlw$GANOFHCeEtcrbBZTiWPjBHJkBUwjDVKnjKe
check all 2200 LWzX?n$JvaUmuZL!IruUnn?bXNMkN+BTkxco.URb;LQLVbrsUybOqJg@!AwPxZBbgahgwB!PU*s;sQLYB/?WJ.*n+*mSrtC-zyCvpiufH+$knK+G%m+Dp@x&
check all 2240 BsHBEdUw@bJux-UQUC*j%dbB!BTEcKkaWbi*JiuDOnCaKZsWDtZVRBQQJbO@M/mkLazjWvvkjGsI-oZBGMgMD%wuJht*Gqt;MjZQucl&qDmaT;tVmxSnvsad
check all 2280 g*nJyLnt$iS@f/qcYpcvCQAVek$/%bo$QORD-ZODuCZI*t@SfSFXSnRj@+.GY%LvFZVPFP-@S%PsJyM&Qew!jg?wiwDhHfkDATV+Ky*$pl/ZRNslrXmowP?I
check all 2320 Pdsbb&OjPnUJ/gaKTVB*WIeeHGGNe+yXJuWNcskJYFiaVoEhiPCb$QsLOKhyE?.yc*IIGEZ@YpmL$epVxPlsdXxgLuGyDxAcGLPlwNcdL+HyksPUKCL&@N/!
check all 2360 Th+wJbJqcAZgWFoExcuIQOzPjhCzKeHOrPA.paIiOZmdnGJYJCWfNK-BUadZgzKdPGS?vXp+IP+ezSrTUvXeCxC.g-LuBkLUbNaNubCAfdYOFaBNheXZ?%VT
check all 2400 Gwq&&JCsBHYZ;fkakx/yBsBjNUeha$kgNYq@x%OGl.I+@cwH+wE@yOsnSiD.&%TKYP&fUS!uIp/;yme&f-+Ql$hacql%a%RUWAsGWqmGPqWZ-$YSntit.+wD
check all 2440 OpL%E%TlbIEgNSI!CH@YC;jtkJYngTeVWZw-xQN?APHU-eq@qu@caCHDxMEs/L-C.O?$+/QlESQebViCgGiOC&%qujEauTQRzCAaSg/;inzH$!$XPC$fgliD
check all 2480 ZPsbtGBpcTWxnUA!C*p$qRo&+GbxCzj+SskDIFrNgRZmGMZ+iTy&-/NyUj@/Tq+?PxPm;dm*yx@maErxnPYLtg-ZttSRPmchh%.+!MZ;m*kWjWRe-nrAe$CX
check all 2520 -$Cl&bhxbYd*Q+AGvPbNwakAPExUCc?K-+!BZ.$qE-g%j;zYHoxewtb*qoUygLIrlhBm+nVynHvdQ*oR%;Mm/MexLR!nHGkgvxJZ%rPPJwR/XmsvSnqgl@&b
check all 2560 LfsjLPrqDpVwZIbRyD;zJhdB-pAkFmKcGf@hLccvqspxmQAaneDVaGwPrPeAY-MVLyKKgAo;Z*uuIiZYK;qVlQ&.KbcMth&zn*klh.zY.%ElDXIykqVB;f?w
check all 2600 HDgusG?lqZYdUaoEbnWB+nm-rmgxCYJTjxdIXtaYt.IgIRDukCRi*WBkG&vANsKCerJ*HKXXG/LylnoPK?C;dYWK.QZYMGJvcl*pjPhRTpGE!RNgWfxOIgJT
check all 2640 !-hW!Y@yg%NLUXWqE.wZsSDRUxSbhuPP$KMqZIAtRRIrh;+k;kBiTnronBgIX%DVXYjBt.c%hMv%EIqc-x!y+Ytswqy$aBEQ/JTdiBRGgE!KLaFmVCzThHIQ
check all 2680 oDsJTzC%pGGqdZIOLgyD!!D*iCgbvXwO.nE;FMm+H%..ATBujt&Ntp;/kcpmHiPE!uBYDgQ@euEUABeLakaw;dPOroyxk-uYIu.hL%IHkJJjUGVohd$w?EBd
check all 2720 ;O&WiybbaRxhg@F?ESFcshnW$JfcGPi.bIDybMZnlINGMDz+K/y;wE;BIHJTsAsf;K%YUukxYSOc*wK%nktZ/ZxOhOXm&YdyCRpk!*-XvCaFN!*QZzDmyPn/
check all 2760 tZ.nZLwXpHeYJEBM?u-NYmSA!*KgqSkFVneWJBzdohtcCfPwrGxBC$;zkUob!D.N$.&IPS@dQq-&;bpxb*Nvo*.FTBQ-%vPPNWSpLWdOTZYJptVwrBdUBbm/
check all 2800 Bi!A&BxoB%DTT%@rPexSG+yQgTUJ!UT$zqtjrUu&Wo*aCZRDlkrY%!DS@+WDyw!Jo%EC.mKXi?CiaU*yty%ZoKSY@uMKCQf?ZahAYWreD*?rQMM*hB!cCmYm
check all 2840 XHe-zEgmeA//ruwIjrPYKc@ypaDgDYlVFc+UEOLSjIHjpqgj@A@XVOctYbTC?NCyqBmJzevr?eMMB!Dv.;rlvopzhT&YlUanwR*yAiwyUE?iK+P*KRBz+Q?J
check all 2880 h?zAYpPym*+KiMaOjeAU!UZ$+oCa&E@%&m*+ppkqVCOkZavDVMIu-kJv/rWJhEga;/!RHrNKM-K*ODCvE@?z-hR/cB+*IutCNg-AYsN&h/;%?vvSnvIIvmBI
check all 2920 i+?Ar?ZtWcigtWLmZTGiESycF%;avMEGbtVpEB.X;tP*G&Te?iV$XXNeRtg;Y-FXmljUwSLzYWQPB@&xShVYRhjRc@dzyivaRjhOMwT@-cyBEC/t+A.!Cezb
check all 2960 yt!%SwCxNFFk?LwSj..gJC%URcj.vtBT-rL$aeelwYeGMsvmFvIEeJhGPIOOZCwEOL%amO+tDSOx+uSva;JVYG;JRI+%*@usk/Btr/Iv%S.dbvwDw;.mXBSW
check all 3000 ANMLJhJKWSV*nejxpcZepF?hZPRKsgPJqHWvcVLUnm*h*v&aXTP?tvJDbL*S.tzXC;AKwc/h?WEkSwZIsS-vPrvTkeur/F!P%X;@OoYvWV$WHtMNXdGFExHV
check all 3040 /hks.bgEglQhtbIV@E@zE*LYm.jNQwEvYVDis+zHQ$OC;WxGnGmB$nAQOHdpHBp%w&p%ADtRNqUHmdfWijPscYM-l*h.&bDcnceWdCDFVuUmQu!AiHv.nqP/
check all 3080 iTpFUIqDzcNUlLxzvwYYgej!LKEfechdYBL+sZxX%p@T./Mik@*ADl-m@wimrVudAOvFhQQmz**cwImphGWM!Nn;NhkazitY-xGNKzGMq;upGJdWj&R-&HjD
check all 3120 TrhyXwYkS!M!EVC;rbCHWnHMCjM.esSx!%xQQtTUC+uX;d+Wd*wknSVxfRDdK$gG@IaVA+dhLtPyrdcWgjyUv$?.tjiM.CUYFKsvgjZySTOWpZL+I-tojOaD
check all 3160 WltOxsUBIAZI*eRrQyqSfqrudWG%c-tgpr!+%wgDbPjT!xCjwxQD$YmyuxXrN.+CRl;cn-EnQVuOsX;&GZLT+;@duEOXxseeXTxv;b.gUDGe*YqhgKootiTS
check all 3200 u@+;l*tTpyx&XojBba%.jUUKAJqdv-bJygcIFwB+@nX/PnHJwXx?;XbqSW+?cxTbf&drbd$GjAyqJpzVdKj@DZkzwQrBGuPOLh@nxOJaUw;kv;qRiMbiNsQ;
check all 3240 wr&RPHjlIpgeF-psElYh&sg*lkrSJuoBpgKlFzYEl!E?JbPDfynWS$vCF%ZXoNydHwzo?uwqJisFvS+pVfuT@HIuxo%SkoaRy@qmPRT/JYiwFM/aXt$wD*VS
check all 3280 yBDz+gN%gWT/Ydsuw!sZvPOXJE;?OoR?T;&F%Kte?SEUSr&z-QQKl@a*Wwqs-RaTmA*JlGfipNCQ@;/FN?pX/jxIn!ebLi;w%q;AKqIY*mJaJ*QHyJaoij&w
check all 3320 %L&hOd;wN;bLMetdj-HntDx.DzHdmSaB.gLKRFuHRiBrrrpZOnAbq;GGxs/hwFMXLLPY;Tf/Te@sxcvuoxmnl?x.CObsVaB*VfzfLqFYpXcCwvhSxABos&Qt
check all 3360 .PJpD;SI?HaHiD;ASajFHKH+$Y%C$&HoLRgWaQiLg.gVLFJFvM;E@pesTU%t+RZcMXfsHMSVwbYI!P?G+AgdRdh.o!eLgshPKoe!ZYzCvhzKnOXiHoTpx?Tq
check all 3400 QwejXqI*r%WNv%cRbTwuisktnfXn.EN&&hHmAmzeOkNeQa&BQDyGY-eyBSAyx-fcgLO+wq+apC$*Kwx.V-YvSRn-m;Iw*KfA+KmU-TbYIIUxH@oS@uzhlSvN
check all 3440 .XQI/f?IdTmmSN@;FTH+nJj**orjaFPupEdgQ&XOCu;crhkLkQTyWLDJPknYOvl%uoC&IpVvmN*+ZxqNelhzIxWlqFC&rlzd@ew$.z?gTXSmS!QuZCt!LkZS
check all 3480 IYlun!PrvlD+ZqHV%YOpQrjlop.G-mcJrzsVo&ejVKYpULWprRVCubxT.cwCHdPTLGVzfflfK-SgS//p-fYuY&Y@vejJawXT.ZLEfHjQdoI*RhpYMiuxNbQ.
check all 3520 .zTXBx-HVLPytoGdBl$Lt@-yplExJgKmctanpym-UGHNlR&alXERb*%Ip%Ep;WLEMraWulSQipNitMCgIn;$VE.LOGxbvvHCk.M?BZ?E;DMTmz!vFCVZlGRU
check all 3560 OXckhRpNeqHsVc@t%!An%v+qaSPDHLOHpD!SG@y$lYSS?@f*qR@fP$x%QwLtJQZIM%;B;yP@THNubV$GQDOSplPFgSh@Xdsta/-?hQgiClCXhcTERLAS*f/c
check all 3600 mUlHB!rLQDYnNyDKqKqBSAPS!lftRbZZ%kRyRXDFr-rY!MLCCLW!wrEmtdbIyqtUX+BDfrwAKvZ?QM%BxTfXpYVWaI-lBRLy$wxIrw@GzjI*+kiFBNG?b-;V
check all 3640 w@M*N?MrVUzrImHUhbDgZqVVPe.uKMUFhRtAEZ@;jcTKQby+gKTYOGU/J!*g%toe?Ckvagbl@PBY@TRI;&yRmOLt@!aLaUqhKzOjYHQy@ijqZslA$PYJyNM.
check all 3680 nTjdv/N.nzQeoq-CT.UkVIo*d&pSUm$pwFvlMW-cVn-i;vtCiEyAKNbOouuK*?p/kZIwIL;H/QhIicOO&$uwdwQ?/bobLBvb.lPCMnI;!@VKEnKgvgUvvMjv
check all 3720 w;Tl$cDwCRCyOneviLMtnJX@nsfDWGDZR!ZMkcVGSEZJ-z+C-toaeFDSVJXuTMyOTBz-sqL$.mMJFl$c/TfXQwOJ$qQulD&jhsxcfanWTVCwiG?ql@R%A;;z
check all 3760 RZahYn-SgeOX.VSw/Lr-vdF?/bViodHNZDX$xmZXopmTyCQEMv*aEhhAOaSJ.Rpq%cqcAtyomdjZCIOM%yFAzvyonPjLzH*V!;PNED/O%zdkg$BclV.qXAIi
check all 3800 nvUetiM/WVMW!jte?uOw-**Eo%;wViXNHA?SmKi*zbbARGsLUp$zDsIpRI!?aa?LwwBz*gdcazd&Jj;dhvmuhouW%sFpUFsHR//*Xl!/$fWlM-psfxrZtaF/
check all 3840 EGfzcu.zgsxNu*Wv.-W!osgjLAqHGgdulEpRqnNJEEK$yQY.!-UmBzGa*%k/XrTU;TAJQUWsKd-XF$.xhK-zQfv+EryRDeY%R?hG?amhpyeDDtHIaaIJTt/M
check all 3880 f?sOWpNKwqbbdZN*QBpYf;DpfOWAXLbaf-JCIELKXFwJDC/tIaJTJYzIXhcwkc+XrMWZRQobD!e.m*T-SCZ$JTpL@lhGaR%CEm*wPxHva*qCsZGwi!M&MTNF
check all 3920 $JYmRbQKl.JbUZKbYR;e?wXcHgG%UYjikpa.kAz@WivgVLH/OlxHqTYy$BnrrSzlEFi&jLqRSPrfdUrBk+zxZCBO;wYnqL!+fUuM&vvK*Y$Adpr-RR*kzT%F
check all 3960 mwYQ*pvO/luJFnshgaRtYGcz/TyFlNKW+OaR/KxczHbAbh/lLwsOhHK-jK&wY?I-k/.$*v.YTChVmQ?!BuFuri??wSUtubGx-+jXO*YZ$!o&S..eDexyFZGZ
check all 4000 !@eB+qJahSRwRZPW@wWgnbS&aCuKFNYCHvDeor-Hmr-lYnSsyjK$s*b*@hJIQ&O$frW--NNMt*rMUlHYIiwMbSWingNEql**esb!FUGmIli!xyUwQo.?-LqW
check all 4040 F/-JC*+t*&qjgS*oeQVkrq;Ccx$FeZ./LEz!O&?maOz+bkknIpBqakFwGKiEvOMEMWeJLvcV-z/K..kCj.CGzYIet;rocu*NWv!PXMMO/YgYNYO-Jat-n/LY
check all 4080 /KQcTFG%@bcRkDSsW.dgWiATrqGo?kFBCSJtJs;GTGCpK.z?+vQbdywwIvoxBhDp@g//+rmM-;%Y;cAirtA-owjaes@qiR*dumKgMnf@PA&fhq+;jB@@rgIo
check all 4120 -PbAppYv&krc$Os-ekzAQlEgAIEH.VBnQhHlmXk&-;RsyPaPnwExtTdCSNsMWNtgJBo?TgWUgXo!ZfYugXEGiiv?aZezD*;Pxcla@$O%DxO&$.-HVECmyh-W
check all 4160 puHqPA&HY-ZOBuV;ShTGXGSmXNnrNJnBgO%LSO.-.js%s!vs+ueSRdldVHonZGRkx;kReuxAOIZ.oQ.CI@zRhaNadn/P+sTVxUZvii$KsjvLV*N*DVaMql;E
check all 4200 ovVDZndQ+uJs@HBhYO/zNXTN&TBHszFunjyRbxv;IHOOwMTe/j$mjM$kIF@Fw%O$$tWCpjqwceH?wC$@EolLXP-S$nn!rE@RKIEUMhVfHLUKc&IGAqgLen%f
check all 4240 aCn!tdM@fWzxF+uSXCEwZUv&AUyymCb@;q;cV?bBUwRiwcLGSwLFT/iirHHEZqdpahTcuZSnXfLA/mG*Hxw-A;QCHbLPKDGsDNKwFysUJ?uYGn*g$%pnEUrU
check all 4280 vw.xhZDgS/$lWOXCCgA?$En?FYyWW;MTCHbfIgrgSzxW;HXiN%t$Tf.TCpc@wYkFK-Qy%l.U!oszP%uA!M%@ZLE*jfBKuYAfAPL.menYGXb?rU!lNdPZ+f.x
check all 4320 -nooBJm%xNNfglLzz-n-P.bOU*u;YKI/wFSH$cQc&HEOy?Pq*Qhvd+J;OGCe?GdyT+g!z?whR;r&URnJ&MvA.msS.deaLBqwuGcAEHmkmt&vdrb-IdK+pJ?R
check all 4360 an/BNaE+mFbyd.;VHA-dIid$oFR?Fgfog@GHqI*MPqghg..Fpx*/+kAIaX-Ufp;loC;*oWIN&*GpE+$DzrAMXjkF+WYh*V*D!pBzrYcF*Te;!J$@$v.HPDGU
check all 4400 t;ZNsDIjmeHlHyQNxN-t+pV@QnvLPH&eF%O?Vj%hSLT/D%.BIk?$HqF.Wh$;$iJTS+az+iYf!vhErAAyj%yOqZ$tuMsjBMtnS!iHaH%&%k;*RLjaV+nO.$ui
check all 4440 V-+t++f*jSQ$@hGNrkAydjDa-%UcVmMGNoMaMGyCuqe!wpAeODKVtqtz!rb!gCpYCkStci&j;hYV-MD$tcwF@QQZtzIFTk!lODEBIGrD+I*hFjDPY;EkrEwB
check all 4480 t@/MDQR/OC**sK.z&/jTRYyL.rg-KfAeRVCkQXJEeVv.tGHHI!IKjL+.C@$ZO+mrrEYYIq&+JT-PvBvN@Ip@eCThNP-?-;&HkWRXQn/.JrHe%EHcaEnkhayh
check all 4520 FmDYLO*WxzntmEOKo@TGs;!vDD@FpNIjdT.NvdkamggqGSAMEA?;kgJXtn.;d%OQudBAJgM$/sQ&/pK-/RKnDIqpo/qiCezpblVKglURYbrRuTqhvzX?VKTV
check all 4560 jGn.rdmpO%w?OlY&fdb/ElFsQ;wvmvi%GHMQgce-/ARxc.TMcSQN&&x.nijLCO$ss/!YW$Akj.+h.!$?XjO@ByeEFaMB@-UaDfUqNpKvvWf.u*h$Y.h%Fs;a
check all 4600 @Zt!Wdz&D!knhh@ZIxGuwHgw$C?*rBDqPkTmDcoJ?x@!dqRnUrhftchdbTtGG?&v&BQp+rbA@wwX+y$YZW?MLypo;BZZ+Rk-lyDlSi!DLnVOUltd*dHvBXD-
check all 4640 .py?ceEkTlp$n%GgGGxxJ&Zq-bMTuUOqTrK-Ti&UrNAgebJMQCbkqQMWxRgF*ymjTa*bV&wum?EF@.MOG*E!GKxkAeO;ZWAnI//UcNsoM/A$CNkDXdQvSL&@
check all 4680 U?rdFMScDzUgIuIoacB&YICKbCNMglSN/UHIIfv!X%pu!-EcmmtsKf&X!K?jtOoeb.*CIj%tKJ$Yd?G$CNSaowE*E%RqbZS@yGuWaldTTykkDD@OWjwJ+A%L
check all 4720 $A!g!L?EO.jUw*C-Kz@-RLrdQTdBLWxOyMEPEy.Lrt;THa?i$AP%GYcdrfhigRXA?yTIZY!o$AEyVzf%@q.!meN%dJmBk@NNIgXpiYy!VLfsGzBECA/LPjJa
check all 4760 CF;GTUVFsd!EuhhzxeSn+NcDlC?dgbO*&qNnvdsp&G/.p*PypZ&?rhQPtc@qbq;O?x$;XuEAZd/@jsDubTgddURPAdPWRR*/BZ&%INH.OYJYHyueI/novyyd
check all 4800 PWO/PsHRdLg+Vkp!cFqLCx/RACB+AjqC;kOo+qPCUviW*O;lMDykdr?FsYaXkO%nF%wGvzU%tO%OPof?LdNQRXSud*vxqUx-yaRY+D@MC&!VnVpI+sQZCcNV
check all 4840 D$GaUeCTCyVhtTtP-A!GQdPCTjyM@l%bRXeS!aT*zDuCi.cqTPOHZwrl%rpxlI/gFXblKt+uZCyvKe-BJodQE;ZsKL.ZyHA?TRt*$ruVYgxkOLg@BQBlyLnx
check all 4880 qtKxw;.TXZ+MbqM*/cSAV!Shdp.MzQYvY?VYybQGoTuWZIAH&NSOLppK!wwX!.JhRlGpkQBCiqoN/TdNeqXbzgKULsVOzrP@LumuNOe+vlOCZcDohSxQNAg.
check all 4920 QlQ?NHKAFqxBg%RiAw@hugnkFK/eN+CC.Epi-xo!$TZ-?lDwIZq*ytt+zl$m$ir?l!p/&gMMXsO*YhHBllIoQlBMOqaFKdZHJRZoPtEocHCGA!xdT$dQpIO-
check all 4960 SyzaNizjmE/&S.lzrklHPaMkE@UwI+FHep*mPLHEcA/dU.FWlFfuQMshy&;hVqGLAtj&saQ.N?skNmxYiBPM?exD.N%NK-tQOCHFoyBWiG$ysKk?KM.q?-oG
check all 5000 E?$
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p10A1mp32A3mp35?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd64&1Od84*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176U1N6I7B9T9R3a1R4v4H2O1$7l29$5o4k5o3?2n3m4v5R8x13R
check input 3042 v4m3n2?n1m1v2R1x2-1/2q3%2a3G5Q18+IMv97R7lIs1KjdZnVUpt$mW*KrS;uBTs?hmg$2sv1+2Q3pk1m2nd3t4n4I5!4&1K3U4c3w1U5Hr3f5B$3p%3B!2+
check input 3341 ;2j1u1Cg1RQ1gAKd1htAa@&b@dgIzW4c1mYhHzaywUyl&r&gE$mXy;TSzQ@GRh+e+.63*hqZ.y$!eITNOwP;v$QvquThpWL$%YDchGoVJs1PdmuF!?dlUXBa
check input 3526 yQI-QHx&!nTSrscIzUzXI!@TqFMYPMi?iPMWv&V&LndZ&%gB+kbk@-Q&GboHRozOqRGwjRiTtOKYjsOdyWGibFSxGZouachc/SWcTN@g!yQhokeWgkZDn*a+
check input 3646 V.qeH?nTeLRW.aJ-kjfOd&UKzSj-TvAI1BkU%U!/AD+N%IPNterQUPvYM/JhRjMWu/Xv.*35O7wQ69q1wQ52?88%?112%7ZM1y1n12iu9j1F2q3U7zu2EsSu
check input 4157 V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ11A@4ie1Xe1&E1f+R16gD5L1u?8R1F11&HM@7GPsD1!+5;2*q7BM1C
check input 4405 Sz3L2r5?3o1O5v5RT6p4H4+6n10M14n3w5i4H3v3H2i2w3j3C3h5%8h12%7h4C2j2w1j1C1h1%2h1e1f2S1f2F2v3P3N5e1NON27u167X!146Hcd;$RoZED?
check input 4975 rgcboAbz%Jz&b?M-g.nQyWp.@X
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JcYkaLJsTys@MSlRVz.IJxW-TrKznr@nTqU&+W%/QNoPYLaQkoqBX-MWezxiVd!YJp$p&ZGuqWdzwW!ovx$t@k&YOQ+;jpfDKz+lDKxpFbQyYnfqjTnS;v
check rider 240 ;SeZFNTaPg/PgZ;qmyg*VrX/xZwvK&CFpOtewlJuVS1yYxaOKRU-IXsTB*g;hGyx$D1SKdPSMmXFiXOhF.VzYejLmVlKw%VEihbR-A1vgoElz/PnEgnLrkjR
check rider 360 UyPI!TxSuofWcG%T/D1&VTBmSfxqHrl*JUrMVOJGl?-rlWBaAgeNL%$HBs&B-t*tZkrgCV@wZbF-SNBedPQ+ucfBM%wY@NInIW-RzOYAYV$hY@NIQ+oENbk;
check rider 480 QcCiBPS/AmF1MgFVsHhN+!oqxSbjBeJSXSNjyEFes;A/fyaPxnUy+Mjmcq%A-?twy&NlkKq.cQ.WYajAT/pgeNpXyLmJN/jkWRS/GqPi155a.CMw-amefUcG
check rider 752 t&bS/&EpkYi$uLANs%TEPU&hlOv!DmEScqG+G.cjm&T@rOLpUjotOrMpA-R?%ly/fkjJ&Vz%p-J.Z1yaFL*d&I+cJQLPqWVY-x@;uvJQPLyf&aBjHlY@LyRY
check rider 872 lj-A1.NmoBAxrFUb@UvfQ1%KTbtn$%&k-u;CFK?pOxDKHqs$w*ptMoSn.qNjKrKOcM;XOwfV*tD+keRYnBObpEUEj?.1BU.$mGnITE*LmtrjzKsoBPG/%/EC
check rider 992 /+ilDtuM+RX1*-!SzZTLx;$XixV&iOU1cWCp1z;@%x&qesFkWurjn-muLTE$vJgA@N/VADj?U$*&GzM?rU.dQ*@n?t1HAEvl*n.WvDJNu@ic@xb%CncfkQne
check rider 1112 WIsNIFNBNVm/O+NdnpByltRUEqS@cp.olOqAEkeTIXqO*VqFkyM@pd!?;RQrof/CKToh?g!jfL+%N*jXbeA*+QUx$ohOWTLsZQ*MscEh$D/vw1cu.cGsRv1S
check rider 1232 CYEtoz%bn$z%a.Jtk.nJn?V&?dQrtstkJp@rSjyMhNPEeR!@V@sSJ1DANqv1Ro%TZynKQXOKciu*xPS;HFATv-/jdKzIASU.GYrAj*nqfE$cICnO*P;Re&zk
check rider 1352 r!nzFgOG*nYmtoUkdJ/%BvLuH*%-+SBwDlsuPCd/$p-l*OkM%yIxd&z!LG/JOIwFpfYDQVzQBKetGk?/rL-u*;d$*UOikIK+s/nOerPsl/;CFW?%-z+PQuOv
check rider 1472 sx1Fwzr-+notFLJCUkdriYVhu!JBDQGtiY%gHJ*@%P*gq$/f@miM/SgAQXnH%sXEAycsQ/IuMJeP%iCXWQKHrMmczJNX*&jHFwH@eVTOYqtOTDBd!UEUO+xv
check rider 1592 $GS1mRJIosTrc@Hn/oWSLFUfnGhDjODHziIvrSki?BzB!*NUG-ZSpPhBf;xQzFpohjLinK-uXZOkOTH-WPEpm%osir!Px.GJAitlbg.@O-FtvyJbF/TXf-w@
check rider 1712 SXvov/MKA@FOCf?yXHq!SYbA$Y/RTiQBv?/rvah2&LAvzfg*1n@R@GsG$cBfbjqvLwHYuYO.;WcKRWMmIqEqgEMwon1RrczNikWvyPjLCZW$ost+wn$fV+ob
check rider 1833 BEGgah;uGe;RL;YBZrN;-iMp%Eb&-Fgp%UtWlomXWU&ZK-LAPitup/BkeSzhYgFj+O&W%1QK@sldXYqHdL*vcv.-lTJt/+rgLOi*;!TdCP.1t&NmrpovwaNx
check rider 1953 B$KXBIL+-zT1CXTNJ-wW/O;J@HO;FO?bj;IVSwxb$b.gOD*imuQveI$JycHfYF!inorVNd%th&zmLua@B1auVsaJGfYLuRMDT;?GKCGxZQ&A-Az%vgfILJlH
check rider 2073 a.Pc?kf.L1I$FVA!KmL?Q$oyT;d*yFiQiE1+bjmDtoXbe+tiu+mz.Z?UVFhrilI.1lnEs!hs&QxKT11LEQ.@!CWQeDPYBgZh?vDiBo%AXkiUhKV/esS%wmxA
check rider 2202 UviW/cmVdMHCb1DafZEWkmA$Ze!G/PLG!DkvnCz-g.1RFN+Lnji/rtSKn*B*IryWruw.KLj$HequDHGuOSmGKPUc?r1$Fe+INO$ORbzcEei-qUDtzNPOzmUT
check rider 2322 EF*A-Y+hdaILxJ%Ri-1ie?S-hwVTt1Af1ex-NxMLGONr;fOfAB+H;UQ$/KOi*pWOh-%Oz@OaV?u%Mjo;bH%p1Q/OY;*+pRgmuE1ROwVYurHPSnzgLlniEZq/
check rider 2442 NSVxX$Doh+f;jRzornNT./%Grl*Sz-+y-lJp$ALY@zbyb;TL.@LCYPLdvkfpSD&BEmC*Lt*s1RusN?/tJkZamMx/SbgQmMv+i@fE+eQL?*%+frLKLkC%d$dO
check rider 2562 fEWD%q$Okx&XLxXKjBFBveo.Rz;Tal1f$sdNWvKBkqVBu/z!EcBKWcHCG/Uws*jK;O/%frPczZrvdltw+w*oP@QdqYtqL!DtAYQP$ZBQxb-;Mn$fQOyvY.pU
check rider 2682 jeyWbZ;-sCDpkRZEWsRq*GPcK/;/m;!MQhGetDEy/mNsRsUFC-f*+PuIXFE@LYNnPG&N;h@mlojQgC;v.XWJLUIk@Ai;K?@$JMNqX%U%jGqe%Er%Lgj/;wVw
check rider 2802 PrJh-veRGPbS*Jwr$DT$CWHGTbJVhrF@&YBs&JPe*DJMgOJXtOTQ!usxrpaExaGyDTxQRZXSkPTn.;PekAv1UPLMCIKecMI@qyfLPlfhKD@.mRyzWA&y/U+G
check rider 2922 C%-!U/W/HoQYUn;p+DzcWGreHjZy?1e%lT-b+jD@CS@vR1c-AhpJmNiBXH1IxaRSEf/yKJ@*G/UtXaRwSj%;aFZsa/GjcZKURlwT%D-?!RHyjNuln/Kw!%@N
check rider 3042 i;xUnebMs$Z/PxTolMaf;IUoQOeQdJE1yY!;CYONGzU&%RUJk*lYqHsyGj-aw1qBtBIGRfLgAEfHg%/m87&%kSNKHeaLn/Kw&F.-NQ+uWAsk%Oe.qg+W&vTP
check rider 3247 Q-FAa@-gT?DCMt;-Mnw%$NWg$u/*hZr&Vj;M!x@Ufgd$YRQbJ&*kTqQbSF/HR;yaJkG/RoDcYmzqRwW@g*k&D.Amc+eM+&MyrLlo*!/TaG?IHsFROf.w%*T?
check rider 3367 ;jc$;YbCfmF&kfAxWnJYuPdA-nloZqnbs?!U.BHeJ-uWNMu!uqRoCDjEjKR@JnfOfnBR%;ihvnyk-e@nXdxNCRu.VBhS$G%PBIbJYBzMVyF?slStMxs/%KnJ
check rider 3487 ud?MT!qBNdhpdyeaHFRq!irHRrHSzC+yBW;xSm1$jNe+P&S%UFrJX$q$suVkRsCrBLKVjFt@QwMa!yadAb-f+OipfoD+.sJ$;D%Bn@1Wvt/l1A.aBrJpUens
check rider 3607 ;AObWFSCEKytwp*BCc*oDVwuTkBwZ.qw%gUB@.oXRkNFxbavXJoziE$BtneftgnH@ckmRCEUIAoPxEvLM;ndZrn-ArNPpztHkXU%z&d;.-fLOxwZrBXqpCUn
check rider 3727 ztCJW@!atp+g12BUl;%EdHmOfbzUcp1xiC-Oaf$AlHp?c.qVfw/1+MLKCe$WHmR;MOT&-S1CtcqZyc+.irpErX$lq*iXblA1Olopjm!Ef$zpe?J@ynpIK&ld
check rider 3857 TA1oTDg*CDfNkjdrvU.EMpEMnwVvjeHJdqtdLpFflsmi*sCj$@Xu&BlHnrwsakSrIgSZN/W+$glB?z1u.ea@$%MSnKWDts@kE1dJ&P/p?zG$GBydiAtvdXbG
check rider 3977 YDmYjFGo$c@jDYi$qzrG1pV/@EGH!biw;cf?.GEqJYbf/dF?k?fCKyOzKEwdbYmsIKyEvj@zqgHAJh1C+EQeCrsSosVqtZih;SP?Dcli&fWi%K/Rw%r!Y&1S
check rider 4097 K+T.PyM*fLNaq-VXaGTVtRChc/TtJ$rvGKZLJXzNDl*xa%KRQ1CyYRyfVu%1cgiBUbW*GTMFefSJo-ChYlc-iP$MJ?uQieOpxmqMAJ;ZX*a;d1FXrK*HNiFh
check rider 4217 MWeIuXnRgMiqZowDtn;%;uOgFr;h&P!/nNrcPSsFAjVsUWZ1-Fbl$WEe*gYBtEcv;1acFvk$*wiUT.i.Yp-WupIQX@A!BYop&kUc;hFg$;?kzXz1/XeKBn?A
check rider 4337 /KdKIySf$.X/d!FCFG!+L?OcZa;RG-iU?c1srwuwPi.fpC*G!z@IvCqfgalSlKLPsGSFpvskXSwL*Tu.ogCnbuXPWKEvgqvEJqK/ctF.PD*u!P-h-h+qM+wx
check rider 4457 nkTP+pqb;msnsbfKrF1QDdr/UTIhzwQuPsZKVYe!ULCiWmZal@YSaeLlWa&qyF/q+Iqc;BDx1%JmZNJ?VBgrOUldEtMmru&yPwH+tkFe.B+DheaqJYjMSKcp
check rider 4577 VIRPUIRCwjz%DlQobkeH-wzSAcu?HuQIUJwUMO;x1kxP&hoAca/yru&iecEM%GsU1tPdQ%l.bNaL%TF&1oHmpPz+QLiLwnqb*&Zkj&zEcgJOKdIFH.;1tg-1d
check rider 4698 VHxUzqztqsVpwoZ@/K%cnCKCSHpHIWbKq!jvm*dytYyxFhdFZ/pbNBYzYTuQHNueikaSFK-uYm*sa%;G+QvnHwrEIQhyZ1NWmSwQJuU&fbdEMqfQvMya$cnZ
check rider 4818 Ojf%?QOjbai$t?agmptbcECWRN+$z*Z@EWASL;PRcXEW%+G;+96/fx;IAsQ$LIorB-kOgvChpM@gK.@y*;SCFPpaR
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj41wu&Vl@QFXxjMwrXLA-O/QxKbB&RlIYRl+smAsLzYKVIe+!;BGr+$dPks;Qq&q%@jVuK*iZs/bPczMn-hFwYF+um!W
check timing 212 tGOuqBW55S@XRFilyxuFp55bX-$y/PkT&ebT8x16?tnER.b.?QiNz55D*eHlk/kws&LM55mEkHIO%eaNZeX55g155lUIfIhk+creSu*NYLiTkcmiGwbIHm!&
check timing 770 +nGeq$rWZ&mPUfJZ1AfgIAab@dqugenSF&z?io@O1m%AdUf$ABgeSXmJw&Sm$pOt78nCIOj&*rzNFIrPUiBtOgd!KuiaSC!Pnr-vNUbEhQS?Z+%ntxnFK+El
check timing 966 nosRfI@JSnNG$Q&G!Jl.DQOK@!1ZUoD;PpYw@WAPl.12d1YneNtC?aYl58bLv%&rRnNVKQft55wS@PELzPCBJ*56bRH&nCXNStSno55y/sCeES-VtuFh24&Z
check timing 1334 oBGP!Le;QE?QADz?ymcgRo!HeZ*yIwo1W/gUPKlSAY$My;@tMTKLlC!UCDFbBm%wdm%OnftSWbHVueaLx*BbWh/H.BrBgc3a!ZaHlmKdSTmB54m@KbBSNhBx
check timing 1508 piL!HoQZJ?bWTh@MvRAldM;XSrNRdgA+G*YLk+wmbvq+Q?ZxMeUJMJ%YLX$EOCeMFC/xNafO&rPjiQrqp!;+OBMHm?*o!Lclx*@pwY%NwPytTwdBqFY&pGO&
check timing 1628 h/vYLc.HMc*m+11KE@hk@xAYIu*g-SA$K&Klpz$Zias!p;oM-Q;ns&.FgtJufC!xARaQewqmQEXz1HOQbn/RQFf-Vg?Vltb1IZAoQgnbtajbZEJb.mOL@1AP
check timing 1757 GMCx?;xu!xYl&MLBYUZD+FOEuE*-1l?pCfzfYjBVtb&iKQKRCBeYI@aeXoz+RW/MTYZ1%cCHodDiLRQrwuiKRvRFRGvkhfAQPldZ;urSia+FxEOVrC/E$KSC
check timing 1877 yp+MJYi/jFyGSARU+zbXE@tJMXPiXALPpFDqyIJjcGwZ39kSmowCKeVN*PU29kqIS@PQr.mDVU41nVF@qYIz%.D!.UWN?qMQXVH@K10jl&e.JD%EUnylIS/x
check timing 2108 IV.*pYN@;s&LtQmxki6PjTfh!/q.mlEbSaLYg10NU9Js$RPdczbY?FleGACW*NkHUqN$FkQWAt;IPpxKUiSC;*;CvEB9o1hFe+oATJxhy54Cf$H&sQegUvAU
check timing 2328 z?nVEliZdAVXOlpD?JH.yLRHZ1Xa;yK?Q!DLr/cTSgsDluCz&ew?k;TsqLnxLT@W%WpXVi$D!+/CDYh!U!RPr$Z3sdvsXAouoq3JfTYIP1-A/EzNotlwvOTL
check timing 2452 B2wOWEJRuQWvwsNCORZ$vNFSouo-QWp35XkyLCDGlVvgY.27TY.!DUNPivNhUlxfXpfva+jl1iOr88qo*uFm+fjg1-k10ajkWGKCB.+bYWFwoMwdgoqRjEpJ
check timing 2726 U!qwSIsjC@mnTzsM&jCP%DfZvRFX/FKFcfzuhkTMuOji!oyuCqipiOU;YW1EVgdAluCK17zvk?+RGL+Qo.+52v2djTb&rE$uE;Q!25WIXk+p1.!ndC&55?BX
check timing 2988 A$wdJ&F*BO55hOgR!EKGWNMCF44/ebPofyRVN%Pv!Y&+$BZDjEtxfgUDIPNR1b+Y;COQy-Bnhe&@Lkt&DAsbe.KMRroGcr!MdcbGLCAGuSkCfLwvPRS$d1bm
check timing 3203 w$ryLG$7iYq/kd1HCHwuQmp*z?k?uWBERhqZXHn1&NAShxAOPgmnj107pP@JZ%IDI-nfo-@VmkJTvQp%As%eq;OsSyhim!n+lgqEjVLBvoHN1Si+JAfrpEpD
check timing 3433 USTXiQ*sexP-Na;KiuBIdsmXyJaTnsv$U&shN&uoqL.-RF/QetEoT9v@ylfUt+gbP%U26XUuYJYu@V;tm/55oHqAEHYW&CloP55pZ+q!rBbDWgd+31LAgkzI
check timing 3720 ?l*TaF@*ZJENob.hTdz&!Bpn&i$uKIqd7-BrVbzZp/OPmH!G1?sSAw1q1pzJBex$UnsYwTNuoCcn;teMG&f%bJ1vFYa%Hrdl;ZUcwfgoQrTnzJYf$h;!KrjE
check timing 3846 BA?+HrLbScDTLQqlQzdbEJyNYEIcbgls.VijWPFsPVID!kcebeclp&Qno$lAqPB/w/%e!+@has?moH+@gO47Q!xmFsk.h!st@BgXyRnOah+Y?Ry*Xx%+UuxS
check timing 4011 ;oFqkXD-L-+yVeq;GdBDwEBRMeY!v1B&z$pshp?FRVfeIT&atJQcDOZqV&bis17O/xEr;k*WyjvdmWV;Gzshqx3TmPMNVHVoShPjHzbs$Q?;xJ7A1OIY15n?
check timing 4167 jE+C@f1xQZHK/@QDoJkrcB.vyCcDinSBlEfymeE&dvPXty*dxuS14P/d1XxlqmfGa;pAvwt-*APLPiUgJvVcJj;Cx1;shPmJiy!OgZ/p$dAKABsf1Owl5Hwh
check timing 4303 ymtxDgUKyjeJPjcPSqtpD1RogQjyi/qKr;/UWD!m/vlyli*OhwMHJtYs2jk!pR/zi&iInvKkEz&igTHKQWAoQBdCwZDLGboDCbneXbcYc.VqRBhdIheXRT18J
check timing 4441 W&B?Iy$GcUM+55tLt1$.aUIzYck55!GRt1&zCP;v1D55L?asfq?!iUkyG55&SB?Wj*gRKOf$73b;kM$b%wkEA@V55I96bZiDVmOlz1equ.zPo.o&EPeJUWnx
check timing 4991 F!ue;aIoJf
check grabber 0 A3107$DA267-s&.lm?r.dce?NjvAtnxf&bKpWmeSi;o?zUQj?cHrSD&BWQumhunaUIeqpMbLWtcrGhzSsq%-bcnr.S?ucUMxZ!NpNry.u;hkBHD-xg/JyFAe
check grabber 3487 .jh@VRvnWeQhP?MaFSqEOnruUkriIzaRlR$d*m.WgL1uMmqxoC+jrpZRKh;J-oTzTOG?EesTGqMb&X*g+*NSlAg+sutWid?!kFzcwj/H?CtSe+BRIvQsyenc
check grabber 3607 -tLsZUfpiObI;hA-h?+yHA*Wk*?u1JuXzOxDeJ@oE@HWy$T&WCb-P$xHZqjcVhrBiXa;Zn/sdn?XZxm!IMTFMaqSEUZP@RSkzo*/Oqw-JtuNSpCZqDFAuIuG
check grabber 3727 ?V$UgArev*-vt11hFJQpM!dPLVZdwskdB1?JkzKevKLPFMmQHTPyYvz.-si1wR;cNTL@PZ*zse?efqb;YSQ-yf;wzjpWBb/aKcbxMObg&tiXc;dpQKkZYAPy
check grabber 3856 Nb?hrRHDWMG?TRTW!txq1?slAJLOi;?ypUGRQnktsQjsCdF*IqHAwqEfu$1+l;XtG@f*aTOlW;sa!ijhaoBExtrJbwUIpxyjaFZDO&prAY%hCiHKL@BvcbgB
check grabber 3976 a+hSdIecLzre*BcaDdVf+U1tho/F!jeWkpbYKc.?RwpIa-x.yKRyR?bNSdxCGRuKueWzQsLqS&?YCtVPFnYWyg;.$SV&+xC1@CGa+jlY+s-f1JXH*CM?.NC@
check grabber 4096 QA521PKcPTyBH/auhysBNTB+GYhUmYvnikIz+ynUlvbGi*a+F*tCB;j-!+VWwc;jHjquv-JE?AruzHkWXfa1PlQruiANqnPYV&D+u;RhRQnlHuAGMXGdQ?jH
check grabber 4734 N;dpwVPYdR/YrINfVALBgsXrHO?xlQsc?Fe2QhpATGliL/m&l.u;qNr1M%VR/vTCGECPAy@VBxKdOwWPJLxJBqE%De-$lGVnQJ&qYbBuxo;@kcTLiyP1ce?h
check grabber 4855 B-/XSV%cak$zw95qC+*G/jA
check race 0 CO67R67H67;67V67J37e67F67i67V222M283q%67Y67Q67l67E67L67*37q57O44t109h71U137X41n67Y78-79D66&67O154v66F88&67d67G67Y37@67d33f
check race 3053 Q67O247u57G67Z38C67J67*67&92b143c169k71Q69;82!69J67D67i67z67?85q67F
check mover:0 0 FK478GH179C478GH179K478GH179C478GH179K478GH179C478GH179K478GH179C
check mover:1 0 FK478GH179C478GH179K478GH179C478GH179K478GH179C478GH179K478GH179C
check mover:2 0 FK238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH
check prop:0 0 tgpN1qPrDve4432KFS;HO@PQ/ojeQinIhQ?e;baVF1TJFpHzlSnd&HEx1VetVxHo%@%QWS&FSFEx+ySM*y?quwd+/ZbJg@LH;ZIuH&%naMWSiTKhMIENraNH
check prop:0 4548 jfEqc@ek%VekdS;JPVYZbrNnlxemMlZ.rOYc+XLq1o/o!snWM+xl+CM!lZ;P1Y-;ijb$unwN!XUN!vXUwSBd+S!Tn?N%GITj1$SkGuMqfblZAqskH%X*blu1Q
check prop:0 4669 LpDvhIx?jIl*oMn?unxhe?QDB;UoRjM&Dm/FqW&45NP?BHtJAr-RQbnxv
check prop:1 0 mZWz%JbjvUi
check prop:2 0 IxguzXxDZKv3097Y-P+tPHCr?y*AZ*SZzDlzS$/KvLqlEfFk1607CH/qFnOMPHTKuSBiXHSLc@-@w1GkX?PLJXBHCcJV*LoHRbUknXAx*CtsDpJMmALXPmh?
check prop:2 4816 ;/iMUCUTRdiPLBCJLCbFdx&waQaZTi&/MreuRaOW.oqsCT*W1H&mb/-1%m+ONuOE!qJGhaOHZtBJ$rUcD&VvHvC$gtldcs.bcegOCBIiNsWEqAYgCPB-YsmJ
check prop:2 4936 S%XVI/;K1/vrK%RXyaL
check prop:3 0 @H%Vn?OEiA*KwrFk+r.nMknCd4594PnrhedFpRykEwWl;Entv.OFfUhHftwrlq$vLXacuNEvfx;rstnm.b!GkwOp&ZCej-*qY.umtO/YxiAh@;-?w1z+eO/I
check prop:3 4710 OIKCjqeRJtTChlGWjERU%AXU@zwWG?psZQoVvzWJqCdxahNcQpBnMLVcpnzFGlJoPFQc$D*z+HXgwWRaHqv-frwq!R;JZFO-.nBeQXqGb*$vYfAZ+TxV.Cw.
check prop:3 4830 FXEj&TPAiOvphBYb-fXz$IbuKDn-sKHAhB1JscnHJkwI@njbA/@XIla;bEvJiqvoJcaMIgUkP*jLC%GtOsyxby-o?oN?g/rijnRMKQY-s?efHE+lN*dwDxoB
check prop:3 4950 +ke?QYNwJL1?wBb?mICHgDNvOI.Sr*hC;!MJvt@RBebRJuMx@Cs
check prop:4 0 qkeSzM+ANFc?RbOsePeOHYBYc4594;SoSALGBN!PDFTHofUZi+Wh.MDfQcatE?&R-y*+QhdtNLnoe/!r-kgXEVTGQm/&;xXaV-UVA%x.1&.acv$ktPUoKFQ*
check prop:4 4710 sg.qGogNH$XGlpLAHhWN&c.hGyClz?Yx+ktbHg%.!?hXcfKWRJnkvJWqoqkdlydA$h/NsbvDFVWQZdA1PqGFIMVdy&rX$nac.IFD+vYr*+aHINL-jkXULelJ
check prop:4 4830 sRQu;dk-kMvw-nKYdiwUMOd-Y*R!QcTymP-rSzjOFWask+yunYMYHpZjqgL?1tj@N/%G+Ke*LYd-
check prop:5 0 hzRHkP@NhrQmFUFgSJ?J1;*@N4594IaJBoRJ&VJOa+usYI$u*c+@zVH1hSmTAZshTs$WLajDC?Rvh?;rhqhl1vlmr-ReG;a!uwIVh1lGysUpsM.t$l+tSJUt
check prop:5 4710 Z;OXTS-r+WmzhKNZ*NZL$+HeZcFpWLrmNZU*I%CGNswH&-*+V+?FkzZN1Rx?Iwau*QpmtAq&Xlp?g?ScTbiNaZIdS+ZdDUsPzGvWkdhQLRd*vpv;K?TyTrQT
check prop:5 4830 q
check prop:6 0 t.uY&mUtVy*3367qY!G&RmhoT@Z!hgAXqJnTGm$hlv+NsK$JzoGps/$y*W!Ne;Kn@Qe1cxlK.&I$Xt!HEn@-rUjAP!;.aFkhgWeW*Syd$L.wYMzNs!S$rNdS
check prop:6 3483 RsgDu;%@LiSd/Xm!EZiT&RtcM1b1YxQOtL!w@XVw@1tS*FSl?F1*e*B1xuarPcXpDxjrJswn/L;DcnAe/jRWXgHBo$yp;.f/?xNF*wQuJEGX/spq@v*/Tnqh
check prop:6 3603 SsC&XJVxKpOcmsQjzl+H!.GjcVNaDjaeY/sg+OFqu;PJwdrF@qbvNTaWr1!NRkK@qzso?;gmPUs.vQ/Frt/T$WVEFyJK+*T&!wnyMCT1&xahjXDo.?eAdrG!
check prop:6 3723 Q!@FWx&H$WMcnSA;aiRhmeklxLPE%&.@ksUExTwuxQSuEvjcpW+V@vhJelvD$Yn;ZTcufjDkEoPwdFYr/lSWzlQ;nZ+weuUnklVvg$l*$EQ@oJfoxcJ1q1ct
check prop:6 3843 ;1fhCrziRxoB*A/ZDpgtzgwiZR&U!OTqMNmMBOkORY&KnGuN?s+VZA%rpbEqVJ*OGrnqFadV&jHXm&LuLN-+p;HN+1dsk;MWrztNFcdbzDqlhZud@y?gizcH
check prop:6 3963 be*-KioUHaDzb!%tIfrdImMXbOJtPh;NW+mk-.ofbVr&EW@Arfrz$yKgtk&Zr%kqFqMycSNtzAljXJMz.;Tj.B&CalI;BPwPqXfpNnW.utfdefEcOi./z1ln
check prop:6 4083 HjcmRXcy+1W$LmN%SkAnKfOqeCRwbmC/Lec!gIJKmo/@k&$EanTeTAdhSyT;Co%sz+GFoeFAhTxd.zEOeILOsNABuOQ1XgDBM1.;BzcyDtcZEg+NIwReUA1+
check prop:6 4203 TOrVbFfV&psO%d+R-NOfd
end 427d04d38813927d
