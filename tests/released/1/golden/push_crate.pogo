pogo-replay 1
recording rules=1 ticks=180 finish=0 carrots=0 facing=0
identity name=crates map=80125a735b50e2c6 tuning=8500ec11abfbbd80 inputs=fff9d95765fd5ff5 ode=bb85c73917633a6b
# Hopping into a sleeping crate wakes it and moves it on.
level maps/crates.map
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
set grip 150
set upright_torque 30000

30 plant
expect crate.asleep
150 move=0,1
expect crate.x > 3.1
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 plant
event 31 bounce default
event 102 bounce default
pose rider position 0:0,0,0 30:0,0,0 39:0.38,0,0.37 50:0.83,0,0.67 61:1.29,0,0.8 72:1.75,0,0.76 82:2.15,0,0.58 90:2.34,0,0.34
pose rider position 100:2.34,0,0.05 102:2.36,0,0 111:2.73,0,0.37 122:3.19,0,0.67 133:3.65,0,0.8 140:3.94,0,0.79 144:4.03,0,0.81
pose rider position 155:4.21,0,0.86 166:4.52,0,0.74 175:4.85,0,0.52 180:5,0,0.38
pose rider standing 0:0 1:1 30:1 31:0
pose prop:0 position 0:3,0,0.5 81:3,0,0.5 87:3.14,0,0.61 98:3.61,0,0.71 108:4.03,0,0.67 117:4.41,0,0.51 129:4.56,0,0.64 140:4.67,0,0.68
pose prop:0 position 150:5.03,0,0.71 160:5.39,0,0.6 163:5.5,0,0.54 173:5.64,0,0.64 179:5.96,0,0.68 180:6.02,0,0.69
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 180:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0 81:1,0,0,0 98:0.931,0,0.366,0 116:0.696,0,0.718,0 137:0.519,0,0.855,0 142:0.46,0,0.888,0 157:0.09,0,0.996,0
pose prop:0 turn 165:-0.091,0,0.996,0 180:-0.265,0,0.964,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 J$QQkDHBarO?Iuz;P!iDqocnTfH/NoF*WAogFia.Tt+gpulW-T%fqgLzCaBh-vRjtUftvNO!DGd!cX+y*Dhc@fDifxbx+-!?@@TMSdFNTTyL*r/T*Xq@PPTB
check all 40 Pm.ZVqAr$SJQfVVNBFNEUG$.vAYMtET$WGarZ$zT-!hFtSSVd-N&sl.hl!V.gBri%@RePhRaYEC.Oxir%ILvIxZVpl@jl.A/p+CrntD%g+vTBKrCWsBVNPAy
check all 80 QEtoWx!mG-Al?c-N-$LXXiJRiWvXdBO+ePcgA!KCLKnQxiy*F@;rBuI$;d!;%$;z-;-Xd$%C!QF?ER$GKbqlrbcsOFpRdEoDIqa.vI+IkGGjQ*vaKcwNU%Au
check all 120 DzY&Sypcbp&i!Wey/ObyBQkPxPRxOsrxQ?/LmccjF%wzz-Mob/;iyrHG;$fdNqlsfaCu%vZ/dg%AmvOifZNi?nrEisU&@TaUqY%nJVW!UO-pvbmeuQsUQZuo
check all 160 wGf-sL&*jlpBNrwAikNWIUug&/cHCZ%BNpH.A-JxkwgXtlVpOSrQhCT;-eXnLHI
check input 0 qbM28z
check rider 0 .N29UWbnTIJFQ1Dje@OBm*1!+.&eByRZGVdZv/VgJond+&OAFoR%wMWDE+!nytVpdQVGLNUkrRcYmu1&vJmXEyq;B.SbcHlr%-o.!hznfg+E%!@?LbH*BI?n
check rider 147 *skKhiFLaNlj&ruIjJ&R?uBEj@i*XiCYP!
check timing 0 bE29gYivDakze?DbJ58A;vpMFPQCAcrJ
check grabber 0 A
check race 0 Cx100Z
check prop:0 0 vqVpckG!Eq?71TtU-aOhq-SANvPXg1ceTUJ+%vWaOTcjOL*zdcL-1HLJam;%DGm@ZeDVm+cIRJNUn?g$WDhBxpn&iZXqoAEyOc;Nsw/ZbERzrV;B
check prop:1 0 XS;K+;oLhTPi-iLNYP
check prop:2 0 pAShLJxGwNrWSmIBjP
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!QvaTK&;SD
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bz&Mgz!L*ojK
check prop:5 0 R&xW-dgdbHt
end 85f9ccaa99e3d33b
