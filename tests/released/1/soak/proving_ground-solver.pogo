pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=proving_ground map=de2b026e4268a330 tuning=ef1e4f7535ca0326 inputs=db4fde658dbc54e8 ode=bb85c73917633a6b
level proving_ground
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
1 move=0,1 yaw=282.28
1 move=0,1 yaw=278.64
1 move=0,1 yaw=275
1 move=0,1 yaw=271.36
1 move=0,1 yaw=267.72
1 move=0,1 yaw=264.08
1 move=0,1 yaw=260.44
1 move=0,1 yaw=256.8
1 move=0,1 yaw=253.16
1 move=0,1 yaw=249.52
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
62 charge move=0,-0.68 yaw=96.41 pitch=-72.58
11 move=0,-0.68
15 charge move=0,-0.68
23 charge move=0,0.13 yaw=225 pitch=0
9 move=0,0.13
23 charge move=0,0.13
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
9 move=0,1
101 charge move=0,1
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
1 move=0,1 yaw=212 pitch=-4
7 move=0,1 yaw=213
3 move=0,1 yaw=214
2 move=0,1 pitch=-5
1 move=0,1 pitch=-6
1 move=0,1 pitch=-7
1 move=0,1 yaw=215
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,1 yaw=216
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 yaw=217
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
1 move=0,1 yaw=218
3 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
3 move=0,1 yaw=219 pitch=-21
2 move=0,1 pitch=-22
3 move=0,1 pitch=-23
3 move=0,1 yaw=220 pitch=-24
2 move=0,1 pitch=-25
3 move=0,1 pitch=-26
3 move=0,1 yaw=221 pitch=-27
3 move=0,1 pitch=-28
3 move=0,1 pitch=-29
1 move=0,1 yaw=222
3 move=0,1 pitch=-30
4 move=0,1 pitch=-31
1 move=0,1 pitch=-32
2 move=0,1 yaw=223
4 move=0,1 pitch=-33
4 move=0,1 pitch=-34
1 move=0,1 yaw=224
4 move=0,1 pitch=-35
5 move=0,1 pitch=-36
1 move=0,1 yaw=225
6 move=0,1 pitch=-37
2 move=0,1 pitch=-38
6 move=0,1 yaw=226
4 move=0,1 pitch=-39
10 move=0,1 yaw=227
10 move=0,1 yaw=228
8 move=0,1 yaw=229
1 move=0,1 pitch=-38
4 move=0,1 yaw=230
4 move=0,1 pitch=-37
1 move=0,1 pitch=-36
2 move=0,1 yaw=231
2 move=0,1 pitch=-35
2 move=0,1 pitch=-34
2 move=0,1 pitch=-33
2 move=0,1 yaw=232 pitch=-32
1 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-30
1 grab move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-28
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
2 move=0,1 yaw=265 pitch=-15
3 move=0,1 yaw=264 pitch=-16
2 move=0,1 pitch=-17
1 move=0,1 yaw=263
3 move=0,1 pitch=-18
1 move=0,1 pitch=-19
2 move=0,1 yaw=262
3 move=0,1 pitch=-20
1 move=0,1 pitch=-21
3 move=0,1 yaw=261
2 move=0,1 pitch=-22
1 move=0,1 yaw=260
4 move=0,1 pitch=-23
1 move=0,1 pitch=-24
3 move=0,1 yaw=259
2 move=0,1 pitch=-25
3 move=0,1 yaw=258
3 move=0,1 pitch=-26
2 move=0,1 yaw=257
3 move=0,1 pitch=-27
2 move=0,1 yaw=256
4 move=0,1 pitch=-28
4 move=0,1 yaw=255
2 move=0,1 pitch=-29
5 move=0,1 yaw=254
6 move=0,1 yaw=253
6 move=0,1 yaw=252
5 move=0,1 yaw=251
6 move=0,1 yaw=250
5 move=0,1 yaw=249 pitch=-28
4 move=0,1 yaw=248 pitch=-27
2 move=0,1 pitch=-26
1 move=0,1 yaw=247
3 move=0,1 pitch=-25
1 move=0,1 pitch=-24
1 move=0,1 yaw=246
2 move=0,1 pitch=-23
2 move=0,1 pitch=-22
2 move=0,1 yaw=245 pitch=-21
1 move=0,1 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 yaw=244
1 move=0,1 pitch=-18
1 move=0,1 pitch=-17
1 move=0,1 pitch=-16
1 move=0,1 pitch=-15
1 move=0,1 yaw=243 pitch=-14
1 move=0,1 pitch=-13
1 move=0,1 pitch=-12
1 move=0,1 pitch=-11
1 move=0,1 yaw=242 pitch=-10
1 move=0,1 pitch=-9
1 move=0,1 pitch=-7
1 grab move=0,0.5 pitch=-6
1 move=0,0.5 yaw=241 pitch=-4
1 charge move=0.58,0.89 yaw=87.47 pitch=0
1 charge move=0.58,0.89 yaw=83.22
1 charge move=0.58,0.89 yaw=78.97
1 move=0.58,0.89 yaw=74.72
1 move=0.58,0.89 yaw=70.47
1 move=0.58,0.89 yaw=66.22
1 move=0.58,0.89 yaw=61.97
1 move=0.58,0.89 yaw=57.72
1 move=0.58,0.89 yaw=53.47
1 move=0.58,0.89 yaw=49.22
1 move=0.58,0.89 yaw=44.97
1 move=0.58,0.89 yaw=40.72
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
93 charge move=0.65,1 yaw=39.87 pitch=0
10 move=0.65,1
24 charge move=0.65,1
145 charge move=-0.94,-0.34 yaw=348.27 pitch=-39.3
9 move=-0.94,-0.34
49 charge move=-0.94,-0.34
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
48 charge move=0.5,1 yaw=180 pitch=-7.49
3 move=0,1 yaw=160.21 pitch=-55.46
120 charge move=0,1
86 charge move=-0.22,1 yaw=225.58 pitch=0
1 move=0.57,1 yaw=180 pitch=-9.51
1 move=0.57,1 yaw=178.51
1 move=0.57,1 yaw=177.02
1 move=0.57,1 yaw=175.53
1 move=0.57,1 yaw=174.04
1 move=0.57,1 yaw=172.55
1 move=0.57,1 yaw=171.06
1 move=0.57,1 yaw=169.57
1 move=0.57,1 yaw=168.08
1 move=0.57,1 yaw=166.59
1 move=0.57,1 yaw=165.1
1 move=0.57,1 yaw=163.61
1 move=0.57,1 yaw=162.12
1 move=0.57,1 yaw=160.63
1 move=0.57,1 yaw=159.14
1 move=0.57,1 yaw=157.65
1 move=0.57,1 yaw=156.16
1 move=0.57,1 yaw=154.67
1 move=0.57,1 yaw=153.18
1 move=0.57,1 yaw=151.69
1 move=0.57,1 yaw=150.2
1 move=0.57,1 yaw=148.71
1 move=0.57,1 yaw=147.22
1 move=0.57,1 yaw=145.73
1 move=0.57,1 yaw=144.24
1 move=0.57,1 yaw=142.75
1 move=0.57,1 yaw=141.26
1 move=0.57,1 yaw=139.77
1 move=0.57,1 yaw=138.28
1 move=0.57,1 yaw=136.79
1 move=0.57,1 yaw=135.3
1 move=0.57,1 yaw=133.81
1 move=0.57,1 yaw=132.32
1 move=0.57,1 yaw=130.83
1 move=0.57,1 yaw=129.34
1 move=0.57,1 yaw=127.85
1 move=0.57,1 yaw=126.36
1 move=0.57,1 yaw=124.87
1 move=0.57,1 yaw=123.38
1 move=0.57,1 yaw=121.89
1 move=0.57,1 yaw=120.4
1 move=0.57,1 yaw=118.91
1 move=0.57,1 yaw=117.42
1 move=0.57,1 yaw=115.93
1 move=0.57,1 yaw=114.44
1 move=0.57,1 yaw=112.95
1 move=0.57,1 yaw=111.46
1 move=0.57,1 yaw=109.97
1 move=0.57,1 yaw=108.48
1 move=0.57,1 yaw=106.99
1 move=0.57,1 yaw=105.5
1 move=0.57,1 yaw=104.01
1 move=0.57,1 yaw=102.52
1 move=0.57,1 yaw=101.03
1 move=0.57,1 yaw=99.54
1 move=0.57,1 yaw=98.05
85 move=0,1 yaw=237.54 pitch=0
11 charge move=0,1 yaw=90
10 move=0,1
27 charge move=0,1
54 charge plant move=0.31,-1 yaw=270
teleport 38.5,-19,3.5 at 4800
8 plant move=0.31,-1
112 charge move=0.87,0.81 yaw=45 pitch=-6.99
8 move=0.87,0.81
33 charge move=0.87,0.81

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
event 82 bounce default
event 164 bounce default
event 240 mover_arrived mover:2
event 252 bounce default
event 339 bounce penalty meter=1
event 398 bounce default
event 421 mover_started mover:2
event 477 bounce default
event 480 mover_arrived mover:0
event 480 mover_arrived mover:1
event 560 bounce default
event 642 plant
event 660 mover_arrived mover:2
event 661 mover_started mover:0
event 661 mover_started mover:1
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 841 mover_started mover:2
event 925 bounce power meter=0.13 released=-1 combo=1
event 1080 mover_arrived mover:2
event 1129 killbox
event 1129 respawn
event 1130 bounce default
event 1140 mover_arrived mover:0
event 1140 mover_arrived mover:1
event 1211 bounce default
event 1261 mover_started mover:2
event 1293 bounce default
event 1321 mover_started mover:0
event 1321 mover_started mover:1
event 1376 bounce default
event 1463 bounce default
event 1500 mover_arrived mover:2
event 1549 miss meter=1 by=74
event 1551 bounce penalty meter=1
event 1601 bounce power meter=0.4 released=-3
event 1681 mover_started mover:2
event 1697 plant
event 1701 bounce power meter=0.03
event 1799 bounce power meter=0.46 combo=1
event 1800 mover_arrived mover:0
event 1800 mover_arrived mover:1
event 1920 mover_arrived mover:2
event 1928 miss meter=1 by=-8
event 1928 bounce penalty meter=1 released=-19
event 1981 mover_started mover:0
event 1981 mover_started mover:1
event 1995 bounce default
event 2074 miss meter=0.01 by=-6
event 2074 bounce penalty meter=0.01 released=-17
event 2080 post_coyote_bounce power meter=0.14 released=6
event 2101 mover_started mover:2
event 2169 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2251 miss meter=0.06 by=-32
event 2251 bounce penalty meter=0.06 released=-43
event 2332 bounce default
event 2340 mover_arrived mover:2
event 2419 plant
event 2421 bounce default
event 2427 post_coyote_bounce power meter=0.07 released=6
event 2460 mover_arrived mover:0
event 2460 mover_arrived mover:1
event 2521 mover_started mover:2
event 2527 miss meter=0.06 by=-44
event 2527 bounce penalty meter=0.06 released=-55
event 2612 miss meter=0.2 by=-23
event 2612 bounce penalty meter=0.2 released=-34
event 2641 mover_started mover:0
event 2641 mover_started mover:1
event 2689 bounce default
event 2750 bounce default
event 2760 mover_arrived mover:2
event 2864 bounce default
event 2876 post_coyote_bounce power meter=1 released=12
event 2941 mover_started mover:2
event 3008 checkpoint 6
event 3044 grab prop:2
event 3046 release prop:2
event 3054 plant
event 3120 mover_arrived mover:0
event 3120 mover_arrived mover:1
event 3145 bounce power meter=0.94
event 3180 mover_arrived mover:2
event 3301 mover_started mover:0
event 3301 mover_started mover:1
event 3308 grab prop:6
event 3313 bounce power meter=0.03 combo=1
event 3361 mover_started mover:2
event 3408 bounce power meter=0.85 released=-4 combo=2
event 3600 mover_arrived mover:2
event 3649 killbox
event 3649 respawn
event 3649 prop_returned prop:6
event 3649 release prop:6
event 3650 plant
event 3681 bounce power meter=0.31
event 3780 mover_arrived mover:0
event 3780 mover_arrived mover:1
event 3781 mover_started mover:2
event 3783 bounce power meter=0.97 released=-1 combo=1
event 3961 mover_started mover:0
event 3961 mover_started mover:1
event 3961 bounce power meter=1 combo=2
event 4020 mover_arrived mover:2
event 4116 bounce power meter=0.08 released=-5 combo=3
event 4173 bounce power meter=0.04 released=-7 combo=3
event 4201 mover_started mover:2
event 4294 plant
event 4302 bounce power meter=0.07
event 4382 miss meter=0.03 by=-42
event 4382 bounce penalty meter=0.03 released=-53
event 4388 post_coyote_bounce power meter=0.55 released=6 combo=1
event 4440 mover_arrived mover:0
event 4440 mover_arrived mover:1
event 4440 mover_arrived mover:2
event 4453 checkpoint 5
event 4518 bounce default
event 4597 miss meter=1 by=67
event 4611 bounce penalty meter=1
event 4621 mover_started mover:0
event 4621 mover_started mover:1
event 4621 mover_started mover:2
event 4669 bounce default
event 4750 bounce power meter=0.11 released=-1
event 4827 plant
event 4840 bounce power meter=0.13
event 4860 mover_arrived mover:2
event 4959 bounce default
event 4960 post_coyote_bounce power meter=1 released=1 combo=1
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.04,0.58,0.8 142:-2.04,0.46,0.7 153:-2.09,0.48,0.44 163:-2.19,0.58,0.05 164:-2.2,0.6,0
pose rider position 184:-2.64,1.31,0 189:-2.75,1.49,0.25 200:-2.99,1.87,0.59 210:-3.21,2.23,0.76 219:-3.42,2.54,0.8 230:-3.67,2.92,0.69
pose rider position 241:-3.94,3.3,0.41 251:-4.18,3.63,0.01 272:-4.73,4.31,0 276:-4.84,4.44,0.23 287:-5.07,4.77,0.57 296:-5.16,4.97,0.74
pose rider position 306:-5.16,5.1,0.8 317:-5.08,5.14,0.7 327:-4.97,5.1,0.46 337:-4.99,5.12,0.09 339:-5.01,5.13,0 360:-5.39,5.33,0
pose rider position 367:-5.54,5.41,0.16 378:-5.82,5.51,0.25 388:-6.11,5.59,0.19 390:-6.15,5.6,0.16 398:-6.15,5.65,0 410:-6.15,5.65,0
pose rider position 414:-6.15,5.65,0.22 426:-6.15,5.63,0.6 436:-6.15,5.61,0.76 445:-6.15,5.57,0.8 455:-6.15,5.52,0.7 466:-6.15,5.45,0.44
pose rider position 477:-6.15,5.37,0 492:-6.15,5.17,0 497:-6.15,5.1,0.25 508:-6.15,4.94,0.59 518:-6.15,4.78,0.76 527:-6.15,4.62,0.8
pose rider position 538:-6.15,4.42,0.69 549:-6.15,4.2,0.41 559:-6.15,3.99,0.01 575:-6.15,3.57,0 579:-6.15,3.46,0.23 591:-6.15,3.06,0.6
pose rider position 601:-6.14,2.65,0.76 610:-6.14,2.28,0.8 621:-6.13,1.82,0.68 631:-6.12,1.4,0.43 642:-6.11,0.94,0 649:-6.11,0.91,0
pose rider position 738:-6.11,0.91,0 744:-5.96,0.76,0 748:-5.85,0.63,0.22 760:-5.59,0.21,0.6 770:-5.49,-0.14,0.76 779:-5.45,-0.34,0.8
pose rider position 789:-5.45,-0.47,0.7 799:-5.51,-0.61,0.46 809:-5.6,-0.81,0.09 811:-5.62,-0.86,0 815:-5.66,-1.09,0 822:-5.7,-1.57,0
pose rider position 828:-5.76,-1.98,0.57 839:-5.88,-2.72,1.44 850:-6.04,-3.45,2.15 860:-6.22,-4.12,2.64 870:-6.41,-4.77,3
pose rider position 880:-6.62,-5.42,3.22 890:-6.85,-6.07,3.3 900:-7.09,-6.71,3.24 909:-7.32,-7.28,3.07 920:-7.56,-7.99,2.71
pose rider position 925:-7.64,-8.33,2.5 939:-7.69,-9.15,2.5 942:-7.7,-9.32,2.72 954:-7.85,-10.01,3.22 964:-8.08,-10.55,3.48
pose rider position 973:-8.34,-10.95,3.61 983:-8.61,-11.28,3.61 993:-8.81,-11.47,3.48 1004:-8.87,-11.58,3.17 1014:-8.82,-11.69,2.74
pose rider position 1024:-8.72,-11.88,2.18 1035:-8.7,-12.13,1.4 1046:-8.78,-12.31,0.45 1057:-8.87,-12.35,-0.67 1067:-8.87,-12.29,-1.83
pose rider position 1078:-8.76,-12.23,-3.27 1088:-8.58,-12.23,-4.73 1097:-8.42,-12.32,-6.15 1108:-8.29,-12.51,-8.05 1119:-8.16,-12.78,-10.11
pose rider position 1128:-7.99,-13.08,-11.93 1129:0,0,0 1132:0.03,-0.05,0 1143:0.29,-0.42,0 1150:0.45,-0.67,0.31 1161:0.71,-1.04,0.63
pose rider position 1171:0.95,-1.39,0.78 1182:1.2,-1.77,0.78 1192:1.44,-2.11,0.64 1203:1.7,-2.49,0.32 1211:1.88,-2.77,0
pose rider position 1226:2.24,-3.28,0 1230:2.33,-3.42,0.22 1241:2.59,-3.8,0.57 1251:2.82,-4.14,0.75 1261:3.06,-4.49,0.8
pose rider position 1271:3.29,-4.83,0.7 1282:3.55,-5.21,0.44 1292:3.78,-5.56,0.05 1293:3.81,-5.59,0 1308:4.16,-6.11,0 1313:4.26,-6.24,0.25
pose rider position 1322:4.38,-6.4,0.54 1332:4.49,-6.45,0.74 1343:4.69,-6.48,0.8 1354:5,-6.54,0.69 1365:5.42,-6.64,0.41
pose rider position 1375:5.83,-6.74,0.01 1396:6.67,-6.97,0 1400:6.83,-7.01,0.23 1412:7.32,-7.14,0.6 1422:7.72,-7.25,0.76
pose rider position 1431:8.08,-7.35,0.8 1442:8.52,-7.48,0.68 1452:8.92,-7.59,0.43 1463:9.36,-7.72,0 1483:10.16,-7.95,0 1487:10.32,-7.99,0.21
pose rider position 1498:10.75,-8.16,0.57 1508:11.11,-8.38,0.75 1518:11.43,-8.63,0.8 1529:11.76,-8.95,0.69 1540:12.05,-9.31,0.41
pose rider position 1550:12.28,-9.66,0.01 1571:12.48,-10.07,0 1580:12.56,-10.28,0.18 1590:12.64,-10.52,0.25 1601:12.71,-10.8,0.19
pose rider position 1607:12.72,-10.99,0.25 1609:12.72,-11.06,0.25 1612:12.72,-11.15,0.54 1622:12.72,-11.48,1.16 1633:12.7,-11.85,1.69
pose rider position 1644:12.6,-12.17,2.05 1654:12.46,-12.37,2.23 1663:12.33,-12.52,2.28 1674:12.22,-12.79,2.18 1684:12.11,-13.04,1.95
pose rider position 1695:12.01,-13.26,1.53 1697:11.99,-13.31,1.44 1701:11.97,-13.31,1.45 1706:11.85,-13.29,1.43 1711:11.73,-13.27,1.68
pose rider position 1721:11.44,-13.22,2.03 1732:11.15,-13.13,2.25 1743:10.81,-13.07,2.31 1753:10.53,-13.09,2.21 1764:10.23,-13.16,1.95
pose rider position 1774:9.85,-13.26,1.56 1784:9.45,-13.38,1.03 1794:9.05,-13.5,0.37 1799:8.85,-13.57,0 1813:7.93,-13.89,0
pose rider position 1823:7.26,-14.12,0.73 1834:6.53,-14.38,1.37 1845:5.8,-14.64,1.84 1856:5.06,-14.9,2.14 1867:4.33,-15.16,2.27
pose rider position 1878:3.6,-15.42,2.24 1888:2.94,-15.66,2.06 1898:2.27,-15.9,1.74 1908:1.61,-16.15,1.29 1919:0.93,-16.37,0.63
pose rider position 1927:0.49,-16.49,0.04 1928:0.44,-16.5,0 1957:-0.18,-16.54,0 1964:-0.29,-16.53,0.16 1975:-0.41,-16.45,0.25
pose rider position 1985:-0.58,-16.34,0.19 1995:-0.86,-16.19,0 2007:-1.31,-15.97,0 2011:-1.46,-15.9,0.22 2023:-1.91,-15.68,0.6
pose rider position 2033:-2.29,-15.51,0.76 2042:-2.63,-15.35,0.8 2052:-3.01,-15.18,0.7 2063:-3.42,-14.98,0.44 2074:-3.8,-14.75,0
pose rider position 2080:-3.97,-14.65,0 2088:-4.05,-14.23,0 2091:-4.07,-14.07,0.23 2103:-4.2,-13.49,0.73 2113:-4.34,-13.06,1
pose rider position 2123:-4.48,-12.68,1.14 2133:-4.69,-12.39,1.14 2144:-4.9,-12.14,0.98 2154:-5.09,-11.94,0.68 2164:-5.37,-11.71,0.25
pose rider position 2169:-5.54,-11.6,0 2178:-5.58,-11.58,0 2183:-5.59,-11.58,0 2187:-5.59,-11.59,0.23 2199:-5.52,-11.58,0.61
pose rider position 2209:-5.37,-11.59,0.78 2219:-5.18,-11.68,0.82 2229:-4.93,-11.86,0.72 2239:-4.65,-12.13,0.47 2248:-4.39,-12.41,0.14
pose rider position 2251:-4.31,-12.5,0 2266:-4.01,-12.96,0 2273:-3.86,-13.2,0.3 2284:-3.62,-13.6,0.61 2295:-3.39,-13.99,0.75
pose rider position 2306:-3.17,-14.4,0.72 2316:-2.98,-14.76,0.55 2326:-2.78,-15.13,0.24 2332:-2.66,-15.35,0 2352:-2.17,-16.02,0
pose rider position 2356:-2.07,-16.15,0.23 2368:-1.76,-16.55,0.6 2378:-1.49,-16.87,0.76 2387:-1.25,-17.16,0.8 2398:-0.95,-17.5,0.68
pose rider position 2400:-0.9,-17.57,0.64 2401:42,-12,1.75 2411:42.01,-11.98,1.66 2419:42.01,-11.97,1.5 2423:42.07,-11.9,1.5
pose rider position 2427:42.18,-11.78,1.5 2429:42.23,-11.79,1.5 2436:42.38,-11.85,1.84 2445:42.55,-11.96,2.17 2456:42.81,-12.12,2.41
pose rider position 2466:43.04,-12.25,2.48 2476:43.3,-12.45,2.42 2486:43.61,-12.71,2.22 2496:43.93,-12.99,1.88 2507:44.26,-13.3,1.34
pose rider position 2518:44.6,-13.61,0.64 2526:44.83,-13.85,0.02 2546:45.35,-14.37,0 2551:45.49,-14.52,0.24 2562:45.79,-14.84,0.57
pose rider position 2572:45.97,-15.03,0.73 2582:46.06,-15.1,0.75 2593:46.21,-15.08,0.61 2603:46.41,-14.97,0.34 2612:46.64,-14.8,0
pose rider position 2627:46.98,-14.45,0 2634:47.17,-14.25,0.28 2644:47.44,-13.94,0.54 2655:47.74,-13.59,0.66 2665:48.01,-13.27,0.63
pose rider position 2675:48.27,-12.95,0.46 2680:48.4,-12.79,0.32 2689:48.4,-12.46,0 2711:48.5,-11.59,0 2753:49.05,-9.93,0
pose rider position 2796:49.38,-8.17,0 2803:49.43,-7.88,0.31 2814:49.49,-7.43,0.63 2824:49.54,-7.01,0.78 2835:49.59,-6.56,0.78
pose rider position 2845:49.62,-6.14,0.64 2856:49.66,-5.68,0.32 2864:49.68,-5.35,0 2876:49.7,-4.86,0 2879:49.57,-4.82,0
pose rider position 2885:49.21,-4.81,0 2887:49.09,-4.81,0.33 2890:48.91,-4.81,0.69 2902:48.18,-4.87,1.88 2912:47.58,-4.98,2.74
pose rider position 2921:47.05,-5.11,3.4 2932:46.42,-5.32,4.05 2943:45.79,-5.56,4.53 2953:45.24,-5.82,4.82 2963:44.7,-6.1,4.97
pose rider position 2973:44.18,-6.4,4.99 2983:43.66,-6.73,4.86 2993:43.16,-7.07,4.6 3004:42.62,-7.46,4.15 3015:42.1,-7.88,3.53
pose rider position 3025:41.64,-8.27,2.82 3035:41.18,-8.67,1.97 3045:40.74,-9.09,0.99 3054:40.37,-9.49,0 3057:40.32,-9.55,0
pose rider position 3144:40.32,-9.55,0 3147:40.35,-9.65,0 3150:40.42,-9.86,0 3153:40.5,-10.07,0.4 3164:40.79,-10.83,1.5
pose rider position 3174:41.11,-11.49,2.36 3184:41.46,-12.08,3.09 3194:41.78,-12.63,3.67 3204:42.04,-13.21,4.12 3214:42.26,-13.8,4.43
pose rider position 3225:42.44,-14.48,4.61 3235:42.56,-15.1,4.62 3245:42.64,-15.73,4.5 3255:42.68,-16.37,4.24 3266:42.69,-17.06,3.79
pose rider position 3276:42.66,-17.7,3.23 3285:42.61,-18.27,2.62 3296:42.51,-18.96,1.71 3307:42.38,-19.65,0.64 3313:42.3,-20,0
pose rider position 3317:42.38,-20.13,0 3337:42.93,-20.59,0 3341:43.05,-20.7,0.23 3353:43.34,-21.05,0.63 3363:43.53,-21.37,0.82
pose rider position 3372:43.65,-21.68,0.88 3383:43.75,-22.09,0.79 3393:43.78,-22.49,0.56 3403:43.76,-22.9,0.2 3407:43.75,-23.07,0.02
pose rider position 3410:43.77,-23.24,0 3419:43.94,-24.01,0 3423:44.03,-24.34,0.47 3435:44.39,-25.31,1.58 3445:44.75,-26.02,2.36
pose rider position 3456:45.1,-26.62,3.05 3466:45.31,-27.05,3.54 3476:45.41,-27.47,3.88 3485:45.44,-27.85,4.08 3495:45.47,-28.28,4.16
pose rider position 3505:45.54,-28.7,4.11 3516:45.73,-29.14,3.89 3527:46,-29.47,3.5 3537:46.22,-29.65,3 3547:46.33,-29.72,2.36
pose rider position 3557:46.31,-29.75,1.58 3567:46.21,-29.84,0.66 3577:46.09,-30.03,-0.39 3588:46.02,-30.34,-1.71 3599:46.07,-30.66,-3.2
pose rider position 3610:46.21,-30.89,-4.86 3620:46.31,-30.96,-6.51 3631:46.31,-30.94,-8.49 3641:46.21,-30.91,-10.44 3648:46.09,-30.92,-11.88
pose rider position 3649:42,-7,0 3680:42,-7,0 3683:41.94,-7.09,0 3688:41.81,-7.31,0.36 3699:41.58,-7.77,0.95 3710:41.49,-8.18,1.38
pose rider position 3720:41.53,-8.52,1.62 3730:41.66,-8.86,1.72 3740:41.9,-9.18,1.69 3751:42.24,-9.48,1.49 3762:42.64,-9.71,1.12
pose rider position 3772:43.02,-9.87,0.64 3782:43.42,-9.99,0.02 3785:43.59,-10.01,0 3795:44.41,-10.01,0 3797:44.58,-10.01,0.32
pose rider position 3800:44.82,-10,0.67 3812:45.8,-9.99,1.84 3823:46.7,-9.92,2.76 3833:47.49,-9.76,3.44 3843:48.26,-9.5,3.99
pose rider position 3853:48.99,-9.15,4.4 3864:49.73,-8.66,4.69 3875:50.41,-8.09,4.81 3885:50.97,-7.5,4.77 3895:51.47,-6.86,4.6
pose rider position 3906:51.95,-6.11,4.25 3917:52.37,-5.32,3.73 3928:52.72,-4.5,3.04 3939:53.01,-3.66,2.18 3949:53.24,-2.88,1.25
pose rider position 3958:53.4,-2.17,0.3 3960:53.44,-2.01,0.08 3961:53.45,-1.93,0 3975:53.48,-0.67,0 3978:53.48,-0.41,0.4
pose rider position 3988:53.49,0.49,1.46 3998:53.48,1.39,2.38 4008:53.46,2.29,3.16 4018:53.42,3.19,3.81 4029:53.33,4.18,4.36
pose rider position 4040:53.13,5.15,4.74 4051:52.87,6.09,4.95 4061:52.71,6.91,5 4072:52.55,7.8,4.89 4082:52.45,8.6,4.65
pose rider position 4093:52.31,9.44,4.22 4103:52.18,10.12,3.68 4113:52.09,10.68,3.01 4116:52.06,10.82,2.8 4120:51.89,10.88,2.88
pose rider position 4122:51.78,10.88,2.85 4123:51.72,10.88,2.8 4124:51.66,10.88,2.71 4126:51.55,10.89,2.67 4132:51.24,10.88,2.88
pose rider position 4143:50.67,10.82,3.09 4154:50.1,10.76,3.14 4165:49.55,10.74,3.02 4172:49.25,10.77,2.85 4175:49.15,10.73,2.91
pose rider position 4184:48.79,10.34,2.94 4189:48.58,10.15,3.21 4201:48.11,9.72,3.61 4211:47.71,9.4,3.79 4221:47.33,9.13,3.84
pose rider position 4232:46.9,8.83,3.73 4242:46.54,8.54,3.48 4252:46.17,8.26,3.1 4263:45.75,7.98,2.52 4274:45.4,7.67,1.77
pose rider position 4285:45.1,7.31,0.85 4293:44.89,7.04,0.07 4294:44.87,7.01,0 4302:44.86,6.98,0 4307:45.03,6.81,0 4311:45.17,6.66,0.24
pose rider position 4322:45.52,6.23,0.65 4332:45.8,5.83,0.88 4341:46.01,5.52,0.98 4352:46.16,5.23,0.94 4362:46.19,5.05,0.76
pose rider position 4373:46.11,4.93,0.4 4382:45.96,4.88,0 4388:45.72,4.93,0 4394:45.29,5.03,0 4397:45.08,5.08,0.34 4410:44.16,5.31,1.26
pose rider position 4420:43.45,5.49,1.81 4429:42.82,5.67,2.2 4439:42.12,5.87,2.49 4449:41.42,6.08,2.65 4460:40.65,6.31,2.66
pose rider position 4471:39.88,6.55,2.5 4481:39.18,6.77,2.21 4492:38.42,7.02,1.73 4502:37.72,7.25,1.15 4513:36.96,7.5,0.35
pose rider position 4517:36.68,7.57,0.02 4520:36.5,7.58,0 4543:35.56,7.39,0 4546:35.47,7.37,0.16 4557:35.47,7.26,0.54 4568:35.47,7.04,0.75
pose rider position 4578:35.46,6.75,0.8 4589:35.39,6.33,0.69 4599:35.29,5.93,0.45 4610:35.09,5.57,0.02 4616:34.97,5.5,0
pose rider position 4632:34.65,5.4,0 4637:34.55,5.39,0.14 4649:34.32,5.51,0.25 4660:34.12,5.67,0.18 4669:33.9,5.71,0 4682:33.46,5.41,0
pose rider position 4687:33.29,5.29,0.25 4698:32.94,4.99,0.59 4708:32.65,4.69,0.76 4717:32.39,4.42,0.8 4728:32.09,4.07,0.69
pose rider position 4739:31.81,3.72,0.41 4749:31.58,3.49,0.01 4752:31.51,3.51,0 4763:31.27,3.92,0 4773:31.09,4.32,0.49 4784:30.92,4.77,0.86
pose rider position 4795:30.78,5.23,1.06 4800:30.72,5.43,1.09 4801:38.5,-19,3.5 4811:38.48,-18.93,3.41 4822:38.42,-18.75,3.15
pose rider position 4827:38.38,-18.62,3 4836:38.4,-18.61,2.99 4840:38.37,-18.61,2.99 4842:38.33,-18.54,2.99 4845:38.27,-18.4,3.21
pose rider position 4856:38.1,-17.92,3.68 4866:38.06,-17.49,3.97 4876:38.11,-17.08,4.12 4887:38.28,-16.66,4.12 4898:38.54,-16.3,3.96
pose rider position 4908:38.84,-16.03,3.66 4919:39.21,-15.8,3.18 4930:39.61,-15.61,2.52 4940:39.99,-15.49,1.78 4949:40.35,-15.41,1
pose rider position 4959:40.75,-15.35,0 4964:41.13,-15.33,0 4973:41.87,-15.32,0 4976:42.12,-15.31,0.46 4990:43.28,-15.3,1.88
pose rider position 5000:44.1,-15.29,2.74
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 923:0.13 924:0 935:0.02 1019:0.9
pose rider meter 1020:0 1331:0 1428:1 1474:1 1475:0 1559:0 1597:0.4 1598:0 1608:0.02 1629:0.24 1630:0 1637:0.05 1638:0
pose rider meter 1651:0 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1696:0.05 1697:0 1700:0.03 1703:0
pose rider meter 1715:0.02 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02 1752:0.13 1753:0 1798:0.46 1799:0 1809:0.02 1904:1
pose rider meter 1908:1 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0
pose rider meter 2113:0.04 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0
pose rider meter 2402:0.78 2403:0 2417:0 2426:0.07 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0
pose rider meter 2558:0 2577:0.2 2578:0 2697:0 2794:1 2875:1 2876:0 3045:0 3053:0.08 3054:0 3144:0.94 3145:0 3154:0.02
pose rider meter 3185:0.34 3186:0 3309:0 3312:0.03 3315:0 3324:0.03 3403:0.85 3404:0 3643:0 3648:0.05 3649:0 3680:0.31
pose rider meter 3681:0 3690:0.02 3781:0.97 3782:0 3793:0.02 3888:1 3960:1 3961:0 3971:0.02 4018:0.51 4019:0 4028:0.02
pose rider meter 4029:0.03 4032:0 4044:0 4055:0.11 4056:0 4076:0 4078:0.02 4096:0.02 4104:0.02 4110:0.08 4111:0 4127:0
pose rider meter 4136:0.09 4137:0 4139:0.02 4163:0.02 4165:0.04 4167:0 4175:0.04 4189:0.19 4190:0 4198:0.04 4200:0.06
pose rider meter 4201:0 4212:0.02 4223:0.14 4224:0 4232:0.03 4235:0.06 4236:0 4264:0.27 4265:0 4276:0.1 4277:0 4290:0
pose rider meter 4293:0.03 4295:0.01 4301:0.07 4302:0 4316:0.15 4317:0 4327:0.02 4328:0.03 4331:0 4340:0.06 4387:0.55
pose rider meter 4388:0 4449:0.61 4488:1 4529:1 4530:0 4737:0 4748:0.11 4749:0 4760:0.02 4826:0.71 4827:0 4839:0.13 4840:0
pose rider meter 4849:0.02 4944:1 4959:1 4960:0 4969:0.02 5000:0.34
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.04 416:0.01 477:0 483:0.2 488:0.14 492:-0.03 504:0 559:0 565:0.19 570:0.16 575:-0.05
pose rider spring 580:0.01 642:0 647:0.08 718:0.03 740:0.03 743:0.01 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09
pose rider spring 822:-0.02 925:0.01 931:0.2 935:0.15 939:-0.06 943:0.02 1134:0.02 1142:0.04 1144:-0.01 1211:0.02 1217:0.2
pose rider spring 1222:0.14 1226:-0.04 1232:0.01 1293:0 1299:0.2 1304:0.14 1308:-0.03 1320:0 1375:0 1381:0.19 1390:0.18
pose rider spring 1395:0 1396:-0.05 1401:0.01 1463:0 1469:0.2 1478:0.17 1483:-0.03 1495:0 1550:0 1556:0.19 1565:0.14 1572:0
pose rider spring 1600:0 1606:0.11 1609:-0.07 1613:0.02 1697:0.01 1703:0.09 1706:-0.02 1799:0.01 1804:0.31 1807:0.33 1811:0.16
pose rider spring 1813:0 1927:0 1933:0.31 1944:0.27 1956:0.01 1995:0.02 2002:0.13 2006:0.01 2007:-0.04 2013:0.01 2074:0
pose rider spring 2080:0.2 2084:0.15 2088:-0.06 2092:0.02 2169:0.02 2175:0.18 2180:0.1 2183:-0.05 2189:0.01 2251:0 2257:0.2
pose rider spring 2262:0.15 2266:-0.01 2332:0.01 2338:0.2 2347:0.16 2352:-0.05 2357:0.01 2419:0.01 2426:0.1 2429:-0.01
pose rider spring 2526:0 2531:0.29 2534:0.33 2541:0.19 2546:-0.03 2560:0 2611:0 2618:0.2 2624:0.11 2627:-0.02 2689:0.02
pose rider spring 2697:0.23 2726:0.45 2763:0.45 2789:0.24 2796:-0.01 2864:0.02 2870:0.2 2881:0.24 2883:0.13 2885:-0.11
pose rider spring 2888:0.02 3054:0.02 3057:0.18 3064:0.17 3082:0.12 3145:0.36 3148:0.17 3150:-0.06 3154:0.02 3313:0.02
pose rider spring 3317:0.38 3320:0.47 3328:0.35 3336:0.02 3337:-0.04 3343:0.01 3408:0.03 3413:0.23 3416:0.22 3418:0.07
pose rider spring 3419:-0.05 3424:0.01 3655:0.01 3681:0.1 3683:-0.03 3695:0 3782:0 3788:0.29 3791:0.28 3793:0.14 3795:-0.11
pose rider spring 3798:0.02 3961:0.03 3965:0.39 3968:0.47 3971:0.36 3974:0.08 3975:-0.05 3980:0.01 4116:0.02 4119:0.28
pose rider spring 4122:0.32 4123:0.25 4125:0.02 4127:-0.01 4172:0 4177:0.17 4181:0.11 4184:-0.04 4190:0.01 4294:0.03 4297:0.17
pose rider spring 4303:0.15 4307:-0.04 4313:0.01 4382:0.02 4387:0.21 4390:0.21 4393:0.01 4394:-0.08 4398:0.02 4517:0 4522:0.3
pose rider spring 4528:0.35 4536:0.26 4543:-0.03 4558:0 4610:0 4617:0.2 4627:0.11 4632:-0.03 4647:0 4669:0 4677:0.13 4681:0.02
pose rider spring 4682:-0.03 4694:0 4749:0 4755:0.19 4760:0.15 4763:0 4826:0 4836:0.09 4840:0.06 4842:-0.05 4847:0.01
pose rider spring 4959:0.01 4963:0.35 4966:0.45 4969:0.33 4972:0.03 4973:-0.1 4976:0.02 5000:0
pose rider standing 0:0 641:0 642:1 738:1 739:0 1696:0 1697:1 1700:1 1701:0 2168:0 2169:1 2170:1 2171:0 2418:0 2419:1 2420:1
pose rider standing 2421:0 3053:0 3054:1 3144:1 3145:0 3649:0 3650:1 3680:1 3681:0 4293:0 4294:1 4301:1 4302:0 4826:0 4827:1
pose rider standing 4839:1 4840:0
pose mover:0 offset 0:0,0,0 481:0,0,8 660:0,0,8 1141:0,0,0 1320:0,0,0 1801:0,0,8 1980:0,0,8 2461:0,0,0 2640:0,0,0 3121:0,0,8
pose mover:0 offset 3300:0,0,8 3781:0,0,0 3960:0,0,0 4441:0,0,8 4620:0,0,8 5000:0,0,1.67
pose mover:1 offset 0:0,0,0 480:0,12,0 660:0,12,0 1140:0,0,0 1320:0,0,0 1800:0,12,0 1980:0,12,0 2460:0,0,0 2640:0,0,0 3120:0,12,0
pose mover:1 offset 3300:0,12,0 3780:0,0,0 3960:0,0,0 4440:0,12,0 4620:0,12,0 5000:0,2.5,0
pose mover:2 offset 0:0,0,0 241:0,0,-4 420:0,0,-4 661:0,0,0 840:0,0,0 1081:0,0,-4 1260:0,0,-4 1501:0,0,0 1680:0,0,0 1921:0,0,-4
pose mover:2 offset 2100:0,0,-4 2341:0,0,0 2520:0,0,0 2761:0,0,-4 2940:0,0,-4 3181:0,0,0 3360:0,0,0 3601:0,0,-4 3780:0,0,-4
pose mover:2 offset 4021:0,0,0 4200:0,0,0 4441:0,0,-4 4620:0,0,-4 4861:0,0,0
pose prop:0 position 0:45.5,-12,0.75
pose prop:1 position 0:42,-12,0.75
pose prop:2 position 0:38.5,-12,0.5
pose prop:3 position 0:38.5,-19,0.5 4829:38.5,-19,0.5 5000:38.5,-19.01,0.5
pose prop:4 position 0:38.5,-19,1.5 4829:38.5,-19,1.5 5000:38.5,-19.02,1.5
pose prop:5 position 0:38.5,-19,2.5 4828:38.5,-19,2.5 4835:38.52,-19.01,2.49 4847:38.49,-19.01,2.5 5000:38.49,-19.02,2.5
pose prop:6 position 0:40.5,-23.12,1.63 3311:40.51,-23.11,1.62 3315:40.6,-23.01,1.62 3318:40.85,-22.76,1.63 3321:41.21,-22.52,1.67
pose prop:6 position 3324:41.66,-22.38,1.7 3328:42.35,-22.31,1.7 3332:42.91,-22.34,1.74 3335:43.22,-22.4,1.78 3339:43.49,-22.49,1.85
pose prop:6 position 3342:43.58,-22.51,1.81 3346:43.61,-22.4,1.61 3355:43.66,-21.81,1.19 3361:43.7,-21.59,0.99 3365:43.73,-21.54,0.9
pose prop:6 position 3371:43.79,-21.62,0.84 3384:43.89,-22.05,0.69 3394:43.92,-22.45,0.45 3403:43.9,-22.83,0.12 3406:43.93,-22.93,0.14
pose prop:6 position 3409:44.06,-23.12,0.25 3412:44.33,-23.46,0.38 3415:44.7,-23.75,0.55 3417:44.93,-23.89,0.72 3420:45.2,-24.04,1.15
pose prop:6 position 3424:45.45,-24.16,1.74 3428:45.55,-24.19,2.25 3432:45.51,-24.18,2.67 3437:45.3,-24.21,3.13 3442:44.97,-24.35,3.54
pose prop:6 position 3447:44.59,-24.66,3.9 3452:44.23,-25.13,4.22 3457:43.95,-25.75,4.51 3462:43.81,-26.46,4.77 3466:43.82,-27.07,4.95
pose prop:6 position 3470:43.94,-27.68,5.1 3475:44.25,-28.38,5.26 3480:44.71,-28.95,5.39 3484:45.14,-29.28,5.47 3488:45.59,-29.48,5.53
pose prop:6 position 3492:46.03,-29.54,5.56 3496:46.43,-29.48,5.57 3501:46.82,-29.26,5.55 3505:47.01,-29,5.51 3509:47.09,-28.72,5.45
pose prop:6 position 3514:47.02,-28.37,5.35 3519:46.78,-28.11,5.2 3524:46.42,-27.99,5.03 3528:46.08,-28.01,4.86 3532:45.73,-28.14,4.67
pose prop:6 position 3536:45.41,-28.38,4.46 3541:45.08,-28.81,4.17 3546:44.88,-29.34,3.84 3551:44.85,-29.91,3.47 3555:44.96,-30.35,3.15
pose prop:6 position 3560:45.24,-30.84,2.73 3565:45.65,-31.2,2.27 3569:46.04,-31.36,1.87 3573:46.44,-31.41,1.46 3578:46.9,-31.31,0.9
pose prop:6 position 3583:47.26,-31.05,0.32 3587:47.45,-30.77,-0.18 3592:47.52,-30.36,-0.83 3597:47.41,-29.97,-1.51 3602:47.13,-29.65,-2.23
pose prop:6 position 3607:46.72,-29.45,-2.98 3611:46.34,-29.41,-3.61 3615:45.94,-29.48,-4.26 3619:45.56,-29.66,-4.93 3624:45.16,-30.03,-5.8
pose prop:6 position 3629:44.89,-30.51,-6.71 3634:44.8,-31.05,-7.65 3638:44.86,-31.47,-8.43 3643:45.09,-31.94,-9.43 3646:45.26,-32.13,-10.12
pose prop:6 position 3648:45.33,-32.22,-10.65 3649:40.5,-23.12,1.63 5000:40.5,-23.13,1.62
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 5000:1,0,0,-0.002
pose prop:4 turn 0:1,0,0,0 4827:1,0,0,0 5000:1,0,0,-0.004
pose prop:5 turn 0:1,0,0,0 4827:1,0,0,0 4839:1,-0.001,0.003,-0.011 5000:1,0,0,-0.011
pose prop:6 turn 0:1,0,0,0 3308:1,0,0,0 3313:0.999,0,0,-0.049 3318:0.976,0,0,-0.219 3323:0.869,0,0,-0.495 3327:0.665,0,0,-0.747
pose prop:6 turn 3331:0.365,0,0,-0.931 3336:-0.011,0,0,-1 3341:-0.321,0,0,-0.947 3346:-0.503,0,0,-0.864 3352:-0.568,0,0,-0.823
pose prop:6 turn 3359:-0.467,0,0,-0.884 3371:-0.336,0,0,-0.942 3404:-0.284,0,0,-0.959 3409:-0.354,0,0,-0.935 3417:-0.598,0,0,-0.802
pose prop:6 turn 3423:-0.634,0,0,-0.773 3432:-0.476,0,0,-0.879 3445:-0.077,0,0,-0.997 3456:0.314,0,0,-0.949 3467:0.665,0,0,-0.747
pose prop:6 turn 3478:0.908,0,0,-0.419 3488:0.998,0,0,-0.057 3498:0.949,0,0,0.314 3509:0.743,0,0,0.669 3520:0.412,0,0,0.911
pose prop:6 turn 3530:0.048,0,0,0.999 3540:-0.322,0,0,0.947 3551:-0.676,0,0,0.737 3562:-0.915,0,0,0.404 3572:-0.999,0,0,0.039
pose prop:6 turn 3582:-0.944,0,0,-0.331 3593:-0.731,0,0,-0.682 3604:-0.395,0,0,-0.919 3614:-0.03,0,0,-1 3624:0.339,0,0,-0.941
pose prop:6 turn 3635:0.689,0,0,-0.725 3647:0.938,0,0,-0.347 3648:0.948,0,0,-0.318 3649:1,0,0,0
pose prop:2 held 0:0 3043:0 3044:1 3045:1 3046:0
pose prop:6 held 0:0 3307:0 3308:1 3648:1 3649:0
check all 0 *!n!pw!YMJQ;LA+BbhbX?AUvVXVnnhIsoHRcYwNuOfmsWqe%?y?Etob.Nsc?;;!ADSwzpTNGLKbl.D!LiWP@&g*?TycCCFB+nE.YRNA.-pIqjmGI$FhaBa@?
check all 40 +/UKJ-iwsCkgifKTJa/Fn+$VOLXE+leJK@eGf-VDPSanFXgMMBH$Jf@peglmvfGwRf+A+P+MIGUt;ynUD+WJCDE&bQ*R+rb@IHUZlNH.%$/hbzFFLj%MlDX@
check all 80 oALVQsFEnKdBYDhBrSsNh@;Dwu@?FDpWxkiqGAbq!*EIZRZAZBfB-$uCpB$?wJkRsE!&i?@cBsrLUYP!JIYgFrgarMrVuvvFT+Bkw?Jm+rYNl@-rgUJMUUoJ
check all 120 bsUvs/RfkyjWGAg@WRgrOZuw!CPVBi!UN?EAx%+y?FNhMXh!l-aI;a-AEYbn+YHY-?C/F!eYOep/VMnihM!riUW/&cF/if-uXaTWZ.A*w-TYYwbdqs@uN+CP
check all 160 Jla//W+qZLbSCne$YRyYuE+SClcHh?Voj.%r+ghMYsfdld*;rfHhJrBg&?Md%vqGAQL%$qpppqT&JkFtNKODZCOV;Dn!.dhk/olmbxtTOJMOQdEsQxqxN;TN
check all 200 $yM%Gyp*a*$Q%U!rEtBU?W@tMzTCp-;yBPJML$?c%yYsgY@@FGWowhk*-+CjPRUmbuqKj!TTY-p-qXtWbr&h!Kay!atCLnajDYZqabvm&FCV;%!-xPfyLI;M
check all 240 @tfHumrcfGR@w@jDN%&IMf$Nu;r@JZ!D%BqF?d*/PTZYTHOtavnN.InYxm/WtLXx/KH@Ktr;@PTEBVn&GNA+P+gkuwzSPc*b&cvIOM+%xT@ZBKlW*oWBsMP?
check all 280 lF-V//vw*XNncFdHubMdle?blqGgXIuasRLXVmKS-AnpsXWNTX*gLpAy/e%G/XuX@L?oy?!&zRz$dx/*kKuzaJ+;cy*rtcdyUR*jZpKG.?Ke?pp-etG@c!ow
check all 320 S%Yi.TonAZD*Jog@F*mxQtyFrmjYlyTjFKUzL/@cs*!uzzFBM?QHmVbOz@yQch&wsDYy+GtxSdCdfE??xetmM$PyWIEjstxBeiWz;ntZjUHwWiPOz-/Cvg$Y
check all 360 qjsT$uSMuWL.WQqblzUccNK+%;UDc.UM!+INqKmn*u?/@sHpm-pWomZjXfxU&iF&C?Ix%OjBjKz&c&u%or?iW%anxlOn$L?+?.F.M?is-KyCEjkl*%reExsc
check all 400 ROLJiD+QLpPvPVjSjvm$dYF?JuO$%NDr*B/iwy%jyQyZz.l.;J-@VNpd/WcfK@XgTtIDX;Rdq.KXkSBMzRicwP&MvKPVZSF&.a/?Sq?Ooa$vkDrB/cme+mI;
check all 440 /F%*c&ktox*rmV@mjUdM+IAQrx+kKflX?Tf!KyjAeCf+?hXN*.jmRVNAaqezLHwMpE$UodFECIfnp!IIDlgtqIJ;kp&zbJdwcLBl*oFG/IVCF;s?-mwu&fn%
check all 480 ;@joQOIUwS*fttTSpNkh@DGL+ghm+efLdPb/%ITBPdRf?icLGkVLDu$a/TyNFIUttqmEYVYYjKP%vZWwffR;M%ru-t@JSbze&LsLFHaQGAWSqP%@KvqtNmj@
check all 520 J*rjWwQsSHH/rqeBjp%@I*j%AG&X&L.tovV.$WSlTsey%ILAwZayBiyl$MX+cGpKWK*TMOC/O?kffu;+XAFBx$pASVU$dGsif?JvGK+LUOTcloCF@$GTsjWp
check all 560 x$u@wmsCoTQkX?mfK!QHZXm/owRpzOT&Yi$*/-JbVeLeOMc.eV&d.kmg@JK&F/jgM&qN?i+lGCI?qxONfN!.vo-nxGKOKVKlO@TqsvzSdOjVqBi/vRJW?hBU
check all 600 ll.prn*zNBfdn%X?nOhGJWih/-wsT-b*cSEF*$.xMKCtAlZa**V+LT@*r-!&YdvLC+&@OWZmIbp$-swST;Xz*wn&HpLmGPVX@BUVZ$IGI@VpVmZsgIGqtRqN
check all 640 ?eUaYhr@pBigFXzgoB&eBxr+h@YaNOuyBxx$OyyP?T?bHutlTxVdK-HEzkIYKKpNhrL$!YpuQ?gfSf/XthyGsAU.yPB%f&uzS!sLgF&%-gBI$Ci*TRQiOgy$
check all 680 $L+UcchZLxhsO;cP&;yQw%OFuTDlhtr/cfRj.*tTYZDJAplnRfYmF;JiLS??-YlDysukKiPsX%KW?QKez+TTg+pUwB*TkdaVg/&Yq!P&@YFpwhrKOx?!i.uX
check all 720 r%WELN@ndwkYTTq;f?Fc?Ux.o-om?uf++rmyknVNQGKDRPadlFO/$Wu%TWEoYK.z?cxZYNinkOV?TqfyLcQbRxVyqYl?S.fCdzZ!?C/OHMsQBc?mr+sMoMh!
check all 760 kmNYM*%Gk@ptd?RCicuWx-lBiOKoB$neQ*ZqMMuxhq?*!hc&Rm$/u?JUbZU.Uk%gQv$$qzTnBqIumEZqK%?vGLGrygEEE/vO.KLR?mlfjtcl.;LdKe.e-LIw
check all 800 da&H&ANLRuTHTGFoYMKUBAMfhZQcf+sAdpez$BA/eNHkvc$b?tpknqWQQxmqOirNYmc&@J.OdG$Dcs@Z+toESVfKamMOSJYBdpTtBoLy;?k!q?E*XXPXoK$Y
check all 840 QDd*lqr;JrVUTk/dtUcTeKEmuHkAJ?dsQUeR*V&MbI?EGHIyRDJ+O&DucrvqlK/kUM-RP.gh$txwnSSk$j+/?nIbZHRcApIbHfbewpcjk.trHKmIA*PkYbUl
check all 880 AsOabYB*sCvoo;Eb+v%RMY+E@v*O?xEDXH;!x;QB.lP+udySUsocCOWw*Qh/StUB?&+gDo?@BI.n*g.uPMsCOQO.CQecA.@q;IKnqJdc-QfDKbQ?kduxtYUX
check all 920 vQAP?%WFkc@hPO+;@k@!coou%YUiKGYSBzO-uYzjPjTkZXttRFnf%hSHiwOC*bzx&BbQ.X*cVevhgfYH/IHbwMJVd*xVEZZWHuD/&rFqMcdkQtVclz&WNEW.
check all 960 zsM!SD?IP&rdsi/m+$@*&JzRGA@KqEc&a!tqqfyhcwlt@j$*Y./l%vQwAMYv@slCZsNKSlmZkybfl$MVKDj;!&x**MLVLwZ$z&nI.bo;ilePc!QSCzpeQolE
check all 1000 aGo!T+VY!i$ezkrLxnWA+Dx..nD&jzRXAkEShAdqELADIivw@feEBQJhH-ZDXnQtoo@egj*&D.cwjDKq+;vdOdWzIChjw/epvRpUMCWgJjN!yxxt&xxur%px
check all 1040 +CI&mS-iWyK?BsuIU+;PkB@uEfanymyAK-*Ln?e.YHGZ&&Joe.nd/&;yt%fAAOkCxzqSVeT;?&-$RqiU;k*zl+yDu+IUp.fUGr%/PWjwZyF*Qm$qIFpGiAZs
check all 1080 RIA*fkQZZ$ZoyaKwOChcDpsYjbbDYt//qNrCoIvqPUgMbdxeeN@M&DmUOGw%qiK.PdXWgFAxp;ACaAs;F?wnfTEWFTXV-$qSBGDZxEBHvjwc/LEmgiw@FfTL
check all 1120 b!pxxRlTF/eDbP?oL%P;*xawnyVwINwXWwco@RpT+JLTxmUEd?ezHI&TN$vlkq&SF*PdPOXHoVGQ.W;LbNbSgvwa+wrnoj$c@?qSC.hqJF&q&ilnXXx-g-XM
check all 1160 -cdRbrAGIWJFXwUaPED$mkygTKmD@mlh/cVxKSzzqQ.ETLivrh@iVep!ShW&u-pPAETLgNScW!tgBOsJhcv.kNyw/A+FogNCbgXRBMa!CbMCsCiUPXL;DwfG
check all 1200 jtTpDSgPB&+;O-viayl!wrTJ*$bpjW.!YgsaZV*E$?qvUtq+i+W$hLp-oh.OWbeKVyd&bymrRqrmZCVJ%BqeqBJqfv*COMI+XHxDGhIcVFnLWmXbymvPFAac
check all 1240 FHLmqJQNXbi%lorTm?*EonBk!Nlb$yAqk$EAamW.bwWx*XQM$VcPrr&I!.?Zxed?!OsoDEr!-uCeO*LCmY;rD$GloXZpYHFmkkHTHwv+z+UXV*KVnkZiTSA/
check all 1280 &Ib+;SrfppKZ+/%aRMoAkIC&loTPBGAkW.XZSE?ZqIJzMmVX;j@x.ppvYgnftsztcSSpcd.oSM!L&v%k;BW$gEhwZy/v+nCYB$vEdpM+?RVolXeR?bet?gkm
check all 1320 UTqIIF.rBsOFwA.!KYr*Ud%ZyrkSKTNpcFJw!uMsSZvanUIvHl%yylQJnmRTzIHGpXGSU*cFdoeAAbYHUfIgO!xBvMA*Xrff+iMJmQr;BW-$rKZe-T$BoRqB
check all 1360 !Qo;BuTOeG/*Yuj*sjSR+L%+-*H@@oU*-*T&DLMv./pIj?;vXf*JfDUkDLl+/@ZnSweW@xwiZF-vkq/J%DOfuQ%D!HJ@dD+%U+.wKYQWfGz.FMniBVOYqyEG
check all 1400 Uu-wDZ!vjv;FvisFNSYYHMMCJ&GrkA?&DNib-x*qxoM%X*vepzf;@mji/kpeP!twFc@*c;dV!XTT-jZ!hBGyng!fsnnJHXsoKwPemwCf@YSGuaJ!Vc-bl-vI
check all 1440 Cldqw&rlNYZ&$HiW+wBOs*RZxK$@N/GCcySlPfyDcwVY*s/W$xYK!w+mAEgxAQIHR;lm*tItOTkGqoNdvYjMWH;QlLpMA;cWDnxPj%ibD;rkhUVVBgEwK.X/
check all 1480 R.BOIKInShz?myKrTnakX-mKrEtrCVYbzidrIMV@DohD$oW?;jIgJB;zqJmH/rwy/dJ?DhBC!FuwrDEv-s&X;dlpoevSeXoYnwDQzyK/wtO?fThZdJrAPsig
check all 1520 anPB?zDV.TsZ&XemazwjvKoh*a?%Dn-BCrLYR&xeIb?MHnSzi.qGRNyIEX&LPrCwKnlnYg-inHulI!hjPMJimVhygg-+QGAA@NziX$?HoEJEznr@Ih;E&Uht
check all 1560 .EuQNkSvzXWMhB-sb%I?DveKS+uA.gtHfiNCeRyYHKZve?GyYkCQHBU-hc!uWRhPFJqyadGEkgyXK!KZcDUafVkxPq/xjX@Irg-;vUW@TAE%h!crqoKt&;%.
check all 1600 $lIc$U!kz/Doh+%njwZweg.-MjwyyyjqgYMc/kNyN-asT@llYG.jOpPKmQDy%BZC@gD/gwixVRSgSZ*DekLp./VKSAnuDa+fCL$ppoGjIV+iNhG*YZsOKcnr
check all 1640 eKpaDyWIZmCGQMVtYj+ajFGOmH%XEssW@hicyuq!&QP@gY+Lw*DaFtYrXO/e-VFNr?qeGp?ROfQE%l*RmUWiKNDb?+LMz!.IuISqgbhrB?EHm&MvQRF!KGUO
check all 1680 KpYbfJ/mLiC*B;Sa?yxUA;xJOIst;S*RfkXoM%/HWg*QTHR&pbqsLP/CxwgY?N.*N*HM&FmovxDeaRK.q*Ol+SchBecepEZXdRHhEVJMdDzI$TJnXeAY@sqM
check all 1720 c+eqCNfXLWUZpc/tuvRrDEk&OjdVwfR+XB%AeZbl-YfnD/gygcX;DWPS@$XU@DDPI+ziYAdOXgedAHQtB.HPfAO-B!flMoYvbYUnOHbi?xJ/wyukBr!CHBYC
check all 1760 TBR!xujQ.*g&IctWjvCyLP+xsC$uazJMEwD?mkcI&IIba+wPO?ihZT-wSd;UUOFJtoUG.xwVweB@IB!$/FVBAWS/!BlFqIWodofpIKP+L@aEjyrV?;Zi/jWh
check all 1800 VoLP/QBYwOmVuztpacPIAbh*;H?h$Jc?bRNN&V.pt?Bqieq*IXaGCw*c/TpuFkt!fhrINakAtmHt&%wCX/&VhlYr?*dU&v@D*AL&pB?EMPA&Fmt&JY?UiAjI
check all 1840 m-$VKHkCWAAm%RjlrHFc-OVvGZol-aiQEQAxr!uS@E+oQWtWgI/.HHsHWSv&W/UEBESL@$W?idjhZ-AAzz@MjSO.IaZmlWTeV;FVAMFwjuIE@xUHwHIZOqaP
check all 1880 r%ubDqrMQ!rKKY!MqAqkflSg%$uTfaH.d;vgtxuZJx-rXAPAAJPEXWqOr+Oe@MlIlJWT&kg$JGsEa@-tVPCchgfBnHTNjznEtuALOT*j+fRucU;z.yV;kPE&
check all 1920 CnbDiLQz?byWJUU-AWtgnsZI%W/Q*BfiIJukhkj@*xPh?lc@e;VrROKg$q!EUW!jYnxvOrbaw*yjc/VlnHxNusdlIqD*W$ctGOYzxgDrH/exyue.uBHz!FfC
check all 1960 %-ZTIn-@ovQqOZBIN/BoH&tiCi*nTlto$HtMjdVq&CFFTHufg&PNJiIHlhjosaWgR?v+AAHci?SHjvwKvMg+dh%Fxnpp+xTDcUZLKOokLWE&moP?u&/&cuUe
check all 2000 TzCkvoZzRHEx/GdEcbM!j/!*;vR+jQuWWxAZJ!bRU/N%$*?nSZ*yj!L+?sVZEG+mB%u+L!CvhmKoZ$pRIk-PjbGtxTIB?M/jFBrAAZJJOx*pMNW/CzvaChLq
check all 2040 bswREM/qAGIEaNjWRZtiCy+$.;owzwuUpD+yyMRTdu%ziNoEiJu.uTUE@JsPQG/NOYE$E+QMKNTYa;tupQ$%lXWckvRcQ$@IwoVpMN-xik?d$sqBxzyZLmsc
check all 2080 I!A!l+v%.IxSIeM.Atz*PiY$LwsyEMgJ$Y%KZXBKk$A/FdbLRGjHBGQ+lnitUJHod;NfSGtaNmlT.HfrkU+diEaxgIZtCslbfETYwJt.OUb$a;rIiantueRN
check all 2120 unlRMFYBenLZCJrj!lUs+w-taUCWEK*zSX;IWunMR&UNx?lCm%V;Vxg@BofPaeE?ufXFIuXleqTMQWH*D+?q-*Xy@-%@a/TVuOrKrEIAnzyrgTcb!$J+NSU!
check all 2160 rJICg@.OBliTakzcEOel/PJmxc-H&wR@cZ+crAW*!q%@ZyAeNZ.Z+hCJ+.QyxejBIqajEsW*y-!UhfYH%MPoM&JBmAc@tNxeeXnkML.+JxO.IhQE//YyGLF?
check all 2200 jmB&ymUvcLmm*e?sayQM*mYB-yAXd@&&IVu-wMkqG&UiIgxr?BwAOiYtEvUQGmhb*a-V$em-F&%u-$PIG*ZHXAVPcVHP;WzRW*GafyLc-xx!kt$eVO?VfUHL
check all 2240 oA?TEiyzu@/TndCA+-oYpM!VD!wDE&naqlQSdSWtuaY?a!kEti/+zQJqQRkxwC!CXMgJ+;qlak-qi+D%aHfM*UCdsb?meFGkPgX/bHKA.mMy;L.@HWvYVx&k
check all 2280 /edPWTkDR&ldH?!qhppLRBWnU&s%qYCj-tlI?;TKtzkxL;!bhhlOzfcVxB+$OYicxdkd$@NSmUOMSZ+x;HVhiwgGD-oOahkvySJ&kyHEuNbja$VkEifnvzj@
check all 2320 ivXa&SGN!NbAw?HYq/t!qtSUqYpPY/XIx+btSDL&o?L$WjQqzn&;PYjilLlQhEgACkS+c&etsEHgm.cdPdD!vluD-GZEE&KkNxUkdrPQNvYdcOqsNjOGjsU%
check all 2360 BkeTgmi.zsUYxvTGsiMLSQOjgNxy?LwRULdoY-ehvhjPClKYDOK.h!sF?cTnXJVrGE&%z+Wd+rZAxzq-WF%MDj/bOalQ-Z%/XZWe%jyy-FGHYGK@Q?DStJyK
check all 2400 Ms*nMYk.MlQpjac%asxIfPUHCnC%mdt.cNv.DD%cs+kcHCpfyJwDl&WFqd/&so$DOJq&MfCaPomQNeBg/$jZzMO/cH?@$/Chzcf%l!/*Y@m?Ny!!x-$.lUYV
check all 2440 aSycuRp.prccawaJXvAGETt@Xd/e/wsxfAgfAjLYL?&spvqoTpABFJWV*elBZZ.$Z.X@zCPq;ZUV&YzMSSgAycCfA&qNlBQDJ;n%EZYZdJ%PTZ*SHefwkH+v
check all 2480 ARmc@ePDqFDPhiBUFp-sl-pFtrIawz@c-ar$go%s+%lDowZtmCJh*Y.!$uqr;udA!SsB+gzz-bkXMj@&EWEioJujCm*E&hhDHnPQkNRI$BAcPQTsset-Py%d
check all 2520 q$PUHgCjsxKlQKYvrdZpER&Wbl+x;bxLQ/jc*Ww%aMCFKrU!P/zf!.bObMYSUUH!U%eURSDEZmmlznnphIvmV.Og+oJDCe!xXYnUsCuiFp&RPrBf@hdbHB?R
check all 2560 ODhxvUmTICPP?dWq!NPWvHf%jt@rIyciaty?SpulurGV.I.!A;b@oTWp*vRs*cT$tqaJ+pUkgrPGdAqeIL-&OJ@KTrigzvJkXseGOc/hB?jzEYlQBwRsQUdC
check all 2600 qa&Q-hJne?l;Oz!ZFpEA/VSeWinHsQiD@fl-Yfri+PX/Ps@YE-%utNbSfpyd.sK%VVcIHAhWVI;*SJ%wa/%agc!X&bBMD%dUN/mciED.+l*S&p!gxZoffBsP
check all 2640 ?Lpz?egnSnEZ&kCpcrckVi++GZnR/;Ks$!YfYC-dzxdEQ?UrWnDuI$WLiNx!RRygWtSqlRCxM-rRdnGxspTJal%*MycRnJlh!$CWu%hPyTLl*+vbi./okL@M
check all 2680 -OFkttHNzetpIk-O*$roW%j@;rqUHJ%&%JMjkKpGfoLR*STq@mRfbaQv-V*miET.WGbsJJS*omJ@pIrnZ+ITXzUDb;cBM+NqNBV/kFUKmq.EDCTXydirmm+%
check all 2720 dDdHX+prYNeXLvdJy%T.GMEd*tLSfgoIhwPhvc!Tr%wJExKR.eWoPxJ$NpQ&XlK$ZzSxBqqTHr?QrCA+QlzZz?MHGQk&CWscDAgpiNIP?LScowM?+EUwZOk$
check all 2760 bXfoq$yLxLjtLQu/CPwb*b.T.XfRzSbKxSux;-zzYSPvZYtkU!Hawz+aUInIBJogtEjtcstyRaIpjgnokMq?&uel&PL?EAlJJI@oi@jU?ZRWhI%leBoBew*V
check all 2800 eqSrdbRuZrg+nvm?WZnFtTH*.n%.noOjUuFLV!-CUOzjAVYtNLn*-tXW*FaDU!W.cgO+WE%UDH!jZzJ%KOt@@FPtfg/lMxIetbHn%r/ZbTeCq@XUJTXWHSCj
check all 2840 tc.;O&b*tpaQsR%$EEv?BzKIjAjzZP+zRDX&+sMRkLhLV?H-kbab&HSvmbNyszbI.hYgOkh*fhuA-/LRxxUuTPheITEkkcqFpj.hU@Phtqx$VVVou;mSPVK+
check all 2880 tlKtRLap?%J+xW?$?aIwPW!;+Xl.x;?/%JxQZPgDowymxlQVOAETqiEaKRvaCPk%jyMncWpdlyK!PwVAitujho&moNyCL-Lt;miNlJOVqMpFEXf/x&PFu$xU
check all 2920 nLBoE-M%uzcdaDfta;OP&LpyC@bgyqEcC%VYVBQou/da+CQ$qKip*WfZp?HbwIhcLGd+TSJ/-q%gJegc%/ZL.fpQaHVQ!BBBATIPs-Y*fb;JaoJ;EJGtQfbN
check all 2960 Gk-x?J;&wgDZZZP+YuYouFGERBppCPIageHPvpIabIY$.GqGRqnd/EtzX&D@ai&%iHnVVqkiiRZMB$OQ*c?aGITFMnsvdP!eFzARppcnZcts*+nJmviRwsA*
check all 3000 FDXBgeKHce%SkkII;wmkykJvYQIsho!+!El%.SqtqEnRUAEDekMm-DmTIL$E?hF@vvF?cNySx/EJPHLCd%jRVxLhAlb%TKBn&PxygTmI?*%cJMyn@pTgOJem
check all 3040 ojpjRC+WCd!KOneIj+aFGnI@iockUBRKdWNOwBezdSIDrERhk@TWvoSWCfwjauD@Jh-R&xRj*N$B!J.c;Tdsn$%L/+NxvPLBrFPiSc**jNj?pZ/!qoyKnWLp
check all 3080 &+VQ?leUAtOEydpZkMJ@$skK!nSEoIC!MbmFTC@oA;Ar&I%&Eo%%pTt-*ntDSqxTowUzU$ASlkGTWwfR/+fePsg./U?cMNlpz++-qRZ%LjTXpJRN/NmUrDqe
check all 3120 !-/$OBPuZkVZWtTr%wiRbY??UZuSxaEOjPnDq%.QXPGIdU*ehVcMR+KmPTIY$WsPnD?J!MGD@yS!iY/RwATzABgZkxtyTXOPS%/BWdWa$ett&UVabkS*$wqx
check all 3160 bhXRx%n!AJswYCJ.;h*LVZovIzQp*WpQCGa-tnjBldIS??vv%fyOEvz&ijMI!OazT!rtrUXdmAUe!bH/jdUvdyF.E/YMO!&GUWPjBtppfC/;KIs.rbnBKk;n
check all 3200 hJxu&b$RTDS@vBG+RUIV$?juM*sdjS!w/gJ.!BRsJFNh/zNKsCe-iMLlcTxZBFGDJMOJJJxQBYSFqlPBnEDbdXedwwPpjYQ-SwFGAdaz?@&UupEVQiEUaaW/
check all 3240 qryzrlTSfJI%ZGX&U;&R-DXwnyQ%lTc-Ckj%rzcvYjeLGoMtwmtc%dauOJPJuruKc;!VBpTMg$y/xzX;wB&alzKvfa!b%!xwo-VLMz;OizE+Ekd@vKoklQfh
check all 3280 -y!z;I+aI!MxjAw*hwOR!H%KpZ+c%alP*T?DX+?$D@FigEzwIcA&AMZ$;clEqueH&Bcr-LDlGuLNY%vKLRwKNQf*-J?cfqEAbGhdd.ov&ds;dlRW@AbIPok&
check all 3320 HzlP/DGoRrNyFYYH/uZwc!TD.YTcHEThqctXkHql.vyIb.Jzlux!fGZqltSNOXc$@WN-.BlMnm&+Hr/dtXxe.dpuSFld/o*PrVbSW?!ZLv!waOtcQxTYjVr.
check all 3360 @IE.a*yWaHlufSZ*foxw;nRktIaUL$qzlK.VAUgQMvmSPDWjoQv/ohXptkVQQjAXtlaUIgNCiyVxjge;YVzmhy?-*yW/Qfu%BbJsIECU.SGFKFR+dap&cbrJ
check all 3400 bsCWZzqR%i&c*qj;W@-YtRcSVezYi;?.XkXhkQb%$CHVgNMXsa.dJfP;lZlWvDw!OKppFxq;lW-Y%xQqn-MsrdbHH*toudyY$bSXDRjpoyaOLa?Zj&Hl$Mkr
check all 3440 /+rjWsMfoLrmvaHHFGKqC/cjKsslg@.GVGfwiFgI-eUCL&KwuNPmM!aU*QGwCkDoxKdA.P-adZyoeFzo!MkyyBf!&kxOps..iGJZy$ghrg@fHX+KV!XypHi+
check all 3480 !JgD-L;ILS!jq;V;TpUCo;NMK%EfsZ.UCQaqefi?$RBX&hncmcN%Xnh&nf$AC$SVxbj;JoRK$@RI$ku&wN!GTPek@co$JHmxQPn%M.+f.zicZyzWoxJQ$T*n
check all 3520 rAa@P.cW$dMl.Ei*WqrnUEK%feLQZfXBqlXbY/.RciPwrTj+gT*gPPr/ZBv/RvaFfBJqkCfQcf-QxaoMINAVhrQ%.ongmwa.!zbZRisM@PGDy/x*@wZPEJ;z
check all 3560 fNmfIT&po/le@;SltPYANEWDtQE@lqP-RSLhvdYih%@rUjO&GHsG@NipzCfzX/tdFYDc.GDvWeZLXkKpMJiq;cxkad.!wWc&vXqVFwQFvigAkUGpw?EerPNA
check all 3600 vy+CV+VnSH$lP@$KRSsLiA?wvD&MejuEriepEfLCLCC&WhElAwue+PvQ.a!!oz@jh%x?J/@IezAbLDwkD?sSKknfd%S;?e+NOqnLS+KRwSyY%PMydxKTroqx
check all 3640 diB.usxbwGXy/ukCeRAb$SMZgQ&zPWtAi*t@GVibMmKcIKkiHuESpUYpbSB@uo!uBTdZ@%fgtz!lTD;eSvOgqozNyn-!O!nNRDZo!-K&sj*xVZ.kGR$IcpvA
check all 3680 OJVe?ejtGiOk?$MX!$KMJrdQAHYK.lXqC/LxGHY/OqEEp!MScSbc%aR*dE!ZU+MVDxxD@LvwMirSQUTJGD$quw/GUkMEyP&Yocr!z&sz+Jq%eH*BH;dsyI/+
check all 3720 wushXGxD?AG!-mPMUNqkANMHzPGz.B%%dBD/Z//tLykeozEzke%$NnWp;%ORbCPt-?onQ!!?LXj/Bpet*f%iDoeSPTNkBjazJjKD!HFOgj!vFuuo$l!XXKU?
check all 3760 Mz%vsnKHKtsgKEZNTli&r?o/esiF.e+kVZCuPmR-h+ajkb%tLRSuIv*sjh-ivaYzxLx&.JoafdxDNiuegzVaOJOHm&lUbtCaKB/+qcnD%*Q+GJ%uNjwEakj%
check all 3800 hLvOnwfz;PfegVFdlcYawWXAsWOCZmSSlqfr*P+MiSDy$A&Oa$eLnoecy*ntKC+CQ-jePrGA?Nz!i@SeNaTyZbdTA-V$zx-acZHYT;&comFCw*zh;/!?rg-k
check all 3840 zY-j!ogA&!?RUxY!tAeRJ-ZTPNZnMuw?I.;Ig%*-.AS!oFrvPZr.q..*$Iu;GRbXWICv?gs/.wOhj?cYr*T?DnN/+Qlih?QwcAefXSobj?Kylq.H@O/wejfm
check all 3880 VqHT.UkIiGvXEX%$VUMkqYM.$nIShzWhKCg/QEHs?g%?GNjkerRzy/%i;mcG$ctAFbHuA!iXo+;BmqBBr-*Zzr;BmmYLa/DXSkGUL$NpaHmourR.g?RnvVZh
check all 3920 tLjjiik.uQHkzL!CGomZevsc%yI@?qlfU.&uiv/Eg.stHI;/sp?DxgmP%&KL*bImGsBrXJ?onVUgCM+@U*F;adjjDlDO&lwoF-WrlF!bOtTQq*Gcq@il!pH;
check all 3960 OZx&Y$lSQ?eFTK/xwdTXPxDpzsnub&sgKUGCdVUYcMQqdT!ErsWEC-v&uZxdcJp/vRPLHJ$ktQM/oOOYY;%LuTkvex/O?jAktFTDeRwPEyw+dibFqSvPRgDB
check all 4000 EoCJ?tEHO.MUVUBtaqWHDeDGDlmqryFG.cyP$cRIy+FA!AFBBPTT?xKClh+EKr-leEES-FnzEowBNf./B!XC*GDao$Pbr%%eJ?PoNq/-igSXw+@ze.SC+v&R
check all 4040 fjZ/!McMOrDqTRtkUzn/?.nqg?GKFKanNjOMGAfouoh@U?o!/NO$uxqfFNCUWehYVpAkq@nuiOsR%v@%+kQAVQ+GicDPRAMoG+LQPRbAWwtPdekFRGfHiOpM
check all 4080 tlK-.Dp&MpYCw*PD!+zZ/DtWWDeWkaclxhOQWOaPEhn/;beLhSsO@aZnL-Rbe@&Bhp/QKMRGm!Z%haPnsooQDwApF?cC?BaIzpxRkZODFr?+O!w.sgH/ZPuo
check all 4120 vWgizD?n.XmCyWzvJlINqQRt/+c@qUVy&SWcJ$PCycv.tKSMQ.WE&CJ@A/SeN$JBFJsd/RtXe-LGnBXF$K!Tkv;ujM;DQyxQuQPlkd*sZqFT$r+hxkoMuD!L
check all 4160 x-w/Rzzz?iEAvyj.-DmMqVP.SgxmdkHWnTFs*PFBFMwwCHe?IdLdcfslNu;BPhGrJaNqr@bcmBv/+NvutH*eC+DyP;IBmjjw-OIsg@o&Vgq&IvwGw*ilN@e+
check all 4200 @Impe-Ol+RN-HRT@BujKL+gh%kSGOec-ZkbTGkR*k-vXCdUS$+GB/fU.sVZqyvDA&/ls!OQAr@!PwxehDRPASwuFn$bpcCKXSt&@Isv@nt*nUy.mCq!mGGXs
check all 4240 P!FlNnEuXOTTNTTok+f$?B$dz.!y@-I.&+hrknWTh*dbOwvYb.efZFVpA-al$+dHh/+F%-hcBbqT!hSm+*drPe%FrXPqH;wcfxecs-/oVsbIe*&/fvsLVacR
check all 4280 +f&SF&lJwAx?Mc+DTo$U%ybkCPRDSmNRnI%CyRx.DFAzhth/;Imhpu+mpXyP%YCDYwVokTlZUzy-*QZJgZEcX!jZlfKM;GC$kiujk-QVhpuKzcDuek@yZcjk
check all 4320 XdUh@BVpZ@PuMqmA!CY+JkkbQ.+z*%a;;lJDxLEacuplvkgXYAw;TRIYTYYDa@qv@w-WIVGJyIaTsfAT*MJk@QZVpHZdttgRqntr$eqorvNJ!VreeafbsBmt
check all 4360 M+rbxsfQuvqVJEvXmBDyRyIFxqnMWeiifjAGCdpTt;LJE*askcYPtYbS!.MSqgTMO.t;P;Wrs.@JKIMCaDri.Iu*kTPS$.%-+.gJnefdCmPciBKPHrVEAC.K
check all 4400 rzsoJMbKldUjEi&HNtDtvqUe/Q@dRw-wNphK!?P-ujyjNsABaM&II?x+i*TLB!h%h%iOxZxR&gZ*/Qo$+MM$%YcwlkRgXoV;UAb@Ljgn+o!MlLhSmRQrol@$
check all 4440 ozuKe/ZBXQlyZop@MbTd@X!gDJEYfUOZcQV!RQps&YfS-mxFAi-$*oQQ!Wi;yL/?NY/;xjtdIJ.rnuLv/j%xc;q$ERSgs/fFPbCTZ@RyqYn/&QeTJREnRArH
check all 4480 .Jtgf.OQVY?XUQf@ztZ&quqNHj?upAFB+v-Rhvhzet+-JtqV/JDVM$jLtTCpVyKyVQJiTKR%lOjxsolOBlc&xxrzknu.*oK.ejU.PmT&Us%rIu.S;xg&-h-X
check all 4520 pN.$sNqvB.m/EpLdJYns-Khk&E-jxj@elzeVxGFR;AmhdeOYYq?jxvo?CxZpte%O+wGHT;LKnjARlTadov*t-T!qWp+lPM%FiQkueL.ad@!WuR$i??z;dWoI
check all 4560 uNZWyxWLx?/yvePreovc.JT/+Uvs/Xa*UTcbungo@KKtxR@./UO&vwYMdvWtgGzSdpSsaiiwdk&RXlTsoPIVuJ$Z*MCf-e.+OhDtI+DhSucME/rzvWTefR*m
check all 4600 Zs.KGRMnEO&ZZl&B;%L?&oFgZMv.tmgmqB$d;DgrSmXr?tfuJBq.ujL+WCgtKih.qloakYedKwUX@QLXnSf*&LiTmm*cvoCqBiI+q$akHi+qVx!gwk&*uxf?
check all 4640 .NgL/kne$GrsNz!OsIoZSXT?yMOydFKpYH+C@SOxgHWM&BPNH*zD.hlozzBUE%T*%vZVMop%xwup.NY&lw!ft+PzSmGLkWjGgHbGk;oj?.*aMqUklWqzDHrD
check all 4680 sPbOXyt%IHWyo&kgcDCxZ/EG&YpZsu;MJg?iM+BBGcgQFDER%HY/Qg$YUhH!@?RVUJKQBOTIrfkzuw!iu*u?X+tp/+i&pjS/rfqBHhUMliTPqtvbpqTDez&;
check all 4720 Bkjy!OySK!@/jn$bi!C@NYFnASt@dwK$QpoD..eyVZHirJcv*WCxD$/nChlgsYkerE%*ySwfl?wm%yDtEI+;*zO!xMBJIrmFHoAMkPllT*XzJn;!Dqc@+l/f
check all 4760 wVDkDVXo+zAowUxoGqlznuSvMnXqgKLRzNYcdf?LH&uf*UXAhSdK&heod?qHdH;t!jPQVNHNtfS?QWXmn$Qhq.eJGYJQFFzHPqV$bPYOckbaF+PxM/Lt/CTL
check all 4800 p$!vBURN;*dKX.TWLLRDozCU+v+@PbOYRU;PldiabXMiBfV/yUb;dAyy$@AMqfLFR+VI!;IhmhGz-PR/Tq!jwoY&vjOVkZyy&xBi@CAyPOL$UpHnYVJoVM%V
check all 4840 Cs-XAkkQLO!&FYyGG@mZQ.pX!kZ;FgPPKjMhTS*tSEvr@EEKX?@FnJzkbhXxT*cyTj@O*!!b!zHs&hXD$XzZm!xs$c&sBgZ-TLJO!@d+omjFFBDQK$I@bzIf
check all 4880 rqBePkGGuz+Z.jga@rT+QjwY*!oXzA/wEEVA*.wl*gHPznP?ARaJESc*qagfw$&LFQJTXlgkcKF-QE*mprSey?itx$zMajk.AD!WCnqd%%TyTWU@*/fIeg%$
check all 4920 s-tlJWNGJD;h!kTiiI%aKMNeAbPBowb@fBfe+oa&wP*Ud@DgpKTPrOdZQ$KY$vyBihcaw.ix+VU&oO*qpGIf*r+*Eu%JQjUOXB&zLpAheFiXr*Ed?L/bx&$Y
check all 4960 LQdO?;n;hIoQD/eKmWiZ/;%udboql/?Z??cE*k;dFHXVNMs!WYb;eEM++C;HgQ.ypTjX&HENRRmjRr*P@ksPallzXtJ/tfpY!vtASmKUn%DDsDT+ik-+j*NM
check all 5000 j&/
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XUJWLrECRmRmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p61A10mp13?22D8u?21c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H
check input 1701 J7NF3RnFQ2Od3jh-m2j1w7Sw10NCOd42&8Od99*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx
check input 2190 Z8iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176Zv6x2V1LDNl1o1swe1n1I1WU1.1a1Szc2E1I1k2B1I2h2r
check input 2933 p2g2D2a2Tb2v3e+1t3M3Yr3&4Wf5l1y5k3G9+9M7$j3A3fd1y1K1A1&1zB1/yMv97R7lIs1KjdZnVUpt$mW*KrS;uBTs?hmg$2sn1s2o1!U2Zj1i2Yq2r1WX
check input 3214 -?2z1m2&2t1J2c1o3.3G1m4J5t5Q4z5+4A3B1p3%n!1+1;1j!uCgxEgAq*ht/J+hHzI%Y1DFLUmZE$mXy;TSzQ@GRh+e+.63*hqZ.y$!eITNOwP;v$QvquTh
check input 3428 pWL$%YDchGoVJs1PdmuF!?dlUXBayQI-QHx&!nTSrscIzUzXI!@TqFMYPMi?iPMWv&V&LndZ&%gB+kbk@-Q&GboHRozOqRGwjRiTtOKYjsOdyWGibFSxGZou
check input 3548 achc/SWcTN@g!yQhokeWgkZDn*a+V.qeH?nTeLRW.aJ-kjfOd&UKzSj-TvAI1BkU%U!/AD+N%IPNterQUPvYM/JhRjMWu/Xv.*35O7wQ91q9wQ22?144%8?48%
check input 4027 ZM1y1n12iu9j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ11A@4ie1Xe1&E1f+R16gD5L1u?8R
check input 4279 F11&HM@7GPsD1!+5;2*q7BM1C5Sz3H47D2;R118e85wIQ@tg?e$qT/Fpe*Uda-HN&gcX?jVUYr%MPjztvWz.HxHo?gkwtfTbZuO84sd19sd25e!52R7pv110r
check input 4968 pv
check rider 0 %/ctUzP?MblnTmY!wLWpXa?Rquwkfzt!kActTY/!WoGcR+RdVgV$iWQpdMa$MDr+GlmqZxcw2dgSaZP/wzfP?JYUfCPC%?JA@/IjqiY@GQIR?a$Ufcr.Qy&U
check rider 121 XhI@ZRezkDSPclIA@1nUVYS+s@*LIxE$Q?UZErFgsK&mQI%S@FzfLAI$Lr*keyAkFR%af.omzO@!Z/Ke;%E+HLP1*-/m*DWoIaJIsAIhwnioNiJNlDUYFs;J
check rider 241 jO;/olEfHSVxLlet-zdgdJX/PmkbqlfOMQJ!JIN@.szSdXcjcUHGNYEkcJb.wNQOIeUpADdEliBa@v+d1wDeUS1CSrLJrpNE;KU%*S&mkL.2qhyUVnO+E%v-
check rider 362 l%OijxJaqrwtGvV@U?LigVb?rdOyWyfXWu&y@NK!ceKlIg-1Buy+rUR%sDy-UkCc%IRJnxwCreuqo?X-IizNIGe&mAJOzE/Uv?ZH%FgpXabzCu.%XxSQvrcF
check rider 482 pKPNO%cD$usDNkTexX@-@Tbsp%f.aBcOELjtuf?/htQxrTxM1/WXso*WyUuLCIY$h*a+E%@1QCHb;+QI1UWqSUgkBUcan?Fr&UXIvZxYAt1GxhjaMvguQJQZ
check rider 602 c;t&PqDfcOWOioUR!E/fn+UmrJlq@BNc+z%TL+zJQk%uqHmAeDV$O@RiKzt*JKW.VPTb&Ms$oE?;Kl;hZwrCJsHiNZ;rO;kEs/JVcELCoptw%izwymLfeRIz
check rider 722 LzS$ejbRSvxC%jEjdBkbVS.OaeZ;nvXouSUaD.HDo$/jv%F!GLfF+cDRlQtD&h$ifmUR;E!xr*FWPMK?l!pg&iEGuwRIXmeESWRsfjTA+PuGAhdJCvPC?Ii.
check rider 842 o&.%*gcD&1w%NgU@JSTHmSQB%f@tFWYEgWnFXVXrGublBsFdBa%+L&HGWFe%n;C-I.kIboTIWqaZcycYTSXfAQ.*cO!iwAOm*JlcZiMGXU+BmpXCGvcrj1*R
check rider 962 !FYwvk@BI@T/cFTzJf+LSFi/.Jk*dFtwf*B%jSHUKzCQm&O$is%K*NV;Sb.EsbmYIiIBJ.pXTZFIEvxCWBNOhc;kI/jfewJvZhFabA!&mZTHVE+w?FgJ+Mlr
check rider 1082 QfxMv%ISbvQPpTmKQArDi/*HTj/MqAhZuXdbrabRFAVwKb-%Ifl*?aKYTKqv.zNxIwFs+EF@!ZTX*PGQIjb1yM/u&GN%$nvu-+dDVGz!RMfF!Garqk?bHa@m
check rider 1202 GenIA&EQak/*GdCTaLGe.Li-SOgqmcKjc1lQoOtD&;BMkm;Jmcty;dz-JHi$evIhjIZJhpdN-;arDzVWYQtAr?V.ZDkINiSE.;ME.Q-y+!.Pp@lLDYLfr/Hg
check rider 1322 %jwxbTgZUIruJxsPIbT$cQ?AB-EKZukqENV*@uAXiC?UnOMOTyhWZIn*-VrJyAedMzOSsFJhYPvG%/P;TR;@v.ZkJzhsg?@p;whQN*h$?hWzjmrjY1gSc&KU
check rider 1442 GnZxQgPbB?;VLmwQzaEvhOUsIiVxi*+qTMl?Ioe*by.CS+LrefC/E%kDgeDsCAHi!CNFt!sxuYoA.x@+CfmO+*rS*+WTAI@dJ*fWS%.zkC;@LK!1EZwa+ZQ*
check rider 1562 DjaRTpBRP/xkd;vPz*B%ylgvFJFiGY/nzmQVsDGcHguAI/Ou?wg$Gp%hcm*ve&KIPcsTN*WiRpTgdqz.c$yD*jBHcyOZ%DGX%+ZQMCULO-RNhBOZ-VECq.te
check rider 1682 rZzt*GuplA/.V?HD-WFC%QztmQvncM@mARVd2Lg.S/hY/&daiVO*NegLMTqUKoZcItUYJDByShfKEjJpkToaeWq%oJgjb!jN&EieTAb1jqu1vA?grE?$1prc
check rider 1803 NfS1oz?DYsOf+FsHpcbmAZ/@jZhqdn$XVatPMh$;NocySXbIiUVayRobReMYyn1l;NPRQHOVRZiSJGpqgPTsUM/+;Hnoi$mz/EIQuD?oXTF@BDp.Mk!xAad!
check rider 1923 rIbIGJ!u-J?XBfEZwki.1wC/oJ/YOJL$XjUb%g$w/pXihZHs%;jLNZCD&oQ%ZT@GlaFx-D/QXV-EJOxNiJDTGNCXGYA%vWoO&ZHX*p*$oc&ubz%eUohIy%Vy
check rider 2043 g.jYrK%jiM?.MqcKDWjExZ+PqxcnDvaSGF-b%GgGzoG+yYGDIUv$nwYjwqa;QF-&%pXYG-rZI%T?%1@dNgyvIL*SMKF&oULDk&IQ@zvhTijJtw$ZTDy@;hqv
check rider 2163 ;tfVGUpqPa1vHnd;mnextgy$dLHhSrd$hufuEo+%USDmSpGo-.OV*nWrTyQ/-wCd@SyKOPvXgf&Bu%YDujF/nBuSZ.aJPWZutyJSkNVSHf-ikMWBFig?FdRY
check rider 2283 IExuf?JSvGP+MQhgnJnR-UhWKgL;.;vlVqeD$Ubi/QiBS?;M;?dtkhohDfkp;nz+-gcV*TPlAjQrUQ-Omd/AGkgi%UfgN%dws1GPvJEwPZVzQ!V1YDuUehGB
check rider 2403 mxhTKSInHN$dV*qt&Dxuz%+kZBrcomePA1;p-UKqlbsKYB*KzYcfj%TZ@SVa+L!DBjPMvBtCL?rBZsYZIAVkYnhtUarYLjA%OX%eZ*uTsOhtLfjokt$hg.EG
check rider 2523 JmtRkRWDJh/!WG%Wfc?s@wZJa?g$+$/Sb1+1W.IKCjVAtbCX;IkVYyas1lqPLEoKxG1jfJnUWICAshDp;ihVJTknSHKq/U%SeL;VOKdnS$*Q;g;mt@mocpom
check rider 2643 QTG;raHVD$sanZVyayz./peVyUyYhcLpNaGXbU-RoeChAuWKGfk-YnYp-mxd-IVYANqLDp*VndCY&bvfWZGARqIUry!v?z-xjOU+jy$K;fsFadonO?zPnsw?
check rider 2763 yp/E%/hANVwi$WyTblevqcF%iNrK1Qr;mJPTdzvXQB&JuZYfpEFxSVusjwKSonQN-EuAydBcSiUl$gHCJPv1!rPZ@CIKaJWpBvVY@/uFlIbQ!eHdm.PbvuK/
check rider 2883 WoVigpkA+A/&Y!t1;onVPyZ;C.flhTKwnMZPyuERhwsn?t%gYw*Pet@G;VpIGhzjxnxXW$azaDB$S-ZfwADoYK+syh.*eXSQO.P!fAjq@XJfzXM@$?qI&bt%
check rider 3003 @o/eG*k;b?dzKPmOFkE%?vTWtoLU!syDzP./lt&Fvi/H%k$gzcOj?u!+;xZdDyEJoIbuCD@%aDrwPWnSEzrbq$?Jz.OPRa;%/P*pU%bihEVriNtxWhsAb-BL
check rider 3123 OwtJLTtaqc-r*yhQ1YSyD$dJw?w&KHQ;qcpBq1Cb$XK/bAgAlFxQLh-HoN*c&c@&yji$AO+?jQOCuwUlq&fW/Mr@?woe?Y*pi+.tWJoB&I@%qnxAm%Yq$eDa
check rider 3243 JTrM$kJ%JMPG*&TQXd*VnOw+h;UpLJPEoK.sxYVF$peEReJy*p%k!E@vbqpxF*V%oZz-.HxwatqhxHzxCPxdL!DIgt?CM+1lMUf-Vs;TVfh?k@YlF%uQ1G!m
check rider 3363 aMswR-eKNhGXG!1sXokoF@dD%e?JOPrU;/Uijk?EjpPWTGWHj*P!tAD*NchbjCW1OUSZgzKwHJFbM%gLS$uMF+qbJL;aOiSIQIEfOzSr@$FmQnQWKRw;yDhD
check rider 3483 ODCKEV/@a?FDVZetKivH;GyQxO?kwbud@wkXHUJjskSQ@.NF-bN!GJWn*-Wn-EB@/vmr*W*UQfU?pY!hq$.G%CKeZj/rJrGY%DRZeJRN;@hbxT%yglmtH@nm
check rider 3603 luI$HpMVFU;!ohBG?tyN&d@PVmPhQFAsPRAr2$BkBq*Ir.NrXC1jXMa*EriuCZ+2vmN.diUNYiEs!mYNj;!ExI?xUFq1K!x+DGb$b%WPrVL*ayaHNZRhOp%Z
check rider 3725 CEXFHdsgGkT-DWhlxPAWiYh+$F*Hm/Eisu@jNixTg!WGUgcqB$yD1.T1v%JwAGgPE%u!EufX$OLRtv+Fdza1JU@brwtqb%DPZ?MAUxix.vqAQyOClJrmqnju
check rider 3845 cH/BYe$qgi.Ntw@?gKyDfYIlb!raBqAt/xkMdNTCtT1IuQFM.nYG*q@amunZB+iDl*KlbkUiV$aLN*?trTon&Ntvxs!+DtKEYcjAMD!rC@jXrQpoT%lDVF?S
check rider 3965 jawj;%nka.@MC1wquJcZyDuKa*NjCmXBAutKZQDReYj$Za?MrtQsWm!okrDKLCTNiYlT-/p@/DbPYebNZiqYg@phDER?+vyIpeZrwAvwAVnpm*cOHYfMb+wW
check rider 4085 vRrWf&XV.iVi$GwJN!@deNIKv@1EFYb1YsENfld!o+zReWAsDix*CnLsOU+%;*L&vf1UuT+dVo;gV@JPHq;hacQ&AXanVS!jqsnjEVvs@NmwiyEtlIVENR+i
check rider 4205 .vFoxk&FnPQxofcpRbKOvIzPfEJj@Greuy$@AmX-fJtsYmDVN/ygARl&HYpuwFEWu-NjqbzVEsBg$BNb%/+YuHpkQ1YV@gjvIwAW$@uvndeEiXC$HqYh.Wlo
check rider 4325 GQ+GY*JRHXUMdM;HLQq@kYHg;umykvgKmAlqYJoe+;eTNt?jV+VRNjn$McW;ft;tl&KprCr1%Os*D.TclOQJGnkhw;JP1LWgmAvaxfV&$/eXzZjdYJ1ktNzk
check rider 4445 z%k-*rt-dV+kzN!bAHdA%E&yc$UXwAzhMiZ/RCGxJkzCdsOz;TyF?mWd/az$.PLclymkaTLc&wyTDCrYSCuNnG;JIZRU@kRLbw/xm.nj&huz+ZFkLkJr-OpJ
check rider 4565 CjqB!a&bqzQanGeCrnlslFKQrzJiRqRnDdYSZSIBad1WSQfUXWEsMy?ZnsGAJ;1yrgO!N%FfTgYavRov/.eGMoEsvyt1-jQyFzyYxBPFkrcqP1yVoOeNpE1l
check rider 4685 oTxNO?xeptiPrUfy&jNDR+ksuE&AcpRki%PtifhXZhr-rgL?vabdijVeovypEFurivy?nsTMoqIfayNLSCW1e@SuR@blA?bB*p1CwAjbmKaE?mFRNnN.dKmV
check rider 4805 PxU1fNCT-tI!YlSki&/xEW1B&@B%uPMKZMI@qdGNgj&GbDSCw-!1/WUdQK%dKRhzmd?$Q?Wup!/uXzMTGxFCTWG&biphvEb&j1KhQmnR.;t%ySrSrNd&M!jb
check rider 4925 .G/R;gE$noI$IdIzy+CZnO@vy?J;*L+isFVDIkeU&B$f$.flO/wx/!UgZrz$dYHJ+gzdzTZqhcMT
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@28A&lxEIkdEF$suKahoQ&PrfDRSGvlCjGa.dCmq%MOEa@Bev?*@;YB?ogQW1/s@FlCuvNtEW+N+InuUcjHbNUj/dN-T
check timing 212 $Br-DlZ33*TrvSg-+?EMI.74?kRM&ENUhia*j10.35Tm$@Gpctu*@xg66bLr?sYURBOMpT70.*MwQ&I?mIkRw69CTL*UFkF%m/.BoH%G$sUBFqmfTeF1Ak%o
check timing 675 !CLTQ/+YcUDxQw@/V%dBVtNWN.+/aOs-Lr*!gIGeC!gmPfEgud.CwzfMPtMCr&pJhMpf.$Y+rD?1$J&Dd%P*TMjhVp&Ux.mhjF$wy.ih;U.?m$LM&Nw?&bB$
check timing 795 tZtaIQ@.j-SuYnrsj8glyPvKh&w*p!gK78fd&oVDks;bN-XC8-jPpYIAngL-;s+NPUlYUBSsqxYIynCpwyokyKN1l%1!.XyWMJvpUthtKFkVseTUBbRPYiVm
check timing 1005 Sv!&wA/TfoChJE@VKbt;wtfJiZ98bBd/o/j?qM?e$M68XMan?DrcYa$iU70vIhlCtRgBnuf26Tiqd?A;lMSRQZ*BsiL!-um&1p*jlBoIlviT%hVmCDBQMIB;
check timing 1379 ?$%pHgR+SDsDj1xiYqovTuRWH$YxNms$s&jL/osjpaDANX@PU35GSr-WfBg/EXZd73.1N1&nvYTEu1ie%&@ZNbZHzXYr;eaM*iZd1ItoMvjl+eVDPxzopja5F
check timing 1608 iopy*tsOCRKCH@*YaS/A;HT*emBz!Cn!&bPh/ZdN$Z2aC*$p.Jzd1idbpchqSwIfyeYPzk+Jfe?VYb.Wcfn%vlLP&tuxG12zoHXWLhoMngZ1+KuSPnxY*yiE
check timing 1739 .dLG!PxZJkwURjLIkl1Ffk&RANHSd!BqTXkQ*Mt+jDzbgWRwbu$joTG%cIEUw8af!$T!zbr&vAMzaoYEvgPyC%P-w&YwS;eo?R!hkOR+MZrIg1DLTXWwl1*Y
check timing 1866 hKGn!ZPhUDvBWhsIqhIf;K?L-kOqr*j%qITGEk5Dd1SZ&ZC%nRG7@*No*tpTSCoSn54@okNV&*RfAsNx48;oDaZYc@1*paZmAVCZOuT.hUp10dipIDmb%Ewo
check timing 2102 cDdutc*S&Aw&YlJmAPfweA;+6T@gBFpmJscasy/bEu$F/l!A5VUciSc/-srkq%1BRkhyzPEuVqsr%qi$fJeyZK1d+Kgy-D*OWjpX%lJo?mOTD31qMLxAkv@i
check timing 2260 !kSe64JcXA.u&Sb*QsQYUketjYEcm*c%tlozMvyvaPuiMDFV&TuesfD-MesM-dy?VgT/&?-/+UWx!?M+/CDYh!U!RPr$Z3s+tCTiDoO%3E;SGXuCBKkFKfcj
check timing 2446 K/FgHyO2@asTb?aCsROsEjCNE@NtfQKuRAhQw43G.z.?AVI$Tp+M19j.n&JUudPi1RfN/M%*GSZcaHPeGTUR$22v?QU$VkQBF$Vv64iZ*pDrmDrzx-vJq%Kp
check timing 2707 *YTh;iljUpLyQVetP@1dQ-&lvC.$@KGzF1d/kfDj+c@WBWQ;Jsoch;yFS.kUaoA.U*eKqaJOmUYtBNeyOpzbTA-70tNmaxApzTWfm+169YSIqmaCQhAvr&RS
check timing 3061 MRa%o%En;sWOMc*z+.+tw+/cT;OJ*Znd&?c.qsu+T-u$E&kLWuMFtazdNoYbspogj1p$Jw-DV+s1Vus&RjqUR7fih?TtKXEzfViKJLfAs;u-xXzPT%CKszQi
check timing 3187 &W.xBqwjQbV112cIsR8NMnk/jnEcSy&LX/nZsnIkmIyAC*gQFZA&hwC%?GZfoyRJGkGksXTHE!w.ycNqnNHFjGRQgYu%iCIOSMk!biJ+VE235/BdKrbQ;ocR
check timing 3655 fW/w@ct1F!Sb*P;*jWNYjPN*cFc8ZvwoZ;ejnbWmFwb/eYkRce/Ut$MWE/uZxChujxFsC.CvpbZ.zA+Qk1hliIYUJTjoiAak+%XKIirISoiM!XIUrfJ!d1-m
check timing 3782 t?8;s%og&.ec&gZYS@$Vqd1uMGgmaVWBgB@+Lpscmca!tIlDCg+d$I.TwiEniyiArTxVQ/?tGV@I*yDE-lAr&YgvdYMQA$vKuDw73G8nV1$SYGzn?qCOo?nN
check timing 3987 ;Xa;K?V*j+U!HyqKZGm-*FReAPujLKpWSqDBrpCTR?qlOwDkd?EPTdE3WmxPJ!npnMZuzsAk?mcx%bR9@/!%u*VDuwI*Tq4nZO.iC;i?N&uKTUuMJo*Qd6NI
check timing 4125 Rhu1WEqfB-N-MLFdg/*pSx+m!Fw10c/jN1-EzF;t$FEd.*XYjU%M&u/M;ISodcVQBD@*mnMTDKVRCWaSlEyYQBW@fkQh.?.@.+.EXdYE!pfhUkg/Yk@D&U*+
check timing 4253 Xk/Las./cTbYozgadVMB1pCiA&BdavLlIkDF2sTtaLqIPYPxU?XIyHaUrsAXQjO&TGjiFLT$rXecs1aiGLItcJK$aso/+H?B%E.AQTt+d*NDJvE%xpZm-dqp
check timing 4374 axCfkcYBcKRZlvt2i$A/m?JKRt1D!ZRXIRwXLRmhCOWbfYXqEgslOTrObPI/WRWd.BqEX.IC*!.hUkTr/yepE1yOsQd*ixEMpscOA-AVNozVXAVd31apY?iM
check timing 4524 E.m?DQn66K13z$nfb$.Pwlhs%45b;SIsYNYaW/vE56nWixiN!Crhtow8QXpZVlb-wzHpwqerSZeUc&G/dz?aMdzf-Jfnd1kj%xgzZLQkKyJQi.*RmAoA-G1H
check timing 4823 pWzILEwnL?MIiCDpvg7eHAn1qv1-@jdedYa/c.tNOuRSu1wmFT/%;HqlkheFc&ViRudap@A.EjuVQ$V.DoGcizpfGtjcOLS$Nol%g%Dv1Z!LUploP./15Fc7l
check timing 4969 qOYsxQP%+Oq!@ZmZtKAziThILwCPqr.;
check grabber 0 A3043+A262;%hHsn@ANtLxyAMofHzrsMzdMSsl*cXklkJAHmZtfH!tBS?t!sK.!mtGFl-ObEdDkmEknXWterAx*Cm/Wn*hdy-wWu/jY%LYgEn1iMtf1udbj*
check grabber 3418 ykQkbB-wunQnwzUkU%X!gbynb*ImhlQqv!EJb*OjR$!/%Dr.TgPHgB@NAlCMhv/;xOE?G-ekJiYVYPzB*?veOoOEJMjyIdY.OetK%CS$gZwm;T%CnDL&crp!
check grabber 3538 VRjNgRtDdR+$Xw1zGvrRLUGvzuSUbs$t!BlPX+q/PZ.qK%@hdo!v@Gx1R*hMfJbmH!qjW?kwHVs*csWNTQZL$zavtJA$wm+I*M$N&PUqNvGwUQwA
check race 0 C%80A81y87P86?58.78-82u81*168s113g203qZ80N81$82G86$87a49o95d101e128O66Q78a94@81d80N194V84x76R60G113h143I45m258F94G240+w132$
check race 3961 B211T120Z87Y70a64U92E57w80I208p
check mover:0 0 FK478GH179C478GH179K478GH179C478GH179K478GH179C478GH179K478GH179C
check mover:1 0 FK478GH179C478GH179K478GH179C478GH179K478GH179C478GH179K478GH179C
check mover:2 0 FK238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH179K238GH179C238GH
check prop:0 0 t.&kLz$unCf
check prop:1 0 moOWjhQPOlj2404CsEAIaYg$QYeWhbVj-bnhVf*N%p
check prop:2 0 Iu?PueKJ@gH3033Xpcav-L+iqSl!
check prop:3 0 @%$@jiYLZfBwNI4810AfLKbP.HBZQ%HWB%fe.sTBU!MAJHMWfpt$UgR+rzo1QL
check prop:4 0 qDrgWkbKg%LSDp4810OZJ$!s+ke;1CcRaW!zVPElFXx-ITYVCMKcn$vXMiR/VI
check prop:5 0 hW?Et$&k1B-Aj&4810B.K$qE?ru!KPclbyVSvmdx.F%YX?p/$UeTP&q$I+bjL%
check prop:6 0 tEGqIJQkN$*HqG3294HqmhnP/LsC;%@.dVeNQYyh+BTV!oc%/EpLagXuk?-iWSPWqP%DXr-EQ-jdC@%oScFz&GVuIPTwrhSCSbPvsKTE!%-o1.Z+zyhelMEL
check prop:6 3410 T!PX-ptj@MdK+S$nSAengDqiEOAlKH$;$kVx/*T$vWpYgJOH%$s/AN1yqS&.mJVmpNGAoW@euTucQ&a&+oF.Ia-FcrTJum@spjoAaPd?pZRfJIFOp&CQ*TLM
check prop:6 3530 xgqgE/ZzIKBHBgUVbf/OSzIbV?N1e%a?HBwDL-&!q?bugzy-inyKsFBdyPgs!Jz!RhO1xlAnsN/SoI$togqrqCMAfNL.YEv?-bFNwPgRc-t/-ov;o+W+uhqN
check prop:6 3650 H1kDfHqTpF
end b7cb73a24621071e
