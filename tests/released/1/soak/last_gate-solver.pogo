pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=90 marks=tuned,autopilot
identity name=last_gate map=528420c1f279bb1c tuning=ef1e4f7535ca0326 inputs=d7ac5666ae930814 ode=bb85c73917633a6b
level last_gate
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

1 move=0,1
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
35 charge move=0,-0.68 yaw=96.41 pitch=-72.58
10 move=0,-0.68
43 charge move=0,-0.68
4 charge move=0,0.13 yaw=225 pitch=0
12 move=0,0.13
39 charge move=0,0.13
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
20 charge move=0,1 yaw=200.14 pitch=70.72
12 move=0,1
68 charge move=0,1
10 move=0,1
44 charge move=0,1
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
teleport 0,-14.5,0 at 2400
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
32 charge move=0,-0.18 yaw=196.89 pitch=0
9 move=0,-0.18
62 charge move=0,-0.18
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
47 charge move=0,0.12 yaw=159.22 pitch=-18.64
11 move=0,0.12
120 charge move=0,0.12
9 move=0,0.12
33 charge move=0,0.12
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
23 charge move=0,1 yaw=81.13 pitch=57.72
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 move=0,1 yaw=276.99
1 move=0,1 yaw=279.68
1 move=0,1 yaw=282.37
1 move=0,1 yaw=285.06
1 move=0,1 yaw=287.75
1 move=0,1 yaw=290.44
1 move=0,1 yaw=293.13
1 move=0,1 yaw=295.82
1 move=0,1 yaw=298.51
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
teleport 6.5,-41,7.5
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
2 move=0,1 yaw=233 pitch=-6
3 move=0,1 pitch=-5
7 move=0,1 yaw=234 pitch=-4
8 move=0,1 yaw=235
4 move=0,1 yaw=236
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 yaw=237 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
1 move=0,1 yaw=238
4 move=0,1 pitch=-10
1 move=0,1 pitch=-11

entity mover:0 gate
entity mover:1 west1
entity mover:2 west2
entity mover:3 vault
entity trigger:0 sun_pedestal
entity trigger:1 moon_pedestal
entity trigger:2 star_pedestal
entity trigger:3 vault_plate
entity prop:0 sun
entity prop:1 moon
entity prop:2 crate
entity prop:3 star
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 180 mover_arrived mover:1
event 180 mover_arrived mover:2
event 241 mover_started mover:1
event 241 mover_started mover:2
event 252 bounce default
event 339 bounce penalty meter=1
event 398 bounce default
event 420 mover_arrived mover:1
event 420 mover_arrived mover:2
event 439 checkpoint 1
event 477 bounce default
event 481 mover_started mover:1
event 481 mover_started mover:2
event 560 bounce default
event 642 plant
event 660 mover_arrived mover:1
event 660 mover_arrived mover:2
event 721 mover_started mover:1
event 721 mover_started mover:2
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 961 mover_started mover:1
event 961 mover_started mover:2
event 1019 killbox
event 1019 respawn
event 1020 bounce default
event 1101 bounce default
event 1140 mover_arrived mover:1
event 1140 mover_arrived mover:2
event 1183 bounce default
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1266 bounce default
event 1348 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:2
event 1433 checkpoint 3
event 1436 bounce default
event 1441 mover_started mover:1
event 1441 mover_started mover:2
event 1522 miss meter=1 by=74
event 1523 bounce penalty meter=1
event 1582 bounce power meter=0.49 released=-3
event 1620 mover_arrived mover:1
event 1620 mover_arrived mover:2
event 1681 mover_started mover:1
event 1681 mover_started mover:2
event 1773 killbox
event 1773 respawn
event 1774 bounce default
event 1775 post_coyote_bounce power meter=0.01 released=1
event 1856 bounce power meter=0.71 released=-1 combo=1
event 1860 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1921 mover_started mover:1
event 1921 mover_started mover:2
event 2007 miss meter=0.46 by=-87
event 2007 bounce penalty meter=0.46 released=-98
event 2087 bounce power meter=0.14 released=-7
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2181 plant
event 2188 bounce default
event 2199 post_coyote_bounce power meter=0.18 released=11
event 2287 miss meter=0.06 by=-68
event 2287 bounce penalty meter=0.06 released=-79
event 2340 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2370 bounce default
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2558 miss meter=0.06 by=-75
event 2558 bounce penalty meter=0.06 released=-86
event 2580 mover_arrived mover:1
event 2580 mover_arrived mover:2
event 2641 mover_started mover:1
event 2641 mover_started mover:2
event 2646 miss meter=0.11 by=8
event 2646 bounce penalty meter=0.11 released=-68
event 2725 bounce default
event 2812 bounce default
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:2
event 2881 mover_started mover:1
event 2881 mover_started mover:2
event 2892 miss meter=1 by=68
event 2900 plant
event 2915 bounce power meter=0.15
event 2999 plant
event 3015 bounce power meter=0.02
event 3060 mover_arrived mover:1
event 3060 mover_arrived mover:2
event 3086 bounce power meter=0.04 released=-2 combo=1
event 3121 mover_started mover:1
event 3121 mover_started mover:2
event 3172 bounce power meter=0.45 combo=2
event 3297 plant
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3361 mover_started mover:1
event 3361 mover_started mover:2
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3637 bounce power meter=1
event 3780 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3812 miss meter=1 by=-42
event 3812 bounce penalty meter=1 released=-53
event 3841 mover_started mover:1
event 3841 mover_started mover:2
event 3889 bounce default
event 3970 bounce default
event 4020 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4052 bounce default
event 4081 mover_started mover:1
event 4081 mover_started mover:2
event 4135 bounce power meter=0.49 released=-2
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4264 bounce power meter=1 combo=1
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4446 bounce power meter=1 combo=2
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4561 mover_started mover:1
event 4561 mover_started mover:2
event 4630 plant
event 4728 bounce default
event 4740 mover_arrived mover:1
event 4740 mover_arrived mover:2
event 4800 bounce default
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4801 bounce default
event 4882 bounce default
event 4964 bounce default
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:2
pose rider position 0:0,-6,0 2:0,-5.98,0 14:0,-5.49,0 21:-0.02,-5.2,0.31 32:-0.14,-4.75,0.63 42:-0.32,-4.38,0.78 53:-0.62,-4.03,0.78
pose rider position 63:-0.96,-3.8,0.64 74:-1.38,-3.65,0.32 82:-1.67,-3.63,0 97:-1.97,-4.16,0 101:-2.03,-4.32,0.22 112:-2.12,-4.76,0.57
pose rider position 122:-2.08,-5.14,0.75 132:-2.04,-5.42,0.8 142:-2.04,-5.54,0.7 153:-2.09,-5.52,0.44 163:-2.19,-5.42,0.05
pose rider position 164:-2.2,-5.4,0 184:-2.64,-4.69,0 189:-2.75,-4.51,0.25 200:-2.99,-4.13,0.59 210:-3.21,-3.77,0.76 219:-3.42,-3.46,0.8
pose rider position 230:-3.67,-3.08,0.69 241:-3.94,-2.7,0.41 251:-4.18,-2.37,0.01 272:-4.73,-1.69,0 276:-4.84,-1.56,0.23
pose rider position 287:-5.07,-1.23,0.57 296:-5.16,-1.03,0.74 306:-5.16,-0.9,0.8 317:-5.08,-0.86,0.7 327:-4.97,-0.9,0.46
pose rider position 337:-4.99,-0.88,0.09 339:-5.01,-0.87,0 360:-5.39,-0.67,0 367:-5.54,-0.59,0.16 378:-5.82,-0.49,0.25 388:-6.11,-0.41,0.19
pose rider position 398:-6.45,-0.35,0 410:-6.94,-0.34,0 414:-7.11,-0.34,0.22 426:-7.61,-0.35,0.6 436:-8.03,-0.37,0.76 445:-8.4,-0.39,0.8
pose rider position 455:-8.82,-0.43,0.7 466:-9.27,-0.48,0.44 477:-9.73,-0.54,0 492:-10.34,-0.66,0 497:-10.54,-0.7,0.25 508:-10.99,-0.8,0.59
pose rider position 518:-11.4,-0.89,0.76 527:-11.76,-0.97,0.8 538:-12.21,-1.08,0.69 549:-12.66,-1.19,0.41 559:-13.06,-1.29,0.01
pose rider position 575:-13.7,-1.48,0 579:-13.86,-1.52,0.23 591:-14.32,-1.72,0.6 601:-14.66,-1.96,0.76 610:-14.93,-2.22,0.8
pose rider position 621:-15.2,-2.59,0.68 631:-15.41,-2.95,0.43 642:-15.6,-3.36,0 646:-15.61,-3.39,0 738:-15.61,-3.39,0 744:-15.46,-3.55,0
pose rider position 748:-15.35,-3.67,0.22 760:-15.09,-4.1,0.6 770:-14.99,-4.44,0.76 779:-14.95,-4.64,0.8 789:-14.95,-4.77,0.7
pose rider position 799:-15.01,-4.92,0.46 809:-15.1,-5.11,0.09 811:-15.12,-5.16,0 815:-15.16,-5.4,0 822:-15.2,-5.88,0 828:-15.26,-6.28,0.57
pose rider position 839:-15.38,-7.02,1.44 850:-15.54,-7.76,2.15 860:-15.72,-8.42,2.64 870:-15.91,-9.08,3 880:-16.12,-9.73,3.22
pose rider position 890:-16.35,-10.37,3.3 900:-16.59,-11.01,3.24 909:-16.82,-11.59,3.07 920:-17.06,-12.3,2.71 931:-17.23,-13.03,2.18
pose rider position 942:-17.41,-13.76,1.48 952:-17.64,-14.41,0.7 963:-17.99,-15.07,-0.32 973:-18.38,-15.59,-1.39 983:-18.76,-15.98,-2.6
pose rider position 993:-19.06,-16.24,-3.96 1003:-19.23,-16.42,-5.44 1014:-19.27,-16.61,-7.24 1018:-19.27,-16.7,-7.94 1019:-10,0,0
pose rider position 1022:-10.04,-0.04,0 1033:-10.33,-0.39,0 1040:-10.55,-0.58,0.31 1051:-10.94,-0.8,0.63 1061:-11.25,-0.88,0.78
pose rider position 1071:-11.43,-0.9,0.79 1082:-11.46,-0.94,0.64 1093:-11.43,-1.08,0.32 1101:-11.43,-1.25,0 1116:-11.81,-1.74,0
pose rider position 1120:-11.9,-1.88,0.22 1131:-12.07,-2.31,0.57 1141:-12.15,-2.72,0.75 1151:-12.17,-3.13,0.8 1161:-12.13,-3.55,0.7
pose rider position 1172:-12.03,-3.99,0.44 1182:-11.91,-4.39,0.05 1183:-11.89,-4.43,0 1198:-11.61,-4.99,0 1203:-11.52,-5.17,0.25
pose rider position 1214:-11.3,-5.58,0.59 1224:-11.09,-5.94,0.76 1233:-10.9,-6.26,0.8 1244:-10.65,-6.65,0.69 1255:-10.41,-7.04,0.41
pose rider position 1265:-10.18,-7.39,0.01 1281:-9.82,-7.94,0 1285:-9.72,-8.08,0.23 1297:-9.45,-8.5,0.6 1307:-9.24,-8.81,0.76
pose rider position 1316:-9.13,-8.97,0.8 1326:-9.07,-9.02,0.7 1336:-9,-8.97,0.46 1346:-8.85,-8.94,0.09 1348:-8.8,-8.94,0
pose rider position 1368:-7.98,-9.08,0 1372:-7.81,-9.11,0.21 1383:-7.36,-9.2,0.57 1393:-6.96,-9.29,0.75 1403:-6.55,-9.38,0.8
pose rider position 1414:-6.11,-9.49,0.69 1425:-5.66,-9.61,0.41 1435:-5.26,-9.71,0.01 1456:-4.42,-9.95,0 1460:-4.26,-9.99,0.23
pose rider position 1472:-3.77,-10.13,0.6 1482:-3.37,-10.24,0.77 1493:-2.94,-10.38,0.79 1503:-2.57,-10.57,0.66 1513:-2.22,-10.8,0.4
pose rider position 1523:-1.91,-11.08,0 1544:-1.65,-11.43,0 1551:-1.56,-11.58,0.16 1562:-1.41,-11.9,0.25 1572:-1.26,-12.26,0.19
pose rider position 1582:-1.12,-12.66,0 1592:-1.05,-13.11,0 1597:-1.02,-13.34,0.42 1608:-0.95,-13.84,1.15 1619:-0.9,-14.34,1.72
pose rider position 1629:-0.86,-14.8,2.08 1638:-0.87,-15.19,2.3 1648:-0.95,-15.56,2.4 1659:-1.06,-15.85,2.36 1669:-1.14,-16.14,2.17
pose rider position 1679:-1.2,-16.48,1.84 1689:-1.27,-16.78,1.38 1700:-1.33,-17.11,0.71 1711:-1.41,-17.46,-0.13 1722:-1.54,-17.8,-1.14
pose rider position 1732:-1.64,-18.05,-2.2 1743:-1.8,-18.33,-3.53 1754:-1.95,-18.69,-5.03 1764:-2.11,-19.06,-6.54 1772:-2.28,-19.34,-7.84
pose rider position 1773:0,-11,0 1776:-0.05,-11.02,0 1787:-0.52,-11.19,0 1794:-0.81,-11.3,0.31 1804:-1.24,-11.45,0.62 1815:-1.7,-11.62,0.8
pose rider position 1826:-2.17,-11.79,0.81 1836:-2.59,-11.95,0.67 1846:-3.01,-12.11,0.4 1856:-3.44,-12.26,0 1867:-4.22,-12.55,0
pose rider position 1870:-4.43,-12.63,0.34 1882:-5.3,-12.94,1.34 1893:-6.09,-13.23,2.09 1904:-6.88,-13.52,2.67 1914:-7.58,-13.77,3.05
pose rider position 1924:-8.22,-13.97,3.29 1934:-8.78,-14.1,3.4 1944:-9.26,-14.18,3.36 1954:-9.67,-14.21,3.19 1964:-10.02,-14.18,2.88
pose rider position 1974:-10.3,-14.11,2.43 1985:-10.68,-13.99,1.77 1996:-11.11,-13.83,0.95 2006:-11.5,-13.69,0.05 2007:-11.54,-13.67,0
pose rider position 2033:-12.2,-13.41,0 2037:-12.32,-13.36,0.18 2049:-12.76,-13.18,0.44 2060:-13.18,-13,0.51 2070:-13.54,-12.8,0.43
pose rider position 2081:-13.92,-12.58,0.18 2086:-14.08,-12.45,0.01 2089:-14.13,-12.33,0 2099:-14.19,-11.79,0 2105:-14.24,-11.47,0.33
pose rider position 2115:-14.34,-10.98,0.74 2125:-14.45,-10.57,1.01 2135:-14.62,-10.26,1.14 2145:-14.78,-10,1.14 2156:-14.97,-9.73,0.97
pose rider position 2166:-15.23,-9.47,0.67 2176:-15.54,-9.21,0.23 2180:-15.65,-9.1,0.02 2183:-15.69,-9.06,0 2188:-15.68,-9.05,0
pose rider position 2199:-15.31,-8.81,0 2201:-15.33,-8.75,0 2210:-15.41,-8.52,0.48 2219:-15.43,-8.4,0.85 2229:-15.41,-8.39,1.13
pose rider position 2239:-15.35,-8.49,1.26 2248:-15.26,-8.65,1.27 2258:-15.11,-8.92,1.14 2268:-14.92,-9.28,0.88 2278:-14.72,-9.65,0.47
pose rider position 2287:-14.55,-9.98,0 2304:-14.27,-10.53,0 2309:-14.18,-10.72,0.24 2320:-13.98,-11.13,0.57 2331:-13.77,-11.53,0.74
pose rider position 2341:-13.56,-11.9,0.74 2351:-13.34,-12.25,0.61 2361:-13.1,-12.59,0.34 2370:-12.87,-12.89,0 2389:-12.36,-13.49,0
pose rider position 2398:-12.11,-13.78,0.37 2400:-12.06,-13.84,0.44 2401:0,-14.5,0 2404:0,-14.51,0 2422:-0.7,-14.12,0 2426:-0.84,-14.02,0.4
pose rider position 2437:-1.22,-13.78,1.29 2448:-1.59,-13.61,2.01 2458:-1.84,-13.49,2.52 2468:-2.07,-13.4,2.89 2477:-2.22,-13.37,3.11
pose rider position 2488:-2.29,-13.42,3.22 2498:-2.28,-13.54,3.17 2508:-2.19,-13.73,2.99 2519:-2.02,-14.04,2.63 2530:-1.77,-14.42,2.1
pose rider position 2541:-1.51,-14.79,1.4 2551:-1.26,-15.12,0.62 2558:-1.08,-15.35,0 2580:-0.55,-15.96,0 2588:-0.33,-16.13,0.33
pose rider position 2598:0,-16.26,0.6 2608:0.4,-16.31,0.74 2618:0.81,-16.28,0.74 2628:1.21,-16.18,0.6 2639:1.64,-16,0.28
pose rider position 2646:1.89,-15.86,0 2661:2.28,-15.52,0 2666:2.43,-15.39,0.23 2677:2.75,-15.06,0.55 2684:2.96,-14.85,0.67
pose rider position 2695:3.26,-14.85,0.72 2706:3.61,-14.85,0.6 2716:3.94,-14.83,0.34 2725:4.24,-14.74,0 2744:4.66,-14.07,0
pose rider position 2746:4.7,-14,0.08 2752:4.81,-13.77,0.34 2764:5,-13.31,0.67 2774:5.12,-12.91,0.79 2785:5.23,-12.47,0.77
pose rider position 2795:5.32,-12.06,0.6 2805:5.39,-11.65,0.29 2812:5.43,-11.36,0 2832:5.5,-10.53,0 2836:5.52,-10.36,0.21
pose rider position 2847:5.55,-9.91,0.57 2857:5.58,-9.49,0.75 2867:5.61,-9.08,0.8 2878:5.64,-8.62,0.69 2889:5.75,-8.24,0.41
pose rider position 2899:5.91,-7.97,0.01 2904:5.94,-7.94,0 2915:5.96,-7.95,0 2917:6.03,-7.98,0 2921:6.18,-8.07,0.27 2933:6.65,-8.29,0.77
pose rider position 2944:7.04,-8.41,1.06 2954:7.36,-8.44,1.18 2965:7.68,-8.37,1.15 2975:8.04,-8.28,0.98 2986:8.43,-8.15,0.63
pose rider position 2997:8.83,-7.93,0.11 2999:8.9,-7.89,0 3015:8.92,-7.9,0 3016:8.91,-7.93,0 3022:8.88,-8.17,0.28 3032:8.87,-8.59,0.61
pose rider position 3042:8.82,-9,0.8 3053:8.8,-9.45,0.85 3064:8.75,-9.89,0.73 3075:8.6,-10.32,0.44 3086:8.42,-10.66,0 3089:8.47,-10.67,0
pose rider position 3100:8.82,-10.62,0 3110:9.04,-10.55,0.43 3119:9.21,-10.48,0.7 3129:9.28,-10.45,0.87 3139:9.3,-10.41,0.9
pose rider position 3150:9.28,-10.37,0.77 3161:9.28,-10.32,0.47 3171:9.31,-10.26,0.05 3172:9.31,-10.26,0 3184:9.5,-10.14,0
pose rider position 3188:9.57,-10.1,0.35 3199:9.78,-9.99,1.06 3210:10,-9.87,1.6 3220:10.23,-9.76,1.95 3230:10.47,-9.64,2.16
pose rider position 3240:10.73,-9.51,2.24 3250:10.97,-9.36,2.17 3261:11.14,-9.11,1.94 3271:11.22,-8.81,1.58 3281:11.23,-8.44,1.08
pose rider position 3291:11.17,-8.02,0.44 3297:11.1,-7.78,0 3304:11.09,-7.75,0 3636:11.09,-7.75,0 3639:11.1,-7.65,0 3643:11.13,-7.35,0
pose rider position 3646:11.15,-7.14,0.45 3658:11.16,-6.35,1.68 3668:11.07,-5.73,2.57 3677:10.97,-5.17,3.25 3686:10.92,-4.61,3.83
pose rider position 3697:10.97,-3.94,4.37 3706:11.05,-3.51,4.69 3717:11.09,-3.13,4.93 3728:11.02,-2.78,5 3738:10.91,-2.39,4.92
pose rider position 3749:10.85,-1.93,4.67 3760:10.91,-1.51,4.25 3770:11.05,-1.21,3.72 3780:11.26,-1,3.06 3790:11.55,-0.84,2.25
pose rider position 3800:11.92,-0.76,1.31 3810:12.33,-0.74,0.23 3812:12.41,-0.75,0 3852:13.22,-0.96,0 3858:13.29,-1.01,0.15
pose rider position 3869:13.32,-1.13,0.25 3879:13.24,-1.3,0.19 3888:13.09,-1.5,0.03 3891:13,-1.58,0 3902:12.63,-1.85,0 3907:12.47,-1.97,0.25
pose rider position 3918:12.09,-2.24,0.59 3928:11.74,-2.46,0.76 3937:11.42,-2.66,0.8 3948:11.03,-2.9,0.69 3959:10.64,-3.14,0.41
pose rider position 3969:10.28,-3.34,0.01 3985:9.69,-3.67,0 3989:9.55,-3.75,0.23 4001:9.11,-3.99,0.6 4011:8.75,-4.19,0.76
pose rider position 4020:8.42,-4.37,0.8 4031:8.01,-4.59,0.68 4041:7.65,-4.79,0.43 4052:7.25,-5.01,0 4067:6.7,-5.31,0 4071:6.55,-5.39,0.21
pose rider position 4082:6.15,-5.6,0.57 4092:5.78,-5.8,0.75 4102:5.41,-5.99,0.8 4113:4.99,-6.18,0.69 4124:4.57,-6.37,0.41
pose rider position 4134:4.19,-6.53,0.01 4146:3.65,-6.69,0 4153:3.32,-6.78,0.55 4164:2.82,-6.91,1.26 4174:2.35,-7.02,1.75
pose rider position 4184:1.89,-7.12,2.11 4194:1.42,-7.22,2.33 4205:0.91,-7.32,2.41 4216:0.39,-7.41,2.32 4226:-0.08,-7.49,2.09
pose rider position 4236:-0.55,-7.56,1.73 4246:-1.02,-7.63,1.22 4256:-1.5,-7.69,0.58 4263:-1.83,-7.72,0.05 4264:-1.88,-7.73,0
pose rider position 4276:-2.56,-7.75,0 4283:-2.95,-7.76,0.81 4294:-3.58,-7.77,1.91 4304:-4.14,-7.78,2.77 4315:-4.77,-7.78,3.55
pose rider position 4325:-5.33,-7.73,4.11 4335:-5.87,-7.59,4.54 4345:-6.32,-7.39,4.83 4355:-6.62,-7.22,4.98 4366:-6.84,-7.16,4.98
pose rider position 4377:-7.1,-7.2,4.82 4387:-7.43,-7.27,4.52 4397:-7.84,-7.28,4.09 4408:-8.27,-7.18,3.45 4419:-8.6,-7.01,2.64
pose rider position 4430:-8.88,-6.72,1.67 4440:-9.12,-6.39,0.63 4445:-9.22,-6.25,0.07 4446:-9.24,-6.23,0 4449:-9.29,-6.27,0
pose rider position 4460:-9.4,-6.97,0 4464:-9.42,-7.24,0.51 4475:-9.42,-7.96,1.64 4484:-9.33,-8.55,2.46 4495:-9.11,-9.2,3.3
pose rider position 4505:-8.86,-9.69,3.92 4515:-8.61,-10.04,4.39 4525:-8.36,-10.3,4.74 4536:-8.03,-10.57,4.95 4547:-7.65,-10.82,5
pose rider position 4557:-7.28,-11.02,4.89 4568:-6.86,-11.2,4.62 4578:-6.46,-11.33,4.22 4588:-6.06,-11.44,3.69 4599:-5.61,-11.53,2.94
pose rider position 4610:-5.16,-11.59,2.02 4621:-4.7,-11.63,0.94 4629:-4.37,-11.65,0.04 4630:-4.33,-11.65,0 4634:-4.29,-11.65,0
pose rider position 4727:-4.29,-11.65,0 4732:-4.35,-11.49,0 4733:-4.37,-11.45,0 4737:-4.41,-11.29,0.22 4749:-4.48,-10.79,0.6
pose rider position 4759:-4.43,-10.39,0.76 4768:-4.32,-10.1,0.8 4777:-4.22,-9.93,0.72 4787:-4.19,-9.86,0.49 4796:-4.25,-9.83,0.18
pose rider position 4800:-4.31,-9.8,0 4801:6.5,-41,7.5 4814:6.19,-40.59,7.5 4821:6.04,-40.34,7.81 4832:5.91,-39.92,8.13
pose rider position 4842:5.89,-39.6,8.28 4852:5.91,-39.43,8.29 4863:5.87,-39.4,8.14 4874:5.72,-39.4,7.82 4882:5.55,-39.35,7.5
pose rider position 4897:5.17,-38.86,7.5 4901:5.08,-38.72,7.72 4912:4.94,-38.34,8.07 4921:4.91,-38.12,8.24 4930:4.9,-38.02,8.3
pose rider position 4941:4.83,-38.03,8.22 4952:4.65,-38.05,7.97 4963:4.37,-38.02,7.55 4964:4.34,-38.03,7.5 4979:3.82,-38.37,7.5
pose rider position 4984:3.65,-38.49,7.75 4995:3.3,-38.78,8.09 5000:3.14,-38.92,8.19
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 1008:1 1018:1 1019:0 1331:0 1428:1
pose rider meter 1447:1 1448:0 1531:0 1578:0.49 1579:0 1592:0.02 1629:0.41 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02
pose rider meter 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0
pose rider meter 1742:0.02 1752:0.13 1753:0 1772:0.19 1773:0 1786:0 1854:0.71 1855:0 1866:0.02 1908:0.46 1909:0 2055:0
pose rider meter 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0
pose rider meter 2134:0.03 2137:0 2142:0.02 2175:0.02 2180:0.07 2181:0 2198:0.18 2199:0 2207:0.06 2208:0 2327:0 2402:0.78
pose rider meter 2403:0 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2566:0 2577:0.11
pose rider meter 2578:0 2697:0 2794:1 2823:1 2824:0 2898:0 2914:0.15 2915:0 2926:0.09 2927:0 2946:0 2973:0.28 2974:0
pose rider meter 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02 3081:0.02 3083:0.04
pose rider meter 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3171:0.45 3172:0 3182:0.02 3242:0.65
pose rider meter 3243:0 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4132:0.49 4133:0 4145:0.02
pose rider meter 4240:1 4263:1 4264:0 4274:0.02 4369:1 4445:1 4446:0 4456:0.02 4516:0.65 4517:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.04 416:0.01 477:0 483:0.2 488:0.14 492:-0.03 504:0 559:0 565:0.19 570:0.16 575:-0.05
pose rider spring 580:0.01 642:0 647:0.08 718:0.03 740:0.03 743:0.01 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09
pose rider spring 822:-0.02 1025:0.03 1032:0.04 1034:-0.01 1101:0.02 1107:0.2 1112:0.14 1116:-0.04 1122:0.01 1183:0 1189:0.2
pose rider spring 1194:0.14 1198:-0.03 1210:0 1265:0 1271:0.19 1276:0.16 1281:-0.05 1286:0.01 1348:0 1354:0.2 1363:0.17
pose rider spring 1368:-0.03 1380:0 1435:0 1441:0.19 1450:0.18 1455:0 1456:-0.05 1461:0.01 1523:0.01 1529:0.2 1538:0.13
pose rider spring 1545:-0.01 1582:0.02 1589:0.15 1592:-0.03 1605:0 1775:0 1786:0.04 1788:-0.01 1856:0.02 1862:0.22 1865:0.14
pose rider spring 1867:-0.05 1872:0.01 2006:0 2011:0.33 2014:0.4 2024:0.27 2033:-0.04 2039:0.01 2087:0.03 2094:0.17 2098:0.04
pose rider spring 2099:-0.02 2181:0.03 2186:0.12 2198:0.12 2201:-0.01 2287:0.01 2292:0.23 2297:0.23 2303:0.02 2304:-0.03
pose rider spring 2318:0 2369:0 2376:0.2 2385:0.16 2389:0 2402:0 2419:0.18 2421:0.07 2422:-0.03 2433:0 2557:0 2558:0.01
pose rider spring 2562:0.31 2565:0.4 2573:0.27 2580:-0.01 2646:0.01 2652:0.2 2657:0.14 2661:-0.02 2725:0 2731:0.19 2739:0.18
pose rider spring 2745:-0.02 2812:0.01 2818:0.2 2827:0.17 2832:-0.03 2843:0 2899:0 2904:0.1 2915:0.07 2917:-0.05 2922:0.01
pose rider spring 2999:0 3004:0.1 3015:0.04 3016:-0.02 3086:0.02 3092:0.21 3097:0.14 3100:0 3172:0 3178:0.21 3181:0.17
pose rider spring 3184:-0.05 3189:0.01 3297:0 3301:0.13 3335:0.03 3482:0.03 3590:0.45 3636:0.45 3639:0.33 3642:0.03 3643:-0.09
pose rider spring 3647:0.03 3812:0 3816:0.39 3819:0.49 3835:0.37 3852:-0.02 3890:0.02 3897:0.13 3901:0.02 3902:-0.03 3915:0
pose rider spring 3969:0 3975:0.19 3980:0.16 3985:-0.05 3990:0.01 4052:0 4058:0.2 4063:0.14 4067:-0.03 4079:0 4134:0 4140:0.19
pose rider spring 4143:0.18 4146:-0.01 4264:0.03 4268:0.3 4271:0.36 4274:0.21 4276:-0.02 4445:0 4447:0.15 4450:0.4 4453:0.48
pose rider spring 4456:0.37 4459:0.09 4460:-0.04 4466:0.01 4629:0 4632:0.19 4637:0.21 4655:0.05 4732:0.01 4733:-0.04 4739:0.01
pose rider spring 4804:0.01 4813:0.04 4815:-0.01 4882:0.02 4888:0.2 4893:0.14 4897:-0.04 4903:0.01 4964:0 4970:0.2 4975:0.14
pose rider spring 4979:-0.03 4991:0
pose rider standing 0:0 641:0 642:1 738:1 739:0 2180:0 2181:1 2187:1 2188:0 2899:0 2900:1 2914:1 2915:0 2998:0 2999:1 3014:1
pose rider standing 3015:0 3296:0 3297:1 3636:1 3637:0 4629:0 4630:1 4727:1 4728:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:1 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:1 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:1 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:1 offset 4980:0,5,0
pose mover:2 offset 0:0,0,0 181:0,0,-2.5 240:0,0,-2.5 421:0,0,0 480:0,0,0 661:0,0,-2.5 720:0,0,-2.5 901:0,0,0 960:0,0,0
pose mover:2 offset 1141:0,0,-2.5 1200:0,0,-2.5 1381:0,0,0 1440:0,0,0 1621:0,0,-2.5 1680:0,0,-2.5 1861:0,0,0 1920:0,0,0
pose mover:2 offset 2101:0,0,-2.5 2160:0,0,-2.5 2341:0,0,0 2400:0,0,0 2581:0,0,-2.5 2640:0,0,-2.5 2821:0,0,0 2880:0,0,0
pose mover:2 offset 3061:0,0,-2.5 3120:0,0,-2.5 3301:0,0,0 3360:0,0,0 3541:0,0,-2.5 3600:0,0,-2.5 3781:0,0,0 3840:0,0,0
pose mover:2 offset 4021:0,0,-2.5 4080:0,0,-2.5 4261:0,0,0 4320:0,0,0 4501:0,0,-2.5 4560:0,0,-2.5 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,-2.5
pose mover:3 offset 0:0,0,0
pose prop:0 position 0:63,-4,1.94
pose prop:1 position 0:-66.5,-1,2.94
pose prop:2 position 0:-53,6.5,2.44
pose prop:3 position 0:0,-44,8.44
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
check all 0 CB+w&ZKFqTJXX?%n$f!JeW*QgTaX!Mbmiv+P?OokMvh?/bUQyFOu&Q@$BVvglvtQAxo-MxWdcMjU$STxP/%J?Owbko@MjdY%LNveEuQZrwEe;%??K-RAc&IR
check all 40 krffARD@-MZaZQVuGrGi+haCnvPXbe%J@uE!zwuSTqg@Es@Zzmhyg;**SnuQFn/MLxUGE%suh?AcUB+btKziRNb;yrh/UOy;Zgyh.Ue+KaUoXLvMJoJuxPVL
check all 80 OhT%-hsrLJozXtMxuTxHmkgb!+LNMhmlaS@&bMYEyFQNtnk/xPbFvICV%hTPQ;tglEUjpZaVMiOIvKe;-JORB?hox;RhZOt/tHlZ!XbYxZKU?Bltsb*ajVXn
check all 120 */jp.lNwcGLkJONuArDYp!mxG!%xumvFe*&eFa+xs*w/+p?T@RsyTAtmNUbr/pANzYJvj+TFTo;k@bTqiq@DgH$xESivftjGPQUYrk*O.xLXOqlWbL.iW$&E
check all 160 LKQlP?C/B?!cPf%?-+?d?SX?-UG&%A?fWvL!fGC&ebF-LXzFBJ&KYjNQe$dvK&PdFrmZJOlzN&h@aw*!!RP.W-exhvLh$DYTncj+zuxiL?OaHL-nMK-HEk@O
check all 200 TcJ%-Nl*GB!H?&xtrZifl@SQOjOv.tl?BEbhpAfYdA*;+POcnPkFiTvc$YCGbxWFDPPk?G&yt$qwdclTSaxdKpEAjS%bgCyhBtLsqD!yx*RPXUmOB*g/-r*I
check all 240 Ctu!iiXVtFoa.%e.sz%LGOyoKUL!.Fs!pswkbEqcyGzTlRP-tRZGSLflsqBJSxasEam;LJKpigWwbsGGIBqReKbfMI@*xOGxSc@&TxvP&RsBtq&fWhSmO!Z%
check all 280 kNfFjfXRpJ@-ypObtOR-!Ug?.NvBoqAPe&FAlvFC?jIqBBBIWt+W-F-bwctF*!FlGrENQGieuEfvDqUIyVbk@h&;CqklSlDe/i-PMG?Ild-jcVgLTsUQQOcn
check all 320 SDLuRJuJWyor!B+guPXHmUxry!QkOro.;U-iLSYZvGDg@?DUfLd?s$Z.bLaOkDMG+E.QtPy!!OhUry+gHtuAhHT*$FkTNXeene+PTvplSutlSRSL+VYsgLzn
check all 360 hXpm-fvn%z?ionB&;a!rF@aICEUx*+aWBZRAgurE@D@PqqI@lXPpQOir-W*TMeT/JozI-deVqT-tnByGNm/ROd;*zascricwCwMNHJeGWkDtX?&FdxvOuePZ
check all 400 oKiwXhE.EoD*uHCerdywmJp*FOtrby@iUCVfXmFlR@uS**&RVx.b@zjNdSAqgS-A.dQgOZjwhj$XuUeh!ZP+VCkUVk$JCGVAgSXJE%XnjkPBTFcp/-VUR%H@
check all 440 gICYZyZ*-iY?&@&Gx%Kim+A/BV!FcE*BW!qs;F%C*l+N.WG@xVvpEw$H.kMSZHW/gvRueTMEKveuwcNtLP@YHraBQ-YtAT!kNF&DptcYO*ogMZridT-ZQ;Fz
check all 480 xrcAA/+LBuQP*XkyrYCTWxx&.ZpMd.PdbjCvlFIpLFKglAiFEpjIQ-Lxuy@WQTcNjx-O-nC@VLW.olkV.ce?qmVmidFqRQgOzatnoPpI+R!aPvlh.YcUVc?x
check all 520 txfFVosMjANw;ySsHAw;Ken-De+BpMcXGYe/ebnfXVCGVF++Y!aTnYTcof$M?K!mUr@mvO/nYiTSbfyTFkFAmPiIYuiW-+qhidrLFa@ecsMMKotasamYvKeL
check all 560 YaniRPj@RAvyCctmsBqRqi;Ekqjpp;hkhtShAWkYC;$iFZNBbpjRQfka%bF&awkfUXpsLP@jfZWGd&;KBWZVbIe!CbRdFI?FPiy?o.KgwkxcQa-a&xIYN&$K
check all 600 V%zq@m/.itRBRs/jjOxqCmKFfrEpjuvFItk*AykHkkTulaEZC;Ioq@yiDasimxibh+MPHb@hBWYLLtvv%Q.YXT;Ar$dJSX*@cPXfe&jbdYQtaR%MZM%eaoBL
check all 640 %Dnr!cTCW!$rDerUPzBcmzKyWlVfIIAR*eQVroMBEu&zcDnQJeHp/jVpoAPgpLWMDt!Bm+KZ.S@XguP;rEBLlCkf/exrUTGPmywN%CtLGwnTQRObIt;J;QGO
check all 680 Kwy$zXDhfxLVbtjelmS@AUw@BnJntbJvSv-rTH/ykkYLYMrsoi*zy$@TUq.AzKuVWIhjgQaB+/BUkDEyiCmcGN$Ie*lzxYGE-VGEY*gIYOE*Wdc?Zq/Kj!Lo
check all 720 EqSndhkKZf-$BY$cVJK%qJzt@Pc.Ugs%xEmoo*VHaEsNOtkJwezEvWuYN?pueK;bIZ@!UqNY?@$X+LRE-;sNn&KetcKfQcnzTEjuWK.JE;q;@l-L&yonVtMS
check all 760 u/LANypZCBJOcviIWzMp%C.xfKx+dWSXmcPpHR-cpQslmT?xS$fjlc?Iu$ZC&o.swYoQhUf?I*$o@;fSLnvSV!O%;cPKcBP?Qq;.ZOTp?diVog/AwikeLLAS
check all 800 %An&rOoPzBj%gwCrkH./YKUb%iKB?tmC-i-kwfrjt$-V-lDWRWRZKhl$GfFZGC?l?tBV.tY@crBgGKJq/x.xYBwjCxBOKASkuv;FEO%R@gIIGKyYyXTaHSZp
check all 840 RAWByH*yKcHsM??sA/-TucSFSWzfg;*M&WBJfKZLewoCdwSI$YJT@+$$l.zulK?+$&I&r!wCZ;f!uHm-Y?HEPs+J/UCX!/r+hTFOTo-wAUZttel?jiuCp@w-
check all 880 BPkwTclrutR.qw$RrQovalUsOOhhzQuDDkmkvPZRSsH/*mUtXKtvXBPUp?NUzxYafI/GglyVU;&FzSzdC!tzc$CoeespZj/F+iq?d*Y+dqDu@v;wi$dJAZ@K
check all 920 snVihjPP+iXt?e&zfj;EsmmZOQWQnaYhafGurr$Sv+us&U!q?+vsNTAfIuD?EOkzxB$E*mYs+ryPki-R%QY.goeHF$PXGKGA*CgsRICJ.O.JQJ;eA!!;synu
check all 960 JE@u.zaTTFEIHJ@!F;uGBCxg@p$lNooavvOh/LCvNKuab!pxur;c&aJ/gUPbJSRmer*AoFECXqjn;nKQMsjUKo%DtnTzoKF@oJUltqi*.;YiPmA-g*Irc-P@
check all 1000 !*XQfajpKjDdyU-cnHifh*we!mFf/DwQp%WJZhyFYtlZ%p.@IdChynRtk/+cRjU$nImglKV%$!+tH-QcSmiJp.PPz@K%D@yKMTDI+Eg%o!zT+yL;MGHYgcBM
check all 1040 OMFmlgLLfKeBvIZAftFJjszUPc-MWoPGjzb%CrLrpS/-kuYU*-x$knPItnd@-+.fFHGItdbEs!XJWAGA+tzqLiVN-/jxrXQXqVv+BEMhdlk*bBC/h%PcquNK
check all 1080 *Nt.+jhsjMQ!LN$ms&I?lXHf!FLZqHJWibFim.nxCwPYbZ-Hbd%NMw!B*aQx.QuPKugNa*G;&&!hnrlmfP%bl!cDpYKdmdCwmZZpHGoN/RIb*fgA%EHBqkb/
check all 1120 /fo&yugDM-kXaVJI.onycrRv/R!xqDjQENlI&C&&$$+eAKYj!iQFRUlT!&vbteKfhIPP@DGHG%CEBd&FW.!%aEC@Mf&vlj%m$YUZGhiHQ.qgyLWwP*luTexg
check all 1160 oNKvCQmtpYbdQzxdevn$aLyH*OLP.wmRSZ+LUYbmlhrNsdR.HdjCFeE&.aL@i;oV?Y$*HmYkHva.cTH.&lt/lWeBl$RGh?k.?M@RoD;CdDCwx/llT;tCN/Rr
check all 1200 LQWNqH$zoQ$oUWounsoty;cGytuA?VJPRBKbNaAK&BeHjtLXkRZeJLQCnw$x?SJ$cqpmi@mD.!z@fO;jvTk?Zp;ue@wGm*dD.FR&?yBisMPhNrCq*nRFVxP;
check all 1240 ;jHwSHgCttY;TIRSgVQs&svOdhzSlxQZ?afD!QNn/.&nXP@l@oRLpod//PX$Jp$c%chAX.-.OrrLrTDaLBQLvUp-jAX-/djE!No*PkH.jq+g+z/JqItEKU$+
check all 1280 ZVHe*Bomaq!-Y+!cztRNz%urlWqY%pdcI!bFFGFk@?Nll?+sYLnP$UTuqCykSx/h&QWFbnMTL%%KWhPyxl&o;M*HCbd?x.BjvvvQFtBE;rZ-UcBQ!SCriYLt
check all 1320 ix-S;PYLUtmOwe?GxLytUDLdXCfPaRdTz&tKAM*weEt*kFHiWx*LWGpLMB-*;;?zY?mxs-iqKXQG?AeMgWXQhc$bcbDUN$mmaYqllG$X;TDBFd/jJPp;Dee;
check all 1360 yXqhE!my@rFW/LUahDJUMWd&mt./a!!WF!kcEZALXkc./mpu/kJRfbD-YjaueNFfdn%XtkHdiyfwIptRsl+tluIdB%@tpWyFrf;N%%LhUhlXIyOHPsp&weMd
check all 1400 FB.KDg.QX-lwtm*d&ZKd@G.IB$-TNW;LuoepIDR?&$xKOdT&%wcNeamxq/XIhpRHG+?/drG@?sWEwAjYBA;y@Aq/uxBvWXF$oRuT%RmAHGB;x$lBPLsoK?!q
check all 1440 f%NE+ZiZYtZzyDzw$Ir/VuvL/pbLr%KRFO&$QpbRVBqLZ!wv!VjFU?IgdGD*x-HrreepckRA!?D@DHq$mTntsxRFmeTN??ur.vp?;jDu./w%A/WYQV%y@aWI
check all 1480 T!VB-jqVSsVvO+y/+GTAskWuIOQFgkoSU&RCVL$o$cvmgoiJqjQfLFSjhbJf+cpMIndHSoyP+f$$tOhQMbcOTpUnF-hzqomSrG@+zzcO!aJdJAwZLD?naQDz
check all 1520 @Pbp@Xf@j$ItUbmn?ygQVj*E$@%VrPo@dNR-vfABpAGOp-F@WtE.%myF!?O*/M.Sw@k.!&wpN+HgD!Bs@;ZB*eztkgL-evL%kFeJqhsaviTYhfWISP;+taS@
check all 1560 +MX;sJLxPQTzlwR%ouzy!!$%BkfzeYpRgwHI@uxg?V!@!&RIGAHab?V+AuZjzXe$n@iok.HcCN&ogD!UFXRgspuriqqDR$u&gKfhcYPXIiOAWJ*PH-tSq$Ta
check all 1600 SwzSCmIdqUA*kPxhNwvMcf@&XsruE@agkdr*Hd-DW-yLkYaEaPsmPrg-O!qseDueNgcOYk$KTBygoOAxqWIrBhmpmMDGkKdE+K&Q$%NLV?eAmcen/XZMNlvx
check all 1640 MhquZ*XLn*!GYT@HquNIf$ej?aG%j..LzDcQjNIht+;f/CED?zO;SzQmRVYqSKfyuzBjNb/;WeDvuHNYZdZlVbxLHkCc@Ga?rE*PL%R;bFuP.zyhsrnQQG&U
check all 1680 V@uomwVMgC?%iF;cwpmneKJXWNIOShMCjpx+fn-*j;&Q*NOnAQsmn%-qF.UOLQSGmFNcZaJUfHvw/*.eoiD*i@faHRgyKHwOlcDtKDITMA+TjG/Tu;oXXg;I
check all 1720 IwQHSimReJMw+YE*u$oKykvYN&bOhVhGvNF&$eXgjOhBMxGNciFBpSMezBEL%*cQzPJgsJoXin;au%RAmHp+/CbnlfRYY!KfwGCTe!@Z?wCNGBEj/dNq$BHp
check all 1760 mtyXm;XpgjHI!Nslp+kM!HiBcmRpBVuGh?whtaP+DcQdJdJR$twINduh$WUBVcWMJR*sBGc;tv-E?uGi/-bq%L+@VoQbT.jAhULOp??fuygpJChWUZM;xD+C
check all 1800 NqM&!dehcUIgQsPB$gLx%-ZuKxMn*UhPo&TxynZfnMAmLOwdMN-proGXq%svnxIfKg!lZlVe;*@e*IOLqNiy?mFdeXhml/Vz$iayuwt&QG*rmhq;RUBgLtis
check all 1840 S-T%+fUORloP-QlGWCzdkq%M%ZDAtRbyWFkF;-&aci.x;WGeQo-JpRGWpSB!esPxYbTBD-RjLNDmHOzwZQCw;WVk?YAAmy$olxgG-IVs!.G@JHdUVBwXPruA
check all 1880 h-dh;LJndF/pqK%ygyZ@v+Imu!.LFYHc/bGHLVhTx&J-Tq.cxNbmBTaE-efOJIrM;&&lRv/bkGL;hSw?tVLeMXXcrDmN+otsOuqjGDGDNXrNsBpKR@j%eepg
check all 1920 yKpHVIv&qMjFNoPBC*$T*M*y-wNv-Ql;lYu%Qov;AOyPBztiw%czqZiDnDmFADyF-zvIBOr@TXvUqDtop?wNA;LgHTTMOw$muOKQB$CH@vvzVStV/jk?DtdN
check all 1960 uU&FtZvSbTG!$nn!AKZZjRw;j?koEeu.+y@*wXqtfF+&jehLQcdeWj$L/TwkNFa?LZp*ft;irlPFeag;tHHCffYfclnjQJJWqUVT!rdA*&pAxRC%y!XuQqhk
check all 2000 sNB.gxOGkymHLxL@IQFhPLcO;xhjhGTsXhCrIb/H?iGzJP&wAfOtkyA%.nD$POji+ePBQNLA?;!?kPX-inorn@*HDsJSl!c@I%wKQU+cBxG@H*YFXrcC-lrk
check all 2040 Xn%;-!K.xqVbeQbn-?GeesX@gf*%UGcZRlltvd-Zn@YavcI;LnRAVeNxbS+QK/KP.ku@zsB.qIv;rCDsEIKhAv?$H?B-oc/uLs*xjvh+noiEQv/?GK$QOych
check all 2080 &XRnt*DbkuNB!.-@!MS+pH+ZbVV+mk&TQyhGoja$C/XNoR?wwJKRYvE*@xfw.Rh&wZjnA.WNOcWoAwzDIvQYfI!lYo@kKXj+ReE-EmOqt?wdvX..htYpkGpk
check all 2120 Xbih*gWIHiIVxGu?txd?cnRUn.%NL$TjOLLMrd@DbALupiBeR%H%tnfBwgUXIQToE;$D*?r*wcvGfE*f+cT*amOLHBx/tD;K;oLhWtPXKJrrLosx@HVjta!.
check all 2160 PkGLOX@RAuBeT?kgO+yx!fk@PK+a%-iDzdZE/rXQFXMizVxYFZm-qjYRiwAEYv-S;%omCovbwjKf$OZPGVCVJZEHnPalLXVAGHl!RZ?DWrhJhilCbYl%sKaw
check all 2200 .isjlpfWXIy+@DF%qDRcZUaAQf+$XWLi;ruynugWcae-npK@OIYu/yC;koTKQ/nsMO/!WLn+y&KnHBmB@FcKmdsuwm&FSKpvBbaQuJ+OjFs$uyFcddFwiIfe
check all 2240 lNy@m-FHxxVKoE*AedQzrYBQTuyzJU&tbWPfn&yy?Fn@PAcJ/OQD;Eh+NMhIJqFZ@lmefOwuYmpoFrhQnSAKneLN+Lgq.mNpw$GIOZ;WZVQS!QXYXNd%Z$iP
check all 2280 wpa@$bHMpl.w%+P;YMsZpqkpdgoAgkNgYL;RiAqOlZdnkq$h?gtiaiEPYeBpyN;/*nPtDLnuZHQOLPUAUfKuEiamZWcjJ;RvXvW?IQVs?%BEUeOp&mOsQBkg
check all 2320 e+LFwYjkhM/nWFtWFEzOeOyUfNO%I;ac.MzpRU!;tUnv-djbirAwDHrIaVFnXCgv!rkKmM@ixBzHs!tItZctRnMP!PumY!qj&aRlZ.XtdcyeMVlfmBQlCbZi
check all 2360 NinPvst%hH%ivCOGdYhG/aj$%LJvRk+Y!*JJ+q?WVy@j?ksQNrt.gJgtZZT+ydLyZyLQ@+ic.cClxlVO$FuQmMYPIqLyvL*U.UW$ejEniSVRVESH%aJBWG%D
check all 2400 +zjxTXml%DUDbyOmEGENssmof!*hRAtJLNxjEAaM%EnnxGjW;;Mw&%-zFO.ffAaCdS+swlObqYuHWtP&+UHZuFSTrBkwp/HI&mIRyQ-qtsNyj.o@s$c-IFe?
check all 2440 ?B+xxfcXlZNezVRP%DyAvLZZeRa!*Z-.ngmDHKv?GD.pydvnL.KS%JVI@oz@KId@kBcCIkOwdOg%XAq;&unZ;+!crqcp%-UNvw;ZYvCvVdzpQBwUlrAS/SuB
check all 2480 HSg;?/TA&Tr&oej%OLzBuVfisiXyYvDIi/U./lpMFsZpf&dRkIruHJyCJ%OKTFyNtXwIDioLRhHIhYZ/pP@zuVsjHCjL%&b$W.rJ?F;hljunpRhPw-GjwLQ+
check all 2520 gXnP$FbS/TDLcY/ac+cO-%KcWMuSUUdEE??ARZj-APkJLy@@@-Cuw;%iH/oVsWXHazcPJbTuFiszqVscU@HnNbFRF@bbzWNDeRBXcxo!cKD?QDHLJOrKKRXV
check all 2560 Sq&UTdXaGbRfv*izEgiOa-;Zdu/.E$xzHRw%.xQaYuT@lJY/BDM%Ns.FgYuJ@cPSd.nxCuRadGKKfvZi;.mR-tQkO$*VFOe?uwaTBPrXghoUMTf*SiF+bh?m
check all 2600 aE;Cj!LQh$SCkmxSIOYre%b+xvJJvQr*e+VwsT?prQnz*srt?l..MYc!TS.!zT.@Dm!OlczZaOggtx.VuixeteougeF-KgbTf@mEeC!i!pXmAQVE!NZkTwIo
check all 2640 zOM%Tc-ObzUQHwc*mfMPUNgTfx/m?BfnwmYikesLtC/it;yBe%M+W+.QIUeBjH!raAou&i/n%nfOtAPCy/@BjmmIxpfF/bVJRFbHEhyE+COIspLI!-l%!uTr
check all 2680 gX.k*KAQ$l!.iP$P&HKEd*lDDfa%IotxXtWD&Jojsp@TG?b+ijCpR!RVU%@%TZUdXlndF!DzzfFrE-*GGuIk-;cUerVIa-fv++PfoyAfAshna%mMXAEY-df$
check all 2720 rAjw+N*jc$JUQo$P$&yS*VU@intHNa;Frbib%&Md@-g!qty;-cFZprlaXWD*AJNAqQHX.eJWE&o!.SrdRG/mRC!VFItlrYM?TNHC+aMv;eV$ja?Q.YVw.&ZE
check all 2760 AUJnh.P%hJHsCNQsMM*FDEx$;W?*HpqlWpdYawPMawtTr-SIWVdmXW+YKx@L*YfbfXHKpx+GX/NeFdt?Qy@MgVRoi*mxIKFfthKqGHZzga/jluHlxjyJf?tO
check all 2800 /kAEXDnKLqHLS$ZWRs;LD$Fn$ujmXOR/QVFQMpXNnLGhd;jJI-RyorQ+uEHvFM$?F;+A?yluYBt-n/.ri/mZdU*.xKCelUSoYtpY.E??.hvDpYeN!mkCJ@j$
check all 2840 TUckByvZqr-obuhg&;Qn?uPdjHArZRCq;-ce*.V.!DASAXkdBNobTAHIB-OXiD@@DvQBQVm;LC+oH!@G!i*b$/%pd.ZePBMa!.X*NN-pK*+ZUYgJCsOA%rS-
check all 2880 H@;iA.EWCADgTmfxS;Nz*uDAcZ.nTtK%RRtDWP/Rakx/+cyzltR.DDtlzvdyD!;JOE?XLm!VLKp&wOzutENBnBPCza?KPwtWyELkI.-VtyTMuDVmwCzAwoen
check all 2920 G;o+PTGwigWLzt@iXepVnaVbZ?mBbGIKxJP@&kBD@heJKH-Nknaojwsm--kk?Yf*OkN/BFb%CmdL;v&Z!&G@wom%pnQpsUYyadDkJO+pmbB!Y$MSKwzIZkpP
check all 2960 tG&Jr$-@mW;+JEeO*H/a!dkzIytunasnuLeGMFQD@@Sp!CZJCjQ&WAXgsHD?O;jmqZdiNinjPyyGVO*cCVenyFg$leQuOCnzVX.STPP;diVTwPNjnhXmen!T
check all 3000 iNayoyNrSGE+CxiWFlV/y+XJigvDp!UbiMxrhVHJlk-RtjOIIAN$?FPk/xpHP;PH%/a!.X?!jt!OSqtdGMMwpHHEchK.WqmEO@spHfsl/eu.hlyN$Z;yjg*N
check all 3040 ;?*xpW$UwxH*.DnG?HbRCXFf;jipu;Hc.uqE-P+OYYKk%lLOAt-qR.l@Hyp.arsOUopD?HmyrCbZYNen*!**bDt$UA!!*EAyLJnXiCbjrttIYdm@vJ?OlOm$
check all 3080 Ht?CEhnoGWeLIbg/w@B&HQh-Re?ag&qfOOyAu;tNvC*QB%qRqTAZFYiJpSTK*rmw*cvjH*NDH;xxHPNhS;fRBW-/a%**himT*UnExnvgsV!s*dtIq%-$xeR@
check all 3120 OReVj@i-sjLeVxKqnPnFKUY?tw%ALz;Kg-*MxqRlCF!PQXHh/zD%QVpOkUy;SRLLNWT@s;A;nbDki?-W&VlQl@hTd/qQG.fyO;Fg/O?ovJZYNTP/HEHtlD/P
check all 3160 A$+KpkDQRmh%$ciw%j@gBetHoAOBDEvx&D@?@E;oQifCIZIJZwAJgyOK;GhrbMWLK$EDSwFZTNL?P!oJIA+LkmtaPpzGKW&hNGdzWrDQeiOpjb;dfAWKk;HV
check all 3200 lSUn&!F$Pd-@bk*A*OT.zUxkizGWNdkXWFZTjE/AR/hzysrzI-qN-KH/tkjus%%ZRNcwuEjm/TUCsAD/-JBTIsFoUfAJWH!jGcVBCOljK-ApFmf!uMIVSym%
check all 3240 vGJ+mEnUjwko@;FPTQi?$lzq?DYl*bMF*&ajr!%+QHAyDGZo-v;@kGbTpjaRq&$vWMHw&tAZHzPCXrAqJzB$/WqcctqcLarabmE.Kx%x!eyByBC%qAgRDsV-
check all 3280 U*sOHAhl*U.GHaoFYU-BeETw/Ojtc;Bf@/.CCs;DvgcH%w!.oR+$buVf-Z.qCFY&skRqvyyUBE+$qF%&vXZZGzB;tqpLE/Vulv$hYZ-pUUmxtfTAjEhAd@Ar
check all 3320 qytAef@Ft@$?pkUGqMJKn?sqP-Xb;!oE$gNYFwYZN@oJE?TUQFykNOjaZextbDnmboORZE@m+Vv$Ham+Gt?ITD%$gzPKE+-!UymV-J@dyzW/d$PRbi?YDlaS
check all 3360 y?yH@Gczni+b;wYpy-yfKEd&Rzcr@jK?NEp$qI*dfptG$A+x-BSVu!BFP*xHlS-@zeecygYq/A-opJCwZIPR%fi!%p%NW./v$zb-FCAYjJJtbZIQGaoPg$rS
check all 3400 Xpy+awMHQCWvyKs+iZfC+gVR.nxMtFZKST+fdc%HCC+d$Kih&QHaJlhOj&RWGt!;l;lJ$EyKboBMSfFirt%H$TNTAR$NXQbMvYgrXMKXHh&$;RoqQRQcFJyF
check all 3440 EWBm*zalO&*BlB*gfukZUDAv?kmgqg-HYEhig&qvchzPGpXVrgI!*bUkzmXVgQCj?iNqs;!?SEcj@aReBdnLWb/h.&ISZx*jcZg*@kfDyE*Y&xnPUP+WcGDm
check all 3480 /ErFioCsKoGfzILBKMSO?zugbhgdRARGCAKm+Y.pOJ*bjhEOLfTMUGXuNsKxVuDI@r.;VJskMkjqSOGrZsAxd.w%aH-waeiSypTFqCh/IN+LqojlFt.vYYNg
check all 3520 m?Ao&UAJda*DyqR$?VSFwOur@trYMu&tNwEY/y!.P;Pn/+Ag;ZI/v@fLrntuzACJFho@yeOBquho&+t%tQ;lrkGLXoV-tnx&h/GTNNRo&SLzlBfI@pwR+Ias
check all 3560 aFIv.P?XmN@@sSxQF+mP$YC&Xsuy-WvzLzKyJiyTQHJlUAZZLJaPkm@/QxsKC$j+&IFzsyTGZl%%g!ot.S$SVfZ&YkNc-nAL%tsuhHmQpc-siiVFZTtMeVub
check all 3600 hbmsMVe@x;-uRZAwKoakP.dwos&flc-b.mE?rA$ItjTCFj.Ig!gqlJ+hC$uqo*R+J$B+K-sTY%kRsLvLqQWWhZa-AyAjMGahoIN;AhswgOyAdycu&BALeqXg
check all 3640 ?VU/dO;Moix/lNtCYSNek.+V@+kjdn%rrSr&vOqCQr/G%sgNQj!sJeJEoR;+V%fXIZFyXDXvxa$zLUYrLv+f&bd+ofna%ARoCHIAvdWVKiyVNdgjMdzxILB?
check all 3680 jCVbK?un@J&$CVrg-uzGs@U*HqN?/&icn$zshFVG&LXwdps%FwrdDrrzqDhPU?p/YPWUCK&Ze-Scj?Cs!Bixb;JvVAPcg*hsRG%fnHLXEYqnGHaz/DcpODLX
check all 3720 vTbq$%%vIfiWXiQlK&bvVP.wJp.Mb$BLWAo.-c;%?lamjuhI@AAEMnMind&HlOHRLcMFsWrI%hHObxnsAtWdFqB.l!/Z%!f$?pfmmpdIHOn*NUrFYSbsug;v
check all 3760 BgppZt+ZTH?tc@GQnQDyu.ud;TtDCW.F;nbzq@ea-p-UMpI/g;ht-j/Wsh&AhRdUxW+nmixmKwp%R&@kMSh?wGCCXWc&n%vRHeyMIZfDkXiMtLVw-XK?vp..
check all 3800 dqzucoKuj-iSpoAIEiILCFkgNZwzNA.*&HJJzUFJ*$VAknH&kIGyiU.+fBXSAC*Q&MIIviIhu@ueGkiw;RefRPxp*V%kh;&XLgGvbXi@;RlIOeeJaIbeH@ia
check all 3840 JVqqIRuku++NAy%yYcy*FoJFP%+g!gXzo%!PH-Ko!XMwt@-gwkjioEIa@rvWYsRz!+OA?wnxT;EJLPWzujwUEq;MB*Dkc+IqW.T&oT?e;VCnbNCsVedhZtya
check all 3880 gCSbspW!muYuKgZbCn!+JeVhAjnTmuhq&LnFjbQiK.Y*xnCJ+xXuyoOXJeI-v$Kraspy-B@pmoMrqA@zQArKLST/OEkpEH-S+MSXwnYGSVCarDt;of/y$$mG
check all 3920 HB-l+gYokIs*@NVTX&MqP+LjshBGIjRPTkdiGs+WPZMsfntPKHTS+aGcqUuAPPkkft*GuUGDW*WY$FcEXUuNBm;q&LSwHAIG/U-Pn/z%ejhzHsigZyuTimTz
check all 3960 Nwc$AtfdeID?vIrVKoKmiE/M%fBVX$zeOXA;r/.WKZuRmLpj&MxhqvaCZQOYO;WeZ%VgIyggsMbOBWJtXVIw*/Tc/iGeOn%mSHhJmw.YDcintd/$mlhKkiH;
check all 4000 D&*MKroNA+g.FnQ$w/nb/n!T/;L$ivBfvn;RIPGG-nPwCxujembTpyJmy-a-nGP+JlC-FOqcAUfuj;urSW%nDuwu%Yd@fTaiJvWcFXzdw/sSYVFnGo+HeFCk
check all 4040 bdeP-q..iZVlXoUQzkSwV%zgUzGYmNOvVSgeOpyu-cAzNvfZOVGM%crIHy*vYOUXO@QunmWJxglAF+XTmzvt*NQlqG.e@OUvbKHFDj.QQ%m;tJ*pq;ea?;cY
check all 4080 PTqOC%fxoHaCzXNtNbQ/bo@YY;Mb/UZNEYKtGeKWlUYzZRA-%Cjr/WNSigvliGxkiS!Io;!!mFTBXFfpuYnS$cWAM+&@-M%SYnVm@LbJnqfq/ob;adCctMOc
check all 4120 vPBqnBwflEOp.SAMeFQYgt%x@!H/jsMN!UobNETYtUggFbhL+!+qLI&bPOdKUek&ZDBxVTCmfEz!/gCNi?kRNmwgWCwUBIK!ZQdYQy-a*tJwObvggNe.eCHP
check all 4160 ?rCCfCGoR*Vu%OB-Ev-QgIZftEma$AUsSfT&ow+BpE@-PlqMhdfQoz-ce;EEiWmxilm@qB;!otwnaD&UI$.MA+Ac/ksDZUAsFll.CoJTh%J%M&?djHzDlnMv
check all 4200 fs.whCXkUnv&v;&FxoBtWi/!sA*ODGlbl&vapH@NE.qD.rTfkQQ!Y.FHG+STMaQ&xpWVg-Fzmdnyec*FG..YY&LNVAvm$O;UROxwecqaPL@ugYHKR&avN@p!
check all 4240 BPjw*b/aRuAgAqDUFFYXpsqjeqXD+UBfvWcU/b@LY&czyZ/LgtqXFk%&tNq+ov@?bAoo-R$BrMwF$.DIg!qBuAbMWU??kqYpR%ZcGM/k%izf?ezmkEEWODUo
check all 4280 FvABgKYfHQFURchMFf+%Iw;%H-BPgfvCl-WhCqzhjnhFtatn;gBuMBlXnuohArxdTrBRdGkqcKE*NfbLnSFpFKVe%MFnvTWNNhAZEdPB?KuwmJqn%xJ@ARnB
check all 4320 KnielK@AmKIc.Q!Bxgrh@q$Si+A+YyI.OOPzK!LqCr!gjLMEimnm$WxK%NVDKQ&kZBDQD;UK;gnBqHdgtftW*yAqJv/tysvcuQx+BBUk@X!.EzaMmEq@A@Fh
check all 4360 fHVTEfFlVEXt!m$kW?/LN%evkxfuEpwyeYuytZgXa.vkkHtrXaVhmEgKKs$ZfXLIy*zjL@lV.ayRTK.Krz;kb.w+OtD*Jb&clv-$wTNSupXjxV$TayxJigex
check all 4400 JlmT$ENQeEcGy+XK@?go;lz.JTIcduqDjfMC.$.Krqgc;@ABZHKLClQED?vgh-.ub!*EAynV$hvB.@J;VE*k.PBq@IvOAHhXiQtiAg@.!DAfThjTQNUfnLUu
check all 4440 G/aOuYtcVHhc&LxewHBGr-%YXoEqQF&dgllKFwUxellEIre?p+F+A%@OxZJSDPFxMShQmpFIE!.%K*?uRkBI/kf?a&I!Qn?Ae$.y-jFQpuSK+iPyyfPElXBT
check all 4480 S*YoVI-rF/eUbnaeSPBGygA$AVa?A.!GGGUpF&uH.e!di%jybkcZtIosjjoCbKm?o?$D-xrmJARtu%+ayiPl*PWrm$Zhf!ZQil!GCPa+XKA-&?BzXWZU-*?n
check all 4520 G!fjdtI?n-V?dgXfoamFvMl&QBMsBXCFMe;dghQ.c.TBgITc$Wsv-.gHxY@bktMt/c$D+fmeZrwbYSzp%dNU@IlK*@A?phPGiTuQ$yYY!gpCFtoochHGVmxS
check all 4560 WCfsV$$-dNeGa+k+g+Z%alSadRE$aIvguxjAWR%P-HShnnORYsb@tpguD?hl?xjg@nq;uocICVwt/;Bm.uomw&@sxR@CFI?R@U$JqcGoZTraPmNQLtdak.tH
check all 4600 xyZrDyVCWmPuaMY/*idN$djzh*JkGy@+llmIPAGgSMv;TeHdVmCNjPDkkCtwtuWeoBvC*?*R.cMG;JtwzBc!AtIUKN%LTYCrunU$imETYeJ-XvoY/YU$Z&El
check all 4640 LsCgoteYGld.NG$*u*x*Z;BuFsau*HuSi$Vrc.AH?M*XX!?wtwAHnqQJOKeUXmYsCzvVTHiHiX?.T.w.mUL?J+hloGvd*zLm;s.%@A.+tXbf%UJX%ZA$msiH
check all 4680 /*i/+fDRYoMlgqOwIkACPkvWJomRZgQnVDsGgcB@ihydorio/BMNY@NClLb?!Q.sshQtCVZAvA.hA.ZWTEo?/iE+UW;.uEZ!GzywPuLLTLIbX;@CEgT@W!i;
check all 4720 fjPtrFEj$&iHNl+sB&GB$DTLcv&OqNrbw;oyqK!PVKpS/rWaR@b*aZPD$%e&Zh+pOn$ew?mSbY!h$zeO-/gThpcxzB+h;eshnx@h@b*SFfrXZTmgKihko%?k
check all 4760 c%oOml@iOEio.-xnG%McIEQ/NNw/mtgamI*ZSBba;lV;woDdLFO*TUt@P$v.*%PIeNmUx$.aDxxM$Dl$UPvu*H!hVpmcNoI/LN**z$SUzfiuhz&GPbc.A%@r
check all 4800 i!xw@Iv%s.gmx$cIaFa&PCJhS%RwMyF?Ib;Mi&$mXKmq+k;NV%AP$rolV$%Kzg;@+tfSb%+;CPnq%v-GX!XS&$fT;YnsFSVlVMR?SQ%?p!XwRnkuY/K/dq.X
check all 4840 DRvijX+x/QHeCoTAmJZLfGziGd;/CDjTWnI*yDYboXV;s$&NsnpEJrpbCjI&gdyCOCxDMat;QKTgflFFGZqmn@OUkeLX-tenr%HrtrALYTsXtSy-Mh;LHQpJ
check all 4880 yQHUxzE!.Duit/uPKlibnpFgnkmbOmz?SfupnAUKn*iFIyMsz@KBzk@CJ@L/uVRpmfuw&qsPBRSVjZ;jrPCg?N&kqYr?/?m&Q+;WbQtuT$C-ETc.EyyM.viH
check all 4920 bbMXbe/xBSg;DZtZjbH?Pt!wMA;oHC?i.%jlIST+*l&q!sde%fbEFL%NwMtnkXndLeVqaUeXC.Mc;w;WtWzEF-np?GI%nG@E+yMQrC?uDAZtPtBuGnGMwPF+
check all 4960 +PSilYlJtG%T!kAMI$H+HowHT*ioWGR@-oZHlg*Rq+D.aE.ITLy?$mOIdqs!q+CB+NoYKRqXTiFGgMAuHC/vDHfW+$oNssis?LQMCzP$@-qc*PhPaW+be*ES
check all 5000 GUl
check input 0 TdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p34A9mp41?3D11u?37c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd18&11Od66&9Od42*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@
check input 2186 .Qx1Z8iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85.7UO9B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y
check input 2947 hEy13u10j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D31d8wD60GY232sG158O7vcyg$&Mg
check input 3653 !MXGvorPrBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ45N10q
check input 4145 Q118N8qQ31iAKW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCWfbvo.fAo
check input 4438 sx-uFr!YQNBaeX-NshbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ZJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GD
check input 4764 EIKzrpUF-;@JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJz
check input 4884 Q!Ju/;NLwbmMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&Gs1M9D7@3P1z1j2Q2e2gC3!
check rider 0 R%w%OWrTtjakC/.M.QKt.axpYC/buxVOqFPNmKVC$MibArxOc&RW-*xdnxawoGhFx!YhQn1x&-@i+Uze$w$G$Yp?xXopcsWvWuwHtJiZSrIr+/OKVkieLhpN
check rider 120 $fm?Vi%hdKXSAmv$Y$lS$mRxq./hjOFANRy.W+?dl$-nVkzi-1G-J*u?@QxNYxNQ?e-E1Gi/O-TfhYUgIM*rV@D*kAHSlAV/LujDkvgj$ZqvonMIYGN/AgVj
check rider 240 %gwGS.C.m&j@U@Tgx+qzAgiB%SQY!%m$ypaK1kF+$CuvxJjfitzuJfjG@U/qM$@1P*%JKd-liwQnH&epAre-FlxY*bj&FZrWgnQgmN/CPBHz+WBfe.I?Agys
check rider 360 Xc.;WaN;gT%AjvnfWha/&@DmCSOjbIsWXAtftg@t$EAOjPDB%Nrn@cZl$CdpFoYHlxgcJ$FWFK?r+RiKzJ@dSlOlVQM-uTOJ?XKWcu?!ROVMGxIdyMb@alFl
check rider 480 @FElosfInrkwNw+.W1kAmI*UG1mkdhawQDnBN&;pqcGvC*gCJG?cd.P+d?$VhIyuf-%sIZtvH%JNtpE/SRoG.GoYcAGixOZSEfvhgjHoG%NbxpHY$tpCHLvW
check rider 600 jn@RqdsQUdCvA-z?uKGAnSRThW?!G;/RtnuU&B?QzaNopfo.czFDjvVM$Hk+dn+.Tsyf@iXgZKj+VZgCOEmj!Ll*+rSdJCDV*+*Le!bp&Sqfgn*I?m!;kxVN
check rider 720 AmE+@L/NGMJObW!kbd!AP*fFkue1xk.lWTVLPp.+?EfxS;.r&y%ItwyM&o&qLovTFK.nEjdCLMDmFrKz&GW;evN;tFK1;O.y*yUT*r1OmSt$GE;tYp&sE!e-
check rider 840 C%l/&OCv-zhmqF/fu;P;WdWEao?vH/WsY?FxkL/W!uFSj?kREkipjKNZA-HZVloXn+;KGlbjI*f$1L-u;fNgu*NxFYjlc.;TM&M.dszTj@O1.vWr/cJu;Tnk
check rider 960 O.Vfz$CtHOv%laNZF!UcV*1EkVLVcVBp?S;1tRXViyBGjhVJco?;ncXCYiJeWjHozvdnBNkrf@sqhbng/jHqhDcZC!AvJEgoYXnhETKB+BXJoju/;/ke*$@t
check rider 1080 &bEh+ftf&vLEXOnHuxIn/R@TtHUCmaYNQd;-OCOHcIpVg!AgJmNnEZx;r/?g?/np$nNlgfzk%*pn&afiU$vdP;Ujl!SheGx;H@+PnKAxpCPf&J1QbVj*CQoS
check rider 1200 hL*d$?zekncqe?AlfnZMqrUuSBtkstE*Hz.WqkVtxc&mqTbSNM?$BdKDVe@*/WSKp/cVBXqJsMAfTP$DBLDj;eGk.QAFgW$qdISeTDLUxnMYetHUJQY;whVA
check rider 1320 gREF!cLbVgkA%G$whOClFLwgtLpwofh&DbUzpS.&oajF*Jtj%z$bUub$XK-EtTk%SPWCcKNylrLkOs%KH-XVBv.NYKL/oZYx&pf$unx;ihR%x/z.-pzcHfId
check rider 1440 HVUgSXKaR;-+r$PftYCAiZpEJAkR?*ZryCfD%yOvlTuCsl;*p+poFpv/z/QNi@-c1NmnY?KjfeXUfSFkhJyMRMUE1L1oIHqJZ+lJB&w%Mt@*jXMBFrKsVpVl
check rider 1560 OtyI!uFaJrYLW/rtAh/uw/+oU!M?qc$VxHcNwza?IFpcCbF;?yvlE@h+YiQvkCjh$h@n1hZ*S;BXwD@JrIz.P1TWkBZ;oHgYihBbJUaBCZvzi!RnfIHDMsY%
check rider 1680 D.Oa$RPa.GXlKH/PERIY/bPpwm%vQ@!k!WJZ&I+EUOGv&zq&tkqcgx/kVqX$?uz&ExtyjGp$l1$KruteIV/1Y-ouL%LluPaH*BkO;V1dtb+SrQWmDozVDFQC
check rider 1800 bu&qH/klJ.P;XoGR+WzLI$De%rmvzHoihE@h@OqCdoAMQTPGEV+WKPiFIsv@JhzJK!ANrs@Zh?ZSZtShIAO/GXD-bHfHoJs;n;yx.UNP!NzIFR1uzEVRxTBX
check rider 1920 LFNQFxgIG/?dF$pe.GVrWe1wAlbgQ$Tdr-sf.rR$V+QgfKaWjFxTOoJPACrBEGnwHj.Ie&bizfqVxdh$VDQYkH@okhj.ciaYvVp%s.LMU?+A!Ef/GbvxmHK/
check rider 2040 !zsTr%Q%A-%YgDzLqreNQFpbkAu-Lk*MmgfGjFt-*IcRCjf/wWEop-uU&!oNplve$CDESr+slVXN@TzRd-lQtUmy.%vorVCt+n$*LARGil!eG.ZSEoK!kex@
check rider 2160 kv/dgsh*YZEjoa%GKoYMzKQw.DPyiLCB*dCd+Z.BcqzPrE-np.-hIt-ADm/QgE?PMPjExsA$XI*Kz.Bi*+FA$.xKLPtQx$@P*htj$Cb?V;jRQuL?paX%gc1B
check rider 2280 f@.nidh;T$TuGQA@aBGISr1F;rLD-vzREmD@nK*MpTd;febJ&1d?!mZ*?cmWKl/kV%KBcKR@nFwn%OzkW!AL?&DZgXMn$WABKXJ.cTmlhtPMvqFWdGlJlmad
check rider 2400 NOgxbg@RTRyILfKcU$cPfNDUXTvXWoJ/JHBIodTKfmhCaKmAGfKgcuy%tVH$NFNeFJavkcKfd%ZtC/Nk*!*%os-OuhZzqkvkD.rQEnK1s!&@1r;B!bB%dFDU
check rider 2520 vn?qTc?kLIBfeCym$&FAGJ/Kv.LshnODznyLzl%exs%tgMf.npfUb/lqea1cFNMRoaMpa/v*TWasO!;GrGrZVBox/zIJqgkcwU;b1uEcYLz!mnzD$!Q%RSVt
check rider 2640 WCJUzBIc-Z1y;rLM-CnzkSbNAWkEND.m/tG&CqJjpeHFMifgFk?kK$R1x$ZyM.lY@D1&dNXJx-CvhIqrmHEhlwIb@VLhMr-&r!NEOXntNdLH!hFOgvzKxPvO
check rider 2760 !E@!dnx@BGzp1QmKmDgCtumwDY/spdikhtrZ&GuKwqEX-DRreFr/Teq+WRtnhwGU%qF;*XhM?m1qZ?JZ+B@giY*Cvau?WPk1dbR/?Tqx&NWo+a$K%D%p1GBM
check rider 2880 ;SIBbjgl+*%pHyvQmxOKO-NbW1?/hcK@MlV*ZXAtbu+JAiMI?qs;acuq!m1yuFTWanBYlrwB$qDiLhKjFo1laZNWF/.@./O;MGkNdgjG!&MPTkuiH!bJSagO
check rider 3000 WUXMWstKWCrLzrZkxmGhJW-1gd+zXOAjUe?tEv.wpTAMFriY!m/gsixRH1sN%EwAFtjGbx*aguzMxmosXbZ&IqBTC/VB!FEVkP?&ul!thULK1VdP$!f$nm;t
check rider 3120 hpnsgWUDr*eqai&BiJlMml&lsVnUE+/Jc-+1mlK&%jiqT&kfIyDXntTmLw*.IXxqXgPmOgDQNYULrQ$CPZ1LfDuK1&kZ!v!V%CXIS?;AVkL;M/I@Lzw.1dAG
check rider 3240 r-FbTXNaMhYWyTgaUsCahjRqJtZyJktiR%bJerd+je1Qn-l1DKLsUZmklfWKlhiKo!1BP%MjqMVTQJb-Qgbkg-PwetvuYFUi.*M1%r%ROVWnpysP?a!bmDT1X
check rider 3361 KcvurN;Or-LfXjMlQ-KNIE+F-gy!VuKRohPbIo!BjHXm;f1xL-1AKWQs?LSycBsTaGuNiDAvPHCFrnTW@A+tZsW*?V.+O*r$FDr!kHzZLfmkjNedHt+WKRuY
check rider 3481 xVylbjrNQ!;x?.+MhEgZd1OSJMtqsvZeZG1+ogtS$KtenO?1GDZ1eIpUpc?AmVh1a*W+r%ktEzwgENA.m/o.&VPdY+N/KBt*.NvRAhHtHLRmcUZqKsPRMCPS
check rider 3601 R&piVp-w/IMn1Wo$IB%yvQn+ye&Tf+RbNdIJUu/;.OduvXZHuc+p?$/DFBAv1ebsSe*h/G/;TtYRWi%P1?;1/uYcFXAPZOZBh%H-DeRCMIozCECDocSDP/rO
check rider 3721 QiN.J*wvHcsoZsu-ST;TUcCXrOSjWUnvd&;q?N1EcpRCW!QgWEc@cFu&VWDJQt-WCQo?OewVTXusjxOgKu$KuL&w.q@q&$AjNCMHjbrJ-ti.PVrk!V/WFKC.
check rider 3841 cwTorKtTPKRPBIhOjoUMTV1XmhWSbcXZxJRU/BglUs.XZXb-Pfpvb;CteZxGpXPg!%Xxfg/S!NDmU!iE?A%-!YlCcVF@&sLVMT&LpKCHQxu*/R-ZzbOkXK.h
check rider 3961 $dJqj*@iFSlNUFKJQMwIPCPIt.E$GR!Rhv1ODHgApHnX$jKYIE?IAHKTit.bnqiuaDdohug&EOcE@&UhiRkZNLwBRdOH&?zZXLZjELD&aXDdz/v/stoWgD/A
check rider 4081 JjGxA;-*jNCjAPERbqTJmBw;b*Cfi!tN.!He-1UaReRxCOn1fbHV;E.NFQRSBgR!qoODExEpSjon+TGwbcj%@p!yShPwb@+mxNHECkqYMaZoP@+F/lJnU@kR
check rider 4201 qMwkmK.!jiQAXKCShG-zNKEM&Co%!+-pzt/Iq;QNUFTD*GjBQqGgGKoaNpj*W!cBgQNhPQdP%fuQ%iZqW;?+?jnE;UWxz%rfAnYbmD$KuiK@l!e$X;?tLSOM
check rider 4321 $GRA+!eR?dB*JVLWOTSXYBR&Ie*PHc$-ohQnS1PVXnPpazceElsqiom+MGTajCcJrwt*!cB!SR%&@*@EsJZaQELZPQKM%y.gfWv.r;.bEqO@%sw/wUzbypML
check rider 4441 @hSMl*Q+Ye@OflFiODEqfUEVpM+TzQG@nx+B+QlIm?xzeXYxX%fK$1xRngFaOyZheYkvJWX/pEYFtDSwGwOWERpyK.eLhLF!V&?FKZSx!*tIa/QkR.SVI!M/
check rider 4561 xeq+dkJrdWp%eFQRFaUpQYVEWNpV?iW-AdcMrvI%ochUpKhg&xOIxUfsXt!CEnP!gVfNvz@dYi?;d-y1eOb@UkcrqKQV-BPGk/ha!.;kO;1OpAGxd/KRjWFl
check rider 4681 gE1;Dd$QRcghibOSeLqNzQuOJxGIVGOCNQ?KCgNhR*.wk*-rxZSbfHOWBF@FP-u*Rk?Qye;&ZDGQP%Lb!*Ax!PUKGlkQgF*zreqXNbFqg$bJa-p+g/MJ/sNo
check rider 4801 Sml.O;cW@O+$PJtLBDUHQzkgHQ$T?Br;%oRhZowoBPgRrM*$t;NRdF1l+s*mUrxJn-;*-tWQ;KCqWyNiP*VHcnDyJ1@LBLKXNjWqCiVTBOA@jLDbu/CDVQdx
check rider 4921 P$zDj$FTaQEmbqSkJXcLhdF/-G-m&!OsxQdB.OzZMPvsUxBZqEaWhuAVqC%flPA$*tVk*OropIjKCw*@
check timing 0 bK1JlCVYqAkf%m68dz+ufh-krKvOd28@YEP1xzZy/xQM&+QvIdy/qcj*QM1$DMEGkq&Hfdn*bhuYUPXE/aT&xEI-BXfx!tvPO$Z?pPfW?no/axw1xV?HLiIC
check timing 212 .faPz/d33TwKcPXuFCXbJU74mOHXRijB$g.qt10F35Q*!uMzQDJ*hTJ66Ao-Ntp@mJQHik70ZvGMBK-JPGzn?69&MIwpz1&1$vwTnPdUI&%1n+bmZX?LXVzM
check timing 675 $-RSTJIE;f.AjhpyCVH/@LdxdogVAlc?AzCwTYa+It$Ji+ylhDp1sw@+F+Zl-BXIXskaVOkz!ByalVA.C1u%@HZiB!%?LUdBRvkcHhEstQVaeS%trDfHZ@mZ
check timing 795 NHt@rFmWXo*GvKOjp8&G;EfzvB;XqTGq79f;1wqShlyCeyXF%KcIesvZ@FXlc1wZ&LPRv.H!Fy@x;*n-CaKZVJOJPXlDBTewjW1UIBKbsUKkDWrurogPsD1w
check timing 999 jWcQ;XRvu11bdqEN+V@i.yJ%U68GcT;H%K/XZWUD69Mm;dgwaP/CncE70/mqpApv!P+iDG53cDPg1ScVr.W!sqbKm.m!lLhZomNh&-jBXRjCwdO?$/uXS1mY
check timing 1380 !WDCXIgd/DaXFYcEpz*J.uzDaXM/vuR!+ZgKMWYwl&Kkf.GB8xk-JiX%FinYTy73ln/uQKsRb/T?E.H@hWjqZo@dud/VzMiGDjKo?qZeLaRS+XJNkBNzLzIn
check timing 1578 jKIxM8!fdajAyD$mhX$1T;XvM*RlK.smwDLSOAxF/*L;JVWKbJnawoqFkVbN!/w@o2kJSs1/rnivA@hxbz/w$uN/@teXbZBtZYzZmDUTQ/1m!D;S/BzsezYx
check timing 1706 lbN/Rm+1fp@nzdvDtd?C?DaGT$WfDthztUSOH$KbTHqrOAcQF?jLPYxApTY$g;dwDv$b+/11m@dXtEU;d!-+FmpHFD@bOHAKfgwfrM*nRZetSGRByWrApwuo
check timing 1835 YVAHtqZIWKuoEZ?m%-h/xp8*aWDqg/GOph;L@1ORl@yvOgi$OqKS+&R+-sLGJ?JphnPIO!%uIxMivDn86tAfMOSq;*wpT37GRd$uQOg1&hQTiNfJhdKkn+Pw
check timing 2081 !gmbgWC3PE/Ax!yKTZh&eD+iZvUCHVB+fZKMEV;c&Ne6N;%ZqB+&dxMxruAhxJ&OFLc5%blq1ShEPDGuC$Hvz.JZfqShLiKMux?1wxjVY%!W2ay1duvbv1jS
check timing 2213 spoPJzD67AWpAkoJs$qvxw28R?wHo-/!McWEWoxtRXvZFIturequnK*LhvBXClAXOPKUlzaoTrbSpDpuBkMDxoeblpLirqnu!ozu14Dr%;tPuSOUqQH;vw-M
check timing 2436 sBGQX@psyle$/pCJa2nF&o!$f/@fSXYfFLe+/yNQSW.Lmo;74OqfO?AemCmxtbEarkoc/B?Ys.k;zpwsy56on@zWBP!rPMJZ39rQIYuK!dB.Bhf@fMTkU.OW
check timing 2720 !rxi.hMf!LDmEqS/-W-oQOwrKJgni@wmw-@Sd%&iy!Clh/%c;H?oqAOcJroxYDIzJy*WVPnAJg18Wh&PKbRmuRoFw67.6pILG&1rR1heP.Rx!r2pv.k!w;Xz
check timing 2927 $-C1/pX/tEPn8EqxQzbrY!JYTDvUT+gv$FQOixjZAi/+P+pZWqGD9A!?D&lZwToZeze%EHpPJM5CZxRSkBSv?$K;*ZcIJTpZUjIDGC.UkgoSx/NlN-omA&pc
check timing 3066 FRnO10!&C*Vvm3G@iwN$!NyAjxp1JQ.qjSK-FyhvTIoFz1K.Ti*KIOJ/RaRnNS*OP;bXWZ+oQRcS&WjKqlGkweVgxhRkGxYyN8pgeTP!+Bj@q/-FmiYytnCn
check timing 3203 DFYCq$MxIav/b!wmugLvVM*MY*tjyCholaKIbupam.aDIoDsuXM?42CWpO&qXj;i.UoQtYJ/AIAi/yLXMyZD*&/Y*uriVyHx$nLGQp;%a@nV;Hv1GDR!THy?
check timing 3363 +whVli;idgr/k%iaPCq;Ssf@u.YOsRcvqrU$s;ehZaxVKuHYNf-wgriFs$y-mP!1IcWlQm@mDaLh@s?FUPiPxWem+GZiRMOkigjFTZo.dI.aExGsKuGVQRCc
check timing 3483 eCgVverySci.$L@wlgaR;Fe?uSwVClBoP!kaOh@OKJhnrP?nd?FwI;FvUFyOwKAW1?rn.e1pvAFuW1Rcn1;bMLDY/-@SCWwDH*cDfUJXlk$uOFjUOzk?pAgW
check timing 3603 Z?kBY*klCQpR$Hy-NMdmKNHVODBg1Vtk?g%7nXjag1iU$XyM-*bTeFhb+&bIENE;juwaCY1!etbE?NO+XlnAkR;KiWUd%p.Br?WeJj1VTrJMY&bwfY?/K&cS
check timing 3729 vQAtI;&thcs+18rnmjk&HIKdHI41Zyeps1ubv&INL64Z*ri;jnqg.c$n68vYqw*aFE!B-ta69TX!wisAgVFH%n21R!%LHG@RTkp$URMw.zeO.iJ-mMNzgE1q
check timing 4118 Bb.@lBm1bUCz?T.bZ+8yvujSQxykP@l.V!dOeVbDbaTPR;Gm?P1qoW$Yw1HyFrCsm1fi1$*abYP&i+?!-LSFlm;&oBq1yl;XAW+qJC!ve-1XcRD*Y@W24j8q
check timing 4274 gZKf/Yr1B!kpdKRF!.blsk?Gl.jLVwf/mEJcLjKdCndGEklekvd@YCivk&aH*vo/IWdBfgqdX&Ij-bumltTbkc%/d$Xnoia77U8IJjEozHLjwXrw%XVn?%kZ
check timing 4476 K;wclrc%K%PJsW.UuI!/IW+j;Ay;%sVeF!UE$UlkwaxgWgkunpdc/101S*/!lLHYOUHNKgcJ*!bBf/MVCXNs*MBDwkDRS@$LrifJTXSit@RkBdTXNWGB.?nb
check timing 4694 NBxeRaWq$;/FT-UQjIp/i?J&%@pYvnE-vf-t*dWY66TIEWlIePJ%&1yo68OyRlbsTtVA+-*69f-zd/Fc$yUDPt
check grabber 0 A
check race 0 bV80+81z87V86w58K40%37/82L81j168f207r$80K81j82L81q84h2j86o58j190+e81V150t79f93e105g82/30O156r87&78z86b87&98j86C85D124!514p
check race 3889 e80Q81t82%128s181.183d169Gh80Y81-
check mover:0 0 F
check mover:1 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:3 0 F
check trigger:0 0 u
check trigger:1 0 u
check trigger:2 0 u
check trigger:3 0 k
check prop:0 0 /S.l&uMxntN
check prop:1 0 CKk/UsoS*o;
check prop:2 0 .kt%IgWDp&R
check prop:3 0 lA@hd$Q*Q%l
end 28c0f174e2c768d1
