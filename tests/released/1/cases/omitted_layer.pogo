pogo-replay 1
recording rules=1 ticks=260 finish=0 carrots=0 facing=0
identity name=omitted_layer map=d1f658e99bf797e7 tuning=f3a607abfcd6fa55 inputs=35258570816b7992 ode=bb85c73917633a6b
level omitted_layer.map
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

260 move=0,1

event 34 bounce default
event 102 bounce default
event 170 bounce default
event 238 bounce default
pose rider position 0:0,0,0.8 11:0.07,0,0.72 21:0.24,0,0.49 30:0.48,0,0.18 34:0.62,0,0 43:1,0,0.37 54:1.46,0,0.67 65:1.91,0,0.8
pose rider position 76:2.37,0,0.76 83:2.65,0,0.64 93:2.65,0,0.37 102:2.65,0,0 111:2.65,0,0.37 122:2.65,0,0.67 133:2.65,0,0.8
pose rider position 144:2.65,0,0.76 155:2.65,0,0.55 165:2.65,0,0.22 170:2.65,0,0 179:2.65,0,0.37 190:2.65,0,0.67 201:2.65,0,0.8
pose rider position 212:2.65,0,0.76 223:2.65,0,0.55 233:2.65,0,0.22 238:2.65,0,0 247:2.65,0,0.37 258:2.65,0,0.67 260:2.65,0,0.7
check all 0 di!sOd-YmSDs/$G?KF-&d+ncIJFdw&qU!ilDtjwHJqHYtf.CHPPM@$Ep?SOe*MJCnWxShnl.sBgPyGg;YMkD*sI!DNTOl-g+zVsZ$T&gKWyRgRh-vsEbasLU
check all 40 e;PycUEq%UG%uaODIZQq&mfq-ofdW*VJi&-LcRy.h$p-XyQzDC?x;DR*sqBd+c@asr%@s;.TVWfm/kROc@rJK+xPAEL?Mn.&-L+S@reAevygRS.LAzc/mkLM
check all 80 wRRf@oQkDy?Mi+vAa@N*MDQzz/ubV%NL;u&!hhJew!d*!c@FKY&lJ%ugFR-evib&YlL/ePcdo/&.uHmaIQrn@hA*pXUudbulIohteexs%+LvqmYW!&?RzOJa
check all 120 Jf%$yjhrCY.ACdkr!FGnkB&Bc+tVHS$!%CFjmBiuU+j/.LSM/YF/@OenrhmWbFvYAhM;.u&sK-cCtk;RDsWmX+Sqvj;vphQPSeEdNpeLwgrZI!jikkJRMNBi
check all 160 gCEt%UbwFkLQAm//H;ZMjh+p!.v;ZrZcWCQKg-uWL!PfAJ&?@gHBzrGmtEr?xVjoc.h?CJ+ekjj;$!OE%iIKd%Ybu&/CleFH?;XQ%nzG@rh&S%WYjyCXyYG.
check all 200 n+*AkHP!H?YIH+OEfSX&Nl/lw!yvwvEhXlVW-z@UXe*wxdrZa$mnifFbaSXtj$V!fVHNts&PAp?dcXLlKrj+;iVEvzR@EXBweLyrRU-JB;qtFh$fBnf-&roZ
check all 240 !MIdG;WfUkwUY$mtsFBWkxIwACnWJvdgwNm+;qAJdXnEgBT&zRce%*O$HLguygT
check input 0 qz
check rider 0 MwQdVJPAa;C/fQuxLPZAvbeR%aE-afGTSWsWQaQmwh/OLw&1WRtBDs.j@fCvkIHtuUNJ;De;uLJShW+RGXCXFBG$MqfZpI.tetHfWCAnT$&f!MwSOgm*!GEx
check rider 120 H$NmOsvhysIADq@purXJIxKj%Lbjx?AXFBG$MqfZpI.tetHfWCAnT$&f!MwSOgm*!GExH$NmOsvhysIADq@purXJIxKj%Lbjx?AXFBG$MqfZpI.tetHfWCAn
check rider 240 T$&f!MwSOgm*!GExH$NmO
check timing 0 b33KNXs%fDiSX&Rv55msSIijbYvJHsw55cpQxYOXGCrNlA55cv.-Y*z-Q?nmK
check grabber 0 A
check race 0 M33Z67%
end 33bd72764e8c8b51
