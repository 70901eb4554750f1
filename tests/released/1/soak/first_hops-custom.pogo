pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=first_hops map=e1f3ad8c736025f3 tuning=f3a607abfcd6fa55 inputs=4bfaca28b91de93d ode=bb85c73917633a6b
level first_hops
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
13 charge move=0,-0.68 yaw=96.41 pitch=-72.58
1 move=0,-0.68
74 charge move=0,-0.68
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
22 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
130 charge move=0,1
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
19 charge move=0,1 yaw=135 pitch=-90
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 grab move=0,0.5 yaw=318 pitch=-19
1 move=0,0.5 pitch=-18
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
1 move=0,0.5 yaw=71 pitch=-74
1 move=0,0.5 yaw=74
1 move=0,0.5 yaw=76
1 move=0,0.5 yaw=78 pitch=-73
1 move=0,0.5 yaw=80
1 move=0,0.5 yaw=82
1 move=0,0.5 yaw=83 pitch=-72
1 move=0,0.5 yaw=85
1 move=0,0.5 yaw=86
1 move=0,0.5 yaw=88 pitch=-71
1 move=0,0.5 yaw=89
1 move=0,0.5 yaw=90
1 move=0,0.5 yaw=91 pitch=-70
1 move=0,0.5 yaw=93
1 move=0,0.5 yaw=94
2 move=0,0.5 yaw=95 pitch=-69
1 move=0,0.5 yaw=96
1 move=0,0.5 yaw=97 pitch=-68
1 move=0,0.5 yaw=98
1 move=0,0.5 yaw=99
1 move=0,0.5 pitch=-67
1 move=0,0.5 yaw=100
1 move=0,0.5 yaw=101
1 move=0,0.5 pitch=-66
2 move=0,0.5 yaw=102
1 move=0,0.5 yaw=103
1 move=0,0.5 pitch=-65
2 move=0,0.5 yaw=104
2 move=0,0.5 yaw=105 pitch=-64
2 move=0,0.5 yaw=106
3 move=0,0.5 yaw=107 pitch=-63
1 move=0,0.5 yaw=108
2 move=0,0.5 pitch=-62
2 move=0,0.5 yaw=109
1 move=0,0.5 pitch=-61
3 move=0,0.5 yaw=110
1 move=0,0.5 pitch=-60
2 move=0,0.5 yaw=111
1 move=0,0.5 pitch=-59
3 move=0,0.5 yaw=112
2 move=0,0.5 pitch=-58
2 move=0,0.5 yaw=113
3 move=0,0.5 pitch=-57
1 move=0,0.5 yaw=114
3 move=0,0.5 pitch=-56
1 move=0,0.5 pitch=-55
3 move=0,0.5 yaw=115
3 move=0,0.5 pitch=-54
3 move=0,0.5 yaw=116 pitch=-53
3 move=0,0.5 pitch=-52
1 move=0,0.5 pitch=-51
2 move=0,0.5 yaw=117
2 move=0,0.5 pitch=-50
3 move=0,0.5 pitch=-49
2 move=0,0.5 pitch=-48
2 move=0,0.5 yaw=118 pitch=-47
2 move=0,0.5 pitch=-46
2 move=0,0.5 pitch=-45
1 move=0,0.5 pitch=-44
2 move=0,0.5 pitch=-43
2 move=0,0.5 yaw=119 pitch=-42
1 move=0,0.5 pitch=-41
1 move=0,0.5 pitch=-40
2 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-37
1 move=0,0.5 yaw=120 pitch=-36
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-33
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-31
1 grab move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-29
200 move=0.85,-1 yaw=259.68 pitch=68.46
2 move=0,1 yaw=197 pitch=-5
17 move=0,1 yaw=198
13 move=0,1 yaw=199
12 move=0,1 pitch=-6
38 move=0,1 pitch=-7
11 move=0,1 pitch=-6
8 move=0,1 yaw=200 pitch=-5
6 move=0,1 pitch=-4
5 move=0,1 pitch=-3
5 move=0,1 pitch=-2
9 move=0,1 pitch=-1
10 move=0,1 pitch=-2
39 move=0,1 pitch=-3
9 move=0,1 pitch=-2
8 move=0,1 pitch=-1
8 move=0,1 pitch=-2
12 move=0,1 pitch=-3
24 move=0,1 pitch=-4
11 move=0,1 pitch=-3
7 move=0,1 pitch=-2
5 move=0,1 pitch=-1
6 move=0,1 pitch=-2
3 move=0,1 pitch=-3
4 move=0,1 yaw=199
12 move=0,1 pitch=-4
17 move=0,1 pitch=-5
11 move=0,1 pitch=-4
7 move=0,1 pitch=-3
5 move=0,1 pitch=-2
1 move=0,1 pitch=-1
4 move=0,1 pitch=-2
1 move=0,1 yaw=200
5 move=0,1 pitch=-3
6 move=0,1 pitch=-4
9 move=0,1 pitch=-5
23 move=0,1 pitch=-6
8 move=0,1 pitch=-5
1 move=0,1 pitch=-4
4 move=0,1 yaw=199
4 move=0,1 pitch=-3
5 move=0,1 pitch=-2
3 move=0,1 pitch=-3
1 move=0,1 pitch=-4
3 move=0,1 yaw=200
4 move=0,1 pitch=-5
5 move=0,1 pitch=-6
7 move=0,1 pitch=-7
20 move=0,1 pitch=-8
5 move=0,1 yaw=199
5 move=0,1 pitch=-7
4 move=0,1 pitch=-6
3 move=0,1 pitch=-5
3 move=0,1 pitch=-4
4 move=0,1 pitch=-3
1 move=0,1 pitch=-4
2 move=0,1 yaw=200
2 move=0,1 pitch=-5
3 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
5 move=0,1 pitch=-12
9 move=0,1 pitch=-13
5 move=0,1 pitch=-14
5 move=0,1 pitch=-13
3 move=0,0.5 yaw=199
4 move=0,0.5 pitch=-12
3 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-10
2 move=0,0.5 pitch=-9
2 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-7
2 move=0,0.5 pitch=-6
1 move=0,0.5 pitch=-5
1 move=0,0.5 pitch=-6
1 move=0,0.5 pitch=-7
1 move=0,0.5 pitch=-8
2 move=0,0.5 pitch=-9
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
1 move=0,0.5 yaw=200 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
1 plant pitch=-31
2 plant pitch=-32
2 plant pitch=-33
3 plant pitch=-34
4 plant pitch=-35
7 plant pitch=-36
128 plant pitch=-35
1 grab plant
1 plant
67 charge move=0,-0.17 yaw=26.85 pitch=0
1 grab plant yaw=171 pitch=-83
1 plant pitch=-84
1 plant yaw=128 pitch=-86
1 plant yaw=118
1 plant yaw=108
1 plant yaw=99
1 plant yaw=91
1 plant yaw=85 pitch=-85
1 plant yaw=79
1 plant yaw=74
1 plant yaw=70 pitch=-84
1 plant yaw=66
1 plant yaw=63
1 plant yaw=61 pitch=-83
1 plant yaw=58
1 plant yaw=57
1 plant yaw=55 pitch=-82
1 plant yaw=53
1 plant yaw=52 pitch=-81
1 plant yaw=51
1 plant yaw=50
1 plant yaw=49 pitch=-80
1 plant yaw=48
2 plant yaw=47 pitch=-79
1 plant yaw=46
2 plant yaw=45 pitch=-78
3 plant yaw=44 pitch=-77
2 plant yaw=43 pitch=-76
2 plant yaw=42 pitch=-75
2 plant pitch=-74
2 plant yaw=41 pitch=-73
2 plant pitch=-72
2 plant yaw=40 pitch=-71
1 plant pitch=-70
2 plant pitch=-69
1 plant yaw=39 pitch=-68
1 plant pitch=-67
2 plant pitch=-66
1 plant pitch=-65
1 plant pitch=-64
1 plant pitch=-63
1 plant pitch=-61
1 plant yaw=38 pitch=-60
1 plant pitch=-59
1 plant pitch=-58
1 plant pitch=-56
1 plant pitch=-54
1 plant pitch=-52
46 plant pitch=-51
1 grab plant
1 plant
1 grab plant pitch=-49
1 plant
138 move=0.92,0.61 yaw=69.12 pitch=0
1 move=0,1 yaw=189 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-4
3 move=0,1 pitch=-3
2 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 yaw=190 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
4 move=0,1 pitch=-13
5 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,0.5
8 move=0,0.5 yaw=191
5 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-13
3 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-10
2 move=0,0.5 pitch=-9
1 move=0,0.5 pitch=-8
2 move=0,0.5 pitch=-7
1 move=0,0.5 pitch=-6
1 move=0,0.5 pitch=-7
1 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-9
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-11
1 move=0,0.5 yaw=192 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 plant pitch=-29
1 plant pitch=-30
1 plant pitch=-31
1 plant pitch=-32
1 plant pitch=-33
2 plant pitch=-34
1 plant pitch=-35
1 plant yaw=193 pitch=-36
2 plant pitch=-37
2 plant pitch=-38
1 plant pitch=-39
2 plant pitch=-40
3 plant pitch=-41
4 plant pitch=-42
1 plant pitch=-43
4 plant yaw=194
1 plant pitch=-42
44 plant pitch=-43
1 grab plant
1 plant
215 grab move=0,-0.88 yaw=80.18 pitch=0
37 charge move=-0.7,0.04 yaw=315
1 charge move=-1,1
1 charge move=-1,1 yaw=317.47
1 charge move=-1,1 yaw=319.94
1 charge move=-1,1 yaw=322.41
1 charge move=-1,1 yaw=324.88
1 charge move=-1,1 yaw=327.35
1 charge move=-1,1 yaw=329.82
1 charge move=-1,1 yaw=332.29
1 charge move=-1,1 yaw=334.76
1 charge move=-1,1 yaw=337.23
1 charge move=-1,1 yaw=339.7
1 charge move=-1,1 yaw=342.17
1 charge move=-1,1 yaw=344.64
1 charge move=-1,1 yaw=347.11
1 charge move=-1,1 yaw=349.58
1 charge move=-1,1 yaw=352.05
teleport 13,2.5,0
1 charge move=-1,1 yaw=354.52
1 charge move=-1,1 yaw=356.99
1 charge move=-1,1 yaw=359.46
1 charge move=-1,1 yaw=1.93
1 charge move=-1,1 yaw=4.4
1 charge move=-1,1 yaw=6.87
1 charge move=-1,1 yaw=9.34
1 charge move=-1,1 yaw=11.81
1 charge move=-1,1 yaw=14.28
1 charge move=-1,1 yaw=16.75
1 charge move=-1,1 yaw=19.22
1 charge move=-1,1 yaw=21.69
1 charge move=-1,1 yaw=24.16
1 charge move=-1,1 yaw=26.63
1 charge move=-1,1 yaw=29.1
1 charge move=-1,1 yaw=31.57
1 charge move=-1,1 yaw=34.04
1 charge move=-1,1 yaw=36.51
1 charge move=-1,1 yaw=38.98
1 charge move=-1,1 yaw=41.45
1 charge move=-1,1 yaw=43.92
1 charge move=-1,1 yaw=46.39
1 charge move=-1,1 yaw=48.86
1 charge move=-1,1 yaw=51.33
1 charge move=-1,1 yaw=53.8
1 charge move=-1,1 yaw=56.27
1 charge move=-1,1 yaw=58.74
1 charge move=-1,1 yaw=61.21
1 charge move=-1,1 yaw=63.68
1 charge move=-1,1 yaw=66.15
1 charge move=-1,1 yaw=68.62
1 charge move=-1,1 yaw=71.09
1 charge move=-1,1 yaw=73.56
1 charge move=-1,1 yaw=76.03
1 charge move=-1,1 yaw=78.5
1 charge move=-1,1 yaw=80.97
1 charge move=-1,1 yaw=83.44
1 charge move=-1,1 yaw=85.91
1 charge move=-1,1 yaw=88.38
1 charge move=-1,1 yaw=90.85
1 charge move=-1,1 yaw=93.32
1 charge move=-1,1 yaw=95.79
1 charge move=-1,1 yaw=98.26
1 charge move=-1,1 yaw=100.73
1 charge move=-1,1 yaw=103.2
1 charge move=-1,1 yaw=105.67
1 charge move=-1,1 yaw=108.14
1 charge move=-1,1 yaw=110.61
1 charge move=-1,1 yaw=113.08
1 charge move=-1,1 yaw=115.55
1 charge move=-1,1 yaw=118.02
1 charge move=-1,1 yaw=120.49
1 charge move=-1,1 yaw=122.96
1 charge move=-1,1 yaw=125.43
1 charge move=-1,1 yaw=127.9
1 charge move=-1,1 yaw=130.37
1 charge move=-1,1 yaw=132.84
1 charge move=-1,1 yaw=135.31
1 charge move=-1,1 yaw=137.78
1 charge move=-1,1 yaw=140.25
1 charge move=-1,1 yaw=142.72
1 charge move=-1,1 yaw=145.19
1 charge move=-1,1 yaw=147.66
1 charge move=-1,1 yaw=150.13
1 charge move=-1,1 yaw=152.6
1 charge move=-1,1 yaw=155.07
1 charge move=-1,1 yaw=157.54
1 move=-1,1 yaw=160.01
1 move=-1,1 yaw=162.48
1 charge move=-1,1 yaw=164.95
1 charge move=-1,1 yaw=167.42
1 charge move=-1,1 yaw=169.89
1 charge move=-1,1 yaw=172.36
1 charge move=-1,1 yaw=174.83
1 charge move=-1,1 yaw=177.3
1 charge move=-1,1 yaw=179.77
1 charge move=-1,1 yaw=182.24
1 charge move=-1,1 yaw=184.71
1 charge move=-1,1 yaw=187.18
1 charge move=-1,1 yaw=189.65
1 charge move=-1,1 yaw=192.12
1 charge move=-1,1 yaw=194.59
1 charge move=-1,1 yaw=197.06
1 charge move=-1,1 yaw=199.53
1 charge move=-1,1 yaw=202
1 charge move=-1,1 yaw=204.47
1 charge move=-1,1 yaw=206.94
1 charge move=-1,1 yaw=209.41
1 charge move=-1,1 yaw=211.88
1 charge move=-1,1 yaw=214.35
1 charge move=-1,1 yaw=216.82
1 charge move=-1,1 yaw=219.29
1 charge move=-1,1 yaw=221.76
1 charge move=-1,1 yaw=224.23
1 charge move=-1,1 yaw=226.7
1 charge move=-1,1 yaw=229.17
1 charge move=-1,1 yaw=231.64
1 charge move=-1,1 yaw=234.11
1 charge move=-1,1 yaw=236.58
1 charge move=-1,1 yaw=239.05
1 charge move=-1,1 yaw=241.52
1 charge move=-1,1 yaw=243.99
1 charge move=-1,1 yaw=246.46
1 charge move=-1,1 yaw=248.93
1 charge move=-1,1 yaw=251.4
1 charge move=-1,1 yaw=253.87
1 charge move=-1,1 yaw=256.34
1 charge move=-1,1 yaw=258.81
1 charge move=-1,1 yaw=261.28
1 charge move=-1,1 yaw=263.75
1 charge move=-1,1 yaw=266.22
1 charge move=-1,1 yaw=268.69
1 charge move=-1,1 yaw=271.16
1 charge move=-1,1 yaw=273.63
1 charge move=-1,1 yaw=276.1
1 charge move=-1,1 yaw=278.57
1 charge move=-1,1 yaw=281.04
1 charge move=-1,1 yaw=283.51
1 charge move=-1,1 yaw=285.98
1 charge move=-1,1 yaw=288.45
1 charge move=-1,1 yaw=290.92
1 charge move=-1,1 yaw=293.39
1 charge move=-1,1 yaw=295.86
1 charge move=-1,1 yaw=298.33
1 charge move=-1,1 yaw=300.8
1 charge move=-1,1 yaw=303.27
1 charge move=-1,1 yaw=305.74
1 charge move=-1,1 yaw=308.21
1 charge move=-1,1 yaw=310.68
1 charge move=-1,1 yaw=313.15
1 charge move=-1,1 yaw=315.62
1 charge move=-1,1 yaw=318.09
1 charge move=-1,1 yaw=320.56
1 charge move=-1,1 yaw=323.03
1 charge move=-1,1 yaw=325.5
1 charge move=-1,1 yaw=327.97
1 charge move=-1,1 yaw=330.44
1 charge move=-1,1 yaw=332.91
1 charge move=-1,1 yaw=335.38
1 charge move=-1,1 yaw=337.85
1 charge move=-1,1 yaw=340.32
1 charge move=-1,1 yaw=342.79
1 charge move=-1,1 yaw=345.26
1 charge move=-1,1 yaw=347.73
1 charge move=-1,1 yaw=350.2
1 charge move=-1,1 yaw=352.67
1 charge move=-1,1 yaw=355.14
1 charge move=-1,1 yaw=357.61
1 charge move=-1,1 yaw=0.08
1 charge move=-1,1 yaw=2.55
1 charge move=-1,1 yaw=5.02
1 charge move=-1,1 yaw=7.49
1 charge move=-1,1 yaw=9.96
1 charge move=-1,1 yaw=12.43
1 charge move=-1,1 yaw=14.9
1 charge move=-1,1 yaw=17.37
1 charge move=-1,1 yaw=19.84
1 charge move=-1,1 yaw=22.31
1 charge move=-1,1 yaw=24.78
1 charge move=-1,1 yaw=27.25
1 charge move=-1,1 yaw=29.72
1 charge move=-1,1 yaw=32.19
1 charge move=-1,1 yaw=34.66
1 charge move=-1,1 yaw=37.13
1 charge move=-1,1 yaw=39.6
1 charge move=-1,1 yaw=42.07
1 charge move=-1,1 yaw=44.54
1 charge move=-1,1 yaw=47.01
1 charge move=-1,1 yaw=49.48
1 charge move=-1,1 yaw=51.95
1 charge move=-1,1 yaw=54.42
1 charge move=-1,1 yaw=56.89
1 charge move=-1,1 yaw=59.36
1 charge move=-1,1 yaw=61.83
1 charge move=-1,1 yaw=64.3
1 charge move=-1,1 yaw=66.77
1 charge move=-1,1 yaw=69.24
1 charge move=-1,1 yaw=71.71
1 charge move=-1,1 yaw=74.18
1 charge move=-1,1 yaw=76.65
1 charge move=-1,1 yaw=79.12
1 charge move=-1,1 yaw=81.59
1 charge move=-1,1 yaw=84.06
1 charge move=-1,1 yaw=86.53
1 charge move=-1,1 yaw=89
1 charge move=-1,1 yaw=91.47
1 charge move=-1,1 yaw=93.94
1 charge move=-1,1 yaw=96.41
1 charge move=-1,1 yaw=98.88
1 charge move=-1,1 yaw=101.35
1 charge move=-1,1 yaw=103.82
1 charge move=-1,1 yaw=106.29
1 charge move=-1,1 yaw=108.76
1 charge move=-1,1 yaw=111.23
1 charge move=-1,1 yaw=113.7
1 charge move=-1,1 yaw=116.17
1 charge move=-1,1 yaw=118.64
1 charge move=-1,1 yaw=121.11
1 charge move=-1,1 yaw=123.58
1 charge move=-1,1 yaw=126.05

entity mover:0 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce penalty meter=1
event 379 bounce default
event 482 killbox
event 482 respawn
event 483 bounce default
event 551 bounce default
event 619 plant
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 967 killbox
event 967 respawn
event 968 bounce default
event 1036 miss meter=0.54 by=-5
event 1036 bounce penalty meter=0.54 released=-16
event 1088 bounce default
event 1156 bounce default
event 1224 bounce default
event 1292 bounce default
event 1360 bounce default
event 1397 bounce default
event 1500 bounce power meter=1
event 1689 killbox
event 1689 respawn
event 1690 plant
event 1701 bounce power meter=0.09
event 1778 bounce power meter=0.23 released=-1 combo=1
event 1870 bounce default
event 1909 miss meter=1 by=27
event 1944 killbox
event 1944 respawn
event 1945 bounce default
event 2013 bounce default
event 2081 bounce power meter=0.14 released=-1
event 2163 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2239 miss meter=0.06 by=-20
event 2239 bounce penalty meter=0.06 released=-31
event 2306 bounce default
event 2374 bounce default
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2549 miss meter=0.06 by=-66
event 2549 bounce penalty meter=0.06 released=-77
event 2616 miss meter=0.2 by=17
event 2616 bounce penalty meter=0.2 released=-38
event 2678 bounce default
event 2746 bounce default
event 2815 bounce default
event 2876 grab prop:0
event 2876 miss meter=1 by=49
event 2878 release prop:0
event 2883 plant
event 2977 bounce power meter=0.97
event 3129 grab prop:0
event 3143 miss meter=0.34 by=-114
event 3143 bounce penalty meter=0.34 released=-125
event 3201 bounce default
event 3269 bounce default
event 3293 bounce default
event 3355 bounce default
event 3450 bounce default
event 3518 bounce default
event 3586 bounce default
event 3654 bounce default
event 3722 bounce default
event 3790 bounce default
event 3858 bounce default
event 3914 plant
event 4040 release prop:0
event 4042 bounce default
event 4065 trigger_on trigger:0
event 4066 mover_started mover:0
event 4091 bounce default
event 4109 grab prop:0
event 4109 trigger_off trigger:0
event 4110 mover_started mover:0
event 4153 mover_arrived mover:0
event 4168 plant
event 4215 release prop:0
event 4217 grab prop:0
event 4219 bounce default
event 4298 bounce default
event 4366 bounce default
event 4434 bounce default
event 4486 plant
event 4531 release prop:0
event 4533 bounce default
event 4548 trigger_on trigger:0
event 4549 mover_started mover:0
event 4611 bounce default
event 4679 bounce default
event 4692 mover_arrived mover:0
event 4747 bounce default
event 4801 bounce default
event 4869 bounce power meter=1 released=-1
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,0.07,0.22 137:-1.93,-0.01,0 146:-2.1,0.29,0.37 157:-2.33,0.69,0.67 168:-2.55,1.09,0.8
pose rider position 179:-2.78,1.49,0.76 190:-3.01,1.88,0.55 200:-3.22,2.24,0.22 205:-3.33,2.42,0 214:-3.53,2.73,0.37 225:-3.79,3.11,0.67
pose rider position 236:-4.05,3.49,0.8 247:-4.32,3.86,0.76 258:-4.6,4.23,0.55 268:-4.85,4.55,0.22 273:-4.99,4.72,0 282:-5.22,4.99,0.37
pose rider position 292:-5.38,5.24,0.65 302:-5.42,5.39,0.79 313:-5.38,5.45,0.78 324:-5.26,5.42,0.6 335:-5.25,5.41,0.26 341:-5.3,5.43,0
pose rider position 351:-5.57,5.58,0.2 362:-5.96,5.79,0.25 372:-6.34,5.97,0.15 379:-6.61,6.08,0 388:-6.98,6.13,0.37 399:-7.44,6.18,0.67
pose rider position 410:-7.89,6.21,0.8 421:-8.35,6.22,0.76 432:-8.81,6.22,0.55 442:-9.23,6.21,0.22 453:-9.68,6.18,-0.31
pose rider position 463:-10.1,6.15,-0.94 473:-10.51,6.1,-1.7 481:-10.84,6.06,-2.41 482:0,0,0 483:0,0,0 492:-0.16,-0.05,0.37
pose rider position 503:-0.39,-0.13,0.67 514:-0.66,-0.23,0.8 525:-0.97,-0.34,0.76 536:-1.33,-0.46,0.55 546:-1.7,-0.58,0.22
pose rider position 551:-1.89,-0.65,0 560:-2.25,-0.77,0.37 571:-2.68,-0.92,0.67 582:-3.11,-1.08,0.8 593:-3.51,-1.3,0.76
pose rider position 604:-3.86,-1.6,0.55 614:-4.13,-1.91,0.22 619:-4.25,-2.08,0 738:-4.25,-2.08,0 747:-3.99,-2.36,0.37 758:-3.75,-2.74,0.67
pose rider position 769:-3.62,-3.14,0.8 779:-3.59,-3.37,0.77 790:-3.59,-3.51,0.58 801:-3.66,-3.68,0.22 806:-3.71,-3.78,0
pose rider position 816:-3.92,-4.44,0.89 827:-4.12,-5.17,1.71 838:-4.33,-5.89,2.36 849:-4.56,-6.61,2.84 860:-4.82,-7.32,3.15
pose rider position 870:-5.06,-7.96,3.29 881:-5.34,-8.66,3.28 891:-5.61,-9.29,3.12 901:-5.88,-9.92,2.83 911:-6.16,-10.55,2.4
pose rider position 922:-6.41,-11.26,1.77 933:-6.6,-11.99,0.96 943:-6.79,-12.65,0.09 953:-7.05,-13.29,-0.93 964:-7.42,-13.94,-2.2
pose rider position 966:-7.5,-14.05,-2.46 967:0,0,0 968:0,0,0 977:-0.19,0.32,0.37 988:-0.36,0.75,0.67 999:-0.44,1.2,0.8
pose rider position 1010:-0.39,1.64,0.76 1021:-0.25,2,0.55 1031:-0.18,2.21,0.22 1036:-0.19,2.31,0 1046:-0.44,2.56,0.29 1056:-0.69,2.89,0.44
pose rider position 1066:-0.87,3.26,0.45 1076:-0.94,3.64,0.33 1085:-0.94,3.91,0.09 1088:-0.93,3.96,0 1097:-0.89,3.64,0.37
pose rider position 1108:-0.9,3.19,0.67 1119:-0.9,2.73,0.8 1130:-0.83,2.28,0.76 1141:-0.72,1.83,0.55 1151:-0.59,1.44,0.22
pose rider position 1156:-0.51,1.25,0 1165:-0.33,0.92,0.37 1176:-0.1,0.52,0.67 1187:0.14,0.13,0.8 1198:0.39,-0.26,0.76 1209:0.63,-0.64,0.55
pose rider position 1219:0.86,-0.99,0.22 1224:0.97,-1.17,0 1233:1.18,-1.48,0.37 1244:1.44,-1.86,0.67 1255:1.69,-2.24,0.8
pose rider position 1266:1.95,-2.62,0.76 1277:2.21,-3,0.55 1287:2.44,-3.34,0.22 1292:2.56,-3.51,0 1301:2.77,-3.82,0.37 1311:2.94,-4.08,0.65
pose rider position 1321:3.03,-4.2,0.79 1332:3.09,-4.18,0.78 1343:3.23,-4.14,0.6 1354:3.49,-4.13,0.26 1360:3.68,-4.14,0
pose rider position 1369:4.05,-4.21,0.37 1380:4.5,-4.31,0.67 1391:4.94,-4.42,0.8 1396:5.14,-4.47,0.8 1397:5.15,-4.48,0.8
pose rider position 1408:5.16,-4.74,1.41 1418:5.26,-5.01,1.82 1428:5.46,-5.31,2.1 1438:5.74,-5.61,2.23 1447:6.02,-5.86,2.24
pose rider position 1458:6.39,-6.12,2.09 1468:6.75,-6.34,1.81 1479:7.15,-6.56,1.34 1489:7.53,-6.74,0.77 1500:7.92,-6.98,0
pose rider position 1510:8.25,-7.65,1.11 1520:8.56,-8.33,2.08 1530:8.85,-9.03,2.91 1539:9.1,-9.65,3.54 1549:9.36,-10.36,4.11
pose rider position 1559:9.6,-11.07,4.54 1570:9.86,-11.85,4.85 1580:10.07,-12.57,4.99 1591:10.3,-13.36,4.98 1602:10.51,-14.16,4.8
pose rider position 1612:10.69,-14.89,4.49 1622:10.86,-15.62,4.04 1632:11.01,-16.35,3.46 1642:11.1,-17.03,2.73 1652:11.11,-17.6,1.87
pose rider position 1662:11.11,-18.08,0.87 1673:11.14,-18.6,-0.39 1684:11.17,-19.06,-1.82 1688:11.17,-19.2,-2.39 1689:0,0,0
pose rider position 1700:0,0,0 1710:-0.29,0.05,0.47 1720:-0.63,0.11,0.8 1730:-0.95,0.2,0.99 1740:-1.29,0.28,1.04 1749:-1.61,0.3,0.97
pose rider position 1760:-1.94,0.25,0.73 1771:-2.37,0.16,0.32 1777:-2.61,0.1,0.02 1778:-2.66,0.09,0 1788:-3.26,-0.1,0.57
pose rider position 1799:-3.92,-0.32,1.03 1810:-4.58,-0.55,1.32 1820:-5.18,-0.75,1.44 1831:-5.84,-0.98,1.41 1841:-6.44,-1.19,1.24
pose rider position 1852:-7.09,-1.42,0.89 1863:-7.75,-1.65,0.37 1870:-8.17,-1.8,-0.04 1880:-8.61,-1.99,0.07 1890:-9.06,-2.17,0.03
pose rider position 1900:-9.51,-2.35,-0.14 1911:-10,-2.54,-0.49 1922:-10.41,-2.67,-1.01 1933:-10.74,-2.74,-1.7 1943:-10.97,-2.74,-2.47
pose rider position 1944:0,0,0 1945:0,0,0 1954:0.19,0.22,0.37 1965:0.47,0.54,0.67 1976:0.76,0.89,0.8 1987:0.95,1.27,0.76
pose rider position 1998:1.03,1.7,0.55 2008:1.01,2.12,0.22 2013:0.96,2.32,0 2022:0.7,2.58,0.37 2033:0.35,2.88,0.67 2044:-0.02,3.16,0.8
pose rider position 2055:-0.4,3.41,0.76 2066:-0.77,3.67,0.55 2076:-1.1,3.93,0.22 2081:-1.25,4.05,0 2091:-1.26,4.59,0.5 2102:-1.3,5.12,0.89
pose rider position 2113:-1.39,5.62,1.11 2124:-1.5,6.02,1.16 2135:-1.66,6.31,1.04 2145:-1.8,6.52,0.79 2156:-1.97,6.73,0.35
pose rider position 2163:-2.14,6.88,0 2170:-2.14,6.88,0 2172:-2.1,6.86,0.09 2182:-2.09,6.89,0.48 2193:-2.04,6.89,0.74 2204:-1.91,6.9,0.83
pose rider position 2215:-1.69,6.85,0.75 2224:-1.47,6.73,0.56 2234:-1.18,6.51,0.22 2239:-1.03,6.37,0 2249:-0.8,6.03,0.39
pose rider position 2259:-0.57,5.68,0.64 2270:-0.33,5.28,0.76 2280:-0.13,4.92,0.71 2289:0.06,4.59,0.56 2299:0.25,4.23,0.25
pose rider position 2305:0.37,4.01,0 2306:0.39,3.97,0 2315:0.56,3.64,0.37 2326:0.77,3.23,0.67 2337:0.98,2.82,0.8 2348:1.23,2.43,0.76
pose rider position 2359:1.49,2.06,0.55 2369:1.73,1.72,0.22 2374:1.86,1.56,0 2383:2.11,1.27,0.37 2394:2.41,0.93,0.67 2400:2.58,0.75,0.76
pose rider position 2401:34,41,4 2402:34.03,40.97,4.05 2412:33.66,41.21,5 2423:33.28,41.45,5.88 2433:32.98,41.7,6.54 2444:32.63,41.88,7.1
pose rider position 2455:32.38,42.01,7.49 2466:32.16,42.13,7.72 2476:32.02,42.16,7.78 2487:31.97,42.12,7.68 2498:32.02,41.98,7.42
pose rider position 2509:32.15,41.75,6.99 2520:32.37,41.43,6.39 2531:32.64,41.06,5.62 2541:32.89,40.73,4.77 2549:33.1,40.47,4
pose rider position 2559:33.37,40.16,4.39 2569:33.57,39.93,4.64 2580:33.67,39.81,4.76 2590:33.78,39.8,4.71 2599:33.94,39.87,4.56
pose rider position 2609:34.16,40.02,4.25 2615:34.33,40.15,4 2617:34.39,40.2,4.04 2626:34.63,40.48,4.36 2635:34.87,40.76,4.57
pose rider position 2646:35.17,41.11,4.67 2657:35.46,41.47,4.6 2667:35.72,41.79,4.39 2677:35.97,42.12,4.04 2678:36,42.15,4
pose rider position 2687:36.22,42.45,4.37 2698:36.5,42.82,4.67 2709:36.74,43.21,4.8 2720:36.93,43.63,4.76 2731:37.08,44.06,4.55
pose rider position 2741:37.2,44.46,4.22 2746:37.25,44.66,4 2755:37.29,45.03,4.37 2766:37.34,45.49,4.67 2777:37.38,45.95,4.8
pose rider position 2788:37.41,46.4,4.76 2799:37.44,46.86,4.55 2807:37.46,47.19,4.29 2814:37.35,47.26,4.02 2815:37.33,47.28,4
pose rider position 2824:37.1,47.54,4.37 2835:36.84,47.92,4.67 2846:36.64,48.33,4.8 2857:36.49,48.76,4.76 2868:36.38,49.21,4.55
pose rider position 2878:36.3,49.61,4.22 2883:36.28,49.77,4 2976:36.28,49.77,4 2986:36.52,49.07,5.09 2996:36.79,48.37,6.04
pose rider position 3007:37.15,47.64,6.92 3017:37.5,47.06,7.58 3028:37.87,46.51,8.14 3038:38.2,46.08,8.5 3048:38.5,45.73,8.73
pose rider position 3059:38.8,45.43,8.82 3070:39.05,45.2,8.74 3081:39.25,45.06,8.49 3091:39.38,44.99,8.12 3102:39.49,44.98,7.55
pose rider position 3112:39.54,45.02,6.88 3121:39.58,45.1,6.17 3131:39.58,45.22,5.24 3141:39.55,45.42,4.18 3142:39.55,45.45,4.06
pose rider position 3143:39.54,45.47,4 3153:39.38,45.82,4.33 3162:39.22,46.15,4.51 3172:39.03,46.53,4.58 3182:38.84,46.9,4.51
pose rider position 3192:38.65,47.27,4.29 3201:38.73,47.35,4 3210:38.85,47.52,4.37 3221:38.95,47.83,4.67 3232:38.99,48.24,4.8
pose rider position 3243:38.97,48.7,4.76 3254:38.89,49.15,4.55 3264:38.79,49.56,4.22 3269:38.73,49.76,4 3278:38.57,50.1,4.37
pose rider position 3289:38.37,50.51,4.67 3293:38.3,50.65,4.73 3303:37.91,50.65,5.26 3314:37.46,50.73,5.68 3325:37.03,50.88,5.93
pose rider position 3336:36.62,51.09,6.01 3347:36.18,51.22,5.92 3355:35.86,51.28,5.75 3364:35.49,51.22,6.12 3375:35.04,51.14,6.42
pose rider position 3386:34.59,51.03,6.55 3397:34.14,50.92,6.51 3408:33.7,50.8,6.3 3418:33.3,50.68,5.97 3429:32.86,50.55,5.44
pose rider position 3439:32.47,50.42,4.81 3449:32.07,50.29,4.05 3450:32.03,50.28,4 3459:31.68,50.15,4.37 3470:31.25,50,4.67
pose rider position 3481:30.81,49.85,4.8 3492:30.38,49.69,4.76 3503:29.95,49.54,4.55 3513:29.56,49.39,4.22 3518:29.36,49.32,4
pose rider position 3527:29.01,49.2,4.37 3538:28.58,49.04,4.67 3549:28.15,48.88,4.8 3560:27.72,48.73,4.76 3571:27.29,48.57,4.55
pose rider position 3581:26.9,48.43,4.22 3586:26.7,48.36,4 3595:26.35,48.23,4.37 3606:25.92,48.07,4.67 3617:25.49,47.92,4.8
pose rider position 3628:25.05,47.76,4.76 3639:24.62,47.61,4.55 3649:24.23,47.47,4.22 3654:24.03,47.41,4 3663:23.68,47.28,4.37
pose rider position 3674:23.25,47.13,4.67 3685:22.81,46.98,4.8 3696:22.38,46.82,4.76 3707:21.95,46.67,4.55 3717:21.56,46.53,4.22
pose rider position 3722:21.36,46.46,4 3731:21.01,46.34,4.37 3742:20.57,46.18,4.67 3753:20.14,46.03,4.8 3764:19.71,45.88,4.76
pose rider position 3775:19.28,45.72,4.55 3785:18.89,45.58,4.22 3790:18.69,45.51,4 3799:18.34,45.39,4.37 3810:17.9,45.24,4.67
pose rider position 3821:17.47,45.09,4.8 3832:17.04,44.93,4.76 3843:16.61,44.78,4.55 3853:16.22,44.64,4.22 3858:16.02,44.57,4
pose rider position 3867:15.67,44.44,4.37 3878:15.23,44.29,4.67 3889:14.8,44.14,4.8 3900:14.4,44,4.76 3911:14.1,43.89,4.55
pose rider position 3914:14.04,43.87,4.48 4041:14.04,43.87,4.48 4052:13.95,43.83,4.92 4062:13.86,43.78,5.17 4073:13.74,43.72,5.28
pose rider position 4083:13.62,43.66,5.24 4091:13.51,43.6,5.11 4101:13.29,43.49,5.51 4110:13.09,43.39,5.75 4119:12.91,43.3,5.88
pose rider position 4129:12.75,43.22,5.9 4139:12.63,43.16,5.77 4149:12.54,43.11,5.51 4160:12.46,43.07,5.06 4168:12.42,43.05,4.63
pose rider position 4218:12.42,43.05,4.63 4228:12.82,43.14,5.03 4238:13.23,43.23,5.29 4248:13.64,43.32,5.42 4258:14.04,43.41,5.4
pose rider position 4268:14.45,43.5,5.25 4279:14.9,43.6,4.92 4289:15.3,43.69,4.47 4297:15.63,43.77,4.02 4298:15.67,43.78,4
pose rider position 4307:16.03,43.86,4.37 4318:16.48,43.96,4.67 4329:16.93,44.06,4.8 4340:17.38,44.16,4.76 4351:17.82,44.26,4.55
pose rider position 4361:18.2,44.35,4.22 4366:18.34,44.38,4 4375:18.09,44.36,4.37 4386:17.66,44.31,4.67 4397:17.21,44.26,4.8
pose rider position 4408:16.76,44.2,4.76 4419:16.3,44.13,4.55 4429:15.89,44.07,4.22 4434:15.68,44.04,4 4443:15.31,43.98,4.37
pose rider position 4454:14.86,43.9,4.67 4465:14.45,43.82,4.8 4476:14.13,43.76,4.76 4486:13.91,43.73,4.59 4532:13.91,43.73,4.59
pose rider position 4542:13.84,43.32,4.99 4552:13.77,42.91,5.25 4562:13.7,42.5,5.38 4572:13.63,42.09,5.36 4582:13.56,41.68,5.21
pose rider position 4592:13.48,41.27,4.92 4602:13.41,40.86,4.49 4611:13.35,40.49,4 4620:13.29,40.12,4.37 4631:13.21,39.67,4.67
pose rider position 4642:13.13,39.22,4.8 4653:13.05,38.76,4.76 4664:12.97,38.31,4.55 4674:12.9,37.9,4.22 4679:12.87,37.7,4
pose rider position 4688:12.8,37.33,4.37 4699:12.72,36.88,4.67 4710:12.65,36.42,4.8 4721:12.57,35.97,4.76 4732:12.49,35.52,4.55
pose rider position 4742:12.42,35.11,4.22 4747:12.38,34.91,4 4756:12.36,34.59,4.37 4767:12.39,34.3,4.67 4778:12.49,34.08,4.8
pose rider position 4789:12.65,33.93,4.76 4800:12.93,33.81,4.55 4801:13,2.5,0 4810:13.28,2.75,0.37 4821:13.6,3.08,0.67 4832:13.85,3.46,0.8
pose rider position 4843:14.02,3.88,0.76 4854:14.07,4.34,0.55 4864:14,4.75,0.22 4869:13.93,4.94,0 4879:13.18,4.92,1.11 4889:12.44,4.83,2.08
pose rider position 4899:11.72,4.64,2.91 4908:11.09,4.38,3.54 4918:10.47,4.03,4.11 4928:9.96,3.64,4.54 4938:9.59,3.27,4.83
pose rider position 4949:9.33,2.95,4.99 4960:9.2,2.79,4.98 4971:9.14,2.78,4.8 4981:9.07,2.89,4.49 4991:8.94,3.07,4.04 5000:8.75,3.28,3.52
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 966:0.57 967:0 1019:0.54 1020:0
pose rider meter 1331:0 1428:1 1499:1 1500:0 1597:1 1629:1 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02 1675:0.17
pose rider meter 1676:0 1684:0.04 1688:0.08 1689:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0 1742:0.02
pose rider meter 1752:0.13 1753:0 1776:0.23 1777:0 1875:1 1881:1 1882:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04
pose rider meter 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26
pose rider meter 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0
pose rider meter 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2 2578:0 2697:0 2794:1 2826:1 2827:0 2877:0 2882:0.05 2883:0
pose rider meter 2976:0.97 2977:0 2986:0.02 3017:0.34 3018:0 4041:0 4108:0.7 4109:0 4747:0 4844:1 4867:1 4868:0 4966:1
pose rider standing 0:0 618:0 619:1 738:1 739:0 1689:0 1690:1 1700:1 1701:0 2162:0 2163:1 2170:1 2171:0 2882:0 2883:1 2976:1
pose rider standing 2977:0 3913:0 3914:1 4041:1 4042:0 4167:0 4168:1 4218:1 4219:0 4485:0 4486:1 4532:1 4533:0
pose mover:0 offset 0:0,0,0 4065:0,0,0 4109:0,0,-1.39 4153:0,0,0 4548:0,0,0 4692:0,0,-4.56
pose trigger:0 on 0:0 4064:0 4065:1 4108:1 4109:0 4547:0 4548:1
pose prop:0 position 0:38,48,4.94 2876:38,48,4.94 2886:37.89,48.11,4.95 2914:37.86,48.13,4.94 3128:37.86,48.13,4.94 3131:37.9,48.1,4.95
pose prop:0 position 3135:38.08,47.92,5.05 3139:38.33,47.59,5.1 3143:38.54,47.14,5.08 3147:38.69,46.76,5.62 3152:38.83,46.4,6.2
pose prop:0 position 3158:38.93,46.11,6.74 3164:38.97,45.97,7.12 3168:38.96,45.97,7.26 3174:38.88,46.11,7.34 3182:38.74,46.37,7.3
pose prop:0 position 3192:38.55,46.73,7.09 3194:38.54,46.77,7.04 3201:38.62,46.82,6.8 3205:38.67,46.89,6.98 3215:38.81,47.11,7.33
pose prop:0 position 3226:38.88,47.46,7.55 3237:38.89,47.91,7.6 3247:38.85,48.33,7.5 3257:38.77,48.73,7.26 3267:38.66,49.14,6.89
pose prop:0 position 3269:38.64,49.22,6.8 3280:38.44,49.63,7.24 3290:38.26,50,7.48 3293:38.2,50.12,7.53 3303:37.82,50.11,8.06
pose prop:0 position 3314:37.36,50.18,8.48 3324:36.97,50.32,8.71 3331:36.7,50.47,8.78 3334:36.5,50.53,8.69 3337:36.19,50.59,8.47
pose prop:0 position 3344:35.41,50.71,7.84 3349:34.94,50.77,7.46 3354:34.59,50.8,7.17 3355:34.53,50.8,7.13 3366:34,50.72,7.45
pose prop:0 position 3375:33.63,50.65,7.66 3386:33.18,50.55,7.77 3397:32.74,50.43,7.73 3407:32.34,50.32,7.55 3418:31.89,50.19,7.21
pose prop:0 position 3428:31.5,50.05,6.76 3439:31.06,49.91,6.12 3449:30.66,49.78,5.4 3450:30.62,49.76,5.32 3456:30.39,49.68,5.62
pose prop:0 position 3466:29.99,49.54,5.93 3478:29.52,49.38,6.1 3488:29.13,49.24,6.12 3499:28.7,49.08,5.97 3510:28.27,48.92,5.67
pose prop:0 position 3518:27.95,48.81,5.36 3525:27.68,48.71,5.66 3533:27.37,48.6,5.89 3542:27.02,48.47,6.06 3555:26.51,48.29,6.1
pose prop:0 position 3565:26.12,48.14,5.98 3574:25.76,48.01,5.79 3586:25.29,47.84,5.36 3594:24.98,47.73,5.69 3604:24.58,47.61,5.94
pose prop:0 position 3614:24.19,47.47,6.08 3626:23.72,47.31,6.05 3636:23.33,47.17,5.91 3646:22.93,47.03,5.64 3654:22.61,46.92,5.34
pose prop:0 position 3661:22.35,46.81,5.64 3671:21.96,46.66,5.91 3681:21.57,46.52,6.03 3692:21.14,46.37,6.04 3702:20.74,46.23,5.91
pose prop:0 position 3710:20.43,46.12,5.73 3721:19.98,45.98,5.37 3722:19.94,45.97,5.32 3728:19.71,45.89,5.59 3737:19.37,45.75,5.82
pose prop:0 position 3746:19.02,45.62,5.97 3758:18.55,45.45,6 3769:18.11,45.31,5.88 3781:17.63,45.15,5.6 3790:17.27,45.03,5.29
pose prop:0 position 3795:17.09,44.95,5.52 3802:16.82,44.84,5.71 3812:16.44,44.71,5.85 3821:16.1,44.59,5.89 3830:15.75,44.46,5.84
pose prop:0 position 3841:15.31,44.32,5.66 3852:14.85,44.17,5.39 3858:14.61,44.08,5.21 3861:14.49,44.04,5.38 3866:14.31,43.98,5.47
pose prop:0 position 3881:13.82,43.78,5.52 3893:13.44,43.64,5.4 3908:13.03,43.5,5.14 3914:12.87,43.45,5 4043:12.88,43.45,5.01
pose prop:0 position 4052:12.88,43.45,4.93 4109:12.87,43.44,4.95 4113:12.9,43.42,5.06 4117:12.92,43.41,5.29 4121:12.92,43.39,5.57
pose prop:0 position 4126:12.9,43.38,5.73 4133:12.89,43.38,5.77 4142:12.86,43.39,5.66 4153:12.89,43.43,5.37 4165:13.05,43.55,4.93
pose prop:0 position 4168:13.09,43.57,4.93 4171:13.13,43.61,5.04 4174:13.14,43.62,5.04 4185:13.16,43.63,4.95 4218:13.17,43.63,4.94
pose prop:0 position 4222:13.28,43.79,5.21 4226:13.38,44.05,5.6 4230:13.5,44.27,6.04 4234:13.63,44.45,6.37 4238:13.78,44.56,6.58
pose prop:0 position 4244:14.01,44.66,6.75 4252:14.33,44.75,6.82 4262:14.74,44.85,6.76 4272:15.15,44.94,6.55 4281:15.51,45.02,6.24
pose prop:0 position 4290:15.88,45.11,5.83 4298:16.2,45.18,5.36 4306:16.53,45.25,5.73 4316:16.93,45.34,6.03 4327:17.38,45.44,6.19
pose prop:0 position 4337:17.79,45.53,6.19 4348:18.24,45.64,6.03 4357:18.59,45.71,5.76 4360:18.61,45.64,5.63 4363:18.52,45.47,5.5
pose prop:0 position 4366:18.32,45.24,5.36 4371:17.69,44.85,5.54 4376:17.14,44.51,5.65 4382:16.6,44.24,5.73 4387:16.26,44.12,5.8
pose prop:0 position 4395:15.87,44.03,5.86 4405:15.46,43.96,5.81 4417:14.96,43.87,5.63 4434:14.22,43.75,5.21 4437:14.1,43.73,5.39
pose prop:0 position 4440:13.99,43.72,5.45 4456:13.47,43.6,5.43 4468:13.19,43.54,5.29 4485:12.86,43.47,4.98 4487:12.83,43.46,4.96
pose prop:0 position 4534:12.85,43.46,4.95 5000:12.85,43.46,4.94
pose prop:0 turn 0:1,0,0,0 2888:1,0,0,0 3130:1,0,0,-0.001 3132:0.998,0,0,0.064 3137:0.899,0,0,0.438 3142:0.732,0,0,0.681
pose prop:0 turn 3149:0.549,0,0,0.836 3160:0.412,0,0,0.911 3187:0.349,0,0,0.937 3330:0.345,0,0,0.938 3338:0.593,0,0,0.805
pose prop:0 turn 3348:0.718,0,0,0.696 3377:0.77,0,0,0.638 3428:0.77,0,0,0.638 3609:0.77,0,0,0.638 3664:0.77,0,0,0.638
pose prop:0 turn 3723:0.77,0,0,0.638 3779:0.77,0,0,0.638 3797:0.77,0,0,0.638 3850:0.77,0,0,0.638 3881:0.77,0,0,0.638
pose prop:0 turn 4111:0.78,0,0,0.625 4119:0.96,0,0,0.279 4127:0.999,0,0,-0.041 4136:0.969,0,0,-0.247 4150:0.925,0,0,-0.38
pose prop:0 turn 4183:0.896,0,0,-0.444 4219:0.904,-0.001,0,-0.428 4229:0.961,0,0,-0.276 4250:0.98,0,0,-0.2 4356:0.982,0,0,-0.19
pose prop:0 turn 4358:0.992,0,0,-0.126 4364:0.96,0,0,0.279 4369:0.873,0,0,0.488 4377:0.759,0,0,0.651 4393:0.672,0,0,0.741
pose prop:0 turn 4576:0.623,0,0,0.782
pose prop:0 held 0:0 2875:0 2876:1 2877:1 2878:0 3128:0 3129:1 4039:1 4040:0 4108:0 4109:1 4214:1 4215:0 4216:0 4217:1
pose prop:0 held 4530:1 4531:0
pose prop:0 pinned 0:0 4064:0 4065:1 4108:1 4109:0 4547:0 4548:1
check all 0 hbqVzPVy?-ZEBEKrZyhbufTsztAx%frLC*uv-embKZvFw@?WLxKLkHZP.xXBqhJDyBNTDbsqytrqAvlK*LDQrFK$cABL!DD?o.LcYJakmNT?*gqo/AHv@QTE
check all 40 SWYeV;U;*Aff$yIU/erUd;pwpwrIvOAZtBy$mmWRwaoqfeSScw?RqvF+Em.ChTxiOV*ZOLc/!$pGpZsw-T&WUm.Em*k*gd$/mD+aIrr+KNK&O$TjI%&.zNqL
check all 80 lNoZoadn*ET.DwB//wzKSlVU/yTdz/VzELBpqh?QNrKgjrmDc%nq$z;Taq;+sMM/vWfgSj@SMEvJOy-m+SeOe$LJbiQA-DOoLqkuNs%lqyOvR-ACbu.n$EZL
check all 120 HTzcLEZJlHmnDuOQfo+sWxQVuRCk!rVMRLm-kKGDGlMJtl$L;tq!NvCYFChxQcXQGadBNbQ-RY?oy-J*K*C?HRHHfMhcvK?kTYdNGVJrv?bFr!Nvw;-/Rs;%
check all 160 ymKt$-hM*xa.SX.nRvy@dluAbRjvLeFRPmMR@jJzStBTRNdJbc+N.aU$n-HDh&sW!?j?C-hrDlpYXrulp$BRb+atzIsEaEd?X$QB+c+XmThLy!xtT!KDA@@m
check all 200 +wGbqW+!/;ciQPEHuzOqild?yo@QqvTR+f;*kCyg-@rCnr%gw+/H&r%raZ.A*Xgj&GL;E?lJ*kt@+GSkNxjLeqQ$Jn@rWtKMqt!yI*YXiEWxtb!Fblo%sERe
check all 240 bqlN@HkkxONWiGKdllGPrlDtqcZzs$gUGSCguEJpa%;t/Ksz.uVg?!RihElQCQoGe/x;F%xjazHUkiGErK?nUdYPn?Vi;mdJBdgndfmuXZOvy-z.e+krvf?*
check all 280 ztGIZF;YAsdaD!hYlteTcH;!LDaSrDOk&aBt+.UyYVu?ISz.DmJWv+aT@*fY$-zbMbTz!v;TUsGyuWYMi.xXJo$u+Wo?&vb*pRg$FoS?s&cNRFA?Y?;RWqQx
check all 320 IDGjpbUmpmVejKBXtvcM%/BnPLdYv/h$Fwp.OHNT?*B!zKAhh!wjRL*.koLAGbsO;wrpmMUALFR*jqgiWg-PFSo?G-+qXRKffhPSJ?&ajwFatm;XNtBKBauS
check all 360 PM/NgqBc.pUTjxiXGB/EJ+rsPCIoWX;M/aRtT$!rkSbfRtt&EK/KxDtZZWIegb;$$gwJ/k!ZJui*vOzA*OeSQGchHLfG/&QIxBAuWdzkXBxmNiKL.z&%.umE
check all 400 xLBWNAFKEa-y;zFf%gPeA@mfMsRZ$GUuAH.NXM-w;jvXSM%S%*Huav/o-%-MxRmcEWfMykL.JcE;w!%TfAnuCVQTNH%e%gsTS.!k;+;jTCGqrHcZqQwGu/cl
check all 440 TX$fOVuB-I@qLcPmiRyBxFyvsePFN/WzmQ!?F!AUVjG.XoLzGIPnb-FBCKxYy/Vll@HsAmbnHWwxIiFomb!yyxBUXgOBdJDI*eDUdYfjKtptqI$YNz-&asxl
check all 480 smoc.P&NqFNNoUm%Fr&&bQqvQTFdBO@qIb;yZEWeM&pAqA.myRSZ*gMwBcwikS$t??nuNhrrR&g!s%b&HW!Wepp%MHoByFJTt%fYFS;viLq+HIsYzSTnvaTD
check all 520 yeb+uIoBoMSEZpmrmMSU&VbeNatgvqaucJYuqlnyWsnHViFVcNnZJN@W;QzdjekZQRMVmYo;FbFkUR%A$FoXiaSprMzfWeQT?Jlj*m*RVovzeS/O-GCtzPfM
check all 560 n+ScQjekQDQCwSMTzNrH$yf-b.wvKRHVQaH+BjxrTR/YsZVDTzhW?Kcw/.MnNBRBoK-?X/iLU&JHswqRH+mauQOX.y!W%u?b!U@hY+OnLSmfjt%TRWmt$*ID
check all 600 QzA%l&bGjxkqS%WwtUtigT;R/zcNsjRVtVb*VcF.X@dEV+YOSso$u!aMrg.zwYnkEZuw!e**XvPsW*s?BsITXE?GpiFYpIwM&%LvoSlMi.KZWHZmK;+$!AW!
check all 640 @t.tUFeyS%BTL;ZcD!LGmDQisKnXhelN+IHBmJD@OAxwBWkB@Dzq;KhZpCVRPMFZRqwx?DF?cnZgyId+fDGH/-$K.nQVsB-fuk/-TvgB*hGSdVWu$*StrDrf
check all 680 cCO$WrA$!inbmd+XDEkBjxY;!r-VDt-BLMTHkqvW*.zEt-Jc+ksvbtcZTuoec!NLAgcWKsiMfscZmX&G.Et&r/y!qqnVU*!PIKsN!mHIQv@$TdvJQAH-tlGt
check all 720 kZvUZTPnIZI$GuVdg.nfDW+X//kyaY.@CGuB&;jDpTVZRF-J-fpW.DOSx%ii-W*.WePvHJJUE*lI.eVPxn@J!Mo!Sm?mLlmIA@RFjd*YtsKvPX&EYWfUIkXr
check all 760 b+JHYQYcLJSCeh/eHFcNFAuSw@QkEeFFtzxdtu?C.xMVtIDq-AiLpihE&ebvgZxm+hLR*?qthlQOVF%etn@GVpLrwtre-c-cThMXXPf-QJ$kS-.$Zj!lKBQl
check all 800 fchFc$?.WMNYV&zzHKu&@gjkdnzbSxEVQhfXXF+grMAZG-zS/ir@rGBGzcrw;jQDXliSQa!xGLL.q%wnaNPzyjsoDbOvWiucNPjDe$d/;E+KuCmLXCHgyHQA
check all 840 uAp$w?SJQhQH@y&VAvTGDorgxv.A&&K&*rJd%l.;Au!iPyZy!JgiCJsm+l$wgbJ.S&/U+@wSpfPXw@ujunDd/NuW?F+Qxiylz!/hAGOo-iiIAA;oq$$vegPB
check all 880 HohoIrpNdM!oaYeagkbfmChxKQfq!mHNhYIOKpNQYEDX!w$WivL-ZXgZazXuB+%RnpyizfDCaZ;Y!;RTVk%xfuSBDPpcGRZk&iDlMc.wnIjrKZZdM.$cqZmG
check all 920 dAS.zPioLjb@SwurEiEu-C%.JyRM$FGdehSUYhe.rOYl?Sj;Y!!$VEaoEDaUv!kJnIcJsfwxcKrGFJ;JAfHoJCD!n*I/TKAhPw?Kz-MOYe/H%CLpujyLk/uh
check all 960 p$Qz+$+KdXt&eRG-%xyDKgw*SWhO%V*XgxKUWyhAwXDSKtoBw?OGMbzxPvq?unw+XyRFhtNHDN.Sc-NANC@!?MG@pDI!rkyyG$xCOqfggyYF&%oq!sGsAJeq
check all 1000 q*XotdNKEqxfXA*x$-i&ZAIRLfIjsIjNvSSEqET$$mfvPJnuN!Zdr+MgxNnn$LH?K*S%mILG*EUMX@*dbEKAFEQHHk?WvbjMivqxbE!FrrrlDMbD$?fo+z$n
check all 1040 ?ZhyZitVJRSrod@yE/Ot-C$/GRC?HCwsHzJdCMvYo!pg%XYbt&.?/&ETIAKkBYroBTUwqmTdvBhvcxNOxxB@ilVx.;Y.U%QIqb*YpsiWuQi/ef-L?.TjP/?s
check all 1080 c$gVNkQdAlxKgMvV!$iyHZnAGwVB;ZkuQXuuOUVxRFD?okU&q@JQxXTjHRwkSS$;VoVgblyebmOjPTT$YWq?uikkexBa.&pZrsuIjJOa&nMhx.T%ZRoVARye
check all 1120 QB-dESZeJsRpZlGAozUdsvtxuPw?&tGhUv!DC!exFhhHHkWP!Pdn!urZJie*@CErXjcnIS?YHWgDhtoPllbfby@gkT;.gydAGvIAanOlr+My!IX/YhV!Fi$I
check all 1160 lb.aK@vI%sSOaT!S;cD@m;X*&LJ.wD+xgIWWUMl*@bX/b+@rIH@qCldrUPi;%Xn/IsXGkT/cIPOKYUIMjncZYQv*Sraao&si-IVXUWMSf$qlirUiyYdVq-ZU
check all 1200 $qRlle?/teiWw+DIsbX*pQQoTh;em$DagtAmiranrwNbBus!r/?R@HBJt+HRY*%zBQLBBnlu$AaasIFC;r@DoaAh@ffSsuJsDbcYC$uVBd.p?iUlOACbBPs!
check all 1240 HziLuHVxgTlavljo$X?WVdXlBRhT?OAQ+VEEMLJQEATrbXzI$+ijuYRJHAqrDYUPv%JQ?ODAKAgayp$TNYp*H.SWJE.YaKXeE!S%&J;hAzFWYylMqh!HRmE!
check all 1280 /NjL*GjB+pHtaKH?f.;q?D?YaZ!RHrlDJpRfYj-hR/l+TJTprR&S/BHAeG*aC+rHUjPSvn!UZ*VjEFuAgDYN!-?RAQA./U?ySlBUhQjys!avZrULNU$kVZnS
check all 1320 wNQuPKg*$WoEjNx?iLW.EvdWPlxC&/?OpsqDsw%nH*VIZSv+ycx!V!+o.GI&-MwdwF+vbu;/IIqK.KsLD+GUg+sbON$KhsGNfzLZba@pBXFMX.kWnV*xzD+M
check all 1360 c+iHNEXpX@*EkMIPmmG*&lfYrEp.pKy/TAmA+Jq/;G.Q?X;yiS$AUh%vrexVF$fARvMFWbgyE/sIqpnlNKRC*siOT.QZDKKkdU+MiL-QWuNI-BF;oPHkolGp
check all 1400 QIjQmv%Ce@QuIjcbq%yXV$?IL?+KE%qd/uQ/.Lkflqd!Ka%NL$cNWFY?-NmqQzOcqvWfINX/u&G+S&P?xS/C?XsV*EJ/EbKaakhQFJ!N!loMYekP;zkItnwh
check all 1440 %B$+esgSp*CmhgqeMJ*-OIw!eFGZSMBPPgb@ovS!@T$-vrfYYPV+TKB$&zY!eSsuuJCWxM@Uu.BexjtB&vmDYtPxAdSsi*$MuQu*/F*vIe+fDtZ?!TUKvgTk
check all 1480 ouo.+VSKueENGSa&!tENZUNG.PHpJbjGemQVl!Zhxx+RujkRS*oRzxmz-YESRWsYqgMlvjaTqip!*NNRsLoHJ$-@C?C/;dk&cj*UqEfa-MtdG;SAGE@?zD&Q
check all 1520 GtR+XqlWMGsbS-.CGBCJjyZIi@UdMsf?+AW&WhDToLt&xRRjC&%.@cqjzWlFde&LsRvTgDtEjS@yC/s;kxmAtzo*Jak@YgGt!eKwPxqaKdYBSOVxHpXOXxdA
check all 1560 HclTrNOCOdS&ZSE/PEz+pJsZteh-jYqs.GHVLmwfxC-r@zMUDVn?g*N&LIJ&VfpUcrTDG.y*pc%?AQMIdLzoz*pAeJQSU@$WqddHjMwRDmfvqolsP+JreFjK
check all 1600 +!@kVld.zr!FObxCQo&RXXYeShp&WecC;nXrBtr!+*xBOVaTy&v!NTsWOpT-zFrAw.R?IJoCDmheS@gpFKAU%JXIxay*CSnYE*InpoUOxhTVb&*.ecLNYSiQ
check all 1640 +RacxepiaNlOhUtJAtSTcCBDbi.PpstXYg&E%nXOwfRAZAqRYQ/fqe;kyB@emir/+wwwqfyO$GSLw/O;jAh!GJm?jWq;zLdiLPKKTtbakhqffioaZ%yzL*Kr
check all 1680 MWgurpW&SF%wc$/.gIpiW&YyFhNBY@HokkwGDWoVyGRLKHuHnc&/!MRAR!GoIF$mwh@mcO*ACgbNfoKED!Q*.RLdIn+WyOxzF$;BpDhhkvtrTim%H.;Knr*Q
check all 1720 s-uvDySN@Kw+!+iMMAZY-v$R;;WNHKMMWqUicTaT/%DNffksqtU!hBfHH@SKmtzlXFmDhIIxBFcSNWbhzuX@oJo/uj;ic?a?stpgzF!NxsGqKsqmp!h+&ccq
check all 1760 Ns%nY/XKXmHZZDPsKMtwXypZBtT?UWo$HhC$GOqZ!HC/.flm;mmWPaw$AlNFovE%N*qw/eGVf/TDpo;?RuEMyO*u;ajJ&ZKO@hE!*eULlC;g/nADnvgI$icM
check all 1800 ?dGIeEvQbkAWzKQYIkB/Hj%IN@/wUrj/gq$xtlZZ?kit$dqMnJgCQ+$bfOLV!LT+-X!b+g/RO/f&.wnwFtDkBmLmu+y-o-SiCX*mJaQM-?+WdpysT;KN&WeD
check all 1840 W!t.nWH$F-IzRJYWU!txTF$GlbZXbRKS$XPyy-MEuGUNHFVAvOH-UNrUTWRdPMVh?!/xAPFKPMsaU?OAiYymWbukPqco%vGH.r?/Zf*cDx-esSILljqVjh&X
check all 1880 GrbMtjloR@xu.PL$xj-jPCJSyXGsXCggCF--RHP@oStfxvwjy+LNvzUe%O?XCYYiCsRb+OmZMPdYSPfzkrLjGXKJ-Bu.Av.PKRDdXufLhfXv!-uJusPAMb!n
check all 1920 h@Af-+j$sf?tWRKluxmuqmOo.PgDkKumvVLUaHG!eDqZ..&VBCUa;FlkBaZ$OvrD$rIQWohzKGfcicbQA-MgVuZyXvXv$L?+zbD;AuBkqvlZya!%XrzeNspb
check all 1960 q@CMWPCKu/XQBXsU$bIhtO?uuh/!MnDwpKe?iBRfm@stEmCqjYeopF?lIOgvnXtP&nIcymGM%IQHET%&XkNyI$DzkoX?+T.wJ;&*PAH$kQ;ClETKyeKHx*jE
check all 2000 ftYvOIu/tRifDI++VLzPPAexBBNAL.lO-D!%usSVh$yQrNg-YZYNf+nraRFxg.WoHvgVpB?+y/LJYF!JNUl-sXHFh/uJzPCpwc.c&LA.goCCtmq/LfNJn-PI
check all 2040 xATRjpVeEJWXQuTd%oRU$hKPXAykuA@uVyPsJ!@uYH+ojsymmgNAEaIhKMdp-YAQUmOsODyiksa$xfxgVKzm;PaHEEsE?S-gH@TJTgsWiM*YJ*gUC%NeMIrm
check all 2080 XKOK$csoc.HcV$ll$G%WWkwaS?dimJUj@tfjgnlApfA!gEEb%bclLJBg-LsLAHS;mA@XhV*lU??iNyu%c%?orK$!Vne!teB+TSkGoZ%?O%*ruKbZjZ-Pz.Z@
check all 2120 NJxFuDQ.!MXjvkhFl;VGZO.vjicXa@YoPNFfvd&LZABFFw.&VXaZ+Sx@c?uQpaMtLTkWsjpKG$hniVQYqh&$gueu.?LlHgTsLYSgjsDlYS*plQ-GL@P&cr?L
check all 2160 plpZj?zS$u!zeK%gKLQC;BLGzFxa+XZnFvcghErPjDjRMHSjjONcrPsLgqgy-GPlDubMJWWs-t-riOjF@LBicTC/&v?ZLUp*cBZZfoHuIJN%g+xF?NSWwLge
check all 2200 J*romPOtRh%qO*Pib/G-;UE.D@Ye%KL!T?k@JSRH&y&x*Xkr$oqW*t-mZPQJzWMw+LyjHfjAwv?Mgicsl&s!E;%.nOkR/+&yHI;uGrPfQLotv&xUAieHtles
check all 2240 D@qD*aYV;vtSOb+hsT&lcDfkMb/?TAPw!IpfjDL!zZPhRRQzIgW%Xw!/zLYy$vdjxu*ul%ISNHN*DIMZ-ydcE$YEBfhJk!nh%umtQZtuqrHyr$ZXO@M.ohMT
check all 2280 yBx;n&HDOu-q?HDbcR*FfmVNCzD!DRtaT/ncl.KZT!MUAqRLAkseP.vPxx;N/Pam*Mzz+I+ZLZkHxa.Hb-lyHTgICB@kk%TjpIrBWzedSQycYrIHOncWysdL
check all 2320 QIHbKwljEuI%ArlBNht;a-zaz?FrdQOdQab?-m@bbnUnSwrCYiusIWgPorI%PQdS;/gd+P;a/+Qf+XcLxp*sVB@jiHZwVsVylxexZ&zz-@YbgaisMU.JbRHB
check all 2360 idkGUHfH%p+PfKkd!?ZsmSXOn&zy@t%Jd!vdhaXVh/odbVn?PyJgWh;EfPPxwuuRBikBDMXaI?ZVHT!%+gB?DLlLk!%;?wLEncfyCC-GBhY@yxS!uGE-F*Z?
check all 2400 rDfR@EoAr/OfUwXJC;&t!v+X+%ygQ;fvSfMTsyJ/kIRRsQq;s!LB;fzELUqRXlKsXcUiQDqi&MGYa%RQHI&JY;HmKLv*OeOb&AguCGNSQ+%cPnpY!Xuh/ran
check all 2440 TWWTsleMvd;QwMOj%Tzj+U!VVkwTqQmTBWtXs.MTE/gKnqwqS%JRX?SrbBcOHAJ$UqkxVNhskwSsXpVE&rv-&ARphWFEUHX%CxX!+AlvVabeugC?+uWlQlw?
check all 2480 tIXacpq;sKxuB$?ke*IBsqzkY+aFElA/dlDJtYH+xHbN&;LH-jRYq+$iULl+BQYcTYUMj%vW.AbHpV$NdbDx?*kqHAOx*Na$D.cYVpLz+bhONqlh/imoiCrZ
check all 2520 LHXYJQpb@L!gUBJOzkDKwPEGs@$&uiYyUN&xrSKx&rYiD?Ky@KBmFkCifCaFDPXi!a-LcKK@A.-ZhLICqHnyMFaAuTSn.AXnL.?hbgGQZ/g!WT?wZ;uBKniB
check all 2560 ru+XrqC.jz?Syo!eDe%CGiPZeBf*CLsoGSJHNZ/!tGj!NO%bzk+xsWec?fvx*ExhdL%;CWW;s&jGg*jzMHX%M/MNtfDlMWAPWRxazRX-AZsINhfoevHhyjkG
check all 2600 vwAYVbPq&gBtaj$NU?H*.PJ+?wUA$/AVMn$&Wb@nZOw+OAkbi.xMcWrCNASAEQ@jVdFEXHwVl@@PSnGZHFPjf-jhmOCIJomDTd%jOSyREN*RsEmGqEdYL$Xw
check all 2640 KdDoiaNnKW@NhosZN$!VPfKncUMnjhzmM.oZOva;F$y$jwOLpaORhJhUWkw.dp$gzLW$*qZ-JV@wcAovDJRd*N.?gVUoQ+ndl;nm.nYmqOkVx$W-cNmVU/RD
check all 2680 H!ajMhXD;JjQ?NSm!ohvvFxwu;zHAsMGSYm/Lg@kAqEyReCqPCpffvZGZCVi/s.@rMlFSo@Q%//AAO?oS;x!K*lg$%*NLqFvsQz&ZCHwvSCxaqhrOhj%-xxE
check all 2720 syYJbCQl!DMNAaubwsufsQDo?p-oq%U-YBHNPCRYKpzUDIcN@olNnKjq@CHOdKDX;ieyjm.Wrurpkr$EqjSgMS.syZz-HcORVzuU+FGWtELvjDYKJBqjZfe!
check all 2760 jRejr;YIogiEsJsNFdRj*dMbwFRe;+ereGGsRB$jIcZ;qY&ovs?X$vjNKBkfJxY-MI?wAVk.TOwWYd%Z@peN/Eqi/N/ZgLOVpbJVA;cFpBe+apVEmR*;Wf.;
check all 2800 @WneV@NbpVys@%Wvs/d%&rzfK%kkGOAK+cz@f@xktUXQj-YrYWwf$U*UDOk;p.NPUDEUGMNte-GBQcmAJ.yswGQNds?gW&BpWHjb?hgb/.JtgiXdKk-$MrfM
check all 2840 zHFBCCvEOWDbDOYzaeL;WL/gaokDVYrwGINmZvtqWf!+zNe&eDUYelHYfqNOCqZQwCVnxA.DbMBbDVylaXBJ!hgLdwWbX*skdoI?;+%QBkwPTIcLD.DLUqZu
check all 2880 BYr;-dg!.C$pyO&ZeZWZuRiPcGOM/yoUsVSBEiOalyw&P*lEpwyBsXTku+yKx%%gT+ppfbh;Sm?zmYux&a@nFccZkMolHsmwNNNgiH;IKE@wu*BoJcpUwGr/
check all 2920 &;qfuXZZfiXVzQu%PjVZs@cKQi-*Rxqx*byOcA&voM%wJqPtJhm;WkuAyCpS!zHw-V;Pf%%GAiI-gQ-Z&ovCg!bJyrcvZZI-o-nZezu.GTLnfGSRRZgahN+J
check all 2960 hsGsdg/!gq;SqZciQYg$?l$zQcvcnYzWNFNi$eFTyaRl@on$LKqwytxA/zf+vGwr*@MuTUOW*t!TJL?$@XjH@FjqdW?;kJnmmDY&*EmKCqwIGYrYwPIatH%O
check all 3000 v@n@SiNdE-QEbQalX%ge;D%BkgCVdiA%K!WcKtlEBlgPZdjQaTgwdeV?rCjrNeblo-AXgrwXaSTyeqfycUswd/%Rbm*WG?uCMZglrpGyONcPRmwDcIVpC&+E
check all 3040 gIMZSSRD*vR@V%SDpFL@Hfb/SS/jFrDeCShNRbWKQUR.ib;uvqZbRNu*WWj.mI$AW?OIoo-o%cEIa-L*PLyPp+oVo&+kFA;sWYjzLwNQGGrLCEizR*NwI-/O
check all 3080 jIwGD@uPSs$tUT@tMyqhzBo$IHkhXdZV?is++%wPqOrBxOQmxHOv.bw?VuChI*O&ApbLxaXwgngqU&/MMUPMyeDIzGIw?ZNQy!-/iozAZrknostx;BvQL.AM
check all 3120 !MmFX!ec--CQSYhlDhjr&$+;UiTOhqaMkZkmlCqZEo@?WK%dibo*!k&tPNACo!tk/pmgJ&/;GNlQ-LGXrpVH/fFYY!uqz%V*dmP+VNSXKz@H%ysIY?Nj//%.
check all 3160 CIXEmh-zEgwKolw-lFsFBUdyzi@aeF&owbrIW?nhwNHukJky;VxIrR!ia/sD?B+f.xCmkIJjQwpPkg@UDSA*DJiWK&lZKEU+A$ucC!ErH;;o!I+vvPaJDHzB
check all 3200 *NWh&T;Gvr@.IMxS/pRyA@*c$yE%$!BQSFdq@BAr&KJ?MSPbVY+G.kFOY-Lqowqv-cvodbNsbpMppOCTQO/cgL*?oN/r!ejC*shl&qQXs&e??FWAKkOY!E.d
check all 3240 &pVFoWFVljim?&NYs@WKolORcL;/!QF@;CFAAPrzhTR-c$drBE+DVZQRzkyh+SxwypA.wB%bbkCmLahdsXbPv%cXTniKDgaOjeFu!WjXwvfGdIj@@mfRJsjr
check all 3280 wxThli*&%BpqrXBx?ZRTIfSWdOF*WxYhz+IBsoaYhwjmQjMnMRb+RTVyL$.peQqvPkers@G;bgzePz*bj+IC/m*LeGuiVgWrw;$RyfVywbmXHIPdJFVTfbA*
check all 3320 nRlElcCmkcpKmnBMJGlxgYeZRHhLTTWr!BbSThgCfp;P/.ci;RqBEORnZlSHyKildQx/SpWHhSCT&nZLQcdoS!e!&tVgsocCAm*mCnkLzWmTlNAvPpTFcd-A
check all 3360 B-MS.;-lmKyWmrkPg$qM.X/Zjf-&@hoBfFRZFxUJ$GFxpQ$unF+*TkIcEIrthjZXD$!PACujAqyVOoSruBQkKmpkhOcKurEFSvn+@wKIk!Z/N?MmTpADI-GO
check all 3400 *&%J@rTug&%*eYGHbgXwhm@KadKO;Q-OqMNs;MzmNbNA/LXx;fNopWT*uejNLB-PGyORWabYUPJi&+xHHzgo-onkUnaRyZBzNKHHZgqEl*&Uk$xZx&rDP;.Q
check all 3440 Ev.wLCdavYD.RYpnbXa?pUBQKXwT@!vC*m*Zk*DfK;MJAPWdnX*Jv!YgKrzKCg-iadlklkCTPhFrXPLgnmdDwtXR.dni!xxmwRyh;b/Ra@gWC/aQuD+F-HGK
check all 3480 NtVmCGKXqO?w-!BzCAgqFf$bnREmOqAwbzjGfy/kn-I$$/Frc!sBg;sJoba.XLvVzmGeqcTqo*WperPhKe&Z%dT-qv@wFfPspW!bsZF*SHTpgbnFlgoinROy
check all 3520 p+VAmEV.mQvVIwS+/n*WxbotUzLAC+LPnrK*aqTnZz;w*PTp.goa!afc;bHNTLdPP?O&@ZWazxOOl/kLd./lA$owU/u@JSDMKSlFG/reGEBZWrOTg/tYqfJd
check all 3560 $rZpAIadsM.chhwd-OsUDfYpIJ@HrsanFhQLHQEfyVxAMOvfeTngxwkX.eH&no!RUT.KgxYK!xyjCaZT!F*PpqTcEzyboP$G+B*J!jqt;aunW!nAe?@*?iU*
check all 3600 @x/O?&%WEcZqPZzcLX&v?Z%qHlmfynMId-MfSWu&NmBpziMWOVWiGjSfUWVbDLnvb%$qSTjO@jzbUrRI!BaTEjS-EvWSCB%K*Q?tkQxDGc$sMpSWrjdZKUzU
check all 3640 YnAC*zKXalBI!AXYcwumu/htJ;rgK$&OIEWGaonHiHvwhDfEypRd@tSDNSu%VlRWnKBBBBPZwbQ%op&xHugeU;.W@kw*SXyRZTTxWxdLGdPIejfqNxVBEfeO
check all 3680 L;niRkNBsW;mrVHXUk;wSuTMQ/ruGotMzubs/ltACfJREikKs$qdmjhrU+/X!zAs!HAroBi*JDTLpfwJzAv@*@S/!LCC%MiDVmox?AAZVSrbT.ysK/.B!uJy
check all 3720 GKklKUfPA?F-BvxtQxWCncRUdhimDYnpbr.rxoalWIJC/&P&UmtOzZeKBvYZiZscxyezF%lWRTj-U$ChnvSUpTJ-Quk/a&!CSUcCcr+Apx@lDUxX&MJzMmQM
check all 3760 GU/AwXRiJZBv.GTbcwUlzenti*vxbFcD%cAAs/B?a-UcsiX;Ipf?xLMVCTUdGpt*Qou;ZPPosqyPSBEjtRV$QGd@&rAurUrVLRlm-+emZAY%kH$q*c%JVJOB
check all 3800 nUf@yuGIl$kdQ&+!brAfeAu;aCSl-qWn%wiHcuybqhn-Va%INTNAjoGLvwTI@ikzGzZPaNE.WSQap?VGVLKAtrC@Mqpqr+MIMvC-SFkzPRCfBnWoyqg$+tSi
check all 3840 TQnkCpnwE@nFtfGy.DtyvNrzlSLdbNQ*t$vLcOBqnVBDLjOIXIY*qumB&hplgZ@Aqsv?fOYDNgvfAZdvtbL&@scvdQob.iGDaXnUxv.;Fi?urnjFlW;LTNVh
check all 3880 lH*ndYiUGWbzw!op*Z%pIjxld!YmXdq*qUu&.taiUlPUGXHoBHQ;SL@gmkg.siByJw-/%L.Aw&Ppgx-!*ht!-GswdLlw;OGP@OnT;PeGCyjqDnZYMQZuym%E
check all 3920 EXqtQwDgQAqeQdf!ob.BtAbB*ilthaxJ+AjEMopx-;SHJKnpB?r*roEiD.VgY!X*MJWf?IqRAiFiQRcZE@Rr+%GJ*LshMPbFgEcOWimyp+snerrMrgHnwFsL
check all 3960 $QzVxJLlGdhPxEfssJ!@xSzsDReUSBD@CcR$VkwDkMs?D@-blGO*S!tsgtDUon?wxBVW?AbtDSvoUQ%l/zT!czeaP?VrVVTKVHDQ$ixWn!cV!x%xxLDh!rNH
check all 4000 DIB;zz&.FoPmyuVFu@.?XfI@MaoazgY/.$dy@p-AKVxjmAciUYre*acZD@@f$FGT?QXwHMj*aXr!SHArUoNVk?+R+@oToT-?tAeruY.xKe.MhnedN@MBIPBe
check all 4040 GCraGxaB&.QDKs@@Q;+HpDr*hmlm+QcrsTg;u@rTsqHfoifAnSk;JA&pQoYyDGM?IYvpkxTg;*qVyc./TxVMwW&pKIBKrtn@AXjg!WZKJicdbNUGmEIfsQfU
check all 4080 agb/iJzpfNSfGX/T&Zp*YXz%;.Aq-Q+!UW;.iyXr-PG*?sWzVu;Jm-vV+Itc?v!fQsCrJNdRDGH+RV!GramvVqhxfzoSVwlBH&yGFCTf@oQeGDIFUr%*W+en
check all 4120 lnA.lYSPDC.Q.VJUntnjfRedMi-xKaV*?vAsGENSpDebI!ThJw-swb*-J&o;i.CUt?ZkXLO.IdbKwwKZa-J%dMjfigJZZeBoNyAn/gPetcoSIEdjNjqlaVVq
check all 4160 nmPsIyXDFnXHGykrXy?gm/xUlNZiNOdWHVr@nCE?hJzRgPKS?%mDx&ahktotswJgQ%o*fuSfYQEJan%@PfTKSvMKzrIgZ.eVNZXaPj%*IMaUYT$O+FM%jcIu
check all 4200 Ijm&MXBWuFx+Ow*HJAHnc/!Ko;gfpGJ%JxAEabiz/$-EZH%;h+UBASUF.rXYd!PLkf$gz!wbl+KkrFPNYR;HkvYr&h$;ZD*k;meb%RkUPMlWo?L%GC%iW/.r
check all 4240 Dj.OH;%tOn?btZgVZuzBI.pOUopFer@uNczT.xEsCwQFcfNi+vC.P@nuZ*uCKC/jvS!BH%J&ksRoBOk?HPiVmILsxQZWboOxrhn!Ytw/.J@?B+&WJeYfjeTH
check all 4280 WuHFKuAD&E?-/v;tG%eRldjmGqPEueRQWF/pi&OCVcK%r;ZvrImDjiHREcQVj-jdeawh%arQdAPsUyzHwtHHA*P@qdi%.EIklgS;I&upKFREHmyaptViBq?b
check all 4320 q.zcnhAhvE*WP%dTs+Y$OzeEQJsAKep;kW-DDWwsW-b&@gMWJpJlLqQwCW?vpFZN;Mpd??MKn$WEN$?LmSAM-dJ?yftscQnEBVHqbWuC*QF/Z?;MnbzA&tnq
check all 4360 uaAeGumnX+dOz.oC&e?vu-Pq/HRsbBZybQskR-Lj?q@E!o!pPamAHp!N-;KvIzO;UIBux?$TgP/AQA+Vbrm/HumTRzsFuJPmkM+@KT@E.ba/WnGCcpA-KFl!
check all 4400 *gDD@p+$i+mnVwFE-Kz;LyzKI$KkEahyYX!p@/@E*-@yTLU&tI/jiowAefagMHhkRqSfOn.ep*fXP//-SmZYhr.dIQDoe@v?UrHqgx!pJ.MpFJ.scYDHZb;N
check all 4440 bC$HqDJgy+dk%FbZURU$-P*BhTxXBUrKB?RGycU;ZznR*c/JQdYhbS*F$pP+sJHotQpXnw.jDvPjubMjY%H%Tyjb&lNI-ALxQkpc/KAGI?Z?&ZFOzDZxpPe*
check all 4480 GzoBLC/%!UnEeLkdKjyv@n;BZE+Z-nHz?ux&NEjhaZ;BEenIkKI*nF-BrOp-*yEVJ$O!b.kLaUMX*vA$KV%%njEUJXP&MFY&dazMQJlZDmZ$@fttYeiUrrc-
check all 4520 rFqF%wFvkp;GYd$b+@rbIML&AGqntXmvdEf-;eTu&@z.ccTT%kakBX&lXYKGJx$RAAO@Yy$ox-noDTWM.oq$@CMOGpjnc/n/d&&g;aiD@AwubTehCYjf$JUe
check all 4560 VLo$TBAavtZX.F$OqSP!qxQp+@!zemO?W+Hs+%cqzFeHXBJ%ctGhn@xB!G.gQxrezrZ;&V?Xf@-+kMIhngMy!TBX%!TG$wQ!IWfajHTl/RQ@RPZbBTUAuUPo
check all 4600 YgN/RlrM+DA@VUHt$!PNp;$AOG$dHNYxDEcxXaF$ed.m$QvJCo.ORzmL%jxctFceP*/s*/$+eSqUaISgxs%.gr.M%crhtzDCiQYvyKRfVFcTDAF;/EEOToli
check all 4640 FC!IKVe!wTa!ENA!LhFk.xwHCyZ/IY+-GTSX&xPrrpu+e!jfSVtJMZxRGstjMbKX?Q$+?*lvsWwOdNL;!;eArEnyMLszDnputF&zkMHtJNuRk.xRPNNx/MgJ
check all 4680 R-PBSTn+LOqpXKF!VNArLArKshspNj-SG!@iYNKq@FAC*YjJojNMgvsfXw$.+tspzP@blMaRWhLL/TDlAAicvFuxrW!kc!J$&F%aAMRLTfOT?BoV!nKiw;sL
check all 4720 akfSjxYCm;xU+V;S?MVECz/M.JkLTVy;K&ukKXOmXcnxNcufrZ?UNfuMs;mWJx.tITaMYRfYmTMi;HRkHpmUPVyDfsQ!/K-PLPVY+/ei+q&Y$ADi&CZDGtpq
check all 4760 EfKFXAuyE.pFKaWVTAUP%rWh+r;r-oOETzJkyHcru/dS.XIccbZx@ZpRU-qY-QYGrVWYEa.KEkCYomxVI&%nx%IxDmneEt&&GV?a!j?gnoIDWUNeS.hULEBq
check all 4800 areeqTFjvOW+UZ@W;?GJBcWN@qtfCxkUXVGtLHeCmMLG@Wma?sm!$Z+XgiyPcxnImsCPQ-tqGDdpqUxIU$TTKaFeKGJctwwuA..eURx/MDzvoWppTXC;xMmm
check all 4840 @pw-g;tf&Vg&*R?$Zd.vbVj%hMq!oUl&Ior*lfHuoFqZqTsd$%aGqnMSIP+lLc%Urh@HcguYsxLCcBZRdJlifDk-uIskui-IYLw.K!VLmTiwoRCNliQhveaF
check all 4880 X*SopcmRtyLoaDICc;KF?DrmW-zdlO.wYlfRz*$U@FIgGSMJz@AEDqA&chLvhQuPK&s;mW-c+$vVrjUfQswjBJe+s?@vd-*q+EBSmnFAXOFWKsLyWWoJ.FMr
check all 4920 LgmCy+BLjwr&UuuHXVT@xbmSSTM%QJC$isrxku+yh?JMYGa.NOevf.IuyLAVbu-sIzFybsPNW*$rZn;CxfA.ZKY/m&XxpueS!x&kb;yBUf$Djc+q+!KfcjA/
check all 4960 S@OEGiLV;boJdOA&MwzIwRk*gK&Sjdbta/m-hCD;%B&IgVAuoTFZ&!vlekch?AJscslJEoVQSgcbfyTrv%k%RArGR*&?j-aE.*/sSOBDxc+u+iBdna&Cr&Fp
check all 5000 SwA
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p12Amp72?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7NF3Rn
check input 1716 FQ2Od3jh-m2j1w7Sw10NCOd20&1Od128*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z8iz1s
check input 2203 P4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176kiMv97R7lIs1KjdZnVUpt$mW*KrS;uBTs?hmg$2siu&EJOBjv-T*
check input 3030 YNHC1cTR@dLtFC1!&a1O1Z1r2qF1&1GV2nd1pK2h1P1-2fw2Gn2/2q2p2LO1!1H2E1Q1/1G1YV1A1OQV1YxoYWXNM@Ss199X1m16W12X11j37X10Q7c5x4v4R
check input 3457 v9x38v8R7v7x11c23x10v6R4v5x2u3d11W16d10u6+4L+3vx4c5Q8n22Q7cd3u3+4u2dc2Q3n4F6j19I4j4X3W2d2u3dc1Q1n2F1j2T2p2i3!4V8W4V4x2H3e
check input 3850 q1Q1@1iy1ryi@Q1qeHx/L1Wu+W1i@q1%*c1TS1mB1H1K$1&1c2/3f6/127c/pY65fo%IKLqVwV*.W.X;pL*MOZwi1@+1t2Y1T1$1i1g1P1T&1;SZ1bMbf&$q
check input 4166 &O&F45iFE%n137k$1j1G1F1v2F1G1J1e1!2/1J2T2m3k3V4v3u3l7G4g1l2?1We1$d3$eW?;hc?+ycxEU@KOiR@WTolOPo1$Uf1E1ye1b2m3rG3UG43rGNY213p
check input 4749 H35U&vQqHrJ&Jj*YpWHMLiro!+CqG?Y$nW;PI!rJm!.+HtSzNdEeDr?UiLdj1/ZD&!+CbgKOJnR!W*NaVP$?P/aPb;+avogDREaI1-IwHuJto1uEQdh-sFeL
check input 4902 W1Cbr.Jq-GV-o.!yO!-p/vGRq!1qsgkDoIpcdlcpL%jdoFKsc$TebJojHVTCgN+AdLv$OoQrwNztcVyzXHjS1isEsuSJ1zOA*LC
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JcYkaLJsTys@MSlRVz.IJxW-TrKznr@nTqU&+W%/QNoPYLaQkoqBX-MWezxiVd!YJp$p&ZGuqWdzwW!ovx$t@k&YOQ+;jpfDKz+lDKxpFbQyYnfqjTnS;v
check rider 240 ;SeZFNTaPg/PgZ;qmyg*VrX/xZwvK&CFpOtewlJuVS1yYxaOKRU-IXsTB*g;hGyx$D1SKdPSMmXFiXOhF.VzYejLmVlKw%VEihbR-A1vgoElz/PnEgnLrkjR
check rider 360 UyPI!Txvs@liZG@+SjA/IURazaFpuRJR&Lf!bEnaLqgOV$.vw%BSOWF?TwqGC;PQqgEypw1O;fMZcIgxn*%PcLvoXZ&SmNm*.O-.gDqHUmKgcx+G1*@j?sv.
check rider 480 OB.Gg-1txLbzDlbipwqDd%BQv*dz.csNlGRuOgZya;BnfJNDW$lZMwldFtarNtIZoP-oxSTKR!t$pPvh1OHXNt&g?S1gPx+-ErVFZ&hWEAi+Iw*AlL*M*XbA
check rider 600 x+qreHZNMY&.zqCFAPh.119wIbk%;HvAhvX-@IXZsOiT&kjdRLiqLWUIfr$J*g-?bLJNPV&uU+KYUkeNchRpbQq-b/TAD.rfxDJ1RJAVm+QWgmDkNdMu/l;R
check rider 836 GCH+st!c+TJvoKVF1b!zADABaCg?eCpX?VydTGsMfcPc-STSzehplW$ezN@v*&Rx&EdC%O*IndjonQuzgesbWRZfIfd/expwHvgXt$z-m.X?mWKJROiYkLzJ
check rider 956 fAlETpyehDc.SavSgxB$G!PUf;ehbQSCIKho&$;TiMwI$?Ctl?@Q-pl+g?mUkFZNt$leBfXRplwgsKRhUP&Hlp&P1jST/-BaEURDCgHMh-.cePEuXZqjekKO
check rider 1076 ovb$.W1xWr?hzsuFlF$r&fSB&kBX!$1YVYymR%WjK$@ENK;ADaFHXCr&wjEi+KIEBv!ydC?TZfwc?y!dbBSl1.rsH&YJy;lbMK.IlYn&wMjARCj.&-yzXnI&
check rider 1196 o$olxXsRWqnpTz!G/qp1gKHbAFwKj.xKmxk.wx*-J%ivwN$A?@U!u;Qyb@lywcgDehLibZNB+RjA1h%&ME&Ahi!IfOoUOJg.w;?-&Lvt!lq$K*bAtBwQrfCH
check rider 1316 TnpcPvt!FX&ufoKGVLw/?qtvEY*CP.M/KTaFILmyJeNj$jBv!t%KTFqtMwY.nj1D?ifwANbrk-NxtWvZWGZi&K!tFNnUHrX+VBaPUPlr?B+CwNP*UXcblUzZ
check rider 1436 HN1RwqXYK%.oDT-qtCl.nUDQCgva?NU*bw/1Tp.IkUZfJojl/bt?FfaU+X;aT*PcGASuLw$lQ!VH?TYskE&.aYMe@Z-f@AGyk*Ou+AKEIB$rdESlpkW&eWie
check rider 1556 TEBNoZmpNzi1spM.BnzP%jszOnDF!-sakGhBJmyPNkqZatr?DtN.%sMG!fBRzPS1jP@W@qLUQE/b$FDg%g&*caC$nSkJT-B1JE*Y?xfNUXltxOF;JWfRnEK/
check rider 1676 WUcBOGOCF*-lg.?10I+LCnsw/@pe;+CS&%@dCB+@XC!&QnZqV!zMzcj@TOU?ThkTG*CnAoXnRJf%lzfMAPIkRAoSIcujt&OaRDXe$a$YNWHal1UZd$hMasb&
check rider 1804 eO%ktewdq?pSBK@K/M%DGNPal1fuLcTU*+1A/EbDwHXHbNMCfb-!gOFTG-DBcROMumi!1okxJNT$MYVFyzeOt-I;?PeGYd/QzAfpZOrVZAKAKzlDlRiZRNtP
check rider 1924 MCjmduOsqWfSU.vjwvn.1dh.vknyfOrhOdTr!sksTRYqV+jUcLdJ.Kotr?jvw.QE?SkavQKLj;z1UMYoJCaW/OY1JDYHCzup*m!In&f$;DqfuviDSVzt&m*E
check rider 2044 -;CN@%Mjw/Cji+%nF/zY+P!pmbPXQJ%JiogvrXerof$1YJv;GCP;k1DiB+S*b*&C*gnjeDWdxoI+OB$EIQ!Z@BmG*H/vAJo+/1nsp$v-cWx$;OcV1bLIBjd@
check rider 2171 *RhLkXMJdpoPZP!BEVQIRZfb.p/Qntq?RhRAvxvUJ/TJpzNQ+PruvjANIB-PjI.QyGUek&sH&kWdBaC*VHd*EC!-vbpHmQmjAuOF!bQm&.g-hK*Oef1vmY*1E
check rider 2292 MWCz$ihZCx1V@CICa+pUP;RWl/SBkbsu*Nxg1xZmPC.q1TMYTGVYSCsqnKeDItWS;+xd.1kfRBXGD@WMR@y!EVu%Pgx;VzL/a/hdKylPXYMhP1BR1iWsR?Zb
check rider 2412 CO.;nGKOWT1gX&DgPb&DI!sNrnLxHmL?pyjAH+?$iO1s1R!cQ-PjdPXHgNr1JMRIvjo/RTxR$?vkAE%jA?&+HdoP.wVINil.ZOezskLAIxE@ifRzmQFCFJSP
check rider 2532 Ha%jTm$aAuUxmdJXndMe/*xmW!D%pFxbC!puRwnQkoPq*pG+p*RGZxKpQImVl+uvwz?hYM$e!$fm!1MLZA.1f%U?EbVcoVhYHQaXjqkuDilz!Bg;spTZv%Zp
check rider 2652 /rxZKCceLcOedEgmv%!/iWnzjny$W.xljT1I1-boaps%$!yOwRe?wzrMdwWiXq$El1RxA1ES$K&NL-K*KG*OJxC?yOHlDSU+Pm+fxC?AuZOYfuCz;.ugt@L*
check rider 2772 uwUt&gz1NPAticIGZ+Ja/oyP$mV;ruUpr!*P;V!Iyo$DX;snI&;udmdcnWEusTs1+soxyDpCbB-ipha@pMYkrYPgm*zkb!k$bfJZ.WR@JBHVL@Fy93VRVQzy
check rider 2983 ;y&O-oU.MkYSfL*trtsUuD/SxlId*xEIpnQUAu-?lLw&BDl1ieukKXuzlugq-zx+t&sT;RdXfo+$OXGwPXoL!$i/OKAD.h1mdyShVTclLaBJRtCKUL&%lM&;
check rider 3103 c@Y&j/uIdc@$U$/tRuiYF+SHIwHrpvNo*S-TAX%P/UmPmDqf;pGq-Df*UTBu-o.tJQxItWnmB+XieHcT+DHS;GIajevJrUFxSOFBpwJI/h?qKIoQavIos@mK
check rider 3223 hPJrXBeby+yrCwOPELo?okpaW*C%Y-XDKO/GX1Cxs/xi;dH&P*N/JcSmLO.YGsoIp*1jlzOFm/glDhqcJtN/Of@T&mJVbcThCp!k$yUh;NO&$WNukaixYhR!
check rider 3343 F*PV&-/yItAquAaQ@ZobhBkuKEUJpjfEWIYMPVHDvPK%HyY1&WSQN1tCpTLM@ToR&B!FZ@qCbospoOhJkg&G&k!D&hKYdxl;pcw/gONQudbEeGfmrZIegcZ%
check rider 3463 JiG%u@ormtrgjqcuSKUK1UQb%njZ?$DaIjhc$Ni?-C%dABvQNCBfZUA-kdFuUXPmz-?+%xY%IfkST1mnX.yVkWFm!%tTQ&CaAKI?mPrlFqd@QHo/fvzcnpoU
check rider 3583 Js!yk1KXdroWgGetL?%T-GkKjbELHFrDcmhc/AJt?IjFU&IBM1z+nT-wmdiRzouPm&Hl@JnV/EVpb;S&z&tQRbeAyOGx%x1GuwCr1dz-avpnmKdq@T&Gdp1q
check rider 3703 JTykUdEWBbwQiOATB/!D?sBfJ1aEF;gjM@BMydFjuU$D/SlR!wjmhEJ.;*cpcb/HLzQdGKxy1Wf&.;QJopQgZaUGkQH-tSuYbLmsFd%HNPn?$ZEcjkSsWgpx
check rider 3823 @PT*fW/J%bgCwrUy!n%UteMj;KNcj&yeh$NO-&LQ&y+N&V-D;n@LgGXTgXhFxk?LZb.@bvyhEfxnWKMyQsBn*yS/DzGk$126cEybHY%&gjgtiN;yd&cqLy.N
check rider 4066 Pz*l*oDhrtwZ@/jorlenV@C$jtct1k&stq$N/TkMe&YI.fzxn&.CSLek+W%1mNxRLb!YogGqAKBse!$a+P*$eRle;Sywz*ZrM/cUR%X50hCUp-UEtvPvwoML
check rider 4234 ?nwbXhGj.e+mD%Il?*ew&NoD%-UjLtosPig&-$S+pjUrI.OJaIT-wA%AyDXTy!FC%MQ?e+$QeF!WtH1C-nm*QGKmXerDo!?jHF1XCBLrhRbc1fL$NdIKnPzW
check rider 4354 ve@aJFjSqD;Xwz!t1p!h%unXIhWIY-V*PUhGtQCqx*onHGzNutv!OrW1sCqGoQ?rFEwnK@o!teDMVbkn$VO$*lDskuJ+rue%xESh+Yz*FI!cqTvXUtRGTeaA
check rider 4474 Fuw1%HaC?msN+E45vhHvEH/e.rc%rTDdJizmQeFonF+kymRK&.iyjKUyJtE/&rxWtqUuaGJXyWDoD1pJN&pNdQzFrH/.chOmsfkSEpPY&PJzaGlOtVHG+*bd
check rider 4637 bag;dbteAi&vGy$ILtP.;Vlx!@eNadGbsSFKvmDR$o;+qMDvz$NKgusyiQTkQ%@bZ!Qj1tT*&x1d.Nhn-kSwxnApcNCm-&ITS;YDUS!Viu*zQd1bvB;y%vT+
check rider 4757 xqm@Y.NPUDoOn&h&aUYTQFsejsGldVsjHs@EVwB@GXQe*%Xco/Fseze&-Thvir+$cMHD+wUdZmNsrtwfx+jmJoV@OfNGO*Z-AgwZQok$Fpb?BD1/snSgxBvQ
check rider 4877 eNw&1Xhd1$NDS1.$+lnZgBEmIqyJIuy!?yrD*1RLcHwpZU?oBXHBFOm$w1Owaxe;OctuHQdLYrea/RZJBDBZTBOflIt&/%gQ/MfzKHANzE+%YZ;QHgIQ+cHv
check rider 4997 MQvk
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj41wu&Vl@QFXxjMwrXLA-O/QxKbB&RlIYRl+smAsLzYKVIe+!;BGr+$dPks;Qq&q%@jVuK*iZs/bPczMn-hFwYF+um!W
check timing 212 tGOuqBW55S@XRFilyxuFp55SLEbA$1zhq$QX8a16YiVSw;IZg-aP/90bI.SlqQPgvYLAs55lwq$EJ1GB@%Ea55g119jNzWCwkm+quk!mOtArznSbvsRDieN@
check timing 769 OHfiEm*!xc$.el1cq*lDeK/FWRSrKt/HX$SzsY%HnsgevDWzs!$jTeFxcdQyEWZov78XKIAhU$SQoLAV;BqPq@YsTbTGbaZnfLAeRWZ*m/Qz%zO@JTU.lavN
check timing 965 v?bzdIlj$XWbEFj&miAFVFZ1OAF/qCJYAGQOlsQyUHsaDeag*X%nmtRtwltSMGz.h?y4kQawjJi&xd*R40a;QVLGA1PNsw.55QS-NgHyeqF@P56C.rSlq.La
check timing 1233 SZme55zmHKjlA&-odFz27kPSTVXhPtU1A?+ctbypV!yfL%LV/ouj&zmGT/%hdbAS.zv-sQd%xS?MUecydX!bWt1?&or-YMz1ZcI;sW1;/YCpU%E!;H@ul72d
check timing 1501 vj?;A/t.$FDrpoAJjUEpztc;QiziM!szr!n&QvHL1zULSqNq1@t;-YVBC&UA1Q@fAHN$o%WELug?jqOKCgf/YK?$iKMqdnI-33sFcRwDomnKASN%ylDyDf2?
check timing 1653 w%1wUlqhBoN+F@WJ+VS?!befw%H-W&cWrCgmbFKBeaRCKvg;H12V-uIbO-oYBpa*XTV!wNz!hNz@!JK&d!uTUVDX*snT$lNKh;zQAcI@sdn/.Hew!ZpfPOWy
check timing 1783 F;jM.$fCWqYkJNip!tc$hRj-1pBY+b&VMPpZV%ElyFo&@.VTpDF@*RJpUournF?+$XUK%JbZAJDVj?DeZsJx2uIg%O%Ncp.P!;L26$34bfKrqegmkB$;zH55Q
check timing 2014 eksvy@;/EY/I30kt!$lYqNWIYFHd;T!N+bCwGK!G9gDnCJ$*!EdRdS*RD$umptcNJKc%?kbdThG-6FVlgKqc&eh?LEkVGoXwSMEr5OqsH7gt1?cBfKgwjyCb
check timing 2185 dJ;*keGrp@GeUhLbprIzh;LTrP$Q/vEZFt!20g+zIQHMhaVz!54I-jtDmhUFD-XE9DMbGP$?BJ1Y%+HVMXBFui?O1kdCS&.%kpweQElHxpSzS$P!D+@+m%Qk
check timing 2383 XhBmLcTJ$Lglb;j;k$SgY15p/WDIk?&@UDoyzG?nuPWxyFn%FGxnIOsF;2@AvPq;x$+bSxwVT;x1qMwMmsyCNzP65@L*ArKcWIrG@FQDJIErT-%vy*kCEU%!
check timing 2580 Yz;MfSN/Vb26jaFCwjc?jKhMZ49je/AF!dHqwhVx7rKpGxuCKSywpR!xtNv/qEu1Ab$PWLwZVizjI$ZKtklRTh/1R;EOfsgEi;H!s*qWliH%d1xEPb*TKtoB
check timing 2777 yvJ1lUeiE/*vVycnT21%cHUEYl1!@!hw48I1T*dPe!DV1lqRtjwPywT@io;klAUtXtfTbVh$y;IsPfhDf+STl;jbO?$Hx1Xazyw%aZ%xbfjvZ$xJjq1MbSiX
check timing 2962 UR@SD1iVnNOX;tPF7?A*?$yo1uK!QoQ&PnN.Gdxfvl*nZUe/tmyzj1?sc%MJZ+113sf$ZO.W.boClX45./C/O-/!tgszg55JLnKlXsc1;raC11PUgehTUfRH
check timing 3303 ;b/49y.ADLfqpB%alD82I*oWZQKu!s+Dc55$Sa-GrOiWtRbN55mQjmNncKQbT;F55DlX!1@TQp1Fmi55&AudkjWgsPEMQ55kEqWfcsqtrigQ55r+dSAQVqsk
check timing 3868 %n.43do126CsoZ-tiVxLcZXvWcpvUfIQ.G.alVlIEPgEq1wD+szcWK1@V$Uf-pZxQGph-xclXrtr!kURdkOMs;/bf47O50HD-!kRMdS@xPx66D%QE$pD;Wxm
check timing 4309 !$55!eHoK/.Fvky?k55spdrhZwxCVuXz39Zm45xSKiF;i$HQovb65&OUIseD/GnAvB55g%wX.f!NDYQUa55Vvuxd@Vf&CHwzMd%Vat.myZShgyDZP-ktaUWI
check timing 4784 ODuZNy!NQJa!YLVPsd-rvXsNqrqwc@A?$DKQsaC@y.1dfB?kS!c1BWuO.1IL24yYPHpfS.XmINodXaRV?kdzZaHSFTK%n;uEU&?mFLG&rGjy@*fenDgiaSqz
check timing 4926 IYjTNaI/JOmARcrLJZONspVoA/mBvWdInRh1Y*$y
check grabber 0 A2875TEA250fJ$IvXDg!nuIrqyE-lFZEN%D*gBdsbz/aNI$e?+Ldb/sLgzSqh&qBx*CB@1sMRikwnXslhS$I$W?OoxXiAivAnyPcxgq1?iXDqz+iDJp!qyOp
check grabber 3238 HxkS.eR*IXgyO!B@R!UGKiS$aSEoHsLIrT/CokVs-E?hnlZE*syRAaDQyWK/kmOyRYdpg&gxNDSZ!qDbM%RFwaXLYKDBXZjoZKIti%smhdeXKDg/o1LWmDvY
check grabber 3358 mXnkwNU+oNoZ-M*qImxjpgHPyMIkQdHU+b@1q2TF&Wy&ADdVfg&Q-zfAt/julMKpBheVuX/rQTpniXTNsditNTjFGZ;FWwqZU?L%@%dAlG!TjiF*pYFbFeYy
check grabber 3479 HOo?d&?s+ykzQmEHfayVBpXl-IEj-qErqlHYrLrzAqMaVcFUXBn-QMb&%ubm@WeQIfRci/C-Xl?suj/gnX.eQ%!fJyx+%a@yJZrexwhpuDqmTNW-MpYPmkv%
check grabber 3599 uchkt.LqcxWCd&iHNz@iBUyC*wtqxbxUG/&?*fvbJkZzlk/npZD;dCvrVTO/HvtRseE$WJM.ic@VXwUG.*?%oalcLA;-IldUWril$ZiAvYCVjRC;?i-;?y*j
check grabber 3719 BWgDhp@O/LaBa+KQnZ1NV%NjhbQ1Vwof%*pI!hf*F?UV/M;kPDZLbMpZJG*AzBL?gEXlR*$dGRy.hgKzdl+S%VexwyLEhjMYfPD1kuRXnuWDtP-wWO+/.V;p
check grabber 3839 V-;n&thDwMfg!J!TgPLTkaMon/!LzrVAvbMsQxrBq1%/1ntTX!ikAHGBQTtx@%;*jnMxdxy$zk.@!*123A68GV!y1&ecp+CZx@*t/akd@1GJWRd?&Zz%Gne@
check grabber 4145 FtiHZNnBT!rSAFe@ejlFfYTFq45A1i1EKM+YyM+K&AdnM-&!wEqgSMEy$BkvbfO!JDxeB@%M$ROAolX;1&yeqQaI@aQahbPI%QRqpkrBKsFdmYJLJ;/lirjT
check grabber 4308 x+FLonjrdIn$-bzEwndeusvA!YTrnROl-*kXJNRU;nDyD&mBOGMnGBygVFXMrnWtLOle1cML1siceNM-kmfQwpt/jfmB.vIibYc.1r&cA?nyfSwI;n/%SIfR
check grabber 4428 Im?GEvj+.$-aiuLbCaC$BgBeRr*BwWd;EcXUzf/k;/D1NWRKojnSU&Wvr%vwX42A
check race 0 CO67R67H67;67V67J37M102qs67C67h186X160L;67d51;67j67F67G67!139N188bW87z165Lm67/67-81t75e66d67f26p147M66j61g67D68T67z259a57+
check race 3269 G85i162g67m67D67u67H67.55q253.129F67i67e51b124X135+53g67k
check mover:0 0 F4065K43A42EF394K142GH
check trigger:0 0 u4053v+iY+D!BnTKu43p427XMHNMkiC?.QD
check prop:0 0 tduqEYZnPqX2865wK/;.CF1Rkqp@&BihuDQhZYNjCa226sjAS$ReQ!w!;xl%g%c!lv*gO;cA&zPCsDTiWmzbwmKYxOXe*DmUsp*UyF$OVTsXWUhdsSeJ+TWg
check prop:0 3204 @+CT.G$BFPsj/%hQozXWF?cGnuHVH%RYIJ&Vv&cRHGHXwTgXKbRe1hkv1kRhqZ&fpkYdWqJeCAJQtMe&zwgflpKBbtcz/QcCxK%h*%rXroWQ+CL&SPX@ngNn
check prop:0 3324 .zDIeWDlvLmlXuXMLQslauKMwNlgbg?YOf%patG-F$clphurSZ-shQt;@dO!oZbxAOgX1SyC%OARqyUIuaO%Ht@xCc&EiKGq%L%;Q!vE-1r$;p?ZM+WuP1nx
check prop:0 3444 SMZiZGpfetAHsYEetlAzNSPZ.@rncJlvWEdHYQ*en1EJcRy1lPgiKgQfu-dRYC-beRm;tY.cE-e$gGTupOftDXOdq@SM/BfD1!TAZ?ruIYDv-A-doJVYu+Dt
check prop:0 3564 @SFG!V1$plcZODMSWpwQiI!@oNVEzPN1dRkA!h.PDVEU*FgI*/Y.QzEBhvVaCsOTJz*r.vykFe1@zG@m+Mztvu&mEJmXm-jcVxu+&cNKNaIFqp&$lJUX%jMP
check prop:0 3684 twsni&oPafTgTDAh-KjXlRFZqzsyXNbZTipoa-S-yXrnpXYXZxpJ*+Jr;MJdIbq?cprxH@D;W.T1orhwSn;VohITwmM*Mj%eFGDrGdqBm&HwUdoVdp1WGSG+
check prop:0 3804 .BtKpuc?etkdjs$m*LqvGHdtLAPcAqyeFP1kDVCgYMlSaF!@*Fz$j/vxl+Zx-QT1nRWTcdVE%yPHT1AmABLBN+q+umYVhOtchtGUvtq!U.Bg-LharH;D-$z+
check prop:0 3924 OpzIRNP-?wvfTZqRpLP.zVXGUQ*DE$MoIyXLe*FR-uUns@SNZkhHaXim?G@PlvkKH$YaCq1$J/xGe@PS$eUYPTA/GId@rYCO%MPU+wraSqS/ZkamWN?Ud-EM
check prop:0 4044 gnB&;LeFRShVcv*tOmsL/&43VeO-MBP1&bWrqYCzDCJVZnOKFPFILUBqycoDIclQf?gHucfRybq1P;ykz@yvhesKPgiYU?IHrP*BRwcDdra%LNS.ANbSN;x-
check prop:0 4205 J+zEpYFB$nfap@QWOzfFQbVYzcZpoODdwM@dtzhAe.Emc?xZUkXLKSgql?+C/?D+?mbR1qrScKvg$RCNCqYaVznf%-W@U+ckW-ABm&WXfj*z?.&IN;pYbfgi
check prop:0 4325 mKEU$GRY;uycYPtT%pHbvsu!mDQ%gBA$EeK/1iEh$Hvx&cinoI!cQXAwGUOUBYpa*otq;!Z1gOuZkKQj&?;HaqiGM1@QUTXeb$lN!c!Qh+HPcLhSjF@&heAF
check prop:0 4445 ACdlEme-KeDsDdmbocHX;GcSqB1O/VWsQhYsfXPTnNTbS*L/f.&DAmHSlwc*X-vkKesYR?O!j-;ygUc+FOCoVzpgrDobuku?-?IixYKx
end d475ae9d57686e32
