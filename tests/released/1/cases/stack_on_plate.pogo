pogo-replay 1
recording rules=1 ticks=240 finish=0 carrots=0 facing=0
identity name=stack_on_plate map=8a388acd3b209c02 tuning=f3a607abfcd6fa55 inputs=8eaac018eb35925f ode=bb85c73917633a6b
level stack_on_plate.map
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

240 plant

entity trigger:0 plate
entity prop:0 a
entity prop:1 b
event 34 plant
pose rider position 0:0,0,0.8 11:0,0,0.72 21:0,0,0.49 30:0,0,0.18 34:0,0,0
pose rider standing 0:0 33:0 34:1
pose prop:0 position 0:5,0,0.4
pose prop:1 position 0:5,0,1.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
check all 0 H/SM*cml!IFCPL@*D!PlcaVdR/xQdTad*CL@QV&sHU?mV*ifhCFMfDTFL+sAM/p$CgRz-RhpyKSzpTw-P/A?fOz+d&StVOOuNrGao?t@SMA//*AeXux+FXd%
check all 40 J/.nk@OXKrf%-+wvZ*vPqdBPherIMg@KOuwUnuSE?nH$/wbJ?!rn$SNbnLKvGVjgan%-BkkI@DvTZvle-p;gFGpxtA?VZ&?JK-RadTf!dRs/.U*lbFNZcIYk
check all 80 d@DhLFArSzF.U?-i&!NY/QAPP%PlaqwDapNtFKjgy&PiCZ&*BhTm+T;zI+kcL-/Q?+mkIbpcJXgTh%S!Ap$KhbFh;QMv/yExMRVKUqZCPefOEHTT@*z-uxAj
check all 120 $v.Bs?UT///uxtVCob&!V*vOQHlcqlo/ItGkYl;AkGa.y!oJo$-+Bmc.sya@&p!yyqMyS@ezobwP$$jMfSjS.uk;B.%u%KPbYhEHt./Tbxbr&epwbpbSQO;d
check all 160 J.B?VaZFnVChXF@SmDovXA;Um!TMRGBQl.?eLhAQi-wf&IoiJ?%uSxaPVPBZ!yYZoyqhGR?y$xUM;UQsSv?sSpeS!%@dQuO@CpuKuNiizdov*;m-Q$mwMFnW
check all 200 +mEskkrIj!Z*EulEQbR%TNIQOLCiF!H$CDpoZS;vnBO.UEaa!wLOdYnozaz$/@WxA?YJT+yaP!gCQyPddad!&a%yhVbOFHljKxo;qPy?*WgNomOiYKNR@ju!
check all 240 HnW
check input 0 qbM
check rider 0 MCD;+CfYiBMfgIFcsojAkKxna.%hev1Ws.
check timing 0 b33z
check grabber 0 A
check race 0 M33?
check trigger:0 0 r
check prop:0 0 ?uGNCEZqUx&RoEY*q
check prop:1 0 ml$QOiQ;BoglsVwpu
end f1e78549e9a5589f
